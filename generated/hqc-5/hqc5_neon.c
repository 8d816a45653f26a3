/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa neon --lang c --prefix hqc5_neon
 *   --plan 'unroll(20) > lanes(T4 T3P@128) > K2^4 > K5'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL.
 * Plan:     unroll(20) > lanes(T4 T3P@128) > K2^4 > K5
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_neon.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_NEON_GF2FORGE_ID) || \
    HQC5_NEON_BITS != 57637 || \
    HQC5_NEON_WORDS != 901 || \
    HQC5_NEON_OUT_WORDS != 901 || \
    HQC5_NEON_CONSTANT_TIME != 1 || \
    HQC5_NEON_SCRATCH_BYTES != 82112 || \
    HQC5_NEON_PREPARED_BYTES != 23040 || \
    HQC5_NEON_GF2FORGE_ID != 1324329761
#error "hqc5_neon.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_NEON_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_NEON_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_neon_last_bits[2] = {
    0x0000001fffffffff, 0x0000000000000000,
};

/* Toom-Cook 4-way: 901 words to 7 rows of 232, padded with zeros.
 * The limbs of x have 226, 226, 226, 223 words.
 *   row0 = x0
 *   row1 = x3
 *   row2 = x0 + x1 + x2 + x3
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row5 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row6 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 * Distances count words. */
KERNEL void hqc5_neon_evaluate_t4_901(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(113), /* from one limb to the next: 226 words */
        row = VEC(116), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + VEC(1));
    const uint64x2_t v2 = LOAD_128(x + 3 * limb), v3 = LOAD_128(x + 3 * limb + VEC(1));
    const uint64x2_t v4 = LOAD_128(x + limb), v5 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t6 = XOR_128(v0, v4);
    const uint64x2_t v7 = LOAD_128(x + 2 * limb), v8 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t9 = XOR_128(v2, XOR_128(t6, v7));
    const uint64x2_t t10 = ZERO_128();
    const uint64x2_t t11 = XOR_128(v0, STRADDLE_128(t10, v4)), t12 = XOR_128(v2, STRADDLE_128(t10, v7));
    const uint64x2_t t13 = XOR_128(v3, XOR_128(XOR_128(v1, v5), v8));
    const uint64x2_t v14 = LOAD_128(x + limb + VEC(1) + 1);
    const uint64x2_t t15 = XOR_128(v1, LOAD_128(x + limb + 1));
    const uint64x2_t v16 = LOAD_128(x + 2 * limb), v17 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t18 = XOR_128(t15, v16);
    const uint64x2_t v19 = LOAD_128(x + 3 * limb);
    const uint64x2_t t20 = ZERO_128();
    const uint64x2_t t21 = XOR_128(t18, STRADDLE_128(t20, v19));
    const uint64x2_t v22 = LOAD_128(x + 2 * limb + VEC(1) + 1);
    const uint64x2_t t23 = XOR_128(v3, LOAD_128(x + 2 * limb + 1));
    const uint64x2_t v24 = LOAD_128(x + limb), v25 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t26 = XOR_128(t23, v24), t27 = XOR_128(t26, STRADDLE_128(t20, LOAD_128(x)));
    const uint64x2_t t28 = XOR_128(v1, v24), t29 = XOR_128(v3, v16);
    STORE_128(rows, v0);
    STORE_128(rows + VEC(1), v1);
    STORE_128(rows + row, v2);
    STORE_128(rows + row + VEC(1), v3);
    STORE_128(rows + 2 * row, t9);
    STORE_128(rows + 2 * row + VEC(1), t13);
    STORE_128(rows + 3 * row, t11);
    STORE_128(rows + 3 * row + VEC(1), t21);
    STORE_128(rows + 4 * row, t12);
    STORE_128(rows + 4 * row + VEC(1), t27);
    STORE_128(rows + 5 * row, v0);
    STORE_128(rows + 5 * row + VEC(1), t28);
    STORE_128(rows + 6 * row, v2);
    STORE_128(rows + 6 * row + VEC(1), t29);
    /* Vector 2 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x3. */
    const uint64x2_t v30 = LOAD_128(x + VEC(2)), v31 = LOAD_128(x + 3 * limb + VEC(2));
    const uint64x2_t t32 = XOR_128(XOR_128(v30, LOAD_128(x + limb + VEC(2))), LOAD_128(x + 2 * limb + VEC(2)));
    const uint64x2_t t33 = XOR_128(v31, t32);
    const uint64x2_t t34 = XOR_128(XOR_128(XOR_128(v30, v14), v17), LOAD_128(x + 3 * limb + 1));
    const uint64x2_t t35 = XOR_128(XOR_128(XOR_128(v31, v22), v25), LOAD_128(x + 1));
    const uint64x2_t t36 = XOR_128(XOR_128(v30, v25), LOAD_128(x + 2 * limb));
    const uint64x2_t t37 = XOR_128(XOR_128(v31, v17), LOAD_128(x + limb));
    STORE_128(rows + VEC(2), v30);
    STORE_128(rows + row + VEC(2), v31);
    STORE_128(rows + 2 * row + VEC(2), t33);
    STORE_128(rows + 3 * row + VEC(2), t34);
    STORE_128(rows + 4 * row + VEC(2), t35);
    STORE_128(rows + 5 * row + VEC(2), t36);
    STORE_128(rows + 6 * row + VEC(2), t37);
    /* Vectors 3 to 110 of row0, row1, row2, row3, row4, row5, row6, in 54 turns. */
    for (size_t i = 0; i < 54; i++) {
        const uint64x2_t v38 = LOAD_128(x + VEC(2 * i) + VEC(3)), v39 = LOAD_128(x + VEC(2 * i) + VEC(4));
        const uint64x2_t v40 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v41 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v42 = LOAD_128(x + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v43 = LOAD_128(x + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t t44 = XOR_128(v38, v42);
        const uint64x2_t v45 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v46 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2));
        const uint64x2_t t47 = XOR_128(v40, XOR_128(t44, v45));
        const uint64x2_t v48 = LOAD_128(x + limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t49 = XOR_128(XOR_128(v38, LOAD_128(x + limb + VEC(2 * i) + VEC(2) + 1)), v46);
        const uint64x2_t v50 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t51 = XOR_128(t49, LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t v52 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t53 = XOR_128(XOR_128(v40, LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2) + 1)), v43);
        const uint64x2_t v54 = LOAD_128(x + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t55 = XOR_128(t53, LOAD_128(x + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t56 = XOR_128(XOR_128(v38, v43), LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v57 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t58 = XOR_128(t56, LOAD_128(x + 3 * limb + VEC(2 * i)));
        const uint64x2_t t59 = XOR_128(XOR_128(v40, v46), LOAD_128(x + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v60 = LOAD_128(x + VEC(2 * i) + VEC(1));
        const uint64x2_t t61 = XOR_128(t59, LOAD_128(x + VEC(2 * i)));
        const uint64x2_t t62 = XOR_128(v39, LOAD_128(x + limb + VEC(2 * i) + VEC(4)));
        const uint64x2_t t63 = XOR_128(v41, XOR_128(t62, LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(4))));
        const uint64x2_t t64 = XOR_128(XOR_128(v45, XOR_128(v39, v48)), v50);
        const uint64x2_t t65 = XOR_128(XOR_128(v42, XOR_128(v41, v52)), v54);
        const uint64x2_t t66 = XOR_128(XOR_128(v46, XOR_128(v42, v39)), v57);
        const uint64x2_t t67 = XOR_128(XOR_128(v43, XOR_128(v45, v41)), v60);
        STORE_128(rows + VEC(2 * i) + VEC(3), v38);
        STORE_128(rows + VEC(2 * i) + VEC(4), v39);
        STORE_128(rows + row + VEC(2 * i) + VEC(3), v40);
        STORE_128(rows + row + VEC(2 * i) + VEC(4), v41);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(3), t47);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(4), t63);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(3), t51);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(4), t64);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(3), t55);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(4), t65);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(3), t58);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(4), t66);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(3), t61);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(4), t67);
    }
    /* Vector 111 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64x2_t v68 = LOAD_128(x + VEC(111)), v69 = LOAD_128(x + VEC(112));
    const uint64x2_t v70 = LOAD_MASKED_128(x + 3 * limb + VEC(111), 2);
    const uint64x2_t v71 = LOAD_128(x + limb + VEC(111)), v72 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t t73 = XOR_128(v68, v71);
    const uint64x2_t v74 = LOAD_128(x + 2 * limb + VEC(111)), v75 = LOAD_128(x + 2 * limb + VEC(110));
    const uint64x2_t t76 = XOR_128(v70, XOR_128(t73, v74));
    const uint64x2_t v77 = LOAD_128(x + limb + VEC(111) + 1);
    const uint64x2_t t78 = XOR_128(XOR_128(v68, LOAD_128(x + limb + VEC(110) + 1)), v75);
    const uint64x2_t v79 = LOAD_128(x + 3 * limb + VEC(110) + 1);
    const uint64x2_t t80 = XOR_128(t78, LOAD_128(x + 3 * limb + VEC(109) + 1));
    const uint64x2_t v81 = LOAD_128(x + 2 * limb + VEC(111) + 1);
    const uint64x2_t t82 = XOR_128(XOR_128(v70, LOAD_128(x + 2 * limb + VEC(110) + 1)), v72);
    const uint64x2_t v83 = LOAD_128(x + VEC(110) + 1);
    const uint64x2_t t84 = XOR_128(t82, LOAD_128(x + VEC(109) + 1)), t85 = XOR_128(v68, v72);
    const uint64x2_t v86 = LOAD_128(x + 2 * limb + VEC(110));
    const uint64x2_t t87 = XOR_128(t85, LOAD_128(x + 2 * limb + VEC(109)));
    const uint64x2_t v88 = LOAD_128(x + 3 * limb + VEC(109));
    const uint64x2_t t89 = XOR_128(t87, LOAD_128(x + 3 * limb + VEC(108))), t90 = XOR_128(v70, v75);
    const uint64x2_t v91 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t t92 = XOR_128(t90, LOAD_128(x + limb + VEC(109)));
    const uint64x2_t v93 = LOAD_128(x + VEC(109));
    const uint64x2_t t94 = XOR_128(t92, LOAD_128(x + VEC(108)));
    /* Vectors 112 to 113 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t v95 = LOAD_128(x + limb + VEC(112)), v96 = LOAD_128(x + limb + VEC(111));
    const uint64x2_t t97 = XOR_128(v69, v95);
    const uint64x2_t v98 = LOAD_128(x + 2 * limb + VEC(112)), v99 = LOAD_128(x + 2 * limb + VEC(111));
    const uint64x2_t t100 = XOR_128(t97, v98), t101 = XOR_128(XOR_128(XOR_128(v69, v77), v99), v79);
    const uint64x2_t t102 = XOR_128(XOR_128(v81, v96), v83);
    const uint64x2_t t103 = XOR_128(XOR_128(XOR_128(v69, v96), v86), v88);
    const uint64x2_t t104 = XOR_128(XOR_128(v99, v91), v93);
    STORE_128(rows + VEC(111), v68);
    STORE_128(rows + VEC(112), v69);
    const uint64x2_t t105 = ZERO_128();
    STORE_128(rows + row + VEC(111), v70);
    STORE_128(rows + row + VEC(112), t105);
    STORE_128(rows + 2 * row + VEC(111), t76);
    STORE_128(rows + 2 * row + VEC(112), t100);
    STORE_128(rows + 3 * row + VEC(111), t80);
    STORE_128(rows + 3 * row + VEC(112), t101);
    STORE_128(rows + 4 * row + VEC(111), t84);
    STORE_128(rows + 4 * row + VEC(112), t102);
    STORE_128(rows + 5 * row + VEC(111), t89);
    STORE_128(rows + 5 * row + VEC(112), t103);
    STORE_128(rows + 6 * row + VEC(111), t94);
    STORE_128(rows + 6 * row + VEC(112), t104);
    const uint64x2_t v106 = LOAD_MASKED_128(x + limb + VEC(112) + 1, 2);
    const uint64x2_t v107 = LOAD_128(x + 2 * limb + VEC(112)), v108 = LOAD_128(x + 2 * limb + VEC(111));
    const uint64x2_t t109 = XOR_128(v106, v107);
    const uint64x2_t v110 = LOAD_MASKED_128(x + 2 * limb + VEC(112) + 1, 2);
    const uint64x2_t v111 = LOAD_128(x + limb + VEC(112)), v112 = LOAD_128(x + limb + VEC(111));
    const uint64x2_t t113 = XOR_128(XOR_128(v110, v111), LOAD_128(x + VEC(111) + 1));
    const uint64x2_t t114 = XOR_128(XOR_128(v111, v108), LOAD_128(x + 3 * limb + VEC(110)));
    const uint64x2_t t115 = XOR_128(v107, v112);
    const uint64x2_t v116 = LOAD_128(x + VEC(111));
    const uint64x2_t t117 = XOR_128(t115, LOAD_128(x + VEC(110)));
    const uint64x2_t t118 = ZERO_128();
    /* Vectors 114 to 115 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t v119 = LOAD_MASKED_128(x + VEC(112) + 1, 2);
    const uint64x2_t t120 = XOR_128(LOAD_128(x + 2 * limb + VEC(112)), LOAD_MASKED_128(x + 3 * limb + VEC(111), 2));
    const uint64x2_t t121 = XOR_128(LOAD_128(x + limb + VEC(112)), v116);
    const uint64x2_t t122 = ZERO_128();
    STORE_128(rows + VEC(113), t118);
    STORE_128(rows + VEC(114), t122);
    STORE_128(rows + row + VEC(113), t118);
    STORE_128(rows + row + VEC(114), t122);
    STORE_128(rows + 2 * row + VEC(113), t118);
    STORE_128(rows + 2 * row + VEC(114), t122);
    STORE_128(rows + 3 * row + VEC(113), t109);
    STORE_128(rows + 3 * row + VEC(114), t122);
    STORE_128(rows + 4 * row + VEC(113), t113);
    STORE_128(rows + 4 * row + VEC(114), v119);
    STORE_128(rows + 5 * row + VEC(113), t114);
    STORE_128(rows + 5 * row + VEC(114), t120);
    STORE_128(rows + 6 * row + VEC(113), t117);
    STORE_128(rows + 6 * row + VEC(114), t121);
    const uint64x2_t v123 = LOAD_128(x + VEC(112));
    const uint64x2_t t124 = ZERO_128();
    STORE_128(rows + VEC(115), t124);
    STORE_128(rows + row + VEC(115), t124);
    STORE_128(rows + 2 * row + VEC(115), t124);
    STORE_128(rows + 3 * row + VEC(115), t124);
    STORE_128(rows + 4 * row + VEC(115), t124);
    STORE_128(rows + 5 * row + VEC(115), t124);
    STORE_128(rows + 6 * row + VEC(115), v123);
}

/* Toom-Cook 3-way at the papers' points: 232 words to 5 rows of 80, padded with zeros.
 * The limbs of x have 78, 78, 76 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 2) + (x2 << 4)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc5_neon_evaluate_t3p_232_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(39), /* from one limb to the next: 78 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + VEC(1));
    const uint64x2_t v2 = LOAD_128(x + 2 * limb), v3 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t v4 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t5 = XOR_128(v2, XOR_128(v0, LOAD_128(x + limb))), t6 = XOR_128(v3, XOR_128(v1, v4));
    const uint64x2_t v7 = LOAD_128(x + limb);
    const uint64x2_t t8 = XOR_128(v1, v7), t9 = XOR_128(t6, v7);
    STORE_128(rows, v0);
    STORE_128(rows + VEC(1), v1);
    STORE_128(rows + row, v2);
    STORE_128(rows + row + VEC(1), v3);
    STORE_128(rows + 2 * row, t5);
    STORE_128(rows + 2 * row + VEC(1), t6);
    STORE_128(rows + 3 * row, v0);
    STORE_128(rows + 3 * row + VEC(1), t8);
    STORE_128(rows + 4 * row, t5);
    STORE_128(rows + 4 * row + VEC(1), t9);
    /* Vectors 2 to 37 of row0, row1, row2, row3, row4, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v10 = LOAD_128(x + VEC(4 * i) + VEC(2)), v11 = LOAD_128(x + VEC(4 * i) + VEC(3));
        const uint64x2_t v12 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v13 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v14 = LOAD_128(x + limb + VEC(4 * i) + VEC(2));
        const uint64x2_t v15 = LOAD_128(x + limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(v12, XOR_128(v10, v14));
        const uint64x2_t v17 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(v15, LOAD_128(x + 2 * limb + VEC(4 * i))), t19 = XOR_128(v10, t18);
        const uint64x2_t t20 = XOR_128(t16, t18);
        const uint64x2_t v21 = LOAD_128(x + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v22 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t23 = XOR_128(v13, XOR_128(v11, v21)), t24 = XOR_128(v14, v17);
        const uint64x2_t t25 = XOR_128(v11, t24), t26 = XOR_128(t23, t24);
        STORE_128(rows + VEC(4 * i) + VEC(2), v10);
        STORE_128(rows + VEC(4 * i) + VEC(3), v11);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), v12);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), v13);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), t16);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), t23);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), t19);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), t25);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), t20);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), t26);
        const uint64x2_t v27 = LOAD_128(x + VEC(4 * i) + VEC(4)), v28 = LOAD_128(x + VEC(4 * i) + VEC(5));
        const uint64x2_t v29 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t v30 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(5));
        const uint64x2_t t31 = XOR_128(v29, XOR_128(v27, v22)), t32 = XOR_128(v12, v21);
        const uint64x2_t t33 = XOR_128(v27, t32), t34 = XOR_128(t31, t32);
        const uint64x2_t t35 = XOR_128(v30, XOR_128(v28, LOAD_128(x + limb + VEC(4 * i) + VEC(5))));
        const uint64x2_t t36 = XOR_128(v13, v22), t37 = XOR_128(v28, t36);
        const uint64x2_t t38 = XOR_128(t35, t36);
        STORE_128(rows + VEC(4 * i) + VEC(4), v27);
        STORE_128(rows + VEC(4 * i) + VEC(5), v28);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), v29);
        STORE_128(rows + row + VEC(4 * i) + VEC(5), v30);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), t31);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(5), t35);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), t33);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(5), t37);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), t34);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(5), t38);
    }
    /* Vectors 38 to 39 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v39 = LOAD_128(x + VEC(38)), v40 = LOAD_128(x + limb + VEC(37));
    const uint64x2_t t41 = XOR_128(v39, LOAD_128(x + limb + VEC(38)));
    const uint64x2_t v42 = LOAD_128(x + 2 * limb + VEC(37));
    const uint64x2_t t43 = XOR_128(v40, LOAD_128(x + 2 * limb + VEC(36))), t44 = XOR_128(v39, t43);
    const uint64x2_t t45 = XOR_128(t41, t43);
    const uint64x2_t t46 = ZERO_128();
    const uint64x2_t t47 = XOR_128(LOAD_128(x + limb + VEC(38)), v42);
    const uint64x2_t t48 = ZERO_128();
    STORE_128(rows + VEC(38), v39);
    STORE_128(rows + VEC(39), t48);
    STORE_128(rows + row + VEC(38), t46);
    STORE_128(rows + row + VEC(39), t48);
    STORE_128(rows + 2 * row + VEC(38), t41);
    STORE_128(rows + 2 * row + VEC(39), t48);
    STORE_128(rows + 3 * row + VEC(38), t44);
    STORE_128(rows + 3 * row + VEC(39), t47);
    STORE_128(rows + 4 * row + VEC(38), t45);
    STORE_128(rows + 4 * row + VEC(39), t47);
}

/* Zero 80 words: the rows of the idle lanes. */
KERNEL void hqc5_neon_clear_80(uint64_t *rows) {
    /* Vectors 0 to 39 of rows, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t t0 = ZERO_128();
        STORE_128(rows + VEC(4 * i), t0);
        STORE_128(rows + VEC(4 * i) + VEC(1), t0);
        STORE_128(rows + VEC(4 * i) + VEC(2), t0);
        STORE_128(rows + VEC(4 * i) + VEC(3), t0);
    }
}

/* Put each of 2 rows of 80 words in a lane. */
KERNEL void hqc5_neon_to_lanes_80(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(40), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 40; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* r = a * b, of 20 words in each of 2 lanes, by K2^2 > K5, in registers. r is 40 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc5_neon_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 1 vector, by S. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x11);
    const uint64x2_t t6 = UNPACK_LOW_128(m4, m5);
    const uint64x2_t t7 = UNPACK_HIGH_128(m4, m5);
    /* Sub-product p0/p0/p1, of 1 vector, by S. */
    const uint64x2_t m8 = CLMUL_128(v1, v3, 0x00), m9 = CLMUL_128(v1, v3, 0x11);
    const uint64x2_t t10 = XOR_128(t7, UNPACK_LOW_128(m8, m9)), t11 = XOR_128(t6, t10);
    const uint64x2_t t12 = UNPACK_HIGH_128(m8, m9);
    /* Sub-product p0/p0/p2, of 1 vector, by S. */
    const uint64x2_t v13 = LOAD_128(a + VEC(2)), v14 = LOAD_128(a + VEC(3));
    const uint64x2_t v15 = LOAD_128(b + VEC(2)), v16 = LOAD_128(b + VEC(3));
    const uint64x2_t m17 = CLMUL_128(v13, v15, 0x00), m18 = CLMUL_128(v13, v15, 0x11);
    const uint64x2_t t19 = XOR_128(t12, UNPACK_LOW_128(m17, m18)), t20 = XOR_128(t10, t19);
    const uint64x2_t t21 = XOR_128(t6, t20);
    const uint64x2_t t22 = UNPACK_HIGH_128(m17, m18);
    /* Sub-product p0/p0/p3, of 1 vector, by S. */
    const uint64x2_t m23 = CLMUL_128(v14, v16, 0x00), m24 = CLMUL_128(v14, v16, 0x11);
    const uint64x2_t t25 = XOR_128(t22, UNPACK_LOW_128(m23, m24)), t26 = XOR_128(t19, t25);
    const uint64x2_t t27 = XOR_128(t11, t26);
    const uint64x2_t t28 = UNPACK_HIGH_128(m23, m24);
    /* Sub-product p0/p0/p4, of 1 vector, by S. */
    const uint64x2_t v29 = LOAD_128(a + VEC(4)), v30 = LOAD_128(a + VEC(5));
    const uint64x2_t v31 = LOAD_128(b + VEC(4)), v32 = LOAD_128(b + VEC(5));
    const uint64x2_t m33 = CLMUL_128(v29, v31, 0x00), m34 = CLMUL_128(v29, v31, 0x11);
    const uint64x2_t t35 = XOR_128(t28, UNPACK_LOW_128(m33, m34)), t36 = XOR_128(t25, t35);
    const uint64x2_t t37 = XOR_128(t6, XOR_128(t20, t36));
    const uint64x2_t t38 = UNPACK_HIGH_128(m33, m34);
    const uint64x2_t t39 = XOR_128(t38, t35), t40 = XOR_128(t10, XOR_128(t26, t39));
    const uint64x2_t t41 = XOR_128(t25, t39), t42 = XOR_128(t19, XOR_128(t38, t36));
    /* Sub-product p0/p0/p01, of 1 vector, by S. */
    const uint64x2_t t43 = XOR_128(v0, v1), t44 = XOR_128(v2, v3);
    const uint64x2_t m45 = CLMUL_128(t43, t44, 0x00), m46 = CLMUL_128(t43, t44, 0x11);
    const uint64x2_t t47 = XOR_128(UNPACK_LOW_128(m45, m46), t11);
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t47);
    const uint64x2_t t48 = XOR_128(UNPACK_HIGH_128(m45, m46), t21);
    /* Sub-product p0/p0/p02, of 1 vector, by S. */
    const uint64x2_t t49 = XOR_128(v0, v13), t50 = XOR_128(v2, v15);
    const uint64x2_t m51 = CLMUL_128(t49, t50, 0x00), m52 = CLMUL_128(t49, t50, 0x11);
    const uint64x2_t t53 = XOR_128(UNPACK_LOW_128(m51, m52), t48);
    const uint64x2_t t54 = XOR_128(UNPACK_HIGH_128(m51, m52), t27);
    /* Sub-product p0/p0/p03, of 1 vector, by S. */
    const uint64x2_t t55 = XOR_128(v0, v14), t56 = XOR_128(v2, v16);
    const uint64x2_t m57 = CLMUL_128(t55, t56, 0x00), m58 = CLMUL_128(t55, t56, 0x11);
    const uint64x2_t t59 = XOR_128(UNPACK_LOW_128(m57, m58), t54);
    const uint64x2_t t60 = XOR_128(UNPACK_HIGH_128(m57, m58), t37);
    /* Sub-product p0/p0/p04, of 1 vector, by S. */
    const uint64x2_t t61 = XOR_128(v0, v29), t62 = XOR_128(v2, v31);
    const uint64x2_t m63 = CLMUL_128(t61, t62, 0x00), m64 = CLMUL_128(t61, t62, 0x11);
    const uint64x2_t t65 = XOR_128(UNPACK_LOW_128(m63, m64), t60);
    const uint64x2_t t66 = XOR_128(UNPACK_HIGH_128(m63, m64), t40);
    /* Sub-product p0/p0/p12, of 1 vector, by S. */
    const uint64x2_t t67 = XOR_128(v1, v13), t68 = XOR_128(v3, v15);
    const uint64x2_t m69 = CLMUL_128(t67, t68, 0x00), m70 = CLMUL_128(t67, t68, 0x11);
    const uint64x2_t t71 = XOR_128(UNPACK_LOW_128(m69, m70), t59);
    STORE_128(r + VEC(2), t53);
    STORE_128(r + VEC(3), t71);
    const uint64x2_t t72 = XOR_128(UNPACK_HIGH_128(m69, m70), t65);
    /* Sub-product p0/p0/p13, of 1 vector, by S. */
    const uint64x2_t t73 = XOR_128(v1, v14), t74 = XOR_128(v3, v16);
    const uint64x2_t m75 = CLMUL_128(t73, t74, 0x00), m76 = CLMUL_128(t73, t74, 0x11);
    const uint64x2_t t77 = XOR_128(UNPACK_LOW_128(m75, m76), t72);
    STORE_128(r + VEC(4), t77);
    const uint64x2_t t78 = XOR_128(UNPACK_HIGH_128(m75, m76), t66);
    /* Sub-product p0/p0/p14, of 1 vector, by S. */
    const uint64x2_t t79 = XOR_128(v1, v29), t80 = XOR_128(v3, v31);
    const uint64x2_t m81 = CLMUL_128(t79, t80, 0x00), m82 = CLMUL_128(t79, t80, 0x11);
    const uint64x2_t t83 = XOR_128(UNPACK_LOW_128(m81, m82), t78);
    const uint64x2_t t84 = XOR_128(UNPACK_HIGH_128(m81, m82), t42);
    /* Sub-product p0/p0/p23, of 1 vector, by S. */
    const uint64x2_t t85 = XOR_128(v13, v14), t86 = XOR_128(v15, v16);
    const uint64x2_t m87 = CLMUL_128(t85, t86, 0x00), m88 = CLMUL_128(t85, t86, 0x11);
    const uint64x2_t t89 = XOR_128(UNPACK_LOW_128(m87, m88), t83);
    const uint64x2_t t90 = XOR_128(UNPACK_HIGH_128(m87, m88), t84);
    /* Sub-product p0/p0/p24, of 1 vector, by S. */
    const uint64x2_t t91 = XOR_128(v13, v29), t92 = XOR_128(v15, v31);
    const uint64x2_t m93 = CLMUL_128(t91, t92, 0x00), m94 = CLMUL_128(t91, t92, 0x11);
    const uint64x2_t t95 = XOR_128(UNPACK_LOW_128(m93, m94), t90);
    const uint64x2_t t96 = XOR_128(UNPACK_HIGH_128(m93, m94), t41);
    /* Sub-product p0/p0/p34, of 1 vector, by S. */
    const uint64x2_t t97 = XOR_128(v14, v29), t98 = XOR_128(v16, v31);
    const uint64x2_t m99 = CLMUL_128(t97, t98, 0x00), m100 = CLMUL_128(t97, t98, 0x11);
    const uint64x2_t t101 = XOR_128(UNPACK_LOW_128(m99, m100), t96);
    const uint64x2_t t102 = XOR_128(UNPACK_HIGH_128(m99, m100), t39);
    /* Sub-product p0/p1/p0, of 1 vector, by S. */
    const uint64x2_t m103 = CLMUL_128(v30, v32, 0x00), m104 = CLMUL_128(v30, v32, 0x11);
    const uint64x2_t t105 = UNPACK_LOW_128(m103, m104);
    const uint64x2_t t106 = XOR_128(t89, t105), t107 = XOR_128(t6, t106);
    const uint64x2_t t108 = UNPACK_HIGH_128(m103, m104);
    /* Sub-product p0/p1/p1, of 1 vector, by S. */
    const uint64x2_t v109 = LOAD_128(a + VEC(6)), v110 = LOAD_128(a + VEC(7));
    const uint64x2_t v111 = LOAD_128(b + VEC(6)), v112 = LOAD_128(b + VEC(7));
    const uint64x2_t m113 = CLMUL_128(v109, v111, 0x00), m114 = CLMUL_128(v109, v111, 0x11);
    const uint64x2_t t115 = XOR_128(t108, UNPACK_LOW_128(m113, m114)), t116 = XOR_128(t105, t115);
    const uint64x2_t t117 = UNPACK_HIGH_128(m113, m114);
    /* Sub-product p0/p1/p2, of 1 vector, by S. */
    const uint64x2_t m118 = CLMUL_128(v110, v112, 0x00), m119 = CLMUL_128(v110, v112, 0x11);
    const uint64x2_t t120 = XOR_128(t117, UNPACK_LOW_128(m118, m119)), t121 = XOR_128(t115, t120);
    const uint64x2_t t122 = XOR_128(t105, t121);
    const uint64x2_t t123 = UNPACK_HIGH_128(m118, m119);
    /* Sub-product p0/p1/p3, of 1 vector, by S. */
    const uint64x2_t v124 = LOAD_128(a + VEC(8)), v125 = LOAD_128(b + VEC(8));
    const uint64x2_t m126 = CLMUL_128(v124, v125, 0x00), m127 = CLMUL_128(v124, v125, 0x11);
    const uint64x2_t t128 = XOR_128(t123, UNPACK_LOW_128(m126, m127)), t129 = XOR_128(t120, t128);
    const uint64x2_t t130 = XOR_128(t116, t129);
    const uint64x2_t t131 = UNPACK_HIGH_128(m126, m127);
    /* Sub-product p0/p1/p4, of 1 vector, by S. */
    const uint64x2_t v132 = LOAD_128(a + VEC(9)), v133 = LOAD_128(b + VEC(9));
    const uint64x2_t m134 = CLMUL_128(v132, v133, 0x00), m135 = CLMUL_128(v132, v133, 0x11);
    const uint64x2_t t136 = XOR_128(t131, UNPACK_LOW_128(m134, m135)), t137 = XOR_128(t128, t136);
    const uint64x2_t t138 = XOR_128(t105, XOR_128(t121, t137));
    const uint64x2_t t139 = UNPACK_HIGH_128(m134, m135);
    const uint64x2_t t140 = XOR_128(t139, t136), t141 = XOR_128(t115, XOR_128(t129, t140));
    const uint64x2_t t142 = XOR_128(t128, t140), t143 = XOR_128(t120, XOR_128(t139, t137));
    /* Sub-product p0/p1/p01, of 1 vector, by S. */
    const uint64x2_t t144 = XOR_128(v30, v109), t145 = XOR_128(v32, v111);
    const uint64x2_t m146 = CLMUL_128(t144, t145, 0x00), m147 = CLMUL_128(t144, t145, 0x11);
    const uint64x2_t t148 = XOR_128(t95, XOR_128(UNPACK_LOW_128(m146, m147), t116));
    const uint64x2_t t149 = XOR_128(t47, t148), t150 = XOR_128(UNPACK_HIGH_128(m146, m147), t122);
    /* Sub-product p0/p1/p02, of 1 vector, by S. */
    const uint64x2_t t151 = XOR_128(v30, v110), t152 = XOR_128(v32, v112);
    const uint64x2_t m153 = CLMUL_128(t151, t152, 0x00), m154 = CLMUL_128(t151, t152, 0x11);
    const uint64x2_t t155 = XOR_128(t101, XOR_128(UNPACK_LOW_128(m153, m154), t150));
    const uint64x2_t t156 = XOR_128(t53, t155), t157 = XOR_128(UNPACK_HIGH_128(m153, m154), t130);
    /* Sub-product p0/p1/p03, of 1 vector, by S. */
    const uint64x2_t t158 = XOR_128(v30, v124), t159 = XOR_128(v32, v125);
    const uint64x2_t m160 = CLMUL_128(t158, t159, 0x00), m161 = CLMUL_128(t158, t159, 0x11);
    const uint64x2_t t162 = XOR_128(UNPACK_LOW_128(m160, m161), t157);
    const uint64x2_t t163 = XOR_128(UNPACK_HIGH_128(m160, m161), t138);
    /* Sub-product p0/p1/p04, of 1 vector, by S. */
    const uint64x2_t t164 = XOR_128(v30, v132), t165 = XOR_128(v32, v133);
    const uint64x2_t m166 = CLMUL_128(t164, t165, 0x00), m167 = CLMUL_128(t164, t165, 0x11);
    const uint64x2_t t168 = XOR_128(UNPACK_LOW_128(m166, m167), t163);
    const uint64x2_t t169 = XOR_128(UNPACK_HIGH_128(m166, m167), t141);
    /* Sub-product p0/p1/p12, of 1 vector, by S. */
    const uint64x2_t t170 = XOR_128(v109, v110), t171 = XOR_128(v111, v112);
    const uint64x2_t m172 = CLMUL_128(t170, t171, 0x00), m173 = CLMUL_128(t170, t171, 0x11);
    const uint64x2_t t174 = XOR_128(t102, XOR_128(UNPACK_LOW_128(m172, m173), t162));
    const uint64x2_t t175 = XOR_128(t71, t174), t176 = XOR_128(UNPACK_HIGH_128(m172, m173), t168);
    /* Sub-product p0/p1/p13, of 1 vector, by S. */
    const uint64x2_t t177 = XOR_128(v109, v124), t178 = XOR_128(v111, v125);
    const uint64x2_t m179 = CLMUL_128(t177, t178, 0x00), m180 = CLMUL_128(t177, t178, 0x11);
    const uint64x2_t t181 = XOR_128(t38, XOR_128(UNPACK_LOW_128(m179, m180), t176));
    const uint64x2_t t182 = XOR_128(t77, t181), t183 = XOR_128(t139, t181);
    const uint64x2_t t184 = XOR_128(UNPACK_HIGH_128(m179, m180), t169);
    /* Sub-product p0/p1/p14, of 1 vector, by S. */
    const uint64x2_t t185 = XOR_128(v109, v132), t186 = XOR_128(v111, v133);
    const uint64x2_t m187 = CLMUL_128(t185, t186, 0x00), m188 = CLMUL_128(t185, t186, 0x11);
    const uint64x2_t t189 = XOR_128(UNPACK_LOW_128(m187, m188), t184);
    const uint64x2_t t190 = XOR_128(UNPACK_HIGH_128(m187, m188), t143);
    /* Sub-product p0/p1/p23, of 1 vector, by S. */
    const uint64x2_t t191 = XOR_128(v110, v124), t192 = XOR_128(v112, v125);
    const uint64x2_t m193 = CLMUL_128(t191, t192, 0x00), m194 = CLMUL_128(t191, t192, 0x11);
    const uint64x2_t t195 = XOR_128(UNPACK_LOW_128(m193, m194), t189), t196 = XOR_128(t195, t106);
    const uint64x2_t t197 = XOR_128(UNPACK_HIGH_128(m193, m194), t190);
    /* Sub-product p0/p1/p24, of 1 vector, by S. */
    const uint64x2_t t198 = XOR_128(v110, v132), t199 = XOR_128(v112, v133);
    const uint64x2_t m200 = CLMUL_128(t198, t199, 0x00), m201 = CLMUL_128(t198, t199, 0x11);
    const uint64x2_t t202 = XOR_128(UNPACK_LOW_128(m200, m201), t197), t203 = XOR_128(t202, t148);
    const uint64x2_t t204 = XOR_128(UNPACK_HIGH_128(m200, m201), t142);
    /* Sub-product p0/p1/p34, of 1 vector, by S. */
    const uint64x2_t t205 = XOR_128(v124, v132), t206 = XOR_128(v125, v133);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = XOR_128(UNPACK_LOW_128(m207, m208), t204), t210 = XOR_128(t209, t155);
    const uint64x2_t t211 = XOR_128(UNPACK_HIGH_128(m207, m208), t140), t212 = XOR_128(t211, t174);
    /* Sub-product p0/p01/p0, of 1 vector, by S. */
    const uint64x2_t t213 = XOR_128(LOAD_128(a), v30), t214 = XOR_128(LOAD_128(b), v32);
    const uint64x2_t m215 = CLMUL_128(t213, t214, 0x00), m216 = CLMUL_128(t213, t214, 0x11);
    const uint64x2_t t217 = UNPACK_LOW_128(m215, m216);
    const uint64x2_t t218 = XOR_128(t217, t107);
    STORE_128(r + VEC(5), t218);
    const uint64x2_t t219 = UNPACK_HIGH_128(m215, m216);
    /* Sub-product p0/p01/p1, of 1 vector, by S. */
    const uint64x2_t t220 = XOR_128(LOAD_128(a + VEC(1)), v109);
    const uint64x2_t t221 = XOR_128(LOAD_128(b + VEC(1)), v111);
    const uint64x2_t m222 = CLMUL_128(t220, t221, 0x00), m223 = CLMUL_128(t220, t221, 0x11);
    const uint64x2_t t224 = XOR_128(t219, UNPACK_LOW_128(m222, m223)), t225 = XOR_128(t217, t224);
    const uint64x2_t t226 = UNPACK_HIGH_128(m222, m223);
    /* Sub-product p0/p01/p2, of 1 vector, by S. */
    const uint64x2_t t227 = XOR_128(LOAD_128(a + VEC(2)), v110);
    const uint64x2_t t228 = XOR_128(LOAD_128(b + VEC(2)), v112);
    const uint64x2_t m229 = CLMUL_128(t227, t228, 0x00), m230 = CLMUL_128(t227, t228, 0x11);
    const uint64x2_t t231 = XOR_128(t226, UNPACK_LOW_128(m229, m230)), t232 = XOR_128(t224, t231);
    const uint64x2_t t233 = XOR_128(t217, t232);
    const uint64x2_t t234 = UNPACK_HIGH_128(m229, m230);
    /* Sub-product p0/p01/p3, of 1 vector, by S. */
    const uint64x2_t t235 = XOR_128(LOAD_128(a + VEC(3)), v124);
    const uint64x2_t t236 = XOR_128(LOAD_128(b + VEC(3)), v125);
    const uint64x2_t m237 = CLMUL_128(t235, t236, 0x00), m238 = CLMUL_128(t235, t236, 0x11);
    const uint64x2_t t239 = XOR_128(t234, UNPACK_LOW_128(m237, m238)), t240 = XOR_128(t231, t239);
    const uint64x2_t t241 = XOR_128(t225, t240);
    const uint64x2_t t242 = UNPACK_HIGH_128(m237, m238);
    /* Sub-product p0/p01/p4, of 1 vector, by S. */
    const uint64x2_t t243 = XOR_128(LOAD_128(a + VEC(4)), v132);
    const uint64x2_t t244 = XOR_128(LOAD_128(b + VEC(4)), v133);
    const uint64x2_t m245 = CLMUL_128(t243, t244, 0x00), m246 = CLMUL_128(t243, t244, 0x11);
    const uint64x2_t t247 = XOR_128(t242, UNPACK_LOW_128(m245, m246)), t248 = XOR_128(t239, t247);
    const uint64x2_t t249 = XOR_128(t217, XOR_128(t232, t248));
    const uint64x2_t t250 = UNPACK_HIGH_128(m245, m246);
    const uint64x2_t t251 = XOR_128(t250, t247), t252 = XOR_128(t224, XOR_128(t240, t251));
    const uint64x2_t t253 = XOR_128(t239, t251), t254 = XOR_128(t231, XOR_128(t250, t248));
    const uint64x2_t t255 = XOR_128(t250, t183);
    /* Sub-product p0/p01/p01, of 1 vector, by S. */
    const uint64x2_t t256 = XOR_128(t213, t220), t257 = XOR_128(t214, t221);
    const uint64x2_t m258 = CLMUL_128(t256, t257, 0x00), m259 = CLMUL_128(t256, t257, 0x11);
    const uint64x2_t t260 = XOR_128(XOR_128(UNPACK_LOW_128(m258, m259), t225), t149);
    STORE_128(r + VEC(6), t260);
    const uint64x2_t t261 = XOR_128(UNPACK_HIGH_128(m258, m259), t233);
    /* Sub-product p0/p01/p02, of 1 vector, by S. */
    const uint64x2_t t262 = XOR_128(t213, t227), t263 = XOR_128(t214, t228);
    const uint64x2_t m264 = CLMUL_128(t262, t263, 0x00), m265 = CLMUL_128(t262, t263, 0x11);
    const uint64x2_t t266 = XOR_128(XOR_128(UNPACK_LOW_128(m264, m265), t261), t156);
    STORE_128(r + VEC(7), t266);
    const uint64x2_t t267 = XOR_128(UNPACK_HIGH_128(m264, m265), t241);
    /* Sub-product p0/p01/p03, of 1 vector, by S. */
    const uint64x2_t t268 = XOR_128(t213, t235), t269 = XOR_128(t214, t236);
    const uint64x2_t m270 = CLMUL_128(t268, t269, 0x00), m271 = CLMUL_128(t268, t269, 0x11);
    const uint64x2_t t272 = XOR_128(UNPACK_LOW_128(m270, m271), t267);
    const uint64x2_t t273 = XOR_128(UNPACK_HIGH_128(m270, m271), t249);
    /* Sub-product p0/p01/p04, of 1 vector, by S. */
    const uint64x2_t t274 = XOR_128(t213, t243), t275 = XOR_128(t214, t244);
    const uint64x2_t m276 = CLMUL_128(t274, t275, 0x00), m277 = CLMUL_128(t274, t275, 0x11);
    const uint64x2_t t278 = XOR_128(UNPACK_LOW_128(m276, m277), t273);
    const uint64x2_t t279 = XOR_128(UNPACK_HIGH_128(m276, m277), t252);
    /* Sub-product p0/p01/p12, of 1 vector, by S. */
    const uint64x2_t t280 = XOR_128(t220, t227), t281 = XOR_128(t221, t228);
    const uint64x2_t m282 = CLMUL_128(t280, t281, 0x00), m283 = CLMUL_128(t280, t281, 0x11);
    const uint64x2_t t284 = XOR_128(XOR_128(UNPACK_LOW_128(m282, m283), t272), t175);
    STORE_128(r + VEC(8), t284);
    const uint64x2_t t285 = XOR_128(UNPACK_HIGH_128(m282, m283), t278);
    /* Sub-product p0/p01/p13, of 1 vector, by S. */
    const uint64x2_t t286 = XOR_128(t220, t235), t287 = XOR_128(t221, t236);
    const uint64x2_t m288 = CLMUL_128(t286, t287, 0x00), m289 = CLMUL_128(t286, t287, 0x11);
    const uint64x2_t t290 = XOR_128(XOR_128(UNPACK_LOW_128(m288, m289), t285), t182);
    STORE_128(r + VEC(9), t290);
    const uint64x2_t t291 = XOR_128(UNPACK_HIGH_128(m288, m289), t279);
    /* Sub-product p0/p01/p14, of 1 vector, by S. */
    const uint64x2_t t292 = XOR_128(t220, t243), t293 = XOR_128(t221, t244);
    const uint64x2_t m294 = CLMUL_128(t292, t293, 0x00), m295 = CLMUL_128(t292, t293, 0x11);
    const uint64x2_t t296 = XOR_128(UNPACK_LOW_128(m294, m295), t291);
    const uint64x2_t t297 = XOR_128(UNPACK_HIGH_128(m294, m295), t254);
    /* Sub-product p0/p01/p23, of 1 vector, by S. */
    const uint64x2_t t298 = XOR_128(t227, t235), t299 = XOR_128(t228, t236);
    const uint64x2_t m300 = CLMUL_128(t298, t299, 0x00), m301 = CLMUL_128(t298, t299, 0x11);
    const uint64x2_t t302 = XOR_128(XOR_128(UNPACK_LOW_128(m300, m301), t296), t196);
    const uint64x2_t t303 = XOR_128(UNPACK_HIGH_128(m300, m301), t297);
    /* Sub-product p0/p01/p24, of 1 vector, by S. */
    const uint64x2_t t304 = XOR_128(t227, t243), t305 = XOR_128(t228, t244);
    const uint64x2_t m306 = CLMUL_128(t304, t305, 0x00), m307 = CLMUL_128(t304, t305, 0x11);
    const uint64x2_t t308 = XOR_128(XOR_128(UNPACK_LOW_128(m306, m307), t303), t203);
    const uint64x2_t t309 = XOR_128(UNPACK_HIGH_128(m306, m307), t253);
    /* Sub-product p0/p01/p34, of 1 vector, by S. */
    const uint64x2_t t310 = XOR_128(t235, t243), t311 = XOR_128(t236, t244);
    const uint64x2_t m312 = CLMUL_128(t310, t311, 0x00), m313 = CLMUL_128(t310, t311, 0x11);
    const uint64x2_t t314 = XOR_128(XOR_128(UNPACK_LOW_128(m312, m313), t309), t210);
    const uint64x2_t t315 = XOR_128(XOR_128(UNPACK_HIGH_128(m312, m313), t251), t212);
    /* Sub-product p1/p0/p0, of 1 vector, by S. */
    const uint64x2_t v316 = LOAD_128(a + VEC(10)), v317 = LOAD_128(a + VEC(11));
    const uint64x2_t v318 = LOAD_128(b + VEC(10)), v319 = LOAD_128(b + VEC(11));
    const uint64x2_t m320 = CLMUL_128(v316, v318, 0x00), m321 = CLMUL_128(v316, v318, 0x11);
    const uint64x2_t t322 = UNPACK_LOW_128(m320, m321);
    const uint64x2_t t323 = XOR_128(t302, t322), t324 = XOR_128(t6, t323);
    const uint64x2_t t325 = UNPACK_HIGH_128(m320, m321);
    /* Sub-product p1/p0/p1, of 1 vector, by S. */
    const uint64x2_t m326 = CLMUL_128(v317, v319, 0x00), m327 = CLMUL_128(v317, v319, 0x11);
    const uint64x2_t t328 = XOR_128(t325, UNPACK_LOW_128(m326, m327)), t329 = XOR_128(t322, t328);
    const uint64x2_t t330 = UNPACK_HIGH_128(m326, m327);
    /* Sub-product p1/p0/p2, of 1 vector, by S. */
    const uint64x2_t v331 = LOAD_128(a + VEC(12)), v332 = LOAD_128(b + VEC(12));
    const uint64x2_t m333 = CLMUL_128(v331, v332, 0x00), m334 = CLMUL_128(v331, v332, 0x11);
    const uint64x2_t t335 = XOR_128(t330, UNPACK_LOW_128(m333, m334)), t336 = XOR_128(t328, t335);
    const uint64x2_t t337 = XOR_128(t322, t336);
    const uint64x2_t t338 = UNPACK_HIGH_128(m333, m334);
    /* Sub-product p1/p0/p3, of 1 vector, by S. */
    const uint64x2_t v339 = LOAD_128(a + VEC(13)), v340 = LOAD_128(b + VEC(13));
    const uint64x2_t m341 = CLMUL_128(v339, v340, 0x00), m342 = CLMUL_128(v339, v340, 0x11);
    const uint64x2_t t343 = XOR_128(t338, UNPACK_LOW_128(m341, m342)), t344 = XOR_128(t335, t343);
    const uint64x2_t t345 = XOR_128(t329, t344);
    const uint64x2_t t346 = UNPACK_HIGH_128(m341, m342);
    /* Sub-product p1/p0/p4, of 1 vector, by S. */
    const uint64x2_t v347 = LOAD_128(a + VEC(14)), v348 = LOAD_128(b + VEC(14));
    const uint64x2_t m349 = CLMUL_128(v347, v348, 0x00), m350 = CLMUL_128(v347, v348, 0x11);
    const uint64x2_t t351 = XOR_128(t346, UNPACK_LOW_128(m349, m350)), t352 = XOR_128(t343, t351);
    const uint64x2_t t353 = XOR_128(t322, XOR_128(t336, t352));
    const uint64x2_t t354 = UNPACK_HIGH_128(m349, m350);
    const uint64x2_t t355 = XOR_128(t354, t351), t356 = XOR_128(t328, XOR_128(t344, t355));
    const uint64x2_t t357 = XOR_128(t343, t355), t358 = XOR_128(t335, XOR_128(t354, t352));
    /* Sub-product p1/p0/p01, of 1 vector, by S. */
    const uint64x2_t t359 = XOR_128(v316, v317), t360 = XOR_128(v318, v319);
    const uint64x2_t m361 = CLMUL_128(t359, t360, 0x00), m362 = CLMUL_128(t359, t360, 0x11);
    const uint64x2_t t363 = XOR_128(UNPACK_LOW_128(m361, m362), t329), t364 = XOR_128(t308, t363);
    const uint64x2_t t365 = XOR_128(t47, t364), t366 = XOR_128(UNPACK_HIGH_128(m361, m362), t337);
    /* Sub-product p1/p0/p02, of 1 vector, by S. */
    const uint64x2_t t367 = XOR_128(v316, v331), t368 = XOR_128(v318, v332);
    const uint64x2_t m369 = CLMUL_128(t367, t368, 0x00), m370 = CLMUL_128(t367, t368, 0x11);
    const uint64x2_t t371 = XOR_128(UNPACK_LOW_128(m369, m370), t366), t372 = XOR_128(t314, t371);
    const uint64x2_t t373 = XOR_128(t53, t372), t374 = XOR_128(UNPACK_HIGH_128(m369, m370), t345);
    /* Sub-product p1/p0/p03, of 1 vector, by S. */
    const uint64x2_t t375 = XOR_128(v316, v339), t376 = XOR_128(v318, v340);
    const uint64x2_t m377 = CLMUL_128(t375, t376, 0x00), m378 = CLMUL_128(t375, t376, 0x11);
    const uint64x2_t t379 = XOR_128(UNPACK_LOW_128(m377, m378), t374);
    const uint64x2_t t380 = XOR_128(UNPACK_HIGH_128(m377, m378), t353);
    /* Sub-product p1/p0/p04, of 1 vector, by S. */
    const uint64x2_t t381 = XOR_128(v316, v347), t382 = XOR_128(v318, v348);
    const uint64x2_t m383 = CLMUL_128(t381, t382, 0x00), m384 = CLMUL_128(t381, t382, 0x11);
    const uint64x2_t t385 = XOR_128(UNPACK_LOW_128(m383, m384), t380);
    const uint64x2_t t386 = XOR_128(UNPACK_HIGH_128(m383, m384), t356);
    /* Sub-product p1/p0/p12, of 1 vector, by S. */
    const uint64x2_t t387 = XOR_128(v317, v331), t388 = XOR_128(v319, v332);
    const uint64x2_t m389 = CLMUL_128(t387, t388, 0x00), m390 = CLMUL_128(t387, t388, 0x11);
    const uint64x2_t t391 = XOR_128(UNPACK_LOW_128(m389, m390), t379), t392 = XOR_128(t315, t391);
    const uint64x2_t t393 = XOR_128(t71, t392), t394 = XOR_128(UNPACK_HIGH_128(m389, m390), t385);
    /* Sub-product p1/p0/p13, of 1 vector, by S. */
    const uint64x2_t t395 = XOR_128(v317, v339), t396 = XOR_128(v319, v340);
    const uint64x2_t m397 = CLMUL_128(t395, t396, 0x00), m398 = CLMUL_128(t395, t396, 0x11);
    const uint64x2_t t399 = XOR_128(UNPACK_LOW_128(m397, m398), t394), t400 = XOR_128(t255, t399);
    const uint64x2_t t401 = XOR_128(t77, t400), t402 = XOR_128(UNPACK_HIGH_128(m397, m398), t386);
    /* Sub-product p1/p0/p14, of 1 vector, by S. */
    const uint64x2_t t403 = XOR_128(v317, v347), t404 = XOR_128(v319, v348);
    const uint64x2_t m405 = CLMUL_128(t403, t404, 0x00), m406 = CLMUL_128(t403, t404, 0x11);
    const uint64x2_t t407 = XOR_128(UNPACK_LOW_128(m405, m406), t402);
    const uint64x2_t t408 = XOR_128(UNPACK_HIGH_128(m405, m406), t358);
    /* Sub-product p1/p0/p23, of 1 vector, by S. */
    const uint64x2_t t409 = XOR_128(v331, v339), t410 = XOR_128(v332, v340);
    const uint64x2_t m411 = CLMUL_128(t409, t410, 0x00), m412 = CLMUL_128(t409, t410, 0x11);
    const uint64x2_t t413 = XOR_128(UNPACK_LOW_128(m411, m412), t407);
    const uint64x2_t t414 = XOR_128(UNPACK_HIGH_128(m411, m412), t408);
    /* Sub-product p1/p0/p24, of 1 vector, by S. */
    const uint64x2_t t415 = XOR_128(v331, v347), t416 = XOR_128(v332, v348);
    const uint64x2_t m417 = CLMUL_128(t415, t416, 0x00), m418 = CLMUL_128(t415, t416, 0x11);
    const uint64x2_t t419 = XOR_128(UNPACK_LOW_128(m417, m418), t414);
    const uint64x2_t t420 = XOR_128(UNPACK_HIGH_128(m417, m418), t357);
    /* Sub-product p1/p0/p34, of 1 vector, by S. */
    const uint64x2_t t421 = XOR_128(v339, v347), t422 = XOR_128(v340, v348);
    const uint64x2_t m423 = CLMUL_128(t421, t422, 0x00), m424 = CLMUL_128(t421, t422, 0x11);
    const uint64x2_t t425 = XOR_128(UNPACK_LOW_128(m423, m424), t420);
    const uint64x2_t t426 = XOR_128(UNPACK_HIGH_128(m423, m424), t355);
    /* Sub-product p1/p1/p0, of 1 vector, by S. */
    const uint64x2_t v427 = LOAD_128(a + VEC(15)), v428 = LOAD_128(b + VEC(15));
    const uint64x2_t m429 = CLMUL_128(v427, v428, 0x00), m430 = CLMUL_128(v427, v428, 0x11);
    const uint64x2_t t431 = UNPACK_LOW_128(m429, m430);
    const uint64x2_t t432 = XOR_128(t413, t431), t433 = XOR_128(t322, t432);
    const uint64x2_t t434 = UNPACK_HIGH_128(m429, m430);
    /* Sub-product p1/p1/p1, of 1 vector, by S. */
    const uint64x2_t v435 = LOAD_128(a + VEC(16)), v436 = LOAD_128(b + VEC(16));
    const uint64x2_t m437 = CLMUL_128(v435, v436, 0x00), m438 = CLMUL_128(v435, v436, 0x11);
    const uint64x2_t t439 = XOR_128(t434, UNPACK_LOW_128(m437, m438)), t440 = XOR_128(t431, t439);
    const uint64x2_t t441 = UNPACK_HIGH_128(m437, m438);
    /* Sub-product p1/p1/p2, of 1 vector, by S. */
    const uint64x2_t v442 = LOAD_128(a + VEC(17)), v443 = LOAD_128(b + VEC(17));
    const uint64x2_t m444 = CLMUL_128(v442, v443, 0x00), m445 = CLMUL_128(v442, v443, 0x11);
    const uint64x2_t t446 = XOR_128(t441, UNPACK_LOW_128(m444, m445)), t447 = XOR_128(t439, t446);
    const uint64x2_t t448 = XOR_128(t431, t447);
    const uint64x2_t t449 = UNPACK_HIGH_128(m444, m445);
    /* Sub-product p1/p1/p3, of 1 vector, by S. */
    const uint64x2_t v450 = LOAD_128(a + VEC(18)), v451 = LOAD_128(b + VEC(18));
    const uint64x2_t m452 = CLMUL_128(v450, v451, 0x00), m453 = CLMUL_128(v450, v451, 0x11);
    const uint64x2_t t454 = XOR_128(t449, UNPACK_LOW_128(m452, m453)), t455 = XOR_128(t446, t454);
    const uint64x2_t t456 = XOR_128(t440, t455);
    const uint64x2_t t457 = UNPACK_HIGH_128(m452, m453);
    /* Sub-product p1/p1/p4, of 1 vector, by S. */
    const uint64x2_t v458 = LOAD_128(a + VEC(19)), v459 = LOAD_128(b + VEC(19));
    const uint64x2_t m460 = CLMUL_128(v458, v459, 0x00), m461 = CLMUL_128(v458, v459, 0x11);
    const uint64x2_t t462 = XOR_128(t457, UNPACK_LOW_128(m460, m461)), t463 = XOR_128(t454, t462);
    const uint64x2_t t464 = XOR_128(t431, XOR_128(t447, t463));
    const uint64x2_t t465 = UNPACK_HIGH_128(m460, m461);
    const uint64x2_t t466 = XOR_128(t465, t462), t467 = XOR_128(t439, XOR_128(t455, t466));
    const uint64x2_t t468 = XOR_128(t454, t466), t469 = XOR_128(t446, XOR_128(t465, t463));
    STORE_128(r + VEC(39), t465);
    /* Sub-product p1/p1/p01, of 1 vector, by S. */
    const uint64x2_t t470 = XOR_128(v427, v435), t471 = XOR_128(v428, v436);
    const uint64x2_t m472 = CLMUL_128(t470, t471, 0x00), m473 = CLMUL_128(t470, t471, 0x11);
    const uint64x2_t t474 = XOR_128(t419, XOR_128(UNPACK_LOW_128(m472, m473), t440));
    const uint64x2_t t475 = XOR_128(t363, t474), t476 = XOR_128(UNPACK_HIGH_128(m472, m473), t448);
    /* Sub-product p1/p1/p02, of 1 vector, by S. */
    const uint64x2_t t477 = XOR_128(v427, v442), t478 = XOR_128(v428, v443);
    const uint64x2_t m479 = CLMUL_128(t477, t478, 0x00), m480 = CLMUL_128(t477, t478, 0x11);
    const uint64x2_t t481 = XOR_128(t425, XOR_128(UNPACK_LOW_128(m479, m480), t476));
    const uint64x2_t t482 = XOR_128(t371, t481), t483 = XOR_128(UNPACK_HIGH_128(m479, m480), t456);
    /* Sub-product p1/p1/p03, of 1 vector, by S. */
    const uint64x2_t t484 = XOR_128(v427, v450), t485 = XOR_128(v428, v451);
    const uint64x2_t m486 = CLMUL_128(t484, t485, 0x00), m487 = CLMUL_128(t484, t485, 0x11);
    const uint64x2_t t488 = XOR_128(UNPACK_LOW_128(m486, m487), t483);
    const uint64x2_t t489 = XOR_128(UNPACK_HIGH_128(m486, m487), t464);
    /* Sub-product p1/p1/p04, of 1 vector, by S. */
    const uint64x2_t t490 = XOR_128(v427, v458), t491 = XOR_128(v428, v459);
    const uint64x2_t m492 = CLMUL_128(t490, t491, 0x00), m493 = CLMUL_128(t490, t491, 0x11);
    const uint64x2_t t494 = XOR_128(UNPACK_LOW_128(m492, m493), t489);
    const uint64x2_t t495 = XOR_128(UNPACK_HIGH_128(m492, m493), t467);
    /* Sub-product p1/p1/p12, of 1 vector, by S. */
    const uint64x2_t t496 = XOR_128(v435, v442), t497 = XOR_128(v436, v443);
    const uint64x2_t m498 = CLMUL_128(t496, t497, 0x00), m499 = CLMUL_128(t496, t497, 0x11);
    const uint64x2_t t500 = XOR_128(t426, XOR_128(UNPACK_LOW_128(m498, m499), t488));
    const uint64x2_t t501 = XOR_128(t391, t500), t502 = XOR_128(UNPACK_HIGH_128(m498, m499), t494);
    /* Sub-product p1/p1/p13, of 1 vector, by S. */
    const uint64x2_t t503 = XOR_128(v435, v450), t504 = XOR_128(v436, v451);
    const uint64x2_t m505 = CLMUL_128(t503, t504, 0x00), m506 = CLMUL_128(t503, t504, 0x11);
    const uint64x2_t t507 = XOR_128(t354, XOR_128(UNPACK_LOW_128(m505, m506), t502));
    const uint64x2_t t508 = XOR_128(t399, t507), t509 = XOR_128(t465, t507);
    const uint64x2_t t510 = XOR_128(UNPACK_HIGH_128(m505, m506), t495);
    /* Sub-product p1/p1/p14, of 1 vector, by S. */
    const uint64x2_t t511 = XOR_128(v435, v458), t512 = XOR_128(v436, v459);
    const uint64x2_t m513 = CLMUL_128(t511, t512, 0x00), m514 = CLMUL_128(t511, t512, 0x11);
    const uint64x2_t t515 = XOR_128(UNPACK_LOW_128(m513, m514), t510);
    const uint64x2_t t516 = XOR_128(UNPACK_HIGH_128(m513, m514), t469);
    /* Sub-product p1/p1/p23, of 1 vector, by S. */
    const uint64x2_t t517 = XOR_128(v442, v450), t518 = XOR_128(v443, v451);
    const uint64x2_t m519 = CLMUL_128(t517, t518, 0x00), m520 = CLMUL_128(t517, t518, 0x11);
    const uint64x2_t t521 = XOR_128(UNPACK_LOW_128(m519, m520), t515), t522 = XOR_128(t521, t432);
    STORE_128(r + VEC(35), t521);
    const uint64x2_t t523 = XOR_128(UNPACK_HIGH_128(m519, m520), t516);
    /* Sub-product p1/p1/p24, of 1 vector, by S. */
    const uint64x2_t t524 = XOR_128(v442, v458), t525 = XOR_128(v443, v459);
    const uint64x2_t m526 = CLMUL_128(t524, t525, 0x00), m527 = CLMUL_128(t524, t525, 0x11);
    const uint64x2_t t528 = XOR_128(UNPACK_LOW_128(m526, m527), t523), t529 = XOR_128(t528, t474);
    STORE_128(r + VEC(36), t528);
    const uint64x2_t t530 = XOR_128(UNPACK_HIGH_128(m526, m527), t468);
    /* Sub-product p1/p1/p34, of 1 vector, by S. */
    const uint64x2_t t531 = XOR_128(v450, v458), t532 = XOR_128(v451, v459);
    const uint64x2_t m533 = CLMUL_128(t531, t532, 0x00), m534 = CLMUL_128(t531, t532, 0x11);
    const uint64x2_t t535 = XOR_128(UNPACK_LOW_128(m533, m534), t530), t536 = XOR_128(t535, t481);
    STORE_128(r + VEC(37), t535);
    const uint64x2_t t537 = XOR_128(UNPACK_HIGH_128(m533, m534), t466), t538 = XOR_128(t537, t500);
    STORE_128(r + VEC(38), t537);
    /* Sub-product p1/p01/p0, of 1 vector, by S. */
    const uint64x2_t t539 = XOR_128(LOAD_128(a + VEC(10)), v427);
    const uint64x2_t t540 = XOR_128(LOAD_128(b + VEC(10)), v428);
    const uint64x2_t m541 = CLMUL_128(t539, t540, 0x00), m542 = CLMUL_128(t539, t540, 0x11);
    const uint64x2_t t543 = UNPACK_LOW_128(m541, m542);
    const uint64x2_t t544 = XOR_128(t195, XOR_128(t543, t433)), t545 = XOR_128(t218, t544);
    const uint64x2_t t546 = XOR_128(t521, t544);
    const uint64x2_t t547 = UNPACK_HIGH_128(m541, m542);
    /* Sub-product p1/p01/p1, of 1 vector, by S. */
    const uint64x2_t t548 = XOR_128(LOAD_128(a + VEC(11)), v435);
    const uint64x2_t t549 = XOR_128(LOAD_128(b + VEC(11)), v436);
    const uint64x2_t m550 = CLMUL_128(t548, t549, 0x00), m551 = CLMUL_128(t548, t549, 0x11);
    const uint64x2_t t552 = XOR_128(t547, UNPACK_LOW_128(m550, m551)), t553 = XOR_128(t543, t552);
    const uint64x2_t t554 = UNPACK_HIGH_128(m550, m551);
    /* Sub-product p1/p01/p2, of 1 vector, by S. */
    const uint64x2_t t555 = XOR_128(LOAD_128(a + VEC(12)), v442);
    const uint64x2_t t556 = XOR_128(LOAD_128(b + VEC(12)), v443);
    const uint64x2_t m557 = CLMUL_128(t555, t556, 0x00), m558 = CLMUL_128(t555, t556, 0x11);
    const uint64x2_t t559 = XOR_128(t554, UNPACK_LOW_128(m557, m558)), t560 = XOR_128(t552, t559);
    const uint64x2_t t561 = XOR_128(t543, t560);
    const uint64x2_t t562 = UNPACK_HIGH_128(m557, m558);
    /* Sub-product p1/p01/p3, of 1 vector, by S. */
    const uint64x2_t t563 = XOR_128(LOAD_128(a + VEC(13)), v450);
    const uint64x2_t t564 = XOR_128(LOAD_128(b + VEC(13)), v451);
    const uint64x2_t m565 = CLMUL_128(t563, t564, 0x00), m566 = CLMUL_128(t563, t564, 0x11);
    const uint64x2_t t567 = XOR_128(t562, UNPACK_LOW_128(m565, m566)), t568 = XOR_128(t559, t567);
    const uint64x2_t t569 = XOR_128(t553, t568);
    const uint64x2_t t570 = UNPACK_HIGH_128(m565, m566);
    /* Sub-product p1/p01/p4, of 1 vector, by S. */
    const uint64x2_t t571 = XOR_128(LOAD_128(a + VEC(14)), v458);
    const uint64x2_t t572 = XOR_128(LOAD_128(b + VEC(14)), v459);
    const uint64x2_t m573 = CLMUL_128(t571, t572, 0x00), m574 = CLMUL_128(t571, t572, 0x11);
    const uint64x2_t t575 = XOR_128(t570, UNPACK_LOW_128(m573, m574)), t576 = XOR_128(t567, t575);
    const uint64x2_t t577 = XOR_128(t543, XOR_128(t560, t576));
    const uint64x2_t t578 = UNPACK_HIGH_128(m573, m574);
    const uint64x2_t t579 = XOR_128(t578, t575), t580 = XOR_128(t552, XOR_128(t568, t579));
    const uint64x2_t t581 = XOR_128(t567, t579), t582 = XOR_128(t559, XOR_128(t578, t576));
    const uint64x2_t t583 = XOR_128(t578, t509), t584 = XOR_128(t583, t400);
    STORE_128(r + VEC(34), t583);
    /* Sub-product p1/p01/p01, of 1 vector, by S. */
    const uint64x2_t t585 = XOR_128(t539, t548), t586 = XOR_128(t540, t549);
    const uint64x2_t m587 = CLMUL_128(t585, t586, 0x00), m588 = CLMUL_128(t585, t586, 0x11);
    const uint64x2_t t589 = XOR_128(t202, XOR_128(XOR_128(UNPACK_LOW_128(m587, m588), t553), t475));
    const uint64x2_t t590 = XOR_128(t260, t589), t591 = XOR_128(t528, t589);
    const uint64x2_t t592 = XOR_128(UNPACK_HIGH_128(m587, m588), t561);
    /* Sub-product p1/p01/p02, of 1 vector, by S. */
    const uint64x2_t t593 = XOR_128(t539, t555), t594 = XOR_128(t540, t556);
    const uint64x2_t m595 = CLMUL_128(t593, t594, 0x00), m596 = CLMUL_128(t593, t594, 0x11);
    const uint64x2_t t597 = XOR_128(t209, XOR_128(XOR_128(UNPACK_LOW_128(m595, m596), t592), t482));
    const uint64x2_t t598 = XOR_128(t266, t597), t599 = XOR_128(t535, t597);
    const uint64x2_t t600 = XOR_128(UNPACK_HIGH_128(m595, m596), t569);
    /* Sub-product p1/p01/p03, of 1 vector, by S. */
    const uint64x2_t t601 = XOR_128(t539, t563), t602 = XOR_128(t540, t564);
    const uint64x2_t m603 = CLMUL_128(t601, t602, 0x00), m604 = CLMUL_128(t601, t602, 0x11);
    const uint64x2_t t605 = XOR_128(UNPACK_LOW_128(m603, m604), t600);
    const uint64x2_t t606 = XOR_128(UNPACK_HIGH_128(m603, m604), t577);
    /* Sub-product p1/p01/p04, of 1 vector, by S. */
    const uint64x2_t t607 = XOR_128(t539, t571), t608 = XOR_128(t540, t572);
    const uint64x2_t m609 = CLMUL_128(t607, t608, 0x00), m610 = CLMUL_128(t607, t608, 0x11);
    const uint64x2_t t611 = XOR_128(UNPACK_LOW_128(m609, m610), t606);
    const uint64x2_t t612 = XOR_128(UNPACK_HIGH_128(m609, m610), t580);
    /* Sub-product p1/p01/p12, of 1 vector, by S. */
    const uint64x2_t t613 = XOR_128(t548, t555), t614 = XOR_128(t549, t556);
    const uint64x2_t m615 = CLMUL_128(t613, t614, 0x00), m616 = CLMUL_128(t613, t614, 0x11);
    const uint64x2_t t617 = XOR_128(t211, XOR_128(XOR_128(UNPACK_LOW_128(m615, m616), t605), t501));
    const uint64x2_t t618 = XOR_128(t284, t617), t619 = XOR_128(t537, t617);
    const uint64x2_t t620 = XOR_128(UNPACK_HIGH_128(m615, m616), t611);
    /* Sub-product p1/p01/p13, of 1 vector, by S. */
    const uint64x2_t t621 = XOR_128(t548, t563), t622 = XOR_128(t549, t564);
    const uint64x2_t m623 = CLMUL_128(t621, t622, 0x00), m624 = CLMUL_128(t621, t622, 0x11);
    const uint64x2_t t625 = XOR_128(t139, XOR_128(XOR_128(UNPACK_LOW_128(m623, m624), t620), t508));
    const uint64x2_t t626 = XOR_128(t290, t625), t627 = XOR_128(t465, t625);
    const uint64x2_t t628 = XOR_128(UNPACK_HIGH_128(m623, m624), t612);
    /* Sub-product p1/p01/p14, of 1 vector, by S. */
    const uint64x2_t t629 = XOR_128(t548, t571), t630 = XOR_128(t549, t572);
    const uint64x2_t m631 = CLMUL_128(t629, t630, 0x00), m632 = CLMUL_128(t629, t630, 0x11);
    const uint64x2_t t633 = XOR_128(UNPACK_LOW_128(m631, m632), t628);
    const uint64x2_t t634 = XOR_128(UNPACK_HIGH_128(m631, m632), t582);
    /* Sub-product p1/p01/p23, of 1 vector, by S. */
    const uint64x2_t t635 = XOR_128(t555, t563), t636 = XOR_128(t556, t564);
    const uint64x2_t m637 = CLMUL_128(t635, t636, 0x00), m638 = CLMUL_128(t635, t636, 0x11);
    const uint64x2_t t639 = XOR_128(XOR_128(UNPACK_LOW_128(m637, m638), t633), t522);
    const uint64x2_t t640 = XOR_128(t639, t323);
    STORE_128(r + VEC(30), t639);
    const uint64x2_t t641 = XOR_128(UNPACK_HIGH_128(m637, m638), t634);
    /* Sub-product p1/p01/p24, of 1 vector, by S. */
    const uint64x2_t t642 = XOR_128(t555, t571), t643 = XOR_128(t556, t572);
    const uint64x2_t m644 = CLMUL_128(t642, t643, 0x00), m645 = CLMUL_128(t642, t643, 0x11);
    const uint64x2_t t646 = XOR_128(XOR_128(UNPACK_LOW_128(m644, m645), t641), t529);
    const uint64x2_t t647 = XOR_128(t646, t364);
    STORE_128(r + VEC(31), t646);
    const uint64x2_t t648 = XOR_128(UNPACK_HIGH_128(m644, m645), t581);
    /* Sub-product p1/p01/p34, of 1 vector, by S. */
    const uint64x2_t t649 = XOR_128(t563, t571), t650 = XOR_128(t564, t572);
    const uint64x2_t m651 = CLMUL_128(t649, t650, 0x00), m652 = CLMUL_128(t649, t650, 0x11);
    const uint64x2_t t653 = XOR_128(XOR_128(UNPACK_LOW_128(m651, m652), t648), t536);
    const uint64x2_t t654 = XOR_128(t653, t372);
    const uint64x2_t t655 = XOR_128(XOR_128(UNPACK_HIGH_128(m651, m652), t579), t538);
    const uint64x2_t t656 = XOR_128(t655, t392);
    STORE_128(r + VEC(32), t653);
    STORE_128(r + VEC(33), t655);
    /* Sub-product p01/p0/p0, of 1 vector, by S. */
    const uint64x2_t v657 = LOAD_128(a + VEC(1)), v658 = LOAD_128(a + VEC(11));
    const uint64x2_t t659 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(10)));
    const uint64x2_t v660 = LOAD_128(b + VEC(1)), v661 = LOAD_128(b + VEC(11));
    const uint64x2_t t662 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(10)));
    const uint64x2_t m663 = CLMUL_128(t659, t662, 0x00), m664 = CLMUL_128(t659, t662, 0x11);
    const uint64x2_t t665 = UNPACK_LOW_128(m663, m664);
    STORE_128(r + VEC(10), XOR_128(t665, t324));
    const uint64x2_t t666 = UNPACK_HIGH_128(m663, m664);
    /* Sub-product p01/p0/p1, of 1 vector, by S. */
    const uint64x2_t t667 = XOR_128(v657, v658), t668 = XOR_128(v660, v661);
    const uint64x2_t m669 = CLMUL_128(t667, t668, 0x00), m670 = CLMUL_128(t667, t668, 0x11);
    const uint64x2_t t671 = XOR_128(t666, UNPACK_LOW_128(m669, m670)), t672 = XOR_128(t665, t671);
    const uint64x2_t t673 = UNPACK_HIGH_128(m669, m670);
    /* Sub-product p01/p0/p2, of 1 vector, by S. */
    const uint64x2_t t674 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(12)));
    const uint64x2_t t675 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(12)));
    const uint64x2_t m676 = CLMUL_128(t674, t675, 0x00), m677 = CLMUL_128(t674, t675, 0x11);
    const uint64x2_t t678 = XOR_128(t673, UNPACK_LOW_128(m676, m677)), t679 = XOR_128(t671, t678);
    const uint64x2_t t680 = XOR_128(t665, t679);
    const uint64x2_t t681 = UNPACK_HIGH_128(m676, m677);
    /* Sub-product p01/p0/p3, of 1 vector, by S. */
    const uint64x2_t t682 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(13)));
    const uint64x2_t t683 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(13)));
    const uint64x2_t m684 = CLMUL_128(t682, t683, 0x00), m685 = CLMUL_128(t682, t683, 0x11);
    const uint64x2_t t686 = XOR_128(t681, UNPACK_LOW_128(m684, m685)), t687 = XOR_128(t678, t686);
    const uint64x2_t t688 = XOR_128(t672, t687);
    const uint64x2_t t689 = UNPACK_HIGH_128(m684, m685);
    /* Sub-product p01/p0/p4, of 1 vector, by S. */
    const uint64x2_t t690 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(14)));
    const uint64x2_t t691 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(14)));
    const uint64x2_t m692 = CLMUL_128(t690, t691, 0x00), m693 = CLMUL_128(t690, t691, 0x11);
    const uint64x2_t t694 = XOR_128(t689, UNPACK_LOW_128(m692, m693)), t695 = XOR_128(t686, t694);
    const uint64x2_t t696 = XOR_128(t665, XOR_128(t679, t695));
    const uint64x2_t t697 = UNPACK_HIGH_128(m692, m693);
    const uint64x2_t t698 = XOR_128(t697, t694), t699 = XOR_128(t671, XOR_128(t687, t698));
    const uint64x2_t t700 = XOR_128(t686, t698), t701 = XOR_128(t678, XOR_128(t697, t695));
    /* Sub-product p01/p0/p01, of 1 vector, by S. */
    const uint64x2_t t702 = XOR_128(t659, t667), t703 = XOR_128(t662, t668);
    const uint64x2_t m704 = CLMUL_128(t702, t703, 0x00), m705 = CLMUL_128(t702, t703, 0x11);
    const uint64x2_t t706 = XOR_128(UNPACK_LOW_128(m704, m705), t672);
    STORE_128(r + VEC(11), XOR_128(t706, t365));
    const uint64x2_t t707 = XOR_128(UNPACK_HIGH_128(m704, m705), t680);
    /* Sub-product p01/p0/p02, of 1 vector, by S. */
    const uint64x2_t t708 = XOR_128(t659, t674), t709 = XOR_128(t662, t675);
    const uint64x2_t m710 = CLMUL_128(t708, t709, 0x00), m711 = CLMUL_128(t708, t709, 0x11);
    const uint64x2_t t712 = XOR_128(UNPACK_LOW_128(m710, m711), t707);
    STORE_128(r + VEC(12), XOR_128(t712, t373));
    const uint64x2_t t713 = XOR_128(UNPACK_HIGH_128(m710, m711), t688);
    /* Sub-product p01/p0/p03, of 1 vector, by S. */
    const uint64x2_t t714 = XOR_128(t659, t682), t715 = XOR_128(t662, t683);
    const uint64x2_t m716 = CLMUL_128(t714, t715, 0x00), m717 = CLMUL_128(t714, t715, 0x11);
    const uint64x2_t t718 = XOR_128(UNPACK_LOW_128(m716, m717), t713);
    const uint64x2_t t719 = XOR_128(UNPACK_HIGH_128(m716, m717), t696);
    /* Sub-product p01/p0/p04, of 1 vector, by S. */
    const uint64x2_t t720 = XOR_128(t659, t690), t721 = XOR_128(t662, t691);
    const uint64x2_t m722 = CLMUL_128(t720, t721, 0x00), m723 = CLMUL_128(t720, t721, 0x11);
    const uint64x2_t t724 = XOR_128(UNPACK_LOW_128(m722, m723), t719);
    const uint64x2_t t725 = XOR_128(UNPACK_HIGH_128(m722, m723), t699);
    /* Sub-product p01/p0/p12, of 1 vector, by S. */
    const uint64x2_t t726 = XOR_128(t667, t674), t727 = XOR_128(t668, t675);
    const uint64x2_t m728 = CLMUL_128(t726, t727, 0x00), m729 = CLMUL_128(t726, t727, 0x11);
    const uint64x2_t t730 = XOR_128(UNPACK_LOW_128(m728, m729), t718);
    STORE_128(r + VEC(13), XOR_128(t730, t393));
    const uint64x2_t t731 = XOR_128(UNPACK_HIGH_128(m728, m729), t724);
    /* Sub-product p01/p0/p13, of 1 vector, by S. */
    const uint64x2_t t732 = XOR_128(t667, t682), t733 = XOR_128(t668, t683);
    const uint64x2_t m734 = CLMUL_128(t732, t733, 0x00), m735 = CLMUL_128(t732, t733, 0x11);
    const uint64x2_t t736 = XOR_128(UNPACK_LOW_128(m734, m735), t731);
    STORE_128(r + VEC(14), XOR_128(t736, t401));
    const uint64x2_t t737 = XOR_128(UNPACK_HIGH_128(m734, m735), t725);
    /* Sub-product p01/p0/p14, of 1 vector, by S. */
    const uint64x2_t t738 = XOR_128(t667, t690), t739 = XOR_128(t668, t691);
    const uint64x2_t m740 = CLMUL_128(t738, t739, 0x00), m741 = CLMUL_128(t738, t739, 0x11);
    const uint64x2_t t742 = XOR_128(UNPACK_LOW_128(m740, m741), t737);
    const uint64x2_t t743 = XOR_128(UNPACK_HIGH_128(m740, m741), t701);
    /* Sub-product p01/p0/p23, of 1 vector, by S. */
    const uint64x2_t t744 = XOR_128(t674, t682), t745 = XOR_128(t675, t683);
    const uint64x2_t m746 = CLMUL_128(t744, t745, 0x00), m747 = CLMUL_128(t744, t745, 0x11);
    const uint64x2_t t748 = XOR_128(UNPACK_LOW_128(m746, m747), t742);
    const uint64x2_t t749 = XOR_128(UNPACK_HIGH_128(m746, m747), t743);
    /* Sub-product p01/p0/p24, of 1 vector, by S. */
    const uint64x2_t t750 = XOR_128(t674, t690), t751 = XOR_128(t675, t691);
    const uint64x2_t m752 = CLMUL_128(t750, t751, 0x00), m753 = CLMUL_128(t750, t751, 0x11);
    const uint64x2_t t754 = XOR_128(UNPACK_LOW_128(m752, m753), t749);
    const uint64x2_t t755 = XOR_128(UNPACK_HIGH_128(m752, m753), t700);
    /* Sub-product p01/p0/p34, of 1 vector, by S. */
    const uint64x2_t t756 = XOR_128(t682, t690), t757 = XOR_128(t683, t691);
    const uint64x2_t m758 = CLMUL_128(t756, t757, 0x00), m759 = CLMUL_128(t756, t757, 0x11);
    const uint64x2_t t760 = XOR_128(UNPACK_LOW_128(m758, m759), t755);
    const uint64x2_t t761 = XOR_128(UNPACK_HIGH_128(m758, m759), t698);
    /* Sub-product p01/p1/p0, of 1 vector, by S. */
    const uint64x2_t t762 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(15)));
    const uint64x2_t t763 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(15)));
    const uint64x2_t m764 = CLMUL_128(t762, t763, 0x00), m765 = CLMUL_128(t762, t763, 0x11);
    const uint64x2_t t766 = UNPACK_LOW_128(m764, m765);
    const uint64x2_t t767 = XOR_128(t748, t766), t768 = XOR_128(t665, t767);
    const uint64x2_t t769 = UNPACK_HIGH_128(m764, m765);
    /* Sub-product p01/p1/p1, of 1 vector, by S. */
    const uint64x2_t t770 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(16)));
    const uint64x2_t t771 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(16)));
    const uint64x2_t m772 = CLMUL_128(t770, t771, 0x00), m773 = CLMUL_128(t770, t771, 0x11);
    const uint64x2_t t774 = XOR_128(t769, UNPACK_LOW_128(m772, m773)), t775 = XOR_128(t766, t774);
    const uint64x2_t t776 = UNPACK_HIGH_128(m772, m773);
    /* Sub-product p01/p1/p2, of 1 vector, by S. */
    const uint64x2_t t777 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(17)));
    const uint64x2_t t778 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(17)));
    const uint64x2_t m779 = CLMUL_128(t777, t778, 0x00), m780 = CLMUL_128(t777, t778, 0x11);
    const uint64x2_t t781 = XOR_128(t776, UNPACK_LOW_128(m779, m780)), t782 = XOR_128(t774, t781);
    const uint64x2_t t783 = XOR_128(t766, t782);
    const uint64x2_t t784 = UNPACK_HIGH_128(m779, m780);
    /* Sub-product p01/p1/p3, of 1 vector, by S. */
    const uint64x2_t t785 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(18)));
    const uint64x2_t t786 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(18)));
    const uint64x2_t m787 = CLMUL_128(t785, t786, 0x00), m788 = CLMUL_128(t785, t786, 0x11);
    const uint64x2_t t789 = XOR_128(t784, UNPACK_LOW_128(m787, m788)), t790 = XOR_128(t781, t789);
    const uint64x2_t t791 = XOR_128(t775, t790);
    const uint64x2_t t792 = UNPACK_HIGH_128(m787, m788);
    /* Sub-product p01/p1/p4, of 1 vector, by S. */
    const uint64x2_t t793 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(19)));
    const uint64x2_t t794 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(19)));
    const uint64x2_t m795 = CLMUL_128(t793, t794, 0x00), m796 = CLMUL_128(t793, t794, 0x11);
    const uint64x2_t t797 = XOR_128(t792, UNPACK_LOW_128(m795, m796)), t798 = XOR_128(t789, t797);
    const uint64x2_t t799 = XOR_128(t766, XOR_128(t782, t798));
    const uint64x2_t t800 = UNPACK_HIGH_128(m795, m796);
    const uint64x2_t t801 = XOR_128(t800, t797), t802 = XOR_128(t774, XOR_128(t790, t801));
    const uint64x2_t t803 = XOR_128(t789, t801), t804 = XOR_128(t781, XOR_128(t800, t798));
    STORE_128(r + VEC(29), XOR_128(t800, t627));
    /* Sub-product p01/p1/p01, of 1 vector, by S. */
    const uint64x2_t t805 = XOR_128(t762, t770), t806 = XOR_128(t763, t771);
    const uint64x2_t m807 = CLMUL_128(t805, t806, 0x00), m808 = CLMUL_128(t805, t806, 0x11);
    const uint64x2_t t809 = XOR_128(t754, XOR_128(UNPACK_LOW_128(m807, m808), t775));
    const uint64x2_t t810 = XOR_128(t706, t809), t811 = XOR_128(UNPACK_HIGH_128(m807, m808), t783);
    /* Sub-product p01/p1/p02, of 1 vector, by S. */
    const uint64x2_t t812 = XOR_128(t762, t777), t813 = XOR_128(t763, t778);
    const uint64x2_t m814 = CLMUL_128(t812, t813, 0x00), m815 = CLMUL_128(t812, t813, 0x11);
    const uint64x2_t t816 = XOR_128(t760, XOR_128(UNPACK_LOW_128(m814, m815), t811));
    const uint64x2_t t817 = XOR_128(t712, t816), t818 = XOR_128(UNPACK_HIGH_128(m814, m815), t791);
    /* Sub-product p01/p1/p03, of 1 vector, by S. */
    const uint64x2_t t819 = XOR_128(t762, t785), t820 = XOR_128(t763, t786);
    const uint64x2_t m821 = CLMUL_128(t819, t820, 0x00), m822 = CLMUL_128(t819, t820, 0x11);
    const uint64x2_t t823 = XOR_128(UNPACK_LOW_128(m821, m822), t818);
    const uint64x2_t t824 = XOR_128(UNPACK_HIGH_128(m821, m822), t799);
    /* Sub-product p01/p1/p04, of 1 vector, by S. */
    const uint64x2_t t825 = XOR_128(t762, t793), t826 = XOR_128(t763, t794);
    const uint64x2_t m827 = CLMUL_128(t825, t826, 0x00), m828 = CLMUL_128(t825, t826, 0x11);
    const uint64x2_t t829 = XOR_128(UNPACK_LOW_128(m827, m828), t824);
    const uint64x2_t t830 = XOR_128(UNPACK_HIGH_128(m827, m828), t802);
    /* Sub-product p01/p1/p12, of 1 vector, by S. */
    const uint64x2_t t831 = XOR_128(t770, t777), t832 = XOR_128(t771, t778);
    const uint64x2_t m833 = CLMUL_128(t831, t832, 0x00), m834 = CLMUL_128(t831, t832, 0x11);
    const uint64x2_t t835 = XOR_128(t761, XOR_128(UNPACK_LOW_128(m833, m834), t823));
    const uint64x2_t t836 = XOR_128(t730, t835), t837 = XOR_128(UNPACK_HIGH_128(m833, m834), t829);
    /* Sub-product p01/p1/p13, of 1 vector, by S. */
    const uint64x2_t t838 = XOR_128(t770, t785), t839 = XOR_128(t771, t786);
    const uint64x2_t m840 = CLMUL_128(t838, t839, 0x00), m841 = CLMUL_128(t838, t839, 0x11);
    const uint64x2_t t842 = XOR_128(t697, XOR_128(UNPACK_LOW_128(m840, m841), t837));
    const uint64x2_t t843 = XOR_128(t736, t842), t844 = XOR_128(t800, t842);
    const uint64x2_t t845 = XOR_128(UNPACK_HIGH_128(m840, m841), t830);
    /* Sub-product p01/p1/p14, of 1 vector, by S. */
    const uint64x2_t t846 = XOR_128(t770, t793), t847 = XOR_128(t771, t794);
    const uint64x2_t m848 = CLMUL_128(t846, t847, 0x00), m849 = CLMUL_128(t846, t847, 0x11);
    const uint64x2_t t850 = XOR_128(UNPACK_LOW_128(m848, m849), t845);
    const uint64x2_t t851 = XOR_128(UNPACK_HIGH_128(m848, m849), t804);
    /* Sub-product p01/p1/p23, of 1 vector, by S. */
    const uint64x2_t t852 = XOR_128(t777, t785), t853 = XOR_128(t778, t786);
    const uint64x2_t m854 = CLMUL_128(t852, t853, 0x00), m855 = CLMUL_128(t852, t853, 0x11);
    const uint64x2_t t856 = XOR_128(UNPACK_LOW_128(m854, m855), t850), t857 = XOR_128(t856, t767);
    STORE_128(r + VEC(25), XOR_128(t856, t546));
    const uint64x2_t t858 = XOR_128(UNPACK_HIGH_128(m854, m855), t851);
    /* Sub-product p01/p1/p24, of 1 vector, by S. */
    const uint64x2_t t859 = XOR_128(t777, t793), t860 = XOR_128(t778, t794);
    const uint64x2_t m861 = CLMUL_128(t859, t860, 0x00), m862 = CLMUL_128(t859, t860, 0x11);
    const uint64x2_t t863 = XOR_128(UNPACK_LOW_128(m861, m862), t858), t864 = XOR_128(t863, t809);
    STORE_128(r + VEC(26), XOR_128(t863, t591));
    const uint64x2_t t865 = XOR_128(UNPACK_HIGH_128(m861, m862), t803);
    /* Sub-product p01/p1/p34, of 1 vector, by S. */
    const uint64x2_t t866 = XOR_128(t785, t793), t867 = XOR_128(t786, t794);
    const uint64x2_t m868 = CLMUL_128(t866, t867, 0x00), m869 = CLMUL_128(t866, t867, 0x11);
    const uint64x2_t t870 = XOR_128(UNPACK_LOW_128(m868, m869), t865), t871 = XOR_128(t870, t816);
    STORE_128(r + VEC(27), XOR_128(t870, t599));
    const uint64x2_t t872 = XOR_128(UNPACK_HIGH_128(m868, m869), t801), t873 = XOR_128(t872, t835);
    STORE_128(r + VEC(28), XOR_128(t872, t619));
    /* Sub-product p01/p01/p0, of 1 vector, by S. */
    const uint64x2_t t874 = XOR_128(t659, t762), t875 = XOR_128(t662, t763);
    const uint64x2_t m876 = CLMUL_128(t874, t875, 0x00), m877 = CLMUL_128(t874, t875, 0x11);
    const uint64x2_t t878 = UNPACK_LOW_128(m876, m877);
    STORE_128(r + VEC(15), XOR_128(XOR_128(t878, t768), t545));
    const uint64x2_t t879 = UNPACK_HIGH_128(m876, m877);
    /* Sub-product p01/p01/p1, of 1 vector, by S. */
    const uint64x2_t t880 = XOR_128(t667, t770), t881 = XOR_128(t668, t771);
    const uint64x2_t m882 = CLMUL_128(t880, t881, 0x00), m883 = CLMUL_128(t880, t881, 0x11);
    const uint64x2_t t884 = XOR_128(t879, UNPACK_LOW_128(m882, m883)), t885 = XOR_128(t878, t884);
    const uint64x2_t t886 = UNPACK_HIGH_128(m882, m883);
    /* Sub-product p01/p01/p2, of 1 vector, by S. */
    const uint64x2_t t887 = XOR_128(t674, t777), t888 = XOR_128(t675, t778);
    const uint64x2_t m889 = CLMUL_128(t887, t888, 0x00), m890 = CLMUL_128(t887, t888, 0x11);
    const uint64x2_t t891 = XOR_128(t886, UNPACK_LOW_128(m889, m890)), t892 = XOR_128(t884, t891);
    const uint64x2_t t893 = XOR_128(t878, t892);
    const uint64x2_t t894 = UNPACK_HIGH_128(m889, m890);
    /* Sub-product p01/p01/p3, of 1 vector, by S. */
    const uint64x2_t t895 = XOR_128(t682, t785), t896 = XOR_128(t683, t786);
    const uint64x2_t m897 = CLMUL_128(t895, t896, 0x00), m898 = CLMUL_128(t895, t896, 0x11);
    const uint64x2_t t899 = XOR_128(t894, UNPACK_LOW_128(m897, m898)), t900 = XOR_128(t891, t899);
    const uint64x2_t t901 = XOR_128(t885, t900);
    const uint64x2_t t902 = UNPACK_HIGH_128(m897, m898);
    /* Sub-product p01/p01/p4, of 1 vector, by S. */
    const uint64x2_t t903 = XOR_128(t690, t793), t904 = XOR_128(t691, t794);
    const uint64x2_t m905 = CLMUL_128(t903, t904, 0x00), m906 = CLMUL_128(t903, t904, 0x11);
    const uint64x2_t t907 = XOR_128(t902, UNPACK_LOW_128(m905, m906)), t908 = XOR_128(t899, t907);
    const uint64x2_t t909 = XOR_128(t878, XOR_128(t892, t908));
    const uint64x2_t t910 = UNPACK_HIGH_128(m905, m906);
    const uint64x2_t t911 = XOR_128(t910, t907), t912 = XOR_128(t884, XOR_128(t900, t911));
    const uint64x2_t t913 = XOR_128(t899, t911), t914 = XOR_128(t891, XOR_128(t910, t908));
    STORE_128(r + VEC(24), XOR_128(XOR_128(t910, t844), t584));
    /* Sub-product p01/p01/p01, of 1 vector, by S. */
    const uint64x2_t t915 = XOR_128(t874, t880), t916 = XOR_128(t875, t881);
    const uint64x2_t m917 = CLMUL_128(t915, t916, 0x00), m918 = CLMUL_128(t915, t916, 0x11);
    STORE_128(r + VEC(16), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m917, m918), t885), t810), t590));
    const uint64x2_t t919 = XOR_128(UNPACK_HIGH_128(m917, m918), t893);
    /* Sub-product p01/p01/p02, of 1 vector, by S. */
    const uint64x2_t t920 = XOR_128(t874, t887), t921 = XOR_128(t875, t888);
    const uint64x2_t m922 = CLMUL_128(t920, t921, 0x00), m923 = CLMUL_128(t920, t921, 0x11);
    STORE_128(r + VEC(17), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m922, m923), t919), t817), t598));
    const uint64x2_t t924 = XOR_128(UNPACK_HIGH_128(m922, m923), t901);
    /* Sub-product p01/p01/p03, of 1 vector, by S. */
    const uint64x2_t t925 = XOR_128(t874, t895), t926 = XOR_128(t875, t896);
    const uint64x2_t m927 = CLMUL_128(t925, t926, 0x00), m928 = CLMUL_128(t925, t926, 0x11);
    const uint64x2_t t929 = XOR_128(UNPACK_LOW_128(m927, m928), t924);
    const uint64x2_t t930 = XOR_128(UNPACK_HIGH_128(m927, m928), t909);
    /* Sub-product p01/p01/p04, of 1 vector, by S. */
    const uint64x2_t t931 = XOR_128(t874, t903), t932 = XOR_128(t875, t904);
    const uint64x2_t m933 = CLMUL_128(t931, t932, 0x00), m934 = CLMUL_128(t931, t932, 0x11);
    const uint64x2_t t935 = XOR_128(UNPACK_LOW_128(m933, m934), t930);
    const uint64x2_t t936 = XOR_128(UNPACK_HIGH_128(m933, m934), t912);
    /* Sub-product p01/p01/p12, of 1 vector, by S. */
    const uint64x2_t t937 = XOR_128(t880, t887), t938 = XOR_128(t881, t888);
    const uint64x2_t m939 = CLMUL_128(t937, t938, 0x00), m940 = CLMUL_128(t937, t938, 0x11);
    const uint64x2_t t941 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m939, m940), t929), t836), t618);
    const uint64x2_t t942 = XOR_128(UNPACK_HIGH_128(m939, m940), t935);
    /* Sub-product p01/p01/p13, of 1 vector, by S. */
    const uint64x2_t t943 = XOR_128(t880, t895), t944 = XOR_128(t881, t896);
    const uint64x2_t m945 = CLMUL_128(t943, t944, 0x00), m946 = CLMUL_128(t943, t944, 0x11);
    const uint64x2_t t947 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m945, m946), t942), t843), t626);
    STORE_128(r + VEC(18), t941);
    STORE_128(r + VEC(19), t947);
    const uint64x2_t t948 = XOR_128(UNPACK_HIGH_128(m945, m946), t936);
    /* Sub-product p01/p01/p14, of 1 vector, by S. */
    const uint64x2_t t949 = XOR_128(t880, t903), t950 = XOR_128(t881, t904);
    const uint64x2_t m951 = CLMUL_128(t949, t950, 0x00), m952 = CLMUL_128(t949, t950, 0x11);
    const uint64x2_t t953 = XOR_128(UNPACK_LOW_128(m951, m952), t948);
    const uint64x2_t t954 = XOR_128(UNPACK_HIGH_128(m951, m952), t914);
    /* Sub-product p01/p01/p23, of 1 vector, by S. */
    const uint64x2_t t955 = XOR_128(t887, t895), t956 = XOR_128(t888, t896);
    const uint64x2_t m957 = CLMUL_128(t955, t956, 0x00), m958 = CLMUL_128(t955, t956, 0x11);
    const uint64x2_t t959 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m957, m958), t953), t857), t640);
    const uint64x2_t t960 = XOR_128(UNPACK_HIGH_128(m957, m958), t954);
    /* Sub-product p01/p01/p24, of 1 vector, by S. */
    const uint64x2_t t961 = XOR_128(t887, t903), t962 = XOR_128(t888, t904);
    const uint64x2_t m963 = CLMUL_128(t961, t962, 0x00), m964 = CLMUL_128(t961, t962, 0x11);
    const uint64x2_t t965 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m963, m964), t960), t864), t647);
    STORE_128(r + VEC(20), t959);
    STORE_128(r + VEC(21), t965);
    const uint64x2_t t966 = XOR_128(UNPACK_HIGH_128(m963, m964), t913);
    /* Sub-product p01/p01/p34, of 1 vector, by S. */
    const uint64x2_t t967 = XOR_128(t895, t903), t968 = XOR_128(t896, t904);
    const uint64x2_t m969 = CLMUL_128(t967, t968, 0x00), m970 = CLMUL_128(t967, t968, 0x11);
    const uint64x2_t t971 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m969, m970), t966), t871), t654);
    const uint64x2_t t972 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m969, m970), t911), t873), t656);
    STORE_128(r + VEC(22), t971);
    STORE_128(r + VEC(23), t972);
}

