/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa avx512 --lang c --prefix hqc1_avx512
 *   --plan 'gf256(128x9) > K3 > S'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX-512 F, VL, BW, DQ, VBMI and VBMI2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(128x9) > K3 > S
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_avx512.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_AVX512_GF2FORGE_ID) || \
    HQC1_AVX512_BITS != 17669 || \
    HQC1_AVX512_WORDS != 277 || \
    HQC1_AVX512_OUT_WORDS != 277 || \
    HQC1_AVX512_CONSTANT_TIME != 1 || \
    HQC1_AVX512_SCRATCH_BYTES != 23552 || \
    HQC1_AVX512_PREPARED_BYTES != 9216 || \
    HQC1_AVX512_GF2FORGE_ID != 280137534
#error "hqc1_avx512.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_AVX512_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_AVX512_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define BYTES(at, i) ((uint64_t *)(void *)((char *)(at) + (i)))
#define CONST_BYTES(at, i) ((const uint64_t *)(const void *)((const char *)(at) + (i)))

/* For each block: its first row's twiddles in layers 3 to 0, then its second row's point. */
static const uint64_t hqc1_avx512_block_constants_128[40] = {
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
static const uint64_t hqc1_avx512_to_places[32] = {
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
static const uint64_t hqc1_avx512_transposed_bytes[8] = {
    0x3830282018100800, 0x3931292119110901, 0x3a322a221a120a02, 0x3b332b231b130b03,
    0x3c342c241c140c04, 0x3d352d251d150d05, 0x3e362e261e160e06, 0x3f372f271f170f07,
};

/* Interleaves the bytes of two words. */
static const uint64_t hqc1_avx512_mixed_places[8] = {
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
};

/* Word i is the point 2i, in every byte. */
static const uint64_t hqc1_avx512_outer_twiddles[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx512_points_0022002200220022[8] = {
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx512_points_0044226600442266[8] = {
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx512_points_008844cc22aa66ee[8] = {
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx512_points_0000444422226666[8] = {
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc1_avx512_points_0000000022222222[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
};

/* Word 8p + j maps place p to byte j of a chunk. */
static const uint64_t hqc1_avx512_from_places[64] = {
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

/* The bits of strip 61 that are below x^17669. */
static const uint64_t hqc1_avx512_last_bits_61[8] = {
    0xffffffffffffffff, 0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* 62 rows of 9 chunks, as planes, and in the FFT's basis within each block. */
KERNEL void hqc1_avx512_to_basis_128x9_277(uint64_t *planes, const uint64_t *x) {
    enum {
        column_planes = 4, /* the planes of one column of a group */
        group_planes = VEC(8), /* the planes of one group */
        raw_row_bytes = 36, /* 9 chunks of the operand */
    };
    /* Expand in powers of Z^16 + Z. */
    uint64_t *const rows = planes + VEC(16); /* a block later than the planes that they become */
    /* Rows 0, 15, 30 and so on. */
    const __m512i v0 = LOAD_512(x), v1 = LOAD_512(CONST_BYTES(x, 15 * raw_row_bytes));
    const __m512i v2 = LOAD_512(CONST_BYTES(x, 30 * raw_row_bytes));
    const __m512i v3 = LOAD_512(CONST_BYTES(x, 45 * raw_row_bytes));
    const __m512i v4 = LOAD_MASKED_512(CONST_BYTES(x, 60 * raw_row_bytes), 14);
    const __m512i t5 = XOR_512(v2, v4);
    const __m512i t6 = XOR3_512(v1, v3, t5);
    const __m512i t7 = XOR_512(v3, v4);
    STORE_512(rows, v0);
    STORE_512(rows + VEC(15), t6);
    STORE_512(rows + VEC(30), t5);
    STORE_512(rows + VEC(45), t7);
    STORE_512(rows + VEC(60), v4);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v8 = LOAD_512(CONST_BYTES(x, raw_row_bytes));
    const __m512i v9 = LOAD_512(CONST_BYTES(x, 16 * raw_row_bytes));
    const __m512i v10 = LOAD_512(CONST_BYTES(x, 31 * raw_row_bytes));
    const __m512i v11 = LOAD_512(CONST_BYTES(x, 46 * raw_row_bytes));
    const __m512i v12 = LOAD_MASKED_512(CONST_BYTES(x, 61 * raw_row_bytes), 5);
    const __m512i t13 = XOR_512(v10, v12);
    const __m512i t14 = XOR3_512(v9, v11, t13);
    const __m512i t15 = XOR_512(v8, t14), t16 = XOR_512(v11, v12);
    STORE_512(rows + VEC(1), t15);
    STORE_512(rows + VEC(16), t14);
    STORE_512(rows + VEC(31), t13);
    STORE_512(rows + VEC(46), t16);
    STORE_512(rows + VEC(61), v12);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v17 = LOAD_512(CONST_BYTES(x, 2 * raw_row_bytes));
    const __m512i v18 = LOAD_512(CONST_BYTES(x, 17 * raw_row_bytes));
    const __m512i v19 = LOAD_512(CONST_BYTES(x, 32 * raw_row_bytes));
    const __m512i v20 = LOAD_512(CONST_BYTES(x, 47 * raw_row_bytes));
    const __m512i t21 = XOR_512(v18, v20);
    STORE_512(rows + VEC(2), XOR3_512(v17, v19, t21));
    STORE_512(rows + VEC(17), t21);
    STORE_512(rows + VEC(32), v19);
    STORE_512(rows + VEC(47), v20);
    const __m512i t22 = ZERO_512();
    STORE_512(rows + VEC(62), t22);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v23 = LOAD_512(CONST_BYTES(x, 3 * raw_row_bytes));
    const __m512i v24 = LOAD_512(CONST_BYTES(x, 18 * raw_row_bytes));
    const __m512i v25 = LOAD_512(CONST_BYTES(x, 33 * raw_row_bytes));
    const __m512i v26 = LOAD_512(CONST_BYTES(x, 48 * raw_row_bytes));
    const __m512i t27 = XOR_512(v24, v26);
    const __m512i t28 = XOR3_512(v23, v25, t27);
    const __m512i t29 = XOR_512(v25, v26);
    STORE_512(rows + VEC(3), t28);
    STORE_512(rows + VEC(18), t27);
    STORE_512(rows + VEC(33), t29);
    STORE_512(rows + VEC(48), v26);
    STORE_512(rows + VEC(63), t22);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v30 = LOAD_512(CONST_BYTES(x, 4 * raw_row_bytes));
    const __m512i v31 = LOAD_512(CONST_BYTES(x, 19 * raw_row_bytes));
    const __m512i v32 = LOAD_512(CONST_BYTES(x, 34 * raw_row_bytes));
    const __m512i v33 = LOAD_512(CONST_BYTES(x, 49 * raw_row_bytes));
    const __m512i t34 = XOR_512(v31, v33);
    const __m512i t35 = XOR3_512(v30, v32, t34);
    const __m512i t36 = XOR_512(v32, v33);
    STORE_512(rows + VEC(4), t35);
    STORE_512(rows + VEC(19), t34);
    STORE_512(rows + VEC(34), t36);
    STORE_512(rows + VEC(49), v33);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v37 = LOAD_512(CONST_BYTES(x, 5 * raw_row_bytes));
    const __m512i v38 = LOAD_512(CONST_BYTES(x, 20 * raw_row_bytes));
    const __m512i v39 = LOAD_512(CONST_BYTES(x, 35 * raw_row_bytes));
    const __m512i v40 = LOAD_512(CONST_BYTES(x, 50 * raw_row_bytes));
    const __m512i t41 = XOR_512(v38, v40);
    const __m512i t42 = XOR3_512(v37, v39, t41);
    const __m512i t43 = XOR_512(v39, v40);
    STORE_512(rows + VEC(5), t42);
    STORE_512(rows + VEC(20), t41);
    STORE_512(rows + VEC(35), t43);
    STORE_512(rows + VEC(50), v40);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v44 = LOAD_512(CONST_BYTES(x, 6 * raw_row_bytes));
    const __m512i v45 = LOAD_512(CONST_BYTES(x, 21 * raw_row_bytes));
    const __m512i v46 = LOAD_512(CONST_BYTES(x, 36 * raw_row_bytes));
    const __m512i v47 = LOAD_512(CONST_BYTES(x, 51 * raw_row_bytes));
    const __m512i t48 = XOR_512(v45, v47);
    const __m512i t49 = XOR3_512(v44, v46, t48);
    const __m512i t50 = XOR_512(v46, v47);
    STORE_512(rows + VEC(6), t49);
    STORE_512(rows + VEC(21), t48);
    STORE_512(rows + VEC(36), t50);
    STORE_512(rows + VEC(51), v47);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v51 = LOAD_512(CONST_BYTES(x, 7 * raw_row_bytes));
    const __m512i v52 = LOAD_512(CONST_BYTES(x, 22 * raw_row_bytes));
    const __m512i v53 = LOAD_512(CONST_BYTES(x, 37 * raw_row_bytes));
    const __m512i v54 = LOAD_512(CONST_BYTES(x, 52 * raw_row_bytes));
    const __m512i t55 = XOR_512(v52, v54);
    const __m512i t56 = XOR3_512(v51, v53, t55);
    const __m512i t57 = XOR_512(v53, v54);
    STORE_512(rows + VEC(7), t56);
    STORE_512(rows + VEC(22), t55);
    STORE_512(rows + VEC(37), t57);
    STORE_512(rows + VEC(52), v54);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v58 = LOAD_512(CONST_BYTES(x, 8 * raw_row_bytes));
    const __m512i v59 = LOAD_512(CONST_BYTES(x, 23 * raw_row_bytes));
    const __m512i v60 = LOAD_512(CONST_BYTES(x, 38 * raw_row_bytes));
    const __m512i v61 = LOAD_512(CONST_BYTES(x, 53 * raw_row_bytes));
    const __m512i t62 = XOR_512(v59, v61);
    const __m512i t63 = XOR3_512(v58, v60, t62);
    const __m512i t64 = XOR_512(v60, v61);
    STORE_512(rows + VEC(8), t63);
    STORE_512(rows + VEC(23), t62);
    STORE_512(rows + VEC(38), t64);
    STORE_512(rows + VEC(53), v61);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v65 = LOAD_512(CONST_BYTES(x, 9 * raw_row_bytes));
    const __m512i v66 = LOAD_512(CONST_BYTES(x, 24 * raw_row_bytes));
    const __m512i v67 = LOAD_512(CONST_BYTES(x, 39 * raw_row_bytes));
    const __m512i v68 = LOAD_512(CONST_BYTES(x, 54 * raw_row_bytes));
    const __m512i t69 = XOR_512(v66, v68);
    const __m512i t70 = XOR3_512(v65, v67, t69);
    const __m512i t71 = XOR_512(v67, v68);
    STORE_512(rows + VEC(9), t70);
    STORE_512(rows + VEC(24), t69);
    STORE_512(rows + VEC(39), t71);
    STORE_512(rows + VEC(54), v68);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v72 = LOAD_512(CONST_BYTES(x, 10 * raw_row_bytes));
    const __m512i v73 = LOAD_512(CONST_BYTES(x, 25 * raw_row_bytes));
    const __m512i v74 = LOAD_512(CONST_BYTES(x, 40 * raw_row_bytes));
    const __m512i v75 = LOAD_512(CONST_BYTES(x, 55 * raw_row_bytes));
    const __m512i t76 = XOR_512(v73, v75);
    const __m512i t77 = XOR3_512(v72, v74, t76);
    const __m512i t78 = XOR_512(v74, v75);
    STORE_512(rows + VEC(10), t77);
    STORE_512(rows + VEC(25), t76);
    STORE_512(rows + VEC(40), t78);
    STORE_512(rows + VEC(55), v75);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v79 = LOAD_512(CONST_BYTES(x, 11 * raw_row_bytes));
    const __m512i v80 = LOAD_512(CONST_BYTES(x, 26 * raw_row_bytes));
    const __m512i v81 = LOAD_512(CONST_BYTES(x, 41 * raw_row_bytes));
    const __m512i v82 = LOAD_512(CONST_BYTES(x, 56 * raw_row_bytes));
    const __m512i t83 = XOR_512(v80, v82);
    const __m512i t84 = XOR3_512(v79, v81, t83);
    const __m512i t85 = XOR_512(v81, v82);
    STORE_512(rows + VEC(11), t84);
    STORE_512(rows + VEC(26), t83);
    STORE_512(rows + VEC(41), t85);
    STORE_512(rows + VEC(56), v82);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v86 = LOAD_512(CONST_BYTES(x, 12 * raw_row_bytes));
    const __m512i v87 = LOAD_512(CONST_BYTES(x, 27 * raw_row_bytes));
    const __m512i v88 = LOAD_512(CONST_BYTES(x, 42 * raw_row_bytes));
    const __m512i v89 = LOAD_512(CONST_BYTES(x, 57 * raw_row_bytes));
    const __m512i t90 = XOR_512(v87, v89);
    const __m512i t91 = XOR3_512(v86, v88, t90);
    const __m512i t92 = XOR_512(v88, v89);
    STORE_512(rows + VEC(12), t91);
    STORE_512(rows + VEC(27), t90);
    STORE_512(rows + VEC(42), t92);
    STORE_512(rows + VEC(57), v89);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v93 = LOAD_512(CONST_BYTES(x, 13 * raw_row_bytes));
    const __m512i v94 = LOAD_512(CONST_BYTES(x, 28 * raw_row_bytes));
    const __m512i v95 = LOAD_512(CONST_BYTES(x, 43 * raw_row_bytes));
    const __m512i v96 = LOAD_512(CONST_BYTES(x, 58 * raw_row_bytes));
    const __m512i t97 = XOR_512(v94, v96);
    const __m512i t98 = XOR3_512(v93, v95, t97);
    const __m512i t99 = XOR_512(v95, v96);
    STORE_512(rows + VEC(13), t98);
    STORE_512(rows + VEC(28), t97);
    STORE_512(rows + VEC(43), t99);
    STORE_512(rows + VEC(58), v96);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v100 = LOAD_512(CONST_BYTES(x, 14 * raw_row_bytes));
    const __m512i v101 = LOAD_512(CONST_BYTES(x, 29 * raw_row_bytes));
    const __m512i v102 = LOAD_512(CONST_BYTES(x, 44 * raw_row_bytes));
    const __m512i v103 = LOAD_512(CONST_BYTES(x, 59 * raw_row_bytes));
    const __m512i t104 = XOR_512(v101, v103);
    const __m512i t105 = XOR3_512(v100, v102, t104);
    const __m512i t106 = XOR_512(v102, v103);
    STORE_512(rows + VEC(14), t105);
    STORE_512(rows + VEC(29), t104);
    STORE_512(rows + VEC(44), t106);
    STORE_512(rows + VEC(59), v103);
    /* Change basis within each block of 16 rows, and turn its two groups into planes. */
    /* The rows of block i. */
    for (size_t i = 0; i < 4; i++) {
        const __m512i v107 = LOAD_512(rows + VEC(16 * i)), v108 = LOAD_512(rows + VEC(16 * i) + VEC(1));
        const __m512i v109 = LOAD_512(rows + VEC(16 * i) + VEC(2));
        const __m512i v110 = LOAD_512(rows + VEC(16 * i) + VEC(3));
        const __m512i v111 = LOAD_512(rows + VEC(16 * i) + VEC(4));
        const __m512i v112 = LOAD_512(rows + VEC(16 * i) + VEC(5));
        const __m512i v113 = LOAD_512(rows + VEC(16 * i) + VEC(6));
        const __m512i v114 = LOAD_512(rows + VEC(16 * i) + VEC(7));
        const __m512i v115 = LOAD_512(rows + VEC(16 * i) + VEC(8));
        const __m512i v116 = LOAD_512(rows + VEC(16 * i) + VEC(9));
        const __m512i v117 = LOAD_512(rows + VEC(16 * i) + VEC(10));
        const __m512i v118 = LOAD_512(rows + VEC(16 * i) + VEC(11));
        const __m512i v119 = LOAD_512(rows + VEC(16 * i) + VEC(12));
        const __m512i v120 = LOAD_512(rows + VEC(16 * i) + VEC(13));
        const __m512i v121 = LOAD_512(rows + VEC(16 * i) + VEC(14));
        const __m512i v122 = LOAD_512(rows + VEC(16 * i) + VEC(15));
        const __m512i t123 = XOR_512(v116, v122), t124 = XOR_512(v115, v121);
        const __m512i t125 = XOR_512(v114, v120), t126 = XOR_512(v113, v119);
        const __m512i t127 = XOR_512(v112, v118);
        const __m512i t128 = XOR3_512(v111, v117, t125), t129 = XOR3_512(v110, t123, t126);
        const __m512i t130 = XOR3_512(v109, t124, t127);
        const __m512i t131 = XOR_512(v119, v122), t132 = XOR_512(t124, t131);
        const __m512i t133 = XOR_512(t128, t132);
        const __m512i t134 = XOR3_512(t123, t131, v120), t135 = XOR3_512(v117, v120, v121);
        const __m512i t136 = XOR3_512(v118, v121, v122);
        const __m512i t137 = XOR_512(t125, t136), t138 = XOR_512(t129, t130);
        const __m512i t139 = XOR3_512(v108, t128, t138), t140 = XOR3_512(t126, t135, t137);
        const __m512i t141 = XOR3_512(t127, t134, t140);
        const __m512i t142 = XOR_512(t135, t136), t143 = XOR_512(t134, t142);
        const __m512i t144 = XOR_512(v121, v122), t145 = XOR_512(v120, t144);
        /* Transpose rows 0 to 7, from column 0. */
        const __m512i t146 = PICK_PAIRS_512(v107, t138, 0x44), t147 = PICK_PAIRS_512(t139, t129, 0x44);
        const __m512i t148 = PICK_PAIRS_512(t133, t140, 0x44), t149 = PICK_PAIRS_512(t141, t137, 0x44);
        const __m512i t150 = PICK_PAIRS_512(t146, t148, 0x88), t151 = PICK_PAIRS_512(t147, t149, 0x88);
        const __m512i t152 = UNPACK_LOW_512(t150, t151);
        const __m512i t153 = UNPACK_HIGH_512(t150, t151);
        const __m512i t154 = PICK_PAIRS_512(t146, t148, 0xdd), t155 = PICK_PAIRS_512(t147, t149, 0xdd);
        const __m512i t156 = UNPACK_LOW_512(t154, t155);
        const __m512i t157 = UNPACK_HIGH_512(t154, t155);
        const __m512i t158 = PICK_PAIRS_512(v107, t138, 0xee), t159 = PICK_PAIRS_512(t139, t129, 0xee);
        const __m512i t160 = PICK_PAIRS_512(t133, t140, 0xee), t161 = PICK_PAIRS_512(t141, t137, 0xee);
        const __m512i t162 = PICK_PAIRS_512(t158, t160, 0x88);
        const __m512i t163 = UNPACK_LOW_512(t162, PICK_PAIRS_512(t159, t161, 0x88));
        const __m512i v164 = LOAD_512(hqc1_avx512_transposed_bytes);
        STORE_512(planes + 2 * i * group_planes, PERMUTE_BYTES_512(t152, v164));
        STORE_512(planes + 2 * i * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t153, v164));
        STORE_512(planes + 2 * i * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t156, v164));
        STORE_512(planes + 2 * i * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t157, v164));
        STORE_512(planes + 2 * i * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t163, v164));
        /* Transpose rows 8 to 15, from column 0. */
        const __m512i t165 = PICK_PAIRS_512(t132, t142, 0x44), t166 = PICK_PAIRS_512(t143, t136, 0x44);
        const __m512i t167 = PICK_PAIRS_512(t131, t144, 0x44), t168 = PICK_PAIRS_512(t145, v122, 0x44);
        const __m512i t169 = PICK_PAIRS_512(t165, t167, 0x88), t170 = PICK_PAIRS_512(t166, t168, 0x88);
        const __m512i t171 = UNPACK_LOW_512(t169, t170);
        const __m512i t172 = UNPACK_HIGH_512(t169, t170);
        const __m512i t173 = PICK_PAIRS_512(t165, t167, 0xdd), t174 = PICK_PAIRS_512(t166, t168, 0xdd);
        const __m512i t175 = UNPACK_LOW_512(t173, t174);
        const __m512i t176 = UNPACK_HIGH_512(t173, t174);
        const __m512i t177 = PICK_PAIRS_512(t132, t142, 0xee), t178 = PICK_PAIRS_512(t143, t136, 0xee);
        const __m512i t179 = PICK_PAIRS_512(t131, t144, 0xee), t180 = PICK_PAIRS_512(t145, v122, 0xee);
        const __m512i t181 = PICK_PAIRS_512(t177, t179, 0x88);
        const __m512i t182 = UNPACK_LOW_512(t181, PICK_PAIRS_512(t178, t180, 0x88));
        STORE_512(planes + (2 * i + 1) * group_planes, PERMUTE_BYTES_512(t171, v164));
        STORE_512(planes + (2 * i + 1) * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t172, v164));
        STORE_512(planes + (2 * i + 1) * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t175, v164));
        STORE_512(planes + (2 * i + 1) * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t176, v164));
        STORE_512(planes + (2 * i + 1) * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t182, v164));
    }
}

/* For each column: its chunks at the places, then the FFT's layers between blocks. */
KERNEL void hqc1_avx512_fft_outer_128x9_277(uint64_t *values, const uint64_t *planes, const uint64_t *maps) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        column_planes = 4, /* the planes of one column of a group */
        group_planes = VEC(8), /* the planes of one group */
        part = VEC(9), /* a vector for each column */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m512i v0 = LOAD_512(maps), v1 = LOAD_512(maps + VEC(1));
    const __m512i v2 = LOAD_512(maps + VEC(2)), v3 = LOAD_512(maps + VEC(3));
    const __m512i v4 = LOAD_512(hqc1_avx512_mixed_places);
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 9; i++) {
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
        /* Group 6 at the places. */
        const __m512i m22 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + i * column_planes), v0);
        const __m512i m23 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + i * column_planes + 1), v1);
        const __m512i m24 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + i * column_planes + 2), v2);
        const __m512i t25 = XOR3_512(m22, m23, m24);
        const __m512i m26 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + i * column_planes + 3), v3);
        const __m512i t27 = SHUFFLE_BYTES_512(XOR_512(t25, m26), v4);
        /* Change basis across the blocks. */
        const __m512i t28 = XOR_512(t21, t27), t29 = XOR_512(t15, t28);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t30 = XOR_512(t27, t29), t31 = XOR_512(t9, t29);
        STORE_512(values + VEC(i), t9);
        STORE_512(values + block + VEC(i), t31);
        const __m512i v32 = BROADCAST_512(hqc1_avx512_outer_twiddles + 1);
        const __m512i t33 = XOR3_512(t9, t28, GF_MUL_512(t30, v32));
        const __m512i t34 = XOR_512(t30, t33);
        STORE_512(values + 2 * block + VEC(i), t33);
        STORE_512(values + 3 * block + VEC(i), t34);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i t35 = XOR_512(t9, GF_MUL_512(t28, v32)), t36 = XOR_512(t29, GF_MUL_512(t27, v32));
        const __m512i t37 = XOR_512(t27, t36);
        const __m512i v38 = BROADCAST_512(hqc1_avx512_outer_twiddles + 2);
        const __m512i t39 = XOR_512(t35, GF_MUL_512(t36, v38)), t40 = XOR_512(t36, t39);
        STORE_512(values + 4 * block + VEC(i), t39);
        STORE_512(values + 5 * block + VEC(i), t40);
        const __m512i v41 = BROADCAST_512(hqc1_avx512_outer_twiddles + 3);
        const __m512i t42 = XOR3_512(t28, t35, GF_MUL_512(t37, v41));
        const __m512i t43 = XOR_512(t37, t42);
        STORE_512(values + 6 * block + VEC(i), t42);
        STORE_512(values + 7 * block + VEC(i), t43);
        /* Group 1 at the places. */
        const __m512i m44 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes), v0);
        const __m512i m45 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 1), v1);
        const __m512i m46 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 2), v2);
        const __m512i t47 = XOR3_512(m44, m45, m46);
        const __m512i m48 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 3), v3);
        const __m512i t49 = SHUFFLE_BYTES_512(XOR_512(t47, m48), v4);
        /* Group 3 at the places. */
        const __m512i m50 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes), v0);
        const __m512i m51 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 1), v1);
        const __m512i m52 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 2), v2);
        const __m512i t53 = XOR3_512(m50, m51, m52);
        const __m512i m54 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 3), v3);
        const __m512i t55 = SHUFFLE_BYTES_512(XOR_512(t53, m54), v4);
        /* Group 5 at the places. */
        const __m512i m56 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes), v0);
        const __m512i m57 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 1), v1);
        const __m512i m58 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 2), v2);
        const __m512i t59 = XOR3_512(m56, m57, m58);
        const __m512i m60 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 3), v3);
        const __m512i t61 = SHUFFLE_BYTES_512(XOR_512(t59, m60), v4);
        /* Group 7 at the places. */
        const __m512i m62 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes), v0);
        const __m512i m63 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 1), v1);
        const __m512i m64 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 2), v2);
        const __m512i t65 = XOR3_512(m62, m63, m64);
        const __m512i m66 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 3), v3);
        const __m512i t67 = SHUFFLE_BYTES_512(XOR_512(t65, m66), v4);
        /* Change basis across the blocks. */
        const __m512i t68 = XOR_512(t61, t67), t69 = XOR_512(t55, t68);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t70 = XOR_512(t67, t69), t71 = XOR_512(t49, t69);
        STORE_512(values + part + VEC(i), t49);
        STORE_512(values + part + block + VEC(i), t71);
        const __m512i t72 = XOR3_512(t49, t68, GF_MUL_512(t70, v32));
        const __m512i t73 = XOR_512(t70, t72);
        STORE_512(values + part + 2 * block + VEC(i), t72);
        STORE_512(values + part + 3 * block + VEC(i), t73);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i t74 = XOR_512(t49, GF_MUL_512(t68, v32)), t75 = XOR_512(t69, GF_MUL_512(t67, v32));
        const __m512i t76 = XOR_512(t67, t75), t77 = XOR_512(t74, GF_MUL_512(t75, v38));
        const __m512i t78 = XOR_512(t75, t77);
        STORE_512(values + part + 4 * block + VEC(i), t77);
        STORE_512(values + part + 5 * block + VEC(i), t78);
        const __m512i t79 = XOR3_512(t68, t74, GF_MUL_512(t76, v41));
        const __m512i t80 = XOR_512(t76, t79);
        STORE_512(values + part + 6 * block + VEC(i), t79);
        STORE_512(values + part + 7 * block + VEC(i), t80);
    }
}

