/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa avx512 --lang c --prefix bike5_avx512
 *   --plan 'gf256(256x10) > {2: K2, 10G: K5, 2G: S}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX-512 F, VL, BW, DQ, VBMI and VBMI2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(256x10) > {2: K2, 10G: K5, 2G: S}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_avx512.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_AVX512_GF2FORGE_ID) || \
    BIKE5_AVX512_BITS != 40973 || \
    BIKE5_AVX512_WORDS != 641 || \
    BIKE5_AVX512_OUT_WORDS != 641 || \
    BIKE5_AVX512_CONSTANT_TIME != 1 || \
    BIKE5_AVX512_SCRATCH_BYTES != 51328 || \
    BIKE5_AVX512_PREPARED_BYTES != 20544 || \
    BIKE5_AVX512_GF2FORGE_ID != 142119553
#error "bike5_avx512.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_AVX512_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_AVX512_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
static const uint64_t bike5_avx512_block_constants_256[80] = {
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
static const uint64_t bike5_avx512_to_places[32] = {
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
static const uint64_t bike5_avx512_transposed_bytes[8] = {
    0x3830282018100800, 0x3931292119110901, 0x3a322a221a120a02, 0x3b332b231b130b03,
    0x3c342c241c140c04, 0x3d352d251d150d05, 0x3e362e261e160e06, 0x3f372f271f170f07,
};

/* Interleaves the bytes of two words. */
static const uint64_t bike5_avx512_mixed_places[8] = {
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
    0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04,
};

/* Word i is the point 2i, in every byte. */
static const uint64_t bike5_avx512_outer_twiddles[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike5_avx512_points_0022002200220022[8] = {
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
    0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000, 0xbcbc0000bcbc0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike5_avx512_points_0044226600442266[8] = {
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
    0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000, 0xe0e0bcbc5c5c0000,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike5_avx512_points_008844cc22aa66ee[8] = {
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
    0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc, 0x50505c5c0c0c0000, 0xecece0e0b0b0bcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike5_avx512_points_0000444422226666[8] = {
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
    0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc, 0x5c5c5c5c00000000, 0xe0e0e0e0bcbcbcbc,
};

/* In each pair of words, the points whose numbers are the digits of its name. */
static const uint64_t bike5_avx512_points_0000000022222222[8] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x0000000000000000, 0xbcbcbcbcbcbcbcbc,
};

/* Word 8p + j maps place p to byte j of a chunk. */
static const uint64_t bike5_avx512_from_places[64] = {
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
static const uint64_t bike5_avx512_first_10_chunks[8] = {
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* The bits of strip 128 that are below x^40973. */
static const uint64_t bike5_avx512_last_bits_128[8] = {
    0x0000000000001fff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* r = a * b, of 2 words, by K2, in registers. r is 4 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_avx512_mul_words_2(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR3_128(m2, CLMUL_128(t5, t5, 0x10), m3);
    const __m128i t7 = ZERO_128();
    STORE_128(r, XOR_128(m2, STRADDLE_128(t7, t6)));
    STORE_128(r + 2, XOR_128(m3, STRADDLE_128(t6, t7)));
}

/* Clear 64 bytes. */
KERNEL void bike5_avx512_clear_row(uint64_t *to) {
    STORE_512(to, ZERO_512());
}

/* 129 rows of 10 chunks, as planes, and in the FFT's basis within each block. */
KERNEL void bike5_avx512_to_basis_256x10_641(uint64_t *planes, const uint64_t *x) {
    enum {
        column_planes = 4, /* the planes of one column of a group */
        group_planes = VEC(8), /* the planes of one group */
        raw_row = 5, /* 10 chunks of the operand */
    };
    /* Expand in powers of Z^16 + Z. */
    uint64_t *const rows = planes + VEC(16); /* a block later than the planes that they become */
    /* Rows 0, 15, 30 and so on. */
    const __m512i v0 = LOAD_512(x), v1 = LOAD_512(x + 15 * raw_row);
    const __m512i v2 = LOAD_512(x + 30 * raw_row), v3 = LOAD_512(x + 45 * raw_row);
    const __m512i v4 = LOAD_512(x + 60 * raw_row), v5 = LOAD_512(x + 75 * raw_row);
    const __m512i v6 = LOAD_512(x + 90 * raw_row), v7 = LOAD_512(x + 105 * raw_row);
    const __m512i v8 = LOAD_512(x + 120 * raw_row);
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
    const __m512i t18 = ZERO_512();
    STORE_512(rows + VEC(135), t18);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v19 = LOAD_512(x + raw_row), v20 = LOAD_512(x + 16 * raw_row);
    const __m512i v21 = LOAD_512(x + 31 * raw_row), v22 = LOAD_512(x + 46 * raw_row);
    const __m512i v23 = LOAD_512(x + 61 * raw_row), v24 = LOAD_512(x + 76 * raw_row);
    const __m512i v25 = LOAD_512(x + 91 * raw_row), v26 = LOAD_512(x + 106 * raw_row);
    const __m512i v27 = LOAD_512(x + 121 * raw_row);
    const __m512i t28 = XOR_512(v23, v27), t29 = XOR_512(v22, v26);
    const __m512i t30 = XOR3_512(v21, v25, t28), t31 = XOR3_512(v20, v24, t29);
    const __m512i t32 = XOR_512(v25, v27), t33 = XOR_512(t30, t31);
    const __m512i t34 = XOR_512(v19, t33), t35 = XOR_512(t28, t29);
    const __m512i t36 = XOR3_512(v24, v26, t32);
    const __m512i t37 = XOR_512(v26, v27);
    STORE_512(rows + VEC(1), t34);
    STORE_512(rows + VEC(16), t33);
    STORE_512(rows + VEC(31), t30);
    STORE_512(rows + VEC(46), t35);
    STORE_512(rows + VEC(61), t28);
    STORE_512(rows + VEC(76), t36);
    STORE_512(rows + VEC(91), t32);
    STORE_512(rows + VEC(106), t37);
    STORE_512(rows + VEC(121), v27);
    STORE_512(rows + VEC(136), t18);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v38 = LOAD_512(x + 2 * raw_row), v39 = LOAD_512(x + 17 * raw_row);
    const __m512i v40 = LOAD_512(x + 32 * raw_row), v41 = LOAD_512(x + 47 * raw_row);
    const __m512i v42 = LOAD_512(x + 62 * raw_row), v43 = LOAD_512(x + 77 * raw_row);
    const __m512i v44 = LOAD_512(x + 92 * raw_row), v45 = LOAD_512(x + 107 * raw_row);
    const __m512i v46 = LOAD_512(x + 122 * raw_row);
    const __m512i t47 = XOR_512(v42, v46), t48 = XOR_512(v41, v45);
    const __m512i t49 = XOR3_512(v40, v44, t47), t50 = XOR3_512(v39, v43, t48);
    const __m512i t51 = XOR_512(v44, v46);
    const __m512i t52 = XOR3_512(v38, t49, t50);
    const __m512i t53 = XOR_512(t47, t48);
    const __m512i t54 = XOR3_512(v43, v45, t51);
    const __m512i t55 = XOR_512(v45, v46);
    STORE_512(rows + VEC(2), t52);
    STORE_512(rows + VEC(17), t50);
    STORE_512(rows + VEC(32), t49);
    STORE_512(rows + VEC(47), t53);
    STORE_512(rows + VEC(62), t47);
    STORE_512(rows + VEC(77), t54);
    STORE_512(rows + VEC(92), t51);
    STORE_512(rows + VEC(107), t55);
    STORE_512(rows + VEC(122), v46);
    STORE_512(rows + VEC(137), t18);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v56 = LOAD_512(x + 3 * raw_row), v57 = LOAD_512(x + 18 * raw_row);
    const __m512i v58 = LOAD_512(x + 33 * raw_row), v59 = LOAD_512(x + 48 * raw_row);
    const __m512i v60 = LOAD_512(x + 63 * raw_row), v61 = LOAD_512(x + 78 * raw_row);
    const __m512i v62 = LOAD_512(x + 93 * raw_row), v63 = LOAD_512(x + 108 * raw_row);
    const __m512i v64 = LOAD_512(x + 123 * raw_row);
    const __m512i t65 = XOR_512(v60, v64), t66 = XOR_512(v59, v63);
    const __m512i t67 = XOR3_512(v58, v62, t65), t68 = XOR3_512(v57, v61, t66);
    const __m512i t69 = XOR_512(v62, v64);
    const __m512i t70 = XOR3_512(v56, t67, t68);
    const __m512i t71 = XOR_512(t65, t66), t72 = XOR_512(t67, t71);
    const __m512i t73 = XOR3_512(v61, v63, t69);
    const __m512i t74 = XOR_512(v63, v64);
    STORE_512(rows + VEC(3), t70);
    STORE_512(rows + VEC(18), t68);
    STORE_512(rows + VEC(33), t72);
    STORE_512(rows + VEC(48), t71);
    STORE_512(rows + VEC(63), t65);
    STORE_512(rows + VEC(78), t73);
    STORE_512(rows + VEC(93), t69);
    STORE_512(rows + VEC(108), t74);
    STORE_512(rows + VEC(123), v64);
    STORE_512(rows + VEC(138), t18);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v75 = LOAD_512(x + 4 * raw_row), v76 = LOAD_512(x + 19 * raw_row);
    const __m512i v77 = LOAD_512(x + 34 * raw_row), v78 = LOAD_512(x + 49 * raw_row);
    const __m512i v79 = LOAD_512(x + 64 * raw_row), v80 = LOAD_512(x + 79 * raw_row);
    const __m512i v81 = LOAD_512(x + 94 * raw_row), v82 = LOAD_512(x + 109 * raw_row);
    const __m512i v83 = LOAD_512(x + 124 * raw_row);
    const __m512i t84 = XOR_512(v79, v83), t85 = XOR_512(v78, v82);
    const __m512i t86 = XOR_512(v77, v81);
    const __m512i t87 = XOR3_512(v76, v80, t85), t88 = XOR3_512(v75, t84, t86);
    const __m512i t89 = XOR_512(v81, v83), t90 = XOR_512(t87, t88);
    const __m512i t91 = XOR_512(t85, t86);
    const __m512i t92 = XOR3_512(v80, v82, t89);
    const __m512i t93 = XOR_512(v82, v83);
    STORE_512(rows + VEC(4), t90);
    STORE_512(rows + VEC(19), t87);
    STORE_512(rows + VEC(34), t91);
    STORE_512(rows + VEC(49), t85);
    STORE_512(rows + VEC(64), t84);
    STORE_512(rows + VEC(79), t92);
    STORE_512(rows + VEC(94), t89);
    STORE_512(rows + VEC(109), t93);
    STORE_512(rows + VEC(124), v83);
    STORE_512(rows + VEC(139), t18);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v94 = LOAD_512(x + 5 * raw_row), v95 = LOAD_512(x + 20 * raw_row);
    const __m512i v96 = LOAD_512(x + 35 * raw_row), v97 = LOAD_512(x + 50 * raw_row);
    const __m512i v98 = LOAD_512(x + 65 * raw_row), v99 = LOAD_512(x + 80 * raw_row);
    const __m512i v100 = LOAD_512(x + 95 * raw_row), v101 = LOAD_512(x + 110 * raw_row);
    const __m512i v102 = LOAD_512(x + 125 * raw_row);
    const __m512i t103 = XOR_512(v98, v102), t104 = XOR_512(v97, v101);
    const __m512i t105 = XOR_512(v96, v100);
    const __m512i t106 = XOR3_512(v95, v99, t104), t107 = XOR3_512(v94, t103, t105);
    const __m512i t108 = XOR_512(v100, v102), t109 = XOR_512(t106, t107);
    const __m512i t110 = XOR_512(t104, t105);
    const __m512i t111 = XOR3_512(v99, v101, t108);
    const __m512i t112 = XOR_512(t103, t111), t113 = XOR_512(v101, v102);
    STORE_512(rows + VEC(5), t109);
    STORE_512(rows + VEC(20), t106);
    STORE_512(rows + VEC(35), t110);
    STORE_512(rows + VEC(50), t104);
    STORE_512(rows + VEC(65), t112);
    STORE_512(rows + VEC(80), t111);
    STORE_512(rows + VEC(95), t108);
    STORE_512(rows + VEC(110), t113);
    STORE_512(rows + VEC(125), v102);
    STORE_512(rows + VEC(140), t18);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v114 = LOAD_512(x + 6 * raw_row), v115 = LOAD_512(x + 21 * raw_row);
    const __m512i v116 = LOAD_512(x + 36 * raw_row), v117 = LOAD_512(x + 51 * raw_row);
    const __m512i v118 = LOAD_512(x + 66 * raw_row), v119 = LOAD_512(x + 81 * raw_row);
    const __m512i v120 = LOAD_512(x + 96 * raw_row), v121 = LOAD_512(x + 111 * raw_row);
    const __m512i v122 = LOAD_512(x + 126 * raw_row);
    const __m512i t123 = XOR_512(v118, v122), t124 = XOR_512(v117, v121);
    const __m512i t125 = XOR_512(v116, v120);
    const __m512i t126 = XOR3_512(v115, v119, t124), t127 = XOR3_512(v114, t123, t125);
    const __m512i t128 = XOR_512(v120, v122), t129 = XOR_512(v119, v121);
    const __m512i t130 = XOR_512(t126, t127), t131 = XOR_512(t124, t125);
    const __m512i t132 = XOR3_512(t123, t128, t129);
    const __m512i t133 = XOR_512(v121, v122);
    STORE_512(rows + VEC(6), t130);
    STORE_512(rows + VEC(21), t126);
    STORE_512(rows + VEC(36), t131);
    STORE_512(rows + VEC(51), t124);
    STORE_512(rows + VEC(66), t132);
    STORE_512(rows + VEC(81), t129);
    STORE_512(rows + VEC(96), t128);
    STORE_512(rows + VEC(111), t133);
    STORE_512(rows + VEC(126), v122);
    STORE_512(rows + VEC(141), t18);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v134 = LOAD_512(x + 7 * raw_row), v135 = LOAD_512(x + 22 * raw_row);
    const __m512i v136 = LOAD_512(x + 37 * raw_row), v137 = LOAD_512(x + 52 * raw_row);
    const __m512i v138 = LOAD_512(x + 67 * raw_row), v139 = LOAD_512(x + 82 * raw_row);
    const __m512i v140 = LOAD_512(x + 97 * raw_row), v141 = LOAD_512(x + 112 * raw_row);
    const __m512i v142 = LOAD_MASKED_512(x + 127 * raw_row, 12);
    const __m512i t143 = XOR_512(v138, v142), t144 = XOR_512(v137, v141);
    const __m512i t145 = XOR_512(v136, v140);
    const __m512i t146 = XOR3_512(v135, v139, t144), t147 = XOR3_512(v134, t143, t145);
    const __m512i t148 = XOR_512(v140, v142), t149 = XOR_512(v139, v141);
    const __m512i t150 = XOR_512(t146, t147), t151 = XOR_512(t144, t145);
    const __m512i t152 = XOR3_512(t143, t148, t149);
    const __m512i t153 = XOR_512(v141, v142), t154 = XOR_512(t148, t153);
    STORE_512(rows + VEC(7), t150);
    STORE_512(rows + VEC(22), t146);
    STORE_512(rows + VEC(37), t151);
    STORE_512(rows + VEC(52), t144);
    STORE_512(rows + VEC(67), t152);
    STORE_512(rows + VEC(82), t149);
    STORE_512(rows + VEC(97), t154);
    STORE_512(rows + VEC(112), t153);
    STORE_512(rows + VEC(127), v142);
    STORE_512(rows + VEC(142), t18);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v155 = LOAD_512(x + 8 * raw_row), v156 = LOAD_512(x + 23 * raw_row);
    const __m512i v157 = LOAD_512(x + 38 * raw_row), v158 = LOAD_512(x + 53 * raw_row);
    const __m512i v159 = LOAD_512(x + 68 * raw_row), v160 = LOAD_512(x + 83 * raw_row);
    const __m512i v161 = LOAD_512(x + 98 * raw_row), v162 = LOAD_512(x + 113 * raw_row);
    const __m512i v163 = LOAD_MASKED_512(x + 128 * raw_row, 2);
    const __m512i t164 = XOR_512(v158, v162), t165 = XOR_512(v157, v161);
    const __m512i t166 = XOR3_512(v155, v163, v159), t167 = XOR3_512(v156, v160, t164);
    const __m512i t168 = XOR_512(v160, v162);
    const __m512i t169 = XOR3_512(t165, t166, t167);
    const __m512i t170 = XOR_512(t164, t165);
    const __m512i t171 = XOR3_512(v159, v161, t168);
    const __m512i t172 = XOR_512(v161, v162);
    STORE_512(rows + VEC(8), t169);
    STORE_512(rows + VEC(23), t167);
    STORE_512(rows + VEC(38), t170);
    STORE_512(rows + VEC(53), t164);
    STORE_512(rows + VEC(68), t171);
    STORE_512(rows + VEC(83), t168);
    STORE_512(rows + VEC(98), t172);
    STORE_512(rows + VEC(113), v162);
    STORE_512(rows + VEC(128), v163);
    STORE_512(rows + VEC(143), t18);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v173 = LOAD_512(x + 9 * raw_row), v174 = LOAD_512(x + 24 * raw_row);
    const __m512i v175 = LOAD_512(x + 39 * raw_row), v176 = LOAD_512(x + 54 * raw_row);
    const __m512i v177 = LOAD_512(x + 69 * raw_row), v178 = LOAD_512(x + 84 * raw_row);
    const __m512i v179 = LOAD_512(x + 99 * raw_row), v180 = LOAD_512(x + 114 * raw_row);
    const __m512i t181 = XOR_512(v176, v180), t182 = XOR_512(v175, v179);
    const __m512i t183 = XOR3_512(v174, v178, t181), t184 = XOR3_512(v173, v177, t182);
    const __m512i t185 = XOR_512(v178, v180), t186 = XOR_512(t183, t184);
    const __m512i t187 = XOR_512(t181, t182);
    const __m512i t188 = XOR3_512(v177, v179, t185);
    const __m512i t189 = XOR_512(v179, v180);
    STORE_512(rows + VEC(9), t186);
    STORE_512(rows + VEC(24), t183);
    STORE_512(rows + VEC(39), t187);
    STORE_512(rows + VEC(54), t181);
    STORE_512(rows + VEC(69), t188);
    STORE_512(rows + VEC(84), t185);
    STORE_512(rows + VEC(99), t189);
    STORE_512(rows + VEC(114), v180);
    STORE_512(rows + VEC(129), t18);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v190 = LOAD_512(x + 10 * raw_row), v191 = LOAD_512(x + 25 * raw_row);
    const __m512i v192 = LOAD_512(x + 40 * raw_row), v193 = LOAD_512(x + 55 * raw_row);
    const __m512i v194 = LOAD_512(x + 70 * raw_row), v195 = LOAD_512(x + 85 * raw_row);
    const __m512i v196 = LOAD_512(x + 100 * raw_row), v197 = LOAD_512(x + 115 * raw_row);
    const __m512i t198 = XOR_512(v193, v197), t199 = XOR_512(v192, v196);
    const __m512i t200 = XOR3_512(v191, v195, t198), t201 = XOR3_512(v190, v194, t199);
    const __m512i t202 = XOR_512(v195, v197), t203 = XOR_512(t200, t201);
    const __m512i t204 = XOR_512(t198, t199);
    const __m512i t205 = XOR3_512(v194, v196, t202);
    const __m512i t206 = XOR_512(v196, v197);
    STORE_512(rows + VEC(10), t203);
    STORE_512(rows + VEC(25), t200);
    STORE_512(rows + VEC(40), t204);
    STORE_512(rows + VEC(55), t198);
    STORE_512(rows + VEC(70), t205);
    STORE_512(rows + VEC(85), t202);
    STORE_512(rows + VEC(100), t206);
    STORE_512(rows + VEC(115), v197);
    STORE_512(rows + VEC(130), t18);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v207 = LOAD_512(x + 11 * raw_row), v208 = LOAD_512(x + 26 * raw_row);
    const __m512i v209 = LOAD_512(x + 41 * raw_row), v210 = LOAD_512(x + 56 * raw_row);
    const __m512i v211 = LOAD_512(x + 71 * raw_row), v212 = LOAD_512(x + 86 * raw_row);
    const __m512i v213 = LOAD_512(x + 101 * raw_row), v214 = LOAD_512(x + 116 * raw_row);
    const __m512i t215 = XOR_512(v210, v214), t216 = XOR_512(v209, v213);
    const __m512i t217 = XOR3_512(v208, v212, t215), t218 = XOR3_512(v207, v211, t216);
    const __m512i t219 = XOR_512(v212, v214), t220 = XOR_512(t217, t218);
    const __m512i t221 = XOR_512(t215, t216);
    const __m512i t222 = XOR3_512(v211, v213, t219);
    const __m512i t223 = XOR_512(v213, v214);
    STORE_512(rows + VEC(11), t220);
    STORE_512(rows + VEC(26), t217);
    STORE_512(rows + VEC(41), t221);
    STORE_512(rows + VEC(56), t215);
    STORE_512(rows + VEC(71), t222);
    STORE_512(rows + VEC(86), t219);
    STORE_512(rows + VEC(101), t223);
    STORE_512(rows + VEC(116), v214);
    STORE_512(rows + VEC(131), t18);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v224 = LOAD_512(x + 12 * raw_row), v225 = LOAD_512(x + 27 * raw_row);
    const __m512i v226 = LOAD_512(x + 42 * raw_row), v227 = LOAD_512(x + 57 * raw_row);
    const __m512i v228 = LOAD_512(x + 72 * raw_row), v229 = LOAD_512(x + 87 * raw_row);
    const __m512i v230 = LOAD_512(x + 102 * raw_row), v231 = LOAD_512(x + 117 * raw_row);
    const __m512i t232 = XOR_512(v227, v231), t233 = XOR_512(v226, v230);
    const __m512i t234 = XOR3_512(v225, v229, t232), t235 = XOR3_512(v224, v228, t233);
    const __m512i t236 = XOR_512(v229, v231), t237 = XOR_512(t234, t235);
    const __m512i t238 = XOR_512(t232, t233);
    const __m512i t239 = XOR3_512(v228, v230, t236);
    const __m512i t240 = XOR_512(v230, v231);
    STORE_512(rows + VEC(12), t237);
    STORE_512(rows + VEC(27), t234);
    STORE_512(rows + VEC(42), t238);
    STORE_512(rows + VEC(57), t232);
    STORE_512(rows + VEC(72), t239);
    STORE_512(rows + VEC(87), t236);
    STORE_512(rows + VEC(102), t240);
    STORE_512(rows + VEC(117), v231);
    STORE_512(rows + VEC(132), t18);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v241 = LOAD_512(x + 13 * raw_row), v242 = LOAD_512(x + 28 * raw_row);
    const __m512i v243 = LOAD_512(x + 43 * raw_row), v244 = LOAD_512(x + 58 * raw_row);
    const __m512i v245 = LOAD_512(x + 73 * raw_row), v246 = LOAD_512(x + 88 * raw_row);
    const __m512i v247 = LOAD_512(x + 103 * raw_row), v248 = LOAD_512(x + 118 * raw_row);
    const __m512i t249 = XOR_512(v244, v248), t250 = XOR_512(v243, v247);
    const __m512i t251 = XOR3_512(v242, v246, t249), t252 = XOR3_512(v241, v245, t250);
    const __m512i t253 = XOR_512(v246, v248), t254 = XOR_512(t251, t252);
    const __m512i t255 = XOR_512(t249, t250);
    const __m512i t256 = XOR3_512(v245, v247, t253);
    const __m512i t257 = XOR_512(v247, v248);
    STORE_512(rows + VEC(13), t254);
    STORE_512(rows + VEC(28), t251);
    STORE_512(rows + VEC(43), t255);
    STORE_512(rows + VEC(58), t249);
    STORE_512(rows + VEC(73), t256);
    STORE_512(rows + VEC(88), t253);
    STORE_512(rows + VEC(103), t257);
    STORE_512(rows + VEC(118), v248);
    STORE_512(rows + VEC(133), t18);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v258 = LOAD_512(x + 14 * raw_row), v259 = LOAD_512(x + 29 * raw_row);
    const __m512i v260 = LOAD_512(x + 44 * raw_row), v261 = LOAD_512(x + 59 * raw_row);
    const __m512i v262 = LOAD_512(x + 74 * raw_row), v263 = LOAD_512(x + 89 * raw_row);
    const __m512i v264 = LOAD_512(x + 104 * raw_row), v265 = LOAD_512(x + 119 * raw_row);
    const __m512i t266 = XOR_512(v261, v265), t267 = XOR_512(v260, v264);
    const __m512i t268 = XOR3_512(v259, v263, t266), t269 = XOR3_512(v258, v262, t267);
    const __m512i t270 = XOR_512(v263, v265), t271 = XOR_512(t268, t269);
    const __m512i t272 = XOR_512(t266, t267);
    const __m512i t273 = XOR3_512(v262, v264, t270);
    const __m512i t274 = XOR_512(v264, v265);
    STORE_512(rows + VEC(14), t271);
    STORE_512(rows + VEC(29), t268);
    STORE_512(rows + VEC(44), t272);
    STORE_512(rows + VEC(59), t266);
    STORE_512(rows + VEC(74), t273);
    STORE_512(rows + VEC(89), t270);
    STORE_512(rows + VEC(104), t274);
    STORE_512(rows + VEC(119), v265);
    STORE_512(rows + VEC(134), t18);
    /* Change basis within each block of 16 rows, and turn its two groups into planes. */
    /* The rows of block i. */
    for (size_t i = 0; i < 9; i++) {
        const __m512i v275 = LOAD_512(rows + VEC(16 * i)), v276 = LOAD_512(rows + VEC(16 * i) + VEC(1));
        const __m512i v277 = LOAD_512(rows + VEC(16 * i) + VEC(2));
        const __m512i v278 = LOAD_512(rows + VEC(16 * i) + VEC(3));
        const __m512i v279 = LOAD_512(rows + VEC(16 * i) + VEC(4));
        const __m512i v280 = LOAD_512(rows + VEC(16 * i) + VEC(5));
        const __m512i v281 = LOAD_512(rows + VEC(16 * i) + VEC(6));
        const __m512i v282 = LOAD_512(rows + VEC(16 * i) + VEC(7));
        const __m512i v283 = LOAD_512(rows + VEC(16 * i) + VEC(8));
        const __m512i v284 = LOAD_512(rows + VEC(16 * i) + VEC(9));
        const __m512i v285 = LOAD_512(rows + VEC(16 * i) + VEC(10));
        const __m512i v286 = LOAD_512(rows + VEC(16 * i) + VEC(11));
        const __m512i v287 = LOAD_512(rows + VEC(16 * i) + VEC(12));
        const __m512i v288 = LOAD_512(rows + VEC(16 * i) + VEC(13));
        const __m512i v289 = LOAD_512(rows + VEC(16 * i) + VEC(14));
        const __m512i v290 = LOAD_512(rows + VEC(16 * i) + VEC(15));
        const __m512i t291 = XOR_512(v284, v290), t292 = XOR_512(v283, v289);
        const __m512i t293 = XOR_512(v282, v288), t294 = XOR_512(v281, v287);
        const __m512i t295 = XOR_512(v280, v286);
        const __m512i t296 = XOR3_512(v279, v285, t293), t297 = XOR3_512(v278, t291, t294);
        const __m512i t298 = XOR3_512(v277, t292, t295);
        const __m512i t299 = XOR_512(v287, v290), t300 = XOR_512(t292, t299);
        const __m512i t301 = XOR_512(t296, t300);
        const __m512i t302 = XOR3_512(t291, t299, v288), t303 = XOR3_512(v285, v288, v289);
        const __m512i t304 = XOR3_512(v286, v289, v290);
        const __m512i t305 = XOR_512(t293, t304), t306 = XOR_512(t297, t298);
        const __m512i t307 = XOR3_512(v276, t296, t306), t308 = XOR3_512(t294, t303, t305);
        const __m512i t309 = XOR3_512(t295, t302, t308);
        const __m512i t310 = XOR_512(t303, t304), t311 = XOR_512(t302, t310);
        const __m512i t312 = XOR_512(v289, v290), t313 = XOR_512(v288, t312);
        /* Transpose rows 0 to 7, from column 0. */
        const __m512i t314 = PICK_PAIRS_512(v275, t306, 0x44), t315 = PICK_PAIRS_512(t307, t297, 0x44);
        const __m512i t316 = PICK_PAIRS_512(t301, t308, 0x44), t317 = PICK_PAIRS_512(t309, t305, 0x44);
        const __m512i t318 = PICK_PAIRS_512(t314, t316, 0x88), t319 = PICK_PAIRS_512(t315, t317, 0x88);
        const __m512i t320 = UNPACK_LOW_512(t318, t319);
        const __m512i t321 = UNPACK_HIGH_512(t318, t319);
        const __m512i t322 = PICK_PAIRS_512(t314, t316, 0xdd), t323 = PICK_PAIRS_512(t315, t317, 0xdd);
        const __m512i t324 = UNPACK_LOW_512(t322, t323);
        const __m512i t325 = UNPACK_HIGH_512(t322, t323);
        const __m512i t326 = PICK_PAIRS_512(v275, t306, 0xee), t327 = PICK_PAIRS_512(t307, t297, 0xee);
        const __m512i t328 = PICK_PAIRS_512(t301, t308, 0xee), t329 = PICK_PAIRS_512(t309, t305, 0xee);
        const __m512i t330 = PICK_PAIRS_512(t326, t328, 0x88);
        const __m512i t331 = UNPACK_LOW_512(t330, PICK_PAIRS_512(t327, t329, 0x88));
        const __m512i v332 = LOAD_512(bike5_avx512_transposed_bytes);
        STORE_512(planes + 2 * i * group_planes, PERMUTE_BYTES_512(t320, v332));
        STORE_512(planes + 2 * i * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t321, v332));
        STORE_512(planes + 2 * i * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t324, v332));
        STORE_512(planes + 2 * i * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t325, v332));
        STORE_512(planes + 2 * i * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t331, v332));
        /* Transpose rows 8 to 15, from column 0. */
        const __m512i t333 = PICK_PAIRS_512(t300, t310, 0x44), t334 = PICK_PAIRS_512(t311, t304, 0x44);
        const __m512i t335 = PICK_PAIRS_512(t299, t312, 0x44), t336 = PICK_PAIRS_512(t313, v290, 0x44);
        const __m512i t337 = PICK_PAIRS_512(t333, t335, 0x88), t338 = PICK_PAIRS_512(t334, t336, 0x88);
        const __m512i t339 = UNPACK_LOW_512(t337, t338);
        const __m512i t340 = UNPACK_HIGH_512(t337, t338);
        const __m512i t341 = PICK_PAIRS_512(t333, t335, 0xdd), t342 = PICK_PAIRS_512(t334, t336, 0xdd);
        const __m512i t343 = UNPACK_LOW_512(t341, t342);
        const __m512i t344 = UNPACK_HIGH_512(t341, t342);
        const __m512i t345 = PICK_PAIRS_512(t300, t310, 0xee), t346 = PICK_PAIRS_512(t311, t304, 0xee);
        const __m512i t347 = PICK_PAIRS_512(t299, t312, 0xee), t348 = PICK_PAIRS_512(t313, v290, 0xee);
        const __m512i t349 = PICK_PAIRS_512(t345, t347, 0x88);
        const __m512i t350 = UNPACK_LOW_512(t349, PICK_PAIRS_512(t346, t348, 0x88));
        STORE_512(planes + (2 * i + 1) * group_planes, PERMUTE_BYTES_512(t339, v332));
        STORE_512(planes + (2 * i + 1) * group_planes + 2 * column_planes, PERMUTE_BYTES_512(t340, v332));
        STORE_512(planes + (2 * i + 1) * group_planes + 4 * column_planes, PERMUTE_BYTES_512(t343, v332));
        STORE_512(planes + (2 * i + 1) * group_planes + 6 * column_planes, PERMUTE_BYTES_512(t344, v332));
        STORE_512(planes + (2 * i + 1) * group_planes + 8 * column_planes, PERMUTE_BYTES_512(t350, v332));
    }
}

/* For each column: its chunks at the places, then the FFT's layers between blocks. */
KERNEL void bike5_avx512_fft_outer_256x10_641(uint64_t *values, const uint64_t *planes, const uint64_t *maps) {
    enum {
        block = VEC(20), /* the values of 16 rows */
        column_planes = 4, /* the planes of one column of a group */
        group_planes = VEC(8), /* the planes of one group */
        part = VEC(10), /* a vector for each column */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m512i v0 = LOAD_512(maps), v1 = LOAD_512(maps + VEC(1));
    const __m512i v2 = LOAD_512(maps + VEC(2)), v3 = LOAD_512(maps + VEC(3));
    const __m512i v4 = LOAD_512(bike5_avx512_mixed_places);
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 10; i++) {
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
        /* Group 16 at the places. */
        const __m512i m52 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + i * column_planes), v0);
        const __m512i m53 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + i * column_planes + 1), v1);
        const __m512i m54 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + i * column_planes + 2), v2);
        const __m512i t55 = XOR3_512(m52, m53, m54);
        const __m512i m56 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + i * column_planes + 3), v3);
        const __m512i t57 = SHUFFLE_BYTES_512(XOR_512(t55, m56), v4);
        /* Change basis across the blocks. */
        const __m512i t58 = XOR_512(t33, t51), t59 = XOR_512(t27, t45);
        const __m512i t60 = XOR3_512(t21, t57, t39);
        const __m512i t61 = XOR_512(t57, t58), t62 = XOR_512(t59, t60);
        const __m512i t63 = XOR3_512(t15, t58, t62);
        const __m512i t64 = XOR_512(t45, t51), t65 = XOR_512(t39, t64);
        /* Layer 6 among blocks 0 to 7. */
        const __m512i t66 = XOR_512(t62, t64), t67 = XOR_512(t51, t59);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t68 = XOR_512(t59, t63), t69 = XOR_512(t9, t63);
        STORE_512(values + VEC(i), t9);
        STORE_512(values + block + VEC(i), t69);
        const __m512i v70 = BROADCAST_512(bike5_avx512_outer_twiddles + 1);
        const __m512i t71 = XOR3_512(t9, t62, GF_MUL_512(t68, v70));
        const __m512i t72 = XOR_512(t68, t71);
        STORE_512(values + 2 * block + VEC(i), t71);
        STORE_512(values + 3 * block + VEC(i), t72);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i t73 = XOR3_512(t9, t61, GF_MUL_512(t66, v70));
        const __m512i t74 = XOR3_512(t63, t65, GF_MUL_512(t67, v70));
        const __m512i t75 = XOR_512(t67, t74);
        const __m512i v76 = BROADCAST_512(bike5_avx512_outer_twiddles + 2);
        const __m512i t77 = XOR_512(t73, GF_MUL_512(t74, v76)), t78 = XOR_512(t74, t77);
        STORE_512(values + 4 * block + VEC(i), t77);
        STORE_512(values + 5 * block + VEC(i), t78);
        const __m512i v79 = BROADCAST_512(bike5_avx512_outer_twiddles + 3);
        const __m512i t80 = XOR3_512(t66, t73, GF_MUL_512(t75, v79));
        const __m512i t81 = XOR_512(t75, t80);
        STORE_512(values + 6 * block + VEC(i), t80);
        STORE_512(values + 7 * block + VEC(i), t81);
        /* Layer 6 among blocks 8 to 15. */
        const __m512i t82 = XOR3_512(t9, t57, GF_MUL_512(t61, v70));
        const __m512i t83 = XOR_512(t63, GF_MUL_512(t65, v70)), t84 = XOR_512(t62, GF_MUL_512(t64, v70));
        const __m512i t85 = XOR_512(t64, t84), t86 = XOR_512(t59, GF_MUL_512(t51, v70));
        const __m512i t87 = XOR_512(t51, t86);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m512i t88 = XOR_512(t82, GF_MUL_512(t84, v76)), t89 = XOR_512(t83, GF_MUL_512(t86, v76));
        const __m512i t90 = XOR_512(t86, t89);
        const __m512i v91 = BROADCAST_512(bike5_avx512_outer_twiddles + 4);
        const __m512i t92 = XOR_512(t88, GF_MUL_512(t89, v91)), t93 = XOR_512(t89, t92);
        STORE_512(values + 8 * block + VEC(i), t92);
        STORE_512(values + 9 * block + VEC(i), t93);
        const __m512i v94 = BROADCAST_512(bike5_avx512_outer_twiddles + 5);
        const __m512i t95 = XOR3_512(t84, t88, GF_MUL_512(t90, v94));
        const __m512i t96 = XOR_512(t90, t95);
        STORE_512(values + 10 * block + VEC(i), t95);
        STORE_512(values + 11 * block + VEC(i), t96);
        /* The lowest outer layers among blocks 12 to 15. */
        const __m512i t97 = XOR3_512(t61, t82, GF_MUL_512(t85, v79));
        const __m512i t98 = XOR3_512(t65, t83, GF_MUL_512(t87, v79));
        const __m512i t99 = XOR_512(t87, t98);
        const __m512i v100 = BROADCAST_512(bike5_avx512_outer_twiddles + 6);
        const __m512i t101 = XOR_512(t97, GF_MUL_512(t98, v100)), t102 = XOR_512(t98, t101);
        STORE_512(values + 12 * block + VEC(i), t101);
        STORE_512(values + 13 * block + VEC(i), t102);
        const __m512i v103 = BROADCAST_512(bike5_avx512_outer_twiddles + 7);
        const __m512i t104 = XOR3_512(t85, t97, GF_MUL_512(t99, v103));
        const __m512i t105 = XOR_512(t99, t104);
        STORE_512(values + 14 * block + VEC(i), t104);
        STORE_512(values + 15 * block + VEC(i), t105);
        /* Group 1 at the places. */
        const __m512i m106 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes), v0);
        const __m512i m107 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 1), v1);
        const __m512i m108 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 2), v2);
        const __m512i t109 = XOR3_512(m106, m107, m108);
        const __m512i m110 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + i * column_planes + 3), v3);
        const __m512i t111 = SHUFFLE_BYTES_512(XOR_512(t109, m110), v4);
        /* Group 3 at the places. */
        const __m512i m112 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes), v0);
        const __m512i m113 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 1), v1);
        const __m512i m114 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 2), v2);
        const __m512i t115 = XOR3_512(m112, m113, m114);
        const __m512i m116 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + i * column_planes + 3), v3);
        const __m512i t117 = SHUFFLE_BYTES_512(XOR_512(t115, m116), v4);
        /* Group 5 at the places. */
        const __m512i m118 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes), v0);
        const __m512i m119 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 1), v1);
        const __m512i m120 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 2), v2);
        const __m512i t121 = XOR3_512(m118, m119, m120);
        const __m512i m122 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + i * column_planes + 3), v3);
        const __m512i t123 = SHUFFLE_BYTES_512(XOR_512(t121, m122), v4);
        /* Group 7 at the places. */
        const __m512i m124 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes), v0);
        const __m512i m125 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 1), v1);
        const __m512i m126 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 2), v2);
        const __m512i t127 = XOR3_512(m124, m125, m126);
        const __m512i m128 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + i * column_planes + 3), v3);
        const __m512i t129 = SHUFFLE_BYTES_512(XOR_512(t127, m128), v4);
        /* Group 9 at the places. */
        const __m512i m130 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes), v0);
        const __m512i m131 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes + 1), v1);
        const __m512i m132 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes + 2), v2);
        const __m512i t133 = XOR3_512(m130, m131, m132);
        const __m512i m134 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + i * column_planes + 3), v3);
        const __m512i t135 = SHUFFLE_BYTES_512(XOR_512(t133, m134), v4);
        /* Group 11 at the places. */
        const __m512i m136 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes), v0);
        const __m512i m137 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes + 1), v1);
        const __m512i m138 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes + 2), v2);
        const __m512i t139 = XOR3_512(m136, m137, m138);
        const __m512i m140 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + i * column_planes + 3), v3);
        const __m512i t141 = SHUFFLE_BYTES_512(XOR_512(t139, m140), v4);
        /* Group 13 at the places. */
        const __m512i m142 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes), v0);
        const __m512i m143 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes + 1), v1);
        const __m512i m144 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes + 2), v2);
        const __m512i t145 = XOR3_512(m142, m143, m144);
        const __m512i m146 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + i * column_planes + 3), v3);
        const __m512i t147 = SHUFFLE_BYTES_512(XOR_512(t145, m146), v4);
        /* Group 15 at the places. */
        const __m512i m148 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes), v0);
        const __m512i m149 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes + 1), v1);
        const __m512i m150 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes + 2), v2);
        const __m512i t151 = XOR3_512(m148, m149, m150);
        const __m512i m152 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + i * column_planes + 3), v3);
        const __m512i t153 = SHUFFLE_BYTES_512(XOR_512(t151, m152), v4);
        /* Change basis across the blocks. */
        const __m512i t154 = XOR_512(t135, t153), t155 = XOR_512(t129, t147);
        const __m512i t156 = XOR3_512(t123, t141, t155), t157 = XOR3_512(t117, t154, t156);
        const __m512i t158 = XOR_512(t147, t153), t159 = XOR_512(t141, t158);
        /* Layer 6 among blocks 0 to 7. */
        const __m512i t160 = XOR_512(t156, t158), t161 = XOR_512(t153, t155);
        /* The lowest outer layers among blocks 0 to 3. */
        const __m512i t162 = XOR_512(t155, t157), t163 = XOR_512(t111, t157);
        STORE_512(values + part + VEC(i), t111);
        STORE_512(values + part + block + VEC(i), t163);
        const __m512i t164 = XOR3_512(t111, t156, GF_MUL_512(t162, v70));
        const __m512i t165 = XOR_512(t162, t164);
        STORE_512(values + part + 2 * block + VEC(i), t164);
        STORE_512(values + part + 3 * block + VEC(i), t165);
        /* The lowest outer layers among blocks 4 to 7. */
        const __m512i t166 = XOR3_512(t111, t154, GF_MUL_512(t160, v70));
        const __m512i t167 = XOR3_512(t157, t159, GF_MUL_512(t161, v70));
        const __m512i t168 = XOR_512(t161, t167), t169 = XOR_512(t166, GF_MUL_512(t167, v76));
        const __m512i t170 = XOR_512(t167, t169);
        STORE_512(values + part + 4 * block + VEC(i), t169);
        STORE_512(values + part + 5 * block + VEC(i), t170);
        const __m512i t171 = XOR3_512(t160, t166, GF_MUL_512(t168, v79));
        const __m512i t172 = XOR_512(t168, t171);
        STORE_512(values + part + 6 * block + VEC(i), t171);
        STORE_512(values + part + 7 * block + VEC(i), t172);
        /* Layer 6 among blocks 8 to 15. */
        const __m512i t173 = XOR_512(t111, GF_MUL_512(t154, v70));
        const __m512i t174 = XOR_512(t157, GF_MUL_512(t159, v70));
        const __m512i t175 = XOR_512(t156, GF_MUL_512(t158, v70)), t176 = XOR_512(t158, t175);
        const __m512i t177 = XOR_512(t155, GF_MUL_512(t153, v70)), t178 = XOR_512(t153, t177);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m512i t179 = XOR_512(t173, GF_MUL_512(t175, v76));
        const __m512i t180 = XOR_512(t174, GF_MUL_512(t177, v76)), t181 = XOR_512(t177, t180);
        const __m512i t182 = XOR_512(t179, GF_MUL_512(t180, v91)), t183 = XOR_512(t180, t182);
        STORE_512(values + part + 8 * block + VEC(i), t182);
        STORE_512(values + part + 9 * block + VEC(i), t183);
        const __m512i t184 = XOR3_512(t175, t179, GF_MUL_512(t181, v94));
        const __m512i t185 = XOR_512(t181, t184);
        STORE_512(values + part + 10 * block + VEC(i), t184);
        STORE_512(values + part + 11 * block + VEC(i), t185);
        /* The lowest outer layers among blocks 12 to 15. */
        const __m512i t186 = XOR3_512(t154, t173, GF_MUL_512(t176, v79));
        const __m512i t187 = XOR3_512(t159, t174, GF_MUL_512(t178, v79));
        const __m512i t188 = XOR_512(t178, t187), t189 = XOR_512(t186, GF_MUL_512(t187, v100));
        const __m512i t190 = XOR_512(t187, t189);
        STORE_512(values + part + 12 * block + VEC(i), t189);
        STORE_512(values + part + 13 * block + VEC(i), t190);
        const __m512i t191 = XOR3_512(t176, t186, GF_MUL_512(t188, v103));
        const __m512i t192 = XOR_512(t188, t191);
        STORE_512(values + part + 14 * block + VEC(i), t191);
        STORE_512(values + part + 15 * block + VEC(i), t192);
    }
}

