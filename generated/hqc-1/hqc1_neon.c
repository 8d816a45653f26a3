/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa neon --lang c --prefix hqc1_neon
 *   --plan 'unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3P rest), 29: M5@128, 6: K3@128, 5 2: S,
 *   96L: T3P, 34L 32L 31L 17L 16L 8L 4L 2L: K2, 15L 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL.
 * Plan:     unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3P rest), 29: M5@128, 6: K3@128, 5 2: S, 96L:
 *           T3P, 34L 32L 31L 17L 16L 8L 4L 2L: K2, 15L 9L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_neon.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_NEON_GF2FORGE_ID) || \
    HQC1_NEON_BITS != 17669 || \
    HQC1_NEON_WORDS != 277 || \
    HQC1_NEON_OUT_WORDS != 277 || \
    HQC1_NEON_CONSTANT_TIME != 1 || \
    HQC1_NEON_SCRATCH_BYTES != 21696 || \
    HQC1_NEON_PREPARED_BYTES != 4352 || \
    HQC1_NEON_GF2FORGE_ID != 936916453
#error "hqc1_neon.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_NEON_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_NEON_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define STORE_MASKED_128(at, x, i) vst1_u64(at, vget_low_u64(x))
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

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_neon_last_bits[2] = {
    0x000000000000001f, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 277 words to 5 rows of 96, padded with zeros.
 * The limbs of x have 94, 94, 89 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc1_neon_evaluate_t3p_277_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(47), /* from one limb to the next: 94 words */
        row = VEC(48), /* from one row to the next */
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
    /* Vectors 2 to 41 of row0, row1, row2, row3, row4, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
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
    /* Vectors 42 to 45 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const uint64x2_t v42 = LOAD_128(x + VEC(42)), v43 = LOAD_128(x + VEC(43));
    const uint64x2_t v44 = LOAD_128(x + limb + VEC(42)), v45 = LOAD_128(x + 2 * limb + VEC(41));
    const uint64x2_t t46 = XOR_128(LOAD_128(x + limb + VEC(41)), LOAD_128(x + 2 * limb + VEC(40)));
    const uint64x2_t t47 = XOR_128(v42, t46), t48 = XOR_128(v42, v44);
    const uint64x2_t v49 = LOAD_128(x + 2 * limb + VEC(42)), v50 = LOAD_128(x + 2 * limb + VEC(43));
    const uint64x2_t t51 = XOR_128(t48, v49), t52 = XOR_128(t46, t51);
    const uint64x2_t v53 = LOAD_128(x + limb + VEC(43));
    const uint64x2_t t54 = XOR_128(LOAD_128(x + limb + VEC(42)), v45), t55 = XOR_128(v43, t54);
    const uint64x2_t t56 = XOR_128(XOR_128(v43, v53), v50), t57 = XOR_128(t54, t56);
    STORE_128(rows + VEC(42), t47);
    STORE_128(rows + VEC(43), t55);
    STORE_128(rows + row + VEC(42), t52);
    STORE_128(rows + row + VEC(43), t57);
    STORE_128(rows + 2 * row + VEC(42), v42);
    STORE_128(rows + 2 * row + VEC(43), v43);
    STORE_128(rows + 3 * row + VEC(42), t51);
    STORE_128(rows + 3 * row + VEC(43), t56);
    STORE_128(rows + 4 * row + VEC(42), v49);
    STORE_128(rows + 4 * row + VEC(43), v50);
    const uint64x2_t v58 = LOAD_128(x + VEC(44)), v59 = LOAD_128(x + VEC(45));
    const uint64x2_t v60 = LOAD_128(x + limb + VEC(44)), v61 = LOAD_128(x + 2 * limb + VEC(43));
    const uint64x2_t t62 = XOR_128(LOAD_128(x + limb + VEC(43)), LOAD_128(x + 2 * limb + VEC(42)));
    const uint64x2_t t63 = XOR_128(v58, t62), t64 = XOR_128(v58, v60);
    const uint64x2_t v65 = LOAD_MASKED_128(x + 2 * limb + VEC(44), 2);
    const uint64x2_t t66 = XOR_128(t64, v65), t67 = XOR_128(t62, t66);
    const uint64x2_t v68 = LOAD_128(x + limb + VEC(45));
    const uint64x2_t t69 = XOR_128(LOAD_128(x + limb + VEC(44)), v61), t70 = XOR_128(v59, t69);
    const uint64x2_t t71 = XOR_128(v59, v68), t72 = XOR_128(t69, t71);
    STORE_128(rows + VEC(44), t63);
    STORE_128(rows + VEC(45), t70);
    STORE_128(rows + row + VEC(44), t67);
    STORE_128(rows + row + VEC(45), t72);
    STORE_128(rows + 2 * row + VEC(44), v58);
    STORE_128(rows + 2 * row + VEC(45), v59);
    STORE_128(rows + 3 * row + VEC(44), t66);
    STORE_128(rows + 3 * row + VEC(45), t71);
    const uint64x2_t t73 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(44), v65);
    STORE_128(rows + 4 * row + VEC(45), t73);
    /* Vectors 46 to 47 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v74 = LOAD_128(x + VEC(46)), v75 = LOAD_128(x + limb + VEC(46));
    const uint64x2_t t76 = XOR_128(LOAD_128(x + limb + VEC(45)), LOAD_MASKED_128(x + 2 * limb + VEC(44), 2));
    const uint64x2_t t77 = XOR_128(v74, t76), t78 = XOR_128(v74, v75);
    const uint64x2_t t79 = XOR_128(t76, t78);
    const uint64x2_t t80 = ZERO_128();
    const uint64x2_t v81 = LOAD_128(x + limb + VEC(46));
    STORE_128(rows + VEC(46), t77);
    STORE_128(rows + VEC(47), v81);
    STORE_128(rows + row + VEC(46), t79);
    STORE_128(rows + row + VEC(47), v81);
    const uint64x2_t t82 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(46), v74);
    STORE_128(rows + 2 * row + VEC(47), t82);
    STORE_128(rows + 3 * row + VEC(46), t78);
    STORE_128(rows + 3 * row + VEC(47), t82);
    STORE_128(rows + 4 * row + VEC(46), t80);
    STORE_128(rows + 4 * row + VEC(47), t82);
}

/* Put each of 2 rows of 96 words in a lane. */
KERNEL void hqc1_neon_to_lanes_96(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(48), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 48; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* Zero 14 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc1_neon_clear_14(uint64_t *rows) {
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

/* Toom-Cook 3-way at the papers' points: 89 words to 5 rows of 31, padded with zeros.
 * The limbs of x have 30, 30, 29 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc1_neon_evaluate_t3p_89(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(15), /* from one limb to the next: 30 words */
        row = VEC(16), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + limb);
    const uint64x2_t t2 = STRADDLE_128(ZERO_128(), v1);
    const uint64x2_t t3 = XOR_128(v0, t2), t4 = XOR_128(v0, v1);
    const uint64x2_t v5 = LOAD_128(x + 2 * limb);
    const uint64x2_t t6 = XOR_128(t4, v5), t7 = XOR_128(t2, t6);
    STORE_128(rows, t3);
    STORE_128(rows + row, t7);
    STORE_128(rows + 2 * row, v0);
    STORE_128(rows + 3 * row, t6);
    STORE_128(rows + 4 * row, v5);
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v8 = LOAD_128(x + VEC(4 * i) + VEC(1)), v9 = LOAD_128(x + VEC(4 * i) + VEC(2));
        const uint64x2_t v10 = LOAD_128(x + limb + VEC(4 * i) + 1);
        const uint64x2_t v11 = LOAD_128(x + limb + VEC(4 * i) + VEC(1) + 1);
        const uint64x2_t v12 = LOAD_128(x + 2 * limb + VEC(4 * i));
        const uint64x2_t v13 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t14 = XOR_128(v10, v12), t15 = XOR_128(v8, t14);
        const uint64x2_t v16 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t t17 = XOR_128(XOR_128(v8, LOAD_128(x + limb + VEC(4 * i) + VEC(1))), v13);
        const uint64x2_t t18 = XOR_128(t14, t17), t19 = XOR_128(v13, v11);
        const uint64x2_t t20 = XOR_128(v9, t19), t21 = XOR_128(v9, v16);
        const uint64x2_t v22 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v23 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t24 = XOR_128(t21, v22), t25 = XOR_128(t19, t24);
        STORE_128(rows + VEC(4 * i) + VEC(1), t15);
        STORE_128(rows + VEC(4 * i) + VEC(2), t20);
        STORE_128(rows + row + VEC(4 * i) + VEC(1), t18);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), t25);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(1), v8);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), v9);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(1), t17);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), t24);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(1), v13);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), v22);
        const uint64x2_t v26 = LOAD_128(x + VEC(4 * i) + VEC(3)), v27 = LOAD_128(x + VEC(4 * i) + VEC(4));
        const uint64x2_t v28 = LOAD_128(x + limb + VEC(4 * i) + VEC(3) + 1);
        const uint64x2_t t29 = XOR_128(v22, LOAD_128(x + limb + VEC(4 * i) + VEC(2) + 1));
        const uint64x2_t t30 = XOR_128(v26, t29);
        const uint64x2_t v31 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t32 = XOR_128(XOR_128(v26, LOAD_128(x + limb + VEC(4 * i) + VEC(3))), v23);
        const uint64x2_t t33 = XOR_128(t29, t32), t34 = XOR_128(v23, v28);
        const uint64x2_t t35 = XOR_128(v27, t34), t36 = XOR_128(v27, v31);
        const uint64x2_t v37 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t38 = XOR_128(t36, v37), t39 = XOR_128(t34, t38);
        STORE_128(rows + VEC(4 * i) + VEC(3), t30);
        STORE_128(rows + VEC(4 * i) + VEC(4), t35);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), t33);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), t39);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), v26);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), v27);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), t32);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), t38);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), v23);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), v37);
    }
    /* Vectors 13 to 15 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v40 = LOAD_128(x + VEC(13)), v41 = LOAD_128(x + VEC(14));
    const uint64x2_t v42 = LOAD_128(x + limb + VEC(12) + 1), v43 = LOAD_128(x + limb + VEC(13) + 1);
    const uint64x2_t v44 = LOAD_128(x + 2 * limb + VEC(12)), v45 = LOAD_128(x + 2 * limb + VEC(13));
    const uint64x2_t t46 = XOR_128(v42, v44), t47 = XOR_128(v40, t46);
    const uint64x2_t v48 = LOAD_128(x + limb + VEC(14));
    const uint64x2_t t49 = XOR_128(XOR_128(v40, LOAD_128(x + limb + VEC(13))), v45);
    const uint64x2_t t50 = XOR_128(t46, t49), t51 = XOR_128(v43, LOAD_128(x + 2 * limb + VEC(13)));
    const uint64x2_t t52 = XOR_128(v41, t51), t53 = XOR_128(v41, v48);
    const uint64x2_t v54 = LOAD_MASKED_128(x + 2 * limb + VEC(14), 2);
    const uint64x2_t t55 = XOR_128(t53, v54), t56 = XOR_128(t51, t55);
    STORE_128(rows + VEC(13), t47);
    STORE_128(rows + VEC(14), t52);
    STORE_128(rows + row + VEC(13), t50);
    STORE_128(rows + row + VEC(14), t56);
    STORE_128(rows + 2 * row + VEC(13), v40);
    STORE_128(rows + 2 * row + VEC(14), v41);
    STORE_128(rows + 3 * row + VEC(13), t49);
    STORE_128(rows + 3 * row + VEC(14), t55);
    STORE_128(rows + 4 * row + VEC(13), v45);
    STORE_128(rows + 4 * row + VEC(14), v54);
    const uint64x2_t t57 = XOR_128(LOAD_MASKED_128(x + limb + VEC(14) + 1, 2), LOAD_MASKED_128(x + 2 * limb + VEC(14), 2));
    STORE_128(rows + VEC(15), t57);
    STORE_128(rows + row + VEC(15), t57);
    const uint64x2_t t58 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(15), t58);
    STORE_128(rows + 3 * row + VEC(15), t58);
    STORE_128(rows + 4 * row + VEC(15), t58);
}

/* Put each of 2 rows of 31 words in a lane. */
KERNEL void hqc1_neon_to_lanes_31(uint64_t *target, const uint64_t *source) {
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

/* Zero 4 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc1_neon_clear_4(uint64_t *rows) {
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
KERNEL void hqc1_neon_mul_words_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 5 words, by S, in registers. r is 10 words long. */
KERNEL void hqc1_neon_mul_words_5(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* The product: all of its first operand times word 0 of its second. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x01);
    const uint64x2_t m6 = CLMUL_128(v1, v2, 0x00), m7 = CLMUL_128(v1, v2, 0x01);
    const uint64x2_t v8 = LOAD_MASKED_128(a + VEC(2), 2);
    const uint64x2_t m9 = CLMUL_128(v8, v2, 0x00);
    /* The product: all of its first operand times word 1 of its second. */
    const uint64x2_t t10 = XOR_128(m5, CLMUL_128(v0, v2, 0x10));
    const uint64x2_t t11 = ZERO_128();
    const uint64x2_t t12 = XOR_128(m4, STRADDLE_128(t11, t10));
    const uint64x2_t t13 = XOR_128(m6, CLMUL_128(v0, v2, 0x11));
    const uint64x2_t t14 = XOR_128(m7, CLMUL_128(v1, v2, 0x10));
    const uint64x2_t t15 = XOR_128(m9, CLMUL_128(v1, v2, 0x11));
    const uint64x2_t m16 = CLMUL_128(v8, v2, 0x10);
    /* The product: all of its first operand times word 2 of its second. */
    const uint64x2_t t17 = XOR_128(t13, CLMUL_128(v0, v3, 0x00));
    const uint64x2_t t18 = XOR_128(t14, CLMUL_128(v0, v3, 0x01));
    const uint64x2_t t19 = XOR_128(t15, CLMUL_128(v1, v3, 0x00));
    const uint64x2_t t20 = XOR_128(m16, CLMUL_128(v1, v3, 0x01));
    const uint64x2_t m21 = CLMUL_128(v8, v3, 0x00);
    /* The product: all of its first operand times word 3 of its second. */
    const uint64x2_t t22 = XOR_128(t18, CLMUL_128(v0, v3, 0x10));
    const uint64x2_t t23 = XOR_128(t17, STRADDLE_128(t10, t22));
    STORE_128(r, t12);
    STORE_128(r + VEC(1), t23);
    const uint64x2_t t24 = XOR_128(t19, CLMUL_128(v0, v3, 0x11));
    const uint64x2_t t25 = XOR_128(t20, CLMUL_128(v1, v3, 0x10));
    const uint64x2_t t26 = XOR_128(m21, CLMUL_128(v1, v3, 0x11));
    const uint64x2_t m27 = CLMUL_128(v8, v3, 0x10);
    /* The product: all of its first operand times word 4 of its second. */
    const uint64x2_t v28 = LOAD_MASKED_128(b + VEC(2), 2);
    const uint64x2_t t29 = XOR_128(t24, CLMUL_128(v0, v28, 0x00));
    const uint64x2_t t30 = XOR_128(t25, CLMUL_128(v0, v28, 0x01));
    const uint64x2_t t31 = XOR_128(t29, STRADDLE_128(t22, t30));
    const uint64x2_t t32 = XOR_128(t26, CLMUL_128(v1, v28, 0x00));
    const uint64x2_t t33 = XOR_128(m27, CLMUL_128(v1, v28, 0x01));
    const uint64x2_t t34 = XOR_128(t32, STRADDLE_128(t30, t33));
    STORE_128(r + VEC(2), t31);
    STORE_128(r + VEC(3), t34);
    const uint64x2_t t35 = STRADDLE_128(t33, t11);
    STORE_128(r + VEC(4), XOR_128(CLMUL_128(v8, v28, 0x00), t35));
}

