/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx2-vpclmul --lang c --prefix hqc5_avx2_vpclmul
 *   --plan 'unroll(14) > lanes(T3P@128 rest) > {297: lanes(T3P@128 rest), 97: lanes(K2), 304L: T4,
 *   102L 82L 79L 76L: T3P, 49L 36L 34L 29L 28L 27L 26L 25L 24L 18L 17L 15L 14L 13L 12L 8L 7L 6L 4L
 *   2L: K2, 9L 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(14) > lanes(T3P@128 rest) > {297: lanes(T3P@128 rest), 97: lanes(K2), 304L: T4, 102L 82L
 *           79L 76L: T3P, 49L 36L 34L 29L 28L 27L 26L 25L 24L 18L 17L 15L 14L 13L 12L 8L 7L 6L 4L 2L: K2, 9L
 *           3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX2_VPCLMUL_GF2FORGE_ID) || \
    HQC5_AVX2_VPCLMUL_BITS != 57637 || \
    HQC5_AVX2_VPCLMUL_WORDS != 901 || \
    HQC5_AVX2_VPCLMUL_OUT_WORDS != 901 || \
    HQC5_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    HQC5_AVX2_VPCLMUL_SCRATCH_BYTES != 82048 || \
    HQC5_AVX2_VPCLMUL_PREPARED_BYTES != 14720 || \
    HQC5_AVX2_VPCLMUL_GF2FORGE_ID != 110148900
