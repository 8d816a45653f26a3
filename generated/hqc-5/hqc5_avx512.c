/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx512 --lang c --prefix hqc5_avx512
 *   --plan 'gf256(256x14) > {10 3G 2G: S, 14G 7G 4G: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX-512 F, VL, BW, DQ, VBMI and VBMI2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(256x14) > {10 3G 2G: S, 14G 7G 4G: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx512.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX512_GF2FORGE_ID) || \
    HQC5_AVX512_BITS != 57637 || \
    HQC5_AVX512_WORDS != 901 || \
    HQC5_AVX512_OUT_WORDS != 901 || \
    HQC5_AVX512_CONSTANT_TIME != 1 || \
    HQC5_AVX512_SCRATCH_BYTES != 66560 || \
    HQC5_AVX512_PREPARED_BYTES != 28800 || \
    HQC5_AVX512_GF2FORGE_ID != 1656992445
#error "hqc5_avx512.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_AVX512_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_AVX512_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define CLMUL_512(x, y, i) _mm512_clmulepi64_epi128(x, y, i)
#define UNPACK_LOW_512(x, y) _mm512_unpacklo_epi64(x, y)
#define UNPACK_HIGH_512(x, y) _mm512_unpackhi_epi64(x, y)
#define PICK_PAIRS_512(x, y, i) _mm512_shuffle_i64x2(x, y, i)
#define ALIGN_512(x, y, i) _mm512_alignr_epi32(y, x, i)
#define WIDEN_512(x) _mm512_inserti64x4(_mm512_setzero_si512(), x, 0)
#define PERMUTE_BYTES_512(x, y) _mm512_permutexvar_epi8(y, x)
#define MERGE_BYTES_512(x, y, z, i) _mm512_mask_shuffle_epi8(x, i, y, z)
#define GF_MUL_512(x, y) _mm512_gf2p8mul_epi8(x, y)
#define GF_AFFINE_512(x, y) _mm512_gf2p8affine_epi64_epi8(x, y, 0)
#define STORE_256(at, x) _mm256_storeu_si256((__m256i *)(void *)(at), x)
#define LOW_HALF_256(x) _mm512_castsi512_si256(x)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define BYTES(at, i) ((uint64_t *)(void *)((char *)(at) + (i)))
#define CONST_BYTES(at, i) ((const uint64_t *)(const void *)((const char *)(at) + (i)))

/* For each pair of groups: a word of twiddles for each inner layer, then the groups' points. */
static const uint64_t hqc5_avx512_inner_constants_256[80] = {
    0xbcbcbcbc00000000, 0xe0e05c5cbcbc0000, 0xec50b00ce05cbc00, 0xec50b00ce05cbc00,
    0xed51b10de15dbd01, 0xe0e0e0e05c5c5c5c, 0xecec5050b0b00c0c, 0x42fe1ea24ef212ae,
    0x42fe1ea24ef212ae, 0x43ff1fa34ff313af, 0xb0b0b0b00c0c0c0c, 0x4e4ef2f21212aeae,
    0xb60aea56ba06e65a, 0xb60aea56ba06e65a, 0xb70beb57bb07e75b, 0xecececec50505050,
    0x4242fefe1e1ea2a2, 0x18a444f814a848f4, 0x18a444f814a848f4, 0x19a545f915a949f5,
    0x12121212aeaeaeae, 0xbaba0606e6e65a5a, 0xe25ebe02ee52b20e, 0xe25ebe02ee52b20e,
    0xe35fbf03ef53b30f, 0x4e4e4e4ef2f2f2f2, 0xb6b60a0aeaea5656, 0x4cf010ac40fc1ca0,
    0x4cf010ac40fc1ca0, 0x4df111ad41fd1da1, 0x1e1e1e1ea2a2a2a2, 0x1414a8a84848f4f4,
    0xb804e458b408e854, 0xb804e458b408e854, 0xb905e559b509e955, 0x42424242fefefefe,
    0x1818a4a44444f8f8, 0x16aa4af61aa646fa, 0x16aa4af61aa646fa, 0x17ab4bf71ba747fb,
    0xe6e6e6e65a5a5a5a, 0xeeee5252b2b20e0e, 0x68d4348864d83884, 0x68d4348864d83884,
    0x69d5358965d93985, 0xbabababa06060606, 0xe2e25e5ebebe0202, 0xc67a9a26ca76962a,
    0xc67a9a26ca76962a, 0xc77b9b27cb77972b, 0xeaeaeaea56565656, 0x4040fcfc1c1ca0a0,
    0x328e6ed23e8262de, 0x328e6ed23e8262de, 0x338f6fd33f8363df, 0xb6b6b6b60a0a0a0a,
    0x4c4cf0f01010acac, 0x9c20c07c902ccc70, 0x9c20c07c902ccc70, 0x9d21c17d912dcd71,
    0x48484848f4f4f4f4, 0xb4b40808e8e85454, 0x66da3a866ad6368a, 0x66da3a866ad6368a,
    0x67db3b876bd7378b, 0x14141414a8a8a8a8, 0xb8b80404e4e45858, 0xc8749428c4789824,
    0xc8749428c4789824, 0xc9759529c5799925, 0x44444444f8f8f8f8, 0x1a1aa6a64646fafa,
    0x3c8060dc308c6cd0, 0x3c8060dc308c6cd0, 0x3d8161dd318d6dd1, 0x18181818a4a4a4a4,
    0x1616aaaa4a4af6f6, 0x922ece729e22c27e, 0x922ece729e22c27e, 0x932fcf739f23c37f,
};

/* Word p of vector j maps byte j of a chunk to place p. */
static const uint64_t hqc5_avx512_to_places[32] = {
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
static const uint64_t hqc5_avx512_outer_twiddles[16] = {
    0x0000000000000000, 0xbcbcbcbcbcbcbcbc, 0x5c5c5c5c5c5c5c5c, 0xe0e0e0e0e0e0e0e0,
    0x0c0c0c0c0c0c0c0c, 0xb0b0b0b0b0b0b0b0, 0x5050505050505050, 0xecececececececec,
    0xaeaeaeaeaeaeaeae, 0x1212121212121212, 0xf2f2f2f2f2f2f2f2, 0x4e4e4e4e4e4e4e4e,
    0xa2a2a2a2a2a2a2a2, 0x1e1e1e1e1e1e1e1e, 0xfefefefefefefefe, 0x4242424242424242,
};

/* Transposes 8 words of 8 bytes. */
static const uint64_t hqc5_avx512_transposed_bytes[8] = {
    0x3830282018100800, 0x3931292119110901, 0x3a322a221a120a02, 0x3b332b231b130b03,
    0x3c342c241c140c04, 0x3d352d251d150d05, 0x3e362e261e160e06, 0x3f372f271f170f07,
};

/* For each inner layer, the byte that each is paired with. */
static const uint64_t hqc5_avx512_partners[24] = {
    0x0302010007060504, 0x0b0a09080f0e0d0c, 0x0302010007060504, 0x0b0a09080f0e0d0c,
    0x0302010007060504, 0x0b0a09080f0e0d0c, 0x0302010007060504, 0x0b0a09080f0e0d0c,
    0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a,
    0x0504070601000302, 0x0d0c0f0e09080b0a, 0x0504070601000302, 0x0d0c0f0e09080b0a,
    0x0607040502030001, 0x0e0f0c0d0a0b0809, 0x0607040502030001, 0x0e0f0c0d0a0b0809,
    0x0607040502030001, 0x0e0f0c0d0a0b0809, 0x0607040502030001, 0x0e0f0c0d0a0b0809,
};

/* Word j of vector p maps place p to byte j of a chunk. */
static const uint64_t hqc5_avx512_from_places[64] = {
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

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_avx512_last_bits[8] = {
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* For each column: its chunks at the 8 places, then the FFT's layers between groups. */
KERNEL void hqc5_avx512_fft_outer_256x14_901(uint64_t *values, const uint64_t *planes) {
    enum {
        group = VEC(14), /* 8 rows of values, a vector for each column */
        group_planes = VEC(8), /* the planes of one group */
    };
    /* The matrices that take the bytes of a chunk to its values at the places. */
    const __m512i v0 = LOAD_512(hqc5_avx512_to_places), v1 = LOAD_512(hqc5_avx512_to_places + VEC(1));
    const __m512i v2 = LOAD_512(hqc5_avx512_to_places + VEC(2));
    const __m512i v3 = LOAD_512(hqc5_avx512_to_places + VEC(3));
    /* Column i. A butterfly is low += twiddle * high, then high += low. */
    for (size_t i = 0; i < 14; i++) {
        /* Layer 7: the butterflies of groups 0 to 3 with those 16 further on. */
        const __m512i m4 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i), v0);
        const __m512i m5 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i + 1), v1);
        const __m512i m6 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i + 2), v2);
        const __m512i m7 = GF_AFFINE_512(BROADCAST_512(planes + 4 * i + 3), v3);
        const __m512i t8 = XOR_512(m7, XOR3_512(m4, m5, m6));
        const __m512i m9 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + 4 * i), v0);
        const __m512i m10 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + 4 * i + 1), v1);
        const __m512i m11 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + 4 * i + 2), v2);
        const __m512i m12 = GF_AFFINE_512(BROADCAST_512(planes + 16 * group_planes + 4 * i + 3), v3);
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
        /* Layer 7: the butterflies of groups 4 to 7 with those 16 further on. */
        const __m512i m29 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i), v0);
        const __m512i m30 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i + 1), v1);
        const __m512i m31 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i + 2), v2);
        const __m512i m32 = GF_AFFINE_512(BROADCAST_512(planes + 4 * group_planes + 4 * i + 3), v3);
        const __m512i t33 = XOR_512(m32, XOR3_512(m29, m30, m31));
        const __m512i m34 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + 4 * i), v0);
        const __m512i m35 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + 4 * i + 1), v1);
        const __m512i m36 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + 4 * i + 2), v2);
        const __m512i m37 = GF_AFFINE_512(BROADCAST_512(planes + 5 * group_planes + 4 * i + 3), v3);
        const __m512i t38 = XOR_512(m37, XOR3_512(m34, m35, m36));
        const __m512i m39 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + 4 * i), v0);
        const __m512i m40 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + 4 * i + 1), v1);
        const __m512i m41 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + 4 * i + 2), v2);
        const __m512i m42 = GF_AFFINE_512(BROADCAST_512(planes + 6 * group_planes + 4 * i + 3), v3);
        const __m512i t43 = XOR_512(m42, XOR3_512(m39, m40, m41));
        const __m512i m44 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + 4 * i), v0);
        const __m512i m45 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + 4 * i + 1), v1);
        const __m512i m46 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + 4 * i + 2), v2);
        const __m512i m47 = GF_AFFINE_512(BROADCAST_512(planes + 7 * group_planes + 4 * i + 3), v3);
        const __m512i t48 = XOR_512(m47, XOR3_512(m44, m45, m46));
        /* Layer 7: the butterflies of groups 8 to 11 with those 16 further on. */
        const __m512i m49 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + 4 * i), v0);
        const __m512i m50 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + 4 * i + 1), v1);
        const __m512i m51 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + 4 * i + 2), v2);
        const __m512i m52 = GF_AFFINE_512(BROADCAST_512(planes + 8 * group_planes + 4 * i + 3), v3);
        const __m512i t53 = XOR_512(m52, XOR3_512(m49, m50, m51));
        const __m512i m54 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + 4 * i), v0);
        const __m512i m55 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + 4 * i + 1), v1);
        const __m512i m56 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + 4 * i + 2), v2);
        const __m512i m57 = GF_AFFINE_512(BROADCAST_512(planes + 9 * group_planes + 4 * i + 3), v3);
        const __m512i t58 = XOR_512(m57, XOR3_512(m54, m55, m56));
        const __m512i m59 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + 4 * i), v0);
        const __m512i m60 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + 4 * i + 1), v1);
        const __m512i m61 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + 4 * i + 2), v2);
        const __m512i m62 = GF_AFFINE_512(BROADCAST_512(planes + 10 * group_planes + 4 * i + 3), v3);
        const __m512i t63 = XOR_512(m62, XOR3_512(m59, m60, m61));
        const __m512i m64 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + 4 * i), v0);
        const __m512i m65 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + 4 * i + 1), v1);
        const __m512i m66 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + 4 * i + 2), v2);
        const __m512i m67 = GF_AFFINE_512(BROADCAST_512(planes + 11 * group_planes + 4 * i + 3), v3);
        const __m512i t68 = XOR_512(m67, XOR3_512(m64, m65, m66));
        /* Layer 7: the butterflies of groups 12 to 15 with those 16 further on. */
        const __m512i m69 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + 4 * i), v0);
        const __m512i m70 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + 4 * i + 1), v1);
        const __m512i m71 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + 4 * i + 2), v2);
        const __m512i m72 = GF_AFFINE_512(BROADCAST_512(planes + 12 * group_planes + 4 * i + 3), v3);
        const __m512i t73 = XOR_512(m72, XOR3_512(m69, m70, m71));
        const __m512i m74 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + 4 * i), v0);
        const __m512i m75 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + 4 * i + 1), v1);
        const __m512i m76 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + 4 * i + 2), v2);
        const __m512i m77 = GF_AFFINE_512(BROADCAST_512(planes + 13 * group_planes + 4 * i + 3), v3);
        const __m512i t78 = XOR_512(m77, XOR3_512(m74, m75, m76));
        const __m512i m79 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + 4 * i), v0);
        const __m512i m80 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + 4 * i + 1), v1);
        const __m512i m81 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + 4 * i + 2), v2);
        const __m512i m82 = GF_AFFINE_512(BROADCAST_512(planes + 14 * group_planes + 4 * i + 3), v3);
        const __m512i t83 = XOR_512(m82, XOR3_512(m79, m80, m81));
        const __m512i m84 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + 4 * i), v0);
        const __m512i m85 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + 4 * i + 1), v1);
        const __m512i m86 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + 4 * i + 2), v2);
        const __m512i m87 = GF_AFFINE_512(BROADCAST_512(planes + 15 * group_planes + 4 * i + 3), v3);
        const __m512i t88 = XOR_512(m87, XOR3_512(m84, m85, m86));
        /* Layer 6: the butterflies of groups 4 to 7 with those 8 further on. */
        const __m512i t89 = XOR_512(t33, t73), t90 = XOR_512(t38, t78);
        const __m512i t91 = XOR_512(t43, t83), t92 = XOR_512(t48, t88);
        /* Layer 5: the butterflies of groups 0 to 3 with those 4 further on. */
        const __m512i t93 = XOR_512(t23, t43), t94 = XOR_512(t28, t48);
        /* The butterflies among groups 0 to 3. */
        const __m512i t95 = XOR_512(t18, t28), t96 = XOR_512(t8, t18);
        STORE_512(values + VEC(i), t8);
        STORE_512(values + group + VEC(i), t96);
        const __m512i v97 = BROADCAST_512(hqc5_avx512_outer_twiddles + 1);
        const __m512i t98 = XOR3_512(t8, t23, GF_MUL_512(t95, v97));
        const __m512i t99 = XOR_512(t95, t98);
        STORE_512(values + 2 * group + VEC(i), t98);
        STORE_512(values + 3 * group + VEC(i), t99);
        /* The butterflies among groups 4 to 7. */
        const __m512i t100 = XOR3_512(t8, t33, GF_MUL_512(t93, v97));
        const __m512i t101 = XOR3_512(t18, t38, GF_MUL_512(t94, v97));
        const __m512i t102 = XOR_512(t94, t101);
        const __m512i v103 = BROADCAST_512(hqc5_avx512_outer_twiddles + 2);
        const __m512i t104 = XOR_512(t100, GF_MUL_512(t101, v103)), t105 = XOR_512(t101, t104);
        STORE_512(values + 4 * group + VEC(i), t104);
        STORE_512(values + 5 * group + VEC(i), t105);
        const __m512i v106 = BROADCAST_512(hqc5_avx512_outer_twiddles + 3);
        const __m512i t107 = XOR3_512(t93, t100, GF_MUL_512(t102, v106));
        const __m512i t108 = XOR_512(t102, t107);
        STORE_512(values + 6 * group + VEC(i), t107);
        STORE_512(values + 7 * group + VEC(i), t108);
        /* Layer 5: the butterflies of groups 8 to 11 with those 4 further on. */
        const __m512i t109 = XOR3_512(t8, t53, GF_MUL_512(t89, v97));
        const __m512i t110 = XOR3_512(t18, t58, GF_MUL_512(t90, v97));
        const __m512i t111 = XOR3_512(t23, t63, GF_MUL_512(t91, v97));
        const __m512i t112 = XOR_512(t91, t111);
        const __m512i t113 = XOR3_512(t28, t68, GF_MUL_512(t92, v97));
        const __m512i t114 = XOR_512(t92, t113);
        /* The butterflies among groups 8 to 11. */
        const __m512i t115 = XOR_512(t109, GF_MUL_512(t111, v103));
        const __m512i t116 = XOR_512(t110, GF_MUL_512(t113, v103)), t117 = XOR_512(t113, t116);
        const __m512i v118 = BROADCAST_512(hqc5_avx512_outer_twiddles + 4);
        const __m512i t119 = XOR_512(t115, GF_MUL_512(t116, v118)), t120 = XOR_512(t116, t119);
        STORE_512(values + 8 * group + VEC(i), t119);
        STORE_512(values + 9 * group + VEC(i), t120);
        const __m512i v121 = BROADCAST_512(hqc5_avx512_outer_twiddles + 5);
        const __m512i t122 = XOR3_512(t111, t115, GF_MUL_512(t117, v121));
        const __m512i t123 = XOR_512(t117, t122);
        STORE_512(values + 10 * group + VEC(i), t122);
        STORE_512(values + 11 * group + VEC(i), t123);
        /* The butterflies among groups 12 to 15. */
        const __m512i t124 = XOR3_512(t89, t109, GF_MUL_512(t112, v106));
        const __m512i t125 = XOR3_512(t90, t110, GF_MUL_512(t114, v106));
        const __m512i t126 = XOR_512(t114, t125);
        const __m512i v127 = BROADCAST_512(hqc5_avx512_outer_twiddles + 6);
        const __m512i t128 = XOR_512(t124, GF_MUL_512(t125, v127)), t129 = XOR_512(t125, t128);
        STORE_512(values + 12 * group + VEC(i), t128);
        STORE_512(values + 13 * group + VEC(i), t129);
        const __m512i v130 = BROADCAST_512(hqc5_avx512_outer_twiddles + 7);
        const __m512i t131 = XOR3_512(t112, t124, GF_MUL_512(t126, v130));
        const __m512i t132 = XOR_512(t126, t131);
        STORE_512(values + 14 * group + VEC(i), t131);
        STORE_512(values + 15 * group + VEC(i), t132);
        /* Layer 6: the butterflies of groups 16 to 19 with those 8 further on. */
        const __m512i t133 = XOR_512(t13, GF_MUL_512(t53, v97)), t134 = XOR_512(t18, GF_MUL_512(t58, v97));
        const __m512i t135 = XOR_512(t23, GF_MUL_512(t63, v97)), t136 = XOR_512(t28, GF_MUL_512(t68, v97));
        /* Layer 6: the butterflies of groups 20 to 23 with those 8 further on. */
        const __m512i t137 = XOR_512(t33, GF_MUL_512(t73, v97)), t138 = XOR_512(t73, t137);
        const __m512i t139 = XOR_512(t38, GF_MUL_512(t78, v97)), t140 = XOR_512(t78, t139);
        const __m512i t141 = XOR_512(t43, GF_MUL_512(t83, v97)), t142 = XOR_512(t83, t141);
        const __m512i t143 = XOR_512(t48, GF_MUL_512(t88, v97)), t144 = XOR_512(t88, t143);
        /* Layer 5: the butterflies of groups 16 to 19 with those 4 further on. */
        const __m512i t145 = XOR_512(t133, GF_MUL_512(t137, v103));
        const __m512i t146 = XOR_512(t134, GF_MUL_512(t139, v103));
        const __m512i t147 = XOR_512(t135, GF_MUL_512(t141, v103)), t148 = XOR_512(t141, t147);
        const __m512i t149 = XOR_512(t136, GF_MUL_512(t143, v103)), t150 = XOR_512(t143, t149);
        /* The butterflies among groups 16 to 19. */
        const __m512i t151 = XOR_512(t145, GF_MUL_512(t147, v118));
        const __m512i t152 = XOR_512(t146, GF_MUL_512(t149, v118)), t153 = XOR_512(t149, t152);
        const __m512i t154 = XOR_512(t151, GF_MUL_512(t152, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1))));
        const __m512i t155 = XOR_512(t152, t154);
        STORE_512(values + 16 * group + VEC(i), t154);
        STORE_512(values + 17 * group + VEC(i), t155);
        const __m512i t156 = XOR3_512(t147, t151, GF_MUL_512(t153, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 1)));
        const __m512i t157 = XOR_512(t153, t156);
        STORE_512(values + 18 * group + VEC(i), t156);
        STORE_512(values + 19 * group + VEC(i), t157);
        /* The butterflies among groups 20 to 23. */
        const __m512i t158 = XOR3_512(t137, t145, GF_MUL_512(t148, v121));
        const __m512i t159 = XOR3_512(t139, t146, GF_MUL_512(t150, v121));
        const __m512i t160 = XOR_512(t150, t159);
        const __m512i t161 = XOR_512(t158, GF_MUL_512(t159, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 2)));
        const __m512i t162 = XOR_512(t159, t161);
        STORE_512(values + 20 * group + VEC(i), t161);
        STORE_512(values + 21 * group + VEC(i), t162);
        const __m512i t163 = XOR3_512(t148, t158, GF_MUL_512(t160, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 3)));
        const __m512i t164 = XOR_512(t160, t163);
        STORE_512(values + 22 * group + VEC(i), t163);
        STORE_512(values + 23 * group + VEC(i), t164);
        /* Layer 5: the butterflies of groups 24 to 27 with those 4 further on. */
        const __m512i t165 = XOR3_512(t53, t133, GF_MUL_512(t138, v106));
        const __m512i t166 = XOR3_512(t58, t134, GF_MUL_512(t140, v106));
        const __m512i t167 = XOR3_512(t63, t135, GF_MUL_512(t142, v106));
        const __m512i t168 = XOR_512(t142, t167);
        const __m512i t169 = XOR3_512(t68, t136, GF_MUL_512(t144, v106));
        const __m512i t170 = XOR_512(t144, t169);
        /* The butterflies among groups 24 to 27. */
        const __m512i t171 = XOR_512(t165, GF_MUL_512(t167, v127));
        const __m512i t172 = XOR_512(t166, GF_MUL_512(t169, v127)), t173 = XOR_512(t169, t172);
        const __m512i t174 = XOR_512(t171, GF_MUL_512(t172, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 4)));
        const __m512i t175 = XOR_512(t172, t174);
        STORE_512(values + 24 * group + VEC(i), t174);
        STORE_512(values + 25 * group + VEC(i), t175);
        const __m512i t176 = XOR3_512(t167, t171, GF_MUL_512(t173, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 5)));
        const __m512i t177 = XOR_512(t173, t176);
        STORE_512(values + 26 * group + VEC(i), t176);
        STORE_512(values + 27 * group + VEC(i), t177);
        /* The butterflies among groups 28 to 31. */
        const __m512i t178 = XOR3_512(t138, t165, GF_MUL_512(t168, v130));
        const __m512i t179 = XOR3_512(t140, t166, GF_MUL_512(t170, v130));
        const __m512i t180 = XOR_512(t170, t179);
        const __m512i t181 = XOR_512(t178, GF_MUL_512(t179, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 6)));
        const __m512i t182 = XOR_512(t179, t181);
        STORE_512(values + 28 * group + VEC(i), t181);
        STORE_512(values + 29 * group + VEC(i), t182);
        const __m512i t183 = XOR3_512(t168, t178, GF_MUL_512(t180, BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 7)));
        const __m512i t184 = XOR_512(t180, t183);
        STORE_512(values + 30 * group + VEC(i), t183);
        STORE_512(values + 31 * group + VEC(i), t184);
    }
}

