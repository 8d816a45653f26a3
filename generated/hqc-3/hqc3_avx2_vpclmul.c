/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-3 --isa avx2-vpclmul --lang c --prefix hqc3_avx2_vpclmul
 *   --plan 'unroll(9) > lanes(T3P@128 K2) > T3P > K2^2 > {9 3: K3, 8 7 4 2: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^35851 - 1). With P the plain product of the whole words, the result
 *           is the low 35851 bits of P xor (P >> 35851), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(9) > lanes(T3P@128 K2) > T3P > K2^2 > {9 3: K3, 8 7 4 2: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc3_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC3_AVX2_VPCLMUL_GF2FORGE_ID) || \
    HQC3_AVX2_VPCLMUL_BITS != 35851 || \
    HQC3_AVX2_VPCLMUL_WORDS != 561 || \
    HQC3_AVX2_VPCLMUL_OUT_WORDS != 561 || \
    HQC3_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    HQC3_AVX2_VPCLMUL_SCRATCH_BYTES != 44544 || \
    HQC3_AVX2_VPCLMUL_PREPARED_BYTES != 12288 || \
    HQC3_AVX2_VPCLMUL_GF2FORGE_ID != 98797012
#error "hqc3_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC3_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC3_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^35851. */
static const uint64_t hqc3_avx2_vpclmul_last_bits[4] = {
    0x00000000000007ff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 561 words to 5 rows of 190, padded with zeros.
 * The limbs of x have 188, 188, 185 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 2) + (x2 << 4)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc3_avx2_vpclmul_evaluate_t3p_561_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(47), /* from one limb to the next: 188 words */
        row = VEC(48), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = PICK_PAIRS_256(ZERO_256(), v2, 0x01);
    const __m256i t5 = XOR_256(v0, t4), t6 = XOR_256(t3, t4);
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t3);
    STORE_256(rows + 3 * row, t5);
    STORE_256(rows + 4 * row, t6);
    /* Vectors 1 to 44 of row0, row1, row2, row3, row4, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
        const __m256i v7 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i v8 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t9 = XOR_256(v8, XOR_256(v7, LOAD_256(x + limb + VEC(4 * i) + VEC(1))));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 2), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t11 = XOR_256(v7, t10), t12 = XOR_256(t9, t10);
        STORE_256(rows + VEC(4 * i) + VEC(1), v7);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t12);
        const __m256i v13 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v14 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t15 = XOR_256(v14, XOR_256(v13, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i t16 = XOR_256(v8, LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t17 = XOR_256(v13, t16), t18 = XOR_256(t15, t16);
        STORE_256(rows + VEC(4 * i) + VEC(2), v13);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t18);
        const __m256i v19 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t21 = XOR_256(v20, XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i t22 = XOR_256(v14, LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t23 = XOR_256(v19, t22), t24 = XOR_256(t21, t22);
        STORE_256(rows + VEC(4 * i) + VEC(3), v19);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v20);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t21);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t23);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t24);
        const __m256i v25 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t27 = XOR_256(v26, XOR_256(v25, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i t28 = XOR_256(v20, LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t29 = XOR_256(v25, t28), t30 = XOR_256(t27, t28);
        STORE_256(rows + VEC(4 * i) + VEC(4), v25);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v26);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t27);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t29);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t30);
    }
    /* Vectors 45 to 47 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v31 = LOAD_256(x + VEC(45)), v32 = LOAD_256(x + 2 * limb + VEC(45));
    const __m256i t33 = XOR_256(v32, XOR_256(v31, LOAD_256(x + limb + VEC(45))));
    const __m256i t34 = XOR_256(LOAD_256(x + limb + VEC(44) + 2), LOAD_256(x + 2 * limb + VEC(44)));
    const __m256i t35 = XOR_256(v31, t34), t36 = XOR_256(t33, t34);
    STORE_256(rows + VEC(45), v31);
    STORE_256(rows + row + VEC(45), v32);
    STORE_256(rows + 2 * row + VEC(45), t33);
    STORE_256(rows + 3 * row + VEC(45), t35);
    STORE_256(rows + 4 * row + VEC(45), t36);
    const __m256i v37 = LOAD_256(x + VEC(46));
    const __m256i t38 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(46), 2));
    const __m256i t39 = XOR_256(t38, XOR_256(v37, LOAD_256(x + limb + VEC(46))));
    const __m256i t40 = XOR_256(LOAD_256(x + limb + VEC(45) + 2), LOAD_256(x + 2 * limb + VEC(45)));
    const __m256i t41 = XOR_256(v37, t40), t42 = XOR_256(t39, t40);
    STORE_256(rows + VEC(46), v37);
    STORE_256(rows + row + VEC(46), t38);
    STORE_256(rows + 2 * row + VEC(46), t39);
    STORE_256(rows + 3 * row + VEC(46), t41);
    STORE_256(rows + 4 * row + VEC(46), t42);
    const __m256i t43 = WIDEN_256(LOAD_128(x + limb + VEC(46) + 2));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(46), 2)));
    const __m256i t45 = ZERO_256();
    STORE_256(rows + VEC(47), t45);
    STORE_256(rows + row + VEC(47), t45);
    STORE_256(rows + 2 * row + VEC(47), t45);
    STORE_256(rows + 3 * row + VEC(47), t44);
    STORE_256(rows + 4 * row + VEC(47), t44);
}

/* Karatsuba 2-way: 190 words to 3 rows of 95, padded with zeros.
 * The limbs of x have 95, 95 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc3_avx2_vpclmul_evaluate_k2_190(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(23) + 3, /* from one limb to the next: 95 words */
        row = VEC(24), /* from one row to the next */
    };
    /* Vectors 0 to 19 of row0, row1, row2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 20 to 23 of row0, row1, row2; zeros stand beyond the ends of x0, x1. */
    const __m256i v12 = LOAD_256(x + VEC(20)), v13 = LOAD_256(x + limb + VEC(20));
    const __m256i t14 = XOR_256(v12, v13);
    STORE_256(rows + VEC(20), v12);
    STORE_256(rows + row + VEC(20), v13);
    STORE_256(rows + 2 * row + VEC(20), t14);
    const __m256i v15 = LOAD_256(x + VEC(21)), v16 = LOAD_256(x + limb + VEC(21));
    const __m256i t17 = XOR_256(v15, v16);
    STORE_256(rows + VEC(21), v15);
    STORE_256(rows + row + VEC(21), v16);
    STORE_256(rows + 2 * row + VEC(21), t17);
    const __m256i v18 = LOAD_256(x + VEC(22)), v19 = LOAD_256(x + limb + VEC(22));
    const __m256i t20 = XOR_256(v18, v19);
    STORE_256(rows + VEC(22), v18);
    STORE_256(rows + row + VEC(22), v19);
    STORE_256(rows + 2 * row + VEC(22), t20);
    const __m256i t21 = JOIN_256(LOAD_128(x + VEC(23)), LOAD_MASKED_128(x + VEC(23) + 2, 2));
    const __m256i t22 = JOIN_256(LOAD_128(x + limb + VEC(23)), LOAD_MASKED_128(x + limb + VEC(23) + 2, 2));
    const __m256i t23 = XOR_256(t21, t22);
    STORE_256(rows + VEC(23), t21);
    STORE_256(rows + row + VEC(23), t22);
    STORE_256(rows + 2 * row + VEC(23), t23);
}