/* An operand of 277 words through all but the FFT's last four layers. */
KERNEL void hqc1_avx512_transform_128x9_277(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    uint64_t *const planes = scratch; /* one panel of x, as planes */
    hqc1_avx512_to_basis_128x9_277(planes, x);
    hqc1_avx512_fft_outer_128x9_277(values, planes, hqc1_avx512_to_places);
}

/* Do the FFT's last four layers on a block. */
KERNEL void hqc1_avx512_fft_inner_9(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(9) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i v0 = BROADCAST_512(constants);
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(hqc1_avx512_points_0022002200220022));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(hqc1_avx512_points_0044226600442266));
    const __m512i t3 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(hqc1_avx512_points_008844cc22aa66ee));
    /* Vectors 0 to 8 of both groups. */
    const __m512i v4 = LOAD_512(block), v5 = LOAD_512(block + part);
    const __m512i v6 = LOAD_512(block + VEC(1)), v7 = LOAD_512(block + part + VEC(1));
    const __m512i v8 = LOAD_512(block + VEC(2)), v9 = LOAD_512(block + part + VEC(2));
    const __m512i v10 = LOAD_512(block + VEC(3)), v11 = LOAD_512(block + part + VEC(3));
    const __m512i v12 = LOAD_512(block + VEC(4)), v13 = LOAD_512(block + part + VEC(4));
    const __m512i v14 = LOAD_512(block + VEC(5)), v15 = LOAD_512(block + part + VEC(5));
    const __m512i v16 = LOAD_512(block + VEC(6)), v17 = LOAD_512(block + part + VEC(6));
    const __m512i v18 = LOAD_512(block + VEC(7)), v19 = LOAD_512(block + part + VEC(7));
    const __m512i v20 = LOAD_512(block + VEC(8)), v21 = LOAD_512(block + part + VEC(8));
    /* Layer 3, then interleave the groups. */
    const __m512i t22 = XOR_512(v4, GF_MUL_512(v5, v0)), t23 = XOR_512(v5, t22);
    const __m512i t24 = XOR_512(v6, GF_MUL_512(v7, v0)), t25 = XOR_512(v7, t24);
    const __m512i t26 = XOR_512(v8, GF_MUL_512(v9, v0)), t27 = XOR_512(v9, t26);
    const __m512i t28 = XOR_512(v10, GF_MUL_512(v11, v0)), t29 = XOR_512(v11, t28);
    const __m512i t30 = XOR_512(v12, GF_MUL_512(v13, v0)), t31 = XOR_512(v13, t30);
    const __m512i t32 = XOR_512(v14, GF_MUL_512(v15, v0)), t33 = XOR_512(v15, t32);
    const __m512i t34 = XOR_512(v16, GF_MUL_512(v17, v0)), t35 = XOR_512(v17, t34);
    const __m512i t36 = XOR_512(v18, GF_MUL_512(v19, v0)), t37 = XOR_512(v19, t36);
    const __m512i t38 = XOR_512(v20, GF_MUL_512(v21, v0)), t39 = XOR_512(v21, t38);
    const __m512i t40 = INTERLEAVE_LOW_512(t22, t23, 16);
    const __m512i t41 = INTERLEAVE_HIGH_512(t22, t23, 16);
    const __m512i t42 = INTERLEAVE_LOW_512(t24, t25, 16);
    const __m512i t43 = INTERLEAVE_HIGH_512(t24, t25, 16);
    const __m512i t44 = INTERLEAVE_LOW_512(t26, t27, 16);
    const __m512i t45 = INTERLEAVE_HIGH_512(t26, t27, 16);
    const __m512i t46 = INTERLEAVE_LOW_512(t28, t29, 16);
    const __m512i t47 = INTERLEAVE_HIGH_512(t28, t29, 16);
    const __m512i t48 = INTERLEAVE_LOW_512(t30, t31, 16);
    const __m512i t49 = INTERLEAVE_HIGH_512(t30, t31, 16);
    const __m512i t50 = INTERLEAVE_LOW_512(t32, t33, 16);
    const __m512i t51 = INTERLEAVE_HIGH_512(t32, t33, 16);
    const __m512i t52 = INTERLEAVE_LOW_512(t34, t35, 16);
    const __m512i t53 = INTERLEAVE_HIGH_512(t34, t35, 16);
    const __m512i t54 = INTERLEAVE_LOW_512(t36, t37, 16);
    const __m512i t55 = INTERLEAVE_HIGH_512(t36, t37, 16);
    const __m512i t56 = INTERLEAVE_LOW_512(t38, t39, 16);
    const __m512i t57 = INTERLEAVE_HIGH_512(t38, t39, 16);
    /* Layer 2, then interleave the groups. */
    const __m512i t58 = XOR_512(t40, GF_MUL_512(t41, t1)), t59 = XOR_512(t41, t58);
    const __m512i t60 = XOR_512(t42, GF_MUL_512(t43, t1)), t61 = XOR_512(t43, t60);
    const __m512i t62 = XOR_512(t44, GF_MUL_512(t45, t1)), t63 = XOR_512(t45, t62);
    const __m512i t64 = XOR_512(t46, GF_MUL_512(t47, t1)), t65 = XOR_512(t47, t64);
    const __m512i t66 = XOR_512(t48, GF_MUL_512(t49, t1)), t67 = XOR_512(t49, t66);
    const __m512i t68 = XOR_512(t50, GF_MUL_512(t51, t1)), t69 = XOR_512(t51, t68);
    const __m512i t70 = XOR_512(t52, GF_MUL_512(t53, t1)), t71 = XOR_512(t53, t70);
    const __m512i t72 = XOR_512(t54, GF_MUL_512(t55, t1)), t73 = XOR_512(t55, t72);
    const __m512i t74 = XOR_512(t56, GF_MUL_512(t57, t1)), t75 = XOR_512(t57, t74);
    const __m512i t76 = INTERLEAVE_LOW_512(t58, t59, 32);
    const __m512i t77 = INTERLEAVE_HIGH_512(t58, t59, 32);
    const __m512i t78 = INTERLEAVE_LOW_512(t60, t61, 32);
    const __m512i t79 = INTERLEAVE_HIGH_512(t60, t61, 32);
    const __m512i t80 = INTERLEAVE_LOW_512(t62, t63, 32);
    const __m512i t81 = INTERLEAVE_HIGH_512(t62, t63, 32);
    const __m512i t82 = INTERLEAVE_LOW_512(t64, t65, 32);
    const __m512i t83 = INTERLEAVE_HIGH_512(t64, t65, 32);
    const __m512i t84 = INTERLEAVE_LOW_512(t66, t67, 32);
    const __m512i t85 = INTERLEAVE_HIGH_512(t66, t67, 32);
    const __m512i t86 = INTERLEAVE_LOW_512(t68, t69, 32);
    const __m512i t87 = INTERLEAVE_HIGH_512(t68, t69, 32);
    const __m512i t88 = INTERLEAVE_LOW_512(t70, t71, 32);
    const __m512i t89 = INTERLEAVE_HIGH_512(t70, t71, 32);
    const __m512i t90 = INTERLEAVE_LOW_512(t72, t73, 32);
    const __m512i t91 = INTERLEAVE_HIGH_512(t72, t73, 32);
    const __m512i t92 = INTERLEAVE_LOW_512(t74, t75, 32);
    const __m512i t93 = INTERLEAVE_HIGH_512(t74, t75, 32);
    /* Layer 1, then interleave the groups. */
    const __m512i t94 = XOR_512(t76, GF_MUL_512(t77, t2)), t95 = XOR_512(t77, t94);
    const __m512i t96 = XOR_512(t78, GF_MUL_512(t79, t2)), t97 = XOR_512(t79, t96);
    const __m512i t98 = XOR_512(t80, GF_MUL_512(t81, t2)), t99 = XOR_512(t81, t98);
    const __m512i t100 = XOR_512(t82, GF_MUL_512(t83, t2)), t101 = XOR_512(t83, t100);
    const __m512i t102 = XOR_512(t84, GF_MUL_512(t85, t2)), t103 = XOR_512(t85, t102);
    const __m512i t104 = XOR_512(t86, GF_MUL_512(t87, t2)), t105 = XOR_512(t87, t104);
    const __m512i t106 = XOR_512(t88, GF_MUL_512(t89, t2)), t107 = XOR_512(t89, t106);
    const __m512i t108 = XOR_512(t90, GF_MUL_512(t91, t2)), t109 = XOR_512(t91, t108);
    const __m512i t110 = XOR_512(t92, GF_MUL_512(t93, t2)), t111 = XOR_512(t93, t110);
    const __m512i t112 = UNPACK_LOW_512(t94, t95);
    const __m512i t113 = UNPACK_HIGH_512(t94, t95);
    const __m512i t114 = UNPACK_LOW_512(t96, t97);
    const __m512i t115 = UNPACK_HIGH_512(t96, t97);
    const __m512i t116 = UNPACK_LOW_512(t98, t99);
    const __m512i t117 = UNPACK_HIGH_512(t98, t99);
    const __m512i t118 = UNPACK_LOW_512(t100, t101);
    const __m512i t119 = UNPACK_HIGH_512(t100, t101);
    const __m512i t120 = UNPACK_LOW_512(t102, t103);
    const __m512i t121 = UNPACK_HIGH_512(t102, t103);
    const __m512i t122 = UNPACK_LOW_512(t104, t105);
    const __m512i t123 = UNPACK_HIGH_512(t104, t105);
    const __m512i t124 = UNPACK_LOW_512(t106, t107);
    const __m512i t125 = UNPACK_HIGH_512(t106, t107);
    const __m512i t126 = UNPACK_LOW_512(t108, t109);
    const __m512i t127 = UNPACK_HIGH_512(t108, t109);
    const __m512i t128 = UNPACK_LOW_512(t110, t111);
    const __m512i t129 = UNPACK_HIGH_512(t110, t111);
    /* Layer 0. */
    const __m512i t130 = XOR_512(t112, GF_MUL_512(t113, t3)), t131 = XOR_512(t113, t130);
    const __m512i t132 = XOR_512(t114, GF_MUL_512(t115, t3)), t133 = XOR_512(t115, t132);
    const __m512i t134 = XOR_512(t116, GF_MUL_512(t117, t3)), t135 = XOR_512(t117, t134);
    const __m512i t136 = XOR_512(t118, GF_MUL_512(t119, t3)), t137 = XOR_512(t119, t136);
    const __m512i t138 = XOR_512(t120, GF_MUL_512(t121, t3)), t139 = XOR_512(t121, t138);
    const __m512i t140 = XOR_512(t122, GF_MUL_512(t123, t3)), t141 = XOR_512(t123, t140);
    const __m512i t142 = XOR_512(t124, GF_MUL_512(t125, t3)), t143 = XOR_512(t125, t142);
    const __m512i t144 = XOR_512(t126, GF_MUL_512(t127, t3)), t145 = XOR_512(t127, t144);
    const __m512i t146 = XOR_512(t128, GF_MUL_512(t129, t3)), t147 = XOR_512(t129, t146);
    STORE_512(block, t130);
    STORE_512(block + part, t131);
    STORE_512(block + VEC(1), t132);
    STORE_512(block + part + VEC(1), t133);
    STORE_512(block + VEC(2), t134);
    STORE_512(block + part + VEC(2), t135);
    STORE_512(block + VEC(3), t136);
    STORE_512(block + part + VEC(3), t137);
    STORE_512(block + VEC(4), t138);
    STORE_512(block + part + VEC(4), t139);
    STORE_512(block + VEC(5), t140);
    STORE_512(block + part + VEC(5), t141);
    STORE_512(block + VEC(6), t142);
    STORE_512(block + part + VEC(6), t143);
    STORE_512(block + VEC(7), t144);
    STORE_512(block + part + VEC(7), t145);
    STORE_512(block + VEC(8), t146);
    STORE_512(block + part + VEC(8), t147);
}

