/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa avx512 --lang c --prefix bike1_avx512
 *   --plan 'gf256(64x12) > K2^2 > S'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX-512 F, VL, BW, DQ, VBMI and VBMI2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(64x12) > K2^2 > S
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_avx512.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_AVX512_GF2FORGE_ID) || \
    BIKE1_AVX512_BITS != 12323 || \
    BIKE1_AVX512_WORDS != 193 || \
    BIKE1_AVX512_OUT_WORDS != 193 || \
    BIKE1_AVX512_CONSTANT_TIME != 1 || \
    BIKE1_AVX512_SCRATCH_BYTES != 16512 || \
    BIKE1_AVX512_PREPARED_BYTES != 6208 || \
    BIKE1_AVX512_GF2FORGE_ID != 1836564030
#error "bike1_avx512.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE1_AVX512_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE1_AVX512_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#include <avx512fintrin.h>
#include <avx512vlintrin.h>
#include <avx512bwintrin.h>
#include <avx512vlbwintrin.h>
#include <avx512dqintrin.h>
#include <avx512vbmiintrin.h>
#include <avx512vbmi2intrin.h>
#include <gfniintrin.h>
#include <vpclmulqdqintrin.h>
#endif

/* Dirty upper halves would slow the caller's SSE code, and GCC clears them only at -O2 and -O3. */
#define BEFORE_RETURN() _mm256_zeroupper()

/* These releases can have 512-bit vectors switched off by name, as -march=native may do. Others refuse the name. */
#if defined(__apple_build_version__) && __clang_major__ == 17
#define TARGET_SUFFIX ",evex512"
#elif defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define TARGET_SUFFIX ",evex512"
#elif defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 14 && __GNUC__ <= 15
#define TARGET_SUFFIX ",evex512"
#else
#define TARGET_SUFFIX
#endif

#if defined(__cplusplus) && defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push /* G++ 12 warns about its own AVX-512 intrinsics */
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq,avx512f,avx512vl,avx512bw,avx512dq,avx512vbmi,avx512vbmi2,gfni" TARGET_SUFFIX)))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq,avx512f,avx512vl,avx512bw,avx512dq,avx512vbmi,avx512vbmi2,gfni" TARGET_SUFFIX), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
#elif defined(_MSC_VER)
#define KERNEL static __declspec(noinline)
#else
#define KERNEL static
#endif

/* How to read the functions. A pointer counts 64-bit words, and VEC(n) is n vectors.
 * A value's name says where it comes from: v from memory, m from a multiplier, q from an earlier turn of a
 * loop, t from any other operation. In comments, + is XOR. */
#define VEC(n) (8 * (n))
#define ZERO_512() _mm512_setzero_si512()
#define LOAD_512(at) _mm512_loadu_si512((const __m512i *)(const void *)(at))
#define STORE_512(at, x) _mm512_storeu_si512((__m512i *)(void *)(at), x)
#define LOAD_MASKED_512(at, i) _mm512_maskz_loadu_epi32((1u << (i)) - 1, at)
#define STORE_MASKED_512(at, x, i) _mm512_mask_storeu_epi32(at, (1u << (i)) - 1, x)
#define BROADCAST_512(at) _mm512_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(const void *)(at)))
#define XOR_512(x, y) _mm512_xor_si512(x, y)
#define XOR3_512(x, y, z) _mm512_ternarylogic_epi64(x, y, z, 0x96)
#define AND_512(x, y) _mm512_and_si512(x, y)
#define SHIFT_LEFT_512(x, i) _mm512_slli_epi64(x, i)
#define SHIFT_RIGHT_512(x, i) _mm512_srli_epi64(x, i)
#define UNPACK_LOW_512(x, y) _mm512_unpacklo_epi64(x, y)
#define UNPACK_HIGH_512(x, y) _mm512_unpackhi_epi64(x, y)
#define INTERLEAVE_LOW_512(x, y, i) _mm512_unpacklo_epi##i(x, y)
#define INTERLEAVE_HIGH_512(x, y, i) _mm512_unpackhi_epi##i(x, y)
#define PICK_PAIRS_512(x, y, i) _mm512_shuffle_i64x2(x, y, i)
#define ALIGN_512(x, y, i) _mm512_alignr_epi32(y, x, i)
#define WIDEN_512(x) _mm512_inserti64x4(_mm512_setzero_si512(), x, 0)
#define PERMUTE_BYTES_512(x, y) _mm512_permutexvar_epi8(y, x)
#define SHUFFLE_BYTES_512(x, y) _mm512_shuffle_epi8(x, y)
#define GF_MUL_512(x, y) _mm512_gf2p8mul_epi8(x, y)
#define GF_AFFINE_512(x, y) _mm512_gf2p8affine_epi64_epi8(x, y, 0)
#define LOW_HALF_256(x) _mm512_castsi512_si256(x)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define ZERO_128() _mm_setzero_si128()
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define XOR_128(x, y) _mm_xor_si128(x, y)
#define XOR3_128(x, y, z) _mm_ternarylogic_epi64(x, y, z, 0x96)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define UNPACK_LOW_128(x, y) _mm_unpacklo_epi64(x, y)
#define UNPACK_HIGH_128(x, y) _mm_unpackhi_epi64(x, y)
#define STRADDLE_128(x, y) _mm_alignr_epi8(y, x, 8)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define BYTES(at, i) ((uint64_t *)(void *)((char *)(at) + (i)))
#define CONST_BYTES(at, i) ((const uint64_t *)(const void *)((const char *)(at) + (i)))

/* For each block: its first row's twiddles in layers 3 to 0, then its second row's point. */
static const uint64_t bike1_avx512_block_constants_64[20] = {
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0101010101010101, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0x0c0c0c0c0c0c0c0c,
    0xaeaeaeaeaeaeaeae, 0xafafafafafafafaf, 0x5c5c5c5c5c5c5c5c, 0x0c0c0c0c0c0c0c0c,
    0xaeaeaeaeaeaeaeae, 0x5a5a5a5a5a5a5a5a, 0x5b5b5b5b5b5b5b5b, 0xe0e0e0e0e0e0e0e0,
    0x5050505050505050, 0xa2a2a2a2a2a2a2a2, 0xf4f4f4f4f4f4f4f4, 0xf5f5f5f5f5f5f5f5,
};

/* Word 8j + p maps byte j of a chunk to place p. */
static const uint64_t bike1_avx512_to_places[32] = {
    0x0102040810204080, 0xffaacc88f0a0c080, 0x9132c6786ca88840, 0x8ffa261824a808c0,
    0xf178a83288f84410, 0xef18a8fa08980cf0, 0x49a24ee22c984cf0, 0xb78a2e4ae4f88410,
    0xb1d3a6fd4b962c58, 0xd04f8a23edb62438, 0x17cc4308740cf1fa, 0xe6feb39078ece7f2,
    0x8f7bc2a68d477a1b, 0x7e5542bc33c1bedd, 0x06eba5086bf3bf4f, 0xd1b73dc259bd45c1,
    0x345dbb43b366cd9a, 0x6321c11d75a63bd2, 0xae7d28057b7310c7, 0x41d10e2b696df819,
    0xe2f0506510f18921, 0xa50898a9f877fbaf, 0x2eed48682bd86728, 0xf9d166a299c07d38,
    0x7b8d1a4ee7cf9e3d, 0x01ff559811e14181, 0x4197f89fdadf0aaa, 0x173c03c2a7883529,
    0x1ff6854c1b8ff436, 0xd533c16beebf95b4, 0x71c38bbcc810775f, 0xf0f928beec75b5c8,
};

/* Transposes 8 words of 8 bytes. */
static const uint64_t bike1_avx512_transposed_bytes[8] = {
    0x3830282018100800, 0x3931292119110901, 0x3a322a221a120a02, 0x3b332b231b130b03,
    0x3c342c241c140c04, 0x3d352d251d150d05, 0x3e362e261e160e06, 0x3f372f271f170f07,
};

/* Interleaves the bytes of two words. */
static const uint64_t bike1_avx512_mixed_places[8] = {
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
};

