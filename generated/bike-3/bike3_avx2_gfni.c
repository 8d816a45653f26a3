/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa avx2-gfni --lang c --prefix bike3_avx2_gfni
 *   --plan 'gf256(128x12) > {4 3G: S, 12G 6G: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(128x12) > {4 3G: S, 12G 6G: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike3_avx2_gfni.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE3_AVX2_GFNI_GF2FORGE_ID) || \
    BIKE3_AVX2_GFNI_BITS != 24659 || \
    BIKE3_AVX2_GFNI_WORDS != 386 || \
    BIKE3_AVX2_GFNI_OUT_WORDS != 386 || \
    BIKE3_AVX2_GFNI_CONSTANT_TIME != 1 || \
    BIKE3_AVX2_GFNI_SCRATCH_BYTES != 34048 || \
    BIKE3_AVX2_GFNI_PREPARED_BYTES != 12352 || \
    BIKE3_AVX2_GFNI_GF2FORGE_ID != 2060359106
#error "bike3_avx2_gfni.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE3_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (unoptimised)
#endif

#if !defined(__x86_64__) && !defined(__i386__) && !defined(_M_X64) && !defined(_M_IX86)
#error "This code is for x86-64, and the compiler builds for another machine. Generate it with --isa all."
#elif defined(__x86_64__) && !defined(__SSE2__)
#error "This code needs the vector registers, which a flag such as -mgeneral-regs-only forbids. Generate it with --isa all."
#endif
#include <immintrin.h>
#if defined(__clang__) && defined(_MSC_VER) /* clang-cl leaves out what no /arch flag asks for */
#include <smmintrin.h>
#include <wmmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <gfniintrin.h>
#include <vpclmulqdqintrin.h>
#endif

/* Dirty upper halves would slow the caller's SSE code, and GCC clears them only at -O2 and -O3. */
#define BEFORE_RETURN() _mm256_zeroupper()

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq,gfni")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq,gfni"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
#elif defined(_MSC_VER)
#define KERNEL static __declspec(noinline)
#else
#define KERNEL static
#endif

/* How to read the functions. A pointer counts 64-bit words, and VEC(n) is n vectors.
 * A value's name says where it comes from: v from memory, m from a multiplier, q from an earlier turn of a
 * loop, t from any other operation. In comments, + is XOR. */
#define VEC(n) (4 * (n))
#define ZERO_256() _mm256_setzero_si256()
#define LOAD_256(at) _mm256_loadu_si256((const __m256i *)(const void *)(at))
#define STORE_256(at, x) _mm256_storeu_si256((__m256i *)(void *)(at), x)
#define BROADCAST_256(at) _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(const void *)(at)))
#define XOR_256(x, y) _mm256_xor_si256(x, y)
#define AND_256(x, y) _mm256_and_si256(x, y)
#define SHIFT_LEFT_256(x, i) _mm256_slli_epi64(x, i)
#define SHIFT_RIGHT_256(x, i) _mm256_srli_epi64(x, i)
#define CLMUL_256(x, y, i) _mm256_clmulepi64_epi128(x, y, i)
#define UNPACK_LOW_256(x, y) _mm256_unpacklo_epi64(x, y)
#define UNPACK_HIGH_256(x, y) _mm256_unpackhi_epi64(x, y)
#define INTERLEAVE_LOW_256(x, y, i) _mm256_unpacklo_epi##i(x, y)
#define INTERLEAVE_HIGH_256(x, y, i) _mm256_unpackhi_epi##i(x, y)
#define STRADDLE_256(x, y) _mm256_alignr_epi8(y, x, 8)
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define SHUFFLE_BYTES_256(x, y) _mm256_shuffle_epi8(x, y)
#define GF_MUL_256(x, y) _mm256_gf2p8mul_epi8(x, y)
#define GF_AFFINE_256(x, y) _mm256_gf2p8affine_epi64_epi8(x, y, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)
#define BYTES(at, i) ((uint64_t *)(void *)((char *)(at) + (i)))
#define CONST_BYTES(at, i) ((const uint64_t *)(const void *)((const char *)(at) + (i)))

/* For each block: its first row's twiddles in layers 3 to 0, then its second row's point. */
static const uint64_t bike3_avx2_gfni_block_constants_128[40] = {
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0101010101010101, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0x0c0c0c0c0c0c0c0c,
    0xaeaeaeaeaeaeaeae, 0xafafafafafafafaf, 0x5c5c5c5c5c5c5c5c, 0x0c0c0c0c0c0c0c0c,
    0xaeaeaeaeaeaeaeae, 0x5a5a5a5a5a5a5a5a, 0x5b5b5b5b5b5b5b5b, 0xe0e0e0e0e0e0e0e0,
    0x5050505050505050, 0xa2a2a2a2a2a2a2a2, 0xf4f4f4f4f4f4f4f4, 0xf5f5f5f5f5f5f5f5,
    0x0c0c0c0c0c0c0c0c, 0xaeaeaeaeaeaeaeae, 0x5a5a5a5a5a5a5a5a, 0x0e0e0e0e0e0e0e0e,
    0x0f0f0f0f0f0f0f0f, 0xb0b0b0b0b0b0b0b0, 0xf2f2f2f2f2f2f2f2, 0x5656565656565656,
    0xa0a0a0a0a0a0a0a0, 0xa1a1a1a1a1a1a1a1, 0x5050505050505050, 0xa2a2a2a2a2a2a2a2,
    0xf4f4f4f4f4f4f4f4, 0x5454545454545454, 0x5555555555555555, 0xecececececececec,
    0xfefefefefefefefe, 0xf8f8f8f8f8f8f8f8, 0xfafafafafafafafa, 0xfbfbfbfbfbfbfbfb,
};

/* Word 8j + p maps byte j of a chunk to place p. */
static const uint64_t bike3_avx2_gfni_to_places[32] = {
    0x0102040810204080, 0xffaacc88f0a0c080, 0x9132c6786ca88840, 0x8ffa261824a808c0,
    0xf178a83288f84410, 0xef18a8fa08980cf0, 0x49a24ee22c984cf0, 0xb78a2e4ae4f88410,
    0xb1d3a6fd4b962c58, 0xd04f8a23edb62438, 0x17cc4308740cf1fa, 0xe6feb39078ece7f2,
    0x8f7bc2a68d477a1b, 0x7e5542bc33c1bedd, 0x06eba5086bf3bf4f, 0xd1b73dc259bd45c1,
    0x345dbb43b366cd9a, 0x6321c11d75a63bd2, 0xae7d28057b7310c7, 0x41d10e2b696df819,
    0xe2f0506510f18921, 0xa50898a9f877fbaf, 0x2eed48682bd86728, 0xf9d166a299c07d38,
    0x7b8d1a4ee7cf9e3d, 0x01ff559811e14181, 0x4197f89fdadf0aaa, 0x173c03c2a7883529,
    0x1ff6854c1b8ff436, 0xd533c16beebf95b4, 0x71c38bbcc810775f, 0xf0f928beec75b5c8,
};

/* Interleaves the bytes of two words. */
static const uint64_t bike3_avx2_gfni_mixed_places[4] = {
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
};