/* x = x * y modulo Y^9 - point, for 64 places and points: vector 9 + c of the product, times the point, is
 * added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc1_avx512_mul_at_points_9(uint64_t *x, const uint64_t *y, const uint64_t *first_point) {
    /* Sub-product p0, of 3 vectors, by S. */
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
    /* Sub-product p1, of 3 vectors, by S. */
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
    const __m512i m28 = GF_MUL_512(v26, v18), m29 = GF_MUL_512(v26, v20);
    /* Sub-product p2, of 3 vectors, by S. */
    const __m512i v30 = LOAD_512(x + VEC(6)), v31 = LOAD_512(y + VEC(6));
    const __m512i t32 = XOR3_512(m25, m28, GF_MUL_512(v30, v31)), t33 = XOR3_512(t17, t32, m2);
    const __m512i v34 = LOAD_512(y + VEC(7));
    const __m512i m35 = GF_MUL_512(v30, v34);
    const __m512i v36 = LOAD_512(y + VEC(8));
    const __m512i m37 = GF_MUL_512(v30, v36);
    const __m512i v38 = LOAD_512(x + VEC(7));
    const __m512i t39 = XOR3_512(m35, GF_MUL_512(v38, v31), m29), t40 = XOR3_512(t23, t39, t8);
    const __m512i m41 = GF_MUL_512(v38, v34), m42 = GF_MUL_512(v38, v36);
    const __m512i v43 = LOAD_512(x + VEC(8));
    const __m512i t44 = XOR3_512(m37, m41, GF_MUL_512(v43, v31));
    const __m512i t45 = XOR_512(t27, t44);
    const __m512i t46 = XOR_512(BROADCAST_512(first_point), LOAD_512(hqc1_avx512_points_008844cc22aa66ee));
    const __m512i m47 = GF_MUL_512(t44, t46);
    const __m512i t48 = XOR_512(m42, GF_MUL_512(v43, v34)), t49 = XOR_512(t48, t32);
    const __m512i m50 = GF_MUL_512(t48, t46), m51 = GF_MUL_512(v43, v36);
    const __m512i t52 = XOR_512(m51, t39);
    const __m512i m53 = GF_MUL_512(m51, t46);
    /* Sub-product p01, of 3 vectors, by S. */
    const __m512i t54 = XOR_512(v0, v15), t55 = XOR_512(v1, v16);
    const __m512i t56 = XOR3_512(m2, t17, GF_MUL_512(t54, t55));
    const __m512i t57 = XOR_512(v3, v18);
    const __m512i m58 = GF_MUL_512(t54, t57);
    const __m512i t59 = XOR_512(v5, v20);
    const __m512i m60 = GF_MUL_512(t54, t59);
    const __m512i t61 = XOR_512(v7, v22);
    const __m512i t62 = XOR3_512(t8, t23, XOR_512(m58, GF_MUL_512(t61, t55)));
    const __m512i m63 = GF_MUL_512(t61, t57), m64 = GF_MUL_512(t61, t59);
    const __m512i t65 = XOR_512(v11, v26);
    STORE_512(x + VEC(5), XOR_512(XOR3_512(t12, t27, XOR3_512(m60, m63, GF_MUL_512(t65, t55))), m47));
    const __m512i t66 = XOR3_512(m64, GF_MUL_512(t65, t57), t33);
    const __m512i m67 = GF_MUL_512(t65, t59);
    /* Sub-product p02, of 3 vectors, by S. */
    const __m512i t68 = XOR_512(v0, v30), t69 = XOR_512(v1, v31);
    STORE_512(x + VEC(6), XOR3_512(GF_MUL_512(t68, t69), t66, m50));
    const __m512i t70 = XOR_512(v3, v34);
    const __m512i m71 = GF_MUL_512(t68, t70);
    const __m512i t72 = XOR_512(v5, v36);
    const __m512i m73 = GF_MUL_512(t68, t72);
    const __m512i t74 = XOR_512(v7, v38);
    STORE_512(x + VEC(7), XOR_512(XOR3_512(m67, t40, XOR_512(m71, GF_MUL_512(t74, t69))), m53));
    const __m512i m75 = GF_MUL_512(t74, t70), m76 = GF_MUL_512(t74, t72);
    const __m512i t77 = XOR_512(v11, v43);
    STORE_512(x + VEC(8), XOR3_512(t12, t45, XOR3_512(m73, m75, GF_MUL_512(t77, t69))));
    const __m512i t78 = XOR3_512(t17, t49, XOR_512(m76, GF_MUL_512(t77, t70)));
    const __m512i t79 = XOR3_512(t23, t52, GF_MUL_512(t77, t72));
    /* Sub-product p12, of 3 vectors, by S. */
    const __m512i t80 = XOR_512(v15, v30), t81 = XOR_512(v16, v31);
    STORE_512(x, XOR_512(m2, GF_MUL_512(XOR_512(GF_MUL_512(t80, t81), t78), t46)));
    const __m512i t82 = XOR_512(v18, v34);
    const __m512i m83 = GF_MUL_512(t80, t82);
    const __m512i t84 = XOR_512(v20, v36);
    const __m512i m85 = GF_MUL_512(t80, t84);
    const __m512i t86 = XOR_512(v22, v38);
    STORE_512(x + VEC(1), XOR_512(t8, GF_MUL_512(XOR3_512(m83, GF_MUL_512(t86, t81), t79), t46)));
    const __m512i m87 = GF_MUL_512(t86, t82), m88 = GF_MUL_512(t86, t84);
    const __m512i t89 = XOR_512(v26, v43);
    STORE_512(x + VEC(2), XOR_512(t12, GF_MUL_512(XOR_512(XOR3_512(m85, m87, GF_MUL_512(t89, t81)), t45), t46)));
    STORE_512(x + VEC(3), XOR_512(t56, GF_MUL_512(XOR3_512(m88, GF_MUL_512(t89, t82), t49), t46)));
    STORE_512(x + VEC(4), XOR_512(t62, GF_MUL_512(XOR_512(GF_MUL_512(t89, t84), t52), t46)));
}

