/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa avx2-vpclmul --lang c --prefix bike1_avx2_vpclmul
 *   --plan 'unroll(12) > lanes(T3P@128 rest) > {61: lanes(T3P rest), 19: M5@256, 4 3: S, 68L: T3P,
 *   24L 23L 22L 12L 11L 6L: K2, 5L: M5, 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(12) > lanes(T3P@128 rest) > {61: lanes(T3P rest), 19: M5@256, 4 3: S, 68L: T3P, 24L 23L
 *           22L 12L 11L 6L: K2, 5L: M5, 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_AVX2_VPCLMUL_GF2FORGE_ID) || \
    BIKE1_AVX2_VPCLMUL_BITS != 12323 || \
    BIKE1_AVX2_VPCLMUL_WORDS != 193 || \
    BIKE1_AVX2_VPCLMUL_OUT_WORDS != 193 || \
    BIKE1_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    BIKE1_AVX2_VPCLMUL_SCRATCH_BYTES != 16576 || \
    BIKE1_AVX2_VPCLMUL_PREPARED_BYTES != 3136 || \
    BIKE1_AVX2_VPCLMUL_GF2FORGE_ID != 1441233409
#error "bike1_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE1_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE1_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_avx2_vpclmul_last_bits[4] = {
    0x00000007ffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 193 words to 5 rows of 68, padded with zeros.
 * The limbs of x have 66, 66, 61 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike1_avx2_vpclmul_evaluate_t3p_193_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(16) + 2, /* from one limb to the next: 66 words */
        row = VEC(17), /* from one row to the next */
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
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 13 to 16 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(13));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(12) + 2), LOAD_256(x + 2 * limb + VEC(12)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(13)));
    const __m256i v40 = LOAD_256(x + 2 * limb + VEC(13));
    const __m256i t41 = XOR_256(t39, v40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(13), t38);
    STORE_256(rows + row + VEC(13), t42);
    STORE_256(rows + 2 * row + VEC(13), v36);
    STORE_256(rows + 3 * row + VEC(13), t41);
    STORE_256(rows + 4 * row + VEC(13), v40);
    const __m256i v43 = LOAD_256(x + VEC(14));
    const __m256i t44 = XOR_256(LOAD_256(x + limb + VEC(13) + 2), LOAD_256(x + 2 * limb + VEC(13)));
    const __m256i t45 = XOR_256(v43, t44), t46 = XOR_256(v43, LOAD_256(x + limb + VEC(14)));
    const __m256i v47 = LOAD_256(x + 2 * limb + VEC(14));
    const __m256i t48 = XOR_256(t46, v47), t49 = XOR_256(t44, t48);
    STORE_256(rows + VEC(14), t45);
    STORE_256(rows + row + VEC(14), t49);
    STORE_256(rows + 2 * row + VEC(14), v43);
    STORE_256(rows + 3 * row + VEC(14), t48);
    STORE_256(rows + 4 * row + VEC(14), v47);
    const __m256i v50 = LOAD_256(x + VEC(15));
    const __m256i t51 = XOR_256(LOAD_256(x + limb + VEC(14) + 2), LOAD_256(x + 2 * limb + VEC(14)));
    const __m256i t52 = XOR_256(v50, t51), t53 = XOR_256(v50, LOAD_256(x + limb + VEC(15)));
    const __m256i t54 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(15), 2));
    const __m256i t55 = XOR_256(t53, t54), t56 = XOR_256(t51, t55);
    STORE_256(rows + VEC(15), t52);
    STORE_256(rows + row + VEC(15), t56);
    STORE_256(rows + 2 * row + VEC(15), v50);
    STORE_256(rows + 3 * row + VEC(15), t55);
    STORE_256(rows + 4 * row + VEC(15), t54);
    const __m256i t57 = WIDEN_256(LOAD_128(x + VEC(16)));
    const __m256i v58 = LOAD_256(x + limb + VEC(15) + 2);
    const __m256i t59 = XOR_256(v58, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(15), 2)));
    const __m256i t60 = XOR_256(t57, t59), t61 = XOR_256(t57, WIDEN_256(LOAD_128(x + limb + VEC(16))));
    const __m256i t62 = XOR_256(t59, t61);
    STORE_256(rows + VEC(16), t60);
    STORE_256(rows + row + VEC(16), t62);
    STORE_256(rows + 2 * row + VEC(16), t57);
    STORE_256(rows + 3 * row + VEC(16), t61);
    STORE_256(rows + 4 * row + VEC(16), ZERO_256());
}

