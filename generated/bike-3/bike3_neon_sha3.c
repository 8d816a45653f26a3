/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa neon-sha3 --lang c --prefix bike3_neon_sha3
 *   --plan 'unroll(23) > lanes(T3P@128 rest) > {126: lanes(T3 rest), 42: M7@128, 6: K3@128, 2: S,
 *   132L 44L: T3P, 46L 23L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 14L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(23) > lanes(T3P@128 rest) > {126: lanes(T3 rest), 42: M7@128, 6: K3@128, 2: S, 132L 44L:
 *           T3P, 46L 23L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 14L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike3_neon_sha3.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE3_NEON_SHA3_GF2FORGE_ID) || \
    BIKE3_NEON_SHA3_BITS != 24659 || \
    BIKE3_NEON_SHA3_WORDS != 386 || \
    BIKE3_NEON_SHA3_OUT_WORDS != 386 || \
    BIKE3_NEON_SHA3_CONSTANT_TIME != 1 || \
    BIKE3_NEON_SHA3_SCRATCH_BYTES != 30336 || \
    BIKE3_NEON_SHA3_PREPARED_BYTES != 6016 || \
    BIKE3_NEON_SHA3_GF2FORGE_ID != 1108510357
#error "bike3_neon_sha3.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE3_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^24659. */
static const uint64_t bike3_neon_sha3_last_bits[2] = {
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
KERNEL void bike3_neon_sha3_evaluate_t3p_386_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(65), /* from one limb to the next: 130 words */
        row = VEC(66), /* from one row to the next */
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
    /* Vectors 2 to 61 of row0, row1, row2, row3, row4, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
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
    /* Vectors 62 to 65 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v37 = LOAD_128(x + VEC(62)), v38 = LOAD_128(x + VEC(63));
    const uint64x2_t v39 = LOAD_128(x + limb + VEC(61)), v40 = LOAD_128(x + limb + VEC(62));
    const uint64x2_t v41 = LOAD_128(x + 2 * limb + VEC(60)), v42 = LOAD_128(x + 2 * limb + VEC(61));
    const uint64x2_t t43 = XOR3_128(v39, v41, v37);
    const uint64x2_t v44 = LOAD_128(x + 2 * limb + VEC(62));
    const uint64x2_t t45 = XOR3_128(v37, v40, v44), t46 = XOR3_128(v39, v41, t45);
    const uint64x2_t v47 = LOAD_128(x + limb + VEC(62)), v48 = LOAD_128(x + limb + VEC(63));
    const uint64x2_t t49 = XOR3_128(v47, v42, v38);
    const uint64x2_t t50 = XOR_128(v38, v48);
    const uint64x2_t t51 = XOR3_128(v47, v42, t50);
    STORE_128(rows + VEC(62), t43);
    STORE_128(rows + VEC(63), t49);
    STORE_128(rows + row + VEC(62), t46);
    STORE_128(rows + row + VEC(63), t51);
    STORE_128(rows + 2 * row + VEC(62), v37);
    STORE_128(rows + 2 * row + VEC(63), v38);
    STORE_128(rows + 3 * row + VEC(62), t45);
    STORE_128(rows + 3 * row + VEC(63), t50);
    const uint64x2_t t52 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(62), v44);
    STORE_128(rows + 4 * row + VEC(63), t52);
    const uint64x2_t v53 = LOAD_128(x + VEC(64)), v54 = LOAD_128(x + limb + VEC(63));
    const uint64x2_t v55 = LOAD_128(x + limb + VEC(64)), v56 = LOAD_128(x + 2 * limb + VEC(62));
    const uint64x2_t t57 = XOR3_128(v54, v56, v53);
    const uint64x2_t t58 = XOR_128(v53, v55);
    const uint64x2_t t59 = XOR3_128(v54, v56, t58);
    const uint64x2_t t60 = ZERO_128();
    const uint64x2_t v61 = LOAD_128(x + limb + VEC(64));
    STORE_128(rows + VEC(64), t57);
    STORE_128(rows + VEC(65), v61);
    STORE_128(rows + row + VEC(64), t59);
    STORE_128(rows + row + VEC(65), v61);
    const uint64x2_t t62 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(64), v53);
    STORE_128(rows + 2 * row + VEC(65), t62);
    STORE_128(rows + 3 * row + VEC(64), t58);
    STORE_128(rows + 3 * row + VEC(65), t62);
    STORE_128(rows + 4 * row + VEC(64), t60);
    STORE_128(rows + 4 * row + VEC(65), t62);
}

/* Put each of 2 rows of 132 words in a lane. */
KERNEL void bike3_neon_sha3_to_lanes_132(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike3_neon_sha3_clear_12(uint64_t *rows) {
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
KERNEL void bike3_neon_sha3_evaluate_t3_126(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(21), /* from one limb to the next: 42 words */
        row = VEC(22), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + limb);
    const uint64x2_t t2 = STRADDLE_128(ZERO_128(), v1);
    const uint64x2_t t3 = XOR_128(v0, t2);
    const uint64x2_t v4 = LOAD_128(x + 2 * limb);
    const uint64x2_t t5 = XOR_128(t2, v4);
    const uint64x2_t t6 = XOR3_128(v0, v1, v4);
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
        const uint64x2_t v11 = LOAD_128(x + 2 * limb + VEC(4 * i));
        const uint64x2_t v12 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t13 = XOR3_128(v7, v9, v11), t14 = XOR3_128(v9, v12, v8);
        const uint64x2_t v15 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t t16 = XOR3_128(v7, LOAD_128(x + limb + VEC(4 * i) + VEC(1)), v12);
        const uint64x2_t v17 = LOAD_128(x + VEC(4 * i) + VEC(2)), v18 = LOAD_128(x + VEC(4 * i) + VEC(3));
        const uint64x2_t t19 = XOR3_128(v17, v10, v12);
        const uint64x2_t v20 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v21 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t22 = XOR3_128(v10, v20, v7), t23 = XOR3_128(v17, v15, v20);
        STORE_128(rows + VEC(4 * i) + VEC(1), t13);
        STORE_128(rows + VEC(4 * i) + VEC(2), t19);
        STORE_128(rows + row + VEC(4 * i) + VEC(1), t14);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), t22);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(1), v7);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), v17);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(1), v12);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), v20);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(1), t16);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), t23);
        const uint64x2_t v24 = LOAD_128(x + limb + VEC(4 * i) + VEC(2) + 1);
        const uint64x2_t v25 = LOAD_128(x + limb + VEC(4 * i) + VEC(3) + 1);
        const uint64x2_t t26 = XOR3_128(v18, v24, v20), t27 = XOR3_128(v24, v21, v17);
        const uint64x2_t v28 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t29 = XOR3_128(v18, LOAD_128(x + limb + VEC(4 * i) + VEC(3)), v21);
        const uint64x2_t v30 = LOAD_128(x + VEC(4 * i) + VEC(4));
        const uint64x2_t t31 = XOR3_128(v30, v25, v21);
        const uint64x2_t v32 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t33 = XOR3_128(v25, v32, v18), t34 = XOR3_128(v30, v28, v32);
        STORE_128(rows + VEC(4 * i) + VEC(3), t26);
        STORE_128(rows + VEC(4 * i) + VEC(4), t31);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), t27);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), t33);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), v18);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), v30);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), v21);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), v32);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), t29);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), t34);
    }
    /* Vector 21 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v35 = LOAD_MASKED_128(x + limb + VEC(20) + 1, 2);
    const uint64x2_t t36 = XOR_128(v35, LOAD_128(x + 2 * limb + VEC(20)));
    const uint64x2_t t37 = XOR_128(v35, LOAD_128(x + VEC(20)));
    STORE_128(rows + VEC(21), t36);
    STORE_128(rows + row + VEC(21), t37);
    const uint64x2_t t38 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(21), t38);
    STORE_128(rows + 3 * row + VEC(21), t38);
    STORE_128(rows + 4 * row + VEC(21), t38);
}

/* Put each of 2 rows of 44 words in a lane. */
KERNEL void bike3_neon_sha3_to_lanes_44(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike3_neon_sha3_clear_4(uint64_t *rows) {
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
KERNEL void bike3_neon_sha3_mul_words_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 42 words, by M7@128. r is 84 words long. */
KERNEL void bike3_neon_sha3_mul_words_42(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
        const uint64x2_t t14 = XOR_128(v9, v11);
        const uint64x2_t t15 = XOR3_128(t6, t8, v9), t16 = XOR3_128(t6, t8, v11);
        const uint64x2_t t17 = XOR_128(t10, t16), t18 = XOR_128(t6, t17);
        const uint64x2_t t19 = XOR_128(t2, t18), t20 = XOR_128(t15, t19);
        const uint64x2_t t21 = XOR3_128(t6, v7, t10);
        STORE_128(a01 + VEC(i), t2);
        STORE_128(a02 + VEC(i), t4);
        STORE_128(a04 + VEC(i), t6);
        STORE_128(a13 + VEC(i), t8);
        STORE_128(a26 + VEC(i), t10);
        STORE_128(a35 + VEC(i), t12);
        STORE_128(a46 + VEC(i), t13);
        STORE_128(a56 + VEC(i), t14);
        STORE_128(a1245 + VEC(i), t20);
        STORE_128(a01345 + VEC(i), t16);
        STORE_128(a01346 + VEC(i), t15);
        STORE_128(a02346 + VEC(i), t21);
        STORE_128(a02356 + VEC(i), t19);
        STORE_128(a12356 + VEC(i), t18);
        STORE_128(a0123456 + VEC(i), t17);
    }
    /* Vectors 0 to 2 of b01, b02, b04, b13, b26, b35, b46, b56, b1245, b01345, b01346, b02346, b02356,
     * b12356, b0123456, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v22 = LOAD_128(b + VEC(i)), v23 = LOAD_128(b + limb + VEC(i));
        const uint64x2_t t24 = XOR_128(v22, v23);
        const uint64x2_t v25 = LOAD_128(b + 2 * limb + VEC(i));
        const uint64x2_t t26 = XOR_128(v22, v25);
        const uint64x2_t v27 = LOAD_128(b + 4 * limb + VEC(i));
        const uint64x2_t t28 = XOR_128(v22, v27);
        const uint64x2_t v29 = LOAD_128(b + 3 * limb + VEC(i));
        const uint64x2_t t30 = XOR_128(v23, v29);
        const uint64x2_t v31 = LOAD_128(b + 6 * limb + VEC(i));
        const uint64x2_t t32 = XOR_128(v25, v31);
        const uint64x2_t v33 = LOAD_128(b + 5 * limb + VEC(i));
        const uint64x2_t t34 = XOR_128(v29, v33), t35 = XOR_128(v27, v31);
        const uint64x2_t t36 = XOR_128(v31, v33);
        const uint64x2_t t37 = XOR3_128(t28, t30, v31), t38 = XOR3_128(t28, t30, v33);
        const uint64x2_t t39 = XOR_128(t32, t38), t40 = XOR_128(t28, t39);
        const uint64x2_t t41 = XOR_128(t24, t40), t42 = XOR_128(t37, t41);
        const uint64x2_t t43 = XOR3_128(t28, v29, t32);
        STORE_128(b01 + VEC(i), t24);
        STORE_128(b02 + VEC(i), t26);
        STORE_128(b04 + VEC(i), t28);
        STORE_128(b13 + VEC(i), t30);
        STORE_128(b26 + VEC(i), t32);
        STORE_128(b35 + VEC(i), t34);
        STORE_128(b46 + VEC(i), t35);
        STORE_128(b56 + VEC(i), t36);
        STORE_128(b1245 + VEC(i), t42);
        STORE_128(b01345 + VEC(i), t38);
        STORE_128(b01346 + VEC(i), t37);
        STORE_128(b02346 + VEC(i), t43);
        STORE_128(b02356 + VEC(i), t41);
        STORE_128(b12356 + VEC(i), t40);
        STORE_128(b0123456 + VEC(i), t39);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 12 words */
    bike3_neon_sha3_mul_words_6(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(8); /* a02 * b02: 12 words */
    bike3_neon_sha3_mul_words_6(p02, a02, b02);
    uint64_t *const p04 = scratch + VEC(16); /* a04 * b04: 12 words */
    bike3_neon_sha3_mul_words_6(p04, a04, b04);
    uint64_t *const p13 = scratch + VEC(24); /* a13 * b13: 12 words */
    bike3_neon_sha3_mul_words_6(p13, a13, b13);
    uint64_t *const p26 = scratch + VEC(32); /* a26 * b26: 12 words */
    bike3_neon_sha3_mul_words_6(p26, a26, b26);
    uint64_t *const p35 = scratch + VEC(40); /* a35 * b35: 12 words */
    bike3_neon_sha3_mul_words_6(p35, a35, b35);
    uint64_t *const p46 = scratch + VEC(48); /* a46 * b46: 12 words */
    bike3_neon_sha3_mul_words_6(p46, a46, b46);
    uint64_t *const p56 = scratch + VEC(56); /* a56 * b56: 12 words */
    bike3_neon_sha3_mul_words_6(p56, a56, b56);
    uint64_t *const p1245 = scratch + VEC(64); /* a1245 * b1245: 12 words */
    bike3_neon_sha3_mul_words_6(p1245, a1245, b1245);
    uint64_t *const p01345 = scratch + VEC(72); /* a01345 * b01345: 12 words */
    bike3_neon_sha3_mul_words_6(p01345, a01345, b01345);
    uint64_t *const p01346 = scratch + VEC(80); /* a01346 * b01346: 12 words */
    bike3_neon_sha3_mul_words_6(p01346, a01346, b01346);
    uint64_t *const p02346 = scratch + VEC(88); /* a02346 * b02346: 12 words */
    bike3_neon_sha3_mul_words_6(p02346, a02346, b02346);
    uint64_t *const p02356 = scratch + VEC(96); /* a02356 * b02356: 12 words */
    bike3_neon_sha3_mul_words_6(p02356, a02356, b02356);
    uint64_t *const p12356 = scratch + VEC(104); /* a12356 * b12356: 12 words */
    bike3_neon_sha3_mul_words_6(p12356, a12356, b12356);
    uint64_t *const p0123456 = scratch + VEC(112); /* a0123456 * b0123456: 12 words */
    bike3_neon_sha3_mul_words_6(p0123456, a0123456, b0123456);
    uint64_t *const p0 = r; /* a0 * b0: 12 words */
    bike3_neon_sha3_mul_words_6(p0, a, b);
    uint64_t *const p1 = r + VEC(6); /* a1 * b1: 12 words */
    bike3_neon_sha3_mul_words_6(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(12); /* a2 * b2: 12 words */
    bike3_neon_sha3_mul_words_6(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p3 = r + VEC(18); /* a3 * b3: 12 words */
    bike3_neon_sha3_mul_words_6(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(24); /* a4 * b4: 12 words */
    bike3_neon_sha3_mul_words_6(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p5 = r + VEC(30); /* a5 * b5: 12 words */
    bike3_neon_sha3_mul_words_6(p5, a + 5 * limb, b + 5 * limb);
    uint64_t *const p6 = r + VEC(36); /* a6 * b6: 12 words */
    bike3_neon_sha3_mul_words_6(p6, a + 6 * limb, b + 6 * limb);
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
        const uint64x2_t v44 = LOAD_128(p0 + limb + VEC(i)), v45 = LOAD_128(p0 + VEC(i));
        const uint64x2_t t46 = XOR_128(v45, LOAD_128(p1 + VEC(i)));
        const uint64x2_t v47 = LOAD_128(p01 + VEC(i));
        const uint64x2_t t48 = XOR3_128(t46, v47, v44);
        const uint64x2_t t49 = XOR_128(v44, LOAD_128(p1 + limb + VEC(i)));
        const uint64x2_t v50 = LOAD_128(p01 + limb + VEC(i)), v51 = LOAD_128(p2 + VEC(i));
        const uint64x2_t v52 = LOAD_128(p02 + VEC(i));
        const uint64x2_t t53 = XOR3_128(t49, v50, XOR3_128(t46, v51, v52));
        const uint64x2_t v54 = LOAD_128(p2 + limb + VEC(i)), v55 = LOAD_128(p02 + limb + VEC(i));
        const uint64x2_t t56 = XOR3_128(t49, v54, v55);
        const uint64x2_t v57 = LOAD_128(p56 + VEC(i));
        const uint64x2_t t58 = XOR_128(v57, LOAD_128(p1245 + VEC(i)));
        /* On to u11. */
        const uint64x2_t t59 = XOR_128(v47, t58), t60 = XOR_128(t59, LOAD_128(p02346 + VEC(i)));
        const uint64x2_t t61 = XOR_128(v51, LOAD_128(p13 + VEC(i)));
        const uint64x2_t v62 = LOAD_128(p46 + VEC(i));
        const uint64x2_t t63 = XOR_128(t61, v62), t64 = XOR_128(t63, LOAD_128(p02356 + VEC(i)));
        const uint64x2_t v65 = LOAD_128(p01345 + VEC(i));
        const uint64x2_t t66 = XOR_128(t56, XOR3_128(t60, t64, v65));
        const uint64x2_t v67 = LOAD_128(p56 + limb + VEC(i));
        const uint64x2_t t68 = XOR_128(v67, LOAD_128(p1245 + limb + VEC(i))), t69 = XOR_128(v50, t68);
        const uint64x2_t t70 = XOR_128(t69, LOAD_128(p02346 + limb + VEC(i)));
        const uint64x2_t t71 = XOR_128(v54, LOAD_128(p13 + limb + VEC(i)));
        /* On to u16. */
        const uint64x2_t v72 = LOAD_128(p46 + limb + VEC(i));
        const uint64x2_t t73 = XOR_128(t71, v72), t74 = XOR_128(t73, LOAD_128(p02356 + limb + VEC(i)));
        const uint64x2_t v75 = LOAD_128(p01345 + limb + VEC(i));
        const uint64x2_t t76 = XOR3_128(t70, t74, v75);
        const uint64x2_t v77 = LOAD_128(p4 + VEC(i)), v78 = LOAD_128(p3 + VEC(i));
        const uint64x2_t t79 = XOR_128(v78, LOAD_128(p04 + VEC(i)));
        const uint64x2_t t80 = XOR3_128(t61, XOR3_128(t46, v77, t79), t76);
        const uint64x2_t v81 = LOAD_128(p4 + limb + VEC(i)), v82 = LOAD_128(p3 + limb + VEC(i));
        const uint64x2_t t83 = XOR_128(v82, LOAD_128(p04 + limb + VEC(i)));
        const uint64x2_t t84 = XOR3_128(t49, v81, t83);
        const uint64x2_t t85 = XOR_128(v77, LOAD_128(p35 + VEC(i)));
        /* On to u22. */
        const uint64x2_t t86 = XOR_128(v52, t85);
        const uint64x2_t t87 = XOR3_128(t46, t86, t58);
        const uint64x2_t t88 = XOR_128(v78, LOAD_128(p26 + VEC(i)));
        const uint64x2_t v89 = LOAD_128(p01346 + VEC(i));
        const uint64x2_t t90 = XOR3_128(t87, t88, v89);
        const uint64x2_t v91 = LOAD_128(p0123456 + VEC(i));
        const uint64x2_t t92 = XOR3_128(t71, t84, XOR_128(t90, v91));
        const uint64x2_t t93 = XOR_128(v81, LOAD_128(p35 + limb + VEC(i))), t94 = XOR_128(v55, t93);
        const uint64x2_t t95 = XOR3_128(t49, t94, t68);
        const uint64x2_t t96 = XOR_128(v82, LOAD_128(p26 + limb + VEC(i)));
        const uint64x2_t v97 = LOAD_128(p01346 + limb + VEC(i));
        const uint64x2_t t98 = XOR3_128(t95, t96, v97);
        const uint64x2_t v99 = LOAD_128(p0123456 + limb + VEC(i)), v100 = LOAD_128(p6 + VEC(i));
        const uint64x2_t t101 = XOR3_128(v45, v100, t63);
        const uint64x2_t t102 = XOR_128(t86, LOAD_128(p12356 + VEC(i)));
        /* On to u26. */
        const uint64x2_t t103 = XOR3_128(t98, v99, XOR_128(v91, XOR3_128(t101, t102, v65)));
        const uint64x2_t v104 = LOAD_128(p6 + limb + VEC(i));
        const uint64x2_t t105 = XOR3_128(v44, v104, t73);
        const uint64x2_t t106 = XOR_128(t94, LOAD_128(p12356 + limb + VEC(i)));
        const uint64x2_t t107 = XOR3_128(t105, t106, v75);
        const uint64x2_t t108 = XOR_128(v100, LOAD_128(p5 + VEC(i))), t109 = XOR_128(v57, t108);
        const uint64x2_t t110 = XOR3_128(v99, t107, XOR3_128(t64, XOR3_128(t59, t109, t79), v91));
        const uint64x2_t t111 = XOR_128(v104, LOAD_128(p5 + limb + VEC(i)));
        /* On to the results. */
        const uint64x2_t t112 = XOR_128(v67, t111);
        const uint64x2_t t113 = XOR3_128(t74, XOR3_128(t69, t112, t83), v99);
        const uint64x2_t t114 = XOR3_128(t85, XOR3_128(v51, t108, t88), t113);
        const uint64x2_t t115 = XOR3_128(v54, t111, t96);
        const uint64x2_t t116 = XOR3_128(t93, t115, XOR3_128(t60, t102, v89));
        const uint64x2_t t117 = XOR3_128(t70, t106, v97), t118 = XOR_128(t117, XOR3_128(v77, t108, v62));
        const uint64x2_t t119 = XOR_128(t109, XOR3_128(v81, t111, v72)), t120 = XOR_128(v100, t112);
        STORE_128(r + limb + VEC(i), t48);
        STORE_128(r + 2 * limb + VEC(i), t53);
        STORE_128(r + 3 * limb + VEC(i), t66);
        STORE_128(r + 4 * limb + VEC(i), t80);
        STORE_128(r + 5 * limb + VEC(i), t92);
        STORE_128(r + 6 * limb + VEC(i), t103);
        STORE_128(r + 7 * limb + VEC(i), t110);
        STORE_128(r + 8 * limb + VEC(i), t114);
        STORE_128(r + 9 * limb + VEC(i), t116);
        STORE_128(r + 10 * limb + VEC(i), t118);
        STORE_128(r + 11 * limb + VEC(i), t119);
        STORE_128(r + 12 * limb + VEC(i), t120);
    }
}

/* r = a * b, of 16 words in each of 2 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_neon_sha3_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void bike3_neon_sha3_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 14 words in each of 2 lanes, by K3 > {5: K5, 4 2: K2}, in registers. r is 28 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_neon_sha3_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p2/p0, of 2 vectors, by K2. */
    const uint64x2_t v197 = LOAD_128(a + VEC(10)), v198 = LOAD_128(a + VEC(11));
    const uint64x2_t v199 = LOAD_128(b + VEC(10));
    const uint64x2_t m200 = CLMUL_128(v197, v199, 0x00), m201 = CLMUL_128(v197, v199, 0x11);
    const uint64x2_t t202 = UNPACK_LOW_128(m200, m201);
    const uint64x2_t t203 = XOR_128(t183, t202);
    const uint64x2_t t204 = XOR3_128(t103, t203, t6);
    const uint64x2_t t205 = UNPACK_HIGH_128(m200, m201);
    const uint64x2_t v206 = LOAD_128(b + VEC(11));
    const uint64x2_t m207 = CLMUL_128(v198, v206, 0x00), m208 = CLMUL_128(v198, v206, 0x11);
    const uint64x2_t t209 = XOR_128(t205, UNPACK_LOW_128(m207, m208));
    const uint64x2_t t210 = UNPACK_HIGH_128(m207, m208);
    const uint64x2_t t211 = XOR_128(v197, v198), t212 = XOR_128(v199, v206);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR3_128(t202, t209, UNPACK_LOW_128(m213, m214));
    const uint64x2_t t216 = XOR3_128(t189, t184, t215), t217 = XOR3_128(t141, t216, t44);
    const uint64x2_t t218 = XOR3_128(t210, t209, UNPACK_HIGH_128(m213, m214));
    /* Sub-product p2/p1, of 2 vectors, by K2. */
    const uint64x2_t v219 = LOAD_128(a + VEC(12)), v220 = LOAD_128(b + VEC(12));
    const uint64x2_t m221 = CLMUL_128(v219, v220, 0x00), m222 = CLMUL_128(v219, v220, 0x11);
    const uint64x2_t t223 = UNPACK_LOW_128(m221, m222);
    const uint64x2_t t224 = XOR_128(t218, t223);
    const uint64x2_t t225 = UNPACK_HIGH_128(m221, m222);
    const uint64x2_t v226 = LOAD_128(a + VEC(13)), v227 = LOAD_128(b + VEC(13));
    const uint64x2_t m228 = CLMUL_128(v226, v227, 0x00), m229 = CLMUL_128(v226, v227, 0x11);
    const uint64x2_t t230 = XOR_128(t225, UNPACK_LOW_128(m228, m229));
    const uint64x2_t t231 = UNPACK_HIGH_128(m228, m229);
    STORE_128(r + VEC(27), t231);
    const uint64x2_t t232 = XOR_128(v219, v226), t233 = XOR_128(v220, v227);
    const uint64x2_t m234 = CLMUL_128(t232, t233, 0x00), m235 = CLMUL_128(t232, t233, 0x11);
    const uint64x2_t t236 = XOR_128(t210, XOR3_128(t223, t230, UNPACK_LOW_128(m234, m235)));
    const uint64x2_t t237 = XOR3_128(t231, t230, UNPACK_HIGH_128(m234, m235));
    const uint64x2_t t238 = XOR_128(t237, t216);
    STORE_128(r + VEC(26), t237);
    /* Sub-product p2/p01, of 2 vectors, by K2. */
    const uint64x2_t t239 = XOR_128(v197, v219), t240 = XOR_128(v199, v220);
    const uint64x2_t m241 = CLMUL_128(t239, t240, 0x00), m242 = CLMUL_128(t239, t240, 0x11);
    const uint64x2_t t243 = UNPACK_LOW_128(m241, m242);
    const uint64x2_t t244 = XOR3_128(t195, t190, XOR3_128(t202, t224, t243));
    const uint64x2_t t245 = XOR3_128(t147, t244, t50);
    const uint64x2_t t246 = XOR_128(t231, t244);
    const uint64x2_t t247 = UNPACK_HIGH_128(m241, m242);
    const uint64x2_t t248 = XOR_128(v198, v226), t249 = XOR_128(v206, v227);
    const uint64x2_t m250 = CLMUL_128(t248, t249, 0x00), m251 = CLMUL_128(t248, t249, 0x11);
    const uint64x2_t t252 = XOR_128(t247, UNPACK_LOW_128(m250, m251));
    const uint64x2_t t253 = UNPACK_HIGH_128(m250, m251);
    const uint64x2_t t254 = XOR3_128(t231, t236, t253);
    const uint64x2_t t255 = XOR_128(t254, t203);
    STORE_128(r + VEC(25), t254);
    const uint64x2_t t256 = XOR_128(t239, t248), t257 = XOR_128(t240, t249);
    const uint64x2_t m258 = CLMUL_128(t256, t257, 0x00), m259 = CLMUL_128(t256, t257, 0x11);
    const uint64x2_t t260 = XOR3_128(t196, t134, XOR3_128(t215, t236, XOR3_128(t243, t252, UNPACK_LOW_128(m258, m259))));
    const uint64x2_t t261 = XOR_128(t165, t260);
    const uint64x2_t t262 = XOR3_128(t237, t224, XOR3_128(t253, t252, UNPACK_HIGH_128(m258, m259)));
    const uint64x2_t t263 = XOR3_128(t133, t262, t171);
    STORE_128(r + VEC(24), XOR3_128(t133, t262, t133));
    /* Sub-product p01/p0, of 1 vector, by S. */
    const uint64x2_t v264 = LOAD_128(a + VEC(1));
    const uint64x2_t t265 = XOR_128(LOAD_128(a), v28);
    const uint64x2_t v266 = LOAD_128(b + VEC(1));
    const uint64x2_t t267 = XOR_128(LOAD_128(b), v30);
    const uint64x2_t m268 = CLMUL_128(t265, t267, 0x00), m269 = CLMUL_128(t265, t267, 0x11);
    const uint64x2_t t270 = UNPACK_LOW_128(m268, m269);
    STORE_128(r + VEC(5), XOR3_128(t6, t103, t270));
    const uint64x2_t t271 = UNPACK_HIGH_128(m268, m269);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const uint64x2_t t272 = XOR_128(v264, LOAD_128(a + VEC(6)));
    const uint64x2_t t273 = XOR_128(v266, LOAD_128(b + VEC(6)));
    const uint64x2_t m274 = CLMUL_128(t272, t273, 0x00), m275 = CLMUL_128(t272, t273, 0x11);
    const uint64x2_t t276 = XOR_128(t271, UNPACK_LOW_128(m274, m275)), t277 = XOR_128(t270, t276);
    const uint64x2_t t278 = UNPACK_HIGH_128(m274, m275);
    /* Sub-product p01/p2, of 1 vector, by S. */
    const uint64x2_t t279 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(7)));
    const uint64x2_t t280 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(7)));
    const uint64x2_t m281 = CLMUL_128(t279, t280, 0x00), m282 = CLMUL_128(t279, t280, 0x11);
    const uint64x2_t t283 = XOR_128(t278, UNPACK_LOW_128(m281, m282)), t284 = XOR_128(t276, t283);
    const uint64x2_t t285 = UNPACK_HIGH_128(m281, m282);
    /* Sub-product p01/p3, of 1 vector, by S. */
    const uint64x2_t t286 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(8)));
    const uint64x2_t t287 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(8)));
    const uint64x2_t m288 = CLMUL_128(t286, t287, 0x00), m289 = CLMUL_128(t286, t287, 0x11);
    const uint64x2_t t290 = XOR_128(t285, UNPACK_LOW_128(m288, m289)), t291 = XOR_128(t283, t290);
    const uint64x2_t t292 = UNPACK_HIGH_128(m288, m289);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const uint64x2_t t293 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(9)));
    const uint64x2_t t294 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(9)));
    const uint64x2_t m295 = CLMUL_128(t293, t294, 0x00), m296 = CLMUL_128(t293, t294, 0x11);
    const uint64x2_t t297 = UNPACK_LOW_128(m295, m296);
    const uint64x2_t t298 = XOR3_128(t292, t297, t290), t299 = XOR3_128(t284, t298, t270);
    const uint64x2_t t300 = UNPACK_HIGH_128(m295, m296);
    const uint64x2_t t301 = XOR3_128(t292, t297, t300), t302 = XOR3_128(t291, t301, t276);
    const uint64x2_t t303 = XOR3_128(t300, t298, t283), t304 = XOR3_128(t74, t263, t300);
    /* Sub-product p01/p01, of 1 vector, by S. */
    const uint64x2_t t305 = XOR_128(t265, t272), t306 = XOR_128(t267, t273);
    const uint64x2_t m307 = CLMUL_128(t305, t306, 0x00), m308 = CLMUL_128(t305, t306, 0x11);
    STORE_128(r + VEC(6), XOR3_128(t44, t141, XOR_128(UNPACK_LOW_128(m307, m308), t277)));
    const uint64x2_t t309 = XOR3_128(t270, t284, UNPACK_HIGH_128(m307, m308));
    /* Sub-product p01/p02, of 1 vector, by S. */
    const uint64x2_t t310 = XOR_128(t265, t279), t311 = XOR_128(t267, t280);
    const uint64x2_t m312 = CLMUL_128(t310, t311, 0x00), m313 = CLMUL_128(t310, t311, 0x11);
    STORE_128(r + VEC(7), XOR3_128(t50, t147, XOR_128(UNPACK_LOW_128(m312, m313), t309)));
    const uint64x2_t t314 = XOR3_128(t277, t291, UNPACK_HIGH_128(m312, m313));
    /* Sub-product p01/p03, of 1 vector, by S. */
    const uint64x2_t t315 = XOR_128(t265, t286), t316 = XOR_128(t267, t287);
    const uint64x2_t m317 = CLMUL_128(t315, t316, 0x00), m318 = CLMUL_128(t315, t316, 0x11);
    const uint64x2_t t319 = UNPACK_LOW_128(m317, m318);
    const uint64x2_t t320 = UNPACK_HIGH_128(m317, m318);
    /* Sub-product p01/p04, of 1 vector, by S. */
    const uint64x2_t t321 = XOR_128(t265, t293), t322 = XOR_128(t267, t294);
    const uint64x2_t m323 = CLMUL_128(t321, t322, 0x00), m324 = CLMUL_128(t321, t322, 0x11);
    const uint64x2_t t325 = XOR3_128(t320, t299, UNPACK_LOW_128(m323, m324));
    const uint64x2_t t326 = UNPACK_HIGH_128(m323, m324);
    /* Sub-product p01/p12, of 1 vector, by S. */
    const uint64x2_t t327 = XOR_128(t272, t279), t328 = XOR_128(t273, t280);
    const uint64x2_t m329 = CLMUL_128(t327, t328, 0x00), m330 = CLMUL_128(t327, t328, 0x11);
    STORE_128(r + VEC(8), XOR3_128(t68, t165, XOR3_128(t319, t314, UNPACK_LOW_128(m329, m330))));
    const uint64x2_t t331 = UNPACK_HIGH_128(m329, m330);
    /* Sub-product p01/p13, of 1 vector, by S. */
    const uint64x2_t t332 = XOR_128(t272, t286), t333 = XOR_128(t273, t287);
    const uint64x2_t m334 = CLMUL_128(t332, t333, 0x00), m335 = CLMUL_128(t332, t333, 0x11);
    STORE_128(r + VEC(9), XOR3_128(t74, t171, XOR3_128(t331, t325, UNPACK_LOW_128(m334, m335))));
    const uint64x2_t t336 = XOR3_128(t326, t302, UNPACK_HIGH_128(m334, m335));
    /* Sub-product p01/p14, of 1 vector, by S. */
    const uint64x2_t t337 = XOR_128(t272, t293), t338 = XOR_128(t273, t294);
    const uint64x2_t m339 = CLMUL_128(t337, t338, 0x00), m340 = CLMUL_128(t337, t338, 0x11);
    const uint64x2_t t341 = UNPACK_LOW_128(m339, m340);
    const uint64x2_t t342 = UNPACK_HIGH_128(m339, m340);
    /* Sub-product p01/p23, of 1 vector, by S. */
    const uint64x2_t t343 = XOR_128(t279, t286), t344 = XOR_128(t280, t287);
    const uint64x2_t m345 = CLMUL_128(t343, t344, 0x00), m346 = CLMUL_128(t343, t344, 0x11);
    const uint64x2_t t347 = XOR3_128(t341, t336, UNPACK_LOW_128(m345, m346));
    const uint64x2_t t348 = XOR3_128(t342, t303, UNPACK_HIGH_128(m345, m346));
    /* Sub-product p01/p24, of 1 vector, by S. */
    const uint64x2_t t349 = XOR_128(t279, t293), t350 = XOR_128(t280, t294);
    const uint64x2_t m351 = CLMUL_128(t349, t350, 0x00), m352 = CLMUL_128(t349, t350, 0x11);
    const uint64x2_t t353 = XOR3_128(UNPACK_LOW_128(m351, m352), t348, t217);
    const uint64x2_t t354 = XOR3_128(t290, t301, UNPACK_HIGH_128(m351, m352));
    /* Sub-product p01/p34, of 1 vector, by S. */
    const uint64x2_t t355 = XOR_128(t286, t293), t356 = XOR_128(t287, t294);
    const uint64x2_t m357 = CLMUL_128(t355, t356, 0x00), m358 = CLMUL_128(t355, t356, 0x11);
    const uint64x2_t t359 = XOR3_128(UNPACK_LOW_128(m357, m358), t354, t245);
    const uint64x2_t t360 = XOR3_128(t68, t261, XOR_128(UNPACK_HIGH_128(m357, m358), t301));
    /* Sub-product p02/p0, of 1 vector, by S. */
    const uint64x2_t v361 = LOAD_128(a), v362 = LOAD_128(a + VEC(1));
    const uint64x2_t v363 = LOAD_128(a + VEC(10)), v364 = LOAD_128(a + VEC(11));
    const uint64x2_t t365 = XOR_128(v361, v363);
    const uint64x2_t v366 = LOAD_128(b), v367 = LOAD_128(b + VEC(1));
    const uint64x2_t v368 = LOAD_128(b + VEC(10)), v369 = LOAD_128(b + VEC(11));
    const uint64x2_t t370 = XOR_128(v366, v368);
    const uint64x2_t m371 = CLMUL_128(t365, t370, 0x00), m372 = CLMUL_128(t365, t370, 0x11);
    const uint64x2_t t373 = UNPACK_LOW_128(m371, m372);
    STORE_128(r + VEC(10), XOR3_128(t347, t204, t373));
    const uint64x2_t t374 = UNPACK_HIGH_128(m371, m372);
    /* Sub-product p02/p1, of 1 vector, by S. */
    const uint64x2_t t375 = XOR_128(v362, v364), t376 = XOR_128(v367, v369);
    const uint64x2_t m377 = CLMUL_128(t375, t376, 0x00), m378 = CLMUL_128(t375, t376, 0x11);
    const uint64x2_t t379 = XOR_128(t374, UNPACK_LOW_128(m377, m378)), t380 = XOR_128(t373, t379);
    const uint64x2_t t381 = UNPACK_HIGH_128(m377, m378);
    /* Sub-product p02/p2, of 1 vector, by S. */
    const uint64x2_t t382 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(12)));
    const uint64x2_t t383 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(12)));
    const uint64x2_t m384 = CLMUL_128(t382, t383, 0x00), m385 = CLMUL_128(t382, t383, 0x11);
    const uint64x2_t t386 = XOR_128(t381, UNPACK_LOW_128(m384, m385)), t387 = XOR_128(t379, t386);
    const uint64x2_t t388 = UNPACK_HIGH_128(m384, m385);
    /* Sub-product p02/p3, of 1 vector, by S. */
    const uint64x2_t t389 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(13)));
    const uint64x2_t t390 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(13)));
    const uint64x2_t m391 = CLMUL_128(t389, t390, 0x00), m392 = CLMUL_128(t389, t390, 0x11);
    const uint64x2_t t393 = XOR_128(t388, UNPACK_LOW_128(m391, m392)), t394 = XOR_128(t386, t393);
    const uint64x2_t t395 = UNPACK_HIGH_128(m391, m392);
    const uint64x2_t t396 = XOR3_128(t33, t395, t393), t397 = XOR3_128(t387, t396, t373);
    const uint64x2_t t398 = XOR3_128(t36, t396, t386), t399 = XOR3_128(t33, t395, t36);
    const uint64x2_t t400 = XOR3_128(t394, t399, t379);
    /* Sub-product p02/p01, of 1 vector, by S. */
    const uint64x2_t t401 = XOR_128(t365, t375), t402 = XOR_128(t370, t376);
    const uint64x2_t m403 = CLMUL_128(t401, t402, 0x00), m404 = CLMUL_128(t401, t402, 0x11);
    STORE_128(r + VEC(11), XOR3_128(UNPACK_LOW_128(m403, m404), t380, t353));
    const uint64x2_t t405 = XOR3_128(t373, t387, UNPACK_HIGH_128(m403, m404));
    /* Sub-product p02/p02, of 1 vector, by S. */
    const uint64x2_t t406 = XOR_128(t365, t382), t407 = XOR_128(t370, t383);
    const uint64x2_t m408 = CLMUL_128(t406, t407, 0x00), m409 = CLMUL_128(t406, t407, 0x11);
    STORE_128(r + VEC(12), XOR3_128(UNPACK_LOW_128(m408, m409), t405, t359));
    const uint64x2_t t410 = XOR3_128(t380, t394, UNPACK_HIGH_128(m408, m409));
    /* Sub-product p02/p03, of 1 vector, by S. */
    const uint64x2_t t411 = XOR_128(t365, t389), t412 = XOR_128(t370, t390);
    const uint64x2_t m413 = CLMUL_128(t411, t412, 0x00), m414 = CLMUL_128(t411, t412, 0x11);
    const uint64x2_t t415 = UNPACK_LOW_128(m413, m414);
    const uint64x2_t t416 = UNPACK_HIGH_128(m413, m414);
    /* Sub-product p02/p04, of 1 vector, by S. */
    const uint64x2_t v417 = LOAD_128(a + VEC(4));
    const uint64x2_t t418 = XOR_128(v417, t365);
    const uint64x2_t v419 = LOAD_128(b + VEC(4));
    const uint64x2_t t420 = XOR_128(v419, t370);
    const uint64x2_t m421 = CLMUL_128(t418, t420, 0x00), m422 = CLMUL_128(t418, t420, 0x11);
    const uint64x2_t t423 = XOR3_128(t416, t397, UNPACK_LOW_128(m421, m422));
    const uint64x2_t t424 = UNPACK_HIGH_128(m421, m422);
    /* Sub-product p02/p12, of 1 vector, by S. */
    const uint64x2_t t425 = XOR_128(t375, t382), t426 = XOR_128(t376, t383);
    const uint64x2_t m427 = CLMUL_128(t425, t426, 0x00), m428 = CLMUL_128(t425, t426, 0x11);
    STORE_128(r + VEC(13), XOR_128(XOR3_128(t415, t410, UNPACK_LOW_128(m427, m428)), t360));
    const uint64x2_t t429 = UNPACK_HIGH_128(m427, m428);
    /* Sub-product p02/p13, of 1 vector, by S. */
    const uint64x2_t t430 = XOR_128(t375, t389), t431 = XOR_128(t376, t390);
    const uint64x2_t m432 = CLMUL_128(t430, t431, 0x00), m433 = CLMUL_128(t430, t431, 0x11);
    STORE_128(r + VEC(14), XOR_128(XOR3_128(t429, t423, UNPACK_LOW_128(m432, m433)), t304));
    const uint64x2_t t434 = XOR3_128(t424, t400, UNPACK_HIGH_128(m432, m433));
    /* Sub-product p02/p14, of 1 vector, by S. */
    const uint64x2_t t435 = XOR_128(v417, t375), t436 = XOR_128(v419, t376);
    const uint64x2_t m437 = CLMUL_128(t435, t436, 0x00), m438 = CLMUL_128(t435, t436, 0x11);
    const uint64x2_t t439 = UNPACK_LOW_128(m437, m438);
    const uint64x2_t t440 = UNPACK_HIGH_128(m437, m438);
    /* Sub-product p02/p23, of 1 vector, by S. */
    const uint64x2_t t441 = XOR_128(t382, t389), t442 = XOR_128(t383, t390);
    const uint64x2_t m443 = CLMUL_128(t441, t442, 0x00), m444 = CLMUL_128(t441, t442, 0x11);
    const uint64x2_t t445 = XOR3_128(t103, t255, XOR3_128(t439, t434, UNPACK_LOW_128(m443, m444)));
    const uint64x2_t t446 = XOR3_128(t440, t398, UNPACK_HIGH_128(m443, m444));
    /* Sub-product p02/p24, of 1 vector, by S. */
    const uint64x2_t t447 = XOR_128(v417, t382), t448 = XOR_128(v419, t383);
    const uint64x2_t m449 = CLMUL_128(t447, t448, 0x00), m450 = CLMUL_128(t447, t448, 0x11);
    const uint64x2_t t451 = XOR3_128(t141, t238, XOR_128(UNPACK_LOW_128(m449, m450), t446));
    const uint64x2_t t452 = XOR3_128(t393, t399, UNPACK_HIGH_128(m449, m450));
    /* Sub-product p02/p34, of 1 vector, by S. */
    const uint64x2_t t453 = XOR_128(v417, t389), t454 = XOR_128(v419, t390);
    const uint64x2_t m455 = CLMUL_128(t453, t454, 0x00), m456 = CLMUL_128(t453, t454, 0x11);
    const uint64x2_t t457 = XOR3_128(t147, t246, XOR_128(UNPACK_LOW_128(m455, m456), t452));
    const uint64x2_t t458 = XOR3_128(UNPACK_HIGH_128(m455, m456), t399, t261);
    /* Sub-product p12/p0, of 1 vector, by S. */
    const uint64x2_t t459 = XOR_128(LOAD_128(a + VEC(5)), v363);
    const uint64x2_t t460 = XOR_128(LOAD_128(b + VEC(5)), v368);
    const uint64x2_t m461 = CLMUL_128(t459, t460, 0x00), m462 = CLMUL_128(t459, t460, 0x11);
    const uint64x2_t t463 = UNPACK_LOW_128(m461, m462);
    STORE_128(r + VEC(15), XOR_128(t463, t445));
    const uint64x2_t t464 = UNPACK_HIGH_128(m461, m462);
    /* Sub-product p12/p1, of 1 vector, by S. */
    const uint64x2_t v465 = LOAD_128(a + VEC(7));
    const uint64x2_t t466 = XOR_128(LOAD_128(a + VEC(6)), v364);
    const uint64x2_t v467 = LOAD_128(b + VEC(7));
    const uint64x2_t t468 = XOR_128(LOAD_128(b + VEC(6)), v369);
    const uint64x2_t m469 = CLMUL_128(t466, t468, 0x00), m470 = CLMUL_128(t466, t468, 0x11);
    const uint64x2_t t471 = XOR_128(t464, UNPACK_LOW_128(m469, m470)), t472 = XOR_128(t463, t471);
    const uint64x2_t t473 = UNPACK_HIGH_128(m469, m470);
    /* Sub-product p12/p2, of 1 vector, by S. */
    const uint64x2_t v474 = LOAD_128(a + VEC(13));
    const uint64x2_t t475 = XOR_128(v465, LOAD_128(a + VEC(12)));
    const uint64x2_t v476 = LOAD_128(b + VEC(13));
    const uint64x2_t t477 = XOR_128(v467, LOAD_128(b + VEC(12)));
    const uint64x2_t m478 = CLMUL_128(t475, t477, 0x00), m479 = CLMUL_128(t475, t477, 0x11);
    const uint64x2_t t480 = XOR_128(t473, UNPACK_LOW_128(m478, m479)), t481 = XOR_128(t471, t480);
    const uint64x2_t t482 = UNPACK_HIGH_128(m478, m479);
    /* Sub-product p12/p3, of 1 vector, by S. */
    const uint64x2_t t483 = XOR_128(LOAD_128(a + VEC(8)), v474);
    const uint64x2_t v484 = LOAD_128(b + VEC(8)), v485 = LOAD_128(b + VEC(9));
    const uint64x2_t t486 = XOR_128(v484, v476);
    const uint64x2_t m487 = CLMUL_128(t483, t486, 0x00), m488 = CLMUL_128(t483, t486, 0x11);
    const uint64x2_t t489 = XOR_128(t482, UNPACK_LOW_128(m487, m488)), t490 = XOR_128(t480, t489);
    const uint64x2_t t491 = UNPACK_HIGH_128(m487, m488);
    const uint64x2_t t492 = XOR3_128(t130, t491, t489), t493 = XOR3_128(t481, t492, t463);
    const uint64x2_t t494 = XOR3_128(t133, t492, t480), t495 = XOR3_128(t130, t491, t133);
    const uint64x2_t t496 = XOR3_128(t490, t495, t471);
    /* Sub-product p12/p01, of 1 vector, by S. */
    const uint64x2_t t497 = XOR_128(t459, t466), t498 = XOR_128(t460, t468);
    const uint64x2_t m499 = CLMUL_128(t497, t498, 0x00), m500 = CLMUL_128(t497, t498, 0x11);
    const uint64x2_t t501 = XOR3_128(UNPACK_LOW_128(m499, m500), t472, t451);
    const uint64x2_t t502 = XOR3_128(t463, t481, UNPACK_HIGH_128(m499, m500));
    /* Sub-product p12/p02, of 1 vector, by S. */
    const uint64x2_t t503 = XOR_128(t459, t475), t504 = XOR_128(t460, t477);
    const uint64x2_t m505 = CLMUL_128(t503, t504, 0x00), m506 = CLMUL_128(t503, t504, 0x11);
    const uint64x2_t t507 = XOR3_128(UNPACK_LOW_128(m505, m506), t502, t457);
    STORE_128(r + VEC(16), t501);
    STORE_128(r + VEC(17), t507);
    const uint64x2_t t508 = XOR3_128(t472, t490, UNPACK_HIGH_128(m505, m506));
    /* Sub-product p12/p03, of 1 vector, by S. */
    const uint64x2_t t509 = XOR_128(t459, t483), t510 = XOR_128(t460, t486);
    const uint64x2_t m511 = CLMUL_128(t509, t510, 0x00), m512 = CLMUL_128(t509, t510, 0x11);
    const uint64x2_t t513 = UNPACK_LOW_128(m511, m512);
    const uint64x2_t t514 = UNPACK_HIGH_128(m511, m512);
    /* Sub-product p12/p04, of 1 vector, by S. */
    const uint64x2_t v515 = LOAD_128(a + VEC(9));
    const uint64x2_t t516 = XOR_128(v515, t459), t517 = XOR_128(v485, t460);
    const uint64x2_t m518 = CLMUL_128(t516, t517, 0x00), m519 = CLMUL_128(t516, t517, 0x11);
    const uint64x2_t t520 = XOR3_128(t514, t493, UNPACK_LOW_128(m518, m519));
    const uint64x2_t t521 = UNPACK_HIGH_128(m518, m519);
    /* Sub-product p12/p12, of 1 vector, by S. */
    const uint64x2_t t522 = XOR_128(t466, t475), t523 = XOR_128(t468, t477);
    const uint64x2_t m524 = CLMUL_128(t522, t523, 0x00), m525 = CLMUL_128(t522, t523, 0x11);
    const uint64x2_t t526 = XOR_128(XOR3_128(t513, t508, UNPACK_LOW_128(m524, m525)), t458);
    const uint64x2_t t527 = UNPACK_HIGH_128(m524, m525);
    /* Sub-product p12/p13, of 1 vector, by S. */
    const uint64x2_t t528 = XOR_128(t466, t483), t529 = XOR_128(t468, t486);
    const uint64x2_t m530 = CLMUL_128(t528, t529, 0x00), m531 = CLMUL_128(t528, t529, 0x11);
    const uint64x2_t t532 = XOR3_128(t36, t263, XOR3_128(t527, t520, UNPACK_LOW_128(m530, m531)));
    STORE_128(r + VEC(18), t526);
    STORE_128(r + VEC(19), t532);
    const uint64x2_t t533 = XOR3_128(t521, t496, UNPACK_HIGH_128(m530, m531));
    /* Sub-product p12/p14, of 1 vector, by S. */
    const uint64x2_t t534 = XOR_128(v515, t466), t535 = XOR_128(v485, t468);
    const uint64x2_t m536 = CLMUL_128(t534, t535, 0x00), m537 = CLMUL_128(t534, t535, 0x11);
    const uint64x2_t t538 = UNPACK_LOW_128(m536, m537);
    const uint64x2_t t539 = UNPACK_HIGH_128(m536, m537);
    /* Sub-product p12/p23, of 1 vector, by S. */
    const uint64x2_t t540 = XOR_128(t475, t483), t541 = XOR_128(t477, t486);
    const uint64x2_t m542 = CLMUL_128(t540, t541, 0x00), m543 = CLMUL_128(t540, t541, 0x11);
    const uint64x2_t t544 = XOR_128(XOR3_128(t538, t533, UNPACK_LOW_128(m542, m543)), t255);
    const uint64x2_t t545 = XOR3_128(t539, t494, UNPACK_HIGH_128(m542, m543));
    /* Sub-product p12/p24, of 1 vector, by S. */
    const uint64x2_t t546 = XOR_128(v515, t475), t547 = XOR_128(v485, t477);
    const uint64x2_t m548 = CLMUL_128(t546, t547, 0x00), m549 = CLMUL_128(t546, t547, 0x11);
    const uint64x2_t t550 = XOR3_128(UNPACK_LOW_128(m548, m549), t545, t238);
    STORE_128(r + VEC(20), t544);
    STORE_128(r + VEC(21), t550);
    const uint64x2_t t551 = XOR3_128(t489, t495, UNPACK_HIGH_128(m548, m549));
    /* Sub-product p12/p34, of 1 vector, by S. */
    const uint64x2_t t552 = XOR_128(v515, t483), t553 = XOR_128(v485, t486);
    const uint64x2_t m554 = CLMUL_128(t552, t553, 0x00), m555 = CLMUL_128(t552, t553, 0x11);
    const uint64x2_t t556 = XOR3_128(UNPACK_LOW_128(m554, m555), t551, t246);
    const uint64x2_t t557 = XOR3_128(UNPACK_HIGH_128(m554, m555), t495, t260);
    STORE_128(r + VEC(22), t556);
    STORE_128(r + VEC(23), t557);
}

