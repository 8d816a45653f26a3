/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa neon-sha3 --lang c --prefix hqc1_neon_sha3
 *   --plan 'unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3P rest), 29: M5@128, 6: K3@128, 5 2: S,
 *   96L: T3P, 34L 32L 31L 17L 16L 8L 4L 2L: K2, 15L 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3P rest), 29: M5@128, 6: K3@128, 5 2: S, 96L:
 *           T3P, 34L 32L 31L 17L 16L 8L 4L 2L: K2, 15L 9L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_neon_sha3.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_NEON_SHA3_GF2FORGE_ID) || \
    HQC1_NEON_SHA3_BITS != 17669 || \
    HQC1_NEON_SHA3_WORDS != 277 || \
    HQC1_NEON_SHA3_OUT_WORDS != 277 || \
    HQC1_NEON_SHA3_CONSTANT_TIME != 1 || \
    HQC1_NEON_SHA3_SCRATCH_BYTES != 21696 || \
    HQC1_NEON_SHA3_PREPARED_BYTES != 4352 || \
    HQC1_NEON_SHA3_GF2FORGE_ID != 82252518
#error "hqc1_neon_sha3.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_neon_sha3_last_bits[2] = {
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
KERNEL void hqc1_neon_sha3_evaluate_t3p_277_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(47), /* from one limb to the next: 94 words */
        row = VEC(48), /* from one row to the next */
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
    /* Vectors 2 to 41 of row0, row1, row2, row3, row4, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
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
    /* Vectors 42 to 45 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const uint64x2_t v37 = LOAD_128(x + VEC(42)), v38 = LOAD_128(x + VEC(43));
    const uint64x2_t v39 = LOAD_128(x + limb + VEC(41)), v40 = LOAD_128(x + limb + VEC(42));
    const uint64x2_t v41 = LOAD_128(x + 2 * limb + VEC(40)), v42 = LOAD_128(x + 2 * limb + VEC(41));
    const uint64x2_t t43 = XOR3_128(v39, v41, v37);
    const uint64x2_t v44 = LOAD_128(x + 2 * limb + VEC(42)), v45 = LOAD_128(x + 2 * limb + VEC(43));
    const uint64x2_t t46 = XOR3_128(v37, v40, v44), t47 = XOR3_128(v39, v41, t46);
    const uint64x2_t v48 = LOAD_128(x + limb + VEC(42)), v49 = LOAD_128(x + limb + VEC(43));
    const uint64x2_t t50 = XOR3_128(v48, v42, v38), t51 = XOR3_128(v38, v49, v45);
    const uint64x2_t t52 = XOR3_128(v48, v42, t51);
    STORE_128(rows + VEC(42), t43);
    STORE_128(rows + VEC(43), t50);
    STORE_128(rows + row + VEC(42), t47);
    STORE_128(rows + row + VEC(43), t52);
    STORE_128(rows + 2 * row + VEC(42), v37);
    STORE_128(rows + 2 * row + VEC(43), v38);
    STORE_128(rows + 3 * row + VEC(42), t46);
    STORE_128(rows + 3 * row + VEC(43), t51);
    STORE_128(rows + 4 * row + VEC(42), v44);
    STORE_128(rows + 4 * row + VEC(43), v45);
    const uint64x2_t v53 = LOAD_128(x + VEC(44)), v54 = LOAD_128(x + VEC(45));
    const uint64x2_t v55 = LOAD_128(x + limb + VEC(43)), v56 = LOAD_128(x + limb + VEC(44));
    const uint64x2_t v57 = LOAD_128(x + 2 * limb + VEC(42)), v58 = LOAD_128(x + 2 * limb + VEC(43));
    const uint64x2_t t59 = XOR3_128(v55, v57, v53);
    const uint64x2_t v60 = LOAD_MASKED_128(x + 2 * limb + VEC(44), 2);
    const uint64x2_t t61 = XOR3_128(v53, v56, v60), t62 = XOR3_128(v55, v57, t61);
    const uint64x2_t v63 = LOAD_128(x + limb + VEC(44)), v64 = LOAD_128(x + limb + VEC(45));
    const uint64x2_t t65 = XOR3_128(v63, v58, v54);
    const uint64x2_t t66 = XOR_128(v54, v64);
    const uint64x2_t t67 = XOR3_128(v63, v58, t66);
    STORE_128(rows + VEC(44), t59);
    STORE_128(rows + VEC(45), t65);
    STORE_128(rows + row + VEC(44), t62);
    STORE_128(rows + row + VEC(45), t67);
    STORE_128(rows + 2 * row + VEC(44), v53);
    STORE_128(rows + 2 * row + VEC(45), v54);
    STORE_128(rows + 3 * row + VEC(44), t61);
    STORE_128(rows + 3 * row + VEC(45), t66);
    const uint64x2_t t68 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(44), v60);
    STORE_128(rows + 4 * row + VEC(45), t68);
    /* Vectors 46 to 47 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v69 = LOAD_128(x + VEC(46)), v70 = LOAD_128(x + limb + VEC(45));
    const uint64x2_t v71 = LOAD_128(x + limb + VEC(46));
    const uint64x2_t v72 = LOAD_MASKED_128(x + 2 * limb + VEC(44), 2);
    const uint64x2_t t73 = XOR3_128(v70, v72, v69);
    const uint64x2_t t74 = XOR_128(v69, v71);
    const uint64x2_t t75 = XOR3_128(v70, v72, t74);
    const uint64x2_t t76 = ZERO_128();
    const uint64x2_t v77 = LOAD_128(x + limb + VEC(46));
    STORE_128(rows + VEC(46), t73);
    STORE_128(rows + VEC(47), v77);
    STORE_128(rows + row + VEC(46), t75);
    STORE_128(rows + row + VEC(47), v77);
    const uint64x2_t t78 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(46), v69);
    STORE_128(rows + 2 * row + VEC(47), t78);
    STORE_128(rows + 3 * row + VEC(46), t74);
    STORE_128(rows + 3 * row + VEC(47), t78);
    STORE_128(rows + 4 * row + VEC(46), t76);
    STORE_128(rows + 4 * row + VEC(47), t78);
}

/* Put each of 2 rows of 96 words in a lane. */
KERNEL void hqc1_neon_sha3_to_lanes_96(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_neon_sha3_clear_14(uint64_t *rows) {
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
KERNEL void hqc1_neon_sha3_evaluate_t3p_89(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(15), /* from one limb to the next: 30 words */
        row = VEC(16), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + limb);
    const uint64x2_t t2 = STRADDLE_128(ZERO_128(), v1);
    const uint64x2_t t3 = XOR_128(v0, t2);
    const uint64x2_t v4 = LOAD_128(x + 2 * limb);
    const uint64x2_t t5 = XOR3_128(v0, v1, v4);
    const uint64x2_t t6 = XOR_128(t2, t5);
    STORE_128(rows, t3);
    STORE_128(rows + row, t6);
    STORE_128(rows + 2 * row, v0);
    STORE_128(rows + 3 * row, t5);
    STORE_128(rows + 4 * row, v4);
    /* Vectors 1 to 12 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v7 = LOAD_128(x + VEC(4 * i) + VEC(1)), v8 = LOAD_128(x + VEC(4 * i) + VEC(2));
        const uint64x2_t v9 = LOAD_128(x + limb + VEC(4 * i) + 1);
        const uint64x2_t v10 = LOAD_128(x + limb + VEC(4 * i) + VEC(1) + 1);
        const uint64x2_t v11 = LOAD_128(x + 2 * limb + VEC(4 * i));
        const uint64x2_t v12 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t13 = XOR3_128(v9, v11, v7);
        const uint64x2_t v14 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t t15 = XOR3_128(v7, LOAD_128(x + limb + VEC(4 * i) + VEC(1)), v12);
        const uint64x2_t t16 = XOR3_128(v9, v11, t15), t17 = XOR3_128(v12, v10, v8);
        const uint64x2_t v18 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v19 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t20 = XOR3_128(v8, v14, v18), t21 = XOR3_128(v12, v10, t20);
        STORE_128(rows + VEC(4 * i) + VEC(1), t13);
        STORE_128(rows + VEC(4 * i) + VEC(2), t17);
        STORE_128(rows + row + VEC(4 * i) + VEC(1), t16);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), t21);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(1), v7);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), v8);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(1), t15);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), t20);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(1), v12);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), v18);
        const uint64x2_t v22 = LOAD_128(x + VEC(4 * i) + VEC(3)), v23 = LOAD_128(x + VEC(4 * i) + VEC(4));
        const uint64x2_t v24 = LOAD_128(x + limb + VEC(4 * i) + VEC(2) + 1);
        const uint64x2_t v25 = LOAD_128(x + limb + VEC(4 * i) + VEC(3) + 1);
        const uint64x2_t t26 = XOR3_128(v18, v24, v22);
        const uint64x2_t v27 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t28 = XOR3_128(v22, LOAD_128(x + limb + VEC(4 * i) + VEC(3)), v19);
        const uint64x2_t t29 = XOR3_128(v18, v24, t28), t30 = XOR3_128(v19, v25, v23);
        const uint64x2_t v31 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t32 = XOR3_128(v23, v27, v31), t33 = XOR3_128(v19, v25, t32);
        STORE_128(rows + VEC(4 * i) + VEC(3), t26);
        STORE_128(rows + VEC(4 * i) + VEC(4), t30);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), t29);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), t33);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), v22);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), v23);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), t28);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), t32);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), v19);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), v31);
    }
    /* Vectors 13 to 15 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v34 = LOAD_128(x + VEC(13)), v35 = LOAD_128(x + VEC(14));
    const uint64x2_t v36 = LOAD_128(x + limb + VEC(12) + 1), v37 = LOAD_128(x + limb + VEC(13) + 1);
    const uint64x2_t v38 = LOAD_128(x + 2 * limb + VEC(12)), v39 = LOAD_128(x + 2 * limb + VEC(13));
    const uint64x2_t t40 = XOR3_128(v36, v38, v34);
    const uint64x2_t v41 = LOAD_128(x + limb + VEC(14));
    const uint64x2_t t42 = XOR3_128(v34, LOAD_128(x + limb + VEC(13)), v39);
    const uint64x2_t t43 = XOR3_128(v36, v38, t42);
    const uint64x2_t v44 = LOAD_128(x + 2 * limb + VEC(13));
    const uint64x2_t t45 = XOR3_128(v37, v44, v35);
    const uint64x2_t v46 = LOAD_MASKED_128(x + 2 * limb + VEC(14), 2);
    const uint64x2_t t47 = XOR3_128(v35, v41, v46), t48 = XOR3_128(v37, v44, t47);
    STORE_128(rows + VEC(13), t40);
    STORE_128(rows + VEC(14), t45);
    STORE_128(rows + row + VEC(13), t43);
    STORE_128(rows + row + VEC(14), t48);
    STORE_128(rows + 2 * row + VEC(13), v34);
    STORE_128(rows + 2 * row + VEC(14), v35);
    STORE_128(rows + 3 * row + VEC(13), t42);
    STORE_128(rows + 3 * row + VEC(14), t47);
    STORE_128(rows + 4 * row + VEC(13), v39);
    STORE_128(rows + 4 * row + VEC(14), v46);
    const uint64x2_t t49 = XOR_128(LOAD_MASKED_128(x + limb + VEC(14) + 1, 2), LOAD_MASKED_128(x + 2 * limb + VEC(14), 2));
    STORE_128(rows + VEC(15), t49);
    STORE_128(rows + row + VEC(15), t49);
    const uint64x2_t t50 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(15), t50);
    STORE_128(rows + 3 * row + VEC(15), t50);
    STORE_128(rows + 4 * row + VEC(15), t50);
}

/* Put each of 2 rows of 31 words in a lane. */
KERNEL void hqc1_neon_sha3_to_lanes_31(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_neon_sha3_clear_4(uint64_t *rows) {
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
KERNEL void hqc1_neon_sha3_mul_words_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 5 words, by S, in registers. r is 10 words long. */
KERNEL void hqc1_neon_sha3_mul_words_5(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t m13 = CLMUL_128(v0, v2, 0x11), m14 = CLMUL_128(v1, v2, 0x10);
    const uint64x2_t m15 = CLMUL_128(v1, v2, 0x11), m16 = CLMUL_128(v8, v2, 0x10);
    /* The product: all of its first operand times word 2 of its second. */
    const uint64x2_t t17 = XOR3_128(m6, m13, CLMUL_128(v0, v3, 0x00));
    const uint64x2_t t18 = XOR3_128(m7, m14, CLMUL_128(v0, v3, 0x01));
    const uint64x2_t t19 = XOR3_128(m9, m15, CLMUL_128(v1, v3, 0x00));
    const uint64x2_t m20 = CLMUL_128(v1, v3, 0x01), m21 = CLMUL_128(v8, v3, 0x00);
    /* The product: all of its first operand times word 3 of its second. */
    const uint64x2_t t22 = XOR_128(t18, CLMUL_128(v0, v3, 0x10));
    const uint64x2_t t23 = XOR_128(t17, STRADDLE_128(t10, t22));
    STORE_128(r, t12);
    STORE_128(r + VEC(1), t23);
    const uint64x2_t m24 = CLMUL_128(v0, v3, 0x11);
    const uint64x2_t t25 = XOR3_128(m16, m20, CLMUL_128(v1, v3, 0x10));
    const uint64x2_t m26 = CLMUL_128(v1, v3, 0x11), m27 = CLMUL_128(v8, v3, 0x10);
    /* The product: all of its first operand times word 4 of its second. */
    const uint64x2_t v28 = LOAD_MASKED_128(b + VEC(2), 2);
    const uint64x2_t t29 = XOR3_128(t19, m24, CLMUL_128(v0, v28, 0x00));
    const uint64x2_t t30 = XOR_128(t25, CLMUL_128(v0, v28, 0x01));
    const uint64x2_t t31 = XOR_128(t29, STRADDLE_128(t22, t30));
    const uint64x2_t t32 = XOR3_128(m21, m26, CLMUL_128(v1, v28, 0x00));
    const uint64x2_t t33 = XOR_128(m27, CLMUL_128(v1, v28, 0x01));
    const uint64x2_t t34 = XOR_128(t32, STRADDLE_128(t30, t33));
    STORE_128(r + VEC(2), t31);
    STORE_128(r + VEC(3), t34);
    const uint64x2_t t35 = STRADDLE_128(t33, t11);
    STORE_128(r + VEC(4), XOR_128(CLMUL_128(v8, v28, 0x00), t35));
}

/* r = a * b, of 29 words, by M5@128. r is 58 words long. */
KERNEL void hqc1_neon_sha3_mul_words_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_neon_sha3_mul_words_6(p01, a01, b01);
    uint64_t *const p34 = scratch + VEC(8); /* a34 * b34: 12 words */
    hqc1_neon_sha3_mul_words_6(p34, a34, b34);
    uint64_t *const p04 = scratch + VEC(16); /* a04 * b04: 12 words */
    hqc1_neon_sha3_mul_words_6(p04, a04, b04);
    uint64_t *const p0124 = scratch + VEC(24); /* a0124 * b0124: 12 words */
    hqc1_neon_sha3_mul_words_6(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + VEC(32); /* a124 * b124: 12 words */
    hqc1_neon_sha3_mul_words_6(p124, a124, b124);
    uint64_t *const p0234 = scratch + VEC(40); /* a0234 * b0234: 12 words */
    hqc1_neon_sha3_mul_words_6(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + VEC(48); /* a023 * b023: 12 words */
    hqc1_neon_sha3_mul_words_6(p023, a023, b023);
    uint64_t *const p0134 = scratch + VEC(56); /* a0134 * b0134: 12 words */
    hqc1_neon_sha3_mul_words_6(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + VEC(64); /* a01234 * b01234: 12 words */
    hqc1_neon_sha3_mul_words_6(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 12 words */
    hqc1_neon_sha3_mul_words_6(p0, a, b);
    uint64_t *const p1 = r + VEC(6); /* a1 * b1: 12 words */
    hqc1_neon_sha3_mul_words_6(p1, a + limb, b + limb);
    uint64_t *const p3 = r + VEC(18); /* a3 * b3: 12 words */
    hqc1_neon_sha3_mul_words_6(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(24); /* a4 * b4: 10 words */
    hqc1_neon_sha3_mul_words_5(p4, a + 4 * limb, b + 4 * limb);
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
    const uint64x2_t v95 = LOAD_128(p0124 + VEC(1));
    const uint64x2_t t96 = XOR3_128(t85, v93, LOAD_128(p0124));
    const uint64x2_t v97 = LOAD_128(p4), v98 = LOAD_128(p4 + VEC(1));
    const uint64x2_t v99 = LOAD_128(p124);
    const uint64x2_t t100 = XOR_128(t92, XOR3_128(t96, v97, v99));
    const uint64x2_t v101 = LOAD_128(p04 + limb);
    const uint64x2_t t102 = XOR3_128(t90, v101, LOAD_128(p0124 + limb));
    /* On to u11. */
    const uint64x2_t v103 = LOAD_128(p4 + limb), v104 = LOAD_128(p124 + limb);
    const uint64x2_t t105 = XOR3_128(t102, v103, v104);
    const uint64x2_t t106 = XOR_128(v97, LOAD_128(p34));
    const uint64x2_t t107 = XOR3_128(v93, t106, LOAD_128(p0234));
    const uint64x2_t v108 = LOAD_128(p0134), v109 = LOAD_128(p01234);
    const uint64x2_t t110 = XOR_128(v108, v109);
    const uint64x2_t t111 = XOR3_128(t107, t110, t105);
    const uint64x2_t t112 = XOR_128(v103, LOAD_128(p34 + limb));
    const uint64x2_t t113 = XOR3_128(v101, t112, LOAD_128(p0234 + limb));
    const uint64x2_t v114 = LOAD_128(p0134 + limb), v115 = LOAD_128(p01234 + limb);
    const uint64x2_t t116 = XOR_128(v114, v115);
    /* On to the results. */
    const uint64x2_t t117 = XOR_128(t106, LOAD_128(p3));
    const uint64x2_t t118 = XOR3_128(t87, t117, v99);
    const uint64x2_t v119 = LOAD_128(p023), v120 = LOAD_128(p023 + VEC(1));
    const uint64x2_t t121 = XOR3_128(t113, t116, XOR3_128(t118, v119, v109));
    const uint64x2_t t122 = XOR_128(t112, LOAD_128(p3 + limb));
    const uint64x2_t t123 = XOR3_128(t92, t122, v104);
    const uint64x2_t v124 = LOAD_128(p023 + limb), v125 = LOAD_128(p023 + limb + VEC(1));
    const uint64x2_t t126 = XOR3_128(t96, t110, XOR3_128(t123, v124, v115));
    const uint64x2_t t127 = XOR3_128(t102, t116, XOR3_128(v82, t107, v119));
    const uint64x2_t t128 = XOR_128(t117, XOR3_128(v80, t113, v124));
    STORE_128(r + 8 * limb, XOR_128(v97, t122));
    /* Vector 1 of r1, r2, r3, r4, r5, r6, r7, r8. */
    const uint64x2_t t129 = XOR_128(v83, v84), t130 = XOR_128(t129, v86);
    const uint64x2_t t131 = XOR_128(v81, t130), t132 = XOR_128(v81, v89);
    const uint64x2_t t133 = XOR_128(t132, v91);
    const uint64x2_t t134 = XOR3_128(t129, v94, v95);
    const uint64x2_t v135 = LOAD_128(p124 + VEC(1));
    const uint64x2_t t136 = XOR_128(t133, XOR3_128(t134, v98, v135));
    const uint64x2_t v137 = LOAD_128(p04 + limb + VEC(1));
    const uint64x2_t t138 = XOR3_128(t132, v137, LOAD_128(p0124 + limb + VEC(1)));
    /* On to u11. */
    const uint64x2_t v139 = LOAD_128(p4 + limb + VEC(1)), v140 = LOAD_128(p124 + limb + VEC(1));
    const uint64x2_t t141 = XOR3_128(t138, v139, v140);
    const uint64x2_t t142 = XOR_128(v98, LOAD_128(p34 + VEC(1)));
    const uint64x2_t t143 = XOR3_128(v94, t142, LOAD_128(p0234 + VEC(1)));
    const uint64x2_t v144 = LOAD_128(p0134 + VEC(1)), v145 = LOAD_128(p01234 + VEC(1));
    const uint64x2_t t146 = XOR_128(v144, v145);
    const uint64x2_t t147 = XOR3_128(t143, t146, t141);
    const uint64x2_t t148 = XOR_128(v139, LOAD_128(p34 + limb + VEC(1)));
    const uint64x2_t t149 = XOR3_128(v137, t148, LOAD_128(p0234 + limb + VEC(1)));
    const uint64x2_t v150 = LOAD_128(p0134 + limb + VEC(1)), v151 = LOAD_128(p01234 + limb + VEC(1));
    const uint64x2_t t152 = XOR_128(v150, v151);
    /* On to the results. */
    const uint64x2_t t153 = XOR_128(t142, LOAD_128(p3 + VEC(1)));
    const uint64x2_t t154 = XOR3_128(t149, t152, XOR3_128(XOR3_128(t130, t153, v135), v120, v145));
    const uint64x2_t t155 = XOR_128(t148, LOAD_128(p3 + limb + VEC(1)));
    const uint64x2_t t156 = XOR3_128(t134, t146, XOR3_128(XOR3_128(t133, t155, v140), v125, v151));
    const uint64x2_t t157 = XOR3_128(t138, t152, XOR3_128(v83, t143, v120));
    const uint64x2_t t158 = XOR_128(t153, XOR3_128(v81, t149, v125)), t159 = XOR_128(v98, t155);
    STORE_128(r + limb, t88);
    STORE_128(r + limb + VEC(1), t131);
    STORE_128(r + 2 * limb, t100);
    STORE_128(r + 2 * limb + VEC(1), t136);
    STORE_128(r + 3 * limb, t111);
    STORE_128(r + 3 * limb + VEC(1), t147);
    STORE_128(r + 4 * limb, t121);
    STORE_128(r + 4 * limb + VEC(1), t154);
    STORE_128(r + 5 * limb, t126);
    STORE_128(r + 5 * limb + VEC(1), t156);
    STORE_128(r + 6 * limb, t127);
    STORE_128(r + 6 * limb + VEC(1), t157);
    STORE_128(r + 7 * limb, t128);
    STORE_128(r + 7 * limb + VEC(1), t158);
    STORE_128(r + 8 * limb + VEC(1), t159);
    /* Vector 2 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const uint64x2_t v160 = LOAD_128(p0 + limb + VEC(2)), v161 = LOAD_128(p0 + VEC(2));
    const uint64x2_t t162 = XOR_128(v161, LOAD_128(p01 + VEC(2)));
    const uint64x2_t t163 = XOR_128(t162, LOAD_128(p1 + VEC(2))), t164 = XOR_128(v160, t163);
    const uint64x2_t t165 = XOR_128(v160, LOAD_128(p01 + limb + VEC(2)));
    const uint64x2_t t166 = XOR_128(t165, LOAD_128(p1 + limb + VEC(2)));
    const uint64x2_t v167 = LOAD_128(p04 + VEC(2));
    const uint64x2_t t168 = XOR3_128(t162, v167, LOAD_128(p0124 + VEC(2)));
    const uint64x2_t v169 = LOAD_128(p4 + VEC(2)), v170 = LOAD_128(p124 + VEC(2));
    const uint64x2_t t171 = XOR_128(t166, XOR3_128(t168, v169, v170));
    const uint64x2_t v172 = LOAD_128(p04 + limb + VEC(2));
    const uint64x2_t t173 = XOR3_128(t165, v172, LOAD_128(p0124 + limb + VEC(2)));
    /* On to u12. */
    const uint64x2_t v174 = LOAD_128(p124 + limb + VEC(2));
    const uint64x2_t t175 = XOR_128(v169, LOAD_128(p34 + VEC(2)));
    const uint64x2_t t176 = XOR3_128(v167, t175, LOAD_128(p0234 + VEC(2)));
    const uint64x2_t v177 = LOAD_128(p0134 + VEC(2)), v178 = LOAD_128(p01234 + VEC(2));
    const uint64x2_t t179 = XOR_128(v177, v178);
    const uint64x2_t t180 = XOR3_128(t173, v174, XOR_128(t176, t179));
    const uint64x2_t v181 = LOAD_128(p34 + limb + VEC(2));
    const uint64x2_t t182 = XOR3_128(v172, v181, LOAD_128(p0234 + limb + VEC(2)));
    const uint64x2_t v183 = LOAD_128(p0134 + limb + VEC(2)), v184 = LOAD_128(p01234 + limb + VEC(2));
    const uint64x2_t t185 = XOR_128(v183, v184), t186 = XOR_128(t175, LOAD_128(p3 + VEC(2)));
    /* On to the results. */
    const uint64x2_t t187 = XOR3_128(t163, t186, v170);
    const uint64x2_t v188 = LOAD_128(p023 + VEC(2));
    const uint64x2_t t189 = XOR3_128(t182, t185, XOR3_128(t187, v188, v178));
    const uint64x2_t t190 = XOR_128(v181, LOAD_128(p3 + limb + VEC(2)));
    const uint64x2_t t191 = XOR3_128(t166, t190, v174);
    const uint64x2_t v192 = LOAD_128(p023 + limb + VEC(2));
    const uint64x2_t t193 = XOR3_128(t168, t179, XOR3_128(t191, v192, v184));
    const uint64x2_t t194 = XOR3_128(t173, t185, XOR3_128(v161, t176, v188));
    const uint64x2_t t195 = XOR_128(t186, XOR3_128(v160, t182, v192)), t196 = XOR_128(v169, t190);
    STORE_128(r + limb + VEC(2), t164);
    STORE_128(r + 2 * limb + VEC(2), t171);
    STORE_128(r + 3 * limb + VEC(2), t180);
    STORE_128(r + 4 * limb + VEC(2), t189);
    STORE_128(r + 5 * limb + VEC(2), t193);
    STORE_128(r + 6 * limb + VEC(2), t194);
    STORE_128(r + 7 * limb + VEC(2), t195);
    STORE_128(r + 8 * limb + VEC(2), t196);
}

/* r = a * b, of 16 words in each of 2 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_neon_sha3_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc1_neon_sha3_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc1_neon_sha3_mul_lanes_31(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_neon_sha3_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc1_neon_sha3_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 30 vectors */
    hqc1_neon_sha3_mul_lanes_15(p1, a + limb, b + limb);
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
KERNEL void hqc1_neon_sha3_from_lanes_62(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_neon_sha3_interpolate_t3p_89(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(15), /* from one limb to the next: 30 words */
        row = VEC(32), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const uint64x2_t v0 = LOAD_128(rows + 2 * row), v1 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + 3 * row), v3 = LOAD_128(rows + 3 * row + VEC(1));
    const uint64x2_t v4 = LOAD_128(rows + 4 * row);
    const uint64x2_t t5 = XOR3_128(v0, v2, v4);
    const uint64x2_t v6 = LOAD_128(rows), v7 = LOAD_128(rows + VEC(1));
    const uint64x2_t t8 = XOR_128(v0, v6), t9 = XOR_128(v7, v1);
    const uint64x2_t t10 = XOR_128(t5, STRADDLE_128(t8, t9));
    const uint64x2_t t11 = ZERO_128();
    const uint64x2_t t12 = XOR_128(t10, STRADDLE_128(t11, t10));
    const uint64x2_t v13 = LOAD_128(rows + row + VEC(1));
    const uint64x2_t t14 = XOR_128(v0, XOR3_128(v6, LOAD_128(rows + row), v2));
    const uint64x2_t t15 = XOR_128(v1, XOR3_128(v7, v13, v3));
    const uint64x2_t t16 = STRADDLE_128(t14, t15);
    const uint64x2_t t17 = XOR_128(t16, STRADDLE_128(STRADDLE_128(t11, t14), t16));
    const uint64x2_t t18 = STRADDLE_128(t11, t17);
    const uint64x2_t t19 = XOR3_128(t12, t18, t5), t20 = XOR3_128(t12, t18, t17);
    STORE_128(r, v0);
    STORE_128(r + limb, t19);
    STORE_128(r + 2 * limb, t20);
    STORE_128(r + 3 * limb, t17);
    STORE_128(r + 4 * limb, v4);
    /* Vectors 1 to 14 of c0, c1, c2, c3, c4, in 7 turns. Terms that a later turn needs are carried. */
    uint64x2_t q21 = t9;
    uint64x2_t q22 = t10;
    uint64x2_t q23 = t12;
    uint64x2_t q24 = t17;
    uint64x2_t q25 = t15;
    uint64x2_t q26 = t14;
    for (size_t i = 0; i < 7; i++) {
        const uint64x2_t v27 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v28 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t v29 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v30 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t v31 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v32 = LOAD_128(rows + 4 * row + VEC(2 * i));
        const uint64x2_t t33 = XOR3_128(v27, v29, v31);
        const uint64x2_t v34 = LOAD_128(rows + VEC(2 * i) + VEC(2));
        const uint64x2_t v35 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t t36 = XOR3_128(v34, v28, v32);
        const uint64x2_t t37 = XOR_128(t33, STRADDLE_128(q21, t36));
        const uint64x2_t t38 = XOR3_128(t37, STRADDLE_128(q22, t37), q23);
        const uint64x2_t v39 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t t40 = XOR_128(v28, XOR3_128(v34, LOAD_128(rows + row + VEC(2 * i) + VEC(2)), v30));
        const uint64x2_t t41 = STRADDLE_128(q25, t40);
        const uint64x2_t t42 = XOR3_128(t41, STRADDLE_128(STRADDLE_128(q26, q25), t41), q24);
        const uint64x2_t t43 = STRADDLE_128(q24, t42);
        const uint64x2_t t44 = XOR3_128(t38, t43, t33), t45 = XOR3_128(t38, t43, t42);
        const uint64x2_t v46 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(2));
        const uint64x2_t t47 = XOR3_128(v28, v30, v46);
        const uint64x2_t v48 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t49 = XOR3_128(v35, v48, v31);
        const uint64x2_t t50 = XOR_128(t47, STRADDLE_128(t36, t49));
        const uint64x2_t t51 = XOR3_128(t50, STRADDLE_128(t37, t50), t38);
        const uint64x2_t t52 = XOR_128(v48, XOR3_128(v35, v39, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(3))));
        const uint64x2_t t53 = STRADDLE_128(t40, t52);
        const uint64x2_t t54 = XOR3_128(t53, STRADDLE_128(t41, t53), t42);
        const uint64x2_t t55 = STRADDLE_128(t42, t54);
        const uint64x2_t t56 = XOR3_128(t51, t55, t47), t57 = XOR3_128(t51, t55, t54);
        STORE_128(r + VEC(2 * i) + VEC(1), v27);
        STORE_128(r + VEC(2 * i) + VEC(2), v28);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t44);
        STORE_128(r + limb + VEC(2 * i) + VEC(2), t56);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t45);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(2), t57);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t42);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(2), t54);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), v31);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(2), v46);
        q21 = t49;
        q22 = t50;
        q23 = t51;
        q24 = t54;
        q25 = t52;
        q26 = t40;
    }
    /* Vectors 15 to 28 of c0, c1, c2, c3, c4, in 7 turns. Terms that a later turn needs are carried. */
    uint64x2_t q58 = q21;
    uint64x2_t q59 = q22;
    uint64x2_t q60 = q23;
    uint64x2_t q61 = q24;
    uint64x2_t q62 = q25;
    uint64x2_t q63 = q26;
    for (size_t i = 0; i < 7; i++) {
        const uint64x2_t v64 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(15));
        const uint64x2_t v65 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(16));
        const uint64x2_t v66 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t67 = XOR_128(v64, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v68 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(15));
        const uint64x2_t v69 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(16));
        const uint64x2_t v70 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(15));
        const uint64x2_t v71 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(14));
        const uint64x2_t t72 = XOR3_128(v64, v68, v70);
        const uint64x2_t v73 = LOAD_128(rows + VEC(2 * i) + VEC(16));
        const uint64x2_t v74 = LOAD_128(rows + VEC(2 * i) + VEC(17));
        const uint64x2_t t75 = XOR3_128(v73, v65, v71);
        const uint64x2_t t76 = XOR_128(t72, STRADDLE_128(q58, t75));
        const uint64x2_t t77 = XOR3_128(t76, STRADDLE_128(q59, t76), q60);
        const uint64x2_t v78 = LOAD_128(rows + row + VEC(2 * i) + VEC(17));
        const uint64x2_t t79 = XOR_128(v65, XOR3_128(v73, LOAD_128(rows + row + VEC(2 * i) + VEC(16)), v69));
        const uint64x2_t t80 = STRADDLE_128(q62, t79);
        const uint64x2_t t81 = XOR3_128(t80, STRADDLE_128(STRADDLE_128(q63, q62), t80), q61);
        const uint64x2_t t82 = XOR_128(t77, STRADDLE_128(q61, t81));
        const uint64x2_t v83 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t84 = XOR3_128(t72, t82, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v85 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t86 = XOR3_128(t81, t82, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v87 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t88 = XOR_128(t81, LOAD_128(r + 4 * limb + VEC(2 * i))), t89 = XOR_128(v65, v66);
        const uint64x2_t v90 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(16));
        const uint64x2_t t91 = XOR3_128(v65, v69, v90);
        const uint64x2_t v92 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(17));
        const uint64x2_t t93 = XOR3_128(v74, v92, v70);
        const uint64x2_t t94 = XOR_128(t91, STRADDLE_128(t75, t93));
        const uint64x2_t t95 = XOR3_128(t94, STRADDLE_128(t76, t94), t77);
        const uint64x2_t t96 = XOR_128(v92, XOR3_128(v74, v78, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(17))));
        const uint64x2_t t97 = STRADDLE_128(t79, t96);
        const uint64x2_t t98 = XOR3_128(t97, STRADDLE_128(t80, t97), t81);
        const uint64x2_t t99 = XOR_128(t95, STRADDLE_128(t81, t98));
        const uint64x2_t t100 = XOR3_128(t91, t99, v83), t101 = XOR3_128(t98, t99, v85);
        const uint64x2_t t102 = XOR_128(t98, v87);
        STORE_128(r + VEC(2 * i) + VEC(15), t67);
        STORE_128(r + VEC(2 * i) + VEC(16), t89);
        STORE_128(r + limb + VEC(2 * i) + VEC(15), t84);
        STORE_128(r + limb + VEC(2 * i) + VEC(16), t100);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(15), t86);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(16), t101);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(15), t88);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(16), t102);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(15), v70);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(16), v90);
        q58 = t93;
        q59 = t94;
        q60 = t95;
        q61 = t98;
        q62 = t96;
        q63 = t79;
    }
    /* Vector 29 of c0, c1, c2, c3. */
    const uint64x2_t v103 = LOAD_128(rows + 2 * row + VEC(29)), v104 = LOAD_128(rows + 2 * row + VEC(30));
    const uint64x2_t t105 = XOR_128(v103, LOAD_128(r + limb + VEC(14)));
    const uint64x2_t v106 = LOAD_128(rows + 3 * row + VEC(30)), v107 = LOAD_128(rows + 4 * row + VEC(28));
    const uint64x2_t t108 = XOR3_128(v103, LOAD_128(rows + 3 * row + VEC(29)), LOAD_128(rows + 4 * row + VEC(29)));
    const uint64x2_t v109 = LOAD_128(rows + VEC(30));
    const uint64x2_t t110 = XOR_128(t108, STRADDLE_128(q58, XOR3_128(v109, v104, v107)));
    const uint64x2_t t111 = XOR3_128(t110, STRADDLE_128(q59, t110), q60);
    const uint64x2_t t112 = STRADDLE_128(q62, XOR_128(v104, XOR3_128(v109, LOAD_128(rows + row + VEC(30)), v106)));
    const uint64x2_t t113 = XOR3_128(t112, STRADDLE_128(STRADDLE_128(q63, q62), t112), q61);
    const uint64x2_t t114 = XOR_128(t111, STRADDLE_128(q61, t113));
    const uint64x2_t t115 = XOR3_128(t108, t114, LOAD_128(r + 2 * limb + VEC(14)));
    const uint64x2_t t116 = XOR3_128(t113, t114, LOAD_128(r + 3 * limb + VEC(14)));
    const uint64x2_t t117 = XOR_128(t113, LOAD_128(r + 4 * limb + VEC(14)));
    STORE_128(r + VEC(29), t105);
    STORE_128(r + limb + VEC(29), t115);
    STORE_128(r + 2 * limb + VEC(29), t116);
    STORE_128(r + 3 * limb + VEC(29), t117);
}