/* Word i is the point 2i, in every byte. */
static const uint64_t bike1_avx512_outer_twiddles[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike1_avx512_points_0022002200220022[8] = {
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike1_avx512_points_0044226600442266[8] = {
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike1_avx512_points_008844cc22aa66ee[8] = {
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike1_avx512_points_0000444422226666[8] = {
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike1_avx512_points_0000000022222222[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
};

/* Word 8p + j maps place p to byte j of a chunk. */
static const uint64_t bike1_avx512_from_places[64] = {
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
static const uint64_t bike1_avx512_first_12_chunks[8] = {
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000,
};

/* The bits of strip 32 that are below x^12323. */
static const uint64_t bike1_avx512_last_bits_32[8] = {
    0x00000007ffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* r = a * b, of 2 words, by K2, in registers. r is 4 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_avx512_mul_words_2(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR3_128(m2, CLMUL_128(t5, t5, 0x10), m3);
    const __m128i t7 = ZERO_128();
    STORE_128(r, XOR_128(m2, STRADDLE_128(t7, t6)));
    STORE_128(r + 2, XOR_128(m3, STRADDLE_128(t6, t7)));
}

/* Clear 64 bytes. */
KERNEL void bike1_avx512_clear_row(uint64_t *to) {
    STORE_512(to, ZERO_512());
}

/* 33 rows of 12 chunks, as planes, and in the FFT's basis within each block. */
KERNEL void bike1_avx512_to_basis_64x12_193(uint64_t *planes, const uint64_t *x) {
    enum {
        column_planes = 4, /* the planes of one column of a group */
        group_planes = VEC(8), /* the planes of one group */
        raw_row = 6, /* 12 chunks of the operand */
    };
    /* Expand in powers of Z^16 + Z. */
    uint64_t *const rows = planes + VEC(16); /* a block later than the planes that they become */
    /* Rows 0, 15, 30 and so on. */
    const __m512i v0 = LOAD_512(x), v1 = LOAD_512(x + 15 * raw_row);
    const __m512i v2 = LOAD_512(x + 30 * raw_row);
    const __m512i t3 = XOR_512(v1, v2);
    STORE_512(rows, v0);
    STORE_512(rows + VEC(15), t3);
    STORE_512(rows + VEC(30), v2);
    const __m512i t4 = ZERO_512();
    STORE_512(rows + VEC(45), t4);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v5 = LOAD_512(x + raw_row), v6 = LOAD_512(x + 16 * raw_row);
    const __m512i v7 = LOAD_MASKED_512(x + 31 * raw_row, 14);
    const __m512i t8 = XOR_512(v6, v7);
    STORE_512(rows + VEC(1), XOR_512(v5, t8));
    STORE_512(rows + VEC(16), t8);
    STORE_512(rows + VEC(31), v7);
    STORE_512(rows + VEC(46), t4);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v9 = LOAD_512(x + 2 * raw_row), v10 = LOAD_512(x + 17 * raw_row);
    const __m512i v11 = LOAD_MASKED_512(x + 32 * raw_row, 2);
    STORE_512(rows + VEC(2), XOR3_512(v9, v11, v10));
    STORE_512(rows + VEC(17), v10);
    STORE_512(rows + VEC(32), v11);
    STORE_512(rows + VEC(47), t4);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v12 = LOAD_512(x + 3 * raw_row), v13 = LOAD_512(x + 18 * raw_row);
    STORE_512(rows + VEC(3), XOR_512(v12, v13));
    STORE_512(rows + VEC(18), v13);
    STORE_512(rows + VEC(33), t4);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v14 = LOAD_512(x + 4 * raw_row), v15 = LOAD_512(x + 19 * raw_row);
    STORE_512(rows + VEC(4), XOR_512(v14, v15));
    STORE_512(rows + VEC(19), v15);
    STORE_512(rows + VEC(34), t4);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v16 = LOAD_512(x + 5 * raw_row), v17 = LOAD_512(x + 20 * raw_row);
    STORE_512(rows + VEC(5), XOR_512(v16, v17));
    STORE_512(rows + VEC(20), v17);
    STORE_512(rows + VEC(35), t4);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v18 = LOAD_512(x + 6 * raw_row), v19 = LOAD_512(x + 21 * raw_row);
    STORE_512(rows + VEC(6), XOR_512(v18, v19));
    STORE_512(rows + VEC(21), v19);
    STORE_512(rows + VEC(36), t4);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v20 = LOAD_512(x + 7 * raw_row), v21 = LOAD_512(x + 22 * raw_row);
    STORE_512(rows + VEC(7), XOR_512(v20, v21));
    STORE_512(rows + VEC(22), v21);
    STORE_512(rows + VEC(37), t4);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v22 = LOAD_512(x + 8 * raw_row), v23 = LOAD_512(x + 23 * raw_row);
    STORE_512(rows + VEC(8), XOR_512(v22, v23));
    STORE_512(rows + VEC(23), v23);
    STORE_512(rows + VEC(38), t4);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v24 = LOAD_512(x + 9 * raw_row), v25 = LOAD_512(x + 24 * raw_row);
    STORE_512(rows + VEC(9), XOR_512(v24, v25));
    STORE_512(rows + VEC(24), v25);
    STORE_512(rows + VEC(39), t4);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v26 = LOAD_512(x + 10 * raw_row), v27 = LOAD_512(x + 25 * raw_row);
    STORE_512(rows + VEC(10), XOR_512(v26, v27));
    STORE_512(rows + VEC(25), v27);
    STORE_512(rows + VEC(40), t4);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v28 = LOAD_512(x + 11 * raw_row), v29 = LOAD_512(x + 26 * raw_row);
    STORE_512(rows + VEC(11), XOR_512(v28, v29));
    STORE_512(rows + VEC(26), v29);
    STORE_512(rows + VEC(41), t4);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v30 = LOAD_512(x + 12 * raw_row), v31 = LOAD_512(x + 27 * raw_row);
    STORE_512(rows + VEC(12), XOR_512(v30, v31));
    STORE_512(rows + VEC(27), v31);
    STORE_512(rows + VEC(42), t4);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v32 = LOAD_512(x + 13 * raw_row), v33 = LOAD_512(x + 28 * raw_row);
    STORE_512(rows + VEC(13), XOR_512(v32, v33));
    STORE_512(rows + VEC(28), v33);
    STORE_512(rows + VEC(43), t4);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v34 = LOAD_512(x + 14 * raw_row), v35 = LOAD_512(x + 29 * raw_row);
    STORE_512(rows + VEC(14), XOR_512(v34, v35));
    STORE_512(rows + VEC(29), v35);
    STORE_512(rows + VEC(44), t4);
    /* Change basis within each block of 16 rows, and turn its two groups into planes. */
    /* The rows of block i. */
    for (size_t i = 0; i < 3; i++) {
        const __m512i v36 = LOAD_512(rows + VEC(16 * i)), v37 = LOAD_512(rows + VEC(16 * i) + VEC(1));
        const __m512i v38 = LOAD_512(rows + VEC(16 * i) + VEC(2));
        const __m512i v39 = LOAD_512(rows + VEC(16 * i) + VEC(3));
        const __m512i v40 = LOAD_512(rows + VEC(16 * i) + VEC(4));
        const __m512i v41 = LOAD_512(rows + VEC(16 * i) + VEC(5));
        const __m512i v42 = LOAD_512(rows + VEC(16 * i) + VEC(6));
        const __m512i v43 = LOAD_512(rows + VEC(16 * i) + VEC(7));
        const __m512i v44 = LOAD_512(rows + VEC(16 * i) + VEC(8));
        const __m512i v45 = LOAD_512(rows + VEC(16 * i) + VEC(9));
        const __m512i v46 = LOAD_512(rows + VEC(16 * i) + VEC(10));
        const __m512i v47 = LOAD_512(rows + VEC(16 * i) + VEC(11));
        const __m512i v48 = LOAD_512(rows + VEC(16 * i) + VEC(12));
        const __m512i v49 = LOAD_512(rows + VEC(16 * i) + VEC(13));
        const __m512i v50 = LOAD_512(rows + VEC(16 * i) + VEC(14));
        const __m512i v51 = LOAD_512(rows + VEC(16 * i) + VEC(15));
        const __m512i t52 = XOR_512(v45, v51), t53 = XOR_512(v44, v50);
        const __m512i t54 = XOR_512(v43, v49), t55 = XOR_512(v42, v48);
        const __m512i t56 = XOR_512(v41, v47);
        const __m512i t57 = XOR3_512(v40, v46, t54), t58 = XOR3_512(v39, t52, t55);
        const __m512i t59 = XOR3_512(v38, t53, t56);
        const __m512i t60 = XOR_512(v48, v51), t61 = XOR_512(t53, t60);
        const __m512i t62 = XOR_512(t57, t61);
        const __m512i t63 = XOR3_512(t52, t60, v49), t64 = XOR3_512(v46, v49, v50);
        const __m512i t65 = XOR3_512(v47, v50, v51);
        const __m512i t66 = XOR_512(t54, t65), t67 = XOR_512(t58, t59);
        const __m512i t68 = XOR3_512(v37, t57, t67), t69 = XOR3_512(t55, t64, t66);
        const __m512i t70 = XOR3_512(t56, t63, t69);
        const __m512i t71 = XOR_512(t64, t65), t72 = XOR_512(t63, t71);
        const __m512i t73 = XOR_512(v50, v51), t74 = XOR_512(v49, t73);
        /* Transpose rows 0 to 7, from column 0. */
        const __m512i t75 = PICK_PAIRS_512(v36, t67, 0x44), t76 = PICK_PAIRS_512(t68, t58, 0x44);
        const __m512i t77 = PICK_PAIRS_512(t62, t69, 0x44), t78 = PICK_PAIRS_512(t70, t66, 0x44);
        const __m512i t79 = PICK_PAIRS_512(t75, t77, 0x88), t80 = PICK_PAIRS_512(t76, t78, 0x88);
        const __m512i t81 = UNPACK_LOW_512(t79, t80);
        const __m512i t82 = UNPACK_HIGH_512(t79, t80);
        const __m512i t83 = PICK_PAIRS_512(t75, t77, 0xdd), t84 = PICK_PAIRS_512(t76, t78, 0xdd);
        const __m512i t85 = UNPACK_LOW_512(t83, t84);
        const __m512i t86 = UNPACK_HIGH_512(t83, t84);
        const __m512i t87 = PICK_PAIRS_512(v36, t67, 0xee), t88 = PICK_PAIRS_512(t68, t58, 0xee);
        const __m512i t89 = PICK_PAIRS_512(t62, t69, 0xee), t90 = PICK_PAIRS_512(t70, t66, 0xee);
        const __m512i t91 = PICK_PAIRS_512(t87, t89, 0x88), t92 = PICK_PAIRS_512(t88, t90, 0x88);
        const __m512i t93 = UNPACK_LOW_512(t91, t92);
        const __m512i t94 = UNPACK_HIGH_512(t91, t92);
        const __m512i v95 = LOAD_512(bike1_avx512_transposed_bytes);
        STORE_512(planes + 2 * i * group_planes, PERMUTE_BYTES_512(t81, v95));
        STORE_512(planes + 2 * i * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t82, v95));
        STORE_512(planes + 2 * i * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t85, v95));
        STORE_512(planes + 2 * i * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t86, v95));
        STORE_512(planes + 2 * i * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t93, v95));
        STORE_512(planes + 2 * i * group_planes + 10 * column_planes, PERMUTE_BYTES_512(t94, v95));
        /* Transpose rows 8 to 15, from column 0. */
        const __m512i t96 = PICK_PAIRS_512(t61, t71, 0x44), t97 = PICK_PAIRS_512(t72, t65, 0x44);
        const __m512i t98 = PICK_PAIRS_512(t60, t73, 0x44), t99 = PICK_PAIRS_512(t74, v51, 0x44);
        const __m512i t100 = PICK_PAIRS_512(t96, t98, 0x88), t101 = PICK_PAIRS_512(t97, t99, 0x88);
        const __m512i t102 = UNPACK_LOW_512(t100, t101);
        const __m512i t103 = UNPACK_HIGH_512(t100, t101);
        const __m512i t104 = PICK_PAIRS_512(t96, t98, 0xdd), t105 = PICK_PAIRS_512(t97, t99, 0xdd);
        const __m512i t106 = UNPACK_LOW_512(t104, t105);
        const __m512i t107 = UNPACK_HIGH_512(t104, t105);
        const __m512i t108 = PICK_PAIRS_512(t61, t71, 0xee), t109 = PICK_PAIRS_512(t72, t65, 0xee);
        const __m512i t110 = PICK_PAIRS_512(t60, t73, 0xee), t111 = PICK_PAIRS_512(t74, v51, 0xee);
        const __m512i t112 = PICK_PAIRS_512(t108, t110, 0x88), t113 = PICK_PAIRS_512(t109, t111, 0x88);
        const __m512i t114 = UNPACK_LOW_512(t112, t113);
        const __m512i t115 = UNPACK_HIGH_512(t112, t113);
        STORE_512(planes + (2 * i + 1) * group_planes, PERMUTE_BYTES_512(t102, v95));
        STORE_512(planes + (2 * i + 1) * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t103, v95));
        STORE_512(planes + (2 * i + 1) * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t106, v95));
        STORE_512(planes + (2 * i + 1) * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t107, v95));
        STORE_512(planes + (2 * i + 1) * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t114, v95));
        STORE_512(planes + (2 * i + 1) * group_planes + 10 * column_planes, PERMUTE_BYTES_512(t115, v95));
    }
}

/* For each column: its chunks at the places, then the FFT's layers between blocks. */
KERNEL void bike1_avx512_fft_outer_64x12_193(uint64_t *values, const uint64_t *planes, const uint64_t *maps) {
    enum {
        block = VEC(24), /* the values of 16 rows */
        column_planes = 4, /* the planes of one column of a group */
        group_planes = VEC(8), /* the planes of one group */
        part = VEC(12), /* a vector for each column */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m512i v0 = LOAD_512(maps), v1 = LOAD_512(maps + VEC(1));
    const __m512i v2 = LOAD_512(maps + VEC(2)), v3 = LOAD_512(maps + VEC(3));
    const __m512i v4 = LOAD_512(bike1_avx512_mixed_places);
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 12; i++) {
        /* Group 0 at the places. */
        const __m512i m5 = GF_AFFINE_512(BROADCAST_512(planes + i * column_planes), v0);
        const __m512i m6 = GF_AFFINE_512(BROADCAST_512(planes + i * column_planes + 1), v1);
        const __m512i t7 = XOR3_512(m5, m6, GF_AFFINE_512(BROADCAST_512(planes + i * column_planes + 2), v2));
        const __m512i t8 = XOR_512(t7, GF_AFFINE_512(BROADCAST_512(planes + i * column_planes + 3), v3));
        const __m512i t9 = SHUFFLE_BYTES_512(t8, v4);
        /* Group 2 at the places. */
        const __m512i m10 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + i * column_planes), v0);
        const __m512i m11 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + i * column_planes + 1), v1);
        const __m512i m12 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + i * column_planes + 2), v2);
        const __m512i t13 = XOR3_512(m10, m11, m12);
        const __m512i m14 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + i * column_planes + 3), v3);
        const __m512i t15 = SHUFFLE_BYTES_512(XOR_512(t13, m14), v4);
        /* Group 4 at the places. */
        const __m512i m16 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + i * column_planes), v0);
        const __m512i m17 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + i * column_planes + 1), v1);
        const __m512i m18 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + i * column_planes + 2), v2);
        const __m512i t19 = XOR3_512(m16, m17, m18);
        const __m512i m20 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + i * column_planes + 3), v3);
        const __m512i t21 = SHUFFLE_BYTES_512(XOR_512(t19, m20), v4);
        /* Change basis across the blocks. */
        const __m512i t22 = XOR_512(t15, t21);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t23 = XOR_512(t9, t22);
        STORE_512(values + VEC(i), t9);
        STORE_512(values + block + VEC(i), t23);
        const __m512i v24 = BROADCAST_512(bike1_avx512_outer_twiddles + 1);
        const __m512i t25 = XOR3_512(t9, t21, GF_MUL_512(t22, v24));
        const __m512i t26 = XOR_512(t22, t25);
        STORE_512(values + 2 * block + VEC(i), t25);
        STORE_512(values + 3 * block + VEC(i), t26);
        /* Group 1 at the places. */
        const __m512i m27 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes), v0);
        const __m512i m28 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 1), v1);
        const __m512i m29 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 2), v2);
        const __m512i t30 = XOR3_512(m27, m28, m29);
        const __m512i m31 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 3), v3);
        const __m512i t32 = SHUFFLE_BYTES_512(XOR_512(t30, m31), v4);
        /* Group 3 at the places. */
        const __m512i m33 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes), v0);
        const __m512i m34 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 1), v1);
        const __m512i m35 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 2), v2);
        const __m512i t36 = XOR3_512(m33, m34, m35);
        const __m512i m37 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 3), v3);
        const __m512i t38 = SHUFFLE_BYTES_512(XOR_512(t36, m37), v4);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t39 = XOR_512(t32, t38);
        STORE_512(values + part + VEC(i), t32);
        STORE_512(values + part + block + VEC(i), t39);
        const __m512i t40 = XOR_512(t32, GF_MUL_512(t38, v24)), t41 = XOR_512(t38, t40);
        STORE_512(values + part + 2 * block + VEC(i), t40);
        STORE_512(values + part + 3 * block + VEC(i), t41);
    }
}

