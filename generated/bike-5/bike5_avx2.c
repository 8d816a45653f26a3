/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa avx2 --lang c --prefix bike5_avx2
 *   --plan 'unroll(7) > lanes(T3 K2) > T3P > {38: T3P, 36 14 13 7 6 4 2: K2, 18 12 3: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(7) > lanes(T3 K2) > T3P > {38: T3P, 36 14 13 7 6 4 2: K2, 18 12 3: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_AVX2_GF2FORGE_ID) || \
    BIKE5_AVX2_BITS != 40973 || \
    BIKE5_AVX2_WORDS != 641 || \
    BIKE5_AVX2_OUT_WORDS != 641 || \
    BIKE5_AVX2_CONSTANT_TIME != 1 || \
    BIKE5_AVX2_SCRATCH_BYTES != 50112 || \
    BIKE5_AVX2_PREPARED_BYTES != 13824 || \
    BIKE5_AVX2_GF2FORGE_ID != 210408749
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
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_avx2_last_bits[4] = {
    0x0000000000001fff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way: 641 words to 5 rows of 216, padded with zeros.
 * The limbs of x have 214, 214, 213 words.
 *   row0 = x0
 *   row1 = x2
 *   row2 = x0 + x1 + x2
 *   row3 = x0 + (x1 << 1) + (x2 << 2)
 *   row4 = x2 + (x1 << 1) + (x0 << 2)
 * Distances count words. */
KERNEL void bike5_avx2_evaluate_t3_641(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(54), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = ZERO_256();
    const __m256i t5 = STRADDLE_256(PICK_PAIRS_256(t4, v2, 0x01), v2);
    const __m256i t6 = XOR_256(v0, t5), t7 = XOR_256(t6, PICK_PAIRS_256(t4, v1, 0x01));
    const __m256i t8 = XOR_256(v1, t5), t9 = XOR_256(t8, PICK_PAIRS_256(t4, v0, 0x01));
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t3);
    STORE_256(rows + 3 * row, t7);
    STORE_256(rows + 4 * row, t9);
    /* Vectors 1 to 52 of row0, row1, row2, row3, row4, in 13 turns. */
    for (size_t i = 0; i < 13; i++) {
        const __m256i v10 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i v11 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t12 = XOR_256(v11, XOR_256(v10, LOAD_256(x + limb + VEC(4 * i) + VEC(1))));
        const __m256i v13 = LOAD_256(x + limb + VEC(4 * i) + 3);
        const __m256i t14 = XOR_256(XOR_256(v10, v13), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t15 = XOR_256(XOR_256(v11, v13), LOAD_256(x + VEC(4 * i) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(1), v10);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v11);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t12);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t15);
        const __m256i v16 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v17 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t18 = XOR_256(v17, XOR_256(v16, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i v19 = LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3);
        const __m256i t20 = XOR_256(XOR_256(v16, v19), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t21 = XOR_256(XOR_256(v17, v19), LOAD_256(x + VEC(4 * i) + VEC(1) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v17);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t20);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t21);
        const __m256i v22 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v23 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t24 = XOR_256(v23, XOR_256(v22, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i v25 = LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3);
        const __m256i t26 = XOR_256(XOR_256(v22, v25), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t27 = XOR_256(XOR_256(v23, v25), LOAD_256(x + VEC(4 * i) + VEC(2) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(3), v22);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v23);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t24);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t26);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t27);
        const __m256i v28 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v29 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t30 = XOR_256(v29, XOR_256(v28, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i v31 = LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3);
        const __m256i t32 = XOR_256(XOR_256(v28, v31), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t33 = XOR_256(XOR_256(v29, v31), LOAD_256(x + VEC(4 * i) + VEC(3) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(4), v28);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v29);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t30);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t33);
    }
    /* Vector 53 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t34 = WIDEN_256(LOAD_128(x + VEC(53)));
    const __m128i v35 = LOAD_MASKED_128(x + 2 * limb + VEC(53), 2);
    const __m256i t36 = WIDEN_256(v35);
    const __m256i t37 = XOR_256(t36, XOR_256(t34, WIDEN_256(LOAD_128(x + limb + VEC(53)))));
    const __m256i t38 = JOIN_256(LOAD_128(x + limb + VEC(52) + 3), LOAD_MASKED_128(x + limb + VEC(53) + 1, 2));
    const __m256i t39 = XOR_256(t34, t38);
    const __m256i t40 = XOR_256(t39, JOIN_256(LOAD_128(x + 2 * limb + VEC(52) + 2), v35));
    const __m256i t41 = XOR_256(XOR_256(t36, t38), LOAD_256(x + VEC(52) + 2));
    STORE_256(rows + VEC(53), t34);
    STORE_256(rows + row + VEC(53), t36);
    STORE_256(rows + 2 * row + VEC(53), t37);
    STORE_256(rows + 3 * row + VEC(53), t40);
    STORE_256(rows + 4 * row + VEC(53), t41);
}

/* Karatsuba 2-way: 216 words to 3 rows of 108, padded with zeros.
 * The limbs of x have 108, 108 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike5_avx2_evaluate_k2_216(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(27), /* from one limb to the next: 108 words */
        row = VEC(27), /* from one row to the next */
    };
    /* Vectors 0 to 23 of row0, row1, row2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i v0 = LOAD_256(x + VEC(4 * i)), v1 = LOAD_256(x + limb + VEC(4 * i));
        const __m256i t2 = XOR_256(v0, v1);
        STORE_256(rows + VEC(4 * i), v0);
        STORE_256(rows + row + VEC(4 * i), v1);
        STORE_256(rows + 2 * row + VEC(4 * i), t2);
        const __m256i v3 = LOAD_256(x + VEC(4 * i) + VEC(1)), v4 = LOAD_256(x + limb + VEC(4 * i) + VEC(1));
        const __m256i t5 = XOR_256(v3, v4);
        STORE_256(rows + VEC(4 * i) + VEC(1), v3);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v4);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t5);
        const __m256i v6 = LOAD_256(x + VEC(4 * i) + VEC(2)), v7 = LOAD_256(x + limb + VEC(4 * i) + VEC(2));
        const __m256i t8 = XOR_256(v6, v7);
        STORE_256(rows + VEC(4 * i) + VEC(2), v6);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v7);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t8);
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(3)), v10 = LOAD_256(x + limb + VEC(4 * i) + VEC(3));
        const __m256i t11 = XOR_256(v9, v10);
        STORE_256(rows + VEC(4 * i) + VEC(3), v9);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v10);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t11);
    }
    /* Vectors 24 to 26 of row0, row1, row2. */
    const __m256i v12 = LOAD_256(x + VEC(24)), v13 = LOAD_256(x + limb + VEC(24));
    const __m256i t14 = XOR_256(v12, v13);
    STORE_256(rows + VEC(24), v12);
    STORE_256(rows + row + VEC(24), v13);
    STORE_256(rows + 2 * row + VEC(24), t14);
    const __m256i v15 = LOAD_256(x + VEC(25)), v16 = LOAD_256(x + limb + VEC(25));
    const __m256i t17 = XOR_256(v15, v16);
    STORE_256(rows + VEC(25), v15);
    STORE_256(rows + row + VEC(25), v16);
    STORE_256(rows + 2 * row + VEC(25), t17);
    const __m256i v18 = LOAD_256(x + VEC(26)), v19 = LOAD_256(x + limb + VEC(26));
    const __m256i t20 = XOR_256(v18, v19);
    STORE_256(rows + VEC(26), v18);
    STORE_256(rows + row + VEC(26), v19);
    STORE_256(rows + 2 * row + VEC(26), t20);
}