/* An operand of 641 words through all but the FFT's last four layers. */
KERNEL void bike5_avx512_transform_256x10_641(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    uint64_t *const planes = scratch; /* one panel of x, as planes */
    bike5_avx512_to_basis_256x10_641(planes, x);
    bike5_avx512_fft_outer_256x10_641(values, planes, bike5_avx512_to_places);
}

/* Do the FFT's last four layers on a block. */
KERNEL void bike5_avx512_fft_inner_10(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(10) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i v0 = BROADCAST_512(constants);
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(bike5_avx512_points_0022002200220022));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(bike5_avx512_points_0044226600442266));
    const __m512i t3 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(bike5_avx512_points_008844cc22aa66ee));
    /* Vectors 0 to 9 of both groups, 5 at a time. */
    for (size_t i = 0; i < 2; i++) {
        const __m512i v4 = LOAD_512(block + VEC(5 * i)), v5 = LOAD_512(block + part + VEC(5 * i));
        const __m512i v6 = LOAD_512(block + VEC(5 * i) + VEC(1));
        const __m512i v7 = LOAD_512(block + part + VEC(5 * i) + VEC(1));
        const __m512i v8 = LOAD_512(block + VEC(5 * i) + VEC(2));
        const __m512i v9 = LOAD_512(block + part + VEC(5 * i) + VEC(2));
        const __m512i v10 = LOAD_512(block + VEC(5 * i) + VEC(3));
        const __m512i v11 = LOAD_512(block + part + VEC(5 * i) + VEC(3));
        const __m512i v12 = LOAD_512(block + VEC(5 * i) + VEC(4));
        const __m512i v13 = LOAD_512(block + part + VEC(5 * i) + VEC(4));
        /* Layer 3, then interleave the groups. */
        const __m512i t14 = XOR_512(v4, GF_MUL_512(v5, v0)), t15 = XOR_512(v5, t14);
        const __m512i t16 = XOR_512(v6, GF_MUL_512(v7, v0)), t17 = XOR_512(v7, t16);
        const __m512i t18 = XOR_512(v8, GF_MUL_512(v9, v0)), t19 = XOR_512(v9, t18);
        const __m512i t20 = XOR_512(v10, GF_MUL_512(v11, v0)), t21 = XOR_512(v11, t20);
        const __m512i t22 = XOR_512(v12, GF_MUL_512(v13, v0)), t23 = XOR_512(v13, t22);
        const __m512i t24 = INTERLEAVE_LOW_512(t14, t15, 16);
        const __m512i t25 = INTERLEAVE_HIGH_512(t14, t15, 16);
        const __m512i t26 = INTERLEAVE_LOW_512(t16, t17, 16);
        const __m512i t27 = INTERLEAVE_HIGH_512(t16, t17, 16);
        const __m512i t28 = INTERLEAVE_LOW_512(t18, t19, 16);
        const __m512i t29 = INTERLEAVE_HIGH_512(t18, t19, 16);
        const __m512i t30 = INTERLEAVE_LOW_512(t20, t21, 16);
        const __m512i t31 = INTERLEAVE_HIGH_512(t20, t21, 16);
        const __m512i t32 = INTERLEAVE_LOW_512(t22, t23, 16);
        const __m512i t33 = INTERLEAVE_HIGH_512(t22, t23, 16);
        /* Layer 2, then interleave the groups. */
        const __m512i t34 = XOR_512(t24, GF_MUL_512(t25, t1)), t35 = XOR_512(t25, t34);
        const __m512i t36 = XOR_512(t26, GF_MUL_512(t27, t1)), t37 = XOR_512(t27, t36);
        const __m512i t38 = XOR_512(t28, GF_MUL_512(t29, t1)), t39 = XOR_512(t29, t38);
        const __m512i t40 = XOR_512(t30, GF_MUL_512(t31, t1)), t41 = XOR_512(t31, t40);
        const __m512i t42 = XOR_512(t32, GF_MUL_512(t33, t1)), t43 = XOR_512(t33, t42);
        const __m512i t44 = INTERLEAVE_LOW_512(t34, t35, 32);
        const __m512i t45 = INTERLEAVE_HIGH_512(t34, t35, 32);
        const __m512i t46 = INTERLEAVE_LOW_512(t36, t37, 32);
        const __m512i t47 = INTERLEAVE_HIGH_512(t36, t37, 32);
        const __m512i t48 = INTERLEAVE_LOW_512(t38, t39, 32);
        const __m512i t49 = INTERLEAVE_HIGH_512(t38, t39, 32);
        const __m512i t50 = INTERLEAVE_LOW_512(t40, t41, 32);
        const __m512i t51 = INTERLEAVE_HIGH_512(t40, t41, 32);
        const __m512i t52 = INTERLEAVE_LOW_512(t42, t43, 32);
        const __m512i t53 = INTERLEAVE_HIGH_512(t42, t43, 32);
        /* Layer 1, then interleave the groups. */
        const __m512i t54 = XOR_512(t44, GF_MUL_512(t45, t2)), t55 = XOR_512(t45, t54);
        const __m512i t56 = XOR_512(t46, GF_MUL_512(t47, t2)), t57 = XOR_512(t47, t56);
        const __m512i t58 = XOR_512(t48, GF_MUL_512(t49, t2)), t59 = XOR_512(t49, t58);
        const __m512i t60 = XOR_512(t50, GF_MUL_512(t51, t2)), t61 = XOR_512(t51, t60);
        const __m512i t62 = XOR_512(t52, GF_MUL_512(t53, t2)), t63 = XOR_512(t53, t62);
        const __m512i t64 = UNPACK_LOW_512(t54, t55);
        const __m512i t65 = UNPACK_HIGH_512(t54, t55);
        const __m512i t66 = UNPACK_LOW_512(t56, t57);
        const __m512i t67 = UNPACK_HIGH_512(t56, t57);
        const __m512i t68 = UNPACK_LOW_512(t58, t59);
        const __m512i t69 = UNPACK_HIGH_512(t58, t59);
        const __m512i t70 = UNPACK_LOW_512(t60, t61);
        const __m512i t71 = UNPACK_HIGH_512(t60, t61);
        const __m512i t72 = UNPACK_LOW_512(t62, t63);
        const __m512i t73 = UNPACK_HIGH_512(t62, t63);
        /* Layer 0. */
        const __m512i t74 = XOR_512(t64, GF_MUL_512(t65, t3)), t75 = XOR_512(t65, t74);
        const __m512i t76 = XOR_512(t66, GF_MUL_512(t67, t3)), t77 = XOR_512(t67, t76);
        const __m512i t78 = XOR_512(t68, GF_MUL_512(t69, t3)), t79 = XOR_512(t69, t78);
        const __m512i t80 = XOR_512(t70, GF_MUL_512(t71, t3)), t81 = XOR_512(t71, t80);
        const __m512i t82 = XOR_512(t72, GF_MUL_512(t73, t3)), t83 = XOR_512(t73, t82);
        STORE_512(block + VEC(5 * i), t74);
        STORE_512(block + part + VEC(5 * i), t75);
        STORE_512(block + VEC(5 * i) + VEC(1), t76);
        STORE_512(block + part + VEC(5 * i) + VEC(1), t77);
        STORE_512(block + VEC(5 * i) + VEC(2), t78);
        STORE_512(block + part + VEC(5 * i) + VEC(2), t79);
        STORE_512(block + VEC(5 * i) + VEC(3), t80);
        STORE_512(block + part + VEC(5 * i) + VEC(3), t81);
        STORE_512(block + VEC(5 * i) + VEC(4), t82);
        STORE_512(block + part + VEC(5 * i) + VEC(4), t83);
    }
}