/* An operand of 193 words through all but the FFT's last four layers. */
KERNEL void bike1_avx512_transform_64x12_193(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    uint64_t *const planes = scratch; /* one panel of x, as planes */
    bike1_avx512_to_basis_64x12_193(planes, x);
    bike1_avx512_fft_outer_64x12_193(values, planes, bike1_avx512_to_places);
}

/* Do the FFT's last four layers on a block. */
KERNEL void bike1_avx512_fft_inner_12(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(12) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i v0 = BROADCAST_512(constants);
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(bike1_avx512_points_0022002200220022));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(bike1_avx512_points_0044226600442266));
    const __m512i t3 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(bike1_avx512_points_008844cc22aa66ee));
    /* Vectors 0 to 11 of both groups, 6 at a time. */
    for (size_t i = 0; i < 2; i++) {
        const __m512i v4 = LOAD_512(block + VEC(6 * i)), v5 = LOAD_512(block + part + VEC(6 * i));
        const __m512i v6 = LOAD_512(block + VEC(6 * i) + VEC(1));
        const __m512i v7 = LOAD_512(block + part + VEC(6 * i) + VEC(1));
        const __m512i v8 = LOAD_512(block + VEC(6 * i) + VEC(2));
        const __m512i v9 = LOAD_512(block + part + VEC(6 * i) + VEC(2));
        const __m512i v10 = LOAD_512(block + VEC(6 * i) + VEC(3));
        const __m512i v11 = LOAD_512(block + part + VEC(6 * i) + VEC(3));
        const __m512i v12 = LOAD_512(block + VEC(6 * i) + VEC(4));
        const __m512i v13 = LOAD_512(block + part + VEC(6 * i) + VEC(4));
        const __m512i v14 = LOAD_512(block + VEC(6 * i) + VEC(5));
        const __m512i v15 = LOAD_512(block + part + VEC(6 * i) + VEC(5));
        /* Layer 3, then interleave the groups. */
        const __m512i t16 = XOR_512(v4, GF_MUL_512(v5, v0)), t17 = XOR_512(v5, t16);
        const __m512i t18 = XOR_512(v6, GF_MUL_512(v7, v0)), t19 = XOR_512(v7, t18);
        const __m512i t20 = XOR_512(v8, GF_MUL_512(v9, v0)), t21 = XOR_512(v9, t20);
        const __m512i t22 = XOR_512(v10, GF_MUL_512(v11, v0)), t23 = XOR_512(v11, t22);
        const __m512i t24 = XOR_512(v12, GF_MUL_512(v13, v0)), t25 = XOR_512(v13, t24);
        const __m512i t26 = XOR_512(v14, GF_MUL_512(v15, v0)), t27 = XOR_512(v15, t26);
        const __m512i t28 = INTERLEAVE_LOW_512(t16, t17, 16);
        const __m512i t29 = INTERLEAVE_HIGH_512(t16, t17, 16);
        const __m512i t30 = INTERLEAVE_LOW_512(t18, t19, 16);
        const __m512i t31 = INTERLEAVE_HIGH_512(t18, t19, 16);
        const __m512i t32 = INTERLEAVE_LOW_512(t20, t21, 16);
        const __m512i t33 = INTERLEAVE_HIGH_512(t20, t21, 16);
        const __m512i t34 = INTERLEAVE_LOW_512(t22, t23, 16);
        const __m512i t35 = INTERLEAVE_HIGH_512(t22, t23, 16);
        const __m512i t36 = INTERLEAVE_LOW_512(t24, t25, 16);
        const __m512i t37 = INTERLEAVE_HIGH_512(t24, t25, 16);
        const __m512i t38 = INTERLEAVE_LOW_512(t26, t27, 16);
        const __m512i t39 = INTERLEAVE_HIGH_512(t26, t27, 16);
        /* Layer 2, then interleave the groups. */
        const __m512i t40 = XOR_512(t28, GF_MUL_512(t29, t1)), t41 = XOR_512(t29, t40);
        const __m512i t42 = XOR_512(t30, GF_MUL_512(t31, t1)), t43 = XOR_512(t31, t42);
        const __m512i t44 = XOR_512(t32, GF_MUL_512(t33, t1)), t45 = XOR_512(t33, t44);
        const __m512i t46 = XOR_512(t34, GF_MUL_512(t35, t1)), t47 = XOR_512(t35, t46);
        const __m512i t48 = XOR_512(t36, GF_MUL_512(t37, t1)), t49 = XOR_512(t37, t48);
        const __m512i t50 = XOR_512(t38, GF_MUL_512(t39, t1)), t51 = XOR_512(t39, t50);
        const __m512i t52 = INTERLEAVE_LOW_512(t40, t41, 32);
        const __m512i t53 = INTERLEAVE_HIGH_512(t40, t41, 32);
        const __m512i t54 = INTERLEAVE_LOW_512(t42, t43, 32);
        const __m512i t55 = INTERLEAVE_HIGH_512(t42, t43, 32);
        const __m512i t56 = INTERLEAVE_LOW_512(t44, t45, 32);
        const __m512i t57 = INTERLEAVE_HIGH_512(t44, t45, 32);
        const __m512i t58 = INTERLEAVE_LOW_512(t46, t47, 32);
        const __m512i t59 = INTERLEAVE_HIGH_512(t46, t47, 32);
        const __m512i t60 = INTERLEAVE_LOW_512(t48, t49, 32);
        const __m512i t61 = INTERLEAVE_HIGH_512(t48, t49, 32);
        const __m512i t62 = INTERLEAVE_LOW_512(t50, t51, 32);
        const __m512i t63 = INTERLEAVE_HIGH_512(t50, t51, 32);
        /* Layer 1, then interleave the groups. */
        const __m512i t64 = XOR_512(t52, GF_MUL_512(t53, t2)), t65 = XOR_512(t53, t64);
        const __m512i t66 = XOR_512(t54, GF_MUL_512(t55, t2)), t67 = XOR_512(t55, t66);
        const __m512i t68 = XOR_512(t56, GF_MUL_512(t57, t2)), t69 = XOR_512(t57, t68);
        const __m512i t70 = XOR_512(t58, GF_MUL_512(t59, t2)), t71 = XOR_512(t59, t70);
        const __m512i t72 = XOR_512(t60, GF_MUL_512(t61, t2)), t73 = XOR_512(t61, t72);
        const __m512i t74 = XOR_512(t62, GF_MUL_512(t63, t2)), t75 = XOR_512(t63, t74);
        const __m512i t76 = UNPACK_LOW_512(t64, t65);
        const __m512i t77 = UNPACK_HIGH_512(t64, t65);
        const __m512i t78 = UNPACK_LOW_512(t66, t67);
        const __m512i t79 = UNPACK_HIGH_512(t66, t67);
        const __m512i t80 = UNPACK_LOW_512(t68, t69);
        const __m512i t81 = UNPACK_HIGH_512(t68, t69);
        const __m512i t82 = UNPACK_LOW_512(t70, t71);
        const __m512i t83 = UNPACK_HIGH_512(t70, t71);
        const __m512i t84 = UNPACK_LOW_512(t72, t73);
        const __m512i t85 = UNPACK_HIGH_512(t72, t73);
        const __m512i t86 = UNPACK_LOW_512(t74, t75);
        const __m512i t87 = UNPACK_HIGH_512(t74, t75);
        /* Layer 0. */
        const __m512i t88 = XOR_512(t76, GF_MUL_512(t77, t3)), t89 = XOR_512(t77, t88);
        const __m512i t90 = XOR_512(t78, GF_MUL_512(t79, t3)), t91 = XOR_512(t79, t90);
        const __m512i t92 = XOR_512(t80, GF_MUL_512(t81, t3)), t93 = XOR_512(t81, t92);
        const __m512i t94 = XOR_512(t82, GF_MUL_512(t83, t3)), t95 = XOR_512(t83, t94);
        const __m512i t96 = XOR_512(t84, GF_MUL_512(t85, t3)), t97 = XOR_512(t85, t96);
        const __m512i t98 = XOR_512(t86, GF_MUL_512(t87, t3)), t99 = XOR_512(t87, t98);
        STORE_512(block + VEC(6 * i), t88);
        STORE_512(block + part + VEC(6 * i), t89);
        STORE_512(block + VEC(6 * i) + VEC(1), t90);
        STORE_512(block + part + VEC(6 * i) + VEC(1), t91);
        STORE_512(block + VEC(6 * i) + VEC(2), t92);
        STORE_512(block + part + VEC(6 * i) + VEC(2), t93);
        STORE_512(block + VEC(6 * i) + VEC(3), t94);
        STORE_512(block + part + VEC(6 * i) + VEC(3), t95);
        STORE_512(block + VEC(6 * i) + VEC(4), t96);
        STORE_512(block + part + VEC(6 * i) + VEC(4), t97);
        STORE_512(block + VEC(6 * i) + VEC(5), t98);
        STORE_512(block + part + VEC(6 * i) + VEC(5), t99);
    }
}