/* r = a * b, of 29 words, by M5@128. r is 58 words long. */
KERNEL void hqc1_neon_mul_words_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(3) }; /* from one limb to the next: 6 words */
    /* Evaluate. The limbs have 6, 6, 6, 6, 5 words. */
    uint64_t *const a01 = r; /* a0 + a1: 6 words */
    uint64_t *const a34 = r + VEC(3); /* a3 + a4: 6 words */
    uint64_t *const a04 = r + VEC(6); /* a0 + a4: 6 words */
    uint64_t *const a0124 = r + VEC(9); /* a0 + a1 + a3 + a4 + a2 + a3: 6 words */
    uint64_t *const a124 = r + VEC(12); /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 6 words */
    uint64_t *const a0234 = r + VEC(15); /* a0 + a1 + a3 + a4 + a2 + a1: 6 words */
    uint64_t *const a023 = r + VEC(18); /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 6 words */
    uint64_t *const a0134 = r + VEC(21); /* a0 + a1 + a3 + a4: 6 words */
    uint64_t *const a01234 = r + VEC(24); /* a0 + a1 + a3 + a4 + a2: 6 words */
    uint64_t *const b01 = scratch + VEC(8); /* b0 + b1: 6 words */
    uint64_t *const b34 = scratch + VEC(16); /* b3 + b4: 6 words */
    uint64_t *const b04 = scratch + VEC(24); /* b0 + b4: 6 words */
    uint64_t *const b0124 = scratch + VEC(32); /* b0 + b1 + b3 + b4 + b2 + b3: 6 words */
    uint64_t *const b124 = scratch + VEC(40); /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 6 words */
    uint64_t *const b0234 = scratch + VEC(48); /* b0 + b1 + b3 + b4 + b2 + b1: 6 words */
    uint64_t *const b023 = scratch + VEC(56); /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 6 words */
    uint64_t *const b0134 = scratch + VEC(64); /* b0 + b1 + b3 + b4: 6 words */
    uint64_t *const b01234 = scratch + VEC(72); /* b0 + b1 + b3 + b4 + b2: 6 words */
    /* Vectors 0 to 1 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(a + limb), v3 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t4 = XOR_128(v0, v2);
    const uint64x2_t v5 = LOAD_128(a + 3 * limb), v6 = LOAD_128(a + 3 * limb + VEC(1));
    const uint64x2_t v7 = LOAD_128(a + 4 * limb), v8 = LOAD_128(a + 4 * limb + VEC(1));
    const uint64x2_t t9 = XOR_128(v5, v7), t10 = XOR_128(v0, v7);
    const uint64x2_t t11 = XOR_128(t4, t9);
    const uint64x2_t v12 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t13 = XOR_128(t11, LOAD_128(a + 2 * limb)), t14 = XOR_128(v5, t13);
    const uint64x2_t t15 = XOR_128(v0, t14), t16 = XOR_128(v2, t13);
    const uint64x2_t t17 = XOR_128(v7, t16), t18 = XOR_128(v1, v3);
    const uint64x2_t t19 = XOR_128(v6, v8), t20 = XOR_128(v1, v8);
    const uint64x2_t t21 = XOR_128(t18, t19), t22 = XOR_128(t21, v12);
    const uint64x2_t t23 = XOR_128(v6, t22), t24 = XOR_128(v1, t23);
    const uint64x2_t t25 = XOR_128(v3, t22), t26 = XOR_128(v8, t25);
    STORE_128(a01, t4);
    STORE_128(a01 + VEC(1), t18);
    STORE_128(a34, t9);
    STORE_128(a34 + VEC(1), t19);
    STORE_128(a04, t10);
    STORE_128(a04 + VEC(1), t20);
    STORE_128(a0124, t14);
    STORE_128(a0124 + VEC(1), t23);
    STORE_128(a124, t15);
    STORE_128(a124 + VEC(1), t24);
    STORE_128(a0234, t16);
    STORE_128(a0234 + VEC(1), t25);
    STORE_128(a023, t17);
    STORE_128(a023 + VEC(1), t26);
    STORE_128(a0134, t11);
    STORE_128(a0134 + VEC(1), t21);
    STORE_128(a01234, t13);
    STORE_128(a01234 + VEC(1), t22);
    /* Vector 2 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234; zeros stand beyond the ends
     * of a4. */
    const uint64x2_t v27 = LOAD_128(a + VEC(2)), v28 = LOAD_128(a + limb + VEC(2));
    const uint64x2_t t29 = XOR_128(v27, v28);
    const uint64x2_t v30 = LOAD_128(a + 3 * limb + VEC(2));
    const uint64x2_t v31 = LOAD_MASKED_128(a + 4 * limb + VEC(2), 2);
    const uint64x2_t t32 = XOR_128(v30, v31), t33 = XOR_128(v27, v31);
    const uint64x2_t t34 = XOR_128(t29, t32), t35 = XOR_128(t34, LOAD_128(a + 2 * limb + VEC(2)));
    const uint64x2_t t36 = XOR_128(v30, t35), t37 = XOR_128(v27, t36);
    const uint64x2_t t38 = XOR_128(v28, t35), t39 = XOR_128(v31, t38);
    STORE_128(a01 + VEC(2), t29);
    STORE_128(a34 + VEC(2), t32);
    STORE_128(a04 + VEC(2), t33);
    STORE_128(a0124 + VEC(2), t36);
    STORE_128(a124 + VEC(2), t37);
    STORE_128(a0234 + VEC(2), t38);
    STORE_128(a023 + VEC(2), t39);
    STORE_128(a0134 + VEC(2), t34);
    STORE_128(a01234 + VEC(2), t35);
    /* Vectors 0 to 1 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234. */
    const uint64x2_t v40 = LOAD_128(b), v41 = LOAD_128(b + VEC(1));
    const uint64x2_t v42 = LOAD_128(b + limb), v43 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t44 = XOR_128(v40, v42);
    const uint64x2_t v45 = LOAD_128(b + 3 * limb), v46 = LOAD_128(b + 3 * limb + VEC(1));
    const uint64x2_t v47 = LOAD_128(b + 4 * limb), v48 = LOAD_128(b + 4 * limb + VEC(1));
    const uint64x2_t t49 = XOR_128(v45, v47), t50 = XOR_128(v40, v47);
    const uint64x2_t t51 = XOR_128(t44, t49);
    const uint64x2_t v52 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t53 = XOR_128(t51, LOAD_128(b + 2 * limb)), t54 = XOR_128(v45, t53);
    const uint64x2_t t55 = XOR_128(v40, t54), t56 = XOR_128(v42, t53);
    const uint64x2_t t57 = XOR_128(v47, t56), t58 = XOR_128(v41, v43);
    const uint64x2_t t59 = XOR_128(v46, v48), t60 = XOR_128(v41, v48);
    const uint64x2_t t61 = XOR_128(t58, t59), t62 = XOR_128(t61, v52);
    const uint64x2_t t63 = XOR_128(v46, t62), t64 = XOR_128(v41, t63);
    const uint64x2_t t65 = XOR_128(v43, t62), t66 = XOR_128(v48, t65);
    STORE_128(b01, t44);
    STORE_128(b01 + VEC(1), t58);
    STORE_128(b34, t49);
    STORE_128(b34 + VEC(1), t59);
    STORE_128(b04, t50);
    STORE_128(b04 + VEC(1), t60);
    STORE_128(b0124, t54);
    STORE_128(b0124 + VEC(1), t63);
    STORE_128(b124, t55);
    STORE_128(b124 + VEC(1), t64);
    STORE_128(b0234, t56);
    STORE_128(b0234 + VEC(1), t65);
    STORE_128(b023, t57);
    STORE_128(b023 + VEC(1), t66);
    STORE_128(b0134, t51);
    STORE_128(b0134 + VEC(1), t61);
    STORE_128(b01234, t53);
    STORE_128(b01234 + VEC(1), t62);
    /* Vector 2 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234; zeros stand beyond the ends
     * of b4. */
    const uint64x2_t v67 = LOAD_128(b + VEC(2)), v68 = LOAD_128(b + limb + VEC(2));
    const uint64x2_t t69 = XOR_128(v67, v68);
    const uint64x2_t v70 = LOAD_128(b + 3 * limb + VEC(2));
    const uint64x2_t v71 = LOAD_MASKED_128(b + 4 * limb + VEC(2), 2);
    const uint64x2_t t72 = XOR_128(v70, v71), t73 = XOR_128(v67, v71);
    const uint64x2_t t74 = XOR_128(t69, t72), t75 = XOR_128(t74, LOAD_128(b + 2 * limb + VEC(2)));
    const uint64x2_t t76 = XOR_128(v70, t75), t77 = XOR_128(v67, t76);
    const uint64x2_t t78 = XOR_128(v68, t75), t79 = XOR_128(v71, t78);
    STORE_128(b01 + VEC(2), t69);
    STORE_128(b34 + VEC(2), t72);
    STORE_128(b04 + VEC(2), t73);
    STORE_128(b0124 + VEC(2), t76);
    STORE_128(b124 + VEC(2), t77);
    STORE_128(b0234 + VEC(2), t78);
    STORE_128(b023 + VEC(2), t79);
    STORE_128(b0134 + VEC(2), t74);
    STORE_128(b01234 + VEC(2), t75);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 12 words */
    hqc1_neon_mul_words_6(p01, a01, b01);
    uint64_t *const p34 = scratch + VEC(8); /* a34 * b34: 12 words */
    hqc1_neon_mul_words_6(p34, a34, b34);
    uint64_t *const p04 = scratch + VEC(16); /* a04 * b04: 12 words */
    hqc1_neon_mul_words_6(p04, a04, b04);
    uint64_t *const p0124 = scratch + VEC(24); /* a0124 * b0124: 12 words */
    hqc1_neon_mul_words_6(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + VEC(32); /* a124 * b124: 12 words */
    hqc1_neon_mul_words_6(p124, a124, b124);
    uint64_t *const p0234 = scratch + VEC(40); /* a0234 * b0234: 12 words */
    hqc1_neon_mul_words_6(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + VEC(48); /* a023 * b023: 12 words */
    hqc1_neon_mul_words_6(p023, a023, b023);
    uint64_t *const p0134 = scratch + VEC(56); /* a0134 * b0134: 12 words */
    hqc1_neon_mul_words_6(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + VEC(64); /* a01234 * b01234: 12 words */
    hqc1_neon_mul_words_6(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 12 words */
    hqc1_neon_mul_words_6(p0, a, b);
    uint64_t *const p1 = r + VEC(6); /* a1 * b1: 12 words */
    hqc1_neon_mul_words_6(p1, a + limb, b + limb);
    uint64_t *const p3 = r + VEC(18); /* a3 * b3: 12 words */
    hqc1_neon_mul_words_6(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(24); /* a4 * b4: 10 words */
    hqc1_neon_mul_words_5(p4, a + 4 * limb, b + 4 * limb);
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
    /* Vector 0 of r1, r2, r3, r4, r5, r6, r7, r8. */
    const uint64x2_t v80 = LOAD_128(p0 + limb), v81 = LOAD_128(p0 + limb + VEC(1));
    const uint64x2_t v82 = LOAD_128(p0), v83 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v84 = LOAD_128(p01 + VEC(1));
    const uint64x2_t t85 = XOR_128(v82, LOAD_128(p01));
    const uint64x2_t v86 = LOAD_128(p1 + VEC(1));
    const uint64x2_t t87 = XOR_128(t85, LOAD_128(p1)), t88 = XOR_128(v80, t87);
    const uint64x2_t v89 = LOAD_128(p01 + limb + VEC(1));
    const uint64x2_t t90 = XOR_128(v80, LOAD_128(p01 + limb));
    const uint64x2_t v91 = LOAD_128(p1 + limb + VEC(1));
    const uint64x2_t t92 = XOR_128(t90, LOAD_128(p1 + limb));
    const uint64x2_t v93 = LOAD_128(p04), v94 = LOAD_128(p04 + VEC(1));
    const uint64x2_t t95 = XOR_128(t85, v93);
    const uint64x2_t v96 = LOAD_128(p0124 + VEC(1));
    const uint64x2_t t97 = XOR_128(t95, LOAD_128(p0124));
    const uint64x2_t v98 = LOAD_128(p4);
    const uint64x2_t t99 = XOR_128(t97, v98);
    const uint64x2_t v100 = LOAD_128(p124);
    const uint64x2_t t101 = XOR_128(t92, XOR_128(t99, v100));
    const uint64x2_t v102 = LOAD_128(p04 + limb);
    const uint64x2_t t103 = XOR_128(XOR_128(t90, v102), LOAD_128(p0124 + limb));
    /* On to u11. */
    const uint64x2_t v104 = LOAD_128(p4 + limb);
    const uint64x2_t t105 = XOR_128(t103, v104);
    const uint64x2_t v106 = LOAD_128(p124 + limb);
    const uint64x2_t t107 = XOR_128(t105, v106), t108 = XOR_128(v98, LOAD_128(p34));
    const uint64x2_t t109 = XOR_128(XOR_128(v93, t108), LOAD_128(p0234));
    const uint64x2_t v110 = LOAD_128(p0134), v111 = LOAD_128(p01234);
    const uint64x2_t t112 = XOR_128(v110, v111), t113 = XOR_128(t107, XOR_128(t109, t112));
    const uint64x2_t t114 = XOR_128(v104, LOAD_128(p34 + limb));
    const uint64x2_t t115 = XOR_128(XOR_128(v102, t114), LOAD_128(p0234 + limb));
    const uint64x2_t v116 = LOAD_128(p0134 + limb), v117 = LOAD_128(p01234 + limb);
    const uint64x2_t t118 = XOR_128(v116, v117);
    /* On to the results. */
    const uint64x2_t t119 = XOR_128(t115, t118), t120 = XOR_128(t108, LOAD_128(p3));
    const uint64x2_t t121 = XOR_128(v100, XOR_128(t87, t120));
    const uint64x2_t v122 = LOAD_128(p023), v123 = LOAD_128(p023 + VEC(1));
    const uint64x2_t t124 = XOR_128(t119, XOR_128(v111, XOR_128(t121, v122)));
    const uint64x2_t v125 = LOAD_128(p3 + limb + VEC(1));
    const uint64x2_t t126 = XOR_128(t114, LOAD_128(p3 + limb)), t127 = XOR_128(v106, XOR_128(t92, t126));
    const uint64x2_t v128 = LOAD_128(p023 + limb), v129 = LOAD_128(p023 + limb + VEC(1));
    const uint64x2_t t130 = XOR_128(v117, XOR_128(t127, v128)), t131 = XOR_128(t130, XOR_128(t97, t112));
    const uint64x2_t t132 = XOR_128(t103, t118), t133 = XOR_128(t132, XOR_128(v122, XOR_128(v82, t109)));
    const uint64x2_t t134 = XOR_128(t120, XOR_128(v128, XOR_128(v80, t115))), t135 = XOR_128(v98, t126);
    STORE_128(r + 6 * limb, t133);
    STORE_128(r + 7 * limb, t134);
    STORE_128(r + 8 * limb, t135);
    /* Vector 1 of r1, r2, r3, r4, r5, r6, r7, r8. */
    const uint64x2_t t136 = XOR_128(v83, v84), t137 = XOR_128(t136, v86);
    const uint64x2_t t138 = XOR_128(v81, t137), t139 = XOR_128(v81, v89);
    const uint64x2_t t140 = XOR_128(t139, v91), t141 = XOR_128(XOR_128(t136, v94), v96);
    const uint64x2_t v142 = LOAD_128(p4 + VEC(1));
    const uint64x2_t t143 = XOR_128(t141, v142);
    const uint64x2_t v144 = LOAD_128(p124 + VEC(1));
    const uint64x2_t t145 = XOR_128(t140, XOR_128(t143, v144));
    const uint64x2_t v146 = LOAD_128(p04 + limb + VEC(1));
    const uint64x2_t t147 = XOR_128(XOR_128(t139, v146), LOAD_128(p0124 + limb + VEC(1)));
    /* On to u11. */
    const uint64x2_t v148 = LOAD_128(p4 + limb + VEC(1));
    const uint64x2_t t149 = XOR_128(t147, v148);
    const uint64x2_t v150 = LOAD_128(p124 + limb + VEC(1));
    const uint64x2_t t151 = XOR_128(t149, v150), t152 = XOR_128(v142, LOAD_128(p34 + VEC(1)));
    const uint64x2_t t153 = XOR_128(XOR_128(v94, t152), LOAD_128(p0234 + VEC(1)));
    const uint64x2_t v154 = LOAD_128(p0134 + VEC(1)), v155 = LOAD_128(p01234 + VEC(1));
    const uint64x2_t t156 = XOR_128(v154, v155), t157 = XOR_128(t151, XOR_128(t153, t156));
    const uint64x2_t t158 = XOR_128(v148, LOAD_128(p34 + limb + VEC(1)));
    const uint64x2_t t159 = XOR_128(XOR_128(v146, t158), LOAD_128(p0234 + limb + VEC(1)));
    const uint64x2_t v160 = LOAD_128(p0134 + limb + VEC(1)), v161 = LOAD_128(p01234 + limb + VEC(1));
    const uint64x2_t t162 = XOR_128(v160, v161);
    /* On to the results. */
    const uint64x2_t t163 = XOR_128(t159, t162), t164 = XOR_128(t152, LOAD_128(p3 + VEC(1)));
    const uint64x2_t t165 = XOR_128(t163, XOR_128(v155, XOR_128(XOR_128(v144, XOR_128(t137, t164)), v123)));
    const uint64x2_t t166 = XOR_128(t158, v125);
    const uint64x2_t t167 = XOR_128(v161, XOR_128(XOR_128(v150, XOR_128(t140, t166)), v129));
    const uint64x2_t t168 = XOR_128(t167, XOR_128(t141, t156)), t169 = XOR_128(t147, t162);
    const uint64x2_t t170 = XOR_128(t169, XOR_128(v123, XOR_128(v83, t153)));
    const uint64x2_t t171 = XOR_128(t164, XOR_128(v129, XOR_128(v81, t159))), t172 = XOR_128(v142, t166);
    STORE_128(r + limb, t88);
    STORE_128(r + limb + VEC(1), t138);
    STORE_128(r + 2 * limb, t101);
    STORE_128(r + 2 * limb + VEC(1), t145);
    STORE_128(r + 3 * limb, t113);
    STORE_128(r + 3 * limb + VEC(1), t157);
    STORE_128(r + 4 * limb, t124);
    STORE_128(r + 4 * limb + VEC(1), t165);
    STORE_128(r + 5 * limb, t131);
    STORE_128(r + 5 * limb + VEC(1), t168);
    STORE_128(r + 6 * limb + VEC(1), t170);
    STORE_128(r + 7 * limb + VEC(1), t171);
    STORE_128(r + 8 * limb + VEC(1), t172);
    /* Vector 2 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const uint64x2_t v173 = LOAD_128(p0 + limb + VEC(2)), v174 = LOAD_128(p0 + VEC(2));
    const uint64x2_t t175 = XOR_128(v174, LOAD_128(p01 + VEC(2)));
    const uint64x2_t t176 = XOR_128(t175, LOAD_128(p1 + VEC(2))), t177 = XOR_128(v173, t176);
    const uint64x2_t t178 = XOR_128(v173, LOAD_128(p01 + limb + VEC(2)));
    const uint64x2_t t179 = XOR_128(t178, LOAD_128(p1 + limb + VEC(2)));
    const uint64x2_t v180 = LOAD_128(p04 + VEC(2));
    const uint64x2_t t181 = XOR_128(XOR_128(t175, v180), LOAD_128(p0124 + VEC(2)));
    const uint64x2_t v182 = LOAD_128(p4 + VEC(2));
    const uint64x2_t t183 = XOR_128(t181, v182);
    const uint64x2_t v184 = LOAD_128(p124 + VEC(2));
    const uint64x2_t t185 = XOR_128(t179, XOR_128(t183, v184));
    const uint64x2_t v186 = LOAD_128(p04 + limb + VEC(2));
    const uint64x2_t t187 = XOR_128(XOR_128(t178, v186), LOAD_128(p0124 + limb + VEC(2)));
    /* On to u12. */
    const uint64x2_t v188 = LOAD_128(p124 + limb + VEC(2));
    const uint64x2_t t189 = XOR_128(t187, v188), t190 = XOR_128(v182, LOAD_128(p34 + VEC(2)));
    const uint64x2_t t191 = XOR_128(XOR_128(v180, t190), LOAD_128(p0234 + VEC(2)));
    const uint64x2_t v192 = LOAD_128(p0134 + VEC(2)), v193 = LOAD_128(p01234 + VEC(2));
    const uint64x2_t t194 = XOR_128(v192, v193), t195 = XOR_128(t189, XOR_128(t191, t194));
    const uint64x2_t v196 = LOAD_128(p34 + limb + VEC(2));
    const uint64x2_t t197 = XOR_128(XOR_128(v186, v196), LOAD_128(p0234 + limb + VEC(2)));
    const uint64x2_t v198 = LOAD_128(p0134 + limb + VEC(2)), v199 = LOAD_128(p01234 + limb + VEC(2));
    const uint64x2_t t200 = XOR_128(v198, v199), t201 = XOR_128(t197, t200);
    const uint64x2_t t202 = XOR_128(t190, LOAD_128(p3 + VEC(2)));
    /* On to the results. */
    const uint64x2_t t203 = XOR_128(v184, XOR_128(t176, t202));
    const uint64x2_t v204 = LOAD_128(p023 + VEC(2));
    const uint64x2_t t205 = XOR_128(t201, XOR_128(v193, XOR_128(t203, v204)));
    const uint64x2_t t206 = XOR_128(v196, LOAD_128(p3 + limb + VEC(2)));
    const uint64x2_t t207 = XOR_128(v188, XOR_128(t179, t206));
    const uint64x2_t v208 = LOAD_128(p023 + limb + VEC(2));
    const uint64x2_t t209 = XOR_128(v199, XOR_128(t207, v208)), t210 = XOR_128(t209, XOR_128(t181, t194));
    const uint64x2_t t211 = XOR_128(t187, t200), t212 = XOR_128(t211, XOR_128(v204, XOR_128(v174, t191)));
    const uint64x2_t t213 = XOR_128(t202, XOR_128(v208, XOR_128(v173, t197))), t214 = XOR_128(v182, t206);
    STORE_128(r + limb + VEC(2), t177);
    STORE_128(r + 2 * limb + VEC(2), t185);
    STORE_128(r + 3 * limb + VEC(2), t195);
    STORE_128(r + 4 * limb + VEC(2), t205);
    STORE_128(r + 5 * limb + VEC(2), t210);
    STORE_128(r + 6 * limb + VEC(2), t212);
    STORE_128(r + 7 * limb + VEC(2), t213);
    STORE_128(r + 8 * limb + VEC(2), t214);
}

/* r = a * b, of 16 words in each of 2 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_neon_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc1_neon_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 31 words in each of 2 lanes, by K2. r is 62 vectors long. */
KERNEL void hqc1_neon_mul_lanes_31(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_neon_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc1_neon_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 30 vectors */
    hqc1_neon_mul_lanes_15(p1, a + limb, b + limb);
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
        const uint64x2_t v31 = LOAD_128(p0 + VEC(4 * i) + VEC(1));
        const uint64x2_t t32 = XOR_128(t30, LOAD_128(p0 + VEC(4 * i)));
        const uint64x2_t v33 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t34 = XOR_128(t32, LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v35 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t36 = XOR_128(t30, LOAD_128(p1 + limb + VEC(4 * i)));
        const uint64x2_t v37 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t38 = XOR_128(t36, LOAD_128(p01 + limb + VEC(4 * i))), t39 = XOR_128(v28, v29);
        const uint64x2_t t40 = XOR_128(XOR_128(t39, v31), v33), t41 = XOR_128(XOR_128(t39, v35), v37);
        STORE_128(r + limb + VEC(4 * i), t34);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t40);
        STORE_128(r + 2 * limb + VEC(4 * i), t38);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t41);
        const uint64x2_t v42 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v43 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t44 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v45 = LOAD_128(p0 + VEC(4 * i) + VEC(3));
        const uint64x2_t t46 = XOR_128(t44, LOAD_128(p0 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v47 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t48 = XOR_128(t46, LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v49 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t50 = XOR_128(t44, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t v51 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t52 = XOR_128(t50, LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t53 = XOR_128(v42, v43), t54 = XOR_128(XOR_128(t53, v45), v47);
        const uint64x2_t t55 = XOR_128(XOR_128(t53, v49), v51);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t48);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t54);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t52);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t55);
    }
    /* Vectors 12 to 15 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v56 = LOAD_128(p0 + limb + VEC(13)), v57 = LOAD_128(p1 + VEC(13));
    const uint64x2_t t58 = XOR_128(LOAD_128(p0 + limb + VEC(12)), LOAD_128(p1 + VEC(12)));
    const uint64x2_t v59 = LOAD_128(p0 + VEC(13));
    const uint64x2_t t60 = XOR_128(t58, LOAD_128(p0 + VEC(12)));
    const uint64x2_t v61 = LOAD_128(p01 + VEC(13));
    const uint64x2_t t62 = XOR_128(t60, LOAD_128(p01 + VEC(12)));
    const uint64x2_t v63 = LOAD_128(p1 + limb + VEC(13));
    const uint64x2_t t64 = XOR_128(t58, LOAD_128(p1 + limb + VEC(12)));
    const uint64x2_t v65 = LOAD_128(p01 + limb + VEC(13));
    const uint64x2_t t66 = XOR_128(t64, LOAD_128(p01 + limb + VEC(12))), t67 = XOR_128(v56, v57);
    const uint64x2_t t68 = XOR_128(XOR_128(t67, v59), v61), t69 = XOR_128(XOR_128(t67, v63), v65);
    STORE_128(r + limb + VEC(12), t62);
    STORE_128(r + limb + VEC(13), t68);
    STORE_128(r + 2 * limb + VEC(12), t66);
    STORE_128(r + 2 * limb + VEC(13), t69);
    const uint64x2_t v70 = LOAD_128(p0 + limb + VEC(15)), v71 = LOAD_128(p1 + VEC(15));
    const uint64x2_t t72 = XOR_128(LOAD_128(p0 + limb + VEC(14)), LOAD_128(p1 + VEC(14)));
    const uint64x2_t v73 = LOAD_128(p0 + VEC(15));
    const uint64x2_t t74 = XOR_128(t72, LOAD_128(p0 + VEC(14)));
    const uint64x2_t v75 = LOAD_128(p01 + VEC(15));
    const uint64x2_t t76 = XOR_128(t74, LOAD_128(p01 + VEC(14)));
    const uint64x2_t v77 = LOAD_128(p01 + limb + VEC(15));
    const uint64x2_t t78 = XOR_128(t72, LOAD_128(p01 + limb + VEC(14))), t79 = XOR_128(v70, v71);
    const uint64x2_t t80 = XOR_128(XOR_128(t79, v73), v75), t81 = XOR_128(t79, v77);
    STORE_128(r + limb + VEC(14), t76);
    STORE_128(r + limb + VEC(15), t80);
    STORE_128(r + 2 * limb + VEC(14), t78);
    STORE_128(r + 2 * limb + VEC(15), t81);
}

/* Take 2 rows of 62 words out of their lanes. */
KERNEL void hqc1_neon_from_lanes_62(uint64_t *target, const uint64_t *source) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 178 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 30)
 *   c1 = u0 + u2 + (low(c2) << 30)
 *   c2 = u2 + u1 + (low(c3) << 30)
 *   c3 = u1 + (low(c4) << 30)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_neon_interpolate_t3p_89(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(15), /* from one limb to the next: 30 words */
        row = VEC(32), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const uint64x2_t v0 = LOAD_128(rows + 2 * row), v1 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + 3 * row), v3 = LOAD_128(rows + 3 * row + VEC(1));
    const uint64x2_t t4 = XOR_128(v0, v2);
    const uint64x2_t v5 = LOAD_128(rows + 4 * row);
    const uint64x2_t t6 = XOR_128(t4, v5);
    const uint64x2_t v7 = LOAD_128(rows), v8 = LOAD_128(rows + VEC(1));
    const uint64x2_t t9 = XOR_128(v0, v7), t10 = XOR_128(v8, v1);
    const uint64x2_t t11 = XOR_128(t6, STRADDLE_128(t9, t10));
    const uint64x2_t t12 = ZERO_128();
    const uint64x2_t t13 = XOR_128(t11, STRADDLE_128(t12, t11));
    const uint64x2_t v14 = LOAD_128(rows + row + VEC(1));
    const uint64x2_t t15 = XOR_128(v0, XOR_128(v2, XOR_128(v7, LOAD_128(rows + row))));
    const uint64x2_t t16 = XOR_128(v1, XOR_128(XOR_128(v8, v14), v3));
    const uint64x2_t t17 = STRADDLE_128(t15, t16);
    const uint64x2_t t18 = XOR_128(t17, STRADDLE_128(STRADDLE_128(t12, t15), t17));
    const uint64x2_t t19 = XOR_128(t13, STRADDLE_128(t12, t18)), t20 = XOR_128(t6, t19);
    const uint64x2_t t21 = XOR_128(t18, t19);
    STORE_128(r, v0);
    STORE_128(r + limb, t20);
    STORE_128(r + 2 * limb, t21);
    STORE_128(r + 3 * limb, t18);
    STORE_128(r + 4 * limb, v5);
    /* Vectors 1 to 14 of c0, c1, c2, c3, c4, in 7 turns. Terms that a later turn needs are carried. */
    uint64x2_t q22 = t10;
    uint64x2_t q23 = t11;
    uint64x2_t q24 = t13;
    uint64x2_t q25 = t18;
    uint64x2_t q26 = t16;
    uint64x2_t q27 = t15;
    for (size_t i = 0; i < 7; i++) {
        const uint64x2_t v28 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v29 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t v30 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v31 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t t32 = XOR_128(v28, v30);
        const uint64x2_t v33 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v34 = LOAD_128(rows + 4 * row + VEC(2 * i));
        const uint64x2_t t35 = XOR_128(t32, v33);
        const uint64x2_t v36 = LOAD_128(rows + VEC(2 * i) + VEC(2));
        const uint64x2_t v37 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t t38 = XOR_128(XOR_128(v36, v29), v34), t39 = XOR_128(t35, STRADDLE_128(q22, t38));
        const uint64x2_t t40 = XOR_128(XOR_128(t39, STRADDLE_128(q23, t39)), q24);
        const uint64x2_t v41 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t t42 = XOR_128(v29, XOR_128(XOR_128(v36, LOAD_128(rows + row + VEC(2 * i) + VEC(2))), v31));
        const uint64x2_t t43 = STRADDLE_128(q26, t42);
        const uint64x2_t t44 = XOR_128(q25, XOR_128(t43, STRADDLE_128(STRADDLE_128(q27, q26), t43)));
        const uint64x2_t t45 = XOR_128(t40, STRADDLE_128(q25, t44)), t46 = XOR_128(t35, t45);
        const uint64x2_t t47 = XOR_128(t44, t45), t48 = XOR_128(v29, v31);
        const uint64x2_t v49 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t t50 = XOR_128(t48, v49);
        const uint64x2_t v51 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t52 = XOR_128(v33, XOR_128(v37, v51)), t53 = XOR_128(t50, STRADDLE_128(t38, t52));
        const uint64x2_t t54 = XOR_128(t40, XOR_128(t53, STRADDLE_128(t39, t53)));
        const uint64x2_t t55 = XOR_128(XOR_128(v37, v41), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(3)));
        const uint64x2_t t56 = XOR_128(v51, t55);
        const uint64x2_t t57 = STRADDLE_128(t42, t56);
        const uint64x2_t t58 = XOR_128(t44, XOR_128(t57, STRADDLE_128(t43, t57)));
        const uint64x2_t t59 = XOR_128(t54, STRADDLE_128(t44, t58)), t60 = XOR_128(t50, t59);
        const uint64x2_t t61 = XOR_128(t58, t59);
        STORE_128(r + VEC(2 * i) + VEC(1), v28);
        STORE_128(r + VEC(2 * i) + VEC(2), v29);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t46);
        STORE_128(r + limb + VEC(2 * i) + VEC(2), t60);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t47);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(2), t61);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t44);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(2), t58);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), v33);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(2), v49);
        q22 = t52;
        q23 = t53;
        q24 = t54;
        q25 = t58;
        q26 = t56;
        q27 = t42;
    }
    /* Vectors 15 to 28 of c0, c1, c2, c3, c4, in 7 turns. Terms that a later turn needs are carried. */
    uint64x2_t q62 = q22;
    uint64x2_t q63 = q23;
    uint64x2_t q64 = q24;
    uint64x2_t q65 = q25;
    uint64x2_t q66 = q26;
    uint64x2_t q67 = q27;
    for (size_t i = 0; i < 7; i++) {
        const uint64x2_t v68 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(15));
        const uint64x2_t v69 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(16));
        const uint64x2_t v70 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t71 = XOR_128(v68, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v72 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(15));
        const uint64x2_t v73 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(16));
        const uint64x2_t t74 = XOR_128(v68, v72);
        const uint64x2_t v75 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(15));
        const uint64x2_t v76 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(14));
        const uint64x2_t t77 = XOR_128(t74, v75);
        const uint64x2_t v78 = LOAD_128(rows + VEC(2 * i) + VEC(16));
        const uint64x2_t v79 = LOAD_128(rows + VEC(2 * i) + VEC(17));
        const uint64x2_t t80 = XOR_128(XOR_128(v78, v69), v76), t81 = XOR_128(t77, STRADDLE_128(q62, t80));
        const uint64x2_t t82 = XOR_128(XOR_128(t81, STRADDLE_128(q63, t81)), q64);
        const uint64x2_t v83 = LOAD_128(rows + row + VEC(2 * i) + VEC(17));
        const uint64x2_t t84 = XOR_128(v69, XOR_128(XOR_128(v78, LOAD_128(rows + row + VEC(2 * i) + VEC(16))), v73));
        const uint64x2_t t85 = STRADDLE_128(q66, t84);
        const uint64x2_t t86 = XOR_128(q65, XOR_128(t85, STRADDLE_128(STRADDLE_128(q67, q66), t85)));
        const uint64x2_t t87 = XOR_128(t82, STRADDLE_128(q65, t86)), t88 = XOR_128(t77, t87);
        const uint64x2_t v89 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t90 = XOR_128(t88, LOAD_128(r + 2 * limb + VEC(2 * i))), t91 = XOR_128(t86, t87);
        const uint64x2_t v92 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t93 = XOR_128(t91, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v94 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t95 = XOR_128(t86, LOAD_128(r + 4 * limb + VEC(2 * i))), t96 = XOR_128(v69, v70);
        const uint64x2_t t97 = XOR_128(v69, v73);
        const uint64x2_t v98 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(16));
        const uint64x2_t t99 = XOR_128(t97, v98);
        const uint64x2_t v100 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(17));
        const uint64x2_t t101 = XOR_128(v75, XOR_128(v79, v100));
        const uint64x2_t t102 = XOR_128(t99, STRADDLE_128(t80, t101));
        const uint64x2_t t103 = XOR_128(t82, XOR_128(t102, STRADDLE_128(t81, t102)));
        const uint64x2_t t104 = XOR_128(XOR_128(v79, v83), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(17)));
        const uint64x2_t t105 = XOR_128(v100, t104);
        const uint64x2_t t106 = STRADDLE_128(t84, t105);
        const uint64x2_t t107 = XOR_128(t86, XOR_128(t106, STRADDLE_128(t85, t106)));
        const uint64x2_t t108 = XOR_128(t103, STRADDLE_128(t86, t107));
        const uint64x2_t t109 = XOR_128(XOR_128(t99, t108), v89), t110 = XOR_128(XOR_128(t107, t108), v92);
        const uint64x2_t t111 = XOR_128(t107, v94);
        STORE_128(r + VEC(2 * i) + VEC(15), t71);
        STORE_128(r + VEC(2 * i) + VEC(16), t96);
        STORE_128(r + limb + VEC(2 * i) + VEC(15), t90);
        STORE_128(r + limb + VEC(2 * i) + VEC(16), t109);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(15), t93);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(16), t110);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(15), t95);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(16), t111);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(15), v75);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(16), v98);
        q62 = t101;
        q63 = t102;
        q64 = t103;
        q65 = t107;
        q66 = t105;
        q67 = t84;
    }
    /* Vector 29 of c0, c1, c2, c3. */
    const uint64x2_t v112 = LOAD_128(rows + 2 * row + VEC(29)), v113 = LOAD_128(rows + 2 * row + VEC(30));
    const uint64x2_t t114 = XOR_128(v112, LOAD_128(r + limb + VEC(14)));
    const uint64x2_t v115 = LOAD_128(rows + 3 * row + VEC(30));
    const uint64x2_t t116 = XOR_128(v112, LOAD_128(rows + 3 * row + VEC(29)));
    const uint64x2_t v117 = LOAD_128(rows + 4 * row + VEC(28));
    const uint64x2_t t118 = XOR_128(t116, LOAD_128(rows + 4 * row + VEC(29)));
    const uint64x2_t v119 = LOAD_128(rows + VEC(30));
    const uint64x2_t t120 = XOR_128(t118, STRADDLE_128(q62, XOR_128(XOR_128(v119, v113), v117)));
    const uint64x2_t t121 = XOR_128(q64, XOR_128(t120, STRADDLE_128(q63, t120)));
    const uint64x2_t t122 = XOR_128(v113, XOR_128(XOR_128(v119, LOAD_128(rows + row + VEC(30))), v115));
    const uint64x2_t t123 = STRADDLE_128(q66, t122);
    const uint64x2_t t124 = XOR_128(q65, XOR_128(t123, STRADDLE_128(STRADDLE_128(q67, q66), t123)));
    const uint64x2_t t125 = XOR_128(t121, STRADDLE_128(q65, t124));
    const uint64x2_t t126 = XOR_128(XOR_128(t118, t125), LOAD_128(r + 2 * limb + VEC(14)));
    const uint64x2_t t127 = XOR_128(XOR_128(t124, t125), LOAD_128(r + 3 * limb + VEC(14)));
    const uint64x2_t t128 = XOR_128(t124, LOAD_128(r + 4 * limb + VEC(14)));
    STORE_128(r + VEC(29), t114);
    STORE_128(r + limb + VEC(29), t126);
    STORE_128(r + 2 * limb + VEC(29), t127);
    STORE_128(r + 3 * limb + VEC(29), t128);
}