/* Word i is the point 2i, in every byte. */
static const uint64_t bike3_avx2_gfni_outer_twiddles[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike3_avx2_gfni_points_0022002200220022[4] = {
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike3_avx2_gfni_points_0044226600442266[4] = {
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike3_avx2_gfni_points_008844cc22aa66ee[4] = {
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike3_avx2_gfni_points_0000444422226666[4] = {
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike3_avx2_gfni_points_0000000022222222[4] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
};

/* Word 8p + j maps place p to byte j of a chunk. */
static const uint64_t bike3_avx2_gfni_from_places[64] = {
    0x102040800113274e, 0x9c2952a448810214, 0x2952a458a1429428, 0x51a356bd6ac58b17,
    0x2e4c8800103060d0, 0xb162d4a850a051a3, 0x56bd7ae5dba74f9f, 0x3e7ce8d0b162c488,
    0x0f0af35d69418101, 0xfe5b6d4971ae3428, 0xcf8a0cf85f6abc28, 0xcf8a03f2ac38d09f,
    0xea438df9a131de64, 0x488ffa539de9be2b, 0x3d263b2233d29c17, 0xe54674589fea4c88,
    0x31bdac6e6850c001, 0xfd62870ae646f679, 0xa37ba4be677480fe, 0xa99de2482f5bdb25,
    0x8c204e26473aa6b9, 0x933b6a6689e2481e, 0xe646f67992f7b54d, 0xed6c5e28af94cf14,
    0xab54c6de13dfa45d, 0xa799a15a783dfc56, 0x1ea5ea259acea382, 0x036ff9516afe2531,
    0x9a65f7ef22456afe, 0x8e65f744dd7c8d0a, 0xa541da087d3a2359, 0x17c4ad3ce080db14,
    0x5bd8c318c7673ad4, 0xa05dee74a66b5991, 0x894e72cb04247ef3, 0x99ce2e2b0155a94f,
    0x7cba881b805ce05e, 0xa94f2739c8434427, 0x624b589fa3410d6d, 0x6f7db4a24f7ce10b,
    0xd1ecbb7585b91ae6, 0x4f96303686f3a7f2, 0x82fd8c074496e1da, 0x3d571fcd6b6d0c44,
    0x96e10b00d13d571f, 0xcdba81b73113892c, 0xb1505b5b5b5b8a66, 0xdda8fca9d977ea0b,
    0xe3de27d3855af158, 0x41575332eb91ee9f, 0x935e9062e50ff158, 0x41b46e28223e26bc,
    0x21e18df605eda3e6, 0x33843555e3dec40d, 0x415753d1d6681a2a, 0x71eff03706d13555,
    0x4b974859d8c737b7, 0x842bc203cedb427b, 0xbded9237fc13639b, 0xdb427bf63106fae9,
    0xc18682d1601edc94, 0xcd5e0e3a4357a958, 0xf498159939c6507f, 0xee5ca762b7846055,
};

/* The bits of a panel's row. */
static const uint64_t bike3_avx2_gfni_first_12_chunks[8] = {
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000,
};

/* The bits of the last vector that are below x^24659. */
static const uint64_t bike3_avx2_gfni_last_bits[4] = {
    0xffffffffffffffff, 0x000000000007ffff, 0x0000000000000000, 0x0000000000000000,
};

/* r = a * b, of 4 words, by S, in registers. r is 8 words long. */
KERNEL void bike3_avx2_gfni_mul_words_4(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i t2 = PICK_PAIRS_256(v1, v1, 0x00);
    const __m256i m3 = CLMUL_256(v0, t2, 0x00), m4 = CLMUL_256(v0, t2, 0x01);
    const __m256i t5 = XOR_256(m4, CLMUL_256(v0, t2, 0x10));
    const __m256i m6 = CLMUL_256(v0, t2, 0x11);
    const __m256i t7 = PICK_PAIRS_256(v1, v1, 0x03);
    const __m256i t8 = XOR_256(m6, CLMUL_256(v0, t7, 0x00));
    const __m256i t9 = ZERO_256();
    const __m256i t10 = XOR_256(m3, PICK_PAIRS_256(t9, t8, 0x01));
    const __m256i t11 = PICK_PAIRS_256(t8, t9, 0x01);
    const __m256i m12 = CLMUL_256(v0, t7, 0x01), t13 = XOR_256(m12, CLMUL_256(v0, t7, 0x10));
    const __m256i t14 = XOR_256(t5, PICK_PAIRS_256(t9, t13, 0x01));
    STORE_256(r, XOR_256(t10, STRADDLE_256(PICK_PAIRS_256(t9, t14, 0x01), t14)));
    const __m256i t15 = PICK_PAIRS_256(t13, t9, 0x01);
    const __m256i t16 = STRADDLE_256(PICK_PAIRS_256(t14, t15, 0x01), t15);
    STORE_256(r + VEC(1), XOR_256(XOR_256(CLMUL_256(v0, t7, 0x11), t11), t16));
}

/* Clear 64 bytes. */
KERNEL void bike3_avx2_gfni_clear_row(uint64_t *to) {
    const __m256i t0 = ZERO_256();
    STORE_256(to, t0);
    STORE_256(to + VEC(1), t0);
}

/* 65 rows of 12 chunks, as planes, and in the FFT's basis within each block. */
KERNEL void bike3_avx2_gfni_to_basis_128x12_386(uint64_t *planes, const uint64_t *x) {
    enum {
        column_planes = VEC(1), /* the planes of one column of a group */
        group_planes = VEC(16), /* the planes of one group */
        raw_row = VEC(1) + 2, /* 12 chunks of the operand */
    };
    /* Expand in powers of Z^16 + Z. */
    uint64_t *const rows = planes + VEC(32); /* a block later than the planes that they become */
    for (size_t i = 0; i < 2; i++) {
        /* Rows 0, 15, 30 and so on. */
        const __m256i v0 = LOAD_256(x + VEC(i)), v1 = LOAD_256(x + 15 * raw_row + VEC(i));
        const __m256i v2 = LOAD_256(x + 30 * raw_row + VEC(i)), v3 = LOAD_256(x + 45 * raw_row + VEC(i));
        const __m256i v4 = LOAD_256(x + 60 * raw_row + VEC(i));
        const __m256i t5 = XOR_256(v2, v4), t6 = XOR_256(t5, XOR_256(v1, v3));
        const __m256i t7 = XOR_256(v3, v4);
        STORE_256(rows + VEC(i), v0);
        STORE_256(rows + VEC(i) + VEC(30), t6);
        STORE_256(rows + VEC(i) + VEC(60), t5);
        STORE_256(rows + VEC(i) + VEC(90), t7);
        STORE_256(rows + VEC(i) + VEC(120), v4);
        const __m256i t8 = ZERO_256();
        STORE_256(rows + VEC(i) + VEC(150), t8);
        /* Rows 1, 16, 31 and so on. */
        const __m256i v9 = LOAD_256(x + raw_row + VEC(i)), v10 = LOAD_256(x + 16 * raw_row + VEC(i));
        const __m256i v11 = LOAD_256(x + 31 * raw_row + VEC(i)), v12 = LOAD_256(x + 46 * raw_row + VEC(i));
        const __m256i v13 = LOAD_256(x + 61 * raw_row + VEC(i));
        const __m256i t14 = XOR_256(v11, v13), t15 = XOR_256(t14, XOR_256(v10, v12));
        const __m256i t16 = XOR_256(v9, t15), t17 = XOR_256(v12, v13);
        STORE_256(rows + VEC(i) + VEC(2), t16);
        STORE_256(rows + VEC(i) + VEC(32), t15);
        STORE_256(rows + VEC(i) + VEC(62), t14);
        STORE_256(rows + VEC(i) + VEC(92), t17);
        STORE_256(rows + VEC(i) + VEC(122), v13);
        STORE_256(rows + VEC(i) + VEC(152), t8);
        /* Rows 2, 17, 32 and so on. */
        const __m256i v18 = LOAD_256(x + 2 * raw_row + VEC(i)), v19 = LOAD_256(x + 17 * raw_row + VEC(i));
        const __m256i v20 = LOAD_256(x + 32 * raw_row + VEC(i)), v21 = LOAD_256(x + 47 * raw_row + VEC(i));
        const __m256i v22 = LOAD_256(x + 62 * raw_row + VEC(i));
        const __m256i t23 = XOR_256(v20, v22), t24 = XOR_256(v19, v21);
        const __m256i t25 = XOR_256(t24, XOR_256(v18, t23)), t26 = XOR_256(v21, v22);
        STORE_256(rows + VEC(i) + VEC(4), t25);
        STORE_256(rows + VEC(i) + VEC(34), t24);
        STORE_256(rows + VEC(i) + VEC(64), t23);
        STORE_256(rows + VEC(i) + VEC(94), t26);
        STORE_256(rows + VEC(i) + VEC(124), v22);
        STORE_256(rows + VEC(i) + VEC(154), t8);
        /* Rows 3, 18, 33 and so on. */
        const __m256i v27 = LOAD_256(x + 3 * raw_row + VEC(i)), v28 = LOAD_256(x + 18 * raw_row + VEC(i));
        const __m256i v29 = LOAD_256(x + 33 * raw_row + VEC(i)), v30 = LOAD_256(x + 48 * raw_row + VEC(i));
        const __m256i v31 = LOAD_256(x + 63 * raw_row + VEC(i));
        const __m256i t32 = XOR_256(v29, v31), t33 = XOR_256(v28, v30);
        const __m256i t34 = XOR_256(t33, XOR_256(v27, t32)), t35 = XOR_256(v30, v31);
        const __m256i t36 = XOR_256(t32, t35);
        STORE_256(rows + VEC(i) + VEC(6), t34);
        STORE_256(rows + VEC(i) + VEC(36), t33);
        STORE_256(rows + VEC(i) + VEC(66), t36);
        STORE_256(rows + VEC(i) + VEC(96), t35);
        STORE_256(rows + VEC(i) + VEC(126), v31);
        STORE_256(rows + VEC(i) + VEC(156), t8);
        /* Rows 4, 19, 34 and so on. */
        const __m256i v37 = LOAD_256(x + 4 * raw_row + VEC(i)), v38 = LOAD_256(x + 19 * raw_row + VEC(i));
        const __m256i v39 = LOAD_256(x + 34 * raw_row + VEC(i)), v40 = LOAD_256(x + 49 * raw_row + VEC(i));
        const __m256i v41 = LOAD_256(x + 64 * raw_row + VEC(i));
        const __m256i t42 = XOR_256(v37, v41), t43 = XOR_256(v38, v40);
        const __m256i t44 = XOR_256(t43, XOR_256(v39, t42)), t45 = XOR_256(v39, v40);
        STORE_256(rows + VEC(i) + VEC(8), t44);
        STORE_256(rows + VEC(i) + VEC(38), t43);
        STORE_256(rows + VEC(i) + VEC(68), t45);
        STORE_256(rows + VEC(i) + VEC(98), v40);
        STORE_256(rows + VEC(i) + VEC(128), v41);
        STORE_256(rows + VEC(i) + VEC(158), t8);
        /* Rows 5, 20, 35 and so on. */
        const __m256i v46 = LOAD_256(x + 5 * raw_row + VEC(i)), v47 = LOAD_256(x + 20 * raw_row + VEC(i));
        const __m256i v48 = LOAD_256(x + 35 * raw_row + VEC(i)), v49 = LOAD_256(x + 50 * raw_row + VEC(i));
        const __m256i t50 = XOR_256(v47, v49), t51 = XOR_256(t50, XOR_256(v46, v48));
        const __m256i t52 = XOR_256(v48, v49);
        STORE_256(rows + VEC(i) + VEC(10), t51);
        STORE_256(rows + VEC(i) + VEC(40), t50);
        STORE_256(rows + VEC(i) + VEC(70), t52);
        STORE_256(rows + VEC(i) + VEC(100), v49);
        STORE_256(rows + VEC(i) + VEC(130), t8);
        /* Rows 6, 21, 36 and so on. */
        const __m256i v53 = LOAD_256(x + 6 * raw_row + VEC(i)), v54 = LOAD_256(x + 21 * raw_row + VEC(i));
        const __m256i v55 = LOAD_256(x + 36 * raw_row + VEC(i)), v56 = LOAD_256(x + 51 * raw_row + VEC(i));
        const __m256i t57 = XOR_256(v54, v56), t58 = XOR_256(t57, XOR_256(v53, v55));
        const __m256i t59 = XOR_256(v55, v56);
        STORE_256(rows + VEC(i) + VEC(12), t58);
        STORE_256(rows + VEC(i) + VEC(42), t57);
        STORE_256(rows + VEC(i) + VEC(72), t59);
        STORE_256(rows + VEC(i) + VEC(102), v56);
        STORE_256(rows + VEC(i) + VEC(132), t8);
        /* Rows 7, 22, 37 and so on. */
        const __m256i v60 = LOAD_256(x + 7 * raw_row + VEC(i)), v61 = LOAD_256(x + 22 * raw_row + VEC(i));
        const __m256i v62 = LOAD_256(x + 37 * raw_row + VEC(i)), v63 = LOAD_256(x + 52 * raw_row + VEC(i));
        const __m256i t64 = XOR_256(v61, v63), t65 = XOR_256(t64, XOR_256(v60, v62));
        const __m256i t66 = XOR_256(v62, v63);
        STORE_256(rows + VEC(i) + VEC(14), t65);
        STORE_256(rows + VEC(i) + VEC(44), t64);
        STORE_256(rows + VEC(i) + VEC(74), t66);
        STORE_256(rows + VEC(i) + VEC(104), v63);
        STORE_256(rows + VEC(i) + VEC(134), t8);
        /* Rows 8, 23, 38 and so on. */
        const __m256i v67 = LOAD_256(x + 8 * raw_row + VEC(i)), v68 = LOAD_256(x + 23 * raw_row + VEC(i));
        const __m256i v69 = LOAD_256(x + 38 * raw_row + VEC(i)), v70 = LOAD_256(x + 53 * raw_row + VEC(i));
        const __m256i t71 = XOR_256(v68, v70), t72 = XOR_256(t71, XOR_256(v67, v69));
        const __m256i t73 = XOR_256(v69, v70);
        STORE_256(rows + VEC(i) + VEC(16), t72);
        STORE_256(rows + VEC(i) + VEC(46), t71);
        STORE_256(rows + VEC(i) + VEC(76), t73);
        STORE_256(rows + VEC(i) + VEC(106), v70);
        STORE_256(rows + VEC(i) + VEC(136), t8);
        /* Rows 9, 24, 39 and so on. */
        const __m256i v74 = LOAD_256(x + 9 * raw_row + VEC(i)), v75 = LOAD_256(x + 24 * raw_row + VEC(i));
        const __m256i v76 = LOAD_256(x + 39 * raw_row + VEC(i)), v77 = LOAD_256(x + 54 * raw_row + VEC(i));
        const __m256i t78 = XOR_256(v75, v77), t79 = XOR_256(t78, XOR_256(v74, v76));
        const __m256i t80 = XOR_256(v76, v77);
        STORE_256(rows + VEC(i) + VEC(18), t79);
        STORE_256(rows + VEC(i) + VEC(48), t78);
        STORE_256(rows + VEC(i) + VEC(78), t80);
        STORE_256(rows + VEC(i) + VEC(108), v77);
        STORE_256(rows + VEC(i) + VEC(138), t8);
        /* Rows 10, 25, 40 and so on. */
        const __m256i v81 = LOAD_256(x + 10 * raw_row + VEC(i)), v82 = LOAD_256(x + 25 * raw_row + VEC(i));
        const __m256i v83 = LOAD_256(x + 40 * raw_row + VEC(i)), v84 = LOAD_256(x + 55 * raw_row + VEC(i));
        const __m256i t85 = XOR_256(v82, v84), t86 = XOR_256(t85, XOR_256(v81, v83));
        const __m256i t87 = XOR_256(v83, v84);
        STORE_256(rows + VEC(i) + VEC(20), t86);
        STORE_256(rows + VEC(i) + VEC(50), t85);
        STORE_256(rows + VEC(i) + VEC(80), t87);
        STORE_256(rows + VEC(i) + VEC(110), v84);
        STORE_256(rows + VEC(i) + VEC(140), t8);
        /* Rows 11, 26, 41 and so on. */
        const __m256i v88 = LOAD_256(x + 11 * raw_row + VEC(i)), v89 = LOAD_256(x + 26 * raw_row + VEC(i));
        const __m256i v90 = LOAD_256(x + 41 * raw_row + VEC(i)), v91 = LOAD_256(x + 56 * raw_row + VEC(i));
        const __m256i t92 = XOR_256(v89, v91), t93 = XOR_256(t92, XOR_256(v88, v90));
        const __m256i t94 = XOR_256(v90, v91);
        STORE_256(rows + VEC(i) + VEC(22), t93);
        STORE_256(rows + VEC(i) + VEC(52), t92);
        STORE_256(rows + VEC(i) + VEC(82), t94);
        STORE_256(rows + VEC(i) + VEC(112), v91);
        STORE_256(rows + VEC(i) + VEC(142), t8);
        /* Rows 12, 27, 42 and so on. */
        const __m256i v95 = LOAD_256(x + 12 * raw_row + VEC(i)), v96 = LOAD_256(x + 27 * raw_row + VEC(i));
        const __m256i v97 = LOAD_256(x + 42 * raw_row + VEC(i)), v98 = LOAD_256(x + 57 * raw_row + VEC(i));
        const __m256i t99 = XOR_256(v96, v98), t100 = XOR_256(t99, XOR_256(v95, v97));
        const __m256i t101 = XOR_256(v97, v98);
        STORE_256(rows + VEC(i) + VEC(24), t100);
        STORE_256(rows + VEC(i) + VEC(54), t99);
        STORE_256(rows + VEC(i) + VEC(84), t101);
        STORE_256(rows + VEC(i) + VEC(114), v98);
        STORE_256(rows + VEC(i) + VEC(144), t8);
        /* Rows 13, 28, 43 and so on. */
        const __m256i v102 = LOAD_256(x + 13 * raw_row + VEC(i)), v103 = LOAD_256(x + 28 * raw_row + VEC(i));
        const __m256i v104 = LOAD_256(x + 43 * raw_row + VEC(i)), v105 = LOAD_256(x + 58 * raw_row + VEC(i));
        const __m256i t106 = XOR_256(v103, v105), t107 = XOR_256(t106, XOR_256(v102, v104));
        const __m256i t108 = XOR_256(v104, v105);
        STORE_256(rows + VEC(i) + VEC(26), t107);
        STORE_256(rows + VEC(i) + VEC(56), t106);
        STORE_256(rows + VEC(i) + VEC(86), t108);
        STORE_256(rows + VEC(i) + VEC(116), v105);
        STORE_256(rows + VEC(i) + VEC(146), t8);
        /* Rows 14, 29, 44 and so on. */
        const __m256i v109 = LOAD_256(x + 14 * raw_row + VEC(i)), v110 = LOAD_256(x + 29 * raw_row + VEC(i));
        const __m256i v111 = LOAD_256(x + 44 * raw_row + VEC(i)), v112 = LOAD_256(x + 59 * raw_row + VEC(i));
        const __m256i t113 = XOR_256(v110, v112), t114 = XOR_256(t113, XOR_256(v109, v111));
        const __m256i t115 = XOR_256(v111, v112);
        STORE_256(rows + VEC(i) + VEC(28), t114);
        STORE_256(rows + VEC(i) + VEC(58), t113);
        STORE_256(rows + VEC(i) + VEC(88), t115);
        STORE_256(rows + VEC(i) + VEC(118), v112);
        STORE_256(rows + VEC(i) + VEC(148), t8);
    }
    /* Change basis within each block of 16 rows, and turn its two groups into planes. */
    /* The rows of block i. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v116 = LOAD_256(rows + VEC(32 * i)), v117 = LOAD_256(rows + VEC(32 * i) + VEC(2));
        const __m256i v118 = LOAD_256(rows + VEC(32 * i) + VEC(4));
        const __m256i v119 = LOAD_256(rows + VEC(32 * i) + VEC(6));
        const __m256i v120 = LOAD_256(rows + VEC(32 * i) + VEC(8));
        const __m256i v121 = LOAD_256(rows + VEC(32 * i) + VEC(10));
        const __m256i v122 = LOAD_256(rows + VEC(32 * i) + VEC(12));
        const __m256i v123 = LOAD_256(rows + VEC(32 * i) + VEC(14));
        const __m256i v124 = LOAD_256(rows + VEC(32 * i) + VEC(16));
        const __m256i v125 = LOAD_256(rows + VEC(32 * i) + VEC(18));
        const __m256i v126 = LOAD_256(rows + VEC(32 * i) + VEC(20));
        const __m256i v127 = LOAD_256(rows + VEC(32 * i) + VEC(22));
        const __m256i v128 = LOAD_256(rows + VEC(32 * i) + VEC(24));
        const __m256i v129 = LOAD_256(rows + VEC(32 * i) + VEC(26));
        const __m256i v130 = LOAD_256(rows + VEC(32 * i) + VEC(28));
        const __m256i v131 = LOAD_256(rows + VEC(32 * i) + VEC(30));
        const __m256i t132 = XOR_256(v125, v131), t133 = XOR_256(v124, v130);
        const __m256i t134 = XOR_256(v123, v129), t135 = XOR_256(v122, v128);
        const __m256i t136 = XOR_256(v121, v127), t137 = XOR_256(v120, v126);
        const __m256i t138 = XOR_256(v119, t132), t139 = XOR_256(v118, t133);
        const __m256i t140 = XOR_256(t134, t137), t141 = XOR_256(t135, t138);
        const __m256i t142 = XOR_256(t136, t139), t143 = XOR_256(v117, t140);
        const __m256i t144 = XOR_256(v128, v131), t145 = XOR_256(v127, v130);
        const __m256i t146 = XOR_256(v126, v129), t147 = XOR_256(t132, t144);
        const __m256i t148 = XOR_256(t133, t144), t149 = XOR_256(t140, t148);
        const __m256i t150 = XOR_256(v129, t147), t151 = XOR_256(t136, t150);
        const __m256i t152 = XOR_256(v130, t146), t153 = XOR_256(t135, t152);
        const __m256i t154 = XOR_256(v131, t145), t155 = XOR_256(t134, t154);
        const __m256i t156 = XOR_256(t141, t142), t157 = XOR_256(t143, t156);
        const __m256i t158 = XOR_256(t153, t155), t159 = XOR_256(t151, t158);
        const __m256i t160 = XOR_256(t152, t154), t161 = XOR_256(t150, t160);
        const __m256i t162 = XOR_256(v130, v131), t163 = XOR_256(v129, t162);
        /* Transpose rows 0 to 7, from column 0. */
        const __m256i t164 = INTERLEAVE_LOW_256(v116, t157, 8);
        const __m256i t165 = INTERLEAVE_HIGH_256(v116, t157, 8);
        const __m256i t166 = INTERLEAVE_LOW_256(t156, t141, 8);
        const __m256i t167 = INTERLEAVE_HIGH_256(t156, t141, 8);
        const __m256i t168 = INTERLEAVE_LOW_256(t149, t159, 8);
        const __m256i t169 = INTERLEAVE_HIGH_256(t149, t159, 8);
        const __m256i t170 = INTERLEAVE_LOW_256(t158, t155, 8);
        const __m256i t171 = INTERLEAVE_HIGH_256(t158, t155, 8);
        const __m256i t172 = INTERLEAVE_LOW_256(t164, t166, 16);
        const __m256i t173 = INTERLEAVE_HIGH_256(t164, t166, 16);
        const __m256i t174 = INTERLEAVE_LOW_256(t165, t167, 16);
        const __m256i t175 = INTERLEAVE_HIGH_256(t165, t167, 16);
        const __m256i t176 = INTERLEAVE_LOW_256(t168, t170, 16);
        const __m256i t177 = INTERLEAVE_HIGH_256(t168, t170, 16);
        const __m256i t178 = INTERLEAVE_LOW_256(t169, t171, 16);
        const __m256i t179 = INTERLEAVE_HIGH_256(t169, t171, 16);
        const __m256i t180 = INTERLEAVE_LOW_256(t172, t176, 32);
        const __m256i t181 = INTERLEAVE_HIGH_256(t172, t176, 32);
        const __m256i t182 = INTERLEAVE_LOW_256(t174, t178, 32);
        const __m256i t183 = INTERLEAVE_HIGH_256(t174, t178, 32);
        const __m256i t184 = INTERLEAVE_LOW_256(t173, t177, 32);
        const __m256i t185 = INTERLEAVE_HIGH_256(t173, t177, 32);
        const __m256i t186 = INTERLEAVE_LOW_256(t175, t179, 32);
        const __m256i t187 = INTERLEAVE_HIGH_256(t175, t179, 32);
        STORE_128(planes + 2 * i * group_planes, LOW_HALF_128(t180));
        STORE_128(planes + 2 * i * group_planes + 4 * column_planes, HIGH_HALF_128(t180));
        STORE_128(planes + 2 * i * group_planes + 2, LOW_HALF_128(t181));
        STORE_128(planes + 2 * i * group_planes + 4 * column_planes + 2, HIGH_HALF_128(t181));
        STORE_128(planes + 2 * i * group_planes + column_planes, LOW_HALF_128(t184));
        STORE_128(planes + 2 * i * group_planes + 5 * column_planes, HIGH_HALF_128(t184));
        STORE_128(planes + 2 * i * group_planes + column_planes + 2, LOW_HALF_128(t185));
        STORE_128(planes + 2 * i * group_planes + 5 * column_planes + 2, HIGH_HALF_128(t185));
        STORE_128(planes + 2 * i * group_planes + 2 * column_planes, LOW_HALF_128(t182));
        STORE_128(planes + 2 * i * group_planes + 6 * column_planes, HIGH_HALF_128(t182));
        STORE_128(planes + 2 * i * group_planes + 2 * column_planes + 2, LOW_HALF_128(t183));
        STORE_128(planes + 2 * i * group_planes + 6 * column_planes + 2, HIGH_HALF_128(t183));
        STORE_128(planes + 2 * i * group_planes + 3 * column_planes, LOW_HALF_128(t186));
        STORE_128(planes + 2 * i * group_planes + 7 * column_planes, HIGH_HALF_128(t186));
        STORE_128(planes + 2 * i * group_planes + 3 * column_planes + 2, LOW_HALF_128(t187));
        STORE_128(planes + 2 * i * group_planes + 7 * column_planes + 2, HIGH_HALF_128(t187));
        /* Transpose rows 8 to 15, from column 0. */
        const __m256i t188 = INTERLEAVE_LOW_256(t148, t161, 8);
        const __m256i t189 = INTERLEAVE_HIGH_256(t148, t161, 8);
        const __m256i t190 = INTERLEAVE_LOW_256(t160, t154, 8);
        const __m256i t191 = INTERLEAVE_HIGH_256(t160, t154, 8);
        const __m256i t192 = INTERLEAVE_LOW_256(t144, t163, 8);
        const __m256i t193 = INTERLEAVE_HIGH_256(t144, t163, 8);
        const __m256i t194 = INTERLEAVE_LOW_256(t162, v131, 8);
        const __m256i t195 = INTERLEAVE_HIGH_256(t162, v131, 8);
        const __m256i t196 = INTERLEAVE_LOW_256(t188, t190, 16);
        const __m256i t197 = INTERLEAVE_HIGH_256(t188, t190, 16);
        const __m256i t198 = INTERLEAVE_LOW_256(t189, t191, 16);
        const __m256i t199 = INTERLEAVE_HIGH_256(t189, t191, 16);
        const __m256i t200 = INTERLEAVE_LOW_256(t192, t194, 16);
        const __m256i t201 = INTERLEAVE_HIGH_256(t192, t194, 16);
        const __m256i t202 = INTERLEAVE_LOW_256(t193, t195, 16);
        const __m256i t203 = INTERLEAVE_HIGH_256(t193, t195, 16);
        const __m256i t204 = INTERLEAVE_LOW_256(t196, t200, 32);
        const __m256i t205 = INTERLEAVE_HIGH_256(t196, t200, 32);
        const __m256i t206 = INTERLEAVE_LOW_256(t198, t202, 32);
        const __m256i t207 = INTERLEAVE_HIGH_256(t198, t202, 32);
        const __m256i t208 = INTERLEAVE_LOW_256(t197, t201, 32);
        const __m256i t209 = INTERLEAVE_HIGH_256(t197, t201, 32);
        const __m256i t210 = INTERLEAVE_LOW_256(t199, t203, 32);
        const __m256i t211 = INTERLEAVE_HIGH_256(t199, t203, 32);
        STORE_128(planes + (2 * i + 1) * group_planes, LOW_HALF_128(t204));
        STORE_128(planes + (2 * i + 1) * group_planes + 4 * column_planes, HIGH_HALF_128(t204));
        STORE_128(planes + (2 * i + 1) * group_planes + 2, LOW_HALF_128(t205));
        STORE_128(planes + (2 * i + 1) * group_planes + 4 * column_planes + 2, HIGH_HALF_128(t205));
        STORE_128(planes + (2 * i + 1) * group_planes + column_planes, LOW_HALF_128(t208));
        STORE_128(planes + (2 * i + 1) * group_planes + 5 * column_planes, HIGH_HALF_128(t208));
        STORE_128(planes + (2 * i + 1) * group_planes + column_planes + 2, LOW_HALF_128(t209));
        STORE_128(planes + (2 * i + 1) * group_planes + 5 * column_planes + 2, HIGH_HALF_128(t209));
        STORE_128(planes + (2 * i + 1) * group_planes + 2 * column_planes, LOW_HALF_128(t206));
        STORE_128(planes + (2 * i + 1) * group_planes + 6 * column_planes, HIGH_HALF_128(t206));
        STORE_128(planes + (2 * i + 1) * group_planes + 2 * column_planes + 2, LOW_HALF_128(t207));
        STORE_128(planes + (2 * i + 1) * group_planes + 6 * column_planes + 2, HIGH_HALF_128(t207));
        STORE_128(planes + (2 * i + 1) * group_planes + 3 * column_planes, LOW_HALF_128(t210));
        STORE_128(planes + (2 * i + 1) * group_planes + 7 * column_planes, HIGH_HALF_128(t210));
        STORE_128(planes + (2 * i + 1) * group_planes + 3 * column_planes + 2, LOW_HALF_128(t211));
        STORE_128(planes + (2 * i + 1) * group_planes + 7 * column_planes + 2, HIGH_HALF_128(t211));
        const __m256i v212 = LOAD_256(rows + VEC(32 * i) + VEC(1));
        const __m256i v213 = LOAD_256(rows + VEC(32 * i) + VEC(3));
        const __m256i v214 = LOAD_256(rows + VEC(32 * i) + VEC(5));
        const __m256i v215 = LOAD_256(rows + VEC(32 * i) + VEC(7));
        const __m256i v216 = LOAD_256(rows + VEC(32 * i) + VEC(9));
        const __m256i v217 = LOAD_256(rows + VEC(32 * i) + VEC(11));
        const __m256i v218 = LOAD_256(rows + VEC(32 * i) + VEC(13));
        const __m256i v219 = LOAD_256(rows + VEC(32 * i) + VEC(15));
        const __m256i v220 = LOAD_256(rows + VEC(32 * i) + VEC(17));
        const __m256i v221 = LOAD_256(rows + VEC(32 * i) + VEC(19));
        const __m256i v222 = LOAD_256(rows + VEC(32 * i) + VEC(21));
        const __m256i v223 = LOAD_256(rows + VEC(32 * i) + VEC(23));
        const __m256i v224 = LOAD_256(rows + VEC(32 * i) + VEC(25));
        const __m256i v225 = LOAD_256(rows + VEC(32 * i) + VEC(27));
        const __m256i v226 = LOAD_256(rows + VEC(32 * i) + VEC(29));
        const __m256i v227 = LOAD_256(rows + VEC(32 * i) + VEC(31));
        const __m256i t228 = XOR_256(v221, v227), t229 = XOR_256(v220, v226);
        const __m256i t230 = XOR_256(v219, v225), t231 = XOR_256(v218, v224);
        const __m256i t232 = XOR_256(v217, v223), t233 = XOR_256(v216, v222);
        const __m256i t234 = XOR_256(v215, t228), t235 = XOR_256(v214, t229);
        const __m256i t236 = XOR_256(t230, t233), t237 = XOR_256(t231, t234);
        const __m256i t238 = XOR_256(t232, t235), t239 = XOR_256(v213, t236);
        const __m256i t240 = XOR_256(v224, v227), t241 = XOR_256(v223, v226);
        const __m256i t242 = XOR_256(v222, v225), t243 = XOR_256(t228, t240);
        const __m256i t244 = XOR_256(t229, t240), t245 = XOR_256(t236, t244);
        const __m256i t246 = XOR_256(v225, t243), t247 = XOR_256(t232, t246);
        const __m256i t248 = XOR_256(v226, t242), t249 = XOR_256(t231, t248);
        const __m256i t250 = XOR_256(v227, t241), t251 = XOR_256(t230, t250);
        const __m256i t252 = XOR_256(t237, t238), t253 = XOR_256(t239, t252);
        const __m256i t254 = XOR_256(t249, t251), t255 = XOR_256(t247, t254);
        const __m256i t256 = XOR_256(t248, t250), t257 = XOR_256(t246, t256);
        const __m256i t258 = XOR_256(v226, v227), t259 = XOR_256(v225, t258);
        /* Transpose rows 0 to 7, from column 8. */
        const __m256i t260 = INTERLEAVE_LOW_256(v212, t253, 8);
        const __m256i t261 = INTERLEAVE_HIGH_256(v212, t253, 8);
        const __m256i t262 = INTERLEAVE_LOW_256(t252, t237, 8);
        const __m256i t263 = INTERLEAVE_HIGH_256(t252, t237, 8);
        const __m256i t264 = INTERLEAVE_LOW_256(t245, t255, 8);
        const __m256i t265 = INTERLEAVE_HIGH_256(t245, t255, 8);
        const __m256i t266 = INTERLEAVE_LOW_256(t254, t251, 8);
        const __m256i t267 = INTERLEAVE_HIGH_256(t254, t251, 8);
        const __m256i t268 = INTERLEAVE_LOW_256(t260, t262, 16);
        const __m256i t269 = INTERLEAVE_HIGH_256(t260, t262, 16);
        const __m256i t270 = INTERLEAVE_LOW_256(t261, t263, 16);
        const __m256i t271 = INTERLEAVE_HIGH_256(t261, t263, 16);
        const __m256i t272 = INTERLEAVE_LOW_256(t264, t266, 16);
        const __m256i t273 = INTERLEAVE_HIGH_256(t264, t266, 16);
        const __m256i t274 = INTERLEAVE_LOW_256(t265, t267, 16);
        const __m256i t275 = INTERLEAVE_HIGH_256(t265, t267, 16);
        const __m256i t276 = INTERLEAVE_LOW_256(t268, t272, 32);
        const __m256i t277 = INTERLEAVE_HIGH_256(t268, t272, 32);
        const __m256i t278 = INTERLEAVE_LOW_256(t270, t274, 32);
        const __m256i t279 = INTERLEAVE_HIGH_256(t270, t274, 32);
        const __m256i t280 = INTERLEAVE_LOW_256(t269, t273, 32);
        const __m256i t281 = INTERLEAVE_HIGH_256(t269, t273, 32);
        const __m256i t282 = INTERLEAVE_LOW_256(t271, t275, 32);
        const __m256i t283 = INTERLEAVE_HIGH_256(t271, t275, 32);
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes, LOW_HALF_128(t276));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 2, LOW_HALF_128(t277));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + column_planes, LOW_HALF_128(t280));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + column_planes + 2, LOW_HALF_128(t281));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 2 * column_planes, LOW_HALF_128(t278));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 2 * column_planes + 2, LOW_HALF_128(t279));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 3 * column_planes, LOW_HALF_128(t282));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 3 * column_planes + 2, LOW_HALF_128(t283));
        /* Transpose rows 8 to 15, from column 8. */
        const __m256i t284 = INTERLEAVE_LOW_256(t244, t257, 8);
        const __m256i t285 = INTERLEAVE_HIGH_256(t244, t257, 8);
        const __m256i t286 = INTERLEAVE_LOW_256(t256, t250, 8);
        const __m256i t287 = INTERLEAVE_HIGH_256(t256, t250, 8);
        const __m256i t288 = INTERLEAVE_LOW_256(t240, t259, 8);
        const __m256i t289 = INTERLEAVE_HIGH_256(t240, t259, 8);
        const __m256i t290 = INTERLEAVE_LOW_256(t258, v227, 8);
        const __m256i t291 = INTERLEAVE_HIGH_256(t258, v227, 8);
        const __m256i t292 = INTERLEAVE_LOW_256(t284, t286, 16);
        const __m256i t293 = INTERLEAVE_HIGH_256(t284, t286, 16);
        const __m256i t294 = INTERLEAVE_LOW_256(t285, t287, 16);
        const __m256i t295 = INTERLEAVE_HIGH_256(t285, t287, 16);
        const __m256i t296 = INTERLEAVE_LOW_256(t288, t290, 16);
        const __m256i t297 = INTERLEAVE_HIGH_256(t288, t290, 16);
        const __m256i t298 = INTERLEAVE_LOW_256(t289, t291, 16);
        const __m256i t299 = INTERLEAVE_HIGH_256(t289, t291, 16);
        const __m256i t300 = INTERLEAVE_LOW_256(t292, t296, 32);
        const __m256i t301 = INTERLEAVE_HIGH_256(t292, t296, 32);
        const __m256i t302 = INTERLEAVE_LOW_256(t294, t298, 32);
        const __m256i t303 = INTERLEAVE_HIGH_256(t294, t298, 32);
        const __m256i t304 = INTERLEAVE_LOW_256(t293, t297, 32);
        const __m256i t305 = INTERLEAVE_HIGH_256(t293, t297, 32);
        const __m256i t306 = INTERLEAVE_LOW_256(t295, t299, 32);
        const __m256i t307 = INTERLEAVE_HIGH_256(t295, t299, 32);
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes, LOW_HALF_128(t300));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 2, LOW_HALF_128(t301));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + column_planes, LOW_HALF_128(t304));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + column_planes + 2, LOW_HALF_128(t305));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 2 * column_planes, LOW_HALF_128(t302));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 2 * column_planes + 2, LOW_HALF_128(t303));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 3 * column_planes, LOW_HALF_128(t306));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 3 * column_planes + 2, LOW_HALF_128(t307));
    }
}

/* For each column: its chunks at the places, then the FFT's layers between blocks. */
KERNEL void bike3_avx2_gfni_fft_outer_128x12_386(uint64_t *values, const uint64_t *planes, const uint64_t *maps) {
    enum {
        block = VEC(48), /* the values of 16 rows */
        column_planes = VEC(1), /* the planes of one column of a group */
        group_planes = VEC(16), /* the planes of one group */
        part = VEC(12), /* a vector for each column */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m256i v0 = LOAD_256(maps), v1 = LOAD_256(maps + VEC(2));
    const __m256i v2 = LOAD_256(maps + VEC(4)), v3 = LOAD_256(maps + VEC(6));
    const __m256i v4 = LOAD_256(bike3_avx2_gfni_mixed_places);
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 12; i++) {
        /* Group 0 at the places. */
        const __m256i m5 = GF_AFFINE_256(BROADCAST_256(planes + i * column_planes), v0);
        const __m256i t6 = XOR_256(m5, GF_AFFINE_256(BROADCAST_256(planes + i * column_planes + 1), v1));
        const __m256i t7 = XOR_256(t6, GF_AFFINE_256(BROADCAST_256(planes + i * column_planes + 2), v2));
        const __m256i t8 = XOR_256(t7, GF_AFFINE_256(BROADCAST_256(planes + i * column_planes + 3), v3));
        const __m256i t9 = SHUFFLE_BYTES_256(t8, v4);
        /* Group 2 at the places. */
        const __m256i m10 = GF_AFFINE_256(BROADCAST_256(planes + 2 * group_planes + i * column_planes), v0);
        const __m256i m11 = GF_AFFINE_256(BROADCAST_256(planes + 2 * group_planes + i * column_planes + 1), v1);
        const __m256i t12 = XOR_256(m10, m11);
        const __m256i m13 = GF_AFFINE_256(BROADCAST_256(planes + 2 * group_planes + i * column_planes + 2), v2);
        const __m256i t14 = XOR_256(t12, m13);
        const __m256i m15 = GF_AFFINE_256(BROADCAST_256(planes + 2 * group_planes + i * column_planes + 3), v3);
        const __m256i t16 = SHUFFLE_BYTES_256(XOR_256(t14, m15), v4);
        /* Group 4 at the places. */
        const __m256i m17 = GF_AFFINE_256(BROADCAST_256(planes + 4 * group_planes + i * column_planes), v0);
        const __m256i m18 = GF_AFFINE_256(BROADCAST_256(planes + 4 * group_planes + i * column_planes + 1), v1);
        const __m256i t19 = XOR_256(m17, m18);
        const __m256i m20 = GF_AFFINE_256(BROADCAST_256(planes + 4 * group_planes + i * column_planes + 2), v2);
        const __m256i t21 = XOR_256(t19, m20);
        const __m256i m22 = GF_AFFINE_256(BROADCAST_256(planes + 4 * group_planes + i * column_planes + 3), v3);
        const __m256i t23 = SHUFFLE_BYTES_256(XOR_256(t21, m22), v4);
        /* Group 6 at the places. */
        const __m256i m24 = GF_AFFINE_256(BROADCAST_256(planes + 6 * group_planes + i * column_planes), v0);
        const __m256i m25 = GF_AFFINE_256(BROADCAST_256(planes + 6 * group_planes + i * column_planes + 1), v1);
        const __m256i t26 = XOR_256(m24, m25);
        const __m256i m27 = GF_AFFINE_256(BROADCAST_256(planes + 6 * group_planes + i * column_planes + 2), v2);
        const __m256i t28 = XOR_256(t26, m27);
        const __m256i m29 = GF_AFFINE_256(BROADCAST_256(planes + 6 * group_planes + i * column_planes + 3), v3);
        const __m256i t30 = SHUFFLE_BYTES_256(XOR_256(t28, m29), v4);
        /* Group 8 at the places. */
        const __m256i m31 = GF_AFFINE_256(BROADCAST_256(planes + 8 * group_planes + i * column_planes), v0);
        const __m256i m32 = GF_AFFINE_256(BROADCAST_256(planes + 8 * group_planes + i * column_planes + 1), v1);
        const __m256i t33 = XOR_256(m31, m32);
        const __m256i m34 = GF_AFFINE_256(BROADCAST_256(planes + 8 * group_planes + i * column_planes + 2), v2);
        const __m256i t35 = XOR_256(t33, m34);
        const __m256i m36 = GF_AFFINE_256(BROADCAST_256(planes + 8 * group_planes + i * column_planes + 3), v3);
        const __m256i t37 = SHUFFLE_BYTES_256(XOR_256(t35, m36), v4);
        /* Change basis across the blocks. */
        const __m256i t38 = XOR_256(t16, t37), t39 = XOR_256(t23, t30);
        const __m256i t40 = XOR_256(t38, t39);
        /* Layer 6 among blocks 0 to 7. */
        const __m256i t41 = XOR_256(t9, t37);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i t42 = XOR_256(t9, t39), t43 = XOR_256(t30, t40);
        const __m256i t44 = XOR_256(t9, t40);
        STORE_256(values + VEC(i), t9);
        STORE_256(values + block + VEC(i), t44);
        const __m256i v45 = BROADCAST_256(bike3_avx2_gfni_outer_twiddles + 1);
        const __m256i t46 = XOR_256(t42, GF_MUL_256(t43, v45)), t47 = XOR_256(t43, t46);
        STORE_256(values + 2 * block + VEC(i), t46);
        STORE_256(values + 3 * block + VEC(i), t47);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i t48 = XOR_256(t41, GF_MUL_256(t39, v45)), t49 = XOR_256(t39, t48);
        const __m256i t50 = XOR_256(t40, GF_MUL_256(t30, v45)), t51 = XOR_256(t30, t50);
        const __m256i v52 = BROADCAST_256(bike3_avx2_gfni_outer_twiddles + 2);
        const __m256i t53 = XOR_256(t48, GF_MUL_256(t50, v52)), t54 = XOR_256(t50, t53);
        STORE_256(values + 4 * block + VEC(i), t53);
        STORE_256(values + 5 * block + VEC(i), t54);
        const __m256i v55 = BROADCAST_256(bike3_avx2_gfni_outer_twiddles + 3);
        const __m256i t56 = XOR_256(t49, GF_MUL_256(t51, v55)), t57 = XOR_256(t51, t56);
        STORE_256(values + 6 * block + VEC(i), t56);
        STORE_256(values + 7 * block + VEC(i), t57);
        /* Group 1 at the places. */
        const __m256i m58 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes), v0);
        const __m256i m59 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 1), v1);
        const __m256i t60 = XOR_256(m58, m59);
        const __m256i m61 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 2), v2);
        const __m256i t62 = XOR_256(t60, m61);
        const __m256i m63 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 3), v3);
        const __m256i t64 = SHUFFLE_BYTES_256(XOR_256(t62, m63), v4);
        /* Group 3 at the places. */
        const __m256i m65 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes), v0);
        const __m256i m66 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 1), v1);
        const __m256i t67 = XOR_256(m65, m66);
        const __m256i m68 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 2), v2);
        const __m256i t69 = XOR_256(t67, m68);
        const __m256i m70 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 3), v3);
        const __m256i t71 = SHUFFLE_BYTES_256(XOR_256(t69, m70), v4);
        /* Group 5 at the places. */
        const __m256i m72 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes), v0);
        const __m256i m73 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 1), v1);
        const __m256i t74 = XOR_256(m72, m73);
        const __m256i m75 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 2), v2);
        const __m256i t76 = XOR_256(t74, m75);
        const __m256i m77 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 3), v3);
        const __m256i t78 = SHUFFLE_BYTES_256(XOR_256(t76, m77), v4);
        /* Group 7 at the places. */
        const __m256i m79 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes), v0);
        const __m256i m80 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 1), v1);
        const __m256i t81 = XOR_256(m79, m80);
        const __m256i m82 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 2), v2);
        const __m256i t83 = XOR_256(t81, m82);
        const __m256i m84 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 3), v3);
        const __m256i t85 = SHUFFLE_BYTES_256(XOR_256(t83, m84), v4);
        /* Change basis across the blocks. */
        const __m256i t86 = XOR_256(t78, t85), t87 = XOR_256(t71, t86);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i t88 = XOR_256(t64, t86), t89 = XOR_256(t85, t87);
        const __m256i t90 = XOR_256(t64, t87);
        STORE_256(values + 2 * part + VEC(i), t64);
        STORE_256(values + 2 * part + block + VEC(i), t90);
        const __m256i t91 = XOR_256(t88, GF_MUL_256(t89, v45)), t92 = XOR_256(t89, t91);
        STORE_256(values + 2 * part + 2 * block + VEC(i), t91);
        STORE_256(values + 2 * part + 3 * block + VEC(i), t92);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i t93 = XOR_256(t64, GF_MUL_256(t86, v45)), t94 = XOR_256(t86, t93);
        const __m256i t95 = XOR_256(t87, GF_MUL_256(t85, v45)), t96 = XOR_256(t85, t95);
        const __m256i t97 = XOR_256(t93, GF_MUL_256(t95, v52)), t98 = XOR_256(t95, t97);
        STORE_256(values + 2 * part + 4 * block + VEC(i), t97);
        STORE_256(values + 2 * part + 5 * block + VEC(i), t98);
        const __m256i t99 = XOR_256(t94, GF_MUL_256(t96, v55)), t100 = XOR_256(t96, t99);
        STORE_256(values + 2 * part + 6 * block + VEC(i), t99);
        STORE_256(values + 2 * part + 7 * block + VEC(i), t100);
    }
}