/* 129 rows of 14 chunks, in the FFT's basis and as planes. */
KERNEL void hqc5_avx512_to_basis_256x14_901(uint64_t *rows, const uint64_t *x) {
    enum { raw_row = 7 }; /* 14 chunks of the operand */
    /* Expand in powers of Z^16 + Z. */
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
    const __m512i v142 = LOAD_512(x + 127 * raw_row);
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
    const __m512i v163 = LOAD_MASKED_512(x + 128 * raw_row, 10);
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
    /* Change basis across the blocks of 16 rows. */
    /* Row i of every block. */
    for (size_t i = 0; i < 16; i++) {
        const __m512i v275 = LOAD_512(rows + VEC(i) + VEC(16)), v276 = LOAD_512(rows + VEC(i) + VEC(32));
        const __m512i v277 = LOAD_512(rows + VEC(i) + VEC(48)), v278 = LOAD_512(rows + VEC(i) + VEC(64));
        const __m512i v279 = LOAD_512(rows + VEC(i) + VEC(80)), v280 = LOAD_512(rows + VEC(i) + VEC(96));
        const __m512i v281 = LOAD_512(rows + VEC(i) + VEC(112)), v282 = LOAD_512(rows + VEC(i) + VEC(128));
        const __m512i t283 = XOR_512(v278, v281), t284 = XOR_512(v277, v280);
        const __m512i t285 = XOR3_512(v276, v282, v279);
        const __m512i t286 = XOR_512(v282, t283), t287 = XOR_512(t284, t285);
        const __m512i t288 = XOR3_512(v275, t283, t287);
        const __m512i t289 = XOR_512(v280, v281), t290 = XOR_512(v279, t289);
        STORE_512(rows + VEC(i) + VEC(16), t288);
        STORE_512(rows + VEC(i) + VEC(32), t287);
        STORE_512(rows + VEC(i) + VEC(48), t284);
        STORE_512(rows + VEC(i) + VEC(64), t286);
        STORE_512(rows + VEC(i) + VEC(80), t290);
        STORE_512(rows + VEC(i) + VEC(96), t289);
    }
    /* Change basis within each block, and turn its two groups into planes. */
    const __m512i v291 = LOAD_512(hqc5_avx512_transposed_bytes);
    /* The rows of block i. */
    for (size_t i = 0; i < 9; i++) {
        const __m512i v292 = LOAD_512(rows + VEC(16 * i)), v293 = LOAD_512(rows + VEC(16 * i) + VEC(1));
        const __m512i v294 = LOAD_512(rows + VEC(16 * i) + VEC(2));
        const __m512i v295 = LOAD_512(rows + VEC(16 * i) + VEC(3));
        const __m512i v296 = LOAD_512(rows + VEC(16 * i) + VEC(4));
        const __m512i v297 = LOAD_512(rows + VEC(16 * i) + VEC(5));
        const __m512i v298 = LOAD_512(rows + VEC(16 * i) + VEC(6));
        const __m512i v299 = LOAD_512(rows + VEC(16 * i) + VEC(7));
        const __m512i v300 = LOAD_512(rows + VEC(16 * i) + VEC(8));
        const __m512i v301 = LOAD_512(rows + VEC(16 * i) + VEC(9));
        const __m512i v302 = LOAD_512(rows + VEC(16 * i) + VEC(10));
        const __m512i v303 = LOAD_512(rows + VEC(16 * i) + VEC(11));
        const __m512i v304 = LOAD_512(rows + VEC(16 * i) + VEC(12));
        const __m512i v305 = LOAD_512(rows + VEC(16 * i) + VEC(13));
        const __m512i v306 = LOAD_512(rows + VEC(16 * i) + VEC(14));
        const __m512i v307 = LOAD_512(rows + VEC(16 * i) + VEC(15));
        const __m512i t308 = XOR_512(v301, v307), t309 = XOR_512(v300, v306);
        const __m512i t310 = XOR_512(v299, v305), t311 = XOR_512(v298, v304);
        const __m512i t312 = XOR_512(v297, v303);
        const __m512i t313 = XOR3_512(v296, v302, t310), t314 = XOR3_512(v295, t308, t311);
        const __m512i t315 = XOR3_512(v294, t309, t312);
        const __m512i t316 = XOR_512(v304, v307), t317 = XOR_512(t309, t316);
        const __m512i t318 = XOR_512(t313, t317);
        const __m512i t319 = XOR3_512(t308, t316, v305), t320 = XOR3_512(v302, v305, v306);
        const __m512i t321 = XOR3_512(v303, v306, v307);
        const __m512i t322 = XOR_512(t310, t321), t323 = XOR_512(t314, t315);
        const __m512i t324 = XOR3_512(v293, t313, t323), t325 = XOR3_512(t311, t320, t322);
        const __m512i t326 = XOR3_512(t312, t319, t325);
        const __m512i t327 = XOR_512(t320, t321), t328 = XOR_512(t319, t327);
        const __m512i t329 = XOR_512(v306, v307), t330 = XOR_512(v305, t329);
        /* Rows 0 to 7: transpose words, then bytes. */
        const __m512i t331 = PICK_PAIRS_512(v292, t323, 0x44), t332 = PICK_PAIRS_512(t324, t314, 0x44);
        const __m512i t333 = PICK_PAIRS_512(t318, t325, 0x44), t334 = PICK_PAIRS_512(t326, t322, 0x44);
        const __m512i t335 = PICK_PAIRS_512(t331, t333, 0x88), t336 = PICK_PAIRS_512(t332, t334, 0x88);
        const __m512i t337 = UNPACK_LOW_512(t335, t336);
        const __m512i t338 = UNPACK_HIGH_512(t335, t336);
        const __m512i t339 = PICK_PAIRS_512(t331, t333, 0xdd), t340 = PICK_PAIRS_512(t332, t334, 0xdd);
        const __m512i t341 = UNPACK_LOW_512(t339, t340);
        const __m512i t342 = UNPACK_HIGH_512(t339, t340);
        const __m512i t343 = PICK_PAIRS_512(v292, t323, 0xee), t344 = PICK_PAIRS_512(t324, t314, 0xee);
        const __m512i t345 = PICK_PAIRS_512(t318, t325, 0xee), t346 = PICK_PAIRS_512(t326, t322, 0xee);
        const __m512i t347 = PICK_PAIRS_512(t343, t345, 0x88), t348 = PICK_PAIRS_512(t344, t346, 0x88);
        const __m512i t349 = UNPACK_LOW_512(t347, t348);
        const __m512i t350 = UNPACK_HIGH_512(t347, t348);
        const __m512i t351 = PICK_PAIRS_512(t343, t345, 0xdd);
        const __m512i t352 = UNPACK_LOW_512(t351, PICK_PAIRS_512(t344, t346, 0xdd));
        STORE_512(rows + VEC(16 * i), PERMUTE_BYTES_512(t337, v291));
        STORE_512(rows + VEC(16 * i) + VEC(1), PERMUTE_BYTES_512(t338, v291));
        STORE_512(rows + VEC(16 * i) + VEC(2), PERMUTE_BYTES_512(t341, v291));
        STORE_512(rows + VEC(16 * i) + VEC(3), PERMUTE_BYTES_512(t342, v291));
        STORE_512(rows + VEC(16 * i) + VEC(4), PERMUTE_BYTES_512(t349, v291));
        STORE_512(rows + VEC(16 * i) + VEC(5), PERMUTE_BYTES_512(t350, v291));
        STORE_512(rows + VEC(16 * i) + VEC(6), PERMUTE_BYTES_512(t352, v291));
        /* Rows 8 to 15: transpose words, then bytes. */
        const __m512i t353 = PICK_PAIRS_512(t317, t327, 0x44), t354 = PICK_PAIRS_512(t328, t321, 0x44);
        const __m512i t355 = PICK_PAIRS_512(t316, t329, 0x44), t356 = PICK_PAIRS_512(t330, v307, 0x44);
        const __m512i t357 = PICK_PAIRS_512(t353, t355, 0x88), t358 = PICK_PAIRS_512(t354, t356, 0x88);
        const __m512i t359 = UNPACK_LOW_512(t357, t358);
        const __m512i t360 = UNPACK_HIGH_512(t357, t358);
        const __m512i t361 = PICK_PAIRS_512(t353, t355, 0xdd), t362 = PICK_PAIRS_512(t354, t356, 0xdd);
        const __m512i t363 = UNPACK_LOW_512(t361, t362);
        const __m512i t364 = UNPACK_HIGH_512(t361, t362);
        const __m512i t365 = PICK_PAIRS_512(t317, t327, 0xee), t366 = PICK_PAIRS_512(t328, t321, 0xee);
        const __m512i t367 = PICK_PAIRS_512(t316, t329, 0xee), t368 = PICK_PAIRS_512(t330, v307, 0xee);
        const __m512i t369 = PICK_PAIRS_512(t365, t367, 0x88), t370 = PICK_PAIRS_512(t366, t368, 0x88);
        const __m512i t371 = UNPACK_LOW_512(t369, t370);
        const __m512i t372 = UNPACK_HIGH_512(t369, t370);
        const __m512i t373 = PICK_PAIRS_512(t365, t367, 0xdd);
        const __m512i t374 = UNPACK_LOW_512(t373, PICK_PAIRS_512(t366, t368, 0xdd));
        STORE_512(rows + VEC(16 * i) + VEC(8), PERMUTE_BYTES_512(t359, v291));
        STORE_512(rows + VEC(16 * i) + VEC(9), PERMUTE_BYTES_512(t360, v291));
        STORE_512(rows + VEC(16 * i) + VEC(10), PERMUTE_BYTES_512(t363, v291));
        STORE_512(rows + VEC(16 * i) + VEC(11), PERMUTE_BYTES_512(t364, v291));
        STORE_512(rows + VEC(16 * i) + VEC(12), PERMUTE_BYTES_512(t371, v291));
        STORE_512(rows + VEC(16 * i) + VEC(13), PERMUTE_BYTES_512(t372, v291));
        STORE_512(rows + VEC(16 * i) + VEC(14), PERMUTE_BYTES_512(t374, v291));
    }
}

/* An operand of 901 words through all but the FFT's last three layers. */
KERNEL void hqc5_avx512_transform_256x14_901(uint64_t *values, const uint64_t *x, uint64_t *scratch) {
    uint64_t *const planes = scratch; /* one panel of x, as planes: 144 vectors */
    hqc5_avx512_to_basis_256x14_901(planes, x);
    hqc5_avx512_fft_outer_256x14_901(values, planes);
}

/* Do the FFT's last three layers on a pair of groups. */
KERNEL void hqc5_avx512_fft_inner_14(uint64_t *pair, const uint64_t *constants) {
    enum { group = VEC(14) }; /* 8 rows of values, a vector for each column */
    /* For each layer: the bytes that change places, and the twiddles. */
    const __m512i v0 = LOAD_512(hqc5_avx512_partners);
    const __m512i v1 = BROADCAST_512(constants);
    const __m512i v2 = LOAD_512(hqc5_avx512_partners + VEC(1));
    const __m512i v3 = BROADCAST_512(constants + 1);
    const __m512i v4 = LOAD_512(hqc5_avx512_partners + VEC(2));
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
    /* Columns 12 to 13 of both groups. */
    const __m512i v62 = LOAD_512(pair + VEC(12)), v63 = LOAD_512(pair + group + VEC(12));
    const __m512i v64 = LOAD_512(pair + VEC(13)), v65 = LOAD_512(pair + group + VEC(13));
    /* Layer 2: exchange bytes, then butterflies. */
    const __m512i t66 = MERGE_BYTES_512(v62, v63, v0, 0xf0f0f0f0f0f0f0f0ull);
    const __m512i t67 = MERGE_BYTES_512(v63, v62, v0, 0xf0f0f0f0f0f0f0full);
    const __m512i t68 = MERGE_BYTES_512(v64, v65, v0, 0xf0f0f0f0f0f0f0f0ull);
    const __m512i t69 = MERGE_BYTES_512(v65, v64, v0, 0xf0f0f0f0f0f0f0full);
    const __m512i t70 = XOR_512(t66, GF_MUL_512(t67, v1)), t71 = XOR_512(t67, t70);
    const __m512i t72 = XOR_512(t68, GF_MUL_512(t69, v1)), t73 = XOR_512(t69, t72);
    /* Layer 1: exchange bytes, then butterflies. */
    const __m512i t74 = MERGE_BYTES_512(t70, t71, v2, 0xccccccccccccccccull);
    const __m512i t75 = MERGE_BYTES_512(t71, t70, v2, 0x3333333333333333ull);
    const __m512i t76 = MERGE_BYTES_512(t72, t73, v2, 0xccccccccccccccccull);
    const __m512i t77 = MERGE_BYTES_512(t73, t72, v2, 0x3333333333333333ull);
    const __m512i t78 = XOR_512(t74, GF_MUL_512(t75, v3)), t79 = XOR_512(t75, t78);
    const __m512i t80 = XOR_512(t76, GF_MUL_512(t77, v3)), t81 = XOR_512(t77, t80);
    /* Layer 0: exchange bytes, then butterflies. */
    const __m512i t82 = MERGE_BYTES_512(t78, t79, v4, 0xaaaaaaaaaaaaaaaaull);
    const __m512i t83 = MERGE_BYTES_512(t79, t78, v4, 0x5555555555555555ull);
    const __m512i t84 = MERGE_BYTES_512(t80, t81, v4, 0xaaaaaaaaaaaaaaaaull);
    const __m512i t85 = MERGE_BYTES_512(t81, t80, v4, 0x5555555555555555ull);
    const __m512i t86 = XOR_512(t82, GF_MUL_512(t83, v5)), t87 = XOR_512(t83, t86);
    const __m512i t88 = XOR_512(t84, GF_MUL_512(t85, v5)), t89 = XOR_512(t85, t88);
    STORE_512(pair + VEC(12), t86);
    STORE_512(pair + group + VEC(12), t87);
    STORE_512(pair + VEC(13), t88);
    STORE_512(pair + group + VEC(13), t89);
}