/* x = x * y modulo Y^10 - point, for 64 places and points: vector 10 + c of the product, times the point,
 * is added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_avx512_mul_at_points_10(uint64_t *x, const uint64_t *y, const uint64_t *first_point) {
    /* Sub-product p0, of 2 vectors, by S. */
    const __m512i v0 = LOAD_512(x), v1 = LOAD_512(y);
    const __m512i m2 = GF_MUL_512(v0, v1);
    const __m512i v3 = LOAD_512(y + VEC(1));
    const __m512i m4 = GF_MUL_512(v0, v3);
    const __m512i v5 = LOAD_512(x + VEC(1));
    const __m512i t6 = XOR_512(m4, GF_MUL_512(v5, v1));
    const __m512i m7 = GF_MUL_512(v5, v3);
    /* Sub-product p1, of 2 vectors, by S. */
    const __m512i v8 = LOAD_512(x + VEC(2)), v9 = LOAD_512(y + VEC(2));
    const __m512i t10 = XOR_512(m7, GF_MUL_512(v8, v9)), t11 = XOR_512(m2, t10);
    const __m512i v12 = LOAD_512(y + VEC(3));
    const __m512i m13 = GF_MUL_512(v8, v12);
    const __m512i v14 = LOAD_512(x + VEC(3));
    const __m512i t15 = XOR_512(m13, GF_MUL_512(v14, v9)), t16 = XOR_512(t6, t15);
    const __m512i m17 = GF_MUL_512(v14, v12);
    /* Sub-product p2, of 2 vectors, by S. */
    const __m512i v18 = LOAD_512(x + VEC(4)), v19 = LOAD_512(y + VEC(4));
    const __m512i t20 = XOR_512(m17, GF_MUL_512(v18, v19)), t21 = XOR_512(t10, t20);
    const __m512i v22 = LOAD_512(y + VEC(5));
    const __m512i m23 = GF_MUL_512(v18, v22);
    const __m512i v24 = LOAD_512(x + VEC(5));
    const __m512i t25 = XOR_512(m23, GF_MUL_512(v24, v19)), t26 = XOR_512(t15, t25);
    const __m512i m27 = GF_MUL_512(v24, v22);
    /* Sub-product p3, of 2 vectors, by S. */
    const __m512i v28 = LOAD_512(x + VEC(6)), v29 = LOAD_512(y + VEC(6));
    const __m512i t30 = XOR_512(m27, GF_MUL_512(v28, v29)), t31 = XOR_512(t20, t30);
    const __m512i v32 = LOAD_512(y + VEC(7));
    const __m512i m33 = GF_MUL_512(v28, v32);
    const __m512i v34 = LOAD_512(x + VEC(7));
    const __m512i m35 = GF_MUL_512(v34, v29);
    const __m512i t36 = XOR3_512(m33, m35, t25);
    const __m512i m37 = GF_MUL_512(v34, v32);
    /* Sub-product p4, of 2 vectors, by S. */
    const __m512i v38 = LOAD_512(x + VEC(8)), v39 = LOAD_512(y + VEC(8));
    const __m512i m40 = GF_MUL_512(v38, v39);
    const __m512i t41 = XOR3_512(m37, m40, t30), t42 = XOR3_512(t21, t41, m2);
    const __m512i v43 = LOAD_512(y + VEC(9));
    const __m512i m44 = GF_MUL_512(v38, v43);
    const __m512i v45 = LOAD_512(x + VEC(9));
    const __m512i t46 = XOR_512(m44, GF_MUL_512(v45, v39));
    const __m512i t47 = XOR3_512(m33, m35, t46), t48 = XOR3_512(t26, t47, t6);
    const __m512i t49 = XOR3_512(t46, t36, t15);
    const __m512i t50 = XOR_512(BROADCAST_512(first_point), LOAD_512(bike5_avx512_points_008844cc22aa66ee));
    const __m512i m51 = GF_MUL_512(t46, t50), m52 = GF_MUL_512(v45, v43);
    const __m512i t53 = XOR3_512(m37, m40, m52), t54 = XOR3_512(t31, t53, t10);
    const __m512i t55 = XOR3_512(m52, t41, t20);
    const __m512i m56 = GF_MUL_512(m52, t50);
    /* Sub-product p01, of 2 vectors, by S. */
    const __m512i t57 = XOR_512(v0, v8), t58 = XOR_512(v1, v9);
    const __m512i m59 = GF_MUL_512(t57, t58);
    const __m512i t60 = XOR_512(v3, v12);
    const __m512i m61 = GF_MUL_512(t57, t60);
    const __m512i t62 = XOR_512(v5, v14);
    const __m512i t63 = XOR3_512(m61, GF_MUL_512(t62, t58), t16);
    const __m512i t64 = XOR3_512(m2, t21, GF_MUL_512(t62, t60));
    /* Sub-product p02, of 2 vectors, by S. */
    const __m512i t65 = XOR_512(v0, v18), t66 = XOR_512(v1, v19);
    const __m512i m67 = GF_MUL_512(t65, t66);
    const __m512i t68 = XOR_512(v3, v22);
    const __m512i m69 = GF_MUL_512(t65, t68);
    const __m512i t70 = XOR_512(v5, v24);
    const __m512i t71 = XOR3_512(t6, t26, XOR_512(m69, GF_MUL_512(t70, t66)));
    const __m512i t72 = XOR3_512(t11, t31, GF_MUL_512(t70, t68));
    /* Sub-product p03, of 2 vectors, by S. */
    const __m512i t73 = XOR_512(v0, v28), t74 = XOR_512(v1, v29);
    const __m512i m75 = GF_MUL_512(t73, t74);
    const __m512i t76 = XOR_512(v3, v32);
    const __m512i m77 = GF_MUL_512(t73, t76);
    const __m512i t78 = XOR_512(v5, v34);
    const __m512i t79 = XOR3_512(t16, t36, XOR_512(m77, GF_MUL_512(t78, t74)));
    const __m512i m80 = GF_MUL_512(t78, t76);
    /* Sub-product p04, of 2 vectors, by S. */
    const __m512i t81 = XOR_512(v0, v38), t82 = XOR_512(v1, v39);
    const __m512i t83 = XOR3_512(m80, t42, GF_MUL_512(t81, t82));
    const __m512i t84 = XOR_512(v3, v43);
    const __m512i m85 = GF_MUL_512(t81, t84);
    const __m512i t86 = XOR_512(v5, v45);
    const __m512i t87 = XOR3_512(m85, GF_MUL_512(t86, t82), t48);
    const __m512i m88 = GF_MUL_512(t86, t84);
    /* Sub-product p12, of 2 vectors, by S. */
    const __m512i t89 = XOR_512(v8, v18), t90 = XOR_512(v9, v19);
    const __m512i t91 = XOR3_512(m75, t72, GF_MUL_512(t89, t90));
    const __m512i t92 = XOR_512(v12, v22);
    const __m512i m93 = GF_MUL_512(t89, t92);
    const __m512i t94 = XOR_512(v14, v24);
    STORE_512(x + VEC(7), XOR_512(XOR3_512(m93, GF_MUL_512(t94, t90), t79), m51));
    const __m512i m95 = GF_MUL_512(t94, t92);
    /* Sub-product p13, of 2 vectors, by S. */
    const __m512i t96 = XOR_512(v8, v28), t97 = XOR_512(v9, v29);
    STORE_512(x + VEC(8), XOR_512(XOR3_512(m95, t83, GF_MUL_512(t96, t97)), m56));
    const __m512i t98 = XOR_512(v12, v32);
    const __m512i m99 = GF_MUL_512(t96, t98);
    const __m512i t100 = XOR_512(v14, v34);
    STORE_512(x + VEC(9), XOR3_512(m99, GF_MUL_512(t100, t97), t87));
    const __m512i t101 = XOR3_512(m88, t54, GF_MUL_512(t100, t98));
    /* Sub-product p14, of 2 vectors, by S. */
    const __m512i t102 = XOR_512(v8, v38), t103 = XOR_512(v9, v39);
    const __m512i m104 = GF_MUL_512(t102, t103);
    const __m512i t105 = XOR_512(v12, v43);
    const __m512i m106 = GF_MUL_512(t102, t105);
    const __m512i t107 = XOR_512(v14, v45);
    const __m512i t108 = XOR3_512(m106, GF_MUL_512(t107, t103), t49);
    const __m512i m109 = GF_MUL_512(t107, t105);
    /* Sub-product p23, of 2 vectors, by S. */
    const __m512i t110 = XOR_512(v18, v28), t111 = XOR_512(v19, v29);
    STORE_512(x, XOR_512(m2, GF_MUL_512(XOR3_512(m104, t101, GF_MUL_512(t110, t111)), t50)));
    const __m512i t112 = XOR_512(v22, v32);
    const __m512i m113 = GF_MUL_512(t110, t112);
    const __m512i t114 = XOR_512(v24, v34);
    STORE_512(x + VEC(1), XOR_512(t6, GF_MUL_512(XOR3_512(m113, GF_MUL_512(t114, t111), t108), t50)));
    const __m512i t115 = XOR3_512(m109, t55, GF_MUL_512(t114, t112));
    /* Sub-product p24, of 2 vectors, by S. */
    const __m512i t116 = XOR_512(v18, v38), t117 = XOR_512(v19, v39);
    STORE_512(x + VEC(2), XOR3_512(m59, t11, GF_MUL_512(XOR_512(GF_MUL_512(t116, t117), t115), t50)));
    const __m512i t118 = XOR_512(v22, v43);
    const __m512i m119 = GF_MUL_512(t116, t118);
    const __m512i t120 = XOR_512(v24, v45);
    const __m512i m121 = GF_MUL_512(XOR3_512(t25, t47, XOR_512(m119, GF_MUL_512(t120, t117))), t50);
    STORE_512(x + VEC(3), XOR_512(t63, m121));
    const __m512i t122 = XOR3_512(t30, t53, GF_MUL_512(t120, t118));
    /* Sub-product p34, of 2 vectors, by S. */
    const __m512i t123 = XOR_512(v28, v38), t124 = XOR_512(v29, v39);
    STORE_512(x + VEC(4), XOR3_512(m67, t64, GF_MUL_512(XOR_512(GF_MUL_512(t123, t124), t122), t50)));
    const __m512i t125 = XOR_512(v32, v43);
    const __m512i m126 = GF_MUL_512(t123, t125);
    const __m512i t127 = XOR_512(v34, v45);
    STORE_512(x + VEC(5), XOR_512(t71, GF_MUL_512(XOR3_512(m126, GF_MUL_512(t127, t124), t47), t50)));
    STORE_512(x + VEC(6), XOR_512(t91, GF_MUL_512(XOR_512(GF_MUL_512(t127, t125), t53), t50)));
}