/* r = a * b, of 44 words in each of 2 lanes, by T3P. r is 88 vectors long. */
KERNEL void bike3_neon_sha3_mul_lanes_44(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 13 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
    /* Vector 14 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(14)), v45 = LOAD_128(a + limb + VEC(14));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(13));
    const uint64x2_t t47 = XOR_128(v44, v45);
    const uint64x2_t v48 = LOAD_128(a + 2 * limb + VEC(12)), v49 = LOAD_128(a + 2 * limb + VEC(13));
    const uint64x2_t t50 = XOR3_128(v46, v48, v44), t51 = XOR3_128(v46, v48, t47);
    const uint64x2_t v52 = LOAD_128(b + VEC(14)), v53 = LOAD_128(b + limb + VEC(14));
    const uint64x2_t v54 = LOAD_128(b + limb + VEC(13));
    const uint64x2_t t55 = XOR_128(v52, v53);
    const uint64x2_t v56 = LOAD_128(b + 2 * limb + VEC(12)), v57 = LOAD_128(b + 2 * limb + VEC(13));
    const uint64x2_t t58 = XOR3_128(v54, v56, v52), t59 = XOR3_128(v54, v56, t55);
    STORE_128(a012 + VEC(14), t47);
    STORE_128(b012 + VEC(14), t55);
    /* Vector 15 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t t60 = XOR_128(LOAD_128(a + limb + VEC(14)), v49);
    const uint64x2_t t61 = XOR_128(LOAD_128(b + limb + VEC(14)), v57);
    STORE_128(a_y1 + VEC(14), t50);
    STORE_128(a_y1 + VEC(15), t60);
    STORE_128(a_y2 + VEC(14), t51);
    STORE_128(a_y2 + VEC(15), t60);
    STORE_128(b_y1 + VEC(14), t58);
    STORE_128(b_y1 + VEC(15), t61);
    STORE_128(b_y2 + VEC(14), t59);
    STORE_128(b_y2 + VEC(15), t61);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 32 vectors */
    bike3_neon_sha3_mul_lanes_16(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(32); /* a_y2 * b_y2: 32 vectors */
    bike3_neon_sha3_mul_lanes_16(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(64); /* a0 * b0: 30 vectors */
    bike3_neon_sha3_mul_lanes_15(p0, a, b);
    uint64_t *const p012 = scratch + VEC(96); /* a012 * b012: 30 vectors */
    bike3_neon_sha3_mul_lanes_15(p012, a012, b012);
    uint64_t *const p2 = r + VEC(60); /* a2 * b2: 28 vectors */
    bike3_neon_sha3_mul_lanes_14(p2, a + 2 * limb, b + 2 * limb);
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
    /* Vectors 3 to 14 of c0, c1, c2, c3, in 6 turns. Terms that a later turn needs are carried. */
    uint64x2_t q92 = t88;
    uint64x2_t q93 = t90;
    for (size_t i = 0; i < 6; i++) {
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
    /* Vectors 15 to 26 of c0, c1, c2, c3, in 6 turns. Terms that a later turn needs are carried. */
    uint64x2_t q114 = q92;
    uint64x2_t q115 = q93;
    for (size_t i = 0; i < 6; i++) {
        const uint64x2_t v116 = LOAD_128(p0 + VEC(2 * i) + VEC(15));
        const uint64x2_t v117 = LOAD_128(p0 + VEC(2 * i) + VEC(16));
        const uint64x2_t v118 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t119 = XOR_128(v116, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v120 = LOAD_128(p012 + VEC(2 * i) + VEC(15));
        const uint64x2_t v121 = LOAD_128(p012 + VEC(2 * i) + VEC(16));
        const uint64x2_t v122 = LOAD_128(p2 + VEC(2 * i) + VEC(16));
        const uint64x2_t t123 = XOR3_128(v116, v120, LOAD_128(p2 + VEC(2 * i) + VEC(15)));
        const uint64x2_t v124 = LOAD_128(p_y1 + VEC(2 * i) + VEC(16));
        const uint64x2_t v125 = LOAD_128(p_y1 + VEC(2 * i) + VEC(17));
        const uint64x2_t v126 = LOAD_128(p2 + VEC(2 * i) + VEC(13));
        const uint64x2_t t127 = XOR3_128(t123, XOR3_128(v124, v117, LOAD_128(p2 + VEC(2 * i) + VEC(12))), q114);
        const uint64x2_t t128 = XOR_128(t127, q115);
        const uint64x2_t v129 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t130 = XOR3_128(t123, t128, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v131 = LOAD_128(p_y2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t132 = XOR3_128(v117, XOR3_128(v124, LOAD_128(p_y2 + VEC(2 * i) + VEC(16)), v121), q115);
        const uint64x2_t v133 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t134 = XOR3_128(t128, t132, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v135 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t136 = XOR_128(t132, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t137 = XOR_128(v117, v118);
        const uint64x2_t t138 = XOR3_128(v117, v121, v122);
        const uint64x2_t v139 = LOAD_128(p0 + VEC(2 * i) + VEC(17));
        const uint64x2_t t140 = XOR3_128(t138, XOR3_128(v125, v139, v126), t127);
        const uint64x2_t t141 = XOR_128(t132, t140);
        const uint64x2_t t142 = XOR3_128(t138, t141, v129);
        const uint64x2_t t143 = XOR3_128(v139, XOR3_128(v125, v131, LOAD_128(p012 + VEC(2 * i) + VEC(17))), t132);
        const uint64x2_t t144 = XOR3_128(t141, t143, v133);
        const uint64x2_t t145 = XOR_128(t143, v135);
        STORE_128(r + VEC(2 * i) + VEC(15), t119);
        STORE_128(r + VEC(2 * i) + VEC(16), t137);
        STORE_128(r + limb + VEC(2 * i) + VEC(15), t130);
        STORE_128(r + limb + VEC(2 * i) + VEC(16), t142);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(15), t134);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(16), t144);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(15), t136);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(16), t145);
        q114 = t140;
        q115 = t143;
    }
    /* Vectors 27 to 28 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64x2_t v146 = LOAD_128(p0 + VEC(27)), v147 = LOAD_128(p0 + VEC(28));
    const uint64x2_t v148 = LOAD_128(r + limb + VEC(13));
    const uint64x2_t t149 = XOR_128(v146, LOAD_128(r + limb + VEC(12)));
    const uint64x2_t v150 = LOAD_128(p012 + VEC(28)), v151 = LOAD_128(p2 + VEC(26));
    const uint64x2_t t152 = XOR3_128(v146, LOAD_128(p012 + VEC(27)), LOAD_128(p2 + VEC(27)));
    const uint64x2_t v153 = LOAD_128(p_y1 + VEC(28)), v154 = LOAD_128(p_y1 + VEC(29));
    const uint64x2_t v155 = LOAD_128(p2 + VEC(25));
    const uint64x2_t t156 = XOR3_128(t152, XOR3_128(v153, v147, LOAD_128(p2 + VEC(24))), q114);
    const uint64x2_t t157 = XOR_128(q115, t156);
    const uint64x2_t v158 = LOAD_128(r + 2 * limb + VEC(13));
    const uint64x2_t t159 = XOR3_128(t152, t157, LOAD_128(r + 2 * limb + VEC(12)));
    const uint64x2_t v160 = LOAD_128(p_y2 + VEC(29));
    const uint64x2_t t161 = XOR3_128(v147, XOR3_128(v153, LOAD_128(p_y2 + VEC(28)), v150), q115);
    const uint64x2_t v162 = LOAD_128(r + 3 * limb + VEC(13));
    const uint64x2_t t163 = XOR3_128(t157, t161, LOAD_128(r + 3 * limb + VEC(12)));
    const uint64x2_t v164 = LOAD_128(r + 4 * limb + VEC(13));
    const uint64x2_t t165 = XOR_128(t161, LOAD_128(r + 4 * limb + VEC(12)));
    const uint64x2_t v166 = LOAD_128(p0 + VEC(28)), v167 = LOAD_128(p0 + VEC(29));
    const uint64x2_t t168 = XOR_128(v166, v148);
    const uint64x2_t v169 = LOAD_128(p012 + VEC(29));
    const uint64x2_t t170 = XOR_128(v166, LOAD_128(p012 + VEC(28)));
    const uint64x2_t t171 = XOR3_128(t170, XOR3_128(v154, v167, v155), t156);
    const uint64x2_t t172 = XOR_128(t161, t171);
    const uint64x2_t t173 = XOR3_128(t170, t172, v158);
    const uint64x2_t t174 = XOR3_128(v167, XOR3_128(v154, v160, v169), t161);
    const uint64x2_t t175 = XOR3_128(t172, t174, v162);
    const uint64x2_t t176 = XOR_128(t174, v164);
    STORE_128(r + VEC(27), t149);
    STORE_128(r + VEC(28), t168);
    STORE_128(r + limb + VEC(27), t159);
    STORE_128(r + limb + VEC(28), t173);
    STORE_128(r + 2 * limb + VEC(27), t163);
    STORE_128(r + 2 * limb + VEC(28), t175);
    STORE_128(r + 3 * limb + VEC(27), t165);
    STORE_128(r + 3 * limb + VEC(28), t176);
    /* Vector 29 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v177 = LOAD_128(p0 + VEC(29));
    const uint64x2_t t178 = XOR_128(v177, LOAD_128(r + limb + VEC(14)));
    const uint64x2_t t179 = XOR_128(v177, LOAD_128(p012 + VEC(29)));
    const uint64x2_t v180 = LOAD_128(p_y1 + VEC(30));
    const uint64x2_t t181 = XOR3_128(t171, XOR3_128(v180, v151, t179), t174);
    const uint64x2_t t182 = XOR3_128(t179, t181, LOAD_128(r + 2 * limb + VEC(14)));
    const uint64x2_t t183 = XOR3_128(v180, LOAD_128(p_y2 + VEC(30)), t174);
    const uint64x2_t t184 = XOR3_128(t181, t183, LOAD_128(r + 3 * limb + VEC(14)));
    const uint64x2_t t185 = XOR_128(t183, LOAD_128(r + 4 * limb + VEC(14)));
    STORE_128(r + VEC(29), t178);
    STORE_128(r + limb + VEC(29), t182);
    STORE_128(r + 2 * limb + VEC(29), t184);
    STORE_128(r + 3 * limb + VEC(29), t185);
}

/* Take 2 rows of 88 words out of their lanes. */
KERNEL void bike3_neon_sha3_from_lanes_88(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike3_neon_sha3_interpolate_t3_126(uint64_t *r, const uint64_t *rows) {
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
    const uint64x2_t t12 = XOR_128(t5, STRADDLE_128(t10, t11));
    const uint64x2_t t13 = XOR_128(t12, XOR3_128(v0, LOAD_128(rows + 4 * row), v8));
    const uint64x2_t t14 = XOR3_128(t5, t12, STRADDLE_128(ZERO_128(), t13));
    const uint64x2_t t15 = XOR_128(t12, t14);
    STORE_128(r, v0);
    STORE_128(r + limb, t15);
    STORE_128(r + 2 * limb, t13);
    STORE_128(r + 3 * limb, t14);
    STORE_128(r + 4 * limb, v8);
    /* Vectors 1 to 20 of c0, c1, c2, c3, c4, in 10 turns. Terms that a later turn needs are carried. */
    uint64x2_t q16 = t4;
    uint64x2_t q17 = t11;
    uint64x2_t q18 = t12;
    uint64x2_t q19 = t13;
    uint64x2_t q20 = t14;
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v21 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v22 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t v23 = LOAD_128(rows + VEC(2 * i) + VEC(2));
        const uint64x2_t v24 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t v25 = LOAD_128(rows + 3 * row + VEC(2 * i));
        const uint64x2_t v26 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t27 = XOR3_128(v23, v22, v25);
        const uint64x2_t t28 = STRADDLE_128(q16, t27);
        const uint64x2_t v29 = LOAD_128(rows + row + VEC(2 * i) + VEC(2));
        const uint64x2_t v30 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t v31 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t v32 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t33 = XOR3_128(v29, v31, LOAD_128(rows + 2 * row + VEC(2 * i)));
        const uint64x2_t t34 = XOR3_128(t28, STRADDLE_128(q17, t33), q18);
        const uint64x2_t v35 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t t36 = XOR_128(t34, XOR3_128(v21, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1)), v26));
        const uint64x2_t t37 = XOR_128(XOR3_128(t28, t34, STRADDLE_128(q19, t36)), q20);
        const uint64x2_t t38 = XOR_128(t34, t37);
        const uint64x2_t t39 = XOR3_128(v24, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3)), v26);
        const uint64x2_t t40 = STRADDLE_128(t27, t39);
        const uint64x2_t t41 = XOR3_128(v30, v32, v21), t42 = XOR3_128(t40, STRADDLE_128(t33, t41), t34);
        const uint64x2_t t43 = XOR_128(t42, XOR3_128(v22, v35, v31));
        const uint64x2_t t44 = XOR_128(t37, XOR3_128(t40, t42, STRADDLE_128(t36, t43)));
        const uint64x2_t t45 = XOR_128(t42, t44);
        STORE_128(r + VEC(2 * i) + VEC(1), v21);
        STORE_128(r + VEC(2 * i) + VEC(2), v22);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t38);
        STORE_128(r + limb + VEC(2 * i) + VEC(2), t45);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t36);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(2), t43);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t37);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(2), t44);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), v26);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(2), v31);
        q16 = t39;
        q17 = t41;
        q18 = t42;
        q19 = t43;
        q20 = t44;
    }
    /* Vectors 21 to 40 of c0, c1, c2, c3, c4, in 10 turns. Terms that a later turn needs are carried. */
    uint64x2_t q46 = q16;
    uint64x2_t q47 = q17;
    uint64x2_t q48 = q18;
    uint64x2_t q49 = q19;
    uint64x2_t q50 = q20;
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v51 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(21));
        const uint64x2_t v52 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(22));
        const uint64x2_t v53 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t54 = XOR_128(v51, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v55 = LOAD_128(rows + VEC(2 * i) + VEC(22));
        const uint64x2_t v56 = LOAD_128(rows + VEC(2 * i) + VEC(23));
        const uint64x2_t v57 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(20));
        const uint64x2_t v58 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(21));
        const uint64x2_t t59 = XOR3_128(v55, v52, v57);
        const uint64x2_t t60 = STRADDLE_128(q46, t59);
        const uint64x2_t v61 = LOAD_128(rows + row + VEC(2 * i) + VEC(22));
        const uint64x2_t v62 = LOAD_128(rows + row + VEC(2 * i) + VEC(23));
        const uint64x2_t v63 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(22));
        const uint64x2_t v64 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(23));
        const uint64x2_t t65 = XOR3_128(v61, v63, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(20)));
        const uint64x2_t t66 = XOR3_128(t60, STRADDLE_128(q47, t65), q48);
        const uint64x2_t v67 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(22));
        const uint64x2_t t68 = XOR_128(t66, XOR3_128(v51, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(21)), v58));
        const uint64x2_t t69 = XOR_128(XOR3_128(t60, t66, STRADDLE_128(q49, t68)), q50);
        const uint64x2_t v70 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t71 = XOR3_128(t66, t69, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v72 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t73 = XOR_128(t68, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v74 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t75 = XOR_128(t69, LOAD_128(r + 4 * limb + VEC(2 * i))), t76 = XOR_128(v52, v53);
        const uint64x2_t t77 = XOR3_128(v56, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(23)), v58);
        const uint64x2_t t78 = STRADDLE_128(t59, t77);
        const uint64x2_t t79 = XOR3_128(v62, v64, v51), t80 = XOR3_128(t78, STRADDLE_128(t65, t79), t66);
        const uint64x2_t t81 = XOR_128(t80, XOR3_128(v52, v67, v63));
        const uint64x2_t t82 = XOR_128(t69, XOR3_128(t78, t80, STRADDLE_128(t68, t81)));
        const uint64x2_t t83 = XOR3_128(t80, t82, v70);
        const uint64x2_t t84 = XOR_128(t81, v72), t85 = XOR_128(t82, v74);
        STORE_128(r + VEC(2 * i) + VEC(21), t54);
        STORE_128(r + VEC(2 * i) + VEC(22), t76);
        STORE_128(r + limb + VEC(2 * i) + VEC(21), t71);
        STORE_128(r + limb + VEC(2 * i) + VEC(22), t83);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(21), t73);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(22), t84);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(21), t75);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(22), t85);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(21), v58);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(22), v63);
        q46 = t77;
        q47 = t79;
        q48 = t80;
        q49 = t81;
        q50 = t82;
    }
    /* Vector 41 of c0, c1, c2, c3, c4. */
    const uint64x2_t v86 = LOAD_128(rows + 2 * row + VEC(41)), v87 = LOAD_128(rows + 2 * row + VEC(42));
    const uint64x2_t t88 = XOR_128(v86, LOAD_128(r + limb + VEC(20)));
    const uint64x2_t v89 = LOAD_128(rows + VEC(42)), v90 = LOAD_128(rows + 3 * row + VEC(40));
    const uint64x2_t v91 = LOAD_128(rows + 3 * row + VEC(41));
    const uint64x2_t t92 = STRADDLE_128(q46, XOR3_128(v89, v87, v90));
    const uint64x2_t t93 = XOR3_128(LOAD_128(rows + row + VEC(42)), LOAD_128(rows + 3 * row + VEC(42)), LOAD_128(rows + 2 * row + VEC(40)));
    const uint64x2_t t94 = XOR3_128(t92, STRADDLE_128(q47, t93), q48);
    const uint64x2_t t95 = XOR_128(t94, XOR3_128(v86, LOAD_128(rows + 4 * row + VEC(41)), v91));
    const uint64x2_t t96 = XOR_128(q50, XOR3_128(t92, t94, STRADDLE_128(q49, t95)));
    const uint64x2_t t97 = XOR3_128(t94, t96, LOAD_128(r + 2 * limb + VEC(20)));
    const uint64x2_t t98 = XOR_128(t95, LOAD_128(r + 3 * limb + VEC(20)));
    const uint64x2_t t99 = XOR_128(t96, LOAD_128(r + 4 * limb + VEC(20)));
    STORE_128(r + VEC(41), t88);
    STORE_128(r + limb + VEC(41), t97);
    STORE_128(r + 2 * limb + VEC(41), t98);
    STORE_128(r + 3 * limb + VEC(41), t99);
    STORE_128(r + 4 * limb + VEC(41), v91);
}