/* x = x * y modulo Y^14 - point, for the 64 places and points of one group: vector 14 + c of the product,
 * times the point, is added to vector c.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx512_mul_at_points_14(uint64_t *x, const uint64_t *y, const uint64_t *points) {
    /* Sub-product p0/p0/p0, of 2 vectors, by S. */
    const __m512i v0 = LOAD_512(x), v1 = LOAD_512(y);
    const __m512i m2 = GF_MUL_512(v0, v1);
    const __m512i v3 = LOAD_512(y + VEC(1));
    const __m512i m4 = GF_MUL_512(v0, v3);
    const __m512i v5 = LOAD_512(x + VEC(1));
    const __m512i t6 = XOR_512(m4, GF_MUL_512(v5, v1));
    const __m512i m7 = GF_MUL_512(v5, v3);
    /* Sub-product p0/p0/p1, of 2 vectors, by S. */
    const __m512i v8 = LOAD_512(x + VEC(2)), v9 = LOAD_512(y + VEC(2));
    const __m512i t10 = XOR_512(m7, GF_MUL_512(v8, v9));
    const __m512i v11 = LOAD_512(y + VEC(3));
    const __m512i m12 = GF_MUL_512(v8, v11);
    const __m512i v13 = LOAD_512(x + VEC(3));
    const __m512i t14 = XOR_512(m12, GF_MUL_512(v13, v9));
    const __m512i m15 = GF_MUL_512(v13, v11);
    /* Sub-product p0/p0/p01, of 2 vectors, by S. */
    const __m512i t16 = XOR_512(v0, v8), t17 = XOR_512(v1, v9);
    const __m512i t18 = XOR3_512(m2, t10, GF_MUL_512(t16, t17));
    const __m512i t19 = XOR_512(v3, v11);
    const __m512i m20 = GF_MUL_512(t16, t19);
    const __m512i t21 = XOR_512(v5, v13);
    const __m512i t22 = XOR3_512(t6, t14, XOR_512(m20, GF_MUL_512(t21, t17)));
    const __m512i t23 = XOR3_512(m15, t10, GF_MUL_512(t21, t19));
    /* Sub-product p0/p1, of 3 vectors, by S. */
    const __m512i v24 = LOAD_512(x + VEC(4)), v25 = LOAD_512(y + VEC(4));
    const __m512i t26 = XOR_512(t23, GF_MUL_512(v24, v25));
    const __m512i v27 = LOAD_512(y + VEC(5));
    const __m512i m28 = GF_MUL_512(v24, v27);
    const __m512i v29 = LOAD_512(y + VEC(6));
    const __m512i m30 = GF_MUL_512(v24, v29);
    const __m512i v31 = LOAD_512(x + VEC(5));
    const __m512i t32 = XOR3_512(m28, GF_MUL_512(v31, v25), t14);
    const __m512i m33 = GF_MUL_512(v31, v27), m34 = GF_MUL_512(v31, v29);
    const __m512i v35 = LOAD_512(x + VEC(6));
    const __m512i t36 = XOR_512(m15, XOR3_512(m30, m33, GF_MUL_512(v35, v25)));
    const __m512i t37 = XOR_512(m34, GF_MUL_512(v35, v27));
    const __m512i m38 = GF_MUL_512(v35, v29);
    /* Sub-product p0/p01/p0, of 2 vectors, by S. */
    const __m512i t39 = XOR_512(v0, v24), t40 = XOR_512(v1, v25);
    const __m512i m41 = GF_MUL_512(t39, t40);
    const __m512i t42 = XOR3_512(m2, t26, m41);
    const __m512i t43 = XOR_512(v3, v27);
    const __m512i m44 = GF_MUL_512(t39, t43);
    const __m512i t45 = XOR_512(v5, v31), t46 = XOR_512(m44, GF_MUL_512(t45, t40));
    const __m512i t47 = XOR3_512(t6, t32, t46);
    const __m512i m48 = GF_MUL_512(t45, t43);
    /* Sub-product p0/p01/p1, of 2 vectors, by S. */
    const __m512i t49 = XOR_512(v8, v35), t50 = XOR_512(v9, v29);
    const __m512i t51 = XOR_512(m48, GF_MUL_512(t49, t50));
    const __m512i m52 = GF_MUL_512(t49, v11), t53 = XOR_512(m52, GF_MUL_512(v13, t50));
    /* Sub-product p0/p01/p01, of 2 vectors, by S. */
    const __m512i t54 = XOR_512(t39, t49), t55 = XOR_512(t40, t50);
    const __m512i t56 = XOR3_512(t18, t36, XOR3_512(m41, t51, GF_MUL_512(t54, t55)));
    const __m512i t57 = XOR_512(v11, t43);
    const __m512i m58 = GF_MUL_512(t54, t57);
    const __m512i t59 = XOR_512(v13, t45);
    const __m512i t60 = XOR3_512(t22, t37, XOR3_512(t46, t53, XOR_512(m58, GF_MUL_512(t59, t55))));
    const __m512i t61 = XOR3_512(m38, t26, XOR3_512(m15, t51, GF_MUL_512(t59, t57)));
    /* Sub-product p1/p0/p0, of 2 vectors, by S. */
    const __m512i v62 = LOAD_512(x + VEC(7)), v63 = LOAD_512(y + VEC(7));
    const __m512i m64 = GF_MUL_512(v62, v63);
    const __m512i t65 = XOR_512(t60, m64);
    const __m512i v66 = LOAD_512(y + VEC(8));
    const __m512i m67 = GF_MUL_512(v62, v66);
    const __m512i v68 = LOAD_512(x + VEC(8));
    const __m512i t69 = XOR_512(m67, GF_MUL_512(v68, v63)), t70 = XOR_512(t61, t69);
    const __m512i m71 = GF_MUL_512(v68, v66);
    /* Sub-product p1/p0/p1, of 2 vectors, by S. */
    const __m512i v72 = LOAD_512(x + VEC(9)), v73 = LOAD_512(y + VEC(9));
    const __m512i t74 = XOR_512(m71, GF_MUL_512(v72, v73));
    const __m512i v75 = LOAD_512(y + VEC(10));
    const __m512i m76 = GF_MUL_512(v72, v75);
    const __m512i v77 = LOAD_512(x + VEC(10));
    const __m512i t78 = XOR_512(m76, GF_MUL_512(v77, v73));
    const __m512i m79 = GF_MUL_512(v77, v75);
    /* Sub-product p1/p0/p01, of 2 vectors, by S. */
    const __m512i t80 = XOR_512(v62, v72), t81 = XOR_512(v63, v73);
    const __m512i t82 = XOR3_512(m64, t74, GF_MUL_512(t80, t81)), t83 = XOR3_512(t53, t32, t82);
    const __m512i t84 = XOR_512(v66, v75);
    const __m512i m85 = GF_MUL_512(t80, t84);
    const __m512i t86 = XOR_512(v68, v77);
    const __m512i t87 = XOR3_512(t69, t78, XOR_512(m85, GF_MUL_512(t86, t81)));
    const __m512i t88 = XOR3_512(m15, t36, t87), t89 = XOR3_512(m79, t74, GF_MUL_512(t86, t84));
    /* Sub-product p1/p1, of 3 vectors, by S. */
    const __m512i v90 = LOAD_512(x + VEC(11)), v91 = LOAD_512(y + VEC(11));
    const __m512i t92 = XOR_512(t89, GF_MUL_512(v90, v91));
    const __m512i v93 = LOAD_512(y + VEC(12));
    const __m512i m94 = GF_MUL_512(v90, v93);
    const __m512i v95 = LOAD_512(y + VEC(13));
    const __m512i m96 = GF_MUL_512(v90, v95);
    const __m512i v97 = LOAD_512(x + VEC(12));
    const __m512i t98 = XOR3_512(m94, GF_MUL_512(v97, v91), t78);
    const __m512i m99 = GF_MUL_512(v97, v93), m100 = GF_MUL_512(v97, v95);
    const __m512i v101 = LOAD_512(x + VEC(13));
    const __m512i t102 = XOR_512(m79, XOR3_512(m96, m99, GF_MUL_512(v101, v91)));
    const __m512i t103 = XOR_512(m79, t102);
    const __m512i v104 = BROADCAST_512(points);
    const __m512i m105 = GF_MUL_512(t103, v104);
    const __m512i t106 = XOR_512(m100, GF_MUL_512(v101, v93));
    const __m512i m107 = GF_MUL_512(t106, v104), m108 = GF_MUL_512(v101, v95);
    const __m512i m109 = GF_MUL_512(m108, v104);
    /* Sub-product p1/p01/p0, of 2 vectors, by S. */
    const __m512i t110 = XOR_512(v62, v90), t111 = XOR_512(v63, v91);
    const __m512i m112 = GF_MUL_512(t110, t111);
    const __m512i t113 = XOR_512(t37, XOR3_512(m64, t92, m112)), t114 = XOR_512(v66, v93);
    const __m512i m115 = GF_MUL_512(t110, t114);
    const __m512i t116 = XOR_512(v68, v97), t117 = XOR_512(m115, GF_MUL_512(t116, t111));
    const __m512i t118 = XOR_512(m38, XOR3_512(t69, t98, t117));
    const __m512i m119 = GF_MUL_512(t116, t114);
    /* Sub-product p1/p01/p1, of 2 vectors, by S. */
    const __m512i t120 = XOR_512(v72, v101), t121 = XOR_512(v73, v95);
    const __m512i t122 = XOR_512(m119, GF_MUL_512(t120, t121));
    const __m512i m123 = GF_MUL_512(t120, v75), t124 = XOR_512(m123, GF_MUL_512(v77, t121));
    const __m512i t125 = XOR_512(t124, t98);
    const __m512i m126 = GF_MUL_512(t125, v104);
    /* Sub-product p1/p01/p01, of 2 vectors, by S. */
    const __m512i t127 = XOR_512(t110, t120), t128 = XOR_512(t111, t121);
    const __m512i t129 = XOR3_512(t82, t102, XOR3_512(m112, t122, GF_MUL_512(t127, t128)));
    STORE_512(x + VEC(6), XOR_512(t56, GF_MUL_512(t129, v104)));
    const __m512i t130 = XOR_512(v75, t114);
    const __m512i m131 = GF_MUL_512(t127, t130);
    const __m512i t132 = XOR_512(v77, t116);
    const __m512i t133 = XOR3_512(t87, t106, XOR3_512(t117, t124, XOR_512(m131, GF_MUL_512(t132, t128))));
    const __m512i m134 = GF_MUL_512(t133, v104);
    const __m512i t135 = XOR3_512(m108, t92, XOR3_512(m79, t122, GF_MUL_512(t132, t130)));
    const __m512i m136 = GF_MUL_512(t135, v104);
    /* Sub-product p01/p0/p0, of 2 vectors, by S. */
    const __m512i t137 = XOR_512(v0, v62), t138 = XOR_512(v1, v63);
    const __m512i m139 = GF_MUL_512(t137, t138);
    STORE_512(x + VEC(7), XOR_512(XOR3_512(m2, t65, m139), m134));
    const __m512i t140 = XOR_512(v3, v66);
    const __m512i m141 = GF_MUL_512(t137, t140);
    const __m512i t142 = XOR_512(v5, v68), t143 = XOR_512(m141, GF_MUL_512(t142, t138));
    STORE_512(x + VEC(8), XOR_512(XOR3_512(t6, t70, t143), m136));
    const __m512i m144 = GF_MUL_512(t142, t140);
    /* Sub-product p01/p0/p1, of 2 vectors, by S. */
    const __m512i t145 = XOR_512(v8, v72), t146 = XOR_512(v9, v73);
    const __m512i t147 = XOR_512(m144, GF_MUL_512(t145, t146)), t148 = XOR_512(v11, v75);
    const __m512i m149 = GF_MUL_512(t145, t148);
    const __m512i t150 = XOR_512(v13, v77), t151 = XOR_512(m149, GF_MUL_512(t150, t146));
    const __m512i m152 = GF_MUL_512(t150, t148);
    /* Sub-product p01/p0/p01, of 2 vectors, by S. */
    const __m512i t153 = XOR_512(t137, t145), t154 = XOR_512(t138, t146);
    const __m512i t155 = XOR3_512(m139, t147, GF_MUL_512(t153, t154));
    STORE_512(x + VEC(9), XOR_512(XOR3_512(t18, t83, t155), m126));
    const __m512i t156 = XOR_512(t140, t148);
    const __m512i m157 = GF_MUL_512(t153, t156);
    const __m512i t158 = XOR_512(t142, t150);
    const __m512i t159 = XOR3_512(t143, t151, XOR_512(m157, GF_MUL_512(t158, t154)));
    STORE_512(x + VEC(10), XOR_512(XOR3_512(t22, t88, t159), m105));
    const __m512i t160 = XOR3_512(m152, t147, GF_MUL_512(t158, t156));
    /* Sub-product p01/p1, of 3 vectors, by S. */
    const __m512i t161 = XOR_512(v24, v90), t162 = XOR_512(v25, v91);
    const __m512i t163 = XOR_512(t160, GF_MUL_512(t161, t162)), t164 = XOR_512(v27, v93);
    const __m512i m165 = GF_MUL_512(t161, t164);
    const __m512i t166 = XOR_512(v29, v95);
    const __m512i m167 = GF_MUL_512(t161, t166);
    const __m512i t168 = XOR_512(v31, v97);
    const __m512i t169 = XOR3_512(m165, GF_MUL_512(t168, t162), t151);
    const __m512i m170 = GF_MUL_512(t168, t164), m171 = GF_MUL_512(t168, t166);
    const __m512i t172 = XOR_512(v35, v101);
    const __m512i t173 = XOR_512(m152, XOR3_512(m167, m170, GF_MUL_512(t172, t162)));
    STORE_512(x + VEC(3), XOR_512(t22, GF_MUL_512(XOR3_512(t103, t88, XOR_512(m152, t173)), v104)));
    const __m512i t174 = XOR_512(m171, GF_MUL_512(t172, t164));
    STORE_512(x + VEC(4), XOR_512(t42, GF_MUL_512(XOR3_512(t106, t113, t174), v104)));
    const __m512i m175 = GF_MUL_512(t172, t166);
    STORE_512(x + VEC(5), XOR_512(t47, GF_MUL_512(XOR3_512(m108, t118, m175), v104)));
    /* Sub-product p01/p01/p0, of 2 vectors, by S. */
    const __m512i t176 = XOR_512(t137, t161), t177 = XOR_512(t138, t162);
    const __m512i m178 = GF_MUL_512(t176, t177);
    STORE_512(x + VEC(11), XOR_512(XOR3_512(t42, t113, XOR3_512(m139, t163, m178)), m107));
    const __m512i t179 = XOR_512(t140, t164);
    const __m512i m180 = GF_MUL_512(t176, t179);
    const __m512i t181 = XOR_512(t142, t168), t182 = XOR_512(m180, GF_MUL_512(t181, t177));
    STORE_512(x + VEC(12), XOR_512(XOR3_512(t47, t118, XOR3_512(t143, t169, t182)), m109));
    const __m512i m183 = GF_MUL_512(t181, t179);
    /* Sub-product p01/p01/p1, of 2 vectors, by S. */
    const __m512i t184 = XOR_512(t145, t172), t185 = XOR_512(t146, t166);
    const __m512i t186 = XOR_512(m183, GF_MUL_512(t184, t185));
    const __m512i m187 = GF_MUL_512(t184, t148), t188 = XOR_512(m187, GF_MUL_512(t150, t185));
    STORE_512(x + VEC(2), XOR_512(t18, GF_MUL_512(XOR3_512(t125, t83, XOR_512(t188, t169)), v104)));
    /* Sub-product p01/p01/p01, of 2 vectors, by S. */
    const __m512i t189 = XOR_512(t176, t184), t190 = XOR_512(t177, t185);
    STORE_512(x + VEC(13), XOR3_512(t56, t129, XOR3_512(t155, t173, XOR3_512(m178, t186, GF_MUL_512(t189, t190)))));
    const __m512i t191 = XOR_512(t148, t179);
    const __m512i m192 = GF_MUL_512(t189, t191);
    const __m512i t193 = XOR_512(t150, t181);
    const __m512i t194 = XOR3_512(t159, t174, XOR3_512(t182, t188, XOR_512(m192, GF_MUL_512(t193, t190))));
    STORE_512(x, XOR_512(m2, GF_MUL_512(XOR3_512(t133, t65, t194), v104)));
    const __m512i t195 = XOR3_512(t135, t70, XOR3_512(m175, t163, XOR3_512(m152, t186, GF_MUL_512(t193, t191))));
    STORE_512(x + VEC(1), XOR_512(t6, GF_MUL_512(t195, v104)));
}