/* x = x * y modulo Y^12 - point, for 64 places and points: vector 12 + c of the product, times the point,
 * is added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_avx512_mul_at_points_12(uint64_t *x, const uint64_t *y, const uint64_t *first_point) {
    /* Sub-product p0/p0, of 3 vectors, by S. */
    const __m512i v0 = LOAD_512(x), v1 = LOAD_512(y);
    const __m512i m2 = GF_MUL_512(v0, v1);
    const __m512i v3 = LOAD_512(y + VEC(1));
    const __m512i m4 = GF_MUL_512(v0, v3);
    const __m512i v5 = LOAD_512(y + VEC(2));
    const __m512i m6 = GF_MUL_512(v0, v5);
    const __m512i v7 = LOAD_512(x + VEC(1));
    const __m512i t8 = XOR_512(m4, GF_MUL_512(v7, v1));
    const __m512i m9 = GF_MUL_512(v7, v3), m10 = GF_MUL_512(v7, v5);
    const __m512i v11 = LOAD_512(x + VEC(2));
    const __m512i t12 = XOR3_512(m6, m9, GF_MUL_512(v11, v1));
    const __m512i m13 = GF_MUL_512(v11, v3), m14 = GF_MUL_512(v11, v5);
    /* Sub-product p0/p1, of 3 vectors, by S. */
    const __m512i v15 = LOAD_512(x + VEC(3)), v16 = LOAD_512(y + VEC(3));
    const __m512i t17 = XOR3_512(m10, m13, GF_MUL_512(v15, v16));
    const __m512i v18 = LOAD_512(y + VEC(4));
    const __m512i m19 = GF_MUL_512(v15, v18);
    const __m512i v20 = LOAD_512(y + VEC(5));
    const __m512i m21 = GF_MUL_512(v15, v20);
    const __m512i v22 = LOAD_512(x + VEC(4));
    const __m512i t23 = XOR3_512(m19, GF_MUL_512(v22, v16), m14);
    const __m512i m24 = GF_MUL_512(v22, v18), m25 = GF_MUL_512(v22, v20);
    const __m512i v26 = LOAD_512(x + VEC(5));
    const __m512i t27 = XOR3_512(m21, m24, GF_MUL_512(v26, v16));
    const __m512i t28 = XOR_512(m25, GF_MUL_512(v26, v18));
    const __m512i m29 = GF_MUL_512(v26, v20);
    /* Sub-product p0/p01, of 3 vectors, by S. */
    const __m512i t30 = XOR_512(v0, v15), t31 = XOR_512(v1, v16);
    const __m512i t32 = XOR3_512(m2, t17, GF_MUL_512(t30, t31));
    const __m512i t33 = XOR_512(v3, v18);
    const __m512i m34 = GF_MUL_512(t30, t33);
    const __m512i t35 = XOR_512(v5, v20);
    const __m512i m36 = GF_MUL_512(t30, t35);
    const __m512i t37 = XOR_512(v7, v22);
    const __m512i t38 = XOR3_512(t8, t23, XOR_512(m34, GF_MUL_512(t37, t31)));
    const __m512i m39 = GF_MUL_512(t37, t33), m40 = GF_MUL_512(t37, t35);
    const __m512i t41 = XOR_512(v11, v26);
    const __m512i t42 = XOR3_512(t12, t27, XOR3_512(m36, m39, GF_MUL_512(t41, t31)));
    const __m512i t43 = XOR3_512(t28, t17, XOR_512(m40, GF_MUL_512(t41, t33)));
    const __m512i t44 = XOR3_512(m29, t23, GF_MUL_512(t41, t35));
    /* Sub-product p1/p0, of 3 vectors, by S. */
    const __m512i v45 = LOAD_512(x + VEC(6)), v46 = LOAD_512(y + VEC(6));
    const __m512i m47 = GF_MUL_512(v45, v46);
    const __m512i t48 = XOR_512(t43, m47);
    const __m512i v49 = LOAD_512(y + VEC(7));
    const __m512i m50 = GF_MUL_512(v45, v49);
    const __m512i v51 = LOAD_512(y + VEC(8));
    const __m512i m52 = GF_MUL_512(v45, v51);
    const __m512i v53 = LOAD_512(x + VEC(7));
    const __m512i t54 = XOR_512(m50, GF_MUL_512(v53, v46)), t55 = XOR_512(t44, t54);
    const __m512i m56 = GF_MUL_512(v53, v49), m57 = GF_MUL_512(v53, v51);
    const __m512i v58 = LOAD_512(x + VEC(8));
    const __m512i t59 = XOR3_512(m52, m56, GF_MUL_512(v58, v46));
    const __m512i t60 = XOR_512(t27, t59);
    const __m512i m61 = GF_MUL_512(v58, v49), m62 = GF_MUL_512(v58, v51);
    /* Sub-product p1/p1, of 3 vectors, by S. */
    const __m512i v63 = LOAD_512(x + VEC(9)), v64 = LOAD_512(y + VEC(9));
    const __m512i t65 = XOR3_512(m57, m61, GF_MUL_512(v63, v64));
    const __m512i v66 = LOAD_512(y + VEC(10));
    const __m512i m67 = GF_MUL_512(v63, v66);
    const __m512i v68 = LOAD_512(y + VEC(11));
    const __m512i m69 = GF_MUL_512(v63, v68);
    const __m512i v70 = LOAD_512(x + VEC(10));
    const __m512i t71 = XOR3_512(m67, GF_MUL_512(v70, v64), m62);
    const __m512i m72 = GF_MUL_512(v70, v66), m73 = GF_MUL_512(v70, v68);
    const __m512i v74 = LOAD_512(x + VEC(11));
    const __m512i t75 = XOR3_512(m69, m72, GF_MUL_512(v74, v64));
    const __m512i t76 = XOR_512(BROADCAST_512(first_point), LOAD_512(bike1_avx512_points_008844cc22aa66ee));
    const __m512i m77 = GF_MUL_512(t75, t76);
    const __m512i t78 = XOR_512(m73, GF_MUL_512(v74, v66));
    const __m512i m79 = GF_MUL_512(t78, t76), m80 = GF_MUL_512(v74, v68);
    const __m512i m81 = GF_MUL_512(m80, t76);
    /* Sub-product p1/p01, of 3 vectors, by S. */
    const __m512i t82 = XOR_512(v45, v63), t83 = XOR_512(v46, v64);
    const __m512i t84 = XOR_512(t28, XOR3_512(m47, t65, GF_MUL_512(t82, t83))), t85 = XOR_512(v49, v66);
    const __m512i m86 = GF_MUL_512(t82, t85);
    const __m512i t87 = XOR_512(v51, v68);
    const __m512i m88 = GF_MUL_512(t82, t87);
    const __m512i t89 = XOR_512(v53, v70);
    const __m512i t90 = XOR_512(m29, XOR3_512(t54, t71, XOR_512(m86, GF_MUL_512(t89, t83))));
    const __m512i m91 = GF_MUL_512(t89, t85), m92 = GF_MUL_512(t89, t87);
    const __m512i t93 = XOR_512(v58, v74);
    const __m512i t94 = XOR3_512(t59, t75, XOR3_512(m88, m91, GF_MUL_512(t93, t83)));
    STORE_512(x + VEC(5), XOR_512(t42, GF_MUL_512(t94, t76)));
    const __m512i t95 = XOR3_512(t78, t65, XOR_512(m92, GF_MUL_512(t93, t85)));
    const __m512i m96 = GF_MUL_512(t95, t76);
    const __m512i t97 = XOR3_512(m80, t71, GF_MUL_512(t93, t87));
    const __m512i m98 = GF_MUL_512(t97, t76);
    /* Sub-product p01/p0, of 3 vectors, by S. */
    const __m512i t99 = XOR_512(v0, v45), t100 = XOR_512(v1, v46);
    const __m512i m101 = GF_MUL_512(t99, t100);
    STORE_512(x + VEC(6), XOR_512(XOR3_512(m2, t48, m101), m96));
    const __m512i t102 = XOR_512(v3, v49);
    const __m512i m103 = GF_MUL_512(t99, t102);
    const __m512i t104 = XOR_512(v5, v51);
    const __m512i m105 = GF_MUL_512(t99, t104);
    const __m512i t106 = XOR_512(v7, v53), t107 = XOR_512(m103, GF_MUL_512(t106, t100));
    STORE_512(x + VEC(7), XOR_512(XOR3_512(t8, t55, t107), m98));
    const __m512i m108 = GF_MUL_512(t106, t102), m109 = GF_MUL_512(t106, t104);
    const __m512i t110 = XOR_512(v11, v58);
    const __m512i t111 = XOR3_512(m105, m108, GF_MUL_512(t110, t100));
    STORE_512(x + VEC(8), XOR_512(XOR3_512(t12, t60, t111), m77));
    const __m512i m112 = GF_MUL_512(t110, t102), m113 = GF_MUL_512(t110, t104);
    /* Sub-product p01/p1, of 3 vectors, by S. */
    const __m512i t114 = XOR_512(v15, v63), t115 = XOR_512(v16, v64);
    const __m512i t116 = XOR3_512(m109, m112, GF_MUL_512(t114, t115));
    const __m512i t117 = XOR_512(v18, v66);
    const __m512i m118 = GF_MUL_512(t114, t117);
    const __m512i t119 = XOR_512(v20, v68);
    const __m512i m120 = GF_MUL_512(t114, t119);
    const __m512i t121 = XOR_512(v22, v70);
    const __m512i t122 = XOR3_512(m118, GF_MUL_512(t121, t115), m113);
    const __m512i m123 = GF_MUL_512(t121, t117), m124 = GF_MUL_512(t121, t119);
    const __m512i t125 = XOR_512(v26, v74);
    const __m512i t126 = XOR3_512(m120, m123, GF_MUL_512(t125, t115));
    STORE_512(x + VEC(2), XOR_512(t12, GF_MUL_512(XOR3_512(t75, t60, t126), t76)));
    const __m512i t127 = XOR_512(m124, GF_MUL_512(t125, t117));
    STORE_512(x + VEC(3), XOR_512(t32, GF_MUL_512(XOR3_512(t78, t84, t127), t76)));
    const __m512i m128 = GF_MUL_512(t125, t119);
    STORE_512(x + VEC(4), XOR_512(t38, GF_MUL_512(XOR3_512(m80, t90, m128), t76)));
    /* Sub-product p01/p01, of 3 vectors, by S. */
    const __m512i t129 = XOR_512(t99, t114), t130 = XOR_512(t100, t115);
    STORE_512(x + VEC(9), XOR_512(XOR3_512(t32, t84, XOR3_512(m101, t116, GF_MUL_512(t129, t130))), m79));
    const __m512i t131 = XOR_512(t102, t117);
    const __m512i m132 = GF_MUL_512(t129, t131);
    const __m512i t133 = XOR_512(t104, t119);
    const __m512i m134 = GF_MUL_512(t129, t133);
    const __m512i t135 = XOR_512(t106, t121);
    const __m512i t136 = XOR3_512(t38, t90, XOR3_512(t107, t122, XOR_512(m132, GF_MUL_512(t135, t130))));
    STORE_512(x + VEC(10), XOR_512(t136, m81));
    const __m512i m137 = GF_MUL_512(t135, t131), m138 = GF_MUL_512(t135, t133);
    const __m512i t139 = XOR_512(t110, t125);
    STORE_512(x + VEC(11), XOR3_512(t42, t94, XOR3_512(t111, t126, XOR3_512(m134, m137, GF_MUL_512(t139, t130)))));
    const __m512i t140 = XOR3_512(t95, t48, XOR3_512(t127, t116, XOR_512(m138, GF_MUL_512(t139, t131))));
    STORE_512(x, XOR_512(m2, GF_MUL_512(t140, t76)));
    const __m512i m141 = GF_MUL_512(XOR3_512(t97, t55, XOR3_512(m128, t122, GF_MUL_512(t139, t133))), t76);
    STORE_512(x + VEC(1), XOR_512(t8, m141));
}