/* r = a * b, of 89 words, by lanes(T3P rest). r is 178 words long. */
KERNEL void hqc1_neon_mul_words_89(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 2 rows */
        row1 = VEC(16), /* from one row to the next */
    };
    /* Split into 5 rows of 31 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(160); /* a after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_evaluate_t3p_89(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_31(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(240); /* b after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_evaluate_t3p_89(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_31(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_clear_4(batches + 8 * row1 + VEC(29));
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    hqc1_neon_mul_words_29(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(160); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(224); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_mul_lanes_31(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest_2);
        hqc1_neon_from_lanes_62(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_neon_interpolate_t3p_89(r, batches);
}

/* r = a * b, of 17 words in each of 2 lanes, by K2 > {9 3: K3, 8 4 2: K2}, in registers. r is 34 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc1_neon_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 vectors, by K3. */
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
    STORE_128(r + VEC(2), t34);
    const uint64x2_t t35 = XOR_128(UNPACK_HIGH_128(m32, m33), t23), t36 = XOR_128(v1, v13);
    const uint64x2_t t37 = XOR_128(v3, v15);
    const uint64x2_t m38 = CLMUL_128(t36, t37, 0x00), m39 = CLMUL_128(t36, t37, 0x11);
    const uint64x2_t t40 = XOR_128(UNPACK_LOW_128(m38, m39), t35);
    const uint64x2_t t41 = XOR_128(UNPACK_HIGH_128(m38, m39), t22);
    /* Sub-product p0/p1, of 3 vectors, by K3. */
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
    const uint64x2_t t77 = XOR_128(UNPACK_HIGH_128(m73, m74), t63), t78 = XOR_128(v48, v49);
    const uint64x2_t t79 = XOR_128(v50, v51);
    const uint64x2_t m80 = CLMUL_128(t78, t79, 0x00), m81 = CLMUL_128(t78, t79, 0x11);
    const uint64x2_t t82 = XOR_128(UNPACK_LOW_128(m80, m81), t77);
    const uint64x2_t t83 = XOR_128(UNPACK_HIGH_128(m80, m81), t62);
    /* Sub-product p0/p2, of 3 vectors, by K3. */
    const uint64x2_t v84 = LOAD_128(a + VEC(6)), v85 = LOAD_128(a + VEC(7));
    const uint64x2_t v86 = LOAD_128(b + VEC(6)), v87 = LOAD_128(b + VEC(7));
    const uint64x2_t m88 = CLMUL_128(v84, v86, 0x00), m89 = CLMUL_128(v84, v86, 0x11);
    const uint64x2_t t90 = UNPACK_LOW_128(m88, m89);
    const uint64x2_t t91 = XOR_128(t82, t90), t92 = XOR_128(t6, XOR_128(t45, t91));
    const uint64x2_t t93 = UNPACK_HIGH_128(m88, m89);
    const uint64x2_t m94 = CLMUL_128(v85, v87, 0x00), m95 = CLMUL_128(v85, v87, 0x11);
    const uint64x2_t t96 = XOR_128(t93, UNPACK_LOW_128(m94, m95)), t97 = XOR_128(t90, t96);
    const uint64x2_t t98 = UNPACK_HIGH_128(m94, m95);
    const uint64x2_t v99 = LOAD_128(a + VEC(8)), v100 = LOAD_128(b + VEC(8));
    const uint64x2_t m101 = CLMUL_128(v99, v100, 0x00), m102 = CLMUL_128(v99, v100, 0x11);
    const uint64x2_t t103 = UNPACK_LOW_128(m101, m102);
    const uint64x2_t t104 = XOR_128(t98, t103), t105 = XOR_128(t90, XOR_128(t96, t104));
    const uint64x2_t t106 = UNPACK_HIGH_128(m101, m102);
    const uint64x2_t t107 = XOR_128(t106, t104), t108 = XOR_128(t96, t107);
    const uint64x2_t t109 = XOR_128(v84, v85), t110 = XOR_128(v86, v87);
    const uint64x2_t m111 = CLMUL_128(t109, t110, 0x00), m112 = CLMUL_128(t109, t110, 0x11);
    const uint64x2_t t113 = XOR_128(t83, XOR_128(UNPACK_LOW_128(m111, m112), t97));
    const uint64x2_t t114 = XOR_128(t28, XOR_128(t68, t113));
    const uint64x2_t t115 = XOR_128(UNPACK_HIGH_128(m111, m112), t105), t116 = XOR_128(v84, v99);
    const uint64x2_t t117 = XOR_128(v86, v100);
    const uint64x2_t m118 = CLMUL_128(t116, t117, 0x00), m119 = CLMUL_128(t116, t117, 0x11);
    const uint64x2_t t120 = XOR_128(t61, XOR_128(UNPACK_LOW_128(m118, m119), t115));
    const uint64x2_t t121 = XOR_128(t34, XOR_128(t75, t120)), t122 = XOR_128(t106, t120);
    const uint64x2_t t123 = XOR_128(t75, t122), t124 = XOR_128(UNPACK_HIGH_128(m118, m119), t108);
    const uint64x2_t t125 = XOR_128(v85, v99), t126 = XOR_128(v87, v100);
    const uint64x2_t m127 = CLMUL_128(t125, t126, 0x00), m128 = CLMUL_128(t125, t126, 0x11);
    const uint64x2_t t129 = XOR_128(UNPACK_LOW_128(m127, m128), t124), t130 = XOR_128(t129, t91);
    const uint64x2_t t131 = XOR_128(t45, t130), t132 = XOR_128(UNPACK_HIGH_128(m127, m128), t107);
    const uint64x2_t t133 = XOR_128(t132, t113), t134 = XOR_128(t68, t133);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t135 = XOR_128(v0, v14), t136 = XOR_128(v2, v16);
    const uint64x2_t m137 = CLMUL_128(t135, t136, 0x00), m138 = CLMUL_128(t135, t136, 0x11);
    const uint64x2_t t139 = UNPACK_LOW_128(m137, m138);
    const uint64x2_t t140 = XOR_128(t139, t46);
    STORE_128(r + VEC(3), t140);
    const uint64x2_t t141 = UNPACK_HIGH_128(m137, m138);
    const uint64x2_t t142 = XOR_128(v1, v48);
    const uint64x2_t v143 = LOAD_128(b + VEC(1));
    const uint64x2_t t144 = XOR_128(v143, v50);
    const uint64x2_t m145 = CLMUL_128(t142, t144, 0x00), m146 = CLMUL_128(t142, t144, 0x11);
    const uint64x2_t t147 = XOR_128(t141, UNPACK_LOW_128(m145, m146)), t148 = XOR_128(t139, t147);
    const uint64x2_t t149 = UNPACK_HIGH_128(m145, m146);
    const uint64x2_t v150 = LOAD_128(a + VEC(2));
    const uint64x2_t t151 = XOR_128(v150, LOAD_128(a + VEC(5)));
    const uint64x2_t v152 = LOAD_128(b + VEC(2));
    const uint64x2_t t153 = XOR_128(v152, LOAD_128(b + VEC(5)));
    const uint64x2_t m154 = CLMUL_128(t151, t153, 0x00), m155 = CLMUL_128(t151, t153, 0x11);
    const uint64x2_t t156 = XOR_128(t149, UNPACK_LOW_128(m154, m155));
    const uint64x2_t t157 = XOR_128(t139, XOR_128(t147, t156));
    const uint64x2_t t158 = UNPACK_HIGH_128(m154, m155);
    const uint64x2_t t159 = XOR_128(t158, t156), t160 = XOR_128(t147, t159);
    const uint64x2_t t161 = XOR_128(t158, t121), t162 = XOR_128(t135, t142);
    const uint64x2_t t163 = XOR_128(t136, t144);
    const uint64x2_t m164 = CLMUL_128(t162, t163, 0x00), m165 = CLMUL_128(t162, t163, 0x11);
    const uint64x2_t t166 = XOR_128(XOR_128(UNPACK_LOW_128(m164, m165), t148), t69);
    STORE_128(r + VEC(4), t166);
    const uint64x2_t t167 = XOR_128(UNPACK_HIGH_128(m164, m165), t157), t168 = XOR_128(t135, t151);
    const uint64x2_t t169 = XOR_128(t136, t153);
    const uint64x2_t m170 = CLMUL_128(t168, t169, 0x00), m171 = CLMUL_128(t168, t169, 0x11);
    const uint64x2_t t172 = XOR_128(XOR_128(UNPACK_LOW_128(m170, m171), t167), t76);
    STORE_128(r + VEC(5), t172);
    const uint64x2_t t173 = XOR_128(UNPACK_HIGH_128(m170, m171), t160), t174 = XOR_128(t142, t151);
    const uint64x2_t t175 = XOR_128(t144, t153);
    const uint64x2_t m176 = CLMUL_128(t174, t175, 0x00), m177 = CLMUL_128(t174, t175, 0x11);
    const uint64x2_t t178 = XOR_128(XOR_128(UNPACK_LOW_128(m176, m177), t173), t92);
    const uint64x2_t t179 = XOR_128(XOR_128(UNPACK_HIGH_128(m176, m177), t159), t114);
    /* Sub-product p0/p02, of 3 vectors, by K3. */
    const uint64x2_t t180 = XOR_128(v0, v84), t181 = XOR_128(v2, v86);
    const uint64x2_t m182 = CLMUL_128(t180, t181, 0x00), m183 = CLMUL_128(t180, t181, 0x11);
    const uint64x2_t t184 = UNPACK_LOW_128(m182, m183);
    const uint64x2_t t185 = XOR_128(t184, t178);
    STORE_128(r + VEC(6), t185);
    const uint64x2_t t186 = UNPACK_HIGH_128(m182, m183);
    const uint64x2_t t187 = XOR_128(v1, v85), t188 = XOR_128(v143, v87);
    const uint64x2_t m189 = CLMUL_128(t187, t188, 0x00), m190 = CLMUL_128(t187, t188, 0x11);
    const uint64x2_t t191 = XOR_128(t186, UNPACK_LOW_128(m189, m190)), t192 = XOR_128(t184, t191);
    const uint64x2_t t193 = UNPACK_HIGH_128(m189, m190);
    const uint64x2_t t194 = XOR_128(v150, v99), t195 = XOR_128(v152, v100);
    const uint64x2_t m196 = CLMUL_128(t194, t195, 0x00), m197 = CLMUL_128(t194, t195, 0x11);
    const uint64x2_t t198 = XOR_128(t193, UNPACK_LOW_128(m196, m197));
    const uint64x2_t t199 = XOR_128(t184, XOR_128(t191, t198));
    const uint64x2_t t200 = UNPACK_HIGH_128(m196, m197);
    const uint64x2_t t201 = XOR_128(t200, t198), t202 = XOR_128(t191, t201);
    const uint64x2_t t203 = XOR_128(t200, t123), t204 = XOR_128(t180, t187);
    const uint64x2_t t205 = XOR_128(t181, t188);
    const uint64x2_t m206 = CLMUL_128(t204, t205, 0x00), m207 = CLMUL_128(t204, t205, 0x11);
    const uint64x2_t t208 = XOR_128(XOR_128(UNPACK_LOW_128(m206, m207), t192), t179);
    STORE_128(r + VEC(7), t208);
    const uint64x2_t t209 = XOR_128(UNPACK_HIGH_128(m206, m207), t199), t210 = XOR_128(t180, t194);
    const uint64x2_t t211 = XOR_128(t181, t195);
    const uint64x2_t m212 = CLMUL_128(t210, t211, 0x00), m213 = CLMUL_128(t210, t211, 0x11);
    const uint64x2_t t214 = XOR_128(XOR_128(UNPACK_LOW_128(m212, m213), t209), t161);
    STORE_128(r + VEC(8), t214);
    const uint64x2_t t215 = XOR_128(UNPACK_HIGH_128(m212, m213), t202), t216 = XOR_128(t187, t194);
    const uint64x2_t t217 = XOR_128(t188, t195);
    const uint64x2_t m218 = CLMUL_128(t216, t217, 0x00), m219 = CLMUL_128(t216, t217, 0x11);
    const uint64x2_t t220 = XOR_128(XOR_128(UNPACK_LOW_128(m218, m219), t215), t131);
    const uint64x2_t t221 = XOR_128(XOR_128(UNPACK_HIGH_128(m218, m219), t201), t134);
    /* Sub-product p0/p12, of 3 vectors, by K3. */
    const uint64x2_t t222 = XOR_128(LOAD_128(a + VEC(3)), v84);
    const uint64x2_t v223 = LOAD_128(b + VEC(4));
    const uint64x2_t t224 = XOR_128(LOAD_128(b + VEC(3)), v86);
    const uint64x2_t m225 = CLMUL_128(t222, t224, 0x00), m226 = CLMUL_128(t222, t224, 0x11);
    const uint64x2_t t227 = UNPACK_LOW_128(m225, m226);
    const uint64x2_t t228 = XOR_128(t227, t220);
    const uint64x2_t t229 = UNPACK_HIGH_128(m225, m226);
    const uint64x2_t t230 = XOR_128(LOAD_128(a + VEC(4)), v85), t231 = XOR_128(v223, v87);
    const uint64x2_t m232 = CLMUL_128(t230, t231, 0x00), m233 = CLMUL_128(t230, t231, 0x11);
    const uint64x2_t t234 = XOR_128(t229, UNPACK_LOW_128(m232, m233)), t235 = XOR_128(t227, t234);
    const uint64x2_t t236 = UNPACK_HIGH_128(m232, m233);
    const uint64x2_t t237 = XOR_128(LOAD_128(a + VEC(5)), v99);
    const uint64x2_t t238 = XOR_128(LOAD_128(b + VEC(5)), v100);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    const uint64x2_t t241 = XOR_128(t236, UNPACK_LOW_128(m239, m240));
    const uint64x2_t t242 = XOR_128(t227, XOR_128(t234, t241));
    const uint64x2_t t243 = UNPACK_HIGH_128(m239, m240);
    const uint64x2_t t244 = XOR_128(t243, t241), t245 = XOR_128(t234, t244);
    const uint64x2_t t246 = XOR_128(t243, t122), t247 = XOR_128(t222, t230);
    const uint64x2_t t248 = XOR_128(t224, t231);
    const uint64x2_t m249 = CLMUL_128(t247, t248, 0x00), m250 = CLMUL_128(t247, t248, 0x11);
    const uint64x2_t t251 = XOR_128(XOR_128(UNPACK_LOW_128(m249, m250), t235), t221);
    const uint64x2_t t252 = XOR_128(UNPACK_HIGH_128(m249, m250), t242), t253 = XOR_128(t222, t237);
    const uint64x2_t t254 = XOR_128(t224, t238);
    const uint64x2_t m255 = CLMUL_128(t253, t254, 0x00), m256 = CLMUL_128(t253, t254, 0x11);
    const uint64x2_t t257 = XOR_128(XOR_128(UNPACK_LOW_128(m255, m256), t252), t203);
    const uint64x2_t t258 = XOR_128(UNPACK_HIGH_128(m255, m256), t245), t259 = XOR_128(t230, t237);
    const uint64x2_t t260 = XOR_128(t231, t238);
    const uint64x2_t m261 = CLMUL_128(t259, t260, 0x00), m262 = CLMUL_128(t259, t260, 0x11);
    const uint64x2_t t263 = XOR_128(XOR_128(UNPACK_LOW_128(m261, m262), t258), t130);
    const uint64x2_t t264 = XOR_128(XOR_128(UNPACK_HIGH_128(m261, m262), t244), t133);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t v265 = LOAD_128(a + VEC(9)), v266 = LOAD_128(b + VEC(9));
    const uint64x2_t m267 = CLMUL_128(v265, v266, 0x00), m268 = CLMUL_128(v265, v266, 0x11);
    const uint64x2_t t269 = UNPACK_LOW_128(m267, m268);
    const uint64x2_t t270 = XOR_128(t228, t269), t271 = XOR_128(t6, t270);
    const uint64x2_t t272 = UNPACK_HIGH_128(m267, m268);
    const uint64x2_t v273 = LOAD_128(a + VEC(10)), v274 = LOAD_128(b + VEC(10));
    const uint64x2_t m275 = CLMUL_128(v273, v274, 0x00), m276 = CLMUL_128(v273, v274, 0x11);
    const uint64x2_t t277 = XOR_128(t272, UNPACK_LOW_128(m275, m276)), t278 = XOR_128(t269, t277);
    const uint64x2_t t279 = UNPACK_HIGH_128(m275, m276);
    const uint64x2_t t280 = XOR_128(t279, t277), t281 = XOR_128(v265, v273);
    const uint64x2_t t282 = XOR_128(v266, v274);
    const uint64x2_t m283 = CLMUL_128(t281, t282, 0x00), m284 = CLMUL_128(t281, t282, 0x11);
    const uint64x2_t t285 = XOR_128(UNPACK_LOW_128(m283, m284), t278), t286 = XOR_128(t251, t285);
    const uint64x2_t t287 = XOR_128(t28, t286), t288 = XOR_128(UNPACK_HIGH_128(m283, m284), t280);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t v289 = LOAD_128(a + VEC(11)), v290 = LOAD_128(b + VEC(11));
    const uint64x2_t m291 = CLMUL_128(v289, v290, 0x00), m292 = CLMUL_128(v289, v290, 0x11);
    const uint64x2_t t293 = UNPACK_LOW_128(m291, m292);
    const uint64x2_t t294 = XOR_128(t288, t293), t295 = XOR_128(t269, t294);
    const uint64x2_t t296 = UNPACK_HIGH_128(m291, m292);
    const uint64x2_t v297 = LOAD_128(a + VEC(12)), v298 = LOAD_128(b + VEC(12));
    const uint64x2_t m299 = CLMUL_128(v297, v298, 0x00), m300 = CLMUL_128(v297, v298, 0x11);
    const uint64x2_t t301 = XOR_128(t296, UNPACK_LOW_128(m299, m300)), t302 = XOR_128(t293, t301);
    const uint64x2_t t303 = UNPACK_HIGH_128(m299, m300);
    const uint64x2_t t304 = XOR_128(t303, t301), t305 = XOR_128(v289, v297);
    const uint64x2_t t306 = XOR_128(v290, v298);
    const uint64x2_t m307 = CLMUL_128(t305, t306, 0x00), m308 = CLMUL_128(t305, t306, 0x11);
    const uint64x2_t t309 = XOR_128(t279, XOR_128(UNPACK_LOW_128(m307, m308), t302));
    const uint64x2_t t310 = XOR_128(t285, t309), t311 = XOR_128(t303, t309);
    const uint64x2_t t312 = XOR_128(UNPACK_HIGH_128(m307, m308), t304), t313 = XOR_128(t312, t294);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t314 = XOR_128(v265, v289), t315 = XOR_128(v266, v290);
    const uint64x2_t m316 = CLMUL_128(t314, t315, 0x00), m317 = CLMUL_128(t314, t315, 0x11);
    const uint64x2_t t318 = UNPACK_LOW_128(m316, m317);
    const uint64x2_t t319 = XOR_128(t318, t295), t320 = XOR_128(t257, t319);
    const uint64x2_t t321 = XOR_128(t34, t320);
    const uint64x2_t t322 = UNPACK_HIGH_128(m316, m317);
    const uint64x2_t t323 = XOR_128(v273, v297), t324 = XOR_128(v274, v298);
    const uint64x2_t m325 = CLMUL_128(t323, t324, 0x00), m326 = CLMUL_128(t323, t324, 0x11);
    const uint64x2_t t327 = XOR_128(t322, UNPACK_LOW_128(m325, m326)), t328 = XOR_128(t318, t327);
    const uint64x2_t t329 = UNPACK_HIGH_128(m325, m326);
    const uint64x2_t t330 = XOR_128(t329, t327), t331 = XOR_128(t329, t311);
    const uint64x2_t t332 = XOR_128(t314, t323), t333 = XOR_128(t315, t324);
    const uint64x2_t m334 = CLMUL_128(t332, t333, 0x00), m335 = CLMUL_128(t332, t333, 0x11);
    const uint64x2_t t336 = XOR_128(XOR_128(UNPACK_LOW_128(m334, m335), t328), t310);
    const uint64x2_t t337 = XOR_128(t263, t336), t338 = XOR_128(t140, t337);
    const uint64x2_t t339 = XOR_128(XOR_128(UNPACK_HIGH_128(m334, m335), t330), t313);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t v340 = LOAD_128(a + VEC(13)), v341 = LOAD_128(b + VEC(13));
    const uint64x2_t m342 = CLMUL_128(v340, v341, 0x00), m343 = CLMUL_128(v340, v341, 0x11);
    const uint64x2_t t344 = UNPACK_LOW_128(m342, m343);
    const uint64x2_t t345 = XOR_128(t339, t344), t346 = XOR_128(t269, t345);
    const uint64x2_t t347 = UNPACK_HIGH_128(m342, m343);
    const uint64x2_t v348 = LOAD_128(a + VEC(14)), v349 = LOAD_128(b + VEC(14));
    const uint64x2_t m350 = CLMUL_128(v348, v349, 0x00), m351 = CLMUL_128(v348, v349, 0x11);
    const uint64x2_t t352 = XOR_128(t347, UNPACK_LOW_128(m350, m351)), t353 = XOR_128(t344, t352);
    const uint64x2_t t354 = UNPACK_HIGH_128(m350, m351);
    const uint64x2_t t355 = XOR_128(t354, t352), t356 = XOR_128(v340, v348);
    const uint64x2_t t357 = XOR_128(v341, v349);
    const uint64x2_t m358 = CLMUL_128(t356, t357, 0x00), m359 = CLMUL_128(t356, t357, 0x11);
    const uint64x2_t t360 = XOR_128(UNPACK_LOW_128(m358, m359), t353), t361 = XOR_128(t331, t360);
    const uint64x2_t t362 = XOR_128(t285, t361), t363 = XOR_128(UNPACK_HIGH_128(m358, m359), t355);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t v364 = LOAD_128(a + VEC(15)), v365 = LOAD_128(b + VEC(15));
    const uint64x2_t m366 = CLMUL_128(v364, v365, 0x00), m367 = CLMUL_128(v364, v365, 0x11);
    const uint64x2_t t368 = UNPACK_LOW_128(m366, m367);
    const uint64x2_t t369 = XOR_128(t363, t368), t370 = XOR_128(t344, t369);
    const uint64x2_t t371 = UNPACK_HIGH_128(m366, m367);
    const uint64x2_t v372 = LOAD_128(a + VEC(16)), v373 = LOAD_128(b + VEC(16));
    const uint64x2_t m374 = CLMUL_128(v372, v373, 0x00), m375 = CLMUL_128(v372, v373, 0x11);
    const uint64x2_t t376 = XOR_128(t371, UNPACK_LOW_128(m374, m375)), t377 = XOR_128(t368, t376);
    const uint64x2_t t378 = UNPACK_HIGH_128(m374, m375);
    const uint64x2_t t379 = XOR_128(t378, t376);
    STORE_128(r + VEC(33), t378);
    const uint64x2_t t380 = XOR_128(v364, v372), t381 = XOR_128(v365, v373);
    const uint64x2_t m382 = CLMUL_128(t380, t381, 0x00), m383 = CLMUL_128(t380, t381, 0x11);
    const uint64x2_t t384 = XOR_128(t354, XOR_128(UNPACK_LOW_128(m382, m383), t377));
    const uint64x2_t t385 = XOR_128(t360, t384), t386 = XOR_128(t378, t384);
    const uint64x2_t t387 = XOR_128(UNPACK_HIGH_128(m382, m383), t379), t388 = XOR_128(t387, t369);
    STORE_128(r + VEC(32), t387);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t389 = XOR_128(v340, v364), t390 = XOR_128(v341, v365);
    const uint64x2_t m391 = CLMUL_128(t389, t390, 0x00), m392 = CLMUL_128(t389, t390, 0x11);
    const uint64x2_t t393 = UNPACK_LOW_128(m391, m392);
    const uint64x2_t t394 = XOR_128(t312, XOR_128(t393, t370)), t395 = XOR_128(t319, t394);
    const uint64x2_t t396 = XOR_128(t387, t394);
    const uint64x2_t t397 = UNPACK_HIGH_128(m391, m392);
    const uint64x2_t t398 = XOR_128(v348, v372), t399 = XOR_128(v349, v373);
    const uint64x2_t m400 = CLMUL_128(t398, t399, 0x00), m401 = CLMUL_128(t398, t399, 0x11);
    const uint64x2_t t402 = XOR_128(t397, UNPACK_LOW_128(m400, m401)), t403 = XOR_128(t393, t402);
    const uint64x2_t t404 = UNPACK_HIGH_128(m400, m401);
    const uint64x2_t t405 = XOR_128(t404, t402), t406 = XOR_128(t404, t386);
    const uint64x2_t t407 = XOR_128(t406, t361);
    STORE_128(r + VEC(31), t406);
    const uint64x2_t t408 = XOR_128(t389, t398), t409 = XOR_128(t390, t399);
    const uint64x2_t m410 = CLMUL_128(t408, t409, 0x00), m411 = CLMUL_128(t408, t409, 0x11);
    const uint64x2_t t412 = XOR_128(t303, XOR_128(XOR_128(UNPACK_LOW_128(m410, m411), t403), t385));
    const uint64x2_t t413 = XOR_128(t336, t412), t414 = XOR_128(t378, t412);
    const uint64x2_t t415 = XOR_128(XOR_128(UNPACK_HIGH_128(m410, m411), t405), t388);
    const uint64x2_t t416 = XOR_128(t415, t345), t417 = XOR_128(t415, t337);
    STORE_128(r + VEC(30), t415);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t418 = XOR_128(v265, v340), t419 = XOR_128(v266, v341);
    const uint64x2_t m420 = CLMUL_128(t418, t419, 0x00), m421 = CLMUL_128(t418, t419, 0x11);
    const uint64x2_t t422 = UNPACK_LOW_128(m420, m421);
    const uint64x2_t t423 = XOR_128(t264, XOR_128(t422, t346)), t424 = XOR_128(t166, t423);
    const uint64x2_t t425 = XOR_128(t406, t423);
    const uint64x2_t t426 = UNPACK_HIGH_128(m420, m421);
    const uint64x2_t v427 = LOAD_128(a + VEC(10));
    const uint64x2_t t428 = XOR_128(v427, v348);
    const uint64x2_t v429 = LOAD_128(b + VEC(10));
    const uint64x2_t t430 = XOR_128(v429, v349);
    const uint64x2_t m431 = CLMUL_128(t428, t430, 0x00), m432 = CLMUL_128(t428, t430, 0x11);
    const uint64x2_t t433 = XOR_128(t426, UNPACK_LOW_128(m431, m432)), t434 = XOR_128(t422, t433);
    const uint64x2_t t435 = UNPACK_HIGH_128(m431, m432);
    const uint64x2_t t436 = XOR_128(t435, t433), t437 = XOR_128(t418, t428);
    const uint64x2_t t438 = XOR_128(t419, t430);
    const uint64x2_t m439 = CLMUL_128(t437, t438, 0x00), m440 = CLMUL_128(t437, t438, 0x11);
    const uint64x2_t t441 = XOR_128(UNPACK_LOW_128(m439, m440), t434);
    const uint64x2_t t442 = XOR_128(t246, XOR_128(t441, t362)), t443 = XOR_128(t172, t442);
    const uint64x2_t t444 = XOR_128(t387, t442), t445 = XOR_128(UNPACK_HIGH_128(m439, m440), t436);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t v446 = LOAD_128(a + VEC(11));
    const uint64x2_t t447 = XOR_128(v446, v364);
    const uint64x2_t v448 = LOAD_128(b + VEC(11));
    const uint64x2_t t449 = XOR_128(v448, LOAD_128(b + VEC(15)));
    const uint64x2_t m450 = CLMUL_128(t447, t449, 0x00), m451 = CLMUL_128(t447, t449, 0x11);
    const uint64x2_t t452 = UNPACK_LOW_128(m450, m451);
    const uint64x2_t t453 = XOR_128(t445, t452), t454 = XOR_128(t422, t453);
    const uint64x2_t t455 = UNPACK_HIGH_128(m450, m451);
    const uint64x2_t v456 = LOAD_128(a + VEC(12));
    const uint64x2_t t457 = XOR_128(v456, v372);
    const uint64x2_t v458 = LOAD_128(b + VEC(12));
    const uint64x2_t t459 = XOR_128(v458, LOAD_128(b + VEC(16)));
    const uint64x2_t m460 = CLMUL_128(t457, t459, 0x00), m461 = CLMUL_128(t457, t459, 0x11);
    const uint64x2_t t462 = XOR_128(t455, UNPACK_LOW_128(m460, m461)), t463 = XOR_128(t452, t462);
    const uint64x2_t t464 = UNPACK_HIGH_128(m460, m461);
    const uint64x2_t t465 = XOR_128(t464, t462), t466 = XOR_128(t464, t414);
    const uint64x2_t t467 = XOR_128(t466, t320);
    STORE_128(r + VEC(29), t466);
    const uint64x2_t t468 = XOR_128(t447, t457), t469 = XOR_128(t449, t459);
    const uint64x2_t m470 = CLMUL_128(t468, t469, 0x00), m471 = CLMUL_128(t468, t469, 0x11);
    const uint64x2_t t472 = XOR_128(t435, XOR_128(UNPACK_LOW_128(m470, m471), t463));
    const uint64x2_t t473 = XOR_128(t441, t472), t474 = XOR_128(t464, t472);
    const uint64x2_t t475 = XOR_128(UNPACK_HIGH_128(m470, m471), t465), t476 = XOR_128(t475, t453);
    const uint64x2_t t477 = XOR_128(t475, t396), t478 = XOR_128(t477, t286);
    STORE_128(r + VEC(28), t477);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t479 = XOR_128(t418, t447), t480 = XOR_128(t419, t449);
    const uint64x2_t m481 = CLMUL_128(t479, t480, 0x00), m482 = CLMUL_128(t479, t480, 0x11);
    const uint64x2_t t483 = UNPACK_LOW_128(m481, m482);
    const uint64x2_t t484 = XOR_128(t129, XOR_128(XOR_128(t483, t454), t395)), t485 = XOR_128(t185, t484);
    const uint64x2_t t486 = XOR_128(t378, t484);
    const uint64x2_t t487 = UNPACK_HIGH_128(m481, m482);
    const uint64x2_t t488 = XOR_128(t428, t457), t489 = XOR_128(t430, t459);
    const uint64x2_t m490 = CLMUL_128(t488, t489, 0x00), m491 = CLMUL_128(t488, t489, 0x11);
    const uint64x2_t t492 = XOR_128(t487, UNPACK_LOW_128(m490, m491)), t493 = XOR_128(t483, t492);
    const uint64x2_t t494 = UNPACK_HIGH_128(m490, m491);
    const uint64x2_t t495 = XOR_128(t494, t492), t496 = XOR_128(XOR_128(t494, t474), t407);
    const uint64x2_t t497 = XOR_128(t496, t270);
    STORE_128(r + VEC(27), t496);
    const uint64x2_t t498 = XOR_128(t479, t488), t499 = XOR_128(t480, t489);
    const uint64x2_t m500 = CLMUL_128(t498, t499, 0x00), m501 = CLMUL_128(t498, t499, 0x11);
    const uint64x2_t t502 = XOR_128(t132, XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m500, m501), t493), t473), t413));
    const uint64x2_t t503 = XOR_128(t208, t502);
    const uint64x2_t t504 = XOR_128(t106, XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m500, m501), t495), t476), t416));
    const uint64x2_t t505 = XOR_128(t214, t504);
    STORE_128(r + VEC(26), XOR_128(t106, t504));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t506 = XOR_128(LOAD_128(a), v265), t507 = XOR_128(LOAD_128(b), v266);
    const uint64x2_t m508 = CLMUL_128(t506, t507, 0x00), m509 = CLMUL_128(t506, t507, 0x11);
    const uint64x2_t t510 = UNPACK_LOW_128(m508, m509);
    STORE_128(r + VEC(9), XOR_128(t510, t271));
    const uint64x2_t t511 = UNPACK_HIGH_128(m508, m509);
    const uint64x2_t t512 = XOR_128(LOAD_128(a + VEC(1)), v427);
    const uint64x2_t t513 = XOR_128(LOAD_128(b + VEC(1)), v429);
    const uint64x2_t m514 = CLMUL_128(t512, t513, 0x00), m515 = CLMUL_128(t512, t513, 0x11);
    const uint64x2_t t516 = XOR_128(t511, UNPACK_LOW_128(m514, m515)), t517 = XOR_128(t510, t516);
    const uint64x2_t t518 = UNPACK_HIGH_128(m514, m515);
    const uint64x2_t t519 = XOR_128(LOAD_128(a + VEC(2)), v446);
    const uint64x2_t t520 = XOR_128(LOAD_128(b + VEC(2)), v448);
    const uint64x2_t m521 = CLMUL_128(t519, t520, 0x00), m522 = CLMUL_128(t519, t520, 0x11);
    const uint64x2_t t523 = XOR_128(t518, UNPACK_LOW_128(m521, m522));
    const uint64x2_t t524 = XOR_128(t510, XOR_128(t516, t523));
    const uint64x2_t t525 = UNPACK_HIGH_128(m521, m522);
    const uint64x2_t t526 = XOR_128(t525, t523), t527 = XOR_128(t516, t526);
    const uint64x2_t t528 = XOR_128(t506, t512), t529 = XOR_128(t507, t513);
    const uint64x2_t m530 = CLMUL_128(t528, t529, 0x00), m531 = CLMUL_128(t528, t529, 0x11);
    const uint64x2_t t532 = XOR_128(UNPACK_LOW_128(m530, m531), t517);
    STORE_128(r + VEC(10), XOR_128(t532, t287));
    const uint64x2_t t533 = XOR_128(UNPACK_HIGH_128(m530, m531), t524), t534 = XOR_128(t506, t519);
    const uint64x2_t t535 = XOR_128(t507, t520);
    const uint64x2_t m536 = CLMUL_128(t534, t535, 0x00), m537 = CLMUL_128(t534, t535, 0x11);
    const uint64x2_t t538 = XOR_128(UNPACK_LOW_128(m536, m537), t533);
    STORE_128(r + VEC(11), XOR_128(t538, t321));
    const uint64x2_t t539 = XOR_128(UNPACK_HIGH_128(m536, m537), t527), t540 = XOR_128(t512, t519);
    const uint64x2_t t541 = XOR_128(t513, t520);
    const uint64x2_t m542 = CLMUL_128(t540, t541, 0x00), m543 = CLMUL_128(t540, t541, 0x11);
    const uint64x2_t t544 = XOR_128(UNPACK_LOW_128(m542, m543), t539);
    const uint64x2_t t545 = XOR_128(UNPACK_HIGH_128(m542, m543), t526);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t546 = XOR_128(LOAD_128(a + VEC(3)), v456);
    const uint64x2_t t547 = XOR_128(LOAD_128(b + VEC(3)), v458);
    const uint64x2_t m548 = CLMUL_128(t546, t547, 0x00), m549 = CLMUL_128(t546, t547, 0x11);
    const uint64x2_t t550 = UNPACK_LOW_128(m548, m549);
    const uint64x2_t t551 = XOR_128(t544, t550), t552 = XOR_128(t510, t551);
    const uint64x2_t t553 = UNPACK_HIGH_128(m548, m549);
    const uint64x2_t t554 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(13)));
    const uint64x2_t t555 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(13)));
    const uint64x2_t m556 = CLMUL_128(t554, t555, 0x00), m557 = CLMUL_128(t554, t555, 0x11);
    const uint64x2_t t558 = XOR_128(t553, UNPACK_LOW_128(m556, m557)), t559 = XOR_128(t550, t558);
    const uint64x2_t t560 = UNPACK_HIGH_128(m556, m557);
    const uint64x2_t t561 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(14)));
    const uint64x2_t t562 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(14)));
    const uint64x2_t m563 = CLMUL_128(t561, t562, 0x00), m564 = CLMUL_128(t561, t562, 0x11);
    const uint64x2_t t565 = XOR_128(t560, UNPACK_LOW_128(m563, m564));
    const uint64x2_t t566 = XOR_128(t550, XOR_128(t558, t565));
    const uint64x2_t t567 = UNPACK_HIGH_128(m563, m564);
    const uint64x2_t t568 = XOR_128(t567, t565), t569 = XOR_128(t558, t568);
    const uint64x2_t t570 = XOR_128(t546, t554), t571 = XOR_128(t547, t555);
    const uint64x2_t m572 = CLMUL_128(t570, t571, 0x00), m573 = CLMUL_128(t570, t571, 0x11);
    const uint64x2_t t574 = XOR_128(t545, XOR_128(UNPACK_LOW_128(m572, m573), t559));
    const uint64x2_t t575 = XOR_128(t532, t574), t576 = XOR_128(UNPACK_HIGH_128(m572, m573), t566);
    const uint64x2_t t577 = XOR_128(t546, t561), t578 = XOR_128(t547, t562);
    const uint64x2_t m579 = CLMUL_128(t577, t578, 0x00), m580 = CLMUL_128(t577, t578, 0x11);
    const uint64x2_t t581 = XOR_128(t525, XOR_128(UNPACK_LOW_128(m579, m580), t576));
    const uint64x2_t t582 = XOR_128(t538, t581), t583 = XOR_128(UNPACK_HIGH_128(m579, m580), t569);
    const uint64x2_t t584 = XOR_128(t554, t561), t585 = XOR_128(t555, t562);
    const uint64x2_t m586 = CLMUL_128(t584, t585, 0x00), m587 = CLMUL_128(t584, t585, 0x11);
    const uint64x2_t t588 = XOR_128(UNPACK_LOW_128(m586, m587), t583);
    const uint64x2_t t589 = XOR_128(UNPACK_HIGH_128(m586, m587), t568);
    /* Sub-product p01/p2, of 3 vectors, by K3. */
    const uint64x2_t t590 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(15)));
    const uint64x2_t t591 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(15)));
    const uint64x2_t m592 = CLMUL_128(t590, t591, 0x00), m593 = CLMUL_128(t590, t591, 0x11);
    const uint64x2_t t594 = UNPACK_LOW_128(m592, m593);
    const uint64x2_t t595 = XOR_128(t588, t594), t596 = XOR_128(t510, XOR_128(t551, t595));
    const uint64x2_t t597 = UNPACK_HIGH_128(m592, m593);
    const uint64x2_t t598 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(16)));
    const uint64x2_t t599 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(16)));
    const uint64x2_t m600 = CLMUL_128(t598, t599, 0x00), m601 = CLMUL_128(t598, t599, 0x11);
    const uint64x2_t t602 = XOR_128(t597, UNPACK_LOW_128(m600, m601)), t603 = XOR_128(t594, t602);
    const uint64x2_t t604 = XOR_128(t103, UNPACK_HIGH_128(m600, m601));
    const uint64x2_t t605 = XOR_128(t594, XOR_128(t602, t604)), t606 = XOR_128(t106, t604);
    const uint64x2_t t607 = XOR_128(t602, t606), t608 = XOR_128(t590, t598);
    const uint64x2_t t609 = XOR_128(t591, t599);
    const uint64x2_t m610 = CLMUL_128(t608, t609, 0x00), m611 = CLMUL_128(t608, t609, 0x11);
    const uint64x2_t t612 = XOR_128(t589, XOR_128(UNPACK_LOW_128(m610, m611), t603));
    const uint64x2_t t613 = XOR_128(t532, XOR_128(t574, t612));
    const uint64x2_t t614 = XOR_128(UNPACK_HIGH_128(m610, m611), t605);
    const uint64x2_t v615 = LOAD_128(a + VEC(8));
    const uint64x2_t t616 = XOR_128(v615, t590);
    const uint64x2_t v617 = LOAD_128(b + VEC(8));
    const uint64x2_t t618 = XOR_128(v617, t591);
    const uint64x2_t m619 = CLMUL_128(t616, t618, 0x00), m620 = CLMUL_128(t616, t618, 0x11);
    const uint64x2_t t621 = XOR_128(t567, XOR_128(UNPACK_LOW_128(m619, m620), t614));
    const uint64x2_t t622 = XOR_128(t538, XOR_128(t581, t621)), t623 = XOR_128(t106, t621);
    const uint64x2_t t624 = XOR_128(t581, t623), t625 = XOR_128(UNPACK_HIGH_128(m619, m620), t607);
    const uint64x2_t t626 = XOR_128(v615, t598), t627 = XOR_128(v617, t599);
    const uint64x2_t m628 = CLMUL_128(t626, t627, 0x00), m629 = CLMUL_128(t626, t627, 0x11);
    const uint64x2_t t630 = XOR_128(UNPACK_LOW_128(m628, m629), t625), t631 = XOR_128(t630, t595);
    const uint64x2_t t632 = XOR_128(t551, t631);
    STORE_128(r + VEC(24), XOR_128(t630, t486));
    const uint64x2_t t633 = XOR_128(UNPACK_HIGH_128(m628, m629), t606), t634 = XOR_128(t633, t612);
    const uint64x2_t t635 = XOR_128(t574, t634);
    STORE_128(r + VEC(25), XOR_128(t633, t502));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t636 = XOR_128(t506, t546), t637 = XOR_128(t507, t547);
    const uint64x2_t m638 = CLMUL_128(t636, t637, 0x00), m639 = CLMUL_128(t636, t637, 0x11);
    const uint64x2_t t640 = UNPACK_LOW_128(m638, m639);
    STORE_128(r + VEC(12), XOR_128(XOR_128(t640, t552), t338));
    const uint64x2_t t641 = UNPACK_HIGH_128(m638, m639);
    const uint64x2_t t642 = XOR_128(t512, t554), t643 = XOR_128(t513, t555);
    const uint64x2_t m644 = CLMUL_128(t642, t643, 0x00), m645 = CLMUL_128(t642, t643, 0x11);
    const uint64x2_t t646 = XOR_128(t641, UNPACK_LOW_128(m644, m645)), t647 = XOR_128(t640, t646);
    const uint64x2_t t648 = UNPACK_HIGH_128(m644, m645);
    const uint64x2_t t649 = XOR_128(t519, t561), t650 = XOR_128(t520, t562);
    const uint64x2_t m651 = CLMUL_128(t649, t650, 0x00), m652 = CLMUL_128(t649, t650, 0x11);
    const uint64x2_t t653 = XOR_128(t648, UNPACK_LOW_128(m651, m652));
    const uint64x2_t t654 = XOR_128(t640, XOR_128(t646, t653));
    const uint64x2_t t655 = UNPACK_HIGH_128(m651, m652);
    const uint64x2_t t656 = XOR_128(t655, t653), t657 = XOR_128(t646, t656);
    const uint64x2_t t658 = XOR_128(t655, t622), t659 = XOR_128(t636, t642);
    const uint64x2_t t660 = XOR_128(t637, t643);
    const uint64x2_t m661 = CLMUL_128(t659, t660, 0x00), m662 = CLMUL_128(t659, t660, 0x11);
    STORE_128(r + VEC(13), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m661, m662), t647), t575), t424));
    const uint64x2_t t663 = XOR_128(UNPACK_HIGH_128(m661, m662), t654), t664 = XOR_128(t636, t649);
    const uint64x2_t t665 = XOR_128(t637, t650);
    const uint64x2_t m666 = CLMUL_128(t664, t665, 0x00), m667 = CLMUL_128(t664, t665, 0x11);
    STORE_128(r + VEC(14), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m666, m667), t663), t582), t443));
    const uint64x2_t t668 = XOR_128(UNPACK_HIGH_128(m666, m667), t657), t669 = XOR_128(t642, t649);
    const uint64x2_t t670 = XOR_128(t643, t650);
    const uint64x2_t m671 = CLMUL_128(t669, t670, 0x00), m672 = CLMUL_128(t669, t670, 0x11);
    const uint64x2_t t673 = XOR_128(XOR_128(UNPACK_LOW_128(m671, m672), t668), t596);
    const uint64x2_t t674 = XOR_128(XOR_128(UNPACK_HIGH_128(m671, m672), t656), t613);
    /* Sub-product p01/p02, of 3 vectors, by K3. */
    const uint64x2_t t675 = XOR_128(t506, t590), t676 = XOR_128(t507, t591);
    const uint64x2_t m677 = CLMUL_128(t675, t676, 0x00), m678 = CLMUL_128(t675, t676, 0x11);
    const uint64x2_t t679 = UNPACK_LOW_128(m677, m678);
    STORE_128(r + VEC(15), XOR_128(XOR_128(t679, t673), t485));
    const uint64x2_t t680 = UNPACK_HIGH_128(m677, m678);
    const uint64x2_t t681 = XOR_128(t512, t598), t682 = XOR_128(t513, t599);
    const uint64x2_t m683 = CLMUL_128(t681, t682, 0x00), m684 = CLMUL_128(t681, t682, 0x11);
    const uint64x2_t t685 = XOR_128(t680, UNPACK_LOW_128(m683, m684)), t686 = XOR_128(t679, t685);
    const uint64x2_t t687 = UNPACK_HIGH_128(m683, m684);
    const uint64x2_t t688 = XOR_128(v615, t519), t689 = XOR_128(v617, t520);
    const uint64x2_t m690 = CLMUL_128(t688, t689, 0x00), m691 = CLMUL_128(t688, t689, 0x11);
    const uint64x2_t t692 = XOR_128(t687, UNPACK_LOW_128(m690, m691));
    const uint64x2_t t693 = XOR_128(t679, XOR_128(t685, t692));
    const uint64x2_t t694 = UNPACK_HIGH_128(m690, m691);
    const uint64x2_t t695 = XOR_128(t694, t692), t696 = XOR_128(t685, t695);
    const uint64x2_t t697 = XOR_128(t694, t624), t698 = XOR_128(t675, t681);
    const uint64x2_t t699 = XOR_128(t676, t682);
    const uint64x2_t m700 = CLMUL_128(t698, t699, 0x00), m701 = CLMUL_128(t698, t699, 0x11);
    STORE_128(r + VEC(16), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m700, m701), t686), t674), t503));
    const uint64x2_t t702 = XOR_128(UNPACK_HIGH_128(m700, m701), t693), t703 = XOR_128(t675, t688);
    const uint64x2_t t704 = XOR_128(t676, t689);
    const uint64x2_t m705 = CLMUL_128(t703, t704, 0x00), m706 = CLMUL_128(t703, t704, 0x11);
    STORE_128(r + VEC(17), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m705, m706), t702), t658), t505));
    const uint64x2_t t707 = XOR_128(UNPACK_HIGH_128(m705, m706), t696), t708 = XOR_128(t681, t688);
    const uint64x2_t t709 = XOR_128(t682, t689);
    const uint64x2_t m710 = CLMUL_128(t708, t709, 0x00), m711 = CLMUL_128(t708, t709, 0x11);
    const uint64x2_t t712 = XOR_128(XOR_128(UNPACK_LOW_128(m710, m711), t707), t632);
    const uint64x2_t t713 = XOR_128(XOR_128(UNPACK_HIGH_128(m710, m711), t695), t635);
    /* Sub-product p01/p12, of 3 vectors, by K3. */
    const uint64x2_t t714 = XOR_128(t546, t590), t715 = XOR_128(t547, t591);
    const uint64x2_t m716 = CLMUL_128(t714, t715, 0x00), m717 = CLMUL_128(t714, t715, 0x11);
    const uint64x2_t t718 = UNPACK_LOW_128(m716, m717);
    const uint64x2_t t719 = XOR_128(XOR_128(t718, t712), t497);
    const uint64x2_t t720 = UNPACK_HIGH_128(m716, m717);
    const uint64x2_t t721 = XOR_128(t554, t598), t722 = XOR_128(t555, t599);
    const uint64x2_t m723 = CLMUL_128(t721, t722, 0x00), m724 = CLMUL_128(t721, t722, 0x11);
    const uint64x2_t t725 = XOR_128(t720, UNPACK_LOW_128(m723, m724)), t726 = XOR_128(t718, t725);
    const uint64x2_t t727 = UNPACK_HIGH_128(m723, m724);
    const uint64x2_t t728 = XOR_128(v615, t561), t729 = XOR_128(v617, t562);
    const uint64x2_t m730 = CLMUL_128(t728, t729, 0x00), m731 = CLMUL_128(t728, t729, 0x11);
    const uint64x2_t t732 = XOR_128(t727, UNPACK_LOW_128(m730, m731));
    const uint64x2_t t733 = XOR_128(t718, XOR_128(t725, t732));
    const uint64x2_t t734 = UNPACK_HIGH_128(m730, m731);
    const uint64x2_t t735 = XOR_128(t734, t732), t736 = XOR_128(t725, t735);
    const uint64x2_t t737 = XOR_128(XOR_128(t734, t623), t444), t738 = XOR_128(t714, t721);
    const uint64x2_t t739 = XOR_128(t715, t722);
    const uint64x2_t m740 = CLMUL_128(t738, t739, 0x00), m741 = CLMUL_128(t738, t739, 0x11);
    const uint64x2_t t742 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m740, m741), t726), t713), t478);
    STORE_128(r + VEC(18), t719);
    STORE_128(r + VEC(19), t742);
    const uint64x2_t t743 = XOR_128(UNPACK_HIGH_128(m740, m741), t733), t744 = XOR_128(t714, t728);
    const uint64x2_t t745 = XOR_128(t715, t729);
    const uint64x2_t m746 = CLMUL_128(t744, t745, 0x00), m747 = CLMUL_128(t744, t745, 0x11);
    const uint64x2_t t748 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m746, m747), t743), t697), t467);
    const uint64x2_t t749 = XOR_128(UNPACK_HIGH_128(m746, m747), t736), t750 = XOR_128(t721, t728);
    const uint64x2_t t751 = XOR_128(t722, t729);
    const uint64x2_t m752 = CLMUL_128(t750, t751, 0x00), m753 = CLMUL_128(t750, t751, 0x11);
    const uint64x2_t t754 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m752, m753), t749), t631), t417);
    STORE_128(r + VEC(20), t748);
    STORE_128(r + VEC(21), t754);
    const uint64x2_t t755 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m752, m753), t735), t634), t425);
    STORE_128(r + VEC(23), t737);
    STORE_128(r + VEC(22), t755);
}