/* An operand of 386 words through all but the FFT's last four layers. */
KERNEL void bike3_avx2_gfni_transform_128x12_386(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    enum { part = VEC(12) }; /* a vector for each column */
    uint64_t *const padded = scratch + VEC(192); /* x, followed by zeros */
    /* Vectors 0 to 95 of padded, in 24 turns. */
    for (size_t i = 0; i < 24; i++) {
        STORE_256(padded + VEC(4 * i), LOAD_256(x + VEC(4 * i)));
        STORE_256(padded + VEC(4 * i) + VEC(1), LOAD_256(x + VEC(4 * i) + VEC(1)));
        STORE_256(padded + VEC(4 * i) + VEC(2), LOAD_256(x + VEC(4 * i) + VEC(2)));
        STORE_256(padded + VEC(4 * i) + VEC(3), LOAD_256(x + VEC(4 * i) + VEC(3)));
    }
    /* Vectors 96 to 99 of padded; zeros stand beyond the ends of x. */
    STORE_256(padded + VEC(96), WIDEN_256(LOAD_128(x + VEC(96))));
    STORE_256(padded + VEC(97), ZERO_256());
    STORE_256(padded + VEC(98), ZERO_256());
    STORE_256(padded + VEC(99), ZERO_256());
    uint64_t *const planes = scratch; /* one panel of x, as planes */
    bike3_avx2_gfni_to_basis_128x12_386(planes, padded);
    bike3_avx2_gfni_fft_outer_128x12_386(values, planes, bike3_avx2_gfni_to_places);
    bike3_avx2_gfni_fft_outer_128x12_386(values + part, planes, bike3_avx2_gfni_to_places + VEC(1));
}

/* Do the FFT's last four layers on a block. */
KERNEL void bike3_avx2_gfni_fft_inner_12(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(12) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m256i v0 = BROADCAST_256(constants);
    const __m256i t1 = XOR_256(BROADCAST_256(constants + 1), LOAD_256(bike3_avx2_gfni_points_0022002200220022));
    const __m256i t2 = XOR_256(BROADCAST_256(constants + 2), LOAD_256(bike3_avx2_gfni_points_0044226600442266));
    const __m256i t3 = XOR_256(BROADCAST_256(constants + 3), LOAD_256(bike3_avx2_gfni_points_008844cc22aa66ee));
    /* Vectors 0 to 23 of both groups, 4 at a time. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i v4 = LOAD_256(block + VEC(4 * i)), v5 = LOAD_256(block + 2 * part + VEC(4 * i));
        const __m256i v6 = LOAD_256(block + VEC(4 * i) + VEC(1));
        const __m256i v7 = LOAD_256(block + 2 * part + VEC(4 * i) + VEC(1));
        const __m256i v8 = LOAD_256(block + VEC(4 * i) + VEC(2));
        const __m256i v9 = LOAD_256(block + 2 * part + VEC(4 * i) + VEC(2));
        const __m256i v10 = LOAD_256(block + VEC(4 * i) + VEC(3));
        const __m256i v11 = LOAD_256(block + 2 * part + VEC(4 * i) + VEC(3));
        /* Layer 3, then interleave the groups. */
        const __m256i t12 = XOR_256(v4, GF_MUL_256(v5, v0)), t13 = XOR_256(v5, t12);
        const __m256i t14 = XOR_256(v6, GF_MUL_256(v7, v0)), t15 = XOR_256(v7, t14);
        const __m256i t16 = XOR_256(v8, GF_MUL_256(v9, v0)), t17 = XOR_256(v9, t16);
        const __m256i t18 = XOR_256(v10, GF_MUL_256(v11, v0)), t19 = XOR_256(v11, t18);
        const __m256i t20 = INTERLEAVE_LOW_256(t12, t13, 16);
        const __m256i t21 = INTERLEAVE_HIGH_256(t12, t13, 16);
        const __m256i t22 = INTERLEAVE_LOW_256(t14, t15, 16);
        const __m256i t23 = INTERLEAVE_HIGH_256(t14, t15, 16);
        const __m256i t24 = INTERLEAVE_LOW_256(t16, t17, 16);
        const __m256i t25 = INTERLEAVE_HIGH_256(t16, t17, 16);
        const __m256i t26 = INTERLEAVE_LOW_256(t18, t19, 16);
        const __m256i t27 = INTERLEAVE_HIGH_256(t18, t19, 16);
        /* Layer 2, then interleave the groups. */
        const __m256i t28 = XOR_256(t20, GF_MUL_256(t21, t1)), t29 = XOR_256(t21, t28);
        const __m256i t30 = XOR_256(t22, GF_MUL_256(t23, t1)), t31 = XOR_256(t23, t30);
        const __m256i t32 = XOR_256(t24, GF_MUL_256(t25, t1)), t33 = XOR_256(t25, t32);
        const __m256i t34 = XOR_256(t26, GF_MUL_256(t27, t1)), t35 = XOR_256(t27, t34);
        const __m256i t36 = INTERLEAVE_LOW_256(t28, t29, 32);
        const __m256i t37 = INTERLEAVE_HIGH_256(t28, t29, 32);
        const __m256i t38 = INTERLEAVE_LOW_256(t30, t31, 32);
        const __m256i t39 = INTERLEAVE_HIGH_256(t30, t31, 32);
        const __m256i t40 = INTERLEAVE_LOW_256(t32, t33, 32);
        const __m256i t41 = INTERLEAVE_HIGH_256(t32, t33, 32);
        const __m256i t42 = INTERLEAVE_LOW_256(t34, t35, 32);
        const __m256i t43 = INTERLEAVE_HIGH_256(t34, t35, 32);
        /* Layer 1, then interleave the groups. */
        const __m256i t44 = XOR_256(t36, GF_MUL_256(t37, t2)), t45 = XOR_256(t37, t44);
        const __m256i t46 = XOR_256(t38, GF_MUL_256(t39, t2)), t47 = XOR_256(t39, t46);
        const __m256i t48 = XOR_256(t40, GF_MUL_256(t41, t2)), t49 = XOR_256(t41, t48);
        const __m256i t50 = XOR_256(t42, GF_MUL_256(t43, t2)), t51 = XOR_256(t43, t50);
        const __m256i t52 = UNPACK_LOW_256(t44, t45);
        const __m256i t53 = UNPACK_HIGH_256(t44, t45);
        const __m256i t54 = UNPACK_LOW_256(t46, t47);
        const __m256i t55 = UNPACK_HIGH_256(t46, t47);
        const __m256i t56 = UNPACK_LOW_256(t48, t49);
        const __m256i t57 = UNPACK_HIGH_256(t48, t49);
        const __m256i t58 = UNPACK_LOW_256(t50, t51);
        const __m256i t59 = UNPACK_HIGH_256(t50, t51);
        /* Layer 0. */
        const __m256i t60 = XOR_256(t52, GF_MUL_256(t53, t3)), t61 = XOR_256(t53, t60);
        const __m256i t62 = XOR_256(t54, GF_MUL_256(t55, t3)), t63 = XOR_256(t55, t62);
        const __m256i t64 = XOR_256(t56, GF_MUL_256(t57, t3)), t65 = XOR_256(t57, t64);
        const __m256i t66 = XOR_256(t58, GF_MUL_256(t59, t3)), t67 = XOR_256(t59, t66);
        STORE_256(block + VEC(4 * i), t60);
        STORE_256(block + 2 * part + VEC(4 * i), t61);
        STORE_256(block + VEC(4 * i) + VEC(1), t62);
        STORE_256(block + 2 * part + VEC(4 * i) + VEC(1), t63);
        STORE_256(block + VEC(4 * i) + VEC(2), t64);
        STORE_256(block + 2 * part + VEC(4 * i) + VEC(2), t65);
        STORE_256(block + VEC(4 * i) + VEC(3), t66);
        STORE_256(block + 2 * part + VEC(4 * i) + VEC(3), t67);
    }
}

/* x = x * y modulo Y^12 - point, for 32 places and points: vector 12 + c of the product, times the point,
 * is added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_avx2_gfni_mul_at_points_12(uint64_t *x, const uint64_t *y, const uint64_t *first_point) {
    /* Sub-product p0/p0, of 3 vectors, by S. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(y);
    const __m256i m2 = GF_MUL_256(v0, v1);
    const __m256i v3 = LOAD_256(y + VEC(1));
    const __m256i m4 = GF_MUL_256(v0, v3);
    const __m256i v5 = LOAD_256(y + VEC(2));
    const __m256i m6 = GF_MUL_256(v0, v5);
    const __m256i v7 = LOAD_256(x + VEC(1));
    const __m256i t8 = XOR_256(m4, GF_MUL_256(v7, v1)), t9 = XOR_256(m6, GF_MUL_256(v7, v3));
    const __m256i m10 = GF_MUL_256(v7, v5);
    const __m256i v11 = LOAD_256(x + VEC(2));
    const __m256i t12 = XOR_256(t9, GF_MUL_256(v11, v1)), t13 = XOR_256(m10, GF_MUL_256(v11, v3));
    const __m256i m14 = GF_MUL_256(v11, v5);
    /* Sub-product p0/p1, of 3 vectors, by S. */
    const __m256i v15 = LOAD_256(x + VEC(3)), v16 = LOAD_256(y + VEC(3));
    const __m256i t17 = XOR_256(t13, GF_MUL_256(v15, v16)), t18 = XOR_256(m2, t17);
    const __m256i v19 = LOAD_256(y + VEC(4));
    const __m256i m20 = GF_MUL_256(v15, v19);
    const __m256i v21 = LOAD_256(y + VEC(5));
    const __m256i m22 = GF_MUL_256(v15, v21);
    const __m256i v23 = LOAD_256(x + VEC(4));
    const __m256i t24 = XOR_256(m14, XOR_256(m20, GF_MUL_256(v23, v16))), t25 = XOR_256(t8, t24);
    const __m256i t26 = XOR_256(m22, GF_MUL_256(v23, v19));
    const __m256i m27 = GF_MUL_256(v23, v21);
    const __m256i v28 = LOAD_256(x + VEC(5));
    const __m256i t29 = XOR_256(t26, GF_MUL_256(v28, v16)), t30 = XOR_256(t12, t29);
    const __m256i t31 = XOR_256(m27, GF_MUL_256(v28, v19)), t32 = XOR_256(t31, t17);
    const __m256i m33 = GF_MUL_256(v28, v21);
    const __m256i t34 = XOR_256(m33, t24);
    /* Sub-product p0/p01, of 3 vectors, by S. */
    const __m256i t35 = XOR_256(v0, v15), t36 = XOR_256(v1, v16);
    const __m256i t37 = XOR_256(GF_MUL_256(t35, t36), t18), t38 = XOR_256(v3, v19);
    const __m256i m39 = GF_MUL_256(t35, t38);
    const __m256i t40 = XOR_256(v5, v21);
    const __m256i m41 = GF_MUL_256(t35, t40);
    const __m256i t42 = XOR_256(v7, v23), t43 = XOR_256(XOR_256(m39, GF_MUL_256(t42, t36)), t25);
    const __m256i t44 = XOR_256(m41, GF_MUL_256(t42, t38));
    const __m256i m45 = GF_MUL_256(t42, t40);
    const __m256i t46 = XOR_256(v11, v28), t47 = XOR_256(XOR_256(t44, GF_MUL_256(t46, t36)), t30);
    const __m256i t48 = XOR_256(XOR_256(m45, GF_MUL_256(t46, t38)), t32);
    const __m256i t49 = XOR_256(GF_MUL_256(t46, t40), t34);
    /* Sub-product p1/p0, of 3 vectors, by S. */
    const __m256i v50 = LOAD_256(x + VEC(6)), v51 = LOAD_256(y + VEC(6));
    const __m256i m52 = GF_MUL_256(v50, v51);
    const __m256i t53 = XOR_256(t48, m52), t54 = XOR_256(m2, t53);
    const __m256i v55 = LOAD_256(y + VEC(7));
    const __m256i m56 = GF_MUL_256(v50, v55);
    const __m256i v57 = LOAD_256(y + VEC(8));
    const __m256i m58 = GF_MUL_256(v50, v57);
    const __m256i v59 = LOAD_256(x + VEC(7));
    const __m256i t60 = XOR_256(m56, GF_MUL_256(v59, v51)), t61 = XOR_256(t49, t60);
    const __m256i t62 = XOR_256(t8, t61), t63 = XOR_256(m58, GF_MUL_256(v59, v55));
    const __m256i m64 = GF_MUL_256(v59, v57);
    const __m256i v65 = LOAD_256(x + VEC(8));
    const __m256i t66 = XOR_256(t63, GF_MUL_256(v65, v51)), t67 = XOR_256(t29, t66);
    const __m256i t68 = XOR_256(t12, t67), t69 = XOR_256(m64, GF_MUL_256(v65, v55));
    const __m256i m70 = GF_MUL_256(v65, v57);
    /* Sub-product p1/p1, of 3 vectors, by S. */
    const __m256i v71 = LOAD_256(x + VEC(9)), v72 = LOAD_256(y + VEC(9));
    const __m256i t73 = XOR_256(t69, GF_MUL_256(v71, v72)), t74 = XOR_256(m52, t73);
    const __m256i v75 = LOAD_256(y + VEC(10));
    const __m256i m76 = GF_MUL_256(v71, v75);
    const __m256i v77 = LOAD_256(y + VEC(11));
    const __m256i m78 = GF_MUL_256(v71, v77);
    const __m256i v79 = LOAD_256(x + VEC(10));
    const __m256i t80 = XOR_256(m70, XOR_256(m76, GF_MUL_256(v79, v72))), t81 = XOR_256(t60, t80);
    const __m256i t82 = XOR_256(m78, GF_MUL_256(v79, v75));
    const __m256i m83 = GF_MUL_256(v79, v77);
    const __m256i v84 = LOAD_256(x + VEC(11));
    const __m256i t85 = XOR_256(t82, GF_MUL_256(v84, v72)), t86 = XOR_256(t66, t85);
    const __m256i t87 = XOR_256(t85, t67);
    const __m256i t88 = XOR_256(BROADCAST_256(first_point), LOAD_256(bike3_avx2_gfni_points_008844cc22aa66ee));
    const __m256i m89 = GF_MUL_256(t85, t88);
    const __m256i t90 = XOR_256(m83, GF_MUL_256(v84, v75)), t91 = XOR_256(t90, t73);
    const __m256i m92 = GF_MUL_256(t90, t88), m93 = GF_MUL_256(v84, v77);
    const __m256i t94 = XOR_256(m93, t80);
    const __m256i m95 = GF_MUL_256(m93, t88);
    /* Sub-product p1/p01, of 3 vectors, by S. */
    const __m256i t96 = XOR_256(v50, v71), t97 = XOR_256(v51, v72);
    const __m256i t98 = XOR_256(t31, XOR_256(GF_MUL_256(t96, t97), t74)), t99 = XOR_256(t37, t98);
    const __m256i t100 = XOR_256(t90, t98), t101 = XOR_256(v55, v75);
    const __m256i m102 = GF_MUL_256(t96, t101);
    const __m256i t103 = XOR_256(v57, v77);
    const __m256i m104 = GF_MUL_256(t96, t103);
    const __m256i t105 = XOR_256(v59, v79);
    const __m256i t106 = XOR_256(m33, XOR_256(XOR_256(m102, GF_MUL_256(t105, t97)), t81));
    const __m256i t107 = XOR_256(t43, t106), t108 = XOR_256(m93, t106);
    const __m256i t109 = XOR_256(m104, GF_MUL_256(t105, t101));
    const __m256i m110 = GF_MUL_256(t105, t103);
    const __m256i t111 = XOR_256(v65, v84), t112 = XOR_256(XOR_256(t109, GF_MUL_256(t111, t97)), t86);
    const __m256i t113 = XOR_256(t47, t112);
    STORE_256(x + VEC(5), XOR_256(t47, GF_MUL_256(t112, t88)));
    const __m256i t114 = XOR_256(XOR_256(m110, GF_MUL_256(t111, t101)), t91), t115 = XOR_256(t114, t53);
    const __m256i m116 = GF_MUL_256(t114, t88);
    const __m256i t117 = XOR_256(GF_MUL_256(t111, t103), t94), t118 = XOR_256(t117, t61);
    const __m256i m119 = GF_MUL_256(t117, t88);
    /* Sub-product p01/p0, of 3 vectors, by S. */
    const __m256i t120 = XOR_256(v0, v50), t121 = XOR_256(v1, v51);
    const __m256i m122 = GF_MUL_256(t120, t121);
    STORE_256(x + VEC(6), XOR_256(XOR_256(m122, t54), m116));
    const __m256i t123 = XOR_256(v3, v55);
    const __m256i m124 = GF_MUL_256(t120, t123);
    const __m256i t125 = XOR_256(v5, v57);
    const __m256i m126 = GF_MUL_256(t120, t125);
    const __m256i t127 = XOR_256(v7, v59), t128 = XOR_256(m124, GF_MUL_256(t127, t121));
    STORE_256(x + VEC(7), XOR_256(XOR_256(t128, t62), m119));
    const __m256i t129 = XOR_256(m126, GF_MUL_256(t127, t123));
    const __m256i m130 = GF_MUL_256(t127, t125);
    const __m256i t131 = XOR_256(v11, v65), t132 = XOR_256(t129, GF_MUL_256(t131, t121));
    STORE_256(x + VEC(8), XOR_256(XOR_256(t132, t68), m89));
    const __m256i t133 = XOR_256(m130, GF_MUL_256(t131, t123));
    const __m256i m134 = GF_MUL_256(t131, t125);
    /* Sub-product p01/p1, of 3 vectors, by S. */
    const __m256i t135 = XOR_256(v15, v71), t136 = XOR_256(v16, v72);
    const __m256i t137 = XOR_256(t133, GF_MUL_256(t135, t136)), t138 = XOR_256(m122, t137);
    const __m256i t139 = XOR_256(v19, v75);
    const __m256i m140 = GF_MUL_256(t135, t139);
    const __m256i t141 = XOR_256(v21, v77);
    const __m256i m142 = GF_MUL_256(t135, t141);
    const __m256i t143 = XOR_256(v23, v79), t144 = XOR_256(m134, XOR_256(m140, GF_MUL_256(t143, t136)));
    const __m256i t145 = XOR_256(t128, t144), t146 = XOR_256(m142, GF_MUL_256(t143, t139));
    const __m256i m147 = GF_MUL_256(t143, t141);
    const __m256i t148 = XOR_256(v28, v84), t149 = XOR_256(t146, GF_MUL_256(t148, t136));
    const __m256i t150 = XOR_256(t132, t149);
    STORE_256(x + VEC(2), XOR_256(t12, GF_MUL_256(XOR_256(t149, t87), t88)));
    const __m256i t151 = XOR_256(m147, GF_MUL_256(t148, t139)), t152 = XOR_256(t151, t137);
    STORE_256(x + VEC(3), XOR_256(t37, GF_MUL_256(XOR_256(t151, t100), t88)));
    const __m256i m153 = GF_MUL_256(t148, t141);
    const __m256i t154 = XOR_256(m153, t144);
    STORE_256(x + VEC(4), XOR_256(t43, GF_MUL_256(XOR_256(m153, t108), t88)));
    /* Sub-product p01/p01, of 3 vectors, by S. */
    const __m256i t155 = XOR_256(t120, t135), t156 = XOR_256(t121, t136);
    STORE_256(x + VEC(9), XOR_256(XOR_256(XOR_256(GF_MUL_256(t155, t156), t138), t99), m92));
    const __m256i t157 = XOR_256(t123, t139);
    const __m256i m158 = GF_MUL_256(t155, t157);
    const __m256i t159 = XOR_256(t125, t141);
    const __m256i m160 = GF_MUL_256(t155, t159);
    const __m256i t161 = XOR_256(t127, t143);
    STORE_256(x + VEC(10), XOR_256(XOR_256(XOR_256(XOR_256(m158, GF_MUL_256(t161, t156)), t145), t107), m95));
    const __m256i t162 = XOR_256(m160, GF_MUL_256(t161, t157));
    const __m256i m163 = GF_MUL_256(t161, t159);
    const __m256i t164 = XOR_256(t131, t148);
    STORE_256(x + VEC(11), XOR_256(XOR_256(XOR_256(t162, GF_MUL_256(t164, t156)), t150), t113));
    const __m256i m165 = GF_MUL_256(XOR_256(XOR_256(XOR_256(m163, GF_MUL_256(t164, t157)), t152), t115), t88);
    STORE_256(x, XOR_256(m2, m165));
    STORE_256(x + VEC(1), XOR_256(t8, GF_MUL_256(XOR_256(XOR_256(GF_MUL_256(t164, t159), t154), t118), t88)));
}