/* r = a * b, of 89 words, by lanes(T3P rest). r is 178 words long. */
KERNEL void hqc1_neon_sha3_mul_words_89(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 2 rows */
        row1 = VEC(16), /* from one row to the next */
    };
    /* Split into 5 rows of 31 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(160); /* a after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_sha3_evaluate_t3p_89(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_31(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(240); /* b after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_sha3_evaluate_t3p_89(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_31(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_sha3_clear_4(batches + 8 * row1 + VEC(29));
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    hqc1_neon_sha3_mul_words_29(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(160); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(224); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_mul_lanes_31(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest_2);
        hqc1_neon_sha3_from_lanes_62(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_neon_sha3_interpolate_t3p_89(r, batches);
}

/* r = a * b, of 17 words in each of 2 lanes, by K2 > {9 3: K3, 8 4 2: K2}, in registers. r is 34 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc1_neon_sha3_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 vectors, by K3. */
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
    STORE_128(r + VEC(2), t32);
    const uint64x2_t t33 = XOR3_128(t10, t21, UNPACK_HIGH_128(m30, m31));
    const uint64x2_t t34 = XOR_128(v1, v12), t35 = XOR_128(v3, v14);
    const uint64x2_t m36 = CLMUL_128(t34, t35, 0x00), m37 = CLMUL_128(t34, t35, 0x11);
    const uint64x2_t t38 = UNPACK_LOW_128(m36, m37);
    const uint64x2_t t39 = UNPACK_HIGH_128(m36, m37);
    /* Sub-product p0/p1, of 3 vectors, by K3. */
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
    const uint64x2_t t75 = UNPACK_LOW_128(m73, m74);
    const uint64x2_t t76 = UNPACK_HIGH_128(m73, m74);
    /* Sub-product p0/p2, of 3 vectors, by K3. */
    const uint64x2_t v77 = LOAD_128(a + VEC(6)), v78 = LOAD_128(a + VEC(7));
    const uint64x2_t v79 = LOAD_128(b + VEC(6)), v80 = LOAD_128(b + VEC(7));
    const uint64x2_t m81 = CLMUL_128(v77, v79, 0x00), m82 = CLMUL_128(v77, v79, 0x11);
    const uint64x2_t t83 = UNPACK_LOW_128(m81, m82);
    const uint64x2_t t84 = XOR3_128(t75, t70, t83), t85 = XOR3_128(t43, t84, t6);
    const uint64x2_t t86 = UNPACK_HIGH_128(m81, m82);
    const uint64x2_t m87 = CLMUL_128(v78, v80, 0x00), m88 = CLMUL_128(v78, v80, 0x11);
    const uint64x2_t t89 = XOR_128(t86, UNPACK_LOW_128(m87, m88));
    const uint64x2_t t90 = UNPACK_HIGH_128(m87, m88);
    const uint64x2_t v91 = LOAD_128(a + VEC(8)), v92 = LOAD_128(b + VEC(8));
    const uint64x2_t m93 = CLMUL_128(v91, v92, 0x00), m94 = CLMUL_128(v91, v92, 0x11);
    const uint64x2_t t95 = UNPACK_LOW_128(m93, m94);
    const uint64x2_t t96 = XOR_128(t90, t95);
    const uint64x2_t t97 = XOR3_128(t89, t96, t83);
    const uint64x2_t t98 = UNPACK_HIGH_128(m93, m94);
    const uint64x2_t t99 = XOR_128(t98, t96), t100 = XOR_128(v77, v78);
    const uint64x2_t t101 = XOR_128(v79, v80);
    const uint64x2_t m102 = CLMUL_128(t100, t101, 0x00), m103 = CLMUL_128(t100, t101, 0x11);
    const uint64x2_t t104 = XOR3_128(t76, t58, XOR3_128(t83, t89, UNPACK_LOW_128(m102, m103)));
    const uint64x2_t t105 = XOR3_128(t63, t104, t26);
    const uint64x2_t t106 = UNPACK_HIGH_128(m102, m103);
    const uint64x2_t t107 = XOR_128(v77, v91), t108 = XOR_128(v79, v92);
    const uint64x2_t m109 = CLMUL_128(t107, t108, 0x00), m110 = CLMUL_128(t107, t108, 0x11);
    const uint64x2_t t111 = XOR_128(t57, XOR3_128(t106, t97, UNPACK_LOW_128(m109, m110)));
    const uint64x2_t t112 = XOR3_128(t69, t111, t32);
    const uint64x2_t t113 = XOR_128(t98, t111);
    const uint64x2_t t114 = XOR3_128(t89, t99, UNPACK_HIGH_128(m109, m110));
    const uint64x2_t t115 = XOR_128(v78, v91), t116 = XOR_128(v80, v92);
    const uint64x2_t m117 = CLMUL_128(t115, t116, 0x00), m118 = CLMUL_128(t115, t116, 0x11);
    const uint64x2_t t119 = UNPACK_LOW_128(m117, m118);
    const uint64x2_t t120 = XOR3_128(t119, t114, t84);
    const uint64x2_t t121 = UNPACK_HIGH_128(m117, m118);
    const uint64x2_t t122 = XOR3_128(t121, t99, t104);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t123 = XOR_128(v0, v13), t124 = XOR_128(v2, v15);
    const uint64x2_t m125 = CLMUL_128(t123, t124, 0x00), m126 = CLMUL_128(t123, t124, 0x11);
    const uint64x2_t t127 = UNPACK_LOW_128(m125, m126);
    const uint64x2_t t128 = XOR3_128(t6, t43, t127);
    STORE_128(r + VEC(3), t128);
    const uint64x2_t t129 = UNPACK_HIGH_128(m125, m126);
    const uint64x2_t t130 = XOR_128(v1, v45);
    const uint64x2_t v131 = LOAD_128(b + VEC(1));
    const uint64x2_t t132 = XOR_128(v131, LOAD_128(b + VEC(4)));
    const uint64x2_t m133 = CLMUL_128(t130, t132, 0x00), m134 = CLMUL_128(t130, t132, 0x11);
    const uint64x2_t t135 = XOR_128(t129, UNPACK_LOW_128(m133, m134));
    const uint64x2_t t136 = UNPACK_HIGH_128(m133, m134);
    const uint64x2_t v137 = LOAD_128(a + VEC(2));
    const uint64x2_t t138 = XOR_128(v137, LOAD_128(a + VEC(5)));
    const uint64x2_t v139 = LOAD_128(b + VEC(2));
    const uint64x2_t t140 = XOR_128(v139, LOAD_128(b + VEC(5)));
    const uint64x2_t m141 = CLMUL_128(t138, t140, 0x00), m142 = CLMUL_128(t138, t140, 0x11);
    const uint64x2_t t143 = XOR_128(t136, UNPACK_LOW_128(m141, m142));
    const uint64x2_t t144 = XOR3_128(t135, t143, t127);
    const uint64x2_t t145 = UNPACK_HIGH_128(m141, m142);
    const uint64x2_t t146 = XOR_128(t145, t143), t147 = XOR_128(t123, t130);
    const uint64x2_t t148 = XOR_128(t124, t132);
    const uint64x2_t m149 = CLMUL_128(t147, t148, 0x00), m150 = CLMUL_128(t147, t148, 0x11);
    const uint64x2_t t151 = XOR3_128(t26, t63, XOR3_128(t127, t135, UNPACK_LOW_128(m149, m150)));
    STORE_128(r + VEC(4), t151);
    const uint64x2_t t152 = UNPACK_HIGH_128(m149, m150);
    const uint64x2_t t153 = XOR_128(t123, t138), t154 = XOR_128(t124, t140);
    const uint64x2_t m155 = CLMUL_128(t153, t154, 0x00), m156 = CLMUL_128(t153, t154, 0x11);
    const uint64x2_t t157 = XOR3_128(t32, t69, XOR3_128(t152, t144, UNPACK_LOW_128(m155, m156)));
    STORE_128(r + VEC(5), t157);
    const uint64x2_t t158 = XOR3_128(t135, t146, UNPACK_HIGH_128(m155, m156));
    const uint64x2_t t159 = XOR_128(t130, t138), t160 = XOR_128(t132, t140);
    const uint64x2_t m161 = CLMUL_128(t159, t160, 0x00), m162 = CLMUL_128(t159, t160, 0x11);
    const uint64x2_t t163 = XOR3_128(UNPACK_LOW_128(m161, m162), t158, t85);
    const uint64x2_t t164 = XOR3_128(UNPACK_HIGH_128(m161, m162), t146, t105);
    /* Sub-product p0/p02, of 3 vectors, by K3. */
    const uint64x2_t t165 = XOR_128(v0, v77), t166 = XOR_128(v2, v79);
    const uint64x2_t m167 = CLMUL_128(t165, t166, 0x00), m168 = CLMUL_128(t165, t166, 0x11);
    const uint64x2_t t169 = UNPACK_LOW_128(m167, m168);
    const uint64x2_t t170 = XOR_128(t169, t163);
    STORE_128(r + VEC(6), t170);
    const uint64x2_t t171 = UNPACK_HIGH_128(m167, m168);
    const uint64x2_t t172 = XOR_128(v1, v78), t173 = XOR_128(v131, v80);
    const uint64x2_t m174 = CLMUL_128(t172, t173, 0x00), m175 = CLMUL_128(t172, t173, 0x11);
    const uint64x2_t t176 = XOR_128(t171, UNPACK_LOW_128(m174, m175));
    const uint64x2_t t177 = UNPACK_HIGH_128(m174, m175);
    const uint64x2_t t178 = XOR_128(v137, v91), t179 = XOR_128(v139, v92);
    const uint64x2_t m180 = CLMUL_128(t178, t179, 0x00), m181 = CLMUL_128(t178, t179, 0x11);
    const uint64x2_t t182 = XOR_128(t177, UNPACK_LOW_128(m180, m181));
    const uint64x2_t t183 = XOR3_128(t176, t182, t169);
    const uint64x2_t t184 = UNPACK_HIGH_128(m180, m181);
    const uint64x2_t t185 = XOR_128(t184, t182);
    const uint64x2_t t186 = XOR3_128(t69, t113, t184);
    const uint64x2_t t187 = XOR_128(t165, t172), t188 = XOR_128(t166, t173);
    const uint64x2_t m189 = CLMUL_128(t187, t188, 0x00), m190 = CLMUL_128(t187, t188, 0x11);
    const uint64x2_t t191 = XOR_128(XOR3_128(t169, t176, UNPACK_LOW_128(m189, m190)), t164);
    STORE_128(r + VEC(7), t191);
    const uint64x2_t t192 = UNPACK_HIGH_128(m189, m190);
    const uint64x2_t t193 = XOR_128(t165, t178), t194 = XOR_128(t166, t179);
    const uint64x2_t m195 = CLMUL_128(t193, t194, 0x00), m196 = CLMUL_128(t193, t194, 0x11);
    const uint64x2_t t197 = XOR3_128(t145, t112, XOR3_128(t192, t183, UNPACK_LOW_128(m195, m196)));
    STORE_128(r + VEC(8), t197);
    const uint64x2_t t198 = XOR3_128(t176, t185, UNPACK_HIGH_128(m195, m196));
    const uint64x2_t t199 = XOR_128(t172, t178), t200 = XOR_128(t173, t179);
    const uint64x2_t m201 = CLMUL_128(t199, t200, 0x00), m202 = CLMUL_128(t199, t200, 0x11);
    const uint64x2_t t203 = XOR3_128(t43, t120, XOR_128(UNPACK_LOW_128(m201, m202), t198));
    const uint64x2_t t204 = XOR3_128(t63, t122, XOR_128(UNPACK_HIGH_128(m201, m202), t185));
    /* Sub-product p0/p12, of 3 vectors, by K3. */
    const uint64x2_t t205 = XOR_128(LOAD_128(a + VEC(3)), v77), t206 = XOR_128(LOAD_128(b + VEC(3)), v79);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = UNPACK_LOW_128(m207, m208);
    const uint64x2_t t210 = UNPACK_HIGH_128(m207, m208);
    const uint64x2_t t211 = XOR_128(LOAD_128(a + VEC(4)), v78), t212 = XOR_128(LOAD_128(b + VEC(4)), v80);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR_128(t210, UNPACK_LOW_128(m213, m214));
    const uint64x2_t t216 = UNPACK_HIGH_128(m213, m214);
    const uint64x2_t t217 = XOR_128(LOAD_128(a + VEC(5)), v91), t218 = XOR_128(LOAD_128(b + VEC(5)), v92);
    const uint64x2_t m219 = CLMUL_128(t217, t218, 0x00), m220 = CLMUL_128(t217, t218, 0x11);
    const uint64x2_t t221 = XOR_128(t216, UNPACK_LOW_128(m219, m220));
    const uint64x2_t t222 = XOR3_128(t215, t221, t209);
    const uint64x2_t t223 = UNPACK_HIGH_128(m219, m220);
    const uint64x2_t t224 = XOR_128(t223, t221), t225 = XOR_128(t205, t211);
    const uint64x2_t t226 = XOR_128(t206, t212);
    const uint64x2_t m227 = CLMUL_128(t225, t226, 0x00), m228 = CLMUL_128(t225, t226, 0x11);
    const uint64x2_t t229 = XOR3_128(t209, t215, UNPACK_LOW_128(m227, m228));
    const uint64x2_t t230 = UNPACK_HIGH_128(m227, m228);
    const uint64x2_t t231 = XOR_128(t205, t217), t232 = XOR_128(t206, t218);
    const uint64x2_t m233 = CLMUL_128(t231, t232, 0x00), m234 = CLMUL_128(t231, t232, 0x11);
    const uint64x2_t t235 = XOR3_128(t230, t222, UNPACK_LOW_128(m233, m234));
    const uint64x2_t t236 = XOR3_128(t215, t224, UNPACK_HIGH_128(m233, m234));
    const uint64x2_t t237 = XOR_128(t211, t217), t238 = XOR_128(t212, t218);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    const uint64x2_t t241 = XOR3_128(UNPACK_LOW_128(m239, m240), t236, t120);
    const uint64x2_t t242 = XOR3_128(UNPACK_HIGH_128(m239, m240), t224, t122);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const uint64x2_t v243 = LOAD_128(a + VEC(9)), v244 = LOAD_128(b + VEC(9));
    const uint64x2_t m245 = CLMUL_128(v243, v244, 0x00), m246 = CLMUL_128(v243, v244, 0x11);
    const uint64x2_t t247 = UNPACK_LOW_128(m245, m246);
    const uint64x2_t t248 = XOR3_128(t209, t203, t247);
    const uint64x2_t t249 = UNPACK_HIGH_128(m245, m246);
    const uint64x2_t v250 = LOAD_128(a + VEC(10)), v251 = LOAD_128(b + VEC(10));
    const uint64x2_t m252 = CLMUL_128(v250, v251, 0x00), m253 = CLMUL_128(v250, v251, 0x11);
    const uint64x2_t t254 = XOR_128(t249, UNPACK_LOW_128(m252, m253));
    const uint64x2_t t255 = UNPACK_HIGH_128(m252, m253);
    const uint64x2_t t256 = XOR_128(v243, v250), t257 = XOR_128(v244, v251);
    const uint64x2_t m258 = CLMUL_128(t256, t257, 0x00), m259 = CLMUL_128(t256, t257, 0x11);
    const uint64x2_t t260 = XOR3_128(t247, t254, UNPACK_LOW_128(m258, m259));
    const uint64x2_t t261 = XOR3_128(t229, t204, t260);
    const uint64x2_t t262 = XOR3_128(t255, t254, UNPACK_HIGH_128(m258, m259));
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const uint64x2_t v263 = LOAD_128(a + VEC(11)), v264 = LOAD_128(b + VEC(11));
    const uint64x2_t m265 = CLMUL_128(v263, v264, 0x00), m266 = CLMUL_128(v263, v264, 0x11);
    const uint64x2_t t267 = UNPACK_LOW_128(m265, m266);
    const uint64x2_t t268 = XOR_128(t262, t267);
    const uint64x2_t t269 = UNPACK_HIGH_128(m265, m266);
    const uint64x2_t v270 = LOAD_128(a + VEC(12)), v271 = LOAD_128(b + VEC(12));
    const uint64x2_t m272 = CLMUL_128(v270, v271, 0x00), m273 = CLMUL_128(v270, v271, 0x11);
    const uint64x2_t t274 = XOR_128(t269, UNPACK_LOW_128(m272, m273));
    const uint64x2_t t275 = UNPACK_HIGH_128(m272, m273);
    const uint64x2_t t276 = XOR_128(v263, v270), t277 = XOR_128(v264, v271);
    const uint64x2_t m278 = CLMUL_128(t276, t277, 0x00), m279 = CLMUL_128(t276, t277, 0x11);
    const uint64x2_t t280 = XOR_128(t255, XOR3_128(t267, t274, UNPACK_LOW_128(m278, m279)));
    const uint64x2_t t281 = XOR3_128(t275, t274, UNPACK_HIGH_128(m278, m279));
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const uint64x2_t t282 = XOR_128(v243, v263), t283 = XOR_128(v244, v264);
    const uint64x2_t m284 = CLMUL_128(t282, t283, 0x00), m285 = CLMUL_128(t282, t283, 0x11);
    const uint64x2_t t286 = UNPACK_LOW_128(m284, m285);
    const uint64x2_t t287 = XOR3_128(t247, t268, t286), t288 = XOR3_128(t235, t186, t287);
    const uint64x2_t t289 = UNPACK_HIGH_128(m284, m285);
    const uint64x2_t t290 = XOR_128(v250, v270), t291 = XOR_128(v251, v271);
    const uint64x2_t m292 = CLMUL_128(t290, t291, 0x00), m293 = CLMUL_128(t290, t291, 0x11);
    const uint64x2_t t294 = XOR_128(t289, UNPACK_LOW_128(m292, m293));
    const uint64x2_t t295 = UNPACK_HIGH_128(m292, m293);
    const uint64x2_t t296 = XOR3_128(t275, t280, t295);
    const uint64x2_t t297 = XOR_128(t282, t290), t298 = XOR_128(t283, t291);
    const uint64x2_t m299 = CLMUL_128(t297, t298, 0x00), m300 = CLMUL_128(t297, t298, 0x11);
    const uint64x2_t t301 = XOR3_128(t260, t280, XOR3_128(t286, t294, UNPACK_LOW_128(m299, m300)));
    const uint64x2_t t302 = XOR_128(t241, t301);
    const uint64x2_t t303 = XOR3_128(t281, t268, XOR3_128(t295, t294, UNPACK_HIGH_128(m299, m300)));
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const uint64x2_t v304 = LOAD_128(a + VEC(13)), v305 = LOAD_128(b + VEC(13));
    const uint64x2_t m306 = CLMUL_128(v304, v305, 0x00), m307 = CLMUL_128(v304, v305, 0x11);
    const uint64x2_t t308 = UNPACK_LOW_128(m306, m307);
    const uint64x2_t t309 = XOR_128(t303, t308);
    const uint64x2_t t310 = UNPACK_HIGH_128(m306, m307);
    const uint64x2_t v311 = LOAD_128(a + VEC(14)), v312 = LOAD_128(b + VEC(14));
    const uint64x2_t m313 = CLMUL_128(v311, v312, 0x00), m314 = CLMUL_128(v311, v312, 0x11);
    const uint64x2_t t315 = XOR_128(t310, UNPACK_LOW_128(m313, m314));
    const uint64x2_t t316 = UNPACK_HIGH_128(m313, m314);
    const uint64x2_t t317 = XOR_128(v304, v311), t318 = XOR_128(v305, v312);
    const uint64x2_t m319 = CLMUL_128(t317, t318, 0x00), m320 = CLMUL_128(t317, t318, 0x11);
    const uint64x2_t t321 = XOR3_128(t308, t315, UNPACK_LOW_128(m319, m320));
    const uint64x2_t t322 = XOR_128(t296, t321);
    const uint64x2_t t323 = XOR3_128(t316, t315, UNPACK_HIGH_128(m319, m320));
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const uint64x2_t v324 = LOAD_128(a + VEC(15)), v325 = LOAD_128(b + VEC(15));
    const uint64x2_t m326 = CLMUL_128(v324, v325, 0x00), m327 = CLMUL_128(v324, v325, 0x11);
    const uint64x2_t t328 = UNPACK_LOW_128(m326, m327);
    const uint64x2_t t329 = XOR_128(t323, t328);
    const uint64x2_t t330 = UNPACK_HIGH_128(m326, m327);
    const uint64x2_t v331 = LOAD_128(a + VEC(16)), v332 = LOAD_128(b + VEC(16));
    const uint64x2_t m333 = CLMUL_128(v331, v332, 0x00), m334 = CLMUL_128(v331, v332, 0x11);
    const uint64x2_t t335 = XOR_128(t330, UNPACK_LOW_128(m333, m334));
    const uint64x2_t t336 = UNPACK_HIGH_128(m333, m334);
    STORE_128(r + VEC(33), t336);
    const uint64x2_t t337 = XOR_128(v324, v331), t338 = XOR_128(v325, v332);
    const uint64x2_t m339 = CLMUL_128(t337, t338, 0x00), m340 = CLMUL_128(t337, t338, 0x11);
    const uint64x2_t t341 = XOR_128(t316, XOR3_128(t328, t335, UNPACK_LOW_128(m339, m340)));
    const uint64x2_t t342 = XOR3_128(t336, t335, UNPACK_HIGH_128(m339, m340));
    STORE_128(r + VEC(32), t342);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const uint64x2_t t343 = XOR_128(v304, v324), t344 = XOR_128(v305, v325);
    const uint64x2_t m345 = CLMUL_128(t343, t344, 0x00), m346 = CLMUL_128(t343, t344, 0x11);
    const uint64x2_t t347 = UNPACK_LOW_128(m345, m346);
    const uint64x2_t t348 = XOR_128(t281, XOR3_128(t308, t329, t347));
    const uint64x2_t t349 = UNPACK_HIGH_128(m345, m346);
    const uint64x2_t t350 = XOR_128(v311, v331), t351 = XOR_128(v312, v332);
    const uint64x2_t m352 = CLMUL_128(t350, t351, 0x00), m353 = CLMUL_128(t350, t351, 0x11);
    const uint64x2_t t354 = XOR_128(t349, UNPACK_LOW_128(m352, m353));
    const uint64x2_t t355 = UNPACK_HIGH_128(m352, m353);
    const uint64x2_t t356 = XOR3_128(t336, t341, t355);
    STORE_128(r + VEC(31), t356);
    const uint64x2_t t357 = XOR_128(t343, t350), t358 = XOR_128(t344, t351);
    const uint64x2_t m359 = CLMUL_128(t357, t358, 0x00), m360 = CLMUL_128(t357, t358, 0x11);
    const uint64x2_t t361 = XOR_128(t275, XOR3_128(t321, t341, XOR3_128(t347, t354, UNPACK_LOW_128(m359, m360))));
    const uint64x2_t t362 = XOR3_128(t342, t329, XOR3_128(t355, t354, UNPACK_HIGH_128(m359, m360)));
    STORE_128(r + VEC(30), t362);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const uint64x2_t t363 = XOR_128(v243, v304), t364 = XOR_128(v244, v305);
    const uint64x2_t m365 = CLMUL_128(t363, t364, 0x00), m366 = CLMUL_128(t363, t364, 0x11);
    const uint64x2_t t367 = UNPACK_LOW_128(m365, m366);
    const uint64x2_t t368 = XOR_128(t242, XOR3_128(t247, t309, t367));
    const uint64x2_t t369 = UNPACK_HIGH_128(m365, m366);
    const uint64x2_t t370 = XOR_128(v250, v311), t371 = XOR_128(v251, v312);
    const uint64x2_t m372 = CLMUL_128(t370, t371, 0x00), m373 = CLMUL_128(t370, t371, 0x11);
    const uint64x2_t t374 = XOR_128(t369, UNPACK_LOW_128(m372, m373));
    const uint64x2_t t375 = UNPACK_HIGH_128(m372, m373);
    const uint64x2_t t376 = XOR_128(t363, t370), t377 = XOR_128(t364, t371);
    const uint64x2_t m378 = CLMUL_128(t376, t377, 0x00), m379 = CLMUL_128(t376, t377, 0x11);
    const uint64x2_t t380 = XOR3_128(t367, t374, UNPACK_LOW_128(m378, m379));
    const uint64x2_t t381 = XOR3_128(t223, t113, XOR3_128(t260, t322, t380));
    const uint64x2_t t382 = XOR3_128(t375, t374, UNPACK_HIGH_128(m378, m379));
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const uint64x2_t v383 = LOAD_128(a + VEC(11));
    const uint64x2_t t384 = XOR_128(v383, v324);
    const uint64x2_t v385 = LOAD_128(b + VEC(11));
    const uint64x2_t t386 = XOR_128(v385, LOAD_128(b + VEC(15)));
    const uint64x2_t m387 = CLMUL_128(t384, t386, 0x00), m388 = CLMUL_128(t384, t386, 0x11);
    const uint64x2_t t389 = UNPACK_LOW_128(m387, m388);
    const uint64x2_t t390 = XOR_128(t382, t389);
    const uint64x2_t t391 = UNPACK_HIGH_128(m387, m388);
    const uint64x2_t t392 = XOR_128(LOAD_128(a + VEC(12)), LOAD_128(a + VEC(16)));
    const uint64x2_t t393 = XOR_128(LOAD_128(b + VEC(12)), LOAD_128(b + VEC(16)));
    const uint64x2_t m394 = CLMUL_128(t392, t393, 0x00), m395 = CLMUL_128(t392, t393, 0x11);
    const uint64x2_t t396 = XOR_128(t391, UNPACK_LOW_128(m394, m395));
    const uint64x2_t t397 = UNPACK_HIGH_128(m394, m395);
    const uint64x2_t t398 = XOR3_128(t336, t361, t397);
    STORE_128(r + VEC(29), t398);
    const uint64x2_t t399 = XOR_128(t384, t392), t400 = XOR_128(t386, t393);
    const uint64x2_t m401 = CLMUL_128(t399, t400, 0x00), m402 = CLMUL_128(t399, t400, 0x11);
    const uint64x2_t t403 = XOR_128(t375, XOR3_128(t389, t396, UNPACK_LOW_128(m401, m402)));
    const uint64x2_t t404 = XOR3_128(t397, t396, UNPACK_HIGH_128(m401, m402));
    const uint64x2_t t405 = XOR3_128(t342, t348, t404);
    STORE_128(r + VEC(28), t405);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const uint64x2_t t406 = XOR_128(t363, t384), t407 = XOR_128(t364, t386);
    const uint64x2_t m408 = CLMUL_128(t406, t407, 0x00), m409 = CLMUL_128(t406, t407, 0x11);
    const uint64x2_t t410 = UNPACK_LOW_128(m408, m409);
    const uint64x2_t t411 = XOR3_128(t119, t114, XOR3_128(t287, t348, XOR3_128(t367, t390, t410)));
    const uint64x2_t t412 = UNPACK_HIGH_128(m408, m409);
    const uint64x2_t t413 = XOR_128(t370, t392), t414 = XOR_128(t371, t393);
    const uint64x2_t m415 = CLMUL_128(t413, t414, 0x00), m416 = CLMUL_128(t413, t414, 0x11);
    const uint64x2_t t417 = XOR_128(t412, UNPACK_LOW_128(m415, m416));
    const uint64x2_t t418 = UNPACK_HIGH_128(m415, m416);
    const uint64x2_t t419 = XOR3_128(t356, t322, XOR3_128(t397, t403, t418));
    STORE_128(r + VEC(27), t419);
    const uint64x2_t t420 = XOR_128(t406, t413), t421 = XOR_128(t407, t414);
    const uint64x2_t m422 = CLMUL_128(t420, t421, 0x00), m423 = CLMUL_128(t420, t421, 0x11);
    const uint64x2_t t424 = XOR3_128(t301, t361, XOR3_128(t380, t403, XOR3_128(t410, t417, UNPACK_LOW_128(m422, m423))));
    const uint64x2_t t425 = XOR3_128(t121, t99, t424);
    const uint64x2_t t426 = XOR3_128(t362, t309, XOR3_128(t404, t390, XOR3_128(t418, t417, UNPACK_HIGH_128(m422, m423))));
    const uint64x2_t t427 = XOR_128(t98, t426);
    STORE_128(r + VEC(26), XOR_128(t98, t427));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t428 = XOR_128(LOAD_128(a), v243), t429 = XOR_128(LOAD_128(b), v244);
    const uint64x2_t m430 = CLMUL_128(t428, t429, 0x00), m431 = CLMUL_128(t428, t429, 0x11);
    const uint64x2_t t432 = UNPACK_LOW_128(m430, m431);
    STORE_128(r + VEC(9), XOR3_128(t6, t248, t432));
    const uint64x2_t t433 = UNPACK_HIGH_128(m430, m431);
    const uint64x2_t t434 = XOR_128(LOAD_128(a + VEC(1)), v250);
    const uint64x2_t t435 = XOR_128(LOAD_128(b + VEC(1)), v251);
    const uint64x2_t m436 = CLMUL_128(t434, t435, 0x00), m437 = CLMUL_128(t434, t435, 0x11);
    const uint64x2_t t438 = XOR_128(t433, UNPACK_LOW_128(m436, m437));
    const uint64x2_t t439 = UNPACK_HIGH_128(m436, m437);
    const uint64x2_t t440 = XOR_128(LOAD_128(a + VEC(2)), v383);
    const uint64x2_t t441 = XOR_128(LOAD_128(b + VEC(2)), v385);
    const uint64x2_t m442 = CLMUL_128(t440, t441, 0x00), m443 = CLMUL_128(t440, t441, 0x11);
    const uint64x2_t t444 = XOR_128(t439, UNPACK_LOW_128(m442, m443));
    const uint64x2_t t445 = XOR3_128(t438, t444, t432);
    const uint64x2_t t446 = UNPACK_HIGH_128(m442, m443);
    const uint64x2_t t447 = XOR_128(t446, t444), t448 = XOR_128(t428, t434);
    const uint64x2_t t449 = XOR_128(t429, t435);
    const uint64x2_t m450 = CLMUL_128(t448, t449, 0x00), m451 = CLMUL_128(t448, t449, 0x11);
    const uint64x2_t t452 = XOR3_128(t432, t438, UNPACK_LOW_128(m450, m451));
    STORE_128(r + VEC(10), XOR3_128(t26, t261, t452));
    const uint64x2_t t453 = UNPACK_HIGH_128(m450, m451);
    const uint64x2_t t454 = XOR_128(t428, t440), t455 = XOR_128(t429, t441);
    const uint64x2_t m456 = CLMUL_128(t454, t455, 0x00), m457 = CLMUL_128(t454, t455, 0x11);
    const uint64x2_t t458 = XOR3_128(t453, t445, UNPACK_LOW_128(m456, m457));
    STORE_128(r + VEC(11), XOR3_128(t32, t288, t458));
    const uint64x2_t t459 = XOR3_128(t438, t447, UNPACK_HIGH_128(m456, m457));
    const uint64x2_t t460 = XOR_128(t434, t440), t461 = XOR_128(t435, t441);
    const uint64x2_t m462 = CLMUL_128(t460, t461, 0x00), m463 = CLMUL_128(t460, t461, 0x11);
    const uint64x2_t t464 = UNPACK_LOW_128(m462, m463);
    const uint64x2_t t465 = UNPACK_HIGH_128(m462, m463);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t466 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(12)));
    const uint64x2_t t467 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(12)));
    const uint64x2_t m468 = CLMUL_128(t466, t467, 0x00), m469 = CLMUL_128(t466, t467, 0x11);
    const uint64x2_t t470 = UNPACK_LOW_128(m468, m469);
    const uint64x2_t t471 = XOR3_128(t464, t459, t470);
    const uint64x2_t t472 = UNPACK_HIGH_128(m468, m469);
    const uint64x2_t t473 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(13)));
    const uint64x2_t t474 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(13)));
    const uint64x2_t m475 = CLMUL_128(t473, t474, 0x00), m476 = CLMUL_128(t473, t474, 0x11);
    const uint64x2_t t477 = XOR_128(t472, UNPACK_LOW_128(m475, m476));
    const uint64x2_t t478 = UNPACK_HIGH_128(m475, m476);
    const uint64x2_t t479 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(14)));
    const uint64x2_t t480 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(14)));
    const uint64x2_t m481 = CLMUL_128(t479, t480, 0x00), m482 = CLMUL_128(t479, t480, 0x11);
    const uint64x2_t t483 = XOR_128(t478, UNPACK_LOW_128(m481, m482));
    const uint64x2_t t484 = XOR3_128(t477, t483, t470);
    const uint64x2_t t485 = UNPACK_HIGH_128(m481, m482);
    const uint64x2_t t486 = XOR_128(t485, t483), t487 = XOR_128(t466, t473);
    const uint64x2_t t488 = XOR_128(t467, t474);
    const uint64x2_t m489 = CLMUL_128(t487, t488, 0x00), m490 = CLMUL_128(t487, t488, 0x11);
    const uint64x2_t t491 = XOR3_128(t465, t447, XOR3_128(t470, t477, UNPACK_LOW_128(m489, m490)));
    const uint64x2_t t492 = UNPACK_HIGH_128(m489, m490);
    const uint64x2_t t493 = XOR_128(t466, t479), t494 = XOR_128(t467, t480);
    const uint64x2_t m495 = CLMUL_128(t493, t494, 0x00), m496 = CLMUL_128(t493, t494, 0x11);
    const uint64x2_t t497 = XOR_128(t446, XOR3_128(t492, t484, UNPACK_LOW_128(m495, m496)));
    const uint64x2_t t498 = XOR3_128(t477, t486, UNPACK_HIGH_128(m495, m496));
    const uint64x2_t t499 = XOR_128(t473, t479), t500 = XOR_128(t474, t480);
    const uint64x2_t m501 = CLMUL_128(t499, t500, 0x00), m502 = CLMUL_128(t499, t500, 0x11);
    const uint64x2_t t503 = UNPACK_LOW_128(m501, m502);
    const uint64x2_t t504 = UNPACK_HIGH_128(m501, m502);
    /* Sub-product p01/p2, of 3 vectors, by K3. */
    const uint64x2_t t505 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(15)));
    const uint64x2_t t506 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(15)));
    const uint64x2_t m507 = CLMUL_128(t505, t506, 0x00), m508 = CLMUL_128(t505, t506, 0x11);
    const uint64x2_t t509 = UNPACK_LOW_128(m507, m508);
    const uint64x2_t t510 = XOR3_128(t503, t498, t509), t511 = XOR3_128(t471, t510, t432);
    const uint64x2_t t512 = UNPACK_HIGH_128(m507, m508);
    const uint64x2_t t513 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(16)));
    const uint64x2_t t514 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(16)));
    const uint64x2_t m515 = CLMUL_128(t513, t514, 0x00), m516 = CLMUL_128(t513, t514, 0x11);
    const uint64x2_t t517 = XOR_128(t512, UNPACK_LOW_128(m515, m516));
    const uint64x2_t t518 = XOR_128(t95, UNPACK_HIGH_128(m515, m516));
    const uint64x2_t t519 = XOR3_128(t517, t518, t509);
    const uint64x2_t t520 = XOR_128(t98, t518), t521 = XOR_128(t505, t513);
    const uint64x2_t t522 = XOR_128(t506, t514);
    const uint64x2_t m523 = CLMUL_128(t521, t522, 0x00), m524 = CLMUL_128(t521, t522, 0x11);
    const uint64x2_t t525 = XOR3_128(t504, t486, XOR3_128(t509, t517, UNPACK_LOW_128(m523, m524)));
    const uint64x2_t t526 = XOR3_128(t491, t525, t452);
    const uint64x2_t t527 = UNPACK_HIGH_128(m523, m524);
    const uint64x2_t v528 = LOAD_128(a + VEC(8));
    const uint64x2_t t529 = XOR_128(v528, t505);
    const uint64x2_t v530 = LOAD_128(b + VEC(8));
    const uint64x2_t t531 = XOR_128(v530, t506);
    const uint64x2_t m532 = CLMUL_128(t529, t531, 0x00), m533 = CLMUL_128(t529, t531, 0x11);
    const uint64x2_t t534 = XOR_128(t485, XOR3_128(t527, t519, UNPACK_LOW_128(m532, m533)));
    const uint64x2_t t535 = XOR3_128(t497, t534, t458);
    const uint64x2_t t536 = XOR_128(t98, t534);
    const uint64x2_t t537 = XOR3_128(t517, t520, UNPACK_HIGH_128(m532, m533));
    const uint64x2_t t538 = XOR_128(v528, t513), t539 = XOR_128(v530, t514);
    const uint64x2_t m540 = CLMUL_128(t538, t539, 0x00), m541 = CLMUL_128(t538, t539, 0x11);
    const uint64x2_t t542 = XOR_128(UNPACK_LOW_128(m540, m541), t537), t543 = XOR_128(t542, t510);
    STORE_128(r + VEC(24), XOR3_128(t336, t411, t542));
    const uint64x2_t t544 = UNPACK_HIGH_128(m540, m541);
    const uint64x2_t t545 = XOR3_128(t544, t520, t525);
    STORE_128(r + VEC(25), XOR3_128(t544, t520, t425));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t546 = XOR_128(t428, t466), t547 = XOR_128(t429, t467);
    const uint64x2_t m548 = CLMUL_128(t546, t547, 0x00), m549 = CLMUL_128(t546, t547, 0x11);
    const uint64x2_t t550 = UNPACK_LOW_128(m548, m549);
    STORE_128(r + VEC(12), XOR3_128(t128, t302, XOR3_128(t432, t471, t550)));
    const uint64x2_t t551 = UNPACK_HIGH_128(m548, m549);
    const uint64x2_t t552 = XOR_128(t434, t473), t553 = XOR_128(t435, t474);
    const uint64x2_t m554 = CLMUL_128(t552, t553, 0x00), m555 = CLMUL_128(t552, t553, 0x11);
    const uint64x2_t t556 = XOR_128(t551, UNPACK_LOW_128(m554, m555));
    const uint64x2_t t557 = UNPACK_HIGH_128(m554, m555);
    const uint64x2_t t558 = XOR_128(t440, t479), t559 = XOR_128(t441, t480);
    const uint64x2_t m560 = CLMUL_128(t558, t559, 0x00), m561 = CLMUL_128(t558, t559, 0x11);
    const uint64x2_t t562 = XOR_128(t557, UNPACK_LOW_128(m560, m561));
    const uint64x2_t t563 = XOR3_128(t556, t562, t550);
    const uint64x2_t t564 = UNPACK_HIGH_128(m560, m561);
    const uint64x2_t t565 = XOR_128(t564, t562), t566 = XOR_128(t546, t552);
    const uint64x2_t t567 = XOR_128(t547, t553);
    const uint64x2_t m568 = CLMUL_128(t566, t567, 0x00), m569 = CLMUL_128(t566, t567, 0x11);
    STORE_128(r + VEC(13), XOR3_128(t151, t368, XOR3_128(t452, t491, XOR3_128(t550, t556, UNPACK_LOW_128(m568, m569)))));
    const uint64x2_t t570 = UNPACK_HIGH_128(m568, m569);
    const uint64x2_t t571 = XOR_128(t546, t558), t572 = XOR_128(t547, t559);
    const uint64x2_t m573 = CLMUL_128(t571, t572, 0x00), m574 = CLMUL_128(t571, t572, 0x11);
    STORE_128(r + VEC(14), XOR3_128(t157, t381, XOR3_128(t458, t497, XOR3_128(t570, t563, UNPACK_LOW_128(m573, m574)))));
    const uint64x2_t t575 = XOR3_128(t556, t565, UNPACK_HIGH_128(m573, m574));
    const uint64x2_t t576 = XOR_128(t552, t558), t577 = XOR_128(t553, t559);
    const uint64x2_t m578 = CLMUL_128(t576, t577, 0x00), m579 = CLMUL_128(t576, t577, 0x11);
    const uint64x2_t t580 = XOR3_128(UNPACK_LOW_128(m578, m579), t575, t511);
    const uint64x2_t t581 = XOR3_128(UNPACK_HIGH_128(m578, m579), t565, t526);
    /* Sub-product p01/p02, of 3 vectors, by K3. */
    const uint64x2_t t582 = XOR_128(t428, t505), t583 = XOR_128(t429, t506);
    const uint64x2_t m584 = CLMUL_128(t582, t583, 0x00), m585 = CLMUL_128(t582, t583, 0x11);
    const uint64x2_t t586 = UNPACK_LOW_128(m584, m585);
    STORE_128(r + VEC(15), XOR3_128(t170, t411, XOR_128(t586, t580)));
    const uint64x2_t t587 = UNPACK_HIGH_128(m584, m585);
    const uint64x2_t t588 = XOR_128(t434, t513), t589 = XOR_128(t435, t514);
    const uint64x2_t m590 = CLMUL_128(t588, t589, 0x00), m591 = CLMUL_128(t588, t589, 0x11);
    const uint64x2_t t592 = XOR_128(t587, UNPACK_LOW_128(m590, m591));
    const uint64x2_t t593 = UNPACK_HIGH_128(m590, m591);
    const uint64x2_t t594 = XOR_128(v528, t440), t595 = XOR_128(v530, t441);
    const uint64x2_t m596 = CLMUL_128(t594, t595, 0x00), m597 = CLMUL_128(t594, t595, 0x11);
    const uint64x2_t t598 = XOR_128(t593, UNPACK_LOW_128(m596, m597));
    const uint64x2_t t599 = XOR3_128(t592, t598, t586);
    const uint64x2_t t600 = UNPACK_HIGH_128(m596, m597);
    const uint64x2_t t601 = XOR_128(t600, t598);
    const uint64x2_t t602 = XOR3_128(t497, t536, t600);
    const uint64x2_t t603 = XOR_128(t582, t588), t604 = XOR_128(t583, t589);
    const uint64x2_t m605 = CLMUL_128(t603, t604, 0x00), m606 = CLMUL_128(t603, t604, 0x11);
    STORE_128(r + VEC(16), XOR3_128(t191, t425, XOR_128(XOR3_128(t586, t592, UNPACK_LOW_128(m605, m606)), t581)));
    const uint64x2_t t607 = UNPACK_HIGH_128(m605, m606);
    const uint64x2_t t608 = XOR_128(t582, t594), t609 = XOR_128(t583, t595);
    const uint64x2_t m610 = CLMUL_128(t608, t609, 0x00), m611 = CLMUL_128(t608, t609, 0x11);
    STORE_128(r + VEC(17), XOR3_128(t197, t427, XOR3_128(t564, t535, XOR3_128(t607, t599, UNPACK_LOW_128(m610, m611)))));
    const uint64x2_t t612 = XOR3_128(t592, t601, UNPACK_HIGH_128(m610, m611));
    const uint64x2_t t613 = XOR_128(t588, t594), t614 = XOR_128(t589, t595);
    const uint64x2_t m615 = CLMUL_128(t613, t614, 0x00), m616 = CLMUL_128(t613, t614, 0x11);
    const uint64x2_t t617 = XOR3_128(t471, t543, XOR_128(UNPACK_LOW_128(m615, m616), t612));
    const uint64x2_t t618 = XOR3_128(t491, t545, XOR_128(UNPACK_HIGH_128(m615, m616), t601));
    /* Sub-product p01/p12, of 3 vectors, by K3. */
    const uint64x2_t t619 = XOR_128(t466, t505), t620 = XOR_128(t467, t506);
    const uint64x2_t m621 = CLMUL_128(t619, t620, 0x00), m622 = CLMUL_128(t619, t620, 0x11);
    const uint64x2_t t623 = UNPACK_LOW_128(m621, m622);
    const uint64x2_t t624 = XOR3_128(t419, t248, XOR_128(t623, t617));
    const uint64x2_t t625 = UNPACK_HIGH_128(m621, m622);
    const uint64x2_t t626 = XOR_128(t473, t513), t627 = XOR_128(t474, t514);
    const uint64x2_t m628 = CLMUL_128(t626, t627, 0x00), m629 = CLMUL_128(t626, t627, 0x11);
    const uint64x2_t t630 = XOR_128(t625, UNPACK_LOW_128(m628, m629));
    const uint64x2_t t631 = UNPACK_HIGH_128(m628, m629);
    const uint64x2_t t632 = XOR_128(v528, t479), t633 = XOR_128(v530, t480);
    const uint64x2_t m634 = CLMUL_128(t632, t633, 0x00), m635 = CLMUL_128(t632, t633, 0x11);
    const uint64x2_t t636 = XOR_128(t631, UNPACK_LOW_128(m634, m635));
    const uint64x2_t t637 = XOR3_128(t630, t636, t623);
    const uint64x2_t t638 = UNPACK_HIGH_128(m634, m635);
    const uint64x2_t t639 = XOR_128(t638, t636);
    const uint64x2_t t640 = XOR3_128(t342, t381, XOR_128(t638, t536));
    const uint64x2_t t641 = XOR_128(t619, t626), t642 = XOR_128(t620, t627);
    const uint64x2_t m643 = CLMUL_128(t641, t642, 0x00), m644 = CLMUL_128(t641, t642, 0x11);
    const uint64x2_t t645 = XOR3_128(t405, t261, XOR_128(XOR3_128(t623, t630, UNPACK_LOW_128(m643, m644)), t618));
    STORE_128(r + VEC(18), t624);
    STORE_128(r + VEC(19), t645);
    const uint64x2_t t646 = UNPACK_HIGH_128(m643, m644);
    const uint64x2_t t647 = XOR_128(t619, t632), t648 = XOR_128(t620, t633);
    const uint64x2_t m649 = CLMUL_128(t647, t648, 0x00), m650 = CLMUL_128(t647, t648, 0x11);
    const uint64x2_t t651 = XOR3_128(t398, t288, XOR_128(XOR3_128(t646, t637, UNPACK_LOW_128(m649, m650)), t602));
    const uint64x2_t t652 = XOR3_128(t630, t639, UNPACK_HIGH_128(m649, m650));
    const uint64x2_t t653 = XOR_128(t626, t632), t654 = XOR_128(t627, t633);
    const uint64x2_t m655 = CLMUL_128(t653, t654, 0x00), m656 = CLMUL_128(t653, t654, 0x11);
    const uint64x2_t t657 = XOR3_128(t362, t302, XOR3_128(UNPACK_LOW_128(m655, m656), t652, t543));
    STORE_128(r + VEC(20), t651);
    STORE_128(r + VEC(21), t657);
    const uint64x2_t t658 = XOR3_128(t356, t368, XOR3_128(UNPACK_HIGH_128(m655, m656), t639, t545));
    STORE_128(r + VEC(23), t640);
    STORE_128(r + VEC(22), t658);
}

