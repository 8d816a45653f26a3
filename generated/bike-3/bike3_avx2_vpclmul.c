/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa avx2-vpclmul --lang c --prefix bike3_avx2_vpclmul
 *   --plan 'unroll(12) > lanes(T3P@128 K2) > T3P > K2^3 > {3: K3, 2: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(12) > lanes(T3P@128 K2) > T3P > K2^3 > {3: K3, 2: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike3_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE3_AVX2_VPCLMUL_GF2FORGE_ID) || \
    BIKE3_AVX2_VPCLMUL_BITS != 24659 || \
    BIKE3_AVX2_VPCLMUL_WORDS != 386 || \
    BIKE3_AVX2_VPCLMUL_OUT_WORDS != 386 || \
    BIKE3_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    BIKE3_AVX2_VPCLMUL_SCRATCH_BYTES != 31424 || \
    BIKE3_AVX2_VPCLMUL_PREPARED_BYTES != 8704 || \
    BIKE3_AVX2_VPCLMUL_GF2FORGE_ID != 672485088
#error "bike3_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE3_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^24659. */
static const uint64_t bike3_avx2_vpclmul_last_bits[4] = {
    0xffffffffffffffff, 0x000000000007ffff, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 386 words to 5 rows of 132, padded with zeros.
 * The limbs of x have 130, 130, 126 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 2) + (x2 << 4)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void bike3_avx2_vpclmul_evaluate_t3p_386_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(32) + 2, /* from one limb to the next: 130 words */
        row = VEC(33), /* from one row to the next */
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
    /* Vectors 1 to 28 of row0, row1, row2, row3, row4, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Vectors 29 to 32 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v31 = LOAD_256(x + VEC(29)), v32 = LOAD_256(x + 2 * limb + VEC(29));
    const __m256i t33 = XOR_256(v32, XOR_256(v31, LOAD_256(x + limb + VEC(29))));
    const __m256i t34 = XOR_256(LOAD_256(x + limb + VEC(28) + 2), LOAD_256(x + 2 * limb + VEC(28)));
    const __m256i t35 = XOR_256(v31, t34), t36 = XOR_256(t33, t34);
    STORE_256(rows + VEC(29), v31);
    STORE_256(rows + row + VEC(29), v32);
    STORE_256(rows + 2 * row + VEC(29), t33);
    STORE_256(rows + 3 * row + VEC(29), t35);
    STORE_256(rows + 4 * row + VEC(29), t36);
    const __m256i v37 = LOAD_256(x + VEC(30)), v38 = LOAD_256(x + 2 * limb + VEC(30));
    const __m256i t39 = XOR_256(v38, XOR_256(v37, LOAD_256(x + limb + VEC(30))));
    const __m256i t40 = XOR_256(LOAD_256(x + limb + VEC(29) + 2), LOAD_256(x + 2 * limb + VEC(29)));
    const __m256i t41 = XOR_256(v37, t40), t42 = XOR_256(t39, t40);
    STORE_256(rows + VEC(30), v37);
    STORE_256(rows + row + VEC(30), v38);
    STORE_256(rows + 2 * row + VEC(30), t39);
    STORE_256(rows + 3 * row + VEC(30), t41);
    STORE_256(rows + 4 * row + VEC(30), t42);
    const __m256i v43 = LOAD_256(x + VEC(31));
    const __m256i t44 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(31)));
    const __m256i t45 = XOR_256(t44, XOR_256(v43, LOAD_256(x + limb + VEC(31))));
    const __m256i t46 = XOR_256(LOAD_256(x + limb + VEC(30) + 2), LOAD_256(x + 2 * limb + VEC(30)));
    const __m256i t47 = XOR_256(v43, t46), t48 = XOR_256(t45, t46);
    STORE_256(rows + VEC(31), v43);
    STORE_256(rows + row + VEC(31), t44);
    STORE_256(rows + 2 * row + VEC(31), t45);
    STORE_256(rows + 3 * row + VEC(31), t47);
    STORE_256(rows + 4 * row + VEC(31), t48);
    const __m256i t49 = WIDEN_256(LOAD_128(x + VEC(32)));
    const __m256i t50 = XOR_256(t49, WIDEN_256(LOAD_128(x + limb + VEC(32))));
    const __m256i v51 = LOAD_256(x + limb + VEC(31) + 2);
    const __m256i t52 = XOR_256(v51, WIDEN_256(LOAD_128(x + 2 * limb + VEC(31))));
    const __m256i t53 = XOR_256(t49, t52), t54 = XOR_256(t50, t52);
    STORE_256(rows + VEC(32), t49);
    STORE_256(rows + row + VEC(32), ZERO_256());
    STORE_256(rows + 2 * row + VEC(32), t50);
    STORE_256(rows + 3 * row + VEC(32), t53);
    STORE_256(rows + 4 * row + VEC(32), t54);
}

/* Karatsuba 2-way: 132 words to 3 rows of 66, padded with zeros.
 * The limbs of x have 66, 66 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike3_avx2_vpclmul_evaluate_k2_132(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(16) + 2, /* from one limb to the next: 66 words */
        row = VEC(17), /* from one row to the next */
    };
    /* Vectors 0 to 15 of row0, row1, row2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vector 16 of row0, row1, row2; zeros stand beyond the ends of x0, x1. */
    const __m256i t12 = WIDEN_256(LOAD_128(x + VEC(16))), t13 = WIDEN_256(LOAD_128(x + limb + VEC(16)));
    const __m256i t14 = XOR_256(t12, t13);
    STORE_256(rows + VEC(16), t12);
    STORE_256(rows + row + VEC(16), t13);
    STORE_256(rows + 2 * row + VEC(16), t14);
}

/* Zero 68 words: the rows of the idle lanes. */
KERNEL void bike3_avx2_vpclmul_clear_68(uint64_t *rows) {
    /* Vectors 0 to 16 of rows. */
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
}

/* Put each of 4 rows of 66 words in a lane. */
KERNEL void bike3_avx2_vpclmul_to_lanes_66(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(17), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 16; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(16)), LOAD_128(source + 2 * row + VEC(16)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(16)), LOAD_128(source + 3 * row + VEC(16)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 16 * square, t10);
    STORE_256(target + 16 * square + VEC(1), t11);
}

