/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa neon --lang c --prefix bike5_neon
 *   --plan 'unroll(21) > lanes(T4 rest) > {158: lanes(T3P@128 rest), 50: lanes(M5 rest), 10: S, 167L
 *   57L 56L 55L: T3P, 21L 20L 19L 18L 17L 11L 10L 8L 6L 4L 2L: K2, 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL.
 * Plan:     unroll(21) > lanes(T4 rest) > {158: lanes(T3P@128 rest), 50: lanes(M5 rest), 10: S, 167L 57L 56L
 *           55L: T3P, 21L 20L 19L 18L 17L 11L 10L 8L 6L 4L 2L: K2, 9L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_neon.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_NEON_GF2FORGE_ID) || \
    BIKE5_NEON_BITS != 40973 || \
    BIKE5_NEON_WORDS != 641 || \
    BIKE5_NEON_OUT_WORDS != 641 || \
    BIKE5_NEON_CONSTANT_TIME != 1 || \
    BIKE5_NEON_SCRATCH_BYTES != 50880 || \
    BIKE5_NEON_PREPARED_BYTES != 10944 || \
    BIKE5_NEON_GF2FORGE_ID != 577767550
#error "bike5_neon.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_NEON_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_NEON_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_neon_last_bits[2] = {
    0x0000000000001fff, 0x0000000000000000,
};

/* Toom-Cook 4-way: 641 words to 7 rows of 167, padded with zeros.
 * The limbs of x have 161, 161, 161, 158 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void bike5_neon_evaluate_t4_641(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(80) + 1, /* from one limb to the next: 161 words */
        row = VEC(84), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64x2_t v0 = LOAD_128(x + 3 * limb), v1 = LOAD_128(x + 3 * limb + VEC(1));
    const uint64x2_t v2 = LOAD_128(x), v3 = LOAD_128(x + VEC(1));
    const uint64x2_t v4 = LOAD_128(x + 2 * limb);
    const uint64x2_t t5 = ZERO_128();
    const uint64x2_t t6 = XOR_128(v0, STRADDLE_128(t5, v4));
    const uint64x2_t v7 = LOAD_128(x + limb);
    const uint64x2_t t8 = XOR_128(v2, STRADDLE_128(t5, v7));
    const uint64x2_t t9 = XOR_128(v0, XOR_128(v4, XOR_128(v2, v7)));
    const uint64x2_t v10 = LOAD_128(x + 2 * limb), v11 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t12 = XOR_128(v1, v10);
    const uint64x2_t v13 = LOAD_128(x + limb), v14 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t15 = XOR_128(v3, v13);
    const uint64x2_t v16 = LOAD_128(x + 2 * limb + VEC(1) + 1);
    const uint64x2_t t17 = XOR_128(v13, XOR_128(v1, LOAD_128(x + 2 * limb + 1)));
    const uint64x2_t v18 = LOAD_128(x);
    const uint64x2_t t19 = ZERO_128();
    const uint64x2_t t20 = XOR_128(t17, STRADDLE_128(t19, v18));
    const uint64x2_t v21 = LOAD_128(x + limb + VEC(1) + 1);
    const uint64x2_t t22 = XOR_128(v10, XOR_128(v3, LOAD_128(x + limb + 1)));
    const uint64x2_t t23 = XOR_128(t22, STRADDLE_128(t19, LOAD_128(x + 3 * limb)));
    const uint64x2_t t24 = XOR_128(v1, XOR_128(XOR_128(v3, v14), v11));
    STORE_128(rows, v0);
    STORE_128(rows + VEC(1), t12);
    STORE_128(rows + row, v2);
    STORE_128(rows + row + VEC(1), t15);
    STORE_128(rows + 2 * row, t6);
    STORE_128(rows + 2 * row + VEC(1), t20);
    STORE_128(rows + 3 * row, t8);
    STORE_128(rows + 3 * row + VEC(1), t23);
    STORE_128(rows + 4 * row, v2);
    STORE_128(rows + 4 * row + VEC(1), v3);
    STORE_128(rows + 5 * row, t9);
    STORE_128(rows + 5 * row + VEC(1), t24);
    STORE_128(rows + 6 * row, v0);
    STORE_128(rows + 6 * row + VEC(1), v1);
    /* Vector 2 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x3. */
    const uint64x2_t v25 = LOAD_128(x + 3 * limb + VEC(2)), v26 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t v27 = LOAD_128(x + 2 * limb);
    const uint64x2_t t28 = XOR_128(v25, v26);
    const uint64x2_t v29 = LOAD_128(x + limb), v30 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t31 = XOR_128(t28, v29);
    const uint64x2_t v32 = LOAD_128(x + VEC(2));
    const uint64x2_t t33 = XOR_128(XOR_128(v32, v30), v27);
    const uint64x2_t t34 = XOR_128(XOR_128(v30, XOR_128(v25, v16)), LOAD_128(x + 1));
    const uint64x2_t t35 = XOR_128(XOR_128(v26, XOR_128(v32, v21)), LOAD_128(x + 3 * limb + 1));
    const uint64x2_t t36 = XOR_128(XOR_128(v32, LOAD_128(x + limb + VEC(2))), LOAD_128(x + 2 * limb + VEC(2)));
    const uint64x2_t t37 = XOR_128(v25, t36);
    STORE_128(rows + VEC(2), t31);
    STORE_128(rows + row + VEC(2), t33);
    STORE_128(rows + 2 * row + VEC(2), t34);
    STORE_128(rows + 3 * row + VEC(2), t35);
    STORE_128(rows + 4 * row + VEC(2), v32);
    STORE_128(rows + 5 * row + VEC(2), t37);
    STORE_128(rows + 6 * row + VEC(2), v25);
    /* Vectors 3 to 78 of row0, row1, row2, row3, row4, row5, row6, in 38 turns. */
    for (size_t i = 0; i < 38; i++) {
        const uint64x2_t v38 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v39 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v40 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v41 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t42 = XOR_128(v38, v40);
        const uint64x2_t v43 = LOAD_128(x + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v44 = LOAD_128(x + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t t45 = XOR_128(t42, v43);
        const uint64x2_t v46 = LOAD_128(x + VEC(2 * i) + VEC(1));
        const uint64x2_t t47 = XOR_128(t45, LOAD_128(x + VEC(2 * i)));
        const uint64x2_t v48 = LOAD_128(x + VEC(2 * i) + VEC(3)), v49 = LOAD_128(x + VEC(2 * i) + VEC(4));
        const uint64x2_t t50 = XOR_128(XOR_128(v48, v44), v41);
        const uint64x2_t v51 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t52 = XOR_128(t50, LOAD_128(x + 3 * limb + VEC(2 * i)));
        const uint64x2_t v53 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t54 = XOR_128(v44, XOR_128(v38, LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2) + 1)));
        const uint64x2_t v55 = LOAD_128(x + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t56 = XOR_128(t54, LOAD_128(x + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t v57 = LOAD_128(x + limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t58 = XOR_128(v40, XOR_128(v48, LOAD_128(x + limb + VEC(2 * i) + VEC(2) + 1)));
        const uint64x2_t v59 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t60 = XOR_128(t58, LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t v61 = LOAD_128(x + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v62 = LOAD_128(x + limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t63 = XOR_128(v48, v61);
        const uint64x2_t v64 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v65 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t66 = XOR_128(v38, XOR_128(t63, v64));
        const uint64x2_t t67 = XOR_128(XOR_128(v44, XOR_128(v64, v39)), v46);
        const uint64x2_t t68 = XOR_128(XOR_128(v40, XOR_128(v61, v49)), v51);
        const uint64x2_t t69 = XOR_128(XOR_128(v61, XOR_128(v39, v53)), v55);
        const uint64x2_t t70 = XOR_128(XOR_128(v64, XOR_128(v49, v57)), v59);
        const uint64x2_t t71 = XOR_128(v39, XOR_128(XOR_128(v49, v62), v65));
        STORE_128(rows + VEC(2 * i) + VEC(3), t47);
        STORE_128(rows + VEC(2 * i) + VEC(4), t67);
        STORE_128(rows + row + VEC(2 * i) + VEC(3), t52);
        STORE_128(rows + row + VEC(2 * i) + VEC(4), t68);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(3), t56);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(4), t69);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(3), t60);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(4), t70);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(3), v48);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(4), v49);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(3), t66);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(4), t71);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(3), v38);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(4), v39);
    }
    /* Vector 79 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64x2_t v72 = LOAD_128(x + 2 * limb + VEC(78)), v73 = LOAD_128(x + 2 * limb + VEC(77));
    const uint64x2_t v74 = LOAD_128(x + limb + VEC(77)), v75 = LOAD_128(x + limb + VEC(78));
    const uint64x2_t t76 = XOR_128(v72, v74);
    const uint64x2_t v77 = LOAD_128(x + VEC(77));
    const uint64x2_t t78 = XOR_128(t76, LOAD_128(x + VEC(76)));
    const uint64x2_t v79 = LOAD_128(x + VEC(79)), v80 = LOAD_128(x + VEC(78));
    const uint64x2_t t81 = XOR_128(XOR_128(v79, v75), v73);
    const uint64x2_t v82 = LOAD_128(x + 3 * limb + VEC(77));
    const uint64x2_t t83 = XOR_128(t81, LOAD_128(x + 3 * limb + VEC(76)));
    const uint64x2_t v84 = LOAD_128(x + 2 * limb + VEC(79) + 1);
    const uint64x2_t t85 = XOR_128(v75, LOAD_128(x + 2 * limb + VEC(78) + 1));
    const uint64x2_t v86 = LOAD_128(x + VEC(78) + 1);
    const uint64x2_t t87 = XOR_128(t85, LOAD_128(x + VEC(77) + 1));
    const uint64x2_t v88 = LOAD_128(x + limb + VEC(79) + 1);
    const uint64x2_t t89 = XOR_128(v72, XOR_128(v79, LOAD_128(x + limb + VEC(78) + 1)));
    const uint64x2_t t90 = XOR_128(t89, LOAD_128(x + 3 * limb + VEC(77) + 1));
    const uint64x2_t v91 = LOAD_128(x + limb + VEC(78));
    const uint64x2_t t92 = XOR_128(v79, LOAD_128(x + limb + VEC(79)));
    const uint64x2_t t93 = XOR_128(t92, LOAD_128(x + 2 * limb + VEC(79)));
    const uint64x2_t t94 = ZERO_128();
    /* Vectors 80 to 81 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64x2_t v95 = LOAD_128(x + 2 * limb + VEC(79)), v96 = LOAD_128(x + 2 * limb + VEC(78));
    const uint64x2_t t97 = XOR_128(XOR_128(v95, v91), v77);
    const uint64x2_t v98 = LOAD_MASKED_128(x + VEC(80), 2);
    const uint64x2_t v99 = LOAD_128(x + limb + VEC(79));
    const uint64x2_t t100 = XOR_128(XOR_128(XOR_128(v98, v99), v96), v82);
    const uint64x2_t t101 = XOR_128(XOR_128(v99, v84), v86), t102 = XOR_128(v95, XOR_128(v98, v88));
    const uint64x2_t t103 = XOR_128(t102, LOAD_MASKED_128(x + 3 * limb + VEC(78) + 1, 2));
    const uint64x2_t t104 = XOR_128(v98, LOAD_MASKED_128(x + limb + VEC(80), 2));
    const uint64x2_t t105 = XOR_128(t104, LOAD_MASKED_128(x + 2 * limb + VEC(80), 2));
    STORE_128(rows + VEC(79), t78);
    STORE_128(rows + VEC(80), t97);
    STORE_128(rows + row + VEC(79), t83);
    STORE_128(rows + row + VEC(80), t100);
    STORE_128(rows + 2 * row + VEC(79), t87);
    STORE_128(rows + 2 * row + VEC(80), t101);
    STORE_128(rows + 3 * row + VEC(79), t90);
    STORE_128(rows + 3 * row + VEC(80), t103);
    STORE_128(rows + 4 * row + VEC(79), v79);
    STORE_128(rows + 4 * row + VEC(80), v98);
    STORE_128(rows + 5 * row + VEC(79), t93);
    STORE_128(rows + 5 * row + VEC(80), t105);
    const uint64x2_t t106 = ZERO_128();
    STORE_128(rows + 6 * row + VEC(79), t94);
    STORE_128(rows + 6 * row + VEC(80), t106);
    const uint64x2_t v107 = LOAD_MASKED_128(x + 2 * limb + VEC(80), 2);
    const uint64x2_t t108 = XOR_128(XOR_128(v107, LOAD_128(x + limb + VEC(79))), v80);
    const uint64x2_t v109 = LOAD_MASKED_128(x + limb + VEC(80), 2);
    const uint64x2_t t110 = XOR_128(v109, LOAD_128(x + 2 * limb + VEC(79)));
    const uint64x2_t t111 = XOR_128(t110, LOAD_128(x + 3 * limb + VEC(78)));
    const uint64x2_t t112 = XOR_128(v109, LOAD_128(x + VEC(79) + 1));
    const uint64x2_t t113 = ZERO_128();
    /* Vectors 82 to 83 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64x2_t t114 = XOR_128(LOAD_MASKED_128(x + limb + VEC(80), 2), LOAD_128(x + VEC(79)));
    const uint64x2_t v115 = LOAD_MASKED_128(x + 2 * limb + VEC(80), 2);
    STORE_128(rows + VEC(81), t108);
    STORE_128(rows + VEC(82), t114);
    STORE_128(rows + row + VEC(81), t111);
    STORE_128(rows + row + VEC(82), v115);
    const uint64x2_t t116 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(81), t112);
    STORE_128(rows + 2 * row + VEC(82), t116);
    STORE_128(rows + 3 * row + VEC(81), v107);
    STORE_128(rows + 3 * row + VEC(82), t116);
    STORE_128(rows + 4 * row + VEC(81), t113);
    STORE_128(rows + 4 * row + VEC(82), t116);
    STORE_128(rows + 5 * row + VEC(81), t113);
    STORE_128(rows + 5 * row + VEC(82), t116);
    STORE_128(rows + 6 * row + VEC(81), t113);
    STORE_128(rows + 6 * row + VEC(82), t116);
    STORE_128(rows + VEC(83), LOAD_MASKED_128(x + VEC(80), 2));
    const uint64x2_t t117 = ZERO_128();
    STORE_128(rows + row + VEC(83), t117);
    STORE_128(rows + 2 * row + VEC(83), t117);
    STORE_128(rows + 3 * row + VEC(83), t117);
    STORE_128(rows + 4 * row + VEC(83), t117);
    STORE_128(rows + 5 * row + VEC(83), t117);
    STORE_128(rows + 6 * row + VEC(83), t117);
}

/* Put each of 2 rows of 167 words in a lane. */
KERNEL void bike5_neon_to_lanes_167(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(84), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 83; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
    /* The last square has only 1 of its 2 columns. */
    STORE_128(target + 83 * square, UNPACK_LOW_128(LOAD_128(source + VEC(83)), LOAD_128(source + row + VEC(83))));
}

/* Zero 18 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_neon_clear_18(uint64_t *rows) {
    /* Vectors 0 to 8 of rows. */
    const uint64x2_t t0 = ZERO_128(), t1 = ZERO_128();
    STORE_128(rows, t0);
    STORE_128(rows + VEC(1), t1);
    const uint64x2_t t2 = ZERO_128(), t3 = ZERO_128();
    STORE_128(rows + VEC(2), t2);
    STORE_128(rows + VEC(3), t3);
    const uint64x2_t t4 = ZERO_128(), t5 = ZERO_128();
    STORE_128(rows + VEC(4), t4);
    STORE_128(rows + VEC(5), t5);
    const uint64x2_t t6 = ZERO_128(), t7 = ZERO_128();
    STORE_128(rows + VEC(6), t6);
    STORE_128(rows + VEC(7), t7);
    STORE_128(rows + VEC(8), ZERO_128());
}

/* Toom-Cook 3-way at the papers' points: 158 words to 5 rows of 56, padded with zeros.
 * The limbs of x have 54, 54, 50 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_neon_evaluate_t3p_158_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(27), /* from one limb to the next: 54 words */
        row = VEC(28), /* from one row to the next */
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
    /* Vectors 2 to 21 of row0, row1, row2, row3, row4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 22 to 25 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const uint64x2_t v42 = LOAD_128(x + VEC(22)), v43 = LOAD_128(x + VEC(23));
    const uint64x2_t v44 = LOAD_128(x + limb + VEC(22)), v45 = LOAD_128(x + 2 * limb + VEC(21));
    const uint64x2_t t46 = XOR_128(LOAD_128(x + limb + VEC(21)), LOAD_128(x + 2 * limb + VEC(20)));
    const uint64x2_t t47 = XOR_128(v42, t46), t48 = XOR_128(v42, v44);
    const uint64x2_t v49 = LOAD_128(x + 2 * limb + VEC(22)), v50 = LOAD_128(x + 2 * limb + VEC(23));
    const uint64x2_t t51 = XOR_128(t48, v49), t52 = XOR_128(t46, t51);
    const uint64x2_t v53 = LOAD_128(x + limb + VEC(23));
    const uint64x2_t t54 = XOR_128(LOAD_128(x + limb + VEC(22)), v45), t55 = XOR_128(v43, t54);
    const uint64x2_t t56 = XOR_128(XOR_128(v43, v53), v50), t57 = XOR_128(t54, t56);
    STORE_128(rows + VEC(22), t47);
    STORE_128(rows + VEC(23), t55);
    STORE_128(rows + row + VEC(22), t52);
    STORE_128(rows + row + VEC(23), t57);
    STORE_128(rows + 2 * row + VEC(22), v42);
    STORE_128(rows + 2 * row + VEC(23), v43);
    STORE_128(rows + 3 * row + VEC(22), t51);
    STORE_128(rows + 3 * row + VEC(23), t56);
    STORE_128(rows + 4 * row + VEC(22), v49);
    STORE_128(rows + 4 * row + VEC(23), v50);
    const uint64x2_t v58 = LOAD_128(x + VEC(24)), v59 = LOAD_128(x + VEC(25));
    const uint64x2_t v60 = LOAD_128(x + limb + VEC(24)), v61 = LOAD_128(x + 2 * limb + VEC(23));
    const uint64x2_t t62 = XOR_128(LOAD_128(x + limb + VEC(23)), LOAD_128(x + 2 * limb + VEC(22)));
    const uint64x2_t t63 = XOR_128(v58, t62), t64 = XOR_128(v58, v60);
    const uint64x2_t v65 = LOAD_128(x + 2 * limb + VEC(24));
    const uint64x2_t t66 = XOR_128(t64, v65), t67 = XOR_128(t62, t66);
    const uint64x2_t v68 = LOAD_128(x + limb + VEC(25));
    const uint64x2_t t69 = XOR_128(LOAD_128(x + limb + VEC(24)), v61), t70 = XOR_128(v59, t69);
    const uint64x2_t t71 = XOR_128(v59, v68), t72 = XOR_128(t69, t71);
    STORE_128(rows + VEC(24), t63);
    STORE_128(rows + VEC(25), t70);
    STORE_128(rows + row + VEC(24), t67);
    STORE_128(rows + row + VEC(25), t72);
    STORE_128(rows + 2 * row + VEC(24), v58);
    STORE_128(rows + 2 * row + VEC(25), v59);
    STORE_128(rows + 3 * row + VEC(24), t66);
    STORE_128(rows + 3 * row + VEC(25), t71);
    const uint64x2_t t73 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(24), v65);
    STORE_128(rows + 4 * row + VEC(25), t73);
    /* Vectors 26 to 27 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v74 = LOAD_128(x + VEC(26)), v75 = LOAD_128(x + limb + VEC(26));
    const uint64x2_t t76 = XOR_128(LOAD_128(x + limb + VEC(25)), LOAD_128(x + 2 * limb + VEC(24)));
    const uint64x2_t t77 = XOR_128(v74, t76), t78 = XOR_128(v74, v75);
    const uint64x2_t t79 = XOR_128(t76, t78);
    const uint64x2_t t80 = ZERO_128();
    const uint64x2_t v81 = LOAD_128(x + limb + VEC(26));
    STORE_128(rows + VEC(26), t77);
    STORE_128(rows + VEC(27), v81);
    STORE_128(rows + row + VEC(26), t79);
    STORE_128(rows + row + VEC(27), v81);
    const uint64x2_t t82 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(26), v74);
    STORE_128(rows + 2 * row + VEC(27), t82);
    STORE_128(rows + 3 * row + VEC(26), t78);
    STORE_128(rows + 3 * row + VEC(27), t82);
    STORE_128(rows + 4 * row + VEC(26), t80);
    STORE_128(rows + 4 * row + VEC(27), t82);
}

/* Put each of 2 rows of 56 words in a lane. */
KERNEL void bike5_neon_to_lanes_56(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(28), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 28; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* Zero 12 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_neon_clear_12(uint64_t *rows) {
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

/* Montgomery 5-way: 50 words to 13 rows of 10, padded with zeros.
 * The limbs of x have 10, 10, 10, 10, 10 words.
 *   u0 = x0 + x1
 *   u1 = x3 + x4
 *   u2 = u0 + u1
 *   u3 = u2 + x2
 *   u4 = u3 + x3
 *   u5 = u3 + x1
 *   row0 = x0
 *   row1 = x1
 *   row2 = u0
 *   row3 = x4
 *   row4 = x3
 *   row5 = u1
 *   row6 = x0 + x4
 *   row7 = u4
 *   row8 = u4 + x0
 *   row9 = u5
 *   row10 = u5 + x4
 *   row11 = u2
 *   row12 = u3 */
KERNEL void bike5_neon_evaluate_m5_50(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(5), /* from one limb to the next: 10 words */
        row = VEC(5), /* from one row to the next */
    };
    /* Vectors 0 to 3 of row0, row1, row2, row3, row4, row5, row6, row7, row8, row9, row10, row11,
     * row12, in 2 turns. */
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v0 = LOAD_128(x + VEC(2 * i)), v1 = LOAD_128(x + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(x + limb + VEC(2 * i)), v3 = LOAD_128(x + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t4 = XOR_128(v0, v2);
        const uint64x2_t v5 = LOAD_128(x + 4 * limb + VEC(2 * i));
        const uint64x2_t v6 = LOAD_128(x + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v7 = LOAD_128(x + 3 * limb + VEC(2 * i));
        const uint64x2_t v8 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t9 = XOR_128(v5, v7), t10 = XOR_128(v0, v5);
        const uint64x2_t t11 = XOR_128(t4, t9);
        const uint64x2_t v12 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t13 = XOR_128(t11, LOAD_128(x + 2 * limb + VEC(2 * i))), t14 = XOR_128(v7, t13);
        const uint64x2_t t15 = XOR_128(v0, t14), t16 = XOR_128(v2, t13);
        const uint64x2_t t17 = XOR_128(v5, t16), t18 = XOR_128(v1, v3);
        const uint64x2_t t19 = XOR_128(v6, v8), t20 = XOR_128(v1, v6);
        const uint64x2_t t21 = XOR_128(t18, t19), t22 = XOR_128(t21, v12);
        const uint64x2_t t23 = XOR_128(v8, t22), t24 = XOR_128(v1, t23);
        const uint64x2_t t25 = XOR_128(v3, t22), t26 = XOR_128(v6, t25);
        STORE_128(rows + VEC(2 * i), v0);
        STORE_128(rows + VEC(2 * i) + VEC(1), v1);
        STORE_128(rows + row + VEC(2 * i), v2);
        STORE_128(rows + row + VEC(2 * i) + VEC(1), v3);
        STORE_128(rows + 2 * row + VEC(2 * i), t4);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(1), t18);
        STORE_128(rows + 3 * row + VEC(2 * i), v5);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(1), v6);
        STORE_128(rows + 4 * row + VEC(2 * i), v7);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(1), v8);
        STORE_128(rows + 5 * row + VEC(2 * i), t9);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(1), t19);
        STORE_128(rows + 6 * row + VEC(2 * i), t10);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(1), t20);
        STORE_128(rows + 7 * row + VEC(2 * i), t14);
        STORE_128(rows + 7 * row + VEC(2 * i) + VEC(1), t23);
        STORE_128(rows + 8 * row + VEC(2 * i), t15);
        STORE_128(rows + 8 * row + VEC(2 * i) + VEC(1), t24);
        STORE_128(rows + 9 * row + VEC(2 * i), t16);
        STORE_128(rows + 9 * row + VEC(2 * i) + VEC(1), t25);
        STORE_128(rows + 10 * row + VEC(2 * i), t17);
        STORE_128(rows + 10 * row + VEC(2 * i) + VEC(1), t26);
        STORE_128(rows + 11 * row + VEC(2 * i), t11);
        STORE_128(rows + 11 * row + VEC(2 * i) + VEC(1), t21);
        STORE_128(rows + 12 * row + VEC(2 * i), t13);
        STORE_128(rows + 12 * row + VEC(2 * i) + VEC(1), t22);
    }
    /* Vector 4 of row0, row1, row2, row3, row4, row5, row6, row7, row8, row9, row10, row11, row12. */
    const uint64x2_t v27 = LOAD_128(x + VEC(4)), v28 = LOAD_128(x + limb + VEC(4));
    const uint64x2_t t29 = XOR_128(v27, v28);
    const uint64x2_t v30 = LOAD_128(x + 4 * limb + VEC(4)), v31 = LOAD_128(x + 3 * limb + VEC(4));
    const uint64x2_t t32 = XOR_128(v30, v31), t33 = XOR_128(v27, v30);
    const uint64x2_t t34 = XOR_128(t29, t32), t35 = XOR_128(t34, LOAD_128(x + 2 * limb + VEC(4)));
    const uint64x2_t t36 = XOR_128(v31, t35), t37 = XOR_128(v27, t36);
    const uint64x2_t t38 = XOR_128(v28, t35), t39 = XOR_128(v30, t38);
    STORE_128(rows + VEC(4), v27);
    STORE_128(rows + row + VEC(4), v28);
    STORE_128(rows + 2 * row + VEC(4), t29);
    STORE_128(rows + 3 * row + VEC(4), v30);
    STORE_128(rows + 4 * row + VEC(4), v31);
    STORE_128(rows + 5 * row + VEC(4), t32);
    STORE_128(rows + 6 * row + VEC(4), t33);
    STORE_128(rows + 7 * row + VEC(4), t36);
    STORE_128(rows + 8 * row + VEC(4), t37);
    STORE_128(rows + 9 * row + VEC(4), t38);
    STORE_128(rows + 10 * row + VEC(4), t39);
    STORE_128(rows + 11 * row + VEC(4), t34);
    STORE_128(rows + 12 * row + VEC(4), t35);
}

/* Put each of 2 rows of 10 words in a lane. */
KERNEL void bike5_neon_to_lanes_10(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(5), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* r = a * b, of 10 words, by S, in registers. r is 20 words long. */
KERNEL void bike5_neon_mul_words_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* The product: all of its first operand times word 0 of its second. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(b), v3 = LOAD_128(b + VEC(1));
    const uint64x2_t m4 = CLMUL_128(v0, v2, 0x00), m5 = CLMUL_128(v0, v2, 0x01);
    const uint64x2_t m6 = CLMUL_128(v1, v2, 0x00), m7 = CLMUL_128(v1, v2, 0x01);
    const uint64x2_t v8 = LOAD_128(a + VEC(2)), v9 = LOAD_128(a + VEC(3));
    const uint64x2_t m10 = CLMUL_128(v8, v2, 0x00), m11 = CLMUL_128(v8, v2, 0x01);
    const uint64x2_t m12 = CLMUL_128(v9, v2, 0x00), m13 = CLMUL_128(v9, v2, 0x01);
    const uint64x2_t v14 = LOAD_128(a + VEC(4));
    const uint64x2_t m15 = CLMUL_128(v14, v2, 0x00), m16 = CLMUL_128(v14, v2, 0x01);
    /* The product: all of its first operand times word 1 of its second. */
    const uint64x2_t t17 = XOR_128(m5, CLMUL_128(v0, v2, 0x10));
    const uint64x2_t t18 = ZERO_128();
    const uint64x2_t t19 = XOR_128(m4, STRADDLE_128(t18, t17));
    const uint64x2_t t20 = XOR_128(m6, CLMUL_128(v0, v2, 0x11));
    const uint64x2_t t21 = XOR_128(m7, CLMUL_128(v1, v2, 0x10));
    const uint64x2_t t22 = XOR_128(m10, CLMUL_128(v1, v2, 0x11));
    const uint64x2_t t23 = XOR_128(m11, CLMUL_128(v8, v2, 0x10));
    const uint64x2_t t24 = XOR_128(m12, CLMUL_128(v8, v2, 0x11));
    const uint64x2_t t25 = XOR_128(m13, CLMUL_128(v9, v2, 0x10));
    const uint64x2_t t26 = XOR_128(m15, CLMUL_128(v9, v2, 0x11));
    const uint64x2_t t27 = XOR_128(m16, CLMUL_128(v14, v2, 0x10));
    const uint64x2_t m28 = CLMUL_128(v14, v2, 0x11);
    /* The product: all of its first operand times word 2 of its second. */
    const uint64x2_t t29 = XOR_128(t20, CLMUL_128(v0, v3, 0x00));
    const uint64x2_t t30 = XOR_128(t21, CLMUL_128(v0, v3, 0x01));
    const uint64x2_t t31 = XOR_128(t22, CLMUL_128(v1, v3, 0x00));
    const uint64x2_t t32 = XOR_128(t23, CLMUL_128(v1, v3, 0x01));
    const uint64x2_t t33 = XOR_128(t24, CLMUL_128(v8, v3, 0x00));
    const uint64x2_t t34 = XOR_128(t25, CLMUL_128(v8, v3, 0x01));
    const uint64x2_t t35 = XOR_128(t26, CLMUL_128(v9, v3, 0x00));
    const uint64x2_t t36 = XOR_128(t27, CLMUL_128(v9, v3, 0x01));
    const uint64x2_t t37 = XOR_128(m28, CLMUL_128(v14, v3, 0x00));
    const uint64x2_t m38 = CLMUL_128(v14, v3, 0x01);
    /* The product: all of its first operand times word 3 of its second. */
    const uint64x2_t t39 = XOR_128(t30, CLMUL_128(v0, v3, 0x10));
    const uint64x2_t t40 = XOR_128(t29, STRADDLE_128(t17, t39));
    STORE_128(r, t19);
    STORE_128(r + VEC(1), t40);
    const uint64x2_t t41 = XOR_128(t31, CLMUL_128(v0, v3, 0x11));
    const uint64x2_t t42 = XOR_128(t32, CLMUL_128(v1, v3, 0x10));
    const uint64x2_t t43 = XOR_128(t33, CLMUL_128(v1, v3, 0x11));
    const uint64x2_t t44 = XOR_128(t34, CLMUL_128(v8, v3, 0x10));
    const uint64x2_t t45 = XOR_128(t35, CLMUL_128(v8, v3, 0x11));
    const uint64x2_t t46 = XOR_128(t36, CLMUL_128(v9, v3, 0x10));
    const uint64x2_t t47 = XOR_128(t37, CLMUL_128(v9, v3, 0x11));
    const uint64x2_t t48 = XOR_128(m38, CLMUL_128(v14, v3, 0x10));
    const uint64x2_t m49 = CLMUL_128(v14, v3, 0x11);
    /* The product: all of its first operand times word 4 of its second. */
    const uint64x2_t v50 = LOAD_128(b + VEC(2)), v51 = LOAD_128(b + VEC(3));
    const uint64x2_t t52 = XOR_128(t41, CLMUL_128(v0, v50, 0x00));
    const uint64x2_t t53 = XOR_128(t42, CLMUL_128(v0, v50, 0x01));
    const uint64x2_t t54 = XOR_128(t43, CLMUL_128(v1, v50, 0x00));
    const uint64x2_t t55 = XOR_128(t44, CLMUL_128(v1, v50, 0x01));
    const uint64x2_t t56 = XOR_128(t45, CLMUL_128(v8, v50, 0x00));
    const uint64x2_t t57 = XOR_128(t46, CLMUL_128(v8, v50, 0x01));
    const uint64x2_t t58 = XOR_128(t47, CLMUL_128(v9, v50, 0x00));
    const uint64x2_t t59 = XOR_128(t48, CLMUL_128(v9, v50, 0x01));
    const uint64x2_t t60 = XOR_128(m49, CLMUL_128(v14, v50, 0x00));
    const uint64x2_t m61 = CLMUL_128(v14, v50, 0x01);
    /* The product: all of its first operand times word 5 of its second. */
    const uint64x2_t t62 = XOR_128(t53, CLMUL_128(v0, v50, 0x10));
    const uint64x2_t t63 = XOR_128(t52, STRADDLE_128(t39, t62));
    const uint64x2_t t64 = XOR_128(t54, CLMUL_128(v0, v50, 0x11));
    const uint64x2_t t65 = XOR_128(t55, CLMUL_128(v1, v50, 0x10));
    const uint64x2_t t66 = XOR_128(t56, CLMUL_128(v1, v50, 0x11));
    const uint64x2_t t67 = XOR_128(t57, CLMUL_128(v8, v50, 0x10));
    const uint64x2_t t68 = XOR_128(t58, CLMUL_128(v8, v50, 0x11));
    const uint64x2_t t69 = XOR_128(t59, CLMUL_128(v9, v50, 0x10));
    const uint64x2_t t70 = XOR_128(t60, CLMUL_128(v9, v50, 0x11));
    const uint64x2_t t71 = XOR_128(m61, CLMUL_128(v14, v50, 0x10));
    const uint64x2_t m72 = CLMUL_128(v14, v50, 0x11);
    /* The product: all of its first operand times word 6 of its second. */
    const uint64x2_t t73 = XOR_128(t64, CLMUL_128(v0, v51, 0x00));
    const uint64x2_t t74 = XOR_128(t65, CLMUL_128(v0, v51, 0x01));
    const uint64x2_t t75 = XOR_128(t66, CLMUL_128(v1, v51, 0x00));
    const uint64x2_t t76 = XOR_128(t67, CLMUL_128(v1, v51, 0x01));
    const uint64x2_t t77 = XOR_128(t68, CLMUL_128(v8, v51, 0x00));
    const uint64x2_t t78 = XOR_128(t69, CLMUL_128(v8, v51, 0x01));
    const uint64x2_t t79 = XOR_128(t70, CLMUL_128(v9, v51, 0x00));
    const uint64x2_t t80 = XOR_128(t71, CLMUL_128(v9, v51, 0x01));
    const uint64x2_t t81 = XOR_128(m72, CLMUL_128(v14, v51, 0x00));
    const uint64x2_t m82 = CLMUL_128(v14, v51, 0x01);
    /* The product: all of its first operand times word 7 of its second. */
    const uint64x2_t t83 = XOR_128(t74, CLMUL_128(v0, v51, 0x10));
    const uint64x2_t t84 = XOR_128(t73, STRADDLE_128(t62, t83));
    STORE_128(r + VEC(2), t63);
    STORE_128(r + VEC(3), t84);
    const uint64x2_t t85 = XOR_128(t75, CLMUL_128(v0, v51, 0x11));
    const uint64x2_t t86 = XOR_128(t76, CLMUL_128(v1, v51, 0x10));
    const uint64x2_t t87 = XOR_128(t77, CLMUL_128(v1, v51, 0x11));
    const uint64x2_t t88 = XOR_128(t78, CLMUL_128(v8, v51, 0x10));
    const uint64x2_t t89 = XOR_128(t79, CLMUL_128(v8, v51, 0x11));
    const uint64x2_t t90 = XOR_128(t80, CLMUL_128(v9, v51, 0x10));
    const uint64x2_t t91 = XOR_128(t81, CLMUL_128(v9, v51, 0x11));
    const uint64x2_t t92 = XOR_128(m82, CLMUL_128(v14, v51, 0x10));
    const uint64x2_t m93 = CLMUL_128(v14, v51, 0x11);
    /* The product: all of its first operand times word 8 of its second. */
    const uint64x2_t v94 = LOAD_128(b + VEC(4));
    const uint64x2_t t95 = XOR_128(t85, CLMUL_128(v0, v94, 0x00));
    const uint64x2_t t96 = XOR_128(t86, CLMUL_128(v0, v94, 0x01));
    const uint64x2_t t97 = XOR_128(t87, CLMUL_128(v1, v94, 0x00));
    const uint64x2_t t98 = XOR_128(t88, CLMUL_128(v1, v94, 0x01));
    const uint64x2_t t99 = XOR_128(t89, CLMUL_128(v8, v94, 0x00));
    const uint64x2_t t100 = XOR_128(t90, CLMUL_128(v8, v94, 0x01));
    const uint64x2_t t101 = XOR_128(t91, CLMUL_128(v9, v94, 0x00));
    const uint64x2_t t102 = XOR_128(t92, CLMUL_128(v9, v94, 0x01));
    const uint64x2_t t103 = XOR_128(m93, CLMUL_128(v14, v94, 0x00));
    const uint64x2_t m104 = CLMUL_128(v14, v94, 0x01);
    /* The product: all of its first operand times word 9 of its second. */
    const uint64x2_t t105 = XOR_128(t96, CLMUL_128(v0, v94, 0x10));
    const uint64x2_t t106 = XOR_128(t95, STRADDLE_128(t83, t105));
    const uint64x2_t t107 = XOR_128(t97, CLMUL_128(v0, v94, 0x11));
    const uint64x2_t t108 = XOR_128(t98, CLMUL_128(v1, v94, 0x10));
    const uint64x2_t t109 = XOR_128(t107, STRADDLE_128(t105, t108));
    STORE_128(r + VEC(4), t106);
    STORE_128(r + VEC(5), t109);
    const uint64x2_t t110 = XOR_128(t99, CLMUL_128(v1, v94, 0x11));
    const uint64x2_t t111 = XOR_128(t100, CLMUL_128(v8, v94, 0x10));
    const uint64x2_t t112 = XOR_128(t110, STRADDLE_128(t108, t111));
    const uint64x2_t t113 = XOR_128(t101, CLMUL_128(v8, v94, 0x11));
    const uint64x2_t t114 = XOR_128(t102, CLMUL_128(v9, v94, 0x10));
    const uint64x2_t t115 = XOR_128(t113, STRADDLE_128(t111, t114));
    STORE_128(r + VEC(6), t112);
    STORE_128(r + VEC(7), t115);
    const uint64x2_t t116 = XOR_128(t103, CLMUL_128(v9, v94, 0x11));
    const uint64x2_t t117 = XOR_128(m104, CLMUL_128(v14, v94, 0x10));
    const uint64x2_t t118 = XOR_128(t116, STRADDLE_128(t114, t117));
    const uint64x2_t t119 = STRADDLE_128(t117, t18), t120 = XOR_128(CLMUL_128(v14, v94, 0x11), t119);
    STORE_128(r + VEC(8), t118);
    STORE_128(r + VEC(9), t120);
}

/* r = a * b, of 10 words in each of 2 lanes, by K2 > K5, in registers. r is 20 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_neon_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t v124 = LOAD_128(a + VEC(8)), v125 = LOAD_128(a + VEC(9));
    const uint64x2_t v126 = LOAD_128(b + VEC(8));
    const uint64x2_t m127 = CLMUL_128(v124, v126, 0x00), m128 = CLMUL_128(v124, v126, 0x11);
    const uint64x2_t t129 = XOR_128(t123, UNPACK_LOW_128(m127, m128)), t130 = XOR_128(t120, t129);
    const uint64x2_t t131 = XOR_128(t116, t130);
    const uint64x2_t t132 = UNPACK_HIGH_128(m127, m128);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const uint64x2_t v133 = LOAD_128(b + VEC(9));
    const uint64x2_t m134 = CLMUL_128(v125, v133, 0x00), m135 = CLMUL_128(v125, v133, 0x11);
    const uint64x2_t t136 = XOR_128(t132, UNPACK_LOW_128(m134, m135)), t137 = XOR_128(t129, t136);
    const uint64x2_t t138 = XOR_128(t105, XOR_128(t121, t137));
    const uint64x2_t t139 = UNPACK_HIGH_128(m134, m135);
    const uint64x2_t t140 = XOR_128(t139, t136), t141 = XOR_128(t115, XOR_128(t130, t140));
    const uint64x2_t t142 = XOR_128(t129, t140), t143 = XOR_128(t120, XOR_128(t139, t137));
    STORE_128(r + VEC(19), t139);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const uint64x2_t t144 = XOR_128(v30, v109), t145 = XOR_128(v32, v111);
    const uint64x2_t m146 = CLMUL_128(t144, t145, 0x00), m147 = CLMUL_128(t144, t145, 0x11);
    const uint64x2_t t148 = XOR_128(t95, XOR_128(UNPACK_LOW_128(m146, m147), t116));
    const uint64x2_t t149 = XOR_128(t47, t148), t150 = XOR_128(UNPACK_HIGH_128(m146, m147), t122);
    /* Sub-product p1/p02, of 1 vector, by S. */
    const uint64x2_t t151 = XOR_128(v30, v110), t152 = XOR_128(v32, v112);
    const uint64x2_t m153 = CLMUL_128(t151, t152, 0x00), m154 = CLMUL_128(t151, t152, 0x11);
    const uint64x2_t t155 = XOR_128(t101, XOR_128(UNPACK_LOW_128(m153, m154), t150));
    const uint64x2_t t156 = XOR_128(t53, t155), t157 = XOR_128(UNPACK_HIGH_128(m153, m154), t131);
    /* Sub-product p1/p03, of 1 vector, by S. */
    const uint64x2_t t158 = XOR_128(v30, v124), t159 = XOR_128(v32, v126);
    const uint64x2_t m160 = CLMUL_128(t158, t159, 0x00), m161 = CLMUL_128(t158, t159, 0x11);
    const uint64x2_t t162 = XOR_128(UNPACK_LOW_128(m160, m161), t157);
    const uint64x2_t t163 = XOR_128(UNPACK_HIGH_128(m160, m161), t138);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const uint64x2_t t164 = XOR_128(v30, v125), t165 = XOR_128(v32, v133);
    const uint64x2_t m166 = CLMUL_128(t164, t165, 0x00), m167 = CLMUL_128(t164, t165, 0x11);
    const uint64x2_t t168 = XOR_128(UNPACK_LOW_128(m166, m167), t163);
    const uint64x2_t t169 = XOR_128(UNPACK_HIGH_128(m166, m167), t141);
    /* Sub-product p1/p12, of 1 vector, by S. */
    const uint64x2_t t170 = XOR_128(v109, v110), t171 = XOR_128(v111, v112);
    const uint64x2_t m172 = CLMUL_128(t170, t171, 0x00), m173 = CLMUL_128(t170, t171, 0x11);
    const uint64x2_t t174 = XOR_128(t102, XOR_128(UNPACK_LOW_128(m172, m173), t162));
    const uint64x2_t t175 = XOR_128(t71, t174), t176 = XOR_128(UNPACK_HIGH_128(m172, m173), t168);
    /* Sub-product p1/p13, of 1 vector, by S. */
    const uint64x2_t t177 = XOR_128(v109, v124), t178 = XOR_128(v111, v126);
    const uint64x2_t m179 = CLMUL_128(t177, t178, 0x00), m180 = CLMUL_128(t177, t178, 0x11);
    const uint64x2_t t181 = XOR_128(t38, XOR_128(UNPACK_LOW_128(m179, m180), t176));
    const uint64x2_t t182 = XOR_128(t77, t181), t183 = XOR_128(t139, t181);
    const uint64x2_t t184 = XOR_128(UNPACK_HIGH_128(m179, m180), t169);
    /* Sub-product p1/p14, of 1 vector, by S. */
    const uint64x2_t t185 = XOR_128(v109, v125), t186 = XOR_128(v111, v133);
    const uint64x2_t m187 = CLMUL_128(t185, t186, 0x00), m188 = CLMUL_128(t185, t186, 0x11);
    const uint64x2_t t189 = XOR_128(UNPACK_LOW_128(m187, m188), t184);
    const uint64x2_t t190 = XOR_128(UNPACK_HIGH_128(m187, m188), t143);
    /* Sub-product p1/p23, of 1 vector, by S. */
    const uint64x2_t t191 = XOR_128(v110, v124), t192 = XOR_128(v112, v126);
    const uint64x2_t m193 = CLMUL_128(t191, t192, 0x00), m194 = CLMUL_128(t191, t192, 0x11);
    const uint64x2_t t195 = XOR_128(UNPACK_LOW_128(m193, m194), t189), t196 = XOR_128(t195, t106);
    const uint64x2_t t197 = XOR_128(UNPACK_HIGH_128(m193, m194), t190);
    /* Sub-product p1/p24, of 1 vector, by S. */
    const uint64x2_t t198 = XOR_128(v110, v125), t199 = XOR_128(v112, v133);
    const uint64x2_t m200 = CLMUL_128(t198, t199, 0x00), m201 = CLMUL_128(t198, t199, 0x11);
    const uint64x2_t t202 = XOR_128(UNPACK_LOW_128(m200, m201), t197), t203 = XOR_128(t202, t148);
    STORE_128(r + VEC(15), t195);
    STORE_128(r + VEC(16), t202);
    const uint64x2_t t204 = XOR_128(UNPACK_HIGH_128(m200, m201), t142);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const uint64x2_t t205 = XOR_128(v124, v125), t206 = XOR_128(v126, v133);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = XOR_128(UNPACK_LOW_128(m207, m208), t204), t210 = XOR_128(t209, t155);
    const uint64x2_t t211 = XOR_128(UNPACK_HIGH_128(m207, m208), t140), t212 = XOR_128(t211, t174);
    STORE_128(r + VEC(17), t209);
    STORE_128(r + VEC(18), t211);
    /* Sub-product p01/p0, of 1 vector, by S. */
    const uint64x2_t v213 = LOAD_128(a + VEC(1));
    const uint64x2_t t214 = XOR_128(LOAD_128(a), v30);
    const uint64x2_t v215 = LOAD_128(b + VEC(1));
    const uint64x2_t t216 = XOR_128(LOAD_128(b), v32);
    const uint64x2_t m217 = CLMUL_128(t214, t216, 0x00), m218 = CLMUL_128(t214, t216, 0x11);
    const uint64x2_t t219 = UNPACK_LOW_128(m217, m218);
    STORE_128(r + VEC(5), XOR_128(t219, t107));
    const uint64x2_t t220 = UNPACK_HIGH_128(m217, m218);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const uint64x2_t t221 = XOR_128(v213, v109), t222 = XOR_128(v215, v111);
    const uint64x2_t m223 = CLMUL_128(t221, t222, 0x00), m224 = CLMUL_128(t221, t222, 0x11);
    const uint64x2_t t225 = XOR_128(t220, UNPACK_LOW_128(m223, m224)), t226 = XOR_128(t219, t225);
    const uint64x2_t t227 = UNPACK_HIGH_128(m223, m224);
    /* Sub-product p01/p2, of 1 vector, by S. */
    const uint64x2_t v228 = LOAD_128(a + VEC(3));
    const uint64x2_t t229 = XOR_128(LOAD_128(a + VEC(2)), v110);
    const uint64x2_t v230 = LOAD_128(b + VEC(3));
    const uint64x2_t t231 = XOR_128(LOAD_128(b + VEC(2)), v112);
    const uint64x2_t m232 = CLMUL_128(t229, t231, 0x00), m233 = CLMUL_128(t229, t231, 0x11);
    const uint64x2_t t234 = XOR_128(t227, UNPACK_LOW_128(m232, m233)), t235 = XOR_128(t225, t234);
    const uint64x2_t t236 = XOR_128(t219, t235);
    const uint64x2_t t237 = UNPACK_HIGH_128(m232, m233);
    /* Sub-product p01/p3, of 1 vector, by S. */
    const uint64x2_t t238 = XOR_128(v228, v124), t239 = XOR_128(v230, v126);
    const uint64x2_t m240 = CLMUL_128(t238, t239, 0x00), m241 = CLMUL_128(t238, t239, 0x11);
    const uint64x2_t t242 = XOR_128(t237, UNPACK_LOW_128(m240, m241)), t243 = XOR_128(t234, t242);
    const uint64x2_t t244 = XOR_128(t226, t243);
    const uint64x2_t t245 = UNPACK_HIGH_128(m240, m241);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const uint64x2_t t246 = XOR_128(LOAD_128(a + VEC(4)), v125);
    const uint64x2_t t247 = XOR_128(LOAD_128(b + VEC(4)), v133);
    const uint64x2_t m248 = CLMUL_128(t246, t247, 0x00), m249 = CLMUL_128(t246, t247, 0x11);
    const uint64x2_t t250 = XOR_128(t245, UNPACK_LOW_128(m248, m249)), t251 = XOR_128(t242, t250);
    const uint64x2_t t252 = XOR_128(t219, XOR_128(t235, t251));
    const uint64x2_t t253 = UNPACK_HIGH_128(m248, m249);
    const uint64x2_t t254 = XOR_128(t253, t250), t255 = XOR_128(t225, XOR_128(t243, t254));
    const uint64x2_t t256 = XOR_128(t242, t254), t257 = XOR_128(t234, XOR_128(t253, t251));
    STORE_128(r + VEC(14), XOR_128(t253, t183));
    /* Sub-product p01/p01, of 1 vector, by S. */
    const uint64x2_t t258 = XOR_128(t214, t221), t259 = XOR_128(t216, t222);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR_128(XOR_128(UNPACK_LOW_128(m260, m261), t226), t149);
    const uint64x2_t t263 = XOR_128(UNPACK_HIGH_128(m260, m261), t236);
    /* Sub-product p01/p02, of 1 vector, by S. */
    const uint64x2_t t264 = XOR_128(t214, t229), t265 = XOR_128(t216, t231);
    const uint64x2_t m266 = CLMUL_128(t264, t265, 0x00), m267 = CLMUL_128(t264, t265, 0x11);
    const uint64x2_t t268 = XOR_128(XOR_128(UNPACK_LOW_128(m266, m267), t263), t156);
    STORE_128(r + VEC(6), t262);
    STORE_128(r + VEC(7), t268);
    const uint64x2_t t269 = XOR_128(UNPACK_HIGH_128(m266, m267), t244);
    /* Sub-product p01/p03, of 1 vector, by S. */
    const uint64x2_t t270 = XOR_128(t214, t238), t271 = XOR_128(t216, t239);
    const uint64x2_t m272 = CLMUL_128(t270, t271, 0x00), m273 = CLMUL_128(t270, t271, 0x11);
    const uint64x2_t t274 = XOR_128(UNPACK_LOW_128(m272, m273), t269);
    const uint64x2_t t275 = XOR_128(UNPACK_HIGH_128(m272, m273), t252);
    /* Sub-product p01/p04, of 1 vector, by S. */
    const uint64x2_t t276 = XOR_128(t214, t246), t277 = XOR_128(t216, t247);
    const uint64x2_t m278 = CLMUL_128(t276, t277, 0x00), m279 = CLMUL_128(t276, t277, 0x11);
    const uint64x2_t t280 = XOR_128(UNPACK_LOW_128(m278, m279), t275);
    const uint64x2_t t281 = XOR_128(UNPACK_HIGH_128(m278, m279), t255);
    /* Sub-product p01/p12, of 1 vector, by S. */
    const uint64x2_t t282 = XOR_128(t221, t229), t283 = XOR_128(t222, t231);
    const uint64x2_t m284 = CLMUL_128(t282, t283, 0x00), m285 = CLMUL_128(t282, t283, 0x11);
    const uint64x2_t t286 = XOR_128(XOR_128(UNPACK_LOW_128(m284, m285), t274), t175);
    const uint64x2_t t287 = XOR_128(UNPACK_HIGH_128(m284, m285), t280);
    /* Sub-product p01/p13, of 1 vector, by S. */
    const uint64x2_t t288 = XOR_128(t221, t238), t289 = XOR_128(t222, t239);
    const uint64x2_t m290 = CLMUL_128(t288, t289, 0x00), m291 = CLMUL_128(t288, t289, 0x11);
    const uint64x2_t t292 = XOR_128(XOR_128(UNPACK_LOW_128(m290, m291), t287), t182);
    STORE_128(r + VEC(8), t286);
    STORE_128(r + VEC(9), t292);
    const uint64x2_t t293 = XOR_128(UNPACK_HIGH_128(m290, m291), t281);
    /* Sub-product p01/p14, of 1 vector, by S. */
    const uint64x2_t t294 = XOR_128(t221, t246), t295 = XOR_128(t222, t247);
    const uint64x2_t m296 = CLMUL_128(t294, t295, 0x00), m297 = CLMUL_128(t294, t295, 0x11);
    const uint64x2_t t298 = XOR_128(UNPACK_LOW_128(m296, m297), t293);
    const uint64x2_t t299 = XOR_128(UNPACK_HIGH_128(m296, m297), t257);
    /* Sub-product p01/p23, of 1 vector, by S. */
    const uint64x2_t t300 = XOR_128(t229, t238), t301 = XOR_128(t231, t239);
    const uint64x2_t m302 = CLMUL_128(t300, t301, 0x00), m303 = CLMUL_128(t300, t301, 0x11);
    const uint64x2_t t304 = XOR_128(XOR_128(UNPACK_LOW_128(m302, m303), t298), t196);
    const uint64x2_t t305 = XOR_128(UNPACK_HIGH_128(m302, m303), t299);
    /* Sub-product p01/p24, of 1 vector, by S. */
    const uint64x2_t t306 = XOR_128(t229, t246), t307 = XOR_128(t231, t247);
    const uint64x2_t m308 = CLMUL_128(t306, t307, 0x00), m309 = CLMUL_128(t306, t307, 0x11);
    const uint64x2_t t310 = XOR_128(XOR_128(UNPACK_LOW_128(m308, m309), t305), t203);
    STORE_128(r + VEC(10), t304);
    STORE_128(r + VEC(11), t310);
    const uint64x2_t t311 = XOR_128(UNPACK_HIGH_128(m308, m309), t256);
    /* Sub-product p01/p34, of 1 vector, by S. */
    const uint64x2_t t312 = XOR_128(t238, t246), t313 = XOR_128(t239, t247);
    const uint64x2_t m314 = CLMUL_128(t312, t313, 0x00), m315 = CLMUL_128(t312, t313, 0x11);
    const uint64x2_t t316 = XOR_128(XOR_128(UNPACK_LOW_128(m314, m315), t311), t210);
    const uint64x2_t t317 = XOR_128(XOR_128(UNPACK_HIGH_128(m314, m315), t254), t212);
    STORE_128(r + VEC(12), t316);
    STORE_128(r + VEC(13), t317);
}

/* Take 2 rows of 20 words out of their lanes. */
KERNEL void bike5_neon_from_lanes_20(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(10), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 10; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Montgomery 5-way: the products of 13 rows to one of 100 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.0 + row2.0
 *   u1 = u0 + row1.0
 *   u2 = row0.1 + row2.1
 *   u3 = u2 + row1.1
 *   u4 = u0 + row6.0 + row7.0
 *   u5 = u2 + row6.1 + row7.1
 *   u6 = row3.0 + row5.0
 *   u7 = u6 + row6.0 + row9.0
 *   u8 = row11.0 + row12.0
 *   u9 = row3.1 + row5.1
 *   u10 = u9 + row6.1 + row9.1
 *   u11 = row11.1 + row12.1
 *   u12 = u6 + row4.0
 *   u13 = u9 + row4.1
 *   r0 = row0.0
 *   r1 = row0.1 + u1
 *   r2 = u3 + u4 + row3.0 + row8.0
 *   r3 = u5 + row3.1 + row8.1 + u7 + u8
 *   r4 = u10 + u11 + u1 + u12 + row8.0 + row10.0 + row12.0
 *   r5 = u3 + u13 + row8.1 + row10.1 + row12.1 + u4 + u8
 *   r6 = u5 + u11 + u7 + row0.0 + row10.0
 *   r7 = u10 + row0.1 + row10.1 + u12
 *   r8 = u13 + row3.0
 *   r9 = row3.1 */
KERNEL void bike5_neon_interpolate_m5_50(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(5), /* from one limb to the next: 10 words */
        row = VEC(10), /* from one row to the next */
    };
    /* Vectors 0 to 3 of r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, in 2 turns. */
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v0 = LOAD_128(rows + VEC(2 * i)), v1 = LOAD_128(rows + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(rows + limb + VEC(2 * i));
        const uint64x2_t v3 = LOAD_128(rows + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(v0, LOAD_128(rows + 2 * row + VEC(2 * i)));
        const uint64x2_t v6 = LOAD_128(rows + row + VEC(2 * i) + VEC(1));
        const uint64x2_t t7 = XOR_128(t5, LOAD_128(rows + row + VEC(2 * i))), t8 = XOR_128(v2, t7);
        const uint64x2_t v9 = LOAD_128(rows + 2 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t10 = XOR_128(v2, LOAD_128(rows + 2 * row + limb + VEC(2 * i)));
        const uint64x2_t v11 = LOAD_128(rows + row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t12 = XOR_128(t10, LOAD_128(rows + row + limb + VEC(2 * i)));
        const uint64x2_t v13 = LOAD_128(rows + 6 * row + VEC(2 * i));
        const uint64x2_t v14 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t15 = XOR_128(XOR_128(t5, v13), LOAD_128(rows + 7 * row + VEC(2 * i)));
        const uint64x2_t v16 = LOAD_128(rows + 3 * row + VEC(2 * i));
        const uint64x2_t t17 = XOR_128(t15, v16);
        const uint64x2_t v18 = LOAD_128(rows + 8 * row + VEC(2 * i));
        const uint64x2_t t19 = XOR_128(t12, XOR_128(t17, v18));
        const uint64x2_t v20 = LOAD_128(rows + 6 * row + limb + VEC(2 * i));
        const uint64x2_t t21 = XOR_128(XOR_128(t10, v20), LOAD_128(rows + 7 * row + limb + VEC(2 * i)));
        /* On to u11. */
        const uint64x2_t v22 = LOAD_128(rows + 3 * row + limb + VEC(2 * i));
        const uint64x2_t t23 = XOR_128(t21, v22);
        const uint64x2_t v24 = LOAD_128(rows + 8 * row + limb + VEC(2 * i));
        const uint64x2_t t25 = XOR_128(t23, v24), t26 = XOR_128(v16, LOAD_128(rows + 5 * row + VEC(2 * i)));
        const uint64x2_t t27 = XOR_128(XOR_128(v13, t26), LOAD_128(rows + 9 * row + VEC(2 * i)));
        const uint64x2_t v28 = LOAD_128(rows + 11 * row + VEC(2 * i));
        const uint64x2_t v29 = LOAD_128(rows + 12 * row + VEC(2 * i));
        const uint64x2_t t30 = XOR_128(v28, v29), t31 = XOR_128(t25, XOR_128(t27, t30));
        const uint64x2_t t32 = XOR_128(v22, LOAD_128(rows + 5 * row + limb + VEC(2 * i)));
        const uint64x2_t t33 = XOR_128(XOR_128(v20, t32), LOAD_128(rows + 9 * row + limb + VEC(2 * i)));
        const uint64x2_t v34 = LOAD_128(rows + 11 * row + limb + VEC(2 * i));
        const uint64x2_t v35 = LOAD_128(rows + 12 * row + limb + VEC(2 * i));
        const uint64x2_t t36 = XOR_128(v34, v35);
        /* On to the results. */
        const uint64x2_t t37 = XOR_128(t33, t36), t38 = XOR_128(t26, LOAD_128(rows + 4 * row + VEC(2 * i)));
        const uint64x2_t t39 = XOR_128(v18, XOR_128(t7, t38));
        const uint64x2_t v40 = LOAD_128(rows + 10 * row + VEC(2 * i));
        const uint64x2_t v41 = LOAD_128(rows + 10 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t42 = XOR_128(t37, XOR_128(v29, XOR_128(t39, v40)));
        const uint64x2_t v43 = LOAD_128(rows + 4 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t44 = XOR_128(t32, LOAD_128(rows + 4 * row + limb + VEC(2 * i)));
        const uint64x2_t t45 = XOR_128(v24, XOR_128(t12, t44));
        const uint64x2_t v46 = LOAD_128(rows + 10 * row + limb + VEC(2 * i));
        const uint64x2_t v47 = LOAD_128(rows + 10 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t48 = XOR_128(v35, XOR_128(t45, v46)), t49 = XOR_128(t48, XOR_128(t15, t30));
        const uint64x2_t t50 = XOR_128(t21, t36), t51 = XOR_128(t50, XOR_128(v40, XOR_128(v0, t27)));
        const uint64x2_t t52 = XOR_128(t38, XOR_128(v46, XOR_128(v2, t33))), t53 = XOR_128(v16, t44);
        STORE_128(r + 4 * limb + VEC(2 * i), t42);
        STORE_128(r + 5 * limb + VEC(2 * i), t49);
        STORE_128(r + 6 * limb + VEC(2 * i), t51);
        STORE_128(r + 7 * limb + VEC(2 * i), t52);
        STORE_128(r + 8 * limb + VEC(2 * i), t53);
        STORE_128(r + 9 * limb + VEC(2 * i), v22);
        const uint64x2_t t54 = XOR_128(v1, v4), t55 = XOR_128(t54, v6);
        const uint64x2_t t56 = XOR_128(v3, t55), t57 = XOR_128(v3, v9);
        const uint64x2_t t58 = XOR_128(t57, v11);
        const uint64x2_t t59 = XOR_128(XOR_128(t54, v14), LOAD_128(rows + 7 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t v60 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t61 = XOR_128(t59, v60);
        const uint64x2_t v62 = LOAD_128(rows + 8 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t63 = XOR_128(t58, XOR_128(t61, v62));
        const uint64x2_t v64 = LOAD_128(rows + 6 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t65 = XOR_128(XOR_128(t57, v64), LOAD_128(rows + 7 * row + limb + VEC(2 * i) + VEC(1)));
        /* On to u11. */
        const uint64x2_t v66 = LOAD_128(rows + 3 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t67 = XOR_128(t65, v66);
        const uint64x2_t v68 = LOAD_128(rows + 8 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t69 = XOR_128(t67, v68);
        const uint64x2_t t70 = XOR_128(v60, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t71 = XOR_128(XOR_128(v14, t70), LOAD_128(rows + 9 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t v72 = LOAD_128(rows + 11 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v73 = LOAD_128(rows + 12 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t74 = XOR_128(v72, v73), t75 = XOR_128(t69, XOR_128(t71, t74));
        const uint64x2_t t76 = XOR_128(v66, LOAD_128(rows + 5 * row + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t77 = XOR_128(XOR_128(v64, t76), LOAD_128(rows + 9 * row + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v78 = LOAD_128(rows + 11 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v79 = LOAD_128(rows + 12 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t80 = XOR_128(v78, v79);
        /* On to the results. */
        const uint64x2_t t81 = XOR_128(t77, t80);
        const uint64x2_t t82 = XOR_128(t70, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t83 = XOR_128(t81, XOR_128(v73, XOR_128(XOR_128(v62, XOR_128(t55, t82)), v41)));
        const uint64x2_t t84 = XOR_128(t76, v43);
        const uint64x2_t t85 = XOR_128(v79, XOR_128(XOR_128(v68, XOR_128(t58, t84)), v47));
        const uint64x2_t t86 = XOR_128(t85, XOR_128(t59, t74)), t87 = XOR_128(t65, t80);
        const uint64x2_t t88 = XOR_128(t87, XOR_128(v41, XOR_128(v1, t71)));
        const uint64x2_t t89 = XOR_128(t82, XOR_128(v47, XOR_128(v3, t77))), t90 = XOR_128(v60, t84);
        STORE_128(r + VEC(2 * i), v0);
        STORE_128(r + VEC(2 * i) + VEC(1), v1);
        STORE_128(r + limb + VEC(2 * i), t8);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t56);
        STORE_128(r + 2 * limb + VEC(2 * i), t19);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t63);
        STORE_128(r + 3 * limb + VEC(2 * i), t31);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t75);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), t83);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(1), t86);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(1), t88);
        STORE_128(r + 7 * limb + VEC(2 * i) + VEC(1), t89);
        STORE_128(r + 8 * limb + VEC(2 * i) + VEC(1), t90);
        STORE_128(r + 9 * limb + VEC(2 * i) + VEC(1), v66);
    }
    /* Vector 4 of r0, r1, r2, r3, r4, r5, r6, r7, r8, r9. */
    const uint64x2_t v91 = LOAD_128(rows + VEC(4)), v92 = LOAD_128(rows + limb + VEC(4));
    const uint64x2_t t93 = XOR_128(v91, LOAD_128(rows + 2 * row + VEC(4)));
    const uint64x2_t t94 = XOR_128(t93, LOAD_128(rows + row + VEC(4))), t95 = XOR_128(v92, t94);
    const uint64x2_t t96 = XOR_128(v92, LOAD_128(rows + 2 * row + limb + VEC(4)));
    const uint64x2_t t97 = XOR_128(t96, LOAD_128(rows + row + limb + VEC(4)));
    const uint64x2_t v98 = LOAD_128(rows + 6 * row + VEC(4));
    const uint64x2_t t99 = XOR_128(XOR_128(t93, v98), LOAD_128(rows + 7 * row + VEC(4)));
    const uint64x2_t v100 = LOAD_128(rows + 3 * row + VEC(4));
    const uint64x2_t t101 = XOR_128(t99, v100);
    const uint64x2_t v102 = LOAD_128(rows + 8 * row + VEC(4));
    const uint64x2_t t103 = XOR_128(t97, XOR_128(t101, v102));
    const uint64x2_t v104 = LOAD_128(rows + 6 * row + limb + VEC(4));
    const uint64x2_t t105 = XOR_128(XOR_128(t96, v104), LOAD_128(rows + 7 * row + limb + VEC(4)));
    /* On to u11. */
    const uint64x2_t v106 = LOAD_128(rows + 3 * row + limb + VEC(4));
    const uint64x2_t t107 = XOR_128(t105, v106);
    const uint64x2_t v108 = LOAD_128(rows + 8 * row + limb + VEC(4));
    const uint64x2_t t109 = XOR_128(t107, v108), t110 = XOR_128(v100, LOAD_128(rows + 5 * row + VEC(4)));
    const uint64x2_t t111 = XOR_128(XOR_128(v98, t110), LOAD_128(rows + 9 * row + VEC(4)));
    const uint64x2_t v112 = LOAD_128(rows + 11 * row + VEC(4)), v113 = LOAD_128(rows + 12 * row + VEC(4));
    const uint64x2_t t114 = XOR_128(v112, v113), t115 = XOR_128(t109, XOR_128(t111, t114));
    const uint64x2_t t116 = XOR_128(v106, LOAD_128(rows + 5 * row + limb + VEC(4)));
    const uint64x2_t t117 = XOR_128(XOR_128(v104, t116), LOAD_128(rows + 9 * row + limb + VEC(4)));
    const uint64x2_t v118 = LOAD_128(rows + 11 * row + limb + VEC(4));
    const uint64x2_t v119 = LOAD_128(rows + 12 * row + limb + VEC(4));
    const uint64x2_t t120 = XOR_128(v118, v119);
    /* On to the results. */
    const uint64x2_t t121 = XOR_128(t117, t120), t122 = XOR_128(t110, LOAD_128(rows + 4 * row + VEC(4)));
    const uint64x2_t t123 = XOR_128(v102, XOR_128(t94, t122));
    const uint64x2_t v124 = LOAD_128(rows + 10 * row + VEC(4));
    const uint64x2_t t125 = XOR_128(t121, XOR_128(v113, XOR_128(t123, v124)));
    const uint64x2_t t126 = XOR_128(t116, LOAD_128(rows + 4 * row + limb + VEC(4)));
    const uint64x2_t t127 = XOR_128(v108, XOR_128(t97, t126));
    const uint64x2_t v128 = LOAD_128(rows + 10 * row + limb + VEC(4));
    const uint64x2_t t129 = XOR_128(v119, XOR_128(t127, v128)), t130 = XOR_128(t129, XOR_128(t99, t114));
    const uint64x2_t t131 = XOR_128(t105, t120), t132 = XOR_128(t131, XOR_128(v124, XOR_128(v91, t111)));
    const uint64x2_t t133 = XOR_128(t122, XOR_128(v128, XOR_128(v92, t117))), t134 = XOR_128(v100, t126);
    STORE_128(r + VEC(4), v91);
    STORE_128(r + limb + VEC(4), t95);
    STORE_128(r + 2 * limb + VEC(4), t103);
    STORE_128(r + 3 * limb + VEC(4), t115);
    STORE_128(r + 4 * limb + VEC(4), t125);
    STORE_128(r + 5 * limb + VEC(4), t130);
    STORE_128(r + 6 * limb + VEC(4), t132);
    STORE_128(r + 7 * limb + VEC(4), t133);
    STORE_128(r + 8 * limb + VEC(4), t134);
    STORE_128(r + 9 * limb + VEC(4), v106);
}

/* r = a * b, of 50 words, by lanes(M5 rest). r is 100 words long. */
KERNEL void bike5_neon_mul_words_50(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(10), /* one operand of a batch of 2 rows */
        row1 = VEC(5), /* from one row to the next */
    };
    /* Split into 13 rows of 10 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(132); /* a after split 1, by M5: 13 rows of 10 words */
    bike5_neon_evaluate_m5_50(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_to_lanes_10(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(200); /* b after split 1, by M5: 13 rows of 10 words */
    bike5_neon_evaluate_m5_50(b_rows1, b);
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_to_lanes_10(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 12 is left over, and is a product of its own. */
    bike5_neon_mul_words_10(batches + 24 * row1, a_rows1 + 12 * row1, b_rows1 + 12 * row1);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(132); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_mul_lanes_10(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand);
        bike5_neon_from_lanes_20(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_interpolate_m5_50(r, batches);
}

/* r = a * b, of 20 words in each of 2 lanes, by K2^2 > K5, in registers. r is 40 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_neon_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 19 words in each of 2 lanes, by K2 > {10: K2, 9 3: K3, 5: K5}, in registers. r is 38
 * vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_neon_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t136 = UNPACK_LOW_128(m134, m135);
    const uint64x2_t t137 = XOR_128(t131, t136), t138 = XOR_128(t128, t137);
    const uint64x2_t t139 = XOR_128(t105, XOR_128(t121, t138));
    const uint64x2_t t140 = UNPACK_HIGH_128(m134, m135);
    const uint64x2_t t141 = XOR_128(t140, t137), t142 = XOR_128(t115, XOR_128(t129, t141));
    const uint64x2_t t143 = XOR_128(t128, t141), t144 = XOR_128(t120, XOR_128(t140, t138));
    /* Sub-product p0/p1/p01, of 1 vector, by S. */
    const uint64x2_t t145 = XOR_128(v30, v109), t146 = XOR_128(v32, v111);
    const uint64x2_t m147 = CLMUL_128(t145, t146, 0x00), m148 = CLMUL_128(t145, t146, 0x11);
    const uint64x2_t t149 = XOR_128(t95, XOR_128(UNPACK_LOW_128(m147, m148), t116));
    const uint64x2_t t150 = XOR_128(t47, t149), t151 = XOR_128(UNPACK_HIGH_128(m147, m148), t122);
    /* Sub-product p0/p1/p02, of 1 vector, by S. */
    const uint64x2_t t152 = XOR_128(v30, v110), t153 = XOR_128(v32, v112);
    const uint64x2_t m154 = CLMUL_128(t152, t153, 0x00), m155 = CLMUL_128(t152, t153, 0x11);
    const uint64x2_t t156 = XOR_128(t101, XOR_128(UNPACK_LOW_128(m154, m155), t151));
    const uint64x2_t t157 = XOR_128(t53, t156), t158 = XOR_128(UNPACK_HIGH_128(m154, m155), t130);
    /* Sub-product p0/p1/p03, of 1 vector, by S. */
    const uint64x2_t t159 = XOR_128(v30, v124), t160 = XOR_128(v32, v125);
    const uint64x2_t m161 = CLMUL_128(t159, t160, 0x00), m162 = CLMUL_128(t159, t160, 0x11);
    const uint64x2_t t163 = XOR_128(UNPACK_LOW_128(m161, m162), t158);
    const uint64x2_t t164 = XOR_128(UNPACK_HIGH_128(m161, m162), t139);
    /* Sub-product p0/p1/p04, of 1 vector, by S. */
    const uint64x2_t t165 = XOR_128(v30, v132), t166 = XOR_128(v32, v133);
    const uint64x2_t m167 = CLMUL_128(t165, t166, 0x00), m168 = CLMUL_128(t165, t166, 0x11);
    const uint64x2_t t169 = XOR_128(UNPACK_LOW_128(m167, m168), t164);
    const uint64x2_t t170 = XOR_128(UNPACK_HIGH_128(m167, m168), t142);
    /* Sub-product p0/p1/p12, of 1 vector, by S. */
    const uint64x2_t t171 = XOR_128(v109, v110), t172 = XOR_128(v111, v112);
    const uint64x2_t m173 = CLMUL_128(t171, t172, 0x00), m174 = CLMUL_128(t171, t172, 0x11);
    const uint64x2_t t175 = XOR_128(t102, XOR_128(UNPACK_LOW_128(m173, m174), t163));
    const uint64x2_t t176 = XOR_128(t71, t175), t177 = XOR_128(UNPACK_HIGH_128(m173, m174), t169);
    /* Sub-product p0/p1/p13, of 1 vector, by S. */
    const uint64x2_t t178 = XOR_128(v109, v124), t179 = XOR_128(v111, v125);
    const uint64x2_t m180 = CLMUL_128(t178, t179, 0x00), m181 = CLMUL_128(t178, t179, 0x11);
    const uint64x2_t t182 = XOR_128(t38, XOR_128(UNPACK_LOW_128(m180, m181), t177));
    const uint64x2_t t183 = XOR_128(t77, t182), t184 = XOR_128(t140, t182);
    const uint64x2_t t185 = XOR_128(UNPACK_HIGH_128(m180, m181), t170);
    /* Sub-product p0/p1/p14, of 1 vector, by S. */
    const uint64x2_t t186 = XOR_128(v109, v132), t187 = XOR_128(v111, v133);
    const uint64x2_t m188 = CLMUL_128(t186, t187, 0x00), m189 = CLMUL_128(t186, t187, 0x11);
    const uint64x2_t t190 = XOR_128(UNPACK_LOW_128(m188, m189), t185);
    const uint64x2_t t191 = XOR_128(UNPACK_HIGH_128(m188, m189), t144);
    /* Sub-product p0/p1/p23, of 1 vector, by S. */
    const uint64x2_t t192 = XOR_128(v110, v124), t193 = XOR_128(v112, v125);
    const uint64x2_t m194 = CLMUL_128(t192, t193, 0x00), m195 = CLMUL_128(t192, t193, 0x11);
    const uint64x2_t t196 = XOR_128(UNPACK_LOW_128(m194, m195), t190), t197 = XOR_128(t196, t106);
    const uint64x2_t t198 = XOR_128(UNPACK_HIGH_128(m194, m195), t191);
    /* Sub-product p0/p1/p24, of 1 vector, by S. */
    const uint64x2_t t199 = XOR_128(v110, v132), t200 = XOR_128(v112, v133);
    const uint64x2_t m201 = CLMUL_128(t199, t200, 0x00), m202 = CLMUL_128(t199, t200, 0x11);
    const uint64x2_t t203 = XOR_128(UNPACK_LOW_128(m201, m202), t198), t204 = XOR_128(t203, t149);
    const uint64x2_t t205 = XOR_128(UNPACK_HIGH_128(m201, m202), t143);
    /* Sub-product p0/p1/p34, of 1 vector, by S. */
    const uint64x2_t t206 = XOR_128(v124, v132), t207 = XOR_128(v125, v133);
    const uint64x2_t m208 = CLMUL_128(t206, t207, 0x00), m209 = CLMUL_128(t206, t207, 0x11);
    const uint64x2_t t210 = XOR_128(UNPACK_LOW_128(m208, m209), t205), t211 = XOR_128(t210, t156);
    const uint64x2_t t212 = XOR_128(UNPACK_HIGH_128(m208, m209), t141), t213 = XOR_128(t212, t175);
    /* Sub-product p0/p01/p0, of 1 vector, by S. */
    const uint64x2_t t214 = XOR_128(LOAD_128(a), v30), t215 = XOR_128(LOAD_128(b), v32);
    const uint64x2_t m216 = CLMUL_128(t214, t215, 0x00), m217 = CLMUL_128(t214, t215, 0x11);
    const uint64x2_t t218 = UNPACK_LOW_128(m216, m217);
    const uint64x2_t t219 = XOR_128(t218, t107);
    STORE_128(r + VEC(5), t219);
    const uint64x2_t t220 = UNPACK_HIGH_128(m216, m217);
    /* Sub-product p0/p01/p1, of 1 vector, by S. */
    const uint64x2_t t221 = XOR_128(LOAD_128(a + VEC(1)), v109);
    const uint64x2_t t222 = XOR_128(LOAD_128(b + VEC(1)), v111);
    const uint64x2_t m223 = CLMUL_128(t221, t222, 0x00), m224 = CLMUL_128(t221, t222, 0x11);
    const uint64x2_t t225 = XOR_128(t220, UNPACK_LOW_128(m223, m224)), t226 = XOR_128(t218, t225);
    const uint64x2_t t227 = UNPACK_HIGH_128(m223, m224);
    /* Sub-product p0/p01/p2, of 1 vector, by S. */
    const uint64x2_t t228 = XOR_128(LOAD_128(a + VEC(2)), v110);
    const uint64x2_t t229 = XOR_128(LOAD_128(b + VEC(2)), v112);
    const uint64x2_t m230 = CLMUL_128(t228, t229, 0x00), m231 = CLMUL_128(t228, t229, 0x11);
    const uint64x2_t t232 = XOR_128(t227, UNPACK_LOW_128(m230, m231)), t233 = XOR_128(t225, t232);
    const uint64x2_t t234 = XOR_128(t218, t233);
    const uint64x2_t t235 = UNPACK_HIGH_128(m230, m231);
    /* Sub-product p0/p01/p3, of 1 vector, by S. */
    const uint64x2_t t236 = XOR_128(LOAD_128(a + VEC(3)), v124);
    const uint64x2_t t237 = XOR_128(LOAD_128(b + VEC(3)), v125);
    const uint64x2_t m238 = CLMUL_128(t236, t237, 0x00), m239 = CLMUL_128(t236, t237, 0x11);
    const uint64x2_t t240 = XOR_128(t235, UNPACK_LOW_128(m238, m239)), t241 = XOR_128(t232, t240);
    const uint64x2_t t242 = XOR_128(t226, t241);
    const uint64x2_t t243 = UNPACK_HIGH_128(m238, m239);
    /* Sub-product p0/p01/p4, of 1 vector, by S. */
    const uint64x2_t t244 = XOR_128(LOAD_128(a + VEC(4)), v132);
    const uint64x2_t t245 = XOR_128(LOAD_128(b + VEC(4)), v133);
    const uint64x2_t m246 = CLMUL_128(t244, t245, 0x00), m247 = CLMUL_128(t244, t245, 0x11);
    const uint64x2_t t248 = XOR_128(t243, UNPACK_LOW_128(m246, m247)), t249 = XOR_128(t240, t248);
    const uint64x2_t t250 = XOR_128(t218, XOR_128(t233, t249));
    const uint64x2_t t251 = UNPACK_HIGH_128(m246, m247);
    const uint64x2_t t252 = XOR_128(t251, t248), t253 = XOR_128(t225, XOR_128(t241, t252));
    const uint64x2_t t254 = XOR_128(t240, t252), t255 = XOR_128(t232, XOR_128(t251, t249));
    const uint64x2_t t256 = XOR_128(t251, t184);
    /* Sub-product p0/p01/p01, of 1 vector, by S. */
    const uint64x2_t t257 = XOR_128(t214, t221), t258 = XOR_128(t215, t222);
    const uint64x2_t m259 = CLMUL_128(t257, t258, 0x00), m260 = CLMUL_128(t257, t258, 0x11);
    const uint64x2_t t261 = XOR_128(XOR_128(UNPACK_LOW_128(m259, m260), t226), t150);
    STORE_128(r + VEC(6), t261);
    const uint64x2_t t262 = XOR_128(UNPACK_HIGH_128(m259, m260), t234);
    /* Sub-product p0/p01/p02, of 1 vector, by S. */
    const uint64x2_t t263 = XOR_128(t214, t228), t264 = XOR_128(t215, t229);
    const uint64x2_t m265 = CLMUL_128(t263, t264, 0x00), m266 = CLMUL_128(t263, t264, 0x11);
    const uint64x2_t t267 = XOR_128(XOR_128(UNPACK_LOW_128(m265, m266), t262), t157);
    STORE_128(r + VEC(7), t267);
    const uint64x2_t t268 = XOR_128(UNPACK_HIGH_128(m265, m266), t242);
    /* Sub-product p0/p01/p03, of 1 vector, by S. */
    const uint64x2_t t269 = XOR_128(t214, t236), t270 = XOR_128(t215, t237);
    const uint64x2_t m271 = CLMUL_128(t269, t270, 0x00), m272 = CLMUL_128(t269, t270, 0x11);
    const uint64x2_t t273 = XOR_128(UNPACK_LOW_128(m271, m272), t268);
    const uint64x2_t t274 = XOR_128(UNPACK_HIGH_128(m271, m272), t250);
    /* Sub-product p0/p01/p04, of 1 vector, by S. */
    const uint64x2_t t275 = XOR_128(t214, t244), t276 = XOR_128(t215, t245);
    const uint64x2_t m277 = CLMUL_128(t275, t276, 0x00), m278 = CLMUL_128(t275, t276, 0x11);
    const uint64x2_t t279 = XOR_128(UNPACK_LOW_128(m277, m278), t274);
    const uint64x2_t t280 = XOR_128(UNPACK_HIGH_128(m277, m278), t253);
    /* Sub-product p0/p01/p12, of 1 vector, by S. */
    const uint64x2_t t281 = XOR_128(t221, t228), t282 = XOR_128(t222, t229);
    const uint64x2_t m283 = CLMUL_128(t281, t282, 0x00), m284 = CLMUL_128(t281, t282, 0x11);
    const uint64x2_t t285 = XOR_128(XOR_128(UNPACK_LOW_128(m283, m284), t273), t176);
    STORE_128(r + VEC(8), t285);
    const uint64x2_t t286 = XOR_128(UNPACK_HIGH_128(m283, m284), t279);
    /* Sub-product p0/p01/p13, of 1 vector, by S. */
    const uint64x2_t t287 = XOR_128(t221, t236), t288 = XOR_128(t222, t237);
    const uint64x2_t m289 = CLMUL_128(t287, t288, 0x00), m290 = CLMUL_128(t287, t288, 0x11);
    const uint64x2_t t291 = XOR_128(XOR_128(UNPACK_LOW_128(m289, m290), t286), t183);
    STORE_128(r + VEC(9), t291);
    const uint64x2_t t292 = XOR_128(UNPACK_HIGH_128(m289, m290), t280);
    /* Sub-product p0/p01/p14, of 1 vector, by S. */
    const uint64x2_t t293 = XOR_128(t221, t244), t294 = XOR_128(t222, t245);
    const uint64x2_t m295 = CLMUL_128(t293, t294, 0x00), m296 = CLMUL_128(t293, t294, 0x11);
    const uint64x2_t t297 = XOR_128(UNPACK_LOW_128(m295, m296), t292);
    const uint64x2_t t298 = XOR_128(UNPACK_HIGH_128(m295, m296), t255);
    /* Sub-product p0/p01/p23, of 1 vector, by S. */
    const uint64x2_t t299 = XOR_128(t228, t236), t300 = XOR_128(t229, t237);
    const uint64x2_t m301 = CLMUL_128(t299, t300, 0x00), m302 = CLMUL_128(t299, t300, 0x11);
    const uint64x2_t t303 = XOR_128(XOR_128(UNPACK_LOW_128(m301, m302), t297), t197);
    const uint64x2_t t304 = XOR_128(UNPACK_HIGH_128(m301, m302), t298);
    /* Sub-product p0/p01/p24, of 1 vector, by S. */
    const uint64x2_t t305 = XOR_128(t228, t244), t306 = XOR_128(t229, t245);
    const uint64x2_t m307 = CLMUL_128(t305, t306, 0x00), m308 = CLMUL_128(t305, t306, 0x11);
    const uint64x2_t t309 = XOR_128(XOR_128(UNPACK_LOW_128(m307, m308), t304), t204);
    const uint64x2_t t310 = XOR_128(UNPACK_HIGH_128(m307, m308), t254);
    /* Sub-product p0/p01/p34, of 1 vector, by S. */
    const uint64x2_t t311 = XOR_128(t236, t244), t312 = XOR_128(t237, t245);
    const uint64x2_t m313 = CLMUL_128(t311, t312, 0x00), m314 = CLMUL_128(t311, t312, 0x11);
    const uint64x2_t t315 = XOR_128(XOR_128(UNPACK_LOW_128(m313, m314), t310), t211);
    const uint64x2_t t316 = XOR_128(XOR_128(UNPACK_HIGH_128(m313, m314), t252), t213);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v317 = LOAD_128(a + VEC(10)), v318 = LOAD_128(a + VEC(11));
    const uint64x2_t v319 = LOAD_128(b + VEC(10)), v320 = LOAD_128(b + VEC(11));
    const uint64x2_t m321 = CLMUL_128(v317, v319, 0x00), m322 = CLMUL_128(v317, v319, 0x11);
    const uint64x2_t t323 = UNPACK_LOW_128(m321, m322);
    const uint64x2_t t324 = XOR_128(t303, t323), t325 = XOR_128(t6, t324);
    const uint64x2_t t326 = UNPACK_HIGH_128(m321, m322);
    const uint64x2_t m327 = CLMUL_128(v318, v320, 0x00), m328 = CLMUL_128(v318, v320, 0x11);
    const uint64x2_t t329 = XOR_128(t326, UNPACK_LOW_128(m327, m328)), t330 = XOR_128(t323, t329);
    const uint64x2_t t331 = UNPACK_HIGH_128(m327, m328);
    const uint64x2_t v332 = LOAD_128(a + VEC(12)), v333 = LOAD_128(b + VEC(12));
    const uint64x2_t m334 = CLMUL_128(v332, v333, 0x00), m335 = CLMUL_128(v332, v333, 0x11);
    const uint64x2_t t336 = XOR_128(t331, UNPACK_LOW_128(m334, m335));
    const uint64x2_t t337 = XOR_128(t323, XOR_128(t329, t336));
    const uint64x2_t t338 = UNPACK_HIGH_128(m334, m335);
    const uint64x2_t t339 = XOR_128(t338, t336), t340 = XOR_128(t329, t339);
    const uint64x2_t t341 = XOR_128(v317, v318), t342 = XOR_128(v319, v320);
    const uint64x2_t m343 = CLMUL_128(t341, t342, 0x00), m344 = CLMUL_128(t341, t342, 0x11);
    const uint64x2_t t345 = XOR_128(UNPACK_LOW_128(m343, m344), t330), t346 = XOR_128(t309, t345);
    const uint64x2_t t347 = XOR_128(t47, t346), t348 = XOR_128(UNPACK_HIGH_128(m343, m344), t337);
    const uint64x2_t t349 = XOR_128(v317, v332), t350 = XOR_128(v319, v333);
    const uint64x2_t m351 = CLMUL_128(t349, t350, 0x00), m352 = CLMUL_128(t349, t350, 0x11);
    const uint64x2_t t353 = XOR_128(UNPACK_LOW_128(m351, m352), t348), t354 = XOR_128(t315, t353);
    const uint64x2_t t355 = XOR_128(t53, t354), t356 = XOR_128(UNPACK_HIGH_128(m351, m352), t340);
    const uint64x2_t t357 = XOR_128(v318, v332), t358 = XOR_128(v320, v333);
    const uint64x2_t m359 = CLMUL_128(t357, t358, 0x00), m360 = CLMUL_128(t357, t358, 0x11);
    const uint64x2_t t361 = XOR_128(UNPACK_LOW_128(m359, m360), t356);
    const uint64x2_t t362 = XOR_128(UNPACK_HIGH_128(m359, m360), t339);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const uint64x2_t v363 = LOAD_128(a + VEC(13)), v364 = LOAD_128(b + VEC(13));
    const uint64x2_t m365 = CLMUL_128(v363, v364, 0x00), m366 = CLMUL_128(v363, v364, 0x11);
    const uint64x2_t t367 = UNPACK_LOW_128(m365, m366);
    const uint64x2_t t368 = XOR_128(t361, t367), t369 = XOR_128(t323, t368);
    const uint64x2_t t370 = UNPACK_HIGH_128(m365, m366);
    const uint64x2_t v371 = LOAD_128(a + VEC(14)), v372 = LOAD_128(b + VEC(14));
    const uint64x2_t m373 = CLMUL_128(v371, v372, 0x00), m374 = CLMUL_128(v371, v372, 0x11);
    const uint64x2_t t375 = XOR_128(t370, UNPACK_LOW_128(m373, m374)), t376 = XOR_128(t367, t375);
    const uint64x2_t t377 = UNPACK_HIGH_128(m373, m374);
    const uint64x2_t v378 = LOAD_128(a + VEC(15)), v379 = LOAD_128(b + VEC(15));
    const uint64x2_t m380 = CLMUL_128(v378, v379, 0x00), m381 = CLMUL_128(v378, v379, 0x11);
    const uint64x2_t t382 = XOR_128(t377, UNPACK_LOW_128(m380, m381));
    const uint64x2_t t383 = XOR_128(t367, XOR_128(t375, t382));
    const uint64x2_t t384 = UNPACK_HIGH_128(m380, m381);
    const uint64x2_t t385 = XOR_128(t384, t382), t386 = XOR_128(t375, t385);
    const uint64x2_t t387 = XOR_128(v363, v371), t388 = XOR_128(v364, v372);
    const uint64x2_t m389 = CLMUL_128(t387, t388, 0x00), m390 = CLMUL_128(t387, t388, 0x11);
    const uint64x2_t t391 = XOR_128(t362, XOR_128(UNPACK_LOW_128(m389, m390), t376));
    const uint64x2_t t392 = XOR_128(t345, t391), t393 = XOR_128(UNPACK_HIGH_128(m389, m390), t383);
    const uint64x2_t t394 = XOR_128(v363, v378), t395 = XOR_128(v364, v379);
    const uint64x2_t m396 = CLMUL_128(t394, t395, 0x00), m397 = CLMUL_128(t394, t395, 0x11);
    const uint64x2_t t398 = XOR_128(t338, XOR_128(UNPACK_LOW_128(m396, m397), t393));
    const uint64x2_t t399 = XOR_128(t353, t398), t400 = XOR_128(UNPACK_HIGH_128(m396, m397), t386);
    const uint64x2_t t401 = XOR_128(v371, v378), t402 = XOR_128(v372, v379);
    const uint64x2_t m403 = CLMUL_128(t401, t402, 0x00), m404 = CLMUL_128(t401, t402, 0x11);
    const uint64x2_t t405 = XOR_128(UNPACK_LOW_128(m403, m404), t400);
    const uint64x2_t t406 = XOR_128(UNPACK_HIGH_128(m403, m404), t385);
    /* Sub-product p1/p2, of 3 vectors, by K3. */
    const uint64x2_t v407 = LOAD_128(a + VEC(16)), v408 = LOAD_128(b + VEC(16));
    const uint64x2_t m409 = CLMUL_128(v407, v408, 0x00), m410 = CLMUL_128(v407, v408, 0x11);
    const uint64x2_t t411 = UNPACK_LOW_128(m409, m410);
    const uint64x2_t t412 = XOR_128(t405, t411), t413 = XOR_128(t323, XOR_128(t368, t412));
    const uint64x2_t t414 = UNPACK_HIGH_128(m409, m410);
    const uint64x2_t v415 = LOAD_128(a + VEC(17)), v416 = LOAD_128(b + VEC(17));
    const uint64x2_t m417 = CLMUL_128(v415, v416, 0x00), m418 = CLMUL_128(v415, v416, 0x11);
    const uint64x2_t t419 = XOR_128(t414, UNPACK_LOW_128(m417, m418)), t420 = XOR_128(t411, t419);
    const uint64x2_t t421 = UNPACK_HIGH_128(m417, m418);
    const uint64x2_t v422 = LOAD_128(a + VEC(18)), v423 = LOAD_128(b + VEC(18));
    const uint64x2_t m424 = CLMUL_128(v422, v423, 0x00), m425 = CLMUL_128(v422, v423, 0x11);
    const uint64x2_t t426 = XOR_128(t421, UNPACK_LOW_128(m424, m425));
    const uint64x2_t t427 = XOR_128(t411, XOR_128(t419, t426));
    const uint64x2_t t428 = UNPACK_HIGH_128(m424, m425);
    const uint64x2_t t429 = XOR_128(t428, t426), t430 = XOR_128(t419, t429);
    STORE_128(r + VEC(37), t428);
    const uint64x2_t t431 = XOR_128(v407, v415), t432 = XOR_128(v408, v416);
    const uint64x2_t m433 = CLMUL_128(t431, t432, 0x00), m434 = CLMUL_128(t431, t432, 0x11);
    const uint64x2_t t435 = XOR_128(t406, XOR_128(UNPACK_LOW_128(m433, m434), t420));
    const uint64x2_t t436 = XOR_128(t345, XOR_128(t391, t435));
    const uint64x2_t t437 = XOR_128(UNPACK_HIGH_128(m433, m434), t427), t438 = XOR_128(v407, v422);
    const uint64x2_t t439 = XOR_128(v408, v423);
    const uint64x2_t m440 = CLMUL_128(t438, t439, 0x00), m441 = CLMUL_128(t438, t439, 0x11);
    const uint64x2_t t442 = XOR_128(t384, XOR_128(UNPACK_LOW_128(m440, m441), t437));
    const uint64x2_t t443 = XOR_128(t353, XOR_128(t398, t442)), t444 = XOR_128(t428, t442);
    const uint64x2_t t445 = XOR_128(t398, t444), t446 = XOR_128(UNPACK_HIGH_128(m440, m441), t430);
    const uint64x2_t t447 = XOR_128(v415, v422), t448 = XOR_128(v416, v423);
    const uint64x2_t m449 = CLMUL_128(t447, t448, 0x00), m450 = CLMUL_128(t447, t448, 0x11);
    const uint64x2_t t451 = XOR_128(UNPACK_LOW_128(m449, m450), t446), t452 = XOR_128(t451, t412);
    const uint64x2_t t453 = XOR_128(t368, t452);
    STORE_128(r + VEC(35), t451);
    const uint64x2_t t454 = XOR_128(UNPACK_HIGH_128(m449, m450), t429), t455 = XOR_128(t454, t435);
    const uint64x2_t t456 = XOR_128(t391, t455);
    STORE_128(r + VEC(36), t454);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t457 = XOR_128(v317, v363), t458 = XOR_128(v319, v364);
    const uint64x2_t m459 = CLMUL_128(t457, t458, 0x00), m460 = CLMUL_128(t457, t458, 0x11);
    const uint64x2_t t461 = UNPACK_LOW_128(m459, m460);
    const uint64x2_t t462 = XOR_128(t316, XOR_128(t461, t369)), t463 = XOR_128(t71, t462);
    const uint64x2_t t464 = UNPACK_HIGH_128(m459, m460);
    const uint64x2_t t465 = XOR_128(v318, v371);
    const uint64x2_t v466 = LOAD_128(b + VEC(11));
    const uint64x2_t t467 = XOR_128(v466, LOAD_128(b + VEC(14)));
    const uint64x2_t m468 = CLMUL_128(t465, t467, 0x00), m469 = CLMUL_128(t465, t467, 0x11);
    const uint64x2_t t470 = XOR_128(t464, UNPACK_LOW_128(m468, m469)), t471 = XOR_128(t461, t470);
    const uint64x2_t t472 = UNPACK_HIGH_128(m468, m469);
    const uint64x2_t v473 = LOAD_128(a + VEC(12));
    const uint64x2_t t474 = XOR_128(v473, LOAD_128(a + VEC(15)));
    const uint64x2_t v475 = LOAD_128(b + VEC(12));
    const uint64x2_t t476 = XOR_128(v475, LOAD_128(b + VEC(15)));
    const uint64x2_t m477 = CLMUL_128(t474, t476, 0x00), m478 = CLMUL_128(t474, t476, 0x11);
    const uint64x2_t t479 = XOR_128(t472, UNPACK_LOW_128(m477, m478));
    const uint64x2_t t480 = XOR_128(t461, XOR_128(t470, t479));
    const uint64x2_t t481 = UNPACK_HIGH_128(m477, m478);
    const uint64x2_t t482 = XOR_128(t481, t479), t483 = XOR_128(t470, t482);
    const uint64x2_t t484 = XOR_128(t481, t443), t485 = XOR_128(t457, t465);
    const uint64x2_t t486 = XOR_128(t458, t467);
    const uint64x2_t m487 = CLMUL_128(t485, t486, 0x00), m488 = CLMUL_128(t485, t486, 0x11);
    const uint64x2_t t489 = XOR_128(t256, XOR_128(XOR_128(UNPACK_LOW_128(m487, m488), t471), t392));
    const uint64x2_t t490 = XOR_128(t77, t489), t491 = XOR_128(UNPACK_HIGH_128(m487, m488), t480);
    const uint64x2_t t492 = XOR_128(t457, t474), t493 = XOR_128(t458, t476);
    const uint64x2_t m494 = CLMUL_128(t492, t493, 0x00), m495 = CLMUL_128(t492, t493, 0x11);
    const uint64x2_t t496 = XOR_128(t196, XOR_128(XOR_128(UNPACK_LOW_128(m494, m495), t491), t399));
    const uint64x2_t t497 = XOR_128(t219, t496), t498 = XOR_128(t451, t496);
    const uint64x2_t t499 = XOR_128(UNPACK_HIGH_128(m494, m495), t483), t500 = XOR_128(t465, t474);
    const uint64x2_t t501 = XOR_128(t467, t476);
    const uint64x2_t m502 = CLMUL_128(t500, t501, 0x00), m503 = CLMUL_128(t500, t501, 0x11);
    const uint64x2_t t504 = XOR_128(XOR_128(UNPACK_LOW_128(m502, m503), t499), t413);
    const uint64x2_t t505 = XOR_128(XOR_128(UNPACK_HIGH_128(m502, m503), t482), t436);
    /* Sub-product p1/p02, of 3 vectors, by K3. */
    const uint64x2_t t506 = XOR_128(v317, v407), t507 = XOR_128(v319, v408);
    const uint64x2_t m508 = CLMUL_128(t506, t507, 0x00), m509 = CLMUL_128(t506, t507, 0x11);
    const uint64x2_t t510 = UNPACK_LOW_128(m508, m509);
    const uint64x2_t t511 = XOR_128(t203, XOR_128(t510, t504)), t512 = XOR_128(t261, t511);
    const uint64x2_t t513 = XOR_128(t454, t511);
    const uint64x2_t t514 = UNPACK_HIGH_128(m508, m509);
    const uint64x2_t t515 = XOR_128(v318, v415), t516 = XOR_128(v466, v416);
    const uint64x2_t m517 = CLMUL_128(t515, t516, 0x00), m518 = CLMUL_128(t515, t516, 0x11);
    const uint64x2_t t519 = XOR_128(t514, UNPACK_LOW_128(m517, m518)), t520 = XOR_128(t510, t519);
    const uint64x2_t t521 = UNPACK_HIGH_128(m517, m518);
    const uint64x2_t t522 = XOR_128(v473, v422), t523 = XOR_128(v475, v423);
    const uint64x2_t m524 = CLMUL_128(t522, t523, 0x00), m525 = CLMUL_128(t522, t523, 0x11);
    const uint64x2_t t526 = XOR_128(t521, UNPACK_LOW_128(m524, m525));
    const uint64x2_t t527 = XOR_128(t510, XOR_128(t519, t526));
    const uint64x2_t t528 = UNPACK_HIGH_128(m524, m525);
    const uint64x2_t t529 = XOR_128(t528, t526), t530 = XOR_128(t519, t529);
    const uint64x2_t t531 = XOR_128(t528, t445), t532 = XOR_128(t506, t515);
    const uint64x2_t t533 = XOR_128(t507, t516);
    const uint64x2_t m534 = CLMUL_128(t532, t533, 0x00), m535 = CLMUL_128(t532, t533, 0x11);
    const uint64x2_t t536 = XOR_128(t210, XOR_128(XOR_128(UNPACK_LOW_128(m534, m535), t520), t505));
    const uint64x2_t t537 = XOR_128(t267, t536), t538 = XOR_128(t428, t536);
    const uint64x2_t t539 = XOR_128(UNPACK_HIGH_128(m534, m535), t527), t540 = XOR_128(t506, t522);
    const uint64x2_t t541 = XOR_128(t507, t523);
    const uint64x2_t m542 = CLMUL_128(t540, t541, 0x00), m543 = CLMUL_128(t540, t541, 0x11);
    const uint64x2_t t544 = XOR_128(t212, XOR_128(XOR_128(UNPACK_LOW_128(m542, m543), t539), t484));
    const uint64x2_t t545 = XOR_128(t285, t544), t546 = XOR_128(UNPACK_HIGH_128(m542, m543), t530);
    const uint64x2_t t547 = XOR_128(t515, t522), t548 = XOR_128(t516, t523);
    const uint64x2_t m549 = CLMUL_128(t547, t548, 0x00), m550 = CLMUL_128(t547, t548, 0x11);
    const uint64x2_t t551 = XOR_128(XOR_128(UNPACK_LOW_128(m549, m550), t546), t453);
    const uint64x2_t t552 = XOR_128(XOR_128(UNPACK_HIGH_128(m549, m550), t529), t456);
    /* Sub-product p1/p12, of 3 vectors, by K3. */
    const uint64x2_t v553 = LOAD_128(a + VEC(13));
    const uint64x2_t t554 = XOR_128(v553, v407);
    const uint64x2_t v555 = LOAD_128(b + VEC(13));
    const uint64x2_t t556 = XOR_128(v555, v408);
    const uint64x2_t m557 = CLMUL_128(t554, t556, 0x00), m558 = CLMUL_128(t554, t556, 0x11);
    const uint64x2_t t559 = UNPACK_LOW_128(m557, m558);
    const uint64x2_t t560 = XOR_128(t140, XOR_128(t559, t551)), t561 = XOR_128(t291, t560);
    STORE_128(r + VEC(29), XOR_128(t140, t560));
    const uint64x2_t t562 = UNPACK_HIGH_128(m557, m558);
    const uint64x2_t v563 = LOAD_128(a + VEC(14));
    const uint64x2_t t564 = XOR_128(v563, v415);
    const uint64x2_t v565 = LOAD_128(b + VEC(14));
    const uint64x2_t t566 = XOR_128(v565, v416);
    const uint64x2_t m567 = CLMUL_128(t564, t566, 0x00), m568 = CLMUL_128(t564, t566, 0x11);
    const uint64x2_t t569 = XOR_128(t562, UNPACK_LOW_128(m567, m568)), t570 = XOR_128(t559, t569);
    const uint64x2_t t571 = UNPACK_HIGH_128(m567, m568);
    const uint64x2_t v572 = LOAD_128(a + VEC(15));
    const uint64x2_t t573 = XOR_128(v572, v422);
    const uint64x2_t v574 = LOAD_128(b + VEC(15));
    const uint64x2_t t575 = XOR_128(v574, v423);
    const uint64x2_t m576 = CLMUL_128(t573, t575, 0x00), m577 = CLMUL_128(t573, t575, 0x11);
    const uint64x2_t t578 = XOR_128(t571, UNPACK_LOW_128(m576, m577));
    const uint64x2_t t579 = XOR_128(t559, XOR_128(t569, t578));
    const uint64x2_t t580 = UNPACK_HIGH_128(m576, m577);
    const uint64x2_t t581 = XOR_128(t580, t578), t582 = XOR_128(t569, t581);
    const uint64x2_t t583 = XOR_128(t580, t444), t584 = XOR_128(t583, t489);
    STORE_128(r + VEC(34), t583);
    const uint64x2_t t585 = XOR_128(t554, t564), t586 = XOR_128(t556, t566);
    const uint64x2_t m587 = CLMUL_128(t585, t586, 0x00), m588 = CLMUL_128(t585, t586, 0x11);
    const uint64x2_t t589 = XOR_128(XOR_128(UNPACK_LOW_128(m587, m588), t570), t552);
    const uint64x2_t t590 = XOR_128(t589, t324);
    STORE_128(r + VEC(30), t589);
    const uint64x2_t t591 = XOR_128(UNPACK_HIGH_128(m587, m588), t579), t592 = XOR_128(t554, t573);
    const uint64x2_t t593 = XOR_128(t556, t575);
    const uint64x2_t m594 = CLMUL_128(t592, t593, 0x00), m595 = CLMUL_128(t592, t593, 0x11);
    const uint64x2_t t596 = XOR_128(XOR_128(UNPACK_LOW_128(m594, m595), t591), t531);
    const uint64x2_t t597 = XOR_128(t596, t346);
    STORE_128(r + VEC(31), t596);
    const uint64x2_t t598 = XOR_128(UNPACK_HIGH_128(m594, m595), t582), t599 = XOR_128(t564, t573);
    const uint64x2_t t600 = XOR_128(t566, t575);
    const uint64x2_t m601 = CLMUL_128(t599, t600, 0x00), m602 = CLMUL_128(t599, t600, 0x11);
    const uint64x2_t t603 = XOR_128(XOR_128(UNPACK_LOW_128(m601, m602), t598), t452);
    const uint64x2_t t604 = XOR_128(t603, t354);
    STORE_128(r + VEC(32), t603);
    const uint64x2_t t605 = XOR_128(XOR_128(UNPACK_HIGH_128(m601, m602), t581), t455);
    const uint64x2_t t606 = XOR_128(t605, t462);
    STORE_128(r + VEC(33), t605);
    /* Sub-product p01/p0/p0, of 1 vector, by S. */
    const uint64x2_t t607 = XOR_128(LOAD_128(a), v317), t608 = XOR_128(LOAD_128(b), v319);
    const uint64x2_t m609 = CLMUL_128(t607, t608, 0x00), m610 = CLMUL_128(t607, t608, 0x11);
    const uint64x2_t t611 = UNPACK_LOW_128(m609, m610);
    STORE_128(r + VEC(10), XOR_128(t611, t325));
    const uint64x2_t t612 = UNPACK_HIGH_128(m609, m610);
    /* Sub-product p01/p0/p1, of 1 vector, by S. */
    const uint64x2_t t613 = XOR_128(LOAD_128(a + VEC(1)), v318);
    const uint64x2_t t614 = XOR_128(LOAD_128(b + VEC(1)), v466);
    const uint64x2_t m615 = CLMUL_128(t613, t614, 0x00), m616 = CLMUL_128(t613, t614, 0x11);
    const uint64x2_t t617 = XOR_128(t612, UNPACK_LOW_128(m615, m616)), t618 = XOR_128(t611, t617);
    const uint64x2_t t619 = UNPACK_HIGH_128(m615, m616);
    /* Sub-product p01/p0/p2, of 1 vector, by S. */
    const uint64x2_t t620 = XOR_128(LOAD_128(a + VEC(2)), v473);
    const uint64x2_t t621 = XOR_128(LOAD_128(b + VEC(2)), v475);
    const uint64x2_t m622 = CLMUL_128(t620, t621, 0x00), m623 = CLMUL_128(t620, t621, 0x11);
    const uint64x2_t t624 = XOR_128(t619, UNPACK_LOW_128(m622, m623)), t625 = XOR_128(t617, t624);
    const uint64x2_t t626 = XOR_128(t611, t625);
    const uint64x2_t t627 = UNPACK_HIGH_128(m622, m623);
    /* Sub-product p01/p0/p3, of 1 vector, by S. */
    const uint64x2_t t628 = XOR_128(LOAD_128(a + VEC(3)), v553);
    const uint64x2_t t629 = XOR_128(LOAD_128(b + VEC(3)), v555);
    const uint64x2_t m630 = CLMUL_128(t628, t629, 0x00), m631 = CLMUL_128(t628, t629, 0x11);
    const uint64x2_t t632 = XOR_128(t627, UNPACK_LOW_128(m630, m631)), t633 = XOR_128(t624, t632);
    const uint64x2_t t634 = XOR_128(t618, t633);
    const uint64x2_t t635 = UNPACK_HIGH_128(m630, m631);
    /* Sub-product p01/p0/p4, of 1 vector, by S. */
    const uint64x2_t t636 = XOR_128(LOAD_128(a + VEC(4)), v563);
    const uint64x2_t t637 = XOR_128(LOAD_128(b + VEC(4)), v565);
    const uint64x2_t m638 = CLMUL_128(t636, t637, 0x00), m639 = CLMUL_128(t636, t637, 0x11);
    const uint64x2_t t640 = XOR_128(t635, UNPACK_LOW_128(m638, m639)), t641 = XOR_128(t632, t640);
    const uint64x2_t t642 = XOR_128(t611, XOR_128(t625, t641));
    const uint64x2_t t643 = UNPACK_HIGH_128(m638, m639);
    const uint64x2_t t644 = XOR_128(t643, t640), t645 = XOR_128(t617, XOR_128(t633, t644));
    const uint64x2_t t646 = XOR_128(t632, t644), t647 = XOR_128(t624, XOR_128(t643, t641));
    /* Sub-product p01/p0/p01, of 1 vector, by S. */
    const uint64x2_t t648 = XOR_128(t607, t613), t649 = XOR_128(t608, t614);
    const uint64x2_t m650 = CLMUL_128(t648, t649, 0x00), m651 = CLMUL_128(t648, t649, 0x11);
    const uint64x2_t t652 = XOR_128(UNPACK_LOW_128(m650, m651), t618);
    STORE_128(r + VEC(11), XOR_128(t652, t347));
    const uint64x2_t t653 = XOR_128(UNPACK_HIGH_128(m650, m651), t626);
    /* Sub-product p01/p0/p02, of 1 vector, by S. */
    const uint64x2_t t654 = XOR_128(t607, t620), t655 = XOR_128(t608, t621);
    const uint64x2_t m656 = CLMUL_128(t654, t655, 0x00), m657 = CLMUL_128(t654, t655, 0x11);
    const uint64x2_t t658 = XOR_128(UNPACK_LOW_128(m656, m657), t653);
    STORE_128(r + VEC(12), XOR_128(t658, t355));
    const uint64x2_t t659 = XOR_128(UNPACK_HIGH_128(m656, m657), t634);
    /* Sub-product p01/p0/p03, of 1 vector, by S. */
    const uint64x2_t t660 = XOR_128(t607, t628), t661 = XOR_128(t608, t629);
    const uint64x2_t m662 = CLMUL_128(t660, t661, 0x00), m663 = CLMUL_128(t660, t661, 0x11);
    const uint64x2_t t664 = XOR_128(UNPACK_LOW_128(m662, m663), t659);
    const uint64x2_t t665 = XOR_128(UNPACK_HIGH_128(m662, m663), t642);
    /* Sub-product p01/p0/p04, of 1 vector, by S. */
    const uint64x2_t t666 = XOR_128(t607, t636), t667 = XOR_128(t608, t637);
    const uint64x2_t m668 = CLMUL_128(t666, t667, 0x00), m669 = CLMUL_128(t666, t667, 0x11);
    const uint64x2_t t670 = XOR_128(UNPACK_LOW_128(m668, m669), t665);
    const uint64x2_t t671 = XOR_128(UNPACK_HIGH_128(m668, m669), t645);
    /* Sub-product p01/p0/p12, of 1 vector, by S. */
    const uint64x2_t t672 = XOR_128(t613, t620), t673 = XOR_128(t614, t621);
    const uint64x2_t m674 = CLMUL_128(t672, t673, 0x00), m675 = CLMUL_128(t672, t673, 0x11);
    const uint64x2_t t676 = XOR_128(UNPACK_LOW_128(m674, m675), t664);
    STORE_128(r + VEC(13), XOR_128(t676, t463));
    const uint64x2_t t677 = XOR_128(UNPACK_HIGH_128(m674, m675), t670);
    /* Sub-product p01/p0/p13, of 1 vector, by S. */
    const uint64x2_t t678 = XOR_128(t613, t628), t679 = XOR_128(t614, t629);
    const uint64x2_t m680 = CLMUL_128(t678, t679, 0x00), m681 = CLMUL_128(t678, t679, 0x11);
    const uint64x2_t t682 = XOR_128(UNPACK_LOW_128(m680, m681), t677);
    STORE_128(r + VEC(14), XOR_128(t682, t490));
    const uint64x2_t t683 = XOR_128(UNPACK_HIGH_128(m680, m681), t671);
    /* Sub-product p01/p0/p14, of 1 vector, by S. */
    const uint64x2_t t684 = XOR_128(t613, t636), t685 = XOR_128(t614, t637);
    const uint64x2_t m686 = CLMUL_128(t684, t685, 0x00), m687 = CLMUL_128(t684, t685, 0x11);
    const uint64x2_t t688 = XOR_128(UNPACK_LOW_128(m686, m687), t683);
    const uint64x2_t t689 = XOR_128(UNPACK_HIGH_128(m686, m687), t647);
    /* Sub-product p01/p0/p23, of 1 vector, by S. */
    const uint64x2_t t690 = XOR_128(t620, t628), t691 = XOR_128(t621, t629);
    const uint64x2_t m692 = CLMUL_128(t690, t691, 0x00), m693 = CLMUL_128(t690, t691, 0x11);
    const uint64x2_t t694 = XOR_128(UNPACK_LOW_128(m692, m693), t688);
    const uint64x2_t t695 = XOR_128(UNPACK_HIGH_128(m692, m693), t689);
    /* Sub-product p01/p0/p24, of 1 vector, by S. */
    const uint64x2_t t696 = XOR_128(t620, t636), t697 = XOR_128(t621, t637);
    const uint64x2_t m698 = CLMUL_128(t696, t697, 0x00), m699 = CLMUL_128(t696, t697, 0x11);
    const uint64x2_t t700 = XOR_128(UNPACK_LOW_128(m698, m699), t695);
    const uint64x2_t t701 = XOR_128(UNPACK_HIGH_128(m698, m699), t646);
    /* Sub-product p01/p0/p34, of 1 vector, by S. */
    const uint64x2_t t702 = XOR_128(t628, t636), t703 = XOR_128(t629, t637);
    const uint64x2_t m704 = CLMUL_128(t702, t703, 0x00), m705 = CLMUL_128(t702, t703, 0x11);
    const uint64x2_t t706 = XOR_128(UNPACK_LOW_128(m704, m705), t701);
    const uint64x2_t t707 = XOR_128(UNPACK_HIGH_128(m704, m705), t644);
    /* Sub-product p01/p1/p0, of 1 vector, by S. */
    const uint64x2_t t708 = XOR_128(LOAD_128(a + VEC(5)), v572);
    const uint64x2_t t709 = XOR_128(LOAD_128(b + VEC(5)), v574);
    const uint64x2_t m710 = CLMUL_128(t708, t709, 0x00), m711 = CLMUL_128(t708, t709, 0x11);
    const uint64x2_t t712 = UNPACK_LOW_128(m710, m711);
    const uint64x2_t t713 = XOR_128(t694, t712), t714 = XOR_128(t611, t713);
    const uint64x2_t t715 = UNPACK_HIGH_128(m710, m711);
    /* Sub-product p01/p1/p1, of 1 vector, by S. */
    const uint64x2_t t716 = XOR_128(LOAD_128(a + VEC(6)), v407);
    const uint64x2_t t717 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(16)));
    const uint64x2_t m718 = CLMUL_128(t716, t717, 0x00), m719 = CLMUL_128(t716, t717, 0x11);
    const uint64x2_t t720 = XOR_128(t715, UNPACK_LOW_128(m718, m719)), t721 = XOR_128(t712, t720);
    const uint64x2_t t722 = UNPACK_HIGH_128(m718, m719);
    /* Sub-product p01/p1/p2, of 1 vector, by S. */
    const uint64x2_t t723 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(17)));
    const uint64x2_t t724 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(17)));
    const uint64x2_t m725 = CLMUL_128(t723, t724, 0x00), m726 = CLMUL_128(t723, t724, 0x11);
    const uint64x2_t t727 = XOR_128(t722, UNPACK_LOW_128(m725, m726)), t728 = XOR_128(t720, t727);
    const uint64x2_t t729 = XOR_128(t712, t728);
    const uint64x2_t t730 = UNPACK_HIGH_128(m725, m726);
    /* Sub-product p01/p1/p3, of 1 vector, by S. */
    const uint64x2_t t731 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(18)));
    const uint64x2_t t732 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(18)));
    const uint64x2_t m733 = CLMUL_128(t731, t732, 0x00), m734 = CLMUL_128(t731, t732, 0x11);
    const uint64x2_t t735 = XOR_128(t730, UNPACK_LOW_128(m733, m734)), t736 = XOR_128(t727, t735);
    const uint64x2_t t737 = XOR_128(t721, t736), t738 = XOR_128(t136, UNPACK_HIGH_128(m733, m734));
    const uint64x2_t t739 = XOR_128(t735, t738), t740 = XOR_128(t712, XOR_128(t728, t739));
    const uint64x2_t t741 = XOR_128(t727, XOR_128(t140, t739)), t742 = XOR_128(t140, t738);
    const uint64x2_t t743 = XOR_128(t720, XOR_128(t736, t742)), t744 = XOR_128(t735, t742);
    /* Sub-product p01/p1/p01, of 1 vector, by S. */
    const uint64x2_t t745 = XOR_128(t708, t716), t746 = XOR_128(t709, t717);
    const uint64x2_t m747 = CLMUL_128(t745, t746, 0x00), m748 = CLMUL_128(t745, t746, 0x11);
    const uint64x2_t t749 = XOR_128(t700, XOR_128(UNPACK_LOW_128(m747, m748), t721));
    const uint64x2_t t750 = XOR_128(t652, t749), t751 = XOR_128(UNPACK_HIGH_128(m747, m748), t729);
    /* Sub-product p01/p1/p02, of 1 vector, by S. */
    const uint64x2_t t752 = XOR_128(t708, t723), t753 = XOR_128(t709, t724);
    const uint64x2_t m754 = CLMUL_128(t752, t753, 0x00), m755 = CLMUL_128(t752, t753, 0x11);
    const uint64x2_t t756 = XOR_128(t706, XOR_128(UNPACK_LOW_128(m754, m755), t751));
    const uint64x2_t t757 = XOR_128(t658, t756), t758 = XOR_128(UNPACK_HIGH_128(m754, m755), t737);
    /* Sub-product p01/p1/p03, of 1 vector, by S. */
    const uint64x2_t t759 = XOR_128(t708, t731), t760 = XOR_128(t709, t732);
    const uint64x2_t m761 = CLMUL_128(t759, t760, 0x00), m762 = CLMUL_128(t759, t760, 0x11);
    const uint64x2_t t763 = XOR_128(UNPACK_LOW_128(m761, m762), t758);
    const uint64x2_t t764 = XOR_128(UNPACK_HIGH_128(m761, m762), t740);
    /* Sub-product p01/p1/p04, of 1 vector, by S. */
    const uint64x2_t v765 = LOAD_128(a + VEC(9));
    const uint64x2_t t766 = XOR_128(v765, t708);
    const uint64x2_t v767 = LOAD_128(b + VEC(9));
    const uint64x2_t t768 = XOR_128(v767, t709);
    const uint64x2_t m769 = CLMUL_128(t766, t768, 0x00), m770 = CLMUL_128(t766, t768, 0x11);
    const uint64x2_t t771 = XOR_128(UNPACK_LOW_128(m769, m770), t764);
    const uint64x2_t t772 = XOR_128(UNPACK_HIGH_128(m769, m770), t743);
    /* Sub-product p01/p1/p12, of 1 vector, by S. */
    const uint64x2_t t773 = XOR_128(t716, t723), t774 = XOR_128(t717, t724);
    const uint64x2_t m775 = CLMUL_128(t773, t774, 0x00), m776 = CLMUL_128(t773, t774, 0x11);
    const uint64x2_t t777 = XOR_128(t707, XOR_128(UNPACK_LOW_128(m775, m776), t763));
    const uint64x2_t t778 = XOR_128(t676, t777), t779 = XOR_128(UNPACK_HIGH_128(m775, m776), t771);
    /* Sub-product p01/p1/p13, of 1 vector, by S. */
    const uint64x2_t t780 = XOR_128(t716, t731), t781 = XOR_128(t717, t732);
    const uint64x2_t m782 = CLMUL_128(t780, t781, 0x00), m783 = CLMUL_128(t780, t781, 0x11);
    const uint64x2_t t784 = XOR_128(t643, XOR_128(UNPACK_LOW_128(m782, m783), t779));
    const uint64x2_t t785 = XOR_128(t682, t784), t786 = XOR_128(t140, t784);
    const uint64x2_t t787 = XOR_128(UNPACK_HIGH_128(m782, m783), t772);
    /* Sub-product p01/p1/p14, of 1 vector, by S. */
    const uint64x2_t t788 = XOR_128(v765, t716), t789 = XOR_128(v767, t717);
    const uint64x2_t m790 = CLMUL_128(t788, t789, 0x00), m791 = CLMUL_128(t788, t789, 0x11);
    const uint64x2_t t792 = XOR_128(UNPACK_LOW_128(m790, m791), t787);
    const uint64x2_t t793 = XOR_128(UNPACK_HIGH_128(m790, m791), t741);
    /* Sub-product p01/p1/p23, of 1 vector, by S. */
    const uint64x2_t t794 = XOR_128(t723, t731), t795 = XOR_128(t724, t732);
    const uint64x2_t m796 = CLMUL_128(t794, t795, 0x00), m797 = CLMUL_128(t794, t795, 0x11);
    const uint64x2_t t798 = XOR_128(UNPACK_LOW_128(m796, m797), t792), t799 = XOR_128(t798, t713);
    STORE_128(r + VEC(25), XOR_128(t798, t498));
    const uint64x2_t t800 = XOR_128(UNPACK_HIGH_128(m796, m797), t793);
    /* Sub-product p01/p1/p24, of 1 vector, by S. */
    const uint64x2_t t801 = XOR_128(v765, t723), t802 = XOR_128(v767, t724);
    const uint64x2_t m803 = CLMUL_128(t801, t802, 0x00), m804 = CLMUL_128(t801, t802, 0x11);
    const uint64x2_t t805 = XOR_128(UNPACK_LOW_128(m803, m804), t800), t806 = XOR_128(t805, t749);
    STORE_128(r + VEC(26), XOR_128(t805, t513));
    const uint64x2_t t807 = XOR_128(UNPACK_HIGH_128(m803, m804), t744);
    /* Sub-product p01/p1/p34, of 1 vector, by S. */
    const uint64x2_t t808 = XOR_128(v765, t731), t809 = XOR_128(v767, t732);
    const uint64x2_t m810 = CLMUL_128(t808, t809, 0x00), m811 = CLMUL_128(t808, t809, 0x11);
    const uint64x2_t t812 = XOR_128(UNPACK_LOW_128(m810, m811), t807), t813 = XOR_128(t812, t756);
    STORE_128(r + VEC(27), XOR_128(t812, t538));
    const uint64x2_t t814 = XOR_128(UNPACK_HIGH_128(m810, m811), t742), t815 = XOR_128(t814, t777);
    STORE_128(r + VEC(28), XOR_128(t814, t544));
    /* Sub-product p01/p01/p0, of 1 vector, by S. */
    const uint64x2_t t816 = XOR_128(t607, t708), t817 = XOR_128(t608, t709);
    const uint64x2_t m818 = CLMUL_128(t816, t817, 0x00), m819 = CLMUL_128(t816, t817, 0x11);
    const uint64x2_t t820 = UNPACK_LOW_128(m818, m819);
    STORE_128(r + VEC(15), XOR_128(XOR_128(t820, t714), t497));
    const uint64x2_t t821 = UNPACK_HIGH_128(m818, m819);
    /* Sub-product p01/p01/p1, of 1 vector, by S. */
    const uint64x2_t t822 = XOR_128(t613, t716), t823 = XOR_128(t614, t717);
    const uint64x2_t m824 = CLMUL_128(t822, t823, 0x00), m825 = CLMUL_128(t822, t823, 0x11);
    const uint64x2_t t826 = XOR_128(t821, UNPACK_LOW_128(m824, m825)), t827 = XOR_128(t820, t826);
    const uint64x2_t t828 = UNPACK_HIGH_128(m824, m825);
    /* Sub-product p01/p01/p2, of 1 vector, by S. */
    const uint64x2_t t829 = XOR_128(t620, t723), t830 = XOR_128(t621, t724);
    const uint64x2_t m831 = CLMUL_128(t829, t830, 0x00), m832 = CLMUL_128(t829, t830, 0x11);
    const uint64x2_t t833 = XOR_128(t828, UNPACK_LOW_128(m831, m832)), t834 = XOR_128(t826, t833);
    const uint64x2_t t835 = XOR_128(t820, t834);
    const uint64x2_t t836 = UNPACK_HIGH_128(m831, m832);
    /* Sub-product p01/p01/p3, of 1 vector, by S. */
    const uint64x2_t t837 = XOR_128(t628, t731), t838 = XOR_128(t629, t732);
    const uint64x2_t m839 = CLMUL_128(t837, t838, 0x00), m840 = CLMUL_128(t837, t838, 0x11);
    const uint64x2_t t841 = XOR_128(t836, UNPACK_LOW_128(m839, m840)), t842 = XOR_128(t833, t841);
    const uint64x2_t t843 = XOR_128(t827, t842);
    const uint64x2_t t844 = UNPACK_HIGH_128(m839, m840);
    /* Sub-product p01/p01/p4, of 1 vector, by S. */
    const uint64x2_t t845 = XOR_128(v765, t636), t846 = XOR_128(v767, t637);
    const uint64x2_t m847 = CLMUL_128(t845, t846, 0x00), m848 = CLMUL_128(t845, t846, 0x11);
    const uint64x2_t t849 = XOR_128(t844, UNPACK_LOW_128(m847, m848)), t850 = XOR_128(t841, t849);
    const uint64x2_t t851 = XOR_128(t820, XOR_128(t834, t850));
    const uint64x2_t t852 = UNPACK_HIGH_128(m847, m848);
    const uint64x2_t t853 = XOR_128(t852, t849), t854 = XOR_128(t826, XOR_128(t842, t853));
    const uint64x2_t t855 = XOR_128(t841, t853), t856 = XOR_128(t833, XOR_128(t852, t850));
    STORE_128(r + VEC(24), XOR_128(XOR_128(t852, t786), t584));
    /* Sub-product p01/p01/p01, of 1 vector, by S. */
    const uint64x2_t t857 = XOR_128(t816, t822), t858 = XOR_128(t817, t823);
    const uint64x2_t m859 = CLMUL_128(t857, t858, 0x00), m860 = CLMUL_128(t857, t858, 0x11);
    STORE_128(r + VEC(16), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m859, m860), t827), t750), t512));
    const uint64x2_t t861 = XOR_128(UNPACK_HIGH_128(m859, m860), t835);
    /* Sub-product p01/p01/p02, of 1 vector, by S. */
    const uint64x2_t t862 = XOR_128(t816, t829), t863 = XOR_128(t817, t830);
    const uint64x2_t m864 = CLMUL_128(t862, t863, 0x00), m865 = CLMUL_128(t862, t863, 0x11);
    STORE_128(r + VEC(17), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m864, m865), t861), t757), t537));
    const uint64x2_t t866 = XOR_128(UNPACK_HIGH_128(m864, m865), t843);
    /* Sub-product p01/p01/p03, of 1 vector, by S. */
    const uint64x2_t t867 = XOR_128(t816, t837), t868 = XOR_128(t817, t838);
    const uint64x2_t m869 = CLMUL_128(t867, t868, 0x00), m870 = CLMUL_128(t867, t868, 0x11);
    const uint64x2_t t871 = XOR_128(UNPACK_LOW_128(m869, m870), t866);
    const uint64x2_t t872 = XOR_128(UNPACK_HIGH_128(m869, m870), t851);
    /* Sub-product p01/p01/p04, of 1 vector, by S. */
    const uint64x2_t t873 = XOR_128(t816, t845), t874 = XOR_128(t817, t846);
    const uint64x2_t m875 = CLMUL_128(t873, t874, 0x00), m876 = CLMUL_128(t873, t874, 0x11);
    const uint64x2_t t877 = XOR_128(UNPACK_LOW_128(m875, m876), t872);
    const uint64x2_t t878 = XOR_128(UNPACK_HIGH_128(m875, m876), t854);
    /* Sub-product p01/p01/p12, of 1 vector, by S. */
    const uint64x2_t t879 = XOR_128(t822, t829), t880 = XOR_128(t823, t830);
    const uint64x2_t m881 = CLMUL_128(t879, t880, 0x00), m882 = CLMUL_128(t879, t880, 0x11);
    const uint64x2_t t883 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m881, m882), t871), t778), t545);
    const uint64x2_t t884 = XOR_128(UNPACK_HIGH_128(m881, m882), t877);
    /* Sub-product p01/p01/p13, of 1 vector, by S. */
    const uint64x2_t t885 = XOR_128(t822, t837), t886 = XOR_128(t823, t838);
    const uint64x2_t m887 = CLMUL_128(t885, t886, 0x00), m888 = CLMUL_128(t885, t886, 0x11);
    const uint64x2_t t889 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m887, m888), t884), t785), t561);
    STORE_128(r + VEC(18), t883);
    STORE_128(r + VEC(19), t889);
    const uint64x2_t t890 = XOR_128(UNPACK_HIGH_128(m887, m888), t878);
    /* Sub-product p01/p01/p14, of 1 vector, by S. */
    const uint64x2_t t891 = XOR_128(t822, t845), t892 = XOR_128(t823, t846);
    const uint64x2_t m893 = CLMUL_128(t891, t892, 0x00), m894 = CLMUL_128(t891, t892, 0x11);
    const uint64x2_t t895 = XOR_128(UNPACK_LOW_128(m893, m894), t890);
    const uint64x2_t t896 = XOR_128(UNPACK_HIGH_128(m893, m894), t856);
    /* Sub-product p01/p01/p23, of 1 vector, by S. */
    const uint64x2_t t897 = XOR_128(t829, t837), t898 = XOR_128(t830, t838);
    const uint64x2_t m899 = CLMUL_128(t897, t898, 0x00), m900 = CLMUL_128(t897, t898, 0x11);
    const uint64x2_t t901 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m899, m900), t895), t799), t590);
    const uint64x2_t t902 = XOR_128(UNPACK_HIGH_128(m899, m900), t896);
    /* Sub-product p01/p01/p24, of 1 vector, by S. */
    const uint64x2_t t903 = XOR_128(t829, t845), t904 = XOR_128(t830, t846);
    const uint64x2_t m905 = CLMUL_128(t903, t904, 0x00), m906 = CLMUL_128(t903, t904, 0x11);
    const uint64x2_t t907 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m905, m906), t902), t806), t597);
    STORE_128(r + VEC(20), t901);
    STORE_128(r + VEC(21), t907);
    const uint64x2_t t908 = XOR_128(UNPACK_HIGH_128(m905, m906), t855);
    /* Sub-product p01/p01/p34, of 1 vector, by S. */
    const uint64x2_t t909 = XOR_128(t837, t845), t910 = XOR_128(t838, t846);
    const uint64x2_t m911 = CLMUL_128(t909, t910, 0x00), m912 = CLMUL_128(t909, t910, 0x11);
    const uint64x2_t t913 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m911, m912), t908), t813), t604);
    const uint64x2_t t914 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m911, m912), t853), t815), t606);
    STORE_128(r + VEC(22), t913);
    STORE_128(r + VEC(23), t914);
}

/* r = a * b, of 18 words in each of 2 lanes, by K2 > K3^2, in registers. r is 36 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_neon_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t103 = XOR_128(t98, UNPACK_LOW_128(m101, m102));
    const uint64x2_t t104 = XOR_128(t90, XOR_128(t96, t103));
    const uint64x2_t t105 = UNPACK_HIGH_128(m101, m102);
    const uint64x2_t t106 = XOR_128(t105, t103), t107 = XOR_128(t96, t106);
    const uint64x2_t t108 = XOR_128(v84, v85), t109 = XOR_128(v86, v87);
    const uint64x2_t m110 = CLMUL_128(t108, t109, 0x00), m111 = CLMUL_128(t108, t109, 0x11);
    const uint64x2_t t112 = XOR_128(t83, XOR_128(UNPACK_LOW_128(m110, m111), t97));
    const uint64x2_t t113 = XOR_128(t28, XOR_128(t68, t112));
    const uint64x2_t t114 = XOR_128(UNPACK_HIGH_128(m110, m111), t104), t115 = XOR_128(v84, v99);
    const uint64x2_t t116 = XOR_128(v86, v100);
    const uint64x2_t m117 = CLMUL_128(t115, t116, 0x00), m118 = CLMUL_128(t115, t116, 0x11);
    const uint64x2_t t119 = XOR_128(t61, XOR_128(UNPACK_LOW_128(m117, m118), t114));
    const uint64x2_t t120 = XOR_128(t34, XOR_128(t75, t119)), t121 = XOR_128(t105, t119);
    const uint64x2_t t122 = XOR_128(t75, t121), t123 = XOR_128(UNPACK_HIGH_128(m117, m118), t107);
    const uint64x2_t t124 = XOR_128(v85, v99), t125 = XOR_128(v87, v100);
    const uint64x2_t m126 = CLMUL_128(t124, t125, 0x00), m127 = CLMUL_128(t124, t125, 0x11);
    const uint64x2_t t128 = XOR_128(UNPACK_LOW_128(m126, m127), t123), t129 = XOR_128(t128, t91);
    const uint64x2_t t130 = XOR_128(t45, t129), t131 = XOR_128(UNPACK_HIGH_128(m126, m127), t106);
    const uint64x2_t t132 = XOR_128(t131, t112), t133 = XOR_128(t68, t132);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t134 = XOR_128(v0, v14), t135 = XOR_128(v2, v16);
    const uint64x2_t m136 = CLMUL_128(t134, t135, 0x00), m137 = CLMUL_128(t134, t135, 0x11);
    const uint64x2_t t138 = UNPACK_LOW_128(m136, m137);
    const uint64x2_t t139 = XOR_128(t138, t46);
    STORE_128(r + VEC(3), t139);
    const uint64x2_t t140 = UNPACK_HIGH_128(m136, m137);
    const uint64x2_t t141 = XOR_128(v1, v48);
    const uint64x2_t v142 = LOAD_128(b + VEC(1));
    const uint64x2_t t143 = XOR_128(v142, v50);
    const uint64x2_t m144 = CLMUL_128(t141, t143, 0x00), m145 = CLMUL_128(t141, t143, 0x11);
    const uint64x2_t t146 = XOR_128(t140, UNPACK_LOW_128(m144, m145)), t147 = XOR_128(t138, t146);
    const uint64x2_t t148 = UNPACK_HIGH_128(m144, m145);
    const uint64x2_t v149 = LOAD_128(a + VEC(2));
    const uint64x2_t t150 = XOR_128(v149, LOAD_128(a + VEC(5)));
    const uint64x2_t v151 = LOAD_128(b + VEC(2));
    const uint64x2_t t152 = XOR_128(v151, LOAD_128(b + VEC(5)));
    const uint64x2_t m153 = CLMUL_128(t150, t152, 0x00), m154 = CLMUL_128(t150, t152, 0x11);
    const uint64x2_t t155 = XOR_128(t148, UNPACK_LOW_128(m153, m154));
    const uint64x2_t t156 = XOR_128(t138, XOR_128(t146, t155));
    const uint64x2_t t157 = UNPACK_HIGH_128(m153, m154);
    const uint64x2_t t158 = XOR_128(t157, t155), t159 = XOR_128(t146, t158);
    const uint64x2_t t160 = XOR_128(t157, t120), t161 = XOR_128(t134, t141);
    const uint64x2_t t162 = XOR_128(t135, t143);
    const uint64x2_t m163 = CLMUL_128(t161, t162, 0x00), m164 = CLMUL_128(t161, t162, 0x11);
    const uint64x2_t t165 = XOR_128(XOR_128(UNPACK_LOW_128(m163, m164), t147), t69);
    STORE_128(r + VEC(4), t165);
    const uint64x2_t t166 = XOR_128(UNPACK_HIGH_128(m163, m164), t156), t167 = XOR_128(t134, t150);
    const uint64x2_t t168 = XOR_128(t135, t152);
    const uint64x2_t m169 = CLMUL_128(t167, t168, 0x00), m170 = CLMUL_128(t167, t168, 0x11);
    const uint64x2_t t171 = XOR_128(XOR_128(UNPACK_LOW_128(m169, m170), t166), t76);
    STORE_128(r + VEC(5), t171);
    const uint64x2_t t172 = XOR_128(UNPACK_HIGH_128(m169, m170), t159), t173 = XOR_128(t141, t150);
    const uint64x2_t t174 = XOR_128(t143, t152);
    const uint64x2_t m175 = CLMUL_128(t173, t174, 0x00), m176 = CLMUL_128(t173, t174, 0x11);
    const uint64x2_t t177 = XOR_128(XOR_128(UNPACK_LOW_128(m175, m176), t172), t92);
    const uint64x2_t t178 = XOR_128(XOR_128(UNPACK_HIGH_128(m175, m176), t158), t113);
    /* Sub-product p0/p02, of 3 vectors, by K3. */
    const uint64x2_t t179 = XOR_128(v0, v84), t180 = XOR_128(v2, v86);
    const uint64x2_t m181 = CLMUL_128(t179, t180, 0x00), m182 = CLMUL_128(t179, t180, 0x11);
    const uint64x2_t t183 = UNPACK_LOW_128(m181, m182);
    const uint64x2_t t184 = XOR_128(t183, t177);
    STORE_128(r + VEC(6), t184);
    const uint64x2_t t185 = UNPACK_HIGH_128(m181, m182);
    const uint64x2_t t186 = XOR_128(v1, v85), t187 = XOR_128(v142, v87);
    const uint64x2_t m188 = CLMUL_128(t186, t187, 0x00), m189 = CLMUL_128(t186, t187, 0x11);
    const uint64x2_t t190 = XOR_128(t185, UNPACK_LOW_128(m188, m189)), t191 = XOR_128(t183, t190);
    const uint64x2_t t192 = UNPACK_HIGH_128(m188, m189);
    const uint64x2_t t193 = XOR_128(v149, v99), t194 = XOR_128(v151, v100);
    const uint64x2_t m195 = CLMUL_128(t193, t194, 0x00), m196 = CLMUL_128(t193, t194, 0x11);
    const uint64x2_t t197 = XOR_128(t192, UNPACK_LOW_128(m195, m196));
    const uint64x2_t t198 = XOR_128(t183, XOR_128(t190, t197));
    const uint64x2_t t199 = UNPACK_HIGH_128(m195, m196);
    const uint64x2_t t200 = XOR_128(t199, t197), t201 = XOR_128(t190, t200);
    const uint64x2_t t202 = XOR_128(t199, t122), t203 = XOR_128(t179, t186);
    const uint64x2_t t204 = XOR_128(t180, t187);
    const uint64x2_t m205 = CLMUL_128(t203, t204, 0x00), m206 = CLMUL_128(t203, t204, 0x11);
    const uint64x2_t t207 = XOR_128(XOR_128(UNPACK_LOW_128(m205, m206), t191), t178);
    STORE_128(r + VEC(7), t207);
    const uint64x2_t t208 = XOR_128(UNPACK_HIGH_128(m205, m206), t198), t209 = XOR_128(t179, t193);
    const uint64x2_t t210 = XOR_128(t180, t194);
    const uint64x2_t m211 = CLMUL_128(t209, t210, 0x00), m212 = CLMUL_128(t209, t210, 0x11);
    const uint64x2_t t213 = XOR_128(XOR_128(UNPACK_LOW_128(m211, m212), t208), t160);
    STORE_128(r + VEC(8), t213);
    const uint64x2_t t214 = XOR_128(UNPACK_HIGH_128(m211, m212), t201), t215 = XOR_128(t186, t193);
    const uint64x2_t t216 = XOR_128(t187, t194);
    const uint64x2_t m217 = CLMUL_128(t215, t216, 0x00), m218 = CLMUL_128(t215, t216, 0x11);
    const uint64x2_t t219 = XOR_128(XOR_128(UNPACK_LOW_128(m217, m218), t214), t130);
    const uint64x2_t t220 = XOR_128(XOR_128(UNPACK_HIGH_128(m217, m218), t200), t133);
    /* Sub-product p0/p12, of 3 vectors, by K3. */
    const uint64x2_t t221 = XOR_128(LOAD_128(a + VEC(3)), v84);
    const uint64x2_t v222 = LOAD_128(b + VEC(4));
    const uint64x2_t t223 = XOR_128(LOAD_128(b + VEC(3)), v86);
    const uint64x2_t m224 = CLMUL_128(t221, t223, 0x00), m225 = CLMUL_128(t221, t223, 0x11);
    const uint64x2_t t226 = UNPACK_LOW_128(m224, m225);
    const uint64x2_t t227 = XOR_128(t226, t219);
    const uint64x2_t t228 = UNPACK_HIGH_128(m224, m225);
    const uint64x2_t t229 = XOR_128(LOAD_128(a + VEC(4)), v85), t230 = XOR_128(v222, v87);
    const uint64x2_t m231 = CLMUL_128(t229, t230, 0x00), m232 = CLMUL_128(t229, t230, 0x11);
    const uint64x2_t t233 = XOR_128(t228, UNPACK_LOW_128(m231, m232)), t234 = XOR_128(t226, t233);
    const uint64x2_t t235 = UNPACK_HIGH_128(m231, m232);
    const uint64x2_t t236 = XOR_128(LOAD_128(a + VEC(5)), v99);
    const uint64x2_t t237 = XOR_128(LOAD_128(b + VEC(5)), v100);
    const uint64x2_t m238 = CLMUL_128(t236, t237, 0x00), m239 = CLMUL_128(t236, t237, 0x11);
    const uint64x2_t t240 = XOR_128(t235, UNPACK_LOW_128(m238, m239));
    const uint64x2_t t241 = XOR_128(t226, XOR_128(t233, t240));
    const uint64x2_t t242 = UNPACK_HIGH_128(m238, m239);
    const uint64x2_t t243 = XOR_128(t242, t240), t244 = XOR_128(t233, t243);
    const uint64x2_t t245 = XOR_128(t242, t121), t246 = XOR_128(t221, t229);
    const uint64x2_t t247 = XOR_128(t223, t230);
    const uint64x2_t m248 = CLMUL_128(t246, t247, 0x00), m249 = CLMUL_128(t246, t247, 0x11);
    const uint64x2_t t250 = XOR_128(XOR_128(UNPACK_LOW_128(m248, m249), t234), t220);
    const uint64x2_t t251 = XOR_128(UNPACK_HIGH_128(m248, m249), t241), t252 = XOR_128(t221, t236);
    const uint64x2_t t253 = XOR_128(t223, t237);
    const uint64x2_t m254 = CLMUL_128(t252, t253, 0x00), m255 = CLMUL_128(t252, t253, 0x11);
    const uint64x2_t t256 = XOR_128(XOR_128(UNPACK_LOW_128(m254, m255), t251), t202);
    const uint64x2_t t257 = XOR_128(UNPACK_HIGH_128(m254, m255), t244), t258 = XOR_128(t229, t236);
    const uint64x2_t t259 = XOR_128(t230, t237);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR_128(XOR_128(UNPACK_LOW_128(m260, m261), t257), t129);
    const uint64x2_t t263 = XOR_128(XOR_128(UNPACK_HIGH_128(m260, m261), t243), t132);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v264 = LOAD_128(a + VEC(9)), v265 = LOAD_128(b + VEC(9));
    const uint64x2_t m266 = CLMUL_128(v264, v265, 0x00), m267 = CLMUL_128(v264, v265, 0x11);
    const uint64x2_t t268 = UNPACK_LOW_128(m266, m267);
    const uint64x2_t t269 = XOR_128(t227, t268), t270 = XOR_128(t6, t269);
    const uint64x2_t t271 = UNPACK_HIGH_128(m266, m267);
    const uint64x2_t v272 = LOAD_128(a + VEC(10)), v273 = LOAD_128(a + VEC(11));
    const uint64x2_t v274 = LOAD_128(b + VEC(10)), v275 = LOAD_128(b + VEC(11));
    const uint64x2_t m276 = CLMUL_128(v272, v274, 0x00), m277 = CLMUL_128(v272, v274, 0x11);
    const uint64x2_t t278 = XOR_128(t271, UNPACK_LOW_128(m276, m277)), t279 = XOR_128(t268, t278);
    const uint64x2_t t280 = UNPACK_HIGH_128(m276, m277);
    const uint64x2_t m281 = CLMUL_128(v273, v275, 0x00), m282 = CLMUL_128(v273, v275, 0x11);
    const uint64x2_t t283 = XOR_128(t280, UNPACK_LOW_128(m281, m282));
    const uint64x2_t t284 = XOR_128(t268, XOR_128(t278, t283));
    const uint64x2_t t285 = UNPACK_HIGH_128(m281, m282);
    const uint64x2_t t286 = XOR_128(t285, t283), t287 = XOR_128(t278, t286);
    const uint64x2_t t288 = XOR_128(v264, v272), t289 = XOR_128(v265, v274);
    const uint64x2_t m290 = CLMUL_128(t288, t289, 0x00), m291 = CLMUL_128(t288, t289, 0x11);
    const uint64x2_t t292 = XOR_128(UNPACK_LOW_128(m290, m291), t279), t293 = XOR_128(t250, t292);
    const uint64x2_t t294 = XOR_128(t28, t293), t295 = XOR_128(UNPACK_HIGH_128(m290, m291), t284);
    const uint64x2_t t296 = XOR_128(v264, v273), t297 = XOR_128(v265, v275);
    const uint64x2_t m298 = CLMUL_128(t296, t297, 0x00), m299 = CLMUL_128(t296, t297, 0x11);
    const uint64x2_t t300 = XOR_128(UNPACK_LOW_128(m298, m299), t295), t301 = XOR_128(t256, t300);
    const uint64x2_t t302 = XOR_128(t34, t301), t303 = XOR_128(UNPACK_HIGH_128(m298, m299), t287);
    const uint64x2_t t304 = XOR_128(v272, v273), t305 = XOR_128(v274, v275);
    const uint64x2_t m306 = CLMUL_128(t304, t305, 0x00), m307 = CLMUL_128(t304, t305, 0x11);
    const uint64x2_t t308 = XOR_128(UNPACK_LOW_128(m306, m307), t303);
    const uint64x2_t t309 = XOR_128(UNPACK_HIGH_128(m306, m307), t286);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const uint64x2_t v310 = LOAD_128(a + VEC(12)), v311 = LOAD_128(b + VEC(12));
    const uint64x2_t m312 = CLMUL_128(v310, v311, 0x00), m313 = CLMUL_128(v310, v311, 0x11);
    const uint64x2_t t314 = UNPACK_LOW_128(m312, m313);
    const uint64x2_t t315 = XOR_128(t308, t314), t316 = XOR_128(t268, t315);
    const uint64x2_t t317 = UNPACK_HIGH_128(m312, m313);
    const uint64x2_t v318 = LOAD_128(a + VEC(13)), v319 = LOAD_128(b + VEC(13));
    const uint64x2_t m320 = CLMUL_128(v318, v319, 0x00), m321 = CLMUL_128(v318, v319, 0x11);
    const uint64x2_t t322 = XOR_128(t317, UNPACK_LOW_128(m320, m321)), t323 = XOR_128(t314, t322);
    const uint64x2_t t324 = UNPACK_HIGH_128(m320, m321);
    const uint64x2_t v325 = LOAD_128(a + VEC(14)), v326 = LOAD_128(b + VEC(14));
    const uint64x2_t m327 = CLMUL_128(v325, v326, 0x00), m328 = CLMUL_128(v325, v326, 0x11);
    const uint64x2_t t329 = XOR_128(t324, UNPACK_LOW_128(m327, m328));
    const uint64x2_t t330 = XOR_128(t314, XOR_128(t322, t329));
    const uint64x2_t t331 = UNPACK_HIGH_128(m327, m328);
    const uint64x2_t t332 = XOR_128(t331, t329), t333 = XOR_128(t322, t332);
    const uint64x2_t t334 = XOR_128(v310, v318), t335 = XOR_128(v311, v319);
    const uint64x2_t m336 = CLMUL_128(t334, t335, 0x00), m337 = CLMUL_128(t334, t335, 0x11);
    const uint64x2_t t338 = XOR_128(t309, XOR_128(UNPACK_LOW_128(m336, m337), t323));
    const uint64x2_t t339 = XOR_128(t292, t338), t340 = XOR_128(UNPACK_HIGH_128(m336, m337), t330);
    const uint64x2_t t341 = XOR_128(v310, v325), t342 = XOR_128(v311, v326);
    const uint64x2_t m343 = CLMUL_128(t341, t342, 0x00), m344 = CLMUL_128(t341, t342, 0x11);
    const uint64x2_t t345 = XOR_128(t285, XOR_128(UNPACK_LOW_128(m343, m344), t340));
    const uint64x2_t t346 = XOR_128(t300, t345), t347 = XOR_128(UNPACK_HIGH_128(m343, m344), t333);
    const uint64x2_t t348 = XOR_128(v318, v325), t349 = XOR_128(v319, v326);
    const uint64x2_t m350 = CLMUL_128(t348, t349, 0x00), m351 = CLMUL_128(t348, t349, 0x11);
    const uint64x2_t t352 = XOR_128(UNPACK_LOW_128(m350, m351), t347);
    const uint64x2_t t353 = XOR_128(UNPACK_HIGH_128(m350, m351), t332);
    /* Sub-product p1/p2, of 3 vectors, by K3. */
    const uint64x2_t v354 = LOAD_128(a + VEC(15)), v355 = LOAD_128(b + VEC(15));
    const uint64x2_t m356 = CLMUL_128(v354, v355, 0x00), m357 = CLMUL_128(v354, v355, 0x11);
    const uint64x2_t t358 = UNPACK_LOW_128(m356, m357);
    const uint64x2_t t359 = XOR_128(t352, t358), t360 = XOR_128(t268, XOR_128(t315, t359));
    const uint64x2_t t361 = UNPACK_HIGH_128(m356, m357);
    const uint64x2_t v362 = LOAD_128(a + VEC(16)), v363 = LOAD_128(b + VEC(16));
    const uint64x2_t m364 = CLMUL_128(v362, v363, 0x00), m365 = CLMUL_128(v362, v363, 0x11);
    const uint64x2_t t366 = XOR_128(t361, UNPACK_LOW_128(m364, m365)), t367 = XOR_128(t358, t366);
    const uint64x2_t t368 = UNPACK_HIGH_128(m364, m365);
    const uint64x2_t v369 = LOAD_128(a + VEC(17)), v370 = LOAD_128(b + VEC(17));
    const uint64x2_t m371 = CLMUL_128(v369, v370, 0x00), m372 = CLMUL_128(v369, v370, 0x11);
    const uint64x2_t t373 = XOR_128(t368, UNPACK_LOW_128(m371, m372));
    const uint64x2_t t374 = XOR_128(t358, XOR_128(t366, t373));
    const uint64x2_t t375 = UNPACK_HIGH_128(m371, m372);
    const uint64x2_t t376 = XOR_128(t375, t373), t377 = XOR_128(t366, t376);
    STORE_128(r + VEC(35), t375);
    const uint64x2_t t378 = XOR_128(v354, v362), t379 = XOR_128(v355, v363);
    const uint64x2_t m380 = CLMUL_128(t378, t379, 0x00), m381 = CLMUL_128(t378, t379, 0x11);
    const uint64x2_t t382 = XOR_128(t353, XOR_128(UNPACK_LOW_128(m380, m381), t367));
    const uint64x2_t t383 = XOR_128(t292, XOR_128(t338, t382));
    const uint64x2_t t384 = XOR_128(UNPACK_HIGH_128(m380, m381), t374), t385 = XOR_128(v354, v369);
    const uint64x2_t t386 = XOR_128(v355, v370);
    const uint64x2_t m387 = CLMUL_128(t385, t386, 0x00), m388 = CLMUL_128(t385, t386, 0x11);
    const uint64x2_t t389 = XOR_128(t331, XOR_128(UNPACK_LOW_128(m387, m388), t384));
    const uint64x2_t t390 = XOR_128(t300, XOR_128(t345, t389)), t391 = XOR_128(t375, t389);
    const uint64x2_t t392 = XOR_128(t345, t391), t393 = XOR_128(UNPACK_HIGH_128(m387, m388), t377);
    const uint64x2_t t394 = XOR_128(v362, v369), t395 = XOR_128(v363, v370);
    const uint64x2_t m396 = CLMUL_128(t394, t395, 0x00), m397 = CLMUL_128(t394, t395, 0x11);
    const uint64x2_t t398 = XOR_128(UNPACK_LOW_128(m396, m397), t393), t399 = XOR_128(t398, t359);
    const uint64x2_t t400 = XOR_128(t315, t399);
    STORE_128(r + VEC(33), t398);
    const uint64x2_t t401 = XOR_128(UNPACK_HIGH_128(m396, m397), t376), t402 = XOR_128(t401, t382);
    const uint64x2_t t403 = XOR_128(t338, t402);
    STORE_128(r + VEC(34), t401);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t404 = XOR_128(v264, v310), t405 = XOR_128(v265, v311);
    const uint64x2_t m406 = CLMUL_128(t404, t405, 0x00), m407 = CLMUL_128(t404, t405, 0x11);
    const uint64x2_t t408 = UNPACK_LOW_128(m406, m407);
    const uint64x2_t t409 = XOR_128(t262, XOR_128(t408, t316)), t410 = XOR_128(t139, t409);
    const uint64x2_t t411 = UNPACK_HIGH_128(m406, m407);
    const uint64x2_t t412 = XOR_128(v272, v318);
    const uint64x2_t v413 = LOAD_128(b + VEC(10));
    const uint64x2_t t414 = XOR_128(v413, LOAD_128(b + VEC(13)));
    const uint64x2_t m415 = CLMUL_128(t412, t414, 0x00), m416 = CLMUL_128(t412, t414, 0x11);
    const uint64x2_t t417 = XOR_128(t411, UNPACK_LOW_128(m415, m416)), t418 = XOR_128(t408, t417);
    const uint64x2_t t419 = UNPACK_HIGH_128(m415, m416);
    const uint64x2_t v420 = LOAD_128(a + VEC(11));
    const uint64x2_t t421 = XOR_128(v420, LOAD_128(a + VEC(14)));
    const uint64x2_t v422 = LOAD_128(b + VEC(11));
    const uint64x2_t t423 = XOR_128(v422, LOAD_128(b + VEC(14)));
    const uint64x2_t m424 = CLMUL_128(t421, t423, 0x00), m425 = CLMUL_128(t421, t423, 0x11);
    const uint64x2_t t426 = XOR_128(t419, UNPACK_LOW_128(m424, m425));
    const uint64x2_t t427 = XOR_128(t408, XOR_128(t417, t426));
    const uint64x2_t t428 = UNPACK_HIGH_128(m424, m425);
    const uint64x2_t t429 = XOR_128(t428, t426), t430 = XOR_128(t417, t429);
    const uint64x2_t t431 = XOR_128(t428, t390), t432 = XOR_128(t404, t412);
    const uint64x2_t t433 = XOR_128(t405, t414);
    const uint64x2_t m434 = CLMUL_128(t432, t433, 0x00), m435 = CLMUL_128(t432, t433, 0x11);
    const uint64x2_t t436 = XOR_128(t263, XOR_128(XOR_128(UNPACK_LOW_128(m434, m435), t418), t339));
    const uint64x2_t t437 = XOR_128(t165, t436), t438 = XOR_128(UNPACK_HIGH_128(m434, m435), t427);
    const uint64x2_t t439 = XOR_128(t404, t421), t440 = XOR_128(t405, t423);
    const uint64x2_t m441 = CLMUL_128(t439, t440, 0x00), m442 = CLMUL_128(t439, t440, 0x11);
    const uint64x2_t t443 = XOR_128(t245, XOR_128(XOR_128(UNPACK_LOW_128(m441, m442), t438), t346));
    const uint64x2_t t444 = XOR_128(t171, t443), t445 = XOR_128(UNPACK_HIGH_128(m441, m442), t430);
    const uint64x2_t t446 = XOR_128(t412, t421), t447 = XOR_128(t414, t423);
    const uint64x2_t m448 = CLMUL_128(t446, t447, 0x00), m449 = CLMUL_128(t446, t447, 0x11);
    const uint64x2_t t450 = XOR_128(XOR_128(UNPACK_LOW_128(m448, m449), t445), t360);
    const uint64x2_t t451 = XOR_128(XOR_128(UNPACK_HIGH_128(m448, m449), t429), t383);
    /* Sub-product p1/p02, of 3 vectors, by K3. */
    const uint64x2_t t452 = XOR_128(v264, v354), t453 = XOR_128(v265, v355);
    const uint64x2_t m454 = CLMUL_128(t452, t453, 0x00), m455 = CLMUL_128(t452, t453, 0x11);
    const uint64x2_t t456 = UNPACK_LOW_128(m454, m455);
    const uint64x2_t t457 = XOR_128(t128, XOR_128(t456, t450)), t458 = XOR_128(t184, t457);
    const uint64x2_t t459 = XOR_128(t398, t457);
    const uint64x2_t t460 = UNPACK_HIGH_128(m454, m455);
    const uint64x2_t t461 = XOR_128(v272, v362), t462 = XOR_128(v413, v363);
    const uint64x2_t m463 = CLMUL_128(t461, t462, 0x00), m464 = CLMUL_128(t461, t462, 0x11);
    const uint64x2_t t465 = XOR_128(t460, UNPACK_LOW_128(m463, m464)), t466 = XOR_128(t456, t465);
    const uint64x2_t t467 = UNPACK_HIGH_128(m463, m464);
    const uint64x2_t t468 = XOR_128(v420, v369), t469 = XOR_128(v422, v370);
    const uint64x2_t m470 = CLMUL_128(t468, t469, 0x00), m471 = CLMUL_128(t468, t469, 0x11);
    const uint64x2_t t472 = XOR_128(t467, UNPACK_LOW_128(m470, m471));
    const uint64x2_t t473 = XOR_128(t456, XOR_128(t465, t472));
    const uint64x2_t t474 = UNPACK_HIGH_128(m470, m471);
    const uint64x2_t t475 = XOR_128(t474, t472), t476 = XOR_128(t465, t475);
    const uint64x2_t t477 = XOR_128(t474, t392), t478 = XOR_128(t452, t461);
    const uint64x2_t t479 = XOR_128(t453, t462);
    const uint64x2_t m480 = CLMUL_128(t478, t479, 0x00), m481 = CLMUL_128(t478, t479, 0x11);
    const uint64x2_t t482 = XOR_128(t131, XOR_128(XOR_128(UNPACK_LOW_128(m480, m481), t466), t451));
    const uint64x2_t t483 = XOR_128(t207, t482), t484 = XOR_128(t401, t482);
    const uint64x2_t t485 = XOR_128(UNPACK_HIGH_128(m480, m481), t473), t486 = XOR_128(t452, t468);
    const uint64x2_t t487 = XOR_128(t453, t469);
    const uint64x2_t m488 = CLMUL_128(t486, t487, 0x00), m489 = CLMUL_128(t486, t487, 0x11);
    const uint64x2_t t490 = XOR_128(t105, XOR_128(XOR_128(UNPACK_LOW_128(m488, m489), t485), t431));
    const uint64x2_t t491 = XOR_128(t213, t490), t492 = XOR_128(t375, t490);
    const uint64x2_t t493 = XOR_128(UNPACK_HIGH_128(m488, m489), t476), t494 = XOR_128(t461, t468);
    const uint64x2_t t495 = XOR_128(t462, t469);
    const uint64x2_t m496 = CLMUL_128(t494, t495, 0x00), m497 = CLMUL_128(t494, t495, 0x11);
    const uint64x2_t t498 = XOR_128(XOR_128(UNPACK_LOW_128(m496, m497), t493), t400);
    const uint64x2_t t499 = XOR_128(XOR_128(UNPACK_HIGH_128(m496, m497), t475), t403);
    /* Sub-product p1/p12, of 3 vectors, by K3. */
    const uint64x2_t v500 = LOAD_128(a + VEC(12));
    const uint64x2_t t501 = XOR_128(v500, v354);
    const uint64x2_t v502 = LOAD_128(b + VEC(12));
    const uint64x2_t t503 = XOR_128(v502, v355);
    const uint64x2_t m504 = CLMUL_128(t501, t503, 0x00), m505 = CLMUL_128(t501, t503, 0x11);
    const uint64x2_t t506 = UNPACK_LOW_128(m504, m505);
    const uint64x2_t t507 = XOR_128(t506, t498), t508 = XOR_128(t507, t269);
    STORE_128(r + VEC(27), t507);
    const uint64x2_t t509 = UNPACK_HIGH_128(m504, m505);
    const uint64x2_t v510 = LOAD_128(a + VEC(13));
    const uint64x2_t t511 = XOR_128(v510, v362);
    const uint64x2_t v512 = LOAD_128(b + VEC(13));
    const uint64x2_t t513 = XOR_128(v512, v363);
    const uint64x2_t m514 = CLMUL_128(t511, t513, 0x00), m515 = CLMUL_128(t511, t513, 0x11);
    const uint64x2_t t516 = XOR_128(t509, UNPACK_LOW_128(m514, m515)), t517 = XOR_128(t506, t516);
    const uint64x2_t t518 = UNPACK_HIGH_128(m514, m515);
    const uint64x2_t v519 = LOAD_128(a + VEC(14));
    const uint64x2_t t520 = XOR_128(v519, v369);
    const uint64x2_t v521 = LOAD_128(b + VEC(14));
    const uint64x2_t t522 = XOR_128(v521, v370);
    const uint64x2_t m523 = CLMUL_128(t520, t522, 0x00), m524 = CLMUL_128(t520, t522, 0x11);
    const uint64x2_t t525 = XOR_128(t518, UNPACK_LOW_128(m523, m524));
    const uint64x2_t t526 = XOR_128(t506, XOR_128(t516, t525));
    const uint64x2_t t527 = UNPACK_HIGH_128(m523, m524);
    const uint64x2_t t528 = XOR_128(t527, t525), t529 = XOR_128(t516, t528);
    const uint64x2_t t530 = XOR_128(t527, t391), t531 = XOR_128(t530, t443);
    STORE_128(r + VEC(32), t530);
    const uint64x2_t t532 = XOR_128(t501, t511), t533 = XOR_128(t503, t513);
    const uint64x2_t m534 = CLMUL_128(t532, t533, 0x00), m535 = CLMUL_128(t532, t533, 0x11);
    const uint64x2_t t536 = XOR_128(XOR_128(UNPACK_LOW_128(m534, m535), t517), t499);
    const uint64x2_t t537 = XOR_128(t536, t293);
    STORE_128(r + VEC(28), t536);
    const uint64x2_t t538 = XOR_128(UNPACK_HIGH_128(m534, m535), t526), t539 = XOR_128(t501, t520);
    const uint64x2_t t540 = XOR_128(t503, t522);
    const uint64x2_t m541 = CLMUL_128(t539, t540, 0x00), m542 = CLMUL_128(t539, t540, 0x11);
    const uint64x2_t t543 = XOR_128(XOR_128(UNPACK_LOW_128(m541, m542), t538), t477);
    const uint64x2_t t544 = XOR_128(t543, t301);
    STORE_128(r + VEC(29), t543);
    const uint64x2_t t545 = XOR_128(UNPACK_HIGH_128(m541, m542), t529), t546 = XOR_128(t511, t520);
    const uint64x2_t t547 = XOR_128(t513, t522);
    const uint64x2_t m548 = CLMUL_128(t546, t547, 0x00), m549 = CLMUL_128(t546, t547, 0x11);
    const uint64x2_t t550 = XOR_128(XOR_128(UNPACK_LOW_128(m548, m549), t545), t399);
    const uint64x2_t t551 = XOR_128(t550, t409);
    STORE_128(r + VEC(30), t550);
    const uint64x2_t t552 = XOR_128(XOR_128(UNPACK_HIGH_128(m548, m549), t528), t402);
    const uint64x2_t t553 = XOR_128(t552, t436);
    STORE_128(r + VEC(31), t552);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t554 = XOR_128(LOAD_128(a), v264), t555 = XOR_128(LOAD_128(b), v265);
    const uint64x2_t m556 = CLMUL_128(t554, t555, 0x00), m557 = CLMUL_128(t554, t555, 0x11);
    const uint64x2_t t558 = UNPACK_LOW_128(m556, m557);
    STORE_128(r + VEC(9), XOR_128(t558, t270));
    const uint64x2_t t559 = UNPACK_HIGH_128(m556, m557);
    const uint64x2_t t560 = XOR_128(LOAD_128(a + VEC(1)), v272);
    const uint64x2_t t561 = XOR_128(LOAD_128(b + VEC(1)), v413);
    const uint64x2_t m562 = CLMUL_128(t560, t561, 0x00), m563 = CLMUL_128(t560, t561, 0x11);
    const uint64x2_t t564 = XOR_128(t559, UNPACK_LOW_128(m562, m563)), t565 = XOR_128(t558, t564);
    const uint64x2_t t566 = UNPACK_HIGH_128(m562, m563);
    const uint64x2_t t567 = XOR_128(LOAD_128(a + VEC(2)), v420);
    const uint64x2_t t568 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(11)));
    const uint64x2_t m569 = CLMUL_128(t567, t568, 0x00), m570 = CLMUL_128(t567, t568, 0x11);
    const uint64x2_t t571 = XOR_128(t566, UNPACK_LOW_128(m569, m570));
    const uint64x2_t t572 = XOR_128(t558, XOR_128(t564, t571));
    const uint64x2_t t573 = UNPACK_HIGH_128(m569, m570);
    const uint64x2_t t574 = XOR_128(t573, t571), t575 = XOR_128(t564, t574);
    const uint64x2_t t576 = XOR_128(t554, t560), t577 = XOR_128(t555, t561);
    const uint64x2_t m578 = CLMUL_128(t576, t577, 0x00), m579 = CLMUL_128(t576, t577, 0x11);
    const uint64x2_t t580 = XOR_128(UNPACK_LOW_128(m578, m579), t565);
    STORE_128(r + VEC(10), XOR_128(t580, t294));
    const uint64x2_t t581 = XOR_128(UNPACK_HIGH_128(m578, m579), t572), t582 = XOR_128(t554, t567);
    const uint64x2_t t583 = XOR_128(t555, t568);
    const uint64x2_t m584 = CLMUL_128(t582, t583, 0x00), m585 = CLMUL_128(t582, t583, 0x11);
    const uint64x2_t t586 = XOR_128(UNPACK_LOW_128(m584, m585), t581);
    STORE_128(r + VEC(11), XOR_128(t586, t302));
    const uint64x2_t t587 = XOR_128(UNPACK_HIGH_128(m584, m585), t575), t588 = XOR_128(t560, t567);
    const uint64x2_t t589 = XOR_128(t561, t568);
    const uint64x2_t m590 = CLMUL_128(t588, t589, 0x00), m591 = CLMUL_128(t588, t589, 0x11);
    const uint64x2_t t592 = XOR_128(UNPACK_LOW_128(m590, m591), t587);
    const uint64x2_t t593 = XOR_128(UNPACK_HIGH_128(m590, m591), t574);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t594 = XOR_128(LOAD_128(a + VEC(3)), v500);
    const uint64x2_t t595 = XOR_128(LOAD_128(b + VEC(3)), v502);
    const uint64x2_t m596 = CLMUL_128(t594, t595, 0x00), m597 = CLMUL_128(t594, t595, 0x11);
    const uint64x2_t t598 = UNPACK_LOW_128(m596, m597);
    const uint64x2_t t599 = XOR_128(t592, t598), t600 = XOR_128(t558, t599);
    const uint64x2_t t601 = UNPACK_HIGH_128(m596, m597);
    const uint64x2_t t602 = XOR_128(LOAD_128(a + VEC(4)), v510);
    const uint64x2_t t603 = XOR_128(LOAD_128(b + VEC(4)), v512);
    const uint64x2_t m604 = CLMUL_128(t602, t603, 0x00), m605 = CLMUL_128(t602, t603, 0x11);
    const uint64x2_t t606 = XOR_128(t601, UNPACK_LOW_128(m604, m605)), t607 = XOR_128(t598, t606);
    const uint64x2_t t608 = UNPACK_HIGH_128(m604, m605);
    const uint64x2_t t609 = XOR_128(LOAD_128(a + VEC(5)), v519);
    const uint64x2_t t610 = XOR_128(LOAD_128(b + VEC(5)), v521);
    const uint64x2_t m611 = CLMUL_128(t609, t610, 0x00), m612 = CLMUL_128(t609, t610, 0x11);
    const uint64x2_t t613 = XOR_128(t608, UNPACK_LOW_128(m611, m612));
    const uint64x2_t t614 = XOR_128(t598, XOR_128(t606, t613));
    const uint64x2_t t615 = UNPACK_HIGH_128(m611, m612);
    const uint64x2_t t616 = XOR_128(t615, t613), t617 = XOR_128(t606, t616);
    const uint64x2_t t618 = XOR_128(t594, t602), t619 = XOR_128(t595, t603);
    const uint64x2_t m620 = CLMUL_128(t618, t619, 0x00), m621 = CLMUL_128(t618, t619, 0x11);
    const uint64x2_t t622 = XOR_128(t593, XOR_128(UNPACK_LOW_128(m620, m621), t607));
    const uint64x2_t t623 = XOR_128(t580, t622), t624 = XOR_128(UNPACK_HIGH_128(m620, m621), t614);
    const uint64x2_t t625 = XOR_128(t594, t609), t626 = XOR_128(t595, t610);
    const uint64x2_t m627 = CLMUL_128(t625, t626, 0x00), m628 = CLMUL_128(t625, t626, 0x11);
    const uint64x2_t t629 = XOR_128(t573, XOR_128(UNPACK_LOW_128(m627, m628), t624));
    const uint64x2_t t630 = XOR_128(t586, t629), t631 = XOR_128(UNPACK_HIGH_128(m627, m628), t617);
    const uint64x2_t t632 = XOR_128(t602, t609), t633 = XOR_128(t603, t610);
    const uint64x2_t m634 = CLMUL_128(t632, t633, 0x00), m635 = CLMUL_128(t632, t633, 0x11);
    const uint64x2_t t636 = XOR_128(UNPACK_LOW_128(m634, m635), t631);
    const uint64x2_t t637 = XOR_128(UNPACK_HIGH_128(m634, m635), t616);
    /* Sub-product p01/p2, of 3 vectors, by K3. */
    const uint64x2_t t638 = XOR_128(LOAD_128(a + VEC(6)), v354);
    const uint64x2_t t639 = XOR_128(LOAD_128(b + VEC(6)), v355);
    const uint64x2_t m640 = CLMUL_128(t638, t639, 0x00), m641 = CLMUL_128(t638, t639, 0x11);
    const uint64x2_t t642 = UNPACK_LOW_128(m640, m641);
    const uint64x2_t t643 = XOR_128(t636, t642), t644 = XOR_128(t558, XOR_128(t599, t643));
    const uint64x2_t t645 = UNPACK_HIGH_128(m640, m641);
    const uint64x2_t t646 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(16)));
    const uint64x2_t t647 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(16)));
    const uint64x2_t m648 = CLMUL_128(t646, t647, 0x00), m649 = CLMUL_128(t646, t647, 0x11);
    const uint64x2_t t650 = XOR_128(t645, UNPACK_LOW_128(m648, m649)), t651 = XOR_128(t642, t650);
    const uint64x2_t t652 = UNPACK_HIGH_128(m648, m649);
    const uint64x2_t t653 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(17)));
    const uint64x2_t t654 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(17)));
    const uint64x2_t m655 = CLMUL_128(t653, t654, 0x00), m656 = CLMUL_128(t653, t654, 0x11);
    const uint64x2_t t657 = XOR_128(t652, UNPACK_LOW_128(m655, m656));
    const uint64x2_t t658 = XOR_128(t642, XOR_128(t650, t657));
    const uint64x2_t t659 = UNPACK_HIGH_128(m655, m656);
    const uint64x2_t t660 = XOR_128(t659, t657), t661 = XOR_128(t650, t660);
    STORE_128(r + VEC(26), XOR_128(t659, t492));
    const uint64x2_t t662 = XOR_128(t638, t646), t663 = XOR_128(t639, t647);
    const uint64x2_t m664 = CLMUL_128(t662, t663, 0x00), m665 = CLMUL_128(t662, t663, 0x11);
    const uint64x2_t t666 = XOR_128(t637, XOR_128(UNPACK_LOW_128(m664, m665), t651));
    const uint64x2_t t667 = XOR_128(t580, XOR_128(t622, t666));
    const uint64x2_t t668 = XOR_128(UNPACK_HIGH_128(m664, m665), t658), t669 = XOR_128(t638, t653);
    const uint64x2_t t670 = XOR_128(t639, t654);
    const uint64x2_t m671 = CLMUL_128(t669, t670, 0x00), m672 = CLMUL_128(t669, t670, 0x11);
    const uint64x2_t t673 = XOR_128(t615, XOR_128(UNPACK_LOW_128(m671, m672), t668));
    const uint64x2_t t674 = XOR_128(t586, XOR_128(t629, t673)), t675 = XOR_128(t659, t673);
    const uint64x2_t t676 = XOR_128(t629, t675), t677 = XOR_128(UNPACK_HIGH_128(m671, m672), t661);
    const uint64x2_t t678 = XOR_128(t646, t653), t679 = XOR_128(t647, t654);
    const uint64x2_t m680 = CLMUL_128(t678, t679, 0x00), m681 = CLMUL_128(t678, t679, 0x11);
    const uint64x2_t t682 = XOR_128(UNPACK_LOW_128(m680, m681), t677), t683 = XOR_128(t682, t643);
    const uint64x2_t t684 = XOR_128(t599, t683);
    STORE_128(r + VEC(24), XOR_128(t682, t459));
    const uint64x2_t t685 = XOR_128(UNPACK_HIGH_128(m680, m681), t660), t686 = XOR_128(t685, t666);
    const uint64x2_t t687 = XOR_128(t622, t686);
    STORE_128(r + VEC(25), XOR_128(t685, t484));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t688 = XOR_128(t554, t594), t689 = XOR_128(t555, t595);
    const uint64x2_t m690 = CLMUL_128(t688, t689, 0x00), m691 = CLMUL_128(t688, t689, 0x11);
    const uint64x2_t t692 = UNPACK_LOW_128(m690, m691);
    STORE_128(r + VEC(12), XOR_128(XOR_128(t692, t600), t410));
    const uint64x2_t t693 = UNPACK_HIGH_128(m690, m691);
    const uint64x2_t t694 = XOR_128(t560, t602), t695 = XOR_128(t561, t603);
    const uint64x2_t m696 = CLMUL_128(t694, t695, 0x00), m697 = CLMUL_128(t694, t695, 0x11);
    const uint64x2_t t698 = XOR_128(t693, UNPACK_LOW_128(m696, m697)), t699 = XOR_128(t692, t698);
    const uint64x2_t t700 = UNPACK_HIGH_128(m696, m697);
    const uint64x2_t t701 = XOR_128(t567, t609), t702 = XOR_128(t568, t610);
    const uint64x2_t m703 = CLMUL_128(t701, t702, 0x00), m704 = CLMUL_128(t701, t702, 0x11);
    const uint64x2_t t705 = XOR_128(t700, UNPACK_LOW_128(m703, m704));
    const uint64x2_t t706 = XOR_128(t692, XOR_128(t698, t705));
    const uint64x2_t t707 = UNPACK_HIGH_128(m703, m704);
    const uint64x2_t t708 = XOR_128(t707, t705), t709 = XOR_128(t698, t708);
    const uint64x2_t t710 = XOR_128(t707, t674), t711 = XOR_128(t688, t694);
    const uint64x2_t t712 = XOR_128(t689, t695);
    const uint64x2_t m713 = CLMUL_128(t711, t712, 0x00), m714 = CLMUL_128(t711, t712, 0x11);
    STORE_128(r + VEC(13), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m713, m714), t699), t623), t437));
    const uint64x2_t t715 = XOR_128(UNPACK_HIGH_128(m713, m714), t706), t716 = XOR_128(t688, t701);
    const uint64x2_t t717 = XOR_128(t689, t702);
    const uint64x2_t m718 = CLMUL_128(t716, t717, 0x00), m719 = CLMUL_128(t716, t717, 0x11);
    STORE_128(r + VEC(14), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m718, m719), t715), t630), t444));
    const uint64x2_t t720 = XOR_128(UNPACK_HIGH_128(m718, m719), t709), t721 = XOR_128(t694, t701);
    const uint64x2_t t722 = XOR_128(t695, t702);
    const uint64x2_t m723 = CLMUL_128(t721, t722, 0x00), m724 = CLMUL_128(t721, t722, 0x11);
    const uint64x2_t t725 = XOR_128(XOR_128(UNPACK_LOW_128(m723, m724), t720), t644);
    const uint64x2_t t726 = XOR_128(XOR_128(UNPACK_HIGH_128(m723, m724), t708), t667);
    /* Sub-product p01/p02, of 3 vectors, by K3. */
    const uint64x2_t t727 = XOR_128(t554, t638), t728 = XOR_128(t555, t639);
    const uint64x2_t m729 = CLMUL_128(t727, t728, 0x00), m730 = CLMUL_128(t727, t728, 0x11);
    const uint64x2_t t731 = UNPACK_LOW_128(m729, m730);
    STORE_128(r + VEC(15), XOR_128(XOR_128(t731, t725), t458));
    const uint64x2_t t732 = UNPACK_HIGH_128(m729, m730);
    const uint64x2_t t733 = XOR_128(t560, t646), t734 = XOR_128(t561, t647);
    const uint64x2_t m735 = CLMUL_128(t733, t734, 0x00), m736 = CLMUL_128(t733, t734, 0x11);
    const uint64x2_t t737 = XOR_128(t732, UNPACK_LOW_128(m735, m736)), t738 = XOR_128(t731, t737);
    const uint64x2_t t739 = UNPACK_HIGH_128(m735, m736);
    const uint64x2_t t740 = XOR_128(t567, t653), t741 = XOR_128(t568, t654);
    const uint64x2_t m742 = CLMUL_128(t740, t741, 0x00), m743 = CLMUL_128(t740, t741, 0x11);
    const uint64x2_t t744 = XOR_128(t739, UNPACK_LOW_128(m742, m743));
    const uint64x2_t t745 = XOR_128(t731, XOR_128(t737, t744));
    const uint64x2_t t746 = UNPACK_HIGH_128(m742, m743);
    const uint64x2_t t747 = XOR_128(t746, t744), t748 = XOR_128(t737, t747);
    const uint64x2_t t749 = XOR_128(t746, t676), t750 = XOR_128(t727, t733);
    const uint64x2_t t751 = XOR_128(t728, t734);
    const uint64x2_t m752 = CLMUL_128(t750, t751, 0x00), m753 = CLMUL_128(t750, t751, 0x11);
    STORE_128(r + VEC(16), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m752, m753), t738), t726), t483));
    const uint64x2_t t754 = XOR_128(UNPACK_HIGH_128(m752, m753), t745), t755 = XOR_128(t727, t740);
    const uint64x2_t t756 = XOR_128(t728, t741);
    const uint64x2_t m757 = CLMUL_128(t755, t756, 0x00), m758 = CLMUL_128(t755, t756, 0x11);
    STORE_128(r + VEC(17), XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m757, m758), t754), t710), t491));
    const uint64x2_t t759 = XOR_128(UNPACK_HIGH_128(m757, m758), t748), t760 = XOR_128(t733, t740);
    const uint64x2_t t761 = XOR_128(t734, t741);
    const uint64x2_t m762 = CLMUL_128(t760, t761, 0x00), m763 = CLMUL_128(t760, t761, 0x11);
    const uint64x2_t t764 = XOR_128(XOR_128(UNPACK_LOW_128(m762, m763), t759), t684);
    const uint64x2_t t765 = XOR_128(XOR_128(UNPACK_HIGH_128(m762, m763), t747), t687);
    /* Sub-product p01/p12, of 3 vectors, by K3. */
    const uint64x2_t t766 = XOR_128(t594, t638), t767 = XOR_128(t595, t639);
    const uint64x2_t m768 = CLMUL_128(t766, t767, 0x00), m769 = CLMUL_128(t766, t767, 0x11);
    const uint64x2_t t770 = UNPACK_LOW_128(m768, m769);
    const uint64x2_t t771 = XOR_128(XOR_128(t770, t764), t508);
    const uint64x2_t t772 = UNPACK_HIGH_128(m768, m769);
    const uint64x2_t t773 = XOR_128(t602, t646), t774 = XOR_128(t603, t647);
    const uint64x2_t m775 = CLMUL_128(t773, t774, 0x00), m776 = CLMUL_128(t773, t774, 0x11);
    const uint64x2_t t777 = XOR_128(t772, UNPACK_LOW_128(m775, m776)), t778 = XOR_128(t770, t777);
    const uint64x2_t t779 = UNPACK_HIGH_128(m775, m776);
    const uint64x2_t t780 = XOR_128(t609, t653), t781 = XOR_128(t610, t654);
    const uint64x2_t m782 = CLMUL_128(t780, t781, 0x00), m783 = CLMUL_128(t780, t781, 0x11);
    const uint64x2_t t784 = XOR_128(t779, UNPACK_LOW_128(m782, m783));
    const uint64x2_t t785 = XOR_128(t770, XOR_128(t777, t784));
    const uint64x2_t t786 = UNPACK_HIGH_128(m782, m783);
    const uint64x2_t t787 = XOR_128(t786, t784), t788 = XOR_128(t777, t787);
    const uint64x2_t t789 = XOR_128(XOR_128(t786, t675), t531), t790 = XOR_128(t766, t773);
    const uint64x2_t t791 = XOR_128(t767, t774);
    const uint64x2_t m792 = CLMUL_128(t790, t791, 0x00), m793 = CLMUL_128(t790, t791, 0x11);
    const uint64x2_t t794 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m792, m793), t778), t765), t537);
    STORE_128(r + VEC(18), t771);
    STORE_128(r + VEC(19), t794);
    const uint64x2_t t795 = XOR_128(UNPACK_HIGH_128(m792, m793), t785), t796 = XOR_128(t766, t780);
    const uint64x2_t t797 = XOR_128(t767, t781);
    const uint64x2_t m798 = CLMUL_128(t796, t797, 0x00), m799 = CLMUL_128(t796, t797, 0x11);
    const uint64x2_t t800 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m798, m799), t795), t749), t544);
    const uint64x2_t t801 = XOR_128(UNPACK_HIGH_128(m798, m799), t788), t802 = XOR_128(t773, t780);
    const uint64x2_t t803 = XOR_128(t774, t781);
    const uint64x2_t m804 = CLMUL_128(t802, t803, 0x00), m805 = CLMUL_128(t802, t803, 0x11);
    const uint64x2_t t806 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m804, m805), t801), t683), t551);
    STORE_128(r + VEC(20), t800);
    STORE_128(r + VEC(21), t806);
    const uint64x2_t t807 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m804, m805), t787), t686), t553);
    STORE_128(r + VEC(23), t789);
    STORE_128(r + VEC(22), t807);
}

/* r = a * b, of 56 words in each of 2 lanes, by T3P. r is 112 vectors long. */
KERNEL void bike5_neon_mul_lanes_56(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(19) }; /* from one limb to the next: 19 vectors */
    /* Evaluate. The limbs have 19, 19, 18 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 19 vectors */
    uint64_t *const a_y1 = r + VEC(19); /* a0 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const a_y2 = r + VEC(39); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const b012 = r + VEC(59); /* b0 + b1 + b2: 19 vectors */
    uint64_t *const b_y1 = r + VEC(78); /* b0 + (b1 << 1) + (b2 << 2): 20 vectors */
    uint64_t *const b_y2 = scratch + VEC(80); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 20 vectors */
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(18)), v51 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t52 = XOR_128(v50, LOAD_128(a + limb + VEC(18)));
    const uint64x2_t v53 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t54 = XOR_128(v51, LOAD_128(a + 2 * limb + VEC(16))), t55 = XOR_128(v50, t54);
    const uint64x2_t t56 = XOR_128(t52, t54);
    const uint64x2_t v57 = LOAD_128(b + VEC(18)), v58 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t59 = XOR_128(v57, LOAD_128(b + limb + VEC(18)));
    const uint64x2_t v60 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t61 = XOR_128(v58, LOAD_128(b + 2 * limb + VEC(16))), t62 = XOR_128(v57, t61);
    const uint64x2_t t63 = XOR_128(t59, t61);
    STORE_128(a012 + VEC(18), t52);
    STORE_128(b012 + VEC(18), t59);
    /* Vector 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t t64 = XOR_128(LOAD_128(a + limb + VEC(18)), v53);
    const uint64x2_t t65 = XOR_128(LOAD_128(b + limb + VEC(18)), v60);
    STORE_128(a_y1 + VEC(18), t55);
    STORE_128(a_y1 + VEC(19), t64);
    STORE_128(a_y2 + VEC(18), t56);
    STORE_128(a_y2 + VEC(19), t64);
    STORE_128(b_y1 + VEC(18), t62);
    STORE_128(b_y1 + VEC(19), t65);
    STORE_128(b_y2 + VEC(18), t63);
    STORE_128(b_y2 + VEC(19), t65);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 vectors */
    bike5_neon_mul_lanes_20(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(40); /* a_y2 * b_y2: 40 vectors */
    bike5_neon_mul_lanes_20(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(80); /* a0 * b0: 38 vectors */
    bike5_neon_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + VEC(120); /* a012 * b012: 38 vectors */
    bike5_neon_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 36 vectors */
    bike5_neon_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 19)
     *   c1 = u0 + u2 + (low(c2) << 19)
     *   c2 = u2 + u1 + (low(c3) << 19)
     *   c3 = u1 + (low(c4) << 19)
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
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q98 = t93;
    uint64x2_t q99 = t96;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 19 to 34 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q126 = q98;
    uint64x2_t q127 = q99;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v128 = LOAD_128(p0 + VEC(2 * i) + VEC(19));
        const uint64x2_t v129 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v130 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t131 = XOR_128(v128, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v132 = LOAD_128(p012 + VEC(2 * i) + VEC(19));
        const uint64x2_t v133 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t t134 = XOR_128(v128, v132);
        const uint64x2_t v135 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t136 = XOR_128(t134, LOAD_128(p2 + VEC(2 * i) + VEC(19)));
        const uint64x2_t v137 = LOAD_128(p_y1 + VEC(2 * i) + VEC(20));
        const uint64x2_t v138 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t t139 = XOR_128(v137, v129);
        const uint64x2_t v140 = LOAD_128(p2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t141 = XOR_128(XOR_128(t136, XOR_128(t139, LOAD_128(p2 + VEC(2 * i) + VEC(16)))), q126);
        const uint64x2_t t142 = XOR_128(t141, q127), t143 = XOR_128(t136, t142);
        const uint64x2_t v144 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t145 = XOR_128(t143, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v146 = LOAD_128(p_y2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t147 = XOR_128(v129, XOR_128(XOR_128(v137, LOAD_128(p_y2 + VEC(2 * i) + VEC(20))), v133));
        const uint64x2_t t148 = XOR_128(q127, t147), t149 = XOR_128(t142, t148);
        const uint64x2_t v150 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t151 = XOR_128(t149, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v152 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t153 = XOR_128(t148, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t154 = XOR_128(v129, v130), t155 = XOR_128(XOR_128(v129, v133), v135);
        const uint64x2_t v156 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t t157 = XOR_128(t141, XOR_128(t155, XOR_128(XOR_128(v138, v156), v140)));
        const uint64x2_t t158 = XOR_128(t148, t157), t159 = XOR_128(XOR_128(t155, t158), v144);
        const uint64x2_t t160 = XOR_128(v156, XOR_128(XOR_128(v138, v146), LOAD_128(p012 + VEC(2 * i) + VEC(21))));
        const uint64x2_t t161 = XOR_128(t148, t160), t162 = XOR_128(XOR_128(t158, t161), v150);
        const uint64x2_t t163 = XOR_128(t161, v152);
        STORE_128(r + VEC(2 * i) + VEC(19), t131);
        STORE_128(r + VEC(2 * i) + VEC(20), t154);
        STORE_128(r + limb + VEC(2 * i) + VEC(19), t145);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t159);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(19), t151);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t162);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(19), t153);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t163);
        q126 = t157;
        q127 = t161;
    }
    /* Vectors 35 to 36 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64x2_t v164 = LOAD_128(p0 + VEC(35)), v165 = LOAD_128(p0 + VEC(36));
    const uint64x2_t v166 = LOAD_128(r + limb + VEC(17));
    const uint64x2_t t167 = XOR_128(v164, LOAD_128(r + limb + VEC(16)));
    const uint64x2_t v168 = LOAD_128(p012 + VEC(36));
    const uint64x2_t t169 = XOR_128(v164, LOAD_128(p012 + VEC(35)));
    const uint64x2_t v170 = LOAD_128(p2 + VEC(34));
    const uint64x2_t t171 = XOR_128(t169, LOAD_128(p2 + VEC(35)));
    const uint64x2_t v172 = LOAD_128(p_y1 + VEC(36)), v173 = LOAD_128(p_y1 + VEC(37));
    const uint64x2_t t174 = XOR_128(v172, v165);
    const uint64x2_t v175 = LOAD_128(p2 + VEC(33));
    const uint64x2_t t176 = XOR_128(q126, XOR_128(t171, XOR_128(t174, LOAD_128(p2 + VEC(32)))));
    const uint64x2_t t177 = XOR_128(q127, t176), t178 = XOR_128(t171, t177);
    const uint64x2_t v179 = LOAD_128(r + 2 * limb + VEC(17));
    const uint64x2_t t180 = XOR_128(t178, LOAD_128(r + 2 * limb + VEC(16)));
    const uint64x2_t v181 = LOAD_128(p_y2 + VEC(37));
    const uint64x2_t t182 = XOR_128(q127, XOR_128(v165, XOR_128(XOR_128(v172, LOAD_128(p_y2 + VEC(36))), v168)));
    const uint64x2_t t183 = XOR_128(t177, t182);
    const uint64x2_t v184 = LOAD_128(r + 3 * limb + VEC(17));
    const uint64x2_t t185 = XOR_128(t183, LOAD_128(r + 3 * limb + VEC(16)));
    const uint64x2_t v186 = LOAD_128(r + 4 * limb + VEC(17));
    const uint64x2_t t187 = XOR_128(t182, LOAD_128(r + 4 * limb + VEC(16)));
    const uint64x2_t v188 = LOAD_128(p0 + VEC(36)), v189 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t190 = XOR_128(v188, v166);
    const uint64x2_t v191 = LOAD_128(p012 + VEC(37));
    const uint64x2_t t192 = XOR_128(v188, LOAD_128(p012 + VEC(36)));
    const uint64x2_t t193 = XOR_128(t176, XOR_128(t192, XOR_128(XOR_128(v173, v189), v175)));
    const uint64x2_t t194 = XOR_128(t182, t193), t195 = XOR_128(XOR_128(t192, t194), v179);
    const uint64x2_t t196 = XOR_128(t182, XOR_128(v189, XOR_128(XOR_128(v173, v181), v191)));
    const uint64x2_t t197 = XOR_128(XOR_128(t194, t196), v184), t198 = XOR_128(t196, v186);
    STORE_128(r + VEC(35), t167);
    STORE_128(r + VEC(36), t190);
    STORE_128(r + limb + VEC(35), t180);
    STORE_128(r + limb + VEC(36), t195);
    STORE_128(r + 2 * limb + VEC(35), t185);
    STORE_128(r + 2 * limb + VEC(36), t197);
    STORE_128(r + 3 * limb + VEC(35), t187);
    STORE_128(r + 3 * limb + VEC(36), t198);
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v199 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t200 = XOR_128(v199, LOAD_128(r + limb + VEC(18)));
    const uint64x2_t t201 = XOR_128(v199, LOAD_128(p012 + VEC(37)));
    const uint64x2_t v202 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t203 = XOR_128(t196, XOR_128(t193, XOR_128(t201, XOR_128(v202, v170))));
    const uint64x2_t t204 = XOR_128(XOR_128(t201, t203), LOAD_128(r + 2 * limb + VEC(18)));
    const uint64x2_t t205 = XOR_128(t196, XOR_128(v202, LOAD_128(p_y2 + VEC(38))));
    const uint64x2_t t206 = XOR_128(XOR_128(t203, t205), LOAD_128(r + 3 * limb + VEC(18)));
    const uint64x2_t t207 = XOR_128(t205, LOAD_128(r + 4 * limb + VEC(18)));
    STORE_128(r + VEC(37), t200);
    STORE_128(r + limb + VEC(37), t204);
    STORE_128(r + 2 * limb + VEC(37), t206);
    STORE_128(r + 3 * limb + VEC(37), t207);
}

/* Take 2 rows of 112 words out of their lanes. */
KERNEL void bike5_neon_from_lanes_112(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(56), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 56; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 316 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 54)
 *   c1 = u0 + u2 + (low(c2) << 54)
 *   c2 = u2 + u1 + (low(c3) << 54)
 *   c3 = u1 + (low(c4) << 54)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_neon_interpolate_t3p_158_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(27), /* from one limb to the next: 54 words */
        row = VEC(56), /* from one row to the next */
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
    /* Vectors 3 to 26 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    uint64x2_t q35 = t30;
    uint64x2_t q36 = t33;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vectors 27 to 48 of c0, c1, c2, c3, c4, in 11 turns. Terms that a later turn needs are carried. */
    uint64x2_t q64 = q35;
    uint64x2_t q65 = q36;
    for (size_t i = 0; i < 11; i++) {
        const uint64x2_t v66 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(27));
        const uint64x2_t v67 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(28));
        const uint64x2_t v68 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t69 = XOR_128(v66, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v70 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(27));
        const uint64x2_t v71 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(28));
        const uint64x2_t t72 = XOR_128(v66, v70);
        const uint64x2_t v73 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(27));
        const uint64x2_t v74 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(28));
        const uint64x2_t t75 = XOR_128(t72, v73);
        const uint64x2_t v76 = LOAD_128(rows + VEC(2 * i) + VEC(28));
        const uint64x2_t v77 = LOAD_128(rows + VEC(2 * i) + VEC(29));
        const uint64x2_t t78 = XOR_128(v76, v67);
        const uint64x2_t v79 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(25));
        const uint64x2_t t80 = XOR_128(t75, XOR_128(t78, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(24))));
        const uint64x2_t t81 = XOR_128(t80, q64), t82 = XOR_128(t81, q65);
        const uint64x2_t t83 = XOR_128(t75, t82);
        const uint64x2_t v84 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t85 = XOR_128(t83, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v86 = LOAD_128(rows + row + VEC(2 * i) + VEC(29));
        const uint64x2_t t87 = XOR_128(v67, XOR_128(XOR_128(v76, LOAD_128(rows + row + VEC(2 * i) + VEC(28))), v71));
        const uint64x2_t t88 = XOR_128(q65, t87), t89 = XOR_128(t82, t88);
        const uint64x2_t v90 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t91 = XOR_128(t89, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v92 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t93 = XOR_128(t88, LOAD_128(r + 4 * limb + VEC(2 * i))), t94 = XOR_128(v67, v68);
        const uint64x2_t t95 = XOR_128(XOR_128(v67, v71), v74);
        const uint64x2_t v96 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(29));
        const uint64x2_t t97 = XOR_128(t81, XOR_128(t95, XOR_128(XOR_128(v77, v96), v79)));
        const uint64x2_t t98 = XOR_128(t88, t97), t99 = XOR_128(XOR_128(t95, t98), v84);
        const uint64x2_t t100 = XOR_128(XOR_128(v77, v86), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(29)));
        const uint64x2_t t101 = XOR_128(t88, XOR_128(v96, t100)), t102 = XOR_128(XOR_128(t98, t101), v90);
        const uint64x2_t t103 = XOR_128(t101, v92);
        STORE_128(r + VEC(2 * i) + VEC(27), t69);
        STORE_128(r + VEC(2 * i) + VEC(28), t94);
        STORE_128(r + limb + VEC(2 * i) + VEC(27), t85);
        STORE_128(r + limb + VEC(2 * i) + VEC(28), t99);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(27), t91);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(28), t102);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(27), t93);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(28), t103);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(27), v73);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(28), v74);
        q64 = t97;
        q65 = t101;
    }
    /* Vector 49 of c0, c1, c2, c3, c4. */
    const uint64x2_t v104 = LOAD_128(rows + 2 * row + VEC(49)), v105 = LOAD_128(rows + 2 * row + VEC(50));
    const uint64x2_t t106 = XOR_128(v104, LOAD_128(r + limb + VEC(22)));
    const uint64x2_t v107 = LOAD_128(rows + 3 * row + VEC(50));
    const uint64x2_t t108 = XOR_128(v104, LOAD_128(rows + 3 * row + VEC(49)));
    const uint64x2_t v109 = LOAD_128(rows + 4 * row + VEC(49));
    const uint64x2_t t110 = XOR_128(t108, v109);
    const uint64x2_t v111 = LOAD_128(rows + VEC(50));
    const uint64x2_t t112 = XOR_128(t110, XOR_128(XOR_128(v111, v105), LOAD_128(rows + 4 * row + VEC(46))));
    const uint64x2_t t113 = XOR_128(q64, t112), t114 = XOR_128(q65, t113);
    const uint64x2_t t115 = XOR_128(XOR_128(t110, t114), LOAD_128(r + 2 * limb + VEC(22)));
    const uint64x2_t t116 = XOR_128(v105, XOR_128(XOR_128(v111, LOAD_128(rows + row + VEC(50))), v107));
    const uint64x2_t t117 = XOR_128(q65, t116);
    const uint64x2_t t118 = XOR_128(XOR_128(t114, t117), LOAD_128(r + 3 * limb + VEC(22)));
    const uint64x2_t t119 = XOR_128(t117, LOAD_128(r + 4 * limb + VEC(22)));
    STORE_128(r + VEC(49), t106);
    STORE_128(r + limb + VEC(49), t115);
    STORE_128(r + 2 * limb + VEC(49), t118);
    STORE_128(r + 3 * limb + VEC(49), t119);
    STORE_128(r + 4 * limb + VEC(49), v109);
    /* Vectors 50 to 53 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q120 = t113;
    uint64x2_t q121 = t117;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v122 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(50));
        const uint64x2_t v123 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(51));
        const uint64x2_t v124 = LOAD_128(r + limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t125 = XOR_128(v122, LOAD_128(r + limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t v126 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(50));
        const uint64x2_t v127 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(51));
        const uint64x2_t t128 = XOR_128(v122, v126);
        const uint64x2_t v129 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(51));
        const uint64x2_t t130 = XOR_128(t128, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(50)));
        const uint64x2_t v131 = LOAD_128(rows + VEC(2 * i) + VEC(51));
        const uint64x2_t v132 = LOAD_128(rows + VEC(2 * i) + VEC(52));
        const uint64x2_t t133 = XOR_128(v131, v123);
        const uint64x2_t v134 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t t135 = XOR_128(t130, XOR_128(t133, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(47))));
        const uint64x2_t t136 = XOR_128(t135, q120), t137 = XOR_128(t136, q121);
        const uint64x2_t t138 = XOR_128(t130, t137);
        const uint64x2_t v139 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t140 = XOR_128(t138, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t v141 = LOAD_128(rows + row + VEC(2 * i) + VEC(52));
        const uint64x2_t t142 = XOR_128(XOR_128(v131, LOAD_128(rows + row + VEC(2 * i) + VEC(51))), v127);
        const uint64x2_t t143 = XOR_128(q121, XOR_128(v123, t142)), t144 = XOR_128(t137, t143);
        const uint64x2_t v145 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t146 = XOR_128(t144, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t v147 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t148 = XOR_128(t143, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t t149 = XOR_128(v123, v124), t150 = XOR_128(XOR_128(v123, v127), v129);
        const uint64x2_t v151 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(52));
        const uint64x2_t t152 = XOR_128(t136, XOR_128(t150, XOR_128(XOR_128(v132, v151), v134)));
        const uint64x2_t t153 = XOR_128(t143, t152), t154 = XOR_128(XOR_128(t150, t153), v139);
        const uint64x2_t t155 = XOR_128(XOR_128(v132, v141), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(52)));
        const uint64x2_t t156 = XOR_128(t143, XOR_128(v151, t155)), t157 = XOR_128(XOR_128(t153, t156), v145);
        const uint64x2_t t158 = XOR_128(t156, v147);
        STORE_128(r + VEC(2 * i) + VEC(50), t125);
        STORE_128(r + VEC(2 * i) + VEC(51), t149);
        STORE_128(r + limb + VEC(2 * i) + VEC(50), t140);
        STORE_128(r + limb + VEC(2 * i) + VEC(51), t154);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(50), t146);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(51), t157);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(50), t148);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(51), t158);
        q120 = t152;
        q121 = t156;
    }
}

/* r = a * b, of 158 words, by lanes(T3P@128 rest). r is 316 words long. */
KERNEL void bike5_neon_mul_words_158(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 2 rows */
        row1 = VEC(28), /* from one row to the next */
    };
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(548); /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_evaluate_t3p_158_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_to_lanes_56(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(688); /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_evaluate_t3p_158_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_to_lanes_56(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike5_neon_clear_12(batches + 8 * row1 + VEC(50));
    uint64_t *const rest = scratch + VEC(280); /* scratch for a callee */
    bike5_neon_mul_words_50(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(440); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_mul_lanes_56(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike5_neon_from_lanes_112(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_interpolate_t3p_158_by2(r, batches);
}

/* r = a * b, of 21 words in each of 2 lanes, by K2^2 > {6: K2, 5: K5, 3: K3}, in registers. r is 42
 * vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_neon_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t59 = UNPACK_LOW_128(m57, m58);
    const uint64x2_t t60 = XOR_128(t56, t59), t61 = XOR_128(t44, XOR_128(t54, t60));
    const uint64x2_t t62 = UNPACK_HIGH_128(m57, m58);
    const uint64x2_t t63 = XOR_128(t62, t60), t64 = XOR_128(t54, t63);
    const uint64x2_t t65 = XOR_128(v14, v48), t66 = XOR_128(v16, v50);
    const uint64x2_t m67 = CLMUL_128(t65, t66, 0x00), m68 = CLMUL_128(t65, t66, 0x11);
    const uint64x2_t t69 = XOR_128(t41, XOR_128(UNPACK_LOW_128(m67, m68), t55)), t70 = XOR_128(t28, t69);
    const uint64x2_t t71 = XOR_128(UNPACK_HIGH_128(m67, m68), t61), t72 = XOR_128(v14, v49);
    const uint64x2_t t73 = XOR_128(v16, v51);
    const uint64x2_t m74 = CLMUL_128(t72, t73, 0x00), m75 = CLMUL_128(t72, t73, 0x11);
    const uint64x2_t t76 = XOR_128(t21, XOR_128(UNPACK_LOW_128(m74, m75), t71)), t77 = XOR_128(t34, t76);
    const uint64x2_t t78 = XOR_128(t62, t76), t79 = XOR_128(UNPACK_HIGH_128(m74, m75), t64);
    const uint64x2_t t80 = XOR_128(v48, v49), t81 = XOR_128(v50, v51);
    const uint64x2_t m82 = CLMUL_128(t80, t81, 0x00), m83 = CLMUL_128(t80, t81, 0x11);
    const uint64x2_t t84 = XOR_128(UNPACK_LOW_128(m82, m83), t79), t85 = XOR_128(t84, t45);
    const uint64x2_t t86 = XOR_128(UNPACK_HIGH_128(m82, m83), t63), t87 = XOR_128(t86, t69);
    /* Sub-product p0/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t88 = XOR_128(v0, v14), t89 = XOR_128(v2, v16);
    const uint64x2_t m90 = CLMUL_128(t88, t89, 0x00), m91 = CLMUL_128(t88, t89, 0x11);
    const uint64x2_t t92 = UNPACK_LOW_128(m90, m91);
    const uint64x2_t t93 = XOR_128(t92, t46);
    STORE_128(r + VEC(2), t34);
    STORE_128(r + VEC(3), t93);
    const uint64x2_t t94 = UNPACK_HIGH_128(m90, m91);
    const uint64x2_t t95 = XOR_128(v1, v48), t96 = XOR_128(v3, v50);
    const uint64x2_t m97 = CLMUL_128(t95, t96, 0x00), m98 = CLMUL_128(t95, t96, 0x11);
    const uint64x2_t t99 = XOR_128(t94, UNPACK_LOW_128(m97, m98)), t100 = XOR_128(t92, t99);
    const uint64x2_t t101 = UNPACK_HIGH_128(m97, m98);
    const uint64x2_t t102 = XOR_128(v13, v49), t103 = XOR_128(v15, v51);
    const uint64x2_t m104 = CLMUL_128(t102, t103, 0x00), m105 = CLMUL_128(t102, t103, 0x11);
    const uint64x2_t t106 = XOR_128(t101, UNPACK_LOW_128(m104, m105));
    const uint64x2_t t107 = XOR_128(t92, XOR_128(t99, t106));
    const uint64x2_t t108 = UNPACK_HIGH_128(m104, m105);
    const uint64x2_t t109 = XOR_128(t108, t106), t110 = XOR_128(t99, t109);
    const uint64x2_t t111 = XOR_128(t108, t78), t112 = XOR_128(t88, t95);
    const uint64x2_t t113 = XOR_128(t89, t96);
    const uint64x2_t m114 = CLMUL_128(t112, t113, 0x00), m115 = CLMUL_128(t112, t113, 0x11);
    const uint64x2_t t116 = XOR_128(XOR_128(UNPACK_LOW_128(m114, m115), t100), t70);
    const uint64x2_t t117 = XOR_128(UNPACK_HIGH_128(m114, m115), t107), t118 = XOR_128(t88, t102);
    const uint64x2_t t119 = XOR_128(t89, t103);
    const uint64x2_t m120 = CLMUL_128(t118, t119, 0x00), m121 = CLMUL_128(t118, t119, 0x11);
    const uint64x2_t t122 = XOR_128(XOR_128(UNPACK_LOW_128(m120, m121), t117), t77);
    STORE_128(r + VEC(4), t116);
    STORE_128(r + VEC(5), t122);
    const uint64x2_t t123 = XOR_128(UNPACK_HIGH_128(m120, m121), t110), t124 = XOR_128(t95, t102);
    const uint64x2_t t125 = XOR_128(t96, t103);
    const uint64x2_t m126 = CLMUL_128(t124, t125, 0x00), m127 = CLMUL_128(t124, t125, 0x11);
    const uint64x2_t t128 = XOR_128(XOR_128(UNPACK_LOW_128(m126, m127), t123), t85);
    const uint64x2_t t129 = XOR_128(XOR_128(UNPACK_HIGH_128(m126, m127), t109), t87);
    /* Sub-product p0/p1/p0, of 1 vector, by S. */
    const uint64x2_t v130 = LOAD_128(a + VEC(6)), v131 = LOAD_128(a + VEC(7));
    const uint64x2_t v132 = LOAD_128(b + VEC(6)), v133 = LOAD_128(b + VEC(7));
    const uint64x2_t m134 = CLMUL_128(v130, v132, 0x00), m135 = CLMUL_128(v130, v132, 0x11);
    const uint64x2_t t136 = UNPACK_LOW_128(m134, m135);
    const uint64x2_t t137 = XOR_128(t128, t136), t138 = XOR_128(t6, t137);
    const uint64x2_t t139 = UNPACK_HIGH_128(m134, m135);
    /* Sub-product p0/p1/p1, of 1 vector, by S. */
    const uint64x2_t m140 = CLMUL_128(v131, v133, 0x00), m141 = CLMUL_128(v131, v133, 0x11);
    const uint64x2_t t142 = XOR_128(t139, UNPACK_LOW_128(m140, m141)), t143 = XOR_128(t136, t142);
    const uint64x2_t t144 = UNPACK_HIGH_128(m140, m141);
    /* Sub-product p0/p1/p2, of 1 vector, by S. */
    const uint64x2_t v145 = LOAD_128(a + VEC(8)), v146 = LOAD_128(a + VEC(9));
    const uint64x2_t v147 = LOAD_128(b + VEC(8)), v148 = LOAD_128(b + VEC(9));
    const uint64x2_t m149 = CLMUL_128(v145, v147, 0x00), m150 = CLMUL_128(v145, v147, 0x11);
    const uint64x2_t t151 = XOR_128(t144, UNPACK_LOW_128(m149, m150)), t152 = XOR_128(t142, t151);
    const uint64x2_t t153 = XOR_128(t136, t152);
    const uint64x2_t t154 = UNPACK_HIGH_128(m149, m150);
    /* Sub-product p0/p1/p3, of 1 vector, by S. */
    const uint64x2_t m155 = CLMUL_128(v146, v148, 0x00), m156 = CLMUL_128(v146, v148, 0x11);
    const uint64x2_t t157 = XOR_128(t154, UNPACK_LOW_128(m155, m156)), t158 = XOR_128(t151, t157);
    const uint64x2_t t159 = XOR_128(t143, t158);
    const uint64x2_t t160 = UNPACK_HIGH_128(m155, m156);
    /* Sub-product p0/p1/p4, of 1 vector, by S. */
    const uint64x2_t v161 = LOAD_128(a + VEC(10)), v162 = LOAD_128(b + VEC(10));
    const uint64x2_t m163 = CLMUL_128(v161, v162, 0x00), m164 = CLMUL_128(v161, v162, 0x11);
    const uint64x2_t t165 = UNPACK_LOW_128(m163, m164);
    const uint64x2_t t166 = XOR_128(t160, t165), t167 = XOR_128(t157, t166);
    const uint64x2_t t168 = XOR_128(t136, XOR_128(t152, t167));
    const uint64x2_t t169 = UNPACK_HIGH_128(m163, m164);
    const uint64x2_t t170 = XOR_128(t169, t166), t171 = XOR_128(t142, XOR_128(t158, t170));
    const uint64x2_t t172 = XOR_128(t157, t170), t173 = XOR_128(t151, XOR_128(t169, t167));
    /* Sub-product p0/p1/p01, of 1 vector, by S. */
    const uint64x2_t t174 = XOR_128(v130, v131), t175 = XOR_128(v132, v133);
    const uint64x2_t m176 = CLMUL_128(t174, t175, 0x00), m177 = CLMUL_128(t174, t175, 0x11);
    const uint64x2_t t178 = XOR_128(t129, XOR_128(UNPACK_LOW_128(m176, m177), t143));
    const uint64x2_t t179 = XOR_128(t28, t178), t180 = XOR_128(UNPACK_HIGH_128(m176, m177), t153);
    /* Sub-product p0/p1/p02, of 1 vector, by S. */
    const uint64x2_t t181 = XOR_128(v130, v145), t182 = XOR_128(v132, v147);
    const uint64x2_t m183 = CLMUL_128(t181, t182, 0x00), m184 = CLMUL_128(t181, t182, 0x11);
    const uint64x2_t t185 = XOR_128(t111, XOR_128(UNPACK_LOW_128(m183, m184), t180));
    const uint64x2_t t186 = XOR_128(t34, t185), t187 = XOR_128(UNPACK_HIGH_128(m183, m184), t159);
    /* Sub-product p0/p1/p03, of 1 vector, by S. */
    const uint64x2_t t188 = XOR_128(v130, v146), t189 = XOR_128(v132, v148);
    const uint64x2_t m190 = CLMUL_128(t188, t189, 0x00), m191 = CLMUL_128(t188, t189, 0x11);
    const uint64x2_t t192 = XOR_128(UNPACK_LOW_128(m190, m191), t187);
    const uint64x2_t t193 = XOR_128(UNPACK_HIGH_128(m190, m191), t168);
    /* Sub-product p0/p1/p04, of 1 vector, by S. */
    const uint64x2_t t194 = XOR_128(v130, v161), t195 = XOR_128(v132, v162);
    const uint64x2_t m196 = CLMUL_128(t194, t195, 0x00), m197 = CLMUL_128(t194, t195, 0x11);
    const uint64x2_t t198 = XOR_128(UNPACK_LOW_128(m196, m197), t193);
    const uint64x2_t t199 = XOR_128(UNPACK_HIGH_128(m196, m197), t171);
    /* Sub-product p0/p1/p12, of 1 vector, by S. */
    const uint64x2_t t200 = XOR_128(v131, v145), t201 = XOR_128(v133, v147);
    const uint64x2_t m202 = CLMUL_128(t200, t201, 0x00), m203 = CLMUL_128(t200, t201, 0x11);
    const uint64x2_t t204 = XOR_128(t84, XOR_128(UNPACK_LOW_128(m202, m203), t192));
    const uint64x2_t t205 = XOR_128(t93, t204), t206 = XOR_128(t169, t204);
    const uint64x2_t t207 = XOR_128(UNPACK_HIGH_128(m202, m203), t198);
    /* Sub-product p0/p1/p13, of 1 vector, by S. */
    const uint64x2_t t208 = XOR_128(v131, v146), t209 = XOR_128(v133, v148);
    const uint64x2_t m210 = CLMUL_128(t208, t209, 0x00), m211 = CLMUL_128(t208, t209, 0x11);
    const uint64x2_t t212 = XOR_128(t86, XOR_128(UNPACK_LOW_128(m210, m211), t207));
    const uint64x2_t t213 = XOR_128(t116, t212), t214 = XOR_128(UNPACK_HIGH_128(m210, m211), t199);
    /* Sub-product p0/p1/p14, of 1 vector, by S. */
    const uint64x2_t t215 = XOR_128(v131, v161), t216 = XOR_128(v133, v162);
    const uint64x2_t m217 = CLMUL_128(t215, t216, 0x00), m218 = CLMUL_128(t215, t216, 0x11);
    const uint64x2_t t219 = XOR_128(UNPACK_LOW_128(m217, m218), t214);
    const uint64x2_t t220 = XOR_128(UNPACK_HIGH_128(m217, m218), t173);
    /* Sub-product p0/p1/p23, of 1 vector, by S. */
    const uint64x2_t t221 = XOR_128(v145, v146), t222 = XOR_128(v147, v148);
    const uint64x2_t m223 = CLMUL_128(t221, t222, 0x00), m224 = CLMUL_128(t221, t222, 0x11);
    const uint64x2_t t225 = XOR_128(t62, XOR_128(UNPACK_LOW_128(m223, m224), t219));
    const uint64x2_t t226 = XOR_128(t122, t225), t227 = XOR_128(t62, t225);
    const uint64x2_t t228 = XOR_128(UNPACK_HIGH_128(m223, m224), t220);
    /* Sub-product p0/p1/p24, of 1 vector, by S. */
    const uint64x2_t t229 = XOR_128(v145, v161), t230 = XOR_128(v147, v162);
    const uint64x2_t m231 = CLMUL_128(t229, t230, 0x00), m232 = CLMUL_128(t229, t230, 0x11);
    const uint64x2_t t233 = XOR_128(UNPACK_LOW_128(m231, m232), t228), t234 = XOR_128(t233, t137);
    const uint64x2_t t235 = XOR_128(UNPACK_HIGH_128(m231, m232), t172);
    /* Sub-product p0/p1/p34, of 1 vector, by S. */
    const uint64x2_t t236 = XOR_128(v146, v161), t237 = XOR_128(v148, v162);
    const uint64x2_t m238 = CLMUL_128(t236, t237, 0x00), m239 = CLMUL_128(t236, t237, 0x11);
    const uint64x2_t t240 = XOR_128(UNPACK_LOW_128(m238, m239), t235), t241 = XOR_128(t240, t178);
    const uint64x2_t t242 = XOR_128(UNPACK_HIGH_128(m238, m239), t170), t243 = XOR_128(t242, t185);
    /* Sub-product p0/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t244 = XOR_128(LOAD_128(a), v130), t245 = XOR_128(LOAD_128(b), v132);
    const uint64x2_t m246 = CLMUL_128(t244, t245, 0x00), m247 = CLMUL_128(t244, t245, 0x11);
    const uint64x2_t t248 = UNPACK_LOW_128(m246, m247);
    const uint64x2_t t249 = XOR_128(t248, t138);
    STORE_128(r + VEC(6), t249);
    const uint64x2_t t250 = UNPACK_HIGH_128(m246, m247);
    const uint64x2_t t251 = XOR_128(LOAD_128(a + VEC(1)), v131);
    const uint64x2_t t252 = XOR_128(LOAD_128(b + VEC(1)), v133);
    const uint64x2_t m253 = CLMUL_128(t251, t252, 0x00), m254 = CLMUL_128(t251, t252, 0x11);
    const uint64x2_t t255 = XOR_128(t250, UNPACK_LOW_128(m253, m254)), t256 = XOR_128(t248, t255);
    const uint64x2_t t257 = UNPACK_HIGH_128(m253, m254);
    const uint64x2_t t258 = XOR_128(LOAD_128(a + VEC(2)), v145);
    const uint64x2_t t259 = XOR_128(LOAD_128(b + VEC(2)), v147);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR_128(t257, UNPACK_LOW_128(m260, m261));
    const uint64x2_t t263 = XOR_128(t248, XOR_128(t255, t262));
    const uint64x2_t t264 = UNPACK_HIGH_128(m260, m261);
    const uint64x2_t t265 = XOR_128(t264, t262), t266 = XOR_128(t255, t265);
    const uint64x2_t t267 = XOR_128(t244, t251), t268 = XOR_128(t245, t252);
    const uint64x2_t m269 = CLMUL_128(t267, t268, 0x00), m270 = CLMUL_128(t267, t268, 0x11);
    const uint64x2_t t271 = XOR_128(UNPACK_LOW_128(m269, m270), t256), t272 = XOR_128(t271, t179);
    STORE_128(r + VEC(7), t272);
    const uint64x2_t t273 = XOR_128(UNPACK_HIGH_128(m269, m270), t263), t274 = XOR_128(t244, t258);
    const uint64x2_t t275 = XOR_128(t245, t259);
    const uint64x2_t m276 = CLMUL_128(t274, t275, 0x00), m277 = CLMUL_128(t274, t275, 0x11);
    const uint64x2_t t278 = XOR_128(UNPACK_LOW_128(m276, m277), t273), t279 = XOR_128(t278, t186);
    STORE_128(r + VEC(8), t279);
    const uint64x2_t t280 = XOR_128(UNPACK_HIGH_128(m276, m277), t266), t281 = XOR_128(t251, t258);
    const uint64x2_t t282 = XOR_128(t252, t259);
    const uint64x2_t m283 = CLMUL_128(t281, t282, 0x00), m284 = CLMUL_128(t281, t282, 0x11);
    const uint64x2_t t285 = XOR_128(UNPACK_LOW_128(m283, m284), t280);
    const uint64x2_t t286 = XOR_128(UNPACK_HIGH_128(m283, m284), t265);
    /* Sub-product p0/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t287 = XOR_128(LOAD_128(a + VEC(3)), v146);
    const uint64x2_t t288 = XOR_128(LOAD_128(b + VEC(3)), v148);
    const uint64x2_t m289 = CLMUL_128(t287, t288, 0x00), m290 = CLMUL_128(t287, t288, 0x11);
    const uint64x2_t t291 = UNPACK_LOW_128(m289, m290);
    const uint64x2_t t292 = XOR_128(t285, t291), t293 = XOR_128(t248, t292);
    const uint64x2_t t294 = UNPACK_HIGH_128(m289, m290);
    const uint64x2_t t295 = XOR_128(LOAD_128(a + VEC(4)), v161);
    const uint64x2_t t296 = XOR_128(LOAD_128(b + VEC(4)), v162);
    const uint64x2_t m297 = CLMUL_128(t295, t296, 0x00), m298 = CLMUL_128(t295, t296, 0x11);
    const uint64x2_t t299 = XOR_128(t294, UNPACK_LOW_128(m297, m298)), t300 = XOR_128(t291, t299);
    const uint64x2_t t301 = XOR_128(t59, UNPACK_HIGH_128(m297, m298));
    const uint64x2_t t302 = XOR_128(t291, XOR_128(t299, t301)), t303 = XOR_128(t62, t301);
    const uint64x2_t t304 = XOR_128(t299, t303), t305 = XOR_128(t287, t295);
    const uint64x2_t t306 = XOR_128(t288, t296);
    const uint64x2_t m307 = CLMUL_128(t305, t306, 0x00), m308 = CLMUL_128(t305, t306, 0x11);
    const uint64x2_t t309 = XOR_128(t286, XOR_128(UNPACK_LOW_128(m307, m308), t300));
    const uint64x2_t t310 = XOR_128(t271, t309), t311 = XOR_128(UNPACK_HIGH_128(m307, m308), t302);
    const uint64x2_t v312 = LOAD_128(a + VEC(5));
    const uint64x2_t t313 = XOR_128(v312, t287);
    const uint64x2_t v314 = LOAD_128(b + VEC(5));
    const uint64x2_t t315 = XOR_128(v314, t288);
    const uint64x2_t m316 = CLMUL_128(t313, t315, 0x00), m317 = CLMUL_128(t313, t315, 0x11);
    const uint64x2_t t318 = XOR_128(t264, XOR_128(UNPACK_LOW_128(m316, m317), t311));
    const uint64x2_t t319 = XOR_128(t278, t318), t320 = XOR_128(t62, t318);
    const uint64x2_t t321 = XOR_128(UNPACK_HIGH_128(m316, m317), t304), t322 = XOR_128(v312, t295);
    const uint64x2_t t323 = XOR_128(v314, t296);
    const uint64x2_t m324 = CLMUL_128(t322, t323, 0x00), m325 = CLMUL_128(t322, t323, 0x11);
    const uint64x2_t t326 = XOR_128(UNPACK_LOW_128(m324, m325), t321), t327 = XOR_128(t326, t292);
    const uint64x2_t t328 = XOR_128(t326, t206), t329 = XOR_128(UNPACK_HIGH_128(m324, m325), t303);
    const uint64x2_t t330 = XOR_128(t329, t309), t331 = XOR_128(t329, t212);
    /* Sub-product p0/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t332 = XOR_128(t244, t287), t333 = XOR_128(t245, t288);
    const uint64x2_t m334 = CLMUL_128(t332, t333, 0x00), m335 = CLMUL_128(t332, t333, 0x11);
    const uint64x2_t t336 = UNPACK_LOW_128(m334, m335);
    const uint64x2_t t337 = XOR_128(XOR_128(t336, t293), t205);
    STORE_128(r + VEC(9), t337);
    const uint64x2_t t338 = UNPACK_HIGH_128(m334, m335);
    const uint64x2_t t339 = XOR_128(t251, t295), t340 = XOR_128(t252, t296);
    const uint64x2_t m341 = CLMUL_128(t339, t340, 0x00), m342 = CLMUL_128(t339, t340, 0x11);
    const uint64x2_t t343 = XOR_128(t338, UNPACK_LOW_128(m341, m342)), t344 = XOR_128(t336, t343);
    const uint64x2_t t345 = UNPACK_HIGH_128(m341, m342);
    const uint64x2_t t346 = XOR_128(v312, t258), t347 = XOR_128(v314, t259);
    const uint64x2_t m348 = CLMUL_128(t346, t347, 0x00), m349 = CLMUL_128(t346, t347, 0x11);
    const uint64x2_t t350 = XOR_128(t345, UNPACK_LOW_128(m348, m349));
    const uint64x2_t t351 = XOR_128(t336, XOR_128(t343, t350));
    const uint64x2_t t352 = UNPACK_HIGH_128(m348, m349);
    const uint64x2_t t353 = XOR_128(t352, t350), t354 = XOR_128(t343, t353);
    const uint64x2_t t355 = XOR_128(XOR_128(t352, t320), t243), t356 = XOR_128(t332, t339);
    const uint64x2_t t357 = XOR_128(t333, t340);
    const uint64x2_t m358 = CLMUL_128(t356, t357, 0x00), m359 = CLMUL_128(t356, t357, 0x11);
    const uint64x2_t t360 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m358, m359), t344), t310), t213);
    STORE_128(r + VEC(10), t360);
    const uint64x2_t t361 = XOR_128(UNPACK_HIGH_128(m358, m359), t351), t362 = XOR_128(t332, t346);
    const uint64x2_t t363 = XOR_128(t333, t347);
    const uint64x2_t m364 = CLMUL_128(t362, t363, 0x00), m365 = CLMUL_128(t362, t363, 0x11);
    const uint64x2_t t366 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m364, m365), t361), t319), t226);
    const uint64x2_t t367 = XOR_128(UNPACK_HIGH_128(m364, m365), t354), t368 = XOR_128(t339, t346);
    const uint64x2_t t369 = XOR_128(t340, t347);
    const uint64x2_t m370 = CLMUL_128(t368, t369, 0x00), m371 = CLMUL_128(t368, t369, 0x11);
    const uint64x2_t t372 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m370, m371), t367), t327), t234);
    const uint64x2_t t373 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m370, m371), t353), t330), t241);
    /* Sub-product p1/p0/p0, of 1 vector, by S. */
    const uint64x2_t v374 = LOAD_128(a + VEC(11)), v375 = LOAD_128(b + VEC(11));
    const uint64x2_t m376 = CLMUL_128(v374, v375, 0x00), m377 = CLMUL_128(v374, v375, 0x11);
    const uint64x2_t t378 = UNPACK_LOW_128(m376, m377);
    const uint64x2_t t379 = XOR_128(t366, t378), t380 = XOR_128(t6, t379);
    const uint64x2_t t381 = UNPACK_HIGH_128(m376, m377);
    /* Sub-product p1/p0/p1, of 1 vector, by S. */
    const uint64x2_t v382 = LOAD_128(a + VEC(12)), v383 = LOAD_128(b + VEC(12));
    const uint64x2_t m384 = CLMUL_128(v382, v383, 0x00), m385 = CLMUL_128(v382, v383, 0x11);
    const uint64x2_t t386 = XOR_128(t381, UNPACK_LOW_128(m384, m385)), t387 = XOR_128(t378, t386);
    const uint64x2_t t388 = UNPACK_HIGH_128(m384, m385);
    /* Sub-product p1/p0/p2, of 1 vector, by S. */
    const uint64x2_t v389 = LOAD_128(a + VEC(13)), v390 = LOAD_128(b + VEC(13));
    const uint64x2_t m391 = CLMUL_128(v389, v390, 0x00), m392 = CLMUL_128(v389, v390, 0x11);
    const uint64x2_t t393 = XOR_128(t388, UNPACK_LOW_128(m391, m392)), t394 = XOR_128(t386, t393);
    const uint64x2_t t395 = XOR_128(t378, t394);
    const uint64x2_t t396 = UNPACK_HIGH_128(m391, m392);
    /* Sub-product p1/p0/p3, of 1 vector, by S. */
    const uint64x2_t v397 = LOAD_128(a + VEC(14)), v398 = LOAD_128(b + VEC(14));
    const uint64x2_t m399 = CLMUL_128(v397, v398, 0x00), m400 = CLMUL_128(v397, v398, 0x11);
    const uint64x2_t t401 = XOR_128(t396, UNPACK_LOW_128(m399, m400)), t402 = XOR_128(t393, t401);
    const uint64x2_t t403 = XOR_128(t387, t402);
    const uint64x2_t t404 = UNPACK_HIGH_128(m399, m400);
    /* Sub-product p1/p0/p4, of 1 vector, by S. */
    const uint64x2_t v405 = LOAD_128(a + VEC(15)), v406 = LOAD_128(b + VEC(15));
    const uint64x2_t m407 = CLMUL_128(v405, v406, 0x00), m408 = CLMUL_128(v405, v406, 0x11);
    const uint64x2_t t409 = XOR_128(t404, UNPACK_LOW_128(m407, m408)), t410 = XOR_128(t401, t409);
    const uint64x2_t t411 = XOR_128(t378, XOR_128(t394, t410));
    const uint64x2_t t412 = UNPACK_HIGH_128(m407, m408);
    const uint64x2_t t413 = XOR_128(t412, t409), t414 = XOR_128(t386, XOR_128(t402, t413));
    const uint64x2_t t415 = XOR_128(t401, t413), t416 = XOR_128(t393, XOR_128(t412, t410));
    /* Sub-product p1/p0/p01, of 1 vector, by S. */
    const uint64x2_t t417 = XOR_128(v374, v382), t418 = XOR_128(v375, v383);
    const uint64x2_t m419 = CLMUL_128(t417, t418, 0x00), m420 = CLMUL_128(t417, t418, 0x11);
    const uint64x2_t t421 = XOR_128(UNPACK_LOW_128(m419, m420), t387), t422 = XOR_128(t372, t421);
    const uint64x2_t t423 = XOR_128(t28, t422), t424 = XOR_128(UNPACK_HIGH_128(m419, m420), t395);
    /* Sub-product p1/p0/p02, of 1 vector, by S. */
    const uint64x2_t t425 = XOR_128(v374, v389), t426 = XOR_128(v375, v390);
    const uint64x2_t m427 = CLMUL_128(t425, t426, 0x00), m428 = CLMUL_128(t425, t426, 0x11);
    const uint64x2_t t429 = XOR_128(UNPACK_LOW_128(m427, m428), t424), t430 = XOR_128(t373, t429);
    const uint64x2_t t431 = XOR_128(t34, t430), t432 = XOR_128(UNPACK_HIGH_128(m427, m428), t403);
    /* Sub-product p1/p0/p03, of 1 vector, by S. */
    const uint64x2_t t433 = XOR_128(v374, v397), t434 = XOR_128(v375, v398);
    const uint64x2_t m435 = CLMUL_128(t433, t434, 0x00), m436 = CLMUL_128(t433, t434, 0x11);
    const uint64x2_t t437 = XOR_128(UNPACK_LOW_128(m435, m436), t432);
    const uint64x2_t t438 = XOR_128(UNPACK_HIGH_128(m435, m436), t411);
    /* Sub-product p1/p0/p04, of 1 vector, by S. */
    const uint64x2_t t439 = XOR_128(v374, v405), t440 = XOR_128(v375, v406);
    const uint64x2_t m441 = CLMUL_128(t439, t440, 0x00), m442 = CLMUL_128(t439, t440, 0x11);
    const uint64x2_t t443 = XOR_128(UNPACK_LOW_128(m441, m442), t438);
    const uint64x2_t t444 = XOR_128(UNPACK_HIGH_128(m441, m442), t414);
    /* Sub-product p1/p0/p12, of 1 vector, by S. */
    const uint64x2_t t445 = XOR_128(v382, v389), t446 = XOR_128(v383, v390);
    const uint64x2_t m447 = CLMUL_128(t445, t446, 0x00), m448 = CLMUL_128(t445, t446, 0x11);
    const uint64x2_t t449 = XOR_128(UNPACK_LOW_128(m447, m448), t437), t450 = XOR_128(t355, t449);
    const uint64x2_t t451 = XOR_128(t93, t450), t452 = XOR_128(UNPACK_HIGH_128(m447, m448), t443);
    /* Sub-product p1/p0/p13, of 1 vector, by S. */
    const uint64x2_t t453 = XOR_128(v382, v397), t454 = XOR_128(v383, v398);
    const uint64x2_t m455 = CLMUL_128(t453, t454, 0x00), m456 = CLMUL_128(t453, t454, 0x11);
    const uint64x2_t t457 = XOR_128(UNPACK_LOW_128(m455, m456), t452), t458 = XOR_128(t328, t457);
    const uint64x2_t t459 = XOR_128(t116, t458), t460 = XOR_128(UNPACK_HIGH_128(m455, m456), t444);
    /* Sub-product p1/p0/p14, of 1 vector, by S. */
    const uint64x2_t t461 = XOR_128(v382, v405), t462 = XOR_128(v383, v406);
    const uint64x2_t m463 = CLMUL_128(t461, t462, 0x00), m464 = CLMUL_128(t461, t462, 0x11);
    const uint64x2_t t465 = XOR_128(UNPACK_LOW_128(m463, m464), t460);
    const uint64x2_t t466 = XOR_128(UNPACK_HIGH_128(m463, m464), t416);
    /* Sub-product p1/p0/p23, of 1 vector, by S. */
    const uint64x2_t t467 = XOR_128(v389, v397), t468 = XOR_128(v390, v398);
    const uint64x2_t m469 = CLMUL_128(t467, t468, 0x00), m470 = CLMUL_128(t467, t468, 0x11);
    const uint64x2_t t471 = XOR_128(UNPACK_LOW_128(m469, m470), t465);
    const uint64x2_t t472 = XOR_128(UNPACK_HIGH_128(m469, m470), t466);
    /* Sub-product p1/p0/p24, of 1 vector, by S. */
    const uint64x2_t t473 = XOR_128(v389, v405), t474 = XOR_128(v390, v406);
    const uint64x2_t m475 = CLMUL_128(t473, t474, 0x00), m476 = CLMUL_128(t473, t474, 0x11);
    const uint64x2_t t477 = XOR_128(UNPACK_LOW_128(m475, m476), t472);
    const uint64x2_t t478 = XOR_128(UNPACK_HIGH_128(m475, m476), t415);
    /* Sub-product p1/p0/p34, of 1 vector, by S. */
    const uint64x2_t t479 = XOR_128(v397, v405), t480 = XOR_128(v398, v406);
    const uint64x2_t m481 = CLMUL_128(t479, t480, 0x00), m482 = CLMUL_128(t479, t480, 0x11);
    const uint64x2_t t483 = XOR_128(UNPACK_LOW_128(m481, m482), t478);
    const uint64x2_t t484 = XOR_128(UNPACK_HIGH_128(m481, m482), t413);
    /* Sub-product p1/p1/p0, of 1 vector, by S. */
    const uint64x2_t v485 = LOAD_128(a + VEC(16)), v486 = LOAD_128(b + VEC(16));
    const uint64x2_t m487 = CLMUL_128(v485, v486, 0x00), m488 = CLMUL_128(v485, v486, 0x11);
    const uint64x2_t t489 = UNPACK_LOW_128(m487, m488);
    const uint64x2_t t490 = XOR_128(t471, t489), t491 = XOR_128(t378, t490);
    const uint64x2_t t492 = UNPACK_HIGH_128(m487, m488);
    /* Sub-product p1/p1/p1, of 1 vector, by S. */
    const uint64x2_t v493 = LOAD_128(a + VEC(17)), v494 = LOAD_128(b + VEC(17));
    const uint64x2_t m495 = CLMUL_128(v493, v494, 0x00), m496 = CLMUL_128(v493, v494, 0x11);
    const uint64x2_t t497 = XOR_128(t492, UNPACK_LOW_128(m495, m496)), t498 = XOR_128(t489, t497);
    const uint64x2_t t499 = UNPACK_HIGH_128(m495, m496);
    /* Sub-product p1/p1/p2, of 1 vector, by S. */
    const uint64x2_t v500 = LOAD_128(a + VEC(18)), v501 = LOAD_128(b + VEC(18));
    const uint64x2_t m502 = CLMUL_128(v500, v501, 0x00), m503 = CLMUL_128(v500, v501, 0x11);
    const uint64x2_t t504 = XOR_128(t499, UNPACK_LOW_128(m502, m503)), t505 = XOR_128(t497, t504);
    const uint64x2_t t506 = XOR_128(t489, t505);
    const uint64x2_t t507 = UNPACK_HIGH_128(m502, m503);
    /* Sub-product p1/p1/p3, of 1 vector, by S. */
    const uint64x2_t v508 = LOAD_128(a + VEC(19)), v509 = LOAD_128(b + VEC(19));
    const uint64x2_t m510 = CLMUL_128(v508, v509, 0x00), m511 = CLMUL_128(v508, v509, 0x11);
    const uint64x2_t t512 = XOR_128(t507, UNPACK_LOW_128(m510, m511)), t513 = XOR_128(t504, t512);
    const uint64x2_t t514 = XOR_128(t498, t513);
    const uint64x2_t t515 = UNPACK_HIGH_128(m510, m511);
    /* Sub-product p1/p1/p4, of 1 vector, by S. */
    const uint64x2_t v516 = LOAD_128(a + VEC(20)), v517 = LOAD_128(b + VEC(20));
    const uint64x2_t m518 = CLMUL_128(v516, v517, 0x00), m519 = CLMUL_128(v516, v517, 0x11);
    const uint64x2_t t520 = XOR_128(t515, UNPACK_LOW_128(m518, m519)), t521 = XOR_128(t512, t520);
    const uint64x2_t t522 = XOR_128(t489, XOR_128(t505, t521));
    const uint64x2_t t523 = UNPACK_HIGH_128(m518, m519);
    const uint64x2_t t524 = XOR_128(t523, t520), t525 = XOR_128(t497, XOR_128(t513, t524));
    const uint64x2_t t526 = XOR_128(t512, t524), t527 = XOR_128(t504, XOR_128(t523, t521));
    STORE_128(r + VEC(41), t523);
    /* Sub-product p1/p1/p01, of 1 vector, by S. */
    const uint64x2_t t528 = XOR_128(v485, v493), t529 = XOR_128(v486, v494);
    const uint64x2_t m530 = CLMUL_128(t528, t529, 0x00), m531 = CLMUL_128(t528, t529, 0x11);
    const uint64x2_t t532 = XOR_128(t477, XOR_128(UNPACK_LOW_128(m530, m531), t498));
    const uint64x2_t t533 = XOR_128(t421, t532), t534 = XOR_128(UNPACK_HIGH_128(m530, m531), t506);
    /* Sub-product p1/p1/p02, of 1 vector, by S. */
    const uint64x2_t t535 = XOR_128(v485, v500), t536 = XOR_128(v486, v501);
    const uint64x2_t m537 = CLMUL_128(t535, t536, 0x00), m538 = CLMUL_128(t535, t536, 0x11);
    const uint64x2_t t539 = XOR_128(t483, XOR_128(UNPACK_LOW_128(m537, m538), t534));
    const uint64x2_t t540 = XOR_128(t429, t539), t541 = XOR_128(UNPACK_HIGH_128(m537, m538), t514);
    /* Sub-product p1/p1/p03, of 1 vector, by S. */
    const uint64x2_t t542 = XOR_128(v485, v508), t543 = XOR_128(v486, v509);
    const uint64x2_t m544 = CLMUL_128(t542, t543, 0x00), m545 = CLMUL_128(t542, t543, 0x11);
    const uint64x2_t t546 = XOR_128(UNPACK_LOW_128(m544, m545), t541);
    const uint64x2_t t547 = XOR_128(UNPACK_HIGH_128(m544, m545), t522);
    /* Sub-product p1/p1/p04, of 1 vector, by S. */
    const uint64x2_t t548 = XOR_128(v485, v516), t549 = XOR_128(v486, v517);
    const uint64x2_t m550 = CLMUL_128(t548, t549, 0x00), m551 = CLMUL_128(t548, t549, 0x11);
    const uint64x2_t t552 = XOR_128(UNPACK_LOW_128(m550, m551), t547);
    const uint64x2_t t553 = XOR_128(UNPACK_HIGH_128(m550, m551), t525);
    /* Sub-product p1/p1/p12, of 1 vector, by S. */
    const uint64x2_t t554 = XOR_128(v493, v500), t555 = XOR_128(v494, v501);
    const uint64x2_t m556 = CLMUL_128(t554, t555, 0x00), m557 = CLMUL_128(t554, t555, 0x11);
    const uint64x2_t t558 = XOR_128(t484, XOR_128(UNPACK_LOW_128(m556, m557), t546));
    const uint64x2_t t559 = XOR_128(t449, t558), t560 = XOR_128(UNPACK_HIGH_128(m556, m557), t552);
    /* Sub-product p1/p1/p13, of 1 vector, by S. */
    const uint64x2_t t561 = XOR_128(v493, v508), t562 = XOR_128(v494, v509);
    const uint64x2_t m563 = CLMUL_128(t561, t562, 0x00), m564 = CLMUL_128(t561, t562, 0x11);
    const uint64x2_t t565 = XOR_128(t412, XOR_128(UNPACK_LOW_128(m563, m564), t560));
    const uint64x2_t t566 = XOR_128(t457, t565), t567 = XOR_128(t523, t565);
    const uint64x2_t t568 = XOR_128(UNPACK_HIGH_128(m563, m564), t553);
    /* Sub-product p1/p1/p14, of 1 vector, by S. */
    const uint64x2_t t569 = XOR_128(v493, v516), t570 = XOR_128(v494, v517);
    const uint64x2_t m571 = CLMUL_128(t569, t570, 0x00), m572 = CLMUL_128(t569, t570, 0x11);
    const uint64x2_t t573 = XOR_128(UNPACK_LOW_128(m571, m572), t568);
    const uint64x2_t t574 = XOR_128(UNPACK_HIGH_128(m571, m572), t527);
    /* Sub-product p1/p1/p23, of 1 vector, by S. */
    const uint64x2_t t575 = XOR_128(v500, v508), t576 = XOR_128(v501, v509);
    const uint64x2_t m577 = CLMUL_128(t575, t576, 0x00), m578 = CLMUL_128(t575, t576, 0x11);
    const uint64x2_t t579 = XOR_128(UNPACK_LOW_128(m577, m578), t573), t580 = XOR_128(t579, t490);
    const uint64x2_t t581 = XOR_128(t579, t458);
    STORE_128(r + VEC(37), t579);
    const uint64x2_t t582 = XOR_128(UNPACK_HIGH_128(m577, m578), t574);
    /* Sub-product p1/p1/p24, of 1 vector, by S. */
    const uint64x2_t t583 = XOR_128(v500, v516), t584 = XOR_128(v501, v517);
    const uint64x2_t m585 = CLMUL_128(t583, t584, 0x00), m586 = CLMUL_128(t583, t584, 0x11);
    const uint64x2_t t587 = XOR_128(UNPACK_LOW_128(m585, m586), t582), t588 = XOR_128(t587, t532);
    STORE_128(r + VEC(38), t587);
    const uint64x2_t t589 = XOR_128(UNPACK_HIGH_128(m585, m586), t526);
    /* Sub-product p1/p1/p34, of 1 vector, by S. */
    const uint64x2_t t590 = XOR_128(v508, v516), t591 = XOR_128(v509, v517);
    const uint64x2_t m592 = CLMUL_128(t590, t591, 0x00), m593 = CLMUL_128(t590, t591, 0x11);
    const uint64x2_t t594 = XOR_128(UNPACK_LOW_128(m592, m593), t589), t595 = XOR_128(t594, t539);
    STORE_128(r + VEC(39), t594);
    const uint64x2_t t596 = XOR_128(UNPACK_HIGH_128(m592, m593), t524), t597 = XOR_128(t596, t558);
    STORE_128(r + VEC(40), t596);
    /* Sub-product p1/p01/p0, of 1 vector, by S. */
    const uint64x2_t t598 = XOR_128(LOAD_128(a + VEC(11)), v485);
    const uint64x2_t t599 = XOR_128(LOAD_128(b + VEC(11)), v486);
    const uint64x2_t m600 = CLMUL_128(t598, t599, 0x00), m601 = CLMUL_128(t598, t599, 0x11);
    const uint64x2_t t602 = UNPACK_LOW_128(m600, m601);
    const uint64x2_t t603 = XOR_128(t331, XOR_128(t602, t491)), t604 = XOR_128(t122, t603);
    const uint64x2_t t605 = XOR_128(t587, t603);
    const uint64x2_t t606 = UNPACK_HIGH_128(m600, m601);
    /* Sub-product p1/p01/p1, of 1 vector, by S. */
    const uint64x2_t t607 = XOR_128(LOAD_128(a + VEC(12)), v493);
    const uint64x2_t t608 = XOR_128(LOAD_128(b + VEC(12)), v494);
    const uint64x2_t m609 = CLMUL_128(t607, t608, 0x00), m610 = CLMUL_128(t607, t608, 0x11);
    const uint64x2_t t611 = XOR_128(t606, UNPACK_LOW_128(m609, m610)), t612 = XOR_128(t602, t611);
    const uint64x2_t t613 = UNPACK_HIGH_128(m609, m610);
    /* Sub-product p1/p01/p2, of 1 vector, by S. */
    const uint64x2_t t614 = XOR_128(LOAD_128(a + VEC(13)), v500);
    const uint64x2_t t615 = XOR_128(LOAD_128(b + VEC(13)), v501);
    const uint64x2_t m616 = CLMUL_128(t614, t615, 0x00), m617 = CLMUL_128(t614, t615, 0x11);
    const uint64x2_t t618 = XOR_128(t613, UNPACK_LOW_128(m616, m617)), t619 = XOR_128(t611, t618);
    const uint64x2_t t620 = XOR_128(t602, t619);
    const uint64x2_t t621 = UNPACK_HIGH_128(m616, m617);
    /* Sub-product p1/p01/p3, of 1 vector, by S. */
    const uint64x2_t t622 = XOR_128(LOAD_128(a + VEC(14)), v508);
    const uint64x2_t t623 = XOR_128(LOAD_128(b + VEC(14)), v509);
    const uint64x2_t m624 = CLMUL_128(t622, t623, 0x00), m625 = CLMUL_128(t622, t623, 0x11);
    const uint64x2_t t626 = XOR_128(t621, UNPACK_LOW_128(m624, m625)), t627 = XOR_128(t618, t626);
    const uint64x2_t t628 = XOR_128(t612, t627);
    const uint64x2_t t629 = UNPACK_HIGH_128(m624, m625);
    /* Sub-product p1/p01/p4, of 1 vector, by S. */
    const uint64x2_t t630 = XOR_128(LOAD_128(a + VEC(15)), v516);
    const uint64x2_t t631 = XOR_128(LOAD_128(b + VEC(15)), v517);
    const uint64x2_t m632 = CLMUL_128(t630, t631, 0x00), m633 = CLMUL_128(t630, t631, 0x11);
    const uint64x2_t t634 = XOR_128(t629, UNPACK_LOW_128(m632, m633)), t635 = XOR_128(t626, t634);
    const uint64x2_t t636 = XOR_128(t602, XOR_128(t619, t635));
    const uint64x2_t t637 = UNPACK_HIGH_128(m632, m633);
    const uint64x2_t t638 = XOR_128(t637, t634), t639 = XOR_128(t611, XOR_128(t627, t638));
    const uint64x2_t t640 = XOR_128(t626, t638), t641 = XOR_128(t618, XOR_128(t637, t635));
    const uint64x2_t t642 = XOR_128(t637, t567), t643 = XOR_128(t642, t450);
    STORE_128(r + VEC(36), t642);
    /* Sub-product p1/p01/p01, of 1 vector, by S. */
    const uint64x2_t t644 = XOR_128(t598, t607), t645 = XOR_128(t599, t608);
    const uint64x2_t m646 = CLMUL_128(t644, t645, 0x00), m647 = CLMUL_128(t644, t645, 0x11);
    const uint64x2_t t648 = XOR_128(t227, XOR_128(XOR_128(UNPACK_LOW_128(m646, m647), t612), t533));
    const uint64x2_t t649 = XOR_128(t249, t648), t650 = XOR_128(t594, t648);
    const uint64x2_t t651 = XOR_128(UNPACK_HIGH_128(m646, m647), t620);
    /* Sub-product p1/p01/p02, of 1 vector, by S. */
    const uint64x2_t t652 = XOR_128(t598, t614), t653 = XOR_128(t599, t615);
    const uint64x2_t m654 = CLMUL_128(t652, t653, 0x00), m655 = CLMUL_128(t652, t653, 0x11);
    const uint64x2_t t656 = XOR_128(t233, XOR_128(XOR_128(UNPACK_LOW_128(m654, m655), t651), t540));
    const uint64x2_t t657 = XOR_128(t272, t656), t658 = XOR_128(t596, t656);
    const uint64x2_t t659 = XOR_128(UNPACK_HIGH_128(m654, m655), t628);
    /* Sub-product p1/p01/p03, of 1 vector, by S. */
    const uint64x2_t t660 = XOR_128(t598, t622), t661 = XOR_128(t599, t623);
    const uint64x2_t m662 = CLMUL_128(t660, t661, 0x00), m663 = CLMUL_128(t660, t661, 0x11);
    const uint64x2_t t664 = XOR_128(UNPACK_LOW_128(m662, m663), t659);
    const uint64x2_t t665 = XOR_128(UNPACK_HIGH_128(m662, m663), t636);
    /* Sub-product p1/p01/p04, of 1 vector, by S. */
    const uint64x2_t t666 = XOR_128(t598, t630), t667 = XOR_128(t599, t631);
    const uint64x2_t m668 = CLMUL_128(t666, t667, 0x00), m669 = CLMUL_128(t666, t667, 0x11);
    const uint64x2_t t670 = XOR_128(UNPACK_LOW_128(m668, m669), t665);
    const uint64x2_t t671 = XOR_128(UNPACK_HIGH_128(m668, m669), t639);
    /* Sub-product p1/p01/p12, of 1 vector, by S. */
    const uint64x2_t t672 = XOR_128(t607, t614), t673 = XOR_128(t608, t615);
    const uint64x2_t m674 = CLMUL_128(t672, t673, 0x00), m675 = CLMUL_128(t672, t673, 0x11);
    const uint64x2_t t676 = XOR_128(t240, XOR_128(XOR_128(UNPACK_LOW_128(m674, m675), t664), t559));
    const uint64x2_t t677 = XOR_128(t279, t676), t678 = XOR_128(t523, t676);
    const uint64x2_t t679 = XOR_128(UNPACK_HIGH_128(m674, m675), t670);
    /* Sub-product p1/p01/p13, of 1 vector, by S. */
    const uint64x2_t t680 = XOR_128(t607, t622), t681 = XOR_128(t608, t623);
    const uint64x2_t m682 = CLMUL_128(t680, t681, 0x00), m683 = CLMUL_128(t680, t681, 0x11);
    const uint64x2_t t684 = XOR_128(t242, XOR_128(XOR_128(UNPACK_LOW_128(m682, m683), t679), t566));
    const uint64x2_t t685 = XOR_128(t337, t684), t686 = XOR_128(UNPACK_HIGH_128(m682, m683), t671);
    /* Sub-product p1/p01/p14, of 1 vector, by S. */
    const uint64x2_t t687 = XOR_128(t607, t630), t688 = XOR_128(t608, t631);
    const uint64x2_t m689 = CLMUL_128(t687, t688, 0x00), m690 = CLMUL_128(t687, t688, 0x11);
    const uint64x2_t t691 = XOR_128(UNPACK_LOW_128(m689, m690), t686);
    const uint64x2_t t692 = XOR_128(UNPACK_HIGH_128(m689, m690), t641);
    /* Sub-product p1/p01/p23, of 1 vector, by S. */
    const uint64x2_t t693 = XOR_128(t614, t622), t694 = XOR_128(t615, t623);
    const uint64x2_t m695 = CLMUL_128(t693, t694, 0x00), m696 = CLMUL_128(t693, t694, 0x11);
    const uint64x2_t t697 = XOR_128(t169, XOR_128(XOR_128(UNPACK_LOW_128(m695, m696), t691), t580));
    const uint64x2_t t698 = XOR_128(t360, t697);
    STORE_128(r + VEC(32), XOR_128(t169, t697));
    const uint64x2_t t699 = XOR_128(UNPACK_HIGH_128(m695, m696), t692);
    /* Sub-product p1/p01/p24, of 1 vector, by S. */
    const uint64x2_t t700 = XOR_128(t614, t630), t701 = XOR_128(t615, t631);
    const uint64x2_t m702 = CLMUL_128(t700, t701, 0x00), m703 = CLMUL_128(t700, t701, 0x11);
    const uint64x2_t t704 = XOR_128(XOR_128(UNPACK_LOW_128(m702, m703), t699), t588);
    const uint64x2_t t705 = XOR_128(t704, t379);
    STORE_128(r + VEC(33), t704);
    const uint64x2_t t706 = XOR_128(UNPACK_HIGH_128(m702, m703), t640);
    /* Sub-product p1/p01/p34, of 1 vector, by S. */
    const uint64x2_t t707 = XOR_128(t622, t630), t708 = XOR_128(t623, t631);
    const uint64x2_t m709 = CLMUL_128(t707, t708, 0x00), m710 = CLMUL_128(t707, t708, 0x11);
    const uint64x2_t t711 = XOR_128(XOR_128(UNPACK_LOW_128(m709, m710), t706), t595);
    const uint64x2_t t712 = XOR_128(t711, t422);
    const uint64x2_t t713 = XOR_128(XOR_128(UNPACK_HIGH_128(m709, m710), t638), t597);
    const uint64x2_t t714 = XOR_128(t713, t430);
    STORE_128(r + VEC(34), t711);
    STORE_128(r + VEC(35), t713);
    /* Sub-product p01/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t v715 = LOAD_128(a + VEC(1)), v716 = LOAD_128(a + VEC(12));
    const uint64x2_t t717 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(11)));
    const uint64x2_t t718 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(11)));
    const uint64x2_t m719 = CLMUL_128(t717, t718, 0x00), m720 = CLMUL_128(t717, t718, 0x11);
    const uint64x2_t t721 = UNPACK_LOW_128(m719, m720);
    STORE_128(r + VEC(11), XOR_128(t721, t380));
    const uint64x2_t t722 = UNPACK_HIGH_128(m719, m720);
    const uint64x2_t t723 = XOR_128(v715, v716);
    const uint64x2_t t724 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(12)));
    const uint64x2_t m725 = CLMUL_128(t723, t724, 0x00), m726 = CLMUL_128(t723, t724, 0x11);
    const uint64x2_t t727 = XOR_128(t722, UNPACK_LOW_128(m725, m726)), t728 = XOR_128(t721, t727);
    const uint64x2_t t729 = UNPACK_HIGH_128(m725, m726);
    const uint64x2_t t730 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(13)));
    const uint64x2_t t731 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(13)));
    const uint64x2_t m732 = CLMUL_128(t730, t731, 0x00), m733 = CLMUL_128(t730, t731, 0x11);
    const uint64x2_t t734 = XOR_128(t729, UNPACK_LOW_128(m732, m733));
    const uint64x2_t t735 = XOR_128(t721, XOR_128(t727, t734));
    const uint64x2_t t736 = UNPACK_HIGH_128(m732, m733);
    const uint64x2_t t737 = XOR_128(t736, t734), t738 = XOR_128(t727, t737);
    const uint64x2_t t739 = XOR_128(t717, t723), t740 = XOR_128(t718, t724);
    const uint64x2_t m741 = CLMUL_128(t739, t740, 0x00), m742 = CLMUL_128(t739, t740, 0x11);
    const uint64x2_t t743 = XOR_128(UNPACK_LOW_128(m741, m742), t728);
    STORE_128(r + VEC(12), XOR_128(t743, t423));
    const uint64x2_t t744 = XOR_128(UNPACK_HIGH_128(m741, m742), t735), t745 = XOR_128(t717, t730);
    const uint64x2_t t746 = XOR_128(t718, t731);
    const uint64x2_t m747 = CLMUL_128(t745, t746, 0x00), m748 = CLMUL_128(t745, t746, 0x11);
    const uint64x2_t t749 = XOR_128(UNPACK_LOW_128(m747, m748), t744);
    STORE_128(r + VEC(13), XOR_128(t749, t431));
    const uint64x2_t t750 = XOR_128(UNPACK_HIGH_128(m747, m748), t738), t751 = XOR_128(t723, t730);
    const uint64x2_t t752 = XOR_128(t724, t731);
    const uint64x2_t m753 = CLMUL_128(t751, t752, 0x00), m754 = CLMUL_128(t751, t752, 0x11);
    const uint64x2_t t755 = XOR_128(UNPACK_LOW_128(m753, m754), t750);
    const uint64x2_t t756 = XOR_128(UNPACK_HIGH_128(m753, m754), t737);
    /* Sub-product p01/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t t757 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(14)));
    const uint64x2_t t758 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(14)));
    const uint64x2_t m759 = CLMUL_128(t757, t758, 0x00), m760 = CLMUL_128(t757, t758, 0x11);
    const uint64x2_t t761 = UNPACK_LOW_128(m759, m760);
    const uint64x2_t t762 = XOR_128(t755, t761), t763 = XOR_128(t721, t762);
    const uint64x2_t t764 = UNPACK_HIGH_128(m759, m760);
    const uint64x2_t t765 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(15)));
    const uint64x2_t t766 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(15)));
    const uint64x2_t m767 = CLMUL_128(t765, t766, 0x00), m768 = CLMUL_128(t765, t766, 0x11);
    const uint64x2_t t769 = XOR_128(t764, UNPACK_LOW_128(m767, m768)), t770 = XOR_128(t761, t769);
    const uint64x2_t t771 = UNPACK_HIGH_128(m767, m768);
    const uint64x2_t t772 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(16)));
    const uint64x2_t t773 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(16)));
    const uint64x2_t m774 = CLMUL_128(t772, t773, 0x00), m775 = CLMUL_128(t772, t773, 0x11);
    const uint64x2_t t776 = UNPACK_LOW_128(m774, m775);
    const uint64x2_t t777 = XOR_128(t771, t776), t778 = XOR_128(t761, XOR_128(t769, t777));
    const uint64x2_t t779 = UNPACK_HIGH_128(m774, m775);
    const uint64x2_t t780 = XOR_128(t779, t777), t781 = XOR_128(t769, t780);
    const uint64x2_t t782 = XOR_128(t757, t765), t783 = XOR_128(t758, t766);
    const uint64x2_t m784 = CLMUL_128(t782, t783, 0x00), m785 = CLMUL_128(t782, t783, 0x11);
    const uint64x2_t t786 = XOR_128(t756, XOR_128(UNPACK_LOW_128(m784, m785), t770));
    const uint64x2_t t787 = XOR_128(t743, t786), t788 = XOR_128(UNPACK_HIGH_128(m784, m785), t778);
    const uint64x2_t t789 = XOR_128(t757, t772), t790 = XOR_128(t758, t773);
    const uint64x2_t m791 = CLMUL_128(t789, t790, 0x00), m792 = CLMUL_128(t789, t790, 0x11);
    const uint64x2_t t793 = XOR_128(t736, XOR_128(UNPACK_LOW_128(m791, m792), t788));
    const uint64x2_t t794 = XOR_128(t749, t793), t795 = XOR_128(t779, t793);
    const uint64x2_t t796 = XOR_128(UNPACK_HIGH_128(m791, m792), t781), t797 = XOR_128(t765, t772);
    const uint64x2_t t798 = XOR_128(t766, t773);
    const uint64x2_t m799 = CLMUL_128(t797, t798, 0x00), m800 = CLMUL_128(t797, t798, 0x11);
    const uint64x2_t t801 = XOR_128(UNPACK_LOW_128(m799, m800), t796), t802 = XOR_128(t801, t762);
    const uint64x2_t t803 = XOR_128(UNPACK_HIGH_128(m799, m800), t780), t804 = XOR_128(t803, t786);
    /* Sub-product p01/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t805 = XOR_128(t717, t757), t806 = XOR_128(t718, t758);
    const uint64x2_t m807 = CLMUL_128(t805, t806, 0x00), m808 = CLMUL_128(t805, t806, 0x11);
    const uint64x2_t t809 = UNPACK_LOW_128(m807, m808);
    const uint64x2_t t810 = XOR_128(t809, t763);
    STORE_128(r + VEC(14), XOR_128(t810, t451));
    const uint64x2_t t811 = UNPACK_HIGH_128(m807, m808);
    const uint64x2_t t812 = XOR_128(t723, t765), t813 = XOR_128(t724, t766);
    const uint64x2_t m814 = CLMUL_128(t812, t813, 0x00), m815 = CLMUL_128(t812, t813, 0x11);
    const uint64x2_t t816 = XOR_128(t811, UNPACK_LOW_128(m814, m815)), t817 = XOR_128(t809, t816);
    const uint64x2_t t818 = UNPACK_HIGH_128(m814, m815);
    const uint64x2_t t819 = XOR_128(t730, t772), t820 = XOR_128(t731, t773);
    const uint64x2_t m821 = CLMUL_128(t819, t820, 0x00), m822 = CLMUL_128(t819, t820, 0x11);
    const uint64x2_t t823 = XOR_128(t818, UNPACK_LOW_128(m821, m822));
    const uint64x2_t t824 = XOR_128(t809, XOR_128(t816, t823));
    const uint64x2_t t825 = UNPACK_HIGH_128(m821, m822);
    const uint64x2_t t826 = XOR_128(t825, t823), t827 = XOR_128(t816, t826);
    const uint64x2_t t828 = XOR_128(t825, t795), t829 = XOR_128(t805, t812);
    const uint64x2_t t830 = XOR_128(t806, t813);
    const uint64x2_t m831 = CLMUL_128(t829, t830, 0x00), m832 = CLMUL_128(t829, t830, 0x11);
    const uint64x2_t t833 = XOR_128(XOR_128(UNPACK_LOW_128(m831, m832), t817), t787);
    STORE_128(r + VEC(15), XOR_128(t833, t459));
    const uint64x2_t t834 = XOR_128(UNPACK_HIGH_128(m831, m832), t824), t835 = XOR_128(t805, t819);
    const uint64x2_t t836 = XOR_128(t806, t820);
    const uint64x2_t m837 = CLMUL_128(t835, t836, 0x00), m838 = CLMUL_128(t835, t836, 0x11);
    const uint64x2_t t839 = XOR_128(XOR_128(UNPACK_LOW_128(m837, m838), t834), t794);
    STORE_128(r + VEC(16), XOR_128(t839, t604));
    const uint64x2_t t840 = XOR_128(UNPACK_HIGH_128(m837, m838), t827), t841 = XOR_128(t812, t819);
    const uint64x2_t t842 = XOR_128(t813, t820);
    const uint64x2_t m843 = CLMUL_128(t841, t842, 0x00), m844 = CLMUL_128(t841, t842, 0x11);
    const uint64x2_t t845 = XOR_128(XOR_128(UNPACK_LOW_128(m843, m844), t840), t802);
    const uint64x2_t t846 = XOR_128(XOR_128(UNPACK_HIGH_128(m843, m844), t826), t804);
    /* Sub-product p01/p1/p0, of 1 vector, by S. */
    const uint64x2_t t847 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(17)));
    const uint64x2_t t848 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(17)));
    const uint64x2_t m849 = CLMUL_128(t847, t848, 0x00), m850 = CLMUL_128(t847, t848, 0x11);
    const uint64x2_t t851 = UNPACK_LOW_128(m849, m850);
    const uint64x2_t t852 = XOR_128(t845, t851), t853 = XOR_128(t721, t852);
    const uint64x2_t t854 = UNPACK_HIGH_128(m849, m850);
    /* Sub-product p01/p1/p1, of 1 vector, by S. */
    const uint64x2_t t855 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(18)));
    const uint64x2_t t856 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(18)));
    const uint64x2_t m857 = CLMUL_128(t855, t856, 0x00), m858 = CLMUL_128(t855, t856, 0x11);
    const uint64x2_t t859 = XOR_128(t854, UNPACK_LOW_128(m857, m858)), t860 = XOR_128(t851, t859);
    const uint64x2_t t861 = UNPACK_HIGH_128(m857, m858);
    /* Sub-product p01/p1/p2, of 1 vector, by S. */
    const uint64x2_t t862 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(19)));
    const uint64x2_t t863 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(19)));
    const uint64x2_t m864 = CLMUL_128(t862, t863, 0x00), m865 = CLMUL_128(t862, t863, 0x11);
    const uint64x2_t t866 = XOR_128(t861, UNPACK_LOW_128(m864, m865)), t867 = XOR_128(t859, t866);
    const uint64x2_t t868 = XOR_128(t851, t867);
    const uint64x2_t t869 = UNPACK_HIGH_128(m864, m865);
    /* Sub-product p01/p1/p3, of 1 vector, by S. */
    const uint64x2_t t870 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(20)));
    const uint64x2_t t871 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(20)));
    const uint64x2_t m872 = CLMUL_128(t870, t871, 0x00), m873 = CLMUL_128(t870, t871, 0x11);
    const uint64x2_t t874 = XOR_128(t869, UNPACK_LOW_128(m872, m873)), t875 = XOR_128(t866, t874);
    const uint64x2_t t876 = XOR_128(t860, t875), t877 = XOR_128(t165, UNPACK_HIGH_128(m872, m873));
    const uint64x2_t t878 = XOR_128(t874, t877), t879 = XOR_128(t851, XOR_128(t867, t878));
    const uint64x2_t t880 = XOR_128(t866, XOR_128(t169, t878)), t881 = XOR_128(t169, t877);
    const uint64x2_t t882 = XOR_128(t859, XOR_128(t875, t881)), t883 = XOR_128(t874, t881);
    /* Sub-product p01/p1/p01, of 1 vector, by S. */
    const uint64x2_t t884 = XOR_128(t847, t855), t885 = XOR_128(t848, t856);
    const uint64x2_t m886 = CLMUL_128(t884, t885, 0x00), m887 = CLMUL_128(t884, t885, 0x11);
    const uint64x2_t t888 = XOR_128(t846, XOR_128(UNPACK_LOW_128(m886, m887), t860));
    const uint64x2_t t889 = XOR_128(t743, t888), t890 = XOR_128(UNPACK_HIGH_128(m886, m887), t868);
    /* Sub-product p01/p1/p02, of 1 vector, by S. */
    const uint64x2_t t891 = XOR_128(t847, t862), t892 = XOR_128(t848, t863);
    const uint64x2_t m893 = CLMUL_128(t891, t892, 0x00), m894 = CLMUL_128(t891, t892, 0x11);
    const uint64x2_t t895 = XOR_128(t828, XOR_128(UNPACK_LOW_128(m893, m894), t890));
    const uint64x2_t t896 = XOR_128(t749, t895), t897 = XOR_128(UNPACK_HIGH_128(m893, m894), t876);
    /* Sub-product p01/p1/p03, of 1 vector, by S. */
    const uint64x2_t t898 = XOR_128(t847, t870), t899 = XOR_128(t848, t871);
    const uint64x2_t m900 = CLMUL_128(t898, t899, 0x00), m901 = CLMUL_128(t898, t899, 0x11);
    const uint64x2_t t902 = XOR_128(UNPACK_LOW_128(m900, m901), t897);
    const uint64x2_t t903 = XOR_128(UNPACK_HIGH_128(m900, m901), t879);
    /* Sub-product p01/p1/p04, of 1 vector, by S. */
    const uint64x2_t v904 = LOAD_128(a + VEC(10));
    const uint64x2_t t905 = XOR_128(v904, t847);
    const uint64x2_t v906 = LOAD_128(b + VEC(10));
    const uint64x2_t t907 = XOR_128(v906, t848);
    const uint64x2_t m908 = CLMUL_128(t905, t907, 0x00), m909 = CLMUL_128(t905, t907, 0x11);
    const uint64x2_t t910 = XOR_128(UNPACK_LOW_128(m908, m909), t903);
    const uint64x2_t t911 = XOR_128(UNPACK_HIGH_128(m908, m909), t882);
    /* Sub-product p01/p1/p12, of 1 vector, by S. */
    const uint64x2_t t912 = XOR_128(t855, t862), t913 = XOR_128(t856, t863);
    const uint64x2_t m914 = CLMUL_128(t912, t913, 0x00), m915 = CLMUL_128(t912, t913, 0x11);
    const uint64x2_t t916 = XOR_128(t801, XOR_128(UNPACK_LOW_128(m914, m915), t902));
    const uint64x2_t t917 = XOR_128(t810, t916), t918 = XOR_128(t169, t916);
    const uint64x2_t t919 = XOR_128(UNPACK_HIGH_128(m914, m915), t910);
    /* Sub-product p01/p1/p13, of 1 vector, by S. */
    const uint64x2_t t920 = XOR_128(t855, t870), t921 = XOR_128(t856, t871);
    const uint64x2_t m922 = CLMUL_128(t920, t921, 0x00), m923 = CLMUL_128(t920, t921, 0x11);
    const uint64x2_t t924 = XOR_128(t803, XOR_128(UNPACK_LOW_128(m922, m923), t919));
    const uint64x2_t t925 = XOR_128(t833, t924), t926 = XOR_128(UNPACK_HIGH_128(m922, m923), t911);
    /* Sub-product p01/p1/p14, of 1 vector, by S. */
    const uint64x2_t t927 = XOR_128(v904, t855), t928 = XOR_128(v906, t856);
    const uint64x2_t m929 = CLMUL_128(t927, t928, 0x00), m930 = CLMUL_128(t927, t928, 0x11);
    const uint64x2_t t931 = XOR_128(UNPACK_LOW_128(m929, m930), t926);
    const uint64x2_t t932 = XOR_128(UNPACK_HIGH_128(m929, m930), t880);
    /* Sub-product p01/p1/p23, of 1 vector, by S. */
    const uint64x2_t t933 = XOR_128(t862, t870), t934 = XOR_128(t863, t871);
    const uint64x2_t m935 = CLMUL_128(t933, t934, 0x00), m936 = CLMUL_128(t933, t934, 0x11);
    const uint64x2_t t937 = XOR_128(t779, XOR_128(UNPACK_LOW_128(m935, m936), t931));
    const uint64x2_t t938 = XOR_128(t839, t937);
    STORE_128(r + VEC(28), XOR_128(XOR_128(t779, t937), t650));
    const uint64x2_t t939 = XOR_128(UNPACK_HIGH_128(m935, m936), t932);
    /* Sub-product p01/p1/p24, of 1 vector, by S. */
    const uint64x2_t t940 = XOR_128(v904, t862), t941 = XOR_128(v906, t863);
    const uint64x2_t m942 = CLMUL_128(t940, t941, 0x00), m943 = CLMUL_128(t940, t941, 0x11);
    const uint64x2_t t944 = XOR_128(UNPACK_LOW_128(m942, m943), t939), t945 = XOR_128(t944, t852);
    STORE_128(r + VEC(29), XOR_128(t944, t658));
    const uint64x2_t t946 = XOR_128(UNPACK_HIGH_128(m942, m943), t883);
    /* Sub-product p01/p1/p34, of 1 vector, by S. */
    const uint64x2_t t947 = XOR_128(v904, t870), t948 = XOR_128(v906, t871);
    const uint64x2_t m949 = CLMUL_128(t947, t948, 0x00), m950 = CLMUL_128(t947, t948, 0x11);
    const uint64x2_t t951 = XOR_128(UNPACK_LOW_128(m949, m950), t946), t952 = XOR_128(t951, t888);
    STORE_128(r + VEC(30), XOR_128(t951, t678));
    const uint64x2_t t953 = XOR_128(UNPACK_HIGH_128(m949, m950), t881), t954 = XOR_128(t953, t895);
    STORE_128(r + VEC(31), XOR_128(t953, t684));
    /* Sub-product p01/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t955 = XOR_128(t717, t847), t956 = XOR_128(t718, t848);
    const uint64x2_t m957 = CLMUL_128(t955, t956, 0x00), m958 = CLMUL_128(t955, t956, 0x11);
    const uint64x2_t t959 = UNPACK_LOW_128(m957, m958);
    STORE_128(r + VEC(17), XOR_128(XOR_128(t959, t853), t649));
    const uint64x2_t t960 = UNPACK_HIGH_128(m957, m958);
    const uint64x2_t t961 = XOR_128(t723, t855), t962 = XOR_128(t724, t856);
    const uint64x2_t m963 = CLMUL_128(t961, t962, 0x00), m964 = CLMUL_128(t961, t962, 0x11);
    const uint64x2_t t965 = XOR_128(t960, UNPACK_LOW_128(m963, m964)), t966 = XOR_128(t959, t965);
    const uint64x2_t t967 = UNPACK_HIGH_128(m963, m964);
    const uint64x2_t t968 = XOR_128(t730, t862), t969 = XOR_128(t731, t863);
    const uint64x2_t m970 = CLMUL_128(t968, t969, 0x00), m971 = CLMUL_128(t968, t969, 0x11);
    const uint64x2_t t972 = XOR_128(t967, UNPACK_LOW_128(m970, m971));
    const uint64x2_t t973 = XOR_128(t959, XOR_128(t965, t972));
    const uint64x2_t t974 = UNPACK_HIGH_128(m970, m971);
    const uint64x2_t t975 = XOR_128(t974, t972), t976 = XOR_128(t965, t975);
    const uint64x2_t t977 = XOR_128(t955, t961), t978 = XOR_128(t956, t962);
    const uint64x2_t m979 = CLMUL_128(t977, t978, 0x00), m980 = CLMUL_128(t977, t978, 0x11);
    const uint64x2_t t981 = XOR_128(UNPACK_LOW_128(m979, m980), t966);
    STORE_128(r + VEC(18), XOR_128(XOR_128(t981, t889), t657));
    const uint64x2_t t982 = XOR_128(UNPACK_HIGH_128(m979, m980), t973), t983 = XOR_128(t955, t968);
    const uint64x2_t t984 = XOR_128(t956, t969);
    const uint64x2_t m985 = CLMUL_128(t983, t984, 0x00), m986 = CLMUL_128(t983, t984, 0x11);
    const uint64x2_t t987 = XOR_128(UNPACK_LOW_128(m985, m986), t982);
    STORE_128(r + VEC(19), XOR_128(XOR_128(t987, t896), t677));
    const uint64x2_t t988 = XOR_128(UNPACK_HIGH_128(m985, m986), t976), t989 = XOR_128(t961, t968);
    const uint64x2_t t990 = XOR_128(t962, t969);
    const uint64x2_t m991 = CLMUL_128(t989, t990, 0x00), m992 = CLMUL_128(t989, t990, 0x11);
    const uint64x2_t t993 = XOR_128(UNPACK_LOW_128(m991, m992), t988);
    const uint64x2_t t994 = XOR_128(UNPACK_HIGH_128(m991, m992), t975);
    /* Sub-product p01/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t995 = XOR_128(t757, t870), t996 = XOR_128(t758, t871);
    const uint64x2_t m997 = CLMUL_128(t995, t996, 0x00), m998 = CLMUL_128(t995, t996, 0x11);
    const uint64x2_t t999 = UNPACK_LOW_128(m997, m998);
    const uint64x2_t t1000 = XOR_128(t993, t999), t1001 = XOR_128(t959, t1000);
    const uint64x2_t t1002 = UNPACK_HIGH_128(m997, m998);
    const uint64x2_t t1003 = XOR_128(v904, t765), t1004 = XOR_128(v906, t766);
    const uint64x2_t m1005 = CLMUL_128(t1003, t1004, 0x00), m1006 = CLMUL_128(t1003, t1004, 0x11);
    const uint64x2_t t1007 = XOR_128(t1002, UNPACK_LOW_128(m1005, m1006)), t1008 = XOR_128(t999, t1007);
    const uint64x2_t t1009 = XOR_128(t776, UNPACK_HIGH_128(m1005, m1006));
    const uint64x2_t t1010 = XOR_128(t999, XOR_128(t1007, t1009)), t1011 = XOR_128(t779, t1009);
    const uint64x2_t t1012 = XOR_128(t1007, t1011), t1013 = XOR_128(t995, t1003);
    const uint64x2_t t1014 = XOR_128(t996, t1004);
    const uint64x2_t m1015 = CLMUL_128(t1013, t1014, 0x00), m1016 = CLMUL_128(t1013, t1014, 0x11);
    const uint64x2_t t1017 = XOR_128(t994, XOR_128(UNPACK_LOW_128(m1015, m1016), t1008));
    const uint64x2_t t1018 = XOR_128(t981, t1017), t1019 = XOR_128(UNPACK_HIGH_128(m1015, m1016), t1010);
    const uint64x2_t t1020 = XOR_128(t772, t995), t1021 = XOR_128(t773, t996);
    const uint64x2_t m1022 = CLMUL_128(t1020, t1021, 0x00), m1023 = CLMUL_128(t1020, t1021, 0x11);
    const uint64x2_t t1024 = XOR_128(t974, XOR_128(UNPACK_LOW_128(m1022, m1023), t1019));
    const uint64x2_t t1025 = XOR_128(t987, t1024), t1026 = XOR_128(t779, t1024);
    const uint64x2_t t1027 = XOR_128(UNPACK_HIGH_128(m1022, m1023), t1012), t1028 = XOR_128(t772, t1003);
    const uint64x2_t t1029 = XOR_128(t773, t1004);
    const uint64x2_t m1030 = CLMUL_128(t1028, t1029, 0x00), m1031 = CLMUL_128(t1028, t1029, 0x11);
    const uint64x2_t t1032 = XOR_128(UNPACK_LOW_128(m1030, m1031), t1027), t1033 = XOR_128(t1032, t1000);
    STORE_128(r + VEC(26), XOR_128(XOR_128(t1032, t918), t581));
    const uint64x2_t t1034 = XOR_128(UNPACK_HIGH_128(m1030, m1031), t1011), t1035 = XOR_128(t1034, t1017);
    STORE_128(r + VEC(27), XOR_128(XOR_128(t1034, t924), t605));
    /* Sub-product p01/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t1036 = XOR_128(t955, t995), t1037 = XOR_128(t956, t996);
    const uint64x2_t m1038 = CLMUL_128(t1036, t1037, 0x00), m1039 = CLMUL_128(t1036, t1037, 0x11);
    const uint64x2_t t1040 = UNPACK_LOW_128(m1038, m1039);
    const uint64x2_t t1041 = XOR_128(XOR_128(XOR_128(t1040, t1001), t917), t685);
    const uint64x2_t t1042 = UNPACK_HIGH_128(m1038, m1039);
    const uint64x2_t t1043 = XOR_128(t961, t1003), t1044 = XOR_128(t962, t1004);
    const uint64x2_t m1045 = CLMUL_128(t1043, t1044, 0x00), m1046 = CLMUL_128(t1043, t1044, 0x11);
    const uint64x2_t t1047 = XOR_128(t1042, UNPACK_LOW_128(m1045, m1046)), t1048 = XOR_128(t1040, t1047);
    const uint64x2_t t1049 = UNPACK_HIGH_128(m1045, m1046);
    const uint64x2_t t1050 = XOR_128(t772, t968), t1051 = XOR_128(t773, t969);
    const uint64x2_t m1052 = CLMUL_128(t1050, t1051, 0x00), m1053 = CLMUL_128(t1050, t1051, 0x11);
    const uint64x2_t t1054 = XOR_128(t1049, UNPACK_LOW_128(m1052, m1053));
    const uint64x2_t t1055 = XOR_128(t1040, XOR_128(t1047, t1054));
    const uint64x2_t t1056 = UNPACK_HIGH_128(m1052, m1053);
    const uint64x2_t t1057 = XOR_128(t1056, t1054), t1058 = XOR_128(t1047, t1057);
    const uint64x2_t t1059 = XOR_128(XOR_128(XOR_128(t1056, t1026), t954), t643);
    const uint64x2_t t1060 = XOR_128(t1036, t1043), t1061 = XOR_128(t1037, t1044);
    const uint64x2_t m1062 = CLMUL_128(t1060, t1061, 0x00), m1063 = CLMUL_128(t1060, t1061, 0x11);
    const uint64x2_t t1064 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m1062, m1063), t1048), t1018), t925);
    const uint64x2_t t1065 = XOR_128(t1064, t698);
    STORE_128(r + VEC(20), t1041);
    STORE_128(r + VEC(21), t1065);
    const uint64x2_t t1066 = XOR_128(UNPACK_HIGH_128(m1062, m1063), t1055), t1067 = XOR_128(t1036, t1050);
    const uint64x2_t t1068 = XOR_128(t1037, t1051);
    const uint64x2_t m1069 = CLMUL_128(t1067, t1068, 0x00), m1070 = CLMUL_128(t1067, t1068, 0x11);
    const uint64x2_t t1071 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m1069, m1070), t1066), t1025), t938);
    const uint64x2_t t1072 = XOR_128(t1071, t705), t1073 = XOR_128(UNPACK_HIGH_128(m1069, m1070), t1058);
    const uint64x2_t t1074 = XOR_128(t1043, t1050), t1075 = XOR_128(t1044, t1051);
    const uint64x2_t m1076 = CLMUL_128(t1074, t1075, 0x00), m1077 = CLMUL_128(t1074, t1075, 0x11);
    const uint64x2_t t1078 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m1076, m1077), t1073), t1033), t945);
    const uint64x2_t t1079 = XOR_128(t1078, t712);
    STORE_128(r + VEC(22), t1072);
    STORE_128(r + VEC(23), t1079);
    const uint64x2_t t1080 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m1076, m1077), t1057), t1035), t952);
    const uint64x2_t t1081 = XOR_128(t1080, t714);
    STORE_128(r + VEC(25), t1059);
    STORE_128(r + VEC(24), t1081);
}

/* r = a * b, of 57 words in each of 2 lanes, by T3P. r is 114 vectors long. */
KERNEL void bike5_neon_mul_lanes_57(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(19) }; /* from one limb to the next: 19 vectors */
    /* Evaluate. The limbs have 19, 19, 19 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 19 vectors */
    uint64_t *const a_y1 = r + VEC(19); /* a0 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const a_y2 = r + VEC(40); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const b012 = r + VEC(61); /* b0 + b1 + b2: 19 vectors */
    uint64_t *const b_y1 = r + VEC(80); /* b0 + (b1 << 1) + (b2 << 2): 21 vectors */
    uint64_t *const b_y2 = scratch + VEC(88); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 21 vectors */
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(18)), v51 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t52 = XOR_128(v50, LOAD_128(a + limb + VEC(18)));
    const uint64x2_t t53 = XOR_128(t52, LOAD_128(a + 2 * limb + VEC(18)));
    const uint64x2_t v54 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t55 = XOR_128(v51, LOAD_128(a + 2 * limb + VEC(16))), t56 = XOR_128(v50, t55);
    const uint64x2_t t57 = XOR_128(t53, t55);
    const uint64x2_t v58 = LOAD_128(b + VEC(18)), v59 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t60 = XOR_128(v58, LOAD_128(b + limb + VEC(18)));
    const uint64x2_t t61 = XOR_128(t60, LOAD_128(b + 2 * limb + VEC(18)));
    const uint64x2_t v62 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t63 = XOR_128(v59, LOAD_128(b + 2 * limb + VEC(16))), t64 = XOR_128(v58, t63);
    const uint64x2_t t65 = XOR_128(t61, t63);
    STORE_128(a012 + VEC(18), t53);
    STORE_128(b012 + VEC(18), t61);
    /* Vectors 19 to 20 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const uint64x2_t t66 = XOR_128(LOAD_128(a + limb + VEC(18)), v54);
    const uint64x2_t t67 = XOR_128(LOAD_128(b + limb + VEC(18)), v62);
    STORE_128(a_y1 + VEC(18), t56);
    STORE_128(a_y1 + VEC(19), t66);
    STORE_128(a_y2 + VEC(18), t57);
    STORE_128(a_y2 + VEC(19), t66);
    STORE_128(b_y1 + VEC(18), t64);
    STORE_128(b_y1 + VEC(19), t67);
    STORE_128(b_y2 + VEC(18), t65);
    STORE_128(b_y2 + VEC(19), t67);
    const uint64x2_t v68 = LOAD_128(a + 2 * limb + VEC(18)), v69 = LOAD_128(b + 2 * limb + VEC(18));
    STORE_128(a_y1 + VEC(20), v68);
    STORE_128(a_y2 + VEC(20), v68);
    STORE_128(b_y1 + VEC(20), v69);
    STORE_128(b_y2 + VEC(20), v69);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 42 vectors */
    bike5_neon_mul_lanes_21(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 42 vectors */
    bike5_neon_mul_lanes_21(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 38 vectors */
    bike5_neon_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + VEC(128); /* a012 * b012: 38 vectors */
    bike5_neon_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 38 vectors */
    bike5_neon_mul_lanes_19(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 19)
     *   c1 = u0 + u2 + (low(c2) << 19)
     *   c2 = u2 + u1 + (low(c3) << 19)
     *   c3 = u1 + (low(c4) << 19)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64x2_t v70 = LOAD_128(p0), v71 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v72 = LOAD_128(p012 + VEC(1));
    const uint64x2_t t73 = XOR_128(v70, LOAD_128(p012));
    const uint64x2_t v74 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t75 = XOR_128(t73, LOAD_128(p2));
    const uint64x2_t v76 = LOAD_128(p_y1 + VEC(1)), v77 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t78 = XOR_128(t75, XOR_128(v76, v71)), t79 = XOR_128(t75, t78);
    const uint64x2_t v80 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t81 = XOR_128(v71, XOR_128(XOR_128(v76, LOAD_128(p_y2 + VEC(1))), v72));
    const uint64x2_t t82 = XOR_128(t78, t81);
    const uint64x2_t v83 = LOAD_128(p0 + VEC(1)), v84 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v85 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t86 = XOR_128(XOR_128(v83, LOAD_128(p012 + VEC(1))), v74);
    const uint64x2_t t87 = XOR_128(t78, XOR_128(t86, XOR_128(v77, v84))), t88 = XOR_128(t81, t87);
    const uint64x2_t t89 = XOR_128(t86, t88);
    const uint64x2_t t90 = XOR_128(t81, XOR_128(v84, XOR_128(XOR_128(v77, v80), v85)));
    const uint64x2_t t91 = XOR_128(t88, t90);
    STORE_128(r, v70);
    STORE_128(r + VEC(1), v83);
    STORE_128(r + limb, t79);
    STORE_128(r + limb + VEC(1), t89);
    STORE_128(r + 2 * limb, t82);
    STORE_128(r + 2 * limb + VEC(1), t91);
    STORE_128(r + 3 * limb, t81);
    STORE_128(r + 3 * limb + VEC(1), t90);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v92 = LOAD_128(p0 + VEC(2)), v93 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v94 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t95 = XOR_128(XOR_128(v92, LOAD_128(p012 + VEC(2))), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v96 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t97 = XOR_128(t87, XOR_128(t95, XOR_128(v96, v93))), t98 = XOR_128(t90, t97);
    const uint64x2_t t99 = XOR_128(t95, t98);
    const uint64x2_t t100 = XOR_128(t90, XOR_128(v93, XOR_128(XOR_128(v96, LOAD_128(p_y2 + VEC(3))), v94)));
    const uint64x2_t t101 = XOR_128(t98, t100);
    STORE_128(r + VEC(2), v92);
    STORE_128(r + limb + VEC(2), t99);
    STORE_128(r + 2 * limb + VEC(2), t101);
    STORE_128(r + 3 * limb + VEC(2), t100);
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q102 = t97;
    uint64x2_t q103 = t100;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v104 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v105 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v106 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v107 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t t108 = XOR_128(v104, v106);
        const uint64x2_t v109 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t110 = XOR_128(t108, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v111 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v112 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t t113 = XOR_128(v111, v105);
        const uint64x2_t v114 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t115 = XOR_128(XOR_128(t110, XOR_128(t113, LOAD_128(p2 + VEC(2 * i)))), q102);
        const uint64x2_t t116 = XOR_128(t115, q103), t117 = XOR_128(t110, t116);
        const uint64x2_t v118 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t119 = XOR_128(v105, XOR_128(XOR_128(v111, LOAD_128(p_y2 + VEC(2 * i) + VEC(4))), v107));
        const uint64x2_t t120 = XOR_128(q103, t119), t121 = XOR_128(t116, t120);
        const uint64x2_t t122 = XOR_128(XOR_128(v105, v107), v109);
        const uint64x2_t v123 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t124 = XOR_128(t115, XOR_128(t122, XOR_128(XOR_128(v112, v123), v114)));
        const uint64x2_t t125 = XOR_128(t120, t124), t126 = XOR_128(t122, t125);
        const uint64x2_t t127 = XOR_128(v123, XOR_128(XOR_128(v112, v118), LOAD_128(p012 + VEC(2 * i) + VEC(5))));
        const uint64x2_t t128 = XOR_128(t120, t127), t129 = XOR_128(t125, t128);
        STORE_128(r + VEC(2 * i) + VEC(3), v104);
        STORE_128(r + VEC(2 * i) + VEC(4), v105);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t117);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t126);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t121);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t129);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t120);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t128);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 19 to 36 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q130 = q102;
    uint64x2_t q131 = q103;
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v132 = LOAD_128(p0 + VEC(2 * i) + VEC(19));
        const uint64x2_t v133 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v134 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t135 = XOR_128(v132, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v136 = LOAD_128(p012 + VEC(2 * i) + VEC(19));
        const uint64x2_t v137 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t t138 = XOR_128(v132, v136);
        const uint64x2_t v139 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t140 = XOR_128(t138, LOAD_128(p2 + VEC(2 * i) + VEC(19)));
        const uint64x2_t v141 = LOAD_128(p_y1 + VEC(2 * i) + VEC(20));
        const uint64x2_t v142 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t t143 = XOR_128(v141, v133);
        const uint64x2_t v144 = LOAD_128(p2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t145 = XOR_128(XOR_128(t140, XOR_128(t143, LOAD_128(p2 + VEC(2 * i) + VEC(16)))), q130);
        const uint64x2_t t146 = XOR_128(t145, q131), t147 = XOR_128(t140, t146);
        const uint64x2_t v148 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t149 = XOR_128(t147, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v150 = LOAD_128(p_y2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t151 = XOR_128(v133, XOR_128(XOR_128(v141, LOAD_128(p_y2 + VEC(2 * i) + VEC(20))), v137));
        const uint64x2_t t152 = XOR_128(q131, t151), t153 = XOR_128(t146, t152);
        const uint64x2_t v154 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t155 = XOR_128(t153, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v156 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t157 = XOR_128(t152, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t158 = XOR_128(v133, v134), t159 = XOR_128(XOR_128(v133, v137), v139);
        const uint64x2_t v160 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t t161 = XOR_128(t145, XOR_128(t159, XOR_128(XOR_128(v142, v160), v144)));
        const uint64x2_t t162 = XOR_128(t152, t161), t163 = XOR_128(XOR_128(t159, t162), v148);
        const uint64x2_t t164 = XOR_128(v160, XOR_128(XOR_128(v142, v150), LOAD_128(p012 + VEC(2 * i) + VEC(21))));
        const uint64x2_t t165 = XOR_128(t152, t164), t166 = XOR_128(XOR_128(t162, t165), v154);
        const uint64x2_t t167 = XOR_128(t165, v156);
        STORE_128(r + VEC(2 * i) + VEC(19), t135);
        STORE_128(r + VEC(2 * i) + VEC(20), t158);
        STORE_128(r + limb + VEC(2 * i) + VEC(19), t149);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t163);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(19), t155);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t166);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(19), t157);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t167);
        q130 = t161;
        q131 = t165;
    }
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64x2_t v168 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t169 = XOR_128(v168, LOAD_128(r + limb + VEC(18)));
    const uint64x2_t t170 = XOR_128(XOR_128(v168, LOAD_128(p012 + VEC(37))), LOAD_128(p2 + VEC(37)));
    const uint64x2_t v171 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t172 = XOR_128(q131, XOR_128(q130, XOR_128(t170, XOR_128(v171, LOAD_128(p2 + VEC(34))))));
    const uint64x2_t t173 = XOR_128(XOR_128(t170, t172), LOAD_128(r + 2 * limb + VEC(18)));
    const uint64x2_t t174 = XOR_128(q131, XOR_128(v171, LOAD_128(p_y2 + VEC(38))));
    const uint64x2_t t175 = XOR_128(XOR_128(t172, t174), LOAD_128(r + 3 * limb + VEC(18)));
    const uint64x2_t t176 = XOR_128(t174, LOAD_128(r + 4 * limb + VEC(18)));
    STORE_128(r + VEC(37), t169);
    STORE_128(r + limb + VEC(37), t173);
    STORE_128(r + 2 * limb + VEC(37), t175);
    STORE_128(r + 3 * limb + VEC(37), t176);
}

/* r = a * b, of 17 words in each of 2 lanes, by K2 > {9 3: K3, 8 4 2: K2}, in registers. r is 34 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_neon_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 55 words in each of 2 lanes, by T3P. r is 110 vectors long. */
KERNEL void bike5_neon_mul_lanes_55(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(19) }; /* from one limb to the next: 19 vectors */
    /* Evaluate. The limbs have 19, 19, 17 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 19 vectors */
    uint64_t *const a_y1 = r + VEC(19); /* a0 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const a_y2 = r + VEC(39); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 20 vectors */
    uint64_t *const b012 = r + VEC(59); /* b0 + b1 + b2: 19 vectors */
    uint64_t *const b_y1 = r + VEC(78); /* b0 + (b1 << 1) + (b2 << 2): 20 vectors */
    uint64_t *const b_y2 = scratch + VEC(80); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 20 vectors */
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
    /* Vectors 2 to 15 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Vectors 16 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(16)), v51 = LOAD_128(a + VEC(17));
    const uint64x2_t v52 = LOAD_128(a + limb + VEC(15));
    const uint64x2_t t53 = XOR_128(v50, LOAD_128(a + limb + VEC(16)));
    const uint64x2_t t54 = XOR_128(t53, LOAD_128(a + 2 * limb + VEC(16)));
    const uint64x2_t v55 = LOAD_128(a + 2 * limb + VEC(15));
    const uint64x2_t t56 = XOR_128(v52, LOAD_128(a + 2 * limb + VEC(14))), t57 = XOR_128(v50, t56);
    const uint64x2_t t58 = XOR_128(t54, t56);
    const uint64x2_t v59 = LOAD_128(b + VEC(16)), v60 = LOAD_128(b + VEC(17));
    const uint64x2_t v61 = LOAD_128(b + limb + VEC(15));
    const uint64x2_t t62 = XOR_128(v59, LOAD_128(b + limb + VEC(16)));
    const uint64x2_t t63 = XOR_128(t62, LOAD_128(b + 2 * limb + VEC(16)));
    const uint64x2_t v64 = LOAD_128(b + 2 * limb + VEC(15));
    const uint64x2_t t65 = XOR_128(v61, LOAD_128(b + 2 * limb + VEC(14))), t66 = XOR_128(v59, t65);
    const uint64x2_t t67 = XOR_128(t63, t65);
    const uint64x2_t v68 = LOAD_128(a + limb + VEC(16));
    const uint64x2_t t69 = XOR_128(v51, LOAD_128(a + limb + VEC(17))), t70 = XOR_128(v68, v55);
    const uint64x2_t t71 = XOR_128(v51, t70), t72 = XOR_128(t69, t70);
    const uint64x2_t v73 = LOAD_128(b + limb + VEC(16));
    const uint64x2_t t74 = XOR_128(v60, LOAD_128(b + limb + VEC(17))), t75 = XOR_128(v73, v64);
    const uint64x2_t t76 = XOR_128(v60, t75), t77 = XOR_128(t74, t75);
    STORE_128(a012 + VEC(16), t54);
    STORE_128(a012 + VEC(17), t69);
    STORE_128(a_y1 + VEC(16), t57);
    STORE_128(a_y1 + VEC(17), t71);
    STORE_128(a_y2 + VEC(16), t58);
    STORE_128(a_y2 + VEC(17), t72);
    STORE_128(b012 + VEC(16), t63);
    STORE_128(b012 + VEC(17), t74);
    STORE_128(b_y1 + VEC(16), t66);
    STORE_128(b_y1 + VEC(17), t76);
    STORE_128(b_y2 + VEC(16), t67);
    STORE_128(b_y2 + VEC(17), t77);
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v78 = LOAD_128(a + VEC(18)), v79 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t80 = XOR_128(v78, LOAD_128(a + limb + VEC(18)));
    const uint64x2_t t81 = XOR_128(v79, LOAD_128(a + 2 * limb + VEC(16))), t82 = XOR_128(v78, t81);
    const uint64x2_t t83 = XOR_128(t80, t81);
    const uint64x2_t v84 = LOAD_128(b + VEC(18)), v85 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t86 = XOR_128(v84, LOAD_128(b + limb + VEC(18)));
    const uint64x2_t t87 = XOR_128(v85, LOAD_128(b + 2 * limb + VEC(16))), t88 = XOR_128(v84, t87);
    const uint64x2_t t89 = XOR_128(t86, t87);
    STORE_128(a012 + VEC(18), t80);
    STORE_128(b012 + VEC(18), t86);
    /* Vector 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v90 = LOAD_128(a + limb + VEC(18)), v91 = LOAD_128(b + limb + VEC(18));
    STORE_128(a_y1 + VEC(18), t82);
    STORE_128(a_y1 + VEC(19), v90);
    STORE_128(a_y2 + VEC(18), t83);
    STORE_128(a_y2 + VEC(19), v90);
    STORE_128(b_y1 + VEC(18), t88);
    STORE_128(b_y1 + VEC(19), v91);
    STORE_128(b_y2 + VEC(18), t89);
    STORE_128(b_y2 + VEC(19), v91);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 vectors */
    bike5_neon_mul_lanes_20(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(40); /* a_y2 * b_y2: 40 vectors */
    bike5_neon_mul_lanes_20(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(80); /* a0 * b0: 38 vectors */
    bike5_neon_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + VEC(120); /* a012 * b012: 38 vectors */
    bike5_neon_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 34 vectors */
    bike5_neon_mul_lanes_17(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 19)
     *   c1 = u0 + u2 + (low(c2) << 19)
     *   c2 = u2 + u1 + (low(c3) << 19)
     *   c3 = u1 + (low(c4) << 19)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64x2_t v92 = LOAD_128(p0), v93 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v94 = LOAD_128(p012 + VEC(1));
    const uint64x2_t t95 = XOR_128(v92, LOAD_128(p012));
    const uint64x2_t v96 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t97 = XOR_128(t95, LOAD_128(p2));
    const uint64x2_t v98 = LOAD_128(p_y1 + VEC(1)), v99 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t100 = XOR_128(t97, XOR_128(v98, v93)), t101 = XOR_128(t97, t100);
    const uint64x2_t v102 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t103 = XOR_128(v93, XOR_128(XOR_128(v98, LOAD_128(p_y2 + VEC(1))), v94));
    const uint64x2_t t104 = XOR_128(t100, t103);
    const uint64x2_t v105 = LOAD_128(p0 + VEC(1)), v106 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v107 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t108 = XOR_128(XOR_128(v105, LOAD_128(p012 + VEC(1))), v96);
    const uint64x2_t t109 = XOR_128(t100, XOR_128(t108, XOR_128(v99, v106))), t110 = XOR_128(t103, t109);
    const uint64x2_t t111 = XOR_128(t108, t110);
    const uint64x2_t t112 = XOR_128(t103, XOR_128(v106, XOR_128(XOR_128(v99, v102), v107)));
    const uint64x2_t t113 = XOR_128(t110, t112);
    STORE_128(r, v92);
    STORE_128(r + VEC(1), v105);
    STORE_128(r + limb, t101);
    STORE_128(r + limb + VEC(1), t111);
    STORE_128(r + 2 * limb, t104);
    STORE_128(r + 2 * limb + VEC(1), t113);
    STORE_128(r + 3 * limb, t103);
    STORE_128(r + 3 * limb + VEC(1), t112);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v114 = LOAD_128(p0 + VEC(2)), v115 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v116 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t117 = XOR_128(XOR_128(v114, LOAD_128(p012 + VEC(2))), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v118 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t119 = XOR_128(t109, XOR_128(t117, XOR_128(v118, v115))), t120 = XOR_128(t112, t119);
    const uint64x2_t t121 = XOR_128(t117, t120);
    const uint64x2_t t122 = XOR_128(t112, XOR_128(v115, XOR_128(XOR_128(v118, LOAD_128(p_y2 + VEC(3))), v116)));
    const uint64x2_t t123 = XOR_128(t120, t122);
    STORE_128(r + VEC(2), v114);
    STORE_128(r + limb + VEC(2), t121);
    STORE_128(r + 2 * limb + VEC(2), t123);
    STORE_128(r + 3 * limb + VEC(2), t122);
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q124 = t119;
    uint64x2_t q125 = t122;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v126 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v127 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v128 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v129 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t t130 = XOR_128(v126, v128);
        const uint64x2_t v131 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t132 = XOR_128(t130, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v133 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v134 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t t135 = XOR_128(v133, v127);
        const uint64x2_t v136 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t137 = XOR_128(XOR_128(t132, XOR_128(t135, LOAD_128(p2 + VEC(2 * i)))), q124);
        const uint64x2_t t138 = XOR_128(t137, q125), t139 = XOR_128(t132, t138);
        const uint64x2_t v140 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t141 = XOR_128(v127, XOR_128(XOR_128(v133, LOAD_128(p_y2 + VEC(2 * i) + VEC(4))), v129));
        const uint64x2_t t142 = XOR_128(q125, t141), t143 = XOR_128(t138, t142);
        const uint64x2_t t144 = XOR_128(XOR_128(v127, v129), v131);
        const uint64x2_t v145 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t146 = XOR_128(t137, XOR_128(t144, XOR_128(XOR_128(v134, v145), v136)));
        const uint64x2_t t147 = XOR_128(t142, t146), t148 = XOR_128(t144, t147);
        const uint64x2_t t149 = XOR_128(v145, XOR_128(XOR_128(v134, v140), LOAD_128(p012 + VEC(2 * i) + VEC(5))));
        const uint64x2_t t150 = XOR_128(t142, t149), t151 = XOR_128(t147, t150);
        STORE_128(r + VEC(2 * i) + VEC(3), v126);
        STORE_128(r + VEC(2 * i) + VEC(4), v127);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t139);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t148);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t143);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t151);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t142);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t150);
        q124 = t146;
        q125 = t150;
    }
    /* Vectors 19 to 32 of c0, c1, c2, c3, in 7 turns. Terms that a later turn needs are carried. */
    uint64x2_t q152 = q124;
    uint64x2_t q153 = q125;
    for (size_t i = 0; i < 7; i++) {
        const uint64x2_t v154 = LOAD_128(p0 + VEC(2 * i) + VEC(19));
        const uint64x2_t v155 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v156 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t157 = XOR_128(v154, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v158 = LOAD_128(p012 + VEC(2 * i) + VEC(19));
        const uint64x2_t v159 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t t160 = XOR_128(v154, v158);
        const uint64x2_t v161 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t162 = XOR_128(t160, LOAD_128(p2 + VEC(2 * i) + VEC(19)));
        const uint64x2_t v163 = LOAD_128(p_y1 + VEC(2 * i) + VEC(20));
        const uint64x2_t v164 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t t165 = XOR_128(v163, v155);
        const uint64x2_t v166 = LOAD_128(p2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t167 = XOR_128(XOR_128(t162, XOR_128(t165, LOAD_128(p2 + VEC(2 * i) + VEC(16)))), q152);
        const uint64x2_t t168 = XOR_128(t167, q153), t169 = XOR_128(t162, t168);
        const uint64x2_t v170 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t171 = XOR_128(t169, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v172 = LOAD_128(p_y2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t173 = XOR_128(v155, XOR_128(XOR_128(v163, LOAD_128(p_y2 + VEC(2 * i) + VEC(20))), v159));
        const uint64x2_t t174 = XOR_128(q153, t173), t175 = XOR_128(t168, t174);
        const uint64x2_t v176 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t177 = XOR_128(t175, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v178 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t179 = XOR_128(t174, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t180 = XOR_128(v155, v156), t181 = XOR_128(XOR_128(v155, v159), v161);
        const uint64x2_t v182 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t t183 = XOR_128(t167, XOR_128(t181, XOR_128(XOR_128(v164, v182), v166)));
        const uint64x2_t t184 = XOR_128(t174, t183), t185 = XOR_128(XOR_128(t181, t184), v170);
        const uint64x2_t t186 = XOR_128(v182, XOR_128(XOR_128(v164, v172), LOAD_128(p012 + VEC(2 * i) + VEC(21))));
        const uint64x2_t t187 = XOR_128(t174, t186), t188 = XOR_128(XOR_128(t184, t187), v176);
        const uint64x2_t t189 = XOR_128(t187, v178);
        STORE_128(r + VEC(2 * i) + VEC(19), t157);
        STORE_128(r + VEC(2 * i) + VEC(20), t180);
        STORE_128(r + limb + VEC(2 * i) + VEC(19), t171);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t185);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(19), t177);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t188);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(19), t179);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t189);
        q152 = t183;
        q153 = t187;
    }
    /* Vector 33 of c0, c1, c2, c3. */
    const uint64x2_t v190 = LOAD_128(p0 + VEC(33)), v191 = LOAD_128(p0 + VEC(34));
    const uint64x2_t t192 = XOR_128(v190, LOAD_128(r + limb + VEC(14)));
    const uint64x2_t v193 = LOAD_128(p012 + VEC(34));
    const uint64x2_t t194 = XOR_128(XOR_128(v190, LOAD_128(p012 + VEC(33))), LOAD_128(p2 + VEC(33)));
    const uint64x2_t v195 = LOAD_128(p_y1 + VEC(34));
    const uint64x2_t t196 = XOR_128(q152, XOR_128(t194, XOR_128(XOR_128(v195, v191), LOAD_128(p2 + VEC(30)))));
    const uint64x2_t t197 = XOR_128(q153, t196);
    const uint64x2_t t198 = XOR_128(XOR_128(t194, t197), LOAD_128(r + 2 * limb + VEC(14)));
    const uint64x2_t t199 = XOR_128(q153, XOR_128(v191, XOR_128(XOR_128(v195, LOAD_128(p_y2 + VEC(34))), v193)));
    const uint64x2_t t200 = XOR_128(XOR_128(t197, t199), LOAD_128(r + 3 * limb + VEC(14)));
    const uint64x2_t t201 = XOR_128(t199, LOAD_128(r + 4 * limb + VEC(14)));
    STORE_128(r + VEC(33), t192);
    STORE_128(r + limb + VEC(33), t198);
    STORE_128(r + 2 * limb + VEC(33), t200);
    STORE_128(r + 3 * limb + VEC(33), t201);
    /* Vectors 34 to 36 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q202 = t196;
    uint64x2_t q203 = t199;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v204 = LOAD_128(p0 + VEC(i) + VEC(34)), v205 = LOAD_128(p0 + VEC(i) + VEC(35));
        const uint64x2_t t206 = XOR_128(v204, LOAD_128(r + limb + VEC(i) + VEC(15)));
        const uint64x2_t v207 = LOAD_128(p012 + VEC(i) + VEC(35));
        const uint64x2_t t208 = XOR_128(v204, LOAD_128(p012 + VEC(i) + VEC(34)));
        const uint64x2_t v209 = LOAD_128(p_y1 + VEC(i) + VEC(35));
        const uint64x2_t t210 = XOR_128(t208, XOR_128(XOR_128(v209, v205), LOAD_128(p2 + VEC(i) + VEC(31))));
        const uint64x2_t t211 = XOR_128(t210, q202), t212 = XOR_128(t211, q203);
        const uint64x2_t t213 = XOR_128(XOR_128(t208, t212), LOAD_128(r + 2 * limb + VEC(i) + VEC(15)));
        const uint64x2_t t214 = XOR_128(v205, XOR_128(XOR_128(v209, LOAD_128(p_y2 + VEC(i) + VEC(35))), v207));
        const uint64x2_t t215 = XOR_128(q203, t214);
        const uint64x2_t t216 = XOR_128(XOR_128(t212, t215), LOAD_128(r + 3 * limb + VEC(i) + VEC(15)));
        const uint64x2_t t217 = XOR_128(t215, LOAD_128(r + 4 * limb + VEC(i) + VEC(15)));
        STORE_128(r + VEC(i) + VEC(34), t206);
        STORE_128(r + limb + VEC(i) + VEC(34), t213);
        STORE_128(r + 2 * limb + VEC(i) + VEC(34), t216);
        STORE_128(r + 3 * limb + VEC(i) + VEC(34), t217);
        q202 = t211;
        q203 = t215;
    }
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v218 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t219 = XOR_128(v218, LOAD_128(r + limb + VEC(18)));
    const uint64x2_t t220 = XOR_128(v218, LOAD_128(p012 + VEC(37)));
    const uint64x2_t v221 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t222 = XOR_128(q203, XOR_128(q202, XOR_128(t220, v221)));
    const uint64x2_t t223 = XOR_128(XOR_128(t220, t222), LOAD_128(r + 2 * limb + VEC(18)));
    const uint64x2_t t224 = XOR_128(q203, XOR_128(v221, LOAD_128(p_y2 + VEC(38))));
    const uint64x2_t t225 = XOR_128(XOR_128(t222, t224), LOAD_128(r + 3 * limb + VEC(18)));
    const uint64x2_t t226 = XOR_128(t224, LOAD_128(r + 4 * limb + VEC(18)));
    STORE_128(r + VEC(37), t219);
    STORE_128(r + limb + VEC(37), t223);
    STORE_128(r + 2 * limb + VEC(37), t225);
    STORE_128(r + 3 * limb + VEC(37), t226);
}

/* r = a * b, of 167 words in each of 2 lanes, by T3P. r is 334 vectors long. */
KERNEL void bike5_neon_mul_lanes_167(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(56) }; /* from one limb to the next: 56 vectors */
    /* Evaluate. The limbs have 56, 56, 55 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 56 vectors */
    uint64_t *const a_y1 = r + VEC(56); /* a0 + (a1 << 1) + (a2 << 2): 57 vectors */
    uint64_t *const a_y2 = r + VEC(113); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 57 vectors */
    uint64_t *const b012 = r + VEC(170); /* b0 + b1 + b2: 56 vectors */
    uint64_t *const b_y1 = r + VEC(226); /* b0 + (b1 << 1) + (b2 << 2): 57 vectors */
    uint64_t *const b_y2 = scratch + VEC(232); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 57 vectors */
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
    /* Vectors 2 to 53 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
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
    /* Vectors 54 to 55 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(54)), v51 = LOAD_128(a + VEC(55));
    const uint64x2_t v52 = LOAD_128(a + limb + VEC(53));
    const uint64x2_t t53 = XOR_128(v50, LOAD_128(a + limb + VEC(54)));
    const uint64x2_t t54 = XOR_128(t53, LOAD_128(a + 2 * limb + VEC(54)));
    const uint64x2_t v55 = LOAD_128(a + 2 * limb + VEC(53));
    const uint64x2_t t56 = XOR_128(v52, LOAD_128(a + 2 * limb + VEC(52))), t57 = XOR_128(v50, t56);
    const uint64x2_t t58 = XOR_128(t54, t56);
    const uint64x2_t v59 = LOAD_128(b + VEC(54)), v60 = LOAD_128(b + VEC(55));
    const uint64x2_t v61 = LOAD_128(b + limb + VEC(53));
    const uint64x2_t t62 = XOR_128(v59, LOAD_128(b + limb + VEC(54)));
    const uint64x2_t t63 = XOR_128(t62, LOAD_128(b + 2 * limb + VEC(54)));
    const uint64x2_t v64 = LOAD_128(b + 2 * limb + VEC(53));
    const uint64x2_t t65 = XOR_128(v61, LOAD_128(b + 2 * limb + VEC(52))), t66 = XOR_128(v59, t65);
    const uint64x2_t t67 = XOR_128(t63, t65);
    const uint64x2_t v68 = LOAD_128(a + limb + VEC(54));
    const uint64x2_t t69 = XOR_128(v51, LOAD_128(a + limb + VEC(55))), t70 = XOR_128(v68, v55);
    const uint64x2_t t71 = XOR_128(v51, t70), t72 = XOR_128(t69, t70);
    const uint64x2_t v73 = LOAD_128(b + limb + VEC(54));
    const uint64x2_t t74 = XOR_128(v60, LOAD_128(b + limb + VEC(55))), t75 = XOR_128(v73, v64);
    const uint64x2_t t76 = XOR_128(v60, t75), t77 = XOR_128(t74, t75);
    STORE_128(a012 + VEC(54), t54);
    STORE_128(a012 + VEC(55), t69);
    STORE_128(a_y1 + VEC(54), t57);
    STORE_128(a_y1 + VEC(55), t71);
    STORE_128(a_y2 + VEC(54), t58);
    STORE_128(a_y2 + VEC(55), t72);
    STORE_128(b012 + VEC(54), t63);
    STORE_128(b012 + VEC(55), t74);
    STORE_128(b_y1 + VEC(54), t66);
    STORE_128(b_y1 + VEC(55), t76);
    STORE_128(b_y2 + VEC(54), t67);
    STORE_128(b_y2 + VEC(55), t77);
    /* Vector 56 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t t78 = XOR_128(LOAD_128(a + limb + VEC(55)), LOAD_128(a + 2 * limb + VEC(54)));
    const uint64x2_t t79 = XOR_128(LOAD_128(b + limb + VEC(55)), LOAD_128(b + 2 * limb + VEC(54)));
    STORE_128(a_y1 + VEC(56), t78);
    STORE_128(a_y2 + VEC(56), t78);
    STORE_128(b_y1 + VEC(56), t79);
    STORE_128(b_y2 + VEC(56), t79);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(116); /* a_y1 * b_y1: 114 vectors */
    uint64_t *const rest = scratch + VEC(292); /* scratch for a callee */
    bike5_neon_mul_lanes_57(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 114 vectors */
    bike5_neon_mul_lanes_57(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(344); /* a0 * b0: 112 vectors */
    uint64_t *const rest_2 = scratch + VEC(456); /* scratch for a callee */
    bike5_neon_mul_lanes_56(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(232); /* a012 * b012: 112 vectors */
    bike5_neon_mul_lanes_56(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(224); /* a2 * b2: 110 vectors */
    bike5_neon_mul_lanes_55(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 56)
     *   c1 = u0 + u2 + (low(c2) << 56)
     *   c2 = u2 + u1 + (low(c3) << 56)
     *   c3 = u1 + (low(c4) << 56)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64x2_t v80 = LOAD_128(p0), v81 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v82 = LOAD_128(p012 + VEC(1));
    const uint64x2_t t83 = XOR_128(v80, LOAD_128(p012));
    const uint64x2_t v84 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t85 = XOR_128(t83, LOAD_128(p2));
    const uint64x2_t v86 = LOAD_128(p_y1 + VEC(1)), v87 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t88 = XOR_128(t85, XOR_128(v86, v81)), t89 = XOR_128(t85, t88);
    const uint64x2_t v90 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t91 = XOR_128(v81, XOR_128(XOR_128(v86, LOAD_128(p_y2 + VEC(1))), v82));
    const uint64x2_t t92 = XOR_128(t88, t91);
    const uint64x2_t v93 = LOAD_128(p0 + VEC(1)), v94 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v95 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t96 = XOR_128(XOR_128(v93, LOAD_128(p012 + VEC(1))), v84);
    const uint64x2_t t97 = XOR_128(t88, XOR_128(t96, XOR_128(v87, v94))), t98 = XOR_128(t91, t97);
    const uint64x2_t t99 = XOR_128(t96, t98);
    const uint64x2_t t100 = XOR_128(t91, XOR_128(v94, XOR_128(XOR_128(v87, v90), v95)));
    const uint64x2_t t101 = XOR_128(t98, t100);
    STORE_128(r, v80);
    STORE_128(r + VEC(1), v93);
    STORE_128(r + limb, t89);
    STORE_128(r + limb + VEC(1), t99);
    STORE_128(r + 2 * limb, t92);
    STORE_128(r + 2 * limb + VEC(1), t101);
    STORE_128(r + 3 * limb, t91);
    STORE_128(r + 3 * limb + VEC(1), t100);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v102 = LOAD_128(p0 + VEC(2)), v103 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v104 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t105 = XOR_128(XOR_128(v102, LOAD_128(p012 + VEC(2))), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v106 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t107 = XOR_128(t97, XOR_128(t105, XOR_128(v106, v103))), t108 = XOR_128(t100, t107);
    const uint64x2_t t109 = XOR_128(t105, t108);
    const uint64x2_t t110 = XOR_128(t100, XOR_128(v103, XOR_128(XOR_128(v106, LOAD_128(p_y2 + VEC(3))), v104)));
    const uint64x2_t t111 = XOR_128(t108, t110);
    STORE_128(r + VEC(2), v102);
    STORE_128(r + limb + VEC(2), t109);
    STORE_128(r + 2 * limb + VEC(2), t111);
    STORE_128(r + 3 * limb + VEC(2), t110);
    /* Vectors 3 to 54 of c0, c1, c2, c3, in 26 turns. Terms that a later turn needs are carried. */
    uint64x2_t q112 = t107;
    uint64x2_t q113 = t110;
    for (size_t i = 0; i < 26; i++) {
        const uint64x2_t v114 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v115 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v116 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v117 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t t118 = XOR_128(v114, v116);
        const uint64x2_t v119 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t120 = XOR_128(t118, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v121 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v122 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t t123 = XOR_128(v121, v115);
        const uint64x2_t v124 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t125 = XOR_128(XOR_128(t120, XOR_128(t123, LOAD_128(p2 + VEC(2 * i)))), q112);
        const uint64x2_t t126 = XOR_128(t125, q113), t127 = XOR_128(t120, t126);
        const uint64x2_t v128 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t129 = XOR_128(v115, XOR_128(XOR_128(v121, LOAD_128(p_y2 + VEC(2 * i) + VEC(4))), v117));
        const uint64x2_t t130 = XOR_128(q113, t129), t131 = XOR_128(t126, t130);
        const uint64x2_t t132 = XOR_128(XOR_128(v115, v117), v119);
        const uint64x2_t v133 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t134 = XOR_128(t125, XOR_128(t132, XOR_128(XOR_128(v122, v133), v124)));
        const uint64x2_t t135 = XOR_128(t130, t134), t136 = XOR_128(t132, t135);
        const uint64x2_t t137 = XOR_128(v133, XOR_128(XOR_128(v122, v128), LOAD_128(p012 + VEC(2 * i) + VEC(5))));
        const uint64x2_t t138 = XOR_128(t130, t137), t139 = XOR_128(t135, t138);
        STORE_128(r + VEC(2 * i) + VEC(3), v114);
        STORE_128(r + VEC(2 * i) + VEC(4), v115);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t127);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t136);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t131);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t139);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t130);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t138);
        q112 = t134;
        q113 = t138;
    }
    /* Vector 55 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v140 = LOAD_128(p0 + VEC(55)), v141 = LOAD_128(p0 + VEC(56));
    const uint64x2_t v142 = LOAD_128(p012 + VEC(56));
    const uint64x2_t t143 = XOR_128(XOR_128(v140, LOAD_128(p012 + VEC(55))), LOAD_128(p2 + VEC(55)));
    const uint64x2_t v144 = LOAD_128(p_y1 + VEC(56));
    const uint64x2_t t145 = XOR_128(q112, XOR_128(t143, XOR_128(XOR_128(v144, v141), LOAD_128(p2 + VEC(52)))));
    const uint64x2_t t146 = XOR_128(q113, t145), t147 = XOR_128(t143, t146);
    const uint64x2_t t148 = XOR_128(q113, XOR_128(v141, XOR_128(XOR_128(v144, LOAD_128(p_y2 + VEC(56))), v142)));
    const uint64x2_t t149 = XOR_128(t146, t148);
    STORE_128(r + VEC(55), v140);
    STORE_128(r + limb + VEC(55), t147);
    STORE_128(r + 2 * limb + VEC(55), t149);
    STORE_128(r + 3 * limb + VEC(55), t148);
    /* Vectors 56 to 109 of c0, c1, c2, c3, in 27 turns. Terms that a later turn needs are carried. */
    uint64x2_t q150 = t145;
    uint64x2_t q151 = t148;
    for (size_t i = 0; i < 27; i++) {
        const uint64x2_t v152 = LOAD_128(p0 + VEC(2 * i) + VEC(56));
        const uint64x2_t v153 = LOAD_128(p0 + VEC(2 * i) + VEC(57));
        const uint64x2_t v154 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t155 = XOR_128(v152, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v156 = LOAD_128(p012 + VEC(2 * i) + VEC(56));
        const uint64x2_t v157 = LOAD_128(p012 + VEC(2 * i) + VEC(57));
        const uint64x2_t t158 = XOR_128(v152, v156);
        const uint64x2_t v159 = LOAD_128(p2 + VEC(2 * i) + VEC(57));
        const uint64x2_t t160 = XOR_128(t158, LOAD_128(p2 + VEC(2 * i) + VEC(56)));
        const uint64x2_t v161 = LOAD_128(p_y1 + VEC(2 * i) + VEC(57));
        const uint64x2_t v162 = LOAD_128(p_y1 + VEC(2 * i) + VEC(58));
        const uint64x2_t t163 = XOR_128(v161, v153);
        const uint64x2_t v164 = LOAD_128(p2 + VEC(2 * i) + VEC(54));
        const uint64x2_t t165 = XOR_128(XOR_128(t160, XOR_128(t163, LOAD_128(p2 + VEC(2 * i) + VEC(53)))), q150);
        const uint64x2_t t166 = XOR_128(t165, q151), t167 = XOR_128(t160, t166);
        const uint64x2_t v168 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t169 = XOR_128(t167, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v170 = LOAD_128(p_y2 + VEC(2 * i) + VEC(58));
        const uint64x2_t t171 = XOR_128(v153, XOR_128(XOR_128(v161, LOAD_128(p_y2 + VEC(2 * i) + VEC(57))), v157));
        const uint64x2_t t172 = XOR_128(q151, t171), t173 = XOR_128(t166, t172);
        const uint64x2_t v174 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t175 = XOR_128(t173, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v176 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t177 = XOR_128(t172, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t178 = XOR_128(v153, v154), t179 = XOR_128(XOR_128(v153, v157), v159);
        const uint64x2_t v180 = LOAD_128(p0 + VEC(2 * i) + VEC(58));
        const uint64x2_t t181 = XOR_128(t165, XOR_128(t179, XOR_128(XOR_128(v162, v180), v164)));
        const uint64x2_t t182 = XOR_128(t172, t181), t183 = XOR_128(XOR_128(t179, t182), v168);
        const uint64x2_t t184 = XOR_128(v180, XOR_128(XOR_128(v162, v170), LOAD_128(p012 + VEC(2 * i) + VEC(58))));
        const uint64x2_t t185 = XOR_128(t172, t184), t186 = XOR_128(XOR_128(t182, t185), v174);
        const uint64x2_t t187 = XOR_128(t185, v176);
        STORE_128(r + VEC(2 * i) + VEC(56), t155);
        STORE_128(r + VEC(2 * i) + VEC(57), t178);
        STORE_128(r + limb + VEC(2 * i) + VEC(56), t169);
        STORE_128(r + limb + VEC(2 * i) + VEC(57), t183);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(56), t175);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(57), t186);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(56), t177);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(57), t187);
        q150 = t181;
        q151 = t185;
    }
    /* Vectors 110 to 111 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v188 = LOAD_128(p0 + VEC(110)), v189 = LOAD_128(p0 + VEC(111));
    const uint64x2_t v190 = LOAD_128(r + limb + VEC(55));
    const uint64x2_t t191 = XOR_128(v188, LOAD_128(r + limb + VEC(54)));
    const uint64x2_t v192 = LOAD_128(p012 + VEC(111));
    const uint64x2_t t193 = XOR_128(v188, LOAD_128(p012 + VEC(110)));
    const uint64x2_t v194 = LOAD_128(p_y1 + VEC(111)), v195 = LOAD_128(p_y1 + VEC(112));
    const uint64x2_t t196 = XOR_128(v194, v189);
    const uint64x2_t v197 = LOAD_128(p2 + VEC(108));
    const uint64x2_t t198 = XOR_128(q150, XOR_128(t193, XOR_128(t196, LOAD_128(p2 + VEC(107)))));
    const uint64x2_t t199 = XOR_128(q151, t198), t200 = XOR_128(t193, t199);
    const uint64x2_t v201 = LOAD_128(r + 2 * limb + VEC(55));
    const uint64x2_t t202 = XOR_128(t200, LOAD_128(r + 2 * limb + VEC(54)));
    const uint64x2_t v203 = LOAD_128(p_y2 + VEC(112));
    const uint64x2_t t204 = XOR_128(q151, XOR_128(v189, XOR_128(XOR_128(v194, LOAD_128(p_y2 + VEC(111))), v192)));
    const uint64x2_t t205 = XOR_128(t199, t204);
    const uint64x2_t v206 = LOAD_128(r + 3 * limb + VEC(55));
    const uint64x2_t t207 = XOR_128(t205, LOAD_128(r + 3 * limb + VEC(54)));
    const uint64x2_t v208 = LOAD_128(r + 4 * limb + VEC(55));
    const uint64x2_t t209 = XOR_128(t204, LOAD_128(r + 4 * limb + VEC(54)));
    const uint64x2_t v210 = LOAD_128(p0 + VEC(111));
    const uint64x2_t t211 = XOR_128(v210, v190), t212 = XOR_128(v210, LOAD_128(p012 + VEC(111)));
    const uint64x2_t t213 = XOR_128(t204, XOR_128(t198, XOR_128(t212, XOR_128(v195, v197))));
    const uint64x2_t t214 = XOR_128(XOR_128(t212, t213), v201), t215 = XOR_128(t204, XOR_128(v195, v203));
    const uint64x2_t t216 = XOR_128(XOR_128(t213, t215), v206), t217 = XOR_128(t215, v208);
    STORE_128(r + VEC(110), t191);
    STORE_128(r + VEC(111), t211);
    STORE_128(r + limb + VEC(110), t202);
    STORE_128(r + limb + VEC(111), t214);
    STORE_128(r + 2 * limb + VEC(110), t207);
    STORE_128(r + 2 * limb + VEC(111), t216);
    STORE_128(r + 3 * limb + VEC(110), t209);
    STORE_128(r + 3 * limb + VEC(111), t217);
}

/* Take 2 rows of 334 words out of their lanes. */
KERNEL void bike5_neon_from_lanes_334(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(168), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 167; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 4-way: the products of 7 rows to one of 1282 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row1 + row4 + (row6 << 12)) >> 2)
 *   u1 = ((row3 + row4 + (row6 << 6)) >> 1)
 *   u2 = over(u1 + ((row2 + row6 + (row4 << 6)) >> 1), 2)
 *   u3 = over(over(over(u0 + ((row0 + row6 + (row4 << 12)) >> 2), 4) + (u2 << 1), 3), 1)
 *   u4 = ((u2 + u3 + (u3 << 2)) >> 1)
 *   u5 = row5 + row4 + row6 + u3 + u4
 *   u6 = over(u1 + u3 + (u4 << 1) + (u5 << 2), 2)
 *   u7 = over(over(over(u0 + u3 + (u4 << 2) + (u5 << 4), 4) + (u6 << 1), 3), 1)
 *   u8 = ((u6 + u7 + (u7 << 2)) >> 1)
 *   c0 = row4 + (low(c1) << 161)
 *   c1 = u3 + u7 + (low(c2) << 161)
 *   c2 = u4 + u8 + (low(c3) << 161)
 *   c3 = u5 + (low(c4) << 161)
 *   c4 = u8 + (low(c5) << 161)
 *   c5 = u7 + (low(c6) << 161)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_neon_interpolate_t4_641(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(80) + 1, /* from one limb to the next: 161 words */
        row = VEC(168), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row4, row6. */
    const uint64x2_t v0 = LOAD_128(rows + 4 * row), v1 = LOAD_128(rows + 4 * row + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + row + VEC(2));
    const uint64x2_t t3 = XOR_128(LOAD_128(rows + row + VEC(1)), v1);
    const uint64x2_t v4 = LOAD_128(rows + VEC(1)), v5 = LOAD_128(rows + VEC(2));
    const uint64x2_t v6 = LOAD_128(rows + 6 * row + VEC(1)), v7 = LOAD_128(rows + 6 * row);
    const uint64x2_t t8 = XOR_128(t3, XOR_128(v4, v6));
    const uint64x2_t v9 = LOAD_128(rows + 3 * row + VEC(1));
    const uint64x2_t t10 = XOR_128(v0, LOAD_128(rows + 3 * row)), t11 = XOR_128(v1, v9);
    const uint64x2_t t12 = STRADDLE_128(t10, t11);
    const uint64x2_t v13 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t t14 = XOR_128(LOAD_128(rows + 2 * row), v7), t15 = XOR_128(v6, v13);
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
    const uint64x2_t v28 = LOAD_128(rows + 4 * row + VEC(2)), v29 = LOAD_128(rows + 4 * row + VEC(3));
    const uint64x2_t t30 = XOR_128(v26, v28);
    const uint64x2_t t31 = STRADDLE_128(t11, t30);
    const uint64x2_t v32 = LOAD_128(rows + 2 * row + VEC(2)), v33 = LOAD_128(rows + 2 * row + VEC(3));
    const uint64x2_t v34 = LOAD_128(rows + 6 * row + VEC(2)), v35 = LOAD_128(rows + 6 * row + VEC(3));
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
    const uint64x2_t t56 = XOR_128(v29, LOAD_128(rows + row + VEC(3)));
    const uint64x2_t t57 = XOR_128(t8, XOR_128(t56, XOR_128(v35, LOAD_128(rows + VEC(3)))));
    const uint64x2_t t58 = XOR_128(t57, STRADDLE_128(t37, t55));
    const uint64x2_t t59 = XOR_128(t58, STRADDLE_128(t18, t40));
    const uint64x2_t t60 = XOR_128(t42, XOR_128(t59, STRADDLE_128(t41, t59)));
    const uint64x2_t t61 = XOR_128(t42, XOR_128(t55, t60));
    const uint64x2_t t62 = XOR_128(t51, STRADDLE_128(t44, STRADDLE_128(t43, t61)));
    const uint64x2_t t63 = XOR_128(t44, XOR_128(t20, XOR_128(v7, XOR_128(v0, LOAD_128(rows + 5 * row)))));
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
     * low(c3), low(c4), low(c5), low(c6), row4, row6. */
    const uint64x2_t v72 = LOAD_128(rows + 4 * row + VEC(1));
    const uint64x2_t t73 = XOR_128(t42, t68);
    const uint64x2_t t74 = STRADDLE_128(t43, t61);
    const uint64x2_t t75 = XOR_128(t60, STRADDLE_128(t30, t52));
    const uint64x2_t v76 = LOAD_128(rows + 3 * row + VEC(4)), v77 = LOAD_128(rows + 4 * row + VEC(4));
    const uint64x2_t t78 = XOR_128(v76, v77);
    const uint64x2_t v79 = LOAD_128(rows + 6 * row + VEC(1));
    const uint64x2_t t80 = XOR_128(t78, v79);
    const uint64x2_t t81 = STRADDLE_128(t52, t80);
    const uint64x2_t v82 = LOAD_128(rows + 2 * row + VEC(4)), v83 = LOAD_128(rows + 6 * row + VEC(4));
    const uint64x2_t t84 = XOR_128(v72, XOR_128(v82, v83));
    const uint64x2_t t85 = XOR_128(t55, XOR_128(t81, STRADDLE_128(t54, t84)));
    const uint64x2_t t86 = XOR_128(v77, LOAD_128(rows + row + VEC(4)));
    const uint64x2_t t87 = XOR_128(t39, XOR_128(t86, XOR_128(v83, LOAD_128(rows + VEC(4)))));
    const uint64x2_t t88 = XOR_128(t87, STRADDLE_128(t55, t85));
    const uint64x2_t t89 = XOR_128(t18, XOR_128(t88, STRADDLE_128(t40, t58)));
    const uint64x2_t t90 = XOR_128(t60, XOR_128(t89, STRADDLE_128(t59, t89)));
    /* On to u7. */
    const uint64x2_t t91 = XOR_128(t60, XOR_128(t85, t90));
    const uint64x2_t t92 = XOR_128(t75, STRADDLE_128(t74, STRADDLE_128(t61, t91)));
    const uint64x2_t t93 = XOR_128(t42, XOR_128(v79, XOR_128(v72, LOAD_128(rows + 5 * row + VEC(1)))));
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
     * low(c3), low(c4), low(c5), low(c6), row4, row6. */
    const uint64x2_t v103 = LOAD_128(rows + 4 * row + VEC(2));
    const uint64x2_t t104 = XOR_128(t60, t99);
    const uint64x2_t t105 = STRADDLE_128(t61, t91);
    const uint64x2_t t106 = XOR_128(t90, STRADDLE_128(t52, t80));
    const uint64x2_t v107 = LOAD_128(rows + 3 * row + VEC(5)), v108 = LOAD_128(rows + 4 * row + VEC(5));
    const uint64x2_t t109 = XOR_128(v107, v108);
    const uint64x2_t v110 = LOAD_128(rows + 6 * row + VEC(2));
    const uint64x2_t t111 = XOR_128(t109, v110);
    const uint64x2_t t112 = STRADDLE_128(t80, t111);
    const uint64x2_t v113 = LOAD_128(rows + 2 * row + VEC(5)), v114 = LOAD_128(rows + 6 * row + VEC(5));
    const uint64x2_t t115 = XOR_128(v103, XOR_128(v113, v114));
    const uint64x2_t t116 = XOR_128(t85, XOR_128(t112, STRADDLE_128(t84, t115)));
    const uint64x2_t t117 = XOR_128(v108, LOAD_128(rows + row + VEC(5)));
    const uint64x2_t t118 = XOR_128(t57, XOR_128(t117, XOR_128(v114, LOAD_128(rows + VEC(5)))));
    const uint64x2_t t119 = XOR_128(t118, STRADDLE_128(t85, t116));
    const uint64x2_t t120 = XOR_128(t41, XOR_128(t119, STRADDLE_128(t58, t88)));
    const uint64x2_t t121 = XOR_128(t90, XOR_128(t120, STRADDLE_128(t89, t120)));
    /* On to u7. */
    const uint64x2_t t122 = XOR_128(t90, XOR_128(t116, t121));
    const uint64x2_t t123 = XOR_128(t106, STRADDLE_128(t105, STRADDLE_128(t91, t122)));
    const uint64x2_t t124 = XOR_128(t60, XOR_128(v110, XOR_128(v103, LOAD_128(rows + 5 * row + VEC(2)))));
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
    /* Vectors 3 to 78 of c0, c1, c2, c3, c4, c5, c6, in 38 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 38; i++) {
        const uint64x2_t v161 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t162 = XOR_128(q134, q135);
        const uint64x2_t t163 = STRADDLE_128(q136, q137);
        const uint64x2_t t164 = XOR_128(STRADDLE_128(q139, q140), q141);
        const uint64x2_t v165 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v166 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t t167 = XOR_128(v165, v166);
        const uint64x2_t v168 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t169 = XOR_128(t167, v168);
        const uint64x2_t t170 = STRADDLE_128(q140, t169);
        const uint64x2_t v171 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v172 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t t173 = XOR_128(v161, XOR_128(v171, v172));
        const uint64x2_t t174 = XOR_128(XOR_128(t170, STRADDLE_128(q142, t173)), q143);
        const uint64x2_t t175 = XOR_128(v166, LOAD_128(rows + row + VEC(2 * i) + VEC(6)));
        const uint64x2_t t176 = XOR_128(t175, LOAD_128(rows + 6 * row + VEC(2 * i)));
        const uint64x2_t t177 = XOR_128(v172, LOAD_128(rows + VEC(2 * i) + VEC(6)));
        const uint64x2_t t178 = XOR_128(XOR_128(t176, XOR_128(t177, LOAD_128(rows + 4 * row + VEC(2 * i)))), q144);
        const uint64x2_t t179 = XOR_128(t178, STRADDLE_128(q143, t174));
        const uint64x2_t t180 = XOR_128(XOR_128(t179, STRADDLE_128(q145, q146)), q147);
        const uint64x2_t t181 = XOR_128(q141, XOR_128(t180, STRADDLE_128(q148, t180)));
        /* On to u7. */
        const uint64x2_t t182 = XOR_128(q141, XOR_128(t174, t181));
        const uint64x2_t t183 = STRADDLE_128(q137, t182);
        const uint64x2_t t184 = XOR_128(t164, STRADDLE_128(t163, t183));
        const uint64x2_t t185 = XOR_128(v168, XOR_128(v161, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(3))));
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
        const uint64x2_t v195 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t196 = XOR_128(q141, t191), t197 = XOR_128(t170, t181);
        const uint64x2_t v198 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v199 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t t200 = XOR_128(v198, v199);
        const uint64x2_t v201 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t202 = XOR_128(t200, v201);
        const uint64x2_t t203 = STRADDLE_128(t169, t202);
        const uint64x2_t v204 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v205 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t t206 = XOR_128(v195, XOR_128(v204, v205));
        const uint64x2_t t207 = XOR_128(t174, XOR_128(t203, STRADDLE_128(t173, t206)));
        const uint64x2_t t208 = XOR_128(v199, LOAD_128(rows + row + VEC(2 * i) + VEC(7)));
        const uint64x2_t t209 = XOR_128(t208, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t210 = XOR_128(v205, LOAD_128(rows + VEC(2 * i) + VEC(7)));
        const uint64x2_t t211 = XOR_128(t209, XOR_128(t210, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1))));
        const uint64x2_t t212 = XOR_128(t211, q157), t213 = XOR_128(t212, STRADDLE_128(t174, t207));
        const uint64x2_t t214 = XOR_128(XOR_128(t213, STRADDLE_128(q146, t179)), q158);
        const uint64x2_t t215 = XOR_128(t181, XOR_128(t214, STRADDLE_128(t180, t214)));
        /* On to u7. */
        const uint64x2_t t216 = XOR_128(t181, XOR_128(t207, t215));
        const uint64x2_t t217 = XOR_128(t197, STRADDLE_128(t183, STRADDLE_128(t182, t216)));
        const uint64x2_t t218 = XOR_128(v201, XOR_128(v195, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(4))));
        const uint64x2_t t219 = XOR_128(t183, XOR_128(q141, t218)), t220 = XOR_128(t187, XOR_128(t217, t219));
        const uint64x2_t t221 = XOR_128(XOR_128(t186, XOR_128(t183, XOR_128(t176, t181))), q159);
        const uint64x2_t t222 = XOR_128(t221, STRADDLE_128(t187, t220));
        const uint64x2_t t223 = XOR_128(XOR_128(t222, STRADDLE_128(q154, t189)), q160);
        const uint64x2_t t224 = XOR_128(t191, XOR_128(t223, STRADDLE_128(t190, t223)));
        /* On to the results. */
        const uint64x2_t t225 = XOR_128(t191, XOR_128(t220, t224));
        const uint64x2_t t226 = STRADDLE_128(t192, t225);
        const uint64x2_t t227 = XOR_128(t183, t226);
        STORE_128(r + VEC(2 * i) + VEC(4), v195);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t196);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t227);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t219);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), t226);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(4), t191);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(4), v201);
        q134 = t181;
        q135 = t224;
        q136 = t182;
        q137 = t216;
        q138 = t225;
        q139 = t169;
        q140 = t202;
        q141 = t215;
        q142 = t206;
        q143 = t207;
        q144 = t178;
        q145 = t179;
        q146 = t213;
        q147 = q148;
        q148 = t214;
        q149 = t220;
        q150 = t209;
        q151 = t219;
        q152 = t188;
        q153 = t189;
        q154 = t222;
        q155 = q156;
        q156 = t223;
        q157 = t212;
        q158 = t180;
        q159 = t221;
        q160 = t190;
    }
    /* Vector 79 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6). */
    const uint64x2_t v228 = LOAD_128(rows + 4 * row + VEC(79));
    const uint64x2_t t229 = XOR_128(q134, q135);
    const uint64x2_t t230 = STRADDLE_128(q136, q137);
    const uint64x2_t t231 = XOR_128(q141, STRADDLE_128(q139, q140));
    const uint64x2_t v232 = LOAD_128(rows + 3 * row + VEC(82)), v233 = LOAD_128(rows + 4 * row + VEC(82));
    const uint64x2_t t234 = XOR_128(v232, v233);
    const uint64x2_t v235 = LOAD_128(rows + 6 * row + VEC(79));
    const uint64x2_t t236 = XOR_128(t234, v235);
    const uint64x2_t t237 = STRADDLE_128(q140, t236);
    const uint64x2_t v238 = LOAD_128(rows + 2 * row + VEC(82)), v239 = LOAD_128(rows + 6 * row + VEC(82));
    const uint64x2_t t240 = XOR_128(v228, XOR_128(v238, v239));
    const uint64x2_t t241 = XOR_128(q143, XOR_128(t237, STRADDLE_128(q142, t240)));
    const uint64x2_t t242 = XOR_128(v233, LOAD_128(rows + row + VEC(82)));
    const uint64x2_t t243 = XOR_128(t242, LOAD_128(rows + 6 * row + VEC(76)));
    const uint64x2_t t244 = XOR_128(v239, LOAD_128(rows + VEC(82)));
    const uint64x2_t t245 = XOR_128(q144, XOR_128(t243, XOR_128(t244, LOAD_128(rows + 4 * row + VEC(76)))));
    const uint64x2_t t246 = XOR_128(t245, STRADDLE_128(q143, t241));
    const uint64x2_t t247 = XOR_128(q147, XOR_128(t246, STRADDLE_128(q145, q146)));
    const uint64x2_t t248 = XOR_128(q141, XOR_128(t247, STRADDLE_128(q148, t247)));
    /* On to u7. */
    const uint64x2_t t249 = XOR_128(q141, XOR_128(t241, t248));
    const uint64x2_t t250 = XOR_128(t231, STRADDLE_128(t230, STRADDLE_128(q137, t249)));
    const uint64x2_t t251 = XOR_128(q134, XOR_128(v235, XOR_128(v228, LOAD_128(rows + 5 * row + VEC(79)))));
    const uint64x2_t t252 = XOR_128(t230, t251), t253 = XOR_128(q149, XOR_128(t250, t252));
    const uint64x2_t t254 = XOR_128(q152, XOR_128(q151, XOR_128(t230, XOR_128(q141, q150))));
    const uint64x2_t t255 = XOR_128(t254, STRADDLE_128(q149, t253));
    const uint64x2_t t256 = XOR_128(q155, XOR_128(t255, STRADDLE_128(q153, q154)));
    const uint64x2_t t257 = XOR_128(q135, XOR_128(t256, STRADDLE_128(q156, t256)));
    /* On to the results. */
    const uint64x2_t t258 = XOR_128(q135, XOR_128(t253, t257));
    const uint64x2_t t259 = STRADDLE_128(q138, t258);
    const uint64x2_t t260 = XOR_128(t230, t259);
    STORE_128(r + VEC(79), v228);
    STORE_128(r + limb + VEC(79), t229);
    STORE_128(r + 2 * limb + VEC(79), t260);
    STORE_128(r + 3 * limb + VEC(79), t252);
    STORE_128(r + 4 * limb + VEC(79), t259);
    STORE_128(r + 5 * limb + VEC(79), q135);
    STORE_128(r + 6 * limb + VEC(79), v235);
    /* Vector 80 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6). */
    const uint64x2_t v261 = LOAD_128(rows + 4 * row + VEC(80)), v262 = LOAD_128(r + limb);
    const uint64x2_t t263 = ZERO_128();
    const uint64x2_t t264 = XOR_128(v261, STRADDLE_128(t263, v262)), t265 = XOR_128(q141, t257);
    const uint64x2_t t266 = XOR_128(t265, STRADDLE_128(t263, LOAD_128(r + 2 * limb)));
    const uint64x2_t t267 = STRADDLE_128(q137, t249);
    const uint64x2_t t268 = XOR_128(t248, STRADDLE_128(q140, t236));
    const uint64x2_t v269 = LOAD_128(rows + 3 * row + VEC(83)), v270 = LOAD_128(rows + 4 * row + VEC(83));
    const uint64x2_t t271 = XOR_128(v269, v270);
    const uint64x2_t v272 = LOAD_128(rows + 6 * row + VEC(80));
    const uint64x2_t t273 = XOR_128(t271, v272);
    const uint64x2_t t274 = STRADDLE_128(t236, t273);
    const uint64x2_t v275 = LOAD_128(rows + 2 * row + VEC(83)), v276 = LOAD_128(rows + 6 * row + VEC(83));
    const uint64x2_t t277 = XOR_128(v261, XOR_128(v275, v276));
    const uint64x2_t t278 = XOR_128(t241, XOR_128(t274, STRADDLE_128(t240, t277)));
    /* On to u5. */
    const uint64x2_t t279 = XOR_128(v270, LOAD_128(rows + row + VEC(83)));
    const uint64x2_t t280 = XOR_128(t279, LOAD_128(rows + 6 * row + VEC(77)));
    const uint64x2_t t281 = XOR_128(v276, LOAD_128(rows + VEC(83)));
    const uint64x2_t t282 = XOR_128(q157, XOR_128(t280, XOR_128(t281, LOAD_128(rows + 4 * row + VEC(77)))));
    const uint64x2_t t283 = XOR_128(t282, STRADDLE_128(t241, t278));
    const uint64x2_t t284 = XOR_128(q158, XOR_128(t283, STRADDLE_128(q146, t246)));
    const uint64x2_t t285 = XOR_128(t248, XOR_128(t284, STRADDLE_128(t247, t284)));
    const uint64x2_t t286 = XOR_128(t248, XOR_128(t278, t285));
    const uint64x2_t t287 = XOR_128(t268, STRADDLE_128(t267, STRADDLE_128(t249, t286)));
    const uint64x2_t t288 = XOR_128(q141, XOR_128(v272, XOR_128(v261, LOAD_128(rows + 5 * row + VEC(80)))));
    const uint64x2_t t289 = XOR_128(t267, t288);
    /* On to the results. */
    const uint64x2_t t290 = XOR_128(t253, XOR_128(t287, t289));
    const uint64x2_t t291 = XOR_128(q159, XOR_128(t252, XOR_128(t267, XOR_128(t243, t248))));
    const uint64x2_t t292 = XOR_128(t291, STRADDLE_128(t253, t290));
    const uint64x2_t t293 = XOR_128(q160, XOR_128(t292, STRADDLE_128(q154, t255)));
    const uint64x2_t t294 = XOR_128(t257, XOR_128(t293, STRADDLE_128(t256, t293)));
    const uint64x2_t t295 = XOR_128(t257, XOR_128(t290, t294));
    const uint64x2_t t296 = STRADDLE_128(t258, t295);
    const uint64x2_t t297 = XOR_128(t267, t296);
    const uint64x2_t t298 = XOR_128(t297, STRADDLE_128(t263, LOAD_128(r + 3 * limb)));
    const uint64x2_t t299 = XOR_128(t289, STRADDLE_128(t263, LOAD_128(r + 4 * limb)));
    const uint64x2_t t300 = XOR_128(t296, STRADDLE_128(t263, LOAD_128(r + 5 * limb)));
    const uint64x2_t t301 = XOR_128(t257, STRADDLE_128(t263, LOAD_128(r + 6 * limb)));
    STORE_128(r + VEC(80), t264);
    STORE_128(r + limb + VEC(80), t266);
    STORE_128(r + 2 * limb + VEC(80), t298);
    STORE_128(r + 3 * limb + VEC(80), t299);
    STORE_128(r + 4 * limb + VEC(80), t300);
    STORE_128(r + 5 * limb + VEC(80), t301);
    STORE_128(r + 6 * limb + VEC(80), v272);
    /* Vectors 81 to 156 of c0, c1, c2, c3, c4, c5, c6, in 38 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q302 = t248;
    uint64x2_t q303 = t294;
    uint64x2_t q304 = t249;
    uint64x2_t q305 = t286;
    uint64x2_t q306 = t295;
    uint64x2_t q307 = t236;
    uint64x2_t q308 = t273;
    uint64x2_t q309 = t285;
    uint64x2_t q310 = t277;
    uint64x2_t q311 = t278;
    uint64x2_t q312 = t245;
    uint64x2_t q313 = t246;
    uint64x2_t q314 = t283;
    uint64x2_t q315 = q148;
    uint64x2_t q316 = t284;
    uint64x2_t q317 = t290;
    uint64x2_t q318 = t280;
    uint64x2_t q319 = t289;
    uint64x2_t q320 = t254;
    uint64x2_t q321 = t255;
    uint64x2_t q322 = t292;
    uint64x2_t q323 = q156;
    uint64x2_t q324 = t293;
    uint64x2_t q325 = t282;
    uint64x2_t q326 = t247;
    uint64x2_t q327 = t291;
    uint64x2_t q328 = t256;
    for (size_t i = 0; i < 38; i++) {
        const uint64x2_t v329 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(81));
        const uint64x2_t t330 = XOR_128(v329, LOAD_128(r + limb + VEC(2 * i) + 1));
        const uint64x2_t t331 = XOR_128(XOR_128(q302, q303), LOAD_128(r + 2 * limb + VEC(2 * i) + 1));
        const uint64x2_t t332 = STRADDLE_128(q304, q305);
        const uint64x2_t t333 = XOR_128(STRADDLE_128(q307, q308), q309);
        const uint64x2_t v334 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t v335 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t t336 = XOR_128(v334, v335);
        const uint64x2_t v337 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(81));
        const uint64x2_t t338 = XOR_128(t336, v337);
        const uint64x2_t t339 = STRADDLE_128(q308, t338);
        const uint64x2_t v340 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t v341 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t t342 = XOR_128(v329, XOR_128(v340, v341));
        /* On to u5. */
        const uint64x2_t t343 = XOR_128(XOR_128(t339, STRADDLE_128(q310, t342)), q311);
        const uint64x2_t t344 = XOR_128(v335, LOAD_128(rows + row + VEC(2 * i) + VEC(84)));
        const uint64x2_t t345 = XOR_128(t344, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(78)));
        const uint64x2_t t346 = XOR_128(v341, LOAD_128(rows + VEC(2 * i) + VEC(84)));
        const uint64x2_t t347 = XOR_128(t345, XOR_128(t346, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(78))));
        const uint64x2_t t348 = XOR_128(t347, q312), t349 = XOR_128(t348, STRADDLE_128(q311, t343));
        const uint64x2_t t350 = XOR_128(XOR_128(t349, STRADDLE_128(q313, q314)), q315);
        const uint64x2_t t351 = XOR_128(q309, XOR_128(t350, STRADDLE_128(q316, t350)));
        const uint64x2_t t352 = XOR_128(q309, XOR_128(t343, t351));
        const uint64x2_t t353 = STRADDLE_128(q305, t352);
        const uint64x2_t t354 = XOR_128(t333, STRADDLE_128(t332, t353));
        const uint64x2_t t355 = XOR_128(v337, XOR_128(v329, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(81))));
        const uint64x2_t t356 = XOR_128(t332, XOR_128(q302, t355));
        /* On to the results. */
        const uint64x2_t t357 = XOR_128(XOR_128(t354, t356), q317);
        const uint64x2_t t358 = XOR_128(XOR_128(XOR_128(t332, XOR_128(q309, q318)), q319), q320);
        const uint64x2_t t359 = XOR_128(t358, STRADDLE_128(q317, t357));
        const uint64x2_t t360 = XOR_128(XOR_128(t359, STRADDLE_128(q321, q322)), q323);
        const uint64x2_t t361 = XOR_128(q303, XOR_128(t360, STRADDLE_128(q324, t360)));
        const uint64x2_t t362 = XOR_128(q303, XOR_128(t357, t361));
        const uint64x2_t t363 = STRADDLE_128(q306, t362);
        const uint64x2_t t364 = XOR_128(XOR_128(t332, t363), LOAD_128(r + 3 * limb + VEC(2 * i) + 1));
        const uint64x2_t t365 = XOR_128(t356, LOAD_128(r + 4 * limb + VEC(2 * i) + 1));
        const uint64x2_t t366 = XOR_128(t363, LOAD_128(r + 5 * limb + VEC(2 * i) + 1));
        const uint64x2_t t367 = XOR_128(q303, LOAD_128(r + 6 * limb + VEC(2 * i) + 1));
        STORE_128(r + VEC(2 * i) + VEC(81), t330);
        STORE_128(r + limb + VEC(2 * i) + VEC(81), t331);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(81), t364);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(81), t365);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(81), t366);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(81), t367);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(81), v337);
        const uint64x2_t v368 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(82));
        const uint64x2_t t369 = XOR_128(v368, LOAD_128(r + limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t370 = XOR_128(XOR_128(q309, t361), LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t371 = XOR_128(t339, t351);
        const uint64x2_t v372 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t v373 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t t374 = XOR_128(v372, v373);
        const uint64x2_t v375 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(82));
        const uint64x2_t t376 = XOR_128(t374, v375);
        const uint64x2_t t377 = STRADDLE_128(t338, t376);
        const uint64x2_t v378 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t v379 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t t380 = XOR_128(v368, XOR_128(v378, v379));
        const uint64x2_t t381 = XOR_128(t343, XOR_128(t377, STRADDLE_128(t342, t380)));
        const uint64x2_t t382 = XOR_128(v373, LOAD_128(rows + row + VEC(2 * i) + VEC(85)));
        const uint64x2_t t383 = XOR_128(t382, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(79)));
        const uint64x2_t t384 = XOR_128(v379, LOAD_128(rows + VEC(2 * i) + VEC(85)));
        const uint64x2_t t385 = XOR_128(t383, XOR_128(t384, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(79))));
        const uint64x2_t t386 = XOR_128(t385, q325), t387 = XOR_128(t386, STRADDLE_128(t343, t381));
        const uint64x2_t t388 = XOR_128(XOR_128(t387, STRADDLE_128(q314, t349)), q326);
        const uint64x2_t t389 = XOR_128(t351, XOR_128(t388, STRADDLE_128(t350, t388)));
        /* On to u7. */
        const uint64x2_t t390 = XOR_128(t351, XOR_128(t381, t389));
        const uint64x2_t t391 = XOR_128(t371, STRADDLE_128(t353, STRADDLE_128(t352, t390)));
        const uint64x2_t t392 = XOR_128(v375, XOR_128(v368, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(82))));
        const uint64x2_t t393 = XOR_128(t353, XOR_128(q309, t392)), t394 = XOR_128(t357, XOR_128(t391, t393));
        const uint64x2_t t395 = XOR_128(XOR_128(t356, XOR_128(t353, XOR_128(t345, t351))), q327);
        const uint64x2_t t396 = XOR_128(t395, STRADDLE_128(t357, t394));
        const uint64x2_t t397 = XOR_128(XOR_128(t396, STRADDLE_128(q322, t359)), q328);
        const uint64x2_t t398 = XOR_128(t361, XOR_128(t397, STRADDLE_128(t360, t397)));
        /* On to the results. */
        const uint64x2_t t399 = XOR_128(t361, XOR_128(t394, t398));
        const uint64x2_t t400 = STRADDLE_128(t362, t399);
        const uint64x2_t t401 = XOR_128(XOR_128(t353, t400), LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t402 = XOR_128(t393, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t403 = XOR_128(t400, LOAD_128(r + 5 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t404 = XOR_128(t361, LOAD_128(r + 6 * limb + VEC(2 * i) + VEC(1) + 1));
        STORE_128(r + VEC(2 * i) + VEC(82), t369);
        STORE_128(r + limb + VEC(2 * i) + VEC(82), t370);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(82), t401);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(82), t402);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(82), t403);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(82), t404);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(82), v375);
        q302 = t351;
        q303 = t398;
        q304 = t352;
        q305 = t390;
        q306 = t399;
        q307 = t338;
        q308 = t376;
        q309 = t389;
        q310 = t380;
        q311 = t381;
        q312 = t348;
        q313 = t349;
        q314 = t387;
        q315 = q316;
        q316 = t388;
        q317 = t394;
        q318 = t383;
        q319 = t393;
        q320 = t358;
        q321 = t359;
        q322 = t396;
        q323 = q324;
        q324 = t397;
        q325 = t386;
        q326 = t350;
        q327 = t395;
        q328 = t360;
    }
    /* Vector 157 of c0, c1, c2, c3, c4, c5, c6. */
    const uint64x2_t v405 = LOAD_128(rows + 4 * row + VEC(157));
    const uint64x2_t t406 = XOR_128(v405, LOAD_128(r + limb + VEC(76) + 1));
    const uint64x2_t t407 = XOR_128(XOR_128(q302, q303), LOAD_128(r + 2 * limb + VEC(76) + 1));
    const uint64x2_t t408 = STRADDLE_128(q304, q305);
    const uint64x2_t t409 = XOR_128(q309, STRADDLE_128(q307, q308));
    const uint64x2_t v410 = LOAD_128(rows + 3 * row + VEC(160));
    const uint64x2_t v411 = LOAD_128(rows + 4 * row + VEC(160));
    const uint64x2_t t412 = XOR_128(v410, v411);
    const uint64x2_t v413 = LOAD_128(rows + 6 * row + VEC(157));
    const uint64x2_t t414 = XOR_128(t412, v413);
    const uint64x2_t t415 = STRADDLE_128(q308, t414);
    const uint64x2_t v416 = LOAD_128(rows + 2 * row + VEC(160));
    const uint64x2_t v417 = LOAD_128(rows + 6 * row + VEC(160));
    const uint64x2_t t418 = XOR_128(v405, XOR_128(v416, v417));
    const uint64x2_t t419 = XOR_128(q311, XOR_128(t415, STRADDLE_128(q310, t418)));
    /* On to u5. */
    const uint64x2_t t420 = XOR_128(v411, LOAD_128(rows + row + VEC(160)));
    const uint64x2_t t421 = XOR_128(t420, LOAD_128(rows + 6 * row + VEC(154)));
    const uint64x2_t t422 = XOR_128(v417, LOAD_128(rows + VEC(160)));
    const uint64x2_t t423 = XOR_128(q312, XOR_128(t421, XOR_128(t422, LOAD_128(rows + 4 * row + VEC(154)))));
    const uint64x2_t t424 = XOR_128(t423, STRADDLE_128(q311, t419));
    const uint64x2_t t425 = XOR_128(q315, XOR_128(t424, STRADDLE_128(q313, q314)));
    const uint64x2_t t426 = XOR_128(q309, XOR_128(t425, STRADDLE_128(q316, t425)));
    const uint64x2_t t427 = XOR_128(q309, XOR_128(t419, t426));
    const uint64x2_t t428 = XOR_128(t409, STRADDLE_128(t408, STRADDLE_128(q305, t427)));
    const uint64x2_t t429 = XOR_128(q302, XOR_128(v413, XOR_128(v405, LOAD_128(rows + 5 * row + VEC(157)))));
    const uint64x2_t t430 = XOR_128(t408, t429);
    /* On to the results. */
    const uint64x2_t t431 = XOR_128(q317, XOR_128(t428, t430));
    const uint64x2_t t432 = XOR_128(q320, XOR_128(q319, XOR_128(t408, XOR_128(q309, q318))));
    const uint64x2_t t433 = XOR_128(t432, STRADDLE_128(q317, t431));
    const uint64x2_t t434 = XOR_128(q323, XOR_128(t433, STRADDLE_128(q321, q322)));
    const uint64x2_t t435 = XOR_128(q303, XOR_128(t434, STRADDLE_128(q324, t434)));
    const uint64x2_t t436 = XOR_128(q303, XOR_128(t431, t435));
    const uint64x2_t t437 = STRADDLE_128(q306, t436);
    const uint64x2_t t438 = XOR_128(XOR_128(t408, t437), LOAD_128(r + 3 * limb + VEC(76) + 1));
    const uint64x2_t t439 = XOR_128(t430, LOAD_128(r + 4 * limb + VEC(76) + 1));
    const uint64x2_t t440 = XOR_128(t437, LOAD_128(r + 5 * limb + VEC(76) + 1));
    const uint64x2_t t441 = XOR_128(q303, LOAD_128(r + 6 * limb + VEC(76) + 1));
    STORE_128(r + VEC(157), t406);
    STORE_128(r + limb + VEC(157), t407);
    STORE_128(r + 2 * limb + VEC(157), t438);
    STORE_128(r + 3 * limb + VEC(157), t439);
    STORE_128(r + 4 * limb + VEC(157), t440);
    STORE_128(r + 5 * limb + VEC(157), t441);
    STORE_128(r + 6 * limb + VEC(157), v413);
    /* Vectors 158 to 160 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q442 = q309;
    uint64x2_t q443 = t435;
    uint64x2_t q444 = q305;
    uint64x2_t q445 = t427;
    uint64x2_t q446 = t436;
    uint64x2_t q447 = q308;
    uint64x2_t q448 = t414;
    uint64x2_t q449 = t426;
    uint64x2_t q450 = t418;
    uint64x2_t q451 = t419;
    uint64x2_t q452 = q325;
    uint64x2_t q453 = q314;
    uint64x2_t q454 = t424;
    uint64x2_t q455 = q326;
    uint64x2_t q456 = t425;
    uint64x2_t q457 = t431;
    uint64x2_t q458 = t421;
    uint64x2_t q459 = t430;
    uint64x2_t q460 = q327;
    uint64x2_t q461 = q322;
    uint64x2_t q462 = t433;
    uint64x2_t q463 = q328;
    uint64x2_t q464 = t434;
    uint64x2_t q465 = t423;
    uint64x2_t q466 = q316;
    uint64x2_t q467 = t432;
    uint64x2_t q468 = q324;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v469 = LOAD_128(rows + 4 * row + VEC(i) + VEC(158));
        const uint64x2_t t470 = XOR_128(v469, LOAD_128(r + limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t471 = XOR_128(XOR_128(q442, q443), LOAD_128(r + 2 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t472 = STRADDLE_128(q444, q445);
        const uint64x2_t t473 = XOR_128(STRADDLE_128(q447, q448), q449);
        const uint64x2_t v474 = LOAD_128(rows + 3 * row + VEC(i) + VEC(161));
        const uint64x2_t v475 = LOAD_128(rows + 4 * row + VEC(i) + VEC(161));
        const uint64x2_t t476 = XOR_128(v474, v475);
        const uint64x2_t v477 = LOAD_128(rows + 6 * row + VEC(i) + VEC(158));
        const uint64x2_t t478 = XOR_128(t476, v477);
        const uint64x2_t t479 = STRADDLE_128(q448, t478);
        const uint64x2_t v480 = LOAD_128(rows + 2 * row + VEC(i) + VEC(161));
        const uint64x2_t v481 = LOAD_128(rows + 6 * row + VEC(i) + VEC(161));
        const uint64x2_t t482 = XOR_128(v469, XOR_128(v480, v481));
        /* On to u5. */
        const uint64x2_t t483 = XOR_128(XOR_128(t479, STRADDLE_128(q450, t482)), q451);
        const uint64x2_t t484 = XOR_128(v475, LOAD_128(rows + row + VEC(i) + VEC(161)));
        const uint64x2_t t485 = XOR_128(t484, LOAD_128(rows + 6 * row + VEC(i) + VEC(155)));
        const uint64x2_t t486 = XOR_128(v481, LOAD_128(rows + VEC(i) + VEC(161)));
        const uint64x2_t t487 = XOR_128(t485, XOR_128(t486, LOAD_128(rows + 4 * row + VEC(i) + VEC(155))));
        const uint64x2_t t488 = XOR_128(t487, q452), t489 = XOR_128(t488, STRADDLE_128(q451, t483));
        const uint64x2_t t490 = XOR_128(XOR_128(t489, STRADDLE_128(q453, q454)), q455);
        const uint64x2_t t491 = XOR_128(q449, XOR_128(t490, STRADDLE_128(q456, t490)));
        const uint64x2_t t492 = XOR_128(q449, XOR_128(t483, t491));
        const uint64x2_t t493 = XOR_128(t473, STRADDLE_128(t472, STRADDLE_128(q445, t492)));
        const uint64x2_t t494 = XOR_128(v477, XOR_128(v469, LOAD_128(rows + 5 * row + VEC(i) + VEC(158))));
        const uint64x2_t t495 = XOR_128(t472, XOR_128(q442, t494));
        /* On to the results. */
        const uint64x2_t t496 = XOR_128(XOR_128(t493, t495), q457);
        const uint64x2_t t497 = XOR_128(XOR_128(XOR_128(t472, XOR_128(q449, q458)), q459), q460);
        const uint64x2_t t498 = XOR_128(t497, STRADDLE_128(q457, t496));
        const uint64x2_t t499 = XOR_128(XOR_128(t498, STRADDLE_128(q461, q462)), q463);
        const uint64x2_t t500 = XOR_128(q443, XOR_128(t499, STRADDLE_128(q464, t499)));
        const uint64x2_t t501 = XOR_128(q443, XOR_128(t496, t500));
        const uint64x2_t t502 = STRADDLE_128(q446, t501);
        const uint64x2_t t503 = XOR_128(XOR_128(t472, t502), LOAD_128(r + 3 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t504 = XOR_128(t495, LOAD_128(r + 4 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t505 = XOR_128(t502, LOAD_128(r + 5 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t506 = XOR_128(q443, LOAD_128(r + 6 * limb + VEC(i) + VEC(77) + 1));
        STORE_128(r + VEC(i) + VEC(158), t470);
        STORE_128(r + limb + VEC(i) + VEC(158), t471);
        STORE_128(r + 2 * limb + VEC(i) + VEC(158), t503);
        STORE_128(r + 3 * limb + VEC(i) + VEC(158), t504);
        STORE_128(r + 4 * limb + VEC(i) + VEC(158), t505);
        STORE_128(r + 5 * limb + VEC(i) + VEC(158), t506);
        q442 = q449;
        q443 = t500;
        q444 = q445;
        q445 = t492;
        q446 = t501;
        q447 = q448;
        q448 = t478;
        q449 = t491;
        q450 = t482;
        q451 = t483;
        q452 = q465;
        q453 = q454;
        q454 = t489;
        q455 = q466;
        q457 = t496;
        q458 = t485;
        q459 = t495;
        q460 = q467;
        q461 = q462;
        q462 = t498;
        q463 = q468;
        q465 = t488;
        q466 = q456;
        q456 = t490;
        q467 = t497;
        q468 = q464;
        q464 = t499;
    }
}

/* out = the low 40973 bits of p xor (p >> 40973). */
KERNEL void bike5_neon_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(320); /* p from word 640 on, where x^40973 is bit 13 */
    /* The first 320 vectors of out, two in each turn. */
    for (size_t i = 0; i < 160; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 13);
        const uint64x2_t t6 = SHIFT_LEFT_128(v3, 51), t7 = XOR_128(t6, XOR_128(v0, t5));
        const uint64x2_t t8 = SHIFT_RIGHT_128(v2, 13);
        const uint64x2_t t9 = SHIFT_LEFT_128(v4, 51), t10 = XOR_128(t9, XOR_128(v1, t8));
        STORE_128(out + VEC(2 * i), t7);
        STORE_128(out + VEC(2 * i) + VEC(1), t10);
    }
    /* The last 1 word, with no bit from x^40973 on. */
    const uint64x2_t v11 = LOAD_MASKED_128(p + VEC(320), 2);
    const uint64x2_t v12 = LOAD_MASKED_128(upper + VEC(320) + 1, 2);
    const uint64x2_t t13 = SHIFT_RIGHT_128(LOAD_MASKED_128(upper + VEC(320), 2), 13);
    const uint64x2_t t14 = SHIFT_LEFT_128(v12, 51);
    STORE_MASKED_128(out + VEC(320), AND_128(XOR_128(t14, XOR_128(v11, t13)), LOAD_128(bike5_neon_last_bits)), 2);
}

/* out = a * b. */
KERNEL void bike5_neon_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(168), /* one operand of a batch of 2 rows */
        row1 = VEC(84), /* from one row to the next */
    };
    /* Split into 7 rows of 167 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(2004); /* a after split 1, by T4: 7 rows of 167 words */
    bike5_neon_evaluate_t4_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_to_lanes_167(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(2592); /* b after split 1, by T4: 7 rows of 167 words */
    bike5_neon_evaluate_t4_641(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_to_lanes_167(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    bike5_neon_clear_18(batches + 12 * row1 + VEC(158));
    uint64_t *const rest = scratch + VEC(1176); /* scratch for a callee */
    bike5_neon_mul_words_158(batches + 12 * row1, a_rows1 + 6 * row1, b_rows1 + 6 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1792); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_mul_lanes_167(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike5_neon_from_lanes_334(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1176); /* the plain product: 1282 words */
    bike5_neon_interpolate_t4_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_neon_fold(out, product);
}

/* Copy 10 words. */
KERNEL void bike5_neon_copy_10(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 4 of to. */
    const uint64x2_t v0 = LOAD_128(x + VEC(1));
    STORE_128(to, LOAD_128(x));
    STORE_128(to + VEC(1), v0);
    const uint64x2_t v1 = LOAD_128(x + VEC(3));
    STORE_128(to + VEC(2), LOAD_128(x + VEC(2)));
    STORE_128(to + VEC(3), v1);
    STORE_128(to + VEC(4), LOAD_128(x + VEC(4)));
}

/* Evaluate b, of 50 words, for lanes(M5 rest). */
KERNEL void bike5_neon_prepare_words_50(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(10), /* one operand of a batch of 2 rows */
        row1 = VEC(5), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by M5: 13 rows of 10 words */
    bike5_neon_evaluate_m5_50(b_rows1, b);
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_to_lanes_10(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row12 = prepared + VEC(60); /* row 12, prepared */
    bike5_neon_copy_10(prepared_row12, b_rows1 + 12 * row1);
}

/* Evaluate b, of 158 words, for lanes(T3P@128 rest). */
KERNEL void bike5_neon_prepare_words_158(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 2 rows */
        row1 = VEC(28), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_evaluate_t3p_158_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_to_lanes_56(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(112); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(140); /* scratch for a callee */
    bike5_neon_prepare_words_50(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void bike5_neon_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(168), /* one operand of a batch of 2 rows */
        row1 = VEC(84), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 167 words */
    bike5_neon_evaluate_t4_641(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_to_lanes_167(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row6 = prepared + VEC(504); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(588); /* scratch for a callee */
    bike5_neon_prepare_words_158(prepared_row6, b_rows1 + 6 * row1, rest);
}

/* r = a * the prepared operand, of 50 words, by lanes(M5 rest). r is 100 words long. */
KERNEL void bike5_neon_mul_prepared_words_50(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(10), /* one operand of a batch of 2 rows */
        row1 = VEC(5), /* from one row to the next */
    };
    /* Split into 13 rows of 10 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(132); /* a after split 1, by M5: 13 rows of 10 words */
    bike5_neon_evaluate_m5_50(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_to_lanes_10(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 12 is left over, and is a product of its own. */
    const uint64_t *const prepared_row12 = prepared + VEC(60); /* row 12, prepared */
    bike5_neon_mul_words_10(batches + 24 * row1, a_rows1 + 12 * row1, prepared_row12);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(132); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_mul_lanes_10(in_lanes, batches + 2 * i * operand, prepared + i * operand);
        bike5_neon_from_lanes_20(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_interpolate_m5_50(r, batches);
}

/* r = a * the prepared operand, of 158 words, by lanes(T3P@128 rest). r is 316 words long. */
KERNEL void bike5_neon_mul_prepared_words_158(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 2 rows */
        row1 = VEC(28), /* from one row to the next */
    };
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(480); /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_evaluate_t3p_158_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_to_lanes_56(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike5_neon_clear_12(batches + 8 * row1 + VEC(50));
    const uint64_t *const prepared_row4 = prepared + VEC(112); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(280); /* scratch for a callee */
    bike5_neon_mul_prepared_words_50(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(440); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_mul_lanes_56(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike5_neon_from_lanes_112(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_interpolate_t3p_158_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike5_neon_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(168), /* one operand of a batch of 2 rows */
        row1 = VEC(84), /* from one row to the next */
    };
    /* Split into 7 rows of 167 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1796); /* a after split 1, by T4: 7 rows of 167 words */
    bike5_neon_evaluate_t4_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_to_lanes_167(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    bike5_neon_clear_18(batches + 12 * row1 + VEC(158));
    const uint64_t *const prepared_row6 = prepared + VEC(504); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(1176); /* scratch for a callee */
    bike5_neon_mul_prepared_words_158(batches + 12 * row1, a_rows1 + 6 * row1, prepared_row6, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1792); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_mul_lanes_167(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike5_neon_from_lanes_334(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1176); /* the plain product: 1282 words */
    bike5_neon_interpolate_t4_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_neon_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_neon_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_neon_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_neon_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_neon_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_neon_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[6360 + 7 + 32];
    bike5_neon_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_neon_wipe_stack(void) {
    volatile uint64x2_t space[(BIKE5_NEON_STACK_BOUND(55744, 382528) - 384) / sizeof(uint64x2_t)];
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

void bike5_neon_mul(
    uint64_t out[BIKE5_NEON_OUT_WORDS], const uint64_t a[BIKE5_NEON_WORDS], const uint64_t b[BIKE5_NEON_WORDS]) {
    bike5_neon_touch_stack(BIKE5_NEON_STACK_BOUND(55744, 382528) - 384);
    bike5_neon_mul_on_stack(out, a, b);
    bike5_neon_wipe_stack();
}

void bike5_neon_mul_scratch(
    uint64_t out[BIKE5_NEON_OUT_WORDS], const uint64_t a[BIKE5_NEON_WORDS], const uint64_t b[BIKE5_NEON_WORDS], void *scratch) {
    bike5_neon_touch_stack(BIKE5_NEON_STACK_BOUND(0, 330816));
    bike5_neon_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_neon_prepare(void *prepared, const uint64_t b[BIKE5_NEON_WORDS], void *scratch) {
    bike5_neon_touch_stack(BIKE5_NEON_STACK_BOUND(0, 330816));
    bike5_neon_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_neon_mul_prepared(
    uint64_t out[BIKE5_NEON_OUT_WORDS], const uint64_t a[BIKE5_NEON_WORDS], const void *prepared, void *scratch) {
    bike5_neon_touch_stack(BIKE5_NEON_STACK_BOUND(0, 330816));
    bike5_neon_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_neon_scratch_bytes(void) {
    return BIKE5_NEON_SCRATCH_BYTES;
}
