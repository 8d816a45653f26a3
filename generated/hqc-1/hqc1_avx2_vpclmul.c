/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa avx2-vpclmul --lang c --prefix hqc1_avx2_vpclmul
 *   --plan 'unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3 rest), 29: lanes(M5 rest), 5: K3@128, 2
 *   34L 32L 17L 16L 8L 6L 4L 2L: K2, 96L: T3P, 9L 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3 rest), 29: lanes(M5 rest), 5: K3@128, 2 34L 32L
 *           17L 16L 8L 6L 4L 2L: K2, 96L: T3P, 9L 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_AVX2_VPCLMUL_GF2FORGE_ID) || \
    HQC1_AVX2_VPCLMUL_BITS != 17669 || \
    HQC1_AVX2_VPCLMUL_WORDS != 277 || \
    HQC1_AVX2_VPCLMUL_OUT_WORDS != 277 || \
    HQC1_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    HQC1_AVX2_VPCLMUL_SCRATCH_BYTES != 23808 || \
    HQC1_AVX2_VPCLMUL_PREPARED_BYTES != 4928 || \
    HQC1_AVX2_VPCLMUL_GF2FORGE_ID != 1255485113
#error "hqc1_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#include <vpclmulqdqintrin.h>
#endif

/* Dirty upper halves would slow the caller's SSE code, and GCC clears them only at -O2 and -O3. */
#define BEFORE_RETURN() _mm256_zeroupper()

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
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
#define XOR_256(x, y) _mm256_xor_si256(x, y)
#define AND_256(x, y) _mm256_and_si256(x, y)
#define SHIFT_LEFT_256(x, i) _mm256_slli_epi64(x, i)
#define SHIFT_RIGHT_256(x, i) _mm256_srli_epi64(x, i)
#define CLMUL_256(x, y, i) _mm256_clmulepi64_epi128(x, y, i)
#define UNPACK_LOW_256(x, y) _mm256_unpacklo_epi64(x, y)
#define UNPACK_HIGH_256(x, y) _mm256_unpackhi_epi64(x, y)
#define STRADDLE_256(x, y) _mm256_alignr_epi8(y, x, 8)
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define JOIN_256(x, y) _mm256_inserti128_si256(_mm256_castsi128_si256(x), y, 1)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define ZERO_128() _mm_setzero_si128()
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define XOR_128(x, y) _mm_xor_si128(x, y)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define UNPACK_LOW_128(x, y) _mm_unpacklo_epi64(x, y)
#define UNPACK_HIGH_128(x, y) _mm_unpackhi_epi64(x, y)
#define STRADDLE_128(x, y) _mm_alignr_epi8(y, x, 8)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_avx2_vpclmul_last_bits[4] = {
    0x000000000000001f, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 277 words to 5 rows of 96, padded with zeros.
 * The limbs of x have 94, 94, 89 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc1_avx2_vpclmul_evaluate_t3p_277_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(23) + 2, /* from one limb to the next: 94 words */
        row = VEC(24), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = PICK_PAIRS_256(ZERO_256(), v1, 0x01);
    const __m256i t3 = XOR_256(v0, t2), t4 = XOR_256(v0, v1);
    const __m256i v5 = LOAD_256(x + 2 * limb);
    const __m256i t6 = XOR_256(t4, v5), t7 = XOR_256(t2, t6);
    STORE_256(rows, t3);
    STORE_256(rows + row, t7);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, t6);
    STORE_256(rows + 4 * row, v5);
    /* Vectors 1 to 20 of row0, row1, row2, row3, row4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v8 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t9 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 2), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t10 = XOR_256(v8, t9), t11 = XOR_256(v8, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v12 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t13 = XOR_256(t11, v12), t14 = XOR_256(t9, t13);
        STORE_256(rows + VEC(4 * i) + VEC(1), t10);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t13);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v12);
        const __m256i v15 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t16 = XOR_256(v12, LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t17 = XOR_256(v15, t16), t18 = XOR_256(v15, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v19 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(t16, t20);
        STORE_256(rows + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t20);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v19);
        const __m256i v22 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t23 = XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t24 = XOR_256(v22, t23), t25 = XOR_256(v22, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t27 = XOR_256(t25, v26), t28 = XOR_256(t23, t27);
        STORE_256(rows + VEC(4 * i) + VEC(3), t24);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v22);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t27);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v26);
        const __m256i v29 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t30 = XOR_256(v26, LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t31 = XOR_256(v29, t30), t32 = XOR_256(v29, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v33 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t34 = XOR_256(t32, v33), t35 = XOR_256(t30, t34);
        STORE_256(rows + VEC(4 * i) + VEC(4), t31);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v29);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t34);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v33);
    }
    /* Vectors 21 to 23 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(21));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(20) + 2), LOAD_256(x + 2 * limb + VEC(20)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(21)));
    const __m256i v40 = LOAD_256(x + 2 * limb + VEC(21));
    const __m256i t41 = XOR_256(t39, v40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(21), t38);
    STORE_256(rows + row + VEC(21), t42);
    STORE_256(rows + 2 * row + VEC(21), v36);
    STORE_256(rows + 3 * row + VEC(21), t41);
    STORE_256(rows + 4 * row + VEC(21), v40);
    const __m256i v43 = LOAD_256(x + VEC(22));
    const __m256i t44 = XOR_256(LOAD_256(x + limb + VEC(21) + 2), LOAD_256(x + 2 * limb + VEC(21)));
    const __m256i t45 = XOR_256(v43, t44), t46 = XOR_256(v43, LOAD_256(x + limb + VEC(22)));
    const __m256i t47 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(22), 2));
    const __m256i t48 = XOR_256(t46, t47), t49 = XOR_256(t44, t48);
    STORE_256(rows + VEC(22), t45);
    STORE_256(rows + row + VEC(22), t49);
    STORE_256(rows + 2 * row + VEC(22), v43);
    STORE_256(rows + 3 * row + VEC(22), t48);
    STORE_256(rows + 4 * row + VEC(22), t47);
    const __m256i t50 = WIDEN_256(LOAD_128(x + VEC(23)));
    const __m256i v51 = LOAD_256(x + limb + VEC(22) + 2);
    const __m256i t52 = XOR_256(v51, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(22), 2)));
    const __m256i t53 = XOR_256(t50, t52), t54 = XOR_256(t50, WIDEN_256(LOAD_128(x + limb + VEC(23))));
    const __m256i t55 = XOR_256(t52, t54);
    STORE_256(rows + VEC(23), t53);
    STORE_256(rows + row + VEC(23), t55);
    STORE_256(rows + 2 * row + VEC(23), t50);
    STORE_256(rows + 3 * row + VEC(23), t54);
    STORE_256(rows + 4 * row + VEC(23), ZERO_256());
}

/* Put each of 4 rows of 96 words in a lane. */
KERNEL void hqc1_avx2_vpclmul_to_lanes_96(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(24), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 24; i++) {
        const __m256i t0 = JOIN_256(LOAD_128(source + VEC(i)), LOAD_128(source + 2 * row + VEC(i)));
        const __m256i t1 = JOIN_256(LOAD_128(source + row + VEC(i)), LOAD_128(source + 3 * row + VEC(i)));
        const __m256i t2 = UNPACK_LOW_256(t0, t1);
        const __m256i t3 = UNPACK_HIGH_256(t0, t1);
        const __m256i t4 = JOIN_256(LOAD_128(source + VEC(i) + 2), LOAD_128(source + 2 * row + VEC(i) + 2));
        const __m256i t5 = JOIN_256(LOAD_128(source + row + VEC(i) + 2), LOAD_128(source + 3 * row + VEC(i) + 2));
        const __m256i t6 = UNPACK_LOW_256(t4, t5);
        const __m256i t7 = UNPACK_HIGH_256(t4, t5);
        STORE_256(target + i * square, t2);
        STORE_256(target + i * square + VEC(1), t3);
        STORE_256(target + i * square + VEC(2), t6);
        STORE_256(target + i * square + VEC(3), t7);
    }
}

/* Zero 14 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc1_avx2_vpclmul_clear_14(uint64_t *rows) {
    /* Vectors 0 to 3 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_128(rows + VEC(3), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way: 89 words to 5 rows of 32, padded with zeros.
 * The limbs of x have 30, 30, 29 words.
 *   row0 = x2 + (x1 << 1) + (x0 << 2)
 *   row1 = x0 + (x1 << 1) + (x2 << 2)
 *   row2 = x0
 *   row3 = x0 + x1 + x2
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc1_avx2_vpclmul_evaluate_t3_89(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(7) + 2, /* from one limb to the next: 30 words */
        row = VEC(8), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x + 2 * limb), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i t4 = XOR_256(v0, t3);
    const __m256i v5 = LOAD_256(x);
    const __m256i t6 = XOR_256(t4, PICK_PAIRS_256(t2, v5, 0x01)), t7 = XOR_256(t3, v5);
    const __m256i t8 = XOR_256(t7, PICK_PAIRS_256(t2, v0, 0x01)), t9 = XOR_256(v0, XOR_256(v1, v5));
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v5);
    STORE_256(rows + 3 * row, t9);
    STORE_256(rows + 4 * row, v0);
    /* Vectors 1 to 6 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v10 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i v11 = LOAD_256(x + limb + VEC(2 * i) + 3);
        const __m256i t12 = XOR_256(XOR_256(v10, v11), LOAD_256(x + VEC(2 * i) + 2));
        const __m256i v13 = LOAD_256(x + VEC(2 * i) + VEC(1));
        const __m256i t14 = XOR_256(XOR_256(v11, v13), LOAD_256(x + 2 * limb + VEC(2 * i) + 2));
        const __m256i t15 = XOR_256(v10, XOR_256(v13, LOAD_256(x + limb + VEC(2 * i) + VEC(1))));
        STORE_256(rows + VEC(2 * i) + VEC(1), t12);
        STORE_256(rows + row + VEC(2 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(1), v13);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(1), t15);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(1), v10);
        const __m256i v16 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i v17 = LOAD_256(x + limb + VEC(2 * i) + VEC(1) + 3);
        const __m256i t18 = XOR_256(XOR_256(v16, v17), LOAD_256(x + VEC(2 * i) + VEC(1) + 2));
        const __m256i v19 = LOAD_256(x + VEC(2 * i) + VEC(2));
        const __m256i t20 = XOR_256(XOR_256(v17, v19), LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t21 = XOR_256(v16, XOR_256(v19, LOAD_256(x + limb + VEC(2 * i) + VEC(2))));
        STORE_256(rows + VEC(2 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(2 * i) + VEC(2), t20);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(2), v19);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(2), v16);
    }
    /* Vector 7 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m128i v22 = LOAD_MASKED_128(x + 2 * limb + VEC(7), 2);
    const __m256i t23 = WIDEN_256(v22);
    const __m256i t24 = JOIN_256(LOAD_128(x + limb + VEC(6) + 3), LOAD_MASKED_128(x + limb + VEC(7) + 1, 2));
    const __m256i t25 = XOR_256(XOR_256(t23, t24), LOAD_256(x + VEC(6) + 2));
    const __m256i t26 = WIDEN_256(LOAD_128(x + VEC(7)));
    const __m256i t27 = XOR_256(t24, t26);
    const __m256i t28 = XOR_256(t27, JOIN_256(LOAD_128(x + 2 * limb + VEC(6) + 2), v22));
    const __m256i t29 = XOR_256(t23, XOR_256(t26, WIDEN_256(LOAD_128(x + limb + VEC(7)))));
    STORE_256(rows + VEC(7), t25);
    STORE_256(rows + row + VEC(7), t28);
    STORE_256(rows + 2 * row + VEC(7), t26);
    STORE_256(rows + 3 * row + VEC(7), t29);
    STORE_256(rows + 4 * row + VEC(7), t23);
}

/* Put each of 4 rows of 32 words in a lane. */
KERNEL void hqc1_avx2_vpclmul_to_lanes_32(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(8), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 8; i++) {
        const __m256i t0 = JOIN_256(LOAD_128(source + VEC(i)), LOAD_128(source + 2 * row + VEC(i)));
        const __m256i t1 = JOIN_256(LOAD_128(source + row + VEC(i)), LOAD_128(source + 3 * row + VEC(i)));
        const __m256i t2 = UNPACK_LOW_256(t0, t1);
        const __m256i t3 = UNPACK_HIGH_256(t0, t1);
        const __m256i t4 = JOIN_256(LOAD_128(source + VEC(i) + 2), LOAD_128(source + 2 * row + VEC(i) + 2));
        const __m256i t5 = JOIN_256(LOAD_128(source + row + VEC(i) + 2), LOAD_128(source + 3 * row + VEC(i) + 2));
        const __m256i t6 = UNPACK_LOW_256(t4, t5);
        const __m256i t7 = UNPACK_HIGH_256(t4, t5);
        STORE_256(target + i * square, t2);
        STORE_256(target + i * square + VEC(1), t3);
        STORE_256(target + i * square + VEC(2), t6);
        STORE_256(target + i * square + VEC(3), t7);
    }
}

/* Zero 6 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc1_avx2_vpclmul_clear_6(uint64_t *rows) {
    /* Vectors 0 to 1 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_128(rows + VEC(1), LOW_HALF_128(ZERO_256()));
}

/* Montgomery 5-way: 29 words to 13 rows of 6, padded with zeros.
 * The limbs of x have 6, 6, 6, 6, 5 words.
 *   u0 = x0 + x1
 *   u1 = x3 + x4
 *   u2 = u0 + u1
 *   u3 = u2 + x2
 *   u4 = u3 + x3
 *   u5 = u3 + x1
 *   row0 = x0
 *   row1 = x1
 *   row2 = u0
 *   row3 = x3
 *   row4 = u1
 *   row5 = x0 + x4
 *   row6 = u4
 *   row7 = u4 + x0
 *   row8 = u5
 *   row9 = u5 + x4
 *   row10 = u2
 *   row11 = u3
 *   row12 = x4 */
KERNEL void hqc1_avx2_vpclmul_evaluate_m5_29(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(1) + 2, /* from one limb to the next: 6 words */
        row = VEC(2), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4, row5, row6, row7, row8, row9, row10, row11,
     * row12; zeros stand beyond the ends of x0, x1, x2, x3, x4. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(x + 3 * limb), v4 = LOAD_256(x + 4 * limb);
    const __m256i t5 = XOR_256(v3, v4), t6 = XOR_256(v0, v4);
    const __m256i t7 = XOR_256(t2, t5), t8 = XOR_256(t7, LOAD_256(x + 2 * limb));
    const __m256i t9 = XOR_256(v3, t8), t10 = XOR_256(v0, t9);
    const __m256i t11 = XOR_256(v1, t8), t12 = XOR_256(v4, t11);
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t2);
    STORE_256(rows + 3 * row, v3);
    STORE_256(rows + 4 * row, t5);
    STORE_256(rows + 5 * row, t6);
    STORE_256(rows + 6 * row, t9);
    STORE_256(rows + 7 * row, t10);
    STORE_256(rows + 8 * row, t11);
    STORE_256(rows + 9 * row, t12);
    STORE_256(rows + 10 * row, t7);
    STORE_256(rows + 11 * row, t8);
    STORE_256(rows + 12 * row, v4);
    const __m256i t13 = WIDEN_256(LOAD_128(x + VEC(1))), t14 = WIDEN_256(LOAD_128(x + limb + VEC(1)));
    const __m256i t15 = XOR_256(t13, t14);
    const __m256i t16 = WIDEN_256(LOAD_128(x + 3 * limb + VEC(1)));
    const __m256i t17 = WIDEN_256(LOAD_MASKED_128(x + 4 * limb + VEC(1), 2));
    const __m256i t18 = XOR_256(t16, t17), t19 = XOR_256(t13, t17);
    const __m256i t20 = XOR_256(t15, t18), t21 = XOR_256(t20, WIDEN_256(LOAD_128(x + 2 * limb + VEC(1))));
    const __m256i t22 = XOR_256(t16, t21), t23 = XOR_256(t13, t22);
    const __m256i t24 = XOR_256(t14, t21), t25 = XOR_256(t17, t24);
    STORE_256(rows + VEC(1), t13);
    STORE_256(rows + row + VEC(1), t14);
    STORE_256(rows + 2 * row + VEC(1), t15);
    STORE_256(rows + 3 * row + VEC(1), t16);
    STORE_256(rows + 4 * row + VEC(1), t18);
    STORE_256(rows + 5 * row + VEC(1), t19);
    STORE_256(rows + 6 * row + VEC(1), t22);
    STORE_256(rows + 7 * row + VEC(1), t23);
    STORE_256(rows + 8 * row + VEC(1), t24);
    STORE_256(rows + 9 * row + VEC(1), t25);
    STORE_256(rows + 10 * row + VEC(1), t20);
    STORE_256(rows + 11 * row + VEC(1), t21);
    STORE_256(rows + 12 * row + VEC(1), t17);
}

/* Put each of 4 rows of 6 words in a lane. */
KERNEL void hqc1_avx2_vpclmul_to_lanes_6(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(2), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    const __m256i t0 = JOIN_256(LOAD_128(source), LOAD_128(source + 2 * row));
    const __m256i t1 = JOIN_256(LOAD_128(source + row), LOAD_128(source + 3 * row));
    const __m256i t2 = UNPACK_LOW_256(t0, t1);
    const __m256i t3 = UNPACK_HIGH_256(t0, t1);
    const __m256i t4 = JOIN_256(LOAD_128(source + 2), LOAD_128(source + 2 * row + 2));
    const __m256i t5 = JOIN_256(LOAD_128(source + row + 2), LOAD_128(source + 3 * row + 2));
    const __m256i t6 = UNPACK_LOW_256(t4, t5);
    const __m256i t7 = UNPACK_HIGH_256(t4, t5);
    STORE_256(target, t2);
    STORE_256(target + VEC(1), t3);
    STORE_256(target + VEC(2), t6);
    STORE_256(target + VEC(3), t7);
    /* The last square has only 2 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(1)), LOAD_128(source + 2 * row + VEC(1)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(1)), LOAD_128(source + 3 * row + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + square, t10);
    STORE_256(target + square + VEC(1), t11);
}

/* Zero 2 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc1_avx2_vpclmul_clear_2(uint64_t *rows) {
    /* Vector 0 of rows; only a part is left of rows. */
    STORE_128(rows, LOW_HALF_128(ZERO_256()));
}

/* r = a * b, of 5 words, by K3@128 > K2, in registers. r is 10 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_avx2_vpclmul_mul_words_5(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 2 words, by K2. */
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR_128(m3, XOR_128(m2, CLMUL_128(t5, t5, 0x10)));
    const __m128i t7 = ZERO_128();
    const __m128i t8 = XOR_128(m2, STRADDLE_128(t7, t6));
    STORE_128(r, t8);
    const __m128i t9 = XOR_128(m3, STRADDLE_128(t6, t7));
    /* Sub-product p1, of 2 words, by K2. */
    const __m128i v10 = LOAD_128(a + 2), v11 = LOAD_128(b + 2);
    const __m128i m12 = CLMUL_128(v10, v11, 0x00), m13 = CLMUL_128(v10, v11, 0x11);
    const __m128i t14 = UNPACK_LOW_128(v10, v11), t15 = XOR_128(t14, UNPACK_HIGH_128(v10, v11));
    const __m128i t16 = XOR_128(m13, XOR_128(m12, CLMUL_128(t15, t15, 0x10)));
    const __m128i t17 = XOR_128(t9, XOR_128(m12, STRADDLE_128(t7, t16))), t18 = XOR_128(t8, t17);
    const __m128i t19 = XOR_128(m13, STRADDLE_128(t16, t7));
    /* Sub-product p2, of 1 word, by S. */
    const __m128i v20 = LOAD_MASKED_128(a + VEC(1), 2), v21 = LOAD_MASKED_128(b + VEC(1), 2);
    const __m128i t22 = XOR_128(t19, CLMUL_128(v20, v21, 0x00)), t23 = XOR_128(t17, t22);
    const __m128i t24 = XOR_128(t8, t23);
    /* Sub-product p01, of 2 words, by K2. */
    const __m128i t25 = XOR_128(v0, v10), t26 = XOR_128(v1, v11);
    const __m128i m27 = CLMUL_128(t25, t26, 0x00), m28 = CLMUL_128(t25, t26, 0x11);
    const __m128i t29 = UNPACK_LOW_128(t25, t26), t30 = XOR_128(t29, UNPACK_HIGH_128(t25, t26));
    const __m128i t31 = XOR_128(m28, XOR_128(m27, CLMUL_128(t30, t30, 0x10)));
    STORE_128(r + 2, XOR_128(XOR_128(m27, STRADDLE_128(t7, t31)), t18));
    const __m128i t32 = XOR_128(XOR_128(m28, STRADDLE_128(t31, t7)), t24);
    /* Sub-product p02, of 2 words, by K2. */
    const __m128i t33 = XOR_128(v0, v20), t34 = XOR_128(v1, v21);
    const __m128i m35 = CLMUL_128(t33, t34, 0x00), m36 = CLMUL_128(t33, t34, 0x11);
    const __m128i t37 = UNPACK_LOW_128(t33, t34), t38 = XOR_128(t37, UNPACK_HIGH_128(t33, t34));
    const __m128i t39 = XOR_128(m36, XOR_128(m35, CLMUL_128(t38, t38, 0x10)));
    STORE_128(r + VEC(1), XOR_128(XOR_128(m35, STRADDLE_128(t7, t39)), t32));
    const __m128i t40 = XOR_128(XOR_128(m36, STRADDLE_128(t39, t7)), t23);
    /* Sub-product p12, of 2 words, by K2. */
    const __m128i t41 = XOR_128(v10, v20), t42 = XOR_128(v11, v21);
    const __m128i m43 = CLMUL_128(t41, t42, 0x00), m44 = CLMUL_128(t41, t42, 0x11);
    const __m128i t45 = UNPACK_LOW_128(t41, t42), t46 = XOR_128(t45, UNPACK_HIGH_128(t41, t42));
    const __m128i t47 = XOR_128(m44, XOR_128(m43, CLMUL_128(t46, t46, 0x10)));
    STORE_128(r + VEC(1) + 2, XOR_128(XOR_128(m43, STRADDLE_128(t7, t47)), t40));
    STORE_128(r + VEC(2), XOR_128(XOR_128(m44, STRADDLE_128(t47, t7)), t22));
}

