/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-3 --isa avx512 --lang c --prefix hqc3_avx512
 *   --plan 'gf256(256x9) > K3 > S'
 *
 * Computes: out = a * b in GF(2)[x] / (x^35851 - 1). With P the plain product of the whole words, the result
 *           is the low 35851 bits of P xor (P >> 35851), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX-512 F, VL, BW, DQ, VBMI and VBMI2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(256x9) > K3 > S
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc3_avx512.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC3_AVX512_GF2FORGE_ID) || \
    HQC3_AVX512_BITS != 35851 || \
    HQC3_AVX512_WORDS != 561 || \
    HQC3_AVX512_OUT_WORDS != 561 || \
    HQC3_AVX512_CONSTANT_TIME != 1 || \
    HQC3_AVX512_SCRATCH_BYTES != 46080 || \
    HQC3_AVX512_PREPARED_BYTES != 18432 || \
    HQC3_AVX512_GF2FORGE_ID != 1574003076
#error "hqc3_avx512.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC3_AVX512_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC3_AVX512_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
static const uint64_t hqc3_avx512_block_constants_256[80] = {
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
    0xaeaeaeaeaeaeaeae, 0x5a5a5a5a5a5a5a5a, 0x0e0e0e0e0e0e0e0e, 0x8484848484848484,
    0x8585858585858585, 0x1212121212121212, 0x0606060606060606, 0x0202020202020202,
    0x2a2a2a2a2a2a2a2a, 0x2b2b2b2b2b2b2b2b, 0xf2f2f2f2f2f2f2f2, 0x5656565656565656,
    0xa0a0a0a0a0a0a0a0, 0xdededededededede, 0xdfdfdfdfdfdfdfdf, 0x4e4e4e4e4e4e4e4e,
    0x0a0a0a0a0a0a0a0a, 0xacacacacacacacac, 0x7070707070707070, 0x7171717171717171,
    0xa2a2a2a2a2a2a2a2, 0xf4f4f4f4f4f4f4f4, 0x5454545454545454, 0x8a8a8a8a8a8a8a8a,
    0x8b8b8b8b8b8b8b8b, 0x1e1e1e1e1e1e1e1e, 0xa8a8a8a8a8a8a8a8, 0x5858585858585858,
    0x2424242424242424, 0x2525252525252525, 0xfefefefefefefefe, 0xf8f8f8f8f8f8f8f8,
    0xfafafafafafafafa, 0xd0d0d0d0d0d0d0d0, 0xd1d1d1d1d1d1d1d1, 0x4242424242424242,
    0xa4a4a4a4a4a4a4a4, 0xf6f6f6f6f6f6f6f6, 0x7e7e7e7e7e7e7e7e, 0x7f7f7f7f7f7f7f7f,
};