/* r = a * b, of 34 words in each of 2 lanes, by K2. r is 68 vectors long. */
KERNEL void hqc1_neon_sha3_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_neon_sha3_mul_lanes_17(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc1_neon_sha3_mul_lanes_17(p0, a, b);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 34 vectors */
    hqc1_neon_sha3_mul_lanes_17(p1, a + limb, b + limb);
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
        const uint64x2_t v21 = LOAD_128(p0 + VEC(4 * i) + VEC(1)), v22 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t23 = XOR3_128(t20, LOAD_128(p0 + VEC(4 * i)), LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v24 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v25 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t26 = XOR3_128(t20, LOAD_128(p1 + limb + VEC(4 * i)), LOAD_128(p01 + limb + VEC(4 * i)));
        const uint64x2_t t27 = XOR_128(v18, v19);
        const uint64x2_t t28 = XOR3_128(t27, v21, v22), t29 = XOR3_128(t27, v24, v25);
        STORE_128(r + limb + VEC(4 * i), t23);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t28);
        STORE_128(r + 2 * limb + VEC(4 * i), t26);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t29);
        const uint64x2_t v30 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v31 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t32 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v33 = LOAD_128(p0 + VEC(4 * i) + VEC(3)), v34 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t35 = XOR3_128(t32, LOAD_128(p0 + VEC(4 * i) + VEC(2)), LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v36 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v37 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t38 = XOR3_128(t32, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t39 = XOR_128(v30, v31);
        const uint64x2_t t40 = XOR3_128(t39, v33, v34), t41 = XOR3_128(t39, v36, v37);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t35);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t40);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t38);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t41);
    }
    /* Vector 16 of r1, r2. */
    const uint64x2_t t42 = XOR_128(LOAD_128(p0 + limb + VEC(16)), LOAD_128(p1 + VEC(16)));
    const uint64x2_t t43 = XOR3_128(t42, LOAD_128(p0 + VEC(16)), LOAD_128(p01 + VEC(16)));
    const uint64x2_t t44 = XOR3_128(t42, LOAD_128(p1 + limb + VEC(16)), LOAD_128(p01 + limb + VEC(16)));
    STORE_128(r + limb + VEC(16), t43);
    STORE_128(r + 2 * limb + VEC(16), t44);
}