/* Undo the FFT's last four layers on a block. */
KERNEL void hqc1_avx512_ifft_inner_9(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(9) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i t0 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(hqc1_avx512_points_008844cc22aa66ee));
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(hqc1_avx512_points_0000444422226666));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(hqc1_avx512_points_0000000022222222));
    const __m512i v3 = BROADCAST_512(constants);
    /* Vectors 0 to 8 of both groups. */
    const __m512i v4 = LOAD_512(block), v5 = LOAD_512(block + part);
    const __m512i v6 = LOAD_512(block + VEC(1)), v7 = LOAD_512(block + part + VEC(1));
    const __m512i v8 = LOAD_512(block + VEC(2)), v9 = LOAD_512(block + part + VEC(2));
    const __m512i v10 = LOAD_512(block + VEC(3)), v11 = LOAD_512(block + part + VEC(3));
    const __m512i v12 = LOAD_512(block + VEC(4)), v13 = LOAD_512(block + part + VEC(4));
    const __m512i v14 = LOAD_512(block + VEC(5)), v15 = LOAD_512(block + part + VEC(5));
    const __m512i v16 = LOAD_512(block + VEC(6)), v17 = LOAD_512(block + part + VEC(6));
    const __m512i v18 = LOAD_512(block + VEC(7)), v19 = LOAD_512(block + part + VEC(7));
    const __m512i v20 = LOAD_512(block + VEC(8)), v21 = LOAD_512(block + part + VEC(8));
    /* Layer 0, then interleave the groups. */
    const __m512i t22 = XOR_512(v4, v5), t23 = XOR_512(v4, GF_MUL_512(t22, t0));
    const __m512i t24 = XOR_512(v6, v7), t25 = XOR_512(v6, GF_MUL_512(t24, t0));
    const __m512i t26 = XOR_512(v8, v9), t27 = XOR_512(v8, GF_MUL_512(t26, t0));
    const __m512i t28 = XOR_512(v10, v11), t29 = XOR_512(v10, GF_MUL_512(t28, t0));
    const __m512i t30 = XOR_512(v12, v13), t31 = XOR_512(v12, GF_MUL_512(t30, t0));
    const __m512i t32 = XOR_512(v14, v15), t33 = XOR_512(v14, GF_MUL_512(t32, t0));
    const __m512i t34 = XOR_512(v16, v17), t35 = XOR_512(v16, GF_MUL_512(t34, t0));
    const __m512i t36 = XOR_512(v18, v19), t37 = XOR_512(v18, GF_MUL_512(t36, t0));
    const __m512i t38 = XOR_512(v20, v21), t39 = XOR_512(v20, GF_MUL_512(t38, t0));
    const __m512i t40 = INTERLEAVE_LOW_512(t23, t22, 8);
    const __m512i t41 = INTERLEAVE_HIGH_512(t23, t22, 8);
    const __m512i t42 = INTERLEAVE_LOW_512(t25, t24, 8);
    const __m512i t43 = INTERLEAVE_HIGH_512(t25, t24, 8);
    const __m512i t44 = INTERLEAVE_LOW_512(t27, t26, 8);
    const __m512i t45 = INTERLEAVE_HIGH_512(t27, t26, 8);
    const __m512i t46 = INTERLEAVE_LOW_512(t29, t28, 8);
    const __m512i t47 = INTERLEAVE_HIGH_512(t29, t28, 8);
    const __m512i t48 = INTERLEAVE_LOW_512(t31, t30, 8);
    const __m512i t49 = INTERLEAVE_HIGH_512(t31, t30, 8);
    const __m512i t50 = INTERLEAVE_LOW_512(t33, t32, 8);
    const __m512i t51 = INTERLEAVE_HIGH_512(t33, t32, 8);
    const __m512i t52 = INTERLEAVE_LOW_512(t35, t34, 8);
    const __m512i t53 = INTERLEAVE_HIGH_512(t35, t34, 8);
    const __m512i t54 = INTERLEAVE_LOW_512(t37, t36, 8);
    const __m512i t55 = INTERLEAVE_HIGH_512(t37, t36, 8);
    const __m512i t56 = INTERLEAVE_LOW_512(t39, t38, 8);
    const __m512i t57 = INTERLEAVE_HIGH_512(t39, t38, 8);
    /* Layer 1, then interleave the groups. */
    const __m512i t58 = XOR_512(t40, t41), t59 = XOR_512(t40, GF_MUL_512(t58, t1));
    const __m512i t60 = XOR_512(t42, t43), t61 = XOR_512(t42, GF_MUL_512(t60, t1));
    const __m512i t62 = XOR_512(t44, t45), t63 = XOR_512(t44, GF_MUL_512(t62, t1));
    const __m512i t64 = XOR_512(t46, t47), t65 = XOR_512(t46, GF_MUL_512(t64, t1));
    const __m512i t66 = XOR_512(t48, t49), t67 = XOR_512(t48, GF_MUL_512(t66, t1));
    const __m512i t68 = XOR_512(t50, t51), t69 = XOR_512(t50, GF_MUL_512(t68, t1));
    const __m512i t70 = XOR_512(t52, t53), t71 = XOR_512(t52, GF_MUL_512(t70, t1));
    const __m512i t72 = XOR_512(t54, t55), t73 = XOR_512(t54, GF_MUL_512(t72, t1));
    const __m512i t74 = XOR_512(t56, t57), t75 = XOR_512(t56, GF_MUL_512(t74, t1));
    const __m512i t76 = INTERLEAVE_LOW_512(t59, t58, 16);
    const __m512i t77 = INTERLEAVE_HIGH_512(t59, t58, 16);
    const __m512i t78 = INTERLEAVE_LOW_512(t61, t60, 16);
    const __m512i t79 = INTERLEAVE_HIGH_512(t61, t60, 16);
    const __m512i t80 = INTERLEAVE_LOW_512(t63, t62, 16);
    const __m512i t81 = INTERLEAVE_HIGH_512(t63, t62, 16);
    const __m512i t82 = INTERLEAVE_LOW_512(t65, t64, 16);
    const __m512i t83 = INTERLEAVE_HIGH_512(t65, t64, 16);
    const __m512i t84 = INTERLEAVE_LOW_512(t67, t66, 16);
    const __m512i t85 = INTERLEAVE_HIGH_512(t67, t66, 16);
    const __m512i t86 = INTERLEAVE_LOW_512(t69, t68, 16);
    const __m512i t87 = INTERLEAVE_HIGH_512(t69, t68, 16);
    const __m512i t88 = INTERLEAVE_LOW_512(t71, t70, 16);
    const __m512i t89 = INTERLEAVE_HIGH_512(t71, t70, 16);
    const __m512i t90 = INTERLEAVE_LOW_512(t73, t72, 16);
    const __m512i t91 = INTERLEAVE_HIGH_512(t73, t72, 16);
    const __m512i t92 = INTERLEAVE_LOW_512(t75, t74, 16);
    const __m512i t93 = INTERLEAVE_HIGH_512(t75, t74, 16);
    /* Layer 2, then interleave the groups. */
    const __m512i t94 = XOR_512(t76, t77), t95 = XOR_512(t76, GF_MUL_512(t94, t2));
    const __m512i t96 = XOR_512(t78, t79), t97 = XOR_512(t78, GF_MUL_512(t96, t2));
    const __m512i t98 = XOR_512(t80, t81), t99 = XOR_512(t80, GF_MUL_512(t98, t2));
    const __m512i t100 = XOR_512(t82, t83), t101 = XOR_512(t82, GF_MUL_512(t100, t2));
    const __m512i t102 = XOR_512(t84, t85), t103 = XOR_512(t84, GF_MUL_512(t102, t2));
    const __m512i t104 = XOR_512(t86, t87), t105 = XOR_512(t86, GF_MUL_512(t104, t2));
    const __m512i t106 = XOR_512(t88, t89), t107 = XOR_512(t88, GF_MUL_512(t106, t2));
    const __m512i t108 = XOR_512(t90, t91), t109 = XOR_512(t90, GF_MUL_512(t108, t2));
    const __m512i t110 = XOR_512(t92, t93), t111 = XOR_512(t92, GF_MUL_512(t110, t2));
    const __m512i t112 = INTERLEAVE_LOW_512(t95, t94, 32);
    const __m512i t113 = INTERLEAVE_HIGH_512(t95, t94, 32);
    const __m512i t114 = INTERLEAVE_LOW_512(t97, t96, 32);
    const __m512i t115 = INTERLEAVE_HIGH_512(t97, t96, 32);
    const __m512i t116 = INTERLEAVE_LOW_512(t99, t98, 32);
    const __m512i t117 = INTERLEAVE_HIGH_512(t99, t98, 32);
    const __m512i t118 = INTERLEAVE_LOW_512(t101, t100, 32);
    const __m512i t119 = INTERLEAVE_HIGH_512(t101, t100, 32);
    const __m512i t120 = INTERLEAVE_LOW_512(t103, t102, 32);
    const __m512i t121 = INTERLEAVE_HIGH_512(t103, t102, 32);
    const __m512i t122 = INTERLEAVE_LOW_512(t105, t104, 32);
    const __m512i t123 = INTERLEAVE_HIGH_512(t105, t104, 32);
    const __m512i t124 = INTERLEAVE_LOW_512(t107, t106, 32);
    const __m512i t125 = INTERLEAVE_HIGH_512(t107, t106, 32);
    const __m512i t126 = INTERLEAVE_LOW_512(t109, t108, 32);
    const __m512i t127 = INTERLEAVE_HIGH_512(t109, t108, 32);
    const __m512i t128 = INTERLEAVE_LOW_512(t111, t110, 32);
    const __m512i t129 = INTERLEAVE_HIGH_512(t111, t110, 32);
    /* Layer 3. */
    const __m512i t130 = XOR_512(t112, t113), t131 = XOR_512(t112, GF_MUL_512(t130, v3));
    const __m512i t132 = XOR_512(t114, t115), t133 = XOR_512(t114, GF_MUL_512(t132, v3));
    const __m512i t134 = XOR_512(t116, t117), t135 = XOR_512(t116, GF_MUL_512(t134, v3));
    const __m512i t136 = XOR_512(t118, t119), t137 = XOR_512(t118, GF_MUL_512(t136, v3));
    const __m512i t138 = XOR_512(t120, t121), t139 = XOR_512(t120, GF_MUL_512(t138, v3));
    const __m512i t140 = XOR_512(t122, t123), t141 = XOR_512(t122, GF_MUL_512(t140, v3));
    const __m512i t142 = XOR_512(t124, t125), t143 = XOR_512(t124, GF_MUL_512(t142, v3));
    const __m512i t144 = XOR_512(t126, t127), t145 = XOR_512(t126, GF_MUL_512(t144, v3));
    const __m512i t146 = XOR_512(t128, t129), t147 = XOR_512(t128, GF_MUL_512(t146, v3));
    STORE_512(block, t131);
    STORE_512(block + part, t130);
    STORE_512(block + VEC(1), t133);
    STORE_512(block + part + VEC(1), t132);
    STORE_512(block + VEC(2), t135);
    STORE_512(block + part + VEC(2), t134);
    STORE_512(block + VEC(3), t137);
    STORE_512(block + part + VEC(3), t136);
    STORE_512(block + VEC(4), t139);
    STORE_512(block + part + VEC(4), t138);
    STORE_512(block + VEC(5), t141);
    STORE_512(block + part + VEC(5), t140);
    STORE_512(block + VEC(6), t143);
    STORE_512(block + part + VEC(6), t142);
    STORE_512(block + VEC(7), t145);
    STORE_512(block + part + VEC(7), t144);
    STORE_512(block + VEC(8), t147);
    STORE_512(block + part + VEC(8), t146);
}