/* Undo the FFT's last three layers on a pair of groups. */
KERNEL void hqc5_avx512_ifft_inner_14(uint64_t *pair, const uint64_t *constants) {
    enum { group = VEC(14) }; /* 8 rows of values, a vector for each column */
    /* For each layer: the bytes that change places, and the twiddles. */
    const __m512i v0 = LOAD_512(hqc5_avx512_partners);
    const __m512i v1 = BROADCAST_512(constants);
    const __m512i v2 = LOAD_512(hqc5_avx512_partners + VEC(1));
    const __m512i v3 = BROADCAST_512(constants + 1);
    const __m512i v4 = LOAD_512(hqc5_avx512_partners + VEC(2));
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
    /* Columns 12 to 13 of both groups. */
    const __m512i v62 = LOAD_512(pair + VEC(12)), v63 = LOAD_512(pair + group + VEC(12));
    const __m512i v64 = LOAD_512(pair + VEC(13)), v65 = LOAD_512(pair + group + VEC(13));
    /* Layer 0: undo butterflies, then exchange bytes. */
    const __m512i t66 = XOR_512(v62, v63), t67 = XOR_512(v62, GF_MUL_512(t66, v5));
    const __m512i t68 = XOR_512(v64, v65), t69 = XOR_512(v64, GF_MUL_512(t68, v5));
    const __m512i t70 = MERGE_BYTES_512(t67, t66, v4, 0xaaaaaaaaaaaaaaaaull);
    const __m512i t71 = MERGE_BYTES_512(t66, t67, v4, 0x5555555555555555ull);
    const __m512i t72 = MERGE_BYTES_512(t69, t68, v4, 0xaaaaaaaaaaaaaaaaull);
    const __m512i t73 = MERGE_BYTES_512(t68, t69, v4, 0x5555555555555555ull);
    /* Layer 1: undo butterflies, then exchange bytes. */
    const __m512i t74 = XOR_512(t70, t71), t75 = XOR_512(t70, GF_MUL_512(t74, v3));
    const __m512i t76 = XOR_512(t72, t73), t77 = XOR_512(t72, GF_MUL_512(t76, v3));
    const __m512i t78 = MERGE_BYTES_512(t75, t74, v2, 0xccccccccccccccccull);
    const __m512i t79 = MERGE_BYTES_512(t74, t75, v2, 0x3333333333333333ull);
    const __m512i t80 = MERGE_BYTES_512(t77, t76, v2, 0xccccccccccccccccull);
    const __m512i t81 = MERGE_BYTES_512(t76, t77, v2, 0x3333333333333333ull);
    /* Layer 2: undo butterflies, then exchange bytes. */
    const __m512i t82 = XOR_512(t78, t79), t83 = XOR_512(t78, GF_MUL_512(t82, v1));
    const __m512i t84 = XOR_512(t80, t81), t85 = XOR_512(t80, GF_MUL_512(t84, v1));
    const __m512i t86 = MERGE_BYTES_512(t83, t82, v0, 0xf0f0f0f0f0f0f0f0ull);
    const __m512i t87 = MERGE_BYTES_512(t82, t83, v0, 0xf0f0f0f0f0f0f0full);
    const __m512i t88 = MERGE_BYTES_512(t85, t84, v0, 0xf0f0f0f0f0f0f0f0ull);
    const __m512i t89 = MERGE_BYTES_512(t84, t85, v0, 0xf0f0f0f0f0f0f0full);
    STORE_512(pair + VEC(12), t86);
    STORE_512(pair + group + VEC(12), t87);
    STORE_512(pair + VEC(13), t88);
    STORE_512(pair + group + VEC(13), t89);
}

/* For each column: undo the FFT's layers between groups. */
KERNEL void hqc5_avx512_ifft_outer_256x14(uint64_t *values) {
    enum { group = VEC(14) }; /* 8 rows of values, a vector for each column */
    /* Column i. A butterfly is undone by high += low, then low += twiddle * high. */
    for (size_t i = 0; i < 14; i++) {
        /* The butterflies among groups 28 to 31. */
        const __m512i v0 = LOAD_512(values + 30 * group + VEC(i));
        const __m512i v1 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 7);
        const __m512i t2 = XOR_512(v0, LOAD_512(values + 31 * group + VEC(i)));
        const __m512i m3 = GF_MUL_512(t2, v1);
        const __m512i v4 = LOAD_512(values + 28 * group + VEC(i));
        const __m512i v5 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 6);
        const __m512i t6 = XOR_512(v4, LOAD_512(values + 29 * group + VEC(i)));
        const __m512i t7 = XOR_512(v4, GF_MUL_512(t6, v5));
        const __m512i v8 = BROADCAST_512(hqc5_avx512_outer_twiddles + 7);
        const __m512i t9 = XOR_512(t2, t6);
        const __m512i m10 = GF_MUL_512(t9, v8);
        const __m512i t11 = XOR3_512(v0, m3, t7);
        const __m512i m12 = GF_MUL_512(t11, v8);
        /* The butterflies among groups 24 to 27. */
        const __m512i v13 = LOAD_512(values + 26 * group + VEC(i));
        const __m512i v14 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 5);
        const __m512i t15 = XOR_512(v13, LOAD_512(values + 27 * group + VEC(i)));
        const __m512i m16 = GF_MUL_512(t15, v14);
        const __m512i v17 = LOAD_512(values + 24 * group + VEC(i));
        const __m512i v18 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 4);
        const __m512i t19 = XOR_512(v17, LOAD_512(values + 25 * group + VEC(i)));
        const __m512i t20 = XOR_512(v17, GF_MUL_512(t19, v18));
        const __m512i v21 = BROADCAST_512(hqc5_avx512_outer_twiddles + 6);
        const __m512i t22 = XOR_512(t15, t19), t23 = XOR_512(t19, GF_MUL_512(t22, v21));
        const __m512i t24 = XOR3_512(v13, m16, t20);
        const __m512i t25 = XOR_512(t20, GF_MUL_512(t24, v21));
        /* Layer 5: the butterflies of groups 24 to 27 with those 4 further on. */
        const __m512i v26 = BROADCAST_512(hqc5_avx512_outer_twiddles + 3);
        const __m512i t27 = XOR_512(t9, t22);
        const __m512i m28 = GF_MUL_512(t27, v26);
        const __m512i t29 = XOR_512(t11, t24);
        const __m512i m30 = GF_MUL_512(t29, v26);
        const __m512i t31 = XOR3_512(t6, m10, t23);
        const __m512i m32 = GF_MUL_512(t31, v26);
        const __m512i t33 = XOR3_512(t7, m12, t25);
        const __m512i m34 = GF_MUL_512(t33, v26);
        /* The butterflies among groups 20 to 23. */
        const __m512i v35 = LOAD_512(values + 22 * group + VEC(i));
        const __m512i v36 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 3);
        const __m512i t37 = XOR_512(v35, LOAD_512(values + 23 * group + VEC(i)));
        const __m512i m38 = GF_MUL_512(t37, v36);
        const __m512i v39 = LOAD_512(values + 20 * group + VEC(i));
        const __m512i v40 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 2);
        const __m512i t41 = XOR_512(v39, LOAD_512(values + 21 * group + VEC(i)));
        const __m512i t42 = XOR_512(v39, GF_MUL_512(t41, v40));
        const __m512i v43 = BROADCAST_512(hqc5_avx512_outer_twiddles + 5);
        const __m512i t44 = XOR_512(t37, t41);
        const __m512i m45 = GF_MUL_512(t44, v43);
        const __m512i t46 = XOR3_512(v35, m38, t42);
        const __m512i m47 = GF_MUL_512(t46, v43);
        /* The butterflies among groups 16 to 19. */
        const __m512i v48 = LOAD_512(values + 18 * group + VEC(i));
        const __m512i v49 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1) + 1);
        const __m512i t50 = XOR_512(v48, LOAD_512(values + 19 * group + VEC(i)));
        const __m512i m51 = GF_MUL_512(t50, v49);
        const __m512i v52 = LOAD_512(values + 16 * group + VEC(i));
        const __m512i v53 = BROADCAST_512(hqc5_avx512_outer_twiddles + VEC(1));
        const __m512i t54 = XOR_512(v52, LOAD_512(values + 17 * group + VEC(i)));
        const __m512i t55 = XOR_512(v52, GF_MUL_512(t54, v53));
        const __m512i v56 = BROADCAST_512(hqc5_avx512_outer_twiddles + 4);
        const __m512i t57 = XOR_512(t50, t54), t58 = XOR_512(t54, GF_MUL_512(t57, v56));
        const __m512i t59 = XOR3_512(v48, m51, t55);
        const __m512i t60 = XOR_512(t55, GF_MUL_512(t59, v56));
        /* Layer 5: the butterflies of groups 16 to 19 with those 4 further on. */
        const __m512i v61 = BROADCAST_512(hqc5_avx512_outer_twiddles + 2);
        const __m512i t62 = XOR_512(t44, t57), t63 = XOR_512(t57, GF_MUL_512(t62, v61));
        const __m512i t64 = XOR_512(t46, t59), t65 = XOR_512(t59, GF_MUL_512(t64, v61));
        const __m512i t66 = XOR3_512(t41, m45, t58);
        const __m512i t67 = XOR_512(t58, GF_MUL_512(t66, v61));
        const __m512i t68 = XOR3_512(t42, m47, t60);
        const __m512i t69 = XOR_512(t60, GF_MUL_512(t68, v61));
        /* Layer 6: the butterflies of groups 20 to 23 with those 8 further on. */
        const __m512i v70 = BROADCAST_512(hqc5_avx512_outer_twiddles + 1);
        const __m512i t71 = XOR_512(t27, t62);
        const __m512i m72 = GF_MUL_512(t71, v70);
        const __m512i t73 = XOR_512(t29, t64);
        const __m512i m74 = GF_MUL_512(t73, v70);
        const __m512i t75 = XOR_512(t31, t66);
        const __m512i m76 = GF_MUL_512(t75, v70);
        const __m512i t77 = XOR_512(t33, t68);
        const __m512i m78 = GF_MUL_512(t77, v70);
        /* Layer 6: the butterflies of groups 16 to 19 with those 8 further on. */
        const __m512i t79 = XOR3_512(t22, m28, t63);
        const __m512i m80 = GF_MUL_512(t79, v70);
        const __m512i t81 = XOR3_512(t24, m30, t65);
        const __m512i m82 = GF_MUL_512(t81, v70);
        const __m512i t83 = XOR3_512(t23, m32, t67);
        const __m512i m84 = GF_MUL_512(t83, v70);
        const __m512i t85 = XOR3_512(t25, m34, t69);
        const __m512i m86 = GF_MUL_512(t85, v70);
        /* The butterflies among groups 12 to 15. */
        const __m512i v87 = LOAD_512(values + 14 * group + VEC(i));
        const __m512i t88 = XOR_512(v87, LOAD_512(values + 15 * group + VEC(i)));
        const __m512i m89 = GF_MUL_512(t88, v8);
        const __m512i v90 = LOAD_512(values + 12 * group + VEC(i));
        const __m512i t91 = XOR_512(v90, LOAD_512(values + 13 * group + VEC(i)));
        const __m512i t92 = XOR_512(v90, GF_MUL_512(t91, v21)), t93 = XOR_512(t88, t91);
        const __m512i m94 = GF_MUL_512(t93, v26);
        const __m512i t95 = XOR3_512(v87, m89, t92);
        const __m512i m96 = GF_MUL_512(t95, v26);
        /* The butterflies among groups 8 to 11. */
        const __m512i v97 = LOAD_512(values + 10 * group + VEC(i));
        const __m512i t98 = XOR_512(v97, LOAD_512(values + 11 * group + VEC(i)));
        const __m512i m99 = GF_MUL_512(t98, v43);
        const __m512i v100 = LOAD_512(values + 8 * group + VEC(i));
        const __m512i t101 = XOR_512(v100, LOAD_512(values + 9 * group + VEC(i)));
        const __m512i t102 = XOR_512(v100, GF_MUL_512(t101, v56)), t103 = XOR_512(t98, t101);
        const __m512i t104 = XOR_512(t101, GF_MUL_512(t103, v61));
        const __m512i t105 = XOR3_512(v97, m99, t102);
        const __m512i t106 = XOR_512(t102, GF_MUL_512(t105, v61));
        /* Layer 5: the butterflies of groups 8 to 11 with those 4 further on. */
        const __m512i t107 = XOR_512(t93, t103);
        const __m512i m108 = GF_MUL_512(t107, v70);
        const __m512i t109 = XOR_512(t95, t105);
        const __m512i m110 = GF_MUL_512(t109, v70);
        const __m512i t111 = XOR3_512(t91, m94, t104);
        const __m512i m112 = GF_MUL_512(t111, v70);
        const __m512i t113 = XOR3_512(t92, m96, t106);
        const __m512i m114 = GF_MUL_512(t113, v70);
        /* The butterflies among groups 4 to 7. */
        const __m512i v115 = LOAD_512(values + 6 * group + VEC(i));
        const __m512i t116 = XOR_512(v115, LOAD_512(values + 7 * group + VEC(i)));
        const __m512i m117 = GF_MUL_512(t116, v26);
        const __m512i v118 = LOAD_512(values + 4 * group + VEC(i));
        const __m512i t119 = XOR_512(v118, LOAD_512(values + 5 * group + VEC(i)));
        const __m512i t120 = XOR_512(v118, GF_MUL_512(t119, v61)), t121 = XOR_512(t116, t119);
        const __m512i m122 = GF_MUL_512(t121, v70);
        const __m512i t123 = XOR3_512(v115, m117, t120);
        const __m512i m124 = GF_MUL_512(t123, v70);
        /* The butterflies among groups 0 to 3. */
        const __m512i v125 = LOAD_512(values + 2 * group + VEC(i));
        const __m512i t126 = XOR_512(v125, LOAD_512(values + 3 * group + VEC(i)));
        const __m512i m127 = GF_MUL_512(t126, v70);
        const __m512i v128 = LOAD_512(values + VEC(i));
        const __m512i t129 = XOR_512(v128, LOAD_512(values + group + VEC(i))), t130 = XOR_512(t126, t129);
        const __m512i t131 = XOR3_512(v125, m127, v128);
        /* Layer 5: the butterflies of groups 0 to 3 with those 4 further on. */
        const __m512i t132 = XOR_512(t121, t130), t133 = XOR_512(t123, t131);
        const __m512i t134 = XOR3_512(t119, m122, t129), t135 = XOR3_512(t120, m124, v128);
        /* Layer 6: the butterflies of groups 4 to 7 with those 8 further on. */
        const __m512i t136 = XOR_512(t107, t132), t137 = XOR_512(t109, t133);
        const __m512i t138 = XOR_512(t111, t134), t139 = XOR_512(t113, t135);
        /* Layer 6: the butterflies of groups 0 to 3 with those 8 further on. */
        const __m512i t140 = XOR3_512(t103, m108, t130), t141 = XOR3_512(t105, m110, t131);
        const __m512i t142 = XOR3_512(t104, m112, t129), t143 = XOR3_512(t106, m114, v128);
        /* Layer 7: the butterflies of groups 12 to 15 with those 16 further on. */
        const __m512i t144 = XOR_512(t71, t136);
        STORE_512(values + 15 * group + VEC(i), t136);
        STORE_512(values + 31 * group + VEC(i), t144);
        const __m512i t145 = XOR_512(t73, t137);
        STORE_512(values + 14 * group + VEC(i), t137);
        STORE_512(values + 30 * group + VEC(i), t145);
        const __m512i t146 = XOR_512(t75, t138);
        STORE_512(values + 13 * group + VEC(i), t138);
        STORE_512(values + 29 * group + VEC(i), t146);
        const __m512i t147 = XOR_512(t77, t139);
        STORE_512(values + 12 * group + VEC(i), t139);
        STORE_512(values + 28 * group + VEC(i), t147);
        /* Layer 7: the butterflies of groups 8 to 11 with those 16 further on. */
        const __m512i t148 = XOR_512(t79, t140);
        STORE_512(values + 11 * group + VEC(i), t140);
        STORE_512(values + 27 * group + VEC(i), t148);
        const __m512i t149 = XOR_512(t81, t141);
        STORE_512(values + 10 * group + VEC(i), t141);
        STORE_512(values + 26 * group + VEC(i), t149);
        const __m512i t150 = XOR_512(t83, t142);
        STORE_512(values + 9 * group + VEC(i), t142);
        STORE_512(values + 25 * group + VEC(i), t150);
        const __m512i t151 = XOR_512(t85, t143);
        STORE_512(values + 8 * group + VEC(i), t143);
        STORE_512(values + 24 * group + VEC(i), t151);
        /* Layer 7: the butterflies of groups 4 to 7 with those 16 further on. */
        const __m512i t152 = XOR3_512(t62, m72, t132);
        STORE_512(values + 7 * group + VEC(i), t132);
        STORE_512(values + 23 * group + VEC(i), t152);
        const __m512i t153 = XOR3_512(t64, m74, t133);
        STORE_512(values + 6 * group + VEC(i), t133);
        STORE_512(values + 22 * group + VEC(i), t153);
        const __m512i t154 = XOR3_512(t66, m76, t134);
        STORE_512(values + 5 * group + VEC(i), t134);
        STORE_512(values + 21 * group + VEC(i), t154);
        const __m512i t155 = XOR3_512(t68, m78, t135);
        STORE_512(values + 4 * group + VEC(i), t135);
        STORE_512(values + 20 * group + VEC(i), t155);
        /* Layer 7: the butterflies of groups 0 to 3 with those 16 further on. */
        const __m512i t156 = XOR3_512(t63, m80, t130);
        STORE_512(values + 3 * group + VEC(i), t130);
        STORE_512(values + 19 * group + VEC(i), t156);
        const __m512i t157 = XOR3_512(t65, m82, t131);
        STORE_512(values + 2 * group + VEC(i), t131);
        STORE_512(values + 18 * group + VEC(i), t157);
        const __m512i t158 = XOR3_512(t67, m84, t129);
        STORE_512(values + group + VEC(i), t129);
        STORE_512(values + 17 * group + VEC(i), t158);
        const __m512i t159 = XOR3_512(t69, m86, v128);
        STORE_512(values + VEC(i), v128);
        STORE_512(values + 16 * group + VEC(i), t159);
    }
}