/* Undo the FFT's last four layers on a block. */
KERNEL void bike1_avx512_ifft_inner_12(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(12) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i t0 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(bike1_avx512_points_008844cc22aa66ee));
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(bike1_avx512_points_0000444422226666));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(bike1_avx512_points_0000000022222222));
    const __m512i v3 = BROADCAST_512(constants);
    /* Vectors 0 to 11 of both groups, 6 at a time. */
    for (size_t i = 0; i < 2; i++) {
        const __m512i v4 = LOAD_512(block + VEC(6 * i)), v5 = LOAD_512(block + part + VEC(6 * i));
        const __m512i v6 = LOAD_512(block + VEC(6 * i) + VEC(1));
        const __m512i v7 = LOAD_512(block + part + VEC(6 * i) + VEC(1));
        const __m512i v8 = LOAD_512(block + VEC(6 * i) + VEC(2));
        const __m512i v9 = LOAD_512(block + part + VEC(6 * i) + VEC(2));
        const __m512i v10 = LOAD_512(block + VEC(6 * i) + VEC(3));
        const __m512i v11 = LOAD_512(block + part + VEC(6 * i) + VEC(3));
        const __m512i v12 = LOAD_512(block + VEC(6 * i) + VEC(4));
        const __m512i v13 = LOAD_512(block + part + VEC(6 * i) + VEC(4));
        const __m512i v14 = LOAD_512(block + VEC(6 * i) + VEC(5));
        const __m512i v15 = LOAD_512(block + part + VEC(6 * i) + VEC(5));
        /* Layer 0, then interleave the groups. */
        const __m512i t16 = XOR_512(v4, v5), t17 = XOR_512(v4, GF_MUL_512(t16, t0));
        const __m512i t18 = XOR_512(v6, v7), t19 = XOR_512(v6, GF_MUL_512(t18, t0));
        const __m512i t20 = XOR_512(v8, v9), t21 = XOR_512(v8, GF_MUL_512(t20, t0));
        const __m512i t22 = XOR_512(v10, v11), t23 = XOR_512(v10, GF_MUL_512(t22, t0));
        const __m512i t24 = XOR_512(v12, v13), t25 = XOR_512(v12, GF_MUL_512(t24, t0));
        const __m512i t26 = XOR_512(v14, v15), t27 = XOR_512(v14, GF_MUL_512(t26, t0));
        const __m512i t28 = INTERLEAVE_LOW_512(t17, t16, 8);
        const __m512i t29 = INTERLEAVE_HIGH_512(t17, t16, 8);
        const __m512i t30 = INTERLEAVE_LOW_512(t19, t18, 8);
        const __m512i t31 = INTERLEAVE_HIGH_512(t19, t18, 8);
        const __m512i t32 = INTERLEAVE_LOW_512(t21, t20, 8);
        const __m512i t33 = INTERLEAVE_HIGH_512(t21, t20, 8);
        const __m512i t34 = INTERLEAVE_LOW_512(t23, t22, 8);
        const __m512i t35 = INTERLEAVE_HIGH_512(t23, t22, 8);
        const __m512i t36 = INTERLEAVE_LOW_512(t25, t24, 8);
        const __m512i t37 = INTERLEAVE_HIGH_512(t25, t24, 8);
        const __m512i t38 = INTERLEAVE_LOW_512(t27, t26, 8);
        const __m512i t39 = INTERLEAVE_HIGH_512(t27, t26, 8);
        /* Layer 1, then interleave the groups. */
        const __m512i t40 = XOR_512(t28, t29), t41 = XOR_512(t28, GF_MUL_512(t40, t1));
        const __m512i t42 = XOR_512(t30, t31), t43 = XOR_512(t30, GF_MUL_512(t42, t1));
        const __m512i t44 = XOR_512(t32, t33), t45 = XOR_512(t32, GF_MUL_512(t44, t1));
        const __m512i t46 = XOR_512(t34, t35), t47 = XOR_512(t34, GF_MUL_512(t46, t1));
        const __m512i t48 = XOR_512(t36, t37), t49 = XOR_512(t36, GF_MUL_512(t48, t1));
        const __m512i t50 = XOR_512(t38, t39), t51 = XOR_512(t38, GF_MUL_512(t50, t1));
        const __m512i t52 = INTERLEAVE_LOW_512(t41, t40, 16);
        const __m512i t53 = INTERLEAVE_HIGH_512(t41, t40, 16);
        const __m512i t54 = INTERLEAVE_LOW_512(t43, t42, 16);
        const __m512i t55 = INTERLEAVE_HIGH_512(t43, t42, 16);
        const __m512i t56 = INTERLEAVE_LOW_512(t45, t44, 16);
        const __m512i t57 = INTERLEAVE_HIGH_512(t45, t44, 16);
        const __m512i t58 = INTERLEAVE_LOW_512(t47, t46, 16);
        const __m512i t59 = INTERLEAVE_HIGH_512(t47, t46, 16);
        const __m512i t60 = INTERLEAVE_LOW_512(t49, t48, 16);
        const __m512i t61 = INTERLEAVE_HIGH_512(t49, t48, 16);
        const __m512i t62 = INTERLEAVE_LOW_512(t51, t50, 16);
        const __m512i t63 = INTERLEAVE_HIGH_512(t51, t50, 16);
        /* Layer 2, then interleave the groups. */
        const __m512i t64 = XOR_512(t52, t53), t65 = XOR_512(t52, GF_MUL_512(t64, t2));
        const __m512i t66 = XOR_512(t54, t55), t67 = XOR_512(t54, GF_MUL_512(t66, t2));
        const __m512i t68 = XOR_512(t56, t57), t69 = XOR_512(t56, GF_MUL_512(t68, t2));
        const __m512i t70 = XOR_512(t58, t59), t71 = XOR_512(t58, GF_MUL_512(t70, t2));
        const __m512i t72 = XOR_512(t60, t61), t73 = XOR_512(t60, GF_MUL_512(t72, t2));
        const __m512i t74 = XOR_512(t62, t63), t75 = XOR_512(t62, GF_MUL_512(t74, t2));
        const __m512i t76 = INTERLEAVE_LOW_512(t65, t64, 32);
        const __m512i t77 = INTERLEAVE_HIGH_512(t65, t64, 32);
        const __m512i t78 = INTERLEAVE_LOW_512(t67, t66, 32);
        const __m512i t79 = INTERLEAVE_HIGH_512(t67, t66, 32);
        const __m512i t80 = INTERLEAVE_LOW_512(t69, t68, 32);
        const __m512i t81 = INTERLEAVE_HIGH_512(t69, t68, 32);
        const __m512i t82 = INTERLEAVE_LOW_512(t71, t70, 32);
        const __m512i t83 = INTERLEAVE_HIGH_512(t71, t70, 32);
        const __m512i t84 = INTERLEAVE_LOW_512(t73, t72, 32);
        const __m512i t85 = INTERLEAVE_HIGH_512(t73, t72, 32);
        const __m512i t86 = INTERLEAVE_LOW_512(t75, t74, 32);
        const __m512i t87 = INTERLEAVE_HIGH_512(t75, t74, 32);
        /* Layer 3. */
        const __m512i t88 = XOR_512(t76, t77), t89 = XOR_512(t76, GF_MUL_512(t88, v3));
        const __m512i t90 = XOR_512(t78, t79), t91 = XOR_512(t78, GF_MUL_512(t90, v3));
        const __m512i t92 = XOR_512(t80, t81), t93 = XOR_512(t80, GF_MUL_512(t92, v3));
        const __m512i t94 = XOR_512(t82, t83), t95 = XOR_512(t82, GF_MUL_512(t94, v3));
        const __m512i t96 = XOR_512(t84, t85), t97 = XOR_512(t84, GF_MUL_512(t96, v3));
        const __m512i t98 = XOR_512(t86, t87), t99 = XOR_512(t86, GF_MUL_512(t98, v3));
        STORE_512(block + VEC(6 * i), t89);
        STORE_512(block + part + VEC(6 * i), t88);
        STORE_512(block + VEC(6 * i) + VEC(1), t91);
        STORE_512(block + part + VEC(6 * i) + VEC(1), t90);
        STORE_512(block + VEC(6 * i) + VEC(2), t93);
        STORE_512(block + part + VEC(6 * i) + VEC(2), t92);
        STORE_512(block + VEC(6 * i) + VEC(3), t95);
        STORE_512(block + part + VEC(6 * i) + VEC(3), t94);
        STORE_512(block + VEC(6 * i) + VEC(4), t97);
        STORE_512(block + part + VEC(6 * i) + VEC(4), t96);
        STORE_512(block + VEC(6 * i) + VEC(5), t99);
        STORE_512(block + part + VEC(6 * i) + VEC(5), t98);
    }
}

/* Undo the FFT's layers between blocks. */
KERNEL void bike1_avx512_ifft_outer_64x12(uint64_t *values) {
    enum { block = VEC(24) }; /* the values of 16 rows */
    /* Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 24; i++) {
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i v0 = LOAD_512(values + 2 * block + VEC(i));
        const __m512i v1 = BROADCAST_512(bike1_avx512_outer_twiddles + 1);
        const __m512i t2 = XOR_512(v0, LOAD_512(values + 3 * block + VEC(i)));
        const __m512i m3 = GF_MUL_512(t2, v1);
        const __m512i v4 = LOAD_512(values + VEC(i)), v5 = LOAD_512(values + block + VEC(i));
        const __m512i t6 = XOR3_512(v4, v5, t2), t7 = XOR3_512(v0, m3, v4);
        /* Undo the change of basis across the blocks. */
        const __m512i t8 = XOR3_512(v4, v5, t7);
        const __m512i t9 = XOR_512(t6, t7);
        STORE_512(values + block + VEC(i), t8);
        STORE_512(values + 2 * block + VEC(i), t9);
        STORE_512(values + 3 * block + VEC(i), t6);
    }
}

