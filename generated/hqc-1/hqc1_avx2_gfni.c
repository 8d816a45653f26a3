/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa avx2-gfni --lang c --prefix hqc1_avx2_gfni
 *   --plan 'gf256(128x9) > K3 > S'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(128x9) > K3 > S
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_avx2_gfni.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_AVX2_GFNI_GF2FORGE_ID) || \
    HQC1_AVX2_GFNI_BITS != 17669 || \
    HQC1_AVX2_GFNI_WORDS != 277 || \
    HQC1_AVX2_GFNI_OUT_WORDS != 277 || \
    HQC1_AVX2_GFNI_CONSTANT_TIME != 1 || \
    HQC1_AVX2_GFNI_SCRATCH_BYTES != 25856 || \
    HQC1_AVX2_GFNI_PREPARED_BYTES != 9216 || \
    HQC1_AVX2_GFNI_GF2FORGE_ID != 619450717
#error "hqc1_avx2_gfni.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define UNPACK_LOW_256(x, y) _mm256_unpacklo_epi64(x, y)
#define UNPACK_HIGH_256(x, y) _mm256_unpackhi_epi64(x, y)
#define INTERLEAVE_LOW_256(x, y, i) _mm256_unpacklo_epi##i(x, y)
#define INTERLEAVE_HIGH_256(x, y, i) _mm256_unpackhi_epi##i(x, y)
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define SHUFFLE_BYTES_256(x, y) _mm256_shuffle_epi8(x, y)
#define GF_MUL_256(x, y) _mm256_gf2p8mul_epi8(x, y)
#define GF_AFFINE_256(x, y) _mm256_gf2p8affine_epi64_epi8(x, y, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)
#define BYTES(at, i) ((uint64_t *)(void *)((char *)(at) + (i)))
#define CONST_BYTES(at, i) ((const uint64_t *)(const void *)((const char *)(at) + (i)))