/* r = a * b, of 6 words in each of 4 lanes, by K2 > K3, in registers. r is 12 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 3 vectors, by K3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    const __m256i v13 = LOAD_256(a + VEC(2)), v14 = LOAD_256(b + VEC(2));
    const __m256i m15 = CLMUL_256(v13, v14, 0x00), m16 = CLMUL_256(v13, v14, 0x11);
    const __m256i t17 = XOR_256(t12, UNPACK_LOW_256(m15, m16)), t18 = XOR_256(t4, XOR_256(t10, t17));
    const __m256i t19 = UNPACK_HIGH_256(m15, m16);
    const __m256i t20 = XOR_256(t19, t17), t21 = XOR_256(t10, t20);
    const __m256i t22 = XOR_256(v0, v6), t23 = XOR_256(v1, v7);
    const __m256i m24 = CLMUL_256(t22, t23, 0x00), m25 = CLMUL_256(t22, t23, 0x11);
    const __m256i t26 = XOR_256(UNPACK_LOW_256(m24, m25), t11);
    STORE_256(r + VEC(1), t26);
    const __m256i t27 = XOR_256(UNPACK_HIGH_256(m24, m25), t18), t28 = XOR_256(v0, v13);
    const __m256i t29 = XOR_256(v1, v14);
    const __m256i m30 = CLMUL_256(t28, t29, 0x00), m31 = CLMUL_256(t28, t29, 0x11);
    const __m256i t32 = XOR_256(UNPACK_LOW_256(m30, m31), t27);
    STORE_256(r + VEC(2), t32);
    const __m256i t33 = XOR_256(UNPACK_HIGH_256(m30, m31), t21), t34 = XOR_256(v6, v13);
    const __m256i t35 = XOR_256(v7, v14);
    const __m256i m36 = CLMUL_256(t34, t35, 0x00), m37 = CLMUL_256(t34, t35, 0x11);
    const __m256i t38 = XOR_256(UNPACK_LOW_256(m36, m37), t33);
    const __m256i t39 = XOR_256(UNPACK_HIGH_256(m36, m37), t20);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v40 = LOAD_256(a + VEC(3)), v41 = LOAD_256(b + VEC(3));
    const __m256i m42 = CLMUL_256(v40, v41, 0x00), m43 = CLMUL_256(v40, v41, 0x11);
    const __m256i t44 = UNPACK_LOW_256(m42, m43);
    const __m256i t45 = XOR_256(t38, t44), t46 = XOR_256(t4, t45);
    const __m256i t47 = UNPACK_HIGH_256(m42, m43);
    const __m256i v48 = LOAD_256(a + VEC(4)), v49 = LOAD_256(b + VEC(4));
    const __m256i m50 = CLMUL_256(v48, v49, 0x00), m51 = CLMUL_256(v48, v49, 0x11);
    const __m256i t52 = XOR_256(t47, UNPACK_LOW_256(m50, m51)), t53 = XOR_256(t44, t52);
    const __m256i t54 = UNPACK_HIGH_256(m50, m51);
    const __m256i v55 = LOAD_256(a + VEC(5)), v56 = LOAD_256(b + VEC(5));
    const __m256i m57 = CLMUL_256(v55, v56, 0x00), m58 = CLMUL_256(v55, v56, 0x11);
    const __m256i t59 = XOR_256(t54, UNPACK_LOW_256(m57, m58)), t60 = XOR_256(t44, XOR_256(t52, t59));
    const __m256i t61 = UNPACK_HIGH_256(m57, m58);
    const __m256i t62 = XOR_256(t61, t59), t63 = XOR_256(t52, t62);
    STORE_256(r + VEC(11), t61);
    const __m256i t64 = XOR_256(v40, v48), t65 = XOR_256(v41, v49);
    const __m256i m66 = CLMUL_256(t64, t65, 0x00), m67 = CLMUL_256(t64, t65, 0x11);
    const __m256i t68 = XOR_256(t39, XOR_256(UNPACK_LOW_256(m66, m67), t53)), t69 = XOR_256(t26, t68);
    const __m256i t70 = XOR_256(UNPACK_HIGH_256(m66, m67), t60), t71 = XOR_256(v40, v55);
    const __m256i t72 = XOR_256(v41, v56);
    const __m256i m73 = CLMUL_256(t71, t72, 0x00), m74 = CLMUL_256(t71, t72, 0x11);
    const __m256i t75 = XOR_256(t19, XOR_256(UNPACK_LOW_256(m73, m74), t70)), t76 = XOR_256(t32, t75);
    const __m256i t77 = XOR_256(t61, t75), t78 = XOR_256(UNPACK_HIGH_256(m73, m74), t63);
    const __m256i t79 = XOR_256(v48, v55), t80 = XOR_256(v49, v56);
    const __m256i m81 = CLMUL_256(t79, t80, 0x00), m82 = CLMUL_256(t79, t80, 0x11);
    const __m256i t83 = XOR_256(UNPACK_LOW_256(m81, m82), t78), t84 = XOR_256(t83, t45);
    STORE_256(r + VEC(9), t83);
    const __m256i t85 = XOR_256(UNPACK_HIGH_256(m81, m82), t62), t86 = XOR_256(t85, t68);
    STORE_256(r + VEC(10), t85);
    /* Sub-product p01, of 3 vectors, by K3. */
    const __m256i t87 = XOR_256(v0, v40), t88 = XOR_256(v1, v41);
    const __m256i m89 = CLMUL_256(t87, t88, 0x00), m90 = CLMUL_256(t87, t88, 0x11);
    const __m256i t91 = UNPACK_LOW_256(m89, m90);
    STORE_256(r + VEC(3), XOR_256(t91, t46));
    const __m256i t92 = UNPACK_HIGH_256(m89, m90);
    const __m256i t93 = XOR_256(v6, v48), t94 = XOR_256(v7, v49);
    const __m256i m95 = CLMUL_256(t93, t94, 0x00), m96 = CLMUL_256(t93, t94, 0x11);
    const __m256i t97 = XOR_256(t92, UNPACK_LOW_256(m95, m96)), t98 = XOR_256(t91, t97);
    const __m256i t99 = UNPACK_HIGH_256(m95, m96);
    const __m256i t100 = XOR_256(v13, v55), t101 = XOR_256(v14, v56);
    const __m256i m102 = CLMUL_256(t100, t101, 0x00), m103 = CLMUL_256(t100, t101, 0x11);
    const __m256i t104 = XOR_256(t99, UNPACK_LOW_256(m102, m103));
    const __m256i t105 = XOR_256(t91, XOR_256(t97, t104));
    const __m256i t106 = UNPACK_HIGH_256(m102, m103);
    const __m256i t107 = XOR_256(t106, t104), t108 = XOR_256(t97, t107);
    STORE_256(r + VEC(8), XOR_256(t106, t77));
    const __m256i t109 = XOR_256(t87, t93), t110 = XOR_256(t88, t94);
    const __m256i m111 = CLMUL_256(t109, t110, 0x00), m112 = CLMUL_256(t109, t110, 0x11);
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_LOW_256(m111, m112), t98), t69));
    const __m256i t113 = XOR_256(UNPACK_HIGH_256(m111, m112), t105), t114 = XOR_256(t87, t100);
    const __m256i t115 = XOR_256(t88, t101);
    const __m256i m116 = CLMUL_256(t114, t115, 0x00), m117 = CLMUL_256(t114, t115, 0x11);
    STORE_256(r + VEC(5), XOR_256(XOR_256(UNPACK_LOW_256(m116, m117), t113), t76));
    const __m256i t118 = XOR_256(UNPACK_HIGH_256(m116, m117), t108), t119 = XOR_256(t93, t100);
    const __m256i t120 = XOR_256(t94, t101);
    const __m256i m121 = CLMUL_256(t119, t120, 0x00), m122 = CLMUL_256(t119, t120, 0x11);
    STORE_256(r + VEC(6), XOR_256(XOR_256(UNPACK_LOW_256(m121, m122), t118), t84));
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_HIGH_256(m121, m122), t107), t86));
}

/* Take 4 rows of 12 words out of their lanes. */
KERNEL void hqc1_avx2_vpclmul_from_lanes_12(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(4), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t0 = JOIN_256(LOAD_128(source + i * square), LOAD_128(source + i * square + VEC(2)));
        const __m256i t1 = JOIN_256(LOAD_128(source + i * square + VEC(1)), LOAD_128(source + i * square + VEC(3)));
        const __m256i t2 = UNPACK_LOW_256(t0, t1);
        const __m256i t3 = UNPACK_HIGH_256(t0, t1);
        const __m256i t4 = JOIN_256(LOAD_128(source + i * square + 2), LOAD_128(source + i * square + VEC(2) + 2));
        const __m256i t5 = JOIN_256(LOAD_128(source + i * square + VEC(1) + 2), LOAD_128(source + i * square + VEC(3) + 2));
        const __m256i t6 = UNPACK_LOW_256(t4, t5);
        const __m256i t7 = UNPACK_HIGH_256(t4, t5);
        STORE_256(target + VEC(i), t2);
        STORE_256(target + row + VEC(i), t3);
        STORE_256(target + 2 * row + VEC(i), t6);
        STORE_256(target + 3 * row + VEC(i), t7);
    }
}

/* Montgomery 5-way: the products of 13 rows to one of 58 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.0 + row2.0
 *   u1 = u0 + row1.0
 *   u2 = row0.1 + row2.1
 *   u3 = u2 + row1.1
 *   u4 = u0 + row5.0 + row6.0
 *   u5 = u2 + row5.1 + row6.1
 *   u6 = row12.0 + row4.0
 *   u7 = u6 + row5.0 + row8.0
 *   u8 = row10.0 + row11.0
 *   u9 = row12.1 + row4.1
 *   u10 = u9 + row5.1 + row8.1
 *   u11 = row10.1 + row11.1
 *   u12 = u6 + row3.0
 *   u13 = u9 + row3.1
 *   r0 = row0.0
 *   r1 = row0.1 + u1
 *   r2 = u3 + u4 + row12.0 + row7.0
 *   r3 = u5 + row12.1 + row7.1 + u7 + u8
 *   r4 = u10 + u11 + u1 + u12 + row7.0 + row9.0 + row11.0
 *   r5 = u3 + u13 + row7.1 + row9.1 + row11.1 + u4 + u8
 *   r6 = u5 + u11 + u7 + row0.0 + row9.0
 *   r7 = u10 + row0.1 + row9.1 + u12
 *   r8 = u13 + row12.0
 *   r9 = row12.1 */
KERNEL void hqc1_avx2_vpclmul_interpolate_m5_29(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(1) + 2, /* from one limb to the next: 6 words */
        row = VEC(4), /* from one row to the next */
    };
    /* Vector 0 of r0, r1, r2, r3, r4, r5, r6, r7, r8, r9. */
    const __m256i v0 = LOAD_256(rows), v1 = LOAD_256(rows + limb);
    const __m256i t2 = XOR_256(v0, LOAD_256(rows + 2 * row)), t3 = XOR_256(t2, LOAD_256(rows + row));
    const __m256i t4 = XOR_256(v1, t3), t5 = XOR_256(v1, LOAD_256(rows + 2 * row + limb));
    const __m256i t6 = XOR_256(t5, LOAD_256(rows + row + limb));
    const __m256i v7 = LOAD_256(rows + 5 * row);
    const __m256i t8 = XOR_256(XOR_256(t2, v7), LOAD_256(rows + 6 * row));
    const __m256i v9 = LOAD_256(rows + 12 * row);
    const __m256i t10 = XOR_256(t8, v9);
    const __m256i v11 = LOAD_256(rows + 7 * row);
    const __m256i t12 = XOR_256(t6, XOR_256(t10, v11));
    const __m256i v13 = LOAD_256(rows + 5 * row + limb);
    const __m256i t14 = XOR_256(XOR_256(t5, v13), LOAD_256(rows + 6 * row + limb));
    /* On to u11. */
    const __m256i v15 = LOAD_256(rows + 12 * row + limb);
    const __m256i t16 = XOR_256(t14, v15);
    const __m256i v17 = LOAD_256(rows + 7 * row + limb);
    const __m256i t18 = XOR_256(t16, v17), t19 = XOR_256(v9, LOAD_256(rows + 4 * row));
    const __m256i t20 = XOR_256(XOR_256(v7, t19), LOAD_256(rows + 8 * row));
    const __m256i v21 = LOAD_256(rows + 10 * row), v22 = LOAD_256(rows + 11 * row);
    const __m256i t23 = XOR_256(v21, v22), t24 = XOR_256(t18, XOR_256(t20, t23));
    const __m256i t25 = XOR_256(v15, LOAD_256(rows + 4 * row + limb));
    const __m256i t26 = XOR_256(XOR_256(v13, t25), LOAD_256(rows + 8 * row + limb));
    const __m256i v27 = LOAD_256(rows + 10 * row + limb), v28 = LOAD_256(rows + 11 * row + limb);
    const __m256i t29 = XOR_256(v27, v28);
    /* On to the results. */
    const __m256i t30 = XOR_256(t26, t29), t31 = XOR_256(t19, LOAD_256(rows + 3 * row));
    const __m256i t32 = XOR_256(v11, XOR_256(t3, t31));
    const __m256i v33 = LOAD_256(rows + 9 * row);
    const __m256i t34 = XOR_256(t30, XOR_256(v22, XOR_256(t32, v33)));
    const __m256i t35 = XOR_256(t25, LOAD_256(rows + 3 * row + limb));
    const __m256i t36 = XOR_256(v17, XOR_256(t6, t35));
    const __m256i v37 = LOAD_256(rows + 9 * row + limb);
    const __m256i t38 = XOR_256(v28, XOR_256(t36, v37)), t39 = XOR_256(t38, XOR_256(t8, t23));
    const __m256i t40 = XOR_256(t14, t29), t41 = XOR_256(t40, XOR_256(v33, XOR_256(v0, t20)));
    const __m256i t42 = XOR_256(t31, XOR_256(v37, XOR_256(v1, t26))), t43 = XOR_256(v9, t35);
    STORE_256(r, v0);
    STORE_256(r + limb, t4);
    STORE_256(r + 2 * limb, t12);
    STORE_256(r + 3 * limb, t24);
    STORE_256(r + 4 * limb, t34);
    STORE_256(r + 5 * limb, t39);
    STORE_256(r + 6 * limb, t41);
    STORE_256(r + 7 * limb, t42);
    STORE_256(r + 8 * limb, t43);
    STORE_256(r + 9 * limb, v15);
    /* Vector 1 of r0, r1, r2, r3, r4, r5, r6, r7, r8; only a part is left of r0, r1, r2, r3, r4, r5,
     * r6, r7, r8; zeros stand beyond the ends of row0.0, row0.1, row1.0, row1.1, row10.0, row10.1,
     * row11.0, row11.1, row12.0, row12.1, row2.0, row2.1, row3.0, row3.1, row4.0, row4.1, row5.0,
     * row5.1, row6.0, row6.1, row7.0, row7.1, row8.0, row8.1, row9.0, row9.1. */
    const __m256i t44 = WIDEN_256(LOAD_128(rows + VEC(1)));
    const __m256i t45 = WIDEN_256(LOAD_128(rows + limb + VEC(1)));
    const __m256i t46 = XOR_256(t44, WIDEN_256(LOAD_128(rows + 2 * row + VEC(1))));
    const __m256i t47 = XOR_256(t46, WIDEN_256(LOAD_128(rows + row + VEC(1)))), t48 = XOR_256(t45, t47);
    const __m256i t49 = XOR_256(t45, WIDEN_256(LOAD_128(rows + 2 * row + limb + VEC(1))));
    const __m256i t50 = XOR_256(t49, WIDEN_256(LOAD_128(rows + row + limb + VEC(1))));
    const __m256i t51 = WIDEN_256(LOAD_128(rows + 5 * row + VEC(1)));
    const __m256i t52 = XOR_256(t46, t51);
    const __m256i t53 = XOR_256(t52, WIDEN_256(LOAD_128(rows + 6 * row + VEC(1))));
    /* On to u6. */
    const __m256i t54 = WIDEN_256(LOAD_128(rows + 12 * row + VEC(1)));
    const __m256i t55 = XOR_256(t53, t54);
    const __m256i t56 = WIDEN_256(LOAD_128(rows + 7 * row + VEC(1)));
    const __m256i t57 = XOR_256(t50, XOR_256(t55, t56));
    const __m256i t58 = WIDEN_256(LOAD_128(rows + 5 * row + limb + VEC(1)));
    const __m256i t59 = XOR_256(t49, t58);
    const __m256i t60 = XOR_256(t59, WIDEN_256(LOAD_128(rows + 6 * row + limb + VEC(1))));
    const __m256i t61 = WIDEN_256(LOAD_128(rows + 12 * row + limb + VEC(1)));
    const __m256i t62 = XOR_256(t60, t61);
    const __m256i t63 = WIDEN_256(LOAD_128(rows + 7 * row + limb + VEC(1)));
    const __m256i t64 = XOR_256(t62, t63);
    const __m256i t65 = XOR_256(t54, WIDEN_256(LOAD_128(rows + 4 * row + VEC(1))));
    /* On to u11. */
    const __m256i t66 = XOR_256(t51, t65);
    const __m256i t67 = XOR_256(t66, WIDEN_256(LOAD_128(rows + 8 * row + VEC(1))));
    const __m256i t68 = WIDEN_256(LOAD_128(rows + 10 * row + VEC(1)));
    const __m256i t69 = WIDEN_256(LOAD_128(rows + 11 * row + VEC(1)));
    const __m256i t70 = XOR_256(t68, t69), t71 = XOR_256(t64, XOR_256(t67, t70));
    const __m256i t72 = XOR_256(t61, WIDEN_256(LOAD_128(rows + 4 * row + limb + VEC(1))));
    const __m256i t73 = XOR_256(t58, t72);
    const __m256i t74 = XOR_256(t73, WIDEN_256(LOAD_128(rows + 8 * row + limb + VEC(1))));
    const __m256i t75 = WIDEN_256(LOAD_128(rows + 10 * row + limb + VEC(1)));
    const __m256i t76 = WIDEN_256(LOAD_128(rows + 11 * row + limb + VEC(1)));
    const __m256i t77 = XOR_256(t75, t76);
    /* On to the results. */
    const __m256i t78 = XOR_256(t74, t77);
    const __m256i t79 = XOR_256(t65, WIDEN_256(LOAD_128(rows + 3 * row + VEC(1))));
    const __m256i t80 = XOR_256(t56, XOR_256(t47, t79));
    const __m256i t81 = WIDEN_256(LOAD_128(rows + 9 * row + VEC(1)));
    const __m256i t82 = XOR_256(t78, XOR_256(t69, XOR_256(t80, t81)));
    const __m256i t83 = XOR_256(t72, WIDEN_256(LOAD_128(rows + 3 * row + limb + VEC(1))));
    const __m256i t84 = XOR_256(t63, XOR_256(t50, t83));
    const __m256i t85 = WIDEN_256(LOAD_128(rows + 9 * row + limb + VEC(1)));
    const __m256i t86 = XOR_256(t76, XOR_256(t84, t85)), t87 = XOR_256(t86, XOR_256(t53, t70));
    const __m256i t88 = XOR_256(t60, t77), t89 = XOR_256(t88, XOR_256(t81, XOR_256(t44, t67)));
    const __m256i t90 = XOR_256(t79, XOR_256(t85, XOR_256(t45, t74))), t91 = XOR_256(t54, t83);
    STORE_128(r + VEC(1), LOW_HALF_128(t44));
    STORE_128(r + limb + VEC(1), LOW_HALF_128(t48));
    STORE_128(r + 2 * limb + VEC(1), LOW_HALF_128(t57));
    STORE_128(r + 3 * limb + VEC(1), LOW_HALF_128(t71));
    STORE_128(r + 4 * limb + VEC(1), LOW_HALF_128(t82));
    STORE_128(r + 5 * limb + VEC(1), LOW_HALF_128(t87));
    STORE_128(r + 6 * limb + VEC(1), LOW_HALF_128(t89));
    STORE_128(r + 7 * limb + VEC(1), LOW_HALF_128(t90));
    STORE_128(r + 8 * limb + VEC(1), LOW_HALF_128(t91));
}