/* Rows of 12 + 1 chunks, from their values at the 8 places. */
KERNEL void bike1_avx512_from_places_64x12(uint64_t *rows, const uint64_t *values) {
    enum { block = VEC(24) }; /* the values of 16 rows */
    /* Block i. */
    for (size_t i = 0; i < 4; i++) {
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i v0 = BROADCAST_512(values + i * block + VEC(1));
        const __m512i v1 = LOAD_512(bike1_avx512_from_places);
        const __m512i m2 = GF_AFFINE_512(v0, v1);
        const __m512i v3 = BROADCAST_512(values + i * block + VEC(1) + 1);
        const __m512i v4 = LOAD_512(bike1_avx512_from_places + VEC(1));
        const __m512i m5 = GF_AFFINE_512(v3, v4);
        const __m512i v6 = BROADCAST_512(values + i * block + VEC(1) + 2);
        const __m512i v7 = LOAD_512(bike1_avx512_from_places + VEC(2));
        const __m512i t8 = XOR3_512(m2, m5, GF_AFFINE_512(v6, v7));
        const __m512i v9 = BROADCAST_512(values + i * block + VEC(1) + 3);
        const __m512i v10 = LOAD_512(bike1_avx512_from_places + VEC(3));
        const __m512i m11 = GF_AFFINE_512(v9, v10);
        const __m512i v12 = BROADCAST_512(values + i * block + VEC(1) + 4);
        const __m512i v13 = LOAD_512(bike1_avx512_from_places + VEC(4));
        const __m512i t14 = XOR3_512(t8, m11, GF_AFFINE_512(v12, v13));
        const __m512i v15 = BROADCAST_512(values + i * block + VEC(1) + 5);
        const __m512i v16 = LOAD_512(bike1_avx512_from_places + VEC(5));
        const __m512i m17 = GF_AFFINE_512(v15, v16);
        const __m512i v18 = BROADCAST_512(values + i * block + VEC(1) + 6);
        const __m512i v19 = LOAD_512(bike1_avx512_from_places + VEC(6));
        const __m512i t20 = XOR3_512(t14, m17, GF_AFFINE_512(v18, v19));
        const __m512i v21 = BROADCAST_512(values + i * block + VEC(1) + 7);
        const __m512i v22 = LOAD_512(bike1_avx512_from_places + VEC(7));
        const __m512i t23 = XOR_512(t20, GF_AFFINE_512(v21, v22));
        const __m512i t24 = ZERO_512();
        const __m512i t25 = ALIGN_512(t24, t23, 8);
        const __m512i m26 = GF_AFFINE_512(BROADCAST_512(values + i * block), v1);
        const __m512i m27 = GF_AFFINE_512(BROADCAST_512(values + i * block + 1), v4);
        const __m512i t28 = XOR3_512(m26, m27, GF_AFFINE_512(BROADCAST_512(values + i * block + 2), v7));
        const __m512i m29 = GF_AFFINE_512(BROADCAST_512(values + i * block + 3), v10);
        const __m512i t30 = XOR3_512(t28, m29, GF_AFFINE_512(BROADCAST_512(values + i * block + 4), v13));
        const __m512i m31 = GF_AFFINE_512(BROADCAST_512(values + i * block + 5), v16);
        const __m512i t32 = XOR3_512(t30, m31, GF_AFFINE_512(BROADCAST_512(values + i * block + 6), v19));
        const __m512i t33 = XOR3_512(t32, GF_AFFINE_512(BROADCAST_512(values + i * block + 7), v22), t25);
        const __m512i v34 = LOAD_512(bike1_avx512_transposed_bytes);
        const __m512i t35 = PERMUTE_BYTES_512(t33, v34);
        /* Columns 2 and 3: each adds the high half of the one before. */
        const __m512i m36 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3)), v1);
        const __m512i m37 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3) + 1), v4);
        const __m512i t38 = XOR3_512(m36, m37, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3) + 2), v7));
        const __m512i m39 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3) + 3), v10);
        const __m512i t40 = XOR3_512(t38, m39, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3) + 4), v13));
        const __m512i m41 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3) + 5), v16);
        const __m512i t42 = XOR3_512(t40, m41, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3) + 6), v19));
        const __m512i t43 = XOR_512(t42, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(3) + 7), v22));
        const __m512i t44 = ALIGN_512(t23, t43, 8);
        const __m512i m45 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2)), v1);
        const __m512i m46 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2) + 1), v4);
        const __m512i t47 = XOR3_512(m45, m46, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2) + 2), v7));
        const __m512i m48 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2) + 3), v10);
        const __m512i t49 = XOR3_512(t47, m48, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2) + 4), v13));
        const __m512i m50 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2) + 5), v16);
        const __m512i t51 = XOR3_512(t49, m50, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2) + 6), v19));
        const __m512i t52 = XOR3_512(t51, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(2) + 7), v22), t44);
        const __m512i t53 = PERMUTE_BYTES_512(t52, v34);
        /* Columns 4 and 5: each adds the high half of the one before. */
        const __m512i m54 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5)), v1);
        const __m512i m55 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5) + 1), v4);
        const __m512i t56 = XOR3_512(m54, m55, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5) + 2), v7));
        const __m512i m57 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5) + 3), v10);
        const __m512i t58 = XOR3_512(t56, m57, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5) + 4), v13));
        const __m512i m59 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5) + 5), v16);
        const __m512i t60 = XOR3_512(t58, m59, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5) + 6), v19));
        const __m512i t61 = XOR_512(t60, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(5) + 7), v22));
        const __m512i t62 = ALIGN_512(t43, t61, 8);
        const __m512i m63 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4)), v1);
        const __m512i m64 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4) + 1), v4);
        const __m512i t65 = XOR3_512(m63, m64, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4) + 2), v7));
        const __m512i m66 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4) + 3), v10);
        const __m512i t67 = XOR3_512(t65, m66, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4) + 4), v13));
        const __m512i m68 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4) + 5), v16);
        const __m512i t69 = XOR3_512(t67, m68, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4) + 6), v19));
        const __m512i t70 = XOR3_512(t69, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(4) + 7), v22), t62);
        const __m512i t71 = PERMUTE_BYTES_512(t70, v34);
        /* Columns 6 and 7: each adds the high half of the one before. */
        const __m512i m72 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7)), v1);
        const __m512i m73 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7) + 1), v4);
        const __m512i t74 = XOR3_512(m72, m73, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7) + 2), v7));
        const __m512i m75 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7) + 3), v10);
        const __m512i t76 = XOR3_512(t74, m75, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7) + 4), v13));
        const __m512i m77 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7) + 5), v16);
        const __m512i t78 = XOR3_512(t76, m77, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7) + 6), v19));
        const __m512i t79 = XOR_512(t78, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(7) + 7), v22));
        const __m512i t80 = ALIGN_512(t61, t79, 8);
        const __m512i m81 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6)), v1);
        const __m512i m82 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6) + 1), v4);
        const __m512i t83 = XOR3_512(m81, m82, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6) + 2), v7));
        const __m512i m84 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6) + 3), v10);
        const __m512i t85 = XOR3_512(t83, m84, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6) + 4), v13));
        const __m512i m86 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6) + 5), v16);
        const __m512i t87 = XOR3_512(t85, m86, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6) + 6), v19));
        const __m512i t88 = XOR3_512(t87, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(6) + 7), v22), t80);
        const __m512i t89 = PERMUTE_BYTES_512(t88, v34);
        /* Columns 8 and 9: each adds the high half of the one before. */
        const __m512i m90 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9)), v1);
        const __m512i m91 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 1), v4);
        const __m512i t92 = XOR3_512(m90, m91, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 2), v7));
        const __m512i m93 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 3), v10);
        const __m512i t94 = XOR3_512(t92, m93, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 4), v13));
        const __m512i m95 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 5), v16);
        const __m512i t96 = XOR3_512(t94, m95, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 6), v19));
        const __m512i t97 = XOR_512(t96, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 7), v22));
        const __m512i t98 = ALIGN_512(t79, t97, 8);
        const __m512i m99 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8)), v1);
        const __m512i m100 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 1), v4);
        const __m512i t101 = XOR3_512(m99, m100, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 2), v7));
        const __m512i m102 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 3), v10);
        const __m512i t103 = XOR3_512(t101, m102, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 4), v13));
        const __m512i m104 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 5), v16);
        const __m512i t105 = XOR3_512(t103, m104, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 6), v19));
        const __m512i t106 = XOR3_512(t105, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 7), v22), t98);
        const __m512i t107 = PERMUTE_BYTES_512(t106, v34);
        /* Columns 10 and 11: each adds the high half of the one before. */
        const __m512i m108 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11)), v1);
        const __m512i m109 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 1), v4);
        const __m512i t110 = XOR3_512(m108, m109, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 2), v7));
        const __m512i m111 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 3), v10);
        const __m512i t112 = XOR3_512(t110, m111, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 4), v13));
        const __m512i m113 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 5), v16);
        const __m512i t114 = XOR3_512(t112, m113, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 6), v19));
        const __m512i t115 = XOR_512(t114, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 7), v22));
        const __m512i t116 = ALIGN_512(t97, t115, 8);
        const __m512i m117 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10)), v1);
        const __m512i m118 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 1), v4);
        const __m512i t119 = XOR3_512(m117, m118, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 2), v7));
        const __m512i m120 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 3), v10);
        const __m512i t121 = XOR3_512(t119, m120, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 4), v13));
        const __m512i m122 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 5), v16);
        const __m512i t123 = XOR3_512(t121, m122, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 6), v19));
        const __m512i t124 = XOR3_512(t123, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 7), v22), t116);
        const __m512i t125 = PERMUTE_BYTES_512(t124, v34);
        /* Columns 12 and 13: each adds the high half of the one before. */
        const __m512i t126 = PERMUTE_BYTES_512(ALIGN_512(t115, t24, 8), v34);
        /* Transpose the columns into the group's rows. */
        const __m512i t127 = PICK_PAIRS_512(t35, t71, 0x44), t128 = PICK_PAIRS_512(t53, t89, 0x44);
        const __m512i t129 = PICK_PAIRS_512(t107, t126, 0x44), t130 = PICK_PAIRS_512(t125, t24, 0x44);
        const __m512i t131 = PICK_PAIRS_512(t127, t129, 0x88), t132 = PICK_PAIRS_512(t128, t130, 0x88);
        const __m512i t133 = UNPACK_LOW_512(t131, t132);
        const __m512i t134 = UNPACK_HIGH_512(t131, t132);
        const __m512i t135 = PICK_PAIRS_512(t127, t129, 0xdd), t136 = PICK_PAIRS_512(t128, t130, 0xdd);
        const __m512i t137 = UNPACK_LOW_512(t135, t136);
        const __m512i t138 = UNPACK_HIGH_512(t135, t136);
        const __m512i t139 = PICK_PAIRS_512(t35, t71, 0xee), t140 = PICK_PAIRS_512(t53, t89, 0xee);
        const __m512i t141 = PICK_PAIRS_512(t107, t126, 0xee), t142 = PICK_PAIRS_512(t125, t24, 0xee);
        const __m512i t143 = PICK_PAIRS_512(t139, t141, 0x88), t144 = PICK_PAIRS_512(t140, t142, 0x88);
        const __m512i t145 = UNPACK_LOW_512(t143, t144);
        const __m512i t146 = UNPACK_HIGH_512(t143, t144);
        const __m512i t147 = PICK_PAIRS_512(t139, t141, 0xdd), t148 = PICK_PAIRS_512(t140, t142, 0xdd);
        const __m512i t149 = UNPACK_LOW_512(t147, t148);
        const __m512i t150 = UNPACK_HIGH_512(t147, t148);
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i m151 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13)), v1);
        const __m512i m152 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 1), v4);
        const __m512i t153 = XOR3_512(m151, m152, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 2), v7));
        const __m512i m154 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 3), v10);
        const __m512i t155 = XOR3_512(t153, m154, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 4), v13));
        const __m512i m156 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 5), v16);
        const __m512i t157 = XOR3_512(t155, m156, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 6), v19));
        const __m512i t158 = XOR_512(t157, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 7), v22));
        const __m512i t159 = ALIGN_512(t24, t158, 8);
        const __m512i m160 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12)), v1);
        const __m512i m161 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 1), v4);
        const __m512i t162 = XOR3_512(m160, m161, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 2), v7));
        const __m512i m163 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 3), v10);
        const __m512i t164 = XOR3_512(t162, m163, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 4), v13));
        const __m512i m165 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 5), v16);
        const __m512i t166 = XOR3_512(t164, m165, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 6), v19));
        const __m512i t167 = XOR3_512(t166, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 7), v22), t159);
        const __m512i t168 = PERMUTE_BYTES_512(t167, v34);
        /* Columns 2 and 3: each adds the high half of the one before. */
        const __m512i m169 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15)), v1);
        const __m512i m170 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 1), v4);
        const __m512i t171 = XOR3_512(m169, m170, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 2), v7));
        const __m512i m172 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 3), v10);
        const __m512i t173 = XOR3_512(t171, m172, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 4), v13));
        const __m512i m174 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 5), v16);
        const __m512i t175 = XOR3_512(t173, m174, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 6), v19));
        const __m512i t176 = XOR_512(t175, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 7), v22));
        const __m512i t177 = ALIGN_512(t158, t176, 8);
        const __m512i m178 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14)), v1);
        const __m512i m179 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 1), v4);
        const __m512i t180 = XOR3_512(m178, m179, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 2), v7));
        const __m512i m181 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 3), v10);
        const __m512i t182 = XOR3_512(t180, m181, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 4), v13));
        const __m512i m183 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 5), v16);
        const __m512i t184 = XOR3_512(t182, m183, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 6), v19));
        const __m512i t185 = XOR3_512(t184, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 7), v22), t177);
        const __m512i t186 = PERMUTE_BYTES_512(t185, v34);
        /* Columns 4 and 5: each adds the high half of the one before. */
        const __m512i m187 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17)), v1);
        const __m512i m188 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 1), v4);
        const __m512i t189 = XOR3_512(m187, m188, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 2), v7));
        const __m512i m190 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 3), v10);
        const __m512i t191 = XOR3_512(t189, m190, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 4), v13));
        const __m512i m192 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 5), v16);
        const __m512i t193 = XOR3_512(t191, m192, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 6), v19));
        const __m512i t194 = XOR_512(t193, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 7), v22));
        const __m512i t195 = ALIGN_512(t176, t194, 8);
        const __m512i m196 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16)), v1);
        const __m512i m197 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 1), v4);
        const __m512i t198 = XOR3_512(m196, m197, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 2), v7));
        const __m512i m199 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 3), v10);
        const __m512i t200 = XOR3_512(t198, m199, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 4), v13));
        const __m512i m201 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 5), v16);
        const __m512i t202 = XOR3_512(t200, m201, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 6), v19));
        const __m512i t203 = XOR3_512(t202, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 7), v22), t195);
        const __m512i t204 = PERMUTE_BYTES_512(t203, v34);
        /* Columns 6 and 7: each adds the high half of the one before. */
        const __m512i m205 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19)), v1);
        const __m512i m206 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19) + 1), v4);
        const __m512i t207 = XOR3_512(m205, m206, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19) + 2), v7));
        const __m512i m208 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19) + 3), v10);
        const __m512i t209 = XOR3_512(t207, m208, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19) + 4), v13));
        const __m512i m210 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19) + 5), v16);
        const __m512i t211 = XOR3_512(t209, m210, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19) + 6), v19));
        const __m512i t212 = XOR_512(t211, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(19) + 7), v22));
        const __m512i t213 = ALIGN_512(t194, t212, 8);
        const __m512i m214 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18)), v1);
        const __m512i m215 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18) + 1), v4);
        const __m512i t216 = XOR3_512(m214, m215, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18) + 2), v7));
        const __m512i m217 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18) + 3), v10);
        const __m512i t218 = XOR3_512(t216, m217, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18) + 4), v13));
        const __m512i m219 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18) + 5), v16);
        const __m512i t220 = XOR3_512(t218, m219, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18) + 6), v19));
        const __m512i t221 = XOR3_512(t220, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(18) + 7), v22), t213);
        const __m512i t222 = PERMUTE_BYTES_512(t221, v34);
        /* Columns 8 and 9: each adds the high half of the one before. */
        const __m512i m223 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21)), v1);
        const __m512i m224 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21) + 1), v4);
        const __m512i t225 = XOR3_512(m223, m224, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21) + 2), v7));
        const __m512i m226 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21) + 3), v10);
        const __m512i t227 = XOR3_512(t225, m226, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21) + 4), v13));
        const __m512i m228 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21) + 5), v16);
        const __m512i t229 = XOR3_512(t227, m228, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21) + 6), v19));
        const __m512i t230 = XOR_512(t229, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(21) + 7), v22));
        const __m512i t231 = ALIGN_512(t212, t230, 8);
        const __m512i m232 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20)), v1);
        const __m512i m233 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20) + 1), v4);
        const __m512i t234 = XOR3_512(m232, m233, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20) + 2), v7));
        const __m512i m235 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20) + 3), v10);
        const __m512i t236 = XOR3_512(t234, m235, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20) + 4), v13));
        const __m512i m237 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20) + 5), v16);
        const __m512i t238 = XOR3_512(t236, m237, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20) + 6), v19));
        const __m512i t239 = XOR3_512(t238, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(20) + 7), v22), t231);
        const __m512i t240 = PERMUTE_BYTES_512(t239, v34);
        /* Columns 10 and 11: each adds the high half of the one before. */
        const __m512i m241 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23)), v1);
        const __m512i m242 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23) + 1), v4);
        const __m512i t243 = XOR3_512(m241, m242, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23) + 2), v7));
        const __m512i m244 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23) + 3), v10);
        const __m512i t245 = XOR3_512(t243, m244, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23) + 4), v13));
        const __m512i m246 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23) + 5), v16);
        const __m512i t247 = XOR3_512(t245, m246, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23) + 6), v19));
        const __m512i t248 = XOR_512(t247, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(23) + 7), v22));
        const __m512i t249 = ALIGN_512(t230, t248, 8);
        const __m512i m250 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22)), v1);
        const __m512i m251 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22) + 1), v4);
        const __m512i t252 = XOR3_512(m250, m251, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22) + 2), v7));
        const __m512i m253 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22) + 3), v10);
        const __m512i t254 = XOR3_512(t252, m253, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22) + 4), v13));
        const __m512i m255 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22) + 5), v16);
        const __m512i t256 = XOR3_512(t254, m255, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22) + 6), v19));
        const __m512i t257 = XOR3_512(t256, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(22) + 7), v22), t249);
        const __m512i t258 = PERMUTE_BYTES_512(t257, v34);
        /* Columns 12 and 13: each adds the high half of the one before. */
        const __m512i t259 = PERMUTE_BYTES_512(ALIGN_512(t248, t24, 8), v34);
        /* Transpose the columns into the group's rows. */
        const __m512i t260 = PICK_PAIRS_512(t168, t204, 0x44), t261 = PICK_PAIRS_512(t186, t222, 0x44);
        const __m512i t262 = PICK_PAIRS_512(t240, t259, 0x44), t263 = PICK_PAIRS_512(t258, t24, 0x44);
        const __m512i t264 = PICK_PAIRS_512(t260, t262, 0x88), t265 = PICK_PAIRS_512(t261, t263, 0x88);
        const __m512i t266 = UNPACK_LOW_512(t264, t265);
        const __m512i t267 = UNPACK_HIGH_512(t264, t265);
        const __m512i t268 = PICK_PAIRS_512(t260, t262, 0xdd), t269 = PICK_PAIRS_512(t261, t263, 0xdd);
        const __m512i t270 = UNPACK_LOW_512(t268, t269);
        const __m512i t271 = UNPACK_HIGH_512(t268, t269);
        const __m512i t272 = PICK_PAIRS_512(t168, t204, 0xee), t273 = PICK_PAIRS_512(t186, t222, 0xee);
        const __m512i t274 = PICK_PAIRS_512(t240, t259, 0xee), t275 = PICK_PAIRS_512(t258, t24, 0xee);
        const __m512i t276 = PICK_PAIRS_512(t272, t274, 0x88), t277 = PICK_PAIRS_512(t273, t275, 0x88);
        const __m512i t278 = UNPACK_LOW_512(t276, t277);
        const __m512i t279 = UNPACK_HIGH_512(t276, t277);
        const __m512i t280 = PICK_PAIRS_512(t272, t274, 0xdd), t281 = PICK_PAIRS_512(t273, t275, 0xdd);
        const __m512i t282 = UNPACK_LOW_512(t280, t281);
        const __m512i t283 = UNPACK_HIGH_512(t280, t281);
        /* Undo the change of basis within the block. */
        const __m512i t284 = XOR_512(t279, t282), t285 = XOR_512(t282, t283);
        const __m512i t286 = XOR_512(t267, t270), t287 = XOR_512(t270, t271);
        const __m512i t288 = XOR_512(t150, t271);
        const __m512i t289 = XOR3_512(t149, t150, t287), t290 = XOR3_512(t146, t149, t286);
        const __m512i t291 = XOR_512(t145, t266);
        const __m512i t292 = XOR3_512(t284, t286, t278), t293 = XOR3_512(t285, t287, t284);
        const __m512i t294 = XOR3_512(t271, t283, t285);
        const __m512i t295 = XOR_512(t278, t283);
        const __m512i t296 = XOR3_512(t134, t137, t291);
        const __m512i t297 = XOR3_512(t266, t278, XOR3_512(t137, t138, t290));
        const __m512i t298 = XOR3_512(t138, t289, t292), t299 = XOR3_512(t288, t291, t293);
        const __m512i t300 = XOR_512(t290, t294), t301 = XOR_512(t289, t295);
        const __m512i t302 = XOR_512(t284, t288);
        const __m512i t303 = XOR3_512(t266, t278, t285);
        const __m512i t304 = XOR_512(t283, t292);
        STORE_512(rows + VEC(16 * i), t133);
        STORE_512(rows + VEC(16 * i) + VEC(1), t296);
        STORE_512(rows + VEC(16 * i) + VEC(2), t297);
        STORE_512(rows + VEC(16 * i) + VEC(3), t298);
        STORE_512(rows + VEC(16 * i) + VEC(4), t299);
        STORE_512(rows + VEC(16 * i) + VEC(5), t300);
        STORE_512(rows + VEC(16 * i) + VEC(6), t301);
        STORE_512(rows + VEC(16 * i) + VEC(7), t302);
        STORE_512(rows + VEC(16 * i) + VEC(8), t303);
        STORE_512(rows + VEC(16 * i) + VEC(9), t304);
        STORE_512(rows + VEC(16 * i) + VEC(10), t293);
        STORE_512(rows + VEC(16 * i) + VEC(11), t294);
        STORE_512(rows + VEC(16 * i) + VEC(12), t295);
        STORE_512(rows + VEC(16 * i) + VEC(13), t284);
        STORE_512(rows + VEC(16 * i) + VEC(14), t285);
        STORE_512(rows + VEC(16 * i) + VEC(15), t283);
    }
}