/* For each block: its first row's twiddles in layers 3 to 0, then its second row's point. */
static const uint64_t hqc1_avx2_gfni_block_constants_128[40] = {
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
static const uint64_t hqc1_avx2_gfni_to_places[32] = {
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
static const uint64_t hqc1_avx2_gfni_mixed_places[4] = {
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
};

/* Word i is the point 2i, in every byte. */
static const uint64_t hqc1_avx2_gfni_outer_twiddles[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx2_gfni_points_0022002200220022[4] = {
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx2_gfni_points_0044226600442266[4] = {
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx2_gfni_points_008844cc22aa66ee[4] = {
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx2_gfni_points_0000444422226666[4] = {
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx2_gfni_points_0000000022222222[4] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
};

/* Word 8p + j maps place p to byte j of a chunk. */
static const uint64_t hqc1_avx2_gfni_from_places[64] = {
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

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_avx2_gfni_last_bits[4] = {
    0x000000000000001f, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* 62 rows of 9 chunks, as planes, and in the FFT's basis within each block. */
KERNEL void hqc1_avx2_gfni_to_basis_128x9_277(uint64_t *planes, const uint64_t *x) {
    enum {
        column_planes = VEC(1), /* the planes of one column of a group */
        group_planes = VEC(16), /* the planes of one group */
        raw_row_bytes = 36, /* 9 chunks of the operand */
    };
    /* Expand in powers of Z^16 + Z. */
    uint64_t *const rows = planes + VEC(32); /* a block later than the planes that they become */
    for (size_t i = 0; i < 2; i++) {
        /* Rows 0, 15, 30 and so on. */
        const __m256i v0 = LOAD_256(x + VEC(i)), v1 = LOAD_256(CONST_BYTES(x, 15 * raw_row_bytes + 32 * i));
        const __m256i v2 = LOAD_256(CONST_BYTES(x, 30 * raw_row_bytes + 32 * i));
        const __m256i v3 = LOAD_256(CONST_BYTES(x, 45 * raw_row_bytes + 32 * i));
        const __m256i v4 = LOAD_256(CONST_BYTES(x, 60 * raw_row_bytes + 32 * i));
        const __m256i t5 = XOR_256(v2, v4), t6 = XOR_256(t5, XOR_256(v1, v3));
        const __m256i t7 = XOR_256(v3, v4);
        STORE_256(rows + VEC(i), v0);
        STORE_256(rows + VEC(i) + VEC(30), t6);
        STORE_256(rows + VEC(i) + VEC(60), t5);
        STORE_256(rows + VEC(i) + VEC(90), t7);
        STORE_256(rows + VEC(i) + VEC(120), v4);
        /* Rows 1, 16, 31 and so on. */
        const __m256i v8 = LOAD_256(CONST_BYTES(x, raw_row_bytes + 32 * i));
        const __m256i v9 = LOAD_256(CONST_BYTES(x, 16 * raw_row_bytes + 32 * i));
        const __m256i v10 = LOAD_256(CONST_BYTES(x, 31 * raw_row_bytes + 32 * i));
        const __m256i v11 = LOAD_256(CONST_BYTES(x, 46 * raw_row_bytes + 32 * i));
        const __m256i v12 = LOAD_256(CONST_BYTES(x, 61 * raw_row_bytes + 32 * i));
        const __m256i t13 = XOR_256(v10, v12), t14 = XOR_256(t13, XOR_256(v9, v11));
        const __m256i t15 = XOR_256(v8, t14), t16 = XOR_256(v11, v12);
        STORE_256(rows + VEC(i) + VEC(2), t15);
        STORE_256(rows + VEC(i) + VEC(32), t14);
        STORE_256(rows + VEC(i) + VEC(62), t13);
        STORE_256(rows + VEC(i) + VEC(92), t16);
        STORE_256(rows + VEC(i) + VEC(122), v12);
        /* Rows 2, 17, 32 and so on. */
        const __m256i v17 = LOAD_256(CONST_BYTES(x, 2 * raw_row_bytes + 32 * i));
        const __m256i v18 = LOAD_256(CONST_BYTES(x, 17 * raw_row_bytes + 32 * i));
        const __m256i v19 = LOAD_256(CONST_BYTES(x, 32 * raw_row_bytes + 32 * i));
        const __m256i v20 = LOAD_256(CONST_BYTES(x, 47 * raw_row_bytes + 32 * i));
        const __m256i t21 = XOR_256(v18, v20);
        STORE_256(rows + VEC(i) + VEC(4), XOR_256(t21, XOR_256(v17, v19)));
        STORE_256(rows + VEC(i) + VEC(34), t21);
        STORE_256(rows + VEC(i) + VEC(64), v19);
        STORE_256(rows + VEC(i) + VEC(94), v20);
        const __m256i t22 = ZERO_256();
        STORE_256(rows + VEC(i) + VEC(124), t22);
        /* Rows 3, 18, 33 and so on. */
        const __m256i v23 = LOAD_256(CONST_BYTES(x, 3 * raw_row_bytes + 32 * i));
        const __m256i v24 = LOAD_256(CONST_BYTES(x, 18 * raw_row_bytes + 32 * i));
        const __m256i v25 = LOAD_256(CONST_BYTES(x, 33 * raw_row_bytes + 32 * i));
        const __m256i v26 = LOAD_256(CONST_BYTES(x, 48 * raw_row_bytes + 32 * i));
        const __m256i t27 = XOR_256(v24, v26), t28 = XOR_256(t27, XOR_256(v23, v25));
        const __m256i t29 = XOR_256(v25, v26);
        STORE_256(rows + VEC(i) + VEC(6), t28);
        STORE_256(rows + VEC(i) + VEC(36), t27);
        STORE_256(rows + VEC(i) + VEC(66), t29);
        STORE_256(rows + VEC(i) + VEC(96), v26);
        STORE_256(rows + VEC(i) + VEC(126), t22);
        /* Rows 4, 19, 34 and so on. */
        const __m256i v30 = LOAD_256(CONST_BYTES(x, 4 * raw_row_bytes + 32 * i));
        const __m256i v31 = LOAD_256(CONST_BYTES(x, 19 * raw_row_bytes + 32 * i));
        const __m256i v32 = LOAD_256(CONST_BYTES(x, 34 * raw_row_bytes + 32 * i));
        const __m256i v33 = LOAD_256(CONST_BYTES(x, 49 * raw_row_bytes + 32 * i));
        const __m256i t34 = XOR_256(v31, v33), t35 = XOR_256(t34, XOR_256(v30, v32));
        const __m256i t36 = XOR_256(v32, v33);
        STORE_256(rows + VEC(i) + VEC(8), t35);
        STORE_256(rows + VEC(i) + VEC(38), t34);
        STORE_256(rows + VEC(i) + VEC(68), t36);
        STORE_256(rows + VEC(i) + VEC(98), v33);
        /* Rows 5, 20, 35 and so on. */
        const __m256i v37 = LOAD_256(CONST_BYTES(x, 5 * raw_row_bytes + 32 * i));
        const __m256i v38 = LOAD_256(CONST_BYTES(x, 20 * raw_row_bytes + 32 * i));
        const __m256i v39 = LOAD_256(CONST_BYTES(x, 35 * raw_row_bytes + 32 * i));
        const __m256i v40 = LOAD_256(CONST_BYTES(x, 50 * raw_row_bytes + 32 * i));
        const __m256i t41 = XOR_256(v38, v40), t42 = XOR_256(t41, XOR_256(v37, v39));
        const __m256i t43 = XOR_256(v39, v40);
        STORE_256(rows + VEC(i) + VEC(10), t42);
        STORE_256(rows + VEC(i) + VEC(40), t41);
        STORE_256(rows + VEC(i) + VEC(70), t43);
        STORE_256(rows + VEC(i) + VEC(100), v40);
        /* Rows 6, 21, 36 and so on. */
        const __m256i v44 = LOAD_256(CONST_BYTES(x, 6 * raw_row_bytes + 32 * i));
        const __m256i v45 = LOAD_256(CONST_BYTES(x, 21 * raw_row_bytes + 32 * i));
        const __m256i v46 = LOAD_256(CONST_BYTES(x, 36 * raw_row_bytes + 32 * i));
        const __m256i v47 = LOAD_256(CONST_BYTES(x, 51 * raw_row_bytes + 32 * i));
        const __m256i t48 = XOR_256(v45, v47), t49 = XOR_256(t48, XOR_256(v44, v46));
        const __m256i t50 = XOR_256(v46, v47);
        STORE_256(rows + VEC(i) + VEC(12), t49);
        STORE_256(rows + VEC(i) + VEC(42), t48);
        STORE_256(rows + VEC(i) + VEC(72), t50);
        STORE_256(rows + VEC(i) + VEC(102), v47);
        /* Rows 7, 22, 37 and so on. */
        const __m256i v51 = LOAD_256(CONST_BYTES(x, 7 * raw_row_bytes + 32 * i));
        const __m256i v52 = LOAD_256(CONST_BYTES(x, 22 * raw_row_bytes + 32 * i));
        const __m256i v53 = LOAD_256(CONST_BYTES(x, 37 * raw_row_bytes + 32 * i));
        const __m256i v54 = LOAD_256(CONST_BYTES(x, 52 * raw_row_bytes + 32 * i));
        const __m256i t55 = XOR_256(v52, v54), t56 = XOR_256(t55, XOR_256(v51, v53));
        const __m256i t57 = XOR_256(v53, v54);
        STORE_256(rows + VEC(i) + VEC(14), t56);
        STORE_256(rows + VEC(i) + VEC(44), t55);
        STORE_256(rows + VEC(i) + VEC(74), t57);
        STORE_256(rows + VEC(i) + VEC(104), v54);
        /* Rows 8, 23, 38 and so on. */
        const __m256i v58 = LOAD_256(CONST_BYTES(x, 8 * raw_row_bytes + 32 * i));
        const __m256i v59 = LOAD_256(CONST_BYTES(x, 23 * raw_row_bytes + 32 * i));
        const __m256i v60 = LOAD_256(CONST_BYTES(x, 38 * raw_row_bytes + 32 * i));
        const __m256i v61 = LOAD_256(CONST_BYTES(x, 53 * raw_row_bytes + 32 * i));
        const __m256i t62 = XOR_256(v59, v61), t63 = XOR_256(t62, XOR_256(v58, v60));
        const __m256i t64 = XOR_256(v60, v61);
        STORE_256(rows + VEC(i) + VEC(16), t63);
        STORE_256(rows + VEC(i) + VEC(46), t62);
        STORE_256(rows + VEC(i) + VEC(76), t64);
        STORE_256(rows + VEC(i) + VEC(106), v61);
        /* Rows 9, 24, 39 and so on. */
        const __m256i v65 = LOAD_256(CONST_BYTES(x, 9 * raw_row_bytes + 32 * i));
        const __m256i v66 = LOAD_256(CONST_BYTES(x, 24 * raw_row_bytes + 32 * i));
        const __m256i v67 = LOAD_256(CONST_BYTES(x, 39 * raw_row_bytes + 32 * i));
        const __m256i v68 = LOAD_256(CONST_BYTES(x, 54 * raw_row_bytes + 32 * i));
        const __m256i t69 = XOR_256(v66, v68), t70 = XOR_256(t69, XOR_256(v65, v67));
        const __m256i t71 = XOR_256(v67, v68);
        STORE_256(rows + VEC(i) + VEC(18), t70);
        STORE_256(rows + VEC(i) + VEC(48), t69);
        STORE_256(rows + VEC(i) + VEC(78), t71);
        STORE_256(rows + VEC(i) + VEC(108), v68);
        /* Rows 10, 25, 40 and so on. */
        const __m256i v72 = LOAD_256(CONST_BYTES(x, 10 * raw_row_bytes + 32 * i));
        const __m256i v73 = LOAD_256(CONST_BYTES(x, 25 * raw_row_bytes + 32 * i));
        const __m256i v74 = LOAD_256(CONST_BYTES(x, 40 * raw_row_bytes + 32 * i));
        const __m256i v75 = LOAD_256(CONST_BYTES(x, 55 * raw_row_bytes + 32 * i));
        const __m256i t76 = XOR_256(v73, v75), t77 = XOR_256(t76, XOR_256(v72, v74));
        const __m256i t78 = XOR_256(v74, v75);
        STORE_256(rows + VEC(i) + VEC(20), t77);
        STORE_256(rows + VEC(i) + VEC(50), t76);
        STORE_256(rows + VEC(i) + VEC(80), t78);
        STORE_256(rows + VEC(i) + VEC(110), v75);
        /* Rows 11, 26, 41 and so on. */
        const __m256i v79 = LOAD_256(CONST_BYTES(x, 11 * raw_row_bytes + 32 * i));
        const __m256i v80 = LOAD_256(CONST_BYTES(x, 26 * raw_row_bytes + 32 * i));
        const __m256i v81 = LOAD_256(CONST_BYTES(x, 41 * raw_row_bytes + 32 * i));
        const __m256i v82 = LOAD_256(CONST_BYTES(x, 56 * raw_row_bytes + 32 * i));
        const __m256i t83 = XOR_256(v80, v82), t84 = XOR_256(t83, XOR_256(v79, v81));
        const __m256i t85 = XOR_256(v81, v82);
        STORE_256(rows + VEC(i) + VEC(22), t84);
        STORE_256(rows + VEC(i) + VEC(52), t83);
        STORE_256(rows + VEC(i) + VEC(82), t85);
        STORE_256(rows + VEC(i) + VEC(112), v82);
        /* Rows 12, 27, 42 and so on. */
        const __m256i v86 = LOAD_256(CONST_BYTES(x, 12 * raw_row_bytes + 32 * i));
        const __m256i v87 = LOAD_256(CONST_BYTES(x, 27 * raw_row_bytes + 32 * i));
        const __m256i v88 = LOAD_256(CONST_BYTES(x, 42 * raw_row_bytes + 32 * i));
        const __m256i v89 = LOAD_256(CONST_BYTES(x, 57 * raw_row_bytes + 32 * i));
        const __m256i t90 = XOR_256(v87, v89), t91 = XOR_256(t90, XOR_256(v86, v88));
        const __m256i t92 = XOR_256(v88, v89);
        STORE_256(rows + VEC(i) + VEC(24), t91);
        STORE_256(rows + VEC(i) + VEC(54), t90);
        STORE_256(rows + VEC(i) + VEC(84), t92);
        STORE_256(rows + VEC(i) + VEC(114), v89);
        /* Rows 13, 28, 43 and so on. */
        const __m256i v93 = LOAD_256(CONST_BYTES(x, 13 * raw_row_bytes + 32 * i));
        const __m256i v94 = LOAD_256(CONST_BYTES(x, 28 * raw_row_bytes + 32 * i));
        const __m256i v95 = LOAD_256(CONST_BYTES(x, 43 * raw_row_bytes + 32 * i));
        const __m256i v96 = LOAD_256(CONST_BYTES(x, 58 * raw_row_bytes + 32 * i));
        const __m256i t97 = XOR_256(v94, v96), t98 = XOR_256(t97, XOR_256(v93, v95));
        const __m256i t99 = XOR_256(v95, v96);
        STORE_256(rows + VEC(i) + VEC(26), t98);
        STORE_256(rows + VEC(i) + VEC(56), t97);
        STORE_256(rows + VEC(i) + VEC(86), t99);
        STORE_256(rows + VEC(i) + VEC(116), v96);
        /* Rows 14, 29, 44 and so on. */
        const __m256i v100 = LOAD_256(CONST_BYTES(x, 14 * raw_row_bytes + 32 * i));
        const __m256i v101 = LOAD_256(CONST_BYTES(x, 29 * raw_row_bytes + 32 * i));
        const __m256i v102 = LOAD_256(CONST_BYTES(x, 44 * raw_row_bytes + 32 * i));
        const __m256i v103 = LOAD_256(CONST_BYTES(x, 59 * raw_row_bytes + 32 * i));
        const __m256i t104 = XOR_256(v101, v103), t105 = XOR_256(t104, XOR_256(v100, v102));
        const __m256i t106 = XOR_256(v102, v103);
        STORE_256(rows + VEC(i) + VEC(28), t105);
        STORE_256(rows + VEC(i) + VEC(58), t104);
        STORE_256(rows + VEC(i) + VEC(88), t106);
        STORE_256(rows + VEC(i) + VEC(118), v103);
    }
    /* Change basis within each block of 16 rows, and turn its two groups into planes. */
    /* The rows of block i. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v107 = LOAD_256(rows + VEC(32 * i)), v108 = LOAD_256(rows + VEC(32 * i) + VEC(2));
        const __m256i v109 = LOAD_256(rows + VEC(32 * i) + VEC(4));
        const __m256i v110 = LOAD_256(rows + VEC(32 * i) + VEC(6));
        const __m256i v111 = LOAD_256(rows + VEC(32 * i) + VEC(8));
        const __m256i v112 = LOAD_256(rows + VEC(32 * i) + VEC(10));
        const __m256i v113 = LOAD_256(rows + VEC(32 * i) + VEC(12));
        const __m256i v114 = LOAD_256(rows + VEC(32 * i) + VEC(14));
        const __m256i v115 = LOAD_256(rows + VEC(32 * i) + VEC(16));
        const __m256i v116 = LOAD_256(rows + VEC(32 * i) + VEC(18));
        const __m256i v117 = LOAD_256(rows + VEC(32 * i) + VEC(20));
        const __m256i v118 = LOAD_256(rows + VEC(32 * i) + VEC(22));
        const __m256i v119 = LOAD_256(rows + VEC(32 * i) + VEC(24));
        const __m256i v120 = LOAD_256(rows + VEC(32 * i) + VEC(26));
        const __m256i v121 = LOAD_256(rows + VEC(32 * i) + VEC(28));
        const __m256i v122 = LOAD_256(rows + VEC(32 * i) + VEC(30));
        const __m256i t123 = XOR_256(v116, v122), t124 = XOR_256(v115, v121);
        const __m256i t125 = XOR_256(v114, v120), t126 = XOR_256(v113, v119);
        const __m256i t127 = XOR_256(v112, v118), t128 = XOR_256(v111, v117);
        const __m256i t129 = XOR_256(v110, t123), t130 = XOR_256(v109, t124);
        const __m256i t131 = XOR_256(t125, t128), t132 = XOR_256(t126, t129);
        const __m256i t133 = XOR_256(t127, t130), t134 = XOR_256(v108, t131);
        const __m256i t135 = XOR_256(v119, v122), t136 = XOR_256(v118, v121);
        const __m256i t137 = XOR_256(v117, v120), t138 = XOR_256(t123, t135);
        const __m256i t139 = XOR_256(t124, t135), t140 = XOR_256(t131, t139);
        const __m256i t141 = XOR_256(v120, t138), t142 = XOR_256(t127, t141);
        const __m256i t143 = XOR_256(v121, t137), t144 = XOR_256(t126, t143);
        const __m256i t145 = XOR_256(v122, t136), t146 = XOR_256(t125, t145);
        const __m256i t147 = XOR_256(t132, t133), t148 = XOR_256(t134, t147);
        const __m256i t149 = XOR_256(t144, t146), t150 = XOR_256(t142, t149);
        const __m256i t151 = XOR_256(t143, t145), t152 = XOR_256(t141, t151);
        const __m256i t153 = XOR_256(v121, v122), t154 = XOR_256(v120, t153);
        /* Transpose rows 0 to 7, from column 0. */
        const __m256i t155 = INTERLEAVE_LOW_256(v107, t148, 8);
        const __m256i t156 = INTERLEAVE_HIGH_256(v107, t148, 8);
        const __m256i t157 = INTERLEAVE_LOW_256(t147, t132, 8);
        const __m256i t158 = INTERLEAVE_HIGH_256(t147, t132, 8);
        const __m256i t159 = INTERLEAVE_LOW_256(t140, t150, 8);
        const __m256i t160 = INTERLEAVE_HIGH_256(t140, t150, 8);
        const __m256i t161 = INTERLEAVE_LOW_256(t149, t146, 8);
        const __m256i t162 = INTERLEAVE_HIGH_256(t149, t146, 8);
        const __m256i t163 = INTERLEAVE_LOW_256(t155, t157, 16);
        const __m256i t164 = INTERLEAVE_HIGH_256(t155, t157, 16);
        const __m256i t165 = INTERLEAVE_LOW_256(t156, t158, 16);
        const __m256i t166 = INTERLEAVE_HIGH_256(t156, t158, 16);
        const __m256i t167 = INTERLEAVE_LOW_256(t159, t161, 16);
        const __m256i t168 = INTERLEAVE_HIGH_256(t159, t161, 16);
        const __m256i t169 = INTERLEAVE_LOW_256(t160, t162, 16);
        const __m256i t170 = INTERLEAVE_HIGH_256(t160, t162, 16);
        const __m256i t171 = INTERLEAVE_LOW_256(t163, t167, 32);
        const __m256i t172 = INTERLEAVE_HIGH_256(t163, t167, 32);
        const __m256i t173 = INTERLEAVE_LOW_256(t165, t169, 32);
        const __m256i t174 = INTERLEAVE_HIGH_256(t165, t169, 32);
        const __m256i t175 = INTERLEAVE_LOW_256(t164, t168, 32);
        const __m256i t176 = INTERLEAVE_HIGH_256(t164, t168, 32);
        const __m256i t177 = INTERLEAVE_LOW_256(t166, t170, 32);
        const __m256i t178 = INTERLEAVE_HIGH_256(t166, t170, 32);
        STORE_128(planes + 2 * i * group_planes, LOW_HALF_128(t171));
        STORE_128(planes + 2 * i * group_planes + 4 * column_planes, HIGH_HALF_128(t171));
        STORE_128(planes + 2 * i * group_planes + 2, LOW_HALF_128(t172));
        STORE_128(planes + 2 * i * group_planes + 4 * column_planes + 2, HIGH_HALF_128(t172));
        STORE_128(planes + 2 * i * group_planes + column_planes, LOW_HALF_128(t175));
        STORE_128(planes + 2 * i * group_planes + 5 * column_planes, HIGH_HALF_128(t175));
        STORE_128(planes + 2 * i * group_planes + column_planes + 2, LOW_HALF_128(t176));
        STORE_128(planes + 2 * i * group_planes + 5 * column_planes + 2, HIGH_HALF_128(t176));
        STORE_128(planes + 2 * i * group_planes + 2 * column_planes, LOW_HALF_128(t173));
        STORE_128(planes + 2 * i * group_planes + 6 * column_planes, HIGH_HALF_128(t173));
        STORE_128(planes + 2 * i * group_planes + 2 * column_planes + 2, LOW_HALF_128(t174));
        STORE_128(planes + 2 * i * group_planes + 6 * column_planes + 2, HIGH_HALF_128(t174));
        STORE_128(planes + 2 * i * group_planes + 3 * column_planes, LOW_HALF_128(t177));
        STORE_128(planes + 2 * i * group_planes + 7 * column_planes, HIGH_HALF_128(t177));
        STORE_128(planes + 2 * i * group_planes + 3 * column_planes + 2, LOW_HALF_128(t178));
        STORE_128(planes + 2 * i * group_planes + 7 * column_planes + 2, HIGH_HALF_128(t178));
        /* Transpose rows 8 to 15, from column 0. */
        const __m256i t179 = INTERLEAVE_LOW_256(t139, t152, 8);
        const __m256i t180 = INTERLEAVE_HIGH_256(t139, t152, 8);
        const __m256i t181 = INTERLEAVE_LOW_256(t151, t145, 8);
        const __m256i t182 = INTERLEAVE_HIGH_256(t151, t145, 8);
        const __m256i t183 = INTERLEAVE_LOW_256(t135, t154, 8);
        const __m256i t184 = INTERLEAVE_HIGH_256(t135, t154, 8);
        const __m256i t185 = INTERLEAVE_LOW_256(t153, v122, 8);
        const __m256i t186 = INTERLEAVE_HIGH_256(t153, v122, 8);
        const __m256i t187 = INTERLEAVE_LOW_256(t179, t181, 16);
        const __m256i t188 = INTERLEAVE_HIGH_256(t179, t181, 16);
        const __m256i t189 = INTERLEAVE_LOW_256(t180, t182, 16);
        const __m256i t190 = INTERLEAVE_HIGH_256(t180, t182, 16);
        const __m256i t191 = INTERLEAVE_LOW_256(t183, t185, 16);
        const __m256i t192 = INTERLEAVE_HIGH_256(t183, t185, 16);
        const __m256i t193 = INTERLEAVE_LOW_256(t184, t186, 16);
        const __m256i t194 = INTERLEAVE_HIGH_256(t184, t186, 16);
        const __m256i t195 = INTERLEAVE_LOW_256(t187, t191, 32);
        const __m256i t196 = INTERLEAVE_HIGH_256(t187, t191, 32);
        const __m256i t197 = INTERLEAVE_LOW_256(t189, t193, 32);
        const __m256i t198 = INTERLEAVE_HIGH_256(t189, t193, 32);
        const __m256i t199 = INTERLEAVE_LOW_256(t188, t192, 32);
        const __m256i t200 = INTERLEAVE_HIGH_256(t188, t192, 32);
        const __m256i t201 = INTERLEAVE_LOW_256(t190, t194, 32);
        const __m256i t202 = INTERLEAVE_HIGH_256(t190, t194, 32);
        STORE_128(planes + (2 * i + 1) * group_planes, LOW_HALF_128(t195));
        STORE_128(planes + (2 * i + 1) * group_planes + 4 * column_planes, HIGH_HALF_128(t195));
        STORE_128(planes + (2 * i + 1) * group_planes + 2, LOW_HALF_128(t196));
        STORE_128(planes + (2 * i + 1) * group_planes + 4 * column_planes + 2, HIGH_HALF_128(t196));
        STORE_128(planes + (2 * i + 1) * group_planes + column_planes, LOW_HALF_128(t199));
        STORE_128(planes + (2 * i + 1) * group_planes + 5 * column_planes, HIGH_HALF_128(t199));
        STORE_128(planes + (2 * i + 1) * group_planes + column_planes + 2, LOW_HALF_128(t200));
        STORE_128(planes + (2 * i + 1) * group_planes + 5 * column_planes + 2, HIGH_HALF_128(t200));
        STORE_128(planes + (2 * i + 1) * group_planes + 2 * column_planes, LOW_HALF_128(t197));
        STORE_128(planes + (2 * i + 1) * group_planes + 6 * column_planes, HIGH_HALF_128(t197));
        STORE_128(planes + (2 * i + 1) * group_planes + 2 * column_planes + 2, LOW_HALF_128(t198));
        STORE_128(planes + (2 * i + 1) * group_planes + 6 * column_planes + 2, HIGH_HALF_128(t198));
        STORE_128(planes + (2 * i + 1) * group_planes + 3 * column_planes, LOW_HALF_128(t201));
        STORE_128(planes + (2 * i + 1) * group_planes + 7 * column_planes, HIGH_HALF_128(t201));
        STORE_128(planes + (2 * i + 1) * group_planes + 3 * column_planes + 2, LOW_HALF_128(t202));
        STORE_128(planes + (2 * i + 1) * group_planes + 7 * column_planes + 2, HIGH_HALF_128(t202));
        const __m256i v203 = LOAD_256(rows + VEC(32 * i) + VEC(1));
        const __m256i v204 = LOAD_256(rows + VEC(32 * i) + VEC(3));
        const __m256i v205 = LOAD_256(rows + VEC(32 * i) + VEC(5));
        const __m256i v206 = LOAD_256(rows + VEC(32 * i) + VEC(7));
        const __m256i v207 = LOAD_256(rows + VEC(32 * i) + VEC(9));
        const __m256i v208 = LOAD_256(rows + VEC(32 * i) + VEC(11));
        const __m256i v209 = LOAD_256(rows + VEC(32 * i) + VEC(13));
        const __m256i v210 = LOAD_256(rows + VEC(32 * i) + VEC(15));
        const __m256i v211 = LOAD_256(rows + VEC(32 * i) + VEC(17));
        const __m256i v212 = LOAD_256(rows + VEC(32 * i) + VEC(19));
        const __m256i v213 = LOAD_256(rows + VEC(32 * i) + VEC(21));
        const __m256i v214 = LOAD_256(rows + VEC(32 * i) + VEC(23));
        const __m256i v215 = LOAD_256(rows + VEC(32 * i) + VEC(25));
        const __m256i v216 = LOAD_256(rows + VEC(32 * i) + VEC(27));
        const __m256i v217 = LOAD_256(rows + VEC(32 * i) + VEC(29));
        const __m256i v218 = LOAD_256(rows + VEC(32 * i) + VEC(31));
        const __m256i t219 = XOR_256(v212, v218), t220 = XOR_256(v211, v217);
        const __m256i t221 = XOR_256(v210, v216), t222 = XOR_256(v209, v215);
        const __m256i t223 = XOR_256(v208, v214), t224 = XOR_256(v207, v213);
        const __m256i t225 = XOR_256(v206, t219), t226 = XOR_256(v205, t220);
        const __m256i t227 = XOR_256(t221, t224), t228 = XOR_256(t222, t225);
        const __m256i t229 = XOR_256(t223, t226), t230 = XOR_256(v204, t227);
        const __m256i t231 = XOR_256(v215, v218), t232 = XOR_256(v214, v217);
        const __m256i t233 = XOR_256(v213, v216), t234 = XOR_256(t219, t231);
        const __m256i t235 = XOR_256(t220, t231), t236 = XOR_256(t227, t235);
        const __m256i t237 = XOR_256(v216, t234), t238 = XOR_256(t223, t237);
        const __m256i t239 = XOR_256(v217, t233), t240 = XOR_256(t222, t239);
        const __m256i t241 = XOR_256(v218, t232), t242 = XOR_256(t221, t241);
        const __m256i t243 = XOR_256(t228, t229), t244 = XOR_256(t230, t243);
        const __m256i t245 = XOR_256(t240, t242), t246 = XOR_256(t238, t245);
        const __m256i t247 = XOR_256(t239, t241), t248 = XOR_256(t237, t247);
        const __m256i t249 = XOR_256(v217, v218), t250 = XOR_256(v216, t249);
        /* Transpose rows 0 to 7, from column 8. */
        const __m256i t251 = INTERLEAVE_LOW_256(v203, t244, 8), t252 = INTERLEAVE_LOW_256(t243, t228, 8);
        const __m256i t253 = INTERLEAVE_LOW_256(t236, t246, 8), t254 = INTERLEAVE_LOW_256(t245, t242, 8);
        const __m256i t255 = INTERLEAVE_LOW_256(t251, t252, 16), t256 = INTERLEAVE_LOW_256(t253, t254, 16);
        const __m256i t257 = INTERLEAVE_LOW_256(t255, t256, 32);
        const __m256i t258 = INTERLEAVE_HIGH_256(t255, t256, 32);
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes, LOW_HALF_128(t257));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 2, LOW_HALF_128(t258));
        /* Transpose rows 8 to 15, from column 8. */
        const __m256i t259 = INTERLEAVE_LOW_256(t235, t248, 8), t260 = INTERLEAVE_LOW_256(t247, t241, 8);
        const __m256i t261 = INTERLEAVE_LOW_256(t231, t250, 8), t262 = INTERLEAVE_LOW_256(t249, v218, 8);
        const __m256i t263 = INTERLEAVE_LOW_256(t259, t260, 16), t264 = INTERLEAVE_LOW_256(t261, t262, 16);
        const __m256i t265 = INTERLEAVE_LOW_256(t263, t264, 32);
        const __m256i t266 = INTERLEAVE_HIGH_256(t263, t264, 32);
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes, LOW_HALF_128(t265));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 2, LOW_HALF_128(t266));
    }
}

/* For each column: its chunks at the places, then the FFT's layers between blocks. */
KERNEL void hqc1_avx2_gfni_fft_outer_128x9_277(uint64_t *values, const uint64_t *planes, const uint64_t *maps) {
    enum {
        block = VEC(36), /* the values of 16 rows */
        column_planes = VEC(1), /* the planes of one column of a group */
        group_planes = VEC(16), /* the planes of one group */
        part = VEC(9), /* a vector for each column */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m256i v0 = LOAD_256(maps), v1 = LOAD_256(maps + VEC(2));
    const __m256i v2 = LOAD_256(maps + VEC(4)), v3 = LOAD_256(maps + VEC(6));
    const __m256i v4 = LOAD_256(hqc1_avx2_gfni_mixed_places);
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 9; i++) {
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
        /* Change basis across the blocks. */
        const __m256i t31 = XOR_256(t23, t30), t32 = XOR_256(t16, t31);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i t33 = XOR_256(t9, t31), t34 = XOR_256(t30, t32);
        const __m256i t35 = XOR_256(t9, t32);
        STORE_256(values + VEC(i), t9);
        STORE_256(values + block + VEC(i), t35);
        const __m256i v36 = BROADCAST_256(hqc1_avx2_gfni_outer_twiddles + 1);
        const __m256i t37 = XOR_256(t33, GF_MUL_256(t34, v36)), t38 = XOR_256(t34, t37);
        STORE_256(values + 2 * block + VEC(i), t37);
        STORE_256(values + 3 * block + VEC(i), t38);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i t39 = XOR_256(t9, GF_MUL_256(t31, v36)), t40 = XOR_256(t31, t39);
        const __m256i t41 = XOR_256(t32, GF_MUL_256(t30, v36)), t42 = XOR_256(t30, t41);
        const __m256i v43 = BROADCAST_256(hqc1_avx2_gfni_outer_twiddles + 2);
        const __m256i t44 = XOR_256(t39, GF_MUL_256(t41, v43)), t45 = XOR_256(t41, t44);
        STORE_256(values + 4 * block + VEC(i), t44);
        STORE_256(values + 5 * block + VEC(i), t45);
        const __m256i v46 = BROADCAST_256(hqc1_avx2_gfni_outer_twiddles + 3);
        const __m256i t47 = XOR_256(t40, GF_MUL_256(t42, v46)), t48 = XOR_256(t42, t47);
        STORE_256(values + 6 * block + VEC(i), t47);
        STORE_256(values + 7 * block + VEC(i), t48);
        /* Group 1 at the places. */
        const __m256i m49 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes), v0);
        const __m256i m50 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 1), v1);
        const __m256i t51 = XOR_256(m49, m50);
        const __m256i m52 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 2), v2);
        const __m256i t53 = XOR_256(t51, m52);
        const __m256i m54 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 3), v3);
        const __m256i t55 = SHUFFLE_BYTES_256(XOR_256(t53, m54), v4);
        /* Group 3 at the places. */
        const __m256i m56 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes), v0);
        const __m256i m57 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 1), v1);
        const __m256i t58 = XOR_256(m56, m57);
        const __m256i m59 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 2), v2);
        const __m256i t60 = XOR_256(t58, m59);
        const __m256i m61 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 3), v3);
        const __m256i t62 = SHUFFLE_BYTES_256(XOR_256(t60, m61), v4);
        /* Group 5 at the places. */
        const __m256i m63 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes), v0);
        const __m256i m64 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 1), v1);
        const __m256i t65 = XOR_256(m63, m64);
        const __m256i m66 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 2), v2);
        const __m256i t67 = XOR_256(t65, m66);
        const __m256i m68 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 3), v3);
        const __m256i t69 = SHUFFLE_BYTES_256(XOR_256(t67, m68), v4);
        /* Group 7 at the places. */
        const __m256i m70 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes), v0);
        const __m256i m71 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 1), v1);
        const __m256i t72 = XOR_256(m70, m71);
        const __m256i m73 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 2), v2);
        const __m256i t74 = XOR_256(t72, m73);
        const __m256i m75 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 3), v3);
        const __m256i t76 = SHUFFLE_BYTES_256(XOR_256(t74, m75), v4);
        /* Change basis across the blocks. */
        const __m256i t77 = XOR_256(t69, t76), t78 = XOR_256(t62, t77);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i t79 = XOR_256(t55, t77), t80 = XOR_256(t76, t78);
        const __m256i t81 = XOR_256(t55, t78);
        STORE_256(values + 2 * part + VEC(i), t55);
        STORE_256(values + 2 * part + block + VEC(i), t81);
        const __m256i t82 = XOR_256(t79, GF_MUL_256(t80, v36)), t83 = XOR_256(t80, t82);
        STORE_256(values + 2 * part + 2 * block + VEC(i), t82);
        STORE_256(values + 2 * part + 3 * block + VEC(i), t83);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i t84 = XOR_256(t55, GF_MUL_256(t77, v36)), t85 = XOR_256(t77, t84);
        const __m256i t86 = XOR_256(t78, GF_MUL_256(t76, v36)), t87 = XOR_256(t76, t86);
        const __m256i t88 = XOR_256(t84, GF_MUL_256(t86, v43)), t89 = XOR_256(t86, t88);
        STORE_256(values + 2 * part + 4 * block + VEC(i), t88);
        STORE_256(values + 2 * part + 5 * block + VEC(i), t89);
        const __m256i t90 = XOR_256(t85, GF_MUL_256(t87, v46)), t91 = XOR_256(t87, t90);
        STORE_256(values + 2 * part + 6 * block + VEC(i), t90);
        STORE_256(values + 2 * part + 7 * block + VEC(i), t91);
    }
}

