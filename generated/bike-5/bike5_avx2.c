/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa avx2 --lang c --prefix bike5_avx2
 *   --plan 'unroll(10) > lanes(T3 rest) > {213 69: lanes(T3P@128 rest), 21: K3@256, 8: K2@256, 5:
 *   K3@128, 4: K2@128, 2 8L 7L 4L 2L: K2, 216L 74L 72L 26L 25L: T3P, 24L 9L 3L: K3, 10L: M5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(10) > lanes(T3 rest) > {213 69: lanes(T3P@128 rest), 21: K3@256, 8: K2@256, 5: K3@128, 4:
 *           K2@128, 2 8L 7L 4L 2L: K2, 216L 74L 72L 26L 25L: T3P, 24L 9L 3L: K3, 10L: M5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_AVX2_GF2FORGE_ID) || \
    BIKE5_AVX2_BITS != 40973 || \
    BIKE5_AVX2_WORDS != 641 || \
    BIKE5_AVX2_OUT_WORDS != 641 || \
    BIKE5_AVX2_CONSTANT_TIME != 1 || \
    BIKE5_AVX2_SCRATCH_BYTES != 57792 || \
    BIKE5_AVX2_PREPARED_BYTES != 10432 || \
    BIKE5_AVX2_GF2FORGE_ID != 546845608
#error "bike5_avx2.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_AVX2_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_AVX2_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_avx2_last_bits[4] = {
    0x0000000000001fff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way: 641 words to 5 rows of 216, padded with zeros.
 * The limbs of x have 214, 214, 213 words.
 *   row0 = x2 + (x1 << 1) + (x0 << 2)
 *   row1 = x0 + (x1 << 1) + (x2 << 2)
 *   row2 = x0
 *   row3 = x0 + x1 + x2
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3_641(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(54), /* from one row to the next */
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
    /* Vectors 1 to 52 of row0, row1, row2, row3, row4, in 13 turns. */
    for (size_t i = 0; i < 13; i++) {
        const __m256i v10 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i v11 = LOAD_256(x + limb + VEC(4 * i) + 3);
        const __m256i t12 = XOR_256(XOR_256(v10, v11), LOAD_256(x + VEC(4 * i) + 2));
        const __m256i v13 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(XOR_256(v11, v13), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t15 = XOR_256(v10, XOR_256(v13, LOAD_256(x + limb + VEC(4 * i) + VEC(1))));
        STORE_256(rows + VEC(4 * i) + VEC(1), t12);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v13);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t15);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v10);
        const __m256i v16 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i v17 = LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3);
        const __m256i t18 = XOR_256(XOR_256(v16, v17), LOAD_256(x + VEC(4 * i) + VEC(1) + 2));
        const __m256i v19 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t20 = XOR_256(XOR_256(v17, v19), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t21 = XOR_256(v16, XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        STORE_256(rows + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t20);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v19);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v16);
        const __m256i v22 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i v23 = LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3);
        const __m256i t24 = XOR_256(XOR_256(v22, v23), LOAD_256(x + VEC(4 * i) + VEC(2) + 2));
        const __m256i v25 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t26 = XOR_256(XOR_256(v23, v25), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t27 = XOR_256(v22, XOR_256(v25, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        STORE_256(rows + VEC(4 * i) + VEC(3), t24);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t26);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v25);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t27);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v22);
        const __m256i v28 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i v29 = LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3);
        const __m256i t30 = XOR_256(XOR_256(v28, v29), LOAD_256(x + VEC(4 * i) + VEC(3) + 2));
        const __m256i v31 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t32 = XOR_256(XOR_256(v29, v31), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t33 = XOR_256(v28, XOR_256(v31, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        STORE_256(rows + VEC(4 * i) + VEC(4), t30);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v31);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t33);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v28);
    }
    /* Vector 53 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m128i v34 = LOAD_MASKED_128(x + 2 * limb + VEC(53), 2);
    const __m256i t35 = WIDEN_256(v34);
    const __m256i t36 = JOIN_256(LOAD_128(x + limb + VEC(52) + 3), LOAD_MASKED_128(x + limb + VEC(53) + 1, 2));
    const __m256i t37 = XOR_256(XOR_256(t35, t36), LOAD_256(x + VEC(52) + 2));
    const __m256i t38 = WIDEN_256(LOAD_128(x + VEC(53)));
    const __m256i t39 = XOR_256(t36, t38);
    const __m256i t40 = XOR_256(t39, JOIN_256(LOAD_128(x + 2 * limb + VEC(52) + 2), v34));
    const __m256i t41 = XOR_256(t35, XOR_256(t38, WIDEN_256(LOAD_128(x + limb + VEC(53)))));
    STORE_256(rows + VEC(53), t37);
    STORE_256(rows + row + VEC(53), t40);
    STORE_256(rows + 2 * row + VEC(53), t38);
    STORE_256(rows + 3 * row + VEC(53), t41);
    STORE_256(rows + 4 * row + VEC(53), t35);
}

/* Put each of 4 rows of 216 words in a lane. */
KERNEL void bike5_avx2_to_lanes_216(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(54), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 54; i++) {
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
KERNEL void bike5_avx2_clear_6(uint64_t *rows) {
    /* Vectors 0 to 1 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_128(rows + VEC(1), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 213 words to 5 rows of 74, padded with zeros.
 * The limbs of x have 72, 72, 69 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3p_213_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(18), /* from one limb to the next: 72 words */
        row = VEC(19), /* from one row to the next */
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
    /* Vectors 1 to 16 of row0, row1, row2, row3, row4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 17 to 18 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(17));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(16) + 2), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(17)));
    const __m256i t40 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(17), 2));
    const __m256i t41 = XOR_256(t39, t40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(17), t38);
    STORE_256(rows + row + VEC(17), t42);
    STORE_256(rows + 2 * row + VEC(17), v36);
    STORE_256(rows + 3 * row + VEC(17), t41);
    STORE_256(rows + 4 * row + VEC(17), t40);
    const __m256i t43 = WIDEN_256(LOAD_128(x + limb + VEC(17) + 2));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(17), 2)));
    STORE_256(rows + VEC(18), t44);
    STORE_256(rows + row + VEC(18), t44);
    const __m256i t45 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(18), t45);
    STORE_256(rows + 3 * row + VEC(18), t45);
    STORE_256(rows + 4 * row + VEC(18), t45);
}

/* Put each of 4 rows of 74 words in a lane. */
KERNEL void bike5_avx2_to_lanes_74(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(19), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 18; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(18)), LOAD_128(source + 2 * row + VEC(18)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(18)), LOAD_128(source + 3 * row + VEC(18)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 18 * square, t10);
    STORE_256(target + 18 * square + VEC(1), t11);
}

/* Zero 10 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_avx2_clear_10(uint64_t *rows) {
    /* Vectors 0 to 2 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_128(rows + VEC(2), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 69 words to 5 rows of 26, padded with zeros.
 * The limbs of x have 24, 24, 21 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3p_69_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(6), /* from one limb to the next: 24 words */
        row = VEC(7), /* from one row to the next */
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
    /* Vectors 1 to 4 of row0, row1, row2, row3, row4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v8 = LOAD_256(x + VEC(i) + VEC(1));
        const __m256i t9 = XOR_256(LOAD_256(x + limb + VEC(i) + 2), LOAD_256(x + 2 * limb + VEC(i)));
        const __m256i t10 = XOR_256(v8, t9), t11 = XOR_256(v8, LOAD_256(x + limb + VEC(i) + VEC(1)));
        const __m256i v12 = LOAD_256(x + 2 * limb + VEC(i) + VEC(1));
        const __m256i t13 = XOR_256(t11, v12), t14 = XOR_256(t9, t13);
        STORE_256(rows + VEC(i) + VEC(1), t10);
        STORE_256(rows + row + VEC(i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(i) + VEC(1), v8);
        STORE_256(rows + 3 * row + VEC(i) + VEC(1), t13);
        STORE_256(rows + 4 * row + VEC(i) + VEC(1), v12);
    }
    /* Vectors 5 to 6 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v15 = LOAD_256(x + VEC(5));
    const __m256i t16 = XOR_256(LOAD_256(x + limb + VEC(4) + 2), LOAD_256(x + 2 * limb + VEC(4)));
    const __m256i t17 = XOR_256(v15, t16), t18 = XOR_256(v15, LOAD_256(x + limb + VEC(5)));
    const __m256i t19 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(5), 2));
    const __m256i t20 = XOR_256(t18, t19), t21 = XOR_256(t16, t20);
    STORE_256(rows + VEC(5), t17);
    STORE_256(rows + row + VEC(5), t21);
    STORE_256(rows + 2 * row + VEC(5), v15);
    STORE_256(rows + 3 * row + VEC(5), t20);
    STORE_256(rows + 4 * row + VEC(5), t19);
    const __m256i t22 = WIDEN_256(LOAD_128(x + limb + VEC(5) + 2));
    const __m256i t23 = XOR_256(t22, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(5), 2)));
    STORE_256(rows + VEC(6), t23);
    STORE_256(rows + row + VEC(6), t23);
    const __m256i t24 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(6), t24);
    STORE_256(rows + 3 * row + VEC(6), t24);
    STORE_256(rows + 4 * row + VEC(6), t24);
}

/* Put each of 4 rows of 26 words in a lane. */
KERNEL void bike5_avx2_to_lanes_26(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(7), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 6; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(6)), LOAD_128(source + 2 * row + VEC(6)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(6)), LOAD_128(source + 3 * row + VEC(6)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 6 * square, t10);
    STORE_256(target + 6 * square + VEC(1), t11);
}

