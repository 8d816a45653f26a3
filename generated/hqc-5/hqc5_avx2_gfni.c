/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx2-gfni --lang c --prefix hqc5_avx2_gfni
 *   --plan 'gf256(256x14) > {10 3G 2G: S, 14G 7G 4G: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(256x14) > {10 3G 2G: S, 14G 7G 4G: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx2_gfni.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX2_GFNI_GF2FORGE_ID) || \
    HQC5_AVX2_GFNI_BITS != 57637 || \
    HQC5_AVX2_GFNI_WORDS != 901 || \
    HQC5_AVX2_GFNI_OUT_WORDS != 901 || \
    HQC5_AVX2_GFNI_CONSTANT_TIME != 1 || \
    HQC5_AVX2_GFNI_SCRATCH_BYTES != 75136 || \
    HQC5_AVX2_GFNI_PREPARED_BYTES != 28800 || \
    HQC5_AVX2_GFNI_GF2FORGE_ID != 623439458
#error "hqc5_avx2_gfni.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)
#define BYTES(at, i) ((uint64_t *)(void *)((char *)(at) + (i)))
#define CONST_BYTES(at, i) ((const uint64_t *)(const void *)((const char *)(at) + (i)))

/* For each block: its first row's twiddles in layers 3 to 0, then its second row's point. */
static const uint64_t hqc5_avx2_gfni_block_constants_256[80] = {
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
static const uint64_t hqc5_avx2_gfni_to_places[32] = {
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
static const uint64_t hqc5_avx2_gfni_mixed_places[4] = {
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
};

/* Word i is the point 2i, in every byte. */
static const uint64_t hqc5_avx2_gfni_outer_twiddles[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc5_avx2_gfni_points_0022002200220022[4] = {
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc5_avx2_gfni_points_0044226600442266[4] = {
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc5_avx2_gfni_points_008844cc22aa66ee[4] = {
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc5_avx2_gfni_points_0000444422226666[4] = {
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t hqc5_avx2_gfni_points_0000000022222222[4] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
};

/* Word 8p + j maps place p to byte j of a chunk. */
static const uint64_t hqc5_avx2_gfni_from_places[64] = {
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
static const uint64_t hqc5_avx2_gfni_first_14_chunks[8] = {
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000000000000,
};

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_avx2_gfni_last_bits[4] = {
    0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* r = a * b, of 10 words, by S, in registers. r is 20 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* The product: all of its first operand times word 0 of its second. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i t2 = PICK_PAIRS_256(v1, v1, 0x00);
    const __m256i m3 = CLMUL_256(v0, t2, 0x00), m4 = CLMUL_256(v0, t2, 0x01);
    const __m256i v5 = LOAD_256(a + VEC(1));
    const __m256i m6 = CLMUL_256(v5, t2, 0x00), m7 = CLMUL_256(v5, t2, 0x01);
    const __m256i t8 = WIDEN_256(LOAD_128(a + VEC(2)));
    const __m256i m9 = CLMUL_256(t8, t2, 0x00), m10 = CLMUL_256(t8, t2, 0x01);
    /* The product: all of its first operand times word 1 of its second. */
    const __m256i t11 = XOR_256(m4, CLMUL_256(v0, t2, 0x10));
    const __m256i m12 = CLMUL_256(v0, t2, 0x11);
    const __m256i t13 = XOR_256(m7, CLMUL_256(v5, t2, 0x10));
    const __m256i m14 = CLMUL_256(v5, t2, 0x11);
    const __m256i t15 = XOR_256(m10, CLMUL_256(t8, t2, 0x10));
    const __m256i m16 = CLMUL_256(t8, t2, 0x11);
    /* The product: all of its first operand times word 2 of its second. */
    const __m256i t17 = PICK_PAIRS_256(v1, v1, 0x03);
    const __m256i t18 = XOR_256(m12, CLMUL_256(v0, t17, 0x00));
    const __m256i t19 = ZERO_256();
    const __m256i t20 = XOR_256(m3, PICK_PAIRS_256(t19, t18, 0x01));
    const __m256i m21 = CLMUL_256(v0, t17, 0x01);
    const __m256i t22 = XOR_256(m14, CLMUL_256(v5, t17, 0x00));
    const __m256i m23 = CLMUL_256(v5, t17, 0x01);
    const __m256i t24 = XOR_256(m16, CLMUL_256(t8, t17, 0x00));
    const __m256i m25 = CLMUL_256(t8, t17, 0x01);
    /* The product: all of its first operand times word 3 of its second. */
    const __m256i t26 = XOR_256(m21, CLMUL_256(v0, t17, 0x10));
    const __m256i t27 = XOR_256(t11, PICK_PAIRS_256(t19, t26, 0x01));
    STORE_256(r, XOR_256(t20, STRADDLE_256(PICK_PAIRS_256(t19, t27, 0x01), t27)));
    const __m256i t28 = XOR_256(m6, CLMUL_256(v0, t17, 0x11));
    const __m256i t29 = XOR_256(m23, CLMUL_256(v5, t17, 0x10));
    const __m256i t30 = XOR_256(m9, CLMUL_256(v5, t17, 0x11));
    const __m256i t31 = XOR_256(m25, CLMUL_256(t8, t17, 0x10));
    const __m256i m32 = CLMUL_256(t8, t17, 0x11);
    /* The product: all of its first operand times word 4 of its second. */
    const __m256i v33 = LOAD_256(b + VEC(1));
    const __m256i t34 = PICK_PAIRS_256(v33, v33, 0x00);
    const __m256i t35 = XOR_256(t28, CLMUL_256(v0, t34, 0x00));
    const __m256i t36 = XOR_256(t13, CLMUL_256(v0, t34, 0x01));
    const __m256i t37 = XOR_256(t30, CLMUL_256(v5, t34, 0x00));
    const __m256i t38 = XOR_256(t15, CLMUL_256(v5, t34, 0x01));
    const __m256i t39 = XOR_256(m32, CLMUL_256(t8, t34, 0x00));
    const __m256i m40 = CLMUL_256(t8, t34, 0x01);
    /* The product: all of its first operand times word 5 of its second. */
    const __m256i t41 = XOR_256(t36, CLMUL_256(v0, t34, 0x10));
    const __m256i t42 = XOR_256(t22, CLMUL_256(v0, t34, 0x11));
    const __m256i t43 = XOR_256(t38, CLMUL_256(v5, t34, 0x10));
    const __m256i t44 = XOR_256(t24, CLMUL_256(v5, t34, 0x11));
    const __m256i t45 = XOR_256(m40, CLMUL_256(t8, t34, 0x10));
    const __m256i m46 = CLMUL_256(t8, t34, 0x11);
    /* The product: all of its first operand times word 6 of its second. */
    const __m256i t47 = PICK_PAIRS_256(v33, v33, 0x03);
    const __m256i t48 = XOR_256(t42, CLMUL_256(v0, t47, 0x00));
    const __m256i t49 = XOR_256(t35, PICK_PAIRS_256(t18, t48, 0x01));
    const __m256i t50 = XOR_256(t29, CLMUL_256(v0, t47, 0x01));
    const __m256i t51 = XOR_256(t44, CLMUL_256(v5, t47, 0x00));
    const __m256i t52 = XOR_256(t31, CLMUL_256(v5, t47, 0x01));
    const __m256i t53 = XOR_256(m46, CLMUL_256(t8, t47, 0x00));
    const __m256i m54 = CLMUL_256(t8, t47, 0x01);
    /* The product: all of its first operand times word 7 of its second. */
    const __m256i t55 = XOR_256(t50, CLMUL_256(v0, t47, 0x10));
    const __m256i t56 = XOR_256(t41, PICK_PAIRS_256(t26, t55, 0x01));
    STORE_256(r + VEC(1), XOR_256(t49, STRADDLE_256(PICK_PAIRS_256(t27, t56, 0x01), t56)));
    const __m256i t57 = XOR_256(t37, CLMUL_256(v0, t47, 0x11));
    const __m256i t58 = XOR_256(t52, CLMUL_256(v5, t47, 0x10));
    const __m256i t59 = PICK_PAIRS_256(t55, t58, 0x01);
    const __m256i t60 = XOR_256(t39, CLMUL_256(v5, t47, 0x11));
    const __m256i t61 = XOR_256(m54, CLMUL_256(t8, t47, 0x10));
    const __m256i t62 = PICK_PAIRS_256(t58, t61, 0x01), t63 = PICK_PAIRS_256(t61, t19, 0x01);
    const __m256i m64 = CLMUL_256(t8, t47, 0x11);
    /* The product: all of its first operand times word 8 of its second. */
    const __m256i t65 = WIDEN_256(LOAD_128(b + VEC(2)));
    const __m256i t66 = PICK_PAIRS_256(t65, t65, 0x00);
    const __m256i t67 = XOR_256(t57, CLMUL_256(v0, t66, 0x00));
    const __m256i t68 = XOR_256(t43, CLMUL_256(v0, t66, 0x01));
    const __m256i t69 = XOR_256(t60, CLMUL_256(v5, t66, 0x00));
    const __m256i t70 = XOR_256(t45, CLMUL_256(v5, t66, 0x01));
    const __m256i t71 = XOR_256(m64, CLMUL_256(t8, t66, 0x00));
    const __m256i m72 = CLMUL_256(t8, t66, 0x01);
    /* The product: all of its first operand times word 9 of its second. */
    const __m256i t73 = XOR_256(XOR_256(t68, CLMUL_256(v0, t66, 0x10)), t59);
    const __m256i t74 = STRADDLE_256(PICK_PAIRS_256(t56, t73, 0x01), t73);
    const __m256i t75 = XOR_256(t51, CLMUL_256(v0, t66, 0x11));
    STORE_256(r + VEC(2), XOR_256(XOR_256(t67, PICK_PAIRS_256(t48, t75, 0x01)), t74));
    const __m256i t76 = XOR_256(XOR_256(t70, CLMUL_256(v5, t66, 0x10)), t62);
    const __m256i t77 = STRADDLE_256(PICK_PAIRS_256(t73, t76, 0x01), t76);
    const __m256i t78 = XOR_256(t53, CLMUL_256(v5, t66, 0x11));
    STORE_256(r + VEC(3), XOR_256(XOR_256(t69, PICK_PAIRS_256(t75, t78, 0x01)), t77));
    const __m256i t79 = XOR_256(XOR_256(m72, CLMUL_256(t8, t66, 0x10)), t63);
    const __m256i t80 = STRADDLE_256(PICK_PAIRS_256(t76, t79, 0x01), t79);
    STORE_256(r + VEC(4), XOR_256(XOR_256(t71, PICK_PAIRS_256(t78, CLMUL_256(t8, t66, 0x11), 0x01)), t80));
}

/* Clear 64 bytes. */
KERNEL void hqc5_avx2_gfni_clear_row(uint64_t *to) {
    const __m256i t0 = ZERO_256();
    STORE_256(to, t0);
    STORE_256(to + VEC(1), t0);
}

/* 129 rows of 14 chunks, as planes, and in the FFT's basis within each block. */
KERNEL void hqc5_avx2_gfni_to_basis_256x14_901(uint64_t *planes, const uint64_t *x) {
    enum {
        column_planes = VEC(1), /* the planes of one column of a group */
        group_planes = VEC(16), /* the planes of one group */
        raw_row = VEC(1) + 3, /* 14 chunks of the operand */
    };
    /* Expand in powers of Z^16 + Z. */
    uint64_t *const rows = planes + VEC(32); /* a block later than the planes that they become */
    for (size_t i = 0; i < 2; i++) {
        /* Rows 0, 15, 30 and so on. */
        const __m256i v0 = LOAD_256(x + VEC(i)), v1 = LOAD_256(x + 15 * raw_row + VEC(i));
        const __m256i v2 = LOAD_256(x + 30 * raw_row + VEC(i)), v3 = LOAD_256(x + 45 * raw_row + VEC(i));
        const __m256i v4 = LOAD_256(x + 60 * raw_row + VEC(i)), v5 = LOAD_256(x + 75 * raw_row + VEC(i));
        const __m256i v6 = LOAD_256(x + 90 * raw_row + VEC(i)), v7 = LOAD_256(x + 105 * raw_row + VEC(i));
        const __m256i v8 = LOAD_256(x + 120 * raw_row + VEC(i));
        const __m256i t9 = XOR_256(v4, v8), t10 = XOR_256(v3, v7);
        const __m256i t11 = XOR_256(v2, v6), t12 = XOR_256(v1, v5);
        const __m256i t13 = XOR_256(t9, t11), t14 = XOR_256(t10, t12);
        const __m256i t15 = XOR_256(v6, v8), t16 = XOR_256(v5, v7);
        const __m256i t17 = XOR_256(t13, t14), t18 = XOR_256(t9, t10);
        const __m256i t19 = XOR_256(t15, t16), t20 = XOR_256(v7, v8);
        STORE_256(rows + VEC(i), v0);
        STORE_256(rows + VEC(i) + VEC(30), t17);
        STORE_256(rows + VEC(i) + VEC(60), t13);
        STORE_256(rows + VEC(i) + VEC(90), t18);
        STORE_256(rows + VEC(i) + VEC(120), t9);
        STORE_256(rows + VEC(i) + VEC(150), t19);
        STORE_256(rows + VEC(i) + VEC(180), t15);
        STORE_256(rows + VEC(i) + VEC(210), t20);
        STORE_256(rows + VEC(i) + VEC(240), v8);
        const __m256i t21 = ZERO_256();
        STORE_256(rows + VEC(i) + VEC(270), t21);
        /* Rows 1, 16, 31 and so on. */
        const __m256i v22 = LOAD_256(x + raw_row + VEC(i)), v23 = LOAD_256(x + 16 * raw_row + VEC(i));
        const __m256i v24 = LOAD_256(x + 31 * raw_row + VEC(i)), v25 = LOAD_256(x + 46 * raw_row + VEC(i));
        const __m256i v26 = LOAD_256(x + 61 * raw_row + VEC(i)), v27 = LOAD_256(x + 76 * raw_row + VEC(i));
        const __m256i v28 = LOAD_256(x + 91 * raw_row + VEC(i)), v29 = LOAD_256(x + 106 * raw_row + VEC(i));
        const __m256i v30 = LOAD_256(x + 121 * raw_row + VEC(i));
        const __m256i t31 = XOR_256(v26, v30), t32 = XOR_256(v25, v29);
        const __m256i t33 = XOR_256(v24, v28), t34 = XOR_256(v23, v27);
        const __m256i t35 = XOR_256(t31, t33), t36 = XOR_256(t32, t34);
        const __m256i t37 = XOR_256(v28, v30), t38 = XOR_256(v27, v29);
        const __m256i t39 = XOR_256(t35, t36), t40 = XOR_256(v22, t39);
        const __m256i t41 = XOR_256(t31, t32), t42 = XOR_256(t37, t38);
        const __m256i t43 = XOR_256(v29, v30);
        STORE_256(rows + VEC(i) + VEC(2), t40);
        STORE_256(rows + VEC(i) + VEC(32), t39);
        STORE_256(rows + VEC(i) + VEC(62), t35);
        STORE_256(rows + VEC(i) + VEC(92), t41);
        STORE_256(rows + VEC(i) + VEC(122), t31);
        STORE_256(rows + VEC(i) + VEC(152), t42);
        STORE_256(rows + VEC(i) + VEC(182), t37);
        STORE_256(rows + VEC(i) + VEC(212), t43);
        STORE_256(rows + VEC(i) + VEC(242), v30);
        STORE_256(rows + VEC(i) + VEC(272), t21);
        /* Rows 2, 17, 32 and so on. */
        const __m256i v44 = LOAD_256(x + 2 * raw_row + VEC(i)), v45 = LOAD_256(x + 17 * raw_row + VEC(i));
        const __m256i v46 = LOAD_256(x + 32 * raw_row + VEC(i)), v47 = LOAD_256(x + 47 * raw_row + VEC(i));
        const __m256i v48 = LOAD_256(x + 62 * raw_row + VEC(i)), v49 = LOAD_256(x + 77 * raw_row + VEC(i));
        const __m256i v50 = LOAD_256(x + 92 * raw_row + VEC(i)), v51 = LOAD_256(x + 107 * raw_row + VEC(i));
        const __m256i v52 = LOAD_256(x + 122 * raw_row + VEC(i));
        const __m256i t53 = XOR_256(v48, v52), t54 = XOR_256(v47, v51);
        const __m256i t55 = XOR_256(v46, v50), t56 = XOR_256(v45, v49);
        const __m256i t57 = XOR_256(t53, t55), t58 = XOR_256(t54, t56);
        const __m256i t59 = XOR_256(v44, t57), t60 = XOR_256(v50, v52);
        const __m256i t61 = XOR_256(v49, v51), t62 = XOR_256(t58, t59);
        const __m256i t63 = XOR_256(t53, t54), t64 = XOR_256(t60, t61);
        const __m256i t65 = XOR_256(v51, v52);
        STORE_256(rows + VEC(i) + VEC(4), t62);
        STORE_256(rows + VEC(i) + VEC(34), t58);
        STORE_256(rows + VEC(i) + VEC(64), t57);
        STORE_256(rows + VEC(i) + VEC(94), t63);
        STORE_256(rows + VEC(i) + VEC(124), t53);
        STORE_256(rows + VEC(i) + VEC(154), t64);
        STORE_256(rows + VEC(i) + VEC(184), t60);
        STORE_256(rows + VEC(i) + VEC(214), t65);
        STORE_256(rows + VEC(i) + VEC(244), v52);
        STORE_256(rows + VEC(i) + VEC(274), t21);
        /* Rows 3, 18, 33 and so on. */
        const __m256i v66 = LOAD_256(x + 3 * raw_row + VEC(i)), v67 = LOAD_256(x + 18 * raw_row + VEC(i));
        const __m256i v68 = LOAD_256(x + 33 * raw_row + VEC(i)), v69 = LOAD_256(x + 48 * raw_row + VEC(i));
        const __m256i v70 = LOAD_256(x + 63 * raw_row + VEC(i)), v71 = LOAD_256(x + 78 * raw_row + VEC(i));
        const __m256i v72 = LOAD_256(x + 93 * raw_row + VEC(i)), v73 = LOAD_256(x + 108 * raw_row + VEC(i));
        const __m256i v74 = LOAD_256(x + 123 * raw_row + VEC(i));
        const __m256i t75 = XOR_256(v70, v74), t76 = XOR_256(v69, v73);
        const __m256i t77 = XOR_256(v68, v72), t78 = XOR_256(v67, v71);
        const __m256i t79 = XOR_256(t75, t77), t80 = XOR_256(t76, t78);
        const __m256i t81 = XOR_256(v66, t79), t82 = XOR_256(v72, v74);
        const __m256i t83 = XOR_256(v71, v73), t84 = XOR_256(t80, t81);
        const __m256i t85 = XOR_256(t75, t76), t86 = XOR_256(t79, t85);
        const __m256i t87 = XOR_256(t82, t83), t88 = XOR_256(v73, v74);
        STORE_256(rows + VEC(i) + VEC(6), t84);
        STORE_256(rows + VEC(i) + VEC(36), t80);
        STORE_256(rows + VEC(i) + VEC(66), t86);
        STORE_256(rows + VEC(i) + VEC(96), t85);
        STORE_256(rows + VEC(i) + VEC(126), t75);
        STORE_256(rows + VEC(i) + VEC(156), t87);
        STORE_256(rows + VEC(i) + VEC(186), t82);
        STORE_256(rows + VEC(i) + VEC(216), t88);
        STORE_256(rows + VEC(i) + VEC(246), v74);
        STORE_256(rows + VEC(i) + VEC(276), t21);
        /* Rows 4, 19, 34 and so on. */
        const __m256i v89 = LOAD_256(x + 4 * raw_row + VEC(i)), v90 = LOAD_256(x + 19 * raw_row + VEC(i));
        const __m256i v91 = LOAD_256(x + 34 * raw_row + VEC(i)), v92 = LOAD_256(x + 49 * raw_row + VEC(i));
        const __m256i v93 = LOAD_256(x + 64 * raw_row + VEC(i)), v94 = LOAD_256(x + 79 * raw_row + VEC(i));
        const __m256i v95 = LOAD_256(x + 94 * raw_row + VEC(i)), v96 = LOAD_256(x + 109 * raw_row + VEC(i));
        const __m256i v97 = LOAD_256(x + 124 * raw_row + VEC(i));
        const __m256i t98 = XOR_256(v93, v97), t99 = XOR_256(v92, v96);
        const __m256i t100 = XOR_256(v91, v95), t101 = XOR_256(v90, v94);
        const __m256i t102 = XOR_256(v89, t98), t103 = XOR_256(t99, t101);
        const __m256i t104 = XOR_256(t100, t102), t105 = XOR_256(v95, v97);
        const __m256i t106 = XOR_256(v94, v96), t107 = XOR_256(t103, t104);
        const __m256i t108 = XOR_256(t99, t100), t109 = XOR_256(t105, t106);
        const __m256i t110 = XOR_256(v96, v97);
        STORE_256(rows + VEC(i) + VEC(8), t107);
        STORE_256(rows + VEC(i) + VEC(38), t103);
        STORE_256(rows + VEC(i) + VEC(68), t108);
        STORE_256(rows + VEC(i) + VEC(98), t99);
        STORE_256(rows + VEC(i) + VEC(128), t98);
        STORE_256(rows + VEC(i) + VEC(158), t109);
        STORE_256(rows + VEC(i) + VEC(188), t105);
        STORE_256(rows + VEC(i) + VEC(218), t110);
        STORE_256(rows + VEC(i) + VEC(248), v97);
        STORE_256(rows + VEC(i) + VEC(278), t21);
        /* Rows 5, 20, 35 and so on. */
        const __m256i v111 = LOAD_256(x + 5 * raw_row + VEC(i)), v112 = LOAD_256(x + 20 * raw_row + VEC(i));
        const __m256i v113 = LOAD_256(x + 35 * raw_row + VEC(i)), v114 = LOAD_256(x + 50 * raw_row + VEC(i));
        const __m256i v115 = LOAD_256(x + 65 * raw_row + VEC(i)), v116 = LOAD_256(x + 80 * raw_row + VEC(i));
        const __m256i v117 = LOAD_256(x + 95 * raw_row + VEC(i)), v118 = LOAD_256(x + 110 * raw_row + VEC(i));
        const __m256i v119 = LOAD_256(x + 125 * raw_row + VEC(i));
        const __m256i t120 = XOR_256(v115, v119), t121 = XOR_256(v114, v118);
        const __m256i t122 = XOR_256(v113, v117), t123 = XOR_256(v112, v116);
        const __m256i t124 = XOR_256(v111, t120), t125 = XOR_256(t121, t123);
        const __m256i t126 = XOR_256(t122, t124), t127 = XOR_256(v117, v119);
        const __m256i t128 = XOR_256(v116, v118), t129 = XOR_256(t125, t126);
        const __m256i t130 = XOR_256(t121, t122), t131 = XOR_256(t127, t128);
        const __m256i t132 = XOR_256(t120, t131), t133 = XOR_256(v118, v119);
        STORE_256(rows + VEC(i) + VEC(10), t129);
        STORE_256(rows + VEC(i) + VEC(40), t125);
        STORE_256(rows + VEC(i) + VEC(70), t130);
        STORE_256(rows + VEC(i) + VEC(100), t121);
        STORE_256(rows + VEC(i) + VEC(130), t132);
        STORE_256(rows + VEC(i) + VEC(160), t131);
        STORE_256(rows + VEC(i) + VEC(190), t127);
        STORE_256(rows + VEC(i) + VEC(220), t133);
        STORE_256(rows + VEC(i) + VEC(250), v119);
        STORE_256(rows + VEC(i) + VEC(280), t21);
        /* Rows 6, 21, 36 and so on. */
        const __m256i v134 = LOAD_256(x + 6 * raw_row + VEC(i)), v135 = LOAD_256(x + 21 * raw_row + VEC(i));
        const __m256i v136 = LOAD_256(x + 36 * raw_row + VEC(i)), v137 = LOAD_256(x + 51 * raw_row + VEC(i));
        const __m256i v138 = LOAD_256(x + 66 * raw_row + VEC(i)), v139 = LOAD_256(x + 81 * raw_row + VEC(i));
        const __m256i v140 = LOAD_256(x + 96 * raw_row + VEC(i)), v141 = LOAD_256(x + 111 * raw_row + VEC(i));
        const __m256i v142 = LOAD_256(x + 126 * raw_row + VEC(i));
        const __m256i t143 = XOR_256(v138, v142), t144 = XOR_256(v137, v141);
        const __m256i t145 = XOR_256(v136, v140), t146 = XOR_256(v135, v139);
        const __m256i t147 = XOR_256(v134, t143), t148 = XOR_256(t144, t146);
        const __m256i t149 = XOR_256(t145, t147), t150 = XOR_256(v140, v142);
        const __m256i t151 = XOR_256(v139, v141), t152 = XOR_256(t143, t150);
        const __m256i t153 = XOR_256(t148, t149), t154 = XOR_256(t144, t145);
        const __m256i t155 = XOR_256(t151, t152), t156 = XOR_256(v141, v142);
        STORE_256(rows + VEC(i) + VEC(12), t153);
        STORE_256(rows + VEC(i) + VEC(42), t148);
        STORE_256(rows + VEC(i) + VEC(72), t154);
        STORE_256(rows + VEC(i) + VEC(102), t144);
        STORE_256(rows + VEC(i) + VEC(132), t155);
        STORE_256(rows + VEC(i) + VEC(162), t151);
        STORE_256(rows + VEC(i) + VEC(192), t150);
        STORE_256(rows + VEC(i) + VEC(222), t156);
        STORE_256(rows + VEC(i) + VEC(252), v142);
        STORE_256(rows + VEC(i) + VEC(282), t21);
        /* Rows 7, 22, 37 and so on. */
        const __m256i v157 = LOAD_256(x + 7 * raw_row + VEC(i)), v158 = LOAD_256(x + 22 * raw_row + VEC(i));
        const __m256i v159 = LOAD_256(x + 37 * raw_row + VEC(i)), v160 = LOAD_256(x + 52 * raw_row + VEC(i));
        const __m256i v161 = LOAD_256(x + 67 * raw_row + VEC(i)), v162 = LOAD_256(x + 82 * raw_row + VEC(i));
        const __m256i v163 = LOAD_256(x + 97 * raw_row + VEC(i)), v164 = LOAD_256(x + 112 * raw_row + VEC(i));
        const __m256i v165 = LOAD_256(x + 127 * raw_row + VEC(i));
        const __m256i t166 = XOR_256(v161, v165), t167 = XOR_256(v160, v164);
        const __m256i t168 = XOR_256(v159, v163), t169 = XOR_256(v158, v162);
        const __m256i t170 = XOR_256(v157, t166), t171 = XOR_256(t167, t169);
        const __m256i t172 = XOR_256(t168, t170), t173 = XOR_256(v163, v165);
        const __m256i t174 = XOR_256(v162, v164), t175 = XOR_256(t166, t173);
        const __m256i t176 = XOR_256(t171, t172), t177 = XOR_256(t167, t168);
        const __m256i t178 = XOR_256(t174, t175), t179 = XOR_256(v164, v165);
        const __m256i t180 = XOR_256(t173, t179);
        STORE_256(rows + VEC(i) + VEC(14), t176);
        STORE_256(rows + VEC(i) + VEC(44), t171);
        STORE_256(rows + VEC(i) + VEC(74), t177);
        STORE_256(rows + VEC(i) + VEC(104), t167);
        STORE_256(rows + VEC(i) + VEC(134), t178);
        STORE_256(rows + VEC(i) + VEC(164), t174);
        STORE_256(rows + VEC(i) + VEC(194), t180);
        STORE_256(rows + VEC(i) + VEC(224), t179);
        STORE_256(rows + VEC(i) + VEC(254), v165);
        STORE_256(rows + VEC(i) + VEC(284), t21);
        /* Rows 8, 23, 38 and so on. */
        const __m256i v181 = LOAD_256(x + 8 * raw_row + VEC(i)), v182 = LOAD_256(x + 23 * raw_row + VEC(i));
        const __m256i v183 = LOAD_256(x + 38 * raw_row + VEC(i)), v184 = LOAD_256(x + 53 * raw_row + VEC(i));
        const __m256i v185 = LOAD_256(x + 68 * raw_row + VEC(i)), v186 = LOAD_256(x + 83 * raw_row + VEC(i));
        const __m256i v187 = LOAD_256(x + 98 * raw_row + VEC(i)), v188 = LOAD_256(x + 113 * raw_row + VEC(i));
        const __m256i v189 = LOAD_256(x + 128 * raw_row + VEC(i));
        const __m256i t190 = XOR_256(v181, v189), t191 = XOR_256(v184, v188);
        const __m256i t192 = XOR_256(v183, v187), t193 = XOR_256(v182, v186);
        const __m256i t194 = XOR_256(v185, t190), t195 = XOR_256(t191, t193);
        const __m256i t196 = XOR_256(t192, t194), t197 = XOR_256(v186, v188);
        const __m256i t198 = XOR_256(v185, v187), t199 = XOR_256(t195, t196);
        const __m256i t200 = XOR_256(t191, t192), t201 = XOR_256(t197, t198);
        const __m256i t202 = XOR_256(v187, v188);
        STORE_256(rows + VEC(i) + VEC(16), t199);
        STORE_256(rows + VEC(i) + VEC(46), t195);
        STORE_256(rows + VEC(i) + VEC(76), t200);
        STORE_256(rows + VEC(i) + VEC(106), t191);
        STORE_256(rows + VEC(i) + VEC(136), t201);
        STORE_256(rows + VEC(i) + VEC(166), t197);
        STORE_256(rows + VEC(i) + VEC(196), t202);
        STORE_256(rows + VEC(i) + VEC(226), v188);
        STORE_256(rows + VEC(i) + VEC(256), v189);
        STORE_256(rows + VEC(i) + VEC(286), t21);
        /* Rows 9, 24, 39 and so on. */
        const __m256i v203 = LOAD_256(x + 9 * raw_row + VEC(i)), v204 = LOAD_256(x + 24 * raw_row + VEC(i));
        const __m256i v205 = LOAD_256(x + 39 * raw_row + VEC(i)), v206 = LOAD_256(x + 54 * raw_row + VEC(i));
        const __m256i v207 = LOAD_256(x + 69 * raw_row + VEC(i)), v208 = LOAD_256(x + 84 * raw_row + VEC(i));
        const __m256i v209 = LOAD_256(x + 99 * raw_row + VEC(i)), v210 = LOAD_256(x + 114 * raw_row + VEC(i));
        const __m256i t211 = XOR_256(v206, v210), t212 = XOR_256(v205, v209);
        const __m256i t213 = XOR_256(v204, v208), t214 = XOR_256(v203, v207);
        const __m256i t215 = XOR_256(t211, t213), t216 = XOR_256(t212, t214);
        const __m256i t217 = XOR_256(v208, v210), t218 = XOR_256(v207, v209);
        const __m256i t219 = XOR_256(t215, t216), t220 = XOR_256(t211, t212);
        const __m256i t221 = XOR_256(t217, t218), t222 = XOR_256(v209, v210);
        STORE_256(rows + VEC(i) + VEC(18), t219);
        STORE_256(rows + VEC(i) + VEC(48), t215);
        STORE_256(rows + VEC(i) + VEC(78), t220);
        STORE_256(rows + VEC(i) + VEC(108), t211);
        STORE_256(rows + VEC(i) + VEC(138), t221);
        STORE_256(rows + VEC(i) + VEC(168), t217);
        STORE_256(rows + VEC(i) + VEC(198), t222);
        STORE_256(rows + VEC(i) + VEC(228), v210);
        STORE_256(rows + VEC(i) + VEC(258), t21);
        /* Rows 10, 25, 40 and so on. */
        const __m256i v223 = LOAD_256(x + 10 * raw_row + VEC(i)), v224 = LOAD_256(x + 25 * raw_row + VEC(i));
        const __m256i v225 = LOAD_256(x + 40 * raw_row + VEC(i)), v226 = LOAD_256(x + 55 * raw_row + VEC(i));
        const __m256i v227 = LOAD_256(x + 70 * raw_row + VEC(i)), v228 = LOAD_256(x + 85 * raw_row + VEC(i));
        const __m256i v229 = LOAD_256(x + 100 * raw_row + VEC(i));
        const __m256i v230 = LOAD_256(x + 115 * raw_row + VEC(i));
        const __m256i t231 = XOR_256(v226, v230), t232 = XOR_256(v225, v229);
        const __m256i t233 = XOR_256(v224, v228), t234 = XOR_256(v223, v227);
        const __m256i t235 = XOR_256(t231, t233), t236 = XOR_256(t232, t234);
        const __m256i t237 = XOR_256(v228, v230), t238 = XOR_256(v227, v229);
        const __m256i t239 = XOR_256(t235, t236), t240 = XOR_256(t231, t232);
        const __m256i t241 = XOR_256(t237, t238), t242 = XOR_256(v229, v230);
        STORE_256(rows + VEC(i) + VEC(20), t239);
        STORE_256(rows + VEC(i) + VEC(50), t235);
        STORE_256(rows + VEC(i) + VEC(80), t240);
        STORE_256(rows + VEC(i) + VEC(110), t231);
        STORE_256(rows + VEC(i) + VEC(140), t241);
        STORE_256(rows + VEC(i) + VEC(170), t237);
        STORE_256(rows + VEC(i) + VEC(200), t242);
        STORE_256(rows + VEC(i) + VEC(230), v230);
        STORE_256(rows + VEC(i) + VEC(260), t21);
        /* Rows 11, 26, 41 and so on. */
        const __m256i v243 = LOAD_256(x + 11 * raw_row + VEC(i)), v244 = LOAD_256(x + 26 * raw_row + VEC(i));
        const __m256i v245 = LOAD_256(x + 41 * raw_row + VEC(i)), v246 = LOAD_256(x + 56 * raw_row + VEC(i));
        const __m256i v247 = LOAD_256(x + 71 * raw_row + VEC(i)), v248 = LOAD_256(x + 86 * raw_row + VEC(i));
        const __m256i v249 = LOAD_256(x + 101 * raw_row + VEC(i));
        const __m256i v250 = LOAD_256(x + 116 * raw_row + VEC(i));
        const __m256i t251 = XOR_256(v246, v250), t252 = XOR_256(v245, v249);
        const __m256i t253 = XOR_256(v244, v248), t254 = XOR_256(v243, v247);
        const __m256i t255 = XOR_256(t251, t253), t256 = XOR_256(t252, t254);
        const __m256i t257 = XOR_256(v248, v250), t258 = XOR_256(v247, v249);
        const __m256i t259 = XOR_256(t255, t256), t260 = XOR_256(t251, t252);
        const __m256i t261 = XOR_256(t257, t258), t262 = XOR_256(v249, v250);
        STORE_256(rows + VEC(i) + VEC(22), t259);
        STORE_256(rows + VEC(i) + VEC(52), t255);
        STORE_256(rows + VEC(i) + VEC(82), t260);
        STORE_256(rows + VEC(i) + VEC(112), t251);
        STORE_256(rows + VEC(i) + VEC(142), t261);
        STORE_256(rows + VEC(i) + VEC(172), t257);
        STORE_256(rows + VEC(i) + VEC(202), t262);
        STORE_256(rows + VEC(i) + VEC(232), v250);
        STORE_256(rows + VEC(i) + VEC(262), t21);
        /* Rows 12, 27, 42 and so on. */
        const __m256i v263 = LOAD_256(x + 12 * raw_row + VEC(i)), v264 = LOAD_256(x + 27 * raw_row + VEC(i));
        const __m256i v265 = LOAD_256(x + 42 * raw_row + VEC(i)), v266 = LOAD_256(x + 57 * raw_row + VEC(i));
        const __m256i v267 = LOAD_256(x + 72 * raw_row + VEC(i)), v268 = LOAD_256(x + 87 * raw_row + VEC(i));
        const __m256i v269 = LOAD_256(x + 102 * raw_row + VEC(i));
        const __m256i v270 = LOAD_256(x + 117 * raw_row + VEC(i));
        const __m256i t271 = XOR_256(v266, v270), t272 = XOR_256(v265, v269);
        const __m256i t273 = XOR_256(v264, v268), t274 = XOR_256(v263, v267);
        const __m256i t275 = XOR_256(t271, t273), t276 = XOR_256(t272, t274);
        const __m256i t277 = XOR_256(v268, v270), t278 = XOR_256(v267, v269);
        const __m256i t279 = XOR_256(t275, t276), t280 = XOR_256(t271, t272);
        const __m256i t281 = XOR_256(t277, t278), t282 = XOR_256(v269, v270);
        STORE_256(rows + VEC(i) + VEC(24), t279);
        STORE_256(rows + VEC(i) + VEC(54), t275);
        STORE_256(rows + VEC(i) + VEC(84), t280);
        STORE_256(rows + VEC(i) + VEC(114), t271);
        STORE_256(rows + VEC(i) + VEC(144), t281);
        STORE_256(rows + VEC(i) + VEC(174), t277);
        STORE_256(rows + VEC(i) + VEC(204), t282);
        STORE_256(rows + VEC(i) + VEC(234), v270);
        STORE_256(rows + VEC(i) + VEC(264), t21);
        /* Rows 13, 28, 43 and so on. */
        const __m256i v283 = LOAD_256(x + 13 * raw_row + VEC(i)), v284 = LOAD_256(x + 28 * raw_row + VEC(i));
        const __m256i v285 = LOAD_256(x + 43 * raw_row + VEC(i)), v286 = LOAD_256(x + 58 * raw_row + VEC(i));
        const __m256i v287 = LOAD_256(x + 73 * raw_row + VEC(i)), v288 = LOAD_256(x + 88 * raw_row + VEC(i));
        const __m256i v289 = LOAD_256(x + 103 * raw_row + VEC(i));
        const __m256i v290 = LOAD_256(x + 118 * raw_row + VEC(i));
        const __m256i t291 = XOR_256(v286, v290), t292 = XOR_256(v285, v289);
        const __m256i t293 = XOR_256(v284, v288), t294 = XOR_256(v283, v287);
        const __m256i t295 = XOR_256(t291, t293), t296 = XOR_256(t292, t294);
        const __m256i t297 = XOR_256(v288, v290), t298 = XOR_256(v287, v289);
        const __m256i t299 = XOR_256(t295, t296), t300 = XOR_256(t291, t292);
        const __m256i t301 = XOR_256(t297, t298), t302 = XOR_256(v289, v290);
        STORE_256(rows + VEC(i) + VEC(26), t299);
        STORE_256(rows + VEC(i) + VEC(56), t295);
        STORE_256(rows + VEC(i) + VEC(86), t300);
        STORE_256(rows + VEC(i) + VEC(116), t291);
        STORE_256(rows + VEC(i) + VEC(146), t301);
        STORE_256(rows + VEC(i) + VEC(176), t297);
        STORE_256(rows + VEC(i) + VEC(206), t302);
        STORE_256(rows + VEC(i) + VEC(236), v290);
        STORE_256(rows + VEC(i) + VEC(266), t21);
        /* Rows 14, 29, 44 and so on. */
        const __m256i v303 = LOAD_256(x + 14 * raw_row + VEC(i)), v304 = LOAD_256(x + 29 * raw_row + VEC(i));
        const __m256i v305 = LOAD_256(x + 44 * raw_row + VEC(i)), v306 = LOAD_256(x + 59 * raw_row + VEC(i));
        const __m256i v307 = LOAD_256(x + 74 * raw_row + VEC(i)), v308 = LOAD_256(x + 89 * raw_row + VEC(i));
        const __m256i v309 = LOAD_256(x + 104 * raw_row + VEC(i));
        const __m256i v310 = LOAD_256(x + 119 * raw_row + VEC(i));
        const __m256i t311 = XOR_256(v306, v310), t312 = XOR_256(v305, v309);
        const __m256i t313 = XOR_256(v304, v308), t314 = XOR_256(v303, v307);
        const __m256i t315 = XOR_256(t311, t313), t316 = XOR_256(t312, t314);
        const __m256i t317 = XOR_256(v308, v310), t318 = XOR_256(v307, v309);
        const __m256i t319 = XOR_256(t315, t316), t320 = XOR_256(t311, t312);
        const __m256i t321 = XOR_256(t317, t318), t322 = XOR_256(v309, v310);
        STORE_256(rows + VEC(i) + VEC(28), t319);
        STORE_256(rows + VEC(i) + VEC(58), t315);
        STORE_256(rows + VEC(i) + VEC(88), t320);
        STORE_256(rows + VEC(i) + VEC(118), t311);
        STORE_256(rows + VEC(i) + VEC(148), t321);
        STORE_256(rows + VEC(i) + VEC(178), t317);
        STORE_256(rows + VEC(i) + VEC(208), t322);
        STORE_256(rows + VEC(i) + VEC(238), v310);
        STORE_256(rows + VEC(i) + VEC(268), t21);
    }
    /* Change basis within each block of 16 rows, and turn its two groups into planes. */
    /* The rows of block i. */
    for (size_t i = 0; i < 9; i++) {
        const __m256i v323 = LOAD_256(rows + VEC(32 * i)), v324 = LOAD_256(rows + VEC(32 * i) + VEC(2));
        const __m256i v325 = LOAD_256(rows + VEC(32 * i) + VEC(4));
        const __m256i v326 = LOAD_256(rows + VEC(32 * i) + VEC(6));
        const __m256i v327 = LOAD_256(rows + VEC(32 * i) + VEC(8));
        const __m256i v328 = LOAD_256(rows + VEC(32 * i) + VEC(10));
        const __m256i v329 = LOAD_256(rows + VEC(32 * i) + VEC(12));
        const __m256i v330 = LOAD_256(rows + VEC(32 * i) + VEC(14));
        const __m256i v331 = LOAD_256(rows + VEC(32 * i) + VEC(16));
        const __m256i v332 = LOAD_256(rows + VEC(32 * i) + VEC(18));
        const __m256i v333 = LOAD_256(rows + VEC(32 * i) + VEC(20));
        const __m256i v334 = LOAD_256(rows + VEC(32 * i) + VEC(22));
        const __m256i v335 = LOAD_256(rows + VEC(32 * i) + VEC(24));
        const __m256i v336 = LOAD_256(rows + VEC(32 * i) + VEC(26));
        const __m256i v337 = LOAD_256(rows + VEC(32 * i) + VEC(28));
        const __m256i v338 = LOAD_256(rows + VEC(32 * i) + VEC(30));
        const __m256i t339 = XOR_256(v332, v338), t340 = XOR_256(v331, v337);
        const __m256i t341 = XOR_256(v330, v336), t342 = XOR_256(v329, v335);
        const __m256i t343 = XOR_256(v328, v334), t344 = XOR_256(v327, v333);
        const __m256i t345 = XOR_256(v326, t339), t346 = XOR_256(v325, t340);
        const __m256i t347 = XOR_256(t341, t344), t348 = XOR_256(t342, t345);
        const __m256i t349 = XOR_256(t343, t346), t350 = XOR_256(v324, t347);
        const __m256i t351 = XOR_256(v335, v338), t352 = XOR_256(v334, v337);
        const __m256i t353 = XOR_256(v333, v336), t354 = XOR_256(t339, t351);
        const __m256i t355 = XOR_256(t340, t351), t356 = XOR_256(t347, t355);
        const __m256i t357 = XOR_256(v336, t354), t358 = XOR_256(t343, t357);
        const __m256i t359 = XOR_256(v337, t353), t360 = XOR_256(t342, t359);
        const __m256i t361 = XOR_256(v338, t352), t362 = XOR_256(t341, t361);
        const __m256i t363 = XOR_256(t348, t349), t364 = XOR_256(t350, t363);
        const __m256i t365 = XOR_256(t360, t362), t366 = XOR_256(t358, t365);
        const __m256i t367 = XOR_256(t359, t361), t368 = XOR_256(t357, t367);
        const __m256i t369 = XOR_256(v337, v338), t370 = XOR_256(v336, t369);
        /* Transpose rows 0 to 7, from column 0. */
        const __m256i t371 = INTERLEAVE_LOW_256(v323, t364, 8);
        const __m256i t372 = INTERLEAVE_HIGH_256(v323, t364, 8);
        const __m256i t373 = INTERLEAVE_LOW_256(t363, t348, 8);
        const __m256i t374 = INTERLEAVE_HIGH_256(t363, t348, 8);
        const __m256i t375 = INTERLEAVE_LOW_256(t356, t366, 8);
        const __m256i t376 = INTERLEAVE_HIGH_256(t356, t366, 8);
        const __m256i t377 = INTERLEAVE_LOW_256(t365, t362, 8);
        const __m256i t378 = INTERLEAVE_HIGH_256(t365, t362, 8);
        const __m256i t379 = INTERLEAVE_LOW_256(t371, t373, 16);
        const __m256i t380 = INTERLEAVE_HIGH_256(t371, t373, 16);
        const __m256i t381 = INTERLEAVE_LOW_256(t372, t374, 16);
        const __m256i t382 = INTERLEAVE_HIGH_256(t372, t374, 16);
        const __m256i t383 = INTERLEAVE_LOW_256(t375, t377, 16);
        const __m256i t384 = INTERLEAVE_HIGH_256(t375, t377, 16);
        const __m256i t385 = INTERLEAVE_LOW_256(t376, t378, 16);
        const __m256i t386 = INTERLEAVE_HIGH_256(t376, t378, 16);
        const __m256i t387 = INTERLEAVE_LOW_256(t379, t383, 32);
        const __m256i t388 = INTERLEAVE_HIGH_256(t379, t383, 32);
        const __m256i t389 = INTERLEAVE_LOW_256(t381, t385, 32);
        const __m256i t390 = INTERLEAVE_HIGH_256(t381, t385, 32);
        const __m256i t391 = INTERLEAVE_LOW_256(t380, t384, 32);
        const __m256i t392 = INTERLEAVE_HIGH_256(t380, t384, 32);
        const __m256i t393 = INTERLEAVE_LOW_256(t382, t386, 32);
        const __m256i t394 = INTERLEAVE_HIGH_256(t382, t386, 32);
        STORE_128(planes + 2 * i * group_planes, LOW_HALF_128(t387));
        STORE_128(planes + 2 * i * group_planes + 4 * column_planes, HIGH_HALF_128(t387));
        STORE_128(planes + 2 * i * group_planes + 2, LOW_HALF_128(t388));
        STORE_128(planes + 2 * i * group_planes + 4 * column_planes + 2, HIGH_HALF_128(t388));
        STORE_128(planes + 2 * i * group_planes + column_planes, LOW_HALF_128(t391));
        STORE_128(planes + 2 * i * group_planes + 5 * column_planes, HIGH_HALF_128(t391));
        STORE_128(planes + 2 * i * group_planes + column_planes + 2, LOW_HALF_128(t392));
        STORE_128(planes + 2 * i * group_planes + 5 * column_planes + 2, HIGH_HALF_128(t392));
        STORE_128(planes + 2 * i * group_planes + 2 * column_planes, LOW_HALF_128(t389));
        STORE_128(planes + 2 * i * group_planes + 6 * column_planes, HIGH_HALF_128(t389));
        STORE_128(planes + 2 * i * group_planes + 2 * column_planes + 2, LOW_HALF_128(t390));
        STORE_128(planes + 2 * i * group_planes + 6 * column_planes + 2, HIGH_HALF_128(t390));
        STORE_128(planes + 2 * i * group_planes + 3 * column_planes, LOW_HALF_128(t393));
        STORE_128(planes + 2 * i * group_planes + 7 * column_planes, HIGH_HALF_128(t393));
        STORE_128(planes + 2 * i * group_planes + 3 * column_planes + 2, LOW_HALF_128(t394));
        STORE_128(planes + 2 * i * group_planes + 7 * column_planes + 2, HIGH_HALF_128(t394));
        /* Transpose rows 8 to 15, from column 0. */
        const __m256i t395 = INTERLEAVE_LOW_256(t355, t368, 8);
        const __m256i t396 = INTERLEAVE_HIGH_256(t355, t368, 8);
        const __m256i t397 = INTERLEAVE_LOW_256(t367, t361, 8);
        const __m256i t398 = INTERLEAVE_HIGH_256(t367, t361, 8);
        const __m256i t399 = INTERLEAVE_LOW_256(t351, t370, 8);
        const __m256i t400 = INTERLEAVE_HIGH_256(t351, t370, 8);
        const __m256i t401 = INTERLEAVE_LOW_256(t369, v338, 8);
        const __m256i t402 = INTERLEAVE_HIGH_256(t369, v338, 8);
        const __m256i t403 = INTERLEAVE_LOW_256(t395, t397, 16);
        const __m256i t404 = INTERLEAVE_HIGH_256(t395, t397, 16);
        const __m256i t405 = INTERLEAVE_LOW_256(t396, t398, 16);
        const __m256i t406 = INTERLEAVE_HIGH_256(t396, t398, 16);
        const __m256i t407 = INTERLEAVE_LOW_256(t399, t401, 16);
        const __m256i t408 = INTERLEAVE_HIGH_256(t399, t401, 16);
        const __m256i t409 = INTERLEAVE_LOW_256(t400, t402, 16);
        const __m256i t410 = INTERLEAVE_HIGH_256(t400, t402, 16);
        const __m256i t411 = INTERLEAVE_LOW_256(t403, t407, 32);
        const __m256i t412 = INTERLEAVE_HIGH_256(t403, t407, 32);
        const __m256i t413 = INTERLEAVE_LOW_256(t405, t409, 32);
        const __m256i t414 = INTERLEAVE_HIGH_256(t405, t409, 32);
        const __m256i t415 = INTERLEAVE_LOW_256(t404, t408, 32);
        const __m256i t416 = INTERLEAVE_HIGH_256(t404, t408, 32);
        const __m256i t417 = INTERLEAVE_LOW_256(t406, t410, 32);
        const __m256i t418 = INTERLEAVE_HIGH_256(t406, t410, 32);
        STORE_128(planes + (2 * i + 1) * group_planes, LOW_HALF_128(t411));
        STORE_128(planes + (2 * i + 1) * group_planes + 4 * column_planes, HIGH_HALF_128(t411));
        STORE_128(planes + (2 * i + 1) * group_planes + 2, LOW_HALF_128(t412));
        STORE_128(planes + (2 * i + 1) * group_planes + 4 * column_planes + 2, HIGH_HALF_128(t412));
        STORE_128(planes + (2 * i + 1) * group_planes + column_planes, LOW_HALF_128(t415));
        STORE_128(planes + (2 * i + 1) * group_planes + 5 * column_planes, HIGH_HALF_128(t415));
        STORE_128(planes + (2 * i + 1) * group_planes + column_planes + 2, LOW_HALF_128(t416));
        STORE_128(planes + (2 * i + 1) * group_planes + 5 * column_planes + 2, HIGH_HALF_128(t416));
        STORE_128(planes + (2 * i + 1) * group_planes + 2 * column_planes, LOW_HALF_128(t413));
        STORE_128(planes + (2 * i + 1) * group_planes + 6 * column_planes, HIGH_HALF_128(t413));
        STORE_128(planes + (2 * i + 1) * group_planes + 2 * column_planes + 2, LOW_HALF_128(t414));
        STORE_128(planes + (2 * i + 1) * group_planes + 6 * column_planes + 2, HIGH_HALF_128(t414));
        STORE_128(planes + (2 * i + 1) * group_planes + 3 * column_planes, LOW_HALF_128(t417));
        STORE_128(planes + (2 * i + 1) * group_planes + 7 * column_planes, HIGH_HALF_128(t417));
        STORE_128(planes + (2 * i + 1) * group_planes + 3 * column_planes + 2, LOW_HALF_128(t418));
        STORE_128(planes + (2 * i + 1) * group_planes + 7 * column_planes + 2, HIGH_HALF_128(t418));
        const __m256i v419 = LOAD_256(rows + VEC(32 * i) + VEC(1));
        const __m256i v420 = LOAD_256(rows + VEC(32 * i) + VEC(3));
        const __m256i v421 = LOAD_256(rows + VEC(32 * i) + VEC(5));
        const __m256i v422 = LOAD_256(rows + VEC(32 * i) + VEC(7));
        const __m256i v423 = LOAD_256(rows + VEC(32 * i) + VEC(9));
        const __m256i v424 = LOAD_256(rows + VEC(32 * i) + VEC(11));
        const __m256i v425 = LOAD_256(rows + VEC(32 * i) + VEC(13));
        const __m256i v426 = LOAD_256(rows + VEC(32 * i) + VEC(15));
        const __m256i v427 = LOAD_256(rows + VEC(32 * i) + VEC(17));
        const __m256i v428 = LOAD_256(rows + VEC(32 * i) + VEC(19));
        const __m256i v429 = LOAD_256(rows + VEC(32 * i) + VEC(21));
        const __m256i v430 = LOAD_256(rows + VEC(32 * i) + VEC(23));
        const __m256i v431 = LOAD_256(rows + VEC(32 * i) + VEC(25));
        const __m256i v432 = LOAD_256(rows + VEC(32 * i) + VEC(27));
        const __m256i v433 = LOAD_256(rows + VEC(32 * i) + VEC(29));
        const __m256i v434 = LOAD_256(rows + VEC(32 * i) + VEC(31));
        const __m256i t435 = XOR_256(v428, v434), t436 = XOR_256(v427, v433);
        const __m256i t437 = XOR_256(v426, v432), t438 = XOR_256(v425, v431);
        const __m256i t439 = XOR_256(v424, v430), t440 = XOR_256(v423, v429);
        const __m256i t441 = XOR_256(v422, t435), t442 = XOR_256(v421, t436);
        const __m256i t443 = XOR_256(t437, t440), t444 = XOR_256(t438, t441);
        const __m256i t445 = XOR_256(t439, t442), t446 = XOR_256(v420, t443);
        const __m256i t447 = XOR_256(v431, v434), t448 = XOR_256(v430, v433);
        const __m256i t449 = XOR_256(v429, v432), t450 = XOR_256(t435, t447);
        const __m256i t451 = XOR_256(t436, t447), t452 = XOR_256(t443, t451);
        const __m256i t453 = XOR_256(v432, t450), t454 = XOR_256(t439, t453);
        const __m256i t455 = XOR_256(v433, t449), t456 = XOR_256(t438, t455);
        const __m256i t457 = XOR_256(v434, t448), t458 = XOR_256(t437, t457);
        const __m256i t459 = XOR_256(t444, t445), t460 = XOR_256(t446, t459);
        const __m256i t461 = XOR_256(t456, t458), t462 = XOR_256(t454, t461);
        const __m256i t463 = XOR_256(t455, t457), t464 = XOR_256(t453, t463);
        const __m256i t465 = XOR_256(v433, v434), t466 = XOR_256(v432, t465);
        /* Transpose rows 0 to 7, from column 8. */
        const __m256i t467 = INTERLEAVE_LOW_256(v419, t460, 8);
        const __m256i t468 = INTERLEAVE_HIGH_256(v419, t460, 8);
        const __m256i t469 = INTERLEAVE_LOW_256(t459, t444, 8);
        const __m256i t470 = INTERLEAVE_HIGH_256(t459, t444, 8);
        const __m256i t471 = INTERLEAVE_LOW_256(t452, t462, 8);
        const __m256i t472 = INTERLEAVE_HIGH_256(t452, t462, 8);
        const __m256i t473 = INTERLEAVE_LOW_256(t461, t458, 8);
        const __m256i t474 = INTERLEAVE_HIGH_256(t461, t458, 8);
        const __m256i t475 = INTERLEAVE_LOW_256(t467, t469, 16);
        const __m256i t476 = INTERLEAVE_HIGH_256(t467, t469, 16);
        const __m256i t477 = INTERLEAVE_LOW_256(t468, t470, 16);
        const __m256i t478 = INTERLEAVE_HIGH_256(t468, t470, 16);
        const __m256i t479 = INTERLEAVE_LOW_256(t471, t473, 16);
        const __m256i t480 = INTERLEAVE_HIGH_256(t471, t473, 16);
        const __m256i t481 = INTERLEAVE_LOW_256(t472, t474, 16);
        const __m256i t482 = INTERLEAVE_HIGH_256(t472, t474, 16);
        const __m256i t483 = INTERLEAVE_LOW_256(t475, t479, 32);
        const __m256i t484 = INTERLEAVE_HIGH_256(t475, t479, 32);
        const __m256i t485 = INTERLEAVE_LOW_256(t477, t481, 32);
        const __m256i t486 = INTERLEAVE_HIGH_256(t477, t481, 32);
        const __m256i t487 = INTERLEAVE_LOW_256(t476, t480, 32);
        const __m256i t488 = INTERLEAVE_HIGH_256(t476, t480, 32);
        const __m256i t489 = INTERLEAVE_LOW_256(t478, t482, 32);
        const __m256i t490 = INTERLEAVE_HIGH_256(t478, t482, 32);
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes, LOW_HALF_128(t483));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 4 * column_planes, HIGH_HALF_128(t483));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 2, LOW_HALF_128(t484));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 4 * column_planes + 2, HIGH_HALF_128(t484));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + column_planes, LOW_HALF_128(t487));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 5 * column_planes, HIGH_HALF_128(t487));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + column_planes + 2, LOW_HALF_128(t488));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 5 * column_planes + 2, HIGH_HALF_128(t488));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 2 * column_planes, LOW_HALF_128(t485));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 2 * column_planes + 2, LOW_HALF_128(t486));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 3 * column_planes, LOW_HALF_128(t489));
        STORE_128(planes + 2 * i * group_planes + 8 * column_planes + 3 * column_planes + 2, LOW_HALF_128(t490));
        /* Transpose rows 8 to 15, from column 8. */
        const __m256i t491 = INTERLEAVE_LOW_256(t451, t464, 8);
        const __m256i t492 = INTERLEAVE_HIGH_256(t451, t464, 8);
        const __m256i t493 = INTERLEAVE_LOW_256(t463, t457, 8);
        const __m256i t494 = INTERLEAVE_HIGH_256(t463, t457, 8);
        const __m256i t495 = INTERLEAVE_LOW_256(t447, t466, 8);
        const __m256i t496 = INTERLEAVE_HIGH_256(t447, t466, 8);
        const __m256i t497 = INTERLEAVE_LOW_256(t465, v434, 8);
        const __m256i t498 = INTERLEAVE_HIGH_256(t465, v434, 8);
        const __m256i t499 = INTERLEAVE_LOW_256(t491, t493, 16);
        const __m256i t500 = INTERLEAVE_HIGH_256(t491, t493, 16);
        const __m256i t501 = INTERLEAVE_LOW_256(t492, t494, 16);
        const __m256i t502 = INTERLEAVE_HIGH_256(t492, t494, 16);
        const __m256i t503 = INTERLEAVE_LOW_256(t495, t497, 16);
        const __m256i t504 = INTERLEAVE_HIGH_256(t495, t497, 16);
        const __m256i t505 = INTERLEAVE_LOW_256(t496, t498, 16);
        const __m256i t506 = INTERLEAVE_HIGH_256(t496, t498, 16);
        const __m256i t507 = INTERLEAVE_LOW_256(t499, t503, 32);
        const __m256i t508 = INTERLEAVE_HIGH_256(t499, t503, 32);
        const __m256i t509 = INTERLEAVE_LOW_256(t501, t505, 32);
        const __m256i t510 = INTERLEAVE_HIGH_256(t501, t505, 32);
        const __m256i t511 = INTERLEAVE_LOW_256(t500, t504, 32);
        const __m256i t512 = INTERLEAVE_HIGH_256(t500, t504, 32);
        const __m256i t513 = INTERLEAVE_LOW_256(t502, t506, 32);
        const __m256i t514 = INTERLEAVE_HIGH_256(t502, t506, 32);
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes, LOW_HALF_128(t507));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 4 * column_planes, HIGH_HALF_128(t507));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 2, LOW_HALF_128(t508));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 4 * column_planes + 2, HIGH_HALF_128(t508));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + column_planes, LOW_HALF_128(t511));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 5 * column_planes, HIGH_HALF_128(t511));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + column_planes + 2, LOW_HALF_128(t512));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 5 * column_planes + 2, HIGH_HALF_128(t512));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 2 * column_planes, LOW_HALF_128(t509));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 2 * column_planes + 2, LOW_HALF_128(t510));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 3 * column_planes, LOW_HALF_128(t513));
        STORE_128(planes + (2 * i + 1) * group_planes + 8 * column_planes + 3 * column_planes + 2, LOW_HALF_128(t514));
    }
}