/* r = a * b, of 34 words in each of 2 lanes, by K2. r is 68 vectors long. */
KERNEL void hqc1_neon_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(17) }; /* from one limb to the next: 17 vectors */
    /* Evaluate. The limbs have 17, 17 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 17 vectors */
    uint64_t *const b01 = r + VEC(17); /* b0 + b1: 17 vectors */
    /* Vectors 0 to 15 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vector 16 of a01, b01. */
    const uint64x2_t t16 = XOR_128(LOAD_128(a + VEC(16)), LOAD_128(a + limb + VEC(16)));
    const uint64x2_t t17 = XOR_128(LOAD_128(b + VEC(16)), LOAD_128(b + limb + VEC(16)));
    STORE_128(a01 + VEC(16), t16);
    STORE_128(b01 + VEC(16), t17);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 34 vectors */
    hqc1_neon_mul_lanes_17(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc1_neon_mul_lanes_17(p0, a, b);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 34 vectors */
    hqc1_neon_mul_lanes_17(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64x2_t v18 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v19 = LOAD_128(p1 + VEC(4 * i) + VEC(1));
        const uint64x2_t t20 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i)), LOAD_128(p1 + VEC(4 * i)));
        const uint64x2_t v21 = LOAD_128(p0 + VEC(4 * i) + VEC(1));
        const uint64x2_t t22 = XOR_128(t20, LOAD_128(p0 + VEC(4 * i)));
        const uint64x2_t v23 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t24 = XOR_128(t22, LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v25 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t26 = XOR_128(t20, LOAD_128(p1 + limb + VEC(4 * i)));
        const uint64x2_t v27 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t28 = XOR_128(t26, LOAD_128(p01 + limb + VEC(4 * i))), t29 = XOR_128(v18, v19);
        const uint64x2_t t30 = XOR_128(XOR_128(t29, v21), v23), t31 = XOR_128(XOR_128(t29, v25), v27);
        STORE_128(r + limb + VEC(4 * i), t24);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t30);
        STORE_128(r + 2 * limb + VEC(4 * i), t28);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t31);
        const uint64x2_t v32 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v33 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t34 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v35 = LOAD_128(p0 + VEC(4 * i) + VEC(3));
        const uint64x2_t t36 = XOR_128(t34, LOAD_128(p0 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v37 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t38 = XOR_128(t36, LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v39 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t40 = XOR_128(t34, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t v41 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t42 = XOR_128(t40, LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t43 = XOR_128(v32, v33), t44 = XOR_128(XOR_128(t43, v35), v37);
        const uint64x2_t t45 = XOR_128(XOR_128(t43, v39), v41);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t38);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t44);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t42);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t45);
    }
    /* Vector 16 of r1, r2. */
    const uint64x2_t t46 = XOR_128(LOAD_128(p0 + limb + VEC(16)), LOAD_128(p1 + VEC(16)));
    const uint64x2_t t47 = XOR_128(XOR_128(t46, LOAD_128(p0 + VEC(16))), LOAD_128(p01 + VEC(16)));
    const uint64x2_t t48 = XOR_128(t46, LOAD_128(p1 + limb + VEC(16)));
    const uint64x2_t t49 = XOR_128(t48, LOAD_128(p01 + limb + VEC(16)));
    STORE_128(r + limb + VEC(16), t47);
    STORE_128(r + 2 * limb + VEC(16), t49);
}