/* Undo the FFT's last four layers on a block. */
KERNEL void bike3_avx2_gfni_ifft_inner_12(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(12) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m256i t0 = XOR_256(BROADCAST_256(constants + 3), LOAD_256(bike3_avx2_gfni_points_008844cc22aa66ee));
    const __m256i t1 = XOR_256(BROADCAST_256(constants + 2), LOAD_256(bike3_avx2_gfni_points_0000444422226666));
    const __m256i t2 = XOR_256(BROADCAST_256(constants + 1), LOAD_256(bike3_avx2_gfni_points_0000000022222222));
    const __m256i v3 = BROADCAST_256(constants);
    /* Vectors 0 to 23 of both groups, 4 at a time. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i v4 = LOAD_256(block + VEC(4 * i)), v5 = LOAD_256(block + 2 * part + VEC(4 * i));
        const __m256i v6 = LOAD_256(block + VEC(4 * i) + VEC(1));
        const __m256i v7 = LOAD_256(block + 2 * part + VEC(4 * i) + VEC(1));
        const __m256i v8 = LOAD_256(block + VEC(4 * i) + VEC(2));
        const __m256i v9 = LOAD_256(block + 2 * part + VEC(4 * i) + VEC(2));
        const __m256i v10 = LOAD_256(block + VEC(4 * i) + VEC(3));
        const __m256i v11 = LOAD_256(block + 2 * part + VEC(4 * i) + VEC(3));
        /* Layer 0, then interleave the groups. */
        const __m256i t12 = XOR_256(v4, v5), t13 = XOR_256(v4, GF_MUL_256(t12, t0));
        const __m256i t14 = XOR_256(v6, v7), t15 = XOR_256(v6, GF_MUL_256(t14, t0));
        const __m256i t16 = XOR_256(v8, v9), t17 = XOR_256(v8, GF_MUL_256(t16, t0));
        const __m256i t18 = XOR_256(v10, v11), t19 = XOR_256(v10, GF_MUL_256(t18, t0));
        const __m256i t20 = INTERLEAVE_LOW_256(t13, t12, 8);
        const __m256i t21 = INTERLEAVE_HIGH_256(t13, t12, 8);
        const __m256i t22 = INTERLEAVE_LOW_256(t15, t14, 8);
        const __m256i t23 = INTERLEAVE_HIGH_256(t15, t14, 8);
        const __m256i t24 = INTERLEAVE_LOW_256(t17, t16, 8);
        const __m256i t25 = INTERLEAVE_HIGH_256(t17, t16, 8);
        const __m256i t26 = INTERLEAVE_LOW_256(t19, t18, 8);
        const __m256i t27 = INTERLEAVE_HIGH_256(t19, t18, 8);
        /* Layer 1, then interleave the groups. */
        const __m256i t28 = XOR_256(t20, t21), t29 = XOR_256(t20, GF_MUL_256(t28, t1));
        const __m256i t30 = XOR_256(t22, t23), t31 = XOR_256(t22, GF_MUL_256(t30, t1));
        const __m256i t32 = XOR_256(t24, t25), t33 = XOR_256(t24, GF_MUL_256(t32, t1));
        const __m256i t34 = XOR_256(t26, t27), t35 = XOR_256(t26, GF_MUL_256(t34, t1));
        const __m256i t36 = INTERLEAVE_LOW_256(t29, t28, 16);
        const __m256i t37 = INTERLEAVE_HIGH_256(t29, t28, 16);
        const __m256i t38 = INTERLEAVE_LOW_256(t31, t30, 16);
        const __m256i t39 = INTERLEAVE_HIGH_256(t31, t30, 16);
        const __m256i t40 = INTERLEAVE_LOW_256(t33, t32, 16);
        const __m256i t41 = INTERLEAVE_HIGH_256(t33, t32, 16);
        const __m256i t42 = INTERLEAVE_LOW_256(t35, t34, 16);
        const __m256i t43 = INTERLEAVE_HIGH_256(t35, t34, 16);
        /* Layer 2, then interleave the groups. */
        const __m256i t44 = XOR_256(t36, t37), t45 = XOR_256(t36, GF_MUL_256(t44, t2));
        const __m256i t46 = XOR_256(t38, t39), t47 = XOR_256(t38, GF_MUL_256(t46, t2));
        const __m256i t48 = XOR_256(t40, t41), t49 = XOR_256(t40, GF_MUL_256(t48, t2));
        const __m256i t50 = XOR_256(t42, t43), t51 = XOR_256(t42, GF_MUL_256(t50, t2));
        const __m256i t52 = INTERLEAVE_LOW_256(t45, t44, 32);
        const __m256i t53 = INTERLEAVE_HIGH_256(t45, t44, 32);
        const __m256i t54 = INTERLEAVE_LOW_256(t47, t46, 32);
        const __m256i t55 = INTERLEAVE_HIGH_256(t47, t46, 32);
        const __m256i t56 = INTERLEAVE_LOW_256(t49, t48, 32);
        const __m256i t57 = INTERLEAVE_HIGH_256(t49, t48, 32);
        const __m256i t58 = INTERLEAVE_LOW_256(t51, t50, 32);
        const __m256i t59 = INTERLEAVE_HIGH_256(t51, t50, 32);
        /* Layer 3. */
        const __m256i t60 = XOR_256(t52, t53), t61 = XOR_256(t52, GF_MUL_256(t60, v3));
        const __m256i t62 = XOR_256(t54, t55), t63 = XOR_256(t54, GF_MUL_256(t62, v3));
        const __m256i t64 = XOR_256(t56, t57), t65 = XOR_256(t56, GF_MUL_256(t64, v3));
        const __m256i t66 = XOR_256(t58, t59), t67 = XOR_256(t58, GF_MUL_256(t66, v3));
        STORE_256(block + VEC(4 * i), t61);
        STORE_256(block + 2 * part + VEC(4 * i), t60);
        STORE_256(block + VEC(4 * i) + VEC(1), t63);
        STORE_256(block + 2 * part + VEC(4 * i) + VEC(1), t62);
        STORE_256(block + VEC(4 * i) + VEC(2), t65);
        STORE_256(block + 2 * part + VEC(4 * i) + VEC(2), t64);
        STORE_256(block + VEC(4 * i) + VEC(3), t67);
        STORE_256(block + 2 * part + VEC(4 * i) + VEC(3), t66);
    }
}

/* Undo the FFT's layers between blocks. */
KERNEL void bike3_avx2_gfni_ifft_outer_128x12(uint64_t *values) {
    enum { block = VEC(48) }; /* the values of 16 rows */
    /* Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 48; i++) {
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i v0 = LOAD_256(values + 6 * block + VEC(i));
        const __m256i v1 = BROADCAST_256(bike3_avx2_gfni_outer_twiddles + 3);
        const __m256i t2 = XOR_256(v0, LOAD_256(values + 7 * block + VEC(i)));
        const __m256i t3 = XOR_256(v0, GF_MUL_256(t2, v1));
        const __m256i v4 = LOAD_256(values + 4 * block + VEC(i));
        const __m256i v5 = BROADCAST_256(bike3_avx2_gfni_outer_twiddles + 2);
        const __m256i t6 = XOR_256(v4, LOAD_256(values + 5 * block + VEC(i)));
        const __m256i t7 = XOR_256(v4, GF_MUL_256(t6, v5));
        const __m256i v8 = BROADCAST_256(bike3_avx2_gfni_outer_twiddles + 1);
        const __m256i t9 = XOR_256(t2, t6), t10 = XOR_256(t6, GF_MUL_256(t9, v8));
        const __m256i t11 = XOR_256(t3, t7), t12 = XOR_256(t7, GF_MUL_256(t11, v8));
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i v13 = LOAD_256(values + 2 * block + VEC(i));
        const __m256i t14 = XOR_256(v13, LOAD_256(values + 3 * block + VEC(i)));
        const __m256i t15 = XOR_256(v13, GF_MUL_256(t14, v8));
        const __m256i v16 = LOAD_256(values + VEC(i));
        const __m256i t17 = XOR_256(v16, LOAD_256(values + block + VEC(i))), t18 = XOR_256(t14, t17);
        const __m256i t19 = XOR_256(t15, v16);
        /* Layer 6 among blocks 0 to 7. */
        const __m256i t20 = XOR_256(t9, t18), t21 = XOR_256(t11, t19);
        const __m256i t22 = XOR_256(t10, t17), t23 = XOR_256(t12, v16);
        /* Undo the change of basis across the blocks. */
        const __m256i t24 = XOR_256(t21, t22), t25 = XOR_256(t20, t21);
        const __m256i t26 = XOR_256(t17, t19), t27 = XOR_256(t18, t19);
        const __m256i t28 = XOR_256(t23, t26), t29 = XOR_256(t24, t27);
        const __m256i t30 = XOR_256(t18, t25), t31 = XOR_256(t20, t23);
        STORE_256(values + block + VEC(i), t28);
        STORE_256(values + 2 * block + VEC(i), t29);
        STORE_256(values + 3 * block + VEC(i), t30);
        STORE_256(values + 4 * block + VEC(i), t31);
        STORE_256(values + 5 * block + VEC(i), t24);
        STORE_256(values + 6 * block + VEC(i), t25);
        STORE_256(values + 7 * block + VEC(i), t20);
    }
}