/* Zero 108 words: the rows of the idle lanes. */
KERNEL void bike5_avx2_clear_108(uint64_t *rows) {
    /* Vectors 0 to 23 of rows, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i t0 = ZERO_256();
        STORE_256(rows + VEC(4 * i), t0);
        STORE_256(rows + VEC(4 * i) + VEC(1), t0);
        STORE_256(rows + VEC(4 * i) + VEC(2), t0);
        STORE_256(rows + VEC(4 * i) + VEC(3), t0);
    }
    /* Vectors 24 to 26 of rows. */
    STORE_256(rows + VEC(24), ZERO_256());
    STORE_256(rows + VEC(25), ZERO_256());
    STORE_256(rows + VEC(26), ZERO_256());
}

/* Put each of 4 rows of 108 words in a lane. */
KERNEL void bike5_avx2_to_lanes_108(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(27), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 27; i++) {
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

/* r = a * b, of 14 words in each of 4 lanes, by K2. r is 28 vectors long. */
KERNEL void bike5_avx2_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(7) }; /* from one limb to the next: 7 vectors */
    /* Evaluate. The limbs have 7, 7 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 7 vectors */
    uint64_t *const b01 = r + VEC(7); /* b0 + b1: 7 vectors */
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
    /* Vector 6 of a01, b01. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(6)), LOAD_256(a + limb + VEC(6)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(6)), LOAD_256(b + limb + VEC(6)));
    STORE_256(a01 + VEC(6), t4);
    STORE_256(b01 + VEC(6), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 14 vectors */
    uint64_t *const rest = scratch + VEC(14); /* scratch for a callee */
    bike5_avx2_mul_lanes_7(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 14 vectors */
    bike5_avx2_mul_lanes_7(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(14); /* a1 * b1: 14 vectors */
    bike5_avx2_mul_lanes_7(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 5 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vector 6 of r1, r2. */
    const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t17 = XOR_256(XOR_256(t15, LOAD_256(p1 + limb + VEC(6))), LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t16);
    STORE_256(r + 2 * limb + VEC(6), t17);
}

/* r = a * b, of 6 words in each of 4 lanes, by K2 > K3, in registers. r is 12 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike5_avx2_mul_lanes_6(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* r = a * b, of 13 words in each of 4 lanes, by K2. r is 26 vectors long. */
KERNEL void bike5_avx2_mul_lanes_13(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(7) }; /* from one limb to the next: 7 vectors */
    /* Evaluate. The limbs have 7, 6 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 7 vectors */
    uint64_t *const b01 = r + VEC(7); /* b0 + b1: 7 vectors */
    /* Vectors 0 to 6 of a01, b01; zeros stand beyond the ends of a1, b1. */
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
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(5)), LOAD_256(a + limb + VEC(5)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(5)), LOAD_256(b + limb + VEC(5)));
    STORE_256(a01 + VEC(5), t10);
    STORE_256(b01 + VEC(5), t11);
    const __m256i v12 = LOAD_256(b + VEC(6));
    STORE_256(a01 + VEC(6), LOAD_256(a + VEC(6)));
    STORE_256(b01 + VEC(6), v12);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 14 vectors */
    uint64_t *const rest = scratch + VEC(14); /* scratch for a callee */
    bike5_avx2_mul_lanes_7(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 14 vectors */
    bike5_avx2_mul_lanes_7(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(14); /* a1 * b1: 12 vectors */
    bike5_avx2_mul_lanes_6(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 4 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(i)), LOAD_256(p1 + VEC(i)));
        const __m256i t14 = XOR_256(XOR_256(t13, LOAD_256(p0 + VEC(i))), LOAD_256(p01 + VEC(i)));
        const __m256i t15 = XOR_256(XOR_256(t13, LOAD_256(p1 + limb + VEC(i))), LOAD_256(p01 + limb + VEC(i)));
        STORE_256(r + limb + VEC(i), t14);
        STORE_256(r + 2 * limb + VEC(i), t15);
    }
    /* Vectors 5 to 6 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(5)), LOAD_256(p1 + VEC(5)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(5))), LOAD_256(p01 + VEC(5)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(5)));
    STORE_256(r + limb + VEC(5), t17);
    STORE_256(r + 2 * limb + VEC(5), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t20);
    STORE_256(r + 2 * limb + VEC(6), t21);
}

/* r = a * b, of 4 words in each of 4 lanes, by K2^2, in registers. r is 8 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void bike5_avx2_mul_lanes_4(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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

/* r = a * b, of 12 words in each of 4 lanes, by K3. r is 24 vectors long. */
KERNEL void bike5_avx2_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(4) }; /* from one limb to the next: 4 vectors */
    /* Evaluate. The limbs have 4, 4, 4 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 4 vectors */
    uint64_t *const a02 = r + VEC(4); /* a0 + a2: 4 vectors */
    uint64_t *const a12 = r + VEC(8); /* a1 + a2: 4 vectors */
    uint64_t *const b01 = r + VEC(12); /* b0 + b1: 4 vectors */
    uint64_t *const b02 = r + VEC(16); /* b0 + b2: 4 vectors */
    uint64_t *const b12 = r + VEC(20); /* b1 + b2: 4 vectors */
    /* Vectors 0 to 3 of a01, a02, a12, b01, b02, b12, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v0 = LOAD_256(a + VEC(i)), v1 = LOAD_256(a + limb + VEC(i));
        const __m256i t2 = XOR_256(v0, v1);
        const __m256i v3 = LOAD_256(a + 2 * limb + VEC(i));
        const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
        const __m256i v6 = LOAD_256(b + VEC(i)), v7 = LOAD_256(b + limb + VEC(i));
        const __m256i t8 = XOR_256(v6, v7);
        const __m256i v9 = LOAD_256(b + 2 * limb + VEC(i));
        const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
        STORE_256(a01 + VEC(i), t2);
        STORE_256(a02 + VEC(i), t4);
        STORE_256(a12 + VEC(i), t5);
        STORE_256(b01 + VEC(i), t8);
        STORE_256(b02 + VEC(i), t10);
        STORE_256(b12 + VEC(i), t11);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 8 vectors */
    uint64_t *const rest = scratch + VEC(8); /* scratch for a callee */
    bike5_avx2_mul_lanes_4(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(8); /* a02 * b02: 8 vectors */
    uint64_t *const rest_2 = scratch + VEC(16); /* scratch for a callee */
    bike5_avx2_mul_lanes_4(p02, a02, b02, rest_2);
    uint64_t *const p12 = scratch + VEC(16); /* a12 * b12: 8 vectors */
    uint64_t *const rest_3 = scratch + VEC(24); /* scratch for a callee */
    bike5_avx2_mul_lanes_4(p12, a12, b12, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 8 vectors */
    bike5_avx2_mul_lanes_4(p0, a, b, rest_3);
    uint64_t *const p1 = r + VEC(8); /* a1 * b1: 8 vectors */
    bike5_avx2_mul_lanes_4(p1, a + limb, b + limb, rest_3);
    uint64_t *const p2 = r + VEC(16); /* a2 * b2: 8 vectors */
    bike5_avx2_mul_lanes_4(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 3 of r1, r2, r3, r4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t12 = XOR_256(LOAD_256(p0 + limb + VEC(i)), LOAD_256(p1 + VEC(i)));
        const __m256i v13 = LOAD_256(p0 + VEC(i));
        const __m256i t14 = XOR_256(XOR_256(t12, v13), LOAD_256(p01 + VEC(i)));
        const __m256i t15 = XOR_256(LOAD_256(p1 + limb + VEC(i)), LOAD_256(p2 + VEC(i)));
        const __m256i t16 = XOR_256(XOR_256(v13, XOR_256(t12, t15)), LOAD_256(p01 + limb + VEC(i)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p02 + VEC(i)));
        const __m256i t18 = XOR_256(t15, LOAD_256(p2 + limb + VEC(i)));
        const __m256i t19 = XOR_256(XOR_256(t12, t18), LOAD_256(p02 + limb + VEC(i)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p12 + VEC(i)));
        const __m256i t21 = XOR_256(t18, LOAD_256(p12 + limb + VEC(i)));
        STORE_256(r + limb + VEC(i), t14);
        STORE_256(r + 2 * limb + VEC(i), t17);
        STORE_256(r + 3 * limb + VEC(i), t20);
        STORE_256(r + 4 * limb + VEC(i), t21);
    }
}

/* r = a * b, of 38 words in each of 4 lanes, by T3P. r is 76 vectors long. */
KERNEL void bike5_avx2_mul_lanes_38(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(13) }; /* from one limb to the next: 13 vectors */
    /* Evaluate. The limbs have 13, 13, 12 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 13 vectors */
    uint64_t *const a_y1 = r + VEC(13); /* a0 + (a1 << 1) + (a2 << 2): 14 vectors */
    uint64_t *const a_y2 = r + VEC(27); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 14 vectors */
    uint64_t *const b012 = r + VEC(41); /* b0 + b1 + b2: 13 vectors */
    uint64_t *const b_y1 = r + VEC(54); /* b0 + (b1 << 1) + (b2 << 2): 14 vectors */
    uint64_t *const b_y2 = scratch + VEC(72); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 14 vectors */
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
    /* Vectors 2 to 11 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vector 12 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(12));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(12)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(11)), LOAD_256(a + 2 * limb + VEC(10)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(12));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(12)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(11)), LOAD_256(b + 2 * limb + VEC(10)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(12), t39);
    STORE_256(a_y1 + VEC(12), t41);
    STORE_256(a_y2 + VEC(12), t42);
    STORE_256(b012 + VEC(12), t44);
    STORE_256(b_y1 + VEC(12), t46);
    STORE_256(b_y2 + VEC(12), t47);
    /* Vector 13 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(12)), LOAD_256(a + 2 * limb + VEC(11)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(12)), LOAD_256(b + 2 * limb + VEC(11)));
    STORE_256(a_y1 + VEC(13), t48);
    STORE_256(a_y2 + VEC(13), t48);
    STORE_256(b_y1 + VEC(13), t49);
    STORE_256(b_y2 + VEC(13), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 28 vectors */
    uint64_t *const rest = scratch + VEC(28); /* scratch for a callee */
    bike5_avx2_mul_lanes_14(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(28); /* a_y2 * b_y2: 28 vectors */
    uint64_t *const rest_2 = scratch + VEC(56); /* scratch for a callee */
    bike5_avx2_mul_lanes_14(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(56); /* a0 * b0: 26 vectors */
    uint64_t *const rest_3 = scratch + VEC(82); /* scratch for a callee */
    bike5_avx2_mul_lanes_13(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(82); /* a012 * b012: 26 vectors */
    uint64_t *const rest_4 = scratch + VEC(108); /* scratch for a callee */
    bike5_avx2_mul_lanes_13(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(52); /* a2 * b2: 24 vectors */
    bike5_avx2_mul_lanes_12(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 13)
     *   c1 = u0 + u2 + (low(c2) << 13)
     *   c2 = u2 + u1 + (low(c3) << 13)
     *   c3 = u1 + (low(c4) << 13)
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
    /* Vectors 3 to 12 of c0, c1, c2, c3, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 13 to 22 of c0, c1, c2, c3, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(13));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(13)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(13)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(14));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(14));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(10))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(14)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(14));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(13), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(13), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(13), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(13), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(14)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(15));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(15));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(11))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(15)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(15)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(14), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(14), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(14), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(14), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 23 to 24 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(23));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(10)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(23))), LOAD_256(p2 + VEC(23)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(24)), v135 = LOAD_256(p0 + VEC(24));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(20)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(10)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(24))), LOAD_256(p012 + VEC(24)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(10)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(10)));
    STORE_256(r + VEC(23), t132);
    STORE_256(r + limb + VEC(23), t138);
    STORE_256(r + 2 * limb + VEC(23), t141);
    STORE_256(r + 3 * limb + VEC(23), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(24));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(11)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(24)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(25)), v147 = LOAD_256(p0 + VEC(25));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(21)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(11)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(25))), LOAD_256(p012 + VEC(25)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(11)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(11)));
    STORE_256(r + VEC(24), t144);
    STORE_256(r + limb + VEC(24), t150);
    STORE_256(r + 2 * limb + VEC(24), t153);
    STORE_256(r + 3 * limb + VEC(24), t154);
    /* Vector 25 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(25));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(12)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(25)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(26));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(22))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(12)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(26))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(12)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(12)));
    STORE_256(r + VEC(25), t156);
    STORE_256(r + limb + VEC(25), t160);
    STORE_256(r + 2 * limb + VEC(25), t162);
    STORE_256(r + 3 * limb + VEC(25), t163);
}

/* r = a * b, of 18 words in each of 4 lanes, by K3. r is 36 vectors long. */
KERNEL void bike5_avx2_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(6) }; /* from one limb to the next: 6 vectors */
    /* Evaluate. The limbs have 6, 6, 6 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 6 vectors */
    uint64_t *const a02 = r + VEC(6); /* a0 + a2: 6 vectors */
    uint64_t *const a12 = r + VEC(12); /* a1 + a2: 6 vectors */
    uint64_t *const b01 = r + VEC(18); /* b0 + b1: 6 vectors */
    uint64_t *const b02 = r + VEC(24); /* b0 + b2: 6 vectors */
    uint64_t *const b12 = r + VEC(30); /* b1 + b2: 6 vectors */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 12 vectors */
    uint64_t *const rest = scratch + VEC(12); /* scratch for a callee */
    bike5_avx2_mul_lanes_6(p01, a01, b01, rest);
    uint64_t *const p02 = scratch + VEC(12); /* a02 * b02: 12 vectors */
    uint64_t *const rest_2 = scratch + VEC(24); /* scratch for a callee */
    bike5_avx2_mul_lanes_6(p02, a02, b02, rest_2);
    uint64_t *const p12 = scratch + VEC(24); /* a12 * b12: 12 vectors */
    uint64_t *const rest_3 = scratch + VEC(36); /* scratch for a callee */
    bike5_avx2_mul_lanes_6(p12, a12, b12, rest_3);
    uint64_t *const p0 = r; /* a0 * b0: 12 vectors */
    bike5_avx2_mul_lanes_6(p0, a, b, rest_3);
    uint64_t *const p1 = r + VEC(12); /* a1 * b1: 12 vectors */
    bike5_avx2_mul_lanes_6(p1, a + limb, b + limb, rest_3);
    uint64_t *const p2 = r + VEC(24); /* a2 * b2: 12 vectors */
    bike5_avx2_mul_lanes_6(p2, a + 2 * limb, b + 2 * limb, rest_3);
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

/* r = a * b, of 36 words in each of 4 lanes, by K2. r is 72 vectors long. */
KERNEL void bike5_avx2_mul_lanes_36(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch + VEC(38); /* a01 * b01: 36 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_mul_lanes_18(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 36 vectors */
    bike5_avx2_mul_lanes_18(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(36); /* a1 * b1: 36 vectors */
    bike5_avx2_mul_lanes_18(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 108 words in each of 4 lanes, by T3P. r is 216 vectors long. */
KERNEL void bike5_avx2_mul_lanes_108(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(36) }; /* from one limb to the next: 36 vectors */
    /* Evaluate. The limbs have 36, 36, 36 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 36 vectors */
    uint64_t *const a_y1 = r + VEC(36); /* a0 + (a1 << 1) + (a2 << 2): 38 vectors */
    uint64_t *const a_y2 = r + VEC(74); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 38 vectors */
    uint64_t *const b012 = r + VEC(112); /* b0 + b1 + b2: 36 vectors */
    uint64_t *const b_y1 = r + VEC(148); /* b0 + (b1 << 1) + (b2 << 2): 38 vectors */
    uint64_t *const b_y2 = scratch + VEC(152); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 38 vectors */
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
    /* Vectors 2 to 35 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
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
    /* Vectors 36 to 37 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(35)), LOAD_256(a + 2 * limb + VEC(34)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(35)), LOAD_256(b + 2 * limb + VEC(34)));
    STORE_256(a_y1 + VEC(36), t38);
    STORE_256(a_y2 + VEC(36), t38);
    STORE_256(b_y1 + VEC(36), t39);
    STORE_256(b_y2 + VEC(36), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(35)), v41 = LOAD_256(b + 2 * limb + VEC(35));
    STORE_256(a_y1 + VEC(37), v40);
    STORE_256(a_y2 + VEC(37), v40);
    STORE_256(b_y1 + VEC(37), v41);
    STORE_256(b_y2 + VEC(37), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(76); /* a_y1 * b_y1: 76 vectors */
    uint64_t *const rest = scratch + VEC(190); /* scratch for a callee */
    bike5_avx2_mul_lanes_38(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 76 vectors */
    bike5_avx2_mul_lanes_38(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(224); /* a0 * b0: 72 vectors */
    uint64_t *const rest_2 = scratch + VEC(296); /* scratch for a callee */
    bike5_avx2_mul_lanes_36(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(152); /* a012 * b012: 72 vectors */
    bike5_avx2_mul_lanes_36(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(144); /* a2 * b2: 72 vectors */
    bike5_avx2_mul_lanes_36(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 36)
     *   c1 = u0 + u2 + (low(c2) << 36)
     *   c2 = u2 + u1 + (low(c3) << 36)
     *   c3 = u1 + (low(c4) << 36)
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
    /* Vectors 3 to 34 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 16; i++) {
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
    /* Vector 35 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(35));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(35))), LOAD_256(p2 + VEC(35)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(36)), v97 = LOAD_256(p0 + VEC(36));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(32)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(36))), LOAD_256(p012 + VEC(36)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(35), v94);
    STORE_256(r + limb + VEC(35), t100);
    STORE_256(r + 2 * limb + VEC(35), t103);
    STORE_256(r + 3 * limb + VEC(35), t102);
    /* Vectors 36 to 69 of c0, c1, c2, c3, in 17 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 17; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(36));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(36)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(36)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(37));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(37));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(33))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(37)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(37));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(36), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(36), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(36), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(36), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(37)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(38));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(38));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(34))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(38)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(38)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(37), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(37), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(37), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(37), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 70 to 71 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(70));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(34)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(70))), LOAD_256(p2 + VEC(70)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(71)), v137 = LOAD_256(p0 + VEC(71));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(67)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(34)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(71))), LOAD_256(p012 + VEC(71)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(34)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(34)));
    STORE_256(r + VEC(70), t134);
    STORE_256(r + limb + VEC(70), t140);
    STORE_256(r + 2 * limb + VEC(70), t143);
    STORE_256(r + 3 * limb + VEC(70), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(71));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(35)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(71))), LOAD_256(p2 + VEC(71)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(72));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(68))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(35)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(72))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(35)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(35)));
    STORE_256(r + VEC(71), t146);
    STORE_256(r + limb + VEC(71), t150);
    STORE_256(r + 2 * limb + VEC(71), t152);
    STORE_256(r + 3 * limb + VEC(71), t153);
}

/* Take 4 rows of 216 words out of their lanes. */
KERNEL void bike5_avx2_from_lanes_216(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(54), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 54; i++) {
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

/* Karatsuba 2-way: the products of 3 rows to one of 432 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike5_avx2_interpolate_k2_216(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(27), /* from one limb to the next: 108 words */
        row = VEC(54), /* from one row to the next */
    };
    /* Vectors 0 to 23 of r0, r1, r2, r3, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i v0 = LOAD_256(rows + VEC(4 * i));
        const __m256i t1 = XOR_256(LOAD_256(rows + limb + VEC(4 * i)), LOAD_256(rows + row + VEC(4 * i)));
        const __m256i t2 = XOR_256(XOR_256(v0, t1), LOAD_256(rows + 2 * row + VEC(4 * i)));
        const __m256i v3 = LOAD_256(rows + row + limb + VEC(4 * i));
        const __m256i t4 = XOR_256(XOR_256(t1, v3), LOAD_256(rows + 2 * row + limb + VEC(4 * i)));
        STORE_256(r + VEC(4 * i), v0);
        STORE_256(r + limb + VEC(4 * i), t2);
        STORE_256(r + 2 * limb + VEC(4 * i), t4);
        STORE_256(r + 3 * limb + VEC(4 * i), v3);
        const __m256i v5 = LOAD_256(rows + VEC(4 * i) + VEC(1));
        const __m256i t6 = XOR_256(LOAD_256(rows + limb + VEC(4 * i) + VEC(1)), LOAD_256(rows + row + VEC(4 * i) + VEC(1)));
        const __m256i t7 = XOR_256(XOR_256(v5, t6), LOAD_256(rows + 2 * row + VEC(4 * i) + VEC(1)));
        const __m256i v8 = LOAD_256(rows + row + limb + VEC(4 * i) + VEC(1));
        const __m256i t9 = XOR_256(XOR_256(t6, v8), LOAD_256(rows + 2 * row + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + VEC(4 * i) + VEC(1), v5);
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t7);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t9);
        STORE_256(r + 3 * limb + VEC(4 * i) + VEC(1), v8);
        const __m256i v10 = LOAD_256(rows + VEC(4 * i) + VEC(2));
        const __m256i t11 = XOR_256(LOAD_256(rows + limb + VEC(4 * i) + VEC(2)), LOAD_256(rows + row + VEC(4 * i) + VEC(2)));
        const __m256i t12 = XOR_256(XOR_256(v10, t11), LOAD_256(rows + 2 * row + VEC(4 * i) + VEC(2)));
        const __m256i v13 = LOAD_256(rows + row + limb + VEC(4 * i) + VEC(2));
        const __m256i t14 = XOR_256(XOR_256(t11, v13), LOAD_256(rows + 2 * row + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + VEC(4 * i) + VEC(2), v10);
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t12);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t14);
        STORE_256(r + 3 * limb + VEC(4 * i) + VEC(2), v13);
        const __m256i v15 = LOAD_256(rows + VEC(4 * i) + VEC(3));
        const __m256i t16 = XOR_256(LOAD_256(rows + limb + VEC(4 * i) + VEC(3)), LOAD_256(rows + row + VEC(4 * i) + VEC(3)));
        const __m256i t17 = XOR_256(XOR_256(v15, t16), LOAD_256(rows + 2 * row + VEC(4 * i) + VEC(3)));
        const __m256i v18 = LOAD_256(rows + row + limb + VEC(4 * i) + VEC(3));
        const __m256i t19 = XOR_256(XOR_256(t16, v18), LOAD_256(rows + 2 * row + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + VEC(4 * i) + VEC(3), v15);
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t17);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t19);
        STORE_256(r + 3 * limb + VEC(4 * i) + VEC(3), v18);
    }
    /* Vectors 24 to 26 of r0, r1, r2, r3. */
    const __m256i v20 = LOAD_256(rows + VEC(24));
    const __m256i t21 = XOR_256(LOAD_256(rows + limb + VEC(24)), LOAD_256(rows + row + VEC(24)));
    const __m256i t22 = XOR_256(XOR_256(v20, t21), LOAD_256(rows + 2 * row + VEC(24)));
    const __m256i v23 = LOAD_256(rows + row + limb + VEC(24));
    const __m256i t24 = XOR_256(XOR_256(t21, v23), LOAD_256(rows + 2 * row + limb + VEC(24)));
    STORE_256(r + VEC(24), v20);
    STORE_256(r + limb + VEC(24), t22);
    STORE_256(r + 2 * limb + VEC(24), t24);
    STORE_256(r + 3 * limb + VEC(24), v23);
    const __m256i v25 = LOAD_256(rows + VEC(25));
    const __m256i t26 = XOR_256(LOAD_256(rows + limb + VEC(25)), LOAD_256(rows + row + VEC(25)));
    const __m256i t27 = XOR_256(XOR_256(v25, t26), LOAD_256(rows + 2 * row + VEC(25)));
    const __m256i v28 = LOAD_256(rows + row + limb + VEC(25));
    const __m256i t29 = XOR_256(XOR_256(t26, v28), LOAD_256(rows + 2 * row + limb + VEC(25)));
    STORE_256(r + VEC(25), v25);
    STORE_256(r + limb + VEC(25), t27);
    STORE_256(r + 2 * limb + VEC(25), t29);
    STORE_256(r + 3 * limb + VEC(25), v28);
    const __m256i v30 = LOAD_256(rows + VEC(26));
    const __m256i t31 = XOR_256(LOAD_256(rows + limb + VEC(26)), LOAD_256(rows + row + VEC(26)));
    const __m256i t32 = XOR_256(XOR_256(v30, t31), LOAD_256(rows + 2 * row + VEC(26)));
    const __m256i v33 = LOAD_256(rows + row + limb + VEC(26));
    const __m256i t34 = XOR_256(XOR_256(t31, v33), LOAD_256(rows + 2 * row + limb + VEC(26)));
    STORE_256(r + VEC(26), v30);
    STORE_256(r + limb + VEC(26), t32);
    STORE_256(r + 2 * limb + VEC(26), t34);
    STORE_256(r + 3 * limb + VEC(26), v33);
}

/* Toom-Cook 3-way: the products of 5 rows to one of 1282 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row3 + row0 + (row1 << 4)) >> 1)
 *   u1 = over(u0 + ((row4 + row1 + (row0 << 4)) >> 1), 2)
 *   u2 = row2 + row0 + row1 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row0 + (low(c1) << 214)
 *   c1 = u1 + u3 + (low(c2) << 214)
 *   c2 = u2 + (low(c3) << 214)
 *   c3 = u3 + (low(c4) << 214)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_interpolate_t3_641(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(108), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row0, row1. */
    const __m256i v0 = LOAD_256(rows);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + 3 * row));
    const __m256i t2 = XOR_256(LOAD_256(rows + 3 * row + VEC(1)), LOAD_256(rows + VEC(1)));
    const __m256i v3 = LOAD_256(rows + row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i t5 = STRADDLE_256(t1, PICK_PAIRS_256(t1, t4, 0x01));
    const __m256i t6 = XOR_256(v3, LOAD_256(rows + 4 * row));
    const __m256i t7 = XOR_256(LOAD_256(rows + 4 * row + VEC(1)), LOAD_256(rows + row + VEC(1)));
    const __m256i t8 = XOR_256(v0, t7), t9 = XOR_256(t5, STRADDLE_256(t6, PICK_PAIRS_256(t6, t8, 0x01)));
    const __m256i t10 = ZERO_256();
    const __m256i t11 = XOR_256(t9, PICK_PAIRS_256(t10, t9, 0x01)), t12 = XOR_256(t5, t11);
    const __m256i t13 = XOR_256(t11, XOR_256(v3, XOR_256(v0, LOAD_256(rows + 2 * row))));
    const __m256i t14 = XOR_256(t12, STRADDLE_256(PICK_PAIRS_256(t10, t13, 0x01), t13));
    const __m256i t15 = XOR_256(t14, PICK_PAIRS_256(t10, t14, 0x01)), t16 = XOR_256(t11, t15);
    STORE_256(r, v0);
    STORE_256(r + limb, t16);
    STORE_256(r + 2 * limb, t13);
    STORE_256(r + 3 * limb, t15);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 52 of c0, c1, c2, c3, c4, in 26 turns. Terms that a later turn needs are carried. */
    __m256i q17 = t4;
    __m256i q18 = t8;
    __m256i q19 = t9;
    __m256i q20 = t11;
    __m256i q21 = t13;
    __m256i q22 = t14;
    __m256i q23 = t15;
    for (size_t i = 0; i < 26; i++) {
        const __m256i v24 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i v25 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i v26 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i t27 = XOR_256(v25, v26);
        const __m256i v28 = LOAD_256(rows + row + VEC(2 * i) + VEC(1));
        const __m256i t29 = XOR_256(t27, v28);
        const __m256i t30 = STRADDLE_256(q17, PICK_PAIRS_256(q17, t29, 0x01));
        const __m256i v31 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(v24, XOR_256(v31, v32));
        const __m256i t34 = XOR_256(t30, STRADDLE_256(q18, PICK_PAIRS_256(q18, t33, 0x01)));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q19, t34, 0x01)), q20);
        const __m256i t36 = XOR_256(t30, t35);
        const __m256i t37 = XOR_256(v28, XOR_256(v24, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1))));
        const __m256i t38 = XOR_256(t35, t37);
        const __m256i t39 = XOR_256(t36, STRADDLE_256(PICK_PAIRS_256(q21, t38, 0x01), t38));
        const __m256i t40 = XOR_256(XOR_256(t39, PICK_PAIRS_256(q22, t39, 0x01)), q23);
        const __m256i t41 = XOR_256(t35, t40);
        STORE_256(r + VEC(2 * i) + VEC(1), v24);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t41);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t38);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v28);
        const __m256i t42 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + VEC(2 * i) + VEC(3)));
        const __m256i t43 = XOR_256(v32, t42);
        const __m256i t44 = STRADDLE_256(t29, PICK_PAIRS_256(t29, t43, 0x01));
        const __m256i t45 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t46 = XOR_256(v26, t45);
        const __m256i t47 = XOR_256(t44, STRADDLE_256(t33, PICK_PAIRS_256(t33, t46, 0x01)));
        const __m256i t48 = XOR_256(t35, XOR_256(t47, PICK_PAIRS_256(t34, t47, 0x01)));
        const __m256i t49 = XOR_256(t44, t48);
        const __m256i t50 = XOR_256(v32, XOR_256(v26, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2))));
        const __m256i t51 = XOR_256(t48, t50);
        const __m256i t52 = XOR_256(t49, STRADDLE_256(PICK_PAIRS_256(t38, t51, 0x01), t51));
        const __m256i t53 = XOR_256(t40, XOR_256(t52, PICK_PAIRS_256(t39, t52, 0x01)));
        const __m256i t54 = XOR_256(t48, t53);
        STORE_256(r + VEC(2 * i) + VEC(2), v26);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t54);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t51);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t53);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v32);
        q17 = t43;
        q18 = t46;
        q19 = t47;
        q20 = t48;
        q21 = t51;
        q22 = t52;
        q23 = t53;
    }
    /* Vector 53 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v55 = LOAD_256(rows + VEC(53)), v56 = LOAD_256(r + limb);
    const __m256i t57 = ZERO_256();
    const __m256i t58 = XOR_256(v55, PICK_PAIRS_256(t57, v56, 0x01));
    const __m256i t59 = XOR_256(LOAD_256(rows + 3 * row + VEC(54)), LOAD_256(rows + VEC(54)));
    const __m256i v60 = LOAD_256(rows + row + VEC(53));
    const __m256i t61 = XOR_256(t59, v60);
    const __m256i t62 = STRADDLE_256(q17, PICK_PAIRS_256(q17, t61, 0x01));
    const __m256i t63 = XOR_256(LOAD_256(rows + 4 * row + VEC(54)), LOAD_256(rows + row + VEC(54)));
    const __m256i t64 = XOR_256(v55, t63);
    const __m256i t65 = XOR_256(t62, STRADDLE_256(q18, PICK_PAIRS_256(q18, t64, 0x01)));
    const __m256i t66 = XOR_256(q20, XOR_256(t65, PICK_PAIRS_256(q19, t65, 0x01)));
    const __m256i t67 = XOR_256(t62, t66);
    const __m256i t68 = XOR_256(t66, XOR_256(v60, XOR_256(v55, LOAD_256(rows + 2 * row + VEC(53)))));
    const __m256i t69 = XOR_256(t67, STRADDLE_256(PICK_PAIRS_256(q21, t68, 0x01), t68));
    const __m256i t70 = XOR_256(q23, XOR_256(t69, PICK_PAIRS_256(q22, t69, 0x01)));
    const __m256i t71 = XOR_256(t66, t70);
    const __m256i t72 = XOR_256(t71, PICK_PAIRS_256(t57, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t73 = XOR_256(t68, PICK_PAIRS_256(t57, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t74 = XOR_256(t70, PICK_PAIRS_256(t57, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(53), t58);
    STORE_256(r + limb + VEC(53), t72);
    STORE_256(r + 2 * limb + VEC(53), t73);
    STORE_256(r + 3 * limb + VEC(53), t74);
    STORE_256(r + 4 * limb + VEC(53), v60);
    /* Vectors 54 to 105 of c0, c1, c2, c3, c4, in 52 turns. Terms that a later turn needs are carried. */
    __m256i q75 = t61;
    __m256i q76 = t64;
    __m256i q77 = t65;
    __m256i q78 = t66;
    __m256i q79 = t68;
    __m256i q80 = t69;
    __m256i q81 = t70;
    for (size_t i = 0; i < 52; i++) {
        const __m256i v82 = LOAD_256(rows + VEC(i) + VEC(54));
        const __m256i t83 = XOR_256(v82, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t84 = XOR_256(LOAD_256(rows + 3 * row + VEC(i) + VEC(55)), LOAD_256(rows + VEC(i) + VEC(55)));
        const __m256i v85 = LOAD_256(rows + row + VEC(i) + VEC(54));
        const __m256i t86 = XOR_256(t84, v85);
        const __m256i t87 = STRADDLE_256(q75, PICK_PAIRS_256(q75, t86, 0x01));
        const __m256i t88 = XOR_256(LOAD_256(rows + 4 * row + VEC(i) + VEC(55)), LOAD_256(rows + row + VEC(i) + VEC(55)));
        const __m256i t89 = XOR_256(v82, t88);
        const __m256i t90 = XOR_256(t87, STRADDLE_256(q76, PICK_PAIRS_256(q76, t89, 0x01)));
        const __m256i t91 = XOR_256(XOR_256(t90, PICK_PAIRS_256(q77, t90, 0x01)), q78);
        const __m256i t92 = XOR_256(t87, t91);
        const __m256i t93 = XOR_256(t91, XOR_256(v85, XOR_256(v82, LOAD_256(rows + 2 * row + VEC(i) + VEC(54)))));
        const __m256i t94 = XOR_256(t92, STRADDLE_256(PICK_PAIRS_256(q79, t93, 0x01), t93));
        const __m256i t95 = XOR_256(XOR_256(t94, PICK_PAIRS_256(q80, t94, 0x01)), q81);
        const __m256i t96 = XOR_256(XOR_256(t91, t95), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t97 = XOR_256(t93, LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t98 = XOR_256(t95, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(54), t83);
        STORE_256(r + limb + VEC(i) + VEC(54), t96);
        STORE_256(r + 2 * limb + VEC(i) + VEC(54), t97);
        STORE_256(r + 3 * limb + VEC(i) + VEC(54), t98);
        STORE_256(r + 4 * limb + VEC(i) + VEC(54), v85);
        q75 = t86;
        q76 = t89;
        q77 = t90;
        q78 = t91;
        q79 = t93;
        q80 = t94;
        q81 = t95;
    }
    /* Vector 106 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v99 = LOAD_256(rows + VEC(106));
    const __m256i t100 = XOR_256(v99, LOAD_256(r + limb + VEC(52) + 2));
    const __m256i t101 = XOR_256(LOAD_256(rows + 3 * row + VEC(107)), LOAD_256(rows + VEC(107)));
    const __m256i v102 = LOAD_256(rows + row + VEC(106));
    const __m256i t103 = STRADDLE_256(q75, PICK_PAIRS_256(q75, XOR_256(t101, v102), 0x01));
    const __m256i t104 = XOR_256(LOAD_256(rows + 4 * row + VEC(107)), LOAD_256(rows + row + VEC(107)));
    const __m256i t105 = XOR_256(t103, STRADDLE_256(q76, PICK_PAIRS_256(q76, XOR_256(v99, t104), 0x01)));
    const __m256i t106 = XOR_256(q78, XOR_256(t105, PICK_PAIRS_256(q77, t105, 0x01)));
    const __m256i t107 = XOR_256(t103, t106);
    const __m256i t108 = XOR_256(t106, XOR_256(v102, XOR_256(v99, LOAD_256(rows + 2 * row + VEC(106)))));
    const __m256i t109 = XOR_256(t107, STRADDLE_256(PICK_PAIRS_256(q79, t108, 0x01), t108));
    const __m256i t110 = XOR_256(q81, XOR_256(t109, PICK_PAIRS_256(q80, t109, 0x01)));
    const __m256i t111 = XOR_256(XOR_256(t106, t110), LOAD_256(r + 2 * limb + VEC(52) + 2));
    const __m256i t112 = XOR_256(t108, LOAD_256(r + 3 * limb + VEC(52) + 2));
    const __m256i t113 = XOR_256(t110, LOAD_256(r + 4 * limb + VEC(52) + 2));
    STORE_256(r + VEC(106), t100);
    STORE_256(r + limb + VEC(106), t111);
    STORE_256(r + 2 * limb + VEC(106), t112);
    STORE_256(r + 3 * limb + VEC(106), t113);
    STORE_128(r + 4 * limb + VEC(106), LOW_HALF_128(v102));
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
        operand = VEC(108), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
        row2 = VEC(27), /* from one row to the next */
    };
    /* Split into 15 rows of 108 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(864); /* a after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_evaluate_k2_216(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike5_avx2_clear_108(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_to_lanes_108(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(1296); /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(864); /* b after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_evaluate_k2_216(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike5_avx2_clear_108(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_to_lanes_108(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1234); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(864); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_mul_lanes_108(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike5_avx2_from_lanes_216(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(864); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_interpolate_k2_216(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1282 words */
    bike5_avx2_interpolate_t3_641(product, products1);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void bike5_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(108), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
        row2 = VEC(27), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(432); /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_evaluate_k2_216(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike5_avx2_clear_108(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_to_lanes_108(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike5_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(108), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
        row2 = VEC(27), /* from one row to the next */
    };
    /* Split into 15 rows of 108 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_evaluate_t3_641(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(864); /* a after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_evaluate_k2_216(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike5_avx2_clear_108(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_to_lanes_108(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1234); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(864); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_mul_lanes_108(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike5_avx2_from_lanes_216(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(864); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_interpolate_k2_216(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1282 words */
    bike5_avx2_interpolate_t3_641(product, products1);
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
    uint64_t space[6264 + 7 + 32];
    bike5_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_avx2_wipe_stack(void) {
    volatile __m256i space[(BIKE5_AVX2_STACK_BOUND(55872, 300992) - 384) / sizeof(__m256i)];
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

void bike5_avx2_mul(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const uint64_t b[BIKE5_AVX2_WORDS]) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(55872, 300992) - 384);
    bike5_avx2_mul_on_stack(out, a, b);
    bike5_avx2_wipe_stack();
}

void bike5_avx2_mul_scratch(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const uint64_t b[BIKE5_AVX2_WORDS], void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(0, 250048));
    bike5_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_avx2_prepare(void *prepared, const uint64_t b[BIKE5_AVX2_WORDS], void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(0, 250048));
    bike5_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_avx2_mul_prepared(
    uint64_t out[BIKE5_AVX2_OUT_WORDS], const uint64_t a[BIKE5_AVX2_WORDS], const void *prepared, void *scratch) {
    bike5_avx2_touch_stack(BIKE5_AVX2_STACK_BOUND(0, 250048));
    bike5_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_avx2_scratch_bytes(void) {
    return BIKE5_AVX2_SCRATCH_BYTES;
}
