/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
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
    BIKE1_AVX512_SCRATCH_BYTES != 15360 || \
    BIKE1_AVX512_PREPARED_BYTES != 6208 || \
    BIKE1_AVX512_GF2FORGE_ID != 307147720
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
#define PICK_PAIRS_512(x, y, i) _mm512_shuffle_i64x2(x, y, i)
#define ALIGN_512(x, y, i) _mm512_alignr_epi32(y, x, i)
#define WIDEN_512(x) _mm512_inserti64x4(_mm512_setzero_si512(), x, 0)
#define PERMUTE_BYTES_512(x, y) _mm512_permutexvar_epi8(y, x)
#define MERGE_BYTES_512(x, y, z, i) _mm512_mask_shuffle_epi8(x, i, y, z)
#define GF_MUL_512(x, y) _mm512_gf2p8mul_epi8(x, y)
#define GF_AFFINE_512(x, y) _mm512_gf2p8affine_epi64_epi8(x, y, 0)
#define LOW_HALF_256(x) _mm512_castsi512_si256(x)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define ZERO_128() _mm_setzero_si128()
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define XOR_128(x, y) _mm_xor_si128(x, y)
#define XOR3_128(x, y, z) _mm_ternarylogic_epi64(x, y, z, 0x96)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define UNPACK_LOW_128(x, y) _mm_unpacklo_epi64(x, y)
#define UNPACK_HIGH_128(x, y) _mm_unpackhi_epi64(x, y)
#define STRADDLE_128(x, y) _mm_alignr_epi8(y, x, 8)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define BYTES(at, i) ((uint64_t *)(void *)((char *)(at) + (i)))
#define CONST_BYTES(at, i) ((const uint64_t *)(const void *)((const char *)(at) + (i)))

/* For each pair of groups: a word of twiddles for each inner layer, then the groups' points. */
static const uint64_t bike1_avx512_inner_constants_64[20] = {
    0xbcbcbcbc00000000, 0xe0e05c5cbcbc0000, 0xec50b00ce05cbc00, 0xec50b00ce05cbc00,
    0xed51b10de15dbd01, 0xe0e0e0e05c5c5c5c, 0xecec5050b0b00c0c, 0x42fe1ea24ef212ae,
    0x42fe1ea24ef212ae, 0x43ff1fa34ff313af, 0xb0b0b0b00c0c0c0c, 0x4e4ef2f21212aeae,
    0xb60aea56ba06e65a, 0xb60aea56ba06e65a, 0xb70beb57bb07e75b, 0xecececec50505050,
    0x4242fefe1e1ea2a2, 0x18a444f814a848f4, 0x18a444f814a848f4, 0x19a545f915a949f5,
};

/* Word p of vector j maps byte j of a chunk to place p. */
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

/* Word i is the point 2i, in every byte. */
static const uint64_t bike1_avx512_outer_twiddles[16] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
    0xaeaeaeaeaeaeaeae, 0x1212121212121212, 0xf2f2f2f2f2f2f2f2, 0x4e4e4e4e4e4e4e4e,
    0xa2a2a2a2a2a2a2a2, 0x1e1e1e1e1e1e1e1e, 0xfefefefefefefefe, 0x4242424242424242,
};

/* Transposes 8 words of 8 bytes. */
static const uint64_t bike1_avx512_transposed_bytes[8] = {
    0x3830282018100800, 0x3931292119110901, 0x3a322a221a120a02, 0x3b332b231b130b03,
    0x3c342c241c140c04, 0x3d352d251d150d05, 0x3e362e261e160e06, 0x3f372f271f170f07,
};

/* For each inner layer, the byte that each is paired with. */
static const uint64_t bike1_avx512_partners[24] = {
    0x0302010007060504, 0x0b0a09080f0e0d0c, 0x0302010007060504, 0x0b0a09080f0e0d0c,
    0x0302010007060504, 0x0b0a09080f0e0d0c, 0x0302010007060504, 0x0b0a09080f0e0d0c,
    0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a,
    0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a,
    0x0607040502030001, 0x0e0f0c0d0a0b0809, 0x0607040502030001, 0x0e0f0c0d0a0b0809,
    0x0607040502030001, 0x0e0f0c0d0a0b0809, 0x0607040502030001, 0x0e0f0c0d0a0b0809,
};

/* Word j of vector p maps place p to byte j of a chunk. */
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

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_avx512_last_bits[8] = {
    0x00000007ffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* For each column: its chunks at the 8 places, then the FFT's layers between groups. */
KERNEL void bike1_avx512_fft_outer_64x12_193(uint64_t *values, const uint64_t *planes) {
    enum {
        group = VEC(12), /* 8 rows of values, a vector for each column */
        group_planes = VEC(8), /* the planes of one group */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m512i v0 = LOAD_512(bike1_avx512_to_places), v1 = LOAD_512(bike1_avx512_to_places + VEC(1));
    const __m512i v2 = LOAD_512(bike1_avx512_to_places + VEC(2));
    const __m512i v3 = LOAD_512(bike1_avx512_to_places + VEC(3));
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 12; i++) {
        /* Layer 5: the butterflies of groups 0 to 3 with those 4 further on. */
        const __m512i m4 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i), v0);
        const __m512i m5 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i + 1), v1);
        const __m512i m6 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i + 2), v2);
        const __m512i m7 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i + 3), v3);
        const __m512i t8 = XOR_512(m7, XOR3_512(m4, m5, m6));
        const __m512i m9 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i), v0);
        const __m512i m10 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i + 1), v1);
        const __m512i m11 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i + 2), v2);
        const __m512i m12 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i + 3), v3);
        const __m512i t13 = XOR3_512(m12, XOR3_512(m9, m10, m11), t8);
        const __m512i m14 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + 4 * i), v0);
        const __m512i m15 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + 4 * i + 1), v1);
        const __m512i m16 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + 4 * i + 2), v2);
        const __m512i m17 = GF_AFFINE_512(BROADCAST_512(planes + group_planes + 4 * i + 3), v3);
        const __m512i t18 = XOR_512(m17, XOR3_512(m14, m15, m16));
        const __m512i m19 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + 4 * i), v0);
        const __m512i m20 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + 4 * i + 1), v1);
        const __m512i m21 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + 4 * i + 2), v2);
        const __m512i m22 = GF_AFFINE_512(BROADCAST_512(planes + 2 * group_planes + 4 * i + 3), v3);
        const __m512i t23 = XOR_512(m22, XOR3_512(m19, m20, m21));
        const __m512i m24 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + 4 * i), v0);
        const __m512i m25 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + 4 * i + 1), v1);
        const __m512i m26 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + 4 * i + 2), v2);
        const __m512i m27 = GF_AFFINE_512(BROADCAST_512(planes + 3 * group_planes + 4 * i + 3), v3);
        const __m512i t28 = XOR_512(m27, XOR3_512(m24, m25, m26));
        /* The butterflies among groups 0 to 3. */
        const __m512i t29 = XOR_512(t18, t28), t30 = XOR_512(t8, t18);
        STORE_512(values + VEC(i), t8);
        STORE_512(values + group + VEC(i), t30);
        const __m512i v31 = BROADCAST_512(bike1_avx512_outer_twiddles + 1);
        const __m512i t32 = XOR3_512(t8, t23, GF_MUL_512(t29, v31));
        const __m512i t33 = XOR_512(t29, t32);
        STORE_512(values + 2 * group + VEC(i), t32);
        STORE_512(values + 3 * group + VEC(i), t33);
        /* The butterflies among groups 4 to 7. */
        const __m512i t34 = XOR_512(t13, GF_MUL_512(t23, v31)), t35 = XOR_512(t18, GF_MUL_512(t28, v31));
        const __m512i t36 = XOR_512(t28, t35);
        const __m512i t37 = XOR_512(t34, GF_MUL_512(t35, BROADCAST_512(bike1_avx512_outer_twiddles + 2)));
        const __m512i t38 = XOR_512(t35, t37);
        STORE_512(values + 4 * group + VEC(i), t37);
        STORE_512(values + 5 * group + VEC(i), t38);
        const __m512i t39 = XOR3_512(t23, t34, GF_MUL_512(t36, BROADCAST_512(bike1_avx512_outer_twiddles + 3)));
        const __m512i t40 = XOR_512(t36, t39);
        STORE_512(values + 6 * group + VEC(i), t39);
        STORE_512(values + 7 * group + VEC(i), t40);
    }
}