/* r = a * b, of 29 words, by lanes(M5 rest). r is 58 words long. */
KERNEL void hqc1_avx2_vpclmul_mul_words_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(8), /* one operand of a batch of 4 rows */
        row1 = VEC(2), /* from one row to the next */
    };
    /* Split into 13 rows of 6 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(52); /* a after split 1, by M5: 13 rows of 6 words */
    hqc1_avx2_vpclmul_evaluate_m5_29(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc1_avx2_vpclmul_to_lanes_6(batches + 2 * i * operand, a_rows1 + 4 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(78); /* b after split 1, by M5: 13 rows of 6 words */
    hqc1_avx2_vpclmul_evaluate_m5_29(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc1_avx2_vpclmul_to_lanes_6(batches + (2 * i + 1) * operand, b_rows1 + 4 * i * row1);
    }
    /* Row 12 is left over, and is a product of its own. */
    hqc1_avx2_vpclmul_clear_2(batches + 24 * row1 + VEC(2) + 2);
    hqc1_avx2_vpclmul_mul_words_5(batches + 24 * row1, a_rows1 + 12 * row1, b_rows1 + 12 * row1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(52); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        hqc1_avx2_vpclmul_mul_lanes_6(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand);
        hqc1_avx2_vpclmul_from_lanes_12(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_vpclmul_interpolate_m5_29(r, batches);
}

/* r = a * b, of 16 words in each of 4 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    const __m256i t13 = XOR_256(t12, t10), t14 = XOR_256(v0, v6);
    const __m256i t15 = XOR_256(v1, v7);
    const __m256i m16 = CLMUL_256(t14, t15, 0x00), m17 = CLMUL_256(t14, t15, 0x11);
    const __m256i t18 = XOR_256(UNPACK_LOW_256(m16, m17), t11);
    STORE_256(r + VEC(1), t18);
    const __m256i t19 = XOR_256(UNPACK_HIGH_256(m16, m17), t13);
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
    const __m256i v20 = LOAD_256(a + VEC(2)), v21 = LOAD_256(b + VEC(2));
    const __m256i m22 = CLMUL_256(v20, v21, 0x00), m23 = CLMUL_256(v20, v21, 0x11);
    const __m256i t24 = UNPACK_LOW_256(m22, m23);
    const __m256i t25 = XOR_256(t19, t24), t26 = XOR_256(t4, t25);
    const __m256i t27 = UNPACK_HIGH_256(m22, m23);
    const __m256i v28 = LOAD_256(a + VEC(3)), v29 = LOAD_256(b + VEC(3));
    const __m256i m30 = CLMUL_256(v28, v29, 0x00), m31 = CLMUL_256(v28, v29, 0x11);
    const __m256i t32 = XOR_256(t27, UNPACK_LOW_256(m30, m31)), t33 = XOR_256(t24, t32);
    const __m256i t34 = UNPACK_HIGH_256(m30, m31);
    const __m256i t35 = XOR_256(t34, t32), t36 = XOR_256(v20, v28);
    const __m256i t37 = XOR_256(v21, v29);
    const __m256i m38 = CLMUL_256(t36, t37, 0x00), m39 = CLMUL_256(t36, t37, 0x11);
    const __m256i t40 = XOR_256(t12, XOR_256(UNPACK_LOW_256(m38, m39), t33)), t41 = XOR_256(t18, t40);
    const __m256i t42 = XOR_256(t34, t40), t43 = XOR_256(UNPACK_HIGH_256(m38, m39), t35);
    const __m256i t44 = XOR_256(t43, t25);
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
    const __m256i t45 = XOR_256(v0, v20), t46 = XOR_256(v1, v21);
    const __m256i m47 = CLMUL_256(t45, t46, 0x00), m48 = CLMUL_256(t45, t46, 0x11);
    const __m256i t49 = UNPACK_LOW_256(m47, m48);
    const __m256i t50 = XOR_256(t49, t26);
    STORE_256(r + VEC(2), t50);
    const __m256i t51 = UNPACK_HIGH_256(m47, m48);
    const __m256i t52 = XOR_256(v6, v28), t53 = XOR_256(v7, v29);
    const __m256i m54 = CLMUL_256(t52, t53, 0x00), m55 = CLMUL_256(t52, t53, 0x11);
    const __m256i t56 = XOR_256(t51, UNPACK_LOW_256(m54, m55)), t57 = XOR_256(t49, t56);
    const __m256i t58 = UNPACK_HIGH_256(m54, m55);
    const __m256i t59 = XOR_256(t58, t56), t60 = XOR_256(t58, t42);
    const __m256i t61 = XOR_256(t45, t52), t62 = XOR_256(t46, t53);
    const __m256i m63 = CLMUL_256(t61, t62, 0x00), m64 = CLMUL_256(t61, t62, 0x11);
    const __m256i t65 = XOR_256(XOR_256(UNPACK_LOW_256(m63, m64), t57), t41);
    STORE_256(r + VEC(3), t65);
    const __m256i t66 = XOR_256(XOR_256(UNPACK_HIGH_256(m63, m64), t59), t44);
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
    const __m256i v67 = LOAD_256(a + VEC(4)), v68 = LOAD_256(b + VEC(4));
    const __m256i m69 = CLMUL_256(v67, v68, 0x00), m70 = CLMUL_256(v67, v68, 0x11);
    const __m256i t71 = UNPACK_LOW_256(m69, m70);
    const __m256i t72 = XOR_256(t66, t71), t73 = XOR_256(t4, t72);
    const __m256i t74 = UNPACK_HIGH_256(m69, m70);
    const __m256i v75 = LOAD_256(a + VEC(5)), v76 = LOAD_256(b + VEC(5));
    const __m256i m77 = CLMUL_256(v75, v76, 0x00), m78 = CLMUL_256(v75, v76, 0x11);
    const __m256i t79 = XOR_256(t74, UNPACK_LOW_256(m77, m78)), t80 = XOR_256(t71, t79);
    const __m256i t81 = UNPACK_HIGH_256(m77, m78);
    const __m256i t82 = XOR_256(t81, t79), t83 = XOR_256(v67, v75);
    const __m256i t84 = XOR_256(v68, v76);
    const __m256i m85 = CLMUL_256(t83, t84, 0x00), m86 = CLMUL_256(t83, t84, 0x11);
    const __m256i t87 = XOR_256(UNPACK_LOW_256(m85, m86), t80), t88 = XOR_256(t60, t87);
    const __m256i t89 = XOR_256(t18, t88), t90 = XOR_256(UNPACK_HIGH_256(m85, m86), t82);
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
    const __m256i v91 = LOAD_256(a + VEC(6)), v92 = LOAD_256(b + VEC(6));
    const __m256i m93 = CLMUL_256(v91, v92, 0x00), m94 = CLMUL_256(v91, v92, 0x11);
    const __m256i t95 = UNPACK_LOW_256(m93, m94);
    const __m256i t96 = XOR_256(t90, t95), t97 = XOR_256(t71, t96);
    const __m256i t98 = UNPACK_HIGH_256(m93, m94);
    const __m256i v99 = LOAD_256(a + VEC(7)), v100 = LOAD_256(b + VEC(7));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = XOR_256(t98, UNPACK_LOW_256(m101, m102)), t104 = XOR_256(t95, t103);
    const __m256i t105 = UNPACK_HIGH_256(m101, m102);
    const __m256i t106 = XOR_256(t105, t103), t107 = XOR_256(v91, v99);
    const __m256i t108 = XOR_256(v92, v100);
    const __m256i m109 = CLMUL_256(t107, t108, 0x00), m110 = CLMUL_256(t107, t108, 0x11);
    const __m256i t111 = XOR_256(t81, XOR_256(UNPACK_LOW_256(m109, m110), t104));
    const __m256i t112 = XOR_256(t87, t111), t113 = XOR_256(t105, t111);
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m109, m110), t106), t115 = XOR_256(t114, t96);
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
    const __m256i t116 = XOR_256(v67, v91), t117 = XOR_256(v68, v92);
    const __m256i m118 = CLMUL_256(t116, t117, 0x00), m119 = CLMUL_256(t116, t117, 0x11);
    const __m256i t120 = UNPACK_LOW_256(m118, m119);
    const __m256i t121 = XOR_256(t43, XOR_256(t120, t97)), t122 = XOR_256(t50, t121);
    const __m256i t123 = XOR_256(t114, t121);
    const __m256i t124 = UNPACK_HIGH_256(m118, m119);
    const __m256i t125 = XOR_256(v75, v99), t126 = XOR_256(v76, v100);
    const __m256i m127 = CLMUL_256(t125, t126, 0x00), m128 = CLMUL_256(t125, t126, 0x11);
    const __m256i t129 = XOR_256(t124, UNPACK_LOW_256(m127, m128)), t130 = XOR_256(t120, t129);
    const __m256i t131 = UNPACK_HIGH_256(m127, m128);
    const __m256i t132 = XOR_256(t131, t129), t133 = XOR_256(t131, t113);
    const __m256i t134 = XOR_256(t133, t88), t135 = XOR_256(t116, t125);
    const __m256i t136 = XOR_256(t117, t126);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = XOR_256(t34, XOR_256(XOR_256(UNPACK_LOW_256(m137, m138), t130), t112));
    const __m256i t140 = XOR_256(t65, t139), t141 = XOR_256(t105, t139);
    const __m256i t142 = XOR_256(XOR_256(UNPACK_HIGH_256(m137, m138), t132), t115);
    const __m256i t143 = XOR_256(t142, t72);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t144 = XOR_256(v0, v67), t145 = XOR_256(v1, v68);
    const __m256i m146 = CLMUL_256(t144, t145, 0x00), m147 = CLMUL_256(t144, t145, 0x11);
    const __m256i t148 = UNPACK_LOW_256(m146, m147);
    const __m256i t149 = XOR_256(t148, t73);
    STORE_256(r + VEC(4), t149);
    const __m256i t150 = UNPACK_HIGH_256(m146, m147);
    const __m256i t151 = XOR_256(v6, v75), t152 = XOR_256(v7, v76);
    const __m256i m153 = CLMUL_256(t151, t152, 0x00), m154 = CLMUL_256(t151, t152, 0x11);
    const __m256i t155 = XOR_256(t150, UNPACK_LOW_256(m153, m154)), t156 = XOR_256(t148, t155);
    const __m256i t157 = UNPACK_HIGH_256(m153, m154);
    const __m256i t158 = XOR_256(t157, t155), t159 = XOR_256(t144, t151);
    const __m256i t160 = XOR_256(t145, t152);
    const __m256i m161 = CLMUL_256(t159, t160, 0x00), m162 = CLMUL_256(t159, t160, 0x11);
    const __m256i t163 = XOR_256(UNPACK_LOW_256(m161, m162), t156), t164 = XOR_256(t163, t89);
    STORE_256(r + VEC(5), t164);
    const __m256i t165 = XOR_256(UNPACK_HIGH_256(m161, m162), t158);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t166 = XOR_256(v20, v91), t167 = XOR_256(v21, v92);
    const __m256i m168 = CLMUL_256(t166, t167, 0x00), m169 = CLMUL_256(t166, t167, 0x11);
    const __m256i t170 = UNPACK_LOW_256(m168, m169);
    const __m256i t171 = XOR_256(t165, t170), t172 = XOR_256(t148, t171);
    const __m256i t173 = UNPACK_HIGH_256(m168, m169);
    const __m256i t174 = XOR_256(v28, v99), t175 = XOR_256(v29, v100);
    const __m256i m176 = CLMUL_256(t174, t175, 0x00), m177 = CLMUL_256(t174, t175, 0x11);
    const __m256i t178 = XOR_256(t173, UNPACK_LOW_256(m176, m177)), t179 = XOR_256(t170, t178);
    const __m256i t180 = UNPACK_HIGH_256(m176, m177);
    const __m256i t181 = XOR_256(t180, t178), t182 = XOR_256(t180, t141);
    const __m256i t183 = XOR_256(t166, t174), t184 = XOR_256(t167, t175);
    const __m256i m185 = CLMUL_256(t183, t184, 0x00), m186 = CLMUL_256(t183, t184, 0x11);
    const __m256i t187 = XOR_256(t157, XOR_256(UNPACK_LOW_256(m185, m186), t179));
    const __m256i t188 = XOR_256(t163, t187), t189 = XOR_256(t180, t187);
    const __m256i t190 = XOR_256(UNPACK_HIGH_256(m185, m186), t181), t191 = XOR_256(t190, t171);
    const __m256i t192 = XOR_256(t190, t123);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t193 = XOR_256(t144, t166), t194 = XOR_256(t145, t167);
    const __m256i m195 = CLMUL_256(t193, t194, 0x00), m196 = CLMUL_256(t193, t194, 0x11);
    const __m256i t197 = UNPACK_LOW_256(m195, m196);
    const __m256i t198 = XOR_256(XOR_256(t197, t172), t122);
    STORE_256(r + VEC(6), t198);
    const __m256i t199 = UNPACK_HIGH_256(m195, m196);
    const __m256i t200 = XOR_256(t151, t174), t201 = XOR_256(t152, t175);
    const __m256i m202 = CLMUL_256(t200, t201, 0x00), m203 = CLMUL_256(t200, t201, 0x11);
    const __m256i t204 = XOR_256(t199, UNPACK_LOW_256(m202, m203)), t205 = XOR_256(t197, t204);
    const __m256i t206 = UNPACK_HIGH_256(m202, m203);
    const __m256i t207 = XOR_256(t206, t204), t208 = XOR_256(XOR_256(t206, t189), t134);
    const __m256i t209 = XOR_256(t193, t200), t210 = XOR_256(t194, t201);
    const __m256i m211 = CLMUL_256(t209, t210, 0x00), m212 = CLMUL_256(t209, t210, 0x11);
    const __m256i t213 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m211, m212), t205), t188), t140);
    STORE_256(r + VEC(7), t213);
    const __m256i t214 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m211, m212), t207), t191), t143);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v215 = LOAD_256(a + VEC(8)), v216 = LOAD_256(b + VEC(8));
    const __m256i m217 = CLMUL_256(v215, v216, 0x00), m218 = CLMUL_256(v215, v216, 0x11);
    const __m256i t219 = UNPACK_LOW_256(m217, m218);
    const __m256i t220 = XOR_256(t214, t219), t221 = XOR_256(t4, t220);
    const __m256i t222 = UNPACK_HIGH_256(m217, m218);
    const __m256i v223 = LOAD_256(a + VEC(9)), v224 = LOAD_256(b + VEC(9));
    const __m256i m225 = CLMUL_256(v223, v224, 0x00), m226 = CLMUL_256(v223, v224, 0x11);
    const __m256i t227 = XOR_256(t222, UNPACK_LOW_256(m225, m226)), t228 = XOR_256(t219, t227);
    const __m256i t229 = UNPACK_HIGH_256(m225, m226);
    const __m256i t230 = XOR_256(t229, t227), t231 = XOR_256(v215, v223);
    const __m256i t232 = XOR_256(v216, v224);
    const __m256i m233 = CLMUL_256(t231, t232, 0x00), m234 = CLMUL_256(t231, t232, 0x11);
    const __m256i t235 = XOR_256(UNPACK_LOW_256(m233, m234), t228), t236 = XOR_256(t208, t235);
    const __m256i t237 = XOR_256(t18, t236), t238 = XOR_256(UNPACK_HIGH_256(m233, m234), t230);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v239 = LOAD_256(a + VEC(10)), v240 = LOAD_256(b + VEC(10));
    const __m256i m241 = CLMUL_256(v239, v240, 0x00), m242 = CLMUL_256(v239, v240, 0x11);
    const __m256i t243 = UNPACK_LOW_256(m241, m242);
    const __m256i t244 = XOR_256(t238, t243), t245 = XOR_256(t219, t244);
    const __m256i t246 = UNPACK_HIGH_256(m241, m242);
    const __m256i v247 = LOAD_256(a + VEC(11)), v248 = LOAD_256(b + VEC(11));
    const __m256i m249 = CLMUL_256(v247, v248, 0x00), m250 = CLMUL_256(v247, v248, 0x11);
    const __m256i t251 = XOR_256(t246, UNPACK_LOW_256(m249, m250)), t252 = XOR_256(t243, t251);
    const __m256i t253 = UNPACK_HIGH_256(m249, m250);
    const __m256i t254 = XOR_256(t253, t251), t255 = XOR_256(v239, v247);
    const __m256i t256 = XOR_256(v240, v248);
    const __m256i m257 = CLMUL_256(t255, t256, 0x00), m258 = CLMUL_256(t255, t256, 0x11);
    const __m256i t259 = XOR_256(t229, XOR_256(UNPACK_LOW_256(m257, m258), t252));
    const __m256i t260 = XOR_256(t235, t259), t261 = XOR_256(t253, t259);
    const __m256i t262 = XOR_256(UNPACK_HIGH_256(m257, m258), t254), t263 = XOR_256(t262, t244);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t264 = XOR_256(v215, v239), t265 = XOR_256(v216, v240);
    const __m256i m266 = CLMUL_256(t264, t265, 0x00), m267 = CLMUL_256(t264, t265, 0x11);
    const __m256i t268 = UNPACK_LOW_256(m266, m267);
    const __m256i t269 = XOR_256(t268, t245), t270 = XOR_256(t192, t269);
    const __m256i t271 = XOR_256(t50, t270);
    const __m256i t272 = UNPACK_HIGH_256(m266, m267);
    const __m256i t273 = XOR_256(v223, v247), t274 = XOR_256(v224, v248);
    const __m256i m275 = CLMUL_256(t273, t274, 0x00), m276 = CLMUL_256(t273, t274, 0x11);
    const __m256i t277 = XOR_256(t272, UNPACK_LOW_256(m275, m276)), t278 = XOR_256(t268, t277);
    const __m256i t279 = UNPACK_HIGH_256(m275, m276);
    const __m256i t280 = XOR_256(t279, t277), t281 = XOR_256(t279, t261);
    const __m256i t282 = XOR_256(t264, t273), t283 = XOR_256(t265, t274);
    const __m256i m284 = CLMUL_256(t282, t283, 0x00), m285 = CLMUL_256(t282, t283, 0x11);
    const __m256i t286 = XOR_256(XOR_256(UNPACK_LOW_256(m284, m285), t278), t260);
    const __m256i t287 = XOR_256(t182, t286), t288 = XOR_256(t65, t287);
    const __m256i t289 = XOR_256(XOR_256(UNPACK_HIGH_256(m284, m285), t280), t263);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const __m256i v290 = LOAD_256(a + VEC(12)), v291 = LOAD_256(b + VEC(12));
    const __m256i m292 = CLMUL_256(v290, v291, 0x00), m293 = CLMUL_256(v290, v291, 0x11);
    const __m256i t294 = UNPACK_LOW_256(m292, m293);
    const __m256i t295 = XOR_256(t289, t294), t296 = XOR_256(t219, t295);
    const __m256i t297 = UNPACK_HIGH_256(m292, m293);
    const __m256i v298 = LOAD_256(a + VEC(13)), v299 = LOAD_256(b + VEC(13));
    const __m256i m300 = CLMUL_256(v298, v299, 0x00), m301 = CLMUL_256(v298, v299, 0x11);
    const __m256i t302 = XOR_256(t297, UNPACK_LOW_256(m300, m301)), t303 = XOR_256(t294, t302);
    const __m256i t304 = UNPACK_HIGH_256(m300, m301);
    const __m256i t305 = XOR_256(t304, t302), t306 = XOR_256(v290, v298);
    const __m256i t307 = XOR_256(v291, v299);
    const __m256i m308 = CLMUL_256(t306, t307, 0x00), m309 = CLMUL_256(t306, t307, 0x11);
    const __m256i t310 = XOR_256(UNPACK_LOW_256(m308, m309), t303), t311 = XOR_256(t281, t310);
    const __m256i t312 = XOR_256(t235, t311), t313 = XOR_256(UNPACK_HIGH_256(m308, m309), t305);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const __m256i v314 = LOAD_256(a + VEC(14)), v315 = LOAD_256(b + VEC(14));
    const __m256i m316 = CLMUL_256(v314, v315, 0x00), m317 = CLMUL_256(v314, v315, 0x11);
    const __m256i t318 = UNPACK_LOW_256(m316, m317);
    const __m256i t319 = XOR_256(t313, t318), t320 = XOR_256(t294, t319);
    const __m256i t321 = UNPACK_HIGH_256(m316, m317);
    const __m256i v322 = LOAD_256(a + VEC(15)), v323 = LOAD_256(b + VEC(15));
    const __m256i m324 = CLMUL_256(v322, v323, 0x00), m325 = CLMUL_256(v322, v323, 0x11);
    const __m256i t326 = XOR_256(t321, UNPACK_LOW_256(m324, m325)), t327 = XOR_256(t318, t326);
    const __m256i t328 = UNPACK_HIGH_256(m324, m325);
    const __m256i t329 = XOR_256(t328, t326);
    STORE_256(r + VEC(31), t328);
    const __m256i t330 = XOR_256(v314, v322), t331 = XOR_256(v315, v323);
    const __m256i m332 = CLMUL_256(t330, t331, 0x00), m333 = CLMUL_256(t330, t331, 0x11);
    const __m256i t334 = XOR_256(t304, XOR_256(UNPACK_LOW_256(m332, m333), t327));
    const __m256i t335 = XOR_256(t310, t334), t336 = XOR_256(t328, t334);
    const __m256i t337 = XOR_256(UNPACK_HIGH_256(m332, m333), t329), t338 = XOR_256(t337, t319);
    STORE_256(r + VEC(30), t337);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const __m256i t339 = XOR_256(v290, v314), t340 = XOR_256(v291, v315);
    const __m256i m341 = CLMUL_256(t339, t340, 0x00), m342 = CLMUL_256(t339, t340, 0x11);
    const __m256i t343 = UNPACK_LOW_256(m341, m342);
    const __m256i t344 = XOR_256(t262, XOR_256(t343, t320)), t345 = XOR_256(t269, t344);
    const __m256i t346 = XOR_256(t337, t344);
    const __m256i t347 = UNPACK_HIGH_256(m341, m342);
    const __m256i t348 = XOR_256(v298, v322), t349 = XOR_256(v299, v323);
    const __m256i m350 = CLMUL_256(t348, t349, 0x00), m351 = CLMUL_256(t348, t349, 0x11);
    const __m256i t352 = XOR_256(t347, UNPACK_LOW_256(m350, m351)), t353 = XOR_256(t343, t352);
    const __m256i t354 = UNPACK_HIGH_256(m350, m351);
    const __m256i t355 = XOR_256(t354, t352), t356 = XOR_256(t354, t336);
    const __m256i t357 = XOR_256(t356, t311);
    STORE_256(r + VEC(29), t356);
    const __m256i t358 = XOR_256(t339, t348), t359 = XOR_256(t340, t349);
    const __m256i m360 = CLMUL_256(t358, t359, 0x00), m361 = CLMUL_256(t358, t359, 0x11);
    const __m256i t362 = XOR_256(t253, XOR_256(XOR_256(UNPACK_LOW_256(m360, m361), t353), t335));
    const __m256i t363 = XOR_256(t286, t362), t364 = XOR_256(t328, t362);
    const __m256i t365 = XOR_256(XOR_256(UNPACK_HIGH_256(m360, m361), t355), t338);
    const __m256i t366 = XOR_256(t365, t295);
    STORE_256(r + VEC(28), t365);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t367 = XOR_256(v215, v290), t368 = XOR_256(v216, v291);
    const __m256i m369 = CLMUL_256(t367, t368, 0x00), m370 = CLMUL_256(t367, t368, 0x11);
    const __m256i t371 = UNPACK_LOW_256(m369, m370);
    const __m256i t372 = XOR_256(t142, XOR_256(t371, t296)), t373 = XOR_256(t149, t372);
    const __m256i t374 = XOR_256(t365, t372);
    const __m256i t375 = UNPACK_HIGH_256(m369, m370);
    const __m256i t376 = XOR_256(v223, v298), t377 = XOR_256(v224, v299);
    const __m256i m378 = CLMUL_256(t376, t377, 0x00), m379 = CLMUL_256(t376, t377, 0x11);
    const __m256i t380 = XOR_256(t375, UNPACK_LOW_256(m378, m379)), t381 = XOR_256(t371, t380);
    const __m256i t382 = UNPACK_HIGH_256(m378, m379);
    const __m256i t383 = XOR_256(t382, t380), t384 = XOR_256(t367, t376);
    const __m256i t385 = XOR_256(t368, t377);
    const __m256i m386 = CLMUL_256(t384, t385, 0x00), m387 = CLMUL_256(t384, t385, 0x11);
    const __m256i t388 = XOR_256(UNPACK_LOW_256(m386, m387), t381);
    const __m256i t389 = XOR_256(t133, XOR_256(t388, t312)), t390 = XOR_256(t164, t389);
    const __m256i t391 = XOR_256(t356, t389), t392 = XOR_256(UNPACK_HIGH_256(m386, m387), t383);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t393 = XOR_256(v239, v314), t394 = XOR_256(v240, v315);
    const __m256i m395 = CLMUL_256(t393, t394, 0x00), m396 = CLMUL_256(t393, t394, 0x11);
    const __m256i t397 = UNPACK_LOW_256(m395, m396);
    const __m256i t398 = XOR_256(t392, t397), t399 = XOR_256(t371, t398);
    const __m256i t400 = UNPACK_HIGH_256(m395, m396);
    const __m256i t401 = XOR_256(v247, v322), t402 = XOR_256(v248, v323);
    const __m256i m403 = CLMUL_256(t401, t402, 0x00), m404 = CLMUL_256(t401, t402, 0x11);
    const __m256i t405 = XOR_256(t400, UNPACK_LOW_256(m403, m404)), t406 = XOR_256(t397, t405);
    const __m256i t407 = UNPACK_HIGH_256(m403, m404);
    const __m256i t408 = XOR_256(t407, t405), t409 = XOR_256(t407, t364);
    const __m256i t410 = XOR_256(t409, t287);
    STORE_256(r + VEC(27), t409);
    const __m256i t411 = XOR_256(t393, t401), t412 = XOR_256(t394, t402);
    const __m256i m413 = CLMUL_256(t411, t412, 0x00), m414 = CLMUL_256(t411, t412, 0x11);
    const __m256i t415 = XOR_256(t382, XOR_256(UNPACK_LOW_256(m413, m414), t406));
    const __m256i t416 = XOR_256(t388, t415), t417 = XOR_256(t407, t415);
    const __m256i t418 = XOR_256(UNPACK_HIGH_256(m413, m414), t408), t419 = XOR_256(t418, t398);
    const __m256i t420 = XOR_256(t418, t346), t421 = XOR_256(t420, t270);
    STORE_256(r + VEC(26), t420);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t422 = XOR_256(t367, t393), t423 = XOR_256(t368, t394);
    const __m256i m424 = CLMUL_256(t422, t423, 0x00), m425 = CLMUL_256(t422, t423, 0x11);
    const __m256i t426 = UNPACK_LOW_256(m424, m425);
    const __m256i t427 = XOR_256(t114, XOR_256(XOR_256(t426, t399), t345)), t428 = XOR_256(t198, t427);
    const __m256i t429 = XOR_256(t337, t427);
    const __m256i t430 = UNPACK_HIGH_256(m424, m425);
    const __m256i t431 = XOR_256(t376, t401), t432 = XOR_256(t377, t402);
    const __m256i m433 = CLMUL_256(t431, t432, 0x00), m434 = CLMUL_256(t431, t432, 0x11);
    const __m256i t435 = XOR_256(t430, UNPACK_LOW_256(m433, m434)), t436 = XOR_256(t426, t435);
    const __m256i t437 = UNPACK_HIGH_256(m433, m434);
    const __m256i t438 = XOR_256(t437, t435), t439 = XOR_256(XOR_256(t437, t417), t357);
    const __m256i t440 = XOR_256(t439, t236);
    STORE_256(r + VEC(25), t439);
    const __m256i t441 = XOR_256(t422, t431), t442 = XOR_256(t423, t432);
    const __m256i m443 = CLMUL_256(t441, t442, 0x00), m444 = CLMUL_256(t441, t442, 0x11);
    const __m256i t445 = XOR_256(t105, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m443, m444), t436), t416), t363));
    const __m256i t446 = XOR_256(t213, t445), t447 = XOR_256(t328, t445);
    const __m256i t448 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m443, m444), t438), t419), t366);
    const __m256i t449 = XOR_256(t448, t220);
    STORE_256(r + VEC(24), t448);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t450 = XOR_256(v0, v215), t451 = XOR_256(v1, v216);
    const __m256i m452 = CLMUL_256(t450, t451, 0x00), m453 = CLMUL_256(t450, t451, 0x11);
    const __m256i t454 = UNPACK_LOW_256(m452, m453);
    STORE_256(r + VEC(8), XOR_256(t454, t221));
    const __m256i t455 = UNPACK_HIGH_256(m452, m453);
    const __m256i t456 = XOR_256(v6, v223), t457 = XOR_256(v7, v224);
    const __m256i m458 = CLMUL_256(t456, t457, 0x00), m459 = CLMUL_256(t456, t457, 0x11);
    const __m256i t460 = XOR_256(t455, UNPACK_LOW_256(m458, m459)), t461 = XOR_256(t454, t460);
    const __m256i t462 = UNPACK_HIGH_256(m458, m459);
    const __m256i t463 = XOR_256(t462, t460), t464 = XOR_256(t450, t456);
    const __m256i t465 = XOR_256(t451, t457);
    const __m256i m466 = CLMUL_256(t464, t465, 0x00), m467 = CLMUL_256(t464, t465, 0x11);
    const __m256i t468 = XOR_256(UNPACK_LOW_256(m466, m467), t461);
    STORE_256(r + VEC(9), XOR_256(t468, t237));
    const __m256i t469 = XOR_256(UNPACK_HIGH_256(m466, m467), t463);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t470 = XOR_256(v20, v239), t471 = XOR_256(v21, v240);
    const __m256i m472 = CLMUL_256(t470, t471, 0x00), m473 = CLMUL_256(t470, t471, 0x11);
    const __m256i t474 = UNPACK_LOW_256(m472, m473);
    const __m256i t475 = XOR_256(t469, t474), t476 = XOR_256(t454, t475);
    const __m256i t477 = UNPACK_HIGH_256(m472, m473);
    const __m256i t478 = XOR_256(v28, v247), t479 = XOR_256(v29, v248);
    const __m256i m480 = CLMUL_256(t478, t479, 0x00), m481 = CLMUL_256(t478, t479, 0x11);
    const __m256i t482 = XOR_256(t477, UNPACK_LOW_256(m480, m481)), t483 = XOR_256(t474, t482);
    const __m256i t484 = UNPACK_HIGH_256(m480, m481);
    const __m256i t485 = XOR_256(t484, t482), t486 = XOR_256(t470, t478);
    const __m256i t487 = XOR_256(t471, t479);
    const __m256i m488 = CLMUL_256(t486, t487, 0x00), m489 = CLMUL_256(t486, t487, 0x11);
    const __m256i t490 = XOR_256(t462, XOR_256(UNPACK_LOW_256(m488, m489), t483));
    const __m256i t491 = XOR_256(t468, t490), t492 = XOR_256(t484, t490);
    const __m256i t493 = XOR_256(UNPACK_HIGH_256(m488, m489), t485), t494 = XOR_256(t493, t475);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t495 = XOR_256(t450, t470), t496 = XOR_256(t451, t471);
    const __m256i m497 = CLMUL_256(t495, t496, 0x00), m498 = CLMUL_256(t495, t496, 0x11);
    const __m256i t499 = UNPACK_LOW_256(m497, m498);
    const __m256i t500 = XOR_256(t499, t476);
    STORE_256(r + VEC(10), XOR_256(t500, t271));
    const __m256i t501 = UNPACK_HIGH_256(m497, m498);
    const __m256i t502 = XOR_256(t456, t478), t503 = XOR_256(t457, t479);
    const __m256i m504 = CLMUL_256(t502, t503, 0x00), m505 = CLMUL_256(t502, t503, 0x11);
    const __m256i t506 = XOR_256(t501, UNPACK_LOW_256(m504, m505)), t507 = XOR_256(t499, t506);
    const __m256i t508 = UNPACK_HIGH_256(m504, m505);
    const __m256i t509 = XOR_256(t508, t506), t510 = XOR_256(t508, t492);
    const __m256i t511 = XOR_256(t495, t502), t512 = XOR_256(t496, t503);
    const __m256i m513 = CLMUL_256(t511, t512, 0x00), m514 = CLMUL_256(t511, t512, 0x11);
    const __m256i t515 = XOR_256(XOR_256(UNPACK_LOW_256(m513, m514), t507), t491);
    STORE_256(r + VEC(11), XOR_256(t515, t288));
    const __m256i t516 = XOR_256(XOR_256(UNPACK_HIGH_256(m513, m514), t509), t494);
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const __m256i t517 = XOR_256(v67, v290), t518 = XOR_256(v68, v291);
    const __m256i m519 = CLMUL_256(t517, t518, 0x00), m520 = CLMUL_256(t517, t518, 0x11);
    const __m256i t521 = UNPACK_LOW_256(m519, m520);
    const __m256i t522 = XOR_256(t516, t521), t523 = XOR_256(t454, t522);
    const __m256i t524 = UNPACK_HIGH_256(m519, m520);
    const __m256i t525 = XOR_256(v75, v298), t526 = XOR_256(v76, v299);
    const __m256i m527 = CLMUL_256(t525, t526, 0x00), m528 = CLMUL_256(t525, t526, 0x11);
    const __m256i t529 = XOR_256(t524, UNPACK_LOW_256(m527, m528)), t530 = XOR_256(t521, t529);
    const __m256i t531 = UNPACK_HIGH_256(m527, m528);
    const __m256i t532 = XOR_256(t531, t529), t533 = XOR_256(t517, t525);
    const __m256i t534 = XOR_256(t518, t526);
    const __m256i m535 = CLMUL_256(t533, t534, 0x00), m536 = CLMUL_256(t533, t534, 0x11);
    const __m256i t537 = XOR_256(UNPACK_LOW_256(m535, m536), t530), t538 = XOR_256(t510, t537);
    const __m256i t539 = XOR_256(t468, t538), t540 = XOR_256(UNPACK_HIGH_256(m535, m536), t532);
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const __m256i t541 = XOR_256(v91, v314), t542 = XOR_256(v92, v315);
    const __m256i m543 = CLMUL_256(t541, t542, 0x00), m544 = CLMUL_256(t541, t542, 0x11);
    const __m256i t545 = UNPACK_LOW_256(m543, m544);
    const __m256i t546 = XOR_256(t540, t545), t547 = XOR_256(t521, t546);
    const __m256i t548 = UNPACK_HIGH_256(m543, m544);
    const __m256i t549 = XOR_256(v99, v322), t550 = XOR_256(v100, v323);
    const __m256i m551 = CLMUL_256(t549, t550, 0x00), m552 = CLMUL_256(t549, t550, 0x11);
    const __m256i t553 = XOR_256(t548, UNPACK_LOW_256(m551, m552)), t554 = XOR_256(t545, t553);
    const __m256i t555 = UNPACK_HIGH_256(m551, m552);
    const __m256i t556 = XOR_256(t555, t553);
    STORE_256(r + VEC(23), XOR_256(t555, t447));
    const __m256i t557 = XOR_256(t541, t549), t558 = XOR_256(t542, t550);
    const __m256i m559 = CLMUL_256(t557, t558, 0x00), m560 = CLMUL_256(t557, t558, 0x11);
    const __m256i t561 = XOR_256(t531, XOR_256(UNPACK_LOW_256(m559, m560), t554));
    const __m256i t562 = XOR_256(t537, t561), t563 = XOR_256(t555, t561);
    const __m256i t564 = XOR_256(UNPACK_HIGH_256(m559, m560), t556), t565 = XOR_256(t564, t546);
    STORE_256(r + VEC(22), XOR_256(t564, t429));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const __m256i t566 = XOR_256(t517, t541), t567 = XOR_256(t518, t542);
    const __m256i m568 = CLMUL_256(t566, t567, 0x00), m569 = CLMUL_256(t566, t567, 0x11);
    const __m256i t570 = UNPACK_LOW_256(m568, m569);
    const __m256i t571 = XOR_256(t493, XOR_256(t570, t547)), t572 = XOR_256(t500, t571);
    const __m256i t573 = XOR_256(t564, t571);
    const __m256i t574 = UNPACK_HIGH_256(m568, m569);
    const __m256i t575 = XOR_256(t525, t549), t576 = XOR_256(t526, t550);
    const __m256i m577 = CLMUL_256(t575, t576, 0x00), m578 = CLMUL_256(t575, t576, 0x11);
    const __m256i t579 = XOR_256(t574, UNPACK_LOW_256(m577, m578)), t580 = XOR_256(t570, t579);
    const __m256i t581 = UNPACK_HIGH_256(m577, m578);
    const __m256i t582 = XOR_256(t581, t579), t583 = XOR_256(t581, t563);
    const __m256i t584 = XOR_256(t583, t538);
    STORE_256(r + VEC(21), XOR_256(t583, t391));
    const __m256i t585 = XOR_256(t566, t575), t586 = XOR_256(t567, t576);
    const __m256i m587 = CLMUL_256(t585, t586, 0x00), m588 = CLMUL_256(t585, t586, 0x11);
    const __m256i t589 = XOR_256(t484, XOR_256(XOR_256(UNPACK_LOW_256(m587, m588), t580), t562));
    const __m256i t590 = XOR_256(t515, t589), t591 = XOR_256(t555, t589);
    const __m256i t592 = XOR_256(XOR_256(UNPACK_HIGH_256(m587, m588), t582), t565);
    const __m256i t593 = XOR_256(t592, t522);
    STORE_256(r + VEC(20), XOR_256(t592, t374));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t594 = XOR_256(t450, t517), t595 = XOR_256(t451, t518);
    const __m256i m596 = CLMUL_256(t594, t595, 0x00), m597 = CLMUL_256(t594, t595, 0x11);
    const __m256i t598 = UNPACK_LOW_256(m596, m597);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t598, t523), t373));
    const __m256i t599 = UNPACK_HIGH_256(m596, m597);
    const __m256i t600 = XOR_256(t456, t525), t601 = XOR_256(t457, t526);
    const __m256i m602 = CLMUL_256(t600, t601, 0x00), m603 = CLMUL_256(t600, t601, 0x11);
    const __m256i t604 = XOR_256(t599, UNPACK_LOW_256(m602, m603)), t605 = XOR_256(t598, t604);
    const __m256i t606 = UNPACK_HIGH_256(m602, m603);
    const __m256i t607 = XOR_256(t606, t604), t608 = XOR_256(t594, t600);
    const __m256i t609 = XOR_256(t595, t601);
    const __m256i m610 = CLMUL_256(t608, t609, 0x00), m611 = CLMUL_256(t608, t609, 0x11);
    const __m256i t612 = XOR_256(UNPACK_LOW_256(m610, m611), t605);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t612, t539), t390));
    const __m256i t613 = XOR_256(UNPACK_HIGH_256(m610, m611), t607);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t614 = XOR_256(t470, t541), t615 = XOR_256(t471, t542);
    const __m256i m616 = CLMUL_256(t614, t615, 0x00), m617 = CLMUL_256(t614, t615, 0x11);
    const __m256i t618 = UNPACK_LOW_256(m616, m617);
    const __m256i t619 = XOR_256(t613, t618), t620 = XOR_256(t598, t619);
    const __m256i t621 = UNPACK_HIGH_256(m616, m617);
    const __m256i t622 = XOR_256(t478, t549), t623 = XOR_256(t479, t550);
    const __m256i m624 = CLMUL_256(t622, t623, 0x00), m625 = CLMUL_256(t622, t623, 0x11);
    const __m256i t626 = XOR_256(t621, UNPACK_LOW_256(m624, m625)), t627 = XOR_256(t618, t626);
    const __m256i t628 = UNPACK_HIGH_256(m624, m625);
    const __m256i t629 = XOR_256(t628, t626);
    STORE_256(r + VEC(19), XOR_256(XOR_256(t628, t591), t410));
    const __m256i t630 = XOR_256(t614, t622), t631 = XOR_256(t615, t623);
    const __m256i m632 = CLMUL_256(t630, t631, 0x00), m633 = CLMUL_256(t630, t631, 0x11);
    const __m256i t634 = XOR_256(t606, XOR_256(UNPACK_LOW_256(m632, m633), t627));
    const __m256i t635 = XOR_256(t612, t634), t636 = XOR_256(t628, t634);
    const __m256i t637 = XOR_256(UNPACK_HIGH_256(m632, m633), t629), t638 = XOR_256(t637, t619);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t637, t573), t421));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t639 = XOR_256(t594, t614), t640 = XOR_256(t595, t615);
    const __m256i m641 = CLMUL_256(t639, t640, 0x00), m642 = CLMUL_256(t639, t640, 0x11);
    const __m256i t643 = UNPACK_LOW_256(m641, m642);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(t643, t620), t572), t428));
    const __m256i t644 = UNPACK_HIGH_256(m641, m642);
    const __m256i t645 = XOR_256(t600, t622), t646 = XOR_256(t601, t623);
    const __m256i m647 = CLMUL_256(t645, t646, 0x00), m648 = CLMUL_256(t645, t646, 0x11);
    const __m256i t649 = XOR_256(t644, UNPACK_LOW_256(m647, m648)), t650 = XOR_256(t643, t649);
    const __m256i t651 = UNPACK_HIGH_256(m647, m648);
    const __m256i t652 = XOR_256(t651, t649);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(t651, t636), t584), t440));
    const __m256i t653 = XOR_256(t639, t645), t654 = XOR_256(t640, t646);
    const __m256i m655 = CLMUL_256(t653, t654, 0x00), m656 = CLMUL_256(t653, t654, 0x11);
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m655, m656), t650), t635), t590), t446));
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m655, m656), t652), t638), t593), t449));
}

/* r = a * b, of 32 words in each of 4 lanes, by K2. r is 64 vectors long. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(16) }; /* from one limb to the next: 16 vectors */
    /* Evaluate. The limbs have 16, 16 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 16 vectors */
    uint64_t *const b01 = r + VEC(16); /* b0 + b1: 16 vectors */
    /* Vectors 0 to 15 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(4 * i)), LOAD_256(a + limb + VEC(4 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(4 * i)), LOAD_256(b + limb + VEC(4 * i)));
        STORE_256(a01 + VEC(4 * i), t0);
        STORE_256(b01 + VEC(4 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(1)), LOAD_256(a + limb + VEC(4 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(1)), LOAD_256(b + limb + VEC(4 * i) + VEC(1)));
        STORE_256(a01 + VEC(4 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(4 * i) + VEC(1), t3);
        const __m256i t4 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(2)), LOAD_256(a + limb + VEC(4 * i) + VEC(2)));
        const __m256i t5 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(2)), LOAD_256(b + limb + VEC(4 * i) + VEC(2)));
        STORE_256(a01 + VEC(4 * i) + VEC(2), t4);
        STORE_256(b01 + VEC(4 * i) + VEC(2), t5);
        const __m256i t6 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(3)), LOAD_256(a + limb + VEC(4 * i) + VEC(3)));
        const __m256i t7 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(3)), LOAD_256(b + limb + VEC(4 * i) + VEC(3)));
        STORE_256(a01 + VEC(4 * i) + VEC(3), t6);
        STORE_256(b01 + VEC(4 * i) + VEC(3), t7);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 vectors */
    hqc1_avx2_vpclmul_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc1_avx2_vpclmul_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 32 vectors */
    hqc1_avx2_vpclmul_mul_lanes_16(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t8 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t9 = XOR_256(XOR_256(t8, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t10 = XOR_256(t8, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t11 = XOR_256(t10, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t9);
        STORE_256(r + 2 * limb + VEC(4 * i), t11);
        const __m256i t12 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t12, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t14);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t16);
        const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t20 = XOR_256(t17, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t19);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t21);
        const __m256i t22 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t25 = XOR_256(t22, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t24);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t26);
    }
}

/* Take 4 rows of 64 words out of their lanes. */
KERNEL void hqc1_avx2_vpclmul_from_lanes_64(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(16), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 16; i++) {
        const __m256i t0 = JOIN_256(LOAD_128(source + i * square), LOAD_128(source + i * square + VEC(2)));
        const __m256i t1 = JOIN_256(LOAD_128(source + i * square + VEC(1)), LOAD_128(source + i * square + VEC(3)));
        const __m256i t2 = UNPACK_LOW_256(t0, t1);
        const __m256i t3 = UNPACK_HIGH_256(t0, t1);
        const __m256i t4 = JOIN_256(LOAD_128(source + i * square + 2), LOAD_128(source + i * square + VEC(2) + 2));
        const __m256i t5 = JOIN_256(LOAD_128(source + i * square + VEC(1) + 2), LOAD_128(source + i * square + VEC(3) + 2));
        const __m256i t6 = UNPACK_LOW_256(t4, t5);
        const __m256i t7 = UNPACK_HIGH_256(t4, t5);
        STORE_256(target + VEC(i), t2);
        STORE_256(target + row + VEC(i), t3);
        STORE_256(target + 2 * row + VEC(i), t6);
        STORE_256(target + 3 * row + VEC(i), t7);
    }
}