/* 64 rows from powers of Z^16 + Z to powers of Z. */
KERNEL void bike1_avx512_from_basis_64x12(uint64_t *rows) {
    /* Rows 0, 15, 30 and so on. */
    const __m512i v0 = LOAD_512(rows + VEC(15)), v1 = LOAD_512(rows + VEC(30));
    const __m512i v2 = LOAD_512(rows + VEC(45)), v3 = LOAD_512(rows + VEC(60));
    const __m512i t4 = XOR_512(v2, v3);
    const __m512i t5 = XOR3_512(v0, v1, t4);
    const __m512i t6 = XOR_512(v1, v3);
    STORE_512(rows + VEC(15), t5);
    STORE_512(rows + VEC(30), t6);
    STORE_512(rows + VEC(45), t4);
    STORE_512(rows + VEC(60), v3);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v7 = LOAD_512(rows + VEC(1)), v8 = LOAD_512(rows + VEC(16));
    const __m512i v9 = LOAD_512(rows + VEC(31)), v10 = LOAD_512(rows + VEC(46));
    const __m512i v11 = LOAD_512(rows + VEC(61));
    const __m512i t12 = XOR_512(v10, v11), t13 = XOR_512(v7, v8);
    const __m512i t14 = XOR3_512(v8, v9, t12);
    const __m512i t15 = XOR_512(v9, v11);
    STORE_512(rows + VEC(1), t13);
    STORE_512(rows + VEC(16), t14);
    STORE_512(rows + VEC(31), t15);
    STORE_512(rows + VEC(46), t12);
    STORE_512(rows + VEC(61), v11);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v16 = LOAD_512(rows + VEC(2)), v17 = LOAD_512(rows + VEC(17));
    const __m512i v18 = LOAD_512(rows + VEC(32)), v19 = LOAD_512(rows + VEC(47));
    const __m512i v20 = LOAD_512(rows + VEC(62));
    const __m512i t21 = XOR_512(v19, v20);
    const __m512i t22 = XOR3_512(v16, v17, v18);
    const __m512i t23 = XOR_512(v17, t21), t24 = XOR_512(v18, v20);
    STORE_512(rows + VEC(2), t22);
    STORE_512(rows + VEC(17), t23);
    STORE_512(rows + VEC(32), t24);
    STORE_512(rows + VEC(47), t21);
    STORE_512(rows + VEC(62), v20);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v25 = LOAD_512(rows + VEC(3)), v26 = LOAD_512(rows + VEC(18));
    const __m512i v27 = LOAD_512(rows + VEC(33)), v28 = LOAD_512(rows + VEC(48));
    const __m512i v29 = LOAD_512(rows + VEC(63));
    const __m512i t30 = XOR_512(v27, v28), t31 = XOR_512(v28, v29);
    const __m512i t32 = XOR3_512(v25, v26, t30);
    const __m512i t33 = XOR_512(v26, t31), t34 = XOR_512(v29, t30);
    STORE_512(rows + VEC(3), t32);
    STORE_512(rows + VEC(18), t33);
    STORE_512(rows + VEC(33), t34);
    STORE_512(rows + VEC(48), t31);
    STORE_512(rows + VEC(63), v29);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v35 = LOAD_512(rows + VEC(4)), v36 = LOAD_512(rows + VEC(19));
    const __m512i v37 = LOAD_512(rows + VEC(34)), v38 = LOAD_512(rows + VEC(49));
    const __m512i t39 = XOR_512(v37, v38);
    const __m512i t40 = XOR3_512(v35, v36, t39);
    const __m512i t41 = XOR_512(v36, v38);
    STORE_512(rows + VEC(4), t40);
    STORE_512(rows + VEC(19), t41);
    STORE_512(rows + VEC(34), t39);
    STORE_512(rows + VEC(49), v38);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v42 = LOAD_512(rows + VEC(5)), v43 = LOAD_512(rows + VEC(20));
    const __m512i v44 = LOAD_512(rows + VEC(35)), v45 = LOAD_512(rows + VEC(50));
    const __m512i t46 = XOR_512(v44, v45);
    const __m512i t47 = XOR3_512(v42, v43, t46);
    const __m512i t48 = XOR_512(v43, v45);
    STORE_512(rows + VEC(5), t47);
    STORE_512(rows + VEC(20), t48);
    STORE_512(rows + VEC(35), t46);
    STORE_512(rows + VEC(50), v45);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v49 = LOAD_512(rows + VEC(6)), v50 = LOAD_512(rows + VEC(21));
    const __m512i v51 = LOAD_512(rows + VEC(36)), v52 = LOAD_512(rows + VEC(51));
    const __m512i t53 = XOR_512(v51, v52);
    const __m512i t54 = XOR3_512(v49, v50, t53);
    const __m512i t55 = XOR_512(v50, v52);
    STORE_512(rows + VEC(6), t54);
    STORE_512(rows + VEC(21), t55);
    STORE_512(rows + VEC(36), t53);
    STORE_512(rows + VEC(51), v52);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v56 = LOAD_512(rows + VEC(7)), v57 = LOAD_512(rows + VEC(22));
    const __m512i v58 = LOAD_512(rows + VEC(37)), v59 = LOAD_512(rows + VEC(52));
    const __m512i t60 = XOR_512(v58, v59);
    const __m512i t61 = XOR3_512(v56, v57, t60);
    const __m512i t62 = XOR_512(v57, v59);
    STORE_512(rows + VEC(7), t61);
    STORE_512(rows + VEC(22), t62);
    STORE_512(rows + VEC(37), t60);
    STORE_512(rows + VEC(52), v59);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v63 = LOAD_512(rows + VEC(8)), v64 = LOAD_512(rows + VEC(23));
    const __m512i v65 = LOAD_512(rows + VEC(38)), v66 = LOAD_512(rows + VEC(53));
    const __m512i t67 = XOR_512(v65, v66);
    const __m512i t68 = XOR3_512(v63, v64, t67);
    const __m512i t69 = XOR_512(v64, v66);
    STORE_512(rows + VEC(8), t68);
    STORE_512(rows + VEC(23), t69);
    STORE_512(rows + VEC(38), t67);
    STORE_512(rows + VEC(53), v66);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v70 = LOAD_512(rows + VEC(9)), v71 = LOAD_512(rows + VEC(24));
    const __m512i v72 = LOAD_512(rows + VEC(39)), v73 = LOAD_512(rows + VEC(54));
    const __m512i t74 = XOR_512(v72, v73);
    const __m512i t75 = XOR3_512(v70, v71, t74);
    const __m512i t76 = XOR_512(v71, v73);
    STORE_512(rows + VEC(9), t75);
    STORE_512(rows + VEC(24), t76);
    STORE_512(rows + VEC(39), t74);
    STORE_512(rows + VEC(54), v73);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v77 = LOAD_512(rows + VEC(10)), v78 = LOAD_512(rows + VEC(25));
    const __m512i v79 = LOAD_512(rows + VEC(40)), v80 = LOAD_512(rows + VEC(55));
    const __m512i t81 = XOR_512(v79, v80);
    const __m512i t82 = XOR3_512(v77, v78, t81);
    const __m512i t83 = XOR_512(v78, v80);
    STORE_512(rows + VEC(10), t82);
    STORE_512(rows + VEC(25), t83);
    STORE_512(rows + VEC(40), t81);
    STORE_512(rows + VEC(55), v80);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v84 = LOAD_512(rows + VEC(11)), v85 = LOAD_512(rows + VEC(26));
    const __m512i v86 = LOAD_512(rows + VEC(41)), v87 = LOAD_512(rows + VEC(56));
    const __m512i t88 = XOR_512(v86, v87);
    const __m512i t89 = XOR3_512(v84, v85, t88);
    const __m512i t90 = XOR_512(v85, v87);
    STORE_512(rows + VEC(11), t89);
    STORE_512(rows + VEC(26), t90);
    STORE_512(rows + VEC(41), t88);
    STORE_512(rows + VEC(56), v87);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v91 = LOAD_512(rows + VEC(12)), v92 = LOAD_512(rows + VEC(27));
    const __m512i v93 = LOAD_512(rows + VEC(42)), v94 = LOAD_512(rows + VEC(57));
    const __m512i t95 = XOR_512(v93, v94);
    const __m512i t96 = XOR3_512(v91, v92, t95);
    const __m512i t97 = XOR_512(v92, v94);
    STORE_512(rows + VEC(12), t96);
    STORE_512(rows + VEC(27), t97);
    STORE_512(rows + VEC(42), t95);
    STORE_512(rows + VEC(57), v94);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v98 = LOAD_512(rows + VEC(13)), v99 = LOAD_512(rows + VEC(28));
    const __m512i v100 = LOAD_512(rows + VEC(43)), v101 = LOAD_512(rows + VEC(58));
    const __m512i t102 = XOR_512(v100, v101);
    const __m512i t103 = XOR3_512(v98, v99, t102);
    const __m512i t104 = XOR_512(v99, v101);
    STORE_512(rows + VEC(13), t103);
    STORE_512(rows + VEC(28), t104);
    STORE_512(rows + VEC(43), t102);
    STORE_512(rows + VEC(58), v101);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v105 = LOAD_512(rows + VEC(14)), v106 = LOAD_512(rows + VEC(29));
    const __m512i v107 = LOAD_512(rows + VEC(44)), v108 = LOAD_512(rows + VEC(59));
    const __m512i t109 = XOR_512(v107, v108);
    const __m512i t110 = XOR3_512(v105, v106, t109);
    const __m512i t111 = XOR_512(v106, v108);
    STORE_512(rows + VEC(14), t110);
    STORE_512(rows + VEC(29), t111);
    STORE_512(rows + VEC(44), t109);
    STORE_512(rows + VEC(59), v108);
}

