/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa neon-sha3 --lang c --prefix bike1_neon_sha3
 *   --plan 'unroll(24) > lanes(T3P@128 rest) > {61: lanes(K2 rest), 30: M5@128, 6: K3@128, 2: S,
 *   68L: T3P, 31L 24L 23L 22L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(24) > lanes(T3P@128 rest) > {61: lanes(K2 rest), 30: M5@128, 6: K3@128, 2: S, 68L: T3P,
 *           31L 24L 23L 22L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_neon_sha3.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_NEON_SHA3_GF2FORGE_ID) || \
    BIKE1_NEON_SHA3_BITS != 12323 || \
    BIKE1_NEON_SHA3_WORDS != 193 || \
    BIKE1_NEON_SHA3_OUT_WORDS != 193 || \
    BIKE1_NEON_SHA3_CONSTANT_TIME != 1 || \
    BIKE1_NEON_SHA3_SCRATCH_BYTES != 15232 || \
    BIKE1_NEON_SHA3_PREPARED_BYTES != 2944 || \
    BIKE1_NEON_SHA3_GF2FORGE_ID != 162460443
#error "bike1_neon_sha3.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE1_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE1_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (unoptimised)
#endif

#if !defined(_M_ARM64) && !(defined(__AARCH64EL__) && defined(__ARM_NEON))
#error "This file needs little-endian AArch64 with NEON, which the compiler or a flag such as +nosimd rules out. Generate it with --isa all."
#endif
#include <arm_neon.h>

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("crypto,aes,sha3")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("arch=armv8.2-a+crypto+sha3"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
#elif defined(_MSC_VER)
#define KERNEL static __declspec(noinline)
#else
#define KERNEL static
#endif

/* How to read the functions. A pointer counts 64-bit words, and VEC(n) is n vectors.
 * A value's name says where it comes from: v from memory, m from a multiplier, q from an earlier turn of a
 * loop, t from any other operation. In comments, + is XOR. */
#define VEC(n) (2 * (n))
#define ZERO_128() vdupq_n_u64(0)
#define LOAD_128(at) vld1q_u64(at)
#define STORE_128(at, x) vst1q_u64(at, x)
#define LOAD_MASKED_128(at, i) vcombine_u64(vld1_u64(at), vdup_n_u64(0))
#define STORE_MASKED_128(at, x, i) vst1_u64(at, vget_low_u64(x))
#define XOR_128(x, y) veorq_u64(x, y)
#define XOR3_128(x, y, z) veorq_u64(veorq_u64(x, y), z)
#define AND_128(x, y) vandq_u64(x, y)
#define SHIFT_LEFT_128(x, i) vshlq_n_u64(x, i)
#define SHIFT_RIGHT_128(x, i) vshrq_n_u64(x, i)
#define CLMUL_128(x, y, i) vreinterpretq_u64_p128((i) == 0x11 \
    ? vmull_high_p64(vreinterpretq_p64_u64(x), vreinterpretq_p64_u64(y)) \
    : vmull_p64((poly64_t)vgetq_lane_u64(x, (i) & 1), (poly64_t)vgetq_lane_u64(y, (i) >> 4)))
#define UNPACK_LOW_128(x, y) vzip1q_u64(x, y)
#define UNPACK_HIGH_128(x, y) vzip2q_u64(x, y)
#define STRADDLE_128(x, y) vextq_u64(x, y, 1)

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_neon_sha3_last_bits[2] = {
    0x00000007ffffffff, 0x0000000000000000,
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
KERNEL void bike1_neon_sha3_evaluate_t3p_193_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(33), /* from one limb to the next: 66 words */
        row = VEC(34), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + VEC(1));
    const uint64x2_t v2 = LOAD_128(x + limb), v3 = LOAD_128(x + 2 * limb);
    const uint64x2_t v4 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t5 = XOR3_128(v0, v2, v3);
    const uint64x2_t v6 = LOAD_128(x + limb), v7 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t8 = XOR_128(v1, v6);
    const uint64x2_t t9 = XOR3_128(v1, v7, v4);
    const uint64x2_t t10 = XOR_128(v6, t9);
    STORE_128(rows, v0);
    STORE_128(rows + VEC(1), t8);
    STORE_128(rows + row, t5);
    STORE_128(rows + row + VEC(1), t10);
    STORE_128(rows + 2 * row, v0);
    STORE_128(rows + 2 * row + VEC(1), v1);
    STORE_128(rows + 3 * row, t5);
    STORE_128(rows + 3 * row + VEC(1), t9);
    STORE_128(rows + 4 * row, v3);
    STORE_128(rows + 4 * row + VEC(1), v4);
    /* Vectors 2 to 29 of row0, row1, row2, row3, row4, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
        const uint64x2_t v11 = LOAD_128(x + VEC(4 * i) + VEC(2)), v12 = LOAD_128(x + VEC(4 * i) + VEC(3));
        const uint64x2_t v13 = LOAD_128(x + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v14 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v15 = LOAD_128(x + 2 * limb + VEC(4 * i));
        const uint64x2_t v16 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t17 = XOR3_128(v13, v15, v11);
        const uint64x2_t v18 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v19 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t20 = XOR3_128(v11, v14, v18), t21 = XOR3_128(v13, v15, t20);
        const uint64x2_t t22 = XOR3_128(v14, v16, v12);
        const uint64x2_t v23 = LOAD_128(x + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v24 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t25 = XOR3_128(v12, v23, v19), t26 = XOR3_128(v14, v16, t25);
        STORE_128(rows + VEC(4 * i) + VEC(2), t17);
        STORE_128(rows + VEC(4 * i) + VEC(3), t22);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), t21);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), t26);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), v11);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), v12);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), t20);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), t25);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), v18);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), v19);
        const uint64x2_t v27 = LOAD_128(x + VEC(4 * i) + VEC(4)), v28 = LOAD_128(x + VEC(4 * i) + VEC(5));
        const uint64x2_t t29 = XOR3_128(v18, v23, v27);
        const uint64x2_t v30 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t v31 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(5));
        const uint64x2_t t32 = XOR3_128(v27, v24, v30), t33 = XOR3_128(v18, v23, t32);
        const uint64x2_t t34 = XOR3_128(v19, v24, v28);
        const uint64x2_t t35 = XOR3_128(v28, LOAD_128(x + limb + VEC(4 * i) + VEC(5)), v31);
        const uint64x2_t t36 = XOR3_128(v19, v24, t35);
        STORE_128(rows + VEC(4 * i) + VEC(4), t29);
        STORE_128(rows + VEC(4 * i) + VEC(5), t34);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), t33);
        STORE_128(rows + row + VEC(4 * i) + VEC(5), t36);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), v27);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(5), v28);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), t32);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(5), t35);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), v30);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(5), v31);
    }
    /* Vectors 30 to 33 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v37 = LOAD_128(x + VEC(30)), v38 = LOAD_128(x + VEC(31));
    const uint64x2_t v39 = LOAD_128(x + limb + VEC(29)), v40 = LOAD_128(x + limb + VEC(30));
    const uint64x2_t v41 = LOAD_128(x + 2 * limb + VEC(28)), v42 = LOAD_128(x + 2 * limb + VEC(29));
    const uint64x2_t t43 = XOR3_128(v39, v41, v37);
    const uint64x2_t v44 = LOAD_MASKED_128(x + 2 * limb + VEC(30), 2);
    const uint64x2_t t45 = XOR3_128(v37, v40, v44), t46 = XOR3_128(v39, v41, t45);
    const uint64x2_t v47 = LOAD_128(x + limb + VEC(30)), v48 = LOAD_128(x + limb + VEC(31));
    const uint64x2_t t49 = XOR3_128(v47, v42, v38);
    const uint64x2_t t50 = XOR_128(v38, v48);
    const uint64x2_t t51 = XOR3_128(v47, v42, t50);
    STORE_128(rows + VEC(30), t43);
    STORE_128(rows + VEC(31), t49);
    STORE_128(rows + row + VEC(30), t46);
    STORE_128(rows + row + VEC(31), t51);
    STORE_128(rows + 2 * row + VEC(30), v37);
    STORE_128(rows + 2 * row + VEC(31), v38);
    STORE_128(rows + 3 * row + VEC(30), t45);
    STORE_128(rows + 3 * row + VEC(31), t50);
    const uint64x2_t t52 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(30), v44);
    STORE_128(rows + 4 * row + VEC(31), t52);
    const uint64x2_t v53 = LOAD_128(x + VEC(32)), v54 = LOAD_128(x + limb + VEC(31));
    const uint64x2_t v55 = LOAD_128(x + limb + VEC(32));
    const uint64x2_t v56 = LOAD_MASKED_128(x + 2 * limb + VEC(30), 2);
    const uint64x2_t t57 = XOR3_128(v54, v56, v53);
    const uint64x2_t t58 = XOR_128(v53, v55);
    const uint64x2_t t59 = XOR3_128(v54, v56, t58);
    const uint64x2_t t60 = ZERO_128();
    const uint64x2_t v61 = LOAD_128(x + limb + VEC(32));
    STORE_128(rows + VEC(32), t57);
    STORE_128(rows + VEC(33), v61);
    STORE_128(rows + row + VEC(32), t59);
    STORE_128(rows + row + VEC(33), v61);
    const uint64x2_t t62 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(32), v53);
    STORE_128(rows + 2 * row + VEC(33), t62);
    STORE_128(rows + 3 * row + VEC(32), t58);
    STORE_128(rows + 3 * row + VEC(33), t62);
    STORE_128(rows + 4 * row + VEC(32), t60);
    STORE_128(rows + 4 * row + VEC(33), t62);
}

/* Put each of 2 rows of 68 words in a lane. */
KERNEL void bike1_neon_sha3_to_lanes_68(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(34), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 34; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* Zero 14 words: rows, or their ends, that nothing else fills. */
KERNEL void bike1_neon_sha3_clear_14(uint64_t *rows) {
    /* Vectors 0 to 6 of rows. */
    const uint64x2_t t0 = ZERO_128(), t1 = ZERO_128();
    STORE_128(rows, t0);
    STORE_128(rows + VEC(1), t1);
    const uint64x2_t t2 = ZERO_128(), t3 = ZERO_128();
    STORE_128(rows + VEC(2), t2);
    STORE_128(rows + VEC(3), t3);
    const uint64x2_t t4 = ZERO_128(), t5 = ZERO_128();
    STORE_128(rows + VEC(4), t4);
    STORE_128(rows + VEC(5), t5);
    STORE_128(rows + VEC(6), ZERO_128());
}

/* Karatsuba 2-way: 61 words to 3 rows of 31, padded with zeros.
 * The limbs of x have 31, 30 words.
 *   row0 = x0
 *   row1 = x0 + x1
 *   row2 = x1 */
KERNEL void bike1_neon_sha3_evaluate_k2_61(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(15) + 1, /* from one limb to the next: 31 words */
        row = VEC(16), /* from one row to the next */
    };
    /* Vectors 0 to 11 of row0, row1, row2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v0 = LOAD_128(x + VEC(4 * i)), v1 = LOAD_128(x + VEC(4 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(x + limb + VEC(4 * i)), v3 = LOAD_128(x + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t4 = XOR_128(v0, v2), t5 = XOR_128(v1, v3);
        STORE_128(rows + VEC(4 * i), v0);
        STORE_128(rows + VEC(4 * i) + VEC(1), v1);
        STORE_128(rows + row + VEC(4 * i), t4);
        STORE_128(rows + row + VEC(4 * i) + VEC(1), t5);
        STORE_128(rows + 2 * row + VEC(4 * i), v2);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(1), v3);
        const uint64x2_t v6 = LOAD_128(x + VEC(4 * i) + VEC(2)), v7 = LOAD_128(x + VEC(4 * i) + VEC(3));
        const uint64x2_t v8 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v9 = LOAD_128(x + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t10 = XOR_128(v6, v8), t11 = XOR_128(v7, v9);
        STORE_128(rows + VEC(4 * i) + VEC(2), v6);
        STORE_128(rows + VEC(4 * i) + VEC(3), v7);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), t10);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), t11);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), v8);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), v9);
    }
    /* Vectors 12 to 15 of row0, row1, row2; zeros stand beyond the ends of x0, x1. */
    const uint64x2_t v12 = LOAD_128(x + VEC(12)), v13 = LOAD_128(x + VEC(13));
    const uint64x2_t v14 = LOAD_128(x + limb + VEC(12)), v15 = LOAD_128(x + limb + VEC(13));
    const uint64x2_t t16 = XOR_128(v12, v14), t17 = XOR_128(v13, v15);
    STORE_128(rows + VEC(12), v12);
    STORE_128(rows + VEC(13), v13);
    STORE_128(rows + row + VEC(12), t16);
    STORE_128(rows + row + VEC(13), t17);
    STORE_128(rows + 2 * row + VEC(12), v14);
    STORE_128(rows + 2 * row + VEC(13), v15);
    const uint64x2_t v18 = LOAD_128(x + VEC(14)), v19 = LOAD_128(x + limb + VEC(14));
    const uint64x2_t t20 = XOR_128(v18, v19);
    const uint64x2_t v21 = LOAD_MASKED_128(x + VEC(15), 2);
    STORE_128(rows + VEC(14), v18);
    STORE_128(rows + VEC(15), v21);
    STORE_128(rows + row + VEC(14), t20);
    STORE_128(rows + row + VEC(15), v21);
    const uint64x2_t t22 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(14), v19);
    STORE_128(rows + 2 * row + VEC(15), t22);
}

/* Put each of 2 rows of 31 words in a lane. */
KERNEL void bike1_neon_sha3_to_lanes_31(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(16), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 15; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
    /* The last square has only 1 of its 2 columns. */
    STORE_128(target + 15 * square, UNPACK_LOW_128(LOAD_128(source + VEC(15)), LOAD_128(source + row + VEC(15))));
}

/* Zero 2 words: rows, or their ends, that nothing else fills. */
KERNEL void bike1_neon_sha3_clear_2(uint64_t *rows) {
    /* Vector 0 of rows. */
    STORE_128(rows, ZERO_128());
}

/* r = a * b, of 6 words, by K3@128 > S, in registers. r is 12 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_neon_sha3_mul_words_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 2 words, by S. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x01);
    const uint64x2_t t6 = XOR_128(m5, CLMUL_128(v0, v2, 0x10));
    const uint64x2_t t7 = ZERO_128();
    const uint64x2_t t8 = XOR_128(m4, STRADDLE_128(t7, t6));
    const uint64x2_t t9 = STRADDLE_128(t6, t7);
    const uint64x2_t m10 = CLMUL_128(v0, v2, 0x11);
    /* Sub-product p1, of 2 words, by S. */
    const uint64x2_t m11 = CLMUL_128(v1, v3, 0x00), m12 = CLMUL_128(v1, v3, 0x01);
    const uint64x2_t t13 = XOR_128(m12, CLMUL_128(v1, v3, 0x10));
    const uint64x2_t t14 = XOR3_128(m10, t9, XOR_128(m11, STRADDLE_128(t7, t13)));
    const uint64x2_t t15 = STRADDLE_128(t13, t7);
    const uint64x2_t m16 = CLMUL_128(v1, v3, 0x11);
    /* Sub-product p2, of 2 words, by S. */
    const uint64x2_t v17 = LOAD_128(a + VEC(2)), v18 = LOAD_128(b + VEC(2));
    const uint64x2_t m19 = CLMUL_128(v17, v18, 0x00), m20 = CLMUL_128(v17, v18, 0x01);
    const uint64x2_t t21 = XOR_128(m20, CLMUL_128(v17, v18, 0x10));
    const uint64x2_t t22 = XOR3_128(m16, t15, XOR_128(m19, STRADDLE_128(t7, t21)));
    const uint64x2_t t23 = XOR3_128(t14, t22, t8);
    const uint64x2_t t24 = STRADDLE_128(t21, t7), t25 = XOR_128(CLMUL_128(v17, v18, 0x11), t24);
    const uint64x2_t t26 = XOR_128(t25, t22);
    /* Sub-product p01, of 2 words, by S. */
    const uint64x2_t t27 = XOR_128(v0, v1), t28 = XOR_128(v2, v3);
    const uint64x2_t m29 = CLMUL_128(t27, t28, 0x00), m30 = CLMUL_128(t27, t28, 0x01);
    const uint64x2_t t31 = XOR_128(m30, CLMUL_128(t27, t28, 0x10));
    const uint64x2_t t32 = XOR3_128(t8, t14, XOR_128(m29, STRADDLE_128(t7, t31)));
    STORE_128(r, t8);
    STORE_128(r + VEC(1), t32);
    const uint64x2_t t33 = STRADDLE_128(t31, t7), t34 = XOR3_128(CLMUL_128(t27, t28, 0x11), t33, t23);
    /* Sub-product p02, of 2 words, by S. */
    const uint64x2_t t35 = XOR_128(v0, v17), t36 = XOR_128(v2, v18);
    const uint64x2_t m37 = CLMUL_128(t35, t36, 0x00), m38 = CLMUL_128(t35, t36, 0x01);
    const uint64x2_t t39 = XOR_128(m38, CLMUL_128(t35, t36, 0x10));
    const uint64x2_t t40 = XOR3_128(m37, STRADDLE_128(t7, t39), t34);
    const uint64x2_t t41 = STRADDLE_128(t39, t7);
    const uint64x2_t t42 = XOR3_128(t14, t26, XOR_128(CLMUL_128(t35, t36, 0x11), t41));
    /* Sub-product p12, of 2 words, by S. */
    const uint64x2_t t43 = XOR_128(v1, v17), t44 = XOR_128(v3, v18);
    const uint64x2_t m45 = CLMUL_128(t43, t44, 0x00), m46 = CLMUL_128(t43, t44, 0x01);
    const uint64x2_t t47 = XOR_128(m46, CLMUL_128(t43, t44, 0x10));
    const uint64x2_t t48 = XOR3_128(m45, STRADDLE_128(t7, t47), t42);
    STORE_128(r + VEC(2), t40);
    STORE_128(r + VEC(3), t48);
    const uint64x2_t t49 = STRADDLE_128(t47, t7), t50 = XOR3_128(CLMUL_128(t43, t44, 0x11), t49, t26);
    STORE_128(r + VEC(5), t25);
    STORE_128(r + VEC(4), t50);
}

/* r = a * b, of 30 words, by M5@128. r is 60 words long. */
KERNEL void bike1_neon_sha3_mul_words_30(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(3) }; /* from one limb to the next: 6 words */
    /* Evaluate. The limbs have 6, 6, 6, 6, 6 words. */
    uint64_t *const a01 = r; /* a0 + a1: 6 words */
    uint64_t *const a34 = r + VEC(3); /* a3 + a4: 6 words */
    uint64_t *const a04 = r + VEC(6); /* a0 + a4: 6 words */
    uint64_t *const a0124 = r + VEC(9); /* a0 + a1 + a3 + a4 + a2 + a3: 6 words */
    uint64_t *const a124 = r + VEC(12); /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 6 words */
    uint64_t *const a0234 = r + VEC(15); /* a0 + a1 + a3 + a4 + a2 + a1: 6 words */
    uint64_t *const a023 = r + VEC(18); /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 6 words */
    uint64_t *const a0134 = r + VEC(21); /* a0 + a1 + a3 + a4: 6 words */
    uint64_t *const a01234 = r + VEC(24); /* a0 + a1 + a3 + a4 + a2: 6 words */
    uint64_t *const b01 = r + VEC(27); /* b0 + b1: 6 words */
    uint64_t *const b34 = scratch + VEC(16); /* b3 + b4: 6 words */
    uint64_t *const b04 = scratch + VEC(24); /* b0 + b4: 6 words */
    uint64_t *const b0124 = scratch + VEC(32); /* b0 + b1 + b3 + b4 + b2 + b3: 6 words */
    uint64_t *const b124 = scratch + VEC(40); /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 6 words */
    uint64_t *const b0234 = scratch + VEC(48); /* b0 + b1 + b3 + b4 + b2 + b1: 6 words */
    uint64_t *const b023 = scratch + VEC(56); /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 6 words */
    uint64_t *const b0134 = scratch + VEC(64); /* b0 + b1 + b3 + b4: 6 words */
    uint64_t *const b01234 = scratch + VEC(72); /* b0 + b1 + b3 + b4 + b2: 6 words */
    /* Vectors 0 to 2 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(i)), v1 = LOAD_128(a + limb + VEC(i));
        const uint64x2_t t2 = XOR_128(v0, v1);
        const uint64x2_t v3 = LOAD_128(a + 3 * limb + VEC(i)), v4 = LOAD_128(a + 4 * limb + VEC(i));
        const uint64x2_t t5 = XOR_128(v3, v4), t6 = XOR_128(v0, v4);
        const uint64x2_t t7 = XOR_128(t2, t5), t8 = XOR_128(t7, LOAD_128(a + 2 * limb + VEC(i)));
        const uint64x2_t t9 = XOR_128(v3, t8), t10 = XOR_128(v0, t9);
        const uint64x2_t t11 = XOR_128(v1, t8), t12 = XOR_128(v4, t11);
        STORE_128(a01 + VEC(i), t2);
        STORE_128(a34 + VEC(i), t5);
        STORE_128(a04 + VEC(i), t6);
        STORE_128(a0124 + VEC(i), t9);
        STORE_128(a124 + VEC(i), t10);
        STORE_128(a0234 + VEC(i), t11);
        STORE_128(a023 + VEC(i), t12);
        STORE_128(a0134 + VEC(i), t7);
        STORE_128(a01234 + VEC(i), t8);
    }
    /* Vectors 0 to 2 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v13 = LOAD_128(b + VEC(i)), v14 = LOAD_128(b + limb + VEC(i));
        const uint64x2_t t15 = XOR_128(v13, v14);
        const uint64x2_t v16 = LOAD_128(b + 3 * limb + VEC(i)), v17 = LOAD_128(b + 4 * limb + VEC(i));
        const uint64x2_t t18 = XOR_128(v16, v17), t19 = XOR_128(v13, v17);
        const uint64x2_t t20 = XOR_128(t15, t18), t21 = XOR_128(t20, LOAD_128(b + 2 * limb + VEC(i)));
        const uint64x2_t t22 = XOR_128(v16, t21), t23 = XOR_128(v13, t22);
        const uint64x2_t t24 = XOR_128(v14, t21), t25 = XOR_128(v17, t24);
        STORE_128(b01 + VEC(i), t15);
        STORE_128(b34 + VEC(i), t18);
        STORE_128(b04 + VEC(i), t19);
        STORE_128(b0124 + VEC(i), t22);
        STORE_128(b124 + VEC(i), t23);
        STORE_128(b0234 + VEC(i), t24);
        STORE_128(b023 + VEC(i), t25);
        STORE_128(b0134 + VEC(i), t20);
        STORE_128(b01234 + VEC(i), t21);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 12 words */
    bike1_neon_sha3_mul_words_6(p01, a01, b01);
    uint64_t *const p34 = scratch + VEC(8); /* a34 * b34: 12 words */
    bike1_neon_sha3_mul_words_6(p34, a34, b34);
    uint64_t *const p04 = scratch + VEC(16); /* a04 * b04: 12 words */
    bike1_neon_sha3_mul_words_6(p04, a04, b04);
    uint64_t *const p0124 = scratch + VEC(24); /* a0124 * b0124: 12 words */
    bike1_neon_sha3_mul_words_6(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + VEC(32); /* a124 * b124: 12 words */
    bike1_neon_sha3_mul_words_6(p124, a124, b124);
    uint64_t *const p0234 = scratch + VEC(40); /* a0234 * b0234: 12 words */
    bike1_neon_sha3_mul_words_6(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + VEC(48); /* a023 * b023: 12 words */
    bike1_neon_sha3_mul_words_6(p023, a023, b023);
    uint64_t *const p0134 = scratch + VEC(56); /* a0134 * b0134: 12 words */
    bike1_neon_sha3_mul_words_6(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + VEC(64); /* a01234 * b01234: 12 words */
    bike1_neon_sha3_mul_words_6(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 12 words */
    bike1_neon_sha3_mul_words_6(p0, a, b);
    uint64_t *const p1 = r + VEC(6); /* a1 * b1: 12 words */
    bike1_neon_sha3_mul_words_6(p1, a + limb, b + limb);
    uint64_t *const p4 = r + VEC(24); /* a4 * b4: 12 words */
    bike1_neon_sha3_mul_words_6(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p3 = r + VEC(18); /* a3 * b3: 12 words */
    bike1_neon_sha3_mul_words_6(p3, a + 3 * limb, b + 3 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.0 + p01.0
     *   u1 = u0 + p1.0
     *   u2 = p0.1 + p01.1
     *   u3 = u2 + p1.1
     *   u4 = u0 + p04.0 + p0124.0
     *   u5 = u2 + p04.1 + p0124.1
     *   u6 = p4.0 + p34.0
     *   u7 = u6 + p04.0 + p0234.0
     *   u8 = p0134.0 + p01234.0
     *   u9 = p4.1 + p34.1
     *   u10 = u9 + p04.1 + p0234.1
     *   u11 = p0134.1 + p01234.1
     *   u12 = u6 + p3.0
     *   u13 = u9 + p3.1
     *   r1 = p0.1 + u1
     *   r2 = u3 + u4 + p4.0 + p124.0
     *   r3 = u5 + p4.1 + p124.1 + u7 + u8
     *   r4 = u10 + u11 + u1 + u12 + p124.0 + p023.0 + p01234.0
     *   r5 = u3 + u13 + p124.1 + p023.1 + p01234.1 + u4 + u8
     *   r6 = u5 + u11 + u7 + p0.0 + p023.0
     *   r7 = u10 + p0.1 + p023.1 + u12
     *   r8 = u13 + p4.0 */
    /* Vectors 0 to 2 of r1, r2, r3, r4, r5, r6, r7, r8, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v26 = LOAD_128(p0 + limb + VEC(i)), v27 = LOAD_128(p0 + VEC(i));
        const uint64x2_t t28 = XOR_128(v27, LOAD_128(p01 + VEC(i)));
        const uint64x2_t t29 = XOR_128(t28, LOAD_128(p1 + VEC(i))), t30 = XOR_128(v26, t29);
        const uint64x2_t t31 = XOR_128(v26, LOAD_128(p01 + limb + VEC(i)));
        const uint64x2_t t32 = XOR_128(t31, LOAD_128(p1 + limb + VEC(i)));
        const uint64x2_t v33 = LOAD_128(p04 + VEC(i));
        const uint64x2_t t34 = XOR3_128(t28, v33, LOAD_128(p0124 + VEC(i)));
        const uint64x2_t v35 = LOAD_128(p4 + VEC(i)), v36 = LOAD_128(p124 + VEC(i));
        const uint64x2_t t37 = XOR_128(t32, XOR3_128(t34, v35, v36));
        const uint64x2_t v38 = LOAD_128(p04 + limb + VEC(i));
        const uint64x2_t t39 = XOR3_128(t31, v38, LOAD_128(p0124 + limb + VEC(i)));
        /* On to u11. */
        const uint64x2_t v40 = LOAD_128(p4 + limb + VEC(i)), v41 = LOAD_128(p124 + limb + VEC(i));
        const uint64x2_t t42 = XOR3_128(t39, v40, v41);
        const uint64x2_t t43 = XOR_128(v35, LOAD_128(p34 + VEC(i)));
        const uint64x2_t t44 = XOR3_128(v33, t43, LOAD_128(p0234 + VEC(i)));
        const uint64x2_t v45 = LOAD_128(p0134 + VEC(i)), v46 = LOAD_128(p01234 + VEC(i));
        const uint64x2_t t47 = XOR_128(v45, v46);
        const uint64x2_t t48 = XOR3_128(t44, t47, t42);
        const uint64x2_t t49 = XOR_128(v40, LOAD_128(p34 + limb + VEC(i)));
        const uint64x2_t t50 = XOR3_128(v38, t49, LOAD_128(p0234 + limb + VEC(i)));
        const uint64x2_t v51 = LOAD_128(p0134 + limb + VEC(i)), v52 = LOAD_128(p01234 + limb + VEC(i));
        const uint64x2_t t53 = XOR_128(v51, v52);
        /* On to the results. */
        const uint64x2_t t54 = XOR_128(t43, LOAD_128(p3 + VEC(i)));
        const uint64x2_t t55 = XOR3_128(t29, t54, v36);
        const uint64x2_t v56 = LOAD_128(p023 + VEC(i));
        const uint64x2_t t57 = XOR3_128(t50, t53, XOR3_128(t55, v56, v46));
        const uint64x2_t t58 = XOR_128(t49, LOAD_128(p3 + limb + VEC(i)));
        const uint64x2_t t59 = XOR3_128(t32, t58, v41);
        const uint64x2_t v60 = LOAD_128(p023 + limb + VEC(i));
        const uint64x2_t t61 = XOR3_128(t34, t47, XOR3_128(t59, v60, v52));
        const uint64x2_t t62 = XOR3_128(t39, t53, XOR3_128(v27, t44, v56));
        const uint64x2_t t63 = XOR_128(t54, XOR3_128(v26, t50, v60)), t64 = XOR_128(v35, t58);
        STORE_128(r + limb + VEC(i), t30);
        STORE_128(r + 2 * limb + VEC(i), t37);
        STORE_128(r + 3 * limb + VEC(i), t48);
        STORE_128(r + 4 * limb + VEC(i), t57);
        STORE_128(r + 5 * limb + VEC(i), t61);
        STORE_128(r + 6 * limb + VEC(i), t62);
        STORE_128(r + 7 * limb + VEC(i), t63);
        STORE_128(r + 8 * limb + VEC(i), t64);
    }
}

/* r = a * b, of 16 words in each of 2 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_neon_sha3_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9));
    const uint64x2_t t11 = UNPACK_HIGH_128(m8, m9);
    const uint64x2_t t12 = XOR_128(v0, v1), t13 = XOR_128(v2, v3);
    const uint64x2_t m14 = CLMUL_128(t12, t13, 0x00), m15 = CLMUL_128(t12, t13, 0x11);
    const uint64x2_t t16 = XOR3_128(t6, t10, UNPACK_LOW_128(m14, m15));
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t16);
    const uint64x2_t t17 = XOR3_128(t11, t10, UNPACK_HIGH_128(m14, m15));
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t v18 = LOAD_128(a + VEC(2)), v19 = LOAD_128(a + VEC(3));
    const uint64x2_t v20 = LOAD_128(b + VEC(2)), v21 = LOAD_128(b + VEC(3));
    const uint64x2_t m22 = CLMUL_128(v18, v20, 0x00), m23 = CLMUL_128(v18, v20, 0x11);
    const uint64x2_t t24 = UNPACK_LOW_128(m22, m23);
    const uint64x2_t t25 = XOR_128(t17, t24);
    const uint64x2_t t26 = UNPACK_HIGH_128(m22, m23);
    const uint64x2_t m27 = CLMUL_128(v19, v21, 0x00), m28 = CLMUL_128(v19, v21, 0x11);
    const uint64x2_t t29 = XOR_128(t26, UNPACK_LOW_128(m27, m28));
    const uint64x2_t t30 = UNPACK_HIGH_128(m27, m28);
    const uint64x2_t t31 = XOR_128(v18, v19), t32 = XOR_128(v20, v21);
    const uint64x2_t m33 = CLMUL_128(t31, t32, 0x00), m34 = CLMUL_128(t31, t32, 0x11);
    const uint64x2_t t35 = XOR_128(t11, XOR3_128(t24, t29, UNPACK_LOW_128(m33, m34)));
    const uint64x2_t t36 = XOR3_128(t30, t29, UNPACK_HIGH_128(m33, m34));
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t37 = XOR_128(v0, v18), t38 = XOR_128(v2, v20);
    const uint64x2_t m39 = CLMUL_128(t37, t38, 0x00), m40 = CLMUL_128(t37, t38, 0x11);
    const uint64x2_t t41 = UNPACK_LOW_128(m39, m40);
    const uint64x2_t t42 = XOR3_128(t6, t25, t41);
    const uint64x2_t t43 = UNPACK_HIGH_128(m39, m40);
    const uint64x2_t t44 = XOR_128(v1, v19), t45 = XOR_128(v3, v21);
    const uint64x2_t m46 = CLMUL_128(t44, t45, 0x00), m47 = CLMUL_128(t44, t45, 0x11);
    const uint64x2_t t48 = XOR_128(t43, UNPACK_LOW_128(m46, m47));
    const uint64x2_t t49 = UNPACK_HIGH_128(m46, m47);
    const uint64x2_t t50 = XOR3_128(t30, t35, t49);
    const uint64x2_t t51 = XOR_128(t37, t44), t52 = XOR_128(t38, t45);
    const uint64x2_t m53 = CLMUL_128(t51, t52, 0x00), m54 = CLMUL_128(t51, t52, 0x11);
    const uint64x2_t t55 = XOR3_128(t16, t35, XOR3_128(t41, t48, UNPACK_LOW_128(m53, m54)));
    STORE_128(r + VEC(2), t42);
    STORE_128(r + VEC(3), t55);
    const uint64x2_t t56 = XOR3_128(t36, t25, XOR3_128(t49, t48, UNPACK_HIGH_128(m53, m54)));
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t v57 = LOAD_128(a + VEC(4)), v58 = LOAD_128(a + VEC(5));
    const uint64x2_t v59 = LOAD_128(b + VEC(4)), v60 = LOAD_128(b + VEC(5));
    const uint64x2_t m61 = CLMUL_128(v57, v59, 0x00), m62 = CLMUL_128(v57, v59, 0x11);
    const uint64x2_t t63 = UNPACK_LOW_128(m61, m62);
    const uint64x2_t t64 = XOR_128(t56, t63);
    const uint64x2_t t65 = UNPACK_HIGH_128(m61, m62);
    const uint64x2_t m66 = CLMUL_128(v58, v60, 0x00), m67 = CLMUL_128(v58, v60, 0x11);
    const uint64x2_t t68 = XOR_128(t65, UNPACK_LOW_128(m66, m67));
    const uint64x2_t t69 = UNPACK_HIGH_128(m66, m67);
    const uint64x2_t t70 = XOR_128(v57, v58), t71 = XOR_128(v59, v60);
    const uint64x2_t m72 = CLMUL_128(t70, t71, 0x00), m73 = CLMUL_128(t70, t71, 0x11);
    const uint64x2_t t74 = XOR3_128(t63, t68, UNPACK_LOW_128(m72, m73));
    const uint64x2_t t75 = XOR_128(t50, t74);
    const uint64x2_t t76 = XOR3_128(t69, t68, UNPACK_HIGH_128(m72, m73));
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t v77 = LOAD_128(a + VEC(6)), v78 = LOAD_128(a + VEC(7));
    const uint64x2_t v79 = LOAD_128(b + VEC(6)), v80 = LOAD_128(b + VEC(7));
    const uint64x2_t m81 = CLMUL_128(v77, v79, 0x00), m82 = CLMUL_128(v77, v79, 0x11);
    const uint64x2_t t83 = UNPACK_LOW_128(m81, m82);
    const uint64x2_t t84 = XOR_128(t76, t83);
    const uint64x2_t t85 = UNPACK_HIGH_128(m81, m82);
    const uint64x2_t m86 = CLMUL_128(v78, v80, 0x00), m87 = CLMUL_128(v78, v80, 0x11);
    const uint64x2_t t88 = XOR_128(t85, UNPACK_LOW_128(m86, m87));
    const uint64x2_t t89 = UNPACK_HIGH_128(m86, m87);
    const uint64x2_t t90 = XOR_128(v77, v78), t91 = XOR_128(v79, v80);
    const uint64x2_t m92 = CLMUL_128(t90, t91, 0x00), m93 = CLMUL_128(t90, t91, 0x11);
    const uint64x2_t t94 = XOR_128(t69, XOR3_128(t83, t88, UNPACK_LOW_128(m92, m93)));
    const uint64x2_t t95 = XOR3_128(t89, t88, UNPACK_HIGH_128(m92, m93));
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t96 = XOR_128(v57, v77), t97 = XOR_128(v59, v79);
    const uint64x2_t m98 = CLMUL_128(t96, t97, 0x00), m99 = CLMUL_128(t96, t97, 0x11);
    const uint64x2_t t100 = UNPACK_LOW_128(m98, m99);
    const uint64x2_t t101 = XOR_128(t36, XOR3_128(t63, t84, t100));
    const uint64x2_t t102 = UNPACK_HIGH_128(m98, m99);
    const uint64x2_t t103 = XOR_128(v58, v78), t104 = XOR_128(v60, v80);
    const uint64x2_t m105 = CLMUL_128(t103, t104, 0x00), m106 = CLMUL_128(t103, t104, 0x11);
    const uint64x2_t t107 = XOR_128(t102, UNPACK_LOW_128(m105, m106));
    const uint64x2_t t108 = UNPACK_HIGH_128(m105, m106);
    const uint64x2_t t109 = XOR3_128(t89, t94, t108);
    const uint64x2_t t110 = XOR_128(t96, t103), t111 = XOR_128(t97, t104);
    const uint64x2_t m112 = CLMUL_128(t110, t111, 0x00), m113 = CLMUL_128(t110, t111, 0x11);
    const uint64x2_t t114 = XOR_128(t30, XOR3_128(t74, t94, XOR3_128(t100, t107, UNPACK_LOW_128(m112, m113))));
    const uint64x2_t t115 = XOR3_128(t95, t84, XOR3_128(t108, t107, UNPACK_HIGH_128(m112, m113)));
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t116 = XOR_128(v0, v57), t117 = XOR_128(v2, v59);
    const uint64x2_t m118 = CLMUL_128(t116, t117, 0x00), m119 = CLMUL_128(t116, t117, 0x11);
    const uint64x2_t t120 = UNPACK_LOW_128(m118, m119);
    const uint64x2_t t121 = XOR3_128(t6, t64, t120);
    const uint64x2_t t122 = UNPACK_HIGH_128(m118, m119);
    const uint64x2_t t123 = XOR_128(v1, v58), t124 = XOR_128(v3, v60);
    const uint64x2_t m125 = CLMUL_128(t123, t124, 0x00), m126 = CLMUL_128(t123, t124, 0x11);
    const uint64x2_t t127 = XOR_128(t122, UNPACK_LOW_128(m125, m126));
    const uint64x2_t t128 = UNPACK_HIGH_128(m125, m126);
    const uint64x2_t t129 = XOR_128(t116, t123), t130 = XOR_128(t117, t124);
    const uint64x2_t m131 = CLMUL_128(t129, t130, 0x00), m132 = CLMUL_128(t129, t130, 0x11);
    const uint64x2_t t133 = XOR3_128(t120, t127, UNPACK_LOW_128(m131, m132));
    const uint64x2_t t134 = XOR3_128(t16, t75, t133);
    STORE_128(r + VEC(4), t121);
    STORE_128(r + VEC(5), t134);
    const uint64x2_t t135 = XOR3_128(t128, t127, UNPACK_HIGH_128(m131, m132));
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t t136 = XOR_128(v18, v77);
    const uint64x2_t v137 = LOAD_128(b + VEC(3));
    const uint64x2_t t138 = XOR_128(LOAD_128(b + VEC(2)), v79);
    const uint64x2_t m139 = CLMUL_128(t136, t138, 0x00), m140 = CLMUL_128(t136, t138, 0x11);
    const uint64x2_t t141 = UNPACK_LOW_128(m139, m140);
    const uint64x2_t t142 = XOR_128(t135, t141);
    const uint64x2_t t143 = UNPACK_HIGH_128(m139, m140);
    const uint64x2_t t144 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(7)));
    const uint64x2_t t145 = XOR_128(v137, LOAD_128(b + VEC(7)));
    const uint64x2_t m146 = CLMUL_128(t144, t145, 0x00), m147 = CLMUL_128(t144, t145, 0x11);
    const uint64x2_t t148 = XOR_128(t143, UNPACK_LOW_128(m146, m147));
    const uint64x2_t t149 = UNPACK_HIGH_128(m146, m147);
    const uint64x2_t t150 = XOR3_128(t89, t114, t149);
    const uint64x2_t t151 = XOR_128(t136, t144), t152 = XOR_128(t138, t145);
    const uint64x2_t m153 = CLMUL_128(t151, t152, 0x00), m154 = CLMUL_128(t151, t152, 0x11);
    const uint64x2_t t155 = XOR_128(t128, XOR3_128(t141, t148, UNPACK_LOW_128(m153, m154)));
    const uint64x2_t t156 = XOR3_128(t149, t148, UNPACK_HIGH_128(m153, m154));
    const uint64x2_t t157 = XOR3_128(t95, t101, t156);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t158 = XOR_128(t116, t136), t159 = XOR_128(t117, t138);
    const uint64x2_t m160 = CLMUL_128(t158, t159, 0x00), m161 = CLMUL_128(t158, t159, 0x11);
    const uint64x2_t t162 = UNPACK_LOW_128(m160, m161);
    const uint64x2_t t163 = XOR3_128(t42, t101, XOR3_128(t120, t142, t162));
    STORE_128(r + VEC(6), t163);
    const uint64x2_t t164 = UNPACK_HIGH_128(m160, m161);
    const uint64x2_t t165 = XOR_128(t123, t144), t166 = XOR_128(t124, t145);
    const uint64x2_t m167 = CLMUL_128(t165, t166, 0x00), m168 = CLMUL_128(t165, t166, 0x11);
    const uint64x2_t t169 = XOR_128(t164, UNPACK_LOW_128(m167, m168));
    const uint64x2_t t170 = UNPACK_HIGH_128(m167, m168);
    const uint64x2_t t171 = XOR3_128(t109, t75, XOR3_128(t149, t155, t170));
    const uint64x2_t t172 = XOR_128(t158, t165), t173 = XOR_128(t159, t166);
    const uint64x2_t m174 = CLMUL_128(t172, t173, 0x00), m175 = CLMUL_128(t172, t173, 0x11);
    const uint64x2_t t176 = XOR3_128(t55, t114, XOR3_128(t133, t155, XOR3_128(t162, t169, UNPACK_LOW_128(m174, m175))));
    STORE_128(r + VEC(7), t176);
    const uint64x2_t t177 = XOR3_128(t115, t64, XOR3_128(t156, t142, XOR3_128(t170, t169, UNPACK_HIGH_128(m174, m175))));
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t v178 = LOAD_128(a + VEC(8)), v179 = LOAD_128(b + VEC(8));
    const uint64x2_t m180 = CLMUL_128(v178, v179, 0x00), m181 = CLMUL_128(v178, v179, 0x11);
    const uint64x2_t t182 = UNPACK_LOW_128(m180, m181);
    const uint64x2_t t183 = XOR_128(t177, t182);
    const uint64x2_t t184 = UNPACK_HIGH_128(m180, m181);
    const uint64x2_t v185 = LOAD_128(a + VEC(9)), v186 = LOAD_128(a + VEC(10));
    const uint64x2_t v187 = LOAD_128(b + VEC(9)), v188 = LOAD_128(b + VEC(10));
    const uint64x2_t m189 = CLMUL_128(v185, v187, 0x00), m190 = CLMUL_128(v185, v187, 0x11);
    const uint64x2_t t191 = XOR_128(t184, UNPACK_LOW_128(m189, m190));
    const uint64x2_t t192 = UNPACK_HIGH_128(m189, m190);
    const uint64x2_t t193 = XOR_128(v178, v185), t194 = XOR_128(v179, v187);
    const uint64x2_t m195 = CLMUL_128(t193, t194, 0x00), m196 = CLMUL_128(t193, t194, 0x11);
    const uint64x2_t t197 = XOR3_128(t182, t191, UNPACK_LOW_128(m195, m196));
    const uint64x2_t t198 = XOR_128(t171, t197);
    const uint64x2_t t199 = XOR3_128(t192, t191, UNPACK_HIGH_128(m195, m196));
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t m200 = CLMUL_128(v186, v188, 0x00), m201 = CLMUL_128(v186, v188, 0x11);
    const uint64x2_t t202 = UNPACK_LOW_128(m200, m201);
    const uint64x2_t t203 = XOR_128(t199, t202);
    const uint64x2_t t204 = UNPACK_HIGH_128(m200, m201);
    const uint64x2_t v205 = LOAD_128(a + VEC(11)), v206 = LOAD_128(b + VEC(11));
    const uint64x2_t m207 = CLMUL_128(v205, v206, 0x00), m208 = CLMUL_128(v205, v206, 0x11);
    const uint64x2_t t209 = XOR_128(t204, UNPACK_LOW_128(m207, m208));
    const uint64x2_t t210 = UNPACK_HIGH_128(m207, m208);
    const uint64x2_t t211 = XOR_128(v186, v205), t212 = XOR_128(v188, v206);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR_128(t192, XOR3_128(t202, t209, UNPACK_LOW_128(m213, m214)));
    const uint64x2_t t216 = XOR3_128(t210, t209, UNPACK_HIGH_128(m213, m214));
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t217 = XOR_128(v178, v186), t218 = XOR_128(v179, v188);
    const uint64x2_t m219 = CLMUL_128(t217, t218, 0x00), m220 = CLMUL_128(t217, t218, 0x11);
    const uint64x2_t t221 = UNPACK_LOW_128(m219, m220);
    const uint64x2_t t222 = XOR3_128(t182, t203, t221);
    const uint64x2_t t223 = XOR_128(t157, t222);
    const uint64x2_t t224 = UNPACK_HIGH_128(m219, m220);
    const uint64x2_t t225 = XOR_128(v185, v205), t226 = XOR_128(v187, v206);
    const uint64x2_t m227 = CLMUL_128(t225, t226, 0x00), m228 = CLMUL_128(t225, t226, 0x11);
    const uint64x2_t t229 = XOR_128(t224, UNPACK_LOW_128(m227, m228));
    const uint64x2_t t230 = UNPACK_HIGH_128(m227, m228);
    const uint64x2_t t231 = XOR3_128(t210, t215, t230);
    const uint64x2_t t232 = XOR_128(t217, t225), t233 = XOR_128(t218, t226);
    const uint64x2_t m234 = CLMUL_128(t232, t233, 0x00), m235 = CLMUL_128(t232, t233, 0x11);
    const uint64x2_t t236 = XOR3_128(t197, t215, XOR3_128(t221, t229, UNPACK_LOW_128(m234, m235)));
    const uint64x2_t t237 = XOR_128(t150, t236);
    const uint64x2_t t238 = XOR3_128(t216, t203, XOR3_128(t230, t229, UNPACK_HIGH_128(m234, m235)));
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t v239 = LOAD_128(a + VEC(12)), v240 = LOAD_128(b + VEC(12));
    const uint64x2_t m241 = CLMUL_128(v239, v240, 0x00), m242 = CLMUL_128(v239, v240, 0x11);
    const uint64x2_t t243 = UNPACK_LOW_128(m241, m242);
    const uint64x2_t t244 = XOR_128(t238, t243);
    const uint64x2_t t245 = UNPACK_HIGH_128(m241, m242);
    const uint64x2_t v246 = LOAD_128(a + VEC(13)), v247 = LOAD_128(b + VEC(13));
    const uint64x2_t m248 = CLMUL_128(v246, v247, 0x00), m249 = CLMUL_128(v246, v247, 0x11);
    const uint64x2_t t250 = XOR_128(t245, UNPACK_LOW_128(m248, m249));
    const uint64x2_t t251 = UNPACK_HIGH_128(m248, m249);
    const uint64x2_t t252 = XOR_128(v239, v246), t253 = XOR_128(v240, v247);
    const uint64x2_t m254 = CLMUL_128(t252, t253, 0x00), m255 = CLMUL_128(t252, t253, 0x11);
    const uint64x2_t t256 = XOR3_128(t243, t250, UNPACK_LOW_128(m254, m255));
    const uint64x2_t t257 = XOR_128(t231, t256);
    const uint64x2_t t258 = XOR3_128(t251, t250, UNPACK_HIGH_128(m254, m255));
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t v259 = LOAD_128(a + VEC(14)), v260 = LOAD_128(b + VEC(14));
    const uint64x2_t m261 = CLMUL_128(v259, v260, 0x00), m262 = CLMUL_128(v259, v260, 0x11);
    const uint64x2_t t263 = UNPACK_LOW_128(m261, m262);
    const uint64x2_t t264 = XOR_128(t258, t263);
    const uint64x2_t t265 = UNPACK_HIGH_128(m261, m262);
    const uint64x2_t v266 = LOAD_128(a + VEC(15)), v267 = LOAD_128(b + VEC(15));
    const uint64x2_t m268 = CLMUL_128(v266, v267, 0x00), m269 = CLMUL_128(v266, v267, 0x11);
    const uint64x2_t t270 = XOR_128(t265, UNPACK_LOW_128(m268, m269));
    const uint64x2_t t271 = UNPACK_HIGH_128(m268, m269);
    STORE_128(r + VEC(31), t271);
    const uint64x2_t t272 = XOR_128(v259, v266), t273 = XOR_128(v260, v267);
    const uint64x2_t m274 = CLMUL_128(t272, t273, 0x00), m275 = CLMUL_128(t272, t273, 0x11);
    const uint64x2_t t276 = XOR_128(t251, XOR3_128(t263, t270, UNPACK_LOW_128(m274, m275)));
    const uint64x2_t t277 = XOR3_128(t271, t270, UNPACK_HIGH_128(m274, m275));
    STORE_128(r + VEC(30), t277);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t278 = XOR_128(v239, v259), t279 = XOR_128(v240, v260);
    const uint64x2_t m280 = CLMUL_128(t278, t279, 0x00), m281 = CLMUL_128(t278, t279, 0x11);
    const uint64x2_t t282 = UNPACK_LOW_128(m280, m281);
    const uint64x2_t t283 = XOR_128(t216, XOR3_128(t243, t264, t282));
    const uint64x2_t t284 = UNPACK_HIGH_128(m280, m281);
    const uint64x2_t t285 = XOR_128(v246, v266), t286 = XOR_128(v247, v267);
    const uint64x2_t m287 = CLMUL_128(t285, t286, 0x00), m288 = CLMUL_128(t285, t286, 0x11);
    const uint64x2_t t289 = XOR_128(t284, UNPACK_LOW_128(m287, m288));
    const uint64x2_t t290 = UNPACK_HIGH_128(m287, m288);
    const uint64x2_t t291 = XOR3_128(t271, t276, t290);
    STORE_128(r + VEC(29), t291);
    const uint64x2_t t292 = XOR_128(t278, t285), t293 = XOR_128(t279, t286);
    const uint64x2_t m294 = CLMUL_128(t292, t293, 0x00), m295 = CLMUL_128(t292, t293, 0x11);
    const uint64x2_t t296 = XOR_128(t210, XOR3_128(t256, t276, XOR3_128(t282, t289, UNPACK_LOW_128(m294, m295))));
    const uint64x2_t t297 = XOR3_128(t277, t264, XOR3_128(t290, t289, UNPACK_HIGH_128(m294, m295)));
    STORE_128(r + VEC(28), t297);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t298 = XOR_128(v178, v239), t299 = XOR_128(v179, v240);
    const uint64x2_t m300 = CLMUL_128(t298, t299, 0x00), m301 = CLMUL_128(t298, t299, 0x11);
    const uint64x2_t t302 = UNPACK_LOW_128(m300, m301);
    const uint64x2_t t303 = XOR_128(t115, XOR3_128(t182, t244, t302));
    const uint64x2_t t304 = UNPACK_HIGH_128(m300, m301);
    const uint64x2_t t305 = XOR_128(v185, v246), t306 = XOR_128(v187, v247);
    const uint64x2_t m307 = CLMUL_128(t305, t306, 0x00), m308 = CLMUL_128(t305, t306, 0x11);
    const uint64x2_t t309 = XOR_128(t304, UNPACK_LOW_128(m307, m308));
    const uint64x2_t t310 = UNPACK_HIGH_128(m307, m308);
    const uint64x2_t t311 = XOR_128(t298, t305), t312 = XOR_128(t299, t306);
    const uint64x2_t m313 = CLMUL_128(t311, t312, 0x00), m314 = CLMUL_128(t311, t312, 0x11);
    const uint64x2_t t315 = XOR3_128(t302, t309, UNPACK_LOW_128(m313, m314));
    const uint64x2_t t316 = XOR_128(t109, XOR3_128(t197, t257, t315));
    const uint64x2_t t317 = XOR3_128(t310, t309, UNPACK_HIGH_128(m313, m314));
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t v318 = LOAD_128(a + VEC(10));
    const uint64x2_t t319 = XOR_128(v318, v259);
    const uint64x2_t v320 = LOAD_128(b + VEC(10));
    const uint64x2_t t321 = XOR_128(v320, LOAD_128(b + VEC(14)));
    const uint64x2_t m322 = CLMUL_128(t319, t321, 0x00), m323 = CLMUL_128(t319, t321, 0x11);
    const uint64x2_t t324 = UNPACK_LOW_128(m322, m323);
    const uint64x2_t t325 = XOR_128(t317, t324);
    const uint64x2_t t326 = UNPACK_HIGH_128(m322, m323);
    const uint64x2_t t327 = XOR_128(LOAD_128(a + VEC(11)), LOAD_128(a + VEC(15)));
    const uint64x2_t t328 = XOR_128(LOAD_128(b + VEC(11)), LOAD_128(b + VEC(15)));
    const uint64x2_t m329 = CLMUL_128(t327, t328, 0x00), m330 = CLMUL_128(t327, t328, 0x11);
    const uint64x2_t t331 = XOR_128(t326, UNPACK_LOW_128(m329, m330));
    const uint64x2_t t332 = UNPACK_HIGH_128(m329, m330);
    const uint64x2_t t333 = XOR3_128(t271, t296, t332);
    STORE_128(r + VEC(27), t333);
    const uint64x2_t t334 = XOR_128(t319, t327), t335 = XOR_128(t321, t328);
    const uint64x2_t m336 = CLMUL_128(t334, t335, 0x00), m337 = CLMUL_128(t334, t335, 0x11);
    const uint64x2_t t338 = XOR_128(t310, XOR3_128(t324, t331, UNPACK_LOW_128(m336, m337)));
    const uint64x2_t t339 = XOR3_128(t332, t331, UNPACK_HIGH_128(m336, m337));
    const uint64x2_t t340 = XOR3_128(t277, t283, t339);
    STORE_128(r + VEC(26), t340);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t341 = XOR_128(t298, t319), t342 = XOR_128(t299, t321);
    const uint64x2_t m343 = CLMUL_128(t341, t342, 0x00), m344 = CLMUL_128(t341, t342, 0x11);
    const uint64x2_t t345 = UNPACK_LOW_128(m343, m344);
    const uint64x2_t t346 = XOR_128(t95, XOR3_128(t222, t283, XOR3_128(t302, t325, t345)));
    const uint64x2_t t347 = UNPACK_HIGH_128(m343, m344);
    const uint64x2_t t348 = XOR_128(t305, t327), t349 = XOR_128(t306, t328);
    const uint64x2_t m350 = CLMUL_128(t348, t349, 0x00), m351 = CLMUL_128(t348, t349, 0x11);
    const uint64x2_t t352 = XOR_128(t347, UNPACK_LOW_128(m350, m351));
    const uint64x2_t t353 = UNPACK_HIGH_128(m350, m351);
    const uint64x2_t t354 = XOR3_128(t291, t257, XOR3_128(t332, t338, t353));
    STORE_128(r + VEC(25), t354);
    const uint64x2_t t355 = XOR_128(t341, t348), t356 = XOR_128(t342, t349);
    const uint64x2_t m357 = CLMUL_128(t355, t356, 0x00), m358 = CLMUL_128(t355, t356, 0x11);
    const uint64x2_t t359 = XOR3_128(t236, t296, XOR3_128(t315, t338, XOR3_128(t345, t352, UNPACK_LOW_128(m357, m358))));
    const uint64x2_t t360 = XOR_128(t89, t359);
    const uint64x2_t t361 = XOR3_128(t297, t244, XOR3_128(t339, t325, XOR3_128(t353, t352, UNPACK_HIGH_128(m357, m358))));
    STORE_128(r + VEC(24), t361);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t t362 = XOR_128(LOAD_128(a), v178), t363 = XOR_128(LOAD_128(b), v179);
    const uint64x2_t m364 = CLMUL_128(t362, t363, 0x00), m365 = CLMUL_128(t362, t363, 0x11);
    const uint64x2_t t366 = UNPACK_LOW_128(m364, m365);
    STORE_128(r + VEC(8), XOR3_128(t6, t183, t366));
    const uint64x2_t t367 = UNPACK_HIGH_128(m364, m365);
    const uint64x2_t t368 = XOR_128(LOAD_128(a + VEC(1)), v185);
    const uint64x2_t t369 = XOR_128(LOAD_128(b + VEC(1)), v187);
    const uint64x2_t m370 = CLMUL_128(t368, t369, 0x00), m371 = CLMUL_128(t368, t369, 0x11);
    const uint64x2_t t372 = XOR_128(t367, UNPACK_LOW_128(m370, m371));
    const uint64x2_t t373 = UNPACK_HIGH_128(m370, m371);
    const uint64x2_t t374 = XOR_128(t362, t368), t375 = XOR_128(t363, t369);
    const uint64x2_t m376 = CLMUL_128(t374, t375, 0x00), m377 = CLMUL_128(t374, t375, 0x11);
    const uint64x2_t t378 = XOR3_128(t366, t372, UNPACK_LOW_128(m376, m377));
    STORE_128(r + VEC(9), XOR3_128(t16, t198, t378));
    const uint64x2_t t379 = XOR3_128(t373, t372, UNPACK_HIGH_128(m376, m377));
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t t380 = XOR_128(LOAD_128(a + VEC(2)), v318);
    const uint64x2_t t381 = XOR_128(LOAD_128(b + VEC(2)), v320);
    const uint64x2_t m382 = CLMUL_128(t380, t381, 0x00), m383 = CLMUL_128(t380, t381, 0x11);
    const uint64x2_t t384 = UNPACK_LOW_128(m382, m383);
    const uint64x2_t t385 = XOR_128(t379, t384);
    const uint64x2_t t386 = UNPACK_HIGH_128(m382, m383);
    const uint64x2_t t387 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(11)));
    const uint64x2_t t388 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(11)));
    const uint64x2_t m389 = CLMUL_128(t387, t388, 0x00), m390 = CLMUL_128(t387, t388, 0x11);
    const uint64x2_t t391 = XOR_128(t386, UNPACK_LOW_128(m389, m390));
    const uint64x2_t t392 = UNPACK_HIGH_128(m389, m390);
    const uint64x2_t t393 = XOR_128(t380, t387), t394 = XOR_128(t381, t388);
    const uint64x2_t m395 = CLMUL_128(t393, t394, 0x00), m396 = CLMUL_128(t393, t394, 0x11);
    const uint64x2_t t397 = XOR_128(t373, XOR3_128(t384, t391, UNPACK_LOW_128(m395, m396)));
    const uint64x2_t t398 = XOR3_128(t392, t391, UNPACK_HIGH_128(m395, m396));
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t399 = XOR_128(t362, t380), t400 = XOR_128(t363, t381);
    const uint64x2_t m401 = CLMUL_128(t399, t400, 0x00), m402 = CLMUL_128(t399, t400, 0x11);
    const uint64x2_t t403 = UNPACK_LOW_128(m401, m402);
    const uint64x2_t t404 = XOR3_128(t366, t385, t403);
    STORE_128(r + VEC(10), XOR3_128(t42, t223, t404));
    const uint64x2_t t405 = UNPACK_HIGH_128(m401, m402);
    const uint64x2_t t406 = XOR_128(t368, t387), t407 = XOR_128(t369, t388);
    const uint64x2_t m408 = CLMUL_128(t406, t407, 0x00), m409 = CLMUL_128(t406, t407, 0x11);
    const uint64x2_t t410 = XOR_128(t405, UNPACK_LOW_128(m408, m409));
    const uint64x2_t t411 = UNPACK_HIGH_128(m408, m409);
    const uint64x2_t t412 = XOR3_128(t392, t397, t411);
    const uint64x2_t t413 = XOR_128(t399, t406), t414 = XOR_128(t400, t407);
    const uint64x2_t m415 = CLMUL_128(t413, t414, 0x00), m416 = CLMUL_128(t413, t414, 0x11);
    const uint64x2_t t417 = XOR3_128(t378, t397, XOR3_128(t403, t410, UNPACK_LOW_128(m415, m416)));
    STORE_128(r + VEC(11), XOR3_128(t55, t237, t417));
    const uint64x2_t t418 = XOR3_128(t398, t385, XOR3_128(t411, t410, UNPACK_HIGH_128(m415, m416)));
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t t419 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(12)));
    const uint64x2_t t420 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(12)));
    const uint64x2_t m421 = CLMUL_128(t419, t420, 0x00), m422 = CLMUL_128(t419, t420, 0x11);
    const uint64x2_t t423 = UNPACK_LOW_128(m421, m422);
    const uint64x2_t t424 = XOR_128(t418, t423);
    const uint64x2_t t425 = UNPACK_HIGH_128(m421, m422);
    const uint64x2_t t426 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(13)));
    const uint64x2_t t427 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(13)));
    const uint64x2_t m428 = CLMUL_128(t426, t427, 0x00), m429 = CLMUL_128(t426, t427, 0x11);
    const uint64x2_t t430 = XOR_128(t425, UNPACK_LOW_128(m428, m429));
    const uint64x2_t t431 = UNPACK_HIGH_128(m428, m429);
    const uint64x2_t t432 = XOR_128(t419, t426), t433 = XOR_128(t420, t427);
    const uint64x2_t m434 = CLMUL_128(t432, t433, 0x00), m435 = CLMUL_128(t432, t433, 0x11);
    const uint64x2_t t436 = XOR3_128(t423, t430, UNPACK_LOW_128(m434, m435));
    const uint64x2_t t437 = XOR_128(t412, t436);
    const uint64x2_t t438 = XOR3_128(t431, t430, UNPACK_HIGH_128(m434, m435));
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t t439 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(14)));
    const uint64x2_t t440 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(14)));
    const uint64x2_t m441 = CLMUL_128(t439, t440, 0x00), m442 = CLMUL_128(t439, t440, 0x11);
    const uint64x2_t t443 = UNPACK_LOW_128(m441, m442);
    const uint64x2_t t444 = XOR_128(t438, t443);
    const uint64x2_t t445 = UNPACK_HIGH_128(m441, m442);
    const uint64x2_t t446 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(15)));
    const uint64x2_t t447 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(15)));
    const uint64x2_t m448 = CLMUL_128(t446, t447, 0x00), m449 = CLMUL_128(t446, t447, 0x11);
    const uint64x2_t t450 = XOR_128(t445, UNPACK_LOW_128(m448, m449));
    const uint64x2_t t451 = UNPACK_HIGH_128(m448, m449);
    STORE_128(r + VEC(23), XOR3_128(t271, t360, t451));
    const uint64x2_t t452 = XOR_128(t439, t446), t453 = XOR_128(t440, t447);
    const uint64x2_t m454 = CLMUL_128(t452, t453, 0x00), m455 = CLMUL_128(t452, t453, 0x11);
    const uint64x2_t t456 = XOR_128(t431, XOR3_128(t443, t450, UNPACK_LOW_128(m454, m455)));
    const uint64x2_t t457 = XOR3_128(t451, t450, UNPACK_HIGH_128(m454, m455));
    STORE_128(r + VEC(22), XOR3_128(t277, t346, t457));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t458 = XOR_128(t419, t439), t459 = XOR_128(t420, t440);
    const uint64x2_t m460 = CLMUL_128(t458, t459, 0x00), m461 = CLMUL_128(t458, t459, 0x11);
    const uint64x2_t t462 = UNPACK_LOW_128(m460, m461);
    const uint64x2_t t463 = XOR_128(t398, XOR3_128(t423, t444, t462));
    const uint64x2_t t464 = UNPACK_HIGH_128(m460, m461);
    const uint64x2_t t465 = XOR_128(t426, t446), t466 = XOR_128(t427, t447);
    const uint64x2_t m467 = CLMUL_128(t465, t466, 0x00), m468 = CLMUL_128(t465, t466, 0x11);
    const uint64x2_t t469 = XOR_128(t464, UNPACK_LOW_128(m467, m468));
    const uint64x2_t t470 = UNPACK_HIGH_128(m467, m468);
    const uint64x2_t t471 = XOR3_128(t451, t456, t470);
    STORE_128(r + VEC(21), XOR3_128(t291, t316, t471));
    const uint64x2_t t472 = XOR_128(t458, t465), t473 = XOR_128(t459, t466);
    const uint64x2_t m474 = CLMUL_128(t472, t473, 0x00), m475 = CLMUL_128(t472, t473, 0x11);
    const uint64x2_t t476 = XOR_128(t392, XOR3_128(t436, t456, XOR3_128(t462, t469, UNPACK_LOW_128(m474, m475))));
    const uint64x2_t t477 = XOR3_128(t457, t444, XOR3_128(t470, t469, UNPACK_HIGH_128(m474, m475)));
    STORE_128(r + VEC(20), XOR3_128(t297, t303, t477));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t478 = XOR_128(t362, t419), t479 = XOR_128(t363, t420);
    const uint64x2_t m480 = CLMUL_128(t478, t479, 0x00), m481 = CLMUL_128(t478, t479, 0x11);
    const uint64x2_t t482 = UNPACK_LOW_128(m480, m481);
    STORE_128(r + VEC(12), XOR3_128(t121, t303, XOR3_128(t366, t424, t482)));
    const uint64x2_t t483 = UNPACK_HIGH_128(m480, m481);
    const uint64x2_t t484 = XOR_128(t368, t426), t485 = XOR_128(t369, t427);
    const uint64x2_t m486 = CLMUL_128(t484, t485, 0x00), m487 = CLMUL_128(t484, t485, 0x11);
    const uint64x2_t t488 = XOR_128(t483, UNPACK_LOW_128(m486, m487));
    const uint64x2_t t489 = UNPACK_HIGH_128(m486, m487);
    const uint64x2_t t490 = XOR_128(t478, t484), t491 = XOR_128(t479, t485);
    const uint64x2_t m492 = CLMUL_128(t490, t491, 0x00), m493 = CLMUL_128(t490, t491, 0x11);
    const uint64x2_t t494 = XOR3_128(t482, t488, UNPACK_LOW_128(m492, m493));
    STORE_128(r + VEC(13), XOR3_128(t134, t316, XOR3_128(t378, t437, t494)));
    const uint64x2_t t495 = XOR3_128(t489, t488, UNPACK_HIGH_128(m492, m493));
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t t496 = XOR_128(t380, t439), t497 = XOR_128(t381, t440);
    const uint64x2_t m498 = CLMUL_128(t496, t497, 0x00), m499 = CLMUL_128(t496, t497, 0x11);
    const uint64x2_t t500 = UNPACK_LOW_128(m498, m499);
    const uint64x2_t t501 = XOR_128(t495, t500);
    const uint64x2_t t502 = UNPACK_HIGH_128(m498, m499);
    const uint64x2_t t503 = XOR_128(t387, t446), t504 = XOR_128(t388, t447);
    const uint64x2_t m505 = CLMUL_128(t503, t504, 0x00), m506 = CLMUL_128(t503, t504, 0x11);
    const uint64x2_t t507 = XOR_128(t502, UNPACK_LOW_128(m505, m506));
    const uint64x2_t t508 = UNPACK_HIGH_128(m505, m506);
    STORE_128(r + VEC(19), XOR3_128(t333, t237, XOR3_128(t451, t476, t508)));
    const uint64x2_t t509 = XOR_128(t496, t503), t510 = XOR_128(t497, t504);
    const uint64x2_t m511 = CLMUL_128(t509, t510, 0x00), m512 = CLMUL_128(t509, t510, 0x11);
    const uint64x2_t t513 = XOR_128(t489, XOR3_128(t500, t507, UNPACK_LOW_128(m511, m512)));
    const uint64x2_t t514 = XOR3_128(t508, t507, UNPACK_HIGH_128(m511, m512));
    STORE_128(r + VEC(18), XOR3_128(t340, t223, XOR3_128(t457, t463, t514)));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t515 = XOR_128(t478, t496), t516 = XOR_128(t479, t497);
    const uint64x2_t m517 = CLMUL_128(t515, t516, 0x00), m518 = CLMUL_128(t515, t516, 0x11);
    const uint64x2_t t519 = UNPACK_LOW_128(m517, m518);
    const uint64x2_t t520 = XOR3_128(t163, t346, XOR3_128(t404, t463, XOR3_128(t482, t501, t519)));
    const uint64x2_t t521 = UNPACK_HIGH_128(m517, m518);
    const uint64x2_t t522 = XOR_128(t484, t503), t523 = XOR_128(t485, t504);
    const uint64x2_t m524 = CLMUL_128(t522, t523, 0x00), m525 = CLMUL_128(t522, t523, 0x11);
    const uint64x2_t t526 = XOR_128(t521, UNPACK_LOW_128(m524, m525));
    const uint64x2_t t527 = UNPACK_HIGH_128(m524, m525);
    const uint64x2_t t528 = XOR3_128(t354, t198, XOR3_128(t471, t437, XOR3_128(t508, t513, t527)));
    const uint64x2_t t529 = XOR_128(t515, t522), t530 = XOR_128(t516, t523);
    const uint64x2_t m531 = CLMUL_128(t529, t530, 0x00), m532 = CLMUL_128(t529, t530, 0x11);
    const uint64x2_t t533 = XOR3_128(t417, t476, XOR3_128(t494, t513, XOR3_128(t519, t526, UNPACK_LOW_128(m531, m532))));
    const uint64x2_t t534 = XOR3_128(t176, t360, t533);
    STORE_128(r + VEC(14), t520);
    STORE_128(r + VEC(15), t534);
    const uint64x2_t t535 = XOR3_128(t477, t424, XOR3_128(t514, t501, XOR3_128(t527, t526, UNPACK_HIGH_128(m531, m532))));
    const uint64x2_t t536 = XOR3_128(t361, t183, t535);
    STORE_128(r + VEC(17), t528);
    STORE_128(r + VEC(16), t536);
}

/* r = a * b, of 15 words in each of 2 lanes, by K3 > K5, in registers. r is 30 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike1_neon_sha3_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 1 vector, by S. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    /* Sub-product p0/p1, of 1 vector, by S. */
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9)), t11 = XOR_128(t6, t10);
    const uint64x2_t t12 = UNPACK_HIGH_128(m8, m9);
    /* Sub-product p0/p2, of 1 vector, by S. */
    const uint64x2_t v13 = LOAD_128(a + VEC(2)), v14 = LOAD_128(a + VEC(3));
    const uint64x2_t v15 = LOAD_128(b + VEC(2)), v16 = LOAD_128(b + VEC(3));
    const uint64x2_t m17 = CLMUL_128(v13, v15, 0x00), m18 = CLMUL_128(v13, v15, 0x11);
    const uint64x2_t t19 = XOR_128(t12, UNPACK_LOW_128(m17, m18)), t20 = XOR_128(t10, t19);
    const uint64x2_t t21 = UNPACK_HIGH_128(m17, m18);
    /* Sub-product p0/p3, of 1 vector, by S. */
    const uint64x2_t m22 = CLMUL_128(v14, v16, 0x00), m23 = CLMUL_128(v14, v16, 0x11);
    const uint64x2_t t24 = XOR_128(t21, UNPACK_LOW_128(m22, m23)), t25 = XOR_128(t19, t24);
    const uint64x2_t t26 = UNPACK_HIGH_128(m22, m23);
    /* Sub-product p0/p4, of 1 vector, by S. */
    const uint64x2_t v27 = LOAD_128(a + VEC(4)), v28 = LOAD_128(a + VEC(5));
    const uint64x2_t v29 = LOAD_128(b + VEC(4)), v30 = LOAD_128(b + VEC(5));
    const uint64x2_t m31 = CLMUL_128(v27, v29, 0x00), m32 = CLMUL_128(v27, v29, 0x11);
    const uint64x2_t t33 = UNPACK_LOW_128(m31, m32);
    const uint64x2_t t34 = XOR3_128(t26, t33, t24), t35 = XOR3_128(t20, t34, t6);
    const uint64x2_t t36 = UNPACK_HIGH_128(m31, m32);
    const uint64x2_t t37 = XOR3_128(t26, t33, t36), t38 = XOR3_128(t25, t37, t10);
    const uint64x2_t t39 = XOR3_128(t36, t34, t19);
    /* Sub-product p0/p01, of 1 vector, by S. */
    const uint64x2_t t40 = XOR_128(v0, v1), t41 = XOR_128(v2, v3);
    const uint64x2_t m42 = CLMUL_128(t40, t41, 0x00), m43 = CLMUL_128(t40, t41, 0x11);
    const uint64x2_t t44 = XOR_128(UNPACK_LOW_128(m42, m43), t11);
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t44);
    const uint64x2_t t45 = XOR3_128(t6, t20, UNPACK_HIGH_128(m42, m43));
    /* Sub-product p0/p02, of 1 vector, by S. */
    const uint64x2_t t46 = XOR_128(v0, v13), t47 = XOR_128(v2, v15);
    const uint64x2_t m48 = CLMUL_128(t46, t47, 0x00), m49 = CLMUL_128(t46, t47, 0x11);
    const uint64x2_t t50 = XOR_128(UNPACK_LOW_128(m48, m49), t45);
    const uint64x2_t t51 = XOR3_128(t11, t25, UNPACK_HIGH_128(m48, m49));
    /* Sub-product p0/p03, of 1 vector, by S. */
    const uint64x2_t t52 = XOR_128(v0, v14), t53 = XOR_128(v2, v16);
    const uint64x2_t m54 = CLMUL_128(t52, t53, 0x00), m55 = CLMUL_128(t52, t53, 0x11);
    const uint64x2_t t56 = UNPACK_LOW_128(m54, m55);
    const uint64x2_t t57 = UNPACK_HIGH_128(m54, m55);
    /* Sub-product p0/p04, of 1 vector, by S. */
    const uint64x2_t t58 = XOR_128(v0, v27), t59 = XOR_128(v2, v29);
    const uint64x2_t m60 = CLMUL_128(t58, t59, 0x00), m61 = CLMUL_128(t58, t59, 0x11);
    const uint64x2_t t62 = XOR3_128(t57, t35, UNPACK_LOW_128(m60, m61));
    const uint64x2_t t63 = UNPACK_HIGH_128(m60, m61);
    /* Sub-product p0/p12, of 1 vector, by S. */
    const uint64x2_t t64 = XOR_128(v1, v13), t65 = XOR_128(v3, v15);
    const uint64x2_t m66 = CLMUL_128(t64, t65, 0x00), m67 = CLMUL_128(t64, t65, 0x11);
    const uint64x2_t t68 = XOR3_128(t56, t51, UNPACK_LOW_128(m66, m67));
    STORE_128(r + VEC(2), t50);
    STORE_128(r + VEC(3), t68);
    const uint64x2_t t69 = UNPACK_HIGH_128(m66, m67);
    /* Sub-product p0/p13, of 1 vector, by S. */
    const uint64x2_t t70 = XOR_128(v1, v14), t71 = XOR_128(v3, v16);
    const uint64x2_t m72 = CLMUL_128(t70, t71, 0x00), m73 = CLMUL_128(t70, t71, 0x11);
    const uint64x2_t t74 = XOR3_128(t69, t62, UNPACK_LOW_128(m72, m73));
    STORE_128(r + VEC(4), t74);
    const uint64x2_t t75 = XOR3_128(t63, t38, UNPACK_HIGH_128(m72, m73));
    /* Sub-product p0/p14, of 1 vector, by S. */
    const uint64x2_t t76 = XOR_128(v1, v27), t77 = XOR_128(v3, v29);
    const uint64x2_t m78 = CLMUL_128(t76, t77, 0x00), m79 = CLMUL_128(t76, t77, 0x11);
    const uint64x2_t t80 = UNPACK_LOW_128(m78, m79);
    const uint64x2_t t81 = UNPACK_HIGH_128(m78, m79);
    /* Sub-product p0/p23, of 1 vector, by S. */
    const uint64x2_t t82 = XOR_128(v13, v14), t83 = XOR_128(v15, v16);
    const uint64x2_t m84 = CLMUL_128(t82, t83, 0x00), m85 = CLMUL_128(t82, t83, 0x11);
    const uint64x2_t t86 = XOR3_128(t80, t75, UNPACK_LOW_128(m84, m85));
    const uint64x2_t t87 = XOR3_128(t81, t39, UNPACK_HIGH_128(m84, m85));
    /* Sub-product p0/p24, of 1 vector, by S. */
    const uint64x2_t t88 = XOR_128(v13, v27), t89 = XOR_128(v15, v29);
    const uint64x2_t m90 = CLMUL_128(t88, t89, 0x00), m91 = CLMUL_128(t88, t89, 0x11);
    const uint64x2_t t92 = UNPACK_LOW_128(m90, m91);
    const uint64x2_t t93 = XOR3_128(t24, t37, UNPACK_HIGH_128(m90, m91));
    /* Sub-product p0/p34, of 1 vector, by S. */
    const uint64x2_t t94 = XOR_128(v14, v27), t95 = XOR_128(v16, v29);
    const uint64x2_t m96 = CLMUL_128(t94, t95, 0x00), m97 = CLMUL_128(t94, t95, 0x11);
    const uint64x2_t t98 = UNPACK_LOW_128(m96, m97);
    const uint64x2_t t99 = UNPACK_HIGH_128(m96, m97);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const uint64x2_t m100 = CLMUL_128(v28, v30, 0x00), m101 = CLMUL_128(v28, v30, 0x11);
    const uint64x2_t t102 = UNPACK_LOW_128(m100, m101);
    const uint64x2_t t103 = XOR_128(t86, t102);
    const uint64x2_t t104 = UNPACK_HIGH_128(m100, m101);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const uint64x2_t v105 = LOAD_128(a + VEC(6)), v106 = LOAD_128(a + VEC(7));
    const uint64x2_t v107 = LOAD_128(b + VEC(6)), v108 = LOAD_128(b + VEC(7));
    const uint64x2_t m109 = CLMUL_128(v105, v107, 0x00), m110 = CLMUL_128(v105, v107, 0x11);
    const uint64x2_t t111 = XOR_128(t104, UNPACK_LOW_128(m109, m110)), t112 = XOR_128(t102, t111);
    const uint64x2_t t113 = UNPACK_HIGH_128(m109, m110);
    /* Sub-product p1/p2, of 1 vector, by S. */
    const uint64x2_t m114 = CLMUL_128(v106, v108, 0x00), m115 = CLMUL_128(v106, v108, 0x11);
    const uint64x2_t t116 = XOR_128(t113, UNPACK_LOW_128(m114, m115)), t117 = XOR_128(t111, t116);
    const uint64x2_t t118 = UNPACK_HIGH_128(m114, m115);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const uint64x2_t v119 = LOAD_128(a + VEC(8)), v120 = LOAD_128(b + VEC(8));
    const uint64x2_t m121 = CLMUL_128(v119, v120, 0x00), m122 = CLMUL_128(v119, v120, 0x11);
    const uint64x2_t t123 = XOR_128(t118, UNPACK_LOW_128(m121, m122)), t124 = XOR_128(t116, t123);
    const uint64x2_t t125 = UNPACK_HIGH_128(m121, m122);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const uint64x2_t v126 = LOAD_128(a + VEC(9)), v127 = LOAD_128(b + VEC(9));
    const uint64x2_t m128 = CLMUL_128(v126, v127, 0x00), m129 = CLMUL_128(v126, v127, 0x11);
    const uint64x2_t t130 = UNPACK_LOW_128(m128, m129);
    const uint64x2_t t131 = XOR3_128(t125, t130, t123), t132 = XOR3_128(t117, t131, t102);
    const uint64x2_t t133 = UNPACK_HIGH_128(m128, m129);
    const uint64x2_t t134 = XOR3_128(t125, t130, t133), t135 = XOR3_128(t124, t134, t111);
    const uint64x2_t t136 = XOR3_128(t133, t131, t116);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const uint64x2_t t137 = XOR_128(v28, v105), t138 = XOR_128(v30, v107);
    const uint64x2_t m139 = CLMUL_128(t137, t138, 0x00), m140 = CLMUL_128(t137, t138, 0x11);
    const uint64x2_t t141 = XOR3_128(t92, t87, XOR_128(UNPACK_LOW_128(m139, m140), t112));
    const uint64x2_t t142 = XOR3_128(t102, t117, UNPACK_HIGH_128(m139, m140));
    /* Sub-product p1/p02, of 1 vector, by S. */
    const uint64x2_t t143 = XOR_128(v28, v106), t144 = XOR_128(v30, v108);
    const uint64x2_t m145 = CLMUL_128(t143, t144, 0x00), m146 = CLMUL_128(t143, t144, 0x11);
    const uint64x2_t t147 = XOR3_128(t98, t93, XOR_128(UNPACK_LOW_128(m145, m146), t142));
    const uint64x2_t t148 = XOR3_128(t112, t124, UNPACK_HIGH_128(m145, m146));
    /* Sub-product p1/p03, of 1 vector, by S. */
    const uint64x2_t t149 = XOR_128(v28, v119), t150 = XOR_128(v30, v120);
    const uint64x2_t m151 = CLMUL_128(t149, t150, 0x00), m152 = CLMUL_128(t149, t150, 0x11);
    const uint64x2_t t153 = UNPACK_LOW_128(m151, m152);
    const uint64x2_t t154 = UNPACK_HIGH_128(m151, m152);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const uint64x2_t t155 = XOR_128(v28, v126), t156 = XOR_128(v30, v127);
    const uint64x2_t m157 = CLMUL_128(t155, t156, 0x00), m158 = CLMUL_128(t155, t156, 0x11);
    const uint64x2_t t159 = XOR3_128(t154, t132, UNPACK_LOW_128(m157, m158));
    const uint64x2_t t160 = UNPACK_HIGH_128(m157, m158);
    /* Sub-product p1/p12, of 1 vector, by S. */
    const uint64x2_t t161 = XOR_128(v105, v106), t162 = XOR_128(v107, v108);
    const uint64x2_t m163 = CLMUL_128(t161, t162, 0x00), m164 = CLMUL_128(t161, t162, 0x11);
    const uint64x2_t t165 = XOR3_128(t99, t37, XOR3_128(t153, t148, UNPACK_LOW_128(m163, m164)));
    const uint64x2_t t166 = UNPACK_HIGH_128(m163, m164);
    /* Sub-product p1/p13, of 1 vector, by S. */
    const uint64x2_t t167 = XOR_128(v105, v119), t168 = XOR_128(v107, v120);
    const uint64x2_t m169 = CLMUL_128(t167, t168, 0x00), m170 = CLMUL_128(t167, t168, 0x11);
    const uint64x2_t t171 = XOR_128(t36, XOR3_128(t166, t159, UNPACK_LOW_128(m169, m170)));
    const uint64x2_t t172 = XOR3_128(t160, t135, UNPACK_HIGH_128(m169, m170));
    /* Sub-product p1/p14, of 1 vector, by S. */
    const uint64x2_t t173 = XOR_128(v105, v126), t174 = XOR_128(v107, v127);
    const uint64x2_t m175 = CLMUL_128(t173, t174, 0x00), m176 = CLMUL_128(t173, t174, 0x11);
    const uint64x2_t t177 = UNPACK_LOW_128(m175, m176);
    const uint64x2_t t178 = UNPACK_HIGH_128(m175, m176);
    /* Sub-product p1/p23, of 1 vector, by S. */
    const uint64x2_t t179 = XOR_128(v106, v119), t180 = XOR_128(v108, v120);
    const uint64x2_t m181 = CLMUL_128(t179, t180, 0x00), m182 = CLMUL_128(t179, t180, 0x11);
    const uint64x2_t t183 = XOR3_128(t177, t172, UNPACK_LOW_128(m181, m182));
    const uint64x2_t t184 = XOR3_128(t178, t136, UNPACK_HIGH_128(m181, m182));
    /* Sub-product p1/p24, of 1 vector, by S. */
    const uint64x2_t t185 = XOR_128(v106, v126), t186 = XOR_128(v108, v127);
    const uint64x2_t m187 = CLMUL_128(t185, t186, 0x00), m188 = CLMUL_128(t185, t186, 0x11);
    const uint64x2_t t189 = UNPACK_LOW_128(m187, m188);
    const uint64x2_t t190 = XOR3_128(t123, t134, UNPACK_HIGH_128(m187, m188));
    /* Sub-product p1/p34, of 1 vector, by S. */
    const uint64x2_t t191 = XOR_128(v119, v126), t192 = XOR_128(v120, v127);
    const uint64x2_t m193 = CLMUL_128(t191, t192, 0x00), m194 = CLMUL_128(t191, t192, 0x11);
    const uint64x2_t t195 = UNPACK_LOW_128(m193, m194);
    const uint64x2_t t196 = UNPACK_HIGH_128(m193, m194);
    /* Sub-product p2/p0, of 1 vector, by S. */
    const uint64x2_t v197 = LOAD_128(a + VEC(10)), v198 = LOAD_128(a + VEC(11));
    const uint64x2_t v199 = LOAD_128(b + VEC(10)), v200 = LOAD_128(b + VEC(11));
    const uint64x2_t m201 = CLMUL_128(v197, v199, 0x00), m202 = CLMUL_128(v197, v199, 0x11);
    const uint64x2_t t203 = UNPACK_LOW_128(m201, m202);
    const uint64x2_t t204 = XOR_128(t183, t203);
    const uint64x2_t t205 = XOR3_128(t103, t204, t6);
    const uint64x2_t t206 = UNPACK_HIGH_128(m201, m202);
    /* Sub-product p2/p1, of 1 vector, by S. */
    const uint64x2_t m207 = CLMUL_128(v198, v200, 0x00), m208 = CLMUL_128(v198, v200, 0x11);
    const uint64x2_t t209 = XOR_128(t206, UNPACK_LOW_128(m207, m208)), t210 = XOR_128(t203, t209);
    const uint64x2_t t211 = UNPACK_HIGH_128(m207, m208);
    /* Sub-product p2/p2, of 1 vector, by S. */
    const uint64x2_t v212 = LOAD_128(a + VEC(12)), v213 = LOAD_128(b + VEC(12));
    const uint64x2_t m214 = CLMUL_128(v212, v213, 0x00), m215 = CLMUL_128(v212, v213, 0x11);
    const uint64x2_t t216 = XOR_128(t211, UNPACK_LOW_128(m214, m215)), t217 = XOR_128(t209, t216);
    const uint64x2_t t218 = UNPACK_HIGH_128(m214, m215);
    /* Sub-product p2/p3, of 1 vector, by S. */
    const uint64x2_t v219 = LOAD_128(a + VEC(13)), v220 = LOAD_128(b + VEC(13));
    const uint64x2_t m221 = CLMUL_128(v219, v220, 0x00), m222 = CLMUL_128(v219, v220, 0x11);
    const uint64x2_t t223 = XOR_128(t218, UNPACK_LOW_128(m221, m222)), t224 = XOR_128(t216, t223);
    const uint64x2_t t225 = UNPACK_HIGH_128(m221, m222);
    /* Sub-product p2/p4, of 1 vector, by S. */
    const uint64x2_t v226 = LOAD_128(a + VEC(14)), v227 = LOAD_128(b + VEC(14));
    const uint64x2_t m228 = CLMUL_128(v226, v227, 0x00), m229 = CLMUL_128(v226, v227, 0x11);
    const uint64x2_t t230 = UNPACK_LOW_128(m228, m229);
    const uint64x2_t t231 = XOR3_128(t225, t230, t223), t232 = XOR3_128(t217, t231, t203);
    const uint64x2_t t233 = UNPACK_HIGH_128(m228, m229);
    const uint64x2_t t234 = XOR3_128(t225, t230, t233), t235 = XOR3_128(t224, t234, t209);
    const uint64x2_t t236 = XOR3_128(t233, t231, t216);
    STORE_128(r + VEC(29), t233);
    /* Sub-product p2/p01, of 1 vector, by S. */
    const uint64x2_t t237 = XOR_128(v197, v198), t238 = XOR_128(v199, v200);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    const uint64x2_t t241 = XOR3_128(t189, t184, XOR_128(UNPACK_LOW_128(m239, m240), t210));
    const uint64x2_t t242 = XOR3_128(t141, t241, t44);
    const uint64x2_t t243 = XOR3_128(t203, t217, UNPACK_HIGH_128(m239, m240));
    /* Sub-product p2/p02, of 1 vector, by S. */
    const uint64x2_t t244 = XOR_128(v197, v212), t245 = XOR_128(v199, v213);
    const uint64x2_t m246 = CLMUL_128(t244, t245, 0x00), m247 = CLMUL_128(t244, t245, 0x11);
    const uint64x2_t t248 = XOR3_128(t195, t190, XOR_128(UNPACK_LOW_128(m246, m247), t243));
    const uint64x2_t t249 = XOR3_128(t147, t248, t50);
    const uint64x2_t t250 = XOR3_128(t210, t224, UNPACK_HIGH_128(m246, m247));
    /* Sub-product p2/p03, of 1 vector, by S. */
    const uint64x2_t t251 = XOR_128(v197, v219), t252 = XOR_128(v199, v220);
    const uint64x2_t m253 = CLMUL_128(t251, t252, 0x00), m254 = CLMUL_128(t251, t252, 0x11);
    const uint64x2_t t255 = UNPACK_LOW_128(m253, m254);
    const uint64x2_t t256 = UNPACK_HIGH_128(m253, m254);
    /* Sub-product p2/p04, of 1 vector, by S. */
    const uint64x2_t t257 = XOR_128(v197, v226), t258 = XOR_128(v199, v227);
    const uint64x2_t m259 = CLMUL_128(t257, t258, 0x00), m260 = CLMUL_128(t257, t258, 0x11);
    const uint64x2_t t261 = XOR3_128(t256, t232, UNPACK_LOW_128(m259, m260));
    const uint64x2_t t262 = UNPACK_HIGH_128(m259, m260);
    /* Sub-product p2/p12, of 1 vector, by S. */
    const uint64x2_t t263 = XOR_128(v198, v212), t264 = XOR_128(v200, v213);
    const uint64x2_t m265 = CLMUL_128(t263, t264, 0x00), m266 = CLMUL_128(t263, t264, 0x11);
    const uint64x2_t t267 = XOR3_128(t196, t134, XOR3_128(t255, t250, UNPACK_LOW_128(m265, m266)));
    const uint64x2_t t268 = XOR3_128(t165, t267, t68);
    const uint64x2_t t269 = UNPACK_HIGH_128(m265, m266);
    /* Sub-product p2/p13, of 1 vector, by S. */
    const uint64x2_t t270 = XOR_128(v198, v219), t271 = XOR_128(v200, v220);
    const uint64x2_t m272 = CLMUL_128(t270, t271, 0x00), m273 = CLMUL_128(t270, t271, 0x11);
    const uint64x2_t t274 = XOR_128(t133, XOR3_128(t269, t261, UNPACK_LOW_128(m272, m273)));
    const uint64x2_t t275 = XOR3_128(t171, t274, t74);
    const uint64x2_t t276 = XOR_128(t233, t274);
    const uint64x2_t t277 = XOR3_128(t262, t235, UNPACK_HIGH_128(m272, m273));
    /* Sub-product p2/p14, of 1 vector, by S. */
    const uint64x2_t t278 = XOR_128(v198, v226), t279 = XOR_128(v200, v227);
    const uint64x2_t m280 = CLMUL_128(t278, t279, 0x00), m281 = CLMUL_128(t278, t279, 0x11);
    const uint64x2_t t282 = UNPACK_LOW_128(m280, m281);
    const uint64x2_t t283 = UNPACK_HIGH_128(m280, m281);
    /* Sub-product p2/p23, of 1 vector, by S. */
    const uint64x2_t t284 = XOR_128(v212, v219), t285 = XOR_128(v213, v220);
    const uint64x2_t m286 = CLMUL_128(t284, t285, 0x00), m287 = CLMUL_128(t284, t285, 0x11);
    const uint64x2_t t288 = XOR3_128(t282, t277, UNPACK_LOW_128(m286, m287));
    const uint64x2_t t289 = XOR_128(t288, t204);
    STORE_128(r + VEC(25), t288);
    const uint64x2_t t290 = XOR3_128(t283, t236, UNPACK_HIGH_128(m286, m287));
    /* Sub-product p2/p24, of 1 vector, by S. */
    const uint64x2_t t291 = XOR_128(v212, v226), t292 = XOR_128(v213, v227);
    const uint64x2_t m293 = CLMUL_128(t291, t292, 0x00), m294 = CLMUL_128(t291, t292, 0x11);
    const uint64x2_t t295 = XOR_128(UNPACK_LOW_128(m293, m294), t290), t296 = XOR_128(t295, t241);
    STORE_128(r + VEC(26), t295);
    const uint64x2_t t297 = XOR3_128(t223, t234, UNPACK_HIGH_128(m293, m294));
    /* Sub-product p2/p34, of 1 vector, by S. */
    const uint64x2_t t298 = XOR_128(v219, v226), t299 = XOR_128(v220, v227);
    const uint64x2_t m300 = CLMUL_128(t298, t299, 0x00), m301 = CLMUL_128(t298, t299, 0x11);
    const uint64x2_t t302 = XOR_128(UNPACK_LOW_128(m300, m301), t297), t303 = XOR_128(t302, t248);
    const uint64x2_t t304 = XOR_128(UNPACK_HIGH_128(m300, m301), t234), t305 = XOR_128(t304, t267);
    STORE_128(r + VEC(27), t302);
    STORE_128(r + VEC(28), t304);
    /* Sub-product p01/p0, of 1 vector, by S. */
    const uint64x2_t v306 = LOAD_128(a + VEC(1)), v307 = LOAD_128(a + VEC(6));
    const uint64x2_t t308 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(5)));
    const uint64x2_t v309 = LOAD_128(b + VEC(1)), v310 = LOAD_128(b + VEC(6));
    const uint64x2_t t311 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(5)));
    const uint64x2_t m312 = CLMUL_128(t308, t311, 0x00), m313 = CLMUL_128(t308, t311, 0x11);
    const uint64x2_t t314 = UNPACK_LOW_128(m312, m313);
    STORE_128(r + VEC(5), XOR3_128(t6, t103, t314));
    const uint64x2_t t315 = UNPACK_HIGH_128(m312, m313);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const uint64x2_t t316 = XOR_128(v306, v307), t317 = XOR_128(v309, v310);
    const uint64x2_t m318 = CLMUL_128(t316, t317, 0x00), m319 = CLMUL_128(t316, t317, 0x11);
    const uint64x2_t t320 = XOR_128(t315, UNPACK_LOW_128(m318, m319)), t321 = XOR_128(t314, t320);
    const uint64x2_t t322 = UNPACK_HIGH_128(m318, m319);
    /* Sub-product p01/p2, of 1 vector, by S. */
    const uint64x2_t t323 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(7)));
    const uint64x2_t t324 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(7)));
    const uint64x2_t m325 = CLMUL_128(t323, t324, 0x00), m326 = CLMUL_128(t323, t324, 0x11);
    const uint64x2_t t327 = XOR_128(t322, UNPACK_LOW_128(m325, m326)), t328 = XOR_128(t320, t327);
    const uint64x2_t t329 = UNPACK_HIGH_128(m325, m326);
    /* Sub-product p01/p3, of 1 vector, by S. */
    const uint64x2_t t330 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(8)));
    const uint64x2_t t331 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(8)));
    const uint64x2_t m332 = CLMUL_128(t330, t331, 0x00), m333 = CLMUL_128(t330, t331, 0x11);
    const uint64x2_t t334 = XOR_128(t329, UNPACK_LOW_128(m332, m333)), t335 = XOR_128(t327, t334);
    const uint64x2_t t336 = UNPACK_HIGH_128(m332, m333);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const uint64x2_t t337 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(9)));
    const uint64x2_t t338 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(9)));
    const uint64x2_t m339 = CLMUL_128(t337, t338, 0x00), m340 = CLMUL_128(t337, t338, 0x11);
    const uint64x2_t t341 = UNPACK_LOW_128(m339, m340);
    const uint64x2_t t342 = XOR3_128(t336, t341, t334), t343 = XOR3_128(t328, t342, t314);
    const uint64x2_t t344 = UNPACK_HIGH_128(m339, m340);
    const uint64x2_t t345 = XOR3_128(t336, t341, t344), t346 = XOR3_128(t335, t345, t320);
    const uint64x2_t t347 = XOR3_128(t344, t342, t327);
    /* Sub-product p01/p01, of 1 vector, by S. */
    const uint64x2_t t348 = XOR_128(t308, t316), t349 = XOR_128(t311, t317);
    const uint64x2_t m350 = CLMUL_128(t348, t349, 0x00), m351 = CLMUL_128(t348, t349, 0x11);
    STORE_128(r + VEC(6), XOR3_128(t44, t141, XOR_128(UNPACK_LOW_128(m350, m351), t321)));
    const uint64x2_t t352 = XOR3_128(t314, t328, UNPACK_HIGH_128(m350, m351));
    /* Sub-product p01/p02, of 1 vector, by S. */
    const uint64x2_t t353 = XOR_128(t308, t323), t354 = XOR_128(t311, t324);
    const uint64x2_t m355 = CLMUL_128(t353, t354, 0x00), m356 = CLMUL_128(t353, t354, 0x11);
    STORE_128(r + VEC(7), XOR3_128(t50, t147, XOR_128(UNPACK_LOW_128(m355, m356), t352)));
    const uint64x2_t t357 = XOR3_128(t321, t335, UNPACK_HIGH_128(m355, m356));
    /* Sub-product p01/p03, of 1 vector, by S. */
    const uint64x2_t t358 = XOR_128(t308, t330), t359 = XOR_128(t311, t331);
    const uint64x2_t m360 = CLMUL_128(t358, t359, 0x00), m361 = CLMUL_128(t358, t359, 0x11);
    const uint64x2_t t362 = UNPACK_LOW_128(m360, m361);
    const uint64x2_t t363 = UNPACK_HIGH_128(m360, m361);
    /* Sub-product p01/p04, of 1 vector, by S. */
    const uint64x2_t t364 = XOR_128(t308, t337), t365 = XOR_128(t311, t338);
    const uint64x2_t m366 = CLMUL_128(t364, t365, 0x00), m367 = CLMUL_128(t364, t365, 0x11);
    const uint64x2_t t368 = XOR3_128(t363, t343, UNPACK_LOW_128(m366, m367));
    const uint64x2_t t369 = UNPACK_HIGH_128(m366, m367);
    /* Sub-product p01/p12, of 1 vector, by S. */
    const uint64x2_t t370 = XOR_128(t316, t323), t371 = XOR_128(t317, t324);
    const uint64x2_t m372 = CLMUL_128(t370, t371, 0x00), m373 = CLMUL_128(t370, t371, 0x11);
    STORE_128(r + VEC(8), XOR3_128(t68, t165, XOR3_128(t362, t357, UNPACK_LOW_128(m372, m373))));
    const uint64x2_t t374 = UNPACK_HIGH_128(m372, m373);
    /* Sub-product p01/p13, of 1 vector, by S. */
    const uint64x2_t t375 = XOR_128(t316, t330), t376 = XOR_128(t317, t331);
    const uint64x2_t m377 = CLMUL_128(t375, t376, 0x00), m378 = CLMUL_128(t375, t376, 0x11);
    STORE_128(r + VEC(9), XOR3_128(t74, t171, XOR3_128(t374, t368, UNPACK_LOW_128(m377, m378))));
    const uint64x2_t t379 = XOR3_128(t369, t346, UNPACK_HIGH_128(m377, m378));
    /* Sub-product p01/p14, of 1 vector, by S. */
    const uint64x2_t t380 = XOR_128(t316, t337), t381 = XOR_128(t317, t338);
    const uint64x2_t m382 = CLMUL_128(t380, t381, 0x00), m383 = CLMUL_128(t380, t381, 0x11);
    const uint64x2_t t384 = UNPACK_LOW_128(m382, m383);
    const uint64x2_t t385 = UNPACK_HIGH_128(m382, m383);
    /* Sub-product p01/p23, of 1 vector, by S. */
    const uint64x2_t t386 = XOR_128(t323, t330), t387 = XOR_128(t324, t331);
    const uint64x2_t m388 = CLMUL_128(t386, t387, 0x00), m389 = CLMUL_128(t386, t387, 0x11);
    const uint64x2_t t390 = XOR3_128(t384, t379, UNPACK_LOW_128(m388, m389));
    const uint64x2_t t391 = XOR3_128(t385, t347, UNPACK_HIGH_128(m388, m389));
    /* Sub-product p01/p24, of 1 vector, by S. */
    const uint64x2_t t392 = XOR_128(t323, t337), t393 = XOR_128(t324, t338);
    const uint64x2_t m394 = CLMUL_128(t392, t393, 0x00), m395 = CLMUL_128(t392, t393, 0x11);
    const uint64x2_t t396 = XOR3_128(UNPACK_LOW_128(m394, m395), t391, t242);
    const uint64x2_t t397 = XOR3_128(t334, t345, UNPACK_HIGH_128(m394, m395));
    /* Sub-product p01/p34, of 1 vector, by S. */
    const uint64x2_t t398 = XOR_128(t330, t337), t399 = XOR_128(t331, t338);
    const uint64x2_t m400 = CLMUL_128(t398, t399, 0x00), m401 = CLMUL_128(t398, t399, 0x11);
    const uint64x2_t t402 = XOR3_128(UNPACK_LOW_128(m400, m401), t397, t249);
    const uint64x2_t t403 = XOR3_128(UNPACK_HIGH_128(m400, m401), t345, t268);
    /* Sub-product p02/p0, of 1 vector, by S. */
    const uint64x2_t v404 = LOAD_128(a + VEC(1));
    const uint64x2_t t405 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(10)));
    const uint64x2_t v406 = LOAD_128(b + VEC(1));
    const uint64x2_t t407 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(10)));
    const uint64x2_t m408 = CLMUL_128(t405, t407, 0x00), m409 = CLMUL_128(t405, t407, 0x11);
    const uint64x2_t t410 = UNPACK_LOW_128(m408, m409);
    STORE_128(r + VEC(10), XOR3_128(t390, t205, t410));
    const uint64x2_t t411 = UNPACK_HIGH_128(m408, m409);
    /* Sub-product p02/p1, of 1 vector, by S. */
    const uint64x2_t v412 = LOAD_128(a + VEC(12));
    const uint64x2_t t413 = XOR_128(v404, LOAD_128(a + VEC(11)));
    const uint64x2_t v414 = LOAD_128(b + VEC(12));
    const uint64x2_t t415 = XOR_128(v406, LOAD_128(b + VEC(11)));
    const uint64x2_t m416 = CLMUL_128(t413, t415, 0x00), m417 = CLMUL_128(t413, t415, 0x11);
    const uint64x2_t t418 = XOR_128(t411, UNPACK_LOW_128(m416, m417)), t419 = XOR_128(t410, t418);
    const uint64x2_t t420 = UNPACK_HIGH_128(m416, m417);
    /* Sub-product p02/p2, of 1 vector, by S. */
    const uint64x2_t v421 = LOAD_128(a + VEC(3));
    const uint64x2_t t422 = XOR_128(LOAD_128(a + VEC(2)), v412);
    const uint64x2_t v423 = LOAD_128(b + VEC(3));
    const uint64x2_t t424 = XOR_128(LOAD_128(b + VEC(2)), v414);
    const uint64x2_t m425 = CLMUL_128(t422, t424, 0x00), m426 = CLMUL_128(t422, t424, 0x11);
    const uint64x2_t t427 = XOR_128(t420, UNPACK_LOW_128(m425, m426)), t428 = XOR_128(t418, t427);
    const uint64x2_t t429 = UNPACK_HIGH_128(m425, m426);
    /* Sub-product p02/p3, of 1 vector, by S. */
    const uint64x2_t t430 = XOR_128(v421, LOAD_128(a + VEC(13)));
    const uint64x2_t t431 = XOR_128(v423, LOAD_128(b + VEC(13)));
    const uint64x2_t m432 = CLMUL_128(t430, t431, 0x00), m433 = CLMUL_128(t430, t431, 0x11);
    const uint64x2_t t434 = XOR_128(t429, UNPACK_LOW_128(m432, m433)), t435 = XOR_128(t427, t434);
    const uint64x2_t t436 = UNPACK_HIGH_128(m432, m433);
    /* Sub-product p02/p4, of 1 vector, by S. */
    const uint64x2_t t437 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(14)));
    const uint64x2_t t438 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(14)));
    const uint64x2_t m439 = CLMUL_128(t437, t438, 0x00), m440 = CLMUL_128(t437, t438, 0x11);
    const uint64x2_t t441 = UNPACK_LOW_128(m439, m440);
    const uint64x2_t t442 = XOR3_128(t436, t441, t434), t443 = XOR3_128(t428, t442, t410);
    const uint64x2_t t444 = UNPACK_HIGH_128(m439, m440);
    const uint64x2_t t445 = XOR3_128(t436, t441, t444), t446 = XOR3_128(t435, t445, t418);
    const uint64x2_t t447 = XOR3_128(t444, t442, t427), t448 = XOR3_128(t171, t276, t444);
    /* Sub-product p02/p01, of 1 vector, by S. */
    const uint64x2_t t449 = XOR_128(t405, t413), t450 = XOR_128(t407, t415);
    const uint64x2_t m451 = CLMUL_128(t449, t450, 0x00), m452 = CLMUL_128(t449, t450, 0x11);
    STORE_128(r + VEC(11), XOR3_128(UNPACK_LOW_128(m451, m452), t419, t396));
    const uint64x2_t t453 = XOR3_128(t410, t428, UNPACK_HIGH_128(m451, m452));
    /* Sub-product p02/p02, of 1 vector, by S. */
    const uint64x2_t t454 = XOR_128(t405, t422), t455 = XOR_128(t407, t424);
    const uint64x2_t m456 = CLMUL_128(t454, t455, 0x00), m457 = CLMUL_128(t454, t455, 0x11);
    STORE_128(r + VEC(12), XOR3_128(UNPACK_LOW_128(m456, m457), t453, t402));
    const uint64x2_t t458 = XOR3_128(t419, t435, UNPACK_HIGH_128(m456, m457));
    /* Sub-product p02/p03, of 1 vector, by S. */
    const uint64x2_t t459 = XOR_128(t405, t430), t460 = XOR_128(t407, t431);
    const uint64x2_t m461 = CLMUL_128(t459, t460, 0x00), m462 = CLMUL_128(t459, t460, 0x11);
    const uint64x2_t t463 = UNPACK_LOW_128(m461, m462);
    const uint64x2_t t464 = UNPACK_HIGH_128(m461, m462);
    /* Sub-product p02/p04, of 1 vector, by S. */
    const uint64x2_t t465 = XOR_128(t405, t437), t466 = XOR_128(t407, t438);
    const uint64x2_t m467 = CLMUL_128(t465, t466, 0x00), m468 = CLMUL_128(t465, t466, 0x11);
    const uint64x2_t t469 = XOR3_128(t464, t443, UNPACK_LOW_128(m467, m468));
    const uint64x2_t t470 = UNPACK_HIGH_128(m467, m468);
    /* Sub-product p02/p12, of 1 vector, by S. */
    const uint64x2_t t471 = XOR_128(t413, t422), t472 = XOR_128(t415, t424);
    const uint64x2_t m473 = CLMUL_128(t471, t472, 0x00), m474 = CLMUL_128(t471, t472, 0x11);
    STORE_128(r + VEC(13), XOR_128(XOR3_128(t463, t458, UNPACK_LOW_128(m473, m474)), t403));
    const uint64x2_t t475 = UNPACK_HIGH_128(m473, m474);
    /* Sub-product p02/p13, of 1 vector, by S. */
    const uint64x2_t t476 = XOR_128(t413, t430), t477 = XOR_128(t415, t431);
    const uint64x2_t m478 = CLMUL_128(t476, t477, 0x00), m479 = CLMUL_128(t476, t477, 0x11);
    const uint64x2_t t480 = XOR3_128(t344, t275, XOR3_128(t475, t469, UNPACK_LOW_128(m478, m479)));
    const uint64x2_t t481 = XOR3_128(t470, t446, UNPACK_HIGH_128(m478, m479));
    /* Sub-product p02/p14, of 1 vector, by S. */
    const uint64x2_t t482 = XOR_128(t413, t437), t483 = XOR_128(t415, t438);
    const uint64x2_t m484 = CLMUL_128(t482, t483, 0x00), m485 = CLMUL_128(t482, t483, 0x11);
    const uint64x2_t t486 = UNPACK_LOW_128(m484, m485);
    const uint64x2_t t487 = UNPACK_HIGH_128(m484, m485);
    /* Sub-product p02/p23, of 1 vector, by S. */
    const uint64x2_t t488 = XOR_128(t422, t430), t489 = XOR_128(t424, t431);
    const uint64x2_t m490 = CLMUL_128(t488, t489, 0x00), m491 = CLMUL_128(t488, t489, 0x11);
    const uint64x2_t t492 = XOR3_128(t103, t289, XOR3_128(t486, t481, UNPACK_LOW_128(m490, m491)));
    const uint64x2_t t493 = XOR3_128(t487, t447, UNPACK_HIGH_128(m490, m491));
    /* Sub-product p02/p24, of 1 vector, by S. */
    const uint64x2_t t494 = XOR_128(t422, t437), t495 = XOR_128(t424, t438);
    const uint64x2_t m496 = CLMUL_128(t494, t495, 0x00), m497 = CLMUL_128(t494, t495, 0x11);
    const uint64x2_t t498 = XOR3_128(t141, t296, XOR_128(UNPACK_LOW_128(m496, m497), t493));
    const uint64x2_t t499 = XOR3_128(t434, t445, UNPACK_HIGH_128(m496, m497));
    /* Sub-product p02/p34, of 1 vector, by S. */
    const uint64x2_t t500 = XOR_128(t430, t437), t501 = XOR_128(t431, t438);
    const uint64x2_t m502 = CLMUL_128(t500, t501, 0x00), m503 = CLMUL_128(t500, t501, 0x11);
    const uint64x2_t t504 = XOR3_128(t147, t303, XOR_128(UNPACK_LOW_128(m502, m503), t499));
    const uint64x2_t t505 = XOR3_128(t165, t305, XOR_128(UNPACK_HIGH_128(m502, m503), t445));
    /* Sub-product p12/p0, of 1 vector, by S. */
    const uint64x2_t v506 = LOAD_128(a + VEC(11));
    const uint64x2_t t507 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(10)));
    const uint64x2_t v508 = LOAD_128(b + VEC(11));
    const uint64x2_t t509 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(10)));
    const uint64x2_t m510 = CLMUL_128(t507, t509, 0x00), m511 = CLMUL_128(t507, t509, 0x11);
    const uint64x2_t t512 = UNPACK_LOW_128(m510, m511);
    const uint64x2_t t513 = XOR_128(t512, t492);
    STORE_128(r + VEC(14), t480);
    STORE_128(r + VEC(15), t513);
    const uint64x2_t t514 = UNPACK_HIGH_128(m510, m511);
    /* Sub-product p12/p1, of 1 vector, by S. */
    const uint64x2_t v515 = LOAD_128(a + VEC(7));
    const uint64x2_t t516 = XOR_128(LOAD_128(a + VEC(6)), v506);
    const uint64x2_t v517 = LOAD_128(b + VEC(7));
    const uint64x2_t t518 = XOR_128(LOAD_128(b + VEC(6)), v508);
    const uint64x2_t m519 = CLMUL_128(t516, t518, 0x00), m520 = CLMUL_128(t516, t518, 0x11);
    const uint64x2_t t521 = XOR_128(t514, UNPACK_LOW_128(m519, m520)), t522 = XOR_128(t512, t521);
    const uint64x2_t t523 = UNPACK_HIGH_128(m519, m520);
    /* Sub-product p12/p2, of 1 vector, by S. */
    const uint64x2_t v524 = LOAD_128(a + VEC(13));
    const uint64x2_t t525 = XOR_128(v515, LOAD_128(a + VEC(12)));
    const uint64x2_t v526 = LOAD_128(b + VEC(13));
    const uint64x2_t t527 = XOR_128(v517, LOAD_128(b + VEC(12)));
    const uint64x2_t m528 = CLMUL_128(t525, t527, 0x00), m529 = CLMUL_128(t525, t527, 0x11);
    const uint64x2_t t530 = XOR_128(t523, UNPACK_LOW_128(m528, m529)), t531 = XOR_128(t521, t530);
    const uint64x2_t t532 = UNPACK_HIGH_128(m528, m529);
    /* Sub-product p12/p3, of 1 vector, by S. */
    const uint64x2_t v533 = LOAD_128(a + VEC(9));
    const uint64x2_t t534 = XOR_128(LOAD_128(a + VEC(8)), v524);
    const uint64x2_t v535 = LOAD_128(b + VEC(9));
    const uint64x2_t t536 = XOR_128(LOAD_128(b + VEC(8)), v526);
    const uint64x2_t m537 = CLMUL_128(t534, t536, 0x00), m538 = CLMUL_128(t534, t536, 0x11);
    const uint64x2_t t539 = XOR_128(t532, UNPACK_LOW_128(m537, m538)), t540 = XOR_128(t530, t539);
    const uint64x2_t t541 = UNPACK_HIGH_128(m537, m538);
    /* Sub-product p12/p4, of 1 vector, by S. */
    const uint64x2_t t542 = XOR_128(v533, LOAD_128(a + VEC(14)));
    const uint64x2_t t543 = XOR_128(v535, LOAD_128(b + VEC(14)));
    const uint64x2_t m544 = CLMUL_128(t542, t543, 0x00), m545 = CLMUL_128(t542, t543, 0x11);
    const uint64x2_t t546 = UNPACK_LOW_128(m544, m545);
    const uint64x2_t t547 = XOR3_128(t541, t546, t539), t548 = XOR3_128(t531, t547, t512);
    const uint64x2_t t549 = UNPACK_HIGH_128(m544, m545);
    const uint64x2_t t550 = XOR3_128(t541, t546, t549), t551 = XOR3_128(t540, t550, t521);
    const uint64x2_t t552 = XOR3_128(t549, t547, t530);
    STORE_128(r + VEC(24), XOR_128(t549, t276));
    /* Sub-product p12/p01, of 1 vector, by S. */
    const uint64x2_t t553 = XOR_128(t507, t516), t554 = XOR_128(t509, t518);
    const uint64x2_t m555 = CLMUL_128(t553, t554, 0x00), m556 = CLMUL_128(t553, t554, 0x11);
    const uint64x2_t t557 = XOR3_128(UNPACK_LOW_128(m555, m556), t522, t498);
    const uint64x2_t t558 = XOR3_128(t512, t531, UNPACK_HIGH_128(m555, m556));
    /* Sub-product p12/p02, of 1 vector, by S. */
    const uint64x2_t t559 = XOR_128(t507, t525), t560 = XOR_128(t509, t527);
    const uint64x2_t m561 = CLMUL_128(t559, t560, 0x00), m562 = CLMUL_128(t559, t560, 0x11);
    const uint64x2_t t563 = XOR3_128(UNPACK_LOW_128(m561, m562), t558, t504);
    STORE_128(r + VEC(16), t557);
    STORE_128(r + VEC(17), t563);
    const uint64x2_t t564 = XOR3_128(t522, t540, UNPACK_HIGH_128(m561, m562));
    /* Sub-product p12/p03, of 1 vector, by S. */
    const uint64x2_t t565 = XOR_128(t507, t534), t566 = XOR_128(t509, t536);
    const uint64x2_t m567 = CLMUL_128(t565, t566, 0x00), m568 = CLMUL_128(t565, t566, 0x11);
    const uint64x2_t t569 = UNPACK_LOW_128(m567, m568);
    const uint64x2_t t570 = UNPACK_HIGH_128(m567, m568);
    /* Sub-product p12/p04, of 1 vector, by S. */
    const uint64x2_t t571 = XOR_128(t507, t542), t572 = XOR_128(t509, t543);
    const uint64x2_t m573 = CLMUL_128(t571, t572, 0x00), m574 = CLMUL_128(t571, t572, 0x11);
    const uint64x2_t t575 = XOR3_128(t570, t548, UNPACK_LOW_128(m573, m574));
    const uint64x2_t t576 = UNPACK_HIGH_128(m573, m574);
    /* Sub-product p12/p12, of 1 vector, by S. */
    const uint64x2_t t577 = XOR_128(t516, t525), t578 = XOR_128(t518, t527);
    const uint64x2_t m579 = CLMUL_128(t577, t578, 0x00), m580 = CLMUL_128(t577, t578, 0x11);
    const uint64x2_t t581 = XOR_128(XOR3_128(t569, t564, UNPACK_LOW_128(m579, m580)), t505);
    const uint64x2_t t582 = UNPACK_HIGH_128(m579, m580);
    /* Sub-product p12/p13, of 1 vector, by S. */
    const uint64x2_t t583 = XOR_128(t516, t534), t584 = XOR_128(t518, t536);
    const uint64x2_t m585 = CLMUL_128(t583, t584, 0x00), m586 = CLMUL_128(t583, t584, 0x11);
    const uint64x2_t t587 = XOR_128(XOR3_128(t582, t575, UNPACK_LOW_128(m585, m586)), t448);
    STORE_128(r + VEC(18), t581);
    STORE_128(r + VEC(19), t587);
    const uint64x2_t t588 = XOR3_128(t576, t551, UNPACK_HIGH_128(m585, m586));
    /* Sub-product p12/p14, of 1 vector, by S. */
    const uint64x2_t t589 = XOR_128(t516, t542), t590 = XOR_128(t518, t543);
    const uint64x2_t m591 = CLMUL_128(t589, t590, 0x00), m592 = CLMUL_128(t589, t590, 0x11);
    const uint64x2_t t593 = UNPACK_LOW_128(m591, m592);
    const uint64x2_t t594 = UNPACK_HIGH_128(m591, m592);
    /* Sub-product p12/p23, of 1 vector, by S. */
    const uint64x2_t t595 = XOR_128(t525, t534), t596 = XOR_128(t527, t536);
    const uint64x2_t m597 = CLMUL_128(t595, t596, 0x00), m598 = CLMUL_128(t595, t596, 0x11);
    const uint64x2_t t599 = XOR_128(XOR3_128(t593, t588, UNPACK_LOW_128(m597, m598)), t289);
    const uint64x2_t t600 = XOR3_128(t594, t552, UNPACK_HIGH_128(m597, m598));
    /* Sub-product p12/p24, of 1 vector, by S. */
    const uint64x2_t t601 = XOR_128(t525, t542), t602 = XOR_128(t527, t543);
    const uint64x2_t m603 = CLMUL_128(t601, t602, 0x00), m604 = CLMUL_128(t601, t602, 0x11);
    const uint64x2_t t605 = XOR3_128(UNPACK_LOW_128(m603, m604), t600, t296);
    STORE_128(r + VEC(20), t599);
    STORE_128(r + VEC(21), t605);
    const uint64x2_t t606 = XOR3_128(t539, t550, UNPACK_HIGH_128(m603, m604));
    /* Sub-product p12/p34, of 1 vector, by S. */
    const uint64x2_t t607 = XOR_128(t534, t542), t608 = XOR_128(t536, t543);
    const uint64x2_t m609 = CLMUL_128(t607, t608, 0x00), m610 = CLMUL_128(t607, t608, 0x11);
    const uint64x2_t t611 = XOR3_128(UNPACK_LOW_128(m609, m610), t606, t303);
    const uint64x2_t t612 = XOR3_128(UNPACK_HIGH_128(m609, m610), t550, t305);
    STORE_128(r + VEC(22), t611);
    STORE_128(r + VEC(23), t612);
}

/* r = a * b, of 31 words in each of 2 lanes, by K2. r is 62 vectors long. */
KERNEL void bike1_neon_sha3_mul_lanes_31(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(16) }; /* from one limb to the next: 16 vectors */
    /* Evaluate. The limbs have 16, 15 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 16 vectors */
    uint64_t *const b01 = r + VEC(16); /* b0 + b1: 16 vectors */
    /* Vectors 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(4 * i) + VEC(1));
        const uint64x2_t v1 = LOAD_128(a + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t2 = XOR_128(LOAD_128(a + VEC(4 * i)), LOAD_128(a + limb + VEC(4 * i)));
        const uint64x2_t v3 = LOAD_128(b + VEC(4 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(b + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(LOAD_128(b + VEC(4 * i)), LOAD_128(b + limb + VEC(4 * i)));
        const uint64x2_t t6 = XOR_128(v0, v1), t7 = XOR_128(v3, v4);
        STORE_128(a01 + VEC(4 * i), t2);
        STORE_128(a01 + VEC(4 * i) + VEC(1), t6);
        STORE_128(b01 + VEC(4 * i), t5);
        STORE_128(b01 + VEC(4 * i) + VEC(1), t7);
        const uint64x2_t v8 = LOAD_128(a + VEC(4 * i) + VEC(3));
        const uint64x2_t v9 = LOAD_128(a + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t10 = XOR_128(LOAD_128(a + VEC(4 * i) + VEC(2)), LOAD_128(a + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t v11 = LOAD_128(b + VEC(4 * i) + VEC(3));
        const uint64x2_t v12 = LOAD_128(b + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t13 = XOR_128(LOAD_128(b + VEC(4 * i) + VEC(2)), LOAD_128(b + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t14 = XOR_128(v8, v9), t15 = XOR_128(v11, v12);
        STORE_128(a01 + VEC(4 * i) + VEC(2), t10);
        STORE_128(a01 + VEC(4 * i) + VEC(3), t14);
        STORE_128(b01 + VEC(4 * i) + VEC(2), t13);
        STORE_128(b01 + VEC(4 * i) + VEC(3), t15);
    }
    /* Vectors 12 to 15 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64x2_t v16 = LOAD_128(a + VEC(13)), v17 = LOAD_128(a + limb + VEC(13));
    const uint64x2_t t18 = XOR_128(LOAD_128(a + VEC(12)), LOAD_128(a + limb + VEC(12)));
    const uint64x2_t v19 = LOAD_128(b + VEC(13)), v20 = LOAD_128(b + limb + VEC(13));
    const uint64x2_t t21 = XOR_128(LOAD_128(b + VEC(12)), LOAD_128(b + limb + VEC(12)));
    const uint64x2_t t22 = XOR_128(v16, v17), t23 = XOR_128(v19, v20);
    STORE_128(a01 + VEC(12), t18);
    STORE_128(a01 + VEC(13), t22);
    STORE_128(b01 + VEC(12), t21);
    STORE_128(b01 + VEC(13), t23);
    const uint64x2_t v24 = LOAD_128(a + VEC(15));
    const uint64x2_t t25 = XOR_128(LOAD_128(a + VEC(14)), LOAD_128(a + limb + VEC(14)));
    const uint64x2_t v26 = LOAD_128(b + VEC(15));
    const uint64x2_t t27 = XOR_128(LOAD_128(b + VEC(14)), LOAD_128(b + limb + VEC(14)));
    STORE_128(a01 + VEC(14), t25);
    STORE_128(a01 + VEC(15), v24);
    STORE_128(b01 + VEC(14), t27);
    STORE_128(b01 + VEC(15), v26);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 vectors */
    bike1_neon_sha3_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    bike1_neon_sha3_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 30 vectors */
    bike1_neon_sha3_mul_lanes_15(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v28 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v29 = LOAD_128(p1 + VEC(4 * i) + VEC(1));
        const uint64x2_t t30 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i)), LOAD_128(p1 + VEC(4 * i)));
        const uint64x2_t v31 = LOAD_128(p0 + VEC(4 * i) + VEC(1)), v32 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t33 = XOR3_128(t30, LOAD_128(p0 + VEC(4 * i)), LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v34 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v35 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t36 = XOR3_128(t30, LOAD_128(p1 + limb + VEC(4 * i)), LOAD_128(p01 + limb + VEC(4 * i)));
        const uint64x2_t t37 = XOR_128(v28, v29);
        const uint64x2_t t38 = XOR3_128(t37, v31, v32), t39 = XOR3_128(t37, v34, v35);
        STORE_128(r + limb + VEC(4 * i), t33);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t38);
        STORE_128(r + 2 * limb + VEC(4 * i), t36);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t39);
        const uint64x2_t v40 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v41 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t42 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v43 = LOAD_128(p0 + VEC(4 * i) + VEC(3)), v44 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t45 = XOR3_128(t42, LOAD_128(p0 + VEC(4 * i) + VEC(2)), LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v46 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v47 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t48 = XOR3_128(t42, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t49 = XOR_128(v40, v41);
        const uint64x2_t t50 = XOR3_128(t49, v43, v44), t51 = XOR3_128(t49, v46, v47);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t45);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t50);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t48);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t51);
    }
    /* Vectors 12 to 15 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v52 = LOAD_128(p0 + limb + VEC(13)), v53 = LOAD_128(p1 + VEC(13));
    const uint64x2_t t54 = XOR_128(LOAD_128(p0 + limb + VEC(12)), LOAD_128(p1 + VEC(12)));
    const uint64x2_t v55 = LOAD_128(p0 + VEC(13)), v56 = LOAD_128(p01 + VEC(13));
    const uint64x2_t t57 = XOR3_128(t54, LOAD_128(p0 + VEC(12)), LOAD_128(p01 + VEC(12)));
    const uint64x2_t v58 = LOAD_128(p1 + limb + VEC(13)), v59 = LOAD_128(p01 + limb + VEC(13));
    const uint64x2_t t60 = XOR3_128(t54, LOAD_128(p1 + limb + VEC(12)), LOAD_128(p01 + limb + VEC(12)));
    const uint64x2_t t61 = XOR_128(v52, v53);
    const uint64x2_t t62 = XOR3_128(t61, v55, v56), t63 = XOR3_128(t61, v58, v59);
    STORE_128(r + limb + VEC(12), t57);
    STORE_128(r + limb + VEC(13), t62);
    STORE_128(r + 2 * limb + VEC(12), t60);
    STORE_128(r + 2 * limb + VEC(13), t63);
    const uint64x2_t v64 = LOAD_128(p0 + limb + VEC(15)), v65 = LOAD_128(p1 + VEC(15));
    const uint64x2_t t66 = XOR_128(LOAD_128(p0 + limb + VEC(14)), LOAD_128(p1 + VEC(14)));
    const uint64x2_t v67 = LOAD_128(p0 + VEC(15)), v68 = LOAD_128(p01 + VEC(15));
    const uint64x2_t t69 = XOR3_128(t66, LOAD_128(p0 + VEC(14)), LOAD_128(p01 + VEC(14)));
    const uint64x2_t v70 = LOAD_128(p01 + limb + VEC(15));
    const uint64x2_t t71 = XOR_128(t66, LOAD_128(p01 + limb + VEC(14))), t72 = XOR_128(v64, v65);
    const uint64x2_t t73 = XOR3_128(t72, v67, v68);
    const uint64x2_t t74 = XOR_128(t72, v70);
    STORE_128(r + limb + VEC(14), t69);
    STORE_128(r + limb + VEC(15), t73);
    STORE_128(r + 2 * limb + VEC(14), t71);
    STORE_128(r + 2 * limb + VEC(15), t74);
}

/* Take 2 rows of 62 words out of their lanes. */
KERNEL void bike1_neon_sha3_from_lanes_62(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(32), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 31; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 122 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row2.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row1.0
 *   r2 = row2.1 + u0 + row1.1
 *   r3 = row2.1 */
KERNEL void bike1_neon_sha3_interpolate_k2_61(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(15) + 1, /* from one limb to the next: 31 words */
        row = VEC(32), /* from one row to the next */
    };
    /* Vectors 0 to 11 of r0, r1, r2, r3, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v0 = LOAD_128(rows + VEC(4 * i)), v1 = LOAD_128(rows + VEC(4 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(rows + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v3 = LOAD_128(rows + 2 * row + VEC(4 * i) + VEC(1));
        const uint64x2_t t4 = XOR_128(LOAD_128(rows + limb + VEC(4 * i)), LOAD_128(rows + 2 * row + VEC(4 * i)));
        const uint64x2_t v5 = LOAD_128(rows + row + VEC(4 * i) + VEC(1));
        const uint64x2_t t6 = XOR3_128(v0, t4, LOAD_128(rows + row + VEC(4 * i)));
        const uint64x2_t v7 = LOAD_128(rows + 2 * row + limb + VEC(4 * i));
        const uint64x2_t v8 = LOAD_128(rows + 2 * row + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v9 = LOAD_128(rows + row + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t10 = XOR3_128(t4, v7, LOAD_128(rows + row + limb + VEC(4 * i)));
        const uint64x2_t t11 = XOR_128(v2, v3);
        const uint64x2_t t12 = XOR3_128(v1, t11, v5), t13 = XOR3_128(t11, v8, v9);
        STORE_128(r + VEC(4 * i), v0);
        STORE_128(r + VEC(4 * i) + VEC(1), v1);
        STORE_128(r + limb + VEC(4 * i), t6);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t12);
        STORE_128(r + 2 * limb + VEC(4 * i), t10);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t13);
        STORE_128(r + 3 * limb + VEC(4 * i), v7);
        STORE_128(r + 3 * limb + VEC(4 * i) + VEC(1), v8);
        const uint64x2_t v14 = LOAD_128(rows + VEC(4 * i) + VEC(2));
        const uint64x2_t v15 = LOAD_128(rows + VEC(4 * i) + VEC(3));
        const uint64x2_t v16 = LOAD_128(rows + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v17 = LOAD_128(rows + 2 * row + VEC(4 * i) + VEC(3));
        const uint64x2_t t18 = XOR_128(LOAD_128(rows + limb + VEC(4 * i) + VEC(2)), LOAD_128(rows + 2 * row + VEC(4 * i) + VEC(2)));
        const uint64x2_t v19 = LOAD_128(rows + row + VEC(4 * i) + VEC(3));
        const uint64x2_t t20 = XOR3_128(v14, t18, LOAD_128(rows + row + VEC(4 * i) + VEC(2)));
        const uint64x2_t v21 = LOAD_128(rows + 2 * row + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v22 = LOAD_128(rows + 2 * row + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v23 = LOAD_128(rows + row + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t24 = XOR3_128(t18, v21, LOAD_128(rows + row + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t25 = XOR_128(v16, v17);
        const uint64x2_t t26 = XOR3_128(v15, t25, v19), t27 = XOR3_128(t25, v22, v23);
        STORE_128(r + VEC(4 * i) + VEC(2), v14);
        STORE_128(r + VEC(4 * i) + VEC(3), v15);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t20);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t26);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t24);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t27);
        STORE_128(r + 3 * limb + VEC(4 * i) + VEC(2), v21);
        STORE_128(r + 3 * limb + VEC(4 * i) + VEC(3), v22);
    }
    /* Vectors 12 to 14 of r0, r1, r2, r3; only a part is left of r3. */
    const uint64x2_t v28 = LOAD_128(rows + VEC(12)), v29 = LOAD_128(rows + VEC(13));
    const uint64x2_t v30 = LOAD_128(rows + limb + VEC(13)), v31 = LOAD_128(rows + 2 * row + VEC(13));
    const uint64x2_t t32 = XOR_128(LOAD_128(rows + limb + VEC(12)), LOAD_128(rows + 2 * row + VEC(12)));
    const uint64x2_t v33 = LOAD_128(rows + row + VEC(13));
    const uint64x2_t t34 = XOR3_128(v28, t32, LOAD_128(rows + row + VEC(12)));
    const uint64x2_t v35 = LOAD_128(rows + 2 * row + limb + VEC(12));
    const uint64x2_t v36 = LOAD_128(rows + 2 * row + limb + VEC(13));
    const uint64x2_t v37 = LOAD_128(rows + row + limb + VEC(13));
    const uint64x2_t t38 = XOR3_128(t32, v35, LOAD_128(rows + row + limb + VEC(12)));
    const uint64x2_t t39 = XOR_128(v30, v31);
    const uint64x2_t t40 = XOR3_128(v29, t39, v33), t41 = XOR3_128(t39, v36, v37);
    STORE_128(r + VEC(12), v28);
    STORE_128(r + VEC(13), v29);
    STORE_128(r + limb + VEC(12), t34);
    STORE_128(r + limb + VEC(13), t40);
    STORE_128(r + 2 * limb + VEC(12), t38);
    STORE_128(r + 2 * limb + VEC(13), t41);
    STORE_128(r + 3 * limb + VEC(12), v35);
    STORE_128(r + 3 * limb + VEC(13), v36);
    const uint64x2_t v42 = LOAD_128(rows + VEC(14));
    const uint64x2_t t43 = XOR_128(LOAD_128(rows + limb + VEC(14)), LOAD_128(rows + 2 * row + VEC(14)));
    const uint64x2_t t44 = XOR3_128(v42, t43, LOAD_128(rows + row + VEC(14)));
    const uint64x2_t v45 = LOAD_128(rows + 2 * row + limb + VEC(14));
    const uint64x2_t t46 = XOR3_128(t43, v45, LOAD_128(rows + row + limb + VEC(14)));
    STORE_128(r + VEC(14), v42);
    STORE_128(r + limb + VEC(14), t44);
    STORE_128(r + 2 * limb + VEC(14), t46);
    STORE_MASKED_128(r + 3 * limb + VEC(14), v45, 2);
    /* Vector 15 of r0, r1, r2; only a part is left of r0, r1, r2; zeros stand beyond the ends of
     * row0.0, row0.1, row1.0, row1.1, row2.0, row2.1. */
    const uint64x2_t v47 = LOAD_MASKED_128(rows + VEC(15), 2);
    const uint64x2_t t48 = XOR_128(LOAD_MASKED_128(rows + limb + VEC(15), 2), LOAD_MASKED_128(rows + 2 * row + VEC(15), 2));
    const uint64x2_t t49 = XOR3_128(v47, t48, LOAD_MASKED_128(rows + row + VEC(15), 2));
    const uint64x2_t t50 = XOR3_128(t48, LOAD_MASKED_128(rows + 2 * row + limb + VEC(15), 2), LOAD_MASKED_128(rows + row + limb + VEC(15), 2));
    STORE_MASKED_128(r + VEC(15), v47, 2);
    STORE_MASKED_128(r + limb + VEC(15), t49, 2);
    STORE_MASKED_128(r + 2 * limb + VEC(15), t50, 2);
}

/* r = a * b, of 61 words, by lanes(K2 rest). r is 122 words long. */
KERNEL void bike1_neon_sha3_mul_words_61(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 2 rows */
        row1 = VEC(16), /* from one row to the next */
    };
    /* Split into 3 rows of 31 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(172); /* a after split 1, by K2: 3 rows of 31 words */
    bike1_neon_sha3_evaluate_k2_61(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_neon_sha3_to_lanes_31(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(220); /* b after split 1, by K2: 3 rows of 31 words */
    bike1_neon_sha3_evaluate_k2_61(b_rows1, b);
    bike1_neon_sha3_to_lanes_31(batches + operand, b_rows1);
    /* Row 2 is left over, and is a product of its own. */
    bike1_neon_sha3_clear_2(batches + 4 * row1 + VEC(30));
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike1_neon_sha3_mul_words_30(batches + 4 * row1, a_rows1 + 2 * row1, b_rows1 + 2 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(96); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(160); /* scratch for a callee */
    bike1_neon_sha3_mul_lanes_31(in_lanes, batches, batches + operand, rest_2);
    bike1_neon_sha3_from_lanes_62(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike1_neon_sha3_interpolate_k2_61(r, batches);
}

/* r = a * b, of 24 words in each of 2 lanes, by K2^3 > K3, in registers. r is 48 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_neon_sha3_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9));
    const uint64x2_t t11 = UNPACK_HIGH_128(m8, m9);
    const uint64x2_t v12 = LOAD_128(a + VEC(2)), v13 = LOAD_128(a + VEC(3));
    const uint64x2_t v14 = LOAD_128(b + VEC(2)), v15 = LOAD_128(b + VEC(3));
    const uint64x2_t m16 = CLMUL_128(v12, v14, 0x00), m17 = CLMUL_128(v12, v14, 0x11);
    const uint64x2_t t18 = XOR_128(t11, UNPACK_LOW_128(m16, m17));
    const uint64x2_t t19 = XOR3_128(t10, t18, t6);
    const uint64x2_t t20 = UNPACK_HIGH_128(m16, m17);
    const uint64x2_t t21 = XOR_128(t20, t18), t22 = XOR_128(v0, v1);
    const uint64x2_t t23 = XOR_128(v2, v3);
    const uint64x2_t m24 = CLMUL_128(t22, t23, 0x00), m25 = CLMUL_128(t22, t23, 0x11);
    const uint64x2_t t26 = XOR3_128(t6, t10, UNPACK_LOW_128(m24, m25));
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t26);
    const uint64x2_t t27 = UNPACK_HIGH_128(m24, m25);
    const uint64x2_t t28 = XOR_128(v0, v12), t29 = XOR_128(v2, v14);
    const uint64x2_t m30 = CLMUL_128(t28, t29, 0x00), m31 = CLMUL_128(t28, t29, 0x11);
    const uint64x2_t t32 = XOR3_128(t27, t19, UNPACK_LOW_128(m30, m31));
    const uint64x2_t t33 = XOR3_128(t10, t21, UNPACK_HIGH_128(m30, m31));
    const uint64x2_t t34 = XOR_128(v1, v12), t35 = XOR_128(v3, v14);
    const uint64x2_t m36 = CLMUL_128(t34, t35, 0x00), m37 = CLMUL_128(t34, t35, 0x11);
    const uint64x2_t t38 = UNPACK_LOW_128(m36, m37);
    const uint64x2_t t39 = UNPACK_HIGH_128(m36, m37);
    /* Sub-product p0/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t m40 = CLMUL_128(v13, v15, 0x00), m41 = CLMUL_128(v13, v15, 0x11);
    const uint64x2_t t42 = UNPACK_LOW_128(m40, m41);
    const uint64x2_t t43 = XOR3_128(t38, t33, t42);
    const uint64x2_t t44 = UNPACK_HIGH_128(m40, m41);
    const uint64x2_t v45 = LOAD_128(a + VEC(4)), v46 = LOAD_128(a + VEC(5));
    const uint64x2_t v47 = LOAD_128(b + VEC(4)), v48 = LOAD_128(b + VEC(5));
    const uint64x2_t m49 = CLMUL_128(v45, v47, 0x00), m50 = CLMUL_128(v45, v47, 0x11);
    const uint64x2_t t51 = XOR_128(t44, UNPACK_LOW_128(m49, m50));
    const uint64x2_t t52 = UNPACK_HIGH_128(m49, m50);
    const uint64x2_t m53 = CLMUL_128(v46, v48, 0x00), m54 = CLMUL_128(v46, v48, 0x11);
    const uint64x2_t t55 = XOR_128(t52, UNPACK_LOW_128(m53, m54));
    const uint64x2_t t56 = XOR3_128(t51, t55, t42);
    const uint64x2_t t57 = UNPACK_HIGH_128(m53, m54);
    const uint64x2_t t58 = XOR_128(t57, t55), t59 = XOR_128(v13, v45);
    const uint64x2_t t60 = XOR_128(v15, v47);
    const uint64x2_t m61 = CLMUL_128(t59, t60, 0x00), m62 = CLMUL_128(t59, t60, 0x11);
    const uint64x2_t t63 = XOR3_128(t39, t21, XOR3_128(t42, t51, UNPACK_LOW_128(m61, m62)));
    const uint64x2_t t64 = UNPACK_HIGH_128(m61, m62);
    const uint64x2_t t65 = XOR_128(v13, v46), t66 = XOR_128(v15, v48);
    const uint64x2_t m67 = CLMUL_128(t65, t66, 0x00), m68 = CLMUL_128(t65, t66, 0x11);
    const uint64x2_t t69 = XOR_128(t20, XOR3_128(t64, t56, UNPACK_LOW_128(m67, m68)));
    const uint64x2_t t70 = XOR3_128(t51, t58, UNPACK_HIGH_128(m67, m68));
    const uint64x2_t t71 = XOR_128(v45, v46), t72 = XOR_128(v47, v48);
    const uint64x2_t m73 = CLMUL_128(t71, t72, 0x00), m74 = CLMUL_128(t71, t72, 0x11);
    const uint64x2_t t75 = XOR_128(UNPACK_LOW_128(m73, m74), t70);
    const uint64x2_t t76 = XOR_128(UNPACK_HIGH_128(m73, m74), t58);
    /* Sub-product p0/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t77 = XOR_128(v0, v13), t78 = XOR_128(v2, v15);
    const uint64x2_t m79 = CLMUL_128(t77, t78, 0x00), m80 = CLMUL_128(t77, t78, 0x11);
    const uint64x2_t t81 = UNPACK_LOW_128(m79, m80);
    const uint64x2_t t82 = XOR3_128(t6, t43, t81);
    STORE_128(r + VEC(2), t32);
    STORE_128(r + VEC(3), t82);
    const uint64x2_t t83 = UNPACK_HIGH_128(m79, m80);
    const uint64x2_t t84 = XOR_128(v1, v45), t85 = XOR_128(v3, v47);
    const uint64x2_t m86 = CLMUL_128(t84, t85, 0x00), m87 = CLMUL_128(t84, t85, 0x11);
    const uint64x2_t t88 = XOR_128(t83, UNPACK_LOW_128(m86, m87));
    const uint64x2_t t89 = UNPACK_HIGH_128(m86, m87);
    const uint64x2_t t90 = XOR_128(v12, v46), t91 = XOR_128(v14, v48);
    const uint64x2_t m92 = CLMUL_128(t90, t91, 0x00), m93 = CLMUL_128(t90, t91, 0x11);
    const uint64x2_t t94 = XOR_128(t89, UNPACK_LOW_128(m92, m93));
    const uint64x2_t t95 = XOR3_128(t88, t94, t81);
    const uint64x2_t t96 = UNPACK_HIGH_128(m92, m93);
    const uint64x2_t t97 = XOR_128(t96, t94);
    const uint64x2_t t98 = XOR3_128(t57, t69, t96);
    const uint64x2_t t99 = XOR_128(t77, t84), t100 = XOR_128(t78, t85);
    const uint64x2_t m101 = CLMUL_128(t99, t100, 0x00), m102 = CLMUL_128(t99, t100, 0x11);
    const uint64x2_t t103 = XOR3_128(t26, t63, XOR3_128(t81, t88, UNPACK_LOW_128(m101, m102)));
    const uint64x2_t t104 = UNPACK_HIGH_128(m101, m102);
    const uint64x2_t t105 = XOR_128(t77, t90), t106 = XOR_128(t78, t91);
    const uint64x2_t m107 = CLMUL_128(t105, t106, 0x00), m108 = CLMUL_128(t105, t106, 0x11);
    const uint64x2_t t109 = XOR3_128(t32, t69, XOR3_128(t104, t95, UNPACK_LOW_128(m107, m108)));
    STORE_128(r + VEC(4), t103);
    STORE_128(r + VEC(5), t109);
    const uint64x2_t t110 = XOR3_128(t88, t97, UNPACK_HIGH_128(m107, m108));
    const uint64x2_t t111 = XOR_128(t84, t90), t112 = XOR_128(t85, t91);
    const uint64x2_t m113 = CLMUL_128(t111, t112, 0x00), m114 = CLMUL_128(t111, t112, 0x11);
    const uint64x2_t t115 = XOR3_128(t75, t43, XOR_128(UNPACK_LOW_128(m113, m114), t110));
    const uint64x2_t t116 = XOR3_128(t76, t63, XOR_128(UNPACK_HIGH_128(m113, m114), t97));
    /* Sub-product p0/p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v117 = LOAD_128(a + VEC(6)), v118 = LOAD_128(a + VEC(7));
    const uint64x2_t v119 = LOAD_128(b + VEC(6)), v120 = LOAD_128(b + VEC(7));
    const uint64x2_t m121 = CLMUL_128(v117, v119, 0x00), m122 = CLMUL_128(v117, v119, 0x11);
    const uint64x2_t t123 = UNPACK_LOW_128(m121, m122);
    const uint64x2_t t124 = XOR_128(t115, t123);
    const uint64x2_t t125 = UNPACK_HIGH_128(m121, m122);
    const uint64x2_t m126 = CLMUL_128(v118, v120, 0x00), m127 = CLMUL_128(v118, v120, 0x11);
    const uint64x2_t t128 = XOR_128(t125, UNPACK_LOW_128(m126, m127));
    const uint64x2_t t129 = UNPACK_HIGH_128(m126, m127);
    const uint64x2_t v130 = LOAD_128(a + VEC(8)), v131 = LOAD_128(a + VEC(9));
    const uint64x2_t v132 = LOAD_128(b + VEC(8)), v133 = LOAD_128(b + VEC(9));
    const uint64x2_t m134 = CLMUL_128(v130, v132, 0x00), m135 = CLMUL_128(v130, v132, 0x11);
    const uint64x2_t t136 = XOR_128(t129, UNPACK_LOW_128(m134, m135));
    const uint64x2_t t137 = XOR3_128(t128, t136, t123);
    const uint64x2_t t138 = UNPACK_HIGH_128(m134, m135);
    const uint64x2_t t139 = XOR_128(t138, t136), t140 = XOR_128(v117, v118);
    const uint64x2_t t141 = XOR_128(v119, v120);
    const uint64x2_t m142 = CLMUL_128(t140, t141, 0x00), m143 = CLMUL_128(t140, t141, 0x11);
    const uint64x2_t t144 = XOR3_128(t123, t128, UNPACK_LOW_128(m142, m143));
    const uint64x2_t t145 = XOR_128(t116, t144);
    const uint64x2_t t146 = UNPACK_HIGH_128(m142, m143);
    const uint64x2_t t147 = XOR_128(v117, v130), t148 = XOR_128(v119, v132);
    const uint64x2_t m149 = CLMUL_128(t147, t148, 0x00), m150 = CLMUL_128(t147, t148, 0x11);
    const uint64x2_t t151 = XOR3_128(t146, t137, UNPACK_LOW_128(m149, m150));
    const uint64x2_t t152 = XOR_128(t98, t151);
    const uint64x2_t t153 = XOR3_128(t128, t139, UNPACK_HIGH_128(m149, m150));
    const uint64x2_t t154 = XOR_128(v118, v130), t155 = XOR_128(v120, v132);
    const uint64x2_t m156 = CLMUL_128(t154, t155, 0x00), m157 = CLMUL_128(t154, t155, 0x11);
    const uint64x2_t t158 = UNPACK_LOW_128(m156, m157);
    const uint64x2_t t159 = UNPACK_HIGH_128(m156, m157);
    /* Sub-product p0/p1/p1, of 3 vectors, by K3. */
    const uint64x2_t m160 = CLMUL_128(v131, v133, 0x00), m161 = CLMUL_128(v131, v133, 0x11);
    const uint64x2_t t162 = UNPACK_LOW_128(m160, m161);
    const uint64x2_t t163 = XOR3_128(t158, t153, t162);
    const uint64x2_t t164 = UNPACK_HIGH_128(m160, m161);
    const uint64x2_t v165 = LOAD_128(a + VEC(10)), v166 = LOAD_128(b + VEC(10));
    const uint64x2_t m167 = CLMUL_128(v165, v166, 0x00), m168 = CLMUL_128(v165, v166, 0x11);
    const uint64x2_t t169 = XOR_128(t164, UNPACK_LOW_128(m167, m168));
    const uint64x2_t t170 = UNPACK_HIGH_128(m167, m168);
    const uint64x2_t v171 = LOAD_128(a + VEC(11)), v172 = LOAD_128(b + VEC(11));
    const uint64x2_t m173 = CLMUL_128(v171, v172, 0x00), m174 = CLMUL_128(v171, v172, 0x11);
    const uint64x2_t t175 = XOR_128(t170, UNPACK_LOW_128(m173, m174));
    const uint64x2_t t176 = XOR3_128(t169, t175, t162);
    const uint64x2_t t177 = UNPACK_HIGH_128(m173, m174);
    const uint64x2_t t178 = XOR_128(t177, t175), t179 = XOR_128(v131, v165);
    const uint64x2_t t180 = XOR_128(v133, v166);
    const uint64x2_t m181 = CLMUL_128(t179, t180, 0x00), m182 = CLMUL_128(t179, t180, 0x11);
    const uint64x2_t t183 = XOR3_128(t159, t139, XOR3_128(t162, t169, UNPACK_LOW_128(m181, m182)));
    const uint64x2_t t184 = UNPACK_HIGH_128(m181, m182);
    const uint64x2_t t185 = XOR_128(v131, v171), t186 = XOR_128(v133, v172);
    const uint64x2_t m187 = CLMUL_128(t185, t186, 0x00), m188 = CLMUL_128(t185, t186, 0x11);
    const uint64x2_t t189 = XOR_128(t138, XOR3_128(t184, t176, UNPACK_LOW_128(m187, m188)));
    const uint64x2_t t190 = XOR3_128(t169, t178, UNPACK_HIGH_128(m187, m188));
    const uint64x2_t t191 = XOR_128(v165, v171), t192 = XOR_128(v166, v172);
    const uint64x2_t m193 = CLMUL_128(t191, t192, 0x00), m194 = CLMUL_128(t191, t192, 0x11);
    const uint64x2_t t195 = XOR_128(UNPACK_LOW_128(m193, m194), t190);
    const uint64x2_t t196 = XOR_128(UNPACK_HIGH_128(m193, m194), t178);
    /* Sub-product p0/p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t197 = XOR_128(v117, v131), t198 = XOR_128(v119, v133);
    const uint64x2_t m199 = CLMUL_128(t197, t198, 0x00), m200 = CLMUL_128(t197, t198, 0x11);
    const uint64x2_t t201 = UNPACK_LOW_128(m199, m200);
    const uint64x2_t t202 = XOR_128(t75, XOR3_128(t123, t163, t201));
    const uint64x2_t t203 = UNPACK_HIGH_128(m199, m200);
    const uint64x2_t t204 = XOR_128(v118, v165), t205 = XOR_128(v120, v166);
    const uint64x2_t m206 = CLMUL_128(t204, t205, 0x00), m207 = CLMUL_128(t204, t205, 0x11);
    const uint64x2_t t208 = XOR_128(t203, UNPACK_LOW_128(m206, m207));
    const uint64x2_t t209 = UNPACK_HIGH_128(m206, m207);
    const uint64x2_t t210 = XOR_128(v130, v171), t211 = XOR_128(v132, v172);
    const uint64x2_t m212 = CLMUL_128(t210, t211, 0x00), m213 = CLMUL_128(t210, t211, 0x11);
    const uint64x2_t t214 = XOR_128(t209, UNPACK_LOW_128(m212, m213));
    const uint64x2_t t215 = XOR3_128(t208, t214, t201);
    const uint64x2_t t216 = UNPACK_HIGH_128(m212, m213);
    const uint64x2_t t217 = XOR_128(t216, t214);
    const uint64x2_t t218 = XOR3_128(t177, t189, t216);
    const uint64x2_t t219 = XOR_128(t197, t204), t220 = XOR_128(t198, t205);
    const uint64x2_t m221 = CLMUL_128(t219, t220, 0x00), m222 = CLMUL_128(t219, t220, 0x11);
    const uint64x2_t t223 = XOR_128(t76, XOR3_128(t144, t183, XOR3_128(t201, t208, UNPACK_LOW_128(m221, m222))));
    const uint64x2_t t224 = UNPACK_HIGH_128(m221, m222);
    const uint64x2_t t225 = XOR_128(t197, t210), t226 = XOR_128(t198, t211);
    const uint64x2_t m227 = CLMUL_128(t225, t226, 0x00), m228 = CLMUL_128(t225, t226, 0x11);
    const uint64x2_t t229 = XOR_128(t57, XOR3_128(t151, t189, XOR3_128(t224, t215, UNPACK_LOW_128(m227, m228))));
    const uint64x2_t t230 = XOR3_128(t208, t217, UNPACK_HIGH_128(m227, m228));
    const uint64x2_t t231 = XOR_128(t204, t210), t232 = XOR_128(t205, t211);
    const uint64x2_t m233 = CLMUL_128(t231, t232, 0x00), m234 = CLMUL_128(t231, t232, 0x11);
    const uint64x2_t t235 = XOR3_128(t195, t163, XOR_128(UNPACK_LOW_128(m233, m234), t230));
    const uint64x2_t t236 = XOR3_128(t196, t183, XOR_128(UNPACK_HIGH_128(m233, m234), t217));
    /* Sub-product p0/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t237 = XOR_128(LOAD_128(a), v117), t238 = XOR_128(LOAD_128(b), v119);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    const uint64x2_t t241 = UNPACK_LOW_128(m239, m240);
    const uint64x2_t t242 = XOR3_128(t6, t124, t241);
    STORE_128(r + VEC(6), t242);
    const uint64x2_t t243 = UNPACK_HIGH_128(m239, m240);
    const uint64x2_t t244 = XOR_128(LOAD_128(a + VEC(1)), v118);
    const uint64x2_t t245 = XOR_128(LOAD_128(b + VEC(1)), v120);
    const uint64x2_t m246 = CLMUL_128(t244, t245, 0x00), m247 = CLMUL_128(t244, t245, 0x11);
    const uint64x2_t t248 = XOR_128(t243, UNPACK_LOW_128(m246, m247));
    const uint64x2_t t249 = UNPACK_HIGH_128(m246, m247);
    const uint64x2_t t250 = XOR_128(LOAD_128(a + VEC(2)), v130);
    const uint64x2_t t251 = XOR_128(LOAD_128(b + VEC(2)), v132);
    const uint64x2_t m252 = CLMUL_128(t250, t251, 0x00), m253 = CLMUL_128(t250, t251, 0x11);
    const uint64x2_t t254 = XOR_128(t249, UNPACK_LOW_128(m252, m253));
    const uint64x2_t t255 = XOR3_128(t248, t254, t241);
    const uint64x2_t t256 = UNPACK_HIGH_128(m252, m253);
    const uint64x2_t t257 = XOR_128(t256, t254), t258 = XOR_128(t237, t244);
    const uint64x2_t t259 = XOR_128(t238, t245);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR3_128(t241, t248, UNPACK_LOW_128(m260, m261));
    const uint64x2_t t263 = XOR3_128(t26, t145, t262);
    STORE_128(r + VEC(7), t263);
    const uint64x2_t t264 = UNPACK_HIGH_128(m260, m261);
    const uint64x2_t t265 = XOR_128(t237, t250), t266 = XOR_128(t238, t251);
    const uint64x2_t m267 = CLMUL_128(t265, t266, 0x00), m268 = CLMUL_128(t265, t266, 0x11);
    const uint64x2_t t269 = XOR3_128(t264, t255, UNPACK_LOW_128(m267, m268));
    const uint64x2_t t270 = XOR3_128(t32, t152, t269);
    STORE_128(r + VEC(8), t270);
    const uint64x2_t t271 = XOR3_128(t248, t257, UNPACK_HIGH_128(m267, m268));
    const uint64x2_t t272 = XOR_128(t244, t250), t273 = XOR_128(t245, t251);
    const uint64x2_t m274 = CLMUL_128(t272, t273, 0x00), m275 = CLMUL_128(t272, t273, 0x11);
    const uint64x2_t t276 = UNPACK_LOW_128(m274, m275);
    const uint64x2_t t277 = UNPACK_HIGH_128(m274, m275);
    /* Sub-product p0/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t278 = XOR_128(LOAD_128(a + VEC(3)), v131);
    const uint64x2_t t279 = XOR_128(LOAD_128(b + VEC(3)), v133);
    const uint64x2_t m280 = CLMUL_128(t278, t279, 0x00), m281 = CLMUL_128(t278, t279, 0x11);
    const uint64x2_t t282 = UNPACK_LOW_128(m280, m281);
    const uint64x2_t t283 = XOR3_128(t276, t271, t282);
    const uint64x2_t t284 = UNPACK_HIGH_128(m280, m281);
    const uint64x2_t t285 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(10)));
    const uint64x2_t t286 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(10)));
    const uint64x2_t m287 = CLMUL_128(t285, t286, 0x00), m288 = CLMUL_128(t285, t286, 0x11);
    const uint64x2_t t289 = XOR_128(t284, UNPACK_LOW_128(m287, m288));
    const uint64x2_t t290 = UNPACK_HIGH_128(m287, m288);
    const uint64x2_t t291 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(11)));
    const uint64x2_t t292 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(11)));
    const uint64x2_t m293 = CLMUL_128(t291, t292, 0x00), m294 = CLMUL_128(t291, t292, 0x11);
    const uint64x2_t t295 = XOR_128(t290, UNPACK_LOW_128(m293, m294));
    const uint64x2_t t296 = XOR3_128(t289, t295, t282);
    const uint64x2_t t297 = UNPACK_HIGH_128(m293, m294);
    const uint64x2_t t298 = XOR_128(t297, t295);
    const uint64x2_t t299 = XOR3_128(t177, t229, t297);
    const uint64x2_t t300 = XOR_128(t278, t285), t301 = XOR_128(t279, t286);
    const uint64x2_t m302 = CLMUL_128(t300, t301, 0x00), m303 = CLMUL_128(t300, t301, 0x11);
    const uint64x2_t t304 = XOR3_128(t277, t257, XOR3_128(t282, t289, UNPACK_LOW_128(m302, m303)));
    const uint64x2_t t305 = UNPACK_HIGH_128(m302, m303);
    const uint64x2_t t306 = XOR_128(t278, t291), t307 = XOR_128(t279, t292);
    const uint64x2_t m308 = CLMUL_128(t306, t307, 0x00), m309 = CLMUL_128(t306, t307, 0x11);
    const uint64x2_t t310 = XOR_128(t256, XOR3_128(t305, t296, UNPACK_LOW_128(m308, m309)));
    const uint64x2_t t311 = XOR3_128(t289, t298, UNPACK_HIGH_128(m308, m309));
    const uint64x2_t t312 = XOR_128(t285, t291), t313 = XOR_128(t286, t292);
    const uint64x2_t m314 = CLMUL_128(t312, t313, 0x00), m315 = CLMUL_128(t312, t313, 0x11);
    const uint64x2_t t316 = XOR_128(UNPACK_LOW_128(m314, m315), t311);
    const uint64x2_t t317 = XOR3_128(t195, t202, t316);
    const uint64x2_t t318 = XOR_128(UNPACK_HIGH_128(m314, m315), t298);
    const uint64x2_t t319 = XOR3_128(t196, t223, t318);
    /* Sub-product p0/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t320 = XOR_128(t237, t278), t321 = XOR_128(t238, t279);
    const uint64x2_t m322 = CLMUL_128(t320, t321, 0x00), m323 = CLMUL_128(t320, t321, 0x11);
    const uint64x2_t t324 = UNPACK_LOW_128(m322, m323);
    const uint64x2_t t325 = XOR3_128(t82, t202, XOR3_128(t241, t283, t324));
    STORE_128(r + VEC(9), t325);
    const uint64x2_t t326 = UNPACK_HIGH_128(m322, m323);
    const uint64x2_t t327 = XOR_128(t244, t285), t328 = XOR_128(t245, t286);
    const uint64x2_t m329 = CLMUL_128(t327, t328, 0x00), m330 = CLMUL_128(t327, t328, 0x11);
    const uint64x2_t t331 = XOR_128(t326, UNPACK_LOW_128(m329, m330));
    const uint64x2_t t332 = UNPACK_HIGH_128(m329, m330);
    const uint64x2_t t333 = XOR_128(t250, t291), t334 = XOR_128(t251, t292);
    const uint64x2_t m335 = CLMUL_128(t333, t334, 0x00), m336 = CLMUL_128(t333, t334, 0x11);
    const uint64x2_t t337 = XOR_128(t332, UNPACK_LOW_128(m335, m336));
    const uint64x2_t t338 = XOR3_128(t331, t337, t324);
    const uint64x2_t t339 = UNPACK_HIGH_128(m335, m336);
    const uint64x2_t t340 = XOR_128(t339, t337);
    const uint64x2_t t341 = XOR3_128(t218, t152, XOR3_128(t297, t310, t339));
    const uint64x2_t t342 = XOR_128(t320, t327), t343 = XOR_128(t321, t328);
    const uint64x2_t m344 = CLMUL_128(t342, t343, 0x00), m345 = CLMUL_128(t342, t343, 0x11);
    const uint64x2_t t346 = XOR3_128(t103, t223, XOR3_128(t262, t304, XOR3_128(t324, t331, UNPACK_LOW_128(m344, m345))));
    STORE_128(r + VEC(10), t346);
    const uint64x2_t t347 = UNPACK_HIGH_128(m344, m345);
    const uint64x2_t t348 = XOR_128(t320, t333), t349 = XOR_128(t321, t334);
    const uint64x2_t m350 = CLMUL_128(t348, t349, 0x00), m351 = CLMUL_128(t348, t349, 0x11);
    const uint64x2_t t352 = XOR3_128(t109, t229, XOR3_128(t269, t310, XOR3_128(t347, t338, UNPACK_LOW_128(m350, m351))));
    STORE_128(r + VEC(11), t352);
    const uint64x2_t t353 = XOR3_128(t331, t340, UNPACK_HIGH_128(m350, m351));
    const uint64x2_t t354 = XOR_128(t327, t333), t355 = XOR_128(t328, t334);
    const uint64x2_t m356 = CLMUL_128(t354, t355, 0x00), m357 = CLMUL_128(t354, t355, 0x11);
    const uint64x2_t t358 = XOR3_128(t235, t124, XOR3_128(t316, t283, XOR_128(UNPACK_LOW_128(m356, m357), t353)));
    const uint64x2_t t359 = XOR3_128(t236, t145, XOR3_128(t318, t304, XOR_128(UNPACK_HIGH_128(m356, m357), t340)));
    /* Sub-product p1/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v360 = LOAD_128(a + VEC(12)), v361 = LOAD_128(a + VEC(13));
    const uint64x2_t v362 = LOAD_128(b + VEC(12));
    const uint64x2_t m363 = CLMUL_128(v360, v362, 0x00), m364 = CLMUL_128(v360, v362, 0x11);
    const uint64x2_t t365 = UNPACK_LOW_128(m363, m364);
    const uint64x2_t t366 = XOR_128(t358, t365);
    const uint64x2_t t367 = UNPACK_HIGH_128(m363, m364);
    const uint64x2_t v368 = LOAD_128(b + VEC(13));
    const uint64x2_t m369 = CLMUL_128(v361, v368, 0x00), m370 = CLMUL_128(v361, v368, 0x11);
    const uint64x2_t t371 = XOR_128(t367, UNPACK_LOW_128(m369, m370));
    const uint64x2_t t372 = UNPACK_HIGH_128(m369, m370);
    const uint64x2_t v373 = LOAD_128(a + VEC(14)), v374 = LOAD_128(b + VEC(14));
    const uint64x2_t m375 = CLMUL_128(v373, v374, 0x00), m376 = CLMUL_128(v373, v374, 0x11);
    const uint64x2_t t377 = XOR_128(t372, UNPACK_LOW_128(m375, m376));
    const uint64x2_t t378 = XOR3_128(t371, t377, t365);
    const uint64x2_t t379 = UNPACK_HIGH_128(m375, m376);
    const uint64x2_t t380 = XOR_128(t379, t377), t381 = XOR_128(v360, v361);
    const uint64x2_t t382 = XOR_128(v362, v368);
    const uint64x2_t m383 = CLMUL_128(t381, t382, 0x00), m384 = CLMUL_128(t381, t382, 0x11);
    const uint64x2_t t385 = XOR3_128(t365, t371, UNPACK_LOW_128(m383, m384));
    const uint64x2_t t386 = XOR_128(t359, t385);
    const uint64x2_t t387 = UNPACK_HIGH_128(m383, m384);
    const uint64x2_t t388 = XOR_128(v360, v373), t389 = XOR_128(v362, v374);
    const uint64x2_t m390 = CLMUL_128(t388, t389, 0x00), m391 = CLMUL_128(t388, t389, 0x11);
    const uint64x2_t t392 = XOR3_128(t387, t378, UNPACK_LOW_128(m390, m391));
    const uint64x2_t t393 = XOR_128(t341, t392);
    const uint64x2_t t394 = XOR3_128(t371, t380, UNPACK_HIGH_128(m390, m391));
    const uint64x2_t t395 = XOR_128(v361, v373), t396 = XOR_128(v368, v374);
    const uint64x2_t m397 = CLMUL_128(t395, t396, 0x00), m398 = CLMUL_128(t395, t396, 0x11);
    const uint64x2_t t399 = UNPACK_LOW_128(m397, m398);
    const uint64x2_t t400 = UNPACK_HIGH_128(m397, m398);
    /* Sub-product p1/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t v401 = LOAD_128(a + VEC(15)), v402 = LOAD_128(b + VEC(15));
    const uint64x2_t m403 = CLMUL_128(v401, v402, 0x00), m404 = CLMUL_128(v401, v402, 0x11);
    const uint64x2_t t405 = UNPACK_LOW_128(m403, m404);
    const uint64x2_t t406 = XOR3_128(t399, t394, t405);
    const uint64x2_t t407 = UNPACK_HIGH_128(m403, m404);
    const uint64x2_t v408 = LOAD_128(a + VEC(16)), v409 = LOAD_128(b + VEC(16));
    const uint64x2_t m410 = CLMUL_128(v408, v409, 0x00), m411 = CLMUL_128(v408, v409, 0x11);
    const uint64x2_t t412 = XOR_128(t407, UNPACK_LOW_128(m410, m411));
    const uint64x2_t t413 = UNPACK_HIGH_128(m410, m411);
    const uint64x2_t v414 = LOAD_128(a + VEC(17)), v415 = LOAD_128(b + VEC(17));
    const uint64x2_t m416 = CLMUL_128(v414, v415, 0x00), m417 = CLMUL_128(v414, v415, 0x11);
    const uint64x2_t t418 = XOR_128(t413, UNPACK_LOW_128(m416, m417));
    const uint64x2_t t419 = XOR3_128(t412, t418, t405);
    const uint64x2_t t420 = UNPACK_HIGH_128(m416, m417);
    const uint64x2_t t421 = XOR_128(t420, t418), t422 = XOR_128(v401, v408);
    const uint64x2_t t423 = XOR_128(v402, v409);
    const uint64x2_t m424 = CLMUL_128(t422, t423, 0x00), m425 = CLMUL_128(t422, t423, 0x11);
    const uint64x2_t t426 = XOR3_128(t400, t380, XOR3_128(t405, t412, UNPACK_LOW_128(m424, m425)));
    const uint64x2_t t427 = UNPACK_HIGH_128(m424, m425);
    const uint64x2_t t428 = XOR_128(v401, v414), t429 = XOR_128(v402, v415);
    const uint64x2_t m430 = CLMUL_128(t428, t429, 0x00), m431 = CLMUL_128(t428, t429, 0x11);
    const uint64x2_t t432 = XOR_128(t379, XOR3_128(t427, t419, UNPACK_LOW_128(m430, m431)));
    const uint64x2_t t433 = XOR3_128(t412, t421, UNPACK_HIGH_128(m430, m431));
    const uint64x2_t t434 = XOR_128(v408, v414), t435 = XOR_128(v409, v415);
    const uint64x2_t m436 = CLMUL_128(t434, t435, 0x00), m437 = CLMUL_128(t434, t435, 0x11);
    const uint64x2_t t438 = XOR_128(UNPACK_LOW_128(m436, m437), t433);
    const uint64x2_t t439 = XOR_128(UNPACK_HIGH_128(m436, m437), t421);
    /* Sub-product p1/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t440 = XOR_128(v360, v401), t441 = XOR_128(v362, v402);
    const uint64x2_t m442 = CLMUL_128(t440, t441, 0x00), m443 = CLMUL_128(t440, t441, 0x11);
    const uint64x2_t t444 = UNPACK_LOW_128(m442, m443);
    const uint64x2_t t445 = XOR3_128(t365, t406, t444);
    const uint64x2_t t446 = XOR_128(t317, t445);
    const uint64x2_t t447 = UNPACK_HIGH_128(m442, m443);
    const uint64x2_t t448 = XOR_128(v361, v408), t449 = XOR_128(v368, v409);
    const uint64x2_t m450 = CLMUL_128(t448, t449, 0x00), m451 = CLMUL_128(t448, t449, 0x11);
    const uint64x2_t t452 = XOR_128(t447, UNPACK_LOW_128(m450, m451));
    const uint64x2_t t453 = UNPACK_HIGH_128(m450, m451);
    const uint64x2_t t454 = XOR_128(v373, v414), t455 = XOR_128(v374, v415);
    const uint64x2_t m456 = CLMUL_128(t454, t455, 0x00), m457 = CLMUL_128(t454, t455, 0x11);
    const uint64x2_t t458 = XOR_128(t453, UNPACK_LOW_128(m456, m457));
    const uint64x2_t t459 = XOR3_128(t452, t458, t444);
    const uint64x2_t t460 = UNPACK_HIGH_128(m456, m457);
    const uint64x2_t t461 = XOR_128(t460, t458);
    const uint64x2_t t462 = XOR3_128(t420, t432, t460);
    const uint64x2_t t463 = XOR_128(t440, t448), t464 = XOR_128(t441, t449);
    const uint64x2_t m465 = CLMUL_128(t463, t464, 0x00), m466 = CLMUL_128(t463, t464, 0x11);
    const uint64x2_t t467 = XOR3_128(t385, t426, XOR3_128(t444, t452, UNPACK_LOW_128(m465, m466)));
    const uint64x2_t t468 = XOR_128(t319, t467);
    const uint64x2_t t469 = UNPACK_HIGH_128(m465, m466);
    const uint64x2_t t470 = XOR_128(t440, t454), t471 = XOR_128(t441, t455);
    const uint64x2_t m472 = CLMUL_128(t470, t471, 0x00), m473 = CLMUL_128(t470, t471, 0x11);
    const uint64x2_t t474 = XOR3_128(t392, t432, XOR3_128(t469, t459, UNPACK_LOW_128(m472, m473)));
    const uint64x2_t t475 = XOR_128(t299, t474);
    const uint64x2_t t476 = XOR3_128(t452, t461, UNPACK_HIGH_128(m472, m473));
    const uint64x2_t t477 = XOR_128(t448, t454), t478 = XOR_128(t449, t455);
    const uint64x2_t m479 = CLMUL_128(t477, t478, 0x00), m480 = CLMUL_128(t477, t478, 0x11);
    const uint64x2_t t481 = XOR3_128(t438, t406, XOR_128(UNPACK_LOW_128(m479, m480), t476));
    const uint64x2_t t482 = XOR3_128(t439, t426, XOR_128(UNPACK_HIGH_128(m479, m480), t461));
    /* Sub-product p1/p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v483 = LOAD_128(a + VEC(18)), v484 = LOAD_128(b + VEC(18));
    const uint64x2_t m485 = CLMUL_128(v483, v484, 0x00), m486 = CLMUL_128(v483, v484, 0x11);
    const uint64x2_t t487 = UNPACK_LOW_128(m485, m486);
    const uint64x2_t t488 = XOR_128(t481, t487);
    const uint64x2_t t489 = UNPACK_HIGH_128(m485, m486);
    const uint64x2_t v490 = LOAD_128(a + VEC(19)), v491 = LOAD_128(b + VEC(19));
    const uint64x2_t m492 = CLMUL_128(v490, v491, 0x00), m493 = CLMUL_128(v490, v491, 0x11);
    const uint64x2_t t494 = XOR_128(t489, UNPACK_LOW_128(m492, m493));
    const uint64x2_t t495 = UNPACK_HIGH_128(m492, m493);
    const uint64x2_t v496 = LOAD_128(a + VEC(20)), v497 = LOAD_128(b + VEC(20));
    const uint64x2_t m498 = CLMUL_128(v496, v497, 0x00), m499 = CLMUL_128(v496, v497, 0x11);
    const uint64x2_t t500 = XOR_128(t495, UNPACK_LOW_128(m498, m499));
    const uint64x2_t t501 = XOR3_128(t494, t500, t487);
    const uint64x2_t t502 = UNPACK_HIGH_128(m498, m499);
    const uint64x2_t t503 = XOR_128(t502, t500), t504 = XOR_128(v483, v490);
    const uint64x2_t t505 = XOR_128(v484, v491);
    const uint64x2_t m506 = CLMUL_128(t504, t505, 0x00), m507 = CLMUL_128(t504, t505, 0x11);
    const uint64x2_t t508 = XOR3_128(t487, t494, UNPACK_LOW_128(m506, m507));
    const uint64x2_t t509 = XOR_128(t482, t508);
    const uint64x2_t t510 = UNPACK_HIGH_128(m506, m507);
    const uint64x2_t t511 = XOR_128(v483, v496), t512 = XOR_128(v484, v497);
    const uint64x2_t m513 = CLMUL_128(t511, t512, 0x00), m514 = CLMUL_128(t511, t512, 0x11);
    const uint64x2_t t515 = XOR3_128(t510, t501, UNPACK_LOW_128(m513, m514));
    const uint64x2_t t516 = XOR_128(t462, t515);
    const uint64x2_t t517 = XOR3_128(t494, t503, UNPACK_HIGH_128(m513, m514));
    const uint64x2_t t518 = XOR_128(v490, v496), t519 = XOR_128(v491, v497);
    const uint64x2_t m520 = CLMUL_128(t518, t519, 0x00), m521 = CLMUL_128(t518, t519, 0x11);
    const uint64x2_t t522 = UNPACK_LOW_128(m520, m521);
    const uint64x2_t t523 = UNPACK_HIGH_128(m520, m521);
    /* Sub-product p1/p1/p1, of 3 vectors, by K3. */
    const uint64x2_t v524 = LOAD_128(a + VEC(21)), v525 = LOAD_128(b + VEC(21));
    const uint64x2_t m526 = CLMUL_128(v524, v525, 0x00), m527 = CLMUL_128(v524, v525, 0x11);
    const uint64x2_t t528 = UNPACK_LOW_128(m526, m527);
    const uint64x2_t t529 = XOR3_128(t522, t517, t528);
    const uint64x2_t t530 = UNPACK_HIGH_128(m526, m527);
    const uint64x2_t v531 = LOAD_128(a + VEC(22)), v532 = LOAD_128(b + VEC(22));
    const uint64x2_t m533 = CLMUL_128(v531, v532, 0x00), m534 = CLMUL_128(v531, v532, 0x11);
    const uint64x2_t t535 = XOR_128(t530, UNPACK_LOW_128(m533, m534));
    const uint64x2_t t536 = UNPACK_HIGH_128(m533, m534);
    const uint64x2_t v537 = LOAD_128(a + VEC(23)), v538 = LOAD_128(b + VEC(23));
    const uint64x2_t m539 = CLMUL_128(v537, v538, 0x00), m540 = CLMUL_128(v537, v538, 0x11);
    const uint64x2_t t541 = XOR_128(t536, UNPACK_LOW_128(m539, m540));
    const uint64x2_t t542 = XOR3_128(t535, t541, t528);
    const uint64x2_t t543 = UNPACK_HIGH_128(m539, m540);
    const uint64x2_t t544 = XOR_128(t543, t541);
    STORE_128(r + VEC(47), t543);
    const uint64x2_t t545 = XOR_128(v524, v531), t546 = XOR_128(v525, v532);
    const uint64x2_t m547 = CLMUL_128(t545, t546, 0x00), m548 = CLMUL_128(t545, t546, 0x11);
    const uint64x2_t t549 = XOR3_128(t523, t503, XOR3_128(t528, t535, UNPACK_LOW_128(m547, m548)));
    const uint64x2_t t550 = UNPACK_HIGH_128(m547, m548);
    const uint64x2_t t551 = XOR_128(v524, v537), t552 = XOR_128(v525, v538);
    const uint64x2_t m553 = CLMUL_128(t551, t552, 0x00), m554 = CLMUL_128(t551, t552, 0x11);
    const uint64x2_t t555 = XOR_128(t502, XOR3_128(t550, t542, UNPACK_LOW_128(m553, m554)));
    const uint64x2_t t556 = XOR3_128(t535, t544, UNPACK_HIGH_128(m553, m554));
    const uint64x2_t t557 = XOR_128(v531, v537), t558 = XOR_128(v532, v538);
    const uint64x2_t m559 = CLMUL_128(t557, t558, 0x00), m560 = CLMUL_128(t557, t558, 0x11);
    const uint64x2_t t561 = XOR_128(UNPACK_LOW_128(m559, m560), t556);
    STORE_128(r + VEC(45), t561);
    const uint64x2_t t562 = XOR_128(UNPACK_HIGH_128(m559, m560), t544);
    STORE_128(r + VEC(46), t562);
    /* Sub-product p1/p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t563 = XOR_128(v483, v524), t564 = XOR_128(v484, v525);
    const uint64x2_t m565 = CLMUL_128(t563, t564, 0x00), m566 = CLMUL_128(t563, t564, 0x11);
    const uint64x2_t t567 = UNPACK_LOW_128(m565, m566);
    const uint64x2_t t568 = XOR_128(t438, XOR3_128(t487, t529, t567));
    const uint64x2_t t569 = UNPACK_HIGH_128(m565, m566);
    const uint64x2_t t570 = XOR_128(v490, v531), t571 = XOR_128(v491, v532);
    const uint64x2_t m572 = CLMUL_128(t570, t571, 0x00), m573 = CLMUL_128(t570, t571, 0x11);
    const uint64x2_t t574 = XOR_128(t569, UNPACK_LOW_128(m572, m573));
    const uint64x2_t t575 = UNPACK_HIGH_128(m572, m573);
    const uint64x2_t t576 = XOR_128(v496, v537), t577 = XOR_128(v497, v538);
    const uint64x2_t m578 = CLMUL_128(t576, t577, 0x00), m579 = CLMUL_128(t576, t577, 0x11);
    const uint64x2_t t580 = XOR_128(t575, UNPACK_LOW_128(m578, m579));
    const uint64x2_t t581 = XOR3_128(t574, t580, t567);
    const uint64x2_t t582 = UNPACK_HIGH_128(m578, m579);
    const uint64x2_t t583 = XOR_128(t582, t580);
    const uint64x2_t t584 = XOR3_128(t543, t555, t582);
    STORE_128(r + VEC(44), t584);
    const uint64x2_t t585 = XOR_128(t563, t570), t586 = XOR_128(t564, t571);
    const uint64x2_t m587 = CLMUL_128(t585, t586, 0x00), m588 = CLMUL_128(t585, t586, 0x11);
    const uint64x2_t t589 = XOR_128(t439, XOR3_128(t508, t549, XOR3_128(t567, t574, UNPACK_LOW_128(m587, m588))));
    const uint64x2_t t590 = UNPACK_HIGH_128(m587, m588);
    const uint64x2_t t591 = XOR_128(t563, t576), t592 = XOR_128(t564, t577);
    const uint64x2_t m593 = CLMUL_128(t591, t592, 0x00), m594 = CLMUL_128(t591, t592, 0x11);
    const uint64x2_t t595 = XOR_128(t420, XOR3_128(t515, t555, XOR3_128(t590, t581, UNPACK_LOW_128(m593, m594))));
    const uint64x2_t t596 = XOR3_128(t574, t583, UNPACK_HIGH_128(m593, m594));
    const uint64x2_t t597 = XOR_128(t570, t576), t598 = XOR_128(t571, t577);
    const uint64x2_t m599 = CLMUL_128(t597, t598, 0x00), m600 = CLMUL_128(t597, t598, 0x11);
    const uint64x2_t t601 = XOR3_128(t561, t529, XOR_128(UNPACK_LOW_128(m599, m600), t596));
    STORE_128(r + VEC(42), t601);
    const uint64x2_t t602 = XOR3_128(t562, t549, XOR_128(UNPACK_HIGH_128(m599, m600), t583));
    STORE_128(r + VEC(43), t602);
    /* Sub-product p1/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t603 = XOR_128(LOAD_128(a + VEC(12)), v483);
    const uint64x2_t t604 = XOR_128(LOAD_128(b + VEC(12)), v484);
    const uint64x2_t m605 = CLMUL_128(t603, t604, 0x00), m606 = CLMUL_128(t603, t604, 0x11);
    const uint64x2_t t607 = UNPACK_LOW_128(m605, m606);
    const uint64x2_t t608 = XOR_128(t235, XOR3_128(t365, t488, t607));
    const uint64x2_t t609 = UNPACK_HIGH_128(m605, m606);
    const uint64x2_t t610 = XOR_128(LOAD_128(a + VEC(13)), v490);
    const uint64x2_t t611 = XOR_128(LOAD_128(b + VEC(13)), v491);
    const uint64x2_t m612 = CLMUL_128(t610, t611, 0x00), m613 = CLMUL_128(t610, t611, 0x11);
    const uint64x2_t t614 = XOR_128(t609, UNPACK_LOW_128(m612, m613));
    const uint64x2_t t615 = UNPACK_HIGH_128(m612, m613);
    const uint64x2_t t616 = XOR_128(LOAD_128(a + VEC(14)), v496);
    const uint64x2_t t617 = XOR_128(LOAD_128(b + VEC(14)), v497);
    const uint64x2_t m618 = CLMUL_128(t616, t617, 0x00), m619 = CLMUL_128(t616, t617, 0x11);
    const uint64x2_t t620 = XOR_128(t615, UNPACK_LOW_128(m618, m619));
    const uint64x2_t t621 = XOR3_128(t614, t620, t607);
    const uint64x2_t t622 = UNPACK_HIGH_128(m618, m619);
    const uint64x2_t t623 = XOR_128(t622, t620), t624 = XOR_128(t603, t610);
    const uint64x2_t t625 = XOR_128(t604, t611);
    const uint64x2_t m626 = CLMUL_128(t624, t625, 0x00), m627 = CLMUL_128(t624, t625, 0x11);
    const uint64x2_t t628 = XOR3_128(t607, t614, UNPACK_LOW_128(m626, m627));
    const uint64x2_t t629 = XOR_128(t236, XOR3_128(t385, t509, t628));
    const uint64x2_t t630 = UNPACK_HIGH_128(m626, m627);
    const uint64x2_t t631 = XOR_128(t603, t616), t632 = XOR_128(t604, t617);
    const uint64x2_t m633 = CLMUL_128(t631, t632, 0x00), m634 = CLMUL_128(t631, t632, 0x11);
    const uint64x2_t t635 = XOR3_128(t630, t621, UNPACK_LOW_128(m633, m634));
    const uint64x2_t t636 = XOR_128(t218, XOR3_128(t392, t516, t635));
    const uint64x2_t t637 = XOR3_128(t614, t623, UNPACK_HIGH_128(m633, m634));
    const uint64x2_t t638 = XOR_128(t610, t616), t639 = XOR_128(t611, t617);
    const uint64x2_t m640 = CLMUL_128(t638, t639, 0x00), m641 = CLMUL_128(t638, t639, 0x11);
    const uint64x2_t t642 = UNPACK_LOW_128(m640, m641);
    const uint64x2_t t643 = UNPACK_HIGH_128(m640, m641);
    /* Sub-product p1/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t644 = XOR_128(LOAD_128(a + VEC(15)), v524);
    const uint64x2_t t645 = XOR_128(LOAD_128(b + VEC(15)), v525);
    const uint64x2_t m646 = CLMUL_128(t644, t645, 0x00), m647 = CLMUL_128(t644, t645, 0x11);
    const uint64x2_t t648 = UNPACK_LOW_128(m646, m647);
    const uint64x2_t t649 = XOR3_128(t642, t637, t648);
    const uint64x2_t t650 = UNPACK_HIGH_128(m646, m647);
    const uint64x2_t t651 = XOR_128(LOAD_128(a + VEC(16)), LOAD_128(a + VEC(22)));
    const uint64x2_t t652 = XOR_128(LOAD_128(b + VEC(16)), LOAD_128(b + VEC(22)));
    const uint64x2_t m653 = CLMUL_128(t651, t652, 0x00), m654 = CLMUL_128(t651, t652, 0x11);
    const uint64x2_t t655 = XOR_128(t650, UNPACK_LOW_128(m653, m654));
    const uint64x2_t t656 = UNPACK_HIGH_128(m653, m654);
    const uint64x2_t t657 = XOR_128(LOAD_128(a + VEC(17)), LOAD_128(a + VEC(23)));
    const uint64x2_t t658 = XOR_128(LOAD_128(b + VEC(17)), LOAD_128(b + VEC(23)));
    const uint64x2_t m659 = CLMUL_128(t657, t658, 0x00), m660 = CLMUL_128(t657, t658, 0x11);
    const uint64x2_t t661 = XOR_128(t656, UNPACK_LOW_128(m659, m660));
    const uint64x2_t t662 = XOR3_128(t655, t661, t648);
    const uint64x2_t t663 = UNPACK_HIGH_128(m659, m660);
    const uint64x2_t t664 = XOR_128(t663, t661);
    const uint64x2_t t665 = XOR3_128(t543, t595, t663);
    STORE_128(r + VEC(41), t665);
    const uint64x2_t t666 = XOR_128(t644, t651), t667 = XOR_128(t645, t652);
    const uint64x2_t m668 = CLMUL_128(t666, t667, 0x00), m669 = CLMUL_128(t666, t667, 0x11);
    const uint64x2_t t670 = XOR3_128(t643, t623, XOR3_128(t648, t655, UNPACK_LOW_128(m668, m669)));
    const uint64x2_t t671 = UNPACK_HIGH_128(m668, m669);
    const uint64x2_t t672 = XOR_128(t644, t657), t673 = XOR_128(t645, t658);
    const uint64x2_t m674 = CLMUL_128(t672, t673, 0x00), m675 = CLMUL_128(t672, t673, 0x11);
    const uint64x2_t t676 = XOR_128(t622, XOR3_128(t671, t662, UNPACK_LOW_128(m674, m675)));
    const uint64x2_t t677 = XOR3_128(t655, t664, UNPACK_HIGH_128(m674, m675));
    const uint64x2_t t678 = XOR_128(t651, t657), t679 = XOR_128(t652, t658);
    const uint64x2_t m680 = CLMUL_128(t678, t679, 0x00), m681 = CLMUL_128(t678, t679, 0x11);
    const uint64x2_t t682 = XOR_128(UNPACK_LOW_128(m680, m681), t677);
    const uint64x2_t t683 = XOR3_128(t561, t568, t682);
    STORE_128(r + VEC(39), t683);
    const uint64x2_t t684 = XOR_128(UNPACK_HIGH_128(m680, m681), t664);
    const uint64x2_t t685 = XOR3_128(t562, t589, t684);
    STORE_128(r + VEC(40), t685);
    /* Sub-product p1/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t686 = XOR_128(t603, t644), t687 = XOR_128(t604, t645);
    const uint64x2_t m688 = CLMUL_128(t686, t687, 0x00), m689 = CLMUL_128(t686, t687, 0x11);
    const uint64x2_t t690 = UNPACK_LOW_128(m688, m689);
    const uint64x2_t t691 = XOR_128(t195, XOR3_128(t445, t568, XOR3_128(t607, t649, t690)));
    const uint64x2_t t692 = UNPACK_HIGH_128(m688, m689);
    const uint64x2_t t693 = XOR_128(t610, t651), t694 = XOR_128(t611, t652);
    const uint64x2_t m695 = CLMUL_128(t693, t694, 0x00), m696 = CLMUL_128(t693, t694, 0x11);
    const uint64x2_t t697 = XOR_128(t692, UNPACK_LOW_128(m695, m696));
    const uint64x2_t t698 = UNPACK_HIGH_128(m695, m696);
    const uint64x2_t t699 = XOR_128(t616, t657), t700 = XOR_128(t617, t658);
    const uint64x2_t m701 = CLMUL_128(t699, t700, 0x00), m702 = CLMUL_128(t699, t700, 0x11);
    const uint64x2_t t703 = XOR_128(t698, UNPACK_LOW_128(m701, m702));
    const uint64x2_t t704 = XOR3_128(t697, t703, t690);
    const uint64x2_t t705 = UNPACK_HIGH_128(m701, m702);
    const uint64x2_t t706 = XOR_128(t705, t703);
    const uint64x2_t t707 = XOR3_128(t584, t516, XOR3_128(t663, t676, t705));
    STORE_128(r + VEC(38), t707);
    const uint64x2_t t708 = XOR_128(t686, t693), t709 = XOR_128(t687, t694);
    const uint64x2_t m710 = CLMUL_128(t708, t709, 0x00), m711 = CLMUL_128(t708, t709, 0x11);
    const uint64x2_t t712 = XOR3_128(t467, t589, XOR3_128(t628, t670, XOR3_128(t690, t697, UNPACK_LOW_128(m710, m711))));
    const uint64x2_t t713 = XOR_128(t196, t712);
    const uint64x2_t t714 = UNPACK_HIGH_128(m710, m711);
    const uint64x2_t t715 = XOR_128(t686, t699), t716 = XOR_128(t687, t700);
    const uint64x2_t m717 = CLMUL_128(t715, t716, 0x00), m718 = CLMUL_128(t715, t716, 0x11);
    const uint64x2_t t719 = XOR3_128(t474, t595, XOR3_128(t635, t676, XOR3_128(t714, t704, UNPACK_LOW_128(m717, m718))));
    const uint64x2_t t720 = XOR_128(t177, t719);
    const uint64x2_t t721 = XOR3_128(t697, t706, UNPACK_HIGH_128(m717, m718));
    const uint64x2_t t722 = XOR_128(t693, t699), t723 = XOR_128(t694, t700);
    const uint64x2_t m724 = CLMUL_128(t722, t723, 0x00), m725 = CLMUL_128(t722, t723, 0x11);
    const uint64x2_t t726 = XOR3_128(t601, t488, XOR3_128(t682, t649, XOR_128(UNPACK_LOW_128(m724, m725), t721)));
    STORE_128(r + VEC(36), t726);
    const uint64x2_t t727 = XOR3_128(t602, t509, XOR3_128(t684, t670, XOR_128(UNPACK_HIGH_128(m724, m725), t706)));
    STORE_128(r + VEC(37), t727);
    /* Sub-product p01/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t t728 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(12)));
    const uint64x2_t t729 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(12)));
    const uint64x2_t m730 = CLMUL_128(t728, t729, 0x00), m731 = CLMUL_128(t728, t729, 0x11);
    const uint64x2_t t732 = UNPACK_LOW_128(m730, m731);
    STORE_128(r + VEC(12), XOR3_128(t6, t366, t732));
    const uint64x2_t t733 = UNPACK_HIGH_128(m730, m731);
    const uint64x2_t t734 = XOR_128(LOAD_128(a + VEC(1)), LOAD_128(a + VEC(13)));
    const uint64x2_t t735 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(13)));
    const uint64x2_t m736 = CLMUL_128(t734, t735, 0x00), m737 = CLMUL_128(t734, t735, 0x11);
    const uint64x2_t t738 = XOR_128(t733, UNPACK_LOW_128(m736, m737));
    const uint64x2_t t739 = UNPACK_HIGH_128(m736, m737);
    const uint64x2_t t740 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(14)));
    const uint64x2_t t741 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(14)));
    const uint64x2_t m742 = CLMUL_128(t740, t741, 0x00), m743 = CLMUL_128(t740, t741, 0x11);
    const uint64x2_t t744 = XOR_128(t739, UNPACK_LOW_128(m742, m743));
    const uint64x2_t t745 = XOR3_128(t738, t744, t732);
    const uint64x2_t t746 = UNPACK_HIGH_128(m742, m743);
    const uint64x2_t t747 = XOR_128(t746, t744), t748 = XOR_128(t728, t734);
    const uint64x2_t t749 = XOR_128(t729, t735);
    const uint64x2_t m750 = CLMUL_128(t748, t749, 0x00), m751 = CLMUL_128(t748, t749, 0x11);
    const uint64x2_t t752 = XOR3_128(t732, t738, UNPACK_LOW_128(m750, m751));
    STORE_128(r + VEC(13), XOR3_128(t26, t386, t752));
    const uint64x2_t t753 = UNPACK_HIGH_128(m750, m751);
    const uint64x2_t t754 = XOR_128(t728, t740), t755 = XOR_128(t729, t741);
    const uint64x2_t m756 = CLMUL_128(t754, t755, 0x00), m757 = CLMUL_128(t754, t755, 0x11);
    const uint64x2_t t758 = XOR3_128(t753, t745, UNPACK_LOW_128(m756, m757));
    STORE_128(r + VEC(14), XOR3_128(t32, t393, t758));
    const uint64x2_t t759 = XOR3_128(t738, t747, UNPACK_HIGH_128(m756, m757));
    const uint64x2_t t760 = XOR_128(t734, t740), t761 = XOR_128(t735, t741);
    const uint64x2_t m762 = CLMUL_128(t760, t761, 0x00), m763 = CLMUL_128(t760, t761, 0x11);
    const uint64x2_t t764 = UNPACK_LOW_128(m762, m763);
    const uint64x2_t t765 = UNPACK_HIGH_128(m762, m763);
    /* Sub-product p01/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t t766 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(15)));
    const uint64x2_t t767 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(15)));
    const uint64x2_t m768 = CLMUL_128(t766, t767, 0x00), m769 = CLMUL_128(t766, t767, 0x11);
    const uint64x2_t t770 = UNPACK_LOW_128(m768, m769);
    const uint64x2_t t771 = XOR3_128(t764, t759, t770);
    const uint64x2_t t772 = UNPACK_HIGH_128(m768, m769);
    const uint64x2_t t773 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(16)));
    const uint64x2_t t774 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(16)));
    const uint64x2_t m775 = CLMUL_128(t773, t774, 0x00), m776 = CLMUL_128(t773, t774, 0x11);
    const uint64x2_t t777 = XOR_128(t772, UNPACK_LOW_128(m775, m776));
    const uint64x2_t t778 = UNPACK_HIGH_128(m775, m776);
    const uint64x2_t t779 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(17)));
    const uint64x2_t t780 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(17)));
    const uint64x2_t m781 = CLMUL_128(t779, t780, 0x00), m782 = CLMUL_128(t779, t780, 0x11);
    const uint64x2_t t783 = XOR_128(t778, UNPACK_LOW_128(m781, m782));
    const uint64x2_t t784 = XOR3_128(t777, t783, t770);
    const uint64x2_t t785 = UNPACK_HIGH_128(m781, m782);
    const uint64x2_t t786 = XOR_128(t785, t783), t787 = XOR_128(t766, t773);
    const uint64x2_t t788 = XOR_128(t767, t774);
    const uint64x2_t m789 = CLMUL_128(t787, t788, 0x00), m790 = CLMUL_128(t787, t788, 0x11);
    const uint64x2_t t791 = XOR3_128(t765, t747, XOR3_128(t770, t777, UNPACK_LOW_128(m789, m790)));
    const uint64x2_t t792 = UNPACK_HIGH_128(m789, m790);
    const uint64x2_t t793 = XOR_128(t766, t779), t794 = XOR_128(t767, t780);
    const uint64x2_t m795 = CLMUL_128(t793, t794, 0x00), m796 = CLMUL_128(t793, t794, 0x11);
    const uint64x2_t t797 = XOR_128(t746, XOR3_128(t792, t784, UNPACK_LOW_128(m795, m796)));
    const uint64x2_t t798 = XOR3_128(t777, t786, UNPACK_HIGH_128(m795, m796));
    const uint64x2_t t799 = XOR_128(t773, t779), t800 = XOR_128(t774, t780);
    const uint64x2_t m801 = CLMUL_128(t799, t800, 0x00), m802 = CLMUL_128(t799, t800, 0x11);
    const uint64x2_t t803 = XOR_128(UNPACK_LOW_128(m801, m802), t798);
    const uint64x2_t t804 = XOR_128(UNPACK_HIGH_128(m801, m802), t786);
    /* Sub-product p01/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t805 = XOR_128(t728, t766), t806 = XOR_128(t729, t767);
    const uint64x2_t m807 = CLMUL_128(t805, t806, 0x00), m808 = CLMUL_128(t805, t806, 0x11);
    const uint64x2_t t809 = UNPACK_LOW_128(m807, m808);
    const uint64x2_t t810 = XOR3_128(t732, t771, t809);
    STORE_128(r + VEC(15), XOR3_128(t82, t446, t810));
    const uint64x2_t t811 = UNPACK_HIGH_128(m807, m808);
    const uint64x2_t t812 = XOR_128(t734, t773), t813 = XOR_128(t735, t774);
    const uint64x2_t m814 = CLMUL_128(t812, t813, 0x00), m815 = CLMUL_128(t812, t813, 0x11);
    const uint64x2_t t816 = XOR_128(t811, UNPACK_LOW_128(m814, m815));
    const uint64x2_t t817 = UNPACK_HIGH_128(m814, m815);
    const uint64x2_t t818 = XOR_128(t740, t779), t819 = XOR_128(t741, t780);
    const uint64x2_t m820 = CLMUL_128(t818, t819, 0x00), m821 = CLMUL_128(t818, t819, 0x11);
    const uint64x2_t t822 = XOR_128(t817, UNPACK_LOW_128(m820, m821));
    const uint64x2_t t823 = XOR3_128(t816, t822, t809);
    const uint64x2_t t824 = UNPACK_HIGH_128(m820, m821);
    const uint64x2_t t825 = XOR_128(t824, t822);
    const uint64x2_t t826 = XOR3_128(t785, t797, t824);
    const uint64x2_t t827 = XOR_128(t805, t812), t828 = XOR_128(t806, t813);
    const uint64x2_t m829 = CLMUL_128(t827, t828, 0x00), m830 = CLMUL_128(t827, t828, 0x11);
    const uint64x2_t t831 = XOR3_128(t752, t791, XOR3_128(t809, t816, UNPACK_LOW_128(m829, m830)));
    STORE_128(r + VEC(16), XOR3_128(t103, t468, t831));
    const uint64x2_t t832 = UNPACK_HIGH_128(m829, m830);
    const uint64x2_t t833 = XOR_128(t805, t818), t834 = XOR_128(t806, t819);
    const uint64x2_t m835 = CLMUL_128(t833, t834, 0x00), m836 = CLMUL_128(t833, t834, 0x11);
    const uint64x2_t t837 = XOR3_128(t758, t797, XOR3_128(t832, t823, UNPACK_LOW_128(m835, m836)));
    STORE_128(r + VEC(17), XOR3_128(t109, t475, t837));
    const uint64x2_t t838 = XOR3_128(t816, t825, UNPACK_HIGH_128(m835, m836));
    const uint64x2_t t839 = XOR_128(t812, t818), t840 = XOR_128(t813, t819);
    const uint64x2_t m841 = CLMUL_128(t839, t840, 0x00), m842 = CLMUL_128(t839, t840, 0x11);
    const uint64x2_t t843 = XOR3_128(t803, t771, XOR_128(UNPACK_LOW_128(m841, m842), t838));
    const uint64x2_t t844 = XOR3_128(t804, t791, XOR_128(UNPACK_HIGH_128(m841, m842), t825));
    /* Sub-product p01/p1/p0, of 3 vectors, by K3. */
    const uint64x2_t t845 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(18)));
    const uint64x2_t t846 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(18)));
    const uint64x2_t m847 = CLMUL_128(t845, t846, 0x00), m848 = CLMUL_128(t845, t846, 0x11);
    const uint64x2_t t849 = UNPACK_LOW_128(m847, m848);
    const uint64x2_t t850 = XOR_128(t843, t849);
    const uint64x2_t t851 = UNPACK_HIGH_128(m847, m848);
    const uint64x2_t t852 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(19)));
    const uint64x2_t t853 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(19)));
    const uint64x2_t m854 = CLMUL_128(t852, t853, 0x00), m855 = CLMUL_128(t852, t853, 0x11);
    const uint64x2_t t856 = XOR_128(t851, UNPACK_LOW_128(m854, m855));
    const uint64x2_t t857 = UNPACK_HIGH_128(m854, m855);
    const uint64x2_t t858 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(20)));
    const uint64x2_t t859 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(20)));
    const uint64x2_t m860 = CLMUL_128(t858, t859, 0x00), m861 = CLMUL_128(t858, t859, 0x11);
    const uint64x2_t t862 = XOR_128(t857, UNPACK_LOW_128(m860, m861));
    const uint64x2_t t863 = XOR3_128(t856, t862, t849);
    const uint64x2_t t864 = UNPACK_HIGH_128(m860, m861);
    const uint64x2_t t865 = XOR_128(t864, t862), t866 = XOR_128(t845, t852);
    const uint64x2_t t867 = XOR_128(t846, t853);
    const uint64x2_t m868 = CLMUL_128(t866, t867, 0x00), m869 = CLMUL_128(t866, t867, 0x11);
    const uint64x2_t t870 = XOR3_128(t849, t856, UNPACK_LOW_128(m868, m869));
    const uint64x2_t t871 = XOR_128(t844, t870);
    const uint64x2_t t872 = UNPACK_HIGH_128(m868, m869);
    const uint64x2_t t873 = XOR_128(t845, t858), t874 = XOR_128(t846, t859);
    const uint64x2_t m875 = CLMUL_128(t873, t874, 0x00), m876 = CLMUL_128(t873, t874, 0x11);
    const uint64x2_t t877 = XOR3_128(t872, t863, UNPACK_LOW_128(m875, m876));
    const uint64x2_t t878 = XOR_128(t826, t877);
    const uint64x2_t t879 = XOR3_128(t856, t865, UNPACK_HIGH_128(m875, m876));
    const uint64x2_t t880 = XOR_128(t852, t858), t881 = XOR_128(t853, t859);
    const uint64x2_t m882 = CLMUL_128(t880, t881, 0x00), m883 = CLMUL_128(t880, t881, 0x11);
    const uint64x2_t t884 = UNPACK_LOW_128(m882, m883);
    const uint64x2_t t885 = UNPACK_HIGH_128(m882, m883);
    /* Sub-product p01/p1/p1, of 3 vectors, by K3. */
    const uint64x2_t t886 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(21)));
    const uint64x2_t t887 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(21)));
    const uint64x2_t m888 = CLMUL_128(t886, t887, 0x00), m889 = CLMUL_128(t886, t887, 0x11);
    const uint64x2_t t890 = UNPACK_LOW_128(m888, m889);
    const uint64x2_t t891 = XOR3_128(t884, t879, t890);
    const uint64x2_t t892 = UNPACK_HIGH_128(m888, m889);
    const uint64x2_t t893 = XOR_128(LOAD_128(a + VEC(10)), LOAD_128(a + VEC(22)));
    const uint64x2_t t894 = XOR_128(LOAD_128(b + VEC(10)), LOAD_128(b + VEC(22)));
    const uint64x2_t m895 = CLMUL_128(t893, t894, 0x00), m896 = CLMUL_128(t893, t894, 0x11);
    const uint64x2_t t897 = XOR_128(t892, UNPACK_LOW_128(m895, m896));
    const uint64x2_t t898 = UNPACK_HIGH_128(m895, m896);
    const uint64x2_t t899 = XOR_128(LOAD_128(a + VEC(11)), LOAD_128(a + VEC(23)));
    const uint64x2_t t900 = XOR_128(LOAD_128(b + VEC(11)), LOAD_128(b + VEC(23)));
    const uint64x2_t m901 = CLMUL_128(t899, t900, 0x00), m902 = CLMUL_128(t899, t900, 0x11);
    const uint64x2_t t903 = XOR_128(t898, UNPACK_LOW_128(m901, m902));
    const uint64x2_t t904 = XOR3_128(t897, t903, t890);
    const uint64x2_t t905 = UNPACK_HIGH_128(m901, m902);
    const uint64x2_t t906 = XOR_128(t905, t903);
    STORE_128(r + VEC(35), XOR3_128(t543, t720, t905));
    const uint64x2_t t907 = XOR_128(t886, t893), t908 = XOR_128(t887, t894);
    const uint64x2_t m909 = CLMUL_128(t907, t908, 0x00), m910 = CLMUL_128(t907, t908, 0x11);
    const uint64x2_t t911 = XOR3_128(t885, t865, XOR3_128(t890, t897, UNPACK_LOW_128(m909, m910)));
    const uint64x2_t t912 = UNPACK_HIGH_128(m909, m910);
    const uint64x2_t t913 = XOR_128(t886, t899), t914 = XOR_128(t887, t900);
    const uint64x2_t m915 = CLMUL_128(t913, t914, 0x00), m916 = CLMUL_128(t913, t914, 0x11);
    const uint64x2_t t917 = XOR_128(t864, XOR3_128(t912, t904, UNPACK_LOW_128(m915, m916)));
    const uint64x2_t t918 = XOR3_128(t897, t906, UNPACK_HIGH_128(m915, m916));
    const uint64x2_t t919 = XOR_128(t893, t899), t920 = XOR_128(t894, t900);
    const uint64x2_t m921 = CLMUL_128(t919, t920, 0x00), m922 = CLMUL_128(t919, t920, 0x11);
    const uint64x2_t t923 = XOR_128(UNPACK_LOW_128(m921, m922), t918);
    STORE_128(r + VEC(33), XOR3_128(t561, t691, t923));
    const uint64x2_t t924 = XOR_128(UNPACK_HIGH_128(m921, m922), t906);
    STORE_128(r + VEC(34), XOR3_128(t562, t713, t924));
    /* Sub-product p01/p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t925 = XOR_128(t845, t886), t926 = XOR_128(t846, t887);
    const uint64x2_t m927 = CLMUL_128(t925, t926, 0x00), m928 = CLMUL_128(t925, t926, 0x11);
    const uint64x2_t t929 = UNPACK_LOW_128(m927, m928);
    const uint64x2_t t930 = XOR_128(t803, XOR3_128(t849, t891, t929));
    const uint64x2_t t931 = UNPACK_HIGH_128(m927, m928);
    const uint64x2_t t932 = XOR_128(t852, t893), t933 = XOR_128(t853, t894);
    const uint64x2_t m934 = CLMUL_128(t932, t933, 0x00), m935 = CLMUL_128(t932, t933, 0x11);
    const uint64x2_t t936 = XOR_128(t931, UNPACK_LOW_128(m934, m935));
    const uint64x2_t t937 = UNPACK_HIGH_128(m934, m935);
    const uint64x2_t t938 = XOR_128(t858, t899), t939 = XOR_128(t859, t900);
    const uint64x2_t m940 = CLMUL_128(t938, t939, 0x00), m941 = CLMUL_128(t938, t939, 0x11);
    const uint64x2_t t942 = XOR_128(t937, UNPACK_LOW_128(m940, m941));
    const uint64x2_t t943 = XOR3_128(t936, t942, t929);
    const uint64x2_t t944 = UNPACK_HIGH_128(m940, m941);
    const uint64x2_t t945 = XOR_128(t944, t942);
    const uint64x2_t t946 = XOR3_128(t905, t917, t944);
    STORE_128(r + VEC(32), XOR3_128(t584, t636, t946));
    const uint64x2_t t947 = XOR_128(t925, t932), t948 = XOR_128(t926, t933);
    const uint64x2_t m949 = CLMUL_128(t947, t948, 0x00), m950 = CLMUL_128(t947, t948, 0x11);
    const uint64x2_t t951 = XOR_128(t804, XOR3_128(t870, t911, XOR3_128(t929, t936, UNPACK_LOW_128(m949, m950))));
    const uint64x2_t t952 = UNPACK_HIGH_128(m949, m950);
    const uint64x2_t t953 = XOR_128(t925, t938), t954 = XOR_128(t926, t939);
    const uint64x2_t m955 = CLMUL_128(t953, t954, 0x00), m956 = CLMUL_128(t953, t954, 0x11);
    const uint64x2_t t957 = XOR_128(t785, XOR3_128(t877, t917, XOR3_128(t952, t943, UNPACK_LOW_128(m955, m956))));
    const uint64x2_t t958 = XOR3_128(t936, t945, UNPACK_HIGH_128(m955, m956));
    const uint64x2_t t959 = XOR_128(t932, t938), t960 = XOR_128(t933, t939);
    const uint64x2_t m961 = CLMUL_128(t959, t960, 0x00), m962 = CLMUL_128(t959, t960, 0x11);
    const uint64x2_t t963 = XOR3_128(t923, t891, XOR_128(UNPACK_LOW_128(m961, m962), t958));
    STORE_128(r + VEC(30), XOR3_128(t601, t608, t963));
    const uint64x2_t t964 = XOR3_128(t924, t911, XOR_128(UNPACK_HIGH_128(m961, m962), t945));
    STORE_128(r + VEC(31), XOR3_128(t602, t629, t964));
    /* Sub-product p01/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t965 = XOR_128(t728, t845), t966 = XOR_128(t729, t846);
    const uint64x2_t m967 = CLMUL_128(t965, t966, 0x00), m968 = CLMUL_128(t965, t966, 0x11);
    const uint64x2_t t969 = UNPACK_LOW_128(m967, m968);
    STORE_128(r + VEC(18), XOR3_128(t242, t608, XOR3_128(t732, t850, t969)));
    const uint64x2_t t970 = UNPACK_HIGH_128(m967, m968);
    const uint64x2_t t971 = XOR_128(t734, t852), t972 = XOR_128(t735, t853);
    const uint64x2_t m973 = CLMUL_128(t971, t972, 0x00), m974 = CLMUL_128(t971, t972, 0x11);
    const uint64x2_t t975 = XOR_128(t970, UNPACK_LOW_128(m973, m974));
    const uint64x2_t t976 = UNPACK_HIGH_128(m973, m974);
    const uint64x2_t t977 = XOR_128(t740, t858), t978 = XOR_128(t741, t859);
    const uint64x2_t m979 = CLMUL_128(t977, t978, 0x00), m980 = CLMUL_128(t977, t978, 0x11);
    const uint64x2_t t981 = XOR_128(t976, UNPACK_LOW_128(m979, m980));
    const uint64x2_t t982 = XOR3_128(t975, t981, t969);
    const uint64x2_t t983 = UNPACK_HIGH_128(m979, m980);
    const uint64x2_t t984 = XOR_128(t983, t981), t985 = XOR_128(t965, t971);
    const uint64x2_t t986 = XOR_128(t966, t972);
    const uint64x2_t m987 = CLMUL_128(t985, t986, 0x00), m988 = CLMUL_128(t985, t986, 0x11);
    const uint64x2_t t989 = XOR3_128(t969, t975, UNPACK_LOW_128(m987, m988));
    STORE_128(r + VEC(19), XOR3_128(t263, t629, XOR3_128(t752, t871, t989)));
    const uint64x2_t t990 = UNPACK_HIGH_128(m987, m988);
    const uint64x2_t t991 = XOR_128(t965, t977), t992 = XOR_128(t966, t978);
    const uint64x2_t m993 = CLMUL_128(t991, t992, 0x00), m994 = CLMUL_128(t991, t992, 0x11);
    const uint64x2_t t995 = XOR3_128(t990, t982, UNPACK_LOW_128(m993, m994));
    STORE_128(r + VEC(20), XOR3_128(t270, t636, XOR3_128(t758, t878, t995)));
    const uint64x2_t t996 = XOR3_128(t975, t984, UNPACK_HIGH_128(m993, m994));
    const uint64x2_t t997 = XOR_128(t971, t977), t998 = XOR_128(t972, t978);
    const uint64x2_t m999 = CLMUL_128(t997, t998, 0x00), m1000 = CLMUL_128(t997, t998, 0x11);
    const uint64x2_t t1001 = UNPACK_LOW_128(m999, m1000);
    const uint64x2_t t1002 = UNPACK_HIGH_128(m999, m1000);
    /* Sub-product p01/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t1003 = XOR_128(t766, t886), t1004 = XOR_128(t767, t887);
    const uint64x2_t m1005 = CLMUL_128(t1003, t1004, 0x00), m1006 = CLMUL_128(t1003, t1004, 0x11);
    const uint64x2_t t1007 = UNPACK_LOW_128(m1005, m1006);
    const uint64x2_t t1008 = XOR3_128(t1001, t996, t1007);
    const uint64x2_t t1009 = UNPACK_HIGH_128(m1005, m1006);
    const uint64x2_t t1010 = XOR_128(t773, t893), t1011 = XOR_128(t774, t894);
    const uint64x2_t m1012 = CLMUL_128(t1010, t1011, 0x00), m1013 = CLMUL_128(t1010, t1011, 0x11);
    const uint64x2_t t1014 = XOR_128(t1009, UNPACK_LOW_128(m1012, m1013));
    const uint64x2_t t1015 = UNPACK_HIGH_128(m1012, m1013);
    const uint64x2_t t1016 = XOR_128(t779, t899), t1017 = XOR_128(t780, t900);
    const uint64x2_t m1018 = CLMUL_128(t1016, t1017, 0x00), m1019 = CLMUL_128(t1016, t1017, 0x11);
    const uint64x2_t t1020 = XOR_128(t1015, UNPACK_LOW_128(m1018, m1019));
    const uint64x2_t t1021 = XOR3_128(t1014, t1020, t1007);
    const uint64x2_t t1022 = UNPACK_HIGH_128(m1018, m1019);
    const uint64x2_t t1023 = XOR_128(t1022, t1020);
    STORE_128(r + VEC(29), XOR3_128(t665, t475, XOR3_128(t905, t957, t1022)));
    const uint64x2_t t1024 = XOR_128(t1003, t1010), t1025 = XOR_128(t1004, t1011);
    const uint64x2_t m1026 = CLMUL_128(t1024, t1025, 0x00), m1027 = CLMUL_128(t1024, t1025, 0x11);
    const uint64x2_t t1028 = XOR3_128(t1002, t984, XOR3_128(t1007, t1014, UNPACK_LOW_128(m1026, m1027)));
    const uint64x2_t t1029 = UNPACK_HIGH_128(m1026, m1027);
    const uint64x2_t t1030 = XOR_128(t1003, t1016), t1031 = XOR_128(t1004, t1017);
    const uint64x2_t m1032 = CLMUL_128(t1030, t1031, 0x00), m1033 = CLMUL_128(t1030, t1031, 0x11);
    const uint64x2_t t1034 = XOR_128(t983, XOR3_128(t1029, t1021, UNPACK_LOW_128(m1032, m1033)));
    const uint64x2_t t1035 = XOR3_128(t1014, t1023, UNPACK_HIGH_128(m1032, m1033));
    const uint64x2_t t1036 = XOR_128(t1010, t1016), t1037 = XOR_128(t1011, t1017);
    const uint64x2_t m1038 = CLMUL_128(t1036, t1037, 0x00), m1039 = CLMUL_128(t1036, t1037, 0x11);
    const uint64x2_t t1040 = XOR_128(UNPACK_LOW_128(m1038, m1039), t1035);
    STORE_128(r + VEC(27), XOR3_128(t683, t446, XOR3_128(t923, t930, t1040)));
    const uint64x2_t t1041 = XOR_128(UNPACK_HIGH_128(m1038, m1039), t1023);
    STORE_128(r + VEC(28), XOR3_128(t685, t468, XOR3_128(t924, t951, t1041)));
    /* Sub-product p01/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t1042 = XOR_128(t965, t1003), t1043 = XOR_128(t966, t1004);
    const uint64x2_t m1044 = CLMUL_128(t1042, t1043, 0x00), m1045 = CLMUL_128(t1042, t1043, 0x11);
    const uint64x2_t t1046 = UNPACK_LOW_128(m1044, m1045);
    STORE_128(r + VEC(21), XOR3_128(t325, t691, XOR3_128(t810, t930, XOR3_128(t969, t1008, t1046))));
    const uint64x2_t t1047 = UNPACK_HIGH_128(m1044, m1045);
    const uint64x2_t t1048 = XOR_128(t971, t1010), t1049 = XOR_128(t972, t1011);
    const uint64x2_t m1050 = CLMUL_128(t1048, t1049, 0x00), m1051 = CLMUL_128(t1048, t1049, 0x11);
    const uint64x2_t t1052 = XOR_128(t1047, UNPACK_LOW_128(m1050, m1051));
    const uint64x2_t t1053 = UNPACK_HIGH_128(m1050, m1051);
    const uint64x2_t t1054 = XOR_128(t977, t1016), t1055 = XOR_128(t978, t1017);
    const uint64x2_t m1056 = CLMUL_128(t1054, t1055, 0x00), m1057 = CLMUL_128(t1054, t1055, 0x11);
    const uint64x2_t t1058 = XOR_128(t1053, UNPACK_LOW_128(m1056, m1057));
    const uint64x2_t t1059 = XOR3_128(t1052, t1058, t1046);
    const uint64x2_t t1060 = UNPACK_HIGH_128(m1056, m1057);
    const uint64x2_t t1061 = XOR_128(t1060, t1058);
    STORE_128(r + VEC(26), XOR3_128(t707, t393, XOR3_128(t946, t878, XOR3_128(t1022, t1034, t1060))));
    const uint64x2_t t1062 = XOR_128(t1042, t1048), t1063 = XOR_128(t1043, t1049);
    const uint64x2_t m1064 = CLMUL_128(t1062, t1063, 0x00), m1065 = CLMUL_128(t1062, t1063, 0x11);
    const uint64x2_t t1066 = XOR3_128(t989, t1028, XOR3_128(t1046, t1052, UNPACK_LOW_128(m1064, m1065)));
    const uint64x2_t t1067 = XOR3_128(t346, t713, XOR3_128(t831, t951, t1066));
    const uint64x2_t t1068 = UNPACK_HIGH_128(m1064, m1065);
    const uint64x2_t t1069 = XOR_128(t1042, t1054), t1070 = XOR_128(t1043, t1055);
    const uint64x2_t m1071 = CLMUL_128(t1069, t1070, 0x00), m1072 = CLMUL_128(t1069, t1070, 0x11);
    const uint64x2_t t1073 = XOR3_128(t995, t1034, XOR3_128(t1068, t1059, UNPACK_LOW_128(m1071, m1072)));
    const uint64x2_t t1074 = XOR3_128(t352, t720, XOR3_128(t837, t957, t1073));
    STORE_128(r + VEC(22), t1067);
    STORE_128(r + VEC(23), t1074);
    const uint64x2_t t1075 = XOR3_128(t1052, t1061, UNPACK_HIGH_128(m1071, m1072));
    const uint64x2_t t1076 = XOR_128(t1048, t1054), t1077 = XOR_128(t1049, t1055);
    const uint64x2_t m1078 = CLMUL_128(t1076, t1077, 0x00), m1079 = CLMUL_128(t1076, t1077, 0x11);
    const uint64x2_t t1080 = XOR3_128(t963, t850, XOR3_128(t1040, t1008, XOR_128(UNPACK_LOW_128(m1078, m1079), t1075)));
    const uint64x2_t t1081 = XOR3_128(t726, t366, t1080);
    const uint64x2_t t1082 = XOR3_128(t964, t871, XOR3_128(t1041, t1028, XOR_128(UNPACK_HIGH_128(m1078, m1079), t1061)));
    const uint64x2_t t1083 = XOR3_128(t727, t386, t1082);
    STORE_128(r + VEC(24), t1081);
    STORE_128(r + VEC(25), t1083);
}

/* r = a * b, of 23 words in each of 2 lanes, by K2^2 > {6: K2, 5: K5, 3: K3}, in registers. r is 46
 * vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_neon_sha3_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9));
    const uint64x2_t t11 = UNPACK_HIGH_128(m8, m9);
    const uint64x2_t v12 = LOAD_128(a + VEC(2)), v13 = LOAD_128(a + VEC(3));
    const uint64x2_t v14 = LOAD_128(b + VEC(2)), v15 = LOAD_128(b + VEC(3));
    const uint64x2_t m16 = CLMUL_128(v12, v14, 0x00), m17 = CLMUL_128(v12, v14, 0x11);
    const uint64x2_t t18 = XOR_128(t11, UNPACK_LOW_128(m16, m17));
    const uint64x2_t t19 = XOR3_128(t10, t18, t6);
    const uint64x2_t t20 = UNPACK_HIGH_128(m16, m17);
    const uint64x2_t t21 = XOR_128(t20, t18), t22 = XOR_128(v0, v1);
    const uint64x2_t t23 = XOR_128(v2, v3);
    const uint64x2_t m24 = CLMUL_128(t22, t23, 0x00), m25 = CLMUL_128(t22, t23, 0x11);
    const uint64x2_t t26 = XOR3_128(t6, t10, UNPACK_LOW_128(m24, m25));
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t26);
    const uint64x2_t t27 = UNPACK_HIGH_128(m24, m25);
    const uint64x2_t t28 = XOR_128(v0, v12), t29 = XOR_128(v2, v14);
    const uint64x2_t m30 = CLMUL_128(t28, t29, 0x00), m31 = CLMUL_128(t28, t29, 0x11);
    const uint64x2_t t32 = XOR3_128(t27, t19, UNPACK_LOW_128(m30, m31));
    const uint64x2_t t33 = XOR3_128(t10, t21, UNPACK_HIGH_128(m30, m31));
    const uint64x2_t t34 = XOR_128(v1, v12), t35 = XOR_128(v3, v14);
    const uint64x2_t m36 = CLMUL_128(t34, t35, 0x00), m37 = CLMUL_128(t34, t35, 0x11);
    const uint64x2_t t38 = UNPACK_LOW_128(m36, m37);
    const uint64x2_t t39 = UNPACK_HIGH_128(m36, m37);
    /* Sub-product p0/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t m40 = CLMUL_128(v13, v15, 0x00), m41 = CLMUL_128(v13, v15, 0x11);
    const uint64x2_t t42 = UNPACK_LOW_128(m40, m41);
    const uint64x2_t t43 = XOR3_128(t38, t33, t42);
    const uint64x2_t t44 = UNPACK_HIGH_128(m40, m41);
    const uint64x2_t v45 = LOAD_128(a + VEC(4)), v46 = LOAD_128(a + VEC(5));
    const uint64x2_t v47 = LOAD_128(b + VEC(4)), v48 = LOAD_128(b + VEC(5));
    const uint64x2_t m49 = CLMUL_128(v45, v47, 0x00), m50 = CLMUL_128(v45, v47, 0x11);
    const uint64x2_t t51 = XOR_128(t44, UNPACK_LOW_128(m49, m50));
    const uint64x2_t t52 = UNPACK_HIGH_128(m49, m50);
    const uint64x2_t m53 = CLMUL_128(v46, v48, 0x00), m54 = CLMUL_128(v46, v48, 0x11);
    const uint64x2_t t55 = XOR_128(t52, UNPACK_LOW_128(m53, m54));
    const uint64x2_t t56 = XOR3_128(t51, t55, t42);
    const uint64x2_t t57 = UNPACK_HIGH_128(m53, m54);
    const uint64x2_t t58 = XOR_128(t57, t55), t59 = XOR_128(v13, v45);
    const uint64x2_t t60 = XOR_128(v15, v47);
    const uint64x2_t m61 = CLMUL_128(t59, t60, 0x00), m62 = CLMUL_128(t59, t60, 0x11);
    const uint64x2_t t63 = XOR3_128(t39, t21, XOR3_128(t42, t51, UNPACK_LOW_128(m61, m62)));
    const uint64x2_t t64 = UNPACK_HIGH_128(m61, m62);
    const uint64x2_t t65 = XOR_128(v13, v46), t66 = XOR_128(v15, v48);
    const uint64x2_t m67 = CLMUL_128(t65, t66, 0x00), m68 = CLMUL_128(t65, t66, 0x11);
    const uint64x2_t t69 = XOR_128(t20, XOR3_128(t64, t56, UNPACK_LOW_128(m67, m68)));
    const uint64x2_t t70 = XOR3_128(t51, t58, UNPACK_HIGH_128(m67, m68));
    const uint64x2_t t71 = XOR_128(v45, v46), t72 = XOR_128(v47, v48);
    const uint64x2_t m73 = CLMUL_128(t71, t72, 0x00), m74 = CLMUL_128(t71, t72, 0x11);
    const uint64x2_t t75 = XOR_128(UNPACK_LOW_128(m73, m74), t70);
    const uint64x2_t t76 = XOR_128(UNPACK_HIGH_128(m73, m74), t58);
    /* Sub-product p0/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t77 = XOR_128(v0, v13), t78 = XOR_128(v2, v15);
    const uint64x2_t m79 = CLMUL_128(t77, t78, 0x00), m80 = CLMUL_128(t77, t78, 0x11);
    const uint64x2_t t81 = UNPACK_LOW_128(m79, m80);
    const uint64x2_t t82 = XOR3_128(t6, t43, t81);
    STORE_128(r + VEC(2), t32);
    STORE_128(r + VEC(3), t82);
    const uint64x2_t t83 = UNPACK_HIGH_128(m79, m80);
    const uint64x2_t t84 = XOR_128(v1, v45), t85 = XOR_128(v3, v47);
    const uint64x2_t m86 = CLMUL_128(t84, t85, 0x00), m87 = CLMUL_128(t84, t85, 0x11);
    const uint64x2_t t88 = XOR_128(t83, UNPACK_LOW_128(m86, m87));
    const uint64x2_t t89 = UNPACK_HIGH_128(m86, m87);
    const uint64x2_t t90 = XOR_128(v12, v46), t91 = XOR_128(v14, v48);
    const uint64x2_t m92 = CLMUL_128(t90, t91, 0x00), m93 = CLMUL_128(t90, t91, 0x11);
    const uint64x2_t t94 = XOR_128(t89, UNPACK_LOW_128(m92, m93));
    const uint64x2_t t95 = XOR3_128(t88, t94, t81);
    const uint64x2_t t96 = UNPACK_HIGH_128(m92, m93);
    const uint64x2_t t97 = XOR_128(t96, t94);
    const uint64x2_t t98 = XOR3_128(t57, t69, t96);
    const uint64x2_t t99 = XOR_128(t77, t84), t100 = XOR_128(t78, t85);
    const uint64x2_t m101 = CLMUL_128(t99, t100, 0x00), m102 = CLMUL_128(t99, t100, 0x11);
    const uint64x2_t t103 = XOR3_128(t26, t63, XOR3_128(t81, t88, UNPACK_LOW_128(m101, m102)));
    const uint64x2_t t104 = UNPACK_HIGH_128(m101, m102);
    const uint64x2_t t105 = XOR_128(t77, t90), t106 = XOR_128(t78, t91);
    const uint64x2_t m107 = CLMUL_128(t105, t106, 0x00), m108 = CLMUL_128(t105, t106, 0x11);
    const uint64x2_t t109 = XOR3_128(t32, t69, XOR3_128(t104, t95, UNPACK_LOW_128(m107, m108)));
    STORE_128(r + VEC(4), t103);
    STORE_128(r + VEC(5), t109);
    const uint64x2_t t110 = XOR3_128(t88, t97, UNPACK_HIGH_128(m107, m108));
    const uint64x2_t t111 = XOR_128(t84, t90), t112 = XOR_128(t85, t91);
    const uint64x2_t m113 = CLMUL_128(t111, t112, 0x00), m114 = CLMUL_128(t111, t112, 0x11);
    const uint64x2_t t115 = XOR3_128(t75, t43, XOR_128(UNPACK_LOW_128(m113, m114), t110));
    const uint64x2_t t116 = XOR3_128(t76, t63, XOR_128(UNPACK_HIGH_128(m113, m114), t97));
    /* Sub-product p0/p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v117 = LOAD_128(a + VEC(6)), v118 = LOAD_128(a + VEC(7));
    const uint64x2_t v119 = LOAD_128(b + VEC(6)), v120 = LOAD_128(b + VEC(7));
    const uint64x2_t m121 = CLMUL_128(v117, v119, 0x00), m122 = CLMUL_128(v117, v119, 0x11);
    const uint64x2_t t123 = UNPACK_LOW_128(m121, m122);
    const uint64x2_t t124 = XOR_128(t115, t123);
    const uint64x2_t t125 = UNPACK_HIGH_128(m121, m122);
    const uint64x2_t m126 = CLMUL_128(v118, v120, 0x00), m127 = CLMUL_128(v118, v120, 0x11);
    const uint64x2_t t128 = XOR_128(t125, UNPACK_LOW_128(m126, m127));
    const uint64x2_t t129 = UNPACK_HIGH_128(m126, m127);
    const uint64x2_t v130 = LOAD_128(a + VEC(8)), v131 = LOAD_128(a + VEC(9));
    const uint64x2_t v132 = LOAD_128(b + VEC(8)), v133 = LOAD_128(b + VEC(9));
    const uint64x2_t m134 = CLMUL_128(v130, v132, 0x00), m135 = CLMUL_128(v130, v132, 0x11);
    const uint64x2_t t136 = XOR_128(t129, UNPACK_LOW_128(m134, m135));
    const uint64x2_t t137 = XOR3_128(t128, t136, t123);
    const uint64x2_t t138 = UNPACK_HIGH_128(m134, m135);
    const uint64x2_t t139 = XOR_128(t138, t136), t140 = XOR_128(v117, v118);
    const uint64x2_t t141 = XOR_128(v119, v120);
    const uint64x2_t m142 = CLMUL_128(t140, t141, 0x00), m143 = CLMUL_128(t140, t141, 0x11);
    const uint64x2_t t144 = XOR3_128(t123, t128, UNPACK_LOW_128(m142, m143));
    const uint64x2_t t145 = XOR_128(t116, t144);
    const uint64x2_t t146 = UNPACK_HIGH_128(m142, m143);
    const uint64x2_t t147 = XOR_128(v117, v130), t148 = XOR_128(v119, v132);
    const uint64x2_t m149 = CLMUL_128(t147, t148, 0x00), m150 = CLMUL_128(t147, t148, 0x11);
    const uint64x2_t t151 = XOR3_128(t146, t137, UNPACK_LOW_128(m149, m150));
    const uint64x2_t t152 = XOR_128(t98, t151);
    const uint64x2_t t153 = XOR3_128(t128, t139, UNPACK_HIGH_128(m149, m150));
    const uint64x2_t t154 = XOR_128(v118, v130), t155 = XOR_128(v120, v132);
    const uint64x2_t m156 = CLMUL_128(t154, t155, 0x00), m157 = CLMUL_128(t154, t155, 0x11);
    const uint64x2_t t158 = UNPACK_LOW_128(m156, m157);
    const uint64x2_t t159 = UNPACK_HIGH_128(m156, m157);
    /* Sub-product p0/p1/p1, of 3 vectors, by K3. */
    const uint64x2_t m160 = CLMUL_128(v131, v133, 0x00), m161 = CLMUL_128(v131, v133, 0x11);
    const uint64x2_t t162 = UNPACK_LOW_128(m160, m161);
    const uint64x2_t t163 = XOR3_128(t158, t153, t162);
    const uint64x2_t t164 = UNPACK_HIGH_128(m160, m161);
    const uint64x2_t v165 = LOAD_128(a + VEC(10)), v166 = LOAD_128(b + VEC(10));
    const uint64x2_t m167 = CLMUL_128(v165, v166, 0x00), m168 = CLMUL_128(v165, v166, 0x11);
    const uint64x2_t t169 = XOR_128(t164, UNPACK_LOW_128(m167, m168));
    const uint64x2_t t170 = UNPACK_HIGH_128(m167, m168);
    const uint64x2_t v171 = LOAD_128(a + VEC(11)), v172 = LOAD_128(b + VEC(11));
    const uint64x2_t m173 = CLMUL_128(v171, v172, 0x00), m174 = CLMUL_128(v171, v172, 0x11);
    const uint64x2_t t175 = UNPACK_LOW_128(m173, m174);
    const uint64x2_t t176 = XOR_128(t170, t175);
    const uint64x2_t t177 = XOR3_128(t169, t176, t162);
    const uint64x2_t t178 = UNPACK_HIGH_128(m173, m174);
    const uint64x2_t t179 = XOR_128(t178, t176), t180 = XOR_128(v131, v165);
    const uint64x2_t t181 = XOR_128(v133, v166);
    const uint64x2_t m182 = CLMUL_128(t180, t181, 0x00), m183 = CLMUL_128(t180, t181, 0x11);
    const uint64x2_t t184 = XOR3_128(t159, t139, XOR3_128(t162, t169, UNPACK_LOW_128(m182, m183)));
    const uint64x2_t t185 = UNPACK_HIGH_128(m182, m183);
    const uint64x2_t t186 = XOR_128(v131, v171), t187 = XOR_128(v133, v172);
    const uint64x2_t m188 = CLMUL_128(t186, t187, 0x00), m189 = CLMUL_128(t186, t187, 0x11);
    const uint64x2_t t190 = XOR_128(t138, XOR3_128(t185, t177, UNPACK_LOW_128(m188, m189)));
    const uint64x2_t t191 = XOR3_128(t169, t179, UNPACK_HIGH_128(m188, m189));
    const uint64x2_t t192 = XOR_128(v165, v171), t193 = XOR_128(v166, v172);
    const uint64x2_t m194 = CLMUL_128(t192, t193, 0x00), m195 = CLMUL_128(t192, t193, 0x11);
    const uint64x2_t t196 = XOR_128(UNPACK_LOW_128(m194, m195), t191);
    const uint64x2_t t197 = XOR_128(UNPACK_HIGH_128(m194, m195), t179);
    /* Sub-product p0/p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t198 = XOR_128(v117, v131), t199 = XOR_128(v119, v133);
    const uint64x2_t m200 = CLMUL_128(t198, t199, 0x00), m201 = CLMUL_128(t198, t199, 0x11);
    const uint64x2_t t202 = UNPACK_LOW_128(m200, m201);
    const uint64x2_t t203 = XOR_128(t75, XOR3_128(t123, t163, t202));
    const uint64x2_t t204 = UNPACK_HIGH_128(m200, m201);
    const uint64x2_t t205 = XOR_128(v118, v165), t206 = XOR_128(v120, v166);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = XOR_128(t204, UNPACK_LOW_128(m207, m208));
    const uint64x2_t t210 = UNPACK_HIGH_128(m207, m208);
    const uint64x2_t t211 = XOR_128(v130, v171), t212 = XOR_128(v132, v172);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR_128(t210, UNPACK_LOW_128(m213, m214));
    const uint64x2_t t216 = XOR3_128(t209, t215, t202);
    const uint64x2_t t217 = UNPACK_HIGH_128(m213, m214);
    const uint64x2_t t218 = XOR_128(t217, t215);
    const uint64x2_t t219 = XOR3_128(t178, t190, t217);
    const uint64x2_t t220 = XOR_128(t198, t205), t221 = XOR_128(t199, t206);
    const uint64x2_t m222 = CLMUL_128(t220, t221, 0x00), m223 = CLMUL_128(t220, t221, 0x11);
    const uint64x2_t t224 = XOR_128(t76, XOR3_128(t144, t184, XOR3_128(t202, t209, UNPACK_LOW_128(m222, m223))));
    const uint64x2_t t225 = UNPACK_HIGH_128(m222, m223);
    const uint64x2_t t226 = XOR_128(t198, t211), t227 = XOR_128(t199, t212);
    const uint64x2_t m228 = CLMUL_128(t226, t227, 0x00), m229 = CLMUL_128(t226, t227, 0x11);
    const uint64x2_t t230 = XOR_128(t57, XOR3_128(t151, t190, XOR3_128(t225, t216, UNPACK_LOW_128(m228, m229))));
    const uint64x2_t t231 = XOR3_128(t209, t218, UNPACK_HIGH_128(m228, m229));
    const uint64x2_t t232 = XOR_128(t205, t211), t233 = XOR_128(t206, t212);
    const uint64x2_t m234 = CLMUL_128(t232, t233, 0x00), m235 = CLMUL_128(t232, t233, 0x11);
    const uint64x2_t t236 = XOR3_128(t196, t163, XOR_128(UNPACK_LOW_128(m234, m235), t231));
    const uint64x2_t t237 = XOR3_128(t197, t184, XOR_128(UNPACK_HIGH_128(m234, m235), t218));
    /* Sub-product p0/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t238 = XOR_128(LOAD_128(a), v117), t239 = XOR_128(LOAD_128(b), v119);
    const uint64x2_t m240 = CLMUL_128(t238, t239, 0x00), m241 = CLMUL_128(t238, t239, 0x11);
    const uint64x2_t t242 = UNPACK_LOW_128(m240, m241);
    const uint64x2_t t243 = XOR3_128(t6, t124, t242);
    STORE_128(r + VEC(6), t243);
    const uint64x2_t t244 = UNPACK_HIGH_128(m240, m241);
    const uint64x2_t t245 = XOR_128(LOAD_128(a + VEC(1)), v118);
    const uint64x2_t t246 = XOR_128(LOAD_128(b + VEC(1)), v120);
    const uint64x2_t m247 = CLMUL_128(t245, t246, 0x00), m248 = CLMUL_128(t245, t246, 0x11);
    const uint64x2_t t249 = XOR_128(t244, UNPACK_LOW_128(m247, m248));
    const uint64x2_t t250 = UNPACK_HIGH_128(m247, m248);
    const uint64x2_t t251 = XOR_128(LOAD_128(a + VEC(2)), v130);
    const uint64x2_t t252 = XOR_128(LOAD_128(b + VEC(2)), v132);
    const uint64x2_t m253 = CLMUL_128(t251, t252, 0x00), m254 = CLMUL_128(t251, t252, 0x11);
    const uint64x2_t t255 = XOR_128(t250, UNPACK_LOW_128(m253, m254));
    const uint64x2_t t256 = XOR3_128(t249, t255, t242);
    const uint64x2_t t257 = UNPACK_HIGH_128(m253, m254);
    const uint64x2_t t258 = XOR_128(t257, t255), t259 = XOR_128(t238, t245);
    const uint64x2_t t260 = XOR_128(t239, t246);
    const uint64x2_t m261 = CLMUL_128(t259, t260, 0x00), m262 = CLMUL_128(t259, t260, 0x11);
    const uint64x2_t t263 = XOR3_128(t242, t249, UNPACK_LOW_128(m261, m262));
    const uint64x2_t t264 = XOR3_128(t26, t145, t263);
    STORE_128(r + VEC(7), t264);
    const uint64x2_t t265 = UNPACK_HIGH_128(m261, m262);
    const uint64x2_t t266 = XOR_128(t238, t251), t267 = XOR_128(t239, t252);
    const uint64x2_t m268 = CLMUL_128(t266, t267, 0x00), m269 = CLMUL_128(t266, t267, 0x11);
    const uint64x2_t t270 = XOR3_128(t265, t256, UNPACK_LOW_128(m268, m269));
    const uint64x2_t t271 = XOR3_128(t32, t152, t270);
    STORE_128(r + VEC(8), t271);
    const uint64x2_t t272 = XOR3_128(t249, t258, UNPACK_HIGH_128(m268, m269));
    const uint64x2_t t273 = XOR_128(t245, t251), t274 = XOR_128(t246, t252);
    const uint64x2_t m275 = CLMUL_128(t273, t274, 0x00), m276 = CLMUL_128(t273, t274, 0x11);
    const uint64x2_t t277 = UNPACK_LOW_128(m275, m276);
    const uint64x2_t t278 = UNPACK_HIGH_128(m275, m276);
    /* Sub-product p0/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t279 = XOR_128(LOAD_128(a + VEC(3)), v131);
    const uint64x2_t t280 = XOR_128(LOAD_128(b + VEC(3)), v133);
    const uint64x2_t m281 = CLMUL_128(t279, t280, 0x00), m282 = CLMUL_128(t279, t280, 0x11);
    const uint64x2_t t283 = UNPACK_LOW_128(m281, m282);
    const uint64x2_t t284 = XOR3_128(t277, t272, t283);
    const uint64x2_t t285 = UNPACK_HIGH_128(m281, m282);
    const uint64x2_t t286 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(10)));
    const uint64x2_t t287 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(10)));
    const uint64x2_t m288 = CLMUL_128(t286, t287, 0x00), m289 = CLMUL_128(t286, t287, 0x11);
    const uint64x2_t t290 = XOR_128(t285, UNPACK_LOW_128(m288, m289));
    const uint64x2_t t291 = UNPACK_HIGH_128(m288, m289);
    const uint64x2_t t292 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(11)));
    const uint64x2_t t293 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(11)));
    const uint64x2_t m294 = CLMUL_128(t292, t293, 0x00), m295 = CLMUL_128(t292, t293, 0x11);
    const uint64x2_t t296 = XOR_128(t291, UNPACK_LOW_128(m294, m295));
    const uint64x2_t t297 = XOR3_128(t290, t296, t283);
    const uint64x2_t t298 = UNPACK_HIGH_128(m294, m295);
    const uint64x2_t t299 = XOR_128(t298, t296);
    const uint64x2_t t300 = XOR3_128(t178, t230, t298);
    const uint64x2_t t301 = XOR_128(t279, t286), t302 = XOR_128(t280, t287);
    const uint64x2_t m303 = CLMUL_128(t301, t302, 0x00), m304 = CLMUL_128(t301, t302, 0x11);
    const uint64x2_t t305 = XOR3_128(t278, t258, XOR3_128(t283, t290, UNPACK_LOW_128(m303, m304)));
    const uint64x2_t t306 = UNPACK_HIGH_128(m303, m304);
    const uint64x2_t t307 = XOR_128(t279, t292), t308 = XOR_128(t280, t293);
    const uint64x2_t m309 = CLMUL_128(t307, t308, 0x00), m310 = CLMUL_128(t307, t308, 0x11);
    const uint64x2_t t311 = XOR_128(t257, XOR3_128(t306, t297, UNPACK_LOW_128(m309, m310)));
    const uint64x2_t t312 = XOR3_128(t290, t299, UNPACK_HIGH_128(m309, m310));
    const uint64x2_t t313 = XOR_128(t286, t292), t314 = XOR_128(t287, t293);
    const uint64x2_t m315 = CLMUL_128(t313, t314, 0x00), m316 = CLMUL_128(t313, t314, 0x11);
    const uint64x2_t t317 = XOR_128(UNPACK_LOW_128(m315, m316), t312);
    const uint64x2_t t318 = XOR3_128(t196, t203, t317);
    const uint64x2_t t319 = XOR_128(UNPACK_HIGH_128(m315, m316), t299);
    const uint64x2_t t320 = XOR3_128(t197, t224, t319);
    /* Sub-product p0/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t321 = XOR_128(t238, t279), t322 = XOR_128(t239, t280);
    const uint64x2_t m323 = CLMUL_128(t321, t322, 0x00), m324 = CLMUL_128(t321, t322, 0x11);
    const uint64x2_t t325 = UNPACK_LOW_128(m323, m324);
    const uint64x2_t t326 = XOR3_128(t82, t203, XOR3_128(t242, t284, t325));
    STORE_128(r + VEC(9), t326);
    const uint64x2_t t327 = UNPACK_HIGH_128(m323, m324);
    const uint64x2_t t328 = XOR_128(t245, t286), t329 = XOR_128(t246, t287);
    const uint64x2_t m330 = CLMUL_128(t328, t329, 0x00), m331 = CLMUL_128(t328, t329, 0x11);
    const uint64x2_t t332 = XOR_128(t327, UNPACK_LOW_128(m330, m331));
    const uint64x2_t t333 = UNPACK_HIGH_128(m330, m331);
    const uint64x2_t t334 = XOR_128(t251, t292), t335 = XOR_128(t252, t293);
    const uint64x2_t m336 = CLMUL_128(t334, t335, 0x00), m337 = CLMUL_128(t334, t335, 0x11);
    const uint64x2_t t338 = XOR_128(t333, UNPACK_LOW_128(m336, m337));
    const uint64x2_t t339 = XOR3_128(t332, t338, t325);
    const uint64x2_t t340 = UNPACK_HIGH_128(m336, m337);
    const uint64x2_t t341 = XOR_128(t340, t338);
    const uint64x2_t t342 = XOR3_128(t219, t152, XOR3_128(t298, t311, t340));
    const uint64x2_t t343 = XOR_128(t321, t328), t344 = XOR_128(t322, t329);
    const uint64x2_t m345 = CLMUL_128(t343, t344, 0x00), m346 = CLMUL_128(t343, t344, 0x11);
    const uint64x2_t t347 = XOR3_128(t103, t224, XOR3_128(t263, t305, XOR3_128(t325, t332, UNPACK_LOW_128(m345, m346))));
    STORE_128(r + VEC(10), t347);
    const uint64x2_t t348 = UNPACK_HIGH_128(m345, m346);
    const uint64x2_t t349 = XOR_128(t321, t334), t350 = XOR_128(t322, t335);
    const uint64x2_t m351 = CLMUL_128(t349, t350, 0x00), m352 = CLMUL_128(t349, t350, 0x11);
    const uint64x2_t t353 = XOR3_128(t109, t230, XOR3_128(t270, t311, XOR3_128(t348, t339, UNPACK_LOW_128(m351, m352))));
    STORE_128(r + VEC(11), t353);
    const uint64x2_t t354 = XOR3_128(t332, t341, UNPACK_HIGH_128(m351, m352));
    const uint64x2_t t355 = XOR_128(t328, t334), t356 = XOR_128(t329, t335);
    const uint64x2_t m357 = CLMUL_128(t355, t356, 0x00), m358 = CLMUL_128(t355, t356, 0x11);
    const uint64x2_t t359 = XOR3_128(t236, t124, XOR3_128(t317, t284, XOR_128(UNPACK_LOW_128(m357, m358), t354)));
    const uint64x2_t t360 = XOR3_128(t237, t145, XOR3_128(t319, t305, XOR_128(UNPACK_HIGH_128(m357, m358), t341)));
    /* Sub-product p1/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v361 = LOAD_128(a + VEC(12)), v362 = LOAD_128(b + VEC(12));
    const uint64x2_t m363 = CLMUL_128(v361, v362, 0x00), m364 = CLMUL_128(v361, v362, 0x11);
    const uint64x2_t t365 = UNPACK_LOW_128(m363, m364);
    const uint64x2_t t366 = XOR_128(t359, t365);
    const uint64x2_t t367 = UNPACK_HIGH_128(m363, m364);
    const uint64x2_t v368 = LOAD_128(a + VEC(13)), v369 = LOAD_128(b + VEC(13));
    const uint64x2_t m370 = CLMUL_128(v368, v369, 0x00), m371 = CLMUL_128(v368, v369, 0x11);
    const uint64x2_t t372 = XOR_128(t367, UNPACK_LOW_128(m370, m371));
    const uint64x2_t t373 = UNPACK_HIGH_128(m370, m371);
    const uint64x2_t v374 = LOAD_128(a + VEC(14)), v375 = LOAD_128(b + VEC(14));
    const uint64x2_t m376 = CLMUL_128(v374, v375, 0x00), m377 = CLMUL_128(v374, v375, 0x11);
    const uint64x2_t t378 = XOR_128(t373, UNPACK_LOW_128(m376, m377));
    const uint64x2_t t379 = XOR3_128(t372, t378, t365);
    const uint64x2_t t380 = UNPACK_HIGH_128(m376, m377);
    const uint64x2_t t381 = XOR_128(t380, t378), t382 = XOR_128(v361, v368);
    const uint64x2_t t383 = XOR_128(v362, v369);
    const uint64x2_t m384 = CLMUL_128(t382, t383, 0x00), m385 = CLMUL_128(t382, t383, 0x11);
    const uint64x2_t t386 = XOR3_128(t365, t372, UNPACK_LOW_128(m384, m385));
    const uint64x2_t t387 = XOR_128(t360, t386);
    const uint64x2_t t388 = UNPACK_HIGH_128(m384, m385);
    const uint64x2_t t389 = XOR_128(v361, v374), t390 = XOR_128(v362, v375);
    const uint64x2_t m391 = CLMUL_128(t389, t390, 0x00), m392 = CLMUL_128(t389, t390, 0x11);
    const uint64x2_t t393 = XOR3_128(t388, t379, UNPACK_LOW_128(m391, m392));
    const uint64x2_t t394 = XOR_128(t342, t393);
    const uint64x2_t t395 = XOR3_128(t372, t381, UNPACK_HIGH_128(m391, m392));
    const uint64x2_t t396 = XOR_128(v368, v374), t397 = XOR_128(v369, v375);
    const uint64x2_t m398 = CLMUL_128(t396, t397, 0x00), m399 = CLMUL_128(t396, t397, 0x11);
    const uint64x2_t t400 = UNPACK_LOW_128(m398, m399);
    const uint64x2_t t401 = UNPACK_HIGH_128(m398, m399);
    /* Sub-product p1/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t v402 = LOAD_128(a + VEC(15)), v403 = LOAD_128(b + VEC(15));
    const uint64x2_t m404 = CLMUL_128(v402, v403, 0x00), m405 = CLMUL_128(v402, v403, 0x11);
    const uint64x2_t t406 = UNPACK_LOW_128(m404, m405);
    const uint64x2_t t407 = XOR3_128(t400, t395, t406);
    const uint64x2_t t408 = UNPACK_HIGH_128(m404, m405);
    const uint64x2_t v409 = LOAD_128(a + VEC(16)), v410 = LOAD_128(b + VEC(16));
    const uint64x2_t m411 = CLMUL_128(v409, v410, 0x00), m412 = CLMUL_128(v409, v410, 0x11);
    const uint64x2_t t413 = XOR_128(t408, UNPACK_LOW_128(m411, m412));
    const uint64x2_t t414 = UNPACK_HIGH_128(m411, m412);
    const uint64x2_t v415 = LOAD_128(a + VEC(17)), v416 = LOAD_128(b + VEC(17));
    const uint64x2_t m417 = CLMUL_128(v415, v416, 0x00), m418 = CLMUL_128(v415, v416, 0x11);
    const uint64x2_t t419 = UNPACK_LOW_128(m417, m418);
    const uint64x2_t t420 = XOR_128(t414, t419);
    const uint64x2_t t421 = XOR3_128(t413, t420, t406);
    const uint64x2_t t422 = UNPACK_HIGH_128(m417, m418);
    const uint64x2_t t423 = XOR_128(t422, t420), t424 = XOR_128(v402, v409);
    const uint64x2_t t425 = XOR_128(v403, v410);
    const uint64x2_t m426 = CLMUL_128(t424, t425, 0x00), m427 = CLMUL_128(t424, t425, 0x11);
    const uint64x2_t t428 = XOR3_128(t401, t381, XOR3_128(t406, t413, UNPACK_LOW_128(m426, m427)));
    const uint64x2_t t429 = UNPACK_HIGH_128(m426, m427);
    const uint64x2_t t430 = XOR_128(v402, v415), t431 = XOR_128(v403, v416);
    const uint64x2_t m432 = CLMUL_128(t430, t431, 0x00), m433 = CLMUL_128(t430, t431, 0x11);
    const uint64x2_t t434 = XOR_128(t380, XOR3_128(t429, t421, UNPACK_LOW_128(m432, m433)));
    const uint64x2_t t435 = XOR3_128(t413, t423, UNPACK_HIGH_128(m432, m433));
    const uint64x2_t t436 = XOR_128(v409, v415), t437 = XOR_128(v410, v416);
    const uint64x2_t m438 = CLMUL_128(t436, t437, 0x00), m439 = CLMUL_128(t436, t437, 0x11);
    const uint64x2_t t440 = XOR_128(UNPACK_LOW_128(m438, m439), t435);
    const uint64x2_t t441 = XOR_128(UNPACK_HIGH_128(m438, m439), t423);
    /* Sub-product p1/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t442 = XOR_128(v361, v402), t443 = XOR_128(v362, v403);
    const uint64x2_t m444 = CLMUL_128(t442, t443, 0x00), m445 = CLMUL_128(t442, t443, 0x11);
    const uint64x2_t t446 = UNPACK_LOW_128(m444, m445);
    const uint64x2_t t447 = XOR3_128(t365, t407, t446);
    const uint64x2_t t448 = XOR_128(t318, t447);
    const uint64x2_t t449 = UNPACK_HIGH_128(m444, m445);
    const uint64x2_t t450 = XOR_128(v368, v409), t451 = XOR_128(v369, v410);
    const uint64x2_t m452 = CLMUL_128(t450, t451, 0x00), m453 = CLMUL_128(t450, t451, 0x11);
    const uint64x2_t t454 = XOR_128(t449, UNPACK_LOW_128(m452, m453));
    const uint64x2_t t455 = UNPACK_HIGH_128(m452, m453);
    const uint64x2_t t456 = XOR_128(v374, v415), t457 = XOR_128(v375, v416);
    const uint64x2_t m458 = CLMUL_128(t456, t457, 0x00), m459 = CLMUL_128(t456, t457, 0x11);
    const uint64x2_t t460 = XOR_128(t455, UNPACK_LOW_128(m458, m459));
    const uint64x2_t t461 = XOR3_128(t454, t460, t446);
    const uint64x2_t t462 = UNPACK_HIGH_128(m458, m459);
    const uint64x2_t t463 = XOR_128(t462, t460);
    const uint64x2_t t464 = XOR3_128(t422, t434, t462);
    const uint64x2_t t465 = XOR_128(t442, t450), t466 = XOR_128(t443, t451);
    const uint64x2_t m467 = CLMUL_128(t465, t466, 0x00), m468 = CLMUL_128(t465, t466, 0x11);
    const uint64x2_t t469 = XOR3_128(t386, t428, XOR3_128(t446, t454, UNPACK_LOW_128(m467, m468)));
    const uint64x2_t t470 = XOR_128(t320, t469);
    const uint64x2_t t471 = UNPACK_HIGH_128(m467, m468);
    const uint64x2_t t472 = XOR_128(t442, t456), t473 = XOR_128(t443, t457);
    const uint64x2_t m474 = CLMUL_128(t472, t473, 0x00), m475 = CLMUL_128(t472, t473, 0x11);
    const uint64x2_t t476 = XOR3_128(t393, t434, XOR3_128(t471, t461, UNPACK_LOW_128(m474, m475)));
    const uint64x2_t t477 = XOR_128(t300, t476);
    const uint64x2_t t478 = XOR3_128(t454, t463, UNPACK_HIGH_128(m474, m475));
    const uint64x2_t t479 = XOR_128(t450, t456), t480 = XOR_128(t451, t457);
    const uint64x2_t m481 = CLMUL_128(t479, t480, 0x00), m482 = CLMUL_128(t479, t480, 0x11);
    const uint64x2_t t483 = XOR3_128(t440, t407, XOR_128(UNPACK_LOW_128(m481, m482), t478));
    const uint64x2_t t484 = XOR3_128(t441, t428, XOR_128(UNPACK_HIGH_128(m481, m482), t463));
    /* Sub-product p1/p1/p0, of 1 vector, by S. */
    const uint64x2_t v485 = LOAD_128(a + VEC(18)), v486 = LOAD_128(b + VEC(18));
    const uint64x2_t m487 = CLMUL_128(v485, v486, 0x00), m488 = CLMUL_128(v485, v486, 0x11);
    const uint64x2_t t489 = UNPACK_LOW_128(m487, m488);
    const uint64x2_t t490 = XOR_128(t483, t489);
    const uint64x2_t t491 = UNPACK_HIGH_128(m487, m488);
    /* Sub-product p1/p1/p1, of 1 vector, by S. */
    const uint64x2_t v492 = LOAD_128(a + VEC(19)), v493 = LOAD_128(b + VEC(19));
    const uint64x2_t m494 = CLMUL_128(v492, v493, 0x00), m495 = CLMUL_128(v492, v493, 0x11);
    const uint64x2_t t496 = XOR_128(t491, UNPACK_LOW_128(m494, m495)), t497 = XOR_128(t489, t496);
    const uint64x2_t t498 = UNPACK_HIGH_128(m494, m495);
    /* Sub-product p1/p1/p2, of 1 vector, by S. */
    const uint64x2_t v499 = LOAD_128(a + VEC(20)), v500 = LOAD_128(b + VEC(20));
    const uint64x2_t m501 = CLMUL_128(v499, v500, 0x00), m502 = CLMUL_128(v499, v500, 0x11);
    const uint64x2_t t503 = XOR_128(t498, UNPACK_LOW_128(m501, m502)), t504 = XOR_128(t496, t503);
    const uint64x2_t t505 = UNPACK_HIGH_128(m501, m502);
    /* Sub-product p1/p1/p3, of 1 vector, by S. */
    const uint64x2_t v506 = LOAD_128(a + VEC(21)), v507 = LOAD_128(b + VEC(21));
    const uint64x2_t m508 = CLMUL_128(v506, v507, 0x00), m509 = CLMUL_128(v506, v507, 0x11);
    const uint64x2_t t510 = XOR_128(t505, UNPACK_LOW_128(m508, m509)), t511 = XOR_128(t503, t510);
    const uint64x2_t t512 = UNPACK_HIGH_128(m508, m509);
    /* Sub-product p1/p1/p4, of 1 vector, by S. */
    const uint64x2_t v513 = LOAD_128(a + VEC(22)), v514 = LOAD_128(b + VEC(22));
    const uint64x2_t m515 = CLMUL_128(v513, v514, 0x00), m516 = CLMUL_128(v513, v514, 0x11);
    const uint64x2_t t517 = UNPACK_LOW_128(m515, m516);
    const uint64x2_t t518 = XOR3_128(t512, t517, t510), t519 = XOR3_128(t504, t518, t489);
    const uint64x2_t t520 = UNPACK_HIGH_128(m515, m516);
    const uint64x2_t t521 = XOR3_128(t512, t517, t520), t522 = XOR3_128(t511, t521, t496);
    const uint64x2_t t523 = XOR3_128(t520, t518, t503);
    STORE_128(r + VEC(45), t520);
    /* Sub-product p1/p1/p01, of 1 vector, by S. */
    const uint64x2_t t524 = XOR_128(v485, v492), t525 = XOR_128(v486, v493);
    const uint64x2_t m526 = CLMUL_128(t524, t525, 0x00), m527 = CLMUL_128(t524, t525, 0x11);
    const uint64x2_t t528 = XOR3_128(UNPACK_LOW_128(m526, m527), t497, t484);
    const uint64x2_t t529 = XOR3_128(t489, t504, UNPACK_HIGH_128(m526, m527));
    /* Sub-product p1/p1/p02, of 1 vector, by S. */
    const uint64x2_t t530 = XOR_128(v485, v499), t531 = XOR_128(v486, v500);
    const uint64x2_t m532 = CLMUL_128(t530, t531, 0x00), m533 = CLMUL_128(t530, t531, 0x11);
    const uint64x2_t t534 = XOR3_128(UNPACK_LOW_128(m532, m533), t529, t464);
    const uint64x2_t t535 = XOR3_128(t497, t511, UNPACK_HIGH_128(m532, m533));
    /* Sub-product p1/p1/p03, of 1 vector, by S. */
    const uint64x2_t t536 = XOR_128(v485, v506), t537 = XOR_128(v486, v507);
    const uint64x2_t m538 = CLMUL_128(t536, t537, 0x00), m539 = CLMUL_128(t536, t537, 0x11);
    const uint64x2_t t540 = UNPACK_LOW_128(m538, m539);
    const uint64x2_t t541 = UNPACK_HIGH_128(m538, m539);
    /* Sub-product p1/p1/p04, of 1 vector, by S. */
    const uint64x2_t t542 = XOR_128(v485, v513), t543 = XOR_128(v486, v514);
    const uint64x2_t m544 = CLMUL_128(t542, t543, 0x00), m545 = CLMUL_128(t542, t543, 0x11);
    const uint64x2_t t546 = XOR3_128(t541, t519, UNPACK_LOW_128(m544, m545));
    const uint64x2_t t547 = UNPACK_HIGH_128(m544, m545);
    /* Sub-product p1/p1/p12, of 1 vector, by S. */
    const uint64x2_t t548 = XOR_128(v492, v499), t549 = XOR_128(v493, v500);
    const uint64x2_t m550 = CLMUL_128(t548, t549, 0x00), m551 = CLMUL_128(t548, t549, 0x11);
    const uint64x2_t t552 = XOR_128(t440, XOR3_128(t540, t535, UNPACK_LOW_128(m550, m551)));
    const uint64x2_t t553 = UNPACK_HIGH_128(m550, m551);
    /* Sub-product p1/p1/p13, of 1 vector, by S. */
    const uint64x2_t t554 = XOR_128(v492, v506), t555 = XOR_128(v493, v507);
    const uint64x2_t m556 = CLMUL_128(t554, t555, 0x00), m557 = CLMUL_128(t554, t555, 0x11);
    const uint64x2_t t558 = XOR_128(t441, XOR3_128(t553, t546, UNPACK_LOW_128(m556, m557)));
    const uint64x2_t t559 = XOR3_128(t547, t522, UNPACK_HIGH_128(m556, m557));
    /* Sub-product p1/p1/p14, of 1 vector, by S. */
    const uint64x2_t t560 = XOR_128(v492, v513), t561 = XOR_128(v493, v514);
    const uint64x2_t m562 = CLMUL_128(t560, t561, 0x00), m563 = CLMUL_128(t560, t561, 0x11);
    const uint64x2_t t564 = UNPACK_LOW_128(m562, m563);
    const uint64x2_t t565 = UNPACK_HIGH_128(m562, m563);
    /* Sub-product p1/p1/p23, of 1 vector, by S. */
    const uint64x2_t t566 = XOR_128(v499, v506), t567 = XOR_128(v500, v507);
    const uint64x2_t m568 = CLMUL_128(t566, t567, 0x00), m569 = CLMUL_128(t566, t567, 0x11);
    const uint64x2_t t570 = XOR_128(t422, XOR3_128(t564, t559, UNPACK_LOW_128(m568, m569)));
    const uint64x2_t t571 = XOR_128(t422, t570);
    STORE_128(r + VEC(41), t571);
    const uint64x2_t t572 = XOR3_128(t565, t523, UNPACK_HIGH_128(m568, m569));
    /* Sub-product p1/p1/p24, of 1 vector, by S. */
    const uint64x2_t t573 = XOR_128(v499, v513), t574 = XOR_128(v500, v514);
    const uint64x2_t m575 = CLMUL_128(t573, t574, 0x00), m576 = CLMUL_128(t573, t574, 0x11);
    const uint64x2_t t577 = XOR_128(UNPACK_LOW_128(m575, m576), t572);
    STORE_128(r + VEC(42), t577);
    const uint64x2_t t578 = XOR3_128(t510, t521, UNPACK_HIGH_128(m575, m576));
    /* Sub-product p1/p1/p34, of 1 vector, by S. */
    const uint64x2_t t579 = XOR_128(v506, v513), t580 = XOR_128(v507, v514);
    const uint64x2_t m581 = CLMUL_128(t579, t580, 0x00), m582 = CLMUL_128(t579, t580, 0x11);
    const uint64x2_t t583 = XOR_128(UNPACK_LOW_128(m581, m582), t578);
    STORE_128(r + VEC(43), t583);
    const uint64x2_t t584 = XOR_128(UNPACK_HIGH_128(m581, m582), t521);
    STORE_128(r + VEC(44), t584);
    /* Sub-product p1/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t585 = XOR_128(v361, v485), t586 = XOR_128(v362, v486);
    const uint64x2_t m587 = CLMUL_128(t585, t586, 0x00), m588 = CLMUL_128(t585, t586, 0x11);
    const uint64x2_t t589 = UNPACK_LOW_128(m587, m588);
    const uint64x2_t t590 = XOR_128(t236, XOR3_128(t365, t490, t589));
    const uint64x2_t t591 = UNPACK_HIGH_128(m587, m588);
    const uint64x2_t t592 = XOR_128(LOAD_128(a + VEC(13)), v492);
    const uint64x2_t t593 = XOR_128(LOAD_128(b + VEC(13)), v493);
    const uint64x2_t m594 = CLMUL_128(t592, t593, 0x00), m595 = CLMUL_128(t592, t593, 0x11);
    const uint64x2_t t596 = XOR_128(t591, UNPACK_LOW_128(m594, m595));
    const uint64x2_t t597 = UNPACK_HIGH_128(m594, m595);
    const uint64x2_t t598 = XOR_128(LOAD_128(a + VEC(14)), v499);
    const uint64x2_t t599 = XOR_128(LOAD_128(b + VEC(14)), v500);
    const uint64x2_t m600 = CLMUL_128(t598, t599, 0x00), m601 = CLMUL_128(t598, t599, 0x11);
    const uint64x2_t t602 = XOR_128(t597, UNPACK_LOW_128(m600, m601));
    const uint64x2_t t603 = XOR3_128(t596, t602, t589);
    const uint64x2_t t604 = UNPACK_HIGH_128(m600, m601);
    const uint64x2_t t605 = XOR_128(t604, t602), t606 = XOR_128(t585, t592);
    const uint64x2_t t607 = XOR_128(t586, t593);
    const uint64x2_t m608 = CLMUL_128(t606, t607, 0x00), m609 = CLMUL_128(t606, t607, 0x11);
    const uint64x2_t t610 = XOR3_128(t589, t596, UNPACK_LOW_128(m608, m609));
    const uint64x2_t t611 = XOR_128(t237, XOR3_128(t386, t528, t610));
    const uint64x2_t t612 = UNPACK_HIGH_128(m608, m609);
    const uint64x2_t t613 = XOR_128(t585, t598), t614 = XOR_128(t586, t599);
    const uint64x2_t m615 = CLMUL_128(t613, t614, 0x00), m616 = CLMUL_128(t613, t614, 0x11);
    const uint64x2_t t617 = XOR3_128(t612, t603, UNPACK_LOW_128(m615, m616));
    const uint64x2_t t618 = XOR_128(t219, XOR3_128(t393, t534, t617));
    const uint64x2_t t619 = XOR3_128(t596, t605, UNPACK_HIGH_128(m615, m616));
    const uint64x2_t t620 = XOR_128(t592, t598), t621 = XOR_128(t593, t599);
    const uint64x2_t m622 = CLMUL_128(t620, t621, 0x00), m623 = CLMUL_128(t620, t621, 0x11);
    const uint64x2_t t624 = UNPACK_LOW_128(m622, m623);
    const uint64x2_t t625 = UNPACK_HIGH_128(m622, m623);
    /* Sub-product p1/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t626 = XOR_128(LOAD_128(a + VEC(15)), v506);
    const uint64x2_t t627 = XOR_128(LOAD_128(b + VEC(15)), v507);
    const uint64x2_t m628 = CLMUL_128(t626, t627, 0x00), m629 = CLMUL_128(t626, t627, 0x11);
    const uint64x2_t t630 = UNPACK_LOW_128(m628, m629);
    const uint64x2_t t631 = XOR3_128(t624, t619, t630);
    const uint64x2_t t632 = UNPACK_HIGH_128(m628, m629);
    const uint64x2_t t633 = XOR_128(LOAD_128(a + VEC(16)), v513);
    const uint64x2_t t634 = XOR_128(LOAD_128(b + VEC(16)), v514);
    const uint64x2_t m635 = CLMUL_128(t633, t634, 0x00), m636 = CLMUL_128(t633, t634, 0x11);
    const uint64x2_t t637 = XOR_128(t632, UNPACK_LOW_128(m635, m636));
    const uint64x2_t t638 = XOR_128(t419, UNPACK_HIGH_128(m635, m636));
    const uint64x2_t t639 = XOR3_128(t637, t638, t630);
    const uint64x2_t t640 = XOR_128(t422, t638), t641 = XOR_128(t626, t633);
    const uint64x2_t t642 = XOR_128(t627, t634);
    const uint64x2_t m643 = CLMUL_128(t641, t642, 0x00), m644 = CLMUL_128(t641, t642, 0x11);
    const uint64x2_t t645 = XOR3_128(t625, t605, XOR3_128(t630, t637, UNPACK_LOW_128(m643, m644)));
    const uint64x2_t t646 = UNPACK_HIGH_128(m643, m644);
    const uint64x2_t v647 = LOAD_128(a + VEC(17));
    const uint64x2_t t648 = XOR_128(v647, t626);
    const uint64x2_t v649 = LOAD_128(b + VEC(17));
    const uint64x2_t t650 = XOR_128(v649, t627);
    const uint64x2_t m651 = CLMUL_128(t648, t650, 0x00), m652 = CLMUL_128(t648, t650, 0x11);
    const uint64x2_t t653 = XOR_128(t604, XOR3_128(t646, t639, UNPACK_LOW_128(m651, m652)));
    const uint64x2_t t654 = XOR3_128(t637, t640, UNPACK_HIGH_128(m651, m652));
    const uint64x2_t t655 = XOR_128(v647, t633), t656 = XOR_128(v649, t634);
    const uint64x2_t m657 = CLMUL_128(t655, t656, 0x00), m658 = CLMUL_128(t655, t656, 0x11);
    const uint64x2_t t659 = XOR_128(UNPACK_LOW_128(m657, m658), t654);
    const uint64x2_t t660 = XOR3_128(t520, t552, t659);
    STORE_128(r + VEC(39), t660);
    const uint64x2_t t661 = XOR_128(UNPACK_HIGH_128(m657, m658), t640), t662 = XOR_128(t661, t558);
    STORE_128(r + VEC(40), t662);
    /* Sub-product p1/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t663 = XOR_128(t585, t626), t664 = XOR_128(t586, t627);
    const uint64x2_t m665 = CLMUL_128(t663, t664, 0x00), m666 = CLMUL_128(t663, t664, 0x11);
    const uint64x2_t t667 = UNPACK_LOW_128(m665, m666);
    const uint64x2_t t668 = XOR_128(t196, XOR3_128(t447, t552, XOR3_128(t589, t631, t667)));
    const uint64x2_t t669 = UNPACK_HIGH_128(m665, m666);
    const uint64x2_t t670 = XOR_128(t592, t633), t671 = XOR_128(t593, t634);
    const uint64x2_t m672 = CLMUL_128(t670, t671, 0x00), m673 = CLMUL_128(t670, t671, 0x11);
    const uint64x2_t t674 = XOR_128(t669, UNPACK_LOW_128(m672, m673));
    const uint64x2_t t675 = UNPACK_HIGH_128(m672, m673);
    const uint64x2_t t676 = XOR_128(v647, t598), t677 = XOR_128(v649, t599);
    const uint64x2_t m678 = CLMUL_128(t676, t677, 0x00), m679 = CLMUL_128(t676, t677, 0x11);
    const uint64x2_t t680 = XOR_128(t675, UNPACK_LOW_128(m678, m679));
    const uint64x2_t t681 = XOR3_128(t674, t680, t667);
    const uint64x2_t t682 = UNPACK_HIGH_128(m678, m679);
    const uint64x2_t t683 = XOR_128(t682, t680);
    const uint64x2_t t684 = XOR3_128(t584, t534, XOR3_128(t422, t653, t682));
    STORE_128(r + VEC(38), t684);
    const uint64x2_t t685 = XOR_128(t663, t670), t686 = XOR_128(t664, t671);
    const uint64x2_t m687 = CLMUL_128(t685, t686, 0x00), m688 = CLMUL_128(t685, t686, 0x11);
    const uint64x2_t t689 = XOR3_128(t469, t558, XOR3_128(t610, t645, XOR3_128(t667, t674, UNPACK_LOW_128(m687, m688))));
    const uint64x2_t t690 = XOR_128(t197, t689);
    const uint64x2_t t691 = UNPACK_HIGH_128(m687, m688);
    const uint64x2_t t692 = XOR_128(t663, t676), t693 = XOR_128(t664, t677);
    const uint64x2_t m694 = CLMUL_128(t692, t693, 0x00), m695 = CLMUL_128(t692, t693, 0x11);
    const uint64x2_t t696 = XOR3_128(t476, t570, XOR3_128(t617, t653, XOR3_128(t691, t681, UNPACK_LOW_128(m694, m695))));
    const uint64x2_t t697 = XOR_128(t178, t696);
    STORE_128(r + VEC(35), XOR_128(t178, t697));
    const uint64x2_t t698 = XOR3_128(t674, t683, UNPACK_HIGH_128(m694, m695));
    const uint64x2_t t699 = XOR_128(t670, t676), t700 = XOR_128(t671, t677);
    const uint64x2_t m701 = CLMUL_128(t699, t700, 0x00), m702 = CLMUL_128(t699, t700, 0x11);
    const uint64x2_t t703 = XOR3_128(t577, t490, XOR3_128(t659, t631, XOR_128(UNPACK_LOW_128(m701, m702), t698)));
    STORE_128(r + VEC(36), t703);
    const uint64x2_t t704 = XOR3_128(t583, t528, XOR3_128(t661, t645, XOR_128(UNPACK_HIGH_128(m701, m702), t683)));
    STORE_128(r + VEC(37), t704);
    /* Sub-product p01/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t t705 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(12)));
    const uint64x2_t t706 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(12)));
    const uint64x2_t m707 = CLMUL_128(t705, t706, 0x00), m708 = CLMUL_128(t705, t706, 0x11);
    const uint64x2_t t709 = UNPACK_LOW_128(m707, m708);
    STORE_128(r + VEC(12), XOR3_128(t6, t366, t709));
    const uint64x2_t t710 = UNPACK_HIGH_128(m707, m708);
    const uint64x2_t t711 = XOR_128(LOAD_128(a + VEC(1)), LOAD_128(a + VEC(13)));
    const uint64x2_t t712 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(13)));
    const uint64x2_t m713 = CLMUL_128(t711, t712, 0x00), m714 = CLMUL_128(t711, t712, 0x11);
    const uint64x2_t t715 = XOR_128(t710, UNPACK_LOW_128(m713, m714));
    const uint64x2_t t716 = UNPACK_HIGH_128(m713, m714);
    const uint64x2_t t717 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(14)));
    const uint64x2_t t718 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(14)));
    const uint64x2_t m719 = CLMUL_128(t717, t718, 0x00), m720 = CLMUL_128(t717, t718, 0x11);
    const uint64x2_t t721 = XOR_128(t716, UNPACK_LOW_128(m719, m720));
    const uint64x2_t t722 = XOR3_128(t715, t721, t709);
    const uint64x2_t t723 = UNPACK_HIGH_128(m719, m720);
    const uint64x2_t t724 = XOR_128(t723, t721), t725 = XOR_128(t705, t711);
    const uint64x2_t t726 = XOR_128(t706, t712);
    const uint64x2_t m727 = CLMUL_128(t725, t726, 0x00), m728 = CLMUL_128(t725, t726, 0x11);
    const uint64x2_t t729 = XOR3_128(t709, t715, UNPACK_LOW_128(m727, m728));
    STORE_128(r + VEC(13), XOR3_128(t26, t387, t729));
    const uint64x2_t t730 = UNPACK_HIGH_128(m727, m728);
    const uint64x2_t t731 = XOR_128(t705, t717), t732 = XOR_128(t706, t718);
    const uint64x2_t m733 = CLMUL_128(t731, t732, 0x00), m734 = CLMUL_128(t731, t732, 0x11);
    const uint64x2_t t735 = XOR3_128(t730, t722, UNPACK_LOW_128(m733, m734));
    STORE_128(r + VEC(14), XOR3_128(t32, t394, t735));
    const uint64x2_t t736 = XOR3_128(t715, t724, UNPACK_HIGH_128(m733, m734));
    const uint64x2_t t737 = XOR_128(t711, t717), t738 = XOR_128(t712, t718);
    const uint64x2_t m739 = CLMUL_128(t737, t738, 0x00), m740 = CLMUL_128(t737, t738, 0x11);
    const uint64x2_t t741 = UNPACK_LOW_128(m739, m740);
    const uint64x2_t t742 = UNPACK_HIGH_128(m739, m740);
    /* Sub-product p01/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t t743 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(15)));
    const uint64x2_t t744 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(15)));
    const uint64x2_t m745 = CLMUL_128(t743, t744, 0x00), m746 = CLMUL_128(t743, t744, 0x11);
    const uint64x2_t t747 = UNPACK_LOW_128(m745, m746);
    const uint64x2_t t748 = XOR3_128(t741, t736, t747);
    const uint64x2_t t749 = UNPACK_HIGH_128(m745, m746);
    const uint64x2_t t750 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(16)));
    const uint64x2_t t751 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(16)));
    const uint64x2_t m752 = CLMUL_128(t750, t751, 0x00), m753 = CLMUL_128(t750, t751, 0x11);
    const uint64x2_t t754 = XOR_128(t749, UNPACK_LOW_128(m752, m753));
    const uint64x2_t t755 = UNPACK_HIGH_128(m752, m753);
    const uint64x2_t t756 = XOR_128(LOAD_128(a + VEC(5)), v647);
    const uint64x2_t t757 = XOR_128(LOAD_128(b + VEC(5)), v649);
    const uint64x2_t m758 = CLMUL_128(t756, t757, 0x00), m759 = CLMUL_128(t756, t757, 0x11);
    const uint64x2_t t760 = XOR_128(t755, UNPACK_LOW_128(m758, m759));
    const uint64x2_t t761 = XOR3_128(t754, t760, t747);
    const uint64x2_t t762 = UNPACK_HIGH_128(m758, m759);
    const uint64x2_t t763 = XOR_128(t762, t760), t764 = XOR_128(t743, t750);
    const uint64x2_t t765 = XOR_128(t744, t751);
    const uint64x2_t m766 = CLMUL_128(t764, t765, 0x00), m767 = CLMUL_128(t764, t765, 0x11);
    const uint64x2_t t768 = XOR3_128(t742, t724, XOR3_128(t747, t754, UNPACK_LOW_128(m766, m767)));
    const uint64x2_t t769 = UNPACK_HIGH_128(m766, m767);
    const uint64x2_t t770 = XOR_128(t743, t756), t771 = XOR_128(t744, t757);
    const uint64x2_t m772 = CLMUL_128(t770, t771, 0x00), m773 = CLMUL_128(t770, t771, 0x11);
    const uint64x2_t t774 = XOR_128(t723, XOR3_128(t769, t761, UNPACK_LOW_128(m772, m773)));
    const uint64x2_t t775 = XOR3_128(t754, t763, UNPACK_HIGH_128(m772, m773));
    const uint64x2_t t776 = XOR_128(t750, t756), t777 = XOR_128(t751, t757);
    const uint64x2_t m778 = CLMUL_128(t776, t777, 0x00), m779 = CLMUL_128(t776, t777, 0x11);
    const uint64x2_t t780 = XOR_128(UNPACK_LOW_128(m778, m779), t775);
    const uint64x2_t t781 = XOR_128(UNPACK_HIGH_128(m778, m779), t763);
    /* Sub-product p01/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t782 = XOR_128(t705, t743), t783 = XOR_128(t706, t744);
    const uint64x2_t m784 = CLMUL_128(t782, t783, 0x00), m785 = CLMUL_128(t782, t783, 0x11);
    const uint64x2_t t786 = UNPACK_LOW_128(m784, m785);
    const uint64x2_t t787 = XOR3_128(t709, t748, t786);
    STORE_128(r + VEC(15), XOR3_128(t82, t448, t787));
    const uint64x2_t t788 = UNPACK_HIGH_128(m784, m785);
    const uint64x2_t t789 = XOR_128(t711, t750), t790 = XOR_128(t712, t751);
    const uint64x2_t m791 = CLMUL_128(t789, t790, 0x00), m792 = CLMUL_128(t789, t790, 0x11);
    const uint64x2_t t793 = XOR_128(t788, UNPACK_LOW_128(m791, m792));
    const uint64x2_t t794 = UNPACK_HIGH_128(m791, m792);
    const uint64x2_t t795 = XOR_128(t717, t756), t796 = XOR_128(t718, t757);
    const uint64x2_t m797 = CLMUL_128(t795, t796, 0x00), m798 = CLMUL_128(t795, t796, 0x11);
    const uint64x2_t t799 = XOR_128(t794, UNPACK_LOW_128(m797, m798));
    const uint64x2_t t800 = XOR3_128(t793, t799, t786);
    const uint64x2_t t801 = UNPACK_HIGH_128(m797, m798);
    const uint64x2_t t802 = XOR_128(t801, t799);
    const uint64x2_t t803 = XOR3_128(t762, t774, t801);
    const uint64x2_t t804 = XOR_128(t782, t789), t805 = XOR_128(t783, t790);
    const uint64x2_t m806 = CLMUL_128(t804, t805, 0x00), m807 = CLMUL_128(t804, t805, 0x11);
    const uint64x2_t t808 = XOR3_128(t729, t768, XOR3_128(t786, t793, UNPACK_LOW_128(m806, m807)));
    STORE_128(r + VEC(16), XOR3_128(t103, t470, t808));
    const uint64x2_t t809 = UNPACK_HIGH_128(m806, m807);
    const uint64x2_t t810 = XOR_128(t782, t795), t811 = XOR_128(t783, t796);
    const uint64x2_t m812 = CLMUL_128(t810, t811, 0x00), m813 = CLMUL_128(t810, t811, 0x11);
    const uint64x2_t t814 = XOR3_128(t735, t774, XOR3_128(t809, t800, UNPACK_LOW_128(m812, m813)));
    STORE_128(r + VEC(17), XOR3_128(t109, t477, t814));
    const uint64x2_t t815 = XOR3_128(t793, t802, UNPACK_HIGH_128(m812, m813));
    const uint64x2_t t816 = XOR_128(t789, t795), t817 = XOR_128(t790, t796);
    const uint64x2_t m818 = CLMUL_128(t816, t817, 0x00), m819 = CLMUL_128(t816, t817, 0x11);
    const uint64x2_t t820 = XOR3_128(t780, t748, XOR_128(UNPACK_LOW_128(m818, m819), t815));
    const uint64x2_t t821 = XOR3_128(t781, t768, XOR_128(UNPACK_HIGH_128(m818, m819), t802));
    /* Sub-product p01/p1/p0, of 3 vectors, by K3. */
    const uint64x2_t t822 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(18)));
    const uint64x2_t t823 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(18)));
    const uint64x2_t m824 = CLMUL_128(t822, t823, 0x00), m825 = CLMUL_128(t822, t823, 0x11);
    const uint64x2_t t826 = UNPACK_LOW_128(m824, m825);
    const uint64x2_t t827 = XOR_128(t820, t826);
    const uint64x2_t t828 = UNPACK_HIGH_128(m824, m825);
    const uint64x2_t t829 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(19)));
    const uint64x2_t t830 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(19)));
    const uint64x2_t m831 = CLMUL_128(t829, t830, 0x00), m832 = CLMUL_128(t829, t830, 0x11);
    const uint64x2_t t833 = XOR_128(t828, UNPACK_LOW_128(m831, m832));
    const uint64x2_t t834 = UNPACK_HIGH_128(m831, m832);
    const uint64x2_t t835 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(20)));
    const uint64x2_t t836 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(20)));
    const uint64x2_t m837 = CLMUL_128(t835, t836, 0x00), m838 = CLMUL_128(t835, t836, 0x11);
    const uint64x2_t t839 = XOR_128(t834, UNPACK_LOW_128(m837, m838));
    const uint64x2_t t840 = XOR3_128(t833, t839, t826);
    const uint64x2_t t841 = UNPACK_HIGH_128(m837, m838);
    const uint64x2_t t842 = XOR_128(t841, t839), t843 = XOR_128(t822, t829);
    const uint64x2_t t844 = XOR_128(t823, t830);
    const uint64x2_t m845 = CLMUL_128(t843, t844, 0x00), m846 = CLMUL_128(t843, t844, 0x11);
    const uint64x2_t t847 = XOR3_128(t826, t833, UNPACK_LOW_128(m845, m846));
    const uint64x2_t t848 = XOR_128(t821, t847);
    const uint64x2_t t849 = UNPACK_HIGH_128(m845, m846);
    const uint64x2_t t850 = XOR_128(t822, t835), t851 = XOR_128(t823, t836);
    const uint64x2_t m852 = CLMUL_128(t850, t851, 0x00), m853 = CLMUL_128(t850, t851, 0x11);
    const uint64x2_t t854 = XOR3_128(t849, t840, UNPACK_LOW_128(m852, m853));
    const uint64x2_t t855 = XOR_128(t803, t854);
    const uint64x2_t t856 = XOR3_128(t833, t842, UNPACK_HIGH_128(m852, m853));
    const uint64x2_t t857 = XOR_128(t829, t835), t858 = XOR_128(t830, t836);
    const uint64x2_t m859 = CLMUL_128(t857, t858, 0x00), m860 = CLMUL_128(t857, t858, 0x11);
    const uint64x2_t t861 = UNPACK_LOW_128(m859, m860);
    const uint64x2_t t862 = UNPACK_HIGH_128(m859, m860);
    /* Sub-product p01/p1/p1, of 3 vectors, by K3. */
    const uint64x2_t t863 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(21)));
    const uint64x2_t t864 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(21)));
    const uint64x2_t m865 = CLMUL_128(t863, t864, 0x00), m866 = CLMUL_128(t863, t864, 0x11);
    const uint64x2_t t867 = UNPACK_LOW_128(m865, m866);
    const uint64x2_t t868 = XOR3_128(t861, t856, t867);
    const uint64x2_t t869 = UNPACK_HIGH_128(m865, m866);
    const uint64x2_t t870 = XOR_128(LOAD_128(a + VEC(10)), LOAD_128(a + VEC(22)));
    const uint64x2_t t871 = XOR_128(LOAD_128(b + VEC(10)), LOAD_128(b + VEC(22)));
    const uint64x2_t m872 = CLMUL_128(t870, t871, 0x00), m873 = CLMUL_128(t870, t871, 0x11);
    const uint64x2_t t874 = XOR_128(t869, UNPACK_LOW_128(m872, m873));
    const uint64x2_t t875 = XOR_128(t175, UNPACK_HIGH_128(m872, m873));
    const uint64x2_t t876 = XOR3_128(t874, t875, t867);
    const uint64x2_t t877 = XOR_128(t178, t875), t878 = XOR_128(t863, t870);
    const uint64x2_t t879 = XOR_128(t864, t871);
    const uint64x2_t m880 = CLMUL_128(t878, t879, 0x00), m881 = CLMUL_128(t878, t879, 0x11);
    const uint64x2_t t882 = XOR3_128(t862, t842, XOR3_128(t867, t874, UNPACK_LOW_128(m880, m881)));
    const uint64x2_t t883 = UNPACK_HIGH_128(m880, m881);
    const uint64x2_t v884 = LOAD_128(a + VEC(11));
    const uint64x2_t t885 = XOR_128(v884, t863);
    const uint64x2_t v886 = LOAD_128(b + VEC(11));
    const uint64x2_t t887 = XOR_128(v886, t864);
    const uint64x2_t m888 = CLMUL_128(t885, t887, 0x00), m889 = CLMUL_128(t885, t887, 0x11);
    const uint64x2_t t890 = XOR_128(t841, XOR3_128(t883, t876, UNPACK_LOW_128(m888, m889)));
    const uint64x2_t t891 = XOR3_128(t874, t877, UNPACK_HIGH_128(m888, m889));
    const uint64x2_t t892 = XOR_128(v884, t870), t893 = XOR_128(v886, t871);
    const uint64x2_t m894 = CLMUL_128(t892, t893, 0x00), m895 = CLMUL_128(t892, t893, 0x11);
    const uint64x2_t t896 = XOR_128(UNPACK_LOW_128(m894, m895), t891);
    STORE_128(r + VEC(33), XOR3_128(t520, t668, t896));
    const uint64x2_t t897 = XOR_128(UNPACK_HIGH_128(m894, m895), t877);
    STORE_128(r + VEC(34), XOR_128(t897, t690));
    /* Sub-product p01/p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t898 = XOR_128(t822, t863), t899 = XOR_128(t823, t864);
    const uint64x2_t m900 = CLMUL_128(t898, t899, 0x00), m901 = CLMUL_128(t898, t899, 0x11);
    const uint64x2_t t902 = UNPACK_LOW_128(m900, m901);
    const uint64x2_t t903 = XOR_128(t780, XOR3_128(t826, t868, t902));
    const uint64x2_t t904 = UNPACK_HIGH_128(m900, m901);
    const uint64x2_t t905 = XOR_128(t829, t870), t906 = XOR_128(t830, t871);
    const uint64x2_t m907 = CLMUL_128(t905, t906, 0x00), m908 = CLMUL_128(t905, t906, 0x11);
    const uint64x2_t t909 = XOR_128(t904, UNPACK_LOW_128(m907, m908));
    const uint64x2_t t910 = UNPACK_HIGH_128(m907, m908);
    const uint64x2_t t911 = XOR_128(v884, t835), t912 = XOR_128(v886, t836);
    const uint64x2_t m913 = CLMUL_128(t911, t912, 0x00), m914 = CLMUL_128(t911, t912, 0x11);
    const uint64x2_t t915 = XOR_128(t910, UNPACK_LOW_128(m913, m914));
    const uint64x2_t t916 = XOR3_128(t909, t915, t902);
    const uint64x2_t t917 = UNPACK_HIGH_128(m913, m914);
    const uint64x2_t t918 = XOR_128(t917, t915);
    const uint64x2_t t919 = XOR3_128(t178, t890, t917);
    STORE_128(r + VEC(32), XOR3_128(t584, t618, t919));
    const uint64x2_t t920 = XOR_128(t898, t905), t921 = XOR_128(t899, t906);
    const uint64x2_t m922 = CLMUL_128(t920, t921, 0x00), m923 = CLMUL_128(t920, t921, 0x11);
    const uint64x2_t t924 = XOR_128(t781, XOR3_128(t847, t882, XOR3_128(t902, t909, UNPACK_LOW_128(m922, m923))));
    const uint64x2_t t925 = UNPACK_HIGH_128(m922, m923);
    const uint64x2_t t926 = XOR_128(t898, t911), t927 = XOR_128(t899, t912);
    const uint64x2_t m928 = CLMUL_128(t926, t927, 0x00), m929 = CLMUL_128(t926, t927, 0x11);
    const uint64x2_t t930 = XOR_128(t762, XOR3_128(t854, t890, XOR3_128(t925, t916, UNPACK_LOW_128(m928, m929))));
    const uint64x2_t t931 = XOR3_128(t909, t918, UNPACK_HIGH_128(m928, m929));
    const uint64x2_t t932 = XOR_128(t905, t911), t933 = XOR_128(t906, t912);
    const uint64x2_t m934 = CLMUL_128(t932, t933, 0x00), m935 = CLMUL_128(t932, t933, 0x11);
    const uint64x2_t t936 = XOR3_128(t896, t868, XOR_128(UNPACK_LOW_128(m934, m935), t931));
    STORE_128(r + VEC(30), XOR3_128(t577, t590, t936));
    const uint64x2_t t937 = XOR3_128(t897, t882, XOR_128(UNPACK_HIGH_128(m934, m935), t918));
    STORE_128(r + VEC(31), XOR3_128(t583, t611, t937));
    /* Sub-product p01/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t938 = XOR_128(t705, t822), t939 = XOR_128(t706, t823);
    const uint64x2_t m940 = CLMUL_128(t938, t939, 0x00), m941 = CLMUL_128(t938, t939, 0x11);
    const uint64x2_t t942 = UNPACK_LOW_128(m940, m941);
    STORE_128(r + VEC(18), XOR3_128(t243, t590, XOR3_128(t709, t827, t942)));
    const uint64x2_t t943 = UNPACK_HIGH_128(m940, m941);
    const uint64x2_t t944 = XOR_128(t711, t829), t945 = XOR_128(t712, t830);
    const uint64x2_t m946 = CLMUL_128(t944, t945, 0x00), m947 = CLMUL_128(t944, t945, 0x11);
    const uint64x2_t t948 = XOR_128(t943, UNPACK_LOW_128(m946, m947));
    const uint64x2_t t949 = UNPACK_HIGH_128(m946, m947);
    const uint64x2_t t950 = XOR_128(t717, t835), t951 = XOR_128(t718, t836);
    const uint64x2_t m952 = CLMUL_128(t950, t951, 0x00), m953 = CLMUL_128(t950, t951, 0x11);
    const uint64x2_t t954 = XOR_128(t949, UNPACK_LOW_128(m952, m953));
    const uint64x2_t t955 = XOR3_128(t948, t954, t942);
    const uint64x2_t t956 = UNPACK_HIGH_128(m952, m953);
    const uint64x2_t t957 = XOR_128(t956, t954), t958 = XOR_128(t938, t944);
    const uint64x2_t t959 = XOR_128(t939, t945);
    const uint64x2_t m960 = CLMUL_128(t958, t959, 0x00), m961 = CLMUL_128(t958, t959, 0x11);
    const uint64x2_t t962 = XOR3_128(t942, t948, UNPACK_LOW_128(m960, m961));
    STORE_128(r + VEC(19), XOR3_128(t264, t611, XOR3_128(t729, t848, t962)));
    const uint64x2_t t963 = UNPACK_HIGH_128(m960, m961);
    const uint64x2_t t964 = XOR_128(t938, t950), t965 = XOR_128(t939, t951);
    const uint64x2_t m966 = CLMUL_128(t964, t965, 0x00), m967 = CLMUL_128(t964, t965, 0x11);
    const uint64x2_t t968 = XOR3_128(t963, t955, UNPACK_LOW_128(m966, m967));
    STORE_128(r + VEC(20), XOR3_128(t271, t618, XOR3_128(t735, t855, t968)));
    const uint64x2_t t969 = XOR3_128(t948, t957, UNPACK_HIGH_128(m966, m967));
    const uint64x2_t t970 = XOR_128(t944, t950), t971 = XOR_128(t945, t951);
    const uint64x2_t m972 = CLMUL_128(t970, t971, 0x00), m973 = CLMUL_128(t970, t971, 0x11);
    const uint64x2_t t974 = UNPACK_LOW_128(m972, m973);
    const uint64x2_t t975 = UNPACK_HIGH_128(m972, m973);
    /* Sub-product p01/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t976 = XOR_128(t743, t863), t977 = XOR_128(t744, t864);
    const uint64x2_t m978 = CLMUL_128(t976, t977, 0x00), m979 = CLMUL_128(t976, t977, 0x11);
    const uint64x2_t t980 = UNPACK_LOW_128(m978, m979);
    const uint64x2_t t981 = XOR3_128(t974, t969, t980);
    const uint64x2_t t982 = UNPACK_HIGH_128(m978, m979);
    const uint64x2_t t983 = XOR_128(t750, t870), t984 = XOR_128(t751, t871);
    const uint64x2_t m985 = CLMUL_128(t983, t984, 0x00), m986 = CLMUL_128(t983, t984, 0x11);
    const uint64x2_t t987 = XOR_128(t982, UNPACK_LOW_128(m985, m986));
    const uint64x2_t t988 = UNPACK_HIGH_128(m985, m986);
    const uint64x2_t t989 = XOR_128(LOAD_128(a + VEC(11)), t756);
    const uint64x2_t t990 = XOR_128(LOAD_128(b + VEC(11)), t757);
    const uint64x2_t m991 = CLMUL_128(t989, t990, 0x00), m992 = CLMUL_128(t989, t990, 0x11);
    const uint64x2_t t993 = XOR_128(t988, UNPACK_LOW_128(m991, m992));
    const uint64x2_t t994 = XOR3_128(t987, t993, t980);
    const uint64x2_t t995 = UNPACK_HIGH_128(m991, m992);
    const uint64x2_t t996 = XOR_128(t995, t993);
    STORE_128(r + VEC(29), XOR3_128(t571, t477, XOR3_128(t178, t930, t995)));
    const uint64x2_t t997 = XOR_128(t976, t983), t998 = XOR_128(t977, t984);
    const uint64x2_t m999 = CLMUL_128(t997, t998, 0x00), m1000 = CLMUL_128(t997, t998, 0x11);
    const uint64x2_t t1001 = XOR3_128(t975, t957, XOR3_128(t980, t987, UNPACK_LOW_128(m999, m1000)));
    const uint64x2_t t1002 = UNPACK_HIGH_128(m999, m1000);
    const uint64x2_t t1003 = XOR_128(t976, t989), t1004 = XOR_128(t977, t990);
    const uint64x2_t m1005 = CLMUL_128(t1003, t1004, 0x00), m1006 = CLMUL_128(t1003, t1004, 0x11);
    const uint64x2_t t1007 = XOR_128(t956, XOR3_128(t1002, t994, UNPACK_LOW_128(m1005, m1006)));
    const uint64x2_t t1008 = XOR3_128(t987, t996, UNPACK_HIGH_128(m1005, m1006));
    const uint64x2_t t1009 = XOR_128(t983, t989), t1010 = XOR_128(t984, t990);
    const uint64x2_t m1011 = CLMUL_128(t1009, t1010, 0x00), m1012 = CLMUL_128(t1009, t1010, 0x11);
    const uint64x2_t t1013 = XOR_128(UNPACK_LOW_128(m1011, m1012), t1008);
    STORE_128(r + VEC(27), XOR3_128(t660, t448, XOR3_128(t896, t903, t1013)));
    const uint64x2_t t1014 = XOR_128(UNPACK_HIGH_128(m1011, m1012), t996);
    STORE_128(r + VEC(28), XOR3_128(t662, t470, XOR3_128(t897, t924, t1014)));
    /* Sub-product p01/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t1015 = XOR_128(t938, t976), t1016 = XOR_128(t939, t977);
    const uint64x2_t m1017 = CLMUL_128(t1015, t1016, 0x00), m1018 = CLMUL_128(t1015, t1016, 0x11);
    const uint64x2_t t1019 = UNPACK_LOW_128(m1017, m1018);
    STORE_128(r + VEC(21), XOR3_128(t326, t668, XOR3_128(t787, t903, XOR3_128(t942, t981, t1019))));
    const uint64x2_t t1020 = UNPACK_HIGH_128(m1017, m1018);
    const uint64x2_t t1021 = XOR_128(t944, t983), t1022 = XOR_128(t945, t984);
    const uint64x2_t m1023 = CLMUL_128(t1021, t1022, 0x00), m1024 = CLMUL_128(t1021, t1022, 0x11);
    const uint64x2_t t1025 = XOR_128(t1020, UNPACK_LOW_128(m1023, m1024));
    const uint64x2_t t1026 = UNPACK_HIGH_128(m1023, m1024);
    const uint64x2_t t1027 = XOR_128(t950, t989), t1028 = XOR_128(t951, t990);
    const uint64x2_t m1029 = CLMUL_128(t1027, t1028, 0x00), m1030 = CLMUL_128(t1027, t1028, 0x11);
    const uint64x2_t t1031 = XOR_128(t1026, UNPACK_LOW_128(m1029, m1030));
    const uint64x2_t t1032 = XOR3_128(t1025, t1031, t1019);
    const uint64x2_t t1033 = UNPACK_HIGH_128(m1029, m1030);
    const uint64x2_t t1034 = XOR_128(t1033, t1031);
    STORE_128(r + VEC(26), XOR3_128(t684, t394, XOR3_128(t919, t855, XOR3_128(t995, t1007, t1033))));
    const uint64x2_t t1035 = XOR_128(t1015, t1021), t1036 = XOR_128(t1016, t1022);
    const uint64x2_t m1037 = CLMUL_128(t1035, t1036, 0x00), m1038 = CLMUL_128(t1035, t1036, 0x11);
    const uint64x2_t t1039 = XOR3_128(t962, t1001, XOR3_128(t1019, t1025, UNPACK_LOW_128(m1037, m1038)));
    const uint64x2_t t1040 = XOR3_128(t347, t690, XOR3_128(t808, t924, t1039));
    const uint64x2_t t1041 = UNPACK_HIGH_128(m1037, m1038);
    const uint64x2_t t1042 = XOR_128(t1015, t1027), t1043 = XOR_128(t1016, t1028);
    const uint64x2_t m1044 = CLMUL_128(t1042, t1043, 0x00), m1045 = CLMUL_128(t1042, t1043, 0x11);
    const uint64x2_t t1046 = XOR3_128(t968, t1007, XOR3_128(t1041, t1032, UNPACK_LOW_128(m1044, m1045)));
    const uint64x2_t t1047 = XOR3_128(t353, t697, XOR3_128(t814, t930, t1046));
    STORE_128(r + VEC(22), t1040);
    STORE_128(r + VEC(23), t1047);
    const uint64x2_t t1048 = XOR3_128(t1025, t1034, UNPACK_HIGH_128(m1044, m1045));
    const uint64x2_t t1049 = XOR_128(t1021, t1027), t1050 = XOR_128(t1022, t1028);
    const uint64x2_t m1051 = CLMUL_128(t1049, t1050, 0x00), m1052 = CLMUL_128(t1049, t1050, 0x11);
    const uint64x2_t t1053 = XOR3_128(t936, t827, XOR3_128(t1013, t981, XOR_128(UNPACK_LOW_128(m1051, m1052), t1048)));
    const uint64x2_t t1054 = XOR3_128(t703, t366, t1053);
    const uint64x2_t t1055 = XOR3_128(t937, t848, XOR3_128(t1014, t1001, XOR_128(UNPACK_HIGH_128(m1051, m1052), t1034)));
    const uint64x2_t t1056 = XOR3_128(t704, t387, t1055);
    STORE_128(r + VEC(24), t1054);
    STORE_128(r + VEC(25), t1056);
}

/* r = a * b, of 22 words in each of 2 lanes, by K2^2 > {6: K2, 5: K5, 3: K3}, in registers. r is 44
 * vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_neon_sha3_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9));
    const uint64x2_t t11 = UNPACK_HIGH_128(m8, m9);
    const uint64x2_t v12 = LOAD_128(a + VEC(2)), v13 = LOAD_128(a + VEC(3));
    const uint64x2_t v14 = LOAD_128(b + VEC(2)), v15 = LOAD_128(b + VEC(3));
    const uint64x2_t m16 = CLMUL_128(v12, v14, 0x00), m17 = CLMUL_128(v12, v14, 0x11);
    const uint64x2_t t18 = XOR_128(t11, UNPACK_LOW_128(m16, m17));
    const uint64x2_t t19 = XOR3_128(t10, t18, t6);
    const uint64x2_t t20 = UNPACK_HIGH_128(m16, m17);
    const uint64x2_t t21 = XOR_128(t20, t18), t22 = XOR_128(v0, v1);
    const uint64x2_t t23 = XOR_128(v2, v3);
    const uint64x2_t m24 = CLMUL_128(t22, t23, 0x00), m25 = CLMUL_128(t22, t23, 0x11);
    const uint64x2_t t26 = XOR3_128(t6, t10, UNPACK_LOW_128(m24, m25));
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t26);
    const uint64x2_t t27 = UNPACK_HIGH_128(m24, m25);
    const uint64x2_t t28 = XOR_128(v0, v12), t29 = XOR_128(v2, v14);
    const uint64x2_t m30 = CLMUL_128(t28, t29, 0x00), m31 = CLMUL_128(t28, t29, 0x11);
    const uint64x2_t t32 = XOR3_128(t27, t19, UNPACK_LOW_128(m30, m31));
    const uint64x2_t t33 = XOR3_128(t10, t21, UNPACK_HIGH_128(m30, m31));
    const uint64x2_t t34 = XOR_128(v1, v12), t35 = XOR_128(v3, v14);
    const uint64x2_t m36 = CLMUL_128(t34, t35, 0x00), m37 = CLMUL_128(t34, t35, 0x11);
    const uint64x2_t t38 = UNPACK_LOW_128(m36, m37);
    const uint64x2_t t39 = UNPACK_HIGH_128(m36, m37);
    /* Sub-product p0/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t m40 = CLMUL_128(v13, v15, 0x00), m41 = CLMUL_128(v13, v15, 0x11);
    const uint64x2_t t42 = UNPACK_LOW_128(m40, m41);
    const uint64x2_t t43 = XOR3_128(t38, t33, t42);
    const uint64x2_t t44 = UNPACK_HIGH_128(m40, m41);
    const uint64x2_t v45 = LOAD_128(a + VEC(4)), v46 = LOAD_128(a + VEC(5));
    const uint64x2_t v47 = LOAD_128(b + VEC(4)), v48 = LOAD_128(b + VEC(5));
    const uint64x2_t m49 = CLMUL_128(v45, v47, 0x00), m50 = CLMUL_128(v45, v47, 0x11);
    const uint64x2_t t51 = XOR_128(t44, UNPACK_LOW_128(m49, m50));
    const uint64x2_t t52 = UNPACK_HIGH_128(m49, m50);
    const uint64x2_t m53 = CLMUL_128(v46, v48, 0x00), m54 = CLMUL_128(v46, v48, 0x11);
    const uint64x2_t t55 = UNPACK_LOW_128(m53, m54);
    const uint64x2_t t56 = XOR_128(t52, t55);
    const uint64x2_t t57 = XOR3_128(t51, t56, t42);
    const uint64x2_t t58 = UNPACK_HIGH_128(m53, m54);
    const uint64x2_t t59 = XOR_128(t58, t56), t60 = XOR_128(v13, v45);
    const uint64x2_t t61 = XOR_128(v15, v47);
    const uint64x2_t m62 = CLMUL_128(t60, t61, 0x00), m63 = CLMUL_128(t60, t61, 0x11);
    const uint64x2_t t64 = XOR3_128(t39, t21, XOR3_128(t42, t51, UNPACK_LOW_128(m62, m63)));
    const uint64x2_t t65 = UNPACK_HIGH_128(m62, m63);
    const uint64x2_t t66 = XOR_128(v13, v46), t67 = XOR_128(v15, v48);
    const uint64x2_t m68 = CLMUL_128(t66, t67, 0x00), m69 = CLMUL_128(t66, t67, 0x11);
    const uint64x2_t t70 = XOR_128(t20, XOR3_128(t65, t57, UNPACK_LOW_128(m68, m69)));
    const uint64x2_t t71 = XOR3_128(t51, t59, UNPACK_HIGH_128(m68, m69));
    const uint64x2_t t72 = XOR_128(v45, v46), t73 = XOR_128(v47, v48);
    const uint64x2_t m74 = CLMUL_128(t72, t73, 0x00), m75 = CLMUL_128(t72, t73, 0x11);
    const uint64x2_t t76 = XOR_128(UNPACK_LOW_128(m74, m75), t71);
    const uint64x2_t t77 = XOR_128(UNPACK_HIGH_128(m74, m75), t59);
    /* Sub-product p0/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t78 = XOR_128(v0, v13), t79 = XOR_128(v2, v15);
    const uint64x2_t m80 = CLMUL_128(t78, t79, 0x00), m81 = CLMUL_128(t78, t79, 0x11);
    const uint64x2_t t82 = UNPACK_LOW_128(m80, m81);
    const uint64x2_t t83 = XOR3_128(t6, t43, t82);
    STORE_128(r + VEC(2), t32);
    STORE_128(r + VEC(3), t83);
    const uint64x2_t t84 = UNPACK_HIGH_128(m80, m81);
    const uint64x2_t t85 = XOR_128(v1, v45), t86 = XOR_128(v3, v47);
    const uint64x2_t m87 = CLMUL_128(t85, t86, 0x00), m88 = CLMUL_128(t85, t86, 0x11);
    const uint64x2_t t89 = XOR_128(t84, UNPACK_LOW_128(m87, m88));
    const uint64x2_t t90 = UNPACK_HIGH_128(m87, m88);
    const uint64x2_t t91 = XOR_128(v12, v46), t92 = XOR_128(v14, v48);
    const uint64x2_t m93 = CLMUL_128(t91, t92, 0x00), m94 = CLMUL_128(t91, t92, 0x11);
    const uint64x2_t t95 = XOR_128(t90, UNPACK_LOW_128(m93, m94));
    const uint64x2_t t96 = XOR3_128(t89, t95, t82);
    const uint64x2_t t97 = UNPACK_HIGH_128(m93, m94);
    const uint64x2_t t98 = XOR_128(t97, t95);
    const uint64x2_t t99 = XOR3_128(t58, t70, t97);
    const uint64x2_t t100 = XOR_128(t78, t85), t101 = XOR_128(t79, t86);
    const uint64x2_t m102 = CLMUL_128(t100, t101, 0x00), m103 = CLMUL_128(t100, t101, 0x11);
    const uint64x2_t t104 = XOR3_128(t26, t64, XOR3_128(t82, t89, UNPACK_LOW_128(m102, m103)));
    const uint64x2_t t105 = UNPACK_HIGH_128(m102, m103);
    const uint64x2_t t106 = XOR_128(t78, t91), t107 = XOR_128(t79, t92);
    const uint64x2_t m108 = CLMUL_128(t106, t107, 0x00), m109 = CLMUL_128(t106, t107, 0x11);
    const uint64x2_t t110 = XOR3_128(t32, t70, XOR3_128(t105, t96, UNPACK_LOW_128(m108, m109)));
    STORE_128(r + VEC(4), t104);
    STORE_128(r + VEC(5), t110);
    const uint64x2_t t111 = XOR3_128(t89, t98, UNPACK_HIGH_128(m108, m109));
    const uint64x2_t t112 = XOR_128(t85, t91), t113 = XOR_128(t86, t92);
    const uint64x2_t m114 = CLMUL_128(t112, t113, 0x00), m115 = CLMUL_128(t112, t113, 0x11);
    const uint64x2_t t116 = XOR3_128(t76, t43, XOR_128(UNPACK_LOW_128(m114, m115), t111));
    const uint64x2_t t117 = XOR3_128(t77, t64, XOR_128(UNPACK_HIGH_128(m114, m115), t98));
    /* Sub-product p0/p1/p0, of 1 vector, by S. */
    const uint64x2_t v118 = LOAD_128(a + VEC(6)), v119 = LOAD_128(a + VEC(7));
    const uint64x2_t v120 = LOAD_128(b + VEC(6)), v121 = LOAD_128(b + VEC(7));
    const uint64x2_t m122 = CLMUL_128(v118, v120, 0x00), m123 = CLMUL_128(v118, v120, 0x11);
    const uint64x2_t t124 = UNPACK_LOW_128(m122, m123);
    const uint64x2_t t125 = XOR_128(t116, t124);
    const uint64x2_t t126 = UNPACK_HIGH_128(m122, m123);
    /* Sub-product p0/p1/p1, of 1 vector, by S. */
    const uint64x2_t m127 = CLMUL_128(v119, v121, 0x00), m128 = CLMUL_128(v119, v121, 0x11);
    const uint64x2_t t129 = XOR_128(t126, UNPACK_LOW_128(m127, m128)), t130 = XOR_128(t124, t129);
    const uint64x2_t t131 = UNPACK_HIGH_128(m127, m128);
    /* Sub-product p0/p1/p2, of 1 vector, by S. */
    const uint64x2_t v132 = LOAD_128(a + VEC(8)), v133 = LOAD_128(a + VEC(9));
    const uint64x2_t v134 = LOAD_128(b + VEC(8)), v135 = LOAD_128(b + VEC(9));
    const uint64x2_t m136 = CLMUL_128(v132, v134, 0x00), m137 = CLMUL_128(v132, v134, 0x11);
    const uint64x2_t t138 = XOR_128(t131, UNPACK_LOW_128(m136, m137)), t139 = XOR_128(t129, t138);
    const uint64x2_t t140 = UNPACK_HIGH_128(m136, m137);
    /* Sub-product p0/p1/p3, of 1 vector, by S. */
    const uint64x2_t m141 = CLMUL_128(v133, v135, 0x00), m142 = CLMUL_128(v133, v135, 0x11);
    const uint64x2_t t143 = XOR_128(t140, UNPACK_LOW_128(m141, m142)), t144 = XOR_128(t138, t143);
    const uint64x2_t t145 = UNPACK_HIGH_128(m141, m142);
    /* Sub-product p0/p1/p4, of 1 vector, by S. */
    const uint64x2_t v146 = LOAD_128(a + VEC(10)), v147 = LOAD_128(b + VEC(10));
    const uint64x2_t m148 = CLMUL_128(v146, v147, 0x00), m149 = CLMUL_128(v146, v147, 0x11);
    const uint64x2_t t150 = UNPACK_LOW_128(m148, m149);
    const uint64x2_t t151 = XOR3_128(t145, t150, t143), t152 = XOR3_128(t139, t151, t124);
    const uint64x2_t t153 = UNPACK_HIGH_128(m148, m149);
    const uint64x2_t t154 = XOR3_128(t145, t150, t153), t155 = XOR3_128(t144, t154, t129);
    const uint64x2_t t156 = XOR3_128(t153, t151, t138);
    /* Sub-product p0/p1/p01, of 1 vector, by S. */
    const uint64x2_t t157 = XOR_128(v118, v119), t158 = XOR_128(v120, v121);
    const uint64x2_t m159 = CLMUL_128(t157, t158, 0x00), m160 = CLMUL_128(t157, t158, 0x11);
    const uint64x2_t t161 = XOR3_128(UNPACK_LOW_128(m159, m160), t130, t117);
    const uint64x2_t t162 = XOR3_128(t124, t139, UNPACK_HIGH_128(m159, m160));
    /* Sub-product p0/p1/p02, of 1 vector, by S. */
    const uint64x2_t t163 = XOR_128(v118, v132), t164 = XOR_128(v120, v134);
    const uint64x2_t m165 = CLMUL_128(t163, t164, 0x00), m166 = CLMUL_128(t163, t164, 0x11);
    const uint64x2_t t167 = XOR3_128(UNPACK_LOW_128(m165, m166), t162, t99);
    const uint64x2_t t168 = XOR3_128(t130, t144, UNPACK_HIGH_128(m165, m166));
    /* Sub-product p0/p1/p03, of 1 vector, by S. */
    const uint64x2_t t169 = XOR_128(v118, v133), t170 = XOR_128(v120, v135);
    const uint64x2_t m171 = CLMUL_128(t169, t170, 0x00), m172 = CLMUL_128(t169, t170, 0x11);
    const uint64x2_t t173 = UNPACK_LOW_128(m171, m172);
    const uint64x2_t t174 = UNPACK_HIGH_128(m171, m172);
    /* Sub-product p0/p1/p04, of 1 vector, by S. */
    const uint64x2_t t175 = XOR_128(v118, v146), t176 = XOR_128(v120, v147);
    const uint64x2_t m177 = CLMUL_128(t175, t176, 0x00), m178 = CLMUL_128(t175, t176, 0x11);
    const uint64x2_t t179 = XOR3_128(t174, t152, UNPACK_LOW_128(m177, m178));
    const uint64x2_t t180 = UNPACK_HIGH_128(m177, m178);
    /* Sub-product p0/p1/p12, of 1 vector, by S. */
    const uint64x2_t t181 = XOR_128(v119, v132), t182 = XOR_128(v121, v134);
    const uint64x2_t m183 = CLMUL_128(t181, t182, 0x00), m184 = CLMUL_128(t181, t182, 0x11);
    const uint64x2_t t185 = XOR_128(t76, XOR3_128(t173, t168, UNPACK_LOW_128(m183, m184)));
    const uint64x2_t t186 = UNPACK_HIGH_128(m183, m184);
    /* Sub-product p0/p1/p13, of 1 vector, by S. */
    const uint64x2_t t187 = XOR_128(v119, v133), t188 = XOR_128(v121, v135);
    const uint64x2_t m189 = CLMUL_128(t187, t188, 0x00), m190 = CLMUL_128(t187, t188, 0x11);
    const uint64x2_t t191 = XOR_128(t77, XOR3_128(t186, t179, UNPACK_LOW_128(m189, m190)));
    const uint64x2_t t192 = XOR3_128(t180, t155, UNPACK_HIGH_128(m189, m190));
    /* Sub-product p0/p1/p14, of 1 vector, by S. */
    const uint64x2_t t193 = XOR_128(v119, v146), t194 = XOR_128(v121, v147);
    const uint64x2_t m195 = CLMUL_128(t193, t194, 0x00), m196 = CLMUL_128(t193, t194, 0x11);
    const uint64x2_t t197 = UNPACK_LOW_128(m195, m196);
    const uint64x2_t t198 = UNPACK_HIGH_128(m195, m196);
    /* Sub-product p0/p1/p23, of 1 vector, by S. */
    const uint64x2_t t199 = XOR_128(v132, v133), t200 = XOR_128(v134, v135);
    const uint64x2_t m201 = CLMUL_128(t199, t200, 0x00), m202 = CLMUL_128(t199, t200, 0x11);
    const uint64x2_t t203 = XOR_128(t58, XOR3_128(t197, t192, UNPACK_LOW_128(m201, m202)));
    const uint64x2_t t204 = XOR3_128(t198, t156, UNPACK_HIGH_128(m201, m202));
    /* Sub-product p0/p1/p24, of 1 vector, by S. */
    const uint64x2_t t205 = XOR_128(v132, v146), t206 = XOR_128(v134, v147);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = XOR_128(UNPACK_LOW_128(m207, m208), t204);
    const uint64x2_t t210 = XOR3_128(t143, t154, UNPACK_HIGH_128(m207, m208));
    /* Sub-product p0/p1/p34, of 1 vector, by S. */
    const uint64x2_t t211 = XOR_128(v133, v146), t212 = XOR_128(v135, v147);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR_128(UNPACK_LOW_128(m213, m214), t210);
    const uint64x2_t t216 = XOR_128(UNPACK_HIGH_128(m213, m214), t154);
    /* Sub-product p0/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t217 = XOR_128(v0, v118), t218 = XOR_128(v2, v120);
    const uint64x2_t m219 = CLMUL_128(t217, t218, 0x00), m220 = CLMUL_128(t217, t218, 0x11);
    const uint64x2_t t221 = UNPACK_LOW_128(m219, m220);
    const uint64x2_t t222 = XOR3_128(t6, t125, t221);
    STORE_128(r + VEC(6), t222);
    const uint64x2_t t223 = UNPACK_HIGH_128(m219, m220);
    const uint64x2_t t224 = XOR_128(LOAD_128(a + VEC(1)), v119);
    const uint64x2_t t225 = XOR_128(LOAD_128(b + VEC(1)), v121);
    const uint64x2_t m226 = CLMUL_128(t224, t225, 0x00), m227 = CLMUL_128(t224, t225, 0x11);
    const uint64x2_t t228 = XOR_128(t223, UNPACK_LOW_128(m226, m227));
    const uint64x2_t t229 = UNPACK_HIGH_128(m226, m227);
    const uint64x2_t t230 = XOR_128(LOAD_128(a + VEC(2)), v132);
    const uint64x2_t t231 = XOR_128(LOAD_128(b + VEC(2)), v134);
    const uint64x2_t m232 = CLMUL_128(t230, t231, 0x00), m233 = CLMUL_128(t230, t231, 0x11);
    const uint64x2_t t234 = XOR_128(t229, UNPACK_LOW_128(m232, m233));
    const uint64x2_t t235 = XOR3_128(t228, t234, t221);
    const uint64x2_t t236 = UNPACK_HIGH_128(m232, m233);
    const uint64x2_t t237 = XOR_128(t236, t234), t238 = XOR_128(t217, t224);
    const uint64x2_t t239 = XOR_128(t218, t225);
    const uint64x2_t m240 = CLMUL_128(t238, t239, 0x00), m241 = CLMUL_128(t238, t239, 0x11);
    const uint64x2_t t242 = XOR3_128(t221, t228, UNPACK_LOW_128(m240, m241));
    const uint64x2_t t243 = XOR3_128(t26, t161, t242);
    STORE_128(r + VEC(7), t243);
    const uint64x2_t t244 = UNPACK_HIGH_128(m240, m241);
    const uint64x2_t t245 = XOR_128(t217, t230), t246 = XOR_128(t218, t231);
    const uint64x2_t m247 = CLMUL_128(t245, t246, 0x00), m248 = CLMUL_128(t245, t246, 0x11);
    const uint64x2_t t249 = XOR3_128(t244, t235, UNPACK_LOW_128(m247, m248));
    const uint64x2_t t250 = XOR3_128(t32, t167, t249);
    STORE_128(r + VEC(8), t250);
    const uint64x2_t t251 = XOR3_128(t228, t237, UNPACK_HIGH_128(m247, m248));
    const uint64x2_t t252 = XOR_128(t224, t230), t253 = XOR_128(t225, t231);
    const uint64x2_t m254 = CLMUL_128(t252, t253, 0x00), m255 = CLMUL_128(t252, t253, 0x11);
    const uint64x2_t t256 = UNPACK_LOW_128(m254, m255);
    const uint64x2_t t257 = UNPACK_HIGH_128(m254, m255);
    /* Sub-product p0/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t258 = XOR_128(LOAD_128(a + VEC(3)), v133);
    const uint64x2_t t259 = XOR_128(LOAD_128(b + VEC(3)), v135);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = UNPACK_LOW_128(m260, m261);
    const uint64x2_t t263 = XOR3_128(t256, t251, t262);
    const uint64x2_t t264 = UNPACK_HIGH_128(m260, m261);
    const uint64x2_t t265 = XOR_128(LOAD_128(a + VEC(4)), v146);
    const uint64x2_t t266 = XOR_128(LOAD_128(b + VEC(4)), v147);
    const uint64x2_t m267 = CLMUL_128(t265, t266, 0x00), m268 = CLMUL_128(t265, t266, 0x11);
    const uint64x2_t t269 = XOR_128(t264, UNPACK_LOW_128(m267, m268));
    const uint64x2_t t270 = XOR_128(t55, UNPACK_HIGH_128(m267, m268));
    const uint64x2_t t271 = XOR3_128(t269, t270, t262);
    const uint64x2_t t272 = XOR_128(t58, t270), t273 = XOR_128(t258, t265);
    const uint64x2_t t274 = XOR_128(t259, t266);
    const uint64x2_t m275 = CLMUL_128(t273, t274, 0x00), m276 = CLMUL_128(t273, t274, 0x11);
    const uint64x2_t t277 = XOR3_128(t257, t237, XOR3_128(t262, t269, UNPACK_LOW_128(m275, m276)));
    const uint64x2_t t278 = UNPACK_HIGH_128(m275, m276);
    const uint64x2_t v279 = LOAD_128(a + VEC(5));
    const uint64x2_t t280 = XOR_128(v279, t258);
    const uint64x2_t v281 = LOAD_128(b + VEC(5));
    const uint64x2_t t282 = XOR_128(v281, t259);
    const uint64x2_t m283 = CLMUL_128(t280, t282, 0x00), m284 = CLMUL_128(t280, t282, 0x11);
    const uint64x2_t t285 = XOR_128(t236, XOR3_128(t278, t271, UNPACK_LOW_128(m283, m284)));
    const uint64x2_t t286 = XOR3_128(t269, t272, UNPACK_HIGH_128(m283, m284));
    const uint64x2_t t287 = XOR_128(v279, t265), t288 = XOR_128(v281, t266);
    const uint64x2_t m289 = CLMUL_128(t287, t288, 0x00), m290 = CLMUL_128(t287, t288, 0x11);
    const uint64x2_t t291 = XOR_128(UNPACK_LOW_128(m289, m290), t286);
    const uint64x2_t t292 = XOR3_128(t153, t185, t291);
    const uint64x2_t t293 = XOR_128(UNPACK_HIGH_128(m289, m290), t272);
    /* Sub-product p0/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t294 = XOR_128(t217, t258), t295 = XOR_128(t218, t259);
    const uint64x2_t m296 = CLMUL_128(t294, t295, 0x00), m297 = CLMUL_128(t294, t295, 0x11);
    const uint64x2_t t298 = UNPACK_LOW_128(m296, m297);
    const uint64x2_t t299 = XOR3_128(t83, t185, XOR3_128(t221, t263, t298));
    STORE_128(r + VEC(9), t299);
    const uint64x2_t t300 = UNPACK_HIGH_128(m296, m297);
    const uint64x2_t t301 = XOR_128(t224, t265), t302 = XOR_128(t225, t266);
    const uint64x2_t m303 = CLMUL_128(t301, t302, 0x00), m304 = CLMUL_128(t301, t302, 0x11);
    const uint64x2_t t305 = XOR_128(t300, UNPACK_LOW_128(m303, m304));
    const uint64x2_t t306 = UNPACK_HIGH_128(m303, m304);
    const uint64x2_t t307 = XOR_128(v279, t230), t308 = XOR_128(v281, t231);
    const uint64x2_t m309 = CLMUL_128(t307, t308, 0x00), m310 = CLMUL_128(t307, t308, 0x11);
    const uint64x2_t t311 = XOR_128(t306, UNPACK_LOW_128(m309, m310));
    const uint64x2_t t312 = XOR3_128(t305, t311, t298);
    const uint64x2_t t313 = UNPACK_HIGH_128(m309, m310);
    const uint64x2_t t314 = XOR_128(t313, t311);
    const uint64x2_t t315 = XOR3_128(t216, t167, XOR3_128(t58, t285, t313));
    const uint64x2_t t316 = XOR_128(t294, t301), t317 = XOR_128(t295, t302);
    const uint64x2_t m318 = CLMUL_128(t316, t317, 0x00), m319 = CLMUL_128(t316, t317, 0x11);
    const uint64x2_t t320 = XOR3_128(t104, t191, XOR3_128(t242, t277, XOR3_128(t298, t305, UNPACK_LOW_128(m318, m319))));
    STORE_128(r + VEC(10), t320);
    const uint64x2_t t321 = UNPACK_HIGH_128(m318, m319);
    const uint64x2_t t322 = XOR_128(t294, t307), t323 = XOR_128(t295, t308);
    const uint64x2_t m324 = CLMUL_128(t322, t323, 0x00), m325 = CLMUL_128(t322, t323, 0x11);
    const uint64x2_t t326 = XOR3_128(t110, t203, XOR3_128(t249, t285, XOR3_128(t321, t312, UNPACK_LOW_128(m324, m325))));
    const uint64x2_t t327 = XOR3_128(t305, t314, UNPACK_HIGH_128(m324, m325));
    const uint64x2_t t328 = XOR_128(t301, t307), t329 = XOR_128(t302, t308);
    const uint64x2_t m330 = CLMUL_128(t328, t329, 0x00), m331 = CLMUL_128(t328, t329, 0x11);
    const uint64x2_t t332 = XOR3_128(t209, t125, XOR3_128(t291, t263, XOR_128(UNPACK_LOW_128(m330, m331), t327)));
    const uint64x2_t t333 = XOR3_128(t215, t161, XOR3_128(t293, t277, XOR_128(UNPACK_HIGH_128(m330, m331), t314)));
    /* Sub-product p1/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v334 = LOAD_128(a + VEC(11)), v335 = LOAD_128(b + VEC(11));
    const uint64x2_t m336 = CLMUL_128(v334, v335, 0x00), m337 = CLMUL_128(v334, v335, 0x11);
    const uint64x2_t t338 = UNPACK_LOW_128(m336, m337);
    const uint64x2_t t339 = XOR_128(t326, t338);
    const uint64x2_t t340 = UNPACK_HIGH_128(m336, m337);
    const uint64x2_t v341 = LOAD_128(a + VEC(12)), v342 = LOAD_128(b + VEC(12));
    const uint64x2_t m343 = CLMUL_128(v341, v342, 0x00), m344 = CLMUL_128(v341, v342, 0x11);
    const uint64x2_t t345 = XOR_128(t340, UNPACK_LOW_128(m343, m344));
    const uint64x2_t t346 = UNPACK_HIGH_128(m343, m344);
    const uint64x2_t v347 = LOAD_128(a + VEC(13)), v348 = LOAD_128(b + VEC(13));
    const uint64x2_t m349 = CLMUL_128(v347, v348, 0x00), m350 = CLMUL_128(v347, v348, 0x11);
    const uint64x2_t t351 = XOR_128(t346, UNPACK_LOW_128(m349, m350));
    const uint64x2_t t352 = XOR3_128(t345, t351, t338);
    const uint64x2_t t353 = UNPACK_HIGH_128(m349, m350);
    const uint64x2_t t354 = XOR_128(t353, t351), t355 = XOR_128(v334, v341);
    const uint64x2_t t356 = XOR_128(v335, v342);
    const uint64x2_t m357 = CLMUL_128(t355, t356, 0x00), m358 = CLMUL_128(t355, t356, 0x11);
    const uint64x2_t t359 = XOR3_128(t338, t345, UNPACK_LOW_128(m357, m358));
    const uint64x2_t t360 = XOR_128(t332, t359);
    const uint64x2_t t361 = UNPACK_HIGH_128(m357, m358);
    const uint64x2_t t362 = XOR_128(v334, v347), t363 = XOR_128(v335, v348);
    const uint64x2_t m364 = CLMUL_128(t362, t363, 0x00), m365 = CLMUL_128(t362, t363, 0x11);
    const uint64x2_t t366 = XOR3_128(t361, t352, UNPACK_LOW_128(m364, m365));
    const uint64x2_t t367 = XOR_128(t333, t366);
    const uint64x2_t t368 = XOR3_128(t345, t354, UNPACK_HIGH_128(m364, m365));
    const uint64x2_t t369 = XOR_128(v341, v347), t370 = XOR_128(v342, v348);
    const uint64x2_t m371 = CLMUL_128(t369, t370, 0x00), m372 = CLMUL_128(t369, t370, 0x11);
    const uint64x2_t t373 = UNPACK_LOW_128(m371, m372);
    const uint64x2_t t374 = UNPACK_HIGH_128(m371, m372);
    /* Sub-product p1/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t v375 = LOAD_128(a + VEC(14)), v376 = LOAD_128(b + VEC(14));
    const uint64x2_t m377 = CLMUL_128(v375, v376, 0x00), m378 = CLMUL_128(v375, v376, 0x11);
    const uint64x2_t t379 = UNPACK_LOW_128(m377, m378);
    const uint64x2_t t380 = XOR3_128(t373, t368, t379);
    const uint64x2_t t381 = UNPACK_HIGH_128(m377, m378);
    const uint64x2_t v382 = LOAD_128(a + VEC(15)), v383 = LOAD_128(b + VEC(15));
    const uint64x2_t m384 = CLMUL_128(v382, v383, 0x00), m385 = CLMUL_128(v382, v383, 0x11);
    const uint64x2_t t386 = XOR_128(t381, UNPACK_LOW_128(m384, m385));
    const uint64x2_t t387 = UNPACK_HIGH_128(m384, m385);
    const uint64x2_t v388 = LOAD_128(a + VEC(16)), v389 = LOAD_128(b + VEC(16));
    const uint64x2_t m390 = CLMUL_128(v388, v389, 0x00), m391 = CLMUL_128(v388, v389, 0x11);
    const uint64x2_t t392 = UNPACK_LOW_128(m390, m391);
    const uint64x2_t t393 = XOR_128(t387, t392);
    const uint64x2_t t394 = XOR3_128(t386, t393, t379);
    const uint64x2_t t395 = UNPACK_HIGH_128(m390, m391);
    const uint64x2_t t396 = XOR_128(t395, t393), t397 = XOR_128(v375, v382);
    const uint64x2_t t398 = XOR_128(v376, v383);
    const uint64x2_t m399 = CLMUL_128(t397, t398, 0x00), m400 = CLMUL_128(t397, t398, 0x11);
    const uint64x2_t t401 = XOR3_128(t374, t354, XOR3_128(t379, t386, UNPACK_LOW_128(m399, m400)));
    const uint64x2_t t402 = UNPACK_HIGH_128(m399, m400);
    const uint64x2_t t403 = XOR_128(v375, v388), t404 = XOR_128(v376, v389);
    const uint64x2_t m405 = CLMUL_128(t403, t404, 0x00), m406 = CLMUL_128(t403, t404, 0x11);
    const uint64x2_t t407 = XOR_128(t353, XOR3_128(t402, t394, UNPACK_LOW_128(m405, m406)));
    const uint64x2_t t408 = XOR3_128(t386, t396, UNPACK_HIGH_128(m405, m406));
    const uint64x2_t t409 = XOR_128(v382, v388), t410 = XOR_128(v383, v389);
    const uint64x2_t m411 = CLMUL_128(t409, t410, 0x00), m412 = CLMUL_128(t409, t410, 0x11);
    const uint64x2_t t413 = XOR_128(UNPACK_LOW_128(m411, m412), t408);
    const uint64x2_t t414 = XOR_128(UNPACK_HIGH_128(m411, m412), t396);
    /* Sub-product p1/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t415 = XOR_128(v334, v375), t416 = XOR_128(v335, v376);
    const uint64x2_t m417 = CLMUL_128(t415, t416, 0x00), m418 = CLMUL_128(t415, t416, 0x11);
    const uint64x2_t t419 = UNPACK_LOW_128(m417, m418);
    const uint64x2_t t420 = XOR3_128(t338, t380, t419);
    const uint64x2_t t421 = XOR_128(t315, t420);
    const uint64x2_t t422 = UNPACK_HIGH_128(m417, m418);
    const uint64x2_t t423 = XOR_128(v341, v382), t424 = XOR_128(v342, v383);
    const uint64x2_t m425 = CLMUL_128(t423, t424, 0x00), m426 = CLMUL_128(t423, t424, 0x11);
    const uint64x2_t t427 = XOR_128(t422, UNPACK_LOW_128(m425, m426));
    const uint64x2_t t428 = UNPACK_HIGH_128(m425, m426);
    const uint64x2_t t429 = XOR_128(v347, v388), t430 = XOR_128(v348, v389);
    const uint64x2_t m431 = CLMUL_128(t429, t430, 0x00), m432 = CLMUL_128(t429, t430, 0x11);
    const uint64x2_t t433 = XOR_128(t428, UNPACK_LOW_128(m431, m432));
    const uint64x2_t t434 = XOR3_128(t427, t433, t419);
    const uint64x2_t t435 = UNPACK_HIGH_128(m431, m432);
    const uint64x2_t t436 = XOR_128(t435, t433);
    const uint64x2_t t437 = XOR3_128(t395, t407, t435);
    const uint64x2_t t438 = XOR_128(t415, t423), t439 = XOR_128(t416, t424);
    const uint64x2_t m440 = CLMUL_128(t438, t439, 0x00), m441 = CLMUL_128(t438, t439, 0x11);
    const uint64x2_t t442 = XOR3_128(t359, t401, XOR3_128(t419, t427, UNPACK_LOW_128(m440, m441)));
    const uint64x2_t t443 = XOR_128(t292, t442);
    const uint64x2_t t444 = UNPACK_HIGH_128(m440, m441);
    const uint64x2_t t445 = XOR_128(t415, t429), t446 = XOR_128(t416, t430);
    const uint64x2_t m447 = CLMUL_128(t445, t446, 0x00), m448 = CLMUL_128(t445, t446, 0x11);
    const uint64x2_t t449 = XOR3_128(t366, t407, XOR3_128(t444, t434, UNPACK_LOW_128(m447, m448)));
    const uint64x2_t t450 = XOR3_128(t293, t191, t449);
    const uint64x2_t t451 = XOR3_128(t427, t436, UNPACK_HIGH_128(m447, m448));
    const uint64x2_t t452 = XOR_128(t423, t429), t453 = XOR_128(t424, t430);
    const uint64x2_t m454 = CLMUL_128(t452, t453, 0x00), m455 = CLMUL_128(t452, t453, 0x11);
    const uint64x2_t t456 = XOR3_128(t413, t380, XOR_128(UNPACK_LOW_128(m454, m455), t451));
    const uint64x2_t t457 = XOR3_128(t414, t401, XOR_128(UNPACK_HIGH_128(m454, m455), t436));
    /* Sub-product p1/p1/p0, of 1 vector, by S. */
    const uint64x2_t v458 = LOAD_128(a + VEC(17)), v459 = LOAD_128(b + VEC(17));
    const uint64x2_t m460 = CLMUL_128(v458, v459, 0x00), m461 = CLMUL_128(v458, v459, 0x11);
    const uint64x2_t t462 = UNPACK_LOW_128(m460, m461);
    const uint64x2_t t463 = XOR_128(t456, t462);
    const uint64x2_t t464 = UNPACK_HIGH_128(m460, m461);
    /* Sub-product p1/p1/p1, of 1 vector, by S. */
    const uint64x2_t v465 = LOAD_128(a + VEC(18)), v466 = LOAD_128(b + VEC(18));
    const uint64x2_t m467 = CLMUL_128(v465, v466, 0x00), m468 = CLMUL_128(v465, v466, 0x11);
    const uint64x2_t t469 = XOR_128(t464, UNPACK_LOW_128(m467, m468)), t470 = XOR_128(t462, t469);
    const uint64x2_t t471 = UNPACK_HIGH_128(m467, m468);
    /* Sub-product p1/p1/p2, of 1 vector, by S. */
    const uint64x2_t v472 = LOAD_128(a + VEC(19)), v473 = LOAD_128(b + VEC(19));
    const uint64x2_t m474 = CLMUL_128(v472, v473, 0x00), m475 = CLMUL_128(v472, v473, 0x11);
    const uint64x2_t t476 = XOR_128(t471, UNPACK_LOW_128(m474, m475)), t477 = XOR_128(t469, t476);
    const uint64x2_t t478 = UNPACK_HIGH_128(m474, m475);
    /* Sub-product p1/p1/p3, of 1 vector, by S. */
    const uint64x2_t v479 = LOAD_128(a + VEC(20)), v480 = LOAD_128(b + VEC(20));
    const uint64x2_t m481 = CLMUL_128(v479, v480, 0x00), m482 = CLMUL_128(v479, v480, 0x11);
    const uint64x2_t t483 = XOR_128(t478, UNPACK_LOW_128(m481, m482)), t484 = XOR_128(t476, t483);
    const uint64x2_t t485 = UNPACK_HIGH_128(m481, m482);
    /* Sub-product p1/p1/p4, of 1 vector, by S. */
    const uint64x2_t v486 = LOAD_128(a + VEC(21)), v487 = LOAD_128(b + VEC(21));
    const uint64x2_t m488 = CLMUL_128(v486, v487, 0x00), m489 = CLMUL_128(v486, v487, 0x11);
    const uint64x2_t t490 = UNPACK_LOW_128(m488, m489);
    const uint64x2_t t491 = XOR3_128(t485, t490, t483), t492 = XOR3_128(t477, t491, t462);
    const uint64x2_t t493 = UNPACK_HIGH_128(m488, m489);
    const uint64x2_t t494 = XOR3_128(t485, t490, t493), t495 = XOR3_128(t484, t494, t469);
    const uint64x2_t t496 = XOR3_128(t493, t491, t476);
    STORE_128(r + VEC(43), t493);
    /* Sub-product p1/p1/p01, of 1 vector, by S. */
    const uint64x2_t t497 = XOR_128(v458, v465), t498 = XOR_128(v459, v466);
    const uint64x2_t m499 = CLMUL_128(t497, t498, 0x00), m500 = CLMUL_128(t497, t498, 0x11);
    const uint64x2_t t501 = XOR3_128(UNPACK_LOW_128(m499, m500), t470, t457);
    const uint64x2_t t502 = XOR3_128(t462, t477, UNPACK_HIGH_128(m499, m500));
    /* Sub-product p1/p1/p02, of 1 vector, by S. */
    const uint64x2_t t503 = XOR_128(v458, v472), t504 = XOR_128(v459, v473);
    const uint64x2_t m505 = CLMUL_128(t503, t504, 0x00), m506 = CLMUL_128(t503, t504, 0x11);
    const uint64x2_t t507 = XOR3_128(UNPACK_LOW_128(m505, m506), t502, t437);
    const uint64x2_t t508 = XOR3_128(t470, t484, UNPACK_HIGH_128(m505, m506));
    /* Sub-product p1/p1/p03, of 1 vector, by S. */
    const uint64x2_t t509 = XOR_128(v458, v479), t510 = XOR_128(v459, v480);
    const uint64x2_t m511 = CLMUL_128(t509, t510, 0x00), m512 = CLMUL_128(t509, t510, 0x11);
    const uint64x2_t t513 = UNPACK_LOW_128(m511, m512);
    const uint64x2_t t514 = UNPACK_HIGH_128(m511, m512);
    /* Sub-product p1/p1/p04, of 1 vector, by S. */
    const uint64x2_t t515 = XOR_128(v458, v486), t516 = XOR_128(v459, v487);
    const uint64x2_t m517 = CLMUL_128(t515, t516, 0x00), m518 = CLMUL_128(t515, t516, 0x11);
    const uint64x2_t t519 = XOR3_128(t514, t492, UNPACK_LOW_128(m517, m518));
    const uint64x2_t t520 = UNPACK_HIGH_128(m517, m518);
    /* Sub-product p1/p1/p12, of 1 vector, by S. */
    const uint64x2_t t521 = XOR_128(v465, v472), t522 = XOR_128(v466, v473);
    const uint64x2_t m523 = CLMUL_128(t521, t522, 0x00), m524 = CLMUL_128(t521, t522, 0x11);
    const uint64x2_t t525 = XOR_128(t413, XOR3_128(t513, t508, UNPACK_LOW_128(m523, m524)));
    const uint64x2_t t526 = UNPACK_HIGH_128(m523, m524);
    /* Sub-product p1/p1/p13, of 1 vector, by S. */
    const uint64x2_t t527 = XOR_128(v465, v479), t528 = XOR_128(v466, v480);
    const uint64x2_t m529 = CLMUL_128(t527, t528, 0x00), m530 = CLMUL_128(t527, t528, 0x11);
    const uint64x2_t t531 = XOR_128(t414, XOR3_128(t526, t519, UNPACK_LOW_128(m529, m530)));
    const uint64x2_t t532 = XOR3_128(t520, t495, UNPACK_HIGH_128(m529, m530));
    /* Sub-product p1/p1/p14, of 1 vector, by S. */
    const uint64x2_t t533 = XOR_128(v465, v486), t534 = XOR_128(v466, v487);
    const uint64x2_t m535 = CLMUL_128(t533, t534, 0x00), m536 = CLMUL_128(t533, t534, 0x11);
    const uint64x2_t t537 = UNPACK_LOW_128(m535, m536);
    const uint64x2_t t538 = UNPACK_HIGH_128(m535, m536);
    /* Sub-product p1/p1/p23, of 1 vector, by S. */
    const uint64x2_t t539 = XOR_128(v472, v479), t540 = XOR_128(v473, v480);
    const uint64x2_t m541 = CLMUL_128(t539, t540, 0x00), m542 = CLMUL_128(t539, t540, 0x11);
    const uint64x2_t t543 = XOR_128(t395, XOR3_128(t537, t532, UNPACK_LOW_128(m541, m542)));
    const uint64x2_t t544 = XOR_128(t395, t543);
    STORE_128(r + VEC(39), t544);
    const uint64x2_t t545 = XOR3_128(t538, t496, UNPACK_HIGH_128(m541, m542));
    /* Sub-product p1/p1/p24, of 1 vector, by S. */
    const uint64x2_t t546 = XOR_128(v472, v486), t547 = XOR_128(v473, v487);
    const uint64x2_t m548 = CLMUL_128(t546, t547, 0x00), m549 = CLMUL_128(t546, t547, 0x11);
    const uint64x2_t t550 = XOR_128(UNPACK_LOW_128(m548, m549), t545);
    STORE_128(r + VEC(40), t550);
    const uint64x2_t t551 = XOR3_128(t483, t494, UNPACK_HIGH_128(m548, m549));
    /* Sub-product p1/p1/p34, of 1 vector, by S. */
    const uint64x2_t t552 = XOR_128(v479, v486), t553 = XOR_128(v480, v487);
    const uint64x2_t m554 = CLMUL_128(t552, t553, 0x00), m555 = CLMUL_128(t552, t553, 0x11);
    const uint64x2_t t556 = XOR_128(UNPACK_LOW_128(m554, m555), t551);
    STORE_128(r + VEC(41), t556);
    const uint64x2_t t557 = XOR_128(UNPACK_HIGH_128(m554, m555), t494);
    STORE_128(r + VEC(42), t557);
    /* Sub-product p1/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t558 = XOR_128(v334, v458), t559 = XOR_128(v335, v459);
    const uint64x2_t m560 = CLMUL_128(t558, t559, 0x00), m561 = CLMUL_128(t558, t559, 0x11);
    const uint64x2_t t562 = UNPACK_LOW_128(m560, m561);
    const uint64x2_t t563 = XOR3_128(t58, t203, XOR3_128(t338, t463, t562));
    const uint64x2_t t564 = UNPACK_HIGH_128(m560, m561);
    const uint64x2_t t565 = XOR_128(LOAD_128(a + VEC(12)), v465);
    const uint64x2_t t566 = XOR_128(LOAD_128(b + VEC(12)), v466);
    const uint64x2_t m567 = CLMUL_128(t565, t566, 0x00), m568 = CLMUL_128(t565, t566, 0x11);
    const uint64x2_t t569 = XOR_128(t564, UNPACK_LOW_128(m567, m568));
    const uint64x2_t t570 = UNPACK_HIGH_128(m567, m568);
    const uint64x2_t t571 = XOR_128(LOAD_128(a + VEC(13)), v472);
    const uint64x2_t t572 = XOR_128(LOAD_128(b + VEC(13)), v473);
    const uint64x2_t m573 = CLMUL_128(t571, t572, 0x00), m574 = CLMUL_128(t571, t572, 0x11);
    const uint64x2_t t575 = XOR_128(t570, UNPACK_LOW_128(m573, m574));
    const uint64x2_t t576 = XOR3_128(t569, t575, t562);
    const uint64x2_t t577 = UNPACK_HIGH_128(m573, m574);
    const uint64x2_t t578 = XOR_128(t577, t575), t579 = XOR_128(t558, t565);
    const uint64x2_t t580 = XOR_128(t559, t566);
    const uint64x2_t m581 = CLMUL_128(t579, t580, 0x00), m582 = CLMUL_128(t579, t580, 0x11);
    const uint64x2_t t583 = XOR3_128(t562, t569, UNPACK_LOW_128(m581, m582));
    const uint64x2_t t584 = XOR_128(t209, XOR3_128(t359, t501, t583));
    const uint64x2_t t585 = UNPACK_HIGH_128(m581, m582);
    const uint64x2_t t586 = XOR_128(t558, t571), t587 = XOR_128(t559, t572);
    const uint64x2_t m588 = CLMUL_128(t586, t587, 0x00), m589 = CLMUL_128(t586, t587, 0x11);
    const uint64x2_t t590 = XOR3_128(t585, t576, UNPACK_LOW_128(m588, m589));
    const uint64x2_t t591 = XOR_128(t215, XOR3_128(t366, t507, t590));
    const uint64x2_t t592 = XOR3_128(t569, t578, UNPACK_HIGH_128(m588, m589));
    const uint64x2_t t593 = XOR_128(t565, t571), t594 = XOR_128(t566, t572);
    const uint64x2_t m595 = CLMUL_128(t593, t594, 0x00), m596 = CLMUL_128(t593, t594, 0x11);
    const uint64x2_t t597 = UNPACK_LOW_128(m595, m596);
    const uint64x2_t t598 = UNPACK_HIGH_128(m595, m596);
    /* Sub-product p1/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t599 = XOR_128(LOAD_128(a + VEC(14)), v479);
    const uint64x2_t t600 = XOR_128(LOAD_128(b + VEC(14)), v480);
    const uint64x2_t m601 = CLMUL_128(t599, t600, 0x00), m602 = CLMUL_128(t599, t600, 0x11);
    const uint64x2_t t603 = UNPACK_LOW_128(m601, m602);
    const uint64x2_t t604 = XOR3_128(t597, t592, t603);
    const uint64x2_t t605 = UNPACK_HIGH_128(m601, m602);
    const uint64x2_t t606 = XOR_128(LOAD_128(a + VEC(15)), v486);
    const uint64x2_t t607 = XOR_128(LOAD_128(b + VEC(15)), v487);
    const uint64x2_t m608 = CLMUL_128(t606, t607, 0x00), m609 = CLMUL_128(t606, t607, 0x11);
    const uint64x2_t t610 = XOR_128(t605, UNPACK_LOW_128(m608, m609));
    const uint64x2_t t611 = XOR_128(t392, UNPACK_HIGH_128(m608, m609));
    const uint64x2_t t612 = XOR3_128(t610, t611, t603);
    const uint64x2_t t613 = XOR_128(t395, t611), t614 = XOR_128(t599, t606);
    const uint64x2_t t615 = XOR_128(t600, t607);
    const uint64x2_t m616 = CLMUL_128(t614, t615, 0x00), m617 = CLMUL_128(t614, t615, 0x11);
    const uint64x2_t t618 = XOR3_128(t598, t578, XOR3_128(t603, t610, UNPACK_LOW_128(m616, m617)));
    const uint64x2_t t619 = UNPACK_HIGH_128(m616, m617);
    const uint64x2_t v620 = LOAD_128(a + VEC(16));
    const uint64x2_t t621 = XOR_128(v620, t599);
    const uint64x2_t v622 = LOAD_128(b + VEC(16));
    const uint64x2_t t623 = XOR_128(v622, t600);
    const uint64x2_t m624 = CLMUL_128(t621, t623, 0x00), m625 = CLMUL_128(t621, t623, 0x11);
    const uint64x2_t t626 = XOR_128(t577, XOR3_128(t619, t612, UNPACK_LOW_128(m624, m625)));
    const uint64x2_t t627 = XOR3_128(t610, t613, UNPACK_HIGH_128(m624, m625));
    const uint64x2_t t628 = XOR_128(v620, t606), t629 = XOR_128(v622, t607);
    const uint64x2_t m630 = CLMUL_128(t628, t629, 0x00), m631 = CLMUL_128(t628, t629, 0x11);
    const uint64x2_t t632 = XOR_128(UNPACK_LOW_128(m630, m631), t627);
    const uint64x2_t t633 = XOR3_128(t493, t525, t632);
    STORE_128(r + VEC(37), t633);
    const uint64x2_t t634 = XOR_128(UNPACK_HIGH_128(m630, m631), t613), t635 = XOR_128(t634, t531);
    STORE_128(r + VEC(38), t635);
    /* Sub-product p1/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t636 = XOR_128(t558, t599), t637 = XOR_128(t559, t600);
    const uint64x2_t m638 = CLMUL_128(t636, t637, 0x00), m639 = CLMUL_128(t636, t637, 0x11);
    const uint64x2_t t640 = UNPACK_LOW_128(m638, m639);
    const uint64x2_t t641 = XOR_128(t216, XOR3_128(t420, t525, XOR3_128(t562, t604, t640)));
    const uint64x2_t t642 = UNPACK_HIGH_128(m638, m639);
    const uint64x2_t t643 = XOR_128(t565, t606), t644 = XOR_128(t566, t607);
    const uint64x2_t m645 = CLMUL_128(t643, t644, 0x00), m646 = CLMUL_128(t643, t644, 0x11);
    const uint64x2_t t647 = XOR_128(t642, UNPACK_LOW_128(m645, m646));
    const uint64x2_t t648 = UNPACK_HIGH_128(m645, m646);
    const uint64x2_t t649 = XOR_128(v620, t571), t650 = XOR_128(v622, t572);
    const uint64x2_t m651 = CLMUL_128(t649, t650, 0x00), m652 = CLMUL_128(t649, t650, 0x11);
    const uint64x2_t t653 = XOR_128(t648, UNPACK_LOW_128(m651, m652));
    const uint64x2_t t654 = XOR3_128(t647, t653, t640);
    const uint64x2_t t655 = UNPACK_HIGH_128(m651, m652);
    const uint64x2_t t656 = XOR_128(t655, t653);
    const uint64x2_t t657 = XOR3_128(t557, t507, XOR3_128(t395, t626, t655));
    STORE_128(r + VEC(36), t657);
    const uint64x2_t t658 = XOR_128(t636, t643), t659 = XOR_128(t637, t644);
    const uint64x2_t m660 = CLMUL_128(t658, t659, 0x00), m661 = CLMUL_128(t658, t659, 0x11);
    const uint64x2_t t662 = XOR3_128(t442, t531, XOR3_128(t583, t618, XOR3_128(t640, t647, UNPACK_LOW_128(m660, m661))));
    const uint64x2_t t663 = XOR_128(t153, t662);
    const uint64x2_t t664 = UNPACK_HIGH_128(m660, m661);
    const uint64x2_t t665 = XOR_128(t636, t649), t666 = XOR_128(t637, t650);
    const uint64x2_t m667 = CLMUL_128(t665, t666, 0x00), m668 = CLMUL_128(t665, t666, 0x11);
    const uint64x2_t t669 = XOR3_128(t449, t543, XOR3_128(t590, t626, XOR3_128(t664, t654, UNPACK_LOW_128(m667, m668))));
    STORE_128(r + VEC(33), t669);
    const uint64x2_t t670 = XOR3_128(t647, t656, UNPACK_HIGH_128(m667, m668));
    const uint64x2_t t671 = XOR_128(t643, t649), t672 = XOR_128(t644, t650);
    const uint64x2_t m673 = CLMUL_128(t671, t672, 0x00), m674 = CLMUL_128(t671, t672, 0x11);
    const uint64x2_t t675 = XOR3_128(t550, t463, XOR3_128(t632, t604, XOR_128(UNPACK_LOW_128(m673, m674), t670)));
    STORE_128(r + VEC(34), t675);
    const uint64x2_t t676 = XOR3_128(t556, t501, XOR3_128(t634, t618, XOR_128(UNPACK_HIGH_128(m673, m674), t656)));
    STORE_128(r + VEC(35), t676);
    /* Sub-product p01/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t t677 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(11)));
    const uint64x2_t t678 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(11)));
    const uint64x2_t m679 = CLMUL_128(t677, t678, 0x00), m680 = CLMUL_128(t677, t678, 0x11);
    const uint64x2_t t681 = UNPACK_LOW_128(m679, m680);
    STORE_128(r + VEC(11), XOR3_128(t6, t339, t681));
    const uint64x2_t t682 = UNPACK_HIGH_128(m679, m680);
    const uint64x2_t t683 = XOR_128(LOAD_128(a + VEC(1)), LOAD_128(a + VEC(12)));
    const uint64x2_t t684 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(12)));
    const uint64x2_t m685 = CLMUL_128(t683, t684, 0x00), m686 = CLMUL_128(t683, t684, 0x11);
    const uint64x2_t t687 = XOR_128(t682, UNPACK_LOW_128(m685, m686));
    const uint64x2_t t688 = UNPACK_HIGH_128(m685, m686);
    const uint64x2_t t689 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(13)));
    const uint64x2_t t690 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(13)));
    const uint64x2_t m691 = CLMUL_128(t689, t690, 0x00), m692 = CLMUL_128(t689, t690, 0x11);
    const uint64x2_t t693 = XOR_128(t688, UNPACK_LOW_128(m691, m692));
    const uint64x2_t t694 = XOR3_128(t687, t693, t681);
    const uint64x2_t t695 = UNPACK_HIGH_128(m691, m692);
    const uint64x2_t t696 = XOR_128(t695, t693), t697 = XOR_128(t677, t683);
    const uint64x2_t t698 = XOR_128(t678, t684);
    const uint64x2_t m699 = CLMUL_128(t697, t698, 0x00), m700 = CLMUL_128(t697, t698, 0x11);
    const uint64x2_t t701 = XOR3_128(t681, t687, UNPACK_LOW_128(m699, m700));
    STORE_128(r + VEC(12), XOR3_128(t26, t360, t701));
    const uint64x2_t t702 = UNPACK_HIGH_128(m699, m700);
    const uint64x2_t t703 = XOR_128(t677, t689), t704 = XOR_128(t678, t690);
    const uint64x2_t m705 = CLMUL_128(t703, t704, 0x00), m706 = CLMUL_128(t703, t704, 0x11);
    const uint64x2_t t707 = XOR3_128(t702, t694, UNPACK_LOW_128(m705, m706));
    STORE_128(r + VEC(13), XOR3_128(t32, t367, t707));
    const uint64x2_t t708 = XOR3_128(t687, t696, UNPACK_HIGH_128(m705, m706));
    const uint64x2_t t709 = XOR_128(t683, t689), t710 = XOR_128(t684, t690);
    const uint64x2_t m711 = CLMUL_128(t709, t710, 0x00), m712 = CLMUL_128(t709, t710, 0x11);
    const uint64x2_t t713 = UNPACK_LOW_128(m711, m712);
    const uint64x2_t t714 = UNPACK_HIGH_128(m711, m712);
    /* Sub-product p01/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t t715 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(14)));
    const uint64x2_t t716 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(14)));
    const uint64x2_t m717 = CLMUL_128(t715, t716, 0x00), m718 = CLMUL_128(t715, t716, 0x11);
    const uint64x2_t t719 = UNPACK_LOW_128(m717, m718);
    const uint64x2_t t720 = XOR3_128(t713, t708, t719);
    const uint64x2_t t721 = UNPACK_HIGH_128(m717, m718);
    const uint64x2_t t722 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(15)));
    const uint64x2_t t723 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(15)));
    const uint64x2_t m724 = CLMUL_128(t722, t723, 0x00), m725 = CLMUL_128(t722, t723, 0x11);
    const uint64x2_t t726 = XOR_128(t721, UNPACK_LOW_128(m724, m725));
    const uint64x2_t t727 = UNPACK_HIGH_128(m724, m725);
    const uint64x2_t t728 = XOR_128(LOAD_128(a + VEC(5)), v620);
    const uint64x2_t t729 = XOR_128(LOAD_128(b + VEC(5)), v622);
    const uint64x2_t m730 = CLMUL_128(t728, t729, 0x00), m731 = CLMUL_128(t728, t729, 0x11);
    const uint64x2_t t732 = UNPACK_LOW_128(m730, m731);
    const uint64x2_t t733 = XOR_128(t727, t732);
    const uint64x2_t t734 = XOR3_128(t726, t733, t719);
    const uint64x2_t t735 = UNPACK_HIGH_128(m730, m731);
    const uint64x2_t t736 = XOR_128(t735, t733), t737 = XOR_128(t715, t722);
    const uint64x2_t t738 = XOR_128(t716, t723);
    const uint64x2_t m739 = CLMUL_128(t737, t738, 0x00), m740 = CLMUL_128(t737, t738, 0x11);
    const uint64x2_t t741 = XOR3_128(t714, t696, XOR3_128(t719, t726, UNPACK_LOW_128(m739, m740)));
    const uint64x2_t t742 = UNPACK_HIGH_128(m739, m740);
    const uint64x2_t t743 = XOR_128(t715, t728), t744 = XOR_128(t716, t729);
    const uint64x2_t m745 = CLMUL_128(t743, t744, 0x00), m746 = CLMUL_128(t743, t744, 0x11);
    const uint64x2_t t747 = XOR_128(t695, XOR3_128(t742, t734, UNPACK_LOW_128(m745, m746)));
    const uint64x2_t t748 = XOR3_128(t726, t736, UNPACK_HIGH_128(m745, m746));
    const uint64x2_t t749 = XOR_128(t722, t728), t750 = XOR_128(t723, t729);
    const uint64x2_t m751 = CLMUL_128(t749, t750, 0x00), m752 = CLMUL_128(t749, t750, 0x11);
    const uint64x2_t t753 = XOR_128(UNPACK_LOW_128(m751, m752), t748);
    const uint64x2_t t754 = XOR_128(UNPACK_HIGH_128(m751, m752), t736);
    /* Sub-product p01/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t755 = XOR_128(t677, t715), t756 = XOR_128(t678, t716);
    const uint64x2_t m757 = CLMUL_128(t755, t756, 0x00), m758 = CLMUL_128(t755, t756, 0x11);
    const uint64x2_t t759 = UNPACK_LOW_128(m757, m758);
    const uint64x2_t t760 = XOR3_128(t681, t720, t759);
    STORE_128(r + VEC(14), XOR3_128(t83, t421, t760));
    const uint64x2_t t761 = UNPACK_HIGH_128(m757, m758);
    const uint64x2_t t762 = XOR_128(t683, t722), t763 = XOR_128(t684, t723);
    const uint64x2_t m764 = CLMUL_128(t762, t763, 0x00), m765 = CLMUL_128(t762, t763, 0x11);
    const uint64x2_t t766 = XOR_128(t761, UNPACK_LOW_128(m764, m765));
    const uint64x2_t t767 = UNPACK_HIGH_128(m764, m765);
    const uint64x2_t t768 = XOR_128(t689, t728), t769 = XOR_128(t690, t729);
    const uint64x2_t m770 = CLMUL_128(t768, t769, 0x00), m771 = CLMUL_128(t768, t769, 0x11);
    const uint64x2_t t772 = XOR_128(t767, UNPACK_LOW_128(m770, m771));
    const uint64x2_t t773 = XOR3_128(t766, t772, t759);
    const uint64x2_t t774 = UNPACK_HIGH_128(m770, m771);
    const uint64x2_t t775 = XOR_128(t774, t772);
    const uint64x2_t t776 = XOR3_128(t735, t747, t774);
    const uint64x2_t t777 = XOR_128(t755, t762), t778 = XOR_128(t756, t763);
    const uint64x2_t m779 = CLMUL_128(t777, t778, 0x00), m780 = CLMUL_128(t777, t778, 0x11);
    const uint64x2_t t781 = XOR3_128(t701, t741, XOR3_128(t759, t766, UNPACK_LOW_128(m779, m780)));
    STORE_128(r + VEC(15), XOR3_128(t104, t443, t781));
    const uint64x2_t t782 = UNPACK_HIGH_128(m779, m780);
    const uint64x2_t t783 = XOR_128(t755, t768), t784 = XOR_128(t756, t769);
    const uint64x2_t m785 = CLMUL_128(t783, t784, 0x00), m786 = CLMUL_128(t783, t784, 0x11);
    const uint64x2_t t787 = XOR3_128(t707, t747, XOR3_128(t782, t773, UNPACK_LOW_128(m785, m786)));
    STORE_128(r + VEC(16), XOR3_128(t110, t450, t787));
    const uint64x2_t t788 = XOR3_128(t766, t775, UNPACK_HIGH_128(m785, m786));
    const uint64x2_t t789 = XOR_128(t762, t768), t790 = XOR_128(t763, t769);
    const uint64x2_t m791 = CLMUL_128(t789, t790, 0x00), m792 = CLMUL_128(t789, t790, 0x11);
    const uint64x2_t t793 = XOR3_128(t753, t720, XOR_128(UNPACK_LOW_128(m791, m792), t788));
    const uint64x2_t t794 = XOR3_128(t754, t741, XOR_128(UNPACK_HIGH_128(m791, m792), t775));
    /* Sub-product p01/p1/p0, of 1 vector, by S. */
    const uint64x2_t t795 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(17)));
    const uint64x2_t t796 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(17)));
    const uint64x2_t m797 = CLMUL_128(t795, t796, 0x00), m798 = CLMUL_128(t795, t796, 0x11);
    const uint64x2_t t799 = UNPACK_LOW_128(m797, m798);
    const uint64x2_t t800 = XOR_128(t793, t799);
    const uint64x2_t t801 = UNPACK_HIGH_128(m797, m798);
    /* Sub-product p01/p1/p1, of 1 vector, by S. */
    const uint64x2_t t802 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(18)));
    const uint64x2_t t803 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(18)));
    const uint64x2_t m804 = CLMUL_128(t802, t803, 0x00), m805 = CLMUL_128(t802, t803, 0x11);
    const uint64x2_t t806 = XOR_128(t801, UNPACK_LOW_128(m804, m805)), t807 = XOR_128(t799, t806);
    const uint64x2_t t808 = UNPACK_HIGH_128(m804, m805);
    /* Sub-product p01/p1/p2, of 1 vector, by S. */
    const uint64x2_t t809 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(19)));
    const uint64x2_t t810 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(19)));
    const uint64x2_t m811 = CLMUL_128(t809, t810, 0x00), m812 = CLMUL_128(t809, t810, 0x11);
    const uint64x2_t t813 = XOR_128(t808, UNPACK_LOW_128(m811, m812)), t814 = XOR_128(t806, t813);
    const uint64x2_t t815 = UNPACK_HIGH_128(m811, m812);
    /* Sub-product p01/p1/p3, of 1 vector, by S. */
    const uint64x2_t t816 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(20)));
    const uint64x2_t t817 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(20)));
    const uint64x2_t m818 = CLMUL_128(t816, t817, 0x00), m819 = CLMUL_128(t816, t817, 0x11);
    const uint64x2_t t820 = XOR_128(t815, UNPACK_LOW_128(m818, m819)), t821 = XOR_128(t813, t820);
    const uint64x2_t t822 = UNPACK_HIGH_128(m818, m819);
    /* Sub-product p01/p1/p4, of 1 vector, by S. */
    const uint64x2_t t823 = XOR_128(LOAD_128(a + VEC(10)), LOAD_128(a + VEC(21)));
    const uint64x2_t t824 = XOR_128(LOAD_128(b + VEC(10)), LOAD_128(b + VEC(21)));
    const uint64x2_t m825 = CLMUL_128(t823, t824, 0x00), m826 = CLMUL_128(t823, t824, 0x11);
    const uint64x2_t t827 = UNPACK_LOW_128(m825, m826);
    const uint64x2_t t828 = XOR3_128(t822, t827, t820), t829 = XOR3_128(t814, t828, t799);
    const uint64x2_t t830 = UNPACK_HIGH_128(m825, m826);
    const uint64x2_t t831 = XOR3_128(t822, t827, t830), t832 = XOR3_128(t821, t831, t806);
    const uint64x2_t t833 = XOR3_128(t830, t828, t813);
    STORE_128(r + VEC(32), XOR3_128(t493, t663, t830));
    /* Sub-product p01/p1/p01, of 1 vector, by S. */
    const uint64x2_t t834 = XOR_128(t795, t802), t835 = XOR_128(t796, t803);
    const uint64x2_t m836 = CLMUL_128(t834, t835, 0x00), m837 = CLMUL_128(t834, t835, 0x11);
    const uint64x2_t t838 = XOR3_128(UNPACK_LOW_128(m836, m837), t807, t794);
    const uint64x2_t t839 = XOR3_128(t799, t814, UNPACK_HIGH_128(m836, m837));
    /* Sub-product p01/p1/p02, of 1 vector, by S. */
    const uint64x2_t t840 = XOR_128(t795, t809), t841 = XOR_128(t796, t810);
    const uint64x2_t m842 = CLMUL_128(t840, t841, 0x00), m843 = CLMUL_128(t840, t841, 0x11);
    const uint64x2_t t844 = XOR3_128(UNPACK_LOW_128(m842, m843), t839, t776);
    const uint64x2_t t845 = XOR3_128(t807, t821, UNPACK_HIGH_128(m842, m843));
    /* Sub-product p01/p1/p03, of 1 vector, by S. */
    const uint64x2_t t846 = XOR_128(t795, t816), t847 = XOR_128(t796, t817);
    const uint64x2_t m848 = CLMUL_128(t846, t847, 0x00), m849 = CLMUL_128(t846, t847, 0x11);
    const uint64x2_t t850 = UNPACK_LOW_128(m848, m849);
    const uint64x2_t t851 = UNPACK_HIGH_128(m848, m849);
    /* Sub-product p01/p1/p04, of 1 vector, by S. */
    const uint64x2_t t852 = XOR_128(t795, t823), t853 = XOR_128(t796, t824);
    const uint64x2_t m854 = CLMUL_128(t852, t853, 0x00), m855 = CLMUL_128(t852, t853, 0x11);
    const uint64x2_t t856 = XOR3_128(t851, t829, UNPACK_LOW_128(m854, m855));
    const uint64x2_t t857 = UNPACK_HIGH_128(m854, m855);
    /* Sub-product p01/p1/p12, of 1 vector, by S. */
    const uint64x2_t t858 = XOR_128(t802, t809), t859 = XOR_128(t803, t810);
    const uint64x2_t m860 = CLMUL_128(t858, t859, 0x00), m861 = CLMUL_128(t858, t859, 0x11);
    const uint64x2_t t862 = XOR_128(t753, XOR3_128(t850, t845, UNPACK_LOW_128(m860, m861)));
    const uint64x2_t t863 = UNPACK_HIGH_128(m860, m861);
    /* Sub-product p01/p1/p13, of 1 vector, by S. */
    const uint64x2_t t864 = XOR_128(t802, t816), t865 = XOR_128(t803, t817);
    const uint64x2_t m866 = CLMUL_128(t864, t865, 0x00), m867 = CLMUL_128(t864, t865, 0x11);
    const uint64x2_t t868 = XOR_128(t754, XOR3_128(t863, t856, UNPACK_LOW_128(m866, m867)));
    const uint64x2_t t869 = XOR3_128(t857, t832, UNPACK_HIGH_128(m866, m867));
    /* Sub-product p01/p1/p14, of 1 vector, by S. */
    const uint64x2_t t870 = XOR_128(t802, t823), t871 = XOR_128(t803, t824);
    const uint64x2_t m872 = CLMUL_128(t870, t871, 0x00), m873 = CLMUL_128(t870, t871, 0x11);
    const uint64x2_t t874 = UNPACK_LOW_128(m872, m873);
    const uint64x2_t t875 = UNPACK_HIGH_128(m872, m873);
    /* Sub-product p01/p1/p23, of 1 vector, by S. */
    const uint64x2_t t876 = XOR_128(t809, t816), t877 = XOR_128(t810, t817);
    const uint64x2_t m878 = CLMUL_128(t876, t877, 0x00), m879 = CLMUL_128(t876, t877, 0x11);
    const uint64x2_t t880 = XOR_128(t735, XOR3_128(t874, t869, UNPACK_LOW_128(m878, m879)));
    STORE_128(r + VEC(28), XOR3_128(t544, t563, XOR_128(t735, t880)));
    const uint64x2_t t881 = XOR3_128(t875, t833, UNPACK_HIGH_128(m878, m879));
    /* Sub-product p01/p1/p24, of 1 vector, by S. */
    const uint64x2_t t882 = XOR_128(t809, t823), t883 = XOR_128(t810, t824);
    const uint64x2_t m884 = CLMUL_128(t882, t883, 0x00), m885 = CLMUL_128(t882, t883, 0x11);
    const uint64x2_t t886 = XOR_128(UNPACK_LOW_128(m884, m885), t881);
    STORE_128(r + VEC(29), XOR3_128(t550, t584, t886));
    const uint64x2_t t887 = XOR3_128(t820, t831, UNPACK_HIGH_128(m884, m885));
    /* Sub-product p01/p1/p34, of 1 vector, by S. */
    const uint64x2_t t888 = XOR_128(t816, t823), t889 = XOR_128(t817, t824);
    const uint64x2_t m890 = CLMUL_128(t888, t889, 0x00), m891 = CLMUL_128(t888, t889, 0x11);
    const uint64x2_t t892 = XOR_128(UNPACK_LOW_128(m890, m891), t887);
    STORE_128(r + VEC(30), XOR3_128(t556, t591, t892));
    const uint64x2_t t893 = XOR_128(UNPACK_HIGH_128(m890, m891), t831);
    STORE_128(r + VEC(31), XOR3_128(t557, t641, t893));
    /* Sub-product p01/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t894 = XOR_128(t677, t795), t895 = XOR_128(t678, t796);
    const uint64x2_t m896 = CLMUL_128(t894, t895, 0x00), m897 = CLMUL_128(t894, t895, 0x11);
    const uint64x2_t t898 = UNPACK_LOW_128(m896, m897);
    STORE_128(r + VEC(17), XOR3_128(t222, t563, XOR3_128(t681, t800, t898)));
    const uint64x2_t t899 = UNPACK_HIGH_128(m896, m897);
    const uint64x2_t t900 = XOR_128(t683, t802), t901 = XOR_128(t684, t803);
    const uint64x2_t m902 = CLMUL_128(t900, t901, 0x00), m903 = CLMUL_128(t900, t901, 0x11);
    const uint64x2_t t904 = XOR_128(t899, UNPACK_LOW_128(m902, m903));
    const uint64x2_t t905 = UNPACK_HIGH_128(m902, m903);
    const uint64x2_t t906 = XOR_128(t689, t809), t907 = XOR_128(t690, t810);
    const uint64x2_t m908 = CLMUL_128(t906, t907, 0x00), m909 = CLMUL_128(t906, t907, 0x11);
    const uint64x2_t t910 = XOR_128(t905, UNPACK_LOW_128(m908, m909));
    const uint64x2_t t911 = XOR3_128(t904, t910, t898);
    const uint64x2_t t912 = UNPACK_HIGH_128(m908, m909);
    const uint64x2_t t913 = XOR_128(t912, t910), t914 = XOR_128(t894, t900);
    const uint64x2_t t915 = XOR_128(t895, t901);
    const uint64x2_t m916 = CLMUL_128(t914, t915, 0x00), m917 = CLMUL_128(t914, t915, 0x11);
    const uint64x2_t t918 = XOR3_128(t898, t904, UNPACK_LOW_128(m916, m917));
    STORE_128(r + VEC(18), XOR3_128(t243, t584, XOR3_128(t701, t838, t918)));
    const uint64x2_t t919 = UNPACK_HIGH_128(m916, m917);
    const uint64x2_t t920 = XOR_128(t894, t906), t921 = XOR_128(t895, t907);
    const uint64x2_t m922 = CLMUL_128(t920, t921, 0x00), m923 = CLMUL_128(t920, t921, 0x11);
    const uint64x2_t t924 = XOR3_128(t919, t911, UNPACK_LOW_128(m922, m923));
    STORE_128(r + VEC(19), XOR3_128(t250, t591, XOR3_128(t707, t844, t924)));
    const uint64x2_t t925 = XOR3_128(t904, t913, UNPACK_HIGH_128(m922, m923));
    const uint64x2_t t926 = XOR_128(t900, t906), t927 = XOR_128(t901, t907);
    const uint64x2_t m928 = CLMUL_128(t926, t927, 0x00), m929 = CLMUL_128(t926, t927, 0x11);
    const uint64x2_t t930 = UNPACK_LOW_128(m928, m929);
    const uint64x2_t t931 = UNPACK_HIGH_128(m928, m929);
    /* Sub-product p01/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t932 = XOR_128(t715, t816), t933 = XOR_128(t716, t817);
    const uint64x2_t m934 = CLMUL_128(t932, t933, 0x00), m935 = CLMUL_128(t932, t933, 0x11);
    const uint64x2_t t936 = UNPACK_LOW_128(m934, m935);
    const uint64x2_t t937 = XOR3_128(t930, t925, t936);
    const uint64x2_t t938 = UNPACK_HIGH_128(m934, m935);
    const uint64x2_t t939 = XOR_128(t722, t823), t940 = XOR_128(t723, t824);
    const uint64x2_t m941 = CLMUL_128(t939, t940, 0x00), m942 = CLMUL_128(t939, t940, 0x11);
    const uint64x2_t t943 = XOR_128(t938, UNPACK_LOW_128(m941, m942));
    const uint64x2_t t944 = XOR_128(t732, UNPACK_HIGH_128(m941, m942));
    const uint64x2_t t945 = XOR3_128(t943, t944, t936);
    const uint64x2_t t946 = XOR_128(t735, t944), t947 = XOR_128(t932, t939);
    const uint64x2_t t948 = XOR_128(t933, t940);
    const uint64x2_t m949 = CLMUL_128(t947, t948, 0x00), m950 = CLMUL_128(t947, t948, 0x11);
    const uint64x2_t t951 = XOR3_128(t931, t913, XOR3_128(t936, t943, UNPACK_LOW_128(m949, m950)));
    const uint64x2_t t952 = UNPACK_HIGH_128(m949, m950);
    const uint64x2_t t953 = XOR_128(t728, t932), t954 = XOR_128(t729, t933);
    const uint64x2_t m955 = CLMUL_128(t953, t954, 0x00), m956 = CLMUL_128(t953, t954, 0x11);
    const uint64x2_t t957 = XOR_128(t912, XOR3_128(t952, t945, UNPACK_LOW_128(m955, m956)));
    const uint64x2_t t958 = XOR3_128(t943, t946, UNPACK_HIGH_128(m955, m956));
    const uint64x2_t t959 = XOR_128(t728, t939), t960 = XOR_128(t729, t940);
    const uint64x2_t m961 = CLMUL_128(t959, t960, 0x00), m962 = CLMUL_128(t959, t960, 0x11);
    const uint64x2_t t963 = XOR_128(UNPACK_LOW_128(m961, m962), t958);
    STORE_128(r + VEC(26), XOR3_128(t633, t443, XOR3_128(t830, t862, t963)));
    const uint64x2_t t964 = XOR_128(UNPACK_HIGH_128(m961, m962), t946);
    STORE_128(r + VEC(27), XOR3_128(t635, t450, XOR_128(t964, t868)));
    /* Sub-product p01/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t965 = XOR_128(t894, t932), t966 = XOR_128(t895, t933);
    const uint64x2_t m967 = CLMUL_128(t965, t966, 0x00), m968 = CLMUL_128(t965, t966, 0x11);
    const uint64x2_t t969 = UNPACK_LOW_128(m967, m968);
    STORE_128(r + VEC(20), XOR3_128(t299, t641, XOR3_128(t760, t862, XOR3_128(t898, t937, t969))));
    const uint64x2_t t970 = UNPACK_HIGH_128(m967, m968);
    const uint64x2_t t971 = XOR_128(t900, t939), t972 = XOR_128(t901, t940);
    const uint64x2_t m973 = CLMUL_128(t971, t972, 0x00), m974 = CLMUL_128(t971, t972, 0x11);
    const uint64x2_t t975 = XOR_128(t970, UNPACK_LOW_128(m973, m974));
    const uint64x2_t t976 = UNPACK_HIGH_128(m973, m974);
    const uint64x2_t t977 = XOR_128(t728, t906), t978 = XOR_128(t729, t907);
    const uint64x2_t m979 = CLMUL_128(t977, t978, 0x00), m980 = CLMUL_128(t977, t978, 0x11);
    const uint64x2_t t981 = XOR_128(t976, UNPACK_LOW_128(m979, m980));
    const uint64x2_t t982 = XOR3_128(t975, t981, t969);
    const uint64x2_t t983 = UNPACK_HIGH_128(m979, m980);
    const uint64x2_t t984 = XOR_128(t983, t981);
    STORE_128(r + VEC(25), XOR3_128(t657, t421, XOR3_128(t893, t844, XOR3_128(t735, t957, t983))));
    const uint64x2_t t985 = XOR_128(t965, t971), t986 = XOR_128(t966, t972);
    const uint64x2_t m987 = CLMUL_128(t985, t986, 0x00), m988 = CLMUL_128(t985, t986, 0x11);
    const uint64x2_t t989 = XOR3_128(t781, t868, XOR3_128(t918, t951, XOR3_128(t969, t975, UNPACK_LOW_128(m987, m988))));
    STORE_128(r + VEC(21), XOR3_128(t320, t663, t989));
    const uint64x2_t t990 = UNPACK_HIGH_128(m987, m988);
    const uint64x2_t t991 = XOR_128(t965, t977), t992 = XOR_128(t966, t978);
    const uint64x2_t m993 = CLMUL_128(t991, t992, 0x00), m994 = CLMUL_128(t991, t992, 0x11);
    const uint64x2_t t995 = XOR3_128(t787, t880, XOR3_128(t924, t957, XOR3_128(t990, t982, UNPACK_LOW_128(m993, m994))));
    const uint64x2_t t996 = XOR3_128(t669, t339, t995);
    const uint64x2_t t997 = XOR3_128(t975, t984, UNPACK_HIGH_128(m993, m994));
    const uint64x2_t t998 = XOR_128(t971, t977), t999 = XOR_128(t972, t978);
    const uint64x2_t m1000 = CLMUL_128(t998, t999, 0x00), m1001 = CLMUL_128(t998, t999, 0x11);
    const uint64x2_t t1002 = XOR3_128(t886, t800, XOR3_128(t963, t937, XOR_128(UNPACK_LOW_128(m1000, m1001), t997)));
    const uint64x2_t t1003 = XOR3_128(t675, t360, t1002);
    STORE_128(r + VEC(22), t996);
    STORE_128(r + VEC(23), t1003);
    const uint64x2_t t1004 = XOR3_128(t892, t838, XOR3_128(t964, t951, XOR_128(UNPACK_HIGH_128(m1000, m1001), t984)));
    STORE_128(r + VEC(24), XOR3_128(t676, t367, t1004));
}

/* r = a * b, of 68 words in each of 2 lanes, by T3P. r is 136 vectors long. */
KERNEL void bike1_neon_sha3_mul_lanes_68(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(23) }; /* from one limb to the next: 23 vectors */
    /* Evaluate. The limbs have 23, 23, 22 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 23 vectors */
    uint64_t *const a_y1 = r + VEC(23); /* a0 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const a_y2 = r + VEC(47); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 24 vectors */
    uint64_t *const b012 = r + VEC(71); /* b0 + b1 + b2: 23 vectors */
    uint64_t *const b_y1 = r + VEC(94); /* b0 + (b1 << 1) + (b2 << 2): 24 vectors */
    uint64_t *const b_y2 = scratch + VEC(96); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 24 vectors */
    /* Vectors 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(a + limb + VEC(1)), v3 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t4 = XOR3_128(v0, LOAD_128(a + limb), LOAD_128(a + 2 * limb));
    const uint64x2_t v5 = LOAD_128(b), v6 = LOAD_128(b + VEC(1));
    const uint64x2_t v7 = LOAD_128(b + limb + VEC(1)), v8 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t9 = XOR3_128(v5, LOAD_128(b + limb), LOAD_128(b + 2 * limb));
    const uint64x2_t t10 = XOR3_128(v1, v2, v3);
    const uint64x2_t v11 = LOAD_128(a + limb);
    const uint64x2_t t12 = XOR_128(v1, v11), t13 = XOR_128(t10, v11);
    const uint64x2_t t14 = XOR3_128(v6, v7, v8);
    const uint64x2_t v15 = LOAD_128(b + limb);
    const uint64x2_t t16 = XOR_128(v6, v15), t17 = XOR_128(t14, v15);
    STORE_128(a012, t4);
    STORE_128(a012 + VEC(1), t10);
    STORE_128(a_y1, v0);
    STORE_128(a_y1 + VEC(1), t12);
    STORE_128(a_y2, t4);
    STORE_128(a_y2 + VEC(1), t13);
    STORE_128(b012, t9);
    STORE_128(b012 + VEC(1), t14);
    STORE_128(b_y1, v5);
    STORE_128(b_y1 + VEC(1), t16);
    STORE_128(b_y2, t9);
    STORE_128(b_y2 + VEC(1), t17);
    /* Vectors 2 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v18 = LOAD_128(a + VEC(2 * i) + VEC(2)), v19 = LOAD_128(a + VEC(2 * i) + VEC(3));
        const uint64x2_t v20 = LOAD_128(a + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v21 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v22 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t23 = XOR3_128(v18, v20, LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v24 = LOAD_128(a + 2 * limb + VEC(2 * i));
        const uint64x2_t v25 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t26 = XOR3_128(v21, v24, v18), t27 = XOR3_128(v21, v24, t23);
        const uint64x2_t v28 = LOAD_128(b + VEC(2 * i) + VEC(2)), v29 = LOAD_128(b + VEC(2 * i) + VEC(3));
        const uint64x2_t v30 = LOAD_128(b + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v31 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v32 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t33 = XOR3_128(v28, v30, LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v34 = LOAD_128(b + 2 * limb + VEC(2 * i));
        const uint64x2_t v35 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t36 = XOR3_128(v31, v34, v28), t37 = XOR3_128(v31, v34, t33);
        const uint64x2_t t38 = XOR3_128(v19, LOAD_128(a + limb + VEC(2 * i) + VEC(3)), v22);
        const uint64x2_t t39 = XOR3_128(v20, v25, v19), t40 = XOR3_128(v20, v25, t38);
        const uint64x2_t t41 = XOR3_128(v29, LOAD_128(b + limb + VEC(2 * i) + VEC(3)), v32);
        const uint64x2_t t42 = XOR3_128(v30, v35, v29), t43 = XOR3_128(v30, v35, t41);
        STORE_128(a012 + VEC(2 * i) + VEC(2), t23);
        STORE_128(a012 + VEC(2 * i) + VEC(3), t38);
        STORE_128(a_y1 + VEC(2 * i) + VEC(2), t26);
        STORE_128(a_y1 + VEC(2 * i) + VEC(3), t39);
        STORE_128(a_y2 + VEC(2 * i) + VEC(2), t27);
        STORE_128(a_y2 + VEC(2 * i) + VEC(3), t40);
        STORE_128(b012 + VEC(2 * i) + VEC(2), t33);
        STORE_128(b012 + VEC(2 * i) + VEC(3), t41);
        STORE_128(b_y1 + VEC(2 * i) + VEC(2), t36);
        STORE_128(b_y1 + VEC(2 * i) + VEC(3), t42);
        STORE_128(b_y2 + VEC(2 * i) + VEC(2), t37);
        STORE_128(b_y2 + VEC(2 * i) + VEC(3), t43);
    }
    /* Vector 22 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(22)), v45 = LOAD_128(a + limb + VEC(22));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(21));
    const uint64x2_t t47 = XOR_128(v44, v45);
    const uint64x2_t v48 = LOAD_128(a + 2 * limb + VEC(20)), v49 = LOAD_128(a + 2 * limb + VEC(21));
    const uint64x2_t t50 = XOR3_128(v46, v48, v44), t51 = XOR3_128(v46, v48, t47);
    const uint64x2_t v52 = LOAD_128(b + VEC(22)), v53 = LOAD_128(b + limb + VEC(22));
    const uint64x2_t v54 = LOAD_128(b + limb + VEC(21));
    const uint64x2_t t55 = XOR_128(v52, v53);
    const uint64x2_t v56 = LOAD_128(b + 2 * limb + VEC(20)), v57 = LOAD_128(b + 2 * limb + VEC(21));
    const uint64x2_t t58 = XOR3_128(v54, v56, v52), t59 = XOR3_128(v54, v56, t55);
    STORE_128(a012 + VEC(22), t47);
    STORE_128(b012 + VEC(22), t55);
    /* Vector 23 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t t60 = XOR_128(LOAD_128(a + limb + VEC(22)), v49);
    const uint64x2_t t61 = XOR_128(LOAD_128(b + limb + VEC(22)), v57);
    STORE_128(a_y1 + VEC(22), t50);
    STORE_128(a_y1 + VEC(23), t60);
    STORE_128(a_y2 + VEC(22), t51);
    STORE_128(a_y2 + VEC(23), t60);
    STORE_128(b_y1 + VEC(22), t58);
    STORE_128(b_y1 + VEC(23), t61);
    STORE_128(b_y2 + VEC(22), t59);
    STORE_128(b_y2 + VEC(23), t61);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 48 vectors */
    bike1_neon_sha3_mul_lanes_24(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(48); /* a_y2 * b_y2: 48 vectors */
    bike1_neon_sha3_mul_lanes_24(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(96); /* a0 * b0: 46 vectors */
    bike1_neon_sha3_mul_lanes_23(p0, a, b);
    uint64_t *const p012 = scratch + VEC(144); /* a012 * b012: 46 vectors */
    bike1_neon_sha3_mul_lanes_23(p012, a012, b012);
    uint64_t *const p2 = r + VEC(92); /* a2 * b2: 44 vectors */
    bike1_neon_sha3_mul_lanes_22(p2, a + 2 * limb, b + 2 * limb);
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
    const uint64x2_t v62 = LOAD_128(p0), v63 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v64 = LOAD_128(p012 + VEC(1)), v65 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t66 = XOR3_128(v62, LOAD_128(p012), LOAD_128(p2));
    const uint64x2_t v67 = LOAD_128(p_y1 + VEC(1)), v68 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t69 = XOR3_128(v67, v63, t66);
    const uint64x2_t t70 = XOR_128(t66, t69);
    const uint64x2_t v71 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t72 = XOR_128(v63, XOR3_128(v67, LOAD_128(p_y2 + VEC(1)), v64));
    const uint64x2_t t73 = XOR_128(t69, t72);
    const uint64x2_t v74 = LOAD_128(p0 + VEC(1)), v75 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v76 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t77 = XOR3_128(v74, LOAD_128(p012 + VEC(1)), v65), t78 = XOR3_128(v68, v75, t77);
    const uint64x2_t t79 = XOR3_128(t69, t78, t72);
    const uint64x2_t t80 = XOR_128(t77, t79);
    const uint64x2_t t81 = XOR3_128(v75, XOR3_128(v68, v71, v76), t72);
    const uint64x2_t t82 = XOR_128(t79, t81);
    STORE_128(r, v62);
    STORE_128(r + VEC(1), v74);
    STORE_128(r + limb, t70);
    STORE_128(r + limb + VEC(1), t80);
    STORE_128(r + 2 * limb, t73);
    STORE_128(r + 2 * limb + VEC(1), t82);
    STORE_128(r + 3 * limb, t72);
    STORE_128(r + 3 * limb + VEC(1), t81);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v83 = LOAD_128(p0 + VEC(2)), v84 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v85 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t86 = XOR3_128(v83, LOAD_128(p012 + VEC(2)), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v87 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t88 = XOR3_128(t69, t78, XOR3_128(v87, v84, t86)), t89 = XOR3_128(t81, t88, t86);
    const uint64x2_t t90 = XOR3_128(v84, XOR3_128(v87, LOAD_128(p_y2 + VEC(3)), v85), t81);
    const uint64x2_t t91 = XOR3_128(t81, t88, t90);
    STORE_128(r + VEC(2), v83);
    STORE_128(r + limb + VEC(2), t89);
    STORE_128(r + 2 * limb + VEC(2), t91);
    STORE_128(r + 3 * limb + VEC(2), t90);
    /* Vectors 3 to 22 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    uint64x2_t q92 = t88;
    uint64x2_t q93 = t90;
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v94 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v95 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v96 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v97 = LOAD_128(p012 + VEC(2 * i) + VEC(4)), v98 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t99 = XOR3_128(v94, v96, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v100 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v101 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t v102 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t103 = XOR3_128(t99, XOR3_128(v100, v95, LOAD_128(p2 + VEC(2 * i))), q92);
        const uint64x2_t t104 = XOR3_128(t103, q93, t99);
        const uint64x2_t v105 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t106 = XOR3_128(v95, XOR3_128(v100, LOAD_128(p_y2 + VEC(2 * i) + VEC(4)), v97), q93);
        const uint64x2_t t107 = XOR3_128(t103, q93, t106), t108 = XOR3_128(v95, v97, v98);
        const uint64x2_t v109 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t110 = XOR3_128(t108, XOR3_128(v101, v109, v102), t103);
        const uint64x2_t t111 = XOR3_128(t106, t110, t108);
        const uint64x2_t t112 = XOR3_128(v109, XOR3_128(v101, v105, LOAD_128(p012 + VEC(2 * i) + VEC(5))), t106);
        const uint64x2_t t113 = XOR3_128(t106, t110, t112);
        STORE_128(r + VEC(2 * i) + VEC(3), v94);
        STORE_128(r + VEC(2 * i) + VEC(4), v95);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t104);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t111);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t107);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t113);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t106);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t112);
        q92 = t110;
        q93 = t112;
    }
    /* Vectors 23 to 42 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    uint64x2_t q114 = q92;
    uint64x2_t q115 = q93;
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v116 = LOAD_128(p0 + VEC(2 * i) + VEC(23));
        const uint64x2_t v117 = LOAD_128(p0 + VEC(2 * i) + VEC(24));
        const uint64x2_t v118 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t119 = XOR_128(v116, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v120 = LOAD_128(p012 + VEC(2 * i) + VEC(23));
        const uint64x2_t v121 = LOAD_128(p012 + VEC(2 * i) + VEC(24));
        const uint64x2_t v122 = LOAD_128(p2 + VEC(2 * i) + VEC(24));
        const uint64x2_t t123 = XOR3_128(v116, v120, LOAD_128(p2 + VEC(2 * i) + VEC(23)));
        const uint64x2_t v124 = LOAD_128(p_y1 + VEC(2 * i) + VEC(24));
        const uint64x2_t v125 = LOAD_128(p_y1 + VEC(2 * i) + VEC(25));
        const uint64x2_t v126 = LOAD_128(p2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t127 = XOR3_128(t123, XOR3_128(v124, v117, LOAD_128(p2 + VEC(2 * i) + VEC(20))), q114);
        const uint64x2_t t128 = XOR_128(t127, q115);
        const uint64x2_t v129 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t130 = XOR3_128(t123, t128, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v131 = LOAD_128(p_y2 + VEC(2 * i) + VEC(25));
        const uint64x2_t t132 = XOR3_128(v117, XOR3_128(v124, LOAD_128(p_y2 + VEC(2 * i) + VEC(24)), v121), q115);
        const uint64x2_t v133 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t134 = XOR3_128(t128, t132, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v135 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t136 = XOR_128(t132, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t137 = XOR_128(v117, v118);
        const uint64x2_t t138 = XOR3_128(v117, v121, v122);
        const uint64x2_t v139 = LOAD_128(p0 + VEC(2 * i) + VEC(25));
        const uint64x2_t t140 = XOR3_128(t138, XOR3_128(v125, v139, v126), t127);
        const uint64x2_t t141 = XOR_128(t132, t140);
        const uint64x2_t t142 = XOR3_128(t138, t141, v129);
        const uint64x2_t t143 = XOR3_128(v139, XOR3_128(v125, v131, LOAD_128(p012 + VEC(2 * i) + VEC(25))), t132);
        const uint64x2_t t144 = XOR3_128(t141, t143, v133);
        const uint64x2_t t145 = XOR_128(t143, v135);
        STORE_128(r + VEC(2 * i) + VEC(23), t119);
        STORE_128(r + VEC(2 * i) + VEC(24), t137);
        STORE_128(r + limb + VEC(2 * i) + VEC(23), t130);
        STORE_128(r + limb + VEC(2 * i) + VEC(24), t142);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(23), t134);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(24), t144);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(23), t136);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(24), t145);
        q114 = t140;
        q115 = t143;
    }
    /* Vectors 43 to 44 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64x2_t v146 = LOAD_128(p0 + VEC(43)), v147 = LOAD_128(p0 + VEC(44));
    const uint64x2_t v148 = LOAD_128(r + limb + VEC(21));
    const uint64x2_t t149 = XOR_128(v146, LOAD_128(r + limb + VEC(20)));
    const uint64x2_t v150 = LOAD_128(p012 + VEC(44)), v151 = LOAD_128(p2 + VEC(42));
    const uint64x2_t t152 = XOR3_128(v146, LOAD_128(p012 + VEC(43)), LOAD_128(p2 + VEC(43)));
    const uint64x2_t v153 = LOAD_128(p_y1 + VEC(44)), v154 = LOAD_128(p_y1 + VEC(45));
    const uint64x2_t v155 = LOAD_128(p2 + VEC(41));
    const uint64x2_t t156 = XOR3_128(t152, XOR3_128(v153, v147, LOAD_128(p2 + VEC(40))), q114);
    const uint64x2_t t157 = XOR_128(q115, t156);
    const uint64x2_t v158 = LOAD_128(r + 2 * limb + VEC(21));
    const uint64x2_t t159 = XOR3_128(t152, t157, LOAD_128(r + 2 * limb + VEC(20)));
    const uint64x2_t v160 = LOAD_128(p_y2 + VEC(45));
    const uint64x2_t t161 = XOR3_128(v147, XOR3_128(v153, LOAD_128(p_y2 + VEC(44)), v150), q115);
    const uint64x2_t v162 = LOAD_128(r + 3 * limb + VEC(21));
    const uint64x2_t t163 = XOR3_128(t157, t161, LOAD_128(r + 3 * limb + VEC(20)));
    const uint64x2_t v164 = LOAD_128(r + 4 * limb + VEC(21));
    const uint64x2_t t165 = XOR_128(t161, LOAD_128(r + 4 * limb + VEC(20)));
    const uint64x2_t v166 = LOAD_128(p0 + VEC(44)), v167 = LOAD_128(p0 + VEC(45));
    const uint64x2_t t168 = XOR_128(v166, v148);
    const uint64x2_t v169 = LOAD_128(p012 + VEC(45));
    const uint64x2_t t170 = XOR_128(v166, LOAD_128(p012 + VEC(44)));
    const uint64x2_t t171 = XOR3_128(t170, XOR3_128(v154, v167, v155), t156);
    const uint64x2_t t172 = XOR_128(t161, t171);
    const uint64x2_t t173 = XOR3_128(t170, t172, v158);
    const uint64x2_t t174 = XOR3_128(v167, XOR3_128(v154, v160, v169), t161);
    const uint64x2_t t175 = XOR3_128(t172, t174, v162);
    const uint64x2_t t176 = XOR_128(t174, v164);
    STORE_128(r + VEC(43), t149);
    STORE_128(r + VEC(44), t168);
    STORE_128(r + limb + VEC(43), t159);
    STORE_128(r + limb + VEC(44), t173);
    STORE_128(r + 2 * limb + VEC(43), t163);
    STORE_128(r + 2 * limb + VEC(44), t175);
    STORE_128(r + 3 * limb + VEC(43), t165);
    STORE_128(r + 3 * limb + VEC(44), t176);
    /* Vector 45 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v177 = LOAD_128(p0 + VEC(45));
    const uint64x2_t t178 = XOR_128(v177, LOAD_128(r + limb + VEC(22)));
    const uint64x2_t t179 = XOR_128(v177, LOAD_128(p012 + VEC(45)));
    const uint64x2_t v180 = LOAD_128(p_y1 + VEC(46));
    const uint64x2_t t181 = XOR3_128(t171, XOR3_128(v180, v151, t179), t174);
    const uint64x2_t t182 = XOR3_128(t179, t181, LOAD_128(r + 2 * limb + VEC(22)));
    const uint64x2_t t183 = XOR3_128(v180, LOAD_128(p_y2 + VEC(46)), t174);
    const uint64x2_t t184 = XOR3_128(t181, t183, LOAD_128(r + 3 * limb + VEC(22)));
    const uint64x2_t t185 = XOR_128(t183, LOAD_128(r + 4 * limb + VEC(22)));
    STORE_128(r + VEC(45), t178);
    STORE_128(r + limb + VEC(45), t182);
    STORE_128(r + 2 * limb + VEC(45), t184);
    STORE_128(r + 3 * limb + VEC(45), t185);
}

/* Take 2 rows of 136 words out of their lanes. */
KERNEL void bike1_neon_sha3_from_lanes_136(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(68), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 68; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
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
KERNEL void bike1_neon_sha3_interpolate_t3p_193_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(33), /* from one limb to the next: 66 words */
        row = VEC(68), /* from one row to the next */
    };
    /* Vectors 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const uint64x2_t v0 = LOAD_128(rows + 2 * row), v1 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + 3 * row), v3 = LOAD_128(rows + 3 * row + VEC(1));
    const uint64x2_t v4 = LOAD_128(rows + 4 * row), v5 = LOAD_128(rows + 4 * row + VEC(1));
    const uint64x2_t t6 = XOR3_128(v0, v2, v4);
    const uint64x2_t v7 = LOAD_128(rows + VEC(1)), v8 = LOAD_128(rows + VEC(2));
    const uint64x2_t t9 = XOR3_128(v7, v1, t6);
    const uint64x2_t t10 = XOR_128(t6, t9);
    const uint64x2_t v11 = LOAD_128(rows + row + VEC(2));
    const uint64x2_t t12 = XOR_128(v1, XOR3_128(v7, LOAD_128(rows + row + VEC(1)), v3));
    const uint64x2_t t13 = XOR_128(t9, t12);
    const uint64x2_t v14 = LOAD_128(rows + 2 * row + VEC(1)), v15 = LOAD_128(rows + 2 * row + VEC(2));
    const uint64x2_t v16 = LOAD_128(rows + 3 * row + VEC(2));
    const uint64x2_t t17 = XOR3_128(v14, LOAD_128(rows + 3 * row + VEC(1)), v5);
    const uint64x2_t t18 = XOR3_128(v8, v15, t17), t19 = XOR3_128(t9, t18, t12);
    const uint64x2_t t20 = XOR_128(t17, t19);
    const uint64x2_t t21 = XOR3_128(v15, XOR3_128(v8, v11, v16), t12);
    const uint64x2_t t22 = XOR_128(t19, t21);
    STORE_128(r, v0);
    STORE_128(r + VEC(1), v14);
    STORE_128(r + limb, t10);
    STORE_128(r + limb + VEC(1), t20);
    STORE_128(r + 2 * limb, t13);
    STORE_128(r + 2 * limb + VEC(1), t22);
    STORE_128(r + 3 * limb, t12);
    STORE_128(r + 3 * limb + VEC(1), t21);
    STORE_128(r + 4 * limb, v4);
    STORE_128(r + 4 * limb + VEC(1), v5);
    /* Vector 2 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const uint64x2_t v23 = LOAD_128(rows + 2 * row + VEC(2)), v24 = LOAD_128(rows + 2 * row + VEC(3));
    const uint64x2_t v25 = LOAD_128(rows + 3 * row + VEC(2)), v26 = LOAD_128(rows + 3 * row + VEC(3));
    const uint64x2_t v27 = LOAD_128(rows + 4 * row + VEC(2));
    const uint64x2_t t28 = XOR3_128(v23, v25, v27);
    const uint64x2_t v29 = LOAD_128(rows + VEC(3));
    const uint64x2_t t30 = XOR3_128(t9, t18, XOR3_128(v29, v24, t28)), t31 = XOR3_128(t21, t30, t28);
    const uint64x2_t t32 = XOR3_128(v24, XOR3_128(v29, LOAD_128(rows + row + VEC(3)), v26), t21);
    const uint64x2_t t33 = XOR3_128(t21, t30, t32);
    STORE_128(r + VEC(2), v23);
    STORE_128(r + limb + VEC(2), t31);
    STORE_128(r + 2 * limb + VEC(2), t33);
    STORE_128(r + 3 * limb + VEC(2), t32);
    STORE_128(r + 4 * limb + VEC(2), v27);
    /* Vectors 3 to 32 of c0, c1, c2, c3, c4, in 15 turns. Terms that a later turn needs are carried. */
    uint64x2_t q34 = t30;
    uint64x2_t q35 = t32;
    for (size_t i = 0; i < 15; i++) {
        const uint64x2_t v36 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v37 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t v38 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v39 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t v40 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v41 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t42 = XOR3_128(v36, v38, v40);
        const uint64x2_t v43 = LOAD_128(rows + VEC(2 * i) + VEC(4));
        const uint64x2_t v44 = LOAD_128(rows + VEC(2 * i) + VEC(5));
        const uint64x2_t v45 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t46 = XOR3_128(t42, XOR3_128(v43, v37, LOAD_128(rows + 4 * row + VEC(2 * i))), q34);
        const uint64x2_t t47 = XOR3_128(t46, q35, t42);
        const uint64x2_t v48 = LOAD_128(rows + row + VEC(2 * i) + VEC(5));
        const uint64x2_t t49 = XOR3_128(v37, XOR3_128(v43, LOAD_128(rows + row + VEC(2 * i) + VEC(4)), v39), q35);
        const uint64x2_t t50 = XOR3_128(t46, q35, t49), t51 = XOR3_128(v37, v39, v41);
        const uint64x2_t v52 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(5));
        const uint64x2_t t53 = XOR3_128(t51, XOR3_128(v44, v52, v45), t46), t54 = XOR3_128(t49, t53, t51);
        const uint64x2_t t55 = XOR3_128(v52, XOR3_128(v44, v48, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(5))), t49);
        const uint64x2_t t56 = XOR3_128(t49, t53, t55);
        STORE_128(r + VEC(2 * i) + VEC(3), v36);
        STORE_128(r + VEC(2 * i) + VEC(4), v37);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t47);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t54);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t50);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t56);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t49);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t55);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(3), v40);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), v41);
        q34 = t53;
        q35 = t55;
    }
    /* Vectors 33 to 60 of c0, c1, c2, c3, c4, in 14 turns. Terms that a later turn needs are carried. */
    uint64x2_t q57 = q34;
    uint64x2_t q58 = q35;
    for (size_t i = 0; i < 14; i++) {
        const uint64x2_t v59 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(33));
        const uint64x2_t v60 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(34));
        const uint64x2_t v61 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t62 = XOR_128(v59, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v63 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(33));
        const uint64x2_t v64 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(34));
        const uint64x2_t v65 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(33));
        const uint64x2_t v66 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(34));
        const uint64x2_t t67 = XOR3_128(v59, v63, v65);
        const uint64x2_t v68 = LOAD_128(rows + VEC(2 * i) + VEC(34));
        const uint64x2_t v69 = LOAD_128(rows + VEC(2 * i) + VEC(35));
        const uint64x2_t v70 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(31));
        const uint64x2_t t71 = XOR3_128(t67, XOR3_128(v68, v60, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(30))), q57);
        const uint64x2_t t72 = XOR_128(t71, q58);
        const uint64x2_t v73 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t74 = XOR3_128(t67, t72, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v75 = LOAD_128(rows + row + VEC(2 * i) + VEC(35));
        const uint64x2_t t76 = XOR3_128(v60, XOR3_128(v68, LOAD_128(rows + row + VEC(2 * i) + VEC(34)), v64), q58);
        const uint64x2_t v77 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t78 = XOR3_128(t72, t76, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v79 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t80 = XOR_128(t76, LOAD_128(r + 4 * limb + VEC(2 * i))), t81 = XOR_128(v60, v61);
        const uint64x2_t t82 = XOR3_128(v60, v64, v66);
        const uint64x2_t v83 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(35));
        const uint64x2_t t84 = XOR3_128(t82, XOR3_128(v69, v83, v70), t71);
        const uint64x2_t t85 = XOR_128(t76, t84);
        const uint64x2_t t86 = XOR3_128(t82, t85, v73);
        const uint64x2_t t87 = XOR3_128(v83, XOR3_128(v69, v75, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(35))), t76);
        const uint64x2_t t88 = XOR3_128(t85, t87, v77);
        const uint64x2_t t89 = XOR_128(t87, v79);
        STORE_128(r + VEC(2 * i) + VEC(33), t62);
        STORE_128(r + VEC(2 * i) + VEC(34), t81);
        STORE_128(r + limb + VEC(2 * i) + VEC(33), t74);
        STORE_128(r + limb + VEC(2 * i) + VEC(34), t86);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(33), t78);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(34), t88);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(33), t80);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(34), t89);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(33), v65);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(34), v66);
        q57 = t84;
        q58 = t87;
    }
    /* Vectors 61 to 64 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q90 = q57;
    uint64x2_t q91 = q58;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v92 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(61));
        const uint64x2_t v93 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(62));
        const uint64x2_t v94 = LOAD_128(r + limb + VEC(2 * i) + VEC(29));
        const uint64x2_t t95 = XOR_128(v92, LOAD_128(r + limb + VEC(2 * i) + VEC(28)));
        const uint64x2_t v96 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(61));
        const uint64x2_t v97 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(62));
        const uint64x2_t v98 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(62));
        const uint64x2_t t99 = XOR3_128(v92, v96, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(61)));
        const uint64x2_t v100 = LOAD_128(rows + VEC(2 * i) + VEC(62));
        const uint64x2_t v101 = LOAD_128(rows + VEC(2 * i) + VEC(63));
        const uint64x2_t v102 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(59));
        const uint64x2_t t103 = XOR3_128(t99, XOR3_128(v100, v93, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(58))), q90);
        const uint64x2_t t104 = XOR_128(t103, q91);
        const uint64x2_t v105 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(29));
        const uint64x2_t t106 = XOR3_128(t99, t104, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(28)));
        const uint64x2_t v107 = LOAD_128(rows + row + VEC(2 * i) + VEC(63));
        const uint64x2_t t108 = XOR3_128(v93, XOR3_128(v100, LOAD_128(rows + row + VEC(2 * i) + VEC(62)), v97), q91);
        const uint64x2_t v109 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(29));
        const uint64x2_t t110 = XOR3_128(t104, t108, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(28)));
        const uint64x2_t v111 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(29));
        const uint64x2_t t112 = XOR_128(t108, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(28)));
        const uint64x2_t t113 = XOR_128(v93, v94);
        const uint64x2_t t114 = XOR3_128(v93, v97, v98);
        const uint64x2_t v115 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(63));
        const uint64x2_t t116 = XOR3_128(t114, XOR3_128(v101, v115, v102), t103);
        const uint64x2_t t117 = XOR_128(t108, t116);
        const uint64x2_t t118 = XOR3_128(t114, t117, v105);
        const uint64x2_t t119 = XOR3_128(v115, XOR3_128(v101, v107, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(63))), t108);
        const uint64x2_t t120 = XOR3_128(t117, t119, v109);
        const uint64x2_t t121 = XOR_128(t119, v111);
        STORE_128(r + VEC(2 * i) + VEC(61), t95);
        STORE_128(r + VEC(2 * i) + VEC(62), t113);
        STORE_128(r + limb + VEC(2 * i) + VEC(61), t106);
        STORE_128(r + limb + VEC(2 * i) + VEC(62), t118);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(61), t110);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(62), t120);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(61), t112);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(62), t121);
        q90 = t116;
        q91 = t119;
    }
    /* Vector 65 of c0, c1, c2, c3. */
    const uint64x2_t v122 = LOAD_128(rows + 2 * row + VEC(65)), v123 = LOAD_128(rows + 2 * row + VEC(66));
    const uint64x2_t t124 = XOR_128(v122, LOAD_128(r + limb + VEC(32)));
    const uint64x2_t v125 = LOAD_128(rows + 3 * row + VEC(66));
    const uint64x2_t t126 = XOR3_128(v122, LOAD_128(rows + 3 * row + VEC(65)), LOAD_128(rows + 4 * row + VEC(65)));
    const uint64x2_t v127 = LOAD_128(rows + VEC(66));
    const uint64x2_t t128 = XOR3_128(t126, XOR3_128(v127, v123, LOAD_128(rows + 4 * row + VEC(62))), q90);
    const uint64x2_t t129 = XOR_128(q91, t128);
    const uint64x2_t t130 = XOR3_128(t126, t129, LOAD_128(r + 2 * limb + VEC(32)));
    const uint64x2_t t131 = XOR3_128(v123, XOR3_128(v127, LOAD_128(rows + row + VEC(66)), v125), q91);
    const uint64x2_t t132 = XOR3_128(t129, t131, LOAD_128(r + 3 * limb + VEC(32)));
    const uint64x2_t t133 = XOR_128(t131, LOAD_128(r + 4 * limb + VEC(32)));
    STORE_128(r + VEC(65), t124);
    STORE_128(r + limb + VEC(65), t130);
    STORE_128(r + 2 * limb + VEC(65), t132);
    STORE_128(r + 3 * limb + VEC(65), t133);
}

/* out = the low 12323 bits of p xor (p >> 12323). */
KERNEL void bike1_neon_sha3_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(96); /* p from word 192 on, where x^12323 is bit 35 */
    /* The first 96 vectors of out, two in each turn. */
    for (size_t i = 0; i < 48; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 35);
        const uint64x2_t t6 = XOR3_128(v0, t5, SHIFT_LEFT_128(v3, 29));
        const uint64x2_t t7 = SHIFT_RIGHT_128(v2, 35), t8 = XOR3_128(v1, t7, SHIFT_LEFT_128(v4, 29));
        STORE_128(out + VEC(2 * i), t6);
        STORE_128(out + VEC(2 * i) + VEC(1), t8);
    }
    /* The last 1 word, with no bit from x^12323 on. */
    const uint64x2_t v9 = LOAD_MASKED_128(p + VEC(96), 2), v10 = LOAD_MASKED_128(upper + VEC(96) + 1, 2);
    const uint64x2_t t11 = SHIFT_RIGHT_128(LOAD_MASKED_128(upper + VEC(96), 2), 35);
    const uint64x2_t t12 = XOR3_128(v9, t11, SHIFT_LEFT_128(v10, 29));
    STORE_MASKED_128(out + VEC(96), AND_128(t12, LOAD_128(bike1_neon_sha3_last_bits)), 2);
}

/* out = a * b. */
KERNEL void bike1_neon_sha3_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 2 rows */
        row1 = VEC(34), /* from one row to the next */
    };
    /* Split into 5 rows of 68 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(608); /* a after split 1, by T3P: 5 rows of 68 words */
    bike1_neon_sha3_evaluate_t3p_193_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike1_neon_sha3_to_lanes_68(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(780); /* b after split 1, by T3P: 5 rows of 68 words */
    bike1_neon_sha3_evaluate_t3p_193_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike1_neon_sha3_to_lanes_68(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike1_neon_sha3_clear_14(batches + 8 * row1 + VEC(61));
    uint64_t *const rest = scratch + VEC(340); /* scratch for a callee */
    bike1_neon_sha3_mul_words_61(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(532); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike1_neon_sha3_mul_lanes_68(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike1_neon_sha3_from_lanes_136(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(340); /* the plain product: 386 words */
    bike1_neon_sha3_interpolate_t3p_193_by2(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_neon_sha3_fold(out, product);
}

/* Copy 30 words. */
KERNEL void bike1_neon_sha3_copy_30(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 14 of to. */
    const uint64x2_t v0 = LOAD_128(x + VEC(1));
    STORE_128(to, LOAD_128(x));
    STORE_128(to + VEC(1), v0);
    const uint64x2_t v1 = LOAD_128(x + VEC(3));
    STORE_128(to + VEC(2), LOAD_128(x + VEC(2)));
    STORE_128(to + VEC(3), v1);
    const uint64x2_t v2 = LOAD_128(x + VEC(5));
    STORE_128(to + VEC(4), LOAD_128(x + VEC(4)));
    STORE_128(to + VEC(5), v2);
    const uint64x2_t v3 = LOAD_128(x + VEC(7));
    STORE_128(to + VEC(6), LOAD_128(x + VEC(6)));
    STORE_128(to + VEC(7), v3);
    const uint64x2_t v4 = LOAD_128(x + VEC(9));
    STORE_128(to + VEC(8), LOAD_128(x + VEC(8)));
    STORE_128(to + VEC(9), v4);
    const uint64x2_t v5 = LOAD_128(x + VEC(11));
    STORE_128(to + VEC(10), LOAD_128(x + VEC(10)));
    STORE_128(to + VEC(11), v5);
    const uint64x2_t v6 = LOAD_128(x + VEC(13));
    STORE_128(to + VEC(12), LOAD_128(x + VEC(12)));
    STORE_128(to + VEC(13), v6);
    STORE_128(to + VEC(14), LOAD_128(x + VEC(14)));
}

/* Evaluate b, of 61 words, for lanes(K2 rest). */
KERNEL void bike1_neon_sha3_prepare_words_61(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(16) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 31 words */
    bike1_neon_sha3_evaluate_k2_61(b_rows1, b);
    bike1_neon_sha3_to_lanes_31(prepared, b_rows1);
    uint64_t *const prepared_row2 = prepared + VEC(32); /* row 2, prepared */
    bike1_neon_sha3_copy_30(prepared_row2, b_rows1 + 2 * row1);
}

/* Evaluate b once. */
KERNEL void bike1_neon_sha3_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 2 rows */
        row1 = VEC(34), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 68 words */
    bike1_neon_sha3_evaluate_t3p_193_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike1_neon_sha3_to_lanes_68(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(136); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(172); /* scratch for a callee */
    bike1_neon_sha3_prepare_words_61(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* r = a * the prepared operand, of 61 words, by lanes(K2 rest). r is 122 words long. */
KERNEL void bike1_neon_sha3_mul_prepared_words_61(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(16) }; /* from one row to the next */
    /* Split into 3 rows of 31 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(172); /* a after split 1, by K2: 3 rows of 31 words */
    bike1_neon_sha3_evaluate_k2_61(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_neon_sha3_to_lanes_31(batches, a_rows1);
    /* Row 2 is left over, and is a product of its own. */
    bike1_neon_sha3_clear_2(batches + 4 * row1 + VEC(30));
    const uint64_t *const prepared_row2 = prepared + VEC(32); /* row 2, prepared */
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike1_neon_sha3_mul_words_30(batches + 4 * row1, a_rows1 + 2 * row1, prepared_row2, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(96); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(160); /* scratch for a callee */
    bike1_neon_sha3_mul_lanes_31(in_lanes, batches, prepared, rest_2);
    bike1_neon_sha3_from_lanes_62(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike1_neon_sha3_interpolate_k2_61(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike1_neon_sha3_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(68), /* one operand of a batch of 2 rows */
        row1 = VEC(34), /* from one row to the next */
    };
    /* Split into 5 rows of 68 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(560); /* a after split 1, by T3P: 5 rows of 68 words */
    bike1_neon_sha3_evaluate_t3p_193_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike1_neon_sha3_to_lanes_68(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike1_neon_sha3_clear_14(batches + 8 * row1 + VEC(61));
    const uint64_t *const prepared_row4 = prepared + VEC(136); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(340); /* scratch for a callee */
    bike1_neon_sha3_mul_prepared_words_61(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(532); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike1_neon_sha3_mul_lanes_68(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike1_neon_sha3_from_lanes_136(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(340); /* the plain product: 386 words */
    bike1_neon_sha3_interpolate_t3p_193_by2(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_neon_sha3_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike1_neon_sha3_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike1_neon_sha3_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike1_neon_sha3_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike1_neon_sha3_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike1_neon_sha3_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[1904 + 7 + 32];
    bike1_neon_sha3_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_neon_sha3_wipe_stack(void) {
    volatile uint64x2_t space[(BIKE1_NEON_SHA3_STACK_BOUND(19776, 338752) - 384) / sizeof(uint64x2_t)];
    const uint64x2_t zero = vdupq_n_u64(0);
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
}

#undef VEC
#undef ZERO_128
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef XOR_128
#undef XOR3_128
#undef AND_128
#undef SHIFT_LEFT_128
#undef SHIFT_RIGHT_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef KERNEL

void bike1_neon_sha3_mul(
    uint64_t out[BIKE1_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE1_NEON_SHA3_WORDS], const uint64_t b[BIKE1_NEON_SHA3_WORDS]) {
    bike1_neon_sha3_touch_stack(BIKE1_NEON_SHA3_STACK_BOUND(19776, 338752) - 384);
    bike1_neon_sha3_mul_on_stack(out, a, b);
    bike1_neon_sha3_wipe_stack();
}

void bike1_neon_sha3_mul_scratch(
    uint64_t out[BIKE1_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE1_NEON_SHA3_WORDS], const uint64_t b[BIKE1_NEON_SHA3_WORDS], void *scratch) {
    bike1_neon_sha3_touch_stack(BIKE1_NEON_SHA3_STACK_BOUND(0, 322688));
    bike1_neon_sha3_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_neon_sha3_prepare(void *prepared, const uint64_t b[BIKE1_NEON_SHA3_WORDS], void *scratch) {
    bike1_neon_sha3_touch_stack(BIKE1_NEON_SHA3_STACK_BOUND(0, 322688));
    bike1_neon_sha3_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_neon_sha3_mul_prepared(
    uint64_t out[BIKE1_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE1_NEON_SHA3_WORDS], const void *prepared, void *scratch) {
    bike1_neon_sha3_touch_stack(BIKE1_NEON_SHA3_STACK_BOUND(0, 322688));
    bike1_neon_sha3_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_neon_sha3_scratch_bytes(void) {
    return BIKE1_NEON_SHA3_SCRATCH_BYTES;
}