/* 33 rows of 12 chunks, in the FFT's basis and as planes. */
KERNEL void bike1_avx512_to_basis_64x12_193(uint64_t *rows, const uint64_t *x) {
    enum { raw_row = 6 }; /* 12 chunks of the operand */
    /* Expand in powers of Z^16 + Z. */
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
    /* Change basis across the blocks of 16 rows. */
    /* Row i of every block. */
    for (size_t i = 0; i < 16; i++) {
        STORE_512(rows + VEC(i) + VEC(16), XOR_512(LOAD_512(rows + VEC(i) + VEC(16)), LOAD_512(rows + VEC(i) + VEC(32))));
    }
    /* Change basis within each block, and turn its two groups into planes. */
    const __m512i v36 = LOAD_512(bike1_avx512_transposed_bytes);
    /* The rows of block i. */
    for (size_t i = 0; i < 3; i++) {
        const __m512i v37 = LOAD_512(rows + VEC(16 * i)), v38 = LOAD_512(rows + VEC(16 * i) + VEC(1));
        const __m512i v39 = LOAD_512(rows + VEC(16 * i) + VEC(2));
        const __m512i v40 = LOAD_512(rows + VEC(16 * i) + VEC(3));
        const __m512i v41 = LOAD_512(rows + VEC(16 * i) + VEC(4));
        const __m512i v42 = LOAD_512(rows + VEC(16 * i) + VEC(5));
        const __m512i v43 = LOAD_512(rows + VEC(16 * i) + VEC(6));
        const __m512i v44 = LOAD_512(rows + VEC(16 * i) + VEC(7));
        const __m512i v45 = LOAD_512(rows + VEC(16 * i) + VEC(8));
        const __m512i v46 = LOAD_512(rows + VEC(16 * i) + VEC(9));
        const __m512i v47 = LOAD_512(rows + VEC(16 * i) + VEC(10));
        const __m512i v48 = LOAD_512(rows + VEC(16 * i) + VEC(11));
        const __m512i v49 = LOAD_512(rows + VEC(16 * i) + VEC(12));
        const __m512i v50 = LOAD_512(rows + VEC(16 * i) + VEC(13));
        const __m512i v51 = LOAD_512(rows + VEC(16 * i) + VEC(14));
        const __m512i v52 = LOAD_512(rows + VEC(16 * i) + VEC(15));
        const __m512i t53 = XOR_512(v46, v52), t54 = XOR_512(v45, v51);
        const __m512i t55 = XOR_512(v44, v50), t56 = XOR_512(v43, v49);
        const __m512i t57 = XOR_512(v42, v48);
        const __m512i t58 = XOR3_512(v41, v47, t55), t59 = XOR3_512(v40, t53, t56);
        const __m512i t60 = XOR3_512(v39, t54, t57);
        const __m512i t61 = XOR_512(v49, v52), t62 = XOR_512(t54, t61);
        const __m512i t63 = XOR_512(t58, t62);
        const __m512i t64 = XOR3_512(t53, t61, v50), t65 = XOR3_512(v47, v50, v51);
        const __m512i t66 = XOR3_512(v48, v51, v52);
        const __m512i t67 = XOR_512(t55, t66), t68 = XOR_512(t59, t60);
        const __m512i t69 = XOR3_512(v38, t58, t68), t70 = XOR3_512(t56, t65, t67);
        const __m512i t71 = XOR3_512(t57, t64, t70);
        const __m512i t72 = XOR_512(t65, t66), t73 = XOR_512(t64, t72);
        const __m512i t74 = XOR_512(v51, v52), t75 = XOR_512(v50, t74);
        /* Rows 0 to 7: transpose words, then bytes. */
        const __m512i t76 = PICK_PAIRS_512(v37, t68, 0x44), t77 = PICK_PAIRS_512(t69, t59, 0x44);
        const __m512i t78 = PICK_PAIRS_512(t63, t70, 0x44), t79 = PICK_PAIRS_512(t71, t67, 0x44);
        const __m512i t80 = PICK_PAIRS_512(t76, t78, 0x88), t81 = PICK_PAIRS_512(t77, t79, 0x88);
        const __m512i t82 = UNPACK_LOW_512(t80, t81);
        const __m512i t83 = UNPACK_HIGH_512(t80, t81);
        const __m512i t84 = PICK_PAIRS_512(t76, t78, 0xdd), t85 = PICK_PAIRS_512(t77, t79, 0xdd);
        const __m512i t86 = UNPACK_LOW_512(t84, t85);
        const __m512i t87 = UNPACK_HIGH_512(t84, t85);
        const __m512i t88 = PICK_PAIRS_512(v37, t68, 0xee), t89 = PICK_PAIRS_512(t69, t59, 0xee);
        const __m512i t90 = PICK_PAIRS_512(t63, t70, 0xee), t91 = PICK_PAIRS_512(t71, t67, 0xee);
        const __m512i t92 = PICK_PAIRS_512(t88, t90, 0x88), t93 = PICK_PAIRS_512(t89, t91, 0x88);
        const __m512i t94 = UNPACK_LOW_512(t92, t93);
        const __m512i t95 = UNPACK_HIGH_512(t92, t93);
        STORE_512(rows + VEC(16 * i), PERMUTE_BYTES_512(t82, v36));
        STORE_512(rows + VEC(16 * i) + VEC(1), PERMUTE_BYTES_512(t83, v36));
        STORE_512(rows + VEC(16 * i) + VEC(2), PERMUTE_BYTES_512(t86, v36));
        STORE_512(rows + VEC(16 * i) + VEC(3), PERMUTE_BYTES_512(t87, v36));
        STORE_512(rows + VEC(16 * i) + VEC(4), PERMUTE_BYTES_512(t94, v36));
        STORE_512(rows + VEC(16 * i) + VEC(5), PERMUTE_BYTES_512(t95, v36));
        /* Rows 8 to 15: transpose words, then bytes. */
        const __m512i t96 = PICK_PAIRS_512(t62, t72, 0x44), t97 = PICK_PAIRS_512(t73, t66, 0x44);
        const __m512i t98 = PICK_PAIRS_512(t61, t74, 0x44), t99 = PICK_PAIRS_512(t75, v52, 0x44);
        const __m512i t100 = PICK_PAIRS_512(t96, t98, 0x88), t101 = PICK_PAIRS_512(t97, t99, 0x88);
        const __m512i t102 = UNPACK_LOW_512(t100, t101);
        const __m512i t103 = UNPACK_HIGH_512(t100, t101);
        const __m512i t104 = PICK_PAIRS_512(t96, t98, 0xdd), t105 = PICK_PAIRS_512(t97, t99, 0xdd);
        const __m512i t106 = UNPACK_LOW_512(t104, t105);
        const __m512i t107 = UNPACK_HIGH_512(t104, t105);
        const __m512i t108 = PICK_PAIRS_512(t62, t72, 0xee), t109 = PICK_PAIRS_512(t73, t66, 0xee);
        const __m512i t110 = PICK_PAIRS_512(t61, t74, 0xee), t111 = PICK_PAIRS_512(t75, v52, 0xee);
        const __m512i t112 = PICK_PAIRS_512(t108, t110, 0x88), t113 = PICK_PAIRS_512(t109, t111, 0x88);
        const __m512i t114 = UNPACK_LOW_512(t112, t113);
        const __m512i t115 = UNPACK_HIGH_512(t112, t113);
        STORE_512(rows + VEC(16 * i) + VEC(8), PERMUTE_BYTES_512(t102, v36));
        STORE_512(rows + VEC(16 * i) + VEC(9), PERMUTE_BYTES_512(t103, v36));
        STORE_512(rows + VEC(16 * i) + VEC(10), PERMUTE_BYTES_512(t106, v36));
        STORE_512(rows + VEC(16 * i) + VEC(11), PERMUTE_BYTES_512(t107, v36));
        STORE_512(rows + VEC(16 * i) + VEC(12), PERMUTE_BYTES_512(t114, v36));
        STORE_512(rows + VEC(16 * i) + VEC(13), PERMUTE_BYTES_512(t115, v36));
    }
}

/* An operand of 193 words through all but the FFT's last three layers. */
KERNEL void bike1_avx512_transform_64x12_193(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    uint64_t *const planes = scratch; /* one panel of x, as planes: 48 vectors */
    bike1_avx512_to_basis_64x12_193(planes, x);
    bike1_avx512_fft_outer_64x12_193(values, planes);
}