/* For each column: its chunks at the places, then the FFT's layers between blocks. */
KERNEL void hqc5_avx2_gfni_fft_outer_256x14_901(uint64_t *values, const uint64_t *planes, const uint64_t *maps) {
    enum {
        block = VEC(56), /* the values of 16 rows */
        column_planes = VEC(1), /* the planes of one column of a group */
        group_planes = VEC(16), /* the planes of one group */
        part = VEC(14), /* a vector for each column */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m256i v0 = LOAD_256(maps), v1 = LOAD_256(maps + VEC(2));
    const __m256i v2 = LOAD_256(maps + VEC(4)), v3 = LOAD_256(maps + VEC(6));
    const __m256i v4 = LOAD_256(hqc5_avx2_gfni_mixed_places);
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 14; i++) {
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
        /* Group 10 at the places. */
        const __m256i m38 = GF_AFFINE_256(BROADCAST_256(planes + 10 * group_planes + i * column_planes), v0);
        const __m256i m39 = GF_AFFINE_256(BROADCAST_256(planes + 10 * group_planes + i * column_planes + 1), v1);
        const __m256i t40 = XOR_256(m38, m39);
        const __m256i m41 = GF_AFFINE_256(BROADCAST_256(planes + 10 * group_planes + i * column_planes + 2), v2);
        const __m256i t42 = XOR_256(t40, m41);
        const __m256i m43 = GF_AFFINE_256(BROADCAST_256(planes + 10 * group_planes + i * column_planes + 3), v3);
        const __m256i t44 = SHUFFLE_BYTES_256(XOR_256(t42, m43), v4);
        /* Group 12 at the places. */
        const __m256i m45 = GF_AFFINE_256(BROADCAST_256(planes + 12 * group_planes + i * column_planes), v0);
        const __m256i m46 = GF_AFFINE_256(BROADCAST_256(planes + 12 * group_planes + i * column_planes + 1), v1);
        const __m256i t47 = XOR_256(m45, m46);
        const __m256i m48 = GF_AFFINE_256(BROADCAST_256(planes + 12 * group_planes + i * column_planes + 2), v2);
        const __m256i t49 = XOR_256(t47, m48);
        const __m256i m50 = GF_AFFINE_256(BROADCAST_256(planes + 12 * group_planes + i * column_planes + 3), v3);
        const __m256i t51 = SHUFFLE_BYTES_256(XOR_256(t49, m50), v4);
        /* Group 14 at the places. */
        const __m256i m52 = GF_AFFINE_256(BROADCAST_256(planes + 14 * group_planes + i * column_planes), v0);
        const __m256i m53 = GF_AFFINE_256(BROADCAST_256(planes + 14 * group_planes + i * column_planes + 1), v1);
        const __m256i t54 = XOR_256(m52, m53);
        const __m256i m55 = GF_AFFINE_256(BROADCAST_256(planes + 14 * group_planes + i * column_planes + 2), v2);
        const __m256i t56 = XOR_256(t54, m55);
        const __m256i m57 = GF_AFFINE_256(BROADCAST_256(planes + 14 * group_planes + i * column_planes + 3), v3);
        const __m256i t58 = SHUFFLE_BYTES_256(XOR_256(t56, m57), v4);
        /* Group 16 at the places. */
        const __m256i m59 = GF_AFFINE_256(BROADCAST_256(planes + 16 * group_planes + i * column_planes), v0);
        const __m256i m60 = GF_AFFINE_256(BROADCAST_256(planes + 16 * group_planes + i * column_planes + 1), v1);
        const __m256i t61 = XOR_256(m59, m60);
        const __m256i m62 = GF_AFFINE_256(BROADCAST_256(planes + 16 * group_planes + i * column_planes + 2), v2);
        const __m256i t63 = XOR_256(t61, m62);
        const __m256i m64 = GF_AFFINE_256(BROADCAST_256(planes + 16 * group_planes + i * column_planes + 3), v3);
        const __m256i t65 = SHUFFLE_BYTES_256(XOR_256(t63, m64), v4);
        /* Change basis across the blocks. */
        const __m256i t66 = XOR_256(t23, t65), t67 = XOR_256(t37, t58);
        const __m256i t68 = XOR_256(t30, t51), t69 = XOR_256(t44, t66);
        const __m256i t70 = XOR_256(t16, t67), t71 = XOR_256(t65, t67);
        const __m256i t72 = XOR_256(t68, t69), t73 = XOR_256(t70, t72);
        const __m256i t74 = XOR_256(t51, t58), t75 = XOR_256(t44, t74);
        /* Layer 7 among blocks 0 to 15. */
        const __m256i t76 = XOR_256(t9, t65);
        /* Layer 6 among blocks 0 to 7. */
        const __m256i t77 = XOR_256(t9, t71), t78 = XOR_256(t73, t75);
        const __m256i t79 = XOR_256(t72, t74), t80 = XOR_256(t58, t68);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i t81 = XOR_256(t9, t72), t82 = XOR_256(t68, t73);
        const __m256i t83 = XOR_256(t9, t73);
        STORE_256(values + VEC(i), t9);
        STORE_256(values + block + VEC(i), t83);
        const __m256i v84 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + 1);
        const __m256i t85 = XOR_256(t81, GF_MUL_256(t82, v84)), t86 = XOR_256(t82, t85);
        STORE_256(values + 2 * block + VEC(i), t85);
        STORE_256(values + 3 * block + VEC(i), t86);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i t87 = XOR_256(t77, GF_MUL_256(t79, v84)), t88 = XOR_256(t79, t87);
        const __m256i t89 = XOR_256(t78, GF_MUL_256(t80, v84)), t90 = XOR_256(t80, t89);
        const __m256i v91 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + 2);
        const __m256i t92 = XOR_256(t87, GF_MUL_256(t89, v91)), t93 = XOR_256(t89, t92);
        STORE_256(values + 4 * block + VEC(i), t92);
        STORE_256(values + 5 * block + VEC(i), t93);
        const __m256i v94 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + 3);
        const __m256i t95 = XOR_256(t88, GF_MUL_256(t90, v94)), t96 = XOR_256(t90, t95);
        STORE_256(values + 6 * block + VEC(i), t95);
        STORE_256(values + 7 * block + VEC(i), t96);
        /* Layer 6 among blocks 8 to 15. */
        const __m256i t97 = XOR_256(t76, GF_MUL_256(t71, v84)), t98 = XOR_256(t71, t97);
        const __m256i t99 = XOR_256(t73, GF_MUL_256(t75, v84)), t100 = XOR_256(t75, t99);
        const __m256i t101 = XOR_256(t72, GF_MUL_256(t74, v84)), t102 = XOR_256(t74, t101);
        const __m256i t103 = XOR_256(t68, GF_MUL_256(t58, v84)), t104 = XOR_256(t58, t103);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m256i t105 = XOR_256(t97, GF_MUL_256(t101, v91)), t106 = XOR_256(t101, t105);
        const __m256i t107 = XOR_256(t99, GF_MUL_256(t103, v91)), t108 = XOR_256(t103, t107);
        const __m256i v109 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1));
        const __m256i t110 = XOR_256(t105, GF_MUL_256(t107, v109)), t111 = XOR_256(t107, t110);
        STORE_256(values + 8 * block + VEC(i), t110);
        STORE_256(values + 9 * block + VEC(i), t111);
        const __m256i v112 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1) + 1);
        const __m256i t113 = XOR_256(t106, GF_MUL_256(t108, v112)), t114 = XOR_256(t108, t113);
        STORE_256(values + 10 * block + VEC(i), t113);
        STORE_256(values + 11 * block + VEC(i), t114);
        /* The lowest outer layers among blocks 12 to 15. */
        const __m256i t115 = XOR_256(t98, GF_MUL_256(t102, v94)), t116 = XOR_256(t102, t115);
        const __m256i t117 = XOR_256(t100, GF_MUL_256(t104, v94)), t118 = XOR_256(t104, t117);
        const __m256i v119 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1) + 2);
        const __m256i t120 = XOR_256(t115, GF_MUL_256(t117, v119)), t121 = XOR_256(t117, t120);
        STORE_256(values + 12 * block + VEC(i), t120);
        STORE_256(values + 13 * block + VEC(i), t121);
        const __m256i v122 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1) + 3);
        const __m256i t123 = XOR_256(t116, GF_MUL_256(t118, v122)), t124 = XOR_256(t118, t123);
        STORE_256(values + 14 * block + VEC(i), t123);
        STORE_256(values + 15 * block + VEC(i), t124);
        /* Group 1 at the places. */
        const __m256i m125 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes), v0);
        const __m256i m126 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 1), v1);
        const __m256i t127 = XOR_256(m125, m126);
        const __m256i m128 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 2), v2);
        const __m256i t129 = XOR_256(t127, m128);
        const __m256i m130 = GF_AFFINE_256(BROADCAST_256(planes + group_planes + i * column_planes + 3), v3);
        const __m256i t131 = SHUFFLE_BYTES_256(XOR_256(t129, m130), v4);
        /* Group 3 at the places. */
        const __m256i m132 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes), v0);
        const __m256i m133 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 1), v1);
        const __m256i t134 = XOR_256(m132, m133);
        const __m256i m135 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 2), v2);
        const __m256i t136 = XOR_256(t134, m135);
        const __m256i m137 = GF_AFFINE_256(BROADCAST_256(planes + 3 * group_planes + i * column_planes + 3), v3);
        const __m256i t138 = SHUFFLE_BYTES_256(XOR_256(t136, m137), v4);
        /* Group 5 at the places. */
        const __m256i m139 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes), v0);
        const __m256i m140 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 1), v1);
        const __m256i t141 = XOR_256(m139, m140);
        const __m256i m142 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 2), v2);
        const __m256i t143 = XOR_256(t141, m142);
        const __m256i m144 = GF_AFFINE_256(BROADCAST_256(planes + 5 * group_planes + i * column_planes + 3), v3);
        const __m256i t145 = SHUFFLE_BYTES_256(XOR_256(t143, m144), v4);
        /* Group 7 at the places. */
        const __m256i m146 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes), v0);
        const __m256i m147 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 1), v1);
        const __m256i t148 = XOR_256(m146, m147);
        const __m256i m149 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 2), v2);
        const __m256i t150 = XOR_256(t148, m149);
        const __m256i m151 = GF_AFFINE_256(BROADCAST_256(planes + 7 * group_planes + i * column_planes + 3), v3);
        const __m256i t152 = SHUFFLE_BYTES_256(XOR_256(t150, m151), v4);
        /* Group 9 at the places. */
        const __m256i m153 = GF_AFFINE_256(BROADCAST_256(planes + 9 * group_planes + i * column_planes), v0);
        const __m256i m154 = GF_AFFINE_256(BROADCAST_256(planes + 9 * group_planes + i * column_planes + 1), v1);
        const __m256i t155 = XOR_256(m153, m154);
        const __m256i m156 = GF_AFFINE_256(BROADCAST_256(planes + 9 * group_planes + i * column_planes + 2), v2);
        const __m256i t157 = XOR_256(t155, m156);
        const __m256i m158 = GF_AFFINE_256(BROADCAST_256(planes + 9 * group_planes + i * column_planes + 3), v3);
        const __m256i t159 = SHUFFLE_BYTES_256(XOR_256(t157, m158), v4);
        /* Group 11 at the places. */
        const __m256i m160 = GF_AFFINE_256(BROADCAST_256(planes + 11 * group_planes + i * column_planes), v0);
        const __m256i m161 = GF_AFFINE_256(BROADCAST_256(planes + 11 * group_planes + i * column_planes + 1), v1);
        const __m256i t162 = XOR_256(m160, m161);
        const __m256i m163 = GF_AFFINE_256(BROADCAST_256(planes + 11 * group_planes + i * column_planes + 2), v2);
        const __m256i t164 = XOR_256(t162, m163);
        const __m256i m165 = GF_AFFINE_256(BROADCAST_256(planes + 11 * group_planes + i * column_planes + 3), v3);
        const __m256i t166 = SHUFFLE_BYTES_256(XOR_256(t164, m165), v4);
        /* Group 13 at the places. */
        const __m256i m167 = GF_AFFINE_256(BROADCAST_256(planes + 13 * group_planes + i * column_planes), v0);
        const __m256i m168 = GF_AFFINE_256(BROADCAST_256(planes + 13 * group_planes + i * column_planes + 1), v1);
        const __m256i t169 = XOR_256(m167, m168);
        const __m256i m170 = GF_AFFINE_256(BROADCAST_256(planes + 13 * group_planes + i * column_planes + 2), v2);
        const __m256i t171 = XOR_256(t169, m170);
        const __m256i m172 = GF_AFFINE_256(BROADCAST_256(planes + 13 * group_planes + i * column_planes + 3), v3);
        const __m256i t173 = SHUFFLE_BYTES_256(XOR_256(t171, m172), v4);
        /* Group 15 at the places. */
        const __m256i m174 = GF_AFFINE_256(BROADCAST_256(planes + 15 * group_planes + i * column_planes), v0);
        const __m256i m175 = GF_AFFINE_256(BROADCAST_256(planes + 15 * group_planes + i * column_planes + 1), v1);
        const __m256i t176 = XOR_256(m174, m175);
        const __m256i m177 = GF_AFFINE_256(BROADCAST_256(planes + 15 * group_planes + i * column_planes + 2), v2);
        const __m256i t178 = XOR_256(t176, m177);
        const __m256i m179 = GF_AFFINE_256(BROADCAST_256(planes + 15 * group_planes + i * column_planes + 3), v3);
        const __m256i t180 = SHUFFLE_BYTES_256(XOR_256(t178, m179), v4);
        /* Change basis across the blocks. */
        const __m256i t181 = XOR_256(t159, t180), t182 = XOR_256(t152, t173);
        const __m256i t183 = XOR_256(t145, t166), t184 = XOR_256(t138, t181);
        const __m256i t185 = XOR_256(t182, t183), t186 = XOR_256(t184, t185);
        const __m256i t187 = XOR_256(t173, t180), t188 = XOR_256(t166, t187);
        /* Layer 6 among blocks 0 to 7. */
        const __m256i t189 = XOR_256(t131, t181), t190 = XOR_256(t186, t188);
        const __m256i t191 = XOR_256(t185, t187), t192 = XOR_256(t180, t182);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i t193 = XOR_256(t131, t185), t194 = XOR_256(t182, t186);
        const __m256i t195 = XOR_256(t131, t186);
        STORE_256(values + 2 * part + VEC(i), t131);
        STORE_256(values + 2 * part + block + VEC(i), t195);
        const __m256i t196 = XOR_256(t193, GF_MUL_256(t194, v84)), t197 = XOR_256(t194, t196);
        STORE_256(values + 2 * part + 2 * block + VEC(i), t196);
        STORE_256(values + 2 * part + 3 * block + VEC(i), t197);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i t198 = XOR_256(t189, GF_MUL_256(t191, v84)), t199 = XOR_256(t191, t198);
        const __m256i t200 = XOR_256(t190, GF_MUL_256(t192, v84)), t201 = XOR_256(t192, t200);
        const __m256i t202 = XOR_256(t198, GF_MUL_256(t200, v91)), t203 = XOR_256(t200, t202);
        STORE_256(values + 2 * part + 4 * block + VEC(i), t202);
        STORE_256(values + 2 * part + 5 * block + VEC(i), t203);
        const __m256i t204 = XOR_256(t199, GF_MUL_256(t201, v94)), t205 = XOR_256(t201, t204);
        STORE_256(values + 2 * part + 6 * block + VEC(i), t204);
        STORE_256(values + 2 * part + 7 * block + VEC(i), t205);
        /* Layer 6 among blocks 8 to 15. */
        const __m256i t206 = XOR_256(t131, GF_MUL_256(t181, v84)), t207 = XOR_256(t181, t206);
        const __m256i t208 = XOR_256(t186, GF_MUL_256(t188, v84)), t209 = XOR_256(t188, t208);
        const __m256i t210 = XOR_256(t185, GF_MUL_256(t187, v84)), t211 = XOR_256(t187, t210);
        const __m256i t212 = XOR_256(t182, GF_MUL_256(t180, v84)), t213 = XOR_256(t180, t212);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m256i t214 = XOR_256(t206, GF_MUL_256(t210, v91)), t215 = XOR_256(t210, t214);
        const __m256i t216 = XOR_256(t208, GF_MUL_256(t212, v91)), t217 = XOR_256(t212, t216);
        const __m256i t218 = XOR_256(t214, GF_MUL_256(t216, v109)), t219 = XOR_256(t216, t218);
        STORE_256(values + 2 * part + 8 * block + VEC(i), t218);
        STORE_256(values + 2 * part + 9 * block + VEC(i), t219);
        const __m256i t220 = XOR_256(t215, GF_MUL_256(t217, v112)), t221 = XOR_256(t217, t220);
        STORE_256(values + 2 * part + 10 * block + VEC(i), t220);
        STORE_256(values + 2 * part + 11 * block + VEC(i), t221);
        /* The lowest outer layers among blocks 12 to 15. */
        const __m256i t222 = XOR_256(t207, GF_MUL_256(t211, v94)), t223 = XOR_256(t211, t222);
        const __m256i t224 = XOR_256(t209, GF_MUL_256(t213, v94)), t225 = XOR_256(t213, t224);
        const __m256i t226 = XOR_256(t222, GF_MUL_256(t224, v119)), t227 = XOR_256(t224, t226);
        STORE_256(values + 2 * part + 12 * block + VEC(i), t226);
        STORE_256(values + 2 * part + 13 * block + VEC(i), t227);
        const __m256i t228 = XOR_256(t223, GF_MUL_256(t225, v122)), t229 = XOR_256(t225, t228);
        STORE_256(values + 2 * part + 14 * block + VEC(i), t228);
        STORE_256(values + 2 * part + 15 * block + VEC(i), t229);
    }
}