/* r = a * b, of 32 words in each of 2 lanes, by K2. r is 64 vectors long. */
KERNEL void hqc1_neon_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(16) }; /* from one limb to the next: 16 vectors */
    /* Evaluate. The limbs have 16, 16 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 16 vectors */
    uint64_t *const b01 = r + VEC(16); /* b0 + b1: 16 vectors */
    /* Vectors 0 to 15 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 vectors */
    hqc1_neon_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc1_neon_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 32 vectors */
    hqc1_neon_mul_lanes_16(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64x2_t v16 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v17 = LOAD_128(p1 + VEC(4 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i)), LOAD_128(p1 + VEC(4 * i)));
        const uint64x2_t v19 = LOAD_128(p0 + VEC(4 * i) + VEC(1));
        const uint64x2_t t20 = XOR_128(t18, LOAD_128(p0 + VEC(4 * i)));
        const uint64x2_t v21 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t22 = XOR_128(t20, LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v23 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t24 = XOR_128(t18, LOAD_128(p1 + limb + VEC(4 * i)));
        const uint64x2_t v25 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t26 = XOR_128(t24, LOAD_128(p01 + limb + VEC(4 * i))), t27 = XOR_128(v16, v17);
        const uint64x2_t t28 = XOR_128(XOR_128(t27, v19), v21), t29 = XOR_128(XOR_128(t27, v23), v25);
        STORE_128(r + limb + VEC(4 * i), t22);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t28);
        STORE_128(r + 2 * limb + VEC(4 * i), t26);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t29);
        const uint64x2_t v30 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v31 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t32 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v33 = LOAD_128(p0 + VEC(4 * i) + VEC(3));
        const uint64x2_t t34 = XOR_128(t32, LOAD_128(p0 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v35 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t36 = XOR_128(t34, LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v37 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t38 = XOR_128(t32, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t v39 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t40 = XOR_128(t38, LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t41 = XOR_128(v30, v31), t42 = XOR_128(XOR_128(t41, v33), v35);
        const uint64x2_t t43 = XOR_128(XOR_128(t41, v37), v39);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t36);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t42);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t40);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t43);
    }
}