/* r = a * b, of 40 words in each of 2 lanes, by K2. r is 80 vectors long. */
KERNEL void hqc5_neon_mul_lanes_40(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(20) }; /* from one limb to the next: 20 vectors */
    /* Evaluate. The limbs have 20, 20 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 20 vectors */
    uint64_t *const b01 = r + VEC(20); /* b0 + b1: 20 vectors */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 40 vectors */
    hqc5_neon_mul_lanes_20(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 40 vectors */
    hqc5_neon_mul_lanes_20(p0, a, b);
    uint64_t *const p1 = r + VEC(40); /* a1 * b1: 40 vectors */
    hqc5_neon_mul_lanes_20(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 19 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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

/* r = a * b, of 80 words in each of 2 lanes, by K2. r is 160 vectors long. */
KERNEL void hqc5_neon_mul_lanes_80(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(40) }; /* from one limb to the next: 40 vectors */
    /* Evaluate. The limbs have 40, 40 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 40 vectors */
    uint64_t *const b01 = r + VEC(40); /* b0 + b1: 40 vectors */
    /* Vectors 0 to 39 of a01, b01, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 80 vectors */
    uint64_t *const rest = scratch + VEC(80); /* scratch for a callee */
    hqc5_neon_mul_lanes_40(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 80 vectors */
    hqc5_neon_mul_lanes_40(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(80); /* a1 * b1: 80 vectors */
    hqc5_neon_mul_lanes_40(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 39 of r1, r2, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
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

/* Take 2 rows of 160 words out of their lanes. */
KERNEL void hqc5_neon_from_lanes_160(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(80), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 80; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 464 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 2), 2)
 *   u2 = over(((row3 + row0 + (row1 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row0 + (low(c1) << 78)
 *   c1 = u0 + u2 + (low(c2) << 78)
 *   c2 = u2 + u1 + (low(c3) << 78)
 *   c3 = u1 + (low(c4) << 78)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_neon_interpolate_t3p_232_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(39), /* from one limb to the next: 78 words */
        row = VEC(80), /* from one row to the next */
    };
    /* Vectors 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row1. */
    const uint64x2_t v0 = LOAD_128(rows), v1 = LOAD_128(rows + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t t3 = XOR_128(v0, LOAD_128(rows + 2 * row));
    const uint64x2_t v4 = LOAD_128(rows + row), v5 = LOAD_128(rows + row + VEC(1));
    const uint64x2_t t6 = XOR_128(t3, v4);
    const uint64x2_t v7 = LOAD_128(rows + 3 * row + VEC(1)), v8 = LOAD_128(rows + 3 * row + VEC(2));
    const uint64x2_t t9 = XOR_128(t6, XOR_128(v7, v1)), t10 = XOR_128(t6, t9);
    const uint64x2_t v11 = LOAD_128(rows + 4 * row + VEC(2));
    const uint64x2_t t12 = XOR_128(v1, XOR_128(XOR_128(v7, LOAD_128(rows + 4 * row + VEC(1))), v2));
    const uint64x2_t t13 = XOR_128(t9, t12);
    const uint64x2_t v14 = LOAD_128(rows + VEC(1)), v15 = LOAD_128(rows + VEC(2));
    const uint64x2_t v16 = LOAD_128(rows + 2 * row + VEC(2));
    const uint64x2_t t17 = XOR_128(XOR_128(v14, LOAD_128(rows + 2 * row + VEC(1))), v5);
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
     * low(c4), row1. */
    const uint64x2_t v23 = LOAD_128(rows + VEC(2)), v24 = LOAD_128(rows + VEC(3));
    const uint64x2_t v25 = LOAD_128(rows + 2 * row + VEC(3));
    const uint64x2_t t26 = XOR_128(v23, LOAD_128(rows + 2 * row + VEC(2)));
    const uint64x2_t v27 = LOAD_128(rows + row + VEC(2));
    const uint64x2_t t28 = XOR_128(t26, v27);
    const uint64x2_t v29 = LOAD_128(rows + 3 * row + VEC(3));
    const uint64x2_t t30 = XOR_128(t18, XOR_128(t28, XOR_128(v29, v24))), t31 = XOR_128(t21, t30);
    const uint64x2_t t32 = XOR_128(t28, t31);
    const uint64x2_t t33 = XOR_128(v24, XOR_128(XOR_128(v29, LOAD_128(rows + 4 * row + VEC(3))), v25));
    const uint64x2_t t34 = XOR_128(t21, t33), t35 = XOR_128(t31, t34);
    STORE_128(r + VEC(2), v23);
    STORE_128(r + limb + VEC(2), t32);
    STORE_128(r + 2 * limb + VEC(2), t35);
    STORE_128(r + 3 * limb + VEC(2), t34);
    STORE_128(r + 4 * limb + VEC(2), v27);
    /* Vectors 3 to 38 of c0, c1, c2, c3, c4, in 18 turns. Terms that a later turn needs are carried. */
    uint64x2_t q36 = t30;
    uint64x2_t q37 = t34;
    for (size_t i = 0; i < 18; i++) {
        const uint64x2_t v38 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t v39 = LOAD_128(rows + VEC(2 * i) + VEC(4));
        const uint64x2_t v40 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v41 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t42 = XOR_128(v38, v40);
        const uint64x2_t v43 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t v44 = LOAD_128(rows + row + VEC(2 * i) + VEC(4));
        const uint64x2_t t45 = XOR_128(t42, v43);
        const uint64x2_t v46 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t v47 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(5));
        const uint64x2_t t48 = XOR_128(v46, v39);
        const uint64x2_t v49 = LOAD_128(rows + row + VEC(2 * i) + VEC(1));
        const uint64x2_t t50 = XOR_128(XOR_128(t45, XOR_128(t48, LOAD_128(rows + row + VEC(2 * i)))), q36);
        const uint64x2_t t51 = XOR_128(t50, q37), t52 = XOR_128(t45, t51);
        const uint64x2_t v53 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(5));
        const uint64x2_t t54 = XOR_128(XOR_128(v46, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(4))), v41);
        const uint64x2_t t55 = XOR_128(q37, XOR_128(v39, t54)), t56 = XOR_128(t51, t55);
        const uint64x2_t t57 = XOR_128(XOR_128(v39, v41), v44);
        const uint64x2_t v58 = LOAD_128(rows + VEC(2 * i) + VEC(5));
        const uint64x2_t t59 = XOR_128(t50, XOR_128(t57, XOR_128(XOR_128(v47, v58), v49)));
        const uint64x2_t t60 = XOR_128(t55, t59), t61 = XOR_128(t57, t60);
        const uint64x2_t t62 = XOR_128(XOR_128(v47, v53), LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(5)));
        const uint64x2_t t63 = XOR_128(t55, XOR_128(v58, t62)), t64 = XOR_128(t60, t63);
        STORE_128(r + VEC(2 * i) + VEC(3), v38);
        STORE_128(r + VEC(2 * i) + VEC(4), v39);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t52);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t61);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t56);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t64);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t55);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t63);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(3), v43);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), v44);
        q36 = t59;
        q37 = t63;
    }
    /* Vectors 39 to 74 of c0, c1, c2, c3, c4, in 18 turns. Terms that a later turn needs are carried. */
    uint64x2_t q65 = q36;
    uint64x2_t q66 = q37;
    for (size_t i = 0; i < 18; i++) {
        const uint64x2_t v67 = LOAD_128(rows + VEC(2 * i) + VEC(39));
        const uint64x2_t v68 = LOAD_128(rows + VEC(2 * i) + VEC(40));
        const uint64x2_t v69 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t70 = XOR_128(v67, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v71 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t v72 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(40));
        const uint64x2_t t73 = XOR_128(v67, v71);
        const uint64x2_t v74 = LOAD_128(rows + row + VEC(2 * i) + VEC(39));
        const uint64x2_t v75 = LOAD_128(rows + row + VEC(2 * i) + VEC(40));
        const uint64x2_t t76 = XOR_128(t73, v74);
        const uint64x2_t v77 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(40));
        const uint64x2_t v78 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(41));
        const uint64x2_t t79 = XOR_128(v77, v68);
        const uint64x2_t v80 = LOAD_128(rows + row + VEC(2 * i) + VEC(37));
        const uint64x2_t t81 = XOR_128(XOR_128(t76, XOR_128(t79, LOAD_128(rows + row + VEC(2 * i) + VEC(36)))), q65);
        const uint64x2_t t82 = XOR_128(t81, q66), t83 = XOR_128(t76, t82);
        const uint64x2_t v84 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t85 = XOR_128(t83, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v86 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(41));
        const uint64x2_t t87 = XOR_128(XOR_128(v77, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(40))), v72);
        const uint64x2_t t88 = XOR_128(q66, XOR_128(v68, t87)), t89 = XOR_128(t82, t88);
        const uint64x2_t v90 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t91 = XOR_128(t89, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v92 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t93 = XOR_128(t88, LOAD_128(r + 4 * limb + VEC(2 * i))), t94 = XOR_128(v68, v69);
        const uint64x2_t t95 = XOR_128(XOR_128(v68, v72), v75);
        const uint64x2_t v96 = LOAD_128(rows + VEC(2 * i) + VEC(41));
        const uint64x2_t t97 = XOR_128(t81, XOR_128(t95, XOR_128(XOR_128(v78, v96), v80)));
        const uint64x2_t t98 = XOR_128(t88, t97), t99 = XOR_128(XOR_128(t95, t98), v84);
        const uint64x2_t t100 = XOR_128(XOR_128(v78, v86), LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(41)));
        const uint64x2_t t101 = XOR_128(t88, XOR_128(v96, t100)), t102 = XOR_128(XOR_128(t98, t101), v90);
        const uint64x2_t t103 = XOR_128(t101, v92);
        STORE_128(r + VEC(2 * i) + VEC(39), t70);
        STORE_128(r + VEC(2 * i) + VEC(40), t94);
        STORE_128(r + limb + VEC(2 * i) + VEC(39), t85);
        STORE_128(r + limb + VEC(2 * i) + VEC(40), t99);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(39), t91);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(40), t102);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(39), t93);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(40), t103);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(39), v74);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(40), v75);
        q65 = t97;
        q66 = t101;
    }
    /* Vector 75 of c0, c1, c2, c3, c4. */
    const uint64x2_t v104 = LOAD_128(rows + VEC(75)), v105 = LOAD_128(rows + VEC(76));
    const uint64x2_t v106 = LOAD_128(r + limb + VEC(37));
    const uint64x2_t t107 = XOR_128(v104, LOAD_128(r + limb + VEC(36)));
    const uint64x2_t v108 = LOAD_128(rows + 2 * row + VEC(76));
    const uint64x2_t t109 = XOR_128(v104, LOAD_128(rows + 2 * row + VEC(75)));
    const uint64x2_t v110 = LOAD_128(rows + row + VEC(75)), v111 = LOAD_128(rows + row + VEC(76));
    const uint64x2_t t112 = XOR_128(t109, v110);
    const uint64x2_t v113 = LOAD_128(rows + 3 * row + VEC(76)), v114 = LOAD_128(rows + 3 * row + VEC(77));
    const uint64x2_t t115 = XOR_128(v113, v105);
    const uint64x2_t v116 = LOAD_128(rows + row + VEC(73));
    const uint64x2_t t117 = XOR_128(q65, XOR_128(t112, XOR_128(t115, LOAD_128(rows + row + VEC(72)))));
    const uint64x2_t t118 = XOR_128(q66, t117), t119 = XOR_128(t112, t118);
    const uint64x2_t v120 = LOAD_128(r + 2 * limb + VEC(37));
    const uint64x2_t t121 = XOR_128(t119, LOAD_128(r + 2 * limb + VEC(36)));
    const uint64x2_t v122 = LOAD_128(rows + 4 * row + VEC(77));
    const uint64x2_t t123 = XOR_128(v105, XOR_128(XOR_128(v113, LOAD_128(rows + 4 * row + VEC(76))), v108));
    const uint64x2_t t124 = XOR_128(q66, t123), t125 = XOR_128(t118, t124);
    const uint64x2_t v126 = LOAD_128(r + 3 * limb + VEC(37));
    const uint64x2_t t127 = XOR_128(t125, LOAD_128(r + 3 * limb + VEC(36)));
    const uint64x2_t v128 = LOAD_128(r + 4 * limb + VEC(37));
    const uint64x2_t t129 = XOR_128(t124, LOAD_128(r + 4 * limb + VEC(36)));
    STORE_128(r + 4 * limb + VEC(75), v110);
    /* Vector 76 of c0, c1, c2, c3. */
    const uint64x2_t v130 = LOAD_128(rows + VEC(76)), v131 = LOAD_128(rows + VEC(77));
    const uint64x2_t t132 = XOR_128(v130, v106);
    const uint64x2_t v133 = LOAD_128(rows + 2 * row + VEC(77));
    const uint64x2_t t134 = XOR_128(XOR_128(v130, LOAD_128(rows + 2 * row + VEC(76))), v111);
    const uint64x2_t t135 = XOR_128(t117, XOR_128(t134, XOR_128(XOR_128(v114, v131), v116)));
    const uint64x2_t t136 = XOR_128(t124, t135), t137 = XOR_128(XOR_128(t134, t136), v120);
    const uint64x2_t t138 = XOR_128(t124, XOR_128(v131, XOR_128(XOR_128(v114, v122), v133)));
    const uint64x2_t t139 = XOR_128(XOR_128(t136, t138), v126), t140 = XOR_128(t138, v128);
    STORE_128(r + VEC(75), t107);
    STORE_128(r + VEC(76), t132);
    STORE_128(r + limb + VEC(75), t121);
    STORE_128(r + limb + VEC(76), t137);
    STORE_128(r + 2 * limb + VEC(75), t127);
    STORE_128(r + 2 * limb + VEC(76), t139);
    STORE_128(r + 3 * limb + VEC(75), t129);
    STORE_128(r + 3 * limb + VEC(76), t140);
    /* Vector 77 of c0, c1, c2, c3. */
    const uint64x2_t v141 = LOAD_128(rows + VEC(77)), v142 = LOAD_128(rows + VEC(78));
    const uint64x2_t t143 = XOR_128(v141, LOAD_128(r + limb + VEC(38)));
    const uint64x2_t v144 = LOAD_128(rows + 2 * row + VEC(78));
    const uint64x2_t t145 = XOR_128(v141, LOAD_128(rows + 2 * row + VEC(77)));
    const uint64x2_t t146 = XOR_128(t145, LOAD_128(rows + row + VEC(77)));
    const uint64x2_t v147 = LOAD_128(rows + 3 * row + VEC(78));
    const uint64x2_t t148 = XOR_128(t146, XOR_128(XOR_128(v147, v142), LOAD_128(rows + row + VEC(74))));
    const uint64x2_t t149 = XOR_128(t138, XOR_128(t135, t148));
    const uint64x2_t t150 = XOR_128(XOR_128(t146, t149), LOAD_128(r + 2 * limb + VEC(38)));
    const uint64x2_t t151 = XOR_128(v142, XOR_128(XOR_128(v147, LOAD_128(rows + 4 * row + VEC(78))), v144));
    const uint64x2_t t152 = XOR_128(t138, t151);
    const uint64x2_t t153 = XOR_128(XOR_128(t149, t152), LOAD_128(r + 3 * limb + VEC(38)));
    const uint64x2_t t154 = XOR_128(t152, LOAD_128(r + 4 * limb + VEC(38)));
    STORE_128(r + VEC(77), t143);
    STORE_128(r + limb + VEC(77), t150);
    STORE_128(r + 2 * limb + VEC(77), t153);
    STORE_128(r + 3 * limb + VEC(77), t154);
}

