/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa avx2 --lang c --prefix hqc1_avx2
 *   --plan 'unroll(16) > lanes(T3P@128 rest) > {89: lanes(T3 rest), 29 16 8: K2@256, 13: lanes(T3P
 *   rest), 4 3: K2@128, 2 32L 16L 13L 8L 7L 6L 4L 2L: K2, 96L 34L: T3P, 12L: M6, 10L: M5, 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(16) > lanes(T3P@128 rest) > {89: lanes(T3 rest), 29 16 8: K2@256, 13: lanes(T3P rest), 4
 *           3: K2@128, 2 32L 16L 13L 8L 7L 6L 4L 2L: K2, 96L 34L: T3P, 12L: M6, 10L: M5, 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_AVX2_GF2FORGE_ID) || \
    HQC1_AVX2_BITS != 17669 || \
    HQC1_AVX2_WORDS != 277 || \
    HQC1_AVX2_OUT_WORDS != 277 || \
    HQC1_AVX2_CONSTANT_TIME != 1 || \
    HQC1_AVX2_SCRATCH_BYTES != 23360 || \
    HQC1_AVX2_PREPARED_BYTES != 4672 || \
    HQC1_AVX2_GF2FORGE_ID != 579393577
#error "hqc1_avx2.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_AVX2_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_AVX2_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_avx2_last_bits[4] = {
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
KERNEL void hqc1_avx2_evaluate_t3p_277_by2(uint64_t *rows, const uint64_t *x) {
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
KERNEL void hqc1_avx2_to_lanes_96(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_avx2_clear_14(uint64_t *rows) {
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
KERNEL void hqc1_avx2_evaluate_t3_89(uint64_t *rows, const uint64_t *x) {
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
KERNEL void hqc1_avx2_to_lanes_32(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_avx2_clear_6(uint64_t *rows) {
    /* Vectors 0 to 1 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_128(rows + VEC(1), LOW_HALF_128(ZERO_256()));
}

/* r = a * b, of 8 words, by K2@256 > K2@128 > K2, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_avx2_mul_words_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 4 words, by K2@128. */
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR_128(m3, XOR_128(m2, CLMUL_128(t5, t5, 0x10)));
    const __m128i t7 = ZERO_128();
    const __m128i t8 = XOR_128(m2, STRADDLE_128(t7, t6));
    STORE_128(r, t8);
    const __m128i t9 = XOR_128(m3, STRADDLE_128(t6, t7));
    const __m128i v10 = LOAD_128(a + 2), v11 = LOAD_128(b + 2);
    const __m128i m12 = CLMUL_128(v10, v11, 0x00), m13 = CLMUL_128(v10, v11, 0x11);
    const __m128i t14 = UNPACK_LOW_128(v10, v11), t15 = XOR_128(t14, UNPACK_HIGH_128(v10, v11));
    const __m128i t16 = XOR_128(m13, XOR_128(m12, CLMUL_128(t15, t15, 0x10)));
    const __m128i t17 = XOR_128(t9, XOR_128(m12, STRADDLE_128(t7, t16))), t18 = XOR_128(t8, t17);
    const __m128i t19 = XOR_128(m13, STRADDLE_128(t16, t7)), t20 = XOR_128(t19, t17);
    const __m128i t21 = XOR_128(v0, v10), t22 = XOR_128(v1, v11);
    const __m128i m23 = CLMUL_128(t21, t22, 0x00), m24 = CLMUL_128(t21, t22, 0x11);
    const __m128i t25 = UNPACK_LOW_128(t21, t22), t26 = XOR_128(t25, UNPACK_HIGH_128(t21, t22));
    const __m128i t27 = XOR_128(m24, XOR_128(m23, CLMUL_128(t26, t26, 0x10)));
    const __m128i t28 = XOR_128(XOR_128(m23, STRADDLE_128(t7, t27)), t18);
    STORE_128(r + 2, t28);
    const __m128i t29 = XOR_128(XOR_128(m24, STRADDLE_128(t27, t7)), t20);
    /* Sub-product p1, of 4 words, by K2@128. */
    const __m128i v30 = LOAD_128(a + VEC(1)), v31 = LOAD_128(b + VEC(1));
    const __m128i m32 = CLMUL_128(v30, v31, 0x00), m33 = CLMUL_128(v30, v31, 0x11);
    const __m128i t34 = UNPACK_LOW_128(v30, v31), t35 = XOR_128(t34, UNPACK_HIGH_128(v30, v31));
    const __m128i t36 = XOR_128(m33, XOR_128(m32, CLMUL_128(t35, t35, 0x10)));
    const __m128i t37 = XOR_128(m32, STRADDLE_128(t7, t36)), t38 = XOR_128(t29, t37);
    const __m128i t39 = XOR_128(t8, t38), t40 = XOR_128(m33, STRADDLE_128(t36, t7));
    const __m128i v41 = LOAD_128(a + VEC(1) + 2), v42 = LOAD_128(b + VEC(1) + 2);
    const __m128i m43 = CLMUL_128(v41, v42, 0x00), m44 = CLMUL_128(v41, v42, 0x11);
    const __m128i t45 = UNPACK_LOW_128(v41, v42), t46 = XOR_128(t45, UNPACK_HIGH_128(v41, v42));
    const __m128i t47 = XOR_128(m44, XOR_128(m43, CLMUL_128(t46, t46, 0x10)));
    const __m128i t48 = XOR_128(t40, XOR_128(m43, STRADDLE_128(t7, t47))), t49 = XOR_128(t37, t48);
    const __m128i t50 = XOR_128(m44, STRADDLE_128(t47, t7)), t51 = XOR_128(t50, t48);
    STORE_128(r + VEC(3) + 2, t50);
    const __m128i t52 = XOR_128(v30, v41), t53 = XOR_128(v31, v42);
    const __m128i m54 = CLMUL_128(t52, t53, 0x00), m55 = CLMUL_128(t52, t53, 0x11);
    const __m128i t56 = UNPACK_LOW_128(t52, t53), t57 = XOR_128(t56, UNPACK_HIGH_128(t52, t53));
    const __m128i t58 = XOR_128(m55, XOR_128(m54, CLMUL_128(t57, t57, 0x10)));
    const __m128i t59 = XOR_128(t19, XOR_128(XOR_128(m54, STRADDLE_128(t7, t58)), t49));
    const __m128i t60 = XOR_128(t28, t59), t61 = XOR_128(t50, t59);
    const __m128i t62 = XOR_128(XOR_128(m55, STRADDLE_128(t58, t7)), t51), t63 = XOR_128(t62, t38);
    STORE_128(r + VEC(3), t62);
    /* Sub-product p01, of 4 words, by K2@128. */
    const __m128i t64 = XOR_128(v0, v30), t65 = XOR_128(v1, v31);
    const __m128i m66 = CLMUL_128(t64, t65, 0x00), m67 = CLMUL_128(t64, t65, 0x11);
    const __m128i t68 = UNPACK_LOW_128(t64, t65), t69 = XOR_128(t68, UNPACK_HIGH_128(t64, t65));
    const __m128i t70 = XOR_128(m67, XOR_128(m66, CLMUL_128(t69, t69, 0x10)));
    const __m128i t71 = XOR_128(m66, STRADDLE_128(t7, t70));
    STORE_128(r + VEC(1), XOR_128(t71, t39));
    const __m128i t72 = XOR_128(m67, STRADDLE_128(t70, t7)), t73 = XOR_128(v10, v41);
    const __m128i t74 = XOR_128(v11, v42);
    const __m128i m75 = CLMUL_128(t73, t74, 0x00), m76 = CLMUL_128(t73, t74, 0x11);
    const __m128i t77 = UNPACK_LOW_128(t73, t74), t78 = XOR_128(t77, UNPACK_HIGH_128(t73, t74));
    const __m128i t79 = XOR_128(m76, XOR_128(m75, CLMUL_128(t78, t78, 0x10)));
    const __m128i t80 = XOR_128(t72, XOR_128(m75, STRADDLE_128(t7, t79))), t81 = XOR_128(t71, t80);
    const __m128i t82 = XOR_128(m76, STRADDLE_128(t79, t7)), t83 = XOR_128(t82, t80);
    STORE_128(r + VEC(2) + 2, XOR_128(t82, t61));
    const __m128i t84 = XOR_128(t64, t73), t85 = XOR_128(t65, t74);
    const __m128i m86 = CLMUL_128(t84, t85, 0x00), m87 = CLMUL_128(t84, t85, 0x11);
    const __m128i t88 = UNPACK_LOW_128(t84, t85), t89 = XOR_128(t88, UNPACK_HIGH_128(t84, t85));
    const __m128i t90 = XOR_128(m87, XOR_128(m86, CLMUL_128(t89, t89, 0x10)));
    STORE_128(r + VEC(1) + 2, XOR_128(XOR_128(XOR_128(m86, STRADDLE_128(t7, t90)), t81), t60));
    STORE_128(r + VEC(2), XOR_128(XOR_128(XOR_128(m87, STRADDLE_128(t90, t7)), t83), t63));
}

/* r = a * b, of 16 words, by K2@256. r is 32 words long. */
KERNEL void hqc1_avx2_mul_words_16(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const b01 = r + VEC(2); /* b0 + b1: 8 words */
    /* Vectors 0 to 1 of a01, b01. */
    const __m256i t0 = XOR_256(LOAD_256(a), LOAD_256(a + limb));
    const __m256i t1 = XOR_256(LOAD_256(b), LOAD_256(b + limb));
    STORE_256(a01, t0);
    STORE_256(b01, t1);
    const __m256i t2 = XOR_256(LOAD_256(a + VEC(1)), LOAD_256(a + limb + VEC(1)));
    const __m256i t3 = XOR_256(LOAD_256(b + VEC(1)), LOAD_256(b + limb + VEC(1)));
    STORE_256(a01 + VEC(1), t2);
    STORE_256(b01 + VEC(1), t3);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    hqc1_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    hqc1_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    hqc1_avx2_mul_words_8(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 1 of r1, r2. */
    const __m256i t4 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i t5 = XOR_256(XOR_256(t4, LOAD_256(p0)), LOAD_256(p01));
    const __m256i t6 = XOR_256(XOR_256(t4, LOAD_256(p1 + limb)), LOAD_256(p01 + limb));
    STORE_256(r + limb, t5);
    STORE_256(r + 2 * limb, t6);
    const __m256i t7 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i t8 = XOR_256(XOR_256(t7, LOAD_256(p0 + VEC(1))), LOAD_256(p01 + VEC(1)));
    const __m256i t9 = XOR_256(XOR_256(t7, LOAD_256(p1 + limb + VEC(1))), LOAD_256(p01 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t8);
    STORE_256(r + 2 * limb + VEC(1), t9);
}

/* Toom-Cook 3-way at the papers' points: 13 words to 5 rows of 6, padded with zeros.
 * The limbs of x have 5, 5, 3 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc1_avx2_evaluate_t3p_13(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(1) + 1, /* from one limb to the next: 5 words */
        row = VEC(2), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i t4 = JOIN_256(LOAD_128(x + 2 * limb), LOAD_MASKED_128(x + 2 * limb + 2, 2));
    const __m256i t5 = XOR_256(t3, PICK_PAIRS_256(t2, t4, 0x01)), t6 = XOR_256(v0, t5);
    const __m256i t7 = XOR_256(t4, XOR_256(v0, v1)), t8 = XOR_256(t5, t7);
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, t7);
    STORE_256(rows + 4 * row, t4);
    const __m256i t9 = WIDEN_256(LOAD_MASKED_128(x + VEC(1), 2)), t10 = WIDEN_256(LOAD_128(x + limb + 3));
    const __m256i t11 = XOR_256(t10, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + 2, 2)));
    const __m256i t12 = XOR_256(t9, t11);
    const __m256i t13 = XOR_256(t9, WIDEN_256(LOAD_MASKED_128(x + limb + VEC(1), 2)));
    const __m256i t14 = XOR_256(t11, t13);
    STORE_256(rows + VEC(1), t12);
    STORE_256(rows + row + VEC(1), t14);
    STORE_256(rows + 2 * row + VEC(1), t9);
    STORE_256(rows + 3 * row + VEC(1), t13);
    STORE_256(rows + 4 * row + VEC(1), ZERO_256());
}

/* Put each of 4 rows of 6 words in a lane. */
KERNEL void hqc1_avx2_to_lanes_6(uint64_t *target, const uint64_t *source) {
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

/* r = a * b, of 3 words, by K2@128 > K2, in registers. r is 6 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_avx2_mul_words_3(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 2 words, by K2. */
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR_128(m3, XOR_128(m2, CLMUL_128(t5, t5, 0x10)));
    const __m128i t7 = ZERO_128();
    const __m128i t8 = XOR_128(m2, STRADDLE_128(t7, t6));
    STORE_128(r, t8);
    const __m128i t9 = XOR_128(m3, STRADDLE_128(t6, t7));
    /* Sub-product p1, of 1 word, by S. */
    const __m128i v10 = LOAD_MASKED_128(a + 2, 2), v11 = LOAD_MASKED_128(b + 2, 2);
    const __m128i t12 = XOR_128(t9, CLMUL_128(v10, v11, 0x00)), t13 = XOR_128(t8, t12);
    /* Sub-product p01, of 2 words, by K2. */
    const __m128i t14 = XOR_128(v0, v10), t15 = XOR_128(v1, v11);
    const __m128i m16 = CLMUL_128(t14, t15, 0x00), m17 = CLMUL_128(t14, t15, 0x11);
    const __m128i t18 = UNPACK_LOW_128(t14, t15), t19 = XOR_128(t18, UNPACK_HIGH_128(t14, t15));
    const __m128i t20 = XOR_128(m17, XOR_128(m16, CLMUL_128(t19, t19, 0x10)));
    STORE_128(r + 2, XOR_128(XOR_128(m16, STRADDLE_128(t7, t20)), t13));
    STORE_128(r + VEC(1), XOR_128(XOR_128(m17, STRADDLE_128(t20, t7)), t12));
}

/* r = a * b, of 6 words in each of 4 lanes, by K2 > K3, in registers. r is 12 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc1_avx2_mul_lanes_6(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* Take 4 rows of 12 words out of their lanes. */
KERNEL void hqc1_avx2_from_lanes_12(uint64_t *target, const uint64_t *source) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 26 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 5)
 *   c1 = u0 + u2 + (low(c2) << 5)
 *   c2 = u2 + u1 + (low(c3) << 5)
 *   c3 = u1 + (low(c4) << 5)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_avx2_interpolate_t3p_13(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(1) + 1, /* from one limb to the next: 5 words */
        row = VEC(4), /* from one row to the next */
    };
    /* Words 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const __m128i v0 = LOAD_128(rows + 2 * row), v1 = LOAD_128(rows + 3 * row);
    const __m128i t2 = XOR_128(v0, v1);
    const __m128i v3 = LOAD_128(rows + 4 * row);
    const __m128i t4 = XOR_128(t2, v3);
    const __m128i v5 = LOAD_128(rows);
    const __m128i t6 = XOR_128(v0, v5);
    const __m128i v7 = LOAD_128(rows + 2), v8 = LOAD_128(rows + 2 * row + 2);
    const __m128i t9 = XOR_128(v7, v8), t10 = XOR_128(t4, STRADDLE_128(t6, t9));
    const __m128i t11 = ZERO_128();
    const __m128i t12 = XOR_128(t10, STRADDLE_128(t11, t10));
    const __m128i t13 = XOR_128(v0, XOR_128(v1, XOR_128(v5, LOAD_128(rows + row))));
    const __m128i t14 = XOR_128(XOR_128(v7, LOAD_128(rows + row + 2)), LOAD_128(rows + 3 * row + 2));
    const __m128i t15 = XOR_128(v8, t14);
    const __m128i t16 = STRADDLE_128(t13, t15);
    const __m128i t17 = XOR_128(t16, STRADDLE_128(STRADDLE_128(t11, t13), t16));
    const __m128i t18 = XOR_128(t12, STRADDLE_128(t11, t17)), t19 = XOR_128(t4, t18);
    const __m128i t20 = XOR_128(t17, t18);
    STORE_128(r, v0);
    STORE_128(r + limb, t19);
    STORE_128(r + 2 * limb, t20);
    STORE_128(r + 3 * limb, t17);
    STORE_128(r + 4 * limb, v3);
    /* Words 2 to 3 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m128i v21 = LOAD_128(rows + 2 * row + 2);
    const __m128i t22 = XOR_128(v21, LOAD_128(rows + 3 * row + 2));
    const __m128i v23 = LOAD_128(rows + 4 * row + 2);
    const __m128i t24 = XOR_128(t22, v23);
    const __m128i v25 = LOAD_128(rows + VEC(1)), v26 = LOAD_128(rows + 2 * row + VEC(1));
    const __m128i t27 = XOR_128(XOR_128(v25, v26), LOAD_128(rows + 4 * row));
    const __m128i t28 = XOR_128(t24, STRADDLE_128(t9, t27));
    const __m128i t29 = XOR_128(t12, XOR_128(t28, STRADDLE_128(t10, t28)));
    const __m128i t30 = XOR_128(v25, LOAD_128(rows + row + VEC(1)));
    const __m128i t31 = XOR_128(v26, XOR_128(t30, LOAD_128(rows + 3 * row + VEC(1))));
    const __m128i t32 = STRADDLE_128(t15, t31);
    const __m128i t33 = XOR_128(t17, XOR_128(t32, STRADDLE_128(STRADDLE_128(t13, t15), t32)));
    const __m128i t34 = XOR_128(t29, STRADDLE_128(t17, t33)), t35 = XOR_128(t24, t34);
    const __m128i t36 = XOR_128(t33, t34);
    STORE_128(r + 2, v21);
    STORE_128(r + limb + 2, t35);
    STORE_128(r + 2 * limb + 2, t36);
    STORE_128(r + 3 * limb + 2, t33);
    STORE_128(r + 4 * limb + 2, v23);
    /* Words 4 to 5 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m128i v37 = LOAD_128(rows + 2 * row + VEC(1)), v38 = LOAD_128(r + limb);
    const __m128i t39 = ZERO_128();
    const __m128i t40 = XOR_128(v37, STRADDLE_128(t39, v38));
    const __m128i t41 = XOR_128(v37, LOAD_128(rows + 3 * row + VEC(1)));
    const __m128i v42 = LOAD_128(rows + 4 * row + VEC(1));
    const __m128i t43 = XOR_128(t41, v42);
    const __m128i v44 = LOAD_128(rows + VEC(1) + 2), v45 = LOAD_128(rows + 2 * row + VEC(1) + 2);
    const __m128i t46 = XOR_128(XOR_128(v44, v45), LOAD_128(rows + 4 * row + 2));
    const __m128i t47 = XOR_128(t43, STRADDLE_128(t27, t46));
    const __m128i t48 = XOR_128(t29, XOR_128(t47, STRADDLE_128(t28, t47)));
    const __m128i t49 = XOR_128(v44, LOAD_128(rows + row + VEC(1) + 2));
    const __m128i t50 = XOR_128(v45, XOR_128(t49, LOAD_128(rows + 3 * row + VEC(1) + 2)));
    const __m128i t51 = STRADDLE_128(t31, t50);
    const __m128i t52 = XOR_128(t33, XOR_128(t51, STRADDLE_128(STRADDLE_128(t15, t31), t51)));
    const __m128i t53 = XOR_128(t48, STRADDLE_128(t33, t52)), t54 = XOR_128(t43, t53);
    const __m128i t55 = XOR_128(t54, STRADDLE_128(t39, LOAD_128(r + 2 * limb))), t56 = XOR_128(t52, t53);
    const __m128i t57 = XOR_128(t56, STRADDLE_128(t39, LOAD_128(r + 3 * limb)));
    const __m128i t58 = XOR_128(t52, STRADDLE_128(t39, LOAD_128(r + 4 * limb)));
    STORE_128(r + VEC(1), t40);
    STORE_128(r + limb + VEC(1), t55);
    STORE_128(r + 2 * limb + VEC(1), t57);
    STORE_128(r + 3 * limb + VEC(1), t58);
    STORE_128(r + 4 * limb + VEC(1), v42);
    /* Words 6 to 7 of c0, c1, c2, c3. */
    const __m128i v59 = LOAD_128(rows + 2 * row + VEC(1) + 2);
    const __m128i t60 = XOR_128(v59, LOAD_128(r + limb + 1));
    const __m128i t61 = XOR_128(v59, LOAD_128(rows + 3 * row + VEC(1) + 2));
    const __m128i t62 = XOR_128(t61, LOAD_128(rows + 4 * row + VEC(1) + 2));
    const __m128i v63 = LOAD_128(rows + VEC(2)), v64 = LOAD_128(rows + 2 * row + VEC(2));
    const __m128i t65 = XOR_128(XOR_128(v63, v64), LOAD_128(rows + 4 * row + VEC(1)));
    const __m128i t66 = XOR_128(t62, STRADDLE_128(t46, t65));
    const __m128i t67 = XOR_128(t48, XOR_128(t66, STRADDLE_128(t47, t66)));
    const __m128i t68 = XOR_128(v63, LOAD_128(rows + row + VEC(2)));
    const __m128i t69 = XOR_128(v64, XOR_128(t68, LOAD_128(rows + 3 * row + VEC(2))));
    const __m128i t70 = STRADDLE_128(t50, t69);
    const __m128i t71 = XOR_128(t52, XOR_128(t70, STRADDLE_128(STRADDLE_128(t31, t50), t70)));
    const __m128i t72 = XOR_128(t67, STRADDLE_128(t52, t71));
    const __m128i t73 = XOR_128(XOR_128(t62, t72), LOAD_128(r + 2 * limb + 1));
    const __m128i t74 = XOR_128(XOR_128(t71, t72), LOAD_128(r + 3 * limb + 1));
    const __m128i t75 = XOR_128(t71, LOAD_128(r + 4 * limb + 1));
    STORE_128(r + VEC(1) + 2, t60);
    STORE_128(r + limb + VEC(1) + 2, t73);
    STORE_128(r + 2 * limb + VEC(1) + 2, t74);
    STORE_128(r + 3 * limb + VEC(1) + 2, t75);
    /* Words 8 to 9 of c0, c1, c2, c3. */
    const __m128i v76 = LOAD_128(rows + 2 * row + VEC(2));
    const __m128i t77 = XOR_128(v76, LOAD_128(r + limb + 3));
    const __m128i t78 = XOR_128(v76, LOAD_128(rows + 3 * row + VEC(2)));
    const __m128i t79 = XOR_128(t78, LOAD_128(rows + 4 * row + VEC(2)));
    const __m128i v80 = LOAD_128(rows + VEC(2) + 2), v81 = LOAD_128(rows + 2 * row + VEC(2) + 2);
    const __m128i t82 = STRADDLE_128(t65, XOR_128(XOR_128(v80, v81), LOAD_128(rows + 4 * row + VEC(1) + 2)));
    const __m128i t83 = XOR_128(t79, t82), t84 = XOR_128(t67, XOR_128(t83, STRADDLE_128(t66, t83)));
    const __m128i t85 = XOR_128(v80, LOAD_128(rows + row + VEC(2) + 2));
    const __m128i t86 = STRADDLE_128(t69, XOR_128(v81, XOR_128(t85, LOAD_128(rows + 3 * row + VEC(2) + 2))));
    const __m128i t87 = XOR_128(t71, XOR_128(t86, STRADDLE_128(STRADDLE_128(t50, t69), t86)));
    const __m128i t88 = XOR_128(t84, STRADDLE_128(t71, t87));
    const __m128i t89 = XOR_128(XOR_128(t79, t88), LOAD_128(r + 2 * limb + 3));
    const __m128i t90 = XOR_128(XOR_128(t87, t88), LOAD_128(r + 3 * limb + 3));
    const __m128i t91 = XOR_128(t87, LOAD_128(r + 4 * limb + 3));
    STORE_128(r + VEC(2), t77);
    STORE_128(r + limb + VEC(2), t89);
    STORE_128(r + 2 * limb + VEC(2), t90);
    STORE_128(r + 3 * limb + VEC(2), t91);
}

/* r = a * b, of 13 words, by lanes(T3P rest). r is 26 words long. */
KERNEL void hqc1_avx2_mul_words_13(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(8), /* one operand of a batch of 4 rows */
        row1 = VEC(2), /* from one row to the next */
    };
    /* Split into 5 rows of 6 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(20); /* a after split 1, by T3P: 5 rows of 6 words */
    hqc1_avx2_evaluate_t3p_13(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_to_lanes_6(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(30); /* b after split 1, by T3P: 5 rows of 6 words */
    hqc1_avx2_evaluate_t3p_13(b_rows1, b);
    hqc1_avx2_to_lanes_6(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_clear_6(batches + 8 * row1 + VEC(1) + 2);
    hqc1_avx2_mul_words_3(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(20); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    hqc1_avx2_mul_lanes_6(in_lanes, batches, batches + operand, rest);
    hqc1_avx2_from_lanes_12(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_interpolate_t3p_13(r, batches);
}

/* r = a * b, of 29 words, by K2@256. r is 58 words long. */
KERNEL void hqc1_avx2_mul_words_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(4) }; /* from one limb to the next: 16 words */
    /* Evaluate. The limbs have 16, 13 words. */
    uint64_t *const a01 = r; /* a0 + a1: 16 words */
    uint64_t *const b01 = r + VEC(4); /* b0 + b1: 16 words */
    /* Vectors 0 to 3 of a01, b01; zeros stand beyond the ends of a1, b1. */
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
    const __m256i v6 = LOAD_256(a + VEC(3));
    const __m256i t7 = XOR_256(v6, WIDEN_256(LOAD_MASKED_128(a + limb + VEC(3), 2)));
    const __m256i v8 = LOAD_256(b + VEC(3));
    const __m256i t9 = XOR_256(v8, WIDEN_256(LOAD_MASKED_128(b + limb + VEC(3), 2)));
    STORE_256(a01 + VEC(3), t7);
    STORE_256(b01 + VEC(3), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + VEC(40); /* a01 * b01: 32 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx2_mul_words_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 words */
    hqc1_avx2_mul_words_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(8); /* a1 * b1: 26 words */
    hqc1_avx2_mul_words_13(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 3 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t10 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i t11 = XOR_256(XOR_256(t10, LOAD_256(p0)), LOAD_256(p01));
    const __m256i t12 = XOR_256(XOR_256(t10, LOAD_256(p1 + limb)), LOAD_256(p01 + limb));
    STORE_256(r + limb, t11);
    STORE_256(r + 2 * limb, t12);
    const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i t14 = XOR_256(XOR_256(t13, LOAD_256(p0 + VEC(1))), LOAD_256(p01 + VEC(1)));
    const __m256i t15 = XOR_256(XOR_256(t13, LOAD_256(p1 + limb + VEC(1))), LOAD_256(p01 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t14);
    STORE_256(r + 2 * limb + VEC(1), t15);
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(2)), LOAD_256(p1 + VEC(2)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(2))), LOAD_256(p01 + VEC(2)));
    const __m256i t18 = XOR_256(t16, WIDEN_256(LOAD_128(p1 + limb + VEC(2))));
    const __m256i t19 = XOR_256(t18, LOAD_256(p01 + limb + VEC(2)));
    STORE_256(r + limb + VEC(2), t17);
    STORE_256(r + 2 * limb + VEC(2), t19);
    const __m256i t20 = XOR_256(LOAD_256(p0 + limb + VEC(3)), LOAD_256(p1 + VEC(3)));
    const __m256i t21 = XOR_256(XOR_256(t20, LOAD_256(p0 + VEC(3))), LOAD_256(p01 + VEC(3)));
    const __m256i t22 = XOR_256(t20, LOAD_256(p01 + limb + VEC(3)));
    STORE_256(r + limb + VEC(3), t21);
    STORE_256(r + 2 * limb + VEC(3), t22);
}

/* r = a * b, of 16 words in each of 4 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc1_avx2_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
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
    const __m256i t162 = XOR_256(t161, t159), t163 = XOR_256(v139, v151);
    const __m256i t164 = XOR_256(v140, v152);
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
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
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
    const __m256i t202 = XOR_256(t201, t136), t203 = XOR_256(t176, t189);
    const __m256i t204 = XOR_256(t177, t190);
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
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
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
    const __m256i t225 = XOR_256(t224, t113);
    STORE_256(r + VEC(4), t225);
    const __m256i t226 = UNPACK_HIGH_256(t222, t223);
    const __m256i t227 = XOR_256(v10, v115), t228 = XOR_256(v11, v116);
    STORE_256(parking, t227);
    const __m128i v229 = LOAD_128(parked + 2);
    STORE_256(parking, t228);
    const __m128i v230 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v229, v230, 0x00));
    const __m128i t231 = LOW_HALF_128(t227), t232 = LOW_HALF_128(t228);
    const __m256i t233 = JOIN_256(CLMUL_128(t231, t232, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v229, v230, 0x11));
    const __m256i t234 = JOIN_256(CLMUL_128(t231, t232, 0x11), LOAD_128(parked));
    const __m256i t235 = XOR_256(t226, UNPACK_LOW_256(t233, t234)), t236 = XOR_256(t224, t235);
    const __m256i t237 = UNPACK_HIGH_256(t233, t234);
    const __m256i t238 = XOR_256(t237, t235), t239 = XOR_256(t216, t227);
    const __m256i t240 = XOR_256(t217, t228);
    STORE_256(parking, t239);
    const __m128i v241 = LOAD_128(parked + 2);
    STORE_256(parking, t240);
    const __m128i v242 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v241, v242, 0x00));
    const __m128i t243 = LOW_HALF_128(t239), t244 = LOW_HALF_128(t240);
    const __m256i t245 = JOIN_256(CLMUL_128(t243, t244, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v241, v242, 0x11));
    const __m256i t246 = JOIN_256(CLMUL_128(t243, t244, 0x11), LOAD_128(parked));
    const __m256i t247 = XOR_256(UNPACK_LOW_256(t245, t246), t236), t248 = XOR_256(t247, t137);
    STORE_256(r + VEC(5), t248);
    const __m256i t249 = XOR_256(UNPACK_HIGH_256(t245, t246), t238);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t250 = XOR_256(v32, v139), t251 = XOR_256(v33, v140);
    STORE_256(parking, t250);
    const __m128i v252 = LOAD_128(parked + 2);
    STORE_256(parking, t251);
    const __m128i v253 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v252, v253, 0x00));
    const __m128i t254 = LOW_HALF_128(t250), t255 = LOW_HALF_128(t251);
    const __m256i t256 = JOIN_256(CLMUL_128(t254, t255, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v252, v253, 0x11));
    const __m256i t257 = JOIN_256(CLMUL_128(t254, t255, 0x11), LOAD_128(parked));
    const __m256i t258 = UNPACK_LOW_256(t256, t257);
    const __m256i t259 = XOR_256(t249, t258), t260 = XOR_256(t224, t259);
    const __m256i t261 = UNPACK_HIGH_256(t256, t257);
    const __m256i t262 = XOR_256(v44, v151), t263 = XOR_256(v45, v152);
    STORE_256(parking, t262);
    const __m128i v264 = LOAD_128(parked + 2);
    STORE_256(parking, t263);
    const __m128i v265 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v264, v265, 0x00));
    const __m128i t266 = LOW_HALF_128(t262), t267 = LOW_HALF_128(t263);
    const __m256i t268 = JOIN_256(CLMUL_128(t266, t267, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v264, v265, 0x11));
    const __m256i t269 = JOIN_256(CLMUL_128(t266, t267, 0x11), LOAD_128(parked));
    const __m256i t270 = XOR_256(t261, UNPACK_LOW_256(t268, t269)), t271 = XOR_256(t258, t270);
    const __m256i t272 = UNPACK_HIGH_256(t268, t269);
    const __m256i t273 = XOR_256(t272, t270), t274 = XOR_256(t272, t213);
    const __m256i t275 = XOR_256(t250, t262), t276 = XOR_256(t251, t263);
    STORE_256(parking, t275);
    const __m128i v277 = LOAD_128(parked + 2);
    STORE_256(parking, t276);
    const __m128i v278 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v277, v278, 0x00));
    const __m128i t279 = LOW_HALF_128(t275), t280 = LOW_HALF_128(t276);
    const __m256i t281 = JOIN_256(CLMUL_128(t279, t280, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v277, v278, 0x11));
    const __m256i t282 = JOIN_256(CLMUL_128(t279, t280, 0x11), LOAD_128(parked));
    const __m256i t283 = XOR_256(t237, XOR_256(UNPACK_LOW_256(t281, t282), t271));
    const __m256i t284 = XOR_256(t247, t283), t285 = XOR_256(t272, t283);
    const __m256i t286 = XOR_256(UNPACK_HIGH_256(t281, t282), t273), t287 = XOR_256(t286, t259);
    const __m256i t288 = XOR_256(t286, t187);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t289 = XOR_256(t216, t250), t290 = XOR_256(t217, t251);
    STORE_256(parking, t289);
    const __m128i v291 = LOAD_128(parked + 2);
    STORE_256(parking, t290);
    const __m128i v292 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v291, v292, 0x00));
    const __m128i t293 = LOW_HALF_128(t289), t294 = LOW_HALF_128(t290);
    const __m256i t295 = JOIN_256(CLMUL_128(t293, t294, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v291, v292, 0x11));
    const __m256i t296 = JOIN_256(CLMUL_128(t293, t294, 0x11), LOAD_128(parked));
    const __m256i t297 = UNPACK_LOW_256(t295, t296);
    const __m256i t298 = XOR_256(XOR_256(t297, t260), t186);
    STORE_256(r + VEC(6), t298);
    const __m256i t299 = UNPACK_HIGH_256(t295, t296);
    const __m256i t300 = XOR_256(t227, t262), t301 = XOR_256(t228, t263);
    STORE_256(parking, t300);
    const __m128i v302 = LOAD_128(parked + 2);
    STORE_256(parking, t301);
    const __m128i v303 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v302, v303, 0x00));
    const __m128i t304 = LOW_HALF_128(t300), t305 = LOW_HALF_128(t301);
    const __m256i t306 = JOIN_256(CLMUL_128(t304, t305, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v302, v303, 0x11));
    const __m256i t307 = JOIN_256(CLMUL_128(t304, t305, 0x11), LOAD_128(parked));
    const __m256i t308 = XOR_256(t299, UNPACK_LOW_256(t306, t307)), t309 = XOR_256(t297, t308);
    const __m256i t310 = UNPACK_HIGH_256(t306, t307);
    const __m256i t311 = XOR_256(t310, t308), t312 = XOR_256(XOR_256(t310, t285), t202);
    const __m256i t313 = XOR_256(t289, t300), t314 = XOR_256(t290, t301);
    STORE_256(parking, t313);
    const __m128i v315 = LOAD_128(parked + 2);
    STORE_256(parking, t314);
    const __m128i v316 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v315, v316, 0x00));
    const __m128i t317 = LOW_HALF_128(t313), t318 = LOW_HALF_128(t314);
    const __m256i t319 = JOIN_256(CLMUL_128(t317, t318, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v315, v316, 0x11));
    const __m256i t320 = JOIN_256(CLMUL_128(t317, t318, 0x11), LOAD_128(parked));
    const __m256i t321 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t319, t320), t309), t284), t212);
    STORE_256(r + VEC(7), t321);
    const __m256i t322 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t319, t320), t311), t287), t215);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v323 = LOAD_256(a + VEC(8)), v324 = LOAD_256(b + VEC(8));
    const __m128i v325 = LOAD_128(a + VEC(8) + 2), v326 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v325, v326, 0x00));
    const __m128i t327 = LOW_HALF_128(v323), t328 = LOW_HALF_128(v324);
    const __m256i t329 = JOIN_256(CLMUL_128(t327, t328, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v325, v326, 0x11));
    const __m256i t330 = JOIN_256(CLMUL_128(t327, t328, 0x11), LOAD_128(parked));
    const __m256i t331 = UNPACK_LOW_256(t329, t330);
    const __m256i t332 = XOR_256(t322, t331), t333 = XOR_256(t8, t332);
    const __m256i t334 = UNPACK_HIGH_256(t329, t330);
    const __m256i v335 = LOAD_256(a + VEC(9)), v336 = LOAD_256(b + VEC(9));
    const __m128i v337 = LOAD_128(a + VEC(9) + 2), v338 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v337, v338, 0x00));
    const __m128i t339 = LOW_HALF_128(v335), t340 = LOW_HALF_128(v336);
    const __m256i t341 = JOIN_256(CLMUL_128(t339, t340, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v337, v338, 0x11));
    const __m256i t342 = JOIN_256(CLMUL_128(t339, t340, 0x11), LOAD_128(parked));
    const __m256i t343 = XOR_256(t334, UNPACK_LOW_256(t341, t342)), t344 = XOR_256(t331, t343);
    const __m256i t345 = UNPACK_HIGH_256(t341, t342);
    const __m256i t346 = XOR_256(t345, t343), t347 = XOR_256(v323, v335);
    const __m256i t348 = XOR_256(v324, v336);
    STORE_256(parking, t347);
    const __m128i v349 = LOAD_128(parked + 2);
    STORE_256(parking, t348);
    const __m128i v350 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v349, v350, 0x00));
    const __m128i t351 = LOW_HALF_128(t347), t352 = LOW_HALF_128(t348);
    const __m256i t353 = JOIN_256(CLMUL_128(t351, t352, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v349, v350, 0x11));
    const __m256i t354 = JOIN_256(CLMUL_128(t351, t352, 0x11), LOAD_128(parked));
    const __m256i t355 = XOR_256(UNPACK_LOW_256(t353, t354), t344), t356 = XOR_256(t312, t355);
    const __m256i t357 = XOR_256(t30, t356), t358 = XOR_256(UNPACK_HIGH_256(t353, t354), t346);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v359 = LOAD_256(a + VEC(10)), v360 = LOAD_256(b + VEC(10));
    const __m128i v361 = LOAD_128(a + VEC(10) + 2), v362 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v361, v362, 0x00));
    const __m128i t363 = LOW_HALF_128(v359), t364 = LOW_HALF_128(v360);
    const __m256i t365 = JOIN_256(CLMUL_128(t363, t364, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v361, v362, 0x11));
    const __m256i t366 = JOIN_256(CLMUL_128(t363, t364, 0x11), LOAD_128(parked));
    const __m256i t367 = UNPACK_LOW_256(t365, t366);
    const __m256i t368 = XOR_256(t358, t367), t369 = XOR_256(t331, t368);
    const __m256i t370 = UNPACK_HIGH_256(t365, t366);
    const __m256i v371 = LOAD_256(a + VEC(11)), v372 = LOAD_256(b + VEC(11));
    const __m128i v373 = LOAD_128(a + VEC(11) + 2), v374 = LOAD_128(b + VEC(11) + 2);
    STORE_128(parking, CLMUL_128(v373, v374, 0x00));
    const __m128i t375 = LOW_HALF_128(v371), t376 = LOW_HALF_128(v372);
    const __m256i t377 = JOIN_256(CLMUL_128(t375, t376, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v373, v374, 0x11));
    const __m256i t378 = JOIN_256(CLMUL_128(t375, t376, 0x11), LOAD_128(parked));
    const __m256i t379 = XOR_256(t370, UNPACK_LOW_256(t377, t378)), t380 = XOR_256(t367, t379);
    const __m256i t381 = UNPACK_HIGH_256(t377, t378);
    const __m256i t382 = XOR_256(t381, t379), t383 = XOR_256(v359, v371);
    const __m256i t384 = XOR_256(v360, v372);
    STORE_256(parking, t383);
    const __m128i v385 = LOAD_128(parked + 2);
    STORE_256(parking, t384);
    const __m128i v386 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v385, v386, 0x00));
    const __m128i t387 = LOW_HALF_128(t383), t388 = LOW_HALF_128(t384);
    const __m256i t389 = JOIN_256(CLMUL_128(t387, t388, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v385, v386, 0x11));
    const __m256i t390 = JOIN_256(CLMUL_128(t387, t388, 0x11), LOAD_128(parked));
    const __m256i t391 = XOR_256(t345, XOR_256(UNPACK_LOW_256(t389, t390), t380));
    const __m256i t392 = XOR_256(t355, t391), t393 = XOR_256(t381, t391);
    const __m256i t394 = XOR_256(UNPACK_HIGH_256(t389, t390), t382), t395 = XOR_256(t394, t368);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t396 = XOR_256(v323, v359), t397 = XOR_256(v324, v360);
    STORE_256(parking, t396);
    const __m128i v398 = LOAD_128(parked + 2);
    STORE_256(parking, t397);
    const __m128i v399 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v398, v399, 0x00));
    const __m128i t400 = LOW_HALF_128(t396), t401 = LOW_HALF_128(t397);
    const __m256i t402 = JOIN_256(CLMUL_128(t400, t401, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v398, v399, 0x11));
    const __m256i t403 = JOIN_256(CLMUL_128(t400, t401, 0x11), LOAD_128(parked));
    const __m256i t404 = UNPACK_LOW_256(t402, t403);
    const __m256i t405 = XOR_256(t404, t369), t406 = XOR_256(t288, t405);
    const __m256i t407 = XOR_256(t78, t406);
    const __m256i t408 = UNPACK_HIGH_256(t402, t403);
    const __m256i t409 = XOR_256(v335, v371), t410 = XOR_256(v336, v372);
    STORE_256(parking, t409);
    const __m128i v411 = LOAD_128(parked + 2);
    STORE_256(parking, t410);
    const __m128i v412 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v411, v412, 0x00));
    const __m128i t413 = LOW_HALF_128(t409), t414 = LOW_HALF_128(t410);
    const __m256i t415 = JOIN_256(CLMUL_128(t413, t414, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v411, v412, 0x11));
    const __m256i t416 = JOIN_256(CLMUL_128(t413, t414, 0x11), LOAD_128(parked));
    const __m256i t417 = XOR_256(t408, UNPACK_LOW_256(t415, t416)), t418 = XOR_256(t404, t417);
    const __m256i t419 = UNPACK_HIGH_256(t415, t416);
    const __m256i t420 = XOR_256(t419, t417), t421 = XOR_256(t419, t393);
    const __m256i t422 = XOR_256(t396, t409), t423 = XOR_256(t397, t410);
    STORE_256(parking, t422);
    const __m128i v424 = LOAD_128(parked + 2);
    STORE_256(parking, t423);
    const __m128i v425 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v424, v425, 0x00));
    const __m128i t426 = LOW_HALF_128(t422), t427 = LOW_HALF_128(t423);
    const __m256i t428 = JOIN_256(CLMUL_128(t426, t427, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v424, v425, 0x11));
    const __m256i t429 = JOIN_256(CLMUL_128(t426, t427, 0x11), LOAD_128(parked));
    const __m256i t430 = XOR_256(XOR_256(UNPACK_LOW_256(t428, t429), t418), t392);
    const __m256i t431 = XOR_256(t274, t430), t432 = XOR_256(t101, t431);
    const __m256i t433 = XOR_256(XOR_256(UNPACK_HIGH_256(t428, t429), t420), t395);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const __m256i v434 = LOAD_256(a + VEC(12)), v435 = LOAD_256(b + VEC(12));
    const __m128i v436 = LOAD_128(a + VEC(12) + 2), v437 = LOAD_128(b + VEC(12) + 2);
    STORE_128(parking, CLMUL_128(v436, v437, 0x00));
    const __m128i t438 = LOW_HALF_128(v434), t439 = LOW_HALF_128(v435);
    const __m256i t440 = JOIN_256(CLMUL_128(t438, t439, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v436, v437, 0x11));
    const __m256i t441 = JOIN_256(CLMUL_128(t438, t439, 0x11), LOAD_128(parked));
    const __m256i t442 = UNPACK_LOW_256(t440, t441);
    const __m256i t443 = XOR_256(t433, t442), t444 = XOR_256(t331, t443);
    const __m256i t445 = UNPACK_HIGH_256(t440, t441);
    const __m256i v446 = LOAD_256(a + VEC(13)), v447 = LOAD_256(b + VEC(13));
    const __m128i v448 = LOAD_128(a + VEC(13) + 2), v449 = LOAD_128(b + VEC(13) + 2);
    STORE_128(parking, CLMUL_128(v448, v449, 0x00));
    const __m128i t450 = LOW_HALF_128(v446), t451 = LOW_HALF_128(v447);
    const __m256i t452 = JOIN_256(CLMUL_128(t450, t451, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v448, v449, 0x11));
    const __m256i t453 = JOIN_256(CLMUL_128(t450, t451, 0x11), LOAD_128(parked));
    const __m256i t454 = XOR_256(t445, UNPACK_LOW_256(t452, t453)), t455 = XOR_256(t442, t454);
    const __m256i t456 = UNPACK_HIGH_256(t452, t453);
    const __m256i t457 = XOR_256(t456, t454), t458 = XOR_256(v434, v446);
    const __m256i t459 = XOR_256(v435, v447);
    STORE_256(parking, t458);
    const __m128i v460 = LOAD_128(parked + 2);
    STORE_256(parking, t459);
    const __m128i v461 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v460, v461, 0x00));
    const __m128i t462 = LOW_HALF_128(t458), t463 = LOW_HALF_128(t459);
    const __m256i t464 = JOIN_256(CLMUL_128(t462, t463, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v460, v461, 0x11));
    const __m256i t465 = JOIN_256(CLMUL_128(t462, t463, 0x11), LOAD_128(parked));
    const __m256i t466 = XOR_256(UNPACK_LOW_256(t464, t465), t455), t467 = XOR_256(t421, t466);
    const __m256i t468 = XOR_256(t355, t467), t469 = XOR_256(UNPACK_HIGH_256(t464, t465), t457);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const __m256i v470 = LOAD_256(a + VEC(14)), v471 = LOAD_256(b + VEC(14));
    const __m128i v472 = LOAD_128(a + VEC(14) + 2), v473 = LOAD_128(b + VEC(14) + 2);
    STORE_128(parking, CLMUL_128(v472, v473, 0x00));
    const __m128i t474 = LOW_HALF_128(v470), t475 = LOW_HALF_128(v471);
    const __m256i t476 = JOIN_256(CLMUL_128(t474, t475, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v472, v473, 0x11));
    const __m256i t477 = JOIN_256(CLMUL_128(t474, t475, 0x11), LOAD_128(parked));
    const __m256i t478 = UNPACK_LOW_256(t476, t477);
    const __m256i t479 = XOR_256(t469, t478), t480 = XOR_256(t442, t479);
    const __m256i t481 = UNPACK_HIGH_256(t476, t477);
    const __m256i v482 = LOAD_256(a + VEC(15)), v483 = LOAD_256(b + VEC(15));
    const __m128i v484 = LOAD_128(a + VEC(15) + 2), v485 = LOAD_128(b + VEC(15) + 2);
    STORE_128(parking, CLMUL_128(v484, v485, 0x00));
    const __m128i t486 = LOW_HALF_128(v482), t487 = LOW_HALF_128(v483);
    const __m256i t488 = JOIN_256(CLMUL_128(t486, t487, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v484, v485, 0x11));
    const __m256i t489 = JOIN_256(CLMUL_128(t486, t487, 0x11), LOAD_128(parked));
    const __m256i t490 = XOR_256(t481, UNPACK_LOW_256(t488, t489)), t491 = XOR_256(t478, t490);
    const __m256i t492 = UNPACK_HIGH_256(t488, t489);
    const __m256i t493 = XOR_256(t492, t490);
    STORE_256(r + VEC(31), t492);
    const __m256i t494 = XOR_256(v470, v482), t495 = XOR_256(v471, v483);
    STORE_256(parking, t494);
    const __m128i v496 = LOAD_128(parked + 2);
    STORE_256(parking, t495);
    const __m128i v497 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v496, v497, 0x00));
    const __m128i t498 = LOW_HALF_128(t494), t499 = LOW_HALF_128(t495);
    const __m256i t500 = JOIN_256(CLMUL_128(t498, t499, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v496, v497, 0x11));
    const __m256i t501 = JOIN_256(CLMUL_128(t498, t499, 0x11), LOAD_128(parked));
    const __m256i t502 = XOR_256(t456, XOR_256(UNPACK_LOW_256(t500, t501), t491));
    const __m256i t503 = XOR_256(t466, t502), t504 = XOR_256(t492, t502);
    const __m256i t505 = XOR_256(UNPACK_HIGH_256(t500, t501), t493), t506 = XOR_256(t505, t479);
    STORE_256(r + VEC(30), t505);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const __m256i t507 = XOR_256(v434, v470), t508 = XOR_256(v435, v471);
    STORE_256(parking, t507);
    const __m128i v509 = LOAD_128(parked + 2);
    STORE_256(parking, t508);
    const __m128i v510 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v509, v510, 0x00));
    const __m128i t511 = LOW_HALF_128(t507), t512 = LOW_HALF_128(t508);
    const __m256i t513 = JOIN_256(CLMUL_128(t511, t512, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v509, v510, 0x11));
    const __m256i t514 = JOIN_256(CLMUL_128(t511, t512, 0x11), LOAD_128(parked));
    const __m256i t515 = UNPACK_LOW_256(t513, t514);
    const __m256i t516 = XOR_256(t394, XOR_256(t515, t480)), t517 = XOR_256(t405, t516);
    const __m256i t518 = XOR_256(t505, t516);
    const __m256i t519 = UNPACK_HIGH_256(t513, t514);
    const __m256i t520 = XOR_256(v446, v482), t521 = XOR_256(v447, v483);
    STORE_256(parking, t520);
    const __m128i v522 = LOAD_128(parked + 2);
    STORE_256(parking, t521);
    const __m128i v523 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v522, v523, 0x00));
    const __m128i t524 = LOW_HALF_128(t520), t525 = LOW_HALF_128(t521);
    const __m256i t526 = JOIN_256(CLMUL_128(t524, t525, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v522, v523, 0x11));
    const __m256i t527 = JOIN_256(CLMUL_128(t524, t525, 0x11), LOAD_128(parked));
    const __m256i t528 = XOR_256(t519, UNPACK_LOW_256(t526, t527)), t529 = XOR_256(t515, t528);
    const __m256i t530 = UNPACK_HIGH_256(t526, t527);
    const __m256i t531 = XOR_256(t530, t528), t532 = XOR_256(t530, t504);
    const __m256i t533 = XOR_256(t532, t467);
    STORE_256(r + VEC(29), t532);
    const __m256i t534 = XOR_256(t507, t520), t535 = XOR_256(t508, t521);
    STORE_256(parking, t534);
    const __m128i v536 = LOAD_128(parked + 2);
    STORE_256(parking, t535);
    const __m128i v537 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v536, v537, 0x00));
    const __m128i t538 = LOW_HALF_128(t534), t539 = LOW_HALF_128(t535);
    const __m256i t540 = JOIN_256(CLMUL_128(t538, t539, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v536, v537, 0x11));
    const __m256i t541 = JOIN_256(CLMUL_128(t538, t539, 0x11), LOAD_128(parked));
    const __m256i t542 = XOR_256(t381, XOR_256(XOR_256(UNPACK_LOW_256(t540, t541), t529), t503));
    const __m256i t543 = XOR_256(t430, t542), t544 = XOR_256(t492, t542);
    const __m256i t545 = XOR_256(XOR_256(UNPACK_HIGH_256(t540, t541), t531), t506);
    const __m256i t546 = XOR_256(t545, t443);
    STORE_256(r + VEC(28), t545);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t547 = XOR_256(v323, v434), t548 = XOR_256(v324, v435);
    STORE_256(parking, t547);
    const __m128i v549 = LOAD_128(parked + 2);
    STORE_256(parking, t548);
    const __m128i v550 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v549, v550, 0x00));
    const __m128i t551 = LOW_HALF_128(t547), t552 = LOW_HALF_128(t548);
    const __m256i t553 = JOIN_256(CLMUL_128(t551, t552, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v549, v550, 0x11));
    const __m256i t554 = JOIN_256(CLMUL_128(t551, t552, 0x11), LOAD_128(parked));
    const __m256i t555 = UNPACK_LOW_256(t553, t554);
    const __m256i t556 = XOR_256(t214, XOR_256(t555, t444)), t557 = XOR_256(t225, t556);
    const __m256i t558 = XOR_256(t545, t556);
    const __m256i t559 = UNPACK_HIGH_256(t553, t554);
    const __m256i t560 = XOR_256(v335, v446), t561 = XOR_256(v336, v447);
    STORE_256(parking, t560);
    const __m128i v562 = LOAD_128(parked + 2);
    STORE_256(parking, t561);
    const __m128i v563 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v562, v563, 0x00));
    const __m128i t564 = LOW_HALF_128(t560), t565 = LOW_HALF_128(t561);
    const __m256i t566 = JOIN_256(CLMUL_128(t564, t565, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v562, v563, 0x11));
    const __m256i t567 = JOIN_256(CLMUL_128(t564, t565, 0x11), LOAD_128(parked));
    const __m256i t568 = XOR_256(t559, UNPACK_LOW_256(t566, t567)), t569 = XOR_256(t555, t568);
    const __m256i t570 = UNPACK_HIGH_256(t566, t567);
    const __m256i t571 = XOR_256(t570, t568), t572 = XOR_256(t547, t560);
    const __m256i t573 = XOR_256(t548, t561);
    STORE_256(parking, t572);
    const __m128i v574 = LOAD_128(parked + 2);
    STORE_256(parking, t573);
    const __m128i v575 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v574, v575, 0x00));
    const __m128i t576 = LOW_HALF_128(t572), t577 = LOW_HALF_128(t573);
    const __m256i t578 = JOIN_256(CLMUL_128(t576, t577, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v574, v575, 0x11));
    const __m256i t579 = JOIN_256(CLMUL_128(t576, t577, 0x11), LOAD_128(parked));
    const __m256i t580 = XOR_256(UNPACK_LOW_256(t578, t579), t569);
    const __m256i t581 = XOR_256(t201, XOR_256(t580, t468)), t582 = XOR_256(t248, t581);
    const __m256i t583 = XOR_256(t532, t581), t584 = XOR_256(UNPACK_HIGH_256(t578, t579), t571);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t585 = XOR_256(v359, v470), t586 = XOR_256(v360, v471);
    STORE_256(parking, t585);
    const __m128i v587 = LOAD_128(parked + 2);
    STORE_256(parking, t586);
    const __m128i v588 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v587, v588, 0x00));
    const __m128i t589 = LOW_HALF_128(t585), t590 = LOW_HALF_128(t586);
    const __m256i t591 = JOIN_256(CLMUL_128(t589, t590, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v587, v588, 0x11));
    const __m256i t592 = JOIN_256(CLMUL_128(t589, t590, 0x11), LOAD_128(parked));
    const __m256i t593 = UNPACK_LOW_256(t591, t592);
    const __m256i t594 = XOR_256(t584, t593), t595 = XOR_256(t555, t594);
    const __m256i t596 = UNPACK_HIGH_256(t591, t592);
    const __m256i t597 = XOR_256(v371, v482), t598 = XOR_256(v372, v483);
    STORE_256(parking, t597);
    const __m128i v599 = LOAD_128(parked + 2);
    STORE_256(parking, t598);
    const __m128i v600 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v599, v600, 0x00));
    const __m128i t601 = LOW_HALF_128(t597), t602 = LOW_HALF_128(t598);
    const __m256i t603 = JOIN_256(CLMUL_128(t601, t602, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v599, v600, 0x11));
    const __m256i t604 = JOIN_256(CLMUL_128(t601, t602, 0x11), LOAD_128(parked));
    const __m256i t605 = XOR_256(t596, UNPACK_LOW_256(t603, t604)), t606 = XOR_256(t593, t605);
    const __m256i t607 = UNPACK_HIGH_256(t603, t604);
    const __m256i t608 = XOR_256(t607, t605), t609 = XOR_256(t607, t544);
    const __m256i t610 = XOR_256(t609, t431);
    STORE_256(r + VEC(27), t609);
    const __m256i t611 = XOR_256(t585, t597), t612 = XOR_256(t586, t598);
    STORE_256(parking, t611);
    const __m128i v613 = LOAD_128(parked + 2);
    STORE_256(parking, t612);
    const __m128i v614 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v613, v614, 0x00));
    const __m128i t615 = LOW_HALF_128(t611), t616 = LOW_HALF_128(t612);
    const __m256i t617 = JOIN_256(CLMUL_128(t615, t616, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v613, v614, 0x11));
    const __m256i t618 = JOIN_256(CLMUL_128(t615, t616, 0x11), LOAD_128(parked));
    const __m256i t619 = XOR_256(t570, XOR_256(UNPACK_LOW_256(t617, t618), t606));
    const __m256i t620 = XOR_256(t580, t619), t621 = XOR_256(t607, t619);
    const __m256i t622 = XOR_256(UNPACK_HIGH_256(t617, t618), t608), t623 = XOR_256(t622, t594);
    const __m256i t624 = XOR_256(t622, t518), t625 = XOR_256(t624, t406);
    STORE_256(r + VEC(26), t624);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t626 = XOR_256(t547, t585), t627 = XOR_256(t548, t586);
    STORE_256(parking, t626);
    const __m128i v628 = LOAD_128(parked + 2);
    STORE_256(parking, t627);
    const __m128i v629 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v628, v629, 0x00));
    const __m128i t630 = LOW_HALF_128(t626), t631 = LOW_HALF_128(t627);
    const __m256i t632 = JOIN_256(CLMUL_128(t630, t631, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v628, v629, 0x11));
    const __m256i t633 = JOIN_256(CLMUL_128(t630, t631, 0x11), LOAD_128(parked));
    const __m256i t634 = UNPACK_LOW_256(t632, t633);
    const __m256i t635 = XOR_256(t174, XOR_256(XOR_256(t634, t595), t517)), t636 = XOR_256(t298, t635);
    const __m256i t637 = XOR_256(t505, t635);
    const __m256i t638 = UNPACK_HIGH_256(t632, t633);
    const __m256i t639 = XOR_256(t560, t597), t640 = XOR_256(t561, t598);
    STORE_256(parking, t639);
    const __m128i v641 = LOAD_128(parked + 2);
    STORE_256(parking, t640);
    const __m128i v642 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v641, v642, 0x00));
    const __m128i t643 = LOW_HALF_128(t639), t644 = LOW_HALF_128(t640);
    const __m256i t645 = JOIN_256(CLMUL_128(t643, t644, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v641, v642, 0x11));
    const __m256i t646 = JOIN_256(CLMUL_128(t643, t644, 0x11), LOAD_128(parked));
    const __m256i t647 = XOR_256(t638, UNPACK_LOW_256(t645, t646)), t648 = XOR_256(t634, t647);
    const __m256i t649 = UNPACK_HIGH_256(t645, t646);
    const __m256i t650 = XOR_256(t649, t647), t651 = XOR_256(XOR_256(t649, t621), t533);
    const __m256i t652 = XOR_256(t651, t356);
    STORE_256(r + VEC(25), t651);
    const __m256i t653 = XOR_256(t626, t639), t654 = XOR_256(t627, t640);
    STORE_256(parking, t653);
    const __m128i v655 = LOAD_128(parked + 2);
    STORE_256(parking, t654);
    const __m128i v656 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v655, v656, 0x00));
    const __m128i t657 = LOW_HALF_128(t653), t658 = LOW_HALF_128(t654);
    const __m256i t659 = JOIN_256(CLMUL_128(t657, t658, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v655, v656, 0x11));
    const __m256i t660 = JOIN_256(CLMUL_128(t657, t658, 0x11), LOAD_128(parked));
    const __m256i t661 = XOR_256(t161, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t659, t660), t648), t620), t543));
    const __m256i t662 = XOR_256(t321, t661), t663 = XOR_256(t492, t661);
    const __m256i t664 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t659, t660), t650), t623), t546);
    const __m256i t665 = XOR_256(t664, t332);
    STORE_256(r + VEC(24), t664);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t666 = XOR_256(v0, v323), t667 = XOR_256(v1, v324);
    STORE_256(parking, t666);
    const __m128i v668 = LOAD_128(parked + 2);
    STORE_256(parking, t667);
    const __m128i v669 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v668, v669, 0x00));
    const __m128i t670 = LOW_HALF_128(t666), t671 = LOW_HALF_128(t667);
    const __m256i t672 = JOIN_256(CLMUL_128(t670, t671, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v668, v669, 0x11));
    const __m256i t673 = JOIN_256(CLMUL_128(t670, t671, 0x11), LOAD_128(parked));
    const __m256i t674 = UNPACK_LOW_256(t672, t673);
    STORE_256(r + VEC(8), XOR_256(t674, t333));
    const __m256i t675 = UNPACK_HIGH_256(t672, t673);
    const __m256i t676 = XOR_256(v10, v335), t677 = XOR_256(v11, v336);
    STORE_256(parking, t676);
    const __m128i v678 = LOAD_128(parked + 2);
    STORE_256(parking, t677);
    const __m128i v679 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v678, v679, 0x00));
    const __m128i t680 = LOW_HALF_128(t676), t681 = LOW_HALF_128(t677);
    const __m256i t682 = JOIN_256(CLMUL_128(t680, t681, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v678, v679, 0x11));
    const __m256i t683 = JOIN_256(CLMUL_128(t680, t681, 0x11), LOAD_128(parked));
    const __m256i t684 = XOR_256(t675, UNPACK_LOW_256(t682, t683)), t685 = XOR_256(t674, t684);
    const __m256i t686 = UNPACK_HIGH_256(t682, t683);
    const __m256i t687 = XOR_256(t686, t684), t688 = XOR_256(t666, t676);
    const __m256i t689 = XOR_256(t667, t677);
    STORE_256(parking, t688);
    const __m128i v690 = LOAD_128(parked + 2);
    STORE_256(parking, t689);
    const __m128i v691 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v690, v691, 0x00));
    const __m128i t692 = LOW_HALF_128(t688), t693 = LOW_HALF_128(t689);
    const __m256i t694 = JOIN_256(CLMUL_128(t692, t693, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v690, v691, 0x11));
    const __m256i t695 = JOIN_256(CLMUL_128(t692, t693, 0x11), LOAD_128(parked));
    const __m256i t696 = XOR_256(UNPACK_LOW_256(t694, t695), t685);
    STORE_256(r + VEC(9), XOR_256(t696, t357));
    const __m256i t697 = XOR_256(UNPACK_HIGH_256(t694, t695), t687);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t698 = XOR_256(v32, v359), t699 = XOR_256(v33, v360);
    STORE_256(parking, t698);
    const __m128i v700 = LOAD_128(parked + 2);
    STORE_256(parking, t699);
    const __m128i v701 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v700, v701, 0x00));
    const __m128i t702 = LOW_HALF_128(t698), t703 = LOW_HALF_128(t699);
    const __m256i t704 = JOIN_256(CLMUL_128(t702, t703, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v700, v701, 0x11));
    const __m256i t705 = JOIN_256(CLMUL_128(t702, t703, 0x11), LOAD_128(parked));
    const __m256i t706 = UNPACK_LOW_256(t704, t705);
    const __m256i t707 = XOR_256(t697, t706), t708 = XOR_256(t674, t707);
    const __m256i t709 = UNPACK_HIGH_256(t704, t705);
    const __m256i t710 = XOR_256(v44, v371), t711 = XOR_256(v45, v372);
    STORE_256(parking, t710);
    const __m128i v712 = LOAD_128(parked + 2);
    STORE_256(parking, t711);
    const __m128i v713 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v712, v713, 0x00));
    const __m128i t714 = LOW_HALF_128(t710), t715 = LOW_HALF_128(t711);
    const __m256i t716 = JOIN_256(CLMUL_128(t714, t715, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v712, v713, 0x11));
    const __m256i t717 = JOIN_256(CLMUL_128(t714, t715, 0x11), LOAD_128(parked));
    const __m256i t718 = XOR_256(t709, UNPACK_LOW_256(t716, t717)), t719 = XOR_256(t706, t718);
    const __m256i t720 = UNPACK_HIGH_256(t716, t717);
    const __m256i t721 = XOR_256(t720, t718), t722 = XOR_256(t698, t710);
    const __m256i t723 = XOR_256(t699, t711);
    STORE_256(parking, t722);
    const __m128i v724 = LOAD_128(parked + 2);
    STORE_256(parking, t723);
    const __m128i v725 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v724, v725, 0x00));
    const __m128i t726 = LOW_HALF_128(t722), t727 = LOW_HALF_128(t723);
    const __m256i t728 = JOIN_256(CLMUL_128(t726, t727, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v724, v725, 0x11));
    const __m256i t729 = JOIN_256(CLMUL_128(t726, t727, 0x11), LOAD_128(parked));
    const __m256i t730 = XOR_256(t686, XOR_256(UNPACK_LOW_256(t728, t729), t719));
    const __m256i t731 = XOR_256(t696, t730), t732 = XOR_256(t720, t730);
    const __m256i t733 = XOR_256(UNPACK_HIGH_256(t728, t729), t721), t734 = XOR_256(t733, t707);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t735 = XOR_256(t666, t698), t736 = XOR_256(t667, t699);
    STORE_256(parking, t735);
    const __m128i v737 = LOAD_128(parked + 2);
    STORE_256(parking, t736);
    const __m128i v738 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v737, v738, 0x00));
    const __m128i t739 = LOW_HALF_128(t735), t740 = LOW_HALF_128(t736);
    const __m256i t741 = JOIN_256(CLMUL_128(t739, t740, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v737, v738, 0x11));
    const __m256i t742 = JOIN_256(CLMUL_128(t739, t740, 0x11), LOAD_128(parked));
    const __m256i t743 = UNPACK_LOW_256(t741, t742);
    const __m256i t744 = XOR_256(t743, t708);
    STORE_256(r + VEC(10), XOR_256(t744, t407));
    const __m256i t745 = UNPACK_HIGH_256(t741, t742);
    const __m256i t746 = XOR_256(t676, t710), t747 = XOR_256(t677, t711);
    STORE_256(parking, t746);
    const __m128i v748 = LOAD_128(parked + 2);
    STORE_256(parking, t747);
    const __m128i v749 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v748, v749, 0x00));
    const __m128i t750 = LOW_HALF_128(t746), t751 = LOW_HALF_128(t747);
    const __m256i t752 = JOIN_256(CLMUL_128(t750, t751, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v748, v749, 0x11));
    const __m256i t753 = JOIN_256(CLMUL_128(t750, t751, 0x11), LOAD_128(parked));
    const __m256i t754 = XOR_256(t745, UNPACK_LOW_256(t752, t753)), t755 = XOR_256(t743, t754);
    const __m256i t756 = UNPACK_HIGH_256(t752, t753);
    const __m256i t757 = XOR_256(t756, t754), t758 = XOR_256(t756, t732);
    const __m256i t759 = XOR_256(t735, t746), t760 = XOR_256(t736, t747);
    STORE_256(parking, t759);
    const __m128i v761 = LOAD_128(parked + 2);
    STORE_256(parking, t760);
    const __m128i v762 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v761, v762, 0x00));
    const __m128i t763 = LOW_HALF_128(t759), t764 = LOW_HALF_128(t760);
    const __m256i t765 = JOIN_256(CLMUL_128(t763, t764, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v761, v762, 0x11));
    const __m256i t766 = JOIN_256(CLMUL_128(t763, t764, 0x11), LOAD_128(parked));
    const __m256i t767 = XOR_256(XOR_256(UNPACK_LOW_256(t765, t766), t755), t731);
    STORE_256(r + VEC(11), XOR_256(t767, t432));
    const __m256i t768 = XOR_256(XOR_256(UNPACK_HIGH_256(t765, t766), t757), t734);
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const __m256i t769 = XOR_256(v103, v434), t770 = XOR_256(v104, v435);
    STORE_256(parking, t769);
    const __m128i v771 = LOAD_128(parked + 2);
    STORE_256(parking, t770);
    const __m128i v772 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v771, v772, 0x00));
    const __m128i t773 = LOW_HALF_128(t769), t774 = LOW_HALF_128(t770);
    const __m256i t775 = JOIN_256(CLMUL_128(t773, t774, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v771, v772, 0x11));
    const __m256i t776 = JOIN_256(CLMUL_128(t773, t774, 0x11), LOAD_128(parked));
    const __m256i t777 = UNPACK_LOW_256(t775, t776);
    const __m256i t778 = XOR_256(t768, t777), t779 = XOR_256(t674, t778);
    const __m256i t780 = UNPACK_HIGH_256(t775, t776);
    const __m256i t781 = XOR_256(v115, v446), t782 = XOR_256(v116, v447);
    STORE_256(parking, t781);
    const __m128i v783 = LOAD_128(parked + 2);
    STORE_256(parking, t782);
    const __m128i v784 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v783, v784, 0x00));
    const __m128i t785 = LOW_HALF_128(t781), t786 = LOW_HALF_128(t782);
    const __m256i t787 = JOIN_256(CLMUL_128(t785, t786, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v783, v784, 0x11));
    const __m256i t788 = JOIN_256(CLMUL_128(t785, t786, 0x11), LOAD_128(parked));
    const __m256i t789 = XOR_256(t780, UNPACK_LOW_256(t787, t788)), t790 = XOR_256(t777, t789);
    const __m256i t791 = UNPACK_HIGH_256(t787, t788);
    const __m256i t792 = XOR_256(t791, t789), t793 = XOR_256(t769, t781);
    const __m256i t794 = XOR_256(t770, t782);
    STORE_256(parking, t793);
    const __m128i v795 = LOAD_128(parked + 2);
    STORE_256(parking, t794);
    const __m128i v796 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v795, v796, 0x00));
    const __m128i t797 = LOW_HALF_128(t793), t798 = LOW_HALF_128(t794);
    const __m256i t799 = JOIN_256(CLMUL_128(t797, t798, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v795, v796, 0x11));
    const __m256i t800 = JOIN_256(CLMUL_128(t797, t798, 0x11), LOAD_128(parked));
    const __m256i t801 = XOR_256(UNPACK_LOW_256(t799, t800), t790), t802 = XOR_256(t758, t801);
    const __m256i t803 = XOR_256(t696, t802), t804 = XOR_256(UNPACK_HIGH_256(t799, t800), t792);
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const __m256i t805 = XOR_256(v139, v470), t806 = XOR_256(v140, v471);
    STORE_256(parking, t805);
    const __m128i v807 = LOAD_128(parked + 2);
    STORE_256(parking, t806);
    const __m128i v808 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v807, v808, 0x00));
    const __m128i t809 = LOW_HALF_128(t805), t810 = LOW_HALF_128(t806);
    const __m256i t811 = JOIN_256(CLMUL_128(t809, t810, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v807, v808, 0x11));
    const __m256i t812 = JOIN_256(CLMUL_128(t809, t810, 0x11), LOAD_128(parked));
    const __m256i t813 = UNPACK_LOW_256(t811, t812);
    const __m256i t814 = XOR_256(t804, t813), t815 = XOR_256(t777, t814);
    const __m256i t816 = UNPACK_HIGH_256(t811, t812);
    const __m256i t817 = XOR_256(v151, v482), t818 = XOR_256(v152, v483);
    STORE_256(parking, t817);
    const __m128i v819 = LOAD_128(parked + 2);
    STORE_256(parking, t818);
    const __m128i v820 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v819, v820, 0x00));
    const __m128i t821 = LOW_HALF_128(t817), t822 = LOW_HALF_128(t818);
    const __m256i t823 = JOIN_256(CLMUL_128(t821, t822, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v819, v820, 0x11));
    const __m256i t824 = JOIN_256(CLMUL_128(t821, t822, 0x11), LOAD_128(parked));
    const __m256i t825 = XOR_256(t816, UNPACK_LOW_256(t823, t824)), t826 = XOR_256(t813, t825);
    const __m256i t827 = UNPACK_HIGH_256(t823, t824);
    const __m256i t828 = XOR_256(t827, t825);
    STORE_256(r + VEC(23), XOR_256(t827, t663));
    const __m256i t829 = XOR_256(t805, t817), t830 = XOR_256(t806, t818);
    STORE_256(parking, t829);
    const __m128i v831 = LOAD_128(parked + 2);
    STORE_256(parking, t830);
    const __m128i v832 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v831, v832, 0x00));
    const __m128i t833 = LOW_HALF_128(t829), t834 = LOW_HALF_128(t830);
    const __m256i t835 = JOIN_256(CLMUL_128(t833, t834, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v831, v832, 0x11));
    const __m256i t836 = JOIN_256(CLMUL_128(t833, t834, 0x11), LOAD_128(parked));
    const __m256i t837 = XOR_256(t791, XOR_256(UNPACK_LOW_256(t835, t836), t826));
    const __m256i t838 = XOR_256(t801, t837), t839 = XOR_256(t827, t837);
    const __m256i t840 = XOR_256(UNPACK_HIGH_256(t835, t836), t828), t841 = XOR_256(t840, t814);
    STORE_256(r + VEC(22), XOR_256(t840, t637));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const __m256i t842 = XOR_256(t769, t805), t843 = XOR_256(t770, t806);
    STORE_256(parking, t842);
    const __m128i v844 = LOAD_128(parked + 2);
    STORE_256(parking, t843);
    const __m128i v845 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v844, v845, 0x00));
    const __m128i t846 = LOW_HALF_128(t842), t847 = LOW_HALF_128(t843);
    const __m256i t848 = JOIN_256(CLMUL_128(t846, t847, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v844, v845, 0x11));
    const __m256i t849 = JOIN_256(CLMUL_128(t846, t847, 0x11), LOAD_128(parked));
    const __m256i t850 = UNPACK_LOW_256(t848, t849);
    const __m256i t851 = XOR_256(t733, XOR_256(t850, t815)), t852 = XOR_256(t744, t851);
    const __m256i t853 = XOR_256(t840, t851);
    const __m256i t854 = UNPACK_HIGH_256(t848, t849);
    const __m256i t855 = XOR_256(t781, t817), t856 = XOR_256(t782, t818);
    STORE_256(parking, t855);
    const __m128i v857 = LOAD_128(parked + 2);
    STORE_256(parking, t856);
    const __m128i v858 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v857, v858, 0x00));
    const __m128i t859 = LOW_HALF_128(t855), t860 = LOW_HALF_128(t856);
    const __m256i t861 = JOIN_256(CLMUL_128(t859, t860, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v857, v858, 0x11));
    const __m256i t862 = JOIN_256(CLMUL_128(t859, t860, 0x11), LOAD_128(parked));
    const __m256i t863 = XOR_256(t854, UNPACK_LOW_256(t861, t862)), t864 = XOR_256(t850, t863);
    const __m256i t865 = UNPACK_HIGH_256(t861, t862);
    const __m256i t866 = XOR_256(t865, t863), t867 = XOR_256(t865, t839);
    const __m256i t868 = XOR_256(t867, t802);
    STORE_256(r + VEC(21), XOR_256(t867, t583));
    const __m256i t869 = XOR_256(t842, t855), t870 = XOR_256(t843, t856);
    STORE_256(parking, t869);
    const __m128i v871 = LOAD_128(parked + 2);
    STORE_256(parking, t870);
    const __m128i v872 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v871, v872, 0x00));
    const __m128i t873 = LOW_HALF_128(t869), t874 = LOW_HALF_128(t870);
    const __m256i t875 = JOIN_256(CLMUL_128(t873, t874, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v871, v872, 0x11));
    const __m256i t876 = JOIN_256(CLMUL_128(t873, t874, 0x11), LOAD_128(parked));
    const __m256i t877 = XOR_256(t720, XOR_256(XOR_256(UNPACK_LOW_256(t875, t876), t864), t838));
    const __m256i t878 = XOR_256(t767, t877), t879 = XOR_256(t827, t877);
    const __m256i t880 = XOR_256(XOR_256(UNPACK_HIGH_256(t875, t876), t866), t841);
    const __m256i t881 = XOR_256(t880, t778);
    STORE_256(r + VEC(20), XOR_256(t880, t558));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t882 = XOR_256(t666, t769), t883 = XOR_256(t667, t770);
    STORE_256(parking, t882);
    const __m128i v884 = LOAD_128(parked + 2);
    STORE_256(parking, t883);
    const __m128i v885 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v884, v885, 0x00));
    const __m128i t886 = LOW_HALF_128(t882), t887 = LOW_HALF_128(t883);
    const __m256i t888 = JOIN_256(CLMUL_128(t886, t887, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v884, v885, 0x11));
    const __m256i t889 = JOIN_256(CLMUL_128(t886, t887, 0x11), LOAD_128(parked));
    const __m256i t890 = UNPACK_LOW_256(t888, t889);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t890, t779), t557));
    const __m256i t891 = UNPACK_HIGH_256(t888, t889);
    const __m256i t892 = XOR_256(t676, t781), t893 = XOR_256(t677, t782);
    STORE_256(parking, t892);
    const __m128i v894 = LOAD_128(parked + 2);
    STORE_256(parking, t893);
    const __m128i v895 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v894, v895, 0x00));
    const __m128i t896 = LOW_HALF_128(t892), t897 = LOW_HALF_128(t893);
    const __m256i t898 = JOIN_256(CLMUL_128(t896, t897, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v894, v895, 0x11));
    const __m256i t899 = JOIN_256(CLMUL_128(t896, t897, 0x11), LOAD_128(parked));
    const __m256i t900 = XOR_256(t891, UNPACK_LOW_256(t898, t899)), t901 = XOR_256(t890, t900);
    const __m256i t902 = UNPACK_HIGH_256(t898, t899);
    const __m256i t903 = XOR_256(t902, t900), t904 = XOR_256(t882, t892);
    const __m256i t905 = XOR_256(t883, t893);
    STORE_256(parking, t904);
    const __m128i v906 = LOAD_128(parked + 2);
    STORE_256(parking, t905);
    const __m128i v907 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v906, v907, 0x00));
    const __m128i t908 = LOW_HALF_128(t904), t909 = LOW_HALF_128(t905);
    const __m256i t910 = JOIN_256(CLMUL_128(t908, t909, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v906, v907, 0x11));
    const __m256i t911 = JOIN_256(CLMUL_128(t908, t909, 0x11), LOAD_128(parked));
    const __m256i t912 = XOR_256(UNPACK_LOW_256(t910, t911), t901);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t912, t803), t582));
    const __m256i t913 = XOR_256(UNPACK_HIGH_256(t910, t911), t903);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t914 = XOR_256(t698, t805), t915 = XOR_256(t699, t806);
    STORE_256(parking, t914);
    const __m128i v916 = LOAD_128(parked + 2);
    STORE_256(parking, t915);
    const __m128i v917 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v916, v917, 0x00));
    const __m128i t918 = LOW_HALF_128(t914), t919 = LOW_HALF_128(t915);
    const __m256i t920 = JOIN_256(CLMUL_128(t918, t919, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v916, v917, 0x11));
    const __m256i t921 = JOIN_256(CLMUL_128(t918, t919, 0x11), LOAD_128(parked));
    const __m256i t922 = UNPACK_LOW_256(t920, t921);
    const __m256i t923 = XOR_256(t913, t922), t924 = XOR_256(t890, t923);
    const __m256i t925 = UNPACK_HIGH_256(t920, t921);
    const __m256i t926 = XOR_256(t710, t817), t927 = XOR_256(t711, t818);
    STORE_256(parking, t926);
    const __m128i v928 = LOAD_128(parked + 2);
    STORE_256(parking, t927);
    const __m128i v929 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v928, v929, 0x00));
    const __m128i t930 = LOW_HALF_128(t926), t931 = LOW_HALF_128(t927);
    const __m256i t932 = JOIN_256(CLMUL_128(t930, t931, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v928, v929, 0x11));
    const __m256i t933 = JOIN_256(CLMUL_128(t930, t931, 0x11), LOAD_128(parked));
    const __m256i t934 = XOR_256(t925, UNPACK_LOW_256(t932, t933)), t935 = XOR_256(t922, t934);
    const __m256i t936 = UNPACK_HIGH_256(t932, t933);
    const __m256i t937 = XOR_256(t936, t934);
    STORE_256(r + VEC(19), XOR_256(XOR_256(t936, t879), t610));
    const __m256i t938 = XOR_256(t914, t926), t939 = XOR_256(t915, t927);
    STORE_256(parking, t938);
    const __m128i v940 = LOAD_128(parked + 2);
    STORE_256(parking, t939);
    const __m128i v941 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v940, v941, 0x00));
    const __m128i t942 = LOW_HALF_128(t938), t943 = LOW_HALF_128(t939);
    const __m256i t944 = JOIN_256(CLMUL_128(t942, t943, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v940, v941, 0x11));
    const __m256i t945 = JOIN_256(CLMUL_128(t942, t943, 0x11), LOAD_128(parked));
    const __m256i t946 = XOR_256(t902, XOR_256(UNPACK_LOW_256(t944, t945), t935));
    const __m256i t947 = XOR_256(t912, t946), t948 = XOR_256(t936, t946);
    const __m256i t949 = XOR_256(UNPACK_HIGH_256(t944, t945), t937), t950 = XOR_256(t949, t923);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t949, t853), t625));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t951 = XOR_256(t882, t914), t952 = XOR_256(t883, t915);
    STORE_256(parking, t951);
    const __m128i v953 = LOAD_128(parked + 2);
    STORE_256(parking, t952);
    const __m128i v954 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v953, v954, 0x00));
    const __m128i t955 = LOW_HALF_128(t951), t956 = LOW_HALF_128(t952);
    const __m256i t957 = JOIN_256(CLMUL_128(t955, t956, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v953, v954, 0x11));
    const __m256i t958 = JOIN_256(CLMUL_128(t955, t956, 0x11), LOAD_128(parked));
    const __m256i t959 = UNPACK_LOW_256(t957, t958);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(t959, t924), t852), t636));
    const __m256i t960 = UNPACK_HIGH_256(t957, t958);
    const __m256i t961 = XOR_256(t892, t926), t962 = XOR_256(t893, t927);
    STORE_256(parking, t961);
    const __m128i v963 = LOAD_128(parked + 2);
    STORE_256(parking, t962);
    const __m128i v964 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v963, v964, 0x00));
    const __m128i t965 = LOW_HALF_128(t961), t966 = LOW_HALF_128(t962);
    const __m256i t967 = JOIN_256(CLMUL_128(t965, t966, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v963, v964, 0x11));
    const __m256i t968 = JOIN_256(CLMUL_128(t965, t966, 0x11), LOAD_128(parked));
    const __m256i t969 = XOR_256(t960, UNPACK_LOW_256(t967, t968)), t970 = XOR_256(t959, t969);
    const __m256i t971 = UNPACK_HIGH_256(t967, t968);
    const __m256i t972 = XOR_256(t971, t969);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(t971, t948), t868), t652));
    const __m256i t973 = XOR_256(t951, t961), t974 = XOR_256(t952, t962);
    STORE_256(parking, t973);
    const __m128i v975 = LOAD_128(parked + 2);
    STORE_256(parking, t974);
    const __m128i v976 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v975, v976, 0x00));
    const __m128i t977 = LOW_HALF_128(t973), t978 = LOW_HALF_128(t974);
    const __m256i t979 = JOIN_256(CLMUL_128(t977, t978, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v975, v976, 0x11));
    const __m256i t980 = JOIN_256(CLMUL_128(t977, t978, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t979, t980), t970), t947), t878), t662));
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t979, t980), t972), t950), t881), t665));
}

/* r = a * b, of 32 words in each of 4 lanes, by K2. r is 64 vectors long. */
KERNEL void hqc1_avx2_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const rest = scratch + VEC(32); /* scratch for a callee */
    hqc1_avx2_mul_lanes_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc1_avx2_mul_lanes_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 32 vectors */
    hqc1_avx2_mul_lanes_16(p1, a + limb, b + limb, rest);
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
KERNEL void hqc1_avx2_from_lanes_64(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_avx2_interpolate_t3_89(uint64_t *r, const uint64_t *rows) {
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
KERNEL void hqc1_avx2_mul_words_89(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 4 rows */
        row1 = VEC(8), /* from one row to the next */
    };
    /* Split into 5 rows of 32 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(128); /* a after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_evaluate_t3_89(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_to_lanes_32(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(168); /* b after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_evaluate_t3_89(b_rows1, b);
    hqc1_avx2_to_lanes_32(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_clear_6(batches + 8 * row1 + VEC(14) + 2);
    uint64_t *const rest = scratch + VEC(80); /* scratch for a callee */
    hqc1_avx2_mul_words_29(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(80); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(144); /* scratch for a callee */
    hqc1_avx2_mul_lanes_32(in_lanes, batches, batches + operand, rest_2);
    hqc1_avx2_from_lanes_64(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_interpolate_t3_89(r, batches);
}

/* r = a * b, of 13 words in each of 4 lanes, by K2^2 > {4 2: K2, 3: K3}, in registers. r is 26 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc1_avx2_mul_lanes_13(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1, of 3 vectors, by K3. */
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
    const __m256i t135 = UNPACK_LOW_256(t133, t134);
    const __m256i t136 = XOR_256(t126, t135), t137 = XOR_256(t112, XOR_256(t124, t136));
    const __m256i t138 = UNPACK_HIGH_256(t133, t134);
    const __m256i t139 = XOR_256(t138, t136), t140 = XOR_256(t124, t139);
    const __m256i t141 = XOR_256(v104, v116), t142 = XOR_256(v105, v117);
    STORE_256(parking, t141);
    const __m128i v143 = LOAD_128(parked + 2);
    STORE_256(parking, t142);
    const __m128i v144 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v143, v144, 0x00));
    const __m128i t145 = LOW_HALF_128(t141), t146 = LOW_HALF_128(t142);
    const __m256i t147 = JOIN_256(CLMUL_128(t145, t146, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v143, v144, 0x11));
    const __m256i t148 = JOIN_256(CLMUL_128(t145, t146, 0x11), LOAD_128(parked));
    const __m256i t149 = XOR_256(t93, XOR_256(UNPACK_LOW_256(t147, t148), t125));
    const __m256i t150 = XOR_256(t30, t149), t151 = XOR_256(t138, t149);
    const __m256i t152 = XOR_256(UNPACK_HIGH_256(t147, t148), t137), t153 = XOR_256(v104, v127);
    const __m256i t154 = XOR_256(v105, v128);
    STORE_256(parking, t153);
    const __m128i v155 = LOAD_128(parked + 2);
    STORE_256(parking, t154);
    const __m128i v156 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v155, v156, 0x00));
    const __m128i t157 = LOW_HALF_128(t153), t158 = LOW_HALF_128(t154);
    const __m256i t159 = JOIN_256(CLMUL_128(t157, t158, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v155, v156, 0x11));
    const __m256i t160 = JOIN_256(CLMUL_128(t157, t158, 0x11), LOAD_128(parked));
    const __m256i t161 = XOR_256(t68, XOR_256(UNPACK_LOW_256(t159, t160), t152));
    const __m256i t162 = XOR_256(t79, t161), t163 = XOR_256(UNPACK_HIGH_256(t159, t160), t140);
    const __m256i t164 = XOR_256(v116, v127), t165 = XOR_256(v117, v128);
    STORE_256(parking, t164);
    const __m128i v166 = LOAD_128(parked + 2);
    STORE_256(parking, t165);
    const __m128i v167 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v166, v167, 0x00));
    const __m128i t168 = LOW_HALF_128(t164), t169 = LOW_HALF_128(t165);
    const __m256i t170 = JOIN_256(CLMUL_128(t168, t169, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v166, v167, 0x11));
    const __m256i t171 = JOIN_256(CLMUL_128(t168, t169, 0x11), LOAD_128(parked));
    const __m256i t172 = XOR_256(t55, XOR_256(UNPACK_LOW_256(t170, t171), t163));
    const __m256i t173 = XOR_256(t102, t172), t174 = XOR_256(t55, t172);
    const __m256i t175 = XOR_256(UNPACK_HIGH_256(t170, t171), t139), t176 = XOR_256(t175, t113);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t177 = XOR_256(v0, v104), t178 = XOR_256(v1, v105);
    STORE_256(parking, t177);
    const __m128i v179 = LOAD_128(parked + 2);
    STORE_256(parking, t178);
    const __m128i v180 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v179, v180, 0x00));
    const __m128i t181 = LOW_HALF_128(t177), t182 = LOW_HALF_128(t178);
    const __m256i t183 = JOIN_256(CLMUL_128(t181, t182, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v179, v180, 0x11));
    const __m256i t184 = JOIN_256(CLMUL_128(t181, t182, 0x11), LOAD_128(parked));
    const __m256i t185 = UNPACK_LOW_256(t183, t184);
    const __m256i t186 = XOR_256(t185, t114);
    STORE_256(r + VEC(4), t186);
    const __m256i t187 = UNPACK_HIGH_256(t183, t184);
    const __m256i t188 = XOR_256(v10, v116), t189 = XOR_256(v11, v117);
    STORE_256(parking, t188);
    const __m128i v190 = LOAD_128(parked + 2);
    STORE_256(parking, t189);
    const __m128i v191 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v190, v191, 0x00));
    const __m128i t192 = LOW_HALF_128(t188), t193 = LOW_HALF_128(t189);
    const __m256i t194 = JOIN_256(CLMUL_128(t192, t193, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v190, v191, 0x11));
    const __m256i t195 = JOIN_256(CLMUL_128(t192, t193, 0x11), LOAD_128(parked));
    const __m256i t196 = XOR_256(t187, UNPACK_LOW_256(t194, t195)), t197 = XOR_256(t185, t196);
    const __m256i t198 = UNPACK_HIGH_256(t194, t195);
    const __m256i t199 = XOR_256(t198, t196), t200 = XOR_256(t177, t188);
    const __m256i t201 = XOR_256(t178, t189);
    STORE_256(parking, t200);
    const __m128i v202 = LOAD_128(parked + 2);
    STORE_256(parking, t201);
    const __m128i v203 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v202, v203, 0x00));
    const __m128i t204 = LOW_HALF_128(t200), t205 = LOW_HALF_128(t201);
    const __m256i t206 = JOIN_256(CLMUL_128(t204, t205, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v202, v203, 0x11));
    const __m256i t207 = JOIN_256(CLMUL_128(t204, t205, 0x11), LOAD_128(parked));
    const __m256i t208 = XOR_256(UNPACK_LOW_256(t206, t207), t197), t209 = XOR_256(t208, t150);
    STORE_256(r + VEC(5), t209);
    const __m256i t210 = XOR_256(UNPACK_HIGH_256(t206, t207), t199);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t211 = XOR_256(v32, v127), t212 = XOR_256(v33, v128);
    STORE_256(parking, t211);
    const __m128i v213 = LOAD_128(parked + 2);
    STORE_256(parking, t212);
    const __m128i v214 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v213, v214, 0x00));
    const __m128i t215 = LOW_HALF_128(t211), t216 = LOW_HALF_128(t212);
    const __m256i t217 = JOIN_256(CLMUL_128(t215, t216, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v213, v214, 0x11));
    const __m256i t218 = JOIN_256(CLMUL_128(t215, t216, 0x11), LOAD_128(parked));
    const __m256i t219 = UNPACK_LOW_256(t217, t218);
    const __m256i t220 = XOR_256(t210, t219), t221 = XOR_256(t185, t220);
    const __m256i t222 = XOR_256(t52, UNPACK_HIGH_256(t217, t218)), t223 = XOR_256(t219, t222);
    const __m256i t224 = XOR_256(t55, t222), t225 = XOR_256(v44, t211);
    const __m256i t226 = XOR_256(v45, t212);
    STORE_256(parking, t225);
    const __m128i v227 = LOAD_128(parked + 2);
    STORE_256(parking, t226);
    const __m128i v228 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v227, v228, 0x00));
    const __m128i t229 = LOW_HALF_128(t225), t230 = LOW_HALF_128(t226);
    const __m256i t231 = JOIN_256(CLMUL_128(t229, t230, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v227, v228, 0x11));
    const __m256i t232 = JOIN_256(CLMUL_128(t229, t230, 0x11), LOAD_128(parked));
    const __m256i t233 = XOR_256(t198, XOR_256(UNPACK_LOW_256(t231, t232), t223));
    const __m256i t234 = XOR_256(t208, t233), t235 = XOR_256(t55, t233);
    const __m256i t236 = XOR_256(UNPACK_HIGH_256(t231, t232), t224), t237 = XOR_256(t236, t220);
    const __m256i t238 = XOR_256(t236, t161);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t239 = XOR_256(t177, t211), t240 = XOR_256(t178, t212);
    STORE_256(parking, t239);
    const __m128i v241 = LOAD_128(parked + 2);
    STORE_256(parking, t240);
    const __m128i v242 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v241, v242, 0x00));
    const __m128i t243 = LOW_HALF_128(t239), t244 = LOW_HALF_128(t240);
    const __m256i t245 = JOIN_256(CLMUL_128(t243, t244, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v241, v242, 0x11));
    const __m256i t246 = JOIN_256(CLMUL_128(t243, t244, 0x11), LOAD_128(parked));
    const __m256i t247 = UNPACK_LOW_256(t245, t246);
    const __m256i t248 = XOR_256(XOR_256(t247, t221), t162);
    STORE_256(r + VEC(6), t248);
    const __m256i t249 = UNPACK_HIGH_256(t245, t246);
    const __m256i t250 = XOR_256(v44, t188), t251 = XOR_256(v45, t189);
    STORE_256(parking, t250);
    const __m128i v252 = LOAD_128(parked + 2);
    STORE_256(parking, t251);
    const __m128i v253 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v252, v253, 0x00));
    const __m128i t254 = LOW_HALF_128(t250), t255 = LOW_HALF_128(t251);
    const __m256i t256 = JOIN_256(CLMUL_128(t254, t255, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v252, v253, 0x11));
    const __m256i t257 = JOIN_256(CLMUL_128(t254, t255, 0x11), LOAD_128(parked));
    const __m256i t258 = XOR_256(t249, UNPACK_LOW_256(t256, t257)), t259 = XOR_256(t247, t258);
    const __m256i t260 = UNPACK_HIGH_256(t256, t257);
    const __m256i t261 = XOR_256(t260, t258), t262 = XOR_256(XOR_256(t260, t235), t151);
    const __m256i t263 = XOR_256(t239, t250), t264 = XOR_256(t240, t251);
    STORE_256(parking, t263);
    const __m128i v265 = LOAD_128(parked + 2);
    STORE_256(parking, t264);
    const __m128i v266 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v265, v266, 0x00));
    const __m128i t267 = LOW_HALF_128(t263), t268 = LOW_HALF_128(t264);
    const __m256i t269 = JOIN_256(CLMUL_128(t267, t268, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v265, v266, 0x11));
    const __m256i t270 = JOIN_256(CLMUL_128(t267, t268, 0x11), LOAD_128(parked));
    const __m256i t271 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t269, t270), t259), t234), t173);
    const __m256i t272 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t269, t270), t261), t237), t176);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const __m256i v273 = LOAD_256(a + VEC(7)), v274 = LOAD_256(b + VEC(7));
    const __m128i v275 = LOAD_128(a + VEC(7) + 2), v276 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v275, v276, 0x00));
    const __m128i t277 = LOW_HALF_128(v273), t278 = LOW_HALF_128(v274);
    const __m256i t279 = JOIN_256(CLMUL_128(t277, t278, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v275, v276, 0x11));
    const __m256i t280 = JOIN_256(CLMUL_128(t277, t278, 0x11), LOAD_128(parked));
    const __m256i t281 = UNPACK_LOW_256(t279, t280);
    const __m256i t282 = XOR_256(t271, t281), t283 = XOR_256(t8, t282);
    const __m256i t284 = UNPACK_HIGH_256(t279, t280);
    const __m256i v285 = LOAD_256(a + VEC(8)), v286 = LOAD_256(b + VEC(8));
    const __m128i v287 = LOAD_128(a + VEC(8) + 2), v288 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v287, v288, 0x00));
    const __m128i t289 = LOW_HALF_128(v285), t290 = LOW_HALF_128(v286);
    const __m256i t291 = JOIN_256(CLMUL_128(t289, t290, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v287, v288, 0x11));
    const __m256i t292 = JOIN_256(CLMUL_128(t289, t290, 0x11), LOAD_128(parked));
    const __m256i t293 = XOR_256(t284, UNPACK_LOW_256(t291, t292)), t294 = XOR_256(t281, t293);
    const __m256i t295 = UNPACK_HIGH_256(t291, t292);
    const __m256i v296 = LOAD_256(a + VEC(9)), v297 = LOAD_256(b + VEC(9));
    const __m128i v298 = LOAD_128(a + VEC(9) + 2), v299 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v298, v299, 0x00));
    const __m128i t300 = LOW_HALF_128(v296), t301 = LOW_HALF_128(v297);
    const __m256i t302 = JOIN_256(CLMUL_128(t300, t301, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v298, v299, 0x11));
    const __m256i t303 = JOIN_256(CLMUL_128(t300, t301, 0x11), LOAD_128(parked));
    const __m256i t304 = XOR_256(t295, UNPACK_LOW_256(t302, t303));
    const __m256i t305 = XOR_256(t281, XOR_256(t293, t304));
    const __m256i t306 = UNPACK_HIGH_256(t302, t303);
    const __m256i t307 = XOR_256(t306, t304), t308 = XOR_256(t293, t307);
    const __m256i t309 = XOR_256(v273, v285), t310 = XOR_256(v274, v286);
    STORE_256(parking, t309);
    const __m128i v311 = LOAD_128(parked + 2);
    STORE_256(parking, t310);
    const __m128i v312 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v311, v312, 0x00));
    const __m128i t313 = LOW_HALF_128(t309), t314 = LOW_HALF_128(t310);
    const __m256i t315 = JOIN_256(CLMUL_128(t313, t314, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v311, v312, 0x11));
    const __m256i t316 = JOIN_256(CLMUL_128(t313, t314, 0x11), LOAD_128(parked));
    const __m256i t317 = XOR_256(UNPACK_LOW_256(t315, t316), t294), t318 = XOR_256(t272, t317);
    const __m256i t319 = XOR_256(t30, t318), t320 = XOR_256(UNPACK_HIGH_256(t315, t316), t305);
    const __m256i t321 = XOR_256(v273, v296), t322 = XOR_256(v274, v297);
    STORE_256(parking, t321);
    const __m128i v323 = LOAD_128(parked + 2);
    STORE_256(parking, t322);
    const __m128i v324 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v323, v324, 0x00));
    const __m128i t325 = LOW_HALF_128(t321), t326 = LOW_HALF_128(t322);
    const __m256i t327 = JOIN_256(CLMUL_128(t325, t326, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v323, v324, 0x11));
    const __m256i t328 = JOIN_256(CLMUL_128(t325, t326, 0x11), LOAD_128(parked));
    const __m256i t329 = XOR_256(UNPACK_LOW_256(t327, t328), t320), t330 = XOR_256(t262, t329);
    const __m256i t331 = XOR_256(t79, t330), t332 = XOR_256(UNPACK_HIGH_256(t327, t328), t308);
    const __m256i t333 = XOR_256(v285, v296), t334 = XOR_256(v286, v297);
    STORE_256(parking, t333);
    const __m128i v335 = LOAD_128(parked + 2);
    STORE_256(parking, t334);
    const __m128i v336 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v335, v336, 0x00));
    const __m128i t337 = LOW_HALF_128(t333), t338 = LOW_HALF_128(t334);
    const __m256i t339 = JOIN_256(CLMUL_128(t337, t338, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v335, v336, 0x11));
    const __m256i t340 = JOIN_256(CLMUL_128(t337, t338, 0x11), LOAD_128(parked));
    const __m256i t341 = XOR_256(UNPACK_LOW_256(t339, t340), t332);
    const __m256i t342 = XOR_256(UNPACK_HIGH_256(t339, t340), t307);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v343 = LOAD_256(a + VEC(10)), v344 = LOAD_256(b + VEC(10));
    const __m128i v345 = LOAD_128(a + VEC(10) + 2), v346 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v345, v346, 0x00));
    const __m128i t347 = LOW_HALF_128(v343), t348 = LOW_HALF_128(v344);
    const __m256i t349 = JOIN_256(CLMUL_128(t347, t348, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v345, v346, 0x11));
    const __m256i t350 = JOIN_256(CLMUL_128(t347, t348, 0x11), LOAD_128(parked));
    const __m256i t351 = UNPACK_LOW_256(t349, t350);
    const __m256i t352 = XOR_256(t341, t351), t353 = XOR_256(t281, t352);
    const __m256i t354 = UNPACK_HIGH_256(t349, t350);
    const __m256i v355 = LOAD_256(a + VEC(11)), v356 = LOAD_256(b + VEC(11));
    const __m128i v357 = LOAD_128(a + VEC(11) + 2), v358 = LOAD_128(b + VEC(11) + 2);
    STORE_128(parking, CLMUL_128(v357, v358, 0x00));
    const __m128i t359 = LOW_HALF_128(v355), t360 = LOW_HALF_128(v356);
    const __m256i t361 = JOIN_256(CLMUL_128(t359, t360, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v357, v358, 0x11));
    const __m256i t362 = JOIN_256(CLMUL_128(t359, t360, 0x11), LOAD_128(parked));
    const __m256i t363 = XOR_256(t354, UNPACK_LOW_256(t361, t362)), t364 = XOR_256(t351, t363);
    const __m256i t365 = UNPACK_HIGH_256(t361, t362);
    const __m256i v366 = LOAD_256(a + VEC(12)), v367 = LOAD_256(b + VEC(12));
    const __m128i v368 = LOAD_128(a + VEC(12) + 2), v369 = LOAD_128(b + VEC(12) + 2);
    STORE_128(parking, CLMUL_128(v368, v369, 0x00));
    const __m128i t370 = LOW_HALF_128(v366), t371 = LOW_HALF_128(v367);
    const __m256i t372 = JOIN_256(CLMUL_128(t370, t371, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v368, v369, 0x11));
    const __m256i t373 = JOIN_256(CLMUL_128(t370, t371, 0x11), LOAD_128(parked));
    const __m256i t374 = XOR_256(t365, UNPACK_LOW_256(t372, t373));
    const __m256i t375 = XOR_256(t351, XOR_256(t363, t374));
    const __m256i t376 = UNPACK_HIGH_256(t372, t373);
    const __m256i t377 = XOR_256(t376, t374), t378 = XOR_256(t363, t377);
    STORE_256(r + VEC(25), t376);
    const __m256i t379 = XOR_256(v343, v355), t380 = XOR_256(v344, v356);
    STORE_256(parking, t379);
    const __m128i v381 = LOAD_128(parked + 2);
    STORE_256(parking, t380);
    const __m128i v382 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v381, v382, 0x00));
    const __m128i t383 = LOW_HALF_128(t379), t384 = LOW_HALF_128(t380);
    const __m256i t385 = JOIN_256(CLMUL_128(t383, t384, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v381, v382, 0x11));
    const __m256i t386 = JOIN_256(CLMUL_128(t383, t384, 0x11), LOAD_128(parked));
    const __m256i t387 = XOR_256(t342, XOR_256(UNPACK_LOW_256(t385, t386), t364));
    const __m256i t388 = XOR_256(t317, t387), t389 = XOR_256(UNPACK_HIGH_256(t385, t386), t375);
    const __m256i t390 = XOR_256(v343, v366), t391 = XOR_256(v344, v367);
    STORE_256(parking, t390);
    const __m128i v392 = LOAD_128(parked + 2);
    STORE_256(parking, t391);
    const __m128i v393 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v392, v393, 0x00));
    const __m128i t394 = LOW_HALF_128(t390), t395 = LOW_HALF_128(t391);
    const __m256i t396 = JOIN_256(CLMUL_128(t394, t395, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v392, v393, 0x11));
    const __m256i t397 = JOIN_256(CLMUL_128(t394, t395, 0x11), LOAD_128(parked));
    const __m256i t398 = XOR_256(t306, XOR_256(UNPACK_LOW_256(t396, t397), t389));
    const __m256i t399 = XOR_256(t329, t398), t400 = XOR_256(t376, t398);
    const __m256i t401 = XOR_256(UNPACK_HIGH_256(t396, t397), t378), t402 = XOR_256(v355, v366);
    const __m256i t403 = XOR_256(v356, v367);
    STORE_256(parking, t402);
    const __m128i v404 = LOAD_128(parked + 2);
    STORE_256(parking, t403);
    const __m128i v405 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v404, v405, 0x00));
    const __m128i t406 = LOW_HALF_128(t402), t407 = LOW_HALF_128(t403);
    const __m256i t408 = JOIN_256(CLMUL_128(t406, t407, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v404, v405, 0x11));
    const __m256i t409 = JOIN_256(CLMUL_128(t406, t407, 0x11), LOAD_128(parked));
    const __m256i t410 = XOR_256(UNPACK_LOW_256(t408, t409), t401), t411 = XOR_256(t410, t352);
    const __m256i t412 = XOR_256(t410, t330);
    STORE_256(r + VEC(23), t410);
    const __m256i t413 = XOR_256(UNPACK_HIGH_256(t408, t409), t377), t414 = XOR_256(t413, t387);
    STORE_256(r + VEC(24), t413);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const __m256i t415 = XOR_256(v273, v343), t416 = XOR_256(v274, v344);
    STORE_256(parking, t415);
    const __m128i v417 = LOAD_128(parked + 2);
    STORE_256(parking, t416);
    const __m128i v418 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v417, v418, 0x00));
    const __m128i t419 = LOW_HALF_128(t415), t420 = LOW_HALF_128(t416);
    const __m256i t421 = JOIN_256(CLMUL_128(t419, t420, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v417, v418, 0x11));
    const __m256i t422 = JOIN_256(CLMUL_128(t419, t420, 0x11), LOAD_128(parked));
    const __m256i t423 = UNPACK_LOW_256(t421, t422);
    const __m256i t424 = XOR_256(t238, XOR_256(t423, t353)), t425 = XOR_256(t102, t424);
    const __m256i t426 = XOR_256(t413, t424);
    const __m256i t427 = UNPACK_HIGH_256(t421, t422);
    const __m256i t428 = XOR_256(v285, v355), t429 = XOR_256(v286, v356);
    STORE_256(parking, t428);
    const __m128i v430 = LOAD_128(parked + 2);
    STORE_256(parking, t429);
    const __m128i v431 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v430, v431, 0x00));
    const __m128i t432 = LOW_HALF_128(t428), t433 = LOW_HALF_128(t429);
    const __m256i t434 = JOIN_256(CLMUL_128(t432, t433, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v430, v431, 0x11));
    const __m256i t435 = JOIN_256(CLMUL_128(t432, t433, 0x11), LOAD_128(parked));
    const __m256i t436 = XOR_256(t427, UNPACK_LOW_256(t434, t435)), t437 = XOR_256(t423, t436);
    const __m256i t438 = UNPACK_HIGH_256(t434, t435);
    const __m256i t439 = XOR_256(v296, v366), t440 = XOR_256(v297, v367);
    STORE_256(parking, t439);
    const __m128i v441 = LOAD_128(parked + 2);
    STORE_256(parking, t440);
    const __m128i v442 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v441, v442, 0x00));
    const __m128i t443 = LOW_HALF_128(t439), t444 = LOW_HALF_128(t440);
    const __m256i t445 = JOIN_256(CLMUL_128(t443, t444, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v441, v442, 0x11));
    const __m256i t446 = JOIN_256(CLMUL_128(t443, t444, 0x11), LOAD_128(parked));
    const __m256i t447 = XOR_256(t438, UNPACK_LOW_256(t445, t446));
    const __m256i t448 = XOR_256(t423, XOR_256(t436, t447));
    const __m256i t449 = UNPACK_HIGH_256(t445, t446);
    const __m256i t450 = XOR_256(t449, t447), t451 = XOR_256(t436, t450);
    const __m256i t452 = XOR_256(t449, t400), t453 = XOR_256(t452, t318);
    STORE_256(r + VEC(22), t452);
    const __m256i t454 = XOR_256(t415, t428), t455 = XOR_256(t416, t429);
    STORE_256(parking, t454);
    const __m128i v456 = LOAD_128(parked + 2);
    STORE_256(parking, t455);
    const __m128i v457 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v456, v457, 0x00));
    const __m128i t458 = LOW_HALF_128(t454), t459 = LOW_HALF_128(t455);
    const __m256i t460 = JOIN_256(CLMUL_128(t458, t459, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v456, v457, 0x11));
    const __m256i t461 = JOIN_256(CLMUL_128(t458, t459, 0x11), LOAD_128(parked));
    const __m256i t462 = XOR_256(t174, XOR_256(XOR_256(UNPACK_LOW_256(t460, t461), t437), t388));
    const __m256i t463 = XOR_256(t186, t462), t464 = XOR_256(t376, t462);
    const __m256i t465 = XOR_256(UNPACK_HIGH_256(t460, t461), t448), t466 = XOR_256(t415, t439);
    const __m256i t467 = XOR_256(t416, t440);
    STORE_256(parking, t466);
    const __m128i v468 = LOAD_128(parked + 2);
    STORE_256(parking, t467);
    const __m128i v469 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v468, v469, 0x00));
    const __m128i t470 = LOW_HALF_128(t466), t471 = LOW_HALF_128(t467);
    const __m256i t472 = JOIN_256(CLMUL_128(t470, t471, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v468, v469, 0x11));
    const __m256i t473 = JOIN_256(CLMUL_128(t470, t471, 0x11), LOAD_128(parked));
    const __m256i t474 = XOR_256(t175, XOR_256(XOR_256(UNPACK_LOW_256(t472, t473), t465), t399));
    const __m256i t475 = XOR_256(t209, t474), t476 = XOR_256(UNPACK_HIGH_256(t472, t473), t451);
    const __m256i t477 = XOR_256(t428, t439), t478 = XOR_256(t429, t440);
    STORE_256(parking, t477);
    const __m128i v479 = LOAD_128(parked + 2);
    STORE_256(parking, t478);
    const __m128i v480 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v479, v480, 0x00));
    const __m128i t481 = LOW_HALF_128(t477), t482 = LOW_HALF_128(t478);
    const __m256i t483 = JOIN_256(CLMUL_128(t481, t482, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v479, v480, 0x11));
    const __m256i t484 = JOIN_256(CLMUL_128(t481, t482, 0x11), LOAD_128(parked));
    const __m256i t485 = XOR_256(t138, XOR_256(XOR_256(UNPACK_LOW_256(t483, t484), t476), t411));
    const __m256i t486 = XOR_256(t248, t485);
    STORE_256(r + VEC(20), XOR_256(t138, t485));
    const __m256i t487 = XOR_256(XOR_256(UNPACK_HIGH_256(t483, t484), t450), t414);
    const __m256i t488 = XOR_256(t487, t282);
    STORE_256(r + VEC(21), t487);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t489 = XOR_256(v0, v273), t490 = XOR_256(v1, v274);
    STORE_256(parking, t489);
    const __m128i v491 = LOAD_128(parked + 2);
    STORE_256(parking, t490);
    const __m128i v492 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v491, v492, 0x00));
    const __m128i t493 = LOW_HALF_128(t489), t494 = LOW_HALF_128(t490);
    const __m256i t495 = JOIN_256(CLMUL_128(t493, t494, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v491, v492, 0x11));
    const __m256i t496 = JOIN_256(CLMUL_128(t493, t494, 0x11), LOAD_128(parked));
    const __m256i t497 = UNPACK_LOW_256(t495, t496);
    STORE_256(r + VEC(7), XOR_256(t497, t283));
    const __m256i t498 = UNPACK_HIGH_256(t495, t496);
    const __m256i t499 = XOR_256(v10, v285), t500 = XOR_256(v11, v286);
    STORE_256(parking, t499);
    const __m128i v501 = LOAD_128(parked + 2);
    STORE_256(parking, t500);
    const __m128i v502 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v501, v502, 0x00));
    const __m128i t503 = LOW_HALF_128(t499), t504 = LOW_HALF_128(t500);
    const __m256i t505 = JOIN_256(CLMUL_128(t503, t504, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v501, v502, 0x11));
    const __m256i t506 = JOIN_256(CLMUL_128(t503, t504, 0x11), LOAD_128(parked));
    const __m256i t507 = XOR_256(t498, UNPACK_LOW_256(t505, t506)), t508 = XOR_256(t497, t507);
    const __m256i t509 = UNPACK_HIGH_256(t505, t506);
    const __m256i t510 = XOR_256(t509, t507), t511 = XOR_256(t489, t499);
    const __m256i t512 = XOR_256(t490, t500);
    STORE_256(parking, t511);
    const __m128i v513 = LOAD_128(parked + 2);
    STORE_256(parking, t512);
    const __m128i v514 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v513, v514, 0x00));
    const __m128i t515 = LOW_HALF_128(t511), t516 = LOW_HALF_128(t512);
    const __m256i t517 = JOIN_256(CLMUL_128(t515, t516, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v513, v514, 0x11));
    const __m256i t518 = JOIN_256(CLMUL_128(t515, t516, 0x11), LOAD_128(parked));
    const __m256i t519 = XOR_256(UNPACK_LOW_256(t517, t518), t508);
    STORE_256(r + VEC(8), XOR_256(t519, t319));
    const __m256i t520 = XOR_256(UNPACK_HIGH_256(t517, t518), t510);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t521 = XOR_256(v32, v296), t522 = XOR_256(v33, v297);
    STORE_256(parking, t521);
    const __m128i v523 = LOAD_128(parked + 2);
    STORE_256(parking, t522);
    const __m128i v524 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v523, v524, 0x00));
    const __m128i t525 = LOW_HALF_128(t521), t526 = LOW_HALF_128(t522);
    const __m256i t527 = JOIN_256(CLMUL_128(t525, t526, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v523, v524, 0x11));
    const __m256i t528 = JOIN_256(CLMUL_128(t525, t526, 0x11), LOAD_128(parked));
    const __m256i t529 = UNPACK_LOW_256(t527, t528);
    const __m256i t530 = XOR_256(t520, t529), t531 = XOR_256(t497, t530);
    const __m256i t532 = UNPACK_HIGH_256(t527, t528);
    const __m256i t533 = XOR_256(v44, v343), t534 = XOR_256(v45, v344);
    STORE_256(parking, t533);
    const __m128i v535 = LOAD_128(parked + 2);
    STORE_256(parking, t534);
    const __m128i v536 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v535, v536, 0x00));
    const __m128i t537 = LOW_HALF_128(t533), t538 = LOW_HALF_128(t534);
    const __m256i t539 = JOIN_256(CLMUL_128(t537, t538, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v535, v536, 0x11));
    const __m256i t540 = JOIN_256(CLMUL_128(t537, t538, 0x11), LOAD_128(parked));
    const __m256i t541 = UNPACK_LOW_256(t539, t540);
    const __m256i t542 = XOR_256(t532, t541), t543 = XOR_256(t529, t542);
    const __m256i t544 = UNPACK_HIGH_256(t539, t540);
    const __m256i t545 = XOR_256(t544, t542), t546 = XOR_256(t521, t533);
    const __m256i t547 = XOR_256(t522, t534);
    STORE_256(parking, t546);
    const __m128i v548 = LOAD_128(parked + 2);
    STORE_256(parking, t547);
    const __m128i v549 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v548, v549, 0x00));
    const __m128i t550 = LOW_HALF_128(t546), t551 = LOW_HALF_128(t547);
    const __m256i t552 = JOIN_256(CLMUL_128(t550, t551, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v548, v549, 0x11));
    const __m256i t553 = JOIN_256(CLMUL_128(t550, t551, 0x11), LOAD_128(parked));
    const __m256i t554 = XOR_256(t509, XOR_256(UNPACK_LOW_256(t552, t553), t543));
    const __m256i t555 = XOR_256(t519, t554), t556 = XOR_256(t544, t554);
    const __m256i t557 = XOR_256(UNPACK_HIGH_256(t552, t553), t545), t558 = XOR_256(t557, t530);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t559 = XOR_256(t489, t521), t560 = XOR_256(t490, t522);
    STORE_256(parking, t559);
    const __m128i v561 = LOAD_128(parked + 2);
    STORE_256(parking, t560);
    const __m128i v562 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v561, v562, 0x00));
    const __m128i t563 = LOW_HALF_128(t559), t564 = LOW_HALF_128(t560);
    const __m256i t565 = JOIN_256(CLMUL_128(t563, t564, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v561, v562, 0x11));
    const __m256i t566 = JOIN_256(CLMUL_128(t563, t564, 0x11), LOAD_128(parked));
    const __m256i t567 = UNPACK_LOW_256(t565, t566);
    const __m256i t568 = XOR_256(t567, t531);
    STORE_256(r + VEC(9), XOR_256(t568, t331));
    const __m256i t569 = UNPACK_HIGH_256(t565, t566);
    const __m256i t570 = XOR_256(t499, t533), t571 = XOR_256(t500, t534);
    STORE_256(parking, t570);
    const __m128i v572 = LOAD_128(parked + 2);
    STORE_256(parking, t571);
    const __m128i v573 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v572, v573, 0x00));
    const __m128i t574 = LOW_HALF_128(t570), t575 = LOW_HALF_128(t571);
    const __m256i t576 = JOIN_256(CLMUL_128(t574, t575, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v572, v573, 0x11));
    const __m256i t577 = JOIN_256(CLMUL_128(t574, t575, 0x11), LOAD_128(parked));
    const __m256i t578 = XOR_256(t569, UNPACK_LOW_256(t576, t577)), t579 = XOR_256(t567, t578);
    const __m256i t580 = UNPACK_HIGH_256(t576, t577);
    const __m256i t581 = XOR_256(t580, t578), t582 = XOR_256(t580, t556);
    const __m256i t583 = XOR_256(t559, t570), t584 = XOR_256(t560, t571);
    STORE_256(parking, t583);
    const __m128i v585 = LOAD_128(parked + 2);
    STORE_256(parking, t584);
    const __m128i v586 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v585, v586, 0x00));
    const __m128i t587 = LOW_HALF_128(t583), t588 = LOW_HALF_128(t584);
    const __m256i t589 = JOIN_256(CLMUL_128(t587, t588, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v585, v586, 0x11));
    const __m256i t590 = JOIN_256(CLMUL_128(t587, t588, 0x11), LOAD_128(parked));
    const __m256i t591 = XOR_256(XOR_256(UNPACK_LOW_256(t589, t590), t579), t555);
    STORE_256(r + VEC(10), XOR_256(t591, t425));
    const __m256i t592 = XOR_256(XOR_256(UNPACK_HIGH_256(t589, t590), t581), t558);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t593 = XOR_256(v104, v355), t594 = XOR_256(v105, v356);
    STORE_256(parking, t593);
    const __m128i v595 = LOAD_128(parked + 2);
    STORE_256(parking, t594);
    const __m128i v596 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v595, v596, 0x00));
    const __m128i t597 = LOW_HALF_128(t593), t598 = LOW_HALF_128(t594);
    const __m256i t599 = JOIN_256(CLMUL_128(t597, t598, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v595, v596, 0x11));
    const __m256i t600 = JOIN_256(CLMUL_128(t597, t598, 0x11), LOAD_128(parked));
    const __m256i t601 = UNPACK_LOW_256(t599, t600);
    const __m256i t602 = XOR_256(t592, t601), t603 = XOR_256(t497, t602);
    const __m256i t604 = UNPACK_HIGH_256(t599, t600);
    const __m256i t605 = XOR_256(v116, v366), t606 = XOR_256(v117, v367);
    STORE_256(parking, t605);
    const __m128i v607 = LOAD_128(parked + 2);
    STORE_256(parking, t606);
    const __m128i v608 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v607, v608, 0x00));
    const __m128i t609 = LOW_HALF_128(t605), t610 = LOW_HALF_128(t606);
    const __m256i t611 = JOIN_256(CLMUL_128(t609, t610, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v607, v608, 0x11));
    const __m256i t612 = JOIN_256(CLMUL_128(t609, t610, 0x11), LOAD_128(parked));
    const __m256i t613 = XOR_256(t604, UNPACK_LOW_256(t611, t612)), t614 = XOR_256(t601, t613);
    const __m256i t615 = XOR_256(t135, UNPACK_HIGH_256(t611, t612));
    const __m256i t616 = XOR_256(t601, XOR_256(t613, t615)), t617 = XOR_256(t138, t615);
    const __m256i t618 = XOR_256(t613, t617), t619 = XOR_256(t593, t605);
    const __m256i t620 = XOR_256(t594, t606);
    STORE_256(parking, t619);
    const __m128i v621 = LOAD_128(parked + 2);
    STORE_256(parking, t620);
    const __m128i v622 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v621, v622, 0x00));
    const __m128i t623 = LOW_HALF_128(t619), t624 = LOW_HALF_128(t620);
    const __m256i t625 = JOIN_256(CLMUL_128(t623, t624, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v621, v622, 0x11));
    const __m256i t626 = JOIN_256(CLMUL_128(t623, t624, 0x11), LOAD_128(parked));
    const __m256i t627 = XOR_256(t582, XOR_256(UNPACK_LOW_256(t625, t626), t614));
    const __m256i t628 = XOR_256(t519, t627), t629 = XOR_256(t138, t627);
    const __m256i t630 = XOR_256(UNPACK_HIGH_256(t625, t626), t616), t631 = XOR_256(v127, t593);
    const __m256i t632 = XOR_256(v128, t594);
    STORE_256(parking, t631);
    const __m128i v633 = LOAD_128(parked + 2);
    STORE_256(parking, t632);
    const __m128i v634 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v633, v634, 0x00));
    const __m128i t635 = LOW_HALF_128(t631), t636 = LOW_HALF_128(t632);
    const __m256i t637 = JOIN_256(CLMUL_128(t635, t636, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v633, v634, 0x11));
    const __m256i t638 = JOIN_256(CLMUL_128(t635, t636, 0x11), LOAD_128(parked));
    const __m256i t639 = XOR_256(t557, XOR_256(UNPACK_LOW_256(t637, t638), t630));
    const __m256i t640 = XOR_256(t568, t639), t641 = XOR_256(UNPACK_HIGH_256(t637, t638), t618);
    const __m256i t642 = XOR_256(v127, t605), t643 = XOR_256(v128, t606);
    STORE_256(parking, t642);
    const __m128i v644 = LOAD_128(parked + 2);
    STORE_256(parking, t643);
    const __m128i v645 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v644, v645, 0x00));
    const __m128i t646 = LOW_HALF_128(t642), t647 = LOW_HALF_128(t643);
    const __m256i t648 = JOIN_256(CLMUL_128(t646, t647, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v644, v645, 0x11));
    const __m256i t649 = JOIN_256(CLMUL_128(t646, t647, 0x11), LOAD_128(parked));
    const __m256i t650 = XOR_256(t544, XOR_256(UNPACK_LOW_256(t648, t649), t641));
    const __m256i t651 = XOR_256(t591, t650);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t544, t650), t464));
    const __m256i t652 = XOR_256(UNPACK_HIGH_256(t648, t649), t617), t653 = XOR_256(t652, t602);
    STORE_256(r + VEC(19), XOR_256(t652, t474));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t654 = XOR_256(t489, t593), t655 = XOR_256(t490, t594);
    STORE_256(parking, t654);
    const __m128i v656 = LOAD_128(parked + 2);
    STORE_256(parking, t655);
    const __m128i v657 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v656, v657, 0x00));
    const __m128i t658 = LOW_HALF_128(t654), t659 = LOW_HALF_128(t655);
    const __m256i t660 = JOIN_256(CLMUL_128(t658, t659, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v656, v657, 0x11));
    const __m256i t661 = JOIN_256(CLMUL_128(t658, t659, 0x11), LOAD_128(parked));
    const __m256i t662 = UNPACK_LOW_256(t660, t661);
    STORE_256(r + VEC(11), XOR_256(XOR_256(t662, t603), t463));
    const __m256i t663 = UNPACK_HIGH_256(t660, t661);
    const __m256i t664 = XOR_256(t499, t605), t665 = XOR_256(t500, t606);
    STORE_256(parking, t664);
    const __m128i v666 = LOAD_128(parked + 2);
    STORE_256(parking, t665);
    const __m128i v667 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v666, v667, 0x00));
    const __m128i t668 = LOW_HALF_128(t664), t669 = LOW_HALF_128(t665);
    const __m256i t670 = JOIN_256(CLMUL_128(t668, t669, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v666, v667, 0x11));
    const __m256i t671 = JOIN_256(CLMUL_128(t668, t669, 0x11), LOAD_128(parked));
    const __m256i t672 = XOR_256(t663, UNPACK_LOW_256(t670, t671)), t673 = XOR_256(t662, t672);
    const __m256i t674 = UNPACK_HIGH_256(t670, t671);
    const __m256i t675 = XOR_256(t674, t672), t676 = XOR_256(t654, t664);
    const __m256i t677 = XOR_256(t655, t665);
    STORE_256(parking, t676);
    const __m128i v678 = LOAD_128(parked + 2);
    STORE_256(parking, t677);
    const __m128i v679 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v678, v679, 0x00));
    const __m128i t680 = LOW_HALF_128(t676), t681 = LOW_HALF_128(t677);
    const __m256i t682 = JOIN_256(CLMUL_128(t680, t681, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v678, v679, 0x11));
    const __m256i t683 = JOIN_256(CLMUL_128(t680, t681, 0x11), LOAD_128(parked));
    const __m256i t684 = XOR_256(UNPACK_LOW_256(t682, t683), t673);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t684, t628), t475));
    const __m256i t685 = XOR_256(UNPACK_HIGH_256(t682, t683), t675);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t686 = XOR_256(v127, t521), t687 = XOR_256(v128, t522);
    STORE_256(parking, t686);
    const __m128i v688 = LOAD_128(parked + 2);
    STORE_256(parking, t687);
    const __m128i v689 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v688, v689, 0x00));
    const __m128i t690 = LOW_HALF_128(t686), t691 = LOW_HALF_128(t687);
    const __m256i t692 = JOIN_256(CLMUL_128(t690, t691, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v688, v689, 0x11));
    const __m256i t693 = JOIN_256(CLMUL_128(t690, t691, 0x11), LOAD_128(parked));
    const __m256i t694 = UNPACK_LOW_256(t692, t693);
    const __m256i t695 = XOR_256(t685, t694), t696 = XOR_256(t662, t695);
    const __m256i t697 = XOR_256(t541, UNPACK_HIGH_256(t692, t693)), t698 = XOR_256(t694, t697);
    const __m256i t699 = XOR_256(t544, t697), t700 = XOR_256(t533, t686);
    const __m256i t701 = XOR_256(t534, t687);
    STORE_256(parking, t700);
    const __m128i v702 = LOAD_128(parked + 2);
    STORE_256(parking, t701);
    const __m128i v703 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v702, v703, 0x00));
    const __m128i t704 = LOW_HALF_128(t700), t705 = LOW_HALF_128(t701);
    const __m256i t706 = JOIN_256(CLMUL_128(t704, t705, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v702, v703, 0x11));
    const __m256i t707 = JOIN_256(CLMUL_128(t704, t705, 0x11), LOAD_128(parked));
    const __m256i t708 = XOR_256(t674, XOR_256(UNPACK_LOW_256(t706, t707), t698));
    const __m256i t709 = XOR_256(t684, t708), t710 = XOR_256(t544, t708);
    const __m256i t711 = XOR_256(UNPACK_HIGH_256(t706, t707), t699), t712 = XOR_256(t711, t695);
    STORE_256(r + VEC(17), XOR_256(XOR_256(t711, t639), t426));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t713 = XOR_256(t654, t686), t714 = XOR_256(t655, t687);
    STORE_256(parking, t713);
    const __m128i v715 = LOAD_128(parked + 2);
    STORE_256(parking, t714);
    const __m128i v716 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v715, v716, 0x00));
    const __m128i t717 = LOW_HALF_128(t713), t718 = LOW_HALF_128(t714);
    const __m256i t719 = JOIN_256(CLMUL_128(t717, t718, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v715, v716, 0x11));
    const __m256i t720 = JOIN_256(CLMUL_128(t717, t718, 0x11), LOAD_128(parked));
    const __m256i t721 = UNPACK_LOW_256(t719, t720);
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(t721, t696), t640), t486));
    const __m256i t722 = UNPACK_HIGH_256(t719, t720);
    const __m256i t723 = XOR_256(t533, t664), t724 = XOR_256(t534, t665);
    STORE_256(parking, t723);
    const __m128i v725 = LOAD_128(parked + 2);
    STORE_256(parking, t724);
    const __m128i v726 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v725, v726, 0x00));
    const __m128i t727 = LOW_HALF_128(t723), t728 = LOW_HALF_128(t724);
    const __m256i t729 = JOIN_256(CLMUL_128(t727, t728, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v725, v726, 0x11));
    const __m256i t730 = JOIN_256(CLMUL_128(t727, t728, 0x11), LOAD_128(parked));
    const __m256i t731 = XOR_256(t722, UNPACK_LOW_256(t729, t730)), t732 = XOR_256(t721, t731);
    const __m256i t733 = UNPACK_HIGH_256(t729, t730);
    const __m256i t734 = XOR_256(t733, t731);
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(t733, t710), t629), t412));
    const __m256i t735 = XOR_256(t713, t723), t736 = XOR_256(t714, t724);
    STORE_256(parking, t735);
    const __m128i v737 = LOAD_128(parked + 2);
    STORE_256(parking, t736);
    const __m128i v738 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v737, v738, 0x00));
    const __m128i t739 = LOW_HALF_128(t735), t740 = LOW_HALF_128(t736);
    const __m256i t741 = JOIN_256(CLMUL_128(t739, t740, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v737, v738, 0x11));
    const __m256i t742 = JOIN_256(CLMUL_128(t739, t740, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t741, t742), t732), t709), t651), t488));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t741, t742), t734), t712), t653), t453));
}