/* Undo the FFT's last four layers on a block. */
KERNEL void bike5_avx512_ifft_inner_10(uint64_t *block, const uint64_t *constants) {
    enum { part = VEC(10) }; /* a vector for each column */
    /* The twiddles of each layer. */
    const __m512i t0 = XOR_512(BROADCAST_512(constants + 3), LOAD_512(bike5_avx512_points_008844cc22aa66ee));
    const __m512i t1 = XOR_512(BROADCAST_512(constants + 2), LOAD_512(bike5_avx512_points_0000444422226666));
    const __m512i t2 = XOR_512(BROADCAST_512(constants + 1), LOAD_512(bike5_avx512_points_0000000022222222));
    const __m512i v3 = BROADCAST_512(constants);
    /* Vectors 0 to 9 of both groups, 5 at a time. */
    for (size_t i = 0; i < 2; i++) {
        const __m512i v4 = LOAD_512(block + VEC(5 * i)), v5 = LOAD_512(block + part + VEC(5 * i));
        const __m512i v6 = LOAD_512(block + VEC(5 * i) + VEC(1));
        const __m512i v7 = LOAD_512(block + part + VEC(5 * i) + VEC(1));
        const __m512i v8 = LOAD_512(block + VEC(5 * i) + VEC(2));
        const __m512i v9 = LOAD_512(block + part + VEC(5 * i) + VEC(2));
        const __m512i v10 = LOAD_512(block + VEC(5 * i) + VEC(3));
        const __m512i v11 = LOAD_512(block + part + VEC(5 * i) + VEC(3));
        const __m512i v12 = LOAD_512(block + VEC(5 * i) + VEC(4));
        const __m512i v13 = LOAD_512(block + part + VEC(5 * i) + VEC(4));
        /* Layer 0, then interleave the groups. */
        const __m512i t14 = XOR_512(v4, v5), t15 = XOR_512(v4, GF_MUL_512(t14, t0));
        const __m512i t16 = XOR_512(v6, v7), t17 = XOR_512(v6, GF_MUL_512(t16, t0));
        const __m512i t18 = XOR_512(v8, v9), t19 = XOR_512(v8, GF_MUL_512(t18, t0));
        const __m512i t20 = XOR_512(v10, v11), t21 = XOR_512(v10, GF_MUL_512(t20, t0));
        const __m512i t22 = XOR_512(v12, v13), t23 = XOR_512(v12, GF_MUL_512(t22, t0));
        const __m512i t24 = INTERLEAVE_LOW_512(t15, t14, 8);
        const __m512i t25 = INTERLEAVE_HIGH_512(t15, t14, 8);
        const __m512i t26 = INTERLEAVE_LOW_512(t17, t16, 8);
        const __m512i t27 = INTERLEAVE_HIGH_512(t17, t16, 8);
        const __m512i t28 = INTERLEAVE_LOW_512(t19, t18, 8);
        const __m512i t29 = INTERLEAVE_HIGH_512(t19, t18, 8);
        const __m512i t30 = INTERLEAVE_LOW_512(t21, t20, 8);
        const __m512i t31 = INTERLEAVE_HIGH_512(t21, t20, 8);
        const __m512i t32 = INTERLEAVE_LOW_512(t23, t22, 8);
        const __m512i t33 = INTERLEAVE_HIGH_512(t23, t22, 8);
        /* Layer 1, then interleave the groups. */
        const __m512i t34 = XOR_512(t24, t25), t35 = XOR_512(t24, GF_MUL_512(t34, t1));
        const __m512i t36 = XOR_512(t26, t27), t37 = XOR_512(t26, GF_MUL_512(t36, t1));
        const __m512i t38 = XOR_512(t28, t29), t39 = XOR_512(t28, GF_MUL_512(t38, t1));
        const __m512i t40 = XOR_512(t30, t31), t41 = XOR_512(t30, GF_MUL_512(t40, t1));
        const __m512i t42 = XOR_512(t32, t33), t43 = XOR_512(t32, GF_MUL_512(t42, t1));
        const __m512i t44 = INTERLEAVE_LOW_512(t35, t34, 16);
        const __m512i t45 = INTERLEAVE_HIGH_512(t35, t34, 16);
        const __m512i t46 = INTERLEAVE_LOW_512(t37, t36, 16);
        const __m512i t47 = INTERLEAVE_HIGH_512(t37, t36, 16);
        const __m512i t48 = INTERLEAVE_LOW_512(t39, t38, 16);
        const __m512i t49 = INTERLEAVE_HIGH_512(t39, t38, 16);
        const __m512i t50 = INTERLEAVE_LOW_512(t41, t40, 16);
        const __m512i t51 = INTERLEAVE_HIGH_512(t41, t40, 16);
        const __m512i t52 = INTERLEAVE_LOW_512(t43, t42, 16);
        const __m512i t53 = INTERLEAVE_HIGH_512(t43, t42, 16);
        /* Layer 2, then interleave the groups. */
        const __m512i t54 = XOR_512(t44, t45), t55 = XOR_512(t44, GF_MUL_512(t54, t2));
        const __m512i t56 = XOR_512(t46, t47), t57 = XOR_512(t46, GF_MUL_512(t56, t2));
        const __m512i t58 = XOR_512(t48, t49), t59 = XOR_512(t48, GF_MUL_512(t58, t2));
        const __m512i t60 = XOR_512(t50, t51), t61 = XOR_512(t50, GF_MUL_512(t60, t2));
        const __m512i t62 = XOR_512(t52, t53), t63 = XOR_512(t52, GF_MUL_512(t62, t2));
        const __m512i t64 = INTERLEAVE_LOW_512(t55, t54, 32);
        const __m512i t65 = INTERLEAVE_HIGH_512(t55, t54, 32);
        const __m512i t66 = INTERLEAVE_LOW_512(t57, t56, 32);
        const __m512i t67 = INTERLEAVE_HIGH_512(t57, t56, 32);
        const __m512i t68 = INTERLEAVE_LOW_512(t59, t58, 32);
        const __m512i t69 = INTERLEAVE_HIGH_512(t59, t58, 32);
        const __m512i t70 = INTERLEAVE_LOW_512(t61, t60, 32);
        const __m512i t71 = INTERLEAVE_HIGH_512(t61, t60, 32);
        const __m512i t72 = INTERLEAVE_LOW_512(t63, t62, 32);
        const __m512i t73 = INTERLEAVE_HIGH_512(t63, t62, 32);
        /* Layer 3. */
        const __m512i t74 = XOR_512(t64, t65), t75 = XOR_512(t64, GF_MUL_512(t74, v3));
        const __m512i t76 = XOR_512(t66, t67), t77 = XOR_512(t66, GF_MUL_512(t76, v3));
        const __m512i t78 = XOR_512(t68, t69), t79 = XOR_512(t68, GF_MUL_512(t78, v3));
        const __m512i t80 = XOR_512(t70, t71), t81 = XOR_512(t70, GF_MUL_512(t80, v3));
        const __m512i t82 = XOR_512(t72, t73), t83 = XOR_512(t72, GF_MUL_512(t82, v3));
        STORE_512(block + VEC(5 * i), t75);
        STORE_512(block + part + VEC(5 * i), t74);
        STORE_512(block + VEC(5 * i) + VEC(1), t77);
        STORE_512(block + part + VEC(5 * i) + VEC(1), t76);
        STORE_512(block + VEC(5 * i) + VEC(2), t79);
        STORE_512(block + part + VEC(5 * i) + VEC(2), t78);
        STORE_512(block + VEC(5 * i) + VEC(3), t81);
        STORE_512(block + part + VEC(5 * i) + VEC(3), t80);
        STORE_512(block + VEC(5 * i) + VEC(4), t83);
        STORE_512(block + part + VEC(5 * i) + VEC(4), t82);
    }
}