/* r = a * b, of 96 words in each of 2 lanes, by T3P. r is 192 vectors long. */
KERNEL void hqc1_neon_mul_lanes_96(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(32) }; /* from one limb to the next: 32 vectors */
    /* Evaluate. The limbs have 32, 32, 32 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 32 vectors */
    uint64_t *const a_y1 = r + VEC(32); /* a0 + (a1 << 1) + (a2 << 2): 34 vectors */
    uint64_t *const a_y2 = r + VEC(66); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 34 vectors */
    uint64_t *const b012 = r + VEC(100); /* b0 + b1 + b2: 32 vectors */
    uint64_t *const b_y1 = r + VEC(132); /* b0 + (b1 << 1) + (b2 << 2): 34 vectors */
    uint64_t *const b_y2 = scratch + VEC(136); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 34 vectors */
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
    /* Vectors 2 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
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
    /* Vectors 32 to 33 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const uint64x2_t v50 = LOAD_128(a + limb + VEC(31)), v51 = LOAD_128(a + 2 * limb + VEC(30));
    const uint64x2_t v52 = LOAD_128(a + 2 * limb + VEC(31));
    const uint64x2_t t53 = XOR_128(v50, v51);
    const uint64x2_t v54 = LOAD_128(b + limb + VEC(31)), v55 = LOAD_128(b + 2 * limb + VEC(30));
    const uint64x2_t v56 = LOAD_128(b + 2 * limb + VEC(31));
    const uint64x2_t t57 = XOR_128(v54, v55);
    STORE_128(a_y1 + VEC(32), t53);
    STORE_128(a_y1 + VEC(33), v52);
    STORE_128(a_y2 + VEC(32), t53);
    STORE_128(a_y2 + VEC(33), v52);
    STORE_128(b_y1 + VEC(32), t57);
    STORE_128(b_y1 + VEC(33), v56);
    STORE_128(b_y2 + VEC(32), t57);
    STORE_128(b_y2 + VEC(33), v56);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 68 vectors */
    uint64_t *const rest = scratch + VEC(68); /* scratch for a callee */
    hqc1_neon_mul_lanes_34(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(68); /* a_y2 * b_y2: 68 vectors */
    uint64_t *const rest_2 = scratch + VEC(172); /* scratch for a callee */
    hqc1_neon_mul_lanes_34(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(136); /* a0 * b0: 64 vectors */
    uint64_t *const rest_3 = scratch + VEC(200); /* scratch for a callee */
    hqc1_neon_mul_lanes_32(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(200); /* a012 * b012: 64 vectors */
    uint64_t *const rest_4 = scratch + VEC(264); /* scratch for a callee */
    hqc1_neon_mul_lanes_32(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(128); /* a2 * b2: 64 vectors */
    hqc1_neon_mul_lanes_32(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    /* Vectors 3 to 30 of c0, c1, c2, c3, in 14 turns. Terms that a later turn needs are carried. */
    uint64x2_t q90 = t85;
    uint64x2_t q91 = t88;
    for (size_t i = 0; i < 14; i++) {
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
    /* Vector 31 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v118 = LOAD_128(p0 + VEC(31)), v119 = LOAD_128(p0 + VEC(32));
    const uint64x2_t v120 = LOAD_128(p012 + VEC(32));
    const uint64x2_t t121 = XOR_128(XOR_128(v118, LOAD_128(p012 + VEC(31))), LOAD_128(p2 + VEC(31)));
    const uint64x2_t v122 = LOAD_128(p_y1 + VEC(32));
    const uint64x2_t t123 = XOR_128(q90, XOR_128(t121, XOR_128(XOR_128(v122, v119), LOAD_128(p2 + VEC(28)))));
    const uint64x2_t t124 = XOR_128(q91, t123), t125 = XOR_128(t121, t124);
    const uint64x2_t t126 = XOR_128(q91, XOR_128(v119, XOR_128(XOR_128(v122, LOAD_128(p_y2 + VEC(32))), v120)));
    const uint64x2_t t127 = XOR_128(t124, t126);
    STORE_128(r + VEC(31), v118);
    STORE_128(r + limb + VEC(31), t125);
    STORE_128(r + 2 * limb + VEC(31), t127);
    STORE_128(r + 3 * limb + VEC(31), t126);
    /* Vectors 32 to 61 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64x2_t q128 = t123;
    uint64x2_t q129 = t126;
    for (size_t i = 0; i < 15; i++) {
        const uint64x2_t v130 = LOAD_128(p0 + VEC(2 * i) + VEC(32));
        const uint64x2_t v131 = LOAD_128(p0 + VEC(2 * i) + VEC(33));
        const uint64x2_t v132 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t133 = XOR_128(v130, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v134 = LOAD_128(p012 + VEC(2 * i) + VEC(32));
        const uint64x2_t v135 = LOAD_128(p012 + VEC(2 * i) + VEC(33));
        const uint64x2_t t136 = XOR_128(v130, v134);
        const uint64x2_t v137 = LOAD_128(p2 + VEC(2 * i) + VEC(33));
        const uint64x2_t t138 = XOR_128(t136, LOAD_128(p2 + VEC(2 * i) + VEC(32)));
        const uint64x2_t v139 = LOAD_128(p_y1 + VEC(2 * i) + VEC(33));
        const uint64x2_t v140 = LOAD_128(p_y1 + VEC(2 * i) + VEC(34));
        const uint64x2_t t141 = XOR_128(v139, v131);
        const uint64x2_t v142 = LOAD_128(p2 + VEC(2 * i) + VEC(30));
        const uint64x2_t t143 = XOR_128(XOR_128(t138, XOR_128(t141, LOAD_128(p2 + VEC(2 * i) + VEC(29)))), q128);
        const uint64x2_t t144 = XOR_128(t143, q129), t145 = XOR_128(t138, t144);
        const uint64x2_t v146 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t147 = XOR_128(t145, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v148 = LOAD_128(p_y2 + VEC(2 * i) + VEC(34));
        const uint64x2_t t149 = XOR_128(v131, XOR_128(XOR_128(v139, LOAD_128(p_y2 + VEC(2 * i) + VEC(33))), v135));
        const uint64x2_t t150 = XOR_128(q129, t149), t151 = XOR_128(t144, t150);
        const uint64x2_t v152 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t153 = XOR_128(t151, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v154 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t155 = XOR_128(t150, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t156 = XOR_128(v131, v132), t157 = XOR_128(XOR_128(v131, v135), v137);
        const uint64x2_t v158 = LOAD_128(p0 + VEC(2 * i) + VEC(34));
        const uint64x2_t t159 = XOR_128(t143, XOR_128(t157, XOR_128(XOR_128(v140, v158), v142)));
        const uint64x2_t t160 = XOR_128(t150, t159), t161 = XOR_128(XOR_128(t157, t160), v146);
        const uint64x2_t t162 = XOR_128(v158, XOR_128(XOR_128(v140, v148), LOAD_128(p012 + VEC(2 * i) + VEC(34))));
        const uint64x2_t t163 = XOR_128(t150, t162), t164 = XOR_128(XOR_128(t160, t163), v152);
        const uint64x2_t t165 = XOR_128(t163, v154);
        STORE_128(r + VEC(2 * i) + VEC(32), t133);
        STORE_128(r + VEC(2 * i) + VEC(33), t156);
        STORE_128(r + limb + VEC(2 * i) + VEC(32), t147);
        STORE_128(r + limb + VEC(2 * i) + VEC(33), t161);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(32), t153);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(33), t164);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(32), t155);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(33), t165);
        q128 = t159;
        q129 = t163;
    }
    /* Vectors 62 to 63 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64x2_t v166 = LOAD_128(p0 + VEC(62)), v167 = LOAD_128(p0 + VEC(63));
    const uint64x2_t v168 = LOAD_128(r + limb + VEC(31));
    const uint64x2_t t169 = XOR_128(v166, LOAD_128(r + limb + VEC(30)));
    const uint64x2_t v170 = LOAD_128(p012 + VEC(63));
    const uint64x2_t t171 = XOR_128(v166, LOAD_128(p012 + VEC(62)));
    const uint64x2_t v172 = LOAD_128(p2 + VEC(63));
    const uint64x2_t t173 = XOR_128(t171, LOAD_128(p2 + VEC(62)));
    const uint64x2_t v174 = LOAD_128(p_y1 + VEC(63)), v175 = LOAD_128(p_y1 + VEC(64));
    const uint64x2_t t176 = XOR_128(v174, v167);
    const uint64x2_t v177 = LOAD_128(p2 + VEC(60));
    const uint64x2_t t178 = XOR_128(q128, XOR_128(t173, XOR_128(t176, LOAD_128(p2 + VEC(59)))));
    const uint64x2_t t179 = XOR_128(q129, t178), t180 = XOR_128(t173, t179);
    const uint64x2_t v181 = LOAD_128(r + 2 * limb + VEC(31));
    const uint64x2_t t182 = XOR_128(t180, LOAD_128(r + 2 * limb + VEC(30)));
    const uint64x2_t v183 = LOAD_128(p_y2 + VEC(64));
    const uint64x2_t t184 = XOR_128(q129, XOR_128(v167, XOR_128(XOR_128(v174, LOAD_128(p_y2 + VEC(63))), v170)));
    const uint64x2_t t185 = XOR_128(t179, t184);
    const uint64x2_t v186 = LOAD_128(r + 3 * limb + VEC(31));
    const uint64x2_t t187 = XOR_128(t185, LOAD_128(r + 3 * limb + VEC(30)));
    const uint64x2_t v188 = LOAD_128(r + 4 * limb + VEC(31));
    const uint64x2_t t189 = XOR_128(t184, LOAD_128(r + 4 * limb + VEC(30)));
    const uint64x2_t v190 = LOAD_128(p0 + VEC(63));
    const uint64x2_t t191 = XOR_128(v190, v168);
    const uint64x2_t t192 = XOR_128(XOR_128(v190, LOAD_128(p012 + VEC(63))), v172);
    const uint64x2_t t193 = XOR_128(t184, XOR_128(t178, XOR_128(t192, XOR_128(v175, v177))));
    const uint64x2_t t194 = XOR_128(XOR_128(t192, t193), v181), t195 = XOR_128(t184, XOR_128(v175, v183));
    const uint64x2_t t196 = XOR_128(XOR_128(t193, t195), v186), t197 = XOR_128(t195, v188);
    STORE_128(r + VEC(62), t169);
    STORE_128(r + VEC(63), t191);
    STORE_128(r + limb + VEC(62), t182);
    STORE_128(r + limb + VEC(63), t194);
    STORE_128(r + 2 * limb + VEC(62), t187);
    STORE_128(r + 2 * limb + VEC(63), t196);
    STORE_128(r + 3 * limb + VEC(62), t189);
    STORE_128(r + 3 * limb + VEC(63), t197);
}

/* Take 2 rows of 192 words out of their lanes. */
KERNEL void hqc1_neon_from_lanes_192(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(96), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 96; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 554 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 94)
 *   c1 = u0 + u2 + (low(c2) << 94)
 *   c2 = u2 + u1 + (low(c3) << 94)
 *   c3 = u1 + (low(c4) << 94)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_neon_interpolate_t3p_277_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(47), /* from one limb to the next: 94 words */
        row = VEC(96), /* from one row to the next */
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
    /* Vectors 3 to 46 of c0, c1, c2, c3, c4, in 22 turns. Terms that a later turn needs are carried. */
    uint64x2_t q35 = t30;
    uint64x2_t q36 = t33;
    for (size_t i = 0; i < 22; i++) {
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
    /* Vectors 47 to 88 of c0, c1, c2, c3, c4, in 21 turns. Terms that a later turn needs are carried. */
    uint64x2_t q64 = q35;
    uint64x2_t q65 = q36;
    for (size_t i = 0; i < 21; i++) {
        const uint64x2_t v66 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(47));
        const uint64x2_t v67 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t v68 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t69 = XOR_128(v66, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v70 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(47));
        const uint64x2_t v71 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t t72 = XOR_128(v66, v70);
        const uint64x2_t v73 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(47));
        const uint64x2_t v74 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t t75 = XOR_128(t72, v73);
        const uint64x2_t v76 = LOAD_128(rows + VEC(2 * i) + VEC(48));
        const uint64x2_t v77 = LOAD_128(rows + VEC(2 * i) + VEC(49));
        const uint64x2_t t78 = XOR_128(v76, v67);
        const uint64x2_t v79 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(45));
        const uint64x2_t t80 = XOR_128(t75, XOR_128(t78, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(44))));
        const uint64x2_t t81 = XOR_128(t80, q64), t82 = XOR_128(t81, q65);
        const uint64x2_t t83 = XOR_128(t75, t82);
        const uint64x2_t v84 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t85 = XOR_128(t83, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v86 = LOAD_128(rows + row + VEC(2 * i) + VEC(49));
        const uint64x2_t t87 = XOR_128(v67, XOR_128(XOR_128(v76, LOAD_128(rows + row + VEC(2 * i) + VEC(48))), v71));
        const uint64x2_t t88 = XOR_128(q65, t87), t89 = XOR_128(t82, t88);
        const uint64x2_t v90 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t91 = XOR_128(t89, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v92 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t93 = XOR_128(t88, LOAD_128(r + 4 * limb + VEC(2 * i))), t94 = XOR_128(v67, v68);
        const uint64x2_t t95 = XOR_128(XOR_128(v67, v71), v74);
        const uint64x2_t v96 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(49));
        const uint64x2_t t97 = XOR_128(t81, XOR_128(t95, XOR_128(XOR_128(v77, v96), v79)));
        const uint64x2_t t98 = XOR_128(t88, t97), t99 = XOR_128(XOR_128(t95, t98), v84);
        const uint64x2_t t100 = XOR_128(XOR_128(v77, v86), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(49)));
        const uint64x2_t t101 = XOR_128(t88, XOR_128(v96, t100)), t102 = XOR_128(XOR_128(t98, t101), v90);
        const uint64x2_t t103 = XOR_128(t101, v92);
        STORE_128(r + VEC(2 * i) + VEC(47), t69);
        STORE_128(r + VEC(2 * i) + VEC(48), t94);
        STORE_128(r + limb + VEC(2 * i) + VEC(47), t85);
        STORE_128(r + limb + VEC(2 * i) + VEC(48), t99);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(47), t91);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(48), t102);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(47), t93);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(48), t103);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(47), v73);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(48), v74);
        q64 = t97;
        q65 = t101;
    }
    /* Vectors 89 to 92 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q104 = q64;
    uint64x2_t q105 = q65;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v106 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(89));
        const uint64x2_t v107 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(90));
        const uint64x2_t v108 = LOAD_128(r + limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t109 = XOR_128(v106, LOAD_128(r + limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t v110 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(89));
        const uint64x2_t v111 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(90));
        const uint64x2_t t112 = XOR_128(v106, v110);
        const uint64x2_t v113 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(90));
        const uint64x2_t t114 = XOR_128(t112, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(89)));
        const uint64x2_t v115 = LOAD_128(rows + VEC(2 * i) + VEC(90));
        const uint64x2_t v116 = LOAD_128(rows + VEC(2 * i) + VEC(91));
        const uint64x2_t t117 = XOR_128(v115, v107);
        const uint64x2_t v118 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(87));
        const uint64x2_t t119 = XOR_128(t114, XOR_128(t117, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(86))));
        const uint64x2_t t120 = XOR_128(t119, q104), t121 = XOR_128(t120, q105);
        const uint64x2_t t122 = XOR_128(t114, t121);
        const uint64x2_t v123 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t124 = XOR_128(t122, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t v125 = LOAD_128(rows + row + VEC(2 * i) + VEC(91));
        const uint64x2_t t126 = XOR_128(XOR_128(v115, LOAD_128(rows + row + VEC(2 * i) + VEC(90))), v111);
        const uint64x2_t t127 = XOR_128(q105, XOR_128(v107, t126)), t128 = XOR_128(t121, t127);
        const uint64x2_t v129 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t130 = XOR_128(t128, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t v131 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t132 = XOR_128(t127, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t t133 = XOR_128(v107, v108), t134 = XOR_128(XOR_128(v107, v111), v113);
        const uint64x2_t v135 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(91));
        const uint64x2_t t136 = XOR_128(t120, XOR_128(t134, XOR_128(XOR_128(v116, v135), v118)));
        const uint64x2_t t137 = XOR_128(t127, t136), t138 = XOR_128(XOR_128(t134, t137), v123);
        const uint64x2_t t139 = XOR_128(XOR_128(v116, v125), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(91)));
        const uint64x2_t t140 = XOR_128(t127, XOR_128(v135, t139)), t141 = XOR_128(XOR_128(t137, t140), v129);
        const uint64x2_t t142 = XOR_128(t140, v131);
        STORE_128(r + VEC(2 * i) + VEC(89), t109);
        STORE_128(r + VEC(2 * i) + VEC(90), t133);
        STORE_128(r + limb + VEC(2 * i) + VEC(89), t124);
        STORE_128(r + limb + VEC(2 * i) + VEC(90), t138);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(89), t130);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(90), t141);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(89), t132);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(90), t142);
        q104 = t136;
        q105 = t140;
    }
    /* Vector 93 of c0, c1, c2, c3. */
    const uint64x2_t v143 = LOAD_128(rows + 2 * row + VEC(93)), v144 = LOAD_128(rows + 2 * row + VEC(94));
    const uint64x2_t t145 = XOR_128(v143, LOAD_128(r + limb + VEC(46)));
    const uint64x2_t v146 = LOAD_128(rows + 3 * row + VEC(94));
    const uint64x2_t t147 = XOR_128(v143, LOAD_128(rows + 3 * row + VEC(93)));
    const uint64x2_t t148 = XOR_128(t147, LOAD_128(rows + 4 * row + VEC(93)));
    const uint64x2_t v149 = LOAD_128(rows + VEC(94));
    const uint64x2_t t150 = XOR_128(t148, XOR_128(XOR_128(v149, v144), LOAD_128(rows + 4 * row + VEC(90))));
    const uint64x2_t t151 = XOR_128(q105, XOR_128(q104, t150));
    const uint64x2_t t152 = XOR_128(XOR_128(t148, t151), LOAD_128(r + 2 * limb + VEC(46)));
    const uint64x2_t t153 = XOR_128(v144, XOR_128(XOR_128(v149, LOAD_128(rows + row + VEC(94))), v146));
    const uint64x2_t t154 = XOR_128(q105, t153);
    const uint64x2_t t155 = XOR_128(XOR_128(t151, t154), LOAD_128(r + 3 * limb + VEC(46)));
    const uint64x2_t t156 = XOR_128(t154, LOAD_128(r + 4 * limb + VEC(46)));
    STORE_128(r + VEC(93), t145);
    STORE_128(r + limb + VEC(93), t152);
    STORE_128(r + 2 * limb + VEC(93), t155);
    STORE_128(r + 3 * limb + VEC(93), t156);
}