/* r = a * b, of 12 words in each of 4 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 24 words in each of 4 lanes, by K2. r is 48 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike3_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    bike3_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    bike3_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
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

/* r = a * b, of 11 words in each of 4 lanes, by K2^2 > {3: K3, 2: K2}, in registers. r is 22 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m256i t59 = UNPACK_LOW_256(m57, m58);
    const __m256i t60 = XOR_256(t54, t59), t61 = XOR_256(t44, XOR_256(t52, t60));
    const __m256i t62 = UNPACK_HIGH_256(m57, m58);
    const __m256i t63 = XOR_256(t62, t60), t64 = XOR_256(t52, t63);
    const __m256i t65 = XOR_256(v40, v48), t66 = XOR_256(v41, v49);
    const __m256i m67 = CLMUL_256(t65, t66, 0x00), m68 = CLMUL_256(t65, t66, 0x11);
    const __m256i t69 = XOR_256(t39, XOR_256(UNPACK_LOW_256(m67, m68), t53)), t70 = XOR_256(t26, t69);
    const __m256i t71 = XOR_256(UNPACK_HIGH_256(m67, m68), t61), t72 = XOR_256(v40, v55);
    const __m256i t73 = XOR_256(v41, v56);
    const __m256i m74 = CLMUL_256(t72, t73, 0x00), m75 = CLMUL_256(t72, t73, 0x11);
    const __m256i t76 = XOR_256(t19, XOR_256(UNPACK_LOW_256(m74, m75), t71)), t77 = XOR_256(t32, t76);
    const __m256i t78 = XOR_256(t62, t76), t79 = XOR_256(UNPACK_HIGH_256(m74, m75), t64);
    const __m256i t80 = XOR_256(v48, v55), t81 = XOR_256(v49, v56);
    const __m256i m82 = CLMUL_256(t80, t81, 0x00), m83 = CLMUL_256(t80, t81, 0x11);
    const __m256i t84 = XOR_256(UNPACK_LOW_256(m82, m83), t79), t85 = XOR_256(t84, t45);
    const __m256i t86 = XOR_256(UNPACK_HIGH_256(m82, m83), t63), t87 = XOR_256(t86, t69);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t88 = XOR_256(v0, v40), t89 = XOR_256(v1, v41);
    const __m256i m90 = CLMUL_256(t88, t89, 0x00), m91 = CLMUL_256(t88, t89, 0x11);
    const __m256i t92 = UNPACK_LOW_256(m90, m91);
    const __m256i t93 = XOR_256(t92, t46);
    STORE_256(r + VEC(3), t93);
    const __m256i t94 = UNPACK_HIGH_256(m90, m91);
    const __m256i t95 = XOR_256(v6, v48), t96 = XOR_256(v7, v49);
    const __m256i m97 = CLMUL_256(t95, t96, 0x00), m98 = CLMUL_256(t95, t96, 0x11);
    const __m256i t99 = XOR_256(t94, UNPACK_LOW_256(m97, m98)), t100 = XOR_256(t92, t99);
    const __m256i t101 = UNPACK_HIGH_256(m97, m98);
    const __m256i t102 = XOR_256(v13, v55), t103 = XOR_256(v14, v56);
    const __m256i m104 = CLMUL_256(t102, t103, 0x00), m105 = CLMUL_256(t102, t103, 0x11);
    const __m256i t106 = XOR_256(t101, UNPACK_LOW_256(m104, m105));
    const __m256i t107 = XOR_256(t92, XOR_256(t99, t106));
    const __m256i t108 = UNPACK_HIGH_256(m104, m105);
    const __m256i t109 = XOR_256(t108, t106), t110 = XOR_256(t99, t109);
    const __m256i t111 = XOR_256(t108, t78), t112 = XOR_256(t88, t95);
    const __m256i t113 = XOR_256(t89, t96);
    const __m256i m114 = CLMUL_256(t112, t113, 0x00), m115 = CLMUL_256(t112, t113, 0x11);
    const __m256i t116 = XOR_256(XOR_256(UNPACK_LOW_256(m114, m115), t100), t70);
    STORE_256(r + VEC(4), t116);
    const __m256i t117 = XOR_256(UNPACK_HIGH_256(m114, m115), t107), t118 = XOR_256(t88, t102);
    const __m256i t119 = XOR_256(t89, t103);
    const __m256i m120 = CLMUL_256(t118, t119, 0x00), m121 = CLMUL_256(t118, t119, 0x11);
    const __m256i t122 = XOR_256(XOR_256(UNPACK_LOW_256(m120, m121), t117), t77);
    STORE_256(r + VEC(5), t122);
    const __m256i t123 = XOR_256(UNPACK_HIGH_256(m120, m121), t110), t124 = XOR_256(t95, t102);
    const __m256i t125 = XOR_256(t96, t103);
    const __m256i m126 = CLMUL_256(t124, t125, 0x00), m127 = CLMUL_256(t124, t125, 0x11);
    const __m256i t128 = XOR_256(XOR_256(UNPACK_LOW_256(m126, m127), t123), t85);
    const __m256i t129 = XOR_256(XOR_256(UNPACK_HIGH_256(m126, m127), t109), t87);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const __m256i v130 = LOAD_256(a + VEC(6)), v131 = LOAD_256(b + VEC(6));
    const __m256i m132 = CLMUL_256(v130, v131, 0x00), m133 = CLMUL_256(v130, v131, 0x11);
    const __m256i t134 = UNPACK_LOW_256(m132, m133);
    const __m256i t135 = XOR_256(t128, t134), t136 = XOR_256(t4, t135);
    const __m256i t137 = UNPACK_HIGH_256(m132, m133);
    const __m256i v138 = LOAD_256(a + VEC(7)), v139 = LOAD_256(b + VEC(7));
    const __m256i m140 = CLMUL_256(v138, v139, 0x00), m141 = CLMUL_256(v138, v139, 0x11);
    const __m256i t142 = XOR_256(t137, UNPACK_LOW_256(m140, m141)), t143 = XOR_256(t134, t142);
    const __m256i t144 = UNPACK_HIGH_256(m140, m141);
    const __m256i v145 = LOAD_256(a + VEC(8)), v146 = LOAD_256(b + VEC(8));
    const __m256i m147 = CLMUL_256(v145, v146, 0x00), m148 = CLMUL_256(v145, v146, 0x11);
    const __m256i t149 = UNPACK_LOW_256(m147, m148);
    const __m256i t150 = XOR_256(t144, t149), t151 = XOR_256(t134, XOR_256(t142, t150));
    const __m256i t152 = UNPACK_HIGH_256(m147, m148);
    const __m256i t153 = XOR_256(t152, t150), t154 = XOR_256(t142, t153);
    const __m256i t155 = XOR_256(v130, v138), t156 = XOR_256(v131, v139);
    const __m256i m157 = CLMUL_256(t155, t156, 0x00), m158 = CLMUL_256(t155, t156, 0x11);
    const __m256i t159 = XOR_256(UNPACK_LOW_256(m157, m158), t143), t160 = XOR_256(t129, t159);
    const __m256i t161 = XOR_256(t26, t160), t162 = XOR_256(UNPACK_HIGH_256(m157, m158), t151);
    const __m256i t163 = XOR_256(v130, v145), t164 = XOR_256(v131, v146);
    const __m256i m165 = CLMUL_256(t163, t164, 0x00), m166 = CLMUL_256(t163, t164, 0x11);
    const __m256i t167 = XOR_256(UNPACK_LOW_256(m165, m166), t162), t168 = XOR_256(t111, t167);
    const __m256i t169 = XOR_256(t32, t168), t170 = XOR_256(UNPACK_HIGH_256(m165, m166), t154);
    const __m256i t171 = XOR_256(v138, v145), t172 = XOR_256(v139, v146);
    const __m256i m173 = CLMUL_256(t171, t172, 0x00), m174 = CLMUL_256(t171, t172, 0x11);
    const __m256i t175 = XOR_256(UNPACK_LOW_256(m173, m174), t170);
    const __m256i t176 = XOR_256(UNPACK_HIGH_256(m173, m174), t153);
    /* Sub-product p1/p1, of 2 vectors, by K2. */
    const __m256i v177 = LOAD_256(a + VEC(9)), v178 = LOAD_256(b + VEC(9));
    const __m256i m179 = CLMUL_256(v177, v178, 0x00), m180 = CLMUL_256(v177, v178, 0x11);
    const __m256i t181 = UNPACK_LOW_256(m179, m180);
    const __m256i t182 = XOR_256(t175, t181), t183 = XOR_256(t134, t182);
    const __m256i t184 = UNPACK_HIGH_256(m179, m180);
    const __m256i v185 = LOAD_256(a + VEC(10)), v186 = LOAD_256(b + VEC(10));
    const __m256i m187 = CLMUL_256(v185, v186, 0x00), m188 = CLMUL_256(v185, v186, 0x11);
    const __m256i t189 = XOR_256(t184, UNPACK_LOW_256(m187, m188)), t190 = XOR_256(t181, t189);
    const __m256i t191 = UNPACK_HIGH_256(m187, m188);
    const __m256i t192 = XOR_256(t191, t189), t193 = XOR_256(t191, t182);
    STORE_256(r + VEC(21), t191);
    const __m256i t194 = XOR_256(v177, v185), t195 = XOR_256(v178, v186);
    const __m256i m196 = CLMUL_256(t194, t195, 0x00), m197 = CLMUL_256(t194, t195, 0x11);
    const __m256i t198 = XOR_256(t176, XOR_256(UNPACK_LOW_256(m196, m197), t190));
    const __m256i t199 = XOR_256(t159, t198);
    const __m256i t200 = XOR_256(t152, XOR_256(UNPACK_HIGH_256(m196, m197), t192));
    const __m256i t201 = XOR_256(t167, t200), t202 = XOR_256(t152, t200);
    const __m256i t203 = XOR_256(t202, t168);
    STORE_256(r + VEC(20), t202);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const __m256i t204 = XOR_256(v130, v177), t205 = XOR_256(v131, v178);
    const __m256i m206 = CLMUL_256(t204, t205, 0x00), m207 = CLMUL_256(t204, t205, 0x11);
    const __m256i t208 = UNPACK_LOW_256(m206, m207);
    const __m256i t209 = XOR_256(t84, XOR_256(t208, t183)), t210 = XOR_256(t93, t209);
    const __m256i t211 = XOR_256(t191, t209);
    const __m256i t212 = UNPACK_HIGH_256(m206, m207);
    const __m256i t213 = XOR_256(v138, v185), t214 = XOR_256(v139, v186);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = XOR_256(t212, UNPACK_LOW_256(m215, m216)), t218 = XOR_256(t208, t217);
    const __m256i t219 = XOR_256(t149, UNPACK_HIGH_256(m215, m216));
    const __m256i t220 = XOR_256(t208, XOR_256(t217, t219)), t221 = XOR_256(t152, t219);
    const __m256i t222 = XOR_256(t217, t221), t223 = XOR_256(t204, t213);
    const __m256i t224 = XOR_256(t205, t214);
    const __m256i m225 = CLMUL_256(t223, t224, 0x00), m226 = CLMUL_256(t223, t224, 0x11);
    const __m256i t227 = XOR_256(t86, XOR_256(XOR_256(UNPACK_LOW_256(m225, m226), t218), t199));
    const __m256i t228 = XOR_256(t116, t227), t229 = XOR_256(UNPACK_HIGH_256(m225, m226), t220);
    const __m256i t230 = XOR_256(v145, t204), t231 = XOR_256(v146, t205);
    const __m256i m232 = CLMUL_256(t230, t231, 0x00), m233 = CLMUL_256(t230, t231, 0x11);
    const __m256i t234 = XOR_256(t62, XOR_256(XOR_256(UNPACK_LOW_256(m232, m233), t229), t201));
    const __m256i t235 = XOR_256(t122, t234);
    STORE_256(r + VEC(17), XOR_256(t62, t234));
    const __m256i t236 = XOR_256(UNPACK_HIGH_256(m232, m233), t222), t237 = XOR_256(v145, t213);
    const __m256i t238 = XOR_256(v146, t214);
    const __m256i m239 = CLMUL_256(t237, t238, 0x00), m240 = CLMUL_256(t237, t238, 0x11);
    const __m256i t241 = XOR_256(XOR_256(UNPACK_LOW_256(m239, m240), t236), t193);
    const __m256i t242 = XOR_256(t241, t135);
    STORE_256(r + VEC(18), t241);
    const __m256i t243 = XOR_256(XOR_256(UNPACK_HIGH_256(m239, m240), t221), t198);
    const __m256i t244 = XOR_256(t243, t160);
    STORE_256(r + VEC(19), t243);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t245 = XOR_256(v0, v130), t246 = XOR_256(v1, v131);
    const __m256i m247 = CLMUL_256(t245, t246, 0x00), m248 = CLMUL_256(t245, t246, 0x11);
    const __m256i t249 = UNPACK_LOW_256(m247, m248);
    STORE_256(r + VEC(6), XOR_256(t249, t136));
    const __m256i t250 = UNPACK_HIGH_256(m247, m248);
    const __m256i t251 = XOR_256(v6, v138), t252 = XOR_256(v7, v139);
    const __m256i m253 = CLMUL_256(t251, t252, 0x00), m254 = CLMUL_256(t251, t252, 0x11);
    const __m256i t255 = XOR_256(t250, UNPACK_LOW_256(m253, m254)), t256 = XOR_256(t249, t255);
    const __m256i t257 = UNPACK_HIGH_256(m253, m254);
    const __m256i t258 = XOR_256(v13, v145), t259 = XOR_256(v14, v146);
    const __m256i m260 = CLMUL_256(t258, t259, 0x00), m261 = CLMUL_256(t258, t259, 0x11);
    const __m256i t262 = XOR_256(t257, UNPACK_LOW_256(m260, m261));
    const __m256i t263 = XOR_256(t249, XOR_256(t255, t262));
    const __m256i t264 = UNPACK_HIGH_256(m260, m261);
    const __m256i t265 = XOR_256(t264, t262), t266 = XOR_256(t255, t265);
    const __m256i t267 = XOR_256(t245, t251), t268 = XOR_256(t246, t252);
    const __m256i m269 = CLMUL_256(t267, t268, 0x00), m270 = CLMUL_256(t267, t268, 0x11);
    const __m256i t271 = XOR_256(UNPACK_LOW_256(m269, m270), t256);
    STORE_256(r + VEC(7), XOR_256(t271, t161));
    const __m256i t272 = XOR_256(UNPACK_HIGH_256(m269, m270), t263), t273 = XOR_256(t245, t258);
    const __m256i t274 = XOR_256(t246, t259);
    const __m256i m275 = CLMUL_256(t273, t274, 0x00), m276 = CLMUL_256(t273, t274, 0x11);
    const __m256i t277 = XOR_256(UNPACK_LOW_256(m275, m276), t272);
    STORE_256(r + VEC(8), XOR_256(t277, t169));
    const __m256i t278 = XOR_256(UNPACK_HIGH_256(m275, m276), t266), t279 = XOR_256(t251, t258);
    const __m256i t280 = XOR_256(t252, t259);
    const __m256i m281 = CLMUL_256(t279, t280, 0x00), m282 = CLMUL_256(t279, t280, 0x11);
    const __m256i t283 = XOR_256(UNPACK_LOW_256(m281, m282), t278);
    const __m256i t284 = XOR_256(UNPACK_HIGH_256(m281, m282), t265);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t285 = XOR_256(v40, v177), t286 = XOR_256(v41, v178);
    const __m256i m287 = CLMUL_256(t285, t286, 0x00), m288 = CLMUL_256(t285, t286, 0x11);
    const __m256i t289 = UNPACK_LOW_256(m287, m288);
    const __m256i t290 = XOR_256(t283, t289), t291 = XOR_256(t249, t290);
    const __m256i t292 = UNPACK_HIGH_256(m287, m288);
    const __m256i t293 = XOR_256(v48, v185), t294 = XOR_256(v49, v186);
    const __m256i m295 = CLMUL_256(t293, t294, 0x00), m296 = CLMUL_256(t293, t294, 0x11);
    const __m256i t297 = XOR_256(t292, UNPACK_LOW_256(m295, m296)), t298 = XOR_256(t289, t297);
    const __m256i t299 = XOR_256(t59, UNPACK_HIGH_256(m295, m296));
    const __m256i t300 = XOR_256(t289, XOR_256(t297, t299)), t301 = XOR_256(t62, t299);
    const __m256i t302 = XOR_256(t297, t301), t303 = XOR_256(t285, t293);
    const __m256i t304 = XOR_256(t286, t294);
    const __m256i m305 = CLMUL_256(t303, t304, 0x00), m306 = CLMUL_256(t303, t304, 0x11);
    const __m256i t307 = XOR_256(t284, XOR_256(UNPACK_LOW_256(m305, m306), t298));
    const __m256i t308 = XOR_256(t271, t307), t309 = XOR_256(UNPACK_HIGH_256(m305, m306), t300);
    const __m256i t310 = XOR_256(v55, t285), t311 = XOR_256(v56, t286);
    const __m256i m312 = CLMUL_256(t310, t311, 0x00), m313 = CLMUL_256(t310, t311, 0x11);
    const __m256i t314 = XOR_256(t264, XOR_256(UNPACK_LOW_256(m312, m313), t309));
    const __m256i t315 = XOR_256(t277, t314), t316 = XOR_256(t62, t314);
    const __m256i t317 = XOR_256(UNPACK_HIGH_256(m312, m313), t302), t318 = XOR_256(v55, t293);
    const __m256i t319 = XOR_256(v56, t294);
    const __m256i m320 = CLMUL_256(t318, t319, 0x00), m321 = CLMUL_256(t318, t319, 0x11);
    const __m256i t322 = XOR_256(UNPACK_LOW_256(m320, m321), t317), t323 = XOR_256(t322, t290);
    STORE_256(r + VEC(15), XOR_256(t322, t211));
    const __m256i t324 = XOR_256(UNPACK_HIGH_256(m320, m321), t301), t325 = XOR_256(t324, t307);
    STORE_256(r + VEC(16), XOR_256(t324, t227));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t326 = XOR_256(t245, t285), t327 = XOR_256(t246, t286);
    const __m256i m328 = CLMUL_256(t326, t327, 0x00), m329 = CLMUL_256(t326, t327, 0x11);
    const __m256i t330 = UNPACK_LOW_256(m328, m329);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t330, t291), t210));
    const __m256i t331 = UNPACK_HIGH_256(m328, m329);
    const __m256i t332 = XOR_256(t251, t293), t333 = XOR_256(t252, t294);
    const __m256i m334 = CLMUL_256(t332, t333, 0x00), m335 = CLMUL_256(t332, t333, 0x11);
    const __m256i t336 = XOR_256(t331, UNPACK_LOW_256(m334, m335)), t337 = XOR_256(t330, t336);
    const __m256i t338 = UNPACK_HIGH_256(m334, m335);
    const __m256i t339 = XOR_256(v55, t258), t340 = XOR_256(v56, t259);
    const __m256i m341 = CLMUL_256(t339, t340, 0x00), m342 = CLMUL_256(t339, t340, 0x11);
    const __m256i t343 = XOR_256(t338, UNPACK_LOW_256(m341, m342));
    const __m256i t344 = XOR_256(t330, XOR_256(t336, t343));
    const __m256i t345 = UNPACK_HIGH_256(m341, m342);
    const __m256i t346 = XOR_256(t345, t343), t347 = XOR_256(t336, t346);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t345, t316), t203));
    const __m256i t348 = XOR_256(t326, t332), t349 = XOR_256(t327, t333);
    const __m256i m350 = CLMUL_256(t348, t349, 0x00), m351 = CLMUL_256(t348, t349, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m350, m351), t337), t308), t228));
    const __m256i t352 = XOR_256(UNPACK_HIGH_256(m350, m351), t344), t353 = XOR_256(t326, t339);
    const __m256i t354 = XOR_256(t327, t340);
    const __m256i m355 = CLMUL_256(t353, t354, 0x00), m356 = CLMUL_256(t353, t354, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m355, m356), t352), t315), t235));
    const __m256i t357 = XOR_256(UNPACK_HIGH_256(m355, m356), t347), t358 = XOR_256(t332, t339);
    const __m256i t359 = XOR_256(t333, t340);
    const __m256i m360 = CLMUL_256(t358, t359, 0x00), m361 = CLMUL_256(t358, t359, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m360, m361), t357), t323), t242));
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m360, m361), t346), t325), t244));
}

