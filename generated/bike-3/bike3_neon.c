/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa neon --lang c --prefix bike3_neon
 *   --plan 'unroll(23) > lanes(T3P@128 rest) > {126: lanes(T3 rest), 42: M7@128, 6: K3@128, 2: S,
 *   132L 44L: T3P, 46L 23L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 14L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL.
 * Plan:     unroll(23) > lanes(T3P@128 rest) > {126: lanes(T3 rest), 42: M7@128, 6: K3@128, 2: S, 132L 44L:
 *           T3P, 46L 23L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 14L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike3_neon.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE3_NEON_GF2FORGE_ID) || \
    BIKE3_NEON_BITS != 24659 || \
    BIKE3_NEON_WORDS != 386 || \
    BIKE3_NEON_OUT_WORDS != 386 || \
    BIKE3_NEON_CONSTANT_TIME != 1 || \
    BIKE3_NEON_SCRATCH_BYTES != 30336 || \
    BIKE3_NEON_PREPARED_BYTES != 6016 || \
    BIKE3_NEON_GF2FORGE_ID != 1371055585
#error "bike3_neon.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE3_NEON_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_NEON_STACK_BOUND(optimised, unoptimised) (unoptimised)
#endif

#if !defined(_M_ARM64) && !(defined(__AARCH64EL__) && defined(__ARM_NEON))
#error "This file needs little-endian AArch64 with NEON, which the compiler or a flag such as +nosimd rules out. Generate it with --isa all."
#endif
#include <arm_neon.h>

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("crypto,aes")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("+crypto"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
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
#define XOR_128(x, y) veorq_u64(x, y)
#define AND_128(x, y) vandq_u64(x, y)
#define SHIFT_LEFT_128(x, i) vshlq_n_u64(x, i)
#define SHIFT_RIGHT_128(x, i) vshrq_n_u64(x, i)
#define CLMUL_128(x, y, i) vreinterpretq_u64_p128((i) == 0x11 \
    ? vmull_high_p64(vreinterpretq_p64_u64(x), vreinterpretq_p64_u64(y)) \
    : vmull_p64((poly64_t)vgetq_lane_u64(x, (i) & 1), (poly64_t)vgetq_lane_u64(y, (i) >> 4)))
#define UNPACK_LOW_128(x, y) vzip1q_u64(x, y)
#define UNPACK_HIGH_128(x, y) vzip2q_u64(x, y)
#define STRADDLE_128(x, y) vextq_u64(x, y, 1)

/* The bits of the last vector that are below x^24659. */
static const uint64_t bike3_neon_last_bits[2] = {
    0xffffffffffffffff, 0x000000000007ffff,
};

/* Toom-Cook 3-way at the papers' points: 386 words to 5 rows of 132, padded with zeros.
 * The limbs of x have 130, 130, 126 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike3_neon_evaluate_t3p_386_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(65), /* from one limb to the next: 130 words */
        row = VEC(66), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + VEC(1));
    const uint64x2_t t2 = XOR_128(v0, LOAD_128(x + limb));
    const uint64x2_t v3 = LOAD_128(x + 2 * limb), v4 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t5 = XOR_128(t2, v3);
    const uint64x2_t v6 = LOAD_128(x + limb), v7 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t8 = XOR_128(v1, v6), t9 = XOR_128(XOR_128(v1, v7), v4);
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
    /* Vectors 2 to 61 of row0, row1, row2, row3, row4, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
        const uint64x2_t v11 = LOAD_128(x + VEC(4 * i) + VEC(2)), v12 = LOAD_128(x + VEC(4 * i) + VEC(3));
        const uint64x2_t v13 = LOAD_128(x + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v14 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v15 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(v13, LOAD_128(x + 2 * limb + VEC(4 * i))), t17 = XOR_128(v11, t16);
        const uint64x2_t t18 = XOR_128(v11, v14);
        const uint64x2_t v19 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v20 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t21 = XOR_128(t18, v19), t22 = XOR_128(t16, t21);
        const uint64x2_t t23 = XOR_128(v14, v15), t24 = XOR_128(v12, t23);
        const uint64x2_t v25 = LOAD_128(x + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v26 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t27 = XOR_128(XOR_128(v12, v25), v20), t28 = XOR_128(t23, t27);
        STORE_128(rows + VEC(4 * i) + VEC(2), t17);
        STORE_128(rows + VEC(4 * i) + VEC(3), t24);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), t22);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), t28);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), v11);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), v12);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), t27);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), v19);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), v20);
        const uint64x2_t v29 = LOAD_128(x + VEC(4 * i) + VEC(4)), v30 = LOAD_128(x + VEC(4 * i) + VEC(5));
        const uint64x2_t t31 = XOR_128(v19, v25), t32 = XOR_128(v29, t31);
        const uint64x2_t t33 = XOR_128(v29, v26);
        const uint64x2_t v34 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t v35 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(5));
        const uint64x2_t t36 = XOR_128(t33, v34), t37 = XOR_128(t31, t36);
        const uint64x2_t t38 = XOR_128(v20, v26), t39 = XOR_128(v30, t38);
        const uint64x2_t t40 = XOR_128(XOR_128(v30, LOAD_128(x + limb + VEC(4 * i) + VEC(5))), v35);
        const uint64x2_t t41 = XOR_128(t38, t40);
        STORE_128(rows + VEC(4 * i) + VEC(4), t32);
        STORE_128(rows + VEC(4 * i) + VEC(5), t39);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), t37);
        STORE_128(rows + row + VEC(4 * i) + VEC(5), t41);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), v29);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(5), v30);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), t36);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(5), t40);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), v34);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(5), v35);
    }
    /* Vectors 62 to 65 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v42 = LOAD_128(x + VEC(62)), v43 = LOAD_128(x + VEC(63));
    const uint64x2_t v44 = LOAD_128(x + limb + VEC(62)), v45 = LOAD_128(x + 2 * limb + VEC(61));
    const uint64x2_t t46 = XOR_128(LOAD_128(x + limb + VEC(61)), LOAD_128(x + 2 * limb + VEC(60)));
    const uint64x2_t t47 = XOR_128(v42, t46), t48 = XOR_128(v42, v44);
    const uint64x2_t v49 = LOAD_128(x + 2 * limb + VEC(62));
    const uint64x2_t t50 = XOR_128(t48, v49), t51 = XOR_128(t46, t50);
    const uint64x2_t v52 = LOAD_128(x + limb + VEC(63));
    const uint64x2_t t53 = XOR_128(LOAD_128(x + limb + VEC(62)), v45), t54 = XOR_128(v43, t53);
    const uint64x2_t t55 = XOR_128(v43, v52), t56 = XOR_128(t53, t55);
    STORE_128(rows + VEC(62), t47);
    STORE_128(rows + VEC(63), t54);
    STORE_128(rows + row + VEC(62), t51);
    STORE_128(rows + row + VEC(63), t56);
    STORE_128(rows + 2 * row + VEC(62), v42);
    STORE_128(rows + 2 * row + VEC(63), v43);
    STORE_128(rows + 3 * row + VEC(62), t50);
    STORE_128(rows + 3 * row + VEC(63), t55);
    const uint64x2_t t57 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(62), v49);
    STORE_128(rows + 4 * row + VEC(63), t57);
    const uint64x2_t v58 = LOAD_128(x + VEC(64)), v59 = LOAD_128(x + limb + VEC(64));
    const uint64x2_t t60 = XOR_128(LOAD_128(x + limb + VEC(63)), LOAD_128(x + 2 * limb + VEC(62)));
    const uint64x2_t t61 = XOR_128(v58, t60), t62 = XOR_128(v58, v59);
    const uint64x2_t t63 = XOR_128(t60, t62);
    const uint64x2_t t64 = ZERO_128();
    const uint64x2_t v65 = LOAD_128(x + limb + VEC(64));
    STORE_128(rows + VEC(64), t61);
    STORE_128(rows + VEC(65), v65);
    STORE_128(rows + row + VEC(64), t63);
    STORE_128(rows + row + VEC(65), v65);
    const uint64x2_t t66 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(64), v58);
    STORE_128(rows + 2 * row + VEC(65), t66);
    STORE_128(rows + 3 * row + VEC(64), t62);
    STORE_128(rows + 3 * row + VEC(65), t66);
    STORE_128(rows + 4 * row + VEC(64), t64);
    STORE_128(rows + 4 * row + VEC(65), t66);
}

/* Put each of 2 rows of 132 words in a lane. */
KERNEL void bike3_neon_to_lanes_132(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(66), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 66; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* Zero 12 words: rows, or their ends, that nothing else fills. */
KERNEL void bike3_neon_clear_12(uint64_t *rows) {
    /* Vectors 0 to 5 of rows. */
    const uint64x2_t t0 = ZERO_128(), t1 = ZERO_128();
    STORE_128(rows, t0);
    STORE_128(rows + VEC(1), t1);
    const uint64x2_t t2 = ZERO_128(), t3 = ZERO_128();
    STORE_128(rows + VEC(2), t2);
    STORE_128(rows + VEC(3), t3);
    const uint64x2_t t4 = ZERO_128(), t5 = ZERO_128();
    STORE_128(rows + VEC(4), t4);
    STORE_128(rows + VEC(5), t5);
}

/* Toom-Cook 3-way: 126 words to 5 rows of 44, padded with zeros.
 * The limbs of x have 42, 42, 42 words.
 *   row0 = x0 + (x1 << 1) + (x2 << 2)
 *   row1 = x2 + (x1 << 1) + (x0 << 2)
 *   row2 = x0
 *   row3 = x2
 *   row4 = x0 + x1 + x2
 * Distances count words. */
KERNEL void bike3_neon_evaluate_t3_126(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(21), /* from one limb to the next: 42 words */
        row = VEC(22), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + limb);
    const uint64x2_t t2 = STRADDLE_128(ZERO_128(), v1);
    const uint64x2_t t3 = XOR_128(v0, t2);
    const uint64x2_t v4 = LOAD_128(x + 2 * limb);
    const uint64x2_t t5 = XOR_128(t2, v4), t6 = XOR_128(v4, XOR_128(v0, v1));
    STORE_128(rows, t3);
    STORE_128(rows + row, t5);
    STORE_128(rows + 2 * row, v0);
    STORE_128(rows + 3 * row, v4);
    STORE_128(rows + 4 * row, t6);
    /* Vectors 1 to 20 of row0, row1, row2, row3, row4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v7 = LOAD_128(x + VEC(4 * i) + VEC(1)), v8 = LOAD_128(x + VEC(4 * i));
        const uint64x2_t v9 = LOAD_128(x + limb + VEC(4 * i) + 1);
        const uint64x2_t v10 = LOAD_128(x + limb + VEC(4 * i) + VEC(1) + 1);
        const uint64x2_t t11 = XOR_128(v7, v9);
        const uint64x2_t v12 = LOAD_128(x + 2 * limb + VEC(4 * i));
        const uint64x2_t v13 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t14 = XOR_128(t11, v12), t15 = XOR_128(XOR_128(v9, v13), v8);
        const uint64x2_t v16 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t t17 = XOR_128(v13, XOR_128(v7, LOAD_128(x + limb + VEC(4 * i) + VEC(1))));
        const uint64x2_t v18 = LOAD_128(x + VEC(4 * i) + VEC(2)), v19 = LOAD_128(x + VEC(4 * i) + VEC(3));
        const uint64x2_t t20 = XOR_128(v13, XOR_128(v18, v10));
        const uint64x2_t v21 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v22 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t23 = XOR_128(v7, XOR_128(v10, v21)), t24 = XOR_128(v21, XOR_128(v18, v16));
        STORE_128(rows + VEC(4 * i) + VEC(1), t14);
        STORE_128(rows + VEC(4 * i) + VEC(2), t20);
        STORE_128(rows + row + VEC(4 * i) + VEC(1), t15);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), t23);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(1), v7);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), v18);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(1), v13);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), v21);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(1), t17);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), t24);
        const uint64x2_t v25 = LOAD_128(x + limb + VEC(4 * i) + VEC(2) + 1);
        const uint64x2_t v26 = LOAD_128(x + limb + VEC(4 * i) + VEC(3) + 1);
        const uint64x2_t t27 = XOR_128(v21, XOR_128(v19, v25)), t28 = XOR_128(v18, XOR_128(v25, v22));
        const uint64x2_t v29 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t30 = XOR_128(v22, XOR_128(v19, LOAD_128(x + limb + VEC(4 * i) + VEC(3))));
        const uint64x2_t v31 = LOAD_128(x + VEC(4 * i) + VEC(4));
        const uint64x2_t t32 = XOR_128(v22, XOR_128(v31, v26));
        const uint64x2_t v33 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t34 = XOR_128(v19, XOR_128(v26, v33)), t35 = XOR_128(v33, XOR_128(v31, v29));
        STORE_128(rows + VEC(4 * i) + VEC(3), t27);
        STORE_128(rows + VEC(4 * i) + VEC(4), t32);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), t28);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), t34);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), v19);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), v31);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), v22);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), v33);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), t30);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), t35);
    }
    /* Vector 21 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v36 = LOAD_MASKED_128(x + limb + VEC(20) + 1, 2);
    const uint64x2_t t37 = XOR_128(v36, LOAD_128(x + 2 * limb + VEC(20)));
    const uint64x2_t t38 = XOR_128(v36, LOAD_128(x + VEC(20)));
    STORE_128(rows + VEC(21), t37);
    STORE_128(rows + row + VEC(21), t38);
    const uint64x2_t t39 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(21), t39);
    STORE_128(rows + 3 * row + VEC(21), t39);
    STORE_128(rows + 4 * row + VEC(21), t39);
}

/* Put each of 2 rows of 44 words in a lane. */
KERNEL void bike3_neon_to_lanes_44(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(22), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 22; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* Zero 4 words: rows, or their ends, that nothing else fills. */
KERNEL void bike3_neon_clear_4(uint64_t *rows) {
    /* Vectors 0 to 1 of rows. */
    const uint64x2_t t0 = ZERO_128(), t1 = ZERO_128();
    STORE_128(rows, t0);
    STORE_128(rows + VEC(1), t1);
}

/* r = a * b, of 6 words, by K3@128 > S, in registers. r is 12 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike3_neon_mul_words_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 2 words, by S. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x01);
    const uint64x2_t t6 = XOR_128(m5, CLMUL_128(v0, v2, 0x10));
    const uint64x2_t t7 = ZERO_128();
    const uint64x2_t t8 = XOR_128(m4, STRADDLE_128(t7, t6));
    const uint64x2_t t9 = STRADDLE_128(t6, t7), t10 = XOR_128(CLMUL_128(v0, v2, 0x11), t9);
    /* Sub-product p1, of 2 words, by S. */
    const uint64x2_t m11 = CLMUL_128(v1, v3, 0x00), m12 = CLMUL_128(v1, v3, 0x01);
    const uint64x2_t t13 = XOR_128(m12, CLMUL_128(v1, v3, 0x10));
    const uint64x2_t t14 = XOR_128(t10, XOR_128(m11, STRADDLE_128(t7, t13))), t15 = XOR_128(t8, t14);
    const uint64x2_t t16 = STRADDLE_128(t13, t7), t17 = XOR_128(CLMUL_128(v1, v3, 0x11), t16);
    /* Sub-product p2, of 2 words, by S. */
    const uint64x2_t v18 = LOAD_128(a + VEC(2)), v19 = LOAD_128(b + VEC(2));
    const uint64x2_t m20 = CLMUL_128(v18, v19, 0x00), m21 = CLMUL_128(v18, v19, 0x01);
    const uint64x2_t t22 = XOR_128(m21, CLMUL_128(v18, v19, 0x10));
    const uint64x2_t t23 = XOR_128(t17, XOR_128(m20, STRADDLE_128(t7, t22)));
    const uint64x2_t t24 = XOR_128(t8, XOR_128(t14, t23));
    const uint64x2_t t25 = STRADDLE_128(t22, t7), t26 = XOR_128(CLMUL_128(v18, v19, 0x11), t25);
    const uint64x2_t t27 = XOR_128(t26, t23), t28 = XOR_128(t14, t27);
    /* Sub-product p01, of 2 words, by S. */
    const uint64x2_t t29 = XOR_128(v0, v1), t30 = XOR_128(v2, v3);
    const uint64x2_t m31 = CLMUL_128(t29, t30, 0x00), m32 = CLMUL_128(t29, t30, 0x01);
    const uint64x2_t t33 = XOR_128(m32, CLMUL_128(t29, t30, 0x10));
    const uint64x2_t t34 = XOR_128(XOR_128(m31, STRADDLE_128(t7, t33)), t15);
    STORE_128(r, t8);
    STORE_128(r + VEC(1), t34);
    const uint64x2_t t35 = STRADDLE_128(t33, t7);
    const uint64x2_t t36 = XOR_128(XOR_128(CLMUL_128(t29, t30, 0x11), t35), t24);
    /* Sub-product p02, of 2 words, by S. */
    const uint64x2_t t37 = XOR_128(v0, v18), t38 = XOR_128(v2, v19);
    const uint64x2_t m39 = CLMUL_128(t37, t38, 0x00), m40 = CLMUL_128(t37, t38, 0x01);
    const uint64x2_t t41 = XOR_128(m40, CLMUL_128(t37, t38, 0x10));
    const uint64x2_t t42 = XOR_128(XOR_128(m39, STRADDLE_128(t7, t41)), t36);
    const uint64x2_t t43 = STRADDLE_128(t41, t7);
    const uint64x2_t t44 = XOR_128(XOR_128(CLMUL_128(t37, t38, 0x11), t43), t28);
    /* Sub-product p12, of 2 words, by S. */
    const uint64x2_t t45 = XOR_128(v1, v18), t46 = XOR_128(v3, v19);
    const uint64x2_t m47 = CLMUL_128(t45, t46, 0x00), m48 = CLMUL_128(t45, t46, 0x01);
    const uint64x2_t t49 = XOR_128(m48, CLMUL_128(t45, t46, 0x10));
    const uint64x2_t t50 = XOR_128(XOR_128(m47, STRADDLE_128(t7, t49)), t44);
    STORE_128(r + VEC(2), t42);
    STORE_128(r + VEC(3), t50);
    const uint64x2_t t51 = STRADDLE_128(t49, t7);
    const uint64x2_t t52 = XOR_128(XOR_128(CLMUL_128(t45, t46, 0x11), t51), t27);
    STORE_128(r + VEC(5), t26);
    STORE_128(r + VEC(4), t52);
}

/* r = a * b, of 42 words, by M7@128. r is 84 words long. */
KERNEL void bike3_neon_mul_words_42(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(3) }; /* from one limb to the next: 6 words */
    /* Evaluate. The limbs have 6, 6, 6, 6, 6, 6, 6 words. */
    uint64_t *const a01 = r; /* a0 + a1: 6 words */
    uint64_t *const a02 = r + VEC(3); /* a0 + a2: 6 words */
    uint64_t *const a04 = r + VEC(6); /* a0 + a4: 6 words */
    uint64_t *const a13 = r + VEC(9); /* a1 + a3: 6 words */
    uint64_t *const a26 = r + VEC(12); /* a2 + a6: 6 words */
    uint64_t *const a35 = r + VEC(15); /* a3 + a5: 6 words */
    uint64_t *const a46 = r + VEC(18); /* a4 + a6: 6 words */
    uint64_t *const a56 = r + VEC(21); /* a5 + a6: 6 words */
    uint64_t *const a1245 = r + VEC(24); /* a0 + a4 + a1 + a3 + a6 + a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 6 words */
    uint64_t *const a01345 = r + VEC(27); /* a0 + a4 + a1 + a3 + a5: 6 words */
    uint64_t *const a01346 = r + VEC(30); /* a0 + a4 + a1 + a3 + a6: 6 words */
    uint64_t *const a02346 = r + VEC(33); /* a3 + a0 + a4 + a2 + a6: 6 words */
    uint64_t *const a02356 = r + VEC(36); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1: 6 words */
    uint64_t *const a12356 = r + VEC(39); /* a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4: 6 words */
    uint64_t *const a0123456 = scratch + VEC(120); /* a0 + a4 + a1 + a3 + a5 + a2 + a6: 6 words */
    uint64_t *const b01 = scratch + VEC(8); /* b0 + b1: 6 words */
    uint64_t *const b02 = scratch + VEC(16); /* b0 + b2: 6 words */
    uint64_t *const b04 = scratch + VEC(24); /* b0 + b4: 6 words */
    uint64_t *const b13 = scratch + VEC(32); /* b1 + b3: 6 words */
    uint64_t *const b26 = scratch + VEC(40); /* b2 + b6: 6 words */
    uint64_t *const b35 = scratch + VEC(48); /* b3 + b5: 6 words */
    uint64_t *const b46 = scratch + VEC(56); /* b4 + b6: 6 words */
    uint64_t *const b56 = scratch + VEC(64); /* b5 + b6: 6 words */
    uint64_t *const b1245 = scratch + VEC(72); /* b0 + b4 + b1 + b3 + b6 + b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 6 words */
    uint64_t *const b01345 = scratch + VEC(80); /* b0 + b4 + b1 + b3 + b5: 6 words */
    uint64_t *const b01346 = scratch + VEC(88); /* b0 + b4 + b1 + b3 + b6: 6 words */
    uint64_t *const b02346 = scratch + VEC(96); /* b3 + b0 + b4 + b2 + b6: 6 words */
    uint64_t *const b02356 = scratch + VEC(104); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4 + b0 + b1: 6 words */
    uint64_t *const b12356 = scratch + VEC(112); /* b0 + b4 + b1 + b3 + b5 + b2 + b6 + b0 + b4: 6 words */
    uint64_t *const b0123456 = scratch + VEC(124); /* b0 + b4 + b1 + b3 + b5 + b2 + b6: 6 words */
    /* Vectors 0 to 2 of a01, a02, a04, a13, a26, a35, a46, a56, a1245, a01345, a01346, a02346, a02356,
     * a12356, a0123456, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(i)), v1 = LOAD_128(a + limb + VEC(i));
        const uint64x2_t t2 = XOR_128(v0, v1);
        const uint64x2_t v3 = LOAD_128(a + 2 * limb + VEC(i));
        const uint64x2_t t4 = XOR_128(v0, v3);
        const uint64x2_t v5 = LOAD_128(a + 4 * limb + VEC(i));
        const uint64x2_t t6 = XOR_128(v0, v5);
        const uint64x2_t v7 = LOAD_128(a + 3 * limb + VEC(i));
        const uint64x2_t t8 = XOR_128(v1, v7);
        const uint64x2_t v9 = LOAD_128(a + 6 * limb + VEC(i));
        const uint64x2_t t10 = XOR_128(v3, v9);
        const uint64x2_t v11 = LOAD_128(a + 5 * limb + VEC(i));
        const uint64x2_t t12 = XOR_128(v7, v11), t13 = XOR_128(v5, v9);
        const uint64x2_t t14 = XOR_128(v9, v11), t15 = XOR_128(t6, t8);
        const uint64x2_t t16 = XOR_128(v9, t15), t17 = XOR_128(v11, t15);
        const uint64x2_t t18 = XOR_128(t10, t17), t19 = XOR_128(t6, t18);
        const uint64x2_t t20 = XOR_128(t2, t19), t21 = XOR_128(t16, t20);
        const uint64x2_t t22 = XOR_128(t10, XOR_128(t6, v7));
        STORE_128(a01 + VEC(i), t2);
        STORE_128(a02 + VEC(i), t4);
        STORE_128(a04 + VEC(i), t6);
        STORE_128(a13 + VEC(i), t8);
        STORE_128(a26 + VEC(i), t10);
        STORE_128(a35 + VEC(i), t12);
        STORE_128(a46 + VEC(i), t13);
        STORE_128(a56 + VEC(i), t14);
        STORE_128(a1245 + VEC(i), t21);
        STORE_128(a01345 + VEC(i), t17);
        STORE_128(a01346 + VEC(i), t16);
        STORE_128(a02346 + VEC(i), t22);
        STORE_128(a02356 + VEC(i), t20);
        STORE_128(a12356 + VEC(i), t19);
        STORE_128(a0123456 + VEC(i), t18);
    }
    /* Vectors 0 to 2 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v23 = LOAD_128(b + VEC(i)), v24 = LOAD_128(b + limb + VEC(i));
        const uint64x2_t t25 = XOR_128(v23, v24);
        const uint64x2_t v26 = LOAD_128(b + 2 * limb + VEC(i));
        const uint64x2_t t27 = XOR_128(v23, v26);
        const uint64x2_t v28 = LOAD_128(b + 4 * limb + VEC(i));
        const uint64x2_t t29 = XOR_128(v23, v28);
        const uint64x2_t v30 = LOAD_128(b + 3 * limb + VEC(i));
        const uint64x2_t t31 = XOR_128(v24, v30);
        const uint64x2_t v32 = LOAD_128(b + 6 * limb + VEC(i));
        const uint64x2_t t33 = XOR_128(v26, v32);
        const uint64x2_t v34 = LOAD_128(b + 5 * limb + VEC(i));
        const uint64x2_t t35 = XOR_128(v30, v34), t36 = XOR_128(v28, v32);
        const uint64x2_t t37 = XOR_128(v32, v34), t38 = XOR_128(t29, t31);
        const uint64x2_t t39 = XOR_128(v32, t38), t40 = XOR_128(v34, t38);
        const uint64x2_t t41 = XOR_128(t33, t40), t42 = XOR_128(t29, t41);
        const uint64x2_t t43 = XOR_128(t25, t42), t44 = XOR_128(t39, t43);
        const uint64x2_t t45 = XOR_128(t33, XOR_128(t29, v30));
        STORE_128(b01 + VEC(i), t25);
        STORE_128(b02 + VEC(i), t27);
        STORE_128(b04 + VEC(i), t29);
        STORE_128(b13 + VEC(i), t31);
        STORE_128(b26 + VEC(i), t33);
        STORE_128(b35 + VEC(i), t35);
        STORE_128(b46 + VEC(i), t36);
        STORE_128(b56 + VEC(i), t37);
        STORE_128(b1245 + VEC(i), t44);
        STORE_128(b01345 + VEC(i), t40);
        STORE_128(b01346 + VEC(i), t39);
        STORE_128(b02346 + VEC(i), t45);
        STORE_128(b02356 + VEC(i), t43);
        STORE_128(b12356 + VEC(i), t42);
        STORE_128(b0123456 + VEC(i), t41);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 12 words */
    bike3_neon_mul_words_6(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(8); /* a02 * b02: 12 words */
    bike3_neon_mul_words_6(p02, a02, b02);
    uint64_t *const p04 = scratch + VEC(16); /* a04 * b04: 12 words */
    bike3_neon_mul_words_6(p04, a04, b04);
    uint64_t *const p13 = scratch + VEC(24); /* a13 * b13: 12 words */
    bike3_neon_mul_words_6(p13, a13, b13);
    uint64_t *const p26 = scratch + VEC(32); /* a26 * b26: 12 words */
    bike3_neon_mul_words_6(p26, a26, b26);
    uint64_t *const p35 = scratch + VEC(40); /* a35 * b35: 12 words */
    bike3_neon_mul_words_6(p35, a35, b35);
    uint64_t *const p46 = scratch + VEC(48); /* a46 * b46: 12 words */
    bike3_neon_mul_words_6(p46, a46, b46);
    uint64_t *const p56 = scratch + VEC(56); /* a56 * b56: 12 words */
    bike3_neon_mul_words_6(p56, a56, b56);
    uint64_t *const p1245 = scratch + VEC(64); /* a1245 * b1245: 12 words */
    bike3_neon_mul_words_6(p1245, a1245, b1245);
    uint64_t *const p01345 = scratch + VEC(72); /* a01345 * b01345: 12 words */
    bike3_neon_mul_words_6(p01345, a01345, b01345);
    uint64_t *const p01346 = scratch + VEC(80); /* a01346 * b01346: 12 words */
    bike3_neon_mul_words_6(p01346, a01346, b01346);
    uint64_t *const p02346 = scratch + VEC(88); /* a02346 * b02346: 12 words */
    bike3_neon_mul_words_6(p02346, a02346, b02346);
    uint64_t *const p02356 = scratch + VEC(96); /* a02356 * b02356: 12 words */
    bike3_neon_mul_words_6(p02356, a02356, b02356);
    uint64_t *const p12356 = scratch + VEC(104); /* a12356 * b12356: 12 words */
    bike3_neon_mul_words_6(p12356, a12356, b12356);
    uint64_t *const p0123456 = scratch + VEC(112); /* a0123456 * b0123456: 12 words */
    bike3_neon_mul_words_6(p0123456, a0123456, b0123456);
    uint64_t *const p0 = r; /* a0 * b0: 12 words */
    bike3_neon_mul_words_6(p0, a, b);
    uint64_t *const p1 = r + VEC(6); /* a1 * b1: 12 words */
    bike3_neon_mul_words_6(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(12); /* a2 * b2: 12 words */
    bike3_neon_mul_words_6(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p3 = r + VEC(18); /* a3 * b3: 12 words */
    bike3_neon_mul_words_6(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(24); /* a4 * b4: 12 words */
    bike3_neon_mul_words_6(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p5 = r + VEC(30); /* a5 * b5: 12 words */
    bike3_neon_mul_words_6(p5, a + 5 * limb, b + 5 * limb);
    uint64_t *const p6 = r + VEC(36); /* a6 * b6: 12 words */
    bike3_neon_mul_words_6(p6, a + 6 * limb, b + 6 * limb);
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
    /* Vectors 0 to 2 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v46 = LOAD_128(p0 + limb + VEC(i)), v47 = LOAD_128(p0 + VEC(i));
        const uint64x2_t t48 = XOR_128(v47, LOAD_128(p1 + VEC(i)));
        const uint64x2_t v49 = LOAD_128(p01 + VEC(i));
        const uint64x2_t t50 = XOR_128(v46, XOR_128(t48, v49));
        const uint64x2_t t51 = XOR_128(v46, LOAD_128(p1 + limb + VEC(i)));
        const uint64x2_t v52 = LOAD_128(p01 + limb + VEC(i));
        const uint64x2_t t53 = XOR_128(t51, v52);
        const uint64x2_t v54 = LOAD_128(p2 + VEC(i));
        const uint64x2_t t55 = XOR_128(t48, v54);
        const uint64x2_t v56 = LOAD_128(p02 + VEC(i));
        const uint64x2_t t57 = XOR_128(t53, XOR_128(t55, v56));
        const uint64x2_t v58 = LOAD_128(p2 + limb + VEC(i));
        const uint64x2_t t59 = XOR_128(t51, v58);
        const uint64x2_t v60 = LOAD_128(p02 + limb + VEC(i));
        const uint64x2_t t61 = XOR_128(t59, v60);
        const uint64x2_t v62 = LOAD_128(p56 + VEC(i));
        const uint64x2_t t63 = XOR_128(v62, LOAD_128(p1245 + VEC(i)));
        /* On to u11. */
        const uint64x2_t t64 = XOR_128(v49, t63), t65 = XOR_128(t64, LOAD_128(p02346 + VEC(i)));
        const uint64x2_t t66 = XOR_128(v54, LOAD_128(p13 + VEC(i)));
        const uint64x2_t v67 = LOAD_128(p46 + VEC(i));
        const uint64x2_t t68 = XOR_128(t66, v67), t69 = XOR_128(t68, LOAD_128(p02356 + VEC(i)));
        const uint64x2_t t70 = XOR_128(t65, t69);
        const uint64x2_t v71 = LOAD_128(p01345 + VEC(i));
        const uint64x2_t t72 = XOR_128(t61, XOR_128(t70, v71));
        const uint64x2_t v73 = LOAD_128(p56 + limb + VEC(i));
        const uint64x2_t t74 = XOR_128(v73, LOAD_128(p1245 + limb + VEC(i))), t75 = XOR_128(v52, t74);
        const uint64x2_t t76 = XOR_128(t75, LOAD_128(p02346 + limb + VEC(i)));
        const uint64x2_t t77 = XOR_128(v58, LOAD_128(p13 + limb + VEC(i)));
        /* On to u16. */
        const uint64x2_t v78 = LOAD_128(p46 + limb + VEC(i));
        const uint64x2_t t79 = XOR_128(t77, v78), t80 = XOR_128(t79, LOAD_128(p02356 + limb + VEC(i)));
        const uint64x2_t t81 = XOR_128(t76, t80);
        const uint64x2_t v82 = LOAD_128(p01345 + limb + VEC(i));
        const uint64x2_t t83 = XOR_128(t81, v82);
        const uint64x2_t v84 = LOAD_128(p4 + VEC(i));
        const uint64x2_t t85 = XOR_128(t48, v84);
        const uint64x2_t v86 = LOAD_128(p3 + VEC(i));
        const uint64x2_t t87 = XOR_128(v86, LOAD_128(p04 + VEC(i)));
        const uint64x2_t t88 = XOR_128(t83, XOR_128(t66, XOR_128(t85, t87)));
        const uint64x2_t v89 = LOAD_128(p4 + limb + VEC(i));
        const uint64x2_t t90 = XOR_128(t51, v89);
        const uint64x2_t v91 = LOAD_128(p3 + limb + VEC(i));
        const uint64x2_t t92 = XOR_128(v91, LOAD_128(p04 + limb + VEC(i)));
        const uint64x2_t t93 = XOR_128(t77, XOR_128(t90, t92)), t94 = XOR_128(v84, LOAD_128(p35 + VEC(i)));
        /* On to u22. */
        const uint64x2_t t95 = XOR_128(v56, t94), t96 = XOR_128(t63, XOR_128(t48, t95));
        const uint64x2_t t97 = XOR_128(v86, LOAD_128(p26 + VEC(i))), t98 = XOR_128(t96, t97);
        const uint64x2_t v99 = LOAD_128(p01346 + VEC(i));
        const uint64x2_t t100 = XOR_128(t98, v99);
        const uint64x2_t v101 = LOAD_128(p0123456 + VEC(i));
        const uint64x2_t t102 = XOR_128(t93, XOR_128(t100, v101));
        const uint64x2_t t103 = XOR_128(v89, LOAD_128(p35 + limb + VEC(i))), t104 = XOR_128(v60, t103);
        const uint64x2_t t105 = XOR_128(t74, XOR_128(t51, t104));
        const uint64x2_t t106 = XOR_128(v91, LOAD_128(p26 + limb + VEC(i))), t107 = XOR_128(t105, t106);
        const uint64x2_t v108 = LOAD_128(p01346 + limb + VEC(i));
        const uint64x2_t t109 = XOR_128(t107, v108);
        const uint64x2_t v110 = LOAD_128(p0123456 + limb + VEC(i));
        const uint64x2_t t111 = XOR_128(t109, v110);
        const uint64x2_t v112 = LOAD_128(p6 + VEC(i));
        const uint64x2_t t113 = XOR_128(t68, XOR_128(v47, v112));
        const uint64x2_t t114 = XOR_128(t95, LOAD_128(p12356 + VEC(i)));
        /* On to u26. */
        const uint64x2_t t115 = XOR_128(t111, XOR_128(v101, XOR_128(v71, XOR_128(t113, t114))));
        const uint64x2_t v116 = LOAD_128(p6 + limb + VEC(i));
        const uint64x2_t t117 = XOR_128(t79, XOR_128(v46, v116));
        const uint64x2_t t118 = XOR_128(t104, LOAD_128(p12356 + limb + VEC(i)));
        const uint64x2_t t119 = XOR_128(v110, XOR_128(v82, XOR_128(t117, t118)));
        const uint64x2_t t120 = XOR_128(v112, LOAD_128(p5 + VEC(i))), t121 = XOR_128(v62, t120);
        const uint64x2_t t122 = XOR_128(t119, XOR_128(v101, XOR_128(t69, XOR_128(t87, XOR_128(t64, t121)))));
        const uint64x2_t t123 = XOR_128(v116, LOAD_128(p5 + limb + VEC(i)));
        /* On to the results. */
        const uint64x2_t t124 = XOR_128(v73, t123);
        const uint64x2_t t125 = XOR_128(v110, XOR_128(t80, XOR_128(t92, XOR_128(t75, t124))));
        const uint64x2_t t126 = XOR_128(t125, XOR_128(t94, XOR_128(t97, XOR_128(v54, t120))));
        const uint64x2_t t127 = XOR_128(t103, XOR_128(t106, XOR_128(v58, t123)));
        const uint64x2_t t128 = XOR_128(t127, XOR_128(v99, XOR_128(t65, t114)));
        const uint64x2_t t129 = XOR_128(v108, XOR_128(t76, t118));
        const uint64x2_t t130 = XOR_128(t129, XOR_128(v67, XOR_128(v84, t120)));
        const uint64x2_t t131 = XOR_128(t121, XOR_128(v78, XOR_128(v89, t123))), t132 = XOR_128(v112, t124);
        STORE_128(r + limb + VEC(i), t50);
        STORE_128(r + 2 * limb + VEC(i), t57);
        STORE_128(r + 3 * limb + VEC(i), t72);
        STORE_128(r + 4 * limb + VEC(i), t88);
        STORE_128(r + 5 * limb + VEC(i), t102);
        STORE_128(r + 6 * limb + VEC(i), t115);
        STORE_128(r + 7 * limb + VEC(i), t122);
        STORE_128(r + 8 * limb + VEC(i), t126);
        STORE_128(r + 9 * limb + VEC(i), t128);
        STORE_128(r + 10 * limb + VEC(i), t130);
        STORE_128(r + 11 * limb + VEC(i), t131);
        STORE_128(r + 12 * limb + VEC(i), t132);
    }
}

/* r = a * b, of 16 words in each of 2 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_neon_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9)), t11 = XOR_128(t6, t10);
    const uint64x2_t t12 = UNPACK_HIGH_128(m8, m9);
    const uint64x2_t t13 = XOR_128(t12, t10), t14 = XOR_128(v0, v1);
    const uint64x2_t t15 = XOR_128(v2, v3);
    const uint64x2_t m16 = CLMUL_128(t14, t15, 0x00), m17 = CLMUL_128(t14, t15, 0x11);
    const uint64x2_t t18 = XOR_128(UNPACK_LOW_128(m16, m17), t11);
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t18);
    const uint64x2_t t19 = XOR_128(UNPACK_HIGH_128(m16, m17), t13);
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t v20 = LOAD_128(a + VEC(2)), v21 = LOAD_128(a + VEC(3));
    const uint64x2_t v22 = LOAD_128(b + VEC(2)), v23 = LOAD_128(b + VEC(3));
    const uint64x2_t m24 = CLMUL_128(v20, v22, 0x00), m25 = CLMUL_128(v20, v22, 0x11);
    const uint64x2_t t26 = UNPACK_LOW_128(m24, m25);
    const uint64x2_t t27 = XOR_128(t19, t26), t28 = XOR_128(t6, t27);
    const uint64x2_t t29 = UNPACK_HIGH_128(m24, m25);
    const uint64x2_t m30 = CLMUL_128(v21, v23, 0x00), m31 = CLMUL_128(v21, v23, 0x11);
    const uint64x2_t t32 = XOR_128(t29, UNPACK_LOW_128(m30, m31)), t33 = XOR_128(t26, t32);
    const uint64x2_t t34 = UNPACK_HIGH_128(m30, m31);
    const uint64x2_t t35 = XOR_128(t34, t32), t36 = XOR_128(v20, v21);
    const uint64x2_t t37 = XOR_128(v22, v23);
    const uint64x2_t m38 = CLMUL_128(t36, t37, 0x00), m39 = CLMUL_128(t36, t37, 0x11);
    const uint64x2_t t40 = XOR_128(t12, XOR_128(UNPACK_LOW_128(m38, m39), t33)), t41 = XOR_128(t18, t40);
    const uint64x2_t t42 = XOR_128(t34, t40), t43 = XOR_128(UNPACK_HIGH_128(m38, m39), t35);
    const uint64x2_t t44 = XOR_128(t43, t27);
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t45 = XOR_128(v0, v20), t46 = XOR_128(v2, v22);
    const uint64x2_t m47 = CLMUL_128(t45, t46, 0x00), m48 = CLMUL_128(t45, t46, 0x11);
    const uint64x2_t t49 = UNPACK_LOW_128(m47, m48);
    const uint64x2_t t50 = XOR_128(t49, t28);
    const uint64x2_t t51 = UNPACK_HIGH_128(m47, m48);
    const uint64x2_t t52 = XOR_128(v1, v21), t53 = XOR_128(v3, v23);
    const uint64x2_t m54 = CLMUL_128(t52, t53, 0x00), m55 = CLMUL_128(t52, t53, 0x11);
    const uint64x2_t t56 = XOR_128(t51, UNPACK_LOW_128(m54, m55)), t57 = XOR_128(t49, t56);
    const uint64x2_t t58 = UNPACK_HIGH_128(m54, m55);
    const uint64x2_t t59 = XOR_128(t58, t56), t60 = XOR_128(t58, t42);
    const uint64x2_t t61 = XOR_128(t45, t52), t62 = XOR_128(t46, t53);
    const uint64x2_t m63 = CLMUL_128(t61, t62, 0x00), m64 = CLMUL_128(t61, t62, 0x11);
    const uint64x2_t t65 = XOR_128(XOR_128(UNPACK_LOW_128(m63, m64), t57), t41);
    STORE_128(r + VEC(2), t50);
    STORE_128(r + VEC(3), t65);
    const uint64x2_t t66 = XOR_128(XOR_128(UNPACK_HIGH_128(m63, m64), t59), t44);
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t v67 = LOAD_128(a + VEC(4)), v68 = LOAD_128(a + VEC(5));
    const uint64x2_t v69 = LOAD_128(b + VEC(4)), v70 = LOAD_128(b + VEC(5));
    const uint64x2_t m71 = CLMUL_128(v67, v69, 0x00), m72 = CLMUL_128(v67, v69, 0x11);
    const uint64x2_t t73 = UNPACK_LOW_128(m71, m72);
    const uint64x2_t t74 = XOR_128(t66, t73), t75 = XOR_128(t6, t74);
    const uint64x2_t t76 = UNPACK_HIGH_128(m71, m72);
    const uint64x2_t m77 = CLMUL_128(v68, v70, 0x00), m78 = CLMUL_128(v68, v70, 0x11);
    const uint64x2_t t79 = XOR_128(t76, UNPACK_LOW_128(m77, m78)), t80 = XOR_128(t73, t79);
    const uint64x2_t t81 = UNPACK_HIGH_128(m77, m78);
    const uint64x2_t t82 = XOR_128(t81, t79), t83 = XOR_128(v67, v68);
    const uint64x2_t t84 = XOR_128(v69, v70);
    const uint64x2_t m85 = CLMUL_128(t83, t84, 0x00), m86 = CLMUL_128(t83, t84, 0x11);
    const uint64x2_t t87 = XOR_128(UNPACK_LOW_128(m85, m86), t80), t88 = XOR_128(t60, t87);
    const uint64x2_t t89 = XOR_128(t18, t88), t90 = XOR_128(UNPACK_HIGH_128(m85, m86), t82);
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t v91 = LOAD_128(a + VEC(6)), v92 = LOAD_128(a + VEC(7));
    const uint64x2_t v93 = LOAD_128(b + VEC(6)), v94 = LOAD_128(b + VEC(7));
    const uint64x2_t m95 = CLMUL_128(v91, v93, 0x00), m96 = CLMUL_128(v91, v93, 0x11);
    const uint64x2_t t97 = UNPACK_LOW_128(m95, m96);
    const uint64x2_t t98 = XOR_128(t90, t97), t99 = XOR_128(t73, t98);
    const uint64x2_t t100 = UNPACK_HIGH_128(m95, m96);
    const uint64x2_t m101 = CLMUL_128(v92, v94, 0x00), m102 = CLMUL_128(v92, v94, 0x11);
    const uint64x2_t t103 = XOR_128(t100, UNPACK_LOW_128(m101, m102)), t104 = XOR_128(t97, t103);
    const uint64x2_t t105 = UNPACK_HIGH_128(m101, m102);
    const uint64x2_t t106 = XOR_128(t105, t103), t107 = XOR_128(v91, v92);
    const uint64x2_t t108 = XOR_128(v93, v94);
    const uint64x2_t m109 = CLMUL_128(t107, t108, 0x00), m110 = CLMUL_128(t107, t108, 0x11);
    const uint64x2_t t111 = XOR_128(t81, XOR_128(UNPACK_LOW_128(m109, m110), t104));
    const uint64x2_t t112 = XOR_128(t87, t111), t113 = XOR_128(t105, t111);
    const uint64x2_t t114 = XOR_128(UNPACK_HIGH_128(m109, m110), t106), t115 = XOR_128(t114, t98);
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t116 = XOR_128(v67, v91), t117 = XOR_128(v69, v93);
    const uint64x2_t m118 = CLMUL_128(t116, t117, 0x00), m119 = CLMUL_128(t116, t117, 0x11);
    const uint64x2_t t120 = UNPACK_LOW_128(m118, m119);
    const uint64x2_t t121 = XOR_128(t43, XOR_128(t120, t99)), t122 = XOR_128(t50, t121);
    const uint64x2_t t123 = XOR_128(t114, t121);
    const uint64x2_t t124 = UNPACK_HIGH_128(m118, m119);
    const uint64x2_t t125 = XOR_128(v68, v92), t126 = XOR_128(v70, v94);
    const uint64x2_t m127 = CLMUL_128(t125, t126, 0x00), m128 = CLMUL_128(t125, t126, 0x11);
    const uint64x2_t t129 = XOR_128(t124, UNPACK_LOW_128(m127, m128)), t130 = XOR_128(t120, t129);
    const uint64x2_t t131 = UNPACK_HIGH_128(m127, m128);
    const uint64x2_t t132 = XOR_128(t131, t129), t133 = XOR_128(t131, t113);
    const uint64x2_t t134 = XOR_128(t133, t88), t135 = XOR_128(t116, t125);
    const uint64x2_t t136 = XOR_128(t117, t126);
    const uint64x2_t m137 = CLMUL_128(t135, t136, 0x00), m138 = CLMUL_128(t135, t136, 0x11);
    const uint64x2_t t139 = XOR_128(t34, XOR_128(XOR_128(UNPACK_LOW_128(m137, m138), t130), t112));
    const uint64x2_t t140 = XOR_128(t65, t139), t141 = XOR_128(t105, t139);
    const uint64x2_t t142 = XOR_128(XOR_128(UNPACK_HIGH_128(m137, m138), t132), t115);
    const uint64x2_t t143 = XOR_128(t142, t74);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t144 = XOR_128(v0, v67), t145 = XOR_128(v2, v69);
    const uint64x2_t m146 = CLMUL_128(t144, t145, 0x00), m147 = CLMUL_128(t144, t145, 0x11);
    const uint64x2_t t148 = UNPACK_LOW_128(m146, m147);
    const uint64x2_t t149 = XOR_128(t148, t75);
    STORE_128(r + VEC(4), t149);
    const uint64x2_t t150 = UNPACK_HIGH_128(m146, m147);
    const uint64x2_t t151 = XOR_128(v1, v68), t152 = XOR_128(v3, v70);
    const uint64x2_t m153 = CLMUL_128(t151, t152, 0x00), m154 = CLMUL_128(t151, t152, 0x11);
    const uint64x2_t t155 = XOR_128(t150, UNPACK_LOW_128(m153, m154)), t156 = XOR_128(t148, t155);
    const uint64x2_t t157 = UNPACK_HIGH_128(m153, m154);
    const uint64x2_t t158 = XOR_128(t157, t155), t159 = XOR_128(t144, t151);
    const uint64x2_t t160 = XOR_128(t145, t152);
    const uint64x2_t m161 = CLMUL_128(t159, t160, 0x00), m162 = CLMUL_128(t159, t160, 0x11);
    const uint64x2_t t163 = XOR_128(UNPACK_LOW_128(m161, m162), t156), t164 = XOR_128(t163, t89);
    STORE_128(r + VEC(5), t164);
    const uint64x2_t t165 = XOR_128(UNPACK_HIGH_128(m161, m162), t158);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t t166 = XOR_128(LOAD_128(a + VEC(2)), v91);
    const uint64x2_t t167 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(6)));
    const uint64x2_t m168 = CLMUL_128(t166, t167, 0x00), m169 = CLMUL_128(t166, t167, 0x11);
    const uint64x2_t t170 = UNPACK_LOW_128(m168, m169);
    const uint64x2_t t171 = XOR_128(t165, t170), t172 = XOR_128(t148, t171);
    const uint64x2_t t173 = UNPACK_HIGH_128(m168, m169);
    const uint64x2_t t174 = XOR_128(LOAD_128(a + VEC(3)), v92), t175 = XOR_128(LOAD_128(b + VEC(3)), v94);
    const uint64x2_t m176 = CLMUL_128(t174, t175, 0x00), m177 = CLMUL_128(t174, t175, 0x11);
    const uint64x2_t t178 = XOR_128(t173, UNPACK_LOW_128(m176, m177)), t179 = XOR_128(t170, t178);
    const uint64x2_t t180 = UNPACK_HIGH_128(m176, m177);
    const uint64x2_t t181 = XOR_128(t180, t178), t182 = XOR_128(t180, t141);
    const uint64x2_t t183 = XOR_128(t166, t174), t184 = XOR_128(t167, t175);
    const uint64x2_t m185 = CLMUL_128(t183, t184, 0x00), m186 = CLMUL_128(t183, t184, 0x11);
    const uint64x2_t t187 = XOR_128(t157, XOR_128(UNPACK_LOW_128(m185, m186), t179));
    const uint64x2_t t188 = XOR_128(t163, t187), t189 = XOR_128(t180, t187);
    const uint64x2_t t190 = XOR_128(UNPACK_HIGH_128(m185, m186), t181), t191 = XOR_128(t190, t171);
    const uint64x2_t t192 = XOR_128(t190, t123);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t193 = XOR_128(t144, t166), t194 = XOR_128(t145, t167);
    const uint64x2_t m195 = CLMUL_128(t193, t194, 0x00), m196 = CLMUL_128(t193, t194, 0x11);
    const uint64x2_t t197 = UNPACK_LOW_128(m195, m196);
    const uint64x2_t t198 = XOR_128(XOR_128(t197, t172), t122);
    const uint64x2_t t199 = UNPACK_HIGH_128(m195, m196);
    const uint64x2_t t200 = XOR_128(t151, t174), t201 = XOR_128(t152, t175);
    const uint64x2_t m202 = CLMUL_128(t200, t201, 0x00), m203 = CLMUL_128(t200, t201, 0x11);
    const uint64x2_t t204 = XOR_128(t199, UNPACK_LOW_128(m202, m203)), t205 = XOR_128(t197, t204);
    const uint64x2_t t206 = UNPACK_HIGH_128(m202, m203);
    const uint64x2_t t207 = XOR_128(t206, t204), t208 = XOR_128(XOR_128(t206, t189), t134);
    const uint64x2_t t209 = XOR_128(t193, t200), t210 = XOR_128(t194, t201);
    const uint64x2_t m211 = CLMUL_128(t209, t210, 0x00), m212 = CLMUL_128(t209, t210, 0x11);
    const uint64x2_t t213 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m211, m212), t205), t188), t140);
    STORE_128(r + VEC(6), t198);
    STORE_128(r + VEC(7), t213);
    const uint64x2_t t214 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m211, m212), t207), t191), t143);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t v215 = LOAD_128(a + VEC(8)), v216 = LOAD_128(a + VEC(9));
    const uint64x2_t v217 = LOAD_128(b + VEC(8)), v218 = LOAD_128(b + VEC(9));
    const uint64x2_t m219 = CLMUL_128(v215, v217, 0x00), m220 = CLMUL_128(v215, v217, 0x11);
    const uint64x2_t t221 = UNPACK_LOW_128(m219, m220);
    const uint64x2_t t222 = XOR_128(t214, t221), t223 = XOR_128(t6, t222);
    const uint64x2_t t224 = UNPACK_HIGH_128(m219, m220);
    const uint64x2_t m225 = CLMUL_128(v216, v218, 0x00), m226 = CLMUL_128(v216, v218, 0x11);
    const uint64x2_t t227 = XOR_128(t224, UNPACK_LOW_128(m225, m226)), t228 = XOR_128(t221, t227);
    const uint64x2_t t229 = UNPACK_HIGH_128(m225, m226);
    const uint64x2_t t230 = XOR_128(t229, t227), t231 = XOR_128(v215, v216);
    const uint64x2_t t232 = XOR_128(v217, v218);
    const uint64x2_t m233 = CLMUL_128(t231, t232, 0x00), m234 = CLMUL_128(t231, t232, 0x11);
    const uint64x2_t t235 = XOR_128(UNPACK_LOW_128(m233, m234), t228), t236 = XOR_128(t208, t235);
    const uint64x2_t t237 = XOR_128(t18, t236), t238 = XOR_128(UNPACK_HIGH_128(m233, m234), t230);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t v239 = LOAD_128(a + VEC(10)), v240 = LOAD_128(b + VEC(10));
    const uint64x2_t m241 = CLMUL_128(v239, v240, 0x00), m242 = CLMUL_128(v239, v240, 0x11);
    const uint64x2_t t243 = UNPACK_LOW_128(m241, m242);
    const uint64x2_t t244 = XOR_128(t238, t243), t245 = XOR_128(t221, t244);
    const uint64x2_t t246 = UNPACK_HIGH_128(m241, m242);
    const uint64x2_t v247 = LOAD_128(a + VEC(11)), v248 = LOAD_128(b + VEC(11));
    const uint64x2_t m249 = CLMUL_128(v247, v248, 0x00), m250 = CLMUL_128(v247, v248, 0x11);
    const uint64x2_t t251 = XOR_128(t246, UNPACK_LOW_128(m249, m250)), t252 = XOR_128(t243, t251);
    const uint64x2_t t253 = UNPACK_HIGH_128(m249, m250);
    const uint64x2_t t254 = XOR_128(t253, t251), t255 = XOR_128(v239, v247);
    const uint64x2_t t256 = XOR_128(v240, v248);
    const uint64x2_t m257 = CLMUL_128(t255, t256, 0x00), m258 = CLMUL_128(t255, t256, 0x11);
    const uint64x2_t t259 = XOR_128(t229, XOR_128(UNPACK_LOW_128(m257, m258), t252));
    const uint64x2_t t260 = XOR_128(t235, t259), t261 = XOR_128(t253, t259);
    const uint64x2_t t262 = XOR_128(UNPACK_HIGH_128(m257, m258), t254), t263 = XOR_128(t262, t244);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t264 = XOR_128(v215, v239), t265 = XOR_128(v217, v240);
    const uint64x2_t m266 = CLMUL_128(t264, t265, 0x00), m267 = CLMUL_128(t264, t265, 0x11);
    const uint64x2_t t268 = UNPACK_LOW_128(m266, m267);
    const uint64x2_t t269 = XOR_128(t268, t245), t270 = XOR_128(t192, t269);
    const uint64x2_t t271 = XOR_128(t50, t270);
    const uint64x2_t t272 = UNPACK_HIGH_128(m266, m267);
    const uint64x2_t t273 = XOR_128(v216, v247), t274 = XOR_128(v218, v248);
    const uint64x2_t m275 = CLMUL_128(t273, t274, 0x00), m276 = CLMUL_128(t273, t274, 0x11);
    const uint64x2_t t277 = XOR_128(t272, UNPACK_LOW_128(m275, m276)), t278 = XOR_128(t268, t277);
    const uint64x2_t t279 = UNPACK_HIGH_128(m275, m276);
    const uint64x2_t t280 = XOR_128(t279, t277), t281 = XOR_128(t279, t261);
    const uint64x2_t t282 = XOR_128(t264, t273), t283 = XOR_128(t265, t274);
    const uint64x2_t m284 = CLMUL_128(t282, t283, 0x00), m285 = CLMUL_128(t282, t283, 0x11);
    const uint64x2_t t286 = XOR_128(XOR_128(UNPACK_LOW_128(m284, m285), t278), t260);
    const uint64x2_t t287 = XOR_128(t182, t286), t288 = XOR_128(t65, t287);
    const uint64x2_t t289 = XOR_128(XOR_128(UNPACK_HIGH_128(m284, m285), t280), t263);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t v290 = LOAD_128(a + VEC(12)), v291 = LOAD_128(b + VEC(12));
    const uint64x2_t m292 = CLMUL_128(v290, v291, 0x00), m293 = CLMUL_128(v290, v291, 0x11);
    const uint64x2_t t294 = UNPACK_LOW_128(m292, m293);
    const uint64x2_t t295 = XOR_128(t289, t294), t296 = XOR_128(t221, t295);
    const uint64x2_t t297 = UNPACK_HIGH_128(m292, m293);
    const uint64x2_t v298 = LOAD_128(a + VEC(13)), v299 = LOAD_128(b + VEC(13));
    const uint64x2_t m300 = CLMUL_128(v298, v299, 0x00), m301 = CLMUL_128(v298, v299, 0x11);
    const uint64x2_t t302 = XOR_128(t297, UNPACK_LOW_128(m300, m301)), t303 = XOR_128(t294, t302);
    const uint64x2_t t304 = UNPACK_HIGH_128(m300, m301);
    const uint64x2_t t305 = XOR_128(t304, t302), t306 = XOR_128(v290, v298);
    const uint64x2_t t307 = XOR_128(v291, v299);
    const uint64x2_t m308 = CLMUL_128(t306, t307, 0x00), m309 = CLMUL_128(t306, t307, 0x11);
    const uint64x2_t t310 = XOR_128(UNPACK_LOW_128(m308, m309), t303), t311 = XOR_128(t281, t310);
    const uint64x2_t t312 = XOR_128(t235, t311), t313 = XOR_128(UNPACK_HIGH_128(m308, m309), t305);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t v314 = LOAD_128(a + VEC(14)), v315 = LOAD_128(b + VEC(14));
    const uint64x2_t m316 = CLMUL_128(v314, v315, 0x00), m317 = CLMUL_128(v314, v315, 0x11);
    const uint64x2_t t318 = UNPACK_LOW_128(m316, m317);
    const uint64x2_t t319 = XOR_128(t313, t318), t320 = XOR_128(t294, t319);
    const uint64x2_t t321 = UNPACK_HIGH_128(m316, m317);
    const uint64x2_t v322 = LOAD_128(a + VEC(15)), v323 = LOAD_128(b + VEC(15));
    const uint64x2_t m324 = CLMUL_128(v322, v323, 0x00), m325 = CLMUL_128(v322, v323, 0x11);
    const uint64x2_t t326 = XOR_128(t321, UNPACK_LOW_128(m324, m325)), t327 = XOR_128(t318, t326);
    const uint64x2_t t328 = UNPACK_HIGH_128(m324, m325);
    const uint64x2_t t329 = XOR_128(t328, t326);
    STORE_128(r + VEC(31), t328);
    const uint64x2_t t330 = XOR_128(v314, v322), t331 = XOR_128(v315, v323);
    const uint64x2_t m332 = CLMUL_128(t330, t331, 0x00), m333 = CLMUL_128(t330, t331, 0x11);
    const uint64x2_t t334 = XOR_128(t304, XOR_128(UNPACK_LOW_128(m332, m333), t327));
    const uint64x2_t t335 = XOR_128(t310, t334), t336 = XOR_128(t328, t334);
    const uint64x2_t t337 = XOR_128(UNPACK_HIGH_128(m332, m333), t329), t338 = XOR_128(t337, t319);
    STORE_128(r + VEC(30), t337);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t339 = XOR_128(v290, v314), t340 = XOR_128(v291, v315);
    const uint64x2_t m341 = CLMUL_128(t339, t340, 0x00), m342 = CLMUL_128(t339, t340, 0x11);
    const uint64x2_t t343 = UNPACK_LOW_128(m341, m342);
    const uint64x2_t t344 = XOR_128(t262, XOR_128(t343, t320)), t345 = XOR_128(t269, t344);
    const uint64x2_t t346 = XOR_128(t337, t344);
    const uint64x2_t t347 = UNPACK_HIGH_128(m341, m342);
    const uint64x2_t t348 = XOR_128(v298, v322), t349 = XOR_128(v299, v323);
    const uint64x2_t m350 = CLMUL_128(t348, t349, 0x00), m351 = CLMUL_128(t348, t349, 0x11);
    const uint64x2_t t352 = XOR_128(t347, UNPACK_LOW_128(m350, m351)), t353 = XOR_128(t343, t352);
    const uint64x2_t t354 = UNPACK_HIGH_128(m350, m351);
    const uint64x2_t t355 = XOR_128(t354, t352), t356 = XOR_128(t354, t336);
    const uint64x2_t t357 = XOR_128(t356, t311);
    STORE_128(r + VEC(29), t356);
    const uint64x2_t t358 = XOR_128(t339, t348), t359 = XOR_128(t340, t349);
    const uint64x2_t m360 = CLMUL_128(t358, t359, 0x00), m361 = CLMUL_128(t358, t359, 0x11);
    const uint64x2_t t362 = XOR_128(t253, XOR_128(XOR_128(UNPACK_LOW_128(m360, m361), t353), t335));
    const uint64x2_t t363 = XOR_128(t286, t362), t364 = XOR_128(t328, t362);
    const uint64x2_t t365 = XOR_128(XOR_128(UNPACK_HIGH_128(m360, m361), t355), t338);
    const uint64x2_t t366 = XOR_128(t365, t295);
    STORE_128(r + VEC(28), t365);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t367 = XOR_128(v215, v290), t368 = XOR_128(v217, v291);
    const uint64x2_t m369 = CLMUL_128(t367, t368, 0x00), m370 = CLMUL_128(t367, t368, 0x11);
    const uint64x2_t t371 = UNPACK_LOW_128(m369, m370);
    const uint64x2_t t372 = XOR_128(t142, XOR_128(t371, t296)), t373 = XOR_128(t149, t372);
    const uint64x2_t t374 = XOR_128(t365, t372);
    const uint64x2_t t375 = UNPACK_HIGH_128(m369, m370);
    const uint64x2_t t376 = XOR_128(v216, v298);
    const uint64x2_t v377 = LOAD_128(b + VEC(9));
    const uint64x2_t t378 = XOR_128(v377, v299);
    const uint64x2_t m379 = CLMUL_128(t376, t378, 0x00), m380 = CLMUL_128(t376, t378, 0x11);
    const uint64x2_t t381 = XOR_128(t375, UNPACK_LOW_128(m379, m380)), t382 = XOR_128(t371, t381);
    const uint64x2_t t383 = UNPACK_HIGH_128(m379, m380);
    const uint64x2_t t384 = XOR_128(t383, t381), t385 = XOR_128(t367, t376);
    const uint64x2_t t386 = XOR_128(t368, t378);
    const uint64x2_t m387 = CLMUL_128(t385, t386, 0x00), m388 = CLMUL_128(t385, t386, 0x11);
    const uint64x2_t t389 = XOR_128(UNPACK_LOW_128(m387, m388), t382);
    const uint64x2_t t390 = XOR_128(t133, XOR_128(t389, t312)), t391 = XOR_128(t164, t390);
    const uint64x2_t t392 = XOR_128(t356, t390), t393 = XOR_128(UNPACK_HIGH_128(m387, m388), t384);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t v394 = LOAD_128(a + VEC(10));
    const uint64x2_t t395 = XOR_128(v394, v314);
    const uint64x2_t v396 = LOAD_128(b + VEC(10));
    const uint64x2_t t397 = XOR_128(v396, LOAD_128(b + VEC(14)));
    const uint64x2_t m398 = CLMUL_128(t395, t397, 0x00), m399 = CLMUL_128(t395, t397, 0x11);
    const uint64x2_t t400 = UNPACK_LOW_128(m398, m399);
    const uint64x2_t t401 = XOR_128(t393, t400), t402 = XOR_128(t371, t401);
    const uint64x2_t t403 = UNPACK_HIGH_128(m398, m399);
    const uint64x2_t v404 = LOAD_128(a + VEC(11));
    const uint64x2_t t405 = XOR_128(v404, v322);
    const uint64x2_t v406 = LOAD_128(b + VEC(11));
    const uint64x2_t t407 = XOR_128(v406, v323);
    const uint64x2_t m408 = CLMUL_128(t405, t407, 0x00), m409 = CLMUL_128(t405, t407, 0x11);
    const uint64x2_t t410 = XOR_128(t403, UNPACK_LOW_128(m408, m409)), t411 = XOR_128(t400, t410);
    const uint64x2_t t412 = UNPACK_HIGH_128(m408, m409);
    const uint64x2_t t413 = XOR_128(t412, t410), t414 = XOR_128(t412, t364);
    const uint64x2_t t415 = XOR_128(t414, t287);
    STORE_128(r + VEC(27), t414);
    const uint64x2_t t416 = XOR_128(t395, t405), t417 = XOR_128(t397, t407);
    const uint64x2_t m418 = CLMUL_128(t416, t417, 0x00), m419 = CLMUL_128(t416, t417, 0x11);
    const uint64x2_t t420 = XOR_128(t383, XOR_128(UNPACK_LOW_128(m418, m419), t411));
    const uint64x2_t t421 = XOR_128(t389, t420), t422 = XOR_128(t412, t420);
    const uint64x2_t t423 = XOR_128(UNPACK_HIGH_128(m418, m419), t413), t424 = XOR_128(t423, t401);
    const uint64x2_t t425 = XOR_128(t423, t346), t426 = XOR_128(t425, t270);
    STORE_128(r + VEC(26), t425);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t427 = XOR_128(t367, t395), t428 = XOR_128(t368, t397);
    const uint64x2_t m429 = CLMUL_128(t427, t428, 0x00), m430 = CLMUL_128(t427, t428, 0x11);
    const uint64x2_t t431 = UNPACK_LOW_128(m429, m430);
    const uint64x2_t t432 = XOR_128(t114, XOR_128(XOR_128(t431, t402), t345)), t433 = XOR_128(t198, t432);
    const uint64x2_t t434 = XOR_128(t337, t432);
    const uint64x2_t t435 = UNPACK_HIGH_128(m429, m430);
    const uint64x2_t t436 = XOR_128(t376, t405), t437 = XOR_128(t378, t407);
    const uint64x2_t m438 = CLMUL_128(t436, t437, 0x00), m439 = CLMUL_128(t436, t437, 0x11);
    const uint64x2_t t440 = XOR_128(t435, UNPACK_LOW_128(m438, m439)), t441 = XOR_128(t431, t440);
    const uint64x2_t t442 = UNPACK_HIGH_128(m438, m439);
    const uint64x2_t t443 = XOR_128(t442, t440), t444 = XOR_128(XOR_128(t442, t422), t357);
    const uint64x2_t t445 = XOR_128(t444, t236);
    STORE_128(r + VEC(25), t444);
    const uint64x2_t t446 = XOR_128(t427, t436), t447 = XOR_128(t428, t437);
    const uint64x2_t m448 = CLMUL_128(t446, t447, 0x00), m449 = CLMUL_128(t446, t447, 0x11);
    const uint64x2_t t450 = XOR_128(t105, XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m448, m449), t441), t421), t363));
    const uint64x2_t t451 = XOR_128(t213, t450), t452 = XOR_128(t328, t450);
    const uint64x2_t t453 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m448, m449), t443), t424), t366);
    const uint64x2_t t454 = XOR_128(t453, t222);
    STORE_128(r + VEC(24), t453);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t v455 = LOAD_128(a + VEC(1));
    const uint64x2_t t456 = XOR_128(LOAD_128(a), v215);
    const uint64x2_t v457 = LOAD_128(b + VEC(1));
    const uint64x2_t t458 = XOR_128(LOAD_128(b), v217);
    const uint64x2_t m459 = CLMUL_128(t456, t458, 0x00), m460 = CLMUL_128(t456, t458, 0x11);
    const uint64x2_t t461 = UNPACK_LOW_128(m459, m460);
    STORE_128(r + VEC(8), XOR_128(t461, t223));
    const uint64x2_t t462 = UNPACK_HIGH_128(m459, m460);
    const uint64x2_t t463 = XOR_128(v455, v216), t464 = XOR_128(v457, v377);
    const uint64x2_t m465 = CLMUL_128(t463, t464, 0x00), m466 = CLMUL_128(t463, t464, 0x11);
    const uint64x2_t t467 = XOR_128(t462, UNPACK_LOW_128(m465, m466)), t468 = XOR_128(t461, t467);
    const uint64x2_t t469 = UNPACK_HIGH_128(m465, m466);
    const uint64x2_t t470 = XOR_128(t469, t467), t471 = XOR_128(t456, t463);
    const uint64x2_t t472 = XOR_128(t458, t464);
    const uint64x2_t m473 = CLMUL_128(t471, t472, 0x00), m474 = CLMUL_128(t471, t472, 0x11);
    const uint64x2_t t475 = XOR_128(UNPACK_LOW_128(m473, m474), t468);
    STORE_128(r + VEC(9), XOR_128(t475, t237));
    const uint64x2_t t476 = XOR_128(UNPACK_HIGH_128(m473, m474), t470);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t t477 = XOR_128(LOAD_128(a + VEC(2)), v394);
    const uint64x2_t t478 = XOR_128(LOAD_128(b + VEC(2)), v396);
    const uint64x2_t m479 = CLMUL_128(t477, t478, 0x00), m480 = CLMUL_128(t477, t478, 0x11);
    const uint64x2_t t481 = UNPACK_LOW_128(m479, m480);
    const uint64x2_t t482 = XOR_128(t476, t481), t483 = XOR_128(t461, t482);
    const uint64x2_t t484 = UNPACK_HIGH_128(m479, m480);
    const uint64x2_t t485 = XOR_128(LOAD_128(a + VEC(3)), v404);
    const uint64x2_t t486 = XOR_128(LOAD_128(b + VEC(3)), v406);
    const uint64x2_t m487 = CLMUL_128(t485, t486, 0x00), m488 = CLMUL_128(t485, t486, 0x11);
    const uint64x2_t t489 = XOR_128(t484, UNPACK_LOW_128(m487, m488)), t490 = XOR_128(t481, t489);
    const uint64x2_t t491 = UNPACK_HIGH_128(m487, m488);
    const uint64x2_t t492 = XOR_128(t491, t489), t493 = XOR_128(t477, t485);
    const uint64x2_t t494 = XOR_128(t478, t486);
    const uint64x2_t m495 = CLMUL_128(t493, t494, 0x00), m496 = CLMUL_128(t493, t494, 0x11);
    const uint64x2_t t497 = XOR_128(t469, XOR_128(UNPACK_LOW_128(m495, m496), t490));
    const uint64x2_t t498 = XOR_128(t475, t497), t499 = XOR_128(t491, t497);
    const uint64x2_t t500 = XOR_128(UNPACK_HIGH_128(m495, m496), t492), t501 = XOR_128(t500, t482);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t502 = XOR_128(t456, t477), t503 = XOR_128(t458, t478);
    const uint64x2_t m504 = CLMUL_128(t502, t503, 0x00), m505 = CLMUL_128(t502, t503, 0x11);
    const uint64x2_t t506 = UNPACK_LOW_128(m504, m505);
    const uint64x2_t t507 = XOR_128(t506, t483);
    STORE_128(r + VEC(10), XOR_128(t507, t271));
    const uint64x2_t t508 = UNPACK_HIGH_128(m504, m505);
    const uint64x2_t t509 = XOR_128(t463, t485), t510 = XOR_128(t464, t486);
    const uint64x2_t m511 = CLMUL_128(t509, t510, 0x00), m512 = CLMUL_128(t509, t510, 0x11);
    const uint64x2_t t513 = XOR_128(t508, UNPACK_LOW_128(m511, m512)), t514 = XOR_128(t506, t513);
    const uint64x2_t t515 = UNPACK_HIGH_128(m511, m512);
    const uint64x2_t t516 = XOR_128(t515, t513), t517 = XOR_128(t515, t499);
    const uint64x2_t t518 = XOR_128(t502, t509), t519 = XOR_128(t503, t510);
    const uint64x2_t m520 = CLMUL_128(t518, t519, 0x00), m521 = CLMUL_128(t518, t519, 0x11);
    const uint64x2_t t522 = XOR_128(XOR_128(UNPACK_LOW_128(m520, m521), t514), t498);
    STORE_128(r + VEC(11), XOR_128(t522, t288));
    const uint64x2_t t523 = XOR_128(XOR_128(UNPACK_HIGH_128(m520, m521), t516), t501);
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t t524 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(12)));
    const uint64x2_t t525 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(12)));
    const uint64x2_t m526 = CLMUL_128(t524, t525, 0x00), m527 = CLMUL_128(t524, t525, 0x11);
    const uint64x2_t t528 = UNPACK_LOW_128(m526, m527);
    const uint64x2_t t529 = XOR_128(t523, t528), t530 = XOR_128(t461, t529);
    const uint64x2_t t531 = UNPACK_HIGH_128(m526, m527);
    const uint64x2_t t532 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(13)));
    const uint64x2_t t533 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(13)));
    const uint64x2_t m534 = CLMUL_128(t532, t533, 0x00), m535 = CLMUL_128(t532, t533, 0x11);
    const uint64x2_t t536 = XOR_128(t531, UNPACK_LOW_128(m534, m535)), t537 = XOR_128(t528, t536);
    const uint64x2_t t538 = UNPACK_HIGH_128(m534, m535);
    const uint64x2_t t539 = XOR_128(t538, t536), t540 = XOR_128(t524, t532);
    const uint64x2_t t541 = XOR_128(t525, t533);
    const uint64x2_t m542 = CLMUL_128(t540, t541, 0x00), m543 = CLMUL_128(t540, t541, 0x11);
    const uint64x2_t t544 = XOR_128(UNPACK_LOW_128(m542, m543), t537), t545 = XOR_128(t517, t544);
    const uint64x2_t t546 = XOR_128(t475, t545), t547 = XOR_128(UNPACK_HIGH_128(m542, m543), t539);
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t t548 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(14)));
    const uint64x2_t t549 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(14)));
    const uint64x2_t m550 = CLMUL_128(t548, t549, 0x00), m551 = CLMUL_128(t548, t549, 0x11);
    const uint64x2_t t552 = UNPACK_LOW_128(m550, m551);
    const uint64x2_t t553 = XOR_128(t547, t552), t554 = XOR_128(t528, t553);
    const uint64x2_t t555 = UNPACK_HIGH_128(m550, m551);
    const uint64x2_t t556 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(15)));
    const uint64x2_t t557 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(15)));
    const uint64x2_t m558 = CLMUL_128(t556, t557, 0x00), m559 = CLMUL_128(t556, t557, 0x11);
    const uint64x2_t t560 = XOR_128(t555, UNPACK_LOW_128(m558, m559)), t561 = XOR_128(t552, t560);
    const uint64x2_t t562 = UNPACK_HIGH_128(m558, m559);
    const uint64x2_t t563 = XOR_128(t562, t560);
    STORE_128(r + VEC(23), XOR_128(t562, t452));
    const uint64x2_t t564 = XOR_128(t548, t556), t565 = XOR_128(t549, t557);
    const uint64x2_t m566 = CLMUL_128(t564, t565, 0x00), m567 = CLMUL_128(t564, t565, 0x11);
    const uint64x2_t t568 = XOR_128(t538, XOR_128(UNPACK_LOW_128(m566, m567), t561));
    const uint64x2_t t569 = XOR_128(t544, t568), t570 = XOR_128(t562, t568);
    const uint64x2_t t571 = XOR_128(UNPACK_HIGH_128(m566, m567), t563), t572 = XOR_128(t571, t553);
    STORE_128(r + VEC(22), XOR_128(t571, t434));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t573 = XOR_128(t524, t548), t574 = XOR_128(t525, t549);
    const uint64x2_t m575 = CLMUL_128(t573, t574, 0x00), m576 = CLMUL_128(t573, t574, 0x11);
    const uint64x2_t t577 = UNPACK_LOW_128(m575, m576);
    const uint64x2_t t578 = XOR_128(t500, XOR_128(t577, t554)), t579 = XOR_128(t507, t578);
    const uint64x2_t t580 = XOR_128(t571, t578);
    const uint64x2_t t581 = UNPACK_HIGH_128(m575, m576);
    const uint64x2_t t582 = XOR_128(t532, t556), t583 = XOR_128(t533, t557);
    const uint64x2_t m584 = CLMUL_128(t582, t583, 0x00), m585 = CLMUL_128(t582, t583, 0x11);
    const uint64x2_t t586 = XOR_128(t581, UNPACK_LOW_128(m584, m585)), t587 = XOR_128(t577, t586);
    const uint64x2_t t588 = UNPACK_HIGH_128(m584, m585);
    const uint64x2_t t589 = XOR_128(t588, t586), t590 = XOR_128(t588, t570);
    const uint64x2_t t591 = XOR_128(t590, t545);
    STORE_128(r + VEC(21), XOR_128(t590, t392));
    const uint64x2_t t592 = XOR_128(t573, t582), t593 = XOR_128(t574, t583);
    const uint64x2_t m594 = CLMUL_128(t592, t593, 0x00), m595 = CLMUL_128(t592, t593, 0x11);
    const uint64x2_t t596 = XOR_128(t491, XOR_128(XOR_128(UNPACK_LOW_128(m594, m595), t587), t569));
    const uint64x2_t t597 = XOR_128(t522, t596), t598 = XOR_128(t562, t596);
    const uint64x2_t t599 = XOR_128(XOR_128(UNPACK_HIGH_128(m594, m595), t589), t572);
    const uint64x2_t t600 = XOR_128(t599, t529);
    STORE_128(r + VEC(20), XOR_128(t599, t374));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t601 = XOR_128(t456, t524), t602 = XOR_128(t458, t525);
    const uint64x2_t m603 = CLMUL_128(t601, t602, 0x00), m604 = CLMUL_128(t601, t602, 0x11);
    const uint64x2_t t605 = UNPACK_LOW_128(m603, m604);
    STORE_128(r + VEC(12), XOR_128(XOR_128(t605, t530), t373));
    const uint64x2_t t606 = UNPACK_HIGH_128(m603, m604);
    const uint64x2_t t607 = XOR_128(t463, t532), t608 = XOR_128(t464, t533);
    const uint64x2_t m609 = CLMUL_128(t607, t608, 0x00), m610 = CLMUL_128(t607, t608, 0x11);
    const uint64x2_t t611 = XOR_128(t606, UNPACK_LOW_128(m609, m610)), t612 = XOR_128(t605, t611);
    const uint64x2_t t613 = UNPACK_HIGH_128(m609, m610);
    const uint64x2_t t614 = XOR_128(t613, t611), t615 = XOR_128(t601, t607);
    const uint64x2_t t616 = XOR_128(t602, t608);
    const uint64x2_t m617 = CLMUL_128(t615, t616, 0x00), m618 = CLMUL_128(t615, t616, 0x11);
    const uint64x2_t t619 = XOR_128(UNPACK_LOW_128(m617, m618), t612);
    STORE_128(r + VEC(13), XOR_128(XOR_128(t619, t546), t391));
    const uint64x2_t t620 = XOR_128(UNPACK_HIGH_128(m617, m618), t614);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t t621 = XOR_128(t477, t548), t622 = XOR_128(t478, t549);
    const uint64x2_t m623 = CLMUL_128(t621, t622, 0x00), m624 = CLMUL_128(t621, t622, 0x11);
    const uint64x2_t t625 = UNPACK_LOW_128(m623, m624);
    const uint64x2_t t626 = XOR_128(t620, t625), t627 = XOR_128(t605, t626);
    const uint64x2_t t628 = UNPACK_HIGH_128(m623, m624);
    const uint64x2_t t629 = XOR_128(t485, t556), t630 = XOR_128(t486, t557);
    const uint64x2_t m631 = CLMUL_128(t629, t630, 0x00), m632 = CLMUL_128(t629, t630, 0x11);
    const uint64x2_t t633 = XOR_128(t628, UNPACK_LOW_128(m631, m632)), t634 = XOR_128(t625, t633);
    const uint64x2_t t635 = UNPACK_HIGH_128(m631, m632);
    const uint64x2_t t636 = XOR_128(t635, t633), t637 = XOR_128(XOR_128(t635, t598), t415);
    const uint64x2_t t638 = XOR_128(t621, t629), t639 = XOR_128(t622, t630);
    const uint64x2_t m640 = CLMUL_128(t638, t639, 0x00), m641 = CLMUL_128(t638, t639, 0x11);
    const uint64x2_t t642 = XOR_128(t613, XOR_128(UNPACK_LOW_128(m640, m641), t634));
    const uint64x2_t t643 = XOR_128(t619, t642), t644 = XOR_128(t635, t642);
    const uint64x2_t t645 = XOR_128(UNPACK_HIGH_128(m640, m641), t636), t646 = XOR_128(t645, t626);
    const uint64x2_t t647 = XOR_128(XOR_128(t645, t580), t426);
    STORE_128(r + VEC(19), t637);
    STORE_128(r + VEC(18), t647);
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t648 = XOR_128(t601, t621), t649 = XOR_128(t602, t622);
    const uint64x2_t m650 = CLMUL_128(t648, t649, 0x00), m651 = CLMUL_128(t648, t649, 0x11);
    const uint64x2_t t652 = UNPACK_LOW_128(m650, m651);
    const uint64x2_t t653 = XOR_128(XOR_128(XOR_128(t652, t627), t579), t433);
    const uint64x2_t t654 = UNPACK_HIGH_128(m650, m651);
    const uint64x2_t t655 = XOR_128(t607, t629), t656 = XOR_128(t608, t630);
    const uint64x2_t m657 = CLMUL_128(t655, t656, 0x00), m658 = CLMUL_128(t655, t656, 0x11);
    const uint64x2_t t659 = XOR_128(t654, UNPACK_LOW_128(m657, m658)), t660 = XOR_128(t652, t659);
    const uint64x2_t t661 = UNPACK_HIGH_128(m657, m658);
    const uint64x2_t t662 = XOR_128(t661, t659), t663 = XOR_128(XOR_128(XOR_128(t661, t644), t591), t445);
    const uint64x2_t t664 = XOR_128(t648, t655), t665 = XOR_128(t649, t656);
    const uint64x2_t m666 = CLMUL_128(t664, t665, 0x00), m667 = CLMUL_128(t664, t665, 0x11);
    const uint64x2_t t668 = XOR_128(XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m666, m667), t660), t643), t597), t451);
    STORE_128(r + VEC(14), t653);
    STORE_128(r + VEC(15), t668);
    const uint64x2_t t669 = XOR_128(XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m666, m667), t662), t646), t600), t454);
    STORE_128(r + VEC(17), t663);
    STORE_128(r + VEC(16), t669);
}

/* r = a * b, of 15 words in each of 2 lanes, by K3 > K5, in registers. r is 30 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike3_neon_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t21 = XOR_128(t6, t20);
    const uint64x2_t t22 = UNPACK_HIGH_128(m17, m18);
    /* Sub-product p0/p3, of 1 vector, by S. */
    const uint64x2_t m23 = CLMUL_128(v14, v16, 0x00), m24 = CLMUL_128(v14, v16, 0x11);
    const uint64x2_t t25 = XOR_128(t22, UNPACK_LOW_128(m23, m24)), t26 = XOR_128(t19, t25);
    const uint64x2_t t27 = XOR_128(t11, t26);
    const uint64x2_t t28 = UNPACK_HIGH_128(m23, m24);
    /* Sub-product p0/p4, of 1 vector, by S. */
    const uint64x2_t v29 = LOAD_128(a + VEC(4)), v30 = LOAD_128(a + VEC(5));
    const uint64x2_t v31 = LOAD_128(b + VEC(4)), v32 = LOAD_128(b + VEC(5));
    const uint64x2_t m33 = CLMUL_128(v29, v31, 0x00), m34 = CLMUL_128(v29, v31, 0x11);
    const uint64x2_t t35 = XOR_128(t28, UNPACK_LOW_128(m33, m34)), t36 = XOR_128(t25, t35);
    const uint64x2_t t37 = XOR_128(t6, XOR_128(t20, t36));
    const uint64x2_t t38 = UNPACK_HIGH_128(m33, m34);
    const uint64x2_t t39 = XOR_128(t38, t35), t40 = XOR_128(t10, XOR_128(t26, t39));
    const uint64x2_t t41 = XOR_128(t25, t39), t42 = XOR_128(t19, XOR_128(t38, t36));
    /* Sub-product p0/p01, of 1 vector, by S. */
    const uint64x2_t t43 = XOR_128(v0, v1), t44 = XOR_128(v2, v3);
    const uint64x2_t m45 = CLMUL_128(t43, t44, 0x00), m46 = CLMUL_128(t43, t44, 0x11);
    const uint64x2_t t47 = XOR_128(UNPACK_LOW_128(m45, m46), t11);
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t47);
    const uint64x2_t t48 = XOR_128(UNPACK_HIGH_128(m45, m46), t21);
    /* Sub-product p0/p02, of 1 vector, by S. */
    const uint64x2_t t49 = XOR_128(v0, v13), t50 = XOR_128(v2, v15);
    const uint64x2_t m51 = CLMUL_128(t49, t50, 0x00), m52 = CLMUL_128(t49, t50, 0x11);
    const uint64x2_t t53 = XOR_128(UNPACK_LOW_128(m51, m52), t48);
    const uint64x2_t t54 = XOR_128(UNPACK_HIGH_128(m51, m52), t27);
    /* Sub-product p0/p03, of 1 vector, by S. */
    const uint64x2_t t55 = XOR_128(v0, v14), t56 = XOR_128(v2, v16);
    const uint64x2_t m57 = CLMUL_128(t55, t56, 0x00), m58 = CLMUL_128(t55, t56, 0x11);
    const uint64x2_t t59 = XOR_128(UNPACK_LOW_128(m57, m58), t54);
    const uint64x2_t t60 = XOR_128(UNPACK_HIGH_128(m57, m58), t37);
    /* Sub-product p0/p04, of 1 vector, by S. */
    const uint64x2_t t61 = XOR_128(v0, v29), t62 = XOR_128(v2, v31);
    const uint64x2_t m63 = CLMUL_128(t61, t62, 0x00), m64 = CLMUL_128(t61, t62, 0x11);
    const uint64x2_t t65 = XOR_128(UNPACK_LOW_128(m63, m64), t60);
    const uint64x2_t t66 = XOR_128(UNPACK_HIGH_128(m63, m64), t40);
    /* Sub-product p0/p12, of 1 vector, by S. */
    const uint64x2_t t67 = XOR_128(v1, v13), t68 = XOR_128(v3, v15);
    const uint64x2_t m69 = CLMUL_128(t67, t68, 0x00), m70 = CLMUL_128(t67, t68, 0x11);
    const uint64x2_t t71 = XOR_128(UNPACK_LOW_128(m69, m70), t59);
    STORE_128(r + VEC(2), t53);
    STORE_128(r + VEC(3), t71);
    const uint64x2_t t72 = XOR_128(UNPACK_HIGH_128(m69, m70), t65);
    /* Sub-product p0/p13, of 1 vector, by S. */
    const uint64x2_t t73 = XOR_128(v1, v14), t74 = XOR_128(v3, v16);
    const uint64x2_t m75 = CLMUL_128(t73, t74, 0x00), m76 = CLMUL_128(t73, t74, 0x11);
    const uint64x2_t t77 = XOR_128(UNPACK_LOW_128(m75, m76), t72);
    STORE_128(r + VEC(4), t77);
    const uint64x2_t t78 = XOR_128(UNPACK_HIGH_128(m75, m76), t66);
    /* Sub-product p0/p14, of 1 vector, by S. */
    const uint64x2_t t79 = XOR_128(v1, v29), t80 = XOR_128(v3, v31);
    const uint64x2_t m81 = CLMUL_128(t79, t80, 0x00), m82 = CLMUL_128(t79, t80, 0x11);
    const uint64x2_t t83 = XOR_128(UNPACK_LOW_128(m81, m82), t78);
    const uint64x2_t t84 = XOR_128(UNPACK_HIGH_128(m81, m82), t42);
    /* Sub-product p0/p23, of 1 vector, by S. */
    const uint64x2_t t85 = XOR_128(v13, v14), t86 = XOR_128(v15, v16);
    const uint64x2_t m87 = CLMUL_128(t85, t86, 0x00), m88 = CLMUL_128(t85, t86, 0x11);
    const uint64x2_t t89 = XOR_128(UNPACK_LOW_128(m87, m88), t83);
    const uint64x2_t t90 = XOR_128(UNPACK_HIGH_128(m87, m88), t84);
    /* Sub-product p0/p24, of 1 vector, by S. */
    const uint64x2_t t91 = XOR_128(v13, v29), t92 = XOR_128(v15, v31);
    const uint64x2_t m93 = CLMUL_128(t91, t92, 0x00), m94 = CLMUL_128(t91, t92, 0x11);
    const uint64x2_t t95 = XOR_128(UNPACK_LOW_128(m93, m94), t90);
    const uint64x2_t t96 = XOR_128(UNPACK_HIGH_128(m93, m94), t41);
    /* Sub-product p0/p34, of 1 vector, by S. */
    const uint64x2_t t97 = XOR_128(v14, v29), t98 = XOR_128(v16, v31);
    const uint64x2_t m99 = CLMUL_128(t97, t98, 0x00), m100 = CLMUL_128(t97, t98, 0x11);
    const uint64x2_t t101 = XOR_128(UNPACK_LOW_128(m99, m100), t96);
    const uint64x2_t t102 = XOR_128(UNPACK_HIGH_128(m99, m100), t39);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const uint64x2_t m103 = CLMUL_128(v30, v32, 0x00), m104 = CLMUL_128(v30, v32, 0x11);
    const uint64x2_t t105 = UNPACK_LOW_128(m103, m104);
    const uint64x2_t t106 = XOR_128(t89, t105), t107 = XOR_128(t6, t106);
    const uint64x2_t t108 = UNPACK_HIGH_128(m103, m104);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const uint64x2_t v109 = LOAD_128(a + VEC(6)), v110 = LOAD_128(a + VEC(7));
    const uint64x2_t v111 = LOAD_128(b + VEC(6)), v112 = LOAD_128(b + VEC(7));
    const uint64x2_t m113 = CLMUL_128(v109, v111, 0x00), m114 = CLMUL_128(v109, v111, 0x11);
    const uint64x2_t t115 = XOR_128(t108, UNPACK_LOW_128(m113, m114)), t116 = XOR_128(t105, t115);
    const uint64x2_t t117 = UNPACK_HIGH_128(m113, m114);
    /* Sub-product p1/p2, of 1 vector, by S. */
    const uint64x2_t m118 = CLMUL_128(v110, v112, 0x00), m119 = CLMUL_128(v110, v112, 0x11);
    const uint64x2_t t120 = XOR_128(t117, UNPACK_LOW_128(m118, m119)), t121 = XOR_128(t115, t120);
    const uint64x2_t t122 = XOR_128(t105, t121);
    const uint64x2_t t123 = UNPACK_HIGH_128(m118, m119);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const uint64x2_t v124 = LOAD_128(a + VEC(8)), v125 = LOAD_128(b + VEC(8));
    const uint64x2_t m126 = CLMUL_128(v124, v125, 0x00), m127 = CLMUL_128(v124, v125, 0x11);
    const uint64x2_t t128 = XOR_128(t123, UNPACK_LOW_128(m126, m127)), t129 = XOR_128(t120, t128);
    const uint64x2_t t130 = XOR_128(t116, t129);
    const uint64x2_t t131 = UNPACK_HIGH_128(m126, m127);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const uint64x2_t v132 = LOAD_128(a + VEC(9)), v133 = LOAD_128(b + VEC(9));
    const uint64x2_t m134 = CLMUL_128(v132, v133, 0x00), m135 = CLMUL_128(v132, v133, 0x11);
    const uint64x2_t t136 = XOR_128(t131, UNPACK_LOW_128(m134, m135)), t137 = XOR_128(t128, t136);
    const uint64x2_t t138 = XOR_128(t105, XOR_128(t121, t137));
    const uint64x2_t t139 = UNPACK_HIGH_128(m134, m135);
    const uint64x2_t t140 = XOR_128(t139, t136), t141 = XOR_128(t115, XOR_128(t129, t140));
    const uint64x2_t t142 = XOR_128(t128, t140), t143 = XOR_128(t120, XOR_128(t139, t137));
    /* Sub-product p1/p01, of 1 vector, by S. */
    const uint64x2_t t144 = XOR_128(v30, v109), t145 = XOR_128(v32, v111);
    const uint64x2_t m146 = CLMUL_128(t144, t145, 0x00), m147 = CLMUL_128(t144, t145, 0x11);
    const uint64x2_t t148 = XOR_128(t95, XOR_128(UNPACK_LOW_128(m146, m147), t116));
    const uint64x2_t t149 = XOR_128(t47, t148), t150 = XOR_128(UNPACK_HIGH_128(m146, m147), t122);
    /* Sub-product p1/p02, of 1 vector, by S. */
    const uint64x2_t t151 = XOR_128(v30, v110), t152 = XOR_128(v32, v112);
    const uint64x2_t m153 = CLMUL_128(t151, t152, 0x00), m154 = CLMUL_128(t151, t152, 0x11);
    const uint64x2_t t155 = XOR_128(t101, XOR_128(UNPACK_LOW_128(m153, m154), t150));
    const uint64x2_t t156 = XOR_128(t53, t155), t157 = XOR_128(UNPACK_HIGH_128(m153, m154), t130);
    /* Sub-product p1/p03, of 1 vector, by S. */
    const uint64x2_t t158 = XOR_128(v30, v124), t159 = XOR_128(v32, v125);
    const uint64x2_t m160 = CLMUL_128(t158, t159, 0x00), m161 = CLMUL_128(t158, t159, 0x11);
    const uint64x2_t t162 = XOR_128(UNPACK_LOW_128(m160, m161), t157);
    const uint64x2_t t163 = XOR_128(UNPACK_HIGH_128(m160, m161), t138);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const uint64x2_t t164 = XOR_128(v30, v132), t165 = XOR_128(v32, v133);
    const uint64x2_t m166 = CLMUL_128(t164, t165, 0x00), m167 = CLMUL_128(t164, t165, 0x11);
    const uint64x2_t t168 = XOR_128(UNPACK_LOW_128(m166, m167), t163);
    const uint64x2_t t169 = XOR_128(UNPACK_HIGH_128(m166, m167), t141);
    /* Sub-product p1/p12, of 1 vector, by S. */
    const uint64x2_t t170 = XOR_128(v109, v110), t171 = XOR_128(v111, v112);
    const uint64x2_t m172 = CLMUL_128(t170, t171, 0x00), m173 = CLMUL_128(t170, t171, 0x11);
    const uint64x2_t t174 = XOR_128(t102, XOR_128(UNPACK_LOW_128(m172, m173), t162));
    const uint64x2_t t175 = XOR_128(t71, t174), t176 = XOR_128(UNPACK_HIGH_128(m172, m173), t168);
    /* Sub-product p1/p13, of 1 vector, by S. */
    const uint64x2_t t177 = XOR_128(v109, v124), t178 = XOR_128(v111, v125);
    const uint64x2_t m179 = CLMUL_128(t177, t178, 0x00), m180 = CLMUL_128(t177, t178, 0x11);
    const uint64x2_t t181 = XOR_128(t38, XOR_128(UNPACK_LOW_128(m179, m180), t176));
    const uint64x2_t t182 = XOR_128(t77, t181), t183 = XOR_128(UNPACK_HIGH_128(m179, m180), t169);
    /* Sub-product p1/p14, of 1 vector, by S. */
    const uint64x2_t t184 = XOR_128(v109, v132), t185 = XOR_128(v111, v133);
    const uint64x2_t m186 = CLMUL_128(t184, t185, 0x00), m187 = CLMUL_128(t184, t185, 0x11);
    const uint64x2_t t188 = XOR_128(UNPACK_LOW_128(m186, m187), t183);
    const uint64x2_t t189 = XOR_128(UNPACK_HIGH_128(m186, m187), t143);
    /* Sub-product p1/p23, of 1 vector, by S. */
    const uint64x2_t t190 = XOR_128(v110, v124), t191 = XOR_128(v112, v125);
    const uint64x2_t m192 = CLMUL_128(t190, t191, 0x00), m193 = CLMUL_128(t190, t191, 0x11);
    const uint64x2_t t194 = XOR_128(UNPACK_LOW_128(m192, m193), t188);
    const uint64x2_t t195 = XOR_128(UNPACK_HIGH_128(m192, m193), t189);
    /* Sub-product p1/p24, of 1 vector, by S. */
    const uint64x2_t t196 = XOR_128(v110, v132), t197 = XOR_128(v112, v133);
    const uint64x2_t m198 = CLMUL_128(t196, t197, 0x00), m199 = CLMUL_128(t196, t197, 0x11);
    const uint64x2_t t200 = XOR_128(UNPACK_LOW_128(m198, m199), t195);
    const uint64x2_t t201 = XOR_128(UNPACK_HIGH_128(m198, m199), t142);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const uint64x2_t t202 = XOR_128(v124, v132), t203 = XOR_128(v125, v133);
    const uint64x2_t m204 = CLMUL_128(t202, t203, 0x00), m205 = CLMUL_128(t202, t203, 0x11);
    const uint64x2_t t206 = XOR_128(UNPACK_LOW_128(m204, m205), t201);
    const uint64x2_t t207 = XOR_128(UNPACK_HIGH_128(m204, m205), t140);
    /* Sub-product p2/p0, of 1 vector, by S. */
    const uint64x2_t v208 = LOAD_128(a + VEC(10)), v209 = LOAD_128(a + VEC(11));
    const uint64x2_t v210 = LOAD_128(b + VEC(10)), v211 = LOAD_128(b + VEC(11));
    const uint64x2_t m212 = CLMUL_128(v208, v210, 0x00), m213 = CLMUL_128(v208, v210, 0x11);
    const uint64x2_t t214 = UNPACK_LOW_128(m212, m213);
    const uint64x2_t t215 = XOR_128(t194, t214), t216 = XOR_128(t6, XOR_128(t106, t215));
    const uint64x2_t t217 = UNPACK_HIGH_128(m212, m213);
    /* Sub-product p2/p1, of 1 vector, by S. */
    const uint64x2_t m218 = CLMUL_128(v209, v211, 0x00), m219 = CLMUL_128(v209, v211, 0x11);
    const uint64x2_t t220 = XOR_128(t217, UNPACK_LOW_128(m218, m219)), t221 = XOR_128(t214, t220);
    const uint64x2_t t222 = UNPACK_HIGH_128(m218, m219);
    /* Sub-product p2/p2, of 1 vector, by S. */
    const uint64x2_t v223 = LOAD_128(a + VEC(12)), v224 = LOAD_128(b + VEC(12));
    const uint64x2_t m225 = CLMUL_128(v223, v224, 0x00), m226 = CLMUL_128(v223, v224, 0x11);
    const uint64x2_t t227 = XOR_128(t222, UNPACK_LOW_128(m225, m226)), t228 = XOR_128(t220, t227);
    const uint64x2_t t229 = XOR_128(t214, t228);
    const uint64x2_t t230 = UNPACK_HIGH_128(m225, m226);
    /* Sub-product p2/p3, of 1 vector, by S. */
    const uint64x2_t v231 = LOAD_128(a + VEC(13)), v232 = LOAD_128(b + VEC(13));
    const uint64x2_t m233 = CLMUL_128(v231, v232, 0x00), m234 = CLMUL_128(v231, v232, 0x11);
    const uint64x2_t t235 = XOR_128(t230, UNPACK_LOW_128(m233, m234)), t236 = XOR_128(t227, t235);
    const uint64x2_t t237 = XOR_128(t221, t236);
    const uint64x2_t t238 = UNPACK_HIGH_128(m233, m234);
    /* Sub-product p2/p4, of 1 vector, by S. */
    const uint64x2_t v239 = LOAD_128(a + VEC(14)), v240 = LOAD_128(b + VEC(14));
    const uint64x2_t m241 = CLMUL_128(v239, v240, 0x00), m242 = CLMUL_128(v239, v240, 0x11);
    const uint64x2_t t243 = XOR_128(t238, UNPACK_LOW_128(m241, m242)), t244 = XOR_128(t235, t243);
    const uint64x2_t t245 = XOR_128(t214, XOR_128(t228, t244));
    const uint64x2_t t246 = UNPACK_HIGH_128(m241, m242);
    const uint64x2_t t247 = XOR_128(t246, t243), t248 = XOR_128(t220, XOR_128(t236, t247));
    const uint64x2_t t249 = XOR_128(t235, t247), t250 = XOR_128(t227, XOR_128(t246, t244));
    STORE_128(r + VEC(29), t246);
    /* Sub-product p2/p01, of 1 vector, by S. */
    const uint64x2_t t251 = XOR_128(v208, v209), t252 = XOR_128(v210, v211);
    const uint64x2_t m253 = CLMUL_128(t251, t252, 0x00), m254 = CLMUL_128(t251, t252, 0x11);
    const uint64x2_t t255 = XOR_128(t200, XOR_128(UNPACK_LOW_128(m253, m254), t221));
    const uint64x2_t t256 = XOR_128(t47, XOR_128(t148, t255));
    const uint64x2_t t257 = XOR_128(UNPACK_HIGH_128(m253, m254), t229);
    /* Sub-product p2/p02, of 1 vector, by S. */
    const uint64x2_t t258 = XOR_128(v208, v223), t259 = XOR_128(v210, v224);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR_128(t206, XOR_128(UNPACK_LOW_128(m260, m261), t257));
    const uint64x2_t t263 = XOR_128(t53, XOR_128(t155, t262));
    const uint64x2_t t264 = XOR_128(UNPACK_HIGH_128(m260, m261), t237);
    /* Sub-product p2/p03, of 1 vector, by S. */
    const uint64x2_t t265 = XOR_128(v208, v231), t266 = XOR_128(v210, v232);
    const uint64x2_t m267 = CLMUL_128(t265, t266, 0x00), m268 = CLMUL_128(t265, t266, 0x11);
    const uint64x2_t t269 = XOR_128(UNPACK_LOW_128(m267, m268), t264);
    const uint64x2_t t270 = XOR_128(UNPACK_HIGH_128(m267, m268), t245);
    /* Sub-product p2/p04, of 1 vector, by S. */
    const uint64x2_t t271 = XOR_128(v208, v239), t272 = XOR_128(v210, v240);
    const uint64x2_t m273 = CLMUL_128(t271, t272, 0x00), m274 = CLMUL_128(t271, t272, 0x11);
    const uint64x2_t t275 = XOR_128(UNPACK_LOW_128(m273, m274), t270);
    const uint64x2_t t276 = XOR_128(UNPACK_HIGH_128(m273, m274), t248);
    /* Sub-product p2/p12, of 1 vector, by S. */
    const uint64x2_t t277 = XOR_128(v209, v223), t278 = XOR_128(v211, v224);
    const uint64x2_t m279 = CLMUL_128(t277, t278, 0x00), m280 = CLMUL_128(t277, t278, 0x11);
    const uint64x2_t t281 = XOR_128(t207, XOR_128(UNPACK_LOW_128(m279, m280), t269));
    const uint64x2_t t282 = XOR_128(t71, XOR_128(t174, t281));
    const uint64x2_t t283 = XOR_128(UNPACK_HIGH_128(m279, m280), t275);
    /* Sub-product p2/p13, of 1 vector, by S. */
    const uint64x2_t t284 = XOR_128(v209, v231), t285 = XOR_128(v211, v232);
    const uint64x2_t m286 = CLMUL_128(t284, t285, 0x00), m287 = CLMUL_128(t284, t285, 0x11);
    const uint64x2_t t288 = XOR_128(t139, XOR_128(UNPACK_LOW_128(m286, m287), t283));
    const uint64x2_t t289 = XOR_128(t77, XOR_128(t181, t288)), t290 = XOR_128(t246, t288);
    const uint64x2_t t291 = XOR_128(t181, t290), t292 = XOR_128(UNPACK_HIGH_128(m286, m287), t276);
    /* Sub-product p2/p14, of 1 vector, by S. */
    const uint64x2_t t293 = XOR_128(v209, v239), t294 = XOR_128(v211, v240);
    const uint64x2_t m295 = CLMUL_128(t293, t294, 0x00), m296 = CLMUL_128(t293, t294, 0x11);
    const uint64x2_t t297 = XOR_128(UNPACK_LOW_128(m295, m296), t292);
    const uint64x2_t t298 = XOR_128(UNPACK_HIGH_128(m295, m296), t250);
    /* Sub-product p2/p23, of 1 vector, by S. */
    const uint64x2_t t299 = XOR_128(v223, v231), t300 = XOR_128(v224, v232);
    const uint64x2_t m301 = CLMUL_128(t299, t300, 0x00), m302 = CLMUL_128(t299, t300, 0x11);
    const uint64x2_t t303 = XOR_128(UNPACK_LOW_128(m301, m302), t297), t304 = XOR_128(t303, t215);
    const uint64x2_t t305 = XOR_128(t106, t304);
    STORE_128(r + VEC(25), t303);
    const uint64x2_t t306 = XOR_128(UNPACK_HIGH_128(m301, m302), t298);
    /* Sub-product p2/p24, of 1 vector, by S. */
    const uint64x2_t t307 = XOR_128(v223, v239), t308 = XOR_128(v224, v240);
    const uint64x2_t m309 = CLMUL_128(t307, t308, 0x00), m310 = CLMUL_128(t307, t308, 0x11);
    const uint64x2_t t311 = XOR_128(UNPACK_LOW_128(m309, m310), t306), t312 = XOR_128(t311, t255);
    const uint64x2_t t313 = XOR_128(t148, t312);
    STORE_128(r + VEC(26), t311);
    const uint64x2_t t314 = XOR_128(UNPACK_HIGH_128(m309, m310), t249);
    /* Sub-product p2/p34, of 1 vector, by S. */
    const uint64x2_t t315 = XOR_128(v231, v239), t316 = XOR_128(v232, v240);
    const uint64x2_t m317 = CLMUL_128(t315, t316, 0x00), m318 = CLMUL_128(t315, t316, 0x11);
    const uint64x2_t t319 = XOR_128(UNPACK_LOW_128(m317, m318), t314), t320 = XOR_128(t319, t262);
    const uint64x2_t t321 = XOR_128(t155, t320), t322 = XOR_128(UNPACK_HIGH_128(m317, m318), t247);
    const uint64x2_t t323 = XOR_128(t322, t281), t324 = XOR_128(t174, t323);
    STORE_128(r + VEC(27), t319);
    STORE_128(r + VEC(28), t322);
    /* Sub-product p01/p0, of 1 vector, by S. */
    const uint64x2_t v325 = LOAD_128(a), v326 = LOAD_128(a + VEC(1));
    const uint64x2_t v327 = LOAD_128(a + VEC(6));
    const uint64x2_t t328 = XOR_128(v325, LOAD_128(a + VEC(5)));
    const uint64x2_t v329 = LOAD_128(b);
    const uint64x2_t t330 = XOR_128(v329, LOAD_128(b + VEC(5)));
    const uint64x2_t m331 = CLMUL_128(t328, t330, 0x00), m332 = CLMUL_128(t328, t330, 0x11);
    const uint64x2_t t333 = UNPACK_LOW_128(m331, m332);
    STORE_128(r + VEC(5), XOR_128(t333, t107));
    const uint64x2_t t334 = UNPACK_HIGH_128(m331, m332);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const uint64x2_t t335 = XOR_128(v326, v327);
    const uint64x2_t t336 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(6)));
    const uint64x2_t m337 = CLMUL_128(t335, t336, 0x00), m338 = CLMUL_128(t335, t336, 0x11);
    const uint64x2_t t339 = XOR_128(t334, UNPACK_LOW_128(m337, m338)), t340 = XOR_128(t333, t339);
    const uint64x2_t t341 = UNPACK_HIGH_128(m337, m338);
    /* Sub-product p01/p2, of 1 vector, by S. */
    const uint64x2_t t342 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(7)));
    const uint64x2_t t343 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(7)));
    const uint64x2_t m344 = CLMUL_128(t342, t343, 0x00), m345 = CLMUL_128(t342, t343, 0x11);
    const uint64x2_t t346 = XOR_128(t341, UNPACK_LOW_128(m344, m345)), t347 = XOR_128(t339, t346);
    const uint64x2_t t348 = XOR_128(t333, t347);
    const uint64x2_t t349 = UNPACK_HIGH_128(m344, m345);
    /* Sub-product p01/p3, of 1 vector, by S. */
    const uint64x2_t t350 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(8)));
    const uint64x2_t t351 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(8)));
    const uint64x2_t m352 = CLMUL_128(t350, t351, 0x00), m353 = CLMUL_128(t350, t351, 0x11);
    const uint64x2_t t354 = XOR_128(t349, UNPACK_LOW_128(m352, m353)), t355 = XOR_128(t346, t354);
    const uint64x2_t t356 = XOR_128(t340, t355);
    const uint64x2_t t357 = UNPACK_HIGH_128(m352, m353);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const uint64x2_t t358 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(9)));
    const uint64x2_t t359 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(9)));
    const uint64x2_t m360 = CLMUL_128(t358, t359, 0x00), m361 = CLMUL_128(t358, t359, 0x11);
    const uint64x2_t t362 = XOR_128(t357, UNPACK_LOW_128(m360, m361)), t363 = XOR_128(t354, t362);
    const uint64x2_t t364 = XOR_128(t333, XOR_128(t347, t363));
    const uint64x2_t t365 = UNPACK_HIGH_128(m360, m361);
    const uint64x2_t t366 = XOR_128(t365, t362), t367 = XOR_128(t339, XOR_128(t355, t366));
    const uint64x2_t t368 = XOR_128(t354, t366), t369 = XOR_128(t346, XOR_128(t365, t363));
    const uint64x2_t t370 = XOR_128(t365, t289);
    /* Sub-product p01/p01, of 1 vector, by S. */
    const uint64x2_t t371 = XOR_128(t328, t335), t372 = XOR_128(t330, t336);
    const uint64x2_t m373 = CLMUL_128(t371, t372, 0x00), m374 = CLMUL_128(t371, t372, 0x11);
    STORE_128(r + VEC(6), XOR_128(XOR_128(UNPACK_LOW_128(m373, m374), t340), t149));
    const uint64x2_t t375 = XOR_128(UNPACK_HIGH_128(m373, m374), t348);
    /* Sub-product p01/p02, of 1 vector, by S. */
    const uint64x2_t t376 = XOR_128(t328, t342), t377 = XOR_128(t330, t343);
    const uint64x2_t m378 = CLMUL_128(t376, t377, 0x00), m379 = CLMUL_128(t376, t377, 0x11);
    STORE_128(r + VEC(7), XOR_128(XOR_128(UNPACK_LOW_128(m378, m379), t375), t156));
    const uint64x2_t t380 = XOR_128(UNPACK_HIGH_128(m378, m379), t356);
    /* Sub-product p01/p03, of 1 vector, by S. */
    const uint64x2_t t381 = XOR_128(t328, t350), t382 = XOR_128(t330, t351);
    const uint64x2_t m383 = CLMUL_128(t381, t382, 0x00), m384 = CLMUL_128(t381, t382, 0x11);
    const uint64x2_t t385 = XOR_128(UNPACK_LOW_128(m383, m384), t380);
    const uint64x2_t t386 = XOR_128(UNPACK_HIGH_128(m383, m384), t364);
    /* Sub-product p01/p04, of 1 vector, by S. */
    const uint64x2_t t387 = XOR_128(t328, t358), t388 = XOR_128(t330, t359);
    const uint64x2_t m389 = CLMUL_128(t387, t388, 0x00), m390 = CLMUL_128(t387, t388, 0x11);
    const uint64x2_t t391 = XOR_128(UNPACK_LOW_128(m389, m390), t386);
    const uint64x2_t t392 = XOR_128(UNPACK_HIGH_128(m389, m390), t367);
    /* Sub-product p01/p12, of 1 vector, by S. */
    const uint64x2_t t393 = XOR_128(t335, t342), t394 = XOR_128(t336, t343);
    const uint64x2_t m395 = CLMUL_128(t393, t394, 0x00), m396 = CLMUL_128(t393, t394, 0x11);
    STORE_128(r + VEC(8), XOR_128(XOR_128(UNPACK_LOW_128(m395, m396), t385), t175));
    const uint64x2_t t397 = XOR_128(UNPACK_HIGH_128(m395, m396), t391);
    /* Sub-product p01/p13, of 1 vector, by S. */
    const uint64x2_t t398 = XOR_128(t335, t350), t399 = XOR_128(t336, t351);
    const uint64x2_t m400 = CLMUL_128(t398, t399, 0x00), m401 = CLMUL_128(t398, t399, 0x11);
    STORE_128(r + VEC(9), XOR_128(XOR_128(UNPACK_LOW_128(m400, m401), t397), t182));
    const uint64x2_t t402 = XOR_128(UNPACK_HIGH_128(m400, m401), t392);
    /* Sub-product p01/p14, of 1 vector, by S. */
    const uint64x2_t t403 = XOR_128(t335, t358), t404 = XOR_128(t336, t359);
    const uint64x2_t m405 = CLMUL_128(t403, t404, 0x00), m406 = CLMUL_128(t403, t404, 0x11);
    const uint64x2_t t407 = XOR_128(UNPACK_LOW_128(m405, m406), t402);
    const uint64x2_t t408 = XOR_128(UNPACK_HIGH_128(m405, m406), t369);
    /* Sub-product p01/p23, of 1 vector, by S. */
    const uint64x2_t t409 = XOR_128(t342, t350), t410 = XOR_128(t343, t351);
    const uint64x2_t m411 = CLMUL_128(t409, t410, 0x00), m412 = CLMUL_128(t409, t410, 0x11);
    const uint64x2_t t413 = XOR_128(XOR_128(UNPACK_LOW_128(m411, m412), t407), t216);
    const uint64x2_t t414 = XOR_128(UNPACK_HIGH_128(m411, m412), t408);
    /* Sub-product p01/p24, of 1 vector, by S. */
    const uint64x2_t t415 = XOR_128(t342, t358), t416 = XOR_128(t343, t359);
    const uint64x2_t m417 = CLMUL_128(t415, t416, 0x00), m418 = CLMUL_128(t415, t416, 0x11);
    const uint64x2_t t419 = XOR_128(XOR_128(UNPACK_LOW_128(m417, m418), t414), t256);
    const uint64x2_t t420 = XOR_128(UNPACK_HIGH_128(m417, m418), t368);
    /* Sub-product p01/p34, of 1 vector, by S. */
    const uint64x2_t t421 = XOR_128(t350, t358), t422 = XOR_128(t351, t359);
    const uint64x2_t m423 = CLMUL_128(t421, t422, 0x00), m424 = CLMUL_128(t421, t422, 0x11);
    const uint64x2_t t425 = XOR_128(XOR_128(UNPACK_LOW_128(m423, m424), t420), t263);
    const uint64x2_t t426 = XOR_128(XOR_128(UNPACK_HIGH_128(m423, m424), t366), t282);
    /* Sub-product p02/p0, of 1 vector, by S. */
    const uint64x2_t t427 = XOR_128(v325, v208);
    const uint64x2_t v428 = LOAD_128(b + VEC(10));
    const uint64x2_t t429 = XOR_128(v329, v428);
    const uint64x2_t m430 = CLMUL_128(t427, t429, 0x00), m431 = CLMUL_128(t427, t429, 0x11);
    const uint64x2_t t432 = UNPACK_LOW_128(m430, m431);
    STORE_128(r + VEC(10), XOR_128(t432, t413));
    const uint64x2_t t433 = UNPACK_HIGH_128(m430, m431);
    /* Sub-product p02/p1, of 1 vector, by S. */
    const uint64x2_t v434 = LOAD_128(a + VEC(1)), v435 = LOAD_128(a + VEC(2));
    const uint64x2_t v436 = LOAD_128(a + VEC(11)), v437 = LOAD_128(a + VEC(12));
    const uint64x2_t t438 = XOR_128(v434, v436);
    const uint64x2_t v439 = LOAD_128(b + VEC(2)), v440 = LOAD_128(b + VEC(12));
    const uint64x2_t t441 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(11)));
    const uint64x2_t m442 = CLMUL_128(t438, t441, 0x00), m443 = CLMUL_128(t438, t441, 0x11);
    const uint64x2_t t444 = XOR_128(t433, UNPACK_LOW_128(m442, m443)), t445 = XOR_128(t432, t444);
    const uint64x2_t t446 = UNPACK_HIGH_128(m442, m443);
    /* Sub-product p02/p2, of 1 vector, by S. */
    const uint64x2_t t447 = XOR_128(v435, v437), t448 = XOR_128(v439, v440);
    const uint64x2_t m449 = CLMUL_128(t447, t448, 0x00), m450 = CLMUL_128(t447, t448, 0x11);
    const uint64x2_t t451 = XOR_128(t446, UNPACK_LOW_128(m449, m450)), t452 = XOR_128(t444, t451);
    const uint64x2_t t453 = XOR_128(t432, t452);
    const uint64x2_t t454 = UNPACK_HIGH_128(m449, m450);
    /* Sub-product p02/p3, of 1 vector, by S. */
    const uint64x2_t t455 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(13)));
    const uint64x2_t t456 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(13)));
    const uint64x2_t m457 = CLMUL_128(t455, t456, 0x00), m458 = CLMUL_128(t455, t456, 0x11);
    const uint64x2_t t459 = XOR_128(t454, UNPACK_LOW_128(m457, m458)), t460 = XOR_128(t451, t459);
    const uint64x2_t t461 = XOR_128(t445, t460);
    const uint64x2_t t462 = UNPACK_HIGH_128(m457, m458);
    /* Sub-product p02/p4, of 1 vector, by S. */
    const uint64x2_t t463 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(14)));
    const uint64x2_t t464 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(14)));
    const uint64x2_t m465 = CLMUL_128(t463, t464, 0x00), m466 = CLMUL_128(t463, t464, 0x11);
    const uint64x2_t t467 = XOR_128(t462, UNPACK_LOW_128(m465, m466)), t468 = XOR_128(t459, t467);
    const uint64x2_t t469 = XOR_128(t432, XOR_128(t452, t468));
    const uint64x2_t t470 = UNPACK_HIGH_128(m465, m466);
    const uint64x2_t t471 = XOR_128(t470, t467), t472 = XOR_128(t444, XOR_128(t460, t471));
    const uint64x2_t t473 = XOR_128(t459, t471), t474 = XOR_128(t451, XOR_128(t470, t468));
    const uint64x2_t t475 = XOR_128(t470, t291);
    /* Sub-product p02/p01, of 1 vector, by S. */
    const uint64x2_t t476 = XOR_128(t427, t438), t477 = XOR_128(t429, t441);
    const uint64x2_t m478 = CLMUL_128(t476, t477, 0x00), m479 = CLMUL_128(t476, t477, 0x11);
    STORE_128(r + VEC(11), XOR_128(XOR_128(UNPACK_LOW_128(m478, m479), t445), t419));
    const uint64x2_t t480 = XOR_128(UNPACK_HIGH_128(m478, m479), t453);
    /* Sub-product p02/p02, of 1 vector, by S. */
    const uint64x2_t t481 = XOR_128(t427, t447), t482 = XOR_128(t429, t448);
    const uint64x2_t m483 = CLMUL_128(t481, t482, 0x00), m484 = CLMUL_128(t481, t482, 0x11);
    STORE_128(r + VEC(12), XOR_128(XOR_128(UNPACK_LOW_128(m483, m484), t480), t425));
    const uint64x2_t t485 = XOR_128(UNPACK_HIGH_128(m483, m484), t461);
    /* Sub-product p02/p03, of 1 vector, by S. */
    const uint64x2_t t486 = XOR_128(t427, t455), t487 = XOR_128(t429, t456);
    const uint64x2_t m488 = CLMUL_128(t486, t487, 0x00), m489 = CLMUL_128(t486, t487, 0x11);
    const uint64x2_t t490 = XOR_128(UNPACK_LOW_128(m488, m489), t485);
    const uint64x2_t t491 = XOR_128(UNPACK_HIGH_128(m488, m489), t469);
    /* Sub-product p02/p04, of 1 vector, by S. */
    const uint64x2_t t492 = XOR_128(t427, t463), t493 = XOR_128(t429, t464);
    const uint64x2_t m494 = CLMUL_128(t492, t493, 0x00), m495 = CLMUL_128(t492, t493, 0x11);
    const uint64x2_t t496 = XOR_128(UNPACK_LOW_128(m494, m495), t491);
    const uint64x2_t t497 = XOR_128(UNPACK_HIGH_128(m494, m495), t472);
    /* Sub-product p02/p12, of 1 vector, by S. */
    const uint64x2_t t498 = XOR_128(t438, t447), t499 = XOR_128(t441, t448);
    const uint64x2_t m500 = CLMUL_128(t498, t499, 0x00), m501 = CLMUL_128(t498, t499, 0x11);
    STORE_128(r + VEC(13), XOR_128(XOR_128(UNPACK_LOW_128(m500, m501), t490), t426));
    const uint64x2_t t502 = XOR_128(UNPACK_HIGH_128(m500, m501), t496);
    /* Sub-product p02/p13, of 1 vector, by S. */
    const uint64x2_t t503 = XOR_128(t438, t455), t504 = XOR_128(t441, t456);
    const uint64x2_t m505 = CLMUL_128(t503, t504, 0x00), m506 = CLMUL_128(t503, t504, 0x11);
    const uint64x2_t t507 = XOR_128(XOR_128(UNPACK_LOW_128(m505, m506), t502), t370);
    const uint64x2_t t508 = XOR_128(UNPACK_HIGH_128(m505, m506), t497);
    /* Sub-product p02/p14, of 1 vector, by S. */
    const uint64x2_t t509 = XOR_128(t438, t463), t510 = XOR_128(t441, t464);
    const uint64x2_t m511 = CLMUL_128(t509, t510, 0x00), m512 = CLMUL_128(t509, t510, 0x11);
    const uint64x2_t t513 = XOR_128(UNPACK_LOW_128(m511, m512), t508);
    const uint64x2_t t514 = XOR_128(UNPACK_HIGH_128(m511, m512), t474);
    /* Sub-product p02/p23, of 1 vector, by S. */
    const uint64x2_t t515 = XOR_128(t447, t455), t516 = XOR_128(t448, t456);
    const uint64x2_t m517 = CLMUL_128(t515, t516, 0x00), m518 = CLMUL_128(t515, t516, 0x11);
    const uint64x2_t t519 = XOR_128(XOR_128(UNPACK_LOW_128(m517, m518), t513), t305);
    const uint64x2_t t520 = XOR_128(UNPACK_HIGH_128(m517, m518), t514);
    /* Sub-product p02/p24, of 1 vector, by S. */
    const uint64x2_t t521 = XOR_128(t447, t463), t522 = XOR_128(t448, t464);
    const uint64x2_t m523 = CLMUL_128(t521, t522, 0x00), m524 = CLMUL_128(t521, t522, 0x11);
    const uint64x2_t t525 = XOR_128(XOR_128(UNPACK_LOW_128(m523, m524), t520), t313);
    const uint64x2_t t526 = XOR_128(UNPACK_HIGH_128(m523, m524), t473);
    /* Sub-product p02/p34, of 1 vector, by S. */
    const uint64x2_t t527 = XOR_128(t455, t463), t528 = XOR_128(t456, t464);
    const uint64x2_t m529 = CLMUL_128(t527, t528, 0x00), m530 = CLMUL_128(t527, t528, 0x11);
    const uint64x2_t t531 = XOR_128(XOR_128(UNPACK_LOW_128(m529, m530), t526), t321);
    const uint64x2_t t532 = XOR_128(XOR_128(UNPACK_HIGH_128(m529, m530), t471), t324);
    /* Sub-product p12/p0, of 1 vector, by S. */
    const uint64x2_t t533 = XOR_128(LOAD_128(a + VEC(5)), v208);
    const uint64x2_t t534 = XOR_128(LOAD_128(b + VEC(5)), v428);
    const uint64x2_t m535 = CLMUL_128(t533, t534, 0x00), m536 = CLMUL_128(t533, t534, 0x11);
    const uint64x2_t t537 = UNPACK_LOW_128(m535, m536);
    const uint64x2_t t538 = XOR_128(t537, t519);
    STORE_128(r + VEC(14), t507);
    STORE_128(r + VEC(15), t538);
    const uint64x2_t t539 = UNPACK_HIGH_128(m535, m536);
    /* Sub-product p12/p1, of 1 vector, by S. */
    const uint64x2_t v540 = LOAD_128(a + VEC(7));
    const uint64x2_t t541 = XOR_128(LOAD_128(a + VEC(6)), v436);
    const uint64x2_t v542 = LOAD_128(b + VEC(7)), v543 = LOAD_128(b + VEC(12));
    const uint64x2_t t544 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(11)));
    const uint64x2_t m545 = CLMUL_128(t541, t544, 0x00), m546 = CLMUL_128(t541, t544, 0x11);
    const uint64x2_t t547 = XOR_128(t539, UNPACK_LOW_128(m545, m546)), t548 = XOR_128(t537, t547);
    const uint64x2_t t549 = UNPACK_HIGH_128(m545, m546);
    /* Sub-product p12/p2, of 1 vector, by S. */
    const uint64x2_t v550 = LOAD_128(a + VEC(13));
    const uint64x2_t t551 = XOR_128(v540, LOAD_128(a + VEC(12))), t552 = XOR_128(v542, v543);
    const uint64x2_t m553 = CLMUL_128(t551, t552, 0x00), m554 = CLMUL_128(t551, t552, 0x11);
    const uint64x2_t t555 = XOR_128(t549, UNPACK_LOW_128(m553, m554)), t556 = XOR_128(t547, t555);
    const uint64x2_t t557 = XOR_128(t537, t556);
    const uint64x2_t t558 = UNPACK_HIGH_128(m553, m554);
    /* Sub-product p12/p3, of 1 vector, by S. */
    const uint64x2_t t559 = XOR_128(LOAD_128(a + VEC(8)), v550);
    const uint64x2_t v560 = LOAD_128(b + VEC(9));
    const uint64x2_t t561 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(13)));
    const uint64x2_t m562 = CLMUL_128(t559, t561, 0x00), m563 = CLMUL_128(t559, t561, 0x11);
    const uint64x2_t t564 = XOR_128(t558, UNPACK_LOW_128(m562, m563)), t565 = XOR_128(t555, t564);
    const uint64x2_t t566 = XOR_128(t548, t565);
    const uint64x2_t t567 = UNPACK_HIGH_128(m562, m563);
    /* Sub-product p12/p4, of 1 vector, by S. */
    const uint64x2_t t568 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(14)));
    const uint64x2_t t569 = XOR_128(v560, LOAD_128(b + VEC(14)));
    const uint64x2_t m570 = CLMUL_128(t568, t569, 0x00), m571 = CLMUL_128(t568, t569, 0x11);
    const uint64x2_t t572 = XOR_128(t567, UNPACK_LOW_128(m570, m571)), t573 = XOR_128(t564, t572);
    const uint64x2_t t574 = XOR_128(t537, XOR_128(t556, t573));
    const uint64x2_t t575 = UNPACK_HIGH_128(m570, m571);
    const uint64x2_t t576 = XOR_128(t575, t572), t577 = XOR_128(t547, XOR_128(t565, t576));
    const uint64x2_t t578 = XOR_128(t564, t576), t579 = XOR_128(t555, XOR_128(t575, t573));
    STORE_128(r + VEC(24), XOR_128(t575, t290));
    /* Sub-product p12/p01, of 1 vector, by S. */
    const uint64x2_t t580 = XOR_128(t533, t541), t581 = XOR_128(t534, t544);
    const uint64x2_t m582 = CLMUL_128(t580, t581, 0x00), m583 = CLMUL_128(t580, t581, 0x11);
    const uint64x2_t t584 = XOR_128(XOR_128(UNPACK_LOW_128(m582, m583), t548), t525);
    const uint64x2_t t585 = XOR_128(UNPACK_HIGH_128(m582, m583), t557);
    /* Sub-product p12/p02, of 1 vector, by S. */
    const uint64x2_t t586 = XOR_128(t533, t551), t587 = XOR_128(t534, t552);
    const uint64x2_t m588 = CLMUL_128(t586, t587, 0x00), m589 = CLMUL_128(t586, t587, 0x11);
    const uint64x2_t t590 = XOR_128(XOR_128(UNPACK_LOW_128(m588, m589), t585), t531);
    STORE_128(r + VEC(16), t584);
    STORE_128(r + VEC(17), t590);
    const uint64x2_t t591 = XOR_128(UNPACK_HIGH_128(m588, m589), t566);
    /* Sub-product p12/p03, of 1 vector, by S. */
    const uint64x2_t t592 = XOR_128(t533, t559), t593 = XOR_128(t534, t561);
    const uint64x2_t m594 = CLMUL_128(t592, t593, 0x00), m595 = CLMUL_128(t592, t593, 0x11);
    const uint64x2_t t596 = XOR_128(UNPACK_LOW_128(m594, m595), t591);
    const uint64x2_t t597 = XOR_128(UNPACK_HIGH_128(m594, m595), t574);
    /* Sub-product p12/p04, of 1 vector, by S. */
    const uint64x2_t t598 = XOR_128(t533, t568), t599 = XOR_128(t534, t569);
    const uint64x2_t m600 = CLMUL_128(t598, t599, 0x00), m601 = CLMUL_128(t598, t599, 0x11);
    const uint64x2_t t602 = XOR_128(UNPACK_LOW_128(m600, m601), t597);
    const uint64x2_t t603 = XOR_128(UNPACK_HIGH_128(m600, m601), t577);
    /* Sub-product p12/p12, of 1 vector, by S. */
    const uint64x2_t t604 = XOR_128(t541, t551), t605 = XOR_128(t544, t552);
    const uint64x2_t m606 = CLMUL_128(t604, t605, 0x00), m607 = CLMUL_128(t604, t605, 0x11);
    const uint64x2_t t608 = XOR_128(XOR_128(UNPACK_LOW_128(m606, m607), t596), t532);
    const uint64x2_t t609 = XOR_128(UNPACK_HIGH_128(m606, m607), t602);
    /* Sub-product p12/p13, of 1 vector, by S. */
    const uint64x2_t t610 = XOR_128(t541, t559), t611 = XOR_128(t544, t561);
    const uint64x2_t m612 = CLMUL_128(t610, t611, 0x00), m613 = CLMUL_128(t610, t611, 0x11);
    const uint64x2_t t614 = XOR_128(XOR_128(UNPACK_LOW_128(m612, m613), t609), t475);
    STORE_128(r + VEC(18), t608);
    STORE_128(r + VEC(19), t614);
    const uint64x2_t t615 = XOR_128(UNPACK_HIGH_128(m612, m613), t603);
    /* Sub-product p12/p14, of 1 vector, by S. */
    const uint64x2_t t616 = XOR_128(t541, t568), t617 = XOR_128(t544, t569);
    const uint64x2_t m618 = CLMUL_128(t616, t617, 0x00), m619 = CLMUL_128(t616, t617, 0x11);
    const uint64x2_t t620 = XOR_128(UNPACK_LOW_128(m618, m619), t615);
    const uint64x2_t t621 = XOR_128(UNPACK_HIGH_128(m618, m619), t579);
    /* Sub-product p12/p23, of 1 vector, by S. */
    const uint64x2_t t622 = XOR_128(t551, t559), t623 = XOR_128(t552, t561);
    const uint64x2_t m624 = CLMUL_128(t622, t623, 0x00), m625 = CLMUL_128(t622, t623, 0x11);
    const uint64x2_t t626 = XOR_128(XOR_128(UNPACK_LOW_128(m624, m625), t620), t304);
    const uint64x2_t t627 = XOR_128(UNPACK_HIGH_128(m624, m625), t621);
    /* Sub-product p12/p24, of 1 vector, by S. */
    const uint64x2_t t628 = XOR_128(t551, t568), t629 = XOR_128(t552, t569);
    const uint64x2_t m630 = CLMUL_128(t628, t629, 0x00), m631 = CLMUL_128(t628, t629, 0x11);
    const uint64x2_t t632 = XOR_128(XOR_128(UNPACK_LOW_128(m630, m631), t627), t312);
    STORE_128(r + VEC(20), t626);
    STORE_128(r + VEC(21), t632);
    const uint64x2_t t633 = XOR_128(UNPACK_HIGH_128(m630, m631), t578);
    /* Sub-product p12/p34, of 1 vector, by S. */
    const uint64x2_t t634 = XOR_128(t559, t568), t635 = XOR_128(t561, t569);
    const uint64x2_t m636 = CLMUL_128(t634, t635, 0x00), m637 = CLMUL_128(t634, t635, 0x11);
    const uint64x2_t t638 = XOR_128(XOR_128(UNPACK_LOW_128(m636, m637), t633), t320);
    const uint64x2_t t639 = XOR_128(XOR_128(UNPACK_HIGH_128(m636, m637), t576), t323);
    STORE_128(r + VEC(22), t638);
    STORE_128(r + VEC(23), t639);
}

/* r = a * b, of 14 words in each of 2 lanes, by K3 > {5: K5, 4 2: K2}, in registers. r is 28 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_neon_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t21 = XOR_128(t6, t20);
    const uint64x2_t t22 = UNPACK_HIGH_128(m17, m18);
    /* Sub-product p0/p3, of 1 vector, by S. */
    const uint64x2_t m23 = CLMUL_128(v14, v16, 0x00), m24 = CLMUL_128(v14, v16, 0x11);
    const uint64x2_t t25 = XOR_128(t22, UNPACK_LOW_128(m23, m24)), t26 = XOR_128(t19, t25);
    const uint64x2_t t27 = XOR_128(t11, t26);
    const uint64x2_t t28 = UNPACK_HIGH_128(m23, m24);
    /* Sub-product p0/p4, of 1 vector, by S. */
    const uint64x2_t v29 = LOAD_128(a + VEC(4)), v30 = LOAD_128(a + VEC(5));
    const uint64x2_t v31 = LOAD_128(b + VEC(4)), v32 = LOAD_128(b + VEC(5));
    const uint64x2_t m33 = CLMUL_128(v29, v31, 0x00), m34 = CLMUL_128(v29, v31, 0x11);
    const uint64x2_t t35 = UNPACK_LOW_128(m33, m34);
    const uint64x2_t t36 = XOR_128(t28, t35), t37 = XOR_128(t25, t36);
    const uint64x2_t t38 = XOR_128(t6, XOR_128(t20, t37));
    const uint64x2_t t39 = UNPACK_HIGH_128(m33, m34);
    const uint64x2_t t40 = XOR_128(t39, t36), t41 = XOR_128(t10, XOR_128(t26, t40));
    const uint64x2_t t42 = XOR_128(t25, t40), t43 = XOR_128(t19, XOR_128(t39, t37));
    /* Sub-product p0/p01, of 1 vector, by S. */
    const uint64x2_t t44 = XOR_128(v0, v1), t45 = XOR_128(v2, v3);
    const uint64x2_t m46 = CLMUL_128(t44, t45, 0x00), m47 = CLMUL_128(t44, t45, 0x11);
    const uint64x2_t t48 = XOR_128(UNPACK_LOW_128(m46, m47), t11);
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t48);
    const uint64x2_t t49 = XOR_128(UNPACK_HIGH_128(m46, m47), t21);
    /* Sub-product p0/p02, of 1 vector, by S. */
    const uint64x2_t t50 = XOR_128(v0, v13), t51 = XOR_128(v2, v15);
    const uint64x2_t m52 = CLMUL_128(t50, t51, 0x00), m53 = CLMUL_128(t50, t51, 0x11);
    const uint64x2_t t54 = XOR_128(UNPACK_LOW_128(m52, m53), t49);
    const uint64x2_t t55 = XOR_128(UNPACK_HIGH_128(m52, m53), t27);
    /* Sub-product p0/p03, of 1 vector, by S. */
    const uint64x2_t t56 = XOR_128(v0, v14), t57 = XOR_128(v2, v16);
    const uint64x2_t m58 = CLMUL_128(t56, t57, 0x00), m59 = CLMUL_128(t56, t57, 0x11);
    const uint64x2_t t60 = XOR_128(UNPACK_LOW_128(m58, m59), t55);
    const uint64x2_t t61 = XOR_128(UNPACK_HIGH_128(m58, m59), t38);
    /* Sub-product p0/p04, of 1 vector, by S. */
    const uint64x2_t t62 = XOR_128(v0, v29), t63 = XOR_128(v2, v31);
    const uint64x2_t m64 = CLMUL_128(t62, t63, 0x00), m65 = CLMUL_128(t62, t63, 0x11);
    const uint64x2_t t66 = XOR_128(UNPACK_LOW_128(m64, m65), t61);
    const uint64x2_t t67 = XOR_128(UNPACK_HIGH_128(m64, m65), t41);
    /* Sub-product p0/p12, of 1 vector, by S. */
    const uint64x2_t t68 = XOR_128(v1, v13), t69 = XOR_128(v3, v15);
    const uint64x2_t m70 = CLMUL_128(t68, t69, 0x00), m71 = CLMUL_128(t68, t69, 0x11);
    const uint64x2_t t72 = XOR_128(UNPACK_LOW_128(m70, m71), t60);
    STORE_128(r + VEC(2), t54);
    STORE_128(r + VEC(3), t72);
    const uint64x2_t t73 = XOR_128(UNPACK_HIGH_128(m70, m71), t66);
    /* Sub-product p0/p13, of 1 vector, by S. */
    const uint64x2_t t74 = XOR_128(v1, v14), t75 = XOR_128(v3, v16);
    const uint64x2_t m76 = CLMUL_128(t74, t75, 0x00), m77 = CLMUL_128(t74, t75, 0x11);
    const uint64x2_t t78 = XOR_128(UNPACK_LOW_128(m76, m77), t73);
    STORE_128(r + VEC(4), t78);
    const uint64x2_t t79 = XOR_128(UNPACK_HIGH_128(m76, m77), t67);
    /* Sub-product p0/p14, of 1 vector, by S. */
    const uint64x2_t t80 = XOR_128(v1, v29), t81 = XOR_128(v3, v31);
    const uint64x2_t m82 = CLMUL_128(t80, t81, 0x00), m83 = CLMUL_128(t80, t81, 0x11);
    const uint64x2_t t84 = XOR_128(UNPACK_LOW_128(m82, m83), t79);
    const uint64x2_t t85 = XOR_128(UNPACK_HIGH_128(m82, m83), t43);
    /* Sub-product p0/p23, of 1 vector, by S. */
    const uint64x2_t t86 = XOR_128(v13, v14), t87 = XOR_128(v15, v16);
    const uint64x2_t m88 = CLMUL_128(t86, t87, 0x00), m89 = CLMUL_128(t86, t87, 0x11);
    const uint64x2_t t90 = XOR_128(UNPACK_LOW_128(m88, m89), t84);
    const uint64x2_t t91 = XOR_128(UNPACK_HIGH_128(m88, m89), t85);
    /* Sub-product p0/p24, of 1 vector, by S. */
    const uint64x2_t t92 = XOR_128(v13, v29), t93 = XOR_128(v15, v31);
    const uint64x2_t m94 = CLMUL_128(t92, t93, 0x00), m95 = CLMUL_128(t92, t93, 0x11);
    const uint64x2_t t96 = XOR_128(UNPACK_LOW_128(m94, m95), t91);
    const uint64x2_t t97 = XOR_128(UNPACK_HIGH_128(m94, m95), t42);
    /* Sub-product p0/p34, of 1 vector, by S. */
    const uint64x2_t t98 = XOR_128(v14, v29), t99 = XOR_128(v16, v31);
    const uint64x2_t m100 = CLMUL_128(t98, t99, 0x00), m101 = CLMUL_128(t98, t99, 0x11);
    const uint64x2_t t102 = XOR_128(UNPACK_LOW_128(m100, m101), t97);
    const uint64x2_t t103 = XOR_128(UNPACK_HIGH_128(m100, m101), t40);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const uint64x2_t m104 = CLMUL_128(v30, v32, 0x00), m105 = CLMUL_128(v30, v32, 0x11);
    const uint64x2_t t106 = UNPACK_LOW_128(m104, m105);
    const uint64x2_t t107 = XOR_128(t90, t106), t108 = XOR_128(t6, t107);
    const uint64x2_t t109 = UNPACK_HIGH_128(m104, m105);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const uint64x2_t v110 = LOAD_128(a + VEC(6)), v111 = LOAD_128(a + VEC(7));
    const uint64x2_t v112 = LOAD_128(b + VEC(6)), v113 = LOAD_128(b + VEC(7));
    const uint64x2_t m114 = CLMUL_128(v110, v112, 0x00), m115 = CLMUL_128(v110, v112, 0x11);
    const uint64x2_t t116 = XOR_128(t109, UNPACK_LOW_128(m114, m115)), t117 = XOR_128(t106, t116);
    const uint64x2_t t118 = UNPACK_HIGH_128(m114, m115);
    /* Sub-product p1/p2, of 1 vector, by S. */
    const uint64x2_t m119 = CLMUL_128(v111, v113, 0x00), m120 = CLMUL_128(v111, v113, 0x11);
    const uint64x2_t t121 = XOR_128(t118, UNPACK_LOW_128(m119, m120)), t122 = XOR_128(t116, t121);
    const uint64x2_t t123 = XOR_128(t106, t122);
    const uint64x2_t t124 = UNPACK_HIGH_128(m119, m120);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const uint64x2_t v125 = LOAD_128(a + VEC(8)), v126 = LOAD_128(b + VEC(8));
    const uint64x2_t m127 = CLMUL_128(v125, v126, 0x00), m128 = CLMUL_128(v125, v126, 0x11);
    const uint64x2_t t129 = XOR_128(t124, UNPACK_LOW_128(m127, m128)), t130 = XOR_128(t121, t129);
    const uint64x2_t t131 = XOR_128(t117, t130);
    const uint64x2_t t132 = UNPACK_HIGH_128(m127, m128);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const uint64x2_t v133 = LOAD_128(a + VEC(9)), v134 = LOAD_128(b + VEC(9));
    const uint64x2_t m135 = CLMUL_128(v133, v134, 0x00), m136 = CLMUL_128(v133, v134, 0x11);
    const uint64x2_t t137 = UNPACK_LOW_128(m135, m136);
    const uint64x2_t t138 = XOR_128(t132, t137), t139 = XOR_128(t129, t138);
    const uint64x2_t t140 = XOR_128(t106, XOR_128(t122, t139));
    const uint64x2_t t141 = UNPACK_HIGH_128(m135, m136);
    const uint64x2_t t142 = XOR_128(t141, t138), t143 = XOR_128(t116, XOR_128(t130, t142));
    const uint64x2_t t144 = XOR_128(t129, t142), t145 = XOR_128(t121, XOR_128(t141, t139));
    /* Sub-product p1/p01, of 1 vector, by S. */
    const uint64x2_t t146 = XOR_128(v30, v110), t147 = XOR_128(v32, v112);
    const uint64x2_t m148 = CLMUL_128(t146, t147, 0x00), m149 = CLMUL_128(t146, t147, 0x11);
    const uint64x2_t t150 = XOR_128(t96, XOR_128(UNPACK_LOW_128(m148, m149), t117));
    const uint64x2_t t151 = XOR_128(t48, t150), t152 = XOR_128(UNPACK_HIGH_128(m148, m149), t123);
    /* Sub-product p1/p02, of 1 vector, by S. */
    const uint64x2_t t153 = XOR_128(v30, v111), t154 = XOR_128(v32, v113);
    const uint64x2_t m155 = CLMUL_128(t153, t154, 0x00), m156 = CLMUL_128(t153, t154, 0x11);
    const uint64x2_t t157 = XOR_128(t102, XOR_128(UNPACK_LOW_128(m155, m156), t152));
    const uint64x2_t t158 = XOR_128(t54, t157), t159 = XOR_128(UNPACK_HIGH_128(m155, m156), t131);
    /* Sub-product p1/p03, of 1 vector, by S. */
    const uint64x2_t t160 = XOR_128(v30, v125), t161 = XOR_128(v32, v126);
    const uint64x2_t m162 = CLMUL_128(t160, t161, 0x00), m163 = CLMUL_128(t160, t161, 0x11);
    const uint64x2_t t164 = XOR_128(UNPACK_LOW_128(m162, m163), t159);
    const uint64x2_t t165 = XOR_128(UNPACK_HIGH_128(m162, m163), t140);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const uint64x2_t t166 = XOR_128(v30, v133), t167 = XOR_128(v32, v134);
    const uint64x2_t m168 = CLMUL_128(t166, t167, 0x00), m169 = CLMUL_128(t166, t167, 0x11);
    const uint64x2_t t170 = XOR_128(UNPACK_LOW_128(m168, m169), t165);
    const uint64x2_t t171 = XOR_128(UNPACK_HIGH_128(m168, m169), t143);
    /* Sub-product p1/p12, of 1 vector, by S. */
    const uint64x2_t t172 = XOR_128(v110, v111), t173 = XOR_128(v112, v113);
    const uint64x2_t m174 = CLMUL_128(t172, t173, 0x00), m175 = CLMUL_128(t172, t173, 0x11);
    const uint64x2_t t176 = XOR_128(t103, XOR_128(UNPACK_LOW_128(m174, m175), t164));
    const uint64x2_t t177 = XOR_128(t72, t176), t178 = XOR_128(UNPACK_HIGH_128(m174, m175), t170);
    /* Sub-product p1/p13, of 1 vector, by S. */
    const uint64x2_t t179 = XOR_128(v110, v125), t180 = XOR_128(v112, v126);
    const uint64x2_t m181 = CLMUL_128(t179, t180, 0x00), m182 = CLMUL_128(t179, t180, 0x11);
    const uint64x2_t t183 = XOR_128(t39, XOR_128(UNPACK_LOW_128(m181, m182), t178));
    const uint64x2_t t184 = XOR_128(t78, t183), t185 = XOR_128(UNPACK_HIGH_128(m181, m182), t171);
    /* Sub-product p1/p14, of 1 vector, by S. */
    const uint64x2_t t186 = XOR_128(v110, v133), t187 = XOR_128(v112, v134);
    const uint64x2_t m188 = CLMUL_128(t186, t187, 0x00), m189 = CLMUL_128(t186, t187, 0x11);
    const uint64x2_t t190 = XOR_128(UNPACK_LOW_128(m188, m189), t185);
    const uint64x2_t t191 = XOR_128(UNPACK_HIGH_128(m188, m189), t145);
    /* Sub-product p1/p23, of 1 vector, by S. */
    const uint64x2_t t192 = XOR_128(v111, v125), t193 = XOR_128(v113, v126);
    const uint64x2_t m194 = CLMUL_128(t192, t193, 0x00), m195 = CLMUL_128(t192, t193, 0x11);
    const uint64x2_t t196 = XOR_128(UNPACK_LOW_128(m194, m195), t190);
    const uint64x2_t t197 = XOR_128(UNPACK_HIGH_128(m194, m195), t191);
    /* Sub-product p1/p24, of 1 vector, by S. */
    const uint64x2_t t198 = XOR_128(v111, v133), t199 = XOR_128(v113, v134);
    const uint64x2_t m200 = CLMUL_128(t198, t199, 0x00), m201 = CLMUL_128(t198, t199, 0x11);
    const uint64x2_t t202 = XOR_128(UNPACK_LOW_128(m200, m201), t197);
    const uint64x2_t t203 = XOR_128(UNPACK_HIGH_128(m200, m201), t144);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const uint64x2_t t204 = XOR_128(v125, v133), t205 = XOR_128(v126, v134);
    const uint64x2_t m206 = CLMUL_128(t204, t205, 0x00), m207 = CLMUL_128(t204, t205, 0x11);
    const uint64x2_t t208 = XOR_128(UNPACK_LOW_128(m206, m207), t203);
    const uint64x2_t t209 = XOR_128(UNPACK_HIGH_128(m206, m207), t142);
    /* Sub-product p2/p0, of 2 vectors, by K2. */
    const uint64x2_t v210 = LOAD_128(a + VEC(10)), v211 = LOAD_128(a + VEC(11));
    const uint64x2_t v212 = LOAD_128(b + VEC(10));
    const uint64x2_t m213 = CLMUL_128(v210, v212, 0x00), m214 = CLMUL_128(v210, v212, 0x11);
    const uint64x2_t t215 = UNPACK_LOW_128(m213, m214);
    const uint64x2_t t216 = XOR_128(t196, t215), t217 = XOR_128(t6, XOR_128(t107, t216));
    const uint64x2_t t218 = UNPACK_HIGH_128(m213, m214);
    const uint64x2_t v219 = LOAD_128(b + VEC(11));
    const uint64x2_t m220 = CLMUL_128(v211, v219, 0x00), m221 = CLMUL_128(v211, v219, 0x11);
    const uint64x2_t t222 = XOR_128(t218, UNPACK_LOW_128(m220, m221)), t223 = XOR_128(t215, t222);
    const uint64x2_t t224 = UNPACK_HIGH_128(m220, m221);
    const uint64x2_t t225 = XOR_128(t224, t222), t226 = XOR_128(v210, v211);
    const uint64x2_t t227 = XOR_128(v212, v219);
    const uint64x2_t m228 = CLMUL_128(t226, t227, 0x00), m229 = CLMUL_128(t226, t227, 0x11);
    const uint64x2_t t230 = XOR_128(UNPACK_LOW_128(m228, m229), t223), t231 = XOR_128(t202, t230);
    const uint64x2_t t232 = XOR_128(t48, XOR_128(t150, t231));
    const uint64x2_t t233 = XOR_128(UNPACK_HIGH_128(m228, m229), t225);
    /* Sub-product p2/p1, of 2 vectors, by K2. */
    const uint64x2_t v234 = LOAD_128(a + VEC(12)), v235 = LOAD_128(b + VEC(12));
    const uint64x2_t m236 = CLMUL_128(v234, v235, 0x00), m237 = CLMUL_128(v234, v235, 0x11);
    const uint64x2_t t238 = UNPACK_LOW_128(m236, m237);
    const uint64x2_t t239 = XOR_128(t233, t238), t240 = XOR_128(t215, t239);
    const uint64x2_t t241 = UNPACK_HIGH_128(m236, m237);
    const uint64x2_t v242 = LOAD_128(a + VEC(13)), v243 = LOAD_128(b + VEC(13));
    const uint64x2_t m244 = CLMUL_128(v242, v243, 0x00), m245 = CLMUL_128(v242, v243, 0x11);
    const uint64x2_t t246 = XOR_128(t241, UNPACK_LOW_128(m244, m245)), t247 = XOR_128(t238, t246);
    const uint64x2_t t248 = UNPACK_HIGH_128(m244, m245);
    const uint64x2_t t249 = XOR_128(t248, t246);
    STORE_128(r + VEC(27), t248);
    const uint64x2_t t250 = XOR_128(v234, v242), t251 = XOR_128(v235, v243);
    const uint64x2_t m252 = CLMUL_128(t250, t251, 0x00), m253 = CLMUL_128(t250, t251, 0x11);
    const uint64x2_t t254 = XOR_128(t224, XOR_128(UNPACK_LOW_128(m252, m253), t247));
    const uint64x2_t t255 = XOR_128(t230, t254), t256 = XOR_128(t248, t254);
    const uint64x2_t t257 = XOR_128(UNPACK_HIGH_128(m252, m253), t249), t258 = XOR_128(t257, t239);
    const uint64x2_t t259 = XOR_128(t257, t231), t260 = XOR_128(t150, t259);
    STORE_128(r + VEC(26), t257);
    /* Sub-product p2/p01, of 2 vectors, by K2. */
    const uint64x2_t t261 = XOR_128(v210, v234), t262 = XOR_128(v212, v235);
    const uint64x2_t m263 = CLMUL_128(t261, t262, 0x00), m264 = CLMUL_128(t261, t262, 0x11);
    const uint64x2_t t265 = UNPACK_LOW_128(m263, m264);
    const uint64x2_t t266 = XOR_128(t208, XOR_128(t265, t240)), t267 = XOR_128(t54, XOR_128(t157, t266));
    const uint64x2_t t268 = XOR_128(t248, t266), t269 = XOR_128(t157, t268);
    const uint64x2_t t270 = UNPACK_HIGH_128(m263, m264);
    const uint64x2_t t271 = XOR_128(v211, v242), t272 = XOR_128(v219, v243);
    const uint64x2_t m273 = CLMUL_128(t271, t272, 0x00), m274 = CLMUL_128(t271, t272, 0x11);
    const uint64x2_t t275 = XOR_128(t270, UNPACK_LOW_128(m273, m274)), t276 = XOR_128(t265, t275);
    const uint64x2_t t277 = UNPACK_HIGH_128(m273, m274);
    const uint64x2_t t278 = XOR_128(t277, t275), t279 = XOR_128(t277, t256);
    const uint64x2_t t280 = XOR_128(t279, t216), t281 = XOR_128(t107, t280);
    STORE_128(r + VEC(25), t279);
    const uint64x2_t t282 = XOR_128(t261, t271), t283 = XOR_128(t262, t272);
    const uint64x2_t m284 = CLMUL_128(t282, t283, 0x00), m285 = CLMUL_128(t282, t283, 0x11);
    const uint64x2_t t286 = XOR_128(t209, XOR_128(XOR_128(UNPACK_LOW_128(m284, m285), t276), t255));
    const uint64x2_t t287 = XOR_128(t176, t286), t288 = XOR_128(t72, t287);
    const uint64x2_t t289 = XOR_128(t141, XOR_128(XOR_128(UNPACK_HIGH_128(m284, m285), t278), t258));
    const uint64x2_t t290 = XOR_128(t183, t289), t291 = XOR_128(t78, t290);
    const uint64x2_t t292 = XOR_128(t39, t290);
    STORE_128(r + VEC(24), XOR_128(t141, t289));
    /* Sub-product p01/p0, of 1 vector, by S. */
    const uint64x2_t v293 = LOAD_128(a);
    const uint64x2_t t294 = XOR_128(v293, LOAD_128(a + VEC(5)));
    const uint64x2_t v295 = LOAD_128(b);
    const uint64x2_t t296 = XOR_128(v295, LOAD_128(b + VEC(5)));
    const uint64x2_t m297 = CLMUL_128(t294, t296, 0x00), m298 = CLMUL_128(t294, t296, 0x11);
    const uint64x2_t t299 = UNPACK_LOW_128(m297, m298);
    STORE_128(r + VEC(5), XOR_128(t299, t108));
    const uint64x2_t t300 = UNPACK_HIGH_128(m297, m298);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const uint64x2_t t301 = XOR_128(LOAD_128(a + VEC(1)), LOAD_128(a + VEC(6)));
    const uint64x2_t t302 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(6)));
    const uint64x2_t m303 = CLMUL_128(t301, t302, 0x00), m304 = CLMUL_128(t301, t302, 0x11);
    const uint64x2_t t305 = XOR_128(t300, UNPACK_LOW_128(m303, m304)), t306 = XOR_128(t299, t305);
    const uint64x2_t t307 = UNPACK_HIGH_128(m303, m304);
    /* Sub-product p01/p2, of 1 vector, by S. */
    const uint64x2_t t308 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(7)));
    const uint64x2_t t309 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(7)));
    const uint64x2_t m310 = CLMUL_128(t308, t309, 0x00), m311 = CLMUL_128(t308, t309, 0x11);
    const uint64x2_t t312 = XOR_128(t307, UNPACK_LOW_128(m310, m311)), t313 = XOR_128(t305, t312);
    const uint64x2_t t314 = XOR_128(t299, t313);
    const uint64x2_t t315 = UNPACK_HIGH_128(m310, m311);
    /* Sub-product p01/p3, of 1 vector, by S. */
    const uint64x2_t t316 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(8)));
    const uint64x2_t t317 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(8)));
    const uint64x2_t m318 = CLMUL_128(t316, t317, 0x00), m319 = CLMUL_128(t316, t317, 0x11);
    const uint64x2_t t320 = XOR_128(t315, UNPACK_LOW_128(m318, m319)), t321 = XOR_128(t312, t320);
    const uint64x2_t t322 = XOR_128(t306, t321);
    const uint64x2_t t323 = UNPACK_HIGH_128(m318, m319);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const uint64x2_t t324 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(9)));
    const uint64x2_t t325 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(9)));
    const uint64x2_t m326 = CLMUL_128(t324, t325, 0x00), m327 = CLMUL_128(t324, t325, 0x11);
    const uint64x2_t t328 = XOR_128(t323, UNPACK_LOW_128(m326, m327)), t329 = XOR_128(t320, t328);
    const uint64x2_t t330 = XOR_128(t299, XOR_128(t313, t329));
    const uint64x2_t t331 = UNPACK_HIGH_128(m326, m327);
    const uint64x2_t t332 = XOR_128(t331, t328), t333 = XOR_128(t305, XOR_128(t321, t332));
    const uint64x2_t t334 = XOR_128(t320, t332), t335 = XOR_128(t312, XOR_128(t331, t329));
    const uint64x2_t t336 = XOR_128(t331, t291);
    /* Sub-product p01/p01, of 1 vector, by S. */
    const uint64x2_t t337 = XOR_128(t294, t301), t338 = XOR_128(t296, t302);
    const uint64x2_t m339 = CLMUL_128(t337, t338, 0x00), m340 = CLMUL_128(t337, t338, 0x11);
    STORE_128(r + VEC(6), XOR_128(XOR_128(UNPACK_LOW_128(m339, m340), t306), t151));
    const uint64x2_t t341 = XOR_128(UNPACK_HIGH_128(m339, m340), t314);
    /* Sub-product p01/p02, of 1 vector, by S. */
    const uint64x2_t t342 = XOR_128(t294, t308), t343 = XOR_128(t296, t309);
    const uint64x2_t m344 = CLMUL_128(t342, t343, 0x00), m345 = CLMUL_128(t342, t343, 0x11);
    STORE_128(r + VEC(7), XOR_128(XOR_128(UNPACK_LOW_128(m344, m345), t341), t158));
    const uint64x2_t t346 = XOR_128(UNPACK_HIGH_128(m344, m345), t322);
    /* Sub-product p01/p03, of 1 vector, by S. */
    const uint64x2_t t347 = XOR_128(t294, t316), t348 = XOR_128(t296, t317);
    const uint64x2_t m349 = CLMUL_128(t347, t348, 0x00), m350 = CLMUL_128(t347, t348, 0x11);
    const uint64x2_t t351 = XOR_128(UNPACK_LOW_128(m349, m350), t346);
    const uint64x2_t t352 = XOR_128(UNPACK_HIGH_128(m349, m350), t330);
    /* Sub-product p01/p04, of 1 vector, by S. */
    const uint64x2_t t353 = XOR_128(t294, t324), t354 = XOR_128(t296, t325);
    const uint64x2_t m355 = CLMUL_128(t353, t354, 0x00), m356 = CLMUL_128(t353, t354, 0x11);
    const uint64x2_t t357 = XOR_128(UNPACK_LOW_128(m355, m356), t352);
    const uint64x2_t t358 = XOR_128(UNPACK_HIGH_128(m355, m356), t333);
    /* Sub-product p01/p12, of 1 vector, by S. */
    const uint64x2_t t359 = XOR_128(t301, t308), t360 = XOR_128(t302, t309);
    const uint64x2_t m361 = CLMUL_128(t359, t360, 0x00), m362 = CLMUL_128(t359, t360, 0x11);
    STORE_128(r + VEC(8), XOR_128(XOR_128(UNPACK_LOW_128(m361, m362), t351), t177));
    const uint64x2_t t363 = XOR_128(UNPACK_HIGH_128(m361, m362), t357);
    /* Sub-product p01/p13, of 1 vector, by S. */
    const uint64x2_t t364 = XOR_128(t301, t316), t365 = XOR_128(t302, t317);
    const uint64x2_t m366 = CLMUL_128(t364, t365, 0x00), m367 = CLMUL_128(t364, t365, 0x11);
    STORE_128(r + VEC(9), XOR_128(XOR_128(UNPACK_LOW_128(m366, m367), t363), t184));
    const uint64x2_t t368 = XOR_128(UNPACK_HIGH_128(m366, m367), t358);
    /* Sub-product p01/p14, of 1 vector, by S. */
    const uint64x2_t t369 = XOR_128(t301, t324), t370 = XOR_128(t302, t325);
    const uint64x2_t m371 = CLMUL_128(t369, t370, 0x00), m372 = CLMUL_128(t369, t370, 0x11);
    const uint64x2_t t373 = XOR_128(UNPACK_LOW_128(m371, m372), t368);
    const uint64x2_t t374 = XOR_128(UNPACK_HIGH_128(m371, m372), t335);
    /* Sub-product p01/p23, of 1 vector, by S. */
    const uint64x2_t t375 = XOR_128(t308, t316), t376 = XOR_128(t309, t317);
    const uint64x2_t m377 = CLMUL_128(t375, t376, 0x00), m378 = CLMUL_128(t375, t376, 0x11);
    const uint64x2_t t379 = XOR_128(XOR_128(UNPACK_LOW_128(m377, m378), t373), t217);
    const uint64x2_t t380 = XOR_128(UNPACK_HIGH_128(m377, m378), t374);
    /* Sub-product p01/p24, of 1 vector, by S. */
    const uint64x2_t t381 = XOR_128(t308, t324), t382 = XOR_128(t309, t325);
    const uint64x2_t m383 = CLMUL_128(t381, t382, 0x00), m384 = CLMUL_128(t381, t382, 0x11);
    const uint64x2_t t385 = XOR_128(XOR_128(UNPACK_LOW_128(m383, m384), t380), t232);
    const uint64x2_t t386 = XOR_128(UNPACK_HIGH_128(m383, m384), t334);
    /* Sub-product p01/p34, of 1 vector, by S. */
    const uint64x2_t t387 = XOR_128(t316, t324), t388 = XOR_128(t317, t325);
    const uint64x2_t m389 = CLMUL_128(t387, t388, 0x00), m390 = CLMUL_128(t387, t388, 0x11);
    const uint64x2_t t391 = XOR_128(XOR_128(UNPACK_LOW_128(m389, m390), t386), t267);
    const uint64x2_t t392 = XOR_128(XOR_128(UNPACK_HIGH_128(m389, m390), t332), t288);
    /* Sub-product p02/p0, of 1 vector, by S. */
    const uint64x2_t t393 = XOR_128(v293, v210), t394 = XOR_128(v295, v212);
    const uint64x2_t m395 = CLMUL_128(t393, t394, 0x00), m396 = CLMUL_128(t393, t394, 0x11);
    const uint64x2_t t397 = UNPACK_LOW_128(m395, m396);
    STORE_128(r + VEC(10), XOR_128(t397, t379));
    const uint64x2_t t398 = UNPACK_HIGH_128(m395, m396);
    /* Sub-product p02/p1, of 1 vector, by S. */
    const uint64x2_t v399 = LOAD_128(a + VEC(1)), v400 = LOAD_128(a + VEC(11));
    const uint64x2_t t401 = XOR_128(v399, v400);
    const uint64x2_t v402 = LOAD_128(b + VEC(1)), v403 = LOAD_128(b + VEC(11));
    const uint64x2_t t404 = XOR_128(v402, v403);
    const uint64x2_t m405 = CLMUL_128(t401, t404, 0x00), m406 = CLMUL_128(t401, t404, 0x11);
    const uint64x2_t t407 = XOR_128(t398, UNPACK_LOW_128(m405, m406)), t408 = XOR_128(t397, t407);
    const uint64x2_t t409 = UNPACK_HIGH_128(m405, m406);
    /* Sub-product p02/p2, of 1 vector, by S. */
    const uint64x2_t v410 = LOAD_128(a + VEC(2)), v411 = LOAD_128(a + VEC(12));
    const uint64x2_t t412 = XOR_128(v410, v411);
    const uint64x2_t v413 = LOAD_128(b + VEC(2)), v414 = LOAD_128(b + VEC(12));
    const uint64x2_t t415 = XOR_128(v413, v414);
    const uint64x2_t m416 = CLMUL_128(t412, t415, 0x00), m417 = CLMUL_128(t412, t415, 0x11);
    const uint64x2_t t418 = XOR_128(t409, UNPACK_LOW_128(m416, m417)), t419 = XOR_128(t407, t418);
    const uint64x2_t t420 = XOR_128(t397, t419);
    const uint64x2_t t421 = UNPACK_HIGH_128(m416, m417);
    /* Sub-product p02/p3, of 1 vector, by S. */
    const uint64x2_t v422 = LOAD_128(a + VEC(3)), v423 = LOAD_128(a + VEC(13));
    const uint64x2_t t424 = XOR_128(v422, v423);
    const uint64x2_t t425 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(13)));
    const uint64x2_t m426 = CLMUL_128(t424, t425, 0x00), m427 = CLMUL_128(t424, t425, 0x11);
    const uint64x2_t t428 = XOR_128(t421, UNPACK_LOW_128(m426, m427)), t429 = XOR_128(t418, t428);
    const uint64x2_t t430 = XOR_128(t408, t429), t431 = XOR_128(t35, UNPACK_HIGH_128(m426, m427));
    const uint64x2_t t432 = XOR_128(t428, t431), t433 = XOR_128(t397, XOR_128(t419, t432));
    const uint64x2_t t434 = XOR_128(t418, XOR_128(t39, t432)), t435 = XOR_128(t39, t431);
    const uint64x2_t t436 = XOR_128(t407, XOR_128(t429, t435)), t437 = XOR_128(t428, t435);
    /* Sub-product p02/p01, of 1 vector, by S. */
    const uint64x2_t t438 = XOR_128(t393, t401), t439 = XOR_128(t394, t404);
    const uint64x2_t m440 = CLMUL_128(t438, t439, 0x00), m441 = CLMUL_128(t438, t439, 0x11);
    STORE_128(r + VEC(11), XOR_128(XOR_128(UNPACK_LOW_128(m440, m441), t408), t385));
    const uint64x2_t t442 = XOR_128(UNPACK_HIGH_128(m440, m441), t420);
    /* Sub-product p02/p02, of 1 vector, by S. */
    const uint64x2_t t443 = XOR_128(t393, t412), t444 = XOR_128(t394, t415);
    const uint64x2_t m445 = CLMUL_128(t443, t444, 0x00), m446 = CLMUL_128(t443, t444, 0x11);
    STORE_128(r + VEC(12), XOR_128(XOR_128(UNPACK_LOW_128(m445, m446), t442), t391));
    const uint64x2_t t447 = XOR_128(UNPACK_HIGH_128(m445, m446), t430);
    /* Sub-product p02/p03, of 1 vector, by S. */
    const uint64x2_t t448 = XOR_128(t393, t424), t449 = XOR_128(t394, t425);
    const uint64x2_t m450 = CLMUL_128(t448, t449, 0x00), m451 = CLMUL_128(t448, t449, 0x11);
    const uint64x2_t t452 = XOR_128(UNPACK_LOW_128(m450, m451), t447);
    const uint64x2_t t453 = XOR_128(UNPACK_HIGH_128(m450, m451), t433);
    /* Sub-product p02/p04, of 1 vector, by S. */
    const uint64x2_t v454 = LOAD_128(a + VEC(4));
    const uint64x2_t t455 = XOR_128(v454, t393);
    const uint64x2_t v456 = LOAD_128(b + VEC(4));
    const uint64x2_t t457 = XOR_128(v456, t394);
    const uint64x2_t m458 = CLMUL_128(t455, t457, 0x00), m459 = CLMUL_128(t455, t457, 0x11);
    const uint64x2_t t460 = XOR_128(UNPACK_LOW_128(m458, m459), t453);
    const uint64x2_t t461 = XOR_128(UNPACK_HIGH_128(m458, m459), t436);
    /* Sub-product p02/p12, of 1 vector, by S. */
    const uint64x2_t t462 = XOR_128(t401, t412), t463 = XOR_128(t404, t415);
    const uint64x2_t m464 = CLMUL_128(t462, t463, 0x00), m465 = CLMUL_128(t462, t463, 0x11);
    STORE_128(r + VEC(13), XOR_128(XOR_128(UNPACK_LOW_128(m464, m465), t452), t392));
    const uint64x2_t t466 = XOR_128(UNPACK_HIGH_128(m464, m465), t460);
    /* Sub-product p02/p13, of 1 vector, by S. */
    const uint64x2_t t467 = XOR_128(t401, t424), t468 = XOR_128(t404, t425);
    const uint64x2_t m469 = CLMUL_128(t467, t468, 0x00), m470 = CLMUL_128(t467, t468, 0x11);
    STORE_128(r + VEC(14), XOR_128(XOR_128(UNPACK_LOW_128(m469, m470), t466), t336));
    const uint64x2_t t471 = XOR_128(UNPACK_HIGH_128(m469, m470), t461);
    /* Sub-product p02/p14, of 1 vector, by S. */
    const uint64x2_t t472 = XOR_128(v454, t401), t473 = XOR_128(v456, t404);
    const uint64x2_t m474 = CLMUL_128(t472, t473, 0x00), m475 = CLMUL_128(t472, t473, 0x11);
    const uint64x2_t t476 = XOR_128(UNPACK_LOW_128(m474, m475), t471);
    const uint64x2_t t477 = XOR_128(UNPACK_HIGH_128(m474, m475), t434);
    /* Sub-product p02/p23, of 1 vector, by S. */
    const uint64x2_t t478 = XOR_128(t412, t424), t479 = XOR_128(t415, t425);
    const uint64x2_t m480 = CLMUL_128(t478, t479, 0x00), m481 = CLMUL_128(t478, t479, 0x11);
    const uint64x2_t t482 = XOR_128(XOR_128(UNPACK_LOW_128(m480, m481), t476), t281);
    const uint64x2_t t483 = XOR_128(UNPACK_HIGH_128(m480, m481), t477);
    /* Sub-product p02/p24, of 1 vector, by S. */
    const uint64x2_t t484 = XOR_128(v454, t412), t485 = XOR_128(v456, t415);
    const uint64x2_t m486 = CLMUL_128(t484, t485, 0x00), m487 = CLMUL_128(t484, t485, 0x11);
    const uint64x2_t t488 = XOR_128(XOR_128(UNPACK_LOW_128(m486, m487), t483), t260);
    const uint64x2_t t489 = XOR_128(UNPACK_HIGH_128(m486, m487), t437);
    /* Sub-product p02/p34, of 1 vector, by S. */
    const uint64x2_t t490 = XOR_128(v454, t424), t491 = XOR_128(v456, t425);
    const uint64x2_t m492 = CLMUL_128(t490, t491, 0x00), m493 = CLMUL_128(t490, t491, 0x11);
    const uint64x2_t t494 = XOR_128(XOR_128(UNPACK_LOW_128(m492, m493), t489), t269);
    const uint64x2_t t495 = XOR_128(XOR_128(UNPACK_HIGH_128(m492, m493), t435), t287);
    /* Sub-product p12/p0, of 1 vector, by S. */
    const uint64x2_t t496 = XOR_128(LOAD_128(a + VEC(5)), v210);
    const uint64x2_t t497 = XOR_128(LOAD_128(b + VEC(5)), v212);
    const uint64x2_t m498 = CLMUL_128(t496, t497, 0x00), m499 = CLMUL_128(t496, t497, 0x11);
    const uint64x2_t t500 = UNPACK_LOW_128(m498, m499);
    STORE_128(r + VEC(15), XOR_128(t500, t482));
    const uint64x2_t t501 = UNPACK_HIGH_128(m498, m499);
    /* Sub-product p12/p1, of 1 vector, by S. */
    const uint64x2_t v502 = LOAD_128(a + VEC(7));
    const uint64x2_t t503 = XOR_128(LOAD_128(a + VEC(6)), v400);
    const uint64x2_t v504 = LOAD_128(b + VEC(7));
    const uint64x2_t t505 = XOR_128(LOAD_128(b + VEC(6)), v403);
    const uint64x2_t m506 = CLMUL_128(t503, t505, 0x00), m507 = CLMUL_128(t503, t505, 0x11);
    const uint64x2_t t508 = XOR_128(t501, UNPACK_LOW_128(m506, m507)), t509 = XOR_128(t500, t508);
    const uint64x2_t t510 = UNPACK_HIGH_128(m506, m507);
    /* Sub-product p12/p2, of 1 vector, by S. */
    const uint64x2_t t511 = XOR_128(v502, v411), t512 = XOR_128(v504, v414);
    const uint64x2_t m513 = CLMUL_128(t511, t512, 0x00), m514 = CLMUL_128(t511, t512, 0x11);
    const uint64x2_t t515 = XOR_128(t510, UNPACK_LOW_128(m513, m514)), t516 = XOR_128(t508, t515);
    const uint64x2_t t517 = XOR_128(t500, t516);
    const uint64x2_t t518 = UNPACK_HIGH_128(m513, m514);
    /* Sub-product p12/p3, of 1 vector, by S. */
    const uint64x2_t t519 = XOR_128(LOAD_128(a + VEC(8)), v423);
    const uint64x2_t t520 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(13)));
    const uint64x2_t m521 = CLMUL_128(t519, t520, 0x00), m522 = CLMUL_128(t519, t520, 0x11);
    const uint64x2_t t523 = XOR_128(t518, UNPACK_LOW_128(m521, m522)), t524 = XOR_128(t515, t523);
    const uint64x2_t t525 = XOR_128(t509, t524), t526 = XOR_128(t137, UNPACK_HIGH_128(m521, m522));
    const uint64x2_t t527 = XOR_128(t523, t526), t528 = XOR_128(t500, XOR_128(t516, t527));
    const uint64x2_t t529 = XOR_128(t515, XOR_128(t141, t527)), t530 = XOR_128(t141, t526);
    const uint64x2_t t531 = XOR_128(t508, XOR_128(t524, t530)), t532 = XOR_128(t523, t530);
    /* Sub-product p12/p01, of 1 vector, by S. */
    const uint64x2_t t533 = XOR_128(t496, t503), t534 = XOR_128(t497, t505);
    const uint64x2_t m535 = CLMUL_128(t533, t534, 0x00), m536 = CLMUL_128(t533, t534, 0x11);
    const uint64x2_t t537 = XOR_128(XOR_128(UNPACK_LOW_128(m535, m536), t509), t488);
    const uint64x2_t t538 = XOR_128(UNPACK_HIGH_128(m535, m536), t517);
    /* Sub-product p12/p02, of 1 vector, by S. */
    const uint64x2_t t539 = XOR_128(t496, t511), t540 = XOR_128(t497, t512);
    const uint64x2_t m541 = CLMUL_128(t539, t540, 0x00), m542 = CLMUL_128(t539, t540, 0x11);
    const uint64x2_t t543 = XOR_128(XOR_128(UNPACK_LOW_128(m541, m542), t538), t494);
    STORE_128(r + VEC(16), t537);
    STORE_128(r + VEC(17), t543);
    const uint64x2_t t544 = XOR_128(UNPACK_HIGH_128(m541, m542), t525);
    /* Sub-product p12/p03, of 1 vector, by S. */
    const uint64x2_t t545 = XOR_128(t496, t519), t546 = XOR_128(t497, t520);
    const uint64x2_t m547 = CLMUL_128(t545, t546, 0x00), m548 = CLMUL_128(t545, t546, 0x11);
    const uint64x2_t t549 = XOR_128(UNPACK_LOW_128(m547, m548), t544);
    const uint64x2_t t550 = XOR_128(UNPACK_HIGH_128(m547, m548), t528);
    /* Sub-product p12/p04, of 1 vector, by S. */
    const uint64x2_t v551 = LOAD_128(a + VEC(9));
    const uint64x2_t t552 = XOR_128(v551, t496);
    const uint64x2_t v553 = LOAD_128(b + VEC(9));
    const uint64x2_t t554 = XOR_128(v553, t497);
    const uint64x2_t m555 = CLMUL_128(t552, t554, 0x00), m556 = CLMUL_128(t552, t554, 0x11);
    const uint64x2_t t557 = XOR_128(UNPACK_LOW_128(m555, m556), t550);
    const uint64x2_t t558 = XOR_128(UNPACK_HIGH_128(m555, m556), t531);
    /* Sub-product p12/p12, of 1 vector, by S. */
    const uint64x2_t t559 = XOR_128(t503, t511), t560 = XOR_128(t505, t512);
    const uint64x2_t m561 = CLMUL_128(t559, t560, 0x00), m562 = CLMUL_128(t559, t560, 0x11);
    const uint64x2_t t563 = XOR_128(XOR_128(UNPACK_LOW_128(m561, m562), t549), t495);
    const uint64x2_t t564 = XOR_128(UNPACK_HIGH_128(m561, m562), t557);
    /* Sub-product p12/p13, of 1 vector, by S. */
    const uint64x2_t t565 = XOR_128(t503, t519), t566 = XOR_128(t505, t520);
    const uint64x2_t m567 = CLMUL_128(t565, t566, 0x00), m568 = CLMUL_128(t565, t566, 0x11);
    const uint64x2_t t569 = XOR_128(XOR_128(UNPACK_LOW_128(m567, m568), t564), t292);
    STORE_128(r + VEC(18), t563);
    STORE_128(r + VEC(19), t569);
    const uint64x2_t t570 = XOR_128(UNPACK_HIGH_128(m567, m568), t558);
    /* Sub-product p12/p14, of 1 vector, by S. */
    const uint64x2_t t571 = XOR_128(v551, t503), t572 = XOR_128(v553, t505);
    const uint64x2_t m573 = CLMUL_128(t571, t572, 0x00), m574 = CLMUL_128(t571, t572, 0x11);
    const uint64x2_t t575 = XOR_128(UNPACK_LOW_128(m573, m574), t570);
    const uint64x2_t t576 = XOR_128(UNPACK_HIGH_128(m573, m574), t529);
    /* Sub-product p12/p23, of 1 vector, by S. */
    const uint64x2_t t577 = XOR_128(t511, t519), t578 = XOR_128(t512, t520);
    const uint64x2_t m579 = CLMUL_128(t577, t578, 0x00), m580 = CLMUL_128(t577, t578, 0x11);
    const uint64x2_t t581 = XOR_128(XOR_128(UNPACK_LOW_128(m579, m580), t575), t280);
    const uint64x2_t t582 = XOR_128(UNPACK_HIGH_128(m579, m580), t576);
    /* Sub-product p12/p24, of 1 vector, by S. */
    const uint64x2_t t583 = XOR_128(v551, t511), t584 = XOR_128(v553, t512);
    const uint64x2_t m585 = CLMUL_128(t583, t584, 0x00), m586 = CLMUL_128(t583, t584, 0x11);
    const uint64x2_t t587 = XOR_128(XOR_128(UNPACK_LOW_128(m585, m586), t582), t259);
    STORE_128(r + VEC(20), t581);
    STORE_128(r + VEC(21), t587);
    const uint64x2_t t588 = XOR_128(UNPACK_HIGH_128(m585, m586), t532);
    /* Sub-product p12/p34, of 1 vector, by S. */
    const uint64x2_t t589 = XOR_128(v551, t519), t590 = XOR_128(v553, t520);
    const uint64x2_t m591 = CLMUL_128(t589, t590, 0x00), m592 = CLMUL_128(t589, t590, 0x11);
    const uint64x2_t t593 = XOR_128(XOR_128(UNPACK_LOW_128(m591, m592), t588), t268);
    const uint64x2_t t594 = XOR_128(XOR_128(UNPACK_HIGH_128(m591, m592), t530), t286);
    STORE_128(r + VEC(22), t593);
    STORE_128(r + VEC(23), t594);
}

/* r = a * b, of 44 words in each of 2 lanes, by T3P. r is 88 vectors long. */
KERNEL void bike3_neon_mul_lanes_44(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(15) }; /* from one limb to the next: 15 vectors */
    /* Evaluate. The limbs have 15, 15, 14 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 15 vectors */
    uint64_t *const a_y1 = r + VEC(15); /* a0 + (a1 << 1) + (a2 << 2): 16 vectors */
    uint64_t *const a_y2 = r + VEC(31); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 16 vectors */
    uint64_t *const b012 = r + VEC(47); /* b0 + b1 + b2: 15 vectors */
    uint64_t *const b_y1 = r + VEC(62); /* b0 + (b1 << 1) + (b2 << 2): 16 vectors */
    uint64_t *const b_y2 = scratch + VEC(64); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 16 vectors */
    /* Vectors 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t3 = XOR_128(v0, LOAD_128(a + limb));
    const uint64x2_t v4 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t5 = XOR_128(t3, LOAD_128(a + 2 * limb));
    const uint64x2_t v6 = LOAD_128(b), v7 = LOAD_128(b + VEC(1));
    const uint64x2_t v8 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t9 = XOR_128(v6, LOAD_128(b + limb));
    const uint64x2_t v10 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t11 = XOR_128(t9, LOAD_128(b + 2 * limb)), t12 = XOR_128(XOR_128(v1, v2), v4);
    const uint64x2_t v13 = LOAD_128(a + limb);
    const uint64x2_t t14 = XOR_128(v1, v13), t15 = XOR_128(t12, v13);
    const uint64x2_t t16 = XOR_128(XOR_128(v7, v8), v10);
    const uint64x2_t v17 = LOAD_128(b + limb);
    const uint64x2_t t18 = XOR_128(v7, v17), t19 = XOR_128(t16, v17);
    STORE_128(a012, t5);
    STORE_128(a012 + VEC(1), t12);
    STORE_128(a_y1, v0);
    STORE_128(a_y1 + VEC(1), t14);
    STORE_128(a_y2, t5);
    STORE_128(a_y2 + VEC(1), t15);
    STORE_128(b012, t11);
    STORE_128(b012 + VEC(1), t16);
    STORE_128(b_y1, v6);
    STORE_128(b_y1 + VEC(1), t18);
    STORE_128(b_y2, t11);
    STORE_128(b_y2 + VEC(1), t19);
    /* Vectors 2 to 13 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const uint64x2_t v20 = LOAD_128(a + VEC(2 * i) + VEC(2)), v21 = LOAD_128(a + VEC(2 * i) + VEC(3));
        const uint64x2_t v22 = LOAD_128(a + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v23 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t24 = XOR_128(v20, v22);
        const uint64x2_t v25 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t26 = XOR_128(t24, LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v27 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t28 = XOR_128(v23, LOAD_128(a + 2 * limb + VEC(2 * i))), t29 = XOR_128(v20, t28);
        const uint64x2_t t30 = XOR_128(t26, t28);
        const uint64x2_t v31 = LOAD_128(b + VEC(2 * i) + VEC(2)), v32 = LOAD_128(b + VEC(2 * i) + VEC(3));
        const uint64x2_t v33 = LOAD_128(b + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v34 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t35 = XOR_128(v31, v33);
        const uint64x2_t v36 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t37 = XOR_128(t35, LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v38 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t39 = XOR_128(v34, LOAD_128(b + 2 * limb + VEC(2 * i))), t40 = XOR_128(v31, t39);
        const uint64x2_t t41 = XOR_128(t37, t39);
        const uint64x2_t t42 = XOR_128(XOR_128(v21, LOAD_128(a + limb + VEC(2 * i) + VEC(3))), v25);
        const uint64x2_t t43 = XOR_128(v22, v27), t44 = XOR_128(v21, t43);
        const uint64x2_t t45 = XOR_128(t42, t43);
        const uint64x2_t t46 = XOR_128(XOR_128(v32, LOAD_128(b + limb + VEC(2 * i) + VEC(3))), v36);
        const uint64x2_t t47 = XOR_128(v33, v38), t48 = XOR_128(v32, t47);
        const uint64x2_t t49 = XOR_128(t46, t47);
        STORE_128(a012 + VEC(2 * i) + VEC(2), t26);
        STORE_128(a012 + VEC(2 * i) + VEC(3), t42);
        STORE_128(a_y1 + VEC(2 * i) + VEC(2), t29);
        STORE_128(a_y1 + VEC(2 * i) + VEC(3), t44);
        STORE_128(a_y2 + VEC(2 * i) + VEC(2), t30);
        STORE_128(a_y2 + VEC(2 * i) + VEC(3), t45);
        STORE_128(b012 + VEC(2 * i) + VEC(2), t37);
        STORE_128(b012 + VEC(2 * i) + VEC(3), t46);
        STORE_128(b_y1 + VEC(2 * i) + VEC(2), t40);
        STORE_128(b_y1 + VEC(2 * i) + VEC(3), t48);
        STORE_128(b_y2 + VEC(2 * i) + VEC(2), t41);
        STORE_128(b_y2 + VEC(2 * i) + VEC(3), t49);
    }
    /* Vector 14 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(14)), v51 = LOAD_128(a + limb + VEC(13));
    const uint64x2_t t52 = XOR_128(v50, LOAD_128(a + limb + VEC(14)));
    const uint64x2_t v53 = LOAD_128(a + 2 * limb + VEC(13));
    const uint64x2_t t54 = XOR_128(v51, LOAD_128(a + 2 * limb + VEC(12))), t55 = XOR_128(v50, t54);
    const uint64x2_t t56 = XOR_128(t52, t54);
    const uint64x2_t v57 = LOAD_128(b + VEC(14)), v58 = LOAD_128(b + limb + VEC(13));
    const uint64x2_t t59 = XOR_128(v57, LOAD_128(b + limb + VEC(14)));
    const uint64x2_t v60 = LOAD_128(b + 2 * limb + VEC(13));
    const uint64x2_t t61 = XOR_128(v58, LOAD_128(b + 2 * limb + VEC(12))), t62 = XOR_128(v57, t61);
    const uint64x2_t t63 = XOR_128(t59, t61);
    STORE_128(a012 + VEC(14), t52);
    STORE_128(b012 + VEC(14), t59);
    /* Vector 15 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t t64 = XOR_128(LOAD_128(a + limb + VEC(14)), v53);
    const uint64x2_t t65 = XOR_128(LOAD_128(b + limb + VEC(14)), v60);
    STORE_128(a_y1 + VEC(14), t55);
    STORE_128(a_y1 + VEC(15), t64);
    STORE_128(a_y2 + VEC(14), t56);
    STORE_128(a_y2 + VEC(15), t64);
    STORE_128(b_y1 + VEC(14), t62);
    STORE_128(b_y1 + VEC(15), t65);
    STORE_128(b_y2 + VEC(14), t63);
    STORE_128(b_y2 + VEC(15), t65);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 32 vectors */
    bike3_neon_mul_lanes_16(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(32); /* a_y2 * b_y2: 32 vectors */
    bike3_neon_mul_lanes_16(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(64); /* a0 * b0: 30 vectors */
    bike3_neon_mul_lanes_15(p0, a, b);
    uint64_t *const p012 = scratch + VEC(96); /* a012 * b012: 30 vectors */
    bike3_neon_mul_lanes_15(p012, a012, b012);
    uint64_t *const p2 = r + VEC(60); /* a2 * b2: 28 vectors */
    bike3_neon_mul_lanes_14(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 15)
     *   c1 = u0 + u2 + (low(c2) << 15)
     *   c2 = u2 + u1 + (low(c3) << 15)
     *   c3 = u1 + (low(c4) << 15)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64x2_t v66 = LOAD_128(p0), v67 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v68 = LOAD_128(p012 + VEC(1));
    const uint64x2_t t69 = XOR_128(v66, LOAD_128(p012));
    const uint64x2_t v70 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t71 = XOR_128(t69, LOAD_128(p2));
    const uint64x2_t v72 = LOAD_128(p_y1 + VEC(1)), v73 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t74 = XOR_128(t71, XOR_128(v72, v67)), t75 = XOR_128(t71, t74);
    const uint64x2_t v76 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t77 = XOR_128(v67, XOR_128(XOR_128(v72, LOAD_128(p_y2 + VEC(1))), v68));
    const uint64x2_t t78 = XOR_128(t74, t77);
    const uint64x2_t v79 = LOAD_128(p0 + VEC(1)), v80 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v81 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t82 = XOR_128(XOR_128(v79, LOAD_128(p012 + VEC(1))), v70);
    const uint64x2_t t83 = XOR_128(t74, XOR_128(t82, XOR_128(v73, v80))), t84 = XOR_128(t77, t83);
    const uint64x2_t t85 = XOR_128(t82, t84);
    const uint64x2_t t86 = XOR_128(t77, XOR_128(v80, XOR_128(XOR_128(v73, v76), v81)));
    const uint64x2_t t87 = XOR_128(t84, t86);
    STORE_128(r, v66);
    STORE_128(r + VEC(1), v79);
    STORE_128(r + limb, t75);
    STORE_128(r + limb + VEC(1), t85);
    STORE_128(r + 2 * limb, t78);
    STORE_128(r + 2 * limb + VEC(1), t87);
    STORE_128(r + 3 * limb, t77);
    STORE_128(r + 3 * limb + VEC(1), t86);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v88 = LOAD_128(p0 + VEC(2)), v89 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v90 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t91 = XOR_128(XOR_128(v88, LOAD_128(p012 + VEC(2))), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v92 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t93 = XOR_128(t83, XOR_128(t91, XOR_128(v92, v89))), t94 = XOR_128(t86, t93);
    const uint64x2_t t95 = XOR_128(t91, t94);
    const uint64x2_t t96 = XOR_128(t86, XOR_128(v89, XOR_128(XOR_128(v92, LOAD_128(p_y2 + VEC(3))), v90)));
    const uint64x2_t t97 = XOR_128(t94, t96);
    STORE_128(r + VEC(2), v88);
    STORE_128(r + limb + VEC(2), t95);
    STORE_128(r + 2 * limb + VEC(2), t97);
    STORE_128(r + 3 * limb + VEC(2), t96);
    /* Vectors 3 to 14 of c0, c1, c2, c3, in 6 turns. Terms that a later turn needs are carried. */
    uint64x2_t q98 = t93;
    uint64x2_t q99 = t96;
    for (size_t i = 0; i < 6; i++) {
        const uint64x2_t v100 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v101 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v102 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v103 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t t104 = XOR_128(v100, v102);
        const uint64x2_t v105 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t106 = XOR_128(t104, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v107 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v108 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t t109 = XOR_128(v107, v101);
        const uint64x2_t v110 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t111 = XOR_128(XOR_128(t106, XOR_128(t109, LOAD_128(p2 + VEC(2 * i)))), q98);
        const uint64x2_t t112 = XOR_128(t111, q99), t113 = XOR_128(t106, t112);
        const uint64x2_t v114 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t115 = XOR_128(v101, XOR_128(XOR_128(v107, LOAD_128(p_y2 + VEC(2 * i) + VEC(4))), v103));
        const uint64x2_t t116 = XOR_128(q99, t115), t117 = XOR_128(t112, t116);
        const uint64x2_t t118 = XOR_128(XOR_128(v101, v103), v105);
        const uint64x2_t v119 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t120 = XOR_128(t111, XOR_128(t118, XOR_128(XOR_128(v108, v119), v110)));
        const uint64x2_t t121 = XOR_128(t116, t120), t122 = XOR_128(t118, t121);
        const uint64x2_t t123 = XOR_128(v119, XOR_128(XOR_128(v108, v114), LOAD_128(p012 + VEC(2 * i) + VEC(5))));
        const uint64x2_t t124 = XOR_128(t116, t123), t125 = XOR_128(t121, t124);
        STORE_128(r + VEC(2 * i) + VEC(3), v100);
        STORE_128(r + VEC(2 * i) + VEC(4), v101);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t113);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t122);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t117);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t125);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t116);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t124);
        q98 = t120;
        q99 = t124;
    }
    /* Vectors 15 to 26 of c0, c1, c2, c3, in 6 turns. Terms that a later turn needs are carried. */
    uint64x2_t q126 = q98;
    uint64x2_t q127 = q99;
    for (size_t i = 0; i < 6; i++) {
        const uint64x2_t v128 = LOAD_128(p0 + VEC(2 * i) + VEC(15));
        const uint64x2_t v129 = LOAD_128(p0 + VEC(2 * i) + VEC(16));
        const uint64x2_t v130 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t131 = XOR_128(v128, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v132 = LOAD_128(p012 + VEC(2 * i) + VEC(15));
        const uint64x2_t v133 = LOAD_128(p012 + VEC(2 * i) + VEC(16));
        const uint64x2_t t134 = XOR_128(v128, v132);
        const uint64x2_t v135 = LOAD_128(p2 + VEC(2 * i) + VEC(16));
        const uint64x2_t t136 = XOR_128(t134, LOAD_128(p2 + VEC(2 * i) + VEC(15)));
        const uint64x2_t v137 = LOAD_128(p_y1 + VEC(2 * i) + VEC(16));
        const uint64x2_t v138 = LOAD_128(p_y1 + VEC(2 * i) + VEC(17));
        const uint64x2_t t139 = XOR_128(v137, v129);
        const uint64x2_t v140 = LOAD_128(p2 + VEC(2 * i) + VEC(13));
        const uint64x2_t t141 = XOR_128(XOR_128(t136, XOR_128(t139, LOAD_128(p2 + VEC(2 * i) + VEC(12)))), q126);
        const uint64x2_t t142 = XOR_128(t141, q127), t143 = XOR_128(t136, t142);
        const uint64x2_t v144 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t145 = XOR_128(t143, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v146 = LOAD_128(p_y2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t147 = XOR_128(v129, XOR_128(XOR_128(v137, LOAD_128(p_y2 + VEC(2 * i) + VEC(16))), v133));
        const uint64x2_t t148 = XOR_128(q127, t147), t149 = XOR_128(t142, t148);
        const uint64x2_t v150 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t151 = XOR_128(t149, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v152 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t153 = XOR_128(t148, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t154 = XOR_128(v129, v130), t155 = XOR_128(XOR_128(v129, v133), v135);
        const uint64x2_t v156 = LOAD_128(p0 + VEC(2 * i) + VEC(17));
        const uint64x2_t t157 = XOR_128(t141, XOR_128(t155, XOR_128(XOR_128(v138, v156), v140)));
        const uint64x2_t t158 = XOR_128(t148, t157), t159 = XOR_128(XOR_128(t155, t158), v144);
        const uint64x2_t t160 = XOR_128(v156, XOR_128(XOR_128(v138, v146), LOAD_128(p012 + VEC(2 * i) + VEC(17))));
        const uint64x2_t t161 = XOR_128(t148, t160), t162 = XOR_128(XOR_128(t158, t161), v150);
        const uint64x2_t t163 = XOR_128(t161, v152);
        STORE_128(r + VEC(2 * i) + VEC(15), t131);
        STORE_128(r + VEC(2 * i) + VEC(16), t154);
        STORE_128(r + limb + VEC(2 * i) + VEC(15), t145);
        STORE_128(r + limb + VEC(2 * i) + VEC(16), t159);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(15), t151);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(16), t162);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(15), t153);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(16), t163);
        q126 = t157;
        q127 = t161;
    }
    /* Vectors 27 to 28 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64x2_t v164 = LOAD_128(p0 + VEC(27)), v165 = LOAD_128(p0 + VEC(28));
    const uint64x2_t v166 = LOAD_128(r + limb + VEC(13));
    const uint64x2_t t167 = XOR_128(v164, LOAD_128(r + limb + VEC(12)));
    const uint64x2_t v168 = LOAD_128(p012 + VEC(28));
    const uint64x2_t t169 = XOR_128(v164, LOAD_128(p012 + VEC(27)));
    const uint64x2_t v170 = LOAD_128(p2 + VEC(26));
    const uint64x2_t t171 = XOR_128(t169, LOAD_128(p2 + VEC(27)));
    const uint64x2_t v172 = LOAD_128(p_y1 + VEC(28)), v173 = LOAD_128(p_y1 + VEC(29));
    const uint64x2_t t174 = XOR_128(v172, v165);
    const uint64x2_t v175 = LOAD_128(p2 + VEC(25));
    const uint64x2_t t176 = XOR_128(q126, XOR_128(t171, XOR_128(t174, LOAD_128(p2 + VEC(24)))));
    const uint64x2_t t177 = XOR_128(q127, t176), t178 = XOR_128(t171, t177);
    const uint64x2_t v179 = LOAD_128(r + 2 * limb + VEC(13));
    const uint64x2_t t180 = XOR_128(t178, LOAD_128(r + 2 * limb + VEC(12)));
    const uint64x2_t v181 = LOAD_128(p_y2 + VEC(29));
    const uint64x2_t t182 = XOR_128(q127, XOR_128(v165, XOR_128(XOR_128(v172, LOAD_128(p_y2 + VEC(28))), v168)));
    const uint64x2_t t183 = XOR_128(t177, t182);
    const uint64x2_t v184 = LOAD_128(r + 3 * limb + VEC(13));
    const uint64x2_t t185 = XOR_128(t183, LOAD_128(r + 3 * limb + VEC(12)));
    const uint64x2_t v186 = LOAD_128(r + 4 * limb + VEC(13));
    const uint64x2_t t187 = XOR_128(t182, LOAD_128(r + 4 * limb + VEC(12)));
    const uint64x2_t v188 = LOAD_128(p0 + VEC(28)), v189 = LOAD_128(p0 + VEC(29));
    const uint64x2_t t190 = XOR_128(v188, v166);
    const uint64x2_t v191 = LOAD_128(p012 + VEC(29));
    const uint64x2_t t192 = XOR_128(v188, LOAD_128(p012 + VEC(28)));
    const uint64x2_t t193 = XOR_128(t176, XOR_128(t192, XOR_128(XOR_128(v173, v189), v175)));
    const uint64x2_t t194 = XOR_128(t182, t193), t195 = XOR_128(XOR_128(t192, t194), v179);
    const uint64x2_t t196 = XOR_128(t182, XOR_128(v189, XOR_128(XOR_128(v173, v181), v191)));
    const uint64x2_t t197 = XOR_128(XOR_128(t194, t196), v184), t198 = XOR_128(t196, v186);
    STORE_128(r + VEC(27), t167);
    STORE_128(r + VEC(28), t190);
    STORE_128(r + limb + VEC(27), t180);
    STORE_128(r + limb + VEC(28), t195);
    STORE_128(r + 2 * limb + VEC(27), t185);
    STORE_128(r + 2 * limb + VEC(28), t197);
    STORE_128(r + 3 * limb + VEC(27), t187);
    STORE_128(r + 3 * limb + VEC(28), t198);
    /* Vector 29 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v199 = LOAD_128(p0 + VEC(29));
    const uint64x2_t t200 = XOR_128(v199, LOAD_128(r + limb + VEC(14)));
    const uint64x2_t t201 = XOR_128(v199, LOAD_128(p012 + VEC(29)));
    const uint64x2_t v202 = LOAD_128(p_y1 + VEC(30));
    const uint64x2_t t203 = XOR_128(t196, XOR_128(t193, XOR_128(t201, XOR_128(v202, v170))));
    const uint64x2_t t204 = XOR_128(XOR_128(t201, t203), LOAD_128(r + 2 * limb + VEC(14)));
    const uint64x2_t t205 = XOR_128(t196, XOR_128(v202, LOAD_128(p_y2 + VEC(30))));
    const uint64x2_t t206 = XOR_128(XOR_128(t203, t205), LOAD_128(r + 3 * limb + VEC(14)));
    const uint64x2_t t207 = XOR_128(t205, LOAD_128(r + 4 * limb + VEC(14)));
    STORE_128(r + VEC(29), t200);
    STORE_128(r + limb + VEC(29), t204);
    STORE_128(r + 2 * limb + VEC(29), t206);
    STORE_128(r + 3 * limb + VEC(29), t207);
}

/* Take 2 rows of 88 words out of their lanes. */
KERNEL void bike3_neon_from_lanes_88(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(44), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 44; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 3-way: the products of 5 rows to one of 252 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row0 + row2 + (row3 << 4)) >> 1)
 *   u1 = over(u0 + ((row1 + row3 + (row2 << 4)) >> 1), 2)
 *   u2 = row4 + row2 + row3 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 42)
 *   c1 = u1 + u3 + (low(c2) << 42)
 *   c2 = u2 + (low(c3) << 42)
 *   c3 = u3 + (low(c4) << 42)
 *   c4 = row3
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike3_neon_interpolate_t3_126(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(21), /* from one limb to the next: 42 words */
        row = VEC(44), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row2, row3. */
    const uint64x2_t v0 = LOAD_128(rows + 2 * row), v1 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + VEC(1));
    const uint64x2_t t3 = XOR_128(v0, LOAD_128(rows)), t4 = XOR_128(v2, v1);
    const uint64x2_t t5 = STRADDLE_128(t3, t4);
    const uint64x2_t v6 = LOAD_128(rows + row), v7 = LOAD_128(rows + row + VEC(1));
    const uint64x2_t v8 = LOAD_128(rows + 3 * row), v9 = LOAD_128(rows + 3 * row + VEC(1));
    const uint64x2_t t10 = XOR_128(v6, v8), t11 = XOR_128(v7, v9);
    const uint64x2_t t12 = XOR_128(t5, STRADDLE_128(t10, t11)), t13 = XOR_128(t5, t12);
    const uint64x2_t t14 = XOR_128(t12, XOR_128(v8, XOR_128(v0, LOAD_128(rows + 4 * row))));
    const uint64x2_t t15 = XOR_128(t13, STRADDLE_128(ZERO_128(), t14)), t16 = XOR_128(t12, t15);
    STORE_128(r, v0);
    STORE_128(r + limb, t16);
    STORE_128(r + 2 * limb, t14);
    STORE_128(r + 3 * limb, t15);
    STORE_128(r + 4 * limb, v8);
    /* Vectors 1 to 20 of c0, c1, c2, c3, c4, in 10 turns. Terms that a later turn needs are carried. */
    uint64x2_t q17 = t4;
    uint64x2_t q18 = t11;
    uint64x2_t q19 = t12;
    uint64x2_t q20 = t14;
    uint64x2_t q21 = t15;
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v22 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v23 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t v24 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t t25 = XOR_128(LOAD_128(rows + VEC(2 * i) + VEC(2)), v23);
        const uint64x2_t v26 = LOAD_128(rows + 3 * row + VEC(2 * i));
        const uint64x2_t v27 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t28 = XOR_128(t25, v26);
        const uint64x2_t t29 = STRADDLE_128(q17, t28);
        const uint64x2_t v30 = LOAD_128(rows + row + VEC(2 * i) + VEC(2));
        const uint64x2_t v31 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t v32 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t v33 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t34 = XOR_128(XOR_128(v30, v32), LOAD_128(rows + 2 * row + VEC(2 * i)));
        const uint64x2_t t35 = XOR_128(XOR_128(t29, STRADDLE_128(q18, t34)), q19), t36 = XOR_128(t29, t35);
        const uint64x2_t v37 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t t38 = XOR_128(XOR_128(v22, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1))), v27);
        const uint64x2_t t39 = XOR_128(t35, t38), t40 = XOR_128(XOR_128(t36, STRADDLE_128(q20, t39)), q21);
        const uint64x2_t t41 = XOR_128(t35, t40);
        const uint64x2_t t42 = XOR_128(v27, XOR_128(v24, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3))));
        const uint64x2_t t43 = STRADDLE_128(t28, t42);
        const uint64x2_t t44 = XOR_128(v22, XOR_128(v31, v33));
        const uint64x2_t t45 = XOR_128(t35, XOR_128(t43, STRADDLE_128(t34, t44))), t46 = XOR_128(t43, t45);
        const uint64x2_t t47 = XOR_128(t45, XOR_128(v32, XOR_128(v23, v37)));
        const uint64x2_t t48 = XOR_128(t40, XOR_128(t46, STRADDLE_128(t39, t47))), t49 = XOR_128(t45, t48);
        STORE_128(r + VEC(2 * i) + VEC(1), v22);
        STORE_128(r + VEC(2 * i) + VEC(2), v23);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t41);
        STORE_128(r + limb + VEC(2 * i) + VEC(2), t49);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t39);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(2), t47);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t40);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(2), t48);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), v27);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(2), v32);
        q17 = t42;
        q18 = t44;
        q19 = t45;
        q20 = t47;
        q21 = t48;
    }
    /* Vectors 21 to 40 of c0, c1, c2, c3, c4, in 10 turns. Terms that a later turn needs are carried. */
    uint64x2_t q50 = q17;
    uint64x2_t q51 = q18;
    uint64x2_t q52 = q19;
    uint64x2_t q53 = q20;
    uint64x2_t q54 = q21;
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v55 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(21));
        const uint64x2_t v56 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(22));
        const uint64x2_t v57 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t58 = XOR_128(v55, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v59 = LOAD_128(rows + VEC(2 * i) + VEC(23));
        const uint64x2_t t60 = XOR_128(LOAD_128(rows + VEC(2 * i) + VEC(22)), v56);
        const uint64x2_t v61 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(20));
        const uint64x2_t v62 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(21));
        const uint64x2_t t63 = XOR_128(t60, v61);
        const uint64x2_t t64 = STRADDLE_128(q50, t63);
        const uint64x2_t v65 = LOAD_128(rows + row + VEC(2 * i) + VEC(22));
        const uint64x2_t v66 = LOAD_128(rows + row + VEC(2 * i) + VEC(23));
        const uint64x2_t v67 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(22));
        const uint64x2_t v68 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(23));
        const uint64x2_t t69 = XOR_128(XOR_128(v65, v67), LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(20)));
        const uint64x2_t t70 = XOR_128(XOR_128(t64, STRADDLE_128(q51, t69)), q52), t71 = XOR_128(t64, t70);
        const uint64x2_t v72 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(22));
        const uint64x2_t t73 = XOR_128(XOR_128(v55, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(21))), v62);
        const uint64x2_t t74 = XOR_128(t70, t73), t75 = XOR_128(XOR_128(t71, STRADDLE_128(q53, t74)), q54);
        const uint64x2_t t76 = XOR_128(t70, t75);
        const uint64x2_t v77 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t78 = XOR_128(t76, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v79 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t80 = XOR_128(t74, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v81 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t82 = XOR_128(t75, LOAD_128(r + 4 * limb + VEC(2 * i))), t83 = XOR_128(v56, v57);
        const uint64x2_t t84 = XOR_128(v62, XOR_128(v59, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(23))));
        const uint64x2_t t85 = STRADDLE_128(t63, t84);
        const uint64x2_t t86 = XOR_128(v55, XOR_128(v66, v68));
        const uint64x2_t t87 = XOR_128(t70, XOR_128(t85, STRADDLE_128(t69, t86))), t88 = XOR_128(t85, t87);
        const uint64x2_t t89 = XOR_128(t87, XOR_128(v67, XOR_128(v56, v72)));
        const uint64x2_t t90 = XOR_128(t75, XOR_128(t88, STRADDLE_128(t74, t89)));
        const uint64x2_t t91 = XOR_128(XOR_128(t87, t90), v77), t92 = XOR_128(t89, v79);
        const uint64x2_t t93 = XOR_128(t90, v81);
        STORE_128(r + VEC(2 * i) + VEC(21), t58);
        STORE_128(r + VEC(2 * i) + VEC(22), t83);
        STORE_128(r + limb + VEC(2 * i) + VEC(21), t78);
        STORE_128(r + limb + VEC(2 * i) + VEC(22), t91);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(21), t80);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(22), t92);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(21), t82);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(22), t93);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(21), v62);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(22), v67);
        q50 = t84;
        q51 = t86;
        q52 = t87;
        q53 = t89;
        q54 = t90;
    }
    /* Vector 41 of c0, c1, c2, c3, c4. */
    const uint64x2_t v94 = LOAD_128(rows + 2 * row + VEC(41)), v95 = LOAD_128(rows + 2 * row + VEC(42));
    const uint64x2_t t96 = XOR_128(v94, LOAD_128(r + limb + VEC(20)));
    const uint64x2_t t97 = XOR_128(LOAD_128(rows + VEC(42)), v95);
    const uint64x2_t v98 = LOAD_128(rows + 3 * row + VEC(40)), v99 = LOAD_128(rows + 3 * row + VEC(41));
    const uint64x2_t t100 = STRADDLE_128(q50, XOR_128(t97, v98));
    const uint64x2_t t101 = XOR_128(LOAD_128(rows + row + VEC(42)), LOAD_128(rows + 3 * row + VEC(42)));
    const uint64x2_t t102 = XOR_128(t100, STRADDLE_128(q51, XOR_128(t101, LOAD_128(rows + 2 * row + VEC(40)))));
    const uint64x2_t t103 = XOR_128(q52, t102), t104 = XOR_128(t100, t103);
    const uint64x2_t t105 = XOR_128(t103, XOR_128(XOR_128(v94, LOAD_128(rows + 4 * row + VEC(41))), v99));
    const uint64x2_t t106 = XOR_128(q54, XOR_128(t104, STRADDLE_128(q53, t105)));
    const uint64x2_t t107 = XOR_128(XOR_128(t103, t106), LOAD_128(r + 2 * limb + VEC(20)));
    const uint64x2_t t108 = XOR_128(t105, LOAD_128(r + 3 * limb + VEC(20)));
    const uint64x2_t t109 = XOR_128(t106, LOAD_128(r + 4 * limb + VEC(20)));
    STORE_128(r + VEC(41), t96);
    STORE_128(r + limb + VEC(41), t107);
    STORE_128(r + 2 * limb + VEC(41), t108);
    STORE_128(r + 3 * limb + VEC(41), t109);
    STORE_128(r + 4 * limb + VEC(41), v99);
}

/* r = a * b, of 126 words, by lanes(T3 rest). r is 252 words long. */
KERNEL void bike3_neon_mul_words_126(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(44), /* one operand of a batch of 2 rows */
        row1 = VEC(22), /* from one row to the next */
    };
    /* Split into 5 rows of 44 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(348); /* a after split 1, by T3: 5 rows of 44 words */
    bike3_neon_evaluate_t3_126(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_44(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(460); /* b after split 1, by T3: 5 rows of 44 words */
    bike3_neon_evaluate_t3_126(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_44(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_clear_4(batches + 8 * row1 + VEC(42));
    uint64_t *const rest = scratch + VEC(220); /* scratch for a callee */
    bike3_neon_mul_words_42(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(348); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_mul_lanes_44(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike3_neon_from_lanes_88(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_neon_interpolate_t3_126(r, batches);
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
KERNEL void bike3_neon_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9)), t11 = XOR_128(t6, t10);
    const uint64x2_t t12 = UNPACK_HIGH_128(m8, m9);
    const uint64x2_t v13 = LOAD_128(a + VEC(2)), v14 = LOAD_128(a + VEC(3));
    const uint64x2_t v15 = LOAD_128(b + VEC(2)), v16 = LOAD_128(b + VEC(3));
    const uint64x2_t m17 = CLMUL_128(v13, v15, 0x00), m18 = CLMUL_128(v13, v15, 0x11);
    const uint64x2_t t19 = XOR_128(t12, UNPACK_LOW_128(m17, m18)), t20 = XOR_128(t6, XOR_128(t10, t19));
    const uint64x2_t t21 = UNPACK_HIGH_128(m17, m18);
    const uint64x2_t t22 = XOR_128(t21, t19), t23 = XOR_128(t10, t22);
    const uint64x2_t t24 = XOR_128(v0, v1), t25 = XOR_128(v2, v3);
    const uint64x2_t m26 = CLMUL_128(t24, t25, 0x00), m27 = CLMUL_128(t24, t25, 0x11);
    const uint64x2_t t28 = XOR_128(UNPACK_LOW_128(m26, m27), t11);
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t28);
    const uint64x2_t t29 = XOR_128(UNPACK_HIGH_128(m26, m27), t20), t30 = XOR_128(v0, v13);
    const uint64x2_t t31 = XOR_128(v2, v15);
    const uint64x2_t m32 = CLMUL_128(t30, t31, 0x00), m33 = CLMUL_128(t30, t31, 0x11);
    const uint64x2_t t34 = XOR_128(UNPACK_LOW_128(m32, m33), t29);
    const uint64x2_t t35 = XOR_128(UNPACK_HIGH_128(m32, m33), t23), t36 = XOR_128(v1, v13);
    const uint64x2_t t37 = XOR_128(v3, v15);
    const uint64x2_t m38 = CLMUL_128(t36, t37, 0x00), m39 = CLMUL_128(t36, t37, 0x11);
    const uint64x2_t t40 = XOR_128(UNPACK_LOW_128(m38, m39), t35);
    const uint64x2_t t41 = XOR_128(UNPACK_HIGH_128(m38, m39), t22);
    /* Sub-product p0/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t m42 = CLMUL_128(v14, v16, 0x00), m43 = CLMUL_128(v14, v16, 0x11);
    const uint64x2_t t44 = UNPACK_LOW_128(m42, m43);
    const uint64x2_t t45 = XOR_128(t40, t44), t46 = XOR_128(t6, t45);
    const uint64x2_t t47 = UNPACK_HIGH_128(m42, m43);
    const uint64x2_t v48 = LOAD_128(a + VEC(4)), v49 = LOAD_128(a + VEC(5));
    const uint64x2_t v50 = LOAD_128(b + VEC(4)), v51 = LOAD_128(b + VEC(5));
    const uint64x2_t m52 = CLMUL_128(v48, v50, 0x00), m53 = CLMUL_128(v48, v50, 0x11);
    const uint64x2_t t54 = XOR_128(t47, UNPACK_LOW_128(m52, m53)), t55 = XOR_128(t44, t54);
    const uint64x2_t t56 = UNPACK_HIGH_128(m52, m53);
    const uint64x2_t m57 = CLMUL_128(v49, v51, 0x00), m58 = CLMUL_128(v49, v51, 0x11);
    const uint64x2_t t59 = XOR_128(t56, UNPACK_LOW_128(m57, m58)), t60 = XOR_128(t44, XOR_128(t54, t59));
    const uint64x2_t t61 = UNPACK_HIGH_128(m57, m58);
    const uint64x2_t t62 = XOR_128(t61, t59), t63 = XOR_128(t54, t62);
    const uint64x2_t t64 = XOR_128(v14, v48), t65 = XOR_128(v16, v50);
    const uint64x2_t m66 = CLMUL_128(t64, t65, 0x00), m67 = CLMUL_128(t64, t65, 0x11);
    const uint64x2_t t68 = XOR_128(t41, XOR_128(UNPACK_LOW_128(m66, m67), t55)), t69 = XOR_128(t28, t68);
    const uint64x2_t t70 = XOR_128(UNPACK_HIGH_128(m66, m67), t60), t71 = XOR_128(v14, v49);
    const uint64x2_t t72 = XOR_128(v16, v51);
    const uint64x2_t m73 = CLMUL_128(t71, t72, 0x00), m74 = CLMUL_128(t71, t72, 0x11);
    const uint64x2_t t75 = XOR_128(t21, XOR_128(UNPACK_LOW_128(m73, m74), t70)), t76 = XOR_128(t34, t75);
    const uint64x2_t t77 = XOR_128(t61, t75), t78 = XOR_128(UNPACK_HIGH_128(m73, m74), t63);
    const uint64x2_t t79 = XOR_128(v48, v49), t80 = XOR_128(v50, v51);
    const uint64x2_t m81 = CLMUL_128(t79, t80, 0x00), m82 = CLMUL_128(t79, t80, 0x11);
    const uint64x2_t t83 = XOR_128(UNPACK_LOW_128(m81, m82), t78), t84 = XOR_128(t83, t45);
    const uint64x2_t t85 = XOR_128(UNPACK_HIGH_128(m81, m82), t62), t86 = XOR_128(t85, t68);
    /* Sub-product p0/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t87 = XOR_128(v0, v14), t88 = XOR_128(v2, v16);
    const uint64x2_t m89 = CLMUL_128(t87, t88, 0x00), m90 = CLMUL_128(t87, t88, 0x11);
    const uint64x2_t t91 = UNPACK_LOW_128(m89, m90);
    const uint64x2_t t92 = XOR_128(t91, t46);
    STORE_128(r + VEC(2), t34);
    STORE_128(r + VEC(3), t92);
    const uint64x2_t t93 = UNPACK_HIGH_128(m89, m90);
    const uint64x2_t t94 = XOR_128(v1, v48), t95 = XOR_128(v3, v50);
    const uint64x2_t m96 = CLMUL_128(t94, t95, 0x00), m97 = CLMUL_128(t94, t95, 0x11);
    const uint64x2_t t98 = XOR_128(t93, UNPACK_LOW_128(m96, m97)), t99 = XOR_128(t91, t98);
    const uint64x2_t t100 = UNPACK_HIGH_128(m96, m97);
    const uint64x2_t t101 = XOR_128(v13, v49), t102 = XOR_128(v15, v51);
    const uint64x2_t m103 = CLMUL_128(t101, t102, 0x00), m104 = CLMUL_128(t101, t102, 0x11);
    const uint64x2_t t105 = XOR_128(t100, UNPACK_LOW_128(m103, m104));
    const uint64x2_t t106 = XOR_128(t91, XOR_128(t98, t105));
    const uint64x2_t t107 = UNPACK_HIGH_128(m103, m104);
    const uint64x2_t t108 = XOR_128(t107, t105), t109 = XOR_128(t98, t108);
    const uint64x2_t t110 = XOR_128(t107, t77), t111 = XOR_128(t87, t94);
    const uint64x2_t t112 = XOR_128(t88, t95);
    const uint64x2_t m113 = CLMUL_128(t111, t112, 0x00), m114 = CLMUL_128(t111, t112, 0x11);
    const uint64x2_t t115 = XOR_128(XOR_128(UNPACK_LOW_128(m113, m114), t99), t69);
    const uint64x2_t t116 = XOR_128(UNPACK_HIGH_128(m113, m114), t106), t117 = XOR_128(t87, t101);
    const uint64x2_t t118 = XOR_128(t88, t102);
    const uint64x2_t m119 = CLMUL_128(t117, t118, 0x00), m120 = CLMUL_128(t117, t118, 0x11);
    const uint64x2_t t121 = XOR_128(XOR_128(UNPACK_LOW_128(m119, m120), t116), t76);
    STORE_128(r + VEC(4), t115);
    STORE_128(r + VEC(5), t121);
    const uint64x2_t t122 = XOR_128(UNPACK_HIGH_128(m119, m120), t109), t123 = XOR_128(t94, t101);
    const uint64x2_t t124 = XOR_128(t95, t102);
    const uint64x2_t m125 = CLMUL_128(t123, t124, 0x00), m126 = CLMUL_128(t123, t124, 0x11);
    const uint64x2_t t127 = XOR_128(XOR_128(UNPACK_LOW_128(m125, m126), t122), t84);
    const uint64x2_t t128 = XOR_128(XOR_128(UNPACK_HIGH_128(m125, m126), t108), t86);
    /* Sub-product p0/p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v129 = LOAD_128(a + VEC(6)), v130 = LOAD_128(a + VEC(7));
    const uint64x2_t v131 = LOAD_128(b + VEC(6)), v132 = LOAD_128(b + VEC(7));
    const uint64x2_t m133 = CLMUL_128(v129, v131, 0x00), m134 = CLMUL_128(v129, v131, 0x11);
    const uint64x2_t t135 = UNPACK_LOW_128(m133, m134);
    const uint64x2_t t136 = XOR_128(t127, t135), t137 = XOR_128(t6, t136);
    const uint64x2_t t138 = UNPACK_HIGH_128(m133, m134);
    const uint64x2_t m139 = CLMUL_128(v130, v132, 0x00), m140 = CLMUL_128(v130, v132, 0x11);
    const uint64x2_t t141 = XOR_128(t138, UNPACK_LOW_128(m139, m140)), t142 = XOR_128(t135, t141);
    const uint64x2_t t143 = UNPACK_HIGH_128(m139, m140);
    const uint64x2_t v144 = LOAD_128(a + VEC(8)), v145 = LOAD_128(b + VEC(8));
    const uint64x2_t m146 = CLMUL_128(v144, v145, 0x00), m147 = CLMUL_128(v144, v145, 0x11);
    const uint64x2_t t148 = XOR_128(t143, UNPACK_LOW_128(m146, m147));
    const uint64x2_t t149 = XOR_128(t135, XOR_128(t141, t148));
    const uint64x2_t t150 = UNPACK_HIGH_128(m146, m147);
    const uint64x2_t t151 = XOR_128(t150, t148), t152 = XOR_128(t141, t151);
    const uint64x2_t t153 = XOR_128(v129, v130), t154 = XOR_128(v131, v132);
    const uint64x2_t m155 = CLMUL_128(t153, t154, 0x00), m156 = CLMUL_128(t153, t154, 0x11);
    const uint64x2_t t157 = XOR_128(UNPACK_LOW_128(m155, m156), t142), t158 = XOR_128(t128, t157);
    const uint64x2_t t159 = XOR_128(t28, t158), t160 = XOR_128(UNPACK_HIGH_128(m155, m156), t149);
    const uint64x2_t t161 = XOR_128(v129, v144), t162 = XOR_128(v131, v145);
    const uint64x2_t m163 = CLMUL_128(t161, t162, 0x00), m164 = CLMUL_128(t161, t162, 0x11);
    const uint64x2_t t165 = XOR_128(UNPACK_LOW_128(m163, m164), t160), t166 = XOR_128(t110, t165);
    const uint64x2_t t167 = XOR_128(t34, t166), t168 = XOR_128(UNPACK_HIGH_128(m163, m164), t152);
    const uint64x2_t t169 = XOR_128(v130, v144), t170 = XOR_128(v132, v145);
    const uint64x2_t m171 = CLMUL_128(t169, t170, 0x00), m172 = CLMUL_128(t169, t170, 0x11);
    const uint64x2_t t173 = XOR_128(UNPACK_LOW_128(m171, m172), t168);
    const uint64x2_t t174 = XOR_128(UNPACK_HIGH_128(m171, m172), t151);
    /* Sub-product p0/p1/p1, of 3 vectors, by K3. */
    const uint64x2_t v175 = LOAD_128(a + VEC(9)), v176 = LOAD_128(b + VEC(9));
    const uint64x2_t m177 = CLMUL_128(v175, v176, 0x00), m178 = CLMUL_128(v175, v176, 0x11);
    const uint64x2_t t179 = UNPACK_LOW_128(m177, m178);
    const uint64x2_t t180 = XOR_128(t173, t179), t181 = XOR_128(t135, t180);
    const uint64x2_t t182 = UNPACK_HIGH_128(m177, m178);
    const uint64x2_t v183 = LOAD_128(a + VEC(10)), v184 = LOAD_128(b + VEC(10));
    const uint64x2_t m185 = CLMUL_128(v183, v184, 0x00), m186 = CLMUL_128(v183, v184, 0x11);
    const uint64x2_t t187 = XOR_128(t182, UNPACK_LOW_128(m185, m186)), t188 = XOR_128(t179, t187);
    const uint64x2_t t189 = UNPACK_HIGH_128(m185, m186);
    const uint64x2_t v190 = LOAD_128(a + VEC(11)), v191 = LOAD_128(b + VEC(11));
    const uint64x2_t m192 = CLMUL_128(v190, v191, 0x00), m193 = CLMUL_128(v190, v191, 0x11);
    const uint64x2_t t194 = UNPACK_LOW_128(m192, m193);
    const uint64x2_t t195 = XOR_128(t189, t194), t196 = XOR_128(t179, XOR_128(t187, t195));
    const uint64x2_t t197 = UNPACK_HIGH_128(m192, m193);
    const uint64x2_t t198 = XOR_128(t197, t195), t199 = XOR_128(t187, t198);
    const uint64x2_t t200 = XOR_128(v175, v183), t201 = XOR_128(v176, v184);
    const uint64x2_t m202 = CLMUL_128(t200, t201, 0x00), m203 = CLMUL_128(t200, t201, 0x11);
    const uint64x2_t t204 = XOR_128(t174, XOR_128(UNPACK_LOW_128(m202, m203), t188));
    const uint64x2_t t205 = XOR_128(t157, t204), t206 = XOR_128(UNPACK_HIGH_128(m202, m203), t196);
    const uint64x2_t t207 = XOR_128(v175, v190), t208 = XOR_128(v176, v191);
    const uint64x2_t m209 = CLMUL_128(t207, t208, 0x00), m210 = CLMUL_128(t207, t208, 0x11);
    const uint64x2_t t211 = XOR_128(t150, XOR_128(UNPACK_LOW_128(m209, m210), t206));
    const uint64x2_t t212 = XOR_128(t165, t211), t213 = XOR_128(t197, t211);
    const uint64x2_t t214 = XOR_128(UNPACK_HIGH_128(m209, m210), t199), t215 = XOR_128(v183, v190);
    const uint64x2_t t216 = XOR_128(v184, v191);
    const uint64x2_t m217 = CLMUL_128(t215, t216, 0x00), m218 = CLMUL_128(t215, t216, 0x11);
    const uint64x2_t t219 = XOR_128(UNPACK_LOW_128(m217, m218), t214), t220 = XOR_128(t219, t180);
    const uint64x2_t t221 = XOR_128(UNPACK_HIGH_128(m217, m218), t198), t222 = XOR_128(t221, t204);
    /* Sub-product p0/p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t223 = XOR_128(v129, v175), t224 = XOR_128(v131, v176);
    const uint64x2_t m225 = CLMUL_128(t223, t224, 0x00), m226 = CLMUL_128(t223, t224, 0x11);
    const uint64x2_t t227 = UNPACK_LOW_128(m225, m226);
    const uint64x2_t t228 = XOR_128(t83, XOR_128(t227, t181)), t229 = XOR_128(t92, t228);
    const uint64x2_t t230 = XOR_128(t219, t228);
    const uint64x2_t t231 = UNPACK_HIGH_128(m225, m226);
    const uint64x2_t t232 = XOR_128(v130, v183), t233 = XOR_128(v132, v184);
    const uint64x2_t m234 = CLMUL_128(t232, t233, 0x00), m235 = CLMUL_128(t232, t233, 0x11);
    const uint64x2_t t236 = XOR_128(t231, UNPACK_LOW_128(m234, m235)), t237 = XOR_128(t227, t236);
    const uint64x2_t t238 = UNPACK_HIGH_128(m234, m235);
    const uint64x2_t t239 = XOR_128(v144, v190), t240 = XOR_128(v145, v191);
    const uint64x2_t m241 = CLMUL_128(t239, t240, 0x00), m242 = CLMUL_128(t239, t240, 0x11);
    const uint64x2_t t243 = XOR_128(t238, UNPACK_LOW_128(m241, m242));
    const uint64x2_t t244 = XOR_128(t227, XOR_128(t236, t243));
    const uint64x2_t t245 = UNPACK_HIGH_128(m241, m242);
    const uint64x2_t t246 = XOR_128(t245, t243), t247 = XOR_128(t236, t246);
    const uint64x2_t t248 = XOR_128(t245, t213), t249 = XOR_128(t248, t166);
    const uint64x2_t t250 = XOR_128(t223, t232), t251 = XOR_128(t224, t233);
    const uint64x2_t m252 = CLMUL_128(t250, t251, 0x00), m253 = CLMUL_128(t250, t251, 0x11);
    const uint64x2_t t254 = XOR_128(t85, XOR_128(XOR_128(UNPACK_LOW_128(m252, m253), t237), t205));
    const uint64x2_t t255 = XOR_128(t115, t254), t256 = XOR_128(t221, t254);
    const uint64x2_t t257 = XOR_128(UNPACK_HIGH_128(m252, m253), t244), t258 = XOR_128(t223, t239);
    const uint64x2_t t259 = XOR_128(t224, t240);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR_128(t61, XOR_128(XOR_128(UNPACK_LOW_128(m260, m261), t257), t212));
    const uint64x2_t t263 = XOR_128(t121, t262), t264 = XOR_128(t197, t262);
    const uint64x2_t t265 = XOR_128(UNPACK_HIGH_128(m260, m261), t247), t266 = XOR_128(t232, t239);
    const uint64x2_t t267 = XOR_128(t233, t240);
    const uint64x2_t m268 = CLMUL_128(t266, t267, 0x00), m269 = CLMUL_128(t266, t267, 0x11);
    const uint64x2_t t270 = XOR_128(XOR_128(UNPACK_LOW_128(m268, m269), t265), t220);
    const uint64x2_t t271 = XOR_128(t270, t136);
    const uint64x2_t t272 = XOR_128(XOR_128(UNPACK_HIGH_128(m268, m269), t246), t222);
    const uint64x2_t t273 = XOR_128(t272, t158);
    /* Sub-product p0/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t274 = XOR_128(LOAD_128(a), v129), t275 = XOR_128(LOAD_128(b), v131);
    const uint64x2_t m276 = CLMUL_128(t274, t275, 0x00), m277 = CLMUL_128(t274, t275, 0x11);
    const uint64x2_t t278 = UNPACK_LOW_128(m276, m277);
    const uint64x2_t t279 = XOR_128(t278, t137);
    STORE_128(r + VEC(6), t279);
    const uint64x2_t t280 = UNPACK_HIGH_128(m276, m277);
    const uint64x2_t t281 = XOR_128(LOAD_128(a + VEC(1)), v130);
    const uint64x2_t t282 = XOR_128(LOAD_128(b + VEC(1)), v132);
    const uint64x2_t m283 = CLMUL_128(t281, t282, 0x00), m284 = CLMUL_128(t281, t282, 0x11);
    const uint64x2_t t285 = XOR_128(t280, UNPACK_LOW_128(m283, m284)), t286 = XOR_128(t278, t285);
    const uint64x2_t t287 = UNPACK_HIGH_128(m283, m284);
    const uint64x2_t t288 = XOR_128(LOAD_128(a + VEC(2)), v144);
    const uint64x2_t t289 = XOR_128(LOAD_128(b + VEC(2)), v145);
    const uint64x2_t m290 = CLMUL_128(t288, t289, 0x00), m291 = CLMUL_128(t288, t289, 0x11);
    const uint64x2_t t292 = XOR_128(t287, UNPACK_LOW_128(m290, m291));
    const uint64x2_t t293 = XOR_128(t278, XOR_128(t285, t292));
    const uint64x2_t t294 = UNPACK_HIGH_128(m290, m291);
    const uint64x2_t t295 = XOR_128(t294, t292), t296 = XOR_128(t285, t295);
    const uint64x2_t t297 = XOR_128(t274, t281), t298 = XOR_128(t275, t282);
    const uint64x2_t m299 = CLMUL_128(t297, t298, 0x00), m300 = CLMUL_128(t297, t298, 0x11);
    const uint64x2_t t301 = XOR_128(UNPACK_LOW_128(m299, m300), t286), t302 = XOR_128(t301, t159);
    STORE_128(r + VEC(7), t302);
    const uint64x2_t t303 = XOR_128(UNPACK_HIGH_128(m299, m300), t293), t304 = XOR_128(t274, t288);
    const uint64x2_t t305 = XOR_128(t275, t289);
    const uint64x2_t m306 = CLMUL_128(t304, t305, 0x00), m307 = CLMUL_128(t304, t305, 0x11);
    const uint64x2_t t308 = XOR_128(UNPACK_LOW_128(m306, m307), t303), t309 = XOR_128(t308, t167);
    STORE_128(r + VEC(8), t309);
    const uint64x2_t t310 = XOR_128(UNPACK_HIGH_128(m306, m307), t296), t311 = XOR_128(t281, t288);
    const uint64x2_t t312 = XOR_128(t282, t289);
    const uint64x2_t m313 = CLMUL_128(t311, t312, 0x00), m314 = CLMUL_128(t311, t312, 0x11);
    const uint64x2_t t315 = XOR_128(UNPACK_LOW_128(m313, m314), t310);
    const uint64x2_t t316 = XOR_128(UNPACK_HIGH_128(m313, m314), t295);
    /* Sub-product p0/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t317 = XOR_128(LOAD_128(a + VEC(3)), v175);
    const uint64x2_t t318 = XOR_128(LOAD_128(b + VEC(3)), v176);
    const uint64x2_t m319 = CLMUL_128(t317, t318, 0x00), m320 = CLMUL_128(t317, t318, 0x11);
    const uint64x2_t t321 = UNPACK_LOW_128(m319, m320);
    const uint64x2_t t322 = XOR_128(t315, t321), t323 = XOR_128(t278, t322);
    const uint64x2_t t324 = UNPACK_HIGH_128(m319, m320);
    const uint64x2_t t325 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(10)));
    const uint64x2_t t326 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(10)));
    const uint64x2_t m327 = CLMUL_128(t325, t326, 0x00), m328 = CLMUL_128(t325, t326, 0x11);
    const uint64x2_t t329 = XOR_128(t324, UNPACK_LOW_128(m327, m328)), t330 = XOR_128(t321, t329);
    const uint64x2_t t331 = UNPACK_HIGH_128(m327, m328);
    const uint64x2_t t332 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(11)));
    const uint64x2_t t333 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(11)));
    const uint64x2_t m334 = CLMUL_128(t332, t333, 0x00), m335 = CLMUL_128(t332, t333, 0x11);
    const uint64x2_t t336 = XOR_128(t331, UNPACK_LOW_128(m334, m335));
    const uint64x2_t t337 = XOR_128(t321, XOR_128(t329, t336));
    const uint64x2_t t338 = UNPACK_HIGH_128(m334, m335);
    const uint64x2_t t339 = XOR_128(t338, t336), t340 = XOR_128(t329, t339);
    const uint64x2_t t341 = XOR_128(t338, t264), t342 = XOR_128(t317, t325);
    const uint64x2_t t343 = XOR_128(t318, t326);
    const uint64x2_t m344 = CLMUL_128(t342, t343, 0x00), m345 = CLMUL_128(t342, t343, 0x11);
    const uint64x2_t t346 = XOR_128(t316, XOR_128(UNPACK_LOW_128(m344, m345), t330));
    const uint64x2_t t347 = XOR_128(t301, t346), t348 = XOR_128(UNPACK_HIGH_128(m344, m345), t337);
    const uint64x2_t t349 = XOR_128(t317, t332), t350 = XOR_128(t318, t333);
    const uint64x2_t m351 = CLMUL_128(t349, t350, 0x00), m352 = CLMUL_128(t349, t350, 0x11);
    const uint64x2_t t353 = XOR_128(t294, XOR_128(UNPACK_LOW_128(m351, m352), t348));
    const uint64x2_t t354 = XOR_128(t308, t353), t355 = XOR_128(t338, t353);
    const uint64x2_t t356 = XOR_128(UNPACK_HIGH_128(m351, m352), t340), t357 = XOR_128(t325, t332);
    const uint64x2_t t358 = XOR_128(t326, t333);
    const uint64x2_t m359 = CLMUL_128(t357, t358, 0x00), m360 = CLMUL_128(t357, t358, 0x11);
    const uint64x2_t t361 = XOR_128(UNPACK_LOW_128(m359, m360), t356), t362 = XOR_128(t361, t322);
    const uint64x2_t t363 = XOR_128(t361, t230), t364 = XOR_128(UNPACK_HIGH_128(m359, m360), t339);
    const uint64x2_t t365 = XOR_128(t364, t346), t366 = XOR_128(t364, t256);
    /* Sub-product p0/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t367 = XOR_128(t274, t317), t368 = XOR_128(t275, t318);
    const uint64x2_t m369 = CLMUL_128(t367, t368, 0x00), m370 = CLMUL_128(t367, t368, 0x11);
    const uint64x2_t t371 = UNPACK_LOW_128(m369, m370);
    const uint64x2_t t372 = XOR_128(XOR_128(t371, t323), t229);
    STORE_128(r + VEC(9), t372);
    const uint64x2_t t373 = UNPACK_HIGH_128(m369, m370);
    const uint64x2_t t374 = XOR_128(t281, t325), t375 = XOR_128(t282, t326);
    const uint64x2_t m376 = CLMUL_128(t374, t375, 0x00), m377 = CLMUL_128(t374, t375, 0x11);
    const uint64x2_t t378 = XOR_128(t373, UNPACK_LOW_128(m376, m377)), t379 = XOR_128(t371, t378);
    const uint64x2_t t380 = UNPACK_HIGH_128(m376, m377);
    const uint64x2_t t381 = XOR_128(t288, t332), t382 = XOR_128(t289, t333);
    const uint64x2_t m383 = CLMUL_128(t381, t382, 0x00), m384 = CLMUL_128(t381, t382, 0x11);
    const uint64x2_t t385 = XOR_128(t380, UNPACK_LOW_128(m383, m384));
    const uint64x2_t t386 = XOR_128(t371, XOR_128(t378, t385));
    const uint64x2_t t387 = UNPACK_HIGH_128(m383, m384);
    const uint64x2_t t388 = XOR_128(t387, t385), t389 = XOR_128(t378, t388);
    const uint64x2_t t390 = XOR_128(XOR_128(t387, t355), t249), t391 = XOR_128(t367, t374);
    const uint64x2_t t392 = XOR_128(t368, t375);
    const uint64x2_t m393 = CLMUL_128(t391, t392, 0x00), m394 = CLMUL_128(t391, t392, 0x11);
    const uint64x2_t t395 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m393, m394), t379), t347), t255);
    STORE_128(r + VEC(10), t395);
    const uint64x2_t t396 = XOR_128(UNPACK_HIGH_128(m393, m394), t386), t397 = XOR_128(t367, t381);
    const uint64x2_t t398 = XOR_128(t368, t382);
    const uint64x2_t m399 = CLMUL_128(t397, t398, 0x00), m400 = CLMUL_128(t397, t398, 0x11);
    const uint64x2_t t401 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m399, m400), t396), t354), t263);
    STORE_128(r + VEC(11), t401);
    const uint64x2_t t402 = XOR_128(UNPACK_HIGH_128(m399, m400), t389), t403 = XOR_128(t374, t381);
    const uint64x2_t t404 = XOR_128(t375, t382);
    const uint64x2_t m405 = CLMUL_128(t403, t404, 0x00), m406 = CLMUL_128(t403, t404, 0x11);
    const uint64x2_t t407 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m405, m406), t402), t362), t271);
    const uint64x2_t t408 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m405, m406), t388), t365), t273);
    /* Sub-product p1/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v409 = LOAD_128(a + VEC(12)), v410 = LOAD_128(b + VEC(12));
    const uint64x2_t m411 = CLMUL_128(v409, v410, 0x00), m412 = CLMUL_128(v409, v410, 0x11);
    const uint64x2_t t413 = UNPACK_LOW_128(m411, m412);
    const uint64x2_t t414 = XOR_128(t407, t413), t415 = XOR_128(t6, t414);
    const uint64x2_t t416 = UNPACK_HIGH_128(m411, m412);
    const uint64x2_t v417 = LOAD_128(a + VEC(13)), v418 = LOAD_128(b + VEC(13));
    const uint64x2_t m419 = CLMUL_128(v417, v418, 0x00), m420 = CLMUL_128(v417, v418, 0x11);
    const uint64x2_t t421 = XOR_128(t416, UNPACK_LOW_128(m419, m420)), t422 = XOR_128(t413, t421);
    const uint64x2_t t423 = UNPACK_HIGH_128(m419, m420);
    const uint64x2_t v424 = LOAD_128(a + VEC(14)), v425 = LOAD_128(b + VEC(14));
    const uint64x2_t m426 = CLMUL_128(v424, v425, 0x00), m427 = CLMUL_128(v424, v425, 0x11);
    const uint64x2_t t428 = XOR_128(t423, UNPACK_LOW_128(m426, m427));
    const uint64x2_t t429 = XOR_128(t413, XOR_128(t421, t428));
    const uint64x2_t t430 = UNPACK_HIGH_128(m426, m427);
    const uint64x2_t t431 = XOR_128(t430, t428), t432 = XOR_128(t421, t431);
    const uint64x2_t t433 = XOR_128(v409, v417), t434 = XOR_128(v410, v418);
    const uint64x2_t m435 = CLMUL_128(t433, t434, 0x00), m436 = CLMUL_128(t433, t434, 0x11);
    const uint64x2_t t437 = XOR_128(UNPACK_LOW_128(m435, m436), t422), t438 = XOR_128(t408, t437);
    const uint64x2_t t439 = XOR_128(t28, t438), t440 = XOR_128(UNPACK_HIGH_128(m435, m436), t429);
    const uint64x2_t t441 = XOR_128(v409, v424), t442 = XOR_128(v410, v425);
    const uint64x2_t m443 = CLMUL_128(t441, t442, 0x00), m444 = CLMUL_128(t441, t442, 0x11);
    const uint64x2_t t445 = XOR_128(UNPACK_LOW_128(m443, m444), t440), t446 = XOR_128(t390, t445);
    const uint64x2_t t447 = XOR_128(t34, t446), t448 = XOR_128(UNPACK_HIGH_128(m443, m444), t432);
    const uint64x2_t t449 = XOR_128(v417, v424), t450 = XOR_128(v418, v425);
    const uint64x2_t m451 = CLMUL_128(t449, t450, 0x00), m452 = CLMUL_128(t449, t450, 0x11);
    const uint64x2_t t453 = XOR_128(UNPACK_LOW_128(m451, m452), t448);
    const uint64x2_t t454 = XOR_128(UNPACK_HIGH_128(m451, m452), t431);
    /* Sub-product p1/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t v455 = LOAD_128(a + VEC(15)), v456 = LOAD_128(b + VEC(15));
    const uint64x2_t m457 = CLMUL_128(v455, v456, 0x00), m458 = CLMUL_128(v455, v456, 0x11);
    const uint64x2_t t459 = UNPACK_LOW_128(m457, m458);
    const uint64x2_t t460 = XOR_128(t453, t459), t461 = XOR_128(t413, t460);
    const uint64x2_t t462 = UNPACK_HIGH_128(m457, m458);
    const uint64x2_t v463 = LOAD_128(a + VEC(16)), v464 = LOAD_128(b + VEC(16));
    const uint64x2_t m465 = CLMUL_128(v463, v464, 0x00), m466 = CLMUL_128(v463, v464, 0x11);
    const uint64x2_t t467 = XOR_128(t462, UNPACK_LOW_128(m465, m466)), t468 = XOR_128(t459, t467);
    const uint64x2_t t469 = UNPACK_HIGH_128(m465, m466);
    const uint64x2_t v470 = LOAD_128(a + VEC(17)), v471 = LOAD_128(b + VEC(17));
    const uint64x2_t m472 = CLMUL_128(v470, v471, 0x00), m473 = CLMUL_128(v470, v471, 0x11);
    const uint64x2_t t474 = UNPACK_LOW_128(m472, m473);
    const uint64x2_t t475 = XOR_128(t469, t474), t476 = XOR_128(t459, XOR_128(t467, t475));
    const uint64x2_t t477 = UNPACK_HIGH_128(m472, m473);
    const uint64x2_t t478 = XOR_128(t477, t475), t479 = XOR_128(t467, t478);
    const uint64x2_t t480 = XOR_128(v455, v463), t481 = XOR_128(v456, v464);
    const uint64x2_t m482 = CLMUL_128(t480, t481, 0x00), m483 = CLMUL_128(t480, t481, 0x11);
    const uint64x2_t t484 = XOR_128(t454, XOR_128(UNPACK_LOW_128(m482, m483), t468));
    const uint64x2_t t485 = XOR_128(t437, t484), t486 = XOR_128(UNPACK_HIGH_128(m482, m483), t476);
    const uint64x2_t t487 = XOR_128(v455, v470), t488 = XOR_128(v456, v471);
    const uint64x2_t m489 = CLMUL_128(t487, t488, 0x00), m490 = CLMUL_128(t487, t488, 0x11);
    const uint64x2_t t491 = XOR_128(t430, XOR_128(UNPACK_LOW_128(m489, m490), t486));
    const uint64x2_t t492 = XOR_128(t445, t491), t493 = XOR_128(t477, t491);
    const uint64x2_t t494 = XOR_128(UNPACK_HIGH_128(m489, m490), t479), t495 = XOR_128(v463, v470);
    const uint64x2_t t496 = XOR_128(v464, v471);
    const uint64x2_t m497 = CLMUL_128(t495, t496, 0x00), m498 = CLMUL_128(t495, t496, 0x11);
    const uint64x2_t t499 = XOR_128(UNPACK_LOW_128(m497, m498), t494), t500 = XOR_128(t499, t460);
    const uint64x2_t t501 = XOR_128(UNPACK_HIGH_128(m497, m498), t478), t502 = XOR_128(t501, t484);
    /* Sub-product p1/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t503 = XOR_128(v409, v455), t504 = XOR_128(v410, v456);
    const uint64x2_t m505 = CLMUL_128(t503, t504, 0x00), m506 = CLMUL_128(t503, t504, 0x11);
    const uint64x2_t t507 = UNPACK_LOW_128(m505, m506);
    const uint64x2_t t508 = XOR_128(t507, t461), t509 = XOR_128(t363, t508);
    const uint64x2_t t510 = XOR_128(t92, t509);
    const uint64x2_t t511 = UNPACK_HIGH_128(m505, m506);
    const uint64x2_t t512 = XOR_128(v417, v463), t513 = XOR_128(v418, v464);
    const uint64x2_t m514 = CLMUL_128(t512, t513, 0x00), m515 = CLMUL_128(t512, t513, 0x11);
    const uint64x2_t t516 = XOR_128(t511, UNPACK_LOW_128(m514, m515)), t517 = XOR_128(t507, t516);
    const uint64x2_t t518 = UNPACK_HIGH_128(m514, m515);
    const uint64x2_t t519 = XOR_128(v424, v470), t520 = XOR_128(v425, v471);
    const uint64x2_t m521 = CLMUL_128(t519, t520, 0x00), m522 = CLMUL_128(t519, t520, 0x11);
    const uint64x2_t t523 = XOR_128(t518, UNPACK_LOW_128(m521, m522));
    const uint64x2_t t524 = XOR_128(t507, XOR_128(t516, t523));
    const uint64x2_t t525 = UNPACK_HIGH_128(m521, m522);
    const uint64x2_t t526 = XOR_128(t525, t523), t527 = XOR_128(t516, t526);
    const uint64x2_t t528 = XOR_128(t525, t493), t529 = XOR_128(t503, t512);
    const uint64x2_t t530 = XOR_128(t504, t513);
    const uint64x2_t m531 = CLMUL_128(t529, t530, 0x00), m532 = CLMUL_128(t529, t530, 0x11);
    const uint64x2_t t533 = XOR_128(XOR_128(UNPACK_LOW_128(m531, m532), t517), t485);
    const uint64x2_t t534 = XOR_128(t366, t533), t535 = XOR_128(t115, t534);
    const uint64x2_t t536 = XOR_128(UNPACK_HIGH_128(m531, m532), t524), t537 = XOR_128(t503, t519);
    const uint64x2_t t538 = XOR_128(t504, t520);
    const uint64x2_t m539 = CLMUL_128(t537, t538, 0x00), m540 = CLMUL_128(t537, t538, 0x11);
    const uint64x2_t t541 = XOR_128(XOR_128(UNPACK_LOW_128(m539, m540), t536), t492);
    const uint64x2_t t542 = XOR_128(t341, t541), t543 = XOR_128(t121, t542);
    const uint64x2_t t544 = XOR_128(UNPACK_HIGH_128(m539, m540), t527), t545 = XOR_128(t512, t519);
    const uint64x2_t t546 = XOR_128(t513, t520);
    const uint64x2_t m547 = CLMUL_128(t545, t546, 0x00), m548 = CLMUL_128(t545, t546, 0x11);
    const uint64x2_t t549 = XOR_128(XOR_128(UNPACK_LOW_128(m547, m548), t544), t500);
    const uint64x2_t t550 = XOR_128(XOR_128(UNPACK_HIGH_128(m547, m548), t526), t502);
    /* Sub-product p1/p1/p0, of 1 vector, by S. */
    const uint64x2_t v551 = LOAD_128(a + VEC(18)), v552 = LOAD_128(b + VEC(18));
    const uint64x2_t m553 = CLMUL_128(v551, v552, 0x00), m554 = CLMUL_128(v551, v552, 0x11);
    const uint64x2_t t555 = UNPACK_LOW_128(m553, m554);
    const uint64x2_t t556 = XOR_128(t549, t555), t557 = XOR_128(t413, t556);
    const uint64x2_t t558 = UNPACK_HIGH_128(m553, m554);
    /* Sub-product p1/p1/p1, of 1 vector, by S. */
    const uint64x2_t v559 = LOAD_128(a + VEC(19)), v560 = LOAD_128(b + VEC(19));
    const uint64x2_t m561 = CLMUL_128(v559, v560, 0x00), m562 = CLMUL_128(v559, v560, 0x11);
    const uint64x2_t t563 = XOR_128(t558, UNPACK_LOW_128(m561, m562)), t564 = XOR_128(t555, t563);
    const uint64x2_t t565 = UNPACK_HIGH_128(m561, m562);
    /* Sub-product p1/p1/p2, of 1 vector, by S. */
    const uint64x2_t v566 = LOAD_128(a + VEC(20)), v567 = LOAD_128(b + VEC(20));
    const uint64x2_t m568 = CLMUL_128(v566, v567, 0x00), m569 = CLMUL_128(v566, v567, 0x11);
    const uint64x2_t t570 = XOR_128(t565, UNPACK_LOW_128(m568, m569)), t571 = XOR_128(t563, t570);
    const uint64x2_t t572 = XOR_128(t555, t571);
    const uint64x2_t t573 = UNPACK_HIGH_128(m568, m569);
    /* Sub-product p1/p1/p3, of 1 vector, by S. */
    const uint64x2_t v574 = LOAD_128(a + VEC(21)), v575 = LOAD_128(b + VEC(21));
    const uint64x2_t m576 = CLMUL_128(v574, v575, 0x00), m577 = CLMUL_128(v574, v575, 0x11);
    const uint64x2_t t578 = XOR_128(t573, UNPACK_LOW_128(m576, m577)), t579 = XOR_128(t570, t578);
    const uint64x2_t t580 = XOR_128(t564, t579);
    const uint64x2_t t581 = UNPACK_HIGH_128(m576, m577);
    /* Sub-product p1/p1/p4, of 1 vector, by S. */
    const uint64x2_t v582 = LOAD_128(a + VEC(22)), v583 = LOAD_128(b + VEC(22));
    const uint64x2_t m584 = CLMUL_128(v582, v583, 0x00), m585 = CLMUL_128(v582, v583, 0x11);
    const uint64x2_t t586 = XOR_128(t581, UNPACK_LOW_128(m584, m585)), t587 = XOR_128(t578, t586);
    const uint64x2_t t588 = XOR_128(t555, XOR_128(t571, t587));
    const uint64x2_t t589 = UNPACK_HIGH_128(m584, m585);
    const uint64x2_t t590 = XOR_128(t589, t586), t591 = XOR_128(t563, XOR_128(t579, t590));
    const uint64x2_t t592 = XOR_128(t578, t590), t593 = XOR_128(t570, XOR_128(t589, t587));
    STORE_128(r + VEC(45), t589);
    /* Sub-product p1/p1/p01, of 1 vector, by S. */
    const uint64x2_t t594 = XOR_128(v551, v559), t595 = XOR_128(v552, v560);
    const uint64x2_t m596 = CLMUL_128(t594, t595, 0x00), m597 = CLMUL_128(t594, t595, 0x11);
    const uint64x2_t t598 = XOR_128(t550, XOR_128(UNPACK_LOW_128(m596, m597), t564));
    const uint64x2_t t599 = XOR_128(t437, t598), t600 = XOR_128(UNPACK_HIGH_128(m596, m597), t572);
    /* Sub-product p1/p1/p02, of 1 vector, by S. */
    const uint64x2_t t601 = XOR_128(v551, v566), t602 = XOR_128(v552, v567);
    const uint64x2_t m603 = CLMUL_128(t601, t602, 0x00), m604 = CLMUL_128(t601, t602, 0x11);
    const uint64x2_t t605 = XOR_128(t528, XOR_128(UNPACK_LOW_128(m603, m604), t600));
    const uint64x2_t t606 = XOR_128(t445, t605), t607 = XOR_128(UNPACK_HIGH_128(m603, m604), t580);
    /* Sub-product p1/p1/p03, of 1 vector, by S. */
    const uint64x2_t t608 = XOR_128(v551, v574), t609 = XOR_128(v552, v575);
    const uint64x2_t m610 = CLMUL_128(t608, t609, 0x00), m611 = CLMUL_128(t608, t609, 0x11);
    const uint64x2_t t612 = XOR_128(UNPACK_LOW_128(m610, m611), t607);
    const uint64x2_t t613 = XOR_128(UNPACK_HIGH_128(m610, m611), t588);
    /* Sub-product p1/p1/p04, of 1 vector, by S. */
    const uint64x2_t t614 = XOR_128(v551, v582), t615 = XOR_128(v552, v583);
    const uint64x2_t m616 = CLMUL_128(t614, t615, 0x00), m617 = CLMUL_128(t614, t615, 0x11);
    const uint64x2_t t618 = XOR_128(UNPACK_LOW_128(m616, m617), t613);
    const uint64x2_t t619 = XOR_128(UNPACK_HIGH_128(m616, m617), t591);
    /* Sub-product p1/p1/p12, of 1 vector, by S. */
    const uint64x2_t t620 = XOR_128(v559, v566), t621 = XOR_128(v560, v567);
    const uint64x2_t m622 = CLMUL_128(t620, t621, 0x00), m623 = CLMUL_128(t620, t621, 0x11);
    const uint64x2_t t624 = XOR_128(t499, XOR_128(UNPACK_LOW_128(m622, m623), t612));
    const uint64x2_t t625 = XOR_128(t508, t624), t626 = XOR_128(t589, t624);
    const uint64x2_t t627 = XOR_128(UNPACK_HIGH_128(m622, m623), t618);
    /* Sub-product p1/p1/p13, of 1 vector, by S. */
    const uint64x2_t t628 = XOR_128(v559, v574), t629 = XOR_128(v560, v575);
    const uint64x2_t m630 = CLMUL_128(t628, t629, 0x00), m631 = CLMUL_128(t628, t629, 0x11);
    const uint64x2_t t632 = XOR_128(t501, XOR_128(UNPACK_LOW_128(m630, m631), t627));
    const uint64x2_t t633 = XOR_128(t533, t632), t634 = XOR_128(UNPACK_HIGH_128(m630, m631), t619);
    /* Sub-product p1/p1/p14, of 1 vector, by S. */
    const uint64x2_t t635 = XOR_128(v559, v582), t636 = XOR_128(v560, v583);
    const uint64x2_t m637 = CLMUL_128(t635, t636, 0x00), m638 = CLMUL_128(t635, t636, 0x11);
    const uint64x2_t t639 = XOR_128(UNPACK_LOW_128(m637, m638), t634);
    const uint64x2_t t640 = XOR_128(UNPACK_HIGH_128(m637, m638), t593);
    /* Sub-product p1/p1/p23, of 1 vector, by S. */
    const uint64x2_t t641 = XOR_128(v566, v574), t642 = XOR_128(v567, v575);
    const uint64x2_t m643 = CLMUL_128(t641, t642, 0x00), m644 = CLMUL_128(t641, t642, 0x11);
    const uint64x2_t t645 = XOR_128(t477, XOR_128(UNPACK_LOW_128(m643, m644), t639));
    const uint64x2_t t646 = XOR_128(t541, t645), t647 = XOR_128(t477, t645);
    const uint64x2_t t648 = XOR_128(t647, t542);
    STORE_128(r + VEC(41), t647);
    const uint64x2_t t649 = XOR_128(UNPACK_HIGH_128(m643, m644), t640);
    /* Sub-product p1/p1/p24, of 1 vector, by S. */
    const uint64x2_t t650 = XOR_128(v566, v582), t651 = XOR_128(v567, v583);
    const uint64x2_t m652 = CLMUL_128(t650, t651, 0x00), m653 = CLMUL_128(t650, t651, 0x11);
    const uint64x2_t t654 = XOR_128(UNPACK_LOW_128(m652, m653), t649), t655 = XOR_128(t654, t556);
    STORE_128(r + VEC(42), t654);
    const uint64x2_t t656 = XOR_128(UNPACK_HIGH_128(m652, m653), t592);
    /* Sub-product p1/p1/p34, of 1 vector, by S. */
    const uint64x2_t t657 = XOR_128(v574, v582), t658 = XOR_128(v575, v583);
    const uint64x2_t m659 = CLMUL_128(t657, t658, 0x00), m660 = CLMUL_128(t657, t658, 0x11);
    const uint64x2_t t661 = XOR_128(UNPACK_LOW_128(m659, m660), t656), t662 = XOR_128(t661, t598);
    STORE_128(r + VEC(43), t661);
    const uint64x2_t t663 = XOR_128(UNPACK_HIGH_128(m659, m660), t590), t664 = XOR_128(t663, t605);
    STORE_128(r + VEC(44), t663);
    /* Sub-product p1/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t665 = XOR_128(LOAD_128(a + VEC(12)), v551);
    const uint64x2_t t666 = XOR_128(LOAD_128(b + VEC(12)), v552);
    const uint64x2_t m667 = CLMUL_128(t665, t666, 0x00), m668 = CLMUL_128(t665, t666, 0x11);
    const uint64x2_t t669 = UNPACK_LOW_128(m667, m668);
    const uint64x2_t t670 = XOR_128(t270, XOR_128(t669, t557)), t671 = XOR_128(t279, t670);
    const uint64x2_t t672 = XOR_128(t654, t670);
    const uint64x2_t t673 = UNPACK_HIGH_128(m667, m668);
    const uint64x2_t t674 = XOR_128(LOAD_128(a + VEC(13)), v559);
    const uint64x2_t t675 = XOR_128(LOAD_128(b + VEC(13)), v560);
    const uint64x2_t m676 = CLMUL_128(t674, t675, 0x00), m677 = CLMUL_128(t674, t675, 0x11);
    const uint64x2_t t678 = XOR_128(t673, UNPACK_LOW_128(m676, m677)), t679 = XOR_128(t669, t678);
    const uint64x2_t t680 = UNPACK_HIGH_128(m676, m677);
    const uint64x2_t t681 = XOR_128(LOAD_128(a + VEC(14)), v566);
    const uint64x2_t t682 = XOR_128(LOAD_128(b + VEC(14)), v567);
    const uint64x2_t m683 = CLMUL_128(t681, t682, 0x00), m684 = CLMUL_128(t681, t682, 0x11);
    const uint64x2_t t685 = XOR_128(t680, UNPACK_LOW_128(m683, m684));
    const uint64x2_t t686 = XOR_128(t669, XOR_128(t678, t685));
    const uint64x2_t t687 = UNPACK_HIGH_128(m683, m684);
    const uint64x2_t t688 = XOR_128(t687, t685), t689 = XOR_128(t678, t688);
    const uint64x2_t t690 = XOR_128(t665, t674), t691 = XOR_128(t666, t675);
    const uint64x2_t m692 = CLMUL_128(t690, t691, 0x00), m693 = CLMUL_128(t690, t691, 0x11);
    const uint64x2_t t694 = XOR_128(UNPACK_LOW_128(m692, m693), t679);
    const uint64x2_t t695 = XOR_128(t272, XOR_128(t694, t599)), t696 = XOR_128(t302, t695);
    const uint64x2_t t697 = XOR_128(t661, t695), t698 = XOR_128(UNPACK_HIGH_128(m692, m693), t686);
    const uint64x2_t t699 = XOR_128(t665, t681), t700 = XOR_128(t666, t682);
    const uint64x2_t m701 = CLMUL_128(t699, t700, 0x00), m702 = CLMUL_128(t699, t700, 0x11);
    const uint64x2_t t703 = XOR_128(UNPACK_LOW_128(m701, m702), t698);
    const uint64x2_t t704 = XOR_128(t248, XOR_128(t703, t606)), t705 = XOR_128(t309, t704);
    const uint64x2_t t706 = XOR_128(t663, t704), t707 = XOR_128(UNPACK_HIGH_128(m701, m702), t689);
    const uint64x2_t t708 = XOR_128(t674, t681), t709 = XOR_128(t675, t682);
    const uint64x2_t m710 = CLMUL_128(t708, t709, 0x00), m711 = CLMUL_128(t708, t709, 0x11);
    const uint64x2_t t712 = XOR_128(UNPACK_LOW_128(m710, m711), t707);
    const uint64x2_t t713 = XOR_128(UNPACK_HIGH_128(m710, m711), t688);
    /* Sub-product p1/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t714 = XOR_128(LOAD_128(a + VEC(15)), v574);
    const uint64x2_t t715 = XOR_128(LOAD_128(b + VEC(15)), v575);
    const uint64x2_t m716 = CLMUL_128(t714, t715, 0x00), m717 = CLMUL_128(t714, t715, 0x11);
    const uint64x2_t t718 = UNPACK_LOW_128(m716, m717);
    const uint64x2_t t719 = XOR_128(t712, t718), t720 = XOR_128(t669, t719);
    const uint64x2_t t721 = UNPACK_HIGH_128(m716, m717);
    const uint64x2_t t722 = XOR_128(LOAD_128(a + VEC(16)), v582);
    const uint64x2_t t723 = XOR_128(LOAD_128(b + VEC(16)), v583);
    const uint64x2_t m724 = CLMUL_128(t722, t723, 0x00), m725 = CLMUL_128(t722, t723, 0x11);
    const uint64x2_t t726 = XOR_128(t721, UNPACK_LOW_128(m724, m725)), t727 = XOR_128(t718, t726);
    const uint64x2_t t728 = XOR_128(t474, UNPACK_HIGH_128(m724, m725));
    const uint64x2_t t729 = XOR_128(t718, XOR_128(t726, t728)), t730 = XOR_128(t477, t728);
    const uint64x2_t t731 = XOR_128(t726, t730), t732 = XOR_128(t714, t722);
    const uint64x2_t t733 = XOR_128(t715, t723);
    const uint64x2_t m734 = CLMUL_128(t732, t733, 0x00), m735 = CLMUL_128(t732, t733, 0x11);
    const uint64x2_t t736 = XOR_128(t713, XOR_128(UNPACK_LOW_128(m734, m735), t727));
    const uint64x2_t t737 = XOR_128(t694, t736), t738 = XOR_128(UNPACK_HIGH_128(m734, m735), t729);
    const uint64x2_t v739 = LOAD_128(a + VEC(17));
    const uint64x2_t t740 = XOR_128(v739, t714);
    const uint64x2_t v741 = LOAD_128(b + VEC(17));
    const uint64x2_t t742 = XOR_128(v741, t715);
    const uint64x2_t m743 = CLMUL_128(t740, t742, 0x00), m744 = CLMUL_128(t740, t742, 0x11);
    const uint64x2_t t745 = XOR_128(t687, XOR_128(UNPACK_LOW_128(m743, m744), t738));
    const uint64x2_t t746 = XOR_128(t703, t745), t747 = XOR_128(t477, t745);
    const uint64x2_t t748 = XOR_128(UNPACK_HIGH_128(m743, m744), t731), t749 = XOR_128(v739, t722);
    const uint64x2_t t750 = XOR_128(v741, t723);
    const uint64x2_t m751 = CLMUL_128(t749, t750, 0x00), m752 = CLMUL_128(t749, t750, 0x11);
    const uint64x2_t t753 = XOR_128(UNPACK_LOW_128(m751, m752), t748), t754 = XOR_128(t753, t719);
    const uint64x2_t t755 = XOR_128(t753, t626), t756 = XOR_128(t755, t509);
    STORE_128(r + VEC(39), t755);
    const uint64x2_t t757 = XOR_128(UNPACK_HIGH_128(m751, m752), t730), t758 = XOR_128(t757, t736);
    const uint64x2_t t759 = XOR_128(t757, t632), t760 = XOR_128(t759, t534);
    STORE_128(r + VEC(40), t759);
    /* Sub-product p1/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t761 = XOR_128(t665, t714), t762 = XOR_128(t666, t715);
    const uint64x2_t m763 = CLMUL_128(t761, t762, 0x00), m764 = CLMUL_128(t761, t762, 0x11);
    const uint64x2_t t765 = UNPACK_LOW_128(m763, m764);
    const uint64x2_t t766 = XOR_128(t219, XOR_128(XOR_128(t765, t720), t625)), t767 = XOR_128(t372, t766);
    const uint64x2_t t768 = XOR_128(t589, t766);
    const uint64x2_t t769 = UNPACK_HIGH_128(m763, m764);
    const uint64x2_t t770 = XOR_128(t674, t722), t771 = XOR_128(t675, t723);
    const uint64x2_t m772 = CLMUL_128(t770, t771, 0x00), m773 = CLMUL_128(t770, t771, 0x11);
    const uint64x2_t t774 = XOR_128(t769, UNPACK_LOW_128(m772, m773)), t775 = XOR_128(t765, t774);
    const uint64x2_t t776 = UNPACK_HIGH_128(m772, m773);
    const uint64x2_t t777 = XOR_128(v739, t681), t778 = XOR_128(v741, t682);
    const uint64x2_t m779 = CLMUL_128(t777, t778, 0x00), m780 = CLMUL_128(t777, t778, 0x11);
    const uint64x2_t t781 = XOR_128(t776, UNPACK_LOW_128(m779, m780));
    const uint64x2_t t782 = XOR_128(t765, XOR_128(t774, t781));
    const uint64x2_t t783 = UNPACK_HIGH_128(m779, m780);
    const uint64x2_t t784 = XOR_128(t783, t781), t785 = XOR_128(t774, t784);
    const uint64x2_t t786 = XOR_128(XOR_128(t783, t747), t664), t787 = XOR_128(t786, t446);
    STORE_128(r + VEC(38), t786);
    const uint64x2_t t788 = XOR_128(t761, t770), t789 = XOR_128(t762, t771);
    const uint64x2_t m790 = CLMUL_128(t788, t789, 0x00), m791 = CLMUL_128(t788, t789, 0x11);
    const uint64x2_t t792 = XOR_128(t221, XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m790, m791), t775), t737), t633));
    const uint64x2_t t793 = XOR_128(t395, t792), t794 = XOR_128(UNPACK_HIGH_128(m790, m791), t782);
    const uint64x2_t t795 = XOR_128(t761, t777), t796 = XOR_128(t762, t778);
    const uint64x2_t m797 = CLMUL_128(t795, t796, 0x00), m798 = CLMUL_128(t795, t796, 0x11);
    const uint64x2_t t799 = XOR_128(t197, XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m797, m798), t794), t746), t646));
    const uint64x2_t t800 = XOR_128(t401, t799);
    STORE_128(r + VEC(35), XOR_128(t197, t799));
    const uint64x2_t t801 = XOR_128(UNPACK_HIGH_128(m797, m798), t785), t802 = XOR_128(t770, t777);
    const uint64x2_t t803 = XOR_128(t771, t778);
    const uint64x2_t m804 = CLMUL_128(t802, t803, 0x00), m805 = CLMUL_128(t802, t803, 0x11);
    const uint64x2_t t806 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m804, m805), t801), t754), t655);
    const uint64x2_t t807 = XOR_128(t806, t414);
    STORE_128(r + VEC(36), t806);
    const uint64x2_t t808 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m804, m805), t784), t758), t662);
    const uint64x2_t t809 = XOR_128(t808, t438);
    STORE_128(r + VEC(37), t808);
    /* Sub-product p01/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t t810 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(12)));
    const uint64x2_t t811 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(12)));
    const uint64x2_t m812 = CLMUL_128(t810, t811, 0x00), m813 = CLMUL_128(t810, t811, 0x11);
    const uint64x2_t t814 = UNPACK_LOW_128(m812, m813);
    STORE_128(r + VEC(12), XOR_128(t814, t415));
    const uint64x2_t t815 = UNPACK_HIGH_128(m812, m813);
    const uint64x2_t t816 = XOR_128(LOAD_128(a + VEC(1)), LOAD_128(a + VEC(13)));
    const uint64x2_t t817 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(13)));
    const uint64x2_t m818 = CLMUL_128(t816, t817, 0x00), m819 = CLMUL_128(t816, t817, 0x11);
    const uint64x2_t t820 = XOR_128(t815, UNPACK_LOW_128(m818, m819)), t821 = XOR_128(t814, t820);
    const uint64x2_t t822 = UNPACK_HIGH_128(m818, m819);
    const uint64x2_t t823 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(14)));
    const uint64x2_t t824 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(14)));
    const uint64x2_t m825 = CLMUL_128(t823, t824, 0x00), m826 = CLMUL_128(t823, t824, 0x11);
    const uint64x2_t t827 = XOR_128(t822, UNPACK_LOW_128(m825, m826));
    const uint64x2_t t828 = XOR_128(t814, XOR_128(t820, t827));
    const uint64x2_t t829 = UNPACK_HIGH_128(m825, m826);
    const uint64x2_t t830 = XOR_128(t829, t827), t831 = XOR_128(t820, t830);
    const uint64x2_t t832 = XOR_128(t810, t816), t833 = XOR_128(t811, t817);
    const uint64x2_t m834 = CLMUL_128(t832, t833, 0x00), m835 = CLMUL_128(t832, t833, 0x11);
    const uint64x2_t t836 = XOR_128(UNPACK_LOW_128(m834, m835), t821);
    STORE_128(r + VEC(13), XOR_128(t836, t439));
    const uint64x2_t t837 = XOR_128(UNPACK_HIGH_128(m834, m835), t828), t838 = XOR_128(t810, t823);
    const uint64x2_t t839 = XOR_128(t811, t824);
    const uint64x2_t m840 = CLMUL_128(t838, t839, 0x00), m841 = CLMUL_128(t838, t839, 0x11);
    const uint64x2_t t842 = XOR_128(UNPACK_LOW_128(m840, m841), t837);
    STORE_128(r + VEC(14), XOR_128(t842, t447));
    const uint64x2_t t843 = XOR_128(UNPACK_HIGH_128(m840, m841), t831), t844 = XOR_128(t816, t823);
    const uint64x2_t t845 = XOR_128(t817, t824);
    const uint64x2_t m846 = CLMUL_128(t844, t845, 0x00), m847 = CLMUL_128(t844, t845, 0x11);
    const uint64x2_t t848 = XOR_128(UNPACK_LOW_128(m846, m847), t843);
    const uint64x2_t t849 = XOR_128(UNPACK_HIGH_128(m846, m847), t830);
    /* Sub-product p01/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t t850 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(15)));
    const uint64x2_t t851 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(15)));
    const uint64x2_t m852 = CLMUL_128(t850, t851, 0x00), m853 = CLMUL_128(t850, t851, 0x11);
    const uint64x2_t t854 = UNPACK_LOW_128(m852, m853);
    const uint64x2_t t855 = XOR_128(t848, t854), t856 = XOR_128(t814, t855);
    const uint64x2_t t857 = UNPACK_HIGH_128(m852, m853);
    const uint64x2_t t858 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(16)));
    const uint64x2_t t859 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(16)));
    const uint64x2_t m860 = CLMUL_128(t858, t859, 0x00), m861 = CLMUL_128(t858, t859, 0x11);
    const uint64x2_t t862 = XOR_128(t857, UNPACK_LOW_128(m860, m861)), t863 = XOR_128(t854, t862);
    const uint64x2_t t864 = UNPACK_HIGH_128(m860, m861);
    const uint64x2_t t865 = XOR_128(LOAD_128(a + VEC(5)), v739);
    const uint64x2_t t866 = XOR_128(LOAD_128(b + VEC(5)), v741);
    const uint64x2_t m867 = CLMUL_128(t865, t866, 0x00), m868 = CLMUL_128(t865, t866, 0x11);
    const uint64x2_t t869 = XOR_128(t864, UNPACK_LOW_128(m867, m868));
    const uint64x2_t t870 = XOR_128(t854, XOR_128(t862, t869));
    const uint64x2_t t871 = UNPACK_HIGH_128(m867, m868);
    const uint64x2_t t872 = XOR_128(t871, t869), t873 = XOR_128(t862, t872);
    const uint64x2_t t874 = XOR_128(t850, t858), t875 = XOR_128(t851, t859);
    const uint64x2_t m876 = CLMUL_128(t874, t875, 0x00), m877 = CLMUL_128(t874, t875, 0x11);
    const uint64x2_t t878 = XOR_128(t849, XOR_128(UNPACK_LOW_128(m876, m877), t863));
    const uint64x2_t t879 = XOR_128(t836, t878), t880 = XOR_128(UNPACK_HIGH_128(m876, m877), t870);
    const uint64x2_t t881 = XOR_128(t850, t865), t882 = XOR_128(t851, t866);
    const uint64x2_t m883 = CLMUL_128(t881, t882, 0x00), m884 = CLMUL_128(t881, t882, 0x11);
    const uint64x2_t t885 = XOR_128(t829, XOR_128(UNPACK_LOW_128(m883, m884), t880));
    const uint64x2_t t886 = XOR_128(t842, t885), t887 = XOR_128(t871, t885);
    const uint64x2_t t888 = XOR_128(UNPACK_HIGH_128(m883, m884), t873), t889 = XOR_128(t858, t865);
    const uint64x2_t t890 = XOR_128(t859, t866);
    const uint64x2_t m891 = CLMUL_128(t889, t890, 0x00), m892 = CLMUL_128(t889, t890, 0x11);
    const uint64x2_t t893 = XOR_128(UNPACK_LOW_128(m891, m892), t888), t894 = XOR_128(t893, t855);
    const uint64x2_t t895 = XOR_128(UNPACK_HIGH_128(m891, m892), t872), t896 = XOR_128(t895, t878);
    /* Sub-product p01/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t897 = XOR_128(t810, t850), t898 = XOR_128(t811, t851);
    const uint64x2_t m899 = CLMUL_128(t897, t898, 0x00), m900 = CLMUL_128(t897, t898, 0x11);
    const uint64x2_t t901 = UNPACK_LOW_128(m899, m900);
    const uint64x2_t t902 = XOR_128(t901, t856);
    STORE_128(r + VEC(15), XOR_128(t902, t510));
    const uint64x2_t t903 = UNPACK_HIGH_128(m899, m900);
    const uint64x2_t t904 = XOR_128(t816, t858), t905 = XOR_128(t817, t859);
    const uint64x2_t m906 = CLMUL_128(t904, t905, 0x00), m907 = CLMUL_128(t904, t905, 0x11);
    const uint64x2_t t908 = XOR_128(t903, UNPACK_LOW_128(m906, m907)), t909 = XOR_128(t901, t908);
    const uint64x2_t t910 = UNPACK_HIGH_128(m906, m907);
    const uint64x2_t t911 = XOR_128(t823, t865), t912 = XOR_128(t824, t866);
    const uint64x2_t m913 = CLMUL_128(t911, t912, 0x00), m914 = CLMUL_128(t911, t912, 0x11);
    const uint64x2_t t915 = XOR_128(t910, UNPACK_LOW_128(m913, m914));
    const uint64x2_t t916 = XOR_128(t901, XOR_128(t908, t915));
    const uint64x2_t t917 = UNPACK_HIGH_128(m913, m914);
    const uint64x2_t t918 = XOR_128(t917, t915), t919 = XOR_128(t908, t918);
    const uint64x2_t t920 = XOR_128(t917, t887), t921 = XOR_128(t897, t904);
    const uint64x2_t t922 = XOR_128(t898, t905);
    const uint64x2_t m923 = CLMUL_128(t921, t922, 0x00), m924 = CLMUL_128(t921, t922, 0x11);
    const uint64x2_t t925 = XOR_128(XOR_128(UNPACK_LOW_128(m923, m924), t909), t879);
    STORE_128(r + VEC(16), XOR_128(t925, t535));
    const uint64x2_t t926 = XOR_128(UNPACK_HIGH_128(m923, m924), t916), t927 = XOR_128(t897, t911);
    const uint64x2_t t928 = XOR_128(t898, t912);
    const uint64x2_t m929 = CLMUL_128(t927, t928, 0x00), m930 = CLMUL_128(t927, t928, 0x11);
    const uint64x2_t t931 = XOR_128(XOR_128(UNPACK_LOW_128(m929, m930), t926), t886);
    STORE_128(r + VEC(17), XOR_128(t931, t543));
    const uint64x2_t t932 = XOR_128(UNPACK_HIGH_128(m929, m930), t919), t933 = XOR_128(t904, t911);
    const uint64x2_t t934 = XOR_128(t905, t912);
    const uint64x2_t m935 = CLMUL_128(t933, t934, 0x00), m936 = CLMUL_128(t933, t934, 0x11);
    const uint64x2_t t937 = XOR_128(XOR_128(UNPACK_LOW_128(m935, m936), t932), t894);
    const uint64x2_t t938 = XOR_128(XOR_128(UNPACK_HIGH_128(m935, m936), t918), t896);
    /* Sub-product p01/p1/p0, of 3 vectors, by K3. */
    const uint64x2_t t939 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(18)));
    const uint64x2_t t940 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(18)));
    const uint64x2_t m941 = CLMUL_128(t939, t940, 0x00), m942 = CLMUL_128(t939, t940, 0x11);
    const uint64x2_t t943 = UNPACK_LOW_128(m941, m942);
    const uint64x2_t t944 = XOR_128(t937, t943), t945 = XOR_128(t814, t944);
    const uint64x2_t t946 = UNPACK_HIGH_128(m941, m942);
    const uint64x2_t t947 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(19)));
    const uint64x2_t t948 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(19)));
    const uint64x2_t m949 = CLMUL_128(t947, t948, 0x00), m950 = CLMUL_128(t947, t948, 0x11);
    const uint64x2_t t951 = XOR_128(t946, UNPACK_LOW_128(m949, m950)), t952 = XOR_128(t943, t951);
    const uint64x2_t t953 = UNPACK_HIGH_128(m949, m950);
    const uint64x2_t t954 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(20)));
    const uint64x2_t t955 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(20)));
    const uint64x2_t m956 = CLMUL_128(t954, t955, 0x00), m957 = CLMUL_128(t954, t955, 0x11);
    const uint64x2_t t958 = XOR_128(t953, UNPACK_LOW_128(m956, m957));
    const uint64x2_t t959 = XOR_128(t943, XOR_128(t951, t958));
    const uint64x2_t t960 = UNPACK_HIGH_128(m956, m957);
    const uint64x2_t t961 = XOR_128(t960, t958), t962 = XOR_128(t951, t961);
    const uint64x2_t t963 = XOR_128(t939, t947), t964 = XOR_128(t940, t948);
    const uint64x2_t m965 = CLMUL_128(t963, t964, 0x00), m966 = CLMUL_128(t963, t964, 0x11);
    const uint64x2_t t967 = XOR_128(UNPACK_LOW_128(m965, m966), t952), t968 = XOR_128(t938, t967);
    const uint64x2_t t969 = XOR_128(t836, t968), t970 = XOR_128(UNPACK_HIGH_128(m965, m966), t959);
    const uint64x2_t t971 = XOR_128(t939, t954), t972 = XOR_128(t940, t955);
    const uint64x2_t m973 = CLMUL_128(t971, t972, 0x00), m974 = CLMUL_128(t971, t972, 0x11);
    const uint64x2_t t975 = XOR_128(UNPACK_LOW_128(m973, m974), t970), t976 = XOR_128(t920, t975);
    const uint64x2_t t977 = XOR_128(t842, t976), t978 = XOR_128(UNPACK_HIGH_128(m973, m974), t962);
    const uint64x2_t t979 = XOR_128(t947, t954), t980 = XOR_128(t948, t955);
    const uint64x2_t m981 = CLMUL_128(t979, t980, 0x00), m982 = CLMUL_128(t979, t980, 0x11);
    const uint64x2_t t983 = XOR_128(UNPACK_LOW_128(m981, m982), t978);
    const uint64x2_t t984 = XOR_128(UNPACK_HIGH_128(m981, m982), t961);
    /* Sub-product p01/p1/p1, of 3 vectors, by K3. */
    const uint64x2_t t985 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(21)));
    const uint64x2_t t986 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(21)));
    const uint64x2_t m987 = CLMUL_128(t985, t986, 0x00), m988 = CLMUL_128(t985, t986, 0x11);
    const uint64x2_t t989 = UNPACK_LOW_128(m987, m988);
    const uint64x2_t t990 = XOR_128(t983, t989), t991 = XOR_128(t943, t990);
    const uint64x2_t t992 = UNPACK_HIGH_128(m987, m988);
    const uint64x2_t t993 = XOR_128(LOAD_128(a + VEC(10)), LOAD_128(a + VEC(22)));
    const uint64x2_t t994 = XOR_128(LOAD_128(b + VEC(10)), LOAD_128(b + VEC(22)));
    const uint64x2_t m995 = CLMUL_128(t993, t994, 0x00), m996 = CLMUL_128(t993, t994, 0x11);
    const uint64x2_t t997 = XOR_128(t992, UNPACK_LOW_128(m995, m996)), t998 = XOR_128(t989, t997);
    const uint64x2_t t999 = XOR_128(t194, UNPACK_HIGH_128(m995, m996));
    const uint64x2_t t1000 = XOR_128(t989, XOR_128(t997, t999)), t1001 = XOR_128(t197, t999);
    const uint64x2_t t1002 = XOR_128(t997, t1001), t1003 = XOR_128(t985, t993);
    const uint64x2_t t1004 = XOR_128(t986, t994);
    const uint64x2_t m1005 = CLMUL_128(t1003, t1004, 0x00), m1006 = CLMUL_128(t1003, t1004, 0x11);
    const uint64x2_t t1007 = XOR_128(t984, XOR_128(UNPACK_LOW_128(m1005, m1006), t998));
    const uint64x2_t t1008 = XOR_128(t967, t1007), t1009 = XOR_128(UNPACK_HIGH_128(m1005, m1006), t1000);
    const uint64x2_t v1010 = LOAD_128(a + VEC(11));
    const uint64x2_t t1011 = XOR_128(v1010, t985);
    const uint64x2_t v1012 = LOAD_128(b + VEC(11));
    const uint64x2_t t1013 = XOR_128(v1012, t986);
    const uint64x2_t m1014 = CLMUL_128(t1011, t1013, 0x00), m1015 = CLMUL_128(t1011, t1013, 0x11);
    const uint64x2_t t1016 = XOR_128(t960, XOR_128(UNPACK_LOW_128(m1014, m1015), t1009));
    const uint64x2_t t1017 = XOR_128(t975, t1016), t1018 = XOR_128(t197, t1016);
    const uint64x2_t t1019 = XOR_128(UNPACK_HIGH_128(m1014, m1015), t1002), t1020 = XOR_128(v1010, t993);
    const uint64x2_t t1021 = XOR_128(v1012, t994);
    const uint64x2_t m1022 = CLMUL_128(t1020, t1021, 0x00), m1023 = CLMUL_128(t1020, t1021, 0x11);
    const uint64x2_t t1024 = XOR_128(UNPACK_LOW_128(m1022, m1023), t1019), t1025 = XOR_128(t1024, t990);
    STORE_128(r + VEC(33), XOR_128(t1024, t768));
    const uint64x2_t t1026 = XOR_128(UNPACK_HIGH_128(m1022, m1023), t1001), t1027 = XOR_128(t1026, t1007);
    STORE_128(r + VEC(34), XOR_128(t1026, t792));
    /* Sub-product p01/p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t1028 = XOR_128(t939, t985), t1029 = XOR_128(t940, t986);
    const uint64x2_t m1030 = CLMUL_128(t1028, t1029, 0x00), m1031 = CLMUL_128(t1028, t1029, 0x11);
    const uint64x2_t t1032 = UNPACK_LOW_128(m1030, m1031);
    const uint64x2_t t1033 = XOR_128(t893, XOR_128(t1032, t991)), t1034 = XOR_128(t902, t1033);
    const uint64x2_t t1035 = XOR_128(t1024, t1033);
    const uint64x2_t t1036 = UNPACK_HIGH_128(m1030, m1031);
    const uint64x2_t t1037 = XOR_128(t947, t993), t1038 = XOR_128(t948, t994);
    const uint64x2_t m1039 = CLMUL_128(t1037, t1038, 0x00), m1040 = CLMUL_128(t1037, t1038, 0x11);
    const uint64x2_t t1041 = XOR_128(t1036, UNPACK_LOW_128(m1039, m1040)), t1042 = XOR_128(t1032, t1041);
    const uint64x2_t t1043 = UNPACK_HIGH_128(m1039, m1040);
    const uint64x2_t t1044 = XOR_128(v1010, t954), t1045 = XOR_128(v1012, t955);
    const uint64x2_t m1046 = CLMUL_128(t1044, t1045, 0x00), m1047 = CLMUL_128(t1044, t1045, 0x11);
    const uint64x2_t t1048 = XOR_128(t1043, UNPACK_LOW_128(m1046, m1047));
    const uint64x2_t t1049 = XOR_128(t1032, XOR_128(t1041, t1048));
    const uint64x2_t t1050 = UNPACK_HIGH_128(m1046, m1047);
    const uint64x2_t t1051 = XOR_128(t1050, t1048), t1052 = XOR_128(t1041, t1051);
    const uint64x2_t t1053 = XOR_128(t1050, t1018), t1054 = XOR_128(t1053, t976);
    STORE_128(r + VEC(32), XOR_128(t1053, t706));
    const uint64x2_t t1055 = XOR_128(t1028, t1037), t1056 = XOR_128(t1029, t1038);
    const uint64x2_t m1057 = CLMUL_128(t1055, t1056, 0x00), m1058 = CLMUL_128(t1055, t1056, 0x11);
    const uint64x2_t t1059 = XOR_128(t895, XOR_128(XOR_128(UNPACK_LOW_128(m1057, m1058), t1042), t1008));
    const uint64x2_t t1060 = XOR_128(t925, t1059), t1061 = XOR_128(t1026, t1059);
    const uint64x2_t t1062 = XOR_128(UNPACK_HIGH_128(m1057, m1058), t1049), t1063 = XOR_128(t1028, t1044);
    const uint64x2_t t1064 = XOR_128(t1029, t1045);
    const uint64x2_t m1065 = CLMUL_128(t1063, t1064, 0x00), m1066 = CLMUL_128(t1063, t1064, 0x11);
    const uint64x2_t t1067 = XOR_128(t871, XOR_128(XOR_128(UNPACK_LOW_128(m1065, m1066), t1062), t1017));
    const uint64x2_t t1068 = XOR_128(t931, t1067), t1069 = XOR_128(t197, t1067);
    const uint64x2_t t1070 = XOR_128(UNPACK_HIGH_128(m1065, m1066), t1052), t1071 = XOR_128(t1037, t1044);
    const uint64x2_t t1072 = XOR_128(t1038, t1045);
    const uint64x2_t m1073 = CLMUL_128(t1071, t1072, 0x00), m1074 = CLMUL_128(t1071, t1072, 0x11);
    const uint64x2_t t1075 = XOR_128(XOR_128(UNPACK_LOW_128(m1073, m1074), t1070), t1025);
    const uint64x2_t t1076 = XOR_128(t1075, t944);
    STORE_128(r + VEC(30), XOR_128(t1075, t672));
    const uint64x2_t t1077 = XOR_128(XOR_128(UNPACK_HIGH_128(m1073, m1074), t1051), t1027);
    const uint64x2_t t1078 = XOR_128(t1077, t968);
    STORE_128(r + VEC(31), XOR_128(t1077, t697));
    /* Sub-product p01/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t1079 = XOR_128(t810, t939), t1080 = XOR_128(t811, t940);
    const uint64x2_t m1081 = CLMUL_128(t1079, t1080, 0x00), m1082 = CLMUL_128(t1079, t1080, 0x11);
    const uint64x2_t t1083 = UNPACK_LOW_128(m1081, m1082);
    STORE_128(r + VEC(18), XOR_128(XOR_128(t1083, t945), t671));
    const uint64x2_t t1084 = UNPACK_HIGH_128(m1081, m1082);
    const uint64x2_t t1085 = XOR_128(t816, t947), t1086 = XOR_128(t817, t948);
    const uint64x2_t m1087 = CLMUL_128(t1085, t1086, 0x00), m1088 = CLMUL_128(t1085, t1086, 0x11);
    const uint64x2_t t1089 = XOR_128(t1084, UNPACK_LOW_128(m1087, m1088)), t1090 = XOR_128(t1083, t1089);
    const uint64x2_t t1091 = UNPACK_HIGH_128(m1087, m1088);
    const uint64x2_t t1092 = XOR_128(t823, t954), t1093 = XOR_128(t824, t955);
    const uint64x2_t m1094 = CLMUL_128(t1092, t1093, 0x00), m1095 = CLMUL_128(t1092, t1093, 0x11);
    const uint64x2_t t1096 = XOR_128(t1091, UNPACK_LOW_128(m1094, m1095));
    const uint64x2_t t1097 = XOR_128(t1083, XOR_128(t1089, t1096));
    const uint64x2_t t1098 = UNPACK_HIGH_128(m1094, m1095);
    const uint64x2_t t1099 = XOR_128(t1098, t1096), t1100 = XOR_128(t1089, t1099);
    const uint64x2_t t1101 = XOR_128(t1079, t1085), t1102 = XOR_128(t1080, t1086);
    const uint64x2_t m1103 = CLMUL_128(t1101, t1102, 0x00), m1104 = CLMUL_128(t1101, t1102, 0x11);
    const uint64x2_t t1105 = XOR_128(UNPACK_LOW_128(m1103, m1104), t1090);
    STORE_128(r + VEC(19), XOR_128(XOR_128(t1105, t969), t696));
    const uint64x2_t t1106 = XOR_128(UNPACK_HIGH_128(m1103, m1104), t1097), t1107 = XOR_128(t1079, t1092);
    const uint64x2_t t1108 = XOR_128(t1080, t1093);
    const uint64x2_t m1109 = CLMUL_128(t1107, t1108, 0x00), m1110 = CLMUL_128(t1107, t1108, 0x11);
    const uint64x2_t t1111 = XOR_128(UNPACK_LOW_128(m1109, m1110), t1106);
    STORE_128(r + VEC(20), XOR_128(XOR_128(t1111, t977), t705));
    const uint64x2_t t1112 = XOR_128(UNPACK_HIGH_128(m1109, m1110), t1100), t1113 = XOR_128(t1085, t1092);
    const uint64x2_t t1114 = XOR_128(t1086, t1093);
    const uint64x2_t m1115 = CLMUL_128(t1113, t1114, 0x00), m1116 = CLMUL_128(t1113, t1114, 0x11);
    const uint64x2_t t1117 = XOR_128(UNPACK_LOW_128(m1115, m1116), t1112);
    const uint64x2_t t1118 = XOR_128(UNPACK_HIGH_128(m1115, m1116), t1099);
    /* Sub-product p01/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t1119 = XOR_128(t850, t985), t1120 = XOR_128(t851, t986);
    const uint64x2_t m1121 = CLMUL_128(t1119, t1120, 0x00), m1122 = CLMUL_128(t1119, t1120, 0x11);
    const uint64x2_t t1123 = UNPACK_LOW_128(m1121, m1122);
    const uint64x2_t t1124 = XOR_128(t1117, t1123), t1125 = XOR_128(t1083, t1124);
    const uint64x2_t t1126 = UNPACK_HIGH_128(m1121, m1122);
    const uint64x2_t t1127 = XOR_128(t858, t993), t1128 = XOR_128(t859, t994);
    const uint64x2_t m1129 = CLMUL_128(t1127, t1128, 0x00), m1130 = CLMUL_128(t1127, t1128, 0x11);
    const uint64x2_t t1131 = XOR_128(t1126, UNPACK_LOW_128(m1129, m1130)), t1132 = XOR_128(t1123, t1131);
    const uint64x2_t t1133 = UNPACK_HIGH_128(m1129, m1130);
    const uint64x2_t t1134 = XOR_128(LOAD_128(a + VEC(11)), t865);
    const uint64x2_t t1135 = XOR_128(LOAD_128(b + VEC(11)), t866);
    const uint64x2_t m1136 = CLMUL_128(t1134, t1135, 0x00), m1137 = CLMUL_128(t1134, t1135, 0x11);
    const uint64x2_t t1138 = XOR_128(t1133, UNPACK_LOW_128(m1136, m1137));
    const uint64x2_t t1139 = XOR_128(t1123, XOR_128(t1131, t1138));
    const uint64x2_t t1140 = UNPACK_HIGH_128(m1136, m1137);
    const uint64x2_t t1141 = XOR_128(t1140, t1138), t1142 = XOR_128(t1131, t1141);
    STORE_128(r + VEC(29), XOR_128(XOR_128(t1140, t1069), t648));
    const uint64x2_t t1143 = XOR_128(t1119, t1127), t1144 = XOR_128(t1120, t1128);
    const uint64x2_t m1145 = CLMUL_128(t1143, t1144, 0x00), m1146 = CLMUL_128(t1143, t1144, 0x11);
    const uint64x2_t t1147 = XOR_128(t1118, XOR_128(UNPACK_LOW_128(m1145, m1146), t1132));
    const uint64x2_t t1148 = XOR_128(t1105, t1147), t1149 = XOR_128(UNPACK_HIGH_128(m1145, m1146), t1139);
    const uint64x2_t t1150 = XOR_128(t1119, t1134), t1151 = XOR_128(t1120, t1135);
    const uint64x2_t m1152 = CLMUL_128(t1150, t1151, 0x00), m1153 = CLMUL_128(t1150, t1151, 0x11);
    const uint64x2_t t1154 = XOR_128(t1098, XOR_128(UNPACK_LOW_128(m1152, m1153), t1149));
    const uint64x2_t t1155 = XOR_128(t1111, t1154), t1156 = XOR_128(t1140, t1154);
    const uint64x2_t t1157 = XOR_128(UNPACK_HIGH_128(m1152, m1153), t1142), t1158 = XOR_128(t1127, t1134);
    const uint64x2_t t1159 = XOR_128(t1128, t1135);
    const uint64x2_t m1160 = CLMUL_128(t1158, t1159, 0x00), m1161 = CLMUL_128(t1158, t1159, 0x11);
    const uint64x2_t t1162 = XOR_128(UNPACK_LOW_128(m1160, m1161), t1157), t1163 = XOR_128(t1162, t1124);
    STORE_128(r + VEC(27), XOR_128(XOR_128(t1162, t1035), t756));
    const uint64x2_t t1164 = XOR_128(UNPACK_HIGH_128(m1160, m1161), t1141), t1165 = XOR_128(t1164, t1147);
    STORE_128(r + VEC(28), XOR_128(XOR_128(t1164, t1061), t760));
    /* Sub-product p01/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t1166 = XOR_128(t1079, t1119), t1167 = XOR_128(t1080, t1120);
    const uint64x2_t m1168 = CLMUL_128(t1166, t1167, 0x00), m1169 = CLMUL_128(t1166, t1167, 0x11);
    const uint64x2_t t1170 = UNPACK_LOW_128(m1168, m1169);
    STORE_128(r + VEC(21), XOR_128(XOR_128(XOR_128(t1170, t1125), t1034), t767));
    const uint64x2_t t1171 = UNPACK_HIGH_128(m1168, m1169);
    const uint64x2_t t1172 = XOR_128(t1085, t1127), t1173 = XOR_128(t1086, t1128);
    const uint64x2_t m1174 = CLMUL_128(t1172, t1173, 0x00), m1175 = CLMUL_128(t1172, t1173, 0x11);
    const uint64x2_t t1176 = XOR_128(t1171, UNPACK_LOW_128(m1174, m1175)), t1177 = XOR_128(t1170, t1176);
    const uint64x2_t t1178 = UNPACK_HIGH_128(m1174, m1175);
    const uint64x2_t t1179 = XOR_128(t1092, t1134), t1180 = XOR_128(t1093, t1135);
    const uint64x2_t m1181 = CLMUL_128(t1179, t1180, 0x00), m1182 = CLMUL_128(t1179, t1180, 0x11);
    const uint64x2_t t1183 = XOR_128(t1178, UNPACK_LOW_128(m1181, m1182));
    const uint64x2_t t1184 = XOR_128(t1170, XOR_128(t1176, t1183));
    const uint64x2_t t1185 = UNPACK_HIGH_128(m1181, m1182);
    const uint64x2_t t1186 = XOR_128(t1185, t1183), t1187 = XOR_128(t1176, t1186);
    STORE_128(r + VEC(26), XOR_128(XOR_128(XOR_128(t1185, t1156), t1054), t787));
    const uint64x2_t t1188 = XOR_128(t1166, t1172), t1189 = XOR_128(t1167, t1173);
    const uint64x2_t m1190 = CLMUL_128(t1188, t1189, 0x00), m1191 = CLMUL_128(t1188, t1189, 0x11);
    const uint64x2_t t1192 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m1190, m1191), t1177), t1148), t1060);
    const uint64x2_t t1193 = XOR_128(t1192, t793), t1194 = XOR_128(UNPACK_HIGH_128(m1190, m1191), t1184);
    const uint64x2_t t1195 = XOR_128(t1166, t1179), t1196 = XOR_128(t1167, t1180);
    const uint64x2_t m1197 = CLMUL_128(t1195, t1196, 0x00), m1198 = CLMUL_128(t1195, t1196, 0x11);
    const uint64x2_t t1199 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m1197, m1198), t1194), t1155), t1068);
    const uint64x2_t t1200 = XOR_128(t1199, t800);
    STORE_128(r + VEC(22), t1193);
    STORE_128(r + VEC(23), t1200);
    const uint64x2_t t1201 = XOR_128(UNPACK_HIGH_128(m1197, m1198), t1187), t1202 = XOR_128(t1172, t1179);
    const uint64x2_t t1203 = XOR_128(t1173, t1180);
    const uint64x2_t m1204 = CLMUL_128(t1202, t1203, 0x00), m1205 = CLMUL_128(t1202, t1203, 0x11);
    const uint64x2_t t1206 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m1204, m1205), t1201), t1163), t1076);
    const uint64x2_t t1207 = XOR_128(t1206, t807);
    const uint64x2_t t1208 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m1204, m1205), t1186), t1165), t1078);
    const uint64x2_t t1209 = XOR_128(t1208, t809);
    STORE_128(r + VEC(24), t1207);
    STORE_128(r + VEC(25), t1209);
}

/* r = a * b, of 46 words in each of 2 lanes, by K2. r is 92 vectors long. */
KERNEL void bike3_neon_mul_lanes_46(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(23) }; /* from one limb to the next: 23 vectors */
    /* Evaluate. The limbs have 23, 23 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 23 vectors */
    uint64_t *const b01 = r + VEC(23); /* b0 + b1: 23 vectors */
    /* Vectors 0 to 19 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 20 to 22 of a01, b01. */
    const uint64x2_t v16 = LOAD_128(a + VEC(21)), v17 = LOAD_128(a + limb + VEC(21));
    const uint64x2_t t18 = XOR_128(LOAD_128(a + VEC(20)), LOAD_128(a + limb + VEC(20)));
    const uint64x2_t v19 = LOAD_128(b + VEC(21)), v20 = LOAD_128(b + limb + VEC(21));
    const uint64x2_t t21 = XOR_128(LOAD_128(b + VEC(20)), LOAD_128(b + limb + VEC(20)));
    const uint64x2_t t22 = XOR_128(v16, v17), t23 = XOR_128(v19, v20);
    STORE_128(a01 + VEC(20), t18);
    STORE_128(a01 + VEC(21), t22);
    STORE_128(b01 + VEC(20), t21);
    STORE_128(b01 + VEC(21), t23);
    const uint64x2_t t24 = XOR_128(LOAD_128(a + VEC(22)), LOAD_128(a + limb + VEC(22)));
    const uint64x2_t t25 = XOR_128(LOAD_128(b + VEC(22)), LOAD_128(b + limb + VEC(22)));
    STORE_128(a01 + VEC(22), t24);
    STORE_128(b01 + VEC(22), t25);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 46 vectors */
    bike3_neon_mul_lanes_23(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 46 vectors */
    bike3_neon_mul_lanes_23(p0, a, b);
    uint64_t *const p1 = r + VEC(46); /* a1 * b1: 46 vectors */
    bike3_neon_mul_lanes_23(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 19 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v26 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v27 = LOAD_128(p1 + VEC(4 * i) + VEC(1));
        const uint64x2_t t28 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i)), LOAD_128(p1 + VEC(4 * i)));
        const uint64x2_t v29 = LOAD_128(p0 + VEC(4 * i) + VEC(1));
        const uint64x2_t t30 = XOR_128(t28, LOAD_128(p0 + VEC(4 * i)));
        const uint64x2_t v31 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t32 = XOR_128(t30, LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v33 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t34 = XOR_128(t28, LOAD_128(p1 + limb + VEC(4 * i)));
        const uint64x2_t v35 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t36 = XOR_128(t34, LOAD_128(p01 + limb + VEC(4 * i))), t37 = XOR_128(v26, v27);
        const uint64x2_t t38 = XOR_128(XOR_128(t37, v29), v31), t39 = XOR_128(XOR_128(t37, v33), v35);
        STORE_128(r + limb + VEC(4 * i), t32);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t38);
        STORE_128(r + 2 * limb + VEC(4 * i), t36);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t39);
        const uint64x2_t v40 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v41 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t42 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v43 = LOAD_128(p0 + VEC(4 * i) + VEC(3));
        const uint64x2_t t44 = XOR_128(t42, LOAD_128(p0 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v45 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t46 = XOR_128(t44, LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v47 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t48 = XOR_128(t42, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t v49 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t50 = XOR_128(t48, LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t51 = XOR_128(v40, v41), t52 = XOR_128(XOR_128(t51, v43), v45);
        const uint64x2_t t53 = XOR_128(XOR_128(t51, v47), v49);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t46);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t52);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t50);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t53);
    }
    /* Vectors 20 to 22 of r1, r2. */
    const uint64x2_t v54 = LOAD_128(p0 + limb + VEC(21)), v55 = LOAD_128(p1 + VEC(21));
    const uint64x2_t t56 = XOR_128(LOAD_128(p0 + limb + VEC(20)), LOAD_128(p1 + VEC(20)));
    const uint64x2_t v57 = LOAD_128(p0 + VEC(21));
    const uint64x2_t t58 = XOR_128(t56, LOAD_128(p0 + VEC(20)));
    const uint64x2_t v59 = LOAD_128(p01 + VEC(21));
    const uint64x2_t t60 = XOR_128(t58, LOAD_128(p01 + VEC(20)));
    const uint64x2_t v61 = LOAD_128(p1 + limb + VEC(21));
    const uint64x2_t t62 = XOR_128(t56, LOAD_128(p1 + limb + VEC(20)));
    const uint64x2_t v63 = LOAD_128(p01 + limb + VEC(21));
    const uint64x2_t t64 = XOR_128(t62, LOAD_128(p01 + limb + VEC(20))), t65 = XOR_128(v54, v55);
    const uint64x2_t t66 = XOR_128(XOR_128(t65, v57), v59), t67 = XOR_128(XOR_128(t65, v61), v63);
    STORE_128(r + limb + VEC(20), t60);
    STORE_128(r + limb + VEC(21), t66);
    STORE_128(r + 2 * limb + VEC(20), t64);
    STORE_128(r + 2 * limb + VEC(21), t67);
    const uint64x2_t t68 = XOR_128(LOAD_128(p0 + limb + VEC(22)), LOAD_128(p1 + VEC(22)));
    const uint64x2_t t69 = XOR_128(XOR_128(t68, LOAD_128(p0 + VEC(22))), LOAD_128(p01 + VEC(22)));
    const uint64x2_t t70 = XOR_128(t68, LOAD_128(p1 + limb + VEC(22)));
    const uint64x2_t t71 = XOR_128(t70, LOAD_128(p01 + limb + VEC(22)));
    STORE_128(r + limb + VEC(22), t69);
    STORE_128(r + 2 * limb + VEC(22), t71);
}

/* r = a * b, of 132 words in each of 2 lanes, by T3P. r is 264 vectors long. */
KERNEL void bike3_neon_mul_lanes_132(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(44) }; /* from one limb to the next: 44 vectors */
    /* Evaluate. The limbs have 44, 44, 44 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 44 vectors */
    uint64_t *const a_y1 = r + VEC(44); /* a0 + (a1 << 1) + (a2 << 2): 46 vectors */
    uint64_t *const a_y2 = r + VEC(90); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 46 vectors */
    uint64_t *const b012 = r + VEC(136); /* b0 + b1 + b2: 44 vectors */
    uint64_t *const b_y1 = r + VEC(180); /* b0 + (b1 << 1) + (b2 << 2): 46 vectors */
    uint64_t *const b_y2 = scratch; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 46 vectors */
    /* Vectors 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t3 = XOR_128(v0, LOAD_128(a + limb));
    const uint64x2_t v4 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t5 = XOR_128(t3, LOAD_128(a + 2 * limb));
    const uint64x2_t v6 = LOAD_128(b), v7 = LOAD_128(b + VEC(1));
    const uint64x2_t v8 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t9 = XOR_128(v6, LOAD_128(b + limb));
    const uint64x2_t v10 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t11 = XOR_128(t9, LOAD_128(b + 2 * limb)), t12 = XOR_128(XOR_128(v1, v2), v4);
    const uint64x2_t v13 = LOAD_128(a + limb);
    const uint64x2_t t14 = XOR_128(v1, v13), t15 = XOR_128(t12, v13);
    const uint64x2_t t16 = XOR_128(XOR_128(v7, v8), v10);
    const uint64x2_t v17 = LOAD_128(b + limb);
    const uint64x2_t t18 = XOR_128(v7, v17), t19 = XOR_128(t16, v17);
    STORE_128(a012, t5);
    STORE_128(a012 + VEC(1), t12);
    STORE_128(a_y1, v0);
    STORE_128(a_y1 + VEC(1), t14);
    STORE_128(a_y2, t5);
    STORE_128(a_y2 + VEC(1), t15);
    STORE_128(b012, t11);
    STORE_128(b012 + VEC(1), t16);
    STORE_128(b_y1, v6);
    STORE_128(b_y1 + VEC(1), t18);
    STORE_128(b_y2, t11);
    STORE_128(b_y2 + VEC(1), t19);
    /* Vectors 2 to 43 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 21 turns. */
    for (size_t i = 0; i < 21; i++) {
        const uint64x2_t v20 = LOAD_128(a + VEC(2 * i) + VEC(2)), v21 = LOAD_128(a + VEC(2 * i) + VEC(3));
        const uint64x2_t v22 = LOAD_128(a + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v23 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t24 = XOR_128(v20, v22);
        const uint64x2_t v25 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t26 = XOR_128(t24, LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v27 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t28 = XOR_128(v23, LOAD_128(a + 2 * limb + VEC(2 * i))), t29 = XOR_128(v20, t28);
        const uint64x2_t t30 = XOR_128(t26, t28);
        const uint64x2_t v31 = LOAD_128(b + VEC(2 * i) + VEC(2)), v32 = LOAD_128(b + VEC(2 * i) + VEC(3));
        const uint64x2_t v33 = LOAD_128(b + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v34 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t35 = XOR_128(v31, v33);
        const uint64x2_t v36 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t37 = XOR_128(t35, LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v38 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t39 = XOR_128(v34, LOAD_128(b + 2 * limb + VEC(2 * i))), t40 = XOR_128(v31, t39);
        const uint64x2_t t41 = XOR_128(t37, t39);
        const uint64x2_t t42 = XOR_128(XOR_128(v21, LOAD_128(a + limb + VEC(2 * i) + VEC(3))), v25);
        const uint64x2_t t43 = XOR_128(v22, v27), t44 = XOR_128(v21, t43);
        const uint64x2_t t45 = XOR_128(t42, t43);
        const uint64x2_t t46 = XOR_128(XOR_128(v32, LOAD_128(b + limb + VEC(2 * i) + VEC(3))), v36);
        const uint64x2_t t47 = XOR_128(v33, v38), t48 = XOR_128(v32, t47);
        const uint64x2_t t49 = XOR_128(t46, t47);
        STORE_128(a012 + VEC(2 * i) + VEC(2), t26);
        STORE_128(a012 + VEC(2 * i) + VEC(3), t42);
        STORE_128(a_y1 + VEC(2 * i) + VEC(2), t29);
        STORE_128(a_y1 + VEC(2 * i) + VEC(3), t44);
        STORE_128(a_y2 + VEC(2 * i) + VEC(2), t30);
        STORE_128(a_y2 + VEC(2 * i) + VEC(3), t45);
        STORE_128(b012 + VEC(2 * i) + VEC(2), t37);
        STORE_128(b012 + VEC(2 * i) + VEC(3), t46);
        STORE_128(b_y1 + VEC(2 * i) + VEC(2), t40);
        STORE_128(b_y1 + VEC(2 * i) + VEC(3), t48);
        STORE_128(b_y2 + VEC(2 * i) + VEC(2), t41);
        STORE_128(b_y2 + VEC(2 * i) + VEC(3), t49);
    }
    /* Vectors 44 to 45 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const uint64x2_t v50 = LOAD_128(a + limb + VEC(43)), v51 = LOAD_128(a + 2 * limb + VEC(42));
    const uint64x2_t v52 = LOAD_128(a + 2 * limb + VEC(43));
    const uint64x2_t t53 = XOR_128(v50, v51);
    const uint64x2_t v54 = LOAD_128(b + limb + VEC(43)), v55 = LOAD_128(b + 2 * limb + VEC(42));
    const uint64x2_t v56 = LOAD_128(b + 2 * limb + VEC(43));
    const uint64x2_t t57 = XOR_128(v54, v55);
    STORE_128(a_y1 + VEC(44), t53);
    STORE_128(a_y1 + VEC(45), v52);
    STORE_128(a_y2 + VEC(44), t53);
    STORE_128(a_y2 + VEC(45), v52);
    STORE_128(b_y1 + VEC(44), t57);
    STORE_128(b_y1 + VEC(45), v56);
    STORE_128(b_y2 + VEC(44), t57);
    STORE_128(b_y2 + VEC(45), v56);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(128); /* a_y1 * b_y1: 92 vectors */
    uint64_t *const rest = scratch + VEC(48); /* scratch for a callee */
    bike3_neon_mul_lanes_46(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(220); /* a_y2 * b_y2: 92 vectors */
    bike3_neon_mul_lanes_46(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(312); /* a0 * b0: 88 vectors */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike3_neon_mul_lanes_44(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(400); /* a012 * b012: 88 vectors */
    bike3_neon_mul_lanes_44(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(176); /* a2 * b2: 88 vectors */
    bike3_neon_mul_lanes_44(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 44)
     *   c1 = u0 + u2 + (low(c2) << 44)
     *   c2 = u2 + u1 + (low(c3) << 44)
     *   c3 = u1 + (low(c4) << 44)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64x2_t v58 = LOAD_128(p0), v59 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v60 = LOAD_128(p012 + VEC(1));
    const uint64x2_t t61 = XOR_128(v58, LOAD_128(p012));
    const uint64x2_t v62 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t63 = XOR_128(t61, LOAD_128(p2));
    const uint64x2_t v64 = LOAD_128(p_y1 + VEC(1)), v65 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t66 = XOR_128(t63, XOR_128(v64, v59)), t67 = XOR_128(t63, t66);
    const uint64x2_t v68 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t69 = XOR_128(v59, XOR_128(XOR_128(v64, LOAD_128(p_y2 + VEC(1))), v60));
    const uint64x2_t t70 = XOR_128(t66, t69);
    const uint64x2_t v71 = LOAD_128(p0 + VEC(1)), v72 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v73 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t74 = XOR_128(XOR_128(v71, LOAD_128(p012 + VEC(1))), v62);
    const uint64x2_t t75 = XOR_128(t66, XOR_128(t74, XOR_128(v65, v72))), t76 = XOR_128(t69, t75);
    const uint64x2_t t77 = XOR_128(t74, t76);
    const uint64x2_t t78 = XOR_128(t69, XOR_128(v72, XOR_128(XOR_128(v65, v68), v73)));
    const uint64x2_t t79 = XOR_128(t76, t78);
    STORE_128(r, v58);
    STORE_128(r + VEC(1), v71);
    STORE_128(r + limb, t67);
    STORE_128(r + limb + VEC(1), t77);
    STORE_128(r + 2 * limb, t70);
    STORE_128(r + 2 * limb + VEC(1), t79);
    STORE_128(r + 3 * limb, t69);
    STORE_128(r + 3 * limb + VEC(1), t78);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v80 = LOAD_128(p0 + VEC(2)), v81 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v82 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t83 = XOR_128(XOR_128(v80, LOAD_128(p012 + VEC(2))), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v84 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t85 = XOR_128(t75, XOR_128(t83, XOR_128(v84, v81))), t86 = XOR_128(t78, t85);
    const uint64x2_t t87 = XOR_128(t83, t86);
    const uint64x2_t t88 = XOR_128(t78, XOR_128(v81, XOR_128(XOR_128(v84, LOAD_128(p_y2 + VEC(3))), v82)));
    const uint64x2_t t89 = XOR_128(t86, t88);
    STORE_128(r + VEC(2), v80);
    STORE_128(r + limb + VEC(2), t87);
    STORE_128(r + 2 * limb + VEC(2), t89);
    STORE_128(r + 3 * limb + VEC(2), t88);
    /* Vectors 3 to 42 of c0, c1, c2, c3, in 20 turns. Terms that a later turn needs are carried. */
    uint64x2_t q90 = t85;
    uint64x2_t q91 = t88;
    for (size_t i = 0; i < 20; i++) {
        const uint64x2_t v92 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v93 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v94 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v95 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t t96 = XOR_128(v92, v94);
        const uint64x2_t v97 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t98 = XOR_128(t96, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v99 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v100 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t t101 = XOR_128(v99, v93);
        const uint64x2_t v102 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t103 = XOR_128(XOR_128(t98, XOR_128(t101, LOAD_128(p2 + VEC(2 * i)))), q90);
        const uint64x2_t t104 = XOR_128(t103, q91), t105 = XOR_128(t98, t104);
        const uint64x2_t v106 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t107 = XOR_128(v93, XOR_128(XOR_128(v99, LOAD_128(p_y2 + VEC(2 * i) + VEC(4))), v95));
        const uint64x2_t t108 = XOR_128(q91, t107), t109 = XOR_128(t104, t108);
        const uint64x2_t t110 = XOR_128(XOR_128(v93, v95), v97);
        const uint64x2_t v111 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t112 = XOR_128(t103, XOR_128(t110, XOR_128(XOR_128(v100, v111), v102)));
        const uint64x2_t t113 = XOR_128(t108, t112), t114 = XOR_128(t110, t113);
        const uint64x2_t t115 = XOR_128(v111, XOR_128(XOR_128(v100, v106), LOAD_128(p012 + VEC(2 * i) + VEC(5))));
        const uint64x2_t t116 = XOR_128(t108, t115), t117 = XOR_128(t113, t116);
        STORE_128(r + VEC(2 * i) + VEC(3), v92);
        STORE_128(r + VEC(2 * i) + VEC(4), v93);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t105);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t114);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t109);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t117);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t108);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t116);
        q90 = t112;
        q91 = t116;
    }
    /* Vector 43 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v118 = LOAD_128(p0 + VEC(43)), v119 = LOAD_128(p0 + VEC(44));
    const uint64x2_t v120 = LOAD_128(p012 + VEC(44));
    const uint64x2_t t121 = XOR_128(XOR_128(v118, LOAD_128(p012 + VEC(43))), LOAD_128(p2 + VEC(43)));
    const uint64x2_t v122 = LOAD_128(p_y1 + VEC(44));
    const uint64x2_t t123 = XOR_128(q90, XOR_128(t121, XOR_128(XOR_128(v122, v119), LOAD_128(p2 + VEC(40)))));
    const uint64x2_t t124 = XOR_128(q91, t123), t125 = XOR_128(t121, t124);
    const uint64x2_t t126 = XOR_128(q91, XOR_128(v119, XOR_128(XOR_128(v122, LOAD_128(p_y2 + VEC(44))), v120)));
    const uint64x2_t t127 = XOR_128(t124, t126);
    STORE_128(r + VEC(43), v118);
    STORE_128(r + limb + VEC(43), t125);
    STORE_128(r + 2 * limb + VEC(43), t127);
    STORE_128(r + 3 * limb + VEC(43), t126);
    /* Vectors 44 to 85 of c0, c1, c2, c3, in 21 turns. Terms that a later turn needs are carried. */
    uint64x2_t q128 = t123;
    uint64x2_t q129 = t126;
    for (size_t i = 0; i < 21; i++) {
        const uint64x2_t v130 = LOAD_128(p0 + VEC(2 * i) + VEC(44));
        const uint64x2_t v131 = LOAD_128(p0 + VEC(2 * i) + VEC(45));
        const uint64x2_t v132 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t133 = XOR_128(v130, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v134 = LOAD_128(p012 + VEC(2 * i) + VEC(44));
        const uint64x2_t v135 = LOAD_128(p012 + VEC(2 * i) + VEC(45));
        const uint64x2_t t136 = XOR_128(v130, v134);
        const uint64x2_t v137 = LOAD_128(p2 + VEC(2 * i) + VEC(45));
        const uint64x2_t t138 = XOR_128(t136, LOAD_128(p2 + VEC(2 * i) + VEC(44)));
        const uint64x2_t v139 = LOAD_128(p_y1 + VEC(2 * i) + VEC(45));
        const uint64x2_t v140 = LOAD_128(p_y1 + VEC(2 * i) + VEC(46));
        const uint64x2_t t141 = XOR_128(v139, v131);
        const uint64x2_t v142 = LOAD_128(p2 + VEC(2 * i) + VEC(42));
        const uint64x2_t t143 = XOR_128(XOR_128(t138, XOR_128(t141, LOAD_128(p2 + VEC(2 * i) + VEC(41)))), q128);
        const uint64x2_t t144 = XOR_128(t143, q129), t145 = XOR_128(t138, t144);
        const uint64x2_t v146 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t147 = XOR_128(t145, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v148 = LOAD_128(p_y2 + VEC(2 * i) + VEC(46));
        const uint64x2_t t149 = XOR_128(v131, XOR_128(XOR_128(v139, LOAD_128(p_y2 + VEC(2 * i) + VEC(45))), v135));
        const uint64x2_t t150 = XOR_128(q129, t149), t151 = XOR_128(t144, t150);
        const uint64x2_t v152 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t153 = XOR_128(t151, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v154 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t155 = XOR_128(t150, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t156 = XOR_128(v131, v132), t157 = XOR_128(XOR_128(v131, v135), v137);
        const uint64x2_t v158 = LOAD_128(p0 + VEC(2 * i) + VEC(46));
        const uint64x2_t t159 = XOR_128(t143, XOR_128(t157, XOR_128(XOR_128(v140, v158), v142)));
        const uint64x2_t t160 = XOR_128(t150, t159), t161 = XOR_128(XOR_128(t157, t160), v146);
        const uint64x2_t t162 = XOR_128(v158, XOR_128(XOR_128(v140, v148), LOAD_128(p012 + VEC(2 * i) + VEC(46))));
        const uint64x2_t t163 = XOR_128(t150, t162), t164 = XOR_128(XOR_128(t160, t163), v152);
        const uint64x2_t t165 = XOR_128(t163, v154);
        STORE_128(r + VEC(2 * i) + VEC(44), t133);
        STORE_128(r + VEC(2 * i) + VEC(45), t156);
        STORE_128(r + limb + VEC(2 * i) + VEC(44), t147);
        STORE_128(r + limb + VEC(2 * i) + VEC(45), t161);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(44), t153);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(45), t164);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(44), t155);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(45), t165);
        q128 = t159;
        q129 = t163;
    }
    /* Vectors 86 to 87 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64x2_t v166 = LOAD_128(p0 + VEC(86)), v167 = LOAD_128(p0 + VEC(87));
    const uint64x2_t v168 = LOAD_128(r + limb + VEC(43));
    const uint64x2_t t169 = XOR_128(v166, LOAD_128(r + limb + VEC(42)));
    const uint64x2_t v170 = LOAD_128(p012 + VEC(87));
    const uint64x2_t t171 = XOR_128(v166, LOAD_128(p012 + VEC(86)));
    const uint64x2_t v172 = LOAD_128(p2 + VEC(87));
    const uint64x2_t t173 = XOR_128(t171, LOAD_128(p2 + VEC(86)));
    const uint64x2_t v174 = LOAD_128(p_y1 + VEC(87)), v175 = LOAD_128(p_y1 + VEC(88));
    const uint64x2_t t176 = XOR_128(v174, v167);
    const uint64x2_t v177 = LOAD_128(p2 + VEC(84));
    const uint64x2_t t178 = XOR_128(q128, XOR_128(t173, XOR_128(t176, LOAD_128(p2 + VEC(83)))));
    const uint64x2_t t179 = XOR_128(q129, t178), t180 = XOR_128(t173, t179);
    const uint64x2_t v181 = LOAD_128(r + 2 * limb + VEC(43));
    const uint64x2_t t182 = XOR_128(t180, LOAD_128(r + 2 * limb + VEC(42)));
    const uint64x2_t v183 = LOAD_128(p_y2 + VEC(88));
    const uint64x2_t t184 = XOR_128(q129, XOR_128(v167, XOR_128(XOR_128(v174, LOAD_128(p_y2 + VEC(87))), v170)));
    const uint64x2_t t185 = XOR_128(t179, t184);
    const uint64x2_t v186 = LOAD_128(r + 3 * limb + VEC(43));
    const uint64x2_t t187 = XOR_128(t185, LOAD_128(r + 3 * limb + VEC(42)));
    const uint64x2_t v188 = LOAD_128(r + 4 * limb + VEC(43));
    const uint64x2_t t189 = XOR_128(t184, LOAD_128(r + 4 * limb + VEC(42)));
    const uint64x2_t v190 = LOAD_128(p0 + VEC(87));
    const uint64x2_t t191 = XOR_128(v190, v168);
    const uint64x2_t t192 = XOR_128(XOR_128(v190, LOAD_128(p012 + VEC(87))), v172);
    const uint64x2_t t193 = XOR_128(t184, XOR_128(t178, XOR_128(t192, XOR_128(v175, v177))));
    const uint64x2_t t194 = XOR_128(XOR_128(t192, t193), v181), t195 = XOR_128(t184, XOR_128(v175, v183));
    const uint64x2_t t196 = XOR_128(XOR_128(t193, t195), v186), t197 = XOR_128(t195, v188);
    STORE_128(r + VEC(86), t169);
    STORE_128(r + VEC(87), t191);
    STORE_128(r + limb + VEC(86), t182);
    STORE_128(r + limb + VEC(87), t194);
    STORE_128(r + 2 * limb + VEC(86), t187);
    STORE_128(r + 2 * limb + VEC(87), t196);
    STORE_128(r + 3 * limb + VEC(86), t189);
    STORE_128(r + 3 * limb + VEC(87), t197);
}

/* Take 2 rows of 264 words out of their lanes. */
KERNEL void bike3_neon_from_lanes_264(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(132), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 132; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 772 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 130)
 *   c1 = u0 + u2 + (low(c2) << 130)
 *   c2 = u2 + u1 + (low(c3) << 130)
 *   c3 = u1 + (low(c4) << 130)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike3_neon_interpolate_t3p_386_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(65), /* from one limb to the next: 130 words */
        row = VEC(132), /* from one row to the next */
    };
    /* Vectors 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const uint64x2_t v0 = LOAD_128(rows + 2 * row), v1 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + 3 * row + VEC(1));
    const uint64x2_t t3 = XOR_128(v0, LOAD_128(rows + 3 * row));
    const uint64x2_t v4 = LOAD_128(rows + 4 * row), v5 = LOAD_128(rows + 4 * row + VEC(1));
    const uint64x2_t t6 = XOR_128(t3, v4);
    const uint64x2_t v7 = LOAD_128(rows + VEC(1)), v8 = LOAD_128(rows + VEC(2));
    const uint64x2_t t9 = XOR_128(t6, XOR_128(v7, v1)), t10 = XOR_128(t6, t9);
    const uint64x2_t v11 = LOAD_128(rows + row + VEC(2));
    const uint64x2_t t12 = XOR_128(v1, XOR_128(XOR_128(v7, LOAD_128(rows + row + VEC(1))), v2));
    const uint64x2_t t13 = XOR_128(t9, t12);
    const uint64x2_t v14 = LOAD_128(rows + 2 * row + VEC(1)), v15 = LOAD_128(rows + 2 * row + VEC(2));
    const uint64x2_t v16 = LOAD_128(rows + 3 * row + VEC(2));
    const uint64x2_t t17 = XOR_128(XOR_128(v14, LOAD_128(rows + 3 * row + VEC(1))), v5);
    const uint64x2_t t18 = XOR_128(t9, XOR_128(t17, XOR_128(v8, v15))), t19 = XOR_128(t12, t18);
    const uint64x2_t t20 = XOR_128(t17, t19);
    const uint64x2_t t21 = XOR_128(t12, XOR_128(v15, XOR_128(XOR_128(v8, v11), v16)));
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
    const uint64x2_t v25 = LOAD_128(rows + 3 * row + VEC(3));
    const uint64x2_t t26 = XOR_128(v23, LOAD_128(rows + 3 * row + VEC(2)));
    const uint64x2_t v27 = LOAD_128(rows + 4 * row + VEC(2));
    const uint64x2_t t28 = XOR_128(t26, v27);
    const uint64x2_t v29 = LOAD_128(rows + VEC(3));
    const uint64x2_t t30 = XOR_128(t18, XOR_128(t28, XOR_128(v29, v24))), t31 = XOR_128(t21, t30);
    const uint64x2_t t32 = XOR_128(t28, t31);
    const uint64x2_t t33 = XOR_128(t21, XOR_128(v24, XOR_128(XOR_128(v29, LOAD_128(rows + row + VEC(3))), v25)));
    const uint64x2_t t34 = XOR_128(t31, t33);
    STORE_128(r + VEC(2), v23);
    STORE_128(r + limb + VEC(2), t32);
    STORE_128(r + 2 * limb + VEC(2), t34);
    STORE_128(r + 3 * limb + VEC(2), t33);
    STORE_128(r + 4 * limb + VEC(2), v27);
    /* Vectors 3 to 64 of c0, c1, c2, c3, c4, in 31 turns. Terms that a later turn needs are carried. */
    uint64x2_t q35 = t30;
    uint64x2_t q36 = t33;
    for (size_t i = 0; i < 31; i++) {
        const uint64x2_t v37 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v38 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t v39 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v40 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t41 = XOR_128(v37, v39);
        const uint64x2_t v42 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v43 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t44 = XOR_128(t41, v42);
        const uint64x2_t v45 = LOAD_128(rows + VEC(2 * i) + VEC(4));
        const uint64x2_t v46 = LOAD_128(rows + VEC(2 * i) + VEC(5));
        const uint64x2_t t47 = XOR_128(v45, v38);
        const uint64x2_t v48 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t49 = XOR_128(XOR_128(t44, XOR_128(t47, LOAD_128(rows + 4 * row + VEC(2 * i)))), q35);
        const uint64x2_t t50 = XOR_128(t49, q36), t51 = XOR_128(t44, t50);
        const uint64x2_t v52 = LOAD_128(rows + row + VEC(2 * i) + VEC(5));
        const uint64x2_t t53 = XOR_128(v38, XOR_128(XOR_128(v45, LOAD_128(rows + row + VEC(2 * i) + VEC(4))), v40));
        const uint64x2_t t54 = XOR_128(q36, t53), t55 = XOR_128(t50, t54);
        const uint64x2_t t56 = XOR_128(XOR_128(v38, v40), v43);
        const uint64x2_t v57 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(5));
        const uint64x2_t t58 = XOR_128(t49, XOR_128(t56, XOR_128(XOR_128(v46, v57), v48)));
        const uint64x2_t t59 = XOR_128(t54, t58), t60 = XOR_128(t56, t59);
        const uint64x2_t t61 = XOR_128(XOR_128(v46, v52), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(5)));
        const uint64x2_t t62 = XOR_128(t54, XOR_128(v57, t61)), t63 = XOR_128(t59, t62);
        STORE_128(r + VEC(2 * i) + VEC(3), v37);
        STORE_128(r + VEC(2 * i) + VEC(4), v38);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t51);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t60);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t55);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t63);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t54);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t62);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(3), v42);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), v43);
        q35 = t58;
        q36 = t62;
    }
    /* Vectors 65 to 124 of c0, c1, c2, c3, c4, in 30 turns. Terms that a later turn needs are carried. */
    uint64x2_t q64 = q35;
    uint64x2_t q65 = q36;
    for (size_t i = 0; i < 30; i++) {
        const uint64x2_t v66 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(65));
        const uint64x2_t v67 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(66));
        const uint64x2_t v68 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t69 = XOR_128(v66, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v70 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(65));
        const uint64x2_t v71 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(66));
        const uint64x2_t t72 = XOR_128(v66, v70);
        const uint64x2_t v73 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(65));
        const uint64x2_t v74 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(66));
        const uint64x2_t t75 = XOR_128(t72, v73);
        const uint64x2_t v76 = LOAD_128(rows + VEC(2 * i) + VEC(66));
        const uint64x2_t v77 = LOAD_128(rows + VEC(2 * i) + VEC(67));
        const uint64x2_t t78 = XOR_128(v76, v67);
        const uint64x2_t v79 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(63));
        const uint64x2_t t80 = XOR_128(t75, XOR_128(t78, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(62))));
        const uint64x2_t t81 = XOR_128(t80, q64), t82 = XOR_128(t81, q65);
        const uint64x2_t t83 = XOR_128(t75, t82);
        const uint64x2_t v84 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t85 = XOR_128(t83, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v86 = LOAD_128(rows + row + VEC(2 * i) + VEC(67));
        const uint64x2_t t87 = XOR_128(v67, XOR_128(XOR_128(v76, LOAD_128(rows + row + VEC(2 * i) + VEC(66))), v71));
        const uint64x2_t t88 = XOR_128(q65, t87), t89 = XOR_128(t82, t88);
        const uint64x2_t v90 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t91 = XOR_128(t89, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v92 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t93 = XOR_128(t88, LOAD_128(r + 4 * limb + VEC(2 * i))), t94 = XOR_128(v67, v68);
        const uint64x2_t t95 = XOR_128(XOR_128(v67, v71), v74);
        const uint64x2_t v96 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(67));
        const uint64x2_t t97 = XOR_128(t81, XOR_128(t95, XOR_128(XOR_128(v77, v96), v79)));
        const uint64x2_t t98 = XOR_128(t88, t97), t99 = XOR_128(XOR_128(t95, t98), v84);
        const uint64x2_t t100 = XOR_128(XOR_128(v77, v86), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(67)));
        const uint64x2_t t101 = XOR_128(t88, XOR_128(v96, t100)), t102 = XOR_128(XOR_128(t98, t101), v90);
        const uint64x2_t t103 = XOR_128(t101, v92);
        STORE_128(r + VEC(2 * i) + VEC(65), t69);
        STORE_128(r + VEC(2 * i) + VEC(66), t94);
        STORE_128(r + limb + VEC(2 * i) + VEC(65), t85);
        STORE_128(r + limb + VEC(2 * i) + VEC(66), t99);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(65), t91);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(66), t102);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(65), t93);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(66), t103);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(65), v73);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(66), v74);
        q64 = t97;
        q65 = t101;
    }
    /* Vector 125 of c0, c1, c2, c3, c4. */
    const uint64x2_t v104 = LOAD_128(rows + 2 * row + VEC(125));
    const uint64x2_t v105 = LOAD_128(rows + 2 * row + VEC(126));
    const uint64x2_t t106 = XOR_128(v104, LOAD_128(r + limb + VEC(60)));
    const uint64x2_t v107 = LOAD_128(rows + 3 * row + VEC(126));
    const uint64x2_t t108 = XOR_128(v104, LOAD_128(rows + 3 * row + VEC(125)));
    const uint64x2_t v109 = LOAD_128(rows + 4 * row + VEC(125));
    const uint64x2_t t110 = XOR_128(t108, v109);
    const uint64x2_t v111 = LOAD_128(rows + VEC(126));
    const uint64x2_t t112 = XOR_128(t110, XOR_128(XOR_128(v111, v105), LOAD_128(rows + 4 * row + VEC(122))));
    const uint64x2_t t113 = XOR_128(q64, t112), t114 = XOR_128(q65, t113);
    const uint64x2_t t115 = XOR_128(XOR_128(t110, t114), LOAD_128(r + 2 * limb + VEC(60)));
    const uint64x2_t t116 = XOR_128(v105, XOR_128(XOR_128(v111, LOAD_128(rows + row + VEC(126))), v107));
    const uint64x2_t t117 = XOR_128(q65, t116);
    const uint64x2_t t118 = XOR_128(XOR_128(t114, t117), LOAD_128(r + 3 * limb + VEC(60)));
    const uint64x2_t t119 = XOR_128(t117, LOAD_128(r + 4 * limb + VEC(60)));
    STORE_128(r + VEC(125), t106);
    STORE_128(r + limb + VEC(125), t115);
    STORE_128(r + 2 * limb + VEC(125), t118);
    STORE_128(r + 3 * limb + VEC(125), t119);
    STORE_128(r + 4 * limb + VEC(125), v109);
    /* Vectors 126 to 129 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q120 = t113;
    uint64x2_t q121 = t117;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v122 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(126));
        const uint64x2_t v123 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(127));
        const uint64x2_t v124 = LOAD_128(r + limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t125 = XOR_128(v122, LOAD_128(r + limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t v126 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(126));
        const uint64x2_t v127 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(127));
        const uint64x2_t t128 = XOR_128(v122, v126);
        const uint64x2_t v129 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(127));
        const uint64x2_t t130 = XOR_128(t128, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(126)));
        const uint64x2_t v131 = LOAD_128(rows + VEC(2 * i) + VEC(127));
        const uint64x2_t v132 = LOAD_128(rows + VEC(2 * i) + VEC(128));
        const uint64x2_t t133 = XOR_128(v131, v123);
        const uint64x2_t v134 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(124));
        const uint64x2_t t135 = XOR_128(t130, XOR_128(t133, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(123))));
        const uint64x2_t t136 = XOR_128(t135, q120), t137 = XOR_128(t136, q121);
        const uint64x2_t t138 = XOR_128(t130, t137);
        const uint64x2_t v139 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t140 = XOR_128(t138, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t v141 = LOAD_128(rows + row + VEC(2 * i) + VEC(128));
        const uint64x2_t t142 = XOR_128(XOR_128(v131, LOAD_128(rows + row + VEC(2 * i) + VEC(127))), v127);
        const uint64x2_t t143 = XOR_128(q121, XOR_128(v123, t142)), t144 = XOR_128(t137, t143);
        const uint64x2_t v145 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t146 = XOR_128(t144, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t v147 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t148 = XOR_128(t143, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t t149 = XOR_128(v123, v124), t150 = XOR_128(XOR_128(v123, v127), v129);
        const uint64x2_t v151 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(128));
        const uint64x2_t t152 = XOR_128(t136, XOR_128(t150, XOR_128(XOR_128(v132, v151), v134)));
        const uint64x2_t t153 = XOR_128(t143, t152), t154 = XOR_128(XOR_128(t150, t153), v139);
        const uint64x2_t t155 = XOR_128(XOR_128(v132, v141), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(128)));
        const uint64x2_t t156 = XOR_128(t143, XOR_128(v151, t155)), t157 = XOR_128(XOR_128(t153, t156), v145);
        const uint64x2_t t158 = XOR_128(t156, v147);
        STORE_128(r + VEC(2 * i) + VEC(126), t125);
        STORE_128(r + VEC(2 * i) + VEC(127), t149);
        STORE_128(r + limb + VEC(2 * i) + VEC(126), t140);
        STORE_128(r + limb + VEC(2 * i) + VEC(127), t154);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(126), t146);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(127), t157);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(126), t148);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(127), t158);
        q120 = t152;
        q121 = t156;
    }
}

/* out = the low 24659 bits of p xor (p >> 24659). */
KERNEL void bike3_neon_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(192) + 1; /* p from word 385 on, where x^24659 is bit 19 */
    /* The first 192 vectors of out, two in each turn. */
    for (size_t i = 0; i < 96; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 19);
        const uint64x2_t t6 = SHIFT_LEFT_128(v3, 45), t7 = XOR_128(t6, XOR_128(v0, t5));
        const uint64x2_t t8 = SHIFT_RIGHT_128(v2, 19);
        const uint64x2_t t9 = SHIFT_LEFT_128(v4, 45), t10 = XOR_128(t9, XOR_128(v1, t8));
        STORE_128(out + VEC(2 * i), t7);
        STORE_128(out + VEC(2 * i) + VEC(1), t10);
    }
    /* The last 2 words, with no bit from x^24659 on. */
    const uint64x2_t v11 = LOAD_128(p + VEC(192)), v12 = LOAD_128(upper + VEC(192) + 1);
    const uint64x2_t t13 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(192)), 19);
    const uint64x2_t t14 = SHIFT_LEFT_128(v12, 45);
    STORE_128(out + VEC(192), AND_128(XOR_128(t14, XOR_128(v11, t13)), LOAD_128(bike3_neon_last_bits)));
}

/* out = a * b. */
KERNEL void bike3_neon_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(132), /* one operand of a batch of 2 rows */
        row1 = VEC(66), /* from one row to the next */
    };
    /* Split into 5 rows of 132 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1232); /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_132(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(1564); /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_evaluate_t3p_386_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_132(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_clear_12(batches + 8 * row1 + VEC(126));
    uint64_t *const rest = scratch + VEC(660); /* scratch for a callee */
    bike3_neon_mul_words_126(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1148); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_mul_lanes_132(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike3_neon_from_lanes_264(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(660); /* the plain product: 772 words */
    bike3_neon_interpolate_t3p_386_by2(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_neon_fold(out, product);
}

/* Copy 42 words. */
KERNEL void bike3_neon_copy_42(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 20 of to. */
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
    const uint64x2_t v7 = LOAD_128(x + VEC(15));
    STORE_128(to + VEC(14), LOAD_128(x + VEC(14)));
    STORE_128(to + VEC(15), v7);
    const uint64x2_t v8 = LOAD_128(x + VEC(17));
    STORE_128(to + VEC(16), LOAD_128(x + VEC(16)));
    STORE_128(to + VEC(17), v8);
    const uint64x2_t v9 = LOAD_128(x + VEC(19));
    STORE_128(to + VEC(18), LOAD_128(x + VEC(18)));
    STORE_128(to + VEC(19), v9);
    STORE_128(to + VEC(20), LOAD_128(x + VEC(20)));
}

/* Evaluate b, of 126 words, for lanes(T3 rest). */
KERNEL void bike3_neon_prepare_words_126(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(44), /* one operand of a batch of 2 rows */
        row1 = VEC(22), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 44 words */
    bike3_neon_evaluate_t3_126(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_44(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(88); /* row 4, prepared */
    bike3_neon_copy_42(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b once. */
KERNEL void bike3_neon_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(132), /* one operand of a batch of 2 rows */
        row1 = VEC(66), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_evaluate_t3p_386_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_132(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(264); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(332); /* scratch for a callee */
    bike3_neon_prepare_words_126(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* r = a * the prepared operand, of 126 words, by lanes(T3 rest). r is 252 words long. */
KERNEL void bike3_neon_mul_prepared_words_126(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(44), /* one operand of a batch of 2 rows */
        row1 = VEC(22), /* from one row to the next */
    };
    /* Split into 5 rows of 44 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(348); /* a after split 1, by T3: 5 rows of 44 words */
    bike3_neon_evaluate_t3_126(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_44(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_clear_4(batches + 8 * row1 + VEC(42));
    const uint64_t *const prepared_row4 = prepared + VEC(88); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(220); /* scratch for a callee */
    bike3_neon_mul_words_42(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(348); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_mul_lanes_44(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike3_neon_from_lanes_88(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_neon_interpolate_t3_126(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike3_neon_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(132), /* one operand of a batch of 2 rows */
        row1 = VEC(66), /* from one row to the next */
    };
    /* Split into 5 rows of 132 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1120); /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_to_lanes_132(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_clear_12(batches + 8 * row1 + VEC(126));
    const uint64_t *const prepared_row4 = prepared + VEC(264); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(660); /* scratch for a callee */
    bike3_neon_mul_prepared_words_126(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1148); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_mul_lanes_132(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike3_neon_from_lanes_264(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(660); /* the plain product: 772 words */
    bike3_neon_interpolate_t3p_386_by2(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_neon_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike3_neon_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike3_neon_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike3_neon_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike3_neon_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike3_neon_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[3792 + 7 + 32];
    bike3_neon_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike3_neon_wipe_stack(void) {
    volatile uint64x2_t space[(BIKE3_NEON_STACK_BOUND(35072, 366208) - 384) / sizeof(uint64x2_t)];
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
#undef XOR_128
#undef AND_128
#undef SHIFT_LEFT_128
#undef SHIFT_RIGHT_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef KERNEL

void bike3_neon_mul(
    uint64_t out[BIKE3_NEON_OUT_WORDS], const uint64_t a[BIKE3_NEON_WORDS], const uint64_t b[BIKE3_NEON_WORDS]) {
    bike3_neon_touch_stack(BIKE3_NEON_STACK_BOUND(35072, 366208) - 384);
    bike3_neon_mul_on_stack(out, a, b);
    bike3_neon_wipe_stack();
}

void bike3_neon_mul_scratch(
    uint64_t out[BIKE3_NEON_OUT_WORDS], const uint64_t a[BIKE3_NEON_WORDS], const uint64_t b[BIKE3_NEON_WORDS], void *scratch) {
    bike3_neon_touch_stack(BIKE3_NEON_STACK_BOUND(0, 335040));
    bike3_neon_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike3_neon_prepare(void *prepared, const uint64_t b[BIKE3_NEON_WORDS], void *scratch) {
    bike3_neon_touch_stack(BIKE3_NEON_STACK_BOUND(0, 335040));
    bike3_neon_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike3_neon_mul_prepared(
    uint64_t out[BIKE3_NEON_OUT_WORDS], const uint64_t a[BIKE3_NEON_WORDS], const void *prepared, void *scratch) {
    bike3_neon_touch_stack(BIKE3_NEON_STACK_BOUND(0, 335040));
    bike3_neon_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike3_neon_scratch_bytes(void) {
    return BIKE3_NEON_SCRATCH_BYTES;
}