/* r = a * b, of 32 words in each of 2 lanes, by K2. r is 64 vectors long. */
KERNEL void hqc1_neon_sha3_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_neon_sha3_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc1_neon_sha3_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 32 vectors */
    hqc1_neon_sha3_mul_lanes_16(p1, a + limb, b + limb);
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
        const uint64x2_t v19 = LOAD_128(p0 + VEC(4 * i) + VEC(1)), v20 = LOAD_128(p01 + VEC(4 * i) + VEC(1));
        const uint64x2_t t21 = XOR3_128(t18, LOAD_128(p0 + VEC(4 * i)), LOAD_128(p01 + VEC(4 * i)));
        const uint64x2_t v22 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t v23 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t24 = XOR3_128(t18, LOAD_128(p1 + limb + VEC(4 * i)), LOAD_128(p01 + limb + VEC(4 * i)));
        const uint64x2_t t25 = XOR_128(v16, v17);
        const uint64x2_t t26 = XOR3_128(t25, v19, v20), t27 = XOR3_128(t25, v22, v23);
        STORE_128(r + limb + VEC(4 * i), t21);
        STORE_128(r + limb + VEC(4 * i) + VEC(1), t26);
        STORE_128(r + 2 * limb + VEC(4 * i), t24);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(1), t27);
        const uint64x2_t v28 = LOAD_128(p0 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v29 = LOAD_128(p1 + VEC(4 * i) + VEC(3));
        const uint64x2_t t30 = XOR_128(LOAD_128(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p1 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v31 = LOAD_128(p0 + VEC(4 * i) + VEC(3)), v32 = LOAD_128(p01 + VEC(4 * i) + VEC(3));
        const uint64x2_t t33 = XOR3_128(t30, LOAD_128(p0 + VEC(4 * i) + VEC(2)), LOAD_128(p01 + VEC(4 * i) + VEC(2)));
        const uint64x2_t v34 = LOAD_128(p1 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v35 = LOAD_128(p01 + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t t36 = XOR3_128(t30, LOAD_128(p1 + limb + VEC(4 * i) + VEC(2)), LOAD_128(p01 + limb + VEC(4 * i) + VEC(2)));
        const uint64x2_t t37 = XOR_128(v28, v29);
        const uint64x2_t t38 = XOR3_128(t37, v31, v32), t39 = XOR3_128(t37, v34, v35);
        STORE_128(r + limb + VEC(4 * i) + VEC(2), t33);
        STORE_128(r + limb + VEC(4 * i) + VEC(3), t38);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(2), t36);
        STORE_128(r + 2 * limb + VEC(4 * i) + VEC(3), t39);
    }
}

/* r = a * b, of 96 words in each of 2 lanes, by T3P. r is 192 vectors long. */
KERNEL void hqc1_neon_sha3_mul_lanes_96(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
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
    /* Vectors 32 to 33 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const uint64x2_t v44 = LOAD_128(a + limb + VEC(31)), v45 = LOAD_128(a + 2 * limb + VEC(30));
    const uint64x2_t v46 = LOAD_128(a + 2 * limb + VEC(31));
    const uint64x2_t t47 = XOR_128(v44, v45);
    const uint64x2_t v48 = LOAD_128(b + limb + VEC(31)), v49 = LOAD_128(b + 2 * limb + VEC(30));
    const uint64x2_t v50 = LOAD_128(b + 2 * limb + VEC(31));
    const uint64x2_t t51 = XOR_128(v48, v49);
    STORE_128(a_y1 + VEC(32), t47);
    STORE_128(a_y1 + VEC(33), v46);
    STORE_128(a_y2 + VEC(32), t47);
    STORE_128(a_y2 + VEC(33), v46);
    STORE_128(b_y1 + VEC(32), t51);
    STORE_128(b_y1 + VEC(33), v50);
    STORE_128(b_y2 + VEC(32), t51);
    STORE_128(b_y2 + VEC(33), v50);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 68 vectors */
    uint64_t *const rest = scratch + VEC(68); /* scratch for a callee */
    hqc1_neon_sha3_mul_lanes_34(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(68); /* a_y2 * b_y2: 68 vectors */
    uint64_t *const rest_2 = scratch + VEC(172); /* scratch for a callee */
    hqc1_neon_sha3_mul_lanes_34(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(136); /* a0 * b0: 64 vectors */
    uint64_t *const rest_3 = scratch + VEC(200); /* scratch for a callee */
    hqc1_neon_sha3_mul_lanes_32(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(200); /* a012 * b012: 64 vectors */
    uint64_t *const rest_4 = scratch + VEC(264); /* scratch for a callee */
    hqc1_neon_sha3_mul_lanes_32(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(128); /* a2 * b2: 64 vectors */
    hqc1_neon_sha3_mul_lanes_32(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    /* Vectors 3 to 30 of c0, c1, c2, c3, in 14 turns. Terms that a later turn needs are carried. */
    uint64x2_t q82 = t78;
    uint64x2_t q83 = t80;
    for (size_t i = 0; i < 14; i++) {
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
    /* Vector 31 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v104 = LOAD_128(p0 + VEC(31)), v105 = LOAD_128(p0 + VEC(32));
    const uint64x2_t v106 = LOAD_128(p012 + VEC(32));
    const uint64x2_t t107 = XOR3_128(v104, LOAD_128(p012 + VEC(31)), LOAD_128(p2 + VEC(31)));
    const uint64x2_t v108 = LOAD_128(p_y1 + VEC(32));
    const uint64x2_t t109 = XOR3_128(t107, XOR3_128(v108, v105, LOAD_128(p2 + VEC(28))), q82);
    const uint64x2_t t110 = XOR3_128(q83, t109, t107);
    const uint64x2_t t111 = XOR3_128(v105, XOR3_128(v108, LOAD_128(p_y2 + VEC(32)), v106), q83);
    const uint64x2_t t112 = XOR3_128(q83, t109, t111);
    STORE_128(r + VEC(31), v104);
    STORE_128(r + limb + VEC(31), t110);
    STORE_128(r + 2 * limb + VEC(31), t112);
    STORE_128(r + 3 * limb + VEC(31), t111);
    /* Vectors 32 to 61 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64x2_t q113 = t109;
    uint64x2_t q114 = t111;
    for (size_t i = 0; i < 15; i++) {
        const uint64x2_t v115 = LOAD_128(p0 + VEC(2 * i) + VEC(32));
        const uint64x2_t v116 = LOAD_128(p0 + VEC(2 * i) + VEC(33));
        const uint64x2_t v117 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t118 = XOR_128(v115, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v119 = LOAD_128(p012 + VEC(2 * i) + VEC(32));
        const uint64x2_t v120 = LOAD_128(p012 + VEC(2 * i) + VEC(33));
        const uint64x2_t v121 = LOAD_128(p2 + VEC(2 * i) + VEC(33));
        const uint64x2_t t122 = XOR3_128(v115, v119, LOAD_128(p2 + VEC(2 * i) + VEC(32)));
        const uint64x2_t v123 = LOAD_128(p_y1 + VEC(2 * i) + VEC(33));
        const uint64x2_t v124 = LOAD_128(p_y1 + VEC(2 * i) + VEC(34));
        const uint64x2_t v125 = LOAD_128(p2 + VEC(2 * i) + VEC(30));
        const uint64x2_t t126 = XOR3_128(t122, XOR3_128(v123, v116, LOAD_128(p2 + VEC(2 * i) + VEC(29))), q113);
        const uint64x2_t t127 = XOR_128(t126, q114);
        const uint64x2_t v128 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t129 = XOR3_128(t122, t127, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v130 = LOAD_128(p_y2 + VEC(2 * i) + VEC(34));
        const uint64x2_t t131 = XOR3_128(v116, XOR3_128(v123, LOAD_128(p_y2 + VEC(2 * i) + VEC(33)), v120), q114);
        const uint64x2_t v132 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t133 = XOR3_128(t127, t131, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v134 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t135 = XOR_128(t131, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t136 = XOR_128(v116, v117);
        const uint64x2_t t137 = XOR3_128(v116, v120, v121);
        const uint64x2_t v138 = LOAD_128(p0 + VEC(2 * i) + VEC(34));
        const uint64x2_t t139 = XOR3_128(t137, XOR3_128(v124, v138, v125), t126);
        const uint64x2_t t140 = XOR_128(t131, t139);
        const uint64x2_t t141 = XOR3_128(t137, t140, v128);
        const uint64x2_t t142 = XOR3_128(v138, XOR3_128(v124, v130, LOAD_128(p012 + VEC(2 * i) + VEC(34))), t131);
        const uint64x2_t t143 = XOR3_128(t140, t142, v132);
        const uint64x2_t t144 = XOR_128(t142, v134);
        STORE_128(r + VEC(2 * i) + VEC(32), t118);
        STORE_128(r + VEC(2 * i) + VEC(33), t136);
        STORE_128(r + limb + VEC(2 * i) + VEC(32), t129);
        STORE_128(r + limb + VEC(2 * i) + VEC(33), t141);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(32), t133);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(33), t143);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(32), t135);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(33), t144);
        q113 = t139;
        q114 = t142;
    }
    /* Vectors 62 to 63 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64x2_t v145 = LOAD_128(p0 + VEC(62)), v146 = LOAD_128(p0 + VEC(63));
    const uint64x2_t v147 = LOAD_128(r + limb + VEC(31));
    const uint64x2_t t148 = XOR_128(v145, LOAD_128(r + limb + VEC(30)));
    const uint64x2_t v149 = LOAD_128(p012 + VEC(63)), v150 = LOAD_128(p2 + VEC(63));
    const uint64x2_t t151 = XOR3_128(v145, LOAD_128(p012 + VEC(62)), LOAD_128(p2 + VEC(62)));
    const uint64x2_t v152 = LOAD_128(p_y1 + VEC(63)), v153 = LOAD_128(p_y1 + VEC(64));
    const uint64x2_t v154 = LOAD_128(p2 + VEC(60));
    const uint64x2_t t155 = XOR3_128(t151, XOR3_128(v152, v146, LOAD_128(p2 + VEC(59))), q113);
    const uint64x2_t t156 = XOR_128(q114, t155);
    const uint64x2_t v157 = LOAD_128(r + 2 * limb + VEC(31));
    const uint64x2_t t158 = XOR3_128(t151, t156, LOAD_128(r + 2 * limb + VEC(30)));
    const uint64x2_t v159 = LOAD_128(p_y2 + VEC(64));
    const uint64x2_t t160 = XOR3_128(v146, XOR3_128(v152, LOAD_128(p_y2 + VEC(63)), v149), q114);
    const uint64x2_t v161 = LOAD_128(r + 3 * limb + VEC(31));
    const uint64x2_t t162 = XOR3_128(t156, t160, LOAD_128(r + 3 * limb + VEC(30)));
    const uint64x2_t v163 = LOAD_128(r + 4 * limb + VEC(31));
    const uint64x2_t t164 = XOR_128(t160, LOAD_128(r + 4 * limb + VEC(30)));
    const uint64x2_t v165 = LOAD_128(p0 + VEC(63));
    const uint64x2_t t166 = XOR_128(v165, v147);
    const uint64x2_t t167 = XOR3_128(v165, LOAD_128(p012 + VEC(63)), v150);
    const uint64x2_t t168 = XOR3_128(t155, XOR3_128(v153, v154, t167), t160);
    const uint64x2_t t169 = XOR3_128(t167, t168, v157), t170 = XOR3_128(v153, v159, t160);
    const uint64x2_t t171 = XOR3_128(t168, t170, v161);
    const uint64x2_t t172 = XOR_128(t170, v163);
    STORE_128(r + VEC(62), t148);
    STORE_128(r + VEC(63), t166);
    STORE_128(r + limb + VEC(62), t158);
    STORE_128(r + limb + VEC(63), t169);
    STORE_128(r + 2 * limb + VEC(62), t162);
    STORE_128(r + 2 * limb + VEC(63), t171);
    STORE_128(r + 3 * limb + VEC(62), t164);
    STORE_128(r + 3 * limb + VEC(63), t172);
}

/* Take 2 rows of 192 words out of their lanes. */
KERNEL void hqc1_neon_sha3_from_lanes_192(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc1_neon_sha3_interpolate_t3p_277_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(47), /* from one limb to the next: 94 words */
        row = VEC(96), /* from one row to the next */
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
    /* Vectors 3 to 46 of c0, c1, c2, c3, c4, in 22 turns. Terms that a later turn needs are carried. */
    uint64x2_t q34 = t30;
    uint64x2_t q35 = t32;
    for (size_t i = 0; i < 22; i++) {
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
    /* Vectors 47 to 88 of c0, c1, c2, c3, c4, in 21 turns. Terms that a later turn needs are carried. */
    uint64x2_t q57 = q34;
    uint64x2_t q58 = q35;
    for (size_t i = 0; i < 21; i++) {
        const uint64x2_t v59 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(47));
        const uint64x2_t v60 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t v61 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t62 = XOR_128(v59, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v63 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(47));
        const uint64x2_t v64 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t v65 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(47));
        const uint64x2_t v66 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t t67 = XOR3_128(v59, v63, v65);
        const uint64x2_t v68 = LOAD_128(rows + VEC(2 * i) + VEC(48));
        const uint64x2_t v69 = LOAD_128(rows + VEC(2 * i) + VEC(49));
        const uint64x2_t v70 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(45));
        const uint64x2_t t71 = XOR3_128(t67, XOR3_128(v68, v60, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(44))), q57);
        const uint64x2_t t72 = XOR_128(t71, q58);
        const uint64x2_t v73 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t74 = XOR3_128(t67, t72, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v75 = LOAD_128(rows + row + VEC(2 * i) + VEC(49));
        const uint64x2_t t76 = XOR3_128(v60, XOR3_128(v68, LOAD_128(rows + row + VEC(2 * i) + VEC(48)), v64), q58);
        const uint64x2_t v77 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t78 = XOR3_128(t72, t76, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v79 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t80 = XOR_128(t76, LOAD_128(r + 4 * limb + VEC(2 * i))), t81 = XOR_128(v60, v61);
        const uint64x2_t t82 = XOR3_128(v60, v64, v66);
        const uint64x2_t v83 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(49));
        const uint64x2_t t84 = XOR3_128(t82, XOR3_128(v69, v83, v70), t71);
        const uint64x2_t t85 = XOR_128(t76, t84);
        const uint64x2_t t86 = XOR3_128(t82, t85, v73);
        const uint64x2_t t87 = XOR3_128(v83, XOR3_128(v69, v75, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(49))), t76);
        const uint64x2_t t88 = XOR3_128(t85, t87, v77);
        const uint64x2_t t89 = XOR_128(t87, v79);
        STORE_128(r + VEC(2 * i) + VEC(47), t62);
        STORE_128(r + VEC(2 * i) + VEC(48), t81);
        STORE_128(r + limb + VEC(2 * i) + VEC(47), t74);
        STORE_128(r + limb + VEC(2 * i) + VEC(48), t86);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(47), t78);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(48), t88);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(47), t80);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(48), t89);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(47), v65);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(48), v66);
        q57 = t84;
        q58 = t87;
    }
    /* Vectors 89 to 92 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q90 = q57;
    uint64x2_t q91 = q58;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v92 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(89));
        const uint64x2_t v93 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(90));
        const uint64x2_t v94 = LOAD_128(r + limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t95 = XOR_128(v92, LOAD_128(r + limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t v96 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(89));
        const uint64x2_t v97 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(90));
        const uint64x2_t v98 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(90));
        const uint64x2_t t99 = XOR3_128(v92, v96, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(89)));
        const uint64x2_t v100 = LOAD_128(rows + VEC(2 * i) + VEC(90));
        const uint64x2_t v101 = LOAD_128(rows + VEC(2 * i) + VEC(91));
        const uint64x2_t v102 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(87));
        const uint64x2_t t103 = XOR3_128(t99, XOR3_128(v100, v93, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(86))), q90);
        const uint64x2_t t104 = XOR_128(t103, q91);
        const uint64x2_t v105 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t106 = XOR3_128(t99, t104, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t v107 = LOAD_128(rows + row + VEC(2 * i) + VEC(91));
        const uint64x2_t t108 = XOR3_128(v93, XOR3_128(v100, LOAD_128(rows + row + VEC(2 * i) + VEC(90)), v97), q91);
        const uint64x2_t v109 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t110 = XOR3_128(t104, t108, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t v111 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(43));
        const uint64x2_t t112 = XOR_128(t108, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(42)));
        const uint64x2_t t113 = XOR_128(v93, v94);
        const uint64x2_t t114 = XOR3_128(v93, v97, v98);
        const uint64x2_t v115 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(91));
        const uint64x2_t t116 = XOR3_128(t114, XOR3_128(v101, v115, v102), t103);
        const uint64x2_t t117 = XOR_128(t108, t116);
        const uint64x2_t t118 = XOR3_128(t114, t117, v105);
        const uint64x2_t t119 = XOR3_128(v115, XOR3_128(v101, v107, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(91))), t108);
        const uint64x2_t t120 = XOR3_128(t117, t119, v109);
        const uint64x2_t t121 = XOR_128(t119, v111);
        STORE_128(r + VEC(2 * i) + VEC(89), t95);
        STORE_128(r + VEC(2 * i) + VEC(90), t113);
        STORE_128(r + limb + VEC(2 * i) + VEC(89), t106);
        STORE_128(r + limb + VEC(2 * i) + VEC(90), t118);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(89), t110);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(90), t120);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(89), t112);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(90), t121);
        q90 = t116;
        q91 = t119;
    }
    /* Vector 93 of c0, c1, c2, c3. */
    const uint64x2_t v122 = LOAD_128(rows + 2 * row + VEC(93)), v123 = LOAD_128(rows + 2 * row + VEC(94));
    const uint64x2_t t124 = XOR_128(v122, LOAD_128(r + limb + VEC(46)));
    const uint64x2_t v125 = LOAD_128(rows + 3 * row + VEC(94));
    const uint64x2_t t126 = XOR3_128(v122, LOAD_128(rows + 3 * row + VEC(93)), LOAD_128(rows + 4 * row + VEC(93)));
    const uint64x2_t v127 = LOAD_128(rows + VEC(94));
    const uint64x2_t t128 = XOR3_128(t126, XOR3_128(v127, v123, LOAD_128(rows + 4 * row + VEC(90))), q90);
    const uint64x2_t t129 = XOR_128(q91, t128);
    const uint64x2_t t130 = XOR3_128(t126, t129, LOAD_128(r + 2 * limb + VEC(46)));
    const uint64x2_t t131 = XOR3_128(v123, XOR3_128(v127, LOAD_128(rows + row + VEC(94)), v125), q91);
    const uint64x2_t t132 = XOR3_128(t129, t131, LOAD_128(r + 3 * limb + VEC(46)));
    const uint64x2_t t133 = XOR_128(t131, LOAD_128(r + 4 * limb + VEC(46)));
    STORE_128(r + VEC(93), t124);
    STORE_128(r + limb + VEC(93), t130);
    STORE_128(r + 2 * limb + VEC(93), t132);
    STORE_128(r + 3 * limb + VEC(93), t133);
}