#error "hqc5_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define JOIN_256(x, y) _mm256_inserti128_si256(_mm256_castsi128_si256(x), y, 1)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_avx2_vpclmul_last_bits[4] = {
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
KERNEL void hqc5_avx2_vpclmul_evaluate_t3p_901_by2(uint64_t *rows, const uint64_t *x) {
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
KERNEL void hqc5_avx2_vpclmul_to_lanes_304(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_avx2_vpclmul_clear_14(uint64_t *rows) {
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
KERNEL void hqc5_avx2_vpclmul_evaluate_t3p_297_by2(uint64_t *rows, const uint64_t *x) {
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
KERNEL void hqc5_avx2_vpclmul_to_lanes_102(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_avx2_vpclmul_clear_10(uint64_t *rows) {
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
KERNEL void hqc5_avx2_vpclmul_evaluate_k2_97(uint64_t *rows, const uint64_t *x) {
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
KERNEL void hqc5_avx2_vpclmul_clear_52(uint64_t *rows) {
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
KERNEL void hqc5_avx2_vpclmul_to_lanes_49(uint64_t *target, const uint64_t *source) {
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

/* r = a * b, of 13 words in each of 4 lanes, by K2^2 > {4 2: K2, 3: K3}, in registers. r is 26 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_13(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m256i t32 = UNPACK_LOW_256(m30, m31);
    const __m256i t33 = XOR_256(t27, t32), t34 = XOR_256(t24, t33);
    const __m256i t35 = UNPACK_HIGH_256(m30, m31);
    const __m256i t36 = XOR_256(t35, t33), t37 = XOR_256(v20, v28);
    const __m256i t38 = XOR_256(v21, v29);
    const __m256i m39 = CLMUL_256(t37, t38, 0x00), m40 = CLMUL_256(t37, t38, 0x11);
    const __m256i t41 = XOR_256(t12, XOR_256(UNPACK_LOW_256(m39, m40), t34)), t42 = XOR_256(t18, t41);
    const __m256i t43 = XOR_256(t35, t41), t44 = XOR_256(UNPACK_HIGH_256(m39, m40), t36);
    const __m256i t45 = XOR_256(t44, t25);
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
    const __m256i t46 = XOR_256(v0, v20), t47 = XOR_256(v1, v21);
    const __m256i m48 = CLMUL_256(t46, t47, 0x00), m49 = CLMUL_256(t46, t47, 0x11);
    const __m256i t50 = UNPACK_LOW_256(m48, m49);
    const __m256i t51 = XOR_256(t50, t26);
    STORE_256(r + VEC(2), t51);
    const __m256i t52 = UNPACK_HIGH_256(m48, m49);
    const __m256i t53 = XOR_256(v6, v28), t54 = XOR_256(v7, v29);
    const __m256i m55 = CLMUL_256(t53, t54, 0x00), m56 = CLMUL_256(t53, t54, 0x11);
    const __m256i t57 = XOR_256(t52, UNPACK_LOW_256(m55, m56)), t58 = XOR_256(t50, t57);
    const __m256i t59 = UNPACK_HIGH_256(m55, m56);
    const __m256i t60 = XOR_256(t59, t57), t61 = XOR_256(t59, t43);
    const __m256i t62 = XOR_256(t46, t53), t63 = XOR_256(t47, t54);
    const __m256i m64 = CLMUL_256(t62, t63, 0x00), m65 = CLMUL_256(t62, t63, 0x11);
    const __m256i t66 = XOR_256(XOR_256(UNPACK_LOW_256(m64, m65), t58), t42);
    STORE_256(r + VEC(3), t66);
    const __m256i t67 = XOR_256(XOR_256(UNPACK_HIGH_256(m64, m65), t60), t45);
    /* Sub-product p0/p1, of 3 vectors, by K3. */
    const __m256i v68 = LOAD_256(a + VEC(4)), v69 = LOAD_256(b + VEC(4));
    const __m256i m70 = CLMUL_256(v68, v69, 0x00), m71 = CLMUL_256(v68, v69, 0x11);
    const __m256i t72 = UNPACK_LOW_256(m70, m71);
    const __m256i t73 = XOR_256(t67, t72), t74 = XOR_256(t4, t73);
    const __m256i t75 = UNPACK_HIGH_256(m70, m71);
    const __m256i v76 = LOAD_256(a + VEC(5)), v77 = LOAD_256(b + VEC(5));
    const __m256i m78 = CLMUL_256(v76, v77, 0x00), m79 = CLMUL_256(v76, v77, 0x11);
    const __m256i t80 = XOR_256(t75, UNPACK_LOW_256(m78, m79)), t81 = XOR_256(t72, t80);
    const __m256i t82 = UNPACK_HIGH_256(m78, m79);
    const __m256i v83 = LOAD_256(a + VEC(6)), v84 = LOAD_256(b + VEC(6));
    const __m256i m85 = CLMUL_256(v83, v84, 0x00), m86 = CLMUL_256(v83, v84, 0x11);
    const __m256i t87 = UNPACK_LOW_256(m85, m86);
    const __m256i t88 = XOR_256(t82, t87), t89 = XOR_256(t72, XOR_256(t80, t88));
    const __m256i t90 = UNPACK_HIGH_256(m85, m86);
    const __m256i t91 = XOR_256(t90, t88), t92 = XOR_256(t80, t91);
    const __m256i t93 = XOR_256(v68, v76), t94 = XOR_256(v69, v77);
    const __m256i m95 = CLMUL_256(t93, t94, 0x00), m96 = CLMUL_256(t93, t94, 0x11);
    const __m256i t97 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m95, m96), t81)), t98 = XOR_256(t18, t97);
    const __m256i t99 = XOR_256(t90, t97), t100 = XOR_256(UNPACK_HIGH_256(m95, m96), t89);
    const __m256i t101 = XOR_256(v68, v83), t102 = XOR_256(v69, v84);
    const __m256i m103 = CLMUL_256(t101, t102, 0x00), m104 = CLMUL_256(t101, t102, 0x11);
    const __m256i t105 = XOR_256(t44, XOR_256(UNPACK_LOW_256(m103, m104), t100));
    const __m256i t106 = XOR_256(t51, t105), t107 = XOR_256(UNPACK_HIGH_256(m103, m104), t92);
    const __m256i t108 = XOR_256(v76, v83), t109 = XOR_256(v77, v84);
    const __m256i m110 = CLMUL_256(t108, t109, 0x00), m111 = CLMUL_256(t108, t109, 0x11);
    const __m256i t112 = XOR_256(t35, XOR_256(UNPACK_LOW_256(m110, m111), t107));
    const __m256i t113 = XOR_256(t66, t112), t114 = XOR_256(t35, t112);
    const __m256i t115 = XOR_256(UNPACK_HIGH_256(m110, m111), t91), t116 = XOR_256(t115, t73);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t117 = XOR_256(v0, v68), t118 = XOR_256(v1, v69);
    const __m256i m119 = CLMUL_256(t117, t118, 0x00), m120 = CLMUL_256(t117, t118, 0x11);
    const __m256i t121 = UNPACK_LOW_256(m119, m120);
    const __m256i t122 = XOR_256(t121, t74);
    STORE_256(r + VEC(4), t122);
    const __m256i t123 = UNPACK_HIGH_256(m119, m120);
    const __m256i t124 = XOR_256(v6, v76), t125 = XOR_256(v7, v77);
    const __m256i m126 = CLMUL_256(t124, t125, 0x00), m127 = CLMUL_256(t124, t125, 0x11);
    const __m256i t128 = XOR_256(t123, UNPACK_LOW_256(m126, m127)), t129 = XOR_256(t121, t128);
    const __m256i t130 = UNPACK_HIGH_256(m126, m127);
    const __m256i t131 = XOR_256(t130, t128), t132 = XOR_256(t117, t124);
    const __m256i t133 = XOR_256(t118, t125);
    const __m256i m134 = CLMUL_256(t132, t133, 0x00), m135 = CLMUL_256(t132, t133, 0x11);
    const __m256i t136 = XOR_256(UNPACK_LOW_256(m134, m135), t129), t137 = XOR_256(t136, t98);
    STORE_256(r + VEC(5), t137);
    const __m256i t138 = XOR_256(UNPACK_HIGH_256(m134, m135), t131);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t139 = XOR_256(v20, v83), t140 = XOR_256(v21, v84);
    const __m256i m141 = CLMUL_256(t139, t140, 0x00), m142 = CLMUL_256(t139, t140, 0x11);
    const __m256i t143 = UNPACK_LOW_256(m141, m142);
    const __m256i t144 = XOR_256(t138, t143), t145 = XOR_256(t121, t144);
    const __m256i t146 = XOR_256(t32, UNPACK_HIGH_256(m141, m142)), t147 = XOR_256(t143, t146);
    const __m256i t148 = XOR_256(t35, t146), t149 = XOR_256(v28, t139);
    const __m256i t150 = XOR_256(v29, t140);
    const __m256i m151 = CLMUL_256(t149, t150, 0x00), m152 = CLMUL_256(t149, t150, 0x11);
    const __m256i t153 = XOR_256(t130, XOR_256(UNPACK_LOW_256(m151, m152), t147));
    const __m256i t154 = XOR_256(t136, t153), t155 = XOR_256(t35, t153);
    const __m256i t156 = XOR_256(UNPACK_HIGH_256(m151, m152), t148), t157 = XOR_256(t156, t144);
    const __m256i t158 = XOR_256(t156, t105);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t159 = XOR_256(t117, t139), t160 = XOR_256(t118, t140);
    const __m256i m161 = CLMUL_256(t159, t160, 0x00), m162 = CLMUL_256(t159, t160, 0x11);
    const __m256i t163 = UNPACK_LOW_256(m161, m162);
    const __m256i t164 = XOR_256(XOR_256(t163, t145), t106);
    STORE_256(r + VEC(6), t164);
    const __m256i t165 = UNPACK_HIGH_256(m161, m162);
    const __m256i t166 = XOR_256(v28, t124), t167 = XOR_256(v29, t125);
    const __m256i m168 = CLMUL_256(t166, t167, 0x00), m169 = CLMUL_256(t166, t167, 0x11);
    const __m256i t170 = XOR_256(t165, UNPACK_LOW_256(m168, m169)), t171 = XOR_256(t163, t170);
    const __m256i t172 = UNPACK_HIGH_256(m168, m169);
    const __m256i t173 = XOR_256(t172, t170), t174 = XOR_256(XOR_256(t172, t155), t99);
    const __m256i t175 = XOR_256(t159, t166), t176 = XOR_256(t160, t167);
    const __m256i m177 = CLMUL_256(t175, t176, 0x00), m178 = CLMUL_256(t175, t176, 0x11);
    const __m256i t179 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m177, m178), t171), t154), t113);
    const __m256i t180 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m177, m178), t173), t157), t116);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const __m256i v181 = LOAD_256(a + VEC(7)), v182 = LOAD_256(b + VEC(7));
    const __m256i m183 = CLMUL_256(v181, v182, 0x00), m184 = CLMUL_256(v181, v182, 0x11);
    const __m256i t185 = UNPACK_LOW_256(m183, m184);
    const __m256i t186 = XOR_256(t179, t185), t187 = XOR_256(t4, t186);
    const __m256i t188 = UNPACK_HIGH_256(m183, m184);
    const __m256i v189 = LOAD_256(a + VEC(8)), v190 = LOAD_256(b + VEC(8));
    const __m256i m191 = CLMUL_256(v189, v190, 0x00), m192 = CLMUL_256(v189, v190, 0x11);
    const __m256i t193 = XOR_256(t188, UNPACK_LOW_256(m191, m192)), t194 = XOR_256(t185, t193);
    const __m256i t195 = UNPACK_HIGH_256(m191, m192);
    const __m256i v196 = LOAD_256(a + VEC(9)), v197 = LOAD_256(b + VEC(9));
    const __m256i m198 = CLMUL_256(v196, v197, 0x00), m199 = CLMUL_256(v196, v197, 0x11);
    const __m256i t200 = XOR_256(t195, UNPACK_LOW_256(m198, m199));
    const __m256i t201 = XOR_256(t185, XOR_256(t193, t200));
    const __m256i t202 = UNPACK_HIGH_256(m198, m199);
    const __m256i t203 = XOR_256(t202, t200), t204 = XOR_256(t193, t203);
    const __m256i t205 = XOR_256(v181, v189), t206 = XOR_256(v182, v190);
    const __m256i m207 = CLMUL_256(t205, t206, 0x00), m208 = CLMUL_256(t205, t206, 0x11);
    const __m256i t209 = XOR_256(UNPACK_LOW_256(m207, m208), t194), t210 = XOR_256(t180, t209);
    const __m256i t211 = XOR_256(t18, t210), t212 = XOR_256(UNPACK_HIGH_256(m207, m208), t201);
    const __m256i t213 = XOR_256(v181, v196), t214 = XOR_256(v182, v197);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = XOR_256(UNPACK_LOW_256(m215, m216), t212), t218 = XOR_256(t174, t217);
    const __m256i t219 = XOR_256(t51, t218), t220 = XOR_256(UNPACK_HIGH_256(m215, m216), t204);
    const __m256i t221 = XOR_256(v189, v196), t222 = XOR_256(v190, v197);
    const __m256i m223 = CLMUL_256(t221, t222, 0x00), m224 = CLMUL_256(t221, t222, 0x11);
    const __m256i t225 = XOR_256(UNPACK_LOW_256(m223, m224), t220);
    const __m256i t226 = XOR_256(UNPACK_HIGH_256(m223, m224), t203);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v227 = LOAD_256(a + VEC(10)), v228 = LOAD_256(b + VEC(10));
    const __m256i m229 = CLMUL_256(v227, v228, 0x00), m230 = CLMUL_256(v227, v228, 0x11);
    const __m256i t231 = UNPACK_LOW_256(m229, m230);
    const __m256i t232 = XOR_256(t225, t231), t233 = XOR_256(t185, t232);
    const __m256i t234 = UNPACK_HIGH_256(m229, m230);
    const __m256i v235 = LOAD_256(a + VEC(11)), v236 = LOAD_256(b + VEC(11));
    const __m256i m237 = CLMUL_256(v235, v236, 0x00), m238 = CLMUL_256(v235, v236, 0x11);
    const __m256i t239 = XOR_256(t234, UNPACK_LOW_256(m237, m238)), t240 = XOR_256(t231, t239);
    const __m256i t241 = UNPACK_HIGH_256(m237, m238);
    const __m256i v242 = LOAD_256(a + VEC(12)), v243 = LOAD_256(b + VEC(12));
    const __m256i m244 = CLMUL_256(v242, v243, 0x00), m245 = CLMUL_256(v242, v243, 0x11);
    const __m256i t246 = XOR_256(t241, UNPACK_LOW_256(m244, m245));
    const __m256i t247 = XOR_256(t231, XOR_256(t239, t246));
    const __m256i t248 = UNPACK_HIGH_256(m244, m245);
    const __m256i t249 = XOR_256(t248, t246), t250 = XOR_256(t239, t249);
    STORE_256(r + VEC(25), t248);
    const __m256i t251 = XOR_256(v227, v235), t252 = XOR_256(v228, v236);
    const __m256i m253 = CLMUL_256(t251, t252, 0x00), m254 = CLMUL_256(t251, t252, 0x11);
    const __m256i t255 = XOR_256(t226, XOR_256(UNPACK_LOW_256(m253, m254), t240));
    const __m256i t256 = XOR_256(t209, t255), t257 = XOR_256(UNPACK_HIGH_256(m253, m254), t247);
    const __m256i t258 = XOR_256(v227, v242), t259 = XOR_256(v228, v243);
    const __m256i m260 = CLMUL_256(t258, t259, 0x00), m261 = CLMUL_256(t258, t259, 0x11);
    const __m256i t262 = XOR_256(t202, XOR_256(UNPACK_LOW_256(m260, m261), t257));
    const __m256i t263 = XOR_256(t217, t262), t264 = XOR_256(t248, t262);
    const __m256i t265 = XOR_256(UNPACK_HIGH_256(m260, m261), t250), t266 = XOR_256(v235, v242);
    const __m256i t267 = XOR_256(v236, v243);
    const __m256i m268 = CLMUL_256(t266, t267, 0x00), m269 = CLMUL_256(t266, t267, 0x11);
    const __m256i t270 = XOR_256(UNPACK_LOW_256(m268, m269), t265), t271 = XOR_256(t270, t232);
    const __m256i t272 = XOR_256(t270, t218);
    STORE_256(r + VEC(23), t270);
    const __m256i t273 = XOR_256(UNPACK_HIGH_256(m268, m269), t249), t274 = XOR_256(t273, t255);
    STORE_256(r + VEC(24), t273);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const __m256i t275 = XOR_256(v181, v227), t276 = XOR_256(v182, v228);
    const __m256i m277 = CLMUL_256(t275, t276, 0x00), m278 = CLMUL_256(t275, t276, 0x11);
    const __m256i t279 = UNPACK_LOW_256(m277, m278);
    const __m256i t280 = XOR_256(t158, XOR_256(t279, t233)), t281 = XOR_256(t66, t280);
    const __m256i t282 = XOR_256(t273, t280);
    const __m256i t283 = UNPACK_HIGH_256(m277, m278);
    const __m256i t284 = XOR_256(v189, v235), t285 = XOR_256(v190, v236);
    const __m256i m286 = CLMUL_256(t284, t285, 0x00), m287 = CLMUL_256(t284, t285, 0x11);
    const __m256i t288 = XOR_256(t283, UNPACK_LOW_256(m286, m287)), t289 = XOR_256(t279, t288);
    const __m256i t290 = UNPACK_HIGH_256(m286, m287);
    const __m256i t291 = XOR_256(v196, v242), t292 = XOR_256(v197, v243);
    const __m256i m293 = CLMUL_256(t291, t292, 0x00), m294 = CLMUL_256(t291, t292, 0x11);
    const __m256i t295 = XOR_256(t290, UNPACK_LOW_256(m293, m294));
    const __m256i t296 = XOR_256(t279, XOR_256(t288, t295));
    const __m256i t297 = UNPACK_HIGH_256(m293, m294);
    const __m256i t298 = XOR_256(t297, t295), t299 = XOR_256(t288, t298);
    const __m256i t300 = XOR_256(t297, t264), t301 = XOR_256(t300, t210);
    STORE_256(r + VEC(22), t300);
    const __m256i t302 = XOR_256(t275, t284), t303 = XOR_256(t276, t285);
    const __m256i m304 = CLMUL_256(t302, t303, 0x00), m305 = CLMUL_256(t302, t303, 0x11);
    const __m256i t306 = XOR_256(t114, XOR_256(XOR_256(UNPACK_LOW_256(m304, m305), t289), t256));
    const __m256i t307 = XOR_256(t122, t306), t308 = XOR_256(t248, t306);
    const __m256i t309 = XOR_256(UNPACK_HIGH_256(m304, m305), t296), t310 = XOR_256(t275, t291);
    const __m256i t311 = XOR_256(t276, t292);
    const __m256i m312 = CLMUL_256(t310, t311, 0x00), m313 = CLMUL_256(t310, t311, 0x11);
    const __m256i t314 = XOR_256(t115, XOR_256(XOR_256(UNPACK_LOW_256(m312, m313), t309), t263));
    const __m256i t315 = XOR_256(t137, t314), t316 = XOR_256(UNPACK_HIGH_256(m312, m313), t299);
    const __m256i t317 = XOR_256(t284, t291), t318 = XOR_256(t285, t292);
    const __m256i m319 = CLMUL_256(t317, t318, 0x00), m320 = CLMUL_256(t317, t318, 0x11);
    const __m256i t321 = XOR_256(t90, XOR_256(XOR_256(UNPACK_LOW_256(m319, m320), t316), t271));
    const __m256i t322 = XOR_256(t164, t321);
    STORE_256(r + VEC(20), XOR_256(t90, t321));
    const __m256i t323 = XOR_256(XOR_256(UNPACK_HIGH_256(m319, m320), t298), t274);
    const __m256i t324 = XOR_256(t323, t186);
    STORE_256(r + VEC(21), t323);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t325 = XOR_256(v0, v181), t326 = XOR_256(v1, v182);
    const __m256i m327 = CLMUL_256(t325, t326, 0x00), m328 = CLMUL_256(t325, t326, 0x11);
    const __m256i t329 = UNPACK_LOW_256(m327, m328);
    STORE_256(r + VEC(7), XOR_256(t329, t187));
    const __m256i t330 = UNPACK_HIGH_256(m327, m328);
    const __m256i t331 = XOR_256(v6, v189), t332 = XOR_256(v7, v190);
    const __m256i m333 = CLMUL_256(t331, t332, 0x00), m334 = CLMUL_256(t331, t332, 0x11);
    const __m256i t335 = XOR_256(t330, UNPACK_LOW_256(m333, m334)), t336 = XOR_256(t329, t335);
    const __m256i t337 = UNPACK_HIGH_256(m333, m334);
    const __m256i t338 = XOR_256(t337, t335), t339 = XOR_256(t325, t331);
    const __m256i t340 = XOR_256(t326, t332);
    const __m256i m341 = CLMUL_256(t339, t340, 0x00), m342 = CLMUL_256(t339, t340, 0x11);
    const __m256i t343 = XOR_256(UNPACK_LOW_256(m341, m342), t336);
    STORE_256(r + VEC(8), XOR_256(t343, t211));
    const __m256i t344 = XOR_256(UNPACK_HIGH_256(m341, m342), t338);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t345 = XOR_256(v20, v196), t346 = XOR_256(v21, v197);
    const __m256i m347 = CLMUL_256(t345, t346, 0x00), m348 = CLMUL_256(t345, t346, 0x11);
    const __m256i t349 = UNPACK_LOW_256(m347, m348);
    const __m256i t350 = XOR_256(t344, t349), t351 = XOR_256(t329, t350);
    const __m256i t352 = UNPACK_HIGH_256(m347, m348);
    const __m256i t353 = XOR_256(v28, v227), t354 = XOR_256(v29, v228);
    const __m256i m355 = CLMUL_256(t353, t354, 0x00), m356 = CLMUL_256(t353, t354, 0x11);
    const __m256i t357 = UNPACK_LOW_256(m355, m356);
    const __m256i t358 = XOR_256(t352, t357), t359 = XOR_256(t349, t358);
    const __m256i t360 = UNPACK_HIGH_256(m355, m356);
    const __m256i t361 = XOR_256(t360, t358), t362 = XOR_256(t345, t353);
    const __m256i t363 = XOR_256(t346, t354);
    const __m256i m364 = CLMUL_256(t362, t363, 0x00), m365 = CLMUL_256(t362, t363, 0x11);
    const __m256i t366 = XOR_256(t337, XOR_256(UNPACK_LOW_256(m364, m365), t359));
    const __m256i t367 = XOR_256(t343, t366), t368 = XOR_256(t360, t366);
    const __m256i t369 = XOR_256(UNPACK_HIGH_256(m364, m365), t361), t370 = XOR_256(t369, t350);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t371 = XOR_256(t325, t345), t372 = XOR_256(t326, t346);
    const __m256i m373 = CLMUL_256(t371, t372, 0x00), m374 = CLMUL_256(t371, t372, 0x11);
    const __m256i t375 = UNPACK_LOW_256(m373, m374);
    const __m256i t376 = XOR_256(t375, t351);
    STORE_256(r + VEC(9), XOR_256(t376, t219));
    const __m256i t377 = UNPACK_HIGH_256(m373, m374);
    const __m256i t378 = XOR_256(t331, t353), t379 = XOR_256(t332, t354);
    const __m256i m380 = CLMUL_256(t378, t379, 0x00), m381 = CLMUL_256(t378, t379, 0x11);
    const __m256i t382 = XOR_256(t377, UNPACK_LOW_256(m380, m381)), t383 = XOR_256(t375, t382);
    const __m256i t384 = UNPACK_HIGH_256(m380, m381);
    const __m256i t385 = XOR_256(t384, t382), t386 = XOR_256(t384, t368);
    const __m256i t387 = XOR_256(t371, t378), t388 = XOR_256(t372, t379);
    const __m256i m389 = CLMUL_256(t387, t388, 0x00), m390 = CLMUL_256(t387, t388, 0x11);
    const __m256i t391 = XOR_256(XOR_256(UNPACK_LOW_256(m389, m390), t383), t367);
    STORE_256(r + VEC(10), XOR_256(t391, t281));
    const __m256i t392 = XOR_256(XOR_256(UNPACK_HIGH_256(m389, m390), t385), t370);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t393 = XOR_256(v68, v235), t394 = XOR_256(v69, v236);
    const __m256i m395 = CLMUL_256(t393, t394, 0x00), m396 = CLMUL_256(t393, t394, 0x11);
    const __m256i t397 = UNPACK_LOW_256(m395, m396);
    const __m256i t398 = XOR_256(t392, t397), t399 = XOR_256(t329, t398);
    const __m256i t400 = UNPACK_HIGH_256(m395, m396);
    const __m256i t401 = XOR_256(v76, v242), t402 = XOR_256(v77, v243);
    const __m256i m403 = CLMUL_256(t401, t402, 0x00), m404 = CLMUL_256(t401, t402, 0x11);
    const __m256i t405 = XOR_256(t400, UNPACK_LOW_256(m403, m404)), t406 = XOR_256(t397, t405);
    const __m256i t407 = XOR_256(t87, UNPACK_HIGH_256(m403, m404));
    const __m256i t408 = XOR_256(t397, XOR_256(t405, t407)), t409 = XOR_256(t90, t407);
    const __m256i t410 = XOR_256(t405, t409), t411 = XOR_256(t393, t401);
    const __m256i t412 = XOR_256(t394, t402);
    const __m256i m413 = CLMUL_256(t411, t412, 0x00), m414 = CLMUL_256(t411, t412, 0x11);
    const __m256i t415 = XOR_256(t386, XOR_256(UNPACK_LOW_256(m413, m414), t406));
    const __m256i t416 = XOR_256(t343, t415), t417 = XOR_256(t90, t415);
    const __m256i t418 = XOR_256(UNPACK_HIGH_256(m413, m414), t408), t419 = XOR_256(v83, t393);
    const __m256i t420 = XOR_256(v84, t394);
    const __m256i m421 = CLMUL_256(t419, t420, 0x00), m422 = CLMUL_256(t419, t420, 0x11);
    const __m256i t423 = XOR_256(t369, XOR_256(UNPACK_LOW_256(m421, m422), t418));
    const __m256i t424 = XOR_256(t376, t423), t425 = XOR_256(UNPACK_HIGH_256(m421, m422), t410);
    const __m256i t426 = XOR_256(v83, t401), t427 = XOR_256(v84, t402);
    const __m256i m428 = CLMUL_256(t426, t427, 0x00), m429 = CLMUL_256(t426, t427, 0x11);
    const __m256i t430 = XOR_256(t360, XOR_256(UNPACK_LOW_256(m428, m429), t425));
    const __m256i t431 = XOR_256(t391, t430);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t360, t430), t308));
    const __m256i t432 = XOR_256(UNPACK_HIGH_256(m428, m429), t409), t433 = XOR_256(t432, t398);
    STORE_256(r + VEC(19), XOR_256(t432, t314));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t434 = XOR_256(t325, t393), t435 = XOR_256(t326, t394);
    const __m256i m436 = CLMUL_256(t434, t435, 0x00), m437 = CLMUL_256(t434, t435, 0x11);
    const __m256i t438 = UNPACK_LOW_256(m436, m437);
    STORE_256(r + VEC(11), XOR_256(XOR_256(t438, t399), t307));
    const __m256i t439 = UNPACK_HIGH_256(m436, m437);
    const __m256i t440 = XOR_256(t331, t401), t441 = XOR_256(t332, t402);
    const __m256i m442 = CLMUL_256(t440, t441, 0x00), m443 = CLMUL_256(t440, t441, 0x11);
    const __m256i t444 = XOR_256(t439, UNPACK_LOW_256(m442, m443)), t445 = XOR_256(t438, t444);
    const __m256i t446 = UNPACK_HIGH_256(m442, m443);
    const __m256i t447 = XOR_256(t446, t444), t448 = XOR_256(t434, t440);
    const __m256i t449 = XOR_256(t435, t441);
    const __m256i m450 = CLMUL_256(t448, t449, 0x00), m451 = CLMUL_256(t448, t449, 0x11);
    const __m256i t452 = XOR_256(UNPACK_LOW_256(m450, m451), t445);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t452, t416), t315));
    const __m256i t453 = XOR_256(UNPACK_HIGH_256(m450, m451), t447);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t454 = XOR_256(v83, t345), t455 = XOR_256(v84, t346);
    const __m256i m456 = CLMUL_256(t454, t455, 0x00), m457 = CLMUL_256(t454, t455, 0x11);
    const __m256i t458 = UNPACK_LOW_256(m456, m457);
    const __m256i t459 = XOR_256(t453, t458), t460 = XOR_256(t438, t459);
    const __m256i t461 = XOR_256(t357, UNPACK_HIGH_256(m456, m457)), t462 = XOR_256(t458, t461);
    const __m256i t463 = XOR_256(t360, t461), t464 = XOR_256(t353, t454);
    const __m256i t465 = XOR_256(t354, t455);
    const __m256i m466 = CLMUL_256(t464, t465, 0x00), m467 = CLMUL_256(t464, t465, 0x11);
    const __m256i t468 = XOR_256(t446, XOR_256(UNPACK_LOW_256(m466, m467), t462));
    const __m256i t469 = XOR_256(t452, t468), t470 = XOR_256(t360, t468);
    const __m256i t471 = XOR_256(UNPACK_HIGH_256(m466, m467), t463), t472 = XOR_256(t471, t459);
    STORE_256(r + VEC(17), XOR_256(XOR_256(t471, t423), t282));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t473 = XOR_256(t434, t454), t474 = XOR_256(t435, t455);
    const __m256i m475 = CLMUL_256(t473, t474, 0x00), m476 = CLMUL_256(t473, t474, 0x11);
    const __m256i t477 = UNPACK_LOW_256(m475, m476);
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(t477, t460), t424), t322));
    const __m256i t478 = UNPACK_HIGH_256(m475, m476);
    const __m256i t479 = XOR_256(t353, t440), t480 = XOR_256(t354, t441);
    const __m256i m481 = CLMUL_256(t479, t480, 0x00), m482 = CLMUL_256(t479, t480, 0x11);
    const __m256i t483 = XOR_256(t478, UNPACK_LOW_256(m481, m482)), t484 = XOR_256(t477, t483);
    const __m256i t485 = UNPACK_HIGH_256(m481, m482);
    const __m256i t486 = XOR_256(t485, t483);
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(t485, t470), t417), t272));
    const __m256i t487 = XOR_256(t473, t479), t488 = XOR_256(t474, t480);
    const __m256i m489 = CLMUL_256(t487, t488, 0x00), m490 = CLMUL_256(t487, t488, 0x11);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m489, m490), t484), t469), t431), t324));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m489, m490), t486), t472), t433), t301));
}