/* r = a * b, of 12 words in each of 4 lanes, by M6 > K2, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of M6 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1, p12: a1 +
 * a2, p012: a0 + a1 + a2, p5: a5, p4: a4, p45: a4 + a5, p34: a3 + a4, p345: a3 + a4 + a5, p14: a1 + a4,
 * p23: a2 + a3, p025: a0 + a1 + a3 + a4 + a1 + a2 + a4 + a5 + a3, p0235: a0 + a1 + a3 + a4 + a1 + a2 + a4
 * + a5, p0134: a0 + a1 + a3 + a4, p1245: a1 + a2 + a4 + a5, p012345: a0 + a1 + a2 + a3 + a4 + a5.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc1_avx2_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    STORE_256(r + VEC(2), XOR_256(t31, XOR_256(t40, XOR_256(t8, t72))));
    const __m256i t73 = UNPACK_HIGH_256(t70, t71);
    const __m256i t74 = XOR_256(v10, v42), t75 = XOR_256(v11, v43);
    STORE_256(parking, t74);
    const __m128i v76 = LOAD_128(parked + 2);
    STORE_256(parking, t75);
    const __m128i v77 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v76, v77, 0x00));
    const __m128i t78 = LOW_HALF_128(t74), t79 = LOW_HALF_128(t75);
    const __m256i t80 = JOIN_256(CLMUL_128(t78, t79, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v76, v77, 0x11));
    const __m256i t81 = JOIN_256(CLMUL_128(t78, t79, 0x11), LOAD_128(parked));
    const __m256i t82 = XOR_256(t73, UNPACK_LOW_256(t80, t81)), t83 = XOR_256(t72, t82);
    const __m256i t84 = UNPACK_HIGH_256(t80, t81);
    const __m256i t85 = XOR_256(t84, t82), t86 = XOR_256(t52, XOR_256(t20, t84));
    const __m256i t87 = XOR_256(t64, t74), t88 = XOR_256(t65, t75);
    STORE_256(parking, t87);
    const __m128i v89 = LOAD_128(parked + 2);
    STORE_256(parking, t88);
    const __m128i v90 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v89, v90, 0x00));
    const __m128i t91 = LOW_HALF_128(t87), t92 = LOW_HALF_128(t88);
    const __m256i t93 = JOIN_256(CLMUL_128(t91, t92, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v89, v90, 0x11));
    const __m256i t94 = JOIN_256(CLMUL_128(t91, t92, 0x11), LOAD_128(parked));
    const __m256i t95 = XOR_256(UNPACK_LOW_256(t93, t94), t83);
    STORE_256(r + VEC(3), XOR_256(t20, XOR_256(t62, XOR_256(t30, t95))));
    const __m256i t96 = XOR_256(UNPACK_HIGH_256(t93, t94), t85), t97 = XOR_256(t63, XOR_256(t31, t96));
    /* Sub-product p12, of 2 vectors, by K2. */
    const __m256i v98 = LOAD_256(a + VEC(4));
    const __m256i t99 = XOR_256(v32, v98);
    const __m256i v100 = LOAD_256(b + VEC(4));
    const __m256i t101 = XOR_256(v33, v100);
    STORE_256(parking, t99);
    const __m128i v102 = LOAD_128(parked + 2);
    STORE_256(parking, t101);
    const __m128i v103 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v102, v103, 0x00));
    const __m128i t104 = LOW_HALF_128(t99), t105 = LOW_HALF_128(t101);
    const __m256i t106 = JOIN_256(CLMUL_128(t104, t105, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v102, v103, 0x11));
    const __m256i t107 = JOIN_256(CLMUL_128(t104, t105, 0x11), LOAD_128(parked));
    const __m256i t108 = UNPACK_LOW_256(t106, t107);
    const __m256i t109 = UNPACK_HIGH_256(t106, t107);
    const __m256i v110 = LOAD_256(a + VEC(5));
    const __m256i t111 = XOR_256(v42, v110);
    const __m256i v112 = LOAD_256(b + VEC(5));
    const __m256i t113 = XOR_256(v43, v112);
    STORE_256(parking, t111);
    const __m128i v114 = LOAD_128(parked + 2);
    STORE_256(parking, t113);
    const __m128i v115 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v114, v115, 0x00));
    const __m128i t116 = LOW_HALF_128(t111), t117 = LOW_HALF_128(t113);
    const __m256i t118 = JOIN_256(CLMUL_128(t116, t117, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v114, v115, 0x11));
    const __m256i t119 = JOIN_256(CLMUL_128(t116, t117, 0x11), LOAD_128(parked));
    const __m256i t120 = XOR_256(t109, UNPACK_LOW_256(t118, t119)), t121 = XOR_256(t108, t120);
    const __m256i t122 = UNPACK_HIGH_256(t118, t119);
    const __m256i t123 = XOR_256(t122, t120), t124 = XOR_256(t99, t111);
    const __m256i t125 = XOR_256(t101, t113);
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
    /* Sub-product p012, of 2 vectors, by K2. */
    const __m256i t134 = XOR_256(v98, t64), t135 = XOR_256(v100, t65);
    STORE_256(parking, t134);
    const __m128i v136 = LOAD_128(parked + 2);
    STORE_256(parking, t135);
    const __m128i v137 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v136, v137, 0x00));
    const __m128i t138 = LOW_HALF_128(t134), t139 = LOW_HALF_128(t135);
    const __m256i t140 = JOIN_256(CLMUL_128(t138, t139, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v136, v137, 0x11));
    const __m256i t141 = JOIN_256(CLMUL_128(t138, t139, 0x11), LOAD_128(parked));
    const __m256i t142 = UNPACK_LOW_256(t140, t141);
    const __m256i t143 = XOR_256(t72, t142);
    STORE_256(r + VEC(4), XOR_256(t97, XOR_256(t108, t143)));
    const __m256i t144 = UNPACK_HIGH_256(t140, t141);
    const __m256i t145 = XOR_256(v110, t74), t146 = XOR_256(v112, t75);
    STORE_256(parking, t145);
    const __m128i v147 = LOAD_128(parked + 2);
    STORE_256(parking, t146);
    const __m128i v148 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v147, v148, 0x00));
    const __m128i t149 = LOW_HALF_128(t145), t150 = LOW_HALF_128(t146);
    const __m256i t151 = JOIN_256(CLMUL_128(t149, t150, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v147, v148, 0x11));
    const __m256i t152 = JOIN_256(CLMUL_128(t149, t150, 0x11), LOAD_128(parked));
    const __m256i t153 = XOR_256(t144, UNPACK_LOW_256(t151, t152)), t154 = XOR_256(t142, t153);
    const __m256i t155 = UNPACK_HIGH_256(t151, t152);
    const __m256i t156 = XOR_256(t155, t153), t157 = XOR_256(t84, t155);
    const __m256i t158 = XOR_256(t122, t157), t159 = XOR_256(t134, t145);
    const __m256i t160 = XOR_256(t135, t146);
    STORE_256(parking, t159);
    const __m128i v161 = LOAD_128(parked + 2);
    STORE_256(parking, t160);
    const __m128i v162 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v161, v162, 0x00));
    const __m128i t163 = LOW_HALF_128(t159), t164 = LOW_HALF_128(t160);
    const __m256i t165 = JOIN_256(CLMUL_128(t163, t164, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v161, v162, 0x11));
    const __m256i t166 = JOIN_256(CLMUL_128(t163, t164, 0x11), LOAD_128(parked));
    const __m256i t167 = XOR_256(t95, XOR_256(UNPACK_LOW_256(t165, t166), t154));
    STORE_256(r + VEC(5), XOR_256(t86, XOR_256(t132, t167)));
    const __m256i t168 = XOR_256(t96, XOR_256(UNPACK_HIGH_256(t165, t166), t156));
    const __m256i t169 = XOR_256(t133, t168);
    /* Sub-product p5, of 2 vectors, by K2. */
    const __m256i v170 = LOAD_256(a + VEC(10)), v171 = LOAD_256(b + VEC(10));
    const __m128i v172 = LOAD_128(a + VEC(10) + 2), v173 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v172, v173, 0x00));
    const __m128i t174 = LOW_HALF_128(v170), t175 = LOW_HALF_128(v171);
    const __m256i t176 = JOIN_256(CLMUL_128(t174, t175, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v172, v173, 0x11));
    const __m256i t177 = JOIN_256(CLMUL_128(t174, t175, 0x11), LOAD_128(parked));
    const __m256i t178 = UNPACK_LOW_256(t176, t177);
    const __m256i t179 = XOR_256(t8, t178);
    const __m256i t180 = UNPACK_HIGH_256(t176, t177);
    const __m256i v181 = LOAD_256(a + VEC(11)), v182 = LOAD_256(b + VEC(11));
    const __m128i v183 = LOAD_128(a + VEC(11) + 2), v184 = LOAD_128(b + VEC(11) + 2);
    STORE_128(parking, CLMUL_128(v183, v184, 0x00));
    const __m128i t185 = LOW_HALF_128(v181), t186 = LOW_HALF_128(v182);
    const __m256i t187 = JOIN_256(CLMUL_128(t185, t186, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v183, v184, 0x11));
    const __m256i t188 = JOIN_256(CLMUL_128(t185, t186, 0x11), LOAD_128(parked));
    const __m256i t189 = XOR_256(t180, UNPACK_LOW_256(t187, t188)), t190 = XOR_256(t178, t189);
    const __m256i t191 = UNPACK_HIGH_256(t187, t188);
    const __m256i t192 = XOR_256(t191, t189), t193 = XOR_256(t20, t191);
    STORE_256(r + VEC(23), t191);
    const __m256i t194 = XOR_256(v170, v181), t195 = XOR_256(v171, v182);
    STORE_256(parking, t194);
    const __m128i v196 = LOAD_128(parked + 2);
    STORE_256(parking, t195);
    const __m128i v197 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v196, v197, 0x00));
    const __m128i t198 = LOW_HALF_128(t194), t199 = LOW_HALF_128(t195);
    const __m256i t200 = JOIN_256(CLMUL_128(t198, t199, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v196, v197, 0x11));
    const __m256i t201 = JOIN_256(CLMUL_128(t198, t199, 0x11), LOAD_128(parked));
    const __m256i t202 = XOR_256(UNPACK_LOW_256(t200, t201), t190), t203 = XOR_256(t30, t202);
    const __m256i t204 = XOR_256(UNPACK_HIGH_256(t200, t201), t192), t205 = XOR_256(t31, t204);
    STORE_256(r + VEC(22), t204);
    /* Sub-product p4, of 2 vectors, by K2. */
    const __m256i v206 = LOAD_256(a + VEC(8)), v207 = LOAD_256(b + VEC(8));
    const __m128i v208 = LOAD_128(a + VEC(8) + 2), v209 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v208, v209, 0x00));
    const __m128i t210 = LOW_HALF_128(v206), t211 = LOW_HALF_128(v207);
    const __m256i t212 = JOIN_256(CLMUL_128(t210, t211, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v208, v209, 0x11));
    const __m256i t213 = JOIN_256(CLMUL_128(t210, t211, 0x11), LOAD_128(parked));
    const __m256i t214 = UNPACK_LOW_256(t212, t213);
    const __m256i t215 = UNPACK_HIGH_256(t212, t213);
    const __m256i v216 = LOAD_256(a + VEC(9)), v217 = LOAD_256(b + VEC(9));
    const __m128i v218 = LOAD_128(a + VEC(9) + 2), v219 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v218, v219, 0x00));
    const __m128i t220 = LOW_HALF_128(v216), t221 = LOW_HALF_128(v217);
    const __m256i t222 = JOIN_256(CLMUL_128(t220, t221, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v218, v219, 0x11));
    const __m256i t223 = JOIN_256(CLMUL_128(t220, t221, 0x11), LOAD_128(parked));
    const __m256i t224 = XOR_256(t215, UNPACK_LOW_256(t222, t223)), t225 = XOR_256(t214, t224);
    const __m256i t226 = UNPACK_HIGH_256(t222, t223);
    const __m256i t227 = XOR_256(t226, t224), t228 = XOR_256(v206, v216);
    const __m256i t229 = XOR_256(v207, v217);
    STORE_256(parking, t228);
    const __m128i v230 = LOAD_128(parked + 2);
    STORE_256(parking, t229);
    const __m128i v231 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v230, v231, 0x00));
    const __m128i t232 = LOW_HALF_128(t228), t233 = LOW_HALF_128(t229);
    const __m256i t234 = JOIN_256(CLMUL_128(t232, t233, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v230, v231, 0x11));
    const __m256i t235 = JOIN_256(CLMUL_128(t232, t233, 0x11), LOAD_128(parked));
    const __m256i t236 = XOR_256(UNPACK_LOW_256(t234, t235), t225);
    const __m256i t237 = XOR_256(UNPACK_HIGH_256(t234, t235), t227);
    /* Sub-product p45, of 2 vectors, by K2. */
    const __m256i t238 = XOR_256(v206, v170), t239 = XOR_256(v207, v171);
    STORE_256(parking, t238);
    const __m128i v240 = LOAD_128(parked + 2);
    STORE_256(parking, t239);
    const __m128i v241 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v240, v241, 0x00));
    const __m128i t242 = LOW_HALF_128(t238), t243 = LOW_HALF_128(t239);
    const __m256i t244 = JOIN_256(CLMUL_128(t242, t243, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v240, v241, 0x11));
    const __m256i t245 = JOIN_256(CLMUL_128(t242, t243, 0x11), LOAD_128(parked));
    const __m256i t246 = UNPACK_LOW_256(t244, t245);
    const __m256i t247 = XOR_256(t214, XOR_256(t178, t246));
    const __m256i t248 = UNPACK_HIGH_256(t244, t245);
    const __m256i t249 = XOR_256(v216, v181), t250 = XOR_256(v217, v182);
    STORE_256(parking, t249);
    const __m128i v251 = LOAD_128(parked + 2);
    STORE_256(parking, t250);
    const __m128i v252 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v251, v252, 0x00));
    const __m128i t253 = LOW_HALF_128(t249), t254 = LOW_HALF_128(t250);
    const __m256i t255 = JOIN_256(CLMUL_128(t253, t254, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v251, v252, 0x11));
    const __m256i t256 = JOIN_256(CLMUL_128(t253, t254, 0x11), LOAD_128(parked));
    const __m256i t257 = XOR_256(t248, UNPACK_LOW_256(t255, t256)), t258 = XOR_256(t246, t257);
    const __m256i t259 = UNPACK_HIGH_256(t255, t256);
    const __m256i t260 = XOR_256(t259, t257);
    STORE_256(r + VEC(21), XOR_256(t202, XOR_256(t226, XOR_256(t191, t259))));
    const __m256i t261 = XOR_256(t238, t249), t262 = XOR_256(t239, t250);
    STORE_256(parking, t261);
    const __m128i v263 = LOAD_128(parked + 2);
    STORE_256(parking, t262);
    const __m128i v264 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v263, v264, 0x00));
    const __m128i t265 = LOW_HALF_128(t261), t266 = LOW_HALF_128(t262);
    const __m256i t267 = JOIN_256(CLMUL_128(t265, t266, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v263, v264, 0x11));
    const __m256i t268 = JOIN_256(CLMUL_128(t265, t266, 0x11), LOAD_128(parked));
    const __m256i t269 = XOR_256(UNPACK_LOW_256(t267, t268), t258);
    const __m256i t270 = XOR_256(t236, XOR_256(t202, t269));
    const __m256i t271 = XOR_256(UNPACK_HIGH_256(t267, t268), t260);
    STORE_256(r + VEC(20), XOR_256(t178, XOR_256(t237, XOR_256(t204, t271))));
    /* Sub-product p34, of 2 vectors, by K2. */
    const __m256i v272 = LOAD_256(a + VEC(6));
    const __m256i t273 = XOR_256(v272, v206);
    const __m256i v274 = LOAD_256(b + VEC(6));
    const __m256i t275 = XOR_256(v274, v207);
    STORE_256(parking, t273);
    const __m128i v276 = LOAD_128(parked + 2);
    STORE_256(parking, t275);
    const __m128i v277 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v276, v277, 0x00));
    const __m128i t278 = LOW_HALF_128(t273), t279 = LOW_HALF_128(t275);
    const __m256i t280 = JOIN_256(CLMUL_128(t278, t279, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v276, v277, 0x11));
    const __m256i t281 = JOIN_256(CLMUL_128(t278, t279, 0x11), LOAD_128(parked));
    const __m256i t282 = UNPACK_LOW_256(t280, t281);
    const __m256i t283 = UNPACK_HIGH_256(t280, t281);
    const __m256i v284 = LOAD_256(a + VEC(7));
    const __m256i t285 = XOR_256(v284, v216);
    const __m256i v286 = LOAD_256(b + VEC(7));
    const __m256i t287 = XOR_256(v286, v217);
    STORE_256(parking, t285);
    const __m128i v288 = LOAD_128(parked + 2);
    STORE_256(parking, t287);
    const __m128i v289 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v288, v289, 0x00));
    const __m128i t290 = LOW_HALF_128(t285), t291 = LOW_HALF_128(t287);
    const __m256i t292 = JOIN_256(CLMUL_128(t290, t291, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v288, v289, 0x11));
    const __m256i t293 = JOIN_256(CLMUL_128(t290, t291, 0x11), LOAD_128(parked));
    const __m256i t294 = XOR_256(t283, UNPACK_LOW_256(t292, t293)), t295 = XOR_256(t282, t294);
    const __m256i t296 = UNPACK_HIGH_256(t292, t293);
    const __m256i t297 = XOR_256(t296, t294), t298 = XOR_256(t273, t285);
    const __m256i t299 = XOR_256(t275, t287);
    STORE_256(parking, t298);
    const __m128i v300 = LOAD_128(parked + 2);
    STORE_256(parking, t299);
    const __m128i v301 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v300, v301, 0x00));
    const __m128i t302 = LOW_HALF_128(t298), t303 = LOW_HALF_128(t299);
    const __m256i t304 = JOIN_256(CLMUL_128(t302, t303, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v300, v301, 0x11));
    const __m256i t305 = JOIN_256(CLMUL_128(t302, t303, 0x11), LOAD_128(parked));
    const __m256i t306 = XOR_256(UNPACK_LOW_256(t304, t305), t295);
    const __m256i t307 = XOR_256(UNPACK_HIGH_256(t304, t305), t297);
    /* Sub-product p345, of 2 vectors, by K2. */
    const __m256i t308 = XOR_256(v272, t238), t309 = XOR_256(v274, t239);
    STORE_256(parking, t308);
    const __m128i v310 = LOAD_128(parked + 2);
    STORE_256(parking, t309);
    const __m128i v311 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v310, v311, 0x00));
    const __m128i t312 = LOW_HALF_128(t308), t313 = LOW_HALF_128(t309);
    const __m256i t314 = JOIN_256(CLMUL_128(t312, t313, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v310, v311, 0x11));
    const __m256i t315 = JOIN_256(CLMUL_128(t312, t313, 0x11), LOAD_128(parked));
    const __m256i t316 = UNPACK_LOW_256(t314, t315);
    const __m256i t317 = XOR_256(t246, t316), t318 = XOR_256(t282, t317);
    const __m256i t319 = XOR_256(t108, t318), t320 = XOR_256(t143, t319);
    const __m256i t321 = UNPACK_HIGH_256(t314, t315);
    const __m256i t322 = XOR_256(v284, t249), t323 = XOR_256(v286, t250);
    STORE_256(parking, t322);
    const __m128i v324 = LOAD_128(parked + 2);
    STORE_256(parking, t323);
    const __m128i v325 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v324, v325, 0x00));
    const __m128i t326 = LOW_HALF_128(t322), t327 = LOW_HALF_128(t323);
    const __m256i t328 = JOIN_256(CLMUL_128(t326, t327, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v324, v325, 0x11));
    const __m256i t329 = JOIN_256(CLMUL_128(t326, t327, 0x11), LOAD_128(parked));
    const __m256i t330 = XOR_256(t321, UNPACK_LOW_256(t328, t329)), t331 = XOR_256(t316, t330);
    const __m256i t332 = UNPACK_HIGH_256(t328, t329);
    const __m256i t333 = XOR_256(t332, t330), t334 = XOR_256(t259, t332);
    const __m256i t335 = XOR_256(t296, t334), t336 = XOR_256(t122, t335);
    const __m256i t337 = XOR_256(t157, t336);
    STORE_256(r + VEC(19), XOR_256(t335, t270));
    const __m256i t338 = XOR_256(t308, t322), t339 = XOR_256(t309, t323);
    STORE_256(parking, t338);
    const __m128i v340 = LOAD_128(parked + 2);
    STORE_256(parking, t339);
    const __m128i v341 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v340, v341, 0x00));
    const __m128i t342 = LOW_HALF_128(t338), t343 = LOW_HALF_128(t339);
    const __m256i t344 = JOIN_256(CLMUL_128(t342, t343, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v340, v341, 0x11));
    const __m256i t345 = JOIN_256(CLMUL_128(t342, t343, 0x11), LOAD_128(parked));
    const __m256i t346 = XOR_256(t269, XOR_256(UNPACK_LOW_256(t344, t345), t331));
    const __m256i t347 = XOR_256(t306, t346), t348 = XOR_256(t132, t347);
    const __m256i t349 = XOR_256(t167, t348);
    const __m256i t350 = XOR_256(t271, XOR_256(UNPACK_HIGH_256(t344, t345), t333));
    const __m256i t351 = XOR_256(t307, t350), t352 = XOR_256(t133, t351);
    const __m256i t353 = XOR_256(t168, t352);
    STORE_256(r + VEC(18), XOR_256(t351, t247));
    /* Sub-product p14, of 2 vectors, by K2. */
    const __m256i t354 = XOR_256(v32, v206), t355 = XOR_256(v33, v207);
    STORE_256(parking, t354);
    const __m128i v356 = LOAD_128(parked + 2);
    STORE_256(parking, t355);
    const __m128i v357 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v356, v357, 0x00));
    const __m128i t358 = LOW_HALF_128(t354), t359 = LOW_HALF_128(t355);
    const __m256i t360 = JOIN_256(CLMUL_128(t358, t359, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v356, v357, 0x11));
    const __m256i t361 = JOIN_256(CLMUL_128(t358, t359, 0x11), LOAD_128(parked));
    const __m256i t362 = UNPACK_LOW_256(t360, t361);
    const __m256i t363 = XOR_256(t362, t317);
    const __m256i t364 = UNPACK_HIGH_256(t360, t361);
    const __m256i t365 = XOR_256(v42, v216), t366 = XOR_256(v43, v217);
    STORE_256(parking, t365);
    const __m128i v367 = LOAD_128(parked + 2);
    STORE_256(parking, t366);
    const __m128i v368 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v367, v368, 0x00));
    const __m128i t369 = LOW_HALF_128(t365), t370 = LOW_HALF_128(t366);
    const __m256i t371 = JOIN_256(CLMUL_128(t369, t370, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v367, v368, 0x11));
    const __m256i t372 = JOIN_256(CLMUL_128(t369, t370, 0x11), LOAD_128(parked));
    const __m256i t373 = XOR_256(t364, UNPACK_LOW_256(t371, t372)), t374 = XOR_256(t362, t373);
    const __m256i t375 = UNPACK_HIGH_256(t371, t372);
    const __m256i t376 = XOR_256(t375, t373), t377 = XOR_256(t375, t334);
    const __m256i t378 = XOR_256(t354, t365), t379 = XOR_256(t355, t366);
    STORE_256(parking, t378);
    const __m128i v380 = LOAD_128(parked + 2);
    STORE_256(parking, t379);
    const __m128i v381 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v380, v381, 0x00));
    const __m128i t382 = LOW_HALF_128(t378), t383 = LOW_HALF_128(t379);
    const __m256i t384 = JOIN_256(CLMUL_128(t382, t383, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v380, v381, 0x11));
    const __m256i t385 = JOIN_256(CLMUL_128(t382, t383, 0x11), LOAD_128(parked));
    const __m256i t386 = XOR_256(XOR_256(UNPACK_LOW_256(t384, t385), t374), t346);
    const __m256i t387 = XOR_256(XOR_256(UNPACK_HIGH_256(t384, t385), t376), t350);
    /* Sub-product p23, of 2 vectors, by K2. */
    const __m256i t388 = XOR_256(v98, v272), t389 = XOR_256(v100, v274);
    STORE_256(parking, t388);
    const __m128i v390 = LOAD_128(parked + 2);
    STORE_256(parking, t389);
    const __m128i v391 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v390, v391, 0x00));
    const __m128i t392 = LOW_HALF_128(t388), t393 = LOW_HALF_128(t389);
    const __m256i t394 = JOIN_256(CLMUL_128(t392, t393, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v390, v391, 0x11));
    const __m256i t395 = JOIN_256(CLMUL_128(t392, t393, 0x11), LOAD_128(parked));
    const __m256i t396 = UNPACK_LOW_256(t394, t395);
    const __m256i t397 = UNPACK_HIGH_256(t394, t395);
    const __m256i t398 = XOR_256(v110, v284), t399 = XOR_256(v112, v286);
    STORE_256(parking, t398);
    const __m128i v400 = LOAD_128(parked + 2);
    STORE_256(parking, t399);
    const __m128i v401 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v400, v401, 0x00));
    const __m128i t402 = LOW_HALF_128(t398), t403 = LOW_HALF_128(t399);
    const __m256i t404 = JOIN_256(CLMUL_128(t402, t403, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v400, v401, 0x11));
    const __m256i t405 = JOIN_256(CLMUL_128(t402, t403, 0x11), LOAD_128(parked));
    const __m256i t406 = XOR_256(t397, UNPACK_LOW_256(t404, t405)), t407 = XOR_256(t396, t406);
    const __m256i t408 = UNPACK_HIGH_256(t404, t405);
    const __m256i t409 = XOR_256(t408, t406), t410 = XOR_256(t388, t398);
    const __m256i t411 = XOR_256(t389, t399);
    STORE_256(parking, t410);
    const __m128i v412 = LOAD_128(parked + 2);
    STORE_256(parking, t411);
    const __m128i v413 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v412, v413, 0x00));
    const __m128i t414 = LOW_HALF_128(t410), t415 = LOW_HALF_128(t411);
    const __m256i t416 = JOIN_256(CLMUL_128(t414, t415, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v412, v413, 0x11));
    const __m256i t417 = JOIN_256(CLMUL_128(t414, t415, 0x11), LOAD_128(parked));
    const __m256i t418 = XOR_256(UNPACK_LOW_256(t416, t417), t407);
    const __m256i t419 = XOR_256(UNPACK_HIGH_256(t416, t417), t409);
    /* Sub-product p025, of 2 vectors, by K2. */
    const __m256i t420 = XOR_256(t64, t273), t421 = XOR_256(t99, t238);
    const __m256i t422 = XOR_256(t420, t421), t423 = XOR_256(v272, t422);
    const __m256i t424 = XOR_256(t65, t275), t425 = XOR_256(t101, t239);
    const __m256i t426 = XOR_256(t424, t425), t427 = XOR_256(v274, t426);
    STORE_256(parking, t423);
    const __m128i v428 = LOAD_128(parked + 2);
    STORE_256(parking, t427);
    const __m128i v429 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v428, v429, 0x00));
    const __m128i t430 = LOW_HALF_128(t423), t431 = LOW_HALF_128(t427);
    const __m256i t432 = JOIN_256(CLMUL_128(t430, t431, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v428, v429, 0x11));
    const __m256i t433 = JOIN_256(CLMUL_128(t430, t431, 0x11), LOAD_128(parked));
    const __m256i t434 = UNPACK_LOW_256(t432, t433);
    const __m256i t435 = XOR_256(t396, t434), t436 = XOR_256(t40, t435);
    const __m256i t437 = XOR_256(t436, t319), t438 = XOR_256(t214, t437);
    const __m256i t439 = XOR_256(t246, t437), t440 = XOR_256(t72, XOR_256(t436, t363));
    const __m256i t441 = XOR_256(t435, t363);
    const __m256i t442 = UNPACK_HIGH_256(t432, t433);
    const __m256i t443 = XOR_256(t74, t285), t444 = XOR_256(t111, t249);
    const __m256i t445 = XOR_256(t443, t444), t446 = XOR_256(v284, t445);
    const __m256i t447 = XOR_256(t75, t287), t448 = XOR_256(t113, t250);
    const __m256i t449 = XOR_256(t447, t448), t450 = XOR_256(v286, t449);
    STORE_256(parking, t446);
    const __m128i v451 = LOAD_128(parked + 2);
    STORE_256(parking, t450);
    const __m128i v452 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v451, v452, 0x00));
    const __m128i t453 = LOW_HALF_128(t446), t454 = LOW_HALF_128(t450);
    const __m256i t455 = JOIN_256(CLMUL_128(t453, t454, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v451, v452, 0x11));
    const __m256i t456 = JOIN_256(CLMUL_128(t453, t454, 0x11), LOAD_128(parked));
    const __m256i t457 = XOR_256(t442, UNPACK_LOW_256(t455, t456)), t458 = XOR_256(t434, t457);
    const __m256i t459 = UNPACK_HIGH_256(t455, t456);
    const __m256i t460 = XOR_256(t459, t457), t461 = XOR_256(t408, t459);
    const __m256i t462 = XOR_256(t52, t461), t463 = XOR_256(t462, t336);
    const __m256i t464 = XOR_256(t226, t463), t465 = XOR_256(t259, t463);
    const __m256i t466 = XOR_256(t84, XOR_256(t462, t377)), t467 = XOR_256(t461, t377);
    const __m256i t468 = XOR_256(t423, t446), t469 = XOR_256(t427, t450);
    STORE_256(parking, t468);
    const __m128i v470 = LOAD_128(parked + 2);
    STORE_256(parking, t469);
    const __m128i v471 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v470, v471, 0x00));
    const __m128i t472 = LOW_HALF_128(t468), t473 = LOW_HALF_128(t469);
    const __m256i t474 = JOIN_256(CLMUL_128(t472, t473, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v470, v471, 0x11));
    const __m256i t475 = JOIN_256(CLMUL_128(t472, t473, 0x11), LOAD_128(parked));
    const __m256i t476 = XOR_256(t418, XOR_256(UNPACK_LOW_256(t474, t475), t458));
    const __m256i t477 = XOR_256(t62, t476), t478 = XOR_256(t477, t348);
    const __m256i t479 = XOR_256(t236, t478), t480 = XOR_256(t269, t478);
    const __m256i t481 = XOR_256(t95, XOR_256(t477, t386)), t482 = XOR_256(t476, t386);
    const __m256i t483 = XOR_256(t419, XOR_256(UNPACK_HIGH_256(t474, t475), t460));
    const __m256i t484 = XOR_256(t63, t483), t485 = XOR_256(t484, t352);
    const __m256i t486 = XOR_256(t237, t485), t487 = XOR_256(t271, t485);
    const __m256i t488 = XOR_256(t96, XOR_256(t484, t387)), t489 = XOR_256(t483, t387);
    /* Sub-product p0235, of 2 vectors, by K2. */
    STORE_256(parking, t422);
    const __m128i v490 = LOAD_128(parked + 2);
    STORE_256(parking, t426);
    const __m128i v491 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v490, v491, 0x00));
    const __m128i t492 = LOW_HALF_128(t422), t493 = LOW_HALF_128(t426);
    const __m256i t494 = JOIN_256(CLMUL_128(t492, t493, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v490, v491, 0x11));
    const __m256i t495 = JOIN_256(CLMUL_128(t492, t493, 0x11), LOAD_128(parked));
    const __m256i t496 = UNPACK_LOW_256(t494, t495);
    STORE_256(r + VEC(6), XOR_256(t169, XOR_256(t496, t438)));
    const __m256i t497 = UNPACK_HIGH_256(t494, t495);
    STORE_256(parking, t445);
    const __m128i v498 = LOAD_128(parked + 2);
    STORE_256(parking, t449);
    const __m128i v499 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v498, v499, 0x00));
    const __m128i t500 = LOW_HALF_128(t445), t501 = LOW_HALF_128(t449);
    const __m256i t502 = JOIN_256(CLMUL_128(t500, t501, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v498, v499, 0x11));
    const __m256i t503 = JOIN_256(CLMUL_128(t500, t501, 0x11), LOAD_128(parked));
    const __m256i t504 = XOR_256(t497, UNPACK_LOW_256(t502, t503)), t505 = XOR_256(t496, t504);
    const __m256i t506 = UNPACK_HIGH_256(t502, t503);
    const __m256i t507 = XOR_256(t506, t504), t508 = XOR_256(t506, t464);
    const __m256i t509 = XOR_256(t422, t445), t510 = XOR_256(t426, t449);
    STORE_256(parking, t509);
    const __m128i v511 = LOAD_128(parked + 2);
    STORE_256(parking, t510);
    const __m128i v512 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v511, v512, 0x00));
    const __m128i t513 = LOW_HALF_128(t509), t514 = LOW_HALF_128(t510);
    const __m256i t515 = JOIN_256(CLMUL_128(t513, t514, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v511, v512, 0x11));
    const __m256i t516 = JOIN_256(CLMUL_128(t513, t514, 0x11), LOAD_128(parked));
    const __m256i t517 = XOR_256(UNPACK_LOW_256(t515, t516), t505);
    STORE_256(r + VEC(7), XOR_256(t158, XOR_256(t517, t479)));
    const __m256i t518 = XOR_256(UNPACK_HIGH_256(t515, t516), t507), t519 = XOR_256(t518, t486);
    /* Sub-product p0134, of 2 vectors, by K2. */
    STORE_256(parking, t420);
    const __m128i v520 = LOAD_128(parked + 2);
    STORE_256(parking, t424);
    const __m128i v521 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v520, v521, 0x00));
    const __m128i t522 = LOW_HALF_128(t420), t523 = LOW_HALF_128(t424);
    const __m256i t524 = JOIN_256(CLMUL_128(t522, t523, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v520, v521, 0x11));
    const __m256i t525 = JOIN_256(CLMUL_128(t522, t523, 0x11), LOAD_128(parked));
    const __m256i t526 = UNPACK_LOW_256(t524, t525);
    STORE_256(r + VEC(8), XOR_256(t519, XOR_256(t496, XOR_256(t526, t440))));
    const __m256i t527 = UNPACK_HIGH_256(t524, t525);
    STORE_256(parking, t443);
    const __m128i v528 = LOAD_128(parked + 2);
    STORE_256(parking, t447);
    const __m128i v529 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v528, v529, 0x00));
    const __m128i t530 = LOW_HALF_128(t443), t531 = LOW_HALF_128(t447);
    const __m256i t532 = JOIN_256(CLMUL_128(t530, t531, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v528, v529, 0x11));
    const __m256i t533 = JOIN_256(CLMUL_128(t530, t531, 0x11), LOAD_128(parked));
    const __m256i t534 = XOR_256(t527, UNPACK_LOW_256(t532, t533)), t535 = XOR_256(t526, t534);
    const __m256i t536 = UNPACK_HIGH_256(t532, t533);
    const __m256i t537 = XOR_256(t536, t534), t538 = XOR_256(t506, XOR_256(t536, t466));
    const __m256i t539 = XOR_256(t420, t443), t540 = XOR_256(t424, t447);
    STORE_256(parking, t539);
    const __m128i v541 = LOAD_128(parked + 2);
    STORE_256(parking, t540);
    const __m128i v542 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v541, v542, 0x00));
    const __m128i t543 = LOW_HALF_128(t539), t544 = LOW_HALF_128(t540);
    const __m256i t545 = JOIN_256(CLMUL_128(t543, t544, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v541, v542, 0x11));
    const __m256i t546 = JOIN_256(CLMUL_128(t543, t544, 0x11), LOAD_128(parked));
    const __m256i t547 = XOR_256(UNPACK_LOW_256(t545, t546), t535);
    STORE_256(r + VEC(9), XOR_256(t508, XOR_256(t517, XOR_256(t547, t481))));
    const __m256i t548 = XOR_256(UNPACK_HIGH_256(t545, t546), t537);
    const __m256i t549 = XOR_256(t518, XOR_256(t548, t488));
    /* Sub-product p1245, of 2 vectors, by K2. */
    STORE_256(parking, t421);
    const __m128i v550 = LOAD_128(parked + 2);
    STORE_256(parking, t425);
    const __m128i v551 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v550, v551, 0x00));
    const __m128i t552 = LOW_HALF_128(t421), t553 = LOW_HALF_128(t425);
    const __m256i t554 = JOIN_256(CLMUL_128(t552, t553, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v550, v551, 0x11));
    const __m256i t555 = JOIN_256(CLMUL_128(t552, t553, 0x11), LOAD_128(parked));
    const __m256i t556 = UNPACK_LOW_256(t554, t555);
    const __m256i t557 = UNPACK_HIGH_256(t554, t555);
    STORE_256(parking, t444);
    const __m128i v558 = LOAD_128(parked + 2);
    STORE_256(parking, t448);
    const __m128i v559 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v558, v559, 0x00));
    const __m128i t560 = LOW_HALF_128(t444), t561 = LOW_HALF_128(t448);
    const __m256i t562 = JOIN_256(CLMUL_128(t560, t561, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v558, v559, 0x11));
    const __m256i t563 = JOIN_256(CLMUL_128(t560, t561, 0x11), LOAD_128(parked));
    const __m256i t564 = XOR_256(t557, UNPACK_LOW_256(t562, t563)), t565 = XOR_256(t556, t564);
    const __m256i t566 = UNPACK_HIGH_256(t562, t563);
    const __m256i t567 = XOR_256(t566, t564), t568 = XOR_256(t421, t444);
    const __m256i t569 = XOR_256(t425, t448);
    STORE_256(parking, t568);
    const __m128i v570 = LOAD_128(parked + 2);
    STORE_256(parking, t569);
    const __m128i v571 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v570, v571, 0x00));
    const __m128i t572 = LOW_HALF_128(t568), t573 = LOW_HALF_128(t569);
    const __m256i t574 = JOIN_256(CLMUL_128(t572, t573, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v570, v571, 0x11));
    const __m256i t575 = JOIN_256(CLMUL_128(t572, t573, 0x11), LOAD_128(parked));
    const __m256i t576 = XOR_256(UNPACK_LOW_256(t574, t575), t565);
    const __m256i t577 = XOR_256(UNPACK_HIGH_256(t574, t575), t567);
    /* Sub-product p012345, of 2 vectors, by K2. */
    const __m256i t578 = XOR_256(t134, t308), t579 = XOR_256(t135, t309);
    STORE_256(parking, t578);
    const __m128i v580 = LOAD_128(parked + 2);
    STORE_256(parking, t579);
    const __m128i v581 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v580, v581, 0x00));
    const __m128i t582 = LOW_HALF_128(t578), t583 = LOW_HALF_128(t579);
    const __m256i t584 = JOIN_256(CLMUL_128(t582, t583, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v580, v581, 0x11));
    const __m256i t585 = JOIN_256(CLMUL_128(t582, t583, 0x11), LOAD_128(parked));
    const __m256i t586 = UNPACK_LOW_256(t584, t585);
    const __m256i t587 = XOR_256(t526, t586), t588 = XOR_256(t587, t179);
    const __m256i t589 = XOR_256(t588, t439), t590 = XOR_256(t556, XOR_256(t588, t441));
    STORE_256(r + VEC(10), XOR_256(t549, XOR_256(t556, XOR_256(t587, t320))));
    const __m256i t591 = UNPACK_HIGH_256(t584, t585);
    const __m256i t592 = XOR_256(t145, t322), t593 = XOR_256(t146, t323);
    STORE_256(parking, t592);
    const __m128i v594 = LOAD_128(parked + 2);
    STORE_256(parking, t593);
    const __m128i v595 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v594, v595, 0x00));
    const __m128i t596 = LOW_HALF_128(t592), t597 = LOW_HALF_128(t593);
    const __m256i t598 = JOIN_256(CLMUL_128(t596, t597, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v594, v595, 0x11));
    const __m256i t599 = JOIN_256(CLMUL_128(t596, t597, 0x11), LOAD_128(parked));
    const __m256i t600 = XOR_256(t591, UNPACK_LOW_256(t598, t599)), t601 = XOR_256(t586, t600);
    const __m256i t602 = UNPACK_HIGH_256(t598, t599);
    const __m256i t603 = XOR_256(t602, t600), t604 = XOR_256(t536, t602);
    const __m256i t605 = XOR_256(t604, t193), t606 = XOR_256(t605, t465);
    STORE_256(r + VEC(17), XOR_256(t347, XOR_256(t566, XOR_256(t605, t467))));
    const __m256i t607 = XOR_256(t566, XOR_256(t604, t337)), t608 = XOR_256(t578, t592);
    const __m256i t609 = XOR_256(t579, t593);
    STORE_256(parking, t608);
    const __m128i v610 = LOAD_128(parked + 2);
    STORE_256(parking, t609);
    const __m128i v611 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v610, v611, 0x00));
    const __m128i t612 = LOW_HALF_128(t608), t613 = LOW_HALF_128(t609);
    const __m256i t614 = JOIN_256(CLMUL_128(t612, t613, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v610, v611, 0x11));
    const __m256i t615 = JOIN_256(CLMUL_128(t612, t613, 0x11), LOAD_128(parked));
    const __m256i t616 = XOR_256(t547, XOR_256(UNPACK_LOW_256(t614, t615), t601));
    const __m256i t617 = XOR_256(t616, t203);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t617, t480), t607));
    STORE_256(r + VEC(15), XOR_256(t606, XOR_256(t576, XOR_256(t617, t482))));
    STORE_256(r + VEC(11), XOR_256(t538, XOR_256(t576, XOR_256(t616, t349))));
    const __m256i t618 = XOR_256(t548, XOR_256(UNPACK_HIGH_256(t614, t615), t603));
    const __m256i t619 = XOR_256(t618, t205);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t619, t487), t590));
    STORE_256(r + VEC(16), XOR_256(t318, XOR_256(t577, XOR_256(t619, t489))));
    STORE_256(r + VEC(12), XOR_256(t589, XOR_256(t577, XOR_256(t618, t353))));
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
KERNEL void hqc1_avx2_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* r = a * b, of 34 words in each of 4 lanes, by T3P. r is 68 vectors long. */
KERNEL void hqc1_avx2_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 12, 10 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 12 vectors */
    uint64_t *const a_y1 = r + VEC(12); /* a0 + (a1 << 1) + (a2 << 2): 13 vectors */
    uint64_t *const a_y2 = r + VEC(25); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 13 vectors */
    uint64_t *const b012 = r + VEC(38); /* b0 + b1 + b2: 12 vectors */
    uint64_t *const b_y1 = r + VEC(50); /* b0 + (b1 << 1) + (b2 << 2): 13 vectors */
    uint64_t *const b_y2 = scratch + VEC(52); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 13 vectors */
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
    /* Vectors 2 to 9 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 10 to 11 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(10));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(10)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(9)), LOAD_256(a + 2 * limb + VEC(8)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(10));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(10)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(9)), LOAD_256(b + 2 * limb + VEC(8)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(10), t39);
    STORE_256(a_y1 + VEC(10), t41);
    STORE_256(a_y2 + VEC(10), t42);
    STORE_256(b012 + VEC(10), t44);
    STORE_256(b_y1 + VEC(10), t46);
    STORE_256(b_y2 + VEC(10), t47);
    const __m256i v48 = LOAD_256(a + VEC(11));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(11)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(10)), LOAD_256(a + 2 * limb + VEC(9)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(11));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(11)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(10)), LOAD_256(b + 2 * limb + VEC(9)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(11), t49);
    STORE_256(a_y1 + VEC(11), t51);
    STORE_256(a_y2 + VEC(11), t52);
    STORE_256(b012 + VEC(11), t54);
    STORE_256(b_y1 + VEC(11), t56);
    STORE_256(b_y2 + VEC(11), t57);
    /* Vector 12 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v58 = LOAD_256(a + limb + VEC(11)), v59 = LOAD_256(b + limb + VEC(11));
    STORE_256(a_y1 + VEC(12), v58);
    STORE_256(a_y2 + VEC(12), v58);
    STORE_256(b_y1 + VEC(12), v59);
    STORE_256(b_y2 + VEC(12), v59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 26 vectors */
    uint64_t *const rest = scratch + VEC(26); /* scratch for a callee */
    hqc1_avx2_mul_lanes_13(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(26); /* a_y2 * b_y2: 26 vectors */
    uint64_t *const rest_2 = scratch + VEC(66); /* scratch for a callee */
    hqc1_avx2_mul_lanes_13(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(52); /* a0 * b0: 24 vectors */
    uint64_t *const rest_3 = scratch + VEC(76); /* scratch for a callee */
    hqc1_avx2_mul_lanes_12(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(76); /* a012 * b012: 24 vectors */
    uint64_t *const rest_4 = scratch + VEC(100); /* scratch for a callee */
    hqc1_avx2_mul_lanes_12(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(48); /* a2 * b2: 20 vectors */
    hqc1_avx2_mul_lanes_10(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 12)
     *   c1 = u0 + u2 + (low(c2) << 12)
     *   c2 = u2 + u1 + (low(c3) << 12)
     *   c3 = u1 + (low(c4) << 12)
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
    /* Vectors 3 to 10 of c0, c1, c2, c3, in 4 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 4; i++) {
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
    /* Vector 11 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(11));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(11))), LOAD_256(p2 + VEC(11)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(12)), v115 = LOAD_256(p0 + VEC(12));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(8)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(12))), LOAD_256(p012 + VEC(12)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(11), v112);
    STORE_256(r + limb + VEC(11), t118);
    STORE_256(r + 2 * limb + VEC(11), t121);
    STORE_256(r + 3 * limb + VEC(11), t120);
    /* Vectors 12 to 19 of c0, c1, c2, c3, in 4 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 4; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(12));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(12)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(12)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(13));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(13));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(9))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(13)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(13));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(12), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(12), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(12), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(12), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(13)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(14));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(14));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(10))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(14)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(14)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(13), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(13), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(13), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(13), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 20 to 22 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q151 = q122;
    __m256i q152 = q123;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v153 = LOAD_256(p0 + VEC(i) + VEC(20));
        const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(i) + VEC(8)));
        const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(i) + VEC(20)));
        const __m256i v156 = LOAD_256(p_y1 + VEC(i) + VEC(21)), v157 = LOAD_256(p0 + VEC(i) + VEC(21));
        const __m256i t158 = XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(i) + VEC(17))));
        const __m256i t159 = XOR_256(t158, q151), t160 = XOR_256(t159, q152);
        const __m256i t161 = XOR_256(XOR_256(t155, t160), LOAD_256(r + 2 * limb + VEC(i) + VEC(8)));
        const __m256i t162 = XOR_256(v156, LOAD_256(p_y2 + VEC(i) + VEC(21)));
        const __m256i t163 = XOR_256(q152, XOR_256(v157, XOR_256(t162, LOAD_256(p012 + VEC(i) + VEC(21)))));
        const __m256i t164 = XOR_256(XOR_256(t160, t163), LOAD_256(r + 3 * limb + VEC(i) + VEC(8)));
        const __m256i t165 = XOR_256(t163, LOAD_256(r + 4 * limb + VEC(i) + VEC(8)));
        STORE_256(r + VEC(i) + VEC(20), t154);
        STORE_256(r + limb + VEC(i) + VEC(20), t161);
        STORE_256(r + 2 * limb + VEC(i) + VEC(20), t164);
        STORE_256(r + 3 * limb + VEC(i) + VEC(20), t165);
        q151 = t159;
        q152 = t163;
    }
    /* Vector 23 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v166 = LOAD_256(p0 + VEC(23));
    const __m256i t167 = XOR_256(v166, LOAD_256(r + limb + VEC(11)));
    const __m256i t168 = XOR_256(v166, LOAD_256(p012 + VEC(23)));
    const __m256i v169 = LOAD_256(p_y1 + VEC(24));
    const __m256i t170 = XOR_256(q152, XOR_256(q151, XOR_256(t168, v169)));
    const __m256i t171 = XOR_256(XOR_256(t168, t170), LOAD_256(r + 2 * limb + VEC(11)));
    const __m256i t172 = XOR_256(q152, XOR_256(v169, LOAD_256(p_y2 + VEC(24))));
    const __m256i t173 = XOR_256(XOR_256(t170, t172), LOAD_256(r + 3 * limb + VEC(11)));
    const __m256i t174 = XOR_256(t172, LOAD_256(r + 4 * limb + VEC(11)));
    STORE_256(r + VEC(23), t167);
    STORE_256(r + limb + VEC(23), t171);
    STORE_256(r + 2 * limb + VEC(23), t173);
    STORE_256(r + 3 * limb + VEC(23), t174);
}

/* r = a * b, of 96 words in each of 4 lanes, by T3P. r is 192 vectors long. */
KERNEL void hqc1_avx2_mul_lanes_96(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p_y1 = scratch + VEC(68); /* a_y1 * b_y1: 68 vectors */
    uint64_t *const rest = scratch + VEC(170); /* scratch for a callee */
    hqc1_avx2_mul_lanes_34(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 68 vectors */
    hqc1_avx2_mul_lanes_34(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(200); /* a0 * b0: 64 vectors */
    uint64_t *const rest_2 = scratch + VEC(136); /* scratch for a callee */
    hqc1_avx2_mul_lanes_32(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(136); /* a012 * b012: 64 vectors */
    uint64_t *const rest_3 = scratch + VEC(264); /* scratch for a callee */
    hqc1_avx2_mul_lanes_32(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + VEC(128); /* a2 * b2: 64 vectors */
    hqc1_avx2_mul_lanes_32(p2, a + 2 * limb, b + 2 * limb, rest_3);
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
KERNEL void hqc1_avx2_from_lanes_192(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_avx2_interpolate_t3p_277_by2(uint64_t *r, const uint64_t *rows) {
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
KERNEL void hqc1_avx2_fold(uint64_t *out, const uint64_t *p) {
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
    STORE_MASKED_128(out + VEC(69), LOW_HALF_128(AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc1_avx2_last_bits))), 2);
}

/* out = a * b. */
KERNEL void hqc1_avx2_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 4 rows */
        row1 = VEC(24), /* from one row to the next */
    };
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(240); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_to_lanes_96(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(360); /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_evaluate_t3p_277_by2(b_rows1, b);
    hqc1_avx2_to_lanes_96(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_clear_14(batches + 8 * row1 + VEC(44) + 2);
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    hqc1_avx2_mul_words_89(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(240); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(432); /* scratch for a callee */
    hqc1_avx2_mul_lanes_96(in_lanes, batches, batches + operand, rest_2);
    hqc1_avx2_from_lanes_192(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(240); /* the plain product: 554 words */
    hqc1_avx2_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 16 words. */
KERNEL void hqc1_avx2_copy_16(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 3 of to. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
}

/* Copy 3 words. */
KERNEL void hqc1_avx2_copy_3(uint64_t *to, const uint64_t *x) {
    /* Vector 0 of to; only a part is left of to; zeros stand beyond the ends of x. */
    const __m256i t0 = JOIN_256(LOAD_128(x), LOAD_MASKED_128(x + 2, 2));
    STORE_128(to, LOW_HALF_128(t0));
    STORE_MASKED_128(to + 2, HIGH_HALF_128(t0), 2);
}

/* Evaluate b, of 13 words, for lanes(T3P rest). */
KERNEL void hqc1_avx2_prepare_words_13(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(2) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 6 words */
    hqc1_avx2_evaluate_t3p_13(b_rows1, b);
    hqc1_avx2_to_lanes_6(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(8); /* row 4, prepared */
    hqc1_avx2_copy_3(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 29 words, for K2@256. */
KERNEL void hqc1_avx2_prepare_words_29(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(4) }; /* from one limb to the next: 16 words */
    /* Evaluate. The limbs have 16, 13 words. */
    uint64_t *const b01 = scratch + VEC(10); /* b0 + b1: 16 words */
    /* Vectors 0 to 3 of b01; zeros stand beyond the ends of b1. */
    STORE_256(b01, XOR_256(LOAD_256(b), LOAD_256(b + limb)));
    STORE_256(b01 + VEC(1), XOR_256(LOAD_256(b + VEC(1)), LOAD_256(b + limb + VEC(1))));
    STORE_256(b01 + VEC(2), XOR_256(LOAD_256(b + VEC(2)), LOAD_256(b + limb + VEC(2))));
    const __m256i v0 = LOAD_256(b + VEC(3));
    STORE_256(b01 + VEC(3), XOR_256(v0, WIDEN_256(LOAD_MASKED_128(b + limb + VEC(3), 2))));
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc1_avx2_copy_16(prepared0, b);
    uint64_t *const prepared1 = prepared + VEC(4); /* b1, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx2_prepare_words_13(prepared1, b + limb, rest);
    uint64_t *const prepared01 = prepared + VEC(14); /* b01, prepared */
    hqc1_avx2_copy_16(prepared01, b01);
}

/* Evaluate b, of 89 words, for lanes(T3 rest). */
KERNEL void hqc1_avx2_prepare_words_89(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(8) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_evaluate_t3_89(b_rows1, b);
    hqc1_avx2_to_lanes_32(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(32); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(40); /* scratch for a callee */
    hqc1_avx2_prepare_words_29(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc1_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(24) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_evaluate_t3p_277_by2(b_rows1, b);
    hqc1_avx2_to_lanes_96(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(96); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(120); /* scratch for a callee */
    hqc1_avx2_prepare_words_89(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 13 words, by lanes(T3P rest). r is 26 words long. */
KERNEL void hqc1_avx2_mul_prepared_words_13(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(2) }; /* from one row to the next */
    /* Split into 5 rows of 6 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(20); /* a after split 1, by T3P: 5 rows of 6 words */
    hqc1_avx2_evaluate_t3p_13(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_to_lanes_6(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_clear_6(batches + 8 * row1 + VEC(1) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(8); /* row 4, prepared */
    hqc1_avx2_mul_words_3(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(20); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    hqc1_avx2_mul_lanes_6(in_lanes, batches, prepared, rest);
    hqc1_avx2_from_lanes_12(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_interpolate_t3p_13(r, batches);
}

/* r = a * the prepared operand, of 29 words, by K2@256. r is 58 words long. */
KERNEL void hqc1_avx2_mul_prepared_words_29(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = VEC(4) }; /* from one limb to the next: 16 words */
    /* Evaluate. The limbs have 16, 13 words. */
    uint64_t *const a01 = r; /* a0 + a1: 16 words */
    /* Vectors 0 to 3 of a01; zeros stand beyond the ends of a1. */
    STORE_256(a01, XOR_256(LOAD_256(a), LOAD_256(a + limb)));
    STORE_256(a01 + VEC(1), XOR_256(LOAD_256(a + VEC(1)), LOAD_256(a + limb + VEC(1))));
    STORE_256(a01 + VEC(2), XOR_256(LOAD_256(a + VEC(2)), LOAD_256(a + limb + VEC(2))));
    const __m256i v0 = LOAD_256(a + VEC(3));
    STORE_256(a01 + VEC(3), XOR_256(v0, WIDEN_256(LOAD_MASKED_128(a + limb + VEC(3), 2))));
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + VEC(38); /* a01 * b01: 32 words */
    const uint64_t *const prepared01 = prepared + VEC(14); /* b01, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx2_mul_words_16(p01, a01, prepared01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc1_avx2_mul_words_16(p0, a, prepared0, rest);
    uint64_t *const p1 = r + VEC(8); /* a1 * b1: 26 words */
    const uint64_t *const prepared1 = prepared + VEC(4); /* b1, prepared */
    hqc1_avx2_mul_prepared_words_13(p1, a + limb, prepared1, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 3 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t1 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i t2 = XOR_256(XOR_256(t1, LOAD_256(p0)), LOAD_256(p01));
    const __m256i t3 = XOR_256(XOR_256(t1, LOAD_256(p1 + limb)), LOAD_256(p01 + limb));
    STORE_256(r + limb, t2);
    STORE_256(r + 2 * limb, t3);
    const __m256i t4 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i t5 = XOR_256(XOR_256(t4, LOAD_256(p0 + VEC(1))), LOAD_256(p01 + VEC(1)));
    const __m256i t6 = XOR_256(XOR_256(t4, LOAD_256(p1 + limb + VEC(1))), LOAD_256(p01 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t5);
    STORE_256(r + 2 * limb + VEC(1), t6);
    const __m256i t7 = XOR_256(LOAD_256(p0 + limb + VEC(2)), LOAD_256(p1 + VEC(2)));
    const __m256i t8 = XOR_256(XOR_256(t7, LOAD_256(p0 + VEC(2))), LOAD_256(p01 + VEC(2)));
    const __m256i t9 = XOR_256(t7, WIDEN_256(LOAD_128(p1 + limb + VEC(2))));
    const __m256i t10 = XOR_256(t9, LOAD_256(p01 + limb + VEC(2)));
    STORE_256(r + limb + VEC(2), t8);
    STORE_256(r + 2 * limb + VEC(2), t10);
    const __m256i t11 = XOR_256(LOAD_256(p0 + limb + VEC(3)), LOAD_256(p1 + VEC(3)));
    const __m256i t12 = XOR_256(XOR_256(t11, LOAD_256(p0 + VEC(3))), LOAD_256(p01 + VEC(3)));
    const __m256i t13 = XOR_256(t11, LOAD_256(p01 + limb + VEC(3)));
    STORE_256(r + limb + VEC(3), t12);
    STORE_256(r + 2 * limb + VEC(3), t13);
}

/* r = a * the prepared operand, of 89 words, by lanes(T3 rest). r is 178 words long. */
KERNEL void hqc1_avx2_mul_prepared_words_89(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(8) }; /* from one row to the next */
    /* Split into 5 rows of 32 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(126); /* a after split 1, by T3: 5 rows of 32 words */
    hqc1_avx2_evaluate_t3_89(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_to_lanes_32(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_clear_6(batches + 8 * row1 + VEC(14) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(32); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(80); /* scratch for a callee */
    hqc1_avx2_mul_prepared_words_29(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(80); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(144); /* scratch for a callee */
    hqc1_avx2_mul_lanes_32(in_lanes, batches, prepared, rest_2);
    hqc1_avx2_from_lanes_64(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_avx2_interpolate_t3_89(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc1_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(24) }; /* from one row to the next */
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(178); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(298); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_avx2_to_lanes_96(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc1_avx2_clear_14(batches + 8 * row1 + VEC(44) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(96); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_avx2_mul_prepared_words_89(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(538); /* the product of one batch, still in lanes */
    hqc1_avx2_mul_lanes_96(in_lanes, batches, prepared, rest);
    hqc1_avx2_from_lanes_192(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 554 words */
    hqc1_avx2_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_avx2_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_avx2_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_avx2_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_avx2_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_avx2_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2920 + 7 + 32];
    hqc1_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_avx2_wipe_stack(void) {
    volatile __m256i space[(HQC1_AVX2_STACK_BOUND(30976, 417664) - 384) / sizeof(__m256i)];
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
#undef HIGH_HALF_128
#undef KERNEL

void hqc1_avx2_mul(
    uint64_t out[HQC1_AVX2_OUT_WORDS], const uint64_t a[HQC1_AVX2_WORDS], const uint64_t b[HQC1_AVX2_WORDS]) {
    hqc1_avx2_touch_stack(HQC1_AVX2_STACK_BOUND(30976, 417664) - 384);
    hqc1_avx2_mul_on_stack(out, a, b);
    hqc1_avx2_wipe_stack();
}

void hqc1_avx2_mul_scratch(
    uint64_t out[HQC1_AVX2_OUT_WORDS], const uint64_t a[HQC1_AVX2_WORDS], const uint64_t b[HQC1_AVX2_WORDS], void *scratch) {
    hqc1_avx2_touch_stack(HQC1_AVX2_STACK_BOUND(6784, 393472));
    hqc1_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_avx2_prepare(void *prepared, const uint64_t b[HQC1_AVX2_WORDS], void *scratch) {
    hqc1_avx2_touch_stack(HQC1_AVX2_STACK_BOUND(6784, 393472));
    hqc1_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_avx2_mul_prepared(
    uint64_t out[HQC1_AVX2_OUT_WORDS], const uint64_t a[HQC1_AVX2_WORDS], const void *prepared, void *scratch) {
    hqc1_avx2_touch_stack(HQC1_AVX2_STACK_BOUND(6784, 393472));
    hqc1_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_avx2_scratch_bytes(void) {
    return HQC1_AVX2_SCRATCH_BYTES;
}