/* Rows of 14 + 1 chunks, from their values at the 8 places. */
KERNEL void hqc5_avx512_from_places_256x14(uint64_t *rows, const uint64_t *values) {
    enum { group = VEC(14) }; /* 8 rows of values, a vector for each column */
    /* The matrices that take the values at the places back to the bytes of a chunk. */
    const __m512i v0 = LOAD_512(hqc5_avx512_from_places), v1 = LOAD_512(hqc5_avx512_from_places + VEC(1));
    const __m512i v2 = LOAD_512(hqc5_avx512_from_places + VEC(2));
    const __m512i v3 = LOAD_512(hqc5_avx512_from_places + VEC(3));
    const __m512i v4 = LOAD_512(hqc5_avx512_from_places + VEC(4));
    const __m512i v5 = LOAD_512(hqc5_avx512_from_places + VEC(5));
    const __m512i v6 = LOAD_512(hqc5_avx512_from_places + VEC(6));
    const __m512i v7 = LOAD_512(hqc5_avx512_from_places + VEC(7));
    const __m512i v8 = LOAD_512(hqc5_avx512_transposed_bytes);
    /* Group i. */
    for (size_t i = 0; i < 32; i++) {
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
        const __m512i m112 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13)), v0);
        const __m512i m113 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13) + 1), v1);
        const __m512i t114 = XOR3_512(m112, m113, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13) + 2), v2));
        const __m512i m115 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13) + 3), v3);
        const __m512i t116 = XOR3_512(t114, m115, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13) + 4), v4));
        const __m512i m117 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13) + 5), v5);
        const __m512i t118 = XOR3_512(t116, m117, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13) + 6), v6));
        const __m512i t119 = XOR_512(t118, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(13) + 7), v7));
        const __m512i m120 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12)), v0);
        const __m512i m121 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12) + 1), v1);
        const __m512i t122 = XOR3_512(m120, m121, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12) + 2), v2));
        const __m512i m123 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12) + 3), v3);
        const __m512i t124 = XOR3_512(t122, m123, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12) + 4), v4));
        const __m512i m125 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12) + 5), v5);
        const __m512i t126 = XOR3_512(t124, m125, GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12) + 6), v6));
        const __m512i m127 = GF_AFFINE_512(BROADCAST_512(values + i * group + VEC(12) + 7), v7);
        const __m512i t128 = PERMUTE_BYTES_512(XOR3_512(t126, m127, ALIGN_512(t102, t119, 8)), v8);
        /* Columns 14 and 15: each adds the high half of the one before. */
        const __m512i t129 = PERMUTE_BYTES_512(ALIGN_512(t119, t25, 8), v8);
        /* Transpose the columns into the group's rows. */
        const __m512i t130 = PICK_PAIRS_512(t26, t60, 0x44), t131 = PICK_PAIRS_512(t43, t77, 0x44);
        const __m512i t132 = PICK_PAIRS_512(t94, t128, 0x44), t133 = PICK_PAIRS_512(t111, t129, 0x44);
        const __m512i t134 = PICK_PAIRS_512(t130, t132, 0x88), t135 = PICK_PAIRS_512(t131, t133, 0x88);
        const __m512i t136 = UNPACK_LOW_512(t134, t135);
        const __m512i t137 = UNPACK_HIGH_512(t134, t135);
        const __m512i t138 = PICK_PAIRS_512(t130, t132, 0xdd), t139 = PICK_PAIRS_512(t131, t133, 0xdd);
        const __m512i t140 = UNPACK_LOW_512(t138, t139);
        const __m512i t141 = UNPACK_HIGH_512(t138, t139);
        const __m512i t142 = PICK_PAIRS_512(t26, t60, 0xee), t143 = PICK_PAIRS_512(t43, t77, 0xee);
        const __m512i t144 = PICK_PAIRS_512(t94, t128, 0xee), t145 = PICK_PAIRS_512(t111, t129, 0xee);
        const __m512i t146 = PICK_PAIRS_512(t142, t144, 0x88), t147 = PICK_PAIRS_512(t143, t145, 0x88);
        const __m512i t148 = UNPACK_LOW_512(t146, t147);
        const __m512i t149 = UNPACK_HIGH_512(t146, t147);
        const __m512i t150 = PICK_PAIRS_512(t142, t144, 0xdd), t151 = PICK_PAIRS_512(t143, t145, 0xdd);
        const __m512i t152 = UNPACK_LOW_512(t150, t151);
        const __m512i t153 = UNPACK_HIGH_512(t150, t151);
        STORE_512(rows + VEC(8 * i), t136);
        STORE_512(rows + VEC(8 * i) + VEC(1), t137);
        STORE_512(rows + VEC(8 * i) + VEC(2), t140);
        STORE_512(rows + VEC(8 * i) + VEC(3), t141);
        STORE_512(rows + VEC(8 * i) + VEC(4), t148);
        STORE_512(rows + VEC(8 * i) + VEC(5), t149);
        STORE_512(rows + VEC(8 * i) + VEC(6), t152);
        STORE_512(rows + VEC(8 * i) + VEC(7), t153);
    }
}