/* r = a * b, of 12 words in each of 4 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 25 words in each of 4 lanes, by K2. r is 50 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_25(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(13) }; /* from one limb to the next: 13 vectors */
    /* Evaluate. The limbs have 13, 12 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 13 vectors */
    uint64_t *const b01 = r + VEC(13); /* b0 + b1: 13 vectors */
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
    /* Vector 12 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v8 = LOAD_256(b + VEC(12));
    STORE_256(a01 + VEC(12), LOAD_256(a + VEC(12)));
    STORE_256(b01 + VEC(12), v8);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p0, a, b);
    uint64_t *const p1 = r + VEC(26); /* a1 * b1: 24 vectors */
    hqc5_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t10 = XOR_256(XOR_256(t9, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t11 = XOR_256(t9, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t10);
        STORE_256(r + 2 * limb + VEC(2 * i), t12);
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t13, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t15);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t17);
    }
    /* Vectors 10 to 12 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t18 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t19 = XOR_256(XOR_256(t18, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t20 = XOR_256(t18, LOAD_256(p1 + limb + VEC(10)));
    const __m256i t21 = XOR_256(t20, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t19);
    STORE_256(r + 2 * limb + VEC(10), t21);
    const __m256i t22 = XOR_256(LOAD_256(p0 + limb + VEC(11)), LOAD_256(p1 + VEC(11)));
    const __m256i t23 = XOR_256(XOR_256(t22, LOAD_256(p0 + VEC(11))), LOAD_256(p01 + VEC(11)));
    const __m256i t24 = XOR_256(t22, LOAD_256(p01 + limb + VEC(11)));
    STORE_256(r + limb + VEC(11), t23);
    STORE_256(r + 2 * limb + VEC(11), t24);
    const __m256i t25 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t26 = XOR_256(XOR_256(t25, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t27 = XOR_256(t25, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t26);
    STORE_256(r + 2 * limb + VEC(12), t27);
}

/* r = a * b, of 24 words in each of 4 lanes, by K2. r is 48 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    hqc5_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    hqc5_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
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

/* r = a * b, of 49 words in each of 4 lanes, by K2. r is 98 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_49(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 50 vectors */
    uint64_t *const rest = scratch + VEC(50); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_25(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 50 vectors */
    hqc5_avx2_vpclmul_mul_lanes_25(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(50); /* a1 * b1: 48 vectors */
    hqc5_avx2_vpclmul_mul_lanes_24(p1, a + limb, b + limb, rest);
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
KERNEL void hqc5_avx2_vpclmul_from_lanes_98(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_avx2_vpclmul_interpolate_k2_97(uint64_t *r, const uint64_t *rows) {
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
KERNEL void hqc5_avx2_vpclmul_mul_words_97(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(52), /* one operand of a batch of 4 rows */
        row1 = VEC(13), /* from one row to the next */
    };
    /* Split into 3 rows of 49 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(104); /* a after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_vpclmul_evaluate_k2_97(a_rows1, a);
    hqc5_avx2_vpclmul_clear_52(a_rows1 + 3 * row1);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_49(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(104); /* b after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_vpclmul_evaluate_k2_97(b_rows1, b);
    hqc5_avx2_vpclmul_clear_52(b_rows1 + 3 * row1);
    hqc5_avx2_vpclmul_to_lanes_49(batches + operand, b_rows1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(104); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(208); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_49(in_lanes, batches, batches + operand, rest);
    hqc5_avx2_vpclmul_from_lanes_98(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_k2_97(r, batches);
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p2, of 3 vectors, by K3. */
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
    const __m256i t103 = XOR_256(t98, UNPACK_LOW_256(m101, m102));
    const __m256i t104 = XOR_256(t88, XOR_256(t96, t103));
    const __m256i t105 = UNPACK_HIGH_256(m101, m102);
    const __m256i t106 = XOR_256(t105, t103), t107 = XOR_256(t96, t106);
    STORE_256(r + VEC(17), t105);
    const __m256i t108 = XOR_256(v84, v92), t109 = XOR_256(v85, v93);
    const __m256i m110 = CLMUL_256(t108, t109, 0x00), m111 = CLMUL_256(t108, t109, 0x11);
    const __m256i t112 = XOR_256(t83, XOR_256(UNPACK_LOW_256(m110, m111), t97));
    const __m256i t113 = XOR_256(t26, XOR_256(t68, t112));
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m110, m111), t104), t115 = XOR_256(v84, v99);
    const __m256i t116 = XOR_256(v85, v100);
    const __m256i m117 = CLMUL_256(t115, t116, 0x00), m118 = CLMUL_256(t115, t116, 0x11);
    const __m256i t119 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m117, m118), t114));
    const __m256i t120 = XOR_256(t32, XOR_256(t75, t119)), t121 = XOR_256(t105, t119);
    const __m256i t122 = XOR_256(t75, t121), t123 = XOR_256(UNPACK_HIGH_256(m117, m118), t107);
    const __m256i t124 = XOR_256(v92, v99), t125 = XOR_256(v93, v100);
    const __m256i m126 = CLMUL_256(t124, t125, 0x00), m127 = CLMUL_256(t124, t125, 0x11);
    const __m256i t128 = XOR_256(UNPACK_LOW_256(m126, m127), t123), t129 = XOR_256(t128, t89);
    const __m256i t130 = XOR_256(t45, t129);
    STORE_256(r + VEC(15), t128);
    const __m256i t131 = XOR_256(UNPACK_HIGH_256(m126, m127), t106), t132 = XOR_256(t131, t112);
    const __m256i t133 = XOR_256(t68, t132);
    STORE_256(r + VEC(16), t131);
    /* Sub-product p01, of 3 vectors, by K3. */
    const __m256i t134 = XOR_256(v0, v40), t135 = XOR_256(v1, v41);
    const __m256i m136 = CLMUL_256(t134, t135, 0x00), m137 = CLMUL_256(t134, t135, 0x11);
    const __m256i t138 = UNPACK_LOW_256(m136, m137);
    STORE_256(r + VEC(3), XOR_256(t138, t46));
    const __m256i t139 = UNPACK_HIGH_256(m136, m137);
    const __m256i t140 = XOR_256(v6, v48), t141 = XOR_256(v7, v49);
    const __m256i m142 = CLMUL_256(t140, t141, 0x00), m143 = CLMUL_256(t140, t141, 0x11);
    const __m256i t144 = XOR_256(t139, UNPACK_LOW_256(m142, m143)), t145 = XOR_256(t138, t144);
    const __m256i t146 = UNPACK_HIGH_256(m142, m143);
    const __m256i t147 = XOR_256(v13, v55), t148 = XOR_256(v14, v56);
    const __m256i m149 = CLMUL_256(t147, t148, 0x00), m150 = CLMUL_256(t147, t148, 0x11);
    const __m256i t151 = XOR_256(t146, UNPACK_LOW_256(m149, m150));
    const __m256i t152 = XOR_256(t138, XOR_256(t144, t151));
    const __m256i t153 = UNPACK_HIGH_256(m149, m150);
    const __m256i t154 = XOR_256(t153, t151), t155 = XOR_256(t144, t154);
    const __m256i t156 = XOR_256(t153, t120), t157 = XOR_256(t134, t140);
    const __m256i t158 = XOR_256(t135, t141);
    const __m256i m159 = CLMUL_256(t157, t158, 0x00), m160 = CLMUL_256(t157, t158, 0x11);
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_LOW_256(m159, m160), t145), t69));
    const __m256i t161 = XOR_256(UNPACK_HIGH_256(m159, m160), t152), t162 = XOR_256(t134, t147);
    const __m256i t163 = XOR_256(t135, t148);
    const __m256i m164 = CLMUL_256(t162, t163, 0x00), m165 = CLMUL_256(t162, t163, 0x11);
    STORE_256(r + VEC(5), XOR_256(XOR_256(UNPACK_LOW_256(m164, m165), t161), t76));
    const __m256i t166 = XOR_256(UNPACK_HIGH_256(m164, m165), t155), t167 = XOR_256(t140, t147);
    const __m256i t168 = XOR_256(t141, t148);
    const __m256i m169 = CLMUL_256(t167, t168, 0x00), m170 = CLMUL_256(t167, t168, 0x11);
    const __m256i t171 = XOR_256(XOR_256(UNPACK_LOW_256(m169, m170), t166), t90);
    const __m256i t172 = XOR_256(XOR_256(UNPACK_HIGH_256(m169, m170), t154), t113);
    /* Sub-product p02, of 3 vectors, by K3. */
    const __m256i t173 = XOR_256(v0, v84), t174 = XOR_256(v1, v85);
    const __m256i m175 = CLMUL_256(t173, t174, 0x00), m176 = CLMUL_256(t173, t174, 0x11);
    const __m256i t177 = UNPACK_LOW_256(m175, m176);
    STORE_256(r + VEC(6), XOR_256(t177, t171));
    const __m256i t178 = UNPACK_HIGH_256(m175, m176);
    const __m256i t179 = XOR_256(v6, v92), t180 = XOR_256(v7, v93);
    const __m256i m181 = CLMUL_256(t179, t180, 0x00), m182 = CLMUL_256(t179, t180, 0x11);
    const __m256i t183 = XOR_256(t178, UNPACK_LOW_256(m181, m182)), t184 = XOR_256(t177, t183);
    const __m256i t185 = UNPACK_HIGH_256(m181, m182);
    const __m256i t186 = XOR_256(v13, v99), t187 = XOR_256(v14, v100);
    const __m256i m188 = CLMUL_256(t186, t187, 0x00), m189 = CLMUL_256(t186, t187, 0x11);
    const __m256i t190 = XOR_256(t185, UNPACK_LOW_256(m188, m189));
    const __m256i t191 = XOR_256(t177, XOR_256(t183, t190));
    const __m256i t192 = UNPACK_HIGH_256(m188, m189);
    const __m256i t193 = XOR_256(t192, t190), t194 = XOR_256(t183, t193);
    const __m256i t195 = XOR_256(t192, t122), t196 = XOR_256(t173, t179);
    const __m256i t197 = XOR_256(t174, t180);
    const __m256i m198 = CLMUL_256(t196, t197, 0x00), m199 = CLMUL_256(t196, t197, 0x11);
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_LOW_256(m198, m199), t184), t172));
    const __m256i t200 = XOR_256(UNPACK_HIGH_256(m198, m199), t191), t201 = XOR_256(t173, t186);
    const __m256i t202 = XOR_256(t174, t187);
    const __m256i m203 = CLMUL_256(t201, t202, 0x00), m204 = CLMUL_256(t201, t202, 0x11);
    STORE_256(r + VEC(8), XOR_256(XOR_256(UNPACK_LOW_256(m203, m204), t200), t156));
    const __m256i t205 = XOR_256(UNPACK_HIGH_256(m203, m204), t194), t206 = XOR_256(t179, t186);
    const __m256i t207 = XOR_256(t180, t187);
    const __m256i m208 = CLMUL_256(t206, t207, 0x00), m209 = CLMUL_256(t206, t207, 0x11);
    const __m256i t210 = XOR_256(XOR_256(UNPACK_LOW_256(m208, m209), t205), t130);
    const __m256i t211 = XOR_256(XOR_256(UNPACK_HIGH_256(m208, m209), t193), t133);
    /* Sub-product p12, of 3 vectors, by K3. */
    const __m256i t212 = XOR_256(v40, v84), t213 = XOR_256(v41, v85);
    const __m256i m214 = CLMUL_256(t212, t213, 0x00), m215 = CLMUL_256(t212, t213, 0x11);
    const __m256i t216 = UNPACK_LOW_256(m214, m215);
    STORE_256(r + VEC(9), XOR_256(t216, t210));
    const __m256i t217 = UNPACK_HIGH_256(m214, m215);
    const __m256i t218 = XOR_256(v48, v92), t219 = XOR_256(v49, v93);
    const __m256i m220 = CLMUL_256(t218, t219, 0x00), m221 = CLMUL_256(t218, t219, 0x11);
    const __m256i t222 = XOR_256(t217, UNPACK_LOW_256(m220, m221)), t223 = XOR_256(t216, t222);
    const __m256i t224 = UNPACK_HIGH_256(m220, m221);
    const __m256i t225 = XOR_256(v55, v99), t226 = XOR_256(v56, v100);
    const __m256i m227 = CLMUL_256(t225, t226, 0x00), m228 = CLMUL_256(t225, t226, 0x11);
    const __m256i t229 = XOR_256(t224, UNPACK_LOW_256(m227, m228));
    const __m256i t230 = XOR_256(t216, XOR_256(t222, t229));
    const __m256i t231 = UNPACK_HIGH_256(m227, m228);
    const __m256i t232 = XOR_256(t231, t229), t233 = XOR_256(t222, t232);
    STORE_256(r + VEC(14), XOR_256(t231, t121));
    const __m256i t234 = XOR_256(t212, t218), t235 = XOR_256(t213, t219);
    const __m256i m236 = CLMUL_256(t234, t235, 0x00), m237 = CLMUL_256(t234, t235, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(UNPACK_LOW_256(m236, m237), t223), t211));
    const __m256i t238 = XOR_256(UNPACK_HIGH_256(m236, m237), t230), t239 = XOR_256(t212, t225);
    const __m256i t240 = XOR_256(t213, t226);
    const __m256i m241 = CLMUL_256(t239, t240, 0x00), m242 = CLMUL_256(t239, t240, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(UNPACK_LOW_256(m241, m242), t238), t195));
    const __m256i t243 = XOR_256(UNPACK_HIGH_256(m241, m242), t233), t244 = XOR_256(t218, t225);
    const __m256i t245 = XOR_256(t219, t226);
    const __m256i m246 = CLMUL_256(t244, t245, 0x00), m247 = CLMUL_256(t244, t245, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(UNPACK_LOW_256(m246, m247), t243), t129));
    STORE_256(r + VEC(13), XOR_256(XOR_256(UNPACK_HIGH_256(m246, m247), t232), t132));
}