/* An operand of 901 words through all but the FFT's last four layers. */
KERNEL void hqc5_avx2_gfni_transform_256x14_901(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    enum { part = VEC(14) }; /* a vector for each column */
    uint64_t *const padded = scratch + VEC(320); /* x, followed by zeros */
    /* Vectors 0 to 223 of padded, in 56 turns. */
    for (size_t i = 0; i < 56; i++) {
        STORE_256(padded + VEC(4 * i), LOAD_256(x + VEC(4 * i)));
        STORE_256(padded + VEC(4 * i) + VEC(1), LOAD_256(x + VEC(4 * i) + VEC(1)));
        STORE_256(padded + VEC(4 * i) + VEC(2), LOAD_256(x + VEC(4 * i) + VEC(2)));
        STORE_256(padded + VEC(4 * i) + VEC(3), LOAD_256(x + VEC(4 * i) + VEC(3)));
    }
    /* Vectors 224 to 227 of padded; zeros stand beyond the ends of x. */
    STORE_256(padded + VEC(224), LOAD_256(x + VEC(224)));
    STORE_256(padded + VEC(225), WIDEN_256(LOAD_MASKED_128(x + VEC(225), 2)));
    STORE_256(padded + VEC(226), ZERO_256());
    STORE_256(padded + VEC(227), ZERO_256());
    uint64_t *const planes = scratch; /* one panel of x, as planes */
    hqc5_avx2_gfni_to_basis_256x14_901(planes, padded);
    hqc5_avx2_gfni_fft_outer_256x14_901(values, planes, hqc5_avx2_gfni_to_places);
    hqc5_avx2_gfni_fft_outer_256x14_901(values + part, planes, hqc5_avx2_gfni_to_places + VEC(1));
}