/* Toom-Cook 3-way: the products of 5 rows to one of 178 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row1 + row2 + (row4 << 4)) >> 1)
 *   u1 = over(u0 + ((row0 + row4 + (row2 << 4)) >> 1), 2)
 *   u2 = row3 + row2 + row4 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 30)
 *   c1 = u1 + u3 + (low(c2) << 30)
 *   c2 = u2 + (low(c3) << 30)
 *   c3 = u3 + (low(c4) << 30)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_avx2_vpclmul_interpolate_t3_89(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(7) + 2, /* from one limb to the next: 30 words */
        row = VEC(16), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row2, row4. */
    const __m256i v0 = LOAD_256(rows + 2 * row);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + row));
    const __m256i t2 = XOR_256(LOAD_256(rows + row + VEC(1)), LOAD_256(rows + 2 * row + VEC(1)));
    const __m256i v3 = LOAD_256(rows + 4 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i t5 = STRADDLE_256(t1, PICK_PAIRS_256(t1, t4, 0x01));
    const __m256i t6 = XOR_256(v3, LOAD_256(rows));
    const __m256i t7 = XOR_256(v0, XOR_256(LOAD_256(rows + VEC(1)), LOAD_256(rows + 4 * row + VEC(1))));
    const __m256i t8 = XOR_256(t5, STRADDLE_256(t6, PICK_PAIRS_256(t6, t7, 0x01)));
    const __m256i t9 = ZERO_256();
    const __m256i t10 = XOR_256(t8, PICK_PAIRS_256(t9, t8, 0x01)), t11 = XOR_256(t5, t10);
    const __m256i t12 = XOR_256(t10, XOR_256(v3, XOR_256(v0, LOAD_256(rows + 3 * row))));
    const __m256i t13 = XOR_256(t11, STRADDLE_256(PICK_PAIRS_256(t9, t12, 0x01), t12));
    const __m256i t14 = XOR_256(t13, PICK_PAIRS_256(t9, t13, 0x01)), t15 = XOR_256(t10, t14);
    STORE_256(r, v0);
    STORE_256(r + limb, t15);
    STORE_256(r + 2 * limb, t12);
    STORE_256(r + 3 * limb, t14);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 6 of c0, c1, c2, c3, c4, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q16 = t4;
    __m256i q17 = t7;
    __m256i q18 = t8;
    __m256i q19 = t10;
    __m256i q20 = t12;
    __m256i q21 = t13;
    __m256i q22 = t14;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v23 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1));
        const __m256i v24 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i v25 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
        const __m256i t26 = XOR_256(v24, v25);
        const __m256i v27 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(1));
        const __m256i t28 = XOR_256(t26, v27);
        const __m256i t29 = STRADDLE_256(q16, PICK_PAIRS_256(q16, t28, 0x01));
        const __m256i v30 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i v31 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i t32 = XOR_256(v23, XOR_256(v30, v31));
        const __m256i t33 = XOR_256(t29, STRADDLE_256(q17, PICK_PAIRS_256(q17, t32, 0x01)));
        const __m256i t34 = XOR_256(XOR_256(t33, PICK_PAIRS_256(q18, t33, 0x01)), q19);
        const __m256i t35 = XOR_256(t29, t34);
        const __m256i t36 = XOR_256(v27, XOR_256(v23, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(1))));
        const __m256i t37 = XOR_256(t34, t36);
        const __m256i t38 = XOR_256(t35, STRADDLE_256(PICK_PAIRS_256(q20, t37, 0x01), t37));
        const __m256i t39 = XOR_256(XOR_256(t38, PICK_PAIRS_256(q21, t38, 0x01)), q22);
        const __m256i t40 = XOR_256(t34, t39);
        STORE_256(r + VEC(2 * i) + VEC(1), v23);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t37);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t39);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v27);
        const __m256i t41 = XOR_256(LOAD_256(rows + row + VEC(2 * i) + VEC(3)), LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3)));
        const __m256i t42 = XOR_256(v31, t41);
        const __m256i t43 = STRADDLE_256(t28, PICK_PAIRS_256(t28, t42, 0x01));
        const __m256i t44 = XOR_256(LOAD_256(rows + VEC(2 * i) + VEC(3)), LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)));
        const __m256i t45 = XOR_256(v25, t44);
        const __m256i t46 = XOR_256(t43, STRADDLE_256(t32, PICK_PAIRS_256(t32, t45, 0x01)));
        const __m256i t47 = XOR_256(t34, XOR_256(t46, PICK_PAIRS_256(t33, t46, 0x01)));
        const __m256i t48 = XOR_256(t43, t47);
        const __m256i t49 = XOR_256(v31, XOR_256(v25, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2))));
        const __m256i t50 = XOR_256(t47, t49);
        const __m256i t51 = XOR_256(t48, STRADDLE_256(PICK_PAIRS_256(t37, t50, 0x01), t50));
        const __m256i t52 = XOR_256(t39, XOR_256(t51, PICK_PAIRS_256(t38, t51, 0x01)));
        const __m256i t53 = XOR_256(t47, t52);
        STORE_256(r + VEC(2 * i) + VEC(2), v25);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t53);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t50);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t52);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v31);
        q16 = t42;
        q17 = t45;
        q18 = t46;
        q19 = t47;
        q20 = t50;
        q21 = t51;
        q22 = t52;
    }
    /* Vector 7 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v54 = LOAD_256(rows + 2 * row + VEC(7)), v55 = LOAD_256(r + limb);
    const __m256i t56 = ZERO_256();
    const __m256i t57 = XOR_256(v54, PICK_PAIRS_256(t56, v55, 0x01));
    const __m256i t58 = XOR_256(LOAD_256(rows + row + VEC(8)), LOAD_256(rows + 2 * row + VEC(8)));
    const __m256i v59 = LOAD_256(rows + 4 * row + VEC(7));
    const __m256i t60 = XOR_256(t58, v59);
    const __m256i t61 = STRADDLE_256(q16, PICK_PAIRS_256(q16, t60, 0x01));
    const __m256i t62 = XOR_256(v54, XOR_256(LOAD_256(rows + VEC(8)), LOAD_256(rows + 4 * row + VEC(8))));
    const __m256i t63 = XOR_256(t61, STRADDLE_256(q17, PICK_PAIRS_256(q17, t62, 0x01)));
    const __m256i t64 = XOR_256(q19, XOR_256(t63, PICK_PAIRS_256(q18, t63, 0x01)));
    const __m256i t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(t64, XOR_256(v59, XOR_256(v54, LOAD_256(rows + 3 * row + VEC(7)))));
    const __m256i t67 = XOR_256(t65, STRADDLE_256(PICK_PAIRS_256(q20, t66, 0x01), t66));
    const __m256i t68 = XOR_256(q22, XOR_256(t67, PICK_PAIRS_256(q21, t67, 0x01)));
    const __m256i t69 = XOR_256(t64, t68);
    const __m256i t70 = XOR_256(t69, PICK_PAIRS_256(t56, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t71 = XOR_256(t66, PICK_PAIRS_256(t56, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t72 = XOR_256(t68, PICK_PAIRS_256(t56, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(7), t57);
    STORE_256(r + limb + VEC(7), t70);
    STORE_256(r + 2 * limb + VEC(7), t71);
    STORE_256(r + 3 * limb + VEC(7), t72);
    STORE_256(r + 4 * limb + VEC(7), v59);
    /* Vectors 8 to 13 of c0, c1, c2, c3, c4, in 6 turns. Terms that a later turn needs are carried. */
    __m256i q73 = t60;
    __m256i q74 = t62;
    __m256i q75 = t63;
    __m256i q76 = t64;
    __m256i q77 = t66;
    __m256i q78 = t67;
    __m256i q79 = t68;
    for (size_t i = 0; i < 6; i++) {
        const __m256i v80 = LOAD_256(rows + 2 * row + VEC(i) + VEC(8));
        const __m256i t81 = XOR_256(v80, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t82 = XOR_256(LOAD_256(rows + row + VEC(i) + VEC(9)), LOAD_256(rows + 2 * row + VEC(i) + VEC(9)));
        const __m256i v83 = LOAD_256(rows + 4 * row + VEC(i) + VEC(8));
        const __m256i t84 = XOR_256(t82, v83);
        const __m256i t85 = STRADDLE_256(q73, PICK_PAIRS_256(q73, t84, 0x01));
        const __m256i t86 = XOR_256(LOAD_256(rows + VEC(i) + VEC(9)), LOAD_256(rows + 4 * row + VEC(i) + VEC(9)));
        const __m256i t87 = XOR_256(v80, t86);
        const __m256i t88 = XOR_256(t85, STRADDLE_256(q74, PICK_PAIRS_256(q74, t87, 0x01)));
        const __m256i t89 = XOR_256(XOR_256(t88, PICK_PAIRS_256(q75, t88, 0x01)), q76);
        const __m256i t90 = XOR_256(t85, t89);
        const __m256i t91 = XOR_256(t89, XOR_256(v83, XOR_256(v80, LOAD_256(rows + 3 * row + VEC(i) + VEC(8)))));
        const __m256i t92 = XOR_256(t90, STRADDLE_256(PICK_PAIRS_256(q77, t91, 0x01), t91));
        const __m256i t93 = XOR_256(XOR_256(t92, PICK_PAIRS_256(q78, t92, 0x01)), q79);
        const __m256i t94 = XOR_256(XOR_256(t89, t93), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t95 = XOR_256(t91, LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t96 = XOR_256(t93, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(8), t81);
        STORE_256(r + limb + VEC(i) + VEC(8), t94);
        STORE_256(r + 2 * limb + VEC(i) + VEC(8), t95);
        STORE_256(r + 3 * limb + VEC(i) + VEC(8), t96);
        STORE_256(r + 4 * limb + VEC(i) + VEC(8), v83);
        q73 = t84;
        q74 = t87;
        q75 = t88;
        q76 = t89;
        q77 = t91;
        q78 = t92;
        q79 = t93;
    }
    /* Vector 14 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v97 = LOAD_256(rows + 2 * row + VEC(14));
    const __m256i t98 = XOR_256(v97, LOAD_256(r + limb + VEC(6) + 2));
    const __m256i t99 = XOR_256(LOAD_256(rows + row + VEC(15)), LOAD_256(rows + 2 * row + VEC(15)));
    const __m256i v100 = LOAD_256(rows + 4 * row + VEC(14));
    const __m256i t101 = STRADDLE_256(q73, PICK_PAIRS_256(q73, XOR_256(t99, v100), 0x01));
    const __m256i t102 = XOR_256(v97, XOR_256(LOAD_256(rows + VEC(15)), LOAD_256(rows + 4 * row + VEC(15))));
    const __m256i t103 = XOR_256(t101, STRADDLE_256(q74, PICK_PAIRS_256(q74, t102, 0x01)));
    const __m256i t104 = XOR_256(q76, XOR_256(t103, PICK_PAIRS_256(q75, t103, 0x01)));
    const __m256i t105 = XOR_256(t101, t104);
    const __m256i t106 = XOR_256(t104, XOR_256(v100, XOR_256(v97, LOAD_256(rows + 3 * row + VEC(14)))));
    const __m256i t107 = XOR_256(t105, STRADDLE_256(PICK_PAIRS_256(q77, t106, 0x01), t106));
    const __m256i t108 = XOR_256(q79, XOR_256(t107, PICK_PAIRS_256(q78, t107, 0x01)));
    const __m256i t109 = XOR_256(XOR_256(t104, t108), LOAD_256(r + 2 * limb + VEC(6) + 2));
    const __m256i t110 = XOR_256(t106, LOAD_256(r + 3 * limb + VEC(6) + 2));
    const __m256i t111 = XOR_256(t108, LOAD_256(r + 4 * limb + VEC(6) + 2));
    STORE_256(r + VEC(14), t98);
    STORE_256(r + limb + VEC(14), t109);
    STORE_256(r + 2 * limb + VEC(14), t110);
    STORE_256(r + 3 * limb + VEC(14), t111);
    STORE_128(r + 4 * limb + VEC(14), LOW_HALF_128(v100));
}

/* r = a * b, of 89 words, by lanes(T3 rest). r is 178 words long. */
KERNEL void hqc1_avx2_vpclmul_mul_words_89(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 4 rows */
        row1 = VEC(8), /* from one row to the next */
    };
    /* Split into 5 rows of 32 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(184); /* a after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_vpclmul_evaluate_t3_89(a_rows1, a);
    uint64_t *const batches = scratch + VEC(104); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_vpclmul_to_lanes_32(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(224); /* b after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_vpclmul_evaluate_t3_89(b_rows1, b);
    hqc1_avx2_vpclmul_to_lanes_32(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(14) + 2);
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_words_29(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch; /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(64); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_32(in_lanes, batches, batches + operand, rest_2);
    hqc1_avx2_vpclmul_from_lanes_64(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_vpclmul_interpolate_t3_89(r, batches);
}

/* r = a * b, of 17 words in each of 4 lanes, by K2 > {9 3: K3, 8 4 2: K2}, in registers. r is 34 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 vectors, by K3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    const __m256i v13 = LOAD_256(a + VEC(2)), v14 = LOAD_256(b + VEC(2));
    const __m256i m15 = CLMUL_256(v13, v14, 0x00), m16 = CLMUL_256(v13, v14, 0x11);
    const __m256i t17 = XOR_256(t12, UNPACK_LOW_256(m15, m16)), t18 = XOR_256(t4, XOR_256(t10, t17));
    const __m256i t19 = UNPACK_HIGH_256(m15, m16);
    const __m256i t20 = XOR_256(t19, t17), t21 = XOR_256(t10, t20);
    const __m256i t22 = XOR_256(v0, v6), t23 = XOR_256(v1, v7);
    const __m256i m24 = CLMUL_256(t22, t23, 0x00), m25 = CLMUL_256(t22, t23, 0x11);
    const __m256i t26 = XOR_256(UNPACK_LOW_256(m24, m25), t11);
    STORE_256(r + VEC(1), t26);
    const __m256i t27 = XOR_256(UNPACK_HIGH_256(m24, m25), t18), t28 = XOR_256(v0, v13);
    const __m256i t29 = XOR_256(v1, v14);
    const __m256i m30 = CLMUL_256(t28, t29, 0x00), m31 = CLMUL_256(t28, t29, 0x11);
    const __m256i t32 = XOR_256(UNPACK_LOW_256(m30, m31), t27);
    STORE_256(r + VEC(2), t32);
    const __m256i t33 = XOR_256(UNPACK_HIGH_256(m30, m31), t21), t34 = XOR_256(v6, v13);
    const __m256i t35 = XOR_256(v7, v14);
    const __m256i m36 = CLMUL_256(t34, t35, 0x00), m37 = CLMUL_256(t34, t35, 0x11);
    const __m256i t38 = XOR_256(UNPACK_LOW_256(m36, m37), t33);
    const __m256i t39 = XOR_256(UNPACK_HIGH_256(m36, m37), t20);
    /* Sub-product p0/p1, of 3 vectors, by K3. */
    const __m256i v40 = LOAD_256(a + VEC(3)), v41 = LOAD_256(b + VEC(3));
    const __m256i m42 = CLMUL_256(v40, v41, 0x00), m43 = CLMUL_256(v40, v41, 0x11);
    const __m256i t44 = UNPACK_LOW_256(m42, m43);
    const __m256i t45 = XOR_256(t38, t44), t46 = XOR_256(t4, t45);
    const __m256i t47 = UNPACK_HIGH_256(m42, m43);
    const __m256i v48 = LOAD_256(a + VEC(4)), v49 = LOAD_256(b + VEC(4));
    const __m256i m50 = CLMUL_256(v48, v49, 0x00), m51 = CLMUL_256(v48, v49, 0x11);
    const __m256i t52 = XOR_256(t47, UNPACK_LOW_256(m50, m51)), t53 = XOR_256(t44, t52);
    const __m256i t54 = UNPACK_HIGH_256(m50, m51);
    const __m256i v55 = LOAD_256(a + VEC(5)), v56 = LOAD_256(b + VEC(5));
    const __m256i m57 = CLMUL_256(v55, v56, 0x00), m58 = CLMUL_256(v55, v56, 0x11);
    const __m256i t59 = XOR_256(t54, UNPACK_LOW_256(m57, m58)), t60 = XOR_256(t44, XOR_256(t52, t59));
    const __m256i t61 = UNPACK_HIGH_256(m57, m58);
    const __m256i t62 = XOR_256(t61, t59), t63 = XOR_256(t52, t62);
    const __m256i t64 = XOR_256(v40, v48), t65 = XOR_256(v41, v49);
    const __m256i m66 = CLMUL_256(t64, t65, 0x00), m67 = CLMUL_256(t64, t65, 0x11);
    const __m256i t68 = XOR_256(t39, XOR_256(UNPACK_LOW_256(m66, m67), t53)), t69 = XOR_256(t26, t68);
    const __m256i t70 = XOR_256(UNPACK_HIGH_256(m66, m67), t60), t71 = XOR_256(v40, v55);
    const __m256i t72 = XOR_256(v41, v56);
    const __m256i m73 = CLMUL_256(t71, t72, 0x00), m74 = CLMUL_256(t71, t72, 0x11);
    const __m256i t75 = XOR_256(t19, XOR_256(UNPACK_LOW_256(m73, m74), t70)), t76 = XOR_256(t32, t75);
    const __m256i t77 = XOR_256(UNPACK_HIGH_256(m73, m74), t63), t78 = XOR_256(v48, v55);
    const __m256i t79 = XOR_256(v49, v56);
    const __m256i m80 = CLMUL_256(t78, t79, 0x00), m81 = CLMUL_256(t78, t79, 0x11);
    const __m256i t82 = XOR_256(UNPACK_LOW_256(m80, m81), t77);
    const __m256i t83 = XOR_256(UNPACK_HIGH_256(m80, m81), t62);
    /* Sub-product p0/p2, of 3 vectors, by K3. */
    const __m256i v84 = LOAD_256(a + VEC(6)), v85 = LOAD_256(b + VEC(6));
    const __m256i m86 = CLMUL_256(v84, v85, 0x00), m87 = CLMUL_256(v84, v85, 0x11);
    const __m256i t88 = UNPACK_LOW_256(m86, m87);
    const __m256i t89 = XOR_256(t82, t88), t90 = XOR_256(t4, XOR_256(t45, t89));
    const __m256i t91 = UNPACK_HIGH_256(m86, m87);
    const __m256i v92 = LOAD_256(a + VEC(7)), v93 = LOAD_256(b + VEC(7));
    const __m256i m94 = CLMUL_256(v92, v93, 0x00), m95 = CLMUL_256(v92, v93, 0x11);
    const __m256i t96 = XOR_256(t91, UNPACK_LOW_256(m94, m95)), t97 = XOR_256(t88, t96);
    const __m256i t98 = UNPACK_HIGH_256(m94, m95);
    const __m256i v99 = LOAD_256(a + VEC(8)), v100 = LOAD_256(b + VEC(8));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = UNPACK_LOW_256(m101, m102);
    const __m256i t104 = XOR_256(t98, t103), t105 = XOR_256(t88, XOR_256(t96, t104));
    const __m256i t106 = UNPACK_HIGH_256(m101, m102);
    const __m256i t107 = XOR_256(t106, t104), t108 = XOR_256(t96, t107);
    const __m256i t109 = XOR_256(v84, v92), t110 = XOR_256(v85, v93);
    const __m256i m111 = CLMUL_256(t109, t110, 0x00), m112 = CLMUL_256(t109, t110, 0x11);
    const __m256i t113 = XOR_256(t83, XOR_256(UNPACK_LOW_256(m111, m112), t97));
    const __m256i t114 = XOR_256(t26, XOR_256(t68, t113));
    const __m256i t115 = XOR_256(UNPACK_HIGH_256(m111, m112), t105), t116 = XOR_256(v84, v99);
    const __m256i t117 = XOR_256(v85, v100);
    const __m256i m118 = CLMUL_256(t116, t117, 0x00), m119 = CLMUL_256(t116, t117, 0x11);
    const __m256i t120 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m118, m119), t115));
    const __m256i t121 = XOR_256(t32, XOR_256(t75, t120)), t122 = XOR_256(t106, t120);
    const __m256i t123 = XOR_256(t75, t122), t124 = XOR_256(UNPACK_HIGH_256(m118, m119), t108);
    const __m256i t125 = XOR_256(v92, v99), t126 = XOR_256(v93, v100);
    const __m256i m127 = CLMUL_256(t125, t126, 0x00), m128 = CLMUL_256(t125, t126, 0x11);
    const __m256i t129 = XOR_256(UNPACK_LOW_256(m127, m128), t124), t130 = XOR_256(t129, t89);
    const __m256i t131 = XOR_256(t45, t130), t132 = XOR_256(UNPACK_HIGH_256(m127, m128), t107);
    const __m256i t133 = XOR_256(t132, t113), t134 = XOR_256(t68, t133);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t135 = XOR_256(v0, v40), t136 = XOR_256(v1, v41);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = UNPACK_LOW_256(m137, m138);
    const __m256i t140 = XOR_256(t139, t46);
    STORE_256(r + VEC(3), t140);
    const __m256i t141 = UNPACK_HIGH_256(m137, m138);
    const __m256i t142 = XOR_256(v6, v48), t143 = XOR_256(v7, v49);
    const __m256i m144 = CLMUL_256(t142, t143, 0x00), m145 = CLMUL_256(t142, t143, 0x11);
    const __m256i t146 = XOR_256(t141, UNPACK_LOW_256(m144, m145)), t147 = XOR_256(t139, t146);
    const __m256i t148 = UNPACK_HIGH_256(m144, m145);
    const __m256i t149 = XOR_256(v13, v55), t150 = XOR_256(v14, v56);
    const __m256i m151 = CLMUL_256(t149, t150, 0x00), m152 = CLMUL_256(t149, t150, 0x11);
    const __m256i t153 = XOR_256(t148, UNPACK_LOW_256(m151, m152));
    const __m256i t154 = XOR_256(t139, XOR_256(t146, t153));
    const __m256i t155 = UNPACK_HIGH_256(m151, m152);
    const __m256i t156 = XOR_256(t155, t153), t157 = XOR_256(t146, t156);
    const __m256i t158 = XOR_256(t155, t121), t159 = XOR_256(t135, t142);
    const __m256i t160 = XOR_256(t136, t143);
    const __m256i m161 = CLMUL_256(t159, t160, 0x00), m162 = CLMUL_256(t159, t160, 0x11);
    const __m256i t163 = XOR_256(XOR_256(UNPACK_LOW_256(m161, m162), t147), t69);
    STORE_256(r + VEC(4), t163);
    const __m256i t164 = XOR_256(UNPACK_HIGH_256(m161, m162), t154), t165 = XOR_256(t135, t149);
    const __m256i t166 = XOR_256(t136, t150);
    const __m256i m167 = CLMUL_256(t165, t166, 0x00), m168 = CLMUL_256(t165, t166, 0x11);
    const __m256i t169 = XOR_256(XOR_256(UNPACK_LOW_256(m167, m168), t164), t76);
    STORE_256(r + VEC(5), t169);
    const __m256i t170 = XOR_256(UNPACK_HIGH_256(m167, m168), t157), t171 = XOR_256(t142, t149);
    const __m256i t172 = XOR_256(t143, t150);
    const __m256i m173 = CLMUL_256(t171, t172, 0x00), m174 = CLMUL_256(t171, t172, 0x11);
    const __m256i t175 = XOR_256(XOR_256(UNPACK_LOW_256(m173, m174), t170), t90);
    const __m256i t176 = XOR_256(XOR_256(UNPACK_HIGH_256(m173, m174), t156), t114);
    /* Sub-product p0/p02, of 3 vectors, by K3. */
    const __m256i t177 = XOR_256(v0, v84), t178 = XOR_256(v1, v85);
    const __m256i m179 = CLMUL_256(t177, t178, 0x00), m180 = CLMUL_256(t177, t178, 0x11);
    const __m256i t181 = UNPACK_LOW_256(m179, m180);
    const __m256i t182 = XOR_256(t181, t175);
    STORE_256(r + VEC(6), t182);
    const __m256i t183 = UNPACK_HIGH_256(m179, m180);
    const __m256i t184 = XOR_256(v6, v92), t185 = XOR_256(v7, v93);
    const __m256i m186 = CLMUL_256(t184, t185, 0x00), m187 = CLMUL_256(t184, t185, 0x11);
    const __m256i t188 = XOR_256(t183, UNPACK_LOW_256(m186, m187)), t189 = XOR_256(t181, t188);
    const __m256i t190 = UNPACK_HIGH_256(m186, m187);
    const __m256i t191 = XOR_256(v13, v99), t192 = XOR_256(v14, v100);
    const __m256i m193 = CLMUL_256(t191, t192, 0x00), m194 = CLMUL_256(t191, t192, 0x11);
    const __m256i t195 = XOR_256(t190, UNPACK_LOW_256(m193, m194));
    const __m256i t196 = XOR_256(t181, XOR_256(t188, t195));
    const __m256i t197 = UNPACK_HIGH_256(m193, m194);
    const __m256i t198 = XOR_256(t197, t195), t199 = XOR_256(t188, t198);
    const __m256i t200 = XOR_256(t197, t123), t201 = XOR_256(t177, t184);
    const __m256i t202 = XOR_256(t178, t185);
    const __m256i m203 = CLMUL_256(t201, t202, 0x00), m204 = CLMUL_256(t201, t202, 0x11);
    const __m256i t205 = XOR_256(XOR_256(UNPACK_LOW_256(m203, m204), t189), t176);
    STORE_256(r + VEC(7), t205);
    const __m256i t206 = XOR_256(UNPACK_HIGH_256(m203, m204), t196), t207 = XOR_256(t177, t191);
    const __m256i t208 = XOR_256(t178, t192);
    const __m256i m209 = CLMUL_256(t207, t208, 0x00), m210 = CLMUL_256(t207, t208, 0x11);
    const __m256i t211 = XOR_256(XOR_256(UNPACK_LOW_256(m209, m210), t206), t158);
    STORE_256(r + VEC(8), t211);
    const __m256i t212 = XOR_256(UNPACK_HIGH_256(m209, m210), t199), t213 = XOR_256(t184, t191);
    const __m256i t214 = XOR_256(t185, t192);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = XOR_256(XOR_256(UNPACK_LOW_256(m215, m216), t212), t131);
    const __m256i t218 = XOR_256(XOR_256(UNPACK_HIGH_256(m215, m216), t198), t134);
    /* Sub-product p0/p12, of 3 vectors, by K3. */
    const __m256i t219 = XOR_256(v40, v84), t220 = XOR_256(v41, v85);
    const __m256i m221 = CLMUL_256(t219, t220, 0x00), m222 = CLMUL_256(t219, t220, 0x11);
    const __m256i t223 = UNPACK_LOW_256(m221, m222);
    const __m256i t224 = XOR_256(t223, t217);
    const __m256i t225 = UNPACK_HIGH_256(m221, m222);
    const __m256i t226 = XOR_256(v48, v92), t227 = XOR_256(v49, v93);
    const __m256i m228 = CLMUL_256(t226, t227, 0x00), m229 = CLMUL_256(t226, t227, 0x11);
    const __m256i t230 = XOR_256(t225, UNPACK_LOW_256(m228, m229)), t231 = XOR_256(t223, t230);
    const __m256i t232 = UNPACK_HIGH_256(m228, m229);
    const __m256i t233 = XOR_256(v55, v99), t234 = XOR_256(v56, v100);
    const __m256i m235 = CLMUL_256(t233, t234, 0x00), m236 = CLMUL_256(t233, t234, 0x11);
    const __m256i t237 = XOR_256(t232, UNPACK_LOW_256(m235, m236));
    const __m256i t238 = XOR_256(t223, XOR_256(t230, t237));
    const __m256i t239 = UNPACK_HIGH_256(m235, m236);
    const __m256i t240 = XOR_256(t239, t237), t241 = XOR_256(t230, t240);
    const __m256i t242 = XOR_256(t239, t122), t243 = XOR_256(t219, t226);
    const __m256i t244 = XOR_256(t220, t227);
    const __m256i m245 = CLMUL_256(t243, t244, 0x00), m246 = CLMUL_256(t243, t244, 0x11);
    const __m256i t247 = XOR_256(XOR_256(UNPACK_LOW_256(m245, m246), t231), t218);
    const __m256i t248 = XOR_256(UNPACK_HIGH_256(m245, m246), t238), t249 = XOR_256(t219, t233);
    const __m256i t250 = XOR_256(t220, t234);
    const __m256i m251 = CLMUL_256(t249, t250, 0x00), m252 = CLMUL_256(t249, t250, 0x11);
    const __m256i t253 = XOR_256(XOR_256(UNPACK_LOW_256(m251, m252), t248), t200);
    const __m256i t254 = XOR_256(UNPACK_HIGH_256(m251, m252), t241), t255 = XOR_256(t226, t233);
    const __m256i t256 = XOR_256(t227, t234);
    const __m256i m257 = CLMUL_256(t255, t256, 0x00), m258 = CLMUL_256(t255, t256, 0x11);
    const __m256i t259 = XOR_256(XOR_256(UNPACK_LOW_256(m257, m258), t254), t130);
    const __m256i t260 = XOR_256(XOR_256(UNPACK_HIGH_256(m257, m258), t240), t133);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v261 = LOAD_256(a + VEC(9)), v262 = LOAD_256(b + VEC(9));
    const __m256i m263 = CLMUL_256(v261, v262, 0x00), m264 = CLMUL_256(v261, v262, 0x11);
    const __m256i t265 = UNPACK_LOW_256(m263, m264);
    const __m256i t266 = XOR_256(t224, t265), t267 = XOR_256(t4, t266);
    const __m256i t268 = UNPACK_HIGH_256(m263, m264);
    const __m256i v269 = LOAD_256(a + VEC(10)), v270 = LOAD_256(b + VEC(10));
    const __m256i m271 = CLMUL_256(v269, v270, 0x00), m272 = CLMUL_256(v269, v270, 0x11);
    const __m256i t273 = XOR_256(t268, UNPACK_LOW_256(m271, m272)), t274 = XOR_256(t265, t273);
    const __m256i t275 = UNPACK_HIGH_256(m271, m272);
    const __m256i t276 = XOR_256(t275, t273), t277 = XOR_256(v261, v269);
    const __m256i t278 = XOR_256(v262, v270);
    const __m256i m279 = CLMUL_256(t277, t278, 0x00), m280 = CLMUL_256(t277, t278, 0x11);
    const __m256i t281 = XOR_256(UNPACK_LOW_256(m279, m280), t274), t282 = XOR_256(t247, t281);
    const __m256i t283 = XOR_256(t26, t282), t284 = XOR_256(UNPACK_HIGH_256(m279, m280), t276);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v285 = LOAD_256(a + VEC(11)), v286 = LOAD_256(b + VEC(11));
    const __m256i m287 = CLMUL_256(v285, v286, 0x00), m288 = CLMUL_256(v285, v286, 0x11);
    const __m256i t289 = UNPACK_LOW_256(m287, m288);
    const __m256i t290 = XOR_256(t284, t289), t291 = XOR_256(t265, t290);
    const __m256i t292 = UNPACK_HIGH_256(m287, m288);
    const __m256i v293 = LOAD_256(a + VEC(12)), v294 = LOAD_256(b + VEC(12));
    const __m256i m295 = CLMUL_256(v293, v294, 0x00), m296 = CLMUL_256(v293, v294, 0x11);
    const __m256i t297 = XOR_256(t292, UNPACK_LOW_256(m295, m296)), t298 = XOR_256(t289, t297);
    const __m256i t299 = UNPACK_HIGH_256(m295, m296);
    const __m256i t300 = XOR_256(t299, t297), t301 = XOR_256(v285, v293);
    const __m256i t302 = XOR_256(v286, v294);
    const __m256i m303 = CLMUL_256(t301, t302, 0x00), m304 = CLMUL_256(t301, t302, 0x11);
    const __m256i t305 = XOR_256(t275, XOR_256(UNPACK_LOW_256(m303, m304), t298));
    const __m256i t306 = XOR_256(t281, t305), t307 = XOR_256(t299, t305);
    const __m256i t308 = XOR_256(UNPACK_HIGH_256(m303, m304), t300), t309 = XOR_256(t308, t290);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t310 = XOR_256(v261, v285), t311 = XOR_256(v262, v286);
    const __m256i m312 = CLMUL_256(t310, t311, 0x00), m313 = CLMUL_256(t310, t311, 0x11);
    const __m256i t314 = UNPACK_LOW_256(m312, m313);
    const __m256i t315 = XOR_256(t314, t291), t316 = XOR_256(t253, t315);
    const __m256i t317 = XOR_256(t32, t316);
    const __m256i t318 = UNPACK_HIGH_256(m312, m313);
    const __m256i t319 = XOR_256(v269, v293), t320 = XOR_256(v270, v294);
    const __m256i m321 = CLMUL_256(t319, t320, 0x00), m322 = CLMUL_256(t319, t320, 0x11);
    const __m256i t323 = XOR_256(t318, UNPACK_LOW_256(m321, m322)), t324 = XOR_256(t314, t323);
    const __m256i t325 = UNPACK_HIGH_256(m321, m322);
    const __m256i t326 = XOR_256(t325, t323), t327 = XOR_256(t325, t307);
    const __m256i t328 = XOR_256(t310, t319), t329 = XOR_256(t311, t320);
    const __m256i m330 = CLMUL_256(t328, t329, 0x00), m331 = CLMUL_256(t328, t329, 0x11);
    const __m256i t332 = XOR_256(XOR_256(UNPACK_LOW_256(m330, m331), t324), t306);
    const __m256i t333 = XOR_256(t259, t332), t334 = XOR_256(t140, t333);
    const __m256i t335 = XOR_256(XOR_256(UNPACK_HIGH_256(m330, m331), t326), t309);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const __m256i v336 = LOAD_256(a + VEC(13)), v337 = LOAD_256(b + VEC(13));
    const __m256i m338 = CLMUL_256(v336, v337, 0x00), m339 = CLMUL_256(v336, v337, 0x11);
    const __m256i t340 = UNPACK_LOW_256(m338, m339);
    const __m256i t341 = XOR_256(t335, t340), t342 = XOR_256(t265, t341);
    const __m256i t343 = UNPACK_HIGH_256(m338, m339);
    const __m256i v344 = LOAD_256(a + VEC(14)), v345 = LOAD_256(b + VEC(14));
    const __m256i m346 = CLMUL_256(v344, v345, 0x00), m347 = CLMUL_256(v344, v345, 0x11);
    const __m256i t348 = XOR_256(t343, UNPACK_LOW_256(m346, m347)), t349 = XOR_256(t340, t348);
    const __m256i t350 = UNPACK_HIGH_256(m346, m347);
    const __m256i t351 = XOR_256(t350, t348), t352 = XOR_256(v336, v344);
    const __m256i t353 = XOR_256(v337, v345);
    const __m256i m354 = CLMUL_256(t352, t353, 0x00), m355 = CLMUL_256(t352, t353, 0x11);
    const __m256i t356 = XOR_256(UNPACK_LOW_256(m354, m355), t349), t357 = XOR_256(t327, t356);
    const __m256i t358 = XOR_256(t281, t357), t359 = XOR_256(UNPACK_HIGH_256(m354, m355), t351);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const __m256i v360 = LOAD_256(a + VEC(15)), v361 = LOAD_256(b + VEC(15));
    const __m256i m362 = CLMUL_256(v360, v361, 0x00), m363 = CLMUL_256(v360, v361, 0x11);
    const __m256i t364 = UNPACK_LOW_256(m362, m363);
    const __m256i t365 = XOR_256(t359, t364), t366 = XOR_256(t340, t365);
    const __m256i t367 = UNPACK_HIGH_256(m362, m363);
    const __m256i v368 = LOAD_256(a + VEC(16)), v369 = LOAD_256(b + VEC(16));
    const __m256i m370 = CLMUL_256(v368, v369, 0x00), m371 = CLMUL_256(v368, v369, 0x11);
    const __m256i t372 = XOR_256(t367, UNPACK_LOW_256(m370, m371)), t373 = XOR_256(t364, t372);
    const __m256i t374 = UNPACK_HIGH_256(m370, m371);
    const __m256i t375 = XOR_256(t374, t372);
    STORE_256(r + VEC(33), t374);
    const __m256i t376 = XOR_256(v360, v368), t377 = XOR_256(v361, v369);
    const __m256i m378 = CLMUL_256(t376, t377, 0x00), m379 = CLMUL_256(t376, t377, 0x11);
    const __m256i t380 = XOR_256(t350, XOR_256(UNPACK_LOW_256(m378, m379), t373));
    const __m256i t381 = XOR_256(t356, t380), t382 = XOR_256(t374, t380);
    const __m256i t383 = XOR_256(UNPACK_HIGH_256(m378, m379), t375), t384 = XOR_256(t383, t365);
    STORE_256(r + VEC(32), t383);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const __m256i t385 = XOR_256(v336, v360), t386 = XOR_256(v337, v361);
    const __m256i m387 = CLMUL_256(t385, t386, 0x00), m388 = CLMUL_256(t385, t386, 0x11);
    const __m256i t389 = UNPACK_LOW_256(m387, m388);
    const __m256i t390 = XOR_256(t308, XOR_256(t389, t366)), t391 = XOR_256(t315, t390);
    const __m256i t392 = XOR_256(t383, t390);
    const __m256i t393 = UNPACK_HIGH_256(m387, m388);
    const __m256i t394 = XOR_256(v344, v368), t395 = XOR_256(v345, v369);
    const __m256i m396 = CLMUL_256(t394, t395, 0x00), m397 = CLMUL_256(t394, t395, 0x11);
    const __m256i t398 = XOR_256(t393, UNPACK_LOW_256(m396, m397)), t399 = XOR_256(t389, t398);
    const __m256i t400 = UNPACK_HIGH_256(m396, m397);
    const __m256i t401 = XOR_256(t400, t398), t402 = XOR_256(t400, t382);
    const __m256i t403 = XOR_256(t402, t357);
    STORE_256(r + VEC(31), t402);
    const __m256i t404 = XOR_256(t385, t394), t405 = XOR_256(t386, t395);
    const __m256i m406 = CLMUL_256(t404, t405, 0x00), m407 = CLMUL_256(t404, t405, 0x11);
    const __m256i t408 = XOR_256(t299, XOR_256(XOR_256(UNPACK_LOW_256(m406, m407), t399), t381));
    const __m256i t409 = XOR_256(t332, t408), t410 = XOR_256(t374, t408);
    const __m256i t411 = XOR_256(XOR_256(UNPACK_HIGH_256(m406, m407), t401), t384);
    const __m256i t412 = XOR_256(t411, t341), t413 = XOR_256(t411, t333);
    STORE_256(r + VEC(30), t411);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t414 = XOR_256(v261, v336), t415 = XOR_256(v262, v337);
    const __m256i m416 = CLMUL_256(t414, t415, 0x00), m417 = CLMUL_256(t414, t415, 0x11);
    const __m256i t418 = UNPACK_LOW_256(m416, m417);
    const __m256i t419 = XOR_256(t260, XOR_256(t418, t342)), t420 = XOR_256(t163, t419);
    const __m256i t421 = XOR_256(t402, t419);
    const __m256i t422 = UNPACK_HIGH_256(m416, m417);
    const __m256i t423 = XOR_256(v269, v344), t424 = XOR_256(v270, v345);
    const __m256i m425 = CLMUL_256(t423, t424, 0x00), m426 = CLMUL_256(t423, t424, 0x11);
    const __m256i t427 = XOR_256(t422, UNPACK_LOW_256(m425, m426)), t428 = XOR_256(t418, t427);
    const __m256i t429 = UNPACK_HIGH_256(m425, m426);
    const __m256i t430 = XOR_256(t429, t427), t431 = XOR_256(t414, t423);
    const __m256i t432 = XOR_256(t415, t424);
    const __m256i m433 = CLMUL_256(t431, t432, 0x00), m434 = CLMUL_256(t431, t432, 0x11);
    const __m256i t435 = XOR_256(UNPACK_LOW_256(m433, m434), t428);
    const __m256i t436 = XOR_256(t242, XOR_256(t435, t358)), t437 = XOR_256(t169, t436);
    const __m256i t438 = XOR_256(t383, t436), t439 = XOR_256(UNPACK_HIGH_256(m433, m434), t430);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t440 = XOR_256(v285, v360), t441 = XOR_256(v286, v361);
    const __m256i m442 = CLMUL_256(t440, t441, 0x00), m443 = CLMUL_256(t440, t441, 0x11);
    const __m256i t444 = UNPACK_LOW_256(m442, m443);
    const __m256i t445 = XOR_256(t439, t444), t446 = XOR_256(t418, t445);
    const __m256i t447 = UNPACK_HIGH_256(m442, m443);
    const __m256i t448 = XOR_256(v293, v368), t449 = XOR_256(v294, v369);
    const __m256i m450 = CLMUL_256(t448, t449, 0x00), m451 = CLMUL_256(t448, t449, 0x11);
    const __m256i t452 = XOR_256(t447, UNPACK_LOW_256(m450, m451)), t453 = XOR_256(t444, t452);
    const __m256i t454 = UNPACK_HIGH_256(m450, m451);
    const __m256i t455 = XOR_256(t454, t452), t456 = XOR_256(t454, t410);
    const __m256i t457 = XOR_256(t456, t316);
    STORE_256(r + VEC(29), t456);
    const __m256i t458 = XOR_256(t440, t448), t459 = XOR_256(t441, t449);
    const __m256i m460 = CLMUL_256(t458, t459, 0x00), m461 = CLMUL_256(t458, t459, 0x11);
    const __m256i t462 = XOR_256(t429, XOR_256(UNPACK_LOW_256(m460, m461), t453));
    const __m256i t463 = XOR_256(t435, t462), t464 = XOR_256(t454, t462);
    const __m256i t465 = XOR_256(UNPACK_HIGH_256(m460, m461), t455), t466 = XOR_256(t465, t445);
    const __m256i t467 = XOR_256(t465, t392), t468 = XOR_256(t467, t282);
    STORE_256(r + VEC(28), t467);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t469 = XOR_256(t414, t440), t470 = XOR_256(t415, t441);
    const __m256i m471 = CLMUL_256(t469, t470, 0x00), m472 = CLMUL_256(t469, t470, 0x11);
    const __m256i t473 = UNPACK_LOW_256(m471, m472);
    const __m256i t474 = XOR_256(t129, XOR_256(XOR_256(t473, t446), t391)), t475 = XOR_256(t182, t474);
    const __m256i t476 = XOR_256(t374, t474);
    const __m256i t477 = UNPACK_HIGH_256(m471, m472);
    const __m256i t478 = XOR_256(t423, t448), t479 = XOR_256(t424, t449);
    const __m256i m480 = CLMUL_256(t478, t479, 0x00), m481 = CLMUL_256(t478, t479, 0x11);
    const __m256i t482 = XOR_256(t477, UNPACK_LOW_256(m480, m481)), t483 = XOR_256(t473, t482);
    const __m256i t484 = UNPACK_HIGH_256(m480, m481);
    const __m256i t485 = XOR_256(t484, t482), t486 = XOR_256(XOR_256(t484, t464), t403);
    const __m256i t487 = XOR_256(t486, t266);
    STORE_256(r + VEC(27), t486);
    const __m256i t488 = XOR_256(t469, t478), t489 = XOR_256(t470, t479);
    const __m256i m490 = CLMUL_256(t488, t489, 0x00), m491 = CLMUL_256(t488, t489, 0x11);
    const __m256i t492 = XOR_256(t132, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m490, m491), t483), t463), t409));
    const __m256i t493 = XOR_256(t205, t492);
    const __m256i t494 = XOR_256(t106, XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m490, m491), t485), t466), t412));
    const __m256i t495 = XOR_256(t211, t494);
    STORE_256(r + VEC(26), XOR_256(t106, t494));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t496 = XOR_256(v0, v261), t497 = XOR_256(v1, v262);
    const __m256i m498 = CLMUL_256(t496, t497, 0x00), m499 = CLMUL_256(t496, t497, 0x11);
    const __m256i t500 = UNPACK_LOW_256(m498, m499);
    STORE_256(r + VEC(9), XOR_256(t500, t267));
    const __m256i t501 = UNPACK_HIGH_256(m498, m499);
    const __m256i t502 = XOR_256(v6, v269), t503 = XOR_256(v7, v270);
    const __m256i m504 = CLMUL_256(t502, t503, 0x00), m505 = CLMUL_256(t502, t503, 0x11);
    const __m256i t506 = XOR_256(t501, UNPACK_LOW_256(m504, m505)), t507 = XOR_256(t500, t506);
    const __m256i t508 = UNPACK_HIGH_256(m504, m505);
    const __m256i t509 = XOR_256(v13, v285), t510 = XOR_256(v14, v286);
    const __m256i m511 = CLMUL_256(t509, t510, 0x00), m512 = CLMUL_256(t509, t510, 0x11);
    const __m256i t513 = XOR_256(t508, UNPACK_LOW_256(m511, m512));
    const __m256i t514 = XOR_256(t500, XOR_256(t506, t513));
    const __m256i t515 = UNPACK_HIGH_256(m511, m512);
    const __m256i t516 = XOR_256(t515, t513), t517 = XOR_256(t506, t516);
    const __m256i t518 = XOR_256(t496, t502), t519 = XOR_256(t497, t503);
    const __m256i m520 = CLMUL_256(t518, t519, 0x00), m521 = CLMUL_256(t518, t519, 0x11);
    const __m256i t522 = XOR_256(UNPACK_LOW_256(m520, m521), t507);
    STORE_256(r + VEC(10), XOR_256(t522, t283));
    const __m256i t523 = XOR_256(UNPACK_HIGH_256(m520, m521), t514), t524 = XOR_256(t496, t509);
    const __m256i t525 = XOR_256(t497, t510);
    const __m256i m526 = CLMUL_256(t524, t525, 0x00), m527 = CLMUL_256(t524, t525, 0x11);
    const __m256i t528 = XOR_256(UNPACK_LOW_256(m526, m527), t523);
    STORE_256(r + VEC(11), XOR_256(t528, t317));
    const __m256i t529 = XOR_256(UNPACK_HIGH_256(m526, m527), t517), t530 = XOR_256(t502, t509);
    const __m256i t531 = XOR_256(t503, t510);
    const __m256i m532 = CLMUL_256(t530, t531, 0x00), m533 = CLMUL_256(t530, t531, 0x11);
    const __m256i t534 = XOR_256(UNPACK_LOW_256(m532, m533), t529);
    const __m256i t535 = XOR_256(UNPACK_HIGH_256(m532, m533), t516);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t536 = XOR_256(v40, v293), t537 = XOR_256(v41, v294);
    const __m256i m538 = CLMUL_256(t536, t537, 0x00), m539 = CLMUL_256(t536, t537, 0x11);
    const __m256i t540 = UNPACK_LOW_256(m538, m539);
    const __m256i t541 = XOR_256(t534, t540), t542 = XOR_256(t500, t541);
    const __m256i t543 = UNPACK_HIGH_256(m538, m539);
    const __m256i t544 = XOR_256(v48, v336), t545 = XOR_256(v49, v337);
    const __m256i m546 = CLMUL_256(t544, t545, 0x00), m547 = CLMUL_256(t544, t545, 0x11);
    const __m256i t548 = XOR_256(t543, UNPACK_LOW_256(m546, m547)), t549 = XOR_256(t540, t548);
    const __m256i t550 = UNPACK_HIGH_256(m546, m547);
    const __m256i t551 = XOR_256(v55, v344), t552 = XOR_256(v56, v345);
    const __m256i m553 = CLMUL_256(t551, t552, 0x00), m554 = CLMUL_256(t551, t552, 0x11);
    const __m256i t555 = XOR_256(t550, UNPACK_LOW_256(m553, m554));
    const __m256i t556 = XOR_256(t540, XOR_256(t548, t555));
    const __m256i t557 = UNPACK_HIGH_256(m553, m554);
    const __m256i t558 = XOR_256(t557, t555), t559 = XOR_256(t548, t558);
    const __m256i t560 = XOR_256(t536, t544), t561 = XOR_256(t537, t545);
    const __m256i m562 = CLMUL_256(t560, t561, 0x00), m563 = CLMUL_256(t560, t561, 0x11);
    const __m256i t564 = XOR_256(t535, XOR_256(UNPACK_LOW_256(m562, m563), t549));
    const __m256i t565 = XOR_256(t522, t564), t566 = XOR_256(UNPACK_HIGH_256(m562, m563), t556);
    const __m256i t567 = XOR_256(t536, t551), t568 = XOR_256(t537, t552);
    const __m256i m569 = CLMUL_256(t567, t568, 0x00), m570 = CLMUL_256(t567, t568, 0x11);
    const __m256i t571 = XOR_256(t515, XOR_256(UNPACK_LOW_256(m569, m570), t566));
    const __m256i t572 = XOR_256(t528, t571), t573 = XOR_256(UNPACK_HIGH_256(m569, m570), t559);
    const __m256i t574 = XOR_256(t544, t551), t575 = XOR_256(t545, t552);
    const __m256i m576 = CLMUL_256(t574, t575, 0x00), m577 = CLMUL_256(t574, t575, 0x11);
    const __m256i t578 = XOR_256(UNPACK_LOW_256(m576, m577), t573);
    const __m256i t579 = XOR_256(UNPACK_HIGH_256(m576, m577), t558);
    /* Sub-product p01/p2, of 3 vectors, by K3. */
    const __m256i t580 = XOR_256(v84, v360), t581 = XOR_256(v85, v361);
    const __m256i m582 = CLMUL_256(t580, t581, 0x00), m583 = CLMUL_256(t580, t581, 0x11);
    const __m256i t584 = UNPACK_LOW_256(m582, m583);
    const __m256i t585 = XOR_256(t578, t584), t586 = XOR_256(t500, XOR_256(t541, t585));
    const __m256i t587 = UNPACK_HIGH_256(m582, m583);
    const __m256i t588 = XOR_256(v92, v368), t589 = XOR_256(v93, v369);
    const __m256i m590 = CLMUL_256(t588, t589, 0x00), m591 = CLMUL_256(t588, t589, 0x11);
    const __m256i t592 = XOR_256(t587, UNPACK_LOW_256(m590, m591)), t593 = XOR_256(t584, t592);
    const __m256i t594 = XOR_256(t103, UNPACK_HIGH_256(m590, m591));
    const __m256i t595 = XOR_256(t584, XOR_256(t592, t594)), t596 = XOR_256(t106, t594);
    const __m256i t597 = XOR_256(t592, t596), t598 = XOR_256(t580, t588);
    const __m256i t599 = XOR_256(t581, t589);
    const __m256i m600 = CLMUL_256(t598, t599, 0x00), m601 = CLMUL_256(t598, t599, 0x11);
    const __m256i t602 = XOR_256(t579, XOR_256(UNPACK_LOW_256(m600, m601), t593));
    const __m256i t603 = XOR_256(t522, XOR_256(t564, t602));
    const __m256i t604 = XOR_256(UNPACK_HIGH_256(m600, m601), t595), t605 = XOR_256(v99, t580);
    const __m256i t606 = XOR_256(v100, t581);
    const __m256i m607 = CLMUL_256(t605, t606, 0x00), m608 = CLMUL_256(t605, t606, 0x11);
    const __m256i t609 = XOR_256(t557, XOR_256(UNPACK_LOW_256(m607, m608), t604));
    const __m256i t610 = XOR_256(t528, XOR_256(t571, t609)), t611 = XOR_256(t106, t609);
    const __m256i t612 = XOR_256(t571, t611), t613 = XOR_256(UNPACK_HIGH_256(m607, m608), t597);
    const __m256i t614 = XOR_256(v99, t588), t615 = XOR_256(v100, t589);
    const __m256i m616 = CLMUL_256(t614, t615, 0x00), m617 = CLMUL_256(t614, t615, 0x11);
    const __m256i t618 = XOR_256(UNPACK_LOW_256(m616, m617), t613), t619 = XOR_256(t618, t585);
    const __m256i t620 = XOR_256(t541, t619);
    STORE_256(r + VEC(24), XOR_256(t618, t476));
    const __m256i t621 = XOR_256(UNPACK_HIGH_256(m616, m617), t596), t622 = XOR_256(t621, t602);
    const __m256i t623 = XOR_256(t564, t622);
    STORE_256(r + VEC(25), XOR_256(t621, t492));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t624 = XOR_256(t496, t536), t625 = XOR_256(t497, t537);
    const __m256i m626 = CLMUL_256(t624, t625, 0x00), m627 = CLMUL_256(t624, t625, 0x11);
    const __m256i t628 = UNPACK_LOW_256(m626, m627);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t628, t542), t334));
    const __m256i t629 = UNPACK_HIGH_256(m626, m627);
    const __m256i t630 = XOR_256(t502, t544), t631 = XOR_256(t503, t545);
    const __m256i m632 = CLMUL_256(t630, t631, 0x00), m633 = CLMUL_256(t630, t631, 0x11);
    const __m256i t634 = XOR_256(t629, UNPACK_LOW_256(m632, m633)), t635 = XOR_256(t628, t634);
    const __m256i t636 = UNPACK_HIGH_256(m632, m633);
    const __m256i t637 = XOR_256(t509, t551), t638 = XOR_256(t510, t552);
    const __m256i m639 = CLMUL_256(t637, t638, 0x00), m640 = CLMUL_256(t637, t638, 0x11);
    const __m256i t641 = XOR_256(t636, UNPACK_LOW_256(m639, m640));
    const __m256i t642 = XOR_256(t628, XOR_256(t634, t641));
    const __m256i t643 = UNPACK_HIGH_256(m639, m640);
    const __m256i t644 = XOR_256(t643, t641), t645 = XOR_256(t634, t644);
    const __m256i t646 = XOR_256(t643, t610), t647 = XOR_256(t624, t630);
    const __m256i t648 = XOR_256(t625, t631);
    const __m256i m649 = CLMUL_256(t647, t648, 0x00), m650 = CLMUL_256(t647, t648, 0x11);
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m649, m650), t635), t565), t420));
    const __m256i t651 = XOR_256(UNPACK_HIGH_256(m649, m650), t642), t652 = XOR_256(t624, t637);
    const __m256i t653 = XOR_256(t625, t638);
    const __m256i m654 = CLMUL_256(t652, t653, 0x00), m655 = CLMUL_256(t652, t653, 0x11);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m654, m655), t651), t572), t437));
    const __m256i t656 = XOR_256(UNPACK_HIGH_256(m654, m655), t645), t657 = XOR_256(t630, t637);
    const __m256i t658 = XOR_256(t631, t638);
    const __m256i m659 = CLMUL_256(t657, t658, 0x00), m660 = CLMUL_256(t657, t658, 0x11);
    const __m256i t661 = XOR_256(XOR_256(UNPACK_LOW_256(m659, m660), t656), t586);
    const __m256i t662 = XOR_256(XOR_256(UNPACK_HIGH_256(m659, m660), t644), t603);
    /* Sub-product p01/p02, of 3 vectors, by K3. */
    const __m256i t663 = XOR_256(t496, t580), t664 = XOR_256(t497, t581);
    const __m256i m665 = CLMUL_256(t663, t664, 0x00), m666 = CLMUL_256(t663, t664, 0x11);
    const __m256i t667 = UNPACK_LOW_256(m665, m666);
    STORE_256(r + VEC(15), XOR_256(XOR_256(t667, t661), t475));
    const __m256i t668 = UNPACK_HIGH_256(m665, m666);
    const __m256i t669 = XOR_256(t502, t588), t670 = XOR_256(t503, t589);
    const __m256i m671 = CLMUL_256(t669, t670, 0x00), m672 = CLMUL_256(t669, t670, 0x11);
    const __m256i t673 = XOR_256(t668, UNPACK_LOW_256(m671, m672)), t674 = XOR_256(t667, t673);
    const __m256i t675 = UNPACK_HIGH_256(m671, m672);
    const __m256i t676 = XOR_256(v99, t509), t677 = XOR_256(v100, t510);
    const __m256i m678 = CLMUL_256(t676, t677, 0x00), m679 = CLMUL_256(t676, t677, 0x11);
    const __m256i t680 = XOR_256(t675, UNPACK_LOW_256(m678, m679));
    const __m256i t681 = XOR_256(t667, XOR_256(t673, t680));
    const __m256i t682 = UNPACK_HIGH_256(m678, m679);
    const __m256i t683 = XOR_256(t682, t680), t684 = XOR_256(t673, t683);
    const __m256i t685 = XOR_256(t682, t612), t686 = XOR_256(t663, t669);
    const __m256i t687 = XOR_256(t664, t670);
    const __m256i m688 = CLMUL_256(t686, t687, 0x00), m689 = CLMUL_256(t686, t687, 0x11);
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m688, m689), t674), t662), t493));
    const __m256i t690 = XOR_256(UNPACK_HIGH_256(m688, m689), t681), t691 = XOR_256(t663, t676);
    const __m256i t692 = XOR_256(t664, t677);
    const __m256i m693 = CLMUL_256(t691, t692, 0x00), m694 = CLMUL_256(t691, t692, 0x11);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m693, m694), t690), t646), t495));
    const __m256i t695 = XOR_256(UNPACK_HIGH_256(m693, m694), t684), t696 = XOR_256(t669, t676);
    const __m256i t697 = XOR_256(t670, t677);
    const __m256i m698 = CLMUL_256(t696, t697, 0x00), m699 = CLMUL_256(t696, t697, 0x11);
    const __m256i t700 = XOR_256(XOR_256(UNPACK_LOW_256(m698, m699), t695), t620);
    const __m256i t701 = XOR_256(XOR_256(UNPACK_HIGH_256(m698, m699), t683), t623);
    /* Sub-product p01/p12, of 3 vectors, by K3. */
    const __m256i t702 = XOR_256(t536, t580), t703 = XOR_256(t537, t581);
    const __m256i m704 = CLMUL_256(t702, t703, 0x00), m705 = CLMUL_256(t702, t703, 0x11);
    const __m256i t706 = UNPACK_LOW_256(m704, m705);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t706, t700), t487));
    const __m256i t707 = UNPACK_HIGH_256(m704, m705);
    const __m256i t708 = XOR_256(t544, t588), t709 = XOR_256(t545, t589);
    const __m256i m710 = CLMUL_256(t708, t709, 0x00), m711 = CLMUL_256(t708, t709, 0x11);
    const __m256i t712 = XOR_256(t707, UNPACK_LOW_256(m710, m711)), t713 = XOR_256(t706, t712);
    const __m256i t714 = UNPACK_HIGH_256(m710, m711);
    const __m256i t715 = XOR_256(v99, t551), t716 = XOR_256(v100, t552);
    const __m256i m717 = CLMUL_256(t715, t716, 0x00), m718 = CLMUL_256(t715, t716, 0x11);
    const __m256i t719 = XOR_256(t714, UNPACK_LOW_256(m717, m718));
    const __m256i t720 = XOR_256(t706, XOR_256(t712, t719));
    const __m256i t721 = UNPACK_HIGH_256(m717, m718);
    const __m256i t722 = XOR_256(t721, t719), t723 = XOR_256(t712, t722);
    STORE_256(r + VEC(23), XOR_256(XOR_256(t721, t611), t438));
    const __m256i t724 = XOR_256(t702, t708), t725 = XOR_256(t703, t709);
    const __m256i m726 = CLMUL_256(t724, t725, 0x00), m727 = CLMUL_256(t724, t725, 0x11);
    STORE_256(r + VEC(19), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m726, m727), t713), t701), t468));
    const __m256i t728 = XOR_256(UNPACK_HIGH_256(m726, m727), t720), t729 = XOR_256(t702, t715);
    const __m256i t730 = XOR_256(t703, t716);
    const __m256i m731 = CLMUL_256(t729, t730, 0x00), m732 = CLMUL_256(t729, t730, 0x11);
    STORE_256(r + VEC(20), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m731, m732), t728), t685), t457));
    const __m256i t733 = XOR_256(UNPACK_HIGH_256(m731, m732), t723), t734 = XOR_256(t708, t715);
    const __m256i t735 = XOR_256(t709, t716);
    const __m256i m736 = CLMUL_256(t734, t735, 0x00), m737 = CLMUL_256(t734, t735, 0x11);
    STORE_256(r + VEC(21), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m736, m737), t733), t619), t413));
    STORE_256(r + VEC(22), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m736, m737), t722), t622), t421));
}