/* r = a * b, of 8 words, by K2@256 > K2@128 > K2, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_avx2_mul_words_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 5 words, by K3@128 > K2, in registers. r is 10 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_avx2_mul_words_5(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 21 words, by K3@256. r is 42 words long. */
KERNEL void bike5_avx2_mul_words_21(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 5 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + VEC(2); /* a0 + a2: 8 words */
    uint64_t *const a12 = r + VEC(4); /* a1 + a2: 8 words */
    uint64_t *const b01 = r + VEC(6); /* b0 + b1: 8 words */
    uint64_t *const b02 = r + VEC(8); /* b0 + b2: 8 words */
    uint64_t *const b12 = scratch + VEC(12); /* b1 + b2: 8 words */
    /* Vectors 0 to 1 of a01, a02, a12, b01, b02, b12; zeros stand beyond the ends of a2, b2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
    const __m256i v6 = LOAD_256(b), v7 = LOAD_256(b + limb);
    const __m256i t8 = XOR_256(v6, v7);
    const __m256i v9 = LOAD_256(b + 2 * limb);
    const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
    STORE_256(a01, t2);
    STORE_256(a02, t4);
    STORE_256(a12, t5);
    STORE_256(b01, t8);
    STORE_256(b02, t10);
    STORE_256(b12, t11);
    const __m256i v12 = LOAD_256(a + VEC(1)), v13 = LOAD_256(a + limb + VEC(1));
    const __m256i t14 = XOR_256(v12, v13);
    const __m256i t15 = WIDEN_256(LOAD_MASKED_128(a + 2 * limb + VEC(1), 2));
    const __m256i t16 = XOR_256(v12, t15), t17 = XOR_256(v13, t15);
    const __m256i v18 = LOAD_256(b + VEC(1)), v19 = LOAD_256(b + limb + VEC(1));
    const __m256i t20 = XOR_256(v18, v19);
    const __m256i t21 = WIDEN_256(LOAD_MASKED_128(b + 2 * limb + VEC(1), 2));
    const __m256i t22 = XOR_256(v18, t21), t23 = XOR_256(v19, t21);
    STORE_256(a01 + VEC(1), t14);
    STORE_256(a02 + VEC(1), t16);
    STORE_256(a12 + VEC(1), t17);
    STORE_256(b01 + VEC(1), t20);
    STORE_256(b02 + VEC(1), t22);
    STORE_256(b12 + VEC(1), t23);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    bike5_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(4); /* a02 * b02: 16 words */
    bike5_avx2_mul_words_8(p02, a02, b02);
    uint64_t *const p12 = scratch + VEC(8); /* a12 * b12: 16 words */
    bike5_avx2_mul_words_8(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike5_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    bike5_avx2_mul_words_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(8); /* a2 * b2: 10 words */
    bike5_avx2_mul_words_5(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 1 of r1, r2, r3, r4; zeros stand beyond the ends of p2.1. */
    const __m256i t24 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i v25 = LOAD_256(p0);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(p01));
    const __m256i t27 = XOR_256(LOAD_256(p1 + limb), LOAD_256(p2));
    const __m256i t28 = XOR_256(XOR_256(v25, XOR_256(t24, t27)), LOAD_256(p01 + limb));
    const __m256i t29 = XOR_256(t28, LOAD_256(p02)), t30 = XOR_256(t27, WIDEN_256(LOAD_128(p2 + limb)));
    const __m256i t31 = XOR_256(XOR_256(XOR_256(t24, t30), LOAD_256(p02 + limb)), LOAD_256(p12));
    const __m256i t32 = XOR_256(t30, LOAD_256(p12 + limb));
    STORE_256(r + limb, t26);
    STORE_256(r + 2 * limb, t29);
    STORE_256(r + 3 * limb, t31);
    STORE_256(r + 4 * limb, t32);
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i v34 = LOAD_256(p0 + VEC(1));
    const __m256i t35 = XOR_256(XOR_256(t33, v34), LOAD_256(p01 + VEC(1)));
    const __m256i t36 = XOR_256(LOAD_256(p1 + limb + VEC(1)), LOAD_256(p2 + VEC(1)));
    const __m256i t37 = XOR_256(t33, t36);
    const __m256i t38 = XOR_256(XOR_256(v34, t37), LOAD_256(p01 + limb + VEC(1)));
    const __m256i t39 = XOR_256(t38, LOAD_256(p02 + VEC(1)));
    const __m256i t40 = XOR_256(XOR_256(t37, LOAD_256(p02 + limb + VEC(1))), LOAD_256(p12 + VEC(1)));
    const __m256i t41 = XOR_256(t36, LOAD_256(p12 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t35);
    STORE_256(r + 2 * limb + VEC(1), t39);
    STORE_256(r + 3 * limb + VEC(1), t40);
    STORE_256(r + 4 * limb + VEC(1), t41);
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
KERNEL void bike5_avx2_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
KERNEL void bike5_avx2_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike5_avx2_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* r = a * b, of 26 words in each of 4 lanes, by T3P. r is 52 vectors long. */
KERNEL void bike5_avx2_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_avx2_mul_lanes_10(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(20); /* a_y2 * b_y2: 20 vectors */
    uint64_t *const rest_2 = scratch + VEC(50); /* scratch for a callee */
    bike5_avx2_mul_lanes_10(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(40); /* a0 * b0: 18 vectors */
    uint64_t *const rest_3 = scratch + VEC(58); /* scratch for a callee */
    bike5_avx2_mul_lanes_9(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(58); /* a012 * b012: 18 vectors */
    uint64_t *const rest_4 = scratch + VEC(76); /* scratch for a callee */
    bike5_avx2_mul_lanes_9(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 16 vectors */
    bike5_avx2_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb, rest_4);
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

/* Take 4 rows of 52 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_52(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(14), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 13; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 138 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 24)
 *   c1 = u0 + u2 + (low(c2) << 24)
 *   c2 = u2 + u1 + (low(c3) << 24)
 *   c3 = u1 + (low(c4) << 24)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3p_69_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(6), /* from one limb to the next: 24 words */
        row = VEC(14), /* from one row to the next */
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
    /* Vectors 1 to 5 of c0, c1, c2, c3, c4, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v27 = LOAD_256(rows + 2 * row + VEC(i) + VEC(1));
        const __m256i t28 = XOR_256(v27, LOAD_256(rows + 3 * row + VEC(i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + 4 * row + VEC(i) + VEC(1));
        const __m256i t30 = XOR_256(t28, v29);
        const __m256i v31 = LOAD_256(rows + VEC(i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + 2 * row + VEC(i) + VEC(2));
        const __m256i t33 = XOR_256(XOR_256(v31, v32), LOAD_256(rows + 4 * row + VEC(i)));
        const __m256i t34 = XOR_256(t30, PICK_PAIRS_256(q21, t33, 0x01));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q22, t34, 0x01)), q23);
        const __m256i t36 = XOR_256(v31, LOAD_256(rows + row + VEC(i) + VEC(2)));
        const __m256i t37 = XOR_256(v32, XOR_256(t36, LOAD_256(rows + 3 * row + VEC(i) + VEC(2))));
        const __m256i t38 = PICK_PAIRS_256(q25, t37, 0x01);
        const __m256i t39 = XOR_256(q24, XOR_256(t38, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t38, 0x01)));
        const __m256i t40 = XOR_256(t35, PICK_PAIRS_256(q24, t39, 0x01)), t41 = XOR_256(t30, t40);
        const __m256i t42 = XOR_256(t39, t40);
        STORE_256(r + VEC(i) + VEC(1), v27);
        STORE_256(r + limb + VEC(i) + VEC(1), t41);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t42);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), t39);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), v29);
        q21 = t33;
        q22 = t34;
        q23 = t35;
        q24 = t39;
        q26 = q25;
        q25 = t37;
    }
    /* Vectors 6 to 9 of c0, c1, c2, c3, c4, in 4 turns. Terms that a later turn needs are carried. */
    __m256i q43 = q21;
    __m256i q44 = q22;
    __m256i q45 = q23;
    __m256i q46 = q24;
    __m256i q47 = q25;
    __m256i q48 = q26;
    for (size_t i = 0; i < 4; i++) {
        const __m256i v49 = LOAD_256(rows + 2 * row + VEC(i) + VEC(6));
        const __m256i t50 = XOR_256(v49, LOAD_256(r + limb + VEC(i)));
        const __m256i t51 = XOR_256(v49, LOAD_256(rows + 3 * row + VEC(i) + VEC(6)));
        const __m256i v52 = LOAD_256(rows + 4 * row + VEC(i) + VEC(6));
        const __m256i t53 = XOR_256(t51, v52);
        const __m256i v54 = LOAD_256(rows + VEC(i) + VEC(7));
        const __m256i v55 = LOAD_256(rows + 2 * row + VEC(i) + VEC(7));
        const __m256i t56 = XOR_256(XOR_256(v54, v55), LOAD_256(rows + 4 * row + VEC(i) + VEC(5)));
        const __m256i t57 = XOR_256(t53, PICK_PAIRS_256(q43, t56, 0x01));
        const __m256i t58 = XOR_256(XOR_256(t57, PICK_PAIRS_256(q44, t57, 0x01)), q45);
        const __m256i t59 = XOR_256(v54, LOAD_256(rows + row + VEC(i) + VEC(7)));
        const __m256i t60 = XOR_256(v55, XOR_256(t59, LOAD_256(rows + 3 * row + VEC(i) + VEC(7))));
        const __m256i t61 = PICK_PAIRS_256(q47, t60, 0x01);
        const __m256i t62 = XOR_256(q46, XOR_256(t61, PICK_PAIRS_256(PICK_PAIRS_256(q48, q47, 0x01), t61, 0x01)));
        const __m256i t63 = XOR_256(t58, PICK_PAIRS_256(q46, t62, 0x01));
        const __m256i t64 = XOR_256(XOR_256(t53, t63), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t65 = XOR_256(XOR_256(t62, t63), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t66 = XOR_256(t62, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(6), t50);
        STORE_256(r + limb + VEC(i) + VEC(6), t64);
        STORE_256(r + 2 * limb + VEC(i) + VEC(6), t65);
        STORE_256(r + 3 * limb + VEC(i) + VEC(6), t66);
        STORE_256(r + 4 * limb + VEC(i) + VEC(6), v52);
        q43 = t56;
        q44 = t57;
        q45 = t58;
        q46 = t62;
        q48 = q47;
        q47 = t60;
    }
    /* Vector 10 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v67 = LOAD_256(rows + 2 * row + VEC(10));
    const __m256i t68 = XOR_256(v67, LOAD_256(r + limb + VEC(4)));
    const __m256i t69 = XOR_256(v67, LOAD_256(rows + 3 * row + VEC(10)));
    const __m256i v70 = LOAD_256(rows + 4 * row + VEC(10));
    const __m256i t71 = XOR_256(t69, v70);
    const __m256i v72 = LOAD_256(rows + VEC(11)), v73 = LOAD_256(rows + 2 * row + VEC(11));
    const __m256i t74 = XOR_256(XOR_256(v72, v73), LOAD_256(rows + 4 * row + VEC(9)));
    const __m256i t75 = XOR_256(t71, PICK_PAIRS_256(q43, t74, 0x01));
    const __m256i t76 = XOR_256(q45, XOR_256(t75, PICK_PAIRS_256(q44, t75, 0x01)));
    const __m256i t77 = XOR_256(v72, LOAD_256(rows + row + VEC(11)));
    const __m256i t78 = XOR_256(v73, XOR_256(t77, LOAD_256(rows + 3 * row + VEC(11))));
    const __m256i t79 = PICK_PAIRS_256(q47, t78, 0x01);
    const __m256i t80 = XOR_256(q46, XOR_256(t79, PICK_PAIRS_256(PICK_PAIRS_256(q48, q47, 0x01), t79, 0x01)));
    const __m256i t81 = XOR_256(t76, PICK_PAIRS_256(q46, t80, 0x01));
    const __m256i t82 = XOR_256(XOR_256(t71, t81), LOAD_256(r + 2 * limb + VEC(4)));
    const __m256i t83 = XOR_256(XOR_256(t80, t81), LOAD_256(r + 3 * limb + VEC(4)));
    const __m256i t84 = XOR_256(t80, LOAD_256(r + 4 * limb + VEC(4)));
    STORE_256(r + VEC(10), t68);
    STORE_256(r + limb + VEC(10), t82);
    STORE_256(r + 2 * limb + VEC(10), t83);
    STORE_256(r + 3 * limb + VEC(10), t84);
    STORE_128(r + 4 * limb + VEC(10), LOW_HALF_128(v70));
    /* Vector 11 of c0, c1, c2, c3. */
    const __m256i v85 = LOAD_256(rows + 2 * row + VEC(11));
    const __m256i t86 = XOR_256(v85, LOAD_256(r + limb + VEC(5)));
    const __m256i t87 = XOR_256(v85, LOAD_256(rows + 3 * row + VEC(11)));
    const __m256i t88 = XOR_256(t87, LOAD_256(rows + 4 * row + VEC(11)));
    const __m256i v89 = LOAD_256(rows + VEC(12)), v90 = LOAD_256(rows + 2 * row + VEC(12));
    const __m256i t91 = PICK_PAIRS_256(t74, XOR_256(XOR_256(v89, v90), LOAD_256(rows + 4 * row + VEC(10))), 0x01);
    const __m256i t92 = XOR_256(t88, t91);
    const __m256i t93 = XOR_256(t76, XOR_256(t92, PICK_PAIRS_256(t75, t92, 0x01)));
    const __m256i t94 = XOR_256(v89, LOAD_256(rows + row + VEC(12)));
    const __m256i t95 = PICK_PAIRS_256(t78, XOR_256(v90, XOR_256(t94, LOAD_256(rows + 3 * row + VEC(12)))), 0x01);
    const __m256i t96 = XOR_256(t80, XOR_256(t95, PICK_PAIRS_256(PICK_PAIRS_256(q47, t78, 0x01), t95, 0x01)));
    const __m256i t97 = XOR_256(t93, PICK_PAIRS_256(t80, t96, 0x01));
    const __m256i t98 = XOR_256(XOR_256(t88, t97), LOAD_256(r + 2 * limb + VEC(5)));
    const __m256i t99 = XOR_256(XOR_256(t96, t97), LOAD_256(r + 3 * limb + VEC(5)));
    const __m256i t100 = XOR_256(t96, LOAD_256(r + 4 * limb + VEC(5)));
    STORE_256(r + VEC(11), t86);
    STORE_256(r + limb + VEC(11), t98);
    STORE_256(r + 2 * limb + VEC(11), t99);
    STORE_256(r + 3 * limb + VEC(11), t100);
}

/* r = a * b, of 69 words, by lanes(T3P@128 rest). r is 138 words long. */
KERNEL void bike5_avx2_mul_words_69(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(28), /* one operand of a batch of 4 rows */
        row1 = VEC(7), /* from one row to the next */
    };
    /* Split into 5 rows of 26 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 26 words */
    bike5_avx2_evaluate_t3p_69_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(78); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_26(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(36); /* b after split 1, by T3P: 5 rows of 26 words */
    bike5_avx2_evaluate_t3p_69_by2(b_rows1, b);
    bike5_avx2_to_lanes_26(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_10(batches + 8 * row1 + VEC(10) + 2);
    uint64_t *const rest = scratch + VEC(148); /* scratch for a callee */
    bike5_avx2_mul_words_21(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(148); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_26(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_52(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_69_by2(r, batches);
}

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike5_avx2_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
KERNEL void bike5_avx2_mul_lanes_25(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_avx2_mul_lanes_10(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(20); /* a_y2 * b_y2: 20 vectors */
    uint64_t *const rest_2 = scratch + VEC(50); /* scratch for a callee */
    bike5_avx2_mul_lanes_10(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(40); /* a0 * b0: 18 vectors */
    uint64_t *const rest_3 = scratch + VEC(58); /* scratch for a callee */
    bike5_avx2_mul_lanes_9(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(58); /* a012 * b012: 18 vectors */
    uint64_t *const rest_4 = scratch + VEC(76); /* scratch for a callee */
    bike5_avx2_mul_lanes_9(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 14 vectors */
    bike5_avx2_mul_lanes_7(p2, a + 2 * limb, b + 2 * limb, rest_4);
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

/* r = a * b, of 24 words in each of 4 lanes, by K3. r is 48 vectors long. */
KERNEL void bike5_avx2_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_avx2_mul_lanes_8(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(16); /* a02 * b02: 16 vectors */
    uint64_t *const rest_2 = scratch + VEC(32); /* scratch for a callee */
    bike5_avx2_mul_lanes_8(p02, a02, b02, rest_2);
    uint64_t *const p12 = scratch + VEC(32); /* a12 * b12: 16 vectors */
    uint64_t *const rest_3 = scratch + VEC(48); /* scratch for a callee */
    bike5_avx2_mul_lanes_8(p12, a12, b12, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    bike5_avx2_mul_lanes_8(p0, a, b, rest_3);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    bike5_avx2_mul_lanes_8(p1, a + limb, b + limb, rest_3);
    uint64_t *const p2 = r + VEC(32); /* a2 * b2: 16 vectors */
    bike5_avx2_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb, rest_3);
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

/* r = a * b, of 74 words in each of 4 lanes, by T3P. r is 148 vectors long. */
KERNEL void bike5_avx2_mul_lanes_74(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(25) }; /* from one limb to the next: 25 vectors */
    /* Evaluate. The limbs have 25, 25, 24 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 25 vectors */
    uint64_t *const a_y1 = r + VEC(25); /* a0 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const a_y2 = r + VEC(51); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const b012 = r + VEC(77); /* b0 + b1 + b2: 25 vectors */
    uint64_t *const b_y1 = r + VEC(102); /* b0 + (b1 << 1) + (b2 << 2): 26 vectors */
    uint64_t *const b_y2 = scratch + VEC(182); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 26 vectors */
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
    /* Vector 24 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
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
    /* Vector 25 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(24)), LOAD_256(a + 2 * limb + VEC(23)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(24)), LOAD_256(b + 2 * limb + VEC(23)));
    STORE_256(a_y1 + VEC(25), t48);
    STORE_256(a_y2 + VEC(25), t48);
    STORE_256(b_y1 + VEC(25), t49);
    STORE_256(b_y2 + VEC(25), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(78); /* a_y1 * b_y1: 52 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_26(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(130); /* a_y2 * b_y2: 52 vectors */
    bike5_avx2_mul_lanes_26(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(182); /* a0 * b0: 50 vectors */
    bike5_avx2_mul_lanes_25(p0, a, b, rest);
    uint64_t *const p012 = scratch + VEC(232); /* a012 * b012: 50 vectors */
    bike5_avx2_mul_lanes_25(p012, a012, b012, rest);
    uint64_t *const p2 = r + VEC(100); /* a2 * b2: 48 vectors */
    bike5_avx2_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 25)
     *   c1 = u0 + u2 + (low(c2) << 25)
     *   c2 = u2 + u1 + (low(c3) << 25)
     *   c3 = u1 + (low(c4) << 25)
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
    /* Vectors 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 11; i++) {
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
    /* Vectors 25 to 46 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(25));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(25)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(25)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(26));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(22))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(26)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(26));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(25), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(25), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(25), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(25), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(26)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(27));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(23))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(27)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(27)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(26), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(26), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(26), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(26), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 47 to 48 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(47));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(22)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(47))), LOAD_256(p2 + VEC(47)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(48)), v135 = LOAD_256(p0 + VEC(48));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(44)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(22)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(48))), LOAD_256(p012 + VEC(48)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(22)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(22)));
    STORE_256(r + VEC(47), t132);
    STORE_256(r + limb + VEC(47), t138);
    STORE_256(r + 2 * limb + VEC(47), t141);
    STORE_256(r + 3 * limb + VEC(47), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(48));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(23)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(48)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(49)), v147 = LOAD_256(p0 + VEC(49));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(45)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(23)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(49))), LOAD_256(p012 + VEC(49)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(23)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(23)));
    STORE_256(r + VEC(48), t144);
    STORE_256(r + limb + VEC(48), t150);
    STORE_256(r + 2 * limb + VEC(48), t153);
    STORE_256(r + 3 * limb + VEC(48), t154);
    /* Vector 49 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(49));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(24)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(49)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(50));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(46))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(24)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(50))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(24)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(24)));
    STORE_256(r + VEC(49), t156);
    STORE_256(r + limb + VEC(49), t160);
    STORE_256(r + 2 * limb + VEC(49), t162);
    STORE_256(r + 3 * limb + VEC(49), t163);
}

/* Take 4 rows of 148 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_148(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(38), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 37; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 426 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 72)
 *   c1 = u0 + u2 + (low(c2) << 72)
 *   c2 = u2 + u1 + (low(c3) << 72)
 *   c3 = u1 + (low(c4) << 72)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3p_213_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(18), /* from one limb to the next: 72 words */
        row = VEC(38), /* from one row to the next */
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
    /* Vectors 1 to 16 of c0, c1, c2, c3, c4, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vector 17 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(17));
    const __m256i t60 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(17)));
    const __m256i v61 = LOAD_256(rows + 4 * row + VEC(17));
    const __m256i t62 = XOR_256(t60, v61);
    const __m256i v63 = LOAD_256(rows + VEC(18)), v64 = LOAD_256(rows + 2 * row + VEC(18));
    const __m256i t65 = XOR_256(XOR_256(v63, v64), LOAD_256(rows + 4 * row + VEC(16)));
    const __m256i t66 = XOR_256(t62, PICK_PAIRS_256(q21, t65, 0x01));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(v63, LOAD_256(rows + row + VEC(18)));
    const __m256i t69 = XOR_256(v64, XOR_256(t68, LOAD_256(rows + 3 * row + VEC(18))));
    const __m256i t70 = PICK_PAIRS_256(q25, t69, 0x01);
    const __m256i t71 = XOR_256(q24, XOR_256(t70, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t70, 0x01)));
    const __m256i t72 = XOR_256(t67, PICK_PAIRS_256(q24, t71, 0x01)), t73 = XOR_256(t62, t72);
    const __m256i t74 = XOR_256(t71, t72);
    STORE_256(r + VEC(17), v59);
    STORE_256(r + limb + VEC(17), t73);
    STORE_256(r + 2 * limb + VEC(17), t74);
    STORE_256(r + 3 * limb + VEC(17), t71);
    STORE_256(r + 4 * limb + VEC(17), v61);
    /* Vectors 18 to 33 of c0, c1, c2, c3, c4, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q75 = t65;
    __m256i q76 = t66;
    __m256i q77 = t67;
    __m256i q78 = t71;
    __m256i q79 = t69;
    __m256i q80 = q25;
    for (size_t i = 0; i < 16; i++) {
        const __m256i v81 = LOAD_256(rows + 2 * row + VEC(i) + VEC(18));
        const __m256i t82 = XOR_256(v81, LOAD_256(r + limb + VEC(i)));
        const __m256i t83 = XOR_256(v81, LOAD_256(rows + 3 * row + VEC(i) + VEC(18)));
        const __m256i v84 = LOAD_256(rows + 4 * row + VEC(i) + VEC(18));
        const __m256i t85 = XOR_256(t83, v84);
        const __m256i v86 = LOAD_256(rows + VEC(i) + VEC(19));
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(19));
        const __m256i t88 = XOR_256(XOR_256(v86, v87), LOAD_256(rows + 4 * row + VEC(i) + VEC(17)));
        const __m256i t89 = XOR_256(t85, PICK_PAIRS_256(q75, t88, 0x01));
        const __m256i t90 = XOR_256(XOR_256(t89, PICK_PAIRS_256(q76, t89, 0x01)), q77);
        const __m256i t91 = XOR_256(v86, LOAD_256(rows + row + VEC(i) + VEC(19)));
        const __m256i t92 = XOR_256(v87, XOR_256(t91, LOAD_256(rows + 3 * row + VEC(i) + VEC(19))));
        const __m256i t93 = PICK_PAIRS_256(q79, t92, 0x01);
        const __m256i t94 = XOR_256(q78, XOR_256(t93, PICK_PAIRS_256(PICK_PAIRS_256(q80, q79, 0x01), t93, 0x01)));
        const __m256i t95 = XOR_256(t90, PICK_PAIRS_256(q78, t94, 0x01));
        const __m256i t96 = XOR_256(XOR_256(t85, t95), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t97 = XOR_256(XOR_256(t94, t95), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t98 = XOR_256(t94, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(18), t82);
        STORE_256(r + limb + VEC(i) + VEC(18), t96);
        STORE_256(r + 2 * limb + VEC(i) + VEC(18), t97);
        STORE_256(r + 3 * limb + VEC(i) + VEC(18), t98);
        STORE_256(r + 4 * limb + VEC(i) + VEC(18), v84);
        q75 = t88;
        q76 = t89;
        q77 = t90;
        q78 = t94;
        q80 = q79;
        q79 = t92;
    }
    /* Vector 34 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v99 = LOAD_256(rows + 2 * row + VEC(34));
    const __m256i t100 = XOR_256(v99, LOAD_256(r + limb + VEC(16)));
    const __m256i t101 = XOR_256(v99, LOAD_256(rows + 3 * row + VEC(34)));
    const __m256i v102 = LOAD_256(rows + 4 * row + VEC(34));
    const __m256i t103 = XOR_256(t101, v102);
    const __m256i v104 = LOAD_256(rows + VEC(35)), v105 = LOAD_256(rows + 2 * row + VEC(35));
    const __m256i t106 = XOR_256(XOR_256(v104, v105), LOAD_256(rows + 4 * row + VEC(33)));
    const __m256i t107 = XOR_256(t103, PICK_PAIRS_256(q75, t106, 0x01));
    const __m256i t108 = XOR_256(q77, XOR_256(t107, PICK_PAIRS_256(q76, t107, 0x01)));
    const __m256i t109 = XOR_256(v104, LOAD_256(rows + row + VEC(35)));
    const __m256i t110 = XOR_256(v105, XOR_256(t109, LOAD_256(rows + 3 * row + VEC(35))));
    const __m256i t111 = PICK_PAIRS_256(q79, t110, 0x01);
    const __m256i t112 = XOR_256(t111, PICK_PAIRS_256(PICK_PAIRS_256(q80, q79, 0x01), t111, 0x01));
    const __m256i t113 = XOR_256(q78, t112), t114 = XOR_256(t108, PICK_PAIRS_256(q78, t113, 0x01));
    const __m256i t115 = XOR_256(XOR_256(t103, t114), LOAD_256(r + 2 * limb + VEC(16)));
    const __m256i t116 = XOR_256(XOR_256(t113, t114), LOAD_256(r + 3 * limb + VEC(16)));
    const __m256i t117 = XOR_256(t113, LOAD_256(r + 4 * limb + VEC(16)));
    STORE_256(r + VEC(34), t100);
    STORE_256(r + limb + VEC(34), t115);
    STORE_256(r + 2 * limb + VEC(34), t116);
    STORE_256(r + 3 * limb + VEC(34), t117);
    STORE_128(r + 4 * limb + VEC(34), LOW_HALF_128(v102));
    /* Vector 35 of c0, c1, c2, c3. */
    const __m256i v118 = LOAD_256(rows + 2 * row + VEC(35));
    const __m256i t119 = XOR_256(v118, LOAD_256(r + limb + VEC(17)));
    const __m256i t120 = XOR_256(v118, LOAD_256(rows + 3 * row + VEC(35)));
    const __m256i t121 = XOR_256(t120, LOAD_256(rows + 4 * row + VEC(35)));
    const __m256i v122 = LOAD_256(rows + VEC(36)), v123 = LOAD_256(rows + 2 * row + VEC(36));
    const __m256i t124 = PICK_PAIRS_256(t106, XOR_256(XOR_256(v122, v123), LOAD_256(rows + 4 * row + VEC(34))), 0x01);
    const __m256i t125 = XOR_256(t121, t124);
    const __m256i t126 = XOR_256(t108, XOR_256(t125, PICK_PAIRS_256(t107, t125, 0x01)));
    const __m256i t127 = XOR_256(v122, LOAD_256(rows + row + VEC(36)));
    const __m256i t128 = PICK_PAIRS_256(t110, XOR_256(v123, XOR_256(t127, LOAD_256(rows + 3 * row + VEC(36)))), 0x01);
    const __m256i t129 = XOR_256(t128, PICK_PAIRS_256(PICK_PAIRS_256(q79, t110, 0x01), t128, 0x01));
    const __m256i t130 = XOR_256(t113, t129), t131 = XOR_256(t126, PICK_PAIRS_256(t113, t130, 0x01));
    const __m256i t132 = XOR_256(XOR_256(t121, t131), LOAD_256(r + 2 * limb + VEC(17)));
    const __m256i t133 = XOR_256(XOR_256(t130, t131), LOAD_256(r + 3 * limb + VEC(17)));
    const __m256i t134 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(17)));
    STORE_256(r + VEC(35), t119);
    STORE_256(r + limb + VEC(35), t132);
    STORE_256(r + 2 * limb + VEC(35), t133);
    STORE_256(r + 3 * limb + VEC(35), t134);
}

/* r = a * b, of 213 words, by lanes(T3P@128 rest). r is 426 words long. */
KERNEL void bike5_avx2_mul_words_213(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(76), /* one operand of a batch of 4 rows */
        row1 = VEC(19), /* from one row to the next */
    };
    /* Split into 5 rows of 74 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(190); /* a after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_evaluate_t3p_213_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_74(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(286); /* b after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_evaluate_t3p_213_by2(b_rows1, b);
    bike5_avx2_to_lanes_74(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_10(batches + 8 * row1 + VEC(34) + 2);
    uint64_t *const rest = scratch + VEC(382); /* scratch for a callee */
    bike5_avx2_mul_words_69(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(190); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(342); /* scratch for a callee */
    bike5_avx2_mul_lanes_74(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_148(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_213_by2(r, batches);
}

/* r = a * b, of 72 words in each of 4 lanes, by T3P. r is 144 vectors long. */
KERNEL void bike5_avx2_mul_lanes_72(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(24) }; /* from one limb to the next: 24 vectors */
    /* Evaluate. The limbs have 24, 24, 24 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 24 vectors */
    uint64_t *const a_y1 = r + VEC(24); /* a0 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const a_y2 = r + VEC(50); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const b012 = r + VEC(76); /* b0 + b1 + b2: 24 vectors */
    uint64_t *const b_y1 = r + VEC(100); /* b0 + (b1 << 1) + (b2 << 2): 26 vectors */
    uint64_t *const b_y2 = scratch + VEC(104); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 26 vectors */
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
    /* Vectors 24 to 25 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(23)), LOAD_256(a + 2 * limb + VEC(22)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(23)), LOAD_256(b + 2 * limb + VEC(22)));
    STORE_256(a_y1 + VEC(24), t38);
    STORE_256(a_y2 + VEC(24), t38);
    STORE_256(b_y1 + VEC(24), t39);
    STORE_256(b_y2 + VEC(24), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(23)), v41 = LOAD_256(b + 2 * limb + VEC(23));
    STORE_256(a_y1 + VEC(25), v40);
    STORE_256(a_y2 + VEC(25), v40);
    STORE_256(b_y1 + VEC(25), v41);
    STORE_256(b_y2 + VEC(25), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(52); /* a_y1 * b_y1: 52 vectors */
    uint64_t *const rest = scratch + VEC(130); /* scratch for a callee */
    bike5_avx2_mul_lanes_26(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 52 vectors */
    bike5_avx2_mul_lanes_26(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(152); /* a0 * b0: 48 vectors */
    uint64_t *const rest_2 = scratch + VEC(200); /* scratch for a callee */
    bike5_avx2_mul_lanes_24(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(104); /* a012 * b012: 48 vectors */
    bike5_avx2_mul_lanes_24(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(96); /* a2 * b2: 48 vectors */
    bike5_avx2_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 24)
     *   c1 = u0 + u2 + (low(c2) << 24)
     *   c2 = u2 + u1 + (low(c3) << 24)
     *   c3 = u1 + (low(c4) << 24)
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
    /* Vectors 3 to 22 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 10; i++) {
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
    /* Vector 23 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(23));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(23))), LOAD_256(p2 + VEC(23)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(24)), v97 = LOAD_256(p0 + VEC(24));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(20)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(24))), LOAD_256(p012 + VEC(24)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(23), v94);
    STORE_256(r + limb + VEC(23), t100);
    STORE_256(r + 2 * limb + VEC(23), t103);
    STORE_256(r + 3 * limb + VEC(23), t102);
    /* Vectors 24 to 45 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(24));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(24)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(24)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(25));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(25));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(21))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(25)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(25));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(24), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(24), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(24), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(24), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(25)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(26));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(22))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(26)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(26)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(25), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(25), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(25), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(25), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 46 to 47 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(46));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(22)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(46))), LOAD_256(p2 + VEC(46)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(47)), v137 = LOAD_256(p0 + VEC(47));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(43)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(22)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(47))), LOAD_256(p012 + VEC(47)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(22)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(22)));
    STORE_256(r + VEC(46), t134);
    STORE_256(r + limb + VEC(46), t140);
    STORE_256(r + 2 * limb + VEC(46), t143);
    STORE_256(r + 3 * limb + VEC(46), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(47));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(23)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(47))), LOAD_256(p2 + VEC(47)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(48));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(44))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(23)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(48))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(23)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(23)));
    STORE_256(r + VEC(47), t146);
    STORE_256(r + limb + VEC(47), t150);
    STORE_256(r + 2 * limb + VEC(47), t152);
    STORE_256(r + 3 * limb + VEC(47), t153);
}

/* r = a * b, of 216 words in each of 4 lanes, by T3P. r is 432 vectors long. */
KERNEL void bike5_avx2_mul_lanes_216(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(72) }; /* from one limb to the next: 72 vectors */
    /* Evaluate. The limbs have 72, 72, 72 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 72 vectors */
    uint64_t *const a_y1 = r + VEC(72); /* a0 + (a1 << 1) + (a2 << 2): 74 vectors */
    uint64_t *const a_y2 = r + VEC(146); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 74 vectors */
    uint64_t *const b012 = r + VEC(220); /* b0 + b1 + b2: 72 vectors */
    uint64_t *const b_y1 = r + VEC(292); /* b0 + (b1 << 1) + (b2 << 2): 74 vectors */
    uint64_t *const b_y2 = scratch + VEC(296); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 74 vectors */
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
    /* Vectors 2 to 71 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 35 turns. */
    for (size_t i = 0; i < 35; i++) {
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
    /* Vectors 72 to 73 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(71)), LOAD_256(a + 2 * limb + VEC(70)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(71)), LOAD_256(b + 2 * limb + VEC(70)));
    STORE_256(a_y1 + VEC(72), t38);
    STORE_256(a_y2 + VEC(72), t38);
    STORE_256(b_y1 + VEC(72), t39);
    STORE_256(b_y2 + VEC(72), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(71)), v41 = LOAD_256(b + 2 * limb + VEC(71));
    STORE_256(a_y1 + VEC(73), v40);
    STORE_256(a_y2 + VEC(73), v40);
    STORE_256(b_y1 + VEC(73), v41);
    STORE_256(b_y2 + VEC(73), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(148); /* a_y1 * b_y1: 148 vectors */
    uint64_t *const rest = scratch + VEC(370); /* scratch for a callee */
    bike5_avx2_mul_lanes_74(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 148 vectors */
    bike5_avx2_mul_lanes_74(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(440); /* a0 * b0: 144 vectors */
    uint64_t *const rest_2 = scratch + VEC(584); /* scratch for a callee */
    bike5_avx2_mul_lanes_72(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(296); /* a012 * b012: 144 vectors */
    bike5_avx2_mul_lanes_72(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(288); /* a2 * b2: 144 vectors */
    bike5_avx2_mul_lanes_72(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 72)
     *   c1 = u0 + u2 + (low(c2) << 72)
     *   c2 = u2 + u1 + (low(c3) << 72)
     *   c3 = u1 + (low(c4) << 72)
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
    /* Vectors 3 to 70 of c0, c1, c2, c3, in 34 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 34; i++) {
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
    /* Vector 71 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(71));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(71))), LOAD_256(p2 + VEC(71)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(72)), v97 = LOAD_256(p0 + VEC(72));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(68)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(72))), LOAD_256(p012 + VEC(72)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(71), v94);
    STORE_256(r + limb + VEC(71), t100);
    STORE_256(r + 2 * limb + VEC(71), t103);
    STORE_256(r + 3 * limb + VEC(71), t102);
    /* Vectors 72 to 141 of c0, c1, c2, c3, in 35 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 35; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(72));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(72)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(72)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(73));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(73));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(69))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(73)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(73));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(72), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(72), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(72), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(72), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(73)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(74));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(74));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(70))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(74)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(74)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(73), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(73), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(73), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(73), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 142 to 143 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(142));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(70)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(142))), LOAD_256(p2 + VEC(142)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(143)), v137 = LOAD_256(p0 + VEC(143));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(139)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(70)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(143))), LOAD_256(p012 + VEC(143)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(70)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(70)));
    STORE_256(r + VEC(142), t134);
    STORE_256(r + limb + VEC(142), t140);
    STORE_256(r + 2 * limb + VEC(142), t143);
    STORE_256(r + 3 * limb + VEC(142), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(143));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(71)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(143))), LOAD_256(p2 + VEC(143)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(144));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(140))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(71)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(144))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(71)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(71)));
    STORE_256(r + VEC(143), t146);
    STORE_256(r + limb + VEC(143), t150);
    STORE_256(r + 2 * limb + VEC(143), t152);
    STORE_256(r + 3 * limb + VEC(143), t153);
}

/* Take 4 rows of 432 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_432(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(108), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 108; i++) {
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

/* Toom-Cook 3-way: the products of 5 rows to one of 1282 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row1 + row2 + (row4 << 4)) >> 1)
 *   u1 = over(u0 + ((row0 + row4 + (row2 << 4)) >> 1), 2)
 *   u2 = row3 + row2 + row4 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 214)
 *   c1 = u1 + u3 + (low(c2) << 214)
 *   c2 = u2 + (low(c3) << 214)
 *   c3 = u3 + (low(c4) << 214)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3_641(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(108), /* from one row to the next */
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
    /* Vectors 1 to 52 of c0, c1, c2, c3, c4, in 26 turns. Terms that a later turn needs are carried. */
    __m256i q16 = t4;
    __m256i q17 = t7;
    __m256i q18 = t8;
    __m256i q19 = t10;
    __m256i q20 = t12;
    __m256i q21 = t13;
    __m256i q22 = t14;
    for (size_t i = 0; i < 26; i++) {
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
    /* Vector 53 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v54 = LOAD_256(rows + 2 * row + VEC(53)), v55 = LOAD_256(r + limb);
    const __m256i t56 = ZERO_256();
    const __m256i t57 = XOR_256(v54, PICK_PAIRS_256(t56, v55, 0x01));
    const __m256i t58 = XOR_256(LOAD_256(rows + row + VEC(54)), LOAD_256(rows + 2 * row + VEC(54)));
    const __m256i v59 = LOAD_256(rows + 4 * row + VEC(53));
    const __m256i t60 = XOR_256(t58, v59);
    const __m256i t61 = STRADDLE_256(q16, PICK_PAIRS_256(q16, t60, 0x01));
    const __m256i t62 = XOR_256(v54, XOR_256(LOAD_256(rows + VEC(54)), LOAD_256(rows + 4 * row + VEC(54))));
    const __m256i t63 = XOR_256(t61, STRADDLE_256(q17, PICK_PAIRS_256(q17, t62, 0x01)));
    const __m256i t64 = XOR_256(q19, XOR_256(t63, PICK_PAIRS_256(q18, t63, 0x01)));
    const __m256i t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(t64, XOR_256(v59, XOR_256(v54, LOAD_256(rows + 3 * row + VEC(53)))));
    const __m256i t67 = XOR_256(t65, STRADDLE_256(PICK_PAIRS_256(q20, t66, 0x01), t66));
    const __m256i t68 = XOR_256(q22, XOR_256(t67, PICK_PAIRS_256(q21, t67, 0x01)));
    const __m256i t69 = XOR_256(t64, t68);
    const __m256i t70 = XOR_256(t69, PICK_PAIRS_256(t56, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t71 = XOR_256(t66, PICK_PAIRS_256(t56, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t72 = XOR_256(t68, PICK_PAIRS_256(t56, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(53), t57);
    STORE_256(r + limb + VEC(53), t70);
    STORE_256(r + 2 * limb + VEC(53), t71);
    STORE_256(r + 3 * limb + VEC(53), t72);
    STORE_256(r + 4 * limb + VEC(53), v59);
    /* Vectors 54 to 105 of c0, c1, c2, c3, c4, in 52 turns. Terms that a later turn needs are carried. */
    __m256i q73 = t60;
    __m256i q74 = t62;
    __m256i q75 = t63;
    __m256i q76 = t64;
    __m256i q77 = t66;
    __m256i q78 = t67;
    __m256i q79 = t68;
    for (size_t i = 0; i < 52; i++) {
        const __m256i v80 = LOAD_256(rows + 2 * row + VEC(i) + VEC(54));
        const __m256i t81 = XOR_256(v80, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t82 = XOR_256(LOAD_256(rows + row + VEC(i) + VEC(55)), LOAD_256(rows + 2 * row + VEC(i) + VEC(55)));
        const __m256i v83 = LOAD_256(rows + 4 * row + VEC(i) + VEC(54));
        const __m256i t84 = XOR_256(t82, v83);
        const __m256i t85 = STRADDLE_256(q73, PICK_PAIRS_256(q73, t84, 0x01));
        const __m256i t86 = XOR_256(LOAD_256(rows + VEC(i) + VEC(55)), LOAD_256(rows + 4 * row + VEC(i) + VEC(55)));
        const __m256i t87 = XOR_256(v80, t86);
        const __m256i t88 = XOR_256(t85, STRADDLE_256(q74, PICK_PAIRS_256(q74, t87, 0x01)));
        const __m256i t89 = XOR_256(XOR_256(t88, PICK_PAIRS_256(q75, t88, 0x01)), q76);
        const __m256i t90 = XOR_256(t85, t89);
        const __m256i t91 = XOR_256(t89, XOR_256(v83, XOR_256(v80, LOAD_256(rows + 3 * row + VEC(i) + VEC(54)))));
        const __m256i t92 = XOR_256(t90, STRADDLE_256(PICK_PAIRS_256(q77, t91, 0x01), t91));
        const __m256i t93 = XOR_256(XOR_256(t92, PICK_PAIRS_256(q78, t92, 0x01)), q79);
        const __m256i t94 = XOR_256(XOR_256(t89, t93), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t95 = XOR_256(t91, LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t96 = XOR_256(t93, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(54), t81);
        STORE_256(r + limb + VEC(i) + VEC(54), t94);
        STORE_256(r + 2 * limb + VEC(i) + VEC(54), t95);
        STORE_256(r + 3 * limb + VEC(i) + VEC(54), t96);
        STORE_256(r + 4 * limb + VEC(i) + VEC(54), v83);
        q73 = t84;
        q74 = t87;
        q75 = t88;
        q76 = t89;
        q77 = t91;
        q78 = t92;
        q79 = t93;
    }
    /* Vector 106 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v97 = LOAD_256(rows + 2 * row + VEC(106));
    const __m256i t98 = XOR_256(v97, LOAD_256(r + limb + VEC(52) + 2));
    const __m256i t99 = XOR_256(LOAD_256(rows + row + VEC(107)), LOAD_256(rows + 2 * row + VEC(107)));
    const __m256i v100 = LOAD_256(rows + 4 * row + VEC(106));
    const __m256i t101 = STRADDLE_256(q73, PICK_PAIRS_256(q73, XOR_256(t99, v100), 0x01));
    const __m256i t102 = XOR_256(v97, XOR_256(LOAD_256(rows + VEC(107)), LOAD_256(rows + 4 * row + VEC(107))));
    const __m256i t103 = XOR_256(t101, STRADDLE_256(q74, PICK_PAIRS_256(q74, t102, 0x01)));
    const __m256i t104 = XOR_256(q76, XOR_256(t103, PICK_PAIRS_256(q75, t103, 0x01)));
    const __m256i t105 = XOR_256(t101, t104);
    const __m256i t106 = XOR_256(t104, XOR_256(v100, XOR_256(v97, LOAD_256(rows + 3 * row + VEC(106)))));
    const __m256i t107 = XOR_256(t105, STRADDLE_256(PICK_PAIRS_256(q77, t106, 0x01), t106));
    const __m256i t108 = XOR_256(q79, XOR_256(t107, PICK_PAIRS_256(q78, t107, 0x01)));
    const __m256i t109 = XOR_256(XOR_256(t104, t108), LOAD_256(r + 2 * limb + VEC(52) + 2));
    const __m256i t110 = XOR_256(t106, LOAD_256(r + 3 * limb + VEC(52) + 2));
    const __m256i t111 = XOR_256(t108, LOAD_256(r + 4 * limb + VEC(52) + 2));
    STORE_256(r + VEC(106), t98);
    STORE_256(r + limb + VEC(106), t109);
    STORE_256(r + 2 * limb + VEC(106), t110);
    STORE_256(r + 3 * limb + VEC(106), t111);
    STORE_128(r + 4 * limb + VEC(106), LOW_HALF_128(v100));
}

/* out = the low 40973 bits of p xor (p >> 40973). */
KERNEL void bike5_avx2_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(160); /* p from word 640 on, where x^40973 is bit 13 */
    /* The first 160 vectors of out, two in each turn. */
    for (size_t i = 0; i < 80; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 13);
        const __m256i t3 = SHIFT_LEFT_256(v1, 51);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 13);
        const __m256i t7 = SHIFT_LEFT_256(v5, 51);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last 1 word, with no bit from x^40973 on. */
    const __m256i t8 = WIDEN_256(LOAD_MASKED_128(p + VEC(160), 2));
    const __m256i t9 = WIDEN_256(LOAD_MASKED_128(upper + VEC(160), 2));
    const __m256i t10 = WIDEN_256(LOAD_MASKED_128(upper + VEC(160) + 1, 2));
    const __m256i t11 = SHIFT_RIGHT_256(t9, 13);
    const __m256i t12 = SHIFT_LEFT_256(t10, 51);
    STORE_MASKED_128(out + VEC(160), LOW_HALF_128(AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike5_avx2_last_bits))), 2);
}

/* out = a * b. */
KERNEL void bike5_avx2_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(216), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
    };
    /* Split into 5 rows of 216 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(540); /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_216(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(810); /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(b_rows1, b);
    bike5_avx2_to_lanes_216(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_6(batches + 8 * row1 + VEC(106) + 2);
    uint64_t *const rest = scratch + VEC(1080); /* scratch for a callee */
    bike5_avx2_mul_words_213(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(540); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(972); /* scratch for a callee */
    bike5_avx2_mul_lanes_216(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_432(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(540); /* the plain product: 1282 words */
    bike5_avx2_interpolate_t3_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 21 words. */
KERNEL void bike5_avx2_copy_21(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 5 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    STORE_256(to + VEC(4), LOAD_256(x + VEC(4)));
    STORE_MASKED_128(to + VEC(5), LOW_HALF_128(WIDEN_256(LOAD_MASKED_128(x + VEC(5), 2))), 2);
}

/* Evaluate b, of 69 words, for lanes(T3P@128 rest). */
KERNEL void bike5_avx2_prepare_words_69(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(7) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 26 words */
    bike5_avx2_evaluate_t3p_69_by2(b_rows1, b);
    bike5_avx2_to_lanes_26(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(28); /* row 4, prepared */
    bike5_avx2_copy_21(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 213 words, for lanes(T3P@128 rest). */
KERNEL void bike5_avx2_prepare_words_213(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(19) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_evaluate_t3p_213_by2(b_rows1, b);
    bike5_avx2_to_lanes_74(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(76); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike5_avx2_prepare_words_69(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void bike5_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(54) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(b_rows1, b);
    bike5_avx2_to_lanes_216(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(216); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(270); /* scratch for a callee */
    bike5_avx2_prepare_words_213(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 69 words, by lanes(T3P@128 rest). r is 138 words long. */
KERNEL void bike5_avx2_mul_prepared_words_69(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(7) }; /* from one row to the next */
    /* Split into 5 rows of 26 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 26 words */
    bike5_avx2_evaluate_t3p_69_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(78); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_26(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_10(batches + 8 * row1 + VEC(10) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(28); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    bike5_avx2_mul_words_21(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(148); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_26(in_lanes, batches, prepared, rest_2);
    bike5_avx2_from_lanes_52(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_69_by2(r, batches);
}

/* r = a * the prepared operand, of 213 words, by lanes(T3P@128 rest). r is 426 words long. */
KERNEL void bike5_avx2_mul_prepared_words_213(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(19) }; /* from one row to the next */
    /* Split into 5 rows of 74 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(472); /* a after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_evaluate_t3p_213_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(282); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_74(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_10(batches + 8 * row1 + VEC(34) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(76); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_mul_prepared_words_69(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    bike5_avx2_mul_lanes_74(in_lanes, batches, prepared, rest);
    bike5_avx2_from_lanes_148(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_213_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike5_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(54) }; /* from one row to the next */
    /* Split into 5 rows of 216 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1374); /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(a_rows1, a);
    uint64_t *const batches = scratch + VEC(834); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_216(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_6(batches + 8 * row1 + VEC(106) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(216); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_mul_prepared_words_213(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1374); /* the product of one batch, still in lanes */
    bike5_avx2_mul_lanes_216(in_lanes, batches, prepared, rest);
    bike5_avx2_from_lanes_432(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1282 words */
    bike5_avx2_interpolate_t3_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_avx2_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_avx2_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_avx2_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_avx2_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_avx2_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[7224 + 7 + 32];
    bike5_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_avx2_wipe_stack(void) {
    volatile __m256i space[(BIKE5_AVX2_STACK_BOUND(65216, 431360) - 384) / sizeof(__m256i)];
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
#undef KERNEL

void bike5_avx2_mul(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const uint64_t b[BIKE5_AVX2_WORDS]) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(65216, 431360) - 384);
    bike5_avx2_mul_on_stack(out, a, b);
    bike5_avx2_wipe_stack();
}

void bike5_avx2_mul_scratch(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const uint64_t b[BIKE5_AVX2_WORDS], void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(0, 372736));
    bike5_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_avx2_prepare(void *prepared, const uint64_t b[BIKE5_AVX2_WORDS], void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(0, 372736));
    bike5_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_avx2_mul_prepared(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const void *prepared, void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(0, 372736));
    bike5_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_avx2_scratch_bytes(void) {
    return BIKE5_AVX2_SCRATCH_BYTES;
}