/* Do the FFT's last four layers on a block. */
KERNEL void hqc5_avx2_gfni_fft_inner_14(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(14) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m256i v0 = BROADCAST_256(constants);
    const __m256i t1 = XOR_256(BROADCAST_256(constants + 1), LOAD_256(hqc5_avx2_gfni_points_0022002200220022));
    const __m256i t2 = XOR_256(BROADCAST_256(constants + 2), LOAD_256(hqc5_avx2_gfni_points_0044226600442266));
    const __m256i t3 = XOR_256(BROADCAST_256(constants + 3), LOAD_256(hqc5_avx2_gfni_points_008844cc22aa66ee));
    /* Vectors 0 to 27 of both groups, 4 at a time. */
    for (size_t i = 0; i < 7; i++) {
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

/* x = x * y modulo Y^14 - point, for 32 places and points: vector 14 + c of the product, times the point,
 * is added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx2_gfni_mul_at_points_14(uint64_t *x, const uint64_t *y, const uint64_t *first_point) {
    /* Sub-product p0/p0/p0, of 2 vectors, by S. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(y);
    const __m256i m2 = GF_MUL_256(v0, v1);
    const __m256i v3 = LOAD_256(y + VEC(1));
    const __m256i m4 = GF_MUL_256(v0, v3);
    const __m256i v5 = LOAD_256(x + VEC(1));
    const __m256i t6 = XOR_256(m4, GF_MUL_256(v5, v1));
    const __m256i m7 = GF_MUL_256(v5, v3);
    /* Sub-product p0/p0/p1, of 2 vectors, by S. */
    const __m256i v8 = LOAD_256(x + VEC(2)), v9 = LOAD_256(y + VEC(2));
    const __m256i t10 = XOR_256(m7, GF_MUL_256(v8, v9)), t11 = XOR_256(m2, t10);
    const __m256i v12 = LOAD_256(y + VEC(3));
    const __m256i m13 = GF_MUL_256(v8, v12);
    const __m256i v14 = LOAD_256(x + VEC(3));
    const __m256i t15 = XOR_256(m13, GF_MUL_256(v14, v9)), t16 = XOR_256(t6, t15);
    const __m256i m17 = GF_MUL_256(v14, v12);
    const __m256i t18 = XOR_256(m17, t10);
    /* Sub-product p0/p0/p01, of 2 vectors, by S. */
    const __m256i t19 = XOR_256(v0, v8), t20 = XOR_256(v1, v9);
    const __m256i t21 = XOR_256(GF_MUL_256(t19, t20), t11), t22 = XOR_256(v3, v12);
    const __m256i m23 = GF_MUL_256(t19, t22);
    const __m256i t24 = XOR_256(v5, v14), t25 = XOR_256(XOR_256(m23, GF_MUL_256(t24, t20)), t16);
    const __m256i t26 = XOR_256(GF_MUL_256(t24, t22), t18);
    /* Sub-product p0/p1, of 3 vectors, by S. */
    const __m256i v27 = LOAD_256(x + VEC(4)), v28 = LOAD_256(y + VEC(4));
    const __m256i t29 = XOR_256(t26, GF_MUL_256(v27, v28)), t30 = XOR_256(m2, t29);
    const __m256i v31 = LOAD_256(y + VEC(5));
    const __m256i m32 = GF_MUL_256(v27, v31);
    const __m256i v33 = LOAD_256(y + VEC(6));
    const __m256i m34 = GF_MUL_256(v27, v33);
    const __m256i v35 = LOAD_256(x + VEC(5));
    const __m256i t36 = XOR_256(t15, XOR_256(m32, GF_MUL_256(v35, v28))), t37 = XOR_256(t6, t36);
    const __m256i t38 = XOR_256(m34, GF_MUL_256(v35, v31));
    const __m256i m39 = GF_MUL_256(v35, v33);
    const __m256i v40 = LOAD_256(x + VEC(6));
    const __m256i t41 = XOR_256(m17, XOR_256(t38, GF_MUL_256(v40, v28))), t42 = XOR_256(t21, t41);
    const __m256i t43 = XOR_256(m17, t41), t44 = XOR_256(m39, GF_MUL_256(v40, v31));
    const __m256i t45 = XOR_256(t25, t44);
    const __m256i m46 = GF_MUL_256(v40, v33);
    const __m256i t47 = XOR_256(m46, t29);
    /* Sub-product p0/p01/p0, of 2 vectors, by S. */
    const __m256i t48 = XOR_256(v0, v27), t49 = XOR_256(v1, v28);
    const __m256i m50 = GF_MUL_256(t48, t49);
    const __m256i t51 = XOR_256(m50, t30), t52 = XOR_256(v3, v31);
    const __m256i m53 = GF_MUL_256(t48, t52);
    const __m256i t54 = XOR_256(v5, v35), t55 = XOR_256(m53, GF_MUL_256(t54, t49));
    const __m256i t56 = XOR_256(t55, t37);
    const __m256i m57 = GF_MUL_256(t54, t52);
    /* Sub-product p0/p01/p1, of 2 vectors, by S. */
    const __m256i t58 = XOR_256(v8, v40), t59 = XOR_256(v9, v33);
    const __m256i t60 = XOR_256(m57, GF_MUL_256(t58, t59)), t61 = XOR_256(m50, t60);
    const __m256i t62 = XOR_256(m17, t60);
    const __m256i m63 = GF_MUL_256(t58, v12), t64 = XOR_256(m63, GF_MUL_256(v14, t59));
    const __m256i t65 = XOR_256(t55, t64), t66 = XOR_256(t64, t36);
    /* Sub-product p0/p01/p01, of 2 vectors, by S. */
    const __m256i t67 = XOR_256(t48, t58), t68 = XOR_256(t49, t59);
    const __m256i t69 = XOR_256(XOR_256(GF_MUL_256(t67, t68), t61), t42), t70 = XOR_256(v12, t52);
    const __m256i m71 = GF_MUL_256(t67, t70);
    const __m256i t72 = XOR_256(v14, t54);
    const __m256i t73 = XOR_256(XOR_256(XOR_256(m71, GF_MUL_256(t72, t68)), t65), t45);
    const __m256i t74 = XOR_256(XOR_256(GF_MUL_256(t72, t70), t62), t47);
    /* Sub-product p1/p0/p0, of 2 vectors, by S. */
    const __m256i v75 = LOAD_256(x + VEC(7)), v76 = LOAD_256(y + VEC(7));
    const __m256i m77 = GF_MUL_256(v75, v76);
    const __m256i t78 = XOR_256(t73, m77), t79 = XOR_256(m2, t78);
    const __m256i v80 = LOAD_256(y + VEC(8));
    const __m256i m81 = GF_MUL_256(v75, v80);
    const __m256i v82 = LOAD_256(x + VEC(8));
    const __m256i t83 = XOR_256(m81, GF_MUL_256(v82, v76)), t84 = XOR_256(t74, t83);
    const __m256i t85 = XOR_256(t6, t84);
    const __m256i m86 = GF_MUL_256(v82, v80);
    /* Sub-product p1/p0/p1, of 2 vectors, by S. */
    const __m256i v87 = LOAD_256(x + VEC(9)), v88 = LOAD_256(y + VEC(9));
    const __m256i t89 = XOR_256(m86, GF_MUL_256(v87, v88)), t90 = XOR_256(m77, t89);
    const __m256i v91 = LOAD_256(y + VEC(10));
    const __m256i m92 = GF_MUL_256(v87, v91);
    const __m256i v93 = LOAD_256(x + VEC(10));
    const __m256i t94 = XOR_256(m92, GF_MUL_256(v93, v88)), t95 = XOR_256(t83, t94);
    const __m256i m96 = GF_MUL_256(v93, v91);
    const __m256i t97 = XOR_256(m96, t89);
    /* Sub-product p1/p0/p01, of 2 vectors, by S. */
    const __m256i t98 = XOR_256(v75, v87), t99 = XOR_256(v76, v88);
    const __m256i t100 = XOR_256(GF_MUL_256(t98, t99), t90), t101 = XOR_256(t66, t100);
    const __m256i t102 = XOR_256(t21, t101), t103 = XOR_256(v80, v91);
    const __m256i m104 = GF_MUL_256(t98, t103);
    const __m256i t105 = XOR_256(v82, v93), t106 = XOR_256(XOR_256(m104, GF_MUL_256(t105, t99)), t95);
    const __m256i t107 = XOR_256(t43, t106), t108 = XOR_256(t25, t107);
    const __m256i t109 = XOR_256(GF_MUL_256(t105, t103), t97);
    /* Sub-product p1/p1, of 3 vectors, by S. */
    const __m256i v110 = LOAD_256(x + VEC(11)), v111 = LOAD_256(y + VEC(11));
    const __m256i t112 = XOR_256(t109, GF_MUL_256(v110, v111)), t113 = XOR_256(m77, t112);
    const __m256i v114 = LOAD_256(y + VEC(12));
    const __m256i m115 = GF_MUL_256(v110, v114);
    const __m256i v116 = LOAD_256(y + VEC(13));
    const __m256i m117 = GF_MUL_256(v110, v116);
    const __m256i v118 = LOAD_256(x + VEC(12));
    const __m256i t119 = XOR_256(t94, XOR_256(m115, GF_MUL_256(v118, v111))), t120 = XOR_256(t83, t119);
    const __m256i t121 = XOR_256(m117, GF_MUL_256(v118, v114));
    const __m256i m122 = GF_MUL_256(v118, v116);
    const __m256i v123 = LOAD_256(x + VEC(13));
    const __m256i t124 = XOR_256(m96, XOR_256(t121, GF_MUL_256(v123, v111))), t125 = XOR_256(t100, t124);
    const __m256i t126 = XOR_256(m96, t124), t127 = XOR_256(t126, t107);
    const __m256i t128 = XOR_256(BROADCAST_256(first_point), LOAD_256(hqc5_avx2_gfni_points_008844cc22aa66ee));
    const __m256i m129 = GF_MUL_256(t126, t128);
    const __m256i t130 = XOR_256(m122, GF_MUL_256(v123, v114)), t131 = XOR_256(t106, t130);
    const __m256i m132 = GF_MUL_256(t130, t128), m133 = GF_MUL_256(v123, v116);
    const __m256i t134 = XOR_256(m133, t112);
    const __m256i m135 = GF_MUL_256(m133, t128);
    /* Sub-product p1/p01/p0, of 2 vectors, by S. */
    const __m256i t136 = XOR_256(v75, v110), t137 = XOR_256(v76, v111);
    const __m256i m138 = GF_MUL_256(t136, t137);
    const __m256i t139 = XOR_256(t44, XOR_256(m138, t113)), t140 = XOR_256(t51, t139);
    const __m256i t141 = XOR_256(t130, t139), t142 = XOR_256(v80, v114);
    const __m256i m143 = GF_MUL_256(t136, t142);
    const __m256i t144 = XOR_256(v82, v118), t145 = XOR_256(m143, GF_MUL_256(t144, t137));
    const __m256i t146 = XOR_256(m46, XOR_256(t145, t120)), t147 = XOR_256(t56, t146);
    const __m256i t148 = XOR_256(m133, t146);
    const __m256i m149 = GF_MUL_256(t144, t142);
    /* Sub-product p1/p01/p1, of 2 vectors, by S. */
    const __m256i t150 = XOR_256(v87, v123), t151 = XOR_256(v88, v116);
    const __m256i t152 = XOR_256(m149, GF_MUL_256(t150, t151)), t153 = XOR_256(m138, t152);
    const __m256i t154 = XOR_256(m96, t152);
    const __m256i m155 = GF_MUL_256(t150, v91), t156 = XOR_256(m155, GF_MUL_256(v93, t151));
    const __m256i t157 = XOR_256(t145, t156), t158 = XOR_256(t156, t119);
    const __m256i t159 = XOR_256(t158, t101);
    const __m256i m160 = GF_MUL_256(t158, t128);
    /* Sub-product p1/p01/p01, of 2 vectors, by S. */
    const __m256i t161 = XOR_256(t136, t150), t162 = XOR_256(t137, t151);
    const __m256i t163 = XOR_256(XOR_256(GF_MUL_256(t161, t162), t153), t125), t164 = XOR_256(t69, t163);
    STORE_256(x + VEC(6), XOR_256(t69, GF_MUL_256(t163, t128)));
    const __m256i t165 = XOR_256(v91, t142);
    const __m256i m166 = GF_MUL_256(t161, t165);
    const __m256i t167 = XOR_256(v93, t144);
    const __m256i t168 = XOR_256(XOR_256(XOR_256(m166, GF_MUL_256(t167, t162)), t157), t131);
    const __m256i t169 = XOR_256(t168, t78);
    const __m256i m170 = GF_MUL_256(t168, t128);
    const __m256i t171 = XOR_256(XOR_256(GF_MUL_256(t167, t165), t154), t134), t172 = XOR_256(t171, t84);
    const __m256i m173 = GF_MUL_256(t171, t128);
    /* Sub-product p01/p0/p0, of 2 vectors, by S. */
    const __m256i t174 = XOR_256(v0, v75), t175 = XOR_256(v1, v76);
    const __m256i m176 = GF_MUL_256(t174, t175);
    STORE_256(x + VEC(7), XOR_256(XOR_256(m176, t79), m170));
    const __m256i t177 = XOR_256(v3, v80);
    const __m256i m178 = GF_MUL_256(t174, t177);
    const __m256i t179 = XOR_256(v5, v82), t180 = XOR_256(m178, GF_MUL_256(t179, t175));
    STORE_256(x + VEC(8), XOR_256(XOR_256(t180, t85), m173));
    const __m256i m181 = GF_MUL_256(t179, t177);
    /* Sub-product p01/p0/p1, of 2 vectors, by S. */
    const __m256i t182 = XOR_256(v8, v87), t183 = XOR_256(v9, v88);
    const __m256i t184 = XOR_256(m181, GF_MUL_256(t182, t183)), t185 = XOR_256(m176, t184);
    const __m256i t186 = XOR_256(v12, v91);
    const __m256i m187 = GF_MUL_256(t182, t186);
    const __m256i t188 = XOR_256(v14, v93), t189 = XOR_256(m187, GF_MUL_256(t188, t183));
    const __m256i t190 = XOR_256(t180, t189);
    const __m256i m191 = GF_MUL_256(t188, t186);
    const __m256i t192 = XOR_256(m191, t184);
    /* Sub-product p01/p0/p01, of 2 vectors, by S. */
    const __m256i t193 = XOR_256(t174, t182), t194 = XOR_256(t175, t183);
    const __m256i t195 = XOR_256(GF_MUL_256(t193, t194), t185);
    STORE_256(x + VEC(9), XOR_256(XOR_256(t195, t102), m160));
    const __m256i t196 = XOR_256(t177, t186);
    const __m256i m197 = GF_MUL_256(t193, t196);
    const __m256i t198 = XOR_256(t179, t188), t199 = XOR_256(XOR_256(m197, GF_MUL_256(t198, t194)), t190);
    STORE_256(x + VEC(10), XOR_256(XOR_256(t199, t108), m129));
    const __m256i t200 = XOR_256(GF_MUL_256(t198, t196), t192);
    /* Sub-product p01/p1, of 3 vectors, by S. */
    const __m256i t201 = XOR_256(v27, v110), t202 = XOR_256(v28, v111);
    const __m256i t203 = XOR_256(t200, GF_MUL_256(t201, t202)), t204 = XOR_256(m176, t203);
    const __m256i t205 = XOR_256(v31, v114);
    const __m256i m206 = GF_MUL_256(t201, t205);
    const __m256i t207 = XOR_256(v33, v116);
    const __m256i m208 = GF_MUL_256(t201, t207);
    const __m256i t209 = XOR_256(v35, v118), t210 = XOR_256(t189, XOR_256(m206, GF_MUL_256(t209, t202)));
    const __m256i t211 = XOR_256(t180, t210), t212 = XOR_256(m208, GF_MUL_256(t209, t205));
    const __m256i m213 = GF_MUL_256(t209, t207);
    const __m256i t214 = XOR_256(v40, v123), t215 = XOR_256(m191, XOR_256(t212, GF_MUL_256(t214, t202)));
    const __m256i t216 = XOR_256(t195, t215);
    STORE_256(x + VEC(3), XOR_256(t25, GF_MUL_256(XOR_256(XOR_256(m191, t215), t127), t128)));
    const __m256i t217 = XOR_256(m213, GF_MUL_256(t214, t205)), t218 = XOR_256(t199, t217);
    STORE_256(x + VEC(4), XOR_256(t51, GF_MUL_256(XOR_256(t217, t141), t128)));
    const __m256i m219 = GF_MUL_256(t214, t207);
    const __m256i t220 = XOR_256(m219, t203);
    STORE_256(x + VEC(5), XOR_256(t56, GF_MUL_256(XOR_256(m219, t148), t128)));
    /* Sub-product p01/p01/p0, of 2 vectors, by S. */
    const __m256i t221 = XOR_256(t174, t201), t222 = XOR_256(t175, t202);
    const __m256i m223 = GF_MUL_256(t221, t222);
    STORE_256(x + VEC(11), XOR_256(XOR_256(XOR_256(m223, t204), t140), m132));
    const __m256i t224 = XOR_256(t177, t205);
    const __m256i m225 = GF_MUL_256(t221, t224);
    const __m256i t226 = XOR_256(t179, t209), t227 = XOR_256(m225, GF_MUL_256(t226, t222));
    STORE_256(x + VEC(12), XOR_256(XOR_256(XOR_256(t227, t211), t147), m135));
    const __m256i m228 = GF_MUL_256(t226, t224);
    /* Sub-product p01/p01/p1, of 2 vectors, by S. */
    const __m256i t229 = XOR_256(t182, t214), t230 = XOR_256(t183, t207);
    const __m256i t231 = XOR_256(m228, GF_MUL_256(t229, t230)), t232 = XOR_256(m223, t231);
    const __m256i t233 = XOR_256(m191, t231);
    const __m256i m234 = GF_MUL_256(t229, t186), t235 = XOR_256(m234, GF_MUL_256(t188, t230));
    const __m256i t236 = XOR_256(t227, t235);
    STORE_256(x + VEC(2), XOR_256(t21, GF_MUL_256(XOR_256(XOR_256(t235, t210), t159), t128)));
    /* Sub-product p01/p01/p01, of 2 vectors, by S. */
    const __m256i t237 = XOR_256(t221, t229), t238 = XOR_256(t222, t230);
    STORE_256(x + VEC(13), XOR_256(XOR_256(XOR_256(GF_MUL_256(t237, t238), t232), t216), t164));
    const __m256i t239 = XOR_256(t186, t224);
    const __m256i m240 = GF_MUL_256(t237, t239);
    const __m256i t241 = XOR_256(t188, t226);
    const __m256i t242 = XOR_256(XOR_256(XOR_256(XOR_256(m240, GF_MUL_256(t241, t238)), t236), t218), t169);
    STORE_256(x, XOR_256(m2, GF_MUL_256(t242, t128)));
    const __m256i m243 = GF_MUL_256(XOR_256(XOR_256(XOR_256(GF_MUL_256(t241, t239), t233), t220), t172), t128);
    STORE_256(x + VEC(1), XOR_256(t6, m243));
}

/* Undo the FFT's last four layers on a block. */
KERNEL void hqc5_avx2_gfni_ifft_inner_14(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(14) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m256i t0 = XOR_256(BROADCAST_256(constants + 3), LOAD_256(hqc5_avx2_gfni_points_008844cc22aa66ee));
    const __m256i t1 = XOR_256(BROADCAST_256(constants + 2), LOAD_256(hqc5_avx2_gfni_points_0000444422226666));
    const __m256i t2 = XOR_256(BROADCAST_256(constants + 1), LOAD_256(hqc5_avx2_gfni_points_0000000022222222));
    const __m256i v3 = BROADCAST_256(constants);
    /* Vectors 0 to 27 of both groups, 4 at a time. */
    for (size_t i = 0; i < 7; i++) {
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
KERNEL void hqc5_avx2_gfni_ifft_outer_256x14(uint64_t *values) {
    enum { block = VEC(56) }; /* the values of 16 rows */
    /* Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 56; i++) {
        /* The lowest outer layers among blocks 12 to 15. */
        const __m256i v0 = LOAD_256(values + 14 * block + VEC(i));
        const __m256i v1 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1) + 3);
        const __m256i t2 = XOR_256(v0, LOAD_256(values + 15 * block + VEC(i)));
        const __m256i t3 = XOR_256(v0, GF_MUL_256(t2, v1));
        const __m256i v4 = LOAD_256(values + 12 * block + VEC(i));
        const __m256i v5 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1) + 2);
        const __m256i t6 = XOR_256(v4, LOAD_256(values + 13 * block + VEC(i)));
        const __m256i t7 = XOR_256(v4, GF_MUL_256(t6, v5));
        const __m256i v8 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + 3);
        const __m256i t9 = XOR_256(t2, t6), t10 = XOR_256(t6, GF_MUL_256(t9, v8));
        const __m256i t11 = XOR_256(t3, t7), t12 = XOR_256(t7, GF_MUL_256(t11, v8));
        /* The lowest outer layers among blocks 8 to 11. */
        const __m256i v13 = LOAD_256(values + 10 * block + VEC(i));
        const __m256i v14 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1) + 1);
        const __m256i t15 = XOR_256(v13, LOAD_256(values + 11 * block + VEC(i)));
        const __m256i t16 = XOR_256(v13, GF_MUL_256(t15, v14));
        const __m256i v17 = LOAD_256(values + 8 * block + VEC(i));
        const __m256i v18 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + VEC(1));
        const __m256i t19 = XOR_256(v17, LOAD_256(values + 9 * block + VEC(i)));
        const __m256i t20 = XOR_256(v17, GF_MUL_256(t19, v18));
        const __m256i v21 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + 2);
        const __m256i t22 = XOR_256(t15, t19), t23 = XOR_256(t19, GF_MUL_256(t22, v21));
        const __m256i t24 = XOR_256(t16, t20), t25 = XOR_256(t20, GF_MUL_256(t24, v21));
        /* Layer 6 among blocks 8 to 15. */
        const __m256i v26 = BROADCAST_256(hqc5_avx2_gfni_outer_twiddles + 1);
        const __m256i t27 = XOR_256(t9, t22), t28 = XOR_256(t22, GF_MUL_256(t27, v26));
        const __m256i t29 = XOR_256(t11, t24), t30 = XOR_256(t24, GF_MUL_256(t29, v26));
        const __m256i t31 = XOR_256(t10, t23), t32 = XOR_256(t23, GF_MUL_256(t31, v26));
        const __m256i t33 = XOR_256(t12, t25), t34 = XOR_256(t25, GF_MUL_256(t33, v26));
        /* The lowest outer layers among blocks 4 to 7. */
        const __m256i v35 = LOAD_256(values + 6 * block + VEC(i));
        const __m256i t36 = XOR_256(v35, LOAD_256(values + 7 * block + VEC(i)));
        const __m256i t37 = XOR_256(v35, GF_MUL_256(t36, v8));
        const __m256i v38 = LOAD_256(values + 4 * block + VEC(i));
        const __m256i t39 = XOR_256(v38, LOAD_256(values + 5 * block + VEC(i)));
        const __m256i t40 = XOR_256(v38, GF_MUL_256(t39, v21)), t41 = XOR_256(t36, t39);
        const __m256i t42 = XOR_256(t39, GF_MUL_256(t41, v26)), t43 = XOR_256(t37, t40);
        const __m256i t44 = XOR_256(t40, GF_MUL_256(t43, v26));
        /* The lowest outer layers among blocks 0 to 3. */
        const __m256i v45 = LOAD_256(values + 2 * block + VEC(i));
        const __m256i t46 = XOR_256(v45, LOAD_256(values + 3 * block + VEC(i)));
        const __m256i t47 = XOR_256(v45, GF_MUL_256(t46, v26));
        const __m256i v48 = LOAD_256(values + VEC(i));
        const __m256i t49 = XOR_256(v48, LOAD_256(values + block + VEC(i))), t50 = XOR_256(t46, t49);
        const __m256i t51 = XOR_256(t47, v48);
        /* Layer 6 among blocks 0 to 7. */
        const __m256i t52 = XOR_256(t41, t50), t53 = XOR_256(t43, t51);
        const __m256i t54 = XOR_256(t42, t49), t55 = XOR_256(t44, v48);
        /* Layer 7 among blocks 0 to 15. */
        const __m256i t56 = XOR_256(t27, t52), t57 = XOR_256(t29, t53);
        const __m256i t58 = XOR_256(t31, t54), t59 = XOR_256(t33, t55);
        const __m256i t60 = XOR_256(t28, t50), t61 = XOR_256(t30, t51);
        const __m256i t62 = XOR_256(t32, t49), t63 = XOR_256(t34, v48);
        /* Undo the change of basis across the blocks. */
        const __m256i t64 = XOR_256(t57, t58), t65 = XOR_256(t56, t57);
        const __m256i t66 = XOR_256(t61, t62), t67 = XOR_256(t60, t61);
        const __m256i t68 = XOR_256(t53, t54), t69 = XOR_256(t52, t53);
        const __m256i t70 = XOR_256(t49, t51), t71 = XOR_256(t50, t51);
        const __m256i t72 = XOR_256(t52, t60), t73 = XOR_256(t56, t60);
        const __m256i t74 = XOR_256(t67, t69), t75 = XOR_256(t65, t67);
        const __m256i t76 = XOR_256(t66, t68), t77 = XOR_256(t64, t66);
        const __m256i t78 = XOR_256(t55, t63), t79 = XOR_256(t59, t63);
        const __m256i t80 = XOR_256(t59, t77), t81 = XOR_256(t64, t75);
        const __m256i t82 = XOR_256(t65, t73), t83 = XOR_256(t56, t59);
        const __m256i t84 = XOR_256(t70, t78), t85 = XOR_256(t71, t76);
        const __m256i t86 = XOR_256(t50, t74), t87 = XOR_256(t72, t78);
        const __m256i t88 = XOR_256(t79, t85), t89 = XOR_256(t80, t86);
        const __m256i t90 = XOR_256(t81, t87), t91 = XOR_256(t76, t82);
        const __m256i t92 = XOR_256(t74, t83), t93 = XOR_256(t64, t72);
        const __m256i t94 = XOR_256(t65, t79), t95 = XOR_256(t56, t80);
        STORE_256(values + block + VEC(i), t84);
        STORE_256(values + 2 * block + VEC(i), t88);
        STORE_256(values + 3 * block + VEC(i), t89);
        STORE_256(values + 4 * block + VEC(i), t90);
        STORE_256(values + 5 * block + VEC(i), t91);
        STORE_256(values + 6 * block + VEC(i), t92);
        STORE_256(values + 7 * block + VEC(i), t93);
        STORE_256(values + 8 * block + VEC(i), t94);
        STORE_256(values + 9 * block + VEC(i), t95);
        STORE_256(values + 10 * block + VEC(i), t81);
        STORE_256(values + 11 * block + VEC(i), t82);
        STORE_256(values + 12 * block + VEC(i), t83);
        STORE_256(values + 13 * block + VEC(i), t64);
        STORE_256(values + 14 * block + VEC(i), t65);
        STORE_256(values + 15 * block + VEC(i), t56);
    }
}