/* r = a * b, of 18 words in each of 4 lanes, by K2. r is 36 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_9(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_avx2_vpclmul_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    hqc5_avx2_vpclmul_mul_lanes_9(p1, a + limb, b + limb);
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
KERNEL void hqc5_avx2_vpclmul_mul_lanes_36(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_18(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 36 vectors */
    hqc5_avx2_vpclmul_mul_lanes_18(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(36); /* a1 * b1: 36 vectors */
    hqc5_avx2_vpclmul_mul_lanes_18(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1, of 2 vectors, by K2. */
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
    /* Sub-product p0/p01, of 2 vectors, by K2. */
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
    /* Sub-product p1/p0, of 2 vectors, by K2. */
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
    /* Sub-product p1/p1, of 2 vectors, by K2. */
    const __m256i v91 = LOAD_256(a + VEC(6)), v92 = LOAD_256(b + VEC(6));
    const __m256i m93 = CLMUL_256(v91, v92, 0x00), m94 = CLMUL_256(v91, v92, 0x11);
    const __m256i t95 = UNPACK_LOW_256(m93, m94);
    const __m256i t96 = XOR_256(t90, t95), t97 = XOR_256(t71, t96);
    const __m256i t98 = UNPACK_HIGH_256(m93, m94);
    const __m256i v99 = LOAD_256(a + VEC(7)), v100 = LOAD_256(b + VEC(7));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = XOR_256(t98, UNPACK_LOW_256(m101, m102)), t104 = XOR_256(t95, t103);
    const __m256i t105 = UNPACK_HIGH_256(m101, m102);
    const __m256i t106 = XOR_256(t105, t103);
    STORE_256(r + VEC(15), t105);
    const __m256i t107 = XOR_256(v91, v99), t108 = XOR_256(v92, v100);
    const __m256i m109 = CLMUL_256(t107, t108, 0x00), m110 = CLMUL_256(t107, t108, 0x11);
    const __m256i t111 = XOR_256(t81, XOR_256(UNPACK_LOW_256(m109, m110), t104));
    const __m256i t112 = XOR_256(t87, t111), t113 = XOR_256(t105, t111);
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m109, m110), t106), t115 = XOR_256(t114, t96);
    STORE_256(r + VEC(14), t114);
    /* Sub-product p1/p01, of 2 vectors, by K2. */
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
    const __m256i t134 = XOR_256(t133, t88);
    STORE_256(r + VEC(13), t133);
    const __m256i t135 = XOR_256(t116, t125), t136 = XOR_256(t117, t126);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = XOR_256(t34, XOR_256(XOR_256(UNPACK_LOW_256(m137, m138), t130), t112));
    const __m256i t140 = XOR_256(t65, t139), t141 = XOR_256(t105, t139);
    const __m256i t142 = XOR_256(XOR_256(UNPACK_HIGH_256(m137, m138), t132), t115);
    const __m256i t143 = XOR_256(t142, t72);
    STORE_256(r + VEC(12), t142);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t144 = XOR_256(v0, v67), t145 = XOR_256(v1, v68);
    const __m256i m146 = CLMUL_256(t144, t145, 0x00), m147 = CLMUL_256(t144, t145, 0x11);
    const __m256i t148 = UNPACK_LOW_256(m146, m147);
    STORE_256(r + VEC(4), XOR_256(t148, t73));
    const __m256i t149 = UNPACK_HIGH_256(m146, m147);
    const __m256i t150 = XOR_256(v6, v75), t151 = XOR_256(v7, v76);
    const __m256i m152 = CLMUL_256(t150, t151, 0x00), m153 = CLMUL_256(t150, t151, 0x11);
    const __m256i t154 = XOR_256(t149, UNPACK_LOW_256(m152, m153)), t155 = XOR_256(t148, t154);
    const __m256i t156 = UNPACK_HIGH_256(m152, m153);
    const __m256i t157 = XOR_256(t156, t154), t158 = XOR_256(t144, t150);
    const __m256i t159 = XOR_256(t145, t151);
    const __m256i m160 = CLMUL_256(t158, t159, 0x00), m161 = CLMUL_256(t158, t159, 0x11);
    const __m256i t162 = XOR_256(UNPACK_LOW_256(m160, m161), t155);
    STORE_256(r + VEC(5), XOR_256(t162, t89));
    const __m256i t163 = XOR_256(UNPACK_HIGH_256(m160, m161), t157);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t164 = XOR_256(v20, v91), t165 = XOR_256(v21, v92);
    const __m256i m166 = CLMUL_256(t164, t165, 0x00), m167 = CLMUL_256(t164, t165, 0x11);
    const __m256i t168 = UNPACK_LOW_256(m166, m167);
    const __m256i t169 = XOR_256(t163, t168), t170 = XOR_256(t148, t169);
    const __m256i t171 = UNPACK_HIGH_256(m166, m167);
    const __m256i t172 = XOR_256(v28, v99), t173 = XOR_256(v29, v100);
    const __m256i m174 = CLMUL_256(t172, t173, 0x00), m175 = CLMUL_256(t172, t173, 0x11);
    const __m256i t176 = XOR_256(t171, UNPACK_LOW_256(m174, m175)), t177 = XOR_256(t168, t176);
    const __m256i t178 = UNPACK_HIGH_256(m174, m175);
    const __m256i t179 = XOR_256(t178, t176);
    STORE_256(r + VEC(11), XOR_256(t178, t141));
    const __m256i t180 = XOR_256(t164, t172), t181 = XOR_256(t165, t173);
    const __m256i m182 = CLMUL_256(t180, t181, 0x00), m183 = CLMUL_256(t180, t181, 0x11);
    const __m256i t184 = XOR_256(t156, XOR_256(UNPACK_LOW_256(m182, m183), t177));
    const __m256i t185 = XOR_256(t162, t184), t186 = XOR_256(t178, t184);
    const __m256i t187 = XOR_256(UNPACK_HIGH_256(m182, m183), t179), t188 = XOR_256(t187, t169);
    STORE_256(r + VEC(10), XOR_256(t187, t123));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t189 = XOR_256(t144, t164), t190 = XOR_256(t145, t165);
    const __m256i m191 = CLMUL_256(t189, t190, 0x00), m192 = CLMUL_256(t189, t190, 0x11);
    const __m256i t193 = UNPACK_LOW_256(m191, m192);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t193, t170), t122));
    const __m256i t194 = UNPACK_HIGH_256(m191, m192);
    const __m256i t195 = XOR_256(t150, t172), t196 = XOR_256(t151, t173);
    const __m256i m197 = CLMUL_256(t195, t196, 0x00), m198 = CLMUL_256(t195, t196, 0x11);
    const __m256i t199 = XOR_256(t194, UNPACK_LOW_256(m197, m198)), t200 = XOR_256(t193, t199);
    const __m256i t201 = UNPACK_HIGH_256(m197, m198);
    const __m256i t202 = XOR_256(t201, t199);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t201, t186), t134));
    const __m256i t203 = XOR_256(t189, t195), t204 = XOR_256(t190, t196);
    const __m256i m205 = CLMUL_256(t203, t204, 0x00), m206 = CLMUL_256(t203, t204, 0x11);
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m205, m206), t200), t185), t140));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m205, m206), t202), t188), t143));
}