/* out = the low 17669 bits of p xor (p >> 17669). */
KERNEL void hqc1_neon_sha3_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(138); /* p from word 276 on, where x^17669 is bit 5 */
    /* The first 138 vectors of out, two in each turn. */
    for (size_t i = 0; i < 69; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 5);
        const uint64x2_t t6 = XOR3_128(v0, t5, SHIFT_LEFT_128(v3, 59));
        const uint64x2_t t7 = SHIFT_RIGHT_128(v2, 5), t8 = XOR3_128(v1, t7, SHIFT_LEFT_128(v4, 59));
        STORE_128(out + VEC(2 * i), t6);
        STORE_128(out + VEC(2 * i) + VEC(1), t8);
    }
    /* The last 1 word, with no bit from x^17669 on. */
    const uint64x2_t v9 = LOAD_MASKED_128(p + VEC(138), 2);
    const uint64x2_t v10 = LOAD_MASKED_128(upper + VEC(138) + 1, 2);
    const uint64x2_t t11 = SHIFT_RIGHT_128(LOAD_MASKED_128(upper + VEC(138), 2), 5);
    const uint64x2_t t12 = XOR3_128(v9, t11, SHIFT_LEFT_128(v10, 59));
    STORE_MASKED_128(out + VEC(138), AND_128(t12, LOAD_128(hqc1_neon_sha3_last_bits)), 2);
}