/* An operand of 277 words through all but the FFT's last four layers. */
KERNEL void hqc1_avx2_gfni_transform_128x9_277(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    enum { part = VEC(9) }; /* a vector for each column */
    uint64_t *const padded = scratch + VEC(160); /* x, followed by zeros */
    /* Vectors 0 to 67 of padded, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
        STORE_256(padded + VEC(4 * i), LOAD_256(x + VEC(4 * i)));
        STORE_256(padded + VEC(4 * i) + VEC(1), LOAD_256(x + VEC(4 * i) + VEC(1)));
        STORE_256(padded + VEC(4 * i) + VEC(2), LOAD_256(x + VEC(4 * i) + VEC(2)));
        STORE_256(padded + VEC(4 * i) + VEC(3), LOAD_256(x + VEC(4 * i) + VEC(3)));
    }
    /* Vectors 68 to 71 of padded; zeros stand beyond the ends of x. */
    STORE_256(padded + VEC(68), LOAD_256(x + VEC(68)));
    STORE_256(padded + VEC(69), WIDEN_256(LOAD_MASKED_128(x + VEC(69), 2)));
    STORE_256(padded + VEC(70), ZERO_256());
    STORE_256(padded + VEC(71), ZERO_256());
    uint64_t *const planes = scratch; /* one panel of x, as planes */
    hqc1_avx2_gfni_to_basis_128x9_277(planes, padded);
    hqc1_avx2_gfni_fft_outer_128x9_277(values, planes, hqc1_avx2_gfni_to_places);
    hqc1_avx2_gfni_fft_outer_128x9_277(values + part, planes, hqc1_avx2_gfni_to_places + VEC(1));
}