/* Undo the FFT's layers between blocks. */
KERNEL void hqc1_avx512_ifft_outer_128x9(uint64_t *values) {
    enum { block = VEC(18) }; /* the values of 16 rows */
    /* Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 18; i++) {
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i v0 = LOAD_512(values + 6 * block + VEC(i));
        const __m512i v1 = BROADCAST_512(hqc1_avx512_outer_twiddles + 3);
        const __m512i t2 = XOR_512(v0, LOAD_512(values + 7 * block + VEC(i)));
        const __m512i m3 = GF_MUL_512(t2, v1);
        const __m512i v4 = LOAD_512(values + 4 * block + VEC(i));
        const __m512i v5 = BROADCAST_512(hqc1_avx512_outer_twiddles + 2);
        const __m512i t6 = XOR_512(v4, LOAD_512(values + 5 * block + VEC(i)));
        const __m512i t7 = XOR_512(v4, GF_MUL_512(t6, v5));
        const __m512i v8 = BROADCAST_512(hqc1_avx512_outer_twiddles + 1);
        const __m512i t9 = XOR_512(t2, t6);
        const __m512i m10 = GF_MUL_512(t9, v8);
        const __m512i t11 = XOR3_512(v0, m3, t7);
        const __m512i m12 = GF_MUL_512(t11, v8);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i v13 = LOAD_512(values + 2 * block + VEC(i));
        const __m512i t14 = XOR_512(v13, LOAD_512(values + 3 * block + VEC(i)));
        const __m512i m15 = GF_MUL_512(t14, v8);
        const __m512i v16 = LOAD_512(values + VEC(i));
        const __m512i t17 = XOR_512(v16, LOAD_512(values + block + VEC(i))), t18 = XOR_512(t14, t17);
        const __m512i t19 = XOR3_512(v13, m15, v16);
        /* Layer 6 among blocks 0 to 7. */
        const __m512i t20 = XOR_512(t9, t18);
        const __m512i t21 = XOR3_512(t6, m10, t17), t22 = XOR3_512(t7, m12, v16);
        /* Undo the change of basis across the blocks. */
        const __m512i t23 = XOR3_512(t11, t19, t21), t24 = XOR3_512(t11, t19, t20);
        const __m512i t25 = XOR3_512(t17, t19, t22), t26 = XOR3_512(t18, t19, t23);
        const __m512i t27 = XOR_512(t18, t24), t28 = XOR_512(t20, t22);
        STORE_512(values + block + VEC(i), t25);
        STORE_512(values + 2 * block + VEC(i), t26);
        STORE_512(values + 3 * block + VEC(i), t27);
        STORE_512(values + 4 * block + VEC(i), t28);
        STORE_512(values + 5 * block + VEC(i), t23);
        STORE_512(values + 6 * block + VEC(i), t24);
        STORE_512(values + 7 * block + VEC(i), t20);
    }
}