/* Put each of 4 rows of 68 words in a lane. */
KERNEL void bike1_avx2_vpclmul_to_lanes_68(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(17), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 17; i++) {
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
KERNEL void bike1_avx2_vpclmul_clear_14(uint64_t *rows) {
    /* Vectors 0 to 3 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_128(rows + VEC(3), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 61 words to 5 rows of 22, padded with zeros.
 * The limbs of x have 21, 21, 19 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike1_avx2_vpclmul_evaluate_t3p_61(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(5) + 1, /* from one limb to the next: 21 words */
        row = VEC(6), /* from one row to the next */
    };
    /* Vectors 0 to 3 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i v4 = LOAD_256(x + 2 * limb);
    const __m256i t5 = XOR_256(t3, PICK_PAIRS_256(t2, v4, 0x01)), t6 = XOR_256(v0, t5);
    const __m256i t7 = XOR_256(v4, XOR_256(v0, v1)), t8 = XOR_256(t5, t7);
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, t7);
    STORE_256(rows + 4 * row, v4);
    const __m256i v9 = LOAD_256(x + VEC(1));
    const __m256i t10 = XOR_256(LOAD_256(x + limb + 3), LOAD_256(x + 2 * limb + 2));
    const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(1)));
    const __m256i v13 = LOAD_256(x + 2 * limb + VEC(1));
    const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
    STORE_256(rows + VEC(1), t11);
    STORE_256(rows + row + VEC(1), t15);
    STORE_256(rows + 2 * row + VEC(1), v9);
    STORE_256(rows + 3 * row + VEC(1), t14);
    STORE_256(rows + 4 * row + VEC(1), v13);
    const __m256i v16 = LOAD_256(x + VEC(2));
    const __m256i t17 = XOR_256(LOAD_256(x + limb + VEC(1) + 3), LOAD_256(x + 2 * limb + VEC(1) + 2));
    const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v16, LOAD_256(x + limb + VEC(2)));
    const __m256i v20 = LOAD_256(x + 2 * limb + VEC(2));
    const __m256i t21 = XOR_256(t19, v20), t22 = XOR_256(t17, t21);
    STORE_256(rows + VEC(2), t18);
    STORE_256(rows + row + VEC(2), t22);
    STORE_256(rows + 2 * row + VEC(2), v16);
    STORE_256(rows + 3 * row + VEC(2), t21);
    STORE_256(rows + 4 * row + VEC(2), v20);
    const __m256i v23 = LOAD_256(x + VEC(3));
    const __m256i t24 = XOR_256(LOAD_256(x + limb + VEC(2) + 3), LOAD_256(x + 2 * limb + VEC(2) + 2));
    const __m256i t25 = XOR_256(v23, t24), t26 = XOR_256(v23, LOAD_256(x + limb + VEC(3)));
    const __m256i v27 = LOAD_256(x + 2 * limb + VEC(3));
    const __m256i t28 = XOR_256(t26, v27), t29 = XOR_256(t24, t28);
    STORE_256(rows + VEC(3), t25);
    STORE_256(rows + row + VEC(3), t29);
    STORE_256(rows + 2 * row + VEC(3), v23);
    STORE_256(rows + 3 * row + VEC(3), t28);
    STORE_256(rows + 4 * row + VEC(3), v27);
    /* Vectors 4 to 5 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v30 = LOAD_256(x + VEC(4));
    const __m256i t31 = XOR_256(LOAD_256(x + limb + VEC(3) + 3), LOAD_256(x + 2 * limb + VEC(3) + 2));
    const __m256i t32 = XOR_256(v30, t31), t33 = XOR_256(v30, LOAD_256(x + limb + VEC(4)));
    const __m256i t34 = JOIN_256(LOAD_128(x + 2 * limb + VEC(4)), LOAD_MASKED_128(x + 2 * limb + VEC(4) + 2, 2));
    const __m256i t35 = XOR_256(t33, t34), t36 = XOR_256(t31, t35);
    STORE_256(rows + VEC(4), t32);
    STORE_256(rows + row + VEC(4), t36);
    STORE_256(rows + 2 * row + VEC(4), v30);
    STORE_256(rows + 3 * row + VEC(4), t35);
    STORE_256(rows + 4 * row + VEC(4), t34);
    const __m256i t37 = WIDEN_256(LOAD_MASKED_128(x + VEC(5), 2));
    const __m256i t38 = WIDEN_256(LOAD_128(x + limb + VEC(4) + 3));
    const __m256i t39 = XOR_256(t38, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(4) + 2, 2)));
    const __m256i t40 = XOR_256(t37, t39);
    const __m256i t41 = XOR_256(t37, WIDEN_256(LOAD_MASKED_128(x + limb + VEC(5), 2)));
    const __m256i t42 = XOR_256(t39, t41);
    STORE_256(rows + VEC(5), t40);
    STORE_256(rows + row + VEC(5), t42);
    STORE_256(rows + 2 * row + VEC(5), t37);
    STORE_256(rows + 3 * row + VEC(5), t41);
    STORE_256(rows + 4 * row + VEC(5), ZERO_256());
}

/* Put each of 4 rows of 22 words in a lane. */
KERNEL void bike1_avx2_vpclmul_to_lanes_22(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(6), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 5; i++) {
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
    /* The last square has only 2 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(5)), LOAD_128(source + 2 * row + VEC(5)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(5)), LOAD_128(source + 3 * row + VEC(5)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 5 * square, t10);
    STORE_256(target + 5 * square + VEC(1), t11);
}

/* Zero 6 words: rows, or their ends, that nothing else fills. */
KERNEL void bike1_avx2_vpclmul_clear_6(uint64_t *rows) {
    /* Vectors 0 to 1 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_128(rows + VEC(1), LOW_HALF_128(ZERO_256()));
}

/* r = a * b, of 4 words, by S, in registers. r is 8 words long. */
KERNEL void bike1_avx2_vpclmul_mul_words_4(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 3 words, by S, in registers. r is 6 words long. */
KERNEL void bike1_avx2_vpclmul_mul_words_3(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    const __m256i t0 = JOIN_256(LOAD_128(a), LOAD_MASKED_128(a + 2, 2));
    const __m256i t1 = JOIN_256(LOAD_128(b), LOAD_MASKED_128(b + 2, 2));
    const __m256i t2 = PICK_PAIRS_256(t1, t1, 0x00);
    const __m256i m3 = CLMUL_256(t0, t2, 0x00), m4 = CLMUL_256(t0, t2, 0x01);
    const __m256i t5 = XOR_256(m4, CLMUL_256(t0, t2, 0x10));
    const __m256i m6 = CLMUL_256(t0, t2, 0x11);
    const __m256i t7 = PICK_PAIRS_256(t1, t1, 0x03);
    const __m256i t8 = XOR_256(m6, CLMUL_256(t0, t7, 0x00));
    const __m256i t9 = ZERO_256();
    const __m256i t10 = XOR_256(m3, PICK_PAIRS_256(t9, t8, 0x01));
    const __m256i t11 = PICK_PAIRS_256(t8, t9, 0x01);
    const __m256i m12 = CLMUL_256(t0, t7, 0x01);
    const __m256i t13 = XOR_256(t5, PICK_PAIRS_256(t9, m12, 0x01));
    STORE_256(r, XOR_256(t10, STRADDLE_256(PICK_PAIRS_256(t9, t13, 0x01), t13)));
    const __m256i t14 = PICK_PAIRS_256(m12, t9, 0x01);
    STORE_128(r + VEC(1), LOW_HALF_128(XOR_256(t11, STRADDLE_256(PICK_PAIRS_256(t13, t14, 0x01), t14))));
}

/* r = a * b, of 19 words, by M5@256. r is 38 words long. */
KERNEL void bike1_avx2_vpclmul_mul_words_19(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(1) }; /* from one limb to the next: 4 words */
    /* Evaluate. The limbs have 4, 4, 4, 4, 3 words. */
    uint64_t *const a01 = r; /* a0 + a1: 4 words */
    uint64_t *const a34 = r + VEC(1); /* a3 + a4: 4 words */
    uint64_t *const a04 = r + VEC(2); /* a0 + a4: 4 words */
    uint64_t *const a0124 = r + VEC(3); /* a0 + a1 + a3 + a4 + a2 + a3: 4 words */
    uint64_t *const a124 = r + VEC(4); /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 4 words */
    uint64_t *const a0234 = r + VEC(5); /* a0 + a1 + a3 + a4 + a2 + a1: 4 words */
    uint64_t *const a023 = r + VEC(6); /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 4 words */
    uint64_t *const a0134 = r + VEC(7); /* a0 + a1 + a3 + a4: 4 words */
    uint64_t *const a01234 = r + VEC(8); /* a0 + a1 + a3 + a4 + a2: 4 words */
    uint64_t *const b01 = scratch; /* b0 + b1: 4 words */
    uint64_t *const b34 = scratch + VEC(2); /* b3 + b4: 4 words */
    uint64_t *const b04 = scratch + VEC(4); /* b0 + b4: 4 words */
    uint64_t *const b0124 = scratch + VEC(6); /* b0 + b1 + b3 + b4 + b2 + b3: 4 words */
    uint64_t *const b124 = scratch + VEC(8); /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 4 words */
    uint64_t *const b0234 = scratch + VEC(10); /* b0 + b1 + b3 + b4 + b2 + b1: 4 words */
    uint64_t *const b023 = scratch + VEC(12); /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 4 words */
    uint64_t *const b0134 = scratch + VEC(14); /* b0 + b1 + b3 + b4: 4 words */
    uint64_t *const b01234 = scratch + VEC(16); /* b0 + b1 + b3 + b4 + b2: 4 words */
    /* Vector 0 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234; zeros stand beyond the ends
     * of a4. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 3 * limb);
    const __m256i t4 = JOIN_256(LOAD_128(a + 4 * limb), LOAD_MASKED_128(a + 4 * limb + 2, 2));
    const __m256i t5 = XOR_256(v3, t4), t6 = XOR_256(v0, t4);
    const __m256i t7 = XOR_256(t2, t5), t8 = XOR_256(t7, LOAD_256(a + 2 * limb));
    const __m256i t9 = XOR_256(v3, t8), t10 = XOR_256(v0, t9);
    const __m256i t11 = XOR_256(v1, t8), t12 = XOR_256(t4, t11);
    STORE_256(a01, t2);
    STORE_256(a34, t5);
    STORE_256(a04, t6);
    STORE_256(a0124, t9);
    STORE_256(a124, t10);
    STORE_256(a0234, t11);
    STORE_256(a023, t12);
    STORE_256(a0134, t7);
    STORE_256(a01234, t8);
    /* Vector 0 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234; zeros stand beyond the ends
     * of b4. */
    const __m256i v13 = LOAD_256(b), v14 = LOAD_256(b + limb);
    const __m256i t15 = XOR_256(v13, v14);
    const __m256i v16 = LOAD_256(b + 3 * limb);
    const __m256i t17 = JOIN_256(LOAD_128(b + 4 * limb), LOAD_MASKED_128(b + 4 * limb + 2, 2));
    const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v13, t17);
    const __m256i t20 = XOR_256(t15, t18), t21 = XOR_256(t20, LOAD_256(b + 2 * limb));
    const __m256i t22 = XOR_256(v16, t21), t23 = XOR_256(v13, t22);
    const __m256i t24 = XOR_256(v14, t21), t25 = XOR_256(t17, t24);
    STORE_256(b01, t15);
    STORE_256(b34, t18);
    STORE_256(b04, t19);
    STORE_256(b0124, t22);
    STORE_256(b124, t23);
    STORE_256(b0234, t24);
    STORE_256(b023, t25);
    STORE_256(b0134, t20);
    STORE_256(b01234, t21);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + VEC(18); /* a01 * b01: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p01, a01, b01);
    uint64_t *const p34 = scratch; /* a34 * b34: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p34, a34, b34);
    uint64_t *const p04 = scratch + VEC(2); /* a04 * b04: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p04, a04, b04);
    uint64_t *const p0124 = scratch + VEC(4); /* a0124 * b0124: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + VEC(6); /* a124 * b124: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p124, a124, b124);
    uint64_t *const p0234 = scratch + VEC(8); /* a0234 * b0234: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + VEC(10); /* a023 * b023: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p023, a023, b023);
    uint64_t *const p0134 = scratch + VEC(12); /* a0134 * b0134: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + VEC(14); /* a01234 * b01234: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p0, a, b);
    uint64_t *const p1 = r + VEC(2); /* a1 * b1: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p1, a + limb, b + limb);
    uint64_t *const p3 = r + VEC(6); /* a3 * b3: 8 words */
    bike1_avx2_vpclmul_mul_words_4(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(8); /* a4 * b4: 6 words */
    bike1_avx2_vpclmul_mul_words_3(p4, a + 4 * limb, b + 4 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.0 + p01.0
     *   u1 = u0 + p1.0
     *   u2 = p0.1 + p01.1
     *   u3 = u2 + p1.1
     *   u4 = u0 + p04.0 + p0124.0
     *   u5 = u2 + p04.1 + p0124.1
     *   u6 = p4.0 + p34.0
     *   u7 = u6 + p04.0 + p0234.0
     *   u8 = p0134.0 + p01234.0
     *   u9 = p4.1 + p34.1
     *   u10 = u9 + p04.1 + p0234.1
     *   u11 = p0134.1 + p01234.1
     *   u12 = u6 + p3.0
     *   u13 = u9 + p3.1
     *   r1 = p0.1 + u1
     *   r2 = u3 + u4 + p4.0 + p124.0
     *   r3 = u5 + p4.1 + p124.1 + u7 + u8
     *   r4 = u10 + u11 + u1 + u12 + p124.0 + p023.0 + p01234.0
     *   r5 = u3 + u13 + p124.1 + p023.1 + p01234.1 + u4 + u8
     *   r6 = u5 + u11 + u7 + p0.0 + p023.0
     *   r7 = u10 + p0.1 + p023.1 + u12
     *   r8 = u13 + p4.0 */
    /* Vector 0 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const __m256i v26 = LOAD_256(p0 + limb), v27 = LOAD_256(p0);
    const __m256i t28 = XOR_256(v27, LOAD_256(p01)), t29 = XOR_256(t28, LOAD_256(p1));
    const __m256i t30 = XOR_256(v26, t29), t31 = XOR_256(v26, LOAD_256(p01 + limb));
    const __m256i t32 = XOR_256(t31, LOAD_256(p1 + limb));
    const __m256i v33 = LOAD_256(p04);
    const __m256i t34 = XOR_256(XOR_256(t28, v33), LOAD_256(p0124));
    const __m256i v35 = LOAD_256(p4);
    const __m256i t36 = XOR_256(t34, v35);
    const __m256i v37 = LOAD_256(p124);
    const __m256i t38 = XOR_256(t32, XOR_256(t36, v37));
    const __m256i v39 = LOAD_256(p04 + limb);
    const __m256i t40 = XOR_256(XOR_256(t31, v39), LOAD_256(p0124 + limb));
    /* On to u11. */
    const __m256i t41 = WIDEN_256(LOAD_128(p4 + limb));
    const __m256i t42 = XOR_256(t40, t41);
    const __m256i v43 = LOAD_256(p124 + limb);
    const __m256i t44 = XOR_256(t42, v43), t45 = XOR_256(v35, LOAD_256(p34));
    const __m256i t46 = XOR_256(XOR_256(v33, t45), LOAD_256(p0234));
    const __m256i v47 = LOAD_256(p0134), v48 = LOAD_256(p01234);
    const __m256i t49 = XOR_256(v47, v48), t50 = XOR_256(t44, XOR_256(t46, t49));
    const __m256i t51 = XOR_256(t41, LOAD_256(p34 + limb));
    const __m256i t52 = XOR_256(XOR_256(v39, t51), LOAD_256(p0234 + limb));
    const __m256i v53 = LOAD_256(p0134 + limb), v54 = LOAD_256(p01234 + limb);
    const __m256i t55 = XOR_256(v53, v54);
    /* On to the results. */
    const __m256i t56 = XOR_256(t52, t55), t57 = XOR_256(t45, LOAD_256(p3));
    const __m256i t58 = XOR_256(v37, XOR_256(t29, t57));
    const __m256i v59 = LOAD_256(p023);
    const __m256i t60 = XOR_256(t56, XOR_256(v48, XOR_256(t58, v59)));
    const __m256i t61 = XOR_256(t51, LOAD_256(p3 + limb)), t62 = XOR_256(v43, XOR_256(t32, t61));
    const __m256i v63 = LOAD_256(p023 + limb);
    const __m256i t64 = XOR_256(v54, XOR_256(t62, v63)), t65 = XOR_256(t64, XOR_256(t34, t49));
    const __m256i t66 = XOR_256(t40, t55), t67 = XOR_256(t66, XOR_256(v59, XOR_256(v27, t46)));
    const __m256i t68 = XOR_256(t57, XOR_256(v63, XOR_256(v26, t52))), t69 = XOR_256(v35, t61);
    STORE_256(r + limb, t30);
    STORE_256(r + 2 * limb, t38);
    STORE_256(r + 3 * limb, t50);
    STORE_256(r + 4 * limb, t60);
    STORE_256(r + 5 * limb, t65);
    STORE_256(r + 6 * limb, t67);
    STORE_256(r + 7 * limb, t68);
    STORE_256(r + 8 * limb, t69);
}

/* r = a * b, of 11 words in each of 4 lanes, by K2 > {6: K2, 5: M5, 3: K3}, in registers. r is 22 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of M5 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1, p4: a4,
 * p3: a3, p34: a3 + a4, p04: a0 + a4, p0124: a0 + a1 + a3 + a4 + a2 + a3, p124: a0 + a1 + a3 + a4 + a2 +
 * a3 + a0, p0234: a0 + a1 + a3 + a4 + a2 + a1, p023: a0 + a1 + a3 + a4 + a2 + a1 + a4, p0134: a0 + a1 + a3
 * + a4, p01234: a0 + a1 + a3 + a4 + a2.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m256i t59 = UNPACK_LOW_256(m57, m58);
    const __m256i t60 = XOR_256(t54, t59), t61 = XOR_256(t44, XOR_256(t52, t60));
    const __m256i t62 = UNPACK_HIGH_256(m57, m58);
    const __m256i t63 = XOR_256(t62, t60), t64 = XOR_256(t52, t63);
    const __m256i t65 = XOR_256(v40, v48), t66 = XOR_256(v41, v49);
    const __m256i m67 = CLMUL_256(t65, t66, 0x00), m68 = CLMUL_256(t65, t66, 0x11);
    const __m256i t69 = XOR_256(t39, XOR_256(UNPACK_LOW_256(m67, m68), t53)), t70 = XOR_256(t26, t69);
    const __m256i t71 = XOR_256(UNPACK_HIGH_256(m67, m68), t61), t72 = XOR_256(v40, v55);
    const __m256i t73 = XOR_256(v41, v56);
    const __m256i m74 = CLMUL_256(t72, t73, 0x00), m75 = CLMUL_256(t72, t73, 0x11);
    const __m256i t76 = XOR_256(t19, XOR_256(UNPACK_LOW_256(m74, m75), t71)), t77 = XOR_256(t32, t76);
    const __m256i t78 = XOR_256(t62, t76), t79 = XOR_256(UNPACK_HIGH_256(m74, m75), t64);
    const __m256i t80 = XOR_256(v48, v55), t81 = XOR_256(v49, v56);
    const __m256i m82 = CLMUL_256(t80, t81, 0x00), m83 = CLMUL_256(t80, t81, 0x11);
    const __m256i t84 = XOR_256(UNPACK_LOW_256(m82, m83), t79), t85 = XOR_256(t84, t45);
    const __m256i t86 = XOR_256(UNPACK_HIGH_256(m82, m83), t63), t87 = XOR_256(t86, t69);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t88 = XOR_256(v0, v40), t89 = XOR_256(v1, v41);
    const __m256i m90 = CLMUL_256(t88, t89, 0x00), m91 = CLMUL_256(t88, t89, 0x11);
    const __m256i t92 = UNPACK_LOW_256(m90, m91);
    const __m256i t93 = XOR_256(t92, t46);
    STORE_256(r + VEC(3), t93);
    const __m256i t94 = UNPACK_HIGH_256(m90, m91);
    const __m256i t95 = XOR_256(v6, v48), t96 = XOR_256(v7, v49);
    const __m256i m97 = CLMUL_256(t95, t96, 0x00), m98 = CLMUL_256(t95, t96, 0x11);
    const __m256i t99 = XOR_256(t94, UNPACK_LOW_256(m97, m98)), t100 = XOR_256(t92, t99);
    const __m256i t101 = UNPACK_HIGH_256(m97, m98);
    const __m256i t102 = XOR_256(v13, v55), t103 = XOR_256(v14, v56);
    const __m256i m104 = CLMUL_256(t102, t103, 0x00), m105 = CLMUL_256(t102, t103, 0x11);
    const __m256i t106 = XOR_256(t101, UNPACK_LOW_256(m104, m105));
    const __m256i t107 = XOR_256(t92, XOR_256(t99, t106));
    const __m256i t108 = UNPACK_HIGH_256(m104, m105);
    const __m256i t109 = XOR_256(t108, t106), t110 = XOR_256(t99, t109);
    const __m256i t111 = XOR_256(t108, t78), t112 = XOR_256(t88, t95);
    const __m256i t113 = XOR_256(t89, t96);
    const __m256i m114 = CLMUL_256(t112, t113, 0x00), m115 = CLMUL_256(t112, t113, 0x11);
    const __m256i t116 = XOR_256(XOR_256(UNPACK_LOW_256(m114, m115), t100), t70);
    STORE_256(r + VEC(4), t116);
    const __m256i t117 = XOR_256(UNPACK_HIGH_256(m114, m115), t107), t118 = XOR_256(t88, t102);
    const __m256i t119 = XOR_256(t89, t103);
    const __m256i m120 = CLMUL_256(t118, t119, 0x00), m121 = CLMUL_256(t118, t119, 0x11);
    const __m256i t122 = XOR_256(XOR_256(UNPACK_LOW_256(m120, m121), t117), t77);
    STORE_256(r + VEC(5), t122);
    const __m256i t123 = XOR_256(UNPACK_HIGH_256(m120, m121), t110), t124 = XOR_256(t95, t102);
    const __m256i t125 = XOR_256(t96, t103);
    const __m256i m126 = CLMUL_256(t124, t125, 0x00), m127 = CLMUL_256(t124, t125, 0x11);
    const __m256i t128 = XOR_256(XOR_256(UNPACK_LOW_256(m126, m127), t123), t85);
    const __m256i t129 = XOR_256(XOR_256(UNPACK_HIGH_256(m126, m127), t109), t87);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const __m256i v130 = LOAD_256(a + VEC(6)), v131 = LOAD_256(b + VEC(6));
    const __m256i m132 = CLMUL_256(v130, v131, 0x00), m133 = CLMUL_256(v130, v131, 0x11);
    const __m256i t134 = UNPACK_LOW_256(m132, m133);
    const __m256i t135 = XOR_256(t128, t134), t136 = XOR_256(t4, t135);
    const __m256i t137 = UNPACK_HIGH_256(m132, m133);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const __m256i v138 = LOAD_256(a + VEC(7)), v139 = LOAD_256(b + VEC(7));
    const __m256i m140 = CLMUL_256(v138, v139, 0x00), m141 = CLMUL_256(v138, v139, 0x11);
    const __m256i t142 = UNPACK_LOW_256(m140, m141);
    const __m256i t143 = UNPACK_HIGH_256(m140, m141);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const __m256i t144 = XOR_256(v130, v138), t145 = XOR_256(v131, v139);
    const __m256i m146 = CLMUL_256(t144, t145, 0x00), m147 = CLMUL_256(t144, t145, 0x11);
    const __m256i t148 = XOR_256(t134, UNPACK_LOW_256(m146, m147)), t149 = XOR_256(t142, t148);
    const __m256i t150 = XOR_256(t129, XOR_256(t137, t149)), t151 = XOR_256(t26, t150);
    const __m256i t152 = XOR_256(t137, UNPACK_HIGH_256(m146, m147)), t153 = XOR_256(t143, t152);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const __m256i v154 = LOAD_256(a + VEC(10)), v155 = LOAD_256(b + VEC(10));
    const __m256i m156 = CLMUL_256(v154, v155, 0x00), m157 = CLMUL_256(v154, v155, 0x11);
    const __m256i t158 = UNPACK_LOW_256(m156, m157);
    const __m256i t159 = UNPACK_HIGH_256(m156, m157);
    STORE_256(r + VEC(21), t159);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const __m256i v160 = LOAD_256(a + VEC(9)), v161 = LOAD_256(b + VEC(9));
    const __m256i m162 = CLMUL_256(v160, v161, 0x00), m163 = CLMUL_256(v160, v161, 0x11);
    const __m256i t164 = UNPACK_LOW_256(m162, m163);
    const __m256i t165 = UNPACK_HIGH_256(m162, m163);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const __m256i t166 = XOR_256(v160, v154), t167 = XOR_256(v161, v155);
    const __m256i m168 = CLMUL_256(t166, t167, 0x00), m169 = CLMUL_256(t166, t167, 0x11);
    const __m256i t170 = XOR_256(t158, UNPACK_LOW_256(m168, m169)), t171 = XOR_256(t164, t170);
    const __m256i t172 = XOR_256(t149, t171), t173 = XOR_256(t159, UNPACK_HIGH_256(m168, m169));
    const __m256i t174 = XOR_256(t165, t173), t175 = XOR_256(t153, t174);
    const __m256i t176 = XOR_256(t158, t174);
    STORE_256(r + VEC(20), t176);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const __m256i t177 = XOR_256(v130, v154), t178 = XOR_256(v131, v155);
    const __m256i m179 = CLMUL_256(t177, t178, 0x00), m180 = CLMUL_256(t177, t178, 0x11);
    const __m256i t181 = UNPACK_LOW_256(m179, m180);
    const __m256i t182 = XOR_256(t181, t148), t183 = XOR_256(t181, t170);
    const __m256i t184 = UNPACK_HIGH_256(m179, m180);
    const __m256i t185 = XOR_256(t184, t152), t186 = XOR_256(t184, t173);
    /* Sub-product p1/p0124, of 1 vector, by S. */
    const __m256i v187 = LOAD_256(a + VEC(8));
    const __m256i t188 = XOR_256(t144, t166), t189 = XOR_256(v187, t188);
    const __m256i t190 = XOR_256(v160, t189);
    const __m256i v191 = LOAD_256(b + VEC(8));
    const __m256i t192 = XOR_256(t145, t167), t193 = XOR_256(v191, t192);
    const __m256i t194 = XOR_256(v161, t193);
    const __m256i m195 = CLMUL_256(t190, t194, 0x00), m196 = CLMUL_256(t190, t194, 0x11);
    const __m256i t197 = XOR_256(UNPACK_LOW_256(m195, m196), t182), t198 = XOR_256(t158, t197);
    const __m256i t199 = XOR_256(UNPACK_HIGH_256(m195, m196), t185), t200 = XOR_256(t159, t199);
    /* Sub-product p1/p124, of 1 vector, by S. */
    const __m256i t201 = XOR_256(v130, t190), t202 = XOR_256(v131, t194);
    const __m256i m203 = CLMUL_256(t201, t202, 0x00), m204 = CLMUL_256(t201, t202, 0x11);
    const __m256i t205 = UNPACK_LOW_256(m203, m204);
    const __m256i t206 = XOR_256(t111, XOR_256(t153, XOR_256(t205, t198))), t207 = XOR_256(t32, t206);
    const __m256i t208 = XOR_256(t176, t206), t209 = XOR_256(t205, t172);
    const __m256i t210 = UNPACK_HIGH_256(m203, m204);
    const __m256i t211 = XOR_256(t210, t200), t212 = XOR_256(t210, t175);
    /* Sub-product p1/p0234, of 1 vector, by S. */
    const __m256i t213 = XOR_256(v138, t189), t214 = XOR_256(v139, t193);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = XOR_256(UNPACK_LOW_256(m215, m216), t183), t218 = XOR_256(t134, t217);
    const __m256i t219 = XOR_256(UNPACK_HIGH_256(m215, m216), t186), t220 = XOR_256(t137, t219);
    /* Sub-product p1/p023, of 1 vector, by S. */
    const __m256i t221 = XOR_256(v154, t213), t222 = XOR_256(v155, t214);
    const __m256i m223 = CLMUL_256(t221, t222, 0x00), m224 = CLMUL_256(t221, t222, 0x11);
    const __m256i t225 = UNPACK_LOW_256(m223, m224);
    const __m256i t226 = XOR_256(t225, t218), t227 = XOR_256(t225, t209);
    const __m256i t228 = UNPACK_HIGH_256(m223, m224);
    const __m256i t229 = XOR_256(t171, XOR_256(t228, t220)), t230 = XOR_256(t229, t150);
    STORE_256(r + VEC(19), t229);
    const __m256i t231 = XOR_256(t228, t212);
    /* Sub-product p1/p0134, of 1 vector, by S. */
    const __m256i m232 = CLMUL_256(t188, t192, 0x00), m233 = CLMUL_256(t188, t192, 0x11);
    const __m256i t234 = UNPACK_LOW_256(m232, m233);
    const __m256i t235 = UNPACK_HIGH_256(m232, m233);
    /* Sub-product p1/p01234, of 1 vector, by S. */
    const __m256i m236 = CLMUL_256(t189, t193, 0x00), m237 = CLMUL_256(t189, t193, 0x11);
    const __m256i t238 = UNPACK_LOW_256(m236, m237);
    const __m256i t239 = XOR_256(t234, t238), t240 = XOR_256(t84, XOR_256(t211, XOR_256(t217, t239)));
    const __m256i t241 = XOR_256(t93, t240), t242 = XOR_256(t159, t240);
    const __m256i t243 = XOR_256(t197, t239), t244 = XOR_256(t238, t227);
    const __m256i t245 = UNPACK_HIGH_256(m236, m237);
    const __m256i t246 = XOR_256(t235, t245), t247 = XOR_256(t86, XOR_256(XOR_256(t219, t246), t244));
    const __m256i t248 = XOR_256(t116, t247), t249 = XOR_256(t226, XOR_256(t199, t246));
    const __m256i t250 = XOR_256(t249, t135);
    STORE_256(r + VEC(18), t249);
    const __m256i t251 = XOR_256(t62, XOR_256(t243, XOR_256(t245, t231))), t252 = XOR_256(t122, t251);
    STORE_256(r + VEC(17), XOR_256(t62, t251));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t253 = XOR_256(v0, v130), t254 = XOR_256(v1, v131);
    const __m256i m255 = CLMUL_256(t253, t254, 0x00), m256 = CLMUL_256(t253, t254, 0x11);
    const __m256i t257 = UNPACK_LOW_256(m255, m256);
    STORE_256(r + VEC(6), XOR_256(t257, t136));
    const __m256i t258 = UNPACK_HIGH_256(m255, m256);
    const __m256i t259 = XOR_256(v6, v138), t260 = XOR_256(v7, v139);
    const __m256i m261 = CLMUL_256(t259, t260, 0x00), m262 = CLMUL_256(t259, t260, 0x11);
    const __m256i t263 = XOR_256(t258, UNPACK_LOW_256(m261, m262)), t264 = XOR_256(t257, t263);
    const __m256i t265 = UNPACK_HIGH_256(m261, m262);
    const __m256i t266 = XOR_256(v13, v187), t267 = XOR_256(v14, v191);
    const __m256i m268 = CLMUL_256(t266, t267, 0x00), m269 = CLMUL_256(t266, t267, 0x11);
    const __m256i t270 = XOR_256(t265, UNPACK_LOW_256(m268, m269));
    const __m256i t271 = XOR_256(t257, XOR_256(t263, t270));
    const __m256i t272 = UNPACK_HIGH_256(m268, m269);
    const __m256i t273 = XOR_256(t272, t270), t274 = XOR_256(t263, t273);
    const __m256i t275 = XOR_256(t253, t259), t276 = XOR_256(t254, t260);
    const __m256i m277 = CLMUL_256(t275, t276, 0x00), m278 = CLMUL_256(t275, t276, 0x11);
    const __m256i t279 = XOR_256(UNPACK_LOW_256(m277, m278), t264);
    STORE_256(r + VEC(7), XOR_256(t279, t151));
    const __m256i t280 = XOR_256(UNPACK_HIGH_256(m277, m278), t271), t281 = XOR_256(t253, t266);
    const __m256i t282 = XOR_256(t254, t267);
    const __m256i m283 = CLMUL_256(t281, t282, 0x00), m284 = CLMUL_256(t281, t282, 0x11);
    const __m256i t285 = XOR_256(UNPACK_LOW_256(m283, m284), t280);
    STORE_256(r + VEC(8), XOR_256(t285, t207));
    const __m256i t286 = XOR_256(UNPACK_HIGH_256(m283, m284), t274), t287 = XOR_256(t259, t266);
    const __m256i t288 = XOR_256(t260, t267);
    const __m256i m289 = CLMUL_256(t287, t288, 0x00), m290 = CLMUL_256(t287, t288, 0x11);
    const __m256i t291 = XOR_256(UNPACK_LOW_256(m289, m290), t286);
    const __m256i t292 = XOR_256(UNPACK_HIGH_256(m289, m290), t273);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t293 = XOR_256(v40, v160), t294 = XOR_256(v41, v161);
    const __m256i m295 = CLMUL_256(t293, t294, 0x00), m296 = CLMUL_256(t293, t294, 0x11);
    const __m256i t297 = UNPACK_LOW_256(m295, m296);
    const __m256i t298 = XOR_256(t291, t297), t299 = XOR_256(t257, t298);
    const __m256i t300 = UNPACK_HIGH_256(m295, m296);
    const __m256i t301 = XOR_256(v48, v154), t302 = XOR_256(v49, v155);
    const __m256i m303 = CLMUL_256(t301, t302, 0x00), m304 = CLMUL_256(t301, t302, 0x11);
    const __m256i t305 = XOR_256(t300, UNPACK_LOW_256(m303, m304)), t306 = XOR_256(t297, t305);
    const __m256i t307 = XOR_256(t59, UNPACK_HIGH_256(m303, m304));
    const __m256i t308 = XOR_256(t297, XOR_256(t305, t307)), t309 = XOR_256(t62, t307);
    const __m256i t310 = XOR_256(t305, t309), t311 = XOR_256(t293, t301);
    const __m256i t312 = XOR_256(t294, t302);
    const __m256i m313 = CLMUL_256(t311, t312, 0x00), m314 = CLMUL_256(t311, t312, 0x11);
    const __m256i t315 = XOR_256(t292, XOR_256(UNPACK_LOW_256(m313, m314), t306));
    const __m256i t316 = XOR_256(t279, t315), t317 = XOR_256(UNPACK_HIGH_256(m313, m314), t308);
    const __m256i t318 = XOR_256(v55, t293), t319 = XOR_256(v56, t294);
    const __m256i m320 = CLMUL_256(t318, t319, 0x00), m321 = CLMUL_256(t318, t319, 0x11);
    const __m256i t322 = XOR_256(t272, XOR_256(UNPACK_LOW_256(m320, m321), t317));
    const __m256i t323 = XOR_256(t285, t322), t324 = XOR_256(t62, t322);
    const __m256i t325 = XOR_256(UNPACK_HIGH_256(m320, m321), t310), t326 = XOR_256(v55, t301);
    const __m256i t327 = XOR_256(v56, t302);
    const __m256i m328 = CLMUL_256(t326, t327, 0x00), m329 = CLMUL_256(t326, t327, 0x11);
    const __m256i t330 = XOR_256(UNPACK_LOW_256(m328, m329), t325), t331 = XOR_256(t330, t298);
    STORE_256(r + VEC(15), XOR_256(t330, t242));
    const __m256i t332 = XOR_256(UNPACK_HIGH_256(m328, m329), t309), t333 = XOR_256(t332, t315);
    STORE_256(r + VEC(16), XOR_256(t332, t247));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t334 = XOR_256(t253, t293), t335 = XOR_256(t254, t294);
    const __m256i m336 = CLMUL_256(t334, t335, 0x00), m337 = CLMUL_256(t334, t335, 0x11);
    const __m256i t338 = UNPACK_LOW_256(m336, m337);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t338, t299), t241));
    const __m256i t339 = UNPACK_HIGH_256(m336, m337);
    const __m256i t340 = XOR_256(t259, t301), t341 = XOR_256(t260, t302);
    const __m256i m342 = CLMUL_256(t340, t341, 0x00), m343 = CLMUL_256(t340, t341, 0x11);
    const __m256i t344 = XOR_256(t339, UNPACK_LOW_256(m342, m343)), t345 = XOR_256(t338, t344);
    const __m256i t346 = UNPACK_HIGH_256(m342, m343);
    const __m256i t347 = XOR_256(v55, t266), t348 = XOR_256(v56, t267);
    const __m256i m349 = CLMUL_256(t347, t348, 0x00), m350 = CLMUL_256(t347, t348, 0x11);
    const __m256i t351 = XOR_256(t346, UNPACK_LOW_256(m349, m350));
    const __m256i t352 = XOR_256(t338, XOR_256(t344, t351));
    const __m256i t353 = UNPACK_HIGH_256(m349, m350);
    const __m256i t354 = XOR_256(t353, t351), t355 = XOR_256(t344, t354);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t353, t324), t208));
    const __m256i t356 = XOR_256(t334, t340), t357 = XOR_256(t335, t341);
    const __m256i m358 = CLMUL_256(t356, t357, 0x00), m359 = CLMUL_256(t356, t357, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m358, m359), t345), t316), t248));
    const __m256i t360 = XOR_256(UNPACK_HIGH_256(m358, m359), t352), t361 = XOR_256(t334, t347);
    const __m256i t362 = XOR_256(t335, t348);
    const __m256i m363 = CLMUL_256(t361, t362, 0x00), m364 = CLMUL_256(t361, t362, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m363, m364), t360), t323), t252));
    const __m256i t365 = XOR_256(UNPACK_HIGH_256(m363, m364), t355), t366 = XOR_256(t340, t347);
    const __m256i t367 = XOR_256(t341, t348);
    const __m256i m368 = CLMUL_256(t366, t367, 0x00), m369 = CLMUL_256(t366, t367, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m368, m369), t365), t331), t250));
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m368, m369), t354), t333), t230));
}