/* Do the FFT's last three layers on a pair of groups. */
KERNEL void bike1_avx512_fft_inner_12(uint64_t *pair, const uint64_t *constants) {
    enum { group = VEC(12) }; /* 8 rows of values, a vector for each column */
    /* For each layer: the bytes that change places, and the twiddles. */
    const __m512i v0 = LOAD_512(bike1_avx512_partners);
    const __m512i v1 = BROADCAST_512(constants);
    const __m512i v2 = LOAD_512(bike1_avx512_partners + VEC(1));
    const __m512i v3 = BROADCAST_512(constants + 1);
    const __m512i v4 = LOAD_512(bike1_avx512_partners + VEC(2));
    const __m512i v5 = BROADCAST_512(constants + 2);
    /* Columns 0 to 11 of both groups, 4 at a time. */
    for (size_t i = 0; i < 3; i++) {
        const __m512i v6 = LOAD_512(pair + VEC(4 * i)), v7 = LOAD_512(pair + group + VEC(4 * i));
        const __m512i v8 = LOAD_512(pair + VEC(4 * i) + VEC(1));
        const __m512i v9 = LOAD_512(pair + group + VEC(4 * i) + VEC(1));
        const __m512i v10 = LOAD_512(pair + VEC(4 * i) + VEC(2));
        const __m512i v11 = LOAD_512(pair + group + VEC(4 * i) + VEC(2));
        const __m512i v12 = LOAD_512(pair + VEC(4 * i) + VEC(3));
        const __m512i v13 = LOAD_512(pair + group + VEC(4 * i) + VEC(3));
        /* Layer 2: exchange bytes, then butterflies. */
        const __m512i t14 = MERGE_BYTES_512(v6, v7, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t15 = MERGE_BYTES_512(v7, v6, v0, 0xf0f0f0f0f0f0f0full);
        const __m512i t16 = MERGE_BYTES_512(v8, v9, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t17 = MERGE_BYTES_512(v9, v8, v0, 0xf0f0f0f0f0f0f0full);
        const __m512i t18 = MERGE_BYTES_512(v10, v11, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t19 = MERGE_BYTES_512(v11, v10, v0, 0xf0f0f0f0f0f0f0full);
        const __m512i t20 = MERGE_BYTES_512(v12, v13, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t21 = MERGE_BYTES_512(v13, v12, v0, 0xf0f0f0f0f0f0f0full);
        const __m512i t22 = XOR_512(t14, GF_MUL_512(t15, v1)), t23 = XOR_512(t15, t22);
        const __m512i t24 = XOR_512(t16, GF_MUL_512(t17, v1)), t25 = XOR_512(t17, t24);
        const __m512i t26 = XOR_512(t18, GF_MUL_512(t19, v1)), t27 = XOR_512(t19, t26);
        const __m512i t28 = XOR_512(t20, GF_MUL_512(t21, v1)), t29 = XOR_512(t21, t28);
        /* Layer 1: exchange bytes, then butterflies. */
        const __m512i t30 = MERGE_BYTES_512(t22, t23, v2, 0xccccccccccccccccull);
        const __m512i t31 = MERGE_BYTES_512(t23, t22, v2, 0x3333333333333333ull);
        const __m512i t32 = MERGE_BYTES_512(t24, t25, v2, 0xccccccccccccccccull);
        const __m512i t33 = MERGE_BYTES_512(t25, t24, v2, 0x3333333333333333ull);
        const __m512i t34 = MERGE_BYTES_512(t26, t27, v2, 0xccccccccccccccccull);
        const __m512i t35 = MERGE_BYTES_512(t27, t26, v2, 0x3333333333333333ull);
        const __m512i t36 = MERGE_BYTES_512(t28, t29, v2, 0xccccccccccccccccull);
        const __m512i t37 = MERGE_BYTES_512(t29, t28, v2, 0x3333333333333333ull);
        const __m512i t38 = XOR_512(t30, GF_MUL_512(t31, v3)), t39 = XOR_512(t31, t38);
        const __m512i t40 = XOR_512(t32, GF_MUL_512(t33, v3)), t41 = XOR_512(t33, t40);
        const __m512i t42 = XOR_512(t34, GF_MUL_512(t35, v3)), t43 = XOR_512(t35, t42);
        const __m512i t44 = XOR_512(t36, GF_MUL_512(t37, v3)), t45 = XOR_512(t37, t44);
        /* Layer 0: exchange bytes, then butterflies. */
        const __m512i t46 = MERGE_BYTES_512(t38, t39, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t47 = MERGE_BYTES_512(t39, t38, v4, 0x5555555555555555ull);
        const __m512i t48 = MERGE_BYTES_512(t40, t41, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t49 = MERGE_BYTES_512(t41, t40, v4, 0x5555555555555555ull);
        const __m512i t50 = MERGE_BYTES_512(t42, t43, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t51 = MERGE_BYTES_512(t43, t42, v4, 0x5555555555555555ull);
        const __m512i t52 = MERGE_BYTES_512(t44, t45, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t53 = MERGE_BYTES_512(t45, t44, v4, 0x5555555555555555ull);
        const __m512i t54 = XOR_512(t46, GF_MUL_512(t47, v5)), t55 = XOR_512(t47, t54);
        const __m512i t56 = XOR_512(t48, GF_MUL_512(t49, v5)), t57 = XOR_512(t49, t56);
        const __m512i t58 = XOR_512(t50, GF_MUL_512(t51, v5)), t59 = XOR_512(t51, t58);
        const __m512i t60 = XOR_512(t52, GF_MUL_512(t53, v5)), t61 = XOR_512(t53, t60);
        STORE_512(pair + VEC(4 * i), t54);
        STORE_512(pair + group + VEC(4 * i), t55);
        STORE_512(pair + VEC(4 * i) + VEC(1), t56);
        STORE_512(pair + group + VEC(4 * i) + VEC(1), t57);
        STORE_512(pair + VEC(4 * i) + VEC(2), t58);
        STORE_512(pair + group + VEC(4 * i) + VEC(2), t59);
        STORE_512(pair + VEC(4 * i) + VEC(3), t60);
        STORE_512(pair + group + VEC(4 * i) + VEC(3), t61);
    }
}

/* x = x * y modulo Y^12 - point, for the 64 places and points of one group: vector 12 + c of the product,
 * times the point, is added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_avx512_mul_at_points_12(uint64_t *x, const uint64_t *y, const uint64_t *points) {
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
    const __m512i v76 = BROADCAST_512(points);
    const __m512i m77 = GF_MUL_512(t75, v76);
    const __m512i t78 = XOR_512(m73, GF_MUL_512(v74, v66));
    const __m512i m79 = GF_MUL_512(t78, v76), m80 = GF_MUL_512(v74, v68);
    const __m512i m81 = GF_MUL_512(m80, v76);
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
    STORE_512(x + VEC(5), XOR_512(t42, GF_MUL_512(t94, v76)));
    const __m512i t95 = XOR3_512(t78, t65, XOR_512(m92, GF_MUL_512(t93, t85)));
    const __m512i m96 = GF_MUL_512(t95, v76);
    const __m512i t97 = XOR3_512(m80, t71, GF_MUL_512(t93, t87));
    const __m512i m98 = GF_MUL_512(t97, v76);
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
    STORE_512(x + VEC(2), XOR_512(t12, GF_MUL_512(XOR3_512(t75, t60, t126), v76)));
    const __m512i t127 = XOR_512(m124, GF_MUL_512(t125, t117));
    STORE_512(x + VEC(3), XOR_512(t32, GF_MUL_512(XOR3_512(t78, t84, t127), v76)));
    const __m512i m128 = GF_MUL_512(t125, t119);
    STORE_512(x + VEC(4), XOR_512(t38, GF_MUL_512(XOR3_512(m80, t90, m128), v76)));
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
    STORE_512(x, XOR_512(m2, GF_MUL_512(t140, v76)));
    const __m512i m141 = GF_MUL_512(XOR3_512(t97, t55, XOR3_512(m128, t122, GF_MUL_512(t139, t133))), v76);
    STORE_512(x + VEC(1), XOR_512(t8, m141));
}

/* Undo the FFT's last three layers on a pair of groups. */
KERNEL void bike1_avx512_ifft_inner_12(uint64_t *pair, const uint64_t *constants) {
    enum { group = VEC(12) }; /* 8 rows of values, a vector for each column */
    /* For each layer: the bytes that change places, and the twiddles. */
    const __m512i v0 = LOAD_512(bike1_avx512_partners);
    const __m512i v1 = BROADCAST_512(constants);
    const __m512i v2 = LOAD_512(bike1_avx512_partners + VEC(1));
    const __m512i v3 = BROADCAST_512(constants + 1);
    const __m512i v4 = LOAD_512(bike1_avx512_partners + VEC(2));
    const __m512i v5 = BROADCAST_512(constants + 2);
    /* Columns 0 to 11 of both groups, 4 at a time. */
    for (size_t i = 0; i < 3; i++) {
        const __m512i v6 = LOAD_512(pair + VEC(4 * i)), v7 = LOAD_512(pair + group + VEC(4 * i));
        const __m512i v8 = LOAD_512(pair + VEC(4 * i) + VEC(1));
        const __m512i v9 = LOAD_512(pair + group + VEC(4 * i) + VEC(1));
        const __m512i v10 = LOAD_512(pair + VEC(4 * i) + VEC(2));
        const __m512i v11 = LOAD_512(pair + group + VEC(4 * i) + VEC(2));
        const __m512i v12 = LOAD_512(pair + VEC(4 * i) + VEC(3));
        const __m512i v13 = LOAD_512(pair + group + VEC(4 * i) + VEC(3));
        /* Layer 0: undo butterflies, then exchange bytes. */
        const __m512i t14 = XOR_512(v6, v7), t15 = XOR_512(v6, GF_MUL_512(t14, v5));
        const __m512i t16 = XOR_512(v8, v9), t17 = XOR_512(v8, GF_MUL_512(t16, v5));
        const __m512i t18 = XOR_512(v10, v11), t19 = XOR_512(v10, GF_MUL_512(t18, v5));
        const __m512i t20 = XOR_512(v12, v13), t21 = XOR_512(v12, GF_MUL_512(t20, v5));
        const __m512i t22 = MERGE_BYTES_512(t15, t14, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t23 = MERGE_BYTES_512(t14, t15, v4, 0x5555555555555555ull);
        const __m512i t24 = MERGE_BYTES_512(t17, t16, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t25 = MERGE_BYTES_512(t16, t17, v4, 0x5555555555555555ull);
        const __m512i t26 = MERGE_BYTES_512(t19, t18, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t27 = MERGE_BYTES_512(t18, t19, v4, 0x5555555555555555ull);
        const __m512i t28 = MERGE_BYTES_512(t21, t20, v4, 0xaaaaaaaaaaaaaaaaull);
        const __m512i t29 = MERGE_BYTES_512(t20, t21, v4, 0x5555555555555555ull);
        /* Layer 1: undo butterflies, then exchange bytes. */
        const __m512i t30 = XOR_512(t22, t23), t31 = XOR_512(t22, GF_MUL_512(t30, v3));
        const __m512i t32 = XOR_512(t24, t25), t33 = XOR_512(t24, GF_MUL_512(t32, v3));
        const __m512i t34 = XOR_512(t26, t27), t35 = XOR_512(t26, GF_MUL_512(t34, v3));
        const __m512i t36 = XOR_512(t28, t29), t37 = XOR_512(t28, GF_MUL_512(t36, v3));
        const __m512i t38 = MERGE_BYTES_512(t31, t30, v2, 0xccccccccccccccccull);
        const __m512i t39 = MERGE_BYTES_512(t30, t31, v2, 0x3333333333333333ull);
        const __m512i t40 = MERGE_BYTES_512(t33, t32, v2, 0xccccccccccccccccull);
        const __m512i t41 = MERGE_BYTES_512(t32, t33, v2, 0x3333333333333333ull);
        const __m512i t42 = MERGE_BYTES_512(t35, t34, v2, 0xccccccccccccccccull);
        const __m512i t43 = MERGE_BYTES_512(t34, t35, v2, 0x3333333333333333ull);
        const __m512i t44 = MERGE_BYTES_512(t37, t36, v2, 0xccccccccccccccccull);
        const __m512i t45 = MERGE_BYTES_512(t36, t37, v2, 0x3333333333333333ull);
        /* Layer 2: undo butterflies, then exchange bytes. */
        const __m512i t46 = XOR_512(t38, t39), t47 = XOR_512(t38, GF_MUL_512(t46, v1));
        const __m512i t48 = XOR_512(t40, t41), t49 = XOR_512(t40, GF_MUL_512(t48, v1));
        const __m512i t50 = XOR_512(t42, t43), t51 = XOR_512(t42, GF_MUL_512(t50, v1));
        const __m512i t52 = XOR_512(t44, t45), t53 = XOR_512(t44, GF_MUL_512(t52, v1));
        const __m512i t54 = MERGE_BYTES_512(t47, t46, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t55 = MERGE_BYTES_512(t46, t47, v0, 0xf0f0f0f0f0f0f0full);
        const __m512i t56 = MERGE_BYTES_512(t49, t48, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t57 = MERGE_BYTES_512(t48, t49, v0, 0xf0f0f0f0f0f0f0full);
        const __m512i t58 = MERGE_BYTES_512(t51, t50, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t59 = MERGE_BYTES_512(t50, t51, v0, 0xf0f0f0f0f0f0f0full);
        const __m512i t60 = MERGE_BYTES_512(t53, t52, v0, 0xf0f0f0f0f0f0f0f0ull);
        const __m512i t61 = MERGE_BYTES_512(t52, t53, v0, 0xf0f0f0f0f0f0f0full);
        STORE_512(pair + VEC(4 * i), t54);
        STORE_512(pair + group + VEC(4 * i), t55);
        STORE_512(pair + VEC(4 * i) + VEC(1), t56);
        STORE_512(pair + group + VEC(4 * i) + VEC(1), t57);
        STORE_512(pair + VEC(4 * i) + VEC(2), t58);
        STORE_512(pair + group + VEC(4 * i) + VEC(2), t59);
        STORE_512(pair + VEC(4 * i) + VEC(3), t60);
        STORE_512(pair + group + VEC(4 * i) + VEC(3), t61);
    }
}

/* For each column: undo the FFT's layers between groups. */
KERNEL void bike1_avx512_ifft_outer_64x12(uint64_t *values) {
    enum { group = VEC(12) }; /* 8 rows of values, a vector for each column */
    /* Column i. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 12; i++) {
        /* The butterflies among groups 4 to 7. */
        const __m512i v0 = LOAD_512(values + 6 * group + VEC(i));
        const __m512i v1 = BROADCAST_512(bike1_avx512_outer_twiddles + 3);
        const __m512i t2 = XOR_512(v0, LOAD_512(values + 7 * group + VEC(i)));
        const __m512i m3 = GF_MUL_512(t2, v1);
        const __m512i v4 = LOAD_512(values + 4 * group + VEC(i));
        const __m512i v5 = BROADCAST_512(bike1_avx512_outer_twiddles + 2);
        const __m512i t6 = XOR_512(v4, LOAD_512(values + 5 * group + VEC(i)));
        const __m512i t7 = XOR_512(v4, GF_MUL_512(t6, v5));
        const __m512i v8 = BROADCAST_512(bike1_avx512_outer_twiddles + 1);
        const __m512i t9 = XOR_512(t2, t6);
        const __m512i m10 = GF_MUL_512(t9, v8);
        const __m512i t11 = XOR3_512(v0, m3, t7);
        const __m512i m12 = GF_MUL_512(t11, v8);
        /* The butterflies among groups 0 to 3. */
        const __m512i v13 = LOAD_512(values + 2 * group + VEC(i));
        const __m512i t14 = XOR_512(v13, LOAD_512(values + 3 * group + VEC(i)));
        const __m512i m15 = GF_MUL_512(t14, v8);
        const __m512i v16 = LOAD_512(values + VEC(i));
        const __m512i t17 = XOR_512(v16, LOAD_512(values + group + VEC(i))), t18 = XOR_512(t14, t17);
        const __m512i t19 = XOR3_512(v13, m15, v16);
        /* Layer 5: the butterflies of groups 0 to 3 with those 4 further on. */
        const __m512i t20 = XOR_512(t9, t18);
        STORE_512(values + 3 * group + VEC(i), t18);
        STORE_512(values + 7 * group + VEC(i), t20);
        const __m512i t21 = XOR_512(t11, t19);
        STORE_512(values + 2 * group + VEC(i), t19);
        STORE_512(values + 6 * group + VEC(i), t21);
        const __m512i t22 = XOR3_512(t6, m10, t17);
        STORE_512(values + group + VEC(i), t17);
        STORE_512(values + 5 * group + VEC(i), t22);
        const __m512i t23 = XOR3_512(t7, m12, v16);
        STORE_512(values + VEC(i), v16);
        STORE_512(values + 4 * group + VEC(i), t23);
    }
}

/* Rows of 12 + 1 chunks, from their values at the 8 places. */
KERNEL void bike1_avx512_from_places_64x12(uint64_t *rows, const uint64_t *values) {
    enum { group = VEC(12) }; /* 8 rows of values, a vector for each column */
    /* The matrices that take the values at the places back to the bytes of a chunk. */
    const __m512i v0 = LOAD_512(bike1_avx512_from_places);
    const __m512i v1 = LOAD_512(bike1_avx512_from_places + VEC(1));
    const __m512i v2 = LOAD_512(bike1_avx512_from_places + VEC(2));
    const __m512i v3 = LOAD_512(bike1_avx512_from_places + VEC(3));
    const __m512i v4 = LOAD_512(bike1_avx512_from_places + VEC(4));
    const __m512i v5 = LOAD_512(bike1_avx512_from_places + VEC(5));
    const __m512i v6 = LOAD_512(bike1_avx512_from_places + VEC(6));
    const __m512i v7 = LOAD_512(bike1_avx512_from_places + VEC(7));
    const __m512i v8 = LOAD_512(bike1_avx512_transposed_bytes);
    /* Group i. */
    for (size_t i = 0; i < 8; i++) {
        /* Columns 0 and 1: each adds the high half of the one before. */
        const __m512i m9 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1)), v0);
        const __m512i m10 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1) + 1), v1);
        const __m512i t11 = XOR3_512(m9, m10, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1) + 2), v2));
        const __m512i m12 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1) + 3), v3);
        const __m512i t13 = XOR3_512(t11, m12, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1) + 4), v4));
        const __m512i m14 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1) + 5), v5);
        const __m512i t15 = XOR3_512(t13, m14, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1) + 6), v6));
        const __m512i t16 = XOR_512(t15, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(1) + 7), v7));
        const __m512i m17 = GF_AFFINE_512(BROADCAST_512(values + i * group), v0);
        const __m512i m18 = GF_AFFINE_512(BROADCAST_512(values + i * group + 1), v1);
        const __m512i t19 = XOR3_512(m17, m18, GF_AFFINE_512(BROADCAST_512(values + i * group + 2), v2));
        const __m512i m20 = GF_AFFINE_512(BROADCAST_512(values + i * group + 3), v3);
        const __m512i t21 = XOR3_512(t19, m20, GF_AFFINE_512(BROADCAST_512(values + i * group + 4), v4));
        const __m512i m22 = GF_AFFINE_512(BROADCAST_512(values + i * group + 5), v5);
        const __m512i t23 = XOR3_512(t21, m22, GF_AFFINE_512(BROADCAST_512(values + i * group + 6), v6));
        const __m512i m24 = GF_AFFINE_512(BROADCAST_512(values + i * group + 7), v7);
        const __m512i t25 = ZERO_512();
        const __m512i t26 = PERMUTE_BYTES_512(XOR3_512(t23, m24, ALIGN_512(t25, t16, 8)), v8);
        /* Columns 2 and 3: each adds the high half of the one before. */
        const __m512i m27 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3)), v0);
        const __m512i m28 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3) + 1), v1);
        const __m512i t29 = XOR3_512(m27, m28, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3) + 2), v2));
        const __m512i m30 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3) + 3), v3);
        const __m512i t31 = XOR3_512(t29, m30, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3) + 4), v4));
        const __m512i m32 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3) + 5), v5);
        const __m512i t33 = XOR3_512(t31, m32, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3) + 6), v6));
        const __m512i t34 = XOR_512(t33, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(3) + 7), v7));
        const __m512i m35 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2)), v0);
        const __m512i m36 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2) + 1), v1);
        const __m512i t37 = XOR3_512(m35, m36, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2) + 2), v2));
        const __m512i m38 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2) + 3), v3);
        const __m512i t39 = XOR3_512(t37, m38, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2) + 4), v4));
        const __m512i m40 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2) + 5), v5);
        const __m512i t41 = XOR3_512(t39, m40, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2) + 6), v6));
        const __m512i m42 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(2) + 7), v7);
        const __m512i t43 = PERMUTE_BYTES_512(XOR3_512(t41, m42, ALIGN_512(t16, t34, 8)), v8);
        /* Columns 4 and 5: each adds the high half of the one before. */
        const __m512i m44 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5)), v0);
        const __m512i m45 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5) + 1), v1);
        const __m512i t46 = XOR3_512(m44, m45, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5) + 2), v2));
        const __m512i m47 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5) + 3), v3);
        const __m512i t48 = XOR3_512(t46, m47, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5) + 4), v4));
        const __m512i m49 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5) + 5), v5);
        const __m512i t50 = XOR3_512(t48, m49, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5) + 6), v6));
        const __m512i t51 = XOR_512(t50, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(5) + 7), v7));
        const __m512i m52 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4)), v0);
        const __m512i m53 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4) + 1), v1);
        const __m512i t54 = XOR3_512(m52, m53, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4) + 2), v2));
        const __m512i m55 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4) + 3), v3);
        const __m512i t56 = XOR3_512(t54, m55, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4) + 4), v4));
        const __m512i m57 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4) + 5), v5);
        const __m512i t58 = XOR3_512(t56, m57, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4) + 6), v6));
        const __m512i m59 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(4) + 7), v7);
        const __m512i t60 = PERMUTE_BYTES_512(XOR3_512(t58, m59, ALIGN_512(t34, t51, 8)), v8);
        /* Columns 6 and 7: each adds the high half of the one before. */
        const __m512i m61 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7)), v0);
        const __m512i m62 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7) + 1), v1);
        const __m512i t63 = XOR3_512(m61, m62, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7) + 2), v2));
        const __m512i m64 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7) + 3), v3);
        const __m512i t65 = XOR3_512(t63, m64, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7) + 4), v4));
        const __m512i m66 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7) + 5), v5);
        const __m512i t67 = XOR3_512(t65, m66, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7) + 6), v6));
        const __m512i t68 = XOR_512(t67, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(7) + 7), v7));
        const __m512i m69 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6)), v0);
        const __m512i m70 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6) + 1), v1);
        const __m512i t71 = XOR3_512(m69, m70, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6) + 2), v2));
        const __m512i m72 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6) + 3), v3);
        const __m512i t73 = XOR3_512(t71, m72, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6) + 4), v4));
        const __m512i m74 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6) + 5), v5);
        const __m512i t75 = XOR3_512(t73, m74, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6) + 6), v6));
        const __m512i m76 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(6) + 7), v7);
        const __m512i t77 = PERMUTE_BYTES_512(XOR3_512(t75, m76, ALIGN_512(t51, t68, 8)), v8);
        /* Columns 8 and 9: each adds the high half of the one before. */
        const __m512i m78 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9)), v0);
        const __m512i m79 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9) + 1), v1);
        const __m512i t80 = XOR3_512(m78, m79, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9) + 2), v2));
        const __m512i m81 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9) + 3), v3);
        const __m512i t82 = XOR3_512(t80, m81, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9) + 4), v4));
        const __m512i m83 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9) + 5), v5);
        const __m512i t84 = XOR3_512(t82, m83, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9) + 6), v6));
        const __m512i t85 = XOR_512(t84, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(9) + 7), v7));
        const __m512i m86 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8)), v0);
        const __m512i m87 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8) + 1), v1);
        const __m512i t88 = XOR3_512(m86, m87, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8) + 2), v2));
        const __m512i m89 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8) + 3), v3);
        const __m512i t90 = XOR3_512(t88, m89, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8) + 4), v4));
        const __m512i m91 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8) + 5), v5);
        const __m512i t92 = XOR3_512(t90, m91, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8) + 6), v6));
        const __m512i m93 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(8) + 7), v7);
        const __m512i t94 = PERMUTE_BYTES_512(XOR3_512(t92, m93, ALIGN_512(t68, t85, 8)), v8);
        /* Columns 10 and 11: each adds the high half of the one before. */
        const __m512i m95 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11)), v0);
        const __m512i m96 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11) + 1), v1);
        const __m512i t97 = XOR3_512(m95, m96, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11) + 2), v2));
        const __m512i m98 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11) + 3), v3);
        const __m512i t99 = XOR3_512(t97, m98, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11) + 4), v4));
        const __m512i m100 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11) + 5), v5);
        const __m512i t101 = XOR3_512(t99, m100, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11) + 6), v6));
        const __m512i t102 = XOR_512(t101, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(11) + 7), v7));
        const __m512i m103 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10)), v0);
        const __m512i m104 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10) + 1), v1);
        const __m512i t105 = XOR3_512(m103, m104, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10) + 2), v2));
        const __m512i m106 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10) + 3), v3);
        const __m512i t107 = XOR3_512(t105, m106, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10) + 4), v4));
        const __m512i m108 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10) + 5), v5);
        const __m512i t109 = XOR3_512(t107, m108, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10) + 6), v6));
        const __m512i m110 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(10) + 7), v7);
        const __m512i t111 = PERMUTE_BYTES_512(XOR3_512(t109, m110, ALIGN_512(t85, t102, 8)), v8);
        /* Columns 12 and 13: each adds the high half of the one before. */
        const __m512i t112 = PERMUTE_BYTES_512(ALIGN_512(t102, t25, 8), v8);
        /* Transpose the columns into the group's rows. */
        const __m512i t113 = PICK_PAIRS_512(t26, t60, 0x44), t114 = PICK_PAIRS_512(t43, t77, 0x44);
        const __m512i t115 = PICK_PAIRS_512(t94, t112, 0x44), t116 = PICK_PAIRS_512(t111, t25, 0x44);
        const __m512i t117 = PICK_PAIRS_512(t113, t115, 0x88), t118 = PICK_PAIRS_512(t114, t116, 0x88);
        const __m512i t119 = UNPACK_LOW_512(t117, t118);
        const __m512i t120 = UNPACK_HIGH_512(t117, t118);
        const __m512i t121 = PICK_PAIRS_512(t113, t115, 0xdd), t122 = PICK_PAIRS_512(t114, t116, 0xdd);
        const __m512i t123 = UNPACK_LOW_512(t121, t122);
        const __m512i t124 = UNPACK_HIGH_512(t121, t122);
        const __m512i t125 = PICK_PAIRS_512(t26, t60, 0xee), t126 = PICK_PAIRS_512(t43, t77, 0xee);
        const __m512i t127 = PICK_PAIRS_512(t94, t112, 0xee), t128 = PICK_PAIRS_512(t111, t25, 0xee);
        const __m512i t129 = PICK_PAIRS_512(t125, t127, 0x88), t130 = PICK_PAIRS_512(t126, t128, 0x88);
        const __m512i t131 = UNPACK_LOW_512(t129, t130);
        const __m512i t132 = UNPACK_HIGH_512(t129, t130);
        const __m512i t133 = PICK_PAIRS_512(t125, t127, 0xdd), t134 = PICK_PAIRS_512(t126, t128, 0xdd);
        const __m512i t135 = UNPACK_LOW_512(t133, t134);
        const __m512i t136 = UNPACK_HIGH_512(t133, t134);
        STORE_512(rows + VEC(8 * i), t119);
        STORE_512(rows + VEC(8 * i) + VEC(1), t120);
        STORE_512(rows + VEC(8 * i) + VEC(2), t123);
        STORE_512(rows + VEC(8 * i) + VEC(3), t124);
        STORE_512(rows + VEC(8 * i) + VEC(4), t131);
        STORE_512(rows + VEC(8 * i) + VEC(5), t132);
        STORE_512(rows + VEC(8 * i) + VEC(6), t135);
        STORE_512(rows + VEC(8 * i) + VEC(7), t136);
    }
}