/* Do the FFT's last four layers on a block. */
KERNEL void hqc1_avx2_gfni_fft_inner_9(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(9) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m256i v0 = BROADCAST_256(constants);
    const __m256i t1 = XOR_256(BROADCAST_256(constants + 1), LOAD_256(hqc1_avx2_gfni_points_0022002200220022));
    const __m256i t2 = XOR_256(BROADCAST_256(constants + 2), LOAD_256(hqc1_avx2_gfni_points_0044226600442266));
    const __m256i t3 = XOR_256(BROADCAST_256(constants + 3), LOAD_256(hqc1_avx2_gfni_points_008844cc22aa66ee));
    /* Vectors 0 to 15 of both groups, 4 at a time. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 16 to 17 of both groups. */
    const __m256i v68 = LOAD_256(block + VEC(16)), v69 = LOAD_256(block + 2 * part + VEC(16));
    const __m256i v70 = LOAD_256(block + VEC(17)), v71 = LOAD_256(block + 2 * part + VEC(17));
    /* Layer 3, then interleave the groups. */
    const __m256i t72 = XOR_256(v68, GF_MUL_256(v69, v0)), t73 = XOR_256(v69, t72);
    const __m256i t74 = XOR_256(v70, GF_MUL_256(v71, v0)), t75 = XOR_256(v71, t74);
    const __m256i t76 = INTERLEAVE_LOW_256(t72, t73, 16);
    const __m256i t77 = INTERLEAVE_HIGH_256(t72, t73, 16);
    const __m256i t78 = INTERLEAVE_LOW_256(t74, t75, 16);
    const __m256i t79 = INTERLEAVE_HIGH_256(t74, t75, 16);
    /* Layer 2, then interleave the groups. */
    const __m256i t80 = XOR_256(t76, GF_MUL_256(t77, t1)), t81 = XOR_256(t77, t80);
    const __m256i t82 = XOR_256(t78, GF_MUL_256(t79, t1)), t83 = XOR_256(t79, t82);
    const __m256i t84 = INTERLEAVE_LOW_256(t80, t81, 32);
    const __m256i t85 = INTERLEAVE_HIGH_256(t80, t81, 32);
    const __m256i t86 = INTERLEAVE_LOW_256(t82, t83, 32);
    const __m256i t87 = INTERLEAVE_HIGH_256(t82, t83, 32);
    /* Layer 1, then interleave the groups. */
    const __m256i t88 = XOR_256(t84, GF_MUL_256(t85, t2)), t89 = XOR_256(t85, t88);
    const __m256i t90 = XOR_256(t86, GF_MUL_256(t87, t2)), t91 = XOR_256(t87, t90);
    const __m256i t92 = UNPACK_LOW_256(t88, t89);
    const __m256i t93 = UNPACK_HIGH_256(t88, t89);
    const __m256i t94 = UNPACK_LOW_256(t90, t91);
    const __m256i t95 = UNPACK_HIGH_256(t90, t91);
    /* Layer 0. */
    const __m256i t96 = XOR_256(t92, GF_MUL_256(t93, t3)), t97 = XOR_256(t93, t96);
    const __m256i t98 = XOR_256(t94, GF_MUL_256(t95, t3)), t99 = XOR_256(t95, t98);
    STORE_256(block + VEC(16), t96);
    STORE_256(block + 2 * part + VEC(16), t97);
    STORE_256(block + VEC(17), t98);
    STORE_256(block + 2 * part + VEC(17), t99);
}

/* x = x * y modulo Y^9 - point, for 32 places and points: vector 9 + c of the product, times the point, is
 * added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc1_avx2_gfni_mul_at_points_9(uint64_t *x, const uint64_t *y, const uint64_t *first_point) {
    /* Sub-product p0, of 3 vectors, by S. */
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
    /* Sub-product p1, of 3 vectors, by S. */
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
    const __m256i t31 = XOR_256(m27, GF_MUL_256(v28, v19));
    const __m256i m32 = GF_MUL_256(v28, v21);
    /* Sub-product p2, of 3 vectors, by S. */
    const __m256i v33 = LOAD_256(x + VEC(6)), v34 = LOAD_256(y + VEC(6));
    const __m256i t35 = XOR_256(t31, GF_MUL_256(v33, v34)), t36 = XOR_256(m2, XOR_256(t17, t35));
    const __m256i v37 = LOAD_256(y + VEC(7));
    const __m256i m38 = GF_MUL_256(v33, v37);
    const __m256i v39 = LOAD_256(y + VEC(8));
    const __m256i m40 = GF_MUL_256(v33, v39);
    const __m256i v41 = LOAD_256(x + VEC(7));
    const __m256i t42 = XOR_256(m32, XOR_256(m38, GF_MUL_256(v41, v34)));
    const __m256i t43 = XOR_256(t8, XOR_256(t24, t42)), t44 = XOR_256(m40, GF_MUL_256(v41, v37));
    const __m256i m45 = GF_MUL_256(v41, v39);
    const __m256i v46 = LOAD_256(x + VEC(8));
    const __m256i t47 = XOR_256(t44, GF_MUL_256(v46, v34)), t48 = XOR_256(t29, t47);
    const __m256i t49 = XOR_256(t12, t48);
    const __m256i t50 = XOR_256(BROADCAST_256(first_point), LOAD_256(hqc1_avx2_gfni_points_008844cc22aa66ee));
    const __m256i m51 = GF_MUL_256(t47, t50);
    const __m256i t52 = XOR_256(m45, GF_MUL_256(v46, v37)), t53 = XOR_256(t52, t35);
    const __m256i t54 = XOR_256(t17, t53);
    const __m256i m55 = GF_MUL_256(t52, t50), m56 = GF_MUL_256(v46, v39);
    const __m256i t57 = XOR_256(m56, t42), t58 = XOR_256(t24, t57);
    const __m256i m59 = GF_MUL_256(m56, t50);
    /* Sub-product p01, of 3 vectors, by S. */
    const __m256i t60 = XOR_256(v0, v15), t61 = XOR_256(v1, v16);
    const __m256i t62 = XOR_256(GF_MUL_256(t60, t61), t18), t63 = XOR_256(v3, v19);
    const __m256i m64 = GF_MUL_256(t60, t63);
    const __m256i t65 = XOR_256(v5, v21);
    const __m256i m66 = GF_MUL_256(t60, t65);
    const __m256i t67 = XOR_256(v7, v23), t68 = XOR_256(XOR_256(m64, GF_MUL_256(t67, t61)), t25);
    const __m256i t69 = XOR_256(m66, GF_MUL_256(t67, t63));
    const __m256i m70 = GF_MUL_256(t67, t65);
    const __m256i t71 = XOR_256(v11, v28);
    STORE_256(x + VEC(5), XOR_256(XOR_256(XOR_256(t69, GF_MUL_256(t71, t61)), t30), m51));
    const __m256i t72 = XOR_256(XOR_256(m70, GF_MUL_256(t71, t63)), t36);
    const __m256i t73 = XOR_256(GF_MUL_256(t71, t65), t43);
    /* Sub-product p02, of 3 vectors, by S. */
    const __m256i t74 = XOR_256(v0, v33), t75 = XOR_256(v1, v34);
    STORE_256(x + VEC(6), XOR_256(XOR_256(GF_MUL_256(t74, t75), t72), m55));
    const __m256i t76 = XOR_256(v3, v37);
    const __m256i m77 = GF_MUL_256(t74, t76);
    const __m256i t78 = XOR_256(v5, v39);
    const __m256i m79 = GF_MUL_256(t74, t78);
    const __m256i t80 = XOR_256(v7, v41);
    STORE_256(x + VEC(7), XOR_256(XOR_256(XOR_256(m77, GF_MUL_256(t80, t75)), t73), m59));
    const __m256i t81 = XOR_256(m79, GF_MUL_256(t80, t76));
    const __m256i m82 = GF_MUL_256(t80, t78);
    const __m256i t83 = XOR_256(v11, v46);
    STORE_256(x + VEC(8), XOR_256(XOR_256(t81, GF_MUL_256(t83, t75)), t49));
    const __m256i t84 = XOR_256(XOR_256(m82, GF_MUL_256(t83, t76)), t54);
    const __m256i t85 = XOR_256(GF_MUL_256(t83, t78), t58);
    /* Sub-product p12, of 3 vectors, by S. */
    const __m256i t86 = XOR_256(v15, v33), t87 = XOR_256(v16, v34);
    STORE_256(x, XOR_256(m2, GF_MUL_256(XOR_256(GF_MUL_256(t86, t87), t84), t50)));
    const __m256i t88 = XOR_256(v19, v37);
    const __m256i m89 = GF_MUL_256(t86, t88);
    const __m256i t90 = XOR_256(v21, v39);
    const __m256i m91 = GF_MUL_256(t86, t90);
    const __m256i t92 = XOR_256(v23, v41);
    STORE_256(x + VEC(1), XOR_256(t8, GF_MUL_256(XOR_256(XOR_256(m89, GF_MUL_256(t92, t87)), t85), t50)));
    const __m256i t93 = XOR_256(m91, GF_MUL_256(t92, t88));
    const __m256i m94 = GF_MUL_256(t92, t90);
    const __m256i t95 = XOR_256(v28, v46);
    STORE_256(x + VEC(2), XOR_256(t12, GF_MUL_256(XOR_256(XOR_256(t93, GF_MUL_256(t95, t87)), t48), t50)));
    STORE_256(x + VEC(3), XOR_256(t62, GF_MUL_256(XOR_256(XOR_256(m94, GF_MUL_256(t95, t88)), t53), t50)));
    STORE_256(x + VEC(4), XOR_256(t68, GF_MUL_256(XOR_256(GF_MUL_256(t95, t90), t57), t50)));
}

/* Undo the FFT's last four layers on a block. */
KERNEL void hqc1_avx2_gfni_ifft_inner_9(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(9) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m256i t0 = XOR_256(BROADCAST_256(constants + 3), LOAD_256(hqc1_avx2_gfni_points_008844cc22aa66ee));
    const __m256i t1 = XOR_256(BROADCAST_256(constants + 2), LOAD_256(hqc1_avx2_gfni_points_0000444422226666));
    const __m256i t2 = XOR_256(BROADCAST_256(constants + 1), LOAD_256(hqc1_avx2_gfni_points_0000000022222222));
    const __m256i v3 = BROADCAST_256(constants);
    /* Vectors 0 to 15 of both groups, 4 at a time. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 16 to 17 of both groups. */
    const __m256i v68 = LOAD_256(block + VEC(16)), v69 = LOAD_256(block + 2 * part + VEC(16));
    const __m256i v70 = LOAD_256(block + VEC(17)), v71 = LOAD_256(block + 2 * part + VEC(17));
    /* Layer 0, then interleave the groups. */
    const __m256i t72 = XOR_256(v68, v69), t73 = XOR_256(v68, GF_MUL_256(t72, t0));
    const __m256i t74 = XOR_256(v70, v71), t75 = XOR_256(v70, GF_MUL_256(t74, t0));
    const __m256i t76 = INTERLEAVE_LOW_256(t73, t72, 8);
    const __m256i t77 = INTERLEAVE_HIGH_256(t73, t72, 8);
    const __m256i t78 = INTERLEAVE_LOW_256(t75, t74, 8);
    const __m256i t79 = INTERLEAVE_HIGH_256(t75, t74, 8);
    /* Layer 1, then interleave the groups. */
    const __m256i t80 = XOR_256(t76, t77), t81 = XOR_256(t76, GF_MUL_256(t80, t1));
    const __m256i t82 = XOR_256(t78, t79), t83 = XOR_256(t78, GF_MUL_256(t82, t1));
    const __m256i t84 = INTERLEAVE_LOW_256(t81, t80, 16);
    const __m256i t85 = INTERLEAVE_HIGH_256(t81, t80, 16);
    const __m256i t86 = INTERLEAVE_LOW_256(t83, t82, 16);
    const __m256i t87 = INTERLEAVE_HIGH_256(t83, t82, 16);
    /* Layer 2, then interleave the groups. */
    const __m256i t88 = XOR_256(t84, t85), t89 = XOR_256(t84, GF_MUL_256(t88, t2));
    const __m256i t90 = XOR_256(t86, t87), t91 = XOR_256(t86, GF_MUL_256(t90, t2));
    const __m256i t92 = INTERLEAVE_LOW_256(t89, t88, 32);
    const __m256i t93 = INTERLEAVE_HIGH_256(t89, t88, 32);
    const __m256i t94 = INTERLEAVE_LOW_256(t91, t90, 32);
    const __m256i t95 = INTERLEAVE_HIGH_256(t91, t90, 32);
    /* Layer 3. */
    const __m256i t96 = XOR_256(t92, t93), t97 = XOR_256(t92, GF_MUL_256(t96, v3));
    const __m256i t98 = XOR_256(t94, t95), t99 = XOR_256(t94, GF_MUL_256(t98, v3));
    STORE_256(block + VEC(16), t97);
    STORE_256(block + 2 * part + VEC(16), t96);
    STORE_256(block + VEC(17), t99);
    STORE_256(block + 2 * part + VEC(17), t98);
}