/* r = a * b, of 22 words in each of 4 lanes, by K2. r is 44 vectors long. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(11) }; /* from one limb to the next: 11 vectors */
    /* Evaluate. The limbs have 11, 11 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 11 vectors */
    uint64_t *const b01 = r + VEC(11); /* b0 + b1: 11 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vector 10 of a01, b01. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(10)), LOAD_256(a + limb + VEC(10)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(10)), LOAD_256(b + limb + VEC(10)));
    STORE_256(a01 + VEC(10), t4);
    STORE_256(b01 + VEC(10), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 22 vectors */
    bike1_avx2_vpclmul_mul_lanes_11(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    bike1_avx2_vpclmul_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 22 vectors */
    bike1_avx2_vpclmul_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t6 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t7 = XOR_256(XOR_256(t6, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t8 = XOR_256(t6, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t9 = XOR_256(t8, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t7);
        STORE_256(r + 2 * limb + VEC(2 * i), t9);
        const __m256i t10 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t11 = XOR_256(t10, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t10, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t12);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t14);
    }
    /* Vector 10 of r1, r2. */
    const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t17 = XOR_256(t15, LOAD_256(p1 + limb + VEC(10)));
    const __m256i t18 = XOR_256(t17, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t16);
    STORE_256(r + 2 * limb + VEC(10), t18);
}

/* Take 4 rows of 44 words out of their lanes. */
KERNEL void bike1_avx2_vpclmul_from_lanes_44(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(12), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 11; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 122 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 21)
 *   c1 = u0 + u2 + (low(c2) << 21)
 *   c2 = u2 + u1 + (low(c3) << 21)
 *   c3 = u1 + (low(c4) << 21)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike1_avx2_vpclmul_interpolate_t3p_61(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(5) + 1, /* from one limb to the next: 21 words */
        row = VEC(12), /* from one row to the next */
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
    const __m256i t9 = XOR_256(v3, XOR_256(v7, v8));
    const __m256i t10 = XOR_256(t4, STRADDLE_256(t6, PICK_PAIRS_256(t6, t9, 0x01)));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, STRADDLE_256(PICK_PAIRS_256(t11, t10, 0x01), t10));
    const __m256i t13 = XOR_256(t12, PICK_PAIRS_256(t11, t12, 0x01));
    const __m256i t14 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + row))));
    const __m256i t15 = XOR_256(v7, LOAD_256(rows + row + VEC(1)));
    const __m256i t16 = XOR_256(v8, XOR_256(t15, LOAD_256(rows + 3 * row + VEC(1))));
    const __m256i t17 = STRADDLE_256(t14, PICK_PAIRS_256(t14, t16, 0x01));
    const __m256i t18 = PICK_PAIRS_256(STRADDLE_256(t11, PICK_PAIRS_256(t11, t14, 0x01)), t17, 0x01);
    const __m256i t19 = XOR_256(t17, STRADDLE_256(t18, t17));
    const __m256i t20 = XOR_256(t19, PICK_PAIRS_256(t11, t19, 0x01));
    const __m256i t21 = XOR_256(t13, STRADDLE_256(PICK_PAIRS_256(t11, t20, 0x01), t20));
    const __m256i t22 = XOR_256(t4, t21), t23 = XOR_256(t20, t21);
    STORE_256(r, v0);
    STORE_256(r + limb, t22);
    STORE_256(r + 2 * limb, t23);
    STORE_256(r + 3 * limb, t20);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 4 of c0, c1, c2, c3, c4, in 4 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 4; i++) {
        const __m256i v32 = LOAD_256(rows + 2 * row + VEC(i) + VEC(1));
        const __m256i t33 = XOR_256(v32, LOAD_256(rows + 3 * row + VEC(i) + VEC(1)));
        const __m256i v34 = LOAD_256(rows + 4 * row + VEC(i) + VEC(1));
        const __m256i t35 = XOR_256(t33, v34);
        const __m256i v36 = LOAD_256(rows + VEC(i) + VEC(2));
        const __m256i v37 = LOAD_256(rows + 2 * row + VEC(i) + VEC(2));
        const __m256i t38 = XOR_256(v34, XOR_256(v36, v37));
        const __m256i t39 = XOR_256(t35, STRADDLE_256(q24, PICK_PAIRS_256(q24, t38, 0x01)));
        const __m256i t40 = XOR_256(t39, STRADDLE_256(PICK_PAIRS_256(q25, t39, 0x01), t39));
        const __m256i t41 = XOR_256(XOR_256(t40, PICK_PAIRS_256(q26, t40, 0x01)), q27);
        const __m256i t42 = XOR_256(v36, LOAD_256(rows + row + VEC(i) + VEC(2)));
        const __m256i t43 = XOR_256(v37, XOR_256(t42, LOAD_256(rows + 3 * row + VEC(i) + VEC(2))));
        const __m256i t44 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t43, 0x01));
        const __m256i t45 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t44, 0x01);
        const __m256i t46 = XOR_256(t44, STRADDLE_256(t45, t44));
        const __m256i t47 = XOR_256(q28, XOR_256(t46, PICK_PAIRS_256(q31, t46, 0x01)));
        const __m256i t48 = XOR_256(t41, STRADDLE_256(PICK_PAIRS_256(q28, t47, 0x01), t47));
        const __m256i t49 = XOR_256(t35, t48), t50 = XOR_256(t47, t48);
        STORE_256(r + VEC(i) + VEC(1), v32);
        STORE_256(r + limb + VEC(i) + VEC(1), t49);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t50);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), t47);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), v34);
        q24 = t38;
        q25 = t39;
        q26 = t40;
        q27 = t41;
        q28 = t47;
        q30 = q29;
        q29 = t43;
        q31 = t46;
    }
    /* Vector 5 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v51 = LOAD_256(rows + 2 * row + VEC(5)), v52 = LOAD_256(r + limb);
    const __m256i t53 = ZERO_256();
    const __m256i t54 = XOR_256(v51, STRADDLE_256(PICK_PAIRS_256(t53, v52, 0x01), v52));
    const __m256i t55 = XOR_256(v51, LOAD_256(rows + 3 * row + VEC(5)));
    const __m256i v56 = LOAD_256(rows + 4 * row + VEC(5));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i v58 = LOAD_256(rows + VEC(6)), v59 = LOAD_256(rows + 2 * row + VEC(6));
    const __m256i t60 = XOR_256(v56, XOR_256(v58, v59));
    const __m256i t61 = XOR_256(t57, STRADDLE_256(q24, PICK_PAIRS_256(q24, t60, 0x01)));
    const __m256i t62 = XOR_256(t61, STRADDLE_256(PICK_PAIRS_256(q25, t61, 0x01), t61));
    const __m256i t63 = XOR_256(q27, XOR_256(t62, PICK_PAIRS_256(q26, t62, 0x01)));
    const __m256i t64 = XOR_256(v58, LOAD_256(rows + row + VEC(6)));
    const __m256i t65 = XOR_256(v59, XOR_256(t64, LOAD_256(rows + 3 * row + VEC(6))));
    const __m256i t66 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t65, 0x01));
    const __m256i t67 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t66, 0x01);
    const __m256i t68 = XOR_256(t66, STRADDLE_256(t67, t66));
    const __m256i t69 = XOR_256(q28, XOR_256(t68, PICK_PAIRS_256(q31, t68, 0x01)));
    const __m256i t70 = XOR_256(t63, STRADDLE_256(PICK_PAIRS_256(q28, t69, 0x01), t69));
    const __m256i t71 = XOR_256(t57, t70);
    const __m256i v72 = LOAD_256(r + 2 * limb);
    const __m256i t73 = XOR_256(t71, STRADDLE_256(PICK_PAIRS_256(t53, v72, 0x01), v72));
    const __m256i t74 = XOR_256(t69, t70);
    const __m256i v75 = LOAD_256(r + 3 * limb);
    const __m256i t76 = XOR_256(t74, STRADDLE_256(PICK_PAIRS_256(t53, v75, 0x01), v75));
    const __m256i v77 = LOAD_256(r + 4 * limb);
    const __m256i t78 = XOR_256(t69, STRADDLE_256(PICK_PAIRS_256(t53, v77, 0x01), v77));
    STORE_256(r + VEC(5), t54);
    STORE_256(r + limb + VEC(5), t73);
    STORE_256(r + 2 * limb + VEC(5), t76);
    STORE_256(r + 3 * limb + VEC(5), t78);
    STORE_256(r + 4 * limb + VEC(5), v56);
    /* Vectors 6 to 8 of c0, c1, c2, c3, c4, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q79 = t60;
    __m256i q80 = t61;
    __m256i q81 = t62;
    __m256i q82 = t63;
    __m256i q83 = t69;
    __m256i q84 = t65;
    __m256i q85 = q29;
    __m256i q86 = t68;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(6));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 3));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 3 * row + VEC(i) + VEC(6)));
        const __m256i v90 = LOAD_256(rows + 4 * row + VEC(i) + VEC(6));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + VEC(i) + VEC(7));
        const __m256i v93 = LOAD_256(rows + 2 * row + VEC(i) + VEC(7));
        const __m256i t94 = XOR_256(v90, XOR_256(v92, v93));
        const __m256i t95 = XOR_256(t91, STRADDLE_256(q79, PICK_PAIRS_256(q79, t94, 0x01)));
        const __m256i t96 = XOR_256(t95, STRADDLE_256(PICK_PAIRS_256(q80, t95, 0x01), t95));
        const __m256i t97 = XOR_256(XOR_256(t96, PICK_PAIRS_256(q81, t96, 0x01)), q82);
        const __m256i t98 = XOR_256(v92, LOAD_256(rows + row + VEC(i) + VEC(7)));
        const __m256i t99 = XOR_256(v93, XOR_256(t98, LOAD_256(rows + 3 * row + VEC(i) + VEC(7))));
        const __m256i t100 = STRADDLE_256(q84, PICK_PAIRS_256(q84, t99, 0x01));
        const __m256i t101 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t100, 0x01);
        const __m256i t102 = XOR_256(t100, STRADDLE_256(t101, t100));
        const __m256i t103 = XOR_256(q83, XOR_256(t102, PICK_PAIRS_256(q86, t102, 0x01)));
        const __m256i t104 = XOR_256(t97, STRADDLE_256(PICK_PAIRS_256(q83, t103, 0x01), t103));
        const __m256i t105 = XOR_256(XOR_256(t91, t104), LOAD_256(r + 2 * limb + VEC(i) + 3));
        const __m256i t106 = XOR_256(XOR_256(t103, t104), LOAD_256(r + 3 * limb + VEC(i) + 3));
        const __m256i t107 = XOR_256(t103, LOAD_256(r + 4 * limb + VEC(i) + 3));
        STORE_256(r + VEC(i) + VEC(6), t88);
        STORE_256(r + limb + VEC(i) + VEC(6), t105);
        STORE_256(r + 2 * limb + VEC(i) + VEC(6), t106);
        STORE_256(r + 3 * limb + VEC(i) + VEC(6), t107);
        STORE_256(r + 4 * limb + VEC(i) + VEC(6), v90);
        q79 = t94;
        q80 = t95;
        q81 = t96;
        q82 = t97;
        q83 = t103;
        q85 = q84;
        q84 = t99;
        q86 = t102;
    }
    /* Vector 9 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v108 = LOAD_256(rows + 2 * row + VEC(9));
    const __m256i t109 = XOR_256(v108, LOAD_256(r + limb + VEC(3) + 3));
    const __m256i t110 = XOR_256(v108, LOAD_256(rows + 3 * row + VEC(9)));
    const __m256i v111 = LOAD_256(rows + 4 * row + VEC(9));
    const __m256i t112 = XOR_256(t110, v111);
    const __m256i v113 = LOAD_256(rows + VEC(10)), v114 = LOAD_256(rows + 2 * row + VEC(10));
    const __m256i t115 = XOR_256(v111, XOR_256(v113, v114));
    const __m256i t116 = XOR_256(t112, STRADDLE_256(q79, PICK_PAIRS_256(q79, t115, 0x01)));
    const __m256i t117 = XOR_256(t116, STRADDLE_256(PICK_PAIRS_256(q80, t116, 0x01), t116));
    const __m256i t118 = XOR_256(q82, XOR_256(t117, PICK_PAIRS_256(q81, t117, 0x01)));
    const __m256i t119 = XOR_256(v113, LOAD_256(rows + row + VEC(10)));
    const __m256i t120 = XOR_256(v114, XOR_256(t119, LOAD_256(rows + 3 * row + VEC(10))));
    const __m256i t121 = STRADDLE_256(q84, PICK_PAIRS_256(q84, t120, 0x01));
    const __m256i t122 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t121, 0x01);
    const __m256i t123 = XOR_256(t121, STRADDLE_256(t122, t121));
    const __m256i t124 = XOR_256(q83, XOR_256(t123, PICK_PAIRS_256(q86, t123, 0x01)));
    const __m256i t125 = XOR_256(t118, STRADDLE_256(PICK_PAIRS_256(q83, t124, 0x01), t124));
    const __m256i t126 = XOR_256(XOR_256(t112, t125), LOAD_256(r + 2 * limb + VEC(3) + 3));
    const __m256i t127 = XOR_256(XOR_256(t124, t125), LOAD_256(r + 3 * limb + VEC(3) + 3));
    const __m256i t128 = XOR_256(t124, LOAD_256(r + 4 * limb + VEC(3) + 3));
    STORE_256(r + VEC(9), t109);
    STORE_256(r + limb + VEC(9), t126);
    STORE_256(r + 2 * limb + VEC(9), t127);
    STORE_256(r + 3 * limb + VEC(9), t128);
    STORE_128(r + 4 * limb + VEC(9), LOW_HALF_128(v111));
    /* Vector 10 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row1, row2, row3. */
    const __m256i v129 = LOAD_256(rows + 2 * row + VEC(10));
    const __m256i t130 = XOR_256(v129, WIDEN_256(LOAD_128(r + limb + VEC(4) + 3)));
    const __m256i t131 = XOR_256(v129, LOAD_256(rows + 3 * row + VEC(10)));
    const __m256i v132 = LOAD_256(rows + 4 * row + VEC(10));
    const __m256i t133 = XOR_256(t131, v132);
    const __m256i t134 = XOR_256(t133, STRADDLE_256(t115, PICK_PAIRS_256(t115, v132, 0x01)));
    const __m256i t135 = XOR_256(t134, STRADDLE_256(PICK_PAIRS_256(t116, t134, 0x01), t134));
    const __m256i t136 = XOR_256(t118, XOR_256(t135, PICK_PAIRS_256(t117, t135, 0x01)));
    const __m256i t137 = STRADDLE_256(t120, PICK_PAIRS_256(t120, ZERO_256(), 0x01));
    const __m256i t138 = PICK_PAIRS_256(STRADDLE_256(q84, PICK_PAIRS_256(q84, t120, 0x01)), t137, 0x01);
    const __m256i t139 = XOR_256(t137, STRADDLE_256(t138, t137));
    const __m256i t140 = XOR_256(t124, XOR_256(t139, PICK_PAIRS_256(t123, t139, 0x01)));
    const __m256i t141 = XOR_256(t136, STRADDLE_256(PICK_PAIRS_256(t124, t140, 0x01), t140));
    const __m256i t142 = XOR_256(t133, t141);
    const __m256i t143 = XOR_256(t142, WIDEN_256(LOAD_128(r + 2 * limb + VEC(4) + 3)));
    const __m256i t144 = XOR_256(t140, t141);
    const __m256i t145 = XOR_256(t144, WIDEN_256(LOAD_128(r + 3 * limb + VEC(4) + 3)));
    const __m256i t146 = XOR_256(t140, WIDEN_256(LOAD_128(r + 4 * limb + VEC(4) + 3)));
    STORE_128(r + VEC(10), LOW_HALF_128(t130));
    STORE_128(r + limb + VEC(10), LOW_HALF_128(t143));
    STORE_128(r + 2 * limb + VEC(10), LOW_HALF_128(t145));
    STORE_128(r + 3 * limb + VEC(10), LOW_HALF_128(t146));
}