/* 64 rows from the FFT's basis to powers of Z. */
KERNEL void bike1_avx512_from_basis_64x12(uint64_t *rows) {
    /* Undo the change of basis within each block of 16 rows, then across the blocks. */
    /* The rows of block i. */
    for (size_t i = 0; i < 4; i++) {
        const __m512i v0 = LOAD_512(rows + VEC(16 * i) + VEC(1)), v1 = LOAD_512(rows + VEC(16 * i) + VEC(2));
        const __m512i v2 = LOAD_512(rows + VEC(16 * i) + VEC(3)), v3 = LOAD_512(rows + VEC(16 * i) + VEC(4));
        const __m512i v4 = LOAD_512(rows + VEC(16 * i) + VEC(5)), v5 = LOAD_512(rows + VEC(16 * i) + VEC(6));
        const __m512i v6 = LOAD_512(rows + VEC(16 * i) + VEC(7)), v7 = LOAD_512(rows + VEC(16 * i) + VEC(8));
        const __m512i v8 = LOAD_512(rows + VEC(16 * i) + VEC(9)), v9 = LOAD_512(rows + VEC(16 * i) + VEC(10));
        const __m512i v10 = LOAD_512(rows + VEC(16 * i) + VEC(11));
        const __m512i v11 = LOAD_512(rows + VEC(16 * i) + VEC(12));
        const __m512i v12 = LOAD_512(rows + VEC(16 * i) + VEC(13));
        const __m512i v13 = LOAD_512(rows + VEC(16 * i) + VEC(14));
        const __m512i v14 = LOAD_512(rows + VEC(16 * i) + VEC(15));
        const __m512i t15 = XOR_512(v12, v13), t16 = XOR_512(v13, v14);
        const __m512i t17 = XOR_512(v8, v9), t18 = XOR_512(v9, v10);
        const __m512i t19 = XOR_512(v6, v10);
        const __m512i t20 = XOR3_512(v5, v6, t18), t21 = XOR3_512(v4, v5, t17);
        const __m512i t22 = XOR_512(v3, v7);
        const __m512i t23 = XOR3_512(t15, t17, v11), t24 = XOR3_512(t16, t18, t15);
        const __m512i t25 = XOR3_512(v10, v14, t16);
        const __m512i t26 = XOR_512(v11, v14);
        const __m512i t27 = XOR3_512(v0, v1, t22), t28 = XOR3_512(v7, v11, XOR3_512(v1, v2, t21));
        const __m512i t29 = XOR3_512(v2, t20, t23), t30 = XOR3_512(t19, t22, t24);
        const __m512i t31 = XOR_512(t21, t25), t32 = XOR_512(t20, t26);
        const __m512i t33 = XOR_512(t15, t19);
        const __m512i t34 = XOR3_512(v7, v11, t16);
        const __m512i t35 = XOR_512(v14, t23);
        STORE_512(rows + VEC(16 * i) + VEC(1), t27);
        STORE_512(rows + VEC(16 * i) + VEC(2), t28);
        STORE_512(rows + VEC(16 * i) + VEC(3), t29);
        STORE_512(rows + VEC(16 * i) + VEC(4), t30);
        STORE_512(rows + VEC(16 * i) + VEC(5), t31);
        STORE_512(rows + VEC(16 * i) + VEC(6), t32);
        STORE_512(rows + VEC(16 * i) + VEC(7), t33);
        STORE_512(rows + VEC(16 * i) + VEC(8), t34);
        STORE_512(rows + VEC(16 * i) + VEC(9), t35);
        STORE_512(rows + VEC(16 * i) + VEC(10), t24);
        STORE_512(rows + VEC(16 * i) + VEC(11), t25);
        STORE_512(rows + VEC(16 * i) + VEC(12), t26);
        STORE_512(rows + VEC(16 * i) + VEC(13), t15);
        STORE_512(rows + VEC(16 * i) + VEC(14), t16);
    }
    /* Row i of every block. */
    for (size_t i = 0; i < 16; i++) {
        const __m512i v36 = LOAD_512(rows + VEC(i) + VEC(16)), v37 = LOAD_512(rows + VEC(i) + VEC(32));
        const __m512i v38 = LOAD_512(rows + VEC(i) + VEC(48));
        const __m512i t39 = XOR_512(v36, v37), t40 = XOR_512(v37, v38);
        STORE_512(rows + VEC(i) + VEC(16), t39);
        STORE_512(rows + VEC(i) + VEC(32), t40);
    }
    /* From powers of Z^16 + Z back to powers of Z. */
    /* Rows 0, 15, 30 and so on. */
    const __m512i v41 = LOAD_512(rows + VEC(15)), v42 = LOAD_512(rows + VEC(30));
    const __m512i v43 = LOAD_512(rows + VEC(45)), v44 = LOAD_512(rows + VEC(60));
    const __m512i t45 = XOR_512(v43, v44);
    const __m512i t46 = XOR3_512(v41, v42, t45);
    const __m512i t47 = XOR_512(v42, v44);
    STORE_512(rows + VEC(15), t46);
    STORE_512(rows + VEC(30), t47);
    STORE_512(rows + VEC(45), t45);
    STORE_512(rows + VEC(60), v44);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v48 = LOAD_512(rows + VEC(1)), v49 = LOAD_512(rows + VEC(16));
    const __m512i v50 = LOAD_512(rows + VEC(31)), v51 = LOAD_512(rows + VEC(46));
    const __m512i v52 = LOAD_512(rows + VEC(61));
    const __m512i t53 = XOR_512(v51, v52), t54 = XOR_512(v48, v49);
    const __m512i t55 = XOR3_512(v49, v50, t53);
    const __m512i t56 = XOR_512(v50, v52);
    STORE_512(rows + VEC(1), t54);
    STORE_512(rows + VEC(16), t55);
    STORE_512(rows + VEC(31), t56);
    STORE_512(rows + VEC(46), t53);
    STORE_512(rows + VEC(61), v52);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v57 = LOAD_512(rows + VEC(2)), v58 = LOAD_512(rows + VEC(17));
    const __m512i v59 = LOAD_512(rows + VEC(32)), v60 = LOAD_512(rows + VEC(47));
    const __m512i v61 = LOAD_512(rows + VEC(62));
    const __m512i t62 = XOR_512(v60, v61);
    const __m512i t63 = XOR3_512(v57, v58, v59);
    const __m512i t64 = XOR_512(v58, t62), t65 = XOR_512(v59, v61);
    STORE_512(rows + VEC(2), t63);
    STORE_512(rows + VEC(17), t64);
    STORE_512(rows + VEC(32), t65);
    STORE_512(rows + VEC(47), t62);
    STORE_512(rows + VEC(62), v61);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v66 = LOAD_512(rows + VEC(3)), v67 = LOAD_512(rows + VEC(18));
    const __m512i v68 = LOAD_512(rows + VEC(33)), v69 = LOAD_512(rows + VEC(48));
    const __m512i v70 = LOAD_512(rows + VEC(63));
    const __m512i t71 = XOR_512(v68, v69), t72 = XOR_512(v69, v70);
    const __m512i t73 = XOR3_512(v66, v67, t71);
    const __m512i t74 = XOR_512(v67, t72), t75 = XOR_512(v70, t71);
    STORE_512(rows + VEC(3), t73);
    STORE_512(rows + VEC(18), t74);
    STORE_512(rows + VEC(33), t75);
    STORE_512(rows + VEC(48), t72);
    STORE_512(rows + VEC(63), v70);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v76 = LOAD_512(rows + VEC(4)), v77 = LOAD_512(rows + VEC(19));
    const __m512i v78 = LOAD_512(rows + VEC(34)), v79 = LOAD_512(rows + VEC(49));
    const __m512i t80 = XOR_512(v78, v79);
    const __m512i t81 = XOR3_512(v76, v77, t80);
    const __m512i t82 = XOR_512(v77, v79);
    STORE_512(rows + VEC(4), t81);
    STORE_512(rows + VEC(19), t82);
    STORE_512(rows + VEC(34), t80);
    STORE_512(rows + VEC(49), v79);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v83 = LOAD_512(rows + VEC(5)), v84 = LOAD_512(rows + VEC(20));
    const __m512i v85 = LOAD_512(rows + VEC(35)), v86 = LOAD_512(rows + VEC(50));
    const __m512i t87 = XOR_512(v85, v86);
    const __m512i t88 = XOR3_512(v83, v84, t87);
    const __m512i t89 = XOR_512(v84, v86);
    STORE_512(rows + VEC(5), t88);
    STORE_512(rows + VEC(20), t89);
    STORE_512(rows + VEC(35), t87);
    STORE_512(rows + VEC(50), v86);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v90 = LOAD_512(rows + VEC(6)), v91 = LOAD_512(rows + VEC(21));
    const __m512i v92 = LOAD_512(rows + VEC(36)), v93 = LOAD_512(rows + VEC(51));
    const __m512i t94 = XOR_512(v92, v93);
    const __m512i t95 = XOR3_512(v90, v91, t94);
    const __m512i t96 = XOR_512(v91, v93);
    STORE_512(rows + VEC(6), t95);
    STORE_512(rows + VEC(21), t96);
    STORE_512(rows + VEC(36), t94);
    STORE_512(rows + VEC(51), v93);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v97 = LOAD_512(rows + VEC(7)), v98 = LOAD_512(rows + VEC(22));
    const __m512i v99 = LOAD_512(rows + VEC(37)), v100 = LOAD_512(rows + VEC(52));
    const __m512i t101 = XOR_512(v99, v100);
    const __m512i t102 = XOR3_512(v97, v98, t101);
    const __m512i t103 = XOR_512(v98, v100);
    STORE_512(rows + VEC(7), t102);
    STORE_512(rows + VEC(22), t103);
    STORE_512(rows + VEC(37), t101);
    STORE_512(rows + VEC(52), v100);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v104 = LOAD_512(rows + VEC(8)), v105 = LOAD_512(rows + VEC(23));
    const __m512i v106 = LOAD_512(rows + VEC(38)), v107 = LOAD_512(rows + VEC(53));
    const __m512i t108 = XOR_512(v106, v107);
    const __m512i t109 = XOR3_512(v104, v105, t108);
    const __m512i t110 = XOR_512(v105, v107);
    STORE_512(rows + VEC(8), t109);
    STORE_512(rows + VEC(23), t110);
    STORE_512(rows + VEC(38), t108);
    STORE_512(rows + VEC(53), v107);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v111 = LOAD_512(rows + VEC(9)), v112 = LOAD_512(rows + VEC(24));
    const __m512i v113 = LOAD_512(rows + VEC(39)), v114 = LOAD_512(rows + VEC(54));
    const __m512i t115 = XOR_512(v113, v114);
    const __m512i t116 = XOR3_512(v111, v112, t115);
    const __m512i t117 = XOR_512(v112, v114);
    STORE_512(rows + VEC(9), t116);
    STORE_512(rows + VEC(24), t117);
    STORE_512(rows + VEC(39), t115);
    STORE_512(rows + VEC(54), v114);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v118 = LOAD_512(rows + VEC(10)), v119 = LOAD_512(rows + VEC(25));
    const __m512i v120 = LOAD_512(rows + VEC(40)), v121 = LOAD_512(rows + VEC(55));
    const __m512i t122 = XOR_512(v120, v121);
    const __m512i t123 = XOR3_512(v118, v119, t122);
    const __m512i t124 = XOR_512(v119, v121);
    STORE_512(rows + VEC(10), t123);
    STORE_512(rows + VEC(25), t124);
    STORE_512(rows + VEC(40), t122);
    STORE_512(rows + VEC(55), v121);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v125 = LOAD_512(rows + VEC(11)), v126 = LOAD_512(rows + VEC(26));
    const __m512i v127 = LOAD_512(rows + VEC(41)), v128 = LOAD_512(rows + VEC(56));
    const __m512i t129 = XOR_512(v127, v128);
    const __m512i t130 = XOR3_512(v125, v126, t129);
    const __m512i t131 = XOR_512(v126, v128);
    STORE_512(rows + VEC(11), t130);
    STORE_512(rows + VEC(26), t131);
    STORE_512(rows + VEC(41), t129);
    STORE_512(rows + VEC(56), v128);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v132 = LOAD_512(rows + VEC(12)), v133 = LOAD_512(rows + VEC(27));
    const __m512i v134 = LOAD_512(rows + VEC(42)), v135 = LOAD_512(rows + VEC(57));
    const __m512i t136 = XOR_512(v134, v135);
    const __m512i t137 = XOR3_512(v132, v133, t136);
    const __m512i t138 = XOR_512(v133, v135);
    STORE_512(rows + VEC(12), t137);
    STORE_512(rows + VEC(27), t138);
    STORE_512(rows + VEC(42), t136);
    STORE_512(rows + VEC(57), v135);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v139 = LOAD_512(rows + VEC(13)), v140 = LOAD_512(rows + VEC(28));
    const __m512i v141 = LOAD_512(rows + VEC(43)), v142 = LOAD_512(rows + VEC(58));
    const __m512i t143 = XOR_512(v141, v142);
    const __m512i t144 = XOR3_512(v139, v140, t143);
    const __m512i t145 = XOR_512(v140, v142);
    STORE_512(rows + VEC(13), t144);
    STORE_512(rows + VEC(28), t145);
    STORE_512(rows + VEC(43), t143);
    STORE_512(rows + VEC(58), v142);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v146 = LOAD_512(rows + VEC(14)), v147 = LOAD_512(rows + VEC(29));
    const __m512i v148 = LOAD_512(rows + VEC(44)), v149 = LOAD_512(rows + VEC(59));
    const __m512i t150 = XOR_512(v148, v149);
    const __m512i t151 = XOR3_512(v146, v147, t150);
    const __m512i t152 = XOR_512(v147, v149);
    STORE_512(rows + VEC(14), t151);
    STORE_512(rows + VEC(29), t152);
    STORE_512(rows + VEC(44), t150);
    STORE_512(rows + VEC(59), v149);
}