/* Rows of 9 + 1 chunks, from their values at the 8 places. */
KERNEL void hqc1_avx512_from_places_128x9(uint64_t *rows, const uint64_t *values) {
    enum { block = VEC(18) }; /* the values of 16 rows */
    /* Block i. */
    for (size_t i = 0; i < 8; i++) {
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i v0 = BROADCAST_512(values + i * block + VEC(1));
        const __m512i v1 = LOAD_512(hqc1_avx512_from_places);
        const __m512i m2 = GF_AFFINE_512(v0, v1);
        const __m512i v3 = BROADCAST_512(values + i * block + VEC(1) + 1);
        const __m512i v4 = LOAD_512(hqc1_avx512_from_places + VEC(1));
        const __m512i m5 = GF_AFFINE_512(v3, v4);
        const __m512i v6 = BROADCAST_512(values + i * block + VEC(1) + 2);
        const __m512i v7 = LOAD_512(hqc1_avx512_from_places + VEC(2));
        const __m512i t8 = XOR3_512(m2, m5, GF_AFFINE_512(v6, v7));
        const __m512i v9 = BROADCAST_512(values + i * block + VEC(1) + 3);
        const __m512i v10 = LOAD_512(hqc1_avx512_from_places + VEC(3));
        const __m512i m11 = GF_AFFINE_512(v9, v10);
        const __m512i v12 = BROADCAST_512(values + i * block + VEC(1) + 4);
        const __m512i v13 = LOAD_512(hqc1_avx512_from_places + VEC(4));
        const __m512i t14 = XOR3_512(t8, m11, GF_AFFINE_512(v12, v13));
        const __m512i v15 = BROADCAST_512(values + i * block + VEC(1) + 5);
        const __m512i v16 = LOAD_512(hqc1_avx512_from_places + VEC(5));
        const __m512i m17 = GF_AFFINE_512(v15, v16);
        const __m512i v18 = BROADCAST_512(values + i * block + VEC(1) + 6);
        const __m512i v19 = LOAD_512(hqc1_avx512_from_places + VEC(6));
        const __m512i t20 = XOR3_512(t14, m17, GF_AFFINE_512(v18, v19));
        const __m512i v21 = BROADCAST_512(values + i * block + VEC(1) + 7);
        const __m512i v22 = LOAD_512(hqc1_avx512_from_places + VEC(7));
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
        const __m512i v34 = LOAD_512(hqc1_avx512_transposed_bytes);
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
        const __m512i t90 = ALIGN_512(t79, t24, 8);
        const __m512i m91 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8)), v1);
        const __m512i m92 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 1), v4);
        const __m512i t93 = XOR3_512(m91, m92, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 2), v7));
        const __m512i m94 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 3), v10);
        const __m512i t95 = XOR3_512(t93, m94, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 4), v13));
        const __m512i m96 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 5), v16);
        const __m512i t97 = XOR3_512(t95, m96, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 6), v19));
        const __m512i t98 = XOR3_512(t97, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(8) + 7), v22), t90);
        const __m512i t99 = PERMUTE_BYTES_512(t98, v34);
        /* Transpose the columns into the group's rows. */
        const __m512i t100 = PICK_PAIRS_512(t35, t71, 0x44), t101 = PICK_PAIRS_512(t53, t89, 0x44);
        const __m512i t102 = PICK_PAIRS_512(t99, t24, 0x44), t103 = PICK_PAIRS_512(t100, t102, 0x88);
        const __m512i t104 = PICK_PAIRS_512(t101, t24, 0x88);
        const __m512i t105 = UNPACK_LOW_512(t103, t104);
        const __m512i t106 = UNPACK_HIGH_512(t103, t104);
        const __m512i t107 = PICK_PAIRS_512(t100, t102, 0xdd), t108 = PICK_PAIRS_512(t101, t24, 0xdd);
        const __m512i t109 = UNPACK_LOW_512(t107, t108);
        const __m512i t110 = UNPACK_HIGH_512(t107, t108);
        const __m512i t111 = PICK_PAIRS_512(t35, t71, 0xee), t112 = PICK_PAIRS_512(t53, t89, 0xee);
        const __m512i t113 = PICK_PAIRS_512(t99, t24, 0xee), t114 = PICK_PAIRS_512(t111, t113, 0x88);
        const __m512i t115 = PICK_PAIRS_512(t112, t24, 0x88);
        const __m512i t116 = UNPACK_LOW_512(t114, t115);
        const __m512i t117 = UNPACK_HIGH_512(t114, t115);
        const __m512i t118 = PICK_PAIRS_512(t111, t113, 0xdd), t119 = PICK_PAIRS_512(t112, t24, 0xdd);
        const __m512i t120 = UNPACK_LOW_512(t118, t119);
        const __m512i t121 = UNPACK_HIGH_512(t118, t119);
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i m122 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10)), v1);
        const __m512i m123 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 1), v4);
        const __m512i t124 = XOR3_512(m122, m123, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 2), v7));
        const __m512i m125 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 3), v10);
        const __m512i t126 = XOR3_512(t124, m125, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 4), v13));
        const __m512i m127 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 5), v16);
        const __m512i t128 = XOR3_512(t126, m127, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 6), v19));
        const __m512i t129 = XOR_512(t128, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 7), v22));
        const __m512i t130 = ALIGN_512(t24, t129, 8);
        const __m512i m131 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9)), v1);
        const __m512i m132 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 1), v4);
        const __m512i t133 = XOR3_512(m131, m132, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 2), v7));
        const __m512i m134 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 3), v10);
        const __m512i t135 = XOR3_512(t133, m134, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 4), v13));
        const __m512i m136 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 5), v16);
        const __m512i t137 = XOR3_512(t135, m136, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 6), v19));
        const __m512i t138 = XOR3_512(t137, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(9) + 7), v22), t130);
        const __m512i t139 = PERMUTE_BYTES_512(t138, v34);
        /* Columns 2 and 3: each adds the high half of the one before. */
        const __m512i m140 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12)), v1);
        const __m512i m141 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 1), v4);
        const __m512i t142 = XOR3_512(m140, m141, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 2), v7));
        const __m512i m143 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 3), v10);
        const __m512i t144 = XOR3_512(t142, m143, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 4), v13));
        const __m512i m145 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 5), v16);
        const __m512i t146 = XOR3_512(t144, m145, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 6), v19));
        const __m512i t147 = XOR_512(t146, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 7), v22));
        const __m512i t148 = ALIGN_512(t129, t147, 8);
        const __m512i m149 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11)), v1);
        const __m512i m150 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 1), v4);
        const __m512i t151 = XOR3_512(m149, m150, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 2), v7));
        const __m512i m152 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 3), v10);
        const __m512i t153 = XOR3_512(t151, m152, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 4), v13));
        const __m512i m154 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 5), v16);
        const __m512i t155 = XOR3_512(t153, m154, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 6), v19));
        const __m512i t156 = XOR3_512(t155, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 7), v22), t148);
        const __m512i t157 = PERMUTE_BYTES_512(t156, v34);
        /* Columns 4 and 5: each adds the high half of the one before. */
        const __m512i m158 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14)), v1);
        const __m512i m159 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 1), v4);
        const __m512i t160 = XOR3_512(m158, m159, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 2), v7));
        const __m512i m161 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 3), v10);
        const __m512i t162 = XOR3_512(t160, m161, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 4), v13));
        const __m512i m163 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 5), v16);
        const __m512i t164 = XOR3_512(t162, m163, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 6), v19));
        const __m512i t165 = XOR_512(t164, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(14) + 7), v22));
        const __m512i t166 = ALIGN_512(t147, t165, 8);
        const __m512i m167 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13)), v1);
        const __m512i m168 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 1), v4);
        const __m512i t169 = XOR3_512(m167, m168, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 2), v7));
        const __m512i m170 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 3), v10);
        const __m512i t171 = XOR3_512(t169, m170, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 4), v13));
        const __m512i m172 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 5), v16);
        const __m512i t173 = XOR3_512(t171, m172, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 6), v19));
        const __m512i t174 = XOR3_512(t173, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 7), v22), t166);
        const __m512i t175 = PERMUTE_BYTES_512(t174, v34);
        /* Columns 6 and 7: each adds the high half of the one before. */
        const __m512i m176 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16)), v1);
        const __m512i m177 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 1), v4);
        const __m512i t178 = XOR3_512(m176, m177, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 2), v7));
        const __m512i m179 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 3), v10);
        const __m512i t180 = XOR3_512(t178, m179, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 4), v13));
        const __m512i m181 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 5), v16);
        const __m512i t182 = XOR3_512(t180, m181, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 6), v19));
        const __m512i t183 = XOR_512(t182, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(16) + 7), v22));
        const __m512i t184 = ALIGN_512(t165, t183, 8);
        const __m512i m185 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15)), v1);
        const __m512i m186 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 1), v4);
        const __m512i t187 = XOR3_512(m185, m186, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 2), v7));
        const __m512i m188 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 3), v10);
        const __m512i t189 = XOR3_512(t187, m188, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 4), v13));
        const __m512i m190 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 5), v16);
        const __m512i t191 = XOR3_512(t189, m190, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 6), v19));
        const __m512i t192 = XOR3_512(t191, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(15) + 7), v22), t184);
        const __m512i t193 = PERMUTE_BYTES_512(t192, v34);
        /* Columns 8 and 9: each adds the high half of the one before. */
        const __m512i t194 = ALIGN_512(t183, t24, 8);
        const __m512i m195 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17)), v1);
        const __m512i m196 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 1), v4);
        const __m512i t197 = XOR3_512(m195, m196, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 2), v7));
        const __m512i m198 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 3), v10);
        const __m512i t199 = XOR3_512(t197, m198, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 4), v13));
        const __m512i m200 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 5), v16);
        const __m512i t201 = XOR3_512(t199, m200, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 6), v19));
        const __m512i t202 = XOR3_512(t201, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(17) + 7), v22), t194);
        const __m512i t203 = PERMUTE_BYTES_512(t202, v34);
        /* Transpose the columns into the group's rows. */
        const __m512i t204 = PICK_PAIRS_512(t139, t175, 0x44), t205 = PICK_PAIRS_512(t157, t193, 0x44);
        const __m512i t206 = PICK_PAIRS_512(t203, t24, 0x44), t207 = PICK_PAIRS_512(t204, t206, 0x88);
        const __m512i t208 = PICK_PAIRS_512(t205, t24, 0x88);
        const __m512i t209 = UNPACK_LOW_512(t207, t208);
        const __m512i t210 = UNPACK_HIGH_512(t207, t208);
        const __m512i t211 = PICK_PAIRS_512(t204, t206, 0xdd), t212 = PICK_PAIRS_512(t205, t24, 0xdd);
        const __m512i t213 = UNPACK_LOW_512(t211, t212);
        const __m512i t214 = UNPACK_HIGH_512(t211, t212);
        const __m512i t215 = PICK_PAIRS_512(t139, t175, 0xee), t216 = PICK_PAIRS_512(t157, t193, 0xee);
        const __m512i t217 = PICK_PAIRS_512(t203, t24, 0xee), t218 = PICK_PAIRS_512(t215, t217, 0x88);
        const __m512i t219 = PICK_PAIRS_512(t216, t24, 0x88);
        const __m512i t220 = UNPACK_LOW_512(t218, t219);
        const __m512i t221 = UNPACK_HIGH_512(t218, t219);
        const __m512i t222 = PICK_PAIRS_512(t215, t217, 0xdd), t223 = PICK_PAIRS_512(t216, t24, 0xdd);
        const __m512i t224 = UNPACK_LOW_512(t222, t223);
        const __m512i t225 = UNPACK_HIGH_512(t222, t223);
        /* Undo the change of basis within the block. */
        const __m512i t226 = XOR_512(t221, t224), t227 = XOR_512(t224, t225);
        const __m512i t228 = XOR_512(t210, t213), t229 = XOR_512(t213, t214);
        const __m512i t230 = XOR_512(t121, t214);
        const __m512i t231 = XOR3_512(t120, t121, t229), t232 = XOR3_512(t117, t120, t228);
        const __m512i t233 = XOR_512(t116, t209);
        const __m512i t234 = XOR3_512(t226, t228, t220), t235 = XOR3_512(t227, t229, t226);
        const __m512i t236 = XOR3_512(t214, t225, t227);
        const __m512i t237 = XOR_512(t220, t225);
        const __m512i t238 = XOR3_512(t106, t109, t233);
        const __m512i t239 = XOR3_512(t209, t220, XOR3_512(t109, t110, t232));
        const __m512i t240 = XOR3_512(t110, t231, t234), t241 = XOR3_512(t230, t233, t235);
        const __m512i t242 = XOR_512(t232, t236), t243 = XOR_512(t231, t237);
        const __m512i t244 = XOR_512(t226, t230);
        const __m512i t245 = XOR3_512(t209, t220, t227);
        const __m512i t246 = XOR_512(t225, t234);
        STORE_512(rows + VEC(16 * i), t105);
        STORE_512(rows + VEC(16 * i) + VEC(1), t238);
        STORE_512(rows + VEC(16 * i) + VEC(2), t239);
        STORE_512(rows + VEC(16 * i) + VEC(3), t240);
        STORE_512(rows + VEC(16 * i) + VEC(4), t241);
        STORE_512(rows + VEC(16 * i) + VEC(5), t242);
        STORE_512(rows + VEC(16 * i) + VEC(6), t243);
        STORE_512(rows + VEC(16 * i) + VEC(7), t244);
        STORE_512(rows + VEC(16 * i) + VEC(8), t245);
        STORE_512(rows + VEC(16 * i) + VEC(9), t246);
        STORE_512(rows + VEC(16 * i) + VEC(10), t235);
        STORE_512(rows + VEC(16 * i) + VEC(11), t236);
        STORE_512(rows + VEC(16 * i) + VEC(12), t237);
        STORE_512(rows + VEC(16 * i) + VEC(13), t226);
        STORE_512(rows + VEC(16 * i) + VEC(14), t227);
        STORE_512(rows + VEC(16 * i) + VEC(15), t225);
    }
}