/* r = a * b, of 17 words in each of 4 lanes, by K2. r is 34 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_9(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_avx2_vpclmul_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p1, a + limb, b + limb);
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
KERNEL void hqc5_avx2_vpclmul_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_17(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p1, a + limb, b + limb, rest);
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
KERNEL void hqc5_avx2_vpclmul_mul_lanes_102(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(34) }; /* from one limb to the next: 34 vectors */
    /* Evaluate. The limbs have 34, 34, 34 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 34 vectors */
    uint64_t *const a_y1 = r + VEC(34); /* a0 + (a1 << 1) + (a2 << 2): 36 vectors */
    uint64_t *const a_y2 = r + VEC(70); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 36 vectors */
    uint64_t *const b012 = r + VEC(106); /* b0 + b1 + b2: 34 vectors */
    uint64_t *const b_y1 = r + VEC(140); /* b0 + (b1 << 1) + (b2 << 2): 36 vectors */
    uint64_t *const b_y2 = scratch + VEC(198); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 36 vectors */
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
    hqc5_avx2_vpclmul_mul_lanes_36(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(72); /* a_y2 * b_y2: 72 vectors */
    uint64_t *const rest_2 = scratch + VEC(144); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_36(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(144); /* a0 * b0: 68 vectors */
    uint64_t *const rest_3 = scratch + VEC(212); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_34(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(212); /* a012 * b012: 68 vectors */
    uint64_t *const rest_4 = scratch + VEC(280); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_34(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(136); /* a2 * b2: 68 vectors */
    hqc5_avx2_vpclmul_mul_lanes_34(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
KERNEL void hqc5_avx2_vpclmul_from_lanes_204(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_avx2_vpclmul_interpolate_t3p_297_by2(uint64_t *r, const uint64_t *rows) {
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
KERNEL void hqc5_avx2_vpclmul_mul_words_297(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(104), /* one operand of a batch of 4 rows */
        row1 = VEC(26), /* from one row to the next */
    };
    /* Split into 5 rows of 102 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(260); /* a after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_vpclmul_evaluate_t3p_297_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_102(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(390); /* b after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_vpclmul_evaluate_t3p_297_by2(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_102(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_10(batches + 8 * row1 + VEC(48) + 2);
    uint64_t *const rest = scratch + VEC(520); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_words_97(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(260); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(468); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_102(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_vpclmul_from_lanes_204(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_297_by2(r, batches);
}

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1, of 2 vectors, by K2. */
    const __m256i v20 = LOAD_256(a + VEC(2)), v21 = LOAD_256(b + VEC(2));
    const __m256i m22 = CLMUL_256(v20, v21, 0x00), m23 = CLMUL_256(v20, v21, 0x11);
    const __m256i t24 = UNPACK_LOW_256(m22, m23);
    const __m256i t25 = XOR_256(t19, t24), t26 = XOR_256(t4, t25);
    const __m256i t27 = UNPACK_HIGH_256(m22, m23);
    const __m256i v28 = LOAD_256(a + VEC(3)), v29 = LOAD_256(b + VEC(3));
    const __m256i m30 = CLMUL_256(v28, v29, 0x00), m31 = CLMUL_256(v28, v29, 0x11);
    const __m256i t32 = UNPACK_LOW_256(m30, m31);
    const __m256i t33 = XOR_256(t27, t32), t34 = XOR_256(t24, t33);
    const __m256i t35 = UNPACK_HIGH_256(m30, m31);
    const __m256i t36 = XOR_256(t35, t33), t37 = XOR_256(v20, v28);
    const __m256i t38 = XOR_256(v21, v29);
    const __m256i m39 = CLMUL_256(t37, t38, 0x00), m40 = CLMUL_256(t37, t38, 0x11);
    const __m256i t41 = XOR_256(t12, XOR_256(UNPACK_LOW_256(m39, m40), t34)), t42 = XOR_256(t18, t41);
    const __m256i t43 = XOR_256(t35, t41), t44 = XOR_256(UNPACK_HIGH_256(m39, m40), t36);
    const __m256i t45 = XOR_256(t44, t25);
    /* Sub-product p0/p01, of 2 vectors, by K2. */
    const __m256i t46 = XOR_256(v0, v20), t47 = XOR_256(v1, v21);
    const __m256i m48 = CLMUL_256(t46, t47, 0x00), m49 = CLMUL_256(t46, t47, 0x11);
    const __m256i t50 = UNPACK_LOW_256(m48, m49);
    const __m256i t51 = XOR_256(t50, t26);
    STORE_256(r + VEC(2), t51);
    const __m256i t52 = UNPACK_HIGH_256(m48, m49);
    const __m256i t53 = XOR_256(v6, v28), t54 = XOR_256(v7, v29);
    const __m256i m55 = CLMUL_256(t53, t54, 0x00), m56 = CLMUL_256(t53, t54, 0x11);
    const __m256i t57 = XOR_256(t52, UNPACK_LOW_256(m55, m56)), t58 = XOR_256(t50, t57);
    const __m256i t59 = UNPACK_HIGH_256(m55, m56);
    const __m256i t60 = XOR_256(t59, t57), t61 = XOR_256(t59, t43);
    const __m256i t62 = XOR_256(t46, t53), t63 = XOR_256(t47, t54);
    const __m256i m64 = CLMUL_256(t62, t63, 0x00), m65 = CLMUL_256(t62, t63, 0x11);
    const __m256i t66 = XOR_256(XOR_256(UNPACK_LOW_256(m64, m65), t58), t42);
    STORE_256(r + VEC(3), t66);
    const __m256i t67 = XOR_256(XOR_256(UNPACK_HIGH_256(m64, m65), t60), t45);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v68 = LOAD_256(a + VEC(4)), v69 = LOAD_256(b + VEC(4));
    const __m256i m70 = CLMUL_256(v68, v69, 0x00), m71 = CLMUL_256(v68, v69, 0x11);
    const __m256i t72 = UNPACK_LOW_256(m70, m71);
    const __m256i t73 = XOR_256(t67, t72), t74 = XOR_256(t4, t73);
    const __m256i t75 = UNPACK_HIGH_256(m70, m71);
    const __m256i v76 = LOAD_256(a + VEC(5)), v77 = LOAD_256(b + VEC(5));
    const __m256i m78 = CLMUL_256(v76, v77, 0x00), m79 = CLMUL_256(v76, v77, 0x11);
    const __m256i t80 = XOR_256(t75, UNPACK_LOW_256(m78, m79)), t81 = XOR_256(t72, t80);
    const __m256i t82 = UNPACK_HIGH_256(m78, m79);
    const __m256i v83 = LOAD_256(a + VEC(6)), v84 = LOAD_256(b + VEC(6));
    const __m256i m85 = CLMUL_256(v83, v84, 0x00), m86 = CLMUL_256(v83, v84, 0x11);
    const __m256i t87 = XOR_256(t82, UNPACK_LOW_256(m85, m86)), t88 = XOR_256(t72, XOR_256(t80, t87));
    const __m256i t89 = UNPACK_HIGH_256(m85, m86);
    const __m256i t90 = XOR_256(t89, t87), t91 = XOR_256(t80, t90);
    STORE_256(r + VEC(13), t89);
    const __m256i t92 = XOR_256(v68, v76), t93 = XOR_256(v69, v77);
    const __m256i m94 = CLMUL_256(t92, t93, 0x00), m95 = CLMUL_256(t92, t93, 0x11);
    const __m256i t96 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m94, m95), t81)), t97 = XOR_256(t18, t96);
    const __m256i t98 = XOR_256(t89, t96), t99 = XOR_256(UNPACK_HIGH_256(m94, m95), t88);
    const __m256i t100 = XOR_256(v68, v83), t101 = XOR_256(v69, v84);
    const __m256i m102 = CLMUL_256(t100, t101, 0x00), m103 = CLMUL_256(t100, t101, 0x11);
    const __m256i t104 = XOR_256(t44, XOR_256(UNPACK_LOW_256(m102, m103), t99));
    const __m256i t105 = XOR_256(t51, t104), t106 = XOR_256(UNPACK_HIGH_256(m102, m103), t91);
    const __m256i t107 = XOR_256(v76, v83), t108 = XOR_256(v77, v84);
    const __m256i m109 = CLMUL_256(t107, t108, 0x00), m110 = CLMUL_256(t107, t108, 0x11);
    const __m256i t111 = XOR_256(t35, XOR_256(UNPACK_LOW_256(m109, m110), t106));
    const __m256i t112 = XOR_256(t66, t111);
    STORE_256(r + VEC(11), XOR_256(t35, t111));
    const __m256i t113 = XOR_256(UNPACK_HIGH_256(m109, m110), t90), t114 = XOR_256(t113, t73);
    STORE_256(r + VEC(12), t113);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t115 = XOR_256(v0, v68), t116 = XOR_256(v1, v69);
    const __m256i m117 = CLMUL_256(t115, t116, 0x00), m118 = CLMUL_256(t115, t116, 0x11);
    const __m256i t119 = UNPACK_LOW_256(m117, m118);
    STORE_256(r + VEC(4), XOR_256(t119, t74));
    const __m256i t120 = UNPACK_HIGH_256(m117, m118);
    const __m256i t121 = XOR_256(v6, v76), t122 = XOR_256(v7, v77);
    const __m256i m123 = CLMUL_256(t121, t122, 0x00), m124 = CLMUL_256(t121, t122, 0x11);
    const __m256i t125 = XOR_256(t120, UNPACK_LOW_256(m123, m124)), t126 = XOR_256(t119, t125);
    const __m256i t127 = UNPACK_HIGH_256(m123, m124);
    const __m256i t128 = XOR_256(t127, t125), t129 = XOR_256(t115, t121);
    const __m256i t130 = XOR_256(t116, t122);
    const __m256i m131 = CLMUL_256(t129, t130, 0x00), m132 = CLMUL_256(t129, t130, 0x11);
    const __m256i t133 = XOR_256(UNPACK_LOW_256(m131, m132), t126);
    STORE_256(r + VEC(5), XOR_256(t133, t97));
    const __m256i t134 = XOR_256(UNPACK_HIGH_256(m131, m132), t128);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t135 = XOR_256(v20, v83), t136 = XOR_256(v21, v84);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = UNPACK_LOW_256(m137, m138);
    const __m256i t140 = XOR_256(t134, t139), t141 = XOR_256(t119, t140);
    const __m256i t142 = XOR_256(t32, UNPACK_HIGH_256(m137, m138)), t143 = XOR_256(t139, t142);
    const __m256i t144 = XOR_256(t35, t142), t145 = XOR_256(v28, t135);
    const __m256i t146 = XOR_256(v29, t136);
    const __m256i m147 = CLMUL_256(t145, t146, 0x00), m148 = CLMUL_256(t145, t146, 0x11);
    const __m256i t149 = XOR_256(t127, XOR_256(UNPACK_LOW_256(m147, m148), t143));
    const __m256i t150 = XOR_256(t133, t149), t151 = XOR_256(t35, t149);
    const __m256i t152 = XOR_256(UNPACK_HIGH_256(m147, m148), t144), t153 = XOR_256(t152, t140);
    STORE_256(r + VEC(10), XOR_256(t152, t104));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t154 = XOR_256(t115, t135), t155 = XOR_256(t116, t136);
    const __m256i m156 = CLMUL_256(t154, t155, 0x00), m157 = CLMUL_256(t154, t155, 0x11);
    const __m256i t158 = UNPACK_LOW_256(m156, m157);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t158, t141), t105));
    const __m256i t159 = UNPACK_HIGH_256(m156, m157);
    const __m256i t160 = XOR_256(v28, t121), t161 = XOR_256(v29, t122);
    const __m256i m162 = CLMUL_256(t160, t161, 0x00), m163 = CLMUL_256(t160, t161, 0x11);
    const __m256i t164 = XOR_256(t159, UNPACK_LOW_256(m162, m163)), t165 = XOR_256(t158, t164);
    const __m256i t166 = UNPACK_HIGH_256(m162, m163);
    const __m256i t167 = XOR_256(t166, t164);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t166, t151), t98));
    const __m256i t168 = XOR_256(t154, t160), t169 = XOR_256(t155, t161);
    const __m256i m170 = CLMUL_256(t168, t169, 0x00), m171 = CLMUL_256(t168, t169, 0x11);
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m170, m171), t165), t150), t112));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m170, m171), t167), t153), t114));
}

/* r = a * b, of 15 words in each of 4 lanes, by K2. r is 30 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 7 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const b01 = r + VEC(8); /* b0 + b1: 8 vectors */
    /* Vectors 0 to 5 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vectors 6 to 7 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(6)), LOAD_256(a + limb + VEC(6)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(6)), LOAD_256(b + limb + VEC(6)));
    STORE_256(a01 + VEC(6), t4);
    STORE_256(b01 + VEC(6), t5);
    const __m256i v6 = LOAD_256(b + VEC(7));
    STORE_256(a01 + VEC(7), LOAD_256(a + VEC(7)));
    STORE_256(b01 + VEC(7), v6);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 14 vectors */
    hqc5_avx2_vpclmul_mul_lanes_7(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 5 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 6 to 7 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t17);
    STORE_256(r + 2 * limb + VEC(6), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(7)), LOAD_256(p1 + VEC(7)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(7))), LOAD_256(p01 + VEC(7)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(7)));
    STORE_256(r + limb + VEC(7), t20);
    STORE_256(r + 2 * limb + VEC(7), t21);
}