/* Undo the FFT's layers between blocks. */
KERNEL void hqc1_avx2_gfni_ifft_outer_128x9(uint64_t *values) {
    enum { block = VEC(36) }; /* the values of 16 rows */
    /* Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 36; i++) {
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i v0 = LOAD_256(values + 6 * block + VEC(i));
        const __m256i v1 = BROADCAST_256(hqc1_avx2_gfni_outer_twiddles + 3);
        const __m256i t2 = XOR_256(v0, LOAD_256(values + 7 * block + VEC(i)));
        const __m256i t3 = XOR_256(v0, GF_MUL_256(t2, v1));
        const __m256i v4 = LOAD_256(values + 4 * block + VEC(i));
        const __m256i v5 = BROADCAST_256(hqc1_avx2_gfni_outer_twiddles + 2);
        const __m256i t6 = XOR_256(v4, LOAD_256(values + 5 * block + VEC(i)));
        const __m256i t7 = XOR_256(v4, GF_MUL_256(t6, v5));
        const __m256i v8 = BROADCAST_256(hqc1_avx2_gfni_outer_twiddles + 1);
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

/* Rows of 9 + 1 chunks, from their values at the 8 places. */
KERNEL void hqc1_avx2_gfni_from_places_128x9(uint64_t *rows, const uint64_t *values) {
    enum { block = VEC(36) }; /* the values of 16 rows */
    /* Block i. */
    for (size_t i = 0; i < 8; i++) {
        /* Column 0, with the high half of the one before. */
        const __m256i v0 = BROADCAST_256(values + i * block);
        const __m256i v1 = LOAD_256(hqc1_avx2_gfni_from_places);
        const __m256i m2 = GF_AFFINE_256(v0, v1);
        const __m256i v3 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(1));
        const __m256i m4 = GF_AFFINE_256(v0, v3);
        const __m256i v5 = BROADCAST_256(values + i * block + 1);
        const __m256i v6 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(2));
        const __m256i t7 = XOR_256(m2, GF_AFFINE_256(v5, v6));
        const __m256i v8 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(3));
        const __m256i t9 = XOR_256(m4, GF_AFFINE_256(v5, v8));
        const __m256i v10 = BROADCAST_256(values + i * block + 2);
        const __m256i v11 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(4));
        const __m256i t12 = XOR_256(t7, GF_AFFINE_256(v10, v11));
        const __m256i v13 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(5));
        const __m256i t14 = XOR_256(t9, GF_AFFINE_256(v10, v13));
        const __m256i v15 = BROADCAST_256(values + i * block + 3);
        const __m256i v16 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(6));
        const __m256i t17 = XOR_256(t12, GF_AFFINE_256(v15, v16));
        const __m256i v18 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(7));
        const __m256i t19 = XOR_256(t14, GF_AFFINE_256(v15, v18));
        const __m256i v20 = BROADCAST_256(values + i * block + VEC(9));
        const __m256i v21 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(8));
        const __m256i t22 = XOR_256(t17, GF_AFFINE_256(v20, v21));
        const __m256i v23 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(9));
        const __m256i t24 = XOR_256(t19, GF_AFFINE_256(v20, v23));
        const __m256i v25 = BROADCAST_256(values + i * block + VEC(9) + 1);
        const __m256i v26 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(10));
        const __m256i t27 = XOR_256(t22, GF_AFFINE_256(v25, v26));
        const __m256i v28 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(11));
        const __m256i t29 = XOR_256(t24, GF_AFFINE_256(v25, v28));
        const __m256i v30 = BROADCAST_256(values + i * block + VEC(9) + 2);
        const __m256i v31 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(12));
        const __m256i t32 = XOR_256(t27, GF_AFFINE_256(v30, v31));
        const __m256i v33 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(13));
        const __m256i t34 = XOR_256(t29, GF_AFFINE_256(v30, v33));
        const __m256i v35 = BROADCAST_256(values + i * block + VEC(9) + 3);
        const __m256i v36 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(14));
        const __m256i t37 = XOR_256(t32, GF_AFFINE_256(v35, v36));
        const __m256i v38 = LOAD_256(hqc1_avx2_gfni_from_places + VEC(15));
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
        const __m256i v52 = BROADCAST_256(values + i * block + VEC(10));
        const __m256i t53 = XOR_256(t50, GF_AFFINE_256(v52, v21));
        const __m256i t54 = XOR_256(t51, GF_AFFINE_256(v52, v23));
        const __m256i v55 = BROADCAST_256(values + i * block + VEC(10) + 1);
        const __m256i t56 = XOR_256(t53, GF_AFFINE_256(v55, v26));
        const __m256i t57 = XOR_256(t54, GF_AFFINE_256(v55, v28));
        const __m256i v58 = BROADCAST_256(values + i * block + VEC(10) + 2);
        const __m256i t59 = XOR_256(t56, GF_AFFINE_256(v58, v31));
        const __m256i t60 = XOR_256(t57, GF_AFFINE_256(v58, v33));
        const __m256i v61 = BROADCAST_256(values + i * block + VEC(10) + 3);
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
        const __m256i v77 = BROADCAST_256(values + i * block + VEC(11));
        const __m256i t78 = XOR_256(t75, GF_AFFINE_256(v77, v21));
        const __m256i t79 = XOR_256(t76, GF_AFFINE_256(v77, v23));
        const __m256i v80 = BROADCAST_256(values + i * block + VEC(11) + 1);
        const __m256i t81 = XOR_256(t78, GF_AFFINE_256(v80, v26));
        const __m256i t82 = XOR_256(t79, GF_AFFINE_256(v80, v28));
        const __m256i v83 = BROADCAST_256(values + i * block + VEC(11) + 2);
        const __m256i t84 = XOR_256(t81, GF_AFFINE_256(v83, v31));
        const __m256i t85 = XOR_256(t82, GF_AFFINE_256(v83, v33));
        const __m256i v86 = BROADCAST_256(values + i * block + VEC(11) + 3);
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
        const __m256i v102 = BROADCAST_256(values + i * block + VEC(12));
        const __m256i t103 = XOR_256(t100, GF_AFFINE_256(v102, v21));
        const __m256i t104 = XOR_256(t101, GF_AFFINE_256(v102, v23));
        const __m256i v105 = BROADCAST_256(values + i * block + VEC(12) + 1);
        const __m256i t106 = XOR_256(t103, GF_AFFINE_256(v105, v26));
        const __m256i t107 = XOR_256(t104, GF_AFFINE_256(v105, v28));
        const __m256i v108 = BROADCAST_256(values + i * block + VEC(12) + 2);
        const __m256i t109 = XOR_256(t106, GF_AFFINE_256(v108, v31));
        const __m256i t110 = XOR_256(t107, GF_AFFINE_256(v108, v33));
        const __m256i v111 = BROADCAST_256(values + i * block + VEC(12) + 3);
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
        const __m256i v127 = BROADCAST_256(values + i * block + VEC(13));
        const __m256i t128 = XOR_256(t125, GF_AFFINE_256(v127, v21));
        const __m256i t129 = XOR_256(t126, GF_AFFINE_256(v127, v23));
        const __m256i v130 = BROADCAST_256(values + i * block + VEC(13) + 1);
        const __m256i t131 = XOR_256(t128, GF_AFFINE_256(v130, v26));
        const __m256i t132 = XOR_256(t129, GF_AFFINE_256(v130, v28));
        const __m256i v133 = BROADCAST_256(values + i * block + VEC(13) + 2);
        const __m256i t134 = XOR_256(t131, GF_AFFINE_256(v133, v31));
        const __m256i t135 = XOR_256(t132, GF_AFFINE_256(v133, v33));
        const __m256i v136 = BROADCAST_256(values + i * block + VEC(13) + 3);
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
        const __m256i v152 = BROADCAST_256(values + i * block + VEC(14));
        const __m256i t153 = XOR_256(t150, GF_AFFINE_256(v152, v21));
        const __m256i t154 = XOR_256(t151, GF_AFFINE_256(v152, v23));
        const __m256i v155 = BROADCAST_256(values + i * block + VEC(14) + 1);
        const __m256i t156 = XOR_256(t153, GF_AFFINE_256(v155, v26));
        const __m256i t157 = XOR_256(t154, GF_AFFINE_256(v155, v28));
        const __m256i v158 = BROADCAST_256(values + i * block + VEC(14) + 2);
        const __m256i t159 = XOR_256(t156, GF_AFFINE_256(v158, v31));
        const __m256i t160 = XOR_256(t157, GF_AFFINE_256(v158, v33));
        const __m256i v161 = BROADCAST_256(values + i * block + VEC(14) + 3);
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
        const __m256i v177 = BROADCAST_256(values + i * block + VEC(15));
        const __m256i t178 = XOR_256(t175, GF_AFFINE_256(v177, v21));
        const __m256i t179 = XOR_256(t176, GF_AFFINE_256(v177, v23));
        const __m256i v180 = BROADCAST_256(values + i * block + VEC(15) + 1);
        const __m256i t181 = XOR_256(t178, GF_AFFINE_256(v180, v26));
        const __m256i t182 = XOR_256(t179, GF_AFFINE_256(v180, v28));
        const __m256i v183 = BROADCAST_256(values + i * block + VEC(15) + 2);
        const __m256i t184 = XOR_256(t181, GF_AFFINE_256(v183, v31));
        const __m256i t185 = XOR_256(t182, GF_AFFINE_256(v183, v33));
        const __m256i v186 = BROADCAST_256(values + i * block + VEC(15) + 3);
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
        const __m256i v202 = BROADCAST_256(values + i * block + VEC(16));
        const __m256i t203 = XOR_256(t200, GF_AFFINE_256(v202, v21));
        const __m256i t204 = XOR_256(t201, GF_AFFINE_256(v202, v23));
        const __m256i v205 = BROADCAST_256(values + i * block + VEC(16) + 1);
        const __m256i t206 = XOR_256(t203, GF_AFFINE_256(v205, v26));
        const __m256i t207 = XOR_256(t204, GF_AFFINE_256(v205, v28));
        const __m256i v208 = BROADCAST_256(values + i * block + VEC(16) + 2);
        const __m256i t209 = XOR_256(t206, GF_AFFINE_256(v208, v31));
        const __m256i t210 = XOR_256(t207, GF_AFFINE_256(v208, v33));
        const __m256i v211 = BROADCAST_256(values + i * block + VEC(16) + 3);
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
        const __m256i v267 = BROADCAST_256(values + i * block + VEC(17));
        const __m256i t268 = XOR_256(t265, GF_AFFINE_256(v267, v21));
        const __m256i t269 = XOR_256(t266, GF_AFFINE_256(v267, v23));
        const __m256i v270 = BROADCAST_256(values + i * block + VEC(17) + 1);
        const __m256i t271 = XOR_256(t268, GF_AFFINE_256(v270, v26));
        const __m256i t272 = XOR_256(t269, GF_AFFINE_256(v270, v28));
        const __m256i v273 = BROADCAST_256(values + i * block + VEC(17) + 2);
        const __m256i t274 = XOR_256(t271, GF_AFFINE_256(v273, v31));
        const __m256i t275 = XOR_256(t272, GF_AFFINE_256(v273, v33));
        const __m256i v276 = BROADCAST_256(values + i * block + VEC(17) + 3);
        const __m256i t277 = XOR_256(t274, GF_AFFINE_256(v276, v36));
        const __m256i t278 = XOR_256(t275, GF_AFFINE_256(v276, v38)), t279 = XOR_256(t213, t277);
        /* Transpose the columns into the group's rows. */
        const __m256i t280 = ZERO_256();
        const __m256i t281 = PICK_PAIRS_256(t279, t280, 0x00), t282 = PICK_PAIRS_256(t279, t280, 0x03);
        const __m256i t283 = INTERLEAVE_LOW_256(t281, t282, 8);
        const __m256i t284 = INTERLEAVE_HIGH_256(t281, t282, 8);
        const __m256i t285 = INTERLEAVE_LOW_256(t283, t284, 8);
        const __m256i t286 = INTERLEAVE_HIGH_256(t283, t284, 8);
        const __m256i t287 = PICK_PAIRS_256(t278, t280, 0x00), t288 = PICK_PAIRS_256(t278, t280, 0x03);
        const __m256i t289 = INTERLEAVE_LOW_256(t287, t288, 8);
        const __m256i t290 = INTERLEAVE_HIGH_256(t287, t288, 8);
        const __m256i t291 = INTERLEAVE_LOW_256(t289, t290, 8);
        const __m256i t292 = INTERLEAVE_HIGH_256(t289, t290, 8);
        const __m256i t293 = INTERLEAVE_LOW_256(t285, t291, 32);
        const __m256i t294 = INTERLEAVE_HIGH_256(t285, t291, 32);
        const __m256i t295 = INTERLEAVE_LOW_256(t286, t292, 32);
        const __m256i t296 = INTERLEAVE_HIGH_256(t286, t292, 32);
        const __m256i t297 = UNPACK_LOW_256(t293, t280);
        const __m256i t298 = UNPACK_HIGH_256(t293, t280);
        const __m256i t299 = UNPACK_LOW_256(t295, t280);
        const __m256i t300 = UNPACK_HIGH_256(t295, t280);
        const __m256i t301 = UNPACK_LOW_256(t294, t280);
        const __m256i t302 = UNPACK_HIGH_256(t294, t280);
        const __m256i t303 = UNPACK_LOW_256(t296, t280);
        const __m256i t304 = UNPACK_HIGH_256(t296, t280);
        STORE_256(rows + VEC(32 * i) + VEC(1), t297);
        STORE_256(rows + VEC(32 * i) + VEC(3), t298);
        STORE_256(rows + VEC(32 * i) + VEC(5), t301);
        STORE_256(rows + VEC(32 * i) + VEC(7), t302);
        STORE_256(rows + VEC(32 * i) + VEC(9), t299);
        STORE_256(rows + VEC(32 * i) + VEC(11), t300);
        STORE_256(rows + VEC(32 * i) + VEC(13), t303);
        STORE_256(rows + VEC(32 * i) + VEC(15), t304);
        /* Column 0, with the high half of the one before. */
        const __m256i v305 = BROADCAST_256(values + i * block + VEC(18));
        const __m256i m306 = GF_AFFINE_256(v305, v1), m307 = GF_AFFINE_256(v305, v3);
        const __m256i v308 = BROADCAST_256(values + i * block + VEC(18) + 1);
        const __m256i t309 = XOR_256(m306, GF_AFFINE_256(v308, v6));
        const __m256i t310 = XOR_256(m307, GF_AFFINE_256(v308, v8));
        const __m256i v311 = BROADCAST_256(values + i * block + VEC(18) + 2);
        const __m256i t312 = XOR_256(t309, GF_AFFINE_256(v311, v11));
        const __m256i t313 = XOR_256(t310, GF_AFFINE_256(v311, v13));
        const __m256i v314 = BROADCAST_256(values + i * block + VEC(18) + 3);
        const __m256i t315 = XOR_256(t312, GF_AFFINE_256(v314, v16));
        const __m256i t316 = XOR_256(t313, GF_AFFINE_256(v314, v18));
        const __m256i v317 = BROADCAST_256(values + i * block + VEC(27));
        const __m256i t318 = XOR_256(t315, GF_AFFINE_256(v317, v21));
        const __m256i t319 = XOR_256(t316, GF_AFFINE_256(v317, v23));
        const __m256i v320 = BROADCAST_256(values + i * block + VEC(27) + 1);
        const __m256i t321 = XOR_256(t318, GF_AFFINE_256(v320, v26));
        const __m256i t322 = XOR_256(t319, GF_AFFINE_256(v320, v28));
        const __m256i v323 = BROADCAST_256(values + i * block + VEC(27) + 2);
        const __m256i t324 = XOR_256(t321, GF_AFFINE_256(v323, v31));
        const __m256i t325 = XOR_256(t322, GF_AFFINE_256(v323, v33));
        const __m256i v326 = BROADCAST_256(values + i * block + VEC(27) + 3);
        const __m256i t327 = XOR_256(t324, GF_AFFINE_256(v326, v36));
        const __m256i t328 = XOR_256(t325, GF_AFFINE_256(v326, v38));
        /* Column 1, with the high half of the one before. */
        const __m256i v329 = BROADCAST_256(values + i * block + VEC(19));
        const __m256i m330 = GF_AFFINE_256(v329, v1), m331 = GF_AFFINE_256(v329, v3);
        const __m256i v332 = BROADCAST_256(values + i * block + VEC(19) + 1);
        const __m256i t333 = XOR_256(m330, GF_AFFINE_256(v332, v6));
        const __m256i t334 = XOR_256(m331, GF_AFFINE_256(v332, v8));
        const __m256i v335 = BROADCAST_256(values + i * block + VEC(19) + 2);
        const __m256i t336 = XOR_256(t333, GF_AFFINE_256(v335, v11));
        const __m256i t337 = XOR_256(t334, GF_AFFINE_256(v335, v13));
        const __m256i v338 = BROADCAST_256(values + i * block + VEC(19) + 3);
        const __m256i t339 = XOR_256(t336, GF_AFFINE_256(v338, v16));
        const __m256i t340 = XOR_256(t337, GF_AFFINE_256(v338, v18));
        const __m256i v341 = BROADCAST_256(values + i * block + VEC(28));
        const __m256i t342 = XOR_256(t339, GF_AFFINE_256(v341, v21));
        const __m256i t343 = XOR_256(t340, GF_AFFINE_256(v341, v23));
        const __m256i v344 = BROADCAST_256(values + i * block + VEC(28) + 1);
        const __m256i t345 = XOR_256(t342, GF_AFFINE_256(v344, v26));
        const __m256i t346 = XOR_256(t343, GF_AFFINE_256(v344, v28));
        const __m256i v347 = BROADCAST_256(values + i * block + VEC(28) + 2);
        const __m256i t348 = XOR_256(t345, GF_AFFINE_256(v347, v31));
        const __m256i t349 = XOR_256(t346, GF_AFFINE_256(v347, v33));
        const __m256i v350 = BROADCAST_256(values + i * block + VEC(28) + 3);
        const __m256i t351 = XOR_256(t348, GF_AFFINE_256(v350, v36));
        const __m256i t352 = XOR_256(t349, GF_AFFINE_256(v350, v38)), t353 = XOR_256(t328, t351);
        /* Column 2, with the high half of the one before. */
        const __m256i v354 = BROADCAST_256(values + i * block + VEC(20));
        const __m256i m355 = GF_AFFINE_256(v354, v1), m356 = GF_AFFINE_256(v354, v3);
        const __m256i v357 = BROADCAST_256(values + i * block + VEC(20) + 1);
        const __m256i t358 = XOR_256(m355, GF_AFFINE_256(v357, v6));
        const __m256i t359 = XOR_256(m356, GF_AFFINE_256(v357, v8));
        const __m256i v360 = BROADCAST_256(values + i * block + VEC(20) + 2);
        const __m256i t361 = XOR_256(t358, GF_AFFINE_256(v360, v11));
        const __m256i t362 = XOR_256(t359, GF_AFFINE_256(v360, v13));
        const __m256i v363 = BROADCAST_256(values + i * block + VEC(20) + 3);
        const __m256i t364 = XOR_256(t361, GF_AFFINE_256(v363, v16));
        const __m256i t365 = XOR_256(t362, GF_AFFINE_256(v363, v18));
        const __m256i v366 = BROADCAST_256(values + i * block + VEC(29));
        const __m256i t367 = XOR_256(t364, GF_AFFINE_256(v366, v21));
        const __m256i t368 = XOR_256(t365, GF_AFFINE_256(v366, v23));
        const __m256i v369 = BROADCAST_256(values + i * block + VEC(29) + 1);
        const __m256i t370 = XOR_256(t367, GF_AFFINE_256(v369, v26));
        const __m256i t371 = XOR_256(t368, GF_AFFINE_256(v369, v28));
        const __m256i v372 = BROADCAST_256(values + i * block + VEC(29) + 2);
        const __m256i t373 = XOR_256(t370, GF_AFFINE_256(v372, v31));
        const __m256i t374 = XOR_256(t371, GF_AFFINE_256(v372, v33));
        const __m256i v375 = BROADCAST_256(values + i * block + VEC(29) + 3);
        const __m256i t376 = XOR_256(t373, GF_AFFINE_256(v375, v36));
        const __m256i t377 = XOR_256(t374, GF_AFFINE_256(v375, v38)), t378 = XOR_256(t352, t376);
        /* Column 3, with the high half of the one before. */
        const __m256i v379 = BROADCAST_256(values + i * block + VEC(21));
        const __m256i m380 = GF_AFFINE_256(v379, v1), m381 = GF_AFFINE_256(v379, v3);
        const __m256i v382 = BROADCAST_256(values + i * block + VEC(21) + 1);
        const __m256i t383 = XOR_256(m380, GF_AFFINE_256(v382, v6));
        const __m256i t384 = XOR_256(m381, GF_AFFINE_256(v382, v8));
        const __m256i v385 = BROADCAST_256(values + i * block + VEC(21) + 2);
        const __m256i t386 = XOR_256(t383, GF_AFFINE_256(v385, v11));
        const __m256i t387 = XOR_256(t384, GF_AFFINE_256(v385, v13));
        const __m256i v388 = BROADCAST_256(values + i * block + VEC(21) + 3);
        const __m256i t389 = XOR_256(t386, GF_AFFINE_256(v388, v16));
        const __m256i t390 = XOR_256(t387, GF_AFFINE_256(v388, v18));
        const __m256i v391 = BROADCAST_256(values + i * block + VEC(30));
        const __m256i t392 = XOR_256(t389, GF_AFFINE_256(v391, v21));
        const __m256i t393 = XOR_256(t390, GF_AFFINE_256(v391, v23));
        const __m256i v394 = BROADCAST_256(values + i * block + VEC(30) + 1);
        const __m256i t395 = XOR_256(t392, GF_AFFINE_256(v394, v26));
        const __m256i t396 = XOR_256(t393, GF_AFFINE_256(v394, v28));
        const __m256i v397 = BROADCAST_256(values + i * block + VEC(30) + 2);
        const __m256i t398 = XOR_256(t395, GF_AFFINE_256(v397, v31));
        const __m256i t399 = XOR_256(t396, GF_AFFINE_256(v397, v33));
        const __m256i v400 = BROADCAST_256(values + i * block + VEC(30) + 3);
        const __m256i t401 = XOR_256(t398, GF_AFFINE_256(v400, v36));
        const __m256i t402 = XOR_256(t399, GF_AFFINE_256(v400, v38)), t403 = XOR_256(t377, t401);
        /* Column 4, with the high half of the one before. */
        const __m256i v404 = BROADCAST_256(values + i * block + VEC(22));
        const __m256i m405 = GF_AFFINE_256(v404, v1), m406 = GF_AFFINE_256(v404, v3);
        const __m256i v407 = BROADCAST_256(values + i * block + VEC(22) + 1);
        const __m256i t408 = XOR_256(m405, GF_AFFINE_256(v407, v6));
        const __m256i t409 = XOR_256(m406, GF_AFFINE_256(v407, v8));
        const __m256i v410 = BROADCAST_256(values + i * block + VEC(22) + 2);
        const __m256i t411 = XOR_256(t408, GF_AFFINE_256(v410, v11));
        const __m256i t412 = XOR_256(t409, GF_AFFINE_256(v410, v13));
        const __m256i v413 = BROADCAST_256(values + i * block + VEC(22) + 3);
        const __m256i t414 = XOR_256(t411, GF_AFFINE_256(v413, v16));
        const __m256i t415 = XOR_256(t412, GF_AFFINE_256(v413, v18));
        const __m256i v416 = BROADCAST_256(values + i * block + VEC(31));
        const __m256i t417 = XOR_256(t414, GF_AFFINE_256(v416, v21));
        const __m256i t418 = XOR_256(t415, GF_AFFINE_256(v416, v23));
        const __m256i v419 = BROADCAST_256(values + i * block + VEC(31) + 1);
        const __m256i t420 = XOR_256(t417, GF_AFFINE_256(v419, v26));
        const __m256i t421 = XOR_256(t418, GF_AFFINE_256(v419, v28));
        const __m256i v422 = BROADCAST_256(values + i * block + VEC(31) + 2);
        const __m256i t423 = XOR_256(t420, GF_AFFINE_256(v422, v31));
        const __m256i t424 = XOR_256(t421, GF_AFFINE_256(v422, v33));
        const __m256i v425 = BROADCAST_256(values + i * block + VEC(31) + 3);
        const __m256i t426 = XOR_256(t423, GF_AFFINE_256(v425, v36));
        const __m256i t427 = XOR_256(t424, GF_AFFINE_256(v425, v38)), t428 = XOR_256(t402, t426);
        /* Column 5, with the high half of the one before. */
        const __m256i v429 = BROADCAST_256(values + i * block + VEC(23));
        const __m256i m430 = GF_AFFINE_256(v429, v1), m431 = GF_AFFINE_256(v429, v3);
        const __m256i v432 = BROADCAST_256(values + i * block + VEC(23) + 1);
        const __m256i t433 = XOR_256(m430, GF_AFFINE_256(v432, v6));
        const __m256i t434 = XOR_256(m431, GF_AFFINE_256(v432, v8));
        const __m256i v435 = BROADCAST_256(values + i * block + VEC(23) + 2);
        const __m256i t436 = XOR_256(t433, GF_AFFINE_256(v435, v11));
        const __m256i t437 = XOR_256(t434, GF_AFFINE_256(v435, v13));
        const __m256i v438 = BROADCAST_256(values + i * block + VEC(23) + 3);
        const __m256i t439 = XOR_256(t436, GF_AFFINE_256(v438, v16));
        const __m256i t440 = XOR_256(t437, GF_AFFINE_256(v438, v18));
        const __m256i v441 = BROADCAST_256(values + i * block + VEC(32));
        const __m256i t442 = XOR_256(t439, GF_AFFINE_256(v441, v21));
        const __m256i t443 = XOR_256(t440, GF_AFFINE_256(v441, v23));
        const __m256i v444 = BROADCAST_256(values + i * block + VEC(32) + 1);
        const __m256i t445 = XOR_256(t442, GF_AFFINE_256(v444, v26));
        const __m256i t446 = XOR_256(t443, GF_AFFINE_256(v444, v28));
        const __m256i v447 = BROADCAST_256(values + i * block + VEC(32) + 2);
        const __m256i t448 = XOR_256(t445, GF_AFFINE_256(v447, v31));
        const __m256i t449 = XOR_256(t446, GF_AFFINE_256(v447, v33));
        const __m256i v450 = BROADCAST_256(values + i * block + VEC(32) + 3);
        const __m256i t451 = XOR_256(t448, GF_AFFINE_256(v450, v36));
        const __m256i t452 = XOR_256(t449, GF_AFFINE_256(v450, v38)), t453 = XOR_256(t427, t451);
        /* Column 6, with the high half of the one before. */
        const __m256i v454 = BROADCAST_256(values + i * block + VEC(24));
        const __m256i m455 = GF_AFFINE_256(v454, v1), m456 = GF_AFFINE_256(v454, v3);
        const __m256i v457 = BROADCAST_256(values + i * block + VEC(24) + 1);
        const __m256i t458 = XOR_256(m455, GF_AFFINE_256(v457, v6));
        const __m256i t459 = XOR_256(m456, GF_AFFINE_256(v457, v8));
        const __m256i v460 = BROADCAST_256(values + i * block + VEC(24) + 2);
        const __m256i t461 = XOR_256(t458, GF_AFFINE_256(v460, v11));
        const __m256i t462 = XOR_256(t459, GF_AFFINE_256(v460, v13));
        const __m256i v463 = BROADCAST_256(values + i * block + VEC(24) + 3);
        const __m256i t464 = XOR_256(t461, GF_AFFINE_256(v463, v16));
        const __m256i t465 = XOR_256(t462, GF_AFFINE_256(v463, v18));
        const __m256i v466 = BROADCAST_256(values + i * block + VEC(33));
        const __m256i t467 = XOR_256(t464, GF_AFFINE_256(v466, v21));
        const __m256i t468 = XOR_256(t465, GF_AFFINE_256(v466, v23));
        const __m256i v469 = BROADCAST_256(values + i * block + VEC(33) + 1);
        const __m256i t470 = XOR_256(t467, GF_AFFINE_256(v469, v26));
        const __m256i t471 = XOR_256(t468, GF_AFFINE_256(v469, v28));
        const __m256i v472 = BROADCAST_256(values + i * block + VEC(33) + 2);
        const __m256i t473 = XOR_256(t470, GF_AFFINE_256(v472, v31));
        const __m256i t474 = XOR_256(t471, GF_AFFINE_256(v472, v33));
        const __m256i v475 = BROADCAST_256(values + i * block + VEC(33) + 3);
        const __m256i t476 = XOR_256(t473, GF_AFFINE_256(v475, v36));
        const __m256i t477 = XOR_256(t474, GF_AFFINE_256(v475, v38)), t478 = XOR_256(t452, t476);
        /* Column 7, with the high half of the one before. */
        const __m256i v479 = BROADCAST_256(values + i * block + VEC(25));
        const __m256i m480 = GF_AFFINE_256(v479, v1), m481 = GF_AFFINE_256(v479, v3);
        const __m256i v482 = BROADCAST_256(values + i * block + VEC(25) + 1);
        const __m256i t483 = XOR_256(m480, GF_AFFINE_256(v482, v6));
        const __m256i t484 = XOR_256(m481, GF_AFFINE_256(v482, v8));
        const __m256i v485 = BROADCAST_256(values + i * block + VEC(25) + 2);
        const __m256i t486 = XOR_256(t483, GF_AFFINE_256(v485, v11));
        const __m256i t487 = XOR_256(t484, GF_AFFINE_256(v485, v13));
        const __m256i v488 = BROADCAST_256(values + i * block + VEC(25) + 3);
        const __m256i t489 = XOR_256(t486, GF_AFFINE_256(v488, v16));
        const __m256i t490 = XOR_256(t487, GF_AFFINE_256(v488, v18));
        const __m256i v491 = BROADCAST_256(values + i * block + VEC(34));
        const __m256i t492 = XOR_256(t489, GF_AFFINE_256(v491, v21));
        const __m256i t493 = XOR_256(t490, GF_AFFINE_256(v491, v23));
        const __m256i v494 = BROADCAST_256(values + i * block + VEC(34) + 1);
        const __m256i t495 = XOR_256(t492, GF_AFFINE_256(v494, v26));
        const __m256i t496 = XOR_256(t493, GF_AFFINE_256(v494, v28));
        const __m256i v497 = BROADCAST_256(values + i * block + VEC(34) + 2);
        const __m256i t498 = XOR_256(t495, GF_AFFINE_256(v497, v31));
        const __m256i t499 = XOR_256(t496, GF_AFFINE_256(v497, v33));
        const __m256i v500 = BROADCAST_256(values + i * block + VEC(34) + 3);
        const __m256i t501 = XOR_256(t498, GF_AFFINE_256(v500, v36));
        const __m256i t502 = XOR_256(t499, GF_AFFINE_256(v500, v38)), t503 = XOR_256(t477, t501);
        /* Transpose the columns into the group's rows. */
        const __m256i t504 = PICK_PAIRS_256(t327, t428, 0x00), t505 = PICK_PAIRS_256(t327, t428, 0x03);
        const __m256i t506 = INTERLEAVE_LOW_256(t504, t505, 8);
        const __m256i t507 = INTERLEAVE_HIGH_256(t504, t505, 8);
        const __m256i t508 = INTERLEAVE_LOW_256(t506, t507, 8);
        const __m256i t509 = INTERLEAVE_HIGH_256(t506, t507, 8);
        const __m256i t510 = PICK_PAIRS_256(t353, t453, 0x00), t511 = PICK_PAIRS_256(t353, t453, 0x03);
        const __m256i t512 = INTERLEAVE_LOW_256(t510, t511, 8);
        const __m256i t513 = INTERLEAVE_HIGH_256(t510, t511, 8);
        const __m256i t514 = INTERLEAVE_LOW_256(t512, t513, 8);
        const __m256i t515 = INTERLEAVE_HIGH_256(t512, t513, 8);
        const __m256i t516 = PICK_PAIRS_256(t378, t478, 0x00), t517 = PICK_PAIRS_256(t378, t478, 0x03);
        const __m256i t518 = INTERLEAVE_LOW_256(t516, t517, 8);
        const __m256i t519 = INTERLEAVE_HIGH_256(t516, t517, 8);
        const __m256i t520 = INTERLEAVE_LOW_256(t518, t519, 8);
        const __m256i t521 = INTERLEAVE_HIGH_256(t518, t519, 8);
        const __m256i t522 = PICK_PAIRS_256(t403, t503, 0x00), t523 = PICK_PAIRS_256(t403, t503, 0x03);
        const __m256i t524 = INTERLEAVE_LOW_256(t522, t523, 8);
        const __m256i t525 = INTERLEAVE_HIGH_256(t522, t523, 8);
        const __m256i t526 = INTERLEAVE_LOW_256(t524, t525, 8);
        const __m256i t527 = INTERLEAVE_HIGH_256(t524, t525, 8);
        const __m256i t528 = INTERLEAVE_LOW_256(t508, t514, 32);
        const __m256i t529 = INTERLEAVE_HIGH_256(t508, t514, 32);
        const __m256i t530 = INTERLEAVE_LOW_256(t509, t515, 32);
        const __m256i t531 = INTERLEAVE_HIGH_256(t509, t515, 32);
        const __m256i t532 = INTERLEAVE_LOW_256(t520, t526, 32);
        const __m256i t533 = INTERLEAVE_HIGH_256(t520, t526, 32);
        const __m256i t534 = INTERLEAVE_LOW_256(t521, t527, 32);
        const __m256i t535 = INTERLEAVE_HIGH_256(t521, t527, 32);
        const __m256i t536 = UNPACK_LOW_256(t528, t532);
        const __m256i t537 = UNPACK_HIGH_256(t528, t532);
        const __m256i t538 = UNPACK_LOW_256(t530, t534);
        const __m256i t539 = UNPACK_HIGH_256(t530, t534);
        const __m256i t540 = UNPACK_LOW_256(t529, t533);
        const __m256i t541 = UNPACK_HIGH_256(t529, t533);
        const __m256i t542 = UNPACK_LOW_256(t531, t535);
        const __m256i t543 = UNPACK_HIGH_256(t531, t535);
        STORE_256(rows + VEC(32 * i) + VEC(16), t536);
        STORE_256(rows + VEC(32 * i) + VEC(18), t537);
        STORE_256(rows + VEC(32 * i) + VEC(20), t540);
        STORE_256(rows + VEC(32 * i) + VEC(22), t541);
        STORE_256(rows + VEC(32 * i) + VEC(24), t538);
        STORE_256(rows + VEC(32 * i) + VEC(26), t539);
        STORE_256(rows + VEC(32 * i) + VEC(28), t542);
        STORE_256(rows + VEC(32 * i) + VEC(30), t543);
        /* Column 8, with the high half of the one before. */
        const __m256i v544 = BROADCAST_256(values + i * block + VEC(26));
        const __m256i m545 = GF_AFFINE_256(v544, v1), m546 = GF_AFFINE_256(v544, v3);
        const __m256i v547 = BROADCAST_256(values + i * block + VEC(26) + 1);
        const __m256i t548 = XOR_256(m545, GF_AFFINE_256(v547, v6));
        const __m256i t549 = XOR_256(m546, GF_AFFINE_256(v547, v8));
        const __m256i v550 = BROADCAST_256(values + i * block + VEC(26) + 2);
        const __m256i t551 = XOR_256(t548, GF_AFFINE_256(v550, v11));
        const __m256i t552 = XOR_256(t549, GF_AFFINE_256(v550, v13));
        const __m256i v553 = BROADCAST_256(values + i * block + VEC(26) + 3);
        const __m256i t554 = XOR_256(t551, GF_AFFINE_256(v553, v16));
        const __m256i t555 = XOR_256(t552, GF_AFFINE_256(v553, v18));
        const __m256i v556 = BROADCAST_256(values + i * block + VEC(35));
        const __m256i t557 = XOR_256(t554, GF_AFFINE_256(v556, v21));
        const __m256i t558 = XOR_256(t555, GF_AFFINE_256(v556, v23));
        const __m256i v559 = BROADCAST_256(values + i * block + VEC(35) + 1);
        const __m256i t560 = XOR_256(t557, GF_AFFINE_256(v559, v26));
        const __m256i t561 = XOR_256(t558, GF_AFFINE_256(v559, v28));
        const __m256i v562 = BROADCAST_256(values + i * block + VEC(35) + 2);
        const __m256i t563 = XOR_256(t560, GF_AFFINE_256(v562, v31));
        const __m256i t564 = XOR_256(t561, GF_AFFINE_256(v562, v33));
        const __m256i v565 = BROADCAST_256(values + i * block + VEC(35) + 3);
        const __m256i t566 = XOR_256(t563, GF_AFFINE_256(v565, v36));
        const __m256i t567 = XOR_256(t564, GF_AFFINE_256(v565, v38)), t568 = XOR_256(t502, t566);
        /* Transpose the columns into the group's rows. */
        const __m256i t569 = PICK_PAIRS_256(t568, t280, 0x00), t570 = PICK_PAIRS_256(t568, t280, 0x03);
        const __m256i t571 = INTERLEAVE_LOW_256(t569, t570, 8);
        const __m256i t572 = INTERLEAVE_HIGH_256(t569, t570, 8);
        const __m256i t573 = INTERLEAVE_LOW_256(t571, t572, 8);
        const __m256i t574 = INTERLEAVE_HIGH_256(t571, t572, 8);
        const __m256i t575 = PICK_PAIRS_256(t567, t280, 0x00), t576 = PICK_PAIRS_256(t567, t280, 0x03);
        const __m256i t577 = INTERLEAVE_LOW_256(t575, t576, 8);
        const __m256i t578 = INTERLEAVE_HIGH_256(t575, t576, 8);
        const __m256i t579 = INTERLEAVE_LOW_256(t577, t578, 8);
        const __m256i t580 = INTERLEAVE_HIGH_256(t577, t578, 8);
        const __m256i t581 = INTERLEAVE_LOW_256(t573, t579, 32);
        const __m256i t582 = INTERLEAVE_HIGH_256(t573, t579, 32);
        const __m256i t583 = INTERLEAVE_LOW_256(t574, t580, 32);
        const __m256i t584 = INTERLEAVE_HIGH_256(t574, t580, 32);
        const __m256i t585 = UNPACK_LOW_256(t581, t280);
        const __m256i t586 = UNPACK_HIGH_256(t581, t280);
        const __m256i t587 = UNPACK_LOW_256(t583, t280);
        const __m256i t588 = UNPACK_HIGH_256(t583, t280);
        const __m256i t589 = UNPACK_LOW_256(t582, t280);
        const __m256i t590 = UNPACK_HIGH_256(t582, t280);
        const __m256i t591 = UNPACK_LOW_256(t584, t280);
        const __m256i t592 = UNPACK_HIGH_256(t584, t280);
        STORE_256(rows + VEC(32 * i) + VEC(17), t585);
        STORE_256(rows + VEC(32 * i) + VEC(19), t586);
        STORE_256(rows + VEC(32 * i) + VEC(21), t589);
        STORE_256(rows + VEC(32 * i) + VEC(23), t590);
        STORE_256(rows + VEC(32 * i) + VEC(25), t587);
        STORE_256(rows + VEC(32 * i) + VEC(27), t588);
        STORE_256(rows + VEC(32 * i) + VEC(29), t591);
        STORE_256(rows + VEC(32 * i) + VEC(31), t592);
    }
    /* Block i. */
    for (size_t i = 0; i < 8; i++) {
        const __m256i v593 = LOAD_256(rows + VEC(32 * i) + VEC(2));
        const __m256i v594 = LOAD_256(rows + VEC(32 * i) + VEC(4));
        const __m256i v595 = LOAD_256(rows + VEC(32 * i) + VEC(6));
        const __m256i v596 = LOAD_256(rows + VEC(32 * i) + VEC(8));
        const __m256i v597 = LOAD_256(rows + VEC(32 * i) + VEC(10));
        const __m256i v598 = LOAD_256(rows + VEC(32 * i) + VEC(12));
        const __m256i v599 = LOAD_256(rows + VEC(32 * i) + VEC(14));
        const __m256i v600 = LOAD_256(rows + VEC(32 * i) + VEC(16));
        const __m256i v601 = LOAD_256(rows + VEC(32 * i) + VEC(18));
        const __m256i v602 = LOAD_256(rows + VEC(32 * i) + VEC(20));
        const __m256i v603 = LOAD_256(rows + VEC(32 * i) + VEC(22));
        const __m256i v604 = LOAD_256(rows + VEC(32 * i) + VEC(24));
        const __m256i v605 = LOAD_256(rows + VEC(32 * i) + VEC(26));
        const __m256i v606 = LOAD_256(rows + VEC(32 * i) + VEC(28));
        const __m256i v607 = LOAD_256(rows + VEC(32 * i) + VEC(30));
        /* Undo the change of basis within the block. */
        const __m256i t608 = XOR_256(v605, v606), t609 = XOR_256(v606, v607);
        const __m256i t610 = XOR_256(v601, v602), t611 = XOR_256(v602, v603);
        const __m256i t612 = XOR_256(v597, v598), t613 = XOR_256(v598, v599);
        const __m256i t614 = XOR_256(v593, v594), t615 = XOR_256(v594, v595);
        const __m256i t616 = XOR_256(v599, v603), t617 = XOR_256(v603, v607);
        const __m256i t618 = XOR_256(t611, t613), t619 = XOR_256(t609, t611);
        const __m256i t620 = XOR_256(t610, t612), t621 = XOR_256(t608, t610);
        const __m256i t622 = XOR_256(v596, v600), t623 = XOR_256(v600, v604);
        const __m256i t624 = XOR_256(v604, t621), t625 = XOR_256(t608, t619);
        const __m256i t626 = XOR_256(t609, t617), t627 = XOR_256(v604, v607);
        const __m256i t628 = XOR_256(t614, t622), t629 = XOR_256(t615, t620);
        const __m256i t630 = XOR_256(v595, t618), t631 = XOR_256(t616, t622);
        const __m256i t632 = XOR_256(t623, t629), t633 = XOR_256(t624, t630);
        const __m256i t634 = XOR_256(t625, t631), t635 = XOR_256(t620, t626);
        const __m256i t636 = XOR_256(t618, t627), t637 = XOR_256(t608, t616);
        const __m256i t638 = XOR_256(t609, t623), t639 = XOR_256(v607, t624);
        STORE_256(rows + VEC(32 * i) + VEC(2), t628);
        STORE_256(rows + VEC(32 * i) + VEC(4), t632);
        STORE_256(rows + VEC(32 * i) + VEC(6), t633);
        STORE_256(rows + VEC(32 * i) + VEC(8), t634);
        STORE_256(rows + VEC(32 * i) + VEC(10), t635);
        STORE_256(rows + VEC(32 * i) + VEC(12), t636);
        STORE_256(rows + VEC(32 * i) + VEC(14), t637);
        STORE_256(rows + VEC(32 * i) + VEC(16), t638);
        STORE_256(rows + VEC(32 * i) + VEC(18), t639);
        STORE_256(rows + VEC(32 * i) + VEC(20), t625);
        STORE_256(rows + VEC(32 * i) + VEC(22), t626);
        STORE_256(rows + VEC(32 * i) + VEC(24), t627);
        STORE_256(rows + VEC(32 * i) + VEC(26), t608);
        STORE_256(rows + VEC(32 * i) + VEC(28), t609);
        STORE_256(rows + VEC(32 * i) + VEC(30), v607);
        const __m256i v640 = LOAD_256(rows + VEC(32 * i) + VEC(3));
        const __m256i v641 = LOAD_256(rows + VEC(32 * i) + VEC(5));
        const __m256i v642 = LOAD_256(rows + VEC(32 * i) + VEC(7));
        const __m256i v643 = LOAD_256(rows + VEC(32 * i) + VEC(9));
        const __m256i v644 = LOAD_256(rows + VEC(32 * i) + VEC(11));
        const __m256i v645 = LOAD_256(rows + VEC(32 * i) + VEC(13));
        const __m256i v646 = LOAD_256(rows + VEC(32 * i) + VEC(15));
        const __m256i v647 = LOAD_256(rows + VEC(32 * i) + VEC(17));
        const __m256i v648 = LOAD_256(rows + VEC(32 * i) + VEC(19));
        const __m256i v649 = LOAD_256(rows + VEC(32 * i) + VEC(21));
        const __m256i v650 = LOAD_256(rows + VEC(32 * i) + VEC(23));
        const __m256i v651 = LOAD_256(rows + VEC(32 * i) + VEC(25));
        const __m256i v652 = LOAD_256(rows + VEC(32 * i) + VEC(27));
        const __m256i v653 = LOAD_256(rows + VEC(32 * i) + VEC(29));
        const __m256i v654 = LOAD_256(rows + VEC(32 * i) + VEC(31));
        const __m256i t655 = XOR_256(v652, v653), t656 = XOR_256(v653, v654);
        const __m256i t657 = XOR_256(v648, v649), t658 = XOR_256(v649, v650);
        const __m256i t659 = XOR_256(v644, v645), t660 = XOR_256(v645, v646);
        const __m256i t661 = XOR_256(v640, v641), t662 = XOR_256(v641, v642);
        const __m256i t663 = XOR_256(v646, v650), t664 = XOR_256(v650, v654);
        const __m256i t665 = XOR_256(t658, t660), t666 = XOR_256(t656, t658);
        const __m256i t667 = XOR_256(t657, t659), t668 = XOR_256(t655, t657);
        const __m256i t669 = XOR_256(v643, v647), t670 = XOR_256(v647, v651);
        const __m256i t671 = XOR_256(v651, t668), t672 = XOR_256(t655, t666);
        const __m256i t673 = XOR_256(t656, t664), t674 = XOR_256(v651, v654);
        const __m256i t675 = XOR_256(t661, t669), t676 = XOR_256(t662, t667);
        const __m256i t677 = XOR_256(v642, t665), t678 = XOR_256(t663, t669);
        const __m256i t679 = XOR_256(t670, t676), t680 = XOR_256(t671, t677);
        const __m256i t681 = XOR_256(t672, t678), t682 = XOR_256(t667, t673);
        const __m256i t683 = XOR_256(t665, t674), t684 = XOR_256(t655, t663);
        const __m256i t685 = XOR_256(t656, t670), t686 = XOR_256(v654, t671);
        STORE_256(rows + VEC(32 * i) + VEC(3), t675);
        STORE_256(rows + VEC(32 * i) + VEC(5), t679);
        STORE_256(rows + VEC(32 * i) + VEC(7), t680);
        STORE_256(rows + VEC(32 * i) + VEC(9), t681);
        STORE_256(rows + VEC(32 * i) + VEC(11), t682);
        STORE_256(rows + VEC(32 * i) + VEC(13), t683);
        STORE_256(rows + VEC(32 * i) + VEC(15), t684);
        STORE_256(rows + VEC(32 * i) + VEC(17), t685);
        STORE_256(rows + VEC(32 * i) + VEC(19), t686);
        STORE_256(rows + VEC(32 * i) + VEC(21), t672);
        STORE_256(rows + VEC(32 * i) + VEC(23), t673);
        STORE_256(rows + VEC(32 * i) + VEC(25), t674);
        STORE_256(rows + VEC(32 * i) + VEC(27), t655);
        STORE_256(rows + VEC(32 * i) + VEC(29), t656);
        STORE_256(rows + VEC(32 * i) + VEC(31), v654);
    }
}