/* 128 rows from powers of Z^16 + Z to powers of Z. */
KERNEL void hqc1_avx512_from_basis_128x9(uint64_t *rows) {
    /* Rows 0, 15, 30 and so on. */
    const __m512i v0 = LOAD_512(rows + VEC(15)), v1 = LOAD_512(rows + VEC(30));
    const __m512i v2 = LOAD_512(rows + VEC(45)), v3 = LOAD_512(rows + VEC(60));
    const __m512i v4 = LOAD_512(rows + VEC(75)), v5 = LOAD_512(rows + VEC(90));
    const __m512i v6 = LOAD_512(rows + VEC(105)), v7 = LOAD_512(rows + VEC(120));
    const __m512i t8 = XOR_512(v6, v7), t9 = XOR_512(v2, v3);
    const __m512i t10 = XOR3_512(v4, v5, t8);
    const __m512i t11 = XOR_512(v5, v7), t12 = XOR_512(t10, XOR3_512(v0, v1, t9));
    const __m512i t13 = XOR3_512(v1, v3, t11);
    const __m512i t14 = XOR_512(t8, t9), t15 = XOR_512(v3, v7);
    STORE_512(rows + VEC(15), t12);
    STORE_512(rows + VEC(30), t13);
    STORE_512(rows + VEC(45), t14);
    STORE_512(rows + VEC(60), t15);
    STORE_512(rows + VEC(75), t10);
    STORE_512(rows + VEC(90), t11);
    STORE_512(rows + VEC(105), t8);
    STORE_512(rows + VEC(120), v7);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v16 = LOAD_512(rows + VEC(1)), v17 = LOAD_512(rows + VEC(16));
    const __m512i v18 = LOAD_512(rows + VEC(31)), v19 = LOAD_512(rows + VEC(46));
    const __m512i v20 = LOAD_512(rows + VEC(61)), v21 = LOAD_512(rows + VEC(76));
    const __m512i v22 = LOAD_512(rows + VEC(91)), v23 = LOAD_512(rows + VEC(106));
    const __m512i v24 = LOAD_512(rows + VEC(121));
    const __m512i t25 = XOR_512(v23, v24), t26 = XOR_512(v19, v20);
    const __m512i t27 = XOR_512(v16, v17);
    const __m512i t28 = XOR3_512(v21, v22, t25);
    const __m512i t29 = XOR_512(v22, v24), t30 = XOR_512(t28, XOR3_512(v17, v18, t26));
    const __m512i t31 = XOR3_512(v18, v20, t29);
    const __m512i t32 = XOR_512(t25, t26), t33 = XOR_512(v20, v24);
    STORE_512(rows + VEC(1), t27);
    STORE_512(rows + VEC(16), t30);
    STORE_512(rows + VEC(31), t31);
    STORE_512(rows + VEC(46), t32);
    STORE_512(rows + VEC(61), t33);
    STORE_512(rows + VEC(76), t28);
    STORE_512(rows + VEC(91), t29);
    STORE_512(rows + VEC(106), t25);
    STORE_512(rows + VEC(121), v24);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v34 = LOAD_512(rows + VEC(2)), v35 = LOAD_512(rows + VEC(17));
    const __m512i v36 = LOAD_512(rows + VEC(32)), v37 = LOAD_512(rows + VEC(47));
    const __m512i v38 = LOAD_512(rows + VEC(62)), v39 = LOAD_512(rows + VEC(77));
    const __m512i v40 = LOAD_512(rows + VEC(92)), v41 = LOAD_512(rows + VEC(107));
    const __m512i v42 = LOAD_512(rows + VEC(122));
    const __m512i t43 = XOR_512(v41, v42), t44 = XOR_512(v37, v38);
    const __m512i t45 = XOR3_512(v39, v40, t43);
    const __m512i t46 = XOR_512(v40, v42);
    const __m512i t47 = XOR3_512(v34, v35, v36), t48 = XOR3_512(v35, t44, t45);
    const __m512i t49 = XOR3_512(v36, v38, t46);
    const __m512i t50 = XOR_512(t43, t44), t51 = XOR_512(v38, v42);
    STORE_512(rows + VEC(2), t47);
    STORE_512(rows + VEC(17), t48);
    STORE_512(rows + VEC(32), t49);
    STORE_512(rows + VEC(47), t50);
    STORE_512(rows + VEC(62), t51);
    STORE_512(rows + VEC(77), t45);
    STORE_512(rows + VEC(92), t46);
    STORE_512(rows + VEC(107), t43);
    STORE_512(rows + VEC(122), v42);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v52 = LOAD_512(rows + VEC(3)), v53 = LOAD_512(rows + VEC(18));
    const __m512i v54 = LOAD_512(rows + VEC(33)), v55 = LOAD_512(rows + VEC(48));
    const __m512i v56 = LOAD_512(rows + VEC(63)), v57 = LOAD_512(rows + VEC(78));
    const __m512i v58 = LOAD_512(rows + VEC(93)), v59 = LOAD_512(rows + VEC(108));
    const __m512i v60 = LOAD_512(rows + VEC(123));
    const __m512i t61 = XOR_512(v59, v60), t62 = XOR_512(v54, v55);
    const __m512i t63 = XOR_512(v55, v56);
    const __m512i t64 = XOR3_512(v57, v58, t61);
    const __m512i t65 = XOR_512(v58, v60);
    const __m512i t66 = XOR3_512(v52, v53, t62), t67 = XOR3_512(v53, t63, t64);
    const __m512i t68 = XOR3_512(v56, t62, t65);
    const __m512i t69 = XOR_512(t61, t63), t70 = XOR_512(v56, v60);
    STORE_512(rows + VEC(3), t66);
    STORE_512(rows + VEC(18), t67);
    STORE_512(rows + VEC(33), t68);
    STORE_512(rows + VEC(48), t69);
    STORE_512(rows + VEC(63), t70);
    STORE_512(rows + VEC(78), t64);
    STORE_512(rows + VEC(93), t65);
    STORE_512(rows + VEC(108), t61);
    STORE_512(rows + VEC(123), v60);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v71 = LOAD_512(rows + VEC(4)), v72 = LOAD_512(rows + VEC(19));
    const __m512i v73 = LOAD_512(rows + VEC(34)), v74 = LOAD_512(rows + VEC(49));
    const __m512i v75 = LOAD_512(rows + VEC(64)), v76 = LOAD_512(rows + VEC(79));
    const __m512i v77 = LOAD_512(rows + VEC(94)), v78 = LOAD_512(rows + VEC(109));
    const __m512i v79 = LOAD_512(rows + VEC(124));
    const __m512i t80 = XOR_512(v78, v79), t81 = XOR_512(v73, v74);
    const __m512i t82 = XOR3_512(v76, v77, t80);
    const __m512i t83 = XOR_512(v77, v79), t84 = XOR_512(v75, XOR3_512(v71, v72, t81));
    const __m512i t85 = XOR3_512(v72, v74, t82);
    const __m512i t86 = XOR_512(t81, t83), t87 = XOR_512(v74, t80);
    const __m512i t88 = XOR_512(v75, v79);
    STORE_512(rows + VEC(4), t84);
    STORE_512(rows + VEC(19), t85);
    STORE_512(rows + VEC(34), t86);
    STORE_512(rows + VEC(49), t87);
    STORE_512(rows + VEC(64), t88);
    STORE_512(rows + VEC(79), t82);
    STORE_512(rows + VEC(94), t83);
    STORE_512(rows + VEC(109), t80);
    STORE_512(rows + VEC(124), v79);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v89 = LOAD_512(rows + VEC(5)), v90 = LOAD_512(rows + VEC(20));
    const __m512i v91 = LOAD_512(rows + VEC(35)), v92 = LOAD_512(rows + VEC(50));
    const __m512i v93 = LOAD_512(rows + VEC(65)), v94 = LOAD_512(rows + VEC(80));
    const __m512i v95 = LOAD_512(rows + VEC(95)), v96 = LOAD_512(rows + VEC(110));
    const __m512i v97 = LOAD_512(rows + VEC(125));
    const __m512i t98 = XOR_512(v96, v97), t99 = XOR_512(v91, v92);
    const __m512i t100 = XOR3_512(v94, v95, t98);
    const __m512i t101 = XOR_512(v95, v97);
    const __m512i t102 = XOR3_512(v93, v94, XOR3_512(v89, v90, t99)), t103 = XOR3_512(v90, v92, t100);
    const __m512i t104 = XOR_512(t99, t101), t105 = XOR_512(v92, t98);
    const __m512i t106 = XOR3_512(v93, v94, v97);
    STORE_512(rows + VEC(5), t102);
    STORE_512(rows + VEC(20), t103);
    STORE_512(rows + VEC(35), t104);
    STORE_512(rows + VEC(50), t105);
    STORE_512(rows + VEC(65), t106);
    STORE_512(rows + VEC(80), t100);
    STORE_512(rows + VEC(95), t101);
    STORE_512(rows + VEC(110), t98);
    STORE_512(rows + VEC(125), v97);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v107 = LOAD_512(rows + VEC(6)), v108 = LOAD_512(rows + VEC(21));
    const __m512i v109 = LOAD_512(rows + VEC(36)), v110 = LOAD_512(rows + VEC(51));
    const __m512i v111 = LOAD_512(rows + VEC(66)), v112 = LOAD_512(rows + VEC(81));
    const __m512i v113 = LOAD_512(rows + VEC(96)), v114 = LOAD_512(rows + VEC(111));
    const __m512i v115 = LOAD_512(rows + VEC(126));
    const __m512i t116 = XOR_512(v114, v115), t117 = XOR_512(v109, v110);
    const __m512i t118 = XOR3_512(v111, v112, v113);
    const __m512i t119 = XOR_512(v112, t116), t120 = XOR_512(v113, v115);
    const __m512i t121 = XOR_512(t118, XOR3_512(v107, v108, t117));
    const __m512i t122 = XOR3_512(v108, v110, t119);
    const __m512i t123 = XOR_512(t117, t120), t124 = XOR_512(v110, t116);
    const __m512i t125 = XOR_512(v115, t118);
    STORE_512(rows + VEC(6), t121);
    STORE_512(rows + VEC(21), t122);
    STORE_512(rows + VEC(36), t123);
    STORE_512(rows + VEC(51), t124);
    STORE_512(rows + VEC(66), t125);
    STORE_512(rows + VEC(81), t119);
    STORE_512(rows + VEC(96), t120);
    STORE_512(rows + VEC(111), t116);
    STORE_512(rows + VEC(126), v115);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v126 = LOAD_512(rows + VEC(7)), v127 = LOAD_512(rows + VEC(22));
    const __m512i v128 = LOAD_512(rows + VEC(37)), v129 = LOAD_512(rows + VEC(52));
    const __m512i v130 = LOAD_512(rows + VEC(67)), v131 = LOAD_512(rows + VEC(82));
    const __m512i v132 = LOAD_512(rows + VEC(97)), v133 = LOAD_512(rows + VEC(112));
    const __m512i v134 = LOAD_512(rows + VEC(127));
    const __m512i t135 = XOR_512(v132, v133), t136 = XOR_512(v133, v134);
    const __m512i t137 = XOR_512(v128, v129);
    const __m512i t138 = XOR3_512(v130, v131, t135);
    const __m512i t139 = XOR_512(v131, t136), t140 = XOR_512(v134, t135);
    const __m512i t141 = XOR_512(t138, XOR3_512(v126, v127, t137));
    const __m512i t142 = XOR3_512(v127, v129, t139);
    const __m512i t143 = XOR_512(t137, t140), t144 = XOR_512(v129, t136);
    const __m512i t145 = XOR_512(v134, t138);
    STORE_512(rows + VEC(7), t141);
    STORE_512(rows + VEC(22), t142);
    STORE_512(rows + VEC(37), t143);
    STORE_512(rows + VEC(52), t144);
    STORE_512(rows + VEC(67), t145);
    STORE_512(rows + VEC(82), t139);
    STORE_512(rows + VEC(97), t140);
    STORE_512(rows + VEC(112), t136);
    STORE_512(rows + VEC(127), v134);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v146 = LOAD_512(rows + VEC(8)), v147 = LOAD_512(rows + VEC(23));
    const __m512i v148 = LOAD_512(rows + VEC(38)), v149 = LOAD_512(rows + VEC(53));
    const __m512i v150 = LOAD_512(rows + VEC(68)), v151 = LOAD_512(rows + VEC(83));
    const __m512i v152 = LOAD_512(rows + VEC(98)), v153 = LOAD_512(rows + VEC(113));
    const __m512i t154 = XOR_512(v152, v153), t155 = XOR_512(v148, v149);
    const __m512i t156 = XOR3_512(v150, v151, t154);
    const __m512i t157 = XOR_512(v151, v153), t158 = XOR_512(t156, XOR3_512(v146, v147, t155));
    const __m512i t159 = XOR3_512(v147, v149, t157);
    const __m512i t160 = XOR_512(t154, t155), t161 = XOR_512(v149, v153);
    STORE_512(rows + VEC(8), t158);
    STORE_512(rows + VEC(23), t159);
    STORE_512(rows + VEC(38), t160);
    STORE_512(rows + VEC(53), t161);
    STORE_512(rows + VEC(68), t156);
    STORE_512(rows + VEC(83), t157);
    STORE_512(rows + VEC(98), t154);
    STORE_512(rows + VEC(113), v153);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v162 = LOAD_512(rows + VEC(9)), v163 = LOAD_512(rows + VEC(24));
    const __m512i v164 = LOAD_512(rows + VEC(39)), v165 = LOAD_512(rows + VEC(54));
    const __m512i v166 = LOAD_512(rows + VEC(69)), v167 = LOAD_512(rows + VEC(84));
    const __m512i v168 = LOAD_512(rows + VEC(99)), v169 = LOAD_512(rows + VEC(114));
    const __m512i t170 = XOR_512(v168, v169), t171 = XOR_512(v164, v165);
    const __m512i t172 = XOR3_512(v166, v167, t170);
    const __m512i t173 = XOR_512(v167, v169), t174 = XOR_512(t172, XOR3_512(v162, v163, t171));
    const __m512i t175 = XOR3_512(v163, v165, t173);
    const __m512i t176 = XOR_512(t170, t171), t177 = XOR_512(v165, v169);
    STORE_512(rows + VEC(9), t174);
    STORE_512(rows + VEC(24), t175);
    STORE_512(rows + VEC(39), t176);
    STORE_512(rows + VEC(54), t177);
    STORE_512(rows + VEC(69), t172);
    STORE_512(rows + VEC(84), t173);
    STORE_512(rows + VEC(99), t170);
    STORE_512(rows + VEC(114), v169);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v178 = LOAD_512(rows + VEC(10)), v179 = LOAD_512(rows + VEC(25));
    const __m512i v180 = LOAD_512(rows + VEC(40)), v181 = LOAD_512(rows + VEC(55));
    const __m512i v182 = LOAD_512(rows + VEC(70)), v183 = LOAD_512(rows + VEC(85));
    const __m512i v184 = LOAD_512(rows + VEC(100)), v185 = LOAD_512(rows + VEC(115));
    const __m512i t186 = XOR_512(v184, v185), t187 = XOR_512(v180, v181);
    const __m512i t188 = XOR3_512(v182, v183, t186);
    const __m512i t189 = XOR_512(v183, v185), t190 = XOR_512(t188, XOR3_512(v178, v179, t187));
    const __m512i t191 = XOR3_512(v179, v181, t189);
    const __m512i t192 = XOR_512(t186, t187), t193 = XOR_512(v181, v185);
    STORE_512(rows + VEC(10), t190);
    STORE_512(rows + VEC(25), t191);
    STORE_512(rows + VEC(40), t192);
    STORE_512(rows + VEC(55), t193);
    STORE_512(rows + VEC(70), t188);
    STORE_512(rows + VEC(85), t189);
    STORE_512(rows + VEC(100), t186);
    STORE_512(rows + VEC(115), v185);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v194 = LOAD_512(rows + VEC(11)), v195 = LOAD_512(rows + VEC(26));
    const __m512i v196 = LOAD_512(rows + VEC(41)), v197 = LOAD_512(rows + VEC(56));
    const __m512i v198 = LOAD_512(rows + VEC(71)), v199 = LOAD_512(rows + VEC(86));
    const __m512i v200 = LOAD_512(rows + VEC(101)), v201 = LOAD_512(rows + VEC(116));
    const __m512i t202 = XOR_512(v200, v201), t203 = XOR_512(v196, v197);
    const __m512i t204 = XOR3_512(v198, v199, t202);
    const __m512i t205 = XOR_512(v199, v201), t206 = XOR_512(t204, XOR3_512(v194, v195, t203));
    const __m512i t207 = XOR3_512(v195, v197, t205);
    const __m512i t208 = XOR_512(t202, t203), t209 = XOR_512(v197, v201);
    STORE_512(rows + VEC(11), t206);
    STORE_512(rows + VEC(26), t207);
    STORE_512(rows + VEC(41), t208);
    STORE_512(rows + VEC(56), t209);
    STORE_512(rows + VEC(71), t204);
    STORE_512(rows + VEC(86), t205);
    STORE_512(rows + VEC(101), t202);
    STORE_512(rows + VEC(116), v201);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v210 = LOAD_512(rows + VEC(12)), v211 = LOAD_512(rows + VEC(27));
    const __m512i v212 = LOAD_512(rows + VEC(42)), v213 = LOAD_512(rows + VEC(57));
    const __m512i v214 = LOAD_512(rows + VEC(72)), v215 = LOAD_512(rows + VEC(87));
    const __m512i v216 = LOAD_512(rows + VEC(102)), v217 = LOAD_512(rows + VEC(117));
    const __m512i t218 = XOR_512(v216, v217), t219 = XOR_512(v212, v213);
    const __m512i t220 = XOR3_512(v214, v215, t218);
    const __m512i t221 = XOR_512(v215, v217), t222 = XOR_512(t220, XOR3_512(v210, v211, t219));
    const __m512i t223 = XOR3_512(v211, v213, t221);
    const __m512i t224 = XOR_512(t218, t219), t225 = XOR_512(v213, v217);
    STORE_512(rows + VEC(12), t222);
    STORE_512(rows + VEC(27), t223);
    STORE_512(rows + VEC(42), t224);
    STORE_512(rows + VEC(57), t225);
    STORE_512(rows + VEC(72), t220);
    STORE_512(rows + VEC(87), t221);
    STORE_512(rows + VEC(102), t218);
    STORE_512(rows + VEC(117), v217);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v226 = LOAD_512(rows + VEC(13)), v227 = LOAD_512(rows + VEC(28));
    const __m512i v228 = LOAD_512(rows + VEC(43)), v229 = LOAD_512(rows + VEC(58));
    const __m512i v230 = LOAD_512(rows + VEC(73)), v231 = LOAD_512(rows + VEC(88));
    const __m512i v232 = LOAD_512(rows + VEC(103)), v233 = LOAD_512(rows + VEC(118));
    const __m512i t234 = XOR_512(v232, v233), t235 = XOR_512(v228, v229);
    const __m512i t236 = XOR3_512(v230, v231, t234);
    const __m512i t237 = XOR_512(v231, v233), t238 = XOR_512(t236, XOR3_512(v226, v227, t235));
    const __m512i t239 = XOR3_512(v227, v229, t237);
    const __m512i t240 = XOR_512(t234, t235), t241 = XOR_512(v229, v233);
    STORE_512(rows + VEC(13), t238);
    STORE_512(rows + VEC(28), t239);
    STORE_512(rows + VEC(43), t240);
    STORE_512(rows + VEC(58), t241);
    STORE_512(rows + VEC(73), t236);
    STORE_512(rows + VEC(88), t237);
    STORE_512(rows + VEC(103), t234);
    STORE_512(rows + VEC(118), v233);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v242 = LOAD_512(rows + VEC(14)), v243 = LOAD_512(rows + VEC(29));
    const __m512i v244 = LOAD_512(rows + VEC(44)), v245 = LOAD_512(rows + VEC(59));
    const __m512i v246 = LOAD_512(rows + VEC(74)), v247 = LOAD_512(rows + VEC(89));
    const __m512i v248 = LOAD_512(rows + VEC(104)), v249 = LOAD_512(rows + VEC(119));
    const __m512i t250 = XOR_512(v248, v249), t251 = XOR_512(v244, v245);
    const __m512i t252 = XOR3_512(v246, v247, t250);
    const __m512i t253 = XOR_512(v247, v249), t254 = XOR_512(t252, XOR3_512(v242, v243, t251));
    const __m512i t255 = XOR3_512(v243, v245, t253);
    const __m512i t256 = XOR_512(t250, t251), t257 = XOR_512(v245, v249);
    STORE_512(rows + VEC(14), t254);
    STORE_512(rows + VEC(29), t255);
    STORE_512(rows + VEC(44), t256);
    STORE_512(rows + VEC(59), t257);
    STORE_512(rows + VEC(74), t252);
    STORE_512(rows + VEC(89), t253);
    STORE_512(rows + VEC(104), t250);
    STORE_512(rows + VEC(119), v249);
}