/* Word 8j + p maps byte j of a chunk to place p. */
static const uint64_t hqc3_avx512_to_places[32] = {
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
static const uint64_t hqc3_avx512_transposed_bytes[8] = {
    0x3830282018100800, 0x3931292119110901, 0x3a322a221a120a02, 0x3b332b231b130b03,
    0x3c342c241c140c04, 0x3d352d251d150d05, 0x3e362e261e160e06, 0x3f372f271f170f07,
};

/* Interleaves the bytes of two words. */
static const uint64_t hqc3_avx512_mixed_places[8] = {
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
};

/* Word i is the point 2i, in every byte. */
static const uint64_t hqc3_avx512_outer_twiddles[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc3_avx512_points_0022002200220022[8] = {
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc3_avx512_points_0044226600442266[8] = {
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc3_avx512_points_008844cc22aa66ee[8] = {
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc3_avx512_points_0000444422226666[8] = {
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc3_avx512_points_0000000022222222[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
};

/* Word 8p + j maps place p to byte j of a chunk. */
static const uint64_t hqc3_avx512_from_places[64] = {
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

/* The bits of strip 124 that are below x^35851. */
static const uint64_t hqc3_avx512_last_bits_124[8] = {
    0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000007ff, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* 125 rows of 9 chunks, as planes, and in the FFT's basis within each block. */
KERNEL void hqc3_avx512_to_basis_256x9_561(uint64_t *planes, const uint64_t *x) {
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
    const __m512i v4 = LOAD_512(CONST_BYTES(x, 60 * raw_row_bytes));
    const __m512i v5 = LOAD_512(CONST_BYTES(x, 75 * raw_row_bytes));
    const __m512i v6 = LOAD_512(CONST_BYTES(x, 90 * raw_row_bytes));
    const __m512i v7 = LOAD_512(CONST_BYTES(x, 105 * raw_row_bytes));
    const __m512i v8 = LOAD_512(CONST_BYTES(x, 120 * raw_row_bytes));
    const __m512i t9 = XOR_512(v4, v8), t10 = XOR_512(v3, v7);
    const __m512i t11 = XOR3_512(v2, v6, t9), t12 = XOR3_512(v1, v5, t10);
    const __m512i t13 = XOR_512(v6, v8), t14 = XOR_512(t11, t12);
    const __m512i t15 = XOR_512(t9, t10);
    const __m512i t16 = XOR3_512(v5, v7, t13);
    const __m512i t17 = XOR_512(v7, v8);
    STORE_512(rows, v0);
    STORE_512(rows + VEC(15), t14);
    STORE_512(rows + VEC(30), t11);
    STORE_512(rows + VEC(45), t15);
    STORE_512(rows + VEC(60), t9);
    STORE_512(rows + VEC(75), t16);
    STORE_512(rows + VEC(90), t13);
    STORE_512(rows + VEC(105), t17);
    STORE_512(rows + VEC(120), v8);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v18 = LOAD_512(CONST_BYTES(x, raw_row_bytes));
    const __m512i v19 = LOAD_512(CONST_BYTES(x, 16 * raw_row_bytes));
    const __m512i v20 = LOAD_512(CONST_BYTES(x, 31 * raw_row_bytes));
    const __m512i v21 = LOAD_512(CONST_BYTES(x, 46 * raw_row_bytes));
    const __m512i v22 = LOAD_512(CONST_BYTES(x, 61 * raw_row_bytes));
    const __m512i v23 = LOAD_512(CONST_BYTES(x, 76 * raw_row_bytes));
    const __m512i v24 = LOAD_512(CONST_BYTES(x, 91 * raw_row_bytes));
    const __m512i v25 = LOAD_512(CONST_BYTES(x, 106 * raw_row_bytes));
    const __m512i v26 = LOAD_512(CONST_BYTES(x, 121 * raw_row_bytes));
    const __m512i t27 = XOR_512(v22, v26), t28 = XOR_512(v21, v25);
    const __m512i t29 = XOR3_512(v20, v24, t27), t30 = XOR3_512(v19, v23, t28);
    const __m512i t31 = XOR_512(v24, v26), t32 = XOR_512(t29, t30);
    const __m512i t33 = XOR_512(v18, t32), t34 = XOR_512(t27, t28);
    const __m512i t35 = XOR3_512(v23, v25, t31);
    const __m512i t36 = XOR_512(v25, v26);
    STORE_512(rows + VEC(1), t33);
    STORE_512(rows + VEC(16), t32);
    STORE_512(rows + VEC(31), t29);
    STORE_512(rows + VEC(46), t34);
    STORE_512(rows + VEC(61), t27);
    STORE_512(rows + VEC(76), t35);
    STORE_512(rows + VEC(91), t31);
    STORE_512(rows + VEC(106), t36);
    STORE_512(rows + VEC(121), v26);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v37 = LOAD_512(CONST_BYTES(x, 2 * raw_row_bytes));
    const __m512i v38 = LOAD_512(CONST_BYTES(x, 17 * raw_row_bytes));
    const __m512i v39 = LOAD_512(CONST_BYTES(x, 32 * raw_row_bytes));
    const __m512i v40 = LOAD_512(CONST_BYTES(x, 47 * raw_row_bytes));
    const __m512i v41 = LOAD_512(CONST_BYTES(x, 62 * raw_row_bytes));
    const __m512i v42 = LOAD_512(CONST_BYTES(x, 77 * raw_row_bytes));
    const __m512i v43 = LOAD_512(CONST_BYTES(x, 92 * raw_row_bytes));
    const __m512i v44 = LOAD_512(CONST_BYTES(x, 107 * raw_row_bytes));
    const __m512i v45 = LOAD_512(CONST_BYTES(x, 122 * raw_row_bytes));
    const __m512i t46 = XOR_512(v41, v45), t47 = XOR_512(v40, v44);
    const __m512i t48 = XOR3_512(v39, v43, t46), t49 = XOR3_512(v38, v42, t47);
    const __m512i t50 = XOR_512(v43, v45);
    const __m512i t51 = XOR3_512(v37, t48, t49);
    const __m512i t52 = XOR_512(t46, t47);
    const __m512i t53 = XOR3_512(v42, v44, t50);
    const __m512i t54 = XOR_512(v44, v45);
    STORE_512(rows + VEC(2), t51);
    STORE_512(rows + VEC(17), t49);
    STORE_512(rows + VEC(32), t48);
    STORE_512(rows + VEC(47), t52);
    STORE_512(rows + VEC(62), t46);
    STORE_512(rows + VEC(77), t53);
    STORE_512(rows + VEC(92), t50);
    STORE_512(rows + VEC(107), t54);
    STORE_512(rows + VEC(122), v45);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v55 = LOAD_512(CONST_BYTES(x, 3 * raw_row_bytes));
    const __m512i v56 = LOAD_512(CONST_BYTES(x, 18 * raw_row_bytes));
    const __m512i v57 = LOAD_512(CONST_BYTES(x, 33 * raw_row_bytes));
    const __m512i v58 = LOAD_512(CONST_BYTES(x, 48 * raw_row_bytes));
    const __m512i v59 = LOAD_512(CONST_BYTES(x, 63 * raw_row_bytes));
    const __m512i v60 = LOAD_512(CONST_BYTES(x, 78 * raw_row_bytes));
    const __m512i v61 = LOAD_512(CONST_BYTES(x, 93 * raw_row_bytes));
    const __m512i v62 = LOAD_512(CONST_BYTES(x, 108 * raw_row_bytes));
    const __m512i v63 = LOAD_MASKED_512(CONST_BYTES(x, 123 * raw_row_bytes), 15);
    const __m512i t64 = XOR_512(v59, v63), t65 = XOR_512(v58, v62);
    const __m512i t66 = XOR3_512(v57, v61, t64), t67 = XOR3_512(v56, v60, t65);
    const __m512i t68 = XOR_512(v61, v63);
    const __m512i t69 = XOR3_512(v55, t66, t67);
    const __m512i t70 = XOR_512(t64, t65), t71 = XOR_512(t66, t70);
    const __m512i t72 = XOR3_512(v60, v62, t68);
    const __m512i t73 = XOR_512(v62, v63);
    STORE_512(rows + VEC(3), t69);
    STORE_512(rows + VEC(18), t67);
    STORE_512(rows + VEC(33), t71);
    STORE_512(rows + VEC(48), t70);
    STORE_512(rows + VEC(63), t64);
    STORE_512(rows + VEC(78), t72);
    STORE_512(rows + VEC(93), t68);
    STORE_512(rows + VEC(108), t73);
    STORE_512(rows + VEC(123), v63);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v74 = LOAD_512(CONST_BYTES(x, 4 * raw_row_bytes));
    const __m512i v75 = LOAD_512(CONST_BYTES(x, 19 * raw_row_bytes));
    const __m512i v76 = LOAD_512(CONST_BYTES(x, 34 * raw_row_bytes));
    const __m512i v77 = LOAD_512(CONST_BYTES(x, 49 * raw_row_bytes));
    const __m512i v78 = LOAD_512(CONST_BYTES(x, 64 * raw_row_bytes));
    const __m512i v79 = LOAD_512(CONST_BYTES(x, 79 * raw_row_bytes));
    const __m512i v80 = LOAD_512(CONST_BYTES(x, 94 * raw_row_bytes));
    const __m512i v81 = LOAD_512(CONST_BYTES(x, 109 * raw_row_bytes));
    const __m512i v82 = LOAD_MASKED_512(CONST_BYTES(x, 124 * raw_row_bytes), 6);
    const __m512i t83 = XOR_512(v78, v82), t84 = XOR_512(v77, v81);
    const __m512i t85 = XOR_512(v76, v80);
    const __m512i t86 = XOR3_512(v75, v79, t84), t87 = XOR3_512(v74, t83, t85);
    const __m512i t88 = XOR_512(v80, v82), t89 = XOR_512(t86, t87);
    const __m512i t90 = XOR_512(t84, t85);
    const __m512i t91 = XOR3_512(v79, v81, t88);
    const __m512i t92 = XOR_512(v81, v82);
    STORE_512(rows + VEC(4), t89);
    STORE_512(rows + VEC(19), t86);
    STORE_512(rows + VEC(34), t90);
    STORE_512(rows + VEC(49), t84);
    STORE_512(rows + VEC(64), t83);
    STORE_512(rows + VEC(79), t91);
    STORE_512(rows + VEC(94), t88);
    STORE_512(rows + VEC(109), t92);
    STORE_512(rows + VEC(124), v82);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v93 = LOAD_512(CONST_BYTES(x, 5 * raw_row_bytes));
    const __m512i v94 = LOAD_512(CONST_BYTES(x, 20 * raw_row_bytes));
    const __m512i v95 = LOAD_512(CONST_BYTES(x, 35 * raw_row_bytes));
    const __m512i v96 = LOAD_512(CONST_BYTES(x, 50 * raw_row_bytes));
    const __m512i v97 = LOAD_512(CONST_BYTES(x, 65 * raw_row_bytes));
    const __m512i v98 = LOAD_512(CONST_BYTES(x, 80 * raw_row_bytes));
    const __m512i v99 = LOAD_512(CONST_BYTES(x, 95 * raw_row_bytes));
    const __m512i v100 = LOAD_512(CONST_BYTES(x, 110 * raw_row_bytes));
    const __m512i t101 = XOR_512(v96, v100), t102 = XOR_512(v95, v99);
    const __m512i t103 = XOR3_512(v94, v98, t101);
    const __m512i t104 = XOR_512(t103, XOR3_512(v93, v97, t102)), t105 = XOR_512(t101, t102);
    const __m512i t106 = XOR3_512(v98, v100, v99);
    const __m512i t107 = XOR_512(v97, t106);
    STORE_512(rows + VEC(5), t104);
    STORE_512(rows + VEC(20), t103);
    STORE_512(rows + VEC(35), t105);
    STORE_512(rows + VEC(50), t101);
    STORE_512(rows + VEC(65), t107);
    STORE_512(rows + VEC(80), t106);
    STORE_512(rows + VEC(95), v99);
    STORE_512(rows + VEC(110), v100);
    const __m512i t108 = ZERO_512();
    STORE_512(rows + VEC(125), t108);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v109 = LOAD_512(CONST_BYTES(x, 6 * raw_row_bytes));
    const __m512i v110 = LOAD_512(CONST_BYTES(x, 21 * raw_row_bytes));
    const __m512i v111 = LOAD_512(CONST_BYTES(x, 36 * raw_row_bytes));
    const __m512i v112 = LOAD_512(CONST_BYTES(x, 51 * raw_row_bytes));
    const __m512i v113 = LOAD_512(CONST_BYTES(x, 66 * raw_row_bytes));
    const __m512i v114 = LOAD_512(CONST_BYTES(x, 81 * raw_row_bytes));
    const __m512i v115 = LOAD_512(CONST_BYTES(x, 96 * raw_row_bytes));
    const __m512i v116 = LOAD_512(CONST_BYTES(x, 111 * raw_row_bytes));
    const __m512i t117 = XOR_512(v112, v116), t118 = XOR_512(v111, v115);
    const __m512i t119 = XOR3_512(v110, v114, t117), t120 = XOR3_512(v109, v113, t118);
    const __m512i t121 = XOR_512(v114, v116), t122 = XOR_512(t119, t120);
    const __m512i t123 = XOR_512(t117, t118);
    const __m512i t124 = XOR3_512(v113, v115, t121);
    STORE_512(rows + VEC(6), t122);
    STORE_512(rows + VEC(21), t119);
    STORE_512(rows + VEC(36), t123);
    STORE_512(rows + VEC(51), t117);
    STORE_512(rows + VEC(66), t124);
    STORE_512(rows + VEC(81), t121);
    STORE_512(rows + VEC(96), v115);
    STORE_512(rows + VEC(111), v116);
    STORE_512(rows + VEC(126), t108);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v125 = LOAD_512(CONST_BYTES(x, 7 * raw_row_bytes));
    const __m512i v126 = LOAD_512(CONST_BYTES(x, 22 * raw_row_bytes));
    const __m512i v127 = LOAD_512(CONST_BYTES(x, 37 * raw_row_bytes));
    const __m512i v128 = LOAD_512(CONST_BYTES(x, 52 * raw_row_bytes));
    const __m512i v129 = LOAD_512(CONST_BYTES(x, 67 * raw_row_bytes));
    const __m512i v130 = LOAD_512(CONST_BYTES(x, 82 * raw_row_bytes));
    const __m512i v131 = LOAD_512(CONST_BYTES(x, 97 * raw_row_bytes));
    const __m512i v132 = LOAD_512(CONST_BYTES(x, 112 * raw_row_bytes));
    const __m512i t133 = XOR_512(v128, v132), t134 = XOR_512(v127, v131);
    const __m512i t135 = XOR3_512(v126, v130, t133), t136 = XOR3_512(v125, v129, t134);
    const __m512i t137 = XOR_512(v130, v132), t138 = XOR_512(t135, t136);
    const __m512i t139 = XOR_512(t133, t134);
    const __m512i t140 = XOR3_512(v129, v131, t137);
    const __m512i t141 = XOR_512(v131, v132);
    STORE_512(rows + VEC(7), t138);
    STORE_512(rows + VEC(22), t135);
    STORE_512(rows + VEC(37), t139);
    STORE_512(rows + VEC(52), t133);
    STORE_512(rows + VEC(67), t140);
    STORE_512(rows + VEC(82), t137);
    STORE_512(rows + VEC(97), t141);
    STORE_512(rows + VEC(112), v132);
    STORE_512(rows + VEC(127), t108);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v142 = LOAD_512(CONST_BYTES(x, 8 * raw_row_bytes));
    const __m512i v143 = LOAD_512(CONST_BYTES(x, 23 * raw_row_bytes));
    const __m512i v144 = LOAD_512(CONST_BYTES(x, 38 * raw_row_bytes));
    const __m512i v145 = LOAD_512(CONST_BYTES(x, 53 * raw_row_bytes));
    const __m512i v146 = LOAD_512(CONST_BYTES(x, 68 * raw_row_bytes));
    const __m512i v147 = LOAD_512(CONST_BYTES(x, 83 * raw_row_bytes));
    const __m512i v148 = LOAD_512(CONST_BYTES(x, 98 * raw_row_bytes));
    const __m512i v149 = LOAD_512(CONST_BYTES(x, 113 * raw_row_bytes));
    const __m512i t150 = XOR_512(v145, v149), t151 = XOR_512(v144, v148);
    const __m512i t152 = XOR3_512(v143, v147, t150), t153 = XOR3_512(v142, v146, t151);
    const __m512i t154 = XOR_512(v147, v149), t155 = XOR_512(t152, t153);
    const __m512i t156 = XOR_512(t150, t151);
    const __m512i t157 = XOR3_512(v146, v148, t154);
    const __m512i t158 = XOR_512(v148, v149);
    STORE_512(rows + VEC(8), t155);
    STORE_512(rows + VEC(23), t152);
    STORE_512(rows + VEC(38), t156);
    STORE_512(rows + VEC(53), t150);
    STORE_512(rows + VEC(68), t157);
    STORE_512(rows + VEC(83), t154);
    STORE_512(rows + VEC(98), t158);
    STORE_512(rows + VEC(113), v149);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v159 = LOAD_512(CONST_BYTES(x, 9 * raw_row_bytes));
    const __m512i v160 = LOAD_512(CONST_BYTES(x, 24 * raw_row_bytes));
    const __m512i v161 = LOAD_512(CONST_BYTES(x, 39 * raw_row_bytes));
    const __m512i v162 = LOAD_512(CONST_BYTES(x, 54 * raw_row_bytes));
    const __m512i v163 = LOAD_512(CONST_BYTES(x, 69 * raw_row_bytes));
    const __m512i v164 = LOAD_512(CONST_BYTES(x, 84 * raw_row_bytes));
    const __m512i v165 = LOAD_512(CONST_BYTES(x, 99 * raw_row_bytes));
    const __m512i v166 = LOAD_512(CONST_BYTES(x, 114 * raw_row_bytes));
    const __m512i t167 = XOR_512(v162, v166), t168 = XOR_512(v161, v165);
    const __m512i t169 = XOR3_512(v160, v164, t167), t170 = XOR3_512(v159, v163, t168);
    const __m512i t171 = XOR_512(v164, v166), t172 = XOR_512(t169, t170);
    const __m512i t173 = XOR_512(t167, t168);
    const __m512i t174 = XOR3_512(v163, v165, t171);
    const __m512i t175 = XOR_512(v165, v166);
    STORE_512(rows + VEC(9), t172);
    STORE_512(rows + VEC(24), t169);
    STORE_512(rows + VEC(39), t173);
    STORE_512(rows + VEC(54), t167);
    STORE_512(rows + VEC(69), t174);
    STORE_512(rows + VEC(84), t171);
    STORE_512(rows + VEC(99), t175);
    STORE_512(rows + VEC(114), v166);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v176 = LOAD_512(CONST_BYTES(x, 10 * raw_row_bytes));
    const __m512i v177 = LOAD_512(CONST_BYTES(x, 25 * raw_row_bytes));
    const __m512i v178 = LOAD_512(CONST_BYTES(x, 40 * raw_row_bytes));
    const __m512i v179 = LOAD_512(CONST_BYTES(x, 55 * raw_row_bytes));
    const __m512i v180 = LOAD_512(CONST_BYTES(x, 70 * raw_row_bytes));
    const __m512i v181 = LOAD_512(CONST_BYTES(x, 85 * raw_row_bytes));
    const __m512i v182 = LOAD_512(CONST_BYTES(x, 100 * raw_row_bytes));
    const __m512i v183 = LOAD_512(CONST_BYTES(x, 115 * raw_row_bytes));
    const __m512i t184 = XOR_512(v179, v183), t185 = XOR_512(v178, v182);
    const __m512i t186 = XOR3_512(v177, v181, t184), t187 = XOR3_512(v176, v180, t185);
    const __m512i t188 = XOR_512(v181, v183), t189 = XOR_512(t186, t187);
    const __m512i t190 = XOR_512(t184, t185);
    const __m512i t191 = XOR3_512(v180, v182, t188);
    const __m512i t192 = XOR_512(v182, v183);
    STORE_512(rows + VEC(10), t189);
    STORE_512(rows + VEC(25), t186);
    STORE_512(rows + VEC(40), t190);
    STORE_512(rows + VEC(55), t184);
    STORE_512(rows + VEC(70), t191);
    STORE_512(rows + VEC(85), t188);
    STORE_512(rows + VEC(100), t192);
    STORE_512(rows + VEC(115), v183);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v193 = LOAD_512(CONST_BYTES(x, 11 * raw_row_bytes));
    const __m512i v194 = LOAD_512(CONST_BYTES(x, 26 * raw_row_bytes));
    const __m512i v195 = LOAD_512(CONST_BYTES(x, 41 * raw_row_bytes));
    const __m512i v196 = LOAD_512(CONST_BYTES(x, 56 * raw_row_bytes));
    const __m512i v197 = LOAD_512(CONST_BYTES(x, 71 * raw_row_bytes));
    const __m512i v198 = LOAD_512(CONST_BYTES(x, 86 * raw_row_bytes));
    const __m512i v199 = LOAD_512(CONST_BYTES(x, 101 * raw_row_bytes));
    const __m512i v200 = LOAD_512(CONST_BYTES(x, 116 * raw_row_bytes));
    const __m512i t201 = XOR_512(v196, v200), t202 = XOR_512(v195, v199);
    const __m512i t203 = XOR3_512(v194, v198, t201), t204 = XOR3_512(v193, v197, t202);
    const __m512i t205 = XOR_512(v198, v200), t206 = XOR_512(t203, t204);
    const __m512i t207 = XOR_512(t201, t202);
    const __m512i t208 = XOR3_512(v197, v199, t205);
    const __m512i t209 = XOR_512(v199, v200);
    STORE_512(rows + VEC(11), t206);
    STORE_512(rows + VEC(26), t203);
    STORE_512(rows + VEC(41), t207);
    STORE_512(rows + VEC(56), t201);
    STORE_512(rows + VEC(71), t208);
    STORE_512(rows + VEC(86), t205);
    STORE_512(rows + VEC(101), t209);
    STORE_512(rows + VEC(116), v200);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v210 = LOAD_512(CONST_BYTES(x, 12 * raw_row_bytes));
    const __m512i v211 = LOAD_512(CONST_BYTES(x, 27 * raw_row_bytes));
    const __m512i v212 = LOAD_512(CONST_BYTES(x, 42 * raw_row_bytes));
    const __m512i v213 = LOAD_512(CONST_BYTES(x, 57 * raw_row_bytes));
    const __m512i v214 = LOAD_512(CONST_BYTES(x, 72 * raw_row_bytes));
    const __m512i v215 = LOAD_512(CONST_BYTES(x, 87 * raw_row_bytes));
    const __m512i v216 = LOAD_512(CONST_BYTES(x, 102 * raw_row_bytes));
    const __m512i v217 = LOAD_512(CONST_BYTES(x, 117 * raw_row_bytes));
    const __m512i t218 = XOR_512(v213, v217), t219 = XOR_512(v212, v216);
    const __m512i t220 = XOR3_512(v211, v215, t218), t221 = XOR3_512(v210, v214, t219);
    const __m512i t222 = XOR_512(v215, v217), t223 = XOR_512(t220, t221);
    const __m512i t224 = XOR_512(t218, t219);
    const __m512i t225 = XOR3_512(v214, v216, t222);
    const __m512i t226 = XOR_512(v216, v217);
    STORE_512(rows + VEC(12), t223);
    STORE_512(rows + VEC(27), t220);
    STORE_512(rows + VEC(42), t224);
    STORE_512(rows + VEC(57), t218);
    STORE_512(rows + VEC(72), t225);
    STORE_512(rows + VEC(87), t222);
    STORE_512(rows + VEC(102), t226);
    STORE_512(rows + VEC(117), v217);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v227 = LOAD_512(CONST_BYTES(x, 13 * raw_row_bytes));
    const __m512i v228 = LOAD_512(CONST_BYTES(x, 28 * raw_row_bytes));
    const __m512i v229 = LOAD_512(CONST_BYTES(x, 43 * raw_row_bytes));
    const __m512i v230 = LOAD_512(CONST_BYTES(x, 58 * raw_row_bytes));
    const __m512i v231 = LOAD_512(CONST_BYTES(x, 73 * raw_row_bytes));
    const __m512i v232 = LOAD_512(CONST_BYTES(x, 88 * raw_row_bytes));
    const __m512i v233 = LOAD_512(CONST_BYTES(x, 103 * raw_row_bytes));
    const __m512i v234 = LOAD_512(CONST_BYTES(x, 118 * raw_row_bytes));
    const __m512i t235 = XOR_512(v230, v234), t236 = XOR_512(v229, v233);
    const __m512i t237 = XOR3_512(v228, v232, t235), t238 = XOR3_512(v227, v231, t236);
    const __m512i t239 = XOR_512(v232, v234), t240 = XOR_512(t237, t238);
    const __m512i t241 = XOR_512(t235, t236);
    const __m512i t242 = XOR3_512(v231, v233, t239);
    const __m512i t243 = XOR_512(v233, v234);
    STORE_512(rows + VEC(13), t240);
    STORE_512(rows + VEC(28), t237);
    STORE_512(rows + VEC(43), t241);
    STORE_512(rows + VEC(58), t235);
    STORE_512(rows + VEC(73), t242);
    STORE_512(rows + VEC(88), t239);
    STORE_512(rows + VEC(103), t243);
    STORE_512(rows + VEC(118), v234);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v244 = LOAD_512(CONST_BYTES(x, 14 * raw_row_bytes));
    const __m512i v245 = LOAD_512(CONST_BYTES(x, 29 * raw_row_bytes));
    const __m512i v246 = LOAD_512(CONST_BYTES(x, 44 * raw_row_bytes));
    const __m512i v247 = LOAD_512(CONST_BYTES(x, 59 * raw_row_bytes));
    const __m512i v248 = LOAD_512(CONST_BYTES(x, 74 * raw_row_bytes));
    const __m512i v249 = LOAD_512(CONST_BYTES(x, 89 * raw_row_bytes));
    const __m512i v250 = LOAD_512(CONST_BYTES(x, 104 * raw_row_bytes));
    const __m512i v251 = LOAD_512(CONST_BYTES(x, 119 * raw_row_bytes));
    const __m512i t252 = XOR_512(v247, v251), t253 = XOR_512(v246, v250);
    const __m512i t254 = XOR3_512(v245, v249, t252), t255 = XOR3_512(v244, v248, t253);
    const __m512i t256 = XOR_512(v249, v251), t257 = XOR_512(t254, t255);
    const __m512i t258 = XOR_512(t252, t253);
    const __m512i t259 = XOR3_512(v248, v250, t256);
    const __m512i t260 = XOR_512(v250, v251);
    STORE_512(rows + VEC(14), t257);
    STORE_512(rows + VEC(29), t254);
    STORE_512(rows + VEC(44), t258);
    STORE_512(rows + VEC(59), t252);
    STORE_512(rows + VEC(74), t259);
    STORE_512(rows + VEC(89), t256);
    STORE_512(rows + VEC(104), t260);
    STORE_512(rows + VEC(119), v251);
    /* Change basis within each block of 16 rows, and turn its two groups into planes. */
    /* The rows of block i. */
    for (size_t i = 0; i < 8; i++) {
        const __m512i v261 = LOAD_512(rows + VEC(16 * i)), v262 = LOAD_512(rows + VEC(16 * i) + VEC(1));
        const __m512i v263 = LOAD_512(rows + VEC(16 * i) + VEC(2));
        const __m512i v264 = LOAD_512(rows + VEC(16 * i) + VEC(3));
        const __m512i v265 = LOAD_512(rows + VEC(16 * i) + VEC(4));
        const __m512i v266 = LOAD_512(rows + VEC(16 * i) + VEC(5));
        const __m512i v267 = LOAD_512(rows + VEC(16 * i) + VEC(6));
        const __m512i v268 = LOAD_512(rows + VEC(16 * i) + VEC(7));
        const __m512i v269 = LOAD_512(rows + VEC(16 * i) + VEC(8));
        const __m512i v270 = LOAD_512(rows + VEC(16 * i) + VEC(9));
        const __m512i v271 = LOAD_512(rows + VEC(16 * i) + VEC(10));
        const __m512i v272 = LOAD_512(rows + VEC(16 * i) + VEC(11));
        const __m512i v273 = LOAD_512(rows + VEC(16 * i) + VEC(12));
        const __m512i v274 = LOAD_512(rows + VEC(16 * i) + VEC(13));
        const __m512i v275 = LOAD_512(rows + VEC(16 * i) + VEC(14));
        const __m512i v276 = LOAD_512(rows + VEC(16 * i) + VEC(15));
        const __m512i t277 = XOR_512(v270, v276), t278 = XOR_512(v269, v275);
        const __m512i t279 = XOR_512(v268, v274), t280 = XOR_512(v267, v273);
        const __m512i t281 = XOR_512(v266, v272);
        const __m512i t282 = XOR3_512(v265, v271, t279), t283 = XOR3_512(v264, t277, t280);
        const __m512i t284 = XOR3_512(v263, t278, t281);
        const __m512i t285 = XOR_512(v273, v276), t286 = XOR_512(t278, t285);
        const __m512i t287 = XOR_512(t282, t286);
        const __m512i t288 = XOR3_512(t277, t285, v274), t289 = XOR3_512(v271, v274, v275);
        const __m512i t290 = XOR3_512(v272, v275, v276);
        const __m512i t291 = XOR_512(t279, t290), t292 = XOR_512(t283, t284);
        const __m512i t293 = XOR3_512(v262, t282, t292), t294 = XOR3_512(t280, t289, t291);
        const __m512i t295 = XOR3_512(t281, t288, t294);
        const __m512i t296 = XOR_512(t289, t290), t297 = XOR_512(t288, t296);
        const __m512i t298 = XOR_512(v275, v276), t299 = XOR_512(v274, t298);
        /* Transpose rows 0 to 7, from column 0. */
        const __m512i t300 = PICK_PAIRS_512(v261, t292, 0x44), t301 = PICK_PAIRS_512(t293, t283, 0x44);
        const __m512i t302 = PICK_PAIRS_512(t287, t294, 0x44), t303 = PICK_PAIRS_512(t295, t291, 0x44);
        const __m512i t304 = PICK_PAIRS_512(t300, t302, 0x88), t305 = PICK_PAIRS_512(t301, t303, 0x88);
        const __m512i t306 = UNPACK_LOW_512(t304, t305);
        const __m512i t307 = UNPACK_HIGH_512(t304, t305);
        const __m512i t308 = PICK_PAIRS_512(t300, t302, 0xdd), t309 = PICK_PAIRS_512(t301, t303, 0xdd);
        const __m512i t310 = UNPACK_LOW_512(t308, t309);
        const __m512i t311 = UNPACK_HIGH_512(t308, t309);
        const __m512i t312 = PICK_PAIRS_512(v261, t292, 0xee), t313 = PICK_PAIRS_512(t293, t283, 0xee);
        const __m512i t314 = PICK_PAIRS_512(t287, t294, 0xee), t315 = PICK_PAIRS_512(t295, t291, 0xee);
        const __m512i t316 = PICK_PAIRS_512(t312, t314, 0x88);
        const __m512i t317 = UNPACK_LOW_512(t316, PICK_PAIRS_512(t313, t315, 0x88));
        const __m512i v318 = LOAD_512(hqc3_avx512_transposed_bytes);
        STORE_512(planes + 2 * i * group_planes, PERMUTE_BYTES_512(t306, v318));
        STORE_512(planes + 2 * i * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t307, v318));
        STORE_512(planes + 2 * i * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t310, v318));
        STORE_512(planes + 2 * i * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t311, v318));
        STORE_512(planes + 2 * i * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t317, v318));
        /* Transpose rows 8 to 15, from column 0. */
        const __m512i t319 = PICK_PAIRS_512(t286, t296, 0x44), t320 = PICK_PAIRS_512(t297, t290, 0x44);
        const __m512i t321 = PICK_PAIRS_512(t285, t298, 0x44), t322 = PICK_PAIRS_512(t299, v276, 0x44);
        const __m512i t323 = PICK_PAIRS_512(t319, t321, 0x88), t324 = PICK_PAIRS_512(t320, t322, 0x88);
        const __m512i t325 = UNPACK_LOW_512(t323, t324);
        const __m512i t326 = UNPACK_HIGH_512(t323, t324);
        const __m512i t327 = PICK_PAIRS_512(t319, t321, 0xdd), t328 = PICK_PAIRS_512(t320, t322, 0xdd);
        const __m512i t329 = UNPACK_LOW_512(t327, t328);
        const __m512i t330 = UNPACK_HIGH_512(t327, t328);
        const __m512i t331 = PICK_PAIRS_512(t286, t296, 0xee), t332 = PICK_PAIRS_512(t297, t290, 0xee);
        const __m512i t333 = PICK_PAIRS_512(t285, t298, 0xee), t334 = PICK_PAIRS_512(t299, v276, 0xee);
        const __m512i t335 = PICK_PAIRS_512(t331, t333, 0x88);
        const __m512i t336 = UNPACK_LOW_512(t335, PICK_PAIRS_512(t332, t334, 0x88));
        STORE_512(planes + (2 * i + 1) * group_planes, PERMUTE_BYTES_512(t325, v318));
        STORE_512(planes + (2 * i + 1) * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t326, v318));
        STORE_512(planes + (2 * i + 1) * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t329, v318));
        STORE_512(planes + (2 * i + 1) * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t330, v318));
        STORE_512(planes + (2 * i + 1) * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t336, v318));
    }
}