/* out = the low 17669 bits of p xor (p >> 17669). */
KERNEL void hqc1_neon_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(138); /* p from word 276 on, where x^17669 is bit 5 */
    /* The first 138 vectors of out, two in each turn. */
    for (size_t i = 0; i < 69; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 5);
        const uint64x2_t t6 = SHIFT_LEFT_128(v3, 59), t7 = XOR_128(t6, XOR_128(v0, t5));
        const uint64x2_t t8 = SHIFT_RIGHT_128(v2, 5);
        const uint64x2_t t9 = SHIFT_LEFT_128(v4, 59), t10 = XOR_128(t9, XOR_128(v1, t8));
        STORE_128(out + VEC(2 * i), t7);
        STORE_128(out + VEC(2 * i) + VEC(1), t10);
    }
    /* The last 1 word, with no bit from x^17669 on. */
    const uint64x2_t v11 = LOAD_MASKED_128(p + VEC(138), 2);
    const uint64x2_t v12 = LOAD_MASKED_128(upper + VEC(138) + 1, 2);
    const uint64x2_t t13 = SHIFT_RIGHT_128(LOAD_MASKED_128(upper + VEC(138), 2), 5);
    const uint64x2_t t14 = SHIFT_LEFT_128(v12, 59);
    STORE_MASKED_128(out + VEC(138), AND_128(XOR_128(t14, XOR_128(v11, t13)), LOAD_128(hqc1_neon_last_bits)), 2);
}