/* Rows of 12 + 1 chunks, from their values at the 8 places. */
KERNEL void bike3_avx2_gfni_from_places_128x12(uint64_t *rows, const uint64_t *values) {
    enum { block = VEC(48) }; /* the values of 16 rows */
    /* Block i. */
    for (size_t i = 0; i < 8; i++) {
        /* Column 0, with the high half of the one before. */
        const __m256i v0 = BROADCAST_256(values + i * block);
        const __m256i v1 = LOAD_256(bike3_avx2_gfni_from_places);
        const __m256i m2 = GF_AFFINE_256(v0, v1);
        const __m256i v3 = LOAD_256(bike3_avx2_gfni_from_places + VEC(1));
        const __m256i m4 = GF_AFFINE_256(v0, v3);
        const __m256i v5 = BROADCAST_256(values + i * block + 1);
        const __m256i v6 = LOAD_256(bike3_avx2_gfni_from_places + VEC(2));
        const __m256i t7 = XOR_256(m2, GF_AFFINE_256(v5, v6));
        const __m256i v8 = LOAD_256(bike3_avx2_gfni_from_places + VEC(3));
        const __m256i t9 = XOR_256(m4, GF_AFFINE_256(v5, v8));
        const __m256i v10 = BROADCAST_256(values + i * block + 2);
        const __m256i v11 = LOAD_256(bike3_avx2_gfni_from_places + VEC(4));
        const __m256i t12 = XOR_256(t7, GF_AFFINE_256(v10, v11));
        const __m256i v13 = LOAD_256(bike3_avx2_gfni_from_places + VEC(5));
        const __m256i t14 = XOR_256(t9, GF_AFFINE_256(v10, v13));
        const __m256i v15 = BROADCAST_256(values + i * block + 3);
        const __m256i v16 = LOAD_256(bike3_avx2_gfni_from_places + VEC(6));
        const __m256i t17 = XOR_256(t12, GF_AFFINE_256(v15, v16));
        const __m256i v18 = LOAD_256(bike3_avx2_gfni_from_places + VEC(7));
        const __m256i t19 = XOR_256(t14, GF_AFFINE_256(v15, v18));
        const __m256i v20 = BROADCAST_256(values + i * block + VEC(12));
        const __m256i v21 = LOAD_256(bike3_avx2_gfni_from_places + VEC(8));
        const __m256i t22 = XOR_256(t17, GF_AFFINE_256(v20, v21));
        const __m256i v23 = LOAD_256(bike3_avx2_gfni_from_places + VEC(9));
        const __m256i t24 = XOR_256(t19, GF_AFFINE_256(v20, v23));
        const __m256i v25 = BROADCAST_256(values + i * block + VEC(12) + 1);
        const __m256i v26 = LOAD_256(bike3_avx2_gfni_from_places + VEC(10));
        const __m256i t27 = XOR_256(t22, GF_AFFINE_256(v25, v26));
        const __m256i v28 = LOAD_256(bike3_avx2_gfni_from_places + VEC(11));
        const __m256i t29 = XOR_256(t24, GF_AFFINE_256(v25, v28));
        const __m256i v30 = BROADCAST_256(values + i * block + VEC(12) + 2);
        const __m256i v31 = LOAD_256(bike3_avx2_gfni_from_places + VEC(12));
        const __m256i t32 = XOR_256(t27, GF_AFFINE_256(v30, v31));
        const __m256i v33 = LOAD_256(bike3_avx2_gfni_from_places + VEC(13));
        const __m256i t34 = XOR_256(t29, GF_AFFINE_256(v30, v33));
        const __m256i v35 = BROADCAST_256(values + i * block + VEC(12) + 3);
        const __m256i v36 = LOAD_256(bike3_avx2_gfni_from_places + VEC(14));
        const __m256i t37 = XOR_256(t32, GF_AFFINE_256(v35, v36));
        const __m256i v38 = LOAD_256(bike3_avx2_gfni_from_places + VEC(15));
        const __m256i t39 = XOR_256(t34, GF_AFFINE_256(v35, v38));
        /* Column 1, with the high half of the one before. */
        const __m256i v40 = BROADCAST_256(values + i * block + VEC(1));
        const __m256i m41 = GF_AFFINE_256(v40, v1), m42 = GF_AFFINE_256(v40, v3);
        const __m256i v43 = BROADCAST_256(values + i * block + VEC(1) + 1);
        const __m256i t44 = XOR_256(m41, GF_AFFINE_256(v43, v6)), t45 = XOR_256(m42, GF_AFFINE_256(v43, v8));
        const __m256i v46 = BROADCAST_256(values + i * block + VEC(1) + 2);
        const __m256i t47 = XOR_256(t44, GF_AFFINE_256(v46, v11));
        const __m256i t48 = XOR_256(t45, GF_AFFINE_256(v46, v13));
        const __m256i v49 = BROADCAST_256(values + i * block + VEC(1) + 3);
        const __m256i t50 = XOR_256(t47, GF_AFFINE_256(v49, v16));
        const __m256i t51 = XOR_256(t48, GF_AFFINE_256(v49, v18));
        const __m256i v52 = BROADCAST_256(values + i * block + VEC(13));
        const __m256i t53 = XOR_256(t50, GF_AFFINE_256(v52, v21));
        const __m256i t54 = XOR_256(t51, GF_AFFINE_256(v52, v23));
        const __m256i v55 = BROADCAST_256(values + i * block + VEC(13) + 1);
        const __m256i t56 = XOR_256(t53, GF_AFFINE_256(v55, v26));
        const __m256i t57 = XOR_256(t54, GF_AFFINE_256(v55, v28));
        const __m256i v58 = BROADCAST_256(values + i * block + VEC(13) + 2);
        const __m256i t59 = XOR_256(t56, GF_AFFINE_256(v58, v31));
        const __m256i t60 = XOR_256(t57, GF_AFFINE_256(v58, v33));
        const __m256i v61 = BROADCAST_256(values + i * block + VEC(13) + 3);
        const __m256i t62 = XOR_256(t59, GF_AFFINE_256(v61, v36));
        const __m256i t63 = XOR_256(t60, GF_AFFINE_256(v61, v38)), t64 = XOR_256(t39, t62);
        /* Column 2, with the high half of the one before. */
        const __m256i v65 = BROADCAST_256(values + i * block + VEC(2));
        const __m256i m66 = GF_AFFINE_256(v65, v1), m67 = GF_AFFINE_256(v65, v3);
        const __m256i v68 = BROADCAST_256(values + i * block + VEC(2) + 1);
        const __m256i t69 = XOR_256(m66, GF_AFFINE_256(v68, v6)), t70 = XOR_256(m67, GF_AFFINE_256(v68, v8));
        const __m256i v71 = BROADCAST_256(values + i * block + VEC(2) + 2);
        const __m256i t72 = XOR_256(t69, GF_AFFINE_256(v71, v11));
        const __m256i t73 = XOR_256(t70, GF_AFFINE_256(v71, v13));
        const __m256i v74 = BROADCAST_256(values + i * block + VEC(2) + 3);
        const __m256i t75 = XOR_256(t72, GF_AFFINE_256(v74, v16));
        const __m256i t76 = XOR_256(t73, GF_AFFINE_256(v74, v18));
        const __m256i v77 = BROADCAST_256(values + i * block + VEC(14));
        const __m256i t78 = XOR_256(t75, GF_AFFINE_256(v77, v21));
        const __m256i t79 = XOR_256(t76, GF_AFFINE_256(v77, v23));
        const __m256i v80 = BROADCAST_256(values + i * block + VEC(14) + 1);
        const __m256i t81 = XOR_256(t78, GF_AFFINE_256(v80, v26));
        const __m256i t82 = XOR_256(t79, GF_AFFINE_256(v80, v28));
        const __m256i v83 = BROADCAST_256(values + i * block + VEC(14) + 2);
        const __m256i t84 = XOR_256(t81, GF_AFFINE_256(v83, v31));
        const __m256i t85 = XOR_256(t82, GF_AFFINE_256(v83, v33));
        const __m256i v86 = BROADCAST_256(values + i * block + VEC(14) + 3);
        const __m256i t87 = XOR_256(t84, GF_AFFINE_256(v86, v36));
        const __m256i t88 = XOR_256(t85, GF_AFFINE_256(v86, v38)), t89 = XOR_256(t63, t87);
        /* Column 3, with the high half of the one before. */
        const __m256i v90 = BROADCAST_256(values + i * block + VEC(3));
        const __m256i m91 = GF_AFFINE_256(v90, v1), m92 = GF_AFFINE_256(v90, v3);
        const __m256i v93 = BROADCAST_256(values + i * block + VEC(3) + 1);
        const __m256i t94 = XOR_256(m91, GF_AFFINE_256(v93, v6)), t95 = XOR_256(m92, GF_AFFINE_256(v93, v8));
        const __m256i v96 = BROADCAST_256(values + i * block + VEC(3) + 2);
        const __m256i t97 = XOR_256(t94, GF_AFFINE_256(v96, v11));
        const __m256i t98 = XOR_256(t95, GF_AFFINE_256(v96, v13));
        const __m256i v99 = BROADCAST_256(values + i * block + VEC(3) + 3);
        const __m256i t100 = XOR_256(t97, GF_AFFINE_256(v99, v16));
        const __m256i t101 = XOR_256(t98, GF_AFFINE_256(v99, v18));
        const __m256i v102 = BROADCAST_256(values + i * block + VEC(15));
        const __m256i t103 = XOR_256(t100, GF_AFFINE_256(v102, v21));
        const __m256i t104 = XOR_256(t101, GF_AFFINE_256(v102, v23));
        const __m256i v105 = BROADCAST_256(values + i * block + VEC(15) + 1);
        const __m256i t106 = XOR_256(t103, GF_AFFINE_256(v105, v26));
        const __m256i t107 = XOR_256(t104, GF_AFFINE_256(v105, v28));
        const __m256i v108 = BROADCAST_256(values + i * block + VEC(15) + 2);
        const __m256i t109 = XOR_256(t106, GF_AFFINE_256(v108, v31));
        const __m256i t110 = XOR_256(t107, GF_AFFINE_256(v108, v33));
        const __m256i v111 = BROADCAST_256(values + i * block + VEC(15) + 3);
        const __m256i t112 = XOR_256(t109, GF_AFFINE_256(v111, v36));
        const __m256i t113 = XOR_256(t110, GF_AFFINE_256(v111, v38)), t114 = XOR_256(t88, t112);
        /* Column 4, with the high half of the one before. */
        const __m256i v115 = BROADCAST_256(values + i * block + VEC(4));
        const __m256i m116 = GF_AFFINE_256(v115, v1), m117 = GF_AFFINE_256(v115, v3);
        const __m256i v118 = BROADCAST_256(values + i * block + VEC(4) + 1);
        const __m256i t119 = XOR_256(m116, GF_AFFINE_256(v118, v6));
        const __m256i t120 = XOR_256(m117, GF_AFFINE_256(v118, v8));
        const __m256i v121 = BROADCAST_256(values + i * block + VEC(4) + 2);
        const __m256i t122 = XOR_256(t119, GF_AFFINE_256(v121, v11));
        const __m256i t123 = XOR_256(t120, GF_AFFINE_256(v121, v13));
        const __m256i v124 = BROADCAST_256(values + i * block + VEC(4) + 3);
        const __m256i t125 = XOR_256(t122, GF_AFFINE_256(v124, v16));
        const __m256i t126 = XOR_256(t123, GF_AFFINE_256(v124, v18));
        const __m256i v127 = BROADCAST_256(values + i * block + VEC(16));
        const __m256i t128 = XOR_256(t125, GF_AFFINE_256(v127, v21));
        const __m256i t129 = XOR_256(t126, GF_AFFINE_256(v127, v23));
        const __m256i v130 = BROADCAST_256(values + i * block + VEC(16) + 1);
        const __m256i t131 = XOR_256(t128, GF_AFFINE_256(v130, v26));
        const __m256i t132 = XOR_256(t129, GF_AFFINE_256(v130, v28));
        const __m256i v133 = BROADCAST_256(values + i * block + VEC(16) + 2);
        const __m256i t134 = XOR_256(t131, GF_AFFINE_256(v133, v31));
        const __m256i t135 = XOR_256(t132, GF_AFFINE_256(v133, v33));
        const __m256i v136 = BROADCAST_256(values + i * block + VEC(16) + 3);
        const __m256i t137 = XOR_256(t134, GF_AFFINE_256(v136, v36));
        const __m256i t138 = XOR_256(t135, GF_AFFINE_256(v136, v38)), t139 = XOR_256(t113, t137);
        /* Column 5, with the high half of the one before. */
        const __m256i v140 = BROADCAST_256(values + i * block + VEC(5));
        const __m256i m141 = GF_AFFINE_256(v140, v1), m142 = GF_AFFINE_256(v140, v3);
        const __m256i v143 = BROADCAST_256(values + i * block + VEC(5) + 1);
        const __m256i t144 = XOR_256(m141, GF_AFFINE_256(v143, v6));
        const __m256i t145 = XOR_256(m142, GF_AFFINE_256(v143, v8));
        const __m256i v146 = BROADCAST_256(values + i * block + VEC(5) + 2);
        const __m256i t147 = XOR_256(t144, GF_AFFINE_256(v146, v11));
        const __m256i t148 = XOR_256(t145, GF_AFFINE_256(v146, v13));
        const __m256i v149 = BROADCAST_256(values + i * block + VEC(5) + 3);
        const __m256i t150 = XOR_256(t147, GF_AFFINE_256(v149, v16));
        const __m256i t151 = XOR_256(t148, GF_AFFINE_256(v149, v18));
        const __m256i v152 = BROADCAST_256(values + i * block + VEC(17));
        const __m256i t153 = XOR_256(t150, GF_AFFINE_256(v152, v21));
        const __m256i t154 = XOR_256(t151, GF_AFFINE_256(v152, v23));
        const __m256i v155 = BROADCAST_256(values + i * block + VEC(17) + 1);
        const __m256i t156 = XOR_256(t153, GF_AFFINE_256(v155, v26));
        const __m256i t157 = XOR_256(t154, GF_AFFINE_256(v155, v28));
        const __m256i v158 = BROADCAST_256(values + i * block + VEC(17) + 2);
        const __m256i t159 = XOR_256(t156, GF_AFFINE_256(v158, v31));
        const __m256i t160 = XOR_256(t157, GF_AFFINE_256(v158, v33));
        const __m256i v161 = BROADCAST_256(values + i * block + VEC(17) + 3);
        const __m256i t162 = XOR_256(t159, GF_AFFINE_256(v161, v36));
        const __m256i t163 = XOR_256(t160, GF_AFFINE_256(v161, v38)), t164 = XOR_256(t138, t162);
        /* Column 6, with the high half of the one before. */
        const __m256i v165 = BROADCAST_256(values + i * block + VEC(6));
        const __m256i m166 = GF_AFFINE_256(v165, v1), m167 = GF_AFFINE_256(v165, v3);
        const __m256i v168 = BROADCAST_256(values + i * block + VEC(6) + 1);
        const __m256i t169 = XOR_256(m166, GF_AFFINE_256(v168, v6));
        const __m256i t170 = XOR_256(m167, GF_AFFINE_256(v168, v8));
        const __m256i v171 = BROADCAST_256(values + i * block + VEC(6) + 2);
        const __m256i t172 = XOR_256(t169, GF_AFFINE_256(v171, v11));
        const __m256i t173 = XOR_256(t170, GF_AFFINE_256(v171, v13));
        const __m256i v174 = BROADCAST_256(values + i * block + VEC(6) + 3);
        const __m256i t175 = XOR_256(t172, GF_AFFINE_256(v174, v16));
        const __m256i t176 = XOR_256(t173, GF_AFFINE_256(v174, v18));
        const __m256i v177 = BROADCAST_256(values + i * block + VEC(18));
        const __m256i t178 = XOR_256(t175, GF_AFFINE_256(v177, v21));
        const __m256i t179 = XOR_256(t176, GF_AFFINE_256(v177, v23));
        const __m256i v180 = BROADCAST_256(values + i * block + VEC(18) + 1);
        const __m256i t181 = XOR_256(t178, GF_AFFINE_256(v180, v26));
        const __m256i t182 = XOR_256(t179, GF_AFFINE_256(v180, v28));
        const __m256i v183 = BROADCAST_256(values + i * block + VEC(18) + 2);
        const __m256i t184 = XOR_256(t181, GF_AFFINE_256(v183, v31));
        const __m256i t185 = XOR_256(t182, GF_AFFINE_256(v183, v33));
        const __m256i v186 = BROADCAST_256(values + i * block + VEC(18) + 3);
        const __m256i t187 = XOR_256(t184, GF_AFFINE_256(v186, v36));
        const __m256i t188 = XOR_256(t185, GF_AFFINE_256(v186, v38)), t189 = XOR_256(t163, t187);
        /* Column 7, with the high half of the one before. */
        const __m256i v190 = BROADCAST_256(values + i * block + VEC(7));
        const __m256i m191 = GF_AFFINE_256(v190, v1), m192 = GF_AFFINE_256(v190, v3);
        const __m256i v193 = BROADCAST_256(values + i * block + VEC(7) + 1);
        const __m256i t194 = XOR_256(m191, GF_AFFINE_256(v193, v6));
        const __m256i t195 = XOR_256(m192, GF_AFFINE_256(v193, v8));
        const __m256i v196 = BROADCAST_256(values + i * block + VEC(7) + 2);
        const __m256i t197 = XOR_256(t194, GF_AFFINE_256(v196, v11));
        const __m256i t198 = XOR_256(t195, GF_AFFINE_256(v196, v13));
        const __m256i v199 = BROADCAST_256(values + i * block + VEC(7) + 3);
        const __m256i t200 = XOR_256(t197, GF_AFFINE_256(v199, v16));
        const __m256i t201 = XOR_256(t198, GF_AFFINE_256(v199, v18));
        const __m256i v202 = BROADCAST_256(values + i * block + VEC(19));
        const __m256i t203 = XOR_256(t200, GF_AFFINE_256(v202, v21));
        const __m256i t204 = XOR_256(t201, GF_AFFINE_256(v202, v23));
        const __m256i v205 = BROADCAST_256(values + i * block + VEC(19) + 1);
        const __m256i t206 = XOR_256(t203, GF_AFFINE_256(v205, v26));
        const __m256i t207 = XOR_256(t204, GF_AFFINE_256(v205, v28));
        const __m256i v208 = BROADCAST_256(values + i * block + VEC(19) + 2);
        const __m256i t209 = XOR_256(t206, GF_AFFINE_256(v208, v31));
        const __m256i t210 = XOR_256(t207, GF_AFFINE_256(v208, v33));
        const __m256i v211 = BROADCAST_256(values + i * block + VEC(19) + 3);
        const __m256i t212 = XOR_256(t209, GF_AFFINE_256(v211, v36));
        const __m256i t213 = XOR_256(t210, GF_AFFINE_256(v211, v38)), t214 = XOR_256(t188, t212);
        /* Transpose the columns into the group's rows. */
        const __m256i t215 = PICK_PAIRS_256(t37, t139, 0x00), t216 = PICK_PAIRS_256(t37, t139, 0x03);
        const __m256i t217 = INTERLEAVE_LOW_256(t215, t216, 8);
        const __m256i t218 = INTERLEAVE_HIGH_256(t215, t216, 8);
        const __m256i t219 = INTERLEAVE_LOW_256(t217, t218, 8);
        const __m256i t220 = INTERLEAVE_HIGH_256(t217, t218, 8);
        const __m256i t221 = PICK_PAIRS_256(t64, t164, 0x00), t222 = PICK_PAIRS_256(t64, t164, 0x03);
        const __m256i t223 = INTERLEAVE_LOW_256(t221, t222, 8);
        const __m256i t224 = INTERLEAVE_HIGH_256(t221, t222, 8);
        const __m256i t225 = INTERLEAVE_LOW_256(t223, t224, 8);
        const __m256i t226 = INTERLEAVE_HIGH_256(t223, t224, 8);
        const __m256i t227 = PICK_PAIRS_256(t89, t189, 0x00), t228 = PICK_PAIRS_256(t89, t189, 0x03);
        const __m256i t229 = INTERLEAVE_LOW_256(t227, t228, 8);
        const __m256i t230 = INTERLEAVE_HIGH_256(t227, t228, 8);
        const __m256i t231 = INTERLEAVE_LOW_256(t229, t230, 8);
        const __m256i t232 = INTERLEAVE_HIGH_256(t229, t230, 8);
        const __m256i t233 = PICK_PAIRS_256(t114, t214, 0x00), t234 = PICK_PAIRS_256(t114, t214, 0x03);
        const __m256i t235 = INTERLEAVE_LOW_256(t233, t234, 8);
        const __m256i t236 = INTERLEAVE_HIGH_256(t233, t234, 8);
        const __m256i t237 = INTERLEAVE_LOW_256(t235, t236, 8);
        const __m256i t238 = INTERLEAVE_HIGH_256(t235, t236, 8);
        const __m256i t239 = INTERLEAVE_LOW_256(t219, t225, 32);
        const __m256i t240 = INTERLEAVE_HIGH_256(t219, t225, 32);
        const __m256i t241 = INTERLEAVE_LOW_256(t220, t226, 32);
        const __m256i t242 = INTERLEAVE_HIGH_256(t220, t226, 32);
        const __m256i t243 = INTERLEAVE_LOW_256(t231, t237, 32);
        const __m256i t244 = INTERLEAVE_HIGH_256(t231, t237, 32);
        const __m256i t245 = INTERLEAVE_LOW_256(t232, t238, 32);
        const __m256i t246 = INTERLEAVE_HIGH_256(t232, t238, 32);
        const __m256i t247 = UNPACK_LOW_256(t239, t243);
        const __m256i t248 = UNPACK_HIGH_256(t239, t243);
        const __m256i t249 = UNPACK_LOW_256(t241, t245);
        const __m256i t250 = UNPACK_HIGH_256(t241, t245);
        const __m256i t251 = UNPACK_LOW_256(t240, t244);
        const __m256i t252 = UNPACK_HIGH_256(t240, t244);
        const __m256i t253 = UNPACK_LOW_256(t242, t246);
        const __m256i t254 = UNPACK_HIGH_256(t242, t246);
        STORE_256(rows + VEC(32 * i), t247);
        STORE_256(rows + VEC(32 * i) + VEC(2), t248);
        STORE_256(rows + VEC(32 * i) + VEC(4), t251);
        STORE_256(rows + VEC(32 * i) + VEC(6), t252);
        STORE_256(rows + VEC(32 * i) + VEC(8), t249);
        STORE_256(rows + VEC(32 * i) + VEC(10), t250);
        STORE_256(rows + VEC(32 * i) + VEC(12), t253);
        STORE_256(rows + VEC(32 * i) + VEC(14), t254);
        /* Column 8, with the high half of the one before. */
        const __m256i v255 = BROADCAST_256(values + i * block + VEC(8));
        const __m256i m256 = GF_AFFINE_256(v255, v1), m257 = GF_AFFINE_256(v255, v3);
        const __m256i v258 = BROADCAST_256(values + i * block + VEC(8) + 1);
        const __m256i t259 = XOR_256(m256, GF_AFFINE_256(v258, v6));
        const __m256i t260 = XOR_256(m257, GF_AFFINE_256(v258, v8));
        const __m256i v261 = BROADCAST_256(values + i * block + VEC(8) + 2);
        const __m256i t262 = XOR_256(t259, GF_AFFINE_256(v261, v11));
        const __m256i t263 = XOR_256(t260, GF_AFFINE_256(v261, v13));
        const __m256i v264 = BROADCAST_256(values + i * block + VEC(8) + 3);
        const __m256i t265 = XOR_256(t262, GF_AFFINE_256(v264, v16));
        const __m256i t266 = XOR_256(t263, GF_AFFINE_256(v264, v18));
        const __m256i v267 = BROADCAST_256(values + i * block + VEC(20));
        const __m256i t268 = XOR_256(t265, GF_AFFINE_256(v267, v21));
        const __m256i t269 = XOR_256(t266, GF_AFFINE_256(v267, v23));
        const __m256i v270 = BROADCAST_256(values + i * block + VEC(20) + 1);
        const __m256i t271 = XOR_256(t268, GF_AFFINE_256(v270, v26));
        const __m256i t272 = XOR_256(t269, GF_AFFINE_256(v270, v28));
        const __m256i v273 = BROADCAST_256(values + i * block + VEC(20) + 2);
        const __m256i t274 = XOR_256(t271, GF_AFFINE_256(v273, v31));
        const __m256i t275 = XOR_256(t272, GF_AFFINE_256(v273, v33));
        const __m256i v276 = BROADCAST_256(values + i * block + VEC(20) + 3);
        const __m256i t277 = XOR_256(t274, GF_AFFINE_256(v276, v36));
        const __m256i t278 = XOR_256(t275, GF_AFFINE_256(v276, v38)), t279 = XOR_256(t213, t277);
        /* Column 9, with the high half of the one before. */
        const __m256i v280 = BROADCAST_256(values + i * block + VEC(9));
        const __m256i m281 = GF_AFFINE_256(v280, v1), m282 = GF_AFFINE_256(v280, v3);
        const __m256i v283 = BROADCAST_256(values + i * block + VEC(9) + 1);
        const __m256i t284 = XOR_256(m281, GF_AFFINE_256(v283, v6));
        const __m256i t285 = XOR_256(m282, GF_AFFINE_256(v283, v8));
        const __m256i v286 = BROADCAST_256(values + i * block + VEC(9) + 2);
        const __m256i t287 = XOR_256(t284, GF_AFFINE_256(v286, v11));
        const __m256i t288 = XOR_256(t285, GF_AFFINE_256(v286, v13));
        const __m256i v289 = BROADCAST_256(values + i * block + VEC(9) + 3);
        const __m256i t290 = XOR_256(t287, GF_AFFINE_256(v289, v16));
        const __m256i t291 = XOR_256(t288, GF_AFFINE_256(v289, v18));
        const __m256i v292 = BROADCAST_256(values + i * block + VEC(21));
        const __m256i t293 = XOR_256(t290, GF_AFFINE_256(v292, v21));
        const __m256i t294 = XOR_256(t291, GF_AFFINE_256(v292, v23));
        const __m256i v295 = BROADCAST_256(values + i * block + VEC(21) + 1);
        const __m256i t296 = XOR_256(t293, GF_AFFINE_256(v295, v26));
        const __m256i t297 = XOR_256(t294, GF_AFFINE_256(v295, v28));
        const __m256i v298 = BROADCAST_256(values + i * block + VEC(21) + 2);
        const __m256i t299 = XOR_256(t296, GF_AFFINE_256(v298, v31));
        const __m256i t300 = XOR_256(t297, GF_AFFINE_256(v298, v33));
        const __m256i v301 = BROADCAST_256(values + i * block + VEC(21) + 3);
        const __m256i t302 = XOR_256(t299, GF_AFFINE_256(v301, v36));
        const __m256i t303 = XOR_256(t300, GF_AFFINE_256(v301, v38)), t304 = XOR_256(t278, t302);
        /* Column 10, with the high half of the one before. */
        const __m256i v305 = BROADCAST_256(values + i * block + VEC(10));
        const __m256i m306 = GF_AFFINE_256(v305, v1), m307 = GF_AFFINE_256(v305, v3);
        const __m256i v308 = BROADCAST_256(values + i * block + VEC(10) + 1);
        const __m256i t309 = XOR_256(m306, GF_AFFINE_256(v308, v6));
        const __m256i t310 = XOR_256(m307, GF_AFFINE_256(v308, v8));
        const __m256i v311 = BROADCAST_256(values + i * block + VEC(10) + 2);
        const __m256i t312 = XOR_256(t309, GF_AFFINE_256(v311, v11));
        const __m256i t313 = XOR_256(t310, GF_AFFINE_256(v311, v13));
        const __m256i v314 = BROADCAST_256(values + i * block + VEC(10) + 3);
        const __m256i t315 = XOR_256(t312, GF_AFFINE_256(v314, v16));
        const __m256i t316 = XOR_256(t313, GF_AFFINE_256(v314, v18));
        const __m256i v317 = BROADCAST_256(values + i * block + VEC(22));
        const __m256i t318 = XOR_256(t315, GF_AFFINE_256(v317, v21));
        const __m256i t319 = XOR_256(t316, GF_AFFINE_256(v317, v23));
        const __m256i v320 = BROADCAST_256(values + i * block + VEC(22) + 1);
        const __m256i t321 = XOR_256(t318, GF_AFFINE_256(v320, v26));
        const __m256i t322 = XOR_256(t319, GF_AFFINE_256(v320, v28));
        const __m256i v323 = BROADCAST_256(values + i * block + VEC(22) + 2);
        const __m256i t324 = XOR_256(t321, GF_AFFINE_256(v323, v31));
        const __m256i t325 = XOR_256(t322, GF_AFFINE_256(v323, v33));
        const __m256i v326 = BROADCAST_256(values + i * block + VEC(22) + 3);
        const __m256i t327 = XOR_256(t324, GF_AFFINE_256(v326, v36));
        const __m256i t328 = XOR_256(t325, GF_AFFINE_256(v326, v38)), t329 = XOR_256(t303, t327);
        /* Column 11, with the high half of the one before. */
        const __m256i v330 = BROADCAST_256(values + i * block + VEC(11));
        const __m256i m331 = GF_AFFINE_256(v330, v1), m332 = GF_AFFINE_256(v330, v3);
        const __m256i v333 = BROADCAST_256(values + i * block + VEC(11) + 1);
        const __m256i t334 = XOR_256(m331, GF_AFFINE_256(v333, v6));
        const __m256i t335 = XOR_256(m332, GF_AFFINE_256(v333, v8));
        const __m256i v336 = BROADCAST_256(values + i * block + VEC(11) + 2);
        const __m256i t337 = XOR_256(t334, GF_AFFINE_256(v336, v11));
        const __m256i t338 = XOR_256(t335, GF_AFFINE_256(v336, v13));
        const __m256i v339 = BROADCAST_256(values + i * block + VEC(11) + 3);
        const __m256i t340 = XOR_256(t337, GF_AFFINE_256(v339, v16));
        const __m256i t341 = XOR_256(t338, GF_AFFINE_256(v339, v18));
        const __m256i v342 = BROADCAST_256(values + i * block + VEC(23));
        const __m256i t343 = XOR_256(t340, GF_AFFINE_256(v342, v21));
        const __m256i t344 = XOR_256(t341, GF_AFFINE_256(v342, v23));
        const __m256i v345 = BROADCAST_256(values + i * block + VEC(23) + 1);
        const __m256i t346 = XOR_256(t343, GF_AFFINE_256(v345, v26));
        const __m256i t347 = XOR_256(t344, GF_AFFINE_256(v345, v28));
        const __m256i v348 = BROADCAST_256(values + i * block + VEC(23) + 2);
        const __m256i t349 = XOR_256(t346, GF_AFFINE_256(v348, v31));
        const __m256i t350 = XOR_256(t347, GF_AFFINE_256(v348, v33));
        const __m256i v351 = BROADCAST_256(values + i * block + VEC(23) + 3);
        const __m256i t352 = XOR_256(t349, GF_AFFINE_256(v351, v36));
        const __m256i t353 = XOR_256(t350, GF_AFFINE_256(v351, v38)), t354 = XOR_256(t328, t352);
        /* Transpose the columns into the group's rows. */
        const __m256i t355 = PICK_PAIRS_256(t279, t353, 0x00), t356 = PICK_PAIRS_256(t279, t353, 0x03);
        const __m256i t357 = INTERLEAVE_LOW_256(t355, t356, 8);
        const __m256i t358 = INTERLEAVE_HIGH_256(t355, t356, 8);
        const __m256i t359 = INTERLEAVE_LOW_256(t357, t358, 8);
        const __m256i t360 = INTERLEAVE_HIGH_256(t357, t358, 8);
        const __m256i t361 = ZERO_256();
        const __m256i t362 = PICK_PAIRS_256(t304, t361, 0x00), t363 = PICK_PAIRS_256(t304, t361, 0x03);
        const __m256i t364 = INTERLEAVE_LOW_256(t362, t363, 8);
        const __m256i t365 = INTERLEAVE_HIGH_256(t362, t363, 8);
        const __m256i t366 = INTERLEAVE_LOW_256(t364, t365, 8);
        const __m256i t367 = INTERLEAVE_HIGH_256(t364, t365, 8);
        const __m256i t368 = PICK_PAIRS_256(t329, t361, 0x00), t369 = PICK_PAIRS_256(t329, t361, 0x03);
        const __m256i t370 = INTERLEAVE_LOW_256(t368, t369, 8);
        const __m256i t371 = INTERLEAVE_HIGH_256(t368, t369, 8);
        const __m256i t372 = INTERLEAVE_LOW_256(t370, t371, 8);
        const __m256i t373 = INTERLEAVE_HIGH_256(t370, t371, 8);
        const __m256i t374 = PICK_PAIRS_256(t354, t361, 0x00), t375 = PICK_PAIRS_256(t354, t361, 0x03);
        const __m256i t376 = INTERLEAVE_LOW_256(t374, t375, 8);
        const __m256i t377 = INTERLEAVE_HIGH_256(t374, t375, 8);
        const __m256i t378 = INTERLEAVE_LOW_256(t376, t377, 8);
        const __m256i t379 = INTERLEAVE_HIGH_256(t376, t377, 8);
        const __m256i t380 = INTERLEAVE_LOW_256(t359, t366, 32);
        const __m256i t381 = INTERLEAVE_HIGH_256(t359, t366, 32);
        const __m256i t382 = INTERLEAVE_LOW_256(t360, t367, 32);
        const __m256i t383 = INTERLEAVE_HIGH_256(t360, t367, 32);
        const __m256i t384 = INTERLEAVE_LOW_256(t372, t378, 32);
        const __m256i t385 = INTERLEAVE_HIGH_256(t372, t378, 32);
        const __m256i t386 = INTERLEAVE_LOW_256(t373, t379, 32);
        const __m256i t387 = INTERLEAVE_HIGH_256(t373, t379, 32);
        const __m256i t388 = UNPACK_LOW_256(t380, t384);
        const __m256i t389 = UNPACK_HIGH_256(t380, t384);
        const __m256i t390 = UNPACK_LOW_256(t382, t386);
        const __m256i t391 = UNPACK_HIGH_256(t382, t386);
        const __m256i t392 = UNPACK_LOW_256(t381, t385);
        const __m256i t393 = UNPACK_HIGH_256(t381, t385);
        const __m256i t394 = UNPACK_LOW_256(t383, t387);
        const __m256i t395 = UNPACK_HIGH_256(t383, t387);
        STORE_256(rows + VEC(32 * i) + VEC(1), t388);
        STORE_256(rows + VEC(32 * i) + VEC(3), t389);
        STORE_256(rows + VEC(32 * i) + VEC(5), t392);
        STORE_256(rows + VEC(32 * i) + VEC(7), t393);
        STORE_256(rows + VEC(32 * i) + VEC(9), t390);
        STORE_256(rows + VEC(32 * i) + VEC(11), t391);
        STORE_256(rows + VEC(32 * i) + VEC(13), t394);
        STORE_256(rows + VEC(32 * i) + VEC(15), t395);
        /* Column 0, with the high half of the one before. */
        const __m256i v396 = BROADCAST_256(values + i * block + VEC(24));
        const __m256i m397 = GF_AFFINE_256(v396, v1), m398 = GF_AFFINE_256(v396, v3);
        const __m256i v399 = BROADCAST_256(values + i * block + VEC(24) + 1);
        const __m256i t400 = XOR_256(m397, GF_AFFINE_256(v399, v6));
        const __m256i t401 = XOR_256(m398, GF_AFFINE_256(v399, v8));
        const __m256i v402 = BROADCAST_256(values + i * block + VEC(24) + 2);
        const __m256i t403 = XOR_256(t400, GF_AFFINE_256(v402, v11));
        const __m256i t404 = XOR_256(t401, GF_AFFINE_256(v402, v13));
        const __m256i v405 = BROADCAST_256(values + i * block + VEC(24) + 3);
        const __m256i t406 = XOR_256(t403, GF_AFFINE_256(v405, v16));
        const __m256i t407 = XOR_256(t404, GF_AFFINE_256(v405, v18));
        const __m256i v408 = BROADCAST_256(values + i * block + VEC(36));
        const __m256i t409 = XOR_256(t406, GF_AFFINE_256(v408, v21));
        const __m256i t410 = XOR_256(t407, GF_AFFINE_256(v408, v23));
        const __m256i v411 = BROADCAST_256(values + i * block + VEC(36) + 1);
        const __m256i t412 = XOR_256(t409, GF_AFFINE_256(v411, v26));
        const __m256i t413 = XOR_256(t410, GF_AFFINE_256(v411, v28));
        const __m256i v414 = BROADCAST_256(values + i * block + VEC(36) + 2);
        const __m256i t415 = XOR_256(t412, GF_AFFINE_256(v414, v31));
        const __m256i t416 = XOR_256(t413, GF_AFFINE_256(v414, v33));
        const __m256i v417 = BROADCAST_256(values + i * block + VEC(36) + 3);
        const __m256i t418 = XOR_256(t415, GF_AFFINE_256(v417, v36));
        const __m256i t419 = XOR_256(t416, GF_AFFINE_256(v417, v38));
        /* Column 1, with the high half of the one before. */
        const __m256i v420 = BROADCAST_256(values + i * block + VEC(25));
        const __m256i m421 = GF_AFFINE_256(v420, v1), m422 = GF_AFFINE_256(v420, v3);
        const __m256i v423 = BROADCAST_256(values + i * block + VEC(25) + 1);
        const __m256i t424 = XOR_256(m421, GF_AFFINE_256(v423, v6));
        const __m256i t425 = XOR_256(m422, GF_AFFINE_256(v423, v8));
        const __m256i v426 = BROADCAST_256(values + i * block + VEC(25) + 2);
        const __m256i t427 = XOR_256(t424, GF_AFFINE_256(v426, v11));
        const __m256i t428 = XOR_256(t425, GF_AFFINE_256(v426, v13));
        const __m256i v429 = BROADCAST_256(values + i * block + VEC(25) + 3);
        const __m256i t430 = XOR_256(t427, GF_AFFINE_256(v429, v16));
        const __m256i t431 = XOR_256(t428, GF_AFFINE_256(v429, v18));
        const __m256i v432 = BROADCAST_256(values + i * block + VEC(37));
        const __m256i t433 = XOR_256(t430, GF_AFFINE_256(v432, v21));
        const __m256i t434 = XOR_256(t431, GF_AFFINE_256(v432, v23));
        const __m256i v435 = BROADCAST_256(values + i * block + VEC(37) + 1);
        const __m256i t436 = XOR_256(t433, GF_AFFINE_256(v435, v26));
        const __m256i t437 = XOR_256(t434, GF_AFFINE_256(v435, v28));
        const __m256i v438 = BROADCAST_256(values + i * block + VEC(37) + 2);
        const __m256i t439 = XOR_256(t436, GF_AFFINE_256(v438, v31));
        const __m256i t440 = XOR_256(t437, GF_AFFINE_256(v438, v33));
        const __m256i v441 = BROADCAST_256(values + i * block + VEC(37) + 3);
        const __m256i t442 = XOR_256(t439, GF_AFFINE_256(v441, v36));
        const __m256i t443 = XOR_256(t440, GF_AFFINE_256(v441, v38)), t444 = XOR_256(t419, t442);
        /* Column 2, with the high half of the one before. */
        const __m256i v445 = BROADCAST_256(values + i * block + VEC(26));
        const __m256i m446 = GF_AFFINE_256(v445, v1), m447 = GF_AFFINE_256(v445, v3);
        const __m256i v448 = BROADCAST_256(values + i * block + VEC(26) + 1);
        const __m256i t449 = XOR_256(m446, GF_AFFINE_256(v448, v6));
        const __m256i t450 = XOR_256(m447, GF_AFFINE_256(v448, v8));
        const __m256i v451 = BROADCAST_256(values + i * block + VEC(26) + 2);
        const __m256i t452 = XOR_256(t449, GF_AFFINE_256(v451, v11));
        const __m256i t453 = XOR_256(t450, GF_AFFINE_256(v451, v13));
        const __m256i v454 = BROADCAST_256(values + i * block + VEC(26) + 3);
        const __m256i t455 = XOR_256(t452, GF_AFFINE_256(v454, v16));
        const __m256i t456 = XOR_256(t453, GF_AFFINE_256(v454, v18));
        const __m256i v457 = BROADCAST_256(values + i * block + VEC(38));
        const __m256i t458 = XOR_256(t455, GF_AFFINE_256(v457, v21));
        const __m256i t459 = XOR_256(t456, GF_AFFINE_256(v457, v23));
        const __m256i v460 = BROADCAST_256(values + i * block + VEC(38) + 1);
        const __m256i t461 = XOR_256(t458, GF_AFFINE_256(v460, v26));
        const __m256i t462 = XOR_256(t459, GF_AFFINE_256(v460, v28));
        const __m256i v463 = BROADCAST_256(values + i * block + VEC(38) + 2);
        const __m256i t464 = XOR_256(t461, GF_AFFINE_256(v463, v31));
        const __m256i t465 = XOR_256(t462, GF_AFFINE_256(v463, v33));
        const __m256i v466 = BROADCAST_256(values + i * block + VEC(38) + 3);
        const __m256i t467 = XOR_256(t464, GF_AFFINE_256(v466, v36));
        const __m256i t468 = XOR_256(t465, GF_AFFINE_256(v466, v38)), t469 = XOR_256(t443, t467);
        /* Column 3, with the high half of the one before. */
        const __m256i v470 = BROADCAST_256(values + i * block + VEC(27));
        const __m256i m471 = GF_AFFINE_256(v470, v1), m472 = GF_AFFINE_256(v470, v3);
        const __m256i v473 = BROADCAST_256(values + i * block + VEC(27) + 1);
        const __m256i t474 = XOR_256(m471, GF_AFFINE_256(v473, v6));
        const __m256i t475 = XOR_256(m472, GF_AFFINE_256(v473, v8));
        const __m256i v476 = BROADCAST_256(values + i * block + VEC(27) + 2);
        const __m256i t477 = XOR_256(t474, GF_AFFINE_256(v476, v11));
        const __m256i t478 = XOR_256(t475, GF_AFFINE_256(v476, v13));
        const __m256i v479 = BROADCAST_256(values + i * block + VEC(27) + 3);
        const __m256i t480 = XOR_256(t477, GF_AFFINE_256(v479, v16));
        const __m256i t481 = XOR_256(t478, GF_AFFINE_256(v479, v18));
        const __m256i v482 = BROADCAST_256(values + i * block + VEC(39));
        const __m256i t483 = XOR_256(t480, GF_AFFINE_256(v482, v21));
        const __m256i t484 = XOR_256(t481, GF_AFFINE_256(v482, v23));
        const __m256i v485 = BROADCAST_256(values + i * block + VEC(39) + 1);
        const __m256i t486 = XOR_256(t483, GF_AFFINE_256(v485, v26));
        const __m256i t487 = XOR_256(t484, GF_AFFINE_256(v485, v28));
        const __m256i v488 = BROADCAST_256(values + i * block + VEC(39) + 2);
        const __m256i t489 = XOR_256(t486, GF_AFFINE_256(v488, v31));
        const __m256i t490 = XOR_256(t487, GF_AFFINE_256(v488, v33));
        const __m256i v491 = BROADCAST_256(values + i * block + VEC(39) + 3);
        const __m256i t492 = XOR_256(t489, GF_AFFINE_256(v491, v36));
        const __m256i t493 = XOR_256(t490, GF_AFFINE_256(v491, v38)), t494 = XOR_256(t468, t492);
        /* Column 4, with the high half of the one before. */
        const __m256i v495 = BROADCAST_256(values + i * block + VEC(28));
        const __m256i m496 = GF_AFFINE_256(v495, v1), m497 = GF_AFFINE_256(v495, v3);
        const __m256i v498 = BROADCAST_256(values + i * block + VEC(28) + 1);
        const __m256i t499 = XOR_256(m496, GF_AFFINE_256(v498, v6));
        const __m256i t500 = XOR_256(m497, GF_AFFINE_256(v498, v8));
        const __m256i v501 = BROADCAST_256(values + i * block + VEC(28) + 2);
        const __m256i t502 = XOR_256(t499, GF_AFFINE_256(v501, v11));
        const __m256i t503 = XOR_256(t500, GF_AFFINE_256(v501, v13));
        const __m256i v504 = BROADCAST_256(values + i * block + VEC(28) + 3);
        const __m256i t505 = XOR_256(t502, GF_AFFINE_256(v504, v16));
        const __m256i t506 = XOR_256(t503, GF_AFFINE_256(v504, v18));
        const __m256i v507 = BROADCAST_256(values + i * block + VEC(40));
        const __m256i t508 = XOR_256(t505, GF_AFFINE_256(v507, v21));
        const __m256i t509 = XOR_256(t506, GF_AFFINE_256(v507, v23));
        const __m256i v510 = BROADCAST_256(values + i * block + VEC(40) + 1);
        const __m256i t511 = XOR_256(t508, GF_AFFINE_256(v510, v26));
        const __m256i t512 = XOR_256(t509, GF_AFFINE_256(v510, v28));
        const __m256i v513 = BROADCAST_256(values + i * block + VEC(40) + 2);
        const __m256i t514 = XOR_256(t511, GF_AFFINE_256(v513, v31));
        const __m256i t515 = XOR_256(t512, GF_AFFINE_256(v513, v33));
        const __m256i v516 = BROADCAST_256(values + i * block + VEC(40) + 3);
        const __m256i t517 = XOR_256(t514, GF_AFFINE_256(v516, v36));
        const __m256i t518 = XOR_256(t515, GF_AFFINE_256(v516, v38)), t519 = XOR_256(t493, t517);
        /* Column 5, with the high half of the one before. */
        const __m256i v520 = BROADCAST_256(values + i * block + VEC(29));
        const __m256i m521 = GF_AFFINE_256(v520, v1), m522 = GF_AFFINE_256(v520, v3);
        const __m256i v523 = BROADCAST_256(values + i * block + VEC(29) + 1);
        const __m256i t524 = XOR_256(m521, GF_AFFINE_256(v523, v6));
        const __m256i t525 = XOR_256(m522, GF_AFFINE_256(v523, v8));
        const __m256i v526 = BROADCAST_256(values + i * block + VEC(29) + 2);
        const __m256i t527 = XOR_256(t524, GF_AFFINE_256(v526, v11));
        const __m256i t528 = XOR_256(t525, GF_AFFINE_256(v526, v13));
        const __m256i v529 = BROADCAST_256(values + i * block + VEC(29) + 3);
        const __m256i t530 = XOR_256(t527, GF_AFFINE_256(v529, v16));
        const __m256i t531 = XOR_256(t528, GF_AFFINE_256(v529, v18));
        const __m256i v532 = BROADCAST_256(values + i * block + VEC(41));
        const __m256i t533 = XOR_256(t530, GF_AFFINE_256(v532, v21));
        const __m256i t534 = XOR_256(t531, GF_AFFINE_256(v532, v23));
        const __m256i v535 = BROADCAST_256(values + i * block + VEC(41) + 1);
        const __m256i t536 = XOR_256(t533, GF_AFFINE_256(v535, v26));
        const __m256i t537 = XOR_256(t534, GF_AFFINE_256(v535, v28));
        const __m256i v538 = BROADCAST_256(values + i * block + VEC(41) + 2);
        const __m256i t539 = XOR_256(t536, GF_AFFINE_256(v538, v31));
        const __m256i t540 = XOR_256(t537, GF_AFFINE_256(v538, v33));
        const __m256i v541 = BROADCAST_256(values + i * block + VEC(41) + 3);
        const __m256i t542 = XOR_256(t539, GF_AFFINE_256(v541, v36));
        const __m256i t543 = XOR_256(t540, GF_AFFINE_256(v541, v38)), t544 = XOR_256(t518, t542);
        /* Column 6, with the high half of the one before. */
        const __m256i v545 = BROADCAST_256(values + i * block + VEC(30));
        const __m256i m546 = GF_AFFINE_256(v545, v1), m547 = GF_AFFINE_256(v545, v3);
        const __m256i v548 = BROADCAST_256(values + i * block + VEC(30) + 1);
        const __m256i t549 = XOR_256(m546, GF_AFFINE_256(v548, v6));
        const __m256i t550 = XOR_256(m547, GF_AFFINE_256(v548, v8));
        const __m256i v551 = BROADCAST_256(values + i * block + VEC(30) + 2);
        const __m256i t552 = XOR_256(t549, GF_AFFINE_256(v551, v11));
        const __m256i t553 = XOR_256(t550, GF_AFFINE_256(v551, v13));
        const __m256i v554 = BROADCAST_256(values + i * block + VEC(30) + 3);
        const __m256i t555 = XOR_256(t552, GF_AFFINE_256(v554, v16));
        const __m256i t556 = XOR_256(t553, GF_AFFINE_256(v554, v18));
        const __m256i v557 = BROADCAST_256(values + i * block + VEC(42));
        const __m256i t558 = XOR_256(t555, GF_AFFINE_256(v557, v21));
        const __m256i t559 = XOR_256(t556, GF_AFFINE_256(v557, v23));
        const __m256i v560 = BROADCAST_256(values + i * block + VEC(42) + 1);
        const __m256i t561 = XOR_256(t558, GF_AFFINE_256(v560, v26));
        const __m256i t562 = XOR_256(t559, GF_AFFINE_256(v560, v28));
        const __m256i v563 = BROADCAST_256(values + i * block + VEC(42) + 2);
        const __m256i t564 = XOR_256(t561, GF_AFFINE_256(v563, v31));
        const __m256i t565 = XOR_256(t562, GF_AFFINE_256(v563, v33));
        const __m256i v566 = BROADCAST_256(values + i * block + VEC(42) + 3);
        const __m256i t567 = XOR_256(t564, GF_AFFINE_256(v566, v36));
        const __m256i t568 = XOR_256(t565, GF_AFFINE_256(v566, v38)), t569 = XOR_256(t543, t567);
        /* Column 7, with the high half of the one before. */
        const __m256i v570 = BROADCAST_256(values + i * block + VEC(31));
        const __m256i m571 = GF_AFFINE_256(v570, v1), m572 = GF_AFFINE_256(v570, v3);
        const __m256i v573 = BROADCAST_256(values + i * block + VEC(31) + 1);
        const __m256i t574 = XOR_256(m571, GF_AFFINE_256(v573, v6));
        const __m256i t575 = XOR_256(m572, GF_AFFINE_256(v573, v8));
        const __m256i v576 = BROADCAST_256(values + i * block + VEC(31) + 2);
        const __m256i t577 = XOR_256(t574, GF_AFFINE_256(v576, v11));
        const __m256i t578 = XOR_256(t575, GF_AFFINE_256(v576, v13));
        const __m256i v579 = BROADCAST_256(values + i * block + VEC(31) + 3);
        const __m256i t580 = XOR_256(t577, GF_AFFINE_256(v579, v16));
        const __m256i t581 = XOR_256(t578, GF_AFFINE_256(v579, v18));
        const __m256i v582 = BROADCAST_256(values + i * block + VEC(43));
        const __m256i t583 = XOR_256(t580, GF_AFFINE_256(v582, v21));
        const __m256i t584 = XOR_256(t581, GF_AFFINE_256(v582, v23));
        const __m256i v585 = BROADCAST_256(values + i * block + VEC(43) + 1);
        const __m256i t586 = XOR_256(t583, GF_AFFINE_256(v585, v26));
        const __m256i t587 = XOR_256(t584, GF_AFFINE_256(v585, v28));
        const __m256i v588 = BROADCAST_256(values + i * block + VEC(43) + 2);
        const __m256i t589 = XOR_256(t586, GF_AFFINE_256(v588, v31));
        const __m256i t590 = XOR_256(t587, GF_AFFINE_256(v588, v33));
        const __m256i v591 = BROADCAST_256(values + i * block + VEC(43) + 3);
        const __m256i t592 = XOR_256(t589, GF_AFFINE_256(v591, v36));
        const __m256i t593 = XOR_256(t590, GF_AFFINE_256(v591, v38)), t594 = XOR_256(t568, t592);
        /* Transpose the columns into the group's rows. */
        const __m256i t595 = PICK_PAIRS_256(t418, t519, 0x00), t596 = PICK_PAIRS_256(t418, t519, 0x03);
        const __m256i t597 = INTERLEAVE_LOW_256(t595, t596, 8);
        const __m256i t598 = INTERLEAVE_HIGH_256(t595, t596, 8);
        const __m256i t599 = INTERLEAVE_LOW_256(t597, t598, 8);
        const __m256i t600 = INTERLEAVE_HIGH_256(t597, t598, 8);
        const __m256i t601 = PICK_PAIRS_256(t444, t544, 0x00), t602 = PICK_PAIRS_256(t444, t544, 0x03);
        const __m256i t603 = INTERLEAVE_LOW_256(t601, t602, 8);
        const __m256i t604 = INTERLEAVE_HIGH_256(t601, t602, 8);
        const __m256i t605 = INTERLEAVE_LOW_256(t603, t604, 8);
        const __m256i t606 = INTERLEAVE_HIGH_256(t603, t604, 8);
        const __m256i t607 = PICK_PAIRS_256(t469, t569, 0x00), t608 = PICK_PAIRS_256(t469, t569, 0x03);
        const __m256i t609 = INTERLEAVE_LOW_256(t607, t608, 8);
        const __m256i t610 = INTERLEAVE_HIGH_256(t607, t608, 8);
        const __m256i t611 = INTERLEAVE_LOW_256(t609, t610, 8);
        const __m256i t612 = INTERLEAVE_HIGH_256(t609, t610, 8);
        const __m256i t613 = PICK_PAIRS_256(t494, t594, 0x00), t614 = PICK_PAIRS_256(t494, t594, 0x03);
        const __m256i t615 = INTERLEAVE_LOW_256(t613, t614, 8);
        const __m256i t616 = INTERLEAVE_HIGH_256(t613, t614, 8);
        const __m256i t617 = INTERLEAVE_LOW_256(t615, t616, 8);
        const __m256i t618 = INTERLEAVE_HIGH_256(t615, t616, 8);
        const __m256i t619 = INTERLEAVE_LOW_256(t599, t605, 32);
        const __m256i t620 = INTERLEAVE_HIGH_256(t599, t605, 32);
        const __m256i t621 = INTERLEAVE_LOW_256(t600, t606, 32);
        const __m256i t622 = INTERLEAVE_HIGH_256(t600, t606, 32);
        const __m256i t623 = INTERLEAVE_LOW_256(t611, t617, 32);
        const __m256i t624 = INTERLEAVE_HIGH_256(t611, t617, 32);
        const __m256i t625 = INTERLEAVE_LOW_256(t612, t618, 32);
        const __m256i t626 = INTERLEAVE_HIGH_256(t612, t618, 32);
        const __m256i t627 = UNPACK_LOW_256(t619, t623);
        const __m256i t628 = UNPACK_HIGH_256(t619, t623);
        const __m256i t629 = UNPACK_LOW_256(t621, t625);
        const __m256i t630 = UNPACK_HIGH_256(t621, t625);
        const __m256i t631 = UNPACK_LOW_256(t620, t624);
        const __m256i t632 = UNPACK_HIGH_256(t620, t624);
        const __m256i t633 = UNPACK_LOW_256(t622, t626);
        const __m256i t634 = UNPACK_HIGH_256(t622, t626);
        STORE_256(rows + VEC(32 * i) + VEC(16), t627);
        STORE_256(rows + VEC(32 * i) + VEC(18), t628);
        STORE_256(rows + VEC(32 * i) + VEC(20), t631);
        STORE_256(rows + VEC(32 * i) + VEC(22), t632);
        STORE_256(rows + VEC(32 * i) + VEC(24), t629);
        STORE_256(rows + VEC(32 * i) + VEC(26), t630);
        STORE_256(rows + VEC(32 * i) + VEC(28), t633);
        STORE_256(rows + VEC(32 * i) + VEC(30), t634);
        /* Column 8, with the high half of the one before. */
        const __m256i v635 = BROADCAST_256(values + i * block + VEC(32));
        const __m256i m636 = GF_AFFINE_256(v635, v1), m637 = GF_AFFINE_256(v635, v3);
        const __m256i v638 = BROADCAST_256(values + i * block + VEC(32) + 1);
        const __m256i t639 = XOR_256(m636, GF_AFFINE_256(v638, v6));
        const __m256i t640 = XOR_256(m637, GF_AFFINE_256(v638, v8));
        const __m256i v641 = BROADCAST_256(values + i * block + VEC(32) + 2);
        const __m256i t642 = XOR_256(t639, GF_AFFINE_256(v641, v11));
        const __m256i t643 = XOR_256(t640, GF_AFFINE_256(v641, v13));
        const __m256i v644 = BROADCAST_256(values + i * block + VEC(32) + 3);
        const __m256i t645 = XOR_256(t642, GF_AFFINE_256(v644, v16));
        const __m256i t646 = XOR_256(t643, GF_AFFINE_256(v644, v18));
        const __m256i v647 = BROADCAST_256(values + i * block + VEC(44));
        const __m256i t648 = XOR_256(t645, GF_AFFINE_256(v647, v21));
        const __m256i t649 = XOR_256(t646, GF_AFFINE_256(v647, v23));
        const __m256i v650 = BROADCAST_256(values + i * block + VEC(44) + 1);
        const __m256i t651 = XOR_256(t648, GF_AFFINE_256(v650, v26));
        const __m256i t652 = XOR_256(t649, GF_AFFINE_256(v650, v28));
        const __m256i v653 = BROADCAST_256(values + i * block + VEC(44) + 2);
        const __m256i t654 = XOR_256(t651, GF_AFFINE_256(v653, v31));
        const __m256i t655 = XOR_256(t652, GF_AFFINE_256(v653, v33));
        const __m256i v656 = BROADCAST_256(values + i * block + VEC(44) + 3);
        const __m256i t657 = XOR_256(t654, GF_AFFINE_256(v656, v36));
        const __m256i t658 = XOR_256(t655, GF_AFFINE_256(v656, v38)), t659 = XOR_256(t593, t657);
        /* Column 9, with the high half of the one before. */
        const __m256i v660 = BROADCAST_256(values + i * block + VEC(33));
        const __m256i m661 = GF_AFFINE_256(v660, v1), m662 = GF_AFFINE_256(v660, v3);
        const __m256i v663 = BROADCAST_256(values + i * block + VEC(33) + 1);
        const __m256i t664 = XOR_256(m661, GF_AFFINE_256(v663, v6));
        const __m256i t665 = XOR_256(m662, GF_AFFINE_256(v663, v8));
        const __m256i v666 = BROADCAST_256(values + i * block + VEC(33) + 2);
        const __m256i t667 = XOR_256(t664, GF_AFFINE_256(v666, v11));
        const __m256i t668 = XOR_256(t665, GF_AFFINE_256(v666, v13));
        const __m256i v669 = BROADCAST_256(values + i * block + VEC(33) + 3);
        const __m256i t670 = XOR_256(t667, GF_AFFINE_256(v669, v16));
        const __m256i t671 = XOR_256(t668, GF_AFFINE_256(v669, v18));
        const __m256i v672 = BROADCAST_256(values + i * block + VEC(45));
        const __m256i t673 = XOR_256(t670, GF_AFFINE_256(v672, v21));
        const __m256i t674 = XOR_256(t671, GF_AFFINE_256(v672, v23));
        const __m256i v675 = BROADCAST_256(values + i * block + VEC(45) + 1);
        const __m256i t676 = XOR_256(t673, GF_AFFINE_256(v675, v26));
        const __m256i t677 = XOR_256(t674, GF_AFFINE_256(v675, v28));
        const __m256i v678 = BROADCAST_256(values + i * block + VEC(45) + 2);
        const __m256i t679 = XOR_256(t676, GF_AFFINE_256(v678, v31));
        const __m256i t680 = XOR_256(t677, GF_AFFINE_256(v678, v33));
        const __m256i v681 = BROADCAST_256(values + i * block + VEC(45) + 3);
        const __m256i t682 = XOR_256(t679, GF_AFFINE_256(v681, v36));
        const __m256i t683 = XOR_256(t680, GF_AFFINE_256(v681, v38)), t684 = XOR_256(t658, t682);
        /* Column 10, with the high half of the one before. */
        const __m256i v685 = BROADCAST_256(values + i * block + VEC(34));
        const __m256i m686 = GF_AFFINE_256(v685, v1), m687 = GF_AFFINE_256(v685, v3);
        const __m256i v688 = BROADCAST_256(values + i * block + VEC(34) + 1);
        const __m256i t689 = XOR_256(m686, GF_AFFINE_256(v688, v6));
        const __m256i t690 = XOR_256(m687, GF_AFFINE_256(v688, v8));
        const __m256i v691 = BROADCAST_256(values + i * block + VEC(34) + 2);
        const __m256i t692 = XOR_256(t689, GF_AFFINE_256(v691, v11));
        const __m256i t693 = XOR_256(t690, GF_AFFINE_256(v691, v13));
        const __m256i v694 = BROADCAST_256(values + i * block + VEC(34) + 3);
        const __m256i t695 = XOR_256(t692, GF_AFFINE_256(v694, v16));
        const __m256i t696 = XOR_256(t693, GF_AFFINE_256(v694, v18));
        const __m256i v697 = BROADCAST_256(values + i * block + VEC(46));
        const __m256i t698 = XOR_256(t695, GF_AFFINE_256(v697, v21));
        const __m256i t699 = XOR_256(t696, GF_AFFINE_256(v697, v23));
        const __m256i v700 = BROADCAST_256(values + i * block + VEC(46) + 1);
        const __m256i t701 = XOR_256(t698, GF_AFFINE_256(v700, v26));
        const __m256i t702 = XOR_256(t699, GF_AFFINE_256(v700, v28));
        const __m256i v703 = BROADCAST_256(values + i * block + VEC(46) + 2);
        const __m256i t704 = XOR_256(t701, GF_AFFINE_256(v703, v31));
        const __m256i t705 = XOR_256(t702, GF_AFFINE_256(v703, v33));
        const __m256i v706 = BROADCAST_256(values + i * block + VEC(46) + 3);
        const __m256i t707 = XOR_256(t704, GF_AFFINE_256(v706, v36));
        const __m256i t708 = XOR_256(t705, GF_AFFINE_256(v706, v38)), t709 = XOR_256(t683, t707);
        /* Column 11, with the high half of the one before. */
        const __m256i v710 = BROADCAST_256(values + i * block + VEC(35));
        const __m256i m711 = GF_AFFINE_256(v710, v1), m712 = GF_AFFINE_256(v710, v3);
        const __m256i v713 = BROADCAST_256(values + i * block + VEC(35) + 1);
        const __m256i t714 = XOR_256(m711, GF_AFFINE_256(v713, v6));
        const __m256i t715 = XOR_256(m712, GF_AFFINE_256(v713, v8));
        const __m256i v716 = BROADCAST_256(values + i * block + VEC(35) + 2);
        const __m256i t717 = XOR_256(t714, GF_AFFINE_256(v716, v11));
        const __m256i t718 = XOR_256(t715, GF_AFFINE_256(v716, v13));
        const __m256i v719 = BROADCAST_256(values + i * block + VEC(35) + 3);
        const __m256i t720 = XOR_256(t717, GF_AFFINE_256(v719, v16));
        const __m256i t721 = XOR_256(t718, GF_AFFINE_256(v719, v18));
        const __m256i v722 = BROADCAST_256(values + i * block + VEC(47));
        const __m256i t723 = XOR_256(t720, GF_AFFINE_256(v722, v21));
        const __m256i t724 = XOR_256(t721, GF_AFFINE_256(v722, v23));
        const __m256i v725 = BROADCAST_256(values + i * block + VEC(47) + 1);
        const __m256i t726 = XOR_256(t723, GF_AFFINE_256(v725, v26));
        const __m256i t727 = XOR_256(t724, GF_AFFINE_256(v725, v28));
        const __m256i v728 = BROADCAST_256(values + i * block + VEC(47) + 2);
        const __m256i t729 = XOR_256(t726, GF_AFFINE_256(v728, v31));
        const __m256i t730 = XOR_256(t727, GF_AFFINE_256(v728, v33));
        const __m256i v731 = BROADCAST_256(values + i * block + VEC(47) + 3);
        const __m256i t732 = XOR_256(t729, GF_AFFINE_256(v731, v36));
        const __m256i t733 = XOR_256(t730, GF_AFFINE_256(v731, v38)), t734 = XOR_256(t708, t732);
        /* Transpose the columns into the group's rows. */
        const __m256i t735 = PICK_PAIRS_256(t659, t733, 0x00), t736 = PICK_PAIRS_256(t659, t733, 0x03);
        const __m256i t737 = INTERLEAVE_LOW_256(t735, t736, 8);
        const __m256i t738 = INTERLEAVE_HIGH_256(t735, t736, 8);
        const __m256i t739 = INTERLEAVE_LOW_256(t737, t738, 8);
        const __m256i t740 = INTERLEAVE_HIGH_256(t737, t738, 8);
        const __m256i t741 = PICK_PAIRS_256(t684, t361, 0x00), t742 = PICK_PAIRS_256(t684, t361, 0x03);
        const __m256i t743 = INTERLEAVE_LOW_256(t741, t742, 8);
        const __m256i t744 = INTERLEAVE_HIGH_256(t741, t742, 8);
        const __m256i t745 = INTERLEAVE_LOW_256(t743, t744, 8);
        const __m256i t746 = INTERLEAVE_HIGH_256(t743, t744, 8);
        const __m256i t747 = PICK_PAIRS_256(t709, t361, 0x00), t748 = PICK_PAIRS_256(t709, t361, 0x03);
        const __m256i t749 = INTERLEAVE_LOW_256(t747, t748, 8);
        const __m256i t750 = INTERLEAVE_HIGH_256(t747, t748, 8);
        const __m256i t751 = INTERLEAVE_LOW_256(t749, t750, 8);
        const __m256i t752 = INTERLEAVE_HIGH_256(t749, t750, 8);
        const __m256i t753 = PICK_PAIRS_256(t734, t361, 0x00), t754 = PICK_PAIRS_256(t734, t361, 0x03);
        const __m256i t755 = INTERLEAVE_LOW_256(t753, t754, 8);
        const __m256i t756 = INTERLEAVE_HIGH_256(t753, t754, 8);
        const __m256i t757 = INTERLEAVE_LOW_256(t755, t756, 8);
        const __m256i t758 = INTERLEAVE_HIGH_256(t755, t756, 8);
        const __m256i t759 = INTERLEAVE_LOW_256(t739, t745, 32);
        const __m256i t760 = INTERLEAVE_HIGH_256(t739, t745, 32);
        const __m256i t761 = INTERLEAVE_LOW_256(t740, t746, 32);
        const __m256i t762 = INTERLEAVE_HIGH_256(t740, t746, 32);
        const __m256i t763 = INTERLEAVE_LOW_256(t751, t757, 32);
        const __m256i t764 = INTERLEAVE_HIGH_256(t751, t757, 32);
        const __m256i t765 = INTERLEAVE_LOW_256(t752, t758, 32);
        const __m256i t766 = INTERLEAVE_HIGH_256(t752, t758, 32);
        const __m256i t767 = UNPACK_LOW_256(t759, t763);
        const __m256i t768 = UNPACK_HIGH_256(t759, t763);
        const __m256i t769 = UNPACK_LOW_256(t761, t765);
        const __m256i t770 = UNPACK_HIGH_256(t761, t765);
        const __m256i t771 = UNPACK_LOW_256(t760, t764);
        const __m256i t772 = UNPACK_HIGH_256(t760, t764);
        const __m256i t773 = UNPACK_LOW_256(t762, t766);
        const __m256i t774 = UNPACK_HIGH_256(t762, t766);
        STORE_256(rows + VEC(32 * i) + VEC(17), t767);
        STORE_256(rows + VEC(32 * i) + VEC(19), t768);
        STORE_256(rows + VEC(32 * i) + VEC(21), t771);
        STORE_256(rows + VEC(32 * i) + VEC(23), t772);
        STORE_256(rows + VEC(32 * i) + VEC(25), t769);
        STORE_256(rows + VEC(32 * i) + VEC(27), t770);
        STORE_256(rows + VEC(32 * i) + VEC(29), t773);
        STORE_256(rows + VEC(32 * i) + VEC(31), t774);
    }
    /* Block i. */
    for (size_t i = 0; i < 8; i++) {
        const __m256i v775 = LOAD_256(rows + VEC(32 * i) + VEC(2));
        const __m256i v776 = LOAD_256(rows + VEC(32 * i) + VEC(4));
        const __m256i v777 = LOAD_256(rows + VEC(32 * i) + VEC(6));
        const __m256i v778 = LOAD_256(rows + VEC(32 * i) + VEC(8));
        const __m256i v779 = LOAD_256(rows + VEC(32 * i) + VEC(10));
        const __m256i v780 = LOAD_256(rows + VEC(32 * i) + VEC(12));
        const __m256i v781 = LOAD_256(rows + VEC(32 * i) + VEC(14));
        const __m256i v782 = LOAD_256(rows + VEC(32 * i) + VEC(16));
        const __m256i v783 = LOAD_256(rows + VEC(32 * i) + VEC(18));
        const __m256i v784 = LOAD_256(rows + VEC(32 * i) + VEC(20));
        const __m256i v785 = LOAD_256(rows + VEC(32 * i) + VEC(22));
        const __m256i v786 = LOAD_256(rows + VEC(32 * i) + VEC(24));
        const __m256i v787 = LOAD_256(rows + VEC(32 * i) + VEC(26));
        const __m256i v788 = LOAD_256(rows + VEC(32 * i) + VEC(28));
        const __m256i v789 = LOAD_256(rows + VEC(32 * i) + VEC(30));
        /* Undo the change of basis within the block. */
        const __m256i t790 = XOR_256(v787, v788), t791 = XOR_256(v788, v789);
        const __m256i t792 = XOR_256(v783, v784), t793 = XOR_256(v784, v785);
        const __m256i t794 = XOR_256(v779, v780), t795 = XOR_256(v780, v781);
        const __m256i t796 = XOR_256(v775, v776), t797 = XOR_256(v776, v777);
        const __m256i t798 = XOR_256(v781, v785), t799 = XOR_256(v785, v789);
        const __m256i t800 = XOR_256(t793, t795), t801 = XOR_256(t791, t793);
        const __m256i t802 = XOR_256(t792, t794), t803 = XOR_256(t790, t792);
        const __m256i t804 = XOR_256(v778, v782), t805 = XOR_256(v782, v786);
        const __m256i t806 = XOR_256(v786, t803), t807 = XOR_256(t790, t801);
        const __m256i t808 = XOR_256(t791, t799), t809 = XOR_256(v786, v789);
        const __m256i t810 = XOR_256(t796, t804), t811 = XOR_256(t797, t802);
        const __m256i t812 = XOR_256(v777, t800), t813 = XOR_256(t798, t804);
        const __m256i t814 = XOR_256(t805, t811), t815 = XOR_256(t806, t812);
        const __m256i t816 = XOR_256(t807, t813), t817 = XOR_256(t802, t808);
        const __m256i t818 = XOR_256(t800, t809), t819 = XOR_256(t790, t798);
        const __m256i t820 = XOR_256(t791, t805), t821 = XOR_256(v789, t806);
        STORE_256(rows + VEC(32 * i) + VEC(2), t810);
        STORE_256(rows + VEC(32 * i) + VEC(4), t814);
        STORE_256(rows + VEC(32 * i) + VEC(6), t815);
        STORE_256(rows + VEC(32 * i) + VEC(8), t816);
        STORE_256(rows + VEC(32 * i) + VEC(10), t817);
        STORE_256(rows + VEC(32 * i) + VEC(12), t818);
        STORE_256(rows + VEC(32 * i) + VEC(14), t819);
        STORE_256(rows + VEC(32 * i) + VEC(16), t820);
        STORE_256(rows + VEC(32 * i) + VEC(18), t821);
        STORE_256(rows + VEC(32 * i) + VEC(20), t807);
        STORE_256(rows + VEC(32 * i) + VEC(22), t808);
        STORE_256(rows + VEC(32 * i) + VEC(24), t809);
        STORE_256(rows + VEC(32 * i) + VEC(26), t790);
        STORE_256(rows + VEC(32 * i) + VEC(28), t791);
        STORE_256(rows + VEC(32 * i) + VEC(30), v789);
        const __m256i v822 = LOAD_256(rows + VEC(32 * i) + VEC(3));
        const __m256i v823 = LOAD_256(rows + VEC(32 * i) + VEC(5));
        const __m256i v824 = LOAD_256(rows + VEC(32 * i) + VEC(7));
        const __m256i v825 = LOAD_256(rows + VEC(32 * i) + VEC(9));
        const __m256i v826 = LOAD_256(rows + VEC(32 * i) + VEC(11));
        const __m256i v827 = LOAD_256(rows + VEC(32 * i) + VEC(13));
        const __m256i v828 = LOAD_256(rows + VEC(32 * i) + VEC(15));
        const __m256i v829 = LOAD_256(rows + VEC(32 * i) + VEC(17));
        const __m256i v830 = LOAD_256(rows + VEC(32 * i) + VEC(19));
        const __m256i v831 = LOAD_256(rows + VEC(32 * i) + VEC(21));
        const __m256i v832 = LOAD_256(rows + VEC(32 * i) + VEC(23));
        const __m256i v833 = LOAD_256(rows + VEC(32 * i) + VEC(25));
        const __m256i v834 = LOAD_256(rows + VEC(32 * i) + VEC(27));
        const __m256i v835 = LOAD_256(rows + VEC(32 * i) + VEC(29));
        const __m256i v836 = LOAD_256(rows + VEC(32 * i) + VEC(31));
        const __m256i t837 = XOR_256(v834, v835), t838 = XOR_256(v835, v836);
        const __m256i t839 = XOR_256(v830, v831), t840 = XOR_256(v831, v832);
        const __m256i t841 = XOR_256(v826, v827), t842 = XOR_256(v827, v828);
        const __m256i t843 = XOR_256(v822, v823), t844 = XOR_256(v823, v824);
        const __m256i t845 = XOR_256(v828, v832), t846 = XOR_256(v832, v836);
        const __m256i t847 = XOR_256(t840, t842), t848 = XOR_256(t838, t840);
        const __m256i t849 = XOR_256(t839, t841), t850 = XOR_256(t837, t839);
        const __m256i t851 = XOR_256(v825, v829), t852 = XOR_256(v829, v833);
        const __m256i t853 = XOR_256(v833, t850), t854 = XOR_256(t837, t848);
        const __m256i t855 = XOR_256(t838, t846), t856 = XOR_256(v833, v836);
        const __m256i t857 = XOR_256(t843, t851), t858 = XOR_256(t844, t849);
        const __m256i t859 = XOR_256(v824, t847), t860 = XOR_256(t845, t851);
        const __m256i t861 = XOR_256(t852, t858), t862 = XOR_256(t853, t859);
        const __m256i t863 = XOR_256(t854, t860), t864 = XOR_256(t849, t855);
        const __m256i t865 = XOR_256(t847, t856), t866 = XOR_256(t837, t845);
        const __m256i t867 = XOR_256(t838, t852), t868 = XOR_256(v836, t853);
        STORE_256(rows + VEC(32 * i) + VEC(3), t857);
        STORE_256(rows + VEC(32 * i) + VEC(5), t861);
        STORE_256(rows + VEC(32 * i) + VEC(7), t862);
        STORE_256(rows + VEC(32 * i) + VEC(9), t863);
        STORE_256(rows + VEC(32 * i) + VEC(11), t864);
        STORE_256(rows + VEC(32 * i) + VEC(13), t865);
        STORE_256(rows + VEC(32 * i) + VEC(15), t866);
        STORE_256(rows + VEC(32 * i) + VEC(17), t867);
        STORE_256(rows + VEC(32 * i) + VEC(19), t868);
        STORE_256(rows + VEC(32 * i) + VEC(21), t854);
        STORE_256(rows + VEC(32 * i) + VEC(23), t855);
        STORE_256(rows + VEC(32 * i) + VEC(25), t856);
        STORE_256(rows + VEC(32 * i) + VEC(27), t837);
        STORE_256(rows + VEC(32 * i) + VEC(29), t838);
        STORE_256(rows + VEC(32 * i) + VEC(31), v836);
    }
}