/* Toom-Cook 4-way: the products of 7 rows to one of 1802 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row5 + row0 + (row1 << 12)) >> 2)
 *   u1 = ((row3 + row0 + (row1 << 6)) >> 1)
 *   u2 = over(u1 + ((row4 + row1 + (row0 << 6)) >> 1), 2)
 *   u3 = over(over(over(u0 + ((row6 + row1 + (row0 << 12)) >> 2), 4) + (u2 << 1), 3), 1)
 *   u4 = ((u2 + u3 + (u3 << 2)) >> 1)
 *   u5 = row2 + row0 + row1 + u3 + u4
 *   u6 = over(u1 + u3 + (u4 << 1) + (u5 << 2), 2)
 *   u7 = over(over(over(u0 + u3 + (u4 << 2) + (u5 << 4), 4) + (u6 << 1), 3), 1)
 *   u8 = ((u6 + u7 + (u7 << 2)) >> 1)
 *   c0 = row0 + (low(c1) << 226)
 *   c1 = u3 + u7 + (low(c2) << 226)
 *   c2 = u4 + u8 + (low(c3) << 226)
 *   c3 = u5 + (low(c4) << 226)
 *   c4 = u8 + (low(c5) << 226)
 *   c5 = u7 + (low(c6) << 226)
 *   c6 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_neon_interpolate_t4_901(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(113), /* from one limb to the next: 226 words */
        row = VEC(232), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row0, row1. */
    const uint64x2_t v0 = LOAD_128(rows), v1 = LOAD_128(rows + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + 5 * row + VEC(2));
    const uint64x2_t t3 = XOR_128(LOAD_128(rows + 5 * row + VEC(1)), v1);
    const uint64x2_t v4 = LOAD_128(rows + 6 * row + VEC(1)), v5 = LOAD_128(rows + 6 * row + VEC(2));
    const uint64x2_t v6 = LOAD_128(rows + row + VEC(1)), v7 = LOAD_128(rows + row);
    const uint64x2_t t8 = XOR_128(t3, XOR_128(v4, v6));
    const uint64x2_t v9 = LOAD_128(rows + 3 * row + VEC(1));
    const uint64x2_t t10 = XOR_128(v0, LOAD_128(rows + 3 * row)), t11 = XOR_128(v1, v9);
    const uint64x2_t t12 = STRADDLE_128(t10, t11);
    const uint64x2_t v13 = LOAD_128(rows + 4 * row + VEC(1));
    const uint64x2_t t14 = XOR_128(LOAD_128(rows + 4 * row), v7), t15 = XOR_128(v6, v13);
    const uint64x2_t t16 = XOR_128(t12, STRADDLE_128(t14, t15));
    const uint64x2_t t17 = ZERO_128();
    const uint64x2_t t18 = XOR_128(t8, STRADDLE_128(t17, t16));
    const uint64x2_t t19 = STRADDLE_128(t17, t18);
    const uint64x2_t t20 = XOR_128(t18, t19);
    /* On to u3. */
    const uint64x2_t t21 = XOR_128(t3, t20), t22 = XOR_128(t16, t20);
    const uint64x2_t t23 = STRADDLE_128(t17, t22);
    const uint64x2_t t24 = XOR_128(t21, t23), t25 = XOR_128(t12, t20);
    const uint64x2_t v26 = LOAD_128(rows + 3 * row + VEC(2)), v27 = LOAD_128(rows + 3 * row + VEC(3));
    const uint64x2_t v28 = LOAD_128(rows + VEC(2)), v29 = LOAD_128(rows + VEC(3));
    const uint64x2_t t30 = XOR_128(v26, v28);
    const uint64x2_t t31 = STRADDLE_128(t11, t30);
    const uint64x2_t v32 = LOAD_128(rows + 4 * row + VEC(2)), v33 = LOAD_128(rows + 4 * row + VEC(3));
    const uint64x2_t v34 = LOAD_128(rows + row + VEC(2)), v35 = LOAD_128(rows + row + VEC(3));
    const uint64x2_t t36 = XOR_128(v32, v34), t37 = XOR_128(t16, XOR_128(t31, STRADDLE_128(t15, t36)));
    const uint64x2_t t38 = XOR_128(v28, v2), t39 = XOR_128(t38, XOR_128(v34, v5));
    const uint64x2_t t40 = XOR_128(t39, STRADDLE_128(t16, t37)), t41 = XOR_128(t19, t40);
    const uint64x2_t t42 = XOR_128(t20, XOR_128(t41, STRADDLE_128(t18, t41)));
    /* On to u2. */
    const uint64x2_t t43 = XOR_128(t20, XOR_128(t37, t42));
    const uint64x2_t t44 = STRADDLE_128(t22, t43);
    const uint64x2_t t45 = XOR_128(t25, STRADDLE_128(t23, t44));
    const uint64x2_t t46 = XOR_128(t24, STRADDLE_128(t17, t45));
    const uint64x2_t t47 = STRADDLE_128(t17, t46);
    const uint64x2_t t48 = XOR_128(t46, t47), t49 = XOR_128(t20, t48);
    const uint64x2_t t50 = XOR_128(t45, t48), t51 = XOR_128(t31, t42);
    const uint64x2_t t52 = XOR_128(v7, XOR_128(v27, v29));
    const uint64x2_t t53 = STRADDLE_128(t30, t52);
    const uint64x2_t t54 = XOR_128(v0, XOR_128(v33, v35));
    const uint64x2_t t55 = XOR_128(t37, XOR_128(t53, STRADDLE_128(t36, t54)));
    /* On to u5. */
    const uint64x2_t t56 = XOR_128(v29, LOAD_128(rows + 5 * row + VEC(3)));
    const uint64x2_t t57 = XOR_128(t8, XOR_128(t56, XOR_128(v35, LOAD_128(rows + 6 * row + VEC(3)))));
    const uint64x2_t t58 = XOR_128(t57, STRADDLE_128(t37, t55));
    const uint64x2_t t59 = XOR_128(t58, STRADDLE_128(t18, t40));
    const uint64x2_t t60 = XOR_128(t42, XOR_128(t59, STRADDLE_128(t41, t59)));
    const uint64x2_t t61 = XOR_128(t42, XOR_128(t55, t60));
    const uint64x2_t t62 = XOR_128(t51, STRADDLE_128(t44, STRADDLE_128(t43, t61)));
    const uint64x2_t t63 = XOR_128(t44, XOR_128(t20, XOR_128(v7, XOR_128(v0, LOAD_128(rows + 2 * row)))));
    /* On to the results. */
    const uint64x2_t t64 = XOR_128(t45, XOR_128(t62, t63)), t65 = XOR_128(t44, XOR_128(t38, t42));
    const uint64x2_t t66 = XOR_128(t65, STRADDLE_128(t45, t64)), t67 = XOR_128(t47, t66);
    const uint64x2_t t68 = XOR_128(t48, XOR_128(t67, STRADDLE_128(t46, t67)));
    const uint64x2_t t69 = XOR_128(t48, XOR_128(t64, t68));
    const uint64x2_t t70 = STRADDLE_128(t50, t69);
    const uint64x2_t t71 = XOR_128(t44, t70);
    STORE_128(r, v0);
    STORE_128(r + limb, t49);
    STORE_128(r + 2 * limb, t71);
    STORE_128(r + 3 * limb, t63);
    STORE_128(r + 4 * limb, t70);
    STORE_128(r + 5 * limb, t48);
    STORE_128(r + 6 * limb, v7);
    /* Vector 1 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row0, row1. */
    const uint64x2_t v72 = LOAD_128(rows + VEC(1));
    const uint64x2_t t73 = XOR_128(t42, t68);
    const uint64x2_t t74 = STRADDLE_128(t43, t61);
    const uint64x2_t t75 = XOR_128(t60, STRADDLE_128(t30, t52));
    const uint64x2_t v76 = LOAD_128(rows + 3 * row + VEC(4)), v77 = LOAD_128(rows + VEC(4));
    const uint64x2_t t78 = XOR_128(v76, v77);
    const uint64x2_t v79 = LOAD_128(rows + row + VEC(1));
    const uint64x2_t t80 = XOR_128(t78, v79);
    const uint64x2_t t81 = STRADDLE_128(t52, t80);
    const uint64x2_t v82 = LOAD_128(rows + 4 * row + VEC(4)), v83 = LOAD_128(rows + row + VEC(4));
    const uint64x2_t t84 = XOR_128(v72, XOR_128(v82, v83));
    const uint64x2_t t85 = XOR_128(t55, XOR_128(t81, STRADDLE_128(t54, t84)));
    const uint64x2_t t86 = XOR_128(v77, LOAD_128(rows + 5 * row + VEC(4)));
    const uint64x2_t t87 = XOR_128(t39, XOR_128(t86, XOR_128(v83, LOAD_128(rows + 6 * row + VEC(4)))));
    const uint64x2_t t88 = XOR_128(t87, STRADDLE_128(t55, t85));
    const uint64x2_t t89 = XOR_128(t18, XOR_128(t88, STRADDLE_128(t40, t58)));
    const uint64x2_t t90 = XOR_128(t60, XOR_128(t89, STRADDLE_128(t59, t89)));
    /* On to u7. */
    const uint64x2_t t91 = XOR_128(t60, XOR_128(t85, t90));
    const uint64x2_t t92 = XOR_128(t75, STRADDLE_128(t74, STRADDLE_128(t61, t91)));
    const uint64x2_t t93 = XOR_128(t42, XOR_128(v79, XOR_128(v72, LOAD_128(rows + 2 * row + VEC(1)))));
    const uint64x2_t t94 = XOR_128(t74, t93), t95 = XOR_128(t64, XOR_128(t92, t94));
    const uint64x2_t t96 = XOR_128(t24, XOR_128(t63, XOR_128(t74, XOR_128(t56, t60))));
    const uint64x2_t t97 = XOR_128(t96, STRADDLE_128(t64, t95));
    const uint64x2_t t98 = XOR_128(t97, STRADDLE_128(t46, t66));
    const uint64x2_t t99 = XOR_128(t68, XOR_128(t98, STRADDLE_128(t67, t98)));
    /* On to the results. */
    const uint64x2_t t100 = XOR_128(t68, XOR_128(t95, t99));
    const uint64x2_t t101 = STRADDLE_128(t69, t100);
    const uint64x2_t t102 = XOR_128(t74, t101);
    STORE_128(r + VEC(1), v72);
    STORE_128(r + limb + VEC(1), t73);
    STORE_128(r + 2 * limb + VEC(1), t102);
    STORE_128(r + 3 * limb + VEC(1), t94);
    STORE_128(r + 4 * limb + VEC(1), t101);
    STORE_128(r + 5 * limb + VEC(1), t68);
    STORE_128(r + 6 * limb + VEC(1), v79);
    /* Vector 2 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row0, row1. */
    const uint64x2_t v103 = LOAD_128(rows + VEC(2));
    const uint64x2_t t104 = XOR_128(t60, t99);
    const uint64x2_t t105 = STRADDLE_128(t61, t91);
    const uint64x2_t t106 = XOR_128(t90, STRADDLE_128(t52, t80));
    const uint64x2_t v107 = LOAD_128(rows + 3 * row + VEC(5)), v108 = LOAD_128(rows + VEC(5));
    const uint64x2_t t109 = XOR_128(v107, v108);
    const uint64x2_t v110 = LOAD_128(rows + row + VEC(2));
    const uint64x2_t t111 = XOR_128(t109, v110);
    const uint64x2_t t112 = STRADDLE_128(t80, t111);
    const uint64x2_t v113 = LOAD_128(rows + 4 * row + VEC(5)), v114 = LOAD_128(rows + row + VEC(5));
    const uint64x2_t t115 = XOR_128(v103, XOR_128(v113, v114));
    const uint64x2_t t116 = XOR_128(t85, XOR_128(t112, STRADDLE_128(t84, t115)));
    const uint64x2_t t117 = XOR_128(v108, LOAD_128(rows + 5 * row + VEC(5)));
    const uint64x2_t t118 = XOR_128(t57, XOR_128(t117, XOR_128(v114, LOAD_128(rows + 6 * row + VEC(5)))));
    const uint64x2_t t119 = XOR_128(t118, STRADDLE_128(t85, t116));
    const uint64x2_t t120 = XOR_128(t41, XOR_128(t119, STRADDLE_128(t58, t88)));
    const uint64x2_t t121 = XOR_128(t90, XOR_128(t120, STRADDLE_128(t89, t120)));
    /* On to u7. */
    const uint64x2_t t122 = XOR_128(t90, XOR_128(t116, t121));
    const uint64x2_t t123 = XOR_128(t106, STRADDLE_128(t105, STRADDLE_128(t91, t122)));
    const uint64x2_t t124 = XOR_128(t60, XOR_128(v110, XOR_128(v103, LOAD_128(rows + 2 * row + VEC(2)))));
    const uint64x2_t t125 = XOR_128(t105, t124), t126 = XOR_128(t95, XOR_128(t123, t125));
    const uint64x2_t t127 = XOR_128(t65, XOR_128(t94, XOR_128(t105, XOR_128(t86, t90))));
    const uint64x2_t t128 = XOR_128(t127, STRADDLE_128(t95, t126));
    const uint64x2_t t129 = XOR_128(t46, XOR_128(t128, STRADDLE_128(t66, t97)));
    const uint64x2_t t130 = XOR_128(t99, XOR_128(t129, STRADDLE_128(t98, t129)));
    /* On to the results. */
    const uint64x2_t t131 = XOR_128(t99, XOR_128(t126, t130));
    const uint64x2_t t132 = STRADDLE_128(t100, t131);
    const uint64x2_t t133 = XOR_128(t105, t132);
    STORE_128(r + VEC(2), v103);
    STORE_128(r + limb + VEC(2), t104);
    STORE_128(r + 2 * limb + VEC(2), t133);
    STORE_128(r + 3 * limb + VEC(2), t125);
    STORE_128(r + 4 * limb + VEC(2), t132);
    STORE_128(r + 5 * limb + VEC(2), t99);
    STORE_128(r + 6 * limb + VEC(2), v110);
    /* Vectors 3 to 112 of c0, c1, c2, c3, c4, c5, c6, in 55 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q134 = t90;
    uint64x2_t q135 = t130;
    uint64x2_t q136 = t91;
    uint64x2_t q137 = t122;
    uint64x2_t q138 = t131;
    uint64x2_t q139 = t80;
    uint64x2_t q140 = t111;
    uint64x2_t q141 = t121;
    uint64x2_t q142 = t115;
    uint64x2_t q143 = t116;
    uint64x2_t q144 = t87;
    uint64x2_t q145 = t88;
    uint64x2_t q146 = t119;
    uint64x2_t q147 = t59;
    uint64x2_t q148 = t120;
    uint64x2_t q149 = t126;
    uint64x2_t q150 = t117;
    uint64x2_t q151 = t125;
    uint64x2_t q152 = t96;
    uint64x2_t q153 = t97;
    uint64x2_t q154 = t128;
    uint64x2_t q155 = t67;
    uint64x2_t q156 = t129;
    uint64x2_t q157 = t118;
    uint64x2_t q158 = t89;
    uint64x2_t q159 = t127;
    uint64x2_t q160 = t98;
    for (size_t i = 0; i < 55; i++) {
        const uint64x2_t v161 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t t162 = XOR_128(q134, q135);
        const uint64x2_t t163 = STRADDLE_128(q136, q137);
        const uint64x2_t t164 = XOR_128(STRADDLE_128(q139, q140), q141);
        const uint64x2_t v165 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v166 = LOAD_128(rows + VEC(2 * i) + VEC(6));
        const uint64x2_t t167 = XOR_128(v165, v166);
        const uint64x2_t v168 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t t169 = XOR_128(t167, v168);
        const uint64x2_t t170 = STRADDLE_128(q140, t169);
        const uint64x2_t v171 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v172 = LOAD_128(rows + row + VEC(2 * i) + VEC(6));
        const uint64x2_t t173 = XOR_128(v161, XOR_128(v171, v172));
        const uint64x2_t t174 = XOR_128(XOR_128(t170, STRADDLE_128(q142, t173)), q143);
        const uint64x2_t t175 = XOR_128(v166, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(6)));
        const uint64x2_t t176 = XOR_128(t175, LOAD_128(rows + row + VEC(2 * i)));
        const uint64x2_t t177 = XOR_128(v172, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(6)));
        const uint64x2_t t178 = XOR_128(XOR_128(t176, XOR_128(t177, LOAD_128(rows + VEC(2 * i)))), q144);
        const uint64x2_t t179 = XOR_128(t178, STRADDLE_128(q143, t174));
        const uint64x2_t t180 = XOR_128(XOR_128(t179, STRADDLE_128(q145, q146)), q147);
        const uint64x2_t t181 = XOR_128(q141, XOR_128(t180, STRADDLE_128(q148, t180)));
        /* On to u7. */
        const uint64x2_t t182 = XOR_128(q141, XOR_128(t174, t181));
        const uint64x2_t t183 = STRADDLE_128(q137, t182);
        const uint64x2_t t184 = XOR_128(t164, STRADDLE_128(t163, t183));
        const uint64x2_t t185 = XOR_128(v168, XOR_128(v161, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3))));
        const uint64x2_t t186 = XOR_128(t163, XOR_128(q134, t185)), t187 = XOR_128(XOR_128(t184, t186), q149);
        const uint64x2_t t188 = XOR_128(XOR_128(XOR_128(t163, XOR_128(q141, q150)), q151), q152);
        const uint64x2_t t189 = XOR_128(t188, STRADDLE_128(q149, t187));
        const uint64x2_t t190 = XOR_128(XOR_128(t189, STRADDLE_128(q153, q154)), q155);
        const uint64x2_t t191 = XOR_128(q135, XOR_128(t190, STRADDLE_128(q156, t190)));
        /* On to the results. */
        const uint64x2_t t192 = XOR_128(q135, XOR_128(t187, t191));
        const uint64x2_t t193 = STRADDLE_128(q138, t192);
        const uint64x2_t t194 = XOR_128(t163, t193);
        STORE_128(r + VEC(2 * i) + VEC(3), v161);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t162);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t194);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t186);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(3), t193);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(3), q135);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(3), v168);
        const uint64x2_t v195 = LOAD_128(rows + VEC(2 * i) + VEC(4));
        const uint64x2_t t196 = XOR_128(q141, t191), t197 = XOR_128(t170, t181);
        const uint64x2_t v198 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v199 = LOAD_128(rows + VEC(2 * i) + VEC(7));
        const uint64x2_t t200 = XOR_128(v198, v199);
        const uint64x2_t v201 = LOAD_128(rows + row + VEC(2 * i) + VEC(4));
        const uint64x2_t t202 = XOR_128(t200, v201);
        const uint64x2_t t203 = STRADDLE_128(t169, t202);
        const uint64x2_t v204 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v205 = LOAD_128(rows + row + VEC(2 * i) + VEC(7));
        const uint64x2_t t206 = XOR_128(v195, XOR_128(v204, v205));
        const uint64x2_t t207 = XOR_128(t174, XOR_128(t203, STRADDLE_128(t173, t206)));
        const uint64x2_t t208 = XOR_128(v199, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(7)));
        const uint64x2_t t209 = XOR_128(t208, LOAD_128(rows + row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t210 = XOR_128(v205, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(7)));
        const uint64x2_t t211 = XOR_128(XOR_128(t209, XOR_128(t210, LOAD_128(rows + VEC(2 * i) + VEC(1)))), q157);
        const uint64x2_t t212 = XOR_128(t211, STRADDLE_128(t174, t207));
        const uint64x2_t t213 = XOR_128(XOR_128(t212, STRADDLE_128(q146, t179)), q158);
        const uint64x2_t t214 = XOR_128(t181, XOR_128(t213, STRADDLE_128(t180, t213)));
        /* On to u7. */
        const uint64x2_t t215 = XOR_128(t181, XOR_128(t207, t214));
        const uint64x2_t t216 = XOR_128(t197, STRADDLE_128(t183, STRADDLE_128(t182, t215)));
        const uint64x2_t t217 = XOR_128(v201, XOR_128(v195, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(4))));
        const uint64x2_t t218 = XOR_128(t183, XOR_128(q141, t217)), t219 = XOR_128(t187, XOR_128(t216, t218));
        const uint64x2_t t220 = XOR_128(XOR_128(t186, XOR_128(t183, XOR_128(t176, t181))), q159);
        const uint64x2_t t221 = XOR_128(t220, STRADDLE_128(t187, t219));
        const uint64x2_t t222 = XOR_128(XOR_128(t221, STRADDLE_128(q154, t189)), q160);
        const uint64x2_t t223 = XOR_128(t191, XOR_128(t222, STRADDLE_128(t190, t222)));
        /* On to the results. */
        const uint64x2_t t224 = XOR_128(t191, XOR_128(t219, t223));
        const uint64x2_t t225 = STRADDLE_128(t192, t224);
        const uint64x2_t t226 = XOR_128(t183, t225);
        STORE_128(r + VEC(2 * i) + VEC(4), v195);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t196);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t226);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t218);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), t225);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(4), t191);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(4), v201);
        q134 = t181;
        q135 = t223;
        q136 = t182;
        q137 = t215;
        q138 = t224;
        q139 = t169;
        q140 = t202;
        q141 = t214;
        q142 = t206;
        q143 = t207;
        q144 = t178;
        q145 = t179;
        q146 = t212;
        q147 = q148;
        q148 = t213;
        q149 = t219;
        q150 = t209;
        q151 = t218;
        q152 = t188;
        q153 = t189;
        q154 = t221;
        q155 = q156;
        q156 = t222;
        q157 = t211;
        q158 = t180;
        q159 = t220;
        q160 = t190;
    }
    /* Vectors 113 to 222 of c0, c1, c2, c3, c4, c5, c6, in 55 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q227 = q134;
    uint64x2_t q228 = q135;
    uint64x2_t q229 = q136;
    uint64x2_t q230 = q137;
    uint64x2_t q231 = q138;
    uint64x2_t q232 = q139;
    uint64x2_t q233 = q140;
    uint64x2_t q234 = q141;
    uint64x2_t q235 = q142;
    uint64x2_t q236 = q143;
    uint64x2_t q237 = q144;
    uint64x2_t q238 = q145;
    uint64x2_t q239 = q146;
    uint64x2_t q240 = q147;
    uint64x2_t q241 = q148;
    uint64x2_t q242 = q149;
    uint64x2_t q243 = q150;
    uint64x2_t q244 = q151;
    uint64x2_t q245 = q152;
    uint64x2_t q246 = q153;
    uint64x2_t q247 = q154;
    uint64x2_t q248 = q155;
    uint64x2_t q249 = q156;
    uint64x2_t q250 = q157;
    uint64x2_t q251 = q158;
    uint64x2_t q252 = q159;
    uint64x2_t q253 = q160;
    for (size_t i = 0; i < 55; i++) {
        const uint64x2_t v254 = LOAD_128(rows + VEC(2 * i) + VEC(113));
        const uint64x2_t t255 = XOR_128(v254, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t t256 = XOR_128(XOR_128(q227, q228), LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t t257 = STRADDLE_128(q229, q230);
        const uint64x2_t t258 = XOR_128(STRADDLE_128(q232, q233), q234);
        const uint64x2_t v259 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v260 = LOAD_128(rows + VEC(2 * i) + VEC(116));
        const uint64x2_t t261 = XOR_128(v259, v260);
        const uint64x2_t v262 = LOAD_128(rows + row + VEC(2 * i) + VEC(113));
        const uint64x2_t t263 = XOR_128(t261, v262);
        const uint64x2_t t264 = STRADDLE_128(q233, t263);
        const uint64x2_t v265 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v266 = LOAD_128(rows + row + VEC(2 * i) + VEC(116));
        const uint64x2_t t267 = XOR_128(v254, XOR_128(v265, v266));
        /* On to u5. */
        const uint64x2_t t268 = XOR_128(XOR_128(t264, STRADDLE_128(q235, t267)), q236);
        const uint64x2_t t269 = XOR_128(v260, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(116)));
        const uint64x2_t t270 = XOR_128(t269, LOAD_128(rows + row + VEC(2 * i) + VEC(110)));
        const uint64x2_t t271 = XOR_128(v266, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(116)));
        const uint64x2_t t272 = XOR_128(XOR_128(t270, XOR_128(t271, LOAD_128(rows + VEC(2 * i) + VEC(110)))), q237);
        const uint64x2_t t273 = XOR_128(t272, STRADDLE_128(q236, t268));
        const uint64x2_t t274 = XOR_128(XOR_128(t273, STRADDLE_128(q238, q239)), q240);
        const uint64x2_t t275 = XOR_128(q234, XOR_128(t274, STRADDLE_128(q241, t274)));
        const uint64x2_t t276 = XOR_128(q234, XOR_128(t268, t275));
        const uint64x2_t t277 = STRADDLE_128(q230, t276);
        const uint64x2_t t278 = XOR_128(t258, STRADDLE_128(t257, t277));
        const uint64x2_t t279 = XOR_128(v262, XOR_128(v254, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(113))));
        const uint64x2_t t280 = XOR_128(t257, XOR_128(q227, t279));
        /* On to the results. */
        const uint64x2_t t281 = XOR_128(XOR_128(t278, t280), q242);
        const uint64x2_t t282 = XOR_128(XOR_128(XOR_128(t257, XOR_128(q234, q243)), q244), q245);
        const uint64x2_t t283 = XOR_128(t282, STRADDLE_128(q242, t281));
        const uint64x2_t t284 = XOR_128(XOR_128(t283, STRADDLE_128(q246, q247)), q248);
        const uint64x2_t t285 = XOR_128(q228, XOR_128(t284, STRADDLE_128(q249, t284)));
        const uint64x2_t t286 = XOR_128(q228, XOR_128(t281, t285));
        const uint64x2_t t287 = STRADDLE_128(q231, t286);
        const uint64x2_t t288 = XOR_128(XOR_128(t257, t287), LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t t289 = XOR_128(t280, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t290 = XOR_128(t287, LOAD_128(r + 5 * limb + VEC(2 * i)));
        const uint64x2_t t291 = XOR_128(q228, LOAD_128(r + 6 * limb + VEC(2 * i)));
        STORE_128(r + VEC(2 * i) + VEC(113), t255);
        STORE_128(r + limb + VEC(2 * i) + VEC(113), t256);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(113), t288);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(113), t289);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(113), t290);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(113), t291);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(113), v262);
        const uint64x2_t v292 = LOAD_128(rows + VEC(2 * i) + VEC(114));
        const uint64x2_t t293 = XOR_128(v292, LOAD_128(r + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t294 = XOR_128(XOR_128(q234, t285), LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t295 = XOR_128(t264, t275);
        const uint64x2_t v296 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v297 = LOAD_128(rows + VEC(2 * i) + VEC(117));
        const uint64x2_t t298 = XOR_128(v296, v297);
        const uint64x2_t v299 = LOAD_128(rows + row + VEC(2 * i) + VEC(114));
        const uint64x2_t t300 = XOR_128(t298, v299);
        const uint64x2_t t301 = STRADDLE_128(t263, t300);
        const uint64x2_t v302 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v303 = LOAD_128(rows + row + VEC(2 * i) + VEC(117));
        const uint64x2_t t304 = XOR_128(v292, XOR_128(v302, v303));
        const uint64x2_t t305 = XOR_128(t268, XOR_128(t301, STRADDLE_128(t267, t304)));
        const uint64x2_t t306 = XOR_128(v297, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(117)));
        const uint64x2_t t307 = XOR_128(t306, LOAD_128(rows + row + VEC(2 * i) + VEC(111)));
        const uint64x2_t t308 = XOR_128(v303, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(117)));
        const uint64x2_t t309 = XOR_128(XOR_128(t307, XOR_128(t308, LOAD_128(rows + VEC(2 * i) + VEC(111)))), q250);
        const uint64x2_t t310 = XOR_128(t309, STRADDLE_128(t268, t305));
        const uint64x2_t t311 = XOR_128(XOR_128(t310, STRADDLE_128(q239, t273)), q251);
        const uint64x2_t t312 = XOR_128(t275, XOR_128(t311, STRADDLE_128(t274, t311)));
        /* On to u7. */
        const uint64x2_t t313 = XOR_128(t275, XOR_128(t305, t312));
        const uint64x2_t t314 = XOR_128(t295, STRADDLE_128(t277, STRADDLE_128(t276, t313)));
        const uint64x2_t t315 = XOR_128(v299, XOR_128(v292, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(114))));
        const uint64x2_t t316 = XOR_128(t277, XOR_128(q234, t315)), t317 = XOR_128(t281, XOR_128(t314, t316));
        const uint64x2_t t318 = XOR_128(XOR_128(t280, XOR_128(t277, XOR_128(t270, t275))), q252);
        const uint64x2_t t319 = XOR_128(t318, STRADDLE_128(t281, t317));
        const uint64x2_t t320 = XOR_128(XOR_128(t319, STRADDLE_128(q247, t283)), q253);
        const uint64x2_t t321 = XOR_128(t285, XOR_128(t320, STRADDLE_128(t284, t320)));
        /* On to the results. */
        const uint64x2_t t322 = XOR_128(t285, XOR_128(t317, t321));
        const uint64x2_t t323 = STRADDLE_128(t286, t322);
        const uint64x2_t t324 = XOR_128(XOR_128(t277, t323), LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t325 = XOR_128(t316, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t326 = XOR_128(t323, LOAD_128(r + 5 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t327 = XOR_128(t285, LOAD_128(r + 6 * limb + VEC(2 * i) + VEC(1)));
        STORE_128(r + VEC(2 * i) + VEC(114), t293);
        STORE_128(r + limb + VEC(2 * i) + VEC(114), t294);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(114), t324);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(114), t325);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(114), t326);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(114), t327);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(114), v299);
        q227 = t275;
        q228 = t321;
        q229 = t276;
        q230 = t313;
        q231 = t322;
        q232 = t263;
        q233 = t300;
        q234 = t312;
        q235 = t304;
        q236 = t305;
        q237 = t272;
        q238 = t273;
        q239 = t310;
        q240 = q241;
        q241 = t311;
        q242 = t317;
        q243 = t307;
        q244 = t316;
        q245 = t282;
        q246 = t283;
        q247 = t319;
        q248 = q249;
        q249 = t320;
        q250 = t309;
        q251 = t274;
        q252 = t318;
        q253 = t284;
    }
    /* Vectors 223 to 225 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q328 = q227;
    uint64x2_t q329 = q228;
    uint64x2_t q330 = q229;
    uint64x2_t q331 = q230;
    uint64x2_t q332 = q231;
    uint64x2_t q333 = q232;
    uint64x2_t q334 = q233;
    uint64x2_t q335 = q234;
    uint64x2_t q336 = q235;
    uint64x2_t q337 = q236;
    uint64x2_t q338 = q237;
    uint64x2_t q339 = q238;
    uint64x2_t q340 = q239;
    uint64x2_t q341 = q240;
    uint64x2_t q342 = q241;
    uint64x2_t q343 = q242;
    uint64x2_t q344 = q243;
    uint64x2_t q345 = q244;
    uint64x2_t q346 = q245;
    uint64x2_t q347 = q246;
    uint64x2_t q348 = q247;
    uint64x2_t q349 = q248;
    uint64x2_t q350 = q249;
    uint64x2_t q351 = q250;
    uint64x2_t q352 = q251;
    uint64x2_t q353 = q252;
    uint64x2_t q354 = q253;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v355 = LOAD_128(rows + VEC(i) + VEC(223));
        const uint64x2_t t356 = XOR_128(v355, LOAD_128(r + limb + VEC(i) + VEC(110)));
        const uint64x2_t t357 = XOR_128(XOR_128(q328, q329), LOAD_128(r + 2 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t358 = STRADDLE_128(q330, q331);
        const uint64x2_t t359 = XOR_128(STRADDLE_128(q333, q334), q335);
        const uint64x2_t v360 = LOAD_128(rows + 3 * row + VEC(i) + VEC(226));
        const uint64x2_t v361 = LOAD_128(rows + VEC(i) + VEC(226));
        const uint64x2_t t362 = XOR_128(v360, v361);
        const uint64x2_t v363 = LOAD_128(rows + row + VEC(i) + VEC(223));
        const uint64x2_t t364 = XOR_128(t362, v363);
        const uint64x2_t t365 = STRADDLE_128(q334, t364);
        const uint64x2_t v366 = LOAD_128(rows + 4 * row + VEC(i) + VEC(226));
        const uint64x2_t v367 = LOAD_128(rows + row + VEC(i) + VEC(226));
        const uint64x2_t t368 = XOR_128(v355, XOR_128(v366, v367));
        /* On to u5. */
        const uint64x2_t t369 = XOR_128(XOR_128(t365, STRADDLE_128(q336, t368)), q337);
        const uint64x2_t t370 = XOR_128(v361, LOAD_128(rows + 5 * row + VEC(i) + VEC(226)));
        const uint64x2_t t371 = XOR_128(t370, LOAD_128(rows + row + VEC(i) + VEC(220)));
        const uint64x2_t t372 = XOR_128(v367, LOAD_128(rows + 6 * row + VEC(i) + VEC(226)));
        const uint64x2_t t373 = XOR_128(XOR_128(t371, XOR_128(t372, LOAD_128(rows + VEC(i) + VEC(220)))), q338);
        const uint64x2_t t374 = XOR_128(t373, STRADDLE_128(q337, t369));
        const uint64x2_t t375 = XOR_128(XOR_128(t374, STRADDLE_128(q339, q340)), q341);
        const uint64x2_t t376 = XOR_128(q335, XOR_128(t375, STRADDLE_128(q342, t375)));
        const uint64x2_t t377 = XOR_128(q335, XOR_128(t369, t376));
        const uint64x2_t t378 = XOR_128(t359, STRADDLE_128(t358, STRADDLE_128(q331, t377)));
        const uint64x2_t t379 = XOR_128(v363, XOR_128(v355, LOAD_128(rows + 2 * row + VEC(i) + VEC(223))));
        const uint64x2_t t380 = XOR_128(t358, XOR_128(q328, t379));
        /* On to the results. */
        const uint64x2_t t381 = XOR_128(XOR_128(t378, t380), q343);
        const uint64x2_t t382 = XOR_128(XOR_128(XOR_128(t358, XOR_128(q335, q344)), q345), q346);
        const uint64x2_t t383 = XOR_128(t382, STRADDLE_128(q343, t381));
        const uint64x2_t t384 = XOR_128(XOR_128(t383, STRADDLE_128(q347, q348)), q349);
        const uint64x2_t t385 = XOR_128(q329, XOR_128(t384, STRADDLE_128(q350, t384)));
        const uint64x2_t t386 = XOR_128(q329, XOR_128(t381, t385));
        const uint64x2_t t387 = STRADDLE_128(q332, t386);
        const uint64x2_t t388 = XOR_128(XOR_128(t358, t387), LOAD_128(r + 3 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t389 = XOR_128(t380, LOAD_128(r + 4 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t390 = XOR_128(t387, LOAD_128(r + 5 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t391 = XOR_128(q329, LOAD_128(r + 6 * limb + VEC(i) + VEC(110)));
        STORE_128(r + VEC(i) + VEC(223), t356);
        STORE_128(r + limb + VEC(i) + VEC(223), t357);
        STORE_128(r + 2 * limb + VEC(i) + VEC(223), t388);
        STORE_128(r + 3 * limb + VEC(i) + VEC(223), t389);
        STORE_128(r + 4 * limb + VEC(i) + VEC(223), t390);
        STORE_128(r + 5 * limb + VEC(i) + VEC(223), t391);
        q328 = q335;
        q329 = t385;
        q330 = q331;
        q331 = t377;
        q332 = t386;
        q333 = q334;
        q334 = t364;
        q335 = t376;
        q336 = t368;
        q337 = t369;
        q338 = q351;
        q339 = q340;
        q340 = t374;
        q341 = q352;
        q343 = t381;
        q344 = t371;
        q345 = t380;
        q346 = q353;
        q347 = q348;
        q348 = t383;
        q349 = q354;
        q351 = t373;
        q352 = q342;
        q342 = t375;
        q353 = t382;
        q354 = q350;
        q350 = t384;
    }
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_neon_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(450); /* p from word 900 on, where x^57637 is bit 37 */
    /* The first 450 vectors of out, two in each turn. */
    for (size_t i = 0; i < 225; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 37);
        const uint64x2_t t6 = SHIFT_LEFT_128(v3, 27), t7 = XOR_128(t6, XOR_128(v0, t5));
        const uint64x2_t t8 = SHIFT_RIGHT_128(v2, 37);
        const uint64x2_t t9 = SHIFT_LEFT_128(v4, 27), t10 = XOR_128(t9, XOR_128(v1, t8));
        STORE_128(out + VEC(2 * i), t7);
        STORE_128(out + VEC(2 * i) + VEC(1), t10);
    }
    /* The last 1 word, with no bit from x^57637 on. */
    const uint64x2_t v11 = LOAD_MASKED_128(p + VEC(450), 2);
    const uint64x2_t v12 = LOAD_MASKED_128(upper + VEC(450) + 1, 2);
    const uint64x2_t t13 = SHIFT_RIGHT_128(LOAD_MASKED_128(upper + VEC(450), 2), 37);
    const uint64x2_t t14 = SHIFT_LEFT_128(v12, 27);
    STORE_MASKED_128(out + VEC(450), AND_128(XOR_128(t14, XOR_128(v11, t13)), LOAD_128(hqc5_neon_last_bits)), 2);
}

/* out = a * b. */
KERNEL void hqc5_neon_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
        row2 = VEC(40), /* from one row to the next */
    };
    /* Split into 35 rows of 80 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(2880); /* a after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_evaluate_t3p_232_by2(a_rows2 + 5 * i * row2, a_rows1 + i * row1);
    }
    hqc5_neon_clear_80(a_rows2 + 35 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_to_lanes_80(batches + 2 * i * operand, a_rows2 + 2 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(4320); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(2880); /* b after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_evaluate_t3p_232_by2(b_rows2 + 5 * i * row2, b_rows1 + i * row1);
    }
    hqc5_neon_clear_80(b_rows2 + 35 * row2);
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_to_lanes_80(batches + (2 * i + 1) * operand, b_rows2 + 2 * i * row2);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2880); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(3040); /* scratch for a callee */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_mul_lanes_80(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_neon_from_lanes_160(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(2880); /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_interpolate_t3p_232_by2(products1 + 2 * i * row1, batches + 10 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_neon_interpolate_t4_901(product, products1);
    /* Reduce modulo x^57637 - 1. */
    hqc5_neon_fold(out, product);
}

/* Evaluate b once. */
KERNEL void hqc5_neon_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
        row2 = VEC(40), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(1440); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_evaluate_t3p_232_by2(b_rows2 + 5 * i * row2, b_rows1 + i * row1);
    }
    hqc5_neon_clear_80(b_rows2 + 35 * row2);
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_to_lanes_80(prepared + i * operand, b_rows2 + 2 * i * row2);
    }
}

/* out = a * the prepared operand. */
KERNEL void hqc5_neon_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
        row2 = VEC(40), /* from one row to the next */
    };
    /* Split into 35 rows of 80 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(2880); /* a after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_evaluate_t3p_232_by2(a_rows2 + 5 * i * row2, a_rows1 + i * row1);
    }
    hqc5_neon_clear_80(a_rows2 + 35 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_to_lanes_80(batches + 2 * i * operand, a_rows2 + 2 * i * row2);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2880); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(3040); /* scratch for a callee */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_mul_lanes_80(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_neon_from_lanes_160(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(2880); /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_interpolate_t3p_232_by2(products1 + 2 * i * row1, batches + 10 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_neon_interpolate_t4_901(product, products1);
    /* Reduce modulo x^57637 - 1. */
    hqc5_neon_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_neon_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_neon_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_neon_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_neon_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_neon_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[10264 + 7 + 32];
    hqc5_neon_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_neon_wipe_stack(void) {
    volatile uint64x2_t space[(HQC5_NEON_STACK_BOUND(86336, 338368) - 384) / sizeof(uint64x2_t)];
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

void hqc5_neon_mul(
    uint64_t out[HQC5_NEON_OUT_WORDS], const uint64_t a[HQC5_NEON_WORDS], const uint64_t b[HQC5_NEON_WORDS]) {
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(86336, 338368) - 384);
    hqc5_neon_mul_on_stack(out, a, b);
    hqc5_neon_wipe_stack();
}

void hqc5_neon_mul_scratch(
    uint64_t out[HQC5_NEON_OUT_WORDS], const uint64_t a[HQC5_NEON_WORDS], const uint64_t b[HQC5_NEON_WORDS], void *scratch) {
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(0, 255424));
    hqc5_neon_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_neon_prepare(void *prepared, const uint64_t b[HQC5_NEON_WORDS], void *scratch) {
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(0, 255424));
    hqc5_neon_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_neon_mul_prepared(
    uint64_t out[HQC5_NEON_OUT_WORDS], const uint64_t a[HQC5_NEON_WORDS], const void *prepared, void *scratch) {
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(0, 255424));
    hqc5_neon_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_neon_scratch_bytes(void) {
    return HQC5_NEON_SCRATCH_BYTES;
}
