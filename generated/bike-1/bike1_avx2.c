/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa avx2 --lang c --prefix bike1_avx2
 *   --plan 'unroll(8) > lanes(T3P@128 rest) > {61 32 29 16 13 8: K2@256, 5: K3@128, 4: K2@128, 2 8L
 *   7L 4L 2L: K2, 68L: T3P, 24L 23L 22L 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(8) > lanes(T3P@128 rest) > {61 32 29 16 13 8: K2@256, 5: K3@128, 4: K2@128, 2 8L 7L 4L
 *           2L: K2, 68L: T3P, 24L 23L 22L 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_AVX2_GF2FORGE_ID) || \
    BIKE1_AVX2_BITS != 12323 || \
    BIKE1_AVX2_WORDS != 193 || \
    BIKE1_AVX2_OUT_WORDS != 193 || \
    BIKE1_AVX2_CONSTANT_TIME != 1 || \
    BIKE1_AVX2_SCRATCH_BYTES != 17664 || \
    BIKE1_AVX2_PREPARED_BYTES != 2688 || \
    BIKE1_AVX2_GF2FORGE_ID != 25038597
#error "bike1_avx2.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE1_AVX2_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE1_AVX2_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_avx2_last_bits[4] = {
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
KERNEL void bike1_avx2_evaluate_t3p_193_by2(uint64_t *rows, const uint64_t *x) {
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
KERNEL void bike1_avx2_to_lanes_68(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike1_avx2_clear_14(uint64_t *rows) {
    /* Vectors 0 to 3 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_128(rows + VEC(3), LOW_HALF_128(ZERO_256()));
}

/* r = a * b, of 8 words, by K2@256 > K2@128 > K2, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_avx2_mul_words_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void bike1_avx2_mul_words_16(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike1_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike1_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    bike1_avx2_mul_words_8(p1, a + limb, b + limb);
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

/* r = a * b, of 32 words, by K2@256. r is 64 words long. */
KERNEL void bike1_avx2_mul_words_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(4) }; /* from one limb to the next: 16 words */
    /* Evaluate. The limbs have 16, 16 words. */
    uint64_t *const a01 = r; /* a0 + a1: 16 words */
    uint64_t *const b01 = r + VEC(4); /* b0 + b1: 16 words */
    /* Vectors 0 to 3 of a01, b01. */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 words */
    uint64_t *const rest = scratch + VEC(8); /* scratch for a callee */
    bike1_avx2_mul_words_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 words */
    bike1_avx2_mul_words_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(8); /* a1 * b1: 32 words */
    bike1_avx2_mul_words_16(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 3 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t8 = XOR_256(LOAD_256(p0 + limb + VEC(i)), LOAD_256(p1 + VEC(i)));
        const __m256i t9 = XOR_256(XOR_256(t8, LOAD_256(p0 + VEC(i))), LOAD_256(p01 + VEC(i)));
        const __m256i t10 = XOR_256(XOR_256(t8, LOAD_256(p1 + limb + VEC(i))), LOAD_256(p01 + limb + VEC(i)));
        STORE_256(r + limb + VEC(i), t9);
        STORE_256(r + 2 * limb + VEC(i), t10);
    }
}

/* r = a * b, of 5 words, by K3@128 > K2, in registers. r is 10 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_avx2_mul_words_5(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 13 words, by K2@256. r is 26 words long. */
KERNEL void bike1_avx2_mul_words_13(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 5 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const b01 = r + VEC(2); /* b0 + b1: 8 words */
    /* Vectors 0 to 1 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t0 = XOR_256(LOAD_256(a), LOAD_256(a + limb));
    const __m256i t1 = XOR_256(LOAD_256(b), LOAD_256(b + limb));
    STORE_256(a01, t0);
    STORE_256(b01, t1);
    const __m256i v2 = LOAD_256(a + VEC(1));
    const __m256i t3 = XOR_256(v2, WIDEN_256(LOAD_MASKED_128(a + limb + VEC(1), 2)));
    const __m256i v4 = LOAD_256(b + VEC(1));
    const __m256i t5 = XOR_256(v4, WIDEN_256(LOAD_MASKED_128(b + limb + VEC(1), 2)));
    STORE_256(a01 + VEC(1), t3);
    STORE_256(b01 + VEC(1), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    bike1_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike1_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 10 words */
    bike1_avx2_mul_words_5(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 1 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t6 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i t7 = XOR_256(XOR_256(t6, LOAD_256(p0)), LOAD_256(p01));
    const __m256i t8 = XOR_256(XOR_256(t6, WIDEN_256(LOAD_128(p1 + limb))), LOAD_256(p01 + limb));
    STORE_256(r + limb, t7);
    STORE_256(r + 2 * limb, t8);
    const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i t10 = XOR_256(XOR_256(t9, LOAD_256(p0 + VEC(1))), LOAD_256(p01 + VEC(1)));
    const __m256i t11 = XOR_256(t9, LOAD_256(p01 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t10);
    STORE_256(r + 2 * limb + VEC(1), t11);
}

/* r = a * b, of 29 words, by K2@256. r is 58 words long. */
KERNEL void bike1_avx2_mul_words_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 32 words */
    uint64_t *const rest = scratch + VEC(8); /* scratch for a callee */
    bike1_avx2_mul_words_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 words */
    bike1_avx2_mul_words_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(8); /* a1 * b1: 26 words */
    bike1_avx2_mul_words_13(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 61 words, by K2@256. r is 122 words long. */
KERNEL void bike1_avx2_mul_words_61(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 32 words */
    /* Evaluate. The limbs have 32, 29 words. */
    uint64_t *const a01 = r; /* a0 + a1: 32 words */
    uint64_t *const b01 = r + VEC(8); /* b0 + b1: 32 words */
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
    const __m256i v6 = LOAD_256(a + VEC(7));
    const __m256i t7 = XOR_256(v6, WIDEN_256(LOAD_MASKED_128(a + limb + VEC(7), 2)));
    const __m256i v8 = LOAD_256(b + VEC(7));
    const __m256i t9 = XOR_256(v8, WIDEN_256(LOAD_MASKED_128(b + limb + VEC(7), 2)));
    STORE_256(a01 + VEC(7), t7);
    STORE_256(b01 + VEC(7), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 64 words */
    uint64_t *const rest = scratch + VEC(16); /* scratch for a callee */
    bike1_avx2_mul_words_32(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 64 words */
    bike1_avx2_mul_words_32(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 58 words */
    bike1_avx2_mul_words_29(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 5 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t10 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t11 = XOR_256(XOR_256(t10, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t12 = XOR_256(t10, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t11);
        STORE_256(r + 2 * limb + VEC(2 * i), t13);
        const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t14, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t16);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t18);
    }
    /* Vectors 6 to 7 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t21 = XOR_256(t19, WIDEN_256(LOAD_128(p1 + limb + VEC(6))));
    const __m256i t22 = XOR_256(t21, LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t20);
    STORE_256(r + 2 * limb + VEC(6), t22);
    const __m256i t23 = XOR_256(LOAD_256(p0 + limb + VEC(7)), LOAD_256(p1 + VEC(7)));
    const __m256i t24 = XOR_256(XOR_256(t23, LOAD_256(p0 + VEC(7))), LOAD_256(p01 + VEC(7)));
    const __m256i t25 = XOR_256(t23, LOAD_256(p01 + limb + VEC(7)));
    STORE_256(r + limb + VEC(7), t24);
    STORE_256(r + 2 * limb + VEC(7), t25);
}

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike1_avx2_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
KERNEL void bike1_avx2_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike1_avx2_mul_lanes_8(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(16); /* a02 * b02: 16 vectors */
    uint64_t *const rest_2 = scratch + VEC(32); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p02, a02, b02, rest_2);
    uint64_t *const p12 = scratch + VEC(32); /* a12 * b12: 16 vectors */
    uint64_t *const rest_3 = scratch + VEC(48); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p12, a12, b12, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    bike1_avx2_mul_lanes_8(p0, a, b, rest_3);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    bike1_avx2_mul_lanes_8(p1, a + limb, b + limb, rest_3);
    uint64_t *const p2 = r + VEC(32); /* a2 * b2: 16 vectors */
    bike1_avx2_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb, rest_3);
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

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike1_avx2_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* r = a * b, of 23 words in each of 4 lanes, by K3. r is 46 vectors long. */
KERNEL void bike1_avx2_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 8, 7 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const a02 = r + VEC(8); /* a0 + a2: 8 vectors */
    uint64_t *const a12 = r + VEC(16); /* a1 + a2: 8 vectors */
    uint64_t *const b01 = r + VEC(24); /* b0 + b1: 8 vectors */
    uint64_t *const b02 = r + VEC(32); /* b0 + b2: 8 vectors */
    uint64_t *const b12 = scratch + VEC(48); /* b1 + b2: 8 vectors */
    /* Vectors 0 to 5 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 6 to 7 of a01, a02, a12, b01, b02, b12; zeros stand beyond the ends of a2, b2. */
    const __m256i v24 = LOAD_256(a + VEC(6)), v25 = LOAD_256(a + limb + VEC(6));
    const __m256i t26 = XOR_256(v24, v25);
    const __m256i v27 = LOAD_256(a + 2 * limb + VEC(6));
    const __m256i t28 = XOR_256(v24, v27), t29 = XOR_256(v25, v27);
    const __m256i v30 = LOAD_256(b + VEC(6)), v31 = LOAD_256(b + limb + VEC(6));
    const __m256i t32 = XOR_256(v30, v31);
    const __m256i v33 = LOAD_256(b + 2 * limb + VEC(6));
    const __m256i t34 = XOR_256(v30, v33), t35 = XOR_256(v31, v33);
    STORE_256(a01 + VEC(6), t26);
    STORE_256(a02 + VEC(6), t28);
    STORE_256(a12 + VEC(6), t29);
    STORE_256(b01 + VEC(6), t32);
    STORE_256(b02 + VEC(6), t34);
    STORE_256(b12 + VEC(6), t35);
    const __m256i v36 = LOAD_256(a + VEC(7)), v37 = LOAD_256(a + limb + VEC(7));
    const __m256i t38 = XOR_256(v36, v37);
    const __m256i v39 = LOAD_256(b + VEC(7)), v40 = LOAD_256(b + limb + VEC(7));
    const __m256i t41 = XOR_256(v39, v40);
    STORE_256(a01 + VEC(7), t38);
    STORE_256(a02 + VEC(7), v36);
    STORE_256(a12 + VEC(7), v37);
    STORE_256(b01 + VEC(7), t41);
    STORE_256(b02 + VEC(7), v39);
    STORE_256(b12 + VEC(7), v40);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    uint64_t *const rest = scratch + VEC(16); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(16); /* a02 * b02: 16 vectors */
    uint64_t *const rest_2 = scratch + VEC(32); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p02, a02, b02, rest_2);
    uint64_t *const p12 = scratch + VEC(32); /* a12 * b12: 16 vectors */
    uint64_t *const rest_3 = scratch + VEC(56); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p12, a12, b12, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    uint64_t *const rest_4 = scratch + VEC(48); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p0, a, b, rest_4);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    bike1_avx2_mul_lanes_8(p1, a + limb, b + limb, rest_4);
    uint64_t *const p2 = r + VEC(32); /* a2 * b2: 14 vectors */
    bike1_avx2_mul_lanes_7(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 5 of r1, r2, r3, r4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t42 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i v43 = LOAD_256(p0 + VEC(2 * i));
        const __m256i t44 = XOR_256(XOR_256(t42, v43), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t45 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i)), LOAD_256(p2 + VEC(2 * i)));
        const __m256i t46 = XOR_256(XOR_256(v43, XOR_256(t42, t45)), LOAD_256(p01 + limb + VEC(2 * i)));
        const __m256i t47 = XOR_256(t46, LOAD_256(p02 + VEC(2 * i)));
        const __m256i t48 = XOR_256(t45, LOAD_256(p2 + limb + VEC(2 * i)));
        const __m256i t49 = XOR_256(XOR_256(t42, t48), LOAD_256(p02 + limb + VEC(2 * i)));
        const __m256i t50 = XOR_256(t49, LOAD_256(p12 + VEC(2 * i)));
        const __m256i t51 = XOR_256(t48, LOAD_256(p12 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t44);
        STORE_256(r + 2 * limb + VEC(2 * i), t47);
        STORE_256(r + 3 * limb + VEC(2 * i), t50);
        STORE_256(r + 4 * limb + VEC(2 * i), t51);
        const __m256i t52 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i v53 = LOAD_256(p0 + VEC(2 * i) + VEC(1));
        const __m256i t54 = XOR_256(XOR_256(t52, v53), LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t55 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p2 + VEC(2 * i) + VEC(1)));
        const __m256i t56 = XOR_256(v53, XOR_256(t52, t55));
        const __m256i t57 = XOR_256(t56, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t58 = XOR_256(t57, LOAD_256(p02 + VEC(2 * i) + VEC(1)));
        const __m256i t59 = XOR_256(t55, LOAD_256(p2 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t60 = XOR_256(XOR_256(t52, t59), LOAD_256(p02 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t61 = XOR_256(t60, LOAD_256(p12 + VEC(2 * i) + VEC(1)));
        const __m256i t62 = XOR_256(t59, LOAD_256(p12 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t54);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t58);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t61);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), t62);
    }
    /* Vectors 6 to 7 of r1, r2, r3, r4; zeros stand beyond the ends of p2.1. */
    const __m256i t63 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i v64 = LOAD_256(p0 + VEC(6));
    const __m256i t65 = XOR_256(XOR_256(t63, v64), LOAD_256(p01 + VEC(6)));
    const __m256i t66 = XOR_256(LOAD_256(p1 + limb + VEC(6)), LOAD_256(p2 + VEC(6)));
    const __m256i t67 = XOR_256(t63, t66);
    const __m256i t68 = XOR_256(XOR_256(v64, t67), LOAD_256(p01 + limb + VEC(6)));
    const __m256i t69 = XOR_256(t68, LOAD_256(p02 + VEC(6)));
    const __m256i t70 = XOR_256(XOR_256(t67, LOAD_256(p02 + limb + VEC(6))), LOAD_256(p12 + VEC(6)));
    const __m256i t71 = XOR_256(t66, LOAD_256(p12 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t65);
    STORE_256(r + 2 * limb + VEC(6), t69);
    STORE_256(r + 3 * limb + VEC(6), t70);
    STORE_256(r + 4 * limb + VEC(6), t71);
    const __m256i t72 = XOR_256(LOAD_256(p0 + limb + VEC(7)), LOAD_256(p1 + VEC(7)));
    const __m256i v73 = LOAD_256(p0 + VEC(7));
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(p01 + VEC(7)));
    const __m256i t75 = XOR_256(LOAD_256(p1 + limb + VEC(7)), LOAD_256(p2 + VEC(7)));
    const __m256i t76 = XOR_256(t72, t75);
    const __m256i t77 = XOR_256(XOR_256(v73, t76), LOAD_256(p01 + limb + VEC(7)));
    const __m256i t78 = XOR_256(t77, LOAD_256(p02 + VEC(7)));
    const __m256i t79 = XOR_256(XOR_256(t76, LOAD_256(p02 + limb + VEC(7))), LOAD_256(p12 + VEC(7)));
    const __m256i t80 = XOR_256(t75, LOAD_256(p12 + limb + VEC(7)));
    STORE_256(r + limb + VEC(7), t74);
    STORE_256(r + 2 * limb + VEC(7), t78);
    STORE_256(r + 3 * limb + VEC(7), t79);
    STORE_256(r + 4 * limb + VEC(7), t80);
}

/* r = a * b, of 22 words in each of 4 lanes, by K3. r is 44 vectors long. */
KERNEL void bike1_avx2_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(7) }; /* from one limb to the next: 7 vectors */
    /* Evaluate. The limbs have 7, 7, 8 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 7 vectors */
    uint64_t *const a02 = r + VEC(7); /* a0 + a2: 8 vectors */
    uint64_t *const a12 = r + VEC(15); /* a1 + a2: 8 vectors */
    uint64_t *const b01 = r + VEC(23); /* b0 + b1: 7 vectors */
    uint64_t *const b02 = r + VEC(30); /* b0 + b2: 8 vectors */
    uint64_t *const b12 = scratch + VEC(32); /* b1 + b2: 8 vectors */
    /* Vectors 0 to 5 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vector 6 of a01, a02, a12, b01, b02, b12. */
    const __m256i v24 = LOAD_256(a + VEC(6)), v25 = LOAD_256(a + limb + VEC(6));
    const __m256i t26 = XOR_256(v24, v25);
    const __m256i v27 = LOAD_256(a + 2 * limb + VEC(6));
    const __m256i t28 = XOR_256(v24, v27), t29 = XOR_256(v25, v27);
    const __m256i v30 = LOAD_256(b + VEC(6)), v31 = LOAD_256(b + limb + VEC(6));
    const __m256i t32 = XOR_256(v30, v31);
    const __m256i v33 = LOAD_256(b + 2 * limb + VEC(6));
    const __m256i t34 = XOR_256(v30, v33), t35 = XOR_256(v31, v33);
    STORE_256(a01 + VEC(6), t26);
    STORE_256(a02 + VEC(6), t28);
    STORE_256(a12 + VEC(6), t29);
    STORE_256(b01 + VEC(6), t32);
    STORE_256(b02 + VEC(6), t34);
    STORE_256(b12 + VEC(6), t35);
    /* Vector 7 of a02, a12, b02, b12; zeros stand beyond the ends of a0, a1, b0, b1. */
    const __m256i v36 = LOAD_256(a + 2 * limb + VEC(7)), v37 = LOAD_256(b + 2 * limb + VEC(7));
    STORE_256(a02 + VEC(7), v36);
    STORE_256(a12 + VEC(7), v36);
    STORE_256(b02 + VEC(7), v37);
    STORE_256(b12 + VEC(7), v37);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p02 = scratch; /* a02 * b02: 16 vectors */
    uint64_t *const rest = scratch + VEC(16); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p02, a02, b02, rest);
    uint64_t *const p12 = scratch + VEC(16); /* a12 * b12: 16 vectors */
    uint64_t *const rest_2 = scratch + VEC(40); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p12, a12, b12, rest_2);
    uint64_t *const p01 = scratch + VEC(32); /* a01 * b01: 14 vectors */
    uint64_t *const rest_3 = scratch + VEC(46); /* scratch for a callee */
    bike1_avx2_mul_lanes_7(p01, a01, b01, rest_3);
    uint64_t *const p2 = r + VEC(28); /* a2 * b2: 16 vectors */
    bike1_avx2_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 14 vectors */
    bike1_avx2_mul_lanes_7(p0, a, b, rest_3);
    uint64_t *const p1 = r + VEC(14); /* a1 * b1: 14 vectors */
    bike1_avx2_mul_lanes_7(p1, a + limb, b + limb, rest_3);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.2 + p2.1 + u1 + p02.2 + p12.1
     *   r5 = p2.2 + p2.1 + p12.2 */
    /* Vector 0 of r1, r2, r3, r4, r5. */
    const __m256i t38 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i v39 = LOAD_256(p0);
    const __m256i t40 = XOR_256(XOR_256(t38, v39), LOAD_256(p01));
    const __m256i t41 = XOR_256(LOAD_256(p1 + limb), LOAD_256(p2));
    const __m256i t42 = XOR_256(XOR_256(v39, XOR_256(t38, t41)), LOAD_256(p01 + limb));
    const __m256i t43 = XOR_256(t42, LOAD_256(p02));
    const __m256i v44 = LOAD_256(p2 + limb);
    const __m256i t45 = XOR_256(XOR_256(t38, XOR_256(t41, v44)), LOAD_256(p02 + limb));
    const __m256i t46 = XOR_256(t45, LOAD_256(p12)), t47 = XOR_256(v44, LOAD_256(p2 + 2 * limb));
    const __m256i t48 = XOR_256(XOR_256(XOR_256(t41, t47), LOAD_256(p02 + 2 * limb)), LOAD_256(p12 + limb));
    const __m256i t49 = XOR_256(t47, LOAD_256(p12 + 2 * limb));
    STORE_256(r + limb, t40);
    STORE_256(r + 2 * limb, t43);
    STORE_256(r + 3 * limb, t46);
    STORE_256(r + 4 * limb, t48);
    STORE_256(r + 5 * limb, t49);
    /* Vector 1 of r1, r2, r3, r4, r5. */
    const __m256i t50 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i v51 = LOAD_256(p0 + VEC(1));
    const __m256i t52 = XOR_256(XOR_256(t50, v51), LOAD_256(p01 + VEC(1)));
    const __m256i t53 = XOR_256(LOAD_256(p1 + limb + VEC(1)), LOAD_256(p2 + VEC(1)));
    const __m256i t54 = XOR_256(XOR_256(v51, XOR_256(t50, t53)), LOAD_256(p01 + limb + VEC(1)));
    const __m256i t55 = XOR_256(t54, LOAD_256(p02 + VEC(1)));
    const __m256i v56 = LOAD_256(p2 + limb + VEC(1));
    const __m256i t57 = XOR_256(XOR_256(t50, XOR_256(t53, v56)), LOAD_256(p02 + limb + VEC(1)));
    const __m256i t58 = XOR_256(t57, LOAD_256(p12 + VEC(1)));
    const __m256i t59 = XOR_256(v56, LOAD_256(p2 + 2 * limb + VEC(1)));
    const __m256i t60 = XOR_256(XOR_256(t53, t59), LOAD_256(p02 + 2 * limb + VEC(1)));
    const __m256i t61 = XOR_256(t60, LOAD_256(p12 + limb + VEC(1)));
    const __m256i t62 = XOR_256(t59, LOAD_256(p12 + 2 * limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t52);
    STORE_256(r + 2 * limb + VEC(1), t55);
    STORE_256(r + 3 * limb + VEC(1), t58);
    STORE_256(r + 4 * limb + VEC(1), t61);
    STORE_256(r + 5 * limb + VEC(1), t62);
    /* Vectors 2 to 6 of r1, r2, r3, r4, r5, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t63 = XOR_256(LOAD_256(p0 + limb + VEC(i) + VEC(2)), LOAD_256(p1 + VEC(i) + VEC(2)));
        const __m256i v64 = LOAD_256(p0 + VEC(i) + VEC(2));
        const __m256i t65 = XOR_256(XOR_256(t63, v64), LOAD_256(p01 + VEC(i) + VEC(2)));
        const __m256i t66 = XOR_256(LOAD_256(p1 + limb + VEC(i) + VEC(2)), LOAD_256(p2 + VEC(i) + VEC(2)));
        const __m256i t67 = XOR_256(XOR_256(v64, XOR_256(t63, t66)), LOAD_256(p01 + limb + VEC(i) + VEC(2)));
        const __m256i t68 = XOR_256(t67, LOAD_256(p02 + VEC(i) + VEC(2)));
        const __m256i v69 = LOAD_256(p2 + limb + VEC(i) + VEC(2));
        const __m256i t70 = XOR_256(t66, v69);
        const __m256i t71 = XOR_256(XOR_256(t63, t70), LOAD_256(p02 + limb + VEC(i) + VEC(2)));
        const __m256i t72 = XOR_256(t71, LOAD_256(p12 + VEC(i) + VEC(2)));
        const __m256i t73 = XOR_256(t70, LOAD_256(p12 + limb + VEC(i) + VEC(2)));
        STORE_256(r + limb + VEC(i) + VEC(2), t65);
        STORE_256(r + 2 * limb + VEC(i) + VEC(2), t68);
        STORE_256(r + 3 * limb + VEC(i) + VEC(2), t72);
        STORE_256(r + 4 * limb + VEC(i) + VEC(2), t73);
        STORE_256(r + 5 * limb + VEC(i) + VEC(2), v69);
    }
}

/* r = a * b, of 68 words in each of 4 lanes, by T3P. r is 136 vectors long. */
KERNEL void bike1_avx2_mul_lanes_68(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(23) }; /* from one limb to the next: 23 vectors */
    /* Evaluate. The limbs have 23, 23, 22 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 23 vectors */
    uint64_t *const a_y1 = r + VEC(23); /* a0 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const a_y2 = r + VEC(47); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const b012 = r + VEC(71); /* b0 + b1 + b2: 23 vectors */
    uint64_t *const b_y1 = r + VEC(94); /* b0 + (b1 << 1) + (b2 << 2): 24 vectors */
    uint64_t *const b_y2 = scratch + VEC(154); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 24 vectors */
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
    uint64_t *const p_y1 = scratch + VEC(58); /* a_y1 * b_y1: 48 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_avx2_mul_lanes_24(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(106); /* a_y2 * b_y2: 48 vectors */
    bike1_avx2_mul_lanes_24(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(154); /* a0 * b0: 46 vectors */
    bike1_avx2_mul_lanes_23(p0, a, b, rest);
    uint64_t *const p012 = scratch + VEC(200); /* a012 * b012: 46 vectors */
    bike1_avx2_mul_lanes_23(p012, a012, b012, rest);
    uint64_t *const p2 = r + VEC(92); /* a2 * b2: 44 vectors */
    bike1_avx2_mul_lanes_22(p2, a + 2 * limb, b + 2 * limb, rest);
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
KERNEL void bike1_avx2_from_lanes_136(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike1_avx2_interpolate_t3p_193_by2(uint64_t *r, const uint64_t *rows) {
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
KERNEL void bike1_avx2_fold(uint64_t *out, const uint64_t *p) {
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
    STORE_MASKED_128(out + VEC(48), LOW_HALF_128(AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike1_avx2_last_bits))), 2);
}

/* out = a * b. */
KERNEL void bike1_avx2_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
    };
    /* Split into 5 rows of 68 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_evaluate_t3p_193_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(246); /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_avx2_to_lanes_68(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(86); /* b after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_evaluate_t3p_193_by2(b_rows1, b);
    bike1_avx2_to_lanes_68(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike1_avx2_clear_14(batches + 8 * row1 + VEC(30) + 2);
    uint64_t *const rest = scratch + VEC(172); /* scratch for a callee */
    bike1_avx2_mul_words_61(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(416); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike1_avx2_mul_lanes_68(in_lanes, batches, batches + operand, rest_2);
    bike1_avx2_from_lanes_136(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx2_interpolate_t3p_193_by2(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 61 words. */
KERNEL void bike1_avx2_copy_61(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 15 of to; only a part is left of to; zeros stand beyond the ends of x. */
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
    STORE_256(to + VEC(13), LOAD_256(x + VEC(13)));
    STORE_256(to + VEC(14), LOAD_256(x + VEC(14)));
    STORE_MASKED_128(to + VEC(15), LOW_HALF_128(WIDEN_256(LOAD_MASKED_128(x + VEC(15), 2))), 2);
}

/* Evaluate b once. */
KERNEL void bike1_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(17) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_evaluate_t3p_193_by2(b_rows1, b);
    bike1_avx2_to_lanes_68(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(68); /* row 4, prepared */
    bike1_avx2_copy_61(prepared_row4, b_rows1 + 4 * row1);
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike1_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(17) }; /* from one row to the next */
    /* Split into 5 rows of 68 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 68 words */
    bike1_avx2_evaluate_t3p_193_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(246); /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_avx2_to_lanes_68(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike1_avx2_clear_14(batches + 8 * row1 + VEC(30) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(68); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(86); /* scratch for a callee */
    bike1_avx2_mul_words_61(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(416); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike1_avx2_mul_lanes_68(in_lanes, batches, prepared, rest_2);
    bike1_avx2_from_lanes_136(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx2_interpolate_t3p_193_by2(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike1_avx2_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike1_avx2_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike1_avx2_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike1_avx2_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike1_avx2_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2208 + 7 + 32];
    bike1_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_avx2_wipe_stack(void) {
    volatile __m256i space[(BIKE1_AVX2_STACK_BOUND(22912, 228928) - 384) / sizeof(__m256i)];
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

void bike1_avx2_mul(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const uint64_t b[BIKE1_AVX2_WORDS]) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(22912, 228928) - 384);
    bike1_avx2_mul_on_stack(out, a, b);
    bike1_avx2_wipe_stack();
}

void bike1_avx2_mul_scratch(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const uint64_t b[BIKE1_AVX2_WORDS], void *scratch) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(0, 210432));
    bike1_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_avx2_prepare(void *prepared, const uint64_t b[BIKE1_AVX2_WORDS], void *scratch) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(0, 210432));
    bike1_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_avx2_mul_prepared(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const void *prepared, void *scratch) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(0, 210432));
    bike1_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_avx2_scratch_bytes(void) {
    return BIKE1_AVX2_SCRATCH_BYTES;
}