/* 256 rows from the FFT's basis to powers of Z. */
KERNEL void hqc5_avx512_from_basis_256x14(uint64_t *rows) {
    /* Undo the change of basis within each block of 16 rows, then across the blocks. */
    /* The rows of block i. */
    for (size_t i = 0; i < 16; i++) {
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
        const __m512i v38 = LOAD_512(rows + VEC(i) + VEC(48)), v39 = LOAD_512(rows + VEC(i) + VEC(64));
        const __m512i v40 = LOAD_512(rows + VEC(i) + VEC(80)), v41 = LOAD_512(rows + VEC(i) + VEC(96));
        const __m512i v42 = LOAD_512(rows + VEC(i) + VEC(112)), v43 = LOAD_512(rows + VEC(i) + VEC(128));
        const __m512i v44 = LOAD_512(rows + VEC(i) + VEC(144)), v45 = LOAD_512(rows + VEC(i) + VEC(160));
        const __m512i v46 = LOAD_512(rows + VEC(i) + VEC(176)), v47 = LOAD_512(rows + VEC(i) + VEC(192));
        const __m512i v48 = LOAD_512(rows + VEC(i) + VEC(208)), v49 = LOAD_512(rows + VEC(i) + VEC(224));
        const __m512i v50 = LOAD_512(rows + VEC(i) + VEC(240));
        const __m512i t51 = XOR_512(v48, v49), t52 = XOR_512(v49, v50);
        const __m512i t53 = XOR_512(v44, v45), t54 = XOR_512(v45, v46);
        const __m512i t55 = XOR_512(v42, v46);
        const __m512i t56 = XOR3_512(v41, v42, t54), t57 = XOR3_512(v40, v41, t53);
        const __m512i t58 = XOR_512(v39, v43);
        const __m512i t59 = XOR3_512(t51, t53, v47), t60 = XOR3_512(t52, t54, t51);
        const __m512i t61 = XOR3_512(v46, v50, t52);
        const __m512i t62 = XOR_512(v47, v50);
        const __m512i t63 = XOR3_512(v36, v37, t58), t64 = XOR3_512(v43, v47, XOR3_512(v37, v38, t57));
        const __m512i t65 = XOR3_512(v38, t56, t59), t66 = XOR3_512(t55, t58, t60);
        const __m512i t67 = XOR_512(t57, t61), t68 = XOR_512(t56, t62);
        const __m512i t69 = XOR_512(t51, t55);
        const __m512i t70 = XOR3_512(v43, v47, t52);
        const __m512i t71 = XOR_512(v50, t59);
        STORE_512(rows + VEC(i) + VEC(16), t63);
        STORE_512(rows + VEC(i) + VEC(32), t64);
        STORE_512(rows + VEC(i) + VEC(48), t65);
        STORE_512(rows + VEC(i) + VEC(64), t66);
        STORE_512(rows + VEC(i) + VEC(80), t67);
        STORE_512(rows + VEC(i) + VEC(96), t68);
        STORE_512(rows + VEC(i) + VEC(112), t69);
        STORE_512(rows + VEC(i) + VEC(128), t70);
        STORE_512(rows + VEC(i) + VEC(144), t71);
        STORE_512(rows + VEC(i) + VEC(160), t60);
        STORE_512(rows + VEC(i) + VEC(176), t61);
        STORE_512(rows + VEC(i) + VEC(192), t62);
        STORE_512(rows + VEC(i) + VEC(208), t51);
        STORE_512(rows + VEC(i) + VEC(224), t52);
    }
    /* From powers of Z^16 + Z back to powers of Z. */
    /* Rows 0, 15, 30 and so on. */
    const __m512i v72 = LOAD_512(rows + VEC(15)), v73 = LOAD_512(rows + VEC(30));
    const __m512i v74 = LOAD_512(rows + VEC(45)), v75 = LOAD_512(rows + VEC(60));
    const __m512i v76 = LOAD_512(rows + VEC(75)), v77 = LOAD_512(rows + VEC(90));
    const __m512i v78 = LOAD_512(rows + VEC(105)), v79 = LOAD_512(rows + VEC(120));
    const __m512i v80 = LOAD_512(rows + VEC(135)), v81 = LOAD_512(rows + VEC(150));
    const __m512i v82 = LOAD_512(rows + VEC(165)), v83 = LOAD_512(rows + VEC(180));
    const __m512i v84 = LOAD_512(rows + VEC(195)), v85 = LOAD_512(rows + VEC(210));
    const __m512i v86 = LOAD_512(rows + VEC(225)), v87 = LOAD_512(rows + VEC(240));
    const __m512i v88 = LOAD_512(rows + VEC(255));
    const __m512i t89 = XOR_512(v86, v87), t90 = XOR_512(v87, v88);
    const __m512i t91 = XOR_512(v82, v83), t92 = XOR_512(v78, v79);
    const __m512i t93 = XOR_512(v74, v75);
    const __m512i t94 = XOR3_512(v84, v85, t89);
    const __m512i t95 = XOR_512(v85, t90), t96 = XOR_512(v88, t89);
    const __m512i t97 = XOR3_512(v80, v81, t91), t98 = XOR3_512(v76, v77, t92);
    const __m512i t99 = XOR_512(v77, v79);
    const __m512i t100 = XOR3_512(v72, v73, t93);
    const __m512i t101 = XOR_512(t94, t97);
    const __m512i t102 = XOR3_512(v81, v83, t95);
    const __m512i t103 = XOR_512(t91, t96), t104 = XOR_512(v83, t90);
    const __m512i t105 = XOR_512(v88, t94);
    const __m512i t106 = XOR3_512(v73, v75, t99), t107 = XOR3_512(t98, t100, t101);
    const __m512i t108 = XOR_512(t102, t106);
    const __m512i t109 = XOR3_512(t92, t93, t103), t110 = XOR3_512(v75, v79, t104);
    const __m512i t111 = XOR_512(t98, t105), t112 = XOR_512(t95, t99);
    const __m512i t113 = XOR_512(t92, t96), t114 = XOR_512(v79, t90);
    const __m512i t115 = XOR_512(v88, t101);
    STORE_512(rows + VEC(15), t107);
    STORE_512(rows + VEC(30), t108);
    STORE_512(rows + VEC(45), t109);
    STORE_512(rows + VEC(60), t110);
    STORE_512(rows + VEC(75), t111);
    STORE_512(rows + VEC(90), t112);
    STORE_512(rows + VEC(105), t113);
    STORE_512(rows + VEC(120), t114);
    STORE_512(rows + VEC(135), t115);
    STORE_512(rows + VEC(150), t102);
    STORE_512(rows + VEC(165), t103);
    STORE_512(rows + VEC(180), t104);
    STORE_512(rows + VEC(195), t105);
    STORE_512(rows + VEC(210), t95);
    STORE_512(rows + VEC(225), t96);
    STORE_512(rows + VEC(240), t90);
    STORE_512(rows + VEC(255), v88);
    /* Rows 1, 16, 31 and so on. */
    const __m512i v116 = LOAD_512(rows + VEC(1)), v117 = LOAD_512(rows + VEC(16));
    const __m512i v118 = LOAD_512(rows + VEC(31)), v119 = LOAD_512(rows + VEC(46));
    const __m512i v120 = LOAD_512(rows + VEC(61)), v121 = LOAD_512(rows + VEC(76));
    const __m512i v122 = LOAD_512(rows + VEC(91)), v123 = LOAD_512(rows + VEC(106));
    const __m512i v124 = LOAD_512(rows + VEC(121)), v125 = LOAD_512(rows + VEC(136));
    const __m512i v126 = LOAD_512(rows + VEC(151)), v127 = LOAD_512(rows + VEC(166));
    const __m512i v128 = LOAD_512(rows + VEC(181)), v129 = LOAD_512(rows + VEC(196));
    const __m512i v130 = LOAD_512(rows + VEC(211)), v131 = LOAD_512(rows + VEC(226));
    const __m512i v132 = LOAD_512(rows + VEC(241));
    const __m512i t133 = XOR_512(v131, v132), t134 = XOR_512(v127, v128);
    const __m512i t135 = XOR_512(v123, v124), t136 = XOR_512(v119, v120);
    const __m512i t137 = XOR_512(v116, v117);
    const __m512i t138 = XOR3_512(v129, v130, t133);
    const __m512i t139 = XOR_512(v130, v132);
    const __m512i t140 = XOR3_512(v125, v126, t134), t141 = XOR3_512(v121, v122, t135);
    const __m512i t142 = XOR_512(v122, v124);
    const __m512i t143 = XOR3_512(v117, v118, t136);
    const __m512i t144 = XOR_512(t138, t140);
    const __m512i t145 = XOR3_512(v126, v128, t139);
    const __m512i t146 = XOR_512(t133, t134), t147 = XOR_512(v128, v132);
    const __m512i t148 = XOR3_512(v118, v120, t142), t149 = XOR3_512(t141, t143, t144);
    const __m512i t150 = XOR_512(t145, t148);
    const __m512i t151 = XOR3_512(t135, t136, t146), t152 = XOR3_512(v120, v124, t147);
    const __m512i t153 = XOR_512(t138, t141), t154 = XOR_512(t139, t142);
    const __m512i t155 = XOR_512(t133, t135), t156 = XOR_512(v124, v132);
    STORE_512(rows + VEC(1), t137);
    STORE_512(rows + VEC(16), t149);
    STORE_512(rows + VEC(31), t150);
    STORE_512(rows + VEC(46), t151);
    STORE_512(rows + VEC(61), t152);
    STORE_512(rows + VEC(76), t153);
    STORE_512(rows + VEC(91), t154);
    STORE_512(rows + VEC(106), t155);
    STORE_512(rows + VEC(121), t156);
    STORE_512(rows + VEC(136), t144);
    STORE_512(rows + VEC(151), t145);
    STORE_512(rows + VEC(166), t146);
    STORE_512(rows + VEC(181), t147);
    STORE_512(rows + VEC(196), t138);
    STORE_512(rows + VEC(211), t139);
    STORE_512(rows + VEC(226), t133);
    STORE_512(rows + VEC(241), v132);
    /* Rows 2, 17, 32 and so on. */
    const __m512i v157 = LOAD_512(rows + VEC(2)), v158 = LOAD_512(rows + VEC(17));
    const __m512i v159 = LOAD_512(rows + VEC(32)), v160 = LOAD_512(rows + VEC(47));
    const __m512i v161 = LOAD_512(rows + VEC(62)), v162 = LOAD_512(rows + VEC(77));
    const __m512i v163 = LOAD_512(rows + VEC(92)), v164 = LOAD_512(rows + VEC(107));
    const __m512i v165 = LOAD_512(rows + VEC(122)), v166 = LOAD_512(rows + VEC(137));
    const __m512i v167 = LOAD_512(rows + VEC(152)), v168 = LOAD_512(rows + VEC(167));
    const __m512i v169 = LOAD_512(rows + VEC(182)), v170 = LOAD_512(rows + VEC(197));
    const __m512i v171 = LOAD_512(rows + VEC(212)), v172 = LOAD_512(rows + VEC(227));
    const __m512i v173 = LOAD_512(rows + VEC(242));
    const __m512i t174 = XOR_512(v172, v173), t175 = XOR_512(v168, v169);
    const __m512i t176 = XOR_512(v164, v165), t177 = XOR_512(v160, v161);
    const __m512i t178 = XOR3_512(v170, v171, t174);
    const __m512i t179 = XOR_512(v171, v173);
    const __m512i t180 = XOR3_512(v166, v167, t175), t181 = XOR3_512(v162, v163, t176);
    const __m512i t182 = XOR_512(v163, v165);
    const __m512i t183 = XOR3_512(v157, v158, v159);
    const __m512i t184 = XOR_512(t178, t180);
    const __m512i t185 = XOR3_512(v167, v169, t179);
    const __m512i t186 = XOR_512(t174, t175), t187 = XOR_512(v169, v173);
    const __m512i t188 = XOR3_512(v158, t177, t181), t189 = XOR3_512(v159, v161, t182);
    const __m512i t190 = XOR_512(t184, t188), t191 = XOR_512(t185, t189);
    const __m512i t192 = XOR3_512(t176, t177, t186), t193 = XOR3_512(v161, v165, t187);
    const __m512i t194 = XOR_512(t178, t181), t195 = XOR_512(t179, t182);
    const __m512i t196 = XOR_512(t174, t176), t197 = XOR_512(v165, v173);
    STORE_512(rows + VEC(2), t183);
    STORE_512(rows + VEC(17), t190);
    STORE_512(rows + VEC(32), t191);
    STORE_512(rows + VEC(47), t192);
    STORE_512(rows + VEC(62), t193);
    STORE_512(rows + VEC(77), t194);
    STORE_512(rows + VEC(92), t195);
    STORE_512(rows + VEC(107), t196);
    STORE_512(rows + VEC(122), t197);
    STORE_512(rows + VEC(137), t184);
    STORE_512(rows + VEC(152), t185);
    STORE_512(rows + VEC(167), t186);
    STORE_512(rows + VEC(182), t187);
    STORE_512(rows + VEC(197), t178);
    STORE_512(rows + VEC(212), t179);
    STORE_512(rows + VEC(227), t174);
    STORE_512(rows + VEC(242), v173);
    /* Rows 3, 18, 33 and so on. */
    const __m512i v198 = LOAD_512(rows + VEC(3)), v199 = LOAD_512(rows + VEC(18));
    const __m512i v200 = LOAD_512(rows + VEC(33)), v201 = LOAD_512(rows + VEC(48));
    const __m512i v202 = LOAD_512(rows + VEC(63)), v203 = LOAD_512(rows + VEC(78));
    const __m512i v204 = LOAD_512(rows + VEC(93)), v205 = LOAD_512(rows + VEC(108));
    const __m512i v206 = LOAD_512(rows + VEC(123)), v207 = LOAD_512(rows + VEC(138));
    const __m512i v208 = LOAD_512(rows + VEC(153)), v209 = LOAD_512(rows + VEC(168));
    const __m512i v210 = LOAD_512(rows + VEC(183)), v211 = LOAD_512(rows + VEC(198));
    const __m512i v212 = LOAD_512(rows + VEC(213)), v213 = LOAD_512(rows + VEC(228));
    const __m512i v214 = LOAD_512(rows + VEC(243));
    const __m512i t215 = XOR_512(v213, v214), t216 = XOR_512(v209, v210);
    const __m512i t217 = XOR_512(v205, v206), t218 = XOR_512(v200, v201);
    const __m512i t219 = XOR_512(v201, v202);
    const __m512i t220 = XOR3_512(v211, v212, t215);
    const __m512i t221 = XOR_512(v212, v214);
    const __m512i t222 = XOR3_512(v207, v208, t216), t223 = XOR3_512(v203, v204, t217);
    const __m512i t224 = XOR_512(v204, v206);
    const __m512i t225 = XOR3_512(v198, v199, t218);
    const __m512i t226 = XOR_512(t220, t222);
    const __m512i t227 = XOR3_512(v208, v210, t221);
    const __m512i t228 = XOR_512(t215, t216), t229 = XOR_512(v210, v214);
    const __m512i t230 = XOR3_512(v199, t219, t223), t231 = XOR3_512(v202, t218, t224);
    const __m512i t232 = XOR_512(t226, t230), t233 = XOR_512(t227, t231);
    const __m512i t234 = XOR3_512(t217, t219, t228), t235 = XOR3_512(v202, v206, t229);
    const __m512i t236 = XOR_512(t220, t223), t237 = XOR_512(t221, t224);
    const __m512i t238 = XOR_512(t215, t217), t239 = XOR_512(v206, v214);
    STORE_512(rows + VEC(3), t225);
    STORE_512(rows + VEC(18), t232);
    STORE_512(rows + VEC(33), t233);
    STORE_512(rows + VEC(48), t234);
    STORE_512(rows + VEC(63), t235);
    STORE_512(rows + VEC(78), t236);
    STORE_512(rows + VEC(93), t237);
    STORE_512(rows + VEC(108), t238);
    STORE_512(rows + VEC(123), t239);
    STORE_512(rows + VEC(138), t226);
    STORE_512(rows + VEC(153), t227);
    STORE_512(rows + VEC(168), t228);
    STORE_512(rows + VEC(183), t229);
    STORE_512(rows + VEC(198), t220);
    STORE_512(rows + VEC(213), t221);
    STORE_512(rows + VEC(228), t215);
    STORE_512(rows + VEC(243), v214);
    /* Rows 4, 19, 34 and so on. */
    const __m512i v240 = LOAD_512(rows + VEC(4)), v241 = LOAD_512(rows + VEC(19));
    const __m512i v242 = LOAD_512(rows + VEC(34)), v243 = LOAD_512(rows + VEC(49));
    const __m512i v244 = LOAD_512(rows + VEC(64)), v245 = LOAD_512(rows + VEC(79));
    const __m512i v246 = LOAD_512(rows + VEC(94)), v247 = LOAD_512(rows + VEC(109));
    const __m512i v248 = LOAD_512(rows + VEC(124)), v249 = LOAD_512(rows + VEC(139));
    const __m512i v250 = LOAD_512(rows + VEC(154)), v251 = LOAD_512(rows + VEC(169));
    const __m512i v252 = LOAD_512(rows + VEC(184)), v253 = LOAD_512(rows + VEC(199));
    const __m512i v254 = LOAD_512(rows + VEC(214)), v255 = LOAD_512(rows + VEC(229));
    const __m512i v256 = LOAD_512(rows + VEC(244));
    const __m512i t257 = XOR_512(v255, v256), t258 = XOR_512(v251, v252);
    const __m512i t259 = XOR_512(v247, v248), t260 = XOR_512(v242, v243);
    const __m512i t261 = XOR3_512(v253, v254, t257);
    const __m512i t262 = XOR_512(v254, v256);
    const __m512i t263 = XOR3_512(v249, v250, t258), t264 = XOR3_512(v245, v246, t259);
    const __m512i t265 = XOR_512(v246, v248);
    const __m512i t266 = XOR3_512(v240, v241, t260);
    const __m512i t267 = XOR_512(t261, t263);
    const __m512i t268 = XOR3_512(v250, v252, t262);
    const __m512i t269 = XOR_512(t257, t258), t270 = XOR_512(v252, v256);
    const __m512i t271 = XOR_512(v244, t266), t272 = XOR_512(t267, XOR3_512(v241, v243, t264));
    const __m512i t273 = XOR3_512(t260, t265, t268), t274 = XOR3_512(v243, t259, t269);
    const __m512i t275 = XOR3_512(v244, v248, t270);
    const __m512i t276 = XOR_512(t261, t264), t277 = XOR_512(t262, t265);
    const __m512i t278 = XOR_512(t257, t259), t279 = XOR_512(v248, v256);
    STORE_512(rows + VEC(4), t271);
    STORE_512(rows + VEC(19), t272);
    STORE_512(rows + VEC(34), t273);
    STORE_512(rows + VEC(49), t274);
    STORE_512(rows + VEC(64), t275);
    STORE_512(rows + VEC(79), t276);
    STORE_512(rows + VEC(94), t277);
    STORE_512(rows + VEC(109), t278);
    STORE_512(rows + VEC(124), t279);
    STORE_512(rows + VEC(139), t267);
    STORE_512(rows + VEC(154), t268);
    STORE_512(rows + VEC(169), t269);
    STORE_512(rows + VEC(184), t270);
    STORE_512(rows + VEC(199), t261);
    STORE_512(rows + VEC(214), t262);
    STORE_512(rows + VEC(229), t257);
    STORE_512(rows + VEC(244), v256);
    /* Rows 5, 20, 35 and so on. */
    const __m512i v280 = LOAD_512(rows + VEC(5)), v281 = LOAD_512(rows + VEC(20));
    const __m512i v282 = LOAD_512(rows + VEC(35)), v283 = LOAD_512(rows + VEC(50));
    const __m512i v284 = LOAD_512(rows + VEC(65)), v285 = LOAD_512(rows + VEC(80));
    const __m512i v286 = LOAD_512(rows + VEC(95)), v287 = LOAD_512(rows + VEC(110));
    const __m512i v288 = LOAD_512(rows + VEC(125)), v289 = LOAD_512(rows + VEC(140));
    const __m512i v290 = LOAD_512(rows + VEC(155)), v291 = LOAD_512(rows + VEC(170));
    const __m512i v292 = LOAD_512(rows + VEC(185)), v293 = LOAD_512(rows + VEC(200));
    const __m512i v294 = LOAD_512(rows + VEC(215)), v295 = LOAD_512(rows + VEC(230));
    const __m512i v296 = LOAD_512(rows + VEC(245));
    const __m512i t297 = XOR_512(v295, v296), t298 = XOR_512(v291, v292);
    const __m512i t299 = XOR_512(v287, v288), t300 = XOR_512(v284, v285);
    const __m512i t301 = XOR_512(v282, v283);
    const __m512i t302 = XOR3_512(v293, v294, t297);
    const __m512i t303 = XOR_512(v294, v296);
    const __m512i t304 = XOR3_512(v289, v290, t298), t305 = XOR3_512(v285, v286, t299);
    const __m512i t306 = XOR_512(v286, v288);
    const __m512i t307 = XOR3_512(v280, v281, t301);
    const __m512i t308 = XOR_512(t302, t304);
    const __m512i t309 = XOR3_512(v290, v292, t303);
    const __m512i t310 = XOR_512(t297, t298), t311 = XOR_512(v292, v296);
    const __m512i t312 = XOR_512(t300, t307), t313 = XOR_512(t308, XOR3_512(v281, v283, t305));
    const __m512i t314 = XOR3_512(t301, t306, t309), t315 = XOR3_512(v283, t299, t310);
    const __m512i t316 = XOR3_512(v288, t300, t311);
    const __m512i t317 = XOR_512(t302, t305), t318 = XOR_512(t303, t306);
    const __m512i t319 = XOR_512(t297, t299), t320 = XOR_512(v288, v296);
    STORE_512(rows + VEC(5), t312);
    STORE_512(rows + VEC(20), t313);
    STORE_512(rows + VEC(35), t314);
    STORE_512(rows + VEC(50), t315);
    STORE_512(rows + VEC(65), t316);
    STORE_512(rows + VEC(80), t317);
    STORE_512(rows + VEC(95), t318);
    STORE_512(rows + VEC(110), t319);
    STORE_512(rows + VEC(125), t320);
    STORE_512(rows + VEC(140), t308);
    STORE_512(rows + VEC(155), t309);
    STORE_512(rows + VEC(170), t310);
    STORE_512(rows + VEC(185), t311);
    STORE_512(rows + VEC(200), t302);
    STORE_512(rows + VEC(215), t303);
    STORE_512(rows + VEC(230), t297);
    STORE_512(rows + VEC(245), v296);
    /* Rows 6, 21, 36 and so on. */
    const __m512i v321 = LOAD_512(rows + VEC(6)), v322 = LOAD_512(rows + VEC(21));
    const __m512i v323 = LOAD_512(rows + VEC(36)), v324 = LOAD_512(rows + VEC(51));
    const __m512i v325 = LOAD_512(rows + VEC(66)), v326 = LOAD_512(rows + VEC(81));
    const __m512i v327 = LOAD_512(rows + VEC(96)), v328 = LOAD_512(rows + VEC(111));
    const __m512i v329 = LOAD_512(rows + VEC(126)), v330 = LOAD_512(rows + VEC(141));
    const __m512i v331 = LOAD_512(rows + VEC(156)), v332 = LOAD_512(rows + VEC(171));
    const __m512i v333 = LOAD_512(rows + VEC(186)), v334 = LOAD_512(rows + VEC(201));
    const __m512i v335 = LOAD_512(rows + VEC(216)), v336 = LOAD_512(rows + VEC(231));
    const __m512i v337 = LOAD_512(rows + VEC(246));
    const __m512i t338 = XOR_512(v336, v337), t339 = XOR_512(v332, v333);
    const __m512i t340 = XOR_512(v328, v329), t341 = XOR_512(v323, v324);
    const __m512i t342 = XOR3_512(v334, v335, t338);
    const __m512i t343 = XOR_512(v335, v337);
    const __m512i t344 = XOR3_512(v330, v331, t339), t345 = XOR3_512(v325, v326, v327);
    const __m512i t346 = XOR_512(v326, t340), t347 = XOR_512(v327, v329);
    const __m512i t348 = XOR3_512(v321, v322, t341);
    const __m512i t349 = XOR_512(t342, t344);
    const __m512i t350 = XOR3_512(v331, v333, t343);
    const __m512i t351 = XOR_512(t338, t339), t352 = XOR_512(v333, v337);
    const __m512i t353 = XOR_512(t345, t348), t354 = XOR_512(t349, XOR3_512(v322, v324, t346));
    const __m512i t355 = XOR3_512(t341, t347, t350), t356 = XOR3_512(v324, t340, t351);
    const __m512i t357 = XOR3_512(v329, t345, t352);
    const __m512i t358 = XOR_512(t342, t346), t359 = XOR_512(t343, t347);
    const __m512i t360 = XOR_512(t338, t340), t361 = XOR_512(v329, v337);
    STORE_512(rows + VEC(6), t353);
    STORE_512(rows + VEC(21), t354);
    STORE_512(rows + VEC(36), t355);
    STORE_512(rows + VEC(51), t356);
    STORE_512(rows + VEC(66), t357);
    STORE_512(rows + VEC(81), t358);
    STORE_512(rows + VEC(96), t359);
    STORE_512(rows + VEC(111), t360);
    STORE_512(rows + VEC(126), t361);
    STORE_512(rows + VEC(141), t349);
    STORE_512(rows + VEC(156), t350);
    STORE_512(rows + VEC(171), t351);
    STORE_512(rows + VEC(186), t352);
    STORE_512(rows + VEC(201), t342);
    STORE_512(rows + VEC(216), t343);
    STORE_512(rows + VEC(231), t338);
    STORE_512(rows + VEC(246), v337);
    /* Rows 7, 22, 37 and so on. */
    const __m512i v362 = LOAD_512(rows + VEC(7)), v363 = LOAD_512(rows + VEC(22));
    const __m512i v364 = LOAD_512(rows + VEC(37)), v365 = LOAD_512(rows + VEC(52));
    const __m512i v366 = LOAD_512(rows + VEC(67)), v367 = LOAD_512(rows + VEC(82));
    const __m512i v368 = LOAD_512(rows + VEC(97)), v369 = LOAD_512(rows + VEC(112));
    const __m512i v370 = LOAD_512(rows + VEC(127)), v371 = LOAD_512(rows + VEC(142));
    const __m512i v372 = LOAD_512(rows + VEC(157)), v373 = LOAD_512(rows + VEC(172));
    const __m512i v374 = LOAD_512(rows + VEC(187)), v375 = LOAD_512(rows + VEC(202));
    const __m512i v376 = LOAD_512(rows + VEC(217)), v377 = LOAD_512(rows + VEC(232));
    const __m512i v378 = LOAD_512(rows + VEC(247));
    const __m512i t379 = XOR_512(v377, v378), t380 = XOR_512(v373, v374);
    const __m512i t381 = XOR_512(v368, v369), t382 = XOR_512(v369, v370);
    const __m512i t383 = XOR_512(v364, v365);
    const __m512i t384 = XOR3_512(v375, v376, t379);
    const __m512i t385 = XOR_512(v376, v378);
    const __m512i t386 = XOR3_512(v371, v372, t380), t387 = XOR3_512(v366, v367, t381);
    const __m512i t388 = XOR_512(v367, t382), t389 = XOR_512(v370, t381);
    const __m512i t390 = XOR3_512(v362, v363, t383);
    const __m512i t391 = XOR_512(t384, t386);
    const __m512i t392 = XOR3_512(v372, v374, t385);
    const __m512i t393 = XOR_512(t379, t380), t394 = XOR_512(v374, v378);
    const __m512i t395 = XOR_512(t387, t390), t396 = XOR_512(t391, XOR3_512(v363, v365, t388));
    const __m512i t397 = XOR3_512(t383, t389, t392), t398 = XOR3_512(v365, t382, t393);
    const __m512i t399 = XOR3_512(v370, t387, t394);
    const __m512i t400 = XOR_512(t384, t388), t401 = XOR_512(t385, t389);
    const __m512i t402 = XOR_512(t379, t382), t403 = XOR_512(v370, v378);
    STORE_512(rows + VEC(7), t395);
    STORE_512(rows + VEC(22), t396);
    STORE_512(rows + VEC(37), t397);
    STORE_512(rows + VEC(52), t398);
    STORE_512(rows + VEC(67), t399);
    STORE_512(rows + VEC(82), t400);
    STORE_512(rows + VEC(97), t401);
    STORE_512(rows + VEC(112), t402);
    STORE_512(rows + VEC(127), t403);
    STORE_512(rows + VEC(142), t391);
    STORE_512(rows + VEC(157), t392);
    STORE_512(rows + VEC(172), t393);
    STORE_512(rows + VEC(187), t394);
    STORE_512(rows + VEC(202), t384);
    STORE_512(rows + VEC(217), t385);
    STORE_512(rows + VEC(232), t379);
    STORE_512(rows + VEC(247), v378);
    /* Rows 8, 23, 38 and so on. */
    const __m512i v404 = LOAD_512(rows + VEC(8)), v405 = LOAD_512(rows + VEC(23));
    const __m512i v406 = LOAD_512(rows + VEC(38)), v407 = LOAD_512(rows + VEC(53));
    const __m512i v408 = LOAD_512(rows + VEC(68)), v409 = LOAD_512(rows + VEC(83));
    const __m512i v410 = LOAD_512(rows + VEC(98)), v411 = LOAD_512(rows + VEC(113));
    const __m512i v412 = LOAD_512(rows + VEC(128)), v413 = LOAD_512(rows + VEC(143));
    const __m512i v414 = LOAD_512(rows + VEC(158)), v415 = LOAD_512(rows + VEC(173));
    const __m512i v416 = LOAD_512(rows + VEC(188)), v417 = LOAD_512(rows + VEC(203));
    const __m512i v418 = LOAD_512(rows + VEC(218)), v419 = LOAD_512(rows + VEC(233));
    const __m512i v420 = LOAD_512(rows + VEC(248));
    const __m512i t421 = XOR_512(v419, v420), t422 = XOR_512(v415, v416);
    const __m512i t423 = XOR_512(v410, v411), t424 = XOR_512(v406, v407);
    const __m512i t425 = XOR3_512(v417, v418, t421);
    const __m512i t426 = XOR_512(v418, v420);
    const __m512i t427 = XOR3_512(v413, v414, t422), t428 = XOR3_512(v408, v409, t423);
    const __m512i t429 = XOR_512(v409, v411);
    const __m512i t430 = XOR3_512(v404, v405, t424);
    const __m512i t431 = XOR_512(t425, t427);
    const __m512i t432 = XOR3_512(v414, v416, t426);
    const __m512i t433 = XOR_512(t421, t422), t434 = XOR_512(v416, v420);
    const __m512i t435 = XOR3_512(v405, v407, t429), t436 = XOR3_512(t428, t430, v412);
    const __m512i t437 = XOR_512(t431, t435);
    const __m512i t438 = XOR3_512(t423, t424, t432), t439 = XOR3_512(v407, v411, t433);
    const __m512i t440 = XOR_512(t428, t434), t441 = XOR_512(t425, t429);
    const __m512i t442 = XOR_512(t423, t426), t443 = XOR_512(v411, t421);
    const __m512i t444 = XOR_512(v412, v420);
    STORE_512(rows + VEC(8), t436);
    STORE_512(rows + VEC(23), t437);
    STORE_512(rows + VEC(38), t438);
    STORE_512(rows + VEC(53), t439);
    STORE_512(rows + VEC(68), t440);
    STORE_512(rows + VEC(83), t441);
    STORE_512(rows + VEC(98), t442);
    STORE_512(rows + VEC(113), t443);
    STORE_512(rows + VEC(128), t444);
    STORE_512(rows + VEC(143), t431);
    STORE_512(rows + VEC(158), t432);
    STORE_512(rows + VEC(173), t433);
    STORE_512(rows + VEC(188), t434);
    STORE_512(rows + VEC(203), t425);
    STORE_512(rows + VEC(218), t426);
    STORE_512(rows + VEC(233), t421);
    STORE_512(rows + VEC(248), v420);
    /* Rows 9, 24, 39 and so on. */
    const __m512i v445 = LOAD_512(rows + VEC(9)), v446 = LOAD_512(rows + VEC(24));
    const __m512i v447 = LOAD_512(rows + VEC(39)), v448 = LOAD_512(rows + VEC(54));
    const __m512i v449 = LOAD_512(rows + VEC(69)), v450 = LOAD_512(rows + VEC(84));
    const __m512i v451 = LOAD_512(rows + VEC(99)), v452 = LOAD_512(rows + VEC(114));
    const __m512i v453 = LOAD_512(rows + VEC(129)), v454 = LOAD_512(rows + VEC(144));
    const __m512i v455 = LOAD_512(rows + VEC(159)), v456 = LOAD_512(rows + VEC(174));
    const __m512i v457 = LOAD_512(rows + VEC(189)), v458 = LOAD_512(rows + VEC(204));
    const __m512i v459 = LOAD_512(rows + VEC(219)), v460 = LOAD_512(rows + VEC(234));
    const __m512i v461 = LOAD_512(rows + VEC(249));
    const __m512i t462 = XOR_512(v460, v461), t463 = XOR_512(v456, v457);
    const __m512i t464 = XOR_512(v453, v454), t465 = XOR_512(v451, v452);
    const __m512i t466 = XOR_512(v447, v448);
    const __m512i t467 = XOR3_512(v458, v459, t462);
    const __m512i t468 = XOR_512(v459, v461);
    const __m512i t469 = XOR3_512(v454, v455, t463), t470 = XOR3_512(v449, v450, t465);
    const __m512i t471 = XOR_512(v450, v452);
    const __m512i t472 = XOR3_512(v445, v446, t466);
    const __m512i t473 = XOR_512(t467, t469);
    const __m512i t474 = XOR3_512(v455, v457, t468);
    const __m512i t475 = XOR_512(t462, t463), t476 = XOR_512(v457, v461);
    const __m512i t477 = XOR3_512(v446, v448, t471), t478 = XOR3_512(t470, t472, t464);
    const __m512i t479 = XOR_512(t473, t477);
    const __m512i t480 = XOR3_512(t465, t466, t474), t481 = XOR3_512(v448, v452, t475);
    const __m512i t482 = XOR_512(t470, t476), t483 = XOR_512(t467, t471);
    const __m512i t484 = XOR_512(t465, t468), t485 = XOR_512(v452, t462);
    const __m512i t486 = XOR_512(v461, t464);
    STORE_512(rows + VEC(9), t478);
    STORE_512(rows + VEC(24), t479);
    STORE_512(rows + VEC(39), t480);
    STORE_512(rows + VEC(54), t481);
    STORE_512(rows + VEC(69), t482);
    STORE_512(rows + VEC(84), t483);
    STORE_512(rows + VEC(99), t484);
    STORE_512(rows + VEC(114), t485);
    STORE_512(rows + VEC(129), t486);
    STORE_512(rows + VEC(144), t473);
    STORE_512(rows + VEC(159), t474);
    STORE_512(rows + VEC(174), t475);
    STORE_512(rows + VEC(189), t476);
    STORE_512(rows + VEC(204), t467);
    STORE_512(rows + VEC(219), t468);
    STORE_512(rows + VEC(234), t462);
    STORE_512(rows + VEC(249), v461);
    /* Rows 10, 25, 40 and so on. */
    const __m512i v487 = LOAD_512(rows + VEC(10)), v488 = LOAD_512(rows + VEC(25));
    const __m512i v489 = LOAD_512(rows + VEC(40)), v490 = LOAD_512(rows + VEC(55));
    const __m512i v491 = LOAD_512(rows + VEC(70)), v492 = LOAD_512(rows + VEC(85));
    const __m512i v493 = LOAD_512(rows + VEC(100)), v494 = LOAD_512(rows + VEC(115));
    const __m512i v495 = LOAD_512(rows + VEC(130)), v496 = LOAD_512(rows + VEC(145));
    const __m512i v497 = LOAD_512(rows + VEC(160)), v498 = LOAD_512(rows + VEC(175));
    const __m512i v499 = LOAD_512(rows + VEC(190)), v500 = LOAD_512(rows + VEC(205));
    const __m512i v501 = LOAD_512(rows + VEC(220)), v502 = LOAD_512(rows + VEC(235));
    const __m512i v503 = LOAD_512(rows + VEC(250));
    const __m512i t504 = XOR_512(v502, v503), t505 = XOR_512(v498, v499);
    const __m512i t506 = XOR_512(v493, v494), t507 = XOR_512(v489, v490);
    const __m512i t508 = XOR3_512(v500, v501, t504);
    const __m512i t509 = XOR_512(v501, v503);
    const __m512i t510 = XOR3_512(v495, v496, v497), t511 = XOR3_512(v491, v492, t506);
    const __m512i t512 = XOR_512(v492, v494);
    const __m512i t513 = XOR3_512(v487, v488, t507), t514 = XOR3_512(v496, t505, t508);
    const __m512i t515 = XOR3_512(v497, v499, t509);
    const __m512i t516 = XOR_512(t504, t505), t517 = XOR_512(v499, v503);
    const __m512i t518 = XOR3_512(v488, v490, t512), t519 = XOR3_512(t511, t513, t510);
    const __m512i t520 = XOR_512(t514, t518);
    const __m512i t521 = XOR3_512(t506, t507, t515), t522 = XOR3_512(v490, v494, t516);
    const __m512i t523 = XOR_512(t511, t517), t524 = XOR_512(t508, t512);
    const __m512i t525 = XOR_512(t506, t509), t526 = XOR_512(v494, t504);
    const __m512i t527 = XOR_512(v503, t510);
    STORE_512(rows + VEC(10), t519);
    STORE_512(rows + VEC(25), t520);
    STORE_512(rows + VEC(40), t521);
    STORE_512(rows + VEC(55), t522);
    STORE_512(rows + VEC(70), t523);
    STORE_512(rows + VEC(85), t524);
    STORE_512(rows + VEC(100), t525);
    STORE_512(rows + VEC(115), t526);
    STORE_512(rows + VEC(130), t527);
    STORE_512(rows + VEC(145), t514);
    STORE_512(rows + VEC(160), t515);
    STORE_512(rows + VEC(175), t516);
    STORE_512(rows + VEC(190), t517);
    STORE_512(rows + VEC(205), t508);
    STORE_512(rows + VEC(220), t509);
    STORE_512(rows + VEC(235), t504);
    STORE_512(rows + VEC(250), v503);
    /* Rows 11, 26, 41 and so on. */
    const __m512i v528 = LOAD_512(rows + VEC(11)), v529 = LOAD_512(rows + VEC(26));
    const __m512i v530 = LOAD_512(rows + VEC(41)), v531 = LOAD_512(rows + VEC(56));
    const __m512i v532 = LOAD_512(rows + VEC(71)), v533 = LOAD_512(rows + VEC(86));
    const __m512i v534 = LOAD_512(rows + VEC(101)), v535 = LOAD_512(rows + VEC(116));
    const __m512i v536 = LOAD_512(rows + VEC(131)), v537 = LOAD_512(rows + VEC(146));
    const __m512i v538 = LOAD_512(rows + VEC(161)), v539 = LOAD_512(rows + VEC(176));
    const __m512i v540 = LOAD_512(rows + VEC(191)), v541 = LOAD_512(rows + VEC(206));
    const __m512i v542 = LOAD_512(rows + VEC(221)), v543 = LOAD_512(rows + VEC(236));
    const __m512i v544 = LOAD_512(rows + VEC(251));
    const __m512i t545 = XOR_512(v543, v544), t546 = XOR_512(v538, v539);
    const __m512i t547 = XOR_512(v539, v540), t548 = XOR_512(v534, v535);
    const __m512i t549 = XOR_512(v530, v531);
    const __m512i t550 = XOR3_512(v541, v542, t545);
    const __m512i t551 = XOR_512(v542, v544);
    const __m512i t552 = XOR3_512(v536, v537, t546), t553 = XOR3_512(v532, v533, t548);
    const __m512i t554 = XOR_512(v533, v535);
    const __m512i t555 = XOR3_512(v528, v529, t549), t556 = XOR3_512(v537, t547, t550);
    const __m512i t557 = XOR3_512(v540, t546, t551);
    const __m512i t558 = XOR_512(t545, t547), t559 = XOR_512(v540, v544);
    const __m512i t560 = XOR3_512(v529, v531, t554), t561 = XOR3_512(t553, t555, t552);
    const __m512i t562 = XOR_512(t556, t560);
    const __m512i t563 = XOR3_512(t548, t549, t557), t564 = XOR3_512(v531, v535, t558);
    const __m512i t565 = XOR_512(t553, t559), t566 = XOR_512(t550, t554);
    const __m512i t567 = XOR_512(t548, t551), t568 = XOR_512(v535, t545);
    const __m512i t569 = XOR_512(v544, t552);
    STORE_512(rows + VEC(11), t561);
    STORE_512(rows + VEC(26), t562);
    STORE_512(rows + VEC(41), t563);
    STORE_512(rows + VEC(56), t564);
    STORE_512(rows + VEC(71), t565);
    STORE_512(rows + VEC(86), t566);
    STORE_512(rows + VEC(101), t567);
    STORE_512(rows + VEC(116), t568);
    STORE_512(rows + VEC(131), t569);
    STORE_512(rows + VEC(146), t556);
    STORE_512(rows + VEC(161), t557);
    STORE_512(rows + VEC(176), t558);
    STORE_512(rows + VEC(191), t559);
    STORE_512(rows + VEC(206), t550);
    STORE_512(rows + VEC(221), t551);
    STORE_512(rows + VEC(236), t545);
    STORE_512(rows + VEC(251), v544);
    /* Rows 12, 27, 42 and so on. */
    const __m512i v570 = LOAD_512(rows + VEC(12)), v571 = LOAD_512(rows + VEC(27));
    const __m512i v572 = LOAD_512(rows + VEC(42)), v573 = LOAD_512(rows + VEC(57));
    const __m512i v574 = LOAD_512(rows + VEC(72)), v575 = LOAD_512(rows + VEC(87));
    const __m512i v576 = LOAD_512(rows + VEC(102)), v577 = LOAD_512(rows + VEC(117));
    const __m512i v578 = LOAD_512(rows + VEC(132)), v579 = LOAD_512(rows + VEC(147));
    const __m512i v580 = LOAD_512(rows + VEC(162)), v581 = LOAD_512(rows + VEC(177));
    const __m512i v582 = LOAD_512(rows + VEC(192)), v583 = LOAD_512(rows + VEC(207));
    const __m512i v584 = LOAD_512(rows + VEC(222)), v585 = LOAD_512(rows + VEC(237));
    const __m512i v586 = LOAD_512(rows + VEC(252));
    const __m512i t587 = XOR_512(v585, v586), t588 = XOR_512(v580, v581);
    const __m512i t589 = XOR_512(v576, v577), t590 = XOR_512(v572, v573);
    const __m512i t591 = XOR3_512(v583, v584, t587);
    const __m512i t592 = XOR_512(v584, v586);
    const __m512i t593 = XOR3_512(v578, v579, t588), t594 = XOR3_512(v574, v575, t589);
    const __m512i t595 = XOR_512(v575, v577);
    const __m512i t596 = XOR3_512(v570, v571, t590);
    const __m512i t597 = XOR_512(v582, t593);
    const __m512i t598 = XOR3_512(v579, v581, t591);
    const __m512i t599 = XOR_512(t588, t592), t600 = XOR_512(v581, t587);
    const __m512i t601 = XOR_512(v582, v586);
    const __m512i t602 = XOR3_512(v571, v573, t595), t603 = XOR3_512(t594, t596, t597);
    const __m512i t604 = XOR_512(t598, t602);
    const __m512i t605 = XOR3_512(t589, t590, t599), t606 = XOR3_512(v573, v577, t600);
    const __m512i t607 = XOR_512(t594, t601), t608 = XOR_512(t591, t595);
    const __m512i t609 = XOR_512(t589, t592), t610 = XOR_512(v577, t587);
    const __m512i t611 = XOR_512(v586, t597);
    STORE_512(rows + VEC(12), t603);
    STORE_512(rows + VEC(27), t604);
    STORE_512(rows + VEC(42), t605);
    STORE_512(rows + VEC(57), t606);
    STORE_512(rows + VEC(72), t607);
    STORE_512(rows + VEC(87), t608);
    STORE_512(rows + VEC(102), t609);
    STORE_512(rows + VEC(117), t610);
    STORE_512(rows + VEC(132), t611);
    STORE_512(rows + VEC(147), t598);
    STORE_512(rows + VEC(162), t599);
    STORE_512(rows + VEC(177), t600);
    STORE_512(rows + VEC(192), t601);
    STORE_512(rows + VEC(207), t591);
    STORE_512(rows + VEC(222), t592);
    STORE_512(rows + VEC(237), t587);
    STORE_512(rows + VEC(252), v586);
    /* Rows 13, 28, 43 and so on. */
    const __m512i v612 = LOAD_512(rows + VEC(13)), v613 = LOAD_512(rows + VEC(28));
    const __m512i v614 = LOAD_512(rows + VEC(43)), v615 = LOAD_512(rows + VEC(58));
    const __m512i v616 = LOAD_512(rows + VEC(73)), v617 = LOAD_512(rows + VEC(88));
    const __m512i v618 = LOAD_512(rows + VEC(103)), v619 = LOAD_512(rows + VEC(118));
    const __m512i v620 = LOAD_512(rows + VEC(133)), v621 = LOAD_512(rows + VEC(148));
    const __m512i v622 = LOAD_512(rows + VEC(163)), v623 = LOAD_512(rows + VEC(178));
    const __m512i v624 = LOAD_512(rows + VEC(193)), v625 = LOAD_512(rows + VEC(208));
    const __m512i v626 = LOAD_512(rows + VEC(223)), v627 = LOAD_512(rows + VEC(238));
    const __m512i v628 = LOAD_512(rows + VEC(253));
    const __m512i t629 = XOR_512(v627, v628), t630 = XOR_512(v622, v623);
    const __m512i t631 = XOR_512(v618, v619), t632 = XOR_512(v614, v615);
    const __m512i t633 = XOR3_512(v625, v626, t629);
    const __m512i t634 = XOR_512(v626, v628);
    const __m512i t635 = XOR3_512(v620, v621, t630), t636 = XOR3_512(v616, v617, t631);
    const __m512i t637 = XOR_512(v617, v619);
    const __m512i t638 = XOR3_512(v612, v613, t632), t639 = XOR3_512(v624, v625, t635);
    const __m512i t640 = XOR3_512(v621, v623, t633);
    const __m512i t641 = XOR_512(t630, t634), t642 = XOR_512(v623, t629);
    const __m512i t643 = XOR3_512(v624, v625, v628), t644 = XOR3_512(v613, v615, t637);
    const __m512i t645 = XOR3_512(t636, t638, t639);
    const __m512i t646 = XOR_512(t640, t644);
    const __m512i t647 = XOR3_512(t631, t632, t641), t648 = XOR3_512(v615, v619, t642);
    const __m512i t649 = XOR_512(t636, t643), t650 = XOR_512(t633, t637);
    const __m512i t651 = XOR_512(t631, t634), t652 = XOR_512(v619, t629);
    const __m512i t653 = XOR_512(v628, t639);
    STORE_512(rows + VEC(13), t645);
    STORE_512(rows + VEC(28), t646);
    STORE_512(rows + VEC(43), t647);
    STORE_512(rows + VEC(58), t648);
    STORE_512(rows + VEC(73), t649);
    STORE_512(rows + VEC(88), t650);
    STORE_512(rows + VEC(103), t651);
    STORE_512(rows + VEC(118), t652);
    STORE_512(rows + VEC(133), t653);
    STORE_512(rows + VEC(148), t640);
    STORE_512(rows + VEC(163), t641);
    STORE_512(rows + VEC(178), t642);
    STORE_512(rows + VEC(193), t643);
    STORE_512(rows + VEC(208), t633);
    STORE_512(rows + VEC(223), t634);
    STORE_512(rows + VEC(238), t629);
    STORE_512(rows + VEC(253), v628);
    /* Rows 14, 29, 44 and so on. */
    const __m512i v654 = LOAD_512(rows + VEC(14)), v655 = LOAD_512(rows + VEC(29));
    const __m512i v656 = LOAD_512(rows + VEC(44)), v657 = LOAD_512(rows + VEC(59));
    const __m512i v658 = LOAD_512(rows + VEC(74)), v659 = LOAD_512(rows + VEC(89));
    const __m512i v660 = LOAD_512(rows + VEC(104)), v661 = LOAD_512(rows + VEC(119));
    const __m512i v662 = LOAD_512(rows + VEC(134)), v663 = LOAD_512(rows + VEC(149));
    const __m512i v664 = LOAD_512(rows + VEC(164)), v665 = LOAD_512(rows + VEC(179));
    const __m512i v666 = LOAD_512(rows + VEC(194)), v667 = LOAD_512(rows + VEC(209));
    const __m512i v668 = LOAD_512(rows + VEC(224)), v669 = LOAD_512(rows + VEC(239));
    const __m512i v670 = LOAD_512(rows + VEC(254));
    const __m512i t671 = XOR_512(v669, v670), t672 = XOR_512(v664, v665);
    const __m512i t673 = XOR_512(v660, v661), t674 = XOR_512(v656, v657);
    const __m512i t675 = XOR3_512(v666, v667, v668);
    const __m512i t676 = XOR_512(v667, t671), t677 = XOR_512(v668, v670);
    const __m512i t678 = XOR3_512(v662, v663, t672), t679 = XOR3_512(v658, v659, t673);
    const __m512i t680 = XOR_512(v659, v661);
    const __m512i t681 = XOR3_512(v654, v655, t674);
    const __m512i t682 = XOR_512(t675, t678);
    const __m512i t683 = XOR3_512(v663, v665, t676);
    const __m512i t684 = XOR_512(t672, t677), t685 = XOR_512(v665, t671);
    const __m512i t686 = XOR_512(v670, t675);
    const __m512i t687 = XOR3_512(v655, v657, t680), t688 = XOR3_512(t679, t681, t682);
    const __m512i t689 = XOR_512(t683, t687);
    const __m512i t690 = XOR3_512(t673, t674, t684), t691 = XOR3_512(v657, v661, t685);
    const __m512i t692 = XOR_512(t679, t686), t693 = XOR_512(t676, t680);
    const __m512i t694 = XOR_512(t673, t677), t695 = XOR_512(v661, t671);
    const __m512i t696 = XOR_512(v670, t682);
    STORE_512(rows + VEC(14), t688);
    STORE_512(rows + VEC(29), t689);
    STORE_512(rows + VEC(44), t690);
    STORE_512(rows + VEC(59), t691);
    STORE_512(rows + VEC(74), t692);
    STORE_512(rows + VEC(89), t693);
    STORE_512(rows + VEC(104), t694);
    STORE_512(rows + VEC(119), t695);
    STORE_512(rows + VEC(134), t696);
    STORE_512(rows + VEC(149), t683);
    STORE_512(rows + VEC(164), t684);
    STORE_512(rows + VEC(179), t685);
    STORE_512(rows + VEC(194), t686);
    STORE_512(rows + VEC(209), t676);
    STORE_512(rows + VEC(224), t677);
    STORE_512(rows + VEC(239), t671);
    STORE_512(rows + VEC(254), v670);
}