/* r = a * b, of 22 words in each of 4 lanes, by K2. r is 44 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(11) }; /* from one limb to the next: 11 vectors */
    /* Evaluate. The limbs have 11, 11 vectors. */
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
    /* Vector 10 of a01, b01. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(10)), LOAD_256(a + limb + VEC(10)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(10)), LOAD_256(b + limb + VEC(10)));
    STORE_256(a01 + VEC(10), t4);
    STORE_256(b01 + VEC(10), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 22 vectors */
    bike3_avx2_vpclmul_mul_lanes_11(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    bike3_avx2_vpclmul_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 22 vectors */
    bike3_avx2_vpclmul_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vector 10 of r1, r2. */
    const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t17 = XOR_256(t15, LOAD_256(p1 + limb + VEC(10)));
    const __m256i t18 = XOR_256(t17, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t16);
    STORE_256(r + 2 * limb + VEC(10), t18);
}

/* r = a * b, of 66 words in each of 4 lanes, by T3P. r is 132 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_66(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(22) }; /* from one limb to the next: 22 vectors */
    /* Evaluate. The limbs have 22, 22, 22 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 22 vectors */
    uint64_t *const a_y1 = r + VEC(22); /* a0 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const a_y2 = r + VEC(46); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const b012 = r + VEC(70); /* b0 + b1 + b2: 22 vectors */
    uint64_t *const b_y1 = r + VEC(92); /* b0 + (b1 << 1) + (b2 << 2): 24 vectors */
    uint64_t *const b_y2 = scratch + VEC(96); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 24 vectors */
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
    /* Vectors 22 to 23 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(21)), LOAD_256(a + 2 * limb + VEC(20)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(21)), LOAD_256(b + 2 * limb + VEC(20)));
    STORE_256(a_y1 + VEC(22), t38);
    STORE_256(a_y2 + VEC(22), t38);
    STORE_256(b_y1 + VEC(22), t39);
    STORE_256(b_y2 + VEC(22), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(21)), v41 = LOAD_256(b + 2 * limb + VEC(21));
    STORE_256(a_y1 + VEC(23), v40);
    STORE_256(a_y2 + VEC(23), v40);
    STORE_256(b_y1 + VEC(23), v41);
    STORE_256(b_y2 + VEC(23), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 48 vectors */
    uint64_t *const rest = scratch + VEC(48); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_24(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(48); /* a_y2 * b_y2: 48 vectors */
    uint64_t *const rest_2 = scratch + VEC(120); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_24(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(96); /* a0 * b0: 44 vectors */
    uint64_t *const rest_3 = scratch + VEC(140); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_22(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(140); /* a012 * b012: 44 vectors */
    uint64_t *const rest_4 = scratch + VEC(184); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_22(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(88); /* a2 * b2: 44 vectors */
    bike3_avx2_vpclmul_mul_lanes_22(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 22)
     *   c1 = u0 + u2 + (low(c2) << 22)
     *   c2 = u2 + u1 + (low(c3) << 22)
     *   c3 = u1 + (low(c4) << 22)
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
    /* Vectors 3 to 20 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 9; i++) {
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
    /* Vector 21 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(21));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(21))), LOAD_256(p2 + VEC(21)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(22)), v97 = LOAD_256(p0 + VEC(22));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(18)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(22))), LOAD_256(p012 + VEC(22)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(21), v94);
    STORE_256(r + limb + VEC(21), t100);
    STORE_256(r + 2 * limb + VEC(21), t103);
    STORE_256(r + 3 * limb + VEC(21), t102);
    /* Vectors 22 to 41 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 10; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(22));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(22)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(22)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(23));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(23));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(19))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(23)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(23));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(22), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(22), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(22), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(22), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(23)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(24));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(24));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(20))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(24)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(24)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(23), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(23), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(23), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(23), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 42 to 43 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(42));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(20)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(42))), LOAD_256(p2 + VEC(42)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(43)), v137 = LOAD_256(p0 + VEC(43));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(39)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(20)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(43))), LOAD_256(p012 + VEC(43)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(20)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(20)));
    STORE_256(r + VEC(42), t134);
    STORE_256(r + limb + VEC(42), t140);
    STORE_256(r + 2 * limb + VEC(42), t143);
    STORE_256(r + 3 * limb + VEC(42), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(43));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(21)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(43))), LOAD_256(p2 + VEC(43)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(44));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(40))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(21)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(44))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(21)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(21)));
    STORE_256(r + VEC(43), t146);
    STORE_256(r + limb + VEC(43), t150);
    STORE_256(r + 2 * limb + VEC(43), t152);
    STORE_256(r + 3 * limb + VEC(43), t153);
}

/* Take 4 rows of 132 words out of their lanes. */
KERNEL void bike3_avx2_vpclmul_from_lanes_132(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(34), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 33; i++) {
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

/* Karatsuba 2-way: the products of 3 rows to one of 264 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike3_avx2_vpclmul_interpolate_k2_132(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(16) + 2, /* from one limb to the next: 66 words */
        row = VEC(34), /* from one row to the next */
    };
    /* Vectors 0 to 15 of r0, r1, r2, r3, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vector 16 of r0, r1, r2, r3; only a part is left of r0, r1, r2, r3; zeros stand beyond the ends
     * of row0.0, row0.1, row1.0, row1.1, row2.0, row2.1. */
    const __m256i t20 = WIDEN_256(LOAD_128(rows + VEC(16)));
    const __m256i t21 = WIDEN_256(LOAD_128(rows + limb + VEC(16)));
    const __m256i t22 = XOR_256(t21, WIDEN_256(LOAD_128(rows + row + VEC(16)))), t23 = XOR_256(t20, t22);
    const __m256i t24 = XOR_256(t23, WIDEN_256(LOAD_128(rows + 2 * row + VEC(16))));
    const __m256i t25 = WIDEN_256(LOAD_128(rows + row + limb + VEC(16)));
    const __m256i t26 = XOR_256(t22, t25);
    const __m256i t27 = XOR_256(t26, WIDEN_256(LOAD_128(rows + 2 * row + limb + VEC(16))));
    STORE_128(r + VEC(16), LOW_HALF_128(t20));
    STORE_128(r + limb + VEC(16), LOW_HALF_128(t24));
    STORE_128(r + 2 * limb + VEC(16), LOW_HALF_128(t27));
    STORE_128(r + 3 * limb + VEC(16), LOW_HALF_128(t25));
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 772 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 2), 2)
 *   u2 = over(((row3 + row0 + (row1 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row0 + (low(c1) << 130)
 *   c1 = u0 + u2 + (low(c2) << 130)
 *   c2 = u2 + u1 + (low(c3) << 130)
 *   c3 = u1 + (low(c4) << 130)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike3_avx2_vpclmul_interpolate_t3p_386_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(32) + 2, /* from one limb to the next: 130 words */
        row = VEC(66), /* from one row to the next */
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
    /* Vectors 1 to 30 of c0, c1, c2, c3, c4, in 15 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 15; i++) {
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
    /* Vector 31 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + VEC(31));
    const __m256i t60 = XOR_256(v59, LOAD_256(rows + 2 * row + VEC(31)));
    const __m256i v61 = LOAD_256(rows + row + VEC(31));
    const __m256i t62 = XOR_256(t60, v61);
    const __m256i v63 = LOAD_256(rows + 3 * row + VEC(32)), v64 = LOAD_256(rows + VEC(32));
    const __m256i t65 = XOR_256(XOR_256(v63, v64), LOAD_256(rows + row + VEC(30)));
    const __m256i t66 = XOR_256(t62, PICK_PAIRS_256(q21, t65, 0x01));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(v63, LOAD_256(rows + 4 * row + VEC(32)));
    const __m256i t69 = XOR_256(v64, XOR_256(t68, LOAD_256(rows + 2 * row + VEC(32))));
    const __m256i t70 = PICK_PAIRS_256(q25, t69, 0x01);
    const __m256i t71 = XOR_256(q24, XOR_256(t70, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t70, 0x01)));
    const __m256i t72 = XOR_256(t67, PICK_PAIRS_256(q24, t71, 0x01)), t73 = XOR_256(t62, t72);
    const __m256i t74 = XOR_256(t71, t72);
    STORE_256(r + VEC(31), v59);
    STORE_256(r + limb + VEC(31), t73);
    STORE_256(r + 2 * limb + VEC(31), t74);
    STORE_256(r + 3 * limb + VEC(31), t71);
    STORE_256(r + 4 * limb + VEC(31), v61);
    /* Vector 32 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v75 = LOAD_256(rows + VEC(32)), v76 = LOAD_256(r + limb);
    const __m256i t77 = ZERO_256();
    const __m256i t78 = XOR_256(v75, PICK_PAIRS_256(t77, v76, 0x01));
    const __m256i t79 = XOR_256(v75, LOAD_256(rows + 2 * row + VEC(32)));
    const __m256i v80 = LOAD_256(rows + row + VEC(32));
    const __m256i t81 = XOR_256(t79, v80);
    const __m256i v82 = LOAD_256(rows + 3 * row + VEC(33)), v83 = LOAD_256(rows + VEC(33));
    const __m256i t84 = XOR_256(XOR_256(v82, v83), LOAD_256(rows + row + VEC(31)));
    const __m256i t85 = XOR_256(t81, PICK_PAIRS_256(t65, t84, 0x01));
    const __m256i t86 = XOR_256(t67, XOR_256(t85, PICK_PAIRS_256(t66, t85, 0x01)));
    const __m256i t87 = XOR_256(v82, LOAD_256(rows + 4 * row + VEC(33)));
    const __m256i t88 = XOR_256(v83, XOR_256(t87, LOAD_256(rows + 2 * row + VEC(33))));
    const __m256i t89 = PICK_PAIRS_256(t69, t88, 0x01);
    const __m256i t90 = XOR_256(t71, XOR_256(t89, PICK_PAIRS_256(PICK_PAIRS_256(q25, t69, 0x01), t89, 0x01)));
    const __m256i t91 = XOR_256(t86, PICK_PAIRS_256(t71, t90, 0x01)), t92 = XOR_256(t81, t91);
    const __m256i t93 = XOR_256(t92, PICK_PAIRS_256(t77, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t94 = XOR_256(t90, t91);
    const __m256i t95 = XOR_256(t94, PICK_PAIRS_256(t77, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t96 = XOR_256(t90, PICK_PAIRS_256(t77, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(32), t78);
    STORE_256(r + limb + VEC(32), t93);
    STORE_256(r + 2 * limb + VEC(32), t95);
    STORE_256(r + 3 * limb + VEC(32), t96);
    STORE_256(r + 4 * limb + VEC(32), v80);
    /* Vectors 33 to 62 of c0, c1, c2, c3, c4, in 30 turns. Terms that a later turn needs are carried. */
    __m256i q97 = t84;
    __m256i q98 = t85;
    __m256i q99 = t86;
    __m256i q100 = t90;
    __m256i q101 = t88;
    __m256i q102 = t69;
    for (size_t i = 0; i < 30; i++) {
        const __m256i v103 = LOAD_256(rows + VEC(i) + VEC(33));
        const __m256i t104 = XOR_256(v103, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t105 = XOR_256(v103, LOAD_256(rows + 2 * row + VEC(i) + VEC(33)));
        const __m256i v106 = LOAD_256(rows + row + VEC(i) + VEC(33));
        const __m256i t107 = XOR_256(t105, v106);
        const __m256i v108 = LOAD_256(rows + 3 * row + VEC(i) + VEC(34));
        const __m256i v109 = LOAD_256(rows + VEC(i) + VEC(34));
        const __m256i t110 = XOR_256(XOR_256(v108, v109), LOAD_256(rows + row + VEC(i) + VEC(32)));
        const __m256i t111 = XOR_256(t107, PICK_PAIRS_256(q97, t110, 0x01));
        const __m256i t112 = XOR_256(XOR_256(t111, PICK_PAIRS_256(q98, t111, 0x01)), q99);
        const __m256i t113 = XOR_256(v108, LOAD_256(rows + 4 * row + VEC(i) + VEC(34)));
        const __m256i t114 = XOR_256(v109, XOR_256(t113, LOAD_256(rows + 2 * row + VEC(i) + VEC(34))));
        const __m256i t115 = PICK_PAIRS_256(q101, t114, 0x01);
        const __m256i t116 = XOR_256(t115, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t115, 0x01));
        const __m256i t117 = XOR_256(q100, t116), t118 = XOR_256(t112, PICK_PAIRS_256(q100, t117, 0x01));
        const __m256i t119 = XOR_256(XOR_256(t107, t118), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t120 = XOR_256(XOR_256(t117, t118), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t121 = XOR_256(t117, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(33), t104);
        STORE_256(r + limb + VEC(i) + VEC(33), t119);
        STORE_256(r + 2 * limb + VEC(i) + VEC(33), t120);
        STORE_256(r + 3 * limb + VEC(i) + VEC(33), t121);
        STORE_256(r + 4 * limb + VEC(i) + VEC(33), v106);
        q97 = t110;
        q98 = t111;
        q99 = t112;
        q100 = t117;
        q102 = q101;
        q101 = t114;
    }
    /* Vector 63 of c0, c1, c2, c3. */
    const __m256i v122 = LOAD_256(rows + VEC(63));
    const __m256i t123 = XOR_256(v122, LOAD_256(r + limb + VEC(30) + 2));
    const __m256i t124 = XOR_256(v122, LOAD_256(rows + 2 * row + VEC(63)));
    const __m256i t125 = XOR_256(t124, LOAD_256(rows + row + VEC(63)));
    const __m256i v126 = LOAD_256(rows + 3 * row + VEC(64)), v127 = LOAD_256(rows + VEC(64));
    const __m256i t128 = XOR_256(XOR_256(v126, v127), LOAD_256(rows + row + VEC(62)));
    const __m256i t129 = XOR_256(t125, PICK_PAIRS_256(q97, t128, 0x01));
    const __m256i t130 = XOR_256(q99, XOR_256(t129, PICK_PAIRS_256(q98, t129, 0x01)));
    const __m256i t131 = XOR_256(v126, LOAD_256(rows + 4 * row + VEC(64)));
    const __m256i t132 = XOR_256(v127, XOR_256(t131, LOAD_256(rows + 2 * row + VEC(64))));
    const __m256i t133 = PICK_PAIRS_256(q101, t132, 0x01);
    const __m256i t134 = XOR_256(t133, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t133, 0x01));
    const __m256i t135 = XOR_256(q100, t134), t136 = XOR_256(t130, PICK_PAIRS_256(q100, t135, 0x01));
    const __m256i t137 = XOR_256(XOR_256(t125, t136), LOAD_256(r + 2 * limb + VEC(30) + 2));
    const __m256i t138 = XOR_256(XOR_256(t135, t136), LOAD_256(r + 3 * limb + VEC(30) + 2));
    const __m256i t139 = XOR_256(t135, LOAD_256(r + 4 * limb + VEC(30) + 2));
    STORE_256(r + VEC(63), t123);
    STORE_256(r + limb + VEC(63), t137);
    STORE_256(r + 2 * limb + VEC(63), t138);
    STORE_256(r + 3 * limb + VEC(63), t139);
    /* Vector 64 of c0, c1, c2, c3. */
    const __m256i v140 = LOAD_256(rows + VEC(64));
    const __m256i t141 = XOR_256(v140, LOAD_256(r + limb + VEC(31) + 2));
    const __m256i t142 = XOR_256(v140, LOAD_256(rows + 2 * row + VEC(64)));
    const __m256i t143 = XOR_256(t142, LOAD_256(rows + row + VEC(64)));
    const __m256i v144 = LOAD_256(rows + 3 * row + VEC(65)), v145 = LOAD_256(rows + VEC(65));
    const __m256i t146 = PICK_PAIRS_256(t128, XOR_256(XOR_256(v144, v145), LOAD_256(rows + row + VEC(63))), 0x01);
    const __m256i t147 = XOR_256(t143, t146);
    const __m256i t148 = XOR_256(t130, XOR_256(t147, PICK_PAIRS_256(t129, t147, 0x01)));
    const __m256i t149 = XOR_256(v144, LOAD_256(rows + 4 * row + VEC(65)));
    const __m256i t150 = PICK_PAIRS_256(t132, XOR_256(v145, XOR_256(t149, LOAD_256(rows + 2 * row + VEC(65)))), 0x01);
    const __m256i t151 = XOR_256(t150, PICK_PAIRS_256(PICK_PAIRS_256(q101, t132, 0x01), t150, 0x01));
    const __m256i t152 = XOR_256(t135, t151), t153 = XOR_256(t148, PICK_PAIRS_256(t135, t152, 0x01));
    const __m256i t154 = XOR_256(XOR_256(t143, t153), LOAD_256(r + 2 * limb + VEC(31) + 2));
    const __m256i t155 = XOR_256(XOR_256(t152, t153), LOAD_256(r + 3 * limb + VEC(31) + 2));
    const __m256i t156 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(31) + 2));
    STORE_256(r + VEC(64), t141);
    STORE_256(r + limb + VEC(64), t154);
    STORE_256(r + 2 * limb + VEC(64), t155);
    STORE_256(r + 3 * limb + VEC(64), t156);
}

/* out = the low 24659 bits of p xor (p >> 24659). */
KERNEL void bike3_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(96) + 1; /* p from word 385 on, where x^24659 is bit 19 */
    /* The first 96 vectors of out, two in each turn. */
    for (size_t i = 0; i < 48; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 19);
        const __m256i t3 = SHIFT_LEFT_256(v1, 45);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 19);
        const __m256i t7 = SHIFT_LEFT_256(v5, 45);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last 2 words, with no bit from x^24659 on. */
    const __m256i t8 = WIDEN_256(LOAD_128(p + VEC(96))), t9 = WIDEN_256(LOAD_128(upper + VEC(96)));
    const __m256i t10 = WIDEN_256(LOAD_128(upper + VEC(96) + 1));
    const __m256i t11 = SHIFT_RIGHT_256(t9, 19);
    const __m256i t12 = SHIFT_LEFT_256(t10, 45);
    const __m256i t13 = AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike3_avx2_vpclmul_last_bits));
    STORE_128(out + VEC(96), LOW_HALF_128(t13));
}