/* Lay the rows end to end: 385 words. Each row's last chunk is added to the next row, whose store then
 * replaces it. */
KERNEL void bike1_avx512_join_rows_64x12_193(uint64_t *r, const uint64_t *rows) {
    enum { raw_panel = 6 }; /* the 12 chunks of a row in one panel */
    const __m512i t0 = ZERO_512();
    /* The first 60 rows, four in each turn. The last is carried. */
    __m512i q1 = t0;
    for (size_t i = 0; i < 15; i++) {
        const __m512i v2 = LOAD_512(rows + VEC(4 * i));
        STORE_512(r + 4 * i * raw_panel, XOR_512(v2, ALIGN_512(q1, t0, 12)));
        const __m512i v3 = LOAD_512(rows + VEC(4 * i) + VEC(1));
        STORE_512(r + (4 * i + 1) * raw_panel, XOR_512(v3, ALIGN_512(v2, t0, 12)));
        const __m512i v4 = LOAD_512(rows + VEC(4 * i) + VEC(2));
        STORE_512(r + (4 * i + 2) * raw_panel, XOR_512(v4, ALIGN_512(v3, t0, 12)));
        const __m512i v5 = LOAD_512(rows + VEC(4 * i) + VEC(3));
        STORE_512(r + (4 * i + 3) * raw_panel, XOR_512(v5, ALIGN_512(v4, t0, 12)));
        q1 = v5;
    }
    /* The remaining rows, with masked stores that stop at the end of r. */
    const __m512i v6 = LOAD_512(rows + VEC(60));
    STORE_MASKED_512(r + 60 * raw_panel, XOR_512(v6, ALIGN_512(q1, t0, 12)), 16);
    const __m512i v7 = LOAD_512(rows + VEC(61));
    STORE_MASKED_512(r + 61 * raw_panel, XOR_512(v7, ALIGN_512(v6, t0, 12)), 16);
    const __m512i v8 = LOAD_512(rows + VEC(62));
    STORE_MASKED_512(r + 62 * raw_panel, XOR_512(v8, ALIGN_512(v7, t0, 12)), 16);
    const __m512i v9 = LOAD_512(rows + VEC(63));
    STORE_MASKED_512(r + 63 * raw_panel, XOR_512(v9, ALIGN_512(v8, t0, 12)), 14);
    STORE_MASKED_512(r + 64 * raw_panel, ALIGN_512(v9, t0, 12), 2);
}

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