/* 128 rows from powers of Z^16 + Z to powers of Z. */
KERNEL void bike3_avx2_gfni_from_basis_128x12(uint64_t *rows) {
    for (size_t i = 0; i < 2; i++) {
        /* Rows 0, 15, 30 and so on. */
        const __m256i v0 = LOAD_256(rows + VEC(i) + VEC(30)), v1 = LOAD_256(rows + VEC(i) + VEC(60));
        const __m256i v2 = LOAD_256(rows + VEC(i) + VEC(90)), v3 = LOAD_256(rows + VEC(i) + VEC(120));
        const __m256i v4 = LOAD_256(rows + VEC(i) + VEC(150)), v5 = LOAD_256(rows + VEC(i) + VEC(180));
        const __m256i v6 = LOAD_256(rows + VEC(i) + VEC(210)), v7 = LOAD_256(rows + VEC(i) + VEC(240));
        const __m256i t8 = XOR_256(v6, v7), t9 = XOR_256(v4, v5);
        const __m256i t10 = XOR_256(v2, v3), t11 = XOR_256(v0, v1);
        const __m256i t12 = XOR_256(t8, t9), t13 = XOR_256(v5, v7);
        const __m256i t14 = XOR_256(t10, t11), t15 = XOR_256(v1, v3);
        const __m256i t16 = XOR_256(t12, t14), t17 = XOR_256(t13, t15);
        const __m256i t18 = XOR_256(t8, t10), t19 = XOR_256(v3, v7);
        STORE_256(rows + VEC(i) + VEC(30), t16);
        STORE_256(rows + VEC(i) + VEC(60), t17);
        STORE_256(rows + VEC(i) + VEC(90), t18);
        STORE_256(rows + VEC(i) + VEC(120), t19);
        STORE_256(rows + VEC(i) + VEC(150), t12);
        STORE_256(rows + VEC(i) + VEC(180), t13);
        STORE_256(rows + VEC(i) + VEC(210), t8);
        STORE_256(rows + VEC(i) + VEC(240), v7);
        /* Rows 1, 16, 31 and so on. */
        const __m256i v20 = LOAD_256(rows + VEC(i) + VEC(2)), v21 = LOAD_256(rows + VEC(i) + VEC(32));
        const __m256i v22 = LOAD_256(rows + VEC(i) + VEC(62)), v23 = LOAD_256(rows + VEC(i) + VEC(92));
        const __m256i v24 = LOAD_256(rows + VEC(i) + VEC(122)), v25 = LOAD_256(rows + VEC(i) + VEC(152));
        const __m256i v26 = LOAD_256(rows + VEC(i) + VEC(182)), v27 = LOAD_256(rows + VEC(i) + VEC(212));
        const __m256i v28 = LOAD_256(rows + VEC(i) + VEC(242));
        const __m256i t29 = XOR_256(v27, v28), t30 = XOR_256(v25, v26);
        const __m256i t31 = XOR_256(v23, v24), t32 = XOR_256(v20, v21);
        const __m256i t33 = XOR_256(v21, v22), t34 = XOR_256(t29, t30);
        const __m256i t35 = XOR_256(v26, v28), t36 = XOR_256(t31, t33);
        const __m256i t37 = XOR_256(v22, v24), t38 = XOR_256(t34, t36);
        const __m256i t39 = XOR_256(t35, t37), t40 = XOR_256(t29, t31);
        const __m256i t41 = XOR_256(v24, v28);
        STORE_256(rows + VEC(i) + VEC(2), t32);
        STORE_256(rows + VEC(i) + VEC(32), t38);
        STORE_256(rows + VEC(i) + VEC(62), t39);
        STORE_256(rows + VEC(i) + VEC(92), t40);
        STORE_256(rows + VEC(i) + VEC(122), t41);
        STORE_256(rows + VEC(i) + VEC(152), t34);
        STORE_256(rows + VEC(i) + VEC(182), t35);
        STORE_256(rows + VEC(i) + VEC(212), t29);
        STORE_256(rows + VEC(i) + VEC(242), v28);
        /* Rows 2, 17, 32 and so on. */
        const __m256i v42 = LOAD_256(rows + VEC(i) + VEC(4)), v43 = LOAD_256(rows + VEC(i) + VEC(34));
        const __m256i v44 = LOAD_256(rows + VEC(i) + VEC(64)), v45 = LOAD_256(rows + VEC(i) + VEC(94));
        const __m256i v46 = LOAD_256(rows + VEC(i) + VEC(124)), v47 = LOAD_256(rows + VEC(i) + VEC(154));
        const __m256i v48 = LOAD_256(rows + VEC(i) + VEC(184)), v49 = LOAD_256(rows + VEC(i) + VEC(214));
        const __m256i v50 = LOAD_256(rows + VEC(i) + VEC(244));
        const __m256i t51 = XOR_256(v49, v50), t52 = XOR_256(v47, v48);
        const __m256i t53 = XOR_256(v45, v46), t54 = XOR_256(v42, v43);
        const __m256i t55 = XOR_256(t51, t52), t56 = XOR_256(v48, v50);
        const __m256i t57 = XOR_256(v44, t54), t58 = XOR_256(v43, t53);
        const __m256i t59 = XOR_256(v44, v46), t60 = XOR_256(t55, t58);
        const __m256i t61 = XOR_256(t56, t59), t62 = XOR_256(t51, t53);
        const __m256i t63 = XOR_256(v46, v50);
        STORE_256(rows + VEC(i) + VEC(4), t57);
        STORE_256(rows + VEC(i) + VEC(34), t60);
        STORE_256(rows + VEC(i) + VEC(64), t61);
        STORE_256(rows + VEC(i) + VEC(94), t62);
        STORE_256(rows + VEC(i) + VEC(124), t63);
        STORE_256(rows + VEC(i) + VEC(154), t55);
        STORE_256(rows + VEC(i) + VEC(184), t56);
        STORE_256(rows + VEC(i) + VEC(214), t51);
        STORE_256(rows + VEC(i) + VEC(244), v50);
        /* Rows 3, 18, 33 and so on. */
        const __m256i v64 = LOAD_256(rows + VEC(i) + VEC(6)), v65 = LOAD_256(rows + VEC(i) + VEC(36));
        const __m256i v66 = LOAD_256(rows + VEC(i) + VEC(66)), v67 = LOAD_256(rows + VEC(i) + VEC(96));
        const __m256i v68 = LOAD_256(rows + VEC(i) + VEC(126)), v69 = LOAD_256(rows + VEC(i) + VEC(156));
        const __m256i v70 = LOAD_256(rows + VEC(i) + VEC(186)), v71 = LOAD_256(rows + VEC(i) + VEC(216));
        const __m256i v72 = LOAD_256(rows + VEC(i) + VEC(246));
        const __m256i t73 = XOR_256(v71, v72), t74 = XOR_256(v69, v70);
        const __m256i t75 = XOR_256(v66, v67), t76 = XOR_256(v67, v68);
        const __m256i t77 = XOR_256(v64, v65), t78 = XOR_256(t73, t74);
        const __m256i t79 = XOR_256(v70, v72), t80 = XOR_256(t75, t77);
        const __m256i t81 = XOR_256(v65, t76), t82 = XOR_256(v68, t75);
        const __m256i t83 = XOR_256(t78, t81), t84 = XOR_256(t79, t82);
        const __m256i t85 = XOR_256(t73, t76), t86 = XOR_256(v68, v72);
        STORE_256(rows + VEC(i) + VEC(6), t80);
        STORE_256(rows + VEC(i) + VEC(36), t83);
        STORE_256(rows + VEC(i) + VEC(66), t84);
        STORE_256(rows + VEC(i) + VEC(96), t85);
        STORE_256(rows + VEC(i) + VEC(126), t86);
        STORE_256(rows + VEC(i) + VEC(156), t78);
        STORE_256(rows + VEC(i) + VEC(186), t79);
        STORE_256(rows + VEC(i) + VEC(216), t73);
        STORE_256(rows + VEC(i) + VEC(246), v72);
        /* Rows 4, 19, 34 and so on. */
        const __m256i v87 = LOAD_256(rows + VEC(i) + VEC(8)), v88 = LOAD_256(rows + VEC(i) + VEC(38));
        const __m256i v89 = LOAD_256(rows + VEC(i) + VEC(68)), v90 = LOAD_256(rows + VEC(i) + VEC(98));
        const __m256i v91 = LOAD_256(rows + VEC(i) + VEC(128)), v92 = LOAD_256(rows + VEC(i) + VEC(158));
        const __m256i v93 = LOAD_256(rows + VEC(i) + VEC(188)), v94 = LOAD_256(rows + VEC(i) + VEC(218));
        const __m256i v95 = LOAD_256(rows + VEC(i) + VEC(248));
        const __m256i t96 = XOR_256(v94, v95), t97 = XOR_256(v92, v93);
        const __m256i t98 = XOR_256(v89, v90), t99 = XOR_256(v87, v88);
        const __m256i t100 = XOR_256(t96, t97), t101 = XOR_256(v93, v95);
        const __m256i t102 = XOR_256(t98, t99), t103 = XOR_256(v88, v90);
        const __m256i t104 = XOR_256(v91, t102), t105 = XOR_256(t100, t103);
        const __m256i t106 = XOR_256(t98, t101), t107 = XOR_256(v90, t96);
        const __m256i t108 = XOR_256(v91, v95);
        STORE_256(rows + VEC(i) + VEC(8), t104);
        STORE_256(rows + VEC(i) + VEC(38), t105);
        STORE_256(rows + VEC(i) + VEC(68), t106);
        STORE_256(rows + VEC(i) + VEC(98), t107);
        STORE_256(rows + VEC(i) + VEC(128), t108);
        STORE_256(rows + VEC(i) + VEC(158), t100);
        STORE_256(rows + VEC(i) + VEC(188), t101);
        STORE_256(rows + VEC(i) + VEC(218), t96);
        STORE_256(rows + VEC(i) + VEC(248), v95);
        /* Rows 5, 20, 35 and so on. */
        const __m256i v109 = LOAD_256(rows + VEC(i) + VEC(10)), v110 = LOAD_256(rows + VEC(i) + VEC(40));
        const __m256i v111 = LOAD_256(rows + VEC(i) + VEC(70)), v112 = LOAD_256(rows + VEC(i) + VEC(100));
        const __m256i v113 = LOAD_256(rows + VEC(i) + VEC(130)), v114 = LOAD_256(rows + VEC(i) + VEC(160));
        const __m256i v115 = LOAD_256(rows + VEC(i) + VEC(190)), v116 = LOAD_256(rows + VEC(i) + VEC(220));
        const __m256i v117 = LOAD_256(rows + VEC(i) + VEC(250));
        const __m256i t118 = XOR_256(v116, v117), t119 = XOR_256(v113, v114);
        const __m256i t120 = XOR_256(v114, v115), t121 = XOR_256(v111, v112);
        const __m256i t122 = XOR_256(v109, v110), t123 = XOR_256(t118, t120);
        const __m256i t124 = XOR_256(v115, v117), t125 = XOR_256(t121, t122);
        const __m256i t126 = XOR_256(v110, v112), t127 = XOR_256(t119, t125);
        const __m256i t128 = XOR_256(t123, t126), t129 = XOR_256(t121, t124);
        const __m256i t130 = XOR_256(v112, t118), t131 = XOR_256(v117, t119);
        STORE_256(rows + VEC(i) + VEC(10), t127);
        STORE_256(rows + VEC(i) + VEC(40), t128);
        STORE_256(rows + VEC(i) + VEC(70), t129);
        STORE_256(rows + VEC(i) + VEC(100), t130);
        STORE_256(rows + VEC(i) + VEC(130), t131);
        STORE_256(rows + VEC(i) + VEC(160), t123);
        STORE_256(rows + VEC(i) + VEC(190), t124);
        STORE_256(rows + VEC(i) + VEC(220), t118);
        STORE_256(rows + VEC(i) + VEC(250), v117);
        /* Rows 6, 21, 36 and so on. */
        const __m256i v132 = LOAD_256(rows + VEC(i) + VEC(12)), v133 = LOAD_256(rows + VEC(i) + VEC(42));
        const __m256i v134 = LOAD_256(rows + VEC(i) + VEC(72)), v135 = LOAD_256(rows + VEC(i) + VEC(102));
        const __m256i v136 = LOAD_256(rows + VEC(i) + VEC(132)), v137 = LOAD_256(rows + VEC(i) + VEC(162));
        const __m256i v138 = LOAD_256(rows + VEC(i) + VEC(192)), v139 = LOAD_256(rows + VEC(i) + VEC(222));
        const __m256i v140 = LOAD_256(rows + VEC(i) + VEC(252));
        const __m256i t141 = XOR_256(v139, v140), t142 = XOR_256(v136, v137);
        const __m256i t143 = XOR_256(v134, v135), t144 = XOR_256(v132, v133);
        const __m256i t145 = XOR_256(v138, t142), t146 = XOR_256(v137, t141);
        const __m256i t147 = XOR_256(v138, v140), t148 = XOR_256(t143, t144);
        const __m256i t149 = XOR_256(v133, v135), t150 = XOR_256(t145, t148);
        const __m256i t151 = XOR_256(t146, t149), t152 = XOR_256(t143, t147);
        const __m256i t153 = XOR_256(v135, t141), t154 = XOR_256(v140, t145);
        STORE_256(rows + VEC(i) + VEC(12), t150);
        STORE_256(rows + VEC(i) + VEC(42), t151);
        STORE_256(rows + VEC(i) + VEC(72), t152);
        STORE_256(rows + VEC(i) + VEC(102), t153);
        STORE_256(rows + VEC(i) + VEC(132), t154);
        STORE_256(rows + VEC(i) + VEC(162), t146);
        STORE_256(rows + VEC(i) + VEC(192), t147);
        STORE_256(rows + VEC(i) + VEC(222), t141);
        STORE_256(rows + VEC(i) + VEC(252), v140);
        /* Rows 7, 22, 37 and so on. */
        const __m256i v155 = LOAD_256(rows + VEC(i) + VEC(14)), v156 = LOAD_256(rows + VEC(i) + VEC(44));
        const __m256i v157 = LOAD_256(rows + VEC(i) + VEC(74)), v158 = LOAD_256(rows + VEC(i) + VEC(104));
        const __m256i v159 = LOAD_256(rows + VEC(i) + VEC(134)), v160 = LOAD_256(rows + VEC(i) + VEC(164));
        const __m256i v161 = LOAD_256(rows + VEC(i) + VEC(194)), v162 = LOAD_256(rows + VEC(i) + VEC(224));
        const __m256i v163 = LOAD_256(rows + VEC(i) + VEC(254));
        const __m256i t164 = XOR_256(v161, v162), t165 = XOR_256(v162, v163);
        const __m256i t166 = XOR_256(v159, v160), t167 = XOR_256(v157, v158);
        const __m256i t168 = XOR_256(v155, v156), t169 = XOR_256(t164, t166);
        const __m256i t170 = XOR_256(v160, t165), t171 = XOR_256(v163, t164);
        const __m256i t172 = XOR_256(t167, t168), t173 = XOR_256(v156, v158);
        const __m256i t174 = XOR_256(t169, t172), t175 = XOR_256(t170, t173);
        const __m256i t176 = XOR_256(t167, t171), t177 = XOR_256(v158, t165);
        const __m256i t178 = XOR_256(v163, t169);
        STORE_256(rows + VEC(i) + VEC(14), t174);
        STORE_256(rows + VEC(i) + VEC(44), t175);
        STORE_256(rows + VEC(i) + VEC(74), t176);
        STORE_256(rows + VEC(i) + VEC(104), t177);
        STORE_256(rows + VEC(i) + VEC(134), t178);
        STORE_256(rows + VEC(i) + VEC(164), t170);
        STORE_256(rows + VEC(i) + VEC(194), t171);
        STORE_256(rows + VEC(i) + VEC(224), t165);
        STORE_256(rows + VEC(i) + VEC(254), v163);
        /* Rows 8, 23, 38 and so on. */
        const __m256i v179 = LOAD_256(rows + VEC(i) + VEC(16)), v180 = LOAD_256(rows + VEC(i) + VEC(46));
        const __m256i v181 = LOAD_256(rows + VEC(i) + VEC(76)), v182 = LOAD_256(rows + VEC(i) + VEC(106));
        const __m256i v183 = LOAD_256(rows + VEC(i) + VEC(136)), v184 = LOAD_256(rows + VEC(i) + VEC(166));
        const __m256i v185 = LOAD_256(rows + VEC(i) + VEC(196)), v186 = LOAD_256(rows + VEC(i) + VEC(226));
        const __m256i t187 = XOR_256(v185, v186), t188 = XOR_256(v183, v184);
        const __m256i t189 = XOR_256(v181, v182), t190 = XOR_256(v179, v180);
        const __m256i t191 = XOR_256(t187, t188), t192 = XOR_256(v184, v186);
        const __m256i t193 = XOR_256(t189, t190), t194 = XOR_256(v180, v182);
        const __m256i t195 = XOR_256(t191, t193), t196 = XOR_256(t192, t194);
        const __m256i t197 = XOR_256(t187, t189), t198 = XOR_256(v182, v186);
        STORE_256(rows + VEC(i) + VEC(16), t195);
        STORE_256(rows + VEC(i) + VEC(46), t196);
        STORE_256(rows + VEC(i) + VEC(76), t197);
        STORE_256(rows + VEC(i) + VEC(106), t198);
        STORE_256(rows + VEC(i) + VEC(136), t191);
        STORE_256(rows + VEC(i) + VEC(166), t192);
        STORE_256(rows + VEC(i) + VEC(196), t187);
        STORE_256(rows + VEC(i) + VEC(226), v186);
        /* Rows 9, 24, 39 and so on. */
        const __m256i v199 = LOAD_256(rows + VEC(i) + VEC(18)), v200 = LOAD_256(rows + VEC(i) + VEC(48));
        const __m256i v201 = LOAD_256(rows + VEC(i) + VEC(78)), v202 = LOAD_256(rows + VEC(i) + VEC(108));
        const __m256i v203 = LOAD_256(rows + VEC(i) + VEC(138)), v204 = LOAD_256(rows + VEC(i) + VEC(168));
        const __m256i v205 = LOAD_256(rows + VEC(i) + VEC(198)), v206 = LOAD_256(rows + VEC(i) + VEC(228));
        const __m256i t207 = XOR_256(v205, v206), t208 = XOR_256(v203, v204);
        const __m256i t209 = XOR_256(v201, v202), t210 = XOR_256(v199, v200);
        const __m256i t211 = XOR_256(t207, t208), t212 = XOR_256(v204, v206);
        const __m256i t213 = XOR_256(t209, t210), t214 = XOR_256(v200, v202);
        const __m256i t215 = XOR_256(t211, t213), t216 = XOR_256(t212, t214);
        const __m256i t217 = XOR_256(t207, t209), t218 = XOR_256(v202, v206);
        STORE_256(rows + VEC(i) + VEC(18), t215);
        STORE_256(rows + VEC(i) + VEC(48), t216);
        STORE_256(rows + VEC(i) + VEC(78), t217);
        STORE_256(rows + VEC(i) + VEC(108), t218);
        STORE_256(rows + VEC(i) + VEC(138), t211);
        STORE_256(rows + VEC(i) + VEC(168), t212);
        STORE_256(rows + VEC(i) + VEC(198), t207);
        STORE_256(rows + VEC(i) + VEC(228), v206);
        /* Rows 10, 25, 40 and so on. */
        const __m256i v219 = LOAD_256(rows + VEC(i) + VEC(20)), v220 = LOAD_256(rows + VEC(i) + VEC(50));
        const __m256i v221 = LOAD_256(rows + VEC(i) + VEC(80)), v222 = LOAD_256(rows + VEC(i) + VEC(110));
        const __m256i v223 = LOAD_256(rows + VEC(i) + VEC(140)), v224 = LOAD_256(rows + VEC(i) + VEC(170));
        const __m256i v225 = LOAD_256(rows + VEC(i) + VEC(200)), v226 = LOAD_256(rows + VEC(i) + VEC(230));
        const __m256i t227 = XOR_256(v225, v226), t228 = XOR_256(v223, v224);
        const __m256i t229 = XOR_256(v221, v222), t230 = XOR_256(v219, v220);
        const __m256i t231 = XOR_256(t227, t228), t232 = XOR_256(v224, v226);
        const __m256i t233 = XOR_256(t229, t230), t234 = XOR_256(v220, v222);
        const __m256i t235 = XOR_256(t231, t233), t236 = XOR_256(t232, t234);
        const __m256i t237 = XOR_256(t227, t229), t238 = XOR_256(v222, v226);
        STORE_256(rows + VEC(i) + VEC(20), t235);
        STORE_256(rows + VEC(i) + VEC(50), t236);
        STORE_256(rows + VEC(i) + VEC(80), t237);
        STORE_256(rows + VEC(i) + VEC(110), t238);
        STORE_256(rows + VEC(i) + VEC(140), t231);
        STORE_256(rows + VEC(i) + VEC(170), t232);
        STORE_256(rows + VEC(i) + VEC(200), t227);
        STORE_256(rows + VEC(i) + VEC(230), v226);
        /* Rows 11, 26, 41 and so on. */
        const __m256i v239 = LOAD_256(rows + VEC(i) + VEC(22)), v240 = LOAD_256(rows + VEC(i) + VEC(52));
        const __m256i v241 = LOAD_256(rows + VEC(i) + VEC(82)), v242 = LOAD_256(rows + VEC(i) + VEC(112));
        const __m256i v243 = LOAD_256(rows + VEC(i) + VEC(142)), v244 = LOAD_256(rows + VEC(i) + VEC(172));
        const __m256i v245 = LOAD_256(rows + VEC(i) + VEC(202)), v246 = LOAD_256(rows + VEC(i) + VEC(232));
        const __m256i t247 = XOR_256(v245, v246), t248 = XOR_256(v243, v244);
        const __m256i t249 = XOR_256(v241, v242), t250 = XOR_256(v239, v240);
        const __m256i t251 = XOR_256(t247, t248), t252 = XOR_256(v244, v246);
        const __m256i t253 = XOR_256(t249, t250), t254 = XOR_256(v240, v242);
        const __m256i t255 = XOR_256(t251, t253), t256 = XOR_256(t252, t254);
        const __m256i t257 = XOR_256(t247, t249), t258 = XOR_256(v242, v246);
        STORE_256(rows + VEC(i) + VEC(22), t255);
        STORE_256(rows + VEC(i) + VEC(52), t256);
        STORE_256(rows + VEC(i) + VEC(82), t257);
        STORE_256(rows + VEC(i) + VEC(112), t258);
        STORE_256(rows + VEC(i) + VEC(142), t251);
        STORE_256(rows + VEC(i) + VEC(172), t252);
        STORE_256(rows + VEC(i) + VEC(202), t247);
        STORE_256(rows + VEC(i) + VEC(232), v246);
        /* Rows 12, 27, 42 and so on. */
        const __m256i v259 = LOAD_256(rows + VEC(i) + VEC(24)), v260 = LOAD_256(rows + VEC(i) + VEC(54));
        const __m256i v261 = LOAD_256(rows + VEC(i) + VEC(84)), v262 = LOAD_256(rows + VEC(i) + VEC(114));
        const __m256i v263 = LOAD_256(rows + VEC(i) + VEC(144)), v264 = LOAD_256(rows + VEC(i) + VEC(174));
        const __m256i v265 = LOAD_256(rows + VEC(i) + VEC(204)), v266 = LOAD_256(rows + VEC(i) + VEC(234));
        const __m256i t267 = XOR_256(v265, v266), t268 = XOR_256(v263, v264);
        const __m256i t269 = XOR_256(v261, v262), t270 = XOR_256(v259, v260);
        const __m256i t271 = XOR_256(t267, t268), t272 = XOR_256(v264, v266);
        const __m256i t273 = XOR_256(t269, t270), t274 = XOR_256(v260, v262);
        const __m256i t275 = XOR_256(t271, t273), t276 = XOR_256(t272, t274);
        const __m256i t277 = XOR_256(t267, t269), t278 = XOR_256(v262, v266);
        STORE_256(rows + VEC(i) + VEC(24), t275);
        STORE_256(rows + VEC(i) + VEC(54), t276);
        STORE_256(rows + VEC(i) + VEC(84), t277);
        STORE_256(rows + VEC(i) + VEC(114), t278);
        STORE_256(rows + VEC(i) + VEC(144), t271);
        STORE_256(rows + VEC(i) + VEC(174), t272);
        STORE_256(rows + VEC(i) + VEC(204), t267);
        STORE_256(rows + VEC(i) + VEC(234), v266);
        /* Rows 13, 28, 43 and so on. */
        const __m256i v279 = LOAD_256(rows + VEC(i) + VEC(26)), v280 = LOAD_256(rows + VEC(i) + VEC(56));
        const __m256i v281 = LOAD_256(rows + VEC(i) + VEC(86)), v282 = LOAD_256(rows + VEC(i) + VEC(116));
        const __m256i v283 = LOAD_256(rows + VEC(i) + VEC(146)), v284 = LOAD_256(rows + VEC(i) + VEC(176));
        const __m256i v285 = LOAD_256(rows + VEC(i) + VEC(206)), v286 = LOAD_256(rows + VEC(i) + VEC(236));
        const __m256i t287 = XOR_256(v285, v286), t288 = XOR_256(v283, v284);
        const __m256i t289 = XOR_256(v281, v282), t290 = XOR_256(v279, v280);
        const __m256i t291 = XOR_256(t287, t288), t292 = XOR_256(v284, v286);
        const __m256i t293 = XOR_256(t289, t290), t294 = XOR_256(v280, v282);
        const __m256i t295 = XOR_256(t291, t293), t296 = XOR_256(t292, t294);
        const __m256i t297 = XOR_256(t287, t289), t298 = XOR_256(v282, v286);
        STORE_256(rows + VEC(i) + VEC(26), t295);
        STORE_256(rows + VEC(i) + VEC(56), t296);
        STORE_256(rows + VEC(i) + VEC(86), t297);
        STORE_256(rows + VEC(i) + VEC(116), t298);
        STORE_256(rows + VEC(i) + VEC(146), t291);
        STORE_256(rows + VEC(i) + VEC(176), t292);
        STORE_256(rows + VEC(i) + VEC(206), t287);
        STORE_256(rows + VEC(i) + VEC(236), v286);
        /* Rows 14, 29, 44 and so on. */
        const __m256i v299 = LOAD_256(rows + VEC(i) + VEC(28)), v300 = LOAD_256(rows + VEC(i) + VEC(58));
        const __m256i v301 = LOAD_256(rows + VEC(i) + VEC(88)), v302 = LOAD_256(rows + VEC(i) + VEC(118));
        const __m256i v303 = LOAD_256(rows + VEC(i) + VEC(148)), v304 = LOAD_256(rows + VEC(i) + VEC(178));
        const __m256i v305 = LOAD_256(rows + VEC(i) + VEC(208)), v306 = LOAD_256(rows + VEC(i) + VEC(238));
        const __m256i t307 = XOR_256(v305, v306), t308 = XOR_256(v303, v304);
        const __m256i t309 = XOR_256(v301, v302), t310 = XOR_256(v299, v300);
        const __m256i t311 = XOR_256(t307, t308), t312 = XOR_256(v304, v306);
        const __m256i t313 = XOR_256(t309, t310), t314 = XOR_256(v300, v302);
        const __m256i t315 = XOR_256(t311, t313), t316 = XOR_256(t312, t314);
        const __m256i t317 = XOR_256(t307, t309), t318 = XOR_256(v302, v306);
        STORE_256(rows + VEC(i) + VEC(28), t315);
        STORE_256(rows + VEC(i) + VEC(58), t316);
        STORE_256(rows + VEC(i) + VEC(88), t317);
        STORE_256(rows + VEC(i) + VEC(118), t318);
        STORE_256(rows + VEC(i) + VEC(148), t311);
        STORE_256(rows + VEC(i) + VEC(178), t312);
        STORE_256(rows + VEC(i) + VEC(208), t307);
        STORE_256(rows + VEC(i) + VEC(238), v306);
    }
}

