/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx2 --lang c --prefix hqc5_avx2
 *   --plan 'unroll(10) > lanes(T3P@128 rest) > {297: lanes(T3P@128 rest), 97: lanes(K2), 304L: T4,
 *   102L 82L 79L 76L 29L 26L 25L: T3P, 49L 36L 34L 18L 17L 11L 8L 7L 6L 4L 2L: K2, 28L: M7, 27L 24L
 *   9L 3L: K3, 10L 5L: M5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(10) > lanes(T3P@128 rest) > {297: lanes(T3P@128 rest), 97: lanes(K2), 304L: T4, 102L 82L
 *           79L 76L 29L 26L 25L: T3P, 49L 36L 34L 18L 17L 11L 8L 7L 6L 4L 2L: K2, 28L: M7, 27L 24L 9L 3L:
 *           K3, 10L 5L: M5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX2_GF2FORGE_ID) || \
    HQC5_AVX2_BITS != 57637 || \
    HQC5_AVX2_WORDS != 901 || \
    HQC5_AVX2_OUT_WORDS != 901 || \
    HQC5_AVX2_CONSTANT_TIME != 1 || \
    HQC5_AVX2_SCRATCH_BYTES != 83648 || \
    HQC5_AVX2_PREPARED_BYTES != 14720 || \
    HQC5_AVX2_GF2FORGE_ID != 1375345739
#error "hqc5_avx2.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_AVX2_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_AVX2_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#endif

/* Dirty upper halves would slow the caller's SSE code, and GCC clears them only at -O2 and -O3. */
#define BEFORE_RETURN() _mm256_zeroupper()

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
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
#define UNPACK_LOW_256(x, y) _mm256_unpacklo_epi64(x, y)
#define UNPACK_HIGH_256(x, y) _mm256_unpackhi_epi64(x, y)
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define JOIN_256(x, y) _mm256_inserti128_si256(_mm256_castsi128_si256(x), y, 1)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_avx2_last_bits[4] = {
    0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 901 words to 5 rows of 304, padded with zeros.
 * The limbs of x have 302, 302, 297 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t3p_901_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(75) + 2, /* from one limb to the next: 302 words */
        row = VEC(76), /* from one row to the next */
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
    /* Vectors 1 to 72 of row0, row1, row2, row3, row4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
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
    /* Vectors 73 to 75 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(73));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(72) + 2), LOAD_256(x + 2 * limb + VEC(72)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(73)));
    const __m256i v40 = LOAD_256(x + 2 * limb + VEC(73));
    const __m256i t41 = XOR_256(t39, v40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(73), t38);
    STORE_256(rows + row + VEC(73), t42);
    STORE_256(rows + 2 * row + VEC(73), v36);
    STORE_256(rows + 3 * row + VEC(73), t41);
    STORE_256(rows + 4 * row + VEC(73), v40);
    const __m256i v43 = LOAD_256(x + VEC(74));
    const __m256i t44 = XOR_256(LOAD_256(x + limb + VEC(73) + 2), LOAD_256(x + 2 * limb + VEC(73)));
    const __m256i t45 = XOR_256(v43, t44), t46 = XOR_256(v43, LOAD_256(x + limb + VEC(74)));
    const __m256i t47 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(74), 2));
    const __m256i t48 = XOR_256(t46, t47), t49 = XOR_256(t44, t48);
    STORE_256(rows + VEC(74), t45);
    STORE_256(rows + row + VEC(74), t49);
    STORE_256(rows + 2 * row + VEC(74), v43);
    STORE_256(rows + 3 * row + VEC(74), t48);
    STORE_256(rows + 4 * row + VEC(74), t47);
    const __m256i t50 = WIDEN_256(LOAD_128(x + VEC(75)));
    const __m256i v51 = LOAD_256(x + limb + VEC(74) + 2);
    const __m256i t52 = XOR_256(v51, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(74), 2)));
    const __m256i t53 = XOR_256(t50, t52), t54 = XOR_256(t50, WIDEN_256(LOAD_128(x + limb + VEC(75))));
    const __m256i t55 = XOR_256(t52, t54);
    STORE_256(rows + VEC(75), t53);
    STORE_256(rows + row + VEC(75), t55);
    STORE_256(rows + 2 * row + VEC(75), t50);
    STORE_256(rows + 3 * row + VEC(75), t54);
    STORE_256(rows + 4 * row + VEC(75), ZERO_256());
}

/* Put each of 4 rows of 304 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_304(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(76), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 76; i++) {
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
KERNEL void hqc5_avx2_clear_14(uint64_t *rows) {
    /* Vectors 0 to 3 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_128(rows + VEC(3), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 297 words to 5 rows of 102, padded with zeros.
 * The limbs of x have 100, 100, 97 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t3p_297_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(25), /* from one limb to the next: 100 words */
        row = VEC(26), /* from one row to the next */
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
    /* Vectors 21 to 24 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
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
    const __m256i v47 = LOAD_256(x + 2 * limb + VEC(22));
    const __m256i t48 = XOR_256(t46, v47), t49 = XOR_256(t44, t48);
    STORE_256(rows + VEC(22), t45);
    STORE_256(rows + row + VEC(22), t49);
    STORE_256(rows + 2 * row + VEC(22), v43);
    STORE_256(rows + 3 * row + VEC(22), t48);
    STORE_256(rows + 4 * row + VEC(22), v47);
    const __m256i v50 = LOAD_256(x + VEC(23));
    const __m256i t51 = XOR_256(LOAD_256(x + limb + VEC(22) + 2), LOAD_256(x + 2 * limb + VEC(22)));
    const __m256i t52 = XOR_256(v50, t51), t53 = XOR_256(v50, LOAD_256(x + limb + VEC(23)));
    const __m256i v54 = LOAD_256(x + 2 * limb + VEC(23));
    const __m256i t55 = XOR_256(t53, v54), t56 = XOR_256(t51, t55);
    STORE_256(rows + VEC(23), t52);
    STORE_256(rows + row + VEC(23), t56);
    STORE_256(rows + 2 * row + VEC(23), v50);
    STORE_256(rows + 3 * row + VEC(23), t55);
    STORE_256(rows + 4 * row + VEC(23), v54);
    const __m256i v57 = LOAD_256(x + VEC(24));
    const __m256i t58 = XOR_256(LOAD_256(x + limb + VEC(23) + 2), LOAD_256(x + 2 * limb + VEC(23)));
    const __m256i t59 = XOR_256(v57, t58), t60 = XOR_256(v57, LOAD_256(x + limb + VEC(24)));
    const __m256i t61 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(24), 2));
    const __m256i t62 = XOR_256(t60, t61), t63 = XOR_256(t58, t62);
    STORE_256(rows + VEC(24), t59);
    STORE_256(rows + row + VEC(24), t63);
    STORE_256(rows + 2 * row + VEC(24), v57);
    STORE_256(rows + 3 * row + VEC(24), t62);
    STORE_256(rows + 4 * row + VEC(24), t61);
    /* Vector 25 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t64 = WIDEN_256(LOAD_128(x + limb + VEC(24) + 2));
    const __m256i t65 = XOR_256(t64, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(24), 2)));
    STORE_256(rows + VEC(25), t65);
    STORE_256(rows + row + VEC(25), t65);
    const __m256i t66 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(25), t66);
    STORE_256(rows + 3 * row + VEC(25), t66);
    STORE_256(rows + 4 * row + VEC(25), t66);
}

/* Put each of 4 rows of 102 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_102(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(26), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 25; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(25)), LOAD_128(source + 2 * row + VEC(25)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(25)), LOAD_128(source + 3 * row + VEC(25)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 25 * square, t10);
    STORE_256(target + 25 * square + VEC(1), t11);
}

/* Zero 10 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_clear_10(uint64_t *rows) {
    /* Vectors 0 to 2 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_128(rows + VEC(2), LOW_HALF_128(ZERO_256()));
}

/* Karatsuba 2-way: 97 words to 3 rows of 49, padded with zeros.
 * The limbs of x have 49, 48 words.
 *   row0 = x0
 *   row1 = x0 + x1
 *   row2 = x1 */
KERNEL void hqc5_avx2_evaluate_k2_97(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(12) + 1, /* from one limb to the next: 49 words */
        row = VEC(13), /* from one row to the next */
    };
    /* Vectors 0 to 11 of row0, row1, row2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v0 = LOAD_256(x + VEC(4 * i)), v1 = LOAD_256(x + limb + VEC(4 * i));
        const __m256i t2 = XOR_256(v0, v1);
        STORE_256(rows + VEC(4 * i), v0);
        STORE_256(rows + row + VEC(4 * i), t2);
        STORE_256(rows + 2 * row + VEC(4 * i), v1);
        const __m256i v3 = LOAD_256(x + VEC(4 * i) + VEC(1)), v4 = LOAD_256(x + limb + VEC(4 * i) + VEC(1));
        const __m256i t5 = XOR_256(v3, v4);
        STORE_256(rows + VEC(4 * i) + VEC(1), v3);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t5);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v4);
        const __m256i v6 = LOAD_256(x + VEC(4 * i) + VEC(2)), v7 = LOAD_256(x + limb + VEC(4 * i) + VEC(2));
        const __m256i t8 = XOR_256(v6, v7);
        STORE_256(rows + VEC(4 * i) + VEC(2), v6);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t8);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v7);
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(3)), v10 = LOAD_256(x + limb + VEC(4 * i) + VEC(3));
        const __m256i t11 = XOR_256(v9, v10);
        STORE_256(rows + VEC(4 * i) + VEC(3), v9);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t11);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v10);
    }
    /* Vector 12 of row0, row1, row2; zeros stand beyond the ends of x0, x1. */
    const __m256i t12 = WIDEN_256(LOAD_MASKED_128(x + VEC(12), 2));
    STORE_256(rows + VEC(12), t12);
    STORE_256(rows + row + VEC(12), t12);
    STORE_256(rows + 2 * row + VEC(12), ZERO_256());
}

/* Zero 52 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_clear_52(uint64_t *rows) {
    /* Vectors 0 to 12 of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_256(rows + VEC(3), ZERO_256());
    STORE_256(rows + VEC(4), ZERO_256());
    STORE_256(rows + VEC(5), ZERO_256());
    STORE_256(rows + VEC(6), ZERO_256());
    STORE_256(rows + VEC(7), ZERO_256());
    STORE_256(rows + VEC(8), ZERO_256());
    STORE_256(rows + VEC(9), ZERO_256());
    STORE_256(rows + VEC(10), ZERO_256());
    STORE_256(rows + VEC(11), ZERO_256());
    STORE_256(rows + VEC(12), ZERO_256());
}

/* Put each of 4 rows of 49 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_49(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(13), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 12; i++) {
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
    /* The last square has only 1 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(12)), LOAD_128(source + 2 * row + VEC(12)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(12)), LOAD_128(source + 3 * row + VEC(12)));
    STORE_256(target + 12 * square, UNPACK_LOW_256(t8, t9));
}

/* r = a * b, of 10 words in each of 4 lanes, by M5 > K2, in registers. r is 20 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of M5 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1, p4: a4,
 * p3: a3, p34: a3 + a4, p04: a0 + a4, p0124: a0 + a1 + a3 + a4 + a2 + a3, p124: a0 + a1 + a3 + a4 + a2 +
 * a3 + a0, p0234: a0 + a1 + a3 + a4 + a2 + a1, p023: a0 + a1 + a3 + a4 + a2 + a1 + a4, p0134: a0 + a1 + a3
 * + a4, p01234: a0 + a1 + a3 + a4 + a2.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i t21 = XOR_256(t20, t18), t22 = XOR_256(v0, v10);
    const __m256i t23 = XOR_256(v1, v11);
    STORE_256(parking, t22);
    const __m128i v24 = LOAD_128(parked + 2);
    STORE_256(parking, t23);
    const __m128i v25 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v24, v25, 0x00));
    const __m128i t26 = LOW_HALF_128(t22), t27 = LOW_HALF_128(t23);
    const __m256i t28 = JOIN_256(CLMUL_128(t26, t27, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v24, v25, 0x11));
    const __m256i t29 = JOIN_256(CLMUL_128(t26, t27, 0x11), LOAD_128(parked));
    const __m256i t30 = XOR_256(UNPACK_LOW_256(t28, t29), t19);
    STORE_256(r + VEC(1), t30);
    const __m256i t31 = XOR_256(UNPACK_HIGH_256(t28, t29), t21);
    /* Sub-product p1, of 2 vectors, by K2. */
    const __m256i v32 = LOAD_256(a + VEC(2)), v33 = LOAD_256(b + VEC(2));
    const __m128i v34 = LOAD_128(a + VEC(2) + 2), v35 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = UNPACK_HIGH_256(t38, t39);
    const __m256i v42 = LOAD_256(a + VEC(3)), v43 = LOAD_256(b + VEC(3));
    const __m128i v44 = LOAD_128(a + VEC(3) + 2), v45 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v44, v45, 0x00));
    const __m128i t46 = LOW_HALF_128(v42), t47 = LOW_HALF_128(v43);
    const __m256i t48 = JOIN_256(CLMUL_128(t46, t47, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v44, v45, 0x11));
    const __m256i t49 = JOIN_256(CLMUL_128(t46, t47, 0x11), LOAD_128(parked));
    const __m256i t50 = XOR_256(t41, UNPACK_LOW_256(t48, t49)), t51 = XOR_256(t40, t50);
    const __m256i t52 = UNPACK_HIGH_256(t48, t49);
    const __m256i t53 = XOR_256(t52, t50), t54 = XOR_256(v32, v42);
    const __m256i t55 = XOR_256(v33, v43);
    STORE_256(parking, t54);
    const __m128i v56 = LOAD_128(parked + 2);
    STORE_256(parking, t55);
    const __m128i v57 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v56, v57, 0x00));
    const __m128i t58 = LOW_HALF_128(t54), t59 = LOW_HALF_128(t55);
    const __m256i t60 = JOIN_256(CLMUL_128(t58, t59, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v56, v57, 0x11));
    const __m256i t61 = JOIN_256(CLMUL_128(t58, t59, 0x11), LOAD_128(parked));
    const __m256i t62 = XOR_256(UNPACK_LOW_256(t60, t61), t51);
    const __m256i t63 = XOR_256(UNPACK_HIGH_256(t60, t61), t53);
    /* Sub-product p01, of 2 vectors, by K2. */
    const __m256i t64 = XOR_256(v0, v32), t65 = XOR_256(v1, v33);
    STORE_256(parking, t64);
    const __m128i v66 = LOAD_128(parked + 2);
    STORE_256(parking, t65);
    const __m128i v67 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v66, v67, 0x00));
    const __m128i t68 = LOW_HALF_128(t64), t69 = LOW_HALF_128(t65);
    const __m256i t70 = JOIN_256(CLMUL_128(t68, t69, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v66, v67, 0x11));
    const __m256i t71 = JOIN_256(CLMUL_128(t68, t69, 0x11), LOAD_128(parked));
    const __m256i t72 = UNPACK_LOW_256(t70, t71);
    const __m256i t73 = XOR_256(t8, t72), t74 = XOR_256(t40, t73);
    STORE_256(r + VEC(2), XOR_256(t31, t74));
    const __m256i t75 = UNPACK_HIGH_256(t70, t71);
    const __m256i t76 = XOR_256(v10, v42), t77 = XOR_256(v11, v43);
    STORE_256(parking, t76);
    const __m128i v78 = LOAD_128(parked + 2);
    STORE_256(parking, t77);
    const __m128i v79 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v78, v79, 0x00));
    const __m128i t80 = LOW_HALF_128(t76), t81 = LOW_HALF_128(t77);
    const __m256i t82 = JOIN_256(CLMUL_128(t80, t81, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v78, v79, 0x11));
    const __m256i t83 = JOIN_256(CLMUL_128(t80, t81, 0x11), LOAD_128(parked));
    const __m256i t84 = XOR_256(t75, UNPACK_LOW_256(t82, t83)), t85 = XOR_256(t72, t84);
    const __m256i t86 = UNPACK_HIGH_256(t82, t83);
    const __m256i t87 = XOR_256(t86, t84), t88 = XOR_256(t20, t86);
    const __m256i t89 = XOR_256(t52, t88), t90 = XOR_256(t64, t76);
    const __m256i t91 = XOR_256(t65, t77);
    STORE_256(parking, t90);
    const __m128i v92 = LOAD_128(parked + 2);
    STORE_256(parking, t91);
    const __m128i v93 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v92, v93, 0x00));
    const __m128i t94 = LOW_HALF_128(t90), t95 = LOW_HALF_128(t91);
    const __m256i t96 = JOIN_256(CLMUL_128(t94, t95, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v92, v93, 0x11));
    const __m256i t97 = JOIN_256(CLMUL_128(t94, t95, 0x11), LOAD_128(parked));
    const __m256i t98 = XOR_256(t30, XOR_256(UNPACK_LOW_256(t96, t97), t85)), t99 = XOR_256(t62, t98);
    STORE_256(r + VEC(3), XOR_256(t20, t99));
    const __m256i t100 = XOR_256(t31, XOR_256(UNPACK_HIGH_256(t96, t97), t87)), t101 = XOR_256(t63, t100);
    /* Sub-product p4, of 2 vectors, by K2. */
    const __m256i v102 = LOAD_256(a + VEC(8)), v103 = LOAD_256(b + VEC(8));
    const __m128i v104 = LOAD_128(a + VEC(8) + 2), v105 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v104, v105, 0x00));
    const __m128i t106 = LOW_HALF_128(v102), t107 = LOW_HALF_128(v103);
    const __m256i t108 = JOIN_256(CLMUL_128(t106, t107, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v104, v105, 0x11));
    const __m256i t109 = JOIN_256(CLMUL_128(t106, t107, 0x11), LOAD_128(parked));
    const __m256i t110 = UNPACK_LOW_256(t108, t109);
    const __m256i t111 = UNPACK_HIGH_256(t108, t109);
    const __m256i v112 = LOAD_256(a + VEC(9)), v113 = LOAD_256(b + VEC(9));
    const __m128i v114 = LOAD_128(a + VEC(9) + 2), v115 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v114, v115, 0x00));
    const __m128i t116 = LOW_HALF_128(v112), t117 = LOW_HALF_128(v113);
    const __m256i t118 = JOIN_256(CLMUL_128(t116, t117, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v114, v115, 0x11));
    const __m256i t119 = JOIN_256(CLMUL_128(t116, t117, 0x11), LOAD_128(parked));
    const __m256i t120 = XOR_256(t111, UNPACK_LOW_256(t118, t119)), t121 = XOR_256(t110, t120);
    const __m256i t122 = UNPACK_HIGH_256(t118, t119);
    const __m256i t123 = XOR_256(t122, t120);
    STORE_256(r + VEC(19), t122);
    const __m256i t124 = XOR_256(v102, v112), t125 = XOR_256(v103, v113);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_256(parking, t125);
    const __m128i v127 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v126, v127, 0x00));
    const __m128i t128 = LOW_HALF_128(t124), t129 = LOW_HALF_128(t125);
    const __m256i t130 = JOIN_256(CLMUL_128(t128, t129, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v126, v127, 0x11));
    const __m256i t131 = JOIN_256(CLMUL_128(t128, t129, 0x11), LOAD_128(parked));
    const __m256i t132 = XOR_256(UNPACK_LOW_256(t130, t131), t121);
    const __m256i t133 = XOR_256(UNPACK_HIGH_256(t130, t131), t123);
    STORE_256(r + VEC(18), t133);
    /* Sub-product p3, of 2 vectors, by K2. */
    const __m256i v134 = LOAD_256(a + VEC(6)), v135 = LOAD_256(b + VEC(6));
    const __m128i v136 = LOAD_128(a + VEC(6) + 2), v137 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v136, v137, 0x00));
    const __m128i t138 = LOW_HALF_128(v134), t139 = LOW_HALF_128(v135);
    const __m256i t140 = JOIN_256(CLMUL_128(t138, t139, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v136, v137, 0x11));
    const __m256i t141 = JOIN_256(CLMUL_128(t138, t139, 0x11), LOAD_128(parked));
    const __m256i t142 = UNPACK_LOW_256(t140, t141);
    const __m256i t143 = UNPACK_HIGH_256(t140, t141);
    const __m256i v144 = LOAD_256(a + VEC(7)), v145 = LOAD_256(b + VEC(7));
    const __m128i v146 = LOAD_128(a + VEC(7) + 2), v147 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v146, v147, 0x00));
    const __m128i t148 = LOW_HALF_128(v144), t149 = LOW_HALF_128(v145);
    const __m256i t150 = JOIN_256(CLMUL_128(t148, t149, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v146, v147, 0x11));
    const __m256i t151 = JOIN_256(CLMUL_128(t148, t149, 0x11), LOAD_128(parked));
    const __m256i t152 = XOR_256(t143, UNPACK_LOW_256(t150, t151)), t153 = XOR_256(t142, t152);
    const __m256i t154 = UNPACK_HIGH_256(t150, t151);
    const __m256i t155 = XOR_256(t154, t152), t156 = XOR_256(v134, v144);
    const __m256i t157 = XOR_256(v135, v145);
    STORE_256(parking, t156);
    const __m128i v158 = LOAD_128(parked + 2);
    STORE_256(parking, t157);
    const __m128i v159 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v158, v159, 0x00));
    const __m128i t160 = LOW_HALF_128(t156), t161 = LOW_HALF_128(t157);
    const __m256i t162 = JOIN_256(CLMUL_128(t160, t161, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v158, v159, 0x11));
    const __m256i t163 = JOIN_256(CLMUL_128(t160, t161, 0x11), LOAD_128(parked));
    const __m256i t164 = XOR_256(UNPACK_LOW_256(t162, t163), t153);
    const __m256i t165 = XOR_256(UNPACK_HIGH_256(t162, t163), t155);
    /* Sub-product p34, of 2 vectors, by K2. */
    const __m256i t166 = XOR_256(v134, v102), t167 = XOR_256(v135, v103);
    STORE_256(parking, t166);
    const __m128i v168 = LOAD_128(parked + 2);
    STORE_256(parking, t167);
    const __m128i v169 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v168, v169, 0x00));
    const __m128i t170 = LOW_HALF_128(t166), t171 = LOW_HALF_128(t167);
    const __m256i t172 = JOIN_256(CLMUL_128(t170, t171, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v168, v169, 0x11));
    const __m256i t173 = JOIN_256(CLMUL_128(t170, t171, 0x11), LOAD_128(parked));
    const __m256i t174 = UNPACK_LOW_256(t172, t173);
    const __m256i t175 = XOR_256(t110, t174), t176 = XOR_256(t142, t175);
    const __m256i t177 = XOR_256(t74, t176);
    const __m256i t178 = UNPACK_HIGH_256(t172, t173);
    const __m256i t179 = XOR_256(v144, v112), t180 = XOR_256(v145, v113);
    STORE_256(parking, t179);
    const __m128i v181 = LOAD_128(parked + 2);
    STORE_256(parking, t180);
    const __m128i v182 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v181, v182, 0x00));
    const __m128i t183 = LOW_HALF_128(t179), t184 = LOW_HALF_128(t180);
    const __m256i t185 = JOIN_256(CLMUL_128(t183, t184, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v181, v182, 0x11));
    const __m256i t186 = JOIN_256(CLMUL_128(t183, t184, 0x11), LOAD_128(parked));
    const __m256i t187 = XOR_256(t178, UNPACK_LOW_256(t185, t186)), t188 = XOR_256(t174, t187);
    const __m256i t189 = UNPACK_HIGH_256(t185, t186);
    const __m256i t190 = XOR_256(t189, t187), t191 = XOR_256(t122, t189);
    const __m256i t192 = XOR_256(t154, t191), t193 = XOR_256(t89, t192);
    STORE_256(r + VEC(17), XOR_256(t132, t192));
    const __m256i t194 = XOR_256(t166, t179), t195 = XOR_256(t167, t180);
    STORE_256(parking, t194);
    const __m128i v196 = LOAD_128(parked + 2);
    STORE_256(parking, t195);
    const __m128i v197 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v196, v197, 0x00));
    const __m128i t198 = LOW_HALF_128(t194), t199 = LOW_HALF_128(t195);
    const __m256i t200 = JOIN_256(CLMUL_128(t198, t199, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v196, v197, 0x11));
    const __m256i t201 = JOIN_256(CLMUL_128(t198, t199, 0x11), LOAD_128(parked));
    const __m256i t202 = XOR_256(t132, XOR_256(UNPACK_LOW_256(t200, t201), t188));
    const __m256i t203 = XOR_256(t164, t202), t204 = XOR_256(t99, t203);
    const __m256i t205 = XOR_256(t133, XOR_256(UNPACK_HIGH_256(t200, t201), t190));
    const __m256i t206 = XOR_256(t165, t205), t207 = XOR_256(t101, t206);
    STORE_256(r + VEC(16), XOR_256(t110, t206));
    /* Sub-product p04, of 2 vectors, by K2. */
    const __m256i t208 = XOR_256(v0, v102), t209 = XOR_256(v1, v103);
    STORE_256(parking, t208);
    const __m128i v210 = LOAD_128(parked + 2);
    STORE_256(parking, t209);
    const __m128i v211 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v210, v211, 0x00));
    const __m128i t212 = LOW_HALF_128(t208), t213 = LOW_HALF_128(t209);
    const __m256i t214 = JOIN_256(CLMUL_128(t212, t213, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v210, v211, 0x11));
    const __m256i t215 = JOIN_256(CLMUL_128(t212, t213, 0x11), LOAD_128(parked));
    const __m256i t216 = UNPACK_LOW_256(t214, t215);
    const __m256i t217 = XOR_256(t216, t73), t218 = XOR_256(t216, t175);
    const __m256i t219 = UNPACK_HIGH_256(t214, t215);
    const __m256i t220 = XOR_256(v10, v112), t221 = XOR_256(v11, v113);
    STORE_256(parking, t220);
    const __m128i v222 = LOAD_128(parked + 2);
    STORE_256(parking, t221);
    const __m128i v223 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v222, v223, 0x00));
    const __m128i t224 = LOW_HALF_128(t220), t225 = LOW_HALF_128(t221);
    const __m256i t226 = JOIN_256(CLMUL_128(t224, t225, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v222, v223, 0x11));
    const __m256i t227 = JOIN_256(CLMUL_128(t224, t225, 0x11), LOAD_128(parked));
    const __m256i t228 = XOR_256(t219, UNPACK_LOW_256(t226, t227)), t229 = XOR_256(t216, t228);
    const __m256i t230 = UNPACK_HIGH_256(t226, t227);
    const __m256i t231 = XOR_256(t230, t228), t232 = XOR_256(t230, t88);
    const __m256i t233 = XOR_256(t230, t191), t234 = XOR_256(t208, t220);
    const __m256i t235 = XOR_256(t209, t221);
    STORE_256(parking, t234);
    const __m128i v236 = LOAD_128(parked + 2);
    STORE_256(parking, t235);
    const __m128i v237 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v236, v237, 0x00));
    const __m128i t238 = LOW_HALF_128(t234), t239 = LOW_HALF_128(t235);
    const __m256i t240 = JOIN_256(CLMUL_128(t238, t239, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v236, v237, 0x11));
    const __m256i t241 = JOIN_256(CLMUL_128(t238, t239, 0x11), LOAD_128(parked));
    const __m256i t242 = XOR_256(UNPACK_LOW_256(t240, t241), t229), t243 = XOR_256(t242, t98);
    const __m256i t244 = XOR_256(t242, t202), t245 = XOR_256(UNPACK_HIGH_256(t240, t241), t231);
    const __m256i t246 = XOR_256(t245, t100), t247 = XOR_256(t245, t205);
    /* Sub-product p0124, of 2 vectors, by K2. */
    const __m256i v248 = LOAD_256(a + VEC(4));
    const __m256i t249 = XOR_256(t64, t166), t250 = XOR_256(v248, t249);
    const __m256i t251 = XOR_256(v134, t250);
    const __m256i v252 = LOAD_256(b + VEC(4));
    const __m256i t253 = XOR_256(t65, t167), t254 = XOR_256(v252, t253);
    const __m256i t255 = XOR_256(v135, t254);
    STORE_256(parking, t251);
    const __m128i v256 = LOAD_128(parked + 2);
    STORE_256(parking, t255);
    const __m128i v257 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v256, v257, 0x00));
    const __m128i t258 = LOW_HALF_128(t251), t259 = LOW_HALF_128(t255);
    const __m256i t260 = JOIN_256(CLMUL_128(t258, t259, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v256, v257, 0x11));
    const __m256i t261 = JOIN_256(CLMUL_128(t258, t259, 0x11), LOAD_128(parked));
    const __m256i t262 = UNPACK_LOW_256(t260, t261);
    const __m256i t263 = XOR_256(t262, t217), t264 = XOR_256(t110, t263);
    const __m256i t265 = UNPACK_HIGH_256(t260, t261);
    const __m256i v266 = LOAD_256(a + VEC(5));
    const __m256i t267 = XOR_256(t76, t179), t268 = XOR_256(v266, t267);
    const __m256i t269 = XOR_256(v144, t268);
    const __m256i v270 = LOAD_256(b + VEC(5));
    const __m256i t271 = XOR_256(t77, t180), t272 = XOR_256(v270, t271);
    const __m256i t273 = XOR_256(v145, t272);
    STORE_256(parking, t269);
    const __m128i v274 = LOAD_128(parked + 2);
    STORE_256(parking, t273);
    const __m128i v275 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v274, v275, 0x00));
    const __m128i t276 = LOW_HALF_128(t269), t277 = LOW_HALF_128(t273);
    const __m256i t278 = JOIN_256(CLMUL_128(t276, t277, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v274, v275, 0x11));
    const __m256i t279 = JOIN_256(CLMUL_128(t276, t277, 0x11), LOAD_128(parked));
    const __m256i t280 = XOR_256(t265, UNPACK_LOW_256(t278, t279)), t281 = XOR_256(t262, t280);
    const __m256i t282 = UNPACK_HIGH_256(t278, t279);
    const __m256i t283 = XOR_256(t282, t280), t284 = XOR_256(t282, t232);
    const __m256i t285 = XOR_256(t122, t284), t286 = XOR_256(t251, t269);
    const __m256i t287 = XOR_256(t255, t273);
    STORE_256(parking, t286);
    const __m128i v288 = LOAD_128(parked + 2);
    STORE_256(parking, t287);
    const __m128i v289 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v288, v289, 0x00));
    const __m128i t290 = LOW_HALF_128(t286), t291 = LOW_HALF_128(t287);
    const __m256i t292 = JOIN_256(CLMUL_128(t290, t291, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v288, v289, 0x11));
    const __m256i t293 = JOIN_256(CLMUL_128(t290, t291, 0x11), LOAD_128(parked));
    const __m256i t294 = XOR_256(XOR_256(UNPACK_LOW_256(t292, t293), t281), t243);
    const __m256i t295 = XOR_256(t132, t294);
    const __m256i t296 = XOR_256(XOR_256(UNPACK_HIGH_256(t292, t293), t283), t246);
    const __m256i t297 = XOR_256(t133, t296);
    /* Sub-product p124, of 2 vectors, by K2. */
    const __m256i t298 = XOR_256(v0, t251), t299 = XOR_256(v1, t255);
    STORE_256(parking, t298);
    const __m128i v300 = LOAD_128(parked + 2);
    STORE_256(parking, t299);
    const __m128i v301 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v300, v301, 0x00));
    const __m128i t302 = LOW_HALF_128(t298), t303 = LOW_HALF_128(t299);
    const __m256i t304 = JOIN_256(CLMUL_128(t302, t303, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v300, v301, 0x11));
    const __m256i t305 = JOIN_256(CLMUL_128(t302, t303, 0x11), LOAD_128(parked));
    const __m256i t306 = UNPACK_LOW_256(t304, t305);
    STORE_256(r + VEC(4), XOR_256(t101, XOR_256(t306, t264)));
    const __m256i t307 = XOR_256(t306, t177);
    const __m256i t308 = UNPACK_HIGH_256(t304, t305);
    const __m256i t309 = XOR_256(v10, t269), t310 = XOR_256(v11, t273);
    STORE_256(parking, t309);
    const __m128i v311 = LOAD_128(parked + 2);
    STORE_256(parking, t310);
    const __m128i v312 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v311, v312, 0x00));
    const __m128i t313 = LOW_HALF_128(t309), t314 = LOW_HALF_128(t310);
    const __m256i t315 = JOIN_256(CLMUL_128(t313, t314, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v311, v312, 0x11));
    const __m256i t316 = JOIN_256(CLMUL_128(t313, t314, 0x11), LOAD_128(parked));
    const __m256i t317 = XOR_256(t308, UNPACK_LOW_256(t315, t316)), t318 = XOR_256(t306, t317);
    const __m256i t319 = UNPACK_HIGH_256(t315, t316);
    const __m256i t320 = XOR_256(t319, t317), t321 = XOR_256(t319, t285);
    const __m256i t322 = XOR_256(t319, t193), t323 = XOR_256(t298, t309);
    const __m256i t324 = XOR_256(t299, t310);
    STORE_256(parking, t323);
    const __m128i v325 = LOAD_128(parked + 2);
    STORE_256(parking, t324);
    const __m128i v326 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v325, v326, 0x00));
    const __m128i t327 = LOW_HALF_128(t323), t328 = LOW_HALF_128(t324);
    const __m256i t329 = JOIN_256(CLMUL_128(t327, t328, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v325, v326, 0x11));
    const __m256i t330 = JOIN_256(CLMUL_128(t327, t328, 0x11), LOAD_128(parked));
    const __m256i t331 = XOR_256(UNPACK_LOW_256(t329, t330), t318);
    STORE_256(r + VEC(5), XOR_256(t89, XOR_256(t331, t295)));
    const __m256i t332 = XOR_256(t331, t204), t333 = XOR_256(UNPACK_HIGH_256(t329, t330), t320);
    const __m256i t334 = XOR_256(t333, t297), t335 = XOR_256(t333, t207);
    /* Sub-product p0234, of 2 vectors, by K2. */
    const __m256i t336 = XOR_256(v32, t250), t337 = XOR_256(v33, t254);
    STORE_256(parking, t336);
    const __m128i v338 = LOAD_128(parked + 2);
    STORE_256(parking, t337);
    const __m128i v339 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v338, v339, 0x00));
    const __m128i t340 = LOW_HALF_128(t336), t341 = LOW_HALF_128(t337);
    const __m256i t342 = JOIN_256(CLMUL_128(t340, t341, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v338, v339, 0x11));
    const __m256i t343 = JOIN_256(CLMUL_128(t340, t341, 0x11), LOAD_128(parked));
    const __m256i t344 = UNPACK_LOW_256(t342, t343);
    const __m256i t345 = XOR_256(t344, t218), t346 = XOR_256(t8, t345);
    const __m256i t347 = UNPACK_HIGH_256(t342, t343);
    const __m256i t348 = XOR_256(v42, t268), t349 = XOR_256(v43, t272);
    STORE_256(parking, t348);
    const __m128i v350 = LOAD_128(parked + 2);
    STORE_256(parking, t349);
    const __m128i v351 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v350, v351, 0x00));
    const __m128i t352 = LOW_HALF_128(t348), t353 = LOW_HALF_128(t349);
    const __m256i t354 = JOIN_256(CLMUL_128(t352, t353, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v350, v351, 0x11));
    const __m256i t355 = JOIN_256(CLMUL_128(t352, t353, 0x11), LOAD_128(parked));
    const __m256i t356 = XOR_256(t347, UNPACK_LOW_256(t354, t355)), t357 = XOR_256(t344, t356);
    const __m256i t358 = UNPACK_HIGH_256(t354, t355);
    const __m256i t359 = XOR_256(t358, t356), t360 = XOR_256(t358, t233);
    const __m256i t361 = XOR_256(t20, t360), t362 = XOR_256(t336, t348);
    const __m256i t363 = XOR_256(t337, t349);
    STORE_256(parking, t362);
    const __m128i v364 = LOAD_128(parked + 2);
    STORE_256(parking, t363);
    const __m128i v365 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v364, v365, 0x00));
    const __m128i t366 = LOW_HALF_128(t362), t367 = LOW_HALF_128(t363);
    const __m256i t368 = JOIN_256(CLMUL_128(t366, t367, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v364, v365, 0x11));
    const __m256i t369 = JOIN_256(CLMUL_128(t366, t367, 0x11), LOAD_128(parked));
    const __m256i t370 = XOR_256(XOR_256(UNPACK_LOW_256(t368, t369), t357), t244);
    const __m256i t371 = XOR_256(t30, t370);
    const __m256i t372 = XOR_256(XOR_256(UNPACK_HIGH_256(t368, t369), t359), t247);
    const __m256i t373 = XOR_256(t31, t372);
    /* Sub-product p023, of 2 vectors, by K2. */
    const __m256i t374 = XOR_256(v102, t336), t375 = XOR_256(v103, t337);
    STORE_256(parking, t374);
    const __m128i v376 = LOAD_128(parked + 2);
    STORE_256(parking, t375);
    const __m128i v377 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v376, v377, 0x00));
    const __m128i t378 = LOW_HALF_128(t374), t379 = LOW_HALF_128(t375);
    const __m256i t380 = JOIN_256(CLMUL_128(t378, t379, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v376, v377, 0x11));
    const __m256i t381 = JOIN_256(CLMUL_128(t378, t379, 0x11), LOAD_128(parked));
    const __m256i t382 = UNPACK_LOW_256(t380, t381);
    const __m256i t383 = XOR_256(t382, t346), t384 = XOR_256(t382, t307);
    const __m256i t385 = UNPACK_HIGH_256(t380, t381);
    const __m256i t386 = XOR_256(v112, t348), t387 = XOR_256(v113, t349);
    STORE_256(parking, t386);
    const __m128i v388 = LOAD_128(parked + 2);
    STORE_256(parking, t387);
    const __m128i v389 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v388, v389, 0x00));
    const __m128i t390 = LOW_HALF_128(t386), t391 = LOW_HALF_128(t387);
    const __m256i t392 = JOIN_256(CLMUL_128(t390, t391, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v388, v389, 0x11));
    const __m256i t393 = JOIN_256(CLMUL_128(t390, t391, 0x11), LOAD_128(parked));
    const __m256i t394 = XOR_256(t385, UNPACK_LOW_256(t392, t393)), t395 = XOR_256(t382, t394);
    const __m256i t396 = UNPACK_HIGH_256(t392, t393);
    const __m256i t397 = XOR_256(t396, t394);
    STORE_256(r + VEC(15), XOR_256(t203, XOR_256(t396, t361)));
    const __m256i t398 = XOR_256(t396, t322), t399 = XOR_256(t374, t386);
    const __m256i t400 = XOR_256(t375, t387);
    STORE_256(parking, t399);
    const __m128i v401 = LOAD_128(parked + 2);
    STORE_256(parking, t400);
    const __m128i v402 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v401, v402, 0x00));
    const __m128i t403 = LOW_HALF_128(t399), t404 = LOW_HALF_128(t400);
    const __m256i t405 = JOIN_256(CLMUL_128(t403, t404, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v401, v402, 0x11));
    const __m256i t406 = JOIN_256(CLMUL_128(t403, t404, 0x11), LOAD_128(parked));
    const __m256i t407 = XOR_256(UNPACK_LOW_256(t405, t406), t395), t408 = XOR_256(t407, t371);
    const __m256i t409 = XOR_256(t407, t332), t410 = XOR_256(UNPACK_HIGH_256(t405, t406), t397);
    STORE_256(r + VEC(14), XOR_256(t176, XOR_256(t410, t373)));
    const __m256i t411 = XOR_256(t410, t335);
    /* Sub-product p0134, of 2 vectors, by K2. */
    STORE_256(parking, t249);
    const __m128i v412 = LOAD_128(parked + 2);
    STORE_256(parking, t253);
    const __m128i v413 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v412, v413, 0x00));
    const __m128i t414 = LOW_HALF_128(t249), t415 = LOW_HALF_128(t253);
    const __m256i t416 = JOIN_256(CLMUL_128(t414, t415, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v412, v413, 0x11));
    const __m256i t417 = JOIN_256(CLMUL_128(t414, t415, 0x11), LOAD_128(parked));
    const __m256i t418 = UNPACK_LOW_256(t416, t417);
    const __m256i t419 = UNPACK_HIGH_256(t416, t417);
    STORE_256(parking, t267);
    const __m128i v420 = LOAD_128(parked + 2);
    STORE_256(parking, t271);
    const __m128i v421 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v420, v421, 0x00));
    const __m128i t422 = LOW_HALF_128(t267), t423 = LOW_HALF_128(t271);
    const __m256i t424 = JOIN_256(CLMUL_128(t422, t423, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v420, v421, 0x11));
    const __m256i t425 = JOIN_256(CLMUL_128(t422, t423, 0x11), LOAD_128(parked));
    const __m256i t426 = XOR_256(t419, UNPACK_LOW_256(t424, t425)), t427 = XOR_256(t418, t426);
    const __m256i t428 = UNPACK_HIGH_256(t424, t425);
    const __m256i t429 = XOR_256(t428, t426), t430 = XOR_256(t249, t267);
    const __m256i t431 = XOR_256(t253, t271);
    STORE_256(parking, t430);
    const __m128i v432 = LOAD_128(parked + 2);
    STORE_256(parking, t431);
    const __m128i v433 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v432, v433, 0x00));
    const __m128i t434 = LOW_HALF_128(t430), t435 = LOW_HALF_128(t431);
    const __m256i t436 = JOIN_256(CLMUL_128(t434, t435, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v432, v433, 0x11));
    const __m256i t437 = JOIN_256(CLMUL_128(t434, t435, 0x11), LOAD_128(parked));
    const __m256i t438 = XOR_256(UNPACK_LOW_256(t436, t437), t427);
    const __m256i t439 = XOR_256(UNPACK_HIGH_256(t436, t437), t429);
    /* Sub-product p01234, of 2 vectors, by K2. */
    STORE_256(parking, t250);
    const __m128i v440 = LOAD_128(parked + 2);
    STORE_256(parking, t254);
    const __m128i v441 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v440, v441, 0x00));
    const __m128i t442 = LOW_HALF_128(t250), t443 = LOW_HALF_128(t254);
    const __m256i t444 = JOIN_256(CLMUL_128(t442, t443, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v440, v441, 0x11));
    const __m256i t445 = JOIN_256(CLMUL_128(t442, t443, 0x11), LOAD_128(parked));
    const __m256i t446 = UNPACK_LOW_256(t444, t445);
    const __m256i t447 = XOR_256(t418, t446);
    STORE_256(r + VEC(6), XOR_256(t334, XOR_256(t345, t447)));
    const __m256i t448 = XOR_256(t263, t447), t449 = XOR_256(t446, t384);
    const __m256i t450 = UNPACK_HIGH_256(t444, t445);
    STORE_256(parking, t268);
    const __m128i v451 = LOAD_128(parked + 2);
    STORE_256(parking, t272);
    const __m128i v452 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v451, v452, 0x00));
    const __m128i t453 = LOW_HALF_128(t268), t454 = LOW_HALF_128(t272);
    const __m256i t455 = JOIN_256(CLMUL_128(t453, t454, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v451, v452, 0x11));
    const __m256i t456 = JOIN_256(CLMUL_128(t453, t454, 0x11), LOAD_128(parked));
    const __m256i t457 = XOR_256(t450, UNPACK_LOW_256(t455, t456)), t458 = XOR_256(t446, t457);
    const __m256i t459 = UNPACK_HIGH_256(t455, t456);
    const __m256i t460 = XOR_256(t459, t457), t461 = XOR_256(t428, t459);
    const __m256i t462 = XOR_256(t360, t461);
    STORE_256(r + VEC(13), XOR_256(t408, XOR_256(t284, t461)));
    const __m256i t463 = XOR_256(t459, t398), t464 = XOR_256(t250, t268);
    const __m256i t465 = XOR_256(t254, t272);
    STORE_256(parking, t464);
    const __m128i v466 = LOAD_128(parked + 2);
    STORE_256(parking, t465);
    const __m128i v467 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v466, v467, 0x00));
    const __m128i t468 = LOW_HALF_128(t464), t469 = LOW_HALF_128(t465);
    const __m256i t470 = JOIN_256(CLMUL_128(t468, t469, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v466, v467, 0x11));
    const __m256i t471 = JOIN_256(CLMUL_128(t468, t469, 0x11), LOAD_128(parked));
    const __m256i t472 = XOR_256(UNPACK_LOW_256(t470, t471), t458), t473 = XOR_256(t438, t472);
    STORE_256(r + VEC(7), XOR_256(t321, XOR_256(t370, t473)));
    STORE_256(r + VEC(11), XOR_256(XOR_256(t294, t473), t463));
    STORE_256(r + VEC(9), XOR_256(t462, XOR_256(t472, t409)));
    const __m256i t474 = XOR_256(UNPACK_HIGH_256(t470, t471), t460), t475 = XOR_256(t439, t474);
    STORE_256(r + VEC(8), XOR_256(XOR_256(t372, t475), t449));
    STORE_256(r + VEC(12), XOR_256(t383, XOR_256(t296, t475)));
    STORE_256(r + VEC(10), XOR_256(t448, XOR_256(t474, t411)));
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 3 vectors, by K3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i v21 = LOAD_256(a + VEC(2)), v22 = LOAD_256(b + VEC(2));
    const __m128i v23 = LOAD_128(a + VEC(2) + 2), v24 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v23, v24, 0x00));
    const __m128i t25 = LOW_HALF_128(v21), t26 = LOW_HALF_128(v22);
    const __m256i t27 = JOIN_256(CLMUL_128(t25, t26, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v23, v24, 0x11));
    const __m256i t28 = JOIN_256(CLMUL_128(t25, t26, 0x11), LOAD_128(parked));
    const __m256i t29 = XOR_256(t20, UNPACK_LOW_256(t27, t28)), t30 = XOR_256(t8, XOR_256(t18, t29));
    const __m256i t31 = UNPACK_HIGH_256(t27, t28);
    const __m256i t32 = XOR_256(t31, t29), t33 = XOR_256(t18, t32);
    const __m256i t34 = XOR_256(v0, v10), t35 = XOR_256(v1, v11);
    STORE_256(parking, t34);
    const __m128i v36 = LOAD_128(parked + 2);
    STORE_256(parking, t35);
    const __m128i v37 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v36, v37, 0x00));
    const __m128i t38 = LOW_HALF_128(t34), t39 = LOW_HALF_128(t35);
    const __m256i t40 = JOIN_256(CLMUL_128(t38, t39, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v36, v37, 0x11));
    const __m256i t41 = JOIN_256(CLMUL_128(t38, t39, 0x11), LOAD_128(parked));
    const __m256i t42 = XOR_256(UNPACK_LOW_256(t40, t41), t19);
    STORE_256(r + VEC(1), t42);
    const __m256i t43 = XOR_256(UNPACK_HIGH_256(t40, t41), t30), t44 = XOR_256(v0, v21);
    const __m256i t45 = XOR_256(v1, v22);
    STORE_256(parking, t44);
    const __m128i v46 = LOAD_128(parked + 2);
    STORE_256(parking, t45);
    const __m128i v47 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v46, v47, 0x00));
    const __m128i t48 = LOW_HALF_128(t44), t49 = LOW_HALF_128(t45);
    const __m256i t50 = JOIN_256(CLMUL_128(t48, t49, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v46, v47, 0x11));
    const __m256i t51 = JOIN_256(CLMUL_128(t48, t49, 0x11), LOAD_128(parked));
    const __m256i t52 = XOR_256(UNPACK_LOW_256(t50, t51), t43);
    STORE_256(r + VEC(2), t52);
    const __m256i t53 = XOR_256(UNPACK_HIGH_256(t50, t51), t33), t54 = XOR_256(v10, v21);
    const __m256i t55 = XOR_256(v11, v22);
    STORE_256(parking, t54);
    const __m128i v56 = LOAD_128(parked + 2);
    STORE_256(parking, t55);
    const __m128i v57 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v56, v57, 0x00));
    const __m128i t58 = LOW_HALF_128(t54), t59 = LOW_HALF_128(t55);
    const __m256i t60 = JOIN_256(CLMUL_128(t58, t59, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v56, v57, 0x11));
    const __m256i t61 = JOIN_256(CLMUL_128(t58, t59, 0x11), LOAD_128(parked));
    const __m256i t62 = XOR_256(UNPACK_LOW_256(t60, t61), t53);
    const __m256i t63 = XOR_256(UNPACK_HIGH_256(t60, t61), t32);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v64 = LOAD_256(a + VEC(3)), v65 = LOAD_256(b + VEC(3));
    const __m128i v66 = LOAD_128(a + VEC(3) + 2), v67 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v66, v67, 0x00));
    const __m128i t68 = LOW_HALF_128(v64), t69 = LOW_HALF_128(v65);
    const __m256i t70 = JOIN_256(CLMUL_128(t68, t69, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v66, v67, 0x11));
    const __m256i t71 = JOIN_256(CLMUL_128(t68, t69, 0x11), LOAD_128(parked));
    const __m256i t72 = UNPACK_LOW_256(t70, t71);
    const __m256i t73 = XOR_256(t62, t72), t74 = XOR_256(t8, t73);
    const __m256i t75 = UNPACK_HIGH_256(t70, t71);
    const __m256i v76 = LOAD_256(a + VEC(4)), v77 = LOAD_256(b + VEC(4));
    const __m128i v78 = LOAD_128(a + VEC(4) + 2), v79 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v78, v79, 0x00));
    const __m128i t80 = LOW_HALF_128(v76), t81 = LOW_HALF_128(v77);
    const __m256i t82 = JOIN_256(CLMUL_128(t80, t81, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v78, v79, 0x11));
    const __m256i t83 = JOIN_256(CLMUL_128(t80, t81, 0x11), LOAD_128(parked));
    const __m256i t84 = XOR_256(t75, UNPACK_LOW_256(t82, t83)), t85 = XOR_256(t72, t84);
    const __m256i t86 = UNPACK_HIGH_256(t82, t83);
    const __m256i v87 = LOAD_256(a + VEC(5)), v88 = LOAD_256(b + VEC(5));
    const __m128i v89 = LOAD_128(a + VEC(5) + 2), v90 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v89, v90, 0x00));
    const __m128i t91 = LOW_HALF_128(v87), t92 = LOW_HALF_128(v88);
    const __m256i t93 = JOIN_256(CLMUL_128(t91, t92, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v89, v90, 0x11));
    const __m256i t94 = JOIN_256(CLMUL_128(t91, t92, 0x11), LOAD_128(parked));
    const __m256i t95 = XOR_256(t86, UNPACK_LOW_256(t93, t94)), t96 = XOR_256(t72, XOR_256(t84, t95));
    const __m256i t97 = UNPACK_HIGH_256(t93, t94);
    const __m256i t98 = XOR_256(t97, t95), t99 = XOR_256(t84, t98);
    const __m256i t100 = XOR_256(v64, v76), t101 = XOR_256(v65, v77);
    STORE_256(parking, t100);
    const __m128i v102 = LOAD_128(parked + 2);
    STORE_256(parking, t101);
    const __m128i v103 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v102, v103, 0x00));
    const __m128i t104 = LOW_HALF_128(t100), t105 = LOW_HALF_128(t101);
    const __m256i t106 = JOIN_256(CLMUL_128(t104, t105, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v102, v103, 0x11));
    const __m256i t107 = JOIN_256(CLMUL_128(t104, t105, 0x11), LOAD_128(parked));
    const __m256i t108 = XOR_256(t63, XOR_256(UNPACK_LOW_256(t106, t107), t85));
    const __m256i t109 = XOR_256(t42, t108), t110 = XOR_256(UNPACK_HIGH_256(t106, t107), t96);
    const __m256i t111 = XOR_256(v64, v87), t112 = XOR_256(v65, v88);
    STORE_256(parking, t111);
    const __m128i v113 = LOAD_128(parked + 2);
    STORE_256(parking, t112);
    const __m128i v114 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v113, v114, 0x00));
    const __m128i t115 = LOW_HALF_128(t111), t116 = LOW_HALF_128(t112);
    const __m256i t117 = JOIN_256(CLMUL_128(t115, t116, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v113, v114, 0x11));
    const __m256i t118 = JOIN_256(CLMUL_128(t115, t116, 0x11), LOAD_128(parked));
    const __m256i t119 = XOR_256(t31, XOR_256(UNPACK_LOW_256(t117, t118), t110));
    const __m256i t120 = XOR_256(t52, t119), t121 = XOR_256(UNPACK_HIGH_256(t117, t118), t99);
    const __m256i t122 = XOR_256(v76, v87), t123 = XOR_256(v77, v88);
    STORE_256(parking, t122);
    const __m128i v124 = LOAD_128(parked + 2);
    STORE_256(parking, t123);
    const __m128i v125 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v124, v125, 0x00));
    const __m128i t126 = LOW_HALF_128(t122), t127 = LOW_HALF_128(t123);
    const __m256i t128 = JOIN_256(CLMUL_128(t126, t127, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v124, v125, 0x11));
    const __m256i t129 = JOIN_256(CLMUL_128(t126, t127, 0x11), LOAD_128(parked));
    const __m256i t130 = XOR_256(UNPACK_LOW_256(t128, t129), t121);
    const __m256i t131 = XOR_256(UNPACK_HIGH_256(t128, t129), t98);
    /* Sub-product p2, of 3 vectors, by K3. */
    const __m256i v132 = LOAD_256(a + VEC(6)), v133 = LOAD_256(b + VEC(6));
    const __m128i v134 = LOAD_128(a + VEC(6) + 2), v135 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v134, v135, 0x00));
    const __m128i t136 = LOW_HALF_128(v132), t137 = LOW_HALF_128(v133);
    const __m256i t138 = JOIN_256(CLMUL_128(t136, t137, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v134, v135, 0x11));
    const __m256i t139 = JOIN_256(CLMUL_128(t136, t137, 0x11), LOAD_128(parked));
    const __m256i t140 = UNPACK_LOW_256(t138, t139);
    const __m256i t141 = XOR_256(t130, t140), t142 = XOR_256(t8, XOR_256(t73, t141));
    const __m256i t143 = UNPACK_HIGH_256(t138, t139);
    const __m256i v144 = LOAD_256(a + VEC(7)), v145 = LOAD_256(b + VEC(7));
    const __m128i v146 = LOAD_128(a + VEC(7) + 2), v147 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v146, v147, 0x00));
    const __m128i t148 = LOW_HALF_128(v144), t149 = LOW_HALF_128(v145);
    const __m256i t150 = JOIN_256(CLMUL_128(t148, t149, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v146, v147, 0x11));
    const __m256i t151 = JOIN_256(CLMUL_128(t148, t149, 0x11), LOAD_128(parked));
    const __m256i t152 = XOR_256(t143, UNPACK_LOW_256(t150, t151)), t153 = XOR_256(t140, t152);
    const __m256i t154 = UNPACK_HIGH_256(t150, t151);
    const __m256i v155 = LOAD_256(a + VEC(8)), v156 = LOAD_256(b + VEC(8));
    const __m128i v157 = LOAD_128(a + VEC(8) + 2), v158 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v157, v158, 0x00));
    const __m128i t159 = LOW_HALF_128(v155), t160 = LOW_HALF_128(v156);
    const __m256i t161 = JOIN_256(CLMUL_128(t159, t160, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v157, v158, 0x11));
    const __m256i t162 = JOIN_256(CLMUL_128(t159, t160, 0x11), LOAD_128(parked));
    const __m256i t163 = XOR_256(t154, UNPACK_LOW_256(t161, t162));
    const __m256i t164 = XOR_256(t140, XOR_256(t152, t163));
    const __m256i t165 = UNPACK_HIGH_256(t161, t162);
    const __m256i t166 = XOR_256(t165, t163), t167 = XOR_256(t152, t166);
    STORE_256(r + VEC(17), t165);
    const __m256i t168 = XOR_256(v132, v144), t169 = XOR_256(v133, v145);
    STORE_256(parking, t168);
    const __m128i v170 = LOAD_128(parked + 2);
    STORE_256(parking, t169);
    const __m128i v171 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v170, v171, 0x00));
    const __m128i t172 = LOW_HALF_128(t168), t173 = LOW_HALF_128(t169);
    const __m256i t174 = JOIN_256(CLMUL_128(t172, t173, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v170, v171, 0x11));
    const __m256i t175 = JOIN_256(CLMUL_128(t172, t173, 0x11), LOAD_128(parked));
    const __m256i t176 = XOR_256(t131, XOR_256(UNPACK_LOW_256(t174, t175), t153));
    const __m256i t177 = XOR_256(t42, XOR_256(t108, t176));
    const __m256i t178 = XOR_256(UNPACK_HIGH_256(t174, t175), t164), t179 = XOR_256(v132, v155);
    const __m256i t180 = XOR_256(v133, v156);
    STORE_256(parking, t179);
    const __m128i v181 = LOAD_128(parked + 2);
    STORE_256(parking, t180);
    const __m128i v182 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v181, v182, 0x00));
    const __m128i t183 = LOW_HALF_128(t179), t184 = LOW_HALF_128(t180);
    const __m256i t185 = JOIN_256(CLMUL_128(t183, t184, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v181, v182, 0x11));
    const __m256i t186 = JOIN_256(CLMUL_128(t183, t184, 0x11), LOAD_128(parked));
    const __m256i t187 = XOR_256(t97, XOR_256(UNPACK_LOW_256(t185, t186), t178));
    const __m256i t188 = XOR_256(t52, XOR_256(t119, t187)), t189 = XOR_256(t165, t187);
    const __m256i t190 = XOR_256(t119, t189), t191 = XOR_256(UNPACK_HIGH_256(t185, t186), t167);
    const __m256i t192 = XOR_256(v144, v155), t193 = XOR_256(v145, v156);
    STORE_256(parking, t192);
    const __m128i v194 = LOAD_128(parked + 2);
    STORE_256(parking, t193);
    const __m128i v195 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v194, v195, 0x00));
    const __m128i t196 = LOW_HALF_128(t192), t197 = LOW_HALF_128(t193);
    const __m256i t198 = JOIN_256(CLMUL_128(t196, t197, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v194, v195, 0x11));
    const __m256i t199 = JOIN_256(CLMUL_128(t196, t197, 0x11), LOAD_128(parked));
    const __m256i t200 = XOR_256(UNPACK_LOW_256(t198, t199), t191), t201 = XOR_256(t200, t141);
    const __m256i t202 = XOR_256(t73, t201);
    STORE_256(r + VEC(15), t200);
    const __m256i t203 = XOR_256(UNPACK_HIGH_256(t198, t199), t166), t204 = XOR_256(t203, t176);
    const __m256i t205 = XOR_256(t108, t204);
    STORE_256(r + VEC(16), t203);
    /* Sub-product p01, of 3 vectors, by K3. */
    const __m256i t206 = XOR_256(v0, v64), t207 = XOR_256(v1, v65);
    STORE_256(parking, t206);
    const __m128i v208 = LOAD_128(parked + 2);
    STORE_256(parking, t207);
    const __m128i v209 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v208, v209, 0x00));
    const __m128i t210 = LOW_HALF_128(t206), t211 = LOW_HALF_128(t207);
    const __m256i t212 = JOIN_256(CLMUL_128(t210, t211, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v208, v209, 0x11));
    const __m256i t213 = JOIN_256(CLMUL_128(t210, t211, 0x11), LOAD_128(parked));
    const __m256i t214 = UNPACK_LOW_256(t212, t213);
    STORE_256(r + VEC(3), XOR_256(t214, t74));
    const __m256i t215 = UNPACK_HIGH_256(t212, t213);
    const __m256i t216 = XOR_256(v10, v76), t217 = XOR_256(v11, v77);
    STORE_256(parking, t216);
    const __m128i v218 = LOAD_128(parked + 2);
    STORE_256(parking, t217);
    const __m128i v219 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v218, v219, 0x00));
    const __m128i t220 = LOW_HALF_128(t216), t221 = LOW_HALF_128(t217);
    const __m256i t222 = JOIN_256(CLMUL_128(t220, t221, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v218, v219, 0x11));
    const __m256i t223 = JOIN_256(CLMUL_128(t220, t221, 0x11), LOAD_128(parked));
    const __m256i t224 = XOR_256(t215, UNPACK_LOW_256(t222, t223)), t225 = XOR_256(t214, t224);
    const __m256i t226 = UNPACK_HIGH_256(t222, t223);
    const __m256i t227 = XOR_256(v21, v87), t228 = XOR_256(v22, v88);
    STORE_256(parking, t227);
    const __m128i v229 = LOAD_128(parked + 2);
    STORE_256(parking, t228);
    const __m128i v230 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v229, v230, 0x00));
    const __m128i t231 = LOW_HALF_128(t227), t232 = LOW_HALF_128(t228);
    const __m256i t233 = JOIN_256(CLMUL_128(t231, t232, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v229, v230, 0x11));
    const __m256i t234 = JOIN_256(CLMUL_128(t231, t232, 0x11), LOAD_128(parked));
    const __m256i t235 = XOR_256(t226, UNPACK_LOW_256(t233, t234));
    const __m256i t236 = XOR_256(t214, XOR_256(t224, t235));
    const __m256i t237 = UNPACK_HIGH_256(t233, t234);
    const __m256i t238 = XOR_256(t237, t235), t239 = XOR_256(t224, t238);
    const __m256i t240 = XOR_256(t237, t188), t241 = XOR_256(t206, t216);
    const __m256i t242 = XOR_256(t207, t217);
    STORE_256(parking, t241);
    const __m128i v243 = LOAD_128(parked + 2);
    STORE_256(parking, t242);
    const __m128i v244 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v243, v244, 0x00));
    const __m128i t245 = LOW_HALF_128(t241), t246 = LOW_HALF_128(t242);
    const __m256i t247 = JOIN_256(CLMUL_128(t245, t246, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v243, v244, 0x11));
    const __m256i t248 = JOIN_256(CLMUL_128(t245, t246, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_LOW_256(t247, t248), t225), t109));
    const __m256i t249 = XOR_256(UNPACK_HIGH_256(t247, t248), t236), t250 = XOR_256(t206, t227);
    const __m256i t251 = XOR_256(t207, t228);
    STORE_256(parking, t250);
    const __m128i v252 = LOAD_128(parked + 2);
    STORE_256(parking, t251);
    const __m128i v253 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v252, v253, 0x00));
    const __m128i t254 = LOW_HALF_128(t250), t255 = LOW_HALF_128(t251);
    const __m256i t256 = JOIN_256(CLMUL_128(t254, t255, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v252, v253, 0x11));
    const __m256i t257 = JOIN_256(CLMUL_128(t254, t255, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(5), XOR_256(XOR_256(UNPACK_LOW_256(t256, t257), t249), t120));
    const __m256i t258 = XOR_256(UNPACK_HIGH_256(t256, t257), t239), t259 = XOR_256(t216, t227);
    const __m256i t260 = XOR_256(t217, t228);
    STORE_256(parking, t259);
    const __m128i v261 = LOAD_128(parked + 2);
    STORE_256(parking, t260);
    const __m128i v262 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v261, v262, 0x00));
    const __m128i t263 = LOW_HALF_128(t259), t264 = LOW_HALF_128(t260);
    const __m256i t265 = JOIN_256(CLMUL_128(t263, t264, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v261, v262, 0x11));
    const __m256i t266 = JOIN_256(CLMUL_128(t263, t264, 0x11), LOAD_128(parked));
    const __m256i t267 = XOR_256(XOR_256(UNPACK_LOW_256(t265, t266), t258), t142);
    const __m256i t268 = XOR_256(XOR_256(UNPACK_HIGH_256(t265, t266), t238), t177);
    /* Sub-product p02, of 3 vectors, by K3. */
    const __m256i t269 = XOR_256(v0, v132), t270 = XOR_256(v1, v133);
    STORE_256(parking, t269);
    const __m128i v271 = LOAD_128(parked + 2);
    STORE_256(parking, t270);
    const __m128i v272 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v271, v272, 0x00));
    const __m128i t273 = LOW_HALF_128(t269), t274 = LOW_HALF_128(t270);
    const __m256i t275 = JOIN_256(CLMUL_128(t273, t274, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v271, v272, 0x11));
    const __m256i t276 = JOIN_256(CLMUL_128(t273, t274, 0x11), LOAD_128(parked));
    const __m256i t277 = UNPACK_LOW_256(t275, t276);
    STORE_256(r + VEC(6), XOR_256(t277, t267));
    const __m256i t278 = UNPACK_HIGH_256(t275, t276);
    const __m256i t279 = XOR_256(v10, v144), t280 = XOR_256(v11, v145);
    STORE_256(parking, t279);
    const __m128i v281 = LOAD_128(parked + 2);
    STORE_256(parking, t280);
    const __m128i v282 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v281, v282, 0x00));
    const __m128i t283 = LOW_HALF_128(t279), t284 = LOW_HALF_128(t280);
    const __m256i t285 = JOIN_256(CLMUL_128(t283, t284, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v281, v282, 0x11));
    const __m256i t286 = JOIN_256(CLMUL_128(t283, t284, 0x11), LOAD_128(parked));
    const __m256i t287 = XOR_256(t278, UNPACK_LOW_256(t285, t286)), t288 = XOR_256(t277, t287);
    const __m256i t289 = UNPACK_HIGH_256(t285, t286);
    const __m256i t290 = XOR_256(v21, v155), t291 = XOR_256(v22, v156);
    STORE_256(parking, t290);
    const __m128i v292 = LOAD_128(parked + 2);
    STORE_256(parking, t291);
    const __m128i v293 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v292, v293, 0x00));
    const __m128i t294 = LOW_HALF_128(t290), t295 = LOW_HALF_128(t291);
    const __m256i t296 = JOIN_256(CLMUL_128(t294, t295, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v292, v293, 0x11));
    const __m256i t297 = JOIN_256(CLMUL_128(t294, t295, 0x11), LOAD_128(parked));
    const __m256i t298 = XOR_256(t289, UNPACK_LOW_256(t296, t297));
    const __m256i t299 = XOR_256(t277, XOR_256(t287, t298));
    const __m256i t300 = UNPACK_HIGH_256(t296, t297);
    const __m256i t301 = XOR_256(t300, t298), t302 = XOR_256(t287, t301);
    const __m256i t303 = XOR_256(t300, t190), t304 = XOR_256(t269, t279);
    const __m256i t305 = XOR_256(t270, t280);
    STORE_256(parking, t304);
    const __m128i v306 = LOAD_128(parked + 2);
    STORE_256(parking, t305);
    const __m128i v307 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v306, v307, 0x00));
    const __m128i t308 = LOW_HALF_128(t304), t309 = LOW_HALF_128(t305);
    const __m256i t310 = JOIN_256(CLMUL_128(t308, t309, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v306, v307, 0x11));
    const __m256i t311 = JOIN_256(CLMUL_128(t308, t309, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_LOW_256(t310, t311), t288), t268));
    const __m256i t312 = XOR_256(UNPACK_HIGH_256(t310, t311), t299), t313 = XOR_256(t269, t290);
    const __m256i t314 = XOR_256(t270, t291);
    STORE_256(parking, t313);
    const __m128i v315 = LOAD_128(parked + 2);
    STORE_256(parking, t314);
    const __m128i v316 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v315, v316, 0x00));
    const __m128i t317 = LOW_HALF_128(t313), t318 = LOW_HALF_128(t314);
    const __m256i t319 = JOIN_256(CLMUL_128(t317, t318, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v315, v316, 0x11));
    const __m256i t320 = JOIN_256(CLMUL_128(t317, t318, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(8), XOR_256(XOR_256(UNPACK_LOW_256(t319, t320), t312), t240));
    const __m256i t321 = XOR_256(UNPACK_HIGH_256(t319, t320), t302), t322 = XOR_256(t279, t290);
    const __m256i t323 = XOR_256(t280, t291);
    STORE_256(parking, t322);
    const __m128i v324 = LOAD_128(parked + 2);
    STORE_256(parking, t323);
    const __m128i v325 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v324, v325, 0x00));
    const __m128i t326 = LOW_HALF_128(t322), t327 = LOW_HALF_128(t323);
    const __m256i t328 = JOIN_256(CLMUL_128(t326, t327, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v324, v325, 0x11));
    const __m256i t329 = JOIN_256(CLMUL_128(t326, t327, 0x11), LOAD_128(parked));
    const __m256i t330 = XOR_256(XOR_256(UNPACK_LOW_256(t328, t329), t321), t202);
    const __m256i t331 = XOR_256(XOR_256(UNPACK_HIGH_256(t328, t329), t301), t205);
    /* Sub-product p12, of 3 vectors, by K3. */
    const __m256i t332 = XOR_256(v64, v132), t333 = XOR_256(v65, v133);
    STORE_256(parking, t332);
    const __m128i v334 = LOAD_128(parked + 2);
    STORE_256(parking, t333);
    const __m128i v335 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v334, v335, 0x00));
    const __m128i t336 = LOW_HALF_128(t332), t337 = LOW_HALF_128(t333);
    const __m256i t338 = JOIN_256(CLMUL_128(t336, t337, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v334, v335, 0x11));
    const __m256i t339 = JOIN_256(CLMUL_128(t336, t337, 0x11), LOAD_128(parked));
    const __m256i t340 = UNPACK_LOW_256(t338, t339);
    STORE_256(r + VEC(9), XOR_256(t340, t330));
    const __m256i t341 = UNPACK_HIGH_256(t338, t339);
    const __m256i t342 = XOR_256(v76, v144), t343 = XOR_256(v77, v145);
    STORE_256(parking, t342);
    const __m128i v344 = LOAD_128(parked + 2);
    STORE_256(parking, t343);
    const __m128i v345 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v344, v345, 0x00));
    const __m128i t346 = LOW_HALF_128(t342), t347 = LOW_HALF_128(t343);
    const __m256i t348 = JOIN_256(CLMUL_128(t346, t347, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v344, v345, 0x11));
    const __m256i t349 = JOIN_256(CLMUL_128(t346, t347, 0x11), LOAD_128(parked));
    const __m256i t350 = XOR_256(t341, UNPACK_LOW_256(t348, t349)), t351 = XOR_256(t340, t350);
    const __m256i t352 = UNPACK_HIGH_256(t348, t349);
    const __m256i t353 = XOR_256(v87, v155), t354 = XOR_256(v88, v156);
    STORE_256(parking, t353);
    const __m128i v355 = LOAD_128(parked + 2);
    STORE_256(parking, t354);
    const __m128i v356 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v355, v356, 0x00));
    const __m128i t357 = LOW_HALF_128(t353), t358 = LOW_HALF_128(t354);
    const __m256i t359 = JOIN_256(CLMUL_128(t357, t358, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v355, v356, 0x11));
    const __m256i t360 = JOIN_256(CLMUL_128(t357, t358, 0x11), LOAD_128(parked));
    const __m256i t361 = XOR_256(t352, UNPACK_LOW_256(t359, t360));
    const __m256i t362 = XOR_256(t340, XOR_256(t350, t361));
    const __m256i t363 = UNPACK_HIGH_256(t359, t360);
    const __m256i t364 = XOR_256(t363, t361), t365 = XOR_256(t350, t364);
    STORE_256(r + VEC(14), XOR_256(t363, t189));
    const __m256i t366 = XOR_256(t332, t342), t367 = XOR_256(t333, t343);
    STORE_256(parking, t366);
    const __m128i v368 = LOAD_128(parked + 2);
    STORE_256(parking, t367);
    const __m128i v369 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v368, v369, 0x00));
    const __m128i t370 = LOW_HALF_128(t366), t371 = LOW_HALF_128(t367);
    const __m256i t372 = JOIN_256(CLMUL_128(t370, t371, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v368, v369, 0x11));
    const __m256i t373 = JOIN_256(CLMUL_128(t370, t371, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(10), XOR_256(XOR_256(UNPACK_LOW_256(t372, t373), t351), t331));
    const __m256i t374 = XOR_256(UNPACK_HIGH_256(t372, t373), t362), t375 = XOR_256(t332, t353);
    const __m256i t376 = XOR_256(t333, t354);
    STORE_256(parking, t375);
    const __m128i v377 = LOAD_128(parked + 2);
    STORE_256(parking, t376);
    const __m128i v378 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v377, v378, 0x00));
    const __m128i t379 = LOW_HALF_128(t375), t380 = LOW_HALF_128(t376);
    const __m256i t381 = JOIN_256(CLMUL_128(t379, t380, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v377, v378, 0x11));
    const __m256i t382 = JOIN_256(CLMUL_128(t379, t380, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(11), XOR_256(XOR_256(UNPACK_LOW_256(t381, t382), t374), t303));
    const __m256i t383 = XOR_256(UNPACK_HIGH_256(t381, t382), t365), t384 = XOR_256(t342, t353);
    const __m256i t385 = XOR_256(t343, t354);
    STORE_256(parking, t384);
    const __m128i v386 = LOAD_128(parked + 2);
    STORE_256(parking, t385);
    const __m128i v387 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v386, v387, 0x00));
    const __m128i t388 = LOW_HALF_128(t384), t389 = LOW_HALF_128(t385);
    const __m256i t390 = JOIN_256(CLMUL_128(t388, t389, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v386, v387, 0x11));
    const __m256i t391 = JOIN_256(CLMUL_128(t388, t389, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(12), XOR_256(XOR_256(UNPACK_LOW_256(t390, t391), t383), t201));
    STORE_256(r + VEC(13), XOR_256(XOR_256(UNPACK_HIGH_256(t390, t391), t364), t204));
}

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i t21 = XOR_256(t20, t18), t22 = XOR_256(v0, v10);
    const __m256i t23 = XOR_256(v1, v11);
    STORE_256(parking, t22);
    const __m128i v24 = LOAD_128(parked + 2);
    STORE_256(parking, t23);
    const __m128i v25 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v24, v25, 0x00));
    const __m128i t26 = LOW_HALF_128(t22), t27 = LOW_HALF_128(t23);
    const __m256i t28 = JOIN_256(CLMUL_128(t26, t27, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v24, v25, 0x11));
    const __m256i t29 = JOIN_256(CLMUL_128(t26, t27, 0x11), LOAD_128(parked));
    const __m256i t30 = XOR_256(UNPACK_LOW_256(t28, t29), t19);
    STORE_256(r + VEC(1), t30);
    const __m256i t31 = XOR_256(UNPACK_HIGH_256(t28, t29), t21);
    /* Sub-product p0/p1, of 2 vectors, by K2. */
    const __m256i v32 = LOAD_256(a + VEC(2)), v33 = LOAD_256(b + VEC(2));
    const __m128i v34 = LOAD_128(a + VEC(2) + 2), v35 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = XOR_256(t31, t40), t42 = XOR_256(t8, t41);
    const __m256i t43 = UNPACK_HIGH_256(t38, t39);
    const __m256i v44 = LOAD_256(a + VEC(3)), v45 = LOAD_256(b + VEC(3));
    const __m128i v46 = LOAD_128(a + VEC(3) + 2), v47 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v46, v47, 0x00));
    const __m128i t48 = LOW_HALF_128(v44), t49 = LOW_HALF_128(v45);
    const __m256i t50 = JOIN_256(CLMUL_128(t48, t49, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v46, v47, 0x11));
    const __m256i t51 = JOIN_256(CLMUL_128(t48, t49, 0x11), LOAD_128(parked));
    const __m256i t52 = UNPACK_LOW_256(t50, t51);
    const __m256i t53 = XOR_256(t43, t52), t54 = XOR_256(t40, t53);
    const __m256i t55 = UNPACK_HIGH_256(t50, t51);
    const __m256i t56 = XOR_256(t55, t53), t57 = XOR_256(v32, v44);
    const __m256i t58 = XOR_256(v33, v45);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_256(parking, t58);
    const __m128i v60 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v59, v60, 0x00));
    const __m128i t61 = LOW_HALF_128(t57), t62 = LOW_HALF_128(t58);
    const __m256i t63 = JOIN_256(CLMUL_128(t61, t62, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v59, v60, 0x11));
    const __m256i t64 = JOIN_256(CLMUL_128(t61, t62, 0x11), LOAD_128(parked));
    const __m256i t65 = XOR_256(t20, XOR_256(UNPACK_LOW_256(t63, t64), t54)), t66 = XOR_256(t30, t65);
    const __m256i t67 = XOR_256(t55, t65), t68 = XOR_256(UNPACK_HIGH_256(t63, t64), t56);
    const __m256i t69 = XOR_256(t68, t41);
    /* Sub-product p0/p01, of 2 vectors, by K2. */
    const __m256i t70 = XOR_256(v0, v32), t71 = XOR_256(v1, v33);
    STORE_256(parking, t70);
    const __m128i v72 = LOAD_128(parked + 2);
    STORE_256(parking, t71);
    const __m128i v73 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v72, v73, 0x00));
    const __m128i t74 = LOW_HALF_128(t70), t75 = LOW_HALF_128(t71);
    const __m256i t76 = JOIN_256(CLMUL_128(t74, t75, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v72, v73, 0x11));
    const __m256i t77 = JOIN_256(CLMUL_128(t74, t75, 0x11), LOAD_128(parked));
    const __m256i t78 = UNPACK_LOW_256(t76, t77);
    const __m256i t79 = XOR_256(t78, t42);
    STORE_256(r + VEC(2), t79);
    const __m256i t80 = UNPACK_HIGH_256(t76, t77);
    const __m256i t81 = XOR_256(v10, v44), t82 = XOR_256(v11, v45);
    STORE_256(parking, t81);
    const __m128i v83 = LOAD_128(parked + 2);
    STORE_256(parking, t82);
    const __m128i v84 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v83, v84, 0x00));
    const __m128i t85 = LOW_HALF_128(t81), t86 = LOW_HALF_128(t82);
    const __m256i t87 = JOIN_256(CLMUL_128(t85, t86, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v83, v84, 0x11));
    const __m256i t88 = JOIN_256(CLMUL_128(t85, t86, 0x11), LOAD_128(parked));
    const __m256i t89 = XOR_256(t80, UNPACK_LOW_256(t87, t88)), t90 = XOR_256(t78, t89);
    const __m256i t91 = UNPACK_HIGH_256(t87, t88);
    const __m256i t92 = XOR_256(t91, t89), t93 = XOR_256(t91, t67);
    const __m256i t94 = XOR_256(t70, t81), t95 = XOR_256(t71, t82);
    STORE_256(parking, t94);
    const __m128i v96 = LOAD_128(parked + 2);
    STORE_256(parking, t95);
    const __m128i v97 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v96, v97, 0x00));
    const __m128i t98 = LOW_HALF_128(t94), t99 = LOW_HALF_128(t95);
    const __m256i t100 = JOIN_256(CLMUL_128(t98, t99, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v96, v97, 0x11));
    const __m256i t101 = JOIN_256(CLMUL_128(t98, t99, 0x11), LOAD_128(parked));
    const __m256i t102 = XOR_256(XOR_256(UNPACK_LOW_256(t100, t101), t90), t66);
    STORE_256(r + VEC(3), t102);
    const __m256i t103 = XOR_256(XOR_256(UNPACK_HIGH_256(t100, t101), t92), t69);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v104 = LOAD_256(a + VEC(4)), v105 = LOAD_256(b + VEC(4));
    const __m128i v106 = LOAD_128(a + VEC(4) + 2), v107 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v106, v107, 0x00));
    const __m128i t108 = LOW_HALF_128(v104), t109 = LOW_HALF_128(v105);
    const __m256i t110 = JOIN_256(CLMUL_128(t108, t109, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v106, v107, 0x11));
    const __m256i t111 = JOIN_256(CLMUL_128(t108, t109, 0x11), LOAD_128(parked));
    const __m256i t112 = UNPACK_LOW_256(t110, t111);
    const __m256i t113 = XOR_256(t103, t112), t114 = XOR_256(t8, t113);
    const __m256i t115 = UNPACK_HIGH_256(t110, t111);
    const __m256i v116 = LOAD_256(a + VEC(5)), v117 = LOAD_256(b + VEC(5));
    const __m128i v118 = LOAD_128(a + VEC(5) + 2), v119 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v118, v119, 0x00));
    const __m128i t120 = LOW_HALF_128(v116), t121 = LOW_HALF_128(v117);
    const __m256i t122 = JOIN_256(CLMUL_128(t120, t121, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v118, v119, 0x11));
    const __m256i t123 = JOIN_256(CLMUL_128(t120, t121, 0x11), LOAD_128(parked));
    const __m256i t124 = XOR_256(t115, UNPACK_LOW_256(t122, t123)), t125 = XOR_256(t112, t124);
    const __m256i t126 = UNPACK_HIGH_256(t122, t123);
    const __m256i v127 = LOAD_256(a + VEC(6)), v128 = LOAD_256(b + VEC(6));
    const __m128i v129 = LOAD_128(a + VEC(6) + 2), v130 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v129, v130, 0x00));
    const __m128i t131 = LOW_HALF_128(v127), t132 = LOW_HALF_128(v128);
    const __m256i t133 = JOIN_256(CLMUL_128(t131, t132, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v129, v130, 0x11));
    const __m256i t134 = JOIN_256(CLMUL_128(t131, t132, 0x11), LOAD_128(parked));
    const __m256i t135 = XOR_256(t126, UNPACK_LOW_256(t133, t134));
    const __m256i t136 = XOR_256(t112, XOR_256(t124, t135));
    const __m256i t137 = UNPACK_HIGH_256(t133, t134);
    const __m256i t138 = XOR_256(t137, t135), t139 = XOR_256(t124, t138);
    STORE_256(r + VEC(13), t137);
    const __m256i t140 = XOR_256(v104, v116), t141 = XOR_256(v105, v117);
    STORE_256(parking, t140);
    const __m128i v142 = LOAD_128(parked + 2);
    STORE_256(parking, t141);
    const __m128i v143 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v142, v143, 0x00));
    const __m128i t144 = LOW_HALF_128(t140), t145 = LOW_HALF_128(t141);
    const __m256i t146 = JOIN_256(CLMUL_128(t144, t145, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v142, v143, 0x11));
    const __m256i t147 = JOIN_256(CLMUL_128(t144, t145, 0x11), LOAD_128(parked));
    const __m256i t148 = XOR_256(t93, XOR_256(UNPACK_LOW_256(t146, t147), t125));
    const __m256i t149 = XOR_256(t30, t148), t150 = XOR_256(t137, t148);
    const __m256i t151 = XOR_256(UNPACK_HIGH_256(t146, t147), t136), t152 = XOR_256(v104, v127);
    const __m256i t153 = XOR_256(v105, v128);
    STORE_256(parking, t152);
    const __m128i v154 = LOAD_128(parked + 2);
    STORE_256(parking, t153);
    const __m128i v155 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v154, v155, 0x00));
    const __m128i t156 = LOW_HALF_128(t152), t157 = LOW_HALF_128(t153);
    const __m256i t158 = JOIN_256(CLMUL_128(t156, t157, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v154, v155, 0x11));
    const __m256i t159 = JOIN_256(CLMUL_128(t156, t157, 0x11), LOAD_128(parked));
    const __m256i t160 = XOR_256(t68, XOR_256(UNPACK_LOW_256(t158, t159), t151));
    const __m256i t161 = XOR_256(t79, t160), t162 = XOR_256(UNPACK_HIGH_256(t158, t159), t139);
    const __m256i t163 = XOR_256(v116, v127), t164 = XOR_256(v117, v128);
    STORE_256(parking, t163);
    const __m128i v165 = LOAD_128(parked + 2);
    STORE_256(parking, t164);
    const __m128i v166 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v165, v166, 0x00));
    const __m128i t167 = LOW_HALF_128(t163), t168 = LOW_HALF_128(t164);
    const __m256i t169 = JOIN_256(CLMUL_128(t167, t168, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v165, v166, 0x11));
    const __m256i t170 = JOIN_256(CLMUL_128(t167, t168, 0x11), LOAD_128(parked));
    const __m256i t171 = XOR_256(t55, XOR_256(UNPACK_LOW_256(t169, t170), t162));
    const __m256i t172 = XOR_256(t102, t171);
    STORE_256(r + VEC(11), XOR_256(t55, t171));
    const __m256i t173 = XOR_256(UNPACK_HIGH_256(t169, t170), t138), t174 = XOR_256(t173, t113);
    STORE_256(r + VEC(12), t173);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t175 = XOR_256(v0, v104), t176 = XOR_256(v1, v105);
    STORE_256(parking, t175);
    const __m128i v177 = LOAD_128(parked + 2);
    STORE_256(parking, t176);
    const __m128i v178 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v177, v178, 0x00));
    const __m128i t179 = LOW_HALF_128(t175), t180 = LOW_HALF_128(t176);
    const __m256i t181 = JOIN_256(CLMUL_128(t179, t180, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v177, v178, 0x11));
    const __m256i t182 = JOIN_256(CLMUL_128(t179, t180, 0x11), LOAD_128(parked));
    const __m256i t183 = UNPACK_LOW_256(t181, t182);
    STORE_256(r + VEC(4), XOR_256(t183, t114));
    const __m256i t184 = UNPACK_HIGH_256(t181, t182);
    const __m256i t185 = XOR_256(v10, v116), t186 = XOR_256(v11, v117);
    STORE_256(parking, t185);
    const __m128i v187 = LOAD_128(parked + 2);
    STORE_256(parking, t186);
    const __m128i v188 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v187, v188, 0x00));
    const __m128i t189 = LOW_HALF_128(t185), t190 = LOW_HALF_128(t186);
    const __m256i t191 = JOIN_256(CLMUL_128(t189, t190, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v187, v188, 0x11));
    const __m256i t192 = JOIN_256(CLMUL_128(t189, t190, 0x11), LOAD_128(parked));
    const __m256i t193 = XOR_256(t184, UNPACK_LOW_256(t191, t192)), t194 = XOR_256(t183, t193);
    const __m256i t195 = UNPACK_HIGH_256(t191, t192);
    const __m256i t196 = XOR_256(t195, t193), t197 = XOR_256(t175, t185);
    const __m256i t198 = XOR_256(t176, t186);
    STORE_256(parking, t197);
    const __m128i v199 = LOAD_128(parked + 2);
    STORE_256(parking, t198);
    const __m128i v200 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v199, v200, 0x00));
    const __m128i t201 = LOW_HALF_128(t197), t202 = LOW_HALF_128(t198);
    const __m256i t203 = JOIN_256(CLMUL_128(t201, t202, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v199, v200, 0x11));
    const __m256i t204 = JOIN_256(CLMUL_128(t201, t202, 0x11), LOAD_128(parked));
    const __m256i t205 = XOR_256(UNPACK_LOW_256(t203, t204), t194);
    STORE_256(r + VEC(5), XOR_256(t205, t149));
    const __m256i t206 = XOR_256(UNPACK_HIGH_256(t203, t204), t196);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t207 = XOR_256(v32, v127), t208 = XOR_256(v33, v128);
    STORE_256(parking, t207);
    const __m128i v209 = LOAD_128(parked + 2);
    STORE_256(parking, t208);
    const __m128i v210 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v209, v210, 0x00));
    const __m128i t211 = LOW_HALF_128(t207), t212 = LOW_HALF_128(t208);
    const __m256i t213 = JOIN_256(CLMUL_128(t211, t212, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v209, v210, 0x11));
    const __m256i t214 = JOIN_256(CLMUL_128(t211, t212, 0x11), LOAD_128(parked));
    const __m256i t215 = UNPACK_LOW_256(t213, t214);
    const __m256i t216 = XOR_256(t206, t215), t217 = XOR_256(t183, t216);
    const __m256i t218 = XOR_256(t52, UNPACK_HIGH_256(t213, t214)), t219 = XOR_256(t215, t218);
    const __m256i t220 = XOR_256(t55, t218), t221 = XOR_256(v44, t207);
    const __m256i t222 = XOR_256(v45, t208);
    STORE_256(parking, t221);
    const __m128i v223 = LOAD_128(parked + 2);
    STORE_256(parking, t222);
    const __m128i v224 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v223, v224, 0x00));
    const __m128i t225 = LOW_HALF_128(t221), t226 = LOW_HALF_128(t222);
    const __m256i t227 = JOIN_256(CLMUL_128(t225, t226, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v223, v224, 0x11));
    const __m256i t228 = JOIN_256(CLMUL_128(t225, t226, 0x11), LOAD_128(parked));
    const __m256i t229 = XOR_256(t195, XOR_256(UNPACK_LOW_256(t227, t228), t219));
    const __m256i t230 = XOR_256(t205, t229), t231 = XOR_256(t55, t229);
    const __m256i t232 = XOR_256(UNPACK_HIGH_256(t227, t228), t220), t233 = XOR_256(t232, t216);
    STORE_256(r + VEC(10), XOR_256(t232, t160));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t234 = XOR_256(t175, t207), t235 = XOR_256(t176, t208);
    STORE_256(parking, t234);
    const __m128i v236 = LOAD_128(parked + 2);
    STORE_256(parking, t235);
    const __m128i v237 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v236, v237, 0x00));
    const __m128i t238 = LOW_HALF_128(t234), t239 = LOW_HALF_128(t235);
    const __m256i t240 = JOIN_256(CLMUL_128(t238, t239, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v236, v237, 0x11));
    const __m256i t241 = JOIN_256(CLMUL_128(t238, t239, 0x11), LOAD_128(parked));
    const __m256i t242 = UNPACK_LOW_256(t240, t241);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t242, t217), t161));
    const __m256i t243 = UNPACK_HIGH_256(t240, t241);
    const __m256i t244 = XOR_256(v44, t185), t245 = XOR_256(v45, t186);
    STORE_256(parking, t244);
    const __m128i v246 = LOAD_128(parked + 2);
    STORE_256(parking, t245);
    const __m128i v247 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v246, v247, 0x00));
    const __m128i t248 = LOW_HALF_128(t244), t249 = LOW_HALF_128(t245);
    const __m256i t250 = JOIN_256(CLMUL_128(t248, t249, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v246, v247, 0x11));
    const __m256i t251 = JOIN_256(CLMUL_128(t248, t249, 0x11), LOAD_128(parked));
    const __m256i t252 = XOR_256(t243, UNPACK_LOW_256(t250, t251)), t253 = XOR_256(t242, t252);
    const __m256i t254 = UNPACK_HIGH_256(t250, t251);
    const __m256i t255 = XOR_256(t254, t252);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t254, t231), t150));
    const __m256i t256 = XOR_256(t234, t244), t257 = XOR_256(t235, t245);
    STORE_256(parking, t256);
    const __m128i v258 = LOAD_128(parked + 2);
    STORE_256(parking, t257);
    const __m128i v259 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v258, v259, 0x00));
    const __m128i t260 = LOW_HALF_128(t256), t261 = LOW_HALF_128(t257);
    const __m256i t262 = JOIN_256(CLMUL_128(t260, t261, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v258, v259, 0x11));
    const __m256i t263 = JOIN_256(CLMUL_128(t260, t261, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t262, t263), t253), t230), t172));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t262, t263), t255), t233), t174));
}

/* r = a * b, of 25 words in each of 4 lanes, by T3P. r is 50 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_25(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9, 7 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 9 vectors */
    uint64_t *const a_y1 = r + VEC(9); /* a0 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const a_y2 = r + VEC(19); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const b012 = r + VEC(29); /* b0 + b1 + b2: 9 vectors */
    uint64_t *const b_y1 = r + VEC(38); /* b0 + (b1 << 1) + (b2 << 2): 10 vectors */
    uint64_t *const b_y2 = scratch + VEC(40); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 10 vectors */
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
    /* Vectors 2 to 6 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v14 = LOAD_256(a + VEC(i) + VEC(2));
        const __m256i t15 = XOR_256(v14, LOAD_256(a + limb + VEC(i) + VEC(2)));
        const __m256i t16 = XOR_256(t15, LOAD_256(a + 2 * limb + VEC(i) + VEC(2)));
        const __m256i t17 = XOR_256(LOAD_256(a + limb + VEC(i) + VEC(1)), LOAD_256(a + 2 * limb + VEC(i)));
        const __m256i t18 = XOR_256(v14, t17), t19 = XOR_256(t16, t17);
        const __m256i v20 = LOAD_256(b + VEC(i) + VEC(2));
        const __m256i t21 = XOR_256(v20, LOAD_256(b + limb + VEC(i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(b + 2 * limb + VEC(i) + VEC(2)));
        const __m256i t23 = XOR_256(LOAD_256(b + limb + VEC(i) + VEC(1)), LOAD_256(b + 2 * limb + VEC(i)));
        const __m256i t24 = XOR_256(v20, t23), t25 = XOR_256(t22, t23);
        STORE_256(a012 + VEC(i) + VEC(2), t16);
        STORE_256(a_y1 + VEC(i) + VEC(2), t18);
        STORE_256(a_y2 + VEC(i) + VEC(2), t19);
        STORE_256(b012 + VEC(i) + VEC(2), t22);
        STORE_256(b_y1 + VEC(i) + VEC(2), t24);
        STORE_256(b_y2 + VEC(i) + VEC(2), t25);
    }
    /* Vectors 7 to 8 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v26 = LOAD_256(a + VEC(7));
    const __m256i t27 = XOR_256(v26, LOAD_256(a + limb + VEC(7)));
    const __m256i t28 = XOR_256(LOAD_256(a + limb + VEC(6)), LOAD_256(a + 2 * limb + VEC(5)));
    const __m256i t29 = XOR_256(v26, t28), t30 = XOR_256(t27, t28);
    const __m256i v31 = LOAD_256(b + VEC(7));
    const __m256i t32 = XOR_256(v31, LOAD_256(b + limb + VEC(7)));
    const __m256i t33 = XOR_256(LOAD_256(b + limb + VEC(6)), LOAD_256(b + 2 * limb + VEC(5)));
    const __m256i t34 = XOR_256(v31, t33), t35 = XOR_256(t32, t33);
    STORE_256(a012 + VEC(7), t27);
    STORE_256(a_y1 + VEC(7), t29);
    STORE_256(a_y2 + VEC(7), t30);
    STORE_256(b012 + VEC(7), t32);
    STORE_256(b_y1 + VEC(7), t34);
    STORE_256(b_y2 + VEC(7), t35);
    const __m256i v36 = LOAD_256(a + VEC(8));
    const __m256i t37 = XOR_256(v36, LOAD_256(a + limb + VEC(8)));
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(7)), LOAD_256(a + 2 * limb + VEC(6)));
    const __m256i t39 = XOR_256(v36, t38), t40 = XOR_256(t37, t38);
    const __m256i v41 = LOAD_256(b + VEC(8));
    const __m256i t42 = XOR_256(v41, LOAD_256(b + limb + VEC(8)));
    const __m256i t43 = XOR_256(LOAD_256(b + limb + VEC(7)), LOAD_256(b + 2 * limb + VEC(6)));
    const __m256i t44 = XOR_256(v41, t43), t45 = XOR_256(t42, t43);
    STORE_256(a012 + VEC(8), t37);
    STORE_256(a_y1 + VEC(8), t39);
    STORE_256(a_y2 + VEC(8), t40);
    STORE_256(b012 + VEC(8), t42);
    STORE_256(b_y1 + VEC(8), t44);
    STORE_256(b_y2 + VEC(8), t45);
    /* Vector 9 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v46 = LOAD_256(a + limb + VEC(8)), v47 = LOAD_256(b + limb + VEC(8));
    STORE_256(a_y1 + VEC(9), v46);
    STORE_256(a_y2 + VEC(9), v46);
    STORE_256(b_y1 + VEC(9), v47);
    STORE_256(b_y2 + VEC(9), v47);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 20 vectors */
    uint64_t *const rest = scratch + VEC(20); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(20); /* a_y2 * b_y2: 20 vectors */
    uint64_t *const rest_2 = scratch + VEC(50); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(40); /* a0 * b0: 18 vectors */
    uint64_t *const rest_3 = scratch + VEC(58); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(58); /* a012 * b012: 18 vectors */
    uint64_t *const rest_4 = scratch + VEC(76); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 14 vectors */
    hqc5_avx2_mul_lanes_7(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 9)
     *   c1 = u0 + u2 + (low(c2) << 9)
     *   c2 = u2 + u1 + (low(c3) << 9)
     *   c3 = u1 + (low(c4) << 9)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v48 = LOAD_256(p0);
    const __m256i t49 = XOR_256(XOR_256(v48, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v50 = LOAD_256(p_y1 + VEC(1)), v51 = LOAD_256(p0 + VEC(1));
    const __m256i t52 = XOR_256(t49, XOR_256(v50, v51)), t53 = XOR_256(t49, t52);
    const __m256i t54 = XOR_256(v51, XOR_256(XOR_256(v50, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t55 = XOR_256(t52, t54);
    STORE_256(r, v48);
    STORE_256(r + limb, t53);
    STORE_256(r + 2 * limb, t55);
    STORE_256(r + 3 * limb, t54);
    const __m256i v56 = LOAD_256(p0 + VEC(1));
    const __m256i t57 = XOR_256(XOR_256(v56, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v58 = LOAD_256(p_y1 + VEC(2)), v59 = LOAD_256(p0 + VEC(2));
    const __m256i t60 = XOR_256(t52, XOR_256(t57, XOR_256(v58, v59))), t61 = XOR_256(t54, t60);
    const __m256i t62 = XOR_256(t57, t61);
    const __m256i t63 = XOR_256(v59, XOR_256(XOR_256(v58, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t64 = XOR_256(t54, t63), t65 = XOR_256(t61, t64);
    STORE_256(r + VEC(1), v56);
    STORE_256(r + limb + VEC(1), t62);
    STORE_256(r + 2 * limb + VEC(1), t65);
    STORE_256(r + 3 * limb + VEC(1), t64);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v66 = LOAD_256(p0 + VEC(2));
    const __m256i t67 = XOR_256(XOR_256(v66, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v68 = LOAD_256(p_y1 + VEC(3)), v69 = LOAD_256(p0 + VEC(3));
    const __m256i t70 = XOR_256(t60, XOR_256(t67, XOR_256(v68, v69))), t71 = XOR_256(t64, t70);
    const __m256i t72 = XOR_256(t67, t71);
    const __m256i t73 = XOR_256(v69, XOR_256(XOR_256(v68, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t74 = XOR_256(t64, t73), t75 = XOR_256(t71, t74);
    STORE_256(r + VEC(2), v66);
    STORE_256(r + limb + VEC(2), t72);
    STORE_256(r + 2 * limb + VEC(2), t75);
    STORE_256(r + 3 * limb + VEC(2), t74);
    /* Vectors 3 to 8 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q76 = t70;
    __m256i q77 = t74;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v78 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t79 = XOR_256(v78, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t80 = XOR_256(t79, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v81 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v82 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t83 = XOR_256(XOR_256(t80, XOR_256(XOR_256(v81, v82), LOAD_256(p2 + VEC(2 * i)))), q76);
        const __m256i t84 = XOR_256(t83, q77), t85 = XOR_256(t80, t84);
        const __m256i t86 = XOR_256(v81, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v87 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t88 = XOR_256(q77, XOR_256(v82, XOR_256(t86, v87))), t89 = XOR_256(t84, t88);
        STORE_256(r + VEC(2 * i) + VEC(3), v78);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t85);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t89);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t88);
        const __m256i t90 = XOR_256(XOR_256(v82, v87), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v91 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v92 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t93 = XOR_256(t90, XOR_256(XOR_256(v91, v92), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t94 = XOR_256(t83, t93), t95 = XOR_256(t88, t94);
        const __m256i t96 = XOR_256(t90, t95), t97 = XOR_256(v91, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t98 = XOR_256(t88, XOR_256(v92, XOR_256(t97, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t99 = XOR_256(t95, t98);
        STORE_256(r + VEC(2 * i) + VEC(4), v82);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t96);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t99);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t98);
        q76 = t94;
        q77 = t98;
    }
    /* Vectors 9 to 13 of c0, c1, c2, c3, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q100 = q76;
    __m256i q101 = q77;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v102 = LOAD_256(p0 + VEC(i) + VEC(9));
        const __m256i t103 = XOR_256(v102, LOAD_256(r + limb + VEC(i)));
        const __m256i t104 = XOR_256(v102, LOAD_256(p012 + VEC(i) + VEC(9)));
        const __m256i t105 = XOR_256(t104, LOAD_256(p2 + VEC(i) + VEC(9)));
        const __m256i v106 = LOAD_256(p_y1 + VEC(i) + VEC(10)), v107 = LOAD_256(p0 + VEC(i) + VEC(10));
        const __m256i t108 = XOR_256(t105, XOR_256(XOR_256(v106, v107), LOAD_256(p2 + VEC(i) + VEC(6))));
        const __m256i t109 = XOR_256(t108, q100), t110 = XOR_256(t109, q101);
        const __m256i t111 = XOR_256(XOR_256(t105, t110), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t112 = XOR_256(v106, LOAD_256(p_y2 + VEC(i) + VEC(10)));
        const __m256i t113 = XOR_256(q101, XOR_256(v107, XOR_256(t112, LOAD_256(p012 + VEC(i) + VEC(10)))));
        const __m256i t114 = XOR_256(XOR_256(t110, t113), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t115 = XOR_256(t113, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(9), t103);
        STORE_256(r + limb + VEC(i) + VEC(9), t111);
        STORE_256(r + 2 * limb + VEC(i) + VEC(9), t114);
        STORE_256(r + 3 * limb + VEC(i) + VEC(9), t115);
        q100 = t109;
        q101 = t113;
    }
    /* Vectors 14 to 16 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q116 = q100;
    __m256i q117 = q101;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v118 = LOAD_256(p0 + VEC(i) + VEC(14));
        const __m256i t119 = XOR_256(v118, LOAD_256(r + limb + VEC(i) + VEC(5)));
        const __m256i t120 = XOR_256(v118, LOAD_256(p012 + VEC(i) + VEC(14)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(i) + VEC(15)), v122 = LOAD_256(p0 + VEC(i) + VEC(15));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(i) + VEC(11))));
        const __m256i t124 = XOR_256(t123, q116), t125 = XOR_256(t124, q117);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(i) + VEC(5)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(i) + VEC(15)));
        const __m256i t128 = XOR_256(q117, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(i) + VEC(15)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(i) + VEC(5)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(i) + VEC(5)));
        STORE_256(r + VEC(i) + VEC(14), t119);
        STORE_256(r + limb + VEC(i) + VEC(14), t126);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t129);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t130);
        q116 = t124;
        q117 = t128;
    }
    /* Vector 17 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(17));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(8)));
    const __m256i t133 = XOR_256(v131, LOAD_256(p012 + VEC(17)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(18));
    const __m256i t135 = XOR_256(q117, XOR_256(q116, XOR_256(t133, v134)));
    const __m256i t136 = XOR_256(XOR_256(t133, t135), LOAD_256(r + 2 * limb + VEC(8)));
    const __m256i t137 = XOR_256(q117, XOR_256(v134, LOAD_256(p_y2 + VEC(18))));
    const __m256i t138 = XOR_256(XOR_256(t135, t137), LOAD_256(r + 3 * limb + VEC(8)));
    const __m256i t139 = XOR_256(t137, LOAD_256(r + 4 * limb + VEC(8)));
    STORE_256(r + VEC(17), t132);
    STORE_256(r + limb + VEC(17), t136);
    STORE_256(r + 2 * limb + VEC(17), t138);
    STORE_256(r + 3 * limb + VEC(17), t139);
}

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i t21 = XOR_256(t20, t18), t22 = XOR_256(v0, v10);
    const __m256i t23 = XOR_256(v1, v11);
    STORE_256(parking, t22);
    const __m128i v24 = LOAD_128(parked + 2);
    STORE_256(parking, t23);
    const __m128i v25 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v24, v25, 0x00));
    const __m128i t26 = LOW_HALF_128(t22), t27 = LOW_HALF_128(t23);
    const __m256i t28 = JOIN_256(CLMUL_128(t26, t27, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v24, v25, 0x11));
    const __m256i t29 = JOIN_256(CLMUL_128(t26, t27, 0x11), LOAD_128(parked));
    const __m256i t30 = XOR_256(UNPACK_LOW_256(t28, t29), t19);
    STORE_256(r + VEC(1), t30);
    const __m256i t31 = XOR_256(UNPACK_HIGH_256(t28, t29), t21);
    /* Sub-product p0/p1, of 2 vectors, by K2. */
    const __m256i v32 = LOAD_256(a + VEC(2)), v33 = LOAD_256(b + VEC(2));
    const __m128i v34 = LOAD_128(a + VEC(2) + 2), v35 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = XOR_256(t31, t40), t42 = XOR_256(t8, t41);
    const __m256i t43 = UNPACK_HIGH_256(t38, t39);
    const __m256i v44 = LOAD_256(a + VEC(3)), v45 = LOAD_256(b + VEC(3));
    const __m128i v46 = LOAD_128(a + VEC(3) + 2), v47 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v46, v47, 0x00));
    const __m128i t48 = LOW_HALF_128(v44), t49 = LOW_HALF_128(v45);
    const __m256i t50 = JOIN_256(CLMUL_128(t48, t49, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v46, v47, 0x11));
    const __m256i t51 = JOIN_256(CLMUL_128(t48, t49, 0x11), LOAD_128(parked));
    const __m256i t52 = XOR_256(t43, UNPACK_LOW_256(t50, t51)), t53 = XOR_256(t40, t52);
    const __m256i t54 = UNPACK_HIGH_256(t50, t51);
    const __m256i t55 = XOR_256(t54, t52), t56 = XOR_256(v32, v44);
    const __m256i t57 = XOR_256(v33, v45);
    STORE_256(parking, t56);
    const __m128i v58 = LOAD_128(parked + 2);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v58, v59, 0x00));
    const __m128i t60 = LOW_HALF_128(t56), t61 = LOW_HALF_128(t57);
    const __m256i t62 = JOIN_256(CLMUL_128(t60, t61, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v58, v59, 0x11));
    const __m256i t63 = JOIN_256(CLMUL_128(t60, t61, 0x11), LOAD_128(parked));
    const __m256i t64 = XOR_256(t20, XOR_256(UNPACK_LOW_256(t62, t63), t53)), t65 = XOR_256(t30, t64);
    const __m256i t66 = XOR_256(t54, t64), t67 = XOR_256(UNPACK_HIGH_256(t62, t63), t55);
    const __m256i t68 = XOR_256(t67, t41);
    /* Sub-product p0/p01, of 2 vectors, by K2. */
    const __m256i t69 = XOR_256(v0, v32), t70 = XOR_256(v1, v33);
    STORE_256(parking, t69);
    const __m128i v71 = LOAD_128(parked + 2);
    STORE_256(parking, t70);
    const __m128i v72 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v71, v72, 0x00));
    const __m128i t73 = LOW_HALF_128(t69), t74 = LOW_HALF_128(t70);
    const __m256i t75 = JOIN_256(CLMUL_128(t73, t74, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v71, v72, 0x11));
    const __m256i t76 = JOIN_256(CLMUL_128(t73, t74, 0x11), LOAD_128(parked));
    const __m256i t77 = UNPACK_LOW_256(t75, t76);
    const __m256i t78 = XOR_256(t77, t42);
    STORE_256(r + VEC(2), t78);
    const __m256i t79 = UNPACK_HIGH_256(t75, t76);
    const __m256i t80 = XOR_256(v10, v44), t81 = XOR_256(v11, v45);
    STORE_256(parking, t80);
    const __m128i v82 = LOAD_128(parked + 2);
    STORE_256(parking, t81);
    const __m128i v83 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v82, v83, 0x00));
    const __m128i t84 = LOW_HALF_128(t80), t85 = LOW_HALF_128(t81);
    const __m256i t86 = JOIN_256(CLMUL_128(t84, t85, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v82, v83, 0x11));
    const __m256i t87 = JOIN_256(CLMUL_128(t84, t85, 0x11), LOAD_128(parked));
    const __m256i t88 = XOR_256(t79, UNPACK_LOW_256(t86, t87)), t89 = XOR_256(t77, t88);
    const __m256i t90 = UNPACK_HIGH_256(t86, t87);
    const __m256i t91 = XOR_256(t90, t88), t92 = XOR_256(t90, t66);
    const __m256i t93 = XOR_256(t69, t80), t94 = XOR_256(t70, t81);
    STORE_256(parking, t93);
    const __m128i v95 = LOAD_128(parked + 2);
    STORE_256(parking, t94);
    const __m128i v96 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v95, v96, 0x00));
    const __m128i t97 = LOW_HALF_128(t93), t98 = LOW_HALF_128(t94);
    const __m256i t99 = JOIN_256(CLMUL_128(t97, t98, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v95, v96, 0x11));
    const __m256i t100 = JOIN_256(CLMUL_128(t97, t98, 0x11), LOAD_128(parked));
    const __m256i t101 = XOR_256(XOR_256(UNPACK_LOW_256(t99, t100), t89), t65);
    STORE_256(r + VEC(3), t101);
    const __m256i t102 = XOR_256(XOR_256(UNPACK_HIGH_256(t99, t100), t91), t68);
    /* Sub-product p1/p0, of 2 vectors, by K2. */
    const __m256i v103 = LOAD_256(a + VEC(4)), v104 = LOAD_256(b + VEC(4));
    const __m128i v105 = LOAD_128(a + VEC(4) + 2), v106 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v105, v106, 0x00));
    const __m128i t107 = LOW_HALF_128(v103), t108 = LOW_HALF_128(v104);
    const __m256i t109 = JOIN_256(CLMUL_128(t107, t108, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v105, v106, 0x11));
    const __m256i t110 = JOIN_256(CLMUL_128(t107, t108, 0x11), LOAD_128(parked));
    const __m256i t111 = UNPACK_LOW_256(t109, t110);
    const __m256i t112 = XOR_256(t102, t111), t113 = XOR_256(t8, t112);
    const __m256i t114 = UNPACK_HIGH_256(t109, t110);
    const __m256i v115 = LOAD_256(a + VEC(5)), v116 = LOAD_256(b + VEC(5));
    const __m128i v117 = LOAD_128(a + VEC(5) + 2), v118 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v117, v118, 0x00));
    const __m128i t119 = LOW_HALF_128(v115), t120 = LOW_HALF_128(v116);
    const __m256i t121 = JOIN_256(CLMUL_128(t119, t120, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v117, v118, 0x11));
    const __m256i t122 = JOIN_256(CLMUL_128(t119, t120, 0x11), LOAD_128(parked));
    const __m256i t123 = XOR_256(t114, UNPACK_LOW_256(t121, t122)), t124 = XOR_256(t111, t123);
    const __m256i t125 = UNPACK_HIGH_256(t121, t122);
    const __m256i t126 = XOR_256(t125, t123), t127 = XOR_256(v103, v115);
    const __m256i t128 = XOR_256(v104, v116);
    STORE_256(parking, t127);
    const __m128i v129 = LOAD_128(parked + 2);
    STORE_256(parking, t128);
    const __m128i v130 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v129, v130, 0x00));
    const __m128i t131 = LOW_HALF_128(t127), t132 = LOW_HALF_128(t128);
    const __m256i t133 = JOIN_256(CLMUL_128(t131, t132, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v129, v130, 0x11));
    const __m256i t134 = JOIN_256(CLMUL_128(t131, t132, 0x11), LOAD_128(parked));
    const __m256i t135 = XOR_256(UNPACK_LOW_256(t133, t134), t124), t136 = XOR_256(t92, t135);
    const __m256i t137 = XOR_256(t30, t136), t138 = XOR_256(UNPACK_HIGH_256(t133, t134), t126);
    /* Sub-product p1/p1, of 2 vectors, by K2. */
    const __m256i v139 = LOAD_256(a + VEC(6)), v140 = LOAD_256(b + VEC(6));
    const __m128i v141 = LOAD_128(a + VEC(6) + 2), v142 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v141, v142, 0x00));
    const __m128i t143 = LOW_HALF_128(v139), t144 = LOW_HALF_128(v140);
    const __m256i t145 = JOIN_256(CLMUL_128(t143, t144, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v141, v142, 0x11));
    const __m256i t146 = JOIN_256(CLMUL_128(t143, t144, 0x11), LOAD_128(parked));
    const __m256i t147 = UNPACK_LOW_256(t145, t146);
    const __m256i t148 = XOR_256(t138, t147), t149 = XOR_256(t111, t148);
    const __m256i t150 = UNPACK_HIGH_256(t145, t146);
    const __m256i v151 = LOAD_256(a + VEC(7)), v152 = LOAD_256(b + VEC(7));
    const __m128i v153 = LOAD_128(a + VEC(7) + 2), v154 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v153, v154, 0x00));
    const __m128i t155 = LOW_HALF_128(v151), t156 = LOW_HALF_128(v152);
    const __m256i t157 = JOIN_256(CLMUL_128(t155, t156, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v153, v154, 0x11));
    const __m256i t158 = JOIN_256(CLMUL_128(t155, t156, 0x11), LOAD_128(parked));
    const __m256i t159 = XOR_256(t150, UNPACK_LOW_256(t157, t158)), t160 = XOR_256(t147, t159);
    const __m256i t161 = UNPACK_HIGH_256(t157, t158);
    const __m256i t162 = XOR_256(t161, t159);
    STORE_256(r + VEC(15), t161);
    const __m256i t163 = XOR_256(v139, v151), t164 = XOR_256(v140, v152);
    STORE_256(parking, t163);
    const __m128i v165 = LOAD_128(parked + 2);
    STORE_256(parking, t164);
    const __m128i v166 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v165, v166, 0x00));
    const __m128i t167 = LOW_HALF_128(t163), t168 = LOW_HALF_128(t164);
    const __m256i t169 = JOIN_256(CLMUL_128(t167, t168, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v165, v166, 0x11));
    const __m256i t170 = JOIN_256(CLMUL_128(t167, t168, 0x11), LOAD_128(parked));
    const __m256i t171 = XOR_256(t125, XOR_256(UNPACK_LOW_256(t169, t170), t160));
    const __m256i t172 = XOR_256(t135, t171), t173 = XOR_256(t161, t171);
    const __m256i t174 = XOR_256(UNPACK_HIGH_256(t169, t170), t162), t175 = XOR_256(t174, t148);
    STORE_256(r + VEC(14), t174);
    /* Sub-product p1/p01, of 2 vectors, by K2. */
    const __m256i t176 = XOR_256(v103, v139), t177 = XOR_256(v104, v140);
    STORE_256(parking, t176);
    const __m128i v178 = LOAD_128(parked + 2);
    STORE_256(parking, t177);
    const __m128i v179 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v178, v179, 0x00));
    const __m128i t180 = LOW_HALF_128(t176), t181 = LOW_HALF_128(t177);
    const __m256i t182 = JOIN_256(CLMUL_128(t180, t181, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v178, v179, 0x11));
    const __m256i t183 = JOIN_256(CLMUL_128(t180, t181, 0x11), LOAD_128(parked));
    const __m256i t184 = UNPACK_LOW_256(t182, t183);
    const __m256i t185 = XOR_256(t67, XOR_256(t184, t149)), t186 = XOR_256(t78, t185);
    const __m256i t187 = XOR_256(t174, t185);
    const __m256i t188 = UNPACK_HIGH_256(t182, t183);
    const __m256i t189 = XOR_256(v115, v151), t190 = XOR_256(v116, v152);
    STORE_256(parking, t189);
    const __m128i v191 = LOAD_128(parked + 2);
    STORE_256(parking, t190);
    const __m128i v192 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v191, v192, 0x00));
    const __m128i t193 = LOW_HALF_128(t189), t194 = LOW_HALF_128(t190);
    const __m256i t195 = JOIN_256(CLMUL_128(t193, t194, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v191, v192, 0x11));
    const __m256i t196 = JOIN_256(CLMUL_128(t193, t194, 0x11), LOAD_128(parked));
    const __m256i t197 = XOR_256(t188, UNPACK_LOW_256(t195, t196)), t198 = XOR_256(t184, t197);
    const __m256i t199 = UNPACK_HIGH_256(t195, t196);
    const __m256i t200 = XOR_256(t199, t197), t201 = XOR_256(t199, t173);
    const __m256i t202 = XOR_256(t201, t136);
    STORE_256(r + VEC(13), t201);
    const __m256i t203 = XOR_256(t176, t189), t204 = XOR_256(t177, t190);
    STORE_256(parking, t203);
    const __m128i v205 = LOAD_128(parked + 2);
    STORE_256(parking, t204);
    const __m128i v206 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v205, v206, 0x00));
    const __m128i t207 = LOW_HALF_128(t203), t208 = LOW_HALF_128(t204);
    const __m256i t209 = JOIN_256(CLMUL_128(t207, t208, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v205, v206, 0x11));
    const __m256i t210 = JOIN_256(CLMUL_128(t207, t208, 0x11), LOAD_128(parked));
    const __m256i t211 = XOR_256(t54, XOR_256(XOR_256(UNPACK_LOW_256(t209, t210), t198), t172));
    const __m256i t212 = XOR_256(t101, t211), t213 = XOR_256(t161, t211);
    const __m256i t214 = XOR_256(XOR_256(UNPACK_HIGH_256(t209, t210), t200), t175);
    const __m256i t215 = XOR_256(t214, t112);
    STORE_256(r + VEC(12), t214);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t216 = XOR_256(v0, v103), t217 = XOR_256(v1, v104);
    STORE_256(parking, t216);
    const __m128i v218 = LOAD_128(parked + 2);
    STORE_256(parking, t217);
    const __m128i v219 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v218, v219, 0x00));
    const __m128i t220 = LOW_HALF_128(t216), t221 = LOW_HALF_128(t217);
    const __m256i t222 = JOIN_256(CLMUL_128(t220, t221, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v218, v219, 0x11));
    const __m256i t223 = JOIN_256(CLMUL_128(t220, t221, 0x11), LOAD_128(parked));
    const __m256i t224 = UNPACK_LOW_256(t222, t223);
    STORE_256(r + VEC(4), XOR_256(t224, t113));
    const __m256i t225 = UNPACK_HIGH_256(t222, t223);
    const __m256i t226 = XOR_256(v10, v115), t227 = XOR_256(v11, v116);
    STORE_256(parking, t226);
    const __m128i v228 = LOAD_128(parked + 2);
    STORE_256(parking, t227);
    const __m128i v229 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v228, v229, 0x00));
    const __m128i t230 = LOW_HALF_128(t226), t231 = LOW_HALF_128(t227);
    const __m256i t232 = JOIN_256(CLMUL_128(t230, t231, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v228, v229, 0x11));
    const __m256i t233 = JOIN_256(CLMUL_128(t230, t231, 0x11), LOAD_128(parked));
    const __m256i t234 = XOR_256(t225, UNPACK_LOW_256(t232, t233)), t235 = XOR_256(t224, t234);
    const __m256i t236 = UNPACK_HIGH_256(t232, t233);
    const __m256i t237 = XOR_256(t236, t234), t238 = XOR_256(t216, t226);
    const __m256i t239 = XOR_256(t217, t227);
    STORE_256(parking, t238);
    const __m128i v240 = LOAD_128(parked + 2);
    STORE_256(parking, t239);
    const __m128i v241 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v240, v241, 0x00));
    const __m128i t242 = LOW_HALF_128(t238), t243 = LOW_HALF_128(t239);
    const __m256i t244 = JOIN_256(CLMUL_128(t242, t243, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v240, v241, 0x11));
    const __m256i t245 = JOIN_256(CLMUL_128(t242, t243, 0x11), LOAD_128(parked));
    const __m256i t246 = XOR_256(UNPACK_LOW_256(t244, t245), t235);
    STORE_256(r + VEC(5), XOR_256(t246, t137));
    const __m256i t247 = XOR_256(UNPACK_HIGH_256(t244, t245), t237);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t248 = XOR_256(v32, v139), t249 = XOR_256(v33, v140);
    STORE_256(parking, t248);
    const __m128i v250 = LOAD_128(parked + 2);
    STORE_256(parking, t249);
    const __m128i v251 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v250, v251, 0x00));
    const __m128i t252 = LOW_HALF_128(t248), t253 = LOW_HALF_128(t249);
    const __m256i t254 = JOIN_256(CLMUL_128(t252, t253, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v250, v251, 0x11));
    const __m256i t255 = JOIN_256(CLMUL_128(t252, t253, 0x11), LOAD_128(parked));
    const __m256i t256 = UNPACK_LOW_256(t254, t255);
    const __m256i t257 = XOR_256(t247, t256), t258 = XOR_256(t224, t257);
    const __m256i t259 = UNPACK_HIGH_256(t254, t255);
    const __m256i t260 = XOR_256(v44, v151), t261 = XOR_256(v45, v152);
    STORE_256(parking, t260);
    const __m128i v262 = LOAD_128(parked + 2);
    STORE_256(parking, t261);
    const __m128i v263 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v262, v263, 0x00));
    const __m128i t264 = LOW_HALF_128(t260), t265 = LOW_HALF_128(t261);
    const __m256i t266 = JOIN_256(CLMUL_128(t264, t265, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v262, v263, 0x11));
    const __m256i t267 = JOIN_256(CLMUL_128(t264, t265, 0x11), LOAD_128(parked));
    const __m256i t268 = XOR_256(t259, UNPACK_LOW_256(t266, t267)), t269 = XOR_256(t256, t268);
    const __m256i t270 = UNPACK_HIGH_256(t266, t267);
    const __m256i t271 = XOR_256(t270, t268);
    STORE_256(r + VEC(11), XOR_256(t270, t213));
    const __m256i t272 = XOR_256(t248, t260), t273 = XOR_256(t249, t261);
    STORE_256(parking, t272);
    const __m128i v274 = LOAD_128(parked + 2);
    STORE_256(parking, t273);
    const __m128i v275 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v274, v275, 0x00));
    const __m128i t276 = LOW_HALF_128(t272), t277 = LOW_HALF_128(t273);
    const __m256i t278 = JOIN_256(CLMUL_128(t276, t277, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v274, v275, 0x11));
    const __m256i t279 = JOIN_256(CLMUL_128(t276, t277, 0x11), LOAD_128(parked));
    const __m256i t280 = XOR_256(t236, XOR_256(UNPACK_LOW_256(t278, t279), t269));
    const __m256i t281 = XOR_256(t246, t280), t282 = XOR_256(t270, t280);
    const __m256i t283 = XOR_256(UNPACK_HIGH_256(t278, t279), t271), t284 = XOR_256(t283, t257);
    STORE_256(r + VEC(10), XOR_256(t283, t187));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t285 = XOR_256(t216, t248), t286 = XOR_256(t217, t249);
    STORE_256(parking, t285);
    const __m128i v287 = LOAD_128(parked + 2);
    STORE_256(parking, t286);
    const __m128i v288 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v287, v288, 0x00));
    const __m128i t289 = LOW_HALF_128(t285), t290 = LOW_HALF_128(t286);
    const __m256i t291 = JOIN_256(CLMUL_128(t289, t290, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v287, v288, 0x11));
    const __m256i t292 = JOIN_256(CLMUL_128(t289, t290, 0x11), LOAD_128(parked));
    const __m256i t293 = UNPACK_LOW_256(t291, t292);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t293, t258), t186));
    const __m256i t294 = UNPACK_HIGH_256(t291, t292);
    const __m256i t295 = XOR_256(t226, t260), t296 = XOR_256(t227, t261);
    STORE_256(parking, t295);
    const __m128i v297 = LOAD_128(parked + 2);
    STORE_256(parking, t296);
    const __m128i v298 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v297, v298, 0x00));
    const __m128i t299 = LOW_HALF_128(t295), t300 = LOW_HALF_128(t296);
    const __m256i t301 = JOIN_256(CLMUL_128(t299, t300, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v297, v298, 0x11));
    const __m256i t302 = JOIN_256(CLMUL_128(t299, t300, 0x11), LOAD_128(parked));
    const __m256i t303 = XOR_256(t294, UNPACK_LOW_256(t301, t302)), t304 = XOR_256(t293, t303);
    const __m256i t305 = UNPACK_HIGH_256(t301, t302);
    const __m256i t306 = XOR_256(t305, t303);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t305, t282), t202));
    const __m256i t307 = XOR_256(t285, t295), t308 = XOR_256(t286, t296);
    STORE_256(parking, t307);
    const __m128i v309 = LOAD_128(parked + 2);
    STORE_256(parking, t308);
    const __m128i v310 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v309, v310, 0x00));
    const __m128i t311 = LOW_HALF_128(t307), t312 = LOW_HALF_128(t308);
    const __m256i t313 = JOIN_256(CLMUL_128(t311, t312, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v309, v310, 0x11));
    const __m256i t314 = JOIN_256(CLMUL_128(t311, t312, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t313, t314), t304), t281), t212));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t313, t314), t306), t284), t215));
}

/* r = a * b, of 24 words in each of 4 lanes, by K3. r is 48 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 8, 8 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const a02 = r + VEC(8); /* a0 + a2: 8 vectors */
    uint64_t *const a12 = r + VEC(16); /* a1 + a2: 8 vectors */
    uint64_t *const b01 = r + VEC(24); /* b0 + b1: 8 vectors */
    uint64_t *const b02 = r + VEC(32); /* b0 + b2: 8 vectors */
    uint64_t *const b12 = r + VEC(40); /* b1 + b2: 8 vectors */
    /* Vectors 0 to 7 of a01, a02, a12, b01, b02, b12, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v0 = LOAD_256(a + VEC(2 * i)), v1 = LOAD_256(a + limb + VEC(2 * i));
        const __m256i t2 = XOR_256(v0, v1);
        const __m256i v3 = LOAD_256(a + 2 * limb + VEC(2 * i));
        const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
        const __m256i v6 = LOAD_256(b + VEC(2 * i)), v7 = LOAD_256(b + limb + VEC(2 * i));
        const __m256i t8 = XOR_256(v6, v7);
        const __m256i v9 = LOAD_256(b + 2 * limb + VEC(2 * i));
        const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
        STORE_256(a01 + VEC(2 * i), t2);
        STORE_256(a02 + VEC(2 * i), t4);
        STORE_256(a12 + VEC(2 * i), t5);
        STORE_256(b01 + VEC(2 * i), t8);
        STORE_256(b02 + VEC(2 * i), t10);
        STORE_256(b12 + VEC(2 * i), t11);
        const __m256i v12 = LOAD_256(a + VEC(2 * i) + VEC(1)), v13 = LOAD_256(a + limb + VEC(2 * i) + VEC(1));
        const __m256i t14 = XOR_256(v12, v13);
        const __m256i v15 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t16 = XOR_256(v12, v15), t17 = XOR_256(v13, v15);
        const __m256i v18 = LOAD_256(b + VEC(2 * i) + VEC(1)), v19 = LOAD_256(b + limb + VEC(2 * i) + VEC(1));
        const __m256i t20 = XOR_256(v18, v19);
        const __m256i v21 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t22 = XOR_256(v18, v21), t23 = XOR_256(v19, v21);
        STORE_256(a01 + VEC(2 * i) + VEC(1), t14);
        STORE_256(a02 + VEC(2 * i) + VEC(1), t16);
        STORE_256(a12 + VEC(2 * i) + VEC(1), t17);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t20);
        STORE_256(b02 + VEC(2 * i) + VEC(1), t22);
        STORE_256(b12 + VEC(2 * i) + VEC(1), t23);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    uint64_t *const rest = scratch + VEC(16); /* scratch for a callee */
    hqc5_avx2_mul_lanes_8(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(16); /* a02 * b02: 16 vectors */
    uint64_t *const rest_2 = scratch + VEC(32); /* scratch for a callee */
    hqc5_avx2_mul_lanes_8(p02, a02, b02, rest_2);
    uint64_t *const p12 = scratch + VEC(32); /* a12 * b12: 16 vectors */
    uint64_t *const rest_3 = scratch + VEC(48); /* scratch for a callee */
    hqc5_avx2_mul_lanes_8(p12, a12, b12, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    hqc5_avx2_mul_lanes_8(p0, a, b, rest_3);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    hqc5_avx2_mul_lanes_8(p1, a + limb, b + limb, rest_3);
    uint64_t *const p2 = r + VEC(32); /* a2 * b2: 16 vectors */
    hqc5_avx2_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 7 of r1, r2, r3, r4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t24 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i v25 = LOAD_256(p0 + VEC(2 * i));
        const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t27 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i)), LOAD_256(p2 + VEC(2 * i)));
        const __m256i t28 = XOR_256(XOR_256(v25, XOR_256(t24, t27)), LOAD_256(p01 + limb + VEC(2 * i)));
        const __m256i t29 = XOR_256(t28, LOAD_256(p02 + VEC(2 * i)));
        const __m256i t30 = XOR_256(t27, LOAD_256(p2 + limb + VEC(2 * i)));
        const __m256i t31 = XOR_256(XOR_256(t24, t30), LOAD_256(p02 + limb + VEC(2 * i)));
        const __m256i t32 = XOR_256(t31, LOAD_256(p12 + VEC(2 * i)));
        const __m256i t33 = XOR_256(t30, LOAD_256(p12 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t26);
        STORE_256(r + 2 * limb + VEC(2 * i), t29);
        STORE_256(r + 3 * limb + VEC(2 * i), t32);
        STORE_256(r + 4 * limb + VEC(2 * i), t33);
        const __m256i t34 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i v35 = LOAD_256(p0 + VEC(2 * i) + VEC(1));
        const __m256i t36 = XOR_256(XOR_256(t34, v35), LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t37 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p2 + VEC(2 * i) + VEC(1)));
        const __m256i t38 = XOR_256(v35, XOR_256(t34, t37));
        const __m256i t39 = XOR_256(t38, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t40 = XOR_256(t39, LOAD_256(p02 + VEC(2 * i) + VEC(1)));
        const __m256i t41 = XOR_256(t37, LOAD_256(p2 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t42 = XOR_256(XOR_256(t34, t41), LOAD_256(p02 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t43 = XOR_256(t42, LOAD_256(p12 + VEC(2 * i) + VEC(1)));
        const __m256i t44 = XOR_256(t41, LOAD_256(p12 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t36);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t43);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), t44);
    }
}

/* r = a * b, of 49 words in each of 4 lanes, by K2. r is 98 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_49(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(25) }; /* from one limb to the next: 25 vectors */
    /* Evaluate. The limbs have 25, 24 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 25 vectors */
    uint64_t *const b01 = r + VEC(25); /* b0 + b1: 25 vectors */
    /* Vectors 0 to 23 of a01, b01, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
    /* Vector 24 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v8 = LOAD_256(b + VEC(24));
    STORE_256(a01 + VEC(24), LOAD_256(a + VEC(24)));
    STORE_256(b01 + VEC(24), v8);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + VEC(78); /* a01 * b01: 50 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_25(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 50 vectors */
    hqc5_avx2_mul_lanes_25(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(50); /* a1 * b1: 48 vectors */
    hqc5_avx2_mul_lanes_24(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 19 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t10 = XOR_256(XOR_256(t9, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t11 = XOR_256(t9, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t10);
        STORE_256(r + 2 * limb + VEC(4 * i), t12);
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t13, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t15);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t17);
        const __m256i t18 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t18, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t20);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t22);
        const __m256i t23 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t23, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t26, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t25);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t27);
    }
    /* Vectors 20 to 24 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t28 = XOR_256(LOAD_256(p0 + limb + VEC(20)), LOAD_256(p1 + VEC(20)));
    const __m256i t29 = XOR_256(XOR_256(t28, LOAD_256(p0 + VEC(20))), LOAD_256(p01 + VEC(20)));
    const __m256i t30 = XOR_256(t28, LOAD_256(p1 + limb + VEC(20)));
    const __m256i t31 = XOR_256(t30, LOAD_256(p01 + limb + VEC(20)));
    STORE_256(r + limb + VEC(20), t29);
    STORE_256(r + 2 * limb + VEC(20), t31);
    const __m256i t32 = XOR_256(LOAD_256(p0 + limb + VEC(21)), LOAD_256(p1 + VEC(21)));
    const __m256i t33 = XOR_256(XOR_256(t32, LOAD_256(p0 + VEC(21))), LOAD_256(p01 + VEC(21)));
    const __m256i t34 = XOR_256(t32, LOAD_256(p1 + limb + VEC(21)));
    const __m256i t35 = XOR_256(t34, LOAD_256(p01 + limb + VEC(21)));
    STORE_256(r + limb + VEC(21), t33);
    STORE_256(r + 2 * limb + VEC(21), t35);
    const __m256i t36 = XOR_256(LOAD_256(p0 + limb + VEC(22)), LOAD_256(p1 + VEC(22)));
    const __m256i t37 = XOR_256(XOR_256(t36, LOAD_256(p0 + VEC(22))), LOAD_256(p01 + VEC(22)));
    const __m256i t38 = XOR_256(t36, LOAD_256(p1 + limb + VEC(22)));
    const __m256i t39 = XOR_256(t38, LOAD_256(p01 + limb + VEC(22)));
    STORE_256(r + limb + VEC(22), t37);
    STORE_256(r + 2 * limb + VEC(22), t39);
    const __m256i t40 = XOR_256(LOAD_256(p0 + limb + VEC(23)), LOAD_256(p1 + VEC(23)));
    const __m256i t41 = XOR_256(XOR_256(t40, LOAD_256(p0 + VEC(23))), LOAD_256(p01 + VEC(23)));
    const __m256i t42 = XOR_256(t40, LOAD_256(p01 + limb + VEC(23)));
    STORE_256(r + limb + VEC(23), t41);
    STORE_256(r + 2 * limb + VEC(23), t42);
    const __m256i t43 = XOR_256(LOAD_256(p0 + limb + VEC(24)), LOAD_256(p1 + VEC(24)));
    const __m256i t44 = XOR_256(XOR_256(t43, LOAD_256(p0 + VEC(24))), LOAD_256(p01 + VEC(24)));
    const __m256i t45 = XOR_256(t43, LOAD_256(p01 + limb + VEC(24)));
    STORE_256(r + limb + VEC(24), t44);
    STORE_256(r + 2 * limb + VEC(24), t45);
}

/* Take 4 rows of 98 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_98(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(26), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 24; i++) {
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
    /* The last square has only 2 of its 4 columns. */
    const __m256i t8 = WIDEN_256(LOAD_128(source + 24 * square));
    const __m256i t9 = WIDEN_256(LOAD_128(source + 24 * square + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = WIDEN_256(LOAD_128(source + 24 * square + 2));
    const __m256i t13 = WIDEN_256(LOAD_128(source + 24 * square + VEC(1) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    const __m256i t15 = UNPACK_HIGH_256(t12, t13);
    STORE_256(target + VEC(24), t10);
    STORE_256(target + row + VEC(24), t11);
    STORE_256(target + 2 * row + VEC(24), t14);
    STORE_256(target + 3 * row + VEC(24), t15);
}

/* Karatsuba 2-way: the products of 3 rows to one of 194 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row2.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row1.0
 *   r2 = row2.1 + u0 + row1.1
 *   r3 = row2.1 */
KERNEL void hqc5_avx2_interpolate_k2_97(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(12) + 1, /* from one limb to the next: 49 words */
        row = VEC(26), /* from one row to the next */
    };
    /* Vectors 0 to 9 of r0, r1, r2, r3, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v0 = LOAD_256(rows + VEC(2 * i));
        const __m256i t1 = XOR_256(LOAD_256(rows + limb + VEC(2 * i)), LOAD_256(rows + 2 * row + VEC(2 * i)));
        const __m256i t2 = XOR_256(XOR_256(v0, t1), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i v3 = LOAD_256(rows + 2 * row + limb + VEC(2 * i));
        const __m256i t4 = XOR_256(XOR_256(t1, v3), LOAD_256(rows + row + limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i), v0);
        STORE_256(r + limb + VEC(2 * i), t2);
        STORE_256(r + 2 * limb + VEC(2 * i), t4);
        STORE_256(r + 3 * limb + VEC(2 * i), v3);
        const __m256i v5 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i t6 = XOR_256(LOAD_256(rows + limb + VEC(2 * i) + VEC(1)), LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i t7 = XOR_256(XOR_256(v5, t6), LOAD_256(rows + row + VEC(2 * i) + VEC(1)));
        const __m256i v8 = LOAD_256(rows + 2 * row + limb + VEC(2 * i) + VEC(1));
        const __m256i t9 = XOR_256(XOR_256(t6, v8), LOAD_256(rows + row + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(1), v5);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t7);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t9);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), v8);
    }
    /* Vectors 10 to 11 of r0, r1, r2, r3; only a part is left of r3. */
    const __m256i v10 = LOAD_256(rows + VEC(10));
    const __m256i t11 = XOR_256(LOAD_256(rows + limb + VEC(10)), LOAD_256(rows + 2 * row + VEC(10)));
    const __m256i t12 = XOR_256(XOR_256(v10, t11), LOAD_256(rows + row + VEC(10)));
    const __m256i v13 = LOAD_256(rows + 2 * row + limb + VEC(10));
    const __m256i t14 = XOR_256(XOR_256(t11, v13), LOAD_256(rows + row + limb + VEC(10)));
    STORE_256(r + VEC(10), v10);
    STORE_256(r + limb + VEC(10), t12);
    STORE_256(r + 2 * limb + VEC(10), t14);
    STORE_256(r + 3 * limb + VEC(10), v13);
    const __m256i v15 = LOAD_256(rows + VEC(11));
    const __m256i t16 = XOR_256(LOAD_256(rows + limb + VEC(11)), LOAD_256(rows + 2 * row + VEC(11)));
    const __m256i t17 = XOR_256(XOR_256(v15, t16), LOAD_256(rows + row + VEC(11)));
    const __m256i v18 = LOAD_256(rows + 2 * row + limb + VEC(11));
    const __m256i t19 = XOR_256(XOR_256(t16, v18), LOAD_256(rows + row + limb + VEC(11)));
    STORE_256(r + VEC(11), v15);
    STORE_256(r + limb + VEC(11), t17);
    STORE_256(r + 2 * limb + VEC(11), t19);
    STORE_128(r + 3 * limb + VEC(11), LOW_HALF_128(v18));
    STORE_MASKED_128(r + 3 * limb + VEC(11) + 2, HIGH_HALF_128(v18), 2);
    /* Vector 12 of r0, r1, r2; only a part is left of r0, r1, r2; zeros stand beyond the ends of
     * row0.0, row0.1, row1.0, row1.1, row2.0, row2.1. */
    const __m256i t20 = WIDEN_256(LOAD_MASKED_128(rows + VEC(12), 2));
    const __m256i t21 = WIDEN_256(LOAD_MASKED_128(rows + limb + VEC(12), 2));
    const __m256i t22 = XOR_256(t21, WIDEN_256(LOAD_MASKED_128(rows + 2 * row + VEC(12), 2)));
    const __m256i t23 = XOR_256(t20, t22);
    const __m256i t24 = XOR_256(t23, WIDEN_256(LOAD_MASKED_128(rows + row + VEC(12), 2)));
    const __m256i t25 = XOR_256(t22, WIDEN_256(LOAD_MASKED_128(rows + 2 * row + limb + VEC(12), 2)));
    const __m256i t26 = XOR_256(t25, WIDEN_256(LOAD_MASKED_128(rows + row + limb + VEC(12), 2)));
    STORE_MASKED_128(r + VEC(12), LOW_HALF_128(t20), 2);
    STORE_MASKED_128(r + limb + VEC(12), LOW_HALF_128(t24), 2);
    STORE_MASKED_128(r + 2 * limb + VEC(12), LOW_HALF_128(t26), 2);
}

/* r = a * b, of 97 words, by lanes(K2). r is 194 words long. */
KERNEL void hqc5_avx2_mul_words_97(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(52), /* one operand of a batch of 4 rows */
        row1 = VEC(13), /* from one row to the next */
    };
    /* Split into 3 rows of 49 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_evaluate_k2_97(a_rows1, a);
    hqc5_avx2_clear_52(a_rows1 + 3 * row1);
    uint64_t *const batches = scratch + VEC(128); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_49(batches, a_rows1);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_evaluate_k2_97(b_rows1, b);
    hqc5_avx2_clear_52(b_rows1 + 3 * row1);
    hqc5_avx2_to_lanes_49(batches + operand, b_rows1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(232); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_49(in_lanes, batches, batches + operand, rest);
    hqc5_avx2_from_lanes_98(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_k2_97(r, batches);
}

/* r = a * b, of 18 words in each of 4 lanes, by K2. r is 36 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 9 vectors */
    uint64_t *const b01 = r + VEC(9); /* b0 + b1: 9 vectors */
    /* Vectors 0 to 7 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vector 8 of a01, b01. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(8)), LOAD_256(a + limb + VEC(8)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(8)), LOAD_256(b + limb + VEC(8)));
    STORE_256(a01 + VEC(8), t4);
    STORE_256(b01 + VEC(8), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 vectors */
    uint64_t *const rest = scratch + VEC(18); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    hqc5_avx2_mul_lanes_9(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vector 8 of r1, r2. */
    const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(8))), LOAD_256(p01 + VEC(8)));
    const __m256i t17 = XOR_256(XOR_256(t15, LOAD_256(p1 + limb + VEC(8))), LOAD_256(p01 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t16);
    STORE_256(r + 2 * limb + VEC(8), t17);
}

/* r = a * b, of 36 words in each of 4 lanes, by K2. r is 72 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_36(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(18) }; /* from one limb to the next: 18 vectors */
    /* Evaluate. The limbs have 18, 18 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 18 vectors */
    uint64_t *const b01 = r + VEC(18); /* b0 + b1: 18 vectors */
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
    /* Vectors 16 to 17 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(16)), LOAD_256(a + limb + VEC(16)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(16)), LOAD_256(b + limb + VEC(16)));
    STORE_256(a01 + VEC(16), t8);
    STORE_256(b01 + VEC(16), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(17)), LOAD_256(a + limb + VEC(17)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(17)), LOAD_256(b + limb + VEC(17)));
    STORE_256(a01 + VEC(17), t10);
    STORE_256(b01 + VEC(17), t11);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 36 vectors */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    hqc5_avx2_mul_lanes_18(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 36 vectors */
    hqc5_avx2_mul_lanes_18(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(36); /* a1 * b1: 36 vectors */
    hqc5_avx2_mul_lanes_18(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t12 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t13 = XOR_256(XOR_256(t12, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t14 = XOR_256(t12, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t13);
        STORE_256(r + 2 * limb + VEC(4 * i), t15);
        const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t19 = XOR_256(t16, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t18);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t20);
        const __m256i t21 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t24 = XOR_256(t21, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t23);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t25);
        const __m256i t26 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t26, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t29 = XOR_256(t26, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t30 = XOR_256(t29, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t28);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t30);
    }
    /* Vectors 16 to 17 of r1, r2. */
    const __m256i t31 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t32 = XOR_256(XOR_256(t31, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t33 = XOR_256(t31, LOAD_256(p1 + limb + VEC(16)));
    const __m256i t34 = XOR_256(t33, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t32);
    STORE_256(r + 2 * limb + VEC(16), t34);
    const __m256i t35 = XOR_256(LOAD_256(p0 + limb + VEC(17)), LOAD_256(p1 + VEC(17)));
    const __m256i t36 = XOR_256(XOR_256(t35, LOAD_256(p0 + VEC(17))), LOAD_256(p01 + VEC(17)));
    const __m256i t37 = XOR_256(t35, LOAD_256(p1 + limb + VEC(17)));
    const __m256i t38 = XOR_256(t37, LOAD_256(p01 + limb + VEC(17)));
    STORE_256(r + limb + VEC(17), t36);
    STORE_256(r + 2 * limb + VEC(17), t38);
}

/* r = a * b, of 17 words in each of 4 lanes, by K2. r is 34 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 8 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 9 vectors */
    uint64_t *const b01 = r + VEC(9); /* b0 + b1: 9 vectors */
    /* Vectors 0 to 7 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vector 8 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v4 = LOAD_256(b + VEC(8));
    STORE_256(a01 + VEC(8), LOAD_256(a + VEC(8)));
    STORE_256(b01 + VEC(8), v4);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 vectors */
    uint64_t *const rest = scratch + VEC(18); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 16 vectors */
    hqc5_avx2_mul_lanes_8(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 5 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t5 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t6 = XOR_256(XOR_256(t5, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t7 = XOR_256(t5, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t8 = XOR_256(t7, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t6);
        STORE_256(r + 2 * limb + VEC(2 * i), t8);
        const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t10 = XOR_256(t9, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t11 = XOR_256(t10, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t9, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t11);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t13);
    }
    /* Vectors 6 to 8 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t15 = XOR_256(XOR_256(t14, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t16 = XOR_256(XOR_256(t14, LOAD_256(p1 + limb + VEC(6))), LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t15);
    STORE_256(r + 2 * limb + VEC(6), t16);
    const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(7)), LOAD_256(p1 + VEC(7)));
    const __m256i t18 = XOR_256(XOR_256(t17, LOAD_256(p0 + VEC(7))), LOAD_256(p01 + VEC(7)));
    const __m256i t19 = XOR_256(t17, LOAD_256(p01 + limb + VEC(7)));
    STORE_256(r + limb + VEC(7), t18);
    STORE_256(r + 2 * limb + VEC(7), t19);
    const __m256i t20 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i t21 = XOR_256(XOR_256(t20, LOAD_256(p0 + VEC(8))), LOAD_256(p01 + VEC(8)));
    const __m256i t22 = XOR_256(t20, LOAD_256(p01 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t21);
    STORE_256(r + 2 * limb + VEC(8), t22);
}

/* r = a * b, of 34 words in each of 4 lanes, by K2. r is 68 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const rest = scratch + VEC(34); /* scratch for a callee */
    hqc5_avx2_mul_lanes_17(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc5_avx2_mul_lanes_17(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 34 vectors */
    hqc5_avx2_mul_lanes_17(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 102 words in each of 4 lanes, by T3P. r is 204 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_102(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(34) }; /* from one limb to the next: 34 vectors */
    /* Evaluate. The limbs have 34, 34, 34 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 34 vectors */
    uint64_t *const a_y1 = r + VEC(34); /* a0 + (a1 << 1) + (a2 << 2): 36 vectors */
    uint64_t *const a_y2 = r + VEC(70); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 36 vectors */
    uint64_t *const b012 = r + VEC(106); /* b0 + b1 + b2: 34 vectors */
    uint64_t *const b_y1 = r + VEC(140); /* b0 + (b1 << 1) + (b2 << 2): 36 vectors */
    uint64_t *const b_y2 = scratch + VEC(200); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 36 vectors */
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
    /* Vectors 2 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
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
    /* Vectors 34 to 35 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(33)), LOAD_256(a + 2 * limb + VEC(32)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(33)), LOAD_256(b + 2 * limb + VEC(32)));
    STORE_256(a_y1 + VEC(34), t38);
    STORE_256(a_y2 + VEC(34), t38);
    STORE_256(b_y1 + VEC(34), t39);
    STORE_256(b_y2 + VEC(34), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(33)), v41 = LOAD_256(b + 2 * limb + VEC(33));
    STORE_256(a_y1 + VEC(35), v40);
    STORE_256(a_y2 + VEC(35), v40);
    STORE_256(b_y1 + VEC(35), v41);
    STORE_256(b_y2 + VEC(35), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 72 vectors */
    uint64_t *const rest = scratch + VEC(72); /* scratch for a callee */
    hqc5_avx2_mul_lanes_36(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(72); /* a_y2 * b_y2: 72 vectors */
    uint64_t *const rest_2 = scratch + VEC(144); /* scratch for a callee */
    hqc5_avx2_mul_lanes_36(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(144); /* a0 * b0: 68 vectors */
    uint64_t *const rest_3 = scratch + VEC(212); /* scratch for a callee */
    hqc5_avx2_mul_lanes_34(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(212); /* a012 * b012: 68 vectors */
    uint64_t *const rest_4 = scratch + VEC(280); /* scratch for a callee */
    hqc5_avx2_mul_lanes_34(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(136); /* a2 * b2: 68 vectors */
    hqc5_avx2_mul_lanes_34(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 34)
     *   c1 = u0 + u2 + (low(c2) << 34)
     *   c2 = u2 + u1 + (low(c3) << 34)
     *   c3 = u1 + (low(c4) << 34)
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
    /* Vectors 3 to 32 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 15; i++) {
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
    /* Vector 33 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(33));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(33))), LOAD_256(p2 + VEC(33)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(34)), v97 = LOAD_256(p0 + VEC(34));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(30)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(34))), LOAD_256(p012 + VEC(34)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(33), v94);
    STORE_256(r + limb + VEC(33), t100);
    STORE_256(r + 2 * limb + VEC(33), t103);
    STORE_256(r + 3 * limb + VEC(33), t102);
    /* Vectors 34 to 65 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 16; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(34));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(34)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(34)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(35));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(35));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(31))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(35)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(35));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(34), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(34), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(34), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(34), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(35)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(36));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(36));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(32))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(36)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(36)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(35), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(35), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(35), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(35), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 66 to 67 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(66));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(32)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(66))), LOAD_256(p2 + VEC(66)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(67)), v137 = LOAD_256(p0 + VEC(67));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(63)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(32)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(67))), LOAD_256(p012 + VEC(67)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(32)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(32)));
    STORE_256(r + VEC(66), t134);
    STORE_256(r + limb + VEC(66), t140);
    STORE_256(r + 2 * limb + VEC(66), t143);
    STORE_256(r + 3 * limb + VEC(66), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(67));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(33)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(67))), LOAD_256(p2 + VEC(67)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(68));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(64))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(33)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(68))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(33)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(33)));
    STORE_256(r + VEC(67), t146);
    STORE_256(r + limb + VEC(67), t150);
    STORE_256(r + 2 * limb + VEC(67), t152);
    STORE_256(r + 3 * limb + VEC(67), t153);
}

/* Take 4 rows of 204 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_204(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(52), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 51; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 594 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 100)
 *   c1 = u0 + u2 + (low(c2) << 100)
 *   c2 = u2 + u1 + (low(c3) << 100)
 *   c3 = u1 + (low(c4) << 100)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t3p_297_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(25), /* from one limb to the next: 100 words */
        row = VEC(52), /* from one row to the next */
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
    /* Vectors 1 to 24 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vectors 25 to 47 of c0, c1, c2, c3, c4, in 23 turns. Terms that a later turn needs are carried. */
    __m256i q59 = q21;
    __m256i q60 = q22;
    __m256i q61 = q23;
    __m256i q62 = q24;
    __m256i q63 = q25;
    __m256i q64 = q26;
    for (size_t i = 0; i < 23; i++) {
        const __m256i v65 = LOAD_256(rows + 2 * row + VEC(i) + VEC(25));
        const __m256i t66 = XOR_256(v65, LOAD_256(r + limb + VEC(i)));
        const __m256i t67 = XOR_256(v65, LOAD_256(rows + 3 * row + VEC(i) + VEC(25)));
        const __m256i v68 = LOAD_256(rows + 4 * row + VEC(i) + VEC(25));
        const __m256i t69 = XOR_256(t67, v68);
        const __m256i v70 = LOAD_256(rows + VEC(i) + VEC(26));
        const __m256i v71 = LOAD_256(rows + 2 * row + VEC(i) + VEC(26));
        const __m256i t72 = XOR_256(XOR_256(v70, v71), LOAD_256(rows + 4 * row + VEC(i) + VEC(24)));
        const __m256i t73 = XOR_256(t69, PICK_PAIRS_256(q59, t72, 0x01));
        const __m256i t74 = XOR_256(XOR_256(t73, PICK_PAIRS_256(q60, t73, 0x01)), q61);
        const __m256i t75 = XOR_256(v70, LOAD_256(rows + row + VEC(i) + VEC(26)));
        const __m256i t76 = XOR_256(v71, XOR_256(t75, LOAD_256(rows + 3 * row + VEC(i) + VEC(26))));
        const __m256i t77 = PICK_PAIRS_256(q63, t76, 0x01);
        const __m256i t78 = XOR_256(q62, XOR_256(t77, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t77, 0x01)));
        const __m256i t79 = XOR_256(t74, PICK_PAIRS_256(q62, t78, 0x01));
        const __m256i t80 = XOR_256(XOR_256(t69, t79), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t81 = XOR_256(XOR_256(t78, t79), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t82 = XOR_256(t78, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(25), t66);
        STORE_256(r + limb + VEC(i) + VEC(25), t80);
        STORE_256(r + 2 * limb + VEC(i) + VEC(25), t81);
        STORE_256(r + 3 * limb + VEC(i) + VEC(25), t82);
        STORE_256(r + 4 * limb + VEC(i) + VEC(25), v68);
        q59 = t72;
        q60 = t73;
        q61 = t74;
        q62 = t78;
        q64 = q63;
        q63 = t76;
    }
    /* Vector 48 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v83 = LOAD_256(rows + 2 * row + VEC(48));
    const __m256i t84 = XOR_256(v83, LOAD_256(r + limb + VEC(23)));
    const __m256i t85 = XOR_256(v83, LOAD_256(rows + 3 * row + VEC(48)));
    const __m256i v86 = LOAD_256(rows + 4 * row + VEC(48));
    const __m256i t87 = XOR_256(t85, v86);
    const __m256i v88 = LOAD_256(rows + VEC(49)), v89 = LOAD_256(rows + 2 * row + VEC(49));
    const __m256i t90 = XOR_256(XOR_256(v88, v89), LOAD_256(rows + 4 * row + VEC(47)));
    const __m256i t91 = XOR_256(t87, PICK_PAIRS_256(q59, t90, 0x01));
    const __m256i t92 = XOR_256(q61, XOR_256(t91, PICK_PAIRS_256(q60, t91, 0x01)));
    const __m256i t93 = XOR_256(v88, LOAD_256(rows + row + VEC(49)));
    const __m256i t94 = XOR_256(v89, XOR_256(t93, LOAD_256(rows + 3 * row + VEC(49))));
    const __m256i t95 = PICK_PAIRS_256(q63, t94, 0x01);
    const __m256i t96 = XOR_256(q62, XOR_256(t95, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t95, 0x01)));
    const __m256i t97 = XOR_256(t92, PICK_PAIRS_256(q62, t96, 0x01));
    const __m256i t98 = XOR_256(XOR_256(t87, t97), LOAD_256(r + 2 * limb + VEC(23)));
    const __m256i t99 = XOR_256(XOR_256(t96, t97), LOAD_256(r + 3 * limb + VEC(23)));
    const __m256i t100 = XOR_256(t96, LOAD_256(r + 4 * limb + VEC(23)));
    STORE_256(r + VEC(48), t84);
    STORE_256(r + limb + VEC(48), t98);
    STORE_256(r + 2 * limb + VEC(48), t99);
    STORE_256(r + 3 * limb + VEC(48), t100);
    STORE_128(r + 4 * limb + VEC(48), LOW_HALF_128(v86));
    /* Vector 49 of c0, c1, c2, c3. */
    const __m256i v101 = LOAD_256(rows + 2 * row + VEC(49));
    const __m256i t102 = XOR_256(v101, LOAD_256(r + limb + VEC(24)));
    const __m256i t103 = XOR_256(v101, LOAD_256(rows + 3 * row + VEC(49)));
    const __m256i t104 = XOR_256(t103, LOAD_256(rows + 4 * row + VEC(49)));
    const __m256i v105 = LOAD_256(rows + VEC(50)), v106 = LOAD_256(rows + 2 * row + VEC(50));
    const __m256i t107 = PICK_PAIRS_256(t90, XOR_256(XOR_256(v105, v106), LOAD_256(rows + 4 * row + VEC(48))), 0x01);
    const __m256i t108 = XOR_256(t104, t107);
    const __m256i t109 = XOR_256(t92, XOR_256(t108, PICK_PAIRS_256(t91, t108, 0x01)));
    const __m256i t110 = XOR_256(v105, LOAD_256(rows + row + VEC(50)));
    const __m256i t111 = PICK_PAIRS_256(t94, XOR_256(v106, XOR_256(t110, LOAD_256(rows + 3 * row + VEC(50)))), 0x01);
    const __m256i t112 = XOR_256(t111, PICK_PAIRS_256(PICK_PAIRS_256(q63, t94, 0x01), t111, 0x01));
    const __m256i t113 = XOR_256(t96, t112), t114 = XOR_256(t109, PICK_PAIRS_256(t96, t113, 0x01));
    const __m256i t115 = XOR_256(XOR_256(t104, t114), LOAD_256(r + 2 * limb + VEC(24)));
    const __m256i t116 = XOR_256(XOR_256(t113, t114), LOAD_256(r + 3 * limb + VEC(24)));
    const __m256i t117 = XOR_256(t113, LOAD_256(r + 4 * limb + VEC(24)));
    STORE_256(r + VEC(49), t102);
    STORE_256(r + limb + VEC(49), t115);
    STORE_256(r + 2 * limb + VEC(49), t116);
    STORE_256(r + 3 * limb + VEC(49), t117);
}

/* r = a * b, of 297 words, by lanes(T3P@128 rest). r is 594 words long. */
KERNEL void hqc5_avx2_mul_words_297(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(104), /* one operand of a batch of 4 rows */
        row1 = VEC(26), /* from one row to the next */
    };
    /* Split into 5 rows of 102 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(596); /* a after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_evaluate_t3p_297_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(336); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_102(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(726); /* b after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_evaluate_t3p_297_by2(b_rows1, b);
    hqc5_avx2_to_lanes_102(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_10(batches + 8 * row1 + VEC(48) + 2);
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_words_97(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(596); /* the product of one batch, still in lanes */
    hqc5_avx2_mul_lanes_102(in_lanes, batches, batches + operand, rest);
    hqc5_avx2_from_lanes_204(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_297_by2(r, batches);
}

/* r = a * b, of 6 words in each of 4 lanes, by K2 > K3, in registers. r is 12 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_6(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 3 vectors, by K3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i v21 = LOAD_256(a + VEC(2)), v22 = LOAD_256(b + VEC(2));
    const __m128i v23 = LOAD_128(a + VEC(2) + 2), v24 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v23, v24, 0x00));
    const __m128i t25 = LOW_HALF_128(v21), t26 = LOW_HALF_128(v22);
    const __m256i t27 = JOIN_256(CLMUL_128(t25, t26, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v23, v24, 0x11));
    const __m256i t28 = JOIN_256(CLMUL_128(t25, t26, 0x11), LOAD_128(parked));
    const __m256i t29 = XOR_256(t20, UNPACK_LOW_256(t27, t28)), t30 = XOR_256(t8, XOR_256(t18, t29));
    const __m256i t31 = UNPACK_HIGH_256(t27, t28);
    const __m256i t32 = XOR_256(t31, t29), t33 = XOR_256(t18, t32);
    const __m256i t34 = XOR_256(v0, v10), t35 = XOR_256(v1, v11);
    STORE_256(parking, t34);
    const __m128i v36 = LOAD_128(parked + 2);
    STORE_256(parking, t35);
    const __m128i v37 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v36, v37, 0x00));
    const __m128i t38 = LOW_HALF_128(t34), t39 = LOW_HALF_128(t35);
    const __m256i t40 = JOIN_256(CLMUL_128(t38, t39, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v36, v37, 0x11));
    const __m256i t41 = JOIN_256(CLMUL_128(t38, t39, 0x11), LOAD_128(parked));
    const __m256i t42 = XOR_256(UNPACK_LOW_256(t40, t41), t19);
    STORE_256(r + VEC(1), t42);
    const __m256i t43 = XOR_256(UNPACK_HIGH_256(t40, t41), t30), t44 = XOR_256(v0, v21);
    const __m256i t45 = XOR_256(v1, v22);
    STORE_256(parking, t44);
    const __m128i v46 = LOAD_128(parked + 2);
    STORE_256(parking, t45);
    const __m128i v47 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v46, v47, 0x00));
    const __m128i t48 = LOW_HALF_128(t44), t49 = LOW_HALF_128(t45);
    const __m256i t50 = JOIN_256(CLMUL_128(t48, t49, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v46, v47, 0x11));
    const __m256i t51 = JOIN_256(CLMUL_128(t48, t49, 0x11), LOAD_128(parked));
    const __m256i t52 = XOR_256(UNPACK_LOW_256(t50, t51), t43);
    STORE_256(r + VEC(2), t52);
    const __m256i t53 = XOR_256(UNPACK_HIGH_256(t50, t51), t33), t54 = XOR_256(v10, v21);
    const __m256i t55 = XOR_256(v11, v22);
    STORE_256(parking, t54);
    const __m128i v56 = LOAD_128(parked + 2);
    STORE_256(parking, t55);
    const __m128i v57 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v56, v57, 0x00));
    const __m128i t58 = LOW_HALF_128(t54), t59 = LOW_HALF_128(t55);
    const __m256i t60 = JOIN_256(CLMUL_128(t58, t59, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v56, v57, 0x11));
    const __m256i t61 = JOIN_256(CLMUL_128(t58, t59, 0x11), LOAD_128(parked));
    const __m256i t62 = XOR_256(UNPACK_LOW_256(t60, t61), t53);
    const __m256i t63 = XOR_256(UNPACK_HIGH_256(t60, t61), t32);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v64 = LOAD_256(a + VEC(3)), v65 = LOAD_256(b + VEC(3));
    const __m128i v66 = LOAD_128(a + VEC(3) + 2), v67 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v66, v67, 0x00));
    const __m128i t68 = LOW_HALF_128(v64), t69 = LOW_HALF_128(v65);
    const __m256i t70 = JOIN_256(CLMUL_128(t68, t69, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v66, v67, 0x11));
    const __m256i t71 = JOIN_256(CLMUL_128(t68, t69, 0x11), LOAD_128(parked));
    const __m256i t72 = UNPACK_LOW_256(t70, t71);
    const __m256i t73 = XOR_256(t62, t72), t74 = XOR_256(t8, t73);
    const __m256i t75 = UNPACK_HIGH_256(t70, t71);
    const __m256i v76 = LOAD_256(a + VEC(4)), v77 = LOAD_256(b + VEC(4));
    const __m128i v78 = LOAD_128(a + VEC(4) + 2), v79 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v78, v79, 0x00));
    const __m128i t80 = LOW_HALF_128(v76), t81 = LOW_HALF_128(v77);
    const __m256i t82 = JOIN_256(CLMUL_128(t80, t81, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v78, v79, 0x11));
    const __m256i t83 = JOIN_256(CLMUL_128(t80, t81, 0x11), LOAD_128(parked));
    const __m256i t84 = XOR_256(t75, UNPACK_LOW_256(t82, t83)), t85 = XOR_256(t72, t84);
    const __m256i t86 = UNPACK_HIGH_256(t82, t83);
    const __m256i v87 = LOAD_256(a + VEC(5)), v88 = LOAD_256(b + VEC(5));
    const __m128i v89 = LOAD_128(a + VEC(5) + 2), v90 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v89, v90, 0x00));
    const __m128i t91 = LOW_HALF_128(v87), t92 = LOW_HALF_128(v88);
    const __m256i t93 = JOIN_256(CLMUL_128(t91, t92, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v89, v90, 0x11));
    const __m256i t94 = JOIN_256(CLMUL_128(t91, t92, 0x11), LOAD_128(parked));
    const __m256i t95 = XOR_256(t86, UNPACK_LOW_256(t93, t94)), t96 = XOR_256(t72, XOR_256(t84, t95));
    const __m256i t97 = UNPACK_HIGH_256(t93, t94);
    const __m256i t98 = XOR_256(t97, t95), t99 = XOR_256(t84, t98);
    STORE_256(r + VEC(11), t97);
    const __m256i t100 = XOR_256(v64, v76), t101 = XOR_256(v65, v77);
    STORE_256(parking, t100);
    const __m128i v102 = LOAD_128(parked + 2);
    STORE_256(parking, t101);
    const __m128i v103 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v102, v103, 0x00));
    const __m128i t104 = LOW_HALF_128(t100), t105 = LOW_HALF_128(t101);
    const __m256i t106 = JOIN_256(CLMUL_128(t104, t105, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v102, v103, 0x11));
    const __m256i t107 = JOIN_256(CLMUL_128(t104, t105, 0x11), LOAD_128(parked));
    const __m256i t108 = XOR_256(t63, XOR_256(UNPACK_LOW_256(t106, t107), t85));
    const __m256i t109 = XOR_256(t42, t108), t110 = XOR_256(UNPACK_HIGH_256(t106, t107), t96);
    const __m256i t111 = XOR_256(v64, v87), t112 = XOR_256(v65, v88);
    STORE_256(parking, t111);
    const __m128i v113 = LOAD_128(parked + 2);
    STORE_256(parking, t112);
    const __m128i v114 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v113, v114, 0x00));
    const __m128i t115 = LOW_HALF_128(t111), t116 = LOW_HALF_128(t112);
    const __m256i t117 = JOIN_256(CLMUL_128(t115, t116, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v113, v114, 0x11));
    const __m256i t118 = JOIN_256(CLMUL_128(t115, t116, 0x11), LOAD_128(parked));
    const __m256i t119 = XOR_256(t31, XOR_256(UNPACK_LOW_256(t117, t118), t110));
    const __m256i t120 = XOR_256(t52, t119), t121 = XOR_256(t97, t119);
    const __m256i t122 = XOR_256(UNPACK_HIGH_256(t117, t118), t99), t123 = XOR_256(v76, v87);
    const __m256i t124 = XOR_256(v77, v88);
    STORE_256(parking, t123);
    const __m128i v125 = LOAD_128(parked + 2);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v125, v126, 0x00));
    const __m128i t127 = LOW_HALF_128(t123), t128 = LOW_HALF_128(t124);
    const __m256i t129 = JOIN_256(CLMUL_128(t127, t128, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v125, v126, 0x11));
    const __m256i t130 = JOIN_256(CLMUL_128(t127, t128, 0x11), LOAD_128(parked));
    const __m256i t131 = XOR_256(UNPACK_LOW_256(t129, t130), t122), t132 = XOR_256(t131, t73);
    STORE_256(r + VEC(9), t131);
    const __m256i t133 = XOR_256(UNPACK_HIGH_256(t129, t130), t98), t134 = XOR_256(t133, t108);
    STORE_256(r + VEC(10), t133);
    /* Sub-product p01, of 3 vectors, by K3. */
    const __m256i t135 = XOR_256(v0, v64), t136 = XOR_256(v1, v65);
    STORE_256(parking, t135);
    const __m128i v137 = LOAD_128(parked + 2);
    STORE_256(parking, t136);
    const __m128i v138 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v137, v138, 0x00));
    const __m128i t139 = LOW_HALF_128(t135), t140 = LOW_HALF_128(t136);
    const __m256i t141 = JOIN_256(CLMUL_128(t139, t140, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v137, v138, 0x11));
    const __m256i t142 = JOIN_256(CLMUL_128(t139, t140, 0x11), LOAD_128(parked));
    const __m256i t143 = UNPACK_LOW_256(t141, t142);
    STORE_256(r + VEC(3), XOR_256(t143, t74));
    const __m256i t144 = UNPACK_HIGH_256(t141, t142);
    const __m256i t145 = XOR_256(v10, v76), t146 = XOR_256(v11, v77);
    STORE_256(parking, t145);
    const __m128i v147 = LOAD_128(parked + 2);
    STORE_256(parking, t146);
    const __m128i v148 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v147, v148, 0x00));
    const __m128i t149 = LOW_HALF_128(t145), t150 = LOW_HALF_128(t146);
    const __m256i t151 = JOIN_256(CLMUL_128(t149, t150, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v147, v148, 0x11));
    const __m256i t152 = JOIN_256(CLMUL_128(t149, t150, 0x11), LOAD_128(parked));
    const __m256i t153 = XOR_256(t144, UNPACK_LOW_256(t151, t152)), t154 = XOR_256(t143, t153);
    const __m256i t155 = UNPACK_HIGH_256(t151, t152);
    const __m256i t156 = XOR_256(v21, v87), t157 = XOR_256(v22, v88);
    STORE_256(parking, t156);
    const __m128i v158 = LOAD_128(parked + 2);
    STORE_256(parking, t157);
    const __m128i v159 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v158, v159, 0x00));
    const __m128i t160 = LOW_HALF_128(t156), t161 = LOW_HALF_128(t157);
    const __m256i t162 = JOIN_256(CLMUL_128(t160, t161, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v158, v159, 0x11));
    const __m256i t163 = JOIN_256(CLMUL_128(t160, t161, 0x11), LOAD_128(parked));
    const __m256i t164 = XOR_256(t155, UNPACK_LOW_256(t162, t163));
    const __m256i t165 = XOR_256(t143, XOR_256(t153, t164));
    const __m256i t166 = UNPACK_HIGH_256(t162, t163);
    const __m256i t167 = XOR_256(t166, t164), t168 = XOR_256(t153, t167);
    STORE_256(r + VEC(8), XOR_256(t166, t121));
    const __m256i t169 = XOR_256(t135, t145), t170 = XOR_256(t136, t146);
    STORE_256(parking, t169);
    const __m128i v171 = LOAD_128(parked + 2);
    STORE_256(parking, t170);
    const __m128i v172 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v171, v172, 0x00));
    const __m128i t173 = LOW_HALF_128(t169), t174 = LOW_HALF_128(t170);
    const __m256i t175 = JOIN_256(CLMUL_128(t173, t174, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v171, v172, 0x11));
    const __m256i t176 = JOIN_256(CLMUL_128(t173, t174, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_LOW_256(t175, t176), t154), t109));
    const __m256i t177 = XOR_256(UNPACK_HIGH_256(t175, t176), t165), t178 = XOR_256(t135, t156);
    const __m256i t179 = XOR_256(t136, t157);
    STORE_256(parking, t178);
    const __m128i v180 = LOAD_128(parked + 2);
    STORE_256(parking, t179);
    const __m128i v181 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v180, v181, 0x00));
    const __m128i t182 = LOW_HALF_128(t178), t183 = LOW_HALF_128(t179);
    const __m256i t184 = JOIN_256(CLMUL_128(t182, t183, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v180, v181, 0x11));
    const __m256i t185 = JOIN_256(CLMUL_128(t182, t183, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(5), XOR_256(XOR_256(UNPACK_LOW_256(t184, t185), t177), t120));
    const __m256i t186 = XOR_256(UNPACK_HIGH_256(t184, t185), t168), t187 = XOR_256(t145, t156);
    const __m256i t188 = XOR_256(t146, t157);
    STORE_256(parking, t187);
    const __m128i v189 = LOAD_128(parked + 2);
    STORE_256(parking, t188);
    const __m128i v190 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v189, v190, 0x00));
    const __m128i t191 = LOW_HALF_128(t187), t192 = LOW_HALF_128(t188);
    const __m256i t193 = JOIN_256(CLMUL_128(t191, t192, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v189, v190, 0x11));
    const __m256i t194 = JOIN_256(CLMUL_128(t191, t192, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(6), XOR_256(XOR_256(UNPACK_LOW_256(t193, t194), t186), t132));
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_HIGH_256(t193, t194), t167), t134));
}

/* r = a * b, of 5 words in each of 4 lanes, by M5, in registers. r is 10 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of M5 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1, p4: a4,
 * p3: a3, p34: a3 + a4, p04: a0 + a4, p0124: a0 + a1 + a3 + a4 + a2 + a3, p124: a0 + a1 + a3 + a4 + a2 +
 * a3 + a0, p0234: a0 + a1 + a3 + a4 + a2 + a1, p023: a0 + a1 + a3 + a4 + a2 + a1 + a4, p0134: a0 + a1 + a3
 * + a4, p01234: a0 + a1 + a3 + a4 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_5(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 1 vector, by S. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    /* Sub-product p1, of 1 vector, by S. */
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = UNPACK_LOW_256(t16, t17);
    const __m256i t19 = UNPACK_HIGH_256(t16, t17);
    /* Sub-product p01, of 1 vector, by S. */
    const __m256i t20 = XOR_256(v0, v10), t21 = XOR_256(v1, v11);
    STORE_256(parking, t20);
    const __m128i v22 = LOAD_128(parked + 2);
    STORE_256(parking, t21);
    const __m128i v23 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v22, v23, 0x00));
    const __m128i t24 = LOW_HALF_128(t20), t25 = LOW_HALF_128(t21);
    const __m256i t26 = JOIN_256(CLMUL_128(t24, t25, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v22, v23, 0x11));
    const __m256i t27 = JOIN_256(CLMUL_128(t24, t25, 0x11), LOAD_128(parked));
    const __m256i t28 = XOR_256(t8, UNPACK_LOW_256(t26, t27)), t29 = XOR_256(t18, t28);
    STORE_256(r + VEC(1), XOR_256(t9, t29));
    const __m256i t30 = XOR_256(t9, UNPACK_HIGH_256(t26, t27)), t31 = XOR_256(t19, t30);
    /* Sub-product p4, of 1 vector, by S. */
    const __m256i v32 = LOAD_256(a + VEC(4)), v33 = LOAD_256(b + VEC(4));
    const __m128i v34 = LOAD_128(a + VEC(4) + 2), v35 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = UNPACK_HIGH_256(t38, t39);
    STORE_256(r + VEC(9), t41);
    /* Sub-product p3, of 1 vector, by S. */
    const __m256i v42 = LOAD_256(a + VEC(3)), v43 = LOAD_256(b + VEC(3));
    const __m128i v44 = LOAD_128(a + VEC(3) + 2), v45 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v44, v45, 0x00));
    const __m128i t46 = LOW_HALF_128(v42), t47 = LOW_HALF_128(v43);
    const __m256i t48 = JOIN_256(CLMUL_128(t46, t47, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v44, v45, 0x11));
    const __m256i t49 = JOIN_256(CLMUL_128(t46, t47, 0x11), LOAD_128(parked));
    const __m256i t50 = UNPACK_LOW_256(t48, t49);
    const __m256i t51 = UNPACK_HIGH_256(t48, t49);
    /* Sub-product p34, of 1 vector, by S. */
    const __m256i t52 = XOR_256(v42, v32), t53 = XOR_256(v43, v33);
    STORE_256(parking, t52);
    const __m128i v54 = LOAD_128(parked + 2);
    STORE_256(parking, t53);
    const __m128i v55 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v54, v55, 0x00));
    const __m128i t56 = LOW_HALF_128(t52), t57 = LOW_HALF_128(t53);
    const __m256i t58 = JOIN_256(CLMUL_128(t56, t57, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v54, v55, 0x11));
    const __m256i t59 = JOIN_256(CLMUL_128(t56, t57, 0x11), LOAD_128(parked));
    const __m256i t60 = XOR_256(t40, UNPACK_LOW_256(t58, t59)), t61 = XOR_256(t50, t60);
    const __m256i t62 = XOR_256(t29, t61), t63 = XOR_256(t41, UNPACK_HIGH_256(t58, t59));
    const __m256i t64 = XOR_256(t51, t63), t65 = XOR_256(t31, t64);
    STORE_256(r + VEC(8), XOR_256(t40, t64));
    /* Sub-product p04, of 1 vector, by S. */
    const __m256i t66 = XOR_256(v0, v32), t67 = XOR_256(v1, v33);
    STORE_256(parking, t66);
    const __m128i v68 = LOAD_128(parked + 2);
    STORE_256(parking, t67);
    const __m128i v69 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v68, v69, 0x00));
    const __m128i t70 = LOW_HALF_128(t66), t71 = LOW_HALF_128(t67);
    const __m256i t72 = JOIN_256(CLMUL_128(t70, t71, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v68, v69, 0x11));
    const __m256i t73 = JOIN_256(CLMUL_128(t70, t71, 0x11), LOAD_128(parked));
    const __m256i t74 = UNPACK_LOW_256(t72, t73);
    const __m256i t75 = XOR_256(t74, t28), t76 = XOR_256(t74, t60);
    const __m256i t77 = UNPACK_HIGH_256(t72, t73);
    const __m256i t78 = XOR_256(t77, t30), t79 = XOR_256(t77, t63);
    /* Sub-product p0124, of 1 vector, by S. */
    const __m256i v80 = LOAD_256(a + VEC(2));
    const __m256i t81 = XOR_256(t20, t52), t82 = XOR_256(v80, t81);
    const __m256i t83 = XOR_256(v42, t82);
    const __m256i v84 = LOAD_256(b + VEC(2));
    const __m256i t85 = XOR_256(t21, t53), t86 = XOR_256(v84, t85);
    const __m256i t87 = XOR_256(v43, t86);
    STORE_256(parking, t83);
    const __m128i v88 = LOAD_128(parked + 2);
    STORE_256(parking, t87);
    const __m128i v89 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v88, v89, 0x00));
    const __m128i t90 = LOW_HALF_128(t83), t91 = LOW_HALF_128(t87);
    const __m256i t92 = JOIN_256(CLMUL_128(t90, t91, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v88, v89, 0x11));
    const __m256i t93 = JOIN_256(CLMUL_128(t90, t91, 0x11), LOAD_128(parked));
    const __m256i t94 = XOR_256(UNPACK_LOW_256(t92, t93), t75), t95 = XOR_256(t40, t94);
    const __m256i t96 = XOR_256(UNPACK_HIGH_256(t92, t93), t78), t97 = XOR_256(t41, t96);
    /* Sub-product p124, of 1 vector, by S. */
    const __m256i t98 = XOR_256(v0, t83), t99 = XOR_256(v1, t87);
    STORE_256(parking, t98);
    const __m128i v100 = LOAD_128(parked + 2);
    STORE_256(parking, t99);
    const __m128i v101 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v100, v101, 0x00));
    const __m128i t102 = LOW_HALF_128(t98), t103 = LOW_HALF_128(t99);
    const __m256i t104 = JOIN_256(CLMUL_128(t102, t103, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v100, v101, 0x11));
    const __m256i t105 = JOIN_256(CLMUL_128(t102, t103, 0x11), LOAD_128(parked));
    const __m256i t106 = UNPACK_LOW_256(t104, t105);
    STORE_256(r + VEC(2), XOR_256(t31, XOR_256(t106, t95)));
    const __m256i t107 = XOR_256(t106, t62);
    const __m256i t108 = UNPACK_HIGH_256(t104, t105);
    const __m256i t109 = XOR_256(t108, t97), t110 = XOR_256(t108, t65);
    /* Sub-product p0234, of 1 vector, by S. */
    const __m256i t111 = XOR_256(v10, t82), t112 = XOR_256(v11, t86);
    STORE_256(parking, t111);
    const __m128i v113 = LOAD_128(parked + 2);
    STORE_256(parking, t112);
    const __m128i v114 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v113, v114, 0x00));
    const __m128i t115 = LOW_HALF_128(t111), t116 = LOW_HALF_128(t112);
    const __m256i t117 = JOIN_256(CLMUL_128(t115, t116, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v113, v114, 0x11));
    const __m256i t118 = JOIN_256(CLMUL_128(t115, t116, 0x11), LOAD_128(parked));
    const __m256i t119 = XOR_256(UNPACK_LOW_256(t117, t118), t76), t120 = XOR_256(t8, t119);
    const __m256i t121 = XOR_256(UNPACK_HIGH_256(t117, t118), t79), t122 = XOR_256(t9, t121);
    /* Sub-product p023, of 1 vector, by S. */
    const __m256i t123 = XOR_256(v32, t111), t124 = XOR_256(v33, t112);
    STORE_256(parking, t123);
    const __m128i v125 = LOAD_128(parked + 2);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v125, v126, 0x00));
    const __m128i t127 = LOW_HALF_128(t123), t128 = LOW_HALF_128(t124);
    const __m256i t129 = JOIN_256(CLMUL_128(t127, t128, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v125, v126, 0x11));
    const __m256i t130 = JOIN_256(CLMUL_128(t127, t128, 0x11), LOAD_128(parked));
    const __m256i t131 = UNPACK_LOW_256(t129, t130);
    const __m256i t132 = XOR_256(t131, t120), t133 = XOR_256(t131, t107);
    const __m256i t134 = UNPACK_HIGH_256(t129, t130);
    STORE_256(r + VEC(7), XOR_256(t61, XOR_256(t134, t122)));
    const __m256i t135 = XOR_256(t134, t110);
    /* Sub-product p0134, of 1 vector, by S. */
    STORE_256(parking, t81);
    const __m128i v136 = LOAD_128(parked + 2);
    STORE_256(parking, t85);
    const __m128i v137 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v136, v137, 0x00));
    const __m128i t138 = LOW_HALF_128(t81), t139 = LOW_HALF_128(t85);
    const __m256i t140 = JOIN_256(CLMUL_128(t138, t139, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v136, v137, 0x11));
    const __m256i t141 = JOIN_256(CLMUL_128(t138, t139, 0x11), LOAD_128(parked));
    const __m256i t142 = UNPACK_LOW_256(t140, t141);
    const __m256i t143 = UNPACK_HIGH_256(t140, t141);
    /* Sub-product p01234, of 1 vector, by S. */
    STORE_256(parking, t82);
    const __m128i v144 = LOAD_128(parked + 2);
    STORE_256(parking, t86);
    const __m128i v145 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v144, v145, 0x00));
    const __m128i t146 = LOW_HALF_128(t82), t147 = LOW_HALF_128(t86);
    const __m256i t148 = JOIN_256(CLMUL_128(t146, t147, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v144, v145, 0x11));
    const __m256i t149 = JOIN_256(CLMUL_128(t146, t147, 0x11), LOAD_128(parked));
    const __m256i t150 = UNPACK_LOW_256(t148, t149);
    const __m256i t151 = XOR_256(t142, t150);
    STORE_256(r + VEC(3), XOR_256(t109, XOR_256(t119, t151)));
    const __m256i t152 = XOR_256(t94, t151), t153 = XOR_256(t150, t133);
    const __m256i t154 = UNPACK_HIGH_256(t148, t149);
    const __m256i t155 = XOR_256(t143, t154);
    STORE_256(r + VEC(4), XOR_256(XOR_256(t121, t155), t153));
    STORE_256(r + VEC(6), XOR_256(t132, XOR_256(t96, t155)));
    STORE_256(r + VEC(5), XOR_256(t152, XOR_256(t154, t135)));
}

/* r = a * b, of 11 words in each of 4 lanes, by K2. r is 22 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(6) }; /* from one limb to the next: 6 vectors */
    /* Evaluate. The limbs have 6, 5 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 6 vectors */
    uint64_t *const b01 = r + VEC(6); /* b0 + b1: 6 vectors */
    /* Vectors 0 to 5 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t0 = XOR_256(LOAD_256(a), LOAD_256(a + limb));
    const __m256i t1 = XOR_256(LOAD_256(b), LOAD_256(b + limb));
    STORE_256(a01, t0);
    STORE_256(b01, t1);
    const __m256i t2 = XOR_256(LOAD_256(a + VEC(1)), LOAD_256(a + limb + VEC(1)));
    const __m256i t3 = XOR_256(LOAD_256(b + VEC(1)), LOAD_256(b + limb + VEC(1)));
    STORE_256(a01 + VEC(1), t2);
    STORE_256(b01 + VEC(1), t3);
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(2)), LOAD_256(a + limb + VEC(2)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(2)), LOAD_256(b + limb + VEC(2)));
    STORE_256(a01 + VEC(2), t4);
    STORE_256(b01 + VEC(2), t5);
    const __m256i t6 = XOR_256(LOAD_256(a + VEC(3)), LOAD_256(a + limb + VEC(3)));
    const __m256i t7 = XOR_256(LOAD_256(b + VEC(3)), LOAD_256(b + limb + VEC(3)));
    STORE_256(a01 + VEC(3), t6);
    STORE_256(b01 + VEC(3), t7);
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(4)), LOAD_256(a + limb + VEC(4)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(4)), LOAD_256(b + limb + VEC(4)));
    STORE_256(a01 + VEC(4), t8);
    STORE_256(b01 + VEC(4), t9);
    const __m256i v10 = LOAD_256(b + VEC(5));
    STORE_256(a01 + VEC(5), LOAD_256(a + VEC(5)));
    STORE_256(b01 + VEC(5), v10);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 12 vectors */
    uint64_t *const rest = scratch + VEC(12); /* scratch for a callee */
    hqc5_avx2_mul_lanes_6(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 12 vectors */
    hqc5_avx2_mul_lanes_6(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(12); /* a1 * b1: 10 vectors */
    hqc5_avx2_mul_lanes_5(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 3 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t11 = XOR_256(LOAD_256(p0 + limb + VEC(i)), LOAD_256(p1 + VEC(i)));
        const __m256i t12 = XOR_256(XOR_256(t11, LOAD_256(p0 + VEC(i))), LOAD_256(p01 + VEC(i)));
        const __m256i t13 = XOR_256(XOR_256(t11, LOAD_256(p1 + limb + VEC(i))), LOAD_256(p01 + limb + VEC(i)));
        STORE_256(r + limb + VEC(i), t12);
        STORE_256(r + 2 * limb + VEC(i), t13);
    }
    /* Vectors 4 to 5 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(4)), LOAD_256(p1 + VEC(4)));
    const __m256i t15 = XOR_256(XOR_256(t14, LOAD_256(p0 + VEC(4))), LOAD_256(p01 + VEC(4)));
    const __m256i t16 = XOR_256(t14, LOAD_256(p01 + limb + VEC(4)));
    STORE_256(r + limb + VEC(4), t15);
    STORE_256(r + 2 * limb + VEC(4), t16);
    const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(5)), LOAD_256(p1 + VEC(5)));
    const __m256i t18 = XOR_256(XOR_256(t17, LOAD_256(p0 + VEC(5))), LOAD_256(p01 + VEC(5)));
    const __m256i t19 = XOR_256(t17, LOAD_256(p01 + limb + VEC(5)));
    STORE_256(r + limb + VEC(5), t18);
    STORE_256(r + 2 * limb + VEC(5), t19);
}

/* r = a * b, of 29 words in each of 4 lanes, by T3P. r is 58 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(10) }; /* from one limb to the next: 10 vectors */
    /* Evaluate. The limbs have 10, 10, 9 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 10 vectors */
    uint64_t *const a_y1 = r + VEC(10); /* a0 + (a1 << 1) + (a2 << 2): 11 vectors */
    uint64_t *const a_y2 = r + VEC(21); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 11 vectors */
    uint64_t *const b012 = r + VEC(32); /* b0 + b1 + b2: 10 vectors */
    uint64_t *const b_y1 = r + VEC(42); /* b0 + (b1 << 1) + (b2 << 2): 11 vectors */
    uint64_t *const b_y2 = scratch + VEC(58); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 11 vectors */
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
    /* Vectors 2 to 7 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 8 to 9 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(8));
    const __m256i t39 = XOR_256(XOR_256(v38, LOAD_256(a + limb + VEC(8))), LOAD_256(a + 2 * limb + VEC(8)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(7)), LOAD_256(a + 2 * limb + VEC(6)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(8));
    const __m256i t44 = XOR_256(XOR_256(v43, LOAD_256(b + limb + VEC(8))), LOAD_256(b + 2 * limb + VEC(8)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(7)), LOAD_256(b + 2 * limb + VEC(6)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(8), t39);
    STORE_256(a_y1 + VEC(8), t41);
    STORE_256(a_y2 + VEC(8), t42);
    STORE_256(b012 + VEC(8), t44);
    STORE_256(b_y1 + VEC(8), t46);
    STORE_256(b_y2 + VEC(8), t47);
    const __m256i v48 = LOAD_256(a + VEC(9));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(9)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(8)), LOAD_256(a + 2 * limb + VEC(7)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(9));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(9)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(8)), LOAD_256(b + 2 * limb + VEC(7)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(9), t49);
    STORE_256(a_y1 + VEC(9), t51);
    STORE_256(a_y2 + VEC(9), t52);
    STORE_256(b012 + VEC(9), t54);
    STORE_256(b_y1 + VEC(9), t56);
    STORE_256(b_y2 + VEC(9), t57);
    /* Vector 10 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t58 = XOR_256(LOAD_256(a + limb + VEC(9)), LOAD_256(a + 2 * limb + VEC(8)));
    const __m256i t59 = XOR_256(LOAD_256(b + limb + VEC(9)), LOAD_256(b + 2 * limb + VEC(8)));
    STORE_256(a_y1 + VEC(10), t58);
    STORE_256(a_y2 + VEC(10), t58);
    STORE_256(b_y1 + VEC(10), t59);
    STORE_256(b_y2 + VEC(10), t59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 22 vectors */
    uint64_t *const rest = scratch + VEC(22); /* scratch for a callee */
    hqc5_avx2_mul_lanes_11(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(22); /* a_y2 * b_y2: 22 vectors */
    uint64_t *const rest_2 = scratch + VEC(44); /* scratch for a callee */
    hqc5_avx2_mul_lanes_11(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(44); /* a0 * b0: 20 vectors */
    uint64_t *const rest_3 = scratch + VEC(64); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(64); /* a012 * b012: 20 vectors */
    uint64_t *const rest_4 = scratch + VEC(84); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(40); /* a2 * b2: 18 vectors */
    hqc5_avx2_mul_lanes_9(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 10)
     *   c1 = u0 + u2 + (low(c2) << 10)
     *   c2 = u2 + u1 + (low(c3) << 10)
     *   c3 = u1 + (low(c4) << 10)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v60 = LOAD_256(p0);
    const __m256i t61 = XOR_256(XOR_256(v60, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v62 = LOAD_256(p_y1 + VEC(1)), v63 = LOAD_256(p0 + VEC(1));
    const __m256i t64 = XOR_256(t61, XOR_256(v62, v63)), t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(v63, XOR_256(XOR_256(v62, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t67 = XOR_256(t64, t66);
    STORE_256(r, v60);
    STORE_256(r + limb, t65);
    STORE_256(r + 2 * limb, t67);
    STORE_256(r + 3 * limb, t66);
    const __m256i v68 = LOAD_256(p0 + VEC(1));
    const __m256i t69 = XOR_256(XOR_256(v68, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v70 = LOAD_256(p_y1 + VEC(2)), v71 = LOAD_256(p0 + VEC(2));
    const __m256i t72 = XOR_256(t64, XOR_256(t69, XOR_256(v70, v71))), t73 = XOR_256(t66, t72);
    const __m256i t74 = XOR_256(t69, t73);
    const __m256i t75 = XOR_256(v71, XOR_256(XOR_256(v70, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t76 = XOR_256(t66, t75), t77 = XOR_256(t73, t76);
    STORE_256(r + VEC(1), v68);
    STORE_256(r + limb + VEC(1), t74);
    STORE_256(r + 2 * limb + VEC(1), t77);
    STORE_256(r + 3 * limb + VEC(1), t76);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v78 = LOAD_256(p0 + VEC(2));
    const __m256i t79 = XOR_256(XOR_256(v78, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v80 = LOAD_256(p_y1 + VEC(3)), v81 = LOAD_256(p0 + VEC(3));
    const __m256i t82 = XOR_256(t72, XOR_256(t79, XOR_256(v80, v81))), t83 = XOR_256(t76, t82);
    const __m256i t84 = XOR_256(t79, t83);
    const __m256i t85 = XOR_256(v81, XOR_256(XOR_256(v80, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t86 = XOR_256(t76, t85), t87 = XOR_256(t83, t86);
    STORE_256(r + VEC(2), v78);
    STORE_256(r + limb + VEC(2), t84);
    STORE_256(r + 2 * limb + VEC(2), t87);
    STORE_256(r + 3 * limb + VEC(2), t86);
    /* Vectors 3 to 8 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v90 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t91 = XOR_256(v90, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t92 = XOR_256(t91, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v93 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v94 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t95 = XOR_256(XOR_256(t92, XOR_256(XOR_256(v93, v94), LOAD_256(p2 + VEC(2 * i)))), q88);
        const __m256i t96 = XOR_256(t95, q89), t97 = XOR_256(t92, t96);
        const __m256i t98 = XOR_256(v93, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v99 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t100 = XOR_256(q89, XOR_256(v94, XOR_256(t98, v99))), t101 = XOR_256(t96, t100);
        STORE_256(r + VEC(2 * i) + VEC(3), v90);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t97);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t101);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t100);
        const __m256i t102 = XOR_256(XOR_256(v94, v99), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v103 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v104 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t105 = XOR_256(t102, XOR_256(XOR_256(v103, v104), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t106 = XOR_256(t95, t105), t107 = XOR_256(t100, t106);
        const __m256i t108 = XOR_256(t102, t107), t109 = XOR_256(v103, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t110 = XOR_256(t100, XOR_256(v104, XOR_256(t109, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t111 = XOR_256(t107, t110);
        STORE_256(r + VEC(2 * i) + VEC(4), v94);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t108);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t111);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t110);
        q88 = t106;
        q89 = t110;
    }
    /* Vector 9 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(9));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(9))), LOAD_256(p2 + VEC(9)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(10)), v115 = LOAD_256(p0 + VEC(10));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(6)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(10))), LOAD_256(p012 + VEC(10)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(9), v112);
    STORE_256(r + limb + VEC(9), t118);
    STORE_256(r + 2 * limb + VEC(9), t121);
    STORE_256(r + 3 * limb + VEC(9), t120);
    /* Vectors 10 to 17 of c0, c1, c2, c3, in 4 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 4; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(10));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(10)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(10)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(11));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(11));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(7))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(11)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(11));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(10), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(10), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(10), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(10), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(11)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(12));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(12));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(8))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(12)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(12)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(11), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(11), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(11), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(11), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 18 to 19 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v151 = LOAD_256(p0 + VEC(18));
    const __m256i t152 = XOR_256(v151, LOAD_256(r + limb + VEC(8)));
    const __m256i t153 = XOR_256(v151, LOAD_256(p012 + VEC(18)));
    const __m256i v154 = LOAD_256(p_y1 + VEC(19)), v155 = LOAD_256(p0 + VEC(19));
    const __m256i t156 = XOR_256(q122, XOR_256(t153, XOR_256(XOR_256(v154, v155), LOAD_256(p2 + VEC(15)))));
    const __m256i t157 = XOR_256(q123, t156);
    const __m256i t158 = XOR_256(XOR_256(t153, t157), LOAD_256(r + 2 * limb + VEC(8)));
    const __m256i t159 = XOR_256(XOR_256(v154, LOAD_256(p_y2 + VEC(19))), LOAD_256(p012 + VEC(19)));
    const __m256i t160 = XOR_256(q123, XOR_256(v155, t159));
    const __m256i t161 = XOR_256(XOR_256(t157, t160), LOAD_256(r + 3 * limb + VEC(8)));
    const __m256i t162 = XOR_256(t160, LOAD_256(r + 4 * limb + VEC(8)));
    STORE_256(r + VEC(18), t152);
    STORE_256(r + limb + VEC(18), t158);
    STORE_256(r + 2 * limb + VEC(18), t161);
    STORE_256(r + 3 * limb + VEC(18), t162);
    const __m256i v163 = LOAD_256(p0 + VEC(19));
    const __m256i t164 = XOR_256(v163, LOAD_256(r + limb + VEC(9)));
    const __m256i t165 = XOR_256(v163, LOAD_256(p012 + VEC(19)));
    const __m256i v166 = LOAD_256(p_y1 + VEC(20));
    const __m256i t167 = XOR_256(t160, XOR_256(t156, XOR_256(t165, XOR_256(v166, LOAD_256(p2 + VEC(16))))));
    const __m256i t168 = XOR_256(XOR_256(t165, t167), LOAD_256(r + 2 * limb + VEC(9)));
    const __m256i t169 = XOR_256(t160, XOR_256(v166, LOAD_256(p_y2 + VEC(20))));
    const __m256i t170 = XOR_256(XOR_256(t167, t169), LOAD_256(r + 3 * limb + VEC(9)));
    const __m256i t171 = XOR_256(t169, LOAD_256(r + 4 * limb + VEC(9)));
    STORE_256(r + VEC(19), t164);
    STORE_256(r + limb + VEC(19), t168);
    STORE_256(r + 2 * limb + VEC(19), t170);
    STORE_256(r + 3 * limb + VEC(19), t171);
}

/* r = a * b, of 4 words in each of 4 lanes, by K2^2, in registers. r is 8 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_4(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i t21 = XOR_256(t20, t18), t22 = XOR_256(v0, v10);
    const __m256i t23 = XOR_256(v1, v11);
    STORE_256(parking, t22);
    const __m128i v24 = LOAD_128(parked + 2);
    STORE_256(parking, t23);
    const __m128i v25 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v24, v25, 0x00));
    const __m128i t26 = LOW_HALF_128(t22), t27 = LOW_HALF_128(t23);
    const __m256i t28 = JOIN_256(CLMUL_128(t26, t27, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v24, v25, 0x11));
    const __m256i t29 = JOIN_256(CLMUL_128(t26, t27, 0x11), LOAD_128(parked));
    const __m256i t30 = XOR_256(UNPACK_LOW_256(t28, t29), t19);
    STORE_256(r + VEC(1), t30);
    const __m256i t31 = XOR_256(UNPACK_HIGH_256(t28, t29), t21);
    /* Sub-product p1, of 2 vectors, by K2. */
    const __m256i v32 = LOAD_256(a + VEC(2)), v33 = LOAD_256(b + VEC(2));
    const __m128i v34 = LOAD_128(a + VEC(2) + 2), v35 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = XOR_256(t31, t40), t42 = XOR_256(t8, t41);
    const __m256i t43 = UNPACK_HIGH_256(t38, t39);
    const __m256i v44 = LOAD_256(a + VEC(3)), v45 = LOAD_256(b + VEC(3));
    const __m128i v46 = LOAD_128(a + VEC(3) + 2), v47 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v46, v47, 0x00));
    const __m128i t48 = LOW_HALF_128(v44), t49 = LOW_HALF_128(v45);
    const __m256i t50 = JOIN_256(CLMUL_128(t48, t49, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v46, v47, 0x11));
    const __m256i t51 = JOIN_256(CLMUL_128(t48, t49, 0x11), LOAD_128(parked));
    const __m256i t52 = XOR_256(t43, UNPACK_LOW_256(t50, t51)), t53 = XOR_256(t40, t52);
    const __m256i t54 = UNPACK_HIGH_256(t50, t51);
    const __m256i t55 = XOR_256(t54, t52);
    STORE_256(r + VEC(7), t54);
    const __m256i t56 = XOR_256(v32, v44), t57 = XOR_256(v33, v45);
    STORE_256(parking, t56);
    const __m128i v58 = LOAD_128(parked + 2);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v58, v59, 0x00));
    const __m128i t60 = LOW_HALF_128(t56), t61 = LOW_HALF_128(t57);
    const __m256i t62 = JOIN_256(CLMUL_128(t60, t61, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v58, v59, 0x11));
    const __m256i t63 = JOIN_256(CLMUL_128(t60, t61, 0x11), LOAD_128(parked));
    const __m256i t64 = XOR_256(t20, XOR_256(UNPACK_LOW_256(t62, t63), t53)), t65 = XOR_256(t30, t64);
    const __m256i t66 = XOR_256(t54, t64), t67 = XOR_256(UNPACK_HIGH_256(t62, t63), t55);
    const __m256i t68 = XOR_256(t67, t41);
    STORE_256(r + VEC(6), t67);
    /* Sub-product p01, of 2 vectors, by K2. */
    const __m256i t69 = XOR_256(v0, v32), t70 = XOR_256(v1, v33);
    STORE_256(parking, t69);
    const __m128i v71 = LOAD_128(parked + 2);
    STORE_256(parking, t70);
    const __m128i v72 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v71, v72, 0x00));
    const __m128i t73 = LOW_HALF_128(t69), t74 = LOW_HALF_128(t70);
    const __m256i t75 = JOIN_256(CLMUL_128(t73, t74, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v71, v72, 0x11));
    const __m256i t76 = JOIN_256(CLMUL_128(t73, t74, 0x11), LOAD_128(parked));
    const __m256i t77 = UNPACK_LOW_256(t75, t76);
    STORE_256(r + VEC(2), XOR_256(t77, t42));
    const __m256i t78 = UNPACK_HIGH_256(t75, t76);
    const __m256i t79 = XOR_256(v10, v44), t80 = XOR_256(v11, v45);
    STORE_256(parking, t79);
    const __m128i v81 = LOAD_128(parked + 2);
    STORE_256(parking, t80);
    const __m128i v82 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v81, v82, 0x00));
    const __m128i t83 = LOW_HALF_128(t79), t84 = LOW_HALF_128(t80);
    const __m256i t85 = JOIN_256(CLMUL_128(t83, t84, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v81, v82, 0x11));
    const __m256i t86 = JOIN_256(CLMUL_128(t83, t84, 0x11), LOAD_128(parked));
    const __m256i t87 = XOR_256(t78, UNPACK_LOW_256(t85, t86)), t88 = XOR_256(t77, t87);
    const __m256i t89 = UNPACK_HIGH_256(t85, t86);
    const __m256i t90 = XOR_256(t89, t87);
    STORE_256(r + VEC(5), XOR_256(t89, t66));
    const __m256i t91 = XOR_256(t69, t79), t92 = XOR_256(t70, t80);
    STORE_256(parking, t91);
    const __m128i v93 = LOAD_128(parked + 2);
    STORE_256(parking, t92);
    const __m128i v94 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v93, v94, 0x00));
    const __m128i t95 = LOW_HALF_128(t91), t96 = LOW_HALF_128(t92);
    const __m256i t97 = JOIN_256(CLMUL_128(t95, t96, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v93, v94, 0x11));
    const __m256i t98 = JOIN_256(CLMUL_128(t95, t96, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(3), XOR_256(XOR_256(UNPACK_LOW_256(t97, t98), t88), t65));
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_HIGH_256(t97, t98), t90), t68));
}

/* r = a * b, of 28 words in each of 4 lanes, by M7. r is 56 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_28(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(4) }; /* from one limb to the next: 4 vectors */
    /* Evaluate. The limbs have 4, 4, 4, 4, 4, 4, 4 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 4 vectors */
    uint64_t *const a02 = r + VEC(4); /* a0 + a2: 4 vectors */
    uint64_t *const a04 = r + VEC(8); /* a0 + a4: 4 vectors */
    uint64_t *const a13 = r + VEC(12); /* a1 + a3: 4 vectors */
    uint64_t *const a26 = r + VEC(16); /* a2 + a6: 4 vectors */
    uint64_t *const a35 = r + VEC(20); /* a3 + a5: 4 vectors */
    uint64_t *const a46 = r + VEC(24); /* a4 + a6: 4 vectors */
    uint64_t *const a56 = r + VEC(28); /* a5 + a6: 4 vectors */
    uint64_t *const a1245 = r + VEC(32); /* a0 + a4 + a1 + a3 + a6 + a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 4 vectors */
    uint64_t *const a01345 = r + VEC(36); /* a0 + a4 + a1 + a3 + a5: 4 vectors */
    uint64_t *const a01346 = r + VEC(40); /* a0 + a4 + a1 + a3 + a6: 4 vectors */
    uint64_t *const a02346 = r + VEC(44); /* a3 + a0 + a4 + a2 + a6: 4 vectors */
    uint64_t *const a02356 = r + VEC(48); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 4 vectors */
    uint64_t *const a12356 = r + VEC(52); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4: 4 vectors */
    uint64_t *const a0123456 = scratch + VEC(120); /* a0 + a4 + a1 + a3 + a5 + a2 + a6: 4 vectors */
    uint64_t *const b01 = scratch + VEC(8); /* b0 + b1: 4 vectors */
    uint64_t *const b02 = scratch + VEC(16); /* b0 + b2: 4 vectors */
    uint64_t *const b04 = scratch + VEC(24); /* b0 + b4: 4 vectors */
    uint64_t *const b13 = scratch + VEC(32); /* b1 + b3: 4 vectors */
    uint64_t *const b26 = scratch + VEC(40); /* b2 + b6: 4 vectors */
    uint64_t *const b35 = scratch + VEC(48); /* b3 + b5: 4 vectors */
    uint64_t *const b46 = scratch + VEC(56); /* b4 + b6: 4 vectors */
    uint64_t *const b56 = scratch + VEC(64); /* b5 + b6: 4 vectors */
    uint64_t *const b1245 = scratch + VEC(72); /* b0 + b4 + b1 + b3 + b6 + b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 4 vectors */
    uint64_t *const b01345 = scratch + VEC(80); /* b0 + b4 + b1 + b3 + b5: 4 vectors */
    uint64_t *const b01346 = scratch + VEC(88); /* b0 + b4 + b1 + b3 + b6: 4 vectors */
    uint64_t *const b02346 = scratch + VEC(96); /* b3 + b0 + b4 + b2 + b6: 4 vectors */
    uint64_t *const b02356 = scratch + VEC(104); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 4 vectors */
    uint64_t *const b12356 = scratch + VEC(112); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4: 4 vectors */
    uint64_t *const b0123456 = scratch + VEC(124); /* b0 + b4 + b1 + b3 + b5 + b2 + b6: 4 vectors */
    /* Vectors 0 to 3 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v0 = LOAD_256(a + VEC(i)), v1 = LOAD_256(a + limb + VEC(i));
        const __m256i t2 = XOR_256(v0, v1);
        const __m256i v3 = LOAD_256(a + 2 * limb + VEC(i));
        const __m256i t4 = XOR_256(v0, v3);
        const __m256i v5 = LOAD_256(a + 4 * limb + VEC(i));
        const __m256i t6 = XOR_256(v0, v5);
        const __m256i v7 = LOAD_256(a + 3 * limb + VEC(i));
        const __m256i t8 = XOR_256(v1, v7);
        const __m256i v9 = LOAD_256(a + 6 * limb + VEC(i));
        const __m256i t10 = XOR_256(v3, v9);
        const __m256i v11 = LOAD_256(a + 5 * limb + VEC(i));
        const __m256i t12 = XOR_256(v7, v11), t13 = XOR_256(v5, v9);
        const __m256i t14 = XOR_256(v9, v11), t15 = XOR_256(t6, t8);
        const __m256i t16 = XOR_256(v9, t15), t17 = XOR_256(v11, t15);
        const __m256i t18 = XOR_256(t10, t17), t19 = XOR_256(t6, t18);
        const __m256i t20 = XOR_256(t2, t19), t21 = XOR_256(t16, t20);
        const __m256i t22 = XOR_256(t10, XOR_256(t6, v7));
        STORE_256(a01 + VEC(i), t2);
        STORE_256(a02 + VEC(i), t4);
        STORE_256(a04 + VEC(i), t6);
        STORE_256(a13 + VEC(i), t8);
        STORE_256(a26 + VEC(i), t10);
        STORE_256(a35 + VEC(i), t12);
        STORE_256(a46 + VEC(i), t13);
        STORE_256(a56 + VEC(i), t14);
        STORE_256(a1245 + VEC(i), t21);
        STORE_256(a01345 + VEC(i), t17);
        STORE_256(a01346 + VEC(i), t16);
        STORE_256(a02346 + VEC(i), t22);
        STORE_256(a02356 + VEC(i), t20);
        STORE_256(a12356 + VEC(i), t19);
        STORE_256(a0123456 + VEC(i), t18);
    }
    /* Vectors 0 to 3 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v23 = LOAD_256(b + VEC(i)), v24 = LOAD_256(b + limb + VEC(i));
        const __m256i t25 = XOR_256(v23, v24);
        const __m256i v26 = LOAD_256(b + 2 * limb + VEC(i));
        const __m256i t27 = XOR_256(v23, v26);
        const __m256i v28 = LOAD_256(b + 4 * limb + VEC(i));
        const __m256i t29 = XOR_256(v23, v28);
        const __m256i v30 = LOAD_256(b + 3 * limb + VEC(i));
        const __m256i t31 = XOR_256(v24, v30);
        const __m256i v32 = LOAD_256(b + 6 * limb + VEC(i));
        const __m256i t33 = XOR_256(v26, v32);
        const __m256i v34 = LOAD_256(b + 5 * limb + VEC(i));
        const __m256i t35 = XOR_256(v30, v34), t36 = XOR_256(v28, v32);
        const __m256i t37 = XOR_256(v32, v34), t38 = XOR_256(t29, t31);
        const __m256i t39 = XOR_256(v32, t38), t40 = XOR_256(v34, t38);
        const __m256i t41 = XOR_256(t33, t40), t42 = XOR_256(t29, t41);
        const __m256i t43 = XOR_256(t25, t42), t44 = XOR_256(t39, t43);
        const __m256i t45 = XOR_256(t33, XOR_256(t29, v30));
        STORE_256(b01 + VEC(i), t25);
        STORE_256(b02 + VEC(i), t27);
        STORE_256(b04 + VEC(i), t29);
        STORE_256(b13 + VEC(i), t31);
        STORE_256(b26 + VEC(i), t33);
        STORE_256(b35 + VEC(i), t35);
        STORE_256(b46 + VEC(i), t36);
        STORE_256(b56 + VEC(i), t37);
        STORE_256(b1245 + VEC(i), t44);
        STORE_256(b01345 + VEC(i), t40);
        STORE_256(b01346 + VEC(i), t39);
        STORE_256(b02346 + VEC(i), t45);
        STORE_256(b02356 + VEC(i), t43);
        STORE_256(b12356 + VEC(i), t42);
        STORE_256(b0123456 + VEC(i), t41);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 8 vectors */
    uint64_t *const rest = scratch + VEC(12); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(8); /* a02 * b02: 8 vectors */
    uint64_t *const rest_2 = scratch + VEC(20); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p02, a02, b02, rest_2);
    uint64_t *const p04 = scratch + VEC(16); /* a04 * b04: 8 vectors */
    uint64_t *const rest_3 = scratch + VEC(28); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p04, a04, b04, rest_3);
    uint64_t *const p13 = scratch + VEC(24); /* a13 * b13: 8 vectors */
    uint64_t *const rest_4 = scratch + VEC(36); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p13, a13, b13, rest_4);
    uint64_t *const p26 = scratch + VEC(32); /* a26 * b26: 8 vectors */
    uint64_t *const rest_5 = scratch + VEC(44); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p26, a26, b26, rest_5);
    uint64_t *const p35 = scratch + VEC(40); /* a35 * b35: 8 vectors */
    uint64_t *const rest_6 = scratch + VEC(52); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p35, a35, b35, rest_6);
    uint64_t *const p46 = scratch + VEC(48); /* a46 * b46: 8 vectors */
    uint64_t *const rest_7 = scratch + VEC(60); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p46, a46, b46, rest_7);
    uint64_t *const p56 = scratch + VEC(56); /* a56 * b56: 8 vectors */
    uint64_t *const rest_8 = scratch + VEC(68); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p56, a56, b56, rest_8);
    uint64_t *const p1245 = scratch + VEC(64); /* a1245 * b1245: 8 vectors */
    uint64_t *const rest_9 = scratch + VEC(76); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p1245, a1245, b1245, rest_9);
    uint64_t *const p01345 = scratch + VEC(72); /* a01345 * b01345: 8 vectors */
    uint64_t *const rest_10 = scratch + VEC(84); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p01345, a01345, b01345, rest_10);
    uint64_t *const p01346 = scratch + VEC(80); /* a01346 * b01346: 8 vectors */
    uint64_t *const rest_11 = scratch + VEC(92); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p01346, a01346, b01346, rest_11);
    uint64_t *const p02346 = scratch + VEC(88); /* a02346 * b02346: 8 vectors */
    uint64_t *const rest_12 = scratch + VEC(100); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p02346, a02346, b02346, rest_12);
    uint64_t *const p02356 = scratch + VEC(96); /* a02356 * b02356: 8 vectors */
    uint64_t *const rest_13 = scratch + VEC(108); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p02356, a02356, b02356, rest_13);
    uint64_t *const p12356 = scratch + VEC(104); /* a12356 * b12356: 8 vectors */
    uint64_t *const rest_14 = scratch + VEC(116); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p12356, a12356, b12356, rest_14);
    uint64_t *const p0123456 = scratch + VEC(112); /* a0123456 * b0123456: 8 vectors */
    uint64_t *const rest_15 = scratch + VEC(128); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p0123456, a0123456, b0123456, rest_15);
    uint64_t *const p0 = r; /* a0 * b0: 8 vectors */
    uint64_t *const rest_16 = scratch + VEC(120); /* scratch for a callee */
    hqc5_avx2_mul_lanes_4(p0, a, b, rest_16);
    uint64_t *const p1 = r + VEC(8); /* a1 * b1: 8 vectors */
    hqc5_avx2_mul_lanes_4(p1, a + limb, b + limb, rest_16);
    uint64_t *const p2 = r + VEC(16); /* a2 * b2: 8 vectors */
    hqc5_avx2_mul_lanes_4(p2, a + 2 * limb, b + 2 * limb, rest_16);
    uint64_t *const p3 = r + VEC(24); /* a3 * b3: 8 vectors */
    hqc5_avx2_mul_lanes_4(p3, a + 3 * limb, b + 3 * limb, rest_16);
    uint64_t *const p4 = r + VEC(32); /* a4 * b4: 8 vectors */
    hqc5_avx2_mul_lanes_4(p4, a + 4 * limb, b + 4 * limb, rest_16);
    uint64_t *const p5 = r + VEC(40); /* a5 * b5: 8 vectors */
    hqc5_avx2_mul_lanes_4(p5, a + 5 * limb, b + 5 * limb, rest_16);
    uint64_t *const p6 = r + VEC(48); /* a6 * b6: 8 vectors */
    hqc5_avx2_mul_lanes_4(p6, a + 6 * limb, b + 6 * limb, rest_16);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.0 + p1.0
     *   u1 = p0.1 + p1.1
     *   u2 = p56.0 + p1245.0
     *   u3 = u2 + p01.0
     *   u4 = u3 + p02346.0
     *   u5 = p2.0 + p13.0
     *   u6 = u5 + p46.0
     *   u7 = u6 + p02356.0
     *   u8 = p56.1 + p1245.1
     *   u9 = u8 + p01.1
     *   u10 = u9 + p02346.1
     *   u11 = p2.1 + p13.1
     *   u12 = u11 + p46.1
     *   u13 = u12 + p02356.1
     *   u14 = p3.0 + p04.0
     *   u15 = p3.1 + p04.1
     *   u16 = p4.0 + p35.0
     *   u17 = u16 + p02.0
     *   u18 = p3.0 + p26.0
     *   u19 = p4.1 + p35.1
     *   u20 = u19 + p02.1
     *   u21 = p3.1 + p26.1
     *   u22 = u17 + p12356.0
     *   u23 = u20 + p12356.1
     *   u24 = p5.0 + p6.0
     *   u25 = u24 + p56.0
     *   u26 = p5.1 + p6.1
     *   u27 = u26 + p56.1
     *   r1 = p0.1 + u0 + p01.0
     *   r2 = u1 + p01.1 + u0 + p2.0 + p02.0
     *   r3 = u1 + p2.1 + p02.1 + u4 + u7 + p01345.0
     *   r4 = u10 + u13 + p01345.1 + u0 + p4.0 + u14 + u5
     *   r5 = u1 + p4.1 + u15 + u11 + u0 + u17 + u2 + u18 + p01346.0 + p0123456.0
     *   r6 = u1 + u20 + u8 + u21 + p01346.1 + p0123456.1 + p0.0 + p6.0 + u6 + u22 + p01345.0 +
     *       p0123456.0
     *   r7 = p0.1 + p6.1 + u12 + u23 + p01345.1 + p0123456.1 + u25 + u3 + u14 + u7 + p0123456.0
     *   r8 = u27 + u9 + u15 + u13 + p0123456.1 + u24 + p2.0 + u18 + u16
     *   r9 = u26 + p2.1 + u21 + u19 + u4 + u22 + p01346.0
     *   r10 = u10 + u23 + p01346.1 + u24 + p4.0 + p46.0
     *   r11 = u26 + p4.1 + p46.1 + u25
     *   r12 = u27 + p6.0 */
    /* Vectors 0 to 3 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v46 = LOAD_256(p0 + limb + VEC(i)), v47 = LOAD_256(p0 + VEC(i));
        const __m256i t48 = XOR_256(v47, LOAD_256(p1 + VEC(i)));
        const __m256i v49 = LOAD_256(p01 + VEC(i));
        const __m256i t50 = XOR_256(v46, XOR_256(t48, v49)), t51 = XOR_256(v46, LOAD_256(p1 + limb + VEC(i)));
        const __m256i v52 = LOAD_256(p01 + limb + VEC(i));
        const __m256i t53 = XOR_256(t51, v52);
        const __m256i v54 = LOAD_256(p2 + VEC(i));
        const __m256i t55 = XOR_256(t48, v54);
        const __m256i v56 = LOAD_256(p02 + VEC(i));
        const __m256i t57 = XOR_256(t53, XOR_256(t55, v56));
        const __m256i v58 = LOAD_256(p2 + limb + VEC(i));
        const __m256i t59 = XOR_256(t51, v58);
        const __m256i v60 = LOAD_256(p02 + limb + VEC(i));
        const __m256i t61 = XOR_256(t59, v60);
        const __m256i v62 = LOAD_256(p56 + VEC(i));
        const __m256i t63 = XOR_256(v62, LOAD_256(p1245 + VEC(i)));
        /* On to u11. */
        const __m256i t64 = XOR_256(v49, t63), t65 = XOR_256(t64, LOAD_256(p02346 + VEC(i)));
        const __m256i t66 = XOR_256(v54, LOAD_256(p13 + VEC(i)));
        const __m256i v67 = LOAD_256(p46 + VEC(i));
        const __m256i t68 = XOR_256(t66, v67), t69 = XOR_256(t68, LOAD_256(p02356 + VEC(i)));
        const __m256i t70 = XOR_256(t65, t69);
        const __m256i v71 = LOAD_256(p01345 + VEC(i));
        const __m256i t72 = XOR_256(t61, XOR_256(t70, v71));
        const __m256i v73 = LOAD_256(p56 + limb + VEC(i));
        const __m256i t74 = XOR_256(v73, LOAD_256(p1245 + limb + VEC(i))), t75 = XOR_256(v52, t74);
        const __m256i t76 = XOR_256(t75, LOAD_256(p02346 + limb + VEC(i)));
        const __m256i t77 = XOR_256(v58, LOAD_256(p13 + limb + VEC(i)));
        /* On to u16. */
        const __m256i v78 = LOAD_256(p46 + limb + VEC(i));
        const __m256i t79 = XOR_256(t77, v78), t80 = XOR_256(t79, LOAD_256(p02356 + limb + VEC(i)));
        const __m256i t81 = XOR_256(t76, t80);
        const __m256i v82 = LOAD_256(p01345 + limb + VEC(i));
        const __m256i t83 = XOR_256(t81, v82);
        const __m256i v84 = LOAD_256(p4 + VEC(i));
        const __m256i t85 = XOR_256(t48, v84);
        const __m256i v86 = LOAD_256(p3 + VEC(i));
        const __m256i t87 = XOR_256(v86, LOAD_256(p04 + VEC(i)));
        const __m256i t88 = XOR_256(t83, XOR_256(t66, XOR_256(t85, t87)));
        const __m256i v89 = LOAD_256(p4 + limb + VEC(i));
        const __m256i t90 = XOR_256(t51, v89);
        const __m256i v91 = LOAD_256(p3 + limb + VEC(i));
        const __m256i t92 = XOR_256(v91, LOAD_256(p04 + limb + VEC(i)));
        const __m256i t93 = XOR_256(t77, XOR_256(t90, t92)), t94 = XOR_256(v84, LOAD_256(p35 + VEC(i)));
        /* On to u22. */
        const __m256i t95 = XOR_256(v56, t94), t96 = XOR_256(t63, XOR_256(t48, t95));
        const __m256i t97 = XOR_256(v86, LOAD_256(p26 + VEC(i))), t98 = XOR_256(t96, t97);
        const __m256i v99 = LOAD_256(p01346 + VEC(i));
        const __m256i t100 = XOR_256(t98, v99);
        const __m256i v101 = LOAD_256(p0123456 + VEC(i));
        const __m256i t102 = XOR_256(t93, XOR_256(t100, v101));
        const __m256i t103 = XOR_256(v89, LOAD_256(p35 + limb + VEC(i))), t104 = XOR_256(v60, t103);
        const __m256i t105 = XOR_256(t74, XOR_256(t51, t104));
        const __m256i t106 = XOR_256(v91, LOAD_256(p26 + limb + VEC(i))), t107 = XOR_256(t105, t106);
        const __m256i v108 = LOAD_256(p01346 + limb + VEC(i));
        const __m256i t109 = XOR_256(t107, v108);
        const __m256i v110 = LOAD_256(p0123456 + limb + VEC(i));
        const __m256i t111 = XOR_256(t109, v110);
        const __m256i v112 = LOAD_256(p6 + VEC(i));
        const __m256i t113 = XOR_256(t68, XOR_256(v47, v112)), t114 = XOR_256(t95, LOAD_256(p12356 + VEC(i)));
        /* On to u26. */
        const __m256i t115 = XOR_256(t111, XOR_256(v101, XOR_256(v71, XOR_256(t113, t114))));
        const __m256i v116 = LOAD_256(p6 + limb + VEC(i));
        const __m256i t117 = XOR_256(t79, XOR_256(v46, v116));
        const __m256i t118 = XOR_256(t104, LOAD_256(p12356 + limb + VEC(i)));
        const __m256i t119 = XOR_256(v110, XOR_256(v82, XOR_256(t117, t118)));
        const __m256i t120 = XOR_256(v112, LOAD_256(p5 + VEC(i))), t121 = XOR_256(v62, t120);
        const __m256i t122 = XOR_256(t119, XOR_256(v101, XOR_256(t69, XOR_256(t87, XOR_256(t64, t121)))));
        const __m256i t123 = XOR_256(v116, LOAD_256(p5 + limb + VEC(i)));
        /* On to the results. */
        const __m256i t124 = XOR_256(v73, t123);
        const __m256i t125 = XOR_256(v110, XOR_256(t80, XOR_256(t92, XOR_256(t75, t124))));
        const __m256i t126 = XOR_256(t125, XOR_256(t94, XOR_256(t97, XOR_256(v54, t120))));
        const __m256i t127 = XOR_256(t103, XOR_256(t106, XOR_256(v58, t123)));
        const __m256i t128 = XOR_256(t127, XOR_256(v99, XOR_256(t65, t114)));
        const __m256i t129 = XOR_256(v108, XOR_256(t76, t118));
        const __m256i t130 = XOR_256(t129, XOR_256(v67, XOR_256(v84, t120)));
        const __m256i t131 = XOR_256(t121, XOR_256(v78, XOR_256(v89, t123))), t132 = XOR_256(v112, t124);
        STORE_256(r + limb + VEC(i), t50);
        STORE_256(r + 2 * limb + VEC(i), t57);
        STORE_256(r + 3 * limb + VEC(i), t72);
        STORE_256(r + 4 * limb + VEC(i), t88);
        STORE_256(r + 5 * limb + VEC(i), t102);
        STORE_256(r + 6 * limb + VEC(i), t115);
        STORE_256(r + 7 * limb + VEC(i), t122);
        STORE_256(r + 8 * limb + VEC(i), t126);
        STORE_256(r + 9 * limb + VEC(i), t128);
        STORE_256(r + 10 * limb + VEC(i), t130);
        STORE_256(r + 11 * limb + VEC(i), t131);
        STORE_256(r + 12 * limb + VEC(i), t132);
    }
}

/* r = a * b, of 26 words in each of 4 lanes, by T3P. r is 52 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9, 8 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 9 vectors */
    uint64_t *const a_y1 = r + VEC(9); /* a0 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const a_y2 = r + VEC(19); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const b012 = r + VEC(29); /* b0 + b1 + b2: 9 vectors */
    uint64_t *const b_y1 = r + VEC(38); /* b0 + (b1 << 1) + (b2 << 2): 10 vectors */
    uint64_t *const b_y2 = scratch + VEC(40); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 10 vectors */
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
    /* Vectors 2 to 7 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vector 8 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(8));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(8)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(7)), LOAD_256(a + 2 * limb + VEC(6)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(8));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(8)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(7)), LOAD_256(b + 2 * limb + VEC(6)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(8), t39);
    STORE_256(a_y1 + VEC(8), t41);
    STORE_256(a_y2 + VEC(8), t42);
    STORE_256(b012 + VEC(8), t44);
    STORE_256(b_y1 + VEC(8), t46);
    STORE_256(b_y2 + VEC(8), t47);
    /* Vector 9 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(8)), LOAD_256(a + 2 * limb + VEC(7)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(8)), LOAD_256(b + 2 * limb + VEC(7)));
    STORE_256(a_y1 + VEC(9), t48);
    STORE_256(a_y2 + VEC(9), t48);
    STORE_256(b_y1 + VEC(9), t49);
    STORE_256(b_y2 + VEC(9), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 20 vectors */
    uint64_t *const rest = scratch + VEC(20); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(20); /* a_y2 * b_y2: 20 vectors */
    uint64_t *const rest_2 = scratch + VEC(50); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(40); /* a0 * b0: 18 vectors */
    uint64_t *const rest_3 = scratch + VEC(58); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(58); /* a012 * b012: 18 vectors */
    uint64_t *const rest_4 = scratch + VEC(76); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 16 vectors */
    hqc5_avx2_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 9)
     *   c1 = u0 + u2 + (low(c2) << 9)
     *   c2 = u2 + u1 + (low(c3) << 9)
     *   c3 = u1 + (low(c4) << 9)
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
    /* Vectors 3 to 8 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 9 to 14 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(9));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(9)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(9)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(10));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(10));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(6))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(10)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(10));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(9), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(9), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(9), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(9), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(10)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(11));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(11));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(7))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(11)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(11)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(10), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(10), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(10), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(10), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 15 to 16 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(15));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(6)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(15))), LOAD_256(p2 + VEC(15)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(16)), v135 = LOAD_256(p0 + VEC(16));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(12)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(6)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(16))), LOAD_256(p012 + VEC(16)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(6)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(6)));
    STORE_256(r + VEC(15), t132);
    STORE_256(r + limb + VEC(15), t138);
    STORE_256(r + 2 * limb + VEC(15), t141);
    STORE_256(r + 3 * limb + VEC(15), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(16));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(7)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(16)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(17)), v147 = LOAD_256(p0 + VEC(17));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(13)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(7)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(17))), LOAD_256(p012 + VEC(17)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(7)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(7)));
    STORE_256(r + VEC(16), t144);
    STORE_256(r + limb + VEC(16), t150);
    STORE_256(r + 2 * limb + VEC(16), t153);
    STORE_256(r + 3 * limb + VEC(16), t154);
    /* Vector 17 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(17));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(8)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(17)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(18));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(14))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(8)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(18))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(8)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(8)));
    STORE_256(r + VEC(17), t156);
    STORE_256(r + limb + VEC(17), t160);
    STORE_256(r + 2 * limb + VEC(17), t162);
    STORE_256(r + 3 * limb + VEC(17), t163);
}

/* r = a * b, of 82 words in each of 4 lanes, by T3P. r is 164 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_82(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(28) }; /* from one limb to the next: 28 vectors */
    /* Evaluate. The limbs have 28, 28, 26 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 28 vectors */
    uint64_t *const a_y1 = r + VEC(28); /* a0 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const a_y2 = r + VEC(57); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const b012 = r + VEC(86); /* b0 + b1 + b2: 28 vectors */
    uint64_t *const b_y1 = r + VEC(114); /* b0 + (b1 << 1) + (b2 << 2): 29 vectors */
    uint64_t *const b_y2 = scratch + VEC(86); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 29 vectors */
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
    /* Vectors 2 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 12 turns. */
    for (size_t i = 0; i < 12; i++) {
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
    /* Vectors 26 to 27 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(26));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(26)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(25)), LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(26));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(26)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(25)), LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(26), t39);
    STORE_256(a_y1 + VEC(26), t41);
    STORE_256(a_y2 + VEC(26), t42);
    STORE_256(b012 + VEC(26), t44);
    STORE_256(b_y1 + VEC(26), t46);
    STORE_256(b_y2 + VEC(26), t47);
    const __m256i v48 = LOAD_256(a + VEC(27));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(27)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(26)), LOAD_256(a + 2 * limb + VEC(25)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(27));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(27)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(26)), LOAD_256(b + 2 * limb + VEC(25)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(27), t49);
    STORE_256(a_y1 + VEC(27), t51);
    STORE_256(a_y2 + VEC(27), t52);
    STORE_256(b012 + VEC(27), t54);
    STORE_256(b_y1 + VEC(27), t56);
    STORE_256(b_y2 + VEC(27), t57);
    /* Vector 28 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v58 = LOAD_256(a + limb + VEC(27)), v59 = LOAD_256(b + limb + VEC(27));
    STORE_256(a_y1 + VEC(28), v58);
    STORE_256(a_y2 + VEC(28), v58);
    STORE_256(b_y1 + VEC(28), v59);
    STORE_256(b_y2 + VEC(28), v59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(130); /* a_y1 * b_y1: 58 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_29(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(188); /* a_y2 * b_y2: 58 vectors */
    hqc5_avx2_mul_lanes_29(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(246); /* a0 * b0: 56 vectors */
    hqc5_avx2_mul_lanes_28(p0, a, b, rest);
    uint64_t *const p012 = scratch + VEC(302); /* a012 * b012: 56 vectors */
    hqc5_avx2_mul_lanes_28(p012, a012, b012, rest);
    uint64_t *const p2 = r + VEC(112); /* a2 * b2: 52 vectors */
    hqc5_avx2_mul_lanes_26(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 28)
     *   c1 = u0 + u2 + (low(c2) << 28)
     *   c2 = u2 + u1 + (low(c3) << 28)
     *   c3 = u1 + (low(c4) << 28)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v60 = LOAD_256(p0);
    const __m256i t61 = XOR_256(XOR_256(v60, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v62 = LOAD_256(p_y1 + VEC(1)), v63 = LOAD_256(p0 + VEC(1));
    const __m256i t64 = XOR_256(t61, XOR_256(v62, v63)), t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(v63, XOR_256(XOR_256(v62, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t67 = XOR_256(t64, t66);
    STORE_256(r, v60);
    STORE_256(r + limb, t65);
    STORE_256(r + 2 * limb, t67);
    STORE_256(r + 3 * limb, t66);
    const __m256i v68 = LOAD_256(p0 + VEC(1));
    const __m256i t69 = XOR_256(XOR_256(v68, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v70 = LOAD_256(p_y1 + VEC(2)), v71 = LOAD_256(p0 + VEC(2));
    const __m256i t72 = XOR_256(t64, XOR_256(t69, XOR_256(v70, v71))), t73 = XOR_256(t66, t72);
    const __m256i t74 = XOR_256(t69, t73);
    const __m256i t75 = XOR_256(v71, XOR_256(XOR_256(v70, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t76 = XOR_256(t66, t75), t77 = XOR_256(t73, t76);
    STORE_256(r + VEC(1), v68);
    STORE_256(r + limb + VEC(1), t74);
    STORE_256(r + 2 * limb + VEC(1), t77);
    STORE_256(r + 3 * limb + VEC(1), t76);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v78 = LOAD_256(p0 + VEC(2));
    const __m256i t79 = XOR_256(XOR_256(v78, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v80 = LOAD_256(p_y1 + VEC(3)), v81 = LOAD_256(p0 + VEC(3));
    const __m256i t82 = XOR_256(t72, XOR_256(t79, XOR_256(v80, v81))), t83 = XOR_256(t76, t82);
    const __m256i t84 = XOR_256(t79, t83);
    const __m256i t85 = XOR_256(v81, XOR_256(XOR_256(v80, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t86 = XOR_256(t76, t85), t87 = XOR_256(t83, t86);
    STORE_256(r + VEC(2), v78);
    STORE_256(r + limb + VEC(2), t84);
    STORE_256(r + 2 * limb + VEC(2), t87);
    STORE_256(r + 3 * limb + VEC(2), t86);
    /* Vectors 3 to 26 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v90 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t91 = XOR_256(v90, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t92 = XOR_256(t91, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v93 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v94 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t95 = XOR_256(XOR_256(t92, XOR_256(XOR_256(v93, v94), LOAD_256(p2 + VEC(2 * i)))), q88);
        const __m256i t96 = XOR_256(t95, q89), t97 = XOR_256(t92, t96);
        const __m256i t98 = XOR_256(v93, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v99 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t100 = XOR_256(q89, XOR_256(v94, XOR_256(t98, v99))), t101 = XOR_256(t96, t100);
        STORE_256(r + VEC(2 * i) + VEC(3), v90);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t97);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t101);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t100);
        const __m256i t102 = XOR_256(XOR_256(v94, v99), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v103 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v104 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t105 = XOR_256(t102, XOR_256(XOR_256(v103, v104), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t106 = XOR_256(t95, t105), t107 = XOR_256(t100, t106);
        const __m256i t108 = XOR_256(t102, t107), t109 = XOR_256(v103, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t110 = XOR_256(t100, XOR_256(v104, XOR_256(t109, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t111 = XOR_256(t107, t110);
        STORE_256(r + VEC(2 * i) + VEC(4), v94);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t108);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t111);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t110);
        q88 = t106;
        q89 = t110;
    }
    /* Vector 27 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(27));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(27))), LOAD_256(p2 + VEC(27)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(28)), v115 = LOAD_256(p0 + VEC(28));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(24)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(28))), LOAD_256(p012 + VEC(28)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(27), v112);
    STORE_256(r + limb + VEC(27), t118);
    STORE_256(r + 2 * limb + VEC(27), t121);
    STORE_256(r + 3 * limb + VEC(27), t120);
    /* Vectors 28 to 51 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(28)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(28)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(29));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(29));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(25))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(29)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(29));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(28), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(28), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(28), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(28), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(29)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(30));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(30));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(26))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(30)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(30)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(29), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(29), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(29), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(29), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 52 to 54 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q151 = q122;
    __m256i q152 = q123;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v153 = LOAD_256(p0 + VEC(i) + VEC(52));
        const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(i) + VEC(24)));
        const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(i) + VEC(52)));
        const __m256i v156 = LOAD_256(p_y1 + VEC(i) + VEC(53)), v157 = LOAD_256(p0 + VEC(i) + VEC(53));
        const __m256i t158 = XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(i) + VEC(49))));
        const __m256i t159 = XOR_256(t158, q151), t160 = XOR_256(t159, q152);
        const __m256i t161 = XOR_256(XOR_256(t155, t160), LOAD_256(r + 2 * limb + VEC(i) + VEC(24)));
        const __m256i t162 = XOR_256(v156, LOAD_256(p_y2 + VEC(i) + VEC(53)));
        const __m256i t163 = XOR_256(q152, XOR_256(v157, XOR_256(t162, LOAD_256(p012 + VEC(i) + VEC(53)))));
        const __m256i t164 = XOR_256(XOR_256(t160, t163), LOAD_256(r + 3 * limb + VEC(i) + VEC(24)));
        const __m256i t165 = XOR_256(t163, LOAD_256(r + 4 * limb + VEC(i) + VEC(24)));
        STORE_256(r + VEC(i) + VEC(52), t154);
        STORE_256(r + limb + VEC(i) + VEC(52), t161);
        STORE_256(r + 2 * limb + VEC(i) + VEC(52), t164);
        STORE_256(r + 3 * limb + VEC(i) + VEC(52), t165);
        q151 = t159;
        q152 = t163;
    }
    /* Vector 55 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v166 = LOAD_256(p0 + VEC(55));
    const __m256i t167 = XOR_256(v166, LOAD_256(r + limb + VEC(27)));
    const __m256i t168 = XOR_256(v166, LOAD_256(p012 + VEC(55)));
    const __m256i v169 = LOAD_256(p_y1 + VEC(56));
    const __m256i t170 = XOR_256(q152, XOR_256(q151, XOR_256(t168, v169)));
    const __m256i t171 = XOR_256(XOR_256(t168, t170), LOAD_256(r + 2 * limb + VEC(27)));
    const __m256i t172 = XOR_256(q152, XOR_256(v169, LOAD_256(p_y2 + VEC(56))));
    const __m256i t173 = XOR_256(XOR_256(t170, t172), LOAD_256(r + 3 * limb + VEC(27)));
    const __m256i t174 = XOR_256(t172, LOAD_256(r + 4 * limb + VEC(27)));
    STORE_256(r + VEC(55), t167);
    STORE_256(r + limb + VEC(55), t171);
    STORE_256(r + 2 * limb + VEC(55), t173);
    STORE_256(r + 3 * limb + VEC(55), t174);
}

/* r = a * b, of 27 words in each of 4 lanes, by K3. r is 54 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_27(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 9 vectors */
    uint64_t *const a02 = r + VEC(9); /* a0 + a2: 9 vectors */
    uint64_t *const a12 = r + VEC(18); /* a1 + a2: 9 vectors */
    uint64_t *const b01 = r + VEC(27); /* b0 + b1: 9 vectors */
    uint64_t *const b02 = r + VEC(36); /* b0 + b2: 9 vectors */
    uint64_t *const b12 = r + VEC(45); /* b1 + b2: 9 vectors */
    /* Vectors 0 to 7 of a01, a02, a12, b01, b02, b12, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v0 = LOAD_256(a + VEC(2 * i)), v1 = LOAD_256(a + limb + VEC(2 * i));
        const __m256i t2 = XOR_256(v0, v1);
        const __m256i v3 = LOAD_256(a + 2 * limb + VEC(2 * i));
        const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
        const __m256i v6 = LOAD_256(b + VEC(2 * i)), v7 = LOAD_256(b + limb + VEC(2 * i));
        const __m256i t8 = XOR_256(v6, v7);
        const __m256i v9 = LOAD_256(b + 2 * limb + VEC(2 * i));
        const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
        STORE_256(a01 + VEC(2 * i), t2);
        STORE_256(a02 + VEC(2 * i), t4);
        STORE_256(a12 + VEC(2 * i), t5);
        STORE_256(b01 + VEC(2 * i), t8);
        STORE_256(b02 + VEC(2 * i), t10);
        STORE_256(b12 + VEC(2 * i), t11);
        const __m256i v12 = LOAD_256(a + VEC(2 * i) + VEC(1)), v13 = LOAD_256(a + limb + VEC(2 * i) + VEC(1));
        const __m256i t14 = XOR_256(v12, v13);
        const __m256i v15 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t16 = XOR_256(v12, v15), t17 = XOR_256(v13, v15);
        const __m256i v18 = LOAD_256(b + VEC(2 * i) + VEC(1)), v19 = LOAD_256(b + limb + VEC(2 * i) + VEC(1));
        const __m256i t20 = XOR_256(v18, v19);
        const __m256i v21 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t22 = XOR_256(v18, v21), t23 = XOR_256(v19, v21);
        STORE_256(a01 + VEC(2 * i) + VEC(1), t14);
        STORE_256(a02 + VEC(2 * i) + VEC(1), t16);
        STORE_256(a12 + VEC(2 * i) + VEC(1), t17);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t20);
        STORE_256(b02 + VEC(2 * i) + VEC(1), t22);
        STORE_256(b12 + VEC(2 * i) + VEC(1), t23);
    }
    /* Vector 8 of a01, a02, a12, b01, b02, b12. */
    const __m256i v24 = LOAD_256(a + VEC(8)), v25 = LOAD_256(a + limb + VEC(8));
    const __m256i t26 = XOR_256(v24, v25);
    const __m256i v27 = LOAD_256(a + 2 * limb + VEC(8));
    const __m256i t28 = XOR_256(v24, v27), t29 = XOR_256(v25, v27);
    const __m256i v30 = LOAD_256(b + VEC(8)), v31 = LOAD_256(b + limb + VEC(8));
    const __m256i t32 = XOR_256(v30, v31);
    const __m256i v33 = LOAD_256(b + 2 * limb + VEC(8));
    const __m256i t34 = XOR_256(v30, v33), t35 = XOR_256(v31, v33);
    STORE_256(a01 + VEC(8), t26);
    STORE_256(a02 + VEC(8), t28);
    STORE_256(a12 + VEC(8), t29);
    STORE_256(b01 + VEC(8), t32);
    STORE_256(b02 + VEC(8), t34);
    STORE_256(b12 + VEC(8), t35);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 vectors */
    uint64_t *const rest = scratch + VEC(18); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(18); /* a02 * b02: 18 vectors */
    uint64_t *const rest_2 = scratch + VEC(36); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p02, a02, b02, rest_2);
    uint64_t *const p12 = scratch + VEC(36); /* a12 * b12: 18 vectors */
    uint64_t *const rest_3 = scratch + VEC(54); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p12, a12, b12, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest_3);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    hqc5_avx2_mul_lanes_9(p1, a + limb, b + limb, rest_3);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 18 vectors */
    hqc5_avx2_mul_lanes_9(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 7 of r1, r2, r3, r4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t36 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i v37 = LOAD_256(p0 + VEC(2 * i));
        const __m256i t38 = XOR_256(XOR_256(t36, v37), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t39 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i)), LOAD_256(p2 + VEC(2 * i)));
        const __m256i t40 = XOR_256(XOR_256(v37, XOR_256(t36, t39)), LOAD_256(p01 + limb + VEC(2 * i)));
        const __m256i t41 = XOR_256(t40, LOAD_256(p02 + VEC(2 * i)));
        const __m256i t42 = XOR_256(t39, LOAD_256(p2 + limb + VEC(2 * i)));
        const __m256i t43 = XOR_256(XOR_256(t36, t42), LOAD_256(p02 + limb + VEC(2 * i)));
        const __m256i t44 = XOR_256(t43, LOAD_256(p12 + VEC(2 * i)));
        const __m256i t45 = XOR_256(t42, LOAD_256(p12 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t38);
        STORE_256(r + 2 * limb + VEC(2 * i), t41);
        STORE_256(r + 3 * limb + VEC(2 * i), t44);
        STORE_256(r + 4 * limb + VEC(2 * i), t45);
        const __m256i t46 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i v47 = LOAD_256(p0 + VEC(2 * i) + VEC(1));
        const __m256i t48 = XOR_256(XOR_256(t46, v47), LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t49 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p2 + VEC(2 * i) + VEC(1)));
        const __m256i t50 = XOR_256(v47, XOR_256(t46, t49));
        const __m256i t51 = XOR_256(t50, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t52 = XOR_256(t51, LOAD_256(p02 + VEC(2 * i) + VEC(1)));
        const __m256i t53 = XOR_256(t49, LOAD_256(p2 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t54 = XOR_256(XOR_256(t46, t53), LOAD_256(p02 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t55 = XOR_256(t54, LOAD_256(p12 + VEC(2 * i) + VEC(1)));
        const __m256i t56 = XOR_256(t53, LOAD_256(p12 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t48);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t52);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t55);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), t56);
    }
    /* Vector 8 of r1, r2, r3, r4. */
    const __m256i t57 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i v58 = LOAD_256(p0 + VEC(8));
    const __m256i t59 = XOR_256(XOR_256(t57, v58), LOAD_256(p01 + VEC(8)));
    const __m256i t60 = XOR_256(LOAD_256(p1 + limb + VEC(8)), LOAD_256(p2 + VEC(8)));
    const __m256i t61 = XOR_256(XOR_256(v58, XOR_256(t57, t60)), LOAD_256(p01 + limb + VEC(8)));
    const __m256i t62 = XOR_256(t61, LOAD_256(p02 + VEC(8)));
    const __m256i t63 = XOR_256(t60, LOAD_256(p2 + limb + VEC(8)));
    const __m256i t64 = XOR_256(XOR_256(t57, t63), LOAD_256(p02 + limb + VEC(8)));
    const __m256i t65 = XOR_256(t64, LOAD_256(p12 + VEC(8)));
    const __m256i t66 = XOR_256(t63, LOAD_256(p12 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t59);
    STORE_256(r + 2 * limb + VEC(8), t62);
    STORE_256(r + 3 * limb + VEC(8), t65);
    STORE_256(r + 4 * limb + VEC(8), t66);
}

/* r = a * b, of 79 words in each of 4 lanes, by T3P. r is 158 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_79(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(27) }; /* from one limb to the next: 27 vectors */
    /* Evaluate. The limbs have 27, 27, 25 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 27 vectors */
    uint64_t *const a_y1 = r + VEC(27); /* a0 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const a_y2 = r + VEC(55); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const b012 = r + VEC(83); /* b0 + b1 + b2: 27 vectors */
    uint64_t *const b_y1 = r + VEC(110); /* b0 + (b1 << 1) + (b2 << 2): 28 vectors */
    uint64_t *const b_y2 = scratch + VEC(112); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 28 vectors */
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
    /* Vectors 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Vectors 24 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(24));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(24)));
    const __m256i t40 = XOR_256(t39, LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t41 = XOR_256(LOAD_256(a + limb + VEC(23)), LOAD_256(a + 2 * limb + VEC(22)));
    const __m256i t42 = XOR_256(v38, t41), t43 = XOR_256(t40, t41);
    const __m256i v44 = LOAD_256(b + VEC(24));
    const __m256i t45 = XOR_256(v44, LOAD_256(b + limb + VEC(24)));
    const __m256i t46 = XOR_256(t45, LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t47 = XOR_256(LOAD_256(b + limb + VEC(23)), LOAD_256(b + 2 * limb + VEC(22)));
    const __m256i t48 = XOR_256(v44, t47), t49 = XOR_256(t46, t47);
    STORE_256(a012 + VEC(24), t40);
    STORE_256(a_y1 + VEC(24), t42);
    STORE_256(a_y2 + VEC(24), t43);
    STORE_256(b012 + VEC(24), t46);
    STORE_256(b_y1 + VEC(24), t48);
    STORE_256(b_y2 + VEC(24), t49);
    const __m256i v50 = LOAD_256(a + VEC(25));
    const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(25)));
    const __m256i t52 = XOR_256(LOAD_256(a + limb + VEC(24)), LOAD_256(a + 2 * limb + VEC(23)));
    const __m256i t53 = XOR_256(v50, t52), t54 = XOR_256(t51, t52);
    const __m256i v55 = LOAD_256(b + VEC(25));
    const __m256i t56 = XOR_256(v55, LOAD_256(b + limb + VEC(25)));
    const __m256i t57 = XOR_256(LOAD_256(b + limb + VEC(24)), LOAD_256(b + 2 * limb + VEC(23)));
    const __m256i t58 = XOR_256(v55, t57), t59 = XOR_256(t56, t57);
    STORE_256(a012 + VEC(25), t51);
    STORE_256(a_y1 + VEC(25), t53);
    STORE_256(a_y2 + VEC(25), t54);
    STORE_256(b012 + VEC(25), t56);
    STORE_256(b_y1 + VEC(25), t58);
    STORE_256(b_y2 + VEC(25), t59);
    /* Vector 26 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v60 = LOAD_256(a + VEC(26));
    const __m256i t61 = XOR_256(v60, LOAD_256(a + limb + VEC(26)));
    const __m256i t62 = XOR_256(LOAD_256(a + limb + VEC(25)), LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t63 = XOR_256(v60, t62), t64 = XOR_256(t61, t62);
    const __m256i v65 = LOAD_256(b + VEC(26));
    const __m256i t66 = XOR_256(v65, LOAD_256(b + limb + VEC(26)));
    const __m256i t67 = XOR_256(LOAD_256(b + limb + VEC(25)), LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t68 = XOR_256(v65, t67), t69 = XOR_256(t66, t67);
    STORE_256(a012 + VEC(26), t61);
    STORE_256(a_y1 + VEC(26), t63);
    STORE_256(a_y2 + VEC(26), t64);
    STORE_256(b012 + VEC(26), t66);
    STORE_256(b_y1 + VEC(26), t68);
    STORE_256(b_y2 + VEC(26), t69);
    /* Vector 27 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v70 = LOAD_256(a + limb + VEC(26)), v71 = LOAD_256(b + limb + VEC(26));
    STORE_256(a_y1 + VEC(27), v70);
    STORE_256(a_y2 + VEC(27), v70);
    STORE_256(b_y1 + VEC(27), v71);
    STORE_256(b_y2 + VEC(27), v71);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(56); /* a_y1 * b_y1: 56 vectors */
    uint64_t *const rest = scratch + VEC(140); /* scratch for a callee */
    hqc5_avx2_mul_lanes_28(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 56 vectors */
    hqc5_avx2_mul_lanes_28(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(166); /* a0 * b0: 54 vectors */
    uint64_t *const rest_2 = scratch + VEC(220); /* scratch for a callee */
    hqc5_avx2_mul_lanes_27(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(112); /* a012 * b012: 54 vectors */
    hqc5_avx2_mul_lanes_27(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(108); /* a2 * b2: 50 vectors */
    hqc5_avx2_mul_lanes_25(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 27)
     *   c1 = u0 + u2 + (low(c2) << 27)
     *   c2 = u2 + u1 + (low(c3) << 27)
     *   c3 = u1 + (low(c4) << 27)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v72 = LOAD_256(p0);
    const __m256i t73 = XOR_256(XOR_256(v72, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v74 = LOAD_256(p_y1 + VEC(1)), v75 = LOAD_256(p0 + VEC(1));
    const __m256i t76 = XOR_256(t73, XOR_256(v74, v75)), t77 = XOR_256(t73, t76);
    const __m256i t78 = XOR_256(v75, XOR_256(XOR_256(v74, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t79 = XOR_256(t76, t78);
    STORE_256(r, v72);
    STORE_256(r + limb, t77);
    STORE_256(r + 2 * limb, t79);
    STORE_256(r + 3 * limb, t78);
    const __m256i v80 = LOAD_256(p0 + VEC(1));
    const __m256i t81 = XOR_256(XOR_256(v80, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v82 = LOAD_256(p_y1 + VEC(2)), v83 = LOAD_256(p0 + VEC(2));
    const __m256i t84 = XOR_256(t76, XOR_256(t81, XOR_256(v82, v83))), t85 = XOR_256(t78, t84);
    const __m256i t86 = XOR_256(t81, t85);
    const __m256i t87 = XOR_256(v83, XOR_256(XOR_256(v82, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t88 = XOR_256(t78, t87), t89 = XOR_256(t85, t88);
    STORE_256(r + VEC(1), v80);
    STORE_256(r + limb + VEC(1), t86);
    STORE_256(r + 2 * limb + VEC(1), t89);
    STORE_256(r + 3 * limb + VEC(1), t88);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v90 = LOAD_256(p0 + VEC(2));
    const __m256i t91 = XOR_256(XOR_256(v90, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v92 = LOAD_256(p_y1 + VEC(3)), v93 = LOAD_256(p0 + VEC(3));
    const __m256i t94 = XOR_256(t84, XOR_256(t91, XOR_256(v92, v93))), t95 = XOR_256(t88, t94);
    const __m256i t96 = XOR_256(t91, t95);
    const __m256i t97 = XOR_256(v93, XOR_256(XOR_256(v92, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t98 = XOR_256(t88, t97), t99 = XOR_256(t95, t98);
    STORE_256(r + VEC(2), v90);
    STORE_256(r + limb + VEC(2), t96);
    STORE_256(r + 2 * limb + VEC(2), t99);
    STORE_256(r + 3 * limb + VEC(2), t98);
    /* Vectors 3 to 26 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q100 = t94;
    __m256i q101 = t98;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v102 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t103 = XOR_256(v102, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t104 = XOR_256(t103, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v105 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v106 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t107 = XOR_256(XOR_256(t104, XOR_256(XOR_256(v105, v106), LOAD_256(p2 + VEC(2 * i)))), q100);
        const __m256i t108 = XOR_256(t107, q101), t109 = XOR_256(t104, t108);
        const __m256i t110 = XOR_256(v105, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v111 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t112 = XOR_256(q101, XOR_256(v106, XOR_256(t110, v111))), t113 = XOR_256(t108, t112);
        STORE_256(r + VEC(2 * i) + VEC(3), v102);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t109);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t113);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t112);
        const __m256i t114 = XOR_256(XOR_256(v106, v111), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v115 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v116 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t117 = XOR_256(t114, XOR_256(XOR_256(v115, v116), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t118 = XOR_256(t107, t117), t119 = XOR_256(t112, t118);
        const __m256i t120 = XOR_256(t114, t119), t121 = XOR_256(v115, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t122 = XOR_256(t112, XOR_256(v116, XOR_256(t121, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t123 = XOR_256(t119, t122);
        STORE_256(r + VEC(2 * i) + VEC(4), v106);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t120);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t123);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t122);
        q100 = t118;
        q101 = t122;
    }
    /* Vectors 27 to 48 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q124 = q100;
    __m256i q125 = q101;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v126 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t127 = XOR_256(v126, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t128 = XOR_256(v126, LOAD_256(p012 + VEC(2 * i) + VEC(27)));
        const __m256i t129 = XOR_256(t128, LOAD_256(p2 + VEC(2 * i) + VEC(27)));
        const __m256i v130 = LOAD_256(p_y1 + VEC(2 * i) + VEC(28));
        const __m256i v131 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t132 = XOR_256(t129, XOR_256(XOR_256(v130, v131), LOAD_256(p2 + VEC(2 * i) + VEC(24))));
        const __m256i t133 = XOR_256(t132, q124), t134 = XOR_256(t133, q125);
        const __m256i t135 = XOR_256(XOR_256(t129, t134), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t136 = XOR_256(v130, LOAD_256(p_y2 + VEC(2 * i) + VEC(28)));
        const __m256i v137 = LOAD_256(p012 + VEC(2 * i) + VEC(28));
        const __m256i t138 = XOR_256(q125, XOR_256(v131, XOR_256(t136, v137)));
        const __m256i t139 = XOR_256(XOR_256(t134, t138), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t140 = XOR_256(t138, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(27), t127);
        STORE_256(r + limb + VEC(2 * i) + VEC(27), t135);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(27), t139);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(27), t140);
        const __m256i t141 = XOR_256(v131, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t142 = XOR_256(XOR_256(v131, v137), LOAD_256(p2 + VEC(2 * i) + VEC(28)));
        const __m256i v143 = LOAD_256(p_y1 + VEC(2 * i) + VEC(29));
        const __m256i v144 = LOAD_256(p0 + VEC(2 * i) + VEC(29));
        const __m256i t145 = XOR_256(t142, XOR_256(XOR_256(v143, v144), LOAD_256(p2 + VEC(2 * i) + VEC(25))));
        const __m256i t146 = XOR_256(t133, t145), t147 = XOR_256(t138, t146);
        const __m256i t148 = XOR_256(XOR_256(t142, t147), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t149 = XOR_256(v143, LOAD_256(p_y2 + VEC(2 * i) + VEC(29)));
        const __m256i t150 = XOR_256(t138, XOR_256(v144, XOR_256(t149, LOAD_256(p012 + VEC(2 * i) + VEC(29)))));
        const __m256i t151 = XOR_256(XOR_256(t147, t150), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t152 = XOR_256(t150, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(28), t141);
        STORE_256(r + limb + VEC(2 * i) + VEC(28), t148);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(28), t151);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(28), t152);
        q124 = t146;
        q125 = t150;
    }
    /* Vector 49 of c0, c1, c2, c3. */
    const __m256i v153 = LOAD_256(p0 + VEC(49));
    const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(22)));
    const __m256i t155 = XOR_256(XOR_256(v153, LOAD_256(p012 + VEC(49))), LOAD_256(p2 + VEC(49)));
    const __m256i v156 = LOAD_256(p_y1 + VEC(50)), v157 = LOAD_256(p0 + VEC(50));
    const __m256i t158 = XOR_256(q124, XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(46)))));
    const __m256i t159 = XOR_256(q125, t158);
    const __m256i t160 = XOR_256(XOR_256(t155, t159), LOAD_256(r + 2 * limb + VEC(22)));
    const __m256i t161 = XOR_256(XOR_256(v156, LOAD_256(p_y2 + VEC(50))), LOAD_256(p012 + VEC(50)));
    const __m256i t162 = XOR_256(q125, XOR_256(v157, t161));
    const __m256i t163 = XOR_256(XOR_256(t159, t162), LOAD_256(r + 3 * limb + VEC(22)));
    const __m256i t164 = XOR_256(t162, LOAD_256(r + 4 * limb + VEC(22)));
    STORE_256(r + VEC(49), t154);
    STORE_256(r + limb + VEC(49), t160);
    STORE_256(r + 2 * limb + VEC(49), t163);
    STORE_256(r + 3 * limb + VEC(49), t164);
    /* Vectors 50 to 52 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q165 = t158;
    __m256i q166 = t162;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v167 = LOAD_256(p0 + VEC(i) + VEC(50));
        const __m256i t168 = XOR_256(v167, LOAD_256(r + limb + VEC(i) + VEC(23)));
        const __m256i t169 = XOR_256(v167, LOAD_256(p012 + VEC(i) + VEC(50)));
        const __m256i v170 = LOAD_256(p_y1 + VEC(i) + VEC(51)), v171 = LOAD_256(p0 + VEC(i) + VEC(51));
        const __m256i t172 = XOR_256(t169, XOR_256(XOR_256(v170, v171), LOAD_256(p2 + VEC(i) + VEC(47))));
        const __m256i t173 = XOR_256(t172, q165), t174 = XOR_256(t173, q166);
        const __m256i t175 = XOR_256(XOR_256(t169, t174), LOAD_256(r + 2 * limb + VEC(i) + VEC(23)));
        const __m256i t176 = XOR_256(v170, LOAD_256(p_y2 + VEC(i) + VEC(51)));
        const __m256i t177 = XOR_256(q166, XOR_256(v171, XOR_256(t176, LOAD_256(p012 + VEC(i) + VEC(51)))));
        const __m256i t178 = XOR_256(XOR_256(t174, t177), LOAD_256(r + 3 * limb + VEC(i) + VEC(23)));
        const __m256i t179 = XOR_256(t177, LOAD_256(r + 4 * limb + VEC(i) + VEC(23)));
        STORE_256(r + VEC(i) + VEC(50), t168);
        STORE_256(r + limb + VEC(i) + VEC(50), t175);
        STORE_256(r + 2 * limb + VEC(i) + VEC(50), t178);
        STORE_256(r + 3 * limb + VEC(i) + VEC(50), t179);
        q165 = t173;
        q166 = t177;
    }
    /* Vector 53 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v180 = LOAD_256(p0 + VEC(53));
    const __m256i t181 = XOR_256(v180, LOAD_256(r + limb + VEC(26)));
    const __m256i t182 = XOR_256(v180, LOAD_256(p012 + VEC(53)));
    const __m256i v183 = LOAD_256(p_y1 + VEC(54));
    const __m256i t184 = XOR_256(q166, XOR_256(q165, XOR_256(t182, v183)));
    const __m256i t185 = XOR_256(XOR_256(t182, t184), LOAD_256(r + 2 * limb + VEC(26)));
    const __m256i t186 = XOR_256(q166, XOR_256(v183, LOAD_256(p_y2 + VEC(54))));
    const __m256i t187 = XOR_256(XOR_256(t184, t186), LOAD_256(r + 3 * limb + VEC(26)));
    const __m256i t188 = XOR_256(t186, LOAD_256(r + 4 * limb + VEC(26)));
    STORE_256(r + VEC(53), t181);
    STORE_256(r + limb + VEC(53), t185);
    STORE_256(r + 2 * limb + VEC(53), t187);
    STORE_256(r + 3 * limb + VEC(53), t188);
}

/* r = a * b, of 76 words in each of 4 lanes, by T3P. r is 152 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_76(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(26) }; /* from one limb to the next: 26 vectors */
    /* Evaluate. The limbs have 26, 26, 24 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 26 vectors */
    uint64_t *const a_y1 = r + VEC(26); /* a0 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const a_y2 = r + VEC(53); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const b012 = r + VEC(80); /* b0 + b1 + b2: 26 vectors */
    uint64_t *const b_y1 = r + VEC(106); /* b0 + (b1 << 1) + (b2 << 2): 27 vectors */
    uint64_t *const b_y2 = scratch + VEC(186); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 27 vectors */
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
    /* Vectors 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Vectors 24 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(24));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(24)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(23)), LOAD_256(a + 2 * limb + VEC(22)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(24));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(24)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(23)), LOAD_256(b + 2 * limb + VEC(22)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(24), t39);
    STORE_256(a_y1 + VEC(24), t41);
    STORE_256(a_y2 + VEC(24), t42);
    STORE_256(b012 + VEC(24), t44);
    STORE_256(b_y1 + VEC(24), t46);
    STORE_256(b_y2 + VEC(24), t47);
    const __m256i v48 = LOAD_256(a + VEC(25));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(25)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(24)), LOAD_256(a + 2 * limb + VEC(23)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(25));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(25)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(24)), LOAD_256(b + 2 * limb + VEC(23)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(25), t49);
    STORE_256(a_y1 + VEC(25), t51);
    STORE_256(a_y2 + VEC(25), t52);
    STORE_256(b012 + VEC(25), t54);
    STORE_256(b_y1 + VEC(25), t56);
    STORE_256(b_y2 + VEC(25), t57);
    /* Vector 26 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v58 = LOAD_256(a + limb + VEC(25)), v59 = LOAD_256(b + limb + VEC(25));
    STORE_256(a_y1 + VEC(26), v58);
    STORE_256(a_y2 + VEC(26), v58);
    STORE_256(b_y1 + VEC(26), v59);
    STORE_256(b_y2 + VEC(26), v59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(78); /* a_y1 * b_y1: 54 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_27(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(132); /* a_y2 * b_y2: 54 vectors */
    hqc5_avx2_mul_lanes_27(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(186); /* a0 * b0: 52 vectors */
    hqc5_avx2_mul_lanes_26(p0, a, b, rest);
    uint64_t *const p012 = scratch + VEC(238); /* a012 * b012: 52 vectors */
    hqc5_avx2_mul_lanes_26(p012, a012, b012, rest);
    uint64_t *const p2 = r + VEC(104); /* a2 * b2: 48 vectors */
    hqc5_avx2_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 26)
     *   c1 = u0 + u2 + (low(c2) << 26)
     *   c2 = u2 + u1 + (low(c3) << 26)
     *   c3 = u1 + (low(c4) << 26)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v60 = LOAD_256(p0);
    const __m256i t61 = XOR_256(XOR_256(v60, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v62 = LOAD_256(p_y1 + VEC(1)), v63 = LOAD_256(p0 + VEC(1));
    const __m256i t64 = XOR_256(t61, XOR_256(v62, v63)), t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(v63, XOR_256(XOR_256(v62, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t67 = XOR_256(t64, t66);
    STORE_256(r, v60);
    STORE_256(r + limb, t65);
    STORE_256(r + 2 * limb, t67);
    STORE_256(r + 3 * limb, t66);
    const __m256i v68 = LOAD_256(p0 + VEC(1));
    const __m256i t69 = XOR_256(XOR_256(v68, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v70 = LOAD_256(p_y1 + VEC(2)), v71 = LOAD_256(p0 + VEC(2));
    const __m256i t72 = XOR_256(t64, XOR_256(t69, XOR_256(v70, v71))), t73 = XOR_256(t66, t72);
    const __m256i t74 = XOR_256(t69, t73);
    const __m256i t75 = XOR_256(v71, XOR_256(XOR_256(v70, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t76 = XOR_256(t66, t75), t77 = XOR_256(t73, t76);
    STORE_256(r + VEC(1), v68);
    STORE_256(r + limb + VEC(1), t74);
    STORE_256(r + 2 * limb + VEC(1), t77);
    STORE_256(r + 3 * limb + VEC(1), t76);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v78 = LOAD_256(p0 + VEC(2));
    const __m256i t79 = XOR_256(XOR_256(v78, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v80 = LOAD_256(p_y1 + VEC(3)), v81 = LOAD_256(p0 + VEC(3));
    const __m256i t82 = XOR_256(t72, XOR_256(t79, XOR_256(v80, v81))), t83 = XOR_256(t76, t82);
    const __m256i t84 = XOR_256(t79, t83);
    const __m256i t85 = XOR_256(v81, XOR_256(XOR_256(v80, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t86 = XOR_256(t76, t85), t87 = XOR_256(t83, t86);
    STORE_256(r + VEC(2), v78);
    STORE_256(r + limb + VEC(2), t84);
    STORE_256(r + 2 * limb + VEC(2), t87);
    STORE_256(r + 3 * limb + VEC(2), t86);
    /* Vectors 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v90 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t91 = XOR_256(v90, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t92 = XOR_256(t91, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v93 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v94 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t95 = XOR_256(XOR_256(t92, XOR_256(XOR_256(v93, v94), LOAD_256(p2 + VEC(2 * i)))), q88);
        const __m256i t96 = XOR_256(t95, q89), t97 = XOR_256(t92, t96);
        const __m256i t98 = XOR_256(v93, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v99 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t100 = XOR_256(q89, XOR_256(v94, XOR_256(t98, v99))), t101 = XOR_256(t96, t100);
        STORE_256(r + VEC(2 * i) + VEC(3), v90);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t97);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t101);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t100);
        const __m256i t102 = XOR_256(XOR_256(v94, v99), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v103 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v104 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t105 = XOR_256(t102, XOR_256(XOR_256(v103, v104), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t106 = XOR_256(t95, t105), t107 = XOR_256(t100, t106);
        const __m256i t108 = XOR_256(t102, t107), t109 = XOR_256(v103, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t110 = XOR_256(t100, XOR_256(v104, XOR_256(t109, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t111 = XOR_256(t107, t110);
        STORE_256(r + VEC(2 * i) + VEC(4), v94);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t108);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t111);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t110);
        q88 = t106;
        q89 = t110;
    }
    /* Vector 25 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(25));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(25))), LOAD_256(p2 + VEC(25)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(26)), v115 = LOAD_256(p0 + VEC(26));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(22)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(26))), LOAD_256(p012 + VEC(26)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(25), v112);
    STORE_256(r + limb + VEC(25), t118);
    STORE_256(r + 2 * limb + VEC(25), t121);
    STORE_256(r + 3 * limb + VEC(25), t120);
    /* Vectors 26 to 47 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(26)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(26)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(27));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(23))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(27)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(27));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(26), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(26), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(26), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(26), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(27)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(28));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(24))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(28)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(28)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(27), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(27), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(27), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(27), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 48 to 50 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q151 = q122;
    __m256i q152 = q123;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v153 = LOAD_256(p0 + VEC(i) + VEC(48));
        const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(i) + VEC(22)));
        const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(i) + VEC(48)));
        const __m256i v156 = LOAD_256(p_y1 + VEC(i) + VEC(49)), v157 = LOAD_256(p0 + VEC(i) + VEC(49));
        const __m256i t158 = XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(i) + VEC(45))));
        const __m256i t159 = XOR_256(t158, q151), t160 = XOR_256(t159, q152);
        const __m256i t161 = XOR_256(XOR_256(t155, t160), LOAD_256(r + 2 * limb + VEC(i) + VEC(22)));
        const __m256i t162 = XOR_256(v156, LOAD_256(p_y2 + VEC(i) + VEC(49)));
        const __m256i t163 = XOR_256(q152, XOR_256(v157, XOR_256(t162, LOAD_256(p012 + VEC(i) + VEC(49)))));
        const __m256i t164 = XOR_256(XOR_256(t160, t163), LOAD_256(r + 3 * limb + VEC(i) + VEC(22)));
        const __m256i t165 = XOR_256(t163, LOAD_256(r + 4 * limb + VEC(i) + VEC(22)));
        STORE_256(r + VEC(i) + VEC(48), t154);
        STORE_256(r + limb + VEC(i) + VEC(48), t161);
        STORE_256(r + 2 * limb + VEC(i) + VEC(48), t164);
        STORE_256(r + 3 * limb + VEC(i) + VEC(48), t165);
        q151 = t159;
        q152 = t163;
    }
    /* Vector 51 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v166 = LOAD_256(p0 + VEC(51));
    const __m256i t167 = XOR_256(v166, LOAD_256(r + limb + VEC(25)));
    const __m256i t168 = XOR_256(v166, LOAD_256(p012 + VEC(51)));
    const __m256i v169 = LOAD_256(p_y1 + VEC(52));
    const __m256i t170 = XOR_256(q152, XOR_256(q151, XOR_256(t168, v169)));
    const __m256i t171 = XOR_256(XOR_256(t168, t170), LOAD_256(r + 2 * limb + VEC(25)));
    const __m256i t172 = XOR_256(q152, XOR_256(v169, LOAD_256(p_y2 + VEC(52))));
    const __m256i t173 = XOR_256(XOR_256(t170, t172), LOAD_256(r + 3 * limb + VEC(25)));
    const __m256i t174 = XOR_256(t172, LOAD_256(r + 4 * limb + VEC(25)));
    STORE_256(r + VEC(51), t167);
    STORE_256(r + limb + VEC(51), t171);
    STORE_256(r + 2 * limb + VEC(51), t173);
    STORE_256(r + 3 * limb + VEC(51), t174);
}

/* r = a * b, of 304 words in each of 4 lanes, by T4. r is 608 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_304(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(76) }; /* from one limb to the next: 76 vectors */
    /* Evaluate. The limbs have 76, 76, 76, 76 vectors. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 76 vectors */
    uint64_t *const a_y1 = r + VEC(76); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 79 vectors */
    uint64_t *const a_y2 = r + VEC(155); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 79 vectors */
    uint64_t *const a_y3 = r + VEC(234); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 82 vectors */
    uint64_t *const a_y4 = r + VEC(316); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 82 vectors */
    uint64_t *const b0123 = r + VEC(398); /* b0 + b1 + b2 + b3: 76 vectors */
    uint64_t *const b_y1 = r + VEC(474); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 79 vectors */
    uint64_t *const b_y2 = scratch; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 79 vectors */
    uint64_t *const b_y3 = scratch + VEC(80); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 82 vectors */
    uint64_t *const b_y4 = scratch + VEC(480); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 82 vectors */
    /* Vectors 0 to 2 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v0 = LOAD_256(a);
    const __m256i t1 = XOR_256(XOR_256(v0, LOAD_256(a + limb)), LOAD_256(a + 2 * limb));
    const __m256i v2 = LOAD_256(a + 3 * limb);
    STORE_256(a0123, XOR_256(t1, v2));
    STORE_256(a_y1, v0);
    STORE_256(a_y2, v2);
    STORE_256(a_y3, v0);
    STORE_256(a_y4, v2);
    const __m256i v3 = LOAD_256(a + VEC(1));
    const __m256i t4 = XOR_256(XOR_256(v3, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v5 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t6 = XOR_256(t4, v5), t7 = XOR_256(v3, LOAD_256(a + limb));
    const __m256i t8 = XOR_256(v5, LOAD_256(a + 2 * limb));
    STORE_256(a0123 + VEC(1), t6);
    STORE_256(a_y1 + VEC(1), t7);
    STORE_256(a_y2 + VEC(1), t8);
    STORE_256(a_y3 + VEC(1), v3);
    STORE_256(a_y4 + VEC(1), v5);
    const __m256i v9 = LOAD_256(a + VEC(2));
    const __m256i t10 = XOR_256(XOR_256(v9, LOAD_256(a + limb + VEC(2))), LOAD_256(a + 2 * limb + VEC(2)));
    const __m256i v11 = LOAD_256(a + 3 * limb + VEC(2));
    const __m256i t12 = XOR_256(t10, v11), t13 = XOR_256(v9, LOAD_256(a + limb + VEC(1)));
    const __m256i v14 = LOAD_256(a + 2 * limb);
    const __m256i t15 = XOR_256(t13, v14), t16 = XOR_256(v11, LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v17 = LOAD_256(a + limb);
    const __m256i t18 = XOR_256(t16, v17), t19 = XOR_256(v9, v17);
    const __m256i t20 = XOR_256(v11, v14);
    STORE_256(a0123 + VEC(2), t12);
    STORE_256(a_y1 + VEC(2), t15);
    STORE_256(a_y2 + VEC(2), t18);
    STORE_256(a_y3 + VEC(2), t19);
    STORE_256(a_y4 + VEC(2), t20);
    /* Vectors 3 to 4 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v21 = LOAD_256(a + VEC(3));
    const __m256i t22 = XOR_256(XOR_256(v21, LOAD_256(a + limb + VEC(3))), LOAD_256(a + 2 * limb + VEC(3)));
    const __m256i v23 = LOAD_256(a + 3 * limb + VEC(3));
    const __m256i t24 = XOR_256(t22, v23), t25 = XOR_256(v21, LOAD_256(a + limb + VEC(2)));
    const __m256i v26 = LOAD_256(a + 2 * limb + VEC(1));
    const __m256i t27 = XOR_256(XOR_256(t25, v26), LOAD_256(a + 3 * limb));
    const __m256i t28 = XOR_256(v23, LOAD_256(a + 2 * limb + VEC(2)));
    const __m256i v29 = LOAD_256(a + limb + VEC(1));
    const __m256i t30 = XOR_256(XOR_256(t28, v29), LOAD_256(a)), t31 = XOR_256(v21, v29);
    const __m256i t32 = XOR_256(v23, v26);
    STORE_256(a0123 + VEC(3), t24);
    STORE_256(a_y1 + VEC(3), t27);
    STORE_256(a_y2 + VEC(3), t30);
    STORE_256(a_y3 + VEC(3), t31);
    STORE_256(a_y4 + VEC(3), t32);
    const __m256i v33 = LOAD_256(a + VEC(4));
    const __m256i t34 = XOR_256(XOR_256(v33, LOAD_256(a + limb + VEC(4))), LOAD_256(a + 2 * limb + VEC(4)));
    const __m256i v35 = LOAD_256(a + 3 * limb + VEC(4));
    const __m256i t36 = XOR_256(t34, v35), t37 = XOR_256(v33, LOAD_256(a + limb + VEC(3)));
    const __m256i v38 = LOAD_256(a + 2 * limb + VEC(2));
    const __m256i t39 = XOR_256(XOR_256(t37, v38), LOAD_256(a + 3 * limb + VEC(1)));
    const __m256i t40 = XOR_256(v35, LOAD_256(a + 2 * limb + VEC(3)));
    const __m256i v41 = LOAD_256(a + limb + VEC(2));
    const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(a + VEC(1)));
    const __m256i t43 = XOR_256(XOR_256(v33, v41), LOAD_256(a + 2 * limb));
    const __m256i t44 = XOR_256(XOR_256(v35, v38), LOAD_256(a + limb));
    STORE_256(a0123 + VEC(4), t36);
    STORE_256(a_y1 + VEC(4), t39);
    STORE_256(a_y2 + VEC(4), t42);
    STORE_256(a_y3 + VEC(4), t43);
    STORE_256(a_y4 + VEC(4), t44);
    /* Vector 5 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const __m256i v45 = LOAD_256(a + VEC(5));
    const __m256i t46 = XOR_256(XOR_256(v45, LOAD_256(a + limb + VEC(5))), LOAD_256(a + 2 * limb + VEC(5)));
    const __m256i v47 = LOAD_256(a + 3 * limb + VEC(5));
    const __m256i t48 = XOR_256(t46, v47), t49 = XOR_256(v45, LOAD_256(a + limb + VEC(4)));
    const __m256i v50 = LOAD_256(a + 2 * limb + VEC(3));
    const __m256i t51 = XOR_256(XOR_256(t49, v50), LOAD_256(a + 3 * limb + VEC(2)));
    const __m256i t52 = XOR_256(v47, LOAD_256(a + 2 * limb + VEC(4)));
    const __m256i v53 = LOAD_256(a + limb + VEC(3));
    const __m256i t54 = XOR_256(XOR_256(t52, v53), LOAD_256(a + VEC(2)));
    const __m256i t55 = XOR_256(XOR_256(v45, v53), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i t56 = XOR_256(XOR_256(v47, v50), LOAD_256(a + limb + VEC(1)));
    STORE_256(a0123 + VEC(5), t48);
    STORE_256(a_y1 + VEC(5), t51);
    STORE_256(a_y2 + VEC(5), t54);
    STORE_256(a_y3 + VEC(5), t55);
    STORE_256(a_y4 + VEC(5), t56);
    /* Vectors 6 to 75 of a0123, a_y1, a_y2, a_y3, a_y4, in 35 turns. */
    for (size_t i = 0; i < 35; i++) {
        const __m256i v57 = LOAD_256(a + VEC(2 * i) + VEC(6)), v58 = LOAD_256(a + limb + VEC(2 * i) + VEC(6));
        const __m256i t59 = XOR_256(v57, v58);
        const __m256i v60 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(6));
        const __m256i t61 = XOR_256(t59, v60);
        const __m256i v62 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(6));
        const __m256i t63 = XOR_256(t61, v62);
        const __m256i v64 = LOAD_256(a + limb + VEC(2 * i) + VEC(5));
        const __m256i t65 = XOR_256(v57, v64);
        const __m256i v66 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(4));
        const __m256i t67 = XOR_256(XOR_256(t65, v66), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v68 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(5));
        const __m256i t69 = XOR_256(v62, v68);
        const __m256i v70 = LOAD_256(a + limb + VEC(2 * i) + VEC(4));
        const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(a + VEC(2 * i) + VEC(3)));
        const __m256i t72 = XOR_256(XOR_256(v57, v70), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t73 = XOR_256(t72, LOAD_256(a + 3 * limb + VEC(2 * i)));
        const __m256i t74 = XOR_256(XOR_256(v62, v66), LOAD_256(a + limb + VEC(2 * i) + VEC(2)));
        const __m256i t75 = XOR_256(t74, LOAD_256(a + VEC(2 * i)));
        STORE_256(a0123 + VEC(2 * i) + VEC(6), t63);
        STORE_256(a_y1 + VEC(2 * i) + VEC(6), t67);
        STORE_256(a_y2 + VEC(2 * i) + VEC(6), t71);
        STORE_256(a_y3 + VEC(2 * i) + VEC(6), t73);
        STORE_256(a_y4 + VEC(2 * i) + VEC(6), t75);
        const __m256i v76 = LOAD_256(a + VEC(2 * i) + VEC(7));
        const __m256i t77 = XOR_256(v76, LOAD_256(a + limb + VEC(2 * i) + VEC(7)));
        const __m256i t78 = XOR_256(t77, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(7)));
        const __m256i v79 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(7));
        const __m256i t80 = XOR_256(t78, v79), t81 = XOR_256(v68, XOR_256(v58, v76));
        const __m256i t82 = XOR_256(t81, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(4)));
        const __m256i t83 = XOR_256(XOR_256(v64, XOR_256(v60, v79)), LOAD_256(a + VEC(2 * i) + VEC(4)));
        const __m256i t84 = XOR_256(XOR_256(v64, v76), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t85 = XOR_256(t84, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t86 = XOR_256(XOR_256(v68, v79), LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t87 = XOR_256(t86, LOAD_256(a + VEC(2 * i) + VEC(1)));
        STORE_256(a0123 + VEC(2 * i) + VEC(7), t80);
        STORE_256(a_y1 + VEC(2 * i) + VEC(7), t82);
        STORE_256(a_y2 + VEC(2 * i) + VEC(7), t83);
        STORE_256(a_y3 + VEC(2 * i) + VEC(7), t85);
        STORE_256(a_y4 + VEC(2 * i) + VEC(7), t87);
    }
    /* Vectors 76 to 78 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v88 = LOAD_256(a + limb + VEC(75)), v89 = LOAD_256(a + 2 * limb + VEC(74));
    const __m256i t90 = XOR_256(XOR_256(v88, v89), LOAD_256(a + 3 * limb + VEC(73)));
    const __m256i v91 = LOAD_256(a + 2 * limb + VEC(75)), v92 = LOAD_256(a + limb + VEC(74));
    const __m256i t93 = XOR_256(XOR_256(v91, v92), LOAD_256(a + VEC(73)));
    const __m256i t94 = XOR_256(v92, LOAD_256(a + 2 * limb + VEC(72)));
    const __m256i t95 = XOR_256(t94, LOAD_256(a + 3 * limb + VEC(70)));
    const __m256i t96 = XOR_256(XOR_256(v89, LOAD_256(a + limb + VEC(72))), LOAD_256(a + VEC(70)));
    STORE_256(a_y1 + VEC(76), t90);
    STORE_256(a_y2 + VEC(76), t93);
    STORE_256(a_y3 + VEC(76), t95);
    STORE_256(a_y4 + VEC(76), t96);
    const __m256i v97 = LOAD_256(a + 2 * limb + VEC(75));
    const __m256i t98 = XOR_256(v97, LOAD_256(a + 3 * limb + VEC(74)));
    const __m256i v99 = LOAD_256(a + limb + VEC(75));
    const __m256i t100 = XOR_256(v99, LOAD_256(a + VEC(74)));
    const __m256i t101 = XOR_256(v99, LOAD_256(a + 2 * limb + VEC(73)));
    const __m256i t102 = XOR_256(t101, LOAD_256(a + 3 * limb + VEC(71)));
    const __m256i t103 = XOR_256(XOR_256(v97, LOAD_256(a + limb + VEC(73))), LOAD_256(a + VEC(71)));
    STORE_256(a_y1 + VEC(77), t98);
    STORE_256(a_y2 + VEC(77), t100);
    STORE_256(a_y3 + VEC(77), t102);
    STORE_256(a_y4 + VEC(77), t103);
    const __m256i v104 = LOAD_256(a + 3 * limb + VEC(75)), v105 = LOAD_256(a + VEC(75));
    const __m256i t106 = XOR_256(LOAD_256(a + 2 * limb + VEC(74)), LOAD_256(a + 3 * limb + VEC(72)));
    const __m256i t107 = XOR_256(LOAD_256(a + limb + VEC(74)), LOAD_256(a + VEC(72)));
    STORE_256(a_y1 + VEC(78), v104);
    STORE_256(a_y2 + VEC(78), v105);
    STORE_256(a_y3 + VEC(78), t106);
    STORE_256(a_y4 + VEC(78), t107);
    /* Vectors 79 to 81 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t108 = XOR_256(LOAD_256(a + 2 * limb + VEC(75)), LOAD_256(a + 3 * limb + VEC(73)));
    const __m256i t109 = XOR_256(LOAD_256(a + limb + VEC(75)), LOAD_256(a + VEC(73)));
    STORE_256(a_y3 + VEC(79), t108);
    STORE_256(a_y4 + VEC(79), t109);
    const __m256i v110 = LOAD_256(a + VEC(74));
    STORE_256(a_y3 + VEC(80), LOAD_256(a + 3 * limb + VEC(74)));
    STORE_256(a_y4 + VEC(80), v110);
    const __m256i v111 = LOAD_256(a + VEC(75));
    STORE_256(a_y3 + VEC(81), LOAD_256(a + 3 * limb + VEC(75)));
    STORE_256(a_y4 + VEC(81), v111);
    /* Vectors 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v112 = LOAD_256(b);
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(b + limb)), LOAD_256(b + 2 * limb));
    const __m256i v114 = LOAD_256(b + 3 * limb);
    STORE_256(b0123, XOR_256(t113, v114));
    STORE_256(b_y1, v112);
    STORE_256(b_y2, v114);
    STORE_256(b_y3, v112);
    STORE_256(b_y4, v114);
    const __m256i v115 = LOAD_256(b + VEC(1));
    const __m256i t116 = XOR_256(v115, LOAD_256(b + limb + VEC(1)));
    const __m256i t117 = XOR_256(t116, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v118 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t119 = XOR_256(t117, v118), t120 = XOR_256(v115, LOAD_256(b + limb));
    const __m256i t121 = XOR_256(v118, LOAD_256(b + 2 * limb));
    STORE_256(b0123 + VEC(1), t119);
    STORE_256(b_y1 + VEC(1), t120);
    STORE_256(b_y2 + VEC(1), t121);
    STORE_256(b_y3 + VEC(1), v115);
    STORE_256(b_y4 + VEC(1), v118);
    const __m256i v122 = LOAD_256(b + VEC(2));
    const __m256i t123 = XOR_256(v122, LOAD_256(b + limb + VEC(2)));
    const __m256i t124 = XOR_256(t123, LOAD_256(b + 2 * limb + VEC(2)));
    const __m256i v125 = LOAD_256(b + 3 * limb + VEC(2));
    const __m256i t126 = XOR_256(t124, v125), t127 = XOR_256(v122, LOAD_256(b + limb + VEC(1)));
    const __m256i v128 = LOAD_256(b + 2 * limb);
    const __m256i t129 = XOR_256(t127, v128), t130 = XOR_256(v125, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v131 = LOAD_256(b + limb);
    const __m256i t132 = XOR_256(t130, v131), t133 = XOR_256(v122, v131);
    const __m256i t134 = XOR_256(v125, v128);
    STORE_256(b0123 + VEC(2), t126);
    STORE_256(b_y1 + VEC(2), t129);
    STORE_256(b_y2 + VEC(2), t132);
    STORE_256(b_y3 + VEC(2), t133);
    STORE_256(b_y4 + VEC(2), t134);
    /* Vectors 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v135 = LOAD_256(b + VEC(3));
    const __m256i t136 = XOR_256(v135, LOAD_256(b + limb + VEC(3)));
    const __m256i t137 = XOR_256(t136, LOAD_256(b + 2 * limb + VEC(3)));
    const __m256i v138 = LOAD_256(b + 3 * limb + VEC(3));
    const __m256i t139 = XOR_256(t137, v138), t140 = XOR_256(v135, LOAD_256(b + limb + VEC(2)));
    const __m256i v141 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t142 = XOR_256(XOR_256(t140, v141), LOAD_256(b + 3 * limb));
    const __m256i t143 = XOR_256(v138, LOAD_256(b + 2 * limb + VEC(2)));
    const __m256i v144 = LOAD_256(b + limb + VEC(1));
    const __m256i t145 = XOR_256(XOR_256(t143, v144), LOAD_256(b)), t146 = XOR_256(v135, v144);
    const __m256i t147 = XOR_256(v138, v141);
    STORE_256(b0123 + VEC(3), t139);
    STORE_256(b_y1 + VEC(3), t142);
    STORE_256(b_y2 + VEC(3), t145);
    STORE_256(b_y3 + VEC(3), t146);
    STORE_256(b_y4 + VEC(3), t147);
    const __m256i v148 = LOAD_256(b + VEC(4));
    const __m256i t149 = XOR_256(v148, LOAD_256(b + limb + VEC(4)));
    const __m256i t150 = XOR_256(t149, LOAD_256(b + 2 * limb + VEC(4)));
    const __m256i v151 = LOAD_256(b + 3 * limb + VEC(4));
    const __m256i t152 = XOR_256(t150, v151), t153 = XOR_256(v148, LOAD_256(b + limb + VEC(3)));
    const __m256i v154 = LOAD_256(b + 2 * limb + VEC(2));
    const __m256i t155 = XOR_256(XOR_256(t153, v154), LOAD_256(b + 3 * limb + VEC(1)));
    const __m256i t156 = XOR_256(v151, LOAD_256(b + 2 * limb + VEC(3)));
    const __m256i v157 = LOAD_256(b + limb + VEC(2));
    const __m256i t158 = XOR_256(XOR_256(t156, v157), LOAD_256(b + VEC(1)));
    const __m256i t159 = XOR_256(XOR_256(v148, v157), LOAD_256(b + 2 * limb));
    const __m256i t160 = XOR_256(XOR_256(v151, v154), LOAD_256(b + limb));
    STORE_256(b0123 + VEC(4), t152);
    STORE_256(b_y1 + VEC(4), t155);
    STORE_256(b_y2 + VEC(4), t158);
    STORE_256(b_y3 + VEC(4), t159);
    STORE_256(b_y4 + VEC(4), t160);
    /* Vector 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const __m256i v161 = LOAD_256(b + VEC(5));
    const __m256i t162 = XOR_256(v161, LOAD_256(b + limb + VEC(5)));
    const __m256i t163 = XOR_256(t162, LOAD_256(b + 2 * limb + VEC(5)));
    const __m256i v164 = LOAD_256(b + 3 * limb + VEC(5));
    const __m256i t165 = XOR_256(t163, v164), t166 = XOR_256(v161, LOAD_256(b + limb + VEC(4)));
    const __m256i v167 = LOAD_256(b + 2 * limb + VEC(3));
    const __m256i t168 = XOR_256(XOR_256(t166, v167), LOAD_256(b + 3 * limb + VEC(2)));
    const __m256i t169 = XOR_256(v164, LOAD_256(b + 2 * limb + VEC(4)));
    const __m256i v170 = LOAD_256(b + limb + VEC(3));
    const __m256i t171 = XOR_256(XOR_256(t169, v170), LOAD_256(b + VEC(2)));
    const __m256i t172 = XOR_256(XOR_256(v161, v170), LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i t173 = XOR_256(XOR_256(v164, v167), LOAD_256(b + limb + VEC(1)));
    STORE_256(b0123 + VEC(5), t165);
    STORE_256(b_y1 + VEC(5), t168);
    STORE_256(b_y2 + VEC(5), t171);
    STORE_256(b_y3 + VEC(5), t172);
    STORE_256(b_y4 + VEC(5), t173);
    /* Vectors 6 to 75 of b0123, b_y1, b_y2, b_y3, b_y4, in 35 turns. */
    for (size_t i = 0; i < 35; i++) {
        const __m256i v174 = LOAD_256(b + VEC(2 * i) + VEC(6));
        const __m256i v175 = LOAD_256(b + limb + VEC(2 * i) + VEC(6));
        const __m256i t176 = XOR_256(v174, v175);
        const __m256i v177 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(6));
        const __m256i t178 = XOR_256(t176, v177);
        const __m256i v179 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(6));
        const __m256i t180 = XOR_256(t178, v179);
        const __m256i v181 = LOAD_256(b + limb + VEC(2 * i) + VEC(5));
        const __m256i t182 = XOR_256(v174, v181);
        const __m256i v183 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(4));
        const __m256i t184 = XOR_256(XOR_256(t182, v183), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v185 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(5));
        const __m256i t186 = XOR_256(v179, v185);
        const __m256i v187 = LOAD_256(b + limb + VEC(2 * i) + VEC(4));
        const __m256i t188 = XOR_256(XOR_256(t186, v187), LOAD_256(b + VEC(2 * i) + VEC(3)));
        const __m256i t189 = XOR_256(XOR_256(v174, v187), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t190 = XOR_256(t189, LOAD_256(b + 3 * limb + VEC(2 * i)));
        const __m256i t191 = XOR_256(XOR_256(v179, v183), LOAD_256(b + limb + VEC(2 * i) + VEC(2)));
        const __m256i t192 = XOR_256(t191, LOAD_256(b + VEC(2 * i)));
        STORE_256(b0123 + VEC(2 * i) + VEC(6), t180);
        STORE_256(b_y1 + VEC(2 * i) + VEC(6), t184);
        STORE_256(b_y2 + VEC(2 * i) + VEC(6), t188);
        STORE_256(b_y3 + VEC(2 * i) + VEC(6), t190);
        STORE_256(b_y4 + VEC(2 * i) + VEC(6), t192);
        const __m256i v193 = LOAD_256(b + VEC(2 * i) + VEC(7));
        const __m256i t194 = XOR_256(v193, LOAD_256(b + limb + VEC(2 * i) + VEC(7)));
        const __m256i t195 = XOR_256(t194, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(7)));
        const __m256i v196 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(7));
        const __m256i t197 = XOR_256(t195, v196), t198 = XOR_256(v185, XOR_256(v175, v193));
        const __m256i t199 = XOR_256(t198, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(4)));
        const __m256i t200 = XOR_256(XOR_256(v181, XOR_256(v177, v196)), LOAD_256(b + VEC(2 * i) + VEC(4)));
        const __m256i t201 = XOR_256(XOR_256(v181, v193), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t202 = XOR_256(t201, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t203 = XOR_256(XOR_256(v185, v196), LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t204 = XOR_256(t203, LOAD_256(b + VEC(2 * i) + VEC(1)));
        STORE_256(b0123 + VEC(2 * i) + VEC(7), t197);
        STORE_256(b_y1 + VEC(2 * i) + VEC(7), t199);
        STORE_256(b_y2 + VEC(2 * i) + VEC(7), t200);
        STORE_256(b_y3 + VEC(2 * i) + VEC(7), t202);
        STORE_256(b_y4 + VEC(2 * i) + VEC(7), t204);
    }
    /* Vectors 76 to 78 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v205 = LOAD_256(b + limb + VEC(75)), v206 = LOAD_256(b + 2 * limb + VEC(74));
    const __m256i t207 = XOR_256(XOR_256(v205, v206), LOAD_256(b + 3 * limb + VEC(73)));
    const __m256i v208 = LOAD_256(b + 2 * limb + VEC(75)), v209 = LOAD_256(b + limb + VEC(74));
    const __m256i t210 = XOR_256(XOR_256(v208, v209), LOAD_256(b + VEC(73)));
    const __m256i t211 = XOR_256(v209, LOAD_256(b + 2 * limb + VEC(72)));
    const __m256i t212 = XOR_256(t211, LOAD_256(b + 3 * limb + VEC(70)));
    const __m256i t213 = XOR_256(XOR_256(v206, LOAD_256(b + limb + VEC(72))), LOAD_256(b + VEC(70)));
    STORE_256(b_y1 + VEC(76), t207);
    STORE_256(b_y2 + VEC(76), t210);
    STORE_256(b_y3 + VEC(76), t212);
    STORE_256(b_y4 + VEC(76), t213);
    const __m256i v214 = LOAD_256(b + 2 * limb + VEC(75));
    const __m256i t215 = XOR_256(v214, LOAD_256(b + 3 * limb + VEC(74)));
    const __m256i v216 = LOAD_256(b + limb + VEC(75));
    const __m256i t217 = XOR_256(v216, LOAD_256(b + VEC(74)));
    const __m256i t218 = XOR_256(v216, LOAD_256(b + 2 * limb + VEC(73)));
    const __m256i t219 = XOR_256(t218, LOAD_256(b + 3 * limb + VEC(71)));
    const __m256i t220 = XOR_256(XOR_256(v214, LOAD_256(b + limb + VEC(73))), LOAD_256(b + VEC(71)));
    STORE_256(b_y1 + VEC(77), t215);
    STORE_256(b_y2 + VEC(77), t217);
    STORE_256(b_y3 + VEC(77), t219);
    STORE_256(b_y4 + VEC(77), t220);
    const __m256i v221 = LOAD_256(b + 3 * limb + VEC(75)), v222 = LOAD_256(b + VEC(75));
    const __m256i t223 = XOR_256(LOAD_256(b + 2 * limb + VEC(74)), LOAD_256(b + 3 * limb + VEC(72)));
    const __m256i t224 = XOR_256(LOAD_256(b + limb + VEC(74)), LOAD_256(b + VEC(72)));
    STORE_256(b_y1 + VEC(78), v221);
    STORE_256(b_y2 + VEC(78), v222);
    STORE_256(b_y3 + VEC(78), t223);
    STORE_256(b_y4 + VEC(78), t224);
    /* Vectors 79 to 81 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t225 = XOR_256(LOAD_256(b + 2 * limb + VEC(75)), LOAD_256(b + 3 * limb + VEC(73)));
    const __m256i t226 = XOR_256(LOAD_256(b + limb + VEC(75)), LOAD_256(b + VEC(73)));
    STORE_256(b_y3 + VEC(79), t225);
    STORE_256(b_y4 + VEC(79), t226);
    const __m256i v227 = LOAD_256(b + VEC(74));
    STORE_256(b_y3 + VEC(80), LOAD_256(b + 3 * limb + VEC(74)));
    STORE_256(b_y4 + VEC(80), v227);
    const __m256i v228 = LOAD_256(b + VEC(75));
    STORE_256(b_y3 + VEC(81), LOAD_256(b + 3 * limb + VEC(75)));
    STORE_256(b_y4 + VEC(81), v228);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + VEC(316); /* a_y3 * b_y3: 164 vectors */
    uint64_t *const rest = scratch + VEC(562); /* scratch for a callee */
    hqc5_avx2_mul_lanes_82(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch + VEC(152); /* a_y4 * b_y4: 164 vectors */
    hqc5_avx2_mul_lanes_82(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + VEC(790); /* a_y1 * b_y1: 158 vectors */
    uint64_t *const rest_2 = scratch + VEC(480); /* scratch for a callee */
    hqc5_avx2_mul_lanes_79(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p_y2 = scratch + VEC(632); /* a_y2 * b_y2: 158 vectors */
    uint64_t *const rest_3 = scratch + VEC(948); /* scratch for a callee */
    hqc5_avx2_mul_lanes_79(p_y2, a_y2, b_y2, rest_3);
    uint64_t *const p0 = scratch + VEC(480); /* a0 * b0: 152 vectors */
    hqc5_avx2_mul_lanes_76(p0, a, b, rest_3);
    uint64_t *const p0123 = scratch; /* a0123 * b0123: 152 vectors */
    hqc5_avx2_mul_lanes_76(p0123, a0123, b0123, rest_3);
    uint64_t *const p3 = r + VEC(456); /* a3 * b3: 152 vectors */
    hqc5_avx2_mul_lanes_76(p3, a + 3 * limb, b + 3 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = ((p_y3 + p0 + (p3 << 12)) >> 2)
     *   u1 = ((p_y1 + p0 + (p3 << 6)) >> 1)
     *   u2 = over(u1 + ((p_y2 + p3 + (p0 << 6)) >> 1), 2)
     *   u3 = over(over(over(u0 + ((p_y4 + p3 + (p0 << 12)) >> 2), 4) + (u2 << 1), 3), 1)
     *   u4 = ((u2 + u3 + (u3 << 2)) >> 1)
     *   u5 = p0123 + p0 + p3 + u3 + u4
     *   u6 = over(u1 + u3 + (u4 << 1) + (u5 << 2), 2)
     *   u7 = over(over(over(u0 + u3 + (u4 << 2) + (u5 << 4), 4) + (u6 << 1), 3), 1)
     *   u8 = ((u6 + u7 + (u7 << 2)) >> 1)
     *   c0 = p0 + (low(c1) << 76)
     *   c1 = u3 + u7 + (low(c2) << 76)
     *   c2 = u4 + u8 + (low(c3) << 76)
     *   c3 = u5 + (low(c4) << 76)
     *   c4 = u8 + (low(c5) << 76)
     *   c5 = u7 + (low(c6) << 76)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const __m256i v229 = LOAD_256(p0), v230 = LOAD_256(p_y3 + VEC(2));
    const __m256i v231 = LOAD_256(p0 + VEC(2));
    const __m256i t232 = XOR_256(v230, v231);
    const __m256i v233 = LOAD_256(p_y4 + VEC(2)), v234 = LOAD_256(p3 + VEC(2));
    const __m256i t235 = XOR_256(t232, XOR_256(v233, v234)), t236 = XOR_256(t232, t235);
    const __m256i t237 = XOR_256(t235, t236), t238 = XOR_256(v231, LOAD_256(p_y1 + VEC(2)));
    const __m256i t239 = XOR_256(t238, XOR_256(v234, LOAD_256(p_y2 + VEC(2))));
    const __m256i t240 = XOR_256(LOAD_256(p_y3 + VEC(3)), LOAD_256(p0 + VEC(3)));
    const __m256i t241 = XOR_256(t240, XOR_256(LOAD_256(p_y4 + VEC(3)), LOAD_256(p3 + VEC(3))));
    const __m256i t242 = XOR_256(LOAD_256(p_y1 + VEC(1)), LOAD_256(p0 + VEC(1)));
    const __m256i t243 = XOR_256(t242, XOR_256(LOAD_256(p_y2 + VEC(1)), LOAD_256(p3 + VEC(1))));
    const __m256i t244 = XOR_256(t241, t243), t245 = XOR_256(t235, t244);
    const __m256i t246 = XOR_256(t239, t245), t247 = XOR_256(t246, XOR_256(t238, t245));
    const __m256i t248 = XOR_256(t240, t245), t249 = XOR_256(t235, t243);
    const __m256i t250 = XOR_256(t248, t249), t251 = XOR_256(t249, XOR_256(t235, t242));
    const __m256i t252 = XOR_256(t250, t251), t253 = XOR_256(t236, t252);
    const __m256i t254 = XOR_256(t247, t253), t255 = XOR_256(t246, t254);
    const __m256i t256 = XOR_256(t246, XOR_256(t235, XOR_256(XOR_256(v229, LOAD_256(p0123)), LOAD_256(p3))));
    STORE_256(r, v229);
    STORE_256(r + limb, t237);
    STORE_256(r + 2 * limb, t255);
    STORE_256(r + 3 * limb, t256);
    STORE_256(r + 4 * limb, t254);
    STORE_256(r + 5 * limb, t236);
    /* Vectors 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const __m256i t257 = ZERO_256();
    __m256i q258 = t245;
    __m256i q259 = t253;
    __m256i q260 = t243;
    __m256i q261 = t257;
    __m256i q262 = t239;
    __m256i q263 = t257;
    __m256i q264 = t235;
    __m256i q265 = t256;
    __m256i q266 = t251;
    __m256i q267 = t246;
    __m256i q268 = t257;
    __m256i q269 = t257;
    __m256i q270 = t247;
    __m256i q271 = t257;
    __m256i q272 = t236;
    __m256i q273 = t257;
    __m256i q274 = t235;
    __m256i q275 = t257;
    __m256i q276 = t257;
    __m256i q277 = t236;
    __m256i q278 = t235;
    __m256i q279 = t244;
    __m256i q280 = t236;
    __m256i q281 = t252;
    __m256i q282 = t241;
    __m256i q283 = t250;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v284 = LOAD_256(p0 + VEC(i) + VEC(1));
        const __m256i t285 = XOR_256(q258, q259);
        const __m256i t286 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(3)), LOAD_256(p0 + VEC(i) + VEC(3)));
        const __m256i t287 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(3)), LOAD_256(p3 + VEC(i) + VEC(3)));
        const __m256i t288 = XOR_256(XOR_256(t286, t287), q260);
        const __m256i t289 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(4)), LOAD_256(p0 + VEC(i) + VEC(4)));
        const __m256i t290 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(4)), LOAD_256(p3 + VEC(i) + VEC(4)));
        const __m256i t291 = XOR_256(XOR_256(t289, t290), q261), t292 = XOR_256(XOR_256(t291, q262), q263);
        const __m256i t293 = XOR_256(q258, t292), t294 = XOR_256(XOR_256(t288, t293), q264);
        const __m256i t295 = XOR_256(XOR_256(XOR_256(t294, XOR_256(t286, t293)), q265), q266);
        const __m256i t296 = XOR_256(XOR_256(XOR_256(XOR_256(t289, t293), q267), q268), q269);
        const __m256i t297 = XOR_256(XOR_256(t296, q270), q271), t298 = XOR_256(q259, t297);
        const __m256i t299 = XOR_256(XOR_256(t295, t298), q272), t300 = XOR_256(t294, t299);
        const __m256i t301 = XOR_256(v284, LOAD_256(p0123 + VEC(i) + VEC(1)));
        const __m256i t302 = XOR_256(t294, XOR_256(q258, XOR_256(t301, LOAD_256(p3 + VEC(i) + VEC(1)))));
        STORE_256(r + VEC(i) + VEC(1), v284);
        STORE_256(r + limb + VEC(i) + VEC(1), t285);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t300);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), t302);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t299);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q259);
        q260 = q262;
        q261 = q273;
        q262 = t288;
        q263 = q274;
        q264 = q258;
        q258 = t293;
        q266 = q270;
        q267 = t294;
        q268 = q275;
        q269 = q276;
        q270 = t295;
        q271 = q277;
        q272 = q259;
        q259 = t298;
        q273 = q278;
        q274 = q279;
        q275 = q265;
        q265 = t302;
        q276 = q280;
        q277 = q281;
        q278 = q282;
        q279 = t292;
        q280 = q283;
        q281 = t297;
        q282 = t291;
        q283 = t296;
    }
    /* Vectors 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q303 = q258;
    __m256i q304 = q259;
    __m256i q305 = q260;
    __m256i q306 = q261;
    __m256i q307 = q262;
    __m256i q308 = q263;
    __m256i q309 = q264;
    __m256i q310 = q265;
    __m256i q311 = q266;
    __m256i q312 = q267;
    __m256i q313 = q268;
    __m256i q314 = q269;
    __m256i q315 = q270;
    __m256i q316 = q271;
    __m256i q317 = q272;
    __m256i q318 = q273;
    __m256i q319 = q274;
    __m256i q320 = q275;
    __m256i q321 = q276;
    __m256i q322 = q277;
    __m256i q323 = q278;
    __m256i q324 = q279;
    __m256i q325 = q280;
    __m256i q326 = q281;
    __m256i q327 = q282;
    __m256i q328 = q283;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v329 = LOAD_256(p0 + VEC(i) + VEC(4));
        const __m256i t330 = XOR_256(q303, q304);
        const __m256i t331 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(6)), LOAD_256(p0 + VEC(i) + VEC(6)));
        const __m256i t332 = XOR_256(t331, LOAD_256(p3 + VEC(i)));
        const __m256i t333 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(6)), LOAD_256(p3 + VEC(i) + VEC(6)));
        const __m256i t334 = XOR_256(XOR_256(t332, XOR_256(t333, LOAD_256(p0 + VEC(i)))), q305);
        const __m256i t335 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(7)), LOAD_256(p0 + VEC(i) + VEC(7)));
        const __m256i t336 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(7)), LOAD_256(p3 + VEC(i) + VEC(7)));
        const __m256i t337 = XOR_256(XOR_256(t335, t336), q306), t338 = XOR_256(XOR_256(t337, q307), q308);
        const __m256i t339 = XOR_256(q303, t338), t340 = XOR_256(XOR_256(t334, t339), q309);
        const __m256i t341 = XOR_256(XOR_256(XOR_256(t340, XOR_256(t332, t339)), q310), q311);
        const __m256i t342 = XOR_256(XOR_256(XOR_256(XOR_256(t335, t339), q312), q313), q314);
        const __m256i t343 = XOR_256(XOR_256(t342, q315), q316), t344 = XOR_256(q304, t343);
        const __m256i t345 = XOR_256(XOR_256(t341, t344), q317), t346 = XOR_256(t340, t345);
        const __m256i t347 = XOR_256(v329, LOAD_256(p0123 + VEC(i) + VEC(4)));
        const __m256i t348 = XOR_256(t340, XOR_256(q303, XOR_256(t347, LOAD_256(p3 + VEC(i) + VEC(4)))));
        STORE_256(r + VEC(i) + VEC(4), v329);
        STORE_256(r + limb + VEC(i) + VEC(4), t330);
        STORE_256(r + 2 * limb + VEC(i) + VEC(4), t346);
        STORE_256(r + 3 * limb + VEC(i) + VEC(4), t348);
        STORE_256(r + 4 * limb + VEC(i) + VEC(4), t345);
        STORE_256(r + 5 * limb + VEC(i) + VEC(4), q304);
        q305 = q307;
        q306 = q318;
        q307 = t334;
        q308 = q319;
        q309 = q303;
        q303 = t339;
        q311 = q315;
        q312 = t340;
        q313 = q320;
        q314 = q321;
        q315 = t341;
        q316 = q322;
        q317 = q304;
        q304 = t344;
        q318 = q323;
        q319 = q324;
        q320 = q310;
        q310 = t348;
        q321 = q325;
        q322 = q326;
        q323 = q327;
        q324 = t338;
        q325 = q328;
        q326 = t343;
        q327 = t337;
        q328 = t342;
    }
    /* Vectors 9 to 75 of c0, c1, c2, c3, c4, c5, in 67 turns. Terms that a later turn needs are
     * carried. */
    __m256i q349 = q303;
    __m256i q350 = q304;
    __m256i q351 = q305;
    __m256i q352 = q306;
    __m256i q353 = q307;
    __m256i q354 = q308;
    __m256i q355 = q309;
    __m256i q356 = q310;
    __m256i q357 = q311;
    __m256i q358 = q312;
    __m256i q359 = q313;
    __m256i q360 = q314;
    __m256i q361 = q315;
    __m256i q362 = q316;
    __m256i q363 = q317;
    __m256i q364 = q318;
    __m256i q365 = q319;
    __m256i q366 = q320;
    __m256i q367 = q321;
    __m256i q368 = q322;
    __m256i q369 = q323;
    __m256i q370 = q324;
    __m256i q371 = q325;
    __m256i q372 = q326;
    __m256i q373 = q327;
    __m256i q374 = q328;
    for (size_t i = 0; i < 67; i++) {
        const __m256i v375 = LOAD_256(p0 + VEC(i) + VEC(9));
        const __m256i t376 = XOR_256(q349, q350);
        const __m256i t377 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(11)), LOAD_256(p0 + VEC(i) + VEC(11)));
        const __m256i t378 = XOR_256(t377, LOAD_256(p3 + VEC(i) + VEC(5)));
        const __m256i t379 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(11)), LOAD_256(p3 + VEC(i) + VEC(11)));
        const __m256i t380 = XOR_256(XOR_256(t378, XOR_256(t379, LOAD_256(p0 + VEC(i) + VEC(5)))), q351);
        const __m256i t381 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(12)), LOAD_256(p0 + VEC(i) + VEC(12)));
        const __m256i t382 = XOR_256(t381, LOAD_256(p3 + VEC(i)));
        const __m256i t383 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(12)), LOAD_256(p3 + VEC(i) + VEC(12)));
        const __m256i t384 = XOR_256(XOR_256(t382, XOR_256(t383, LOAD_256(p0 + VEC(i)))), q352);
        const __m256i t385 = XOR_256(XOR_256(t384, q353), q354), t386 = XOR_256(q349, t385);
        const __m256i t387 = XOR_256(XOR_256(t380, t386), q355);
        const __m256i t388 = XOR_256(XOR_256(XOR_256(t387, XOR_256(t378, t386)), q356), q357);
        const __m256i t389 = XOR_256(XOR_256(XOR_256(XOR_256(t382, t386), q358), q359), q360);
        const __m256i t390 = XOR_256(XOR_256(t389, q361), q362), t391 = XOR_256(q350, t390);
        const __m256i t392 = XOR_256(XOR_256(t388, t391), q363), t393 = XOR_256(t387, t392);
        const __m256i t394 = XOR_256(v375, LOAD_256(p0123 + VEC(i) + VEC(9)));
        const __m256i t395 = XOR_256(t387, XOR_256(q349, XOR_256(t394, LOAD_256(p3 + VEC(i) + VEC(9)))));
        STORE_256(r + VEC(i) + VEC(9), v375);
        STORE_256(r + limb + VEC(i) + VEC(9), t376);
        STORE_256(r + 2 * limb + VEC(i) + VEC(9), t393);
        STORE_256(r + 3 * limb + VEC(i) + VEC(9), t395);
        STORE_256(r + 4 * limb + VEC(i) + VEC(9), t392);
        STORE_256(r + 5 * limb + VEC(i) + VEC(9), q350);
        q351 = q353;
        q352 = q364;
        q353 = t380;
        q354 = q365;
        q355 = q349;
        q349 = t386;
        q357 = q361;
        q358 = t387;
        q359 = q366;
        q360 = q367;
        q361 = t388;
        q362 = q368;
        q363 = q350;
        q350 = t391;
        q364 = q369;
        q365 = q370;
        q366 = q356;
        q356 = t395;
        q367 = q371;
        q368 = q372;
        q369 = q373;
        q370 = t385;
        q371 = q374;
        q372 = t390;
        q373 = t384;
        q374 = t389;
    }
    /* Vectors 76 to 148 of c0, c1, c2, c3, c4, c5, in 73 turns. Terms that a later turn needs are
     * carried. */
    __m256i q396 = q349;
    __m256i q397 = q350;
    __m256i q398 = q351;
    __m256i q399 = q352;
    __m256i q400 = q353;
    __m256i q401 = q354;
    __m256i q402 = q355;
    __m256i q403 = q356;
    __m256i q404 = q357;
    __m256i q405 = q358;
    __m256i q406 = q359;
    __m256i q407 = q360;
    __m256i q408 = q361;
    __m256i q409 = q362;
    __m256i q410 = q363;
    __m256i q411 = q364;
    __m256i q412 = q365;
    __m256i q413 = q366;
    __m256i q414 = q367;
    __m256i q415 = q368;
    __m256i q416 = q369;
    __m256i q417 = q370;
    __m256i q418 = q371;
    __m256i q419 = q372;
    __m256i q420 = q373;
    __m256i q421 = q374;
    for (size_t i = 0; i < 73; i++) {
        const __m256i v422 = LOAD_256(p0 + VEC(i) + VEC(76));
        const __m256i t423 = XOR_256(v422, LOAD_256(r + limb + VEC(i)));
        const __m256i t424 = XOR_256(XOR_256(q396, q397), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t425 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(78)), LOAD_256(p0 + VEC(i) + VEC(78)));
        const __m256i t426 = XOR_256(t425, LOAD_256(p3 + VEC(i) + VEC(72)));
        const __m256i t427 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(78)), LOAD_256(p3 + VEC(i) + VEC(78)));
        const __m256i t428 = XOR_256(XOR_256(t426, XOR_256(t427, LOAD_256(p0 + VEC(i) + VEC(72)))), q398);
        const __m256i t429 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(79)), LOAD_256(p0 + VEC(i) + VEC(79)));
        const __m256i t430 = XOR_256(t429, LOAD_256(p3 + VEC(i) + VEC(67)));
        const __m256i t431 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(79)), LOAD_256(p3 + VEC(i) + VEC(79)));
        const __m256i t432 = XOR_256(XOR_256(t430, XOR_256(t431, LOAD_256(p0 + VEC(i) + VEC(67)))), q399);
        /* On to u5. */
        const __m256i t433 = XOR_256(XOR_256(t432, q400), q401), t434 = XOR_256(q396, t433);
        const __m256i t435 = XOR_256(XOR_256(t428, t434), q402);
        const __m256i t436 = XOR_256(XOR_256(XOR_256(t435, XOR_256(t426, t434)), q403), q404);
        const __m256i t437 = XOR_256(XOR_256(XOR_256(XOR_256(t430, t434), q405), q406), q407);
        const __m256i t438 = XOR_256(XOR_256(t437, q408), q409), t439 = XOR_256(q397, t438);
        const __m256i t440 = XOR_256(XOR_256(t436, t439), q410);
        const __m256i t441 = XOR_256(XOR_256(t435, t440), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t442 = XOR_256(v422, LOAD_256(p0123 + VEC(i) + VEC(76)));
        const __m256i t443 = XOR_256(t435, XOR_256(q396, XOR_256(t442, LOAD_256(p3 + VEC(i) + VEC(76)))));
        /* On to the results. */
        const __m256i t444 = XOR_256(t443, LOAD_256(r + 4 * limb + VEC(i)));
        const __m256i t445 = XOR_256(t440, LOAD_256(r + 5 * limb + VEC(i)));
        const __m256i t446 = XOR_256(q397, LOAD_256(r + 6 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(76), t423);
        STORE_256(r + limb + VEC(i) + VEC(76), t424);
        STORE_256(r + 2 * limb + VEC(i) + VEC(76), t441);
        STORE_256(r + 3 * limb + VEC(i) + VEC(76), t444);
        STORE_256(r + 4 * limb + VEC(i) + VEC(76), t445);
        STORE_256(r + 5 * limb + VEC(i) + VEC(76), t446);
        q398 = q400;
        q399 = q411;
        q400 = t428;
        q401 = q412;
        q402 = q396;
        q396 = t434;
        q404 = q408;
        q405 = t435;
        q406 = q413;
        q407 = q414;
        q408 = t436;
        q409 = q415;
        q410 = q397;
        q397 = t439;
        q411 = q416;
        q412 = q417;
        q413 = q403;
        q403 = t443;
        q414 = q418;
        q415 = q419;
        q416 = q420;
        q417 = t433;
        q418 = q421;
        q419 = t438;
        q420 = t432;
        q421 = t437;
    }
    /* Vector 149 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v447 = LOAD_256(p0 + VEC(149));
    const __m256i t448 = XOR_256(v447, LOAD_256(r + limb + VEC(73)));
    const __m256i t449 = XOR_256(XOR_256(q396, q397), LOAD_256(r + 2 * limb + VEC(73)));
    const __m256i t450 = XOR_256(LOAD_256(p_y1 + VEC(151)), LOAD_256(p0 + VEC(151)));
    const __m256i t451 = XOR_256(t450, LOAD_256(p3 + VEC(145)));
    const __m256i t452 = XOR_256(LOAD_256(p_y2 + VEC(151)), LOAD_256(p3 + VEC(151)));
    const __m256i t453 = XOR_256(q398, XOR_256(t451, XOR_256(t452, LOAD_256(p0 + VEC(145)))));
    const __m256i t454 = XOR_256(LOAD_256(p_y3 + VEC(152)), LOAD_256(p3 + VEC(140)));
    const __m256i t455 = XOR_256(t454, XOR_256(LOAD_256(p_y4 + VEC(152)), LOAD_256(p0 + VEC(140))));
    const __m256i t456 = XOR_256(q396, XOR_256(q401, XOR_256(q400, XOR_256(q399, t455))));
    /* On to u5. */
    const __m256i t457 = XOR_256(q402, XOR_256(t453, t456));
    const __m256i t458 = XOR_256(q404, XOR_256(q403, XOR_256(t457, XOR_256(t451, t456))));
    const __m256i t459 = XOR_256(q408, XOR_256(q407, XOR_256(q406, XOR_256(q405, XOR_256(t454, t456)))));
    const __m256i t460 = XOR_256(q397, XOR_256(q409, t459)), t461 = XOR_256(q410, XOR_256(t458, t460));
    const __m256i t462 = XOR_256(XOR_256(t457, t461), LOAD_256(r + 3 * limb + VEC(73)));
    const __m256i t463 = XOR_256(XOR_256(v447, LOAD_256(p0123 + VEC(149))), LOAD_256(p3 + VEC(149)));
    const __m256i t464 = XOR_256(t457, XOR_256(q396, t463));
    /* On to the results. */
    const __m256i t465 = XOR_256(t464, LOAD_256(r + 4 * limb + VEC(73)));
    const __m256i t466 = XOR_256(t461, LOAD_256(r + 5 * limb + VEC(73)));
    const __m256i t467 = XOR_256(q397, LOAD_256(r + 6 * limb + VEC(73)));
    STORE_256(r + VEC(149), t448);
    STORE_256(r + limb + VEC(149), t449);
    STORE_256(r + 2 * limb + VEC(149), t462);
    STORE_256(r + 3 * limb + VEC(149), t465);
    STORE_256(r + 4 * limb + VEC(149), t466);
    STORE_256(r + 5 * limb + VEC(149), t467);
    /* Vector 150 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v468 = LOAD_256(p0 + VEC(150));
    const __m256i t469 = XOR_256(v468, LOAD_256(r + limb + VEC(74)));
    const __m256i t470 = XOR_256(XOR_256(t456, t460), LOAD_256(r + 2 * limb + VEC(74)));
    const __m256i t471 = XOR_256(LOAD_256(p_y1 + VEC(152)), LOAD_256(p3 + VEC(146)));
    const __m256i t472 = XOR_256(t471, XOR_256(LOAD_256(p_y2 + VEC(152)), LOAD_256(p0 + VEC(146))));
    const __m256i t473 = XOR_256(q400, t472);
    const __m256i t474 = XOR_256(LOAD_256(p_y3 + VEC(153)), LOAD_256(p3 + VEC(141)));
    const __m256i t475 = XOR_256(t474, XOR_256(LOAD_256(p_y4 + VEC(153)), LOAD_256(p0 + VEC(141))));
    const __m256i t476 = XOR_256(t456, XOR_256(q412, XOR_256(t453, XOR_256(q411, t475))));
    const __m256i t477 = XOR_256(q396, XOR_256(t473, t476));
    const __m256i t478 = XOR_256(q408, XOR_256(t464, XOR_256(t477, XOR_256(t471, t476))));
    const __m256i t479 = XOR_256(t458, XOR_256(q414, XOR_256(q413, XOR_256(t457, XOR_256(t474, t476)))));
    const __m256i t480 = XOR_256(t460, XOR_256(q415, t479)), t481 = XOR_256(q397, XOR_256(t478, t480));
    const __m256i t482 = XOR_256(XOR_256(t477, t481), LOAD_256(r + 3 * limb + VEC(74)));
    const __m256i t483 = XOR_256(XOR_256(v468, LOAD_256(p0123 + VEC(150))), LOAD_256(p3 + VEC(150)));
    const __m256i t484 = XOR_256(t477, XOR_256(t456, t483));
    const __m256i t485 = XOR_256(t484, LOAD_256(r + 4 * limb + VEC(74)));
    const __m256i t486 = XOR_256(t481, LOAD_256(r + 5 * limb + VEC(74)));
    const __m256i t487 = XOR_256(t460, LOAD_256(r + 6 * limb + VEC(74)));
    STORE_256(r + VEC(150), t469);
    STORE_256(r + limb + VEC(150), t470);
    STORE_256(r + 2 * limb + VEC(150), t482);
    STORE_256(r + 3 * limb + VEC(150), t485);
    STORE_256(r + 4 * limb + VEC(150), t486);
    STORE_256(r + 5 * limb + VEC(150), t487);
    /* Vector 151 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v488 = LOAD_256(p0 + VEC(151));
    const __m256i t489 = XOR_256(v488, LOAD_256(r + limb + VEC(75)));
    const __m256i t490 = XOR_256(XOR_256(t476, t480), LOAD_256(r + 2 * limb + VEC(75)));
    const __m256i t491 = XOR_256(LOAD_256(p_y1 + VEC(153)), LOAD_256(p3 + VEC(147)));
    const __m256i t492 = XOR_256(t491, XOR_256(LOAD_256(p_y2 + VEC(153)), LOAD_256(p0 + VEC(147))));
    const __m256i t493 = XOR_256(t453, t492);
    const __m256i t494 = XOR_256(LOAD_256(p_y3 + VEC(154)), LOAD_256(p3 + VEC(142)));
    const __m256i t495 = XOR_256(t494, XOR_256(LOAD_256(p_y4 + VEC(154)), LOAD_256(p0 + VEC(142))));
    const __m256i t496 = XOR_256(t476, XOR_256(q417, XOR_256(t473, XOR_256(q416, t495))));
    const __m256i t497 = XOR_256(t456, XOR_256(t493, t496));
    const __m256i t498 = XOR_256(t458, XOR_256(t484, XOR_256(t497, XOR_256(t491, t496))));
    const __m256i t499 = XOR_256(t478, XOR_256(q418, XOR_256(q403, XOR_256(t477, XOR_256(t494, t496)))));
    const __m256i t500 = XOR_256(t460, XOR_256(t498, XOR_256(t480, XOR_256(q419, t499))));
    const __m256i t501 = XOR_256(XOR_256(t497, t500), LOAD_256(r + 3 * limb + VEC(75)));
    const __m256i t502 = XOR_256(XOR_256(v488, LOAD_256(p0123 + VEC(151))), LOAD_256(p3 + VEC(151)));
    const __m256i t503 = XOR_256(XOR_256(t497, XOR_256(t476, t502)), LOAD_256(r + 4 * limb + VEC(75)));
    const __m256i t504 = XOR_256(t500, LOAD_256(r + 5 * limb + VEC(75)));
    const __m256i t505 = XOR_256(t480, LOAD_256(r + 6 * limb + VEC(75)));
    STORE_256(r + VEC(151), t489);
    STORE_256(r + limb + VEC(151), t490);
    STORE_256(r + 2 * limb + VEC(151), t501);
    STORE_256(r + 3 * limb + VEC(151), t503);
    STORE_256(r + 4 * limb + VEC(151), t504);
    STORE_256(r + 5 * limb + VEC(151), t505);
}

/* Take 4 rows of 608 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_608(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(152), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 152; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 1802 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 302)
 *   c1 = u0 + u2 + (low(c2) << 302)
 *   c2 = u2 + u1 + (low(c3) << 302)
 *   c3 = u1 + (low(c4) << 302)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t3p_901_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(75) + 2, /* from one limb to the next: 302 words */
        row = VEC(152), /* from one row to the next */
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
    /* Vectors 1 to 74 of c0, c1, c2, c3, c4, in 37 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 37; i++) {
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
    /* Vector 75 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(75)), v60 = LOAD_256(r + limb);
    const __m256i t61 = ZERO_256();
    const __m256i t62 = XOR_256(v59, PICK_PAIRS_256(t61, v60, 0x01));
    const __m256i t63 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(75)));
    const __m256i v64 = LOAD_256(rows + 4 * row + VEC(75));
    const __m256i t65 = XOR_256(t63, v64);
    const __m256i v66 = LOAD_256(rows + VEC(76)), v67 = LOAD_256(rows + 2 * row + VEC(76));
    const __m256i t68 = XOR_256(XOR_256(v66, v67), LOAD_256(rows + 4 * row + VEC(74)));
    const __m256i t69 = XOR_256(t65, PICK_PAIRS_256(q21, t68, 0x01));
    const __m256i t70 = XOR_256(q23, XOR_256(t69, PICK_PAIRS_256(q22, t69, 0x01)));
    const __m256i t71 = XOR_256(v66, LOAD_256(rows + row + VEC(76)));
    const __m256i t72 = XOR_256(v67, XOR_256(t71, LOAD_256(rows + 3 * row + VEC(76))));
    const __m256i t73 = PICK_PAIRS_256(q25, t72, 0x01);
    const __m256i t74 = XOR_256(q24, XOR_256(t73, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t73, 0x01)));
    const __m256i t75 = XOR_256(t70, PICK_PAIRS_256(q24, t74, 0x01)), t76 = XOR_256(t65, t75);
    const __m256i t77 = XOR_256(t76, PICK_PAIRS_256(t61, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t78 = XOR_256(t74, t75);
    const __m256i t79 = XOR_256(t78, PICK_PAIRS_256(t61, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t80 = XOR_256(t74, PICK_PAIRS_256(t61, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(75), t62);
    STORE_256(r + limb + VEC(75), t77);
    STORE_256(r + 2 * limb + VEC(75), t79);
    STORE_256(r + 3 * limb + VEC(75), t80);
    STORE_256(r + 4 * limb + VEC(75), v64);
    /* Vectors 76 to 147 of c0, c1, c2, c3, c4, in 72 turns. Terms that a later turn needs are carried. */
    __m256i q81 = t68;
    __m256i q82 = t69;
    __m256i q83 = t70;
    __m256i q84 = t74;
    __m256i q85 = t72;
    __m256i q86 = q25;
    for (size_t i = 0; i < 72; i++) {
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(76));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 3 * row + VEC(i) + VEC(76)));
        const __m256i v90 = LOAD_256(rows + 4 * row + VEC(i) + VEC(76));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + VEC(i) + VEC(77));
        const __m256i v93 = LOAD_256(rows + 2 * row + VEC(i) + VEC(77));
        const __m256i t94 = XOR_256(XOR_256(v92, v93), LOAD_256(rows + 4 * row + VEC(i) + VEC(75)));
        const __m256i t95 = XOR_256(t91, PICK_PAIRS_256(q81, t94, 0x01));
        const __m256i t96 = XOR_256(XOR_256(t95, PICK_PAIRS_256(q82, t95, 0x01)), q83);
        const __m256i t97 = XOR_256(v92, LOAD_256(rows + row + VEC(i) + VEC(77)));
        const __m256i t98 = XOR_256(v93, XOR_256(t97, LOAD_256(rows + 3 * row + VEC(i) + VEC(77))));
        const __m256i t99 = PICK_PAIRS_256(q85, t98, 0x01);
        const __m256i t100 = XOR_256(q84, XOR_256(t99, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t99, 0x01)));
        const __m256i t101 = XOR_256(t96, PICK_PAIRS_256(q84, t100, 0x01));
        const __m256i t102 = XOR_256(XOR_256(t91, t101), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t103 = XOR_256(XOR_256(t100, t101), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t104 = XOR_256(t100, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(76), t88);
        STORE_256(r + limb + VEC(i) + VEC(76), t102);
        STORE_256(r + 2 * limb + VEC(i) + VEC(76), t103);
        STORE_256(r + 3 * limb + VEC(i) + VEC(76), t104);
        STORE_256(r + 4 * limb + VEC(i) + VEC(76), v90);
        q81 = t94;
        q82 = t95;
        q83 = t96;
        q84 = t100;
        q86 = q85;
        q85 = t98;
    }
    /* Vector 148 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v105 = LOAD_256(rows + 2 * row + VEC(148));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(72) + 2));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 3 * row + VEC(148)));
    const __m256i v108 = LOAD_256(rows + 4 * row + VEC(148));
    const __m256i t109 = XOR_256(t107, v108);
    const __m256i v110 = LOAD_256(rows + VEC(149)), v111 = LOAD_256(rows + 2 * row + VEC(149));
    const __m256i t112 = XOR_256(XOR_256(v110, v111), LOAD_256(rows + 4 * row + VEC(147)));
    const __m256i t113 = XOR_256(t109, PICK_PAIRS_256(q81, t112, 0x01));
    const __m256i t114 = XOR_256(q83, XOR_256(t113, PICK_PAIRS_256(q82, t113, 0x01)));
    const __m256i t115 = XOR_256(v110, LOAD_256(rows + row + VEC(149)));
    const __m256i t116 = XOR_256(v111, XOR_256(t115, LOAD_256(rows + 3 * row + VEC(149))));
    const __m256i t117 = PICK_PAIRS_256(q85, t116, 0x01);
    const __m256i t118 = XOR_256(t117, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t117, 0x01));
    const __m256i t119 = XOR_256(q84, t118), t120 = XOR_256(t114, PICK_PAIRS_256(q84, t119, 0x01));
    const __m256i t121 = XOR_256(XOR_256(t109, t120), LOAD_256(r + 2 * limb + VEC(72) + 2));
    const __m256i t122 = XOR_256(XOR_256(t119, t120), LOAD_256(r + 3 * limb + VEC(72) + 2));
    const __m256i t123 = XOR_256(t119, LOAD_256(r + 4 * limb + VEC(72) + 2));
    STORE_256(r + VEC(148), t106);
    STORE_256(r + limb + VEC(148), t121);
    STORE_256(r + 2 * limb + VEC(148), t122);
    STORE_256(r + 3 * limb + VEC(148), t123);
    STORE_128(r + 4 * limb + VEC(148), LOW_HALF_128(v108));
    /* Vector 149 of c0, c1, c2, c3. */
    const __m256i v124 = LOAD_256(rows + 2 * row + VEC(149));
    const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(73) + 2));
    const __m256i t126 = XOR_256(v124, LOAD_256(rows + 3 * row + VEC(149)));
    const __m256i t127 = XOR_256(t126, LOAD_256(rows + 4 * row + VEC(149)));
    const __m256i v128 = LOAD_256(rows + VEC(150)), v129 = LOAD_256(rows + 2 * row + VEC(150));
    const __m256i t130 = XOR_256(XOR_256(v128, v129), LOAD_256(rows + 4 * row + VEC(148)));
    const __m256i t131 = XOR_256(t127, PICK_PAIRS_256(t112, t130, 0x01));
    const __m256i t132 = XOR_256(t114, XOR_256(t131, PICK_PAIRS_256(t113, t131, 0x01)));
    const __m256i t133 = XOR_256(v128, LOAD_256(rows + row + VEC(150)));
    const __m256i t134 = XOR_256(v129, XOR_256(t133, LOAD_256(rows + 3 * row + VEC(150))));
    const __m256i t135 = PICK_PAIRS_256(t116, t134, 0x01);
    const __m256i t136 = XOR_256(t135, PICK_PAIRS_256(PICK_PAIRS_256(q85, t116, 0x01), t135, 0x01));
    const __m256i t137 = XOR_256(t119, t136), t138 = XOR_256(t132, PICK_PAIRS_256(t119, t137, 0x01));
    const __m256i t139 = XOR_256(XOR_256(t127, t138), LOAD_256(r + 2 * limb + VEC(73) + 2));
    const __m256i t140 = XOR_256(XOR_256(t137, t138), LOAD_256(r + 3 * limb + VEC(73) + 2));
    const __m256i t141 = XOR_256(t137, LOAD_256(r + 4 * limb + VEC(73) + 2));
    STORE_256(r + VEC(149), t125);
    STORE_256(r + limb + VEC(149), t139);
    STORE_256(r + 2 * limb + VEC(149), t140);
    STORE_256(r + 3 * limb + VEC(149), t141);
    /* Vector 150 of c0, c1, c2, c3. */
    const __m256i v142 = LOAD_256(rows + 2 * row + VEC(150));
    const __m256i t143 = XOR_256(v142, LOAD_256(r + limb + VEC(74) + 2));
    const __m256i t144 = XOR_256(v142, LOAD_256(rows + 3 * row + VEC(150)));
    const __m256i t145 = XOR_256(t144, LOAD_256(rows + 4 * row + VEC(150)));
    const __m256i v146 = LOAD_256(rows + VEC(151)), v147 = LOAD_256(rows + 2 * row + VEC(151));
    const __m256i t148 = PICK_PAIRS_256(t130, XOR_256(XOR_256(v146, v147), LOAD_256(rows + 4 * row + VEC(149))), 0x01);
    const __m256i t149 = XOR_256(t145, t148);
    const __m256i t150 = XOR_256(t132, XOR_256(t149, PICK_PAIRS_256(t131, t149, 0x01)));
    const __m256i t151 = XOR_256(v146, LOAD_256(rows + row + VEC(151)));
    const __m256i t152 = PICK_PAIRS_256(t134, XOR_256(v147, XOR_256(t151, LOAD_256(rows + 3 * row + VEC(151)))), 0x01);
    const __m256i t153 = XOR_256(t152, PICK_PAIRS_256(PICK_PAIRS_256(t116, t134, 0x01), t152, 0x01));
    const __m256i t154 = XOR_256(t137, t153), t155 = XOR_256(t150, PICK_PAIRS_256(t137, t154, 0x01));
    const __m256i t156 = XOR_256(XOR_256(t145, t155), LOAD_256(r + 2 * limb + VEC(74) + 2));
    const __m256i t157 = XOR_256(XOR_256(t154, t155), LOAD_256(r + 3 * limb + VEC(74) + 2));
    const __m256i t158 = XOR_256(t154, LOAD_256(r + 4 * limb + VEC(74) + 2));
    STORE_256(r + VEC(150), t143);
    STORE_256(r + limb + VEC(150), t156);
    STORE_256(r + 2 * limb + VEC(150), t157);
    STORE_256(r + 3 * limb + VEC(150), t158);
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_avx2_fold(uint64_t *out, const uint64_t *p) {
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
    STORE_MASKED_128(out + VEC(225), LOW_HALF_128(AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc5_avx2_last_bits))), 2);
}

/* out = a * b. */
KERNEL void hqc5_avx2_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(304), /* one operand of a batch of 4 rows */
        row1 = VEC(76), /* from one row to the next */
    };
    /* Split into 5 rows of 304 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(856); /* a after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_evaluate_t3p_901_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(1246); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_304(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(2006); /* b after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_evaluate_t3p_901_by2(b_rows1, b);
    hqc5_avx2_to_lanes_304(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_14(batches + 8 * row1 + VEC(148) + 2);
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_words_297(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2006); /* the product of one batch, still in lanes */
    hqc5_avx2_mul_lanes_304(in_lanes, batches, batches + operand, rest);
    hqc5_avx2_from_lanes_608(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_interpolate_t3p_901_by2(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b, of 97 words, for lanes(K2). */
KERNEL void hqc5_avx2_prepare_words_97(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(13) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_evaluate_k2_97(b_rows1, b);
    hqc5_avx2_clear_52(b_rows1 + 3 * row1);
    hqc5_avx2_to_lanes_49(prepared, b_rows1);
}

/* Evaluate b, of 297 words, for lanes(T3P@128 rest). */
KERNEL void hqc5_avx2_prepare_words_297(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(26) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_evaluate_t3p_297_by2(b_rows1, b);
    hqc5_avx2_to_lanes_102(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(104); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(130); /* scratch for a callee */
    hqc5_avx2_prepare_words_97(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(76) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_evaluate_t3p_901_by2(b_rows1, b);
    hqc5_avx2_to_lanes_304(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(304); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(380); /* scratch for a callee */
    hqc5_avx2_prepare_words_297(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 97 words, by lanes(K2). r is 194 words long. */
KERNEL void hqc5_avx2_mul_prepared_words_97(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(13) }; /* from one row to the next */
    /* Split into 3 rows of 49 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_evaluate_k2_97(a_rows1, a);
    hqc5_avx2_clear_52(a_rows1 + 3 * row1);
    uint64_t *const batches = scratch + VEC(128); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_49(batches, a_rows1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(232); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_49(in_lanes, batches, prepared, rest);
    hqc5_avx2_from_lanes_98(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_k2_97(r, batches);
}

/* r = a * the prepared operand, of 297 words, by lanes(T3P@128 rest). r is 594 words long. */
KERNEL void hqc5_avx2_mul_prepared_words_297(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(26) }; /* from one row to the next */
    /* Split into 5 rows of 102 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(260); /* a after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_evaluate_t3p_297_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_102(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_10(batches + 8 * row1 + VEC(48) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(104); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(390); /* scratch for a callee */
    hqc5_avx2_mul_prepared_words_97(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(260); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(468); /* scratch for a callee */
    hqc5_avx2_mul_lanes_102(in_lanes, batches, prepared, rest_2);
    hqc5_avx2_from_lanes_204(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_297_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(76) }; /* from one row to the next */
    /* Split into 5 rows of 304 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(802); /* a after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_evaluate_t3p_901_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(1246); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_304(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_14(batches + 8 * row1 + VEC(148) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(304); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_prepared_words_297(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2006); /* the product of one batch, still in lanes */
    hqc5_avx2_mul_lanes_304(in_lanes, batches, prepared, rest);
    hqc5_avx2_from_lanes_608(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_interpolate_t3p_901_by2(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_avx2_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_avx2_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_avx2_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_avx2_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_avx2_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[10456 + 7 + 32];
    hqc5_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx2_wipe_stack(void) {
    volatile __m256i space[(HQC5_AVX2_STACK_BOUND(94720, 588544) - 384) / sizeof(__m256i)];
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
#undef UNPACK_LOW_256
#undef UNPACK_HIGH_256
#undef PICK_PAIRS_256
#undef JOIN_256
#undef WIDEN_256
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef CLMUL_128
#undef LOW_HALF_128
#undef HIGH_HALF_128
#undef KERNEL

void hqc5_avx2_mul(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const uint64_t b[HQC5_AVX2_WORDS]) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(94720, 588544) - 384);
    hqc5_avx2_mul_on_stack(out, a, b);
    hqc5_avx2_wipe_stack();
}

void hqc5_avx2_mul_scratch(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const uint64_t b[HQC5_AVX2_WORDS], void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(10240, 504064));
    hqc5_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx2_prepare(void *prepared, const uint64_t b[HQC5_AVX2_WORDS], void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(10240, 504064));
    hqc5_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx2_mul_prepared(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const void *prepared, void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(10240, 504064));
    hqc5_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx2_scratch_bytes(void) {
    return HQC5_AVX2_SCRATCH_BYTES;
}
