/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa avx2-vpclmul --lang c --prefix bike1_avx2_vpclmul
 *   --plan 'unroll(16) > lanes(T3P K2) > K2^2 > {9 3: K3, 8 4 2: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(16) > lanes(T3P K2) > K2^2 > {9 3: K3, 8 4 2: K2}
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
    BIKE1_AVX2_VPCLMUL_PREPARED_BYTES != 4608 || \
    BIKE1_AVX2_VPCLMUL_GF2FORGE_ID != 1242318569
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

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_avx2_vpclmul_last_bits[4] = {
    0x00000007ffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 193 words to 5 rows of 66, padded with zeros.
 * The limbs of x have 65, 65, 63 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 1) + (x2 << 2)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void bike1_avx2_vpclmul_evaluate_t3p_193(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(16) + 1, /* from one limb to the next: 65 words */
        row = VEC(17), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = ZERO_256();
    const __m256i t5 = STRADDLE_256(PICK_PAIRS_256(t4, v2, 0x01), v2);
    const __m256i t6 = XOR_256(t5, PICK_PAIRS_256(t4, v1, 0x01)), t7 = XOR_256(v0, t6);
    const __m256i t8 = XOR_256(t3, t6);
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t3);
    STORE_256(rows + 3 * row, t7);
    STORE_256(rows + 4 * row, t8);
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i v10 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t11 = XOR_256(v10, XOR_256(v9, LOAD_256(x + limb + VEC(4 * i) + VEC(1))));
        const __m256i t12 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t13 = XOR_256(v9, t12), t14 = XOR_256(t11, t12);
        STORE_256(rows + VEC(4 * i) + VEC(1), v9);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v10);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t13);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t14);
        const __m256i v15 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v16 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t17 = XOR_256(v16, XOR_256(v15, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i t18 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t19 = XOR_256(v15, t18), t20 = XOR_256(t17, t18);
        STORE_256(rows + VEC(4 * i) + VEC(2), v15);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t19);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t20);
        const __m256i v21 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v22 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t23 = XOR_256(v22, XOR_256(v21, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i t24 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t25 = XOR_256(v21, t24), t26 = XOR_256(t23, t24);
        STORE_256(rows + VEC(4 * i) + VEC(3), v21);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v22);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t23);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t25);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t26);
        const __m256i v27 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v28 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t29 = XOR_256(v28, XOR_256(v27, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i t30 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t31 = XOR_256(v27, t30), t32 = XOR_256(t29, t30);
        STORE_256(rows + VEC(4 * i) + VEC(4), v27);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v28);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t29);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t31);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t32);
    }
    /* Vectors 13 to 15 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const __m256i v33 = LOAD_256(x + VEC(13)), v34 = LOAD_256(x + 2 * limb + VEC(13));
    const __m256i t35 = XOR_256(v34, XOR_256(v33, LOAD_256(x + limb + VEC(13))));
    const __m256i t36 = XOR_256(LOAD_256(x + limb + VEC(12) + 3), LOAD_256(x + 2 * limb + VEC(12) + 2));
    const __m256i t37 = XOR_256(v33, t36), t38 = XOR_256(t35, t36);
    STORE_256(rows + VEC(13), v33);
    STORE_256(rows + row + VEC(13), v34);
    STORE_256(rows + 2 * row + VEC(13), t35);
    STORE_256(rows + 3 * row + VEC(13), t37);
    STORE_256(rows + 4 * row + VEC(13), t38);
    const __m256i v39 = LOAD_256(x + VEC(14)), v40 = LOAD_256(x + 2 * limb + VEC(14));
    const __m256i t41 = XOR_256(v40, XOR_256(v39, LOAD_256(x + limb + VEC(14))));
    const __m256i t42 = XOR_256(LOAD_256(x + limb + VEC(13) + 3), LOAD_256(x + 2 * limb + VEC(13) + 2));
    const __m256i t43 = XOR_256(v39, t42), t44 = XOR_256(t41, t42);
    STORE_256(rows + VEC(14), v39);
    STORE_256(rows + row + VEC(14), v40);
    STORE_256(rows + 2 * row + VEC(14), t41);
    STORE_256(rows + 3 * row + VEC(14), t43);
    STORE_256(rows + 4 * row + VEC(14), t44);
    const __m256i v45 = LOAD_256(x + VEC(15));
    const __m256i t46 = JOIN_256(LOAD_128(x + 2 * limb + VEC(15)), LOAD_MASKED_128(x + 2 * limb + VEC(15) + 2, 2));
    const __m256i t47 = XOR_256(t46, XOR_256(v45, LOAD_256(x + limb + VEC(15))));
    const __m256i t48 = XOR_256(LOAD_256(x + limb + VEC(14) + 3), LOAD_256(x + 2 * limb + VEC(14) + 2));
    const __m256i t49 = XOR_256(v45, t48), t50 = XOR_256(t47, t48);
    STORE_256(rows + VEC(15), v45);
    STORE_256(rows + row + VEC(15), t46);
    STORE_256(rows + 2 * row + VEC(15), t47);
    STORE_256(rows + 3 * row + VEC(15), t49);
    STORE_256(rows + 4 * row + VEC(15), t50);
    /* Vector 16 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t51 = WIDEN_256(LOAD_MASKED_128(x + VEC(16), 2));
    const __m256i t52 = XOR_256(t51, WIDEN_256(LOAD_MASKED_128(x + limb + VEC(16), 2)));
    const __m256i t53 = WIDEN_256(LOAD_128(x + limb + VEC(15) + 3));
    const __m256i t54 = XOR_256(t53, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(15) + 2, 2)));
    const __m256i t55 = XOR_256(t51, t54), t56 = XOR_256(t52, t54);
    STORE_256(rows + VEC(16), t51);
    STORE_256(rows + row + VEC(16), ZERO_256());
    STORE_256(rows + 2 * row + VEC(16), t52);
    STORE_256(rows + 3 * row + VEC(16), t55);
    STORE_256(rows + 4 * row + VEC(16), t56);
}

/* Karatsuba 2-way: 66 words to 3 rows of 33, padded with zeros.
 * The limbs of x have 33, 33 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike1_avx2_vpclmul_evaluate_k2_66(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(8) + 1, /* from one limb to the next: 33 words */
        row = VEC(9), /* from one row to the next */
    };
    /* Vectors 0 to 8 of row0, row1, row2; zeros stand beyond the ends of x0, x1. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = XOR_256(v0, v1);
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t2);
    const __m256i v3 = LOAD_256(x + VEC(1)), v4 = LOAD_256(x + limb + VEC(1));
    const __m256i t5 = XOR_256(v3, v4);
    STORE_256(rows + VEC(1), v3);
    STORE_256(rows + row + VEC(1), v4);
    STORE_256(rows + 2 * row + VEC(1), t5);
    const __m256i v6 = LOAD_256(x + VEC(2)), v7 = LOAD_256(x + limb + VEC(2));
    const __m256i t8 = XOR_256(v6, v7);
    STORE_256(rows + VEC(2), v6);
    STORE_256(rows + row + VEC(2), v7);
    STORE_256(rows + 2 * row + VEC(2), t8);
    const __m256i v9 = LOAD_256(x + VEC(3)), v10 = LOAD_256(x + limb + VEC(3));
    const __m256i t11 = XOR_256(v9, v10);
    STORE_256(rows + VEC(3), v9);
    STORE_256(rows + row + VEC(3), v10);
    STORE_256(rows + 2 * row + VEC(3), t11);
    const __m256i v12 = LOAD_256(x + VEC(4)), v13 = LOAD_256(x + limb + VEC(4));
    const __m256i t14 = XOR_256(v12, v13);
    STORE_256(rows + VEC(4), v12);
    STORE_256(rows + row + VEC(4), v13);
    STORE_256(rows + 2 * row + VEC(4), t14);
    const __m256i v15 = LOAD_256(x + VEC(5)), v16 = LOAD_256(x + limb + VEC(5));
    const __m256i t17 = XOR_256(v15, v16);
    STORE_256(rows + VEC(5), v15);
    STORE_256(rows + row + VEC(5), v16);
    STORE_256(rows + 2 * row + VEC(5), t17);
    const __m256i v18 = LOAD_256(x + VEC(6)), v19 = LOAD_256(x + limb + VEC(6));
    const __m256i t20 = XOR_256(v18, v19);
    STORE_256(rows + VEC(6), v18);
    STORE_256(rows + row + VEC(6), v19);
    STORE_256(rows + 2 * row + VEC(6), t20);
    const __m256i v21 = LOAD_256(x + VEC(7)), v22 = LOAD_256(x + limb + VEC(7));
    const __m256i t23 = XOR_256(v21, v22);
    STORE_256(rows + VEC(7), v21);
    STORE_256(rows + row + VEC(7), v22);
    STORE_256(rows + 2 * row + VEC(7), t23);
    const __m256i t24 = WIDEN_256(LOAD_MASKED_128(x + VEC(8), 2));
    const __m256i t25 = WIDEN_256(LOAD_MASKED_128(x + limb + VEC(8), 2));
    const __m256i t26 = XOR_256(t24, t25);
    STORE_256(rows + VEC(8), t24);
    STORE_256(rows + row + VEC(8), t25);
    STORE_256(rows + 2 * row + VEC(8), t26);
}

/* Zero 36 words: the rows of the idle lanes. */
KERNEL void bike1_avx2_vpclmul_clear_36(uint64_t *rows) {
    /* Vectors 0 to 8 of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_256(rows + VEC(3), ZERO_256());
    STORE_256(rows + VEC(4), ZERO_256());
    STORE_256(rows + VEC(5), ZERO_256());
    STORE_256(rows + VEC(6), ZERO_256());
    STORE_256(rows + VEC(7), ZERO_256());
    STORE_256(rows + VEC(8), ZERO_256());
}

/* Put each of 4 rows of 33 words in a lane. */
KERNEL void bike1_avx2_vpclmul_to_lanes_33(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(9), /* from one row to the next */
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
    /* The last square has only 1 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(8)), LOAD_128(source + 2 * row + VEC(8)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(8)), LOAD_128(source + 3 * row + VEC(8)));
    STORE_256(target + 8 * square, UNPACK_LOW_256(t8, t9));
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void bike1_avx2_vpclmul_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike1_avx2_vpclmul_mul_lanes_9(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    bike1_avx2_vpclmul_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 16 vectors */
    bike1_avx2_vpclmul_mul_lanes_8(p1, a + limb, b + limb);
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

/* r = a * b, of 16 words in each of 4 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 33 words in each of 4 lanes, by K2. r is 66 vectors long. */
KERNEL void bike1_avx2_vpclmul_mul_lanes_33(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(17) }; /* from one limb to the next: 17 vectors */
    /* Evaluate. The limbs have 17, 16 vectors. */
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
    /* Vector 16 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v8 = LOAD_256(b + VEC(16));
    STORE_256(a01 + VEC(16), LOAD_256(a + VEC(16)));
    STORE_256(b01 + VEC(16), v8);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 34 vectors */
    uint64_t *const rest = scratch + VEC(34); /* scratch for a callee */
    bike1_avx2_vpclmul_mul_lanes_17(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    bike1_avx2_vpclmul_mul_lanes_17(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 32 vectors */
    bike1_avx2_vpclmul_mul_lanes_16(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 12 to 16 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t28 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t29 = XOR_256(XOR_256(t28, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t30 = XOR_256(t28, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t31 = XOR_256(t30, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t29);
    STORE_256(r + 2 * limb + VEC(12), t31);
    const __m256i t32 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t33 = XOR_256(XOR_256(t32, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t34 = XOR_256(t32, LOAD_256(p1 + limb + VEC(13)));
    const __m256i t35 = XOR_256(t34, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t33);
    STORE_256(r + 2 * limb + VEC(13), t35);
    const __m256i t36 = XOR_256(LOAD_256(p0 + limb + VEC(14)), LOAD_256(p1 + VEC(14)));
    const __m256i t37 = XOR_256(XOR_256(t36, LOAD_256(p0 + VEC(14))), LOAD_256(p01 + VEC(14)));
    const __m256i t38 = XOR_256(t36, LOAD_256(p1 + limb + VEC(14)));
    const __m256i t39 = XOR_256(t38, LOAD_256(p01 + limb + VEC(14)));
    STORE_256(r + limb + VEC(14), t37);
    STORE_256(r + 2 * limb + VEC(14), t39);
    const __m256i t40 = XOR_256(LOAD_256(p0 + limb + VEC(15)), LOAD_256(p1 + VEC(15)));
    const __m256i t41 = XOR_256(XOR_256(t40, LOAD_256(p0 + VEC(15))), LOAD_256(p01 + VEC(15)));
    const __m256i t42 = XOR_256(t40, LOAD_256(p01 + limb + VEC(15)));
    STORE_256(r + limb + VEC(15), t41);
    STORE_256(r + 2 * limb + VEC(15), t42);
    const __m256i t43 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t44 = XOR_256(XOR_256(t43, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t45 = XOR_256(t43, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t44);
    STORE_256(r + 2 * limb + VEC(16), t45);
}

/* Take 4 rows of 66 words out of their lanes. */
KERNEL void bike1_avx2_vpclmul_from_lanes_66(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(18), /* from one row to the next */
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
    /* The last square has only 2 of its 4 columns. */
    const __m256i t8 = WIDEN_256(LOAD_128(source + 16 * square));
    const __m256i t9 = WIDEN_256(LOAD_128(source + 16 * square + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = WIDEN_256(LOAD_128(source + 16 * square + 2));
    const __m256i t13 = WIDEN_256(LOAD_128(source + 16 * square + VEC(1) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    const __m256i t15 = UNPACK_HIGH_256(t12, t13);
    STORE_256(target + VEC(16), t10);
    STORE_256(target + row + VEC(16), t11);
    STORE_256(target + 2 * row + VEC(16), t14);
    STORE_256(target + 3 * row + VEC(16), t15);
}

/* Karatsuba 2-way: the products of 3 rows to one of 132 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike1_avx2_vpclmul_interpolate_k2_66(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(8) + 1, /* from one limb to the next: 33 words */
        row = VEC(18), /* from one row to the next */
    };
    /* Vectors 0 to 7 of r0, r1, r2, r3, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v0 = LOAD_256(rows + VEC(2 * i));
        const __m256i t1 = XOR_256(LOAD_256(rows + limb + VEC(2 * i)), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i t2 = XOR_256(XOR_256(v0, t1), LOAD_256(rows + 2 * row + VEC(2 * i)));
        const __m256i v3 = LOAD_256(rows + row + limb + VEC(2 * i));
        const __m256i t4 = XOR_256(XOR_256(t1, v3), LOAD_256(rows + 2 * row + limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i), v0);
        STORE_256(r + limb + VEC(2 * i), t2);
        STORE_256(r + 2 * limb + VEC(2 * i), t4);
        STORE_256(r + 3 * limb + VEC(2 * i), v3);
        const __m256i v5 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i t6 = XOR_256(LOAD_256(rows + limb + VEC(2 * i) + VEC(1)), LOAD_256(rows + row + VEC(2 * i) + VEC(1)));
        const __m256i t7 = XOR_256(XOR_256(v5, t6), LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i v8 = LOAD_256(rows + row + limb + VEC(2 * i) + VEC(1));
        const __m256i t9 = XOR_256(XOR_256(t6, v8), LOAD_256(rows + 2 * row + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(1), v5);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t7);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t9);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), v8);
    }
    /* Vector 8 of r0, r1, r2, r3; only a part is left of r0, r1, r2, r3; zeros stand beyond the ends
     * of row0.0, row0.1, row1.0, row1.1, row2.0, row2.1. */
    const __m256i t10 = WIDEN_256(LOAD_MASKED_128(rows + VEC(8), 2));
    const __m256i t11 = WIDEN_256(LOAD_MASKED_128(rows + limb + VEC(8), 2));
    const __m256i t12 = XOR_256(t11, WIDEN_256(LOAD_MASKED_128(rows + row + VEC(8), 2)));
    const __m256i t13 = XOR_256(t10, t12);
    const __m256i t14 = XOR_256(t13, WIDEN_256(LOAD_MASKED_128(rows + 2 * row + VEC(8), 2)));
    const __m256i t15 = WIDEN_256(LOAD_MASKED_128(rows + row + limb + VEC(8), 2));
    const __m256i t16 = XOR_256(t12, t15);
    const __m256i t17 = XOR_256(t16, WIDEN_256(LOAD_MASKED_128(rows + 2 * row + limb + VEC(8), 2)));
    STORE_MASKED_128(r + VEC(8), LOW_HALF_128(t10), 2);
    STORE_MASKED_128(r + limb + VEC(8), LOW_HALF_128(t14), 2);
    STORE_MASKED_128(r + 2 * limb + VEC(8), LOW_HALF_128(t17), 2);
    STORE_MASKED_128(r + 3 * limb + VEC(8), LOW_HALF_128(t15), 2);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 386 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 1), 1)
 *   u2 = over(((row3 + row0 + (row1 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row0 + (low(c1) << 65)
 *   c1 = u0 + u2 + (low(c2) << 65)
 *   c2 = u2 + u1 + (low(c3) << 65)
 *   c3 = u1 + (low(c4) << 65)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike1_avx2_vpclmul_interpolate_t3p_193(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(16) + 1, /* from one limb to the next: 65 words */
        row = VEC(34), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row1. */
    const __m256i v0 = LOAD_256(rows), v1 = LOAD_256(rows + 2 * row);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(rows + row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(rows + 3 * row);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(rows + 3 * row + VEC(1)), v8 = LOAD_256(rows + VEC(1));
    const __m256i t9 = XOR_256(v3, XOR_256(v7, v8));
    const __m256i t10 = XOR_256(t4, STRADDLE_256(t6, PICK_PAIRS_256(t6, t9, 0x01)));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, STRADDLE_256(PICK_PAIRS_256(t11, t10, 0x01), t10));
    const __m256i t13 = XOR_256(t12, PICK_PAIRS_256(t11, t12, 0x01));
    const __m256i t14 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + 4 * row))));
    const __m256i t15 = XOR_256(v7, LOAD_256(rows + 4 * row + VEC(1)));
    const __m256i t16 = XOR_256(v8, XOR_256(t15, LOAD_256(rows + 2 * row + VEC(1))));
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
    /* Vectors 1 to 15 of c0, c1, c2, c3, c4, in 15 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 15; i++) {
        const __m256i v32 = LOAD_256(rows + VEC(i) + VEC(1));
        const __m256i t33 = XOR_256(v32, LOAD_256(rows + 2 * row + VEC(i) + VEC(1)));
        const __m256i v34 = LOAD_256(rows + row + VEC(i) + VEC(1));
        const __m256i t35 = XOR_256(t33, v34);
        const __m256i v36 = LOAD_256(rows + 3 * row + VEC(i) + VEC(2));
        const __m256i v37 = LOAD_256(rows + VEC(i) + VEC(2));
        const __m256i t38 = XOR_256(v34, XOR_256(v36, v37));
        const __m256i t39 = XOR_256(t35, STRADDLE_256(q24, PICK_PAIRS_256(q24, t38, 0x01)));
        const __m256i t40 = XOR_256(t39, STRADDLE_256(PICK_PAIRS_256(q25, t39, 0x01), t39));
        const __m256i t41 = XOR_256(XOR_256(t40, PICK_PAIRS_256(q26, t40, 0x01)), q27);
        const __m256i t42 = XOR_256(v36, LOAD_256(rows + 4 * row + VEC(i) + VEC(2)));
        const __m256i t43 = XOR_256(v37, XOR_256(t42, LOAD_256(rows + 2 * row + VEC(i) + VEC(2))));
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
    /* Vector 16 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v51 = LOAD_256(rows + VEC(16)), v52 = LOAD_256(r + limb);
    const __m256i t53 = ZERO_256();
    const __m256i t54 = XOR_256(v51, STRADDLE_256(PICK_PAIRS_256(t53, v52, 0x01), v52));
    const __m256i t55 = XOR_256(v51, LOAD_256(rows + 2 * row + VEC(16)));
    const __m256i v56 = LOAD_256(rows + row + VEC(16));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i v58 = LOAD_256(rows + 3 * row + VEC(17)), v59 = LOAD_256(rows + VEC(17));
    const __m256i t60 = XOR_256(v56, XOR_256(v58, v59));
    const __m256i t61 = XOR_256(t57, STRADDLE_256(q24, PICK_PAIRS_256(q24, t60, 0x01)));
    const __m256i t62 = XOR_256(t61, STRADDLE_256(PICK_PAIRS_256(q25, t61, 0x01), t61));
    const __m256i t63 = XOR_256(q27, XOR_256(t62, PICK_PAIRS_256(q26, t62, 0x01)));
    const __m256i t64 = XOR_256(v58, LOAD_256(rows + 4 * row + VEC(17)));
    const __m256i t65 = XOR_256(v59, XOR_256(t64, LOAD_256(rows + 2 * row + VEC(17))));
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
    STORE_256(r + VEC(16), t54);
    STORE_256(r + limb + VEC(16), t73);
    STORE_256(r + 2 * limb + VEC(16), t76);
    STORE_256(r + 3 * limb + VEC(16), t78);
    STORE_256(r + 4 * limb + VEC(16), v56);
    /* Vectors 17 to 30 of c0, c1, c2, c3, c4, in 14 turns. Terms that a later turn needs are carried. */
    __m256i q79 = t60;
    __m256i q80 = t61;
    __m256i q81 = t62;
    __m256i q82 = t63;
    __m256i q83 = t69;
    __m256i q84 = t65;
    __m256i q85 = q29;
    __m256i q86 = t68;
    for (size_t i = 0; i < 14; i++) {
        const __m256i v87 = LOAD_256(rows + VEC(i) + VEC(17));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 3));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 2 * row + VEC(i) + VEC(17)));
        const __m256i v90 = LOAD_256(rows + row + VEC(i) + VEC(17));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + 3 * row + VEC(i) + VEC(18));
        const __m256i v93 = LOAD_256(rows + VEC(i) + VEC(18));
        const __m256i t94 = XOR_256(v90, XOR_256(v92, v93));
        const __m256i t95 = XOR_256(t91, STRADDLE_256(q79, PICK_PAIRS_256(q79, t94, 0x01)));
        const __m256i t96 = XOR_256(t95, STRADDLE_256(PICK_PAIRS_256(q80, t95, 0x01), t95));
        const __m256i t97 = XOR_256(XOR_256(t96, PICK_PAIRS_256(q81, t96, 0x01)), q82);
        const __m256i t98 = XOR_256(v92, LOAD_256(rows + 4 * row + VEC(i) + VEC(18)));
        const __m256i t99 = XOR_256(v93, XOR_256(t98, LOAD_256(rows + 2 * row + VEC(i) + VEC(18))));
        const __m256i t100 = STRADDLE_256(q84, PICK_PAIRS_256(q84, t99, 0x01));
        const __m256i t101 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t100, 0x01);
        const __m256i t102 = XOR_256(t100, STRADDLE_256(t101, t100));
        const __m256i t103 = XOR_256(q83, XOR_256(t102, PICK_PAIRS_256(q86, t102, 0x01)));
        const __m256i t104 = XOR_256(t97, STRADDLE_256(PICK_PAIRS_256(q83, t103, 0x01), t103));
        const __m256i t105 = XOR_256(XOR_256(t91, t104), LOAD_256(r + 2 * limb + VEC(i) + 3));
        const __m256i t106 = XOR_256(XOR_256(t103, t104), LOAD_256(r + 3 * limb + VEC(i) + 3));
        const __m256i t107 = XOR_256(t103, LOAD_256(r + 4 * limb + VEC(i) + 3));
        STORE_256(r + VEC(i) + VEC(17), t88);
        STORE_256(r + limb + VEC(i) + VEC(17), t105);
        STORE_256(r + 2 * limb + VEC(i) + VEC(17), t106);
        STORE_256(r + 3 * limb + VEC(i) + VEC(17), t107);
        STORE_256(r + 4 * limb + VEC(i) + VEC(17), v90);
        q79 = t94;
        q80 = t95;
        q81 = t96;
        q82 = t97;
        q83 = t103;
        q85 = q84;
        q84 = t99;
        q86 = t102;
    }
    /* Vector 31 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v108 = LOAD_256(rows + VEC(31));
    const __m256i t109 = XOR_256(v108, LOAD_256(r + limb + VEC(14) + 3));
    const __m256i t110 = XOR_256(v108, LOAD_256(rows + 2 * row + VEC(31)));
    const __m256i v111 = LOAD_256(rows + row + VEC(31));
    const __m256i t112 = XOR_256(t110, v111);
    const __m256i v113 = LOAD_256(rows + 3 * row + VEC(32)), v114 = LOAD_256(rows + VEC(32));
    const __m256i t115 = XOR_256(v111, XOR_256(v113, v114));
    const __m256i t116 = XOR_256(t112, STRADDLE_256(q79, PICK_PAIRS_256(q79, t115, 0x01)));
    const __m256i t117 = XOR_256(t116, STRADDLE_256(PICK_PAIRS_256(q80, t116, 0x01), t116));
    const __m256i t118 = XOR_256(q82, XOR_256(t117, PICK_PAIRS_256(q81, t117, 0x01)));
    const __m256i t119 = XOR_256(v113, LOAD_256(rows + 4 * row + VEC(32)));
    const __m256i t120 = XOR_256(v114, XOR_256(t119, LOAD_256(rows + 2 * row + VEC(32))));
    const __m256i t121 = STRADDLE_256(q84, PICK_PAIRS_256(q84, t120, 0x01));
    const __m256i t122 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t121, 0x01);
    const __m256i t123 = XOR_256(t121, STRADDLE_256(t122, t121));
    const __m256i t124 = XOR_256(q83, XOR_256(t123, PICK_PAIRS_256(q86, t123, 0x01)));
    const __m256i t125 = XOR_256(t118, STRADDLE_256(PICK_PAIRS_256(q83, t124, 0x01), t124));
    const __m256i t126 = XOR_256(XOR_256(t112, t125), LOAD_256(r + 2 * limb + VEC(14) + 3));
    const __m256i t127 = XOR_256(XOR_256(t124, t125), LOAD_256(r + 3 * limb + VEC(14) + 3));
    const __m256i t128 = XOR_256(t124, LOAD_256(r + 4 * limb + VEC(14) + 3));
    STORE_256(r + VEC(31), t109);
    STORE_256(r + limb + VEC(31), t126);
    STORE_256(r + 2 * limb + VEC(31), t127);
    STORE_256(r + 3 * limb + VEC(31), t128);
    STORE_128(r + 4 * limb + VEC(31), LOW_HALF_128(v111));
    /* Vector 32 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row2, row3, row4. */
    const __m256i v129 = LOAD_256(rows + VEC(32));
    const __m256i t130 = XOR_256(v129, WIDEN_256(LOAD_128(r + limb + VEC(15) + 3)));
    const __m256i t131 = XOR_256(v129, LOAD_256(rows + 2 * row + VEC(32)));
    const __m256i v132 = LOAD_256(rows + row + VEC(32));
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
    const __m256i t143 = XOR_256(t142, WIDEN_256(LOAD_128(r + 2 * limb + VEC(15) + 3)));
    const __m256i t144 = XOR_256(t140, t141);
    const __m256i t145 = XOR_256(t144, WIDEN_256(LOAD_128(r + 3 * limb + VEC(15) + 3)));
    const __m256i t146 = XOR_256(t140, WIDEN_256(LOAD_128(r + 4 * limb + VEC(15) + 3)));
    STORE_128(r + VEC(32), LOW_HALF_128(t130));
    STORE_128(r + limb + VEC(32), LOW_HALF_128(t143));
    STORE_128(r + 2 * limb + VEC(32), LOW_HALF_128(t145));
    STORE_128(r + 3 * limb + VEC(32), LOW_HALF_128(t146));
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
        operand = VEC(36), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
        row2 = VEC(9), /* from one row to the next */
    };
    /* Split into 15 rows of 33 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_vpclmul_evaluate_t3p_193(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(288); /* a after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_vpclmul_evaluate_k2_66(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike1_avx2_vpclmul_clear_36(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_vpclmul_to_lanes_33(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(432); /* b after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_vpclmul_evaluate_t3p_193(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(288); /* b after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_vpclmul_evaluate_k2_66(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike1_avx2_vpclmul_clear_36(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_vpclmul_to_lanes_33(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(288); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(360); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_vpclmul_mul_lanes_33(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike1_avx2_vpclmul_from_lanes_66(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(288); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_vpclmul_interpolate_k2_66(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx2_vpclmul_interpolate_t3p_193(product, products1);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void bike1_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(36), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
        row2 = VEC(9), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(144); /* b after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_vpclmul_evaluate_t3p_193(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_vpclmul_evaluate_k2_66(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike1_avx2_vpclmul_clear_36(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_vpclmul_to_lanes_33(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike1_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(36), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
        row2 = VEC(9), /* from one row to the next */
    };
    /* Split into 15 rows of 33 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_vpclmul_evaluate_t3p_193(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(288); /* a after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_vpclmul_evaluate_k2_66(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike1_avx2_vpclmul_clear_36(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_vpclmul_to_lanes_33(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(288); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(360); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_vpclmul_mul_lanes_33(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike1_avx2_vpclmul_from_lanes_66(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(288); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_vpclmul_interpolate_k2_66(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx2_vpclmul_interpolate_t3p_193(product, products1);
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
    volatile __m256i space[(BIKE1_AVX2_VPCLMUL_STACK_BOUND(22336, 212800) - 384) / sizeof(__m256i)];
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
#undef KERNEL

void bike1_avx2_vpclmul_mul(
    uint64_t out[BIKE1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE1_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE1_AVX2_VPCLMUL_WORDS]) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(22336, 212800) - 384);
    bike1_avx2_vpclmul_mul_on_stack(out, a, b);
    bike1_avx2_vpclmul_wipe_stack();
}

void bike1_avx2_vpclmul_mul_scratch(
    uint64_t out[BIKE1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE1_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE1_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(4928, 195392));
    bike1_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_avx2_vpclmul_prepare(void *prepared, const uint64_t b[BIKE1_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(4928, 195392));
    bike1_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_avx2_vpclmul_mul_prepared(
    uint64_t out[BIKE1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE1_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    bike1_avx2_vpclmul_touch_stack(BIKE1_AVX2_VPCLMUL_STACK_BOUND(4928, 195392));
    bike1_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_avx2_vpclmul_scratch_bytes(void) {
    return BIKE1_AVX2_VPCLMUL_SCRATCH_BYTES;
}