/* out = a * b. */
KERNEL void bike3_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 4 rows */
        row1 = VEC(33), /* from one row to the next */
        row2 = VEC(17), /* from one row to the next */
    };
    /* Split into 15 rows of 66 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(544); /* a after split 2, by K2: 15 rows of 66 words */
    for (size_t i = 0; i < 5; i++) {
        bike3_avx2_vpclmul_evaluate_k2_132(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike3_avx2_vpclmul_clear_68(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike3_avx2_vpclmul_to_lanes_66(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(816); /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(544); /* b after split 2, by K2: 15 rows of 66 words */
    for (size_t i = 0; i < 5; i++) {
        bike3_avx2_vpclmul_evaluate_k2_132(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike3_avx2_vpclmul_clear_68(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike3_avx2_vpclmul_to_lanes_66(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(750); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(544); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike3_avx2_vpclmul_mul_lanes_66(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike3_avx2_vpclmul_from_lanes_132(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(544); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike3_avx2_vpclmul_interpolate_k2_132(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 772 words */
    bike3_avx2_vpclmul_interpolate_t3p_386_by2(product, products1);
    /* Reduce modulo x^24659 - 1. */
    bike3_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void bike3_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 4 rows */
        row1 = VEC(33), /* from one row to the next */
        row2 = VEC(17), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(272); /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 66 words */
    for (size_t i = 0; i < 5; i++) {
        bike3_avx2_vpclmul_evaluate_k2_132(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike3_avx2_vpclmul_clear_68(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike3_avx2_vpclmul_to_lanes_66(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike3_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 4 rows */
        row1 = VEC(33), /* from one row to the next */
        row2 = VEC(17), /* from one row to the next */
    };
    /* Split into 15 rows of 66 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(544); /* a after split 2, by K2: 15 rows of 66 words */
    for (size_t i = 0; i < 5; i++) {
        bike3_avx2_vpclmul_evaluate_k2_132(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike3_avx2_vpclmul_clear_68(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike3_avx2_vpclmul_to_lanes_66(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(750); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(544); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike3_avx2_vpclmul_mul_lanes_66(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike3_avx2_vpclmul_from_lanes_132(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(544); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike3_avx2_vpclmul_interpolate_k2_132(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 772 words */
    bike3_avx2_vpclmul_interpolate_t3p_386_by2(product, products1);
    /* Reduce modulo x^24659 - 1. */
    bike3_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike3_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike3_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike3_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike3_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike3_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[3928 + 7 + 32];
    bike3_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike3_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(BIKE3_AVX2_VPCLMUL_STACK_BOUND(37376, 227840) - 384) / sizeof(__m256i)];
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
#undef LOW_HALF_128
#undef KERNEL

void bike3_avx2_vpclmul_mul(
    uint64_t out[BIKE3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE3_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE3_AVX2_VPCLMUL_WORDS]) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(37376, 227840) - 384);
    bike3_avx2_vpclmul_mul_on_stack(out, a, b);
    bike3_avx2_vpclmul_wipe_stack();
}

void bike3_avx2_vpclmul_mul_scratch(
    uint64_t out[BIKE3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE3_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE3_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(0, 195584));
    bike3_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike3_avx2_vpclmul_prepare(void *prepared, const uint64_t b[BIKE3_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(0, 195584));
    bike3_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike3_avx2_vpclmul_mul_prepared(
    uint64_t out[BIKE3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE3_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(0, 195584));
    bike3_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike3_avx2_vpclmul_scratch_bytes(void) {
    return BIKE3_AVX2_VPCLMUL_SCRATCH_BYTES;
}