/* r = a * b, of 34 words in each of 4 lanes, by K2. r is 68 vectors long. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(17) }; /* from one limb to the next: 17 vectors */
    /* Evaluate. The limbs have 17, 17 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 17 vectors */
    uint64_t *const b01 = r + VEC(17); /* b0 + b1: 17 vectors */
    /* Vectors 0 to 15 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(4 * i)), LOAD_256(a + limb + VEC(4 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(4 * i)), LOAD_256(b + limb + VEC(4 * i)));
        STORE_256(a01 + VEC(4 * i), t0);
        STORE_256(b01 + VEC(4 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(1)), LOAD_256(a + limb + VEC(4 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(1)), LOAD_256(b + limb + VEC(4 * i) + VEC(1)));
        STORE_256(a01 + VEC(4 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(4 * i) + VEC(1), t3);
        const __m256i t4 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(2)), LOAD_256(a + limb + VEC(4 * i) + VEC(2)));
        const __m256i t5 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(2)), LOAD_256(b + limb + VEC(4 * i) + VEC(2)));
        STORE_256(a01 + VEC(4 * i) + VEC(2), t4);
        STORE_256(b01 + VEC(4 * i) + VEC(2), t5);
        const __m256i t6 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(3)), LOAD_256(a + limb + VEC(4 * i) + VEC(3)));
        const __m256i t7 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(3)), LOAD_256(b + limb + VEC(4 * i) + VEC(3)));
        STORE_256(a01 + VEC(4 * i) + VEC(3), t6);
        STORE_256(b01 + VEC(4 * i) + VEC(3), t7);
    }
    /* Vector 16 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(16)), LOAD_256(a + limb + VEC(16)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(16)), LOAD_256(b + limb + VEC(16)));
    STORE_256(a01 + VEC(16), t8);
    STORE_256(b01 + VEC(16), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 34 vectors */
    hqc1_avx2_vpclmul_mul_lanes_17(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc1_avx2_vpclmul_mul_lanes_17(p0, a, b);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 34 vectors */
    hqc1_avx2_vpclmul_mul_lanes_17(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t10 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t11 = XOR_256(XOR_256(t10, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t12 = XOR_256(t10, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t11);
        STORE_256(r + 2 * limb + VEC(4 * i), t13);
        const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t14, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t16);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t18);
        const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t19, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t21);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t23);
        const __m256i t24 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t24, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t26);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t28);
    }
    /* Vector 16 of r1, r2. */
    const __m256i t29 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t30 = XOR_256(XOR_256(t29, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t31 = XOR_256(t29, LOAD_256(p1 + limb + VEC(16)));
    const __m256i t32 = XOR_256(t31, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t30);
    STORE_256(r + 2 * limb + VEC(16), t32);
}

/* r = a * b, of 96 words in each of 4 lanes, by T3P. r is 192 vectors long. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_96(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(32) }; /* from one limb to the next: 32 vectors */
    /* Evaluate. The limbs have 32, 32, 32 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 32 vectors */
    uint64_t *const a_y1 = r + VEC(32); /* a0 + (a1 << 1) + (a2 << 2): 34 vectors */
    uint64_t *const a_y2 = r + VEC(66); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 34 vectors */
    uint64_t *const b012 = r + VEC(100); /* b0 + b1 + b2: 32 vectors */
    uint64_t *const b_y1 = r + VEC(132); /* b0 + (b1 << 1) + (b2 << 2): 34 vectors */
    uint64_t *const b_y2 = scratch + VEC(136); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 34 vectors */
    /* Vectors 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const __m256i v0 = LOAD_256(a);
    const __m256i t1 = XOR_256(XOR_256(v0, LOAD_256(a + limb)), LOAD_256(a + 2 * limb));
    const __m256i v2 = LOAD_256(b);
    const __m256i t3 = XOR_256(XOR_256(v2, LOAD_256(b + limb)), LOAD_256(b + 2 * limb));
    STORE_256(a012, t1);
    STORE_256(a_y1, v0);
    STORE_256(a_y2, t1);
    STORE_256(b012, t3);
    STORE_256(b_y1, v2);
    STORE_256(b_y2, t3);
    const __m256i v4 = LOAD_256(a + VEC(1));
    const __m256i t5 = XOR_256(XOR_256(v4, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v6 = LOAD_256(a + limb);
    const __m256i t7 = XOR_256(v4, v6), t8 = XOR_256(t5, v6);
    const __m256i v9 = LOAD_256(b + VEC(1));
    const __m256i t10 = XOR_256(XOR_256(v9, LOAD_256(b + limb + VEC(1))), LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v11 = LOAD_256(b + limb);
    const __m256i t12 = XOR_256(v9, v11), t13 = XOR_256(t10, v11);
    STORE_256(a012 + VEC(1), t5);
    STORE_256(a_y1 + VEC(1), t7);
    STORE_256(a_y2 + VEC(1), t8);
    STORE_256(b012 + VEC(1), t10);
    STORE_256(b_y1 + VEC(1), t12);
    STORE_256(b_y2 + VEC(1), t13);
    /* Vectors 2 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
        const __m256i v14 = LOAD_256(a + VEC(2 * i) + VEC(2)), v15 = LOAD_256(a + limb + VEC(2 * i) + VEC(2));
        const __m256i t16 = XOR_256(XOR_256(v14, v15), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t17 = XOR_256(LOAD_256(a + limb + VEC(2 * i) + VEC(1)), LOAD_256(a + 2 * limb + VEC(2 * i)));
        const __m256i t18 = XOR_256(v14, t17), t19 = XOR_256(t16, t17);
        const __m256i v20 = LOAD_256(b + VEC(2 * i) + VEC(2)), v21 = LOAD_256(b + limb + VEC(2 * i) + VEC(2));
        const __m256i t22 = XOR_256(XOR_256(v20, v21), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t23 = XOR_256(LOAD_256(b + limb + VEC(2 * i) + VEC(1)), LOAD_256(b + 2 * limb + VEC(2 * i)));
        const __m256i t24 = XOR_256(v20, t23), t25 = XOR_256(t22, t23);
        STORE_256(a012 + VEC(2 * i) + VEC(2), t16);
        STORE_256(a_y1 + VEC(2 * i) + VEC(2), t18);
        STORE_256(a_y2 + VEC(2 * i) + VEC(2), t19);
        STORE_256(b012 + VEC(2 * i) + VEC(2), t22);
        STORE_256(b_y1 + VEC(2 * i) + VEC(2), t24);
        STORE_256(b_y2 + VEC(2 * i) + VEC(2), t25);
        const __m256i v26 = LOAD_256(a + VEC(2 * i) + VEC(3));
        const __m256i t27 = XOR_256(v26, LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t29 = XOR_256(v15, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t30 = XOR_256(v26, t29), t31 = XOR_256(t28, t29);
        const __m256i v32 = LOAD_256(b + VEC(2 * i) + VEC(3));
        const __m256i t33 = XOR_256(v32, LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t34 = XOR_256(t33, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t35 = XOR_256(v21, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t36 = XOR_256(v32, t35), t37 = XOR_256(t34, t35);
        STORE_256(a012 + VEC(2 * i) + VEC(3), t28);
        STORE_256(a_y1 + VEC(2 * i) + VEC(3), t30);
        STORE_256(a_y2 + VEC(2 * i) + VEC(3), t31);
        STORE_256(b012 + VEC(2 * i) + VEC(3), t34);
        STORE_256(b_y1 + VEC(2 * i) + VEC(3), t36);
        STORE_256(b_y2 + VEC(2 * i) + VEC(3), t37);
    }
    /* Vectors 32 to 33 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(31)), LOAD_256(a + 2 * limb + VEC(30)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(31)), LOAD_256(b + 2 * limb + VEC(30)));
    STORE_256(a_y1 + VEC(32), t38);
    STORE_256(a_y2 + VEC(32), t38);
    STORE_256(b_y1 + VEC(32), t39);
    STORE_256(b_y2 + VEC(32), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(31)), v41 = LOAD_256(b + 2 * limb + VEC(31));
    STORE_256(a_y1 + VEC(33), v40);
    STORE_256(a_y2 + VEC(33), v40);
    STORE_256(b_y1 + VEC(33), v41);
    STORE_256(b_y2 + VEC(33), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 68 vectors */
    uint64_t *const rest = scratch + VEC(68); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_34(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(68); /* a_y2 * b_y2: 68 vectors */
    uint64_t *const rest_2 = scratch + VEC(170); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_34(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(136); /* a0 * b0: 64 vectors */
    uint64_t *const rest_3 = scratch + VEC(200); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_32(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(200); /* a012 * b012: 64 vectors */
    uint64_t *const rest_4 = scratch + VEC(264); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_32(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(128); /* a2 * b2: 64 vectors */
    hqc1_avx2_vpclmul_mul_lanes_32(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 32)
     *   c1 = u0 + u2 + (low(c2) << 32)
     *   c2 = u2 + u1 + (low(c3) << 32)
     *   c3 = u1 + (low(c4) << 32)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v42 = LOAD_256(p0);
    const __m256i t43 = XOR_256(XOR_256(v42, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v44 = LOAD_256(p_y1 + VEC(1)), v45 = LOAD_256(p0 + VEC(1));
    const __m256i t46 = XOR_256(t43, XOR_256(v44, v45)), t47 = XOR_256(t43, t46);
    const __m256i t48 = XOR_256(v45, XOR_256(XOR_256(v44, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t49 = XOR_256(t46, t48);
    STORE_256(r, v42);
    STORE_256(r + limb, t47);
    STORE_256(r + 2 * limb, t49);
    STORE_256(r + 3 * limb, t48);
    const __m256i v50 = LOAD_256(p0 + VEC(1));
    const __m256i t51 = XOR_256(XOR_256(v50, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v52 = LOAD_256(p_y1 + VEC(2)), v53 = LOAD_256(p0 + VEC(2));
    const __m256i t54 = XOR_256(t46, XOR_256(t51, XOR_256(v52, v53))), t55 = XOR_256(t48, t54);
    const __m256i t56 = XOR_256(t51, t55);
    const __m256i t57 = XOR_256(v53, XOR_256(XOR_256(v52, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t58 = XOR_256(t48, t57), t59 = XOR_256(t55, t58);
    STORE_256(r + VEC(1), v50);
    STORE_256(r + limb + VEC(1), t56);
    STORE_256(r + 2 * limb + VEC(1), t59);
    STORE_256(r + 3 * limb + VEC(1), t58);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v60 = LOAD_256(p0 + VEC(2));
    const __m256i t61 = XOR_256(XOR_256(v60, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v62 = LOAD_256(p_y1 + VEC(3)), v63 = LOAD_256(p0 + VEC(3));
    const __m256i t64 = XOR_256(t54, XOR_256(t61, XOR_256(v62, v63))), t65 = XOR_256(t58, t64);
    const __m256i t66 = XOR_256(t61, t65);
    const __m256i t67 = XOR_256(v63, XOR_256(XOR_256(v62, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t68 = XOR_256(t58, t67), t69 = XOR_256(t65, t68);
    STORE_256(r + VEC(2), v60);
    STORE_256(r + limb + VEC(2), t66);
    STORE_256(r + 2 * limb + VEC(2), t69);
    STORE_256(r + 3 * limb + VEC(2), t68);
    /* Vectors 3 to 30 of c0, c1, c2, c3, in 14 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 14; i++) {
        const __m256i v72 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t73 = XOR_256(v72, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t74 = XOR_256(t73, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v75 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v76 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t77 = XOR_256(XOR_256(t74, XOR_256(XOR_256(v75, v76), LOAD_256(p2 + VEC(2 * i)))), q70);
        const __m256i t78 = XOR_256(t77, q71), t79 = XOR_256(t74, t78);
        const __m256i t80 = XOR_256(v75, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v81 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t82 = XOR_256(q71, XOR_256(v76, XOR_256(t80, v81))), t83 = XOR_256(t78, t82);
        STORE_256(r + VEC(2 * i) + VEC(3), v72);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t79);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t83);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t82);
        const __m256i t84 = XOR_256(XOR_256(v76, v81), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v85 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v86 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t87 = XOR_256(t84, XOR_256(XOR_256(v85, v86), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t88 = XOR_256(t77, t87), t89 = XOR_256(t82, t88);
        const __m256i t90 = XOR_256(t84, t89), t91 = XOR_256(v85, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t92 = XOR_256(t82, XOR_256(v86, XOR_256(t91, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t93 = XOR_256(t89, t92);
        STORE_256(r + VEC(2 * i) + VEC(4), v76);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t90);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t93);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t92);
        q70 = t88;
        q71 = t92;
    }
    /* Vector 31 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(31));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(31))), LOAD_256(p2 + VEC(31)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(32)), v97 = LOAD_256(p0 + VEC(32));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(28)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(32))), LOAD_256(p012 + VEC(32)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(31), v94);
    STORE_256(r + limb + VEC(31), t100);
    STORE_256(r + 2 * limb + VEC(31), t103);
    STORE_256(r + 3 * limb + VEC(31), t102);
    /* Vectors 32 to 61 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 15; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(32));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(32)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(32)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(33));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(33));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(29))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(33)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(33));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(32), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(32), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(32), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(32), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(33)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(34));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(34));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(30))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(34)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(34)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(33), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(33), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(33), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(33), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 62 to 63 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(62));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(30)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(62))), LOAD_256(p2 + VEC(62)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(63)), v137 = LOAD_256(p0 + VEC(63));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(59)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(30)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(63))), LOAD_256(p012 + VEC(63)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(30)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(30)));
    STORE_256(r + VEC(62), t134);
    STORE_256(r + limb + VEC(62), t140);
    STORE_256(r + 2 * limb + VEC(62), t143);
    STORE_256(r + 3 * limb + VEC(62), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(63));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(31)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(63))), LOAD_256(p2 + VEC(63)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(64));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(60))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(31)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(64))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(31)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(31)));
    STORE_256(r + VEC(63), t146);
    STORE_256(r + limb + VEC(63), t150);
    STORE_256(r + 2 * limb + VEC(63), t152);
    STORE_256(r + 3 * limb + VEC(63), t153);
}

/* Take 4 rows of 192 words out of their lanes. */
KERNEL void hqc1_avx2_vpclmul_from_lanes_192(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(48), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 48; i++) {
        const __m256i t0 = JOIN_256(LOAD_128(source + i * square), LOAD_128(source + i * square + VEC(2)));
        const __m256i t1 = JOIN_256(LOAD_128(source + i * square + VEC(1)), LOAD_128(source + i * square + VEC(3)));
        const __m256i t2 = UNPACK_LOW_256(t0, t1);
        const __m256i t3 = UNPACK_HIGH_256(t0, t1);
        const __m256i t4 = JOIN_256(LOAD_128(source + i * square + 2), LOAD_128(source + i * square + VEC(2) + 2));
        const __m256i t5 = JOIN_256(LOAD_128(source + i * square + VEC(1) + 2), LOAD_128(source + i * square + VEC(3) + 2));
        const __m256i t6 = UNPACK_LOW_256(t4, t5);
        const __m256i t7 = UNPACK_HIGH_256(t4, t5);
        STORE_256(target + VEC(i), t2);
        STORE_256(target + row + VEC(i), t3);
        STORE_256(target + 2 * row + VEC(i), t6);
        STORE_256(target + 3 * row + VEC(i), t7);
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 554 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 94)
 *   c1 = u0 + u2 + (low(c2) << 94)
 *   c2 = u2 + u1 + (low(c3) << 94)
 *   c3 = u1 + (low(c4) << 94)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_avx2_vpclmul_interpolate_t3p_277_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(23) + 2, /* from one limb to the next: 94 words */
        row = VEC(48), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const __m256i v0 = LOAD_256(rows + 2 * row), v1 = LOAD_256(rows + 3 * row);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(rows + 4 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(rows);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(rows + VEC(1)), v8 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t9 = XOR_256(v7, v8), t10 = XOR_256(t4, PICK_PAIRS_256(t6, t9, 0x01));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, PICK_PAIRS_256(t11, t10, 0x01));
    const __m256i t13 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + row))));
    const __m256i t14 = XOR_256(v7, LOAD_256(rows + row + VEC(1)));
    const __m256i t15 = XOR_256(v8, XOR_256(t14, LOAD_256(rows + 3 * row + VEC(1))));
    const __m256i t16 = PICK_PAIRS_256(t13, t15, 0x01);
    const __m256i t17 = XOR_256(t16, PICK_PAIRS_256(PICK_PAIRS_256(t11, t13, 0x01), t16, 0x01));
    const __m256i t18 = XOR_256(t12, PICK_PAIRS_256(t11, t17, 0x01)), t19 = XOR_256(t4, t18);
    const __m256i t20 = XOR_256(t17, t18);
    STORE_256(r, v0);
    STORE_256(r + limb, t19);
    STORE_256(r + 2 * limb, t20);
    STORE_256(r + 3 * limb, t17);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 22 of c0, c1, c2, c3, c4, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v27 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1));
        const __m256i t28 = XOR_256(v27, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t28, v29);
        const __m256i v31 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(XOR_256(v31, v32), LOAD_256(rows + 4 * row + VEC(2 * i)));
        const __m256i t34 = XOR_256(t30, PICK_PAIRS_256(q21, t33, 0x01));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q22, t34, 0x01)), q23);
        const __m256i t36 = XOR_256(v31, LOAD_256(rows + row + VEC(2 * i) + VEC(2)));
        const __m256i v37 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i t38 = XOR_256(v32, XOR_256(t36, v37));
        const __m256i t39 = PICK_PAIRS_256(q25, t38, 0x01);
        const __m256i t40 = XOR_256(q24, XOR_256(t39, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t39, 0x01)));
        const __m256i t41 = XOR_256(t35, PICK_PAIRS_256(q24, t40, 0x01)), t42 = XOR_256(t30, t41);
        const __m256i t43 = XOR_256(t40, t41);
        STORE_256(r + VEC(2 * i) + VEC(1), v27);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t42);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t43);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v29);
        const __m256i t44 = XOR_256(v32, v37);
        const __m256i v45 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i t46 = XOR_256(t44, v45);
        const __m256i v47 = LOAD_256(rows + VEC(2 * i) + VEC(3));
        const __m256i v48 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3));
        const __m256i t49 = XOR_256(v29, XOR_256(v47, v48));
        const __m256i t50 = XOR_256(t46, PICK_PAIRS_256(t33, t49, 0x01));
        const __m256i t51 = XOR_256(t35, XOR_256(t50, PICK_PAIRS_256(t34, t50, 0x01)));
        const __m256i t52 = XOR_256(v47, LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t53 = XOR_256(v48, XOR_256(t52, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3))));
        const __m256i t54 = PICK_PAIRS_256(t38, t53, 0x01);
        const __m256i t55 = XOR_256(t40, XOR_256(t54, PICK_PAIRS_256(t39, t54, 0x01)));
        const __m256i t56 = XOR_256(t51, PICK_PAIRS_256(t40, t55, 0x01)), t57 = XOR_256(t46, t56);
        const __m256i t58 = XOR_256(t55, t56);
        STORE_256(r + VEC(2 * i) + VEC(2), v32);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t57);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t58);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t55);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v45);
        q21 = t49;
        q22 = t50;
        q23 = t51;
        q24 = t55;
        q25 = t53;
        q26 = t38;
    }
    /* Vector 23 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(23)), v60 = LOAD_256(r + limb);
    const __m256i t61 = ZERO_256();
    const __m256i t62 = XOR_256(v59, PICK_PAIRS_256(t61, v60, 0x01));
    const __m256i t63 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(23)));
    const __m256i v64 = LOAD_256(rows + 4 * row + VEC(23));
    const __m256i t65 = XOR_256(t63, v64);
    const __m256i v66 = LOAD_256(rows + VEC(24)), v67 = LOAD_256(rows + 2 * row + VEC(24));
    const __m256i t68 = XOR_256(XOR_256(v66, v67), LOAD_256(rows + 4 * row + VEC(22)));
    const __m256i t69 = XOR_256(t65, PICK_PAIRS_256(q21, t68, 0x01));
    const __m256i t70 = XOR_256(q23, XOR_256(t69, PICK_PAIRS_256(q22, t69, 0x01)));
    const __m256i t71 = XOR_256(v66, LOAD_256(rows + row + VEC(24)));
    const __m256i t72 = XOR_256(v67, XOR_256(t71, LOAD_256(rows + 3 * row + VEC(24))));
    const __m256i t73 = PICK_PAIRS_256(q25, t72, 0x01);
    const __m256i t74 = XOR_256(q24, XOR_256(t73, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t73, 0x01)));
    const __m256i t75 = XOR_256(t70, PICK_PAIRS_256(q24, t74, 0x01)), t76 = XOR_256(t65, t75);
    const __m256i t77 = XOR_256(t76, PICK_PAIRS_256(t61, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t78 = XOR_256(t74, t75);
    const __m256i t79 = XOR_256(t78, PICK_PAIRS_256(t61, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t80 = XOR_256(t74, PICK_PAIRS_256(t61, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(23), t62);
    STORE_256(r + limb + VEC(23), t77);
    STORE_256(r + 2 * limb + VEC(23), t79);
    STORE_256(r + 3 * limb + VEC(23), t80);
    STORE_256(r + 4 * limb + VEC(23), v64);
    /* Vectors 24 to 43 of c0, c1, c2, c3, c4, in 20 turns. Terms that a later turn needs are carried. */
    __m256i q81 = t68;
    __m256i q82 = t69;
    __m256i q83 = t70;
    __m256i q84 = t74;
    __m256i q85 = t72;
    __m256i q86 = q25;
    for (size_t i = 0; i < 20; i++) {
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(24));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 3 * row + VEC(i) + VEC(24)));
        const __m256i v90 = LOAD_256(rows + 4 * row + VEC(i) + VEC(24));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + VEC(i) + VEC(25));
        const __m256i v93 = LOAD_256(rows + 2 * row + VEC(i) + VEC(25));
        const __m256i t94 = XOR_256(XOR_256(v92, v93), LOAD_256(rows + 4 * row + VEC(i) + VEC(23)));
        const __m256i t95 = XOR_256(t91, PICK_PAIRS_256(q81, t94, 0x01));
        const __m256i t96 = XOR_256(XOR_256(t95, PICK_PAIRS_256(q82, t95, 0x01)), q83);
        const __m256i t97 = XOR_256(v92, LOAD_256(rows + row + VEC(i) + VEC(25)));
        const __m256i t98 = XOR_256(v93, XOR_256(t97, LOAD_256(rows + 3 * row + VEC(i) + VEC(25))));
        const __m256i t99 = PICK_PAIRS_256(q85, t98, 0x01);
        const __m256i t100 = XOR_256(q84, XOR_256(t99, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t99, 0x01)));
        const __m256i t101 = XOR_256(t96, PICK_PAIRS_256(q84, t100, 0x01));
        const __m256i t102 = XOR_256(XOR_256(t91, t101), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t103 = XOR_256(XOR_256(t100, t101), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t104 = XOR_256(t100, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(24), t88);
        STORE_256(r + limb + VEC(i) + VEC(24), t102);
        STORE_256(r + 2 * limb + VEC(i) + VEC(24), t103);
        STORE_256(r + 3 * limb + VEC(i) + VEC(24), t104);
        STORE_256(r + 4 * limb + VEC(i) + VEC(24), v90);
        q81 = t94;
        q82 = t95;
        q83 = t96;
        q84 = t100;
        q86 = q85;
        q85 = t98;
    }
    /* Vector 44 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v105 = LOAD_256(rows + 2 * row + VEC(44));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(20) + 2));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 3 * row + VEC(44)));
    const __m256i v108 = LOAD_256(rows + 4 * row + VEC(44));
    const __m256i t109 = XOR_256(t107, v108);
    const __m256i v110 = LOAD_256(rows + VEC(45)), v111 = LOAD_256(rows + 2 * row + VEC(45));
    const __m256i t112 = XOR_256(XOR_256(v110, v111), LOAD_256(rows + 4 * row + VEC(43)));
    const __m256i t113 = XOR_256(t109, PICK_PAIRS_256(q81, t112, 0x01));
    const __m256i t114 = XOR_256(q83, XOR_256(t113, PICK_PAIRS_256(q82, t113, 0x01)));
    const __m256i t115 = XOR_256(v110, LOAD_256(rows + row + VEC(45)));
    const __m256i t116 = XOR_256(v111, XOR_256(t115, LOAD_256(rows + 3 * row + VEC(45))));
    const __m256i t117 = PICK_PAIRS_256(q85, t116, 0x01);
    const __m256i t118 = XOR_256(t117, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t117, 0x01));
    const __m256i t119 = XOR_256(q84, t118), t120 = XOR_256(t114, PICK_PAIRS_256(q84, t119, 0x01));
    const __m256i t121 = XOR_256(XOR_256(t109, t120), LOAD_256(r + 2 * limb + VEC(20) + 2));
    const __m256i t122 = XOR_256(XOR_256(t119, t120), LOAD_256(r + 3 * limb + VEC(20) + 2));
    const __m256i t123 = XOR_256(t119, LOAD_256(r + 4 * limb + VEC(20) + 2));
    STORE_256(r + VEC(44), t106);
    STORE_256(r + limb + VEC(44), t121);
    STORE_256(r + 2 * limb + VEC(44), t122);
    STORE_256(r + 3 * limb + VEC(44), t123);
    STORE_128(r + 4 * limb + VEC(44), LOW_HALF_128(v108));
    /* Vector 45 of c0, c1, c2, c3. */
    const __m256i v124 = LOAD_256(rows + 2 * row + VEC(45));
    const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(21) + 2));
    const __m256i t126 = XOR_256(v124, LOAD_256(rows + 3 * row + VEC(45)));
    const __m256i t127 = XOR_256(t126, LOAD_256(rows + 4 * row + VEC(45)));
    const __m256i v128 = LOAD_256(rows + VEC(46)), v129 = LOAD_256(rows + 2 * row + VEC(46));
    const __m256i t130 = XOR_256(XOR_256(v128, v129), LOAD_256(rows + 4 * row + VEC(44)));
    const __m256i t131 = XOR_256(t127, PICK_PAIRS_256(t112, t130, 0x01));
    const __m256i t132 = XOR_256(t114, XOR_256(t131, PICK_PAIRS_256(t113, t131, 0x01)));
    const __m256i t133 = XOR_256(v128, LOAD_256(rows + row + VEC(46)));
    const __m256i t134 = XOR_256(v129, XOR_256(t133, LOAD_256(rows + 3 * row + VEC(46))));
    const __m256i t135 = PICK_PAIRS_256(t116, t134, 0x01);
    const __m256i t136 = XOR_256(t135, PICK_PAIRS_256(PICK_PAIRS_256(q85, t116, 0x01), t135, 0x01));
    const __m256i t137 = XOR_256(t119, t136), t138 = XOR_256(t132, PICK_PAIRS_256(t119, t137, 0x01));
    const __m256i t139 = XOR_256(XOR_256(t127, t138), LOAD_256(r + 2 * limb + VEC(21) + 2));
    const __m256i t140 = XOR_256(XOR_256(t137, t138), LOAD_256(r + 3 * limb + VEC(21) + 2));
    const __m256i t141 = XOR_256(t137, LOAD_256(r + 4 * limb + VEC(21) + 2));
    STORE_256(r + VEC(45), t125);
    STORE_256(r + limb + VEC(45), t139);
    STORE_256(r + 2 * limb + VEC(45), t140);
    STORE_256(r + 3 * limb + VEC(45), t141);
    /* Vector 46 of c0, c1, c2, c3. */
    const __m256i v142 = LOAD_256(rows + 2 * row + VEC(46));
    const __m256i t143 = XOR_256(v142, LOAD_256(r + limb + VEC(22) + 2));
    const __m256i t144 = XOR_256(v142, LOAD_256(rows + 3 * row + VEC(46)));
    const __m256i t145 = XOR_256(t144, LOAD_256(rows + 4 * row + VEC(46)));
    const __m256i v146 = LOAD_256(rows + VEC(47)), v147 = LOAD_256(rows + 2 * row + VEC(47));
    const __m256i t148 = PICK_PAIRS_256(t130, XOR_256(XOR_256(v146, v147), LOAD_256(rows + 4 * row + VEC(45))), 0x01);
    const __m256i t149 = XOR_256(t145, t148);
    const __m256i t150 = XOR_256(t132, XOR_256(t149, PICK_PAIRS_256(t131, t149, 0x01)));
    const __m256i t151 = XOR_256(v146, LOAD_256(rows + row + VEC(47)));
    const __m256i t152 = PICK_PAIRS_256(t134, XOR_256(v147, XOR_256(t151, LOAD_256(rows + 3 * row + VEC(47)))), 0x01);
    const __m256i t153 = XOR_256(t152, PICK_PAIRS_256(PICK_PAIRS_256(t116, t134, 0x01), t152, 0x01));
    const __m256i t154 = XOR_256(t137, t153), t155 = XOR_256(t150, PICK_PAIRS_256(t137, t154, 0x01));
    const __m256i t156 = XOR_256(XOR_256(t145, t155), LOAD_256(r + 2 * limb + VEC(22) + 2));
    const __m256i t157 = XOR_256(XOR_256(t154, t155), LOAD_256(r + 3 * limb + VEC(22) + 2));
    const __m256i t158 = XOR_256(t154, LOAD_256(r + 4 * limb + VEC(22) + 2));
    STORE_256(r + VEC(46), t143);
    STORE_256(r + limb + VEC(46), t156);
    STORE_256(r + 2 * limb + VEC(46), t157);
    STORE_256(r + 3 * limb + VEC(46), t158);
}