/* For each column: its chunks at the places, then the FFT's layers between blocks. */
KERNEL void hqc3_avx512_fft_outer_256x9_561(uint64_t *values, const uint64_t *planes, const uint64_t *maps) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        column_planes = 4, /* the planes of one column of a group */
        group_planes = VEC(8), /* the planes of one group */
        part = VEC(9), /* a vector for each column */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m512i v0 = LOAD_512(maps), v1 = LOAD_512(maps + VEC(1));
    const __m512i v2 = LOAD_512(maps + VEC(2)), v3 = LOAD_512(maps + VEC(3));
    const __m512i v4 = LOAD_512(hqc3_avx512_mixed_places);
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
        /* Group 8 at the places. */
        const __m512i m28 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + i * column_planes), v0);
        const __m512i m29 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + i * column_planes + 1), v1);
        const __m512i m30 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + i * column_planes + 2), v2);
        const __m512i t31 = XOR3_512(m28, m29, m30);
        const __m512i m32 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + i * column_planes + 3), v3);
        const __m512i t33 = SHUFFLE_BYTES_512(XOR_512(t31, m32), v4);
        /* Group 10 at the places. */
        const __m512i m34 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + i * column_planes), v0);
        const __m512i m35 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + i * column_planes + 1), v1);
        const __m512i m36 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + i * column_planes + 2), v2);
        const __m512i t37 = XOR3_512(m34, m35, m36);
        const __m512i m38 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + i * column_planes + 3), v3);
        const __m512i t39 = SHUFFLE_BYTES_512(XOR_512(t37, m38), v4);
        /* Group 12 at the places. */
        const __m512i m40 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + i * column_planes), v0);
        const __m512i m41 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + i * column_planes + 1), v1);
        const __m512i m42 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + i * column_planes + 2), v2);
        const __m512i t43 = XOR3_512(m40, m41, m42);
        const __m512i m44 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + i * column_planes + 3), v3);
        const __m512i t45 = SHUFFLE_BYTES_512(XOR_512(t43, m44), v4);
        /* Group 14 at the places. */
        const __m512i m46 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + i * column_planes), v0);
        const __m512i m47 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + i * column_planes + 1), v1);
        const __m512i m48 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + i * column_planes + 2), v2);
        const __m512i t49 = XOR3_512(m46, m47, m48);
        const __m512i m50 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + i * column_planes + 3), v3);
        const __m512i t51 = SHUFFLE_BYTES_512(XOR_512(t49, m50), v4);
        /* Change basis across the blocks. */
        const __m512i t52 = XOR_512(t33, t51), t53 = XOR_512(t27, t45);
        const __m512i t54 = XOR3_512(t21, t39, t53), t55 = XOR3_512(t15, t52, t54);
        const __m512i t56 = XOR_512(t45, t51), t57 = XOR_512(t39, t56);
        /* Layer 6 among blocks 0 to 7. */
        const __m512i t58 = XOR_512(t54, t56), t59 = XOR_512(t51, t53);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t60 = XOR_512(t53, t55), t61 = XOR_512(t9, t55);
        STORE_512(values + VEC(i), t9);
        STORE_512(values + block + VEC(i), t61);
        const __m512i v62 = BROADCAST_512(hqc3_avx512_outer_twiddles + 1);
        const __m512i t63 = XOR3_512(t9, t54, GF_MUL_512(t60, v62));
        const __m512i t64 = XOR_512(t60, t63);
        STORE_512(values + 2 * block + VEC(i), t63);
        STORE_512(values + 3 * block + VEC(i), t64);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i t65 = XOR3_512(t9, t52, GF_MUL_512(t58, v62));
        const __m512i t66 = XOR3_512(t55, t57, GF_MUL_512(t59, v62));
        const __m512i t67 = XOR_512(t59, t66);
        const __m512i v68 = BROADCAST_512(hqc3_avx512_outer_twiddles + 2);
        const __m512i t69 = XOR_512(t65, GF_MUL_512(t66, v68)), t70 = XOR_512(t66, t69);
        STORE_512(values + 4 * block + VEC(i), t69);
        STORE_512(values + 5 * block + VEC(i), t70);
        const __m512i v71 = BROADCAST_512(hqc3_avx512_outer_twiddles + 3);
        const __m512i t72 = XOR3_512(t58, t65, GF_MUL_512(t67, v71));
        const __m512i t73 = XOR_512(t67, t72);
        STORE_512(values + 6 * block + VEC(i), t72);
        STORE_512(values + 7 * block + VEC(i), t73);
        /* Layer 6 among blocks 8 to 15. */
        const __m512i t74 = XOR_512(t9, GF_MUL_512(t52, v62)), t75 = XOR_512(t55, GF_MUL_512(t57, v62));
        const __m512i t76 = XOR_512(t54, GF_MUL_512(t56, v62)), t77 = XOR_512(t56, t76);
        const __m512i t78 = XOR_512(t53, GF_MUL_512(t51, v62)), t79 = XOR_512(t51, t78);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m512i t80 = XOR_512(t74, GF_MUL_512(t76, v68)), t81 = XOR_512(t75, GF_MUL_512(t78, v68));
        const __m512i t82 = XOR_512(t78, t81);
        const __m512i v83 = BROADCAST_512(hqc3_avx512_outer_twiddles + 4);
        const __m512i t84 = XOR_512(t80, GF_MUL_512(t81, v83)), t85 = XOR_512(t81, t84);
        STORE_512(values + 8 * block + VEC(i), t84);
        STORE_512(values + 9 * block + VEC(i), t85);
        const __m512i v86 = BROADCAST_512(hqc3_avx512_outer_twiddles + 5);
        const __m512i t87 = XOR3_512(t76, t80, GF_MUL_512(t82, v86));
        const __m512i t88 = XOR_512(t82, t87);
        STORE_512(values + 10 * block + VEC(i), t87);
        STORE_512(values + 11 * block + VEC(i), t88);
        /* The lowest outer layers among blocks 12 to 15. */
        const __m512i t89 = XOR3_512(t52, t74, GF_MUL_512(t77, v71));
        const __m512i t90 = XOR3_512(t57, t75, GF_MUL_512(t79, v71));
        const __m512i t91 = XOR_512(t79, t90);
        const __m512i v92 = BROADCAST_512(hqc3_avx512_outer_twiddles + 6);
        const __m512i t93 = XOR_512(t89, GF_MUL_512(t90, v92)), t94 = XOR_512(t90, t93);
        STORE_512(values + 12 * block + VEC(i), t93);
        STORE_512(values + 13 * block + VEC(i), t94);
        const __m512i v95 = BROADCAST_512(hqc3_avx512_outer_twiddles + 7);
        const __m512i t96 = XOR3_512(t77, t89, GF_MUL_512(t91, v95));
        const __m512i t97 = XOR_512(t91, t96);
        STORE_512(values + 14 * block + VEC(i), t96);
        STORE_512(values + 15 * block + VEC(i), t97);
        /* Group 1 at the places. */
        const __m512i m98 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes), v0);
        const __m512i m99 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 1), v1);
        const __m512i m100 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 2), v2);
        const __m512i t101 = XOR3_512(m98, m99, m100);
        const __m512i m102 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 3), v3);
        const __m512i t103 = SHUFFLE_BYTES_512(XOR_512(t101, m102), v4);
        /* Group 3 at the places. */
        const __m512i m104 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes), v0);
        const __m512i m105 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 1), v1);
        const __m512i m106 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 2), v2);
        const __m512i t107 = XOR3_512(m104, m105, m106);
        const __m512i m108 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 3), v3);
        const __m512i t109 = SHUFFLE_BYTES_512(XOR_512(t107, m108), v4);
        /* Group 5 at the places. */
        const __m512i m110 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes), v0);
        const __m512i m111 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 1), v1);
        const __m512i m112 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 2), v2);
        const __m512i t113 = XOR3_512(m110, m111, m112);
        const __m512i m114 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 3), v3);
        const __m512i t115 = SHUFFLE_BYTES_512(XOR_512(t113, m114), v4);
        /* Group 7 at the places. */
        const __m512i m116 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes), v0);
        const __m512i m117 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 1), v1);
        const __m512i m118 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 2), v2);
        const __m512i t119 = XOR3_512(m116, m117, m118);
        const __m512i m120 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 3), v3);
        const __m512i t121 = SHUFFLE_BYTES_512(XOR_512(t119, m120), v4);
        /* Group 9 at the places. */
        const __m512i m122 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes), v0);
        const __m512i m123 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes + 1), v1);
        const __m512i m124 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes + 2), v2);
        const __m512i t125 = XOR3_512(m122, m123, m124);
        const __m512i m126 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes + 3), v3);
        const __m512i t127 = SHUFFLE_BYTES_512(XOR_512(t125, m126), v4);
        /* Group 11 at the places. */
        const __m512i m128 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes), v0);
        const __m512i m129 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes + 1), v1);
        const __m512i m130 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes + 2), v2);
        const __m512i t131 = XOR3_512(m128, m129, m130);
        const __m512i m132 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes + 3), v3);
        const __m512i t133 = SHUFFLE_BYTES_512(XOR_512(t131, m132), v4);
        /* Group 13 at the places. */
        const __m512i m134 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes), v0);
        const __m512i m135 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes + 1), v1);
        const __m512i m136 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes + 2), v2);
        const __m512i t137 = XOR3_512(m134, m135, m136);
        const __m512i m138 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes + 3), v3);
        const __m512i t139 = SHUFFLE_BYTES_512(XOR_512(t137, m138), v4);
        /* Group 15 at the places. */
        const __m512i m140 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes), v0);
        const __m512i m141 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes + 1), v1);
        const __m512i m142 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes + 2), v2);
        const __m512i t143 = XOR3_512(m140, m141, m142);
        const __m512i m144 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes + 3), v3);
        const __m512i t145 = SHUFFLE_BYTES_512(XOR_512(t143, m144), v4);
        /* Change basis across the blocks. */
        const __m512i t146 = XOR_512(t127, t145), t147 = XOR_512(t121, t139);
        const __m512i t148 = XOR3_512(t115, t133, t147), t149 = XOR3_512(t109, t146, t148);
        const __m512i t150 = XOR_512(t139, t145), t151 = XOR_512(t133, t150);
        /* Layer 6 among blocks 0 to 7. */
        const __m512i t152 = XOR_512(t148, t150), t153 = XOR_512(t145, t147);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t154 = XOR_512(t147, t149), t155 = XOR_512(t103, t149);
        STORE_512(values + part + VEC(i), t103);
        STORE_512(values + part + block + VEC(i), t155);
        const __m512i t156 = XOR3_512(t103, t148, GF_MUL_512(t154, v62));
        const __m512i t157 = XOR_512(t154, t156);
        STORE_512(values + part + 2 * block + VEC(i), t156);
        STORE_512(values + part + 3 * block + VEC(i), t157);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i t158 = XOR3_512(t103, t146, GF_MUL_512(t152, v62));
        const __m512i t159 = XOR3_512(t149, t151, GF_MUL_512(t153, v62));
        const __m512i t160 = XOR_512(t153, t159), t161 = XOR_512(t158, GF_MUL_512(t159, v68));
        const __m512i t162 = XOR_512(t159, t161);
        STORE_512(values + part + 4 * block + VEC(i), t161);
        STORE_512(values + part + 5 * block + VEC(i), t162);
        const __m512i t163 = XOR3_512(t152, t158, GF_MUL_512(t160, v71));
        const __m512i t164 = XOR_512(t160, t163);
        STORE_512(values + part + 6 * block + VEC(i), t163);
        STORE_512(values + part + 7 * block + VEC(i), t164);
        /* Layer 6 among blocks 8 to 15. */
        const __m512i t165 = XOR_512(t103, GF_MUL_512(t146, v62));
        const __m512i t166 = XOR_512(t149, GF_MUL_512(t151, v62));
        const __m512i t167 = XOR_512(t148, GF_MUL_512(t150, v62)), t168 = XOR_512(t150, t167);
        const __m512i t169 = XOR_512(t147, GF_MUL_512(t145, v62)), t170 = XOR_512(t145, t169);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m512i t171 = XOR_512(t165, GF_MUL_512(t167, v68));
        const __m512i t172 = XOR_512(t166, GF_MUL_512(t169, v68)), t173 = XOR_512(t169, t172);
        const __m512i t174 = XOR_512(t171, GF_MUL_512(t172, v83)), t175 = XOR_512(t172, t174);
        STORE_512(values + part + 8 * block + VEC(i), t174);
        STORE_512(values + part + 9 * block + VEC(i), t175);
        const __m512i t176 = XOR3_512(t167, t171, GF_MUL_512(t173, v86));
        const __m512i t177 = XOR_512(t173, t176);
        STORE_512(values + part + 10 * block + VEC(i), t176);
        STORE_512(values + part + 11 * block + VEC(i), t177);
        /* The lowest outer layers among blocks 12 to 15. */
        const __m512i t178 = XOR3_512(t146, t165, GF_MUL_512(t168, v71));
        const __m512i t179 = XOR3_512(t151, t166, GF_MUL_512(t170, v71));
        const __m512i t180 = XOR_512(t170, t179), t181 = XOR_512(t178, GF_MUL_512(t179, v92));
        const __m512i t182 = XOR_512(t179, t181);
        STORE_512(values + part + 12 * block + VEC(i), t181);
        STORE_512(values + part + 13 * block + VEC(i), t182);
        const __m512i t183 = XOR3_512(t168, t178, GF_MUL_512(t180, v95));
        const __m512i t184 = XOR_512(t180, t183);
        STORE_512(values + part + 14 * block + VEC(i), t183);
        STORE_512(values + part + 15 * block + VEC(i), t184);
    }
}