/* Undo the FFT's layers between blocks. */
KERNEL void bike5_avx512_ifft_outer_256x10(uint64_t *values) {
    enum { block = VEC(20) }; /* the values of 16 rows */
    /* Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 20; i++) {
        /* The lowest outer layers among blocks 12 to 15. */
        const __m512i v0 = LOAD_512(values + 14 * block + VEC(i));
        const __m512i v1 = BROADCAST_512(bike5_avx512_outer_twiddles + 7);
        const __m512i t2 = XOR_512(v0, LOAD_512(values + 15 * block + VEC(i)));
        const __m512i m3 = GF_MUL_512(t2, v1);
        const __m512i v4 = LOAD_512(values + 12 * block + VEC(i));
        const __m512i v5 = BROADCAST_512(bike5_avx512_outer_twiddles + 6);
        const __m512i t6 = XOR_512(v4, LOAD_512(values + 13 * block + VEC(i)));
        const __m512i t7 = XOR_512(v4, GF_MUL_512(t6, v5));
        const __m512i v8 = BROADCAST_512(bike5_avx512_outer_twiddles + 3);
        const __m512i t9 = XOR_512(t2, t6);
        const __m512i m10 = GF_MUL_512(t9, v8);
        const __m512i t11 = XOR3_512(v0, m3, t7);
        const __m512i m12 = GF_MUL_512(t11, v8);
        /* The lowest outer layers among blocks 8 to 11. */
        const __m512i v13 = LOAD_512(values + 10 * block + VEC(i));
        const __m512i v14 = BROADCAST_512(bike5_avx512_outer_twiddles + 5);
        const __m512i t15 = XOR_512(v13, LOAD_512(values + 11 * block + VEC(i)));
        const __m512i m16 = GF_MUL_512(t15, v14);
        const __m512i v17 = LOAD_512(values + 8 * block + VEC(i));
        const __m512i v18 = BROADCAST_512(bike5_avx512_outer_twiddles + 4);
        const __m512i t19 = XOR_512(v17, LOAD_512(values + 9 * block + VEC(i)));
        const __m512i t20 = XOR_512(v17, GF_MUL_512(t19, v18));
        const __m512i v21 = BROADCAST_512(bike5_avx512_outer_twiddles + 2);
        const __m512i t22 = XOR_512(t15, t19), t23 = XOR_512(t19, GF_MUL_512(t22, v21));
        const __m512i t24 = XOR3_512(v13, m16, t20);
        const __m512i t25 = XOR_512(t20, GF_MUL_512(t24, v21));
        /* Layer 6 among blocks 8 to 15. */
        const __m512i v26 = BROADCAST_512(bike5_avx512_outer_twiddles + 1);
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

/* Rows of 10 + 1 chunks, from their values at the 8 places. */
KERNEL void bike5_avx512_from_places_256x10(uint64_t *rows, const uint64_t *values) {
    enum { block = VEC(20) }; /* the values of 16 rows */
    /* Block i. */
    for (size_t i = 0; i < 16; i++) {
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i v0 = BROADCAST_512(values + i * block + VEC(1));
        const __m512i v1 = LOAD_512(bike5_avx512_from_places);
        const __m512i m2 = GF_AFFINE_512(v0, v1);
        const __m512i v3 = BROADCAST_512(values + i * block + VEC(1) + 1);
        const __m512i v4 = LOAD_512(bike5_avx512_from_places + VEC(1));
        const __m512i m5 = GF_AFFINE_512(v3, v4);
        const __m512i v6 = BROADCAST_512(values + i * block + VEC(1) + 2);
        const __m512i v7 = LOAD_512(bike5_avx512_from_places + VEC(2));
        const __m512i t8 = XOR3_512(m2, m5, GF_AFFINE_512(v6, v7));
        const __m512i v9 = BROADCAST_512(values + i * block + VEC(1) + 3);
        const __m512i v10 = LOAD_512(bike5_avx512_from_places + VEC(3));
        const __m512i m11 = GF_AFFINE_512(v9, v10);
        const __m512i v12 = BROADCAST_512(values + i * block + VEC(1) + 4);
        const __m512i v13 = LOAD_512(bike5_avx512_from_places + VEC(4));
        const __m512i t14 = XOR3_512(t8, m11, GF_AFFINE_512(v12, v13));
        const __m512i v15 = BROADCAST_512(values + i * block + VEC(1) + 5);
        const __m512i v16 = LOAD_512(bike5_avx512_from_places + VEC(5));
        const __m512i m17 = GF_AFFINE_512(v15, v16);
        const __m512i v18 = BROADCAST_512(values + i * block + VEC(1) + 6);
        const __m512i v19 = LOAD_512(bike5_avx512_from_places + VEC(6));
        const __m512i t20 = XOR3_512(t14, m17, GF_AFFINE_512(v18, v19));
        const __m512i v21 = BROADCAST_512(values + i * block + VEC(1) + 7);
        const __m512i v22 = LOAD_512(bike5_avx512_from_places + VEC(7));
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
        const __m512i v34 = LOAD_512(bike5_avx512_transposed_bytes);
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
        const __m512i t108 = PERMUTE_BYTES_512(ALIGN_512(t97, t24, 8), v34);
        /* Transpose the columns into the group's rows. */
        const __m512i t109 = PICK_PAIRS_512(t35, t71, 0x44), t110 = PICK_PAIRS_512(t53, t89, 0x44);
        const __m512i t111 = PICK_PAIRS_512(t107, t24, 0x44), t112 = PICK_PAIRS_512(t108, t24, 0x44);
        const __m512i t113 = PICK_PAIRS_512(t109, t111, 0x88), t114 = PICK_PAIRS_512(t110, t112, 0x88);
        const __m512i t115 = UNPACK_LOW_512(t113, t114);
        const __m512i t116 = UNPACK_HIGH_512(t113, t114);
        const __m512i t117 = PICK_PAIRS_512(t109, t111, 0xdd), t118 = PICK_PAIRS_512(t110, t112, 0xdd);
        const __m512i t119 = UNPACK_LOW_512(t117, t118);
        const __m512i t120 = UNPACK_HIGH_512(t117, t118);
        const __m512i t121 = PICK_PAIRS_512(t35, t71, 0xee), t122 = PICK_PAIRS_512(t53, t89, 0xee);
        const __m512i t123 = PICK_PAIRS_512(t107, t24, 0xee), t124 = PICK_PAIRS_512(t108, t24, 0xee);
        const __m512i t125 = PICK_PAIRS_512(t121, t123, 0x88), t126 = PICK_PAIRS_512(t122, t124, 0x88);
        const __m512i t127 = UNPACK_LOW_512(t125, t126);
        const __m512i t128 = UNPACK_HIGH_512(t125, t126);
        const __m512i t129 = PICK_PAIRS_512(t121, t123, 0xdd), t130 = PICK_PAIRS_512(t122, t124, 0xdd);
        const __m512i t131 = UNPACK_LOW_512(t129, t130);
        const __m512i t132 = UNPACK_HIGH_512(t129, t130);
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i m133 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11)), v1);
        const __m512i m134 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 1), v4);
        const __m512i t135 = XOR3_512(m133, m134, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 2), v7));
        const __m512i m136 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 3), v10);
        const __m512i t137 = XOR3_512(t135, m136, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 4), v13));
        const __m512i m138 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 5), v16);
        const __m512i t139 = XOR3_512(t137, m138, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 6), v19));
        const __m512i t140 = XOR_512(t139, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(11) + 7), v22));
        const __m512i t141 = ALIGN_512(t24, t140, 8);
        const __m512i m142 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10)), v1);
        const __m512i m143 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 1), v4);
        const __m512i t144 = XOR3_512(m142, m143, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 2), v7));
        const __m512i m145 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 3), v10);
        const __m512i t146 = XOR3_512(t144, m145, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 4), v13));
        const __m512i m147 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 5), v16);
        const __m512i t148 = XOR3_512(t146, m147, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 6), v19));
        const __m512i t149 = XOR3_512(t148, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(10) + 7), v22), t141);
        const __m512i t150 = PERMUTE_BYTES_512(t149, v34);
        /* Columns 2 and 3: each adds the high half of the one before. */
        const __m512i m151 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13)), v1);
        const __m512i m152 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 1), v4);
        const __m512i t153 = XOR3_512(m151, m152, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 2), v7));
        const __m512i m154 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 3), v10);
        const __m512i t155 = XOR3_512(t153, m154, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 4), v13));
        const __m512i m156 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 5), v16);
        const __m512i t157 = XOR3_512(t155, m156, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 6), v19));
        const __m512i t158 = XOR_512(t157, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(13) + 7), v22));
        const __m512i t159 = ALIGN_512(t140, t158, 8);
        const __m512i m160 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12)), v1);
        const __m512i m161 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 1), v4);
        const __m512i t162 = XOR3_512(m160, m161, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 2), v7));
        const __m512i m163 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 3), v10);
        const __m512i t164 = XOR3_512(t162, m163, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 4), v13));
        const __m512i m165 = GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 5), v16);
        const __m512i t166 = XOR3_512(t164, m165, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 6), v19));
        const __m512i t167 = XOR3_512(t166, GF_AFFINE_512(BROADCAST_512(values + i * block + VEC(12) + 7), v22), t159);
        const __m512i t168 = PERMUTE_BYTES_512(t167, v34);
        /* Columns 4 and 5: each adds the high half of the one before. */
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
        /* Columns 6 and 7: each adds the high half of the one before. */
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
        /* Columns 8 and 9: each adds the high half of the one before. */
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
        /* Columns 10 and 11: each adds the high half of the one before. */
        const __m512i t223 = PERMUTE_BYTES_512(ALIGN_512(t212, t24, 8), v34);
        /* Transpose the columns into the group's rows. */
        const __m512i t224 = PICK_PAIRS_512(t150, t186, 0x44), t225 = PICK_PAIRS_512(t168, t204, 0x44);
        const __m512i t226 = PICK_PAIRS_512(t222, t24, 0x44), t227 = PICK_PAIRS_512(t223, t24, 0x44);
        const __m512i t228 = PICK_PAIRS_512(t224, t226, 0x88), t229 = PICK_PAIRS_512(t225, t227, 0x88);
        const __m512i t230 = UNPACK_LOW_512(t228, t229);
        const __m512i t231 = UNPACK_HIGH_512(t228, t229);
        const __m512i t232 = PICK_PAIRS_512(t224, t226, 0xdd), t233 = PICK_PAIRS_512(t225, t227, 0xdd);
        const __m512i t234 = UNPACK_LOW_512(t232, t233);
        const __m512i t235 = UNPACK_HIGH_512(t232, t233);
        const __m512i t236 = PICK_PAIRS_512(t150, t186, 0xee), t237 = PICK_PAIRS_512(t168, t204, 0xee);
        const __m512i t238 = PICK_PAIRS_512(t222, t24, 0xee), t239 = PICK_PAIRS_512(t223, t24, 0xee);
        const __m512i t240 = PICK_PAIRS_512(t236, t238, 0x88), t241 = PICK_PAIRS_512(t237, t239, 0x88);
        const __m512i t242 = UNPACK_LOW_512(t240, t241);
        const __m512i t243 = UNPACK_HIGH_512(t240, t241);
        const __m512i t244 = PICK_PAIRS_512(t236, t238, 0xdd), t245 = PICK_PAIRS_512(t237, t239, 0xdd);
        const __m512i t246 = UNPACK_LOW_512(t244, t245);
        const __m512i t247 = UNPACK_HIGH_512(t244, t245);
        /* Undo the change of basis within the block. */
        const __m512i t248 = XOR_512(t243, t246), t249 = XOR_512(t246, t247);
        const __m512i t250 = XOR_512(t231, t234), t251 = XOR_512(t234, t235);
        const __m512i t252 = XOR_512(t132, t235);
        const __m512i t253 = XOR3_512(t131, t132, t251), t254 = XOR3_512(t128, t131, t250);
        const __m512i t255 = XOR_512(t127, t230);
        const __m512i t256 = XOR3_512(t248, t250, t242), t257 = XOR3_512(t249, t251, t248);
        const __m512i t258 = XOR3_512(t235, t247, t249);
        const __m512i t259 = XOR_512(t242, t247);
        const __m512i t260 = XOR3_512(t116, t119, t255);
        const __m512i t261 = XOR3_512(t230, t242, XOR3_512(t119, t120, t254));
        const __m512i t262 = XOR3_512(t120, t253, t256), t263 = XOR3_512(t252, t255, t257);
        const __m512i t264 = XOR_512(t254, t258), t265 = XOR_512(t253, t259);
        const __m512i t266 = XOR_512(t248, t252);
        const __m512i t267 = XOR3_512(t230, t242, t249);
        const __m512i t268 = XOR_512(t247, t256);
        STORE_512(rows + VEC(16 * i), t115);
        STORE_512(rows + VEC(16 * i) + VEC(1), t260);
        STORE_512(rows + VEC(16 * i) + VEC(2), t261);
        STORE_512(rows + VEC(16 * i) + VEC(3), t262);
        STORE_512(rows + VEC(16 * i) + VEC(4), t263);
        STORE_512(rows + VEC(16 * i) + VEC(5), t264);
        STORE_512(rows + VEC(16 * i) + VEC(6), t265);
        STORE_512(rows + VEC(16 * i) + VEC(7), t266);
        STORE_512(rows + VEC(16 * i) + VEC(8), t267);
        STORE_512(rows + VEC(16 * i) + VEC(9), t268);
        STORE_512(rows + VEC(16 * i) + VEC(10), t257);
        STORE_512(rows + VEC(16 * i) + VEC(11), t258);
        STORE_512(rows + VEC(16 * i) + VEC(12), t259);
        STORE_512(rows + VEC(16 * i) + VEC(13), t248);
        STORE_512(rows + VEC(16 * i) + VEC(14), t249);
        STORE_512(rows + VEC(16 * i) + VEC(15), t247);
    }
}