/* Rows of 14 + 1 chunks, from their values at the 8 places. */
KERNEL void hqc5_avx2_gfni_from_places_256x14(uint64_t *rows, const uint64_t *values) {
    enum { block = VEC(56) }; /* the values of 16 rows */
    /* Block i. */
    for (size_t i = 0; i < 16; i++) {
        /* Column 0, with the high half of the one before. */
        const __m256i v0 = BROADCAST_256(values + i * block);
        const __m256i v1 = LOAD_256(hqc5_avx2_gfni_from_places);
        const __m256i m2 = GF_AFFINE_256(v0, v1);
        const __m256i v3 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(1));
        const __m256i m4 = GF_AFFINE_256(v0, v3);
        const __m256i v5 = BROADCAST_256(values + i * block + 1);
        const __m256i v6 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(2));
        const __m256i t7 = XOR_256(m2, GF_AFFINE_256(v5, v6));
        const __m256i v8 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(3));
        const __m256i t9 = XOR_256(m4, GF_AFFINE_256(v5, v8));
        const __m256i v10 = BROADCAST_256(values + i * block + 2);
        const __m256i v11 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(4));
        const __m256i t12 = XOR_256(t7, GF_AFFINE_256(v10, v11));
        const __m256i v13 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(5));
        const __m256i t14 = XOR_256(t9, GF_AFFINE_256(v10, v13));
        const __m256i v15 = BROADCAST_256(values + i * block + 3);
        const __m256i v16 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(6));
        const __m256i t17 = XOR_256(t12, GF_AFFINE_256(v15, v16));
        const __m256i v18 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(7));
        const __m256i t19 = XOR_256(t14, GF_AFFINE_256(v15, v18));
        const __m256i v20 = BROADCAST_256(values + i * block + VEC(14));
        const __m256i v21 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(8));
        const __m256i t22 = XOR_256(t17, GF_AFFINE_256(v20, v21));
        const __m256i v23 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(9));
        const __m256i t24 = XOR_256(t19, GF_AFFINE_256(v20, v23));
        const __m256i v25 = BROADCAST_256(values + i * block + VEC(14) + 1);
        const __m256i v26 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(10));
        const __m256i t27 = XOR_256(t22, GF_AFFINE_256(v25, v26));
        const __m256i v28 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(11));
        const __m256i t29 = XOR_256(t24, GF_AFFINE_256(v25, v28));
        const __m256i v30 = BROADCAST_256(values + i * block + VEC(14) + 2);
        const __m256i v31 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(12));
        const __m256i t32 = XOR_256(t27, GF_AFFINE_256(v30, v31));
        const __m256i v33 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(13));
        const __m256i t34 = XOR_256(t29, GF_AFFINE_256(v30, v33));
        const __m256i v35 = BROADCAST_256(values + i * block + VEC(14) + 3);
        const __m256i v36 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(14));
        const __m256i t37 = XOR_256(t32, GF_AFFINE_256(v35, v36));
        const __m256i v38 = LOAD_256(hqc5_avx2_gfni_from_places + VEC(15));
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
        const __m256i v52 = BROADCAST_256(values + i * block + VEC(15));
        const __m256i t53 = XOR_256(t50, GF_AFFINE_256(v52, v21));
        const __m256i t54 = XOR_256(t51, GF_AFFINE_256(v52, v23));
        const __m256i v55 = BROADCAST_256(values + i * block + VEC(15) + 1);
        const __m256i t56 = XOR_256(t53, GF_AFFINE_256(v55, v26));
        const __m256i t57 = XOR_256(t54, GF_AFFINE_256(v55, v28));
        const __m256i v58 = BROADCAST_256(values + i * block + VEC(15) + 2);
        const __m256i t59 = XOR_256(t56, GF_AFFINE_256(v58, v31));
        const __m256i t60 = XOR_256(t57, GF_AFFINE_256(v58, v33));
        const __m256i v61 = BROADCAST_256(values + i * block + VEC(15) + 3);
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
        const __m256i v77 = BROADCAST_256(values + i * block + VEC(16));
        const __m256i t78 = XOR_256(t75, GF_AFFINE_256(v77, v21));
        const __m256i t79 = XOR_256(t76, GF_AFFINE_256(v77, v23));
        const __m256i v80 = BROADCAST_256(values + i * block + VEC(16) + 1);
        const __m256i t81 = XOR_256(t78, GF_AFFINE_256(v80, v26));
        const __m256i t82 = XOR_256(t79, GF_AFFINE_256(v80, v28));
        const __m256i v83 = BROADCAST_256(values + i * block + VEC(16) + 2);
        const __m256i t84 = XOR_256(t81, GF_AFFINE_256(v83, v31));
        const __m256i t85 = XOR_256(t82, GF_AFFINE_256(v83, v33));
        const __m256i v86 = BROADCAST_256(values + i * block + VEC(16) + 3);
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
        const __m256i v102 = BROADCAST_256(values + i * block + VEC(17));
        const __m256i t103 = XOR_256(t100, GF_AFFINE_256(v102, v21));
        const __m256i t104 = XOR_256(t101, GF_AFFINE_256(v102, v23));
        const __m256i v105 = BROADCAST_256(values + i * block + VEC(17) + 1);
        const __m256i t106 = XOR_256(t103, GF_AFFINE_256(v105, v26));
        const __m256i t107 = XOR_256(t104, GF_AFFINE_256(v105, v28));
        const __m256i v108 = BROADCAST_256(values + i * block + VEC(17) + 2);
        const __m256i t109 = XOR_256(t106, GF_AFFINE_256(v108, v31));
        const __m256i t110 = XOR_256(t107, GF_AFFINE_256(v108, v33));
        const __m256i v111 = BROADCAST_256(values + i * block + VEC(17) + 3);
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
        const __m256i v127 = BROADCAST_256(values + i * block + VEC(18));
        const __m256i t128 = XOR_256(t125, GF_AFFINE_256(v127, v21));
        const __m256i t129 = XOR_256(t126, GF_AFFINE_256(v127, v23));
        const __m256i v130 = BROADCAST_256(values + i * block + VEC(18) + 1);
        const __m256i t131 = XOR_256(t128, GF_AFFINE_256(v130, v26));
        const __m256i t132 = XOR_256(t129, GF_AFFINE_256(v130, v28));
        const __m256i v133 = BROADCAST_256(values + i * block + VEC(18) + 2);
        const __m256i t134 = XOR_256(t131, GF_AFFINE_256(v133, v31));
        const __m256i t135 = XOR_256(t132, GF_AFFINE_256(v133, v33));
        const __m256i v136 = BROADCAST_256(values + i * block + VEC(18) + 3);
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
        const __m256i v152 = BROADCAST_256(values + i * block + VEC(19));
        const __m256i t153 = XOR_256(t150, GF_AFFINE_256(v152, v21));
        const __m256i t154 = XOR_256(t151, GF_AFFINE_256(v152, v23));
        const __m256i v155 = BROADCAST_256(values + i * block + VEC(19) + 1);
        const __m256i t156 = XOR_256(t153, GF_AFFINE_256(v155, v26));
        const __m256i t157 = XOR_256(t154, GF_AFFINE_256(v155, v28));
        const __m256i v158 = BROADCAST_256(values + i * block + VEC(19) + 2);
        const __m256i t159 = XOR_256(t156, GF_AFFINE_256(v158, v31));
        const __m256i t160 = XOR_256(t157, GF_AFFINE_256(v158, v33));
        const __m256i v161 = BROADCAST_256(values + i * block + VEC(19) + 3);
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
        const __m256i v177 = BROADCAST_256(values + i * block + VEC(20));
        const __m256i t178 = XOR_256(t175, GF_AFFINE_256(v177, v21));
        const __m256i t179 = XOR_256(t176, GF_AFFINE_256(v177, v23));
        const __m256i v180 = BROADCAST_256(values + i * block + VEC(20) + 1);
        const __m256i t181 = XOR_256(t178, GF_AFFINE_256(v180, v26));
        const __m256i t182 = XOR_256(t179, GF_AFFINE_256(v180, v28));
        const __m256i v183 = BROADCAST_256(values + i * block + VEC(20) + 2);
        const __m256i t184 = XOR_256(t181, GF_AFFINE_256(v183, v31));
        const __m256i t185 = XOR_256(t182, GF_AFFINE_256(v183, v33));
        const __m256i v186 = BROADCAST_256(values + i * block + VEC(20) + 3);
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
        const __m256i v202 = BROADCAST_256(values + i * block + VEC(21));
        const __m256i t203 = XOR_256(t200, GF_AFFINE_256(v202, v21));
        const __m256i t204 = XOR_256(t201, GF_AFFINE_256(v202, v23));
        const __m256i v205 = BROADCAST_256(values + i * block + VEC(21) + 1);
        const __m256i t206 = XOR_256(t203, GF_AFFINE_256(v205, v26));
        const __m256i t207 = XOR_256(t204, GF_AFFINE_256(v205, v28));
        const __m256i v208 = BROADCAST_256(values + i * block + VEC(21) + 2);
        const __m256i t209 = XOR_256(t206, GF_AFFINE_256(v208, v31));
        const __m256i t210 = XOR_256(t207, GF_AFFINE_256(v208, v33));
        const __m256i v211 = BROADCAST_256(values + i * block + VEC(21) + 3);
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
        const __m256i v267 = BROADCAST_256(values + i * block + VEC(22));
        const __m256i t268 = XOR_256(t265, GF_AFFINE_256(v267, v21));
        const __m256i t269 = XOR_256(t266, GF_AFFINE_256(v267, v23));
        const __m256i v270 = BROADCAST_256(values + i * block + VEC(22) + 1);
        const __m256i t271 = XOR_256(t268, GF_AFFINE_256(v270, v26));
        const __m256i t272 = XOR_256(t269, GF_AFFINE_256(v270, v28));
        const __m256i v273 = BROADCAST_256(values + i * block + VEC(22) + 2);
        const __m256i t274 = XOR_256(t271, GF_AFFINE_256(v273, v31));
        const __m256i t275 = XOR_256(t272, GF_AFFINE_256(v273, v33));
        const __m256i v276 = BROADCAST_256(values + i * block + VEC(22) + 3);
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
        const __m256i v292 = BROADCAST_256(values + i * block + VEC(23));
        const __m256i t293 = XOR_256(t290, GF_AFFINE_256(v292, v21));
        const __m256i t294 = XOR_256(t291, GF_AFFINE_256(v292, v23));
        const __m256i v295 = BROADCAST_256(values + i * block + VEC(23) + 1);
        const __m256i t296 = XOR_256(t293, GF_AFFINE_256(v295, v26));
        const __m256i t297 = XOR_256(t294, GF_AFFINE_256(v295, v28));
        const __m256i v298 = BROADCAST_256(values + i * block + VEC(23) + 2);
        const __m256i t299 = XOR_256(t296, GF_AFFINE_256(v298, v31));
        const __m256i t300 = XOR_256(t297, GF_AFFINE_256(v298, v33));
        const __m256i v301 = BROADCAST_256(values + i * block + VEC(23) + 3);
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
        const __m256i v317 = BROADCAST_256(values + i * block + VEC(24));
        const __m256i t318 = XOR_256(t315, GF_AFFINE_256(v317, v21));
        const __m256i t319 = XOR_256(t316, GF_AFFINE_256(v317, v23));
        const __m256i v320 = BROADCAST_256(values + i * block + VEC(24) + 1);
        const __m256i t321 = XOR_256(t318, GF_AFFINE_256(v320, v26));
        const __m256i t322 = XOR_256(t319, GF_AFFINE_256(v320, v28));
        const __m256i v323 = BROADCAST_256(values + i * block + VEC(24) + 2);
        const __m256i t324 = XOR_256(t321, GF_AFFINE_256(v323, v31));
        const __m256i t325 = XOR_256(t322, GF_AFFINE_256(v323, v33));
        const __m256i v326 = BROADCAST_256(values + i * block + VEC(24) + 3);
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
        const __m256i v342 = BROADCAST_256(values + i * block + VEC(25));
        const __m256i t343 = XOR_256(t340, GF_AFFINE_256(v342, v21));
        const __m256i t344 = XOR_256(t341, GF_AFFINE_256(v342, v23));
        const __m256i v345 = BROADCAST_256(values + i * block + VEC(25) + 1);
        const __m256i t346 = XOR_256(t343, GF_AFFINE_256(v345, v26));
        const __m256i t347 = XOR_256(t344, GF_AFFINE_256(v345, v28));
        const __m256i v348 = BROADCAST_256(values + i * block + VEC(25) + 2);
        const __m256i t349 = XOR_256(t346, GF_AFFINE_256(v348, v31));
        const __m256i t350 = XOR_256(t347, GF_AFFINE_256(v348, v33));
        const __m256i v351 = BROADCAST_256(values + i * block + VEC(25) + 3);
        const __m256i t352 = XOR_256(t349, GF_AFFINE_256(v351, v36));
        const __m256i t353 = XOR_256(t350, GF_AFFINE_256(v351, v38)), t354 = XOR_256(t328, t352);
        /* Column 12, with the high half of the one before. */
        const __m256i v355 = BROADCAST_256(values + i * block + VEC(12));
        const __m256i m356 = GF_AFFINE_256(v355, v1), m357 = GF_AFFINE_256(v355, v3);
        const __m256i v358 = BROADCAST_256(values + i * block + VEC(12) + 1);
        const __m256i t359 = XOR_256(m356, GF_AFFINE_256(v358, v6));
        const __m256i t360 = XOR_256(m357, GF_AFFINE_256(v358, v8));
        const __m256i v361 = BROADCAST_256(values + i * block + VEC(12) + 2);
        const __m256i t362 = XOR_256(t359, GF_AFFINE_256(v361, v11));
        const __m256i t363 = XOR_256(t360, GF_AFFINE_256(v361, v13));
        const __m256i v364 = BROADCAST_256(values + i * block + VEC(12) + 3);
        const __m256i t365 = XOR_256(t362, GF_AFFINE_256(v364, v16));
        const __m256i t366 = XOR_256(t363, GF_AFFINE_256(v364, v18));
        const __m256i v367 = BROADCAST_256(values + i * block + VEC(26));
        const __m256i t368 = XOR_256(t365, GF_AFFINE_256(v367, v21));
        const __m256i t369 = XOR_256(t366, GF_AFFINE_256(v367, v23));
        const __m256i v370 = BROADCAST_256(values + i * block + VEC(26) + 1);
        const __m256i t371 = XOR_256(t368, GF_AFFINE_256(v370, v26));
        const __m256i t372 = XOR_256(t369, GF_AFFINE_256(v370, v28));
        const __m256i v373 = BROADCAST_256(values + i * block + VEC(26) + 2);
        const __m256i t374 = XOR_256(t371, GF_AFFINE_256(v373, v31));
        const __m256i t375 = XOR_256(t372, GF_AFFINE_256(v373, v33));
        const __m256i v376 = BROADCAST_256(values + i * block + VEC(26) + 3);
        const __m256i t377 = XOR_256(t374, GF_AFFINE_256(v376, v36));
        const __m256i t378 = XOR_256(t375, GF_AFFINE_256(v376, v38)), t379 = XOR_256(t353, t377);
        /* Column 13, with the high half of the one before. */
        const __m256i v380 = BROADCAST_256(values + i * block + VEC(13));
        const __m256i m381 = GF_AFFINE_256(v380, v1), m382 = GF_AFFINE_256(v380, v3);
        const __m256i v383 = BROADCAST_256(values + i * block + VEC(13) + 1);
        const __m256i t384 = XOR_256(m381, GF_AFFINE_256(v383, v6));
        const __m256i t385 = XOR_256(m382, GF_AFFINE_256(v383, v8));
        const __m256i v386 = BROADCAST_256(values + i * block + VEC(13) + 2);
        const __m256i t387 = XOR_256(t384, GF_AFFINE_256(v386, v11));
        const __m256i t388 = XOR_256(t385, GF_AFFINE_256(v386, v13));
        const __m256i v389 = BROADCAST_256(values + i * block + VEC(13) + 3);
        const __m256i t390 = XOR_256(t387, GF_AFFINE_256(v389, v16));
        const __m256i t391 = XOR_256(t388, GF_AFFINE_256(v389, v18));
        const __m256i v392 = BROADCAST_256(values + i * block + VEC(27));
        const __m256i t393 = XOR_256(t390, GF_AFFINE_256(v392, v21));
        const __m256i t394 = XOR_256(t391, GF_AFFINE_256(v392, v23));
        const __m256i v395 = BROADCAST_256(values + i * block + VEC(27) + 1);
        const __m256i t396 = XOR_256(t393, GF_AFFINE_256(v395, v26));
        const __m256i t397 = XOR_256(t394, GF_AFFINE_256(v395, v28));
        const __m256i v398 = BROADCAST_256(values + i * block + VEC(27) + 2);
        const __m256i t399 = XOR_256(t396, GF_AFFINE_256(v398, v31));
        const __m256i t400 = XOR_256(t397, GF_AFFINE_256(v398, v33));
        const __m256i v401 = BROADCAST_256(values + i * block + VEC(27) + 3);
        const __m256i t402 = XOR_256(t399, GF_AFFINE_256(v401, v36));
        const __m256i t403 = XOR_256(t400, GF_AFFINE_256(v401, v38)), t404 = XOR_256(t378, t402);
        /* Transpose the columns into the group's rows. */
        const __m256i t405 = PICK_PAIRS_256(t279, t379, 0x00), t406 = PICK_PAIRS_256(t279, t379, 0x03);
        const __m256i t407 = INTERLEAVE_LOW_256(t405, t406, 8);
        const __m256i t408 = INTERLEAVE_HIGH_256(t405, t406, 8);
        const __m256i t409 = INTERLEAVE_LOW_256(t407, t408, 8);
        const __m256i t410 = INTERLEAVE_HIGH_256(t407, t408, 8);
        const __m256i t411 = PICK_PAIRS_256(t304, t404, 0x00), t412 = PICK_PAIRS_256(t304, t404, 0x03);
        const __m256i t413 = INTERLEAVE_LOW_256(t411, t412, 8);
        const __m256i t414 = INTERLEAVE_HIGH_256(t411, t412, 8);
        const __m256i t415 = INTERLEAVE_LOW_256(t413, t414, 8);
        const __m256i t416 = INTERLEAVE_HIGH_256(t413, t414, 8);
        const __m256i t417 = PICK_PAIRS_256(t329, t403, 0x00), t418 = PICK_PAIRS_256(t329, t403, 0x03);
        const __m256i t419 = INTERLEAVE_LOW_256(t417, t418, 8);
        const __m256i t420 = INTERLEAVE_HIGH_256(t417, t418, 8);
        const __m256i t421 = INTERLEAVE_LOW_256(t419, t420, 8);
        const __m256i t422 = INTERLEAVE_HIGH_256(t419, t420, 8);
        const __m256i t423 = ZERO_256();
        const __m256i t424 = PICK_PAIRS_256(t354, t423, 0x00), t425 = PICK_PAIRS_256(t354, t423, 0x03);
        const __m256i t426 = INTERLEAVE_LOW_256(t424, t425, 8);
        const __m256i t427 = INTERLEAVE_HIGH_256(t424, t425, 8);
        const __m256i t428 = INTERLEAVE_LOW_256(t426, t427, 8);
        const __m256i t429 = INTERLEAVE_HIGH_256(t426, t427, 8);
        const __m256i t430 = INTERLEAVE_LOW_256(t409, t415, 32);
        const __m256i t431 = INTERLEAVE_HIGH_256(t409, t415, 32);
        const __m256i t432 = INTERLEAVE_LOW_256(t410, t416, 32);
        const __m256i t433 = INTERLEAVE_HIGH_256(t410, t416, 32);
        const __m256i t434 = INTERLEAVE_LOW_256(t421, t428, 32);
        const __m256i t435 = INTERLEAVE_HIGH_256(t421, t428, 32);
        const __m256i t436 = INTERLEAVE_LOW_256(t422, t429, 32);
        const __m256i t437 = INTERLEAVE_HIGH_256(t422, t429, 32);
        const __m256i t438 = UNPACK_LOW_256(t430, t434);
        const __m256i t439 = UNPACK_HIGH_256(t430, t434);
        const __m256i t440 = UNPACK_LOW_256(t432, t436);
        const __m256i t441 = UNPACK_HIGH_256(t432, t436);
        const __m256i t442 = UNPACK_LOW_256(t431, t435);
        const __m256i t443 = UNPACK_HIGH_256(t431, t435);
        const __m256i t444 = UNPACK_LOW_256(t433, t437);
        const __m256i t445 = UNPACK_HIGH_256(t433, t437);
        STORE_256(rows + VEC(32 * i) + VEC(1), t438);
        STORE_256(rows + VEC(32 * i) + VEC(3), t439);
        STORE_256(rows + VEC(32 * i) + VEC(5), t442);
        STORE_256(rows + VEC(32 * i) + VEC(7), t443);
        STORE_256(rows + VEC(32 * i) + VEC(9), t440);
        STORE_256(rows + VEC(32 * i) + VEC(11), t441);
        STORE_256(rows + VEC(32 * i) + VEC(13), t444);
        STORE_256(rows + VEC(32 * i) + VEC(15), t445);
        /* Column 0, with the high half of the one before. */
        const __m256i v446 = BROADCAST_256(values + i * block + VEC(28));
        const __m256i m447 = GF_AFFINE_256(v446, v1), m448 = GF_AFFINE_256(v446, v3);
        const __m256i v449 = BROADCAST_256(values + i * block + VEC(28) + 1);
        const __m256i t450 = XOR_256(m447, GF_AFFINE_256(v449, v6));
        const __m256i t451 = XOR_256(m448, GF_AFFINE_256(v449, v8));
        const __m256i v452 = BROADCAST_256(values + i * block + VEC(28) + 2);
        const __m256i t453 = XOR_256(t450, GF_AFFINE_256(v452, v11));
        const __m256i t454 = XOR_256(t451, GF_AFFINE_256(v452, v13));
        const __m256i v455 = BROADCAST_256(values + i * block + VEC(28) + 3);
        const __m256i t456 = XOR_256(t453, GF_AFFINE_256(v455, v16));
        const __m256i t457 = XOR_256(t454, GF_AFFINE_256(v455, v18));
        const __m256i v458 = BROADCAST_256(values + i * block + VEC(42));
        const __m256i t459 = XOR_256(t456, GF_AFFINE_256(v458, v21));
        const __m256i t460 = XOR_256(t457, GF_AFFINE_256(v458, v23));
        const __m256i v461 = BROADCAST_256(values + i * block + VEC(42) + 1);
        const __m256i t462 = XOR_256(t459, GF_AFFINE_256(v461, v26));
        const __m256i t463 = XOR_256(t460, GF_AFFINE_256(v461, v28));
        const __m256i v464 = BROADCAST_256(values + i * block + VEC(42) + 2);
        const __m256i t465 = XOR_256(t462, GF_AFFINE_256(v464, v31));
        const __m256i t466 = XOR_256(t463, GF_AFFINE_256(v464, v33));
        const __m256i v467 = BROADCAST_256(values + i * block + VEC(42) + 3);
        const __m256i t468 = XOR_256(t465, GF_AFFINE_256(v467, v36));
        const __m256i t469 = XOR_256(t466, GF_AFFINE_256(v467, v38));
        /* Column 1, with the high half of the one before. */
        const __m256i v470 = BROADCAST_256(values + i * block + VEC(29));
        const __m256i m471 = GF_AFFINE_256(v470, v1), m472 = GF_AFFINE_256(v470, v3);
        const __m256i v473 = BROADCAST_256(values + i * block + VEC(29) + 1);
        const __m256i t474 = XOR_256(m471, GF_AFFINE_256(v473, v6));
        const __m256i t475 = XOR_256(m472, GF_AFFINE_256(v473, v8));
        const __m256i v476 = BROADCAST_256(values + i * block + VEC(29) + 2);
        const __m256i t477 = XOR_256(t474, GF_AFFINE_256(v476, v11));
        const __m256i t478 = XOR_256(t475, GF_AFFINE_256(v476, v13));
        const __m256i v479 = BROADCAST_256(values + i * block + VEC(29) + 3);
        const __m256i t480 = XOR_256(t477, GF_AFFINE_256(v479, v16));
        const __m256i t481 = XOR_256(t478, GF_AFFINE_256(v479, v18));
        const __m256i v482 = BROADCAST_256(values + i * block + VEC(43));
        const __m256i t483 = XOR_256(t480, GF_AFFINE_256(v482, v21));
        const __m256i t484 = XOR_256(t481, GF_AFFINE_256(v482, v23));
        const __m256i v485 = BROADCAST_256(values + i * block + VEC(43) + 1);
        const __m256i t486 = XOR_256(t483, GF_AFFINE_256(v485, v26));
        const __m256i t487 = XOR_256(t484, GF_AFFINE_256(v485, v28));
        const __m256i v488 = BROADCAST_256(values + i * block + VEC(43) + 2);
        const __m256i t489 = XOR_256(t486, GF_AFFINE_256(v488, v31));
        const __m256i t490 = XOR_256(t487, GF_AFFINE_256(v488, v33));
        const __m256i v491 = BROADCAST_256(values + i * block + VEC(43) + 3);
        const __m256i t492 = XOR_256(t489, GF_AFFINE_256(v491, v36));
        const __m256i t493 = XOR_256(t490, GF_AFFINE_256(v491, v38)), t494 = XOR_256(t469, t492);
        /* Column 2, with the high half of the one before. */
        const __m256i v495 = BROADCAST_256(values + i * block + VEC(30));
        const __m256i m496 = GF_AFFINE_256(v495, v1), m497 = GF_AFFINE_256(v495, v3);
        const __m256i v498 = BROADCAST_256(values + i * block + VEC(30) + 1);
        const __m256i t499 = XOR_256(m496, GF_AFFINE_256(v498, v6));
        const __m256i t500 = XOR_256(m497, GF_AFFINE_256(v498, v8));
        const __m256i v501 = BROADCAST_256(values + i * block + VEC(30) + 2);
        const __m256i t502 = XOR_256(t499, GF_AFFINE_256(v501, v11));
        const __m256i t503 = XOR_256(t500, GF_AFFINE_256(v501, v13));
        const __m256i v504 = BROADCAST_256(values + i * block + VEC(30) + 3);
        const __m256i t505 = XOR_256(t502, GF_AFFINE_256(v504, v16));
        const __m256i t506 = XOR_256(t503, GF_AFFINE_256(v504, v18));
        const __m256i v507 = BROADCAST_256(values + i * block + VEC(44));
        const __m256i t508 = XOR_256(t505, GF_AFFINE_256(v507, v21));
        const __m256i t509 = XOR_256(t506, GF_AFFINE_256(v507, v23));
        const __m256i v510 = BROADCAST_256(values + i * block + VEC(44) + 1);
        const __m256i t511 = XOR_256(t508, GF_AFFINE_256(v510, v26));
        const __m256i t512 = XOR_256(t509, GF_AFFINE_256(v510, v28));
        const __m256i v513 = BROADCAST_256(values + i * block + VEC(44) + 2);
        const __m256i t514 = XOR_256(t511, GF_AFFINE_256(v513, v31));
        const __m256i t515 = XOR_256(t512, GF_AFFINE_256(v513, v33));
        const __m256i v516 = BROADCAST_256(values + i * block + VEC(44) + 3);
        const __m256i t517 = XOR_256(t514, GF_AFFINE_256(v516, v36));
        const __m256i t518 = XOR_256(t515, GF_AFFINE_256(v516, v38)), t519 = XOR_256(t493, t517);
        /* Column 3, with the high half of the one before. */
        const __m256i v520 = BROADCAST_256(values + i * block + VEC(31));
        const __m256i m521 = GF_AFFINE_256(v520, v1), m522 = GF_AFFINE_256(v520, v3);
        const __m256i v523 = BROADCAST_256(values + i * block + VEC(31) + 1);
        const __m256i t524 = XOR_256(m521, GF_AFFINE_256(v523, v6));
        const __m256i t525 = XOR_256(m522, GF_AFFINE_256(v523, v8));
        const __m256i v526 = BROADCAST_256(values + i * block + VEC(31) + 2);
        const __m256i t527 = XOR_256(t524, GF_AFFINE_256(v526, v11));
        const __m256i t528 = XOR_256(t525, GF_AFFINE_256(v526, v13));
        const __m256i v529 = BROADCAST_256(values + i * block + VEC(31) + 3);
        const __m256i t530 = XOR_256(t527, GF_AFFINE_256(v529, v16));
        const __m256i t531 = XOR_256(t528, GF_AFFINE_256(v529, v18));
        const __m256i v532 = BROADCAST_256(values + i * block + VEC(45));
        const __m256i t533 = XOR_256(t530, GF_AFFINE_256(v532, v21));
        const __m256i t534 = XOR_256(t531, GF_AFFINE_256(v532, v23));
        const __m256i v535 = BROADCAST_256(values + i * block + VEC(45) + 1);
        const __m256i t536 = XOR_256(t533, GF_AFFINE_256(v535, v26));
        const __m256i t537 = XOR_256(t534, GF_AFFINE_256(v535, v28));
        const __m256i v538 = BROADCAST_256(values + i * block + VEC(45) + 2);
        const __m256i t539 = XOR_256(t536, GF_AFFINE_256(v538, v31));
        const __m256i t540 = XOR_256(t537, GF_AFFINE_256(v538, v33));
        const __m256i v541 = BROADCAST_256(values + i * block + VEC(45) + 3);
        const __m256i t542 = XOR_256(t539, GF_AFFINE_256(v541, v36));
        const __m256i t543 = XOR_256(t540, GF_AFFINE_256(v541, v38)), t544 = XOR_256(t518, t542);
        /* Column 4, with the high half of the one before. */
        const __m256i v545 = BROADCAST_256(values + i * block + VEC(32));
        const __m256i m546 = GF_AFFINE_256(v545, v1), m547 = GF_AFFINE_256(v545, v3);
        const __m256i v548 = BROADCAST_256(values + i * block + VEC(32) + 1);
        const __m256i t549 = XOR_256(m546, GF_AFFINE_256(v548, v6));
        const __m256i t550 = XOR_256(m547, GF_AFFINE_256(v548, v8));
        const __m256i v551 = BROADCAST_256(values + i * block + VEC(32) + 2);
        const __m256i t552 = XOR_256(t549, GF_AFFINE_256(v551, v11));
        const __m256i t553 = XOR_256(t550, GF_AFFINE_256(v551, v13));
        const __m256i v554 = BROADCAST_256(values + i * block + VEC(32) + 3);
        const __m256i t555 = XOR_256(t552, GF_AFFINE_256(v554, v16));
        const __m256i t556 = XOR_256(t553, GF_AFFINE_256(v554, v18));
        const __m256i v557 = BROADCAST_256(values + i * block + VEC(46));
        const __m256i t558 = XOR_256(t555, GF_AFFINE_256(v557, v21));
        const __m256i t559 = XOR_256(t556, GF_AFFINE_256(v557, v23));
        const __m256i v560 = BROADCAST_256(values + i * block + VEC(46) + 1);
        const __m256i t561 = XOR_256(t558, GF_AFFINE_256(v560, v26));
        const __m256i t562 = XOR_256(t559, GF_AFFINE_256(v560, v28));
        const __m256i v563 = BROADCAST_256(values + i * block + VEC(46) + 2);
        const __m256i t564 = XOR_256(t561, GF_AFFINE_256(v563, v31));
        const __m256i t565 = XOR_256(t562, GF_AFFINE_256(v563, v33));
        const __m256i v566 = BROADCAST_256(values + i * block + VEC(46) + 3);
        const __m256i t567 = XOR_256(t564, GF_AFFINE_256(v566, v36));
        const __m256i t568 = XOR_256(t565, GF_AFFINE_256(v566, v38)), t569 = XOR_256(t543, t567);
        /* Column 5, with the high half of the one before. */
        const __m256i v570 = BROADCAST_256(values + i * block + VEC(33));
        const __m256i m571 = GF_AFFINE_256(v570, v1), m572 = GF_AFFINE_256(v570, v3);
        const __m256i v573 = BROADCAST_256(values + i * block + VEC(33) + 1);
        const __m256i t574 = XOR_256(m571, GF_AFFINE_256(v573, v6));
        const __m256i t575 = XOR_256(m572, GF_AFFINE_256(v573, v8));
        const __m256i v576 = BROADCAST_256(values + i * block + VEC(33) + 2);
        const __m256i t577 = XOR_256(t574, GF_AFFINE_256(v576, v11));
        const __m256i t578 = XOR_256(t575, GF_AFFINE_256(v576, v13));
        const __m256i v579 = BROADCAST_256(values + i * block + VEC(33) + 3);
        const __m256i t580 = XOR_256(t577, GF_AFFINE_256(v579, v16));
        const __m256i t581 = XOR_256(t578, GF_AFFINE_256(v579, v18));
        const __m256i v582 = BROADCAST_256(values + i * block + VEC(47));
        const __m256i t583 = XOR_256(t580, GF_AFFINE_256(v582, v21));
        const __m256i t584 = XOR_256(t581, GF_AFFINE_256(v582, v23));
        const __m256i v585 = BROADCAST_256(values + i * block + VEC(47) + 1);
        const __m256i t586 = XOR_256(t583, GF_AFFINE_256(v585, v26));
        const __m256i t587 = XOR_256(t584, GF_AFFINE_256(v585, v28));
        const __m256i v588 = BROADCAST_256(values + i * block + VEC(47) + 2);
        const __m256i t589 = XOR_256(t586, GF_AFFINE_256(v588, v31));
        const __m256i t590 = XOR_256(t587, GF_AFFINE_256(v588, v33));
        const __m256i v591 = BROADCAST_256(values + i * block + VEC(47) + 3);
        const __m256i t592 = XOR_256(t589, GF_AFFINE_256(v591, v36));
        const __m256i t593 = XOR_256(t590, GF_AFFINE_256(v591, v38)), t594 = XOR_256(t568, t592);
        /* Column 6, with the high half of the one before. */
        const __m256i v595 = BROADCAST_256(values + i * block + VEC(34));
        const __m256i m596 = GF_AFFINE_256(v595, v1), m597 = GF_AFFINE_256(v595, v3);
        const __m256i v598 = BROADCAST_256(values + i * block + VEC(34) + 1);
        const __m256i t599 = XOR_256(m596, GF_AFFINE_256(v598, v6));
        const __m256i t600 = XOR_256(m597, GF_AFFINE_256(v598, v8));
        const __m256i v601 = BROADCAST_256(values + i * block + VEC(34) + 2);
        const __m256i t602 = XOR_256(t599, GF_AFFINE_256(v601, v11));
        const __m256i t603 = XOR_256(t600, GF_AFFINE_256(v601, v13));
        const __m256i v604 = BROADCAST_256(values + i * block + VEC(34) + 3);
        const __m256i t605 = XOR_256(t602, GF_AFFINE_256(v604, v16));
        const __m256i t606 = XOR_256(t603, GF_AFFINE_256(v604, v18));
        const __m256i v607 = BROADCAST_256(values + i * block + VEC(48));
        const __m256i t608 = XOR_256(t605, GF_AFFINE_256(v607, v21));
        const __m256i t609 = XOR_256(t606, GF_AFFINE_256(v607, v23));
        const __m256i v610 = BROADCAST_256(values + i * block + VEC(48) + 1);
        const __m256i t611 = XOR_256(t608, GF_AFFINE_256(v610, v26));
        const __m256i t612 = XOR_256(t609, GF_AFFINE_256(v610, v28));
        const __m256i v613 = BROADCAST_256(values + i * block + VEC(48) + 2);
        const __m256i t614 = XOR_256(t611, GF_AFFINE_256(v613, v31));
        const __m256i t615 = XOR_256(t612, GF_AFFINE_256(v613, v33));
        const __m256i v616 = BROADCAST_256(values + i * block + VEC(48) + 3);
        const __m256i t617 = XOR_256(t614, GF_AFFINE_256(v616, v36));
        const __m256i t618 = XOR_256(t615, GF_AFFINE_256(v616, v38)), t619 = XOR_256(t593, t617);
        /* Column 7, with the high half of the one before. */
        const __m256i v620 = BROADCAST_256(values + i * block + VEC(35));
        const __m256i m621 = GF_AFFINE_256(v620, v1), m622 = GF_AFFINE_256(v620, v3);
        const __m256i v623 = BROADCAST_256(values + i * block + VEC(35) + 1);
        const __m256i t624 = XOR_256(m621, GF_AFFINE_256(v623, v6));
        const __m256i t625 = XOR_256(m622, GF_AFFINE_256(v623, v8));
        const __m256i v626 = BROADCAST_256(values + i * block + VEC(35) + 2);
        const __m256i t627 = XOR_256(t624, GF_AFFINE_256(v626, v11));
        const __m256i t628 = XOR_256(t625, GF_AFFINE_256(v626, v13));
        const __m256i v629 = BROADCAST_256(values + i * block + VEC(35) + 3);
        const __m256i t630 = XOR_256(t627, GF_AFFINE_256(v629, v16));
        const __m256i t631 = XOR_256(t628, GF_AFFINE_256(v629, v18));
        const __m256i v632 = BROADCAST_256(values + i * block + VEC(49));
        const __m256i t633 = XOR_256(t630, GF_AFFINE_256(v632, v21));
        const __m256i t634 = XOR_256(t631, GF_AFFINE_256(v632, v23));
        const __m256i v635 = BROADCAST_256(values + i * block + VEC(49) + 1);
        const __m256i t636 = XOR_256(t633, GF_AFFINE_256(v635, v26));
        const __m256i t637 = XOR_256(t634, GF_AFFINE_256(v635, v28));
        const __m256i v638 = BROADCAST_256(values + i * block + VEC(49) + 2);
        const __m256i t639 = XOR_256(t636, GF_AFFINE_256(v638, v31));
        const __m256i t640 = XOR_256(t637, GF_AFFINE_256(v638, v33));
        const __m256i v641 = BROADCAST_256(values + i * block + VEC(49) + 3);
        const __m256i t642 = XOR_256(t639, GF_AFFINE_256(v641, v36));
        const __m256i t643 = XOR_256(t640, GF_AFFINE_256(v641, v38)), t644 = XOR_256(t618, t642);
        /* Transpose the columns into the group's rows. */
        const __m256i t645 = PICK_PAIRS_256(t468, t569, 0x00), t646 = PICK_PAIRS_256(t468, t569, 0x03);
        const __m256i t647 = INTERLEAVE_LOW_256(t645, t646, 8);
        const __m256i t648 = INTERLEAVE_HIGH_256(t645, t646, 8);
        const __m256i t649 = INTERLEAVE_LOW_256(t647, t648, 8);
        const __m256i t650 = INTERLEAVE_HIGH_256(t647, t648, 8);
        const __m256i t651 = PICK_PAIRS_256(t494, t594, 0x00), t652 = PICK_PAIRS_256(t494, t594, 0x03);
        const __m256i t653 = INTERLEAVE_LOW_256(t651, t652, 8);
        const __m256i t654 = INTERLEAVE_HIGH_256(t651, t652, 8);
        const __m256i t655 = INTERLEAVE_LOW_256(t653, t654, 8);
        const __m256i t656 = INTERLEAVE_HIGH_256(t653, t654, 8);
        const __m256i t657 = PICK_PAIRS_256(t519, t619, 0x00), t658 = PICK_PAIRS_256(t519, t619, 0x03);
        const __m256i t659 = INTERLEAVE_LOW_256(t657, t658, 8);
        const __m256i t660 = INTERLEAVE_HIGH_256(t657, t658, 8);
        const __m256i t661 = INTERLEAVE_LOW_256(t659, t660, 8);
        const __m256i t662 = INTERLEAVE_HIGH_256(t659, t660, 8);
        const __m256i t663 = PICK_PAIRS_256(t544, t644, 0x00), t664 = PICK_PAIRS_256(t544, t644, 0x03);
        const __m256i t665 = INTERLEAVE_LOW_256(t663, t664, 8);
        const __m256i t666 = INTERLEAVE_HIGH_256(t663, t664, 8);
        const __m256i t667 = INTERLEAVE_LOW_256(t665, t666, 8);
        const __m256i t668 = INTERLEAVE_HIGH_256(t665, t666, 8);
        const __m256i t669 = INTERLEAVE_LOW_256(t649, t655, 32);
        const __m256i t670 = INTERLEAVE_HIGH_256(t649, t655, 32);
        const __m256i t671 = INTERLEAVE_LOW_256(t650, t656, 32);
        const __m256i t672 = INTERLEAVE_HIGH_256(t650, t656, 32);
        const __m256i t673 = INTERLEAVE_LOW_256(t661, t667, 32);
        const __m256i t674 = INTERLEAVE_HIGH_256(t661, t667, 32);
        const __m256i t675 = INTERLEAVE_LOW_256(t662, t668, 32);
        const __m256i t676 = INTERLEAVE_HIGH_256(t662, t668, 32);
        const __m256i t677 = UNPACK_LOW_256(t669, t673);
        const __m256i t678 = UNPACK_HIGH_256(t669, t673);
        const __m256i t679 = UNPACK_LOW_256(t671, t675);
        const __m256i t680 = UNPACK_HIGH_256(t671, t675);
        const __m256i t681 = UNPACK_LOW_256(t670, t674);
        const __m256i t682 = UNPACK_HIGH_256(t670, t674);
        const __m256i t683 = UNPACK_LOW_256(t672, t676);
        const __m256i t684 = UNPACK_HIGH_256(t672, t676);
        STORE_256(rows + VEC(32 * i) + VEC(16), t677);
        STORE_256(rows + VEC(32 * i) + VEC(18), t678);
        STORE_256(rows + VEC(32 * i) + VEC(20), t681);
        STORE_256(rows + VEC(32 * i) + VEC(22), t682);
        STORE_256(rows + VEC(32 * i) + VEC(24), t679);
        STORE_256(rows + VEC(32 * i) + VEC(26), t680);
        STORE_256(rows + VEC(32 * i) + VEC(28), t683);
        STORE_256(rows + VEC(32 * i) + VEC(30), t684);
        /* Column 8, with the high half of the one before. */
        const __m256i v685 = BROADCAST_256(values + i * block + VEC(36));
        const __m256i m686 = GF_AFFINE_256(v685, v1), m687 = GF_AFFINE_256(v685, v3);
        const __m256i v688 = BROADCAST_256(values + i * block + VEC(36) + 1);
        const __m256i t689 = XOR_256(m686, GF_AFFINE_256(v688, v6));
        const __m256i t690 = XOR_256(m687, GF_AFFINE_256(v688, v8));
        const __m256i v691 = BROADCAST_256(values + i * block + VEC(36) + 2);
        const __m256i t692 = XOR_256(t689, GF_AFFINE_256(v691, v11));
        const __m256i t693 = XOR_256(t690, GF_AFFINE_256(v691, v13));
        const __m256i v694 = BROADCAST_256(values + i * block + VEC(36) + 3);
        const __m256i t695 = XOR_256(t692, GF_AFFINE_256(v694, v16));
        const __m256i t696 = XOR_256(t693, GF_AFFINE_256(v694, v18));
        const __m256i v697 = BROADCAST_256(values + i * block + VEC(50));
        const __m256i t698 = XOR_256(t695, GF_AFFINE_256(v697, v21));
        const __m256i t699 = XOR_256(t696, GF_AFFINE_256(v697, v23));
        const __m256i v700 = BROADCAST_256(values + i * block + VEC(50) + 1);
        const __m256i t701 = XOR_256(t698, GF_AFFINE_256(v700, v26));
        const __m256i t702 = XOR_256(t699, GF_AFFINE_256(v700, v28));
        const __m256i v703 = BROADCAST_256(values + i * block + VEC(50) + 2);
        const __m256i t704 = XOR_256(t701, GF_AFFINE_256(v703, v31));
        const __m256i t705 = XOR_256(t702, GF_AFFINE_256(v703, v33));
        const __m256i v706 = BROADCAST_256(values + i * block + VEC(50) + 3);
        const __m256i t707 = XOR_256(t704, GF_AFFINE_256(v706, v36));
        const __m256i t708 = XOR_256(t705, GF_AFFINE_256(v706, v38)), t709 = XOR_256(t643, t707);
        /* Column 9, with the high half of the one before. */
        const __m256i v710 = BROADCAST_256(values + i * block + VEC(37));
        const __m256i m711 = GF_AFFINE_256(v710, v1), m712 = GF_AFFINE_256(v710, v3);
        const __m256i v713 = BROADCAST_256(values + i * block + VEC(37) + 1);
        const __m256i t714 = XOR_256(m711, GF_AFFINE_256(v713, v6));
        const __m256i t715 = XOR_256(m712, GF_AFFINE_256(v713, v8));
        const __m256i v716 = BROADCAST_256(values + i * block + VEC(37) + 2);
        const __m256i t717 = XOR_256(t714, GF_AFFINE_256(v716, v11));
        const __m256i t718 = XOR_256(t715, GF_AFFINE_256(v716, v13));
        const __m256i v719 = BROADCAST_256(values + i * block + VEC(37) + 3);
        const __m256i t720 = XOR_256(t717, GF_AFFINE_256(v719, v16));
        const __m256i t721 = XOR_256(t718, GF_AFFINE_256(v719, v18));
        const __m256i v722 = BROADCAST_256(values + i * block + VEC(51));
        const __m256i t723 = XOR_256(t720, GF_AFFINE_256(v722, v21));
        const __m256i t724 = XOR_256(t721, GF_AFFINE_256(v722, v23));
        const __m256i v725 = BROADCAST_256(values + i * block + VEC(51) + 1);
        const __m256i t726 = XOR_256(t723, GF_AFFINE_256(v725, v26));
        const __m256i t727 = XOR_256(t724, GF_AFFINE_256(v725, v28));
        const __m256i v728 = BROADCAST_256(values + i * block + VEC(51) + 2);
        const __m256i t729 = XOR_256(t726, GF_AFFINE_256(v728, v31));
        const __m256i t730 = XOR_256(t727, GF_AFFINE_256(v728, v33));
        const __m256i v731 = BROADCAST_256(values + i * block + VEC(51) + 3);
        const __m256i t732 = XOR_256(t729, GF_AFFINE_256(v731, v36));
        const __m256i t733 = XOR_256(t730, GF_AFFINE_256(v731, v38)), t734 = XOR_256(t708, t732);
        /* Column 10, with the high half of the one before. */
        const __m256i v735 = BROADCAST_256(values + i * block + VEC(38));
        const __m256i m736 = GF_AFFINE_256(v735, v1), m737 = GF_AFFINE_256(v735, v3);
        const __m256i v738 = BROADCAST_256(values + i * block + VEC(38) + 1);
        const __m256i t739 = XOR_256(m736, GF_AFFINE_256(v738, v6));
        const __m256i t740 = XOR_256(m737, GF_AFFINE_256(v738, v8));
        const __m256i v741 = BROADCAST_256(values + i * block + VEC(38) + 2);
        const __m256i t742 = XOR_256(t739, GF_AFFINE_256(v741, v11));
        const __m256i t743 = XOR_256(t740, GF_AFFINE_256(v741, v13));
        const __m256i v744 = BROADCAST_256(values + i * block + VEC(38) + 3);
        const __m256i t745 = XOR_256(t742, GF_AFFINE_256(v744, v16));
        const __m256i t746 = XOR_256(t743, GF_AFFINE_256(v744, v18));
        const __m256i v747 = BROADCAST_256(values + i * block + VEC(52));
        const __m256i t748 = XOR_256(t745, GF_AFFINE_256(v747, v21));
        const __m256i t749 = XOR_256(t746, GF_AFFINE_256(v747, v23));
        const __m256i v750 = BROADCAST_256(values + i * block + VEC(52) + 1);
        const __m256i t751 = XOR_256(t748, GF_AFFINE_256(v750, v26));
        const __m256i t752 = XOR_256(t749, GF_AFFINE_256(v750, v28));
        const __m256i v753 = BROADCAST_256(values + i * block + VEC(52) + 2);
        const __m256i t754 = XOR_256(t751, GF_AFFINE_256(v753, v31));
        const __m256i t755 = XOR_256(t752, GF_AFFINE_256(v753, v33));
        const __m256i v756 = BROADCAST_256(values + i * block + VEC(52) + 3);
        const __m256i t757 = XOR_256(t754, GF_AFFINE_256(v756, v36));
        const __m256i t758 = XOR_256(t755, GF_AFFINE_256(v756, v38)), t759 = XOR_256(t733, t757);
        /* Column 11, with the high half of the one before. */
        const __m256i v760 = BROADCAST_256(values + i * block + VEC(39));
        const __m256i m761 = GF_AFFINE_256(v760, v1), m762 = GF_AFFINE_256(v760, v3);
        const __m256i v763 = BROADCAST_256(values + i * block + VEC(39) + 1);
        const __m256i t764 = XOR_256(m761, GF_AFFINE_256(v763, v6));
        const __m256i t765 = XOR_256(m762, GF_AFFINE_256(v763, v8));
        const __m256i v766 = BROADCAST_256(values + i * block + VEC(39) + 2);
        const __m256i t767 = XOR_256(t764, GF_AFFINE_256(v766, v11));
        const __m256i t768 = XOR_256(t765, GF_AFFINE_256(v766, v13));
        const __m256i v769 = BROADCAST_256(values + i * block + VEC(39) + 3);
        const __m256i t770 = XOR_256(t767, GF_AFFINE_256(v769, v16));
        const __m256i t771 = XOR_256(t768, GF_AFFINE_256(v769, v18));
        const __m256i v772 = BROADCAST_256(values + i * block + VEC(53));
        const __m256i t773 = XOR_256(t770, GF_AFFINE_256(v772, v21));
        const __m256i t774 = XOR_256(t771, GF_AFFINE_256(v772, v23));
        const __m256i v775 = BROADCAST_256(values + i * block + VEC(53) + 1);
        const __m256i t776 = XOR_256(t773, GF_AFFINE_256(v775, v26));
        const __m256i t777 = XOR_256(t774, GF_AFFINE_256(v775, v28));
        const __m256i v778 = BROADCAST_256(values + i * block + VEC(53) + 2);
        const __m256i t779 = XOR_256(t776, GF_AFFINE_256(v778, v31));
        const __m256i t780 = XOR_256(t777, GF_AFFINE_256(v778, v33));
        const __m256i v781 = BROADCAST_256(values + i * block + VEC(53) + 3);
        const __m256i t782 = XOR_256(t779, GF_AFFINE_256(v781, v36));
        const __m256i t783 = XOR_256(t780, GF_AFFINE_256(v781, v38)), t784 = XOR_256(t758, t782);
        /* Column 12, with the high half of the one before. */
        const __m256i v785 = BROADCAST_256(values + i * block + VEC(40));
        const __m256i m786 = GF_AFFINE_256(v785, v1), m787 = GF_AFFINE_256(v785, v3);
        const __m256i v788 = BROADCAST_256(values + i * block + VEC(40) + 1);
        const __m256i t789 = XOR_256(m786, GF_AFFINE_256(v788, v6));
        const __m256i t790 = XOR_256(m787, GF_AFFINE_256(v788, v8));
        const __m256i v791 = BROADCAST_256(values + i * block + VEC(40) + 2);
        const __m256i t792 = XOR_256(t789, GF_AFFINE_256(v791, v11));
        const __m256i t793 = XOR_256(t790, GF_AFFINE_256(v791, v13));
        const __m256i v794 = BROADCAST_256(values + i * block + VEC(40) + 3);
        const __m256i t795 = XOR_256(t792, GF_AFFINE_256(v794, v16));
        const __m256i t796 = XOR_256(t793, GF_AFFINE_256(v794, v18));
        const __m256i v797 = BROADCAST_256(values + i * block + VEC(54));
        const __m256i t798 = XOR_256(t795, GF_AFFINE_256(v797, v21));
        const __m256i t799 = XOR_256(t796, GF_AFFINE_256(v797, v23));
        const __m256i v800 = BROADCAST_256(values + i * block + VEC(54) + 1);
        const __m256i t801 = XOR_256(t798, GF_AFFINE_256(v800, v26));
        const __m256i t802 = XOR_256(t799, GF_AFFINE_256(v800, v28));
        const __m256i v803 = BROADCAST_256(values + i * block + VEC(54) + 2);
        const __m256i t804 = XOR_256(t801, GF_AFFINE_256(v803, v31));
        const __m256i t805 = XOR_256(t802, GF_AFFINE_256(v803, v33));
        const __m256i v806 = BROADCAST_256(values + i * block + VEC(54) + 3);
        const __m256i t807 = XOR_256(t804, GF_AFFINE_256(v806, v36));
        const __m256i t808 = XOR_256(t805, GF_AFFINE_256(v806, v38)), t809 = XOR_256(t783, t807);
        /* Column 13, with the high half of the one before. */
        const __m256i v810 = BROADCAST_256(values + i * block + VEC(41));
        const __m256i m811 = GF_AFFINE_256(v810, v1), m812 = GF_AFFINE_256(v810, v3);
        const __m256i v813 = BROADCAST_256(values + i * block + VEC(41) + 1);
        const __m256i t814 = XOR_256(m811, GF_AFFINE_256(v813, v6));
        const __m256i t815 = XOR_256(m812, GF_AFFINE_256(v813, v8));
        const __m256i v816 = BROADCAST_256(values + i * block + VEC(41) + 2);
        const __m256i t817 = XOR_256(t814, GF_AFFINE_256(v816, v11));
        const __m256i t818 = XOR_256(t815, GF_AFFINE_256(v816, v13));
        const __m256i v819 = BROADCAST_256(values + i * block + VEC(41) + 3);
        const __m256i t820 = XOR_256(t817, GF_AFFINE_256(v819, v16));
        const __m256i t821 = XOR_256(t818, GF_AFFINE_256(v819, v18));
        const __m256i v822 = BROADCAST_256(values + i * block + VEC(55));
        const __m256i t823 = XOR_256(t820, GF_AFFINE_256(v822, v21));
        const __m256i t824 = XOR_256(t821, GF_AFFINE_256(v822, v23));
        const __m256i v825 = BROADCAST_256(values + i * block + VEC(55) + 1);
        const __m256i t826 = XOR_256(t823, GF_AFFINE_256(v825, v26));
        const __m256i t827 = XOR_256(t824, GF_AFFINE_256(v825, v28));
        const __m256i v828 = BROADCAST_256(values + i * block + VEC(55) + 2);
        const __m256i t829 = XOR_256(t826, GF_AFFINE_256(v828, v31));
        const __m256i t830 = XOR_256(t827, GF_AFFINE_256(v828, v33));
        const __m256i v831 = BROADCAST_256(values + i * block + VEC(55) + 3);
        const __m256i t832 = XOR_256(t829, GF_AFFINE_256(v831, v36));
        const __m256i t833 = XOR_256(t830, GF_AFFINE_256(v831, v38)), t834 = XOR_256(t808, t832);
        /* Transpose the columns into the group's rows. */
        const __m256i t835 = PICK_PAIRS_256(t709, t809, 0x00), t836 = PICK_PAIRS_256(t709, t809, 0x03);
        const __m256i t837 = INTERLEAVE_LOW_256(t835, t836, 8);
        const __m256i t838 = INTERLEAVE_HIGH_256(t835, t836, 8);
        const __m256i t839 = INTERLEAVE_LOW_256(t837, t838, 8);
        const __m256i t840 = INTERLEAVE_HIGH_256(t837, t838, 8);
        const __m256i t841 = PICK_PAIRS_256(t734, t834, 0x00), t842 = PICK_PAIRS_256(t734, t834, 0x03);
        const __m256i t843 = INTERLEAVE_LOW_256(t841, t842, 8);
        const __m256i t844 = INTERLEAVE_HIGH_256(t841, t842, 8);
        const __m256i t845 = INTERLEAVE_LOW_256(t843, t844, 8);
        const __m256i t846 = INTERLEAVE_HIGH_256(t843, t844, 8);
        const __m256i t847 = PICK_PAIRS_256(t759, t833, 0x00), t848 = PICK_PAIRS_256(t759, t833, 0x03);
        const __m256i t849 = INTERLEAVE_LOW_256(t847, t848, 8);
        const __m256i t850 = INTERLEAVE_HIGH_256(t847, t848, 8);
        const __m256i t851 = INTERLEAVE_LOW_256(t849, t850, 8);
        const __m256i t852 = INTERLEAVE_HIGH_256(t849, t850, 8);
        const __m256i t853 = PICK_PAIRS_256(t784, t423, 0x00), t854 = PICK_PAIRS_256(t784, t423, 0x03);
        const __m256i t855 = INTERLEAVE_LOW_256(t853, t854, 8);
        const __m256i t856 = INTERLEAVE_HIGH_256(t853, t854, 8);
        const __m256i t857 = INTERLEAVE_LOW_256(t855, t856, 8);
        const __m256i t858 = INTERLEAVE_HIGH_256(t855, t856, 8);
        const __m256i t859 = INTERLEAVE_LOW_256(t839, t845, 32);
        const __m256i t860 = INTERLEAVE_HIGH_256(t839, t845, 32);
        const __m256i t861 = INTERLEAVE_LOW_256(t840, t846, 32);
        const __m256i t862 = INTERLEAVE_HIGH_256(t840, t846, 32);
        const __m256i t863 = INTERLEAVE_LOW_256(t851, t857, 32);
        const __m256i t864 = INTERLEAVE_HIGH_256(t851, t857, 32);
        const __m256i t865 = INTERLEAVE_LOW_256(t852, t858, 32);
        const __m256i t866 = INTERLEAVE_HIGH_256(t852, t858, 32);
        const __m256i t867 = UNPACK_LOW_256(t859, t863);
        const __m256i t868 = UNPACK_HIGH_256(t859, t863);
        const __m256i t869 = UNPACK_LOW_256(t861, t865);
        const __m256i t870 = UNPACK_HIGH_256(t861, t865);
        const __m256i t871 = UNPACK_LOW_256(t860, t864);
        const __m256i t872 = UNPACK_HIGH_256(t860, t864);
        const __m256i t873 = UNPACK_LOW_256(t862, t866);
        const __m256i t874 = UNPACK_HIGH_256(t862, t866);
        STORE_256(rows + VEC(32 * i) + VEC(17), t867);
        STORE_256(rows + VEC(32 * i) + VEC(19), t868);
        STORE_256(rows + VEC(32 * i) + VEC(21), t871);
        STORE_256(rows + VEC(32 * i) + VEC(23), t872);
        STORE_256(rows + VEC(32 * i) + VEC(25), t869);
        STORE_256(rows + VEC(32 * i) + VEC(27), t870);
        STORE_256(rows + VEC(32 * i) + VEC(29), t873);
        STORE_256(rows + VEC(32 * i) + VEC(31), t874);
    }
    /* Block i. */
    for (size_t i = 0; i < 16; i++) {
        const __m256i v875 = LOAD_256(rows + VEC(32 * i) + VEC(2));
        const __m256i v876 = LOAD_256(rows + VEC(32 * i) + VEC(4));
        const __m256i v877 = LOAD_256(rows + VEC(32 * i) + VEC(6));
        const __m256i v878 = LOAD_256(rows + VEC(32 * i) + VEC(8));
        const __m256i v879 = LOAD_256(rows + VEC(32 * i) + VEC(10));
        const __m256i v880 = LOAD_256(rows + VEC(32 * i) + VEC(12));
        const __m256i v881 = LOAD_256(rows + VEC(32 * i) + VEC(14));
        const __m256i v882 = LOAD_256(rows + VEC(32 * i) + VEC(16));
        const __m256i v883 = LOAD_256(rows + VEC(32 * i) + VEC(18));
        const __m256i v884 = LOAD_256(rows + VEC(32 * i) + VEC(20));
        const __m256i v885 = LOAD_256(rows + VEC(32 * i) + VEC(22));
        const __m256i v886 = LOAD_256(rows + VEC(32 * i) + VEC(24));
        const __m256i v887 = LOAD_256(rows + VEC(32 * i) + VEC(26));
        const __m256i v888 = LOAD_256(rows + VEC(32 * i) + VEC(28));
        const __m256i v889 = LOAD_256(rows + VEC(32 * i) + VEC(30));
        /* Undo the change of basis within the block. */
        const __m256i t890 = XOR_256(v887, v888), t891 = XOR_256(v888, v889);
        const __m256i t892 = XOR_256(v883, v884), t893 = XOR_256(v884, v885);
        const __m256i t894 = XOR_256(v879, v880), t895 = XOR_256(v880, v881);
        const __m256i t896 = XOR_256(v875, v876), t897 = XOR_256(v876, v877);
        const __m256i t898 = XOR_256(v881, v885), t899 = XOR_256(v885, v889);
        const __m256i t900 = XOR_256(t893, t895), t901 = XOR_256(t891, t893);
        const __m256i t902 = XOR_256(t892, t894), t903 = XOR_256(t890, t892);
        const __m256i t904 = XOR_256(v878, v882), t905 = XOR_256(v882, v886);
        const __m256i t906 = XOR_256(v886, t903), t907 = XOR_256(t890, t901);
        const __m256i t908 = XOR_256(t891, t899), t909 = XOR_256(v886, v889);
        const __m256i t910 = XOR_256(t896, t904), t911 = XOR_256(t897, t902);
        const __m256i t912 = XOR_256(v877, t900), t913 = XOR_256(t898, t904);
        const __m256i t914 = XOR_256(t905, t911), t915 = XOR_256(t906, t912);
        const __m256i t916 = XOR_256(t907, t913), t917 = XOR_256(t902, t908);
        const __m256i t918 = XOR_256(t900, t909), t919 = XOR_256(t890, t898);
        const __m256i t920 = XOR_256(t891, t905), t921 = XOR_256(v889, t906);
        STORE_256(rows + VEC(32 * i) + VEC(2), t910);
        STORE_256(rows + VEC(32 * i) + VEC(4), t914);
        STORE_256(rows + VEC(32 * i) + VEC(6), t915);
        STORE_256(rows + VEC(32 * i) + VEC(8), t916);
        STORE_256(rows + VEC(32 * i) + VEC(10), t917);
        STORE_256(rows + VEC(32 * i) + VEC(12), t918);
        STORE_256(rows + VEC(32 * i) + VEC(14), t919);
        STORE_256(rows + VEC(32 * i) + VEC(16), t920);
        STORE_256(rows + VEC(32 * i) + VEC(18), t921);
        STORE_256(rows + VEC(32 * i) + VEC(20), t907);
        STORE_256(rows + VEC(32 * i) + VEC(22), t908);
        STORE_256(rows + VEC(32 * i) + VEC(24), t909);
        STORE_256(rows + VEC(32 * i) + VEC(26), t890);
        STORE_256(rows + VEC(32 * i) + VEC(28), t891);
        STORE_256(rows + VEC(32 * i) + VEC(30), v889);
        const __m256i v922 = LOAD_256(rows + VEC(32 * i) + VEC(3));
        const __m256i v923 = LOAD_256(rows + VEC(32 * i) + VEC(5));
        const __m256i v924 = LOAD_256(rows + VEC(32 * i) + VEC(7));
        const __m256i v925 = LOAD_256(rows + VEC(32 * i) + VEC(9));
        const __m256i v926 = LOAD_256(rows + VEC(32 * i) + VEC(11));
        const __m256i v927 = LOAD_256(rows + VEC(32 * i) + VEC(13));
        const __m256i v928 = LOAD_256(rows + VEC(32 * i) + VEC(15));
        const __m256i v929 = LOAD_256(rows + VEC(32 * i) + VEC(17));
        const __m256i v930 = LOAD_256(rows + VEC(32 * i) + VEC(19));
        const __m256i v931 = LOAD_256(rows + VEC(32 * i) + VEC(21));
        const __m256i v932 = LOAD_256(rows + VEC(32 * i) + VEC(23));
        const __m256i v933 = LOAD_256(rows + VEC(32 * i) + VEC(25));
        const __m256i v934 = LOAD_256(rows + VEC(32 * i) + VEC(27));
        const __m256i v935 = LOAD_256(rows + VEC(32 * i) + VEC(29));
        const __m256i v936 = LOAD_256(rows + VEC(32 * i) + VEC(31));
        const __m256i t937 = XOR_256(v934, v935), t938 = XOR_256(v935, v936);
        const __m256i t939 = XOR_256(v930, v931), t940 = XOR_256(v931, v932);
        const __m256i t941 = XOR_256(v926, v927), t942 = XOR_256(v927, v928);
        const __m256i t943 = XOR_256(v922, v923), t944 = XOR_256(v923, v924);
        const __m256i t945 = XOR_256(v928, v932), t946 = XOR_256(v932, v936);
        const __m256i t947 = XOR_256(t940, t942), t948 = XOR_256(t938, t940);
        const __m256i t949 = XOR_256(t939, t941), t950 = XOR_256(t937, t939);
        const __m256i t951 = XOR_256(v925, v929), t952 = XOR_256(v929, v933);
        const __m256i t953 = XOR_256(v933, t950), t954 = XOR_256(t937, t948);
        const __m256i t955 = XOR_256(t938, t946), t956 = XOR_256(v933, v936);
        const __m256i t957 = XOR_256(t943, t951), t958 = XOR_256(t944, t949);
        const __m256i t959 = XOR_256(v924, t947), t960 = XOR_256(t945, t951);
        const __m256i t961 = XOR_256(t952, t958), t962 = XOR_256(t953, t959);
        const __m256i t963 = XOR_256(t954, t960), t964 = XOR_256(t949, t955);
        const __m256i t965 = XOR_256(t947, t956), t966 = XOR_256(t937, t945);
        const __m256i t967 = XOR_256(t938, t952), t968 = XOR_256(v936, t953);
        STORE_256(rows + VEC(32 * i) + VEC(3), t957);
        STORE_256(rows + VEC(32 * i) + VEC(5), t961);
        STORE_256(rows + VEC(32 * i) + VEC(7), t962);
        STORE_256(rows + VEC(32 * i) + VEC(9), t963);
        STORE_256(rows + VEC(32 * i) + VEC(11), t964);
        STORE_256(rows + VEC(32 * i) + VEC(13), t965);
        STORE_256(rows + VEC(32 * i) + VEC(15), t966);
        STORE_256(rows + VEC(32 * i) + VEC(17), t967);
        STORE_256(rows + VEC(32 * i) + VEC(19), t968);
        STORE_256(rows + VEC(32 * i) + VEC(21), t954);
        STORE_256(rows + VEC(32 * i) + VEC(23), t955);
        STORE_256(rows + VEC(32 * i) + VEC(25), t956);
        STORE_256(rows + VEC(32 * i) + VEC(27), t937);
        STORE_256(rows + VEC(32 * i) + VEC(29), t938);
        STORE_256(rows + VEC(32 * i) + VEC(31), v936);
    }
}