/* r is the product modulo the transform's polynomial: add the multiple of it that is missing.
 *   quotient = top + beyond
 *   beyond = top
 * Then the quotient is added at each term of that polynomial. */
KERNEL void bike1_avx512_add_side_64x12_193(uint64_t *r, const uint64_t *side, uint64_t *scratch) {
    const uint64_t *const top = side + 2; /* the product's true top words */
    uint64_t *const beyond = r + VEC(48); /* r past the transform's reach; one word is set */
    uint64_t *const quotient = scratch; /* the product over the transform's polynomial */
    uint64_t *const term1 = r + 6; /* r from row 1 on */
    uint64_t *const term4 = r + VEC(3); /* r from row 4 on */
    uint64_t *const term16 = r + VEC(12); /* r from row 16 on */
    /* Vector 0 of quotient, beyond; only a part is left of quotient, beyond; zeros stand beyond the
     * ends of beyond, top. */
    const __m512i t0 = WIDEN_512(WIDEN_256(LOAD_128(top)));
    const __m256i t1 = LOW_HALF_256(XOR_512(t0, WIDEN_512(WIDEN_256(LOAD_MASKED_128(beyond, 2)))));
    STORE_128(quotient, LOW_HALF_128(t1));
    STORE_128(beyond, LOW_HALF_128(LOW_HALF_256(t0)));
    /* Vector 0 of term1; only a part is left of term1; zeros stand beyond the ends of quotient, term1. */
    const __m512i t2 = WIDEN_512(WIDEN_256(LOAD_128(term1)));
    STORE_128(term1, LOW_HALF_128(LOW_HALF_256(XOR_512(t2, WIDEN_512(WIDEN_256(LOAD_128(quotient)))))));
    /* Vector 0 of term4; only a part is left of term4; zeros stand beyond the ends of quotient, term4. */
    const __m512i t3 = WIDEN_512(WIDEN_256(LOAD_128(term4)));
    STORE_128(term4, LOW_HALF_128(LOW_HALF_256(XOR_512(t3, WIDEN_512(WIDEN_256(LOAD_128(quotient)))))));
    /* Vector 0 of term16; only a part is left of term16; zeros stand beyond the ends of quotient,
     * term16. */
    const __m512i t4 = WIDEN_512(WIDEN_256(LOAD_128(term16)));
    STORE_128(term16, LOW_HALF_128(LOW_HALF_256(XOR_512(t4, WIDEN_512(WIDEN_256(LOAD_128(quotient)))))));
}