/* 256 rows from powers of Z^16 + Z to powers of Z. */
KERNEL void bike5_avx512_from_basis_256x10(uint64_t *rows) {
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

/* The strips are the product modulo the transform's polynomial: add the multiple that is missing. */
KERNEL void bike5_avx512_add_side_256x10_641(uint64_t *strips, const uint64_t *side) {
    enum { strip = VEC(1) }; /* from one strip to the next */
    const uint64_t *const top = side + 2; /* the product's true top words */
    uint64_t *const quotient = strips + VEC(256); /* the product over that polynomial */
    /* Cut the top words into strips. */
    STORE_512(quotient, AND_512(LOAD_512(top), LOAD_512(bike5_avx512_first_10_chunks)));
    /* Without the remainder's last excess, they are the quotient. */
    const __m512i v0 = LOAD_512(quotient);
    STORE_512(quotient, XOR_512(v0, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 255 * strip + 5, 2)))));
    /* Add strip i of the quotient at each lower term of the polynomial. */
    STORE_512(strips + strip, XOR_512(LOAD_512(quotient), LOAD_512(strips + strip)));
}

/* out = the low 40973 bits of p xor (p >> 40973), where p is the strips end to end. Strip i of out is p's,
 * plus strips i + 128 and i + 129 from their bit 13 on. Whatever a store puts beyond its strip, the next
 * one replaces. */