/* r = a * b, of 61 words, by lanes(T3P rest). r is 122 words long. */
KERNEL void bike1_avx2_vpclmul_mul_words_61(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(24), /* one operand of a batch of 4 rows */
        row1 = VEC(6), /* from one row to the next */
    };
    /* Split into 5 rows of 22 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(60); /* a after split 1, by T3P: 5 rows of 22 words */
    bike1_avx2_vpclmul_evaluate_t3p_61(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_avx2_vpclmul_to_lanes_22(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(90); /* b after split 1, by T3P: 5 rows of 22 words */
    bike1_avx2_vpclmul_evaluate_t3p_61(b_rows1, b);
    bike1_avx2_vpclmul_to_lanes_22(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike1_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(9) + 2);
    uint64_t *const rest = scratch + VEC(120); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_words_19(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(60); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(108); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_22(in_lanes, batches, batches + operand, rest_2);
    bike1_avx2_vpclmul_from_lanes_44(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike1_avx2_vpclmul_interpolate_t3p_61(r, batches);
}

/* r = a * b, of 12 words in each of 4 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m256i t77 = XOR_256(t61, t75), t78 = XOR_256(UNPACK_HIGH_256(m73, m74), t63);
    const __m256i t79 = XOR_256(v48, v55), t80 = XOR_256(v49, v56);
    const __m256i m81 = CLMUL_256(t79, t80, 0x00), m82 = CLMUL_256(t79, t80, 0x11);
    const __m256i t83 = XOR_256(UNPACK_LOW_256(m81, m82), t78), t84 = XOR_256(t83, t45);
    const __m256i t85 = XOR_256(UNPACK_HIGH_256(m81, m82), t62), t86 = XOR_256(t85, t68);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t87 = XOR_256(v0, v40), t88 = XOR_256(v1, v41);
    const __m256i m89 = CLMUL_256(t87, t88, 0x00), m90 = CLMUL_256(t87, t88, 0x11);
    const __m256i t91 = UNPACK_LOW_256(m89, m90);
    const __m256i t92 = XOR_256(t91, t46);
    STORE_256(r + VEC(3), t92);
    const __m256i t93 = UNPACK_HIGH_256(m89, m90);
    const __m256i t94 = XOR_256(v6, v48), t95 = XOR_256(v7, v49);
    const __m256i m96 = CLMUL_256(t94, t95, 0x00), m97 = CLMUL_256(t94, t95, 0x11);
    const __m256i t98 = XOR_256(t93, UNPACK_LOW_256(m96, m97)), t99 = XOR_256(t91, t98);
    const __m256i t100 = UNPACK_HIGH_256(m96, m97);
    const __m256i t101 = XOR_256(v13, v55), t102 = XOR_256(v14, v56);
    const __m256i m103 = CLMUL_256(t101, t102, 0x00), m104 = CLMUL_256(t101, t102, 0x11);
    const __m256i t105 = XOR_256(t100, UNPACK_LOW_256(m103, m104));
    const __m256i t106 = XOR_256(t91, XOR_256(t98, t105));
    const __m256i t107 = UNPACK_HIGH_256(m103, m104);
    const __m256i t108 = XOR_256(t107, t105), t109 = XOR_256(t98, t108);
    const __m256i t110 = XOR_256(t107, t77), t111 = XOR_256(t87, t94);
    const __m256i t112 = XOR_256(t88, t95);
    const __m256i m113 = CLMUL_256(t111, t112, 0x00), m114 = CLMUL_256(t111, t112, 0x11);
    const __m256i t115 = XOR_256(XOR_256(UNPACK_LOW_256(m113, m114), t99), t69);
    STORE_256(r + VEC(4), t115);
    const __m256i t116 = XOR_256(UNPACK_HIGH_256(m113, m114), t106), t117 = XOR_256(t87, t101);
    const __m256i t118 = XOR_256(t88, t102);
    const __m256i m119 = CLMUL_256(t117, t118, 0x00), m120 = CLMUL_256(t117, t118, 0x11);
    const __m256i t121 = XOR_256(XOR_256(UNPACK_LOW_256(m119, m120), t116), t76);
    STORE_256(r + VEC(5), t121);
    const __m256i t122 = XOR_256(UNPACK_HIGH_256(m119, m120), t109), t123 = XOR_256(t94, t101);
    const __m256i t124 = XOR_256(t95, t102);
    const __m256i m125 = CLMUL_256(t123, t124, 0x00), m126 = CLMUL_256(t123, t124, 0x11);
    const __m256i t127 = XOR_256(XOR_256(UNPACK_LOW_256(m125, m126), t122), t84);
    const __m256i t128 = XOR_256(XOR_256(UNPACK_HIGH_256(m125, m126), t108), t86);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const __m256i v129 = LOAD_256(a + VEC(6)), v130 = LOAD_256(b + VEC(6));
    const __m256i m131 = CLMUL_256(v129, v130, 0x00), m132 = CLMUL_256(v129, v130, 0x11);
    const __m256i t133 = UNPACK_LOW_256(m131, m132);
    const __m256i t134 = XOR_256(t127, t133), t135 = XOR_256(t4, t134);
    const __m256i t136 = UNPACK_HIGH_256(m131, m132);
    const __m256i v137 = LOAD_256(a + VEC(7)), v138 = LOAD_256(b + VEC(7));
    const __m256i m139 = CLMUL_256(v137, v138, 0x00), m140 = CLMUL_256(v137, v138, 0x11);
    const __m256i t141 = XOR_256(t136, UNPACK_LOW_256(m139, m140)), t142 = XOR_256(t133, t141);
    const __m256i t143 = UNPACK_HIGH_256(m139, m140);
    const __m256i v144 = LOAD_256(a + VEC(8)), v145 = LOAD_256(b + VEC(8));
    const __m256i m146 = CLMUL_256(v144, v145, 0x00), m147 = CLMUL_256(v144, v145, 0x11);
    const __m256i t148 = XOR_256(t143, UNPACK_LOW_256(m146, m147));
    const __m256i t149 = XOR_256(t133, XOR_256(t141, t148));
    const __m256i t150 = UNPACK_HIGH_256(m146, m147);
    const __m256i t151 = XOR_256(t150, t148), t152 = XOR_256(t141, t151);
    const __m256i t153 = XOR_256(v129, v137), t154 = XOR_256(v130, v138);
    const __m256i m155 = CLMUL_256(t153, t154, 0x00), m156 = CLMUL_256(t153, t154, 0x11);
    const __m256i t157 = XOR_256(UNPACK_LOW_256(m155, m156), t142), t158 = XOR_256(t128, t157);
    const __m256i t159 = XOR_256(t26, t158), t160 = XOR_256(UNPACK_HIGH_256(m155, m156), t149);
    const __m256i t161 = XOR_256(v129, v144), t162 = XOR_256(v130, v145);
    const __m256i m163 = CLMUL_256(t161, t162, 0x00), m164 = CLMUL_256(t161, t162, 0x11);
    const __m256i t165 = XOR_256(UNPACK_LOW_256(m163, m164), t160), t166 = XOR_256(t110, t165);
    const __m256i t167 = XOR_256(t32, t166), t168 = XOR_256(UNPACK_HIGH_256(m163, m164), t152);
    const __m256i t169 = XOR_256(v137, v144), t170 = XOR_256(v138, v145);
    const __m256i m171 = CLMUL_256(t169, t170, 0x00), m172 = CLMUL_256(t169, t170, 0x11);
    const __m256i t173 = XOR_256(UNPACK_LOW_256(m171, m172), t168);
    const __m256i t174 = XOR_256(UNPACK_HIGH_256(m171, m172), t151);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v175 = LOAD_256(a + VEC(9)), v176 = LOAD_256(b + VEC(9));
    const __m256i m177 = CLMUL_256(v175, v176, 0x00), m178 = CLMUL_256(v175, v176, 0x11);
    const __m256i t179 = UNPACK_LOW_256(m177, m178);
    const __m256i t180 = XOR_256(t173, t179), t181 = XOR_256(t133, t180);
    const __m256i t182 = UNPACK_HIGH_256(m177, m178);
    const __m256i v183 = LOAD_256(a + VEC(10)), v184 = LOAD_256(b + VEC(10));
    const __m256i m185 = CLMUL_256(v183, v184, 0x00), m186 = CLMUL_256(v183, v184, 0x11);
    const __m256i t187 = XOR_256(t182, UNPACK_LOW_256(m185, m186)), t188 = XOR_256(t179, t187);
    const __m256i t189 = UNPACK_HIGH_256(m185, m186);
    const __m256i v190 = LOAD_256(a + VEC(11)), v191 = LOAD_256(b + VEC(11));
    const __m256i m192 = CLMUL_256(v190, v191, 0x00), m193 = CLMUL_256(v190, v191, 0x11);
    const __m256i t194 = XOR_256(t189, UNPACK_LOW_256(m192, m193));
    const __m256i t195 = XOR_256(t179, XOR_256(t187, t194));
    const __m256i t196 = UNPACK_HIGH_256(m192, m193);
    const __m256i t197 = XOR_256(t196, t194), t198 = XOR_256(t187, t197);
    STORE_256(r + VEC(23), t196);
    const __m256i t199 = XOR_256(v175, v183), t200 = XOR_256(v176, v184);
    const __m256i m201 = CLMUL_256(t199, t200, 0x00), m202 = CLMUL_256(t199, t200, 0x11);
    const __m256i t203 = XOR_256(t174, XOR_256(UNPACK_LOW_256(m201, m202), t188));
    const __m256i t204 = XOR_256(t157, t203), t205 = XOR_256(UNPACK_HIGH_256(m201, m202), t195);
    const __m256i t206 = XOR_256(v175, v190), t207 = XOR_256(v176, v191);
    const __m256i m208 = CLMUL_256(t206, t207, 0x00), m209 = CLMUL_256(t206, t207, 0x11);
    const __m256i t210 = XOR_256(t150, XOR_256(UNPACK_LOW_256(m208, m209), t205));
    const __m256i t211 = XOR_256(t165, t210), t212 = XOR_256(t196, t210);
    const __m256i t213 = XOR_256(UNPACK_HIGH_256(m208, m209), t198), t214 = XOR_256(v183, v190);
    const __m256i t215 = XOR_256(v184, v191);
    const __m256i m216 = CLMUL_256(t214, t215, 0x00), m217 = CLMUL_256(t214, t215, 0x11);
    const __m256i t218 = XOR_256(UNPACK_LOW_256(m216, m217), t213), t219 = XOR_256(t218, t180);
    STORE_256(r + VEC(21), t218);
    const __m256i t220 = XOR_256(UNPACK_HIGH_256(m216, m217), t197), t221 = XOR_256(t220, t203);
    STORE_256(r + VEC(22), t220);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const __m256i t222 = XOR_256(v129, v175), t223 = XOR_256(v130, v176);
    const __m256i m224 = CLMUL_256(t222, t223, 0x00), m225 = CLMUL_256(t222, t223, 0x11);
    const __m256i t226 = UNPACK_LOW_256(m224, m225);
    const __m256i t227 = XOR_256(t83, XOR_256(t226, t181)), t228 = XOR_256(t92, t227);
    const __m256i t229 = XOR_256(t218, t227);
    const __m256i t230 = UNPACK_HIGH_256(m224, m225);
    const __m256i t231 = XOR_256(v137, v183), t232 = XOR_256(v138, v184);
    const __m256i m233 = CLMUL_256(t231, t232, 0x00), m234 = CLMUL_256(t231, t232, 0x11);
    const __m256i t235 = XOR_256(t230, UNPACK_LOW_256(m233, m234)), t236 = XOR_256(t226, t235);
    const __m256i t237 = UNPACK_HIGH_256(m233, m234);
    const __m256i t238 = XOR_256(v144, v190), t239 = XOR_256(v145, v191);
    const __m256i m240 = CLMUL_256(t238, t239, 0x00), m241 = CLMUL_256(t238, t239, 0x11);
    const __m256i t242 = XOR_256(t237, UNPACK_LOW_256(m240, m241));
    const __m256i t243 = XOR_256(t226, XOR_256(t235, t242));
    const __m256i t244 = UNPACK_HIGH_256(m240, m241);
    const __m256i t245 = XOR_256(t244, t242), t246 = XOR_256(t235, t245);
    const __m256i t247 = XOR_256(t244, t212), t248 = XOR_256(t247, t166);
    STORE_256(r + VEC(20), t247);
    const __m256i t249 = XOR_256(t222, t231), t250 = XOR_256(t223, t232);
    const __m256i m251 = CLMUL_256(t249, t250, 0x00), m252 = CLMUL_256(t249, t250, 0x11);
    const __m256i t253 = XOR_256(t85, XOR_256(XOR_256(UNPACK_LOW_256(m251, m252), t236), t204));
    const __m256i t254 = XOR_256(t115, t253), t255 = XOR_256(t220, t253);
    const __m256i t256 = XOR_256(UNPACK_HIGH_256(m251, m252), t243), t257 = XOR_256(t222, t238);
    const __m256i t258 = XOR_256(t223, t239);
    const __m256i m259 = CLMUL_256(t257, t258, 0x00), m260 = CLMUL_256(t257, t258, 0x11);
    const __m256i t261 = XOR_256(t61, XOR_256(XOR_256(UNPACK_LOW_256(m259, m260), t256), t211));
    const __m256i t262 = XOR_256(t121, t261), t263 = XOR_256(t196, t261);
    const __m256i t264 = XOR_256(UNPACK_HIGH_256(m259, m260), t246), t265 = XOR_256(t231, t238);
    const __m256i t266 = XOR_256(t232, t239);
    const __m256i m267 = CLMUL_256(t265, t266, 0x00), m268 = CLMUL_256(t265, t266, 0x11);
    const __m256i t269 = XOR_256(XOR_256(UNPACK_LOW_256(m267, m268), t264), t219);
    const __m256i t270 = XOR_256(t269, t134);
    STORE_256(r + VEC(18), t269);
    const __m256i t271 = XOR_256(XOR_256(UNPACK_HIGH_256(m267, m268), t245), t221);
    const __m256i t272 = XOR_256(t271, t158);
    STORE_256(r + VEC(19), t271);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t273 = XOR_256(v0, v129), t274 = XOR_256(v1, v130);
    const __m256i m275 = CLMUL_256(t273, t274, 0x00), m276 = CLMUL_256(t273, t274, 0x11);
    const __m256i t277 = UNPACK_LOW_256(m275, m276);
    STORE_256(r + VEC(6), XOR_256(t277, t135));
    const __m256i t278 = UNPACK_HIGH_256(m275, m276);
    const __m256i t279 = XOR_256(v6, v137), t280 = XOR_256(v7, v138);
    const __m256i m281 = CLMUL_256(t279, t280, 0x00), m282 = CLMUL_256(t279, t280, 0x11);
    const __m256i t283 = XOR_256(t278, UNPACK_LOW_256(m281, m282)), t284 = XOR_256(t277, t283);
    const __m256i t285 = UNPACK_HIGH_256(m281, m282);
    const __m256i t286 = XOR_256(v13, v144), t287 = XOR_256(v14, v145);
    const __m256i m288 = CLMUL_256(t286, t287, 0x00), m289 = CLMUL_256(t286, t287, 0x11);
    const __m256i t290 = XOR_256(t285, UNPACK_LOW_256(m288, m289));
    const __m256i t291 = XOR_256(t277, XOR_256(t283, t290));
    const __m256i t292 = UNPACK_HIGH_256(m288, m289);
    const __m256i t293 = XOR_256(t292, t290), t294 = XOR_256(t283, t293);
    const __m256i t295 = XOR_256(t273, t279), t296 = XOR_256(t274, t280);
    const __m256i m297 = CLMUL_256(t295, t296, 0x00), m298 = CLMUL_256(t295, t296, 0x11);
    const __m256i t299 = XOR_256(UNPACK_LOW_256(m297, m298), t284);
    STORE_256(r + VEC(7), XOR_256(t299, t159));
    const __m256i t300 = XOR_256(UNPACK_HIGH_256(m297, m298), t291), t301 = XOR_256(t273, t286);
    const __m256i t302 = XOR_256(t274, t287);
    const __m256i m303 = CLMUL_256(t301, t302, 0x00), m304 = CLMUL_256(t301, t302, 0x11);
    const __m256i t305 = XOR_256(UNPACK_LOW_256(m303, m304), t300);
    STORE_256(r + VEC(8), XOR_256(t305, t167));
    const __m256i t306 = XOR_256(UNPACK_HIGH_256(m303, m304), t294), t307 = XOR_256(t279, t286);
    const __m256i t308 = XOR_256(t280, t287);
    const __m256i m309 = CLMUL_256(t307, t308, 0x00), m310 = CLMUL_256(t307, t308, 0x11);
    const __m256i t311 = XOR_256(UNPACK_LOW_256(m309, m310), t306);
    const __m256i t312 = XOR_256(UNPACK_HIGH_256(m309, m310), t293);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t313 = XOR_256(v40, v175), t314 = XOR_256(v41, v176);
    const __m256i m315 = CLMUL_256(t313, t314, 0x00), m316 = CLMUL_256(t313, t314, 0x11);
    const __m256i t317 = UNPACK_LOW_256(m315, m316);
    const __m256i t318 = XOR_256(t311, t317), t319 = XOR_256(t277, t318);
    const __m256i t320 = UNPACK_HIGH_256(m315, m316);
    const __m256i t321 = XOR_256(v48, v183), t322 = XOR_256(v49, v184);
    const __m256i m323 = CLMUL_256(t321, t322, 0x00), m324 = CLMUL_256(t321, t322, 0x11);
    const __m256i t325 = XOR_256(t320, UNPACK_LOW_256(m323, m324)), t326 = XOR_256(t317, t325);
    const __m256i t327 = UNPACK_HIGH_256(m323, m324);
    const __m256i t328 = XOR_256(v55, v190), t329 = XOR_256(v56, v191);
    const __m256i m330 = CLMUL_256(t328, t329, 0x00), m331 = CLMUL_256(t328, t329, 0x11);
    const __m256i t332 = XOR_256(t327, UNPACK_LOW_256(m330, m331));
    const __m256i t333 = XOR_256(t317, XOR_256(t325, t332));
    const __m256i t334 = UNPACK_HIGH_256(m330, m331);
    const __m256i t335 = XOR_256(t334, t332), t336 = XOR_256(t325, t335);
    STORE_256(r + VEC(17), XOR_256(t334, t263));
    const __m256i t337 = XOR_256(t313, t321), t338 = XOR_256(t314, t322);
    const __m256i m339 = CLMUL_256(t337, t338, 0x00), m340 = CLMUL_256(t337, t338, 0x11);
    const __m256i t341 = XOR_256(t312, XOR_256(UNPACK_LOW_256(m339, m340), t326));
    const __m256i t342 = XOR_256(t299, t341), t343 = XOR_256(UNPACK_HIGH_256(m339, m340), t333);
    const __m256i t344 = XOR_256(t313, t328), t345 = XOR_256(t314, t329);
    const __m256i m346 = CLMUL_256(t344, t345, 0x00), m347 = CLMUL_256(t344, t345, 0x11);
    const __m256i t348 = XOR_256(t292, XOR_256(UNPACK_LOW_256(m346, m347), t343));
    const __m256i t349 = XOR_256(t305, t348), t350 = XOR_256(t334, t348);
    const __m256i t351 = XOR_256(UNPACK_HIGH_256(m346, m347), t336), t352 = XOR_256(t321, t328);
    const __m256i t353 = XOR_256(t322, t329);
    const __m256i m354 = CLMUL_256(t352, t353, 0x00), m355 = CLMUL_256(t352, t353, 0x11);
    const __m256i t356 = XOR_256(UNPACK_LOW_256(m354, m355), t351), t357 = XOR_256(t356, t318);
    STORE_256(r + VEC(15), XOR_256(t356, t229));
    const __m256i t358 = XOR_256(UNPACK_HIGH_256(m354, m355), t335), t359 = XOR_256(t358, t341);
    STORE_256(r + VEC(16), XOR_256(t358, t255));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t360 = XOR_256(t273, t313), t361 = XOR_256(t274, t314);
    const __m256i m362 = CLMUL_256(t360, t361, 0x00), m363 = CLMUL_256(t360, t361, 0x11);
    const __m256i t364 = UNPACK_LOW_256(m362, m363);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t364, t319), t228));
    const __m256i t365 = UNPACK_HIGH_256(m362, m363);
    const __m256i t366 = XOR_256(t279, t321), t367 = XOR_256(t280, t322);
    const __m256i m368 = CLMUL_256(t366, t367, 0x00), m369 = CLMUL_256(t366, t367, 0x11);
    const __m256i t370 = XOR_256(t365, UNPACK_LOW_256(m368, m369)), t371 = XOR_256(t364, t370);
    const __m256i t372 = UNPACK_HIGH_256(m368, m369);
    const __m256i t373 = XOR_256(t286, t328), t374 = XOR_256(t287, t329);
    const __m256i m375 = CLMUL_256(t373, t374, 0x00), m376 = CLMUL_256(t373, t374, 0x11);
    const __m256i t377 = XOR_256(t372, UNPACK_LOW_256(m375, m376));
    const __m256i t378 = XOR_256(t364, XOR_256(t370, t377));
    const __m256i t379 = UNPACK_HIGH_256(m375, m376);
    const __m256i t380 = XOR_256(t379, t377), t381 = XOR_256(t370, t380);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t379, t350), t248));
    const __m256i t382 = XOR_256(t360, t366), t383 = XOR_256(t361, t367);
    const __m256i m384 = CLMUL_256(t382, t383, 0x00), m385 = CLMUL_256(t382, t383, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m384, m385), t371), t342), t254));
    const __m256i t386 = XOR_256(UNPACK_HIGH_256(m384, m385), t378), t387 = XOR_256(t360, t373);
    const __m256i t388 = XOR_256(t361, t374);
    const __m256i m389 = CLMUL_256(t387, t388, 0x00), m390 = CLMUL_256(t387, t388, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m389, m390), t386), t349), t262));
    const __m256i t391 = XOR_256(UNPACK_HIGH_256(m389, m390), t381), t392 = XOR_256(t366, t373);
    const __m256i t393 = XOR_256(t367, t374);
    const __m256i m394 = CLMUL_256(t392, t393, 0x00), m395 = CLMUL_256(t392, t393, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m394, m395), t391), t357), t270));
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m394, m395), t380), t359), t272));
}

/* r = a * b, of 24 words in each of 4 lanes, by K2. r is 48 vectors long. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 12 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 12 vectors */
    uint64_t *const b01 = r + VEC(12); /* b0 + b1: 12 vectors */
    /* Vectors 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 24 vectors */
    bike1_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    bike1_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    bike1_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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

/* r = a * b, of 23 words in each of 4 lanes, by K2. r is 46 vectors long. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 11 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 12 vectors */
    uint64_t *const b01 = r + VEC(12); /* b0 + b1: 12 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vectors 10 to 11 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(10)), LOAD_256(a + limb + VEC(10)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(10)), LOAD_256(b + limb + VEC(10)));
    STORE_256(a01 + VEC(10), t4);
    STORE_256(b01 + VEC(10), t5);
    const __m256i v6 = LOAD_256(b + VEC(11));
    STORE_256(a01 + VEC(11), LOAD_256(a + VEC(11)));
    STORE_256(b01 + VEC(11), v6);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 24 vectors */
    bike1_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    bike1_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 22 vectors */
    bike1_avx2_vpclmul_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t7 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t8 = XOR_256(XOR_256(t7, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t9 = XOR_256(t7, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t10 = XOR_256(t9, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t8);
        STORE_256(r + 2 * limb + VEC(2 * i), t10);
        const __m256i t11 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t11, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t13);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t15);
    }
    /* Vectors 10 to 11 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t17);
    STORE_256(r + 2 * limb + VEC(10), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(11)), LOAD_256(p1 + VEC(11)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(11))), LOAD_256(p01 + VEC(11)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(11)));
    STORE_256(r + limb + VEC(11), t20);
    STORE_256(r + 2 * limb + VEC(11), t21);
}

/* r = a * b, of 68 words in each of 4 lanes, by T3P. r is 136 vectors long. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_68(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(23) }; /* from one limb to the next: 23 vectors */
    /* Evaluate. The limbs have 23, 23, 22 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 23 vectors */
    uint64_t *const a_y1 = r + VEC(23); /* a0 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const a_y2 = r + VEC(47); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const b012 = r + VEC(71); /* b0 + b1 + b2: 23 vectors */
    uint64_t *const b_y1 = r + VEC(94); /* b0 + (b1 << 1) + (b2 << 2): 24 vectors */
    uint64_t *const b_y2 = scratch + VEC(96); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 24 vectors */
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
    /* Vectors 2 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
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
    /* Vector 22 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(22));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(22)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(21)), LOAD_256(a + 2 * limb + VEC(20)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(22));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(22)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(21)), LOAD_256(b + 2 * limb + VEC(20)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(22), t39);
    STORE_256(a_y1 + VEC(22), t41);
    STORE_256(a_y2 + VEC(22), t42);
    STORE_256(b012 + VEC(22), t44);
    STORE_256(b_y1 + VEC(22), t46);
    STORE_256(b_y2 + VEC(22), t47);
    /* Vector 23 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(22)), LOAD_256(a + 2 * limb + VEC(21)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(22)), LOAD_256(b + 2 * limb + VEC(21)));
    STORE_256(a_y1 + VEC(23), t48);
    STORE_256(a_y2 + VEC(23), t48);
    STORE_256(b_y1 + VEC(23), t49);
    STORE_256(b_y2 + VEC(23), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 48 vectors */
    uint64_t *const rest = scratch + VEC(48); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_24(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(48); /* a_y2 * b_y2: 48 vectors */
    uint64_t *const rest_2 = scratch + VEC(120); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_24(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(96); /* a0 * b0: 46 vectors */
    uint64_t *const rest_3 = scratch + VEC(142); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_23(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(142); /* a012 * b012: 46 vectors */
    uint64_t *const rest_4 = scratch + VEC(188); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_23(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(92); /* a2 * b2: 44 vectors */
    bike1_avx2_vpclmul_mul_lanes_22(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 23)
     *   c1 = u0 + u2 + (low(c2) << 23)
     *   c2 = u2 + u1 + (low(c3) << 23)
     *   c3 = u1 + (low(c4) << 23)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v50 = LOAD_256(p0);
    const __m256i t51 = XOR_256(XOR_256(v50, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v52 = LOAD_256(p_y1 + VEC(1)), v53 = LOAD_256(p0 + VEC(1));
    const __m256i t54 = XOR_256(t51, XOR_256(v52, v53)), t55 = XOR_256(t51, t54);
    const __m256i t56 = XOR_256(v53, XOR_256(XOR_256(v52, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t57 = XOR_256(t54, t56);
    STORE_256(r, v50);
    STORE_256(r + limb, t55);
    STORE_256(r + 2 * limb, t57);
    STORE_256(r + 3 * limb, t56);
    const __m256i v58 = LOAD_256(p0 + VEC(1));
    const __m256i t59 = XOR_256(XOR_256(v58, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v60 = LOAD_256(p_y1 + VEC(2)), v61 = LOAD_256(p0 + VEC(2));
    const __m256i t62 = XOR_256(t54, XOR_256(t59, XOR_256(v60, v61))), t63 = XOR_256(t56, t62);
    const __m256i t64 = XOR_256(t59, t63);
    const __m256i t65 = XOR_256(v61, XOR_256(XOR_256(v60, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t66 = XOR_256(t56, t65), t67 = XOR_256(t63, t66);
    STORE_256(r + VEC(1), v58);
    STORE_256(r + limb + VEC(1), t64);
    STORE_256(r + 2 * limb + VEC(1), t67);
    STORE_256(r + 3 * limb + VEC(1), t66);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v68 = LOAD_256(p0 + VEC(2));
    const __m256i t69 = XOR_256(XOR_256(v68, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v70 = LOAD_256(p_y1 + VEC(3)), v71 = LOAD_256(p0 + VEC(3));
    const __m256i t72 = XOR_256(t62, XOR_256(t69, XOR_256(v70, v71))), t73 = XOR_256(t66, t72);
    const __m256i t74 = XOR_256(t69, t73);
    const __m256i t75 = XOR_256(v71, XOR_256(XOR_256(v70, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t76 = XOR_256(t66, t75), t77 = XOR_256(t73, t76);
    STORE_256(r + VEC(2), v68);
    STORE_256(r + limb + VEC(2), t74);
    STORE_256(r + 2 * limb + VEC(2), t77);
    STORE_256(r + 3 * limb + VEC(2), t76);
    /* Vectors 3 to 22 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 10; i++) {
        const __m256i v80 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t81 = XOR_256(v80, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t82 = XOR_256(t81, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v83 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v84 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t85 = XOR_256(XOR_256(t82, XOR_256(XOR_256(v83, v84), LOAD_256(p2 + VEC(2 * i)))), q78);
        const __m256i t86 = XOR_256(t85, q79), t87 = XOR_256(t82, t86);
        const __m256i t88 = XOR_256(v83, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v89 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t90 = XOR_256(q79, XOR_256(v84, XOR_256(t88, v89))), t91 = XOR_256(t86, t90);
        STORE_256(r + VEC(2 * i) + VEC(3), v80);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t87);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t91);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t90);
        const __m256i t92 = XOR_256(XOR_256(v84, v89), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v93 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v94 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t95 = XOR_256(t92, XOR_256(XOR_256(v93, v94), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t96 = XOR_256(t85, t95), t97 = XOR_256(t90, t96);
        const __m256i t98 = XOR_256(t92, t97), t99 = XOR_256(v93, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t100 = XOR_256(t90, XOR_256(v94, XOR_256(t99, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t101 = XOR_256(t97, t100);
        STORE_256(r + VEC(2 * i) + VEC(4), v84);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t98);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t101);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t100);
        q78 = t96;
        q79 = t100;
    }
    /* Vectors 23 to 42 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 10; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(23));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(23)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(23)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(24));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(24));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(20))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(24)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(24));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(23), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(23), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(23), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(23), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(24)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(25));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(25));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(21))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(25)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(25)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(24), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(24), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(24), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(24), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 43 to 44 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(43));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(20)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(43))), LOAD_256(p2 + VEC(43)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(44)), v135 = LOAD_256(p0 + VEC(44));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(40)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(20)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(44))), LOAD_256(p012 + VEC(44)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(20)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(20)));
    STORE_256(r + VEC(43), t132);
    STORE_256(r + limb + VEC(43), t138);
    STORE_256(r + 2 * limb + VEC(43), t141);
    STORE_256(r + 3 * limb + VEC(43), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(44));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(21)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(44)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(45)), v147 = LOAD_256(p0 + VEC(45));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(41)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(21)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(45))), LOAD_256(p012 + VEC(45)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(21)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(21)));
    STORE_256(r + VEC(44), t144);
    STORE_256(r + limb + VEC(44), t150);
    STORE_256(r + 2 * limb + VEC(44), t153);
    STORE_256(r + 3 * limb + VEC(44), t154);
    /* Vector 45 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(45));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(22)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(45)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(46));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(42))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(22)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(46))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(22)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(22)));
    STORE_256(r + VEC(45), t156);
    STORE_256(r + limb + VEC(45), t160);
    STORE_256(r + 2 * limb + VEC(45), t162);
    STORE_256(r + 3 * limb + VEC(45), t163);
}

/* Take 4 rows of 136 words out of their lanes. */
KERNEL void bike1_avx2_vpclmul_from_lanes_136(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(34), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 34; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 386 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 66)
 *   c1 = u0 + u2 + (low(c2) << 66)
 *   c2 = u2 + u1 + (low(c3) << 66)
 *   c3 = u1 + (low(c4) << 66)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike1_avx2_vpclmul_interpolate_t3p_193_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(16) + 2, /* from one limb to the next: 66 words */
        row = VEC(34), /* from one row to the next */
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
    /* Vectors 1 to 14 of c0, c1, c2, c3, c4, in 7 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 7; i++) {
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
    /* Vector 15 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(15));
    const __m256i t60 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(15)));
    const __m256i v61 = LOAD_256(rows + 4 * row + VEC(15));
    const __m256i t62 = XOR_256(t60, v61);
    const __m256i v63 = LOAD_256(rows + VEC(16)), v64 = LOAD_256(rows + 2 * row + VEC(16));
    const __m256i t65 = XOR_256(XOR_256(v63, v64), LOAD_256(rows + 4 * row + VEC(14)));
    const __m256i t66 = XOR_256(t62, PICK_PAIRS_256(q21, t65, 0x01));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(v63, LOAD_256(rows + row + VEC(16)));
    const __m256i t69 = XOR_256(v64, XOR_256(t68, LOAD_256(rows + 3 * row + VEC(16))));
    const __m256i t70 = PICK_PAIRS_256(q25, t69, 0x01);
    const __m256i t71 = XOR_256(q24, XOR_256(t70, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t70, 0x01)));
    const __m256i t72 = XOR_256(t67, PICK_PAIRS_256(q24, t71, 0x01)), t73 = XOR_256(t62, t72);
    const __m256i t74 = XOR_256(t71, t72);
    STORE_256(r + VEC(15), v59);
    STORE_256(r + limb + VEC(15), t73);
    STORE_256(r + 2 * limb + VEC(15), t74);
    STORE_256(r + 3 * limb + VEC(15), t71);
    STORE_256(r + 4 * limb + VEC(15), v61);
    /* Vector 16 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v75 = LOAD_256(rows + 2 * row + VEC(16)), v76 = LOAD_256(r + limb);
    const __m256i t77 = ZERO_256();
    const __m256i t78 = XOR_256(v75, PICK_PAIRS_256(t77, v76, 0x01));
    const __m256i t79 = XOR_256(v75, LOAD_256(rows + 3 * row + VEC(16)));
    const __m256i v80 = LOAD_256(rows + 4 * row + VEC(16));
    const __m256i t81 = XOR_256(t79, v80);
    const __m256i v82 = LOAD_256(rows + VEC(17)), v83 = LOAD_256(rows + 2 * row + VEC(17));
    const __m256i t84 = XOR_256(XOR_256(v82, v83), LOAD_256(rows + 4 * row + VEC(15)));
    const __m256i t85 = XOR_256(t81, PICK_PAIRS_256(t65, t84, 0x01));
    const __m256i t86 = XOR_256(t67, XOR_256(t85, PICK_PAIRS_256(t66, t85, 0x01)));
    const __m256i t87 = XOR_256(v82, LOAD_256(rows + row + VEC(17)));
    const __m256i t88 = XOR_256(v83, XOR_256(t87, LOAD_256(rows + 3 * row + VEC(17))));
    const __m256i t89 = PICK_PAIRS_256(t69, t88, 0x01);
    const __m256i t90 = XOR_256(t71, XOR_256(t89, PICK_PAIRS_256(PICK_PAIRS_256(q25, t69, 0x01), t89, 0x01)));
    const __m256i t91 = XOR_256(t86, PICK_PAIRS_256(t71, t90, 0x01)), t92 = XOR_256(t81, t91);
    const __m256i t93 = XOR_256(t92, PICK_PAIRS_256(t77, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t94 = XOR_256(t90, t91);
    const __m256i t95 = XOR_256(t94, PICK_PAIRS_256(t77, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t96 = XOR_256(t90, PICK_PAIRS_256(t77, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(16), t78);
    STORE_256(r + limb + VEC(16), t93);
    STORE_256(r + 2 * limb + VEC(16), t95);
    STORE_256(r + 3 * limb + VEC(16), t96);
    STORE_256(r + 4 * limb + VEC(16), v80);
    /* Vectors 17 to 29 of c0, c1, c2, c3, c4, in 13 turns. Terms that a later turn needs are carried. */
    __m256i q97 = t84;
    __m256i q98 = t85;
    __m256i q99 = t86;
    __m256i q100 = t90;
    __m256i q101 = t88;
    __m256i q102 = t69;
    for (size_t i = 0; i < 13; i++) {
        const __m256i v103 = LOAD_256(rows + 2 * row + VEC(i) + VEC(17));
        const __m256i t104 = XOR_256(v103, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t105 = XOR_256(v103, LOAD_256(rows + 3 * row + VEC(i) + VEC(17)));
        const __m256i v106 = LOAD_256(rows + 4 * row + VEC(i) + VEC(17));
        const __m256i t107 = XOR_256(t105, v106);
        const __m256i v108 = LOAD_256(rows + VEC(i) + VEC(18));
        const __m256i v109 = LOAD_256(rows + 2 * row + VEC(i) + VEC(18));
        const __m256i t110 = XOR_256(XOR_256(v108, v109), LOAD_256(rows + 4 * row + VEC(i) + VEC(16)));
        const __m256i t111 = XOR_256(t107, PICK_PAIRS_256(q97, t110, 0x01));
        const __m256i t112 = XOR_256(XOR_256(t111, PICK_PAIRS_256(q98, t111, 0x01)), q99);
        const __m256i t113 = XOR_256(v108, LOAD_256(rows + row + VEC(i) + VEC(18)));
        const __m256i t114 = XOR_256(v109, XOR_256(t113, LOAD_256(rows + 3 * row + VEC(i) + VEC(18))));
        const __m256i t115 = PICK_PAIRS_256(q101, t114, 0x01);
        const __m256i t116 = XOR_256(t115, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t115, 0x01));
        const __m256i t117 = XOR_256(q100, t116), t118 = XOR_256(t112, PICK_PAIRS_256(q100, t117, 0x01));
        const __m256i t119 = XOR_256(XOR_256(t107, t118), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t120 = XOR_256(XOR_256(t117, t118), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t121 = XOR_256(t117, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(17), t104);
        STORE_256(r + limb + VEC(i) + VEC(17), t119);
        STORE_256(r + 2 * limb + VEC(i) + VEC(17), t120);
        STORE_256(r + 3 * limb + VEC(i) + VEC(17), t121);
        STORE_256(r + 4 * limb + VEC(i) + VEC(17), v106);
        q97 = t110;
        q98 = t111;
        q99 = t112;
        q100 = t117;
        q102 = q101;
        q101 = t114;
    }
    /* Vector 30 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v122 = LOAD_256(rows + 2 * row + VEC(30));
    const __m256i t123 = XOR_256(v122, LOAD_256(r + limb + VEC(13) + 2));
    const __m256i t124 = XOR_256(v122, LOAD_256(rows + 3 * row + VEC(30)));
    const __m256i v125 = LOAD_256(rows + 4 * row + VEC(30));
    const __m256i t126 = XOR_256(t124, v125);
    const __m256i v127 = LOAD_256(rows + VEC(31)), v128 = LOAD_256(rows + 2 * row + VEC(31));
    const __m256i t129 = XOR_256(XOR_256(v127, v128), LOAD_256(rows + 4 * row + VEC(29)));
    const __m256i t130 = XOR_256(t126, PICK_PAIRS_256(q97, t129, 0x01));
    const __m256i t131 = XOR_256(q99, XOR_256(t130, PICK_PAIRS_256(q98, t130, 0x01)));
    const __m256i t132 = XOR_256(v127, LOAD_256(rows + row + VEC(31)));
    const __m256i t133 = XOR_256(v128, XOR_256(t132, LOAD_256(rows + 3 * row + VEC(31))));
    const __m256i t134 = PICK_PAIRS_256(q101, t133, 0x01);
    const __m256i t135 = XOR_256(t134, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t134, 0x01));
    const __m256i t136 = XOR_256(q100, t135), t137 = XOR_256(t131, PICK_PAIRS_256(q100, t136, 0x01));
    const __m256i t138 = XOR_256(XOR_256(t126, t137), LOAD_256(r + 2 * limb + VEC(13) + 2));
    const __m256i t139 = XOR_256(XOR_256(t136, t137), LOAD_256(r + 3 * limb + VEC(13) + 2));
    const __m256i t140 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(13) + 2));
    STORE_256(r + VEC(30), t123);
    STORE_256(r + limb + VEC(30), t138);
    STORE_256(r + 2 * limb + VEC(30), t139);
    STORE_256(r + 3 * limb + VEC(30), t140);
    STORE_128(r + 4 * limb + VEC(30), LOW_HALF_128(v125));
    /* Vector 31 of c0, c1, c2, c3. */
    const __m256i v141 = LOAD_256(rows + 2 * row + VEC(31));
    const __m256i t142 = XOR_256(v141, LOAD_256(r + limb + VEC(14) + 2));
    const __m256i t143 = XOR_256(v141, LOAD_256(rows + 3 * row + VEC(31)));
    const __m256i t144 = XOR_256(t143, LOAD_256(rows + 4 * row + VEC(31)));
    const __m256i v145 = LOAD_256(rows + VEC(32)), v146 = LOAD_256(rows + 2 * row + VEC(32));
    const __m256i t147 = XOR_256(XOR_256(v145, v146), LOAD_256(rows + 4 * row + VEC(30)));
    const __m256i t148 = XOR_256(t144, PICK_PAIRS_256(t129, t147, 0x01));
    const __m256i t149 = XOR_256(t131, XOR_256(t148, PICK_PAIRS_256(t130, t148, 0x01)));
    const __m256i t150 = XOR_256(v145, LOAD_256(rows + row + VEC(32)));
    const __m256i t151 = XOR_256(v146, XOR_256(t150, LOAD_256(rows + 3 * row + VEC(32))));
    const __m256i t152 = PICK_PAIRS_256(t133, t151, 0x01);
    const __m256i t153 = XOR_256(t152, PICK_PAIRS_256(PICK_PAIRS_256(q101, t133, 0x01), t152, 0x01));
    const __m256i t154 = XOR_256(t136, t153), t155 = XOR_256(t149, PICK_PAIRS_256(t136, t154, 0x01));
    const __m256i t156 = XOR_256(XOR_256(t144, t155), LOAD_256(r + 2 * limb + VEC(14) + 2));
    const __m256i t157 = XOR_256(XOR_256(t154, t155), LOAD_256(r + 3 * limb + VEC(14) + 2));
    const __m256i t158 = XOR_256(t154, LOAD_256(r + 4 * limb + VEC(14) + 2));
    STORE_256(r + VEC(31), t142);
    STORE_256(r + limb + VEC(31), t156);
    STORE_256(r + 2 * limb + VEC(31), t157);
    STORE_256(r + 3 * limb + VEC(31), t158);
    /* Vector 32 of c0, c1, c2, c3. */
    const __m256i v159 = LOAD_256(rows + 2 * row + VEC(32));
    const __m256i t160 = XOR_256(v159, LOAD_256(r + limb + VEC(15) + 2));
    const __m256i t161 = XOR_256(v159, LOAD_256(rows + 3 * row + VEC(32)));
    const __m256i t162 = XOR_256(t161, LOAD_256(rows + 4 * row + VEC(32)));
    const __m256i v163 = LOAD_256(rows + VEC(33)), v164 = LOAD_256(rows + 2 * row + VEC(33));
    const __m256i t165 = PICK_PAIRS_256(t147, XOR_256(XOR_256(v163, v164), LOAD_256(rows + 4 * row + VEC(31))), 0x01);
    const __m256i t166 = XOR_256(t162, t165);
    const __m256i t167 = XOR_256(t149, XOR_256(t166, PICK_PAIRS_256(t148, t166, 0x01)));
    const __m256i t168 = XOR_256(v163, LOAD_256(rows + row + VEC(33)));
    const __m256i t169 = PICK_PAIRS_256(t151, XOR_256(v164, XOR_256(t168, LOAD_256(rows + 3 * row + VEC(33)))), 0x01);
    const __m256i t170 = XOR_256(t169, PICK_PAIRS_256(PICK_PAIRS_256(t133, t151, 0x01), t169, 0x01));
    const __m256i t171 = XOR_256(t154, t170), t172 = XOR_256(t167, PICK_PAIRS_256(t154, t171, 0x01));
    const __m256i t173 = XOR_256(XOR_256(t162, t172), LOAD_256(r + 2 * limb + VEC(15) + 2));
    const __m256i t174 = XOR_256(XOR_256(t171, t172), LOAD_256(r + 3 * limb + VEC(15) + 2));
    const __m256i t175 = XOR_256(t171, LOAD_256(r + 4 * limb + VEC(15) + 2));
    STORE_256(r + VEC(32), t160);
    STORE_256(r + limb + VEC(32), t173);
    STORE_256(r + 2 * limb + VEC(32), t174);
    STORE_256(r + 3 * limb + VEC(32), t175);
}

/* out = the low 12323 bits of p xor (p >> 12323). */
KERNEL void bike1_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(48); /* p from word 192 on, where x^12323 is bit 35 */
    /* The first 48 vectors of out, two in each turn. */
    for (size_t i = 0; i < 24; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 35);
        const __m256i t3 = SHIFT_LEFT_256(v1, 29);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 35);
        const __m256i t7 = SHIFT_LEFT_256(v5, 29);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last 1 word, with no bit from x^12323 on. */
    const __m256i t8 = WIDEN_256(LOAD_MASKED_128(p + VEC(48), 2));
    const __m256i t9 = WIDEN_256(LOAD_MASKED_128(upper + VEC(48), 2));
    const __m256i t10 = WIDEN_256(LOAD_MASKED_128(upper + VEC(48) + 1, 2));
    const __m256i t11 = SHIFT_RIGHT_256(t9, 35);
    const __m256i t12 = SHIFT_LEFT_256(t10, 29);
    const __m256i t13 = AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike1_avx2_vpclmul_last_bits));
    STORE_MASKED_128(out + VEC(48), LOW_HALF_128(t13), 2);
}

/* out = a * b. */
KERNEL void bike1_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
    };
    /* Split into 5 rows of 68 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(170); /* a after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_vpclmul_evaluate_t3p_193_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_avx2_vpclmul_to_lanes_68(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(256); /* b after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_vpclmul_evaluate_t3p_193_by2(b_rows1, b);
    bike1_avx2_vpclmul_to_lanes_68(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike1_avx2_vpclmul_clear_14(batches + 8 * row1 + VEC(30) + 2);
    uint64_t *const rest = scratch + VEC(342); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_words_61(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(170); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(306); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_68(in_lanes, batches, batches + operand, rest_2);
    bike1_avx2_vpclmul_from_lanes_136(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(170); /* the plain product: 386 words */
    bike1_avx2_vpclmul_interpolate_t3p_193_by2(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 19 words. */
KERNEL void bike1_avx2_vpclmul_copy_19(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 4 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    const __m256i t0 = JOIN_256(LOAD_128(x + VEC(4)), LOAD_MASKED_128(x + VEC(4) + 2, 2));
    STORE_128(to + VEC(4), LOW_HALF_128(t0));
    STORE_MASKED_128(to + VEC(4) + 2, HIGH_HALF_128(t0), 2);
}

/* Evaluate b, of 61 words, for lanes(T3P rest). */
KERNEL void bike1_avx2_vpclmul_prepare_words_61(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(6) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 22 words */
    bike1_avx2_vpclmul_evaluate_t3p_61(b_rows1, b);
    bike1_avx2_vpclmul_to_lanes_22(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(24); /* row 4, prepared */
    bike1_avx2_vpclmul_copy_19(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b once. */
KERNEL void bike1_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(17) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_vpclmul_evaluate_t3p_193_by2(b_rows1, b);
    bike1_avx2_vpclmul_to_lanes_68(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(68); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(86); /* scratch for a callee */
    bike1_avx2_vpclmul_prepare_words_61(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 61 words, by lanes(T3P rest). r is 122 words long. */
KERNEL void bike1_avx2_vpclmul_mul_prepared_words_61(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(6) }; /* from one row to the next */
    /* Split into 5 rows of 22 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(60); /* a after split 1, by T3P: 5 rows of 22 words */
    bike1_avx2_vpclmul_evaluate_t3p_61(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_avx2_vpclmul_to_lanes_22(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike1_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(9) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(24); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(90); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_words_19(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(60); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(108); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_22(in_lanes, batches, prepared, rest_2);
    bike1_avx2_vpclmul_from_lanes_44(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike1_avx2_vpclmul_interpolate_t3p_61(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike1_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(17) }; /* from one row to the next */
    /* Split into 5 rows of 68 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(382); /* a after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_vpclmul_evaluate_t3p_193_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(212); /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_avx2_vpclmul_to_lanes_68(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike1_avx2_vpclmul_clear_14(batches + 8 * row1 + VEC(30) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(68); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_avx2_vpclmul_mul_prepared_words_61(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(382); /* the product of one batch, still in lanes */
    bike1_avx2_vpclmul_mul_lanes_68(in_lanes, batches, prepared, rest);
    bike1_avx2_vpclmul_from_lanes_136(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx2_vpclmul_interpolate_t3p_193_by2(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike1_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike1_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike1_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike1_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike1_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2072 + 7 + 32];
    bike1_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(BIKE1_AVX2_VPCLMUL_STACK_BOUND(22464, 216768) - 384) / sizeof(__m256i)];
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
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef LOW_HALF_128
#undef HIGH_HALF_128
#undef KERNEL

void bike1_avx2_vpclmul_mul(
    uint64_t out[BIKE1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE1_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE1_AVX2_VPCLMUL_WORDS]) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(22464, 216768) - 384);
    bike1_avx2_vpclmul_mul_on_stack(out, a, b);
    bike1_avx2_vpclmul_wipe_stack();
}

void bike1_avx2_vpclmul_mul_scratch(
    uint64_t out[BIKE1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE1_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE1_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(0, 199360));
    bike1_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_avx2_vpclmul_prepare(void *prepared, const uint64_t b[BIKE1_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(0, 199360));
    bike1_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_avx2_vpclmul_mul_prepared(
    uint64_t out[BIKE1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE1_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(0, 199360));
    bike1_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_avx2_vpclmul_scratch_bytes(void) {
    return BIKE1_AVX2_VPCLMUL_SCRATCH_BYTES;
}