/* An operand of 561 words through all but the FFT's last four layers. */
KERNEL void hqc3_avx512_transform_256x9_561(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    uint64_t *const planes = scratch; /* one panel of x, as planes */
    hqc3_avx512_to_basis_256x9_561(planes, x);
    hqc3_avx512_fft_outer_256x9_561(values, planes, hqc3_avx512_to_places);
}

/* Do the FFT's last four layers on a block. */
KERNEL void hqc3_avx512_fft_inner_9(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(9) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i v0 = BROADCAST_512(constants);
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(hqc3_avx512_points_0022002200220022));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(hqc3_avx512_points_0044226600442266));
    const __m512i t3 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(hqc3_avx512_points_008844cc22aa66ee));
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
KERNEL void hqc3_avx512_mul_at_points_9(uint64_t *x, const uint64_t *y, const uint64_t *first_point) {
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
    const __m512i t46 = XOR_512(BROADCAST_512(first_point), LOAD_512(hqc3_avx512_points_008844cc22aa66ee));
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
KERNEL void hqc3_avx512_ifft_inner_9(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(9) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i t0 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(hqc3_avx512_points_008844cc22aa66ee));
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(hqc3_avx512_points_0000444422226666));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(hqc3_avx512_points_0000000022222222));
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
KERNEL void hqc3_avx512_ifft_outer_256x9(uint64_t *values) {
    enum { block = VEC(18) }; /* the values of 16 rows */
    /* Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 18; i++) {
        /* The lowest outer layers among blocks 12 to 15. */
        const __m512i v0 = LOAD_512(values + 14 * block + VEC(i));
        const __m512i v1 = BROADCAST_512(hqc3_avx512_outer_twiddles + 7);
        const __m512i t2 = XOR_512(v0, LOAD_512(values + 15 * block + VEC(i)));
        const __m512i m3 = GF_MUL_512(t2, v1);
        const __m512i v4 = LOAD_512(values + 12 * block + VEC(i));
        const __m512i v5 = BROADCAST_512(hqc3_avx512_outer_twiddles + 6);
        const __m512i t6 = XOR_512(v4, LOAD_512(values + 13 * block + VEC(i)));
        const __m512i t7 = XOR_512(v4, GF_MUL_512(t6, v5));
        const __m512i v8 = BROADCAST_512(hqc3_avx512_outer_twiddles + 3);
        const __m512i t9 = XOR_512(t2, t6);
        const __m512i m10 = GF_MUL_512(t9, v8);
        const __m512i t11 = XOR3_512(v0, m3, t7);
        const __m512i m12 = GF_MUL_512(t11, v8);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m512i v13 = LOAD_512(values + 10 * block + VEC(i));
        const __m512i v14 = BROADCAST_512(hqc3_avx512_outer_twiddles + 5);
        const __m512i t15 = XOR_512(v13, LOAD_512(values + 11 * block + VEC(i)));
        const __m512i m16 = GF_MUL_512(t15, v14);
        const __m512i v17 = LOAD_512(values + 8 * block + VEC(i));
        const __m512i v18 = BROADCAST_512(hqc3_avx512_outer_twiddles + 4);
        const __m512i t19 = XOR_512(v17, LOAD_512(values + 9 * block + VEC(i)));
        const __m512i t20 = XOR_512(v17, GF_MUL_512(t19, v18));
        const __m512i v21 = BROADCAST_512(hqc3_avx512_outer_twiddles + 2);
        const __m512i t22 = XOR_512(t15, t19), t23 = XOR_512(t19, GF_MUL_512(t22, v21));
        const __m512i t24 = XOR3_512(v13, m16, t20);
        const __m512i t25 = XOR_512(t20, GF_MUL_512(t24, v21));
        /* Layer 6 among blocks 8 to 15. */
        const __m512i v26 = BROADCAST_512(hqc3_avx512_outer_twiddles + 1);
        const __m512i t27 = XOR_512(t9, t22);
        const __m512i m28 = GF_MUL_512(t27, v26);
        const __m512i t29 = XOR_512(t11, t24);
        const __m512i m30 = GF_MUL_512(t29, v26);
        const __m512i t31 = XOR3_512(t6, m10, t23);
        const __m512i m32 = GF_MUL_512(t31, v26);
        const __m512i t33 = XOR3_512(t7, m12, t25);
        const __m512i m34 = GF_MUL_512(t33, v26);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i v35 = LOAD_512(values + 6 * block + VEC(i));
        const __m512i t36 = XOR_512(v35, LOAD_512(values + 7 * block + VEC(i)));
        const __m512i m37 = GF_MUL_512(t36, v8);
        const __m512i v38 = LOAD_512(values + 4 * block + VEC(i));
        const __m512i t39 = XOR_512(v38, LOAD_512(values + 5 * block + VEC(i)));
        const __m512i t40 = XOR_512(v38, GF_MUL_512(t39, v21)), t41 = XOR_512(t36, t39);
        const __m512i m42 = GF_MUL_512(t41, v26);
        const __m512i t43 = XOR3_512(v35, m37, t40);
        const __m512i m44 = GF_MUL_512(t43, v26);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i v45 = LOAD_512(values + 2 * block + VEC(i));
        const __m512i t46 = XOR_512(v45, LOAD_512(values + 3 * block + VEC(i)));
        const __m512i m47 = GF_MUL_512(t46, v26);
        const __m512i v48 = LOAD_512(values + VEC(i));
        const __m512i t49 = XOR_512(v48, LOAD_512(values + block + VEC(i))), t50 = XOR_512(t46, t49);
        const __m512i t51 = XOR3_512(v45, m47, v48);
        /* Layer 6 among blocks 0 to 7. */
        const __m512i t52 = XOR_512(t41, t50), t53 = XOR_512(t43, t51);
        const __m512i t54 = XOR3_512(t39, m42, t49), t55 = XOR3_512(t40, m44, v48);
        /* Layer 7 among blocks 0 to 15. */
        const __m512i t56 = XOR_512(t27, t52), t57 = XOR_512(t29, t53);
        const __m512i t58 = XOR_512(t33, t55);
        const __m512i t59 = XOR3_512(t22, m28, t50), t60 = XOR3_512(t24, m30, t51);
        const __m512i t61 = XOR3_512(t23, m32, t49), t62 = XOR3_512(t25, m34, v48);
        /* Undo the change of basis across the blocks. */
        const __m512i t63 = XOR3_512(t31, t54, t57);
        const __m512i t64 = XOR_512(t56, t57), t65 = XOR_512(t60, t61);
        const __m512i t66 = XOR_512(t59, t60), t67 = XOR_512(t52, t59);
        const __m512i t68 = XOR3_512(t52, t53, t66), t69 = XOR3_512(t53, t54, t65);
        const __m512i t70 = XOR_512(t55, t62);
        const __m512i t71 = XOR3_512(t63, t65, t58), t72 = XOR3_512(t64, t66, t63);
        const __m512i t73 = XOR3_512(t56, t59, t64);
        const __m512i t74 = XOR_512(t56, t58);
        const __m512i t75 = XOR3_512(t49, t51, t70), t76 = XOR3_512(t58, t62, XOR3_512(t50, t51, t69));
        const __m512i t77 = XOR3_512(t50, t68, t71), t78 = XOR3_512(t67, t70, t72);
        const __m512i t79 = XOR_512(t69, t73), t80 = XOR_512(t68, t74);
        const __m512i t81 = XOR_512(t63, t67);
        const __m512i t82 = XOR3_512(t58, t62, t64);
        const __m512i t83 = XOR_512(t56, t71);
        STORE_512(values + block + VEC(i), t75);
        STORE_512(values + 2 * block + VEC(i), t76);
        STORE_512(values + 3 * block + VEC(i), t77);
        STORE_512(values + 4 * block + VEC(i), t78);
        STORE_512(values + 5 * block + VEC(i), t79);
        STORE_512(values + 6 * block + VEC(i), t80);
        STORE_512(values + 7 * block + VEC(i), t81);
        STORE_512(values + 8 * block + VEC(i), t82);
        STORE_512(values + 9 * block + VEC(i), t83);
        STORE_512(values + 10 * block + VEC(i), t72);
        STORE_512(values + 11 * block + VEC(i), t73);
        STORE_512(values + 12 * block + VEC(i), t74);
        STORE_512(values + 13 * block + VEC(i), t63);
        STORE_512(values + 14 * block + VEC(i), t64);
        STORE_512(values + 15 * block + VEC(i), t56);
    }
}