KERNEL void bike5_avx512_fold_rows_256x10_641(uint64_t *out, const uint64_t *strips) {
    enum {
        raw_panel = 5, /* the 10 chunks of a row in one panel */
        strip = VEC(1), /* from one strip to the next */
    };
    /* The first strip. */
    const __m512i v0 = LOAD_512(strips + 128 * strip);
    const __m512i t1 = XOR_512(v0, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 127 * strip + 5, 2))));
    const __m512i v2 = LOAD_512(strips + 129 * strip);
    const __m512i t3 = XOR_512(v2, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 128 * strip + 5, 2))));
    const __m512i t4 = ALIGN_512(t1, t1, 10);
    const __m512i t5 = SHIFT_RIGHT_512(ALIGN_512(t4, t3, 6), 13);
    STORE_MASKED_512(out, XOR3_512(t5, LOAD_512(strips), SHIFT_LEFT_512(ALIGN_512(t4, t3, 8), 51)), 10);
    /* Strips 1 to 126, 2 in each turn. The last high one is carried. */
    __m512i q6 = t3;
    for (size_t i = 0; i < 63; i++) {
        const __m512i v7 = LOAD_512(strips + (2 * i + 130) * strip);
        const __m512i t8 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 129) * strip + 5, 2)));
        const __m512i t9 = XOR_512(v7, t8);
        const __m512i t10 = ALIGN_512(q6, q6, 10);
        const __m512i t11 = SHIFT_RIGHT_512(ALIGN_512(t10, t9, 6), 13);
        const __m512i t12 = SHIFT_LEFT_512(ALIGN_512(t10, t9, 8), 51);
        const __m512i v13 = LOAD_512(strips + (2 * i + 1) * strip);
        const __m512i t14 = XOR3_512(v13, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 2 * i * strip + 5, 2))), t11);
        STORE_512(out + (2 * i + 1) * raw_panel, XOR_512(t12, t14));
        const __m512i v15 = LOAD_512(strips + (2 * i + 131) * strip);
        const __m512i t16 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 130) * strip + 5, 2)));
        const __m512i t17 = XOR_512(v15, t16);
        const __m512i t18 = ALIGN_512(t9, t9, 10);
        const __m512i t19 = SHIFT_RIGHT_512(ALIGN_512(t18, t17, 6), 13);
        const __m512i t20 = SHIFT_LEFT_512(ALIGN_512(t18, t17, 8), 51);
        const __m512i v21 = LOAD_512(strips + (2 * i + 2) * strip);
        const __m512i t22 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + (2 * i + 1) * strip + 5, 2)));
        STORE_512(out + (2 * i + 2) * raw_panel, XOR_512(t20, XOR3_512(v21, t22, t19)));
        q6 = t17;
    }
    /* The remaining strips, with masked stores that stop at the end of out. */
    const __m512i v23 = LOAD_512(strips + 256 * strip);
    const __m512i t24 = XOR_512(v23, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 255 * strip + 5, 2))));
    const __m512i t25 = ALIGN_512(q6, q6, 10);
    const __m512i t26 = SHIFT_RIGHT_512(ALIGN_512(t25, t24, 6), 13);
    const __m512i t27 = SHIFT_LEFT_512(ALIGN_512(t25, t24, 8), 51);
    const __m512i v28 = LOAD_512(strips + 127 * strip);
    const __m512i t29 = XOR3_512(v28, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 126 * strip + 5, 2))), t26);
    STORE_MASKED_512(out + 127 * raw_panel, XOR_512(t27, t29), 10);
    const __m512i t30 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 256 * strip + 5, 2)));
    const __m512i t31 = ALIGN_512(t24, t24, 10);
    const __m512i t32 = SHIFT_RIGHT_512(ALIGN_512(t31, t30, 6), 13);
    const __m512i t33 = SHIFT_LEFT_512(ALIGN_512(t31, t30, 8), 51);
    const __m512i v34 = LOAD_512(strips + 128 * strip);
    const __m512i t35 = XOR3_512(v34, WIDEN_512(WIDEN_256(LOAD_MASKED_128(strips + 127 * strip + 5, 2))), t32);
    STORE_MASKED_512(out + 128 * raw_panel, AND_512(XOR_512(t33, t35), LOAD_512(bike5_avx512_last_bits_128)), 2);
}