/* r = a * b, of 126 words, by lanes(T3 rest). r is 252 words long. */
KERNEL void bike3_neon_sha3_mul_words_126(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(44), /* one operand of a batch of 2 rows */
        row1 = VEC(22), /* from one row to the next */
    };
    /* Split into 5 rows of 44 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(348); /* a after split 1, by T3: 5 rows of 44 words */
    bike3_neon_sha3_evaluate_t3_126(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_44(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(460); /* b after split 1, by T3: 5 rows of 44 words */
    bike3_neon_sha3_evaluate_t3_126(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_44(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_sha3_clear_4(batches + 8 * row1 + VEC(42));
    uint64_t *const rest = scratch + VEC(220); /* scratch for a callee */
    bike3_neon_sha3_mul_words_42(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(348); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_mul_lanes_44(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike3_neon_sha3_from_lanes_88(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_neon_sha3_interpolate_t3_126(r, batches);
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
KERNEL void bike3_neon_sha3_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 46 words in each of 2 lanes, by K2. r is 92 vectors long. */
KERNEL void bike3_neon_sha3_mul_lanes_46(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike3_neon_sha3_mul_lanes_23(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 46 vectors */
    bike3_neon_sha3_mul_lanes_23(p0, a, b);
    uint64_t *const p1 = r + VEC(46); /* a1 * b1: 46 vectors */
    bike3_neon_sha3_mul_lanes_23(p1, a + limb, b + limb);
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
        const uint64x2_t v29 = LOAD_128(p0 + VEC(4 * i) + VEC(1)), v30 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t31 = XOR3_128(t28, LOAD_128(p0 + VEC(4 * i)), LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v32 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v33 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t34 = XOR3_128(t28, LOAD_128(p1 + limb + VEC(4 * i)), LOAD_128(p01 + limb + VEC(4 * i)));
        const uint64x2_t t35 = XOR_128(v26, v27);
        const uint64x2_t t36 = XOR3_128(t35, v29, v30), t37 = XOR3_128(t35, v32, v33);
        STORE_128(r + limb + VEC(4 * i), t31);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t36);
        STORE_128(r + 2 * limb + VEC(4 * i), t34);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t37);
        const uint64x2_t v38 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v39 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t40 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v41 = LOAD_128(p0 + VEC(4 * i) + VEC(3)), v42 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t43 = XOR3_128(t40, LOAD_128(p0 + VEC(4 * i) + VEC(2)), LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v44 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v45 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t46 = XOR3_128(t40, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t47 = XOR_128(v38, v39);
        const uint64x2_t t48 = XOR3_128(t47, v41, v42), t49 = XOR3_128(t47, v44, v45);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t43);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t48);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t46);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t49);
    }
    /* Vectors 20 to 22 of r1, r2. */
    const uint64x2_t v50 = LOAD_128(p0 + limb + VEC(21)), v51 = LOAD_128(p1 + VEC(21));
    const uint64x2_t t52 = XOR_128(LOAD_128(p0 + limb + VEC(20)), LOAD_128(p1 + VEC(20)));
    const uint64x2_t v53 = LOAD_128(p0 + VEC(21)), v54 = LOAD_128(p01 + VEC(21));
    const uint64x2_t t55 = XOR3_128(t52, LOAD_128(p0 + VEC(20)), LOAD_128(p01 + VEC(20)));
    const uint64x2_t v56 = LOAD_128(p1 + limb + VEC(21)), v57 = LOAD_128(p01 + limb + VEC(21));
    const uint64x2_t t58 = XOR3_128(t52, LOAD_128(p1 + limb + VEC(20)), LOAD_128(p01 + limb + VEC(20)));
    const uint64x2_t t59 = XOR_128(v50, v51);
    const uint64x2_t t60 = XOR3_128(t59, v53, v54), t61 = XOR3_128(t59, v56, v57);
    STORE_128(r + limb + VEC(20), t55);
    STORE_128(r + limb + VEC(21), t60);
    STORE_128(r + 2 * limb + VEC(20), t58);
    STORE_128(r + 2 * limb + VEC(21), t61);
    const uint64x2_t t62 = XOR_128(LOAD_128(p0 + limb + VEC(22)), LOAD_128(p1 + VEC(22)));
    const uint64x2_t t63 = XOR3_128(t62, LOAD_128(p0 + VEC(22)), LOAD_128(p01 + VEC(22)));
    const uint64x2_t t64 = XOR3_128(t62, LOAD_128(p1 + limb + VEC(22)), LOAD_128(p01 + limb + VEC(22)));
    STORE_128(r + limb + VEC(22), t63);
    STORE_128(r + 2 * limb + VEC(22), t64);
}

/* r = a * b, of 132 words in each of 2 lanes, by T3P. r is 264 vectors long. */
KERNEL void bike3_neon_sha3_mul_lanes_132(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 43 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 21 turns. */
    for (size_t i = 0; i < 21; i++) {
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
    /* Vectors 44 to 45 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const uint64x2_t v44 = LOAD_128(a + limb + VEC(43)), v45 = LOAD_128(a + 2 * limb + VEC(42));
    const uint64x2_t v46 = LOAD_128(a + 2 * limb + VEC(43));
    const uint64x2_t t47 = XOR_128(v44, v45);
    const uint64x2_t v48 = LOAD_128(b + limb + VEC(43)), v49 = LOAD_128(b + 2 * limb + VEC(42));
    const uint64x2_t v50 = LOAD_128(b + 2 * limb + VEC(43));
    const uint64x2_t t51 = XOR_128(v48, v49);
    STORE_128(a_y1 + VEC(44), t47);
    STORE_128(a_y1 + VEC(45), v46);
    STORE_128(a_y2 + VEC(44), t47);
    STORE_128(a_y2 + VEC(45), v46);
    STORE_128(b_y1 + VEC(44), t51);
    STORE_128(b_y1 + VEC(45), v50);
    STORE_128(b_y2 + VEC(44), t51);
    STORE_128(b_y2 + VEC(45), v50);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(128); /* a_y1 * b_y1: 92 vectors */
    uint64_t *const rest = scratch + VEC(48); /* scratch for a callee */
    bike3_neon_sha3_mul_lanes_46(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(220); /* a_y2 * b_y2: 92 vectors */
    bike3_neon_sha3_mul_lanes_46(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(312); /* a0 * b0: 88 vectors */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    bike3_neon_sha3_mul_lanes_44(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(400); /* a012 * b012: 88 vectors */
    bike3_neon_sha3_mul_lanes_44(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(176); /* a2 * b2: 88 vectors */
    bike3_neon_sha3_mul_lanes_44(p2, a + 2 * limb, b + 2 * limb, rest_2);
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
    const uint64x2_t v52 = LOAD_128(p0), v53 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v54 = LOAD_128(p012 + VEC(1)), v55 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t56 = XOR3_128(v52, LOAD_128(p012), LOAD_128(p2));
    const uint64x2_t v57 = LOAD_128(p_y1 + VEC(1)), v58 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t59 = XOR3_128(v57, v53, t56);
    const uint64x2_t t60 = XOR_128(t56, t59);
    const uint64x2_t v61 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t62 = XOR_128(v53, XOR3_128(v57, LOAD_128(p_y2 + VEC(1)), v54));
    const uint64x2_t t63 = XOR_128(t59, t62);
    const uint64x2_t v64 = LOAD_128(p0 + VEC(1)), v65 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v66 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t67 = XOR3_128(v64, LOAD_128(p012 + VEC(1)), v55), t68 = XOR3_128(v58, v65, t67);
    const uint64x2_t t69 = XOR3_128(t59, t68, t62);
    const uint64x2_t t70 = XOR_128(t67, t69);
    const uint64x2_t t71 = XOR3_128(v65, XOR3_128(v58, v61, v66), t62);
    const uint64x2_t t72 = XOR_128(t69, t71);
    STORE_128(r, v52);
    STORE_128(r + VEC(1), v64);
    STORE_128(r + limb, t60);
    STORE_128(r + limb + VEC(1), t70);
    STORE_128(r + 2 * limb, t63);
    STORE_128(r + 2 * limb + VEC(1), t72);
    STORE_128(r + 3 * limb, t62);
    STORE_128(r + 3 * limb + VEC(1), t71);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v73 = LOAD_128(p0 + VEC(2)), v74 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v75 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t76 = XOR3_128(v73, LOAD_128(p012 + VEC(2)), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v77 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t78 = XOR3_128(t59, t68, XOR3_128(v77, v74, t76)), t79 = XOR3_128(t71, t78, t76);
    const uint64x2_t t80 = XOR3_128(v74, XOR3_128(v77, LOAD_128(p_y2 + VEC(3)), v75), t71);
    const uint64x2_t t81 = XOR3_128(t71, t78, t80);
    STORE_128(r + VEC(2), v73);
    STORE_128(r + limb + VEC(2), t79);
    STORE_128(r + 2 * limb + VEC(2), t81);
    STORE_128(r + 3 * limb + VEC(2), t80);
    /* Vectors 3 to 42 of c0, c1, c2, c3, in 20 turns. Terms that a later turn needs are carried. */
    uint64x2_t q82 = t78;
    uint64x2_t q83 = t80;
    for (size_t i = 0; i < 20; i++) {
        const uint64x2_t v84 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v85 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v86 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v87 = LOAD_128(p012 + VEC(2 * i) + VEC(4)), v88 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t89 = XOR3_128(v84, v86, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v90 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v91 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5)), v92 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t93 = XOR3_128(t89, XOR3_128(v90, v85, LOAD_128(p2 + VEC(2 * i))), q82);
        const uint64x2_t t94 = XOR3_128(t93, q83, t89);
        const uint64x2_t v95 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t96 = XOR3_128(v85, XOR3_128(v90, LOAD_128(p_y2 + VEC(2 * i) + VEC(4)), v87), q83);
        const uint64x2_t t97 = XOR3_128(t93, q83, t96), t98 = XOR3_128(v85, v87, v88);
        const uint64x2_t v99 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t100 = XOR3_128(t98, XOR3_128(v91, v99, v92), t93), t101 = XOR3_128(t96, t100, t98);
        const uint64x2_t t102 = XOR3_128(v99, XOR3_128(v91, v95, LOAD_128(p012 + VEC(2 * i) + VEC(5))), t96);
        const uint64x2_t t103 = XOR3_128(t96, t100, t102);
        STORE_128(r + VEC(2 * i) + VEC(3), v84);
        STORE_128(r + VEC(2 * i) + VEC(4), v85);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t94);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t101);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t97);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t103);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t96);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t102);
        q82 = t100;
        q83 = t102;
    }
    /* Vector 43 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v104 = LOAD_128(p0 + VEC(43)), v105 = LOAD_128(p0 + VEC(44));
    const uint64x2_t v106 = LOAD_128(p012 + VEC(44));
    const uint64x2_t t107 = XOR3_128(v104, LOAD_128(p012 + VEC(43)), LOAD_128(p2 + VEC(43)));
    const uint64x2_t v108 = LOAD_128(p_y1 + VEC(44));
    const uint64x2_t t109 = XOR3_128(t107, XOR3_128(v108, v105, LOAD_128(p2 + VEC(40))), q82);
    const uint64x2_t t110 = XOR3_128(q83, t109, t107);
    const uint64x2_t t111 = XOR3_128(v105, XOR3_128(v108, LOAD_128(p_y2 + VEC(44)), v106), q83);
    const uint64x2_t t112 = XOR3_128(q83, t109, t111);
    STORE_128(r + VEC(43), v104);
    STORE_128(r + limb + VEC(43), t110);
    STORE_128(r + 2 * limb + VEC(43), t112);
    STORE_128(r + 3 * limb + VEC(43), t111);
    /* Vectors 44 to 85 of c0, c1, c2, c3, in 21 turns. Terms that a later turn needs are carried. */
    uint64x2_t q113 = t109;
    uint64x2_t q114 = t111;
    for (size_t i = 0; i < 21; i++) {
        const uint64x2_t v115 = LOAD_128(p0 + VEC(2 * i) + VEC(44));
        const uint64x2_t v116 = LOAD_128(p0 + VEC(2 * i) + VEC(45));
        const uint64x2_t v117 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t118 = XOR_128(v115, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v119 = LOAD_128(p012 + VEC(2 * i) + VEC(44));
        const uint64x2_t v120 = LOAD_128(p012 + VEC(2 * i) + VEC(45));
        const uint64x2_t v121 = LOAD_128(p2 + VEC(2 * i) + VEC(45));
        const uint64x2_t t122 = XOR3_128(v115, v119, LOAD_128(p2 + VEC(2 * i) + VEC(44)));
        const uint64x2_t v123 = LOAD_128(p_y1 + VEC(2 * i) + VEC(45));
        const uint64x2_t v124 = LOAD_128(p_y1 + VEC(2 * i) + VEC(46));
        const uint64x2_t v125 = LOAD_128(p2 + VEC(2 * i) + VEC(42));
        const uint64x2_t t126 = XOR3_128(t122, XOR3_128(v123, v116, LOAD_128(p2 + VEC(2 * i) + VEC(41))), q113);
        const uint64x2_t t127 = XOR_128(t126, q114);
        const uint64x2_t v128 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t129 = XOR3_128(t122, t127, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v130 = LOAD_128(p_y2 + VEC(2 * i) + VEC(46));
        const uint64x2_t t131 = XOR3_128(v116, XOR3_128(v123, LOAD_128(p_y2 + VEC(2 * i) + VEC(45)), v120), q114);
        const uint64x2_t v132 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t133 = XOR3_128(t127, t131, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v134 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t135 = XOR_128(t131, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t136 = XOR_128(v116, v117);
        const uint64x2_t t137 = XOR3_128(v116, v120, v121);
        const uint64x2_t v138 = LOAD_128(p0 + VEC(2 * i) + VEC(46));
        const uint64x2_t t139 = XOR3_128(t137, XOR3_128(v124, v138, v125), t126);
        const uint64x2_t t140 = XOR_128(t131, t139);
        const uint64x2_t t141 = XOR3_128(t137, t140, v128);
        const uint64x2_t t142 = XOR3_128(v138, XOR3_128(v124, v130, LOAD_128(p012 + VEC(2 * i) + VEC(46))), t131);
        const uint64x2_t t143 = XOR3_128(t140, t142, v132);
        const uint64x2_t t144 = XOR_128(t142, v134);
        STORE_128(r + VEC(2 * i) + VEC(44), t118);
        STORE_128(r + VEC(2 * i) + VEC(45), t136);
        STORE_128(r + limb + VEC(2 * i) + VEC(44), t129);
        STORE_128(r + limb + VEC(2 * i) + VEC(45), t141);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(44), t133);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(45), t143);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(44), t135);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(45), t144);
        q113 = t139;
        q114 = t142;
    }
    /* Vectors 86 to 87 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64x2_t v145 = LOAD_128(p0 + VEC(86)), v146 = LOAD_128(p0 + VEC(87));
    const uint64x2_t v147 = LOAD_128(r + limb + VEC(43));
    const uint64x2_t t148 = XOR_128(v145, LOAD_128(r + limb + VEC(42)));
    const uint64x2_t v149 = LOAD_128(p012 + VEC(87)), v150 = LOAD_128(p2 + VEC(87));
    const uint64x2_t t151 = XOR3_128(v145, LOAD_128(p012 + VEC(86)), LOAD_128(p2 + VEC(86)));
    const uint64x2_t v152 = LOAD_128(p_y1 + VEC(87)), v153 = LOAD_128(p_y1 + VEC(88));
    const uint64x2_t v154 = LOAD_128(p2 + VEC(84));
    const uint64x2_t t155 = XOR3_128(t151, XOR3_128(v152, v146, LOAD_128(p2 + VEC(83))), q113);
    const uint64x2_t t156 = XOR_128(q114, t155);
    const uint64x2_t v157 = LOAD_128(r + 2 * limb + VEC(43));
    const uint64x2_t t158 = XOR3_128(t151, t156, LOAD_128(r + 2 * limb + VEC(42)));
    const uint64x2_t v159 = LOAD_128(p_y2 + VEC(88));
    const uint64x2_t t160 = XOR3_128(v146, XOR3_128(v152, LOAD_128(p_y2 + VEC(87)), v149), q114);
    const uint64x2_t v161 = LOAD_128(r + 3 * limb + VEC(43));
    const uint64x2_t t162 = XOR3_128(t156, t160, LOAD_128(r + 3 * limb + VEC(42)));
    const uint64x2_t v163 = LOAD_128(r + 4 * limb + VEC(43));
    const uint64x2_t t164 = XOR_128(t160, LOAD_128(r + 4 * limb + VEC(42)));
    const uint64x2_t v165 = LOAD_128(p0 + VEC(87));
    const uint64x2_t t166 = XOR_128(v165, v147);
    const uint64x2_t t167 = XOR3_128(v165, LOAD_128(p012 + VEC(87)), v150);
    const uint64x2_t t168 = XOR3_128(t155, XOR3_128(v153, v154, t167), t160);
    const uint64x2_t t169 = XOR3_128(t167, t168, v157), t170 = XOR3_128(v153, v159, t160);
    const uint64x2_t t171 = XOR3_128(t168, t170, v161);
    const uint64x2_t t172 = XOR_128(t170, v163);
    STORE_128(r + VEC(86), t148);
    STORE_128(r + VEC(87), t166);
    STORE_128(r + limb + VEC(86), t158);
    STORE_128(r + limb + VEC(87), t169);
    STORE_128(r + 2 * limb + VEC(86), t162);
    STORE_128(r + 2 * limb + VEC(87), t171);
    STORE_128(r + 3 * limb + VEC(86), t164);
    STORE_128(r + 3 * limb + VEC(87), t172);
}

/* Take 2 rows of 264 words out of their lanes. */
KERNEL void bike3_neon_sha3_from_lanes_264(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike3_neon_sha3_interpolate_t3p_386_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(65), /* from one limb to the next: 130 words */
        row = VEC(132), /* from one row to the next */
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
    /* Vectors 3 to 64 of c0, c1, c2, c3, c4, in 31 turns. Terms that a later turn needs are carried. */
    uint64x2_t q34 = t30;
    uint64x2_t q35 = t32;
    for (size_t i = 0; i < 31; i++) {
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
    /* Vectors 65 to 124 of c0, c1, c2, c3, c4, in 30 turns. Terms that a later turn needs are carried. */
    uint64x2_t q57 = q34;
    uint64x2_t q58 = q35;
    for (size_t i = 0; i < 30; i++) {
        const uint64x2_t v59 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(65));
        const uint64x2_t v60 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(66));
        const uint64x2_t v61 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t62 = XOR_128(v59, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v63 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(65));
        const uint64x2_t v64 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(66));
        const uint64x2_t v65 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(65));
        const uint64x2_t v66 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(66));
        const uint64x2_t t67 = XOR3_128(v59, v63, v65);
        const uint64x2_t v68 = LOAD_128(rows + VEC(2 * i) + VEC(66));
        const uint64x2_t v69 = LOAD_128(rows + VEC(2 * i) + VEC(67));
        const uint64x2_t v70 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(63));
        const uint64x2_t t71 = XOR3_128(t67, XOR3_128(v68, v60, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(62))), q57);
        const uint64x2_t t72 = XOR_128(t71, q58);
        const uint64x2_t v73 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t74 = XOR3_128(t67, t72, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v75 = LOAD_128(rows + row + VEC(2 * i) + VEC(67));
        const uint64x2_t t76 = XOR3_128(v60, XOR3_128(v68, LOAD_128(rows + row + VEC(2 * i) + VEC(66)), v64), q58);
        const uint64x2_t v77 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t78 = XOR3_128(t72, t76, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v79 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t80 = XOR_128(t76, LOAD_128(r + 4 * limb + VEC(2 * i))), t81 = XOR_128(v60, v61);
        const uint64x2_t t82 = XOR3_128(v60, v64, v66);
        const uint64x2_t v83 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(67));
        const uint64x2_t t84 = XOR3_128(t82, XOR3_128(v69, v83, v70), t71);
        const uint64x2_t t85 = XOR_128(t76, t84);
        const uint64x2_t t86 = XOR3_128(t82, t85, v73);
        const uint64x2_t t87 = XOR3_128(v83, XOR3_128(v69, v75, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(67))), t76);
        const uint64x2_t t88 = XOR3_128(t85, t87, v77);
        const uint64x2_t t89 = XOR_128(t87, v79);
        STORE_128(r + VEC(2 * i) + VEC(65), t62);
        STORE_128(r + VEC(2 * i) + VEC(66), t81);
        STORE_128(r + limb + VEC(2 * i) + VEC(65), t74);
        STORE_128(r + limb + VEC(2 * i) + VEC(66), t86);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(65), t78);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(66), t88);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(65), t80);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(66), t89);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(65), v65);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(66), v66);
        q57 = t84;
        q58 = t87;
    }
    /* Vector 125 of c0, c1, c2, c3, c4. */
    const uint64x2_t v90 = LOAD_128(rows + 2 * row + VEC(125)), v91 = LOAD_128(rows + 2 * row + VEC(126));
    const uint64x2_t t92 = XOR_128(v90, LOAD_128(r + limb + VEC(60)));
    const uint64x2_t v93 = LOAD_128(rows + 3 * row + VEC(125)), v94 = LOAD_128(rows + 3 * row + VEC(126));
    const uint64x2_t v95 = LOAD_128(rows + 4 * row + VEC(125));
    const uint64x2_t t96 = XOR3_128(v90, v93, v95);
    const uint64x2_t v97 = LOAD_128(rows + VEC(126));
    const uint64x2_t t98 = XOR3_128(t96, XOR3_128(v97, v91, LOAD_128(rows + 4 * row + VEC(122))), q57);
    const uint64x2_t t99 = XOR_128(q58, t98);
    const uint64x2_t t100 = XOR3_128(t96, t99, LOAD_128(r + 2 * limb + VEC(60)));
    const uint64x2_t t101 = XOR3_128(v91, XOR3_128(v97, LOAD_128(rows + row + VEC(126)), v94), q58);
    const uint64x2_t t102 = XOR3_128(t99, t101, LOAD_128(r + 3 * limb + VEC(60)));
    const uint64x2_t t103 = XOR_128(t101, LOAD_128(r + 4 * limb + VEC(60)));
    STORE_128(r + VEC(125), t92);
    STORE_128(r + limb + VEC(125), t100);
    STORE_128(r + 2 * limb + VEC(125), t102);
    STORE_128(r + 3 * limb + VEC(125), t103);
    STORE_128(r + 4 * limb + VEC(125), v95);
    /* Vectors 126 to 129 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q104 = t98;
    uint64x2_t q105 = t101;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v106 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(126));
        const uint64x2_t v107 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(127));
        const uint64x2_t v108 = LOAD_128(r + limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t109 = XOR_128(v106, LOAD_128(r + limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t v110 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(126));
        const uint64x2_t v111 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(127));
        const uint64x2_t v112 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(127));
        const uint64x2_t t113 = XOR3_128(v106, v110, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(126)));
        const uint64x2_t v114 = LOAD_128(rows + VEC(2 * i) + VEC(127));
        const uint64x2_t v115 = LOAD_128(rows + VEC(2 * i) + VEC(128));
        const uint64x2_t v116 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(124));
        const uint64x2_t t117 = XOR3_128(t113, XOR3_128(v114, v107, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(123))), q104);
        const uint64x2_t t118 = XOR_128(t117, q105);
        const uint64x2_t v119 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t120 = XOR3_128(t113, t118, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t v121 = LOAD_128(rows + row + VEC(2 * i) + VEC(128));
        const uint64x2_t t122 = XOR3_128(v107, XOR3_128(v114, LOAD_128(rows + row + VEC(2 * i) + VEC(127)), v111), q105);
        const uint64x2_t v123 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t124 = XOR3_128(t118, t122, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t v125 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(62));
        const uint64x2_t t126 = XOR_128(t122, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(61)));
        const uint64x2_t t127 = XOR_128(v107, v108);
        const uint64x2_t t128 = XOR3_128(v107, v111, v112);
        const uint64x2_t v129 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(128));
        const uint64x2_t t130 = XOR3_128(t128, XOR3_128(v115, v129, v116), t117);
        const uint64x2_t t131 = XOR_128(t122, t130);
        const uint64x2_t t132 = XOR3_128(t128, t131, v119);
        const uint64x2_t t133 = XOR3_128(v129, XOR3_128(v115, v121, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(128))), t122);
        const uint64x2_t t134 = XOR3_128(t131, t133, v123);
        const uint64x2_t t135 = XOR_128(t133, v125);
        STORE_128(r + VEC(2 * i) + VEC(126), t109);
        STORE_128(r + VEC(2 * i) + VEC(127), t127);
        STORE_128(r + limb + VEC(2 * i) + VEC(126), t120);
        STORE_128(r + limb + VEC(2 * i) + VEC(127), t132);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(126), t124);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(127), t134);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(126), t126);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(127), t135);
        q104 = t130;
        q105 = t133;
    }
}

/* out = the low 24659 bits of p xor (p >> 24659). */
KERNEL void bike3_neon_sha3_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(192) + 1; /* p from word 385 on, where x^24659 is bit 19 */
    /* The first 192 vectors of out, two in each turn. */
    for (size_t i = 0; i < 96; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 19);
        const uint64x2_t t6 = XOR3_128(v0, t5, SHIFT_LEFT_128(v3, 45));
        const uint64x2_t t7 = SHIFT_RIGHT_128(v2, 19), t8 = XOR3_128(v1, t7, SHIFT_LEFT_128(v4, 45));
        STORE_128(out + VEC(2 * i), t6);
        STORE_128(out + VEC(2 * i) + VEC(1), t8);
    }
    /* The last 2 words, with no bit from x^24659 on. */
    const uint64x2_t v9 = LOAD_128(p + VEC(192)), v10 = LOAD_128(upper + VEC(192) + 1);
    const uint64x2_t t11 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(192)), 19);
    const uint64x2_t t12 = XOR3_128(v9, t11, SHIFT_LEFT_128(v10, 45));
    STORE_128(out + VEC(192), AND_128(t12, LOAD_128(bike3_neon_sha3_last_bits)));
}