/* r = a * b, of 14 words in each of 4 lanes, by K2^2 > {4 2: K2, 3: K3}, in registers. r is 28 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m256i t32 = UNPACK_LOW_256(m30, m31);
    const __m256i t33 = XOR_256(t27, t32), t34 = XOR_256(t24, t33);
    const __m256i t35 = UNPACK_HIGH_256(m30, m31);
    const __m256i t36 = XOR_256(t35, t33), t37 = XOR_256(v20, v28);
    const __m256i t38 = XOR_256(v21, v29);
    const __m256i m39 = CLMUL_256(t37, t38, 0x00), m40 = CLMUL_256(t37, t38, 0x11);
    const __m256i t41 = XOR_256(t12, XOR_256(UNPACK_LOW_256(m39, m40), t34)), t42 = XOR_256(t18, t41);
    const __m256i t43 = XOR_256(t35, t41), t44 = XOR_256(UNPACK_HIGH_256(m39, m40), t36);
    const __m256i t45 = XOR_256(t44, t25);
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
    const __m256i t46 = XOR_256(v0, v20), t47 = XOR_256(v1, v21);
    const __m256i m48 = CLMUL_256(t46, t47, 0x00), m49 = CLMUL_256(t46, t47, 0x11);
    const __m256i t50 = UNPACK_LOW_256(m48, m49);
    const __m256i t51 = XOR_256(t50, t26);
    STORE_256(r + VEC(2), t51);
    const __m256i t52 = UNPACK_HIGH_256(m48, m49);
    const __m256i t53 = XOR_256(v6, v28), t54 = XOR_256(v7, v29);
    const __m256i m55 = CLMUL_256(t53, t54, 0x00), m56 = CLMUL_256(t53, t54, 0x11);
    const __m256i t57 = XOR_256(t52, UNPACK_LOW_256(m55, m56)), t58 = XOR_256(t50, t57);
    const __m256i t59 = UNPACK_HIGH_256(m55, m56);
    const __m256i t60 = XOR_256(t59, t57), t61 = XOR_256(t59, t43);
    const __m256i t62 = XOR_256(t46, t53), t63 = XOR_256(t47, t54);
    const __m256i m64 = CLMUL_256(t62, t63, 0x00), m65 = CLMUL_256(t62, t63, 0x11);
    const __m256i t66 = XOR_256(XOR_256(UNPACK_LOW_256(m64, m65), t58), t42);
    STORE_256(r + VEC(3), t66);
    const __m256i t67 = XOR_256(XOR_256(UNPACK_HIGH_256(m64, m65), t60), t45);
    /* Sub-product p0/p1, of 3 vectors, by K3. */
    const __m256i v68 = LOAD_256(a + VEC(4)), v69 = LOAD_256(b + VEC(4));
    const __m256i m70 = CLMUL_256(v68, v69, 0x00), m71 = CLMUL_256(v68, v69, 0x11);
    const __m256i t72 = UNPACK_LOW_256(m70, m71);
    const __m256i t73 = XOR_256(t67, t72), t74 = XOR_256(t4, t73);
    const __m256i t75 = UNPACK_HIGH_256(m70, m71);
    const __m256i v76 = LOAD_256(a + VEC(5)), v77 = LOAD_256(b + VEC(5));
    const __m256i m78 = CLMUL_256(v76, v77, 0x00), m79 = CLMUL_256(v76, v77, 0x11);
    const __m256i t80 = XOR_256(t75, UNPACK_LOW_256(m78, m79)), t81 = XOR_256(t72, t80);
    const __m256i t82 = UNPACK_HIGH_256(m78, m79);
    const __m256i v83 = LOAD_256(a + VEC(6)), v84 = LOAD_256(b + VEC(6));
    const __m256i m85 = CLMUL_256(v83, v84, 0x00), m86 = CLMUL_256(v83, v84, 0x11);
    const __m256i t87 = XOR_256(t82, UNPACK_LOW_256(m85, m86)), t88 = XOR_256(t72, XOR_256(t80, t87));
    const __m256i t89 = UNPACK_HIGH_256(m85, m86);
    const __m256i t90 = XOR_256(t89, t87), t91 = XOR_256(t80, t90);
    const __m256i t92 = XOR_256(v68, v76), t93 = XOR_256(v69, v77);
    const __m256i m94 = CLMUL_256(t92, t93, 0x00), m95 = CLMUL_256(t92, t93, 0x11);
    const __m256i t96 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m94, m95), t81)), t97 = XOR_256(t18, t96);
    const __m256i t98 = XOR_256(t89, t96), t99 = XOR_256(UNPACK_HIGH_256(m94, m95), t88);
    const __m256i t100 = XOR_256(v68, v83), t101 = XOR_256(v69, v84);
    const __m256i m102 = CLMUL_256(t100, t101, 0x00), m103 = CLMUL_256(t100, t101, 0x11);
    const __m256i t104 = XOR_256(t44, XOR_256(UNPACK_LOW_256(m102, m103), t99));
    const __m256i t105 = XOR_256(t51, t104), t106 = XOR_256(UNPACK_HIGH_256(m102, m103), t91);
    const __m256i t107 = XOR_256(v76, v83), t108 = XOR_256(v77, v84);
    const __m256i m109 = CLMUL_256(t107, t108, 0x00), m110 = CLMUL_256(t107, t108, 0x11);
    const __m256i t111 = XOR_256(t35, XOR_256(UNPACK_LOW_256(m109, m110), t106));
    const __m256i t112 = XOR_256(t66, t111), t113 = XOR_256(t35, t111);
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m109, m110), t90), t115 = XOR_256(t114, t73);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t116 = XOR_256(v0, v68), t117 = XOR_256(v1, v69);
    const __m256i m118 = CLMUL_256(t116, t117, 0x00), m119 = CLMUL_256(t116, t117, 0x11);
    const __m256i t120 = UNPACK_LOW_256(m118, m119);
    const __m256i t121 = XOR_256(t120, t74);
    STORE_256(r + VEC(4), t121);
    const __m256i t122 = UNPACK_HIGH_256(m118, m119);
    const __m256i t123 = XOR_256(v6, v76), t124 = XOR_256(v7, v77);
    const __m256i m125 = CLMUL_256(t123, t124, 0x00), m126 = CLMUL_256(t123, t124, 0x11);
    const __m256i t127 = XOR_256(t122, UNPACK_LOW_256(m125, m126)), t128 = XOR_256(t120, t127);
    const __m256i t129 = UNPACK_HIGH_256(m125, m126);
    const __m256i t130 = XOR_256(t129, t127), t131 = XOR_256(t116, t123);
    const __m256i t132 = XOR_256(t117, t124);
    const __m256i m133 = CLMUL_256(t131, t132, 0x00), m134 = CLMUL_256(t131, t132, 0x11);
    const __m256i t135 = XOR_256(UNPACK_LOW_256(m133, m134), t128), t136 = XOR_256(t135, t97);
    STORE_256(r + VEC(5), t136);
    const __m256i t137 = XOR_256(UNPACK_HIGH_256(m133, m134), t130);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t138 = XOR_256(v20, v83), t139 = XOR_256(v21, v84);
    const __m256i m140 = CLMUL_256(t138, t139, 0x00), m141 = CLMUL_256(t138, t139, 0x11);
    const __m256i t142 = UNPACK_LOW_256(m140, m141);
    const __m256i t143 = XOR_256(t137, t142), t144 = XOR_256(t120, t143);
    const __m256i t145 = XOR_256(t32, UNPACK_HIGH_256(m140, m141)), t146 = XOR_256(t142, t145);
    const __m256i t147 = XOR_256(t35, t145), t148 = XOR_256(v28, t138);
    const __m256i t149 = XOR_256(v29, t139);
    const __m256i m150 = CLMUL_256(t148, t149, 0x00), m151 = CLMUL_256(t148, t149, 0x11);
    const __m256i t152 = XOR_256(t129, XOR_256(UNPACK_LOW_256(m150, m151), t146));
    const __m256i t153 = XOR_256(t135, t152), t154 = XOR_256(t35, t152);
    const __m256i t155 = XOR_256(UNPACK_HIGH_256(m150, m151), t147), t156 = XOR_256(t155, t143);
    const __m256i t157 = XOR_256(t155, t104);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t158 = XOR_256(t116, t138), t159 = XOR_256(t117, t139);
    const __m256i m160 = CLMUL_256(t158, t159, 0x00), m161 = CLMUL_256(t158, t159, 0x11);
    const __m256i t162 = UNPACK_LOW_256(m160, m161);
    const __m256i t163 = XOR_256(XOR_256(t162, t144), t105);
    STORE_256(r + VEC(6), t163);
    const __m256i t164 = UNPACK_HIGH_256(m160, m161);
    const __m256i t165 = XOR_256(v28, t123), t166 = XOR_256(v29, t124);
    const __m256i m167 = CLMUL_256(t165, t166, 0x00), m168 = CLMUL_256(t165, t166, 0x11);
    const __m256i t169 = XOR_256(t164, UNPACK_LOW_256(m167, m168)), t170 = XOR_256(t162, t169);
    const __m256i t171 = UNPACK_HIGH_256(m167, m168);
    const __m256i t172 = XOR_256(t171, t169), t173 = XOR_256(XOR_256(t171, t154), t98);
    const __m256i t174 = XOR_256(t158, t165), t175 = XOR_256(t159, t166);
    const __m256i m176 = CLMUL_256(t174, t175, 0x00), m177 = CLMUL_256(t174, t175, 0x11);
    const __m256i t178 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m176, m177), t170), t153), t112);
    const __m256i t179 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m176, m177), t172), t156), t115);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v180 = LOAD_256(a + VEC(7)), v181 = LOAD_256(b + VEC(7));
    const __m256i m182 = CLMUL_256(v180, v181, 0x00), m183 = CLMUL_256(v180, v181, 0x11);
    const __m256i t184 = UNPACK_LOW_256(m182, m183);
    const __m256i t185 = XOR_256(t178, t184), t186 = XOR_256(t4, t185);
    const __m256i t187 = UNPACK_HIGH_256(m182, m183);
    const __m256i v188 = LOAD_256(a + VEC(8)), v189 = LOAD_256(b + VEC(8));
    const __m256i m190 = CLMUL_256(v188, v189, 0x00), m191 = CLMUL_256(v188, v189, 0x11);
    const __m256i t192 = XOR_256(t187, UNPACK_LOW_256(m190, m191)), t193 = XOR_256(t184, t192);
    const __m256i t194 = UNPACK_HIGH_256(m190, m191);
    const __m256i t195 = XOR_256(t194, t192), t196 = XOR_256(v180, v188);
    const __m256i t197 = XOR_256(v181, v189);
    const __m256i m198 = CLMUL_256(t196, t197, 0x00), m199 = CLMUL_256(t196, t197, 0x11);
    const __m256i t200 = XOR_256(UNPACK_LOW_256(m198, m199), t193), t201 = XOR_256(t179, t200);
    const __m256i t202 = XOR_256(t18, t201), t203 = XOR_256(UNPACK_HIGH_256(m198, m199), t195);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v204 = LOAD_256(a + VEC(9)), v205 = LOAD_256(b + VEC(9));
    const __m256i m206 = CLMUL_256(v204, v205, 0x00), m207 = CLMUL_256(v204, v205, 0x11);
    const __m256i t208 = UNPACK_LOW_256(m206, m207);
    const __m256i t209 = XOR_256(t203, t208), t210 = XOR_256(t184, t209);
    const __m256i t211 = UNPACK_HIGH_256(m206, m207);
    const __m256i v212 = LOAD_256(a + VEC(10)), v213 = LOAD_256(b + VEC(10));
    const __m256i m214 = CLMUL_256(v212, v213, 0x00), m215 = CLMUL_256(v212, v213, 0x11);
    const __m256i t216 = UNPACK_LOW_256(m214, m215);
    const __m256i t217 = XOR_256(t211, t216), t218 = XOR_256(t208, t217);
    const __m256i t219 = UNPACK_HIGH_256(m214, m215);
    const __m256i t220 = XOR_256(t219, t217), t221 = XOR_256(v204, v212);
    const __m256i t222 = XOR_256(v205, v213);
    const __m256i m223 = CLMUL_256(t221, t222, 0x00), m224 = CLMUL_256(t221, t222, 0x11);
    const __m256i t225 = XOR_256(t194, XOR_256(UNPACK_LOW_256(m223, m224), t218));
    const __m256i t226 = XOR_256(t200, t225), t227 = XOR_256(t219, t225);
    const __m256i t228 = XOR_256(UNPACK_HIGH_256(m223, m224), t220), t229 = XOR_256(t228, t209);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t230 = XOR_256(v180, v204), t231 = XOR_256(v181, v205);
    const __m256i m232 = CLMUL_256(t230, t231, 0x00), m233 = CLMUL_256(t230, t231, 0x11);
    const __m256i t234 = UNPACK_LOW_256(m232, m233);
    const __m256i t235 = XOR_256(t234, t210), t236 = XOR_256(t173, t235);
    const __m256i t237 = XOR_256(t51, t236);
    const __m256i t238 = UNPACK_HIGH_256(m232, m233);
    const __m256i t239 = XOR_256(v188, v212), t240 = XOR_256(v189, v213);
    const __m256i m241 = CLMUL_256(t239, t240, 0x00), m242 = CLMUL_256(t239, t240, 0x11);
    const __m256i t243 = XOR_256(t238, UNPACK_LOW_256(m241, m242)), t244 = XOR_256(t234, t243);
    const __m256i t245 = UNPACK_HIGH_256(m241, m242);
    const __m256i t246 = XOR_256(t245, t243), t247 = XOR_256(t245, t227);
    const __m256i t248 = XOR_256(t230, t239), t249 = XOR_256(t231, t240);
    const __m256i m250 = CLMUL_256(t248, t249, 0x00), m251 = CLMUL_256(t248, t249, 0x11);
    const __m256i t252 = XOR_256(XOR_256(UNPACK_LOW_256(m250, m251), t244), t226);
    const __m256i t253 = XOR_256(t157, t252), t254 = XOR_256(t66, t253);
    const __m256i t255 = XOR_256(XOR_256(UNPACK_HIGH_256(m250, m251), t246), t229);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v256 = LOAD_256(a + VEC(11)), v257 = LOAD_256(b + VEC(11));
    const __m256i m258 = CLMUL_256(v256, v257, 0x00), m259 = CLMUL_256(v256, v257, 0x11);
    const __m256i t260 = UNPACK_LOW_256(m258, m259);
    const __m256i t261 = XOR_256(t255, t260), t262 = XOR_256(t184, t261);
    const __m256i t263 = UNPACK_HIGH_256(m258, m259);
    const __m256i v264 = LOAD_256(a + VEC(12)), v265 = LOAD_256(b + VEC(12));
    const __m256i m266 = CLMUL_256(v264, v265, 0x00), m267 = CLMUL_256(v264, v265, 0x11);
    const __m256i t268 = XOR_256(t263, UNPACK_LOW_256(m266, m267)), t269 = XOR_256(t260, t268);
    const __m256i t270 = UNPACK_HIGH_256(m266, m267);
    const __m256i v271 = LOAD_256(a + VEC(13)), v272 = LOAD_256(b + VEC(13));
    const __m256i m273 = CLMUL_256(v271, v272, 0x00), m274 = CLMUL_256(v271, v272, 0x11);
    const __m256i t275 = XOR_256(t270, UNPACK_LOW_256(m273, m274));
    const __m256i t276 = XOR_256(t260, XOR_256(t268, t275));
    const __m256i t277 = UNPACK_HIGH_256(m273, m274);
    const __m256i t278 = XOR_256(t277, t275), t279 = XOR_256(t268, t278);
    STORE_256(r + VEC(27), t277);
    const __m256i t280 = XOR_256(v256, v264), t281 = XOR_256(v257, v265);
    const __m256i m282 = CLMUL_256(t280, t281, 0x00), m283 = CLMUL_256(t280, t281, 0x11);
    const __m256i t284 = XOR_256(t247, XOR_256(UNPACK_LOW_256(m282, m283), t269));
    const __m256i t285 = XOR_256(t200, t284), t286 = XOR_256(t277, t284);
    const __m256i t287 = XOR_256(UNPACK_HIGH_256(m282, m283), t276), t288 = XOR_256(v256, v271);
    const __m256i t289 = XOR_256(v257, v272);
    const __m256i m290 = CLMUL_256(t288, t289, 0x00), m291 = CLMUL_256(t288, t289, 0x11);
    const __m256i t292 = XOR_256(t228, XOR_256(UNPACK_LOW_256(m290, m291), t287));
    const __m256i t293 = XOR_256(t235, t292), t294 = XOR_256(UNPACK_HIGH_256(m290, m291), t279);
    const __m256i t295 = XOR_256(v264, v271), t296 = XOR_256(v265, v272);
    const __m256i m297 = CLMUL_256(t295, t296, 0x00), m298 = CLMUL_256(t295, t296, 0x11);
    const __m256i t299 = XOR_256(t219, XOR_256(UNPACK_LOW_256(m297, m298), t294));
    const __m256i t300 = XOR_256(t252, t299), t301 = XOR_256(t219, t299);
    STORE_256(r + VEC(25), t301);
    const __m256i t302 = XOR_256(UNPACK_HIGH_256(m297, m298), t278), t303 = XOR_256(t302, t261);
    STORE_256(r + VEC(26), t302);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t304 = XOR_256(v180, v256), t305 = XOR_256(v181, v257);
    const __m256i m306 = CLMUL_256(t304, t305, 0x00), m307 = CLMUL_256(t304, t305, 0x11);
    const __m256i t308 = UNPACK_LOW_256(m306, m307);
    const __m256i t309 = XOR_256(t113, XOR_256(t308, t262)), t310 = XOR_256(t121, t309);
    const __m256i t311 = XOR_256(t301, t309);
    const __m256i t312 = UNPACK_HIGH_256(m306, m307);
    const __m256i t313 = XOR_256(v188, v264), t314 = XOR_256(v189, v265);
    const __m256i m315 = CLMUL_256(t313, t314, 0x00), m316 = CLMUL_256(t313, t314, 0x11);
    const __m256i t317 = XOR_256(t312, UNPACK_LOW_256(m315, m316)), t318 = XOR_256(t308, t317);
    const __m256i t319 = UNPACK_HIGH_256(m315, m316);
    const __m256i t320 = XOR_256(t319, t317), t321 = XOR_256(t304, t313);
    const __m256i t322 = XOR_256(t305, t314);
    const __m256i m323 = CLMUL_256(t321, t322, 0x00), m324 = CLMUL_256(t321, t322, 0x11);
    const __m256i t325 = XOR_256(UNPACK_LOW_256(m323, m324), t318);
    const __m256i t326 = XOR_256(t114, XOR_256(t325, t285)), t327 = XOR_256(t136, t326);
    const __m256i t328 = XOR_256(t302, t326), t329 = XOR_256(UNPACK_HIGH_256(m323, m324), t320);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t330 = XOR_256(v204, v271), t331 = XOR_256(v205, v272);
    const __m256i m332 = CLMUL_256(t330, t331, 0x00), m333 = CLMUL_256(t330, t331, 0x11);
    const __m256i t334 = UNPACK_LOW_256(m332, m333);
    const __m256i t335 = XOR_256(t329, t334), t336 = XOR_256(t308, t335);
    const __m256i t337 = XOR_256(t216, UNPACK_HIGH_256(m332, m333)), t338 = XOR_256(t334, t337);
    const __m256i t339 = XOR_256(t219, t337), t340 = XOR_256(v212, t330);
    const __m256i t341 = XOR_256(v213, t331);
    const __m256i m342 = CLMUL_256(t340, t341, 0x00), m343 = CLMUL_256(t340, t341, 0x11);
    const __m256i t344 = XOR_256(t319, XOR_256(UNPACK_LOW_256(m342, m343), t338));
    const __m256i t345 = XOR_256(t325, t344), t346 = XOR_256(t219, t344);
    const __m256i t347 = XOR_256(UNPACK_HIGH_256(m342, m343), t339), t348 = XOR_256(t347, t335);
    const __m256i t349 = XOR_256(t347, t292), t350 = XOR_256(t349, t253);
    STORE_256(r + VEC(24), t349);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t351 = XOR_256(t304, t330), t352 = XOR_256(t305, t331);
    const __m256i m353 = CLMUL_256(t351, t352, 0x00), m354 = CLMUL_256(t351, t352, 0x11);
    const __m256i t355 = UNPACK_LOW_256(m353, m354);
    const __m256i t356 = XOR_256(t89, XOR_256(XOR_256(t355, t336), t293)), t357 = XOR_256(t163, t356);
    const __m256i t358 = XOR_256(t277, t356);
    const __m256i t359 = UNPACK_HIGH_256(m353, m354);
    const __m256i t360 = XOR_256(v212, t313), t361 = XOR_256(v213, t314);
    const __m256i m362 = CLMUL_256(t360, t361, 0x00), m363 = CLMUL_256(t360, t361, 0x11);
    const __m256i t364 = XOR_256(t359, UNPACK_LOW_256(m362, m363)), t365 = XOR_256(t355, t364);
    const __m256i t366 = UNPACK_HIGH_256(m362, m363);
    const __m256i t367 = XOR_256(t366, t364), t368 = XOR_256(XOR_256(t366, t346), t286);
    const __m256i t369 = XOR_256(t368, t236);
    STORE_256(r + VEC(23), t368);
    const __m256i t370 = XOR_256(t351, t360), t371 = XOR_256(t352, t361);
    const __m256i m372 = CLMUL_256(t370, t371, 0x00), m373 = CLMUL_256(t370, t371, 0x11);
    const __m256i t374 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m372, m373), t365), t345), t300);
    const __m256i t375 = XOR_256(t374, t185);
    STORE_256(r + VEC(21), t374);
    const __m256i t376 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m372, m373), t367), t348), t303);
    const __m256i t377 = XOR_256(t376, t201);
    STORE_256(r + VEC(22), t376);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t378 = XOR_256(v0, v180), t379 = XOR_256(v1, v181);
    const __m256i m380 = CLMUL_256(t378, t379, 0x00), m381 = CLMUL_256(t378, t379, 0x11);
    const __m256i t382 = UNPACK_LOW_256(m380, m381);
    STORE_256(r + VEC(7), XOR_256(t382, t186));
    const __m256i t383 = UNPACK_HIGH_256(m380, m381);
    const __m256i t384 = XOR_256(v6, v188), t385 = XOR_256(v7, v189);
    const __m256i m386 = CLMUL_256(t384, t385, 0x00), m387 = CLMUL_256(t384, t385, 0x11);
    const __m256i t388 = XOR_256(t383, UNPACK_LOW_256(m386, m387)), t389 = XOR_256(t382, t388);
    const __m256i t390 = UNPACK_HIGH_256(m386, m387);
    const __m256i t391 = XOR_256(t390, t388), t392 = XOR_256(t378, t384);
    const __m256i t393 = XOR_256(t379, t385);
    const __m256i m394 = CLMUL_256(t392, t393, 0x00), m395 = CLMUL_256(t392, t393, 0x11);
    const __m256i t396 = XOR_256(UNPACK_LOW_256(m394, m395), t389);
    STORE_256(r + VEC(8), XOR_256(t396, t202));
    const __m256i t397 = XOR_256(UNPACK_HIGH_256(m394, m395), t391);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t398 = XOR_256(v20, v204), t399 = XOR_256(v21, v205);
    const __m256i m400 = CLMUL_256(t398, t399, 0x00), m401 = CLMUL_256(t398, t399, 0x11);
    const __m256i t402 = UNPACK_LOW_256(m400, m401);
    const __m256i t403 = XOR_256(t397, t402), t404 = XOR_256(t382, t403);
    const __m256i t405 = UNPACK_HIGH_256(m400, m401);
    const __m256i t406 = XOR_256(v28, v212), t407 = XOR_256(v29, v213);
    const __m256i m408 = CLMUL_256(t406, t407, 0x00), m409 = CLMUL_256(t406, t407, 0x11);
    const __m256i t410 = UNPACK_LOW_256(m408, m409);
    const __m256i t411 = XOR_256(t405, t410), t412 = XOR_256(t402, t411);
    const __m256i t413 = UNPACK_HIGH_256(m408, m409);
    const __m256i t414 = XOR_256(t413, t411), t415 = XOR_256(t398, t406);
    const __m256i t416 = XOR_256(t399, t407);
    const __m256i m417 = CLMUL_256(t415, t416, 0x00), m418 = CLMUL_256(t415, t416, 0x11);
    const __m256i t419 = XOR_256(t390, XOR_256(UNPACK_LOW_256(m417, m418), t412));
    const __m256i t420 = XOR_256(t396, t419), t421 = XOR_256(t413, t419);
    const __m256i t422 = XOR_256(UNPACK_HIGH_256(m417, m418), t414), t423 = XOR_256(t422, t403);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t424 = XOR_256(t378, t398), t425 = XOR_256(t379, t399);
    const __m256i m426 = CLMUL_256(t424, t425, 0x00), m427 = CLMUL_256(t424, t425, 0x11);
    const __m256i t428 = UNPACK_LOW_256(m426, m427);
    const __m256i t429 = XOR_256(t428, t404);
    STORE_256(r + VEC(9), XOR_256(t429, t237));
    const __m256i t430 = UNPACK_HIGH_256(m426, m427);
    const __m256i t431 = XOR_256(t384, t406), t432 = XOR_256(t385, t407);
    const __m256i m433 = CLMUL_256(t431, t432, 0x00), m434 = CLMUL_256(t431, t432, 0x11);
    const __m256i t435 = XOR_256(t430, UNPACK_LOW_256(m433, m434)), t436 = XOR_256(t428, t435);
    const __m256i t437 = UNPACK_HIGH_256(m433, m434);
    const __m256i t438 = XOR_256(t437, t435), t439 = XOR_256(t437, t421);
    const __m256i t440 = XOR_256(t424, t431), t441 = XOR_256(t425, t432);
    const __m256i m442 = CLMUL_256(t440, t441, 0x00), m443 = CLMUL_256(t440, t441, 0x11);
    const __m256i t444 = XOR_256(XOR_256(UNPACK_LOW_256(m442, m443), t436), t420);
    STORE_256(r + VEC(10), XOR_256(t444, t254));
    const __m256i t445 = XOR_256(XOR_256(UNPACK_HIGH_256(m442, m443), t438), t423);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t446 = XOR_256(v68, v256), t447 = XOR_256(v69, v257);
    const __m256i m448 = CLMUL_256(t446, t447, 0x00), m449 = CLMUL_256(t446, t447, 0x11);
    const __m256i t450 = UNPACK_LOW_256(m448, m449);
    const __m256i t451 = XOR_256(t445, t450), t452 = XOR_256(t382, t451);
    const __m256i t453 = UNPACK_HIGH_256(m448, m449);
    const __m256i t454 = XOR_256(v76, v264), t455 = XOR_256(v77, v265);
    const __m256i m456 = CLMUL_256(t454, t455, 0x00), m457 = CLMUL_256(t454, t455, 0x11);
    const __m256i t458 = XOR_256(t453, UNPACK_LOW_256(m456, m457)), t459 = XOR_256(t450, t458);
    const __m256i t460 = UNPACK_HIGH_256(m456, m457);
    const __m256i t461 = XOR_256(v83, v271), t462 = XOR_256(v84, v272);
    const __m256i m463 = CLMUL_256(t461, t462, 0x00), m464 = CLMUL_256(t461, t462, 0x11);
    const __m256i t465 = XOR_256(t460, UNPACK_LOW_256(m463, m464));
    const __m256i t466 = XOR_256(t450, XOR_256(t458, t465));
    const __m256i t467 = UNPACK_HIGH_256(m463, m464);
    const __m256i t468 = XOR_256(t467, t465), t469 = XOR_256(t458, t468);
    STORE_256(r + VEC(20), XOR_256(t467, t358));
    const __m256i t470 = XOR_256(t446, t454), t471 = XOR_256(t447, t455);
    const __m256i m472 = CLMUL_256(t470, t471, 0x00), m473 = CLMUL_256(t470, t471, 0x11);
    const __m256i t474 = XOR_256(t439, XOR_256(UNPACK_LOW_256(m472, m473), t459));
    const __m256i t475 = XOR_256(t396, t474), t476 = XOR_256(t467, t474);
    const __m256i t477 = XOR_256(UNPACK_HIGH_256(m472, m473), t466), t478 = XOR_256(t446, t461);
    const __m256i t479 = XOR_256(t447, t462);
    const __m256i m480 = CLMUL_256(t478, t479, 0x00), m481 = CLMUL_256(t478, t479, 0x11);
    const __m256i t482 = XOR_256(t422, XOR_256(UNPACK_LOW_256(m480, m481), t477));
    const __m256i t483 = XOR_256(t429, t482), t484 = XOR_256(UNPACK_HIGH_256(m480, m481), t469);
    const __m256i t485 = XOR_256(t454, t461), t486 = XOR_256(t455, t462);
    const __m256i m487 = CLMUL_256(t485, t486, 0x00), m488 = CLMUL_256(t485, t486, 0x11);
    const __m256i t489 = XOR_256(t413, XOR_256(UNPACK_LOW_256(m487, m488), t484));
    const __m256i t490 = XOR_256(t444, t489);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t413, t489), t311));
    const __m256i t491 = XOR_256(UNPACK_HIGH_256(m487, m488), t468), t492 = XOR_256(t491, t451);
    STORE_256(r + VEC(19), XOR_256(t491, t328));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t493 = XOR_256(t378, t446), t494 = XOR_256(t379, t447);
    const __m256i m495 = CLMUL_256(t493, t494, 0x00), m496 = CLMUL_256(t493, t494, 0x11);
    const __m256i t497 = UNPACK_LOW_256(m495, m496);
    STORE_256(r + VEC(11), XOR_256(XOR_256(t497, t452), t310));
    const __m256i t498 = UNPACK_HIGH_256(m495, m496);
    const __m256i t499 = XOR_256(t384, t454), t500 = XOR_256(t385, t455);
    const __m256i m501 = CLMUL_256(t499, t500, 0x00), m502 = CLMUL_256(t499, t500, 0x11);
    const __m256i t503 = XOR_256(t498, UNPACK_LOW_256(m501, m502)), t504 = XOR_256(t497, t503);
    const __m256i t505 = UNPACK_HIGH_256(m501, m502);
    const __m256i t506 = XOR_256(t505, t503), t507 = XOR_256(t493, t499);
    const __m256i t508 = XOR_256(t494, t500);
    const __m256i m509 = CLMUL_256(t507, t508, 0x00), m510 = CLMUL_256(t507, t508, 0x11);
    const __m256i t511 = XOR_256(UNPACK_LOW_256(m509, m510), t504);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t511, t475), t327));
    const __m256i t512 = XOR_256(UNPACK_HIGH_256(m509, m510), t506);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t513 = XOR_256(t398, t461), t514 = XOR_256(t399, t462);
    const __m256i m515 = CLMUL_256(t513, t514, 0x00), m516 = CLMUL_256(t513, t514, 0x11);
    const __m256i t517 = UNPACK_LOW_256(m515, m516);
    const __m256i t518 = XOR_256(t512, t517), t519 = XOR_256(t497, t518);
    const __m256i t520 = XOR_256(t410, UNPACK_HIGH_256(m515, m516)), t521 = XOR_256(t517, t520);
    const __m256i t522 = XOR_256(t413, t520), t523 = XOR_256(t406, t513);
    const __m256i t524 = XOR_256(t407, t514);
    const __m256i m525 = CLMUL_256(t523, t524, 0x00), m526 = CLMUL_256(t523, t524, 0x11);
    const __m256i t527 = XOR_256(t505, XOR_256(UNPACK_LOW_256(m525, m526), t521));
    const __m256i t528 = XOR_256(t511, t527), t529 = XOR_256(t413, t527);
    const __m256i t530 = XOR_256(UNPACK_HIGH_256(m525, m526), t522), t531 = XOR_256(t530, t518);
    STORE_256(r + VEC(17), XOR_256(XOR_256(t530, t482), t350));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t532 = XOR_256(t493, t513), t533 = XOR_256(t494, t514);
    const __m256i m534 = CLMUL_256(t532, t533, 0x00), m535 = CLMUL_256(t532, t533, 0x11);
    const __m256i t536 = UNPACK_LOW_256(m534, m535);
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(t536, t519), t483), t357));
    const __m256i t537 = UNPACK_HIGH_256(m534, m535);
    const __m256i t538 = XOR_256(t406, t499), t539 = XOR_256(t407, t500);
    const __m256i m540 = CLMUL_256(t538, t539, 0x00), m541 = CLMUL_256(t538, t539, 0x11);
    const __m256i t542 = XOR_256(t537, UNPACK_LOW_256(m540, m541)), t543 = XOR_256(t536, t542);
    const __m256i t544 = UNPACK_HIGH_256(m540, m541);
    const __m256i t545 = XOR_256(t544, t542);
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(t544, t529), t476), t369));
    const __m256i t546 = XOR_256(t532, t538), t547 = XOR_256(t533, t539);
    const __m256i m548 = CLMUL_256(t546, t547, 0x00), m549 = CLMUL_256(t546, t547, 0x11);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m548, m549), t543), t528), t490), t375));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m548, m549), t545), t531), t492), t377));
}