/* out = a * b. */
KERNEL void bike5_avx512_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(20), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(10), /* a vector for each column */
    };
    /* The product's top 2 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(800); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(79) + 7; /* the last 2 words of a */
    const uint64_t *const b_top = b + VEC(79) + 7; /* the last 2 words of b */
    bike5_avx512_mul_words_2(side, a_top, b_top);
    bike5_avx512_clear_row(side + 4);
    /* Start the transforms. */
    uint64_t *const b_values = scratch; /* the transform of b: 16 blocks */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    bike5_avx512_transform_256x10_641(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(320); /* the transform of a, then of the product: 16 blocks */
    uint64_t *const rest_2 = scratch + VEC(640); /* scratch for a callee */
    bike5_avx512_transform_256x10_641(a_values, a, rest_2);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = bike5_avx512_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        bike5_avx512_fft_inner_10(a_values + i * block, constants + i * block_constants);
        bike5_avx512_fft_inner_10(b_values + i * block, constants + i * block_constants);
        bike5_avx512_mul_at_points_10(
            a_values + i * block, b_values + i * block, constants + i * block_constants + 3);
        bike5_avx512_mul_at_points_10(
            a_values + i * block + part, b_values + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 16; i++) {
        bike5_avx512_ifft_inner_10(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike5_avx512_ifft_outer_256x10(a_values);
    uint64_t *const rows = scratch; /* the product, as 257 strips */
    bike5_avx512_from_places_256x10(rows, a_values);
    bike5_avx512_from_basis_256x10(rows);
    bike5_avx512_add_side_256x10_641(rows, side);
    bike5_avx512_fold_rows_256x10_641(out, rows);
    BEFORE_RETURN();
}

/* Copy 2 words. */
KERNEL void bike5_avx512_copy_2(uint64_t *to, const uint64_t *x) {
    /* Vector 0 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_128(to, LOW_HALF_128(LOW_HALF_256(WIDEN_512(WIDEN_256(LOAD_128(x))))));
}

/* Evaluate b once. */
KERNEL void bike5_avx512_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        block = VEC(20), /* the values of 16 rows */
        block_constants = 5, /* of one block */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx512_transform_256x10_641(prepared, b, rest);
    /* Finish the transform, a block at a time. */
    const uint64_t *const constants = bike5_avx512_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        bike5_avx512_fft_inner_10(prepared + i * block, constants + i * block_constants);
    }
    uint64_t *const b_top = prepared + VEC(320); /* the last 2 words of b */
    const uint64_t *const b_top_2 = b + VEC(79) + 7; /* the last 2 words of b */
    bike5_avx512_copy_2(b_top, b_top_2);
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike5_avx512_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        block = VEC(20), /* the values of 16 rows */
        block_constants = 5, /* of one block */
        part = VEC(10), /* a vector for each column */
    };
    /* The product's top 2 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(577); /* a_top * b_top, followed by zeros */
    const uint64_t *const a_top = a + VEC(79) + 7; /* the last 2 words of a */
    const uint64_t *const b_top = prepared + VEC(320); /* the last 2 words of b */
    bike5_avx512_mul_words_2(side, a_top, b_top);
    bike5_avx512_clear_row(side + 4);
    /* Start the transforms. */
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 16 blocks */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    bike5_avx512_transform_256x10_641(a_values, a, rest);
    /* Finish the transforms and multiply, a block at a time. */
    const uint64_t *const constants = bike5_avx512_block_constants_256; /* twiddles and points */
    for (size_t i = 0; i < 16; i++) {
        bike5_avx512_fft_inner_10(a_values + i * block, constants + i * block_constants);
        bike5_avx512_mul_at_points_10(
            a_values + i * block, prepared + i * block, constants + i * block_constants + 3);
        bike5_avx512_mul_at_points_10(
            a_values + i * block + part, prepared + i * block + part, constants + i * block_constants + 4);
    }
    /* Start back. In the loop above, each of these calls would wait for its block's products. */
    for (size_t i = 0; i < 16; i++) {
        bike5_avx512_ifft_inner_10(a_values + i * block, constants + i * block_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike5_avx512_ifft_outer_256x10(a_values);
    uint64_t *const rows = scratch + VEC(320); /* the product, as 257 strips */
    bike5_avx512_from_places_256x10(rows, a_values);
    bike5_avx512_from_basis_256x10(rows);
    bike5_avx512_add_side_256x10_641(rows, side);
    bike5_avx512_fold_rows_256x10_641(out, rows);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_avx512_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_avx512_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_avx512_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_avx512_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_avx512_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[6416 + 7 + 32];
    bike5_avx512_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_avx512_wipe_stack(void) {
    volatile __m512i space[(BIKE5_AVX512_STACK_BOUND(57728, 394304) - 384) / sizeof(__m512i)];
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

void bike5_avx512_mul(
    uint64_t out[BIKE5_AVX512_OUT_WORDS], const uint64_t a[BIKE5_AVX512_WORDS], const uint64_t b[BIKE5_AVX512_WORDS]) {
    bike5_avx512_touch_stack(BIKE5_AVX512_STACK_BOUND(57728, 394304) - 384);
    bike5_avx512_mul_on_stack(out, a, b);
    bike5_avx512_wipe_stack();
}

void bike5_avx512_mul_scratch(
    uint64_t out[BIKE5_AVX512_OUT_WORDS], const uint64_t a[BIKE5_AVX512_WORDS], const uint64_t b[BIKE5_AVX512_WORDS], void *scratch) {
    bike5_avx512_touch_stack(BIKE5_AVX512_STACK_BOUND(5568, 342144));
    bike5_avx512_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_avx512_prepare(void *prepared, const uint64_t b[BIKE5_AVX512_WORDS], void *scratch) {
    bike5_avx512_touch_stack(BIKE5_AVX512_STACK_BOUND(5568, 342144));
    bike5_avx512_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_avx512_mul_prepared(
    uint64_t out[BIKE5_AVX512_OUT_WORDS], const uint64_t a[BIKE5_AVX512_WORDS], const void *prepared, void *scratch) {
    bike5_avx512_touch_stack(BIKE5_AVX512_STACK_BOUND(5568, 342144));
    bike5_avx512_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_avx512_scratch_bytes(void) {
    return BIKE5_AVX512_SCRATCH_BYTES;
}