/* 256 rows from powers of Z^16 + Z to powers of Z. */
KERNEL void hqc5_avx2_gfni_from_basis_256x14(uint64_t *rows) {
    for (size_t i = 0; i < 2; i++) {
        /* Rows 0, 15, 30 and so on. */
        const __m256i v0 = LOAD_256(rows + VEC(i) + VEC(30)), v1 = LOAD_256(rows + VEC(i) + VEC(60));
        const __m256i v2 = LOAD_256(rows + VEC(i) + VEC(90)), v3 = LOAD_256(rows + VEC(i) + VEC(120));
        const __m256i v4 = LOAD_256(rows + VEC(i) + VEC(150)), v5 = LOAD_256(rows + VEC(i) + VEC(180));
        const __m256i v6 = LOAD_256(rows + VEC(i) + VEC(210)), v7 = LOAD_256(rows + VEC(i) + VEC(240));
        const __m256i v8 = LOAD_256(rows + VEC(i) + VEC(270)), v9 = LOAD_256(rows + VEC(i) + VEC(300));
        const __m256i v10 = LOAD_256(rows + VEC(i) + VEC(330)), v11 = LOAD_256(rows + VEC(i) + VEC(360));
        const __m256i v12 = LOAD_256(rows + VEC(i) + VEC(390)), v13 = LOAD_256(rows + VEC(i) + VEC(420));
        const __m256i v14 = LOAD_256(rows + VEC(i) + VEC(450)), v15 = LOAD_256(rows + VEC(i) + VEC(480));
        const __m256i v16 = LOAD_256(rows + VEC(i) + VEC(510));
        const __m256i t17 = XOR_256(v14, v15), t18 = XOR_256(v15, v16);
        const __m256i t19 = XOR_256(v12, v13), t20 = XOR_256(v10, v11);
        const __m256i t21 = XOR_256(v8, v9), t22 = XOR_256(v6, v7);
        const __m256i t23 = XOR_256(v4, v5), t24 = XOR_256(v2, v3);
        const __m256i t25 = XOR_256(v0, v1), t26 = XOR_256(t17, t19);
        const __m256i t27 = XOR_256(v13, t18), t28 = XOR_256(v16, t17);
        const __m256i t29 = XOR_256(t20, t21), t30 = XOR_256(v9, v11);
        const __m256i t31 = XOR_256(t22, t23), t32 = XOR_256(v5, v7);
        const __m256i t33 = XOR_256(t24, t25), t34 = XOR_256(v1, v3);
        const __m256i t35 = XOR_256(t26, t29), t36 = XOR_256(t27, t30);
        const __m256i t37 = XOR_256(t20, t28), t38 = XOR_256(v11, t18);
        const __m256i t39 = XOR_256(v16, t26), t40 = XOR_256(t31, t33);
        const __m256i t41 = XOR_256(t32, t34), t42 = XOR_256(t22, t24);
        const __m256i t43 = XOR_256(v3, v7), t44 = XOR_256(t35, t40);
        const __m256i t45 = XOR_256(t36, t41), t46 = XOR_256(t37, t42);
        const __m256i t47 = XOR_256(t38, t43), t48 = XOR_256(t31, t39);
        const __m256i t49 = XOR_256(t27, t32), t50 = XOR_256(t22, t28);
        const __m256i t51 = XOR_256(v7, t18), t52 = XOR_256(v16, t35);
        STORE_256(rows + VEC(i) + VEC(30), t44);
        STORE_256(rows + VEC(i) + VEC(60), t45);
        STORE_256(rows + VEC(i) + VEC(90), t46);
        STORE_256(rows + VEC(i) + VEC(120), t47);
        STORE_256(rows + VEC(i) + VEC(150), t48);
        STORE_256(rows + VEC(i) + VEC(180), t49);
        STORE_256(rows + VEC(i) + VEC(210), t50);
        STORE_256(rows + VEC(i) + VEC(240), t51);
        STORE_256(rows + VEC(i) + VEC(270), t52);
        STORE_256(rows + VEC(i) + VEC(300), t36);
        STORE_256(rows + VEC(i) + VEC(330), t37);
        STORE_256(rows + VEC(i) + VEC(360), t38);
        STORE_256(rows + VEC(i) + VEC(390), t39);
        STORE_256(rows + VEC(i) + VEC(420), t27);
        STORE_256(rows + VEC(i) + VEC(450), t28);
        STORE_256(rows + VEC(i) + VEC(480), t18);
        STORE_256(rows + VEC(i) + VEC(510), v16);
        /* Rows 1, 16, 31 and so on. */
        const __m256i v53 = LOAD_256(rows + VEC(i) + VEC(2)), v54 = LOAD_256(rows + VEC(i) + VEC(32));
        const __m256i v55 = LOAD_256(rows + VEC(i) + VEC(62)), v56 = LOAD_256(rows + VEC(i) + VEC(92));
        const __m256i v57 = LOAD_256(rows + VEC(i) + VEC(122)), v58 = LOAD_256(rows + VEC(i) + VEC(152));
        const __m256i v59 = LOAD_256(rows + VEC(i) + VEC(182)), v60 = LOAD_256(rows + VEC(i) + VEC(212));
        const __m256i v61 = LOAD_256(rows + VEC(i) + VEC(242)), v62 = LOAD_256(rows + VEC(i) + VEC(272));
        const __m256i v63 = LOAD_256(rows + VEC(i) + VEC(302)), v64 = LOAD_256(rows + VEC(i) + VEC(332));
        const __m256i v65 = LOAD_256(rows + VEC(i) + VEC(362)), v66 = LOAD_256(rows + VEC(i) + VEC(392));
        const __m256i v67 = LOAD_256(rows + VEC(i) + VEC(422)), v68 = LOAD_256(rows + VEC(i) + VEC(452));
        const __m256i v69 = LOAD_256(rows + VEC(i) + VEC(482));
        const __m256i t70 = XOR_256(v68, v69), t71 = XOR_256(v66, v67);
        const __m256i t72 = XOR_256(v64, v65), t73 = XOR_256(v62, v63);
        const __m256i t74 = XOR_256(v60, v61), t75 = XOR_256(v58, v59);
        const __m256i t76 = XOR_256(v56, v57), t77 = XOR_256(v53, v54);
        const __m256i t78 = XOR_256(v54, v55), t79 = XOR_256(t70, t71);
        const __m256i t80 = XOR_256(v67, v69), t81 = XOR_256(t72, t73);
        const __m256i t82 = XOR_256(v63, v65), t83 = XOR_256(t74, t75);
        const __m256i t84 = XOR_256(v59, v61), t85 = XOR_256(t76, t78);
        const __m256i t86 = XOR_256(v55, v57), t87 = XOR_256(t79, t81);
        const __m256i t88 = XOR_256(t80, t82), t89 = XOR_256(t70, t72);
        const __m256i t90 = XOR_256(v65, v69), t91 = XOR_256(t83, t85);
        const __m256i t92 = XOR_256(t84, t86), t93 = XOR_256(t74, t76);
        const __m256i t94 = XOR_256(v57, v61), t95 = XOR_256(t87, t91);
        const __m256i t96 = XOR_256(t88, t92), t97 = XOR_256(t89, t93);
        const __m256i t98 = XOR_256(t90, t94), t99 = XOR_256(t79, t83);
        const __m256i t100 = XOR_256(t80, t84), t101 = XOR_256(t70, t74);
        const __m256i t102 = XOR_256(v61, v69);
        STORE_256(rows + VEC(i) + VEC(2), t77);
        STORE_256(rows + VEC(i) + VEC(32), t95);
        STORE_256(rows + VEC(i) + VEC(62), t96);
        STORE_256(rows + VEC(i) + VEC(92), t97);
        STORE_256(rows + VEC(i) + VEC(122), t98);
        STORE_256(rows + VEC(i) + VEC(152), t99);
        STORE_256(rows + VEC(i) + VEC(182), t100);
        STORE_256(rows + VEC(i) + VEC(212), t101);
        STORE_256(rows + VEC(i) + VEC(242), t102);
        STORE_256(rows + VEC(i) + VEC(272), t87);
        STORE_256(rows + VEC(i) + VEC(302), t88);
        STORE_256(rows + VEC(i) + VEC(332), t89);
        STORE_256(rows + VEC(i) + VEC(362), t90);
        STORE_256(rows + VEC(i) + VEC(392), t79);
        STORE_256(rows + VEC(i) + VEC(422), t80);
        STORE_256(rows + VEC(i) + VEC(452), t70);
        STORE_256(rows + VEC(i) + VEC(482), v69);
        /* Rows 2, 17, 32 and so on. */
        const __m256i v103 = LOAD_256(rows + VEC(i) + VEC(4)), v104 = LOAD_256(rows + VEC(i) + VEC(34));
        const __m256i v105 = LOAD_256(rows + VEC(i) + VEC(64)), v106 = LOAD_256(rows + VEC(i) + VEC(94));
        const __m256i v107 = LOAD_256(rows + VEC(i) + VEC(124)), v108 = LOAD_256(rows + VEC(i) + VEC(154));
        const __m256i v109 = LOAD_256(rows + VEC(i) + VEC(184)), v110 = LOAD_256(rows + VEC(i) + VEC(214));
        const __m256i v111 = LOAD_256(rows + VEC(i) + VEC(244)), v112 = LOAD_256(rows + VEC(i) + VEC(274));
        const __m256i v113 = LOAD_256(rows + VEC(i) + VEC(304)), v114 = LOAD_256(rows + VEC(i) + VEC(334));
        const __m256i v115 = LOAD_256(rows + VEC(i) + VEC(364)), v116 = LOAD_256(rows + VEC(i) + VEC(394));
        const __m256i v117 = LOAD_256(rows + VEC(i) + VEC(424)), v118 = LOAD_256(rows + VEC(i) + VEC(454));
        const __m256i v119 = LOAD_256(rows + VEC(i) + VEC(484));
        const __m256i t120 = XOR_256(v118, v119), t121 = XOR_256(v116, v117);
        const __m256i t122 = XOR_256(v114, v115), t123 = XOR_256(v112, v113);
        const __m256i t124 = XOR_256(v110, v111), t125 = XOR_256(v108, v109);
        const __m256i t126 = XOR_256(v106, v107), t127 = XOR_256(v103, v104);
        const __m256i t128 = XOR_256(t120, t121), t129 = XOR_256(v117, v119);
        const __m256i t130 = XOR_256(t122, t123), t131 = XOR_256(v113, v115);
        const __m256i t132 = XOR_256(t124, t125), t133 = XOR_256(v109, v111);
        const __m256i t134 = XOR_256(v105, t127), t135 = XOR_256(v104, t126);
        const __m256i t136 = XOR_256(v105, v107), t137 = XOR_256(t128, t130);
        const __m256i t138 = XOR_256(t129, t131), t139 = XOR_256(t120, t122);
        const __m256i t140 = XOR_256(v115, v119), t141 = XOR_256(t132, t135);
        const __m256i t142 = XOR_256(t133, t136), t143 = XOR_256(t124, t126);
        const __m256i t144 = XOR_256(v107, v111), t145 = XOR_256(t137, t141);
        const __m256i t146 = XOR_256(t138, t142), t147 = XOR_256(t139, t143);
        const __m256i t148 = XOR_256(t140, t144), t149 = XOR_256(t128, t132);
        const __m256i t150 = XOR_256(t129, t133), t151 = XOR_256(t120, t124);
        const __m256i t152 = XOR_256(v111, v119);
        STORE_256(rows + VEC(i) + VEC(4), t134);
        STORE_256(rows + VEC(i) + VEC(34), t145);
        STORE_256(rows + VEC(i) + VEC(64), t146);
        STORE_256(rows + VEC(i) + VEC(94), t147);
        STORE_256(rows + VEC(i) + VEC(124), t148);
        STORE_256(rows + VEC(i) + VEC(154), t149);
        STORE_256(rows + VEC(i) + VEC(184), t150);
        STORE_256(rows + VEC(i) + VEC(214), t151);
        STORE_256(rows + VEC(i) + VEC(244), t152);
        STORE_256(rows + VEC(i) + VEC(274), t137);
        STORE_256(rows + VEC(i) + VEC(304), t138);
        STORE_256(rows + VEC(i) + VEC(334), t139);
        STORE_256(rows + VEC(i) + VEC(364), t140);
        STORE_256(rows + VEC(i) + VEC(394), t128);
        STORE_256(rows + VEC(i) + VEC(424), t129);
        STORE_256(rows + VEC(i) + VEC(454), t120);
        STORE_256(rows + VEC(i) + VEC(484), v119);
        /* Rows 3, 18, 33 and so on. */
        const __m256i v153 = LOAD_256(rows + VEC(i) + VEC(6)), v154 = LOAD_256(rows + VEC(i) + VEC(36));
        const __m256i v155 = LOAD_256(rows + VEC(i) + VEC(66)), v156 = LOAD_256(rows + VEC(i) + VEC(96));
        const __m256i v157 = LOAD_256(rows + VEC(i) + VEC(126)), v158 = LOAD_256(rows + VEC(i) + VEC(156));
        const __m256i v159 = LOAD_256(rows + VEC(i) + VEC(186)), v160 = LOAD_256(rows + VEC(i) + VEC(216));
        const __m256i v161 = LOAD_256(rows + VEC(i) + VEC(246)), v162 = LOAD_256(rows + VEC(i) + VEC(276));
        const __m256i v163 = LOAD_256(rows + VEC(i) + VEC(306)), v164 = LOAD_256(rows + VEC(i) + VEC(336));
        const __m256i v165 = LOAD_256(rows + VEC(i) + VEC(366)), v166 = LOAD_256(rows + VEC(i) + VEC(396));
        const __m256i v167 = LOAD_256(rows + VEC(i) + VEC(426)), v168 = LOAD_256(rows + VEC(i) + VEC(456));
        const __m256i v169 = LOAD_256(rows + VEC(i) + VEC(486));
        const __m256i t170 = XOR_256(v168, v169), t171 = XOR_256(v166, v167);
        const __m256i t172 = XOR_256(v164, v165), t173 = XOR_256(v162, v163);
        const __m256i t174 = XOR_256(v160, v161), t175 = XOR_256(v158, v159);
        const __m256i t176 = XOR_256(v155, v156), t177 = XOR_256(v156, v157);
        const __m256i t178 = XOR_256(v153, v154), t179 = XOR_256(t170, t171);
        const __m256i t180 = XOR_256(v167, v169), t181 = XOR_256(t172, t173);
        const __m256i t182 = XOR_256(v163, v165), t183 = XOR_256(t174, t175);
        const __m256i t184 = XOR_256(v159, v161), t185 = XOR_256(t176, t178);
        const __m256i t186 = XOR_256(v154, t177), t187 = XOR_256(v157, t176);
        const __m256i t188 = XOR_256(t179, t181), t189 = XOR_256(t180, t182);
        const __m256i t190 = XOR_256(t170, t172), t191 = XOR_256(v165, v169);
        const __m256i t192 = XOR_256(t183, t186), t193 = XOR_256(t184, t187);
        const __m256i t194 = XOR_256(t174, t177), t195 = XOR_256(v157, v161);
        const __m256i t196 = XOR_256(t188, t192), t197 = XOR_256(t189, t193);
        const __m256i t198 = XOR_256(t190, t194), t199 = XOR_256(t191, t195);
        const __m256i t200 = XOR_256(t179, t183), t201 = XOR_256(t180, t184);
        const __m256i t202 = XOR_256(t170, t174), t203 = XOR_256(v161, v169);
        STORE_256(rows + VEC(i) + VEC(6), t185);
        STORE_256(rows + VEC(i) + VEC(36), t196);
        STORE_256(rows + VEC(i) + VEC(66), t197);
        STORE_256(rows + VEC(i) + VEC(96), t198);
        STORE_256(rows + VEC(i) + VEC(126), t199);
        STORE_256(rows + VEC(i) + VEC(156), t200);
        STORE_256(rows + VEC(i) + VEC(186), t201);
        STORE_256(rows + VEC(i) + VEC(216), t202);
        STORE_256(rows + VEC(i) + VEC(246), t203);
        STORE_256(rows + VEC(i) + VEC(276), t188);
        STORE_256(rows + VEC(i) + VEC(306), t189);
        STORE_256(rows + VEC(i) + VEC(336), t190);
        STORE_256(rows + VEC(i) + VEC(366), t191);
        STORE_256(rows + VEC(i) + VEC(396), t179);
        STORE_256(rows + VEC(i) + VEC(426), t180);
        STORE_256(rows + VEC(i) + VEC(456), t170);
        STORE_256(rows + VEC(i) + VEC(486), v169);
        /* Rows 4, 19, 34 and so on. */
        const __m256i v204 = LOAD_256(rows + VEC(i) + VEC(8)), v205 = LOAD_256(rows + VEC(i) + VEC(38));
        const __m256i v206 = LOAD_256(rows + VEC(i) + VEC(68)), v207 = LOAD_256(rows + VEC(i) + VEC(98));
        const __m256i v208 = LOAD_256(rows + VEC(i) + VEC(128)), v209 = LOAD_256(rows + VEC(i) + VEC(158));
        const __m256i v210 = LOAD_256(rows + VEC(i) + VEC(188)), v211 = LOAD_256(rows + VEC(i) + VEC(218));
        const __m256i v212 = LOAD_256(rows + VEC(i) + VEC(248)), v213 = LOAD_256(rows + VEC(i) + VEC(278));
        const __m256i v214 = LOAD_256(rows + VEC(i) + VEC(308)), v215 = LOAD_256(rows + VEC(i) + VEC(338));
        const __m256i v216 = LOAD_256(rows + VEC(i) + VEC(368)), v217 = LOAD_256(rows + VEC(i) + VEC(398));
        const __m256i v218 = LOAD_256(rows + VEC(i) + VEC(428)), v219 = LOAD_256(rows + VEC(i) + VEC(458));
        const __m256i v220 = LOAD_256(rows + VEC(i) + VEC(488));
        const __m256i t221 = XOR_256(v219, v220), t222 = XOR_256(v217, v218);
        const __m256i t223 = XOR_256(v215, v216), t224 = XOR_256(v213, v214);
        const __m256i t225 = XOR_256(v211, v212), t226 = XOR_256(v209, v210);
        const __m256i t227 = XOR_256(v206, v207), t228 = XOR_256(v204, v205);
        const __m256i t229 = XOR_256(t221, t222), t230 = XOR_256(v218, v220);
        const __m256i t231 = XOR_256(t223, t224), t232 = XOR_256(v214, v216);
        const __m256i t233 = XOR_256(t225, t226), t234 = XOR_256(v210, v212);
        const __m256i t235 = XOR_256(t227, t228), t236 = XOR_256(v205, v207);
        const __m256i t237 = XOR_256(t229, t231), t238 = XOR_256(t230, t232);
        const __m256i t239 = XOR_256(t221, t223), t240 = XOR_256(v216, v220);
        const __m256i t241 = XOR_256(v208, t235), t242 = XOR_256(t233, t236);
        const __m256i t243 = XOR_256(t227, t234), t244 = XOR_256(v207, t225);
        const __m256i t245 = XOR_256(v208, v212), t246 = XOR_256(t237, t242);
        const __m256i t247 = XOR_256(t238, t243), t248 = XOR_256(t239, t244);
        const __m256i t249 = XOR_256(t240, t245), t250 = XOR_256(t229, t233);
        const __m256i t251 = XOR_256(t230, t234), t252 = XOR_256(t221, t225);
        const __m256i t253 = XOR_256(v212, v220);
        STORE_256(rows + VEC(i) + VEC(8), t241);
        STORE_256(rows + VEC(i) + VEC(38), t246);
        STORE_256(rows + VEC(i) + VEC(68), t247);
        STORE_256(rows + VEC(i) + VEC(98), t248);
        STORE_256(rows + VEC(i) + VEC(128), t249);
        STORE_256(rows + VEC(i) + VEC(158), t250);
        STORE_256(rows + VEC(i) + VEC(188), t251);
        STORE_256(rows + VEC(i) + VEC(218), t252);
        STORE_256(rows + VEC(i) + VEC(248), t253);
        STORE_256(rows + VEC(i) + VEC(278), t237);
        STORE_256(rows + VEC(i) + VEC(308), t238);
        STORE_256(rows + VEC(i) + VEC(338), t239);
        STORE_256(rows + VEC(i) + VEC(368), t240);
        STORE_256(rows + VEC(i) + VEC(398), t229);
        STORE_256(rows + VEC(i) + VEC(428), t230);
        STORE_256(rows + VEC(i) + VEC(458), t221);
        STORE_256(rows + VEC(i) + VEC(488), v220);
        /* Rows 5, 20, 35 and so on. */
        const __m256i v254 = LOAD_256(rows + VEC(i) + VEC(10)), v255 = LOAD_256(rows + VEC(i) + VEC(40));
        const __m256i v256 = LOAD_256(rows + VEC(i) + VEC(70)), v257 = LOAD_256(rows + VEC(i) + VEC(100));
        const __m256i v258 = LOAD_256(rows + VEC(i) + VEC(130)), v259 = LOAD_256(rows + VEC(i) + VEC(160));
        const __m256i v260 = LOAD_256(rows + VEC(i) + VEC(190)), v261 = LOAD_256(rows + VEC(i) + VEC(220));
        const __m256i v262 = LOAD_256(rows + VEC(i) + VEC(250)), v263 = LOAD_256(rows + VEC(i) + VEC(280));
        const __m256i v264 = LOAD_256(rows + VEC(i) + VEC(310)), v265 = LOAD_256(rows + VEC(i) + VEC(340));
        const __m256i v266 = LOAD_256(rows + VEC(i) + VEC(370)), v267 = LOAD_256(rows + VEC(i) + VEC(400));
        const __m256i v268 = LOAD_256(rows + VEC(i) + VEC(430)), v269 = LOAD_256(rows + VEC(i) + VEC(460));
        const __m256i v270 = LOAD_256(rows + VEC(i) + VEC(490));
        const __m256i t271 = XOR_256(v269, v270), t272 = XOR_256(v267, v268);
        const __m256i t273 = XOR_256(v265, v266), t274 = XOR_256(v263, v264);
        const __m256i t275 = XOR_256(v261, v262), t276 = XOR_256(v258, v259);
        const __m256i t277 = XOR_256(v259, v260), t278 = XOR_256(v256, v257);
        const __m256i t279 = XOR_256(v254, v255), t280 = XOR_256(t271, t272);
        const __m256i t281 = XOR_256(v268, v270), t282 = XOR_256(t273, t274);
        const __m256i t283 = XOR_256(v264, v266), t284 = XOR_256(t275, t277);
        const __m256i t285 = XOR_256(v260, v262), t286 = XOR_256(t278, t279);
        const __m256i t287 = XOR_256(v255, v257), t288 = XOR_256(t280, t282);
        const __m256i t289 = XOR_256(t281, t283), t290 = XOR_256(t271, t273);
        const __m256i t291 = XOR_256(v266, v270), t292 = XOR_256(t276, t286);
        const __m256i t293 = XOR_256(t284, t287), t294 = XOR_256(t278, t285);
        const __m256i t295 = XOR_256(v257, t275), t296 = XOR_256(v262, t276);
        const __m256i t297 = XOR_256(t288, t293), t298 = XOR_256(t289, t294);
        const __m256i t299 = XOR_256(t290, t295), t300 = XOR_256(t291, t296);
        const __m256i t301 = XOR_256(t280, t284), t302 = XOR_256(t281, t285);
        const __m256i t303 = XOR_256(t271, t275), t304 = XOR_256(v262, v270);
        STORE_256(rows + VEC(i) + VEC(10), t292);
        STORE_256(rows + VEC(i) + VEC(40), t297);
        STORE_256(rows + VEC(i) + VEC(70), t298);
        STORE_256(rows + VEC(i) + VEC(100), t299);
        STORE_256(rows + VEC(i) + VEC(130), t300);
        STORE_256(rows + VEC(i) + VEC(160), t301);
        STORE_256(rows + VEC(i) + VEC(190), t302);
        STORE_256(rows + VEC(i) + VEC(220), t303);
        STORE_256(rows + VEC(i) + VEC(250), t304);
        STORE_256(rows + VEC(i) + VEC(280), t288);
        STORE_256(rows + VEC(i) + VEC(310), t289);
        STORE_256(rows + VEC(i) + VEC(340), t290);
        STORE_256(rows + VEC(i) + VEC(370), t291);
        STORE_256(rows + VEC(i) + VEC(400), t280);
        STORE_256(rows + VEC(i) + VEC(430), t281);
        STORE_256(rows + VEC(i) + VEC(460), t271);
        STORE_256(rows + VEC(i) + VEC(490), v270);
        /* Rows 6, 21, 36 and so on. */
        const __m256i v305 = LOAD_256(rows + VEC(i) + VEC(12)), v306 = LOAD_256(rows + VEC(i) + VEC(42));
        const __m256i v307 = LOAD_256(rows + VEC(i) + VEC(72)), v308 = LOAD_256(rows + VEC(i) + VEC(102));
        const __m256i v309 = LOAD_256(rows + VEC(i) + VEC(132)), v310 = LOAD_256(rows + VEC(i) + VEC(162));
        const __m256i v311 = LOAD_256(rows + VEC(i) + VEC(192)), v312 = LOAD_256(rows + VEC(i) + VEC(222));
        const __m256i v313 = LOAD_256(rows + VEC(i) + VEC(252)), v314 = LOAD_256(rows + VEC(i) + VEC(282));
        const __m256i v315 = LOAD_256(rows + VEC(i) + VEC(312)), v316 = LOAD_256(rows + VEC(i) + VEC(342));
        const __m256i v317 = LOAD_256(rows + VEC(i) + VEC(372)), v318 = LOAD_256(rows + VEC(i) + VEC(402));
        const __m256i v319 = LOAD_256(rows + VEC(i) + VEC(432)), v320 = LOAD_256(rows + VEC(i) + VEC(462));
        const __m256i v321 = LOAD_256(rows + VEC(i) + VEC(492));
        const __m256i t322 = XOR_256(v320, v321), t323 = XOR_256(v318, v319);
        const __m256i t324 = XOR_256(v316, v317), t325 = XOR_256(v314, v315);
        const __m256i t326 = XOR_256(v312, v313), t327 = XOR_256(v309, v310);
        const __m256i t328 = XOR_256(v307, v308), t329 = XOR_256(v305, v306);
        const __m256i t330 = XOR_256(t322, t323), t331 = XOR_256(v319, v321);
        const __m256i t332 = XOR_256(t324, t325), t333 = XOR_256(v315, v317);
        const __m256i t334 = XOR_256(v311, t327), t335 = XOR_256(v310, t326);
        const __m256i t336 = XOR_256(v311, v313), t337 = XOR_256(t328, t329);
        const __m256i t338 = XOR_256(v306, v308), t339 = XOR_256(t330, t332);
        const __m256i t340 = XOR_256(t331, t333), t341 = XOR_256(t322, t324);
        const __m256i t342 = XOR_256(v317, v321), t343 = XOR_256(t334, t337);
        const __m256i t344 = XOR_256(t335, t338), t345 = XOR_256(t328, t336);
        const __m256i t346 = XOR_256(v308, t326), t347 = XOR_256(v313, t334);
        const __m256i t348 = XOR_256(t339, t344), t349 = XOR_256(t340, t345);
        const __m256i t350 = XOR_256(t341, t346), t351 = XOR_256(t342, t347);
        const __m256i t352 = XOR_256(t330, t335), t353 = XOR_256(t331, t336);
        const __m256i t354 = XOR_256(t322, t326), t355 = XOR_256(v313, v321);
        STORE_256(rows + VEC(i) + VEC(12), t343);
        STORE_256(rows + VEC(i) + VEC(42), t348);
        STORE_256(rows + VEC(i) + VEC(72), t349);
        STORE_256(rows + VEC(i) + VEC(102), t350);
        STORE_256(rows + VEC(i) + VEC(132), t351);
        STORE_256(rows + VEC(i) + VEC(162), t352);
        STORE_256(rows + VEC(i) + VEC(192), t353);
        STORE_256(rows + VEC(i) + VEC(222), t354);
        STORE_256(rows + VEC(i) + VEC(252), t355);
        STORE_256(rows + VEC(i) + VEC(282), t339);
        STORE_256(rows + VEC(i) + VEC(312), t340);
        STORE_256(rows + VEC(i) + VEC(342), t341);
        STORE_256(rows + VEC(i) + VEC(372), t342);
        STORE_256(rows + VEC(i) + VEC(402), t330);
        STORE_256(rows + VEC(i) + VEC(432), t331);
        STORE_256(rows + VEC(i) + VEC(462), t322);
        STORE_256(rows + VEC(i) + VEC(492), v321);
        /* Rows 7, 22, 37 and so on. */
        const __m256i v356 = LOAD_256(rows + VEC(i) + VEC(14)), v357 = LOAD_256(rows + VEC(i) + VEC(44));
        const __m256i v358 = LOAD_256(rows + VEC(i) + VEC(74)), v359 = LOAD_256(rows + VEC(i) + VEC(104));
        const __m256i v360 = LOAD_256(rows + VEC(i) + VEC(134)), v361 = LOAD_256(rows + VEC(i) + VEC(164));
        const __m256i v362 = LOAD_256(rows + VEC(i) + VEC(194)), v363 = LOAD_256(rows + VEC(i) + VEC(224));
        const __m256i v364 = LOAD_256(rows + VEC(i) + VEC(254)), v365 = LOAD_256(rows + VEC(i) + VEC(284));
        const __m256i v366 = LOAD_256(rows + VEC(i) + VEC(314)), v367 = LOAD_256(rows + VEC(i) + VEC(344));
        const __m256i v368 = LOAD_256(rows + VEC(i) + VEC(374)), v369 = LOAD_256(rows + VEC(i) + VEC(404));
        const __m256i v370 = LOAD_256(rows + VEC(i) + VEC(434)), v371 = LOAD_256(rows + VEC(i) + VEC(464));
        const __m256i v372 = LOAD_256(rows + VEC(i) + VEC(494));
        const __m256i t373 = XOR_256(v371, v372), t374 = XOR_256(v369, v370);
        const __m256i t375 = XOR_256(v367, v368), t376 = XOR_256(v365, v366);
        const __m256i t377 = XOR_256(v362, v363), t378 = XOR_256(v363, v364);
        const __m256i t379 = XOR_256(v360, v361), t380 = XOR_256(v358, v359);
        const __m256i t381 = XOR_256(v356, v357), t382 = XOR_256(t373, t374);
        const __m256i t383 = XOR_256(v370, v372), t384 = XOR_256(t375, t376);
        const __m256i t385 = XOR_256(v366, v368), t386 = XOR_256(t377, t379);
        const __m256i t387 = XOR_256(v361, t378), t388 = XOR_256(v364, t377);
        const __m256i t389 = XOR_256(t380, t381), t390 = XOR_256(v357, v359);
        const __m256i t391 = XOR_256(t382, t384), t392 = XOR_256(t383, t385);
        const __m256i t393 = XOR_256(t373, t375), t394 = XOR_256(v368, v372);
        const __m256i t395 = XOR_256(t386, t389), t396 = XOR_256(t387, t390);
        const __m256i t397 = XOR_256(t380, t388), t398 = XOR_256(v359, t378);
        const __m256i t399 = XOR_256(v364, t386), t400 = XOR_256(t391, t396);
        const __m256i t401 = XOR_256(t392, t397), t402 = XOR_256(t393, t398);
        const __m256i t403 = XOR_256(t394, t399), t404 = XOR_256(t382, t387);
        const __m256i t405 = XOR_256(t383, t388), t406 = XOR_256(t373, t378);
        const __m256i t407 = XOR_256(v364, v372);
        STORE_256(rows + VEC(i) + VEC(14), t395);
        STORE_256(rows + VEC(i) + VEC(44), t400);
        STORE_256(rows + VEC(i) + VEC(74), t401);
        STORE_256(rows + VEC(i) + VEC(104), t402);
        STORE_256(rows + VEC(i) + VEC(134), t403);
        STORE_256(rows + VEC(i) + VEC(164), t404);
        STORE_256(rows + VEC(i) + VEC(194), t405);
        STORE_256(rows + VEC(i) + VEC(224), t406);
        STORE_256(rows + VEC(i) + VEC(254), t407);
        STORE_256(rows + VEC(i) + VEC(284), t391);
        STORE_256(rows + VEC(i) + VEC(314), t392);
        STORE_256(rows + VEC(i) + VEC(344), t393);
        STORE_256(rows + VEC(i) + VEC(374), t394);
        STORE_256(rows + VEC(i) + VEC(404), t382);
        STORE_256(rows + VEC(i) + VEC(434), t383);
        STORE_256(rows + VEC(i) + VEC(464), t373);
        STORE_256(rows + VEC(i) + VEC(494), v372);
        /* Rows 8, 23, 38 and so on. */
        const __m256i v408 = LOAD_256(rows + VEC(i) + VEC(16)), v409 = LOAD_256(rows + VEC(i) + VEC(46));
        const __m256i v410 = LOAD_256(rows + VEC(i) + VEC(76)), v411 = LOAD_256(rows + VEC(i) + VEC(106));
        const __m256i v412 = LOAD_256(rows + VEC(i) + VEC(136)), v413 = LOAD_256(rows + VEC(i) + VEC(166));
        const __m256i v414 = LOAD_256(rows + VEC(i) + VEC(196)), v415 = LOAD_256(rows + VEC(i) + VEC(226));
        const __m256i v416 = LOAD_256(rows + VEC(i) + VEC(256)), v417 = LOAD_256(rows + VEC(i) + VEC(286));
        const __m256i v418 = LOAD_256(rows + VEC(i) + VEC(316)), v419 = LOAD_256(rows + VEC(i) + VEC(346));
        const __m256i v420 = LOAD_256(rows + VEC(i) + VEC(376)), v421 = LOAD_256(rows + VEC(i) + VEC(406));
        const __m256i v422 = LOAD_256(rows + VEC(i) + VEC(436)), v423 = LOAD_256(rows + VEC(i) + VEC(466));
        const __m256i v424 = LOAD_256(rows + VEC(i) + VEC(496));
        const __m256i t425 = XOR_256(v423, v424), t426 = XOR_256(v421, v422);
        const __m256i t427 = XOR_256(v419, v420), t428 = XOR_256(v417, v418);
        const __m256i t429 = XOR_256(v414, v415), t430 = XOR_256(v412, v413);
        const __m256i t431 = XOR_256(v410, v411), t432 = XOR_256(v408, v409);
        const __m256i t433 = XOR_256(t425, t426), t434 = XOR_256(v422, v424);
        const __m256i t435 = XOR_256(t427, t428), t436 = XOR_256(v418, v420);
        const __m256i t437 = XOR_256(t429, t430), t438 = XOR_256(v413, v415);
        const __m256i t439 = XOR_256(t431, t432), t440 = XOR_256(v409, v411);
        const __m256i t441 = XOR_256(t433, t435), t442 = XOR_256(t434, t436);
        const __m256i t443 = XOR_256(t425, t427), t444 = XOR_256(v420, v424);
        const __m256i t445 = XOR_256(t437, t439), t446 = XOR_256(t438, t440);
        const __m256i t447 = XOR_256(t429, t431), t448 = XOR_256(v411, v415);
        const __m256i t449 = XOR_256(v416, t445), t450 = XOR_256(t441, t446);
        const __m256i t451 = XOR_256(t442, t447), t452 = XOR_256(t443, t448);
        const __m256i t453 = XOR_256(t437, t444), t454 = XOR_256(t433, t438);
        const __m256i t455 = XOR_256(t429, t434), t456 = XOR_256(v415, t425);
        const __m256i t457 = XOR_256(v416, v424);
        STORE_256(rows + VEC(i) + VEC(16), t449);
        STORE_256(rows + VEC(i) + VEC(46), t450);
        STORE_256(rows + VEC(i) + VEC(76), t451);
        STORE_256(rows + VEC(i) + VEC(106), t452);
        STORE_256(rows + VEC(i) + VEC(136), t453);
        STORE_256(rows + VEC(i) + VEC(166), t454);
        STORE_256(rows + VEC(i) + VEC(196), t455);
        STORE_256(rows + VEC(i) + VEC(226), t456);
        STORE_256(rows + VEC(i) + VEC(256), t457);
        STORE_256(rows + VEC(i) + VEC(286), t441);
        STORE_256(rows + VEC(i) + VEC(316), t442);
        STORE_256(rows + VEC(i) + VEC(346), t443);
        STORE_256(rows + VEC(i) + VEC(376), t444);
        STORE_256(rows + VEC(i) + VEC(406), t433);
        STORE_256(rows + VEC(i) + VEC(436), t434);
        STORE_256(rows + VEC(i) + VEC(466), t425);
        STORE_256(rows + VEC(i) + VEC(496), v424);
        /* Rows 9, 24, 39 and so on. */
        const __m256i v458 = LOAD_256(rows + VEC(i) + VEC(18)), v459 = LOAD_256(rows + VEC(i) + VEC(48));
        const __m256i v460 = LOAD_256(rows + VEC(i) + VEC(78)), v461 = LOAD_256(rows + VEC(i) + VEC(108));
        const __m256i v462 = LOAD_256(rows + VEC(i) + VEC(138)), v463 = LOAD_256(rows + VEC(i) + VEC(168));
        const __m256i v464 = LOAD_256(rows + VEC(i) + VEC(198)), v465 = LOAD_256(rows + VEC(i) + VEC(228));
        const __m256i v466 = LOAD_256(rows + VEC(i) + VEC(258)), v467 = LOAD_256(rows + VEC(i) + VEC(288));
        const __m256i v468 = LOAD_256(rows + VEC(i) + VEC(318)), v469 = LOAD_256(rows + VEC(i) + VEC(348));
        const __m256i v470 = LOAD_256(rows + VEC(i) + VEC(378)), v471 = LOAD_256(rows + VEC(i) + VEC(408));
        const __m256i v472 = LOAD_256(rows + VEC(i) + VEC(438)), v473 = LOAD_256(rows + VEC(i) + VEC(468));
        const __m256i v474 = LOAD_256(rows + VEC(i) + VEC(498));
        const __m256i t475 = XOR_256(v473, v474), t476 = XOR_256(v471, v472);
        const __m256i t477 = XOR_256(v469, v470), t478 = XOR_256(v466, v467);
        const __m256i t479 = XOR_256(v467, v468), t480 = XOR_256(v464, v465);
        const __m256i t481 = XOR_256(v462, v463), t482 = XOR_256(v460, v461);
        const __m256i t483 = XOR_256(v458, v459), t484 = XOR_256(t475, t476);
        const __m256i t485 = XOR_256(v472, v474), t486 = XOR_256(t477, t479);
        const __m256i t487 = XOR_256(v468, v470), t488 = XOR_256(t480, t481);
        const __m256i t489 = XOR_256(v463, v465), t490 = XOR_256(t482, t483);
        const __m256i t491 = XOR_256(v459, v461), t492 = XOR_256(t484, t486);
        const __m256i t493 = XOR_256(t485, t487), t494 = XOR_256(t475, t477);
        const __m256i t495 = XOR_256(v470, v474), t496 = XOR_256(t488, t490);
        const __m256i t497 = XOR_256(t489, t491), t498 = XOR_256(t480, t482);
        const __m256i t499 = XOR_256(v461, v465), t500 = XOR_256(t478, t496);
        const __m256i t501 = XOR_256(t492, t497), t502 = XOR_256(t493, t498);
        const __m256i t503 = XOR_256(t494, t499), t504 = XOR_256(t488, t495);
        const __m256i t505 = XOR_256(t484, t489), t506 = XOR_256(t480, t485);
        const __m256i t507 = XOR_256(v465, t475), t508 = XOR_256(v474, t478);
        STORE_256(rows + VEC(i) + VEC(18), t500);
        STORE_256(rows + VEC(i) + VEC(48), t501);
        STORE_256(rows + VEC(i) + VEC(78), t502);
        STORE_256(rows + VEC(i) + VEC(108), t503);
        STORE_256(rows + VEC(i) + VEC(138), t504);
        STORE_256(rows + VEC(i) + VEC(168), t505);
        STORE_256(rows + VEC(i) + VEC(198), t506);
        STORE_256(rows + VEC(i) + VEC(228), t507);
        STORE_256(rows + VEC(i) + VEC(258), t508);
        STORE_256(rows + VEC(i) + VEC(288), t492);
        STORE_256(rows + VEC(i) + VEC(318), t493);
        STORE_256(rows + VEC(i) + VEC(348), t494);
        STORE_256(rows + VEC(i) + VEC(378), t495);
        STORE_256(rows + VEC(i) + VEC(408), t484);
        STORE_256(rows + VEC(i) + VEC(438), t485);
        STORE_256(rows + VEC(i) + VEC(468), t475);
        STORE_256(rows + VEC(i) + VEC(498), v474);
        /* Rows 10, 25, 40 and so on. */
        const __m256i v509 = LOAD_256(rows + VEC(i) + VEC(20)), v510 = LOAD_256(rows + VEC(i) + VEC(50));
        const __m256i v511 = LOAD_256(rows + VEC(i) + VEC(80)), v512 = LOAD_256(rows + VEC(i) + VEC(110));
        const __m256i v513 = LOAD_256(rows + VEC(i) + VEC(140)), v514 = LOAD_256(rows + VEC(i) + VEC(170));
        const __m256i v515 = LOAD_256(rows + VEC(i) + VEC(200)), v516 = LOAD_256(rows + VEC(i) + VEC(230));
        const __m256i v517 = LOAD_256(rows + VEC(i) + VEC(260)), v518 = LOAD_256(rows + VEC(i) + VEC(290));
        const __m256i v519 = LOAD_256(rows + VEC(i) + VEC(320)), v520 = LOAD_256(rows + VEC(i) + VEC(350));
        const __m256i v521 = LOAD_256(rows + VEC(i) + VEC(380)), v522 = LOAD_256(rows + VEC(i) + VEC(410));
        const __m256i v523 = LOAD_256(rows + VEC(i) + VEC(440)), v524 = LOAD_256(rows + VEC(i) + VEC(470));
        const __m256i v525 = LOAD_256(rows + VEC(i) + VEC(500));
        const __m256i t526 = XOR_256(v524, v525), t527 = XOR_256(v522, v523);
        const __m256i t528 = XOR_256(v520, v521), t529 = XOR_256(v517, v518);
        const __m256i t530 = XOR_256(v515, v516), t531 = XOR_256(v513, v514);
        const __m256i t532 = XOR_256(v511, v512), t533 = XOR_256(v509, v510);
        const __m256i t534 = XOR_256(t526, t527), t535 = XOR_256(v523, v525);
        const __m256i t536 = XOR_256(v519, t529), t537 = XOR_256(v518, t528);
        const __m256i t538 = XOR_256(v519, v521), t539 = XOR_256(t530, t531);
        const __m256i t540 = XOR_256(v514, v516), t541 = XOR_256(t532, t533);
        const __m256i t542 = XOR_256(v510, v512), t543 = XOR_256(t534, t537);
        const __m256i t544 = XOR_256(t535, t538), t545 = XOR_256(t526, t528);
        const __m256i t546 = XOR_256(v521, v525), t547 = XOR_256(t539, t541);
        const __m256i t548 = XOR_256(t540, t542), t549 = XOR_256(t530, t532);
        const __m256i t550 = XOR_256(v512, v516), t551 = XOR_256(t536, t547);
        const __m256i t552 = XOR_256(t543, t548), t553 = XOR_256(t544, t549);
        const __m256i t554 = XOR_256(t545, t550), t555 = XOR_256(t539, t546);
        const __m256i t556 = XOR_256(t534, t540), t557 = XOR_256(t530, t535);
        const __m256i t558 = XOR_256(v516, t526), t559 = XOR_256(v525, t536);
        STORE_256(rows + VEC(i) + VEC(20), t551);
        STORE_256(rows + VEC(i) + VEC(50), t552);
        STORE_256(rows + VEC(i) + VEC(80), t553);
        STORE_256(rows + VEC(i) + VEC(110), t554);
        STORE_256(rows + VEC(i) + VEC(140), t555);
        STORE_256(rows + VEC(i) + VEC(170), t556);
        STORE_256(rows + VEC(i) + VEC(200), t557);
        STORE_256(rows + VEC(i) + VEC(230), t558);
        STORE_256(rows + VEC(i) + VEC(260), t559);
        STORE_256(rows + VEC(i) + VEC(290), t543);
        STORE_256(rows + VEC(i) + VEC(320), t544);
        STORE_256(rows + VEC(i) + VEC(350), t545);
        STORE_256(rows + VEC(i) + VEC(380), t546);
        STORE_256(rows + VEC(i) + VEC(410), t534);
        STORE_256(rows + VEC(i) + VEC(440), t535);
        STORE_256(rows + VEC(i) + VEC(470), t526);
        STORE_256(rows + VEC(i) + VEC(500), v525);
        /* Rows 11, 26, 41 and so on. */
        const __m256i v560 = LOAD_256(rows + VEC(i) + VEC(22)), v561 = LOAD_256(rows + VEC(i) + VEC(52));
        const __m256i v562 = LOAD_256(rows + VEC(i) + VEC(82)), v563 = LOAD_256(rows + VEC(i) + VEC(112));
        const __m256i v564 = LOAD_256(rows + VEC(i) + VEC(142)), v565 = LOAD_256(rows + VEC(i) + VEC(172));
        const __m256i v566 = LOAD_256(rows + VEC(i) + VEC(202)), v567 = LOAD_256(rows + VEC(i) + VEC(232));
        const __m256i v568 = LOAD_256(rows + VEC(i) + VEC(262)), v569 = LOAD_256(rows + VEC(i) + VEC(292));
        const __m256i v570 = LOAD_256(rows + VEC(i) + VEC(322)), v571 = LOAD_256(rows + VEC(i) + VEC(352));
        const __m256i v572 = LOAD_256(rows + VEC(i) + VEC(382)), v573 = LOAD_256(rows + VEC(i) + VEC(412));
        const __m256i v574 = LOAD_256(rows + VEC(i) + VEC(442)), v575 = LOAD_256(rows + VEC(i) + VEC(472));
        const __m256i v576 = LOAD_256(rows + VEC(i) + VEC(502));
        const __m256i t577 = XOR_256(v575, v576), t578 = XOR_256(v573, v574);
        const __m256i t579 = XOR_256(v570, v571), t580 = XOR_256(v571, v572);
        const __m256i t581 = XOR_256(v568, v569), t582 = XOR_256(v566, v567);
        const __m256i t583 = XOR_256(v564, v565), t584 = XOR_256(v562, v563);
        const __m256i t585 = XOR_256(v560, v561), t586 = XOR_256(t577, t578);
        const __m256i t587 = XOR_256(v574, v576), t588 = XOR_256(t579, t581);
        const __m256i t589 = XOR_256(v569, t580), t590 = XOR_256(v572, t579);
        const __m256i t591 = XOR_256(t582, t583), t592 = XOR_256(v565, v567);
        const __m256i t593 = XOR_256(t584, t585), t594 = XOR_256(v561, v563);
        const __m256i t595 = XOR_256(t586, t589), t596 = XOR_256(t587, t590);
        const __m256i t597 = XOR_256(t577, t580), t598 = XOR_256(v572, v576);
        const __m256i t599 = XOR_256(t591, t593), t600 = XOR_256(t592, t594);
        const __m256i t601 = XOR_256(t582, t584), t602 = XOR_256(v563, v567);
        const __m256i t603 = XOR_256(t588, t599), t604 = XOR_256(t595, t600);
        const __m256i t605 = XOR_256(t596, t601), t606 = XOR_256(t597, t602);
        const __m256i t607 = XOR_256(t591, t598), t608 = XOR_256(t586, t592);
        const __m256i t609 = XOR_256(t582, t587), t610 = XOR_256(v567, t577);
        const __m256i t611 = XOR_256(v576, t588);
        STORE_256(rows + VEC(i) + VEC(22), t603);
        STORE_256(rows + VEC(i) + VEC(52), t604);
        STORE_256(rows + VEC(i) + VEC(82), t605);
        STORE_256(rows + VEC(i) + VEC(112), t606);
        STORE_256(rows + VEC(i) + VEC(142), t607);
        STORE_256(rows + VEC(i) + VEC(172), t608);
        STORE_256(rows + VEC(i) + VEC(202), t609);
        STORE_256(rows + VEC(i) + VEC(232), t610);
        STORE_256(rows + VEC(i) + VEC(262), t611);
        STORE_256(rows + VEC(i) + VEC(292), t595);
        STORE_256(rows + VEC(i) + VEC(322), t596);
        STORE_256(rows + VEC(i) + VEC(352), t597);
        STORE_256(rows + VEC(i) + VEC(382), t598);
        STORE_256(rows + VEC(i) + VEC(412), t586);
        STORE_256(rows + VEC(i) + VEC(442), t587);
        STORE_256(rows + VEC(i) + VEC(472), t577);
        STORE_256(rows + VEC(i) + VEC(502), v576);
        /* Rows 12, 27, 42 and so on. */
        const __m256i v612 = LOAD_256(rows + VEC(i) + VEC(24)), v613 = LOAD_256(rows + VEC(i) + VEC(54));
        const __m256i v614 = LOAD_256(rows + VEC(i) + VEC(84)), v615 = LOAD_256(rows + VEC(i) + VEC(114));
        const __m256i v616 = LOAD_256(rows + VEC(i) + VEC(144)), v617 = LOAD_256(rows + VEC(i) + VEC(174));
        const __m256i v618 = LOAD_256(rows + VEC(i) + VEC(204)), v619 = LOAD_256(rows + VEC(i) + VEC(234));
        const __m256i v620 = LOAD_256(rows + VEC(i) + VEC(264)), v621 = LOAD_256(rows + VEC(i) + VEC(294));
        const __m256i v622 = LOAD_256(rows + VEC(i) + VEC(324)), v623 = LOAD_256(rows + VEC(i) + VEC(354));
        const __m256i v624 = LOAD_256(rows + VEC(i) + VEC(384)), v625 = LOAD_256(rows + VEC(i) + VEC(414));
        const __m256i v626 = LOAD_256(rows + VEC(i) + VEC(444)), v627 = LOAD_256(rows + VEC(i) + VEC(474));
        const __m256i v628 = LOAD_256(rows + VEC(i) + VEC(504));
        const __m256i t629 = XOR_256(v627, v628), t630 = XOR_256(v625, v626);
        const __m256i t631 = XOR_256(v622, v623), t632 = XOR_256(v620, v621);
        const __m256i t633 = XOR_256(v618, v619), t634 = XOR_256(v616, v617);
        const __m256i t635 = XOR_256(v614, v615), t636 = XOR_256(v612, v613);
        const __m256i t637 = XOR_256(t629, t630), t638 = XOR_256(v626, v628);
        const __m256i t639 = XOR_256(t631, t632), t640 = XOR_256(v621, v623);
        const __m256i t641 = XOR_256(t633, t634), t642 = XOR_256(v617, v619);
        const __m256i t643 = XOR_256(t635, t636), t644 = XOR_256(v613, v615);
        const __m256i t645 = XOR_256(v624, t639), t646 = XOR_256(t637, t640);
        const __m256i t647 = XOR_256(t631, t638), t648 = XOR_256(v623, t629);
        const __m256i t649 = XOR_256(v624, v628), t650 = XOR_256(t641, t643);
        const __m256i t651 = XOR_256(t642, t644), t652 = XOR_256(t633, t635);
        const __m256i t653 = XOR_256(v615, v619), t654 = XOR_256(t645, t650);
        const __m256i t655 = XOR_256(t646, t651), t656 = XOR_256(t647, t652);
        const __m256i t657 = XOR_256(t648, t653), t658 = XOR_256(t641, t649);
        const __m256i t659 = XOR_256(t637, t642), t660 = XOR_256(t633, t638);
        const __m256i t661 = XOR_256(v619, t629), t662 = XOR_256(v628, t645);
        STORE_256(rows + VEC(i) + VEC(24), t654);
        STORE_256(rows + VEC(i) + VEC(54), t655);
        STORE_256(rows + VEC(i) + VEC(84), t656);
        STORE_256(rows + VEC(i) + VEC(114), t657);
        STORE_256(rows + VEC(i) + VEC(144), t658);
        STORE_256(rows + VEC(i) + VEC(174), t659);
        STORE_256(rows + VEC(i) + VEC(204), t660);
        STORE_256(rows + VEC(i) + VEC(234), t661);
        STORE_256(rows + VEC(i) + VEC(264), t662);
        STORE_256(rows + VEC(i) + VEC(294), t646);
        STORE_256(rows + VEC(i) + VEC(324), t647);
        STORE_256(rows + VEC(i) + VEC(354), t648);
        STORE_256(rows + VEC(i) + VEC(384), t649);
        STORE_256(rows + VEC(i) + VEC(414), t637);
        STORE_256(rows + VEC(i) + VEC(444), t638);
        STORE_256(rows + VEC(i) + VEC(474), t629);
        STORE_256(rows + VEC(i) + VEC(504), v628);
        /* Rows 13, 28, 43 and so on. */
        const __m256i v663 = LOAD_256(rows + VEC(i) + VEC(26)), v664 = LOAD_256(rows + VEC(i) + VEC(56));
        const __m256i v665 = LOAD_256(rows + VEC(i) + VEC(86)), v666 = LOAD_256(rows + VEC(i) + VEC(116));
        const __m256i v667 = LOAD_256(rows + VEC(i) + VEC(146)), v668 = LOAD_256(rows + VEC(i) + VEC(176));
        const __m256i v669 = LOAD_256(rows + VEC(i) + VEC(206)), v670 = LOAD_256(rows + VEC(i) + VEC(236));
        const __m256i v671 = LOAD_256(rows + VEC(i) + VEC(266)), v672 = LOAD_256(rows + VEC(i) + VEC(296));
        const __m256i v673 = LOAD_256(rows + VEC(i) + VEC(326)), v674 = LOAD_256(rows + VEC(i) + VEC(356));
        const __m256i v675 = LOAD_256(rows + VEC(i) + VEC(386)), v676 = LOAD_256(rows + VEC(i) + VEC(416));
        const __m256i v677 = LOAD_256(rows + VEC(i) + VEC(446)), v678 = LOAD_256(rows + VEC(i) + VEC(476));
        const __m256i v679 = LOAD_256(rows + VEC(i) + VEC(506));
        const __m256i t680 = XOR_256(v678, v679), t681 = XOR_256(v675, v676);
        const __m256i t682 = XOR_256(v676, v677), t683 = XOR_256(v673, v674);
        const __m256i t684 = XOR_256(v671, v672), t685 = XOR_256(v669, v670);
        const __m256i t686 = XOR_256(v667, v668), t687 = XOR_256(v665, v666);
        const __m256i t688 = XOR_256(v663, v664), t689 = XOR_256(t680, t682);
        const __m256i t690 = XOR_256(v677, v679), t691 = XOR_256(t683, t684);
        const __m256i t692 = XOR_256(v672, v674), t693 = XOR_256(t685, t686);
        const __m256i t694 = XOR_256(v668, v670), t695 = XOR_256(t687, t688);
        const __m256i t696 = XOR_256(v664, v666), t697 = XOR_256(t681, t691);
        const __m256i t698 = XOR_256(t689, t692), t699 = XOR_256(t683, t690);
        const __m256i t700 = XOR_256(v674, t680), t701 = XOR_256(v679, t681);
        const __m256i t702 = XOR_256(t693, t695), t703 = XOR_256(t694, t696);
        const __m256i t704 = XOR_256(t685, t687), t705 = XOR_256(v666, v670);
        const __m256i t706 = XOR_256(t697, t702), t707 = XOR_256(t698, t703);
        const __m256i t708 = XOR_256(t699, t704), t709 = XOR_256(t700, t705);
        const __m256i t710 = XOR_256(t693, t701), t711 = XOR_256(t689, t694);
        const __m256i t712 = XOR_256(t685, t690), t713 = XOR_256(v670, t680);
        const __m256i t714 = XOR_256(v679, t697);
        STORE_256(rows + VEC(i) + VEC(26), t706);
        STORE_256(rows + VEC(i) + VEC(56), t707);
        STORE_256(rows + VEC(i) + VEC(86), t708);
        STORE_256(rows + VEC(i) + VEC(116), t709);
        STORE_256(rows + VEC(i) + VEC(146), t710);
        STORE_256(rows + VEC(i) + VEC(176), t711);
        STORE_256(rows + VEC(i) + VEC(206), t712);
        STORE_256(rows + VEC(i) + VEC(236), t713);
        STORE_256(rows + VEC(i) + VEC(266), t714);
        STORE_256(rows + VEC(i) + VEC(296), t698);
        STORE_256(rows + VEC(i) + VEC(326), t699);
        STORE_256(rows + VEC(i) + VEC(356), t700);
        STORE_256(rows + VEC(i) + VEC(386), t701);
        STORE_256(rows + VEC(i) + VEC(416), t689);
        STORE_256(rows + VEC(i) + VEC(446), t690);
        STORE_256(rows + VEC(i) + VEC(476), t680);
        STORE_256(rows + VEC(i) + VEC(506), v679);
        /* Rows 14, 29, 44 and so on. */
        const __m256i v715 = LOAD_256(rows + VEC(i) + VEC(28)), v716 = LOAD_256(rows + VEC(i) + VEC(58));
        const __m256i v717 = LOAD_256(rows + VEC(i) + VEC(88)), v718 = LOAD_256(rows + VEC(i) + VEC(118));
        const __m256i v719 = LOAD_256(rows + VEC(i) + VEC(148)), v720 = LOAD_256(rows + VEC(i) + VEC(178));
        const __m256i v721 = LOAD_256(rows + VEC(i) + VEC(208)), v722 = LOAD_256(rows + VEC(i) + VEC(238));
        const __m256i v723 = LOAD_256(rows + VEC(i) + VEC(268)), v724 = LOAD_256(rows + VEC(i) + VEC(298));
        const __m256i v725 = LOAD_256(rows + VEC(i) + VEC(328)), v726 = LOAD_256(rows + VEC(i) + VEC(358));
        const __m256i v727 = LOAD_256(rows + VEC(i) + VEC(388)), v728 = LOAD_256(rows + VEC(i) + VEC(418));
        const __m256i v729 = LOAD_256(rows + VEC(i) + VEC(448)), v730 = LOAD_256(rows + VEC(i) + VEC(478));
        const __m256i v731 = LOAD_256(rows + VEC(i) + VEC(508));
        const __m256i t732 = XOR_256(v730, v731), t733 = XOR_256(v727, v728);
        const __m256i t734 = XOR_256(v725, v726), t735 = XOR_256(v723, v724);
        const __m256i t736 = XOR_256(v721, v722), t737 = XOR_256(v719, v720);
        const __m256i t738 = XOR_256(v717, v718), t739 = XOR_256(v715, v716);
        const __m256i t740 = XOR_256(v729, t733), t741 = XOR_256(v728, t732);
        const __m256i t742 = XOR_256(v729, v731), t743 = XOR_256(t734, t735);
        const __m256i t744 = XOR_256(v724, v726), t745 = XOR_256(t736, t737);
        const __m256i t746 = XOR_256(v720, v722), t747 = XOR_256(t738, t739);
        const __m256i t748 = XOR_256(v716, v718), t749 = XOR_256(t740, t743);
        const __m256i t750 = XOR_256(t741, t744), t751 = XOR_256(t734, t742);
        const __m256i t752 = XOR_256(v726, t732), t753 = XOR_256(v731, t740);
        const __m256i t754 = XOR_256(t745, t747), t755 = XOR_256(t746, t748);
        const __m256i t756 = XOR_256(t736, t738), t757 = XOR_256(v718, v722);
        const __m256i t758 = XOR_256(t749, t754), t759 = XOR_256(t750, t755);
        const __m256i t760 = XOR_256(t751, t756), t761 = XOR_256(t752, t757);
        const __m256i t762 = XOR_256(t745, t753), t763 = XOR_256(t741, t746);
        const __m256i t764 = XOR_256(t736, t742), t765 = XOR_256(v722, t732);
        const __m256i t766 = XOR_256(v731, t749);
        STORE_256(rows + VEC(i) + VEC(28), t758);
        STORE_256(rows + VEC(i) + VEC(58), t759);
        STORE_256(rows + VEC(i) + VEC(88), t760);
        STORE_256(rows + VEC(i) + VEC(118), t761);
        STORE_256(rows + VEC(i) + VEC(148), t762);
        STORE_256(rows + VEC(i) + VEC(178), t763);
        STORE_256(rows + VEC(i) + VEC(208), t764);
        STORE_256(rows + VEC(i) + VEC(238), t765);
        STORE_256(rows + VEC(i) + VEC(268), t766);
        STORE_256(rows + VEC(i) + VEC(298), t750);
        STORE_256(rows + VEC(i) + VEC(328), t751);
        STORE_256(rows + VEC(i) + VEC(358), t752);
        STORE_256(rows + VEC(i) + VEC(388), t753);
        STORE_256(rows + VEC(i) + VEC(418), t741);
        STORE_256(rows + VEC(i) + VEC(448), t742);
        STORE_256(rows + VEC(i) + VEC(478), t732);
        STORE_256(rows + VEC(i) + VEC(508), v731);
    }
}