/* Zero 96 words: the rows of the idle lanes. */
KERNEL void hqc3_avx2_vpclmul_clear_96(uint64_t *rows) {
    /* Vectors 0 to 23 of rows. */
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
    STORE_256(rows + VEC(13), ZERO_256());
    STORE_256(rows + VEC(14), ZERO_256());
    STORE_256(rows + VEC(15), ZERO_256());
    STORE_256(rows + VEC(16), ZERO_256());
    STORE_256(rows + VEC(17), ZERO_256());
    STORE_256(rows + VEC(18), ZERO_256());
    STORE_256(rows + VEC(19), ZERO_256());
    STORE_256(rows + VEC(20), ZERO_256());
    STORE_256(rows + VEC(21), ZERO_256());
    STORE_256(rows + VEC(22), ZERO_256());
    STORE_256(rows + VEC(23), ZERO_256());
}

/* Put each of 4 rows of 95 words in a lane. */
KERNEL void hqc3_avx2_vpclmul_to_lanes_95(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(24), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 23; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(23)), LOAD_128(source + 2 * row + VEC(23)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(23)), LOAD_128(source + 3 * row + VEC(23)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = JOIN_256(LOAD_128(source + VEC(23) + 2), LOAD_128(source + 2 * row + VEC(23) + 2));
    const __m256i t13 = JOIN_256(LOAD_128(source + row + VEC(23) + 2), LOAD_128(source + 3 * row + VEC(23) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    STORE_256(target + 23 * square, t10);
    STORE_256(target + 23 * square + VEC(1), t11);
    STORE_256(target + 23 * square + VEC(2), t14);
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc3_avx2_vpclmul_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc3_avx2_vpclmul_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc3_avx2_vpclmul_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc3_avx2_vpclmul_mul_lanes_9(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc3_avx2_vpclmul_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 16 vectors */
    hqc3_avx2_vpclmul_mul_lanes_8(p1, a + limb, b + limb);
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
KERNEL void hqc3_avx2_vpclmul_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc3_avx2_vpclmul_mul_lanes_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    hqc3_avx2_vpclmul_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    hqc3_avx2_vpclmul_mul_lanes_8(p1, a + limb, b + limb);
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
KERNEL void hqc3_avx2_vpclmul_mul_lanes_33(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc3_avx2_vpclmul_mul_lanes_17(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc3_avx2_vpclmul_mul_lanes_17(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 32 vectors */
    hqc3_avx2_vpclmul_mul_lanes_16(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 32 words in each of 4 lanes, by K2. r is 64 vectors long. */
KERNEL void hqc3_avx2_vpclmul_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc3_avx2_vpclmul_mul_lanes_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc3_avx2_vpclmul_mul_lanes_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 32 vectors */
    hqc3_avx2_vpclmul_mul_lanes_16(p1, a + limb, b + limb, rest);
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

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc3_avx2_vpclmul_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc3_avx2_vpclmul_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc3_avx2_vpclmul_mul_lanes_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    hqc3_avx2_vpclmul_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 14 vectors */
    hqc3_avx2_vpclmul_mul_lanes_7(p1, a + limb, b + limb);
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

/* r = a * b, of 31 words in each of 4 lanes, by K2. r is 62 vectors long. */
KERNEL void hqc3_avx2_vpclmul_mul_lanes_31(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(16) }; /* from one limb to the next: 16 vectors */
    /* Evaluate. The limbs have 16, 15 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 16 vectors */
    uint64_t *const b01 = r + VEC(16); /* b0 + b1: 16 vectors */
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
    /* Vectors 12 to 15 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(13)), LOAD_256(a + limb + VEC(13)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(13)), LOAD_256(b + limb + VEC(13)));
    STORE_256(a01 + VEC(13), t10);
    STORE_256(b01 + VEC(13), t11);
    const __m256i t12 = XOR_256(LOAD_256(a + VEC(14)), LOAD_256(a + limb + VEC(14)));
    const __m256i t13 = XOR_256(LOAD_256(b + VEC(14)), LOAD_256(b + limb + VEC(14)));
    STORE_256(a01 + VEC(14), t12);
    STORE_256(b01 + VEC(14), t13);
    const __m256i v14 = LOAD_256(b + VEC(15));
    STORE_256(a01 + VEC(15), LOAD_256(a + VEC(15)));
    STORE_256(b01 + VEC(15), v14);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 vectors */
    uint64_t *const rest = scratch + VEC(32); /* scratch for a callee */
    hqc3_avx2_vpclmul_mul_lanes_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc3_avx2_vpclmul_mul_lanes_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 30 vectors */
    hqc3_avx2_vpclmul_mul_lanes_15(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t17 = XOR_256(t15, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t16);
        STORE_256(r + 2 * limb + VEC(4 * i), t18);
        const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t22 = XOR_256(t19, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t21);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t23);
        const __m256i t24 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t27 = XOR_256(t24, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t26);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t28);
        const __m256i t29 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t30 = XOR_256(t29, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t31 = XOR_256(t30, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t32 = XOR_256(t29, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t33 = XOR_256(t32, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t31);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t33);
    }
    /* Vectors 12 to 15 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t34 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t35 = XOR_256(XOR_256(t34, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t36 = XOR_256(t34, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t37 = XOR_256(t36, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t35);
    STORE_256(r + 2 * limb + VEC(12), t37);
    const __m256i t38 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t39 = XOR_256(XOR_256(t38, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t40 = XOR_256(t38, LOAD_256(p1 + limb + VEC(13)));
    const __m256i t41 = XOR_256(t40, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t39);
    STORE_256(r + 2 * limb + VEC(13), t41);
    const __m256i t42 = XOR_256(LOAD_256(p0 + limb + VEC(14)), LOAD_256(p1 + VEC(14)));
    const __m256i t43 = XOR_256(XOR_256(t42, LOAD_256(p0 + VEC(14))), LOAD_256(p01 + VEC(14)));
    const __m256i t44 = XOR_256(t42, LOAD_256(p01 + limb + VEC(14)));
    STORE_256(r + limb + VEC(14), t43);
    STORE_256(r + 2 * limb + VEC(14), t44);
    const __m256i t45 = XOR_256(LOAD_256(p0 + limb + VEC(15)), LOAD_256(p1 + VEC(15)));
    const __m256i t46 = XOR_256(XOR_256(t45, LOAD_256(p0 + VEC(15))), LOAD_256(p01 + VEC(15)));
    const __m256i t47 = XOR_256(t45, LOAD_256(p01 + limb + VEC(15)));
    STORE_256(r + limb + VEC(15), t46);
    STORE_256(r + 2 * limb + VEC(15), t47);
}

/* r = a * b, of 95 words in each of 4 lanes, by T3P. r is 190 vectors long. */
KERNEL void hqc3_avx2_vpclmul_mul_lanes_95(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(32) }; /* from one limb to the next: 32 vectors */
    /* Evaluate. The limbs have 32, 32, 31 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 32 vectors */
    uint64_t *const a_y1 = r + VEC(32); /* a0 + (a1 << 1) + (a2 << 2): 33 vectors */
    uint64_t *const a_y2 = r + VEC(65); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 33 vectors */
    uint64_t *const b012 = r + VEC(98); /* b0 + b1 + b2: 32 vectors */
    uint64_t *const b_y1 = r + VEC(130); /* b0 + (b1 << 1) + (b2 << 2): 33 vectors */
    uint64_t *const b_y2 = scratch + VEC(184); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 33 vectors */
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
    /* Vectors 2 to 29 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 14 turns. */
    for (size_t i = 0; i < 14; i++) {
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
    /* Vectors 30 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(30));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(30)));
    const __m256i t40 = XOR_256(t39, LOAD_256(a + 2 * limb + VEC(30)));
    const __m256i t41 = XOR_256(LOAD_256(a + limb + VEC(29)), LOAD_256(a + 2 * limb + VEC(28)));
    const __m256i t42 = XOR_256(v38, t41), t43 = XOR_256(t40, t41);
    const __m256i v44 = LOAD_256(b + VEC(30));
    const __m256i t45 = XOR_256(v44, LOAD_256(b + limb + VEC(30)));
    const __m256i t46 = XOR_256(t45, LOAD_256(b + 2 * limb + VEC(30)));
    const __m256i t47 = XOR_256(LOAD_256(b + limb + VEC(29)), LOAD_256(b + 2 * limb + VEC(28)));
    const __m256i t48 = XOR_256(v44, t47), t49 = XOR_256(t46, t47);
    STORE_256(a012 + VEC(30), t40);
    STORE_256(a_y1 + VEC(30), t42);
    STORE_256(a_y2 + VEC(30), t43);
    STORE_256(b012 + VEC(30), t46);
    STORE_256(b_y1 + VEC(30), t48);
    STORE_256(b_y2 + VEC(30), t49);
    const __m256i v50 = LOAD_256(a + VEC(31));
    const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(31)));
    const __m256i t52 = XOR_256(LOAD_256(a + limb + VEC(30)), LOAD_256(a + 2 * limb + VEC(29)));
    const __m256i t53 = XOR_256(v50, t52), t54 = XOR_256(t51, t52);
    const __m256i v55 = LOAD_256(b + VEC(31));
    const __m256i t56 = XOR_256(v55, LOAD_256(b + limb + VEC(31)));
    const __m256i t57 = XOR_256(LOAD_256(b + limb + VEC(30)), LOAD_256(b + 2 * limb + VEC(29)));
    const __m256i t58 = XOR_256(v55, t57), t59 = XOR_256(t56, t57);
    STORE_256(a012 + VEC(31), t51);
    STORE_256(a_y1 + VEC(31), t53);
    STORE_256(a_y2 + VEC(31), t54);
    STORE_256(b012 + VEC(31), t56);
    STORE_256(b_y1 + VEC(31), t58);
    STORE_256(b_y2 + VEC(31), t59);
    /* Vector 32 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t60 = XOR_256(LOAD_256(a + limb + VEC(31)), LOAD_256(a + 2 * limb + VEC(30)));
    const __m256i t61 = XOR_256(LOAD_256(b + limb + VEC(31)), LOAD_256(b + 2 * limb + VEC(30)));
    STORE_256(a_y1 + VEC(32), t60);
    STORE_256(a_y2 + VEC(32), t60);
    STORE_256(b_y1 + VEC(32), t61);
    STORE_256(b_y2 + VEC(32), t61);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 66 vectors */
    uint64_t *const rest = scratch + VEC(66); /* scratch for a callee */
    hqc3_avx2_vpclmul_mul_lanes_33(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(66); /* a_y2 * b_y2: 66 vectors */
    uint64_t *const rest_2 = scratch + VEC(132); /* scratch for a callee */
    hqc3_avx2_vpclmul_mul_lanes_33(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(132); /* a0 * b0: 64 vectors */
    uint64_t *const rest_3 = scratch + VEC(196); /* scratch for a callee */
    hqc3_avx2_vpclmul_mul_lanes_32(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(196); /* a012 * b012: 64 vectors */
    uint64_t *const rest_4 = scratch + VEC(260); /* scratch for a callee */
    hqc3_avx2_vpclmul_mul_lanes_32(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(128); /* a2 * b2: 62 vectors */
    hqc3_avx2_vpclmul_mul_lanes_31(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    const __m256i v62 = LOAD_256(p0);
    const __m256i t63 = XOR_256(XOR_256(v62, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v64 = LOAD_256(p_y1 + VEC(1)), v65 = LOAD_256(p0 + VEC(1));
    const __m256i t66 = XOR_256(t63, XOR_256(v64, v65)), t67 = XOR_256(t63, t66);
    const __m256i t68 = XOR_256(v65, XOR_256(XOR_256(v64, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t69 = XOR_256(t66, t68);
    STORE_256(r, v62);
    STORE_256(r + limb, t67);
    STORE_256(r + 2 * limb, t69);
    STORE_256(r + 3 * limb, t68);
    const __m256i v70 = LOAD_256(p0 + VEC(1));
    const __m256i t71 = XOR_256(XOR_256(v70, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v72 = LOAD_256(p_y1 + VEC(2)), v73 = LOAD_256(p0 + VEC(2));
    const __m256i t74 = XOR_256(t66, XOR_256(t71, XOR_256(v72, v73))), t75 = XOR_256(t68, t74);
    const __m256i t76 = XOR_256(t71, t75);
    const __m256i t77 = XOR_256(v73, XOR_256(XOR_256(v72, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t78 = XOR_256(t68, t77), t79 = XOR_256(t75, t78);
    STORE_256(r + VEC(1), v70);
    STORE_256(r + limb + VEC(1), t76);
    STORE_256(r + 2 * limb + VEC(1), t79);
    STORE_256(r + 3 * limb + VEC(1), t78);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v80 = LOAD_256(p0 + VEC(2));
    const __m256i t81 = XOR_256(XOR_256(v80, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v82 = LOAD_256(p_y1 + VEC(3)), v83 = LOAD_256(p0 + VEC(3));
    const __m256i t84 = XOR_256(t74, XOR_256(t81, XOR_256(v82, v83))), t85 = XOR_256(t78, t84);
    const __m256i t86 = XOR_256(t81, t85);
    const __m256i t87 = XOR_256(v83, XOR_256(XOR_256(v82, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t88 = XOR_256(t78, t87), t89 = XOR_256(t85, t88);
    STORE_256(r + VEC(2), v80);
    STORE_256(r + limb + VEC(2), t86);
    STORE_256(r + 2 * limb + VEC(2), t89);
    STORE_256(r + 3 * limb + VEC(2), t88);
    /* Vectors 3 to 30 of c0, c1, c2, c3, in 14 turns. Terms that a later turn needs are carried. */
    __m256i q90 = t84;
    __m256i q91 = t88;
    for (size_t i = 0; i < 14; i++) {
        const __m256i v92 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t93 = XOR_256(v92, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t94 = XOR_256(t93, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v95 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v96 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t97 = XOR_256(XOR_256(t94, XOR_256(XOR_256(v95, v96), LOAD_256(p2 + VEC(2 * i)))), q90);
        const __m256i t98 = XOR_256(t97, q91), t99 = XOR_256(t94, t98);
        const __m256i t100 = XOR_256(v95, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v101 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t102 = XOR_256(q91, XOR_256(v96, XOR_256(t100, v101))), t103 = XOR_256(t98, t102);
        STORE_256(r + VEC(2 * i) + VEC(3), v92);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t99);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t103);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t102);
        const __m256i t104 = XOR_256(XOR_256(v96, v101), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v105 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v106 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t107 = XOR_256(t104, XOR_256(XOR_256(v105, v106), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t108 = XOR_256(t97, t107), t109 = XOR_256(t102, t108);
        const __m256i t110 = XOR_256(t104, t109), t111 = XOR_256(v105, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t112 = XOR_256(t102, XOR_256(v106, XOR_256(t111, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t113 = XOR_256(t109, t112);
        STORE_256(r + VEC(2 * i) + VEC(4), v96);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t110);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t113);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t112);
        q90 = t108;
        q91 = t112;
    }
    /* Vector 31 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v114 = LOAD_256(p0 + VEC(31));
    const __m256i t115 = XOR_256(XOR_256(v114, LOAD_256(p012 + VEC(31))), LOAD_256(p2 + VEC(31)));
    const __m256i v116 = LOAD_256(p_y1 + VEC(32)), v117 = LOAD_256(p0 + VEC(32));
    const __m256i t118 = XOR_256(q90, XOR_256(t115, XOR_256(XOR_256(v116, v117), LOAD_256(p2 + VEC(28)))));
    const __m256i t119 = XOR_256(q91, t118), t120 = XOR_256(t115, t119);
    const __m256i t121 = XOR_256(XOR_256(v116, LOAD_256(p_y2 + VEC(32))), LOAD_256(p012 + VEC(32)));
    const __m256i t122 = XOR_256(q91, XOR_256(v117, t121)), t123 = XOR_256(t119, t122);
    STORE_256(r + VEC(31), v114);
    STORE_256(r + limb + VEC(31), t120);
    STORE_256(r + 2 * limb + VEC(31), t123);
    STORE_256(r + 3 * limb + VEC(31), t122);
    /* Vectors 32 to 61 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    __m256i q124 = t118;
    __m256i q125 = t122;
    for (size_t i = 0; i < 15; i++) {
        const __m256i v126 = LOAD_256(p0 + VEC(2 * i) + VEC(32));
        const __m256i t127 = XOR_256(v126, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t128 = XOR_256(v126, LOAD_256(p012 + VEC(2 * i) + VEC(32)));
        const __m256i t129 = XOR_256(t128, LOAD_256(p2 + VEC(2 * i) + VEC(32)));
        const __m256i v130 = LOAD_256(p_y1 + VEC(2 * i) + VEC(33));
        const __m256i v131 = LOAD_256(p0 + VEC(2 * i) + VEC(33));
        const __m256i t132 = XOR_256(t129, XOR_256(XOR_256(v130, v131), LOAD_256(p2 + VEC(2 * i) + VEC(29))));
        const __m256i t133 = XOR_256(t132, q124), t134 = XOR_256(t133, q125);
        const __m256i t135 = XOR_256(XOR_256(t129, t134), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t136 = XOR_256(v130, LOAD_256(p_y2 + VEC(2 * i) + VEC(33)));
        const __m256i v137 = LOAD_256(p012 + VEC(2 * i) + VEC(33));
        const __m256i t138 = XOR_256(q125, XOR_256(v131, XOR_256(t136, v137)));
        const __m256i t139 = XOR_256(XOR_256(t134, t138), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t140 = XOR_256(t138, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(32), t127);
        STORE_256(r + limb + VEC(2 * i) + VEC(32), t135);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(32), t139);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(32), t140);
        const __m256i t141 = XOR_256(v131, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t142 = XOR_256(XOR_256(v131, v137), LOAD_256(p2 + VEC(2 * i) + VEC(33)));
        const __m256i v143 = LOAD_256(p_y1 + VEC(2 * i) + VEC(34));
        const __m256i v144 = LOAD_256(p0 + VEC(2 * i) + VEC(34));
        const __m256i t145 = XOR_256(t142, XOR_256(XOR_256(v143, v144), LOAD_256(p2 + VEC(2 * i) + VEC(30))));
        const __m256i t146 = XOR_256(t133, t145), t147 = XOR_256(t138, t146);
        const __m256i t148 = XOR_256(XOR_256(t142, t147), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t149 = XOR_256(v143, LOAD_256(p_y2 + VEC(2 * i) + VEC(34)));
        const __m256i t150 = XOR_256(t138, XOR_256(v144, XOR_256(t149, LOAD_256(p012 + VEC(2 * i) + VEC(34)))));
        const __m256i t151 = XOR_256(XOR_256(t147, t150), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t152 = XOR_256(t150, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(33), t141);
        STORE_256(r + limb + VEC(2 * i) + VEC(33), t148);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(33), t151);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(33), t152);
        q124 = t146;
        q125 = t150;
    }
    /* Vectors 62 to 63 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v153 = LOAD_256(p0 + VEC(62));
    const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(30)));
    const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(62)));
    const __m256i v156 = LOAD_256(p_y1 + VEC(63)), v157 = LOAD_256(p0 + VEC(63));
    const __m256i t158 = XOR_256(q124, XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(59)))));
    const __m256i t159 = XOR_256(q125, t158);
    const __m256i t160 = XOR_256(XOR_256(t155, t159), LOAD_256(r + 2 * limb + VEC(30)));
    const __m256i t161 = XOR_256(XOR_256(v156, LOAD_256(p_y2 + VEC(63))), LOAD_256(p012 + VEC(63)));
    const __m256i t162 = XOR_256(q125, XOR_256(v157, t161));
    const __m256i t163 = XOR_256(XOR_256(t159, t162), LOAD_256(r + 3 * limb + VEC(30)));
    const __m256i t164 = XOR_256(t162, LOAD_256(r + 4 * limb + VEC(30)));
    STORE_256(r + VEC(62), t154);
    STORE_256(r + limb + VEC(62), t160);
    STORE_256(r + 2 * limb + VEC(62), t163);
    STORE_256(r + 3 * limb + VEC(62), t164);
    const __m256i v165 = LOAD_256(p0 + VEC(63));
    const __m256i t166 = XOR_256(v165, LOAD_256(r + limb + VEC(31)));
    const __m256i t167 = XOR_256(v165, LOAD_256(p012 + VEC(63)));
    const __m256i v168 = LOAD_256(p_y1 + VEC(64));
    const __m256i t169 = XOR_256(t162, XOR_256(t158, XOR_256(t167, XOR_256(v168, LOAD_256(p2 + VEC(60))))));
    const __m256i t170 = XOR_256(XOR_256(t167, t169), LOAD_256(r + 2 * limb + VEC(31)));
    const __m256i t171 = XOR_256(t162, XOR_256(v168, LOAD_256(p_y2 + VEC(64))));
    const __m256i t172 = XOR_256(XOR_256(t169, t171), LOAD_256(r + 3 * limb + VEC(31)));
    const __m256i t173 = XOR_256(t171, LOAD_256(r + 4 * limb + VEC(31)));
    STORE_256(r + VEC(63), t166);
    STORE_256(r + limb + VEC(63), t170);
    STORE_256(r + 2 * limb + VEC(63), t172);
    STORE_256(r + 3 * limb + VEC(63), t173);
}

/* Take 4 rows of 190 words out of their lanes. */
KERNEL void hqc3_avx2_vpclmul_from_lanes_190(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(48), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 47; i++) {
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
    const __m256i t8 = WIDEN_256(LOAD_128(source + 47 * square));
    const __m256i t9 = WIDEN_256(LOAD_128(source + 47 * square + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = WIDEN_256(LOAD_128(source + 47 * square + 2));
    const __m256i t13 = WIDEN_256(LOAD_128(source + 47 * square + VEC(1) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    const __m256i t15 = UNPACK_HIGH_256(t12, t13);
    STORE_256(target + VEC(47), t10);
    STORE_256(target + row + VEC(47), t11);
    STORE_256(target + 2 * row + VEC(47), t14);
    STORE_256(target + 3 * row + VEC(47), t15);
}

/* Karatsuba 2-way: the products of 3 rows to one of 380 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc3_avx2_vpclmul_interpolate_k2_190(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(23) + 3, /* from one limb to the next: 95 words */
        row = VEC(48), /* from one row to the next */
    };
    /* Vectors 0 to 19 of r0, r1, r2, r3, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 20 to 22 of r0, r1, r2, r3. */
    const __m256i v20 = LOAD_256(rows + VEC(20));
    const __m256i t21 = XOR_256(LOAD_256(rows + limb + VEC(20)), LOAD_256(rows + row + VEC(20)));
    const __m256i t22 = XOR_256(XOR_256(v20, t21), LOAD_256(rows + 2 * row + VEC(20)));
    const __m256i v23 = LOAD_256(rows + row + limb + VEC(20));
    const __m256i t24 = XOR_256(XOR_256(t21, v23), LOAD_256(rows + 2 * row + limb + VEC(20)));
    STORE_256(r + VEC(20), v20);
    STORE_256(r + limb + VEC(20), t22);
    STORE_256(r + 2 * limb + VEC(20), t24);
    STORE_256(r + 3 * limb + VEC(20), v23);
    const __m256i v25 = LOAD_256(rows + VEC(21));
    const __m256i t26 = XOR_256(LOAD_256(rows + limb + VEC(21)), LOAD_256(rows + row + VEC(21)));
    const __m256i t27 = XOR_256(XOR_256(v25, t26), LOAD_256(rows + 2 * row + VEC(21)));
    const __m256i v28 = LOAD_256(rows + row + limb + VEC(21));
    const __m256i t29 = XOR_256(XOR_256(t26, v28), LOAD_256(rows + 2 * row + limb + VEC(21)));
    STORE_256(r + VEC(21), v25);
    STORE_256(r + limb + VEC(21), t27);
    STORE_256(r + 2 * limb + VEC(21), t29);
    STORE_256(r + 3 * limb + VEC(21), v28);
    const __m256i v30 = LOAD_256(rows + VEC(22));
    const __m256i t31 = XOR_256(LOAD_256(rows + limb + VEC(22)), LOAD_256(rows + row + VEC(22)));
    const __m256i t32 = XOR_256(XOR_256(v30, t31), LOAD_256(rows + 2 * row + VEC(22)));
    const __m256i v33 = LOAD_256(rows + row + limb + VEC(22));
    const __m256i t34 = XOR_256(XOR_256(t31, v33), LOAD_256(rows + 2 * row + limb + VEC(22)));
    STORE_256(r + VEC(22), v30);
    STORE_256(r + limb + VEC(22), t32);
    STORE_256(r + 2 * limb + VEC(22), t34);
    STORE_256(r + 3 * limb + VEC(22), v33);
    /* Vector 23 of r0, r1, r2, r3; only a part is left of r0, r1, r2, r3; zeros stand beyond the ends
     * of row0.0, row0.1, row1.0, row1.1, row2.0, row2.1. */
    const __m256i t35 = JOIN_256(LOAD_128(rows + VEC(23)), LOAD_MASKED_128(rows + VEC(23) + 2, 2));
    const __m256i t36 = JOIN_256(LOAD_128(rows + limb + VEC(23)), LOAD_MASKED_128(rows + limb + VEC(23) + 2, 2));
    const __m256i t37 = JOIN_256(LOAD_128(rows + row + VEC(23)), LOAD_MASKED_128(rows + row + VEC(23) + 2, 2));
    const __m256i t38 = XOR_256(t36, t37), t39 = XOR_256(t35, t38);
    const __m256i t40 = JOIN_256(LOAD_128(rows + 2 * row + VEC(23)), LOAD_MASKED_128(rows + 2 * row + VEC(23) + 2, 2));
    const __m256i t41 = XOR_256(t39, t40);
    const __m256i t42 = JOIN_256(LOAD_128(rows + row + limb + VEC(23)), LOAD_MASKED_128(rows + row + limb + VEC(23) + 2, 2));
    const __m256i t43 = XOR_256(t38, t42);
    const __m256i t44 = JOIN_256(LOAD_128(rows + 2 * row + limb + VEC(23)), LOAD_MASKED_128(rows + 2 * row + limb + VEC(23) + 2, 2));
    const __m256i t45 = XOR_256(t43, t44);
    STORE_128(r + VEC(23), LOW_HALF_128(t35));
    STORE_MASKED_128(r + VEC(23) + 2, HIGH_HALF_128(t35), 2);
    STORE_128(r + limb + VEC(23), LOW_HALF_128(t41));
    STORE_MASKED_128(r + limb + VEC(23) + 2, HIGH_HALF_128(t41), 2);
    STORE_128(r + 2 * limb + VEC(23), LOW_HALF_128(t45));
    STORE_MASKED_128(r + 2 * limb + VEC(23) + 2, HIGH_HALF_128(t45), 2);
    STORE_128(r + 3 * limb + VEC(23), LOW_HALF_128(t42));
    STORE_MASKED_128(r + 3 * limb + VEC(23) + 2, HIGH_HALF_128(t42), 2);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 1122 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 2), 2)
 *   u2 = over(((row3 + row0 + (row1 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row0 + (low(c1) << 188)
 *   c1 = u0 + u2 + (low(c2) << 188)
 *   c2 = u2 + u1 + (low(c3) << 188)
 *   c3 = u1 + (low(c4) << 188)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc3_avx2_vpclmul_interpolate_t3p_561_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(47), /* from one limb to the next: 188 words */
        row = VEC(96), /* from one row to the next */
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
    const __m256i t9 = XOR_256(v7, v8), t10 = XOR_256(t4, PICK_PAIRS_256(t6, t9, 0x01));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, PICK_PAIRS_256(t11, t10, 0x01));
    const __m256i t13 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + 4 * row))));
    const __m256i t14 = XOR_256(v7, LOAD_256(rows + 4 * row + VEC(1)));
    const __m256i t15 = XOR_256(v8, XOR_256(t14, LOAD_256(rows + 2 * row + VEC(1))));
    const __m256i t16 = PICK_PAIRS_256(t13, t15, 0x01);
    const __m256i t17 = XOR_256(t16, PICK_PAIRS_256(PICK_PAIRS_256(t11, t13, 0x01), t16, 0x01));
    const __m256i t18 = XOR_256(t12, PICK_PAIRS_256(t11, t17, 0x01)), t19 = XOR_256(t4, t18);
    const __m256i t20 = XOR_256(t17, t18);
    STORE_256(r, v0);
    STORE_256(r + limb, t19);
    STORE_256(r + 2 * limb, t20);
    STORE_256(r + 3 * limb, t17);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 46 of c0, c1, c2, c3, c4, in 23 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 23; i++) {
        const __m256i v27 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i t28 = XOR_256(v27, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t28, v29);
        const __m256i v31 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(XOR_256(v31, v32), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i t34 = XOR_256(t30, PICK_PAIRS_256(q21, t33, 0x01));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q22, t34, 0x01)), q23);
        const __m256i t36 = XOR_256(v31, LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2)));
        const __m256i v37 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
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
        const __m256i v45 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i t46 = XOR_256(t44, v45);
        const __m256i v47 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3));
        const __m256i v48 = LOAD_256(rows + VEC(2 * i) + VEC(3));
        const __m256i t49 = XOR_256(v29, XOR_256(v47, v48));
        const __m256i t50 = XOR_256(t46, PICK_PAIRS_256(t33, t49, 0x01));
        const __m256i t51 = XOR_256(t35, XOR_256(t50, PICK_PAIRS_256(t34, t50, 0x01)));
        const __m256i t52 = XOR_256(v47, LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)));
        const __m256i t53 = XOR_256(v48, XOR_256(t52, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3))));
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
    /* Vectors 47 to 91 of c0, c1, c2, c3, c4, in 45 turns. Terms that a later turn needs are carried. */
    __m256i q59 = q21;
    __m256i q60 = q22;
    __m256i q61 = q23;
    __m256i q62 = q24;
    __m256i q63 = q25;
    __m256i q64 = q26;
    for (size_t i = 0; i < 45; i++) {
        const __m256i v65 = LOAD_256(rows + VEC(i) + VEC(47));
        const __m256i t66 = XOR_256(v65, LOAD_256(r + limb + VEC(i)));
        const __m256i t67 = XOR_256(v65, LOAD_256(rows + 2 * row + VEC(i) + VEC(47)));
        const __m256i v68 = LOAD_256(rows + row + VEC(i) + VEC(47));
        const __m256i t69 = XOR_256(t67, v68);
        const __m256i v70 = LOAD_256(rows + 3 * row + VEC(i) + VEC(48));
        const __m256i v71 = LOAD_256(rows + VEC(i) + VEC(48));
        const __m256i t72 = XOR_256(XOR_256(v70, v71), LOAD_256(rows + row + VEC(i) + VEC(46)));
        const __m256i t73 = XOR_256(t69, PICK_PAIRS_256(q59, t72, 0x01));
        const __m256i t74 = XOR_256(XOR_256(t73, PICK_PAIRS_256(q60, t73, 0x01)), q61);
        const __m256i t75 = XOR_256(v70, LOAD_256(rows + 4 * row + VEC(i) + VEC(48)));
        const __m256i t76 = XOR_256(v71, XOR_256(t75, LOAD_256(rows + 2 * row + VEC(i) + VEC(48))));
        const __m256i t77 = PICK_PAIRS_256(q63, t76, 0x01);
        const __m256i t78 = XOR_256(q62, XOR_256(t77, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t77, 0x01)));
        const __m256i t79 = XOR_256(t74, PICK_PAIRS_256(q62, t78, 0x01));
        const __m256i t80 = XOR_256(XOR_256(t69, t79), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t81 = XOR_256(XOR_256(t78, t79), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t82 = XOR_256(t78, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(47), t66);
        STORE_256(r + limb + VEC(i) + VEC(47), t80);
        STORE_256(r + 2 * limb + VEC(i) + VEC(47), t81);
        STORE_256(r + 3 * limb + VEC(i) + VEC(47), t82);
        STORE_256(r + 4 * limb + VEC(i) + VEC(47), v68);
        q59 = t72;
        q60 = t73;
        q61 = t74;
        q62 = t78;
        q64 = q63;
        q63 = t76;
    }
    /* Vector 92 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v83 = LOAD_256(rows + VEC(92));
    const __m256i t84 = XOR_256(v83, LOAD_256(r + limb + VEC(45)));
    const __m256i t85 = XOR_256(v83, LOAD_256(rows + 2 * row + VEC(92)));
    const __m256i v86 = LOAD_256(rows + row + VEC(92));
    const __m256i t87 = XOR_256(t85, v86);
    const __m256i v88 = LOAD_256(rows + 3 * row + VEC(93)), v89 = LOAD_256(rows + VEC(93));
    const __m256i t90 = XOR_256(XOR_256(v88, v89), LOAD_256(rows + row + VEC(91)));
    const __m256i t91 = XOR_256(t87, PICK_PAIRS_256(q59, t90, 0x01));
    const __m256i t92 = XOR_256(q61, XOR_256(t91, PICK_PAIRS_256(q60, t91, 0x01)));
    const __m256i t93 = XOR_256(v88, LOAD_256(rows + 4 * row + VEC(93)));
    const __m256i t94 = XOR_256(v89, XOR_256(t93, LOAD_256(rows + 2 * row + VEC(93))));
    const __m256i t95 = PICK_PAIRS_256(q63, t94, 0x01);
    const __m256i t96 = XOR_256(q62, XOR_256(t95, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t95, 0x01)));
    const __m256i t97 = XOR_256(t92, PICK_PAIRS_256(q62, t96, 0x01));
    const __m256i t98 = XOR_256(XOR_256(t87, t97), LOAD_256(r + 2 * limb + VEC(45)));
    const __m256i t99 = XOR_256(XOR_256(t96, t97), LOAD_256(r + 3 * limb + VEC(45)));
    const __m256i t100 = XOR_256(t96, LOAD_256(r + 4 * limb + VEC(45)));
    STORE_256(r + VEC(92), t84);
    STORE_256(r + limb + VEC(92), t98);
    STORE_256(r + 2 * limb + VEC(92), t99);
    STORE_256(r + 3 * limb + VEC(92), t100);
    STORE_128(r + 4 * limb + VEC(92), LOW_HALF_128(v86));
    /* Vector 93 of c0, c1, c2, c3. */
    const __m256i v101 = LOAD_256(rows + VEC(93));
    const __m256i t102 = XOR_256(v101, LOAD_256(r + limb + VEC(46)));
    const __m256i t103 = XOR_256(v101, LOAD_256(rows + 2 * row + VEC(93)));
    const __m256i t104 = XOR_256(t103, LOAD_256(rows + row + VEC(93)));
    const __m256i v105 = LOAD_256(rows + 3 * row + VEC(94)), v106 = LOAD_256(rows + VEC(94));
    const __m256i t107 = PICK_PAIRS_256(t90, XOR_256(XOR_256(v105, v106), LOAD_256(rows + row + VEC(92))), 0x01);
    const __m256i t108 = XOR_256(t104, t107);
    const __m256i t109 = XOR_256(t92, XOR_256(t108, PICK_PAIRS_256(t91, t108, 0x01)));
    const __m256i t110 = XOR_256(v105, LOAD_256(rows + 4 * row + VEC(94)));
    const __m256i t111 = PICK_PAIRS_256(t94, XOR_256(v106, XOR_256(t110, LOAD_256(rows + 2 * row + VEC(94)))), 0x01);
    const __m256i t112 = XOR_256(t111, PICK_PAIRS_256(PICK_PAIRS_256(q63, t94, 0x01), t111, 0x01));
    const __m256i t113 = XOR_256(t96, t112), t114 = XOR_256(t109, PICK_PAIRS_256(t96, t113, 0x01));
    const __m256i t115 = XOR_256(XOR_256(t104, t114), LOAD_256(r + 2 * limb + VEC(46)));
    const __m256i t116 = XOR_256(XOR_256(t113, t114), LOAD_256(r + 3 * limb + VEC(46)));
    const __m256i t117 = XOR_256(t113, LOAD_256(r + 4 * limb + VEC(46)));
    STORE_256(r + VEC(93), t102);
    STORE_256(r + limb + VEC(93), t115);
    STORE_256(r + 2 * limb + VEC(93), t116);
    STORE_256(r + 3 * limb + VEC(93), t117);
}

/* out = the low 35851 bits of p xor (p >> 35851). */
KERNEL void hqc3_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(140); /* p from word 560 on, where x^35851 is bit 11 */
    /* The first 140 vectors of out, two in each turn. */
    for (size_t i = 0; i < 70; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 11);
        const __m256i t3 = SHIFT_LEFT_256(v1, 53);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 11);
        const __m256i t7 = SHIFT_LEFT_256(v5, 53);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last 1 word, with no bit from x^35851 on. */
    const __m256i t8 = WIDEN_256(LOAD_MASKED_128(p + VEC(140), 2));
    const __m256i t9 = WIDEN_256(LOAD_MASKED_128(upper + VEC(140), 2));
    const __m256i t10 = WIDEN_256(LOAD_MASKED_128(upper + VEC(140) + 1, 2));
    const __m256i t11 = SHIFT_RIGHT_256(t9, 11);
    const __m256i t12 = SHIFT_LEFT_256(t10, 53);
    const __m256i t13 = AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(hqc3_avx2_vpclmul_last_bits));
    STORE_MASKED_128(out + VEC(140), LOW_HALF_128(t13), 2);
}

/* out = a * b. */
KERNEL void hqc3_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 4 rows */
        row1 = VEC(48), /* from one row to the next */
        row2 = VEC(24), /* from one row to the next */
    };
    /* Split into 15 rows of 95 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 190 words */
    hqc3_avx2_vpclmul_evaluate_t3p_561_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(768); /* a after split 2, by K2: 15 rows of 95 words */
    for (size_t i = 0; i < 5; i++) {
        hqc3_avx2_vpclmul_evaluate_k2_190(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc3_avx2_vpclmul_clear_96(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc3_avx2_vpclmul_to_lanes_95(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(1152); /* b after split 1, by T3P: 5 rows of 190 words */
    hqc3_avx2_vpclmul_evaluate_t3p_561_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(768); /* b after split 2, by K2: 15 rows of 95 words */
    for (size_t i = 0; i < 5; i++) {
        hqc3_avx2_vpclmul_evaluate_k2_190(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc3_avx2_vpclmul_clear_96(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc3_avx2_vpclmul_to_lanes_95(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1076); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(768); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc3_avx2_vpclmul_mul_lanes_95(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc3_avx2_vpclmul_from_lanes_190(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(768); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc3_avx2_vpclmul_interpolate_k2_190(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1122 words */
    hqc3_avx2_vpclmul_interpolate_t3p_561_by2(product, products1);
    /* Reduce modulo x^35851 - 1. */
    hqc3_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void hqc3_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 4 rows */
        row1 = VEC(48), /* from one row to the next */
        row2 = VEC(24), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(384); /* b after split 1, by T3P: 5 rows of 190 words */
    hqc3_avx2_vpclmul_evaluate_t3p_561_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 95 words */
    for (size_t i = 0; i < 5; i++) {
        hqc3_avx2_vpclmul_evaluate_k2_190(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc3_avx2_vpclmul_clear_96(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc3_avx2_vpclmul_to_lanes_95(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc3_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 4 rows */
        row1 = VEC(48), /* from one row to the next */
        row2 = VEC(24), /* from one row to the next */
    };
    /* Split into 15 rows of 95 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 190 words */
    hqc3_avx2_vpclmul_evaluate_t3p_561_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(768); /* a after split 2, by K2: 15 rows of 95 words */
    for (size_t i = 0; i < 5; i++) {
        hqc3_avx2_vpclmul_evaluate_k2_190(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc3_avx2_vpclmul_clear_96(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc3_avx2_vpclmul_to_lanes_95(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1076); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(768); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc3_avx2_vpclmul_mul_lanes_95(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc3_avx2_vpclmul_from_lanes_190(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(768); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc3_avx2_vpclmul_interpolate_k2_190(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1122 words */
    hqc3_avx2_vpclmul_interpolate_t3p_561_by2(product, products1);
    /* Reduce modulo x^35851 - 1. */
    hqc3_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc3_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc3_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc3_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc3_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc3_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[5568 + 7 + 32];
    hqc3_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc3_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(HQC3_AVX2_VPCLMUL_STACK_BOUND(50304, 239808) - 384) / sizeof(__m256i)];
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

void hqc3_avx2_vpclmul_mul(
    uint64_t out[HQC3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC3_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC3_AVX2_VPCLMUL_WORDS]) {
    hqc3_avx2_vpclmul_touch_stack(HQC3_AVX2_VPCLMUL_STACK_BOUND(50304, 239808) - 384);
    hqc3_avx2_vpclmul_mul_on_stack(out, a, b);
    hqc3_avx2_vpclmul_wipe_stack();
}

void hqc3_avx2_vpclmul_mul_scratch(
    uint64_t out[HQC3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC3_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC3_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc3_avx2_vpclmul_touch_stack(HQC3_AVX2_VPCLMUL_STACK_BOUND(0, 194432));
    hqc3_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc3_avx2_vpclmul_prepare(void *prepared, const uint64_t b[HQC3_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc3_avx2_vpclmul_touch_stack(HQC3_AVX2_VPCLMUL_STACK_BOUND(0, 194432));
    hqc3_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc3_avx2_vpclmul_mul_prepared(
    uint64_t out[HQC3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC3_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    hqc3_avx2_vpclmul_touch_stack(HQC3_AVX2_VPCLMUL_STACK_BOUND(0, 194432));
    hqc3_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc3_avx2_vpclmul_scratch_bytes(void) {
    return HQC3_AVX2_VPCLMUL_SCRATCH_BYTES;
}