/* Rows of 9 + 1 chunks, from their values at the 8 places. */
KERNEL void hqc3_avx512_from_places_256x9(uint64_t *rows, const uint64_t *values) {
    enum { block = VEC(18) }; /* the values of 16 rows */
    /* Block i. */
    for (size_t i = 0; i < 16; i++) {
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i v0 = BROADCAST_512(values + i * block + VEC(1));
        const __m512i v1 = LOAD_512(hqc3_avx512_from_places);
        const __m512i m2 = GF_AFFINE_512(v0, v1);
        const __m512i v3 = BROADCAST_512(values + i * block + VEC(1) + 1);
        const __m512i v4 = LOAD_512(hqc3_avx512_from_places + VEC(1));
        const __m512i m5 = GF_AFFINE_512(v3, v4);
        const __m512i v6 = BROADCAST_512(values + i * block + VEC(1) + 2);
        const __m512i v7 = LOAD_512(hqc3_avx512_from_places + VEC(2));
        const __m512i t8 = XOR3_512(m2, m5, GF_AFFINE_512(v6, v7));
        const __m512i v9 = BROADCAST_512(values + i * block + VEC(1) + 3);
        const __m512i v10 = LOAD_512(hqc3_avx512_from_places + VEC(3));
        const __m512i m11 = GF_AFFINE_512(v9, v10);
        const __m512i v12 = BROADCAST_512(values + i * block + VEC(1) + 4);
        const __m512i v13 = LOAD_512(hqc3_avx512_from_places + VEC(4));
        const __m512i t14 = XOR3_512(t8, m11, GF_AFFINE_512(v12, v13));
        const __m512i v15 = BROADCAST_512(values + i * block + VEC(1) + 5);
        const __m512i v16 = LOAD_512(hqc3_avx512_from_places + VEC(5));
        const __m512i m17 = GF_AFFINE_512(v15, v16);
        const __m512i v18 = BROADCAST_512(values + i * block + VEC(1) + 6);
        const __m512i v19 = LOAD_512(hqc3_avx512_from_places + VEC(6));
        const __m512i t20 = XOR3_512(t14, m17, GF_AFFINE_512(v18, v19));
        const __m512i v21 = BROADCAST_512(values + i * block + VEC(1) + 7);
        const __m512i v22 = LOAD_512(hqc3_avx512_from_places + VEC(7));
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
        const __m512i v34 = LOAD_512(hqc3_avx512_transposed_bytes);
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

/* 256 rows from powers of Z^16 + Z to powers of Z. */
KERNEL void hqc3_avx512_from_basis_256x9(uint64_t *rows) {
    /* Rows 0, 15, 30 and so on. */
    const __m512i v0 = LOAD_512(rows + VEC(15)), v1 = LOAD_512(rows + VEC(30));
    const __m512i v2 = LOAD_512(rows + VEC(45)), v3 = LOAD_512(rows + VEC(60));
    const __m512i v4 = LOAD_512(rows + VEC(75)), v5 = LOAD_512(rows + VEC(90));
    const __m512i v6 = LOAD_512(rows + VEC(105)), v7 = LOAD_512(rows + VEC(120));
    const __m512i v8 = LOAD_512(rows + VEC(135)), v9 = LOAD_512(rows + VEC(150));
    const __m512i v10 = LOAD_512(rows + VEC(165)), v11 = LOAD_512(rows + VEC(180));
    const __m512i v12 = LOAD_512(rows + VEC(195)), v13 = LOAD_512(rows + VEC(210));
    const __m512i v14 = LOAD_512(rows + VEC(225)), v15 = LOAD_512(rows + VEC(240));
    const __m512i v16 = LOAD_512(rows + VEC(255));
    const __m512i t17 = XOR_512(v14, v15), t18 = XOR_512(v15, v16);
    const __m512i t19 = XOR_512(v10, v11), t20 = XOR_512(v6, v7);
    const __m512i t21 = XOR_512(v2, v3);
    const __m512i t22 = XOR3_512(v12, v13, t17);
    const __m512i t23 = XOR_512(v13, t18), t24 = XOR_512(v16, t17);
    const __m512i t25 = XOR3_512(v8, v9, t19), t26 = XOR3_512(v4, v5, t20);
    const __m512i t27 = XOR_512(v5, v7);
    const __m512i t28 = XOR3_512(v0, v1, t21);
    const __m512i t29 = XOR_512(t22, t25);
    const __m512i t30 = XOR3_512(v9, v11, t23);
    const __m512i t31 = XOR_512(t19, t24), t32 = XOR_512(v11, t18);
    const __m512i t33 = XOR_512(v16, t22);
    const __m512i t34 = XOR3_512(v1, v3, t27), t35 = XOR3_512(t26, t28, t29);
    const __m512i t36 = XOR_512(t30, t34);
    const __m512i t37 = XOR3_512(t20, t21, t31), t38 = XOR3_512(v3, v7, t32);
    const __m512i t39 = XOR_512(t26, t33), t40 = XOR_512(t23, t27);
    const __m512i t41 = XOR_512(t20, t24), t42 = XOR_512(v7, t18);
    const __m512i t43 = XOR_512(v16, t29);
    STORE_512(rows + VEC(15), t35);
    STORE_512(rows + VEC(30), t36);
    STORE_512(rows + VEC(45), t37);
    STORE_512(rows + VEC(60), t38);
    STORE_512(rows + VEC(75), t39);
    STORE_512(rows + VEC(90), t40);
    STORE_512(rows + VEC(105), t41);
    STORE_512(rows + VEC(120), t42);
    STORE_512(rows + VEC(135), t43);
    STORE_512(rows + VEC(150), t30);
    STORE_512(rows + VEC(165), t31);
    STORE_512(rows + VEC(180), t32);
    STORE_512(rows + VEC(195), t33);
    STORE_512(rows + VEC(210), t23);
    STORE_512(rows + VEC(225), t24);
    STORE_512(rows + VEC(240), t18);
    STORE_512(rows + VEC(255), v16);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v44 = LOAD_512(rows + VEC(1)), v45 = LOAD_512(rows + VEC(16));
    const __m512i v46 = LOAD_512(rows + VEC(31)), v47 = LOAD_512(rows + VEC(46));
    const __m512i v48 = LOAD_512(rows + VEC(61)), v49 = LOAD_512(rows + VEC(76));
    const __m512i v50 = LOAD_512(rows + VEC(91)), v51 = LOAD_512(rows + VEC(106));
    const __m512i v52 = LOAD_512(rows + VEC(121)), v53 = LOAD_512(rows + VEC(136));
    const __m512i v54 = LOAD_512(rows + VEC(151)), v55 = LOAD_512(rows + VEC(166));
    const __m512i v56 = LOAD_512(rows + VEC(181)), v57 = LOAD_512(rows + VEC(196));
    const __m512i v58 = LOAD_512(rows + VEC(211)), v59 = LOAD_512(rows + VEC(226));
    const __m512i v60 = LOAD_512(rows + VEC(241));
    const __m512i t61 = XOR_512(v59, v60), t62 = XOR_512(v55, v56);
    const __m512i t63 = XOR_512(v51, v52), t64 = XOR_512(v47, v48);
    const __m512i t65 = XOR_512(v44, v45);
    const __m512i t66 = XOR3_512(v57, v58, t61);
    const __m512i t67 = XOR_512(v58, v60);
    const __m512i t68 = XOR3_512(v53, v54, t62), t69 = XOR3_512(v49, v50, t63);
    const __m512i t70 = XOR_512(v50, v52);
    const __m512i t71 = XOR3_512(v45, v46, t64);
    const __m512i t72 = XOR_512(t66, t68);
    const __m512i t73 = XOR3_512(v54, v56, t67);
    const __m512i t74 = XOR_512(t61, t62), t75 = XOR_512(v56, v60);
    const __m512i t76 = XOR3_512(v46, v48, t70), t77 = XOR3_512(t69, t71, t72);
    const __m512i t78 = XOR_512(t73, t76);
    const __m512i t79 = XOR3_512(t63, t64, t74), t80 = XOR3_512(v48, v52, t75);
    const __m512i t81 = XOR_512(t66, t69), t82 = XOR_512(t67, t70);
    const __m512i t83 = XOR_512(t61, t63), t84 = XOR_512(v52, v60);
    STORE_512(rows + VEC(1), t65);
    STORE_512(rows + VEC(16), t77);
    STORE_512(rows + VEC(31), t78);
    STORE_512(rows + VEC(46), t79);
    STORE_512(rows + VEC(61), t80);
    STORE_512(rows + VEC(76), t81);
    STORE_512(rows + VEC(91), t82);
    STORE_512(rows + VEC(106), t83);
    STORE_512(rows + VEC(121), t84);
    STORE_512(rows + VEC(136), t72);
    STORE_512(rows + VEC(151), t73);
    STORE_512(rows + VEC(166), t74);
    STORE_512(rows + VEC(181), t75);
    STORE_512(rows + VEC(196), t66);
    STORE_512(rows + VEC(211), t67);
    STORE_512(rows + VEC(226), t61);
    STORE_512(rows + VEC(241), v60);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v85 = LOAD_512(rows + VEC(2)), v86 = LOAD_512(rows + VEC(17));
    const __m512i v87 = LOAD_512(rows + VEC(32)), v88 = LOAD_512(rows + VEC(47));
    const __m512i v89 = LOAD_512(rows + VEC(62)), v90 = LOAD_512(rows + VEC(77));
    const __m512i v91 = LOAD_512(rows + VEC(92)), v92 = LOAD_512(rows + VEC(107));
    const __m512i v93 = LOAD_512(rows + VEC(122)), v94 = LOAD_512(rows + VEC(137));
    const __m512i v95 = LOAD_512(rows + VEC(152)), v96 = LOAD_512(rows + VEC(167));
    const __m512i v97 = LOAD_512(rows + VEC(182)), v98 = LOAD_512(rows + VEC(197));
    const __m512i v99 = LOAD_512(rows + VEC(212)), v100 = LOAD_512(rows + VEC(227));
    const __m512i v101 = LOAD_512(rows + VEC(242));
    const __m512i t102 = XOR_512(v100, v101), t103 = XOR_512(v96, v97);
    const __m512i t104 = XOR_512(v92, v93), t105 = XOR_512(v88, v89);
    const __m512i t106 = XOR3_512(v98, v99, t102);
    const __m512i t107 = XOR_512(v99, v101);
    const __m512i t108 = XOR3_512(v94, v95, t103), t109 = XOR3_512(v90, v91, t104);
    const __m512i t110 = XOR_512(v91, v93);
    const __m512i t111 = XOR3_512(v85, v86, v87);
    const __m512i t112 = XOR_512(t106, t108);
    const __m512i t113 = XOR3_512(v95, v97, t107);
    const __m512i t114 = XOR_512(t102, t103), t115 = XOR_512(v97, v101);
    const __m512i t116 = XOR3_512(v86, t105, t109), t117 = XOR3_512(v87, v89, t110);
    const __m512i t118 = XOR_512(t112, t116), t119 = XOR_512(t113, t117);
    const __m512i t120 = XOR3_512(t104, t105, t114), t121 = XOR3_512(v89, v93, t115);
    const __m512i t122 = XOR_512(t106, t109), t123 = XOR_512(t107, t110);
    const __m512i t124 = XOR_512(t102, t104), t125 = XOR_512(v93, v101);
    STORE_512(rows + VEC(2), t111);
    STORE_512(rows + VEC(17), t118);
    STORE_512(rows + VEC(32), t119);
    STORE_512(rows + VEC(47), t120);
    STORE_512(rows + VEC(62), t121);
    STORE_512(rows + VEC(77), t122);
    STORE_512(rows + VEC(92), t123);
    STORE_512(rows + VEC(107), t124);
    STORE_512(rows + VEC(122), t125);
    STORE_512(rows + VEC(137), t112);
    STORE_512(rows + VEC(152), t113);
    STORE_512(rows + VEC(167), t114);
    STORE_512(rows + VEC(182), t115);
    STORE_512(rows + VEC(197), t106);
    STORE_512(rows + VEC(212), t107);
    STORE_512(rows + VEC(227), t102);
    STORE_512(rows + VEC(242), v101);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v126 = LOAD_512(rows + VEC(3)), v127 = LOAD_512(rows + VEC(18));
    const __m512i v128 = LOAD_512(rows + VEC(33)), v129 = LOAD_512(rows + VEC(48));
    const __m512i v130 = LOAD_512(rows + VEC(63)), v131 = LOAD_512(rows + VEC(78));
    const __m512i v132 = LOAD_512(rows + VEC(93)), v133 = LOAD_512(rows + VEC(108));
    const __m512i v134 = LOAD_512(rows + VEC(123)), v135 = LOAD_512(rows + VEC(138));
    const __m512i v136 = LOAD_512(rows + VEC(153)), v137 = LOAD_512(rows + VEC(168));
    const __m512i v138 = LOAD_512(rows + VEC(183)), v139 = LOAD_512(rows + VEC(198));
    const __m512i v140 = LOAD_512(rows + VEC(213)), v141 = LOAD_512(rows + VEC(228));
    const __m512i v142 = LOAD_512(rows + VEC(243));
    const __m512i t143 = XOR_512(v141, v142), t144 = XOR_512(v137, v138);
    const __m512i t145 = XOR_512(v133, v134), t146 = XOR_512(v128, v129);
    const __m512i t147 = XOR_512(v129, v130);
    const __m512i t148 = XOR3_512(v139, v140, t143);
    const __m512i t149 = XOR_512(v140, v142);
    const __m512i t150 = XOR3_512(v135, v136, t144), t151 = XOR3_512(v131, v132, t145);
    const __m512i t152 = XOR_512(v132, v134);
    const __m512i t153 = XOR3_512(v126, v127, t146);
    const __m512i t154 = XOR_512(t148, t150);
    const __m512i t155 = XOR3_512(v136, v138, t149);
    const __m512i t156 = XOR_512(t143, t144), t157 = XOR_512(v138, v142);
    const __m512i t158 = XOR3_512(v127, t147, t151), t159 = XOR3_512(v130, t146, t152);
    const __m512i t160 = XOR_512(t154, t158), t161 = XOR_512(t155, t159);
    const __m512i t162 = XOR3_512(t145, t147, t156), t163 = XOR3_512(v130, v134, t157);
    const __m512i t164 = XOR_512(t148, t151), t165 = XOR_512(t149, t152);
    const __m512i t166 = XOR_512(t143, t145), t167 = XOR_512(v134, v142);
    STORE_512(rows + VEC(3), t153);
    STORE_512(rows + VEC(18), t160);
    STORE_512(rows + VEC(33), t161);
    STORE_512(rows + VEC(48), t162);
    STORE_512(rows + VEC(63), t163);
    STORE_512(rows + VEC(78), t164);
    STORE_512(rows + VEC(93), t165);
    STORE_512(rows + VEC(108), t166);
    STORE_512(rows + VEC(123), t167);
    STORE_512(rows + VEC(138), t154);
    STORE_512(rows + VEC(153), t155);
    STORE_512(rows + VEC(168), t156);
    STORE_512(rows + VEC(183), t157);
    STORE_512(rows + VEC(198), t148);
    STORE_512(rows + VEC(213), t149);
    STORE_512(rows + VEC(228), t143);
    STORE_512(rows + VEC(243), v142);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v168 = LOAD_512(rows + VEC(4)), v169 = LOAD_512(rows + VEC(19));
    const __m512i v170 = LOAD_512(rows + VEC(34)), v171 = LOAD_512(rows + VEC(49));
    const __m512i v172 = LOAD_512(rows + VEC(64)), v173 = LOAD_512(rows + VEC(79));
    const __m512i v174 = LOAD_512(rows + VEC(94)), v175 = LOAD_512(rows + VEC(109));
    const __m512i v176 = LOAD_512(rows + VEC(124)), v177 = LOAD_512(rows + VEC(139));
    const __m512i v178 = LOAD_512(rows + VEC(154)), v179 = LOAD_512(rows + VEC(169));
    const __m512i v180 = LOAD_512(rows + VEC(184)), v181 = LOAD_512(rows + VEC(199));
    const __m512i v182 = LOAD_512(rows + VEC(214)), v183 = LOAD_512(rows + VEC(229));
    const __m512i v184 = LOAD_512(rows + VEC(244));
    const __m512i t185 = XOR_512(v183, v184), t186 = XOR_512(v179, v180);
    const __m512i t187 = XOR_512(v175, v176), t188 = XOR_512(v170, v171);
    const __m512i t189 = XOR3_512(v181, v182, t185);
    const __m512i t190 = XOR_512(v182, v184);
    const __m512i t191 = XOR3_512(v177, v178, t186), t192 = XOR3_512(v173, v174, t187);
    const __m512i t193 = XOR_512(v174, v176);
    const __m512i t194 = XOR3_512(v168, v169, t188);
    const __m512i t195 = XOR_512(t189, t191);
    const __m512i t196 = XOR3_512(v178, v180, t190);
    const __m512i t197 = XOR_512(t185, t186), t198 = XOR_512(v180, v184);
    const __m512i t199 = XOR_512(v172, t194), t200 = XOR_512(t195, XOR3_512(v169, v171, t192));
    const __m512i t201 = XOR3_512(t188, t193, t196), t202 = XOR3_512(v171, t187, t197);
    const __m512i t203 = XOR3_512(v172, v176, t198);
    const __m512i t204 = XOR_512(t189, t192), t205 = XOR_512(t190, t193);
    const __m512i t206 = XOR_512(t185, t187), t207 = XOR_512(v176, v184);
    STORE_512(rows + VEC(4), t199);
    STORE_512(rows + VEC(19), t200);
    STORE_512(rows + VEC(34), t201);
    STORE_512(rows + VEC(49), t202);
    STORE_512(rows + VEC(64), t203);
    STORE_512(rows + VEC(79), t204);
    STORE_512(rows + VEC(94), t205);
    STORE_512(rows + VEC(109), t206);
    STORE_512(rows + VEC(124), t207);
    STORE_512(rows + VEC(139), t195);
    STORE_512(rows + VEC(154), t196);
    STORE_512(rows + VEC(169), t197);
    STORE_512(rows + VEC(184), t198);
    STORE_512(rows + VEC(199), t189);
    STORE_512(rows + VEC(214), t190);
    STORE_512(rows + VEC(229), t185);
    STORE_512(rows + VEC(244), v184);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v208 = LOAD_512(rows + VEC(5)), v209 = LOAD_512(rows + VEC(20));
    const __m512i v210 = LOAD_512(rows + VEC(35)), v211 = LOAD_512(rows + VEC(50));
    const __m512i v212 = LOAD_512(rows + VEC(65)), v213 = LOAD_512(rows + VEC(80));
    const __m512i v214 = LOAD_512(rows + VEC(95)), v215 = LOAD_512(rows + VEC(110));
    const __m512i v216 = LOAD_512(rows + VEC(125)), v217 = LOAD_512(rows + VEC(140));
    const __m512i v218 = LOAD_512(rows + VEC(155)), v219 = LOAD_512(rows + VEC(170));
    const __m512i v220 = LOAD_512(rows + VEC(185)), v221 = LOAD_512(rows + VEC(200));
    const __m512i v222 = LOAD_512(rows + VEC(215)), v223 = LOAD_512(rows + VEC(230));
    const __m512i v224 = LOAD_512(rows + VEC(245));
    const __m512i t225 = XOR_512(v223, v224), t226 = XOR_512(v219, v220);
    const __m512i t227 = XOR_512(v215, v216), t228 = XOR_512(v212, v213);
    const __m512i t229 = XOR_512(v210, v211);
    const __m512i t230 = XOR3_512(v221, v222, t225);
    const __m512i t231 = XOR_512(v222, v224);
    const __m512i t232 = XOR3_512(v217, v218, t226), t233 = XOR3_512(v213, v214, t227);
    const __m512i t234 = XOR_512(v214, v216);
    const __m512i t235 = XOR3_512(v208, v209, t229);
    const __m512i t236 = XOR_512(t230, t232);
    const __m512i t237 = XOR3_512(v218, v220, t231);
    const __m512i t238 = XOR_512(t225, t226), t239 = XOR_512(v220, v224);
    const __m512i t240 = XOR_512(t228, t235), t241 = XOR_512(t236, XOR3_512(v209, v211, t233));
    const __m512i t242 = XOR3_512(t229, t234, t237), t243 = XOR3_512(v211, t227, t238);
    const __m512i t244 = XOR3_512(v216, t228, t239);
    const __m512i t245 = XOR_512(t230, t233), t246 = XOR_512(t231, t234);
    const __m512i t247 = XOR_512(t225, t227), t248 = XOR_512(v216, v224);
    STORE_512(rows + VEC(5), t240);
    STORE_512(rows + VEC(20), t241);
    STORE_512(rows + VEC(35), t242);
    STORE_512(rows + VEC(50), t243);
    STORE_512(rows + VEC(65), t244);
    STORE_512(rows + VEC(80), t245);
    STORE_512(rows + VEC(95), t246);
    STORE_512(rows + VEC(110), t247);
    STORE_512(rows + VEC(125), t248);
    STORE_512(rows + VEC(140), t236);
    STORE_512(rows + VEC(155), t237);
    STORE_512(rows + VEC(170), t238);
    STORE_512(rows + VEC(185), t239);
    STORE_512(rows + VEC(200), t230);
    STORE_512(rows + VEC(215), t231);
    STORE_512(rows + VEC(230), t225);
    STORE_512(rows + VEC(245), v224);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v249 = LOAD_512(rows + VEC(6)), v250 = LOAD_512(rows + VEC(21));
    const __m512i v251 = LOAD_512(rows + VEC(36)), v252 = LOAD_512(rows + VEC(51));
    const __m512i v253 = LOAD_512(rows + VEC(66)), v254 = LOAD_512(rows + VEC(81));
    const __m512i v255 = LOAD_512(rows + VEC(96)), v256 = LOAD_512(rows + VEC(111));
    const __m512i v257 = LOAD_512(rows + VEC(126)), v258 = LOAD_512(rows + VEC(141));
    const __m512i v259 = LOAD_512(rows + VEC(156)), v260 = LOAD_512(rows + VEC(171));
    const __m512i v261 = LOAD_512(rows + VEC(186)), v262 = LOAD_512(rows + VEC(201));
    const __m512i v263 = LOAD_512(rows + VEC(216)), v264 = LOAD_512(rows + VEC(231));
    const __m512i v265 = LOAD_512(rows + VEC(246));
    const __m512i t266 = XOR_512(v264, v265), t267 = XOR_512(v260, v261);
    const __m512i t268 = XOR_512(v256, v257), t269 = XOR_512(v251, v252);
    const __m512i t270 = XOR3_512(v262, v263, t266);
    const __m512i t271 = XOR_512(v263, v265);
    const __m512i t272 = XOR3_512(v258, v259, t267), t273 = XOR3_512(v253, v254, v255);
    const __m512i t274 = XOR_512(v254, t268), t275 = XOR_512(v255, v257);
    const __m512i t276 = XOR3_512(v249, v250, t269);
    const __m512i t277 = XOR_512(t270, t272);
    const __m512i t278 = XOR3_512(v259, v261, t271);
    const __m512i t279 = XOR_512(t266, t267), t280 = XOR_512(v261, v265);
    const __m512i t281 = XOR_512(t273, t276), t282 = XOR_512(t277, XOR3_512(v250, v252, t274));
    const __m512i t283 = XOR3_512(t269, t275, t278), t284 = XOR3_512(v252, t268, t279);
    const __m512i t285 = XOR3_512(v257, t273, t280);
    const __m512i t286 = XOR_512(t270, t274), t287 = XOR_512(t271, t275);
    const __m512i t288 = XOR_512(t266, t268), t289 = XOR_512(v257, v265);
    STORE_512(rows + VEC(6), t281);
    STORE_512(rows + VEC(21), t282);
    STORE_512(rows + VEC(36), t283);
    STORE_512(rows + VEC(51), t284);
    STORE_512(rows + VEC(66), t285);
    STORE_512(rows + VEC(81), t286);
    STORE_512(rows + VEC(96), t287);
    STORE_512(rows + VEC(111), t288);
    STORE_512(rows + VEC(126), t289);
    STORE_512(rows + VEC(141), t277);
    STORE_512(rows + VEC(156), t278);
    STORE_512(rows + VEC(171), t279);
    STORE_512(rows + VEC(186), t280);
    STORE_512(rows + VEC(201), t270);
    STORE_512(rows + VEC(216), t271);
    STORE_512(rows + VEC(231), t266);
    STORE_512(rows + VEC(246), v265);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v290 = LOAD_512(rows + VEC(7)), v291 = LOAD_512(rows + VEC(22));
    const __m512i v292 = LOAD_512(rows + VEC(37)), v293 = LOAD_512(rows + VEC(52));
    const __m512i v294 = LOAD_512(rows + VEC(67)), v295 = LOAD_512(rows + VEC(82));
    const __m512i v296 = LOAD_512(rows + VEC(97)), v297 = LOAD_512(rows + VEC(112));
    const __m512i v298 = LOAD_512(rows + VEC(127)), v299 = LOAD_512(rows + VEC(142));
    const __m512i v300 = LOAD_512(rows + VEC(157)), v301 = LOAD_512(rows + VEC(172));
    const __m512i v302 = LOAD_512(rows + VEC(187)), v303 = LOAD_512(rows + VEC(202));
    const __m512i v304 = LOAD_512(rows + VEC(217)), v305 = LOAD_512(rows + VEC(232));
    const __m512i v306 = LOAD_512(rows + VEC(247));
    const __m512i t307 = XOR_512(v305, v306), t308 = XOR_512(v301, v302);
    const __m512i t309 = XOR_512(v296, v297), t310 = XOR_512(v297, v298);
    const __m512i t311 = XOR_512(v292, v293);
    const __m512i t312 = XOR3_512(v303, v304, t307);
    const __m512i t313 = XOR_512(v304, v306);
    const __m512i t314 = XOR3_512(v299, v300, t308), t315 = XOR3_512(v294, v295, t309);
    const __m512i t316 = XOR_512(v295, t310), t317 = XOR_512(v298, t309);
    const __m512i t318 = XOR3_512(v290, v291, t311);
    const __m512i t319 = XOR_512(t312, t314);
    const __m512i t320 = XOR3_512(v300, v302, t313);
    const __m512i t321 = XOR_512(t307, t308), t322 = XOR_512(v302, v306);
    const __m512i t323 = XOR_512(t315, t318), t324 = XOR_512(t319, XOR3_512(v291, v293, t316));
    const __m512i t325 = XOR3_512(t311, t317, t320), t326 = XOR3_512(v293, t310, t321);
    const __m512i t327 = XOR3_512(v298, t315, t322);
    const __m512i t328 = XOR_512(t312, t316), t329 = XOR_512(t313, t317);
    const __m512i t330 = XOR_512(t307, t310), t331 = XOR_512(v298, v306);
    STORE_512(rows + VEC(7), t323);
    STORE_512(rows + VEC(22), t324);
    STORE_512(rows + VEC(37), t325);
    STORE_512(rows + VEC(52), t326);
    STORE_512(rows + VEC(67), t327);
    STORE_512(rows + VEC(82), t328);
    STORE_512(rows + VEC(97), t329);
    STORE_512(rows + VEC(112), t330);
    STORE_512(rows + VEC(127), t331);
    STORE_512(rows + VEC(142), t319);
    STORE_512(rows + VEC(157), t320);
    STORE_512(rows + VEC(172), t321);
    STORE_512(rows + VEC(187), t322);
    STORE_512(rows + VEC(202), t312);
    STORE_512(rows + VEC(217), t313);
    STORE_512(rows + VEC(232), t307);
    STORE_512(rows + VEC(247), v306);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v332 = LOAD_512(rows + VEC(8)), v333 = LOAD_512(rows + VEC(23));
    const __m512i v334 = LOAD_512(rows + VEC(38)), v335 = LOAD_512(rows + VEC(53));
    const __m512i v336 = LOAD_512(rows + VEC(68)), v337 = LOAD_512(rows + VEC(83));
    const __m512i v338 = LOAD_512(rows + VEC(98)), v339 = LOAD_512(rows + VEC(113));
    const __m512i v340 = LOAD_512(rows + VEC(128)), v341 = LOAD_512(rows + VEC(143));
    const __m512i v342 = LOAD_512(rows + VEC(158)), v343 = LOAD_512(rows + VEC(173));
    const __m512i v344 = LOAD_512(rows + VEC(188)), v345 = LOAD_512(rows + VEC(203));
    const __m512i v346 = LOAD_512(rows + VEC(218)), v347 = LOAD_512(rows + VEC(233));
    const __m512i v348 = LOAD_512(rows + VEC(248));
    const __m512i t349 = XOR_512(v347, v348), t350 = XOR_512(v343, v344);
    const __m512i t351 = XOR_512(v338, v339), t352 = XOR_512(v334, v335);
    const __m512i t353 = XOR3_512(v345, v346, t349);
    const __m512i t354 = XOR_512(v346, v348);
    const __m512i t355 = XOR3_512(v341, v342, t350), t356 = XOR3_512(v336, v337, t351);
    const __m512i t357 = XOR_512(v337, v339);
    const __m512i t358 = XOR3_512(v332, v333, t352);
    const __m512i t359 = XOR_512(t353, t355);
    const __m512i t360 = XOR3_512(v342, v344, t354);
    const __m512i t361 = XOR_512(t349, t350), t362 = XOR_512(v344, v348);
    const __m512i t363 = XOR3_512(v333, v335, t357), t364 = XOR3_512(t356, t358, v340);
    const __m512i t365 = XOR_512(t359, t363);
    const __m512i t366 = XOR3_512(t351, t352, t360), t367 = XOR3_512(v335, v339, t361);
    const __m512i t368 = XOR_512(t356, t362), t369 = XOR_512(t353, t357);
    const __m512i t370 = XOR_512(t351, t354), t371 = XOR_512(v339, t349);
    const __m512i t372 = XOR_512(v340, v348);
    STORE_512(rows + VEC(8), t364);
    STORE_512(rows + VEC(23), t365);
    STORE_512(rows + VEC(38), t366);
    STORE_512(rows + VEC(53), t367);
    STORE_512(rows + VEC(68), t368);
    STORE_512(rows + VEC(83), t369);
    STORE_512(rows + VEC(98), t370);
    STORE_512(rows + VEC(113), t371);
    STORE_512(rows + VEC(128), t372);
    STORE_512(rows + VEC(143), t359);
    STORE_512(rows + VEC(158), t360);
    STORE_512(rows + VEC(173), t361);
    STORE_512(rows + VEC(188), t362);
    STORE_512(rows + VEC(203), t353);
    STORE_512(rows + VEC(218), t354);
    STORE_512(rows + VEC(233), t349);
    STORE_512(rows + VEC(248), v348);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v373 = LOAD_512(rows + VEC(9)), v374 = LOAD_512(rows + VEC(24));
    const __m512i v375 = LOAD_512(rows + VEC(39)), v376 = LOAD_512(rows + VEC(54));
    const __m512i v377 = LOAD_512(rows + VEC(69)), v378 = LOAD_512(rows + VEC(84));
    const __m512i v379 = LOAD_512(rows + VEC(99)), v380 = LOAD_512(rows + VEC(114));
    const __m512i v381 = LOAD_512(rows + VEC(129)), v382 = LOAD_512(rows + VEC(144));
    const __m512i v383 = LOAD_512(rows + VEC(159)), v384 = LOAD_512(rows + VEC(174));
    const __m512i v385 = LOAD_512(rows + VEC(189)), v386 = LOAD_512(rows + VEC(204));
    const __m512i v387 = LOAD_512(rows + VEC(219)), v388 = LOAD_512(rows + VEC(234));
    const __m512i v389 = LOAD_512(rows + VEC(249));
    const __m512i t390 = XOR_512(v388, v389), t391 = XOR_512(v384, v385);
    const __m512i t392 = XOR_512(v381, v382), t393 = XOR_512(v379, v380);
    const __m512i t394 = XOR_512(v375, v376);
    const __m512i t395 = XOR3_512(v386, v387, t390);
    const __m512i t396 = XOR_512(v387, v389);
    const __m512i t397 = XOR3_512(v382, v383, t391), t398 = XOR3_512(v377, v378, t393);
    const __m512i t399 = XOR_512(v378, v380);
    const __m512i t400 = XOR3_512(v373, v374, t394);
    const __m512i t401 = XOR_512(t395, t397);
    const __m512i t402 = XOR3_512(v383, v385, t396);
    const __m512i t403 = XOR_512(t390, t391), t404 = XOR_512(v385, v389);
    const __m512i t405 = XOR3_512(v374, v376, t399), t406 = XOR3_512(t398, t400, t392);
    const __m512i t407 = XOR_512(t401, t405);
    const __m512i t408 = XOR3_512(t393, t394, t402), t409 = XOR3_512(v376, v380, t403);
    const __m512i t410 = XOR_512(t398, t404), t411 = XOR_512(t395, t399);
    const __m512i t412 = XOR_512(t393, t396), t413 = XOR_512(v380, t390);
    const __m512i t414 = XOR_512(v389, t392);
    STORE_512(rows + VEC(9), t406);
    STORE_512(rows + VEC(24), t407);
    STORE_512(rows + VEC(39), t408);
    STORE_512(rows + VEC(54), t409);
    STORE_512(rows + VEC(69), t410);
    STORE_512(rows + VEC(84), t411);
    STORE_512(rows + VEC(99), t412);
    STORE_512(rows + VEC(114), t413);
    STORE_512(rows + VEC(129), t414);
    STORE_512(rows + VEC(144), t401);
    STORE_512(rows + VEC(159), t402);
    STORE_512(rows + VEC(174), t403);
    STORE_512(rows + VEC(189), t404);
    STORE_512(rows + VEC(204), t395);
    STORE_512(rows + VEC(219), t396);
    STORE_512(rows + VEC(234), t390);
    STORE_512(rows + VEC(249), v389);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v415 = LOAD_512(rows + VEC(10)), v416 = LOAD_512(rows + VEC(25));
    const __m512i v417 = LOAD_512(rows + VEC(40)), v418 = LOAD_512(rows + VEC(55));
    const __m512i v419 = LOAD_512(rows + VEC(70)), v420 = LOAD_512(rows + VEC(85));
    const __m512i v421 = LOAD_512(rows + VEC(100)), v422 = LOAD_512(rows + VEC(115));
    const __m512i v423 = LOAD_512(rows + VEC(130)), v424 = LOAD_512(rows + VEC(145));
    const __m512i v425 = LOAD_512(rows + VEC(160)), v426 = LOAD_512(rows + VEC(175));
    const __m512i v427 = LOAD_512(rows + VEC(190)), v428 = LOAD_512(rows + VEC(205));
    const __m512i v429 = LOAD_512(rows + VEC(220)), v430 = LOAD_512(rows + VEC(235));
    const __m512i v431 = LOAD_512(rows + VEC(250));
    const __m512i t432 = XOR_512(v430, v431), t433 = XOR_512(v426, v427);
    const __m512i t434 = XOR_512(v421, v422), t435 = XOR_512(v417, v418);
    const __m512i t436 = XOR3_512(v428, v429, t432);
    const __m512i t437 = XOR_512(v429, v431);
    const __m512i t438 = XOR3_512(v423, v424, v425), t439 = XOR3_512(v419, v420, t434);
    const __m512i t440 = XOR_512(v420, v422);
    const __m512i t441 = XOR3_512(v415, v416, t435), t442 = XOR3_512(v424, t433, t436);
    const __m512i t443 = XOR3_512(v425, v427, t437);
    const __m512i t444 = XOR_512(t432, t433), t445 = XOR_512(v427, v431);
    const __m512i t446 = XOR3_512(v416, v418, t440), t447 = XOR3_512(t439, t441, t438);
    const __m512i t448 = XOR_512(t442, t446);
    const __m512i t449 = XOR3_512(t434, t435, t443), t450 = XOR3_512(v418, v422, t444);
    const __m512i t451 = XOR_512(t439, t445), t452 = XOR_512(t436, t440);
    const __m512i t453 = XOR_512(t434, t437), t454 = XOR_512(v422, t432);
    const __m512i t455 = XOR_512(v431, t438);
    STORE_512(rows + VEC(10), t447);
    STORE_512(rows + VEC(25), t448);
    STORE_512(rows + VEC(40), t449);
    STORE_512(rows + VEC(55), t450);
    STORE_512(rows + VEC(70), t451);
    STORE_512(rows + VEC(85), t452);
    STORE_512(rows + VEC(100), t453);
    STORE_512(rows + VEC(115), t454);
    STORE_512(rows + VEC(130), t455);
    STORE_512(rows + VEC(145), t442);
    STORE_512(rows + VEC(160), t443);
    STORE_512(rows + VEC(175), t444);
    STORE_512(rows + VEC(190), t445);
    STORE_512(rows + VEC(205), t436);
    STORE_512(rows + VEC(220), t437);
    STORE_512(rows + VEC(235), t432);
    STORE_512(rows + VEC(250), v431);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v456 = LOAD_512(rows + VEC(11)), v457 = LOAD_512(rows + VEC(26));
    const __m512i v458 = LOAD_512(rows + VEC(41)), v459 = LOAD_512(rows + VEC(56));
    const __m512i v460 = LOAD_512(rows + VEC(71)), v461 = LOAD_512(rows + VEC(86));
    const __m512i v462 = LOAD_512(rows + VEC(101)), v463 = LOAD_512(rows + VEC(116));
    const __m512i v464 = LOAD_512(rows + VEC(131)), v465 = LOAD_512(rows + VEC(146));
    const __m512i v466 = LOAD_512(rows + VEC(161)), v467 = LOAD_512(rows + VEC(176));
    const __m512i v468 = LOAD_512(rows + VEC(191)), v469 = LOAD_512(rows + VEC(206));
    const __m512i v470 = LOAD_512(rows + VEC(221)), v471 = LOAD_512(rows + VEC(236));
    const __m512i v472 = LOAD_512(rows + VEC(251));
    const __m512i t473 = XOR_512(v471, v472), t474 = XOR_512(v466, v467);
    const __m512i t475 = XOR_512(v467, v468), t476 = XOR_512(v462, v463);
    const __m512i t477 = XOR_512(v458, v459);
    const __m512i t478 = XOR3_512(v469, v470, t473);
    const __m512i t479 = XOR_512(v470, v472);
    const __m512i t480 = XOR3_512(v464, v465, t474), t481 = XOR3_512(v460, v461, t476);
    const __m512i t482 = XOR_512(v461, v463);
    const __m512i t483 = XOR3_512(v456, v457, t477), t484 = XOR3_512(v465, t475, t478);
    const __m512i t485 = XOR3_512(v468, t474, t479);
    const __m512i t486 = XOR_512(t473, t475), t487 = XOR_512(v468, v472);
    const __m512i t488 = XOR3_512(v457, v459, t482), t489 = XOR3_512(t481, t483, t480);
    const __m512i t490 = XOR_512(t484, t488);
    const __m512i t491 = XOR3_512(t476, t477, t485), t492 = XOR3_512(v459, v463, t486);
    const __m512i t493 = XOR_512(t481, t487), t494 = XOR_512(t478, t482);
    const __m512i t495 = XOR_512(t476, t479), t496 = XOR_512(v463, t473);
    const __m512i t497 = XOR_512(v472, t480);
    STORE_512(rows + VEC(11), t489);
    STORE_512(rows + VEC(26), t490);
    STORE_512(rows + VEC(41), t491);
    STORE_512(rows + VEC(56), t492);
    STORE_512(rows + VEC(71), t493);
    STORE_512(rows + VEC(86), t494);
    STORE_512(rows + VEC(101), t495);
    STORE_512(rows + VEC(116), t496);
    STORE_512(rows + VEC(131), t497);
    STORE_512(rows + VEC(146), t484);
    STORE_512(rows + VEC(161), t485);
    STORE_512(rows + VEC(176), t486);
    STORE_512(rows + VEC(191), t487);
    STORE_512(rows + VEC(206), t478);
    STORE_512(rows + VEC(221), t479);
    STORE_512(rows + VEC(236), t473);
    STORE_512(rows + VEC(251), v472);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v498 = LOAD_512(rows + VEC(12)), v499 = LOAD_512(rows + VEC(27));
    const __m512i v500 = LOAD_512(rows + VEC(42)), v501 = LOAD_512(rows + VEC(57));
    const __m512i v502 = LOAD_512(rows + VEC(72)), v503 = LOAD_512(rows + VEC(87));
    const __m512i v504 = LOAD_512(rows + VEC(102)), v505 = LOAD_512(rows + VEC(117));
    const __m512i v506 = LOAD_512(rows + VEC(132)), v507 = LOAD_512(rows + VEC(147));
    const __m512i v508 = LOAD_512(rows + VEC(162)), v509 = LOAD_512(rows + VEC(177));
    const __m512i v510 = LOAD_512(rows + VEC(192)), v511 = LOAD_512(rows + VEC(207));
    const __m512i v512 = LOAD_512(rows + VEC(222)), v513 = LOAD_512(rows + VEC(237));
    const __m512i v514 = LOAD_512(rows + VEC(252));
    const __m512i t515 = XOR_512(v513, v514), t516 = XOR_512(v508, v509);
    const __m512i t517 = XOR_512(v504, v505), t518 = XOR_512(v500, v501);
    const __m512i t519 = XOR3_512(v511, v512, t515);
    const __m512i t520 = XOR_512(v512, v514);
    const __m512i t521 = XOR3_512(v506, v507, t516), t522 = XOR3_512(v502, v503, t517);
    const __m512i t523 = XOR_512(v503, v505);
    const __m512i t524 = XOR3_512(v498, v499, t518);
    const __m512i t525 = XOR_512(v510, t521);
    const __m512i t526 = XOR3_512(v507, v509, t519);
    const __m512i t527 = XOR_512(t516, t520), t528 = XOR_512(v509, t515);
    const __m512i t529 = XOR_512(v510, v514);
    const __m512i t530 = XOR3_512(v499, v501, t523), t531 = XOR3_512(t522, t524, t525);
    const __m512i t532 = XOR_512(t526, t530);
    const __m512i t533 = XOR3_512(t517, t518, t527), t534 = XOR3_512(v501, v505, t528);
    const __m512i t535 = XOR_512(t522, t529), t536 = XOR_512(t519, t523);
    const __m512i t537 = XOR_512(t517, t520), t538 = XOR_512(v505, t515);
    const __m512i t539 = XOR_512(v514, t525);
    STORE_512(rows + VEC(12), t531);
    STORE_512(rows + VEC(27), t532);
    STORE_512(rows + VEC(42), t533);
    STORE_512(rows + VEC(57), t534);
    STORE_512(rows + VEC(72), t535);
    STORE_512(rows + VEC(87), t536);
    STORE_512(rows + VEC(102), t537);
    STORE_512(rows + VEC(117), t538);
    STORE_512(rows + VEC(132), t539);
    STORE_512(rows + VEC(147), t526);
    STORE_512(rows + VEC(162), t527);
    STORE_512(rows + VEC(177), t528);
    STORE_512(rows + VEC(192), t529);
    STORE_512(rows + VEC(207), t519);
    STORE_512(rows + VEC(222), t520);
    STORE_512(rows + VEC(237), t515);
    STORE_512(rows + VEC(252), v514);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v540 = LOAD_512(rows + VEC(13)), v541 = LOAD_512(rows + VEC(28));
    const __m512i v542 = LOAD_512(rows + VEC(43)), v543 = LOAD_512(rows + VEC(58));
    const __m512i v544 = LOAD_512(rows + VEC(73)), v545 = LOAD_512(rows + VEC(88));
    const __m512i v546 = LOAD_512(rows + VEC(103)), v547 = LOAD_512(rows + VEC(118));
    const __m512i v548 = LOAD_512(rows + VEC(133)), v549 = LOAD_512(rows + VEC(148));
    const __m512i v550 = LOAD_512(rows + VEC(163)), v551 = LOAD_512(rows + VEC(178));
    const __m512i v552 = LOAD_512(rows + VEC(193)), v553 = LOAD_512(rows + VEC(208));
    const __m512i v554 = LOAD_512(rows + VEC(223)), v555 = LOAD_512(rows + VEC(238));
    const __m512i v556 = LOAD_512(rows + VEC(253));
    const __m512i t557 = XOR_512(v555, v556), t558 = XOR_512(v550, v551);
    const __m512i t559 = XOR_512(v546, v547), t560 = XOR_512(v542, v543);
    const __m512i t561 = XOR3_512(v553, v554, t557);
    const __m512i t562 = XOR_512(v554, v556);
    const __m512i t563 = XOR3_512(v548, v549, t558), t564 = XOR3_512(v544, v545, t559);
    const __m512i t565 = XOR_512(v545, v547);
    const __m512i t566 = XOR3_512(v540, v541, t560), t567 = XOR3_512(v552, v553, t563);
    const __m512i t568 = XOR3_512(v549, v551, t561);
    const __m512i t569 = XOR_512(t558, t562), t570 = XOR_512(v551, t557);
    const __m512i t571 = XOR3_512(v552, v553, v556), t572 = XOR3_512(v541, v543, t565);
    const __m512i t573 = XOR3_512(t564, t566, t567);
    const __m512i t574 = XOR_512(t568, t572);
    const __m512i t575 = XOR3_512(t559, t560, t569), t576 = XOR3_512(v543, v547, t570);
    const __m512i t577 = XOR_512(t564, t571), t578 = XOR_512(t561, t565);
    const __m512i t579 = XOR_512(t559, t562), t580 = XOR_512(v547, t557);
    const __m512i t581 = XOR_512(v556, t567);
    STORE_512(rows + VEC(13), t573);
    STORE_512(rows + VEC(28), t574);
    STORE_512(rows + VEC(43), t575);
    STORE_512(rows + VEC(58), t576);
    STORE_512(rows + VEC(73), t577);
    STORE_512(rows + VEC(88), t578);
    STORE_512(rows + VEC(103), t579);
    STORE_512(rows + VEC(118), t580);
    STORE_512(rows + VEC(133), t581);
    STORE_512(rows + VEC(148), t568);
    STORE_512(rows + VEC(163), t569);
    STORE_512(rows + VEC(178), t570);
    STORE_512(rows + VEC(193), t571);
    STORE_512(rows + VEC(208), t561);
    STORE_512(rows + VEC(223), t562);
    STORE_512(rows + VEC(238), t557);
    STORE_512(rows + VEC(253), v556);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v582 = LOAD_512(rows + VEC(14)), v583 = LOAD_512(rows + VEC(29));
    const __m512i v584 = LOAD_512(rows + VEC(44)), v585 = LOAD_512(rows + VEC(59));
    const __m512i v586 = LOAD_512(rows + VEC(74)), v587 = LOAD_512(rows + VEC(89));
    const __m512i v588 = LOAD_512(rows + VEC(104)), v589 = LOAD_512(rows + VEC(119));
    const __m512i v590 = LOAD_512(rows + VEC(134)), v591 = LOAD_512(rows + VEC(149));
    const __m512i v592 = LOAD_512(rows + VEC(164)), v593 = LOAD_512(rows + VEC(179));
    const __m512i v594 = LOAD_512(rows + VEC(194)), v595 = LOAD_512(rows + VEC(209));
    const __m512i v596 = LOAD_512(rows + VEC(224)), v597 = LOAD_512(rows + VEC(239));
    const __m512i v598 = LOAD_512(rows + VEC(254));
    const __m512i t599 = XOR_512(v597, v598), t600 = XOR_512(v592, v593);
    const __m512i t601 = XOR_512(v588, v589), t602 = XOR_512(v584, v585);
    const __m512i t603 = XOR3_512(v594, v595, v596);
    const __m512i t604 = XOR_512(v595, t599), t605 = XOR_512(v596, v598);
    const __m512i t606 = XOR3_512(v590, v591, t600), t607 = XOR3_512(v586, v587, t601);
    const __m512i t608 = XOR_512(v587, v589);
    const __m512i t609 = XOR3_512(v582, v583, t602);
    const __m512i t610 = XOR_512(t603, t606);
    const __m512i t611 = XOR3_512(v591, v593, t604);
    const __m512i t612 = XOR_512(t600, t605), t613 = XOR_512(v593, t599);
    const __m512i t614 = XOR_512(v598, t603);
    const __m512i t615 = XOR3_512(v583, v585, t608), t616 = XOR3_512(t607, t609, t610);
    const __m512i t617 = XOR_512(t611, t615);
    const __m512i t618 = XOR3_512(t601, t602, t612), t619 = XOR3_512(v585, v589, t613);
    const __m512i t620 = XOR_512(t607, t614), t621 = XOR_512(t604, t608);
    const __m512i t622 = XOR_512(t601, t605), t623 = XOR_512(v589, t599);
    const __m512i t624 = XOR_512(v598, t610);
    STORE_512(rows + VEC(14), t616);
    STORE_512(rows + VEC(29), t617);
    STORE_512(rows + VEC(44), t618);
    STORE_512(rows + VEC(59), t619);
    STORE_512(rows + VEC(74), t620);
    STORE_512(rows + VEC(89), t621);
    STORE_512(rows + VEC(104), t622);
    STORE_512(rows + VEC(119), t623);
    STORE_512(rows + VEC(134), t624);
    STORE_512(rows + VEC(149), t611);
    STORE_512(rows + VEC(164), t612);
    STORE_512(rows + VEC(179), t613);
    STORE_512(rows + VEC(194), t614);
    STORE_512(rows + VEC(209), t604);
    STORE_512(rows + VEC(224), t605);
    STORE_512(rows + VEC(239), t599);
    STORE_512(rows + VEC(254), v598);
}

/* out = the low 35851 bits of p xor (p >> 35851), where p is the strips end to end. Strip i of out is p's,
 * plus strips i + 124 and i + 125 from their bit 139 on. Whatever a store puts beyond its strip, the next
 * one replaces. */
KERNEL void hqc3_avx512_fold_rows_256x9_561(uint64_t *out, const uint64_t *strips) {
    enum {
        raw_panel_bytes = 36, /* the 9 chunks of a row in one panel */
        strip = VEC(1), /* from one strip to the next */
    };
    /* The first strip. */
    const __m512i v0 = LOAD_512(strips + 124 * strip);
    const __m512i t1 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 984 * strip + 36), 2)));
    const __m512i t2 = XOR_512(v0, t1);
    const __m512i v3 = LOAD_512(strips + 125 * strip);
    const __m512i t4 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 992 * strip + 36), 2)));
    const __m512i t5 = XOR_512(v3, t4);
    const __m512i t6 = ALIGN_512(t2, t2, 9);
    const __m512i t7 = SHIFT_RIGHT_512(ALIGN_512(t6, t5, 11), 11);
    STORE_MASKED_512(out, XOR3_512(t7, LOAD_512(strips), SHIFT_LEFT_512(ALIGN_512(t6, t5, 13), 53)), 9);
    /* Strips 1 to 122, 2 in each turn. The last high one is carried. */
    __m512i q8 = t5;
    for (size_t i = 0; i < 61; i++) {
        const __m512i v9 = LOAD_512(strips + (2 * i + 126) * strip);
        const __m256i t10 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 1000) * strip + 36), 2));
        const __m512i t11 = XOR_512(v9, WIDEN_512(t10));
        const __m512i t12 = ALIGN_512(q8, q8, 9);
        const __m512i t13 = SHIFT_RIGHT_512(ALIGN_512(t12, t11, 11), 11);
        const __m512i t14 = SHIFT_LEFT_512(ALIGN_512(t12, t11, 13), 53);
        const __m512i v15 = LOAD_512(strips + (2 * i + 1) * strip);
        const __m512i t16 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 16 * i * strip + 36), 2)));
        STORE_512(BYTES(out, (2 * i + 1) * raw_panel_bytes), XOR_512(t14, XOR3_512(v15, t16, t13)));
        const __m512i v17 = LOAD_512(strips + (2 * i + 127) * strip);
        const __m256i t18 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 1008) * strip + 36), 2));
        const __m512i t19 = XOR_512(v17, WIDEN_512(t18));
        const __m512i t20 = ALIGN_512(t11, t11, 9);
        const __m512i t21 = SHIFT_RIGHT_512(ALIGN_512(t20, t19, 11), 11);
        const __m512i t22 = SHIFT_LEFT_512(ALIGN_512(t20, t19, 13), 53);
        const __m512i v23 = LOAD_512(strips + (2 * i + 2) * strip);
        const __m256i t24 = WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, (16 * i + 8) * strip + 36), 2));
        STORE_512(BYTES(out, (2 * i + 2) * raw_panel_bytes), XOR_512(t22, XOR3_512(v23, WIDEN_512(t24), t21)));
        q8 = t19;
    }
    /* The remaining strips, with masked stores that stop at the end of out. */
    const __m512i v25 = LOAD_512(strips + 248 * strip);
    const __m512i t26 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 1976 * strip + 36), 2)));
    const __m512i t27 = XOR_512(v25, t26);
    const __m512i t28 = ALIGN_512(q8, q8, 9);
    const __m512i t29 = SHIFT_RIGHT_512(ALIGN_512(t28, t27, 11), 11);
    const __m512i t30 = SHIFT_LEFT_512(ALIGN_512(t28, t27, 13), 53);
    const __m512i v31 = LOAD_512(strips + 123 * strip);
    const __m512i t32 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 976 * strip + 36), 2)));
    STORE_MASKED_512(BYTES(out, 123 * raw_panel_bytes), XOR_512(t30, XOR3_512(v31, t32, t29)), 9);
    const __m512i v33 = LOAD_512(strips + 249 * strip);
    const __m512i t34 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 1984 * strip + 36), 2)));
    const __m512i t35 = XOR_512(v33, t34);
    const __m512i t36 = ALIGN_512(t27, t27, 9);
    const __m512i t37 = SHIFT_RIGHT_512(ALIGN_512(t36, t35, 11), 11);
    const __m512i t38 = SHIFT_LEFT_512(ALIGN_512(t36, t35, 13), 53);
    const __m512i v39 = LOAD_512(strips + 124 * strip);
    const __m512i t40 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(CONST_BYTES(strips, 984 * strip + 36), 2)));
    STORE_MASKED_512(BYTES(out, 124 * raw_panel_bytes), AND_512(XOR_512(t38, XOR3_512(v39, t40, t37)), LOAD_512(hqc3_avx512_last_bits_124)), 6);
}