/* The strips are the product modulo the transform's polynomial: add the multiple that is missing. */
KERNEL void hqc5_avx2_gfni_add_side_256x14_901(uint64_t *strips, const uint64_t *side) {
    enum {
        raw_panel = VEC(1) + 3, /* the 14 chunks of a row in one panel */
        strip = VEC(2), /* from one strip to the next */
    };
    const uint64_t *const top = side + VEC(2) + 2; /* the product's true top words */
    uint64_t *const quotient = strips + VEC(512); /* the product over that polynomial */
    /* Cut the top words into strips. */
    for (size_t i = 0; i < 2; i++) {
        STORE_256(quotient + i * strip, AND_256(LOAD_256(top + i * raw_panel), LOAD_256(hqc5_avx2_gfni_first_14_chunks)));
        STORE_256(quotient + i * strip + VEC(1), AND_256(LOAD_256(top + i * raw_panel + VEC(1)), LOAD_256(hqc5_avx2_gfni_first_14_chunks + VEC(1))));
    }
    /* Without the remainder's last excess, they are the quotient. */
    const __m256i v0 = LOAD_256(quotient);
    STORE_256(quotient, XOR_256(v0, WIDEN_256(LOAD_MASKED_128(strips + 255 * strip + VEC(1) + 3, 2))));
    /* Add strip i of the quotient at each lower term of the polynomial. */
    for (size_t i = 0; i < 2; i++) {
        STORE_256(strips + (i + 1) * strip, XOR_256(LOAD_256(quotient + i * strip), LOAD_256(strips + (i + 1) * strip)));
        STORE_256(strips + (i + 1) * strip + VEC(1), XOR_256(LOAD_256(quotient + i * strip + VEC(1)), LOAD_256(strips + (i + 1) * strip + VEC(1))));
    }
}