/* out = the low 17669 bits of p xor (p >> 17669), where p is the strips end to end. Strip i of out is p's,
 * plus strips i + 61 and i + 62 from their bit 101 on. Whatever a store puts beyond its strip, the next
 * one replaces. */
KERNEL void hqc1_avx512_fold_rows_128x9_277(uint64_t *out, const uint64_t *strips) {
    enum {
        raw_panel_bytes = 36, /* the 9 chunks of a row in one panel */
        strip = VEC(1), /* from one strip to the next */
    };
    /* The first strip. */
    const __m512i v0 = LOAD_512(strips + 61 * strip);
    const __m512i t1 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 480 * strip + 36), 2)));
    const __m512i t2 = XOR_512(v0, t1);
    const __m512i v3 = LOAD_512(strips + 62 * strip);
    const __m512i t4 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 488 * strip + 36), 2)));
    const __m512i t5 = XOR_512(v3, t4);
    const __m512i t6 = ALIGN_512(t2, t2, 9);
    const __m512i t7 = SHIFT_RIGHT_512(ALIGN_512(t6, t5, 10), 5);
    STORE_MASKED_512(out, XOR3_512(t7, LOAD_512(strips), SHIFT_LEFT_512(ALIGN_512(t6, t5, 12), 59)), 9);
    /* Strips 1 to 58, 2 in each turn. The last high one is carried. */
    __m512i q8 = t5;
    for (size_t i = 0; i < 29; i++) {
        const __m512i v9 = LOAD_512(strips + (2 * i + 63) * strip);
        const __m256i t10 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 496) * strip + 36), 2));
        const __m512i t11 = XOR_512(v9, WIDEN_512(t10));
        const __m512i t12 = ALIGN_512(q8, q8, 9);
        const __m512i t13 = SHIFT_RIGHT_512(ALIGN_512(t12, t11, 10), 5);
        const __m512i t14 = SHIFT_LEFT_512(ALIGN_512(t12, t11, 12), 59);
        const __m512i v15 = LOAD_512(strips + (2 * i + 1) * strip);
        const __m512i t16 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 16 * i * strip + 36), 2)));
        STORE_512(BYTES(out, (2 * i + 1) * raw_panel_bytes), XOR_512(t14, XOR3_512(v15, t16, t13)));
        const __m512i v17 = LOAD_512(strips + (2 * i + 64) * strip);
        const __m256i t18 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 504) * strip + 36), 2));
        const __m512i t19 = XOR_512(v17, WIDEN_512(t18));
        const __m512i t20 = ALIGN_512(t11, t11, 9);
        const __m512i t21 = SHIFT_RIGHT_512(ALIGN_512(t20, t19, 10), 5);
        const __m512i t22 = SHIFT_LEFT_512(ALIGN_512(t20, t19, 12), 59);
        const __m512i v23 = LOAD_512(strips + (2 * i + 2) * strip);
        const __m256i t24 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 8) * strip + 36), 2));
        STORE_512(BYTES(out, (2 * i + 2) * raw_panel_bytes), XOR_512(t22, XOR3_512(v23, WIDEN_512(t24), t21)));
        q8 = t19;
    }
    /* The remaining strips, with masked stores that stop at the end of out. */
    const __m512i v25 = LOAD_512(strips + 121 * strip);
    const __m512i t26 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 960 * strip + 36), 2)));
    const __m512i t27 = XOR_512(v25, t26);
    const __m512i t28 = ALIGN_512(q8, q8, 9);
    const __m512i t29 = SHIFT_RIGHT_512(ALIGN_512(t28, t27, 10), 5);
    const __m512i t30 = SHIFT_LEFT_512(ALIGN_512(t28, t27, 12), 59);
    const __m512i v31 = LOAD_512(strips + 59 * strip);
    const __m512i t32 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 464 * strip + 36), 2)));
    STORE_MASKED_512(BYTES(out, 59 * raw_panel_bytes), XOR_512(t30, XOR3_512(v31, t32, t29)), 9);
    const __m512i v33 = LOAD_512(strips + 122 * strip);
    const __m512i t34 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 968 * strip + 36), 2)));
    const __m512i t35 = XOR_512(v33, t34);
    const __m512i t36 = ALIGN_512(t27, t27, 9);
    const __m512i t37 = SHIFT_RIGHT_512(ALIGN_512(t36, t35, 10), 5);
    const __m512i t38 = SHIFT_LEFT_512(ALIGN_512(t36, t35, 12), 59);
    const __m512i v39 = LOAD_512(strips + 60 * strip);
    const __m512i t40 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 472 * strip + 36), 2)));
    STORE_MASKED_512(BYTES(out, 60 * raw_panel_bytes), XOR_512(t38, XOR3_512(v39, t40, t37)), 9);
    const __m512i v41 = LOAD_512(strips + 123 * strip);
    const __m512i t42 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 976 * strip + 36), 2)));
    const __m512i t43 = XOR_512(v41, t42);
    const __m512i t44 = ALIGN_512(t35, t35, 9);
    const __m512i t45 = SHIFT_RIGHT_512(ALIGN_512(t44, t43, 10), 5);
    const __m512i t46 = SHIFT_LEFT_512(ALIGN_512(t44, t43, 12), 59);
    const __m512i v47 = LOAD_512(strips + 61 * strip);
    const __m512i t48 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 480 * strip + 36), 2)));
    STORE_MASKED_512(BYTES(out, 61 * raw_panel_bytes), AND_512(XOR_512(t46, XOR3_512(v47, t48, t45)), LOAD_512(hqc1_avx512_last_bits_61)), 5);
}

/* out = a * b. */
KERNEL void hqc1_avx512_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(9), /* a vector for each column */
    };
    /* Start the transforms. */
    uint64_t *const b_values = scratch; /* the transform of b: 8 blocks */
    uint64_t *const rest = scratch + VEC(144); /* scratch for a callee */
    hqc1_avx512_transform_128x9_277(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(144); /* the transform of a, then of the product: 8 blocks */
    uint64_t *const rest_2 = scratch + VEC(288); /* scratch for a callee */
    hqc1_avx512_transform_128x9_277(a_values, a, rest_2);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc1_avx512_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx512_fft_inner_9(a_values + i * block, constants + i * block_constants);
        hqc1_avx512_fft_inner_9(b_values + i * block, constants + i * block_constants);
        hqc1_avx512_mul_at_points_9(
            a_values + i * block, b_values + i * block, constants + i * block_constants + 3);
        hqc1_avx512_mul_at_points_9(
            a_values + i * block + part, b_values + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx512_ifft_inner_9(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc1_avx512_ifft_outer_128x9(a_values);
    uint64_t *const rows = scratch; /* the product, as 128 strips */
    hqc1_avx512_from_places_128x9(rows, a_values);
    hqc1_avx512_from_basis_128x9(rows);
    hqc1_avx512_fold_rows_128x9_277(out, rows);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void hqc1_avx512_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        block_constants = 5, /* of one block */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx512_transform_128x9_277(prepared, b, rest);
    /* Finish the transform, a block at a time. */
    const uint64_t *const constants = hqc1_avx512_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx512_fft_inner_9(prepared + i * block, constants + i * block_constants);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc1_avx512_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(9), /* a vector for each column */
    };
    /* Start the transforms. */
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 8 blocks */
    uint64_t *const rest = scratch + VEC(144); /* scratch for a callee */
    hqc1_avx512_transform_128x9_277(a_values, a, rest);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc1_avx512_block_constants_128; /* twiddles and points */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx512_fft_inner_9(a_values + i * block, constants + i * block_constants);
        hqc1_avx512_mul_at_points_9(
            a_values + i * block, prepared + i * block, constants + i * block_constants + 3);
        hqc1_avx512_mul_at_points_9(
            a_values + i * block + part, prepared + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 8; i++) {
        hqc1_avx512_ifft_inner_9(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc1_avx512_ifft_outer_128x9(a_values);
    uint64_t *const rows = scratch + VEC(144); /* the product, as 128 strips */
    hqc1_avx512_from_places_128x9(rows, a_values);
    hqc1_avx512_from_basis_128x9(rows);
    hqc1_avx512_fold_rows_128x9_277(out, rows);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_avx512_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_avx512_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_avx512_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_avx512_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_avx512_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2944 + 7 + 32];
    hqc1_avx512_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_avx512_wipe_stack(void) {
    volatile __m512i space[(HQC1_AVX512_STACK_BOUND(29312, 245888) - 384) / sizeof(__m512i)];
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
#undef WIDEN_256
#undef LOAD_MASKED_128
#undef BYTES
#undef CONST_BYTES
#undef KERNEL
#if defined(__cplusplus) && defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

void hqc1_avx512_mul(
    uint64_t out[HQC1_AVX512_OUT_WORDS], const uint64_t a[HQC1_AVX512_WORDS], const uint64_t b[HQC1_AVX512_WORDS]) {
    hqc1_avx512_touch_stack(HQC1_AVX512_STACK_BOUND(29312, 245888) - 384);
    hqc1_avx512_mul_on_stack(out, a, b);
    hqc1_avx512_wipe_stack();
}

void hqc1_avx512_mul_scratch(
    uint64_t out[HQC1_AVX512_OUT_WORDS], const uint64_t a[HQC1_AVX512_WORDS], const uint64_t b[HQC1_AVX512_WORDS], void *scratch) {
    hqc1_avx512_touch_stack(HQC1_AVX512_STACK_BOUND(4928, 221504));
    hqc1_avx512_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_avx512_prepare(void *prepared, const uint64_t b[HQC1_AVX512_WORDS], void *scratch) {
    hqc1_avx512_touch_stack(HQC1_AVX512_STACK_BOUND(4928, 221504));
    hqc1_avx512_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_avx512_mul_prepared(
    uint64_t out[HQC1_AVX512_OUT_WORDS], const uint64_t a[HQC1_AVX512_WORDS], const void *prepared, void *scratch) {
    hqc1_avx512_touch_stack(HQC1_AVX512_STACK_BOUND(4928, 221504));
    hqc1_avx512_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_avx512_scratch_bytes(void) {
    return HQC1_AVX512_SCRATCH_BYTES;
}