/* out = a * b. */
KERNEL void hqc1_neon_sha3_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 2 rows */
        row1 = VEC(48), /* from one row to the next */
    };
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(876); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_sha3_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_96(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(1116); /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_sha3_evaluate_t3p_277_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_96(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_sha3_clear_14(batches + 8 * row1 + VEC(89));
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    hqc1_neon_sha3_mul_words_89(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(776); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_mul_lanes_96(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc1_neon_sha3_from_lanes_192(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(480); /* the plain product: 554 words */
    hqc1_neon_sha3_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_neon_sha3_fold(out, product);
}

/* Copy 29 words. */
KERNEL void hqc1_neon_sha3_copy_29(uint64_t *to, const uint64_t *x) {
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
KERNEL void hqc1_neon_sha3_prepare_words_89(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 2 rows */
        row1 = VEC(16), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_sha3_evaluate_t3p_89(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_31(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(64); /* row 4, prepared */
    hqc1_neon_sha3_copy_29(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b once. */
KERNEL void hqc1_neon_sha3_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 2 rows */
        row1 = VEC(48), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_sha3_evaluate_t3p_277_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_96(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(192); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(240); /* scratch for a callee */
    hqc1_neon_sha3_prepare_words_89(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* r = a * the prepared operand, of 89 words, by lanes(T3P rest). r is 178 words long. */
KERNEL void hqc1_neon_sha3_mul_prepared_words_89(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(32), /* one operand of a batch of 2 rows */
        row1 = VEC(16), /* from one row to the next */
    };
    /* Split into 5 rows of 31 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(160); /* a after split 1, by T3P: 5 rows of 31 words */
    hqc1_neon_sha3_evaluate_t3p_89(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_31(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_sha3_clear_4(batches + 8 * row1 + VEC(29));
    const uint64_t *const prepared_row4 = prepared + VEC(64); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(240); /* scratch for a callee */
    hqc1_neon_sha3_mul_words_29(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(160); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(224); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_mul_lanes_31(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest_2);
        hqc1_neon_sha3_from_lanes_62(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc1_neon_sha3_interpolate_t3p_89(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc1_neon_sha3_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(96), /* one operand of a batch of 2 rows */
        row1 = VEC(48), /* from one row to the next */
    };
    /* Split into 5 rows of 96 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(796); /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_neon_sha3_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_to_lanes_96(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc1_neon_sha3_clear_14(batches + 8 * row1 + VEC(89));
    const uint64_t *const prepared_row4 = prepared + VEC(192); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    hqc1_neon_sha3_mul_prepared_words_89(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(776); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        hqc1_neon_sha3_mul_lanes_96(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc1_neon_sha3_from_lanes_192(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(480); /* the plain product: 554 words */
    hqc1_neon_sha3_interpolate_t3p_277_by2(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_neon_sha3_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_neon_sha3_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_neon_sha3_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_neon_sha3_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_neon_sha3_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_neon_sha3_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2712 + 7 + 32];
    hqc1_neon_sha3_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_neon_sha3_wipe_stack(void) {
    volatile uint64x2_t space[(HQC1_NEON_SHA3_STACK_BOUND(26304, 240512) - 384) / sizeof(uint64x2_t)];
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

void hqc1_neon_sha3_mul(
    uint64_t out[HQC1_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC1_NEON_SHA3_WORDS], const uint64_t b[HQC1_NEON_SHA3_WORDS]) {
    hqc1_neon_sha3_touch_stack(HQC1_NEON_SHA3_STACK_BOUND(26304, 240512) - 384);
    hqc1_neon_sha3_mul_on_stack(out, a, b);
    hqc1_neon_sha3_wipe_stack();
}

void hqc1_neon_sha3_mul_scratch(
    uint64_t out[HQC1_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC1_NEON_SHA3_WORDS], const uint64_t b[HQC1_NEON_SHA3_WORDS], void *scratch) {
    hqc1_neon_sha3_touch_stack(HQC1_NEON_SHA3_STACK_BOUND(0, 217984));
    hqc1_neon_sha3_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_neon_sha3_prepare(void *prepared, const uint64_t b[HQC1_NEON_SHA3_WORDS], void *scratch) {
    hqc1_neon_sha3_touch_stack(HQC1_NEON_SHA3_STACK_BOUND(0, 217984));
    hqc1_neon_sha3_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_neon_sha3_mul_prepared(
    uint64_t out[HQC1_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC1_NEON_SHA3_WORDS], const void *prepared, void *scratch) {
    hqc1_neon_sha3_touch_stack(HQC1_NEON_SHA3_STACK_BOUND(0, 217984));
    hqc1_neon_sha3_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_neon_sha3_scratch_bytes(void) {
    return HQC1_NEON_SHA3_SCRATCH_BYTES;
}