/* 128 rows from powers of Z^16 + Z to powers of Z. */
KERNEL void hqc1_avx2_gfni_from_basis_128x9(uint64_t *rows) {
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

/* Lay the strips end to end: 554 words. Whatever a store puts beyond its strip, the next one replaces. */
KERNEL void hqc1_avx2_gfni_join_rows_128x9_277(uint64_t *r, const uint64_t *strips, uint64_t *scratch) {
    enum {
        raw_panel_bytes = 36, /* the 9 chunks of a row in one panel */
        strip = VEC(2), /* from one strip to the next */
    };
    uint64_t *const last = scratch; /* the last strips, end to end */
    /* The first two strips. */
    STORE_256(r, LOAD_256(strips));
    STORE_128(r + VEC(1), LOAD_128(strips + VEC(1)));
    const __m256i v0 = LOAD_256(strips + strip);
    STORE_256(BYTES(r, raw_panel_bytes), XOR_256(v0, WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 36), 2))));
    STORE_128(BYTES(r, raw_panel_bytes + 32), LOAD_128(strips + strip + VEC(1)));
    /* The strips up to 121, two in each turn. */
    for (size_t i = 0; i < 60; i++) {
        const __m256i v1 = LOAD_256(strips + (2 * i + 2) * strip);
        const __m256i t2 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 8) * strip + 36), 2));
        STORE_256(BYTES(r, (2 * i + 2) * raw_panel_bytes), XOR_256(v1, t2));
        STORE_128(BYTES(r, (2 * i + 2) * raw_panel_bytes + 32), LOAD_128(strips + (2 * i + 2) * strip + VEC(1)));
        const __m256i v3 = LOAD_256(strips + (2 * i + 3) * strip);
        const __m256i t4 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 16) * strip + 36), 2));
        STORE_256(BYTES(r, (2 * i + 3) * raw_panel_bytes), XOR_256(v3, t4));
        STORE_128(BYTES(r, (2 * i + 3) * raw_panel_bytes + 32), LOAD_128(strips + (2 * i + 3) * strip + VEC(1)));
    }
    /* The last strips go through a buffer, from which r gets no more than it has room for. */
    const __m256i v5 = LOAD_256(strips + 122 * strip);
    STORE_256(last, XOR_256(v5, WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 968 * strip + 36), 2))));
    STORE_128(last + VEC(1), LOAD_128(strips + 122 * strip + VEC(1)));
    const __m256i v6 = LOAD_256(strips + 123 * strip);
    STORE_256(BYTES(last, raw_panel_bytes), XOR_256(v6, WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 976 * strip + 36), 2))));
    STORE_128(BYTES(last, raw_panel_bytes + 32), LOAD_128(strips + 123 * strip + VEC(1)));
    STORE_256(BYTES(r, 122 * raw_panel_bytes), LOAD_256(last));
    STORE_MASKED_128(BYTES(r, 122 * raw_panel_bytes + 32), LOW_HALF_128(WIDEN_256(LOAD_MASKED_128(last + VEC(1), 2))), 2);
}