/* Lay the rows end to end: 1793 words. Each row's last chunk is added to the next row, whose store then
 * replaces it. */
KERNEL void hqc5_avx512_join_rows_256x14_901(uint64_t *r, const uint64_t *rows) {
    enum { raw_panel = 7 }; /* the 14 chunks of a row in one panel */
    const __m512i t0 = ZERO_512();
    /* The first 256 rows, four in each turn. The last is carried. */
    __m512i q1 = t0;
    for (size_t i = 0; i < 64; i++) {
        const __m512i v2 = LOAD_512(rows + VEC(4 * i));
        STORE_512(r + 4 * i * raw_panel, XOR_512(v2, ALIGN_512(q1, t0, 14)));
        const __m512i v3 = LOAD_512(rows + VEC(4 * i) + VEC(1));
        STORE_512(r + (4 * i + 1) * raw_panel, XOR_512(v3, ALIGN_512(v2, t0, 14)));
        const __m512i v4 = LOAD_512(rows + VEC(4 * i) + VEC(2));
        STORE_512(r + (4 * i + 2) * raw_panel, XOR_512(v4, ALIGN_512(v3, t0, 14)));
        const __m512i v5 = LOAD_512(rows + VEC(4 * i) + VEC(3));
        STORE_512(r + (4 * i + 3) * raw_panel, XOR_512(v5, ALIGN_512(v4, t0, 14)));
        q1 = v5;
    }
    /* The remaining rows, with masked stores that stop at the end of r. */
    STORE_MASKED_512(r + 256 * raw_panel, ALIGN_512(q1, t0, 14), 2);
}