/* Lay the strips end to end: 1802 words. Whatever a store puts beyond its strip, the next one replaces. */
KERNEL void hqc5_avx2_gfni_join_rows_256x14_901(uint64_t *r, const uint64_t *strips, uint64_t *scratch) {
    enum {
        raw_panel = VEC(1) + 3, /* the 14 chunks of a row in one panel */
        strip = VEC(2), /* from one strip to the next */
    };
    uint64_t *const last = scratch; /* the last strips, end to end */
    /* The first two strips. */
    STORE_256(r, LOAD_256(strips));
    STORE_256(r + VEC(1), LOAD_256(strips + VEC(1)));
    const __m256i v0 = LOAD_256(strips + strip);
    STORE_256(r + raw_panel, XOR_256(v0, WIDEN_256(LOAD_MASKED_128(strips + VEC(1) + 3, 2))));
    STORE_256(r + raw_panel + VEC(1), LOAD_256(strips + strip + VEC(1)));
    /* The strips up to 255, two in each turn. */
    for (size_t i = 0; i < 127; i++) {
        const __m256i v1 = LOAD_256(strips + (2 * i + 2) * strip);
        STORE_256(r + (2 * i + 2) * raw_panel, XOR_256(v1, WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 1) * strip + VEC(1) + 3, 2))));
        STORE_256(r + (2 * i + 2) * raw_panel + VEC(1), LOAD_256(strips + (2 * i + 2) * strip + VEC(1)));
        const __m256i v2 = LOAD_256(strips + (2 * i + 3) * strip);
        STORE_256(r + (2 * i + 3) * raw_panel, XOR_256(v2, WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 2) * strip + VEC(1) + 3, 2))));
        STORE_256(r + (2 * i + 3) * raw_panel + VEC(1), LOAD_256(strips + (2 * i + 3) * strip + VEC(1)));
    }
    /* The last strips go through a buffer, from which r gets no more than it has room for. */
    const __m256i v3 = LOAD_256(strips + 256 * strip);
    STORE_256(last, XOR_256(v3, WIDEN_256(LOAD_MASKED_128(strips + 255 * strip + VEC(1) + 3, 2))));
    STORE_256(last + VEC(1), LOAD_256(strips + 256 * strip + VEC(1)));
    const __m256i v4 = LOAD_256(strips + 257 * strip);
    STORE_256(last + raw_panel, XOR_256(v4, WIDEN_256(LOAD_MASKED_128(strips + 256 * strip + VEC(1) + 3, 2))));
    STORE_256(last + raw_panel + VEC(1), LOAD_256(strips + 257 * strip + VEC(1)));
    STORE_256(r + 256 * raw_panel, LOAD_256(last));
    STORE_256(r + 256 * raw_panel + VEC(1), LOAD_256(last + VEC(1)));
    STORE_128(r + 256 * raw_panel + VEC(2), LOW_HALF_128(WIDEN_256(LOAD_128(last + VEC(2)))));
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_avx2_gfni_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(225); /* p from word 900 on, where x^57637 is bit 37 */
    /* The first 224 vectors of out, two in each turn. */
    for (size_t i = 0; i < 112; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 37);
        const __m256i t3 = SHIFT_LEFT_256(v1, 27);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 37);
        const __m256i t7 = SHIFT_LEFT_256(v5, 27);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last vector but one. */
    const __m256i v8 = LOAD_256(p + VEC(224)), v9 = LOAD_256(upper + VEC(224) + 1);
    const __m256i t10 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(224)), 37);
    const __m256i t11 = SHIFT_LEFT_256(v9, 27);
    STORE_256(out + VEC(224), XOR_256(t11, XOR_256(v8, t10)));
    /* The last 1 word, with no bit from x^57637 on. */
    const __m256i t12 = WIDEN_256(LOAD_MASKED_128(p + VEC(225), 2));
    const __m256i t13 = WIDEN_256(LOAD_MASKED_128(upper + VEC(225), 2));
    const __m256i t14 = WIDEN_256(LOAD_MASKED_128(upper + VEC(225) + 1, 2));
    const __m256i t15 = SHIFT_RIGHT_256(t13, 37);
    const __m256i t16 = SHIFT_LEFT_256(t14, 27);
    const __m256i t17 = AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc5_avx2_gfni_last_bits));
    STORE_MASKED_128(out + VEC(225), LOW_HALF_128(t17), 2);
}

/* out = a * b. */
KERNEL void hqc5_avx2_gfni_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(56), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
        part = VEC(14), /* a vector for each column */
    };
    /* The product's top 10 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(2340); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(222) + 3; /* the last 10 words of a */
    const uint64_t *const b_top = b + VEC(222) + 3; /* the last 10 words of b */
    hqc5_avx2_gfni_mul_words_10(side, a_top, b_top);
    hqc5_avx2_gfni_clear_row(side + VEC(5));
    /* Start the transforms. */
    uint64_t *const b_values = scratch; /* the transform of b: 16 blocks */
    uint64_t *const rest = scratch + VEC(896); /* scratch for a callee */
    hqc5_avx2_gfni_transform_256x14_901(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(896); /* the transform of a, then of the product: 16 blocks */
    uint64_t *const rest_2 = scratch + VEC(1792); /* scratch for a callee */
    hqc5_avx2_gfni_transform_256x14_901(a_values, a, rest_2);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc5_avx2_gfni_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx2_gfni_fft_inner_14(a_values + i * block, constants + i * block_constants);
        hqc5_avx2_gfni_fft_inner_14(b_values + i * block, constants + i * block_constants);
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block, b_values + i * block, constants + i * block_constants + 3);
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block + part, b_values + i * block + part, constants + i * block_constants + 3);
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block + 2 * part, b_values + i * block + 2 * part, constants + i * block_constants + VEC(1));
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block + 3 * part, b_values + i * block + 3 * part, constants + i * block_constants + VEC(1));
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx2_gfni_ifft_inner_14(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc5_avx2_gfni_ifft_outer_256x14(a_values);
    uint64_t *const rows = scratch; /* the product, as 258 strips */
    hqc5_avx2_gfni_from_places_256x14(rows, a_values);
    hqc5_avx2_gfni_from_basis_256x14(rows);
    hqc5_avx2_gfni_add_side_256x14_901(rows, side);
    uint64_t *const product = scratch + VEC(516); /* the plain product: 1802 words */
    uint64_t *const rest_3 = scratch + VEC(968); /* scratch for a callee */
    hqc5_avx2_gfni_join_rows_256x14_901(product, rows, rest_3);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 10 words. */
KERNEL void hqc5_avx2_gfni_copy_10(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 2 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_128(to + VEC(2), LOW_HALF_128(WIDEN_256(LOAD_128(x + VEC(2)))));
}

/* Evaluate b once. */
KERNEL void hqc5_avx2_gfni_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(56), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_gfni_transform_256x14_901(prepared, b, rest);
    /* Finish the transform, a block at a time. */
    const uint64_t *const constants = hqc5_avx2_gfni_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx2_gfni_fft_inner_14(prepared + i * block, constants + i * block_constants);
    }
    uint64_t *const b_top = prepared + VEC(896); /* the last 10 words of b */
    const uint64_t *const b_top_2 = b + VEC(222) + 3; /* the last 10 words of b */
    hqc5_avx2_gfni_copy_10(b_top, b_top_2);
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx2_gfni_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        block = VEC(56), /* the values of 16 rows */
        block_constants = VEC(1) + 1, /* of one block */
        part = VEC(14), /* a vector for each column */
    };
    /* The product's top 10 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(1444); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(222) + 3; /* the last 10 words of a */
    const uint64_t *const b_top = prepared + VEC(896); /* the last 10 words of b */
    hqc5_avx2_gfni_mul_words_10(side, a_top, b_top);
    hqc5_avx2_gfni_clear_row(side + VEC(5));
    /* Start the transforms. */
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 16 blocks */
    uint64_t *const rest = scratch + VEC(896); /* scratch for a callee */
    hqc5_avx2_gfni_transform_256x14_901(a_values, a, rest);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = hqc5_avx2_gfni_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx2_gfni_fft_inner_14(a_values + i * block, constants + i * block_constants);
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block, prepared + i * block, constants + i * block_constants + 3);
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block + part, prepared + i * block + part, constants + i * block_constants + 3);
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block + 2 * part, prepared + i * block + 2 * part, constants + i * block_constants + VEC(1));
        hqc5_avx2_gfni_mul_at_points_14(
            a_values + i * block + 3 * part, prepared + i * block + 3 * part, constants + i * block_constants + VEC(1));
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx2_gfni_ifft_inner_14(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc5_avx2_gfni_ifft_outer_256x14(a_values);
    uint64_t *const rows = scratch + VEC(896); /* the product, as 258 strips */
    hqc5_avx2_gfni_from_places_256x14(rows, a_values);
    hqc5_avx2_gfni_from_basis_256x14(rows);
    hqc5_avx2_gfni_add_side_256x14_901(rows, side);
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    uint64_t *const rest_2 = scratch + VEC(452); /* scratch for a callee */
    hqc5_avx2_gfni_join_rows_256x14_901(product, rows, rest_2);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_avx2_gfni_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_avx2_gfni_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_avx2_gfni_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_avx2_gfni_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_avx2_gfni_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[9392 + 7 + 32];
    hqc5_avx2_gfni_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx2_gfni_wipe_stack(void) {
    volatile __m256i space[(HQC5_AVX2_GFNI_STACK_BOUND(80128, 380224) - 384) / sizeof(__m256i)];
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
#undef STORE_MASKED_128
#undef LOW_HALF_128
#undef HIGH_HALF_128
#undef BYTES
#undef CONST_BYTES
#undef KERNEL

void hqc5_avx2_gfni_mul(
    uint64_t out[HQC5_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC5_AVX2_GFNI_WORDS], const uint64_t b[HQC5_AVX2_GFNI_WORDS]) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(80128, 380224) - 384);
    hqc5_avx2_gfni_mul_on_stack(out, a, b);
    hqc5_avx2_gfni_wipe_stack();
}

void hqc5_avx2_gfni_mul_scratch(
    uint64_t out[HQC5_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC5_AVX2_GFNI_WORDS], const uint64_t b[HQC5_AVX2_GFNI_WORDS], void *scratch) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(4160, 304256));
    hqc5_avx2_gfni_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx2_gfni_prepare(void *prepared, const uint64_t b[HQC5_AVX2_GFNI_WORDS], void *scratch) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(4160, 304256));
    hqc5_avx2_gfni_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx2_gfni_mul_prepared(
    uint64_t out[HQC5_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC5_AVX2_GFNI_WORDS], const void *prepared, void *scratch) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(4160, 304256));
    hqc5_avx2_gfni_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx2_gfni_scratch_bytes(void) {
    return HQC5_AVX2_GFNI_SCRATCH_BYTES;
}