/* out = a * b. */
KERNEL void bike3_neon_sha3_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(132), /* one operand of a batch of 2 rows */
        row1 = VEC(66), /* from one row to the next */
    };
    /* Split into 5 rows of 132 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1232); /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_sha3_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_132(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(1564); /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_sha3_evaluate_t3p_386_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_132(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_sha3_clear_12(batches + 8 * row1 + VEC(126));
    uint64_t *const rest = scratch + VEC(660); /* scratch for a callee */
    bike3_neon_sha3_mul_words_126(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1148); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_mul_lanes_132(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike3_neon_sha3_from_lanes_264(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(660); /* the plain product: 772 words */
    bike3_neon_sha3_interpolate_t3p_386_by2(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_neon_sha3_fold(out, product);
}

/* Copy 42 words. */
KERNEL void bike3_neon_sha3_copy_42(uint64_t *to, const uint64_t *x) {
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
KERNEL void bike3_neon_sha3_prepare_words_126(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(44), /* one operand of a batch of 2 rows */
        row1 = VEC(22), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 44 words */
    bike3_neon_sha3_evaluate_t3_126(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_44(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(88); /* row 4, prepared */
    bike3_neon_sha3_copy_42(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b once. */
KERNEL void bike3_neon_sha3_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(132), /* one operand of a batch of 2 rows */
        row1 = VEC(66), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_sha3_evaluate_t3p_386_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_132(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(264); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(332); /* scratch for a callee */
    bike3_neon_sha3_prepare_words_126(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* r = a * the prepared operand, of 126 words, by lanes(T3 rest). r is 252 words long. */
KERNEL void bike3_neon_sha3_mul_prepared_words_126(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(44), /* one operand of a batch of 2 rows */
        row1 = VEC(22), /* from one row to the next */
    };
    /* Split into 5 rows of 44 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(348); /* a after split 1, by T3: 5 rows of 44 words */
    bike3_neon_sha3_evaluate_t3_126(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_44(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_sha3_clear_4(batches + 8 * row1 + VEC(42));
    const uint64_t *const prepared_row4 = prepared + VEC(88); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(220); /* scratch for a callee */
    bike3_neon_sha3_mul_words_42(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(348); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_mul_lanes_44(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike3_neon_sha3_from_lanes_88(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_neon_sha3_interpolate_t3_126(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike3_neon_sha3_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(132), /* one operand of a batch of 2 rows */
        row1 = VEC(66), /* from one row to the next */
    };
    /* Split into 5 rows of 132 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1120); /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_neon_sha3_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_to_lanes_132(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike3_neon_sha3_clear_12(batches + 8 * row1 + VEC(126));
    const uint64_t *const prepared_row4 = prepared + VEC(264); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(660); /* scratch for a callee */
    bike3_neon_sha3_mul_prepared_words_126(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1148); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike3_neon_sha3_mul_lanes_132(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike3_neon_sha3_from_lanes_264(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(660); /* the plain product: 772 words */
    bike3_neon_sha3_interpolate_t3p_386_by2(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_neon_sha3_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike3_neon_sha3_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike3_neon_sha3_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike3_neon_sha3_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike3_neon_sha3_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike3_neon_sha3_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[3792 + 7 + 32];
    bike3_neon_sha3_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike3_neon_sha3_wipe_stack(void) {
    volatile uint64x2_t space[(BIKE3_NEON_SHA3_STACK_BOUND(35392, 356864) - 384) / sizeof(uint64x2_t)];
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
#undef XOR3_128
#undef AND_128
#undef SHIFT_LEFT_128
#undef SHIFT_RIGHT_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef KERNEL

void bike3_neon_sha3_mul(
    uint64_t out[BIKE3_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE3_NEON_SHA3_WORDS], const uint64_t b[BIKE3_NEON_SHA3_WORDS]) {
    bike3_neon_sha3_touch_stack(BIKE3_NEON_SHA3_STACK_BOUND(35392, 356864) - 384);
    bike3_neon_sha3_mul_on_stack(out, a, b);
    bike3_neon_sha3_wipe_stack();
}

void bike3_neon_sha3_mul_scratch(
    uint64_t out[BIKE3_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE3_NEON_SHA3_WORDS], const uint64_t b[BIKE3_NEON_SHA3_WORDS], void *scratch) {
    bike3_neon_sha3_touch_stack(BIKE3_NEON_SHA3_STACK_BOUND(0, 325696));
    bike3_neon_sha3_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike3_neon_sha3_prepare(void *prepared, const uint64_t b[BIKE3_NEON_SHA3_WORDS], void *scratch) {
    bike3_neon_sha3_touch_stack(BIKE3_NEON_SHA3_STACK_BOUND(0, 325696));
    bike3_neon_sha3_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike3_neon_sha3_mul_prepared(
    uint64_t out[BIKE3_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE3_NEON_SHA3_WORDS], const void *prepared, void *scratch) {
    bike3_neon_sha3_touch_stack(BIKE3_NEON_SHA3_STACK_BOUND(0, 325696));
    bike3_neon_sha3_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike3_neon_sha3_scratch_bytes(void) {
    return BIKE3_NEON_SHA3_SCRATCH_BYTES;
}