/* out = a * b. */
KERNEL void hqc1_neon_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 2 rows */
        row1 = VEC(48), /* from one row to the next */
    };
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(876); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_96(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(1116); /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_evaluate_t3p_277_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_96(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_clear_14(batches + 8 * row1 + VEC(89));
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    hqc1_neon_mul_words_89(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(776); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_mul_lanes_96(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc1_neon_from_lanes_192(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(480); /* the plain product: 554 words */
    hqc1_neon_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_neon_fold(out, product);
}

/* Copy 29 words. */
KERNEL void hqc1_neon_copy_29(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 14 of to; only a part is left of to; zeros stand beyond the ends of x. */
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
    STORE_MASKED_128(to + VEC(14), LOAD_MASKED_128(x + VEC(14), 2), 2);
}

/* Evaluate b, of 89 words, for lanes(T3P rest). */
KERNEL void hqc1_neon_prepare_words_89(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 2 rows */
        row1 = VEC(16), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_evaluate_t3p_89(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_31(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(64); /* row 4, prepared */
    hqc1_neon_copy_29(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b once. */
KERNEL void hqc1_neon_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 2 rows */
        row1 = VEC(48), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_evaluate_t3p_277_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_96(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(192); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(240); /* scratch for a callee */
    hqc1_neon_prepare_words_89(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* r = a * the prepared operand, of 89 words, by lanes(T3P rest). r is 178 words long. */
KERNEL void hqc1_neon_mul_prepared_words_89(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 2 rows */
        row1 = VEC(16), /* from one row to the next */
    };
    /* Split into 5 rows of 31 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(160); /* a after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_evaluate_t3p_89(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_31(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_clear_4(batches + 8 * row1 + VEC(29));
    const uint64_t *const prepared_row4 = prepared + VEC(64); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(240); /* scratch for a callee */
    hqc1_neon_mul_words_29(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(160); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(224); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_mul_lanes_31(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest_2);
        hqc1_neon_from_lanes_62(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_neon_interpolate_t3p_89(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc1_neon_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 2 rows */
        row1 = VEC(48), /* from one row to the next */
    };
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(796); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_to_lanes_96(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_clear_14(batches + 8 * row1 + VEC(89));
    const uint64_t *const prepared_row4 = prepared + VEC(192); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    hqc1_neon_mul_prepared_words_89(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(776); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_mul_lanes_96(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc1_neon_from_lanes_192(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(480); /* the plain product: 554 words */
    hqc1_neon_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_neon_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_neon_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_neon_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_neon_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_neon_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_neon_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2712 + 7 + 32];
    hqc1_neon_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_neon_wipe_stack(void) {
    volatile uint64x2_t space[(HQC1_NEON_STACK_BOUND(26048, 246464) - 384) / sizeof(uint64x2_t)];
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
#undef AND_128
#undef SHIFT_LEFT_128
#undef SHIFT_RIGHT_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef KERNEL

void hqc1_neon_mul(
    uint64_t out[HQC1_NEON_OUT_WORDS], const uint64_t a[HQC1_NEON_WORDS], const uint64_t b[HQC1_NEON_WORDS]) {
    hqc1_neon_touch_stack(HQC1_NEON_STACK_BOUND(26048, 246464) - 384);
    hqc1_neon_mul_on_stack(out, a, b);
    hqc1_neon_wipe_stack();
}

void hqc1_neon_mul_scratch(
    uint64_t out[HQC1_NEON_OUT_WORDS], const uint64_t a[HQC1_NEON_WORDS], const uint64_t b[HQC1_NEON_WORDS], void *scratch) {
    hqc1_neon_touch_stack(HQC1_NEON_STACK_BOUND(0, 223936));
    hqc1_neon_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_neon_prepare(void *prepared, const uint64_t b[HQC1_NEON_WORDS], void *scratch) {
    hqc1_neon_touch_stack(HQC1_NEON_STACK_BOUND(0, 223936));
    hqc1_neon_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_neon_mul_prepared(
    uint64_t out[HQC1_NEON_OUT_WORDS], const uint64_t a[HQC1_NEON_WORDS], const void *prepared, void *scratch) {
    hqc1_neon_touch_stack(HQC1_NEON_STACK_BOUND(0, 223936));
    hqc1_neon_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_neon_scratch_bytes(void) {
    return HQC1_NEON_SCRATCH_BYTES;
}