/* The strips are the product modulo the transform's polynomial: add the multiple that is missing. */
KERNEL void bike3_avx2_gfni_add_side_128x12_386(uint64_t *strips, const uint64_t *side) {
    enum { strip = VEC(2) }; /* from one strip to the next */
    const uint64_t *const top = side + VEC(1); /* the product's true top words */
    uint64_t *const quotient = strips + VEC(256); /* the product over that polynomial */
    /* Cut the top words into strips. */
    STORE_256(quotient, AND_256(LOAD_256(top), LOAD_256(bike3_avx2_gfni_first_12_chunks)));
    STORE_256(quotient + VEC(1), AND_256(LOAD_256(top + VEC(1)), LOAD_256(bike3_avx2_gfni_first_12_chunks + VEC(1))));
    /* Without the remainder's last excess, they are the quotient. */
    const __m256i v0 = LOAD_256(quotient);
    STORE_256(quotient, XOR_256(v0, WIDEN_256(LOAD_MASKED_128(strips + 127 * strip + VEC(1) + 2, 2))));
    /* Add strip i of the quotient at each lower term of the polynomial. */
    const __m256i v1 = LOAD_256(quotient);
    STORE_256(strips + strip, XOR_256(v1, LOAD_256(strips + strip)));
    STORE_256(strips + 2 * strip, XOR_256(v1, LOAD_256(strips + 2 * strip)));
    STORE_256(strips + 4 * strip, XOR_256(v1, LOAD_256(strips + 4 * strip)));
    STORE_256(strips + 8 * strip, XOR_256(v1, LOAD_256(strips + 8 * strip)));
    STORE_256(strips + 16 * strip, XOR_256(v1, LOAD_256(strips + 16 * strip)));
    STORE_256(strips + 32 * strip, XOR_256(v1, LOAD_256(strips + 32 * strip)));
    STORE_256(strips + 64 * strip, XOR_256(v1, LOAD_256(strips + 64 * strip)));
    const __m256i v2 = LOAD_256(quotient + VEC(1));
    STORE_256(strips + strip + VEC(1), XOR_256(v2, LOAD_256(strips + strip + VEC(1))));
    STORE_256(strips + 2 * strip + VEC(1), XOR_256(v2, LOAD_256(strips + 2 * strip + VEC(1))));
    STORE_256(strips + 4 * strip + VEC(1), XOR_256(v2, LOAD_256(strips + 4 * strip + VEC(1))));
    STORE_256(strips + 8 * strip + VEC(1), XOR_256(v2, LOAD_256(strips + 8 * strip + VEC(1))));
    STORE_256(strips + 16 * strip + VEC(1), XOR_256(v2, LOAD_256(strips + 16 * strip + VEC(1))));
    STORE_256(strips + 32 * strip + VEC(1), XOR_256(v2, LOAD_256(strips + 32 * strip + VEC(1))));
    STORE_256(strips + 64 * strip + VEC(1), XOR_256(v2, LOAD_256(strips + 64 * strip + VEC(1))));
}

