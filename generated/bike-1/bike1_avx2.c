/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa avx2 --lang c --prefix bike1_avx2
 *   --plan 'unroll(9) > lanes(T3P K2) > K2^2 > {9 3: K3, 8 4 2: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(9) > lanes(T3P K2) > K2^2 > {9 3: K3, 8 4 2: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_AVX2_GF2FORGE_ID) || \
    BIKE1_AVX2_BITS != 12323 || \
    BIKE1_AVX2_WORDS != 193 || \
    BIKE1_AVX2_OUT_WORDS != 193 || \
    BIKE1_AVX2_CONSTANT_TIME != 1 || \
    BIKE1_AVX2_SCRATCH_BYTES != 16576 || \
    BIKE1_AVX2_PREPARED_BYTES != 4608 || \
    BIKE1_AVX2_GF2FORGE_ID != 404589519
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
#define STRADDLE_256(x, y) _mm256_alignr_epi8(y, x, 8)
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define JOIN_256(x, y) _mm256_inserti128_si256(_mm256_castsi128_si256(x), y, 1)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_avx2_last_bits[4] = {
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
KERNEL void bike1_avx2_evaluate_t3p_193(uint64_t *rows, const uint64_t *x) {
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
KERNEL void bike1_avx2_evaluate_k2_66(uint64_t *rows, const uint64_t *x) {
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
KERNEL void bike1_avx2_clear_36(uint64_t *rows) {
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
KERNEL void bike1_avx2_to_lanes_33(uint64_t *target, const uint64_t *source) {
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
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike1_avx2_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* r = a * b, of 17 words in each of 4 lanes, by K2. r is 34 vectors long. */
KERNEL void bike1_avx2_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike1_avx2_mul_lanes_9(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    bike1_avx2_mul_lanes_9(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 16 vectors */
    bike1_avx2_mul_lanes_8(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 16 words in each of 4 lanes, by K2. r is 32 vectors long. */
KERNEL void bike1_avx2_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 8 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const b01 = r + VEC(8); /* b0 + b1: 8 vectors */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    uint64_t *const rest = scratch + VEC(16); /* scratch for a callee */
    bike1_avx2_mul_lanes_8(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    bike1_avx2_mul_lanes_8(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    bike1_avx2_mul_lanes_8(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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

/* r = a * b, of 33 words in each of 4 lanes, by K2. r is 66 vectors long. */
KERNEL void bike1_avx2_mul_lanes_33(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike1_avx2_mul_lanes_17(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    bike1_avx2_mul_lanes_17(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 32 vectors */
    bike1_avx2_mul_lanes_16(p1, a + limb, b + limb, rest);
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
KERNEL void bike1_avx2_from_lanes_66(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike1_avx2_interpolate_k2_66(uint64_t *r, const uint64_t *rows) {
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
KERNEL void bike1_avx2_interpolate_t3p_193(uint64_t *r, const uint64_t *rows) {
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
        operand = VEC(36), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
        row2 = VEC(9), /* from one row to the next */
    };
    /* Split into 15 rows of 33 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_evaluate_t3p_193(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(288); /* a after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_evaluate_k2_66(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike1_avx2_clear_36(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_to_lanes_33(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(432); /* b after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_evaluate_t3p_193(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(288); /* b after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_evaluate_k2_66(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike1_avx2_clear_36(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_to_lanes_33(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(288); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(360); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_mul_lanes_33(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike1_avx2_from_lanes_66(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(288); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_interpolate_k2_66(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx2_interpolate_t3p_193(product, products1);
    /* Reduce modulo x^12323 - 1. */
    bike1_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void bike1_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(36), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
        row2 = VEC(9), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(144); /* b after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_evaluate_t3p_193(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_evaluate_k2_66(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike1_avx2_clear_36(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_to_lanes_33(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike1_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(36), /* one operand of a batch of 4 rows */
        row1 = VEC(17), /* from one row to the next */
        row2 = VEC(9), /* from one row to the next */
    };
    /* Split into 15 rows of 33 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 66 words */
    bike1_avx2_evaluate_t3p_193(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(288); /* a after split 2, by K2: 15 rows of 33 words */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_evaluate_k2_66(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike1_avx2_clear_36(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_to_lanes_33(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(288); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(360); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike1_avx2_mul_lanes_33(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike1_avx2_from_lanes_66(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(288); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike1_avx2_interpolate_k2_66(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_avx2_interpolate_t3p_193(product, products1);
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
    uint64_t space[2072 + 7 + 32];
    bike1_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_avx2_wipe_stack(void) {
    volatile __m256i space[(BIKE1_AVX2_STACK_BOUND(21376, 193984) - 384) / sizeof(__m256i)];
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
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef CLMUL_128
#undef LOW_HALF_128
#undef KERNEL

void bike1_avx2_mul(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const uint64_t b[BIKE1_AVX2_WORDS]) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(21376, 193984) - 384);
    bike1_avx2_mul_on_stack(out, a, b);
    bike1_avx2_wipe_stack();
}

void bike1_avx2_mul_scratch(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const uint64_t b[BIKE1_AVX2_WORDS], void *scratch) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(0, 176576));
    bike1_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_avx2_prepare(void *prepared, const uint64_t b[BIKE1_AVX2_WORDS], void *scratch) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(0, 176576));
    bike1_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_avx2_mul_prepared(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const void *prepared, void *scratch) {
    bike1_avx2_touch_stack(BIKE1_AVX2_STACK_BOUND(0, 176576));
    bike1_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_avx2_scratch_bytes(void) {
    return BIKE1_AVX2_SCRATCH_BYTES;
}