/* The strips are the product modulo the transform's polynomial: add the multiple that is missing. */
KERNEL void bike1_avx512_add_side_64x12_193(uint64_t *strips, const uint64_t *side) {
    enum { strip = VEC(1) }; /* from one strip to the next */
    const uint64_t *const top = side + 2; /* the product's true top words */
    uint64_t *const quotient = strips + VEC(64); /* the product over that polynomial */
    /* Cut the top words into strips. */
    STORE_512(quotient, AND_512(LOAD_512(top), LOAD_512(bike1_avx512_first_12_chunks)));
    /* Without the remainder's last excess, they are the quotient. */
    const __m512i v0 = LOAD_512(quotient);
    STORE_512(quotient, XOR_512(v0, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 63 * strip + 6, 2)))));
    /* Add strip i of the quotient at each lower term of the polynomial. */
    const __m512i v1 = LOAD_512(quotient);
    STORE_512(strips + strip, XOR_512(v1, LOAD_512(strips + strip)));
    STORE_512(strips + 4 * strip, XOR_512(v1, LOAD_512(strips + 4 * strip)));
    STORE_512(strips + 16 * strip, XOR_512(v1, LOAD_512(strips + 16 * strip)));
}

/* out = the low 12323 bits of p xor (p >> 12323), where p is the strips end to end. Strip i of out is p's,
 * plus strips i + 32 and i + 33 from their bit 35 on. Whatever a store puts beyond its strip, the next one
 * replaces. */
KERNEL void bike1_avx512_fold_rows_64x12_193(uint64_t *out, const uint64_t *strips) {
    enum {
        raw_panel = 6, /* the 12 chunks of a row in one panel */
        strip = VEC(1), /* from one strip to the next */
    };
    /* The first strip. */
    const __m512i v0 = LOAD_512(strips + 32 * strip);
    const __m512i t1 = XOR_512(v0, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 31 * strip + 6, 2))));
    const __m512i v2 = LOAD_512(strips + 33 * strip);
    const __m512i t3 = XOR_512(v2, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 32 * strip + 6, 2))));
    const __m512i t4 = ALIGN_512(t1, t1, 12);
    const __m512i t5 = SHIFT_RIGHT_512(ALIGN_512(t4, t3, 5), 3);
    STORE_MASKED_512(out, XOR3_512(t5, LOAD_512(strips), SHIFT_LEFT_512(ALIGN_512(t4, t3, 7), 61)), 12);
    /* Strips 1 to 30, 2 in each turn. The last high one is carried. */
    __m512i q6 = t3;
    for (size_t i = 0; i < 15; i++) {
        const __m512i v7 = LOAD_512(strips + (2 * i + 34) * strip);
        const __m512i t8 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 33) * strip + 6, 2)));
        const __m512i t9 = XOR_512(v7, t8);
        const __m512i t10 = ALIGN_512(q6, q6, 12);
        const __m512i t11 = SHIFT_RIGHT_512(ALIGN_512(t10, t9, 5), 3);
        const __m512i t12 = SHIFT_LEFT_512(ALIGN_512(t10, t9, 7), 61);
        const __m512i v13 = LOAD_512(strips + (2 * i + 1) * strip);
        const __m512i t14 = XOR3_512(v13, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 2 * i * strip + 6, 2))), t11);
        STORE_512(out + (2 * i + 1) * raw_panel, XOR_512(t12, t14));
        const __m512i v15 = LOAD_512(strips + (2 * i + 35) * strip);
        const __m512i t16 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 34) * strip + 6, 2)));
        const __m512i t17 = XOR_512(v15, t16);
        const __m512i t18 = ALIGN_512(t9, t9, 12);
        const __m512i t19 = SHIFT_RIGHT_512(ALIGN_512(t18, t17, 5), 3);
        const __m512i t20 = SHIFT_LEFT_512(ALIGN_512(t18, t17, 7), 61);
        const __m512i v21 = LOAD_512(strips + (2 * i + 2) * strip);
        const __m512i t22 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 1) * strip + 6, 2)));
        STORE_512(out + (2 * i + 2) * raw_panel, XOR_512(t20, XOR3_512(v21, t22, t19)));
        q6 = t17;
    }
    /* The remaining strips, with masked stores that stop at the end of out. */
    const __m512i v23 = LOAD_512(strips + 64 * strip);
    const __m512i t24 = XOR_512(v23, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 63 * strip + 6, 2))));
    const __m512i t25 = ALIGN_512(q6, q6, 12);
    const __m512i t26 = SHIFT_RIGHT_512(ALIGN_512(t25, t24, 5), 3);
    const __m512i t27 = SHIFT_LEFT_512(ALIGN_512(t25, t24, 7), 61);
    const __m512i v28 = LOAD_512(strips + 31 * strip);
    const __m512i t29 = XOR3_512(v28, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 30 * strip + 6, 2))), t26);
    STORE_MASKED_512(out + 31 * raw_panel, XOR_512(t27, t29), 12);
    const __m512i t30 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 64 * strip + 6, 2)));
    const __m512i t31 = ALIGN_512(t24, t24, 12);
    const __m512i t32 = SHIFT_RIGHT_512(ALIGN_512(t31, t30, 5), 3);
    const __m512i t33 = SHIFT_LEFT_512(ALIGN_512(t31, t30, 7), 61);
    const __m512i v34 = LOAD_512(strips + 32 * strip);
    const __m512i t35 = XOR3_512(v34, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 31 * strip + 6, 2))), t32);
    STORE_MASKED_512(out + 32 * raw_panel, AND_512(XOR_512(t33, t35), LOAD_512(bike1_avx512_last_bits_32)), 2);
}

/* out = a * b. */
KERNEL void bike1_avx512_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(24), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(12), /* a vector for each column */
    };
    /* The product's top 2 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(256); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(23) + 7; /* the last 2 words of a */
    const uint64_t *const b_top = b + VEC(23) + 7; /* the last 2 words of b */
    bike1_avx512_mul_words_2(side, a_top, b_top);
    bike1_avx512_clear_row(side + 4);
    /* Start the transforms. */
    uint64_t *const b_values = scratch; /* the transform of b: 4 blocks */
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike1_avx512_transform_64x12_193(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(96); /* the transform of a, then of the product: 4 blocks */
    uint64_t *const rest_2 = scratch + VEC(192); /* scratch for a callee */
    bike1_avx512_transform_64x12_193(a_values, a, rest_2);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = bike1_avx512_block_constants_64; /* twiddles and points */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_fft_inner_12(a_values + i * block, constants + i * block_constants);
        bike1_avx512_fft_inner_12(b_values + i * block, constants + i * block_constants);
        bike1_avx512_mul_at_points_12(
            a_values + i * block, b_values + i * block, constants + i * block_constants + 3);
        bike1_avx512_mul_at_points_12(
            a_values + i * block + part, b_values + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_ifft_inner_12(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike1_avx512_ifft_outer_64x12(a_values);
    uint64_t *const rows = scratch; /* the product, as 65 strips */
    bike1_avx512_from_places_64x12(rows, a_values);
    bike1_avx512_from_basis_64x12(rows);
    bike1_avx512_add_side_64x12_193(rows, side);
    bike1_avx512_fold_rows_64x12_193(out, rows);
    BEFORE_RETURN();
}

/* Copy 2 words. */
KERNEL void bike1_avx512_copy_2(uint64_t *to, const uint64_t *x) {
    /* Vector 0 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_128(to, LOW_HALF_128(LOW_HALF_256(WIDEN_512(WIDEN_256(LOAD_128(x))))));
}

/* Evaluate b once. */
KERNEL void bike1_avx512_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(24), /* the values of 16 rows */
        block_constants = 5, /* of one block */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_avx512_transform_64x12_193(prepared, b, rest);
    /* Finish the transform, a block at a time. */
    const uint64_t *const constants = bike1_avx512_block_constants_64; /* twiddles and points */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_fft_inner_12(prepared + i * block, constants + i * block_constants);
    }
    uint64_t *const b_top = prepared + VEC(96); /* the last 2 words of b */
    const uint64_t *const b_top_2 = b + VEC(23) + 7; /* the last 2 words of b */
    bike1_avx512_copy_2(b_top, b_top_2);
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike1_avx512_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        block = VEC(24), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(12), /* a vector for each column */
    };
    /* The product's top 2 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(161); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(23) + 7; /* the last 2 words of a */
    const uint64_t *const b_top = prepared + VEC(96); /* the last 2 words of b */
    bike1_avx512_mul_words_2(side, a_top, b_top);
    bike1_avx512_clear_row(side + 4);
    /* Start the transforms. */
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 4 blocks */
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike1_avx512_transform_64x12_193(a_values, a, rest);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = bike1_avx512_block_constants_64; /* twiddles and points */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_fft_inner_12(a_values + i * block, constants + i * block_constants);
        bike1_avx512_mul_at_points_12(
            a_values + i * block, prepared + i * block, constants + i * block_constants + 3);
        bike1_avx512_mul_at_points_12(
            a_values + i * block + part, prepared + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_ifft_inner_12(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike1_avx512_ifft_outer_64x12(a_values);
    uint64_t *const rows = scratch + VEC(96); /* the product, as 65 strips */
    bike1_avx512_from_places_64x12(rows, a_values);
    bike1_avx512_from_basis_64x12(rows);
    bike1_avx512_add_side_64x12_193(rows, side);
    bike1_avx512_fold_rows_64x12_193(out, rows);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike1_avx512_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike1_avx512_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike1_avx512_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike1_avx512_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike1_avx512_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2064 + 7 + 32];
    bike1_avx512_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_avx512_wipe_stack(void) {
    volatile __m512i space[(BIKE1_AVX512_STACK_BOUND(23424, 302016) - 384) / sizeof(__m512i)];
    const __m512i zero = _mm512_setzero_si512();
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
#undef TARGET_SUFFIX
#undef VEC
#undef ZERO_512
#undef LOAD_512
#undef STORE_512
#undef LOAD_MASKED_512
#undef STORE_MASKED_512
#undef BROADCAST_512
#undef XOR_512
#undef XOR3_512
#undef AND_512
#undef SHIFT_LEFT_512
#undef SHIFT_RIGHT_512
#undef UNPACK_LOW_512
#undef UNPACK_HIGH_512
#undef INTERLEAVE_LOW_512
#undef INTERLEAVE_HIGH_512
#undef PICK_PAIRS_512
#undef ALIGN_512
#undef WIDEN_512
#undef PERMUTE_BYTES_512
#undef SHUFFLE_BYTES_512
#undef GF_MUL_512
#undef GF_AFFINE_512
#undef LOW_HALF_256
#undef WIDEN_256
#undef ZERO_128
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef XOR_128
#undef XOR3_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef LOW_HALF_128
#undef BYTES
#undef CONST_BYTES
#undef KERNEL
#if defined(__cplusplus) && defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

void bike1_avx512_mul(
    uint64_t out[BIKE1_AVX512_OUT_WORDS], const uint64_t a[BIKE1_AVX512_WORDS], const uint64_t b[BIKE1_AVX512_WORDS]) {
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(23424, 302016) - 384);
    bike1_avx512_mul_on_stack(out, a, b);
    bike1_avx512_wipe_stack();
}

void bike1_avx512_mul_scratch(
    uint64_t out[BIKE1_AVX512_OUT_WORDS], const uint64_t a[BIKE1_AVX512_WORDS], const uint64_t b[BIKE1_AVX512_WORDS], void *scratch) {
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(6080, 284672));
    bike1_avx512_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_avx512_prepare(void *prepared, const uint64_t b[BIKE1_AVX512_WORDS], void *scratch) {
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(6080, 284672));
    bike1_avx512_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_avx512_mul_prepared(
    uint64_t out[BIKE1_AVX512_OUT_WORDS], const uint64_t a[BIKE1_AVX512_WORDS], const void *prepared, void *scratch) {
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(6080, 284672));
    bike1_avx512_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_avx512_scratch_bytes(void) {
    return BIKE1_AVX512_SCRATCH_BYTES;
}