/* r = a * b, of 29 words in each of 4 lanes, by K2. r is 58 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(15) }; /* from one limb to the next: 15 vectors */
    /* Evaluate. The limbs have 15, 14 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 15 vectors */
    uint64_t *const b01 = r + VEC(15); /* b0 + b1: 15 vectors */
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
    /* Vectors 12 to 14 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(13)), LOAD_256(a + limb + VEC(13)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(13)), LOAD_256(b + limb + VEC(13)));
    STORE_256(a01 + VEC(13), t10);
    STORE_256(b01 + VEC(13), t11);
    const __m256i v12 = LOAD_256(b + VEC(14));
    STORE_256(a01 + VEC(14), LOAD_256(a + VEC(14)));
    STORE_256(b01 + VEC(14), v12);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 30 vectors */
    uint64_t *const rest = scratch + VEC(30); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_15(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 30 vectors */
    hqc5_avx2_vpclmul_mul_lanes_15(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(30); /* a1 * b1: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t14 = XOR_256(XOR_256(t13, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t15 = XOR_256(t13, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t14);
        STORE_256(r + 2 * limb + VEC(4 * i), t16);
        const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t20 = XOR_256(t17, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t19);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t21);
        const __m256i t22 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t25 = XOR_256(t22, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t24);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t26);
        const __m256i t27 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t29 = XOR_256(t28, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t30 = XOR_256(t27, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t31 = XOR_256(t30, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t29);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t31);
    }
    /* Vectors 12 to 14 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t32 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t33 = XOR_256(XOR_256(t32, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t34 = XOR_256(t32, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t35 = XOR_256(t34, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t33);
    STORE_256(r + 2 * limb + VEC(12), t35);
    const __m256i t36 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t37 = XOR_256(XOR_256(t36, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t38 = XOR_256(t36, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t37);
    STORE_256(r + 2 * limb + VEC(13), t38);
    const __m256i t39 = XOR_256(LOAD_256(p0 + limb + VEC(14)), LOAD_256(p1 + VEC(14)));
    const __m256i t40 = XOR_256(XOR_256(t39, LOAD_256(p0 + VEC(14))), LOAD_256(p01 + VEC(14)));
    const __m256i t41 = XOR_256(t39, LOAD_256(p01 + limb + VEC(14)));
    STORE_256(r + limb + VEC(14), t40);
    STORE_256(r + 2 * limb + VEC(14), t41);
}

/* r = a * b, of 28 words in each of 4 lanes, by K2. r is 56 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_28(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(14) }; /* from one limb to the next: 14 vectors */
    /* Evaluate. The limbs have 14, 14 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 14 vectors */
    uint64_t *const b01 = r + VEC(14); /* b0 + b1: 14 vectors */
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
    /* Vectors 12 to 13 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(13)), LOAD_256(a + limb + VEC(13)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(13)), LOAD_256(b + limb + VEC(13)));
    STORE_256(a01 + VEC(13), t10);
    STORE_256(b01 + VEC(13), t11);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p0, a, b);
    uint64_t *const p1 = r + VEC(28); /* a1 * b1: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 12 to 13 of r1, r2. */
    const __m256i t31 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t32 = XOR_256(XOR_256(t31, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t33 = XOR_256(t31, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t34 = XOR_256(t33, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t32);
    STORE_256(r + 2 * limb + VEC(12), t34);
    const __m256i t35 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t36 = XOR_256(XOR_256(t35, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t37 = XOR_256(t35, LOAD_256(p1 + limb + VEC(13)));
    const __m256i t38 = XOR_256(t37, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t36);
    STORE_256(r + 2 * limb + VEC(13), t38);
}

/* r = a * b, of 26 words in each of 4 lanes, by K2. r is 52 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(13) }; /* from one limb to the next: 13 vectors */
    /* Evaluate. The limbs have 13, 13 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 13 vectors */
    uint64_t *const b01 = r + VEC(13); /* b0 + b1: 13 vectors */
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
    /* Vector 12 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p0, a, b);
    uint64_t *const p1 = r + VEC(26); /* a1 * b1: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vector 12 of r1, r2. */
    const __m256i t29 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t30 = XOR_256(XOR_256(t29, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t31 = XOR_256(t29, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t32 = XOR_256(t31, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t30);
    STORE_256(r + 2 * limb + VEC(12), t32);
}

/* r = a * b, of 82 words in each of 4 lanes, by T3P. r is 164 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_82(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(28) }; /* from one limb to the next: 28 vectors */
    /* Evaluate. The limbs have 28, 28, 26 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 28 vectors */
    uint64_t *const a_y1 = r + VEC(28); /* a0 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const a_y2 = r + VEC(57); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const b012 = r + VEC(86); /* b0 + b1 + b2: 28 vectors */
    uint64_t *const b_y1 = r + VEC(114); /* b0 + (b1 << 1) + (b2 << 2): 29 vectors */
    uint64_t *const b_y2 = scratch + VEC(162); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 29 vectors */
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
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 58 vectors */
    uint64_t *const rest = scratch + VEC(58); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_29(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(58); /* a_y2 * b_y2: 58 vectors */
    uint64_t *const rest_2 = scratch + VEC(116); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_29(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(116); /* a0 * b0: 56 vectors */
    uint64_t *const rest_3 = scratch + VEC(172); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(172); /* a012 * b012: 56 vectors */
    uint64_t *const rest_4 = scratch + VEC(228); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(112); /* a2 * b2: 52 vectors */
    hqc5_avx2_vpclmul_mul_lanes_26(p2, a + 2 * limb, b + 2 * limb, rest_4);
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

/* r = a * b, of 27 words in each of 4 lanes, by K2. r is 54 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_27(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(14) }; /* from one limb to the next: 14 vectors */
    /* Evaluate. The limbs have 14, 13 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 14 vectors */
    uint64_t *const b01 = r + VEC(14); /* b0 + b1: 14 vectors */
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
    /* Vectors 12 to 13 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i v10 = LOAD_256(b + VEC(13));
    STORE_256(a01 + VEC(13), LOAD_256(a + VEC(13)));
    STORE_256(b01 + VEC(13), v10);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p0, a, b);
    uint64_t *const p1 = r + VEC(28); /* a1 * b1: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t11 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t12 = XOR_256(XOR_256(t11, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t13 = XOR_256(t11, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t12);
        STORE_256(r + 2 * limb + VEC(4 * i), t14);
        const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t15, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t17);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t19);
        const __m256i t20 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t20, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t22);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t24);
        const __m256i t25 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t26, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t25, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t29 = XOR_256(t28, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t27);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t29);
    }
    /* Vectors 12 to 13 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t30 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t31 = XOR_256(XOR_256(t30, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t32 = XOR_256(t30, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t31);
    STORE_256(r + 2 * limb + VEC(12), t32);
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t34 = XOR_256(XOR_256(t33, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t35 = XOR_256(t33, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t34);
    STORE_256(r + 2 * limb + VEC(13), t35);
}

/* r = a * b, of 79 words in each of 4 lanes, by T3P. r is 158 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_79(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 56 vectors */
    uint64_t *const rest = scratch + VEC(56); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(56); /* a_y2 * b_y2: 56 vectors */
    uint64_t *const rest_2 = scratch + VEC(140); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(112); /* a0 * b0: 54 vectors */
    uint64_t *const rest_3 = scratch + VEC(166); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(166); /* a012 * b012: 54 vectors */
    uint64_t *const rest_4 = scratch + VEC(220); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(108); /* a2 * b2: 50 vectors */
    hqc5_avx2_vpclmul_mul_lanes_25(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
KERNEL void hqc5_avx2_vpclmul_mul_lanes_76(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(26) }; /* from one limb to the next: 26 vectors */
    /* Evaluate. The limbs have 26, 26, 24 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 26 vectors */
    uint64_t *const a_y1 = r + VEC(26); /* a0 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const a_y2 = r + VEC(53); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const b012 = r + VEC(80); /* b0 + b1 + b2: 26 vectors */
    uint64_t *const b_y1 = r + VEC(106); /* b0 + (b1 << 1) + (b2 << 2): 27 vectors */
    uint64_t *const b_y2 = scratch + VEC(108); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 27 vectors */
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
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 54 vectors */
    uint64_t *const rest = scratch + VEC(54); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(54); /* a_y2 * b_y2: 54 vectors */
    uint64_t *const rest_2 = scratch + VEC(136); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(108); /* a0 * b0: 52 vectors */
    uint64_t *const rest_3 = scratch + VEC(160); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_26(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(160); /* a012 * b012: 52 vectors */
    uint64_t *const rest_4 = scratch + VEC(212); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_26(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(104); /* a2 * b2: 48 vectors */
    hqc5_avx2_vpclmul_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
KERNEL void hqc5_avx2_vpclmul_mul_lanes_304(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_82(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch + VEC(152); /* a_y4 * b_y4: 164 vectors */
    hqc5_avx2_vpclmul_mul_lanes_82(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + VEC(790); /* a_y1 * b_y1: 158 vectors */
    uint64_t *const rest_2 = scratch + VEC(480); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_79(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p_y2 = scratch + VEC(632); /* a_y2 * b_y2: 158 vectors */
    uint64_t *const rest_3 = scratch + VEC(948); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_79(p_y2, a_y2, b_y2, rest_3);
    uint64_t *const p0 = scratch + VEC(480); /* a0 * b0: 152 vectors */
    hqc5_avx2_vpclmul_mul_lanes_76(p0, a, b, rest_3);
    uint64_t *const p0123 = scratch; /* a0123 * b0123: 152 vectors */
    hqc5_avx2_vpclmul_mul_lanes_76(p0123, a0123, b0123, rest_3);
    uint64_t *const p3 = r + VEC(456); /* a3 * b3: 152 vectors */
    hqc5_avx2_vpclmul_mul_lanes_76(p3, a + 3 * limb, b + 3 * limb, rest_3);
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
KERNEL void hqc5_avx2_vpclmul_from_lanes_608(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_avx2_vpclmul_interpolate_t3p_901_by2(uint64_t *r, const uint64_t *rows) {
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
KERNEL void hqc5_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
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
    const __m256i t17 = AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc5_avx2_vpclmul_last_bits));
    STORE_MASKED_128(out + VEC(225), LOW_HALF_128(t17), 2);
}

/* out = a * b. */
KERNEL void hqc5_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(304), /* one operand of a batch of 4 rows */
        row1 = VEC(76), /* from one row to the next */
    };
    /* Split into 5 rows of 304 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(804); /* a after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_vpclmul_evaluate_t3p_901_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(1196); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_304(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(1956); /* b after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_vpclmul_evaluate_t3p_901_by2(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_304(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_14(batches + 8 * row1 + VEC(148) + 2);
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_words_297(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1956); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_304(in_lanes, batches, batches + operand, rest);
    hqc5_avx2_vpclmul_from_lanes_608(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_vpclmul_interpolate_t3p_901_by2(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b, of 97 words, for lanes(K2). */
KERNEL void hqc5_avx2_vpclmul_prepare_words_97(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(13) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_vpclmul_evaluate_k2_97(b_rows1, b);
    hqc5_avx2_vpclmul_clear_52(b_rows1 + 3 * row1);
    hqc5_avx2_vpclmul_to_lanes_49(prepared, b_rows1);
}

/* Evaluate b, of 297 words, for lanes(T3P@128 rest). */
KERNEL void hqc5_avx2_vpclmul_prepare_words_297(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(26) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_vpclmul_evaluate_t3p_297_by2(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_102(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(104); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(130); /* scratch for a callee */
    hqc5_avx2_vpclmul_prepare_words_97(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(76) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_vpclmul_evaluate_t3p_901_by2(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_304(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(304); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(380); /* scratch for a callee */
    hqc5_avx2_vpclmul_prepare_words_297(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 97 words, by lanes(K2). r is 194 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_prepared_words_97(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(13) }; /* from one row to the next */
    /* Split into 3 rows of 49 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(104); /* a after split 1, by K2: 3 rows of 49 words */
    hqc5_avx2_vpclmul_evaluate_k2_97(a_rows1, a);
    hqc5_avx2_vpclmul_clear_52(a_rows1 + 3 * row1);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_49(batches, a_rows1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(104); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(208); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_49(in_lanes, batches, prepared, rest);
    hqc5_avx2_vpclmul_from_lanes_98(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_k2_97(r, batches);
}

/* r = a * the prepared operand, of 297 words, by lanes(T3P@128 rest). r is 594 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_prepared_words_297(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(26) }; /* from one row to the next */
    /* Split into 5 rows of 102 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(592); /* a after split 1, by T3P: 5 rows of 102 words */
    hqc5_avx2_vpclmul_evaluate_t3p_297_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(332); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_102(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_10(batches + 8 * row1 + VEC(48) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(104); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_prepared_words_97(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(592); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_102(in_lanes, batches, prepared, rest);
    hqc5_avx2_vpclmul_from_lanes_204(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_297_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(76) }; /* from one row to the next */
    /* Split into 5 rows of 304 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(800); /* a after split 1, by T3P: 5 rows of 304 words */
    hqc5_avx2_vpclmul_evaluate_t3p_901_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(1196); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_304(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_14(batches + 8 * row1 + VEC(148) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(304); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_prepared_words_297(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1956); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_304(in_lanes, batches, prepared, rest);
    hqc5_avx2_vpclmul_from_lanes_608(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_vpclmul_interpolate_t3p_901_by2(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[10256 + 7 + 32];
    hqc5_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(HQC5_AVX2_VPCLMUL_STACK_BOUND(92928, 531264) - 384) / sizeof(__m256i)];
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

void hqc5_avx2_vpclmul_mul(
    uint64_t out[HQC5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC5_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC5_AVX2_VPCLMUL_WORDS]) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(92928, 531264) - 384);
    hqc5_avx2_vpclmul_mul_on_stack(out, a, b);
    hqc5_avx2_vpclmul_wipe_stack();
}

void hqc5_avx2_vpclmul_mul_scratch(
    uint64_t out[HQC5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC5_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC5_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(10048, 448384));
    hqc5_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx2_vpclmul_prepare(void *prepared, const uint64_t b[HQC5_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(10048, 448384));
    hqc5_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx2_vpclmul_mul_prepared(
    uint64_t out[HQC5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC5_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(10048, 448384));
    hqc5_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx2_vpclmul_scratch_bytes(void) {
    return HQC5_AVX2_VPCLMUL_SCRATCH_BYTES;
}