/* out = the low 17669 bits of p xor (p >> 17669). */
KERNEL void hqc1_avx2_gfni_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(69); /* p from word 276 on, where x^17669 is bit 5 */
    /* The first 68 vectors of out, two in each turn. */
    for (size_t i = 0; i < 34; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 5);
        const __m256i t3 = SHIFT_LEFT_256(v1, 59);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 5);
        const __m256i t7 = SHIFT_LEFT_256(v5, 59);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last vector but one. */
    const __m256i v8 = LOAD_256(p + VEC(68)), v9 = LOAD_256(upper + VEC(68) + 1);
    const __m256i t10 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(68)), 5);
    const __m256i t11 = SHIFT_LEFT_256(v9, 59);
    STORE_256(out + VEC(68), XOR_256(t11, XOR_256(v8, t10)));
    /* The last 1 word, with no bit from x^17669 on. */
    const __m256i t12 = WIDEN_256(LOAD_MASKED_128(p + VEC(69), 2));
    const __m256i t13 = WIDEN_256(LOAD_MASKED_128(upper + VEC(69), 2));
    const __m256i t14 = WIDEN_256(LOAD_MASKED_128(upper + VEC(69) + 1, 2));
    const __m256i t15 = SHIFT_RIGHT_256(t13, 5);
    const __m256i t16 = SHIFT_LEFT_256(t14, 59);
    const __m256i t17 = AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc1_avx2_gfni_last_bits));
    STORE_MASKED_128(out + VEC(69), LOW_HALF_128(t17), 2);
}