/* out = the low 12323 bits of p xor (p >> 12323). */
KERNEL void bike1_avx512_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(24); /* p from word 192 on, where x^12323 is bit 35 */
    /* The first 24 vectors of out, two in each turn. */
    for (size_t i = 0; i < 12; i++) {
        const __m512i v0 = LOAD_512(p + VEC(2 * i)), v1 = LOAD_512(upper + VEC(2 * i) + 1);
        const __m512i t2 = SHIFT_RIGHT_512(LOAD_512(upper + VEC(2 * i)), 35);
        STORE_512(out + VEC(2 * i), XOR3_512(v0, t2, SHIFT_LEFT_512(v1, 29)));
        const __m512i v3 = LOAD_512(p + VEC(2 * i) + VEC(1)), v4 = LOAD_512(upper + VEC(2 * i) + VEC(1) + 1);
        const __m512i t5 = SHIFT_RIGHT_512(LOAD_512(upper + VEC(2 * i) + VEC(1)), 35);
        STORE_512(out + VEC(2 * i) + VEC(1), XOR3_512(v3, t5, SHIFT_LEFT_512(v4, 29)));
    }
    /* The last 1 word, with no bit from x^12323 on. */
    const __m512i t6 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(p + VEC(24), 2)));
    const __m512i t7 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(upper + VEC(24), 2)));
    const __m512i t8 = WIDEN_512(WIDEN_256(LOAD_MASKED_128(upper + VEC(24) + 1, 2)));
    const __m512i t9 = SHIFT_RIGHT_512(t7, 35);
    const __m512i t10 = AND_512(XOR3_512(t6, t9, SHIFT_LEFT_512(t8, 29)), LOAD_512(bike1_avx512_last_bits));
    STORE_MASKED_128(out + VEC(24), LOW_HALF_128(LOW_HALF_256(t10)), 2);
}