/* out = a * b. */
KERNEL void hqc3_avx512_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(9), /* a vector for each column */
    };
    /* Start the transforms. */
    uint64_t *const b_values = scratch; /* the transform of b: 16 blocks */
    uint64_t *const rest = scratch + VEC(288); /* scratch for a callee */
    hqc3_avx512_transform_256x9_561(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(288); /* the transform of a, then of the product: 16 blocks */
    uint64_t *const rest_2 = scratch + VEC(576); /* scratch for a callee */
    hqc3_avx512_transform_256x9_561(a_values, a, rest_2);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc3_avx512_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        hqc3_avx512_fft_inner_9(a_values + i * block, constants + i * block_constants);
        hqc3_avx512_fft_inner_9(b_values + i * block, constants + i * block_constants);
        hqc3_avx512_mul_at_points_9(
            a_values + i * block, b_values + i * block, constants + i * block_constants + 3);
        hqc3_avx512_mul_at_points_9(
            a_values + i * block + part, b_values + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 16; i++) {
        hqc3_avx512_ifft_inner_9(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc3_avx512_ifft_outer_256x9(a_values);
    uint64_t *const rows = scratch; /* the product, as 256 strips */
    hqc3_avx512_from_places_256x9(rows, a_values);
    hqc3_avx512_from_basis_256x9(rows);
    hqc3_avx512_fold_rows_256x9_561(out, rows);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void hqc3_avx512_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        block_constants = 5, /* of one block */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc3_avx512_transform_256x9_561(prepared, b, rest);
    /* Finish the transform, a block at a time. */
    const uint64_t *const constants = hqc3_avx512_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        hqc3_avx512_fft_inner_9(prepared + i * block, constants + i * block_constants);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc3_avx512_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        block = VEC(18), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(9), /* a vector for each column */
    };
    /* Start the transforms. */
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 16 blocks */
    uint64_t *const rest = scratch + VEC(288); /* scratch for a callee */
    hqc3_avx512_transform_256x9_561(a_values, a, rest);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc3_avx512_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        hqc3_avx512_fft_inner_9(a_values + i * block, constants + i * block_constants);
        hqc3_avx512_mul_at_points_9(
            a_values + i * block, prepared + i * block, constants + i * block_constants + 3);
        hqc3_avx512_mul_at_points_9(
            a_values + i * block + part, prepared + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 16; i++) {
        hqc3_avx512_ifft_inner_9(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc3_avx512_ifft_outer_256x9(a_values);
    uint64_t *const rows = scratch + VEC(288); /* the product, as 256 strips */
    hqc3_avx512_from_places_256x9(rows, a_values);
    hqc3_avx512_from_basis_256x9(rows);
    hqc3_avx512_fold_rows_256x9_561(out, rows);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc3_avx512_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc3_avx512_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc3_avx512_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc3_avx512_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc3_avx512_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[5760 + 7 + 32];
    hqc3_avx512_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc3_avx512_wipe_stack(void) {
    volatile __m512i space[(HQC3_AVX512_STACK_BOUND(51840, 388992) - 384) / sizeof(__m512i)];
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

void hqc3_avx512_mul(
    uint64_t out[HQC3_AVX512_OUT_WORDS], const uint64_t a[HQC3_AVX512_WORDS], const uint64_t b[HQC3_AVX512_WORDS]) {
    hqc3_avx512_touch_stack(HQC3_AVX512_STACK_BOUND(51840, 388992) - 384);
    hqc3_avx512_mul_on_stack(out, a, b);
    hqc3_avx512_wipe_stack();
}

void hqc3_avx512_mul_scratch(
    uint64_t out[HQC3_AVX512_OUT_WORDS], const uint64_t a[HQC3_AVX512_WORDS], const uint64_t b[HQC3_AVX512_WORDS], void *scratch) {
    hqc3_avx512_touch_stack(HQC3_AVX512_STACK_BOUND(4928, 342080));
    hqc3_avx512_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc3_avx512_prepare(void *prepared, const uint64_t b[HQC3_AVX512_WORDS], void *scratch) {
    hqc3_avx512_touch_stack(HQC3_AVX512_STACK_BOUND(4928, 342080));
    hqc3_avx512_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc3_avx512_mul_prepared(
    uint64_t out[HQC3_AVX512_OUT_WORDS], const uint64_t a[HQC3_AVX512_WORDS], const void *prepared, void *scratch) {
    hqc3_avx512_touch_stack(HQC3_AVX512_STACK_BOUND(4928, 342080));
    hqc3_avx512_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc3_avx512_scratch_bytes(void) {
    return HQC3_AVX512_SCRATCH_BYTES;
}
