/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa avx2 --lang c --prefix bike5_avx2
 *   --plan 'unroll(11) > T4 > {167: lanes(T3 rest), 165: lanes(T3P@128 rest), 164 163 161 158:
 *   lanes(T3P rest), 55 54 53 52: M7@256, 8 7: K2@256, 6 5: K3@128, 4 3: K2@128, 2 21L 20L 19L 18L
 *   17L 11L 8L 6L 4L 2L: K2, 58L 56L 55L 54L: T3P, 10L 5L: M5, 9L 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(11) > T4 > {167: lanes(T3 rest), 165: lanes(T3P@128 rest), 164 163 161 158: lanes(T3P
 *           rest), 55 54 53 52: M7@256, 8 7: K2@256, 6 5: K3@128, 4 3: K2@128, 2 21L 20L 19L 18L 17L 11L 8L
 *           6L 4L 2L: K2, 58L 56L 55L 54L: T3P, 10L 5L: M5, 9L 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_AVX2_GF2FORGE_ID) || \
    BIKE5_AVX2_BITS != 40973 || \
    BIKE5_AVX2_WORDS != 641 || \
    BIKE5_AVX2_OUT_WORDS != 641 || \
    BIKE5_AVX2_CONSTANT_TIME != 1 || \
    BIKE5_AVX2_SCRATCH_BYTES != 39936 || \
    BIKE5_AVX2_PREPARED_BYTES != 15936 || \
    BIKE5_AVX2_GF2FORGE_ID != 523141549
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
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_avx2_last_bits[4] = {
    0x0000000000001fff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way: 167 words to 5 rows of 58, padded with zeros.
 * The limbs of x have 56, 56, 55 words.
 *   row0 = x2 + (x1 << 1) + (x0 << 2)
 *   row1 = x0 + (x1 << 1) + (x2 << 2)
 *   row2 = x0
 *   row3 = x0 + x1 + x2
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3_167(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(14), /* from one limb to the next: 56 words */
        row = VEC(15), /* from one row to the next */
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
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 13 to 14 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t34 = JOIN_256(LOAD_128(x + 2 * limb + VEC(13)), LOAD_MASKED_128(x + 2 * limb + VEC(13) + 2, 2));
    const __m256i v35 = LOAD_256(x + limb + VEC(12) + 3);
    const __m256i t36 = XOR_256(XOR_256(t34, v35), LOAD_256(x + VEC(12) + 2));
    const __m256i v37 = LOAD_256(x + VEC(13));
    const __m256i t38 = XOR_256(XOR_256(v35, v37), LOAD_256(x + 2 * limb + VEC(12) + 2));
    const __m256i t39 = XOR_256(t34, XOR_256(v37, LOAD_256(x + limb + VEC(13))));
    STORE_256(rows + VEC(13), t36);
    STORE_256(rows + row + VEC(13), t38);
    STORE_256(rows + 2 * row + VEC(13), v37);
    STORE_256(rows + 3 * row + VEC(13), t39);
    STORE_256(rows + 4 * row + VEC(13), t34);
    const __m256i t40 = WIDEN_256(LOAD_MASKED_128(x + limb + VEC(13) + 3, 2));
    const __m256i t41 = XOR_256(t40, WIDEN_256(LOAD_128(x + VEC(13) + 2)));
    const __m256i t42 = XOR_256(t40, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(13) + 2, 2)));
    STORE_256(rows + VEC(14), t41);
    STORE_256(rows + row + VEC(14), t42);
    const __m256i t43 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(14), t43);
    STORE_256(rows + 3 * row + VEC(14), t43);
    STORE_256(rows + 4 * row + VEC(14), t43);
}

/* Put each of 4 rows of 58 words in a lane. */
KERNEL void bike5_avx2_to_lanes_58(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(15), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 14; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(14)), LOAD_128(source + 2 * row + VEC(14)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(14)), LOAD_128(source + 3 * row + VEC(14)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 14 * square, t10);
    STORE_256(target + 14 * square + VEC(1), t11);
}

/* Zero 6 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_avx2_clear_6(uint64_t *rows) {
    /* Vectors 0 to 1 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_128(rows + VEC(1), LOW_HALF_128(ZERO_256()));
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

/* r = a * b, of 7 words, by K2@256 > K2@128 > K2, in registers. r is 14 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_avx2_mul_words_7(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p1, of 3 words, by K2@128. */
    const __m128i v30 = LOAD_128(a + VEC(1)), v31 = LOAD_128(b + VEC(1));
    const __m128i m32 = CLMUL_128(v30, v31, 0x00), m33 = CLMUL_128(v30, v31, 0x11);
    const __m128i t34 = UNPACK_LOW_128(v30, v31), t35 = XOR_128(t34, UNPACK_HIGH_128(v30, v31));
    const __m128i t36 = XOR_128(m33, XOR_128(m32, CLMUL_128(t35, t35, 0x10)));
    const __m128i t37 = XOR_128(m32, STRADDLE_128(t7, t36)), t38 = XOR_128(t29, t37);
    const __m128i t39 = XOR_128(t8, t38), t40 = XOR_128(m33, STRADDLE_128(t36, t7));
    const __m128i v41 = LOAD_MASKED_128(a + VEC(1) + 2, 2), v42 = LOAD_MASKED_128(b + VEC(1) + 2, 2);
    const __m128i t43 = XOR_128(t40, CLMUL_128(v41, v42, 0x00)), t44 = XOR_128(t37, t43);
    const __m128i t45 = XOR_128(v30, v41), t46 = XOR_128(v31, v42);
    const __m128i m47 = CLMUL_128(t45, t46, 0x00), m48 = CLMUL_128(t45, t46, 0x11);
    const __m128i t49 = UNPACK_LOW_128(t45, t46), t50 = XOR_128(t49, UNPACK_HIGH_128(t45, t46));
    const __m128i t51 = XOR_128(m48, XOR_128(m47, CLMUL_128(t50, t50, 0x10)));
    const __m128i t52 = XOR_128(t19, XOR_128(XOR_128(m47, STRADDLE_128(t7, t51)), t44));
    const __m128i t53 = XOR_128(t28, t52), t54 = XOR_128(XOR_128(m48, STRADDLE_128(t51, t7)), t43);
    const __m128i t55 = XOR_128(t54, t38);
    STORE_128(r + VEC(3), t54);
    /* Sub-product p01, of 4 words, by K2@128. */
    const __m128i t56 = XOR_128(v0, v30), t57 = XOR_128(v1, v31);
    const __m128i m58 = CLMUL_128(t56, t57, 0x00), m59 = CLMUL_128(t56, t57, 0x11);
    const __m128i t60 = UNPACK_LOW_128(t56, t57), t61 = XOR_128(t60, UNPACK_HIGH_128(t56, t57));
    const __m128i t62 = XOR_128(m59, XOR_128(m58, CLMUL_128(t61, t61, 0x10)));
    const __m128i t63 = XOR_128(m58, STRADDLE_128(t7, t62));
    STORE_128(r + VEC(1), XOR_128(t63, t39));
    const __m128i t64 = XOR_128(m59, STRADDLE_128(t62, t7)), t65 = XOR_128(v10, v41);
    const __m128i t66 = XOR_128(v11, v42);
    const __m128i m67 = CLMUL_128(t65, t66, 0x00), m68 = CLMUL_128(t65, t66, 0x11);
    const __m128i t69 = UNPACK_LOW_128(t65, t66), t70 = XOR_128(t69, UNPACK_HIGH_128(t65, t66));
    const __m128i t71 = XOR_128(m68, XOR_128(m67, CLMUL_128(t70, t70, 0x10)));
    const __m128i t72 = XOR_128(t64, XOR_128(m67, STRADDLE_128(t7, t71))), t73 = XOR_128(t63, t72);
    const __m128i t74 = XOR_128(m68, STRADDLE_128(t71, t7)), t75 = XOR_128(t74, t72);
    STORE_128(r + VEC(2) + 2, XOR_128(t74, t52));
    const __m128i t76 = XOR_128(t56, t65), t77 = XOR_128(t57, t66);
    const __m128i m78 = CLMUL_128(t76, t77, 0x00), m79 = CLMUL_128(t76, t77, 0x11);
    const __m128i t80 = UNPACK_LOW_128(t76, t77), t81 = XOR_128(t80, UNPACK_HIGH_128(t76, t77));
    const __m128i t82 = XOR_128(m79, XOR_128(m78, CLMUL_128(t81, t81, 0x10)));
    STORE_128(r + VEC(1) + 2, XOR_128(XOR_128(XOR_128(m78, STRADDLE_128(t7, t82)), t73), t53));
    STORE_128(r + VEC(2), XOR_128(XOR_128(XOR_128(m79, STRADDLE_128(t82, t7)), t75), t55));
}

/* r = a * b, of 55 words, by M7@256. r is 110 words long. */
KERNEL void bike5_avx2_mul_words_55(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 8, 8, 8, 8, 7 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + VEC(2); /* a0 + a2: 8 words */
    uint64_t *const a04 = r + VEC(4); /* a0 + a4: 8 words */
    uint64_t *const a13 = r + VEC(6); /* a1 + a3: 8 words */
    uint64_t *const a26 = r + VEC(8); /* a2 + a6: 8 words */
    uint64_t *const a35 = r + VEC(10); /* a3 + a5: 8 words */
    uint64_t *const a46 = r + VEC(12); /* a4 + a6: 8 words */
    uint64_t *const a56 = r + VEC(14); /* a5 + a6: 8 words */
    uint64_t *const a1245 = r + VEC(16); /* a0 + a4 + a1 + a3 + a6 + a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a01345 = r + VEC(18); /* a0 + a4 + a1 + a3 + a5: 8 words */
    uint64_t *const a01346 = r + VEC(20); /* a0 + a4 + a1 + a3 + a6: 8 words */
    uint64_t *const a02346 = r + VEC(22); /* a3 + a0 + a4 + a2 + a6: 8 words */
    uint64_t *const a02356 = r + VEC(24); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a12356 = scratch + VEC(56); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4: 8 words */
    uint64_t *const a0123456 = scratch + VEC(60); /* a0 + a4 + a1 + a3 + a5 + a2 + a6: 8 words */
    uint64_t *const b01 = scratch + VEC(4); /* b0 + b1: 8 words */
    uint64_t *const b02 = scratch + VEC(8); /* b0 + b2: 8 words */
    uint64_t *const b04 = scratch + VEC(12); /* b0 + b4: 8 words */
    uint64_t *const b13 = scratch + VEC(16); /* b1 + b3: 8 words */
    uint64_t *const b26 = scratch + VEC(20); /* b2 + b6: 8 words */
    uint64_t *const b35 = scratch + VEC(24); /* b3 + b5: 8 words */
    uint64_t *const b46 = scratch + VEC(28); /* b4 + b6: 8 words */
    uint64_t *const b56 = scratch + VEC(32); /* b5 + b6: 8 words */
    uint64_t *const b1245 = scratch + VEC(36); /* b0 + b4 + b1 + b3 + b6 + b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b01345 = scratch + VEC(40); /* b0 + b4 + b1 + b3 + b5: 8 words */
    uint64_t *const b01346 = scratch + VEC(44); /* b0 + b4 + b1 + b3 + b6: 8 words */
    uint64_t *const b02346 = scratch + VEC(48); /* b3 + b0 + b4 + b2 + b6: 8 words */
    uint64_t *const b02356 = scratch + VEC(52); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b12356 = scratch + VEC(58); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4: 8 words */
    uint64_t *const b0123456 = scratch + VEC(62); /* b0 + b4 + b1 + b3 + b5 + b2 + b6: 8 words */
    /* Vector 0 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(v0, v3);
    const __m256i v5 = LOAD_256(a + 4 * limb);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(a + 3 * limb);
    const __m256i t8 = XOR_256(v1, v7);
    const __m256i v9 = LOAD_256(a + 6 * limb);
    const __m256i t10 = XOR_256(v3, v9);
    const __m256i v11 = LOAD_256(a + 5 * limb);
    const __m256i t12 = XOR_256(v7, v11), t13 = XOR_256(v5, v9);
    const __m256i t14 = XOR_256(v9, v11), t15 = XOR_256(t6, t8);
    const __m256i t16 = XOR_256(v9, t15), t17 = XOR_256(v11, t15);
    const __m256i t18 = XOR_256(t10, t17), t19 = XOR_256(t6, t18);
    const __m256i t20 = XOR_256(t2, t19), t21 = XOR_256(t16, t20);
    const __m256i t22 = XOR_256(t10, XOR_256(t6, v7));
    STORE_256(a01, t2);
    STORE_256(a02, t4);
    STORE_256(a04, t6);
    STORE_256(a13, t8);
    STORE_256(a26, t10);
    STORE_256(a35, t12);
    STORE_256(a46, t13);
    STORE_256(a56, t14);
    STORE_256(a1245, t21);
    STORE_256(a01345, t17);
    STORE_256(a01346, t16);
    STORE_256(a02346, t22);
    STORE_256(a02356, t20);
    STORE_256(a12356, t19);
    STORE_256(a0123456, t18);
    /* Vector 1 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456; zeros stand beyond the ends of a6. */
    const __m256i v23 = LOAD_256(a + VEC(1)), v24 = LOAD_256(a + limb + VEC(1));
    const __m256i t25 = XOR_256(v23, v24);
    const __m256i v26 = LOAD_256(a + 2 * limb + VEC(1));
    const __m256i t27 = XOR_256(v23, v26);
    const __m256i v28 = LOAD_256(a + 4 * limb + VEC(1));
    const __m256i t29 = XOR_256(v23, v28);
    const __m256i v30 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t31 = XOR_256(v24, v30);
    const __m256i t32 = JOIN_256(LOAD_128(a + 6 * limb + VEC(1)), LOAD_MASKED_128(a + 6 * limb + VEC(1) + 2, 2));
    const __m256i t33 = XOR_256(v26, t32);
    const __m256i v34 = LOAD_256(a + 5 * limb + VEC(1));
    const __m256i t35 = XOR_256(v30, v34), t36 = XOR_256(v28, t32);
    const __m256i t37 = XOR_256(t32, v34), t38 = XOR_256(t29, t31);
    const __m256i t39 = XOR_256(t32, t38), t40 = XOR_256(v34, t38);
    const __m256i t41 = XOR_256(t33, t40), t42 = XOR_256(t29, t41);
    const __m256i t43 = XOR_256(t25, t42), t44 = XOR_256(t39, t43);
    const __m256i t45 = XOR_256(t33, XOR_256(t29, v30));
    STORE_256(a01 + VEC(1), t25);
    STORE_256(a02 + VEC(1), t27);
    STORE_256(a04 + VEC(1), t29);
    STORE_256(a13 + VEC(1), t31);
    STORE_256(a26 + VEC(1), t33);
    STORE_256(a35 + VEC(1), t35);
    STORE_256(a46 + VEC(1), t36);
    STORE_256(a56 + VEC(1), t37);
    STORE_256(a1245 + VEC(1), t44);
    STORE_256(a01345 + VEC(1), t40);
    STORE_256(a01346 + VEC(1), t39);
    STORE_256(a02346 + VEC(1), t45);
    STORE_256(a02356 + VEC(1), t43);
    STORE_256(a12356 + VEC(1), t42);
    STORE_256(a0123456 + VEC(1), t41);
    /* Vector 0 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456. */
    const __m256i v46 = LOAD_256(b), v47 = LOAD_256(b + limb);
    const __m256i t48 = XOR_256(v46, v47);
    const __m256i v49 = LOAD_256(b + 2 * limb);
    const __m256i t50 = XOR_256(v46, v49);
    const __m256i v51 = LOAD_256(b + 4 * limb);
    const __m256i t52 = XOR_256(v46, v51);
    const __m256i v53 = LOAD_256(b + 3 * limb);
    const __m256i t54 = XOR_256(v47, v53);
    const __m256i v55 = LOAD_256(b + 6 * limb);
    const __m256i t56 = XOR_256(v49, v55);
    const __m256i v57 = LOAD_256(b + 5 * limb);
    const __m256i t58 = XOR_256(v53, v57), t59 = XOR_256(v51, v55);
    const __m256i t60 = XOR_256(v55, v57), t61 = XOR_256(t52, t54);
    const __m256i t62 = XOR_256(v55, t61), t63 = XOR_256(v57, t61);
    const __m256i t64 = XOR_256(t56, t63), t65 = XOR_256(t52, t64);
    const __m256i t66 = XOR_256(t48, t65), t67 = XOR_256(t62, t66);
    const __m256i t68 = XOR_256(t56, XOR_256(t52, v53));
    STORE_256(b01, t48);
    STORE_256(b02, t50);
    STORE_256(b04, t52);
    STORE_256(b13, t54);
    STORE_256(b26, t56);
    STORE_256(b35, t58);
    STORE_256(b46, t59);
    STORE_256(b56, t60);
    STORE_256(b1245, t67);
    STORE_256(b01345, t63);
    STORE_256(b01346, t62);
    STORE_256(b02346, t68);
    STORE_256(b02356, t66);
    STORE_256(b12356, t65);
    STORE_256(b0123456, t64);
    /* Vector 1 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456; zeros stand beyond the ends of b6. */
    const __m256i v69 = LOAD_256(b + VEC(1)), v70 = LOAD_256(b + limb + VEC(1));
    const __m256i t71 = XOR_256(v69, v70);
    const __m256i v72 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t73 = XOR_256(v69, v72);
    const __m256i v74 = LOAD_256(b + 4 * limb + VEC(1));
    const __m256i t75 = XOR_256(v69, v74);
    const __m256i v76 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t77 = XOR_256(v70, v76);
    const __m256i t78 = JOIN_256(LOAD_128(b + 6 * limb + VEC(1)), LOAD_MASKED_128(b + 6 * limb + VEC(1) + 2, 2));
    const __m256i t79 = XOR_256(v72, t78);
    const __m256i v80 = LOAD_256(b + 5 * limb + VEC(1));
    const __m256i t81 = XOR_256(v76, v80), t82 = XOR_256(v74, t78);
    const __m256i t83 = XOR_256(t78, v80), t84 = XOR_256(t75, t77);
    const __m256i t85 = XOR_256(t78, t84), t86 = XOR_256(v80, t84);
    const __m256i t87 = XOR_256(t79, t86), t88 = XOR_256(t75, t87);
    const __m256i t89 = XOR_256(t71, t88), t90 = XOR_256(t85, t89);
    const __m256i t91 = XOR_256(t79, XOR_256(t75, v76));
    STORE_256(b01 + VEC(1), t71);
    STORE_256(b02 + VEC(1), t73);
    STORE_256(b04 + VEC(1), t75);
    STORE_256(b13 + VEC(1), t77);
    STORE_256(b26 + VEC(1), t79);
    STORE_256(b35 + VEC(1), t81);
    STORE_256(b46 + VEC(1), t82);
    STORE_256(b56 + VEC(1), t83);
    STORE_256(b1245 + VEC(1), t90);
    STORE_256(b01345 + VEC(1), t86);
    STORE_256(b01346 + VEC(1), t85);
    STORE_256(b02346 + VEC(1), t91);
    STORE_256(b02356 + VEC(1), t89);
    STORE_256(b12356 + VEC(1), t88);
    STORE_256(b0123456 + VEC(1), t87);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    bike5_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(4); /* a02 * b02: 16 words */
    bike5_avx2_mul_words_8(p02, a02, b02);
    uint64_t *const p04 = scratch + VEC(8); /* a04 * b04: 16 words */
    bike5_avx2_mul_words_8(p04, a04, b04);
    uint64_t *const p13 = scratch + VEC(12); /* a13 * b13: 16 words */
    bike5_avx2_mul_words_8(p13, a13, b13);
    uint64_t *const p26 = scratch + VEC(16); /* a26 * b26: 16 words */
    bike5_avx2_mul_words_8(p26, a26, b26);
    uint64_t *const p35 = scratch + VEC(20); /* a35 * b35: 16 words */
    bike5_avx2_mul_words_8(p35, a35, b35);
    uint64_t *const p46 = scratch + VEC(24); /* a46 * b46: 16 words */
    bike5_avx2_mul_words_8(p46, a46, b46);
    uint64_t *const p56 = scratch + VEC(28); /* a56 * b56: 16 words */
    bike5_avx2_mul_words_8(p56, a56, b56);
    uint64_t *const p1245 = scratch + VEC(32); /* a1245 * b1245: 16 words */
    bike5_avx2_mul_words_8(p1245, a1245, b1245);
    uint64_t *const p01345 = scratch + VEC(36); /* a01345 * b01345: 16 words */
    bike5_avx2_mul_words_8(p01345, a01345, b01345);
    uint64_t *const p01346 = scratch + VEC(40); /* a01346 * b01346: 16 words */
    bike5_avx2_mul_words_8(p01346, a01346, b01346);
    uint64_t *const p02346 = scratch + VEC(44); /* a02346 * b02346: 16 words */
    bike5_avx2_mul_words_8(p02346, a02346, b02346);
    uint64_t *const p02356 = scratch + VEC(48); /* a02356 * b02356: 16 words */
    bike5_avx2_mul_words_8(p02356, a02356, b02356);
    uint64_t *const p12356 = scratch + VEC(52); /* a12356 * b12356: 16 words */
    bike5_avx2_mul_words_8(p12356, a12356, b12356);
    uint64_t *const p0123456 = scratch + VEC(56); /* a0123456 * b0123456: 16 words */
    bike5_avx2_mul_words_8(p0123456, a0123456, b0123456);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike5_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    bike5_avx2_mul_words_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(8); /* a2 * b2: 16 words */
    bike5_avx2_mul_words_8(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p3 = r + VEC(12); /* a3 * b3: 16 words */
    bike5_avx2_mul_words_8(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(16); /* a4 * b4: 16 words */
    bike5_avx2_mul_words_8(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p5 = r + VEC(20); /* a5 * b5: 16 words */
    bike5_avx2_mul_words_8(p5, a + 5 * limb, b + 5 * limb);
    uint64_t *const p6 = r + VEC(24); /* a6 * b6: 14 words */
    bike5_avx2_mul_words_7(p6, a + 6 * limb, b + 6 * limb);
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
    /* Vector 0 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12. */
    const __m256i v92 = LOAD_256(p0 + limb), v93 = LOAD_256(p0);
    const __m256i t94 = XOR_256(v93, LOAD_256(p1));
    const __m256i v95 = LOAD_256(p01);
    const __m256i t96 = XOR_256(v92, XOR_256(t94, v95)), t97 = XOR_256(v92, LOAD_256(p1 + limb));
    const __m256i v98 = LOAD_256(p01 + limb);
    const __m256i t99 = XOR_256(t97, v98);
    const __m256i v100 = LOAD_256(p2);
    const __m256i t101 = XOR_256(t94, v100);
    const __m256i v102 = LOAD_256(p02);
    const __m256i t103 = XOR_256(t99, XOR_256(t101, v102));
    const __m256i v104 = LOAD_256(p2 + limb);
    const __m256i t105 = XOR_256(t97, v104);
    const __m256i v106 = LOAD_256(p02 + limb);
    const __m256i t107 = XOR_256(t105, v106);
    const __m256i v108 = LOAD_256(p56);
    const __m256i t109 = XOR_256(v108, LOAD_256(p1245));
    /* On to u11. */
    const __m256i t110 = XOR_256(v95, t109), t111 = XOR_256(t110, LOAD_256(p02346));
    const __m256i t112 = XOR_256(v100, LOAD_256(p13));
    const __m256i v113 = LOAD_256(p46);
    const __m256i t114 = XOR_256(t112, v113), t115 = XOR_256(t114, LOAD_256(p02356));
    const __m256i t116 = XOR_256(t111, t115);
    const __m256i v117 = LOAD_256(p01345);
    const __m256i t118 = XOR_256(t107, XOR_256(t116, v117));
    const __m256i v119 = LOAD_256(p56 + limb);
    const __m256i t120 = XOR_256(v119, LOAD_256(p1245 + limb)), t121 = XOR_256(v98, t120);
    const __m256i t122 = XOR_256(t121, LOAD_256(p02346 + limb));
    const __m256i t123 = XOR_256(v104, LOAD_256(p13 + limb));
    /* On to u16. */
    const __m256i v124 = LOAD_256(p46 + limb);
    const __m256i t125 = XOR_256(t123, v124), t126 = XOR_256(t125, LOAD_256(p02356 + limb));
    const __m256i t127 = XOR_256(t122, t126);
    const __m256i v128 = LOAD_256(p01345 + limb);
    const __m256i t129 = XOR_256(t127, v128);
    const __m256i v130 = LOAD_256(p4);
    const __m256i t131 = XOR_256(t94, v130);
    const __m256i v132 = LOAD_256(p3);
    const __m256i t133 = XOR_256(v132, LOAD_256(p04));
    const __m256i t134 = XOR_256(t129, XOR_256(t112, XOR_256(t131, t133)));
    const __m256i v135 = LOAD_256(p4 + limb);
    const __m256i t136 = XOR_256(t97, v135);
    const __m256i v137 = LOAD_256(p3 + limb);
    const __m256i t138 = XOR_256(v137, LOAD_256(p04 + limb)), t139 = XOR_256(t123, XOR_256(t136, t138));
    const __m256i t140 = XOR_256(v130, LOAD_256(p35));
    /* On to u22. */
    const __m256i t141 = XOR_256(v102, t140), t142 = XOR_256(t109, XOR_256(t94, t141));
    const __m256i t143 = XOR_256(v132, LOAD_256(p26)), t144 = XOR_256(t142, t143);
    const __m256i v145 = LOAD_256(p01346);
    const __m256i t146 = XOR_256(t144, v145);
    const __m256i v147 = LOAD_256(p0123456);
    const __m256i t148 = XOR_256(t139, XOR_256(t146, v147)), t149 = XOR_256(v135, LOAD_256(p35 + limb));
    const __m256i t150 = XOR_256(v106, t149), t151 = XOR_256(t120, XOR_256(t97, t150));
    const __m256i t152 = XOR_256(v137, LOAD_256(p26 + limb)), t153 = XOR_256(t151, t152);
    const __m256i v154 = LOAD_256(p01346 + limb);
    const __m256i t155 = XOR_256(t153, v154);
    const __m256i v156 = LOAD_256(p0123456 + limb);
    const __m256i t157 = XOR_256(t155, v156);
    const __m256i v158 = LOAD_256(p6);
    const __m256i t159 = XOR_256(t114, XOR_256(v93, v158)), t160 = XOR_256(t141, LOAD_256(p12356));
    /* On to u26. */
    const __m256i t161 = XOR_256(t157, XOR_256(v147, XOR_256(v117, XOR_256(t159, t160))));
    const __m256i v162 = LOAD_256(p6 + limb);
    const __m256i t163 = XOR_256(t125, XOR_256(v92, v162)), t164 = XOR_256(t150, LOAD_256(p12356 + limb));
    const __m256i t165 = XOR_256(v156, XOR_256(v128, XOR_256(t163, t164)));
    const __m256i t166 = XOR_256(v158, LOAD_256(p5)), t167 = XOR_256(v108, t166);
    const __m256i t168 = XOR_256(t165, XOR_256(v147, XOR_256(t115, XOR_256(t133, XOR_256(t110, t167)))));
    const __m256i t169 = XOR_256(v162, LOAD_256(p5 + limb));
    /* On to the results. */
    const __m256i t170 = XOR_256(v119, t169);
    const __m256i t171 = XOR_256(v156, XOR_256(t126, XOR_256(t138, XOR_256(t121, t170))));
    const __m256i t172 = XOR_256(t171, XOR_256(t140, XOR_256(t143, XOR_256(v100, t166))));
    const __m256i t173 = XOR_256(t149, XOR_256(t152, XOR_256(v104, t169)));
    const __m256i t174 = XOR_256(t173, XOR_256(v145, XOR_256(t111, t160)));
    const __m256i t175 = XOR_256(v154, XOR_256(t122, t164));
    const __m256i t176 = XOR_256(t175, XOR_256(v113, XOR_256(v130, t166)));
    const __m256i t177 = XOR_256(t167, XOR_256(v124, XOR_256(v135, t169))), t178 = XOR_256(v158, t170);
    STORE_256(r + limb, t96);
    STORE_256(r + 2 * limb, t103);
    STORE_256(r + 3 * limb, t118);
    STORE_256(r + 4 * limb, t134);
    STORE_256(r + 5 * limb, t148);
    STORE_256(r + 6 * limb, t161);
    STORE_256(r + 7 * limb, t168);
    STORE_256(r + 8 * limb, t172);
    STORE_256(r + 9 * limb, t174);
    STORE_256(r + 10 * limb, t176);
    STORE_256(r + 11 * limb, t177);
    STORE_256(r + 12 * limb, t178);
    /* Vector 1 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12; zeros stand beyond the ends of
     * p6.1. */
    const __m256i v179 = LOAD_256(p0 + limb + VEC(1)), v180 = LOAD_256(p0 + VEC(1));
    const __m256i t181 = XOR_256(v180, LOAD_256(p1 + VEC(1)));
    const __m256i v182 = LOAD_256(p01 + VEC(1));
    const __m256i t183 = XOR_256(v179, XOR_256(t181, v182));
    const __m256i t184 = XOR_256(v179, LOAD_256(p1 + limb + VEC(1)));
    const __m256i v185 = LOAD_256(p01 + limb + VEC(1));
    const __m256i t186 = XOR_256(t184, v185);
    const __m256i v187 = LOAD_256(p2 + VEC(1));
    const __m256i t188 = XOR_256(t181, v187);
    const __m256i v189 = LOAD_256(p02 + VEC(1));
    const __m256i t190 = XOR_256(t186, XOR_256(t188, v189));
    const __m256i v191 = LOAD_256(p2 + limb + VEC(1));
    const __m256i t192 = XOR_256(t184, v191);
    const __m256i v193 = LOAD_256(p02 + limb + VEC(1));
    const __m256i t194 = XOR_256(t192, v193);
    const __m256i v195 = LOAD_256(p56 + VEC(1));
    const __m256i t196 = XOR_256(v195, LOAD_256(p1245 + VEC(1)));
    /* On to u11. */
    const __m256i t197 = XOR_256(v182, t196), t198 = XOR_256(t197, LOAD_256(p02346 + VEC(1)));
    const __m256i t199 = XOR_256(v187, LOAD_256(p13 + VEC(1)));
    const __m256i v200 = LOAD_256(p46 + VEC(1));
    const __m256i t201 = XOR_256(t199, v200), t202 = XOR_256(t201, LOAD_256(p02356 + VEC(1)));
    const __m256i t203 = XOR_256(t198, t202);
    const __m256i v204 = LOAD_256(p01345 + VEC(1));
    const __m256i t205 = XOR_256(t194, XOR_256(t203, v204));
    const __m256i v206 = LOAD_256(p56 + limb + VEC(1));
    const __m256i t207 = XOR_256(v206, LOAD_256(p1245 + limb + VEC(1))), t208 = XOR_256(v185, t207);
    const __m256i t209 = XOR_256(t208, LOAD_256(p02346 + limb + VEC(1)));
    const __m256i t210 = XOR_256(v191, LOAD_256(p13 + limb + VEC(1)));
    /* On to u16. */
    const __m256i v211 = LOAD_256(p46 + limb + VEC(1));
    const __m256i t212 = XOR_256(t210, v211), t213 = XOR_256(t212, LOAD_256(p02356 + limb + VEC(1)));
    const __m256i t214 = XOR_256(t209, t213);
    const __m256i v215 = LOAD_256(p01345 + limb + VEC(1));
    const __m256i t216 = XOR_256(t214, v215);
    const __m256i v217 = LOAD_256(p4 + VEC(1));
    const __m256i t218 = XOR_256(t181, v217);
    const __m256i v219 = LOAD_256(p3 + VEC(1));
    const __m256i t220 = XOR_256(v219, LOAD_256(p04 + VEC(1)));
    const __m256i t221 = XOR_256(t216, XOR_256(t199, XOR_256(t218, t220)));
    const __m256i v222 = LOAD_256(p4 + limb + VEC(1));
    const __m256i t223 = XOR_256(t184, v222);
    const __m256i v224 = LOAD_256(p3 + limb + VEC(1));
    const __m256i t225 = XOR_256(v224, LOAD_256(p04 + limb + VEC(1)));
    const __m256i t226 = XOR_256(t210, XOR_256(t223, t225)), t227 = XOR_256(v217, LOAD_256(p35 + VEC(1)));
    /* On to u22. */
    const __m256i t228 = XOR_256(v189, t227), t229 = XOR_256(t196, XOR_256(t181, t228));
    const __m256i t230 = XOR_256(v219, LOAD_256(p26 + VEC(1))), t231 = XOR_256(t229, t230);
    const __m256i v232 = LOAD_256(p01346 + VEC(1));
    const __m256i t233 = XOR_256(t231, v232);
    const __m256i v234 = LOAD_256(p0123456 + VEC(1));
    const __m256i t235 = XOR_256(t226, XOR_256(t233, v234));
    const __m256i t236 = XOR_256(v222, LOAD_256(p35 + limb + VEC(1))), t237 = XOR_256(v193, t236);
    const __m256i t238 = XOR_256(t207, XOR_256(t184, t237));
    const __m256i t239 = XOR_256(v224, LOAD_256(p26 + limb + VEC(1))), t240 = XOR_256(t238, t239);
    const __m256i v241 = LOAD_256(p01346 + limb + VEC(1));
    const __m256i t242 = XOR_256(t240, v241);
    const __m256i v243 = LOAD_256(p0123456 + limb + VEC(1));
    const __m256i t244 = XOR_256(t242, v243);
    const __m256i v245 = LOAD_256(p6 + VEC(1));
    const __m256i t246 = XOR_256(t201, XOR_256(v180, v245));
    const __m256i t247 = XOR_256(t228, LOAD_256(p12356 + VEC(1)));
    /* On to u26. */
    const __m256i t248 = XOR_256(t244, XOR_256(v234, XOR_256(v204, XOR_256(t246, t247))));
    const __m256i t249 = WIDEN_256(LOAD_128(p6 + limb + VEC(1)));
    const __m256i t250 = XOR_256(t212, XOR_256(v179, t249));
    const __m256i t251 = XOR_256(t237, LOAD_256(p12356 + limb + VEC(1)));
    const __m256i t252 = XOR_256(v243, XOR_256(v215, XOR_256(t250, t251)));
    const __m256i t253 = XOR_256(v245, LOAD_256(p5 + VEC(1))), t254 = XOR_256(v195, t253);
    const __m256i t255 = XOR_256(t252, XOR_256(v234, XOR_256(t202, XOR_256(t220, XOR_256(t197, t254)))));
    const __m256i t256 = XOR_256(t249, LOAD_256(p5 + limb + VEC(1)));
    /* On to the results. */
    const __m256i t257 = XOR_256(v206, t256);
    const __m256i t258 = XOR_256(v243, XOR_256(t213, XOR_256(t225, XOR_256(t208, t257))));
    const __m256i t259 = XOR_256(t258, XOR_256(t227, XOR_256(t230, XOR_256(v187, t253))));
    const __m256i t260 = XOR_256(t236, XOR_256(t239, XOR_256(v191, t256)));
    const __m256i t261 = XOR_256(t260, XOR_256(v232, XOR_256(t198, t247)));
    const __m256i t262 = XOR_256(v241, XOR_256(t209, t251));
    const __m256i t263 = XOR_256(t262, XOR_256(v200, XOR_256(v217, t253)));
    const __m256i t264 = XOR_256(t254, XOR_256(v211, XOR_256(v222, t256))), t265 = XOR_256(v245, t257);
    STORE_256(r + limb + VEC(1), t183);
    STORE_256(r + 2 * limb + VEC(1), t190);
    STORE_256(r + 3 * limb + VEC(1), t205);
    STORE_256(r + 4 * limb + VEC(1), t221);
    STORE_256(r + 5 * limb + VEC(1), t235);
    STORE_256(r + 6 * limb + VEC(1), t248);
    STORE_256(r + 7 * limb + VEC(1), t255);
    STORE_256(r + 8 * limb + VEC(1), t259);
    STORE_256(r + 9 * limb + VEC(1), t261);
    STORE_256(r + 10 * limb + VEC(1), t263);
    STORE_256(r + 11 * limb + VEC(1), t264);
    STORE_256(r + 12 * limb + VEC(1), t265);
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
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike5_avx2_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0, of 3 vectors, by K3. */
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
    /* Sub-product p0/p1, of 3 vectors, by K3. */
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
    const __m256i t95 = UNPACK_LOW_256(t93, t94);
    const __m256i t96 = XOR_256(t86, t95), t97 = XOR_256(t72, XOR_256(t84, t96));
    const __m256i t98 = UNPACK_HIGH_256(t93, t94);
    const __m256i t99 = XOR_256(t98, t96), t100 = XOR_256(t84, t99);
    const __m256i t101 = XOR_256(v64, v76), t102 = XOR_256(v65, v77);
    STORE_256(parking, t101);
    const __m128i v103 = LOAD_128(parked + 2);
    STORE_256(parking, t102);
    const __m128i v104 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v103, v104, 0x00));
    const __m128i t105 = LOW_HALF_128(t101), t106 = LOW_HALF_128(t102);
    const __m256i t107 = JOIN_256(CLMUL_128(t105, t106, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v103, v104, 0x11));
    const __m256i t108 = JOIN_256(CLMUL_128(t105, t106, 0x11), LOAD_128(parked));
    const __m256i t109 = XOR_256(t63, XOR_256(UNPACK_LOW_256(t107, t108), t85));
    const __m256i t110 = XOR_256(t42, t109), t111 = XOR_256(UNPACK_HIGH_256(t107, t108), t97);
    const __m256i t112 = XOR_256(v64, v87), t113 = XOR_256(v65, v88);
    STORE_256(parking, t112);
    const __m128i v114 = LOAD_128(parked + 2);
    STORE_256(parking, t113);
    const __m128i v115 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v114, v115, 0x00));
    const __m128i t116 = LOW_HALF_128(t112), t117 = LOW_HALF_128(t113);
    const __m256i t118 = JOIN_256(CLMUL_128(t116, t117, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v114, v115, 0x11));
    const __m256i t119 = JOIN_256(CLMUL_128(t116, t117, 0x11), LOAD_128(parked));
    const __m256i t120 = XOR_256(t31, XOR_256(UNPACK_LOW_256(t118, t119), t111));
    const __m256i t121 = XOR_256(t52, t120), t122 = XOR_256(t98, t120);
    const __m256i t123 = XOR_256(UNPACK_HIGH_256(t118, t119), t100), t124 = XOR_256(v76, v87);
    const __m256i t125 = XOR_256(v77, v88);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_256(parking, t125);
    const __m128i v127 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v126, v127, 0x00));
    const __m128i t128 = LOW_HALF_128(t124), t129 = LOW_HALF_128(t125);
    const __m256i t130 = JOIN_256(CLMUL_128(t128, t129, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v126, v127, 0x11));
    const __m256i t131 = JOIN_256(CLMUL_128(t128, t129, 0x11), LOAD_128(parked));
    const __m256i t132 = XOR_256(UNPACK_LOW_256(t130, t131), t123), t133 = XOR_256(t132, t73);
    const __m256i t134 = XOR_256(UNPACK_HIGH_256(t130, t131), t99), t135 = XOR_256(t134, t109);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t136 = XOR_256(v0, v64), t137 = XOR_256(v1, v65);
    STORE_256(parking, t136);
    const __m128i v138 = LOAD_128(parked + 2);
    STORE_256(parking, t137);
    const __m128i v139 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v138, v139, 0x00));
    const __m128i t140 = LOW_HALF_128(t136), t141 = LOW_HALF_128(t137);
    const __m256i t142 = JOIN_256(CLMUL_128(t140, t141, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v138, v139, 0x11));
    const __m256i t143 = JOIN_256(CLMUL_128(t140, t141, 0x11), LOAD_128(parked));
    const __m256i t144 = UNPACK_LOW_256(t142, t143);
    const __m256i t145 = XOR_256(t144, t74);
    STORE_256(r + VEC(3), t145);
    const __m256i t146 = UNPACK_HIGH_256(t142, t143);
    const __m256i t147 = XOR_256(v10, v76), t148 = XOR_256(v11, v77);
    STORE_256(parking, t147);
    const __m128i v149 = LOAD_128(parked + 2);
    STORE_256(parking, t148);
    const __m128i v150 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v149, v150, 0x00));
    const __m128i t151 = LOW_HALF_128(t147), t152 = LOW_HALF_128(t148);
    const __m256i t153 = JOIN_256(CLMUL_128(t151, t152, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v149, v150, 0x11));
    const __m256i t154 = JOIN_256(CLMUL_128(t151, t152, 0x11), LOAD_128(parked));
    const __m256i t155 = XOR_256(t146, UNPACK_LOW_256(t153, t154)), t156 = XOR_256(t144, t155);
    const __m256i t157 = UNPACK_HIGH_256(t153, t154);
    const __m256i t158 = XOR_256(v21, v87), t159 = XOR_256(v22, v88);
    STORE_256(parking, t158);
    const __m128i v160 = LOAD_128(parked + 2);
    STORE_256(parking, t159);
    const __m128i v161 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v160, v161, 0x00));
    const __m128i t162 = LOW_HALF_128(t158), t163 = LOW_HALF_128(t159);
    const __m256i t164 = JOIN_256(CLMUL_128(t162, t163, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v160, v161, 0x11));
    const __m256i t165 = JOIN_256(CLMUL_128(t162, t163, 0x11), LOAD_128(parked));
    const __m256i t166 = XOR_256(t157, UNPACK_LOW_256(t164, t165));
    const __m256i t167 = XOR_256(t144, XOR_256(t155, t166));
    const __m256i t168 = UNPACK_HIGH_256(t164, t165);
    const __m256i t169 = XOR_256(t168, t166), t170 = XOR_256(t155, t169);
    const __m256i t171 = XOR_256(t168, t122), t172 = XOR_256(t136, t147);
    const __m256i t173 = XOR_256(t137, t148);
    STORE_256(parking, t172);
    const __m128i v174 = LOAD_128(parked + 2);
    STORE_256(parking, t173);
    const __m128i v175 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v174, v175, 0x00));
    const __m128i t176 = LOW_HALF_128(t172), t177 = LOW_HALF_128(t173);
    const __m256i t178 = JOIN_256(CLMUL_128(t176, t177, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v174, v175, 0x11));
    const __m256i t179 = JOIN_256(CLMUL_128(t176, t177, 0x11), LOAD_128(parked));
    const __m256i t180 = XOR_256(XOR_256(UNPACK_LOW_256(t178, t179), t156), t110);
    STORE_256(r + VEC(4), t180);
    const __m256i t181 = XOR_256(UNPACK_HIGH_256(t178, t179), t167), t182 = XOR_256(t136, t158);
    const __m256i t183 = XOR_256(t137, t159);
    STORE_256(parking, t182);
    const __m128i v184 = LOAD_128(parked + 2);
    STORE_256(parking, t183);
    const __m128i v185 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v184, v185, 0x00));
    const __m128i t186 = LOW_HALF_128(t182), t187 = LOW_HALF_128(t183);
    const __m256i t188 = JOIN_256(CLMUL_128(t186, t187, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v184, v185, 0x11));
    const __m256i t189 = JOIN_256(CLMUL_128(t186, t187, 0x11), LOAD_128(parked));
    const __m256i t190 = XOR_256(XOR_256(UNPACK_LOW_256(t188, t189), t181), t121);
    STORE_256(r + VEC(5), t190);
    const __m256i t191 = XOR_256(UNPACK_HIGH_256(t188, t189), t170), t192 = XOR_256(t147, t158);
    const __m256i t193 = XOR_256(t148, t159);
    STORE_256(parking, t192);
    const __m128i v194 = LOAD_128(parked + 2);
    STORE_256(parking, t193);
    const __m128i v195 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v194, v195, 0x00));
    const __m128i t196 = LOW_HALF_128(t192), t197 = LOW_HALF_128(t193);
    const __m256i t198 = JOIN_256(CLMUL_128(t196, t197, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v194, v195, 0x11));
    const __m256i t199 = JOIN_256(CLMUL_128(t196, t197, 0x11), LOAD_128(parked));
    const __m256i t200 = XOR_256(XOR_256(UNPACK_LOW_256(t198, t199), t191), t133);
    const __m256i t201 = XOR_256(XOR_256(UNPACK_HIGH_256(t198, t199), t169), t135);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const __m256i v202 = LOAD_256(a + VEC(6)), v203 = LOAD_256(b + VEC(6));
    const __m128i v204 = LOAD_128(a + VEC(6) + 2), v205 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v204, v205, 0x00));
    const __m128i t206 = LOW_HALF_128(v202), t207 = LOW_HALF_128(v203);
    const __m256i t208 = JOIN_256(CLMUL_128(t206, t207, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v204, v205, 0x11));
    const __m256i t209 = JOIN_256(CLMUL_128(t206, t207, 0x11), LOAD_128(parked));
    const __m256i t210 = UNPACK_LOW_256(t208, t209);
    const __m256i t211 = XOR_256(t200, t210), t212 = XOR_256(t8, t211);
    const __m256i t213 = UNPACK_HIGH_256(t208, t209);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const __m256i v214 = LOAD_256(a + VEC(7)), v215 = LOAD_256(b + VEC(7));
    const __m128i v216 = LOAD_128(a + VEC(7) + 2), v217 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v216, v217, 0x00));
    const __m128i t218 = LOW_HALF_128(v214), t219 = LOW_HALF_128(v215);
    const __m256i t220 = JOIN_256(CLMUL_128(t218, t219, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v216, v217, 0x11));
    const __m256i t221 = JOIN_256(CLMUL_128(t218, t219, 0x11), LOAD_128(parked));
    const __m256i t222 = UNPACK_LOW_256(t220, t221);
    const __m256i t223 = UNPACK_HIGH_256(t220, t221);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const __m256i t224 = XOR_256(v202, v214), t225 = XOR_256(v203, v215);
    STORE_256(parking, t224);
    const __m128i v226 = LOAD_128(parked + 2);
    STORE_256(parking, t225);
    const __m128i v227 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v226, v227, 0x00));
    const __m128i t228 = LOW_HALF_128(t224), t229 = LOW_HALF_128(t225);
    const __m256i t230 = JOIN_256(CLMUL_128(t228, t229, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v226, v227, 0x11));
    const __m256i t231 = JOIN_256(CLMUL_128(t228, t229, 0x11), LOAD_128(parked));
    const __m256i t232 = XOR_256(t210, UNPACK_LOW_256(t230, t231)), t233 = XOR_256(t222, t232);
    const __m256i t234 = XOR_256(t201, XOR_256(t213, t233)), t235 = XOR_256(t42, t234);
    const __m256i t236 = XOR_256(t213, UNPACK_HIGH_256(t230, t231)), t237 = XOR_256(t223, t236);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const __m256i v238 = LOAD_256(a + VEC(10)), v239 = LOAD_256(b + VEC(10));
    const __m128i v240 = LOAD_128(a + VEC(10) + 2), v241 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v240, v241, 0x00));
    const __m128i t242 = LOW_HALF_128(v238), t243 = LOW_HALF_128(v239);
    const __m256i t244 = JOIN_256(CLMUL_128(t242, t243, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v240, v241, 0x11));
    const __m256i t245 = JOIN_256(CLMUL_128(t242, t243, 0x11), LOAD_128(parked));
    const __m256i t246 = UNPACK_LOW_256(t244, t245);
    const __m256i t247 = UNPACK_HIGH_256(t244, t245);
    STORE_256(r + VEC(21), t247);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const __m256i v248 = LOAD_256(a + VEC(9)), v249 = LOAD_256(b + VEC(9));
    const __m128i v250 = LOAD_128(a + VEC(9) + 2), v251 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v250, v251, 0x00));
    const __m128i t252 = LOW_HALF_128(v248), t253 = LOW_HALF_128(v249);
    const __m256i t254 = JOIN_256(CLMUL_128(t252, t253, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v250, v251, 0x11));
    const __m256i t255 = JOIN_256(CLMUL_128(t252, t253, 0x11), LOAD_128(parked));
    const __m256i t256 = UNPACK_LOW_256(t254, t255);
    const __m256i t257 = UNPACK_HIGH_256(t254, t255);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const __m256i t258 = XOR_256(v248, v238), t259 = XOR_256(v249, v239);
    STORE_256(parking, t258);
    const __m128i v260 = LOAD_128(parked + 2);
    STORE_256(parking, t259);
    const __m128i v261 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v260, v261, 0x00));
    const __m128i t262 = LOW_HALF_128(t258), t263 = LOW_HALF_128(t259);
    const __m256i t264 = JOIN_256(CLMUL_128(t262, t263, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v260, v261, 0x11));
    const __m256i t265 = JOIN_256(CLMUL_128(t262, t263, 0x11), LOAD_128(parked));
    const __m256i t266 = XOR_256(t246, UNPACK_LOW_256(t264, t265)), t267 = XOR_256(t256, t266);
    const __m256i t268 = XOR_256(t233, t267), t269 = XOR_256(t247, UNPACK_HIGH_256(t264, t265));
    const __m256i t270 = XOR_256(t257, t269), t271 = XOR_256(t237, t270);
    const __m256i t272 = XOR_256(t246, t270);
    STORE_256(r + VEC(20), t272);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const __m256i t273 = XOR_256(v202, v238), t274 = XOR_256(v203, v239);
    STORE_256(parking, t273);
    const __m128i v275 = LOAD_128(parked + 2);
    STORE_256(parking, t274);
    const __m128i v276 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v275, v276, 0x00));
    const __m128i t277 = LOW_HALF_128(t273), t278 = LOW_HALF_128(t274);
    const __m256i t279 = JOIN_256(CLMUL_128(t277, t278, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v275, v276, 0x11));
    const __m256i t280 = JOIN_256(CLMUL_128(t277, t278, 0x11), LOAD_128(parked));
    const __m256i t281 = UNPACK_LOW_256(t279, t280);
    const __m256i t282 = XOR_256(t281, t232), t283 = XOR_256(t281, t266);
    const __m256i t284 = UNPACK_HIGH_256(t279, t280);
    const __m256i t285 = XOR_256(t284, t236), t286 = XOR_256(t284, t269);
    /* Sub-product p1/p0124, of 1 vector, by S. */
    const __m256i v287 = LOAD_256(a + VEC(8));
    const __m256i t288 = XOR_256(t224, t258), t289 = XOR_256(v287, t288);
    const __m256i t290 = XOR_256(v248, t289);
    const __m256i v291 = LOAD_256(b + VEC(8));
    const __m256i t292 = XOR_256(t225, t259), t293 = XOR_256(v291, t292);
    const __m256i t294 = XOR_256(v249, t293);
    STORE_256(parking, t290);
    const __m128i v295 = LOAD_128(parked + 2);
    STORE_256(parking, t294);
    const __m128i v296 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v295, v296, 0x00));
    const __m128i t297 = LOW_HALF_128(t290), t298 = LOW_HALF_128(t294);
    const __m256i t299 = JOIN_256(CLMUL_128(t297, t298, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v295, v296, 0x11));
    const __m256i t300 = JOIN_256(CLMUL_128(t297, t298, 0x11), LOAD_128(parked));
    const __m256i t301 = XOR_256(UNPACK_LOW_256(t299, t300), t282), t302 = XOR_256(t246, t301);
    const __m256i t303 = XOR_256(UNPACK_HIGH_256(t299, t300), t285), t304 = XOR_256(t247, t303);
    /* Sub-product p1/p124, of 1 vector, by S. */
    const __m256i t305 = XOR_256(v202, t290), t306 = XOR_256(v203, t294);
    STORE_256(parking, t305);
    const __m128i v307 = LOAD_128(parked + 2);
    STORE_256(parking, t306);
    const __m128i v308 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v307, v308, 0x00));
    const __m128i t309 = LOW_HALF_128(t305), t310 = LOW_HALF_128(t306);
    const __m256i t311 = JOIN_256(CLMUL_128(t309, t310, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v307, v308, 0x11));
    const __m256i t312 = JOIN_256(CLMUL_128(t309, t310, 0x11), LOAD_128(parked));
    const __m256i t313 = UNPACK_LOW_256(t311, t312);
    const __m256i t314 = XOR_256(t171, XOR_256(t237, XOR_256(t313, t302))), t315 = XOR_256(t52, t314);
    const __m256i t316 = XOR_256(t272, t314), t317 = XOR_256(t313, t268);
    const __m256i t318 = UNPACK_HIGH_256(t311, t312);
    const __m256i t319 = XOR_256(t318, t304), t320 = XOR_256(t318, t271);
    /* Sub-product p1/p0234, of 1 vector, by S. */
    const __m256i t321 = XOR_256(v214, t289), t322 = XOR_256(v215, t293);
    STORE_256(parking, t321);
    const __m128i v323 = LOAD_128(parked + 2);
    STORE_256(parking, t322);
    const __m128i v324 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v323, v324, 0x00));
    const __m128i t325 = LOW_HALF_128(t321), t326 = LOW_HALF_128(t322);
    const __m256i t327 = JOIN_256(CLMUL_128(t325, t326, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v323, v324, 0x11));
    const __m256i t328 = JOIN_256(CLMUL_128(t325, t326, 0x11), LOAD_128(parked));
    const __m256i t329 = XOR_256(UNPACK_LOW_256(t327, t328), t283), t330 = XOR_256(t210, t329);
    const __m256i t331 = XOR_256(UNPACK_HIGH_256(t327, t328), t286), t332 = XOR_256(t213, t331);
    /* Sub-product p1/p023, of 1 vector, by S. */
    const __m256i t333 = XOR_256(v238, t321), t334 = XOR_256(v239, t322);
    STORE_256(parking, t333);
    const __m128i v335 = LOAD_128(parked + 2);
    STORE_256(parking, t334);
    const __m128i v336 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v335, v336, 0x00));
    const __m128i t337 = LOW_HALF_128(t333), t338 = LOW_HALF_128(t334);
    const __m256i t339 = JOIN_256(CLMUL_128(t337, t338, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v335, v336, 0x11));
    const __m256i t340 = JOIN_256(CLMUL_128(t337, t338, 0x11), LOAD_128(parked));
    const __m256i t341 = UNPACK_LOW_256(t339, t340);
    const __m256i t342 = XOR_256(t341, t330), t343 = XOR_256(t341, t317);
    const __m256i t344 = UNPACK_HIGH_256(t339, t340);
    const __m256i t345 = XOR_256(t267, XOR_256(t344, t332)), t346 = XOR_256(t345, t234);
    STORE_256(r + VEC(19), t345);
    const __m256i t347 = XOR_256(t344, t320);
    /* Sub-product p1/p0134, of 1 vector, by S. */
    STORE_256(parking, t288);
    const __m128i v348 = LOAD_128(parked + 2);
    STORE_256(parking, t292);
    const __m128i v349 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v348, v349, 0x00));
    const __m128i t350 = LOW_HALF_128(t288), t351 = LOW_HALF_128(t292);
    const __m256i t352 = JOIN_256(CLMUL_128(t350, t351, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v348, v349, 0x11));
    const __m256i t353 = JOIN_256(CLMUL_128(t350, t351, 0x11), LOAD_128(parked));
    const __m256i t354 = UNPACK_LOW_256(t352, t353);
    const __m256i t355 = UNPACK_HIGH_256(t352, t353);
    /* Sub-product p1/p01234, of 1 vector, by S. */
    STORE_256(parking, t289);
    const __m128i v356 = LOAD_128(parked + 2);
    STORE_256(parking, t293);
    const __m128i v357 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v356, v357, 0x00));
    const __m128i t358 = LOW_HALF_128(t289), t359 = LOW_HALF_128(t293);
    const __m256i t360 = JOIN_256(CLMUL_128(t358, t359, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v356, v357, 0x11));
    const __m256i t361 = JOIN_256(CLMUL_128(t358, t359, 0x11), LOAD_128(parked));
    const __m256i t362 = UNPACK_LOW_256(t360, t361);
    const __m256i t363 = XOR_256(t354, t362), t364 = XOR_256(t132, XOR_256(t319, XOR_256(t329, t363)));
    const __m256i t365 = XOR_256(t145, t364), t366 = XOR_256(t247, t364);
    const __m256i t367 = XOR_256(t301, t363), t368 = XOR_256(t362, t343);
    const __m256i t369 = UNPACK_HIGH_256(t360, t361);
    const __m256i t370 = XOR_256(t355, t369), t371 = XOR_256(t134, XOR_256(XOR_256(t331, t370), t368));
    const __m256i t372 = XOR_256(t180, t371), t373 = XOR_256(t342, XOR_256(t303, t370));
    const __m256i t374 = XOR_256(t373, t211);
    STORE_256(r + VEC(18), t373);
    const __m256i t375 = XOR_256(t98, XOR_256(t367, XOR_256(t369, t347))), t376 = XOR_256(t190, t375);
    STORE_256(r + VEC(17), XOR_256(t98, t375));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t377 = XOR_256(v0, v202), t378 = XOR_256(v1, v203);
    STORE_256(parking, t377);
    const __m128i v379 = LOAD_128(parked + 2);
    STORE_256(parking, t378);
    const __m128i v380 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v379, v380, 0x00));
    const __m128i t381 = LOW_HALF_128(t377), t382 = LOW_HALF_128(t378);
    const __m256i t383 = JOIN_256(CLMUL_128(t381, t382, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v379, v380, 0x11));
    const __m256i t384 = JOIN_256(CLMUL_128(t381, t382, 0x11), LOAD_128(parked));
    const __m256i t385 = UNPACK_LOW_256(t383, t384);
    STORE_256(r + VEC(6), XOR_256(t385, t212));
    const __m256i t386 = UNPACK_HIGH_256(t383, t384);
    const __m256i t387 = XOR_256(v10, v214), t388 = XOR_256(v11, v215);
    STORE_256(parking, t387);
    const __m128i v389 = LOAD_128(parked + 2);
    STORE_256(parking, t388);
    const __m128i v390 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v389, v390, 0x00));
    const __m128i t391 = LOW_HALF_128(t387), t392 = LOW_HALF_128(t388);
    const __m256i t393 = JOIN_256(CLMUL_128(t391, t392, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v389, v390, 0x11));
    const __m256i t394 = JOIN_256(CLMUL_128(t391, t392, 0x11), LOAD_128(parked));
    const __m256i t395 = XOR_256(t386, UNPACK_LOW_256(t393, t394)), t396 = XOR_256(t385, t395);
    const __m256i t397 = UNPACK_HIGH_256(t393, t394);
    const __m256i t398 = XOR_256(v21, v287), t399 = XOR_256(v22, v291);
    STORE_256(parking, t398);
    const __m128i v400 = LOAD_128(parked + 2);
    STORE_256(parking, t399);
    const __m128i v401 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v400, v401, 0x00));
    const __m128i t402 = LOW_HALF_128(t398), t403 = LOW_HALF_128(t399);
    const __m256i t404 = JOIN_256(CLMUL_128(t402, t403, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v400, v401, 0x11));
    const __m256i t405 = JOIN_256(CLMUL_128(t402, t403, 0x11), LOAD_128(parked));
    const __m256i t406 = XOR_256(t397, UNPACK_LOW_256(t404, t405));
    const __m256i t407 = XOR_256(t385, XOR_256(t395, t406));
    const __m256i t408 = UNPACK_HIGH_256(t404, t405);
    const __m256i t409 = XOR_256(t408, t406), t410 = XOR_256(t395, t409);
    const __m256i t411 = XOR_256(t377, t387), t412 = XOR_256(t378, t388);
    STORE_256(parking, t411);
    const __m128i v413 = LOAD_128(parked + 2);
    STORE_256(parking, t412);
    const __m128i v414 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v413, v414, 0x00));
    const __m128i t415 = LOW_HALF_128(t411), t416 = LOW_HALF_128(t412);
    const __m256i t417 = JOIN_256(CLMUL_128(t415, t416, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v413, v414, 0x11));
    const __m256i t418 = JOIN_256(CLMUL_128(t415, t416, 0x11), LOAD_128(parked));
    const __m256i t419 = XOR_256(UNPACK_LOW_256(t417, t418), t396);
    STORE_256(r + VEC(7), XOR_256(t419, t235));
    const __m256i t420 = XOR_256(UNPACK_HIGH_256(t417, t418), t407), t421 = XOR_256(t377, t398);
    const __m256i t422 = XOR_256(t378, t399);
    STORE_256(parking, t421);
    const __m128i v423 = LOAD_128(parked + 2);
    STORE_256(parking, t422);
    const __m128i v424 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v423, v424, 0x00));
    const __m128i t425 = LOW_HALF_128(t421), t426 = LOW_HALF_128(t422);
    const __m256i t427 = JOIN_256(CLMUL_128(t425, t426, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v423, v424, 0x11));
    const __m256i t428 = JOIN_256(CLMUL_128(t425, t426, 0x11), LOAD_128(parked));
    const __m256i t429 = XOR_256(UNPACK_LOW_256(t427, t428), t420);
    STORE_256(r + VEC(8), XOR_256(t429, t315));
    const __m256i t430 = XOR_256(UNPACK_HIGH_256(t427, t428), t410), t431 = XOR_256(t387, t398);
    const __m256i t432 = XOR_256(t388, t399);
    STORE_256(parking, t431);
    const __m128i v433 = LOAD_128(parked + 2);
    STORE_256(parking, t432);
    const __m128i v434 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v433, v434, 0x00));
    const __m128i t435 = LOW_HALF_128(t431), t436 = LOW_HALF_128(t432);
    const __m256i t437 = JOIN_256(CLMUL_128(t435, t436, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v433, v434, 0x11));
    const __m256i t438 = JOIN_256(CLMUL_128(t435, t436, 0x11), LOAD_128(parked));
    const __m256i t439 = XOR_256(UNPACK_LOW_256(t437, t438), t430);
    const __m256i t440 = XOR_256(UNPACK_HIGH_256(t437, t438), t409);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t441 = XOR_256(v64, v248), t442 = XOR_256(v65, v249);
    STORE_256(parking, t441);
    const __m128i v443 = LOAD_128(parked + 2);
    STORE_256(parking, t442);
    const __m128i v444 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v443, v444, 0x00));
    const __m128i t445 = LOW_HALF_128(t441), t446 = LOW_HALF_128(t442);
    const __m256i t447 = JOIN_256(CLMUL_128(t445, t446, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v443, v444, 0x11));
    const __m256i t448 = JOIN_256(CLMUL_128(t445, t446, 0x11), LOAD_128(parked));
    const __m256i t449 = UNPACK_LOW_256(t447, t448);
    const __m256i t450 = XOR_256(t439, t449), t451 = XOR_256(t385, t450);
    const __m256i t452 = UNPACK_HIGH_256(t447, t448);
    const __m256i t453 = XOR_256(v76, v238), t454 = XOR_256(v77, v239);
    STORE_256(parking, t453);
    const __m128i v455 = LOAD_128(parked + 2);
    STORE_256(parking, t454);
    const __m128i v456 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v455, v456, 0x00));
    const __m128i t457 = LOW_HALF_128(t453), t458 = LOW_HALF_128(t454);
    const __m256i t459 = JOIN_256(CLMUL_128(t457, t458, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v455, v456, 0x11));
    const __m256i t460 = JOIN_256(CLMUL_128(t457, t458, 0x11), LOAD_128(parked));
    const __m256i t461 = XOR_256(t452, UNPACK_LOW_256(t459, t460)), t462 = XOR_256(t449, t461);
    const __m256i t463 = XOR_256(t95, UNPACK_HIGH_256(t459, t460));
    const __m256i t464 = XOR_256(t449, XOR_256(t461, t463)), t465 = XOR_256(t98, t463);
    const __m256i t466 = XOR_256(t461, t465), t467 = XOR_256(t441, t453);
    const __m256i t468 = XOR_256(t442, t454);
    STORE_256(parking, t467);
    const __m128i v469 = LOAD_128(parked + 2);
    STORE_256(parking, t468);
    const __m128i v470 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v469, v470, 0x00));
    const __m128i t471 = LOW_HALF_128(t467), t472 = LOW_HALF_128(t468);
    const __m256i t473 = JOIN_256(CLMUL_128(t471, t472, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v469, v470, 0x11));
    const __m256i t474 = JOIN_256(CLMUL_128(t471, t472, 0x11), LOAD_128(parked));
    const __m256i t475 = XOR_256(t440, XOR_256(UNPACK_LOW_256(t473, t474), t462));
    const __m256i t476 = XOR_256(t419, t475), t477 = XOR_256(UNPACK_HIGH_256(t473, t474), t464);
    const __m256i t478 = XOR_256(v87, t441), t479 = XOR_256(v88, t442);
    STORE_256(parking, t478);
    const __m128i v480 = LOAD_128(parked + 2);
    STORE_256(parking, t479);
    const __m128i v481 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v480, v481, 0x00));
    const __m128i t482 = LOW_HALF_128(t478), t483 = LOW_HALF_128(t479);
    const __m256i t484 = JOIN_256(CLMUL_128(t482, t483, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v480, v481, 0x11));
    const __m256i t485 = JOIN_256(CLMUL_128(t482, t483, 0x11), LOAD_128(parked));
    const __m256i t486 = XOR_256(t408, XOR_256(UNPACK_LOW_256(t484, t485), t477));
    const __m256i t487 = XOR_256(t429, t486), t488 = XOR_256(t98, t486);
    const __m256i t489 = XOR_256(UNPACK_HIGH_256(t484, t485), t466), t490 = XOR_256(v87, t453);
    const __m256i t491 = XOR_256(v88, t454);
    STORE_256(parking, t490);
    const __m128i v492 = LOAD_128(parked + 2);
    STORE_256(parking, t491);
    const __m128i v493 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v492, v493, 0x00));
    const __m128i t494 = LOW_HALF_128(t490), t495 = LOW_HALF_128(t491);
    const __m256i t496 = JOIN_256(CLMUL_128(t494, t495, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v492, v493, 0x11));
    const __m256i t497 = JOIN_256(CLMUL_128(t494, t495, 0x11), LOAD_128(parked));
    const __m256i t498 = XOR_256(UNPACK_LOW_256(t496, t497), t489), t499 = XOR_256(t498, t450);
    STORE_256(r + VEC(15), XOR_256(t498, t366));
    const __m256i t500 = XOR_256(UNPACK_HIGH_256(t496, t497), t465), t501 = XOR_256(t500, t475);
    STORE_256(r + VEC(16), XOR_256(t500, t371));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t502 = XOR_256(t377, t441), t503 = XOR_256(t378, t442);
    STORE_256(parking, t502);
    const __m128i v504 = LOAD_128(parked + 2);
    STORE_256(parking, t503);
    const __m128i v505 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v504, v505, 0x00));
    const __m128i t506 = LOW_HALF_128(t502), t507 = LOW_HALF_128(t503);
    const __m256i t508 = JOIN_256(CLMUL_128(t506, t507, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v504, v505, 0x11));
    const __m256i t509 = JOIN_256(CLMUL_128(t506, t507, 0x11), LOAD_128(parked));
    const __m256i t510 = UNPACK_LOW_256(t508, t509);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t510, t451), t365));
    const __m256i t511 = UNPACK_HIGH_256(t508, t509);
    const __m256i t512 = XOR_256(t387, t453), t513 = XOR_256(t388, t454);
    STORE_256(parking, t512);
    const __m128i v514 = LOAD_128(parked + 2);
    STORE_256(parking, t513);
    const __m128i v515 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v514, v515, 0x00));
    const __m128i t516 = LOW_HALF_128(t512), t517 = LOW_HALF_128(t513);
    const __m256i t518 = JOIN_256(CLMUL_128(t516, t517, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v514, v515, 0x11));
    const __m256i t519 = JOIN_256(CLMUL_128(t516, t517, 0x11), LOAD_128(parked));
    const __m256i t520 = XOR_256(t511, UNPACK_LOW_256(t518, t519)), t521 = XOR_256(t510, t520);
    const __m256i t522 = UNPACK_HIGH_256(t518, t519);
    const __m256i t523 = XOR_256(v87, t398), t524 = XOR_256(v88, t399);
    STORE_256(parking, t523);
    const __m128i v525 = LOAD_128(parked + 2);
    STORE_256(parking, t524);
    const __m128i v526 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v525, v526, 0x00));
    const __m128i t527 = LOW_HALF_128(t523), t528 = LOW_HALF_128(t524);
    const __m256i t529 = JOIN_256(CLMUL_128(t527, t528, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v525, v526, 0x11));
    const __m256i t530 = JOIN_256(CLMUL_128(t527, t528, 0x11), LOAD_128(parked));
    const __m256i t531 = XOR_256(t522, UNPACK_LOW_256(t529, t530));
    const __m256i t532 = XOR_256(t510, XOR_256(t520, t531));
    const __m256i t533 = UNPACK_HIGH_256(t529, t530);
    const __m256i t534 = XOR_256(t533, t531), t535 = XOR_256(t520, t534);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t533, t488), t316));
    const __m256i t536 = XOR_256(t502, t512), t537 = XOR_256(t503, t513);
    STORE_256(parking, t536);
    const __m128i v538 = LOAD_128(parked + 2);
    STORE_256(parking, t537);
    const __m128i v539 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v538, v539, 0x00));
    const __m128i t540 = LOW_HALF_128(t536), t541 = LOW_HALF_128(t537);
    const __m256i t542 = JOIN_256(CLMUL_128(t540, t541, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v538, v539, 0x11));
    const __m256i t543 = JOIN_256(CLMUL_128(t540, t541, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(10), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t542, t543), t521), t476), t372));
    const __m256i t544 = XOR_256(UNPACK_HIGH_256(t542, t543), t532), t545 = XOR_256(t502, t523);
    const __m256i t546 = XOR_256(t503, t524);
    STORE_256(parking, t545);
    const __m128i v547 = LOAD_128(parked + 2);
    STORE_256(parking, t546);
    const __m128i v548 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v547, v548, 0x00));
    const __m128i t549 = LOW_HALF_128(t545), t550 = LOW_HALF_128(t546);
    const __m256i t551 = JOIN_256(CLMUL_128(t549, t550, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v547, v548, 0x11));
    const __m256i t552 = JOIN_256(CLMUL_128(t549, t550, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(11), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t551, t552), t544), t487), t376));
    const __m256i t553 = XOR_256(UNPACK_HIGH_256(t551, t552), t535), t554 = XOR_256(t512, t523);
    const __m256i t555 = XOR_256(t513, t524);
    STORE_256(parking, t554);
    const __m128i v556 = LOAD_128(parked + 2);
    STORE_256(parking, t555);
    const __m128i v557 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v556, v557, 0x00));
    const __m128i t558 = LOW_HALF_128(t554), t559 = LOW_HALF_128(t555);
    const __m256i t560 = JOIN_256(CLMUL_128(t558, t559, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v556, v557, 0x11));
    const __m256i t561 = JOIN_256(CLMUL_128(t558, t559, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(12), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t560, t561), t553), t499), t374));
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t560, t561), t534), t501), t346));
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

/* r = a * b, of 21 words in each of 4 lanes, by K2. r is 42 vectors long. */
KERNEL void bike5_avx2_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(11) }; /* from one limb to the next: 11 vectors */
    /* Evaluate. The limbs have 11, 10 vectors. */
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
    /* Vector 10 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v4 = LOAD_256(b + VEC(10));
    STORE_256(a01 + VEC(10), LOAD_256(a + VEC(10)));
    STORE_256(b01 + VEC(10), v4);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 22 vectors */
    uint64_t *const rest = scratch + VEC(22); /* scratch for a callee */
    bike5_avx2_mul_lanes_11(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    bike5_avx2_mul_lanes_11(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 20 vectors */
    bike5_avx2_mul_lanes_10(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 8 to 10 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i t15 = XOR_256(XOR_256(t14, LOAD_256(p0 + VEC(8))), LOAD_256(p01 + VEC(8)));
    const __m256i t16 = XOR_256(XOR_256(t14, LOAD_256(p1 + limb + VEC(8))), LOAD_256(p01 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t15);
    STORE_256(r + 2 * limb + VEC(8), t16);
    const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(9)), LOAD_256(p1 + VEC(9)));
    const __m256i t18 = XOR_256(XOR_256(t17, LOAD_256(p0 + VEC(9))), LOAD_256(p01 + VEC(9)));
    const __m256i t19 = XOR_256(t17, LOAD_256(p01 + limb + VEC(9)));
    STORE_256(r + limb + VEC(9), t18);
    STORE_256(r + 2 * limb + VEC(9), t19);
    const __m256i t20 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t21 = XOR_256(XOR_256(t20, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t22 = XOR_256(t20, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t21);
    STORE_256(r + 2 * limb + VEC(10), t22);
}

/* r = a * b, of 20 words in each of 4 lanes, by K2. r is 40 vectors long. */
KERNEL void bike5_avx2_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(10) }; /* from one limb to the next: 10 vectors */
    /* Evaluate. The limbs have 10, 10 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 10 vectors */
    uint64_t *const b01 = r + VEC(10); /* b0 + b1: 10 vectors */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 vectors */
    uint64_t *const rest = scratch + VEC(20); /* scratch for a callee */
    bike5_avx2_mul_lanes_10(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    bike5_avx2_mul_lanes_10(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 20 vectors */
    bike5_avx2_mul_lanes_10(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t4 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t5 = XOR_256(XOR_256(t4, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t6 = XOR_256(t4, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t7 = XOR_256(t6, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t5);
        STORE_256(r + 2 * limb + VEC(2 * i), t7);
        const __m256i t8 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t9 = XOR_256(t8, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t10 = XOR_256(t9, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t11 = XOR_256(t8, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t10);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t12);
    }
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

/* r = a * b, of 18 words in each of 4 lanes, by K2. r is 36 vectors long. */
KERNEL void bike5_avx2_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_avx2_mul_lanes_9(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    bike5_avx2_mul_lanes_9(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    bike5_avx2_mul_lanes_9(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 58 words in each of 4 lanes, by T3P. r is 116 vectors long. */
KERNEL void bike5_avx2_mul_lanes_58(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(20) }; /* from one limb to the next: 20 vectors */
    /* Evaluate. The limbs have 20, 20, 18 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 20 vectors */
    uint64_t *const a_y1 = r + VEC(20); /* a0 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const a_y2 = r + VEC(41); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const b012 = r + VEC(62); /* b0 + b1 + b2: 20 vectors */
    uint64_t *const b_y1 = r + VEC(82); /* b0 + (b1 << 1) + (b2 << 2): 21 vectors */
    uint64_t *const b_y2 = scratch + VEC(108); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 21 vectors */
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 18 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(18));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(18)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(17)), LOAD_256(a + 2 * limb + VEC(16)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(18));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(18)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(17)), LOAD_256(b + 2 * limb + VEC(16)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(18), t39);
    STORE_256(a_y1 + VEC(18), t41);
    STORE_256(a_y2 + VEC(18), t42);
    STORE_256(b012 + VEC(18), t44);
    STORE_256(b_y1 + VEC(18), t46);
    STORE_256(b_y2 + VEC(18), t47);
    const __m256i v48 = LOAD_256(a + VEC(19));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(19)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(18)), LOAD_256(a + 2 * limb + VEC(17)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(19));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(19)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(18)), LOAD_256(b + 2 * limb + VEC(17)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(19), t49);
    STORE_256(a_y1 + VEC(19), t51);
    STORE_256(a_y2 + VEC(19), t52);
    STORE_256(b012 + VEC(19), t54);
    STORE_256(b_y1 + VEC(19), t56);
    STORE_256(b_y2 + VEC(19), t57);
    /* Vector 20 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v58 = LOAD_256(a + limb + VEC(19)), v59 = LOAD_256(b + limb + VEC(19));
    STORE_256(a_y1 + VEC(20), v58);
    STORE_256(a_y2 + VEC(20), v58);
    STORE_256(b_y1 + VEC(20), v59);
    STORE_256(b_y2 + VEC(20), v59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 42 vectors */
    uint64_t *const rest = scratch + VEC(42); /* scratch for a callee */
    bike5_avx2_mul_lanes_21(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(42); /* a_y2 * b_y2: 42 vectors */
    uint64_t *const rest_2 = scratch + VEC(84); /* scratch for a callee */
    bike5_avx2_mul_lanes_21(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(84); /* a0 * b0: 40 vectors */
    uint64_t *const rest_3 = scratch + VEC(124); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(124); /* a012 * b012: 40 vectors */
    uint64_t *const rest_4 = scratch + VEC(164); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(80); /* a2 * b2: 36 vectors */
    bike5_avx2_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 20)
     *   c1 = u0 + u2 + (low(c2) << 20)
     *   c2 = u2 + u1 + (low(c3) << 20)
     *   c3 = u1 + (low(c4) << 20)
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
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vector 19 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(19));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(19))), LOAD_256(p2 + VEC(19)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(20)), v115 = LOAD_256(p0 + VEC(20));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(16)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(20))), LOAD_256(p012 + VEC(20)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(19), v112);
    STORE_256(r + limb + VEC(19), t118);
    STORE_256(r + 2 * limb + VEC(19), t121);
    STORE_256(r + 3 * limb + VEC(19), t120);
    /* Vectors 20 to 35 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 8; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(20));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(20)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(20)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(21));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(21));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(17))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(21)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(21));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(20), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(20), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(20), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(20), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(21)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(22));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(22));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(18))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(22)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(22)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(21), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(21), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(21), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(21), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 36 to 38 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q151 = q122;
    __m256i q152 = q123;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v153 = LOAD_256(p0 + VEC(i) + VEC(36));
        const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(i) + VEC(16)));
        const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(i) + VEC(36)));
        const __m256i v156 = LOAD_256(p_y1 + VEC(i) + VEC(37)), v157 = LOAD_256(p0 + VEC(i) + VEC(37));
        const __m256i t158 = XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(i) + VEC(33))));
        const __m256i t159 = XOR_256(t158, q151), t160 = XOR_256(t159, q152);
        const __m256i t161 = XOR_256(XOR_256(t155, t160), LOAD_256(r + 2 * limb + VEC(i) + VEC(16)));
        const __m256i t162 = XOR_256(v156, LOAD_256(p_y2 + VEC(i) + VEC(37)));
        const __m256i t163 = XOR_256(q152, XOR_256(v157, XOR_256(t162, LOAD_256(p012 + VEC(i) + VEC(37)))));
        const __m256i t164 = XOR_256(XOR_256(t160, t163), LOAD_256(r + 3 * limb + VEC(i) + VEC(16)));
        const __m256i t165 = XOR_256(t163, LOAD_256(r + 4 * limb + VEC(i) + VEC(16)));
        STORE_256(r + VEC(i) + VEC(36), t154);
        STORE_256(r + limb + VEC(i) + VEC(36), t161);
        STORE_256(r + 2 * limb + VEC(i) + VEC(36), t164);
        STORE_256(r + 3 * limb + VEC(i) + VEC(36), t165);
        q151 = t159;
        q152 = t163;
    }
    /* Vector 39 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v166 = LOAD_256(p0 + VEC(39));
    const __m256i t167 = XOR_256(v166, LOAD_256(r + limb + VEC(19)));
    const __m256i t168 = XOR_256(v166, LOAD_256(p012 + VEC(39)));
    const __m256i v169 = LOAD_256(p_y1 + VEC(40));
    const __m256i t170 = XOR_256(q152, XOR_256(q151, XOR_256(t168, v169)));
    const __m256i t171 = XOR_256(XOR_256(t168, t170), LOAD_256(r + 2 * limb + VEC(19)));
    const __m256i t172 = XOR_256(q152, XOR_256(v169, LOAD_256(p_y2 + VEC(40))));
    const __m256i t173 = XOR_256(XOR_256(t170, t172), LOAD_256(r + 3 * limb + VEC(19)));
    const __m256i t174 = XOR_256(t172, LOAD_256(r + 4 * limb + VEC(19)));
    STORE_256(r + VEC(39), t167);
    STORE_256(r + limb + VEC(39), t171);
    STORE_256(r + 2 * limb + VEC(39), t173);
    STORE_256(r + 3 * limb + VEC(39), t174);
}

/* Take 4 rows of 116 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_116(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(30), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 29; i++) {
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

/* Toom-Cook 3-way: the products of 5 rows to one of 334 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row1 + row2 + (row4 << 4)) >> 1)
 *   u1 = over(u0 + ((row0 + row4 + (row2 << 4)) >> 1), 2)
 *   u2 = row3 + row2 + row4 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 56)
 *   c1 = u1 + u3 + (low(c2) << 56)
 *   c2 = u2 + (low(c3) << 56)
 *   c3 = u3 + (low(c4) << 56)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3_167(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(14), /* from one limb to the next: 56 words */
        row = VEC(30), /* from one row to the next */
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
    /* Vectors 1 to 12 of c0, c1, c2, c3, c4, in 6 turns. Terms that a later turn needs are carried. */
    __m256i q16 = t4;
    __m256i q17 = t7;
    __m256i q18 = t8;
    __m256i q19 = t10;
    __m256i q20 = t12;
    __m256i q21 = t13;
    __m256i q22 = t14;
    for (size_t i = 0; i < 6; i++) {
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
    /* Vector 13 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v54 = LOAD_256(rows + 2 * row + VEC(13));
    const __m256i t55 = XOR_256(LOAD_256(rows + row + VEC(14)), LOAD_256(rows + 2 * row + VEC(14)));
    const __m256i v56 = LOAD_256(rows + 4 * row + VEC(13));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i t58 = STRADDLE_256(q16, PICK_PAIRS_256(q16, t57, 0x01));
    const __m256i t59 = XOR_256(v54, XOR_256(LOAD_256(rows + VEC(14)), LOAD_256(rows + 4 * row + VEC(14))));
    const __m256i t60 = XOR_256(t58, STRADDLE_256(q17, PICK_PAIRS_256(q17, t59, 0x01)));
    const __m256i t61 = XOR_256(q19, XOR_256(t60, PICK_PAIRS_256(q18, t60, 0x01)));
    const __m256i t62 = XOR_256(t58, t61);
    const __m256i t63 = XOR_256(t61, XOR_256(v56, XOR_256(v54, LOAD_256(rows + 3 * row + VEC(13)))));
    const __m256i t64 = XOR_256(t62, STRADDLE_256(PICK_PAIRS_256(q20, t63, 0x01), t63));
    const __m256i t65 = XOR_256(q22, XOR_256(t64, PICK_PAIRS_256(q21, t64, 0x01)));
    const __m256i t66 = XOR_256(t61, t65);
    STORE_256(r + VEC(13), v54);
    STORE_256(r + limb + VEC(13), t66);
    STORE_256(r + 2 * limb + VEC(13), t63);
    STORE_256(r + 3 * limb + VEC(13), t65);
    STORE_256(r + 4 * limb + VEC(13), v56);
    /* Vectors 14 to 26 of c0, c1, c2, c3, c4, in 13 turns. Terms that a later turn needs are carried. */
    __m256i q67 = t57;
    __m256i q68 = t59;
    __m256i q69 = t60;
    __m256i q70 = t61;
    __m256i q71 = t63;
    __m256i q72 = t64;
    __m256i q73 = t65;
    for (size_t i = 0; i < 13; i++) {
        const __m256i v74 = LOAD_256(rows + 2 * row + VEC(i) + VEC(14));
        const __m256i t75 = XOR_256(v74, LOAD_256(r + limb + VEC(i)));
        const __m256i t76 = XOR_256(LOAD_256(rows + row + VEC(i) + VEC(15)), LOAD_256(rows + 2 * row + VEC(i) + VEC(15)));
        const __m256i v77 = LOAD_256(rows + 4 * row + VEC(i) + VEC(14));
        const __m256i t78 = XOR_256(t76, v77);
        const __m256i t79 = STRADDLE_256(q67, PICK_PAIRS_256(q67, t78, 0x01));
        const __m256i t80 = XOR_256(LOAD_256(rows + VEC(i) + VEC(15)), LOAD_256(rows + 4 * row + VEC(i) + VEC(15)));
        const __m256i t81 = XOR_256(v74, t80);
        const __m256i t82 = XOR_256(t79, STRADDLE_256(q68, PICK_PAIRS_256(q68, t81, 0x01)));
        const __m256i t83 = XOR_256(XOR_256(t82, PICK_PAIRS_256(q69, t82, 0x01)), q70);
        const __m256i t84 = XOR_256(t79, t83);
        const __m256i t85 = XOR_256(t83, XOR_256(v77, XOR_256(v74, LOAD_256(rows + 3 * row + VEC(i) + VEC(14)))));
        const __m256i t86 = XOR_256(t84, STRADDLE_256(PICK_PAIRS_256(q71, t85, 0x01), t85));
        const __m256i t87 = XOR_256(XOR_256(t86, PICK_PAIRS_256(q72, t86, 0x01)), q73);
        const __m256i t88 = XOR_256(XOR_256(t83, t87), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t89 = XOR_256(t85, LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t90 = XOR_256(t87, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(14), t75);
        STORE_256(r + limb + VEC(i) + VEC(14), t88);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t89);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t90);
        STORE_256(r + 4 * limb + VEC(i) + VEC(14), v77);
        q67 = t78;
        q68 = t81;
        q69 = t82;
        q70 = t83;
        q71 = t85;
        q72 = t86;
        q73 = t87;
    }
    /* Vector 27 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v91 = LOAD_256(rows + 2 * row + VEC(27));
    const __m256i t92 = XOR_256(v91, LOAD_256(r + limb + VEC(13)));
    const __m256i t93 = XOR_256(LOAD_256(rows + row + VEC(28)), LOAD_256(rows + 2 * row + VEC(28)));
    const __m256i v94 = LOAD_256(rows + 4 * row + VEC(27));
    const __m256i t95 = STRADDLE_256(q67, PICK_PAIRS_256(q67, XOR_256(t93, v94), 0x01));
    const __m256i t96 = XOR_256(v91, XOR_256(LOAD_256(rows + VEC(28)), LOAD_256(rows + 4 * row + VEC(28))));
    const __m256i t97 = XOR_256(t95, STRADDLE_256(q68, PICK_PAIRS_256(q68, t96, 0x01)));
    const __m256i t98 = XOR_256(q70, XOR_256(t97, PICK_PAIRS_256(q69, t97, 0x01)));
    const __m256i t99 = XOR_256(t95, t98);
    const __m256i t100 = XOR_256(t98, XOR_256(v94, XOR_256(v91, LOAD_256(rows + 3 * row + VEC(27)))));
    const __m256i t101 = XOR_256(t99, STRADDLE_256(PICK_PAIRS_256(q71, t100, 0x01), t100));
    const __m256i t102 = XOR_256(q73, XOR_256(t101, PICK_PAIRS_256(q72, t101, 0x01)));
    const __m256i t103 = XOR_256(XOR_256(t98, t102), LOAD_256(r + 2 * limb + VEC(13)));
    const __m256i t104 = XOR_256(t100, LOAD_256(r + 3 * limb + VEC(13)));
    const __m256i t105 = XOR_256(t102, LOAD_256(r + 4 * limb + VEC(13)));
    STORE_256(r + VEC(27), t92);
    STORE_256(r + limb + VEC(27), t103);
    STORE_256(r + 2 * limb + VEC(27), t104);
    STORE_256(r + 3 * limb + VEC(27), t105);
    STORE_128(r + 4 * limb + VEC(27), LOW_HALF_128(v94));
}

/* r = a * b, of 167 words, by lanes(T3 rest). r is 334 words long. */
KERNEL void bike5_avx2_mul_words_167(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(60), /* one operand of a batch of 4 rows */
        row1 = VEC(15), /* from one row to the next */
    };
    /* Split into 5 rows of 58 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 58 words */
    bike5_avx2_evaluate_t3_167(a_rows1, a);
    uint64_t *const batches = scratch + VEC(186); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_58(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(76); /* b after split 1, by T3: 5 rows of 58 words */
    bike5_avx2_evaluate_t3_167(b_rows1, b);
    bike5_avx2_to_lanes_58(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_6(batches + 8 * row1 + VEC(27) + 2);
    uint64_t *const rest = scratch + VEC(336); /* scratch for a callee */
    bike5_avx2_mul_words_55(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(336); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_58(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_116(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3_167(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 165 words to 5 rows of 58, padded with zeros.
 * The limbs of x have 56, 56, 53 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3p_165_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(14), /* from one limb to the next: 56 words */
        row = VEC(15), /* from one row to the next */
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
    /* Vectors 13 to 14 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(13));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(12) + 2), LOAD_256(x + 2 * limb + VEC(12)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(13)));
    const __m256i t40 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(13), 2));
    const __m256i t41 = XOR_256(t39, t40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(13), t38);
    STORE_256(rows + row + VEC(13), t42);
    STORE_256(rows + 2 * row + VEC(13), v36);
    STORE_256(rows + 3 * row + VEC(13), t41);
    STORE_256(rows + 4 * row + VEC(13), t40);
    const __m256i t43 = WIDEN_256(LOAD_128(x + limb + VEC(13) + 2));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(13), 2)));
    STORE_256(rows + VEC(14), t44);
    STORE_256(rows + row + VEC(14), t44);
    const __m256i t45 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(14), t45);
    STORE_256(rows + 3 * row + VEC(14), t45);
    STORE_256(rows + 4 * row + VEC(14), t45);
}

/* Zero 10 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_avx2_clear_10(uint64_t *rows) {
    /* Vectors 0 to 2 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_128(rows + VEC(2), LOW_HALF_128(ZERO_256()));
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

/* r = a * b, of 53 words, by M7@256. r is 106 words long. */
KERNEL void bike5_avx2_mul_words_53(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 8, 8, 8, 8, 5 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + VEC(2); /* a0 + a2: 8 words */
    uint64_t *const a04 = r + VEC(4); /* a0 + a4: 8 words */
    uint64_t *const a13 = r + VEC(6); /* a1 + a3: 8 words */
    uint64_t *const a26 = r + VEC(8); /* a2 + a6: 8 words */
    uint64_t *const a35 = r + VEC(10); /* a3 + a5: 8 words */
    uint64_t *const a46 = r + VEC(12); /* a4 + a6: 8 words */
    uint64_t *const a56 = r + VEC(14); /* a5 + a6: 8 words */
    uint64_t *const a1245 = r + VEC(16); /* a0 + a4 + a1 + a3 + a6 + a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a01345 = r + VEC(18); /* a0 + a4 + a1 + a3 + a5: 8 words */
    uint64_t *const a01346 = r + VEC(20); /* a0 + a4 + a1 + a3 + a6: 8 words */
    uint64_t *const a02346 = r + VEC(22); /* a3 + a0 + a4 + a2 + a6: 8 words */
    uint64_t *const a02356 = r + VEC(24); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a12356 = scratch + VEC(56); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4: 8 words */
    uint64_t *const a0123456 = scratch + VEC(60); /* a0 + a4 + a1 + a3 + a5 + a2 + a6: 8 words */
    uint64_t *const b01 = scratch + VEC(4); /* b0 + b1: 8 words */
    uint64_t *const b02 = scratch + VEC(8); /* b0 + b2: 8 words */
    uint64_t *const b04 = scratch + VEC(12); /* b0 + b4: 8 words */
    uint64_t *const b13 = scratch + VEC(16); /* b1 + b3: 8 words */
    uint64_t *const b26 = scratch + VEC(20); /* b2 + b6: 8 words */
    uint64_t *const b35 = scratch + VEC(24); /* b3 + b5: 8 words */
    uint64_t *const b46 = scratch + VEC(28); /* b4 + b6: 8 words */
    uint64_t *const b56 = scratch + VEC(32); /* b5 + b6: 8 words */
    uint64_t *const b1245 = scratch + VEC(36); /* b0 + b4 + b1 + b3 + b6 + b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b01345 = scratch + VEC(40); /* b0 + b4 + b1 + b3 + b5: 8 words */
    uint64_t *const b01346 = scratch + VEC(44); /* b0 + b4 + b1 + b3 + b6: 8 words */
    uint64_t *const b02346 = scratch + VEC(48); /* b3 + b0 + b4 + b2 + b6: 8 words */
    uint64_t *const b02356 = scratch + VEC(52); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b12356 = scratch + VEC(58); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4: 8 words */
    uint64_t *const b0123456 = scratch + VEC(62); /* b0 + b4 + b1 + b3 + b5 + b2 + b6: 8 words */
    /* Vector 0 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(v0, v3);
    const __m256i v5 = LOAD_256(a + 4 * limb);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(a + 3 * limb);
    const __m256i t8 = XOR_256(v1, v7);
    const __m256i v9 = LOAD_256(a + 6 * limb);
    const __m256i t10 = XOR_256(v3, v9);
    const __m256i v11 = LOAD_256(a + 5 * limb);
    const __m256i t12 = XOR_256(v7, v11), t13 = XOR_256(v5, v9);
    const __m256i t14 = XOR_256(v9, v11), t15 = XOR_256(t6, t8);
    const __m256i t16 = XOR_256(v9, t15), t17 = XOR_256(v11, t15);
    const __m256i t18 = XOR_256(t10, t17), t19 = XOR_256(t6, t18);
    const __m256i t20 = XOR_256(t2, t19), t21 = XOR_256(t16, t20);
    const __m256i t22 = XOR_256(t10, XOR_256(t6, v7));
    STORE_256(a01, t2);
    STORE_256(a02, t4);
    STORE_256(a04, t6);
    STORE_256(a13, t8);
    STORE_256(a26, t10);
    STORE_256(a35, t12);
    STORE_256(a46, t13);
    STORE_256(a56, t14);
    STORE_256(a1245, t21);
    STORE_256(a01345, t17);
    STORE_256(a01346, t16);
    STORE_256(a02346, t22);
    STORE_256(a02356, t20);
    STORE_256(a12356, t19);
    STORE_256(a0123456, t18);
    /* Vector 1 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456; zeros stand beyond the ends of a6. */
    const __m256i v23 = LOAD_256(a + VEC(1)), v24 = LOAD_256(a + limb + VEC(1));
    const __m256i t25 = XOR_256(v23, v24);
    const __m256i v26 = LOAD_256(a + 2 * limb + VEC(1));
    const __m256i t27 = XOR_256(v23, v26);
    const __m256i v28 = LOAD_256(a + 4 * limb + VEC(1));
    const __m256i t29 = XOR_256(v23, v28);
    const __m256i v30 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t31 = XOR_256(v24, v30);
    const __m256i t32 = WIDEN_256(LOAD_MASKED_128(a + 6 * limb + VEC(1), 2));
    const __m256i t33 = XOR_256(v26, t32);
    const __m256i v34 = LOAD_256(a + 5 * limb + VEC(1));
    const __m256i t35 = XOR_256(v30, v34), t36 = XOR_256(v28, t32);
    const __m256i t37 = XOR_256(t32, v34), t38 = XOR_256(t29, t31);
    const __m256i t39 = XOR_256(t32, t38), t40 = XOR_256(v34, t38);
    const __m256i t41 = XOR_256(t33, t40), t42 = XOR_256(t29, t41);
    const __m256i t43 = XOR_256(t25, t42), t44 = XOR_256(t39, t43);
    const __m256i t45 = XOR_256(t33, XOR_256(t29, v30));
    STORE_256(a01 + VEC(1), t25);
    STORE_256(a02 + VEC(1), t27);
    STORE_256(a04 + VEC(1), t29);
    STORE_256(a13 + VEC(1), t31);
    STORE_256(a26 + VEC(1), t33);
    STORE_256(a35 + VEC(1), t35);
    STORE_256(a46 + VEC(1), t36);
    STORE_256(a56 + VEC(1), t37);
    STORE_256(a1245 + VEC(1), t44);
    STORE_256(a01345 + VEC(1), t40);
    STORE_256(a01346 + VEC(1), t39);
    STORE_256(a02346 + VEC(1), t45);
    STORE_256(a02356 + VEC(1), t43);
    STORE_256(a12356 + VEC(1), t42);
    STORE_256(a0123456 + VEC(1), t41);
    /* Vector 0 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456. */
    const __m256i v46 = LOAD_256(b), v47 = LOAD_256(b + limb);
    const __m256i t48 = XOR_256(v46, v47);
    const __m256i v49 = LOAD_256(b + 2 * limb);
    const __m256i t50 = XOR_256(v46, v49);
    const __m256i v51 = LOAD_256(b + 4 * limb);
    const __m256i t52 = XOR_256(v46, v51);
    const __m256i v53 = LOAD_256(b + 3 * limb);
    const __m256i t54 = XOR_256(v47, v53);
    const __m256i v55 = LOAD_256(b + 6 * limb);
    const __m256i t56 = XOR_256(v49, v55);
    const __m256i v57 = LOAD_256(b + 5 * limb);
    const __m256i t58 = XOR_256(v53, v57), t59 = XOR_256(v51, v55);
    const __m256i t60 = XOR_256(v55, v57), t61 = XOR_256(t52, t54);
    const __m256i t62 = XOR_256(v55, t61), t63 = XOR_256(v57, t61);
    const __m256i t64 = XOR_256(t56, t63), t65 = XOR_256(t52, t64);
    const __m256i t66 = XOR_256(t48, t65), t67 = XOR_256(t62, t66);
    const __m256i t68 = XOR_256(t56, XOR_256(t52, v53));
    STORE_256(b01, t48);
    STORE_256(b02, t50);
    STORE_256(b04, t52);
    STORE_256(b13, t54);
    STORE_256(b26, t56);
    STORE_256(b35, t58);
    STORE_256(b46, t59);
    STORE_256(b56, t60);
    STORE_256(b1245, t67);
    STORE_256(b01345, t63);
    STORE_256(b01346, t62);
    STORE_256(b02346, t68);
    STORE_256(b02356, t66);
    STORE_256(b12356, t65);
    STORE_256(b0123456, t64);
    /* Vector 1 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456; zeros stand beyond the ends of b6. */
    const __m256i v69 = LOAD_256(b + VEC(1)), v70 = LOAD_256(b + limb + VEC(1));
    const __m256i t71 = XOR_256(v69, v70);
    const __m256i v72 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t73 = XOR_256(v69, v72);
    const __m256i v74 = LOAD_256(b + 4 * limb + VEC(1));
    const __m256i t75 = XOR_256(v69, v74);
    const __m256i v76 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t77 = XOR_256(v70, v76);
    const __m256i t78 = WIDEN_256(LOAD_MASKED_128(b + 6 * limb + VEC(1), 2));
    const __m256i t79 = XOR_256(v72, t78);
    const __m256i v80 = LOAD_256(b + 5 * limb + VEC(1));
    const __m256i t81 = XOR_256(v76, v80), t82 = XOR_256(v74, t78);
    const __m256i t83 = XOR_256(t78, v80), t84 = XOR_256(t75, t77);
    const __m256i t85 = XOR_256(t78, t84), t86 = XOR_256(v80, t84);
    const __m256i t87 = XOR_256(t79, t86), t88 = XOR_256(t75, t87);
    const __m256i t89 = XOR_256(t71, t88), t90 = XOR_256(t85, t89);
    const __m256i t91 = XOR_256(t79, XOR_256(t75, v76));
    STORE_256(b01 + VEC(1), t71);
    STORE_256(b02 + VEC(1), t73);
    STORE_256(b04 + VEC(1), t75);
    STORE_256(b13 + VEC(1), t77);
    STORE_256(b26 + VEC(1), t79);
    STORE_256(b35 + VEC(1), t81);
    STORE_256(b46 + VEC(1), t82);
    STORE_256(b56 + VEC(1), t83);
    STORE_256(b1245 + VEC(1), t90);
    STORE_256(b01345 + VEC(1), t86);
    STORE_256(b01346 + VEC(1), t85);
    STORE_256(b02346 + VEC(1), t91);
    STORE_256(b02356 + VEC(1), t89);
    STORE_256(b12356 + VEC(1), t88);
    STORE_256(b0123456 + VEC(1), t87);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    bike5_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(4); /* a02 * b02: 16 words */
    bike5_avx2_mul_words_8(p02, a02, b02);
    uint64_t *const p04 = scratch + VEC(8); /* a04 * b04: 16 words */
    bike5_avx2_mul_words_8(p04, a04, b04);
    uint64_t *const p13 = scratch + VEC(12); /* a13 * b13: 16 words */
    bike5_avx2_mul_words_8(p13, a13, b13);
    uint64_t *const p26 = scratch + VEC(16); /* a26 * b26: 16 words */
    bike5_avx2_mul_words_8(p26, a26, b26);
    uint64_t *const p35 = scratch + VEC(20); /* a35 * b35: 16 words */
    bike5_avx2_mul_words_8(p35, a35, b35);
    uint64_t *const p46 = scratch + VEC(24); /* a46 * b46: 16 words */
    bike5_avx2_mul_words_8(p46, a46, b46);
    uint64_t *const p56 = scratch + VEC(28); /* a56 * b56: 16 words */
    bike5_avx2_mul_words_8(p56, a56, b56);
    uint64_t *const p1245 = scratch + VEC(32); /* a1245 * b1245: 16 words */
    bike5_avx2_mul_words_8(p1245, a1245, b1245);
    uint64_t *const p01345 = scratch + VEC(36); /* a01345 * b01345: 16 words */
    bike5_avx2_mul_words_8(p01345, a01345, b01345);
    uint64_t *const p01346 = scratch + VEC(40); /* a01346 * b01346: 16 words */
    bike5_avx2_mul_words_8(p01346, a01346, b01346);
    uint64_t *const p02346 = scratch + VEC(44); /* a02346 * b02346: 16 words */
    bike5_avx2_mul_words_8(p02346, a02346, b02346);
    uint64_t *const p02356 = scratch + VEC(48); /* a02356 * b02356: 16 words */
    bike5_avx2_mul_words_8(p02356, a02356, b02356);
    uint64_t *const p12356 = scratch + VEC(52); /* a12356 * b12356: 16 words */
    bike5_avx2_mul_words_8(p12356, a12356, b12356);
    uint64_t *const p0123456 = scratch + VEC(56); /* a0123456 * b0123456: 16 words */
    bike5_avx2_mul_words_8(p0123456, a0123456, b0123456);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike5_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    bike5_avx2_mul_words_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(8); /* a2 * b2: 16 words */
    bike5_avx2_mul_words_8(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p3 = r + VEC(12); /* a3 * b3: 16 words */
    bike5_avx2_mul_words_8(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(16); /* a4 * b4: 16 words */
    bike5_avx2_mul_words_8(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p5 = r + VEC(20); /* a5 * b5: 16 words */
    bike5_avx2_mul_words_8(p5, a + 5 * limb, b + 5 * limb);
    uint64_t *const p6 = r + VEC(24); /* a6 * b6: 10 words */
    bike5_avx2_mul_words_5(p6, a + 6 * limb, b + 6 * limb);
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
    /* Vector 0 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12; zeros stand beyond the ends of
     * p6.1. */
    const __m256i v92 = LOAD_256(p0 + limb), v93 = LOAD_256(p0);
    const __m256i t94 = XOR_256(v93, LOAD_256(p1));
    const __m256i v95 = LOAD_256(p01);
    const __m256i t96 = XOR_256(v92, XOR_256(t94, v95)), t97 = XOR_256(v92, LOAD_256(p1 + limb));
    const __m256i v98 = LOAD_256(p01 + limb);
    const __m256i t99 = XOR_256(t97, v98);
    const __m256i v100 = LOAD_256(p2);
    const __m256i t101 = XOR_256(t94, v100);
    const __m256i v102 = LOAD_256(p02);
    const __m256i t103 = XOR_256(t99, XOR_256(t101, v102));
    const __m256i v104 = LOAD_256(p2 + limb);
    const __m256i t105 = XOR_256(t97, v104);
    const __m256i v106 = LOAD_256(p02 + limb);
    const __m256i t107 = XOR_256(t105, v106);
    const __m256i v108 = LOAD_256(p56);
    const __m256i t109 = XOR_256(v108, LOAD_256(p1245));
    /* On to u11. */
    const __m256i t110 = XOR_256(v95, t109), t111 = XOR_256(t110, LOAD_256(p02346));
    const __m256i t112 = XOR_256(v100, LOAD_256(p13));
    const __m256i v113 = LOAD_256(p46);
    const __m256i t114 = XOR_256(t112, v113), t115 = XOR_256(t114, LOAD_256(p02356));
    const __m256i t116 = XOR_256(t111, t115);
    const __m256i v117 = LOAD_256(p01345);
    const __m256i t118 = XOR_256(t107, XOR_256(t116, v117));
    const __m256i v119 = LOAD_256(p56 + limb);
    const __m256i t120 = XOR_256(v119, LOAD_256(p1245 + limb)), t121 = XOR_256(v98, t120);
    const __m256i t122 = XOR_256(t121, LOAD_256(p02346 + limb));
    const __m256i t123 = XOR_256(v104, LOAD_256(p13 + limb));
    /* On to u16. */
    const __m256i v124 = LOAD_256(p46 + limb);
    const __m256i t125 = XOR_256(t123, v124), t126 = XOR_256(t125, LOAD_256(p02356 + limb));
    const __m256i t127 = XOR_256(t122, t126);
    const __m256i v128 = LOAD_256(p01345 + limb);
    const __m256i t129 = XOR_256(t127, v128);
    const __m256i v130 = LOAD_256(p4);
    const __m256i t131 = XOR_256(t94, v130);
    const __m256i v132 = LOAD_256(p3);
    const __m256i t133 = XOR_256(v132, LOAD_256(p04));
    const __m256i t134 = XOR_256(t129, XOR_256(t112, XOR_256(t131, t133)));
    const __m256i v135 = LOAD_256(p4 + limb);
    const __m256i t136 = XOR_256(t97, v135);
    const __m256i v137 = LOAD_256(p3 + limb);
    const __m256i t138 = XOR_256(v137, LOAD_256(p04 + limb)), t139 = XOR_256(t123, XOR_256(t136, t138));
    const __m256i t140 = XOR_256(v130, LOAD_256(p35));
    /* On to u22. */
    const __m256i t141 = XOR_256(v102, t140), t142 = XOR_256(t109, XOR_256(t94, t141));
    const __m256i t143 = XOR_256(v132, LOAD_256(p26)), t144 = XOR_256(t142, t143);
    const __m256i v145 = LOAD_256(p01346);
    const __m256i t146 = XOR_256(t144, v145);
    const __m256i v147 = LOAD_256(p0123456);
    const __m256i t148 = XOR_256(t139, XOR_256(t146, v147)), t149 = XOR_256(v135, LOAD_256(p35 + limb));
    const __m256i t150 = XOR_256(v106, t149), t151 = XOR_256(t120, XOR_256(t97, t150));
    const __m256i t152 = XOR_256(v137, LOAD_256(p26 + limb)), t153 = XOR_256(t151, t152);
    const __m256i v154 = LOAD_256(p01346 + limb);
    const __m256i t155 = XOR_256(t153, v154);
    const __m256i v156 = LOAD_256(p0123456 + limb);
    const __m256i t157 = XOR_256(t155, v156);
    const __m256i v158 = LOAD_256(p6);
    const __m256i t159 = XOR_256(t114, XOR_256(v93, v158)), t160 = XOR_256(t141, LOAD_256(p12356));
    /* On to u26. */
    const __m256i t161 = XOR_256(t157, XOR_256(v147, XOR_256(v117, XOR_256(t159, t160))));
    const __m256i t162 = WIDEN_256(LOAD_128(p6 + limb));
    const __m256i t163 = XOR_256(t125, XOR_256(v92, t162)), t164 = XOR_256(t150, LOAD_256(p12356 + limb));
    const __m256i t165 = XOR_256(v156, XOR_256(v128, XOR_256(t163, t164)));
    const __m256i t166 = XOR_256(v158, LOAD_256(p5)), t167 = XOR_256(v108, t166);
    const __m256i t168 = XOR_256(t165, XOR_256(v147, XOR_256(t115, XOR_256(t133, XOR_256(t110, t167)))));
    const __m256i t169 = XOR_256(t162, LOAD_256(p5 + limb));
    /* On to the results. */
    const __m256i t170 = XOR_256(v119, t169);
    const __m256i t171 = XOR_256(v156, XOR_256(t126, XOR_256(t138, XOR_256(t121, t170))));
    const __m256i t172 = XOR_256(t171, XOR_256(t140, XOR_256(t143, XOR_256(v100, t166))));
    const __m256i t173 = XOR_256(t149, XOR_256(t152, XOR_256(v104, t169)));
    const __m256i t174 = XOR_256(t173, XOR_256(v145, XOR_256(t111, t160)));
    const __m256i t175 = XOR_256(v154, XOR_256(t122, t164));
    const __m256i t176 = XOR_256(t175, XOR_256(v113, XOR_256(v130, t166)));
    const __m256i t177 = XOR_256(t167, XOR_256(v124, XOR_256(v135, t169))), t178 = XOR_256(v158, t170);
    STORE_256(r + limb, t96);
    STORE_256(r + 2 * limb, t103);
    STORE_256(r + 3 * limb, t118);
    STORE_256(r + 4 * limb, t134);
    STORE_256(r + 5 * limb, t148);
    STORE_256(r + 6 * limb, t161);
    STORE_256(r + 7 * limb, t168);
    STORE_256(r + 8 * limb, t172);
    STORE_256(r + 9 * limb, t174);
    STORE_256(r + 10 * limb, t176);
    STORE_256(r + 11 * limb, t177);
    STORE_256(r + 12 * limb, t178);
    /* Vector 1 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12; zeros stand beyond the ends of
     * p6.1. */
    const __m256i v179 = LOAD_256(p0 + limb + VEC(1)), v180 = LOAD_256(p0 + VEC(1));
    const __m256i t181 = XOR_256(v180, LOAD_256(p1 + VEC(1)));
    const __m256i v182 = LOAD_256(p01 + VEC(1));
    const __m256i t183 = XOR_256(v179, XOR_256(t181, v182));
    const __m256i t184 = XOR_256(v179, LOAD_256(p1 + limb + VEC(1)));
    const __m256i v185 = LOAD_256(p01 + limb + VEC(1));
    const __m256i t186 = XOR_256(t184, v185);
    const __m256i v187 = LOAD_256(p2 + VEC(1));
    const __m256i t188 = XOR_256(t181, v187);
    const __m256i v189 = LOAD_256(p02 + VEC(1));
    const __m256i t190 = XOR_256(t186, XOR_256(t188, v189));
    const __m256i v191 = LOAD_256(p2 + limb + VEC(1));
    const __m256i t192 = XOR_256(t184, v191);
    const __m256i v193 = LOAD_256(p02 + limb + VEC(1));
    const __m256i t194 = XOR_256(t192, v193);
    const __m256i v195 = LOAD_256(p56 + VEC(1));
    const __m256i t196 = XOR_256(v195, LOAD_256(p1245 + VEC(1)));
    /* On to u11. */
    const __m256i t197 = XOR_256(v182, t196), t198 = XOR_256(t197, LOAD_256(p02346 + VEC(1)));
    const __m256i t199 = XOR_256(v187, LOAD_256(p13 + VEC(1)));
    const __m256i v200 = LOAD_256(p46 + VEC(1));
    const __m256i t201 = XOR_256(t199, v200), t202 = XOR_256(t201, LOAD_256(p02356 + VEC(1)));
    const __m256i t203 = XOR_256(t198, t202);
    const __m256i v204 = LOAD_256(p01345 + VEC(1));
    const __m256i t205 = XOR_256(t194, XOR_256(t203, v204));
    const __m256i v206 = LOAD_256(p56 + limb + VEC(1));
    const __m256i t207 = XOR_256(v206, LOAD_256(p1245 + limb + VEC(1))), t208 = XOR_256(v185, t207);
    const __m256i t209 = XOR_256(t208, LOAD_256(p02346 + limb + VEC(1)));
    const __m256i t210 = XOR_256(v191, LOAD_256(p13 + limb + VEC(1)));
    /* On to u16. */
    const __m256i v211 = LOAD_256(p46 + limb + VEC(1));
    const __m256i t212 = XOR_256(t210, v211), t213 = XOR_256(t212, LOAD_256(p02356 + limb + VEC(1)));
    const __m256i t214 = XOR_256(t209, t213);
    const __m256i v215 = LOAD_256(p01345 + limb + VEC(1));
    const __m256i t216 = XOR_256(t214, v215);
    const __m256i v217 = LOAD_256(p4 + VEC(1));
    const __m256i t218 = XOR_256(t181, v217);
    const __m256i v219 = LOAD_256(p3 + VEC(1));
    const __m256i t220 = XOR_256(v219, LOAD_256(p04 + VEC(1)));
    const __m256i t221 = XOR_256(t216, XOR_256(t199, XOR_256(t218, t220)));
    const __m256i v222 = LOAD_256(p4 + limb + VEC(1));
    const __m256i t223 = XOR_256(t184, v222);
    const __m256i v224 = LOAD_256(p3 + limb + VEC(1));
    const __m256i t225 = XOR_256(v224, LOAD_256(p04 + limb + VEC(1)));
    const __m256i t226 = XOR_256(t210, XOR_256(t223, t225)), t227 = XOR_256(v217, LOAD_256(p35 + VEC(1)));
    /* On to u22. */
    const __m256i t228 = XOR_256(v189, t227), t229 = XOR_256(t196, XOR_256(t181, t228));
    const __m256i t230 = XOR_256(v219, LOAD_256(p26 + VEC(1))), t231 = XOR_256(t229, t230);
    const __m256i v232 = LOAD_256(p01346 + VEC(1));
    const __m256i t233 = XOR_256(t231, v232);
    const __m256i v234 = LOAD_256(p0123456 + VEC(1));
    const __m256i t235 = XOR_256(t226, XOR_256(t233, v234));
    const __m256i t236 = XOR_256(v222, LOAD_256(p35 + limb + VEC(1))), t237 = XOR_256(v193, t236);
    const __m256i t238 = XOR_256(t207, XOR_256(t184, t237));
    const __m256i t239 = XOR_256(v224, LOAD_256(p26 + limb + VEC(1))), t240 = XOR_256(t238, t239);
    const __m256i v241 = LOAD_256(p01346 + limb + VEC(1));
    const __m256i t242 = XOR_256(t240, v241);
    const __m256i v243 = LOAD_256(p0123456 + limb + VEC(1));
    const __m256i t244 = XOR_256(t242, v243);
    const __m256i v245 = LOAD_256(p6 + VEC(1));
    const __m256i t246 = XOR_256(t201, XOR_256(v180, v245));
    const __m256i t247 = XOR_256(t228, LOAD_256(p12356 + VEC(1)));
    /* On to the results. */
    const __m256i t248 = XOR_256(t244, XOR_256(v234, XOR_256(v204, XOR_256(t246, t247))));
    const __m256i t249 = XOR_256(v179, t212), t250 = XOR_256(t237, LOAD_256(p12356 + limb + VEC(1)));
    const __m256i t251 = XOR_256(v243, XOR_256(v215, XOR_256(t249, t250)));
    const __m256i t252 = XOR_256(v245, LOAD_256(p5 + VEC(1))), t253 = XOR_256(v195, t252);
    const __m256i t254 = XOR_256(t251, XOR_256(v234, XOR_256(t202, XOR_256(t220, XOR_256(t197, t253)))));
    const __m256i v255 = LOAD_256(p5 + limb + VEC(1));
    const __m256i t256 = XOR_256(v206, v255);
    const __m256i t257 = XOR_256(v243, XOR_256(t213, XOR_256(t225, XOR_256(t208, t256))));
    const __m256i t258 = XOR_256(t257, XOR_256(t227, XOR_256(t230, XOR_256(v187, t252))));
    const __m256i t259 = XOR_256(t236, XOR_256(t239, XOR_256(v191, v255)));
    const __m256i t260 = XOR_256(t259, XOR_256(v232, XOR_256(t198, t247)));
    const __m256i t261 = XOR_256(v241, XOR_256(t209, t250));
    const __m256i t262 = XOR_256(t261, XOR_256(v200, XOR_256(v217, t252)));
    const __m256i t263 = XOR_256(t253, XOR_256(v211, XOR_256(v222, v255))), t264 = XOR_256(v245, t256);
    STORE_256(r + limb + VEC(1), t183);
    STORE_256(r + 2 * limb + VEC(1), t190);
    STORE_256(r + 3 * limb + VEC(1), t205);
    STORE_256(r + 4 * limb + VEC(1), t221);
    STORE_256(r + 5 * limb + VEC(1), t235);
    STORE_256(r + 6 * limb + VEC(1), t248);
    STORE_256(r + 7 * limb + VEC(1), t254);
    STORE_256(r + 8 * limb + VEC(1), t258);
    STORE_256(r + 9 * limb + VEC(1), t260);
    STORE_256(r + 10 * limb + VEC(1), t262);
    STORE_256(r + 11 * limb + VEC(1), t263);
    STORE_256(r + 12 * limb + VEC(1), t264);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 330 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 56)
 *   c1 = u0 + u2 + (low(c2) << 56)
 *   c2 = u2 + u1 + (low(c3) << 56)
 *   c3 = u1 + (low(c4) << 56)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3p_165_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(14), /* from one limb to the next: 56 words */
        row = VEC(30), /* from one row to the next */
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
    /* Vectors 1 to 12 of c0, c1, c2, c3, c4, in 6 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 6; i++) {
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
    /* Vector 13 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(13));
    const __m256i t60 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(13)));
    const __m256i v61 = LOAD_256(rows + 4 * row + VEC(13));
    const __m256i t62 = XOR_256(t60, v61);
    const __m256i v63 = LOAD_256(rows + VEC(14)), v64 = LOAD_256(rows + 2 * row + VEC(14));
    const __m256i t65 = XOR_256(XOR_256(v63, v64), LOAD_256(rows + 4 * row + VEC(12)));
    const __m256i t66 = XOR_256(t62, PICK_PAIRS_256(q21, t65, 0x01));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(v63, LOAD_256(rows + row + VEC(14)));
    const __m256i t69 = XOR_256(v64, XOR_256(t68, LOAD_256(rows + 3 * row + VEC(14))));
    const __m256i t70 = PICK_PAIRS_256(q25, t69, 0x01);
    const __m256i t71 = XOR_256(q24, XOR_256(t70, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t70, 0x01)));
    const __m256i t72 = XOR_256(t67, PICK_PAIRS_256(q24, t71, 0x01)), t73 = XOR_256(t62, t72);
    const __m256i t74 = XOR_256(t71, t72);
    STORE_256(r + VEC(13), v59);
    STORE_256(r + limb + VEC(13), t73);
    STORE_256(r + 2 * limb + VEC(13), t74);
    STORE_256(r + 3 * limb + VEC(13), t71);
    STORE_256(r + 4 * limb + VEC(13), v61);
    /* Vectors 14 to 25 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q75 = t65;
    __m256i q76 = t66;
    __m256i q77 = t67;
    __m256i q78 = t71;
    __m256i q79 = t69;
    __m256i q80 = q25;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v81 = LOAD_256(rows + 2 * row + VEC(i) + VEC(14));
        const __m256i t82 = XOR_256(v81, LOAD_256(r + limb + VEC(i)));
        const __m256i t83 = XOR_256(v81, LOAD_256(rows + 3 * row + VEC(i) + VEC(14)));
        const __m256i v84 = LOAD_256(rows + 4 * row + VEC(i) + VEC(14));
        const __m256i t85 = XOR_256(t83, v84);
        const __m256i v86 = LOAD_256(rows + VEC(i) + VEC(15));
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(15));
        const __m256i t88 = XOR_256(XOR_256(v86, v87), LOAD_256(rows + 4 * row + VEC(i) + VEC(13)));
        const __m256i t89 = XOR_256(t85, PICK_PAIRS_256(q75, t88, 0x01));
        const __m256i t90 = XOR_256(XOR_256(t89, PICK_PAIRS_256(q76, t89, 0x01)), q77);
        const __m256i t91 = XOR_256(v86, LOAD_256(rows + row + VEC(i) + VEC(15)));
        const __m256i t92 = XOR_256(v87, XOR_256(t91, LOAD_256(rows + 3 * row + VEC(i) + VEC(15))));
        const __m256i t93 = PICK_PAIRS_256(q79, t92, 0x01);
        const __m256i t94 = XOR_256(q78, XOR_256(t93, PICK_PAIRS_256(PICK_PAIRS_256(q80, q79, 0x01), t93, 0x01)));
        const __m256i t95 = XOR_256(t90, PICK_PAIRS_256(q78, t94, 0x01));
        const __m256i t96 = XOR_256(XOR_256(t85, t95), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t97 = XOR_256(XOR_256(t94, t95), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t98 = XOR_256(t94, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(14), t82);
        STORE_256(r + limb + VEC(i) + VEC(14), t96);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t97);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t98);
        STORE_256(r + 4 * limb + VEC(i) + VEC(14), v84);
        q75 = t88;
        q76 = t89;
        q77 = t90;
        q78 = t94;
        q80 = q79;
        q79 = t92;
    }
    /* Vector 26 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v99 = LOAD_256(rows + 2 * row + VEC(26));
    const __m256i t100 = XOR_256(v99, LOAD_256(r + limb + VEC(12)));
    const __m256i t101 = XOR_256(v99, LOAD_256(rows + 3 * row + VEC(26)));
    const __m256i v102 = LOAD_256(rows + 4 * row + VEC(26));
    const __m256i t103 = XOR_256(t101, v102);
    const __m256i v104 = LOAD_256(rows + VEC(27)), v105 = LOAD_256(rows + 2 * row + VEC(27));
    const __m256i t106 = XOR_256(XOR_256(v104, v105), LOAD_256(rows + 4 * row + VEC(25)));
    const __m256i t107 = XOR_256(t103, PICK_PAIRS_256(q75, t106, 0x01));
    const __m256i t108 = XOR_256(q77, XOR_256(t107, PICK_PAIRS_256(q76, t107, 0x01)));
    const __m256i t109 = XOR_256(v104, LOAD_256(rows + row + VEC(27)));
    const __m256i t110 = XOR_256(v105, XOR_256(t109, LOAD_256(rows + 3 * row + VEC(27))));
    const __m256i t111 = PICK_PAIRS_256(q79, t110, 0x01);
    const __m256i t112 = XOR_256(t111, PICK_PAIRS_256(PICK_PAIRS_256(q80, q79, 0x01), t111, 0x01));
    const __m256i t113 = XOR_256(q78, t112), t114 = XOR_256(t108, PICK_PAIRS_256(q78, t113, 0x01));
    const __m256i t115 = XOR_256(XOR_256(t103, t114), LOAD_256(r + 2 * limb + VEC(12)));
    const __m256i t116 = XOR_256(XOR_256(t113, t114), LOAD_256(r + 3 * limb + VEC(12)));
    const __m256i t117 = XOR_256(t113, LOAD_256(r + 4 * limb + VEC(12)));
    STORE_256(r + VEC(26), t100);
    STORE_256(r + limb + VEC(26), t115);
    STORE_256(r + 2 * limb + VEC(26), t116);
    STORE_256(r + 3 * limb + VEC(26), t117);
    STORE_128(r + 4 * limb + VEC(26), LOW_HALF_128(v102));
    /* Vector 27 of c0, c1, c2, c3. */
    const __m256i v118 = LOAD_256(rows + 2 * row + VEC(27));
    const __m256i t119 = XOR_256(v118, LOAD_256(r + limb + VEC(13)));
    const __m256i t120 = XOR_256(v118, LOAD_256(rows + 3 * row + VEC(27)));
    const __m256i t121 = XOR_256(t120, LOAD_256(rows + 4 * row + VEC(27)));
    const __m256i v122 = LOAD_256(rows + VEC(28)), v123 = LOAD_256(rows + 2 * row + VEC(28));
    const __m256i t124 = PICK_PAIRS_256(t106, XOR_256(XOR_256(v122, v123), LOAD_256(rows + 4 * row + VEC(26))), 0x01);
    const __m256i t125 = XOR_256(t121, t124);
    const __m256i t126 = XOR_256(t108, XOR_256(t125, PICK_PAIRS_256(t107, t125, 0x01)));
    const __m256i t127 = XOR_256(v122, LOAD_256(rows + row + VEC(28)));
    const __m256i t128 = PICK_PAIRS_256(t110, XOR_256(v123, XOR_256(t127, LOAD_256(rows + 3 * row + VEC(28)))), 0x01);
    const __m256i t129 = XOR_256(t128, PICK_PAIRS_256(PICK_PAIRS_256(q79, t110, 0x01), t128, 0x01));
    const __m256i t130 = XOR_256(t113, t129), t131 = XOR_256(t126, PICK_PAIRS_256(t113, t130, 0x01));
    const __m256i t132 = XOR_256(XOR_256(t121, t131), LOAD_256(r + 2 * limb + VEC(13)));
    const __m256i t133 = XOR_256(XOR_256(t130, t131), LOAD_256(r + 3 * limb + VEC(13)));
    const __m256i t134 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(13)));
    STORE_256(r + VEC(27), t119);
    STORE_256(r + limb + VEC(27), t132);
    STORE_256(r + 2 * limb + VEC(27), t133);
    STORE_256(r + 3 * limb + VEC(27), t134);
}

/* r = a * b, of 165 words, by lanes(T3P@128 rest). r is 330 words long. */
KERNEL void bike5_avx2_mul_words_165(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(60), /* one operand of a batch of 4 rows */
        row1 = VEC(15), /* from one row to the next */
    };
    /* Split into 5 rows of 58 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 58 words */
    bike5_avx2_evaluate_t3p_165_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(186); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_58(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(76); /* b after split 1, by T3P: 5 rows of 58 words */
    bike5_avx2_evaluate_t3p_165_by2(b_rows1, b);
    bike5_avx2_to_lanes_58(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_10(batches + 8 * row1 + VEC(26) + 2);
    uint64_t *const rest = scratch + VEC(336); /* scratch for a callee */
    bike5_avx2_mul_words_53(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(336); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_58(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_116(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_165_by2(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 164 words to 5 rows of 56, padded with zeros.
 * The limbs of x have 55, 55, 54 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3p_164(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(13) + 3, /* from one limb to the next: 55 words */
        row = VEC(14), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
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
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
        STORE_256(rows + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t15);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v13);
        const __m256i v16 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t17 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v16, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t21 = XOR_256(t19, v20), t22 = XOR_256(t17, t21);
        STORE_256(rows + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t22);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v20);
        const __m256i v23 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t24 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t25 = XOR_256(v23, t24), t26 = XOR_256(v23, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v27 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t28 = XOR_256(t26, v27), t29 = XOR_256(t24, t28);
        STORE_256(rows + VEC(4 * i) + VEC(3), t25);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t29);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v23);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v27);
        const __m256i v30 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t31 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t32 = XOR_256(v30, t31), t33 = XOR_256(v30, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v34 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t35 = XOR_256(t33, v34), t36 = XOR_256(t31, t35);
        STORE_256(rows + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t36);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v30);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v34);
    }
    /* Vector 13 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t37 = JOIN_256(LOAD_128(x + VEC(13)), LOAD_MASKED_128(x + VEC(13) + 2, 2));
    const __m256i t38 = XOR_256(LOAD_256(x + limb + VEC(12) + 3), LOAD_256(x + 2 * limb + VEC(12) + 2));
    const __m256i t39 = XOR_256(t37, t38);
    const __m256i t40 = JOIN_256(LOAD_128(x + limb + VEC(13)), LOAD_MASKED_128(x + limb + VEC(13) + 2, 2));
    const __m256i t41 = XOR_256(t37, t40);
    const __m256i t42 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(13)));
    const __m256i t43 = XOR_256(t41, t42), t44 = XOR_256(t38, t43);
    STORE_256(rows + VEC(13), t39);
    STORE_256(rows + row + VEC(13), t44);
    STORE_256(rows + 2 * row + VEC(13), t37);
    STORE_256(rows + 3 * row + VEC(13), t43);
    STORE_256(rows + 4 * row + VEC(13), t42);
}

/* Put each of 4 rows of 56 words in a lane. */
KERNEL void bike5_avx2_to_lanes_56(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(14), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 14; i++) {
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

/* Zero 4 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_avx2_clear_4(uint64_t *rows) {
    /* Vector 0 of rows. */
    STORE_256(rows, ZERO_256());
}

/* r = a * b, of 6 words, by K3@128 > K2, in registers. r is 12 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_avx2_mul_words_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p2, of 2 words, by K2. */
    const __m128i v20 = LOAD_128(a + VEC(1)), v21 = LOAD_128(b + VEC(1));
    const __m128i m22 = CLMUL_128(v20, v21, 0x00), m23 = CLMUL_128(v20, v21, 0x11);
    const __m128i t24 = UNPACK_LOW_128(v20, v21), t25 = XOR_128(t24, UNPACK_HIGH_128(v20, v21));
    const __m128i t26 = XOR_128(m23, XOR_128(m22, CLMUL_128(t25, t25, 0x10)));
    const __m128i t27 = XOR_128(t19, XOR_128(m22, STRADDLE_128(t7, t26)));
    const __m128i t28 = XOR_128(t8, XOR_128(t17, t27)), t29 = XOR_128(m23, STRADDLE_128(t26, t7));
    const __m128i t30 = XOR_128(t29, t27), t31 = XOR_128(t17, t30);
    STORE_128(r + VEC(2) + 2, t29);
    /* Sub-product p01, of 2 words, by K2. */
    const __m128i t32 = XOR_128(v0, v10), t33 = XOR_128(v1, v11);
    const __m128i m34 = CLMUL_128(t32, t33, 0x00), m35 = CLMUL_128(t32, t33, 0x11);
    const __m128i t36 = UNPACK_LOW_128(t32, t33), t37 = XOR_128(t36, UNPACK_HIGH_128(t32, t33));
    const __m128i t38 = XOR_128(m35, XOR_128(m34, CLMUL_128(t37, t37, 0x10)));
    STORE_128(r + 2, XOR_128(XOR_128(m34, STRADDLE_128(t7, t38)), t18));
    const __m128i t39 = XOR_128(XOR_128(m35, STRADDLE_128(t38, t7)), t28);
    /* Sub-product p02, of 2 words, by K2. */
    const __m128i t40 = XOR_128(v0, v20), t41 = XOR_128(v1, v21);
    const __m128i m42 = CLMUL_128(t40, t41, 0x00), m43 = CLMUL_128(t40, t41, 0x11);
    const __m128i t44 = UNPACK_LOW_128(t40, t41), t45 = XOR_128(t44, UNPACK_HIGH_128(t40, t41));
    const __m128i t46 = XOR_128(m43, XOR_128(m42, CLMUL_128(t45, t45, 0x10)));
    STORE_128(r + VEC(1), XOR_128(XOR_128(m42, STRADDLE_128(t7, t46)), t39));
    const __m128i t47 = XOR_128(XOR_128(m43, STRADDLE_128(t46, t7)), t31);
    /* Sub-product p12, of 2 words, by K2. */
    const __m128i t48 = XOR_128(v10, v20), t49 = XOR_128(v11, v21);
    const __m128i m50 = CLMUL_128(t48, t49, 0x00), m51 = CLMUL_128(t48, t49, 0x11);
    const __m128i t52 = UNPACK_LOW_128(t48, t49), t53 = XOR_128(t52, UNPACK_HIGH_128(t48, t49));
    const __m128i t54 = XOR_128(m51, XOR_128(m50, CLMUL_128(t53, t53, 0x10)));
    STORE_128(r + VEC(1) + 2, XOR_128(XOR_128(m50, STRADDLE_128(t7, t54)), t47));
    STORE_128(r + VEC(2), XOR_128(XOR_128(m51, STRADDLE_128(t54, t7)), t30));
}

/* r = a * b, of 54 words, by M7@256. r is 108 words long. */
KERNEL void bike5_avx2_mul_words_54(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 8, 8, 8, 8, 6 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + VEC(2); /* a0 + a2: 8 words */
    uint64_t *const a04 = r + VEC(4); /* a0 + a4: 8 words */
    uint64_t *const a13 = r + VEC(6); /* a1 + a3: 8 words */
    uint64_t *const a26 = r + VEC(8); /* a2 + a6: 8 words */
    uint64_t *const a35 = r + VEC(10); /* a3 + a5: 8 words */
    uint64_t *const a46 = r + VEC(12); /* a4 + a6: 8 words */
    uint64_t *const a56 = r + VEC(14); /* a5 + a6: 8 words */
    uint64_t *const a1245 = r + VEC(16); /* a0 + a4 + a1 + a3 + a6 + a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a01345 = r + VEC(18); /* a0 + a4 + a1 + a3 + a5: 8 words */
    uint64_t *const a01346 = r + VEC(20); /* a0 + a4 + a1 + a3 + a6: 8 words */
    uint64_t *const a02346 = r + VEC(22); /* a3 + a0 + a4 + a2 + a6: 8 words */
    uint64_t *const a02356 = r + VEC(24); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a12356 = scratch + VEC(56); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4: 8 words */
    uint64_t *const a0123456 = scratch + VEC(60); /* a0 + a4 + a1 + a3 + a5 + a2 + a6: 8 words */
    uint64_t *const b01 = scratch + VEC(4); /* b0 + b1: 8 words */
    uint64_t *const b02 = scratch + VEC(8); /* b0 + b2: 8 words */
    uint64_t *const b04 = scratch + VEC(12); /* b0 + b4: 8 words */
    uint64_t *const b13 = scratch + VEC(16); /* b1 + b3: 8 words */
    uint64_t *const b26 = scratch + VEC(20); /* b2 + b6: 8 words */
    uint64_t *const b35 = scratch + VEC(24); /* b3 + b5: 8 words */
    uint64_t *const b46 = scratch + VEC(28); /* b4 + b6: 8 words */
    uint64_t *const b56 = scratch + VEC(32); /* b5 + b6: 8 words */
    uint64_t *const b1245 = scratch + VEC(36); /* b0 + b4 + b1 + b3 + b6 + b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b01345 = scratch + VEC(40); /* b0 + b4 + b1 + b3 + b5: 8 words */
    uint64_t *const b01346 = scratch + VEC(44); /* b0 + b4 + b1 + b3 + b6: 8 words */
    uint64_t *const b02346 = scratch + VEC(48); /* b3 + b0 + b4 + b2 + b6: 8 words */
    uint64_t *const b02356 = scratch + VEC(52); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b12356 = scratch + VEC(58); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4: 8 words */
    uint64_t *const b0123456 = scratch + VEC(62); /* b0 + b4 + b1 + b3 + b5 + b2 + b6: 8 words */
    /* Vector 0 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(v0, v3);
    const __m256i v5 = LOAD_256(a + 4 * limb);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(a + 3 * limb);
    const __m256i t8 = XOR_256(v1, v7);
    const __m256i v9 = LOAD_256(a + 6 * limb);
    const __m256i t10 = XOR_256(v3, v9);
    const __m256i v11 = LOAD_256(a + 5 * limb);
    const __m256i t12 = XOR_256(v7, v11), t13 = XOR_256(v5, v9);
    const __m256i t14 = XOR_256(v9, v11), t15 = XOR_256(t6, t8);
    const __m256i t16 = XOR_256(v9, t15), t17 = XOR_256(v11, t15);
    const __m256i t18 = XOR_256(t10, t17), t19 = XOR_256(t6, t18);
    const __m256i t20 = XOR_256(t2, t19), t21 = XOR_256(t16, t20);
    const __m256i t22 = XOR_256(t10, XOR_256(t6, v7));
    STORE_256(a01, t2);
    STORE_256(a02, t4);
    STORE_256(a04, t6);
    STORE_256(a13, t8);
    STORE_256(a26, t10);
    STORE_256(a35, t12);
    STORE_256(a46, t13);
    STORE_256(a56, t14);
    STORE_256(a1245, t21);
    STORE_256(a01345, t17);
    STORE_256(a01346, t16);
    STORE_256(a02346, t22);
    STORE_256(a02356, t20);
    STORE_256(a12356, t19);
    STORE_256(a0123456, t18);
    /* Vector 1 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456; zeros stand beyond the ends of a6. */
    const __m256i v23 = LOAD_256(a + VEC(1)), v24 = LOAD_256(a + limb + VEC(1));
    const __m256i t25 = XOR_256(v23, v24);
    const __m256i v26 = LOAD_256(a + 2 * limb + VEC(1));
    const __m256i t27 = XOR_256(v23, v26);
    const __m256i v28 = LOAD_256(a + 4 * limb + VEC(1));
    const __m256i t29 = XOR_256(v23, v28);
    const __m256i v30 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t31 = XOR_256(v24, v30);
    const __m256i t32 = WIDEN_256(LOAD_128(a + 6 * limb + VEC(1)));
    const __m256i t33 = XOR_256(v26, t32);
    const __m256i v34 = LOAD_256(a + 5 * limb + VEC(1));
    const __m256i t35 = XOR_256(v30, v34), t36 = XOR_256(v28, t32);
    const __m256i t37 = XOR_256(t32, v34), t38 = XOR_256(t29, t31);
    const __m256i t39 = XOR_256(t32, t38), t40 = XOR_256(v34, t38);
    const __m256i t41 = XOR_256(t33, t40), t42 = XOR_256(t29, t41);
    const __m256i t43 = XOR_256(t25, t42), t44 = XOR_256(t39, t43);
    const __m256i t45 = XOR_256(t33, XOR_256(t29, v30));
    STORE_256(a01 + VEC(1), t25);
    STORE_256(a02 + VEC(1), t27);
    STORE_256(a04 + VEC(1), t29);
    STORE_256(a13 + VEC(1), t31);
    STORE_256(a26 + VEC(1), t33);
    STORE_256(a35 + VEC(1), t35);
    STORE_256(a46 + VEC(1), t36);
    STORE_256(a56 + VEC(1), t37);
    STORE_256(a1245 + VEC(1), t44);
    STORE_256(a01345 + VEC(1), t40);
    STORE_256(a01346 + VEC(1), t39);
    STORE_256(a02346 + VEC(1), t45);
    STORE_256(a02356 + VEC(1), t43);
    STORE_256(a12356 + VEC(1), t42);
    STORE_256(a0123456 + VEC(1), t41);
    /* Vector 0 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456. */
    const __m256i v46 = LOAD_256(b), v47 = LOAD_256(b + limb);
    const __m256i t48 = XOR_256(v46, v47);
    const __m256i v49 = LOAD_256(b + 2 * limb);
    const __m256i t50 = XOR_256(v46, v49);
    const __m256i v51 = LOAD_256(b + 4 * limb);
    const __m256i t52 = XOR_256(v46, v51);
    const __m256i v53 = LOAD_256(b + 3 * limb);
    const __m256i t54 = XOR_256(v47, v53);
    const __m256i v55 = LOAD_256(b + 6 * limb);
    const __m256i t56 = XOR_256(v49, v55);
    const __m256i v57 = LOAD_256(b + 5 * limb);
    const __m256i t58 = XOR_256(v53, v57), t59 = XOR_256(v51, v55);
    const __m256i t60 = XOR_256(v55, v57), t61 = XOR_256(t52, t54);
    const __m256i t62 = XOR_256(v55, t61), t63 = XOR_256(v57, t61);
    const __m256i t64 = XOR_256(t56, t63), t65 = XOR_256(t52, t64);
    const __m256i t66 = XOR_256(t48, t65), t67 = XOR_256(t62, t66);
    const __m256i t68 = XOR_256(t56, XOR_256(t52, v53));
    STORE_256(b01, t48);
    STORE_256(b02, t50);
    STORE_256(b04, t52);
    STORE_256(b13, t54);
    STORE_256(b26, t56);
    STORE_256(b35, t58);
    STORE_256(b46, t59);
    STORE_256(b56, t60);
    STORE_256(b1245, t67);
    STORE_256(b01345, t63);
    STORE_256(b01346, t62);
    STORE_256(b02346, t68);
    STORE_256(b02356, t66);
    STORE_256(b12356, t65);
    STORE_256(b0123456, t64);
    /* Vector 1 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456; zeros stand beyond the ends of b6. */
    const __m256i v69 = LOAD_256(b + VEC(1)), v70 = LOAD_256(b + limb + VEC(1));
    const __m256i t71 = XOR_256(v69, v70);
    const __m256i v72 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t73 = XOR_256(v69, v72);
    const __m256i v74 = LOAD_256(b + 4 * limb + VEC(1));
    const __m256i t75 = XOR_256(v69, v74);
    const __m256i v76 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t77 = XOR_256(v70, v76);
    const __m256i t78 = WIDEN_256(LOAD_128(b + 6 * limb + VEC(1)));
    const __m256i t79 = XOR_256(v72, t78);
    const __m256i v80 = LOAD_256(b + 5 * limb + VEC(1));
    const __m256i t81 = XOR_256(v76, v80), t82 = XOR_256(v74, t78);
    const __m256i t83 = XOR_256(t78, v80), t84 = XOR_256(t75, t77);
    const __m256i t85 = XOR_256(t78, t84), t86 = XOR_256(v80, t84);
    const __m256i t87 = XOR_256(t79, t86), t88 = XOR_256(t75, t87);
    const __m256i t89 = XOR_256(t71, t88), t90 = XOR_256(t85, t89);
    const __m256i t91 = XOR_256(t79, XOR_256(t75, v76));
    STORE_256(b01 + VEC(1), t71);
    STORE_256(b02 + VEC(1), t73);
    STORE_256(b04 + VEC(1), t75);
    STORE_256(b13 + VEC(1), t77);
    STORE_256(b26 + VEC(1), t79);
    STORE_256(b35 + VEC(1), t81);
    STORE_256(b46 + VEC(1), t82);
    STORE_256(b56 + VEC(1), t83);
    STORE_256(b1245 + VEC(1), t90);
    STORE_256(b01345 + VEC(1), t86);
    STORE_256(b01346 + VEC(1), t85);
    STORE_256(b02346 + VEC(1), t91);
    STORE_256(b02356 + VEC(1), t89);
    STORE_256(b12356 + VEC(1), t88);
    STORE_256(b0123456 + VEC(1), t87);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    bike5_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(4); /* a02 * b02: 16 words */
    bike5_avx2_mul_words_8(p02, a02, b02);
    uint64_t *const p04 = scratch + VEC(8); /* a04 * b04: 16 words */
    bike5_avx2_mul_words_8(p04, a04, b04);
    uint64_t *const p13 = scratch + VEC(12); /* a13 * b13: 16 words */
    bike5_avx2_mul_words_8(p13, a13, b13);
    uint64_t *const p26 = scratch + VEC(16); /* a26 * b26: 16 words */
    bike5_avx2_mul_words_8(p26, a26, b26);
    uint64_t *const p35 = scratch + VEC(20); /* a35 * b35: 16 words */
    bike5_avx2_mul_words_8(p35, a35, b35);
    uint64_t *const p46 = scratch + VEC(24); /* a46 * b46: 16 words */
    bike5_avx2_mul_words_8(p46, a46, b46);
    uint64_t *const p56 = scratch + VEC(28); /* a56 * b56: 16 words */
    bike5_avx2_mul_words_8(p56, a56, b56);
    uint64_t *const p1245 = scratch + VEC(32); /* a1245 * b1245: 16 words */
    bike5_avx2_mul_words_8(p1245, a1245, b1245);
    uint64_t *const p01345 = scratch + VEC(36); /* a01345 * b01345: 16 words */
    bike5_avx2_mul_words_8(p01345, a01345, b01345);
    uint64_t *const p01346 = scratch + VEC(40); /* a01346 * b01346: 16 words */
    bike5_avx2_mul_words_8(p01346, a01346, b01346);
    uint64_t *const p02346 = scratch + VEC(44); /* a02346 * b02346: 16 words */
    bike5_avx2_mul_words_8(p02346, a02346, b02346);
    uint64_t *const p02356 = scratch + VEC(48); /* a02356 * b02356: 16 words */
    bike5_avx2_mul_words_8(p02356, a02356, b02356);
    uint64_t *const p12356 = scratch + VEC(52); /* a12356 * b12356: 16 words */
    bike5_avx2_mul_words_8(p12356, a12356, b12356);
    uint64_t *const p0123456 = scratch + VEC(56); /* a0123456 * b0123456: 16 words */
    bike5_avx2_mul_words_8(p0123456, a0123456, b0123456);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike5_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    bike5_avx2_mul_words_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(8); /* a2 * b2: 16 words */
    bike5_avx2_mul_words_8(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p3 = r + VEC(12); /* a3 * b3: 16 words */
    bike5_avx2_mul_words_8(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(16); /* a4 * b4: 16 words */
    bike5_avx2_mul_words_8(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p5 = r + VEC(20); /* a5 * b5: 16 words */
    bike5_avx2_mul_words_8(p5, a + 5 * limb, b + 5 * limb);
    uint64_t *const p6 = r + VEC(24); /* a6 * b6: 12 words */
    bike5_avx2_mul_words_6(p6, a + 6 * limb, b + 6 * limb);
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
    /* Vector 0 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12. */
    const __m256i v92 = LOAD_256(p0 + limb), v93 = LOAD_256(p0);
    const __m256i t94 = XOR_256(v93, LOAD_256(p1));
    const __m256i v95 = LOAD_256(p01);
    const __m256i t96 = XOR_256(v92, XOR_256(t94, v95)), t97 = XOR_256(v92, LOAD_256(p1 + limb));
    const __m256i v98 = LOAD_256(p01 + limb);
    const __m256i t99 = XOR_256(t97, v98);
    const __m256i v100 = LOAD_256(p2);
    const __m256i t101 = XOR_256(t94, v100);
    const __m256i v102 = LOAD_256(p02);
    const __m256i t103 = XOR_256(t99, XOR_256(t101, v102));
    const __m256i v104 = LOAD_256(p2 + limb);
    const __m256i t105 = XOR_256(t97, v104);
    const __m256i v106 = LOAD_256(p02 + limb);
    const __m256i t107 = XOR_256(t105, v106);
    const __m256i v108 = LOAD_256(p56);
    const __m256i t109 = XOR_256(v108, LOAD_256(p1245));
    /* On to u11. */
    const __m256i t110 = XOR_256(v95, t109), t111 = XOR_256(t110, LOAD_256(p02346));
    const __m256i t112 = XOR_256(v100, LOAD_256(p13));
    const __m256i v113 = LOAD_256(p46);
    const __m256i t114 = XOR_256(t112, v113), t115 = XOR_256(t114, LOAD_256(p02356));
    const __m256i t116 = XOR_256(t111, t115);
    const __m256i v117 = LOAD_256(p01345);
    const __m256i t118 = XOR_256(t107, XOR_256(t116, v117));
    const __m256i v119 = LOAD_256(p56 + limb);
    const __m256i t120 = XOR_256(v119, LOAD_256(p1245 + limb)), t121 = XOR_256(v98, t120);
    const __m256i t122 = XOR_256(t121, LOAD_256(p02346 + limb));
    const __m256i t123 = XOR_256(v104, LOAD_256(p13 + limb));
    /* On to u16. */
    const __m256i v124 = LOAD_256(p46 + limb);
    const __m256i t125 = XOR_256(t123, v124), t126 = XOR_256(t125, LOAD_256(p02356 + limb));
    const __m256i t127 = XOR_256(t122, t126);
    const __m256i v128 = LOAD_256(p01345 + limb);
    const __m256i t129 = XOR_256(t127, v128);
    const __m256i v130 = LOAD_256(p4);
    const __m256i t131 = XOR_256(t94, v130);
    const __m256i v132 = LOAD_256(p3);
    const __m256i t133 = XOR_256(v132, LOAD_256(p04));
    const __m256i t134 = XOR_256(t129, XOR_256(t112, XOR_256(t131, t133)));
    const __m256i v135 = LOAD_256(p4 + limb);
    const __m256i t136 = XOR_256(t97, v135);
    const __m256i v137 = LOAD_256(p3 + limb);
    const __m256i t138 = XOR_256(v137, LOAD_256(p04 + limb)), t139 = XOR_256(t123, XOR_256(t136, t138));
    const __m256i t140 = XOR_256(v130, LOAD_256(p35));
    /* On to u22. */
    const __m256i t141 = XOR_256(v102, t140), t142 = XOR_256(t109, XOR_256(t94, t141));
    const __m256i t143 = XOR_256(v132, LOAD_256(p26)), t144 = XOR_256(t142, t143);
    const __m256i v145 = LOAD_256(p01346);
    const __m256i t146 = XOR_256(t144, v145);
    const __m256i v147 = LOAD_256(p0123456);
    const __m256i t148 = XOR_256(t139, XOR_256(t146, v147)), t149 = XOR_256(v135, LOAD_256(p35 + limb));
    const __m256i t150 = XOR_256(v106, t149), t151 = XOR_256(t120, XOR_256(t97, t150));
    const __m256i t152 = XOR_256(v137, LOAD_256(p26 + limb)), t153 = XOR_256(t151, t152);
    const __m256i v154 = LOAD_256(p01346 + limb);
    const __m256i t155 = XOR_256(t153, v154);
    const __m256i v156 = LOAD_256(p0123456 + limb);
    const __m256i t157 = XOR_256(t155, v156);
    const __m256i v158 = LOAD_256(p6);
    const __m256i t159 = XOR_256(t114, XOR_256(v93, v158)), t160 = XOR_256(t141, LOAD_256(p12356));
    /* On to u26. */
    const __m256i t161 = XOR_256(t157, XOR_256(v147, XOR_256(v117, XOR_256(t159, t160))));
    const __m256i v162 = LOAD_256(p6 + limb);
    const __m256i t163 = XOR_256(t125, XOR_256(v92, v162)), t164 = XOR_256(t150, LOAD_256(p12356 + limb));
    const __m256i t165 = XOR_256(v156, XOR_256(v128, XOR_256(t163, t164)));
    const __m256i t166 = XOR_256(v158, LOAD_256(p5)), t167 = XOR_256(v108, t166);
    const __m256i t168 = XOR_256(t165, XOR_256(v147, XOR_256(t115, XOR_256(t133, XOR_256(t110, t167)))));
    const __m256i t169 = XOR_256(v162, LOAD_256(p5 + limb));
    /* On to the results. */
    const __m256i t170 = XOR_256(v119, t169);
    const __m256i t171 = XOR_256(v156, XOR_256(t126, XOR_256(t138, XOR_256(t121, t170))));
    const __m256i t172 = XOR_256(t171, XOR_256(t140, XOR_256(t143, XOR_256(v100, t166))));
    const __m256i t173 = XOR_256(t149, XOR_256(t152, XOR_256(v104, t169)));
    const __m256i t174 = XOR_256(t173, XOR_256(v145, XOR_256(t111, t160)));
    const __m256i t175 = XOR_256(v154, XOR_256(t122, t164));
    const __m256i t176 = XOR_256(t175, XOR_256(v113, XOR_256(v130, t166)));
    const __m256i t177 = XOR_256(t167, XOR_256(v124, XOR_256(v135, t169))), t178 = XOR_256(v158, t170);
    STORE_256(r + limb, t96);
    STORE_256(r + 2 * limb, t103);
    STORE_256(r + 3 * limb, t118);
    STORE_256(r + 4 * limb, t134);
    STORE_256(r + 5 * limb, t148);
    STORE_256(r + 6 * limb, t161);
    STORE_256(r + 7 * limb, t168);
    STORE_256(r + 8 * limb, t172);
    STORE_256(r + 9 * limb, t174);
    STORE_256(r + 10 * limb, t176);
    STORE_256(r + 11 * limb, t177);
    STORE_256(r + 12 * limb, t178);
    /* Vector 1 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12; zeros stand beyond the ends of
     * p6.1. */
    const __m256i v179 = LOAD_256(p0 + limb + VEC(1)), v180 = LOAD_256(p0 + VEC(1));
    const __m256i t181 = XOR_256(v180, LOAD_256(p1 + VEC(1)));
    const __m256i v182 = LOAD_256(p01 + VEC(1));
    const __m256i t183 = XOR_256(v179, XOR_256(t181, v182));
    const __m256i t184 = XOR_256(v179, LOAD_256(p1 + limb + VEC(1)));
    const __m256i v185 = LOAD_256(p01 + limb + VEC(1));
    const __m256i t186 = XOR_256(t184, v185);
    const __m256i v187 = LOAD_256(p2 + VEC(1));
    const __m256i t188 = XOR_256(t181, v187);
    const __m256i v189 = LOAD_256(p02 + VEC(1));
    const __m256i t190 = XOR_256(t186, XOR_256(t188, v189));
    const __m256i v191 = LOAD_256(p2 + limb + VEC(1));
    const __m256i t192 = XOR_256(t184, v191);
    const __m256i v193 = LOAD_256(p02 + limb + VEC(1));
    const __m256i t194 = XOR_256(t192, v193);
    const __m256i v195 = LOAD_256(p56 + VEC(1));
    const __m256i t196 = XOR_256(v195, LOAD_256(p1245 + VEC(1)));
    /* On to u11. */
    const __m256i t197 = XOR_256(v182, t196), t198 = XOR_256(t197, LOAD_256(p02346 + VEC(1)));
    const __m256i t199 = XOR_256(v187, LOAD_256(p13 + VEC(1)));
    const __m256i v200 = LOAD_256(p46 + VEC(1));
    const __m256i t201 = XOR_256(t199, v200), t202 = XOR_256(t201, LOAD_256(p02356 + VEC(1)));
    const __m256i t203 = XOR_256(t198, t202);
    const __m256i v204 = LOAD_256(p01345 + VEC(1));
    const __m256i t205 = XOR_256(t194, XOR_256(t203, v204));
    const __m256i v206 = LOAD_256(p56 + limb + VEC(1));
    const __m256i t207 = XOR_256(v206, LOAD_256(p1245 + limb + VEC(1))), t208 = XOR_256(v185, t207);
    const __m256i t209 = XOR_256(t208, LOAD_256(p02346 + limb + VEC(1)));
    const __m256i t210 = XOR_256(v191, LOAD_256(p13 + limb + VEC(1)));
    /* On to u16. */
    const __m256i v211 = LOAD_256(p46 + limb + VEC(1));
    const __m256i t212 = XOR_256(t210, v211), t213 = XOR_256(t212, LOAD_256(p02356 + limb + VEC(1)));
    const __m256i t214 = XOR_256(t209, t213);
    const __m256i v215 = LOAD_256(p01345 + limb + VEC(1));
    const __m256i t216 = XOR_256(t214, v215);
    const __m256i v217 = LOAD_256(p4 + VEC(1));
    const __m256i t218 = XOR_256(t181, v217);
    const __m256i v219 = LOAD_256(p3 + VEC(1));
    const __m256i t220 = XOR_256(v219, LOAD_256(p04 + VEC(1)));
    const __m256i t221 = XOR_256(t216, XOR_256(t199, XOR_256(t218, t220)));
    const __m256i v222 = LOAD_256(p4 + limb + VEC(1));
    const __m256i t223 = XOR_256(t184, v222);
    const __m256i v224 = LOAD_256(p3 + limb + VEC(1));
    const __m256i t225 = XOR_256(v224, LOAD_256(p04 + limb + VEC(1)));
    const __m256i t226 = XOR_256(t210, XOR_256(t223, t225)), t227 = XOR_256(v217, LOAD_256(p35 + VEC(1)));
    /* On to u22. */
    const __m256i t228 = XOR_256(v189, t227), t229 = XOR_256(t196, XOR_256(t181, t228));
    const __m256i t230 = XOR_256(v219, LOAD_256(p26 + VEC(1))), t231 = XOR_256(t229, t230);
    const __m256i v232 = LOAD_256(p01346 + VEC(1));
    const __m256i t233 = XOR_256(t231, v232);
    const __m256i v234 = LOAD_256(p0123456 + VEC(1));
    const __m256i t235 = XOR_256(t226, XOR_256(t233, v234));
    const __m256i t236 = XOR_256(v222, LOAD_256(p35 + limb + VEC(1))), t237 = XOR_256(v193, t236);
    const __m256i t238 = XOR_256(t207, XOR_256(t184, t237));
    const __m256i t239 = XOR_256(v224, LOAD_256(p26 + limb + VEC(1))), t240 = XOR_256(t238, t239);
    const __m256i v241 = LOAD_256(p01346 + limb + VEC(1));
    const __m256i t242 = XOR_256(t240, v241);
    const __m256i v243 = LOAD_256(p0123456 + limb + VEC(1));
    const __m256i t244 = XOR_256(t242, v243);
    const __m256i v245 = LOAD_256(p6 + VEC(1));
    const __m256i t246 = XOR_256(t201, XOR_256(v180, v245));
    const __m256i t247 = XOR_256(t228, LOAD_256(p12356 + VEC(1)));
    /* On to the results. */
    const __m256i t248 = XOR_256(t244, XOR_256(v234, XOR_256(v204, XOR_256(t246, t247))));
    const __m256i t249 = XOR_256(v179, t212), t250 = XOR_256(t237, LOAD_256(p12356 + limb + VEC(1)));
    const __m256i t251 = XOR_256(v243, XOR_256(v215, XOR_256(t249, t250)));
    const __m256i t252 = XOR_256(v245, LOAD_256(p5 + VEC(1))), t253 = XOR_256(v195, t252);
    const __m256i t254 = XOR_256(t251, XOR_256(v234, XOR_256(t202, XOR_256(t220, XOR_256(t197, t253)))));
    const __m256i v255 = LOAD_256(p5 + limb + VEC(1));
    const __m256i t256 = XOR_256(v206, v255);
    const __m256i t257 = XOR_256(v243, XOR_256(t213, XOR_256(t225, XOR_256(t208, t256))));
    const __m256i t258 = XOR_256(t257, XOR_256(t227, XOR_256(t230, XOR_256(v187, t252))));
    const __m256i t259 = XOR_256(t236, XOR_256(t239, XOR_256(v191, v255)));
    const __m256i t260 = XOR_256(t259, XOR_256(v232, XOR_256(t198, t247)));
    const __m256i t261 = XOR_256(v241, XOR_256(t209, t250));
    const __m256i t262 = XOR_256(t261, XOR_256(v200, XOR_256(v217, t252)));
    const __m256i t263 = XOR_256(t253, XOR_256(v211, XOR_256(v222, v255))), t264 = XOR_256(v245, t256);
    STORE_256(r + limb + VEC(1), t183);
    STORE_256(r + 2 * limb + VEC(1), t190);
    STORE_256(r + 3 * limb + VEC(1), t205);
    STORE_256(r + 4 * limb + VEC(1), t221);
    STORE_256(r + 5 * limb + VEC(1), t235);
    STORE_256(r + 6 * limb + VEC(1), t248);
    STORE_256(r + 7 * limb + VEC(1), t254);
    STORE_256(r + 8 * limb + VEC(1), t258);
    STORE_256(r + 9 * limb + VEC(1), t260);
    STORE_256(r + 10 * limb + VEC(1), t262);
    STORE_256(r + 11 * limb + VEC(1), t263);
    STORE_256(r + 12 * limb + VEC(1), t264);
}

/* r = a * b, of 19 words in each of 4 lanes, by K2. r is 38 vectors long. */
KERNEL void bike5_avx2_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(10) }; /* from one limb to the next: 10 vectors */
    /* Evaluate. The limbs have 10, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 10 vectors */
    uint64_t *const b01 = r + VEC(10); /* b0 + b1: 10 vectors */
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
    /* Vectors 8 to 9 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(8)), LOAD_256(a + limb + VEC(8)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(8)), LOAD_256(b + limb + VEC(8)));
    STORE_256(a01 + VEC(8), t4);
    STORE_256(b01 + VEC(8), t5);
    const __m256i v6 = LOAD_256(b + VEC(9));
    STORE_256(a01 + VEC(9), LOAD_256(a + VEC(9)));
    STORE_256(b01 + VEC(9), v6);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 vectors */
    uint64_t *const rest = scratch + VEC(20); /* scratch for a callee */
    bike5_avx2_mul_lanes_10(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    bike5_avx2_mul_lanes_10(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 18 vectors */
    bike5_avx2_mul_lanes_9(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 8 to 9 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(8))), LOAD_256(p01 + VEC(8)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t17);
    STORE_256(r + 2 * limb + VEC(8), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(9)), LOAD_256(p1 + VEC(9)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(9))), LOAD_256(p01 + VEC(9)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(9)));
    STORE_256(r + limb + VEC(9), t20);
    STORE_256(r + 2 * limb + VEC(9), t21);
}

/* r = a * b, of 56 words in each of 4 lanes, by T3P. r is 112 vectors long. */
KERNEL void bike5_avx2_mul_lanes_56(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(19) }; /* from one limb to the next: 19 vectors */
    /* Evaluate. The limbs have 19, 19, 18 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 19 vectors */
    uint64_t *const a_y1 = r + VEC(19); /* a0 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const a_y2 = r + VEC(39); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const b012 = r + VEC(59); /* b0 + b1 + b2: 19 vectors */
    uint64_t *const b_y1 = r + VEC(78); /* b0 + (b1 << 1) + (b2 << 2): 20 vectors */
    uint64_t *const b_y2 = scratch + VEC(102); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 20 vectors */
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(18));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(18)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(17)), LOAD_256(a + 2 * limb + VEC(16)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(18));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(18)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(17)), LOAD_256(b + 2 * limb + VEC(16)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(18), t39);
    STORE_256(a_y1 + VEC(18), t41);
    STORE_256(a_y2 + VEC(18), t42);
    STORE_256(b012 + VEC(18), t44);
    STORE_256(b_y1 + VEC(18), t46);
    STORE_256(b_y2 + VEC(18), t47);
    /* Vector 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(18)), LOAD_256(a + 2 * limb + VEC(17)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(18)), LOAD_256(b + 2 * limb + VEC(17)));
    STORE_256(a_y1 + VEC(19), t48);
    STORE_256(a_y2 + VEC(19), t48);
    STORE_256(b_y1 + VEC(19), t49);
    STORE_256(b_y2 + VEC(19), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 vectors */
    uint64_t *const rest = scratch + VEC(40); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(40); /* a_y2 * b_y2: 40 vectors */
    uint64_t *const rest_2 = scratch + VEC(80); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(80); /* a0 * b0: 38 vectors */
    uint64_t *const rest_3 = scratch + VEC(118); /* scratch for a callee */
    bike5_avx2_mul_lanes_19(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(118); /* a012 * b012: 38 vectors */
    uint64_t *const rest_4 = scratch + VEC(156); /* scratch for a callee */
    bike5_avx2_mul_lanes_19(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 36 vectors */
    bike5_avx2_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 19)
     *   c1 = u0 + u2 + (low(c2) << 19)
     *   c2 = u2 + u1 + (low(c3) << 19)
     *   c3 = u1 + (low(c4) << 19)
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
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 19 to 34 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 8; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(19));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(19)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(19)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(20));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(20));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(16))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(20)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(20));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(19), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(19), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(19), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(19), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(20)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(21));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(21));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(17))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(21)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(21)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(20), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(20), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(20), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(20), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 35 to 36 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(35));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(16)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(35))), LOAD_256(p2 + VEC(35)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(36)), v135 = LOAD_256(p0 + VEC(36));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(32)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(16)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(36))), LOAD_256(p012 + VEC(36)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(16)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(16)));
    STORE_256(r + VEC(35), t132);
    STORE_256(r + limb + VEC(35), t138);
    STORE_256(r + 2 * limb + VEC(35), t141);
    STORE_256(r + 3 * limb + VEC(35), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(36));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(17)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(36)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(37)), v147 = LOAD_256(p0 + VEC(37));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(33)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(17)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(37))), LOAD_256(p012 + VEC(37)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(17)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(17)));
    STORE_256(r + VEC(36), t144);
    STORE_256(r + limb + VEC(36), t150);
    STORE_256(r + 2 * limb + VEC(36), t153);
    STORE_256(r + 3 * limb + VEC(36), t154);
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(37));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(18)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(37)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(38));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(34))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(18)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(38))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(18)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(18)));
    STORE_256(r + VEC(37), t156);
    STORE_256(r + limb + VEC(37), t160);
    STORE_256(r + 2 * limb + VEC(37), t162);
    STORE_256(r + 3 * limb + VEC(37), t163);
}

/* Take 4 rows of 112 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_112(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(28), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 28; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 328 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 55)
 *   c1 = u0 + u2 + (low(c2) << 55)
 *   c2 = u2 + u1 + (low(c3) << 55)
 *   c3 = u1 + (low(c4) << 55)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3p_164(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(13) + 3, /* from one limb to the next: 55 words */
        row = VEC(28), /* from one row to the next */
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
    /* Vectors 1 to 12 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vector 13 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v51 = LOAD_256(rows + 2 * row + VEC(13)), v52 = LOAD_256(r + limb);
    const __m256i t53 = ZERO_256();
    const __m256i t54 = XOR_256(v51, STRADDLE_256(t53, PICK_PAIRS_256(t53, v52, 0x01)));
    const __m256i t55 = XOR_256(v51, LOAD_256(rows + 3 * row + VEC(13)));
    const __m256i v56 = LOAD_256(rows + 4 * row + VEC(13));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i v58 = LOAD_256(rows + VEC(14)), v59 = LOAD_256(rows + 2 * row + VEC(14));
    const __m256i t60 = XOR_256(v56, XOR_256(v58, v59));
    const __m256i t61 = XOR_256(t57, STRADDLE_256(q24, PICK_PAIRS_256(q24, t60, 0x01)));
    const __m256i t62 = XOR_256(t61, STRADDLE_256(PICK_PAIRS_256(q25, t61, 0x01), t61));
    const __m256i t63 = XOR_256(q27, XOR_256(t62, PICK_PAIRS_256(q26, t62, 0x01)));
    const __m256i t64 = XOR_256(v58, LOAD_256(rows + row + VEC(14)));
    const __m256i t65 = XOR_256(v59, XOR_256(t64, LOAD_256(rows + 3 * row + VEC(14))));
    const __m256i t66 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t65, 0x01));
    const __m256i t67 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t66, 0x01);
    const __m256i t68 = XOR_256(t66, STRADDLE_256(t67, t66));
    const __m256i t69 = XOR_256(q28, XOR_256(t68, PICK_PAIRS_256(q31, t68, 0x01)));
    const __m256i t70 = XOR_256(t63, STRADDLE_256(PICK_PAIRS_256(q28, t69, 0x01), t69));
    const __m256i t71 = XOR_256(t57, t70);
    const __m256i t72 = XOR_256(t71, STRADDLE_256(t53, PICK_PAIRS_256(t53, LOAD_256(r + 2 * limb), 0x01)));
    const __m256i t73 = XOR_256(t69, t70);
    const __m256i t74 = XOR_256(t73, STRADDLE_256(t53, PICK_PAIRS_256(t53, LOAD_256(r + 3 * limb), 0x01)));
    const __m256i t75 = XOR_256(t69, STRADDLE_256(t53, PICK_PAIRS_256(t53, LOAD_256(r + 4 * limb), 0x01)));
    STORE_256(r + VEC(13), t54);
    STORE_256(r + limb + VEC(13), t72);
    STORE_256(r + 2 * limb + VEC(13), t74);
    STORE_256(r + 3 * limb + VEC(13), t75);
    STORE_256(r + 4 * limb + VEC(13), v56);
    /* Vectors 14 to 26 of c0, c1, c2, c3, c4, in 13 turns. Terms that a later turn needs are carried. */
    __m256i q76 = t60;
    __m256i q77 = t61;
    __m256i q78 = t62;
    __m256i q79 = t63;
    __m256i q80 = t69;
    __m256i q81 = t65;
    __m256i q82 = q29;
    __m256i q83 = t68;
    for (size_t i = 0; i < 13; i++) {
        const __m256i v84 = LOAD_256(rows + 2 * row + VEC(i) + VEC(14));
        const __m256i t85 = XOR_256(v84, LOAD_256(r + limb + VEC(i) + 1));
        const __m256i t86 = XOR_256(v84, LOAD_256(rows + 3 * row + VEC(i) + VEC(14)));
        const __m256i v87 = LOAD_256(rows + 4 * row + VEC(i) + VEC(14));
        const __m256i t88 = XOR_256(t86, v87);
        const __m256i v89 = LOAD_256(rows + VEC(i) + VEC(15));
        const __m256i v90 = LOAD_256(rows + 2 * row + VEC(i) + VEC(15));
        const __m256i t91 = XOR_256(v87, XOR_256(v89, v90));
        const __m256i t92 = XOR_256(t88, STRADDLE_256(q76, PICK_PAIRS_256(q76, t91, 0x01)));
        const __m256i t93 = XOR_256(t92, STRADDLE_256(PICK_PAIRS_256(q77, t92, 0x01), t92));
        const __m256i t94 = XOR_256(XOR_256(t93, PICK_PAIRS_256(q78, t93, 0x01)), q79);
        const __m256i t95 = XOR_256(v89, LOAD_256(rows + row + VEC(i) + VEC(15)));
        const __m256i t96 = XOR_256(v90, XOR_256(t95, LOAD_256(rows + 3 * row + VEC(i) + VEC(15))));
        const __m256i t97 = STRADDLE_256(q81, PICK_PAIRS_256(q81, t96, 0x01));
        const __m256i t98 = PICK_PAIRS_256(STRADDLE_256(q82, PICK_PAIRS_256(q82, q81, 0x01)), t97, 0x01);
        const __m256i t99 = XOR_256(t97, STRADDLE_256(t98, t97));
        const __m256i t100 = XOR_256(q80, XOR_256(t99, PICK_PAIRS_256(q83, t99, 0x01)));
        const __m256i t101 = XOR_256(t94, STRADDLE_256(PICK_PAIRS_256(q80, t100, 0x01), t100));
        const __m256i t102 = XOR_256(XOR_256(t88, t101), LOAD_256(r + 2 * limb + VEC(i) + 1));
        const __m256i t103 = XOR_256(XOR_256(t100, t101), LOAD_256(r + 3 * limb + VEC(i) + 1));
        const __m256i t104 = XOR_256(t100, LOAD_256(r + 4 * limb + VEC(i) + 1));
        STORE_256(r + VEC(i) + VEC(14), t85);
        STORE_256(r + limb + VEC(i) + VEC(14), t102);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t103);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t104);
        STORE_256(r + 4 * limb + VEC(i) + VEC(14), v87);
        q76 = t91;
        q77 = t92;
        q78 = t93;
        q79 = t94;
        q80 = t100;
        q82 = q81;
        q81 = t96;
        q83 = t99;
    }
    /* Vector 27 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row1, row2, row3. */
    const __m256i v105 = LOAD_256(rows + 2 * row + VEC(27));
    const __m256i t106 = XOR_256(v105, WIDEN_256(LOAD_128(r + limb + VEC(13) + 1)));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 3 * row + VEC(27)));
    const __m256i v108 = LOAD_256(rows + 4 * row + VEC(27));
    const __m256i t109 = XOR_256(t107, v108);
    const __m256i t110 = XOR_256(t109, STRADDLE_256(q76, PICK_PAIRS_256(q76, v108, 0x01)));
    const __m256i t111 = XOR_256(t110, STRADDLE_256(PICK_PAIRS_256(q77, t110, 0x01), t110));
    const __m256i t112 = XOR_256(q79, XOR_256(t111, PICK_PAIRS_256(q78, t111, 0x01)));
    const __m256i t113 = STRADDLE_256(q81, PICK_PAIRS_256(q81, ZERO_256(), 0x01));
    const __m256i t114 = PICK_PAIRS_256(STRADDLE_256(q82, PICK_PAIRS_256(q82, q81, 0x01)), t113, 0x01);
    const __m256i t115 = XOR_256(t113, STRADDLE_256(t114, t113));
    const __m256i t116 = XOR_256(q80, XOR_256(t115, PICK_PAIRS_256(q83, t115, 0x01)));
    const __m256i t117 = XOR_256(t112, STRADDLE_256(PICK_PAIRS_256(q80, t116, 0x01), t116));
    const __m256i t118 = XOR_256(t109, t117);
    const __m256i t119 = XOR_256(t118, WIDEN_256(LOAD_128(r + 2 * limb + VEC(13) + 1)));
    const __m256i t120 = XOR_256(t116, t117);
    const __m256i t121 = XOR_256(t120, WIDEN_256(LOAD_128(r + 3 * limb + VEC(13) + 1)));
    const __m256i t122 = XOR_256(t116, WIDEN_256(LOAD_128(r + 4 * limb + VEC(13) + 1)));
    STORE_128(r + VEC(27), LOW_HALF_128(t106));
    STORE_128(r + limb + VEC(27), LOW_HALF_128(t119));
    STORE_128(r + 2 * limb + VEC(27), LOW_HALF_128(t121));
    STORE_128(r + 3 * limb + VEC(27), LOW_HALF_128(t122));
}

/* r = a * b, of 164 words, by lanes(T3P rest). r is 328 words long. */
KERNEL void bike5_avx2_mul_words_164(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 4 rows */
        row1 = VEC(14), /* from one row to the next */
    };
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_164(a_rows1, a);
    uint64_t *const batches = scratch + VEC(178); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_56(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(70); /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_164(b_rows1, b);
    bike5_avx2_to_lanes_56(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_4(batches + 8 * row1 + VEC(27));
    uint64_t *const rest = scratch + VEC(318); /* scratch for a callee */
    bike5_avx2_mul_words_54(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(318); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_56(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_112(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_164(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 163 words to 5 rows of 56, padded with zeros.
 * The limbs of x have 55, 55, 53 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3p_163(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(13) + 3, /* from one limb to the next: 55 words */
        row = VEC(14), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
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
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
        STORE_256(rows + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t15);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v13);
        const __m256i v16 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t17 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v16, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t21 = XOR_256(t19, v20), t22 = XOR_256(t17, t21);
        STORE_256(rows + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t22);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v20);
        const __m256i v23 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t24 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t25 = XOR_256(v23, t24), t26 = XOR_256(v23, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v27 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t28 = XOR_256(t26, v27), t29 = XOR_256(t24, t28);
        STORE_256(rows + VEC(4 * i) + VEC(3), t25);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t29);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v23);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v27);
        const __m256i v30 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t31 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t32 = XOR_256(v30, t31), t33 = XOR_256(v30, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v34 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t35 = XOR_256(t33, v34), t36 = XOR_256(t31, t35);
        STORE_256(rows + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t36);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v30);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v34);
    }
    /* Vector 13 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t37 = JOIN_256(LOAD_128(x + VEC(13)), LOAD_MASKED_128(x + VEC(13) + 2, 2));
    const __m256i v38 = LOAD_256(x + limb + VEC(12) + 3);
    const __m128i v39 = LOAD_MASKED_128(x + 2 * limb + VEC(13), 2);
    const __m256i t40 = XOR_256(v38, JOIN_256(LOAD_128(x + 2 * limb + VEC(12) + 2), v39));
    const __m256i t41 = XOR_256(t37, t40);
    const __m256i t42 = JOIN_256(LOAD_128(x + limb + VEC(13)), LOAD_MASKED_128(x + limb + VEC(13) + 2, 2));
    const __m256i t43 = XOR_256(t37, t42);
    const __m256i t44 = WIDEN_256(v39);
    const __m256i t45 = XOR_256(t43, t44), t46 = XOR_256(t40, t45);
    STORE_256(rows + VEC(13), t41);
    STORE_256(rows + row + VEC(13), t46);
    STORE_256(rows + 2 * row + VEC(13), t37);
    STORE_256(rows + 3 * row + VEC(13), t45);
    STORE_256(rows + 4 * row + VEC(13), t44);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 326 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 55)
 *   c1 = u0 + u2 + (low(c2) << 55)
 *   c2 = u2 + u1 + (low(c3) << 55)
 *   c3 = u1 + (low(c4) << 55)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3p_163(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(13) + 3, /* from one limb to the next: 55 words */
        row = VEC(28), /* from one row to the next */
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
    /* Vectors 1 to 12 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vector 13 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v51 = LOAD_256(rows + 2 * row + VEC(13)), v52 = LOAD_256(r + limb);
    const __m256i t53 = ZERO_256();
    const __m256i t54 = XOR_256(v51, STRADDLE_256(t53, PICK_PAIRS_256(t53, v52, 0x01)));
    const __m256i t55 = XOR_256(v51, LOAD_256(rows + 3 * row + VEC(13)));
    const __m256i v56 = LOAD_256(rows + 4 * row + VEC(13));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i v58 = LOAD_256(rows + VEC(14)), v59 = LOAD_256(rows + 2 * row + VEC(14));
    const __m256i t60 = XOR_256(v56, XOR_256(v58, v59));
    const __m256i t61 = XOR_256(t57, STRADDLE_256(q24, PICK_PAIRS_256(q24, t60, 0x01)));
    const __m256i t62 = XOR_256(t61, STRADDLE_256(PICK_PAIRS_256(q25, t61, 0x01), t61));
    const __m256i t63 = XOR_256(q27, XOR_256(t62, PICK_PAIRS_256(q26, t62, 0x01)));
    const __m256i t64 = XOR_256(v58, LOAD_256(rows + row + VEC(14)));
    const __m256i t65 = XOR_256(v59, XOR_256(t64, LOAD_256(rows + 3 * row + VEC(14))));
    const __m256i t66 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t65, 0x01));
    const __m256i t67 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t66, 0x01);
    const __m256i t68 = XOR_256(t66, STRADDLE_256(t67, t66));
    const __m256i t69 = XOR_256(q28, XOR_256(t68, PICK_PAIRS_256(q31, t68, 0x01)));
    const __m256i t70 = XOR_256(t63, STRADDLE_256(PICK_PAIRS_256(q28, t69, 0x01), t69));
    const __m256i t71 = XOR_256(t57, t70);
    const __m256i t72 = XOR_256(t71, STRADDLE_256(t53, PICK_PAIRS_256(t53, LOAD_256(r + 2 * limb), 0x01)));
    const __m256i t73 = XOR_256(t69, t70);
    const __m256i t74 = XOR_256(t73, STRADDLE_256(t53, PICK_PAIRS_256(t53, LOAD_256(r + 3 * limb), 0x01)));
    const __m256i t75 = XOR_256(t69, STRADDLE_256(t53, PICK_PAIRS_256(t53, LOAD_256(r + 4 * limb), 0x01)));
    STORE_256(r + VEC(13), t54);
    STORE_256(r + limb + VEC(13), t72);
    STORE_256(r + 2 * limb + VEC(13), t74);
    STORE_256(r + 3 * limb + VEC(13), t75);
    STORE_256(r + 4 * limb + VEC(13), v56);
    /* Vectors 14 to 25 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q76 = t60;
    __m256i q77 = t61;
    __m256i q78 = t62;
    __m256i q79 = t63;
    __m256i q80 = t69;
    __m256i q81 = t65;
    __m256i q82 = q29;
    __m256i q83 = t68;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v84 = LOAD_256(rows + 2 * row + VEC(i) + VEC(14));
        const __m256i t85 = XOR_256(v84, LOAD_256(r + limb + VEC(i) + 1));
        const __m256i t86 = XOR_256(v84, LOAD_256(rows + 3 * row + VEC(i) + VEC(14)));
        const __m256i v87 = LOAD_256(rows + 4 * row + VEC(i) + VEC(14));
        const __m256i t88 = XOR_256(t86, v87);
        const __m256i v89 = LOAD_256(rows + VEC(i) + VEC(15));
        const __m256i v90 = LOAD_256(rows + 2 * row + VEC(i) + VEC(15));
        const __m256i t91 = XOR_256(v87, XOR_256(v89, v90));
        const __m256i t92 = XOR_256(t88, STRADDLE_256(q76, PICK_PAIRS_256(q76, t91, 0x01)));
        const __m256i t93 = XOR_256(t92, STRADDLE_256(PICK_PAIRS_256(q77, t92, 0x01), t92));
        const __m256i t94 = XOR_256(XOR_256(t93, PICK_PAIRS_256(q78, t93, 0x01)), q79);
        const __m256i t95 = XOR_256(v89, LOAD_256(rows + row + VEC(i) + VEC(15)));
        const __m256i t96 = XOR_256(v90, XOR_256(t95, LOAD_256(rows + 3 * row + VEC(i) + VEC(15))));
        const __m256i t97 = STRADDLE_256(q81, PICK_PAIRS_256(q81, t96, 0x01));
        const __m256i t98 = PICK_PAIRS_256(STRADDLE_256(q82, PICK_PAIRS_256(q82, q81, 0x01)), t97, 0x01);
        const __m256i t99 = XOR_256(t97, STRADDLE_256(t98, t97));
        const __m256i t100 = XOR_256(q80, XOR_256(t99, PICK_PAIRS_256(q83, t99, 0x01)));
        const __m256i t101 = XOR_256(t94, STRADDLE_256(PICK_PAIRS_256(q80, t100, 0x01), t100));
        const __m256i t102 = XOR_256(XOR_256(t88, t101), LOAD_256(r + 2 * limb + VEC(i) + 1));
        const __m256i t103 = XOR_256(XOR_256(t100, t101), LOAD_256(r + 3 * limb + VEC(i) + 1));
        const __m256i t104 = XOR_256(t100, LOAD_256(r + 4 * limb + VEC(i) + 1));
        STORE_256(r + VEC(i) + VEC(14), t85);
        STORE_256(r + limb + VEC(i) + VEC(14), t102);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t103);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t104);
        STORE_256(r + 4 * limb + VEC(i) + VEC(14), v87);
        q76 = t91;
        q77 = t92;
        q78 = t93;
        q79 = t94;
        q80 = t100;
        q82 = q81;
        q81 = t96;
        q83 = t99;
    }
    /* Vector 26 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v105 = LOAD_256(rows + 2 * row + VEC(26));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(12) + 1));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 3 * row + VEC(26)));
    const __m256i v108 = LOAD_256(rows + 4 * row + VEC(26));
    const __m256i t109 = XOR_256(t107, v108);
    const __m256i v110 = LOAD_256(rows + VEC(27)), v111 = LOAD_256(rows + 2 * row + VEC(27));
    const __m256i t112 = XOR_256(v108, XOR_256(v110, v111));
    const __m256i t113 = XOR_256(t109, STRADDLE_256(q76, PICK_PAIRS_256(q76, t112, 0x01)));
    const __m256i t114 = XOR_256(t113, STRADDLE_256(PICK_PAIRS_256(q77, t113, 0x01), t113));
    const __m256i t115 = XOR_256(q79, XOR_256(t114, PICK_PAIRS_256(q78, t114, 0x01)));
    const __m256i t116 = XOR_256(v110, LOAD_256(rows + row + VEC(27)));
    const __m256i t117 = XOR_256(v111, XOR_256(t116, LOAD_256(rows + 3 * row + VEC(27))));
    const __m256i t118 = STRADDLE_256(q81, PICK_PAIRS_256(q81, t117, 0x01));
    const __m256i t119 = PICK_PAIRS_256(STRADDLE_256(q82, PICK_PAIRS_256(q82, q81, 0x01)), t118, 0x01);
    const __m256i t120 = XOR_256(t118, STRADDLE_256(t119, t118));
    const __m256i t121 = XOR_256(q80, XOR_256(t120, PICK_PAIRS_256(q83, t120, 0x01)));
    const __m256i t122 = XOR_256(t115, STRADDLE_256(PICK_PAIRS_256(q80, t121, 0x01), t121));
    const __m256i t123 = XOR_256(XOR_256(t109, t122), LOAD_256(r + 2 * limb + VEC(12) + 1));
    const __m256i t124 = XOR_256(XOR_256(t121, t122), LOAD_256(r + 3 * limb + VEC(12) + 1));
    const __m256i t125 = XOR_256(t121, LOAD_256(r + 4 * limb + VEC(12) + 1));
    STORE_256(r + VEC(26), t106);
    STORE_256(r + limb + VEC(26), t123);
    STORE_256(r + 2 * limb + VEC(26), t124);
    STORE_256(r + 3 * limb + VEC(26), t125);
    STORE_128(r + 4 * limb + VEC(26), LOW_HALF_128(v108));
    /* Vector 27 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row1, row2, row3. */
    const __m256i v126 = LOAD_256(rows + 2 * row + VEC(27));
    const __m256i t127 = XOR_256(v126, WIDEN_256(LOAD_128(r + limb + VEC(13) + 1)));
    const __m256i t128 = XOR_256(v126, LOAD_256(rows + 3 * row + VEC(27)));
    const __m256i v129 = LOAD_256(rows + 4 * row + VEC(27));
    const __m256i t130 = XOR_256(t128, v129);
    const __m256i t131 = XOR_256(t130, STRADDLE_256(t112, PICK_PAIRS_256(t112, v129, 0x01)));
    const __m256i t132 = XOR_256(t131, STRADDLE_256(PICK_PAIRS_256(t113, t131, 0x01), t131));
    const __m256i t133 = XOR_256(t115, XOR_256(t132, PICK_PAIRS_256(t114, t132, 0x01)));
    const __m256i t134 = STRADDLE_256(t117, PICK_PAIRS_256(t117, ZERO_256(), 0x01));
    const __m256i t135 = PICK_PAIRS_256(STRADDLE_256(q81, PICK_PAIRS_256(q81, t117, 0x01)), t134, 0x01);
    const __m256i t136 = XOR_256(t134, STRADDLE_256(t135, t134));
    const __m256i t137 = XOR_256(t121, XOR_256(t136, PICK_PAIRS_256(t120, t136, 0x01)));
    const __m256i t138 = XOR_256(t133, STRADDLE_256(PICK_PAIRS_256(t121, t137, 0x01), t137));
    const __m256i t139 = XOR_256(t130, t138);
    const __m256i t140 = XOR_256(t139, WIDEN_256(LOAD_128(r + 2 * limb + VEC(13) + 1)));
    const __m256i t141 = XOR_256(t137, t138);
    const __m256i t142 = XOR_256(t141, WIDEN_256(LOAD_128(r + 3 * limb + VEC(13) + 1)));
    const __m256i t143 = XOR_256(t137, WIDEN_256(LOAD_128(r + 4 * limb + VEC(13) + 1)));
    STORE_128(r + VEC(27), LOW_HALF_128(t127));
    STORE_128(r + limb + VEC(27), LOW_HALF_128(t140));
    STORE_128(r + 2 * limb + VEC(27), LOW_HALF_128(t142));
    STORE_128(r + 3 * limb + VEC(27), LOW_HALF_128(t143));
}

/* r = a * b, of 163 words, by lanes(T3P rest). r is 326 words long. */
KERNEL void bike5_avx2_mul_words_163(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 4 rows */
        row1 = VEC(14), /* from one row to the next */
    };
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_163(a_rows1, a);
    uint64_t *const batches = scratch + VEC(178); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_56(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(70); /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_163(b_rows1, b);
    bike5_avx2_to_lanes_56(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_6(batches + 8 * row1 + VEC(26) + 2);
    uint64_t *const rest = scratch + VEC(318); /* scratch for a callee */
    bike5_avx2_mul_words_53(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(318); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_56(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_112(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_163(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 161 words to 5 rows of 55, padded with zeros.
 * The limbs of x have 54, 54, 53 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3p_161(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(13) + 2, /* from one limb to the next: 54 words */
        row = VEC(14), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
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
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
        STORE_256(rows + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t15);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v13);
        const __m256i v16 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t17 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v16, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t21 = XOR_256(t19, v20), t22 = XOR_256(t17, t21);
        STORE_256(rows + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t22);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v20);
        const __m256i v23 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t24 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t25 = XOR_256(v23, t24), t26 = XOR_256(v23, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v27 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t28 = XOR_256(t26, v27), t29 = XOR_256(t24, t28);
        STORE_256(rows + VEC(4 * i) + VEC(3), t25);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t29);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v23);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v27);
        const __m256i v30 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t31 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t32 = XOR_256(v30, t31), t33 = XOR_256(v30, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v34 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t35 = XOR_256(t33, v34), t36 = XOR_256(t31, t35);
        STORE_256(rows + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t36);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v30);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v34);
    }
    /* Vector 13 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t37 = WIDEN_256(LOAD_128(x + VEC(13)));
    const __m256i t38 = JOIN_256(LOAD_128(x + limb + VEC(12) + 3), LOAD_MASKED_128(x + limb + VEC(13) + 1, 2));
    const __m128i v39 = LOAD_MASKED_128(x + 2 * limb + VEC(13), 2);
    const __m256i t40 = XOR_256(t38, JOIN_256(LOAD_128(x + 2 * limb + VEC(12) + 2), v39));
    const __m256i t41 = XOR_256(t37, t40), t42 = XOR_256(t37, WIDEN_256(LOAD_128(x + limb + VEC(13))));
    const __m256i t43 = WIDEN_256(v39);
    const __m256i t44 = XOR_256(t42, t43), t45 = XOR_256(t40, t44);
    STORE_256(rows + VEC(13), t41);
    STORE_256(rows + row + VEC(13), t45);
    STORE_256(rows + 2 * row + VEC(13), t37);
    STORE_256(rows + 3 * row + VEC(13), t44);
    STORE_256(rows + 4 * row + VEC(13), t43);
}

/* Put each of 4 rows of 55 words in a lane. */
KERNEL void bike5_avx2_to_lanes_55(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(14), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 13; i++) {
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
    /* The last square has only 3 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(13)), LOAD_128(source + 2 * row + VEC(13)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(13)), LOAD_128(source + 3 * row + VEC(13)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = JOIN_256(LOAD_128(source + VEC(13) + 2), LOAD_128(source + 2 * row + VEC(13) + 2));
    const __m256i t13 = JOIN_256(LOAD_128(source + row + VEC(13) + 2), LOAD_128(source + 3 * row + VEC(13) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    STORE_256(target + 13 * square, t10);
    STORE_256(target + 13 * square + VEC(1), t11);
    STORE_256(target + 13 * square + VEC(2), t14);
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

/* r = a * b, of 17 words in each of 4 lanes, by K2. r is 34 vectors long. */
KERNEL void bike5_avx2_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_avx2_mul_lanes_9(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    bike5_avx2_mul_lanes_9(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 16 vectors */
    bike5_avx2_mul_lanes_8(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 55 words in each of 4 lanes, by T3P. r is 110 vectors long. */
KERNEL void bike5_avx2_mul_lanes_55(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(19) }; /* from one limb to the next: 19 vectors */
    /* Evaluate. The limbs have 19, 19, 17 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 19 vectors */
    uint64_t *const a_y1 = r + VEC(19); /* a0 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const a_y2 = r + VEC(39); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const b012 = r + VEC(59); /* b0 + b1 + b2: 19 vectors */
    uint64_t *const b_y1 = r + VEC(78); /* b0 + (b1 << 1) + (b2 << 2): 20 vectors */
    uint64_t *const b_y2 = scratch + VEC(102); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 20 vectors */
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
    /* Vectors 2 to 15 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Vectors 16 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(16));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(16)));
    const __m256i t40 = XOR_256(t39, LOAD_256(a + 2 * limb + VEC(16)));
    const __m256i t41 = XOR_256(LOAD_256(a + limb + VEC(15)), LOAD_256(a + 2 * limb + VEC(14)));
    const __m256i t42 = XOR_256(v38, t41), t43 = XOR_256(t40, t41);
    const __m256i v44 = LOAD_256(b + VEC(16));
    const __m256i t45 = XOR_256(v44, LOAD_256(b + limb + VEC(16)));
    const __m256i t46 = XOR_256(t45, LOAD_256(b + 2 * limb + VEC(16)));
    const __m256i t47 = XOR_256(LOAD_256(b + limb + VEC(15)), LOAD_256(b + 2 * limb + VEC(14)));
    const __m256i t48 = XOR_256(v44, t47), t49 = XOR_256(t46, t47);
    STORE_256(a012 + VEC(16), t40);
    STORE_256(a_y1 + VEC(16), t42);
    STORE_256(a_y2 + VEC(16), t43);
    STORE_256(b012 + VEC(16), t46);
    STORE_256(b_y1 + VEC(16), t48);
    STORE_256(b_y2 + VEC(16), t49);
    const __m256i v50 = LOAD_256(a + VEC(17));
    const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(17)));
    const __m256i t52 = XOR_256(LOAD_256(a + limb + VEC(16)), LOAD_256(a + 2 * limb + VEC(15)));
    const __m256i t53 = XOR_256(v50, t52), t54 = XOR_256(t51, t52);
    const __m256i v55 = LOAD_256(b + VEC(17));
    const __m256i t56 = XOR_256(v55, LOAD_256(b + limb + VEC(17)));
    const __m256i t57 = XOR_256(LOAD_256(b + limb + VEC(16)), LOAD_256(b + 2 * limb + VEC(15)));
    const __m256i t58 = XOR_256(v55, t57), t59 = XOR_256(t56, t57);
    STORE_256(a012 + VEC(17), t51);
    STORE_256(a_y1 + VEC(17), t53);
    STORE_256(a_y2 + VEC(17), t54);
    STORE_256(b012 + VEC(17), t56);
    STORE_256(b_y1 + VEC(17), t58);
    STORE_256(b_y2 + VEC(17), t59);
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v60 = LOAD_256(a + VEC(18));
    const __m256i t61 = XOR_256(v60, LOAD_256(a + limb + VEC(18)));
    const __m256i t62 = XOR_256(LOAD_256(a + limb + VEC(17)), LOAD_256(a + 2 * limb + VEC(16)));
    const __m256i t63 = XOR_256(v60, t62), t64 = XOR_256(t61, t62);
    const __m256i v65 = LOAD_256(b + VEC(18));
    const __m256i t66 = XOR_256(v65, LOAD_256(b + limb + VEC(18)));
    const __m256i t67 = XOR_256(LOAD_256(b + limb + VEC(17)), LOAD_256(b + 2 * limb + VEC(16)));
    const __m256i t68 = XOR_256(v65, t67), t69 = XOR_256(t66, t67);
    STORE_256(a012 + VEC(18), t61);
    STORE_256(a_y1 + VEC(18), t63);
    STORE_256(a_y2 + VEC(18), t64);
    STORE_256(b012 + VEC(18), t66);
    STORE_256(b_y1 + VEC(18), t68);
    STORE_256(b_y2 + VEC(18), t69);
    /* Vector 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v70 = LOAD_256(a + limb + VEC(18)), v71 = LOAD_256(b + limb + VEC(18));
    STORE_256(a_y1 + VEC(19), v70);
    STORE_256(a_y2 + VEC(19), v70);
    STORE_256(b_y1 + VEC(19), v71);
    STORE_256(b_y2 + VEC(19), v71);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 vectors */
    uint64_t *const rest = scratch + VEC(40); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(40); /* a_y2 * b_y2: 40 vectors */
    uint64_t *const rest_2 = scratch + VEC(80); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(80); /* a0 * b0: 38 vectors */
    uint64_t *const rest_3 = scratch + VEC(118); /* scratch for a callee */
    bike5_avx2_mul_lanes_19(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(118); /* a012 * b012: 38 vectors */
    uint64_t *const rest_4 = scratch + VEC(156); /* scratch for a callee */
    bike5_avx2_mul_lanes_19(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 34 vectors */
    bike5_avx2_mul_lanes_17(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 19)
     *   c1 = u0 + u2 + (low(c2) << 19)
     *   c2 = u2 + u1 + (low(c3) << 19)
     *   c3 = u1 + (low(c4) << 19)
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
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q100 = t94;
    __m256i q101 = t98;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 19 to 32 of c0, c1, c2, c3, in 7 turns. Terms that a later turn needs are carried. */
    __m256i q124 = q100;
    __m256i q125 = q101;
    for (size_t i = 0; i < 7; i++) {
        const __m256i v126 = LOAD_256(p0 + VEC(2 * i) + VEC(19));
        const __m256i t127 = XOR_256(v126, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t128 = XOR_256(v126, LOAD_256(p012 + VEC(2 * i) + VEC(19)));
        const __m256i t129 = XOR_256(t128, LOAD_256(p2 + VEC(2 * i) + VEC(19)));
        const __m256i v130 = LOAD_256(p_y1 + VEC(2 * i) + VEC(20));
        const __m256i v131 = LOAD_256(p0 + VEC(2 * i) + VEC(20));
        const __m256i t132 = XOR_256(t129, XOR_256(XOR_256(v130, v131), LOAD_256(p2 + VEC(2 * i) + VEC(16))));
        const __m256i t133 = XOR_256(t132, q124), t134 = XOR_256(t133, q125);
        const __m256i t135 = XOR_256(XOR_256(t129, t134), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t136 = XOR_256(v130, LOAD_256(p_y2 + VEC(2 * i) + VEC(20)));
        const __m256i v137 = LOAD_256(p012 + VEC(2 * i) + VEC(20));
        const __m256i t138 = XOR_256(q125, XOR_256(v131, XOR_256(t136, v137)));
        const __m256i t139 = XOR_256(XOR_256(t134, t138), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t140 = XOR_256(t138, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(19), t127);
        STORE_256(r + limb + VEC(2 * i) + VEC(19), t135);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(19), t139);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(19), t140);
        const __m256i t141 = XOR_256(v131, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t142 = XOR_256(XOR_256(v131, v137), LOAD_256(p2 + VEC(2 * i) + VEC(20)));
        const __m256i v143 = LOAD_256(p_y1 + VEC(2 * i) + VEC(21));
        const __m256i v144 = LOAD_256(p0 + VEC(2 * i) + VEC(21));
        const __m256i t145 = XOR_256(t142, XOR_256(XOR_256(v143, v144), LOAD_256(p2 + VEC(2 * i) + VEC(17))));
        const __m256i t146 = XOR_256(t133, t145), t147 = XOR_256(t138, t146);
        const __m256i t148 = XOR_256(XOR_256(t142, t147), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t149 = XOR_256(v143, LOAD_256(p_y2 + VEC(2 * i) + VEC(21)));
        const __m256i t150 = XOR_256(t138, XOR_256(v144, XOR_256(t149, LOAD_256(p012 + VEC(2 * i) + VEC(21)))));
        const __m256i t151 = XOR_256(XOR_256(t147, t150), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t152 = XOR_256(t150, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(20), t141);
        STORE_256(r + limb + VEC(2 * i) + VEC(20), t148);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(20), t151);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(20), t152);
        q124 = t146;
        q125 = t150;
    }
    /* Vector 33 of c0, c1, c2, c3. */
    const __m256i v153 = LOAD_256(p0 + VEC(33));
    const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(14)));
    const __m256i t155 = XOR_256(XOR_256(v153, LOAD_256(p012 + VEC(33))), LOAD_256(p2 + VEC(33)));
    const __m256i v156 = LOAD_256(p_y1 + VEC(34)), v157 = LOAD_256(p0 + VEC(34));
    const __m256i t158 = XOR_256(q124, XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(30)))));
    const __m256i t159 = XOR_256(q125, t158);
    const __m256i t160 = XOR_256(XOR_256(t155, t159), LOAD_256(r + 2 * limb + VEC(14)));
    const __m256i t161 = XOR_256(XOR_256(v156, LOAD_256(p_y2 + VEC(34))), LOAD_256(p012 + VEC(34)));
    const __m256i t162 = XOR_256(q125, XOR_256(v157, t161));
    const __m256i t163 = XOR_256(XOR_256(t159, t162), LOAD_256(r + 3 * limb + VEC(14)));
    const __m256i t164 = XOR_256(t162, LOAD_256(r + 4 * limb + VEC(14)));
    STORE_256(r + VEC(33), t154);
    STORE_256(r + limb + VEC(33), t160);
    STORE_256(r + 2 * limb + VEC(33), t163);
    STORE_256(r + 3 * limb + VEC(33), t164);
    /* Vectors 34 to 36 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q165 = t158;
    __m256i q166 = t162;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v167 = LOAD_256(p0 + VEC(i) + VEC(34));
        const __m256i t168 = XOR_256(v167, LOAD_256(r + limb + VEC(i) + VEC(15)));
        const __m256i t169 = XOR_256(v167, LOAD_256(p012 + VEC(i) + VEC(34)));
        const __m256i v170 = LOAD_256(p_y1 + VEC(i) + VEC(35)), v171 = LOAD_256(p0 + VEC(i) + VEC(35));
        const __m256i t172 = XOR_256(t169, XOR_256(XOR_256(v170, v171), LOAD_256(p2 + VEC(i) + VEC(31))));
        const __m256i t173 = XOR_256(t172, q165), t174 = XOR_256(t173, q166);
        const __m256i t175 = XOR_256(XOR_256(t169, t174), LOAD_256(r + 2 * limb + VEC(i) + VEC(15)));
        const __m256i t176 = XOR_256(v170, LOAD_256(p_y2 + VEC(i) + VEC(35)));
        const __m256i t177 = XOR_256(q166, XOR_256(v171, XOR_256(t176, LOAD_256(p012 + VEC(i) + VEC(35)))));
        const __m256i t178 = XOR_256(XOR_256(t174, t177), LOAD_256(r + 3 * limb + VEC(i) + VEC(15)));
        const __m256i t179 = XOR_256(t177, LOAD_256(r + 4 * limb + VEC(i) + VEC(15)));
        STORE_256(r + VEC(i) + VEC(34), t168);
        STORE_256(r + limb + VEC(i) + VEC(34), t175);
        STORE_256(r + 2 * limb + VEC(i) + VEC(34), t178);
        STORE_256(r + 3 * limb + VEC(i) + VEC(34), t179);
        q165 = t173;
        q166 = t177;
    }
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v180 = LOAD_256(p0 + VEC(37));
    const __m256i t181 = XOR_256(v180, LOAD_256(r + limb + VEC(18)));
    const __m256i t182 = XOR_256(v180, LOAD_256(p012 + VEC(37)));
    const __m256i v183 = LOAD_256(p_y1 + VEC(38));
    const __m256i t184 = XOR_256(q166, XOR_256(q165, XOR_256(t182, v183)));
    const __m256i t185 = XOR_256(XOR_256(t182, t184), LOAD_256(r + 2 * limb + VEC(18)));
    const __m256i t186 = XOR_256(q166, XOR_256(v183, LOAD_256(p_y2 + VEC(38))));
    const __m256i t187 = XOR_256(XOR_256(t184, t186), LOAD_256(r + 3 * limb + VEC(18)));
    const __m256i t188 = XOR_256(t186, LOAD_256(r + 4 * limb + VEC(18)));
    STORE_256(r + VEC(37), t181);
    STORE_256(r + limb + VEC(37), t185);
    STORE_256(r + 2 * limb + VEC(37), t187);
    STORE_256(r + 3 * limb + VEC(37), t188);
}

/* Take 4 rows of 110 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_110(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(28), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 27; i++) {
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
    const __m256i t8 = WIDEN_256(LOAD_128(source + 27 * square));
    const __m256i t9 = WIDEN_256(LOAD_128(source + 27 * square + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = WIDEN_256(LOAD_128(source + 27 * square + 2));
    const __m256i t13 = WIDEN_256(LOAD_128(source + 27 * square + VEC(1) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    const __m256i t15 = UNPACK_HIGH_256(t12, t13);
    STORE_256(target + VEC(27), t10);
    STORE_256(target + row + VEC(27), t11);
    STORE_256(target + 2 * row + VEC(27), t14);
    STORE_256(target + 3 * row + VEC(27), t15);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 322 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 54)
 *   c1 = u0 + u2 + (low(c2) << 54)
 *   c2 = u2 + u1 + (low(c3) << 54)
 *   c3 = u1 + (low(c4) << 54)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3p_161(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(13) + 2, /* from one limb to the next: 54 words */
        row = VEC(28), /* from one row to the next */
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
    /* Vectors 1 to 12 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vector 13 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v51 = LOAD_256(rows + 2 * row + VEC(13)), v52 = LOAD_256(r + limb);
    const __m256i t53 = ZERO_256();
    const __m256i t54 = XOR_256(v51, PICK_PAIRS_256(t53, v52, 0x01));
    const __m256i t55 = XOR_256(v51, LOAD_256(rows + 3 * row + VEC(13)));
    const __m256i v56 = LOAD_256(rows + 4 * row + VEC(13));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i v58 = LOAD_256(rows + VEC(14)), v59 = LOAD_256(rows + 2 * row + VEC(14));
    const __m256i t60 = XOR_256(v56, XOR_256(v58, v59));
    const __m256i t61 = XOR_256(t57, STRADDLE_256(q24, PICK_PAIRS_256(q24, t60, 0x01)));
    const __m256i t62 = XOR_256(t61, STRADDLE_256(PICK_PAIRS_256(q25, t61, 0x01), t61));
    const __m256i t63 = XOR_256(q27, XOR_256(t62, PICK_PAIRS_256(q26, t62, 0x01)));
    const __m256i t64 = XOR_256(v58, LOAD_256(rows + row + VEC(14)));
    const __m256i t65 = XOR_256(v59, XOR_256(t64, LOAD_256(rows + 3 * row + VEC(14))));
    const __m256i t66 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t65, 0x01));
    const __m256i t67 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t66, 0x01);
    const __m256i t68 = XOR_256(t66, STRADDLE_256(t67, t66));
    const __m256i t69 = XOR_256(q28, XOR_256(t68, PICK_PAIRS_256(q31, t68, 0x01)));
    const __m256i t70 = XOR_256(t63, STRADDLE_256(PICK_PAIRS_256(q28, t69, 0x01), t69));
    const __m256i t71 = XOR_256(t57, t70);
    const __m256i t72 = XOR_256(t71, PICK_PAIRS_256(t53, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t73 = XOR_256(t69, t70);
    const __m256i t74 = XOR_256(t73, PICK_PAIRS_256(t53, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t75 = XOR_256(t69, PICK_PAIRS_256(t53, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(13), t54);
    STORE_256(r + limb + VEC(13), t72);
    STORE_256(r + 2 * limb + VEC(13), t74);
    STORE_256(r + 3 * limb + VEC(13), t75);
    STORE_256(r + 4 * limb + VEC(13), v56);
    /* Vectors 14 to 25 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q76 = t60;
    __m256i q77 = t61;
    __m256i q78 = t62;
    __m256i q79 = t63;
    __m256i q80 = t69;
    __m256i q81 = t65;
    __m256i q82 = q29;
    __m256i q83 = t68;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v84 = LOAD_256(rows + 2 * row + VEC(i) + VEC(14));
        const __m256i t85 = XOR_256(v84, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t86 = XOR_256(v84, LOAD_256(rows + 3 * row + VEC(i) + VEC(14)));
        const __m256i v87 = LOAD_256(rows + 4 * row + VEC(i) + VEC(14));
        const __m256i t88 = XOR_256(t86, v87);
        const __m256i v89 = LOAD_256(rows + VEC(i) + VEC(15));
        const __m256i v90 = LOAD_256(rows + 2 * row + VEC(i) + VEC(15));
        const __m256i t91 = XOR_256(v87, XOR_256(v89, v90));
        const __m256i t92 = XOR_256(t88, STRADDLE_256(q76, PICK_PAIRS_256(q76, t91, 0x01)));
        const __m256i t93 = XOR_256(t92, STRADDLE_256(PICK_PAIRS_256(q77, t92, 0x01), t92));
        const __m256i t94 = XOR_256(XOR_256(t93, PICK_PAIRS_256(q78, t93, 0x01)), q79);
        const __m256i t95 = XOR_256(v89, LOAD_256(rows + row + VEC(i) + VEC(15)));
        const __m256i t96 = XOR_256(v90, XOR_256(t95, LOAD_256(rows + 3 * row + VEC(i) + VEC(15))));
        const __m256i t97 = STRADDLE_256(q81, PICK_PAIRS_256(q81, t96, 0x01));
        const __m256i t98 = PICK_PAIRS_256(STRADDLE_256(q82, PICK_PAIRS_256(q82, q81, 0x01)), t97, 0x01);
        const __m256i t99 = XOR_256(t97, STRADDLE_256(t98, t97));
        const __m256i t100 = XOR_256(q80, XOR_256(t99, PICK_PAIRS_256(q83, t99, 0x01)));
        const __m256i t101 = XOR_256(t94, STRADDLE_256(PICK_PAIRS_256(q80, t100, 0x01), t100));
        const __m256i t102 = XOR_256(XOR_256(t88, t101), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t103 = XOR_256(XOR_256(t100, t101), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t104 = XOR_256(t100, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(14), t85);
        STORE_256(r + limb + VEC(i) + VEC(14), t102);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t103);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t104);
        STORE_256(r + 4 * limb + VEC(i) + VEC(14), v87);
        q76 = t91;
        q77 = t92;
        q78 = t93;
        q79 = t94;
        q80 = t100;
        q82 = q81;
        q81 = t96;
        q83 = t99;
    }
    /* Vector 26 of c0, c1, c2, c3, c4; only a part is left of c4; zeros stand beyond the ends of row0,
     * row1, row2, row3. */
    const __m256i v105 = LOAD_256(rows + 2 * row + VEC(26));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(12) + 2));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 3 * row + VEC(26)));
    const __m256i v108 = LOAD_256(rows + 4 * row + VEC(26));
    const __m256i t109 = XOR_256(t107, v108);
    const __m256i t110 = WIDEN_256(LOAD_128(rows + VEC(27)));
    const __m256i t111 = WIDEN_256(LOAD_128(rows + 2 * row + VEC(27)));
    const __m256i t112 = STRADDLE_256(q76, PICK_PAIRS_256(q76, XOR_256(v108, XOR_256(t110, t111)), 0x01));
    const __m256i t113 = XOR_256(t109, t112);
    const __m256i t114 = XOR_256(t113, STRADDLE_256(PICK_PAIRS_256(q77, t113, 0x01), t113));
    const __m256i t115 = XOR_256(q79, XOR_256(t114, PICK_PAIRS_256(q78, t114, 0x01)));
    const __m256i t116 = XOR_256(t110, WIDEN_256(LOAD_128(rows + row + VEC(27))));
    const __m256i t117 = XOR_256(t111, XOR_256(t116, WIDEN_256(LOAD_128(rows + 3 * row + VEC(27)))));
    const __m256i t118 = STRADDLE_256(q81, PICK_PAIRS_256(q81, t117, 0x01));
    const __m256i t119 = PICK_PAIRS_256(STRADDLE_256(q82, PICK_PAIRS_256(q82, q81, 0x01)), t118, 0x01);
    const __m256i t120 = XOR_256(t118, STRADDLE_256(t119, t118));
    const __m256i t121 = XOR_256(q80, XOR_256(t120, PICK_PAIRS_256(q83, t120, 0x01)));
    const __m256i t122 = XOR_256(t115, STRADDLE_256(PICK_PAIRS_256(q80, t121, 0x01), t121));
    const __m256i t123 = XOR_256(XOR_256(t109, t122), LOAD_256(r + 2 * limb + VEC(12) + 2));
    const __m256i t124 = XOR_256(XOR_256(t121, t122), LOAD_256(r + 3 * limb + VEC(12) + 2));
    const __m256i t125 = XOR_256(t121, LOAD_256(r + 4 * limb + VEC(12) + 2));
    STORE_256(r + VEC(26), t106);
    STORE_256(r + limb + VEC(26), t123);
    STORE_256(r + 2 * limb + VEC(26), t124);
    STORE_256(r + 3 * limb + VEC(26), t125);
    STORE_128(r + 4 * limb + VEC(26), LOW_HALF_128(v108));
}

/* r = a * b, of 161 words, by lanes(T3P rest). r is 322 words long. */
KERNEL void bike5_avx2_mul_words_161(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 4 rows */
        row1 = VEC(14), /* from one row to the next */
    };
    /* Split into 5 rows of 55 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 55 words */
    bike5_avx2_evaluate_t3p_161(a_rows1, a);
    uint64_t *const batches = scratch + VEC(178); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_55(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(70); /* b after split 1, by T3P: 5 rows of 55 words */
    bike5_avx2_evaluate_t3p_161(b_rows1, b);
    bike5_avx2_to_lanes_55(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_4(batches + 8 * row1 + VEC(26) + 2);
    uint64_t *const rest = scratch + VEC(318); /* scratch for a callee */
    bike5_avx2_mul_words_53(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(318); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_55(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_110(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_161(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 158 words to 5 rows of 54, padded with zeros.
 * The limbs of x have 53, 53, 52 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3p_158(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(13) + 1, /* from one limb to the next: 53 words */
        row = VEC(14), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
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
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
        STORE_256(rows + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t15);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v13);
        const __m256i v16 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t17 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v16, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t21 = XOR_256(t19, v20), t22 = XOR_256(t17, t21);
        STORE_256(rows + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t22);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v20);
        const __m256i v23 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t24 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t25 = XOR_256(v23, t24), t26 = XOR_256(v23, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v27 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t28 = XOR_256(t26, v27), t29 = XOR_256(t24, t28);
        STORE_256(rows + VEC(4 * i) + VEC(3), t25);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t29);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v23);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v27);
        const __m256i v30 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t31 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t32 = XOR_256(v30, t31), t33 = XOR_256(v30, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v34 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t35 = XOR_256(t33, v34), t36 = XOR_256(t31, t35);
        STORE_256(rows + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t36);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v30);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v34);
    }
    /* Vector 13 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t37 = WIDEN_256(LOAD_MASKED_128(x + VEC(13), 2));
    const __m256i t38 = WIDEN_256(LOAD_128(x + limb + VEC(12) + 3));
    const __m256i t39 = XOR_256(t38, WIDEN_256(LOAD_128(x + 2 * limb + VEC(12) + 2)));
    const __m256i t40 = XOR_256(t37, t39);
    const __m256i t41 = XOR_256(t37, WIDEN_256(LOAD_MASKED_128(x + limb + VEC(13), 2)));
    const __m256i t42 = XOR_256(t39, t41);
    STORE_256(rows + VEC(13), t40);
    STORE_256(rows + row + VEC(13), t42);
    STORE_256(rows + 2 * row + VEC(13), t37);
    STORE_256(rows + 3 * row + VEC(13), t41);
    STORE_256(rows + 4 * row + VEC(13), ZERO_256());
}

/* Put each of 4 rows of 54 words in a lane. */
KERNEL void bike5_avx2_to_lanes_54(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(14), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 13; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(13)), LOAD_128(source + 2 * row + VEC(13)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(13)), LOAD_128(source + 3 * row + VEC(13)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 13 * square, t10);
    STORE_256(target + 13 * square + VEC(1), t11);
}

/* r = a * b, of 4 words, by K2@128 > K2, in registers. r is 8 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_avx2_mul_words_4(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m128i t19 = XOR_128(m13, STRADDLE_128(t16, t7)), t20 = XOR_128(t19, t17);
    STORE_128(r + VEC(1) + 2, t19);
    /* Sub-product p01, of 2 words, by K2. */
    const __m128i t21 = XOR_128(v0, v10), t22 = XOR_128(v1, v11);
    const __m128i m23 = CLMUL_128(t21, t22, 0x00), m24 = CLMUL_128(t21, t22, 0x11);
    const __m128i t25 = UNPACK_LOW_128(t21, t22), t26 = XOR_128(t25, UNPACK_HIGH_128(t21, t22));
    const __m128i t27 = XOR_128(m24, XOR_128(m23, CLMUL_128(t26, t26, 0x10)));
    STORE_128(r + 2, XOR_128(XOR_128(m23, STRADDLE_128(t7, t27)), t18));
    STORE_128(r + VEC(1), XOR_128(XOR_128(m24, STRADDLE_128(t27, t7)), t20));
}

/* r = a * b, of 52 words, by M7@256. r is 104 words long. */
KERNEL void bike5_avx2_mul_words_52(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 8, 8, 8, 8, 4 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + VEC(2); /* a0 + a2: 8 words */
    uint64_t *const a04 = r + VEC(4); /* a0 + a4: 8 words */
    uint64_t *const a13 = r + VEC(6); /* a1 + a3: 8 words */
    uint64_t *const a26 = r + VEC(8); /* a2 + a6: 8 words */
    uint64_t *const a35 = r + VEC(10); /* a3 + a5: 8 words */
    uint64_t *const a46 = r + VEC(12); /* a4 + a6: 8 words */
    uint64_t *const a56 = r + VEC(14); /* a5 + a6: 8 words */
    uint64_t *const a1245 = r + VEC(16); /* a0 + a4 + a1 + a3 + a6 + a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a01345 = r + VEC(18); /* a0 + a4 + a1 + a3 + a5: 8 words */
    uint64_t *const a01346 = r + VEC(20); /* a0 + a4 + a1 + a3 + a6: 8 words */
    uint64_t *const a02346 = r + VEC(22); /* a3 + a0 + a4 + a2 + a6: 8 words */
    uint64_t *const a02356 = r + VEC(24); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 8 words */
    uint64_t *const a12356 = scratch + VEC(56); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4: 8 words */
    uint64_t *const a0123456 = scratch + VEC(60); /* a0 + a4 + a1 + a3 + a5 + a2 + a6: 8 words */
    uint64_t *const b01 = scratch + VEC(4); /* b0 + b1: 8 words */
    uint64_t *const b02 = scratch + VEC(8); /* b0 + b2: 8 words */
    uint64_t *const b04 = scratch + VEC(12); /* b0 + b4: 8 words */
    uint64_t *const b13 = scratch + VEC(16); /* b1 + b3: 8 words */
    uint64_t *const b26 = scratch + VEC(20); /* b2 + b6: 8 words */
    uint64_t *const b35 = scratch + VEC(24); /* b3 + b5: 8 words */
    uint64_t *const b46 = scratch + VEC(28); /* b4 + b6: 8 words */
    uint64_t *const b56 = scratch + VEC(32); /* b5 + b6: 8 words */
    uint64_t *const b1245 = scratch + VEC(36); /* b0 + b4 + b1 + b3 + b6 + b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b01345 = scratch + VEC(40); /* b0 + b4 + b1 + b3 + b5: 8 words */
    uint64_t *const b01346 = scratch + VEC(44); /* b0 + b4 + b1 + b3 + b6: 8 words */
    uint64_t *const b02346 = scratch + VEC(48); /* b3 + b0 + b4 + b2 + b6: 8 words */
    uint64_t *const b02356 = scratch + VEC(52); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 8 words */
    uint64_t *const b12356 = scratch + VEC(58); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4: 8 words */
    uint64_t *const b0123456 = scratch + VEC(62); /* b0 + b4 + b1 + b3 + b5 + b2 + b6: 8 words */
    /* Vector 0 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(v0, v3);
    const __m256i v5 = LOAD_256(a + 4 * limb);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(a + 3 * limb);
    const __m256i t8 = XOR_256(v1, v7);
    const __m256i v9 = LOAD_256(a + 6 * limb);
    const __m256i t10 = XOR_256(v3, v9);
    const __m256i v11 = LOAD_256(a + 5 * limb);
    const __m256i t12 = XOR_256(v7, v11), t13 = XOR_256(v5, v9);
    const __m256i t14 = XOR_256(v9, v11), t15 = XOR_256(t6, t8);
    const __m256i t16 = XOR_256(v9, t15), t17 = XOR_256(v11, t15);
    const __m256i t18 = XOR_256(t10, t17), t19 = XOR_256(t6, t18);
    const __m256i t20 = XOR_256(t2, t19), t21 = XOR_256(t16, t20);
    const __m256i t22 = XOR_256(t10, XOR_256(t6, v7));
    STORE_256(a01, t2);
    STORE_256(a02, t4);
    STORE_256(a04, t6);
    STORE_256(a13, t8);
    STORE_256(a26, t10);
    STORE_256(a35, t12);
    STORE_256(a46, t13);
    STORE_256(a56, t14);
    STORE_256(a1245, t21);
    STORE_256(a01345, t17);
    STORE_256(a01346, t16);
    STORE_256(a02346, t22);
    STORE_256(a02356, t20);
    STORE_256(a12356, t19);
    STORE_256(a0123456, t18);
    /* Vector 1 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456; zeros stand beyond the ends of a6. */
    const __m256i v23 = LOAD_256(a + VEC(1)), v24 = LOAD_256(a + limb + VEC(1));
    const __m256i t25 = XOR_256(v23, v24);
    const __m256i v26 = LOAD_256(a + 2 * limb + VEC(1));
    const __m256i t27 = XOR_256(v23, v26);
    const __m256i v28 = LOAD_256(a + 4 * limb + VEC(1));
    const __m256i t29 = XOR_256(v23, v28);
    const __m256i v30 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t31 = XOR_256(v24, v30);
    const __m256i v32 = LOAD_256(a + 5 * limb + VEC(1));
    const __m256i t33 = XOR_256(v30, v32), t34 = XOR_256(t29, t31);
    const __m256i t35 = XOR_256(v32, t34), t36 = XOR_256(v26, t35);
    const __m256i t37 = XOR_256(t29, t36), t38 = XOR_256(t25, t37);
    const __m256i t39 = XOR_256(t34, t38), t40 = XOR_256(v26, XOR_256(t29, v30));
    STORE_256(a01 + VEC(1), t25);
    STORE_256(a02 + VEC(1), t27);
    STORE_256(a04 + VEC(1), t29);
    STORE_256(a13 + VEC(1), t31);
    STORE_256(a26 + VEC(1), v26);
    STORE_256(a35 + VEC(1), t33);
    STORE_256(a46 + VEC(1), v28);
    STORE_256(a56 + VEC(1), v32);
    STORE_256(a1245 + VEC(1), t39);
    STORE_256(a01345 + VEC(1), t35);
    STORE_256(a01346 + VEC(1), t34);
    STORE_256(a02346 + VEC(1), t40);
    STORE_256(a02356 + VEC(1), t38);
    STORE_256(a12356 + VEC(1), t37);
    STORE_256(a0123456 + VEC(1), t36);
    /* Vector 0 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456. */
    const __m256i v41 = LOAD_256(b), v42 = LOAD_256(b + limb);
    const __m256i t43 = XOR_256(v41, v42);
    const __m256i v44 = LOAD_256(b + 2 * limb);
    const __m256i t45 = XOR_256(v41, v44);
    const __m256i v46 = LOAD_256(b + 4 * limb);
    const __m256i t47 = XOR_256(v41, v46);
    const __m256i v48 = LOAD_256(b + 3 * limb);
    const __m256i t49 = XOR_256(v42, v48);
    const __m256i v50 = LOAD_256(b + 6 * limb);
    const __m256i t51 = XOR_256(v44, v50);
    const __m256i v52 = LOAD_256(b + 5 * limb);
    const __m256i t53 = XOR_256(v48, v52), t54 = XOR_256(v46, v50);
    const __m256i t55 = XOR_256(v50, v52), t56 = XOR_256(t47, t49);
    const __m256i t57 = XOR_256(v50, t56), t58 = XOR_256(v52, t56);
    const __m256i t59 = XOR_256(t51, t58), t60 = XOR_256(t47, t59);
    const __m256i t61 = XOR_256(t43, t60), t62 = XOR_256(t57, t61);
    const __m256i t63 = XOR_256(t51, XOR_256(t47, v48));
    STORE_256(b01, t43);
    STORE_256(b02, t45);
    STORE_256(b04, t47);
    STORE_256(b13, t49);
    STORE_256(b26, t51);
    STORE_256(b35, t53);
    STORE_256(b46, t54);
    STORE_256(b56, t55);
    STORE_256(b1245, t62);
    STORE_256(b01345, t58);
    STORE_256(b01346, t57);
    STORE_256(b02346, t63);
    STORE_256(b02356, t61);
    STORE_256(b12356, t60);
    STORE_256(b0123456, t59);
    /* Vector 1 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456; zeros stand beyond the ends of b6. */
    const __m256i v64 = LOAD_256(b + VEC(1)), v65 = LOAD_256(b + limb + VEC(1));
    const __m256i t66 = XOR_256(v64, v65);
    const __m256i v67 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t68 = XOR_256(v64, v67);
    const __m256i v69 = LOAD_256(b + 4 * limb + VEC(1));
    const __m256i t70 = XOR_256(v64, v69);
    const __m256i v71 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t72 = XOR_256(v65, v71);
    const __m256i v73 = LOAD_256(b + 5 * limb + VEC(1));
    const __m256i t74 = XOR_256(v71, v73), t75 = XOR_256(t70, t72);
    const __m256i t76 = XOR_256(v73, t75), t77 = XOR_256(v67, t76);
    const __m256i t78 = XOR_256(t70, t77), t79 = XOR_256(t66, t78);
    const __m256i t80 = XOR_256(t75, t79), t81 = XOR_256(v67, XOR_256(t70, v71));
    STORE_256(b01 + VEC(1), t66);
    STORE_256(b02 + VEC(1), t68);
    STORE_256(b04 + VEC(1), t70);
    STORE_256(b13 + VEC(1), t72);
    STORE_256(b26 + VEC(1), v67);
    STORE_256(b35 + VEC(1), t74);
    STORE_256(b46 + VEC(1), v69);
    STORE_256(b56 + VEC(1), v73);
    STORE_256(b1245 + VEC(1), t80);
    STORE_256(b01345 + VEC(1), t76);
    STORE_256(b01346 + VEC(1), t75);
    STORE_256(b02346 + VEC(1), t81);
    STORE_256(b02356 + VEC(1), t79);
    STORE_256(b12356 + VEC(1), t78);
    STORE_256(b0123456 + VEC(1), t77);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    bike5_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(4); /* a02 * b02: 16 words */
    bike5_avx2_mul_words_8(p02, a02, b02);
    uint64_t *const p04 = scratch + VEC(8); /* a04 * b04: 16 words */
    bike5_avx2_mul_words_8(p04, a04, b04);
    uint64_t *const p13 = scratch + VEC(12); /* a13 * b13: 16 words */
    bike5_avx2_mul_words_8(p13, a13, b13);
    uint64_t *const p26 = scratch + VEC(16); /* a26 * b26: 16 words */
    bike5_avx2_mul_words_8(p26, a26, b26);
    uint64_t *const p35 = scratch + VEC(20); /* a35 * b35: 16 words */
    bike5_avx2_mul_words_8(p35, a35, b35);
    uint64_t *const p46 = scratch + VEC(24); /* a46 * b46: 16 words */
    bike5_avx2_mul_words_8(p46, a46, b46);
    uint64_t *const p56 = scratch + VEC(28); /* a56 * b56: 16 words */
    bike5_avx2_mul_words_8(p56, a56, b56);
    uint64_t *const p1245 = scratch + VEC(32); /* a1245 * b1245: 16 words */
    bike5_avx2_mul_words_8(p1245, a1245, b1245);
    uint64_t *const p01345 = scratch + VEC(36); /* a01345 * b01345: 16 words */
    bike5_avx2_mul_words_8(p01345, a01345, b01345);
    uint64_t *const p01346 = scratch + VEC(40); /* a01346 * b01346: 16 words */
    bike5_avx2_mul_words_8(p01346, a01346, b01346);
    uint64_t *const p02346 = scratch + VEC(44); /* a02346 * b02346: 16 words */
    bike5_avx2_mul_words_8(p02346, a02346, b02346);
    uint64_t *const p02356 = scratch + VEC(48); /* a02356 * b02356: 16 words */
    bike5_avx2_mul_words_8(p02356, a02356, b02356);
    uint64_t *const p12356 = scratch + VEC(52); /* a12356 * b12356: 16 words */
    bike5_avx2_mul_words_8(p12356, a12356, b12356);
    uint64_t *const p0123456 = scratch + VEC(56); /* a0123456 * b0123456: 16 words */
    bike5_avx2_mul_words_8(p0123456, a0123456, b0123456);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike5_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    bike5_avx2_mul_words_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(8); /* a2 * b2: 16 words */
    bike5_avx2_mul_words_8(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p3 = r + VEC(12); /* a3 * b3: 16 words */
    bike5_avx2_mul_words_8(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(16); /* a4 * b4: 16 words */
    bike5_avx2_mul_words_8(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p5 = r + VEC(20); /* a5 * b5: 16 words */
    bike5_avx2_mul_words_8(p5, a + 5 * limb, b + 5 * limb);
    uint64_t *const p6 = r + VEC(24); /* a6 * b6: 8 words */
    bike5_avx2_mul_words_4(p6, a + 6 * limb, b + 6 * limb);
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
     *   u26 = p5.1 + p56.1
     *   r1 = p0.1 + u0 + p01.0
     *   r2 = u1 + p01.1 + u0 + p2.0 + p02.0
     *   r3 = u1 + p2.1 + p02.1 + u4 + u7 + p01345.0
     *   r4 = u10 + u13 + p01345.1 + u0 + p4.0 + u14 + u5
     *   r5 = u1 + p4.1 + u15 + u11 + u0 + u17 + u2 + u18 + p01346.0 + p0123456.0
     *   r6 = u1 + u20 + u8 + u21 + p01346.1 + p0123456.1 + p0.0 + p6.0 + u6 + u22 + p01345.0 +
     *       p0123456.0
     *   r7 = p0.1 + u12 + u23 + p01345.1 + p0123456.1 + u25 + u3 + u14 + u7 + p0123456.0
     *   r8 = u26 + u9 + u15 + u13 + p0123456.1 + u24 + p2.0 + u18 + u16
     *   r9 = p5.1 + p2.1 + u21 + u19 + u4 + u22 + p01346.0
     *   r10 = u10 + u23 + p01346.1 + u24 + p4.0 + p46.0
     *   r11 = p5.1 + p4.1 + p46.1 + u25
     *   r12 = u26 + p6.0 */
    /* Vector 0 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12. */
    const __m256i v82 = LOAD_256(p0 + limb), v83 = LOAD_256(p0);
    const __m256i t84 = XOR_256(v83, LOAD_256(p1));
    const __m256i v85 = LOAD_256(p01);
    const __m256i t86 = XOR_256(v82, XOR_256(t84, v85)), t87 = XOR_256(v82, LOAD_256(p1 + limb));
    const __m256i v88 = LOAD_256(p01 + limb);
    const __m256i t89 = XOR_256(t87, v88);
    const __m256i v90 = LOAD_256(p2);
    const __m256i t91 = XOR_256(t84, v90);
    const __m256i v92 = LOAD_256(p02);
    const __m256i t93 = XOR_256(t89, XOR_256(t91, v92));
    const __m256i v94 = LOAD_256(p2 + limb);
    const __m256i t95 = XOR_256(t87, v94);
    const __m256i v96 = LOAD_256(p02 + limb);
    const __m256i t97 = XOR_256(t95, v96);
    const __m256i v98 = LOAD_256(p56);
    const __m256i t99 = XOR_256(v98, LOAD_256(p1245));
    /* On to u11. */
    const __m256i t100 = XOR_256(v85, t99), t101 = XOR_256(t100, LOAD_256(p02346));
    const __m256i t102 = XOR_256(v90, LOAD_256(p13));
    const __m256i v103 = LOAD_256(p46);
    const __m256i t104 = XOR_256(t102, v103), t105 = XOR_256(t104, LOAD_256(p02356));
    const __m256i t106 = XOR_256(t101, t105);
    const __m256i v107 = LOAD_256(p01345);
    const __m256i t108 = XOR_256(t97, XOR_256(t106, v107));
    const __m256i v109 = LOAD_256(p56 + limb);
    const __m256i t110 = XOR_256(v109, LOAD_256(p1245 + limb)), t111 = XOR_256(v88, t110);
    const __m256i t112 = XOR_256(t111, LOAD_256(p02346 + limb));
    const __m256i t113 = XOR_256(v94, LOAD_256(p13 + limb));
    /* On to u16. */
    const __m256i v114 = LOAD_256(p46 + limb);
    const __m256i t115 = XOR_256(t113, v114), t116 = XOR_256(t115, LOAD_256(p02356 + limb));
    const __m256i t117 = XOR_256(t112, t116);
    const __m256i v118 = LOAD_256(p01345 + limb);
    const __m256i t119 = XOR_256(t117, v118);
    const __m256i v120 = LOAD_256(p4);
    const __m256i t121 = XOR_256(t84, v120);
    const __m256i v122 = LOAD_256(p3);
    const __m256i t123 = XOR_256(v122, LOAD_256(p04));
    const __m256i t124 = XOR_256(t119, XOR_256(t102, XOR_256(t121, t123)));
    const __m256i v125 = LOAD_256(p4 + limb);
    const __m256i t126 = XOR_256(t87, v125);
    const __m256i v127 = LOAD_256(p3 + limb);
    const __m256i t128 = XOR_256(v127, LOAD_256(p04 + limb)), t129 = XOR_256(t113, XOR_256(t126, t128));
    const __m256i t130 = XOR_256(v120, LOAD_256(p35));
    /* On to u22. */
    const __m256i t131 = XOR_256(v92, t130), t132 = XOR_256(t99, XOR_256(t84, t131));
    const __m256i t133 = XOR_256(v122, LOAD_256(p26)), t134 = XOR_256(t132, t133);
    const __m256i v135 = LOAD_256(p01346);
    const __m256i t136 = XOR_256(t134, v135);
    const __m256i v137 = LOAD_256(p0123456);
    const __m256i t138 = XOR_256(t129, XOR_256(t136, v137)), t139 = XOR_256(v125, LOAD_256(p35 + limb));
    const __m256i t140 = XOR_256(v96, t139), t141 = XOR_256(t110, XOR_256(t87, t140));
    const __m256i t142 = XOR_256(v127, LOAD_256(p26 + limb)), t143 = XOR_256(t141, t142);
    const __m256i v144 = LOAD_256(p01346 + limb);
    const __m256i t145 = XOR_256(t143, v144);
    const __m256i v146 = LOAD_256(p0123456 + limb);
    const __m256i t147 = XOR_256(t145, v146);
    const __m256i v148 = LOAD_256(p6);
    const __m256i t149 = XOR_256(t104, XOR_256(v83, v148)), t150 = XOR_256(t131, LOAD_256(p12356));
    /* On to the results. */
    const __m256i t151 = XOR_256(t147, XOR_256(v137, XOR_256(v107, XOR_256(t149, t150))));
    const __m256i t152 = XOR_256(v82, t115), t153 = XOR_256(t140, LOAD_256(p12356 + limb));
    const __m256i t154 = XOR_256(v146, XOR_256(v118, XOR_256(t152, t153)));
    const __m256i t155 = XOR_256(v148, LOAD_256(p5)), t156 = XOR_256(v98, t155);
    const __m256i t157 = XOR_256(t154, XOR_256(v137, XOR_256(t105, XOR_256(t123, XOR_256(t100, t156)))));
    const __m256i v158 = LOAD_256(p5 + limb);
    const __m256i t159 = XOR_256(v109, v158);
    const __m256i t160 = XOR_256(v146, XOR_256(t116, XOR_256(t128, XOR_256(t111, t159))));
    const __m256i t161 = XOR_256(t160, XOR_256(t130, XOR_256(t133, XOR_256(v90, t155))));
    const __m256i t162 = XOR_256(t139, XOR_256(t142, XOR_256(v94, v158)));
    const __m256i t163 = XOR_256(t162, XOR_256(v135, XOR_256(t101, t150)));
    const __m256i t164 = XOR_256(v144, XOR_256(t112, t153));
    const __m256i t165 = XOR_256(t164, XOR_256(v103, XOR_256(v120, t155)));
    const __m256i t166 = XOR_256(t156, XOR_256(v114, XOR_256(v125, v158))), t167 = XOR_256(v148, t159);
    STORE_256(r + limb, t86);
    STORE_256(r + 2 * limb, t93);
    STORE_256(r + 3 * limb, t108);
    STORE_256(r + 4 * limb, t124);
    STORE_256(r + 5 * limb, t138);
    STORE_256(r + 6 * limb, t151);
    STORE_256(r + 7 * limb, t157);
    STORE_256(r + 8 * limb, t161);
    STORE_256(r + 9 * limb, t163);
    STORE_256(r + 10 * limb, t165);
    STORE_256(r + 11 * limb, t166);
    STORE_256(r + 12 * limb, t167);
    /* Vector 1 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12. */
    const __m256i v168 = LOAD_256(p0 + limb + VEC(1)), v169 = LOAD_256(p0 + VEC(1));
    const __m256i t170 = XOR_256(v169, LOAD_256(p1 + VEC(1)));
    const __m256i v171 = LOAD_256(p01 + VEC(1));
    const __m256i t172 = XOR_256(v168, XOR_256(t170, v171));
    const __m256i t173 = XOR_256(v168, LOAD_256(p1 + limb + VEC(1)));
    const __m256i v174 = LOAD_256(p01 + limb + VEC(1));
    const __m256i t175 = XOR_256(t173, v174);
    const __m256i v176 = LOAD_256(p2 + VEC(1));
    const __m256i t177 = XOR_256(t170, v176);
    const __m256i v178 = LOAD_256(p02 + VEC(1));
    const __m256i t179 = XOR_256(t175, XOR_256(t177, v178));
    const __m256i v180 = LOAD_256(p2 + limb + VEC(1));
    const __m256i t181 = XOR_256(t173, v180);
    const __m256i v182 = LOAD_256(p02 + limb + VEC(1));
    const __m256i t183 = XOR_256(t181, v182);
    const __m256i v184 = LOAD_256(p56 + VEC(1));
    const __m256i t185 = XOR_256(v184, LOAD_256(p1245 + VEC(1)));
    /* On to u11. */
    const __m256i t186 = XOR_256(v171, t185), t187 = XOR_256(t186, LOAD_256(p02346 + VEC(1)));
    const __m256i t188 = XOR_256(v176, LOAD_256(p13 + VEC(1)));
    const __m256i v189 = LOAD_256(p46 + VEC(1));
    const __m256i t190 = XOR_256(t188, v189), t191 = XOR_256(t190, LOAD_256(p02356 + VEC(1)));
    const __m256i t192 = XOR_256(t187, t191);
    const __m256i v193 = LOAD_256(p01345 + VEC(1));
    const __m256i t194 = XOR_256(t183, XOR_256(t192, v193));
    const __m256i v195 = LOAD_256(p56 + limb + VEC(1));
    const __m256i t196 = XOR_256(v195, LOAD_256(p1245 + limb + VEC(1))), t197 = XOR_256(v174, t196);
    const __m256i t198 = XOR_256(t197, LOAD_256(p02346 + limb + VEC(1)));
    const __m256i t199 = XOR_256(v180, LOAD_256(p13 + limb + VEC(1)));
    /* On to u16. */
    const __m256i v200 = LOAD_256(p46 + limb + VEC(1));
    const __m256i t201 = XOR_256(t199, v200), t202 = XOR_256(t201, LOAD_256(p02356 + limb + VEC(1)));
    const __m256i t203 = XOR_256(t198, t202);
    const __m256i v204 = LOAD_256(p01345 + limb + VEC(1));
    const __m256i t205 = XOR_256(t203, v204);
    const __m256i v206 = LOAD_256(p4 + VEC(1));
    const __m256i t207 = XOR_256(t170, v206);
    const __m256i v208 = LOAD_256(p3 + VEC(1));
    const __m256i t209 = XOR_256(v208, LOAD_256(p04 + VEC(1)));
    const __m256i t210 = XOR_256(t205, XOR_256(t188, XOR_256(t207, t209)));
    const __m256i v211 = LOAD_256(p4 + limb + VEC(1));
    const __m256i t212 = XOR_256(t173, v211);
    const __m256i v213 = LOAD_256(p3 + limb + VEC(1));
    const __m256i t214 = XOR_256(v213, LOAD_256(p04 + limb + VEC(1)));
    const __m256i t215 = XOR_256(t199, XOR_256(t212, t214)), t216 = XOR_256(v206, LOAD_256(p35 + VEC(1)));
    /* On to u22. */
    const __m256i t217 = XOR_256(v178, t216), t218 = XOR_256(t185, XOR_256(t170, t217));
    const __m256i t219 = XOR_256(v208, LOAD_256(p26 + VEC(1))), t220 = XOR_256(t218, t219);
    const __m256i v221 = LOAD_256(p01346 + VEC(1));
    const __m256i t222 = XOR_256(t220, v221);
    const __m256i v223 = LOAD_256(p0123456 + VEC(1));
    const __m256i t224 = XOR_256(t215, XOR_256(t222, v223));
    const __m256i t225 = XOR_256(v211, LOAD_256(p35 + limb + VEC(1))), t226 = XOR_256(v182, t225);
    const __m256i t227 = XOR_256(t196, XOR_256(t173, t226));
    const __m256i t228 = XOR_256(v213, LOAD_256(p26 + limb + VEC(1))), t229 = XOR_256(t227, t228);
    const __m256i v230 = LOAD_256(p01346 + limb + VEC(1));
    const __m256i t231 = XOR_256(t229, v230);
    const __m256i v232 = LOAD_256(p0123456 + limb + VEC(1));
    const __m256i t233 = XOR_256(t231, v232);
    const __m256i v234 = LOAD_256(p6 + VEC(1));
    const __m256i t235 = XOR_256(t190, XOR_256(v169, v234));
    const __m256i t236 = XOR_256(t217, LOAD_256(p12356 + VEC(1)));
    /* On to the results. */
    const __m256i t237 = XOR_256(t233, XOR_256(v223, XOR_256(v193, XOR_256(t235, t236))));
    const __m256i t238 = XOR_256(v168, t201), t239 = XOR_256(t226, LOAD_256(p12356 + limb + VEC(1)));
    const __m256i t240 = XOR_256(v232, XOR_256(v204, XOR_256(t238, t239)));
    const __m256i t241 = XOR_256(v234, LOAD_256(p5 + VEC(1))), t242 = XOR_256(v184, t241);
    const __m256i t243 = XOR_256(t240, XOR_256(v223, XOR_256(t191, XOR_256(t209, XOR_256(t186, t242)))));
    const __m256i v244 = LOAD_256(p5 + limb + VEC(1));
    const __m256i t245 = XOR_256(v195, v244);
    const __m256i t246 = XOR_256(v232, XOR_256(t202, XOR_256(t214, XOR_256(t197, t245))));
    const __m256i t247 = XOR_256(t246, XOR_256(t216, XOR_256(t219, XOR_256(v176, t241))));
    const __m256i t248 = XOR_256(t225, XOR_256(t228, XOR_256(v180, v244)));
    const __m256i t249 = XOR_256(t248, XOR_256(v221, XOR_256(t187, t236)));
    const __m256i t250 = XOR_256(v230, XOR_256(t198, t239));
    const __m256i t251 = XOR_256(t250, XOR_256(v189, XOR_256(v206, t241)));
    const __m256i t252 = XOR_256(t242, XOR_256(v200, XOR_256(v211, v244))), t253 = XOR_256(v234, t245);
    STORE_256(r + limb + VEC(1), t172);
    STORE_256(r + 2 * limb + VEC(1), t179);
    STORE_256(r + 3 * limb + VEC(1), t194);
    STORE_256(r + 4 * limb + VEC(1), t210);
    STORE_256(r + 5 * limb + VEC(1), t224);
    STORE_256(r + 6 * limb + VEC(1), t237);
    STORE_256(r + 7 * limb + VEC(1), t243);
    STORE_256(r + 8 * limb + VEC(1), t247);
    STORE_256(r + 9 * limb + VEC(1), t249);
    STORE_256(r + 10 * limb + VEC(1), t251);
    STORE_256(r + 11 * limb + VEC(1), t252);
    STORE_256(r + 12 * limb + VEC(1), t253);
}

/* r = a * b, of 54 words in each of 4 lanes, by T3P. r is 108 vectors long. */
KERNEL void bike5_avx2_mul_lanes_54(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(18) }; /* from one limb to the next: 18 vectors */
    /* Evaluate. The limbs have 18, 18, 18 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 18 vectors */
    uint64_t *const a_y1 = r + VEC(18); /* a0 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const a_y2 = r + VEC(38); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const b012 = r + VEC(58); /* b0 + b1 + b2: 18 vectors */
    uint64_t *const b_y1 = r + VEC(76); /* b0 + (b1 << 1) + (b2 << 2): 20 vectors */
    uint64_t *const b_y2 = scratch + VEC(102); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 20 vectors */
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 18 to 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(17)), LOAD_256(a + 2 * limb + VEC(16)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(17)), LOAD_256(b + 2 * limb + VEC(16)));
    STORE_256(a_y1 + VEC(18), t38);
    STORE_256(a_y2 + VEC(18), t38);
    STORE_256(b_y1 + VEC(18), t39);
    STORE_256(b_y2 + VEC(18), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(17)), v41 = LOAD_256(b + 2 * limb + VEC(17));
    STORE_256(a_y1 + VEC(19), v40);
    STORE_256(a_y2 + VEC(19), v40);
    STORE_256(b_y1 + VEC(19), v41);
    STORE_256(b_y2 + VEC(19), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 vectors */
    uint64_t *const rest = scratch + VEC(40); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(40); /* a_y2 * b_y2: 40 vectors */
    uint64_t *const rest_2 = scratch + VEC(80); /* scratch for a callee */
    bike5_avx2_mul_lanes_20(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(80); /* a0 * b0: 36 vectors */
    uint64_t *const rest_3 = scratch + VEC(116); /* scratch for a callee */
    bike5_avx2_mul_lanes_18(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(116); /* a012 * b012: 36 vectors */
    uint64_t *const rest_4 = scratch + VEC(152); /* scratch for a callee */
    bike5_avx2_mul_lanes_18(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(72); /* a2 * b2: 36 vectors */
    bike5_avx2_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 18)
     *   c1 = u0 + u2 + (low(c2) << 18)
     *   c2 = u2 + u1 + (low(c3) << 18)
     *   c3 = u1 + (low(c4) << 18)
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
    /* Vectors 3 to 16 of c0, c1, c2, c3, in 7 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 7; i++) {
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
    /* Vector 17 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(17));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(17))), LOAD_256(p2 + VEC(17)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(18)), v97 = LOAD_256(p0 + VEC(18));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(14)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(18))), LOAD_256(p012 + VEC(18)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(17), v94);
    STORE_256(r + limb + VEC(17), t100);
    STORE_256(r + 2 * limb + VEC(17), t103);
    STORE_256(r + 3 * limb + VEC(17), t102);
    /* Vectors 18 to 33 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 8; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(18));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(18)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(18)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(19));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(19));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(15))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(19)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(19));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(18), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(18), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(18), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(18), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(19)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(20));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(20));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(16))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(20)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(20)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(19), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(19), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(19), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(19), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 34 to 35 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(34));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(16)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(34))), LOAD_256(p2 + VEC(34)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(35)), v137 = LOAD_256(p0 + VEC(35));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(31)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(16)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(35))), LOAD_256(p012 + VEC(35)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(16)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(16)));
    STORE_256(r + VEC(34), t134);
    STORE_256(r + limb + VEC(34), t140);
    STORE_256(r + 2 * limb + VEC(34), t143);
    STORE_256(r + 3 * limb + VEC(34), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(35));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(17)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(35))), LOAD_256(p2 + VEC(35)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(36));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(32))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(17)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(36))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(17)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(17)));
    STORE_256(r + VEC(35), t146);
    STORE_256(r + limb + VEC(35), t150);
    STORE_256(r + 2 * limb + VEC(35), t152);
    STORE_256(r + 3 * limb + VEC(35), t153);
}

/* Take 4 rows of 108 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_108(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(28), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 27; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 316 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 53)
 *   c1 = u0 + u2 + (low(c2) << 53)
 *   c2 = u2 + u1 + (low(c3) << 53)
 *   c3 = u1 + (low(c4) << 53)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3p_158(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(13) + 1, /* from one limb to the next: 53 words */
        row = VEC(28), /* from one row to the next */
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
    /* Vectors 1 to 12 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vector 13 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v51 = LOAD_256(rows + 2 * row + VEC(13)), v52 = LOAD_256(r + limb);
    const __m256i t53 = ZERO_256();
    const __m256i t54 = XOR_256(v51, STRADDLE_256(PICK_PAIRS_256(t53, v52, 0x01), v52));
    const __m256i t55 = XOR_256(v51, LOAD_256(rows + 3 * row + VEC(13)));
    const __m256i v56 = LOAD_256(rows + 4 * row + VEC(13));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i v58 = LOAD_256(rows + VEC(14)), v59 = LOAD_256(rows + 2 * row + VEC(14));
    const __m256i t60 = XOR_256(v56, XOR_256(v58, v59));
    const __m256i t61 = XOR_256(t57, STRADDLE_256(q24, PICK_PAIRS_256(q24, t60, 0x01)));
    const __m256i t62 = XOR_256(t61, STRADDLE_256(PICK_PAIRS_256(q25, t61, 0x01), t61));
    const __m256i t63 = XOR_256(q27, XOR_256(t62, PICK_PAIRS_256(q26, t62, 0x01)));
    const __m256i t64 = XOR_256(v58, LOAD_256(rows + row + VEC(14)));
    const __m256i t65 = XOR_256(v59, XOR_256(t64, LOAD_256(rows + 3 * row + VEC(14))));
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
    STORE_256(r + VEC(13), t54);
    STORE_256(r + limb + VEC(13), t73);
    STORE_256(r + 2 * limb + VEC(13), t76);
    STORE_256(r + 3 * limb + VEC(13), t78);
    STORE_256(r + 4 * limb + VEC(13), v56);
    /* Vectors 14 to 25 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q79 = t60;
    __m256i q80 = t61;
    __m256i q81 = t62;
    __m256i q82 = t63;
    __m256i q83 = t69;
    __m256i q84 = t65;
    __m256i q85 = q29;
    __m256i q86 = t68;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(14));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 3));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 3 * row + VEC(i) + VEC(14)));
        const __m256i v90 = LOAD_256(rows + 4 * row + VEC(i) + VEC(14));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + VEC(i) + VEC(15));
        const __m256i v93 = LOAD_256(rows + 2 * row + VEC(i) + VEC(15));
        const __m256i t94 = XOR_256(v90, XOR_256(v92, v93));
        const __m256i t95 = XOR_256(t91, STRADDLE_256(q79, PICK_PAIRS_256(q79, t94, 0x01)));
        const __m256i t96 = XOR_256(t95, STRADDLE_256(PICK_PAIRS_256(q80, t95, 0x01), t95));
        const __m256i t97 = XOR_256(XOR_256(t96, PICK_PAIRS_256(q81, t96, 0x01)), q82);
        const __m256i t98 = XOR_256(v92, LOAD_256(rows + row + VEC(i) + VEC(15)));
        const __m256i t99 = XOR_256(v93, XOR_256(t98, LOAD_256(rows + 3 * row + VEC(i) + VEC(15))));
        const __m256i t100 = STRADDLE_256(q84, PICK_PAIRS_256(q84, t99, 0x01));
        const __m256i t101 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t100, 0x01);
        const __m256i t102 = XOR_256(t100, STRADDLE_256(t101, t100));
        const __m256i t103 = XOR_256(q83, XOR_256(t102, PICK_PAIRS_256(q86, t102, 0x01)));
        const __m256i t104 = XOR_256(t97, STRADDLE_256(PICK_PAIRS_256(q83, t103, 0x01), t103));
        const __m256i t105 = XOR_256(XOR_256(t91, t104), LOAD_256(r + 2 * limb + VEC(i) + 3));
        const __m256i t106 = XOR_256(XOR_256(t103, t104), LOAD_256(r + 3 * limb + VEC(i) + 3));
        const __m256i t107 = XOR_256(t103, LOAD_256(r + 4 * limb + VEC(i) + 3));
        STORE_256(r + VEC(i) + VEC(14), t88);
        STORE_256(r + limb + VEC(i) + VEC(14), t105);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t106);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t107);
        STORE_256(r + 4 * limb + VEC(i) + VEC(14), v90);
        q79 = t94;
        q80 = t95;
        q81 = t96;
        q82 = t97;
        q83 = t103;
        q85 = q84;
        q84 = t99;
        q86 = t102;
    }
    /* Vector 26 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row1, row2, row3. */
    const __m256i v108 = LOAD_256(rows + 2 * row + VEC(26));
    const __m256i t109 = XOR_256(v108, WIDEN_256(LOAD_128(r + limb + VEC(12) + 3)));
    const __m256i t110 = XOR_256(v108, LOAD_256(rows + 3 * row + VEC(26)));
    const __m256i v111 = LOAD_256(rows + 4 * row + VEC(26));
    const __m256i t112 = XOR_256(t110, v111);
    const __m256i t113 = XOR_256(t112, STRADDLE_256(q79, PICK_PAIRS_256(q79, v111, 0x01)));
    const __m256i t114 = XOR_256(t113, STRADDLE_256(PICK_PAIRS_256(q80, t113, 0x01), t113));
    const __m256i t115 = XOR_256(q82, XOR_256(t114, PICK_PAIRS_256(q81, t114, 0x01)));
    const __m256i t116 = STRADDLE_256(q84, PICK_PAIRS_256(q84, ZERO_256(), 0x01));
    const __m256i t117 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t116, 0x01);
    const __m256i t118 = XOR_256(t116, STRADDLE_256(t117, t116));
    const __m256i t119 = XOR_256(q83, XOR_256(t118, PICK_PAIRS_256(q86, t118, 0x01)));
    const __m256i t120 = XOR_256(t115, STRADDLE_256(PICK_PAIRS_256(q83, t119, 0x01), t119));
    const __m256i t121 = XOR_256(t112, t120);
    const __m256i t122 = XOR_256(t121, WIDEN_256(LOAD_128(r + 2 * limb + VEC(12) + 3)));
    const __m256i t123 = XOR_256(t119, t120);
    const __m256i t124 = XOR_256(t123, WIDEN_256(LOAD_128(r + 3 * limb + VEC(12) + 3)));
    const __m256i t125 = XOR_256(t119, WIDEN_256(LOAD_128(r + 4 * limb + VEC(12) + 3)));
    STORE_128(r + VEC(26), LOW_HALF_128(t109));
    STORE_128(r + limb + VEC(26), LOW_HALF_128(t122));
    STORE_128(r + 2 * limb + VEC(26), LOW_HALF_128(t124));
    STORE_128(r + 3 * limb + VEC(26), LOW_HALF_128(t125));
}

/* r = a * b, of 158 words, by lanes(T3P rest). r is 316 words long. */
KERNEL void bike5_avx2_mul_words_158(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 4 rows */
        row1 = VEC(14), /* from one row to the next */
    };
    /* Split into 5 rows of 54 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 54 words */
    bike5_avx2_evaluate_t3p_158(a_rows1, a);
    uint64_t *const batches = scratch + VEC(172); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_54(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(70); /* b after split 1, by T3P: 5 rows of 54 words */
    bike5_avx2_evaluate_t3p_158(b_rows1, b);
    bike5_avx2_to_lanes_54(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_4(batches + 8 * row1 + VEC(26));
    uint64_t *const rest = scratch + VEC(312); /* scratch for a callee */
    bike5_avx2_mul_words_52(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(312); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_54(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_from_lanes_108(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_158(r, batches);
}

/* r = a * b, of 641 words, by T4. r is 1282 words long. */
KERNEL void bike5_avx2_mul_words_641(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(40) + 1 }; /* from one limb to the next: 161 words */
    /* Evaluate. The limbs have 161, 161, 161, 158 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 161 words */
    uint64_t *const a_y1 = r + VEC(41); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 163 words */
    uint64_t *const a_y2 = r + VEC(82); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 164 words */
    uint64_t *const a_y3 = r + VEC(123); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 165 words */
    uint64_t *const a_y4 = r + VEC(165); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 167 words */
    uint64_t *const b0123 = r + VEC(207); /* b0 + b1 + b2 + b3: 161 words */
    uint64_t *const b_y1 = r + VEC(248); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 163 words */
    uint64_t *const b_y2 = scratch + VEC(84); /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 164 words */
    uint64_t *const b_y3 = scratch + VEC(126); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 165 words */
    uint64_t *const b_y4 = scratch + VEC(168); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 167 words */
    /* Vector 0 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(a + 3 * limb);
    const __m256i t6 = XOR_256(t4, v5);
    const __m256i t7 = ZERO_256();
    const __m256i t8 = PICK_PAIRS_256(t7, v1, 0x01);
    const __m256i t9 = XOR_256(v0, STRADDLE_256(t8, v1));
    const __m256i t10 = PICK_PAIRS_256(t7, v3, 0x01);
    const __m256i t11 = XOR_256(t9, t10);
    const __m256i t12 = XOR_256(t11, STRADDLE_256(t7, PICK_PAIRS_256(t7, v5, 0x01)));
    const __m256i t13 = XOR_256(t8, XOR_256(v5, STRADDLE_256(t10, v3)));
    const __m256i t14 = XOR_256(t13, STRADDLE_256(t7, PICK_PAIRS_256(t7, v0, 0x01)));
    const __m256i t15 = XOR_256(v0, t8), t16 = XOR_256(v5, t10);
    STORE_256(a0123, t6);
    STORE_256(a_y1, t12);
    STORE_256(a_y2, t14);
    STORE_256(a_y3, t15);
    STORE_256(a_y4, t16);
    /* Vector 1 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const __m256i v17 = LOAD_256(a + VEC(1));
    const __m256i t18 = XOR_256(XOR_256(v17, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v19 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(v17, LOAD_256(a + limb + 3));
    const __m256i v22 = LOAD_256(a + 2 * limb + 2);
    const __m256i t23 = XOR_256(XOR_256(t21, v22), LOAD_256(a + 3 * limb + 1));
    const __m256i t24 = XOR_256(v19, LOAD_256(a + 2 * limb + 3));
    const __m256i v25 = LOAD_256(a + limb + 2);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(a + 1));
    const __m256i t27 = XOR_256(XOR_256(v17, v25), LOAD_256(a + 2 * limb));
    const __m256i v28 = LOAD_256(a + 3 * limb);
    const __m256i t29 = ZERO_256();
    const __m256i t30 = XOR_256(t27, PICK_PAIRS_256(t29, v28, 0x01));
    const __m256i t31 = XOR_256(XOR_256(v19, v22), LOAD_256(a + limb));
    const __m256i t32 = XOR_256(t31, PICK_PAIRS_256(t29, LOAD_256(a), 0x01));
    STORE_256(a0123 + VEC(1), t20);
    STORE_256(a_y1 + VEC(1), t23);
    STORE_256(a_y2 + VEC(1), t26);
    STORE_256(a_y3 + VEC(1), t30);
    STORE_256(a_y4 + VEC(1), t32);
    /* Vectors 2 to 37 of a0123, a_y1, a_y2, a_y3, a_y4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
        const __m256i v33 = LOAD_256(a + VEC(2 * i) + VEC(2)), v34 = LOAD_256(a + limb + VEC(2 * i) + VEC(2));
        const __m256i t35 = XOR_256(v33, v34);
        const __m256i v36 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t37 = XOR_256(t35, v36);
        const __m256i v38 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t39 = XOR_256(t37, v38);
        const __m256i t40 = XOR_256(v33, LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v41 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t43 = XOR_256(v38, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v44 = LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t45 = XOR_256(XOR_256(t43, v44), LOAD_256(a + VEC(2 * i) + VEC(1) + 1));
        const __m256i t46 = XOR_256(XOR_256(v33, v44), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t47 = XOR_256(t46, LOAD_256(a + 3 * limb + VEC(2 * i) + 2));
        const __m256i t48 = XOR_256(XOR_256(v38, v41), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t49 = XOR_256(t48, LOAD_256(a + VEC(2 * i) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(2), t39);
        STORE_256(a_y1 + VEC(2 * i) + VEC(2), t42);
        STORE_256(a_y2 + VEC(2 * i) + VEC(2), t45);
        STORE_256(a_y3 + VEC(2 * i) + VEC(2), t47);
        STORE_256(a_y4 + VEC(2 * i) + VEC(2), t49);
        const __m256i v50 = LOAD_256(a + VEC(2 * i) + VEC(3));
        const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t52 = XOR_256(t51, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v53 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t54 = XOR_256(t52, v53);
        const __m256i t55 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v56 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t57 = XOR_256(XOR_256(t55, v56), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t58 = XOR_256(v53, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v59 = LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t60 = XOR_256(XOR_256(t58, v59), LOAD_256(a + VEC(2 * i) + VEC(2) + 1));
        const __m256i t61 = XOR_256(v36, XOR_256(v50, v59));
        const __m256i t62 = XOR_256(t61, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t63 = XOR_256(XOR_256(v34, XOR_256(v53, v56)), LOAD_256(a + VEC(2 * i) + VEC(1) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(3), t54);
        STORE_256(a_y1 + VEC(2 * i) + VEC(3), t57);
        STORE_256(a_y2 + VEC(2 * i) + VEC(3), t60);
        STORE_256(a_y3 + VEC(2 * i) + VEC(3), t62);
        STORE_256(a_y4 + VEC(2 * i) + VEC(3), t63);
    }
    /* Vector 38 of a0123, a_y1, a_y2, a_y3, a_y4. */
    const __m256i v64 = LOAD_256(a + VEC(38));
    const __m256i t65 = XOR_256(v64, LOAD_256(a + limb + VEC(38)));
    const __m256i t66 = XOR_256(t65, LOAD_256(a + 2 * limb + VEC(38)));
    const __m256i v67 = LOAD_256(a + 3 * limb + VEC(38));
    const __m256i t68 = XOR_256(t66, v67), t69 = XOR_256(v64, LOAD_256(a + limb + VEC(37) + 3));
    const __m256i v70 = LOAD_256(a + 2 * limb + VEC(37) + 2);
    const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(a + 3 * limb + VEC(37) + 1));
    const __m256i t72 = XOR_256(v67, LOAD_256(a + 2 * limb + VEC(37) + 3));
    const __m256i v73 = LOAD_256(a + limb + VEC(37) + 2);
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(a + VEC(37) + 1));
    const __m256i t75 = XOR_256(XOR_256(v64, v73), LOAD_256(a + 2 * limb + VEC(37)));
    const __m256i t76 = XOR_256(t75, LOAD_256(a + 3 * limb + VEC(36) + 2));
    const __m256i t77 = XOR_256(XOR_256(v67, v70), LOAD_256(a + limb + VEC(37)));
    const __m256i t78 = XOR_256(t77, LOAD_256(a + VEC(36) + 2));
    STORE_256(a0123 + VEC(38), t68);
    STORE_256(a_y1 + VEC(38), t71);
    STORE_256(a_y2 + VEC(38), t74);
    STORE_256(a_y3 + VEC(38), t76);
    STORE_256(a_y4 + VEC(38), t78);
    /* Vector 39 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a3. */
    const __m256i v79 = LOAD_256(a + VEC(39));
    const __m256i t80 = XOR_256(v79, LOAD_256(a + limb + VEC(39)));
    const __m256i t81 = XOR_256(t80, LOAD_256(a + 2 * limb + VEC(39)));
    const __m256i t82 = WIDEN_256(LOAD_128(a + 3 * limb + VEC(39)));
    const __m256i t83 = XOR_256(t81, t82), t84 = XOR_256(v79, LOAD_256(a + limb + VEC(38) + 3));
    const __m256i v85 = LOAD_256(a + 2 * limb + VEC(38) + 2);
    const __m256i t86 = XOR_256(XOR_256(t84, v85), LOAD_256(a + 3 * limb + VEC(38) + 1));
    const __m256i t87 = XOR_256(t82, LOAD_256(a + 2 * limb + VEC(38) + 3));
    const __m256i v88 = LOAD_256(a + limb + VEC(38) + 2);
    const __m256i t89 = XOR_256(XOR_256(t87, v88), LOAD_256(a + VEC(38) + 1));
    const __m256i t90 = XOR_256(XOR_256(v79, v88), LOAD_256(a + 2 * limb + VEC(38)));
    const __m256i t91 = XOR_256(t90, LOAD_256(a + 3 * limb + VEC(37) + 2));
    const __m256i t92 = XOR_256(XOR_256(t82, v85), LOAD_256(a + limb + VEC(38)));
    const __m256i t93 = XOR_256(t92, LOAD_256(a + VEC(37) + 2));
    STORE_256(a0123 + VEC(39), t83);
    STORE_256(a_y1 + VEC(39), t86);
    STORE_256(a_y2 + VEC(39), t89);
    STORE_256(a_y3 + VEC(39), t91);
    STORE_256(a_y4 + VEC(39), t93);
    /* Vector 40 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t94 = WIDEN_256(LOAD_MASKED_128(a + VEC(40), 2));
    const __m128i v95 = LOAD_MASKED_128(a + limb + VEC(40), 2);
    const __m256i t96 = XOR_256(t94, WIDEN_256(v95));
    const __m128i v97 = LOAD_MASKED_128(a + 2 * limb + VEC(40), 2);
    const __m256i t98 = XOR_256(t96, WIDEN_256(v97));
    const __m256i t99 = XOR_256(t94, WIDEN_256(LOAD_128(a + limb + VEC(39) + 3)));
    const __m256i t100 = JOIN_256(LOAD_128(a + 2 * limb + VEC(39) + 2), v97);
    const __m256i t101 = XOR_256(t99, t100);
    const __m256i t102 = XOR_256(t101, WIDEN_256(LOAD_MASKED_128(a + 3 * limb + VEC(39) + 1, 2)));
    const __m256i t103 = WIDEN_256(LOAD_128(a + 2 * limb + VEC(39) + 3));
    const __m256i t104 = JOIN_256(LOAD_128(a + limb + VEC(39) + 2), v95);
    const __m256i t105 = XOR_256(XOR_256(t103, t104), LOAD_256(a + VEC(39) + 1));
    const __m256i t106 = XOR_256(XOR_256(t94, t104), LOAD_256(a + 2 * limb + VEC(39)));
    const __m256i t107 = XOR_256(t106, LOAD_256(a + 3 * limb + VEC(38) + 2));
    const __m256i t108 = XOR_256(XOR_256(t100, LOAD_256(a + limb + VEC(39))), LOAD_256(a + VEC(38) + 2));
    STORE_256(a0123 + VEC(40), t98);
    STORE_256(a_y1 + VEC(40), t102);
    STORE_256(a_y2 + VEC(40), t105);
    STORE_256(a_y3 + VEC(40), t107);
    STORE_256(a_y4 + VEC(40), t108);
    /* Vector 41 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t109 = WIDEN_256(LOAD_MASKED_128(a + 2 * limb + VEC(40), 2));
    const __m256i t110 = WIDEN_256(LOAD_MASKED_128(a + limb + VEC(40), 2));
    const __m256i t111 = XOR_256(t110, JOIN_256(LOAD_128(a + VEC(39) + 2), LOAD_MASKED_128(a + VEC(40), 2)));
    STORE_256(a_y3 + VEC(41), t109);
    STORE_256(a_y4 + VEC(41), t111);
    /* Vector 0 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v112 = LOAD_256(b), v113 = LOAD_256(b + limb);
    const __m256i t114 = XOR_256(v112, v113);
    const __m256i v115 = LOAD_256(b + 2 * limb);
    const __m256i t116 = XOR_256(t114, v115);
    const __m256i v117 = LOAD_256(b + 3 * limb);
    const __m256i t118 = XOR_256(t116, v117);
    const __m256i t119 = ZERO_256();
    const __m256i t120 = PICK_PAIRS_256(t119, v113, 0x01);
    const __m256i t121 = XOR_256(v112, STRADDLE_256(t120, v113));
    const __m256i t122 = PICK_PAIRS_256(t119, v115, 0x01);
    const __m256i t123 = XOR_256(t121, t122);
    const __m256i t124 = XOR_256(t123, STRADDLE_256(t119, PICK_PAIRS_256(t119, v117, 0x01)));
    const __m256i t125 = XOR_256(t120, XOR_256(v117, STRADDLE_256(t122, v115)));
    const __m256i t126 = XOR_256(t125, STRADDLE_256(t119, PICK_PAIRS_256(t119, v112, 0x01)));
    const __m256i t127 = XOR_256(v112, t120), t128 = XOR_256(v117, t122);
    STORE_256(b0123, t118);
    STORE_256(b_y1, t124);
    STORE_256(b_y2, t126);
    STORE_256(b_y3, t127);
    STORE_256(b_y4, t128);
    /* Vector 1 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const __m256i v129 = LOAD_256(b + VEC(1));
    const __m256i t130 = XOR_256(v129, LOAD_256(b + limb + VEC(1)));
    const __m256i t131 = XOR_256(t130, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v132 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t133 = XOR_256(t131, v132), t134 = XOR_256(v129, LOAD_256(b + limb + 3));
    const __m256i v135 = LOAD_256(b + 2 * limb + 2);
    const __m256i t136 = XOR_256(XOR_256(t134, v135), LOAD_256(b + 3 * limb + 1));
    const __m256i t137 = XOR_256(v132, LOAD_256(b + 2 * limb + 3));
    const __m256i v138 = LOAD_256(b + limb + 2);
    const __m256i t139 = XOR_256(XOR_256(t137, v138), LOAD_256(b + 1));
    const __m256i t140 = XOR_256(XOR_256(v129, v138), LOAD_256(b + 2 * limb));
    const __m256i v141 = LOAD_256(b + 3 * limb);
    const __m256i t142 = ZERO_256();
    const __m256i t143 = XOR_256(t140, PICK_PAIRS_256(t142, v141, 0x01));
    const __m256i t144 = XOR_256(XOR_256(v132, v135), LOAD_256(b + limb));
    const __m256i t145 = XOR_256(t144, PICK_PAIRS_256(t142, LOAD_256(b), 0x01));
    STORE_256(b0123 + VEC(1), t133);
    STORE_256(b_y1 + VEC(1), t136);
    STORE_256(b_y2 + VEC(1), t139);
    STORE_256(b_y3 + VEC(1), t143);
    STORE_256(b_y4 + VEC(1), t145);
    /* Vectors 2 to 37 of b0123, b_y1, b_y2, b_y3, b_y4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
        const __m256i v146 = LOAD_256(b + VEC(2 * i) + VEC(2));
        const __m256i v147 = LOAD_256(b + limb + VEC(2 * i) + VEC(2));
        const __m256i t148 = XOR_256(v146, v147);
        const __m256i v149 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t150 = XOR_256(t148, v149);
        const __m256i v151 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t152 = XOR_256(t150, v151);
        const __m256i t153 = XOR_256(v146, LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v154 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t155 = XOR_256(XOR_256(t153, v154), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t156 = XOR_256(v151, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v157 = LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t158 = XOR_256(XOR_256(t156, v157), LOAD_256(b + VEC(2 * i) + VEC(1) + 1));
        const __m256i t159 = XOR_256(XOR_256(v146, v157), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t160 = XOR_256(t159, LOAD_256(b + 3 * limb + VEC(2 * i) + 2));
        const __m256i t161 = XOR_256(XOR_256(v151, v154), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        const __m256i t162 = XOR_256(t161, LOAD_256(b + VEC(2 * i) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(2), t152);
        STORE_256(b_y1 + VEC(2 * i) + VEC(2), t155);
        STORE_256(b_y2 + VEC(2 * i) + VEC(2), t158);
        STORE_256(b_y3 + VEC(2 * i) + VEC(2), t160);
        STORE_256(b_y4 + VEC(2 * i) + VEC(2), t162);
        const __m256i v163 = LOAD_256(b + VEC(2 * i) + VEC(3));
        const __m256i t164 = XOR_256(v163, LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t165 = XOR_256(t164, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v166 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t167 = XOR_256(t165, v166);
        const __m256i t168 = XOR_256(v163, LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v169 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t170 = XOR_256(XOR_256(t168, v169), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t171 = XOR_256(v166, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v172 = LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t173 = XOR_256(XOR_256(t171, v172), LOAD_256(b + VEC(2 * i) + VEC(2) + 1));
        const __m256i t174 = XOR_256(v149, XOR_256(v163, v172));
        const __m256i t175 = XOR_256(t174, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t176 = XOR_256(XOR_256(v147, XOR_256(v166, v169)), LOAD_256(b + VEC(2 * i) + VEC(1) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(3), t167);
        STORE_256(b_y1 + VEC(2 * i) + VEC(3), t170);
        STORE_256(b_y2 + VEC(2 * i) + VEC(3), t173);
        STORE_256(b_y3 + VEC(2 * i) + VEC(3), t175);
        STORE_256(b_y4 + VEC(2 * i) + VEC(3), t176);
    }
    /* Vector 38 of b0123, b_y1, b_y2, b_y3, b_y4. */
    const __m256i v177 = LOAD_256(b + VEC(38));
    const __m256i t178 = XOR_256(v177, LOAD_256(b + limb + VEC(38)));
    const __m256i t179 = XOR_256(t178, LOAD_256(b + 2 * limb + VEC(38)));
    const __m256i v180 = LOAD_256(b + 3 * limb + VEC(38));
    const __m256i t181 = XOR_256(t179, v180), t182 = XOR_256(v177, LOAD_256(b + limb + VEC(37) + 3));
    const __m256i v183 = LOAD_256(b + 2 * limb + VEC(37) + 2);
    const __m256i t184 = XOR_256(XOR_256(t182, v183), LOAD_256(b + 3 * limb + VEC(37) + 1));
    const __m256i t185 = XOR_256(v180, LOAD_256(b + 2 * limb + VEC(37) + 3));
    const __m256i v186 = LOAD_256(b + limb + VEC(37) + 2);
    const __m256i t187 = XOR_256(XOR_256(t185, v186), LOAD_256(b + VEC(37) + 1));
    const __m256i t188 = XOR_256(XOR_256(v177, v186), LOAD_256(b + 2 * limb + VEC(37)));
    const __m256i t189 = XOR_256(t188, LOAD_256(b + 3 * limb + VEC(36) + 2));
    const __m256i t190 = XOR_256(XOR_256(v180, v183), LOAD_256(b + limb + VEC(37)));
    const __m256i t191 = XOR_256(t190, LOAD_256(b + VEC(36) + 2));
    STORE_256(b0123 + VEC(38), t181);
    STORE_256(b_y1 + VEC(38), t184);
    STORE_256(b_y2 + VEC(38), t187);
    STORE_256(b_y3 + VEC(38), t189);
    STORE_256(b_y4 + VEC(38), t191);
    /* Vector 39 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b3. */
    const __m256i v192 = LOAD_256(b + VEC(39));
    const __m256i t193 = XOR_256(v192, LOAD_256(b + limb + VEC(39)));
    const __m256i t194 = XOR_256(t193, LOAD_256(b + 2 * limb + VEC(39)));
    const __m256i t195 = WIDEN_256(LOAD_128(b + 3 * limb + VEC(39)));
    const __m256i t196 = XOR_256(t194, t195), t197 = XOR_256(v192, LOAD_256(b + limb + VEC(38) + 3));
    const __m256i v198 = LOAD_256(b + 2 * limb + VEC(38) + 2);
    const __m256i t199 = XOR_256(XOR_256(t197, v198), LOAD_256(b + 3 * limb + VEC(38) + 1));
    const __m256i t200 = XOR_256(t195, LOAD_256(b + 2 * limb + VEC(38) + 3));
    const __m256i v201 = LOAD_256(b + limb + VEC(38) + 2);
    const __m256i t202 = XOR_256(XOR_256(t200, v201), LOAD_256(b + VEC(38) + 1));
    const __m256i t203 = XOR_256(XOR_256(v192, v201), LOAD_256(b + 2 * limb + VEC(38)));
    const __m256i t204 = XOR_256(t203, LOAD_256(b + 3 * limb + VEC(37) + 2));
    const __m256i t205 = XOR_256(XOR_256(t195, v198), LOAD_256(b + limb + VEC(38)));
    const __m256i t206 = XOR_256(t205, LOAD_256(b + VEC(37) + 2));
    STORE_256(b0123 + VEC(39), t196);
    STORE_256(b_y1 + VEC(39), t199);
    STORE_256(b_y2 + VEC(39), t202);
    STORE_256(b_y3 + VEC(39), t204);
    STORE_256(b_y4 + VEC(39), t206);
    /* Vector 40 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t207 = WIDEN_256(LOAD_MASKED_128(b + VEC(40), 2));
    const __m128i v208 = LOAD_MASKED_128(b + limb + VEC(40), 2);
    const __m256i t209 = XOR_256(t207, WIDEN_256(v208));
    const __m128i v210 = LOAD_MASKED_128(b + 2 * limb + VEC(40), 2);
    const __m256i t211 = XOR_256(t209, WIDEN_256(v210));
    const __m256i t212 = XOR_256(t207, WIDEN_256(LOAD_128(b + limb + VEC(39) + 3)));
    const __m256i t213 = JOIN_256(LOAD_128(b + 2 * limb + VEC(39) + 2), v210);
    const __m256i t214 = XOR_256(t212, t213);
    const __m256i t215 = XOR_256(t214, WIDEN_256(LOAD_MASKED_128(b + 3 * limb + VEC(39) + 1, 2)));
    const __m256i t216 = WIDEN_256(LOAD_128(b + 2 * limb + VEC(39) + 3));
    const __m256i t217 = JOIN_256(LOAD_128(b + limb + VEC(39) + 2), v208);
    const __m256i t218 = XOR_256(XOR_256(t216, t217), LOAD_256(b + VEC(39) + 1));
    const __m256i t219 = XOR_256(XOR_256(t207, t217), LOAD_256(b + 2 * limb + VEC(39)));
    const __m256i t220 = XOR_256(t219, LOAD_256(b + 3 * limb + VEC(38) + 2));
    const __m256i t221 = XOR_256(XOR_256(t213, LOAD_256(b + limb + VEC(39))), LOAD_256(b + VEC(38) + 2));
    STORE_256(b0123 + VEC(40), t211);
    STORE_256(b_y1 + VEC(40), t215);
    STORE_256(b_y2 + VEC(40), t218);
    STORE_256(b_y3 + VEC(40), t220);
    STORE_256(b_y4 + VEC(40), t221);
    /* Vector 41 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t222 = WIDEN_256(LOAD_MASKED_128(b + 2 * limb + VEC(40), 2));
    const __m256i t223 = WIDEN_256(LOAD_MASKED_128(b + limb + VEC(40), 2));
    const __m256i t224 = XOR_256(t223, JOIN_256(LOAD_128(b + VEC(39) + 2), LOAD_MASKED_128(b + VEC(40), 2)));
    STORE_256(b_y3 + VEC(41), t222);
    STORE_256(b_y4 + VEC(41), t224);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch; /* a_y4 * b_y4: 334 words */
    uint64_t *const rest = scratch + VEC(210); /* scratch for a callee */
    bike5_avx2_mul_words_167(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y3 = scratch + VEC(248); /* a_y3 * b_y3: 330 words */
    uint64_t *const rest_2 = scratch + VEC(332); /* scratch for a callee */
    bike5_avx2_mul_words_165(p_y3, a_y3, b_y3, rest_2);
    uint64_t *const p_y2 = scratch + VEC(332); /* a_y2 * b_y2: 328 words */
    uint64_t *const rest_3 = scratch + VEC(414); /* scratch for a callee */
    bike5_avx2_mul_words_164(p_y2, a_y2, b_y2, rest_3);
    uint64_t *const p_y1 = scratch + VEC(414); /* a_y1 * b_y1: 326 words */
    uint64_t *const rest_4 = scratch + VEC(496); /* scratch for a callee */
    bike5_avx2_mul_words_163(p_y1, a_y1, b_y1, rest_4);
    uint64_t *const p0 = scratch + VEC(84); /* a0 * b0: 322 words */
    bike5_avx2_mul_words_161(p0, a, b, rest_4);
    uint64_t *const p0123 = scratch + VEC(166); /* a0123 * b0123: 322 words */
    bike5_avx2_mul_words_161(p0123, a0123, b0123, rest_4);
    uint64_t *const p3 = r + VEC(241) + 2; /* a3 * b3: 316 words */
    bike5_avx2_mul_words_158(p3, a + 3 * limb, b + 3 * limb, rest_4);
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
     *   c0 = p0 + (low(c1) << 161)
     *   c1 = u3 + u7 + (low(c2) << 161)
     *   c2 = u4 + u8 + (low(c3) << 161)
     *   c3 = u5 + (low(c4) << 161)
     *   c4 = u8 + (low(c5) << 161)
     *   c5 = u7 + (low(c6) << 161)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const __m256i v225 = LOAD_256(p0);
    const __m256i t226 = XOR_256(v225, LOAD_256(p_y3));
    const __m256i v227 = LOAD_256(p_y3 + VEC(1)), v228 = LOAD_256(p0 + VEC(1));
    const __m256i t229 = XOR_256(v227, v228);
    const __m256i t230 = PICK_PAIRS_256(t226, t229, 0x01);
    const __m256i v231 = LOAD_256(p_y4), v232 = LOAD_256(p3);
    const __m256i t233 = XOR_256(v231, v232);
    const __m256i v234 = LOAD_256(p_y4 + VEC(1)), v235 = LOAD_256(p3 + VEC(1));
    const __m256i t236 = XOR_256(v234, v235), t237 = XOR_256(t230, PICK_PAIRS_256(t233, t236, 0x01));
    const __m256i t238 = XOR_256(v225, LOAD_256(p_y1)), t239 = XOR_256(v228, LOAD_256(p_y1 + VEC(1)));
    const __m256i t240 = ZERO_256();
    const __m256i t241 = XOR_256(t239, PICK_PAIRS_256(t240, v232, 0x01));
    const __m256i t242 = STRADDLE_256(t238, PICK_PAIRS_256(t238, t241, 0x01));
    const __m256i t243 = XOR_256(v232, LOAD_256(p_y2)), t244 = XOR_256(v235, LOAD_256(p_y2 + VEC(1)));
    const __m256i t245 = XOR_256(t244, PICK_PAIRS_256(t240, v225, 0x01));
    const __m256i t246 = XOR_256(t242, STRADDLE_256(t243, PICK_PAIRS_256(t243, t245, 0x01)));
    const __m256i t247 = XOR_256(t246, PICK_PAIRS_256(t240, t246, 0x01));
    /* On to u2. */
    const __m256i t248 = XOR_256(t237, STRADDLE_256(PICK_PAIRS_256(t240, t247, 0x01), t247));
    const __m256i t249 = XOR_256(t248, STRADDLE_256(t240, PICK_PAIRS_256(t240, t248, 0x01)));
    const __m256i t250 = PICK_PAIRS_256(t240, t249, 0x01);
    const __m256i t251 = XOR_256(t249, STRADDLE_256(t250, t249));
    const __m256i t252 = XOR_256(t251, PICK_PAIRS_256(t240, t251, 0x01)), t253 = XOR_256(t230, t252);
    const __m256i t254 = XOR_256(t247, t252), t255 = XOR_256(t254, PICK_PAIRS_256(t240, t252, 0x01));
    const __m256i t256 = STRADDLE_256(t240, PICK_PAIRS_256(t240, t255, 0x01));
    const __m256i v257 = LOAD_256(p_y1 + VEC(2)), v258 = LOAD_256(p0 + VEC(2));
    const __m256i t259 = XOR_256(XOR_256(v257, v258), LOAD_256(p3 + 2));
    const __m256i t260 = STRADDLE_256(t241, PICK_PAIRS_256(t241, t259, 0x01));
    const __m256i v261 = LOAD_256(p_y2 + VEC(2)), v262 = LOAD_256(p3 + VEC(2));
    const __m256i t263 = XOR_256(XOR_256(v261, v262), LOAD_256(p0 + 2));
    const __m256i t264 = XOR_256(t260, STRADDLE_256(t245, PICK_PAIRS_256(t245, t263, 0x01)));
    const __m256i t265 = XOR_256(t247, XOR_256(t264, PICK_PAIRS_256(t246, t264, 0x01)));
    /* On to u3. */
    const __m256i t266 = XOR_256(v258, LOAD_256(p_y3 + VEC(2)));
    const __m256i t267 = PICK_PAIRS_256(t229, t266, 0x01);
    const __m256i t268 = XOR_256(v262, LOAD_256(p_y4 + VEC(2)));
    const __m256i t269 = XOR_256(t237, XOR_256(t267, PICK_PAIRS_256(t236, t268, 0x01)));
    const __m256i t270 = XOR_256(t269, STRADDLE_256(PICK_PAIRS_256(t247, t265, 0x01), t265));
    const __m256i t271 = XOR_256(t270, STRADDLE_256(t248, PICK_PAIRS_256(t248, t270, 0x01)));
    const __m256i t272 = XOR_256(t250, t271);
    const __m256i t273 = XOR_256(t272, STRADDLE_256(PICK_PAIRS_256(t249, t272, 0x01), t272));
    const __m256i t274 = XOR_256(t252, XOR_256(t273, PICK_PAIRS_256(t251, t273, 0x01)));
    /* On to u7. */
    const __m256i t275 = XOR_256(t265, t274), t276 = XOR_256(t275, PICK_PAIRS_256(t252, t274, 0x01));
    const __m256i t277 = STRADDLE_256(t255, PICK_PAIRS_256(t255, t276, 0x01));
    const __m256i t278 = PICK_PAIRS_256(t256, t277, 0x01);
    const __m256i t279 = XOR_256(t253, t278), t280 = XOR_256(t242, t252);
    const __m256i t281 = XOR_256(t280, STRADDLE_256(t278, t277));
    const __m256i t282 = XOR_256(t277, XOR_256(t252, XOR_256(v232, XOR_256(v225, LOAD_256(p0123)))));
    const __m256i t283 = XOR_256(t281, PICK_PAIRS_256(t240, t282, 0x01));
    const __m256i t284 = XOR_256(t283, PICK_PAIRS_256(t240, t283, 0x01));
    const __m256i t285 = XOR_256(t279, STRADDLE_256(PICK_PAIRS_256(t240, t284, 0x01), t284));
    const __m256i t286 = XOR_256(t285, STRADDLE_256(t240, PICK_PAIRS_256(t240, t285, 0x01)));
    const __m256i t287 = PICK_PAIRS_256(t240, t286, 0x01);
    const __m256i t288 = XOR_256(t286, STRADDLE_256(t287, t286));
    const __m256i t289 = XOR_256(t288, PICK_PAIRS_256(t240, t288, 0x01));
    /* On to u2. */
    const __m256i t290 = XOR_256(t252, t289), t291 = XOR_256(t284, t289);
    const __m256i t292 = XOR_256(t291, PICK_PAIRS_256(t240, t289, 0x01)), t293 = XOR_256(t260, t274);
    const __m256i v294 = LOAD_256(p_y1 + VEC(3)), v295 = LOAD_256(p0 + VEC(3));
    const __m256i t296 = XOR_256(XOR_256(v294, v295), LOAD_256(p3 + VEC(1) + 2));
    const __m256i t297 = STRADDLE_256(t259, PICK_PAIRS_256(t259, t296, 0x01));
    const __m256i v298 = LOAD_256(p_y2 + VEC(3)), v299 = LOAD_256(p3 + VEC(3));
    const __m256i t300 = XOR_256(XOR_256(v298, v299), LOAD_256(p0 + VEC(1) + 2));
    const __m256i t301 = XOR_256(t297, STRADDLE_256(t263, PICK_PAIRS_256(t263, t300, 0x01)));
    const __m256i t302 = XOR_256(t265, XOR_256(t301, PICK_PAIRS_256(t264, t301, 0x01)));
    /* On to u3. */
    const __m256i t303 = XOR_256(v232, XOR_256(v295, LOAD_256(p_y3 + VEC(3))));
    const __m256i t304 = PICK_PAIRS_256(t266, t303, 0x01);
    const __m256i t305 = XOR_256(v225, XOR_256(v299, LOAD_256(p_y4 + VEC(3))));
    const __m256i t306 = XOR_256(t269, XOR_256(t304, PICK_PAIRS_256(t268, t305, 0x01)));
    const __m256i t307 = XOR_256(t306, STRADDLE_256(PICK_PAIRS_256(t265, t302, 0x01), t302));
    const __m256i t308 = XOR_256(t307, STRADDLE_256(t270, PICK_PAIRS_256(t270, t307, 0x01)));
    const __m256i t309 = XOR_256(t308, PICK_PAIRS_256(t249, t271, 0x01));
    const __m256i t310 = XOR_256(t309, STRADDLE_256(PICK_PAIRS_256(t272, t309, 0x01), t309));
    const __m256i t311 = XOR_256(t274, XOR_256(t310, PICK_PAIRS_256(t273, t310, 0x01)));
    /* On to u7. */
    const __m256i t312 = XOR_256(t302, t311), t313 = XOR_256(t312, PICK_PAIRS_256(t274, t311, 0x01));
    const __m256i t314 = STRADDLE_256(t276, PICK_PAIRS_256(t276, t313, 0x01));
    const __m256i t315 = PICK_PAIRS_256(t277, t314, 0x01);
    const __m256i t316 = XOR_256(t293, STRADDLE_256(t315, t314));
    const __m256i t317 = XOR_256(t314, XOR_256(t274, XOR_256(v235, XOR_256(v228, LOAD_256(p0123 + VEC(1))))));
    const __m256i t318 = XOR_256(t316, PICK_PAIRS_256(t282, t317, 0x01));
    const __m256i t319 = XOR_256(t284, XOR_256(t318, PICK_PAIRS_256(t283, t318, 0x01)));
    const __m256i t320 = XOR_256(t279, XOR_256(t282, XOR_256(t315, XOR_256(t267, t274))));
    const __m256i t321 = XOR_256(t320, STRADDLE_256(PICK_PAIRS_256(t284, t319, 0x01), t319));
    const __m256i t322 = XOR_256(t321, STRADDLE_256(t285, PICK_PAIRS_256(t285, t321, 0x01)));
    const __m256i t323 = XOR_256(t287, t322);
    const __m256i t324 = XOR_256(t323, STRADDLE_256(PICK_PAIRS_256(t286, t323, 0x01), t323));
    const __m256i t325 = XOR_256(t289, XOR_256(t324, PICK_PAIRS_256(t288, t324, 0x01)));
    /* On to the results. */
    const __m256i t326 = XOR_256(t319, t325), t327 = XOR_256(t326, PICK_PAIRS_256(t289, t325, 0x01));
    const __m256i t328 = STRADDLE_256(t292, PICK_PAIRS_256(t292, t327, 0x01));
    const __m256i t329 = XOR_256(t277, t328);
    STORE_256(r, v225);
    STORE_256(r + limb, t290);
    STORE_256(r + 2 * limb, t329);
    STORE_256(r + 3 * limb, t282);
    STORE_256(r + 4 * limb, t328);
    STORE_256(r + 5 * limb, t289);
    /* Vectors 1 to 39 of c0, c1, c2, c3, c4, c5, in 39 turns. Terms that a later turn needs are
     * carried. */
    const __m256i t330 = ZERO_256();
    __m256i q331 = t274;
    __m256i q332 = t325;
    __m256i q333 = t276;
    __m256i q334 = t313;
    __m256i q335 = t327;
    __m256i q336 = t259;
    __m256i q337 = t296;
    __m256i q338 = t311;
    __m256i q339 = t300;
    __m256i q340 = t301;
    __m256i q341 = t302;
    __m256i q342 = t303;
    __m256i q343 = t305;
    __m256i q344 = t306;
    __m256i q345 = t307;
    __m256i q346 = t271;
    __m256i q347 = t308;
    __m256i q348 = t249;
    __m256i q349 = t309;
    __m256i q350 = t310;
    __m256i q351 = t317;
    __m256i q352 = t318;
    __m256i q353 = t319;
    __m256i q354 = t266;
    __m256i q355 = t320;
    __m256i q356 = t321;
    __m256i q357 = t286;
    __m256i q358 = t322;
    __m256i q359 = t330;
    __m256i q360 = t323;
    __m256i q361 = t324;
    __m256i q362 = t272;
    __m256i q363 = t286;
    for (size_t i = 0; i < 39; i++) {
        const __m256i v364 = LOAD_256(p0 + VEC(i) + VEC(1));
        const __m256i t365 = XOR_256(q331, q332);
        const __m256i t366 = STRADDLE_256(q333, PICK_PAIRS_256(q333, q334, 0x01));
        const __m256i t367 = XOR_256(STRADDLE_256(q336, PICK_PAIRS_256(q336, q337, 0x01)), q338);
        const __m256i v368 = LOAD_256(p_y1 + VEC(i) + VEC(4)), v369 = LOAD_256(p0 + VEC(i) + VEC(4));
        const __m256i t370 = XOR_256(XOR_256(v368, v369), LOAD_256(p3 + VEC(i) + VEC(2) + 2));
        const __m256i t371 = STRADDLE_256(q337, PICK_PAIRS_256(q337, t370, 0x01));
        const __m256i v372 = LOAD_256(p_y2 + VEC(i) + VEC(4)), v373 = LOAD_256(p3 + VEC(i) + VEC(4));
        const __m256i t374 = XOR_256(XOR_256(v372, v373), LOAD_256(p0 + VEC(i) + VEC(2) + 2));
        const __m256i t375 = XOR_256(t371, STRADDLE_256(q339, PICK_PAIRS_256(q339, t374, 0x01)));
        /* On to u3. */
        const __m256i t376 = XOR_256(XOR_256(t375, PICK_PAIRS_256(q340, t375, 0x01)), q341);
        const __m256i t377 = XOR_256(v369, LOAD_256(p_y3 + VEC(i) + VEC(4)));
        const __m256i t378 = XOR_256(t377, LOAD_256(p3 + VEC(i) + VEC(1)));
        const __m256i t379 = PICK_PAIRS_256(q342, t378, 0x01);
        const __m256i t380 = XOR_256(v364, XOR_256(v373, LOAD_256(p_y4 + VEC(i) + VEC(4))));
        const __m256i t381 = XOR_256(XOR_256(t379, PICK_PAIRS_256(q343, t380, 0x01)), q344);
        const __m256i t382 = XOR_256(t381, STRADDLE_256(PICK_PAIRS_256(q341, t376, 0x01), t376));
        const __m256i t383 = XOR_256(t382, STRADDLE_256(q345, PICK_PAIRS_256(q345, t382, 0x01)));
        const __m256i t384 = XOR_256(XOR_256(t383, PICK_PAIRS_256(q346, q347, 0x01)), q348);
        const __m256i t385 = XOR_256(t384, STRADDLE_256(PICK_PAIRS_256(q349, t384, 0x01), t384));
        const __m256i t386 = XOR_256(q338, XOR_256(t385, PICK_PAIRS_256(q350, t385, 0x01)));
        /* On to u7. */
        const __m256i t387 = XOR_256(t376, t386), t388 = XOR_256(t387, PICK_PAIRS_256(q338, t386, 0x01));
        const __m256i t389 = STRADDLE_256(q334, PICK_PAIRS_256(q334, t388, 0x01));
        const __m256i t390 = PICK_PAIRS_256(t366, t389, 0x01);
        const __m256i t391 = XOR_256(t367, STRADDLE_256(t390, t389));
        const __m256i t392 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(2)), LOAD_256(p0 + VEC(i) + VEC(2)));
        const __m256i t393 = XOR_256(t389, XOR_256(q338, XOR_256(t392, LOAD_256(p3 + VEC(i) + VEC(2)))));
        const __m256i t394 = XOR_256(t391, PICK_PAIRS_256(q351, t393, 0x01));
        const __m256i t395 = XOR_256(XOR_256(t394, PICK_PAIRS_256(q352, t394, 0x01)), q353);
        const __m256i t396 = XOR_256(q351, XOR_256(t390, XOR_256(q338, PICK_PAIRS_256(q354, q342, 0x01))));
        const __m256i t397 = XOR_256(t396, q355);
        const __m256i t398 = XOR_256(t397, STRADDLE_256(PICK_PAIRS_256(q353, t395, 0x01), t395));
        const __m256i t399 = XOR_256(t398, STRADDLE_256(q356, PICK_PAIRS_256(q356, t398, 0x01)));
        const __m256i t400 = XOR_256(XOR_256(t399, PICK_PAIRS_256(q357, q358, 0x01)), q359);
        const __m256i t401 = XOR_256(t400, STRADDLE_256(PICK_PAIRS_256(q360, t400, 0x01), t400));
        const __m256i t402 = XOR_256(q332, XOR_256(t401, PICK_PAIRS_256(q361, t401, 0x01)));
        /* On to the results. */
        const __m256i t403 = XOR_256(t395, t402), t404 = XOR_256(t403, PICK_PAIRS_256(q332, t402, 0x01));
        const __m256i t405 = STRADDLE_256(q335, PICK_PAIRS_256(q335, t404, 0x01));
        const __m256i t406 = XOR_256(t366, t405);
        STORE_256(r + VEC(i) + VEC(1), v364);
        STORE_256(r + limb + VEC(i) + VEC(1), t365);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t406);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), q351);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t405);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q332);
        q331 = q338;
        q332 = t402;
        q333 = q334;
        q334 = t388;
        q335 = t404;
        q336 = q337;
        q337 = t370;
        q338 = t386;
        q339 = t374;
        q340 = t375;
        q341 = t376;
        q343 = t380;
        q344 = t381;
        q345 = t382;
        q346 = q347;
        q347 = t383;
        q348 = q362;
        q350 = t385;
        q351 = t393;
        q352 = t394;
        q353 = t395;
        q354 = q342;
        q342 = t378;
        q355 = t397;
        q356 = t398;
        q357 = q358;
        q358 = t399;
        q359 = q363;
        q361 = t401;
        q362 = q349;
        q349 = t384;
        q363 = q360;
        q360 = t400;
    }
    /* Vector 40 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6). */
    const __m256i v407 = LOAD_256(p0 + VEC(40)), v408 = LOAD_256(r + limb);
    const __m256i t409 = ZERO_256();
    const __m256i t410 = XOR_256(v407, STRADDLE_256(PICK_PAIRS_256(t409, v408, 0x01), v408));
    const __m256i t411 = XOR_256(q331, q332);
    const __m256i v412 = LOAD_256(r + 2 * limb);
    const __m256i t413 = XOR_256(t411, STRADDLE_256(PICK_PAIRS_256(t409, v412, 0x01), v412));
    const __m256i t414 = STRADDLE_256(q333, PICK_PAIRS_256(q333, q334, 0x01));
    const __m256i t415 = XOR_256(q338, STRADDLE_256(q336, PICK_PAIRS_256(q336, q337, 0x01)));
    const __m256i v416 = LOAD_256(p_y1 + VEC(43)), v417 = LOAD_256(p0 + VEC(43));
    const __m256i t418 = XOR_256(XOR_256(v416, v417), LOAD_256(p3 + VEC(41) + 2));
    const __m256i t419 = STRADDLE_256(q337, PICK_PAIRS_256(q337, t418, 0x01));
    const __m256i v420 = LOAD_256(p_y2 + VEC(43)), v421 = LOAD_256(p3 + VEC(43));
    const __m256i t422 = XOR_256(XOR_256(v420, v421), LOAD_256(p0 + VEC(41) + 2));
    const __m256i t423 = XOR_256(t419, STRADDLE_256(q339, PICK_PAIRS_256(q339, t422, 0x01)));
    const __m256i t424 = XOR_256(q341, XOR_256(t423, PICK_PAIRS_256(q340, t423, 0x01)));
    /* On to u3. */
    const __m256i t425 = XOR_256(XOR_256(v417, LOAD_256(p_y3 + VEC(43))), LOAD_256(p3 + VEC(40)));
    const __m256i t426 = PICK_PAIRS_256(q342, t425, 0x01);
    const __m256i t427 = XOR_256(v407, XOR_256(v421, LOAD_256(p_y4 + VEC(43))));
    const __m256i t428 = XOR_256(q344, XOR_256(t426, PICK_PAIRS_256(q343, t427, 0x01)));
    const __m256i t429 = XOR_256(t428, STRADDLE_256(PICK_PAIRS_256(q341, t424, 0x01), t424));
    const __m256i t430 = XOR_256(t429, STRADDLE_256(q345, PICK_PAIRS_256(q345, t429, 0x01)));
    const __m256i t431 = XOR_256(q348, XOR_256(t430, PICK_PAIRS_256(q346, q347, 0x01)));
    const __m256i t432 = XOR_256(t431, STRADDLE_256(PICK_PAIRS_256(q349, t431, 0x01), t431));
    const __m256i t433 = XOR_256(q338, XOR_256(t432, PICK_PAIRS_256(q350, t432, 0x01)));
    /* On to u7. */
    const __m256i t434 = XOR_256(t424, t433), t435 = XOR_256(t434, PICK_PAIRS_256(q338, t433, 0x01));
    const __m256i t436 = STRADDLE_256(q334, PICK_PAIRS_256(q334, t435, 0x01));
    const __m256i t437 = PICK_PAIRS_256(t414, t436, 0x01);
    const __m256i t438 = XOR_256(t415, STRADDLE_256(t437, t436));
    const __m256i t439 = XOR_256(LOAD_256(p0123 + VEC(41)), LOAD_256(p0 + VEC(41)));
    const __m256i t440 = XOR_256(t436, XOR_256(q338, XOR_256(t439, LOAD_256(p3 + VEC(41)))));
    const __m256i t441 = XOR_256(t438, PICK_PAIRS_256(q351, t440, 0x01));
    const __m256i t442 = XOR_256(q353, XOR_256(t441, PICK_PAIRS_256(q352, t441, 0x01)));
    const __m256i t443 = XOR_256(q351, XOR_256(t437, XOR_256(q338, PICK_PAIRS_256(q354, q342, 0x01))));
    const __m256i t444 = XOR_256(q355, t443);
    const __m256i t445 = XOR_256(t444, STRADDLE_256(PICK_PAIRS_256(q353, t442, 0x01), t442));
    const __m256i t446 = XOR_256(t445, STRADDLE_256(q356, PICK_PAIRS_256(q356, t445, 0x01)));
    const __m256i t447 = XOR_256(q359, XOR_256(t446, PICK_PAIRS_256(q357, q358, 0x01)));
    const __m256i t448 = XOR_256(t447, STRADDLE_256(PICK_PAIRS_256(q360, t447, 0x01), t447));
    const __m256i t449 = XOR_256(q332, XOR_256(t448, PICK_PAIRS_256(q361, t448, 0x01)));
    /* On to the results. */
    const __m256i t450 = XOR_256(t442, t449), t451 = XOR_256(t450, PICK_PAIRS_256(q332, t449, 0x01));
    const __m256i t452 = STRADDLE_256(q335, PICK_PAIRS_256(q335, t451, 0x01));
    const __m256i t453 = XOR_256(t414, t452);
    const __m256i v454 = LOAD_256(r + 3 * limb);
    const __m256i t455 = XOR_256(t453, STRADDLE_256(PICK_PAIRS_256(t409, v454, 0x01), v454));
    const __m256i v456 = LOAD_256(r + 4 * limb);
    const __m256i t457 = XOR_256(q351, STRADDLE_256(PICK_PAIRS_256(t409, v456, 0x01), v456));
    const __m256i v458 = LOAD_256(r + 5 * limb);
    const __m256i t459 = XOR_256(t452, STRADDLE_256(PICK_PAIRS_256(t409, v458, 0x01), v458));
    const __m256i v460 = LOAD_256(r + 6 * limb);
    const __m256i t461 = XOR_256(q332, STRADDLE_256(PICK_PAIRS_256(t409, v460, 0x01), v460));
    STORE_256(r + VEC(40), t410);
    STORE_256(r + limb + VEC(40), t413);
    STORE_256(r + 2 * limb + VEC(40), t455);
    STORE_256(r + 3 * limb + VEC(40), t457);
    STORE_256(r + 4 * limb + VEC(40), t459);
    STORE_256(r + 5 * limb + VEC(40), t461);
    /* Vectors 41 to 75 of c0, c1, c2, c3, c4, c5, in 35 turns. Terms that a later turn needs are
     * carried. */
    __m256i q462 = q338;
    __m256i q463 = t449;
    __m256i q464 = q334;
    __m256i q465 = t435;
    __m256i q466 = t451;
    __m256i q467 = q337;
    __m256i q468 = t418;
    __m256i q469 = t433;
    __m256i q470 = t422;
    __m256i q471 = t423;
    __m256i q472 = t424;
    __m256i q473 = t425;
    __m256i q474 = t427;
    __m256i q475 = t428;
    __m256i q476 = t429;
    __m256i q477 = q347;
    __m256i q478 = t430;
    __m256i q479 = q362;
    __m256i q480 = t431;
    __m256i q481 = t432;
    __m256i q482 = t440;
    __m256i q483 = t441;
    __m256i q484 = t442;
    __m256i q485 = q342;
    __m256i q486 = t444;
    __m256i q487 = t445;
    __m256i q488 = q358;
    __m256i q489 = t446;
    __m256i q490 = q363;
    __m256i q491 = t447;
    __m256i q492 = t448;
    __m256i q493 = q349;
    __m256i q494 = q360;
    for (size_t i = 0; i < 35; i++) {
        const __m256i v495 = LOAD_256(p0 + VEC(i) + VEC(41));
        const __m256i t496 = XOR_256(v495, LOAD_256(r + limb + VEC(i) + 3));
        const __m256i t497 = XOR_256(XOR_256(q462, q463), LOAD_256(r + 2 * limb + VEC(i) + 3));
        const __m256i t498 = STRADDLE_256(q464, PICK_PAIRS_256(q464, q465, 0x01));
        const __m256i t499 = XOR_256(STRADDLE_256(q467, PICK_PAIRS_256(q467, q468, 0x01)), q469);
        const __m256i v500 = LOAD_256(p_y1 + VEC(i) + VEC(44)), v501 = LOAD_256(p0 + VEC(i) + VEC(44));
        const __m256i t502 = XOR_256(XOR_256(v500, v501), LOAD_256(p3 + VEC(i) + VEC(42) + 2));
        const __m256i t503 = STRADDLE_256(q468, PICK_PAIRS_256(q468, t502, 0x01));
        const __m256i v504 = LOAD_256(p_y2 + VEC(i) + VEC(44)), v505 = LOAD_256(p3 + VEC(i) + VEC(44));
        const __m256i t506 = XOR_256(XOR_256(v504, v505), LOAD_256(p0 + VEC(i) + VEC(42) + 2));
        const __m256i t507 = XOR_256(t503, STRADDLE_256(q470, PICK_PAIRS_256(q470, t506, 0x01)));
        /* On to u3. */
        const __m256i t508 = XOR_256(XOR_256(t507, PICK_PAIRS_256(q471, t507, 0x01)), q472);
        const __m256i t509 = XOR_256(v501, LOAD_256(p_y3 + VEC(i) + VEC(44)));
        const __m256i t510 = XOR_256(t509, LOAD_256(p3 + VEC(i) + VEC(41)));
        const __m256i t511 = PICK_PAIRS_256(q473, t510, 0x01);
        const __m256i t512 = XOR_256(v495, XOR_256(v505, LOAD_256(p_y4 + VEC(i) + VEC(44))));
        const __m256i t513 = XOR_256(XOR_256(t511, PICK_PAIRS_256(q474, t512, 0x01)), q475);
        const __m256i t514 = XOR_256(t513, STRADDLE_256(PICK_PAIRS_256(q472, t508, 0x01), t508));
        const __m256i t515 = XOR_256(t514, STRADDLE_256(q476, PICK_PAIRS_256(q476, t514, 0x01)));
        const __m256i t516 = XOR_256(XOR_256(t515, PICK_PAIRS_256(q477, q478, 0x01)), q479);
        const __m256i t517 = XOR_256(t516, STRADDLE_256(PICK_PAIRS_256(q480, t516, 0x01), t516));
        const __m256i t518 = XOR_256(q469, XOR_256(t517, PICK_PAIRS_256(q481, t517, 0x01)));
        /* On to u7. */
        const __m256i t519 = XOR_256(t508, t518), t520 = XOR_256(t519, PICK_PAIRS_256(q469, t518, 0x01));
        const __m256i t521 = STRADDLE_256(q465, PICK_PAIRS_256(q465, t520, 0x01));
        const __m256i t522 = PICK_PAIRS_256(t498, t521, 0x01);
        const __m256i t523 = XOR_256(t499, STRADDLE_256(t522, t521));
        const __m256i t524 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(42)), LOAD_256(p0 + VEC(i) + VEC(42)));
        const __m256i t525 = XOR_256(t521, XOR_256(q469, XOR_256(t524, LOAD_256(p3 + VEC(i) + VEC(42)))));
        const __m256i t526 = XOR_256(t523, PICK_PAIRS_256(q482, t525, 0x01));
        const __m256i t527 = XOR_256(XOR_256(t526, PICK_PAIRS_256(q483, t526, 0x01)), q484);
        const __m256i t528 = XOR_256(q482, XOR_256(t522, XOR_256(q469, PICK_PAIRS_256(q485, q473, 0x01))));
        const __m256i t529 = XOR_256(t528, q486);
        const __m256i t530 = XOR_256(t529, STRADDLE_256(PICK_PAIRS_256(q484, t527, 0x01), t527));
        const __m256i t531 = XOR_256(t530, STRADDLE_256(q487, PICK_PAIRS_256(q487, t530, 0x01)));
        const __m256i t532 = XOR_256(XOR_256(t531, PICK_PAIRS_256(q488, q489, 0x01)), q490);
        const __m256i t533 = XOR_256(t532, STRADDLE_256(PICK_PAIRS_256(q491, t532, 0x01), t532));
        const __m256i t534 = XOR_256(q463, XOR_256(t533, PICK_PAIRS_256(q492, t533, 0x01)));
        /* On to the results. */
        const __m256i t535 = XOR_256(t527, t534), t536 = XOR_256(t535, PICK_PAIRS_256(q463, t534, 0x01));
        const __m256i t537 = STRADDLE_256(q466, PICK_PAIRS_256(q466, t536, 0x01));
        const __m256i t538 = XOR_256(XOR_256(t498, t537), LOAD_256(r + 3 * limb + VEC(i) + 3));
        const __m256i t539 = XOR_256(q482, LOAD_256(r + 4 * limb + VEC(i) + 3));
        const __m256i t540 = XOR_256(t537, LOAD_256(r + 5 * limb + VEC(i) + 3));
        const __m256i t541 = XOR_256(q463, LOAD_256(r + 6 * limb + VEC(i) + 3));
        STORE_256(r + VEC(i) + VEC(41), t496);
        STORE_256(r + limb + VEC(i) + VEC(41), t497);
        STORE_256(r + 2 * limb + VEC(i) + VEC(41), t538);
        STORE_256(r + 3 * limb + VEC(i) + VEC(41), t539);
        STORE_256(r + 4 * limb + VEC(i) + VEC(41), t540);
        STORE_256(r + 5 * limb + VEC(i) + VEC(41), t541);
        q462 = q469;
        q463 = t534;
        q464 = q465;
        q465 = t520;
        q466 = t536;
        q467 = q468;
        q468 = t502;
        q469 = t518;
        q470 = t506;
        q471 = t507;
        q472 = t508;
        q474 = t512;
        q475 = t513;
        q476 = t514;
        q477 = q478;
        q478 = t515;
        q479 = q493;
        q481 = t517;
        q482 = t525;
        q483 = t526;
        q484 = t527;
        q485 = q473;
        q473 = t510;
        q486 = t529;
        q487 = t530;
        q488 = q489;
        q489 = t531;
        q490 = q494;
        q492 = t533;
        q493 = q480;
        q480 = t516;
        q494 = q491;
        q491 = t532;
    }
    /* Vector 76 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v542 = LOAD_256(p0 + VEC(76));
    const __m256i t543 = XOR_256(v542, LOAD_256(r + limb + VEC(35) + 3));
    const __m256i t544 = XOR_256(XOR_256(q462, q463), LOAD_256(r + 2 * limb + VEC(35) + 3));
    const __m256i t545 = STRADDLE_256(q464, PICK_PAIRS_256(q464, q465, 0x01));
    const __m256i t546 = XOR_256(q469, STRADDLE_256(q467, PICK_PAIRS_256(q467, q468, 0x01)));
    const __m256i v547 = LOAD_256(p_y1 + VEC(79)), v548 = LOAD_256(p0 + VEC(79));
    const __m256i t549 = XOR_256(XOR_256(v547, v548), LOAD_256(p3 + VEC(77) + 2));
    const __m256i t550 = STRADDLE_256(q468, PICK_PAIRS_256(q468, t549, 0x01));
    const __m256i t551 = XOR_256(LOAD_256(p_y2 + VEC(79)), LOAD_256(p0 + VEC(77) + 2));
    const __m256i t552 = XOR_256(t550, STRADDLE_256(q470, PICK_PAIRS_256(q470, t551, 0x01)));
    const __m256i t553 = XOR_256(q472, XOR_256(t552, PICK_PAIRS_256(q471, t552, 0x01)));
    /* On to u3. */
    const __m256i t554 = XOR_256(XOR_256(v548, LOAD_256(p_y3 + VEC(79))), LOAD_256(p3 + VEC(76)));
    const __m256i t555 = PICK_PAIRS_256(q473, t554, 0x01);
    const __m256i t556 = XOR_256(v542, LOAD_256(p_y4 + VEC(79)));
    const __m256i t557 = XOR_256(q475, XOR_256(t555, PICK_PAIRS_256(q474, t556, 0x01)));
    const __m256i t558 = XOR_256(t557, STRADDLE_256(PICK_PAIRS_256(q472, t553, 0x01), t553));
    const __m256i t559 = XOR_256(t558, STRADDLE_256(q476, PICK_PAIRS_256(q476, t558, 0x01)));
    const __m256i t560 = XOR_256(q479, XOR_256(t559, PICK_PAIRS_256(q477, q478, 0x01)));
    const __m256i t561 = XOR_256(t560, STRADDLE_256(PICK_PAIRS_256(q480, t560, 0x01), t560));
    const __m256i t562 = XOR_256(q469, XOR_256(t561, PICK_PAIRS_256(q481, t561, 0x01)));
    /* On to u7. */
    const __m256i t563 = XOR_256(t553, t562), t564 = XOR_256(t563, PICK_PAIRS_256(q469, t562, 0x01));
    const __m256i t565 = STRADDLE_256(q465, PICK_PAIRS_256(q465, t564, 0x01));
    const __m256i t566 = PICK_PAIRS_256(t545, t565, 0x01);
    const __m256i t567 = XOR_256(t546, STRADDLE_256(t566, t565));
    const __m256i t568 = XOR_256(LOAD_256(p0123 + VEC(77)), LOAD_256(p0 + VEC(77)));
    const __m256i t569 = XOR_256(t565, XOR_256(q469, XOR_256(t568, LOAD_256(p3 + VEC(77)))));
    const __m256i t570 = XOR_256(t567, PICK_PAIRS_256(q482, t569, 0x01));
    const __m256i t571 = XOR_256(q484, XOR_256(t570, PICK_PAIRS_256(q483, t570, 0x01)));
    const __m256i t572 = XOR_256(q482, XOR_256(t566, XOR_256(q469, PICK_PAIRS_256(q485, q473, 0x01))));
    const __m256i t573 = XOR_256(q486, t572);
    const __m256i t574 = XOR_256(t573, STRADDLE_256(PICK_PAIRS_256(q484, t571, 0x01), t571));
    const __m256i t575 = XOR_256(t574, STRADDLE_256(q487, PICK_PAIRS_256(q487, t574, 0x01)));
    const __m256i t576 = XOR_256(q490, XOR_256(t575, PICK_PAIRS_256(q488, q489, 0x01)));
    const __m256i t577 = XOR_256(t576, STRADDLE_256(PICK_PAIRS_256(q491, t576, 0x01), t576));
    const __m256i t578 = XOR_256(q463, XOR_256(t577, PICK_PAIRS_256(q492, t577, 0x01)));
    /* On to the results. */
    const __m256i t579 = XOR_256(t571, t578), t580 = XOR_256(t579, PICK_PAIRS_256(q463, t578, 0x01));
    const __m256i t581 = STRADDLE_256(q466, PICK_PAIRS_256(q466, t580, 0x01));
    const __m256i t582 = XOR_256(XOR_256(t545, t581), LOAD_256(r + 3 * limb + VEC(35) + 3));
    const __m256i t583 = XOR_256(q482, LOAD_256(r + 4 * limb + VEC(35) + 3));
    const __m256i t584 = XOR_256(t581, LOAD_256(r + 5 * limb + VEC(35) + 3));
    const __m256i t585 = XOR_256(q463, LOAD_256(r + 6 * limb + VEC(35) + 3));
    STORE_256(r + VEC(76), t543);
    STORE_256(r + limb + VEC(76), t544);
    STORE_256(r + 2 * limb + VEC(76), t582);
    STORE_256(r + 3 * limb + VEC(76), t583);
    STORE_256(r + 4 * limb + VEC(76), t584);
    STORE_256(r + 5 * limb + VEC(76), t585);
    /* Vector 77 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v586 = LOAD_256(p0 + VEC(77));
    const __m256i t587 = XOR_256(v586, LOAD_256(r + limb + VEC(36) + 3));
    const __m256i t588 = XOR_256(XOR_256(q469, t578), LOAD_256(r + 2 * limb + VEC(36) + 3));
    const __m256i t589 = STRADDLE_256(q465, PICK_PAIRS_256(q465, t564, 0x01));
    const __m256i t590 = XOR_256(t562, STRADDLE_256(q468, PICK_PAIRS_256(q468, t549, 0x01)));
    const __m256i v591 = LOAD_256(p_y1 + VEC(80));
    const __m256i t592 = WIDEN_256(LOAD_128(p0 + VEC(80)));
    const __m256i t593 = XOR_256(v591, t592), t594 = XOR_256(t593, WIDEN_256(LOAD_128(p3 + VEC(78) + 2)));
    const __m256i t595 = STRADDLE_256(t549, PICK_PAIRS_256(t549, t594, 0x01));
    const __m256i t596 = XOR_256(LOAD_256(p_y2 + VEC(80)), LOAD_256(p0 + VEC(78) + 2));
    const __m256i t597 = XOR_256(t595, STRADDLE_256(t551, PICK_PAIRS_256(t551, t596, 0x01)));
    const __m256i t598 = XOR_256(t553, XOR_256(t597, PICK_PAIRS_256(t552, t597, 0x01)));
    /* On to u3. */
    const __m256i t599 = XOR_256(XOR_256(t592, LOAD_256(p_y3 + VEC(80))), LOAD_256(p3 + VEC(77)));
    const __m256i t600 = PICK_PAIRS_256(t554, t599, 0x01);
    const __m256i t601 = XOR_256(v586, LOAD_256(p_y4 + VEC(80)));
    const __m256i t602 = XOR_256(t557, XOR_256(t600, PICK_PAIRS_256(t556, t601, 0x01)));
    const __m256i t603 = XOR_256(t602, STRADDLE_256(PICK_PAIRS_256(t553, t598, 0x01), t598));
    const __m256i t604 = XOR_256(t603, STRADDLE_256(t558, PICK_PAIRS_256(t558, t603, 0x01)));
    const __m256i t605 = XOR_256(q493, XOR_256(t604, PICK_PAIRS_256(q478, t559, 0x01)));
    const __m256i t606 = XOR_256(t605, STRADDLE_256(PICK_PAIRS_256(t560, t605, 0x01), t605));
    const __m256i t607 = XOR_256(t562, XOR_256(t606, PICK_PAIRS_256(t561, t606, 0x01)));
    /* On to u7. */
    const __m256i t608 = XOR_256(t598, t607), t609 = XOR_256(t608, PICK_PAIRS_256(t562, t607, 0x01));
    const __m256i t610 = STRADDLE_256(t564, PICK_PAIRS_256(t564, t609, 0x01));
    const __m256i t611 = PICK_PAIRS_256(t589, t610, 0x01);
    const __m256i t612 = XOR_256(t590, STRADDLE_256(t611, t610));
    const __m256i t613 = XOR_256(LOAD_256(p0123 + VEC(78)), LOAD_256(p0 + VEC(78)));
    const __m256i t614 = XOR_256(t610, XOR_256(t562, XOR_256(t613, LOAD_256(p3 + VEC(78)))));
    const __m256i t615 = XOR_256(t612, PICK_PAIRS_256(t569, t614, 0x01));
    const __m256i t616 = XOR_256(t571, XOR_256(t615, PICK_PAIRS_256(t570, t615, 0x01)));
    const __m256i t617 = XOR_256(t569, XOR_256(t611, XOR_256(t562, PICK_PAIRS_256(q473, t554, 0x01))));
    const __m256i t618 = XOR_256(t573, t617);
    const __m256i t619 = XOR_256(t618, STRADDLE_256(PICK_PAIRS_256(t571, t616, 0x01), t616));
    const __m256i t620 = XOR_256(t619, STRADDLE_256(t574, PICK_PAIRS_256(t574, t619, 0x01)));
    const __m256i t621 = XOR_256(q494, XOR_256(t620, PICK_PAIRS_256(q489, t575, 0x01)));
    const __m256i t622 = XOR_256(t621, STRADDLE_256(PICK_PAIRS_256(t576, t621, 0x01), t621));
    const __m256i t623 = XOR_256(t578, XOR_256(t622, PICK_PAIRS_256(t577, t622, 0x01)));
    /* On to the results. */
    const __m256i t624 = XOR_256(t616, t623), t625 = XOR_256(t624, PICK_PAIRS_256(t578, t623, 0x01));
    const __m256i t626 = STRADDLE_256(t580, PICK_PAIRS_256(t580, t625, 0x01));
    const __m256i t627 = XOR_256(XOR_256(t589, t626), LOAD_256(r + 3 * limb + VEC(36) + 3));
    const __m256i t628 = XOR_256(t569, LOAD_256(r + 4 * limb + VEC(36) + 3));
    const __m256i t629 = XOR_256(t626, LOAD_256(r + 5 * limb + VEC(36) + 3));
    const __m256i t630 = XOR_256(t578, LOAD_256(r + 6 * limb + VEC(36) + 3));
    STORE_256(r + VEC(77), t587);
    STORE_256(r + limb + VEC(77), t588);
    STORE_256(r + 2 * limb + VEC(77), t627);
    STORE_256(r + 3 * limb + VEC(77), t628);
    STORE_256(r + 4 * limb + VEC(77), t629);
    STORE_256(r + 5 * limb + VEC(77), t630);
    /* Vector 78 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3, p_y1. */
    const __m256i v631 = LOAD_256(p0 + VEC(78));
    const __m256i t632 = XOR_256(v631, LOAD_256(r + limb + VEC(37) + 3));
    const __m256i t633 = XOR_256(XOR_256(t562, t623), LOAD_256(r + 2 * limb + VEC(37) + 3));
    const __m256i t634 = STRADDLE_256(t564, PICK_PAIRS_256(t564, t609, 0x01));
    const __m256i t635 = XOR_256(t607, STRADDLE_256(t549, PICK_PAIRS_256(t549, t594, 0x01)));
    const __m256i t636 = WIDEN_256(LOAD_128(p_y1 + VEC(81)));
    const __m256i t637 = STRADDLE_256(t594, PICK_PAIRS_256(t594, t636, 0x01));
    const __m256i t638 = XOR_256(LOAD_256(p_y2 + VEC(81)), LOAD_256(p0 + VEC(79) + 2));
    const __m256i t639 = XOR_256(t637, STRADDLE_256(t596, PICK_PAIRS_256(t596, t638, 0x01)));
    const __m256i t640 = XOR_256(t598, XOR_256(t639, PICK_PAIRS_256(t597, t639, 0x01)));
    /* On to u3. */
    const __m256i t641 = XOR_256(LOAD_256(p_y3 + VEC(81)), LOAD_256(p3 + VEC(78)));
    const __m256i t642 = PICK_PAIRS_256(t599, t641, 0x01);
    const __m256i t643 = XOR_256(v631, LOAD_256(p_y4 + VEC(81)));
    const __m256i t644 = XOR_256(t602, XOR_256(t642, PICK_PAIRS_256(t601, t643, 0x01)));
    const __m256i t645 = XOR_256(t644, STRADDLE_256(PICK_PAIRS_256(t598, t640, 0x01), t640));
    const __m256i t646 = XOR_256(t645, STRADDLE_256(t603, PICK_PAIRS_256(t603, t645, 0x01)));
    const __m256i t647 = XOR_256(q480, XOR_256(t646, PICK_PAIRS_256(t559, t604, 0x01)));
    const __m256i t648 = XOR_256(t647, STRADDLE_256(PICK_PAIRS_256(t605, t647, 0x01), t647));
    const __m256i t649 = XOR_256(t607, XOR_256(t648, PICK_PAIRS_256(t606, t648, 0x01)));
    /* On to u7. */
    const __m256i t650 = XOR_256(t640, t649), t651 = XOR_256(t650, PICK_PAIRS_256(t607, t649, 0x01));
    const __m256i t652 = STRADDLE_256(t609, PICK_PAIRS_256(t609, t651, 0x01));
    const __m256i t653 = PICK_PAIRS_256(t634, t652, 0x01);
    const __m256i t654 = XOR_256(t635, STRADDLE_256(t653, t652));
    const __m256i t655 = XOR_256(t607, XOR_256(LOAD_256(p0123 + VEC(79)), LOAD_256(p0 + VEC(79))));
    const __m256i t656 = XOR_256(t652, t655), t657 = XOR_256(t654, PICK_PAIRS_256(t614, t656, 0x01));
    const __m256i t658 = XOR_256(t616, XOR_256(t657, PICK_PAIRS_256(t615, t657, 0x01)));
    const __m256i t659 = XOR_256(t614, XOR_256(t653, XOR_256(t607, PICK_PAIRS_256(t554, t599, 0x01))));
    const __m256i t660 = XOR_256(t618, t659);
    const __m256i t661 = XOR_256(t660, STRADDLE_256(PICK_PAIRS_256(t616, t658, 0x01), t658));
    const __m256i t662 = XOR_256(t661, STRADDLE_256(t619, PICK_PAIRS_256(t619, t661, 0x01)));
    const __m256i t663 = XOR_256(q491, XOR_256(t662, PICK_PAIRS_256(t575, t620, 0x01)));
    const __m256i t664 = XOR_256(t663, STRADDLE_256(PICK_PAIRS_256(t621, t663, 0x01), t663));
    const __m256i t665 = XOR_256(t623, XOR_256(t664, PICK_PAIRS_256(t622, t664, 0x01)));
    /* On to the results. */
    const __m256i t666 = XOR_256(t658, t665), t667 = XOR_256(t666, PICK_PAIRS_256(t623, t665, 0x01));
    const __m256i t668 = STRADDLE_256(t625, PICK_PAIRS_256(t625, t667, 0x01));
    const __m256i t669 = XOR_256(XOR_256(t634, t668), LOAD_256(r + 3 * limb + VEC(37) + 3));
    const __m256i t670 = XOR_256(t614, LOAD_256(r + 4 * limb + VEC(37) + 3));
    const __m256i t671 = XOR_256(t668, LOAD_256(r + 5 * limb + VEC(37) + 3));
    const __m256i t672 = XOR_256(t623, LOAD_256(r + 6 * limb + VEC(37) + 3));
    STORE_256(r + VEC(78), t632);
    STORE_256(r + limb + VEC(78), t633);
    STORE_256(r + 2 * limb + VEC(78), t669);
    STORE_256(r + 3 * limb + VEC(78), t670);
    STORE_256(r + 4 * limb + VEC(78), t671);
    STORE_256(r + 5 * limb + VEC(78), t672);
    /* Vector 79 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p0123, p3, p_y1, p_y2,
     * p_y3. */
    const __m256i v673 = LOAD_256(p0 + VEC(79));
    const __m256i t674 = XOR_256(v673, LOAD_256(r + limb + VEC(38) + 3));
    const __m256i t675 = XOR_256(XOR_256(t607, t665), LOAD_256(r + 2 * limb + VEC(38) + 3));
    const __m256i t676 = STRADDLE_256(t609, PICK_PAIRS_256(t609, t651, 0x01));
    const __m256i t677 = XOR_256(t649, STRADDLE_256(t594, PICK_PAIRS_256(t594, t636, 0x01)));
    const __m256i t678 = ZERO_256();
    const __m256i t679 = STRADDLE_256(t636, PICK_PAIRS_256(t636, t678, 0x01));
    const __m256i t680 = XOR_256(t679, STRADDLE_256(t638, PICK_PAIRS_256(t638, t678, 0x01)));
    const __m256i t681 = XOR_256(t640, XOR_256(t680, PICK_PAIRS_256(t639, t680, 0x01)));
    const __m256i t682 = WIDEN_256(LOAD_128(p_y3 + VEC(82)));
    const __m256i t683 = PICK_PAIRS_256(t641, t682, 0x01);
    const __m256i t684 = XOR_256(v673, LOAD_256(p_y4 + VEC(82)));
    const __m256i t685 = XOR_256(t644, XOR_256(t683, PICK_PAIRS_256(t643, t684, 0x01)));
    const __m256i t686 = XOR_256(t685, STRADDLE_256(PICK_PAIRS_256(t640, t681, 0x01), t681));
    const __m256i t687 = XOR_256(t686, STRADDLE_256(t645, PICK_PAIRS_256(t645, t686, 0x01)));
    const __m256i t688 = XOR_256(t560, XOR_256(t687, PICK_PAIRS_256(t604, t646, 0x01)));
    const __m256i t689 = XOR_256(t688, STRADDLE_256(PICK_PAIRS_256(t647, t688, 0x01), t688));
    const __m256i t690 = XOR_256(t649, XOR_256(t689, PICK_PAIRS_256(t648, t689, 0x01)));
    /* On to u7. */
    const __m256i t691 = XOR_256(t681, t690), t692 = XOR_256(t691, PICK_PAIRS_256(t649, t690, 0x01));
    const __m256i t693 = STRADDLE_256(t651, PICK_PAIRS_256(t651, t692, 0x01));
    const __m256i t694 = PICK_PAIRS_256(t676, t693, 0x01);
    const __m256i t695 = XOR_256(t677, STRADDLE_256(t694, t693));
    const __m256i t696 = WIDEN_256(LOAD_128(p0123 + VEC(80)));
    const __m256i t697 = XOR_256(t693, XOR_256(t649, XOR_256(t696, WIDEN_256(LOAD_128(p0 + VEC(80))))));
    const __m256i t698 = XOR_256(t695, PICK_PAIRS_256(t656, t697, 0x01));
    const __m256i t699 = XOR_256(t658, XOR_256(t698, PICK_PAIRS_256(t657, t698, 0x01)));
    const __m256i t700 = XOR_256(t656, XOR_256(t694, XOR_256(t649, PICK_PAIRS_256(t599, t641, 0x01))));
    const __m256i t701 = XOR_256(t660, t700);
    const __m256i t702 = XOR_256(t701, STRADDLE_256(PICK_PAIRS_256(t658, t699, 0x01), t699));
    const __m256i t703 = XOR_256(t702, STRADDLE_256(t661, PICK_PAIRS_256(t661, t702, 0x01)));
    const __m256i t704 = XOR_256(t576, XOR_256(t703, PICK_PAIRS_256(t620, t662, 0x01)));
    const __m256i t705 = XOR_256(t704, STRADDLE_256(PICK_PAIRS_256(t663, t704, 0x01), t704));
    const __m256i t706 = XOR_256(t665, XOR_256(t705, PICK_PAIRS_256(t664, t705, 0x01)));
    /* On to the results. */
    const __m256i t707 = XOR_256(t699, t706), t708 = XOR_256(t707, PICK_PAIRS_256(t665, t706, 0x01));
    const __m256i t709 = STRADDLE_256(t667, PICK_PAIRS_256(t667, t708, 0x01));
    const __m256i t710 = XOR_256(XOR_256(t676, t709), LOAD_256(r + 3 * limb + VEC(38) + 3));
    const __m256i t711 = XOR_256(t656, LOAD_256(r + 4 * limb + VEC(38) + 3));
    const __m256i t712 = XOR_256(t709, LOAD_256(r + 5 * limb + VEC(38) + 3));
    const __m256i t713 = XOR_256(t665, LOAD_256(r + 6 * limb + VEC(38) + 3));
    STORE_256(r + VEC(79), t674);
    STORE_256(r + limb + VEC(79), t675);
    STORE_256(r + 2 * limb + VEC(79), t710);
    STORE_256(r + 3 * limb + VEC(79), t711);
    STORE_256(r + 4 * limb + VEC(79), t712);
    STORE_256(r + 5 * limb + VEC(79), t713);
    /* Vector 80 of c0, c1, c2, c3, c4, c5; only a part is left of c0, c1, c2, c3, c4, c5; zeros stand
     * beyond the ends of low(c1), low(c2), low(c3), low(c4), low(c5), low(c6), p0, p0123, p3, p_y1,
     * p_y2, p_y3, p_y4. */
    const __m256i t714 = WIDEN_256(LOAD_128(p0 + VEC(80)));
    const __m256i t715 = XOR_256(t714, WIDEN_256(LOAD_128(r + limb + VEC(39) + 3)));
    const __m256i t716 = XOR_256(t649, t706);
    const __m256i t717 = XOR_256(t716, WIDEN_256(LOAD_128(r + 2 * limb + VEC(39) + 3)));
    const __m256i t718 = STRADDLE_256(t651, PICK_PAIRS_256(t651, t692, 0x01));
    const __m256i t719 = ZERO_256();
    const __m256i t720 = XOR_256(t690, STRADDLE_256(t636, PICK_PAIRS_256(t636, t719, 0x01)));
    const __m256i t721 = XOR_256(t681, PICK_PAIRS_256(t680, t719, 0x01));
    const __m256i t722 = PICK_PAIRS_256(t682, t719, 0x01);
    const __m256i t723 = PICK_PAIRS_256(t684, XOR_256(t714, WIDEN_256(LOAD_128(p_y4 + VEC(83)))), 0x01);
    const __m256i t724 = XOR_256(t685, XOR_256(t722, t723));
    const __m256i t725 = XOR_256(t724, STRADDLE_256(PICK_PAIRS_256(t681, t721, 0x01), t721));
    const __m256i t726 = XOR_256(t725, STRADDLE_256(t686, PICK_PAIRS_256(t686, t725, 0x01)));
    const __m256i t727 = XOR_256(t605, XOR_256(t726, PICK_PAIRS_256(t646, t687, 0x01)));
    const __m256i t728 = XOR_256(t727, STRADDLE_256(PICK_PAIRS_256(t688, t727, 0x01), t727));
    const __m256i t729 = XOR_256(t690, XOR_256(t728, PICK_PAIRS_256(t689, t728, 0x01)));
    /* On to u7. */
    const __m256i t730 = XOR_256(t721, t729);
    const __m256i t731 = PICK_PAIRS_256(t692, XOR_256(t730, PICK_PAIRS_256(t690, t729, 0x01)), 0x01);
    const __m256i t732 = STRADDLE_256(t692, t731);
    const __m256i t733 = PICK_PAIRS_256(t718, t732, 0x01);
    const __m256i t734 = XOR_256(t720, STRADDLE_256(t733, t732));
    const __m256i t735 = XOR_256(t734, PICK_PAIRS_256(t697, XOR_256(t690, t732), 0x01));
    const __m256i t736 = XOR_256(t699, XOR_256(t735, PICK_PAIRS_256(t698, t735, 0x01)));
    const __m256i t737 = XOR_256(t697, XOR_256(t733, XOR_256(t690, PICK_PAIRS_256(t641, t682, 0x01))));
    const __m256i t738 = XOR_256(t701, t737);
    const __m256i t739 = XOR_256(t738, STRADDLE_256(PICK_PAIRS_256(t699, t736, 0x01), t736));
    const __m256i t740 = XOR_256(t739, STRADDLE_256(t702, PICK_PAIRS_256(t702, t739, 0x01)));
    const __m256i t741 = XOR_256(t621, XOR_256(t740, PICK_PAIRS_256(t662, t703, 0x01)));
    const __m256i t742 = XOR_256(t741, STRADDLE_256(PICK_PAIRS_256(t704, t741, 0x01), t741));
    const __m256i t743 = XOR_256(t706, XOR_256(t742, PICK_PAIRS_256(t705, t742, 0x01)));
    /* On to the results. */
    const __m256i t744 = XOR_256(t736, t743);
    const __m256i t745 = PICK_PAIRS_256(t708, XOR_256(t744, PICK_PAIRS_256(t706, t743, 0x01)), 0x01);
    const __m256i t746 = STRADDLE_256(t708, t745);
    const __m256i t747 = XOR_256(t718, t746);
    const __m256i t748 = XOR_256(t747, WIDEN_256(LOAD_128(r + 3 * limb + VEC(39) + 3)));
    const __m256i t749 = XOR_256(t697, WIDEN_256(LOAD_128(r + 4 * limb + VEC(39) + 3)));
    const __m256i t750 = XOR_256(t746, WIDEN_256(LOAD_128(r + 5 * limb + VEC(39) + 3)));
    const __m256i t751 = XOR_256(t706, WIDEN_256(LOAD_128(r + 6 * limb + VEC(39) + 3)));
    STORE_128(r + VEC(80), LOW_HALF_128(t715));
    STORE_128(r + limb + VEC(80), LOW_HALF_128(t717));
    STORE_128(r + 2 * limb + VEC(80), LOW_HALF_128(t748));
    STORE_128(r + 3 * limb + VEC(80), LOW_HALF_128(t749));
    STORE_128(r + 4 * limb + VEC(80), LOW_HALF_128(t750));
    STORE_128(r + 5 * limb + VEC(80), LOW_HALF_128(t751));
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
    uint64_t *const product = scratch + VEC(926); /* the plain product: 1282 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_mul_words_641(product, a, b, rest);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 53 words. */
KERNEL void bike5_avx2_copy_53(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 13 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    STORE_256(to + VEC(4), LOAD_256(x + VEC(4)));
    STORE_256(to + VEC(5), LOAD_256(x + VEC(5)));
    STORE_256(to + VEC(6), LOAD_256(x + VEC(6)));
    STORE_256(to + VEC(7), LOAD_256(x + VEC(7)));
    STORE_256(to + VEC(8), LOAD_256(x + VEC(8)));
    STORE_256(to + VEC(9), LOAD_256(x + VEC(9)));
    STORE_256(to + VEC(10), LOAD_256(x + VEC(10)));
    STORE_256(to + VEC(11), LOAD_256(x + VEC(11)));
    STORE_256(to + VEC(12), LOAD_256(x + VEC(12)));
    STORE_MASKED_128(to + VEC(13), LOW_HALF_128(WIDEN_256(LOAD_MASKED_128(x + VEC(13), 2))), 2);
}

/* Evaluate b, of 161 words, for lanes(T3P rest). */
KERNEL void bike5_avx2_prepare_words_161(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 55 words */
    bike5_avx2_evaluate_t3p_161(b_rows1, b);
    bike5_avx2_to_lanes_55(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    bike5_avx2_copy_53(prepared_row4, b_rows1 + 4 * row1);
}

/* Copy 52 words. */
KERNEL void bike5_avx2_copy_52(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 12 of to. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    STORE_256(to + VEC(4), LOAD_256(x + VEC(4)));
    STORE_256(to + VEC(5), LOAD_256(x + VEC(5)));
    STORE_256(to + VEC(6), LOAD_256(x + VEC(6)));
    STORE_256(to + VEC(7), LOAD_256(x + VEC(7)));
    STORE_256(to + VEC(8), LOAD_256(x + VEC(8)));
    STORE_256(to + VEC(9), LOAD_256(x + VEC(9)));
    STORE_256(to + VEC(10), LOAD_256(x + VEC(10)));
    STORE_256(to + VEC(11), LOAD_256(x + VEC(11)));
    STORE_256(to + VEC(12), LOAD_256(x + VEC(12)));
}

/* Evaluate b, of 158 words, for lanes(T3P rest). */
KERNEL void bike5_avx2_prepare_words_158(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 54 words */
    bike5_avx2_evaluate_t3p_158(b_rows1, b);
    bike5_avx2_to_lanes_54(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    bike5_avx2_copy_52(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 163 words, for lanes(T3P rest). */
KERNEL void bike5_avx2_prepare_words_163(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_163(b_rows1, b);
    bike5_avx2_to_lanes_56(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    bike5_avx2_copy_53(prepared_row4, b_rows1 + 4 * row1);
}

/* Copy 54 words. */
KERNEL void bike5_avx2_copy_54(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 13 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    STORE_256(to + VEC(4), LOAD_256(x + VEC(4)));
    STORE_256(to + VEC(5), LOAD_256(x + VEC(5)));
    STORE_256(to + VEC(6), LOAD_256(x + VEC(6)));
    STORE_256(to + VEC(7), LOAD_256(x + VEC(7)));
    STORE_256(to + VEC(8), LOAD_256(x + VEC(8)));
    STORE_256(to + VEC(9), LOAD_256(x + VEC(9)));
    STORE_256(to + VEC(10), LOAD_256(x + VEC(10)));
    STORE_256(to + VEC(11), LOAD_256(x + VEC(11)));
    STORE_256(to + VEC(12), LOAD_256(x + VEC(12)));
    STORE_128(to + VEC(13), LOW_HALF_128(WIDEN_256(LOAD_128(x + VEC(13)))));
}

/* Evaluate b, of 164 words, for lanes(T3P rest). */
KERNEL void bike5_avx2_prepare_words_164(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_164(b_rows1, b);
    bike5_avx2_to_lanes_56(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    bike5_avx2_copy_54(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 165 words, for lanes(T3P@128 rest). */
KERNEL void bike5_avx2_prepare_words_165(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(15) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 58 words */
    bike5_avx2_evaluate_t3p_165_by2(b_rows1, b);
    bike5_avx2_to_lanes_58(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(60); /* row 4, prepared */
    bike5_avx2_copy_53(prepared_row4, b_rows1 + 4 * row1);
}

/* Copy 55 words. */
KERNEL void bike5_avx2_copy_55(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 13 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    STORE_256(to + VEC(4), LOAD_256(x + VEC(4)));
    STORE_256(to + VEC(5), LOAD_256(x + VEC(5)));
    STORE_256(to + VEC(6), LOAD_256(x + VEC(6)));
    STORE_256(to + VEC(7), LOAD_256(x + VEC(7)));
    STORE_256(to + VEC(8), LOAD_256(x + VEC(8)));
    STORE_256(to + VEC(9), LOAD_256(x + VEC(9)));
    STORE_256(to + VEC(10), LOAD_256(x + VEC(10)));
    STORE_256(to + VEC(11), LOAD_256(x + VEC(11)));
    STORE_256(to + VEC(12), LOAD_256(x + VEC(12)));
    const __m256i t0 = JOIN_256(LOAD_128(x + VEC(13)), LOAD_MASKED_128(x + VEC(13) + 2, 2));
    STORE_128(to + VEC(13), LOW_HALF_128(t0));
    STORE_MASKED_128(to + VEC(13) + 2, HIGH_HALF_128(t0), 2);
}

/* Evaluate b, of 167 words, for lanes(T3 rest). */
KERNEL void bike5_avx2_prepare_words_167(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(15) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 58 words */
    bike5_avx2_evaluate_t3_167(b_rows1, b);
    bike5_avx2_to_lanes_58(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(60); /* row 4, prepared */
    bike5_avx2_copy_55(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 641 words, for T4. */
KERNEL void bike5_avx2_prepare_words_641(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(40) + 1 }; /* from one limb to the next: 161 words */
    /* Evaluate. The limbs have 161, 161, 161, 158 words. */
    uint64_t *const b0123 = scratch + VEC(70); /* b0 + b1 + b2 + b3: 161 words */
    uint64_t *const b_y1 = scratch + VEC(112); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 163 words */
    uint64_t *const b_y2 = scratch + VEC(154); /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 164 words */
    uint64_t *const b_y3 = scratch + VEC(196); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 165 words */
    uint64_t *const b_y4 = scratch + VEC(238); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 167 words */
    /* Vector 0 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v0 = LOAD_256(b), v1 = LOAD_256(b + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(b + 2 * limb);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(b + 3 * limb);
    const __m256i t6 = XOR_256(t4, v5);
    const __m256i t7 = ZERO_256();
    const __m256i t8 = PICK_PAIRS_256(t7, v1, 0x01);
    const __m256i t9 = XOR_256(v0, STRADDLE_256(t8, v1));
    const __m256i t10 = PICK_PAIRS_256(t7, v3, 0x01);
    const __m256i t11 = XOR_256(t9, t10);
    const __m256i t12 = XOR_256(t11, STRADDLE_256(t7, PICK_PAIRS_256(t7, v5, 0x01)));
    const __m256i t13 = XOR_256(t8, XOR_256(v5, STRADDLE_256(t10, v3)));
    const __m256i t14 = XOR_256(t13, STRADDLE_256(t7, PICK_PAIRS_256(t7, v0, 0x01)));
    const __m256i t15 = XOR_256(v0, t8), t16 = XOR_256(v5, t10);
    STORE_256(b0123, t6);
    STORE_256(b_y1, t12);
    STORE_256(b_y2, t14);
    STORE_256(b_y3, t15);
    STORE_256(b_y4, t16);
    /* Vector 1 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const __m256i v17 = LOAD_256(b + VEC(1));
    const __m256i t18 = XOR_256(XOR_256(v17, LOAD_256(b + limb + VEC(1))), LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v19 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(v17, LOAD_256(b + limb + 3));
    const __m256i v22 = LOAD_256(b + 2 * limb + 2);
    const __m256i t23 = XOR_256(XOR_256(t21, v22), LOAD_256(b + 3 * limb + 1));
    const __m256i t24 = XOR_256(v19, LOAD_256(b + 2 * limb + 3));
    const __m256i v25 = LOAD_256(b + limb + 2);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(b + 1));
    const __m256i t27 = XOR_256(XOR_256(v17, v25), LOAD_256(b + 2 * limb));
    const __m256i v28 = LOAD_256(b + 3 * limb);
    const __m256i t29 = ZERO_256();
    const __m256i t30 = XOR_256(t27, PICK_PAIRS_256(t29, v28, 0x01));
    const __m256i t31 = XOR_256(XOR_256(v19, v22), LOAD_256(b + limb));
    const __m256i t32 = XOR_256(t31, PICK_PAIRS_256(t29, LOAD_256(b), 0x01));
    STORE_256(b0123 + VEC(1), t20);
    STORE_256(b_y1 + VEC(1), t23);
    STORE_256(b_y2 + VEC(1), t26);
    STORE_256(b_y3 + VEC(1), t30);
    STORE_256(b_y4 + VEC(1), t32);
    /* Vectors 2 to 37 of b0123, b_y1, b_y2, b_y3, b_y4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
        const __m256i v33 = LOAD_256(b + VEC(2 * i) + VEC(2)), v34 = LOAD_256(b + limb + VEC(2 * i) + VEC(2));
        const __m256i t35 = XOR_256(v33, v34);
        const __m256i v36 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t37 = XOR_256(t35, v36);
        const __m256i v38 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t39 = XOR_256(t37, v38);
        const __m256i t40 = XOR_256(v33, LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v41 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t43 = XOR_256(v38, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v44 = LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t45 = XOR_256(XOR_256(t43, v44), LOAD_256(b + VEC(2 * i) + VEC(1) + 1));
        const __m256i t46 = XOR_256(XOR_256(v33, v44), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t47 = XOR_256(t46, LOAD_256(b + 3 * limb + VEC(2 * i) + 2));
        const __m256i t48 = XOR_256(XOR_256(v38, v41), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        const __m256i t49 = XOR_256(t48, LOAD_256(b + VEC(2 * i) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(2), t39);
        STORE_256(b_y1 + VEC(2 * i) + VEC(2), t42);
        STORE_256(b_y2 + VEC(2 * i) + VEC(2), t45);
        STORE_256(b_y3 + VEC(2 * i) + VEC(2), t47);
        STORE_256(b_y4 + VEC(2 * i) + VEC(2), t49);
        const __m256i v50 = LOAD_256(b + VEC(2 * i) + VEC(3));
        const __m256i t51 = XOR_256(v50, LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t52 = XOR_256(t51, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v53 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t54 = XOR_256(t52, v53);
        const __m256i t55 = XOR_256(v50, LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v56 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t57 = XOR_256(XOR_256(t55, v56), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t58 = XOR_256(v53, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v59 = LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t60 = XOR_256(XOR_256(t58, v59), LOAD_256(b + VEC(2 * i) + VEC(2) + 1));
        const __m256i t61 = XOR_256(v36, XOR_256(v50, v59));
        const __m256i t62 = XOR_256(t61, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t63 = XOR_256(XOR_256(v34, XOR_256(v53, v56)), LOAD_256(b + VEC(2 * i) + VEC(1) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(3), t54);
        STORE_256(b_y1 + VEC(2 * i) + VEC(3), t57);
        STORE_256(b_y2 + VEC(2 * i) + VEC(3), t60);
        STORE_256(b_y3 + VEC(2 * i) + VEC(3), t62);
        STORE_256(b_y4 + VEC(2 * i) + VEC(3), t63);
    }
    /* Vector 38 of b0123, b_y1, b_y2, b_y3, b_y4. */
    const __m256i v64 = LOAD_256(b + VEC(38));
    const __m256i t65 = XOR_256(v64, LOAD_256(b + limb + VEC(38)));
    const __m256i t66 = XOR_256(t65, LOAD_256(b + 2 * limb + VEC(38)));
    const __m256i v67 = LOAD_256(b + 3 * limb + VEC(38));
    const __m256i t68 = XOR_256(t66, v67), t69 = XOR_256(v64, LOAD_256(b + limb + VEC(37) + 3));
    const __m256i v70 = LOAD_256(b + 2 * limb + VEC(37) + 2);
    const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(b + 3 * limb + VEC(37) + 1));
    const __m256i t72 = XOR_256(v67, LOAD_256(b + 2 * limb + VEC(37) + 3));
    const __m256i v73 = LOAD_256(b + limb + VEC(37) + 2);
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(b + VEC(37) + 1));
    const __m256i t75 = XOR_256(XOR_256(v64, v73), LOAD_256(b + 2 * limb + VEC(37)));
    const __m256i t76 = XOR_256(t75, LOAD_256(b + 3 * limb + VEC(36) + 2));
    const __m256i t77 = XOR_256(XOR_256(v67, v70), LOAD_256(b + limb + VEC(37)));
    const __m256i t78 = XOR_256(t77, LOAD_256(b + VEC(36) + 2));
    STORE_256(b0123 + VEC(38), t68);
    STORE_256(b_y1 + VEC(38), t71);
    STORE_256(b_y2 + VEC(38), t74);
    STORE_256(b_y3 + VEC(38), t76);
    STORE_256(b_y4 + VEC(38), t78);
    /* Vector 39 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b3. */
    const __m256i v79 = LOAD_256(b + VEC(39));
    const __m256i t80 = XOR_256(v79, LOAD_256(b + limb + VEC(39)));
    const __m256i t81 = XOR_256(t80, LOAD_256(b + 2 * limb + VEC(39)));
    const __m256i t82 = WIDEN_256(LOAD_128(b + 3 * limb + VEC(39)));
    const __m256i t83 = XOR_256(t81, t82), t84 = XOR_256(v79, LOAD_256(b + limb + VEC(38) + 3));
    const __m256i v85 = LOAD_256(b + 2 * limb + VEC(38) + 2);
    const __m256i t86 = XOR_256(XOR_256(t84, v85), LOAD_256(b + 3 * limb + VEC(38) + 1));
    const __m256i t87 = XOR_256(t82, LOAD_256(b + 2 * limb + VEC(38) + 3));
    const __m256i v88 = LOAD_256(b + limb + VEC(38) + 2);
    const __m256i t89 = XOR_256(XOR_256(t87, v88), LOAD_256(b + VEC(38) + 1));
    const __m256i t90 = XOR_256(XOR_256(v79, v88), LOAD_256(b + 2 * limb + VEC(38)));
    const __m256i t91 = XOR_256(t90, LOAD_256(b + 3 * limb + VEC(37) + 2));
    const __m256i t92 = XOR_256(XOR_256(t82, v85), LOAD_256(b + limb + VEC(38)));
    const __m256i t93 = XOR_256(t92, LOAD_256(b + VEC(37) + 2));
    STORE_256(b0123 + VEC(39), t83);
    STORE_256(b_y1 + VEC(39), t86);
    STORE_256(b_y2 + VEC(39), t89);
    STORE_256(b_y3 + VEC(39), t91);
    STORE_256(b_y4 + VEC(39), t93);
    /* Vector 40 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t94 = WIDEN_256(LOAD_MASKED_128(b + VEC(40), 2));
    const __m128i v95 = LOAD_MASKED_128(b + limb + VEC(40), 2);
    const __m256i t96 = XOR_256(t94, WIDEN_256(v95));
    const __m128i v97 = LOAD_MASKED_128(b + 2 * limb + VEC(40), 2);
    const __m256i t98 = XOR_256(t96, WIDEN_256(v97));
    const __m256i t99 = XOR_256(t94, WIDEN_256(LOAD_128(b + limb + VEC(39) + 3)));
    const __m256i t100 = JOIN_256(LOAD_128(b + 2 * limb + VEC(39) + 2), v97);
    const __m256i t101 = XOR_256(t99, t100);
    const __m256i t102 = XOR_256(t101, WIDEN_256(LOAD_MASKED_128(b + 3 * limb + VEC(39) + 1, 2)));
    const __m256i t103 = WIDEN_256(LOAD_128(b + 2 * limb + VEC(39) + 3));
    const __m256i t104 = JOIN_256(LOAD_128(b + limb + VEC(39) + 2), v95);
    const __m256i t105 = XOR_256(XOR_256(t103, t104), LOAD_256(b + VEC(39) + 1));
    const __m256i t106 = XOR_256(XOR_256(t94, t104), LOAD_256(b + 2 * limb + VEC(39)));
    const __m256i t107 = XOR_256(t106, LOAD_256(b + 3 * limb + VEC(38) + 2));
    const __m256i t108 = XOR_256(XOR_256(t100, LOAD_256(b + limb + VEC(39))), LOAD_256(b + VEC(38) + 2));
    STORE_256(b0123 + VEC(40), t98);
    STORE_256(b_y1 + VEC(40), t102);
    STORE_256(b_y2 + VEC(40), t105);
    STORE_256(b_y3 + VEC(40), t107);
    STORE_256(b_y4 + VEC(40), t108);
    /* Vector 41 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t109 = WIDEN_256(LOAD_MASKED_128(b + 2 * limb + VEC(40), 2));
    const __m256i t110 = WIDEN_256(LOAD_MASKED_128(b + limb + VEC(40), 2));
    const __m256i t111 = XOR_256(t110, JOIN_256(LOAD_128(b + VEC(39) + 2), LOAD_MASKED_128(b + VEC(40), 2)));
    STORE_256(b_y3 + VEC(41), t109);
    STORE_256(b_y4 + VEC(41), t111);
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_prepare_words_161(prepared0, b, rest);
    uint64_t *const prepared3 = prepared + VEC(70); /* b3, prepared */
    bike5_avx2_prepare_words_158(prepared3, b + 3 * limb, rest);
    uint64_t *const prepared0123 = prepared + VEC(140); /* b0123, prepared */
    bike5_avx2_prepare_words_161(prepared0123, b0123, rest);
    uint64_t *const prepared_y1 = prepared + VEC(210); /* b_y1, prepared */
    bike5_avx2_prepare_words_163(prepared_y1, b_y1, rest);
    uint64_t *const prepared_y2 = prepared + VEC(280); /* b_y2, prepared */
    bike5_avx2_prepare_words_164(prepared_y2, b_y2, rest);
    uint64_t *const prepared_y3 = prepared + VEC(350); /* b_y3, prepared */
    bike5_avx2_prepare_words_165(prepared_y3, b_y3, rest);
    uint64_t *const prepared_y4 = prepared + VEC(424); /* b_y4, prepared */
    bike5_avx2_prepare_words_167(prepared_y4, b_y4, rest);
}

/* Evaluate b once. */
KERNEL void bike5_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_prepare_words_641(prepared, b, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 167 words, by lanes(T3 rest). r is 334 words long. */
KERNEL void bike5_avx2_mul_prepared_words_167(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(15) }; /* from one row to the next */
    /* Split into 5 rows of 58 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 58 words */
    bike5_avx2_evaluate_t3_167(a_rows1, a);
    uint64_t *const batches = scratch + VEC(186); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_58(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_6(batches + 8 * row1 + VEC(27) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(60); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(76); /* scratch for a callee */
    bike5_avx2_mul_words_55(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(336); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_58(in_lanes, batches, prepared, rest_2);
    bike5_avx2_from_lanes_116(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3_167(r, batches);
}

/* r = a * the prepared operand, of 165 words, by lanes(T3P@128 rest). r is 330 words long. */
KERNEL void bike5_avx2_mul_prepared_words_165(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(15) }; /* from one row to the next */
    /* Split into 5 rows of 58 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 58 words */
    bike5_avx2_evaluate_t3p_165_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(186); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_58(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_10(batches + 8 * row1 + VEC(26) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(60); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(76); /* scratch for a callee */
    bike5_avx2_mul_words_53(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(336); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_58(in_lanes, batches, prepared, rest_2);
    bike5_avx2_from_lanes_116(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_165_by2(r, batches);
}

/* r = a * the prepared operand, of 164 words, by lanes(T3P rest). r is 328 words long. */
KERNEL void bike5_avx2_mul_prepared_words_164(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_164(a_rows1, a);
    uint64_t *const batches = scratch + VEC(178); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_56(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_4(batches + 8 * row1 + VEC(27));
    const uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(70); /* scratch for a callee */
    bike5_avx2_mul_words_54(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(318); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_56(in_lanes, batches, prepared, rest_2);
    bike5_avx2_from_lanes_112(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_164(r, batches);
}

/* r = a * the prepared operand, of 163 words, by lanes(T3P rest). r is 326 words long. */
KERNEL void bike5_avx2_mul_prepared_words_163(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_avx2_evaluate_t3p_163(a_rows1, a);
    uint64_t *const batches = scratch + VEC(178); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_56(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_6(batches + 8 * row1 + VEC(26) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(70); /* scratch for a callee */
    bike5_avx2_mul_words_53(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(318); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_56(in_lanes, batches, prepared, rest_2);
    bike5_avx2_from_lanes_112(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_163(r, batches);
}

/* r = a * the prepared operand, of 161 words, by lanes(T3P rest). r is 322 words long. */
KERNEL void bike5_avx2_mul_prepared_words_161(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    /* Split into 5 rows of 55 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 55 words */
    bike5_avx2_evaluate_t3p_161(a_rows1, a);
    uint64_t *const batches = scratch + VEC(178); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_55(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_4(batches + 8 * row1 + VEC(26) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(70); /* scratch for a callee */
    bike5_avx2_mul_words_53(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(318); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_55(in_lanes, batches, prepared, rest_2);
    bike5_avx2_from_lanes_110(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_161(r, batches);
}

/* r = a * the prepared operand, of 158 words, by lanes(T3P rest). r is 316 words long. */
KERNEL void bike5_avx2_mul_prepared_words_158(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(14) }; /* from one row to the next */
    /* Split into 5 rows of 54 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 54 words */
    bike5_avx2_evaluate_t3p_158(a_rows1, a);
    uint64_t *const batches = scratch + VEC(172); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_to_lanes_54(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_clear_4(batches + 8 * row1 + VEC(26));
    const uint64_t *const prepared_row4 = prepared + VEC(56); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(70); /* scratch for a callee */
    bike5_avx2_mul_words_52(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(312); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_54(in_lanes, batches, prepared, rest_2);
    bike5_avx2_from_lanes_108(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_interpolate_t3p_158(r, batches);
}

/* r = a * the prepared operand, of 641 words, by T4. r is 1282 words long. */
KERNEL void bike5_avx2_mul_prepared_words_641(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = VEC(40) + 1 }; /* from one limb to the next: 161 words */
    /* Evaluate. The limbs have 161, 161, 161, 158 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 161 words */
    uint64_t *const a_y1 = r + VEC(41); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 163 words */
    uint64_t *const a_y2 = r + VEC(82); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 164 words */
    uint64_t *const a_y3 = r + VEC(123); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 165 words */
    uint64_t *const a_y4 = r + VEC(165); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 167 words */
    /* Vector 0 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(a + 3 * limb);
    const __m256i t6 = XOR_256(t4, v5);
    const __m256i t7 = ZERO_256();
    const __m256i t8 = PICK_PAIRS_256(t7, v1, 0x01);
    const __m256i t9 = XOR_256(v0, STRADDLE_256(t8, v1));
    const __m256i t10 = PICK_PAIRS_256(t7, v3, 0x01);
    const __m256i t11 = XOR_256(t9, t10);
    const __m256i t12 = XOR_256(t11, STRADDLE_256(t7, PICK_PAIRS_256(t7, v5, 0x01)));
    const __m256i t13 = XOR_256(t8, XOR_256(v5, STRADDLE_256(t10, v3)));
    const __m256i t14 = XOR_256(t13, STRADDLE_256(t7, PICK_PAIRS_256(t7, v0, 0x01)));
    const __m256i t15 = XOR_256(v0, t8), t16 = XOR_256(v5, t10);
    STORE_256(a0123, t6);
    STORE_256(a_y1, t12);
    STORE_256(a_y2, t14);
    STORE_256(a_y3, t15);
    STORE_256(a_y4, t16);
    /* Vector 1 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const __m256i v17 = LOAD_256(a + VEC(1));
    const __m256i t18 = XOR_256(XOR_256(v17, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v19 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(v17, LOAD_256(a + limb + 3));
    const __m256i v22 = LOAD_256(a + 2 * limb + 2);
    const __m256i t23 = XOR_256(XOR_256(t21, v22), LOAD_256(a + 3 * limb + 1));
    const __m256i t24 = XOR_256(v19, LOAD_256(a + 2 * limb + 3));
    const __m256i v25 = LOAD_256(a + limb + 2);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(a + 1));
    const __m256i t27 = XOR_256(XOR_256(v17, v25), LOAD_256(a + 2 * limb));
    const __m256i v28 = LOAD_256(a + 3 * limb);
    const __m256i t29 = ZERO_256();
    const __m256i t30 = XOR_256(t27, PICK_PAIRS_256(t29, v28, 0x01));
    const __m256i t31 = XOR_256(XOR_256(v19, v22), LOAD_256(a + limb));
    const __m256i t32 = XOR_256(t31, PICK_PAIRS_256(t29, LOAD_256(a), 0x01));
    STORE_256(a0123 + VEC(1), t20);
    STORE_256(a_y1 + VEC(1), t23);
    STORE_256(a_y2 + VEC(1), t26);
    STORE_256(a_y3 + VEC(1), t30);
    STORE_256(a_y4 + VEC(1), t32);
    /* Vectors 2 to 37 of a0123, a_y1, a_y2, a_y3, a_y4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
        const __m256i v33 = LOAD_256(a + VEC(2 * i) + VEC(2)), v34 = LOAD_256(a + limb + VEC(2 * i) + VEC(2));
        const __m256i t35 = XOR_256(v33, v34);
        const __m256i v36 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t37 = XOR_256(t35, v36);
        const __m256i v38 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t39 = XOR_256(t37, v38);
        const __m256i t40 = XOR_256(v33, LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v41 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t43 = XOR_256(v38, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v44 = LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t45 = XOR_256(XOR_256(t43, v44), LOAD_256(a + VEC(2 * i) + VEC(1) + 1));
        const __m256i t46 = XOR_256(XOR_256(v33, v44), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t47 = XOR_256(t46, LOAD_256(a + 3 * limb + VEC(2 * i) + 2));
        const __m256i t48 = XOR_256(XOR_256(v38, v41), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t49 = XOR_256(t48, LOAD_256(a + VEC(2 * i) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(2), t39);
        STORE_256(a_y1 + VEC(2 * i) + VEC(2), t42);
        STORE_256(a_y2 + VEC(2 * i) + VEC(2), t45);
        STORE_256(a_y3 + VEC(2 * i) + VEC(2), t47);
        STORE_256(a_y4 + VEC(2 * i) + VEC(2), t49);
        const __m256i v50 = LOAD_256(a + VEC(2 * i) + VEC(3));
        const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t52 = XOR_256(t51, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v53 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t54 = XOR_256(t52, v53);
        const __m256i t55 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v56 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t57 = XOR_256(XOR_256(t55, v56), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t58 = XOR_256(v53, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v59 = LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t60 = XOR_256(XOR_256(t58, v59), LOAD_256(a + VEC(2 * i) + VEC(2) + 1));
        const __m256i t61 = XOR_256(v36, XOR_256(v50, v59));
        const __m256i t62 = XOR_256(t61, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t63 = XOR_256(XOR_256(v34, XOR_256(v53, v56)), LOAD_256(a + VEC(2 * i) + VEC(1) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(3), t54);
        STORE_256(a_y1 + VEC(2 * i) + VEC(3), t57);
        STORE_256(a_y2 + VEC(2 * i) + VEC(3), t60);
        STORE_256(a_y3 + VEC(2 * i) + VEC(3), t62);
        STORE_256(a_y4 + VEC(2 * i) + VEC(3), t63);
    }
    /* Vector 38 of a0123, a_y1, a_y2, a_y3, a_y4. */
    const __m256i v64 = LOAD_256(a + VEC(38));
    const __m256i t65 = XOR_256(v64, LOAD_256(a + limb + VEC(38)));
    const __m256i t66 = XOR_256(t65, LOAD_256(a + 2 * limb + VEC(38)));
    const __m256i v67 = LOAD_256(a + 3 * limb + VEC(38));
    const __m256i t68 = XOR_256(t66, v67), t69 = XOR_256(v64, LOAD_256(a + limb + VEC(37) + 3));
    const __m256i v70 = LOAD_256(a + 2 * limb + VEC(37) + 2);
    const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(a + 3 * limb + VEC(37) + 1));
    const __m256i t72 = XOR_256(v67, LOAD_256(a + 2 * limb + VEC(37) + 3));
    const __m256i v73 = LOAD_256(a + limb + VEC(37) + 2);
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(a + VEC(37) + 1));
    const __m256i t75 = XOR_256(XOR_256(v64, v73), LOAD_256(a + 2 * limb + VEC(37)));
    const __m256i t76 = XOR_256(t75, LOAD_256(a + 3 * limb + VEC(36) + 2));
    const __m256i t77 = XOR_256(XOR_256(v67, v70), LOAD_256(a + limb + VEC(37)));
    const __m256i t78 = XOR_256(t77, LOAD_256(a + VEC(36) + 2));
    STORE_256(a0123 + VEC(38), t68);
    STORE_256(a_y1 + VEC(38), t71);
    STORE_256(a_y2 + VEC(38), t74);
    STORE_256(a_y3 + VEC(38), t76);
    STORE_256(a_y4 + VEC(38), t78);
    /* Vector 39 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a3. */
    const __m256i v79 = LOAD_256(a + VEC(39));
    const __m256i t80 = XOR_256(v79, LOAD_256(a + limb + VEC(39)));
    const __m256i t81 = XOR_256(t80, LOAD_256(a + 2 * limb + VEC(39)));
    const __m256i t82 = WIDEN_256(LOAD_128(a + 3 * limb + VEC(39)));
    const __m256i t83 = XOR_256(t81, t82), t84 = XOR_256(v79, LOAD_256(a + limb + VEC(38) + 3));
    const __m256i v85 = LOAD_256(a + 2 * limb + VEC(38) + 2);
    const __m256i t86 = XOR_256(XOR_256(t84, v85), LOAD_256(a + 3 * limb + VEC(38) + 1));
    const __m256i t87 = XOR_256(t82, LOAD_256(a + 2 * limb + VEC(38) + 3));
    const __m256i v88 = LOAD_256(a + limb + VEC(38) + 2);
    const __m256i t89 = XOR_256(XOR_256(t87, v88), LOAD_256(a + VEC(38) + 1));
    const __m256i t90 = XOR_256(XOR_256(v79, v88), LOAD_256(a + 2 * limb + VEC(38)));
    const __m256i t91 = XOR_256(t90, LOAD_256(a + 3 * limb + VEC(37) + 2));
    const __m256i t92 = XOR_256(XOR_256(t82, v85), LOAD_256(a + limb + VEC(38)));
    const __m256i t93 = XOR_256(t92, LOAD_256(a + VEC(37) + 2));
    STORE_256(a0123 + VEC(39), t83);
    STORE_256(a_y1 + VEC(39), t86);
    STORE_256(a_y2 + VEC(39), t89);
    STORE_256(a_y3 + VEC(39), t91);
    STORE_256(a_y4 + VEC(39), t93);
    /* Vector 40 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t94 = WIDEN_256(LOAD_MASKED_128(a + VEC(40), 2));
    const __m128i v95 = LOAD_MASKED_128(a + limb + VEC(40), 2);
    const __m256i t96 = XOR_256(t94, WIDEN_256(v95));
    const __m128i v97 = LOAD_MASKED_128(a + 2 * limb + VEC(40), 2);
    const __m256i t98 = XOR_256(t96, WIDEN_256(v97));
    const __m256i t99 = XOR_256(t94, WIDEN_256(LOAD_128(a + limb + VEC(39) + 3)));
    const __m256i t100 = JOIN_256(LOAD_128(a + 2 * limb + VEC(39) + 2), v97);
    const __m256i t101 = XOR_256(t99, t100);
    const __m256i t102 = XOR_256(t101, WIDEN_256(LOAD_MASKED_128(a + 3 * limb + VEC(39) + 1, 2)));
    const __m256i t103 = WIDEN_256(LOAD_128(a + 2 * limb + VEC(39) + 3));
    const __m256i t104 = JOIN_256(LOAD_128(a + limb + VEC(39) + 2), v95);
    const __m256i t105 = XOR_256(XOR_256(t103, t104), LOAD_256(a + VEC(39) + 1));
    const __m256i t106 = XOR_256(XOR_256(t94, t104), LOAD_256(a + 2 * limb + VEC(39)));
    const __m256i t107 = XOR_256(t106, LOAD_256(a + 3 * limb + VEC(38) + 2));
    const __m256i t108 = XOR_256(XOR_256(t100, LOAD_256(a + limb + VEC(39))), LOAD_256(a + VEC(38) + 2));
    STORE_256(a0123 + VEC(40), t98);
    STORE_256(a_y1 + VEC(40), t102);
    STORE_256(a_y2 + VEC(40), t105);
    STORE_256(a_y3 + VEC(40), t107);
    STORE_256(a_y4 + VEC(40), t108);
    /* Vector 41 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t109 = WIDEN_256(LOAD_MASKED_128(a + 2 * limb + VEC(40), 2));
    const __m256i t110 = WIDEN_256(LOAD_MASKED_128(a + limb + VEC(40), 2));
    const __m256i t111 = XOR_256(t110, JOIN_256(LOAD_128(a + VEC(39) + 2), LOAD_MASKED_128(a + VEC(40), 2)));
    STORE_256(a_y3 + VEC(41), t109);
    STORE_256(a_y4 + VEC(41), t111);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch; /* a_y4 * b_y4: 334 words */
    const uint64_t *const prepared_y4 = prepared + VEC(424); /* b_y4, prepared */
    uint64_t *const rest = scratch + VEC(84); /* scratch for a callee */
    bike5_avx2_mul_prepared_words_167(p_y4, a_y4, prepared_y4, rest);
    uint64_t *const p_y3 = scratch + VEC(248); /* a_y3 * b_y3: 330 words */
    const uint64_t *const prepared_y3 = prepared + VEC(350); /* b_y3, prepared */
    uint64_t *const rest_2 = scratch + VEC(332); /* scratch for a callee */
    bike5_avx2_mul_prepared_words_165(p_y3, a_y3, prepared_y3, rest_2);
    uint64_t *const p_y2 = scratch + VEC(332); /* a_y2 * b_y2: 328 words */
    const uint64_t *const prepared_y2 = prepared + VEC(280); /* b_y2, prepared */
    uint64_t *const rest_3 = scratch + VEC(414); /* scratch for a callee */
    bike5_avx2_mul_prepared_words_164(p_y2, a_y2, prepared_y2, rest_3);
    uint64_t *const p_y1 = scratch + VEC(414); /* a_y1 * b_y1: 326 words */
    const uint64_t *const prepared_y1 = prepared + VEC(210); /* b_y1, prepared */
    uint64_t *const rest_4 = scratch + VEC(496); /* scratch for a callee */
    bike5_avx2_mul_prepared_words_163(p_y1, a_y1, prepared_y1, rest_4);
    uint64_t *const p0 = scratch + VEC(84); /* a0 * b0: 322 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    bike5_avx2_mul_prepared_words_161(p0, a, prepared0, rest_4);
    uint64_t *const p0123 = scratch + VEC(166); /* a0123 * b0123: 322 words */
    const uint64_t *const prepared0123 = prepared + VEC(140); /* b0123, prepared */
    bike5_avx2_mul_prepared_words_161(p0123, a0123, prepared0123, rest_4);
    uint64_t *const p3 = r + VEC(241) + 2; /* a3 * b3: 316 words */
    const uint64_t *const prepared3 = prepared + VEC(70); /* b3, prepared */
    bike5_avx2_mul_prepared_words_158(p3, a + 3 * limb, prepared3, rest_4);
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
     *   c0 = p0 + (low(c1) << 161)
     *   c1 = u3 + u7 + (low(c2) << 161)
     *   c2 = u4 + u8 + (low(c3) << 161)
     *   c3 = u5 + (low(c4) << 161)
     *   c4 = u8 + (low(c5) << 161)
     *   c5 = u7 + (low(c6) << 161)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const __m256i v112 = LOAD_256(p0);
    const __m256i t113 = XOR_256(v112, LOAD_256(p_y3));
    const __m256i v114 = LOAD_256(p_y3 + VEC(1)), v115 = LOAD_256(p0 + VEC(1));
    const __m256i t116 = XOR_256(v114, v115);
    const __m256i t117 = PICK_PAIRS_256(t113, t116, 0x01);
    const __m256i v118 = LOAD_256(p_y4), v119 = LOAD_256(p3);
    const __m256i t120 = XOR_256(v118, v119);
    const __m256i v121 = LOAD_256(p_y4 + VEC(1)), v122 = LOAD_256(p3 + VEC(1));
    const __m256i t123 = XOR_256(v121, v122), t124 = XOR_256(t117, PICK_PAIRS_256(t120, t123, 0x01));
    const __m256i t125 = XOR_256(v112, LOAD_256(p_y1)), t126 = XOR_256(v115, LOAD_256(p_y1 + VEC(1)));
    const __m256i t127 = ZERO_256();
    const __m256i t128 = XOR_256(t126, PICK_PAIRS_256(t127, v119, 0x01));
    const __m256i t129 = STRADDLE_256(t125, PICK_PAIRS_256(t125, t128, 0x01));
    const __m256i t130 = XOR_256(v119, LOAD_256(p_y2)), t131 = XOR_256(v122, LOAD_256(p_y2 + VEC(1)));
    const __m256i t132 = XOR_256(t131, PICK_PAIRS_256(t127, v112, 0x01));
    const __m256i t133 = XOR_256(t129, STRADDLE_256(t130, PICK_PAIRS_256(t130, t132, 0x01)));
    const __m256i t134 = XOR_256(t133, PICK_PAIRS_256(t127, t133, 0x01));
    /* On to u2. */
    const __m256i t135 = XOR_256(t124, STRADDLE_256(PICK_PAIRS_256(t127, t134, 0x01), t134));
    const __m256i t136 = XOR_256(t135, STRADDLE_256(t127, PICK_PAIRS_256(t127, t135, 0x01)));
    const __m256i t137 = PICK_PAIRS_256(t127, t136, 0x01);
    const __m256i t138 = XOR_256(t136, STRADDLE_256(t137, t136));
    const __m256i t139 = XOR_256(t138, PICK_PAIRS_256(t127, t138, 0x01)), t140 = XOR_256(t117, t139);
    const __m256i t141 = XOR_256(t134, t139), t142 = XOR_256(t141, PICK_PAIRS_256(t127, t139, 0x01));
    const __m256i t143 = STRADDLE_256(t127, PICK_PAIRS_256(t127, t142, 0x01));
    const __m256i v144 = LOAD_256(p_y1 + VEC(2)), v145 = LOAD_256(p0 + VEC(2));
    const __m256i t146 = XOR_256(XOR_256(v144, v145), LOAD_256(p3 + 2));
    const __m256i t147 = STRADDLE_256(t128, PICK_PAIRS_256(t128, t146, 0x01));
    const __m256i v148 = LOAD_256(p_y2 + VEC(2)), v149 = LOAD_256(p3 + VEC(2));
    const __m256i t150 = XOR_256(XOR_256(v148, v149), LOAD_256(p0 + 2));
    const __m256i t151 = XOR_256(t147, STRADDLE_256(t132, PICK_PAIRS_256(t132, t150, 0x01)));
    const __m256i t152 = XOR_256(t134, XOR_256(t151, PICK_PAIRS_256(t133, t151, 0x01)));
    /* On to u3. */
    const __m256i t153 = XOR_256(v145, LOAD_256(p_y3 + VEC(2)));
    const __m256i t154 = PICK_PAIRS_256(t116, t153, 0x01);
    const __m256i t155 = XOR_256(v149, LOAD_256(p_y4 + VEC(2)));
    const __m256i t156 = XOR_256(t124, XOR_256(t154, PICK_PAIRS_256(t123, t155, 0x01)));
    const __m256i t157 = XOR_256(t156, STRADDLE_256(PICK_PAIRS_256(t134, t152, 0x01), t152));
    const __m256i t158 = XOR_256(t157, STRADDLE_256(t135, PICK_PAIRS_256(t135, t157, 0x01)));
    const __m256i t159 = XOR_256(t137, t158);
    const __m256i t160 = XOR_256(t159, STRADDLE_256(PICK_PAIRS_256(t136, t159, 0x01), t159));
    const __m256i t161 = XOR_256(t139, XOR_256(t160, PICK_PAIRS_256(t138, t160, 0x01)));
    /* On to u7. */
    const __m256i t162 = XOR_256(t152, t161), t163 = XOR_256(t162, PICK_PAIRS_256(t139, t161, 0x01));
    const __m256i t164 = STRADDLE_256(t142, PICK_PAIRS_256(t142, t163, 0x01));
    const __m256i t165 = PICK_PAIRS_256(t143, t164, 0x01);
    const __m256i t166 = XOR_256(t140, t165), t167 = XOR_256(t129, t139);
    const __m256i t168 = XOR_256(t167, STRADDLE_256(t165, t164));
    const __m256i t169 = XOR_256(t164, XOR_256(t139, XOR_256(v119, XOR_256(v112, LOAD_256(p0123)))));
    const __m256i t170 = XOR_256(t168, PICK_PAIRS_256(t127, t169, 0x01));
    const __m256i t171 = XOR_256(t170, PICK_PAIRS_256(t127, t170, 0x01));
    const __m256i t172 = XOR_256(t166, STRADDLE_256(PICK_PAIRS_256(t127, t171, 0x01), t171));
    const __m256i t173 = XOR_256(t172, STRADDLE_256(t127, PICK_PAIRS_256(t127, t172, 0x01)));
    const __m256i t174 = PICK_PAIRS_256(t127, t173, 0x01);
    const __m256i t175 = XOR_256(t173, STRADDLE_256(t174, t173));
    const __m256i t176 = XOR_256(t175, PICK_PAIRS_256(t127, t175, 0x01));
    /* On to u2. */
    const __m256i t177 = XOR_256(t139, t176), t178 = XOR_256(t171, t176);
    const __m256i t179 = XOR_256(t178, PICK_PAIRS_256(t127, t176, 0x01)), t180 = XOR_256(t147, t161);
    const __m256i v181 = LOAD_256(p_y1 + VEC(3)), v182 = LOAD_256(p0 + VEC(3));
    const __m256i t183 = XOR_256(XOR_256(v181, v182), LOAD_256(p3 + VEC(1) + 2));
    const __m256i t184 = STRADDLE_256(t146, PICK_PAIRS_256(t146, t183, 0x01));
    const __m256i v185 = LOAD_256(p_y2 + VEC(3)), v186 = LOAD_256(p3 + VEC(3));
    const __m256i t187 = XOR_256(XOR_256(v185, v186), LOAD_256(p0 + VEC(1) + 2));
    const __m256i t188 = XOR_256(t184, STRADDLE_256(t150, PICK_PAIRS_256(t150, t187, 0x01)));
    const __m256i t189 = XOR_256(t152, XOR_256(t188, PICK_PAIRS_256(t151, t188, 0x01)));
    /* On to u3. */
    const __m256i t190 = XOR_256(v119, XOR_256(v182, LOAD_256(p_y3 + VEC(3))));
    const __m256i t191 = PICK_PAIRS_256(t153, t190, 0x01);
    const __m256i t192 = XOR_256(v112, XOR_256(v186, LOAD_256(p_y4 + VEC(3))));
    const __m256i t193 = XOR_256(t156, XOR_256(t191, PICK_PAIRS_256(t155, t192, 0x01)));
    const __m256i t194 = XOR_256(t193, STRADDLE_256(PICK_PAIRS_256(t152, t189, 0x01), t189));
    const __m256i t195 = XOR_256(t194, STRADDLE_256(t157, PICK_PAIRS_256(t157, t194, 0x01)));
    const __m256i t196 = XOR_256(t195, PICK_PAIRS_256(t136, t158, 0x01));
    const __m256i t197 = XOR_256(t196, STRADDLE_256(PICK_PAIRS_256(t159, t196, 0x01), t196));
    const __m256i t198 = XOR_256(t161, XOR_256(t197, PICK_PAIRS_256(t160, t197, 0x01)));
    /* On to u7. */
    const __m256i t199 = XOR_256(t189, t198), t200 = XOR_256(t199, PICK_PAIRS_256(t161, t198, 0x01));
    const __m256i t201 = STRADDLE_256(t163, PICK_PAIRS_256(t163, t200, 0x01));
    const __m256i t202 = PICK_PAIRS_256(t164, t201, 0x01);
    const __m256i t203 = XOR_256(t180, STRADDLE_256(t202, t201));
    const __m256i t204 = XOR_256(t201, XOR_256(t161, XOR_256(v122, XOR_256(v115, LOAD_256(p0123 + VEC(1))))));
    const __m256i t205 = XOR_256(t203, PICK_PAIRS_256(t169, t204, 0x01));
    const __m256i t206 = XOR_256(t171, XOR_256(t205, PICK_PAIRS_256(t170, t205, 0x01)));
    const __m256i t207 = XOR_256(t166, XOR_256(t169, XOR_256(t202, XOR_256(t154, t161))));
    const __m256i t208 = XOR_256(t207, STRADDLE_256(PICK_PAIRS_256(t171, t206, 0x01), t206));
    const __m256i t209 = XOR_256(t208, STRADDLE_256(t172, PICK_PAIRS_256(t172, t208, 0x01)));
    const __m256i t210 = XOR_256(t174, t209);
    const __m256i t211 = XOR_256(t210, STRADDLE_256(PICK_PAIRS_256(t173, t210, 0x01), t210));
    const __m256i t212 = XOR_256(t176, XOR_256(t211, PICK_PAIRS_256(t175, t211, 0x01)));
    /* On to the results. */
    const __m256i t213 = XOR_256(t206, t212), t214 = XOR_256(t213, PICK_PAIRS_256(t176, t212, 0x01));
    const __m256i t215 = STRADDLE_256(t179, PICK_PAIRS_256(t179, t214, 0x01));
    const __m256i t216 = XOR_256(t164, t215);
    STORE_256(r, v112);
    STORE_256(r + limb, t177);
    STORE_256(r + 2 * limb, t216);
    STORE_256(r + 3 * limb, t169);
    STORE_256(r + 4 * limb, t215);
    STORE_256(r + 5 * limb, t176);
    /* Vectors 1 to 39 of c0, c1, c2, c3, c4, c5, in 39 turns. Terms that a later turn needs are
     * carried. */
    const __m256i t217 = ZERO_256();
    __m256i q218 = t161;
    __m256i q219 = t212;
    __m256i q220 = t163;
    __m256i q221 = t200;
    __m256i q222 = t214;
    __m256i q223 = t146;
    __m256i q224 = t183;
    __m256i q225 = t198;
    __m256i q226 = t187;
    __m256i q227 = t188;
    __m256i q228 = t189;
    __m256i q229 = t190;
    __m256i q230 = t192;
    __m256i q231 = t193;
    __m256i q232 = t194;
    __m256i q233 = t158;
    __m256i q234 = t195;
    __m256i q235 = t136;
    __m256i q236 = t196;
    __m256i q237 = t197;
    __m256i q238 = t204;
    __m256i q239 = t205;
    __m256i q240 = t206;
    __m256i q241 = t153;
    __m256i q242 = t207;
    __m256i q243 = t208;
    __m256i q244 = t173;
    __m256i q245 = t209;
    __m256i q246 = t217;
    __m256i q247 = t210;
    __m256i q248 = t211;
    __m256i q249 = t159;
    __m256i q250 = t173;
    for (size_t i = 0; i < 39; i++) {
        const __m256i v251 = LOAD_256(p0 + VEC(i) + VEC(1));
        const __m256i t252 = XOR_256(q218, q219);
        const __m256i t253 = STRADDLE_256(q220, PICK_PAIRS_256(q220, q221, 0x01));
        const __m256i t254 = XOR_256(STRADDLE_256(q223, PICK_PAIRS_256(q223, q224, 0x01)), q225);
        const __m256i v255 = LOAD_256(p_y1 + VEC(i) + VEC(4)), v256 = LOAD_256(p0 + VEC(i) + VEC(4));
        const __m256i t257 = XOR_256(XOR_256(v255, v256), LOAD_256(p3 + VEC(i) + VEC(2) + 2));
        const __m256i t258 = STRADDLE_256(q224, PICK_PAIRS_256(q224, t257, 0x01));
        const __m256i v259 = LOAD_256(p_y2 + VEC(i) + VEC(4)), v260 = LOAD_256(p3 + VEC(i) + VEC(4));
        const __m256i t261 = XOR_256(XOR_256(v259, v260), LOAD_256(p0 + VEC(i) + VEC(2) + 2));
        const __m256i t262 = XOR_256(t258, STRADDLE_256(q226, PICK_PAIRS_256(q226, t261, 0x01)));
        /* On to u3. */
        const __m256i t263 = XOR_256(XOR_256(t262, PICK_PAIRS_256(q227, t262, 0x01)), q228);
        const __m256i t264 = XOR_256(v256, LOAD_256(p_y3 + VEC(i) + VEC(4)));
        const __m256i t265 = XOR_256(t264, LOAD_256(p3 + VEC(i) + VEC(1)));
        const __m256i t266 = PICK_PAIRS_256(q229, t265, 0x01);
        const __m256i t267 = XOR_256(v251, XOR_256(v260, LOAD_256(p_y4 + VEC(i) + VEC(4))));
        const __m256i t268 = XOR_256(XOR_256(t266, PICK_PAIRS_256(q230, t267, 0x01)), q231);
        const __m256i t269 = XOR_256(t268, STRADDLE_256(PICK_PAIRS_256(q228, t263, 0x01), t263));
        const __m256i t270 = XOR_256(t269, STRADDLE_256(q232, PICK_PAIRS_256(q232, t269, 0x01)));
        const __m256i t271 = XOR_256(XOR_256(t270, PICK_PAIRS_256(q233, q234, 0x01)), q235);
        const __m256i t272 = XOR_256(t271, STRADDLE_256(PICK_PAIRS_256(q236, t271, 0x01), t271));
        const __m256i t273 = XOR_256(q225, XOR_256(t272, PICK_PAIRS_256(q237, t272, 0x01)));
        /* On to u7. */
        const __m256i t274 = XOR_256(t263, t273), t275 = XOR_256(t274, PICK_PAIRS_256(q225, t273, 0x01));
        const __m256i t276 = STRADDLE_256(q221, PICK_PAIRS_256(q221, t275, 0x01));
        const __m256i t277 = PICK_PAIRS_256(t253, t276, 0x01);
        const __m256i t278 = XOR_256(t254, STRADDLE_256(t277, t276));
        const __m256i t279 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(2)), LOAD_256(p0 + VEC(i) + VEC(2)));
        const __m256i t280 = XOR_256(t276, XOR_256(q225, XOR_256(t279, LOAD_256(p3 + VEC(i) + VEC(2)))));
        const __m256i t281 = XOR_256(t278, PICK_PAIRS_256(q238, t280, 0x01));
        const __m256i t282 = XOR_256(XOR_256(t281, PICK_PAIRS_256(q239, t281, 0x01)), q240);
        const __m256i t283 = XOR_256(q238, XOR_256(t277, XOR_256(q225, PICK_PAIRS_256(q241, q229, 0x01))));
        const __m256i t284 = XOR_256(t283, q242);
        const __m256i t285 = XOR_256(t284, STRADDLE_256(PICK_PAIRS_256(q240, t282, 0x01), t282));
        const __m256i t286 = XOR_256(t285, STRADDLE_256(q243, PICK_PAIRS_256(q243, t285, 0x01)));
        const __m256i t287 = XOR_256(XOR_256(t286, PICK_PAIRS_256(q244, q245, 0x01)), q246);
        const __m256i t288 = XOR_256(t287, STRADDLE_256(PICK_PAIRS_256(q247, t287, 0x01), t287));
        const __m256i t289 = XOR_256(q219, XOR_256(t288, PICK_PAIRS_256(q248, t288, 0x01)));
        /* On to the results. */
        const __m256i t290 = XOR_256(t282, t289), t291 = XOR_256(t290, PICK_PAIRS_256(q219, t289, 0x01));
        const __m256i t292 = STRADDLE_256(q222, PICK_PAIRS_256(q222, t291, 0x01));
        const __m256i t293 = XOR_256(t253, t292);
        STORE_256(r + VEC(i) + VEC(1), v251);
        STORE_256(r + limb + VEC(i) + VEC(1), t252);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t293);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), q238);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t292);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q219);
        q218 = q225;
        q219 = t289;
        q220 = q221;
        q221 = t275;
        q222 = t291;
        q223 = q224;
        q224 = t257;
        q225 = t273;
        q226 = t261;
        q227 = t262;
        q228 = t263;
        q230 = t267;
        q231 = t268;
        q232 = t269;
        q233 = q234;
        q234 = t270;
        q235 = q249;
        q237 = t272;
        q238 = t280;
        q239 = t281;
        q240 = t282;
        q241 = q229;
        q229 = t265;
        q242 = t284;
        q243 = t285;
        q244 = q245;
        q245 = t286;
        q246 = q250;
        q248 = t288;
        q249 = q236;
        q236 = t271;
        q250 = q247;
        q247 = t287;
    }
    /* Vector 40 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6). */
    const __m256i v294 = LOAD_256(p0 + VEC(40)), v295 = LOAD_256(r + limb);
    const __m256i t296 = ZERO_256();
    const __m256i t297 = XOR_256(v294, STRADDLE_256(PICK_PAIRS_256(t296, v295, 0x01), v295));
    const __m256i t298 = XOR_256(q218, q219);
    const __m256i v299 = LOAD_256(r + 2 * limb);
    const __m256i t300 = XOR_256(t298, STRADDLE_256(PICK_PAIRS_256(t296, v299, 0x01), v299));
    const __m256i t301 = STRADDLE_256(q220, PICK_PAIRS_256(q220, q221, 0x01));
    const __m256i t302 = XOR_256(q225, STRADDLE_256(q223, PICK_PAIRS_256(q223, q224, 0x01)));
    const __m256i v303 = LOAD_256(p_y1 + VEC(43)), v304 = LOAD_256(p0 + VEC(43));
    const __m256i t305 = XOR_256(XOR_256(v303, v304), LOAD_256(p3 + VEC(41) + 2));
    const __m256i t306 = STRADDLE_256(q224, PICK_PAIRS_256(q224, t305, 0x01));
    const __m256i v307 = LOAD_256(p_y2 + VEC(43)), v308 = LOAD_256(p3 + VEC(43));
    const __m256i t309 = XOR_256(XOR_256(v307, v308), LOAD_256(p0 + VEC(41) + 2));
    const __m256i t310 = XOR_256(t306, STRADDLE_256(q226, PICK_PAIRS_256(q226, t309, 0x01)));
    const __m256i t311 = XOR_256(q228, XOR_256(t310, PICK_PAIRS_256(q227, t310, 0x01)));
    /* On to u3. */
    const __m256i t312 = XOR_256(XOR_256(v304, LOAD_256(p_y3 + VEC(43))), LOAD_256(p3 + VEC(40)));
    const __m256i t313 = PICK_PAIRS_256(q229, t312, 0x01);
    const __m256i t314 = XOR_256(v294, XOR_256(v308, LOAD_256(p_y4 + VEC(43))));
    const __m256i t315 = XOR_256(q231, XOR_256(t313, PICK_PAIRS_256(q230, t314, 0x01)));
    const __m256i t316 = XOR_256(t315, STRADDLE_256(PICK_PAIRS_256(q228, t311, 0x01), t311));
    const __m256i t317 = XOR_256(t316, STRADDLE_256(q232, PICK_PAIRS_256(q232, t316, 0x01)));
    const __m256i t318 = XOR_256(q235, XOR_256(t317, PICK_PAIRS_256(q233, q234, 0x01)));
    const __m256i t319 = XOR_256(t318, STRADDLE_256(PICK_PAIRS_256(q236, t318, 0x01), t318));
    const __m256i t320 = XOR_256(q225, XOR_256(t319, PICK_PAIRS_256(q237, t319, 0x01)));
    /* On to u7. */
    const __m256i t321 = XOR_256(t311, t320), t322 = XOR_256(t321, PICK_PAIRS_256(q225, t320, 0x01));
    const __m256i t323 = STRADDLE_256(q221, PICK_PAIRS_256(q221, t322, 0x01));
    const __m256i t324 = PICK_PAIRS_256(t301, t323, 0x01);
    const __m256i t325 = XOR_256(t302, STRADDLE_256(t324, t323));
    const __m256i t326 = XOR_256(LOAD_256(p0123 + VEC(41)), LOAD_256(p0 + VEC(41)));
    const __m256i t327 = XOR_256(t323, XOR_256(q225, XOR_256(t326, LOAD_256(p3 + VEC(41)))));
    const __m256i t328 = XOR_256(t325, PICK_PAIRS_256(q238, t327, 0x01));
    const __m256i t329 = XOR_256(q240, XOR_256(t328, PICK_PAIRS_256(q239, t328, 0x01)));
    const __m256i t330 = XOR_256(q238, XOR_256(t324, XOR_256(q225, PICK_PAIRS_256(q241, q229, 0x01))));
    const __m256i t331 = XOR_256(q242, t330);
    const __m256i t332 = XOR_256(t331, STRADDLE_256(PICK_PAIRS_256(q240, t329, 0x01), t329));
    const __m256i t333 = XOR_256(t332, STRADDLE_256(q243, PICK_PAIRS_256(q243, t332, 0x01)));
    const __m256i t334 = XOR_256(q246, XOR_256(t333, PICK_PAIRS_256(q244, q245, 0x01)));
    const __m256i t335 = XOR_256(t334, STRADDLE_256(PICK_PAIRS_256(q247, t334, 0x01), t334));
    const __m256i t336 = XOR_256(q219, XOR_256(t335, PICK_PAIRS_256(q248, t335, 0x01)));
    /* On to the results. */
    const __m256i t337 = XOR_256(t329, t336), t338 = XOR_256(t337, PICK_PAIRS_256(q219, t336, 0x01));
    const __m256i t339 = STRADDLE_256(q222, PICK_PAIRS_256(q222, t338, 0x01));
    const __m256i t340 = XOR_256(t301, t339);
    const __m256i v341 = LOAD_256(r + 3 * limb);
    const __m256i t342 = XOR_256(t340, STRADDLE_256(PICK_PAIRS_256(t296, v341, 0x01), v341));
    const __m256i v343 = LOAD_256(r + 4 * limb);
    const __m256i t344 = XOR_256(q238, STRADDLE_256(PICK_PAIRS_256(t296, v343, 0x01), v343));
    const __m256i v345 = LOAD_256(r + 5 * limb);
    const __m256i t346 = XOR_256(t339, STRADDLE_256(PICK_PAIRS_256(t296, v345, 0x01), v345));
    const __m256i v347 = LOAD_256(r + 6 * limb);
    const __m256i t348 = XOR_256(q219, STRADDLE_256(PICK_PAIRS_256(t296, v347, 0x01), v347));
    STORE_256(r + VEC(40), t297);
    STORE_256(r + limb + VEC(40), t300);
    STORE_256(r + 2 * limb + VEC(40), t342);
    STORE_256(r + 3 * limb + VEC(40), t344);
    STORE_256(r + 4 * limb + VEC(40), t346);
    STORE_256(r + 5 * limb + VEC(40), t348);
    /* Vectors 41 to 75 of c0, c1, c2, c3, c4, c5, in 35 turns. Terms that a later turn needs are
     * carried. */
    __m256i q349 = q225;
    __m256i q350 = t336;
    __m256i q351 = q221;
    __m256i q352 = t322;
    __m256i q353 = t338;
    __m256i q354 = q224;
    __m256i q355 = t305;
    __m256i q356 = t320;
    __m256i q357 = t309;
    __m256i q358 = t310;
    __m256i q359 = t311;
    __m256i q360 = t312;
    __m256i q361 = t314;
    __m256i q362 = t315;
    __m256i q363 = t316;
    __m256i q364 = q234;
    __m256i q365 = t317;
    __m256i q366 = q249;
    __m256i q367 = t318;
    __m256i q368 = t319;
    __m256i q369 = t327;
    __m256i q370 = t328;
    __m256i q371 = t329;
    __m256i q372 = q229;
    __m256i q373 = t331;
    __m256i q374 = t332;
    __m256i q375 = q245;
    __m256i q376 = t333;
    __m256i q377 = q250;
    __m256i q378 = t334;
    __m256i q379 = t335;
    __m256i q380 = q236;
    __m256i q381 = q247;
    for (size_t i = 0; i < 35; i++) {
        const __m256i v382 = LOAD_256(p0 + VEC(i) + VEC(41));
        const __m256i t383 = XOR_256(v382, LOAD_256(r + limb + VEC(i) + 3));
        const __m256i t384 = XOR_256(XOR_256(q349, q350), LOAD_256(r + 2 * limb + VEC(i) + 3));
        const __m256i t385 = STRADDLE_256(q351, PICK_PAIRS_256(q351, q352, 0x01));
        const __m256i t386 = XOR_256(STRADDLE_256(q354, PICK_PAIRS_256(q354, q355, 0x01)), q356);
        const __m256i v387 = LOAD_256(p_y1 + VEC(i) + VEC(44)), v388 = LOAD_256(p0 + VEC(i) + VEC(44));
        const __m256i t389 = XOR_256(XOR_256(v387, v388), LOAD_256(p3 + VEC(i) + VEC(42) + 2));
        const __m256i t390 = STRADDLE_256(q355, PICK_PAIRS_256(q355, t389, 0x01));
        const __m256i v391 = LOAD_256(p_y2 + VEC(i) + VEC(44)), v392 = LOAD_256(p3 + VEC(i) + VEC(44));
        const __m256i t393 = XOR_256(XOR_256(v391, v392), LOAD_256(p0 + VEC(i) + VEC(42) + 2));
        const __m256i t394 = XOR_256(t390, STRADDLE_256(q357, PICK_PAIRS_256(q357, t393, 0x01)));
        /* On to u3. */
        const __m256i t395 = XOR_256(XOR_256(t394, PICK_PAIRS_256(q358, t394, 0x01)), q359);
        const __m256i t396 = XOR_256(v388, LOAD_256(p_y3 + VEC(i) + VEC(44)));
        const __m256i t397 = XOR_256(t396, LOAD_256(p3 + VEC(i) + VEC(41)));
        const __m256i t398 = PICK_PAIRS_256(q360, t397, 0x01);
        const __m256i t399 = XOR_256(v382, XOR_256(v392, LOAD_256(p_y4 + VEC(i) + VEC(44))));
        const __m256i t400 = XOR_256(XOR_256(t398, PICK_PAIRS_256(q361, t399, 0x01)), q362);
        const __m256i t401 = XOR_256(t400, STRADDLE_256(PICK_PAIRS_256(q359, t395, 0x01), t395));
        const __m256i t402 = XOR_256(t401, STRADDLE_256(q363, PICK_PAIRS_256(q363, t401, 0x01)));
        const __m256i t403 = XOR_256(XOR_256(t402, PICK_PAIRS_256(q364, q365, 0x01)), q366);
        const __m256i t404 = XOR_256(t403, STRADDLE_256(PICK_PAIRS_256(q367, t403, 0x01), t403));
        const __m256i t405 = XOR_256(q356, XOR_256(t404, PICK_PAIRS_256(q368, t404, 0x01)));
        /* On to u7. */
        const __m256i t406 = XOR_256(t395, t405), t407 = XOR_256(t406, PICK_PAIRS_256(q356, t405, 0x01));
        const __m256i t408 = STRADDLE_256(q352, PICK_PAIRS_256(q352, t407, 0x01));
        const __m256i t409 = PICK_PAIRS_256(t385, t408, 0x01);
        const __m256i t410 = XOR_256(t386, STRADDLE_256(t409, t408));
        const __m256i t411 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(42)), LOAD_256(p0 + VEC(i) + VEC(42)));
        const __m256i t412 = XOR_256(t408, XOR_256(q356, XOR_256(t411, LOAD_256(p3 + VEC(i) + VEC(42)))));
        const __m256i t413 = XOR_256(t410, PICK_PAIRS_256(q369, t412, 0x01));
        const __m256i t414 = XOR_256(XOR_256(t413, PICK_PAIRS_256(q370, t413, 0x01)), q371);
        const __m256i t415 = XOR_256(q369, XOR_256(t409, XOR_256(q356, PICK_PAIRS_256(q372, q360, 0x01))));
        const __m256i t416 = XOR_256(t415, q373);
        const __m256i t417 = XOR_256(t416, STRADDLE_256(PICK_PAIRS_256(q371, t414, 0x01), t414));
        const __m256i t418 = XOR_256(t417, STRADDLE_256(q374, PICK_PAIRS_256(q374, t417, 0x01)));
        const __m256i t419 = XOR_256(XOR_256(t418, PICK_PAIRS_256(q375, q376, 0x01)), q377);
        const __m256i t420 = XOR_256(t419, STRADDLE_256(PICK_PAIRS_256(q378, t419, 0x01), t419));
        const __m256i t421 = XOR_256(q350, XOR_256(t420, PICK_PAIRS_256(q379, t420, 0x01)));
        /* On to the results. */
        const __m256i t422 = XOR_256(t414, t421), t423 = XOR_256(t422, PICK_PAIRS_256(q350, t421, 0x01));
        const __m256i t424 = STRADDLE_256(q353, PICK_PAIRS_256(q353, t423, 0x01));
        const __m256i t425 = XOR_256(XOR_256(t385, t424), LOAD_256(r + 3 * limb + VEC(i) + 3));
        const __m256i t426 = XOR_256(q369, LOAD_256(r + 4 * limb + VEC(i) + 3));
        const __m256i t427 = XOR_256(t424, LOAD_256(r + 5 * limb + VEC(i) + 3));
        const __m256i t428 = XOR_256(q350, LOAD_256(r + 6 * limb + VEC(i) + 3));
        STORE_256(r + VEC(i) + VEC(41), t383);
        STORE_256(r + limb + VEC(i) + VEC(41), t384);
        STORE_256(r + 2 * limb + VEC(i) + VEC(41), t425);
        STORE_256(r + 3 * limb + VEC(i) + VEC(41), t426);
        STORE_256(r + 4 * limb + VEC(i) + VEC(41), t427);
        STORE_256(r + 5 * limb + VEC(i) + VEC(41), t428);
        q349 = q356;
        q350 = t421;
        q351 = q352;
        q352 = t407;
        q353 = t423;
        q354 = q355;
        q355 = t389;
        q356 = t405;
        q357 = t393;
        q358 = t394;
        q359 = t395;
        q361 = t399;
        q362 = t400;
        q363 = t401;
        q364 = q365;
        q365 = t402;
        q366 = q380;
        q368 = t404;
        q369 = t412;
        q370 = t413;
        q371 = t414;
        q372 = q360;
        q360 = t397;
        q373 = t416;
        q374 = t417;
        q375 = q376;
        q376 = t418;
        q377 = q381;
        q379 = t420;
        q380 = q367;
        q367 = t403;
        q381 = q378;
        q378 = t419;
    }
    /* Vector 76 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v429 = LOAD_256(p0 + VEC(76));
    const __m256i t430 = XOR_256(v429, LOAD_256(r + limb + VEC(35) + 3));
    const __m256i t431 = XOR_256(XOR_256(q349, q350), LOAD_256(r + 2 * limb + VEC(35) + 3));
    const __m256i t432 = STRADDLE_256(q351, PICK_PAIRS_256(q351, q352, 0x01));
    const __m256i t433 = XOR_256(q356, STRADDLE_256(q354, PICK_PAIRS_256(q354, q355, 0x01)));
    const __m256i v434 = LOAD_256(p_y1 + VEC(79)), v435 = LOAD_256(p0 + VEC(79));
    const __m256i t436 = XOR_256(XOR_256(v434, v435), LOAD_256(p3 + VEC(77) + 2));
    const __m256i t437 = STRADDLE_256(q355, PICK_PAIRS_256(q355, t436, 0x01));
    const __m256i t438 = XOR_256(LOAD_256(p_y2 + VEC(79)), LOAD_256(p0 + VEC(77) + 2));
    const __m256i t439 = XOR_256(t437, STRADDLE_256(q357, PICK_PAIRS_256(q357, t438, 0x01)));
    const __m256i t440 = XOR_256(q359, XOR_256(t439, PICK_PAIRS_256(q358, t439, 0x01)));
    /* On to u3. */
    const __m256i t441 = XOR_256(XOR_256(v435, LOAD_256(p_y3 + VEC(79))), LOAD_256(p3 + VEC(76)));
    const __m256i t442 = PICK_PAIRS_256(q360, t441, 0x01);
    const __m256i t443 = XOR_256(v429, LOAD_256(p_y4 + VEC(79)));
    const __m256i t444 = XOR_256(q362, XOR_256(t442, PICK_PAIRS_256(q361, t443, 0x01)));
    const __m256i t445 = XOR_256(t444, STRADDLE_256(PICK_PAIRS_256(q359, t440, 0x01), t440));
    const __m256i t446 = XOR_256(t445, STRADDLE_256(q363, PICK_PAIRS_256(q363, t445, 0x01)));
    const __m256i t447 = XOR_256(q366, XOR_256(t446, PICK_PAIRS_256(q364, q365, 0x01)));
    const __m256i t448 = XOR_256(t447, STRADDLE_256(PICK_PAIRS_256(q367, t447, 0x01), t447));
    const __m256i t449 = XOR_256(q356, XOR_256(t448, PICK_PAIRS_256(q368, t448, 0x01)));
    /* On to u7. */
    const __m256i t450 = XOR_256(t440, t449), t451 = XOR_256(t450, PICK_PAIRS_256(q356, t449, 0x01));
    const __m256i t452 = STRADDLE_256(q352, PICK_PAIRS_256(q352, t451, 0x01));
    const __m256i t453 = PICK_PAIRS_256(t432, t452, 0x01);
    const __m256i t454 = XOR_256(t433, STRADDLE_256(t453, t452));
    const __m256i t455 = XOR_256(LOAD_256(p0123 + VEC(77)), LOAD_256(p0 + VEC(77)));
    const __m256i t456 = XOR_256(t452, XOR_256(q356, XOR_256(t455, LOAD_256(p3 + VEC(77)))));
    const __m256i t457 = XOR_256(t454, PICK_PAIRS_256(q369, t456, 0x01));
    const __m256i t458 = XOR_256(q371, XOR_256(t457, PICK_PAIRS_256(q370, t457, 0x01)));
    const __m256i t459 = XOR_256(q369, XOR_256(t453, XOR_256(q356, PICK_PAIRS_256(q372, q360, 0x01))));
    const __m256i t460 = XOR_256(q373, t459);
    const __m256i t461 = XOR_256(t460, STRADDLE_256(PICK_PAIRS_256(q371, t458, 0x01), t458));
    const __m256i t462 = XOR_256(t461, STRADDLE_256(q374, PICK_PAIRS_256(q374, t461, 0x01)));
    const __m256i t463 = XOR_256(q377, XOR_256(t462, PICK_PAIRS_256(q375, q376, 0x01)));
    const __m256i t464 = XOR_256(t463, STRADDLE_256(PICK_PAIRS_256(q378, t463, 0x01), t463));
    const __m256i t465 = XOR_256(q350, XOR_256(t464, PICK_PAIRS_256(q379, t464, 0x01)));
    /* On to the results. */
    const __m256i t466 = XOR_256(t458, t465), t467 = XOR_256(t466, PICK_PAIRS_256(q350, t465, 0x01));
    const __m256i t468 = STRADDLE_256(q353, PICK_PAIRS_256(q353, t467, 0x01));
    const __m256i t469 = XOR_256(XOR_256(t432, t468), LOAD_256(r + 3 * limb + VEC(35) + 3));
    const __m256i t470 = XOR_256(q369, LOAD_256(r + 4 * limb + VEC(35) + 3));
    const __m256i t471 = XOR_256(t468, LOAD_256(r + 5 * limb + VEC(35) + 3));
    const __m256i t472 = XOR_256(q350, LOAD_256(r + 6 * limb + VEC(35) + 3));
    STORE_256(r + VEC(76), t430);
    STORE_256(r + limb + VEC(76), t431);
    STORE_256(r + 2 * limb + VEC(76), t469);
    STORE_256(r + 3 * limb + VEC(76), t470);
    STORE_256(r + 4 * limb + VEC(76), t471);
    STORE_256(r + 5 * limb + VEC(76), t472);
    /* Vector 77 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v473 = LOAD_256(p0 + VEC(77));
    const __m256i t474 = XOR_256(v473, LOAD_256(r + limb + VEC(36) + 3));
    const __m256i t475 = XOR_256(XOR_256(q356, t465), LOAD_256(r + 2 * limb + VEC(36) + 3));
    const __m256i t476 = STRADDLE_256(q352, PICK_PAIRS_256(q352, t451, 0x01));
    const __m256i t477 = XOR_256(t449, STRADDLE_256(q355, PICK_PAIRS_256(q355, t436, 0x01)));
    const __m256i v478 = LOAD_256(p_y1 + VEC(80));
    const __m256i t479 = WIDEN_256(LOAD_128(p0 + VEC(80)));
    const __m256i t480 = XOR_256(v478, t479), t481 = XOR_256(t480, WIDEN_256(LOAD_128(p3 + VEC(78) + 2)));
    const __m256i t482 = STRADDLE_256(t436, PICK_PAIRS_256(t436, t481, 0x01));
    const __m256i t483 = XOR_256(LOAD_256(p_y2 + VEC(80)), LOAD_256(p0 + VEC(78) + 2));
    const __m256i t484 = XOR_256(t482, STRADDLE_256(t438, PICK_PAIRS_256(t438, t483, 0x01)));
    const __m256i t485 = XOR_256(t440, XOR_256(t484, PICK_PAIRS_256(t439, t484, 0x01)));
    /* On to u3. */
    const __m256i t486 = XOR_256(XOR_256(t479, LOAD_256(p_y3 + VEC(80))), LOAD_256(p3 + VEC(77)));
    const __m256i t487 = PICK_PAIRS_256(t441, t486, 0x01);
    const __m256i t488 = XOR_256(v473, LOAD_256(p_y4 + VEC(80)));
    const __m256i t489 = XOR_256(t444, XOR_256(t487, PICK_PAIRS_256(t443, t488, 0x01)));
    const __m256i t490 = XOR_256(t489, STRADDLE_256(PICK_PAIRS_256(t440, t485, 0x01), t485));
    const __m256i t491 = XOR_256(t490, STRADDLE_256(t445, PICK_PAIRS_256(t445, t490, 0x01)));
    const __m256i t492 = XOR_256(q380, XOR_256(t491, PICK_PAIRS_256(q365, t446, 0x01)));
    const __m256i t493 = XOR_256(t492, STRADDLE_256(PICK_PAIRS_256(t447, t492, 0x01), t492));
    const __m256i t494 = XOR_256(t449, XOR_256(t493, PICK_PAIRS_256(t448, t493, 0x01)));
    /* On to u7. */
    const __m256i t495 = XOR_256(t485, t494), t496 = XOR_256(t495, PICK_PAIRS_256(t449, t494, 0x01));
    const __m256i t497 = STRADDLE_256(t451, PICK_PAIRS_256(t451, t496, 0x01));
    const __m256i t498 = PICK_PAIRS_256(t476, t497, 0x01);
    const __m256i t499 = XOR_256(t477, STRADDLE_256(t498, t497));
    const __m256i t500 = XOR_256(LOAD_256(p0123 + VEC(78)), LOAD_256(p0 + VEC(78)));
    const __m256i t501 = XOR_256(t497, XOR_256(t449, XOR_256(t500, LOAD_256(p3 + VEC(78)))));
    const __m256i t502 = XOR_256(t499, PICK_PAIRS_256(t456, t501, 0x01));
    const __m256i t503 = XOR_256(t458, XOR_256(t502, PICK_PAIRS_256(t457, t502, 0x01)));
    const __m256i t504 = XOR_256(t456, XOR_256(t498, XOR_256(t449, PICK_PAIRS_256(q360, t441, 0x01))));
    const __m256i t505 = XOR_256(t460, t504);
    const __m256i t506 = XOR_256(t505, STRADDLE_256(PICK_PAIRS_256(t458, t503, 0x01), t503));
    const __m256i t507 = XOR_256(t506, STRADDLE_256(t461, PICK_PAIRS_256(t461, t506, 0x01)));
    const __m256i t508 = XOR_256(q381, XOR_256(t507, PICK_PAIRS_256(q376, t462, 0x01)));
    const __m256i t509 = XOR_256(t508, STRADDLE_256(PICK_PAIRS_256(t463, t508, 0x01), t508));
    const __m256i t510 = XOR_256(t465, XOR_256(t509, PICK_PAIRS_256(t464, t509, 0x01)));
    /* On to the results. */
    const __m256i t511 = XOR_256(t503, t510), t512 = XOR_256(t511, PICK_PAIRS_256(t465, t510, 0x01));
    const __m256i t513 = STRADDLE_256(t467, PICK_PAIRS_256(t467, t512, 0x01));
    const __m256i t514 = XOR_256(XOR_256(t476, t513), LOAD_256(r + 3 * limb + VEC(36) + 3));
    const __m256i t515 = XOR_256(t456, LOAD_256(r + 4 * limb + VEC(36) + 3));
    const __m256i t516 = XOR_256(t513, LOAD_256(r + 5 * limb + VEC(36) + 3));
    const __m256i t517 = XOR_256(t465, LOAD_256(r + 6 * limb + VEC(36) + 3));
    STORE_256(r + VEC(77), t474);
    STORE_256(r + limb + VEC(77), t475);
    STORE_256(r + 2 * limb + VEC(77), t514);
    STORE_256(r + 3 * limb + VEC(77), t515);
    STORE_256(r + 4 * limb + VEC(77), t516);
    STORE_256(r + 5 * limb + VEC(77), t517);
    /* Vector 78 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3, p_y1. */
    const __m256i v518 = LOAD_256(p0 + VEC(78));
    const __m256i t519 = XOR_256(v518, LOAD_256(r + limb + VEC(37) + 3));
    const __m256i t520 = XOR_256(XOR_256(t449, t510), LOAD_256(r + 2 * limb + VEC(37) + 3));
    const __m256i t521 = STRADDLE_256(t451, PICK_PAIRS_256(t451, t496, 0x01));
    const __m256i t522 = XOR_256(t494, STRADDLE_256(t436, PICK_PAIRS_256(t436, t481, 0x01)));
    const __m256i t523 = WIDEN_256(LOAD_128(p_y1 + VEC(81)));
    const __m256i t524 = STRADDLE_256(t481, PICK_PAIRS_256(t481, t523, 0x01));
    const __m256i t525 = XOR_256(LOAD_256(p_y2 + VEC(81)), LOAD_256(p0 + VEC(79) + 2));
    const __m256i t526 = XOR_256(t524, STRADDLE_256(t483, PICK_PAIRS_256(t483, t525, 0x01)));
    const __m256i t527 = XOR_256(t485, XOR_256(t526, PICK_PAIRS_256(t484, t526, 0x01)));
    /* On to u3. */
    const __m256i t528 = XOR_256(LOAD_256(p_y3 + VEC(81)), LOAD_256(p3 + VEC(78)));
    const __m256i t529 = PICK_PAIRS_256(t486, t528, 0x01);
    const __m256i t530 = XOR_256(v518, LOAD_256(p_y4 + VEC(81)));
    const __m256i t531 = XOR_256(t489, XOR_256(t529, PICK_PAIRS_256(t488, t530, 0x01)));
    const __m256i t532 = XOR_256(t531, STRADDLE_256(PICK_PAIRS_256(t485, t527, 0x01), t527));
    const __m256i t533 = XOR_256(t532, STRADDLE_256(t490, PICK_PAIRS_256(t490, t532, 0x01)));
    const __m256i t534 = XOR_256(q367, XOR_256(t533, PICK_PAIRS_256(t446, t491, 0x01)));
    const __m256i t535 = XOR_256(t534, STRADDLE_256(PICK_PAIRS_256(t492, t534, 0x01), t534));
    const __m256i t536 = XOR_256(t494, XOR_256(t535, PICK_PAIRS_256(t493, t535, 0x01)));
    /* On to u7. */
    const __m256i t537 = XOR_256(t527, t536), t538 = XOR_256(t537, PICK_PAIRS_256(t494, t536, 0x01));
    const __m256i t539 = STRADDLE_256(t496, PICK_PAIRS_256(t496, t538, 0x01));
    const __m256i t540 = PICK_PAIRS_256(t521, t539, 0x01);
    const __m256i t541 = XOR_256(t522, STRADDLE_256(t540, t539));
    const __m256i t542 = XOR_256(t494, XOR_256(LOAD_256(p0123 + VEC(79)), LOAD_256(p0 + VEC(79))));
    const __m256i t543 = XOR_256(t539, t542), t544 = XOR_256(t541, PICK_PAIRS_256(t501, t543, 0x01));
    const __m256i t545 = XOR_256(t503, XOR_256(t544, PICK_PAIRS_256(t502, t544, 0x01)));
    const __m256i t546 = XOR_256(t501, XOR_256(t540, XOR_256(t494, PICK_PAIRS_256(t441, t486, 0x01))));
    const __m256i t547 = XOR_256(t505, t546);
    const __m256i t548 = XOR_256(t547, STRADDLE_256(PICK_PAIRS_256(t503, t545, 0x01), t545));
    const __m256i t549 = XOR_256(t548, STRADDLE_256(t506, PICK_PAIRS_256(t506, t548, 0x01)));
    const __m256i t550 = XOR_256(q378, XOR_256(t549, PICK_PAIRS_256(t462, t507, 0x01)));
    const __m256i t551 = XOR_256(t550, STRADDLE_256(PICK_PAIRS_256(t508, t550, 0x01), t550));
    const __m256i t552 = XOR_256(t510, XOR_256(t551, PICK_PAIRS_256(t509, t551, 0x01)));
    /* On to the results. */
    const __m256i t553 = XOR_256(t545, t552), t554 = XOR_256(t553, PICK_PAIRS_256(t510, t552, 0x01));
    const __m256i t555 = STRADDLE_256(t512, PICK_PAIRS_256(t512, t554, 0x01));
    const __m256i t556 = XOR_256(XOR_256(t521, t555), LOAD_256(r + 3 * limb + VEC(37) + 3));
    const __m256i t557 = XOR_256(t501, LOAD_256(r + 4 * limb + VEC(37) + 3));
    const __m256i t558 = XOR_256(t555, LOAD_256(r + 5 * limb + VEC(37) + 3));
    const __m256i t559 = XOR_256(t510, LOAD_256(r + 6 * limb + VEC(37) + 3));
    STORE_256(r + VEC(78), t519);
    STORE_256(r + limb + VEC(78), t520);
    STORE_256(r + 2 * limb + VEC(78), t556);
    STORE_256(r + 3 * limb + VEC(78), t557);
    STORE_256(r + 4 * limb + VEC(78), t558);
    STORE_256(r + 5 * limb + VEC(78), t559);
    /* Vector 79 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p0123, p3, p_y1, p_y2,
     * p_y3. */
    const __m256i v560 = LOAD_256(p0 + VEC(79));
    const __m256i t561 = XOR_256(v560, LOAD_256(r + limb + VEC(38) + 3));
    const __m256i t562 = XOR_256(XOR_256(t494, t552), LOAD_256(r + 2 * limb + VEC(38) + 3));
    const __m256i t563 = STRADDLE_256(t496, PICK_PAIRS_256(t496, t538, 0x01));
    const __m256i t564 = XOR_256(t536, STRADDLE_256(t481, PICK_PAIRS_256(t481, t523, 0x01)));
    const __m256i t565 = ZERO_256();
    const __m256i t566 = STRADDLE_256(t523, PICK_PAIRS_256(t523, t565, 0x01));
    const __m256i t567 = XOR_256(t566, STRADDLE_256(t525, PICK_PAIRS_256(t525, t565, 0x01)));
    const __m256i t568 = XOR_256(t527, XOR_256(t567, PICK_PAIRS_256(t526, t567, 0x01)));
    const __m256i t569 = WIDEN_256(LOAD_128(p_y3 + VEC(82)));
    const __m256i t570 = PICK_PAIRS_256(t528, t569, 0x01);
    const __m256i t571 = XOR_256(v560, LOAD_256(p_y4 + VEC(82)));
    const __m256i t572 = XOR_256(t531, XOR_256(t570, PICK_PAIRS_256(t530, t571, 0x01)));
    const __m256i t573 = XOR_256(t572, STRADDLE_256(PICK_PAIRS_256(t527, t568, 0x01), t568));
    const __m256i t574 = XOR_256(t573, STRADDLE_256(t532, PICK_PAIRS_256(t532, t573, 0x01)));
    const __m256i t575 = XOR_256(t447, XOR_256(t574, PICK_PAIRS_256(t491, t533, 0x01)));
    const __m256i t576 = XOR_256(t575, STRADDLE_256(PICK_PAIRS_256(t534, t575, 0x01), t575));
    const __m256i t577 = XOR_256(t536, XOR_256(t576, PICK_PAIRS_256(t535, t576, 0x01)));
    /* On to u7. */
    const __m256i t578 = XOR_256(t568, t577), t579 = XOR_256(t578, PICK_PAIRS_256(t536, t577, 0x01));
    const __m256i t580 = STRADDLE_256(t538, PICK_PAIRS_256(t538, t579, 0x01));
    const __m256i t581 = PICK_PAIRS_256(t563, t580, 0x01);
    const __m256i t582 = XOR_256(t564, STRADDLE_256(t581, t580));
    const __m256i t583 = WIDEN_256(LOAD_128(p0123 + VEC(80)));
    const __m256i t584 = XOR_256(t580, XOR_256(t536, XOR_256(t583, WIDEN_256(LOAD_128(p0 + VEC(80))))));
    const __m256i t585 = XOR_256(t582, PICK_PAIRS_256(t543, t584, 0x01));
    const __m256i t586 = XOR_256(t545, XOR_256(t585, PICK_PAIRS_256(t544, t585, 0x01)));
    const __m256i t587 = XOR_256(t543, XOR_256(t581, XOR_256(t536, PICK_PAIRS_256(t486, t528, 0x01))));
    const __m256i t588 = XOR_256(t547, t587);
    const __m256i t589 = XOR_256(t588, STRADDLE_256(PICK_PAIRS_256(t545, t586, 0x01), t586));
    const __m256i t590 = XOR_256(t589, STRADDLE_256(t548, PICK_PAIRS_256(t548, t589, 0x01)));
    const __m256i t591 = XOR_256(t463, XOR_256(t590, PICK_PAIRS_256(t507, t549, 0x01)));
    const __m256i t592 = XOR_256(t591, STRADDLE_256(PICK_PAIRS_256(t550, t591, 0x01), t591));
    const __m256i t593 = XOR_256(t552, XOR_256(t592, PICK_PAIRS_256(t551, t592, 0x01)));
    /* On to the results. */
    const __m256i t594 = XOR_256(t586, t593), t595 = XOR_256(t594, PICK_PAIRS_256(t552, t593, 0x01));
    const __m256i t596 = STRADDLE_256(t554, PICK_PAIRS_256(t554, t595, 0x01));
    const __m256i t597 = XOR_256(XOR_256(t563, t596), LOAD_256(r + 3 * limb + VEC(38) + 3));
    const __m256i t598 = XOR_256(t543, LOAD_256(r + 4 * limb + VEC(38) + 3));
    const __m256i t599 = XOR_256(t596, LOAD_256(r + 5 * limb + VEC(38) + 3));
    const __m256i t600 = XOR_256(t552, LOAD_256(r + 6 * limb + VEC(38) + 3));
    STORE_256(r + VEC(79), t561);
    STORE_256(r + limb + VEC(79), t562);
    STORE_256(r + 2 * limb + VEC(79), t597);
    STORE_256(r + 3 * limb + VEC(79), t598);
    STORE_256(r + 4 * limb + VEC(79), t599);
    STORE_256(r + 5 * limb + VEC(79), t600);
    /* Vector 80 of c0, c1, c2, c3, c4, c5; only a part is left of c0, c1, c2, c3, c4, c5; zeros stand
     * beyond the ends of low(c1), low(c2), low(c3), low(c4), low(c5), low(c6), p0, p0123, p3, p_y1,
     * p_y2, p_y3, p_y4. */
    const __m256i t601 = WIDEN_256(LOAD_128(p0 + VEC(80)));
    const __m256i t602 = XOR_256(t601, WIDEN_256(LOAD_128(r + limb + VEC(39) + 3)));
    const __m256i t603 = XOR_256(t536, t593);
    const __m256i t604 = XOR_256(t603, WIDEN_256(LOAD_128(r + 2 * limb + VEC(39) + 3)));
    const __m256i t605 = STRADDLE_256(t538, PICK_PAIRS_256(t538, t579, 0x01));
    const __m256i t606 = ZERO_256();
    const __m256i t607 = XOR_256(t577, STRADDLE_256(t523, PICK_PAIRS_256(t523, t606, 0x01)));
    const __m256i t608 = XOR_256(t568, PICK_PAIRS_256(t567, t606, 0x01));
    const __m256i t609 = PICK_PAIRS_256(t569, t606, 0x01);
    const __m256i t610 = PICK_PAIRS_256(t571, XOR_256(t601, WIDEN_256(LOAD_128(p_y4 + VEC(83)))), 0x01);
    const __m256i t611 = XOR_256(t572, XOR_256(t609, t610));
    const __m256i t612 = XOR_256(t611, STRADDLE_256(PICK_PAIRS_256(t568, t608, 0x01), t608));
    const __m256i t613 = XOR_256(t612, STRADDLE_256(t573, PICK_PAIRS_256(t573, t612, 0x01)));
    const __m256i t614 = XOR_256(t492, XOR_256(t613, PICK_PAIRS_256(t533, t574, 0x01)));
    const __m256i t615 = XOR_256(t614, STRADDLE_256(PICK_PAIRS_256(t575, t614, 0x01), t614));
    const __m256i t616 = XOR_256(t577, XOR_256(t615, PICK_PAIRS_256(t576, t615, 0x01)));
    /* On to u7. */
    const __m256i t617 = XOR_256(t608, t616);
    const __m256i t618 = PICK_PAIRS_256(t579, XOR_256(t617, PICK_PAIRS_256(t577, t616, 0x01)), 0x01);
    const __m256i t619 = STRADDLE_256(t579, t618);
    const __m256i t620 = PICK_PAIRS_256(t605, t619, 0x01);
    const __m256i t621 = XOR_256(t607, STRADDLE_256(t620, t619));
    const __m256i t622 = XOR_256(t621, PICK_PAIRS_256(t584, XOR_256(t577, t619), 0x01));
    const __m256i t623 = XOR_256(t586, XOR_256(t622, PICK_PAIRS_256(t585, t622, 0x01)));
    const __m256i t624 = XOR_256(t584, XOR_256(t620, XOR_256(t577, PICK_PAIRS_256(t528, t569, 0x01))));
    const __m256i t625 = XOR_256(t588, t624);
    const __m256i t626 = XOR_256(t625, STRADDLE_256(PICK_PAIRS_256(t586, t623, 0x01), t623));
    const __m256i t627 = XOR_256(t626, STRADDLE_256(t589, PICK_PAIRS_256(t589, t626, 0x01)));
    const __m256i t628 = XOR_256(t508, XOR_256(t627, PICK_PAIRS_256(t549, t590, 0x01)));
    const __m256i t629 = XOR_256(t628, STRADDLE_256(PICK_PAIRS_256(t591, t628, 0x01), t628));
    const __m256i t630 = XOR_256(t593, XOR_256(t629, PICK_PAIRS_256(t592, t629, 0x01)));
    /* On to the results. */
    const __m256i t631 = XOR_256(t623, t630);
    const __m256i t632 = PICK_PAIRS_256(t595, XOR_256(t631, PICK_PAIRS_256(t593, t630, 0x01)), 0x01);
    const __m256i t633 = STRADDLE_256(t595, t632);
    const __m256i t634 = XOR_256(t605, t633);
    const __m256i t635 = XOR_256(t634, WIDEN_256(LOAD_128(r + 3 * limb + VEC(39) + 3)));
    const __m256i t636 = XOR_256(t584, WIDEN_256(LOAD_128(r + 4 * limb + VEC(39) + 3)));
    const __m256i t637 = XOR_256(t633, WIDEN_256(LOAD_128(r + 5 * limb + VEC(39) + 3)));
    const __m256i t638 = XOR_256(t593, WIDEN_256(LOAD_128(r + 6 * limb + VEC(39) + 3)));
    STORE_128(r + VEC(80), LOW_HALF_128(t602));
    STORE_128(r + limb + VEC(80), LOW_HALF_128(t604));
    STORE_128(r + 2 * limb + VEC(80), LOW_HALF_128(t635));
    STORE_128(r + 3 * limb + VEC(80), LOW_HALF_128(t636));
    STORE_128(r + 4 * limb + VEC(80), LOW_HALF_128(t637));
    STORE_128(r + 5 * limb + VEC(80), LOW_HALF_128(t638));
}

/* out = a * the prepared operand. */
KERNEL void bike5_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    uint64_t *const product = scratch + VEC(926); /* the plain product: 1282 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_mul_prepared_words_641(product, a, prepared, rest);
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
    uint64_t space[4992 + 7 + 32];
    bike5_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_avx2_wipe_stack(void) {
    volatile __m256i space[(BIKE5_AVX2_STACK_BOUND(51136, 626432) - 384) / sizeof(__m256i)];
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

void bike5_avx2_mul(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const uint64_t b[BIKE5_AVX2_WORDS]) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(51136, 626432) - 384);
    bike5_avx2_mul_on_stack(out, a, b);
    bike5_avx2_wipe_stack();
}

void bike5_avx2_mul_scratch(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const uint64_t b[BIKE5_AVX2_WORDS], void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(10368, 585664));
    bike5_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_avx2_prepare(void *prepared, const uint64_t b[BIKE5_AVX2_WORDS], void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(10368, 585664));
    bike5_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_avx2_mul_prepared(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const void *prepared, void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(10368, 585664));
    bike5_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_avx2_scratch_bytes(void) {
    return BIKE5_AVX2_SCRATCH_BYTES;
}