/* out = a * b. */
KERNEL void bike1_avx512_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        group = VEC(12), /* 8 rows of values, a vector for each column */
        pair_constants = 5, /* of one pair of groups */
    };
    uint64_t *const b_values = scratch; /* the transform of b: 8 groups */
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike1_avx512_transform_64x12_193(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(96); /* the transform of a, then of the product: 8 groups */
    uint64_t *const rest_2 = scratch + VEC(192); /* scratch for a callee */
    bike1_avx512_transform_64x12_193(a_values, a, rest_2);
    /* Finish the transforms, multiply and start back, a pair of groups at a time. */
    const uint64_t *const constants = bike1_avx512_inner_constants_64; /* twiddles, then points */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_fft_inner_12(a_values + 2 * i * group, constants + i * pair_constants);
        bike1_avx512_fft_inner_12(b_values + 2 * i * group, constants + i * pair_constants);
        bike1_avx512_mul_at_points_12(
            a_values + 2 * i * group, b_values + 2 * i * group, constants + i * pair_constants + 3);
        bike1_avx512_mul_at_points_12(
            a_values + (2 * i + 1) * group, b_values + (2 * i + 1) * group, constants + i * pair_constants + 4);
        bike1_avx512_ifft_inner_12(a_values + 2 * i * group, constants + i * pair_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike1_avx512_ifft_outer_64x12(a_values);
    uint64_t *const rows = scratch; /* the product as 64 rows, a vector for each panel */
    bike1_avx512_from_places_64x12(rows, a_values);
    bike1_avx512_from_basis_64x12(rows);
    uint64_t *const product = scratch + VEC(64); /* the plain product: 386 words */
    bike1_avx512_join_rows_64x12_193(product, rows);
    /* The product's top 2 words lie beyond the transform. */
    uint64_t *const side = scratch; /* a_top * b_top */
    const uint64_t *const a_top = a + VEC(23) + 7; /* the last 2 words of a */
    const uint64_t *const b_top = b + VEC(23) + 7; /* the last 2 words of b */
    bike1_avx512_mul_words_2(side, a_top, b_top);
    uint64_t *const rest_3 = scratch + VEC(1); /* scratch for a callee */
    bike1_avx512_add_side_64x12_193(product, side, rest_3);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx512_fold(out, product);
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
        group = VEC(12), /* 8 rows of values, a vector for each column */
        pair_constants = 5, /* of one pair of groups */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_avx512_transform_64x12_193(prepared, b, rest);
    /* Finish the transform, a pair of groups at a time. */
    const uint64_t *const constants = bike1_avx512_inner_constants_64; /* twiddles, then points */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_fft_inner_12(prepared + 2 * i * group, constants + i * pair_constants);
    }
    uint64_t *const b_top = prepared + VEC(96); /* the last 2 words of b */
    const uint64_t *const b_top_2 = b + VEC(23) + 7; /* the last 2 words of b */
    bike1_avx512_copy_2(b_top, b_top_2);
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike1_avx512_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        group = VEC(12), /* 8 rows of values, a vector for each column */
        pair_constants = 5, /* of one pair of groups */
    };
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 8 groups */
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike1_avx512_transform_64x12_193(a_values, a, rest);
    /* Finish the transforms, multiply and start back, a pair of groups at a time. */
    const uint64_t *const constants = bike1_avx512_inner_constants_64; /* twiddles, then points */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx512_fft_inner_12(a_values + 2 * i * group, constants + i * pair_constants);
        bike1_avx512_mul_at_points_12(
            a_values + 2 * i * group, prepared + 2 * i * group, constants + i * pair_constants + 3);
        bike1_avx512_mul_at_points_12(
            a_values + (2 * i + 1) * group, prepared + (2 * i + 1) * group, constants + i * pair_constants + 4);
        bike1_avx512_ifft_inner_12(a_values + 2 * i * group, constants + i * pair_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    bike1_avx512_ifft_outer_64x12(a_values);
    uint64_t *const rows = scratch + VEC(96); /* the product as 64 rows, a vector for each panel */
    bike1_avx512_from_places_64x12(rows, a_values);
    bike1_avx512_from_basis_64x12(rows);
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx512_join_rows_64x12_193(product, rows);
    /* The product's top 2 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(49); /* a_top * b_top */
    const uint64_t *const a_top = a + VEC(23) + 7; /* the last 2 words of a */
    const uint64_t *const b_top = prepared + VEC(96); /* the last 2 words of b */
    bike1_avx512_mul_words_2(side, a_top, b_top);
    uint64_t *const rest_2 = scratch + VEC(50); /* scratch for a callee */
    bike1_avx512_add_side_64x12_193(product, side, rest_2);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx512_fold(out, product);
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
    uint64_t space[1920 + 7 + 32];
    bike1_avx512_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_avx512_wipe_stack(void) {
    volatile __m512i space[(BIKE1_AVX512_STACK_BOUND(22272, 157696) - 384) / sizeof(__m512i)];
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
#undef PICK_PAIRS_512
#undef ALIGN_512
#undef WIDEN_512
#undef PERMUTE_BYTES_512
#undef MERGE_BYTES_512
#undef GF_MUL_512
#undef GF_AFFINE_512
#undef LOW_HALF_256
#undef WIDEN_256
#undef ZERO_128
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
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
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(22272, 157696) - 384);
    bike1_avx512_mul_on_stack(out, a, b);
    bike1_avx512_wipe_stack();
}

void bike1_avx512_mul_scratch(
    uint64_t out[BIKE1_AVX512_OUT_WORDS], const uint64_t a[BIKE1_AVX512_WORDS], const uint64_t b[BIKE1_AVX512_WORDS], void *scratch) {
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(6080, 141504));
    bike1_avx512_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_avx512_prepare(void *prepared, const uint64_t b[BIKE1_AVX512_WORDS], void *scratch) {
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(6080, 141504));
    bike1_avx512_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_avx512_mul_prepared(
    uint64_t out[BIKE1_AVX512_OUT_WORDS], const uint64_t a[BIKE1_AVX512_WORDS], const void *prepared, void *scratch) {
    bike1_avx512_touch_stack(BIKE1_AVX512_STACK_BOUND(6080, 141504));
    bike1_avx512_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_avx512_scratch_bytes(void) {
    return BIKE1_AVX512_SCRATCH_BYTES;
}