/* out = a * b. */
KERNEL void hqc1_avx2_gfni_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(36), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
        part = VEC(9), /* a vector for each column */
    };
    /* Start the transforms. */
    uint64_t *const b_values = scratch; /* the transform of b: 8 blocks */
    uint64_t *const rest = scratch + VEC(288); /* scratch for a callee */
    hqc1_avx2_gfni_transform_128x9_277(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(288); /* the transform of a, then of the product: 8 blocks */
    uint64_t *const rest_2 = scratch + VEC(576); /* scratch for a callee */
    hqc1_avx2_gfni_transform_128x9_277(a_values, a, rest_2);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc1_avx2_gfni_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx2_gfni_fft_inner_9(a_values + i * block, constants + i * block_constants);
        hqc1_avx2_gfni_fft_inner_9(b_values + i * block, constants + i * block_constants);
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block, b_values + i * block, constants + i * block_constants + 3);
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block + part, b_values + i * block + part, constants + i * block_constants + 3);
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block + 2 * part, b_values + i * block + 2 * part, constants + i * block_constants + VEC(1));
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block + 3 * part, b_values + i * block + 3 * part, constants + i * block_constants + VEC(1));
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx2_gfni_ifft_inner_9(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc1_avx2_gfni_ifft_outer_128x9(a_values);
    uint64_t *const rows = scratch; /* the product, as 128 strips */
    hqc1_avx2_gfni_from_places_128x9(rows, a_values);
    hqc1_avx2_gfni_from_basis_128x9(rows);
    uint64_t *const product = scratch + VEC(256); /* the plain product: 554 words */
    uint64_t *const rest_3 = scratch + VEC(396); /* scratch for a callee */
    hqc1_avx2_gfni_join_rows_128x9_277(product, rows, rest_3);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void hqc1_avx2_gfni_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(36), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx2_gfni_transform_128x9_277(prepared, b, rest);
    /* Finish the transform, a block at a time. */
    const uint64_t *const constants = hqc1_avx2_gfni_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx2_gfni_fft_inner_9(prepared + i * block, constants + i * block_constants);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc1_avx2_gfni_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        block = VEC(36), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
        part = VEC(9), /* a vector for each column */
    };
    /* Start the transforms. */
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 8 blocks */
    uint64_t *const rest = scratch + VEC(288); /* scratch for a callee */
    hqc1_avx2_gfni_transform_128x9_277(a_values, a, rest);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc1_avx2_gfni_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx2_gfni_fft_inner_9(a_values + i * block, constants + i * block_constants);
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block, prepared + i * block, constants + i * block_constants + 3);
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block + part, prepared + i * block + part, constants + i * block_constants + 3);
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block + 2 * part, prepared + i * block + 2 * part, constants + i * block_constants + VEC(1));
        hqc1_avx2_gfni_mul_at_points_9(
            a_values + i * block + 3 * part, prepared + i * block + 3 * part, constants + i * block_constants + VEC(1));
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx2_gfni_ifft_inner_9(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc1_avx2_gfni_ifft_outer_128x9(a_values);
    uint64_t *const rows = scratch + VEC(288); /* the product, as 128 strips */
    hqc1_avx2_gfni_from_places_128x9(rows, a_values);
    hqc1_avx2_gfni_from_basis_128x9(rows);
    uint64_t *const product = scratch; /* the plain product: 554 words */
    uint64_t *const rest_2 = scratch + VEC(140); /* scratch for a callee */
    hqc1_avx2_gfni_join_rows_128x9_277(product, rows, rest_2);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_avx2_gfni_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_avx2_gfni_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_avx2_gfni_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_avx2_gfni_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_avx2_gfni_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[3232 + 7 + 32];
    hqc1_avx2_gfni_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_avx2_gfni_wipe_stack(void) {
    volatile __m256i space[(HQC1_AVX2_GFNI_STACK_BOUND(29696, 239616) - 384) / sizeof(__m256i)];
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
#undef UNPACK_LOW_256
#undef UNPACK_HIGH_256
#undef INTERLEAVE_LOW_256
#undef INTERLEAVE_HIGH_256
#undef PICK_PAIRS_256
#undef WIDEN_256
#undef SHUFFLE_BYTES_256
#undef GF_MUL_256
#undef GF_AFFINE_256
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef LOW_HALF_128
#undef HIGH_HALF_128
#undef BYTES
#undef CONST_BYTES
#undef KERNEL

void hqc1_avx2_gfni_mul(
    uint64_t out[HQC1_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC1_AVX2_GFNI_WORDS], const uint64_t b[HQC1_AVX2_GFNI_WORDS]) {
    hqc1_avx2_gfni_touch_stack(HQC1_AVX2_GFNI_STACK_BOUND(29696, 239616) - 384);
    hqc1_avx2_gfni_mul_on_stack(out, a, b);
    hqc1_avx2_gfni_wipe_stack();
}

void hqc1_avx2_gfni_mul_scratch(
    uint64_t out[HQC1_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC1_AVX2_GFNI_WORDS], const uint64_t b[HQC1_AVX2_GFNI_WORDS], void *scratch) {
    hqc1_avx2_gfni_touch_stack(HQC1_AVX2_GFNI_STACK_BOUND(0, 212928));
    hqc1_avx2_gfni_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_avx2_gfni_prepare(void *prepared, const uint64_t b[HQC1_AVX2_GFNI_WORDS], void *scratch) {
    hqc1_avx2_gfni_touch_stack(HQC1_AVX2_GFNI_STACK_BOUND(0, 212928));
    hqc1_avx2_gfni_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_avx2_gfni_mul_prepared(
    uint64_t out[HQC1_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC1_AVX2_GFNI_WORDS], const void *prepared, void *scratch) {
    hqc1_avx2_gfni_touch_stack(HQC1_AVX2_GFNI_STACK_BOUND(0, 212928));
    hqc1_avx2_gfni_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_avx2_gfni_scratch_bytes(void) {
    return HQC1_AVX2_GFNI_SCRATCH_BYTES;
}