/* r = a * b, of 10 words, by S, in registers. r is 20 words long. */
KERNEL void hqc5_avx512_mul_words_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* The product: all of its first operand times word 0 of its second. */
    const __m512i v0 = LOAD_512(a), v1 = LOAD_512(b);
    const __m512i t2 = PICK_PAIRS_512(v1, v1, 0x00);
    const __m512i m3 = CLMUL_512(v0, t2, 0x00), m4 = CLMUL_512(v0, t2, 0x01);
    const __m512i t5 = WIDEN_512(WIDEN_256(LOAD_128(a + VEC(1))));
    const __m512i m6 = CLMUL_512(t5, t2, 0x00), m7 = CLMUL_512(t5, t2, 0x01);
    /* The product: all of its first operand times word 1 of its second. */
    const __m512i m8 = CLMUL_512(v0, t2, 0x10), m9 = CLMUL_512(v0, t2, 0x11);
    const __m512i m10 = CLMUL_512(t5, t2, 0x10), m11 = CLMUL_512(t5, t2, 0x11);
    /* The product: all of its first operand times word 2 of its second. */
    const __m512i t12 = PICK_PAIRS_512(v1, v1, 0x55);
    const __m512i t13 = XOR_512(m9, CLMUL_512(v0, t12, 0x00));
    const __m512i t14 = ZERO_512();
    const __m512i t15 = ALIGN_512(t14, t13, 12);
    const __m512i m16 = CLMUL_512(v0, t12, 0x01), m17 = CLMUL_512(t5, t12, 0x00);
    const __m512i m18 = CLMUL_512(t5, t12, 0x01);
    /* The product: all of its first operand times word 3 of its second. */
    const __m512i t19 = XOR_512(m16, CLMUL_512(v0, t12, 0x10));
    const __m512i t20 = XOR3_512(m4, m8, ALIGN_512(t14, t19, 12));
    const __m512i m21 = CLMUL_512(v0, t12, 0x11);
    const __m512i t22 = XOR_512(m18, CLMUL_512(t5, t12, 0x10));
    const __m512i t23 = ALIGN_512(t19, t22, 12), t24 = ALIGN_512(t22, t14, 12);
    const __m512i m25 = CLMUL_512(t5, t12, 0x11);
    /* The product: all of its first operand times word 4 of its second. */
    const __m512i t26 = PICK_PAIRS_512(v1, v1, 0xaa);
    const __m512i t27 = XOR_512(m21, CLMUL_512(v0, t26, 0x00));
    const __m512i t28 = XOR3_512(m3, t15, ALIGN_512(t14, t27, 8));
    const __m512i m29 = CLMUL_512(v0, t26, 0x01);
    const __m512i t30 = XOR_512(m25, CLMUL_512(t5, t26, 0x00));
    const __m512i t31 = ALIGN_512(t27, t30, 8), t32 = ALIGN_512(t30, t14, 8);
    const __m512i m33 = CLMUL_512(t5, t26, 0x01);
    /* The product: all of its first operand times word 5 of its second. */
    const __m512i t34 = XOR_512(m29, CLMUL_512(v0, t26, 0x10));
    const __m512i t35 = ALIGN_512(t14, t34, 8);
    const __m512i m36 = CLMUL_512(v0, t26, 0x11);
    const __m512i t37 = XOR_512(m33, CLMUL_512(t5, t26, 0x10));
    const __m512i t38 = ALIGN_512(t34, t37, 8), t39 = ALIGN_512(t37, t14, 8);
    const __m512i m40 = CLMUL_512(t5, t26, 0x11);
    /* The product: all of its first operand times word 6 of its second. */
    const __m512i t41 = PICK_PAIRS_512(v1, v1, 0xff);
    const __m512i t42 = XOR_512(m36, CLMUL_512(v0, t41, 0x00));
    const __m512i t43 = ALIGN_512(t14, t42, 4);
    const __m512i m44 = CLMUL_512(v0, t41, 0x01);
    const __m512i t45 = XOR_512(m40, CLMUL_512(t5, t41, 0x00));
    const __m512i t46 = ALIGN_512(t42, t45, 4), t47 = ALIGN_512(t45, t14, 4);
    const __m512i m48 = CLMUL_512(t5, t41, 0x01);
    /* The product: all of its first operand times word 7 of its second. */
    const __m512i t49 = XOR_512(m44, CLMUL_512(v0, t41, 0x10));
    const __m512i t50 = XOR3_512(t20, t35, ALIGN_512(t14, t49, 4));
    STORE_512(r, XOR3_512(t28, t43, ALIGN_512(t14, t50, 14)));
    const __m512i m51 = CLMUL_512(v0, t41, 0x11);
    const __m512i t52 = XOR_512(m48, CLMUL_512(t5, t41, 0x10));
    const __m512i t53 = ALIGN_512(t49, t52, 4), t54 = ALIGN_512(t52, t14, 4);
    const __m512i m55 = CLMUL_512(t5, t41, 0x11);
    /* The product: all of its first operand times word 8 of its second. */
    const __m512i t56 = WIDEN_512(WIDEN_256(LOAD_128(b + VEC(1))));
    const __m512i t57 = PICK_PAIRS_512(t56, t56, 0x00);
    const __m512i t58 = XOR3_512(m6, m51, CLMUL_512(v0, t57, 0x00));
    const __m512i t59 = XOR3_512(m7, m10, CLMUL_512(v0, t57, 0x01));
    const __m512i m60 = CLMUL_512(t5, t57, 0x00), m61 = CLMUL_512(t5, t57, 0x01);
    /* The product: all of its first operand times word 9 of its second. */
    const __m512i t62 = XOR3_512(XOR3_512(t59, CLMUL_512(v0, t57, 0x10), t23), t38, t53);
    const __m512i t63 = ALIGN_512(t50, t62, 14);
    const __m512i t64 = XOR3_512(m11, m17, CLMUL_512(v0, t57, 0x11));
    STORE_512(r + VEC(1), XOR3_512(XOR3_512(t58, ALIGN_512(t13, t64, 12), t31), t46, t63));
    const __m512i t65 = ALIGN_512(t62, XOR3_512(XOR3_512(m61, CLMUL_512(t5, t57, 0x10), t24), t39, t54), 14);
    const __m512i t66 = XOR3_512(XOR3_512(m55, m60, ALIGN_512(t64, CLMUL_512(t5, t57, 0x11), 12)), t32, t47);
    STORE_256(r + VEC(2), LOW_HALF_256(XOR_512(t66, t65)));
}

/* r is the product modulo the transform's polynomial: add the multiple of it that is missing.
 *   quotient = top + beyond
 *   beyond = top
 * Then the quotient is added at each term of that polynomial. */
KERNEL void hqc5_avx512_add_side_256x14_901(uint64_t *r, const uint64_t *side, uint64_t *scratch) {
    const uint64_t *const top = side + VEC(1) + 2; /* the product's true top words */
    uint64_t *const beyond = r + VEC(224); /* r past the transform's reach; one word is set */
    uint64_t *const quotient = scratch; /* the product over the transform's polynomial */
    uint64_t *const term1 = r + 7; /* r from row 1 on */
    /* Vectors 0 to 1 of quotient, beyond; only a part is left of quotient, beyond; zeros stand beyond
     * the ends of beyond, top. */
    const __m512i v0 = LOAD_512(top);
    STORE_512(quotient, XOR_512(v0, WIDEN_512(WIDEN_256(LOAD_MASKED_128(beyond, 2)))));
    STORE_512(beyond, v0);
    const __m128i t1 = LOW_HALF_128(LOW_HALF_256(WIDEN_512(WIDEN_256(LOAD_128(top + VEC(1))))));
    STORE_128(quotient + VEC(1), t1);
    STORE_128(beyond + VEC(1), t1);
    /* Vectors 0 to 1 of term1; only a part is left of term1; zeros stand beyond the ends of quotient,
     * term1. */
    STORE_512(term1, XOR_512(LOAD_512(term1), LOAD_512(quotient)));
    const __m512i t2 = WIDEN_512(WIDEN_256(LOAD_128(term1 + VEC(1))));
    const __m256i t3 = LOW_HALF_256(XOR_512(t2, WIDEN_512(WIDEN_256(LOAD_128(quotient + VEC(1))))));
    STORE_128(term1 + VEC(1), LOW_HALF_128(t3));
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_avx512_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(112) + 4; /* p from word 900 on, where x^57637 is bit 37 */
    /* The first 112 vectors of out, two in each turn. */
    for (size_t i = 0; i < 56; i++) {
        const __m512i v0 = LOAD_512(p + VEC(2 * i)), v1 = LOAD_512(upper + VEC(2 * i) + 1);
        const __m512i t2 = SHIFT_RIGHT_512(LOAD_512(upper + VEC(2 * i)), 37);
        STORE_512(out + VEC(2 * i), XOR3_512(v0, t2, SHIFT_LEFT_512(v1, 27)));
        const __m512i v3 = LOAD_512(p + VEC(2 * i) + VEC(1)), v4 = LOAD_512(upper + VEC(2 * i) + VEC(1) + 1);
        const __m512i t5 = SHIFT_RIGHT_512(LOAD_512(upper + VEC(2 * i) + VEC(1)), 37);
        STORE_512(out + VEC(2 * i) + VEC(1), XOR3_512(v3, t5, SHIFT_LEFT_512(v4, 27)));
    }
    /* The last 5 words, with no bit from x^57637 on. */
    const __m512i v6 = LOAD_MASKED_512(p + VEC(112), 10), v7 = LOAD_MASKED_512(upper + VEC(112) + 1, 10);
    const __m512i t8 = SHIFT_RIGHT_512(LOAD_MASKED_512(upper + VEC(112), 10), 37);
    STORE_MASKED_512(out + VEC(112), AND_512(XOR3_512(v6, t8, SHIFT_LEFT_512(v7, 27)), LOAD_512(hqc5_avx512_last_bits)), 10);
}

/* out = a * b. */
KERNEL void hqc5_avx512_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        group = VEC(14), /* 8 rows of values, a vector for each column */
        pair_constants = 5, /* of one pair of groups */
    };
    uint64_t *const b_values = scratch; /* the transform of b: 32 groups */
    uint64_t *const rest = scratch + VEC(448); /* scratch for a callee */
    hqc5_avx512_transform_256x14_901(b_values, b, rest);
    uint64_t *const a_values = scratch + VEC(448); /* the transform of a, then of the product: 32 groups */
    uint64_t *const rest_2 = scratch + VEC(896); /* scratch for a callee */
    hqc5_avx512_transform_256x14_901(a_values, a, rest_2);
    /* Finish the transforms, multiply and start back, a pair of groups at a time. */
    const uint64_t *const constants = hqc5_avx512_inner_constants_256; /* twiddles, then points */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx512_fft_inner_14(a_values + 2 * i * group, constants + i * pair_constants);
        hqc5_avx512_fft_inner_14(b_values + 2 * i * group, constants + i * pair_constants);
        hqc5_avx512_mul_at_points_14(
            a_values + 2 * i * group, b_values + 2 * i * group, constants + i * pair_constants + 3);
        hqc5_avx512_mul_at_points_14(
            a_values + (2 * i + 1) * group, b_values + (2 * i + 1) * group, constants + i * pair_constants + 4);
        hqc5_avx512_ifft_inner_14(a_values + 2 * i * group, constants + i * pair_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc5_avx512_ifft_outer_256x14(a_values);
    uint64_t *const rows = scratch; /* the product as 256 rows, a vector for each panel */
    hqc5_avx512_from_places_256x14(rows, a_values);
    hqc5_avx512_from_basis_256x14(rows);
    uint64_t *const product = scratch + VEC(256); /* the plain product: 1802 words */
    hqc5_avx512_join_rows_256x14_901(product, rows);
    /* The product's top 10 words lie beyond the transform. */
    uint64_t *const side = scratch; /* a_top * b_top */
    const uint64_t *const a_top = a + VEC(111) + 3; /* the last 10 words of a */
    const uint64_t *const b_top = b + VEC(111) + 3; /* the last 10 words of b */
    hqc5_avx512_mul_words_10(side, a_top, b_top);
    uint64_t *const rest_3 = scratch + VEC(3); /* scratch for a callee */
    hqc5_avx512_add_side_256x14_901(product, side, rest_3);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx512_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 10 words. */
KERNEL void hqc5_avx512_copy_10(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 1 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_512(to, LOAD_512(x));
    STORE_128(to + VEC(1), LOW_HALF_128(LOW_HALF_256(WIDEN_512(WIDEN_256(LOAD_128(x + VEC(1)))))));
}

/* Evaluate b once. */
KERNEL void hqc5_avx512_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        group = VEC(14), /* 8 rows of values, a vector for each column */
        pair_constants = 5, /* of one pair of groups */
    };
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx512_transform_256x14_901(prepared, b, rest);
    /* Finish the transform, a pair of groups at a time. */
    const uint64_t *const constants = hqc5_avx512_inner_constants_256; /* twiddles, then points */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx512_fft_inner_14(prepared + 2 * i * group, constants + i * pair_constants);
    }
    uint64_t *const b_top = prepared + VEC(448); /* the last 10 words of b */
    const uint64_t *const b_top_2 = b + VEC(111) + 3; /* the last 10 words of b */
    hqc5_avx512_copy_10(b_top, b_top_2);
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx512_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        group = VEC(14), /* 8 rows of values, a vector for each column */
        pair_constants = 5, /* of one pair of groups */
    };
    uint64_t *const a_values = scratch; /* the transform of a, then of the product: 32 groups */
    uint64_t *const rest = scratch + VEC(448); /* scratch for a callee */
    hqc5_avx512_transform_256x14_901(a_values, a, rest);
    /* Finish the transforms, multiply and start back, a pair of groups at a time. */
    const uint64_t *const constants = hqc5_avx512_inner_constants_256; /* twiddles, then points */
    for (size_t i = 0; i < 16; i++) {
        hqc5_avx512_fft_inner_14(a_values + 2 * i * group, constants + i * pair_constants);
        hqc5_avx512_mul_at_points_14(
            a_values + 2 * i * group, prepared + 2 * i * group, constants + i * pair_constants + 3);
        hqc5_avx512_mul_at_points_14(
            a_values + (2 * i + 1) * group, prepared + (2 * i + 1) * group, constants + i * pair_constants + 4);
        hqc5_avx512_ifft_inner_14(a_values + 2 * i * group, constants + i * pair_constants);
    }
    /* Finish the way back: from values to rows, and from rows to words. */
    hqc5_avx512_ifft_outer_256x14(a_values);
    uint64_t *const rows = scratch + VEC(448); /* the product as 256 rows, a vector for each panel */
    hqc5_avx512_from_places_256x14(rows, a_values);
    hqc5_avx512_from_basis_256x14(rows);
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx512_join_rows_256x14_901(product, rows);
    /* The product's top 10 words lie beyond the transform. */
    uint64_t *const side = scratch + VEC(226); /* a_top * b_top */
    const uint64_t *const a_top = a + VEC(111) + 3; /* the last 10 words of a */
    const uint64_t *const b_top = prepared + VEC(448); /* the last 10 words of b */
    hqc5_avx512_mul_words_10(side, a_top, b_top);
    uint64_t *const rest_2 = scratch + VEC(229); /* scratch for a callee */
    hqc5_avx512_add_side_256x14_901(product, side, rest_2);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx512_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_avx512_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_avx512_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_avx512_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_avx512_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_avx512_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[8320 + 7 + 32];
    hqc5_avx512_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx512_wipe_stack(void) {
    volatile __m512i space[(HQC5_AVX512_STACK_BOUND(74624, 448704) - 384) / sizeof(__m512i)];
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
#undef CLMUL_512
#undef UNPACK_LOW_512
#undef UNPACK_HIGH_512
#undef PICK_PAIRS_512
#undef ALIGN_512
#undef WIDEN_512
#undef PERMUTE_BYTES_512
#undef MERGE_BYTES_512
#undef GF_MUL_512
#undef GF_AFFINE_512
#undef STORE_256
#undef LOW_HALF_256
#undef WIDEN_256
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef LOW_HALF_128
#undef BYTES
#undef CONST_BYTES
#undef KERNEL
#if defined(__cplusplus) && defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

void hqc5_avx512_mul(
    uint64_t out[HQC5_AVX512_OUT_WORDS], const uint64_t a[HQC5_AVX512_WORDS], const uint64_t b[HQC5_AVX512_WORDS]) {
    hqc5_avx512_touch_stack(HQC5_AVX512_STACK_BOUND(74624, 448704) - 384);
    hqc5_avx512_mul_on_stack(out, a, b);
    hqc5_avx512_wipe_stack();
}

void hqc5_avx512_mul_scratch(
    uint64_t out[HQC5_AVX512_OUT_WORDS], const uint64_t a[HQC5_AVX512_WORDS], const uint64_t b[HQC5_AVX512_WORDS], void *scratch) {
    hqc5_avx512_touch_stack(HQC5_AVX512_STACK_BOUND(7232, 381312));
    hqc5_avx512_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx512_prepare(void *prepared, const uint64_t b[HQC5_AVX512_WORDS], void *scratch) {
    hqc5_avx512_touch_stack(HQC5_AVX512_STACK_BOUND(7232, 381312));
    hqc5_avx512_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx512_mul_prepared(
    uint64_t out[HQC5_AVX512_OUT_WORDS], const uint64_t a[HQC5_AVX512_WORDS], const void *prepared, void *scratch) {
    hqc5_avx512_touch_stack(HQC5_AVX512_STACK_BOUND(7232, 381312));
    hqc5_avx512_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx512_scratch_bytes(void) {
    return HQC5_AVX512_SCRATCH_BYTES;
}