/* Lay the strips end to end: 772 words. Whatever a store puts beyond its strip, the next one replaces. */
KERNEL void bike3_avx2_gfni_join_rows_128x12_386(uint64_t *r, const uint64_t *strips, uint64_t *scratch) {
    enum {
        raw_panel = VEC(1) + 2, /* the 12 chunks of a row in one panel */
        strip = VEC(2), /* from one strip to the next */
    };
    uint64_t *const last = scratch; /* the last strips, end to end */
    /* The first two strips. */
    STORE_256(r, LOAD_256(strips));
    STORE_128(r + VEC(1), LOAD_128(strips + VEC(1)));
    const __m256i v0 = LOAD_256(strips + strip);
    STORE_256(r + raw_panel, XOR_256(v0, WIDEN_256(LOAD_MASKED_128(strips + VEC(1) + 2, 2))));
    STORE_128(r + raw_panel + VEC(1), LOAD_128(strips + strip + VEC(1)));
    /* The strips up to 127, two in each turn. */
    for (size_t i = 0; i < 63; i++) {
        const __m256i v1 = LOAD_256(strips + (2 * i + 2) * strip);
        STORE_256(r + (2 * i + 2) * raw_panel, XOR_256(v1, WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 1) * strip + VEC(1) + 2, 2))));
        STORE_128(r + (2 * i + 2) * raw_panel + VEC(1), LOAD_128(strips + (2 * i + 2) * strip + VEC(1)));
        const __m256i v2 = LOAD_256(strips + (2 * i + 3) * strip);
        STORE_256(r + (2 * i + 3) * raw_panel, XOR_256(v2, WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 2) * strip + VEC(1) + 2, 2))));
        STORE_128(r + (2 * i + 3) * raw_panel + VEC(1), LOAD_128(strips + (2 * i + 3) * strip + VEC(1)));
    }
    /* The last strips go through a buffer, from which r gets no more than it has room for. */
    const __m256i v3 = LOAD_256(strips + 128 * strip);
    STORE_256(last, XOR_256(v3, WIDEN_256(LOAD_MASKED_128(strips + 127 * strip + VEC(1) + 2, 2))));
    STORE_128(last + VEC(1), LOAD_128(strips + 128 * strip + VEC(1)));
    STORE_256(r + 128 * raw_panel, LOAD_256(last));
}

/* out = the low 24659 bits of p xor (p >> 24659). */
KERNEL void bike3_avx2_gfni_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(96) + 1; /* p from word 385 on, where x^24659 is bit 19 */
    /* The first 96 vectors of out, two in each turn. */
    for (size_t i = 0; i < 48; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 19);
        const __m256i t3 = SHIFT_LEFT_256(v1, 45);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 19);
        const __m256i t7 = SHIFT_LEFT_256(v5, 45);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last 2 words, with no bit from x^24659 on. */
    const __m256i t8 = WIDEN_256(LOAD_128(p + VEC(96))), t9 = WIDEN_256(LOAD_128(upper + VEC(96)));
    const __m256i t10 = WIDEN_256(LOAD_128(upper + VEC(96) + 1));
    const __m256i t11 = SHIFT_RIGHT_256(t9, 19);
    const __m256i t12 = SHIFT_LEFT_256(t10, 45);
    const __m256i t13 = AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike3_avx2_gfni_last_bits));
    STORE_128(out + VEC(96), LOW_HALF_128(t13));
}

/* out = a * b. */
KERNEL void bike3_avx2_gfni_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(48), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
        part = VEC(12), /* a vector for each column */
    };
    /* The product's top 4 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(1060); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(95) + 2; /* the last 4 words of a */
    const uint64_t *const b_top = b + VEC(95) + 2; /* the last 4 words of b */
    bike3_avx2_gfni_mul_words_4(side, a_top, b_top);
    bike3_avx2_gfni_clear_row(side + VEC(2));
    /* Start the transforms. */
    uint64_t *const b_values = scratch; /* the transform of b: 8 blocks */
    uint64_t *const rest = scratch + VEC(384); /* scratch for a callee */
    bike3_avx2_gfni_transform_128x12_386(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(384); /* the transform of a, then of the product: 8 blocks */
    uint64_t *const rest_2 = scratch + VEC(768); /* scratch for a callee */
    bike3_avx2_gfni_transform_128x12_386(a_values, a, rest_2);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = bike3_avx2_gfni_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        bike3_avx2_gfni_fft_inner_12(a_values + i * block, constants + i * block_constants);
        bike3_avx2_gfni_fft_inner_12(b_values + i * block, constants + i * block_constants);
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block, b_values + i * block, constants + i * block_constants + 3);
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block + part, b_values + i * block + part, constants + i * block_constants + 3);
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block + 2 * part, b_values + i * block + 2 * part, constants + i * block_constants + VEC(1));
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block + 3 * part, b_values + i * block + 3 * part, constants + i * block_constants + VEC(1));
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 8; i++) {
        bike3_avx2_gfni_ifft_inner_12(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike3_avx2_gfni_ifft_outer_128x12(a_values);
    uint64_t *const rows = scratch; /* the product, as 129 strips */
    bike3_avx2_gfni_from_places_128x12(rows, a_values);
    bike3_avx2_gfni_from_basis_128x12(rows);
    bike3_avx2_gfni_add_side_128x12_386(rows, side);
    uint64_t *const product = scratch + VEC(258); /* the plain product: 772 words */
    uint64_t *const rest_3 = scratch + VEC(452); /* scratch for a callee */
    bike3_avx2_gfni_join_rows_128x12_386(product, rows, rest_3);
    /* Reduce modulo x^24659 - 1. */
    bike3_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 4 words. */
KERNEL void bike3_avx2_gfni_copy_4(uint64_t *to, const uint64_t *x) {
    /* Vector 0 of to. */
    STORE_256(to, LOAD_256(x));
}

/* Evaluate b once. */
KERNEL void bike3_avx2_gfni_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(48), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike3_avx2_gfni_transform_128x12_386(prepared, b, rest);
    /* Finish the transform, a block at a time. */
    const uint64_t *const constants = bike3_avx2_gfni_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        bike3_avx2_gfni_fft_inner_12(prepared + i * block, constants + i * block_constants);
    }
    uint64_t *const b_top = prepared + VEC(384); /* the last 4 words of b */
    const uint64_t *const b_top_2 = b + VEC(95) + 2; /* the last 4 words of b */
    bike3_avx2_gfni_copy_4(b_top, b_top_2);
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike3_avx2_gfni_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        block = VEC(48), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
        part = VEC(12), /* a vector for each column */
    };
    /* The product's top 4 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(676); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(95) + 2; /* the last 4 words of a */
    const uint64_t *const b_top = prepared + VEC(384); /* the last 4 words of b */
    bike3_avx2_gfni_mul_words_4(side, a_top, b_top);
    bike3_avx2_gfni_clear_row(side + VEC(2));
    /* Start the transforms. */
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 8 blocks */
    uint64_t *const rest = scratch + VEC(384); /* scratch for a callee */
    bike3_avx2_gfni_transform_128x12_386(a_values, a, rest);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = bike3_avx2_gfni_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        bike3_avx2_gfni_fft_inner_12(a_values + i * block, constants + i * block_constants);
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block, prepared + i * block, constants + i * block_constants + 3);
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block + part, prepared + i * block + part, constants + i * block_constants + 3);
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block + 2 * part, prepared + i * block + 2 * part, constants + i * block_constants + VEC(1));
        bike3_avx2_gfni_mul_at_points_12(
            a_values + i * block + 3 * part, prepared + i * block + 3 * part, constants + i * block_constants + VEC(1));
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 8; i++) {
        bike3_avx2_gfni_ifft_inner_12(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike3_avx2_gfni_ifft_outer_128x12(a_values);
    uint64_t *const rows = scratch + VEC(384); /* the product, as 129 strips */
    bike3_avx2_gfni_from_places_128x12(rows, a_values);
    bike3_avx2_gfni_from_basis_128x12(rows);
    bike3_avx2_gfni_add_side_128x12_386(rows, side);
    uint64_t *const product = scratch; /* the plain product: 772 words */
    uint64_t *const rest_2 = scratch + VEC(194); /* scratch for a callee */
    bike3_avx2_gfni_join_rows_128x12_386(product, rows, rest_2);
    /* Reduce modulo x^24659 - 1. */
    bike3_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike3_avx2_gfni_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike3_avx2_gfni_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike3_avx2_gfni_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike3_avx2_gfni_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike3_avx2_gfni_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[4256 + 7 + 32];
    bike3_avx2_gfni_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike3_avx2_gfni_wipe_stack(void) {
    volatile __m256i space[(BIKE3_AVX2_GFNI_STACK_BOUND(38528, 305088) - 384) / sizeof(__m256i)];
    const __m256i zero = _mm256_setzero_si256();
    size_t left = sizeof space / sizeof zero;
    for (; left >= 4; left -= 4) {
        space[left - 1] = zero;
        space[left - 2] = zero;
        space[left - 3] = zero;
        space[left - 4] = zero;
    }
    for (; left > 0; left--) {
        space[left - 1] = zero;
    }
    BEFORE_RETURN();
}

#undef BEFORE_RETURN
#undef VEC
#undef ZERO_256
#undef LOAD_256
#undef STORE_256
#undef BROADCAST_256
#undef XOR_256
#undef AND_256
#undef SHIFT_LEFT_256
#undef SHIFT_RIGHT_256
#undef CLMUL_256
#undef UNPACK_LOW_256
#undef UNPACK_HIGH_256
#undef INTERLEAVE_LOW_256
#undef INTERLEAVE_HIGH_256
#undef STRADDLE_256
#undef PICK_PAIRS_256
#undef WIDEN_256
#undef SHUFFLE_BYTES_256
#undef GF_MUL_256
#undef GF_AFFINE_256
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef LOW_HALF_128
#undef HIGH_HALF_128
#undef BYTES
#undef CONST_BYTES
#undef KERNEL

void bike3_avx2_gfni_mul(
    uint64_t out[BIKE3_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE3_AVX2_GFNI_WORDS], const uint64_t b[BIKE3_AVX2_GFNI_WORDS]) {
    bike3_avx2_gfni_touch_stack(BIKE3_AVX2_GFNI_STACK_BOUND(38528, 305088) - 384);
    bike3_avx2_gfni_mul_on_stack(out, a, b);
    bike3_avx2_gfni_wipe_stack();
}

void bike3_avx2_gfni_mul_scratch(
    uint64_t out[BIKE3_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE3_AVX2_GFNI_WORDS], const uint64_t b[BIKE3_AVX2_GFNI_WORDS], void *scratch) {
    bike3_avx2_gfni_touch_stack(BIKE3_AVX2_GFNI_STACK_BOUND(0, 270208));
    bike3_avx2_gfni_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike3_avx2_gfni_prepare(void *prepared, const uint64_t b[BIKE3_AVX2_GFNI_WORDS], void *scratch) {
    bike3_avx2_gfni_touch_stack(BIKE3_AVX2_GFNI_STACK_BOUND(0, 270208));
    bike3_avx2_gfni_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike3_avx2_gfni_mul_prepared(
    uint64_t out[BIKE3_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE3_AVX2_GFNI_WORDS], const void *prepared, void *scratch) {
    bike3_avx2_gfni_touch_stack(BIKE3_AVX2_GFNI_STACK_BOUND(0, 270208));
    bike3_avx2_gfni_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike3_avx2_gfni_scratch_bytes(void) {
    return BIKE3_AVX2_GFNI_SCRATCH_BYTES;
}