/* out = the low 17669 bits of p xor (p >> 17669). */
KERNEL void hqc1_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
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
    const __m256i t17 = AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc1_avx2_vpclmul_last_bits));
    STORE_MASKED_128(out + VEC(69), LOW_HALF_128(t17), 2);
}

/* out = a * b. */
KERNEL void hqc1_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 4 rows */
        row1 = VEC(24), /* from one row to the next */
    };
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(240); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_vpclmul_to_lanes_96(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(360); /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(b_rows1, b);
    hqc1_avx2_vpclmul_to_lanes_96(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_vpclmul_clear_14(batches + 8 * row1 + VEC(44) + 2);
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_words_89(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(240); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(432); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_96(in_lanes, batches, batches + operand, rest_2);
    hqc1_avx2_vpclmul_from_lanes_192(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(240); /* the plain product: 554 words */
    hqc1_avx2_vpclmul_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 5 words. */
KERNEL void hqc1_avx2_vpclmul_copy_5(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 1 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_MASKED_128(to + VEC(1), LOW_HALF_128(WIDEN_256(LOAD_MASKED_128(x + VEC(1), 2))), 2);
}

/* Evaluate b, of 29 words, for lanes(M5 rest). */
KERNEL void hqc1_avx2_vpclmul_prepare_words_29(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(8), /* one operand of a batch of 4 rows */
        row1 = VEC(2), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by M5: 13 rows of 6 words */
    hqc1_avx2_vpclmul_evaluate_m5_29(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc1_avx2_vpclmul_to_lanes_6(prepared + i * operand, b_rows1 + 4 * i * row1);
    }
    uint64_t *const prepared_row12 = prepared + VEC(24); /* row 12, prepared */
    hqc1_avx2_vpclmul_copy_5(prepared_row12, b_rows1 + 12 * row1);
}

/* Evaluate b, of 89 words, for lanes(T3 rest). */
KERNEL void hqc1_avx2_vpclmul_prepare_words_89(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(8) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_vpclmul_evaluate_t3_89(b_rows1, b);
    hqc1_avx2_vpclmul_to_lanes_32(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(32); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(40); /* scratch for a callee */
    hqc1_avx2_vpclmul_prepare_words_29(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc1_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(24) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(b_rows1, b);
    hqc1_avx2_vpclmul_to_lanes_96(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(96); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(120); /* scratch for a callee */
    hqc1_avx2_vpclmul_prepare_words_89(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 29 words, by lanes(M5 rest). r is 58 words long. */
KERNEL void hqc1_avx2_vpclmul_mul_prepared_words_29(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(8), /* one operand of a batch of 4 rows */
        row1 = VEC(2), /* from one row to the next */
    };
    /* Split into 13 rows of 6 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(52); /* a after split 1, by M5: 13 rows of 6 words */
    hqc1_avx2_vpclmul_evaluate_m5_29(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc1_avx2_vpclmul_to_lanes_6(batches + 2 * i * operand, a_rows1 + 4 * i * row1);
    }
    /* Row 12 is left over, and is a product of its own. */
    hqc1_avx2_vpclmul_clear_2(batches + 24 * row1 + VEC(2) + 2);
    const uint64_t *const prepared_row12 = prepared + VEC(24); /* row 12, prepared */
    hqc1_avx2_vpclmul_mul_words_5(batches + 24 * row1, a_rows1 + 12 * row1, prepared_row12);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(52); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        hqc1_avx2_vpclmul_mul_lanes_6(in_lanes, batches + 2 * i * operand, prepared + i * operand);
        hqc1_avx2_vpclmul_from_lanes_12(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_vpclmul_interpolate_m5_29(r, batches);
}

/* r = a * the prepared operand, of 89 words, by lanes(T3 rest). r is 178 words long. */
KERNEL void hqc1_avx2_vpclmul_mul_prepared_words_89(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(8) }; /* from one row to the next */
    /* Split into 5 rows of 32 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(158); /* a after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_vpclmul_evaluate_t3_89(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_vpclmul_to_lanes_32(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(14) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(32); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(80); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_prepared_words_29(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(80); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(144); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_32(in_lanes, batches, prepared, rest_2);
    hqc1_avx2_vpclmul_from_lanes_64(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_vpclmul_interpolate_t3_89(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc1_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(24) }; /* from one row to the next */
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(536); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(296); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_vpclmul_to_lanes_96(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_vpclmul_clear_14(batches + 8 * row1 + VEC(44) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(96); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_prepared_words_89(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(536); /* the product of one batch, still in lanes */
    hqc1_avx2_vpclmul_mul_lanes_96(in_lanes, batches, prepared, rest);
    hqc1_avx2_vpclmul_from_lanes_192(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 554 words */
    hqc1_avx2_vpclmul_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2976 + 7 + 32];
    hqc1_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(HQC1_AVX2_VPCLMUL_STACK_BOUND(30656, 312320) - 384) / sizeof(__m256i)];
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
#undef XOR_256
#undef AND_256
#undef SHIFT_LEFT_256
#undef SHIFT_RIGHT_256
#undef CLMUL_256
#undef UNPACK_LOW_256
#undef UNPACK_HIGH_256
#undef STRADDLE_256
#undef PICK_PAIRS_256
#undef JOIN_256
#undef WIDEN_256
#undef ZERO_128
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef XOR_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef LOW_HALF_128
#undef KERNEL

void hqc1_avx2_vpclmul_mul(
    uint64_t out[HQC1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC1_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC1_AVX2_VPCLMUL_WORDS]) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(30656, 312320) - 384);
    hqc1_avx2_vpclmul_mul_on_stack(out, a, b);
    hqc1_avx2_vpclmul_wipe_stack();
}

void hqc1_avx2_vpclmul_mul_scratch(
    uint64_t out[HQC1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC1_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC1_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(6016, 287680));
    hqc1_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_avx2_vpclmul_prepare(void *prepared, const uint64_t b[HQC1_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(6016, 287680));
    hqc1_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_avx2_vpclmul_mul_prepared(
    uint64_t out[HQC1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC1_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(6016, 287680));
    hqc1_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_avx2_vpclmul_scratch_bytes(void) {
    return HQC1_AVX2_VPCLMUL_SCRATCH_BYTES;
}
