/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa neon --lang c --prefix hqc5_neon
 *   --plan 'unroll(12) > lanes(T4 rest) > {223: lanes(T3P@128 rest), 71: lanes(K3), 232L: T4, 78L
 *   39L 24L 23L 22L 21L 20L 19L 18L 12L 11L 10L 6L: K2, 64L 61L 58L: T3P, 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL.
 * Plan:     unroll(12) > lanes(T4 rest) > {223: lanes(T3P@128 rest), 71: lanes(K3), 232L: T4, 78L 39L 24L
 *           23L 22L 21L 20L 19L 18L 12L 11L 10L 6L: K2, 64L 61L 58L: T3P, 9L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_neon.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_NEON_GF2FORGE_ID) || \
    HQC5_NEON_BITS != 57637 || \
    HQC5_NEON_WORDS != 901 || \
    HQC5_NEON_OUT_WORDS != 901 || \
    HQC5_NEON_CONSTANT_TIME != 1 || \
    HQC5_NEON_SCRATCH_BYTES != 67968 || \
    HQC5_NEON_PREPARED_BYTES != 14784 || \
    HQC5_NEON_GF2FORGE_ID != 1769399134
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
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void hqc5_neon_evaluate_t4_901(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(113), /* from one limb to the next: 226 words */
        row = VEC(116), /* from one row to the next */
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
    /* Vectors 3 to 110 of row0, row1, row2, row3, row4, row5, row6, in 54 turns. */
    for (size_t i = 0; i < 54; i++) {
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
    /* Vector 111 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64x2_t v72 = LOAD_MASKED_128(x + 3 * limb + VEC(111), 2);
    const uint64x2_t v73 = LOAD_128(x + 2 * limb + VEC(110)), v74 = LOAD_128(x + 2 * limb + VEC(109));
    const uint64x2_t t75 = XOR_128(v72, v73);
    const uint64x2_t v76 = LOAD_128(x + limb + VEC(109)), v77 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t t78 = XOR_128(t75, v76);
    const uint64x2_t v79 = LOAD_128(x + VEC(109));
    const uint64x2_t t80 = XOR_128(t78, LOAD_128(x + VEC(108)));
    const uint64x2_t v81 = LOAD_128(x + VEC(111)), v82 = LOAD_128(x + VEC(112));
    const uint64x2_t t83 = XOR_128(XOR_128(v81, v77), v74);
    const uint64x2_t v84 = LOAD_128(x + 3 * limb + VEC(109));
    const uint64x2_t t85 = XOR_128(t83, LOAD_128(x + 3 * limb + VEC(108)));
    const uint64x2_t v86 = LOAD_128(x + 2 * limb + VEC(111) + 1);
    const uint64x2_t t87 = XOR_128(v77, XOR_128(v72, LOAD_128(x + 2 * limb + VEC(110) + 1)));
    const uint64x2_t v88 = LOAD_128(x + VEC(110) + 1);
    const uint64x2_t t89 = XOR_128(t87, LOAD_128(x + VEC(109) + 1));
    const uint64x2_t v90 = LOAD_128(x + limb + VEC(111) + 1);
    const uint64x2_t t91 = XOR_128(v73, XOR_128(v81, LOAD_128(x + limb + VEC(110) + 1)));
    const uint64x2_t v92 = LOAD_128(x + 3 * limb + VEC(110) + 1);
    const uint64x2_t t93 = XOR_128(t91, LOAD_128(x + 3 * limb + VEC(109) + 1));
    const uint64x2_t v94 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t t95 = XOR_128(v81, LOAD_128(x + limb + VEC(111)));
    const uint64x2_t t96 = XOR_128(v72, XOR_128(t95, LOAD_128(x + 2 * limb + VEC(111))));
    /* Vectors 112 to 113 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t v97 = LOAD_128(x + 2 * limb + VEC(111)), v98 = LOAD_128(x + 2 * limb + VEC(110));
    const uint64x2_t t99 = XOR_128(XOR_128(v97, v94), v79);
    const uint64x2_t v100 = LOAD_128(x + limb + VEC(111)), v101 = LOAD_128(x + limb + VEC(112));
    const uint64x2_t t102 = XOR_128(XOR_128(XOR_128(v82, v100), v98), v84);
    const uint64x2_t t103 = XOR_128(XOR_128(v100, v86), v88);
    const uint64x2_t t104 = XOR_128(XOR_128(v97, XOR_128(v82, v90)), v92);
    const uint64x2_t t105 = XOR_128(XOR_128(v82, v101), LOAD_128(x + 2 * limb + VEC(112)));
    STORE_128(rows + VEC(111), t80);
    STORE_128(rows + VEC(112), t99);
    STORE_128(rows + row + VEC(111), t85);
    STORE_128(rows + row + VEC(112), t102);
    STORE_128(rows + 2 * row + VEC(111), t89);
    STORE_128(rows + 2 * row + VEC(112), t103);
    STORE_128(rows + 3 * row + VEC(111), t93);
    STORE_128(rows + 3 * row + VEC(112), t104);
    STORE_128(rows + 4 * row + VEC(111), v81);
    STORE_128(rows + 4 * row + VEC(112), v82);
    STORE_128(rows + 5 * row + VEC(111), t96);
    STORE_128(rows + 5 * row + VEC(112), t105);
    const uint64x2_t t106 = ZERO_128();
    STORE_128(rows + 6 * row + VEC(111), v72);
    STORE_128(rows + 6 * row + VEC(112), t106);
    const uint64x2_t v107 = LOAD_128(x + 2 * limb + VEC(112)), v108 = LOAD_128(x + 2 * limb + VEC(111));
    const uint64x2_t v109 = LOAD_128(x + limb + VEC(111)), v110 = LOAD_128(x + limb + VEC(112));
    const uint64x2_t t111 = XOR_128(v107, v109);
    const uint64x2_t v112 = LOAD_128(x + VEC(111));
    const uint64x2_t t113 = XOR_128(t111, LOAD_128(x + VEC(110)));
    const uint64x2_t t114 = XOR_128(XOR_128(v110, v108), LOAD_128(x + 3 * limb + VEC(110)));
    const uint64x2_t t115 = XOR_128(v110, LOAD_MASKED_128(x + 2 * limb + VEC(112) + 1, 2));
    const uint64x2_t t116 = XOR_128(t115, LOAD_128(x + VEC(111) + 1));
    const uint64x2_t t117 = XOR_128(v107, LOAD_MASKED_128(x + limb + VEC(112) + 1, 2));
    const uint64x2_t t118 = ZERO_128();
    /* Vectors 114 to 115 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t t119 = XOR_128(LOAD_128(x + limb + VEC(112)), v112);
    const uint64x2_t t120 = XOR_128(LOAD_128(x + 2 * limb + VEC(112)), LOAD_MASKED_128(x + 3 * limb + VEC(111), 2));
    const uint64x2_t v121 = LOAD_MASKED_128(x + VEC(112) + 1, 2);
    STORE_128(rows + VEC(113), t113);
    STORE_128(rows + VEC(114), t119);
    STORE_128(rows + row + VEC(113), t114);
    STORE_128(rows + row + VEC(114), t120);
    STORE_128(rows + 2 * row + VEC(113), t116);
    STORE_128(rows + 2 * row + VEC(114), v121);
    const uint64x2_t t122 = ZERO_128();
    STORE_128(rows + 3 * row + VEC(113), t117);
    STORE_128(rows + 3 * row + VEC(114), t122);
    STORE_128(rows + 4 * row + VEC(113), t118);
    STORE_128(rows + 4 * row + VEC(114), t122);
    STORE_128(rows + 5 * row + VEC(113), t118);
    STORE_128(rows + 5 * row + VEC(114), t122);
    STORE_128(rows + 6 * row + VEC(113), t118);
    STORE_128(rows + 6 * row + VEC(114), t122);
    STORE_128(rows + VEC(115), LOAD_128(x + VEC(112)));
    const uint64x2_t t123 = ZERO_128();
    STORE_128(rows + row + VEC(115), t123);
    STORE_128(rows + 2 * row + VEC(115), t123);
    STORE_128(rows + 3 * row + VEC(115), t123);
    STORE_128(rows + 4 * row + VEC(115), t123);
    STORE_128(rows + 5 * row + VEC(115), t123);
    STORE_128(rows + 6 * row + VEC(115), t123);
}

/* Put each of 2 rows of 232 words in a lane. */
KERNEL void hqc5_neon_to_lanes_232(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(116), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 116; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* Zero 18 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_neon_clear_18(uint64_t *rows) {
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

/* Toom-Cook 3-way at the papers' points: 223 words to 5 rows of 78, padded with zeros.
 * The limbs of x have 76, 76, 71 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_neon_evaluate_t3p_223_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(38), /* from one limb to the next: 76 words */
        row = VEC(39), /* from one row to the next */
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
    /* Vectors 2 to 33 of row0, row1, row2, row3, row4, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 34 to 37 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const uint64x2_t v42 = LOAD_128(x + VEC(34)), v43 = LOAD_128(x + VEC(35));
    const uint64x2_t v44 = LOAD_128(x + limb + VEC(34)), v45 = LOAD_128(x + 2 * limb + VEC(33));
    const uint64x2_t t46 = XOR_128(LOAD_128(x + limb + VEC(33)), LOAD_128(x + 2 * limb + VEC(32)));
    const uint64x2_t t47 = XOR_128(v42, t46), t48 = XOR_128(v42, v44);
    const uint64x2_t v49 = LOAD_128(x + 2 * limb + VEC(34));
    const uint64x2_t t50 = XOR_128(t48, v49), t51 = XOR_128(t46, t50);
    const uint64x2_t v52 = LOAD_128(x + limb + VEC(35));
    const uint64x2_t t53 = XOR_128(LOAD_128(x + limb + VEC(34)), v45), t54 = XOR_128(v43, t53);
    const uint64x2_t t55 = XOR_128(v43, v52);
    const uint64x2_t v56 = LOAD_MASKED_128(x + 2 * limb + VEC(35), 2);
    const uint64x2_t t57 = XOR_128(t55, v56), t58 = XOR_128(t53, t57);
    STORE_128(rows + VEC(34), t47);
    STORE_128(rows + VEC(35), t54);
    STORE_128(rows + row + VEC(34), t51);
    STORE_128(rows + row + VEC(35), t58);
    STORE_128(rows + 2 * row + VEC(34), v42);
    STORE_128(rows + 2 * row + VEC(35), v43);
    STORE_128(rows + 3 * row + VEC(34), t50);
    STORE_128(rows + 3 * row + VEC(35), t57);
    STORE_128(rows + 4 * row + VEC(34), v49);
    STORE_128(rows + 4 * row + VEC(35), v56);
    const uint64x2_t v59 = LOAD_128(x + VEC(36)), v60 = LOAD_128(x + VEC(37));
    const uint64x2_t v61 = LOAD_128(x + limb + VEC(36));
    const uint64x2_t t62 = XOR_128(LOAD_128(x + limb + VEC(35)), LOAD_128(x + 2 * limb + VEC(34)));
    const uint64x2_t t63 = XOR_128(v59, t62), t64 = XOR_128(v59, v61);
    const uint64x2_t t65 = XOR_128(t62, t64);
    const uint64x2_t t66 = ZERO_128();
    const uint64x2_t v67 = LOAD_128(x + limb + VEC(37));
    const uint64x2_t t68 = XOR_128(LOAD_128(x + limb + VEC(36)), LOAD_MASKED_128(x + 2 * limb + VEC(35), 2));
    const uint64x2_t t69 = XOR_128(v60, t68), t70 = XOR_128(v60, v67);
    const uint64x2_t t71 = XOR_128(t68, t70);
    STORE_128(rows + VEC(36), t63);
    STORE_128(rows + VEC(37), t69);
    STORE_128(rows + row + VEC(36), t65);
    STORE_128(rows + row + VEC(37), t71);
    STORE_128(rows + 2 * row + VEC(36), v59);
    STORE_128(rows + 2 * row + VEC(37), v60);
    STORE_128(rows + 3 * row + VEC(36), t64);
    STORE_128(rows + 3 * row + VEC(37), t70);
    const uint64x2_t t72 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(36), t66);
    STORE_128(rows + 4 * row + VEC(37), t72);
    /* Vector 38 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v73 = LOAD_128(x + limb + VEC(37));
    STORE_128(rows + VEC(38), v73);
    STORE_128(rows + row + VEC(38), v73);
    const uint64x2_t t74 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(38), t74);
    STORE_128(rows + 3 * row + VEC(38), t74);
    STORE_128(rows + 4 * row + VEC(38), t74);
}

/* Put each of 2 rows of 78 words in a lane. */
KERNEL void hqc5_neon_to_lanes_78(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(39), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 39; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* Zero 14 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_neon_clear_14(uint64_t *rows) {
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

/* Karatsuba 3-way: 71 words to 6 rows of 24, padded with zeros.
 * The limbs of x have 24, 24, 23 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1
 *   row3 = x0 + x2
 *   row4 = x1 + x2
 *   row5 = x2 */
KERNEL void hqc5_neon_evaluate_k3_71(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(12), /* from one limb to the next: 24 words */
        row = VEC(12), /* from one row to the next */
    };
    /* Vectors 0 to 9 of row0, row1, row2, row3, row4, row5, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v0 = LOAD_128(x + VEC(2 * i)), v1 = LOAD_128(x + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(x + limb + VEC(2 * i)), v3 = LOAD_128(x + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t4 = XOR_128(v0, v2);
        const uint64x2_t v5 = LOAD_128(x + 2 * limb + VEC(2 * i));
        const uint64x2_t v6 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t7 = XOR_128(v0, v5), t8 = XOR_128(v2, v5);
        const uint64x2_t t9 = XOR_128(v1, v3), t10 = XOR_128(v1, v6);
        const uint64x2_t t11 = XOR_128(v3, v6);
        STORE_128(rows + VEC(2 * i), v0);
        STORE_128(rows + VEC(2 * i) + VEC(1), v1);
        STORE_128(rows + row + VEC(2 * i), v2);
        STORE_128(rows + row + VEC(2 * i) + VEC(1), v3);
        STORE_128(rows + 2 * row + VEC(2 * i), t4);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(1), t9);
        STORE_128(rows + 3 * row + VEC(2 * i), t7);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(1), t10);
        STORE_128(rows + 4 * row + VEC(2 * i), t8);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(1), t11);
        STORE_128(rows + 5 * row + VEC(2 * i), v5);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(1), v6);
    }
    /* Vectors 10 to 11 of row0, row1, row2, row3, row4, row5; zeros stand beyond the ends of x2. */
    const uint64x2_t v12 = LOAD_128(x + VEC(10)), v13 = LOAD_128(x + VEC(11));
    const uint64x2_t v14 = LOAD_128(x + limb + VEC(10)), v15 = LOAD_128(x + limb + VEC(11));
    const uint64x2_t t16 = XOR_128(v12, v14);
    const uint64x2_t v17 = LOAD_128(x + 2 * limb + VEC(10));
    const uint64x2_t t18 = XOR_128(v12, v17), t19 = XOR_128(v14, v17);
    const uint64x2_t t20 = XOR_128(v13, v15);
    const uint64x2_t v21 = LOAD_MASKED_128(x + 2 * limb + VEC(11), 2);
    const uint64x2_t t22 = XOR_128(v13, v21), t23 = XOR_128(v15, v21);
    STORE_128(rows + VEC(10), v12);
    STORE_128(rows + VEC(11), v13);
    STORE_128(rows + row + VEC(10), v14);
    STORE_128(rows + row + VEC(11), v15);
    STORE_128(rows + 2 * row + VEC(10), t16);
    STORE_128(rows + 2 * row + VEC(11), t20);
    STORE_128(rows + 3 * row + VEC(10), t18);
    STORE_128(rows + 3 * row + VEC(11), t22);
    STORE_128(rows + 4 * row + VEC(10), t19);
    STORE_128(rows + 4 * row + VEC(11), t23);
    STORE_128(rows + 5 * row + VEC(10), v17);
    STORE_128(rows + 5 * row + VEC(11), v21);
}

/* Put each of 2 rows of 24 words in a lane. */
KERNEL void hqc5_neon_to_lanes_24(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(12), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 12; i++) {
        const uint64x2_t v0 = LOAD_128(source + VEC(i)), v1 = LOAD_128(source + row + VEC(i));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + i * square, t2);
        STORE_128(target + i * square + VEC(1), t3);
    }
}

/* r = a * b, of 12 words in each of 2 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_neon_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t77 = XOR_128(t61, t75), t78 = XOR_128(UNPACK_HIGH_128(m73, m74), t63);
    const uint64x2_t t79 = XOR_128(v48, v49), t80 = XOR_128(v50, v51);
    const uint64x2_t m81 = CLMUL_128(t79, t80, 0x00), m82 = CLMUL_128(t79, t80, 0x11);
    const uint64x2_t t83 = XOR_128(UNPACK_LOW_128(m81, m82), t78), t84 = XOR_128(t83, t45);
    const uint64x2_t t85 = XOR_128(UNPACK_HIGH_128(m81, m82), t62), t86 = XOR_128(t85, t68);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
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
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v129 = LOAD_128(a + VEC(6)), v130 = LOAD_128(a + VEC(7));
    const uint64x2_t v131 = LOAD_128(b + VEC(6)), v132 = LOAD_128(b + VEC(7));
    const uint64x2_t m133 = CLMUL_128(v129, v131, 0x00), m134 = CLMUL_128(v129, v131, 0x11);
    const uint64x2_t t135 = UNPACK_LOW_128(m133, m134);
    const uint64x2_t t136 = XOR_128(t127, t135), t137 = XOR_128(t6, t136);
    const uint64x2_t t138 = UNPACK_HIGH_128(m133, m134);
    const uint64x2_t m139 = CLMUL_128(v130, v132, 0x00), m140 = CLMUL_128(v130, v132, 0x11);
    const uint64x2_t t141 = XOR_128(t138, UNPACK_LOW_128(m139, m140)), t142 = XOR_128(t135, t141);
    const uint64x2_t t143 = UNPACK_HIGH_128(m139, m140);
    const uint64x2_t v144 = LOAD_128(a + VEC(8)), v145 = LOAD_128(a + VEC(9));
    const uint64x2_t v146 = LOAD_128(b + VEC(8)), v147 = LOAD_128(b + VEC(9));
    const uint64x2_t m148 = CLMUL_128(v144, v146, 0x00), m149 = CLMUL_128(v144, v146, 0x11);
    const uint64x2_t t150 = XOR_128(t143, UNPACK_LOW_128(m148, m149));
    const uint64x2_t t151 = XOR_128(t135, XOR_128(t141, t150));
    const uint64x2_t t152 = UNPACK_HIGH_128(m148, m149);
    const uint64x2_t t153 = XOR_128(t152, t150), t154 = XOR_128(t141, t153);
    const uint64x2_t t155 = XOR_128(v129, v130), t156 = XOR_128(v131, v132);
    const uint64x2_t m157 = CLMUL_128(t155, t156, 0x00), m158 = CLMUL_128(t155, t156, 0x11);
    const uint64x2_t t159 = XOR_128(UNPACK_LOW_128(m157, m158), t142), t160 = XOR_128(t128, t159);
    const uint64x2_t t161 = XOR_128(t28, t160), t162 = XOR_128(UNPACK_HIGH_128(m157, m158), t151);
    const uint64x2_t t163 = XOR_128(v129, v144), t164 = XOR_128(v131, v146);
    const uint64x2_t m165 = CLMUL_128(t163, t164, 0x00), m166 = CLMUL_128(t163, t164, 0x11);
    const uint64x2_t t167 = XOR_128(UNPACK_LOW_128(m165, m166), t162), t168 = XOR_128(t110, t167);
    const uint64x2_t t169 = XOR_128(t34, t168), t170 = XOR_128(UNPACK_HIGH_128(m165, m166), t154);
    const uint64x2_t t171 = XOR_128(v130, v144), t172 = XOR_128(v132, v146);
    const uint64x2_t m173 = CLMUL_128(t171, t172, 0x00), m174 = CLMUL_128(t171, t172, 0x11);
    const uint64x2_t t175 = XOR_128(UNPACK_LOW_128(m173, m174), t170);
    const uint64x2_t t176 = XOR_128(UNPACK_HIGH_128(m173, m174), t153);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const uint64x2_t m177 = CLMUL_128(v145, v147, 0x00), m178 = CLMUL_128(v145, v147, 0x11);
    const uint64x2_t t179 = UNPACK_LOW_128(m177, m178);
    const uint64x2_t t180 = XOR_128(t175, t179), t181 = XOR_128(t135, t180);
    const uint64x2_t t182 = UNPACK_HIGH_128(m177, m178);
    const uint64x2_t v183 = LOAD_128(a + VEC(10)), v184 = LOAD_128(b + VEC(10));
    const uint64x2_t m185 = CLMUL_128(v183, v184, 0x00), m186 = CLMUL_128(v183, v184, 0x11);
    const uint64x2_t t187 = XOR_128(t182, UNPACK_LOW_128(m185, m186)), t188 = XOR_128(t179, t187);
    const uint64x2_t t189 = UNPACK_HIGH_128(m185, m186);
    const uint64x2_t v190 = LOAD_128(a + VEC(11)), v191 = LOAD_128(b + VEC(11));
    const uint64x2_t m192 = CLMUL_128(v190, v191, 0x00), m193 = CLMUL_128(v190, v191, 0x11);
    const uint64x2_t t194 = XOR_128(t189, UNPACK_LOW_128(m192, m193));
    const uint64x2_t t195 = XOR_128(t179, XOR_128(t187, t194));
    const uint64x2_t t196 = UNPACK_HIGH_128(m192, m193);
    const uint64x2_t t197 = XOR_128(t196, t194), t198 = XOR_128(t187, t197);
    STORE_128(r + VEC(23), t196);
    const uint64x2_t t199 = XOR_128(v145, v183), t200 = XOR_128(v147, v184);
    const uint64x2_t m201 = CLMUL_128(t199, t200, 0x00), m202 = CLMUL_128(t199, t200, 0x11);
    const uint64x2_t t203 = XOR_128(t176, XOR_128(UNPACK_LOW_128(m201, m202), t188));
    const uint64x2_t t204 = XOR_128(t159, t203), t205 = XOR_128(UNPACK_HIGH_128(m201, m202), t195);
    const uint64x2_t t206 = XOR_128(v145, v190), t207 = XOR_128(v147, v191);
    const uint64x2_t m208 = CLMUL_128(t206, t207, 0x00), m209 = CLMUL_128(t206, t207, 0x11);
    const uint64x2_t t210 = XOR_128(t152, XOR_128(UNPACK_LOW_128(m208, m209), t205));
    const uint64x2_t t211 = XOR_128(t167, t210), t212 = XOR_128(t196, t210);
    const uint64x2_t t213 = XOR_128(UNPACK_HIGH_128(m208, m209), t198), t214 = XOR_128(v183, v190);
    const uint64x2_t t215 = XOR_128(v184, v191);
    const uint64x2_t m216 = CLMUL_128(t214, t215, 0x00), m217 = CLMUL_128(t214, t215, 0x11);
    const uint64x2_t t218 = XOR_128(UNPACK_LOW_128(m216, m217), t213), t219 = XOR_128(t218, t180);
    STORE_128(r + VEC(21), t218);
    const uint64x2_t t220 = XOR_128(UNPACK_HIGH_128(m216, m217), t197), t221 = XOR_128(t220, t203);
    STORE_128(r + VEC(22), t220);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t222 = XOR_128(v129, v145), t223 = XOR_128(v131, v147);
    const uint64x2_t m224 = CLMUL_128(t222, t223, 0x00), m225 = CLMUL_128(t222, t223, 0x11);
    const uint64x2_t t226 = UNPACK_LOW_128(m224, m225);
    const uint64x2_t t227 = XOR_128(t83, XOR_128(t226, t181)), t228 = XOR_128(t92, t227);
    const uint64x2_t t229 = XOR_128(t218, t227);
    const uint64x2_t t230 = UNPACK_HIGH_128(m224, m225);
    const uint64x2_t t231 = XOR_128(v130, v183), t232 = XOR_128(v132, v184);
    const uint64x2_t m233 = CLMUL_128(t231, t232, 0x00), m234 = CLMUL_128(t231, t232, 0x11);
    const uint64x2_t t235 = XOR_128(t230, UNPACK_LOW_128(m233, m234)), t236 = XOR_128(t226, t235);
    const uint64x2_t t237 = UNPACK_HIGH_128(m233, m234);
    const uint64x2_t t238 = XOR_128(v144, v190), t239 = XOR_128(v146, v191);
    const uint64x2_t m240 = CLMUL_128(t238, t239, 0x00), m241 = CLMUL_128(t238, t239, 0x11);
    const uint64x2_t t242 = XOR_128(t237, UNPACK_LOW_128(m240, m241));
    const uint64x2_t t243 = XOR_128(t226, XOR_128(t235, t242));
    const uint64x2_t t244 = UNPACK_HIGH_128(m240, m241);
    const uint64x2_t t245 = XOR_128(t244, t242), t246 = XOR_128(t235, t245);
    const uint64x2_t t247 = XOR_128(t244, t212), t248 = XOR_128(t247, t168);
    STORE_128(r + VEC(20), t247);
    const uint64x2_t t249 = XOR_128(t222, t231), t250 = XOR_128(t223, t232);
    const uint64x2_t m251 = CLMUL_128(t249, t250, 0x00), m252 = CLMUL_128(t249, t250, 0x11);
    const uint64x2_t t253 = XOR_128(t85, XOR_128(XOR_128(UNPACK_LOW_128(m251, m252), t236), t204));
    const uint64x2_t t254 = XOR_128(t115, t253), t255 = XOR_128(t220, t253);
    const uint64x2_t t256 = XOR_128(UNPACK_HIGH_128(m251, m252), t243), t257 = XOR_128(t222, t238);
    const uint64x2_t t258 = XOR_128(t223, t239);
    const uint64x2_t m259 = CLMUL_128(t257, t258, 0x00), m260 = CLMUL_128(t257, t258, 0x11);
    const uint64x2_t t261 = XOR_128(t61, XOR_128(XOR_128(UNPACK_LOW_128(m259, m260), t256), t211));
    const uint64x2_t t262 = XOR_128(t121, t261), t263 = XOR_128(t196, t261);
    const uint64x2_t t264 = XOR_128(UNPACK_HIGH_128(m259, m260), t246), t265 = XOR_128(t231, t238);
    const uint64x2_t t266 = XOR_128(t232, t239);
    const uint64x2_t m267 = CLMUL_128(t265, t266, 0x00), m268 = CLMUL_128(t265, t266, 0x11);
    const uint64x2_t t269 = XOR_128(XOR_128(UNPACK_LOW_128(m267, m268), t264), t219);
    const uint64x2_t t270 = XOR_128(t269, t136);
    const uint64x2_t t271 = XOR_128(XOR_128(UNPACK_HIGH_128(m267, m268), t245), t221);
    const uint64x2_t t272 = XOR_128(t271, t160);
    STORE_128(r + VEC(18), t269);
    STORE_128(r + VEC(19), t271);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t v273 = LOAD_128(a + VEC(1));
    const uint64x2_t t274 = XOR_128(LOAD_128(a), v129);
    const uint64x2_t v275 = LOAD_128(b + VEC(1));
    const uint64x2_t t276 = XOR_128(LOAD_128(b), v131);
    const uint64x2_t m277 = CLMUL_128(t274, t276, 0x00), m278 = CLMUL_128(t274, t276, 0x11);
    const uint64x2_t t279 = UNPACK_LOW_128(m277, m278);
    const uint64x2_t t280 = XOR_128(t279, t137);
    const uint64x2_t t281 = UNPACK_HIGH_128(m277, m278);
    const uint64x2_t t282 = XOR_128(v273, v130), t283 = XOR_128(v275, v132);
    const uint64x2_t m284 = CLMUL_128(t282, t283, 0x00), m285 = CLMUL_128(t282, t283, 0x11);
    const uint64x2_t t286 = XOR_128(t281, UNPACK_LOW_128(m284, m285)), t287 = XOR_128(t279, t286);
    const uint64x2_t t288 = UNPACK_HIGH_128(m284, m285);
    const uint64x2_t v289 = LOAD_128(a + VEC(3));
    const uint64x2_t t290 = XOR_128(LOAD_128(a + VEC(2)), v144);
    const uint64x2_t t291 = XOR_128(LOAD_128(b + VEC(2)), v146);
    const uint64x2_t m292 = CLMUL_128(t290, t291, 0x00), m293 = CLMUL_128(t290, t291, 0x11);
    const uint64x2_t t294 = XOR_128(t288, UNPACK_LOW_128(m292, m293));
    const uint64x2_t t295 = XOR_128(t279, XOR_128(t286, t294));
    const uint64x2_t t296 = UNPACK_HIGH_128(m292, m293);
    const uint64x2_t t297 = XOR_128(t296, t294), t298 = XOR_128(t286, t297);
    const uint64x2_t t299 = XOR_128(t274, t282), t300 = XOR_128(t276, t283);
    const uint64x2_t m301 = CLMUL_128(t299, t300, 0x00), m302 = CLMUL_128(t299, t300, 0x11);
    const uint64x2_t t303 = XOR_128(UNPACK_LOW_128(m301, m302), t287), t304 = XOR_128(t303, t161);
    STORE_128(r + VEC(6), t280);
    STORE_128(r + VEC(7), t304);
    const uint64x2_t t305 = XOR_128(UNPACK_HIGH_128(m301, m302), t295), t306 = XOR_128(t274, t290);
    const uint64x2_t t307 = XOR_128(t276, t291);
    const uint64x2_t m308 = CLMUL_128(t306, t307, 0x00), m309 = CLMUL_128(t306, t307, 0x11);
    const uint64x2_t t310 = XOR_128(UNPACK_LOW_128(m308, m309), t305);
    STORE_128(r + VEC(8), XOR_128(t310, t169));
    const uint64x2_t t311 = XOR_128(UNPACK_HIGH_128(m308, m309), t298), t312 = XOR_128(t282, t290);
    const uint64x2_t t313 = XOR_128(t283, t291);
    const uint64x2_t m314 = CLMUL_128(t312, t313, 0x00), m315 = CLMUL_128(t312, t313, 0x11);
    const uint64x2_t t316 = XOR_128(UNPACK_LOW_128(m314, m315), t311);
    const uint64x2_t t317 = XOR_128(UNPACK_HIGH_128(m314, m315), t297);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t318 = XOR_128(v289, v145), t319 = XOR_128(LOAD_128(b + VEC(3)), v147);
    const uint64x2_t m320 = CLMUL_128(t318, t319, 0x00), m321 = CLMUL_128(t318, t319, 0x11);
    const uint64x2_t t322 = UNPACK_LOW_128(m320, m321);
    const uint64x2_t t323 = XOR_128(t316, t322), t324 = XOR_128(t279, t323);
    const uint64x2_t t325 = UNPACK_HIGH_128(m320, m321);
    const uint64x2_t t326 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(10)));
    const uint64x2_t t327 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(10)));
    const uint64x2_t m328 = CLMUL_128(t326, t327, 0x00), m329 = CLMUL_128(t326, t327, 0x11);
    const uint64x2_t t330 = XOR_128(t325, UNPACK_LOW_128(m328, m329)), t331 = XOR_128(t322, t330);
    const uint64x2_t t332 = UNPACK_HIGH_128(m328, m329);
    const uint64x2_t t333 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(11)));
    const uint64x2_t t334 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(11)));
    const uint64x2_t m335 = CLMUL_128(t333, t334, 0x00), m336 = CLMUL_128(t333, t334, 0x11);
    const uint64x2_t t337 = XOR_128(t332, UNPACK_LOW_128(m335, m336));
    const uint64x2_t t338 = XOR_128(t322, XOR_128(t330, t337));
    const uint64x2_t t339 = UNPACK_HIGH_128(m335, m336);
    const uint64x2_t t340 = XOR_128(t339, t337), t341 = XOR_128(t330, t340);
    STORE_128(r + VEC(17), XOR_128(t339, t263));
    const uint64x2_t t342 = XOR_128(t318, t326), t343 = XOR_128(t319, t327);
    const uint64x2_t m344 = CLMUL_128(t342, t343, 0x00), m345 = CLMUL_128(t342, t343, 0x11);
    const uint64x2_t t346 = XOR_128(t317, XOR_128(UNPACK_LOW_128(m344, m345), t331));
    const uint64x2_t t347 = XOR_128(t303, t346), t348 = XOR_128(UNPACK_HIGH_128(m344, m345), t338);
    const uint64x2_t t349 = XOR_128(t318, t333), t350 = XOR_128(t319, t334);
    const uint64x2_t m351 = CLMUL_128(t349, t350, 0x00), m352 = CLMUL_128(t349, t350, 0x11);
    const uint64x2_t t353 = XOR_128(t296, XOR_128(UNPACK_LOW_128(m351, m352), t348));
    const uint64x2_t t354 = XOR_128(t310, t353), t355 = XOR_128(t339, t353);
    const uint64x2_t t356 = XOR_128(UNPACK_HIGH_128(m351, m352), t341), t357 = XOR_128(t326, t333);
    const uint64x2_t t358 = XOR_128(t327, t334);
    const uint64x2_t m359 = CLMUL_128(t357, t358, 0x00), m360 = CLMUL_128(t357, t358, 0x11);
    const uint64x2_t t361 = XOR_128(UNPACK_LOW_128(m359, m360), t356), t362 = XOR_128(t361, t323);
    const uint64x2_t t363 = XOR_128(t361, t229), t364 = XOR_128(UNPACK_HIGH_128(m359, m360), t340);
    const uint64x2_t t365 = XOR_128(t364, t346), t366 = XOR_128(t364, t255);
    STORE_128(r + VEC(15), t363);
    STORE_128(r + VEC(16), t366);
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t367 = XOR_128(t274, t318), t368 = XOR_128(t276, t319);
    const uint64x2_t m369 = CLMUL_128(t367, t368, 0x00), m370 = CLMUL_128(t367, t368, 0x11);
    const uint64x2_t t371 = UNPACK_LOW_128(m369, m370);
    STORE_128(r + VEC(9), XOR_128(XOR_128(t371, t324), t228));
    const uint64x2_t t372 = UNPACK_HIGH_128(m369, m370);
    const uint64x2_t t373 = XOR_128(t282, t326), t374 = XOR_128(t283, t327);
    const uint64x2_t m375 = CLMUL_128(t373, t374, 0x00), m376 = CLMUL_128(t373, t374, 0x11);
    const uint64x2_t t377 = XOR_128(t372, UNPACK_LOW_128(m375, m376)), t378 = XOR_128(t371, t377);
    const uint64x2_t t379 = UNPACK_HIGH_128(m375, m376);
    const uint64x2_t t380 = XOR_128(t290, t333), t381 = XOR_128(t291, t334);
    const uint64x2_t m382 = CLMUL_128(t380, t381, 0x00), m383 = CLMUL_128(t380, t381, 0x11);
    const uint64x2_t t384 = XOR_128(t379, UNPACK_LOW_128(m382, m383));
    const uint64x2_t t385 = XOR_128(t371, XOR_128(t377, t384));
    const uint64x2_t t386 = UNPACK_HIGH_128(m382, m383);
    const uint64x2_t t387 = XOR_128(t386, t384), t388 = XOR_128(t377, t387);
    STORE_128(r + VEC(14), XOR_128(XOR_128(t386, t355), t248));
    const uint64x2_t t389 = XOR_128(t367, t373), t390 = XOR_128(t368, t374);
    const uint64x2_t m391 = CLMUL_128(t389, t390, 0x00), m392 = CLMUL_128(t389, t390, 0x11);
    const uint64x2_t t393 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m391, m392), t378), t347), t254);
    const uint64x2_t t394 = XOR_128(UNPACK_HIGH_128(m391, m392), t385), t395 = XOR_128(t367, t380);
    const uint64x2_t t396 = XOR_128(t368, t381);
    const uint64x2_t m397 = CLMUL_128(t395, t396, 0x00), m398 = CLMUL_128(t395, t396, 0x11);
    const uint64x2_t t399 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m397, m398), t394), t354), t262);
    STORE_128(r + VEC(10), t393);
    STORE_128(r + VEC(11), t399);
    const uint64x2_t t400 = XOR_128(UNPACK_HIGH_128(m397, m398), t388), t401 = XOR_128(t373, t380);
    const uint64x2_t t402 = XOR_128(t374, t381);
    const uint64x2_t m403 = CLMUL_128(t401, t402, 0x00), m404 = CLMUL_128(t401, t402, 0x11);
    const uint64x2_t t405 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m403, m404), t400), t362), t270);
    const uint64x2_t t406 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m403, m404), t387), t365), t272);
    STORE_128(r + VEC(12), t405);
    STORE_128(r + VEC(13), t406);
}

/* r = a * b, of 24 words in each of 2 lanes, by K2. r is 48 vectors long. */
KERNEL void hqc5_neon_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 12 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 12 vectors */
    uint64_t *const b01 = r + VEC(12); /* b0 + b1: 12 vectors */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 24 vectors */
    hqc5_neon_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    hqc5_neon_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    hqc5_neon_mul_lanes_12(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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

/* Take 2 rows of 48 words out of their lanes. */
KERNEL void hqc5_neon_from_lanes_48(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(24), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 24; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Karatsuba 3-way: the products of 6 rows to one of 142 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   u1 = row1.1 + row5.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = u1 + u0 + row0.0 + row2.1 + row3.0
 *   r3 = row5.1 + u1 + u0 + row3.1 + row4.0
 *   r4 = row5.1 + u1 + row4.1
 *   r5 = row5.1 */
KERNEL void hqc5_neon_interpolate_k3_71(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(12), /* from one limb to the next: 24 words */
        row = VEC(24), /* from one row to the next */
    };
    /* Vectors 0 to 9 of r0, r1, r2, r3, r4, r5, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v0 = LOAD_128(rows + VEC(2 * i)), v1 = LOAD_128(rows + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(rows + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v3 = LOAD_128(rows + row + VEC(2 * i) + VEC(1));
        const uint64x2_t t4 = XOR_128(LOAD_128(rows + limb + VEC(2 * i)), LOAD_128(rows + row + VEC(2 * i)));
        const uint64x2_t t5 = XOR_128(v0, t4);
        const uint64x2_t v6 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t7 = XOR_128(t5, LOAD_128(rows + 2 * row + VEC(2 * i)));
        const uint64x2_t v8 = LOAD_128(rows + row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v9 = LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t10 = XOR_128(LOAD_128(rows + row + limb + VEC(2 * i)), LOAD_128(rows + 5 * row + VEC(2 * i)));
        const uint64x2_t t11 = XOR_128(v0, XOR_128(t4, t10));
        const uint64x2_t v12 = LOAD_128(rows + 2 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t13 = XOR_128(t11, LOAD_128(rows + 2 * row + limb + VEC(2 * i)));
        const uint64x2_t v14 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t15 = XOR_128(t13, LOAD_128(rows + 3 * row + VEC(2 * i)));
        const uint64x2_t v16 = LOAD_128(rows + 5 * row + limb + VEC(2 * i));
        const uint64x2_t v17 = LOAD_128(rows + 5 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(t10, v16), t19 = XOR_128(t4, t18);
        const uint64x2_t v20 = LOAD_128(rows + 3 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t21 = XOR_128(t19, LOAD_128(rows + 3 * row + limb + VEC(2 * i)));
        const uint64x2_t v22 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t23 = XOR_128(t21, LOAD_128(rows + 4 * row + VEC(2 * i)));
        const uint64x2_t v24 = LOAD_128(rows + 4 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t25 = XOR_128(t18, LOAD_128(rows + 4 * row + limb + VEC(2 * i)));
        const uint64x2_t t26 = XOR_128(v2, v3), t27 = XOR_128(XOR_128(v1, t26), v6);
        const uint64x2_t t28 = XOR_128(v8, v9);
        const uint64x2_t t29 = XOR_128(XOR_128(XOR_128(v1, XOR_128(t26, t28)), v12), v14);
        const uint64x2_t t30 = XOR_128(t28, v17), t31 = XOR_128(XOR_128(XOR_128(t26, t30), v20), v22);
        const uint64x2_t t32 = XOR_128(t30, v24);
        STORE_128(r + VEC(2 * i), v0);
        STORE_128(r + VEC(2 * i) + VEC(1), v1);
        STORE_128(r + limb + VEC(2 * i), t7);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t27);
        STORE_128(r + 2 * limb + VEC(2 * i), t15);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t29);
        STORE_128(r + 3 * limb + VEC(2 * i), t23);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t31);
        STORE_128(r + 4 * limb + VEC(2 * i), t25);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), t32);
        STORE_128(r + 5 * limb + VEC(2 * i), v16);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(1), v17);
    }
    /* Vector 10 of r0, r1, r2, r3, r4, r5. */
    const uint64x2_t v33 = LOAD_128(rows + VEC(10)), v34 = LOAD_128(rows + VEC(11));
    const uint64x2_t v35 = LOAD_128(rows + limb + VEC(11)), v36 = LOAD_128(rows + row + VEC(11));
    const uint64x2_t t37 = XOR_128(LOAD_128(rows + limb + VEC(10)), LOAD_128(rows + row + VEC(10)));
    const uint64x2_t t38 = XOR_128(v33, t37);
    const uint64x2_t v39 = LOAD_128(rows + 2 * row + VEC(11));
    const uint64x2_t t40 = XOR_128(t38, LOAD_128(rows + 2 * row + VEC(10)));
    const uint64x2_t v41 = LOAD_128(rows + row + limb + VEC(11));
    const uint64x2_t v42 = LOAD_128(rows + 5 * row + VEC(11));
    const uint64x2_t t43 = XOR_128(LOAD_128(rows + row + limb + VEC(10)), LOAD_128(rows + 5 * row + VEC(10)));
    const uint64x2_t t44 = XOR_128(v33, XOR_128(t37, t43));
    const uint64x2_t v45 = LOAD_128(rows + 2 * row + limb + VEC(11));
    const uint64x2_t t46 = XOR_128(t44, LOAD_128(rows + 2 * row + limb + VEC(10)));
    const uint64x2_t v47 = LOAD_128(rows + 3 * row + VEC(11));
    const uint64x2_t t48 = XOR_128(t46, LOAD_128(rows + 3 * row + VEC(10)));
    const uint64x2_t v49 = LOAD_128(rows + 5 * row + limb + VEC(10));
    const uint64x2_t v50 = LOAD_128(rows + 5 * row + limb + VEC(11));
    const uint64x2_t t51 = XOR_128(t43, v49), t52 = XOR_128(t37, t51);
    const uint64x2_t v53 = LOAD_128(rows + 3 * row + limb + VEC(11));
    const uint64x2_t t54 = XOR_128(t52, LOAD_128(rows + 3 * row + limb + VEC(10)));
    const uint64x2_t v55 = LOAD_128(rows + 4 * row + VEC(11));
    const uint64x2_t t56 = XOR_128(t54, LOAD_128(rows + 4 * row + VEC(10)));
    const uint64x2_t v57 = LOAD_128(rows + 4 * row + limb + VEC(11));
    const uint64x2_t t58 = XOR_128(t51, LOAD_128(rows + 4 * row + limb + VEC(10)));
    STORE_128(r + 5 * limb + VEC(10), v49);
    /* Vector 11 of r0, r1, r2, r3, r4. */
    const uint64x2_t t59 = XOR_128(v35, v36), t60 = XOR_128(XOR_128(v34, t59), v39);
    const uint64x2_t t61 = XOR_128(v41, v42);
    const uint64x2_t t62 = XOR_128(XOR_128(XOR_128(v34, XOR_128(t59, t61)), v45), v47);
    const uint64x2_t t63 = XOR_128(t61, v50), t64 = XOR_128(XOR_128(XOR_128(t59, t63), v53), v55);
    const uint64x2_t t65 = XOR_128(t63, v57);
    STORE_128(r + VEC(10), v33);
    STORE_128(r + VEC(11), v34);
    STORE_128(r + limb + VEC(10), t40);
    STORE_128(r + limb + VEC(11), t60);
    STORE_128(r + 2 * limb + VEC(10), t48);
    STORE_128(r + 2 * limb + VEC(11), t62);
    STORE_128(r + 3 * limb + VEC(10), t56);
    STORE_128(r + 3 * limb + VEC(11), t64);
    STORE_128(r + 4 * limb + VEC(10), t58);
    STORE_128(r + 4 * limb + VEC(11), t65);
}

/* r = a * b, of 71 words, by lanes(K3). r is 142 words long. */
KERNEL void hqc5_neon_mul_words_71(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(24), /* one operand of a batch of 2 rows */
        row1 = VEC(12), /* from one row to the next */
    };
    /* Split into 6 rows of 24 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(144); /* a after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_evaluate_k3_71(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_24(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(144); /* b after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_evaluate_k3_71(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_24(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(144); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(192); /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_mul_lanes_24(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_neon_from_lanes_48(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_interpolate_k3_71(r, batches);
}

/* r = a * b, of 10 words in each of 2 lanes, by K2 > K5, in registers. r is 20 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc5_neon_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 20 words in each of 2 lanes, by K2. r is 40 vectors long. */
KERNEL void hqc5_neon_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(10) }; /* from one limb to the next: 10 vectors */
    /* Evaluate. The limbs have 10, 10 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 10 vectors */
    uint64_t *const b01 = r + VEC(10); /* b0 + b1: 10 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t v1 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t2 = XOR_128(LOAD_128(a + VEC(2 * i)), LOAD_128(a + limb + VEC(2 * i)));
        const uint64x2_t v3 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(LOAD_128(b + VEC(2 * i)), LOAD_128(b + limb + VEC(2 * i)));
        const uint64x2_t t6 = XOR_128(v0, v1), t7 = XOR_128(v3, v4);
        STORE_128(a01 + VEC(2 * i), t2);
        STORE_128(a01 + VEC(2 * i) + VEC(1), t6);
        STORE_128(b01 + VEC(2 * i), t5);
        STORE_128(b01 + VEC(2 * i) + VEC(1), t7);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 vectors */
    hqc5_neon_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    hqc5_neon_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 20 vectors */
    hqc5_neon_mul_lanes_10(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v8 = LOAD_128(p0 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v9 = LOAD_128(p1 + VEC(2 * i) + VEC(1));
        const uint64x2_t t10 = XOR_128(LOAD_128(p0 + limb + VEC(2 * i)), LOAD_128(p1 + VEC(2 * i)));
        const uint64x2_t v11 = LOAD_128(p0 + VEC(2 * i) + VEC(1));
        const uint64x2_t t12 = XOR_128(t10, LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t v13 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t14 = XOR_128(t12, LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v15 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(t10, LOAD_128(p1 + limb + VEC(2 * i)));
        const uint64x2_t v17 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(t16, LOAD_128(p01 + limb + VEC(2 * i))), t19 = XOR_128(v8, v9);
        const uint64x2_t t20 = XOR_128(XOR_128(t19, v11), v13), t21 = XOR_128(XOR_128(t19, v15), v17);
        STORE_128(r + limb + VEC(2 * i), t14);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t20);
        STORE_128(r + 2 * limb + VEC(2 * i), t18);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t21);
    }
}

/* r = a * b, of 9 words in each of 2 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_neon_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 3 vectors, by K3. */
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
    /* Sub-product p1, of 3 vectors, by K3. */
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
    /* Sub-product p2, of 3 vectors, by K3. */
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
    STORE_128(r + VEC(17), t105);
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
    STORE_128(r + VEC(15), t128);
    STORE_128(r + VEC(16), t131);
    /* Sub-product p01, of 3 vectors, by K3. */
    const uint64x2_t t134 = XOR_128(v0, v14), t135 = XOR_128(v2, v16);
    const uint64x2_t m136 = CLMUL_128(t134, t135, 0x00), m137 = CLMUL_128(t134, t135, 0x11);
    const uint64x2_t t138 = UNPACK_LOW_128(m136, m137);
    STORE_128(r + VEC(3), XOR_128(t138, t46));
    const uint64x2_t t139 = UNPACK_HIGH_128(m136, m137);
    const uint64x2_t t140 = XOR_128(v1, v48);
    const uint64x2_t v141 = LOAD_128(b + VEC(1));
    const uint64x2_t t142 = XOR_128(v141, v50);
    const uint64x2_t m143 = CLMUL_128(t140, t142, 0x00), m144 = CLMUL_128(t140, t142, 0x11);
    const uint64x2_t t145 = XOR_128(t139, UNPACK_LOW_128(m143, m144)), t146 = XOR_128(t138, t145);
    const uint64x2_t t147 = UNPACK_HIGH_128(m143, m144);
    const uint64x2_t v148 = LOAD_128(a + VEC(2));
    const uint64x2_t t149 = XOR_128(v148, LOAD_128(a + VEC(5)));
    const uint64x2_t v150 = LOAD_128(b + VEC(2));
    const uint64x2_t t151 = XOR_128(v150, LOAD_128(b + VEC(5)));
    const uint64x2_t m152 = CLMUL_128(t149, t151, 0x00), m153 = CLMUL_128(t149, t151, 0x11);
    const uint64x2_t t154 = XOR_128(t147, UNPACK_LOW_128(m152, m153));
    const uint64x2_t t155 = XOR_128(t138, XOR_128(t145, t154));
    const uint64x2_t t156 = UNPACK_HIGH_128(m152, m153);
    const uint64x2_t t157 = XOR_128(t156, t154), t158 = XOR_128(t145, t157);
    const uint64x2_t t159 = XOR_128(t156, t120), t160 = XOR_128(t134, t140);
    const uint64x2_t t161 = XOR_128(t135, t142);
    const uint64x2_t m162 = CLMUL_128(t160, t161, 0x00), m163 = CLMUL_128(t160, t161, 0x11);
    STORE_128(r + VEC(4), XOR_128(XOR_128(UNPACK_LOW_128(m162, m163), t146), t69));
    const uint64x2_t t164 = XOR_128(UNPACK_HIGH_128(m162, m163), t155), t165 = XOR_128(t134, t149);
    const uint64x2_t t166 = XOR_128(t135, t151);
    const uint64x2_t m167 = CLMUL_128(t165, t166, 0x00), m168 = CLMUL_128(t165, t166, 0x11);
    STORE_128(r + VEC(5), XOR_128(XOR_128(UNPACK_LOW_128(m167, m168), t164), t76));
    const uint64x2_t t169 = XOR_128(UNPACK_HIGH_128(m167, m168), t158), t170 = XOR_128(t140, t149);
    const uint64x2_t t171 = XOR_128(t142, t151);
    const uint64x2_t m172 = CLMUL_128(t170, t171, 0x00), m173 = CLMUL_128(t170, t171, 0x11);
    const uint64x2_t t174 = XOR_128(XOR_128(UNPACK_LOW_128(m172, m173), t169), t92);
    const uint64x2_t t175 = XOR_128(XOR_128(UNPACK_HIGH_128(m172, m173), t157), t113);
    /* Sub-product p02, of 3 vectors, by K3. */
    const uint64x2_t t176 = XOR_128(v0, v84), t177 = XOR_128(v2, v86);
    const uint64x2_t m178 = CLMUL_128(t176, t177, 0x00), m179 = CLMUL_128(t176, t177, 0x11);
    const uint64x2_t t180 = UNPACK_LOW_128(m178, m179);
    const uint64x2_t t181 = XOR_128(t180, t174);
    const uint64x2_t t182 = UNPACK_HIGH_128(m178, m179);
    const uint64x2_t t183 = XOR_128(v1, v85), t184 = XOR_128(v141, v87);
    const uint64x2_t m185 = CLMUL_128(t183, t184, 0x00), m186 = CLMUL_128(t183, t184, 0x11);
    const uint64x2_t t187 = XOR_128(t182, UNPACK_LOW_128(m185, m186)), t188 = XOR_128(t180, t187);
    const uint64x2_t t189 = UNPACK_HIGH_128(m185, m186);
    const uint64x2_t t190 = XOR_128(v148, v99), t191 = XOR_128(v150, v100);
    const uint64x2_t m192 = CLMUL_128(t190, t191, 0x00), m193 = CLMUL_128(t190, t191, 0x11);
    const uint64x2_t t194 = XOR_128(t189, UNPACK_LOW_128(m192, m193));
    const uint64x2_t t195 = XOR_128(t180, XOR_128(t187, t194));
    const uint64x2_t t196 = UNPACK_HIGH_128(m192, m193);
    const uint64x2_t t197 = XOR_128(t196, t194), t198 = XOR_128(t187, t197);
    const uint64x2_t t199 = XOR_128(t196, t122), t200 = XOR_128(t176, t183);
    const uint64x2_t t201 = XOR_128(t177, t184);
    const uint64x2_t m202 = CLMUL_128(t200, t201, 0x00), m203 = CLMUL_128(t200, t201, 0x11);
    const uint64x2_t t204 = XOR_128(XOR_128(UNPACK_LOW_128(m202, m203), t188), t175);
    STORE_128(r + VEC(6), t181);
    STORE_128(r + VEC(7), t204);
    const uint64x2_t t205 = XOR_128(UNPACK_HIGH_128(m202, m203), t195), t206 = XOR_128(t176, t190);
    const uint64x2_t t207 = XOR_128(t177, t191);
    const uint64x2_t m208 = CLMUL_128(t206, t207, 0x00), m209 = CLMUL_128(t206, t207, 0x11);
    const uint64x2_t t210 = XOR_128(XOR_128(UNPACK_LOW_128(m208, m209), t205), t159);
    const uint64x2_t t211 = XOR_128(UNPACK_HIGH_128(m208, m209), t198), t212 = XOR_128(t183, t190);
    const uint64x2_t t213 = XOR_128(t184, t191);
    const uint64x2_t m214 = CLMUL_128(t212, t213, 0x00), m215 = CLMUL_128(t212, t213, 0x11);
    const uint64x2_t t216 = XOR_128(XOR_128(UNPACK_LOW_128(m214, m215), t211), t130);
    const uint64x2_t t217 = XOR_128(XOR_128(UNPACK_HIGH_128(m214, m215), t197), t133);
    /* Sub-product p12, of 3 vectors, by K3. */
    const uint64x2_t t218 = XOR_128(LOAD_128(a + VEC(3)), v84);
    const uint64x2_t v219 = LOAD_128(b + VEC(4));
    const uint64x2_t t220 = XOR_128(LOAD_128(b + VEC(3)), v86);
    const uint64x2_t m221 = CLMUL_128(t218, t220, 0x00), m222 = CLMUL_128(t218, t220, 0x11);
    const uint64x2_t t223 = UNPACK_LOW_128(m221, m222);
    const uint64x2_t t224 = XOR_128(t223, t216);
    STORE_128(r + VEC(8), t210);
    STORE_128(r + VEC(9), t224);
    const uint64x2_t t225 = UNPACK_HIGH_128(m221, m222);
    const uint64x2_t t226 = XOR_128(LOAD_128(a + VEC(4)), v85), t227 = XOR_128(v219, v87);
    const uint64x2_t m228 = CLMUL_128(t226, t227, 0x00), m229 = CLMUL_128(t226, t227, 0x11);
    const uint64x2_t t230 = XOR_128(t225, UNPACK_LOW_128(m228, m229)), t231 = XOR_128(t223, t230);
    const uint64x2_t t232 = UNPACK_HIGH_128(m228, m229);
    const uint64x2_t t233 = XOR_128(LOAD_128(a + VEC(5)), v99);
    const uint64x2_t t234 = XOR_128(LOAD_128(b + VEC(5)), v100);
    const uint64x2_t m235 = CLMUL_128(t233, t234, 0x00), m236 = CLMUL_128(t233, t234, 0x11);
    const uint64x2_t t237 = XOR_128(t232, UNPACK_LOW_128(m235, m236));
    const uint64x2_t t238 = XOR_128(t223, XOR_128(t230, t237));
    const uint64x2_t t239 = UNPACK_HIGH_128(m235, m236);
    const uint64x2_t t240 = XOR_128(t239, t237), t241 = XOR_128(t230, t240);
    STORE_128(r + VEC(14), XOR_128(t239, t121));
    const uint64x2_t t242 = XOR_128(t218, t226), t243 = XOR_128(t220, t227);
    const uint64x2_t m244 = CLMUL_128(t242, t243, 0x00), m245 = CLMUL_128(t242, t243, 0x11);
    const uint64x2_t t246 = XOR_128(XOR_128(UNPACK_LOW_128(m244, m245), t231), t217);
    const uint64x2_t t247 = XOR_128(UNPACK_HIGH_128(m244, m245), t238), t248 = XOR_128(t218, t233);
    const uint64x2_t t249 = XOR_128(t220, t234);
    const uint64x2_t m250 = CLMUL_128(t248, t249, 0x00), m251 = CLMUL_128(t248, t249, 0x11);
    const uint64x2_t t252 = XOR_128(XOR_128(UNPACK_LOW_128(m250, m251), t247), t199);
    STORE_128(r + VEC(10), t246);
    STORE_128(r + VEC(11), t252);
    const uint64x2_t t253 = XOR_128(UNPACK_HIGH_128(m250, m251), t241), t254 = XOR_128(t226, t233);
    const uint64x2_t t255 = XOR_128(t227, t234);
    const uint64x2_t m256 = CLMUL_128(t254, t255, 0x00), m257 = CLMUL_128(t254, t255, 0x11);
    const uint64x2_t t258 = XOR_128(XOR_128(UNPACK_LOW_128(m256, m257), t253), t129);
    const uint64x2_t t259 = XOR_128(XOR_128(UNPACK_HIGH_128(m256, m257), t240), t132);
    STORE_128(r + VEC(12), t258);
    STORE_128(r + VEC(13), t259);
}

/* r = a * b, of 19 words in each of 2 lanes, by K2. r is 38 vectors long. */
KERNEL void hqc5_neon_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(10) }; /* from one limb to the next: 10 vectors */
    /* Evaluate. The limbs have 10, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 10 vectors */
    uint64_t *const b01 = r + VEC(10); /* b0 + b1: 10 vectors */
    /* Vectors 0 to 7 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t v1 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t2 = XOR_128(LOAD_128(a + VEC(2 * i)), LOAD_128(a + limb + VEC(2 * i)));
        const uint64x2_t v3 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(LOAD_128(b + VEC(2 * i)), LOAD_128(b + limb + VEC(2 * i)));
        const uint64x2_t t6 = XOR_128(v0, v1), t7 = XOR_128(v3, v4);
        STORE_128(a01 + VEC(2 * i), t2);
        STORE_128(a01 + VEC(2 * i) + VEC(1), t6);
        STORE_128(b01 + VEC(2 * i), t5);
        STORE_128(b01 + VEC(2 * i) + VEC(1), t7);
    }
    /* Vectors 8 to 9 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64x2_t v8 = LOAD_128(a + VEC(9));
    const uint64x2_t t9 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + limb + VEC(8)));
    const uint64x2_t v10 = LOAD_128(b + VEC(9));
    const uint64x2_t t11 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + limb + VEC(8)));
    STORE_128(a01 + VEC(8), t9);
    STORE_128(a01 + VEC(9), v8);
    STORE_128(b01 + VEC(8), t11);
    STORE_128(b01 + VEC(9), v10);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 vectors */
    hqc5_neon_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    hqc5_neon_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 18 vectors */
    hqc5_neon_mul_lanes_9(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64x2_t v12 = LOAD_128(p0 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v13 = LOAD_128(p1 + VEC(2 * i) + VEC(1));
        const uint64x2_t t14 = XOR_128(LOAD_128(p0 + limb + VEC(2 * i)), LOAD_128(p1 + VEC(2 * i)));
        const uint64x2_t v15 = LOAD_128(p0 + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(t14, LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t v17 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(t16, LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v19 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t20 = XOR_128(t14, LOAD_128(p1 + limb + VEC(2 * i)));
        const uint64x2_t v21 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t22 = XOR_128(t20, LOAD_128(p01 + limb + VEC(2 * i))), t23 = XOR_128(v12, v13);
        const uint64x2_t t24 = XOR_128(XOR_128(t23, v15), v17), t25 = XOR_128(XOR_128(t23, v19), v21);
        STORE_128(r + limb + VEC(2 * i), t18);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t24);
        STORE_128(r + 2 * limb + VEC(2 * i), t22);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t25);
    }
    /* Vectors 8 to 9 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v26 = LOAD_128(p0 + limb + VEC(9)), v27 = LOAD_128(p1 + VEC(9));
    const uint64x2_t t28 = XOR_128(LOAD_128(p0 + limb + VEC(8)), LOAD_128(p1 + VEC(8)));
    const uint64x2_t v29 = LOAD_128(p0 + VEC(9));
    const uint64x2_t t30 = XOR_128(t28, LOAD_128(p0 + VEC(8)));
    const uint64x2_t v31 = LOAD_128(p01 + VEC(9));
    const uint64x2_t t32 = XOR_128(t30, LOAD_128(p01 + VEC(8)));
    const uint64x2_t v33 = LOAD_128(p01 + limb + VEC(9));
    const uint64x2_t t34 = XOR_128(t28, LOAD_128(p01 + limb + VEC(8))), t35 = XOR_128(v26, v27);
    const uint64x2_t t36 = XOR_128(XOR_128(t35, v29), v31), t37 = XOR_128(t35, v33);
    STORE_128(r + limb + VEC(8), t32);
    STORE_128(r + limb + VEC(9), t36);
    STORE_128(r + 2 * limb + VEC(8), t34);
    STORE_128(r + 2 * limb + VEC(9), t37);
}

/* r = a * b, of 39 words in each of 2 lanes, by K2. r is 78 vectors long. */
KERNEL void hqc5_neon_mul_lanes_39(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(20) }; /* from one limb to the next: 20 vectors */
    /* Evaluate. The limbs have 20, 19 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 20 vectors */
    uint64_t *const b01 = r + VEC(20); /* b0 + b1: 20 vectors */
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
    /* Vectors 16 to 19 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64x2_t v16 = LOAD_128(a + VEC(17)), v17 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t18 = XOR_128(LOAD_128(a + VEC(16)), LOAD_128(a + limb + VEC(16)));
    const uint64x2_t v19 = LOAD_128(b + VEC(17)), v20 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t21 = XOR_128(LOAD_128(b + VEC(16)), LOAD_128(b + limb + VEC(16)));
    const uint64x2_t t22 = XOR_128(v16, v17), t23 = XOR_128(v19, v20);
    STORE_128(a01 + VEC(16), t18);
    STORE_128(a01 + VEC(17), t22);
    STORE_128(b01 + VEC(16), t21);
    STORE_128(b01 + VEC(17), t23);
    const uint64x2_t v24 = LOAD_128(a + VEC(19));
    const uint64x2_t t25 = XOR_128(LOAD_128(a + VEC(18)), LOAD_128(a + limb + VEC(18)));
    const uint64x2_t v26 = LOAD_128(b + VEC(19));
    const uint64x2_t t27 = XOR_128(LOAD_128(b + VEC(18)), LOAD_128(b + limb + VEC(18)));
    STORE_128(a01 + VEC(18), t25);
    STORE_128(a01 + VEC(19), v24);
    STORE_128(b01 + VEC(18), t27);
    STORE_128(b01 + VEC(19), v26);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 40 vectors */
    uint64_t *const rest = scratch + VEC(40); /* scratch for a callee */
    hqc5_neon_mul_lanes_20(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 40 vectors */
    hqc5_neon_mul_lanes_20(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(40); /* a1 * b1: 38 vectors */
    hqc5_neon_mul_lanes_19(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 16 to 19 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v56 = LOAD_128(p0 + limb + VEC(17)), v57 = LOAD_128(p1 + VEC(17));
    const uint64x2_t t58 = XOR_128(LOAD_128(p0 + limb + VEC(16)), LOAD_128(p1 + VEC(16)));
    const uint64x2_t v59 = LOAD_128(p0 + VEC(17));
    const uint64x2_t t60 = XOR_128(t58, LOAD_128(p0 + VEC(16)));
    const uint64x2_t v61 = LOAD_128(p01 + VEC(17));
    const uint64x2_t t62 = XOR_128(t60, LOAD_128(p01 + VEC(16)));
    const uint64x2_t v63 = LOAD_128(p1 + limb + VEC(17));
    const uint64x2_t t64 = XOR_128(t58, LOAD_128(p1 + limb + VEC(16)));
    const uint64x2_t v65 = LOAD_128(p01 + limb + VEC(17));
    const uint64x2_t t66 = XOR_128(t64, LOAD_128(p01 + limb + VEC(16))), t67 = XOR_128(v56, v57);
    const uint64x2_t t68 = XOR_128(XOR_128(t67, v59), v61), t69 = XOR_128(XOR_128(t67, v63), v65);
    STORE_128(r + limb + VEC(16), t62);
    STORE_128(r + limb + VEC(17), t68);
    STORE_128(r + 2 * limb + VEC(16), t66);
    STORE_128(r + 2 * limb + VEC(17), t69);
    const uint64x2_t v70 = LOAD_128(p0 + limb + VEC(19)), v71 = LOAD_128(p1 + VEC(19));
    const uint64x2_t t72 = XOR_128(LOAD_128(p0 + limb + VEC(18)), LOAD_128(p1 + VEC(18)));
    const uint64x2_t v73 = LOAD_128(p0 + VEC(19));
    const uint64x2_t t74 = XOR_128(t72, LOAD_128(p0 + VEC(18)));
    const uint64x2_t v75 = LOAD_128(p01 + VEC(19));
    const uint64x2_t t76 = XOR_128(t74, LOAD_128(p01 + VEC(18)));
    const uint64x2_t v77 = LOAD_128(p01 + limb + VEC(19));
    const uint64x2_t t78 = XOR_128(t72, LOAD_128(p01 + limb + VEC(18))), t79 = XOR_128(v70, v71);
    const uint64x2_t t80 = XOR_128(XOR_128(t79, v73), v75), t81 = XOR_128(t79, v77);
    STORE_128(r + limb + VEC(18), t76);
    STORE_128(r + limb + VEC(19), t80);
    STORE_128(r + 2 * limb + VEC(18), t78);
    STORE_128(r + 2 * limb + VEC(19), t81);
}

/* r = a * b, of 78 words in each of 2 lanes, by K2. r is 156 vectors long. */
KERNEL void hqc5_neon_mul_lanes_78(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(39) }; /* from one limb to the next: 39 vectors */
    /* Evaluate. The limbs have 39, 39 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 39 vectors */
    uint64_t *const b01 = r + VEC(39); /* b0 + b1: 39 vectors */
    /* Vectors 0 to 35 of a01, b01, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Vectors 36 to 38 of a01, b01. */
    const uint64x2_t v16 = LOAD_128(a + VEC(37)), v17 = LOAD_128(a + limb + VEC(37));
    const uint64x2_t t18 = XOR_128(LOAD_128(a + VEC(36)), LOAD_128(a + limb + VEC(36)));
    const uint64x2_t v19 = LOAD_128(b + VEC(37)), v20 = LOAD_128(b + limb + VEC(37));
    const uint64x2_t t21 = XOR_128(LOAD_128(b + VEC(36)), LOAD_128(b + limb + VEC(36)));
    const uint64x2_t t22 = XOR_128(v16, v17), t23 = XOR_128(v19, v20);
    STORE_128(a01 + VEC(36), t18);
    STORE_128(a01 + VEC(37), t22);
    STORE_128(b01 + VEC(36), t21);
    STORE_128(b01 + VEC(37), t23);
    const uint64x2_t t24 = XOR_128(LOAD_128(a + VEC(38)), LOAD_128(a + limb + VEC(38)));
    const uint64x2_t t25 = XOR_128(LOAD_128(b + VEC(38)), LOAD_128(b + limb + VEC(38)));
    STORE_128(a01 + VEC(38), t24);
    STORE_128(b01 + VEC(38), t25);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 78 vectors */
    uint64_t *const rest = scratch + VEC(80); /* scratch for a callee */
    hqc5_neon_mul_lanes_39(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 78 vectors */
    hqc5_neon_mul_lanes_39(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(78); /* a1 * b1: 78 vectors */
    hqc5_neon_mul_lanes_39(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 35 of r1, r2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Vectors 36 to 38 of r1, r2. */
    const uint64x2_t v54 = LOAD_128(p0 + limb + VEC(37)), v55 = LOAD_128(p1 + VEC(37));
    const uint64x2_t t56 = XOR_128(LOAD_128(p0 + limb + VEC(36)), LOAD_128(p1 + VEC(36)));
    const uint64x2_t v57 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t58 = XOR_128(t56, LOAD_128(p0 + VEC(36)));
    const uint64x2_t v59 = LOAD_128(p01 + VEC(37));
    const uint64x2_t t60 = XOR_128(t58, LOAD_128(p01 + VEC(36)));
    const uint64x2_t v61 = LOAD_128(p1 + limb + VEC(37));
    const uint64x2_t t62 = XOR_128(t56, LOAD_128(p1 + limb + VEC(36)));
    const uint64x2_t v63 = LOAD_128(p01 + limb + VEC(37));
    const uint64x2_t t64 = XOR_128(t62, LOAD_128(p01 + limb + VEC(36))), t65 = XOR_128(v54, v55);
    const uint64x2_t t66 = XOR_128(XOR_128(t65, v57), v59), t67 = XOR_128(XOR_128(t65, v61), v63);
    STORE_128(r + limb + VEC(36), t60);
    STORE_128(r + limb + VEC(37), t66);
    STORE_128(r + 2 * limb + VEC(36), t64);
    STORE_128(r + 2 * limb + VEC(37), t67);
    const uint64x2_t t68 = XOR_128(LOAD_128(p0 + limb + VEC(38)), LOAD_128(p1 + VEC(38)));
    const uint64x2_t t69 = XOR_128(XOR_128(t68, LOAD_128(p0 + VEC(38))), LOAD_128(p01 + VEC(38)));
    const uint64x2_t t70 = XOR_128(t68, LOAD_128(p1 + limb + VEC(38)));
    const uint64x2_t t71 = XOR_128(t70, LOAD_128(p01 + limb + VEC(38)));
    STORE_128(r + limb + VEC(38), t69);
    STORE_128(r + 2 * limb + VEC(38), t71);
}

/* Take 2 rows of 156 words out of their lanes. */
KERNEL void hqc5_neon_from_lanes_156(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(78), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 78; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 446 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 76)
 *   c1 = u0 + u2 + (low(c2) << 76)
 *   c2 = u2 + u1 + (low(c3) << 76)
 *   c3 = u1 + (low(c4) << 76)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_neon_interpolate_t3p_223_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(38), /* from one limb to the next: 76 words */
        row = VEC(78), /* from one row to the next */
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
    /* Vectors 3 to 36 of c0, c1, c2, c3, c4, in 17 turns. Terms that a later turn needs are carried. */
    uint64x2_t q35 = t30;
    uint64x2_t q36 = t33;
    for (size_t i = 0; i < 17; i++) {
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
    /* Vector 37 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const uint64x2_t v64 = LOAD_128(rows + 2 * row + VEC(37)), v65 = LOAD_128(rows + 2 * row + VEC(38));
    const uint64x2_t v66 = LOAD_128(rows + 3 * row + VEC(38));
    const uint64x2_t t67 = XOR_128(v64, LOAD_128(rows + 3 * row + VEC(37)));
    const uint64x2_t v68 = LOAD_128(rows + 4 * row + VEC(37));
    const uint64x2_t t69 = XOR_128(t67, v68);
    const uint64x2_t v70 = LOAD_128(rows + VEC(38));
    const uint64x2_t t71 = XOR_128(t69, XOR_128(XOR_128(v70, v65), LOAD_128(rows + 4 * row + VEC(34))));
    const uint64x2_t t72 = XOR_128(q35, t71), t73 = XOR_128(q36, t72);
    const uint64x2_t t74 = XOR_128(t69, t73);
    const uint64x2_t t75 = XOR_128(q36, XOR_128(v65, XOR_128(XOR_128(v70, LOAD_128(rows + row + VEC(38))), v66)));
    const uint64x2_t t76 = XOR_128(t73, t75);
    STORE_128(r + VEC(37), v64);
    STORE_128(r + limb + VEC(37), t74);
    STORE_128(r + 2 * limb + VEC(37), t76);
    STORE_128(r + 3 * limb + VEC(37), t75);
    STORE_128(r + 4 * limb + VEC(37), v68);
    /* Vectors 38 to 69 of c0, c1, c2, c3, c4, in 16 turns. Terms that a later turn needs are carried. */
    uint64x2_t q77 = t72;
    uint64x2_t q78 = t75;
    for (size_t i = 0; i < 16; i++) {
        const uint64x2_t v79 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(38));
        const uint64x2_t v80 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t v81 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t82 = XOR_128(v79, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v83 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(38));
        const uint64x2_t v84 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t t85 = XOR_128(v79, v83);
        const uint64x2_t v86 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(38));
        const uint64x2_t v87 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t t88 = XOR_128(t85, v86);
        const uint64x2_t v89 = LOAD_128(rows + VEC(2 * i) + VEC(39));
        const uint64x2_t v90 = LOAD_128(rows + VEC(2 * i) + VEC(40));
        const uint64x2_t t91 = XOR_128(v89, v80);
        const uint64x2_t v92 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(36));
        const uint64x2_t t93 = XOR_128(t88, XOR_128(t91, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(35))));
        const uint64x2_t t94 = XOR_128(t93, q77), t95 = XOR_128(t94, q78);
        const uint64x2_t t96 = XOR_128(t88, t95);
        const uint64x2_t v97 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t98 = XOR_128(t96, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v99 = LOAD_128(rows + row + VEC(2 * i) + VEC(40));
        const uint64x2_t t100 = XOR_128(v80, XOR_128(XOR_128(v89, LOAD_128(rows + row + VEC(2 * i) + VEC(39))), v84));
        const uint64x2_t t101 = XOR_128(q78, t100), t102 = XOR_128(t95, t101);
        const uint64x2_t v103 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t104 = XOR_128(t102, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v105 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t106 = XOR_128(t101, LOAD_128(r + 4 * limb + VEC(2 * i))), t107 = XOR_128(v80, v81);
        const uint64x2_t t108 = XOR_128(XOR_128(v80, v84), v87);
        const uint64x2_t v109 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(40));
        const uint64x2_t t110 = XOR_128(t94, XOR_128(t108, XOR_128(XOR_128(v90, v109), v92)));
        const uint64x2_t t111 = XOR_128(t101, t110), t112 = XOR_128(XOR_128(t108, t111), v97);
        const uint64x2_t t113 = XOR_128(XOR_128(v90, v99), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(40)));
        const uint64x2_t t114 = XOR_128(t101, XOR_128(v109, t113)), t115 = XOR_128(XOR_128(t111, t114), v103);
        const uint64x2_t t116 = XOR_128(t114, v105);
        STORE_128(r + VEC(2 * i) + VEC(38), t82);
        STORE_128(r + VEC(2 * i) + VEC(39), t107);
        STORE_128(r + limb + VEC(2 * i) + VEC(38), t98);
        STORE_128(r + limb + VEC(2 * i) + VEC(39), t112);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(38), t104);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(39), t115);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(38), t106);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(39), t116);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(38), v86);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(39), v87);
        q77 = t110;
        q78 = t114;
    }
    /* Vector 70 of c0, c1, c2, c3, c4. */
    const uint64x2_t v117 = LOAD_128(rows + 2 * row + VEC(70)), v118 = LOAD_128(rows + 2 * row + VEC(71));
    const uint64x2_t t119 = XOR_128(v117, LOAD_128(r + limb + VEC(32)));
    const uint64x2_t v120 = LOAD_128(rows + 3 * row + VEC(71));
    const uint64x2_t t121 = XOR_128(v117, LOAD_128(rows + 3 * row + VEC(70)));
    const uint64x2_t v122 = LOAD_128(rows + 4 * row + VEC(70));
    const uint64x2_t t123 = XOR_128(t121, v122);
    const uint64x2_t v124 = LOAD_128(rows + VEC(71));
    const uint64x2_t t125 = XOR_128(t123, XOR_128(XOR_128(v124, v118), LOAD_128(rows + 4 * row + VEC(67))));
    const uint64x2_t t126 = XOR_128(q77, t125), t127 = XOR_128(q78, t126);
    const uint64x2_t t128 = XOR_128(XOR_128(t123, t127), LOAD_128(r + 2 * limb + VEC(32)));
    const uint64x2_t t129 = XOR_128(v118, XOR_128(XOR_128(v124, LOAD_128(rows + row + VEC(71))), v120));
    const uint64x2_t t130 = XOR_128(q78, t129);
    const uint64x2_t t131 = XOR_128(XOR_128(t127, t130), LOAD_128(r + 3 * limb + VEC(32)));
    const uint64x2_t t132 = XOR_128(t130, LOAD_128(r + 4 * limb + VEC(32)));
    STORE_128(r + VEC(70), t119);
    STORE_128(r + limb + VEC(70), t128);
    STORE_128(r + 2 * limb + VEC(70), t131);
    STORE_128(r + 3 * limb + VEC(70), t132);
    STORE_128(r + 4 * limb + VEC(70), v122);
    /* Vectors 71 to 74 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q133 = t126;
    uint64x2_t q134 = t130;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v135 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(71));
        const uint64x2_t v136 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(72));
        const uint64x2_t v137 = LOAD_128(r + limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t138 = XOR_128(v135, LOAD_128(r + limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t v139 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(71));
        const uint64x2_t v140 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(72));
        const uint64x2_t t141 = XOR_128(v135, v139);
        const uint64x2_t v142 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(72));
        const uint64x2_t t143 = XOR_128(t141, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(71)));
        const uint64x2_t v144 = LOAD_128(rows + VEC(2 * i) + VEC(72));
        const uint64x2_t v145 = LOAD_128(rows + VEC(2 * i) + VEC(73));
        const uint64x2_t t146 = XOR_128(v144, v136);
        const uint64x2_t v147 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(69));
        const uint64x2_t t148 = XOR_128(t143, XOR_128(t146, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(68))));
        const uint64x2_t t149 = XOR_128(t148, q133), t150 = XOR_128(t149, q134);
        const uint64x2_t t151 = XOR_128(t143, t150);
        const uint64x2_t v152 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t153 = XOR_128(t151, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t v154 = LOAD_128(rows + row + VEC(2 * i) + VEC(73));
        const uint64x2_t t155 = XOR_128(XOR_128(v144, LOAD_128(rows + row + VEC(2 * i) + VEC(72))), v140);
        const uint64x2_t t156 = XOR_128(q134, XOR_128(v136, t155)), t157 = XOR_128(t150, t156);
        const uint64x2_t v158 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t159 = XOR_128(t157, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t v160 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t161 = XOR_128(t156, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t t162 = XOR_128(v136, v137), t163 = XOR_128(XOR_128(v136, v140), v142);
        const uint64x2_t v164 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(73));
        const uint64x2_t t165 = XOR_128(t149, XOR_128(t163, XOR_128(XOR_128(v145, v164), v147)));
        const uint64x2_t t166 = XOR_128(t156, t165), t167 = XOR_128(XOR_128(t163, t166), v152);
        const uint64x2_t t168 = XOR_128(XOR_128(v145, v154), LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(73)));
        const uint64x2_t t169 = XOR_128(t156, XOR_128(v164, t168)), t170 = XOR_128(XOR_128(t166, t169), v158);
        const uint64x2_t t171 = XOR_128(t169, v160);
        STORE_128(r + VEC(2 * i) + VEC(71), t138);
        STORE_128(r + VEC(2 * i) + VEC(72), t162);
        STORE_128(r + limb + VEC(2 * i) + VEC(71), t153);
        STORE_128(r + limb + VEC(2 * i) + VEC(72), t167);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(71), t159);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(72), t170);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(71), t161);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(72), t171);
        q133 = t165;
        q134 = t169;
    }
    /* Vector 75 of c0, c1, c2, c3. */
    const uint64x2_t v172 = LOAD_128(rows + 2 * row + VEC(75)), v173 = LOAD_128(rows + 2 * row + VEC(76));
    const uint64x2_t t174 = XOR_128(v172, LOAD_128(r + limb + VEC(37)));
    const uint64x2_t v175 = LOAD_128(rows + 3 * row + VEC(76));
    const uint64x2_t t176 = XOR_128(v172, LOAD_128(rows + 3 * row + VEC(75)));
    const uint64x2_t t177 = XOR_128(t176, LOAD_128(rows + 4 * row + VEC(75)));
    const uint64x2_t v178 = LOAD_128(rows + VEC(76));
    const uint64x2_t t179 = XOR_128(t177, XOR_128(XOR_128(v178, v173), LOAD_128(rows + 4 * row + VEC(72))));
    const uint64x2_t t180 = XOR_128(q134, XOR_128(q133, t179));
    const uint64x2_t t181 = XOR_128(XOR_128(t177, t180), LOAD_128(r + 2 * limb + VEC(37)));
    const uint64x2_t t182 = XOR_128(v173, XOR_128(XOR_128(v178, LOAD_128(rows + row + VEC(76))), v175));
    const uint64x2_t t183 = XOR_128(q134, t182);
    const uint64x2_t t184 = XOR_128(XOR_128(t180, t183), LOAD_128(r + 3 * limb + VEC(37)));
    const uint64x2_t t185 = XOR_128(t183, LOAD_128(r + 4 * limb + VEC(37)));
    STORE_128(r + VEC(75), t174);
    STORE_128(r + limb + VEC(75), t181);
    STORE_128(r + 2 * limb + VEC(75), t184);
    STORE_128(r + 3 * limb + VEC(75), t185);
}

/* r = a * b, of 223 words, by lanes(T3P@128 rest). r is 446 words long. */
KERNEL void hqc5_neon_mul_words_223(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(78), /* one operand of a batch of 2 rows */
        row1 = VEC(39), /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(608); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_evaluate_t3p_223_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_to_lanes_78(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(804); /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_evaluate_t3p_223_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_to_lanes_78(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc5_neon_clear_14(batches + 8 * row1 + VEC(71));
    uint64_t *const rest = scratch + VEC(392); /* scratch for a callee */
    hqc5_neon_mul_words_71(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(392); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(548); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_mul_lanes_78(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest_2);
        hqc5_neon_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_interpolate_t3p_223_by2(r, batches);
}

/* r = a * b, of 11 words in each of 2 lanes, by K2 > {6: K2, 5: K5, 3: K3}, in registers. r is 22 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_neon_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p0/p01, of 3 vectors, by K3. */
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
    /* Sub-product p1/p0, of 1 vector, by S. */
    const uint64x2_t v130 = LOAD_128(a + VEC(6)), v131 = LOAD_128(a + VEC(7));
    const uint64x2_t v132 = LOAD_128(b + VEC(6)), v133 = LOAD_128(b + VEC(7));
    const uint64x2_t m134 = CLMUL_128(v130, v132, 0x00), m135 = CLMUL_128(v130, v132, 0x11);
    const uint64x2_t t136 = UNPACK_LOW_128(m134, m135);
    const uint64x2_t t137 = XOR_128(t128, t136), t138 = XOR_128(t6, t137);
    const uint64x2_t t139 = UNPACK_HIGH_128(m134, m135);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const uint64x2_t m140 = CLMUL_128(v131, v133, 0x00), m141 = CLMUL_128(v131, v133, 0x11);
    const uint64x2_t t142 = XOR_128(t139, UNPACK_LOW_128(m140, m141)), t143 = XOR_128(t136, t142);
    const uint64x2_t t144 = UNPACK_HIGH_128(m140, m141);
    /* Sub-product p1/p2, of 1 vector, by S. */
    const uint64x2_t v145 = LOAD_128(a + VEC(8)), v146 = LOAD_128(a + VEC(9));
    const uint64x2_t v147 = LOAD_128(b + VEC(8)), v148 = LOAD_128(b + VEC(9));
    const uint64x2_t m149 = CLMUL_128(v145, v147, 0x00), m150 = CLMUL_128(v145, v147, 0x11);
    const uint64x2_t t151 = XOR_128(t144, UNPACK_LOW_128(m149, m150)), t152 = XOR_128(t142, t151);
    const uint64x2_t t153 = XOR_128(t136, t152);
    const uint64x2_t t154 = UNPACK_HIGH_128(m149, m150);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const uint64x2_t m155 = CLMUL_128(v146, v148, 0x00), m156 = CLMUL_128(v146, v148, 0x11);
    const uint64x2_t t157 = XOR_128(t154, UNPACK_LOW_128(m155, m156)), t158 = XOR_128(t151, t157);
    const uint64x2_t t159 = XOR_128(t143, t158);
    const uint64x2_t t160 = UNPACK_HIGH_128(m155, m156);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const uint64x2_t v161 = LOAD_128(a + VEC(10)), v162 = LOAD_128(b + VEC(10));
    const uint64x2_t m163 = CLMUL_128(v161, v162, 0x00), m164 = CLMUL_128(v161, v162, 0x11);
    const uint64x2_t t165 = XOR_128(t160, UNPACK_LOW_128(m163, m164)), t166 = XOR_128(t157, t165);
    const uint64x2_t t167 = XOR_128(t136, XOR_128(t152, t166));
    const uint64x2_t t168 = UNPACK_HIGH_128(m163, m164);
    const uint64x2_t t169 = XOR_128(t168, t165), t170 = XOR_128(t142, XOR_128(t158, t169));
    const uint64x2_t t171 = XOR_128(t157, t169), t172 = XOR_128(t151, XOR_128(t168, t166));
    STORE_128(r + VEC(21), t168);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const uint64x2_t t173 = XOR_128(v130, v131), t174 = XOR_128(v132, v133);
    const uint64x2_t m175 = CLMUL_128(t173, t174, 0x00), m176 = CLMUL_128(t173, t174, 0x11);
    const uint64x2_t t177 = XOR_128(t129, XOR_128(UNPACK_LOW_128(m175, m176), t143));
    const uint64x2_t t178 = XOR_128(t28, t177), t179 = XOR_128(UNPACK_HIGH_128(m175, m176), t153);
    /* Sub-product p1/p02, of 1 vector, by S. */
    const uint64x2_t t180 = XOR_128(v130, v145), t181 = XOR_128(v132, v147);
    const uint64x2_t m182 = CLMUL_128(t180, t181, 0x00), m183 = CLMUL_128(t180, t181, 0x11);
    const uint64x2_t t184 = XOR_128(t111, XOR_128(UNPACK_LOW_128(m182, m183), t179));
    const uint64x2_t t185 = XOR_128(t34, t184), t186 = XOR_128(UNPACK_HIGH_128(m182, m183), t159);
    /* Sub-product p1/p03, of 1 vector, by S. */
    const uint64x2_t t187 = XOR_128(v130, v146), t188 = XOR_128(v132, v148);
    const uint64x2_t m189 = CLMUL_128(t187, t188, 0x00), m190 = CLMUL_128(t187, t188, 0x11);
    const uint64x2_t t191 = XOR_128(UNPACK_LOW_128(m189, m190), t186);
    const uint64x2_t t192 = XOR_128(UNPACK_HIGH_128(m189, m190), t167);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const uint64x2_t t193 = XOR_128(v130, v161), t194 = XOR_128(v132, v162);
    const uint64x2_t m195 = CLMUL_128(t193, t194, 0x00), m196 = CLMUL_128(t193, t194, 0x11);
    const uint64x2_t t197 = XOR_128(UNPACK_LOW_128(m195, m196), t192);
    const uint64x2_t t198 = XOR_128(UNPACK_HIGH_128(m195, m196), t170);
    /* Sub-product p1/p12, of 1 vector, by S. */
    const uint64x2_t t199 = XOR_128(v131, v145), t200 = XOR_128(v133, v147);
    const uint64x2_t m201 = CLMUL_128(t199, t200, 0x00), m202 = CLMUL_128(t199, t200, 0x11);
    const uint64x2_t t203 = XOR_128(t84, XOR_128(UNPACK_LOW_128(m201, m202), t191));
    const uint64x2_t t204 = XOR_128(t93, t203), t205 = XOR_128(t168, t203);
    const uint64x2_t t206 = XOR_128(UNPACK_HIGH_128(m201, m202), t197);
    /* Sub-product p1/p13, of 1 vector, by S. */
    const uint64x2_t t207 = XOR_128(v131, v146), t208 = XOR_128(v133, v148);
    const uint64x2_t m209 = CLMUL_128(t207, t208, 0x00), m210 = CLMUL_128(t207, t208, 0x11);
    const uint64x2_t t211 = XOR_128(t86, XOR_128(UNPACK_LOW_128(m209, m210), t206));
    const uint64x2_t t212 = XOR_128(t116, t211), t213 = XOR_128(UNPACK_HIGH_128(m209, m210), t198);
    /* Sub-product p1/p14, of 1 vector, by S. */
    const uint64x2_t t214 = XOR_128(v131, v161), t215 = XOR_128(v133, v162);
    const uint64x2_t m216 = CLMUL_128(t214, t215, 0x00), m217 = CLMUL_128(t214, t215, 0x11);
    const uint64x2_t t218 = XOR_128(UNPACK_LOW_128(m216, m217), t213);
    const uint64x2_t t219 = XOR_128(UNPACK_HIGH_128(m216, m217), t172);
    /* Sub-product p1/p23, of 1 vector, by S. */
    const uint64x2_t t220 = XOR_128(v145, v146), t221 = XOR_128(v147, v148);
    const uint64x2_t m222 = CLMUL_128(t220, t221, 0x00), m223 = CLMUL_128(t220, t221, 0x11);
    const uint64x2_t t224 = XOR_128(t62, XOR_128(UNPACK_LOW_128(m222, m223), t218));
    const uint64x2_t t225 = XOR_128(t122, t224), t226 = XOR_128(t62, t224);
    const uint64x2_t t227 = XOR_128(UNPACK_HIGH_128(m222, m223), t219);
    /* Sub-product p1/p24, of 1 vector, by S. */
    const uint64x2_t t228 = XOR_128(v145, v161), t229 = XOR_128(v147, v162);
    const uint64x2_t m230 = CLMUL_128(t228, t229, 0x00), m231 = CLMUL_128(t228, t229, 0x11);
    const uint64x2_t t232 = XOR_128(UNPACK_LOW_128(m230, m231), t227), t233 = XOR_128(t232, t137);
    STORE_128(r + VEC(17), t226);
    STORE_128(r + VEC(18), t232);
    const uint64x2_t t234 = XOR_128(UNPACK_HIGH_128(m230, m231), t171);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const uint64x2_t t235 = XOR_128(v146, v161), t236 = XOR_128(v148, v162);
    const uint64x2_t m237 = CLMUL_128(t235, t236, 0x00), m238 = CLMUL_128(t235, t236, 0x11);
    const uint64x2_t t239 = XOR_128(UNPACK_LOW_128(m237, m238), t234), t240 = XOR_128(t239, t177);
    const uint64x2_t t241 = XOR_128(UNPACK_HIGH_128(m237, m238), t169), t242 = XOR_128(t241, t184);
    STORE_128(r + VEC(19), t239);
    STORE_128(r + VEC(20), t241);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t v243 = LOAD_128(a + VEC(1));
    const uint64x2_t t244 = XOR_128(LOAD_128(a), v130);
    const uint64x2_t v245 = LOAD_128(b + VEC(1));
    const uint64x2_t t246 = XOR_128(LOAD_128(b), v132);
    const uint64x2_t m247 = CLMUL_128(t244, t246, 0x00), m248 = CLMUL_128(t244, t246, 0x11);
    const uint64x2_t t249 = UNPACK_LOW_128(m247, m248);
    STORE_128(r + VEC(6), XOR_128(t249, t138));
    const uint64x2_t t250 = UNPACK_HIGH_128(m247, m248);
    const uint64x2_t t251 = XOR_128(v243, v131), t252 = XOR_128(v245, v133);
    const uint64x2_t m253 = CLMUL_128(t251, t252, 0x00), m254 = CLMUL_128(t251, t252, 0x11);
    const uint64x2_t t255 = XOR_128(t250, UNPACK_LOW_128(m253, m254)), t256 = XOR_128(t249, t255);
    const uint64x2_t t257 = UNPACK_HIGH_128(m253, m254);
    const uint64x2_t t258 = XOR_128(LOAD_128(a + VEC(2)), v145);
    const uint64x2_t t259 = XOR_128(LOAD_128(b + VEC(2)), v147);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR_128(t257, UNPACK_LOW_128(m260, m261));
    const uint64x2_t t263 = XOR_128(t249, XOR_128(t255, t262));
    const uint64x2_t t264 = UNPACK_HIGH_128(m260, m261);
    const uint64x2_t t265 = XOR_128(t264, t262), t266 = XOR_128(t255, t265);
    const uint64x2_t t267 = XOR_128(t244, t251), t268 = XOR_128(t246, t252);
    const uint64x2_t m269 = CLMUL_128(t267, t268, 0x00), m270 = CLMUL_128(t267, t268, 0x11);
    const uint64x2_t t271 = XOR_128(UNPACK_LOW_128(m269, m270), t256);
    STORE_128(r + VEC(7), XOR_128(t271, t178));
    const uint64x2_t t272 = XOR_128(UNPACK_HIGH_128(m269, m270), t263), t273 = XOR_128(t244, t258);
    const uint64x2_t t274 = XOR_128(t246, t259);
    const uint64x2_t m275 = CLMUL_128(t273, t274, 0x00), m276 = CLMUL_128(t273, t274, 0x11);
    const uint64x2_t t277 = XOR_128(UNPACK_LOW_128(m275, m276), t272);
    STORE_128(r + VEC(8), XOR_128(t277, t185));
    const uint64x2_t t278 = XOR_128(UNPACK_HIGH_128(m275, m276), t266), t279 = XOR_128(t251, t258);
    const uint64x2_t t280 = XOR_128(t252, t259);
    const uint64x2_t m281 = CLMUL_128(t279, t280, 0x00), m282 = CLMUL_128(t279, t280, 0x11);
    const uint64x2_t t283 = XOR_128(UNPACK_LOW_128(m281, m282), t278);
    const uint64x2_t t284 = XOR_128(UNPACK_HIGH_128(m281, m282), t265);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t285 = XOR_128(LOAD_128(a + VEC(3)), v146);
    const uint64x2_t t286 = XOR_128(LOAD_128(b + VEC(3)), v148);
    const uint64x2_t m287 = CLMUL_128(t285, t286, 0x00), m288 = CLMUL_128(t285, t286, 0x11);
    const uint64x2_t t289 = UNPACK_LOW_128(m287, m288);
    const uint64x2_t t290 = XOR_128(t283, t289), t291 = XOR_128(t249, t290);
    const uint64x2_t t292 = UNPACK_HIGH_128(m287, m288);
    const uint64x2_t t293 = XOR_128(LOAD_128(a + VEC(4)), v161);
    const uint64x2_t t294 = XOR_128(LOAD_128(b + VEC(4)), v162);
    const uint64x2_t m295 = CLMUL_128(t293, t294, 0x00), m296 = CLMUL_128(t293, t294, 0x11);
    const uint64x2_t t297 = XOR_128(t292, UNPACK_LOW_128(m295, m296)), t298 = XOR_128(t289, t297);
    const uint64x2_t t299 = XOR_128(t59, UNPACK_HIGH_128(m295, m296));
    const uint64x2_t t300 = XOR_128(t289, XOR_128(t297, t299)), t301 = XOR_128(t62, t299);
    const uint64x2_t t302 = XOR_128(t297, t301), t303 = XOR_128(t285, t293);
    const uint64x2_t t304 = XOR_128(t286, t294);
    const uint64x2_t m305 = CLMUL_128(t303, t304, 0x00), m306 = CLMUL_128(t303, t304, 0x11);
    const uint64x2_t t307 = XOR_128(t284, XOR_128(UNPACK_LOW_128(m305, m306), t298));
    const uint64x2_t t308 = XOR_128(t271, t307), t309 = XOR_128(UNPACK_HIGH_128(m305, m306), t300);
    const uint64x2_t v310 = LOAD_128(a + VEC(5));
    const uint64x2_t t311 = XOR_128(v310, t285);
    const uint64x2_t v312 = LOAD_128(b + VEC(5));
    const uint64x2_t t313 = XOR_128(v312, t286);
    const uint64x2_t m314 = CLMUL_128(t311, t313, 0x00), m315 = CLMUL_128(t311, t313, 0x11);
    const uint64x2_t t316 = XOR_128(t264, XOR_128(UNPACK_LOW_128(m314, m315), t309));
    const uint64x2_t t317 = XOR_128(t277, t316), t318 = XOR_128(t62, t316);
    const uint64x2_t t319 = XOR_128(UNPACK_HIGH_128(m314, m315), t302), t320 = XOR_128(v310, t293);
    const uint64x2_t t321 = XOR_128(v312, t294);
    const uint64x2_t m322 = CLMUL_128(t320, t321, 0x00), m323 = CLMUL_128(t320, t321, 0x11);
    const uint64x2_t t324 = XOR_128(UNPACK_LOW_128(m322, m323), t319), t325 = XOR_128(t324, t290);
    const uint64x2_t t326 = XOR_128(t324, t205), t327 = XOR_128(UNPACK_HIGH_128(m322, m323), t301);
    const uint64x2_t t328 = XOR_128(t327, t307), t329 = XOR_128(t327, t211);
    STORE_128(r + VEC(15), t326);
    STORE_128(r + VEC(16), t329);
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t330 = XOR_128(t244, t285), t331 = XOR_128(t246, t286);
    const uint64x2_t m332 = CLMUL_128(t330, t331, 0x00), m333 = CLMUL_128(t330, t331, 0x11);
    const uint64x2_t t334 = UNPACK_LOW_128(m332, m333);
    STORE_128(r + VEC(9), XOR_128(XOR_128(t334, t291), t204));
    const uint64x2_t t335 = UNPACK_HIGH_128(m332, m333);
    const uint64x2_t t336 = XOR_128(t251, t293), t337 = XOR_128(t252, t294);
    const uint64x2_t m338 = CLMUL_128(t336, t337, 0x00), m339 = CLMUL_128(t336, t337, 0x11);
    const uint64x2_t t340 = XOR_128(t335, UNPACK_LOW_128(m338, m339)), t341 = XOR_128(t334, t340);
    const uint64x2_t t342 = UNPACK_HIGH_128(m338, m339);
    const uint64x2_t t343 = XOR_128(v310, t258), t344 = XOR_128(v312, t259);
    const uint64x2_t m345 = CLMUL_128(t343, t344, 0x00), m346 = CLMUL_128(t343, t344, 0x11);
    const uint64x2_t t347 = XOR_128(t342, UNPACK_LOW_128(m345, m346));
    const uint64x2_t t348 = XOR_128(t334, XOR_128(t340, t347));
    const uint64x2_t t349 = UNPACK_HIGH_128(m345, m346);
    const uint64x2_t t350 = XOR_128(t349, t347), t351 = XOR_128(t340, t350);
    STORE_128(r + VEC(14), XOR_128(XOR_128(t349, t318), t242));
    const uint64x2_t t352 = XOR_128(t330, t336), t353 = XOR_128(t331, t337);
    const uint64x2_t m354 = CLMUL_128(t352, t353, 0x00), m355 = CLMUL_128(t352, t353, 0x11);
    const uint64x2_t t356 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m354, m355), t341), t308), t212);
    const uint64x2_t t357 = XOR_128(UNPACK_HIGH_128(m354, m355), t348), t358 = XOR_128(t330, t343);
    const uint64x2_t t359 = XOR_128(t331, t344);
    const uint64x2_t m360 = CLMUL_128(t358, t359, 0x00), m361 = CLMUL_128(t358, t359, 0x11);
    const uint64x2_t t362 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m360, m361), t357), t317), t225);
    STORE_128(r + VEC(10), t356);
    STORE_128(r + VEC(11), t362);
    const uint64x2_t t363 = XOR_128(UNPACK_HIGH_128(m360, m361), t351), t364 = XOR_128(t336, t343);
    const uint64x2_t t365 = XOR_128(t337, t344);
    const uint64x2_t m366 = CLMUL_128(t364, t365, 0x00), m367 = CLMUL_128(t364, t365, 0x11);
    const uint64x2_t t368 = XOR_128(XOR_128(XOR_128(UNPACK_LOW_128(m366, m367), t363), t325), t233);
    const uint64x2_t t369 = XOR_128(XOR_128(XOR_128(UNPACK_HIGH_128(m366, m367), t350), t328), t240);
    STORE_128(r + VEC(12), t368);
    STORE_128(r + VEC(13), t369);
}

/* r = a * b, of 23 words in each of 2 lanes, by K2. r is 46 vectors long. */
KERNEL void hqc5_neon_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 11 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 12 vectors */
    uint64_t *const b01 = r + VEC(12); /* b0 + b1: 12 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t v1 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t2 = XOR_128(LOAD_128(a + VEC(2 * i)), LOAD_128(a + limb + VEC(2 * i)));
        const uint64x2_t v3 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(LOAD_128(b + VEC(2 * i)), LOAD_128(b + limb + VEC(2 * i)));
        const uint64x2_t t6 = XOR_128(v0, v1), t7 = XOR_128(v3, v4);
        STORE_128(a01 + VEC(2 * i), t2);
        STORE_128(a01 + VEC(2 * i) + VEC(1), t6);
        STORE_128(b01 + VEC(2 * i), t5);
        STORE_128(b01 + VEC(2 * i) + VEC(1), t7);
    }
    /* Vectors 10 to 11 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64x2_t v8 = LOAD_128(a + VEC(11));
    const uint64x2_t t9 = XOR_128(LOAD_128(a + VEC(10)), LOAD_128(a + limb + VEC(10)));
    const uint64x2_t v10 = LOAD_128(b + VEC(11));
    const uint64x2_t t11 = XOR_128(LOAD_128(b + VEC(10)), LOAD_128(b + limb + VEC(10)));
    STORE_128(a01 + VEC(10), t9);
    STORE_128(a01 + VEC(11), v8);
    STORE_128(b01 + VEC(10), t11);
    STORE_128(b01 + VEC(11), v10);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 24 vectors */
    hqc5_neon_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    hqc5_neon_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 22 vectors */
    hqc5_neon_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v12 = LOAD_128(p0 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v13 = LOAD_128(p1 + VEC(2 * i) + VEC(1));
        const uint64x2_t t14 = XOR_128(LOAD_128(p0 + limb + VEC(2 * i)), LOAD_128(p1 + VEC(2 * i)));
        const uint64x2_t v15 = LOAD_128(p0 + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(t14, LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t v17 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(t16, LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v19 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t20 = XOR_128(t14, LOAD_128(p1 + limb + VEC(2 * i)));
        const uint64x2_t v21 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t22 = XOR_128(t20, LOAD_128(p01 + limb + VEC(2 * i))), t23 = XOR_128(v12, v13);
        const uint64x2_t t24 = XOR_128(XOR_128(t23, v15), v17), t25 = XOR_128(XOR_128(t23, v19), v21);
        STORE_128(r + limb + VEC(2 * i), t18);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t24);
        STORE_128(r + 2 * limb + VEC(2 * i), t22);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t25);
    }
    /* Vectors 10 to 11 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v26 = LOAD_128(p0 + limb + VEC(11)), v27 = LOAD_128(p1 + VEC(11));
    const uint64x2_t t28 = XOR_128(LOAD_128(p0 + limb + VEC(10)), LOAD_128(p1 + VEC(10)));
    const uint64x2_t v29 = LOAD_128(p0 + VEC(11));
    const uint64x2_t t30 = XOR_128(t28, LOAD_128(p0 + VEC(10)));
    const uint64x2_t v31 = LOAD_128(p01 + VEC(11));
    const uint64x2_t t32 = XOR_128(t30, LOAD_128(p01 + VEC(10)));
    const uint64x2_t v33 = LOAD_128(p01 + limb + VEC(11));
    const uint64x2_t t34 = XOR_128(t28, LOAD_128(p01 + limb + VEC(10))), t35 = XOR_128(v26, v27);
    const uint64x2_t t36 = XOR_128(XOR_128(t35, v29), v31), t37 = XOR_128(t35, v33);
    STORE_128(r + limb + VEC(10), t32);
    STORE_128(r + limb + VEC(11), t36);
    STORE_128(r + 2 * limb + VEC(10), t34);
    STORE_128(r + 2 * limb + VEC(11), t37);
}

/* r = a * b, of 22 words in each of 2 lanes, by K2. r is 44 vectors long. */
KERNEL void hqc5_neon_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(11) }; /* from one limb to the next: 11 vectors */
    /* Evaluate. The limbs have 11, 11 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 11 vectors */
    uint64_t *const b01 = r + VEC(11); /* b0 + b1: 11 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t v1 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t2 = XOR_128(LOAD_128(a + VEC(2 * i)), LOAD_128(a + limb + VEC(2 * i)));
        const uint64x2_t v3 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(LOAD_128(b + VEC(2 * i)), LOAD_128(b + limb + VEC(2 * i)));
        const uint64x2_t t6 = XOR_128(v0, v1), t7 = XOR_128(v3, v4);
        STORE_128(a01 + VEC(2 * i), t2);
        STORE_128(a01 + VEC(2 * i) + VEC(1), t6);
        STORE_128(b01 + VEC(2 * i), t5);
        STORE_128(b01 + VEC(2 * i) + VEC(1), t7);
    }
    /* Vector 10 of a01, b01. */
    const uint64x2_t t8 = XOR_128(LOAD_128(a + VEC(10)), LOAD_128(a + limb + VEC(10)));
    const uint64x2_t t9 = XOR_128(LOAD_128(b + VEC(10)), LOAD_128(b + limb + VEC(10)));
    STORE_128(a01 + VEC(10), t8);
    STORE_128(b01 + VEC(10), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 22 vectors */
    hqc5_neon_mul_lanes_11(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    hqc5_neon_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 22 vectors */
    hqc5_neon_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v10 = LOAD_128(p0 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v11 = LOAD_128(p1 + VEC(2 * i) + VEC(1));
        const uint64x2_t t12 = XOR_128(LOAD_128(p0 + limb + VEC(2 * i)), LOAD_128(p1 + VEC(2 * i)));
        const uint64x2_t v13 = LOAD_128(p0 + VEC(2 * i) + VEC(1));
        const uint64x2_t t14 = XOR_128(t12, LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t v15 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(t14, LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v17 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(t12, LOAD_128(p1 + limb + VEC(2 * i)));
        const uint64x2_t v19 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t20 = XOR_128(t18, LOAD_128(p01 + limb + VEC(2 * i))), t21 = XOR_128(v10, v11);
        const uint64x2_t t22 = XOR_128(XOR_128(t21, v13), v15), t23 = XOR_128(XOR_128(t21, v17), v19);
        STORE_128(r + limb + VEC(2 * i), t16);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t22);
        STORE_128(r + 2 * limb + VEC(2 * i), t20);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t23);
    }
    /* Vector 10 of r1, r2. */
    const uint64x2_t t24 = XOR_128(LOAD_128(p0 + limb + VEC(10)), LOAD_128(p1 + VEC(10)));
    const uint64x2_t t25 = XOR_128(XOR_128(t24, LOAD_128(p0 + VEC(10))), LOAD_128(p01 + VEC(10)));
    const uint64x2_t t26 = XOR_128(t24, LOAD_128(p1 + limb + VEC(10)));
    const uint64x2_t t27 = XOR_128(t26, LOAD_128(p01 + limb + VEC(10)));
    STORE_128(r + limb + VEC(10), t25);
    STORE_128(r + 2 * limb + VEC(10), t27);
}

/* r = a * b, of 64 words in each of 2 lanes, by T3P. r is 128 vectors long. */
KERNEL void hqc5_neon_mul_lanes_64(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(22) }; /* from one limb to the next: 22 vectors */
    /* Evaluate. The limbs have 22, 22, 20 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 22 vectors */
    uint64_t *const a_y1 = r + VEC(22); /* a0 + (a1 << 1) + (a2 << 2): 23 vectors */
    uint64_t *const a_y2 = r + VEC(45); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 23 vectors */
    uint64_t *const b012 = r + VEC(68); /* b0 + b1 + b2: 22 vectors */
    uint64_t *const b_y1 = r + VEC(90); /* b0 + (b1 << 1) + (b2 << 2): 23 vectors */
    uint64_t *const b_y2 = scratch + VEC(96); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 23 vectors */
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
    /* Vectors 2 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Vectors 20 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(20)), v51 = LOAD_128(a + VEC(21));
    const uint64x2_t v52 = LOAD_128(a + limb + VEC(19));
    const uint64x2_t t53 = XOR_128(v50, LOAD_128(a + limb + VEC(20)));
    const uint64x2_t v54 = LOAD_128(a + 2 * limb + VEC(19));
    const uint64x2_t t55 = XOR_128(v52, LOAD_128(a + 2 * limb + VEC(18))), t56 = XOR_128(v50, t55);
    const uint64x2_t t57 = XOR_128(t53, t55);
    const uint64x2_t v58 = LOAD_128(b + VEC(20)), v59 = LOAD_128(b + VEC(21));
    const uint64x2_t v60 = LOAD_128(b + limb + VEC(19));
    const uint64x2_t t61 = XOR_128(v58, LOAD_128(b + limb + VEC(20)));
    const uint64x2_t v62 = LOAD_128(b + 2 * limb + VEC(19));
    const uint64x2_t t63 = XOR_128(v60, LOAD_128(b + 2 * limb + VEC(18))), t64 = XOR_128(v58, t63);
    const uint64x2_t t65 = XOR_128(t61, t63);
    const uint64x2_t v66 = LOAD_128(a + limb + VEC(20));
    const uint64x2_t t67 = XOR_128(v51, LOAD_128(a + limb + VEC(21))), t68 = XOR_128(v66, v54);
    const uint64x2_t t69 = XOR_128(v51, t68), t70 = XOR_128(t67, t68);
    const uint64x2_t v71 = LOAD_128(b + limb + VEC(20));
    const uint64x2_t t72 = XOR_128(v59, LOAD_128(b + limb + VEC(21))), t73 = XOR_128(v71, v62);
    const uint64x2_t t74 = XOR_128(v59, t73), t75 = XOR_128(t72, t73);
    STORE_128(a012 + VEC(20), t53);
    STORE_128(a012 + VEC(21), t67);
    STORE_128(a_y1 + VEC(20), t56);
    STORE_128(a_y1 + VEC(21), t69);
    STORE_128(a_y2 + VEC(20), t57);
    STORE_128(a_y2 + VEC(21), t70);
    STORE_128(b012 + VEC(20), t61);
    STORE_128(b012 + VEC(21), t72);
    STORE_128(b_y1 + VEC(20), t64);
    STORE_128(b_y1 + VEC(21), t74);
    STORE_128(b_y2 + VEC(20), t65);
    STORE_128(b_y2 + VEC(21), t75);
    /* Vector 22 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v76 = LOAD_128(a + limb + VEC(21)), v77 = LOAD_128(b + limb + VEC(21));
    STORE_128(a_y1 + VEC(22), v76);
    STORE_128(a_y2 + VEC(22), v76);
    STORE_128(b_y1 + VEC(22), v77);
    STORE_128(b_y2 + VEC(22), v77);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 46 vectors */
    uint64_t *const rest = scratch + VEC(48); /* scratch for a callee */
    hqc5_neon_mul_lanes_23(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(48); /* a_y2 * b_y2: 46 vectors */
    uint64_t *const rest_2 = scratch + VEC(120); /* scratch for a callee */
    hqc5_neon_mul_lanes_23(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(96); /* a0 * b0: 44 vectors */
    uint64_t *const rest_3 = scratch + VEC(140); /* scratch for a callee */
    hqc5_neon_mul_lanes_22(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(140); /* a012 * b012: 44 vectors */
    uint64_t *const rest_4 = scratch + VEC(184); /* scratch for a callee */
    hqc5_neon_mul_lanes_22(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(88); /* a2 * b2: 40 vectors */
    hqc5_neon_mul_lanes_20(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    const uint64x2_t v78 = LOAD_128(p0), v79 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v80 = LOAD_128(p012 + VEC(1));
    const uint64x2_t t81 = XOR_128(v78, LOAD_128(p012));
    const uint64x2_t v82 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t83 = XOR_128(t81, LOAD_128(p2));
    const uint64x2_t v84 = LOAD_128(p_y1 + VEC(1)), v85 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t86 = XOR_128(t83, XOR_128(v84, v79)), t87 = XOR_128(t83, t86);
    const uint64x2_t v88 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t89 = XOR_128(v79, XOR_128(XOR_128(v84, LOAD_128(p_y2 + VEC(1))), v80));
    const uint64x2_t t90 = XOR_128(t86, t89);
    const uint64x2_t v91 = LOAD_128(p0 + VEC(1)), v92 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v93 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t94 = XOR_128(XOR_128(v91, LOAD_128(p012 + VEC(1))), v82);
    const uint64x2_t t95 = XOR_128(t86, XOR_128(t94, XOR_128(v85, v92))), t96 = XOR_128(t89, t95);
    const uint64x2_t t97 = XOR_128(t94, t96);
    const uint64x2_t t98 = XOR_128(t89, XOR_128(v92, XOR_128(XOR_128(v85, v88), v93)));
    const uint64x2_t t99 = XOR_128(t96, t98);
    STORE_128(r, v78);
    STORE_128(r + VEC(1), v91);
    STORE_128(r + limb, t87);
    STORE_128(r + limb + VEC(1), t97);
    STORE_128(r + 2 * limb, t90);
    STORE_128(r + 2 * limb + VEC(1), t99);
    STORE_128(r + 3 * limb, t89);
    STORE_128(r + 3 * limb + VEC(1), t98);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v100 = LOAD_128(p0 + VEC(2)), v101 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v102 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t103 = XOR_128(XOR_128(v100, LOAD_128(p012 + VEC(2))), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v104 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t105 = XOR_128(t95, XOR_128(t103, XOR_128(v104, v101))), t106 = XOR_128(t98, t105);
    const uint64x2_t t107 = XOR_128(t103, t106);
    const uint64x2_t t108 = XOR_128(t98, XOR_128(v101, XOR_128(XOR_128(v104, LOAD_128(p_y2 + VEC(3))), v102)));
    const uint64x2_t t109 = XOR_128(t106, t108);
    STORE_128(r + VEC(2), v100);
    STORE_128(r + limb + VEC(2), t107);
    STORE_128(r + 2 * limb + VEC(2), t109);
    STORE_128(r + 3 * limb + VEC(2), t108);
    /* Vectors 3 to 20 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q110 = t105;
    uint64x2_t q111 = t108;
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v112 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v113 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v114 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v115 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t t116 = XOR_128(v112, v114);
        const uint64x2_t v117 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t118 = XOR_128(t116, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v119 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v120 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t t121 = XOR_128(v119, v113);
        const uint64x2_t v122 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t123 = XOR_128(XOR_128(t118, XOR_128(t121, LOAD_128(p2 + VEC(2 * i)))), q110);
        const uint64x2_t t124 = XOR_128(t123, q111), t125 = XOR_128(t118, t124);
        const uint64x2_t v126 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t127 = XOR_128(v113, XOR_128(XOR_128(v119, LOAD_128(p_y2 + VEC(2 * i) + VEC(4))), v115));
        const uint64x2_t t128 = XOR_128(q111, t127), t129 = XOR_128(t124, t128);
        const uint64x2_t t130 = XOR_128(XOR_128(v113, v115), v117);
        const uint64x2_t v131 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t132 = XOR_128(t123, XOR_128(t130, XOR_128(XOR_128(v120, v131), v122)));
        const uint64x2_t t133 = XOR_128(t128, t132), t134 = XOR_128(t130, t133);
        const uint64x2_t t135 = XOR_128(v131, XOR_128(XOR_128(v120, v126), LOAD_128(p012 + VEC(2 * i) + VEC(5))));
        const uint64x2_t t136 = XOR_128(t128, t135), t137 = XOR_128(t133, t136);
        STORE_128(r + VEC(2 * i) + VEC(3), v112);
        STORE_128(r + VEC(2 * i) + VEC(4), v113);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t125);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t134);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t129);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t137);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t128);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t136);
        q110 = t132;
        q111 = t136;
    }
    /* Vector 21 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v138 = LOAD_128(p0 + VEC(21)), v139 = LOAD_128(p0 + VEC(22));
    const uint64x2_t v140 = LOAD_128(p012 + VEC(22));
    const uint64x2_t t141 = XOR_128(XOR_128(v138, LOAD_128(p012 + VEC(21))), LOAD_128(p2 + VEC(21)));
    const uint64x2_t v142 = LOAD_128(p_y1 + VEC(22));
    const uint64x2_t t143 = XOR_128(q110, XOR_128(t141, XOR_128(XOR_128(v142, v139), LOAD_128(p2 + VEC(18)))));
    const uint64x2_t t144 = XOR_128(q111, t143), t145 = XOR_128(t141, t144);
    const uint64x2_t t146 = XOR_128(q111, XOR_128(v139, XOR_128(XOR_128(v142, LOAD_128(p_y2 + VEC(22))), v140)));
    const uint64x2_t t147 = XOR_128(t144, t146);
    STORE_128(r + VEC(21), v138);
    STORE_128(r + limb + VEC(21), t145);
    STORE_128(r + 2 * limb + VEC(21), t147);
    STORE_128(r + 3 * limb + VEC(21), t146);
    /* Vectors 22 to 39 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q148 = t143;
    uint64x2_t q149 = t146;
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v150 = LOAD_128(p0 + VEC(2 * i) + VEC(22));
        const uint64x2_t v151 = LOAD_128(p0 + VEC(2 * i) + VEC(23));
        const uint64x2_t v152 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t153 = XOR_128(v150, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v154 = LOAD_128(p012 + VEC(2 * i) + VEC(22));
        const uint64x2_t v155 = LOAD_128(p012 + VEC(2 * i) + VEC(23));
        const uint64x2_t t156 = XOR_128(v150, v154);
        const uint64x2_t v157 = LOAD_128(p2 + VEC(2 * i) + VEC(23));
        const uint64x2_t t158 = XOR_128(t156, LOAD_128(p2 + VEC(2 * i) + VEC(22)));
        const uint64x2_t v159 = LOAD_128(p_y1 + VEC(2 * i) + VEC(23));
        const uint64x2_t v160 = LOAD_128(p_y1 + VEC(2 * i) + VEC(24));
        const uint64x2_t t161 = XOR_128(v159, v151);
        const uint64x2_t v162 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t163 = XOR_128(XOR_128(t158, XOR_128(t161, LOAD_128(p2 + VEC(2 * i) + VEC(19)))), q148);
        const uint64x2_t t164 = XOR_128(t163, q149), t165 = XOR_128(t158, t164);
        const uint64x2_t v166 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t167 = XOR_128(t165, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v168 = LOAD_128(p_y2 + VEC(2 * i) + VEC(24));
        const uint64x2_t t169 = XOR_128(v151, XOR_128(XOR_128(v159, LOAD_128(p_y2 + VEC(2 * i) + VEC(23))), v155));
        const uint64x2_t t170 = XOR_128(q149, t169), t171 = XOR_128(t164, t170);
        const uint64x2_t v172 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t173 = XOR_128(t171, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v174 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t175 = XOR_128(t170, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t176 = XOR_128(v151, v152), t177 = XOR_128(XOR_128(v151, v155), v157);
        const uint64x2_t v178 = LOAD_128(p0 + VEC(2 * i) + VEC(24));
        const uint64x2_t t179 = XOR_128(t163, XOR_128(t177, XOR_128(XOR_128(v160, v178), v162)));
        const uint64x2_t t180 = XOR_128(t170, t179), t181 = XOR_128(XOR_128(t177, t180), v166);
        const uint64x2_t t182 = XOR_128(v178, XOR_128(XOR_128(v160, v168), LOAD_128(p012 + VEC(2 * i) + VEC(24))));
        const uint64x2_t t183 = XOR_128(t170, t182), t184 = XOR_128(XOR_128(t180, t183), v172);
        const uint64x2_t t185 = XOR_128(t183, v174);
        STORE_128(r + VEC(2 * i) + VEC(22), t153);
        STORE_128(r + VEC(2 * i) + VEC(23), t176);
        STORE_128(r + limb + VEC(2 * i) + VEC(22), t167);
        STORE_128(r + limb + VEC(2 * i) + VEC(23), t181);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(22), t173);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(23), t184);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(22), t175);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(23), t185);
        q148 = t179;
        q149 = t183;
    }
    /* Vectors 40 to 42 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q186 = q148;
    uint64x2_t q187 = q149;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v188 = LOAD_128(p0 + VEC(i) + VEC(40)), v189 = LOAD_128(p0 + VEC(i) + VEC(41));
        const uint64x2_t t190 = XOR_128(v188, LOAD_128(r + limb + VEC(i) + VEC(18)));
        const uint64x2_t v191 = LOAD_128(p012 + VEC(i) + VEC(41));
        const uint64x2_t t192 = XOR_128(v188, LOAD_128(p012 + VEC(i) + VEC(40)));
        const uint64x2_t v193 = LOAD_128(p_y1 + VEC(i) + VEC(41));
        const uint64x2_t t194 = XOR_128(t192, XOR_128(XOR_128(v193, v189), LOAD_128(p2 + VEC(i) + VEC(37))));
        const uint64x2_t t195 = XOR_128(t194, q186), t196 = XOR_128(t195, q187);
        const uint64x2_t t197 = XOR_128(XOR_128(t192, t196), LOAD_128(r + 2 * limb + VEC(i) + VEC(18)));
        const uint64x2_t t198 = XOR_128(v189, XOR_128(XOR_128(v193, LOAD_128(p_y2 + VEC(i) + VEC(41))), v191));
        const uint64x2_t t199 = XOR_128(q187, t198);
        const uint64x2_t t200 = XOR_128(XOR_128(t196, t199), LOAD_128(r + 3 * limb + VEC(i) + VEC(18)));
        const uint64x2_t t201 = XOR_128(t199, LOAD_128(r + 4 * limb + VEC(i) + VEC(18)));
        STORE_128(r + VEC(i) + VEC(40), t190);
        STORE_128(r + limb + VEC(i) + VEC(40), t197);
        STORE_128(r + 2 * limb + VEC(i) + VEC(40), t200);
        STORE_128(r + 3 * limb + VEC(i) + VEC(40), t201);
        q186 = t195;
        q187 = t199;
    }
    /* Vector 43 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v202 = LOAD_128(p0 + VEC(43));
    const uint64x2_t t203 = XOR_128(v202, LOAD_128(r + limb + VEC(21)));
    const uint64x2_t t204 = XOR_128(v202, LOAD_128(p012 + VEC(43)));
    const uint64x2_t v205 = LOAD_128(p_y1 + VEC(44));
    const uint64x2_t t206 = XOR_128(q187, XOR_128(q186, XOR_128(t204, v205)));
    const uint64x2_t t207 = XOR_128(XOR_128(t204, t206), LOAD_128(r + 2 * limb + VEC(21)));
    const uint64x2_t t208 = XOR_128(q187, XOR_128(v205, LOAD_128(p_y2 + VEC(44))));
    const uint64x2_t t209 = XOR_128(XOR_128(t206, t208), LOAD_128(r + 3 * limb + VEC(21)));
    const uint64x2_t t210 = XOR_128(t208, LOAD_128(r + 4 * limb + VEC(21)));
    STORE_128(r + VEC(43), t203);
    STORE_128(r + limb + VEC(43), t207);
    STORE_128(r + 2 * limb + VEC(43), t209);
    STORE_128(r + 3 * limb + VEC(43), t210);
}

/* r = a * b, of 21 words in each of 2 lanes, by K2. r is 42 vectors long. */
KERNEL void hqc5_neon_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(11) }; /* from one limb to the next: 11 vectors */
    /* Evaluate. The limbs have 11, 10 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 11 vectors */
    uint64_t *const b01 = r + VEC(11); /* b0 + b1: 11 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t v1 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t2 = XOR_128(LOAD_128(a + VEC(2 * i)), LOAD_128(a + limb + VEC(2 * i)));
        const uint64x2_t v3 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(LOAD_128(b + VEC(2 * i)), LOAD_128(b + limb + VEC(2 * i)));
        const uint64x2_t t6 = XOR_128(v0, v1), t7 = XOR_128(v3, v4);
        STORE_128(a01 + VEC(2 * i), t2);
        STORE_128(a01 + VEC(2 * i) + VEC(1), t6);
        STORE_128(b01 + VEC(2 * i), t5);
        STORE_128(b01 + VEC(2 * i) + VEC(1), t7);
    }
    /* Vector 10 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64x2_t v8 = LOAD_128(b + VEC(10));
    STORE_128(a01 + VEC(10), LOAD_128(a + VEC(10)));
    STORE_128(b01 + VEC(10), v8);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 22 vectors */
    hqc5_neon_mul_lanes_11(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    hqc5_neon_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 20 vectors */
    hqc5_neon_mul_lanes_10(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64x2_t v9 = LOAD_128(p0 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v10 = LOAD_128(p1 + VEC(2 * i) + VEC(1));
        const uint64x2_t t11 = XOR_128(LOAD_128(p0 + limb + VEC(2 * i)), LOAD_128(p1 + VEC(2 * i)));
        const uint64x2_t v12 = LOAD_128(p0 + VEC(2 * i) + VEC(1));
        const uint64x2_t t13 = XOR_128(t11, LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t v14 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t15 = XOR_128(t13, LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v16 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t17 = XOR_128(t11, LOAD_128(p1 + limb + VEC(2 * i)));
        const uint64x2_t v18 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t19 = XOR_128(t17, LOAD_128(p01 + limb + VEC(2 * i))), t20 = XOR_128(v9, v10);
        const uint64x2_t t21 = XOR_128(XOR_128(t20, v12), v14), t22 = XOR_128(XOR_128(t20, v16), v18);
        STORE_128(r + limb + VEC(2 * i), t15);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t21);
        STORE_128(r + 2 * limb + VEC(2 * i), t19);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t22);
    }
    /* Vectors 8 to 10 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v23 = LOAD_128(p0 + limb + VEC(9)), v24 = LOAD_128(p1 + VEC(9));
    const uint64x2_t t25 = XOR_128(LOAD_128(p0 + limb + VEC(8)), LOAD_128(p1 + VEC(8)));
    const uint64x2_t v26 = LOAD_128(p0 + VEC(9));
    const uint64x2_t t27 = XOR_128(t25, LOAD_128(p0 + VEC(8)));
    const uint64x2_t v28 = LOAD_128(p01 + VEC(9));
    const uint64x2_t t29 = XOR_128(t27, LOAD_128(p01 + VEC(8)));
    const uint64x2_t t30 = XOR_128(t25, LOAD_128(p1 + limb + VEC(8)));
    const uint64x2_t v31 = LOAD_128(p01 + limb + VEC(9));
    const uint64x2_t t32 = XOR_128(t30, LOAD_128(p01 + limb + VEC(8))), t33 = XOR_128(v23, v24);
    const uint64x2_t t34 = XOR_128(XOR_128(t33, v26), v28), t35 = XOR_128(t33, v31);
    STORE_128(r + limb + VEC(8), t29);
    STORE_128(r + limb + VEC(9), t34);
    STORE_128(r + 2 * limb + VEC(8), t32);
    STORE_128(r + 2 * limb + VEC(9), t35);
    const uint64x2_t t36 = XOR_128(LOAD_128(p0 + limb + VEC(10)), LOAD_128(p1 + VEC(10)));
    const uint64x2_t t37 = XOR_128(XOR_128(t36, LOAD_128(p0 + VEC(10))), LOAD_128(p01 + VEC(10)));
    const uint64x2_t t38 = XOR_128(t36, LOAD_128(p01 + limb + VEC(10)));
    STORE_128(r + limb + VEC(10), t37);
    STORE_128(r + 2 * limb + VEC(10), t38);
}

/* r = a * b, of 61 words in each of 2 lanes, by T3P. r is 122 vectors long. */
KERNEL void hqc5_neon_mul_lanes_61(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(21) }; /* from one limb to the next: 21 vectors */
    /* Evaluate. The limbs have 21, 21, 19 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 21 vectors */
    uint64_t *const a_y1 = r + VEC(21); /* a0 + (a1 << 1) + (a2 << 2): 22 vectors */
    uint64_t *const a_y2 = r + VEC(43); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 22 vectors */
    uint64_t *const b012 = r + VEC(65); /* b0 + b1 + b2: 21 vectors */
    uint64_t *const b_y1 = r + VEC(86); /* b0 + (b1 << 1) + (b2 << 2): 22 vectors */
    uint64_t *const b_y2 = scratch + VEC(88); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 22 vectors */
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
    /* Vectors 18 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(18)), v51 = LOAD_128(a + VEC(19));
    const uint64x2_t v52 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t53 = XOR_128(v50, LOAD_128(a + limb + VEC(18)));
    const uint64x2_t t54 = XOR_128(t53, LOAD_128(a + 2 * limb + VEC(18)));
    const uint64x2_t v55 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t56 = XOR_128(v52, LOAD_128(a + 2 * limb + VEC(16))), t57 = XOR_128(v50, t56);
    const uint64x2_t t58 = XOR_128(t54, t56);
    const uint64x2_t v59 = LOAD_128(b + VEC(18)), v60 = LOAD_128(b + VEC(19));
    const uint64x2_t v61 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t62 = XOR_128(v59, LOAD_128(b + limb + VEC(18)));
    const uint64x2_t t63 = XOR_128(t62, LOAD_128(b + 2 * limb + VEC(18)));
    const uint64x2_t v64 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t65 = XOR_128(v61, LOAD_128(b + 2 * limb + VEC(16))), t66 = XOR_128(v59, t65);
    const uint64x2_t t67 = XOR_128(t63, t65);
    const uint64x2_t v68 = LOAD_128(a + limb + VEC(18));
    const uint64x2_t t69 = XOR_128(v51, LOAD_128(a + limb + VEC(19))), t70 = XOR_128(v68, v55);
    const uint64x2_t t71 = XOR_128(v51, t70), t72 = XOR_128(t69, t70);
    const uint64x2_t v73 = LOAD_128(b + limb + VEC(18));
    const uint64x2_t t74 = XOR_128(v60, LOAD_128(b + limb + VEC(19))), t75 = XOR_128(v73, v64);
    const uint64x2_t t76 = XOR_128(v60, t75), t77 = XOR_128(t74, t75);
    STORE_128(a012 + VEC(18), t54);
    STORE_128(a012 + VEC(19), t69);
    STORE_128(a_y1 + VEC(18), t57);
    STORE_128(a_y1 + VEC(19), t71);
    STORE_128(a_y2 + VEC(18), t58);
    STORE_128(a_y2 + VEC(19), t72);
    STORE_128(b012 + VEC(18), t63);
    STORE_128(b012 + VEC(19), t74);
    STORE_128(b_y1 + VEC(18), t66);
    STORE_128(b_y1 + VEC(19), t76);
    STORE_128(b_y2 + VEC(18), t67);
    STORE_128(b_y2 + VEC(19), t77);
    /* Vector 20 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v78 = LOAD_128(a + VEC(20)), v79 = LOAD_128(a + limb + VEC(19));
    const uint64x2_t t80 = XOR_128(v78, LOAD_128(a + limb + VEC(20)));
    const uint64x2_t t81 = XOR_128(v79, LOAD_128(a + 2 * limb + VEC(18))), t82 = XOR_128(v78, t81);
    const uint64x2_t t83 = XOR_128(t80, t81);
    const uint64x2_t v84 = LOAD_128(b + VEC(20)), v85 = LOAD_128(b + limb + VEC(19));
    const uint64x2_t t86 = XOR_128(v84, LOAD_128(b + limb + VEC(20)));
    const uint64x2_t t87 = XOR_128(v85, LOAD_128(b + 2 * limb + VEC(18))), t88 = XOR_128(v84, t87);
    const uint64x2_t t89 = XOR_128(t86, t87);
    STORE_128(a012 + VEC(20), t80);
    STORE_128(b012 + VEC(20), t86);
    /* Vector 21 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v90 = LOAD_128(a + limb + VEC(20)), v91 = LOAD_128(b + limb + VEC(20));
    STORE_128(a_y1 + VEC(20), t82);
    STORE_128(a_y1 + VEC(21), v90);
    STORE_128(a_y2 + VEC(20), t83);
    STORE_128(a_y2 + VEC(21), v90);
    STORE_128(b_y1 + VEC(20), t88);
    STORE_128(b_y1 + VEC(21), v91);
    STORE_128(b_y2 + VEC(20), t89);
    STORE_128(b_y2 + VEC(21), v91);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 44 vectors */
    uint64_t *const rest = scratch + VEC(44); /* scratch for a callee */
    hqc5_neon_mul_lanes_22(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 44 vectors */
    uint64_t *const rest_2 = scratch + VEC(112); /* scratch for a callee */
    hqc5_neon_mul_lanes_22(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 42 vectors */
    uint64_t *const rest_3 = scratch + VEC(132); /* scratch for a callee */
    hqc5_neon_mul_lanes_21(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(132); /* a012 * b012: 42 vectors */
    uint64_t *const rest_4 = scratch + VEC(176); /* scratch for a callee */
    hqc5_neon_mul_lanes_21(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(84); /* a2 * b2: 38 vectors */
    hqc5_neon_mul_lanes_19(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 21)
     *   c1 = u0 + u2 + (low(c2) << 21)
     *   c2 = u2 + u1 + (low(c3) << 21)
     *   c3 = u1 + (low(c4) << 21)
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
    /* Vectors 3 to 20 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q124 = t119;
    uint64x2_t q125 = t122;
    for (size_t i = 0; i < 9; i++) {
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
    /* Vectors 21 to 36 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q152 = q124;
    uint64x2_t q153 = q125;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v154 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t v155 = LOAD_128(p0 + VEC(2 * i) + VEC(22));
        const uint64x2_t v156 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t157 = XOR_128(v154, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v158 = LOAD_128(p012 + VEC(2 * i) + VEC(21));
        const uint64x2_t v159 = LOAD_128(p012 + VEC(2 * i) + VEC(22));
        const uint64x2_t t160 = XOR_128(v154, v158);
        const uint64x2_t v161 = LOAD_128(p2 + VEC(2 * i) + VEC(22));
        const uint64x2_t t162 = XOR_128(t160, LOAD_128(p2 + VEC(2 * i) + VEC(21)));
        const uint64x2_t v163 = LOAD_128(p_y1 + VEC(2 * i) + VEC(22));
        const uint64x2_t v164 = LOAD_128(p_y1 + VEC(2 * i) + VEC(23));
        const uint64x2_t t165 = XOR_128(v163, v155);
        const uint64x2_t v166 = LOAD_128(p2 + VEC(2 * i) + VEC(19));
        const uint64x2_t t167 = XOR_128(XOR_128(t162, XOR_128(t165, LOAD_128(p2 + VEC(2 * i) + VEC(18)))), q152);
        const uint64x2_t t168 = XOR_128(t167, q153), t169 = XOR_128(t162, t168);
        const uint64x2_t v170 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t171 = XOR_128(t169, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v172 = LOAD_128(p_y2 + VEC(2 * i) + VEC(23));
        const uint64x2_t t173 = XOR_128(v155, XOR_128(XOR_128(v163, LOAD_128(p_y2 + VEC(2 * i) + VEC(22))), v159));
        const uint64x2_t t174 = XOR_128(q153, t173), t175 = XOR_128(t168, t174);
        const uint64x2_t v176 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t177 = XOR_128(t175, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v178 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t179 = XOR_128(t174, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t180 = XOR_128(v155, v156), t181 = XOR_128(XOR_128(v155, v159), v161);
        const uint64x2_t v182 = LOAD_128(p0 + VEC(2 * i) + VEC(23));
        const uint64x2_t t183 = XOR_128(t167, XOR_128(t181, XOR_128(XOR_128(v164, v182), v166)));
        const uint64x2_t t184 = XOR_128(t174, t183), t185 = XOR_128(XOR_128(t181, t184), v170);
        const uint64x2_t t186 = XOR_128(v182, XOR_128(XOR_128(v164, v172), LOAD_128(p012 + VEC(2 * i) + VEC(23))));
        const uint64x2_t t187 = XOR_128(t174, t186), t188 = XOR_128(XOR_128(t184, t187), v176);
        const uint64x2_t t189 = XOR_128(t187, v178);
        STORE_128(r + VEC(2 * i) + VEC(21), t157);
        STORE_128(r + VEC(2 * i) + VEC(22), t180);
        STORE_128(r + limb + VEC(2 * i) + VEC(21), t171);
        STORE_128(r + limb + VEC(2 * i) + VEC(22), t185);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(21), t177);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(22), t188);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(21), t179);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(22), t189);
        q152 = t183;
        q153 = t187;
    }
    /* Vector 37 of c0, c1, c2, c3. */
    const uint64x2_t v190 = LOAD_128(p0 + VEC(37)), v191 = LOAD_128(p0 + VEC(38));
    const uint64x2_t t192 = XOR_128(v190, LOAD_128(r + limb + VEC(16)));
    const uint64x2_t v193 = LOAD_128(p012 + VEC(38));
    const uint64x2_t t194 = XOR_128(XOR_128(v190, LOAD_128(p012 + VEC(37))), LOAD_128(p2 + VEC(37)));
    const uint64x2_t v195 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t196 = XOR_128(q152, XOR_128(t194, XOR_128(XOR_128(v195, v191), LOAD_128(p2 + VEC(34)))));
    const uint64x2_t t197 = XOR_128(q153, t196);
    const uint64x2_t t198 = XOR_128(XOR_128(t194, t197), LOAD_128(r + 2 * limb + VEC(16)));
    const uint64x2_t t199 = XOR_128(q153, XOR_128(v191, XOR_128(XOR_128(v195, LOAD_128(p_y2 + VEC(38))), v193)));
    const uint64x2_t t200 = XOR_128(XOR_128(t197, t199), LOAD_128(r + 3 * limb + VEC(16)));
    const uint64x2_t t201 = XOR_128(t199, LOAD_128(r + 4 * limb + VEC(16)));
    STORE_128(r + VEC(37), t192);
    STORE_128(r + limb + VEC(37), t198);
    STORE_128(r + 2 * limb + VEC(37), t200);
    STORE_128(r + 3 * limb + VEC(37), t201);
    /* Vectors 38 to 40 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q202 = t196;
    uint64x2_t q203 = t199;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v204 = LOAD_128(p0 + VEC(i) + VEC(38)), v205 = LOAD_128(p0 + VEC(i) + VEC(39));
        const uint64x2_t t206 = XOR_128(v204, LOAD_128(r + limb + VEC(i) + VEC(17)));
        const uint64x2_t v207 = LOAD_128(p012 + VEC(i) + VEC(39));
        const uint64x2_t t208 = XOR_128(v204, LOAD_128(p012 + VEC(i) + VEC(38)));
        const uint64x2_t v209 = LOAD_128(p_y1 + VEC(i) + VEC(39));
        const uint64x2_t t210 = XOR_128(t208, XOR_128(XOR_128(v209, v205), LOAD_128(p2 + VEC(i) + VEC(35))));
        const uint64x2_t t211 = XOR_128(t210, q202), t212 = XOR_128(t211, q203);
        const uint64x2_t t213 = XOR_128(XOR_128(t208, t212), LOAD_128(r + 2 * limb + VEC(i) + VEC(17)));
        const uint64x2_t t214 = XOR_128(v205, XOR_128(XOR_128(v209, LOAD_128(p_y2 + VEC(i) + VEC(39))), v207));
        const uint64x2_t t215 = XOR_128(q203, t214);
        const uint64x2_t t216 = XOR_128(XOR_128(t212, t215), LOAD_128(r + 3 * limb + VEC(i) + VEC(17)));
        const uint64x2_t t217 = XOR_128(t215, LOAD_128(r + 4 * limb + VEC(i) + VEC(17)));
        STORE_128(r + VEC(i) + VEC(38), t206);
        STORE_128(r + limb + VEC(i) + VEC(38), t213);
        STORE_128(r + 2 * limb + VEC(i) + VEC(38), t216);
        STORE_128(r + 3 * limb + VEC(i) + VEC(38), t217);
        q202 = t211;
        q203 = t215;
    }
    /* Vector 41 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v218 = LOAD_128(p0 + VEC(41));
    const uint64x2_t t219 = XOR_128(v218, LOAD_128(r + limb + VEC(20)));
    const uint64x2_t t220 = XOR_128(v218, LOAD_128(p012 + VEC(41)));
    const uint64x2_t v221 = LOAD_128(p_y1 + VEC(42));
    const uint64x2_t t222 = XOR_128(q203, XOR_128(q202, XOR_128(t220, v221)));
    const uint64x2_t t223 = XOR_128(XOR_128(t220, t222), LOAD_128(r + 2 * limb + VEC(20)));
    const uint64x2_t t224 = XOR_128(q203, XOR_128(v221, LOAD_128(p_y2 + VEC(42))));
    const uint64x2_t t225 = XOR_128(XOR_128(t222, t224), LOAD_128(r + 3 * limb + VEC(20)));
    const uint64x2_t t226 = XOR_128(t224, LOAD_128(r + 4 * limb + VEC(20)));
    STORE_128(r + VEC(41), t219);
    STORE_128(r + limb + VEC(41), t223);
    STORE_128(r + 2 * limb + VEC(41), t225);
    STORE_128(r + 3 * limb + VEC(41), t226);
}

/* r = a * b, of 18 words in each of 2 lanes, by K2. r is 36 vectors long. */
KERNEL void hqc5_neon_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 9 vectors */
    uint64_t *const b01 = r + VEC(9); /* b0 + b1: 9 vectors */
    /* Vectors 0 to 7 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64x2_t v0 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t v1 = LOAD_128(a + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t2 = XOR_128(LOAD_128(a + VEC(2 * i)), LOAD_128(a + limb + VEC(2 * i)));
        const uint64x2_t v3 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t v4 = LOAD_128(b + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t5 = XOR_128(LOAD_128(b + VEC(2 * i)), LOAD_128(b + limb + VEC(2 * i)));
        const uint64x2_t t6 = XOR_128(v0, v1), t7 = XOR_128(v3, v4);
        STORE_128(a01 + VEC(2 * i), t2);
        STORE_128(a01 + VEC(2 * i) + VEC(1), t6);
        STORE_128(b01 + VEC(2 * i), t5);
        STORE_128(b01 + VEC(2 * i) + VEC(1), t7);
    }
    /* Vector 8 of a01, b01. */
    const uint64x2_t t8 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + limb + VEC(8)));
    const uint64x2_t t9 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + limb + VEC(8)));
    STORE_128(a01 + VEC(8), t8);
    STORE_128(b01 + VEC(8), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 vectors */
    hqc5_neon_mul_lanes_9(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_neon_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    hqc5_neon_mul_lanes_9(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64x2_t v10 = LOAD_128(p0 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v11 = LOAD_128(p1 + VEC(2 * i) + VEC(1));
        const uint64x2_t t12 = XOR_128(LOAD_128(p0 + limb + VEC(2 * i)), LOAD_128(p1 + VEC(2 * i)));
        const uint64x2_t v13 = LOAD_128(p0 + VEC(2 * i) + VEC(1));
        const uint64x2_t t14 = XOR_128(t12, LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t v15 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(t14, LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v17 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR_128(t12, LOAD_128(p1 + limb + VEC(2 * i)));
        const uint64x2_t v19 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t20 = XOR_128(t18, LOAD_128(p01 + limb + VEC(2 * i))), t21 = XOR_128(v10, v11);
        const uint64x2_t t22 = XOR_128(XOR_128(t21, v13), v15), t23 = XOR_128(XOR_128(t21, v17), v19);
        STORE_128(r + limb + VEC(2 * i), t16);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t22);
        STORE_128(r + 2 * limb + VEC(2 * i), t20);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t23);
    }
    /* Vector 8 of r1, r2. */
    const uint64x2_t t24 = XOR_128(LOAD_128(p0 + limb + VEC(8)), LOAD_128(p1 + VEC(8)));
    const uint64x2_t t25 = XOR_128(XOR_128(t24, LOAD_128(p0 + VEC(8))), LOAD_128(p01 + VEC(8)));
    const uint64x2_t t26 = XOR_128(XOR_128(t24, LOAD_128(p1 + limb + VEC(8))), LOAD_128(p01 + limb + VEC(8)));
    STORE_128(r + limb + VEC(8), t25);
    STORE_128(r + 2 * limb + VEC(8), t26);
}

/* r = a * b, of 58 words in each of 2 lanes, by T3P. r is 116 vectors long. */
KERNEL void hqc5_neon_mul_lanes_58(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(20) }; /* from one limb to the next: 20 vectors */
    /* Evaluate. The limbs have 20, 20, 18 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 20 vectors */
    uint64_t *const a_y1 = r + VEC(20); /* a0 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const a_y2 = r + VEC(41); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const b012 = r + VEC(62); /* b0 + b1 + b2: 20 vectors */
    uint64_t *const b_y1 = r + VEC(82); /* b0 + (b1 << 1) + (b2 << 2): 21 vectors */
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
    /* Vectors 18 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v50 = LOAD_128(a + VEC(18)), v51 = LOAD_128(a + VEC(19));
    const uint64x2_t v52 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t53 = XOR_128(v50, LOAD_128(a + limb + VEC(18)));
    const uint64x2_t v54 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t55 = XOR_128(v52, LOAD_128(a + 2 * limb + VEC(16))), t56 = XOR_128(v50, t55);
    const uint64x2_t t57 = XOR_128(t53, t55);
    const uint64x2_t v58 = LOAD_128(b + VEC(18)), v59 = LOAD_128(b + VEC(19));
    const uint64x2_t v60 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t61 = XOR_128(v58, LOAD_128(b + limb + VEC(18)));
    const uint64x2_t v62 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t63 = XOR_128(v60, LOAD_128(b + 2 * limb + VEC(16))), t64 = XOR_128(v58, t63);
    const uint64x2_t t65 = XOR_128(t61, t63);
    const uint64x2_t v66 = LOAD_128(a + limb + VEC(18));
    const uint64x2_t t67 = XOR_128(v51, LOAD_128(a + limb + VEC(19))), t68 = XOR_128(v66, v54);
    const uint64x2_t t69 = XOR_128(v51, t68), t70 = XOR_128(t67, t68);
    const uint64x2_t v71 = LOAD_128(b + limb + VEC(18));
    const uint64x2_t t72 = XOR_128(v59, LOAD_128(b + limb + VEC(19))), t73 = XOR_128(v71, v62);
    const uint64x2_t t74 = XOR_128(v59, t73), t75 = XOR_128(t72, t73);
    STORE_128(a012 + VEC(18), t53);
    STORE_128(a012 + VEC(19), t67);
    STORE_128(a_y1 + VEC(18), t56);
    STORE_128(a_y1 + VEC(19), t69);
    STORE_128(a_y2 + VEC(18), t57);
    STORE_128(a_y2 + VEC(19), t70);
    STORE_128(b012 + VEC(18), t61);
    STORE_128(b012 + VEC(19), t72);
    STORE_128(b_y1 + VEC(18), t64);
    STORE_128(b_y1 + VEC(19), t74);
    STORE_128(b_y2 + VEC(18), t65);
    STORE_128(b_y2 + VEC(19), t75);
    /* Vector 20 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v76 = LOAD_128(a + limb + VEC(19)), v77 = LOAD_128(b + limb + VEC(19));
    STORE_128(a_y1 + VEC(20), v76);
    STORE_128(a_y2 + VEC(20), v76);
    STORE_128(b_y1 + VEC(20), v77);
    STORE_128(b_y2 + VEC(20), v77);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 42 vectors */
    uint64_t *const rest = scratch + VEC(44); /* scratch for a callee */
    hqc5_neon_mul_lanes_21(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 42 vectors */
    uint64_t *const rest_2 = scratch + VEC(112); /* scratch for a callee */
    hqc5_neon_mul_lanes_21(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 40 vectors */
    uint64_t *const rest_3 = scratch + VEC(128); /* scratch for a callee */
    hqc5_neon_mul_lanes_20(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(128); /* a012 * b012: 40 vectors */
    uint64_t *const rest_4 = scratch + VEC(168); /* scratch for a callee */
    hqc5_neon_mul_lanes_20(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(80); /* a2 * b2: 36 vectors */
    hqc5_neon_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 20)
     *   c1 = u0 + u2 + (low(c2) << 20)
     *   c2 = u2 + u1 + (low(c3) << 20)
     *   c3 = u1 + (low(c4) << 20)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64x2_t v78 = LOAD_128(p0), v79 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v80 = LOAD_128(p012 + VEC(1));
    const uint64x2_t t81 = XOR_128(v78, LOAD_128(p012));
    const uint64x2_t v82 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t83 = XOR_128(t81, LOAD_128(p2));
    const uint64x2_t v84 = LOAD_128(p_y1 + VEC(1)), v85 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t86 = XOR_128(t83, XOR_128(v84, v79)), t87 = XOR_128(t83, t86);
    const uint64x2_t v88 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t89 = XOR_128(v79, XOR_128(XOR_128(v84, LOAD_128(p_y2 + VEC(1))), v80));
    const uint64x2_t t90 = XOR_128(t86, t89);
    const uint64x2_t v91 = LOAD_128(p0 + VEC(1)), v92 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v93 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t94 = XOR_128(XOR_128(v91, LOAD_128(p012 + VEC(1))), v82);
    const uint64x2_t t95 = XOR_128(t86, XOR_128(t94, XOR_128(v85, v92))), t96 = XOR_128(t89, t95);
    const uint64x2_t t97 = XOR_128(t94, t96);
    const uint64x2_t t98 = XOR_128(t89, XOR_128(v92, XOR_128(XOR_128(v85, v88), v93)));
    const uint64x2_t t99 = XOR_128(t96, t98);
    STORE_128(r, v78);
    STORE_128(r + VEC(1), v91);
    STORE_128(r + limb, t87);
    STORE_128(r + limb + VEC(1), t97);
    STORE_128(r + 2 * limb, t90);
    STORE_128(r + 2 * limb + VEC(1), t99);
    STORE_128(r + 3 * limb, t89);
    STORE_128(r + 3 * limb + VEC(1), t98);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v100 = LOAD_128(p0 + VEC(2)), v101 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v102 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t103 = XOR_128(XOR_128(v100, LOAD_128(p012 + VEC(2))), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v104 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t105 = XOR_128(t95, XOR_128(t103, XOR_128(v104, v101))), t106 = XOR_128(t98, t105);
    const uint64x2_t t107 = XOR_128(t103, t106);
    const uint64x2_t t108 = XOR_128(t98, XOR_128(v101, XOR_128(XOR_128(v104, LOAD_128(p_y2 + VEC(3))), v102)));
    const uint64x2_t t109 = XOR_128(t106, t108);
    STORE_128(r + VEC(2), v100);
    STORE_128(r + limb + VEC(2), t107);
    STORE_128(r + 2 * limb + VEC(2), t109);
    STORE_128(r + 3 * limb + VEC(2), t108);
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q110 = t105;
    uint64x2_t q111 = t108;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v112 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v113 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v114 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v115 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t t116 = XOR_128(v112, v114);
        const uint64x2_t v117 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t118 = XOR_128(t116, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v119 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v120 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t t121 = XOR_128(v119, v113);
        const uint64x2_t v122 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t123 = XOR_128(XOR_128(t118, XOR_128(t121, LOAD_128(p2 + VEC(2 * i)))), q110);
        const uint64x2_t t124 = XOR_128(t123, q111), t125 = XOR_128(t118, t124);
        const uint64x2_t v126 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t127 = XOR_128(v113, XOR_128(XOR_128(v119, LOAD_128(p_y2 + VEC(2 * i) + VEC(4))), v115));
        const uint64x2_t t128 = XOR_128(q111, t127), t129 = XOR_128(t124, t128);
        const uint64x2_t t130 = XOR_128(XOR_128(v113, v115), v117);
        const uint64x2_t v131 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t132 = XOR_128(t123, XOR_128(t130, XOR_128(XOR_128(v120, v131), v122)));
        const uint64x2_t t133 = XOR_128(t128, t132), t134 = XOR_128(t130, t133);
        const uint64x2_t t135 = XOR_128(v131, XOR_128(XOR_128(v120, v126), LOAD_128(p012 + VEC(2 * i) + VEC(5))));
        const uint64x2_t t136 = XOR_128(t128, t135), t137 = XOR_128(t133, t136);
        STORE_128(r + VEC(2 * i) + VEC(3), v112);
        STORE_128(r + VEC(2 * i) + VEC(4), v113);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t125);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t134);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t129);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t137);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t128);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t136);
        q110 = t132;
        q111 = t136;
    }
    /* Vector 19 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v138 = LOAD_128(p0 + VEC(19)), v139 = LOAD_128(p0 + VEC(20));
    const uint64x2_t v140 = LOAD_128(p012 + VEC(20));
    const uint64x2_t t141 = XOR_128(XOR_128(v138, LOAD_128(p012 + VEC(19))), LOAD_128(p2 + VEC(19)));
    const uint64x2_t v142 = LOAD_128(p_y1 + VEC(20));
    const uint64x2_t t143 = XOR_128(q110, XOR_128(t141, XOR_128(XOR_128(v142, v139), LOAD_128(p2 + VEC(16)))));
    const uint64x2_t t144 = XOR_128(q111, t143), t145 = XOR_128(t141, t144);
    const uint64x2_t t146 = XOR_128(q111, XOR_128(v139, XOR_128(XOR_128(v142, LOAD_128(p_y2 + VEC(20))), v140)));
    const uint64x2_t t147 = XOR_128(t144, t146);
    STORE_128(r + VEC(19), v138);
    STORE_128(r + limb + VEC(19), t145);
    STORE_128(r + 2 * limb + VEC(19), t147);
    STORE_128(r + 3 * limb + VEC(19), t146);
    /* Vectors 20 to 35 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q148 = t143;
    uint64x2_t q149 = t146;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v150 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v151 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t v152 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t153 = XOR_128(v150, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v154 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t v155 = LOAD_128(p012 + VEC(2 * i) + VEC(21));
        const uint64x2_t t156 = XOR_128(v150, v154);
        const uint64x2_t v157 = LOAD_128(p2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t158 = XOR_128(t156, LOAD_128(p2 + VEC(2 * i) + VEC(20)));
        const uint64x2_t v159 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t v160 = LOAD_128(p_y1 + VEC(2 * i) + VEC(22));
        const uint64x2_t t161 = XOR_128(v159, v151);
        const uint64x2_t v162 = LOAD_128(p2 + VEC(2 * i) + VEC(18));
        const uint64x2_t t163 = XOR_128(XOR_128(t158, XOR_128(t161, LOAD_128(p2 + VEC(2 * i) + VEC(17)))), q148);
        const uint64x2_t t164 = XOR_128(t163, q149), t165 = XOR_128(t158, t164);
        const uint64x2_t v166 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t167 = XOR_128(t165, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v168 = LOAD_128(p_y2 + VEC(2 * i) + VEC(22));
        const uint64x2_t t169 = XOR_128(v151, XOR_128(XOR_128(v159, LOAD_128(p_y2 + VEC(2 * i) + VEC(21))), v155));
        const uint64x2_t t170 = XOR_128(q149, t169), t171 = XOR_128(t164, t170);
        const uint64x2_t v172 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t173 = XOR_128(t171, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v174 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t175 = XOR_128(t170, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t176 = XOR_128(v151, v152), t177 = XOR_128(XOR_128(v151, v155), v157);
        const uint64x2_t v178 = LOAD_128(p0 + VEC(2 * i) + VEC(22));
        const uint64x2_t t179 = XOR_128(t163, XOR_128(t177, XOR_128(XOR_128(v160, v178), v162)));
        const uint64x2_t t180 = XOR_128(t170, t179), t181 = XOR_128(XOR_128(t177, t180), v166);
        const uint64x2_t t182 = XOR_128(v178, XOR_128(XOR_128(v160, v168), LOAD_128(p012 + VEC(2 * i) + VEC(22))));
        const uint64x2_t t183 = XOR_128(t170, t182), t184 = XOR_128(XOR_128(t180, t183), v172);
        const uint64x2_t t185 = XOR_128(t183, v174);
        STORE_128(r + VEC(2 * i) + VEC(20), t153);
        STORE_128(r + VEC(2 * i) + VEC(21), t176);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t167);
        STORE_128(r + limb + VEC(2 * i) + VEC(21), t181);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t173);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(21), t184);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t175);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(21), t185);
        q148 = t179;
        q149 = t183;
    }
    /* Vectors 36 to 38 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q186 = q148;
    uint64x2_t q187 = q149;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v188 = LOAD_128(p0 + VEC(i) + VEC(36)), v189 = LOAD_128(p0 + VEC(i) + VEC(37));
        const uint64x2_t t190 = XOR_128(v188, LOAD_128(r + limb + VEC(i) + VEC(16)));
        const uint64x2_t v191 = LOAD_128(p012 + VEC(i) + VEC(37));
        const uint64x2_t t192 = XOR_128(v188, LOAD_128(p012 + VEC(i) + VEC(36)));
        const uint64x2_t v193 = LOAD_128(p_y1 + VEC(i) + VEC(37));
        const uint64x2_t t194 = XOR_128(t192, XOR_128(XOR_128(v193, v189), LOAD_128(p2 + VEC(i) + VEC(33))));
        const uint64x2_t t195 = XOR_128(t194, q186), t196 = XOR_128(t195, q187);
        const uint64x2_t t197 = XOR_128(XOR_128(t192, t196), LOAD_128(r + 2 * limb + VEC(i) + VEC(16)));
        const uint64x2_t t198 = XOR_128(v189, XOR_128(XOR_128(v193, LOAD_128(p_y2 + VEC(i) + VEC(37))), v191));
        const uint64x2_t t199 = XOR_128(q187, t198);
        const uint64x2_t t200 = XOR_128(XOR_128(t196, t199), LOAD_128(r + 3 * limb + VEC(i) + VEC(16)));
        const uint64x2_t t201 = XOR_128(t199, LOAD_128(r + 4 * limb + VEC(i) + VEC(16)));
        STORE_128(r + VEC(i) + VEC(36), t190);
        STORE_128(r + limb + VEC(i) + VEC(36), t197);
        STORE_128(r + 2 * limb + VEC(i) + VEC(36), t200);
        STORE_128(r + 3 * limb + VEC(i) + VEC(36), t201);
        q186 = t195;
        q187 = t199;
    }
    /* Vector 39 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v202 = LOAD_128(p0 + VEC(39));
    const uint64x2_t t203 = XOR_128(v202, LOAD_128(r + limb + VEC(19)));
    const uint64x2_t t204 = XOR_128(v202, LOAD_128(p012 + VEC(39)));
    const uint64x2_t v205 = LOAD_128(p_y1 + VEC(40));
    const uint64x2_t t206 = XOR_128(q187, XOR_128(q186, XOR_128(t204, v205)));
    const uint64x2_t t207 = XOR_128(XOR_128(t204, t206), LOAD_128(r + 2 * limb + VEC(19)));
    const uint64x2_t t208 = XOR_128(q187, XOR_128(v205, LOAD_128(p_y2 + VEC(40))));
    const uint64x2_t t209 = XOR_128(XOR_128(t206, t208), LOAD_128(r + 3 * limb + VEC(19)));
    const uint64x2_t t210 = XOR_128(t208, LOAD_128(r + 4 * limb + VEC(19)));
    STORE_128(r + VEC(39), t203);
    STORE_128(r + limb + VEC(39), t207);
    STORE_128(r + 2 * limb + VEC(39), t209);
    STORE_128(r + 3 * limb + VEC(39), t210);
}

/* r = a * b, of 232 words in each of 2 lanes, by T4. r is 464 vectors long. */
KERNEL void hqc5_neon_mul_lanes_232(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(58) }; /* from one limb to the next: 58 vectors */
    /* Evaluate. The limbs have 58, 58, 58, 58 vectors. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 58 vectors */
    uint64_t *const a_y1 = r + VEC(58); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 61 vectors */
    uint64_t *const a_y2 = r + VEC(119); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 61 vectors */
    uint64_t *const a_y3 = r + VEC(180); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 64 vectors */
    uint64_t *const a_y4 = r + VEC(244); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 64 vectors */
    uint64_t *const b0123 = r + VEC(308); /* b0 + b1 + b2 + b3: 58 vectors */
    uint64_t *const b_y1 = r + VEC(366); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 61 vectors */
    uint64_t *const b_y2 = scratch; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 61 vectors */
    uint64_t *const b_y3 = scratch + VEC(64); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 64 vectors */
    uint64_t *const b_y4 = scratch + VEC(372); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 64 vectors */
    /* Vectors 0 to 2 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64x2_t v0 = LOAD_128(a), v1 = LOAD_128(a + VEC(1));
    const uint64x2_t v2 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t3 = XOR_128(v0, LOAD_128(a + limb));
    const uint64x2_t v4 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t5 = XOR_128(t3, LOAD_128(a + 2 * limb));
    const uint64x2_t v6 = LOAD_128(a + 3 * limb), v7 = LOAD_128(a + 3 * limb + VEC(1));
    const uint64x2_t t8 = XOR_128(t5, v6), t9 = XOR_128(XOR_128(XOR_128(v1, v2), v4), v7);
    const uint64x2_t v10 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t11 = XOR_128(v1, LOAD_128(a + limb)), t12 = XOR_128(v7, LOAD_128(a + 2 * limb));
    STORE_128(a0123, t8);
    STORE_128(a0123 + VEC(1), t9);
    STORE_128(a_y1, v0);
    STORE_128(a_y1 + VEC(1), t11);
    STORE_128(a_y2, v6);
    STORE_128(a_y2 + VEC(1), t12);
    STORE_128(a_y3, v0);
    STORE_128(a_y3 + VEC(1), v1);
    STORE_128(a_y4, v6);
    STORE_128(a_y4 + VEC(1), v7);
    const uint64x2_t v13 = LOAD_128(a + VEC(2)), v14 = LOAD_128(a + VEC(3));
    const uint64x2_t v15 = LOAD_128(a + limb + VEC(3));
    const uint64x2_t t16 = XOR_128(v13, LOAD_128(a + limb + VEC(2)));
    const uint64x2_t v17 = LOAD_128(a + 2 * limb + VEC(3));
    const uint64x2_t t18 = XOR_128(t16, LOAD_128(a + 2 * limb + VEC(2)));
    const uint64x2_t v19 = LOAD_128(a + 3 * limb + VEC(2)), v20 = LOAD_128(a + 3 * limb + VEC(3));
    const uint64x2_t t21 = XOR_128(t18, v19), t22 = XOR_128(v13, v10);
    const uint64x2_t v23 = LOAD_128(a + 2 * limb), v24 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t25 = XOR_128(t22, v23), t26 = XOR_128(v19, v24);
    const uint64x2_t v27 = LOAD_128(a + limb), v28 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t29 = XOR_128(t26, v27), t30 = XOR_128(v13, v27);
    const uint64x2_t t31 = XOR_128(v19, v23);
    /* Vectors 3 to 4 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64x2_t t32 = XOR_128(XOR_128(XOR_128(v14, v15), v17), v20);
    const uint64x2_t v33 = LOAD_128(a + limb + VEC(3));
    const uint64x2_t t34 = XOR_128(v14, LOAD_128(a + limb + VEC(2)));
    const uint64x2_t v35 = LOAD_128(a + 2 * limb + VEC(1)), v36 = LOAD_128(a + 2 * limb + VEC(2));
    const uint64x2_t t37 = XOR_128(t34, v35);
    const uint64x2_t v38 = LOAD_128(a + 3 * limb + VEC(1));
    const uint64x2_t t39 = XOR_128(t37, LOAD_128(a + 3 * limb)), t40 = XOR_128(XOR_128(v20, v36), v28);
    const uint64x2_t v41 = LOAD_128(a + VEC(1));
    const uint64x2_t t42 = XOR_128(t40, LOAD_128(a)), t43 = XOR_128(v14, v28);
    const uint64x2_t t44 = XOR_128(v20, v35);
    STORE_128(a0123 + VEC(2), t21);
    STORE_128(a0123 + VEC(3), t32);
    STORE_128(a_y1 + VEC(2), t25);
    STORE_128(a_y1 + VEC(3), t39);
    STORE_128(a_y2 + VEC(2), t29);
    STORE_128(a_y2 + VEC(3), t42);
    STORE_128(a_y3 + VEC(2), t30);
    STORE_128(a_y3 + VEC(3), t43);
    STORE_128(a_y4 + VEC(2), t31);
    STORE_128(a_y4 + VEC(3), t44);
    const uint64x2_t v45 = LOAD_128(a + VEC(4)), v46 = LOAD_128(a + VEC(5));
    const uint64x2_t v47 = LOAD_128(a + limb + VEC(5));
    const uint64x2_t t48 = XOR_128(v45, LOAD_128(a + limb + VEC(4)));
    const uint64x2_t v49 = LOAD_128(a + 2 * limb + VEC(5));
    const uint64x2_t t50 = XOR_128(t48, LOAD_128(a + 2 * limb + VEC(4)));
    const uint64x2_t v51 = LOAD_128(a + 3 * limb + VEC(4)), v52 = LOAD_128(a + 3 * limb + VEC(5));
    const uint64x2_t t53 = XOR_128(t50, v51), t54 = XOR_128(v45, v33);
    const uint64x2_t v55 = LOAD_128(a + 2 * limb + VEC(2)), v56 = LOAD_128(a + 2 * limb + VEC(3));
    const uint64x2_t t57 = XOR_128(XOR_128(t54, v55), v38), t58 = XOR_128(v51, v56);
    const uint64x2_t v59 = LOAD_128(a + limb + VEC(2)), v60 = LOAD_128(a + limb + VEC(3));
    const uint64x2_t t61 = XOR_128(XOR_128(t58, v59), v41), t62 = XOR_128(v45, v59);
    const uint64x2_t v63 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t64 = XOR_128(t62, LOAD_128(a + 2 * limb)), t65 = XOR_128(v51, v55);
    const uint64x2_t v66 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t67 = XOR_128(t65, LOAD_128(a + limb));
    /* Vector 5 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const uint64x2_t t68 = XOR_128(XOR_128(XOR_128(v46, v47), v49), v52);
    const uint64x2_t t69 = XOR_128(v46, LOAD_128(a + limb + VEC(4)));
    const uint64x2_t v70 = LOAD_128(a + 2 * limb + VEC(3)), v71 = LOAD_128(a + 2 * limb + VEC(4));
    const uint64x2_t t72 = XOR_128(XOR_128(t69, v70), LOAD_128(a + 3 * limb + VEC(2)));
    const uint64x2_t t73 = XOR_128(XOR_128(XOR_128(v52, v71), v60), LOAD_128(a + VEC(2)));
    const uint64x2_t t74 = XOR_128(XOR_128(v46, v60), v63), t75 = XOR_128(XOR_128(v52, v70), v66);
    STORE_128(a0123 + VEC(4), t53);
    STORE_128(a0123 + VEC(5), t68);
    STORE_128(a_y1 + VEC(4), t57);
    STORE_128(a_y1 + VEC(5), t72);
    STORE_128(a_y2 + VEC(4), t61);
    STORE_128(a_y2 + VEC(5), t73);
    STORE_128(a_y3 + VEC(4), t64);
    STORE_128(a_y3 + VEC(5), t74);
    STORE_128(a_y4 + VEC(4), t67);
    STORE_128(a_y4 + VEC(5), t75);
    /* Vectors 6 to 57 of a0123, a_y1, a_y2, a_y3, a_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const uint64x2_t v76 = LOAD_128(a + VEC(2 * i) + VEC(6)), v77 = LOAD_128(a + VEC(2 * i) + VEC(7));
        const uint64x2_t v78 = LOAD_128(a + limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v79 = LOAD_128(a + limb + VEC(2 * i) + VEC(5));
        const uint64x2_t t80 = XOR_128(v76, v78);
        const uint64x2_t v81 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v82 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t83 = XOR_128(t80, v81);
        const uint64x2_t v84 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v85 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t86 = XOR_128(t83, v84), t87 = XOR_128(v76, v79);
        const uint64x2_t v88 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v89 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(5));
        const uint64x2_t t90 = XOR_128(t87, v88);
        const uint64x2_t v91 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t92 = XOR_128(t90, LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(3)));
        const uint64x2_t t93 = XOR_128(v84, v89);
        const uint64x2_t v94 = LOAD_128(a + limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t95 = XOR_128(t93, v94);
        const uint64x2_t v96 = LOAD_128(a + VEC(2 * i) + VEC(4));
        const uint64x2_t t97 = XOR_128(t95, LOAD_128(a + VEC(2 * i) + VEC(3))), t98 = XOR_128(v76, v94);
        const uint64x2_t v99 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t100 = XOR_128(t98, LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v101 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t102 = XOR_128(t100, LOAD_128(a + 3 * limb + VEC(2 * i))), t103 = XOR_128(v84, v88);
        const uint64x2_t v104 = LOAD_128(a + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t105 = XOR_128(t103, LOAD_128(a + limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v106 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t t107 = XOR_128(t105, LOAD_128(a + VEC(2 * i)));
        const uint64x2_t t108 = XOR_128(XOR_128(XOR_128(v77, LOAD_128(a + limb + VEC(2 * i) + VEC(7))), v82), v85);
        const uint64x2_t t109 = XOR_128(XOR_128(v89, XOR_128(v78, v77)), v91);
        const uint64x2_t t110 = XOR_128(XOR_128(v79, XOR_128(v81, v85)), v96);
        const uint64x2_t t111 = XOR_128(XOR_128(XOR_128(v79, v77), v99), v101);
        const uint64x2_t t112 = XOR_128(XOR_128(XOR_128(v89, v85), v104), v106);
        STORE_128(a0123 + VEC(2 * i) + VEC(6), t86);
        STORE_128(a0123 + VEC(2 * i) + VEC(7), t108);
        STORE_128(a_y1 + VEC(2 * i) + VEC(6), t92);
        STORE_128(a_y1 + VEC(2 * i) + VEC(7), t109);
        STORE_128(a_y2 + VEC(2 * i) + VEC(6), t97);
        STORE_128(a_y2 + VEC(2 * i) + VEC(7), t110);
        STORE_128(a_y3 + VEC(2 * i) + VEC(6), t102);
        STORE_128(a_y3 + VEC(2 * i) + VEC(7), t111);
        STORE_128(a_y4 + VEC(2 * i) + VEC(6), t107);
        STORE_128(a_y4 + VEC(2 * i) + VEC(7), t112);
    }
    /* Vectors 58 to 60 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64x2_t v113 = LOAD_128(a + limb + VEC(57)), v114 = LOAD_128(a + limb + VEC(56));
    const uint64x2_t v115 = LOAD_128(a + 2 * limb + VEC(56)), v116 = LOAD_128(a + 2 * limb + VEC(57));
    const uint64x2_t t117 = XOR_128(v113, v115);
    const uint64x2_t v118 = LOAD_128(a + 3 * limb + VEC(56));
    const uint64x2_t t119 = XOR_128(t117, LOAD_128(a + 3 * limb + VEC(55))), t120 = XOR_128(v116, v114);
    const uint64x2_t v121 = LOAD_128(a + VEC(56));
    const uint64x2_t t122 = XOR_128(t120, LOAD_128(a + VEC(55)));
    const uint64x2_t v123 = LOAD_128(a + 2 * limb + VEC(55));
    const uint64x2_t t124 = XOR_128(v114, LOAD_128(a + 2 * limb + VEC(54)));
    const uint64x2_t v125 = LOAD_128(a + 3 * limb + VEC(53));
    const uint64x2_t t126 = XOR_128(t124, LOAD_128(a + 3 * limb + VEC(52)));
    const uint64x2_t v127 = LOAD_128(a + limb + VEC(55));
    const uint64x2_t t128 = XOR_128(v115, LOAD_128(a + limb + VEC(54)));
    const uint64x2_t v129 = LOAD_128(a + VEC(53));
    const uint64x2_t t130 = XOR_128(t128, LOAD_128(a + VEC(52)));
    const uint64x2_t v131 = LOAD_128(a + 2 * limb + VEC(57)), v132 = LOAD_128(a + 2 * limb + VEC(56));
    const uint64x2_t t133 = XOR_128(v131, v118);
    const uint64x2_t v134 = LOAD_128(a + limb + VEC(57)), v135 = LOAD_128(a + limb + VEC(56));
    const uint64x2_t t136 = XOR_128(v134, v121), t137 = XOR_128(XOR_128(v134, v123), v125);
    const uint64x2_t t138 = XOR_128(XOR_128(v131, v127), v129);
    STORE_128(a_y1 + VEC(58), t119);
    STORE_128(a_y1 + VEC(59), t133);
    STORE_128(a_y2 + VEC(58), t122);
    STORE_128(a_y2 + VEC(59), t136);
    STORE_128(a_y3 + VEC(58), t126);
    STORE_128(a_y3 + VEC(59), t137);
    STORE_128(a_y4 + VEC(58), t130);
    STORE_128(a_y4 + VEC(59), t138);
    const uint64x2_t v139 = LOAD_128(a + 3 * limb + VEC(57)), v140 = LOAD_128(a + 3 * limb + VEC(56));
    const uint64x2_t v141 = LOAD_128(a + VEC(57)), v142 = LOAD_128(a + VEC(56));
    const uint64x2_t v143 = LOAD_128(a + 3 * limb + VEC(55));
    const uint64x2_t t144 = XOR_128(v132, LOAD_128(a + 3 * limb + VEC(54)));
    const uint64x2_t v145 = LOAD_128(a + VEC(55));
    const uint64x2_t t146 = XOR_128(v135, LOAD_128(a + VEC(54)));
    STORE_128(a_y1 + VEC(60), v139);
    STORE_128(a_y2 + VEC(60), v141);
    /* Vectors 61 to 63 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64x2_t t147 = XOR_128(LOAD_128(a + 2 * limb + VEC(57)), v143);
    const uint64x2_t t148 = XOR_128(LOAD_128(a + limb + VEC(57)), v145);
    STORE_128(a_y3 + VEC(60), t144);
    STORE_128(a_y3 + VEC(61), t147);
    STORE_128(a_y4 + VEC(60), t146);
    STORE_128(a_y4 + VEC(61), t148);
    const uint64x2_t v149 = LOAD_128(a + 3 * limb + VEC(57)), v150 = LOAD_128(a + VEC(57));
    STORE_128(a_y3 + VEC(62), v140);
    STORE_128(a_y3 + VEC(63), v149);
    STORE_128(a_y4 + VEC(62), v142);
    STORE_128(a_y4 + VEC(63), v150);
    /* Vectors 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t v151 = LOAD_128(b), v152 = LOAD_128(b + VEC(1));
    const uint64x2_t v153 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t154 = XOR_128(v151, LOAD_128(b + limb));
    const uint64x2_t v155 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t156 = XOR_128(t154, LOAD_128(b + 2 * limb));
    const uint64x2_t v157 = LOAD_128(b + 3 * limb), v158 = LOAD_128(b + 3 * limb + VEC(1));
    const uint64x2_t t159 = XOR_128(t156, v157), t160 = XOR_128(XOR_128(XOR_128(v152, v153), v155), v158);
    const uint64x2_t v161 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t162 = XOR_128(v152, LOAD_128(b + limb));
    const uint64x2_t t163 = XOR_128(v158, LOAD_128(b + 2 * limb));
    STORE_128(b0123, t159);
    STORE_128(b0123 + VEC(1), t160);
    STORE_128(b_y1, v151);
    STORE_128(b_y1 + VEC(1), t162);
    STORE_128(b_y2, v157);
    STORE_128(b_y2 + VEC(1), t163);
    STORE_128(b_y3, v151);
    STORE_128(b_y3 + VEC(1), v152);
    STORE_128(b_y4, v157);
    STORE_128(b_y4 + VEC(1), v158);
    const uint64x2_t v164 = LOAD_128(b + VEC(2)), v165 = LOAD_128(b + VEC(3));
    const uint64x2_t v166 = LOAD_128(b + limb + VEC(3));
    const uint64x2_t t167 = XOR_128(v164, LOAD_128(b + limb + VEC(2)));
    const uint64x2_t v168 = LOAD_128(b + 2 * limb + VEC(3));
    const uint64x2_t t169 = XOR_128(t167, LOAD_128(b + 2 * limb + VEC(2)));
    const uint64x2_t v170 = LOAD_128(b + 3 * limb + VEC(2)), v171 = LOAD_128(b + 3 * limb + VEC(3));
    const uint64x2_t t172 = XOR_128(t169, v170), t173 = XOR_128(v164, v161);
    const uint64x2_t v174 = LOAD_128(b + 2 * limb), v175 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t176 = XOR_128(t173, v174), t177 = XOR_128(v170, v175);
    const uint64x2_t v178 = LOAD_128(b + limb), v179 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t180 = XOR_128(t177, v178), t181 = XOR_128(v164, v178);
    const uint64x2_t t182 = XOR_128(v170, v174);
    /* Vectors 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t t183 = XOR_128(XOR_128(XOR_128(v165, v166), v168), v171);
    const uint64x2_t v184 = LOAD_128(b + limb + VEC(3));
    const uint64x2_t t185 = XOR_128(v165, LOAD_128(b + limb + VEC(2)));
    const uint64x2_t v186 = LOAD_128(b + 2 * limb + VEC(1)), v187 = LOAD_128(b + 2 * limb + VEC(2));
    const uint64x2_t t188 = XOR_128(t185, v186);
    const uint64x2_t v189 = LOAD_128(b + 3 * limb + VEC(1));
    const uint64x2_t t190 = XOR_128(t188, LOAD_128(b + 3 * limb));
    const uint64x2_t t191 = XOR_128(XOR_128(v171, v187), v179);
    const uint64x2_t v192 = LOAD_128(b + VEC(1));
    const uint64x2_t t193 = XOR_128(t191, LOAD_128(b)), t194 = XOR_128(v165, v179);
    const uint64x2_t t195 = XOR_128(v171, v186);
    STORE_128(b0123 + VEC(2), t172);
    STORE_128(b0123 + VEC(3), t183);
    STORE_128(b_y1 + VEC(2), t176);
    STORE_128(b_y1 + VEC(3), t190);
    STORE_128(b_y2 + VEC(2), t180);
    STORE_128(b_y2 + VEC(3), t193);
    STORE_128(b_y3 + VEC(2), t181);
    STORE_128(b_y3 + VEC(3), t194);
    STORE_128(b_y4 + VEC(2), t182);
    STORE_128(b_y4 + VEC(3), t195);
    const uint64x2_t v196 = LOAD_128(b + VEC(4)), v197 = LOAD_128(b + VEC(5));
    const uint64x2_t v198 = LOAD_128(b + limb + VEC(5));
    const uint64x2_t t199 = XOR_128(v196, LOAD_128(b + limb + VEC(4)));
    const uint64x2_t v200 = LOAD_128(b + 2 * limb + VEC(5));
    const uint64x2_t t201 = XOR_128(t199, LOAD_128(b + 2 * limb + VEC(4)));
    const uint64x2_t v202 = LOAD_128(b + 3 * limb + VEC(4)), v203 = LOAD_128(b + 3 * limb + VEC(5));
    const uint64x2_t t204 = XOR_128(t201, v202), t205 = XOR_128(v196, v184);
    const uint64x2_t v206 = LOAD_128(b + 2 * limb + VEC(2)), v207 = LOAD_128(b + 2 * limb + VEC(3));
    const uint64x2_t t208 = XOR_128(XOR_128(t205, v206), v189), t209 = XOR_128(v202, v207);
    const uint64x2_t v210 = LOAD_128(b + limb + VEC(2)), v211 = LOAD_128(b + limb + VEC(3));
    const uint64x2_t t212 = XOR_128(XOR_128(t209, v210), v192), t213 = XOR_128(v196, v210);
    const uint64x2_t v214 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t215 = XOR_128(t213, LOAD_128(b + 2 * limb)), t216 = XOR_128(v202, v206);
    const uint64x2_t v217 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t218 = XOR_128(t216, LOAD_128(b + limb));
    /* Vector 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const uint64x2_t t219 = XOR_128(XOR_128(XOR_128(v197, v198), v200), v203);
    const uint64x2_t t220 = XOR_128(v197, LOAD_128(b + limb + VEC(4)));
    const uint64x2_t v221 = LOAD_128(b + 2 * limb + VEC(3)), v222 = LOAD_128(b + 2 * limb + VEC(4));
    const uint64x2_t t223 = XOR_128(XOR_128(t220, v221), LOAD_128(b + 3 * limb + VEC(2)));
    const uint64x2_t t224 = XOR_128(XOR_128(XOR_128(v203, v222), v211), LOAD_128(b + VEC(2)));
    const uint64x2_t t225 = XOR_128(XOR_128(v197, v211), v214), t226 = XOR_128(XOR_128(v203, v221), v217);
    STORE_128(b0123 + VEC(4), t204);
    STORE_128(b0123 + VEC(5), t219);
    STORE_128(b_y1 + VEC(4), t208);
    STORE_128(b_y1 + VEC(5), t223);
    STORE_128(b_y2 + VEC(4), t212);
    STORE_128(b_y2 + VEC(5), t224);
    STORE_128(b_y3 + VEC(4), t215);
    STORE_128(b_y3 + VEC(5), t225);
    STORE_128(b_y4 + VEC(4), t218);
    STORE_128(b_y4 + VEC(5), t226);
    /* Vectors 6 to 57 of b0123, b_y1, b_y2, b_y3, b_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const uint64x2_t v227 = LOAD_128(b + VEC(2 * i) + VEC(6)), v228 = LOAD_128(b + VEC(2 * i) + VEC(7));
        const uint64x2_t v229 = LOAD_128(b + limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v230 = LOAD_128(b + limb + VEC(2 * i) + VEC(5));
        const uint64x2_t t231 = XOR_128(v227, v229);
        const uint64x2_t v232 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v233 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t234 = XOR_128(t231, v232);
        const uint64x2_t v235 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v236 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t237 = XOR_128(t234, v235), t238 = XOR_128(v227, v230);
        const uint64x2_t v239 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v240 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(5));
        const uint64x2_t t241 = XOR_128(t238, v239);
        const uint64x2_t v242 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t243 = XOR_128(t241, LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(3)));
        const uint64x2_t t244 = XOR_128(v235, v240);
        const uint64x2_t v245 = LOAD_128(b + limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t246 = XOR_128(t244, v245);
        const uint64x2_t v247 = LOAD_128(b + VEC(2 * i) + VEC(4));
        const uint64x2_t t248 = XOR_128(t246, LOAD_128(b + VEC(2 * i) + VEC(3))), t249 = XOR_128(v227, v245);
        const uint64x2_t v250 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t251 = XOR_128(t249, LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v252 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t253 = XOR_128(t251, LOAD_128(b + 3 * limb + VEC(2 * i)));
        const uint64x2_t t254 = XOR_128(v235, v239);
        const uint64x2_t v255 = LOAD_128(b + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t256 = XOR_128(t254, LOAD_128(b + limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v257 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t t258 = XOR_128(t256, LOAD_128(b + VEC(2 * i)));
        const uint64x2_t t259 = XOR_128(XOR_128(XOR_128(v228, LOAD_128(b + limb + VEC(2 * i) + VEC(7))), v233), v236);
        const uint64x2_t t260 = XOR_128(XOR_128(v240, XOR_128(v229, v228)), v242);
        const uint64x2_t t261 = XOR_128(XOR_128(v230, XOR_128(v232, v236)), v247);
        const uint64x2_t t262 = XOR_128(XOR_128(XOR_128(v230, v228), v250), v252);
        const uint64x2_t t263 = XOR_128(XOR_128(XOR_128(v240, v236), v255), v257);
        STORE_128(b0123 + VEC(2 * i) + VEC(6), t237);
        STORE_128(b0123 + VEC(2 * i) + VEC(7), t259);
        STORE_128(b_y1 + VEC(2 * i) + VEC(6), t243);
        STORE_128(b_y1 + VEC(2 * i) + VEC(7), t260);
        STORE_128(b_y2 + VEC(2 * i) + VEC(6), t248);
        STORE_128(b_y2 + VEC(2 * i) + VEC(7), t261);
        STORE_128(b_y3 + VEC(2 * i) + VEC(6), t253);
        STORE_128(b_y3 + VEC(2 * i) + VEC(7), t262);
        STORE_128(b_y4 + VEC(2 * i) + VEC(6), t258);
        STORE_128(b_y4 + VEC(2 * i) + VEC(7), t263);
    }
    /* Vectors 58 to 60 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t v264 = LOAD_128(b + limb + VEC(57)), v265 = LOAD_128(b + limb + VEC(56));
    const uint64x2_t v266 = LOAD_128(b + 2 * limb + VEC(56)), v267 = LOAD_128(b + 2 * limb + VEC(57));
    const uint64x2_t t268 = XOR_128(v264, v266);
    const uint64x2_t v269 = LOAD_128(b + 3 * limb + VEC(56));
    const uint64x2_t t270 = XOR_128(t268, LOAD_128(b + 3 * limb + VEC(55))), t271 = XOR_128(v267, v265);
    const uint64x2_t v272 = LOAD_128(b + VEC(56));
    const uint64x2_t t273 = XOR_128(t271, LOAD_128(b + VEC(55)));
    const uint64x2_t v274 = LOAD_128(b + 2 * limb + VEC(55));
    const uint64x2_t t275 = XOR_128(v265, LOAD_128(b + 2 * limb + VEC(54)));
    const uint64x2_t v276 = LOAD_128(b + 3 * limb + VEC(53));
    const uint64x2_t t277 = XOR_128(t275, LOAD_128(b + 3 * limb + VEC(52)));
    const uint64x2_t v278 = LOAD_128(b + limb + VEC(55));
    const uint64x2_t t279 = XOR_128(v266, LOAD_128(b + limb + VEC(54)));
    const uint64x2_t v280 = LOAD_128(b + VEC(53));
    const uint64x2_t t281 = XOR_128(t279, LOAD_128(b + VEC(52)));
    const uint64x2_t v282 = LOAD_128(b + 2 * limb + VEC(57)), v283 = LOAD_128(b + 2 * limb + VEC(56));
    const uint64x2_t t284 = XOR_128(v282, v269);
    const uint64x2_t v285 = LOAD_128(b + limb + VEC(57)), v286 = LOAD_128(b + limb + VEC(56));
    const uint64x2_t t287 = XOR_128(v285, v272), t288 = XOR_128(XOR_128(v285, v274), v276);
    const uint64x2_t t289 = XOR_128(XOR_128(v282, v278), v280);
    STORE_128(b_y1 + VEC(58), t270);
    STORE_128(b_y1 + VEC(59), t284);
    STORE_128(b_y2 + VEC(58), t273);
    STORE_128(b_y2 + VEC(59), t287);
    STORE_128(b_y3 + VEC(58), t277);
    STORE_128(b_y3 + VEC(59), t288);
    STORE_128(b_y4 + VEC(58), t281);
    STORE_128(b_y4 + VEC(59), t289);
    const uint64x2_t v290 = LOAD_128(b + 3 * limb + VEC(57)), v291 = LOAD_128(b + 3 * limb + VEC(56));
    const uint64x2_t v292 = LOAD_128(b + VEC(57)), v293 = LOAD_128(b + VEC(56));
    const uint64x2_t v294 = LOAD_128(b + 3 * limb + VEC(55));
    const uint64x2_t t295 = XOR_128(v283, LOAD_128(b + 3 * limb + VEC(54)));
    const uint64x2_t v296 = LOAD_128(b + VEC(55));
    const uint64x2_t t297 = XOR_128(v286, LOAD_128(b + VEC(54)));
    STORE_128(b_y1 + VEC(60), v290);
    STORE_128(b_y2 + VEC(60), v292);
    /* Vectors 61 to 63 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t t298 = XOR_128(LOAD_128(b + 2 * limb + VEC(57)), v294);
    const uint64x2_t t299 = XOR_128(LOAD_128(b + limb + VEC(57)), v296);
    STORE_128(b_y3 + VEC(60), t295);
    STORE_128(b_y3 + VEC(61), t298);
    STORE_128(b_y4 + VEC(60), t297);
    STORE_128(b_y4 + VEC(61), t299);
    const uint64x2_t v300 = LOAD_128(b + 3 * limb + VEC(57)), v301 = LOAD_128(b + VEC(57));
    STORE_128(b_y3 + VEC(62), v291);
    STORE_128(b_y3 + VEC(63), v300);
    STORE_128(b_y4 + VEC(62), v293);
    STORE_128(b_y4 + VEC(63), v301);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + VEC(244); /* a_y3 * b_y3: 128 vectors */
    uint64_t *const rest = scratch + VEC(436); /* scratch for a callee */
    hqc5_neon_mul_lanes_64(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch + VEC(116); /* a_y4 * b_y4: 128 vectors */
    hqc5_neon_mul_lanes_64(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + VEC(612); /* a_y1 * b_y1: 122 vectors */
    uint64_t *const rest_2 = scratch + VEC(372); /* scratch for a callee */
    hqc5_neon_mul_lanes_61(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p_y2 = scratch + VEC(488); /* a_y2 * b_y2: 122 vectors */
    uint64_t *const rest_3 = scratch + VEC(736); /* scratch for a callee */
    hqc5_neon_mul_lanes_61(p_y2, a_y2, b_y2, rest_3);
    uint64_t *const p0 = scratch + VEC(372); /* a0 * b0: 116 vectors */
    hqc5_neon_mul_lanes_58(p0, a, b, rest_3);
    uint64_t *const p0123 = scratch; /* a0123 * b0123: 116 vectors */
    hqc5_neon_mul_lanes_58(p0123, a0123, b0123, rest_3);
    uint64_t *const p3 = r + VEC(348); /* a3 * b3: 116 vectors */
    hqc5_neon_mul_lanes_58(p3, a + 3 * limb, b + 3 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = ((p_y3 + p0 + (p3 << 12)) >> 2)
     *   u1 = ((p_y1 + p0 + (p3 << 6)) >> 1)
     *   u2 = over(u1 + ((p_y2 + p3 + (p0 << 6)) >> 1), 2)
     *   u3 = over(over(over(u0 + ((p_y4 + p3 + (p0 << 12)) >> 2), 4) + (u2 << 1), 3), 1)
     *   u4 = ((u2 + u3 + (u3 << 2)) >> 1)
     *   u5 = p0123 + p0 + p3 + u3 + u4
     *   u6 = over(u1 + u3 + (u4 << 1) + (u5 << 2), 2)
     *   u7 = over(over(over(u0 + u3 + (u4 << 2) + (u5 << 4), 4) + (u6 << 1), 3), 1)
     *   u8 = ((u6 + u7 + (u7 << 2)) >> 1)
     *   c0 = p0 + (low(c1) << 58)
     *   c1 = u3 + u7 + (low(c2) << 58)
     *   c2 = u4 + u8 + (low(c3) << 58)
     *   c3 = u5 + (low(c4) << 58)
     *   c4 = u8 + (low(c5) << 58)
     *   c5 = u7 + (low(c6) << 58)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64x2_t v302 = LOAD_128(p0), v303 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v304 = LOAD_128(p_y3 + VEC(2)), v305 = LOAD_128(p_y3 + VEC(3));
    const uint64x2_t v306 = LOAD_128(p0 + VEC(2)), v307 = LOAD_128(p0 + VEC(3));
    const uint64x2_t t308 = XOR_128(v304, v306);
    const uint64x2_t v309 = LOAD_128(p_y4 + VEC(2)), v310 = LOAD_128(p_y4 + VEC(3));
    const uint64x2_t v311 = LOAD_128(p3 + VEC(2)), v312 = LOAD_128(p3 + VEC(3));
    const uint64x2_t t313 = XOR_128(t308, XOR_128(v309, v311)), t314 = XOR_128(t308, t313);
    const uint64x2_t t315 = XOR_128(t313, t314);
    const uint64x2_t v316 = LOAD_128(p_y1 + VEC(1));
    const uint64x2_t t317 = XOR_128(v306, LOAD_128(p_y1 + VEC(2)));
    const uint64x2_t v318 = LOAD_128(p_y2 + VEC(1));
    const uint64x2_t t319 = XOR_128(t317, XOR_128(v311, LOAD_128(p_y2 + VEC(2))));
    const uint64x2_t t320 = XOR_128(v305, v307), t321 = XOR_128(t320, XOR_128(v310, v312));
    const uint64x2_t t322 = XOR_128(v316, v303);
    const uint64x2_t v323 = LOAD_128(p3);
    const uint64x2_t t324 = XOR_128(t322, XOR_128(v318, LOAD_128(p3 + VEC(1))));
    const uint64x2_t t325 = XOR_128(t321, t324), t326 = XOR_128(t313, t325);
    const uint64x2_t t327 = XOR_128(t319, t326), t328 = XOR_128(t327, XOR_128(t317, t326));
    const uint64x2_t t329 = XOR_128(t320, t326), t330 = XOR_128(t313, t324);
    const uint64x2_t t331 = XOR_128(t329, t330), t332 = XOR_128(t330, XOR_128(t313, t322));
    const uint64x2_t t333 = XOR_128(t331, t332), t334 = XOR_128(t314, t333);
    const uint64x2_t t335 = XOR_128(t328, t334), t336 = XOR_128(t327, t335);
    const uint64x2_t t337 = XOR_128(t327, XOR_128(t313, XOR_128(XOR_128(v302, LOAD_128(p0123)), v323)));
    STORE_128(r, v302);
    STORE_128(r + limb, t315);
    STORE_128(r + 2 * limb, t336);
    STORE_128(r + 3 * limb, t337);
    STORE_128(r + 4 * limb, t335);
    STORE_128(r + 5 * limb, t314);
    /* Vectors 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const uint64x2_t t338 = ZERO_128();
    uint64x2_t q339 = t326;
    uint64x2_t q340 = t334;
    uint64x2_t q341 = t324;
    uint64x2_t q342 = t338;
    uint64x2_t q343 = t319;
    uint64x2_t q344 = t338;
    uint64x2_t q345 = t313;
    uint64x2_t q346 = t337;
    uint64x2_t q347 = t332;
    uint64x2_t q348 = t327;
    uint64x2_t q349 = t338;
    uint64x2_t q350 = t338;
    uint64x2_t q351 = t328;
    uint64x2_t q352 = t338;
    uint64x2_t q353 = t314;
    uint64x2_t q354 = t338;
    uint64x2_t q355 = t313;
    uint64x2_t q356 = t338;
    uint64x2_t q357 = t338;
    uint64x2_t q358 = t314;
    uint64x2_t q359 = t313;
    uint64x2_t q360 = t325;
    uint64x2_t q361 = t314;
    uint64x2_t q362 = t333;
    uint64x2_t q363 = t321;
    uint64x2_t q364 = t331;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v365 = LOAD_128(p0 + VEC(i) + VEC(1));
        const uint64x2_t t366 = XOR_128(q339, q340);
        const uint64x2_t t367 = XOR_128(LOAD_128(p_y1 + VEC(i) + VEC(3)), LOAD_128(p0 + VEC(i) + VEC(3)));
        const uint64x2_t t368 = XOR_128(LOAD_128(p_y2 + VEC(i) + VEC(3)), LOAD_128(p3 + VEC(i) + VEC(3)));
        const uint64x2_t t369 = XOR_128(XOR_128(t367, t368), q341);
        const uint64x2_t t370 = XOR_128(LOAD_128(p_y3 + VEC(i) + VEC(4)), LOAD_128(p0 + VEC(i) + VEC(4)));
        const uint64x2_t t371 = XOR_128(LOAD_128(p_y4 + VEC(i) + VEC(4)), LOAD_128(p3 + VEC(i) + VEC(4)));
        const uint64x2_t t372 = XOR_128(XOR_128(t370, t371), q342), t373 = XOR_128(XOR_128(t372, q343), q344);
        const uint64x2_t t374 = XOR_128(q339, t373), t375 = XOR_128(XOR_128(t369, t374), q345);
        const uint64x2_t t376 = XOR_128(XOR_128(XOR_128(t375, XOR_128(t367, t374)), q346), q347);
        const uint64x2_t t377 = XOR_128(XOR_128(XOR_128(XOR_128(t370, t374), q348), q349), q350);
        const uint64x2_t t378 = XOR_128(XOR_128(t377, q351), q352), t379 = XOR_128(q340, t378);
        const uint64x2_t t380 = XOR_128(XOR_128(t376, t379), q353), t381 = XOR_128(t375, t380);
        const uint64x2_t t382 = XOR_128(v365, LOAD_128(p0123 + VEC(i) + VEC(1)));
        const uint64x2_t t383 = XOR_128(t375, XOR_128(q339, XOR_128(t382, LOAD_128(p3 + VEC(i) + VEC(1)))));
        STORE_128(r + VEC(i) + VEC(1), v365);
        STORE_128(r + limb + VEC(i) + VEC(1), t366);
        STORE_128(r + 2 * limb + VEC(i) + VEC(1), t381);
        STORE_128(r + 3 * limb + VEC(i) + VEC(1), t383);
        STORE_128(r + 4 * limb + VEC(i) + VEC(1), t380);
        STORE_128(r + 5 * limb + VEC(i) + VEC(1), q340);
        q341 = q343;
        q342 = q354;
        q343 = t369;
        q344 = q355;
        q345 = q339;
        q339 = t374;
        q347 = q351;
        q348 = t375;
        q349 = q356;
        q350 = q357;
        q351 = t376;
        q352 = q358;
        q353 = q340;
        q340 = t379;
        q354 = q359;
        q355 = q360;
        q356 = q346;
        q346 = t383;
        q357 = q361;
        q358 = q362;
        q359 = q363;
        q360 = t373;
        q361 = q364;
        q362 = t378;
        q363 = t372;
        q364 = t377;
    }
    /* Vectors 4 to 7 of c0, c1, c2, c3, c4, c5, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q384 = q339;
    uint64x2_t q385 = q340;
    uint64x2_t q386 = q341;
    uint64x2_t q387 = q342;
    uint64x2_t q388 = q343;
    uint64x2_t q389 = q344;
    uint64x2_t q390 = q345;
    uint64x2_t q391 = q346;
    uint64x2_t q392 = q347;
    uint64x2_t q393 = q348;
    uint64x2_t q394 = q349;
    uint64x2_t q395 = q350;
    uint64x2_t q396 = q351;
    uint64x2_t q397 = q352;
    uint64x2_t q398 = q353;
    uint64x2_t q399 = q354;
    uint64x2_t q400 = q355;
    uint64x2_t q401 = q356;
    uint64x2_t q402 = q357;
    uint64x2_t q403 = q358;
    uint64x2_t q404 = q359;
    uint64x2_t q405 = q360;
    uint64x2_t q406 = q361;
    uint64x2_t q407 = q362;
    uint64x2_t q408 = q363;
    uint64x2_t q409 = q364;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v410 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t t411 = XOR_128(q384, q385);
        const uint64x2_t t412 = XOR_128(LOAD_128(p_y1 + VEC(2 * i) + VEC(6)), LOAD_128(p0 + VEC(2 * i) + VEC(6)));
        const uint64x2_t t413 = XOR_128(t412, LOAD_128(p3 + VEC(2 * i)));
        const uint64x2_t t414 = XOR_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(6)), LOAD_128(p3 + VEC(2 * i) + VEC(6)));
        const uint64x2_t t415 = XOR_128(XOR_128(t413, XOR_128(t414, LOAD_128(p0 + VEC(2 * i)))), q386);
        const uint64x2_t v416 = LOAD_128(p_y3 + VEC(2 * i) + VEC(7));
        const uint64x2_t v417 = LOAD_128(p0 + VEC(2 * i) + VEC(7));
        const uint64x2_t t418 = XOR_128(v416, v417);
        const uint64x2_t t419 = XOR_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(7)), LOAD_128(p3 + VEC(2 * i) + VEC(7)));
        const uint64x2_t t420 = XOR_128(XOR_128(t418, t419), q387), t421 = XOR_128(XOR_128(t420, q388), q389);
        const uint64x2_t t422 = XOR_128(q384, t421), t423 = XOR_128(XOR_128(t415, t422), q390);
        const uint64x2_t t424 = XOR_128(XOR_128(XOR_128(t423, XOR_128(t413, t422)), q391), q392);
        const uint64x2_t t425 = XOR_128(XOR_128(XOR_128(XOR_128(t418, t422), q393), q394), q395);
        const uint64x2_t t426 = XOR_128(XOR_128(t425, q396), q397), t427 = XOR_128(q385, t426);
        const uint64x2_t t428 = XOR_128(XOR_128(t424, t427), q398), t429 = XOR_128(t423, t428);
        const uint64x2_t t430 = XOR_128(v410, LOAD_128(p0123 + VEC(2 * i) + VEC(4)));
        const uint64x2_t t431 = XOR_128(t423, XOR_128(q384, XOR_128(t430, LOAD_128(p3 + VEC(2 * i) + VEC(4)))));
        STORE_128(r + VEC(2 * i) + VEC(4), v410);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t411);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t429);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t431);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), t428);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(4), q385);
        const uint64x2_t v432 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t433 = XOR_128(t422, t427);
        const uint64x2_t t434 = XOR_128(v417, LOAD_128(p_y1 + VEC(2 * i) + VEC(7)));
        const uint64x2_t t435 = XOR_128(t434, LOAD_128(p3 + VEC(2 * i) + VEC(1)));
        const uint64x2_t t436 = XOR_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(7)), LOAD_128(p3 + VEC(2 * i) + VEC(7)));
        const uint64x2_t t437 = XOR_128(q388, XOR_128(t435, XOR_128(t436, LOAD_128(p0 + VEC(2 * i) + VEC(1)))));
        const uint64x2_t t438 = XOR_128(LOAD_128(p_y3 + VEC(2 * i) + VEC(8)), LOAD_128(p0 + VEC(2 * i) + VEC(8)));
        const uint64x2_t t439 = XOR_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(8)), LOAD_128(p3 + VEC(2 * i) + VEC(8)));
        const uint64x2_t t440 = XOR_128(XOR_128(t438, t439), q399), t441 = XOR_128(XOR_128(t415, t440), q400);
        const uint64x2_t t442 = XOR_128(t422, t441), t443 = XOR_128(q384, XOR_128(t437, t442));
        const uint64x2_t t444 = XOR_128(q396, XOR_128(t431, XOR_128(t443, XOR_128(t435, t442))));
        const uint64x2_t t445 = XOR_128(XOR_128(XOR_128(t423, XOR_128(t438, t442)), q401), q402);
        const uint64x2_t t446 = XOR_128(XOR_128(t424, t445), q403), t447 = XOR_128(t427, t446);
        const uint64x2_t t448 = XOR_128(q385, XOR_128(t444, t447)), t449 = XOR_128(t443, t448);
        const uint64x2_t t450 = XOR_128(v432, LOAD_128(p0123 + VEC(2 * i) + VEC(5)));
        const uint64x2_t t451 = XOR_128(t443, XOR_128(t422, XOR_128(t450, LOAD_128(p3 + VEC(2 * i) + VEC(5)))));
        STORE_128(r + VEC(2 * i) + VEC(5), v432);
        STORE_128(r + limb + VEC(2 * i) + VEC(5), t433);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(5), t449);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(5), t451);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(5), t448);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(5), t427);
        q384 = t442;
        q385 = t447;
        q386 = t415;
        q387 = q404;
        q388 = t437;
        q389 = q405;
        q390 = t422;
        q392 = t424;
        q393 = t443;
        q394 = q391;
        q391 = t451;
        q395 = q406;
        q396 = t444;
        q397 = q407;
        q398 = t427;
        q399 = q408;
        q400 = t421;
        q401 = t431;
        q402 = q409;
        q403 = t426;
        q404 = t420;
        q405 = t441;
        q406 = t425;
        q407 = t446;
        q408 = t440;
        q409 = t445;
    }
    /* Vector 8 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64x2_t v452 = LOAD_128(p0 + VEC(8));
    const uint64x2_t t453 = XOR_128(q384, q385);
    const uint64x2_t t454 = XOR_128(LOAD_128(p_y1 + VEC(10)), LOAD_128(p0 + VEC(10)));
    const uint64x2_t t455 = XOR_128(t454, LOAD_128(p3 + VEC(4)));
    const uint64x2_t t456 = XOR_128(LOAD_128(p_y2 + VEC(10)), LOAD_128(p3 + VEC(10)));
    const uint64x2_t t457 = XOR_128(q386, XOR_128(t455, XOR_128(t456, LOAD_128(p0 + VEC(4)))));
    const uint64x2_t t458 = XOR_128(LOAD_128(p_y3 + VEC(11)), LOAD_128(p0 + VEC(11)));
    const uint64x2_t t459 = XOR_128(q387, XOR_128(t458, XOR_128(LOAD_128(p_y4 + VEC(11)), LOAD_128(p3 + VEC(11)))));
    const uint64x2_t t460 = XOR_128(q389, XOR_128(q388, t459)), t461 = XOR_128(q384, t460);
    const uint64x2_t t462 = XOR_128(q390, XOR_128(t457, t461));
    const uint64x2_t t463 = XOR_128(q392, XOR_128(q391, XOR_128(t462, XOR_128(t455, t461))));
    const uint64x2_t t464 = XOR_128(q395, XOR_128(q394, XOR_128(q393, XOR_128(t458, t461))));
    const uint64x2_t t465 = XOR_128(q397, XOR_128(q396, t464)), t466 = XOR_128(q385, t465);
    const uint64x2_t t467 = XOR_128(q398, XOR_128(t463, t466)), t468 = XOR_128(t462, t467);
    const uint64x2_t t469 = XOR_128(q384, XOR_128(XOR_128(v452, LOAD_128(p0123 + VEC(8))), LOAD_128(p3 + VEC(8))));
    const uint64x2_t t470 = XOR_128(t462, t469);
    STORE_128(r + VEC(8), v452);
    STORE_128(r + limb + VEC(8), t453);
    STORE_128(r + 2 * limb + VEC(8), t468);
    STORE_128(r + 3 * limb + VEC(8), t470);
    STORE_128(r + 4 * limb + VEC(8), t467);
    STORE_128(r + 5 * limb + VEC(8), q385);
    /* Vectors 9 to 56 of c0, c1, c2, c3, c4, c5, in 24 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q471 = t461;
    uint64x2_t q472 = t466;
    uint64x2_t q473 = q388;
    uint64x2_t q474 = q399;
    uint64x2_t q475 = t457;
    uint64x2_t q476 = q400;
    uint64x2_t q477 = q384;
    uint64x2_t q478 = t470;
    uint64x2_t q479 = q396;
    uint64x2_t q480 = t462;
    uint64x2_t q481 = q401;
    uint64x2_t q482 = q402;
    uint64x2_t q483 = t463;
    uint64x2_t q484 = q403;
    uint64x2_t q485 = q385;
    uint64x2_t q486 = q404;
    uint64x2_t q487 = q405;
    uint64x2_t q488 = q391;
    uint64x2_t q489 = q406;
    uint64x2_t q490 = q407;
    uint64x2_t q491 = q408;
    uint64x2_t q492 = t460;
    uint64x2_t q493 = q409;
    uint64x2_t q494 = t465;
    uint64x2_t q495 = t459;
    uint64x2_t q496 = t464;
    for (size_t i = 0; i < 24; i++) {
        const uint64x2_t v497 = LOAD_128(p0 + VEC(2 * i) + VEC(9));
        const uint64x2_t t498 = XOR_128(q471, q472);
        const uint64x2_t t499 = XOR_128(LOAD_128(p_y1 + VEC(2 * i) + VEC(11)), LOAD_128(p0 + VEC(2 * i) + VEC(11)));
        const uint64x2_t t500 = XOR_128(t499, LOAD_128(p3 + VEC(2 * i) + VEC(5)));
        const uint64x2_t t501 = XOR_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(11)), LOAD_128(p3 + VEC(2 * i) + VEC(11)));
        const uint64x2_t t502 = XOR_128(XOR_128(t500, XOR_128(t501, LOAD_128(p0 + VEC(2 * i) + VEC(5)))), q473);
        const uint64x2_t v503 = LOAD_128(p_y3 + VEC(2 * i) + VEC(12));
        const uint64x2_t v504 = LOAD_128(p0 + VEC(2 * i) + VEC(12));
        const uint64x2_t t505 = XOR_128(XOR_128(v503, v504), LOAD_128(p3 + VEC(2 * i)));
        const uint64x2_t t506 = XOR_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(12)), LOAD_128(p3 + VEC(2 * i) + VEC(12)));
        const uint64x2_t t507 = XOR_128(XOR_128(t505, XOR_128(t506, LOAD_128(p0 + VEC(2 * i)))), q474);
        const uint64x2_t t508 = XOR_128(XOR_128(t507, q475), q476), t509 = XOR_128(q471, t508);
        const uint64x2_t t510 = XOR_128(XOR_128(t502, t509), q477);
        const uint64x2_t t511 = XOR_128(XOR_128(XOR_128(t510, XOR_128(t500, t509)), q478), q479);
        const uint64x2_t t512 = XOR_128(XOR_128(XOR_128(XOR_128(t505, t509), q480), q481), q482);
        const uint64x2_t t513 = XOR_128(XOR_128(t512, q483), q484), t514 = XOR_128(q472, t513);
        const uint64x2_t t515 = XOR_128(XOR_128(t511, t514), q485), t516 = XOR_128(t510, t515);
        const uint64x2_t t517 = XOR_128(v497, LOAD_128(p0123 + VEC(2 * i) + VEC(9)));
        const uint64x2_t t518 = XOR_128(t510, XOR_128(q471, XOR_128(t517, LOAD_128(p3 + VEC(2 * i) + VEC(9)))));
        STORE_128(r + VEC(2 * i) + VEC(9), v497);
        STORE_128(r + limb + VEC(2 * i) + VEC(9), t498);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(9), t516);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(9), t518);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(9), t515);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(9), q472);
        const uint64x2_t v519 = LOAD_128(p0 + VEC(2 * i) + VEC(10));
        const uint64x2_t t520 = XOR_128(t509, t514);
        const uint64x2_t t521 = XOR_128(v504, LOAD_128(p_y1 + VEC(2 * i) + VEC(12)));
        const uint64x2_t t522 = XOR_128(t521, LOAD_128(p3 + VEC(2 * i) + VEC(6)));
        const uint64x2_t t523 = XOR_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(12)), LOAD_128(p3 + VEC(2 * i) + VEC(12)));
        const uint64x2_t t524 = XOR_128(q475, XOR_128(t522, XOR_128(t523, LOAD_128(p0 + VEC(2 * i) + VEC(6)))));
        const uint64x2_t t525 = XOR_128(LOAD_128(p_y3 + VEC(2 * i) + VEC(13)), LOAD_128(p0 + VEC(2 * i) + VEC(13)));
        const uint64x2_t t526 = XOR_128(t525, LOAD_128(p3 + VEC(2 * i) + VEC(1)));
        const uint64x2_t t527 = XOR_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(13)), LOAD_128(p3 + VEC(2 * i) + VEC(13)));
        const uint64x2_t t528 = XOR_128(XOR_128(t526, XOR_128(t527, LOAD_128(p0 + VEC(2 * i) + VEC(1)))), q486);
        const uint64x2_t t529 = XOR_128(XOR_128(t502, t528), q487), t530 = XOR_128(t509, t529);
        const uint64x2_t t531 = XOR_128(q471, XOR_128(t524, t530));
        const uint64x2_t t532 = XOR_128(q483, XOR_128(t518, XOR_128(t531, XOR_128(t522, t530))));
        const uint64x2_t t533 = XOR_128(XOR_128(XOR_128(t510, XOR_128(t526, t530)), q488), q489);
        const uint64x2_t t534 = XOR_128(XOR_128(t511, t533), q490), t535 = XOR_128(t514, t534);
        const uint64x2_t t536 = XOR_128(q472, XOR_128(t532, t535)), t537 = XOR_128(t531, t536);
        const uint64x2_t t538 = XOR_128(v519, LOAD_128(p0123 + VEC(2 * i) + VEC(10)));
        const uint64x2_t t539 = XOR_128(t531, XOR_128(t509, XOR_128(t538, LOAD_128(p3 + VEC(2 * i) + VEC(10)))));
        STORE_128(r + VEC(2 * i) + VEC(10), v519);
        STORE_128(r + limb + VEC(2 * i) + VEC(10), t520);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(10), t537);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(10), t539);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(10), t536);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(10), t514);
        q471 = t530;
        q472 = t535;
        q473 = t502;
        q474 = q491;
        q475 = t524;
        q476 = q492;
        q477 = t509;
        q479 = t511;
        q480 = t531;
        q481 = q478;
        q478 = t539;
        q482 = q493;
        q483 = t532;
        q484 = q494;
        q485 = t514;
        q486 = q495;
        q487 = t508;
        q488 = t518;
        q489 = q496;
        q490 = t513;
        q491 = t507;
        q492 = t529;
        q493 = t512;
        q494 = t534;
        q495 = t528;
        q496 = t533;
    }
    /* Vector 57 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6). */
    const uint64x2_t v540 = LOAD_128(p0 + VEC(57));
    const uint64x2_t t541 = XOR_128(q471, q472);
    const uint64x2_t t542 = XOR_128(LOAD_128(p_y1 + VEC(59)), LOAD_128(p0 + VEC(59)));
    const uint64x2_t t543 = XOR_128(t542, LOAD_128(p3 + VEC(53)));
    const uint64x2_t t544 = XOR_128(LOAD_128(p_y2 + VEC(59)), LOAD_128(p3 + VEC(59)));
    const uint64x2_t t545 = XOR_128(q473, XOR_128(t543, XOR_128(t544, LOAD_128(p0 + VEC(53)))));
    const uint64x2_t t546 = XOR_128(LOAD_128(p_y3 + VEC(60)), LOAD_128(p0 + VEC(60)));
    const uint64x2_t t547 = XOR_128(t546, LOAD_128(p3 + VEC(48)));
    const uint64x2_t t548 = XOR_128(LOAD_128(p_y4 + VEC(60)), LOAD_128(p3 + VEC(60)));
    const uint64x2_t t549 = XOR_128(q474, XOR_128(t547, XOR_128(t548, LOAD_128(p0 + VEC(48)))));
    const uint64x2_t t550 = XOR_128(q476, XOR_128(q475, t549)), t551 = XOR_128(q471, t550);
    const uint64x2_t t552 = XOR_128(q477, XOR_128(t545, t551));
    const uint64x2_t t553 = XOR_128(q479, XOR_128(q478, XOR_128(t552, XOR_128(t543, t551))));
    const uint64x2_t t554 = XOR_128(q482, XOR_128(q481, XOR_128(q480, XOR_128(t547, t551))));
    const uint64x2_t t555 = XOR_128(q484, XOR_128(q483, t554)), t556 = XOR_128(q472, t555);
    const uint64x2_t t557 = XOR_128(q485, XOR_128(t553, t556)), t558 = XOR_128(t552, t557);
    const uint64x2_t t559 = XOR_128(XOR_128(v540, LOAD_128(p0123 + VEC(57))), LOAD_128(p3 + VEC(57)));
    const uint64x2_t t560 = XOR_128(t552, XOR_128(q471, t559));
    STORE_128(r + VEC(57), v540);
    STORE_128(r + limb + VEC(57), t541);
    STORE_128(r + 2 * limb + VEC(57), t558);
    STORE_128(r + 3 * limb + VEC(57), t560);
    STORE_128(r + 4 * limb + VEC(57), t557);
    STORE_128(r + 5 * limb + VEC(57), q472);
    /* Vectors 58 to 111 of c0, c1, c2, c3, c4, c5, in 27 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q561 = t551;
    uint64x2_t q562 = t556;
    uint64x2_t q563 = q475;
    uint64x2_t q564 = q486;
    uint64x2_t q565 = t545;
    uint64x2_t q566 = q487;
    uint64x2_t q567 = q471;
    uint64x2_t q568 = t560;
    uint64x2_t q569 = q483;
    uint64x2_t q570 = t552;
    uint64x2_t q571 = q488;
    uint64x2_t q572 = q489;
    uint64x2_t q573 = t553;
    uint64x2_t q574 = q490;
    uint64x2_t q575 = q472;
    uint64x2_t q576 = q491;
    uint64x2_t q577 = q492;
    uint64x2_t q578 = q478;
    uint64x2_t q579 = q493;
    uint64x2_t q580 = q494;
    uint64x2_t q581 = q495;
    uint64x2_t q582 = t550;
    uint64x2_t q583 = q496;
    uint64x2_t q584 = t555;
    uint64x2_t q585 = t549;
    uint64x2_t q586 = t554;
    for (size_t i = 0; i < 27; i++) {
        const uint64x2_t v587 = LOAD_128(p0 + VEC(2 * i) + VEC(58));
        const uint64x2_t t588 = XOR_128(v587, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t t589 = XOR_128(XOR_128(q561, q562), LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t t590 = XOR_128(LOAD_128(p_y1 + VEC(2 * i) + VEC(60)), LOAD_128(p0 + VEC(2 * i) + VEC(60)));
        const uint64x2_t t591 = XOR_128(t590, LOAD_128(p3 + VEC(2 * i) + VEC(54)));
        const uint64x2_t t592 = XOR_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(60)), LOAD_128(p3 + VEC(2 * i) + VEC(60)));
        const uint64x2_t t593 = XOR_128(XOR_128(t591, XOR_128(t592, LOAD_128(p0 + VEC(2 * i) + VEC(54)))), q563);
        const uint64x2_t v594 = LOAD_128(p_y3 + VEC(2 * i) + VEC(61));
        const uint64x2_t v595 = LOAD_128(p0 + VEC(2 * i) + VEC(61));
        const uint64x2_t t596 = XOR_128(XOR_128(v594, v595), LOAD_128(p3 + VEC(2 * i) + VEC(49)));
        const uint64x2_t t597 = XOR_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(61)), LOAD_128(p3 + VEC(2 * i) + VEC(61)));
        const uint64x2_t t598 = XOR_128(XOR_128(t596, XOR_128(t597, LOAD_128(p0 + VEC(2 * i) + VEC(49)))), q564);
        /* On to u5. */
        const uint64x2_t t599 = XOR_128(XOR_128(t598, q565), q566), t600 = XOR_128(q561, t599);
        const uint64x2_t t601 = XOR_128(XOR_128(t593, t600), q567);
        const uint64x2_t t602 = XOR_128(XOR_128(XOR_128(t601, XOR_128(t591, t600)), q568), q569);
        const uint64x2_t t603 = XOR_128(XOR_128(XOR_128(XOR_128(t596, t600), q570), q571), q572);
        const uint64x2_t t604 = XOR_128(XOR_128(t603, q573), q574), t605 = XOR_128(q562, t604);
        const uint64x2_t t606 = XOR_128(XOR_128(t602, t605), q575);
        const uint64x2_t t607 = XOR_128(XOR_128(t601, t606), LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t t608 = XOR_128(v587, LOAD_128(p0123 + VEC(2 * i) + VEC(58)));
        const uint64x2_t t609 = XOR_128(t601, XOR_128(q561, XOR_128(t608, LOAD_128(p3 + VEC(2 * i) + VEC(58)))));
        /* On to the results. */
        const uint64x2_t t610 = XOR_128(t609, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t611 = XOR_128(t606, LOAD_128(r + 5 * limb + VEC(2 * i)));
        const uint64x2_t t612 = XOR_128(q562, LOAD_128(r + 6 * limb + VEC(2 * i)));
        STORE_128(r + VEC(2 * i) + VEC(58), t588);
        STORE_128(r + limb + VEC(2 * i) + VEC(58), t589);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(58), t607);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(58), t610);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(58), t611);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(58), t612);
        const uint64x2_t v613 = LOAD_128(p0 + VEC(2 * i) + VEC(59));
        const uint64x2_t t614 = XOR_128(v613, LOAD_128(r + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t615 = XOR_128(XOR_128(t600, t605), LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t616 = XOR_128(v595, LOAD_128(p_y1 + VEC(2 * i) + VEC(61)));
        const uint64x2_t t617 = XOR_128(t616, LOAD_128(p3 + VEC(2 * i) + VEC(55)));
        const uint64x2_t t618 = XOR_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(61)), LOAD_128(p3 + VEC(2 * i) + VEC(61)));
        const uint64x2_t t619 = XOR_128(q565, XOR_128(t617, XOR_128(t618, LOAD_128(p0 + VEC(2 * i) + VEC(55)))));
        const uint64x2_t t620 = XOR_128(LOAD_128(p_y3 + VEC(2 * i) + VEC(62)), LOAD_128(p0 + VEC(2 * i) + VEC(62)));
        const uint64x2_t t621 = XOR_128(t620, LOAD_128(p3 + VEC(2 * i) + VEC(50)));
        const uint64x2_t t622 = XOR_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(62)), LOAD_128(p3 + VEC(2 * i) + VEC(62)));
        const uint64x2_t t623 = XOR_128(XOR_128(t621, XOR_128(t622, LOAD_128(p0 + VEC(2 * i) + VEC(50)))), q576);
        const uint64x2_t t624 = XOR_128(XOR_128(t593, t623), q577), t625 = XOR_128(t600, t624);
        /* On to u5. */
        const uint64x2_t t626 = XOR_128(q561, XOR_128(t619, t625));
        const uint64x2_t t627 = XOR_128(q573, XOR_128(t609, XOR_128(t626, XOR_128(t617, t625))));
        const uint64x2_t t628 = XOR_128(XOR_128(XOR_128(t601, XOR_128(t621, t625)), q578), q579);
        const uint64x2_t t629 = XOR_128(XOR_128(t602, t628), q580), t630 = XOR_128(t605, t629);
        const uint64x2_t t631 = XOR_128(q562, XOR_128(t627, t630));
        const uint64x2_t t632 = XOR_128(XOR_128(t626, t631), LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t633 = XOR_128(v613, LOAD_128(p0123 + VEC(2 * i) + VEC(59)));
        const uint64x2_t t634 = XOR_128(t626, XOR_128(t600, XOR_128(t633, LOAD_128(p3 + VEC(2 * i) + VEC(59)))));
        /* On to the results. */
        const uint64x2_t t635 = XOR_128(t634, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t636 = XOR_128(t631, LOAD_128(r + 5 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t637 = XOR_128(t605, LOAD_128(r + 6 * limb + VEC(2 * i) + VEC(1)));
        STORE_128(r + VEC(2 * i) + VEC(59), t614);
        STORE_128(r + limb + VEC(2 * i) + VEC(59), t615);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(59), t632);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(59), t635);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(59), t636);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(59), t637);
        q561 = t625;
        q562 = t630;
        q563 = t593;
        q564 = q581;
        q565 = t619;
        q566 = q582;
        q567 = t600;
        q569 = t602;
        q570 = t626;
        q571 = q568;
        q568 = t634;
        q572 = q583;
        q573 = t627;
        q574 = q584;
        q575 = t605;
        q576 = q585;
        q577 = t599;
        q578 = t609;
        q579 = q586;
        q580 = t604;
        q581 = t598;
        q582 = t624;
        q583 = t603;
        q584 = t629;
        q585 = t623;
        q586 = t628;
    }
    /* Vector 112 of c0, c1, c2, c3, c4, c5. */
    const uint64x2_t v638 = LOAD_128(p0 + VEC(112));
    const uint64x2_t t639 = XOR_128(v638, LOAD_128(r + limb + VEC(54)));
    const uint64x2_t t640 = XOR_128(XOR_128(q561, q562), LOAD_128(r + 2 * limb + VEC(54)));
    const uint64x2_t t641 = XOR_128(LOAD_128(p_y1 + VEC(114)), LOAD_128(p0 + VEC(114)));
    const uint64x2_t t642 = XOR_128(t641, LOAD_128(p3 + VEC(108)));
    const uint64x2_t t643 = XOR_128(LOAD_128(p_y2 + VEC(114)), LOAD_128(p3 + VEC(114)));
    const uint64x2_t t644 = XOR_128(q563, XOR_128(t642, XOR_128(t643, LOAD_128(p0 + VEC(108)))));
    const uint64x2_t t645 = XOR_128(LOAD_128(p_y3 + VEC(115)), LOAD_128(p0 + VEC(115)));
    const uint64x2_t t646 = XOR_128(t645, LOAD_128(p3 + VEC(103)));
    const uint64x2_t t647 = XOR_128(LOAD_128(p_y4 + VEC(115)), LOAD_128(p3 + VEC(115)));
    const uint64x2_t t648 = XOR_128(q565, XOR_128(q564, XOR_128(t646, XOR_128(t647, LOAD_128(p0 + VEC(103))))));
    const uint64x2_t t649 = XOR_128(q566, t648), t650 = XOR_128(q561, t649);
    /* On to u5. */
    const uint64x2_t t651 = XOR_128(q567, XOR_128(t644, t650));
    const uint64x2_t t652 = XOR_128(q569, XOR_128(q568, XOR_128(t651, XOR_128(t642, t650))));
    const uint64x2_t t653 = XOR_128(q573, XOR_128(q572, XOR_128(q571, XOR_128(q570, XOR_128(t646, t650)))));
    const uint64x2_t t654 = XOR_128(q574, t653), t655 = XOR_128(q562, t654);
    const uint64x2_t t656 = XOR_128(q575, XOR_128(t652, t655));
    const uint64x2_t t657 = XOR_128(XOR_128(t651, t656), LOAD_128(r + 3 * limb + VEC(54)));
    const uint64x2_t t658 = XOR_128(XOR_128(v638, LOAD_128(p0123 + VEC(112))), LOAD_128(p3 + VEC(112)));
    const uint64x2_t t659 = XOR_128(t651, XOR_128(q561, t658));
    /* On to the results. */
    const uint64x2_t t660 = XOR_128(t659, LOAD_128(r + 4 * limb + VEC(54)));
    const uint64x2_t t661 = XOR_128(t656, LOAD_128(r + 5 * limb + VEC(54)));
    const uint64x2_t t662 = XOR_128(q562, LOAD_128(r + 6 * limb + VEC(54)));
    STORE_128(r + VEC(112), t639);
    STORE_128(r + limb + VEC(112), t640);
    STORE_128(r + 2 * limb + VEC(112), t657);
    STORE_128(r + 3 * limb + VEC(112), t660);
    STORE_128(r + 4 * limb + VEC(112), t661);
    STORE_128(r + 5 * limb + VEC(112), t662);
    /* Vector 113 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64x2_t v663 = LOAD_128(p0 + VEC(113));
    const uint64x2_t t664 = XOR_128(v663, LOAD_128(r + limb + VEC(55)));
    const uint64x2_t t665 = XOR_128(XOR_128(t650, t655), LOAD_128(r + 2 * limb + VEC(55)));
    const uint64x2_t t666 = XOR_128(LOAD_128(p_y1 + VEC(115)), LOAD_128(p0 + VEC(115)));
    const uint64x2_t t667 = XOR_128(t666, LOAD_128(p3 + VEC(109)));
    const uint64x2_t t668 = XOR_128(LOAD_128(p_y2 + VEC(115)), LOAD_128(p3 + VEC(115)));
    const uint64x2_t t669 = XOR_128(q565, XOR_128(t667, XOR_128(t668, LOAD_128(p0 + VEC(109)))));
    const uint64x2_t t670 = XOR_128(LOAD_128(p_y3 + VEC(116)), LOAD_128(p3 + VEC(104)));
    const uint64x2_t t671 = XOR_128(t670, XOR_128(LOAD_128(p_y4 + VEC(116)), LOAD_128(p0 + VEC(104))));
    const uint64x2_t t672 = XOR_128(t650, XOR_128(q577, XOR_128(t644, XOR_128(q576, t671))));
    /* On to u5. */
    const uint64x2_t t673 = XOR_128(q561, XOR_128(t669, t672));
    const uint64x2_t t674 = XOR_128(q573, XOR_128(t659, XOR_128(t673, XOR_128(t667, t672))));
    const uint64x2_t t675 = XOR_128(t652, XOR_128(q579, XOR_128(q578, XOR_128(t651, XOR_128(t670, t672)))));
    const uint64x2_t t676 = XOR_128(t655, XOR_128(q580, t675)), t677 = XOR_128(q562, XOR_128(t674, t676));
    const uint64x2_t t678 = XOR_128(XOR_128(t673, t677), LOAD_128(r + 3 * limb + VEC(55)));
    const uint64x2_t t679 = XOR_128(XOR_128(v663, LOAD_128(p0123 + VEC(113))), LOAD_128(p3 + VEC(113)));
    const uint64x2_t t680 = XOR_128(t673, XOR_128(t650, t679));
    /* On to the results. */
    const uint64x2_t t681 = XOR_128(t680, LOAD_128(r + 4 * limb + VEC(55)));
    const uint64x2_t t682 = XOR_128(t677, LOAD_128(r + 5 * limb + VEC(55)));
    const uint64x2_t t683 = XOR_128(t655, LOAD_128(r + 6 * limb + VEC(55)));
    STORE_128(r + VEC(113), t664);
    STORE_128(r + limb + VEC(113), t665);
    STORE_128(r + 2 * limb + VEC(113), t678);
    STORE_128(r + 3 * limb + VEC(113), t681);
    STORE_128(r + 4 * limb + VEC(113), t682);
    STORE_128(r + 5 * limb + VEC(113), t683);
    /* Vector 114 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64x2_t v684 = LOAD_128(p0 + VEC(114)), v685 = LOAD_128(r + limb + VEC(57));
    const uint64x2_t t686 = XOR_128(v684, LOAD_128(r + limb + VEC(56))), t687 = XOR_128(t672, t676);
    const uint64x2_t v688 = LOAD_128(r + 2 * limb + VEC(57));
    const uint64x2_t t689 = XOR_128(t687, LOAD_128(r + 2 * limb + VEC(56)));
    const uint64x2_t v690 = LOAD_128(p_y1 + VEC(117));
    const uint64x2_t t691 = XOR_128(LOAD_128(p_y1 + VEC(116)), LOAD_128(p3 + VEC(110)));
    const uint64x2_t t692 = XOR_128(t691, XOR_128(LOAD_128(p_y2 + VEC(116)), LOAD_128(p0 + VEC(110))));
    const uint64x2_t t693 = XOR_128(t644, t692);
    const uint64x2_t t694 = XOR_128(LOAD_128(p_y3 + VEC(117)), LOAD_128(p3 + VEC(105)));
    const uint64x2_t t695 = XOR_128(t694, XOR_128(LOAD_128(p_y4 + VEC(117)), LOAD_128(p0 + VEC(105))));
    const uint64x2_t t696 = XOR_128(t672, XOR_128(q582, XOR_128(t669, XOR_128(q581, t695))));
    const uint64x2_t t697 = XOR_128(t650, XOR_128(t693, t696));
    const uint64x2_t t698 = XOR_128(t652, XOR_128(t680, XOR_128(t697, XOR_128(t691, t696))));
    const uint64x2_t t699 = XOR_128(t674, XOR_128(q583, XOR_128(q568, XOR_128(t673, XOR_128(t694, t696)))));
    const uint64x2_t t700 = XOR_128(t676, XOR_128(q584, t699)), t701 = XOR_128(t655, XOR_128(t698, t700));
    const uint64x2_t t702 = XOR_128(t697, t701);
    const uint64x2_t v703 = LOAD_128(r + 3 * limb + VEC(57));
    const uint64x2_t t704 = XOR_128(t702, LOAD_128(r + 3 * limb + VEC(56)));
    const uint64x2_t v705 = LOAD_128(p0123 + VEC(115));
    const uint64x2_t t706 = XOR_128(XOR_128(v684, LOAD_128(p0123 + VEC(114))), LOAD_128(p3 + VEC(114)));
    const uint64x2_t t707 = XOR_128(t697, XOR_128(t672, t706));
    const uint64x2_t v708 = LOAD_128(r + 4 * limb + VEC(57));
    const uint64x2_t t709 = XOR_128(t707, LOAD_128(r + 4 * limb + VEC(56)));
    const uint64x2_t v710 = LOAD_128(r + 5 * limb + VEC(57));
    const uint64x2_t t711 = XOR_128(t701, LOAD_128(r + 5 * limb + VEC(56)));
    const uint64x2_t v712 = LOAD_128(r + 6 * limb + VEC(57));
    const uint64x2_t t713 = XOR_128(t676, LOAD_128(r + 6 * limb + VEC(56)));
    STORE_128(r + 3 * limb + VEC(114), t709);
    STORE_128(r + 4 * limb + VEC(114), t711);
    STORE_128(r + 5 * limb + VEC(114), t713);
    /* Vector 115 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64x2_t v714 = LOAD_128(p0 + VEC(115));
    const uint64x2_t t715 = XOR_128(v714, v685), t716 = XOR_128(XOR_128(t696, t700), v688);
    const uint64x2_t t717 = XOR_128(v690, LOAD_128(p3 + VEC(111)));
    const uint64x2_t t718 = XOR_128(t717, XOR_128(LOAD_128(p_y2 + VEC(117)), LOAD_128(p0 + VEC(111))));
    const uint64x2_t t719 = XOR_128(t669, t718);
    const uint64x2_t t720 = XOR_128(LOAD_128(p_y3 + VEC(118)), LOAD_128(p3 + VEC(106)));
    const uint64x2_t t721 = XOR_128(t720, XOR_128(LOAD_128(p_y4 + VEC(118)), LOAD_128(p0 + VEC(106))));
    const uint64x2_t t722 = XOR_128(t696, XOR_128(t649, XOR_128(t693, XOR_128(q585, t721))));
    const uint64x2_t t723 = XOR_128(t672, XOR_128(t719, t722));
    const uint64x2_t t724 = XOR_128(t674, XOR_128(t707, XOR_128(t723, XOR_128(t717, t722))));
    const uint64x2_t t725 = XOR_128(t698, XOR_128(q586, XOR_128(t659, XOR_128(t697, XOR_128(t720, t722)))));
    const uint64x2_t t726 = XOR_128(t676, XOR_128(t724, XOR_128(t700, XOR_128(t654, t725))));
    const uint64x2_t t727 = XOR_128(XOR_128(t723, t726), v703);
    const uint64x2_t t728 = XOR_128(t723, XOR_128(t696, XOR_128(XOR_128(v714, v705), LOAD_128(p3 + VEC(115)))));
    const uint64x2_t t729 = XOR_128(t728, v708), t730 = XOR_128(t726, v710);
    const uint64x2_t t731 = XOR_128(t700, v712);
    STORE_128(r + VEC(114), t686);
    STORE_128(r + VEC(115), t715);
    STORE_128(r + limb + VEC(114), t689);
    STORE_128(r + limb + VEC(115), t716);
    STORE_128(r + 2 * limb + VEC(114), t704);
    STORE_128(r + 2 * limb + VEC(115), t727);
    STORE_128(r + 3 * limb + VEC(115), t729);
    STORE_128(r + 4 * limb + VEC(115), t730);
    STORE_128(r + 5 * limb + VEC(115), t731);
}

/* Take 2 rows of 464 words out of their lanes. */
KERNEL void hqc5_neon_from_lanes_464(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(232), /* from one row to the next */
        square = VEC(2), /* one square, in lanes */
    };
    /* Transpose squares of 2 by 2 words. */
    for (size_t i = 0; i < 232; i++) {
        const uint64x2_t v0 = LOAD_128(source + i * square), v1 = LOAD_128(source + i * square + VEC(1));
        const uint64x2_t t2 = UNPACK_LOW_128(v0, v1);
        const uint64x2_t t3 = UNPACK_HIGH_128(v0, v1);
        STORE_128(target + VEC(i), t2);
        STORE_128(target + row + VEC(i), t3);
    }
}

/* Toom-Cook 4-way: the products of 7 rows to one of 1802 words.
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
 *   c0 = row4 + (low(c1) << 226)
 *   c1 = u3 + u7 + (low(c2) << 226)
 *   c2 = u4 + u8 + (low(c3) << 226)
 *   c3 = u5 + (low(c4) << 226)
 *   c4 = u8 + (low(c5) << 226)
 *   c5 = u7 + (low(c6) << 226)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_neon_interpolate_t4_901(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(113), /* from one limb to the next: 226 words */
        row = VEC(232), /* from one row to the next */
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
    /* Vectors 113 to 222 of c0, c1, c2, c3, c4, c5, c6, in 55 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q228 = q134;
    uint64x2_t q229 = q135;
    uint64x2_t q230 = q136;
    uint64x2_t q231 = q137;
    uint64x2_t q232 = q138;
    uint64x2_t q233 = q139;
    uint64x2_t q234 = q140;
    uint64x2_t q235 = q141;
    uint64x2_t q236 = q142;
    uint64x2_t q237 = q143;
    uint64x2_t q238 = q144;
    uint64x2_t q239 = q145;
    uint64x2_t q240 = q146;
    uint64x2_t q241 = q147;
    uint64x2_t q242 = q148;
    uint64x2_t q243 = q149;
    uint64x2_t q244 = q150;
    uint64x2_t q245 = q151;
    uint64x2_t q246 = q152;
    uint64x2_t q247 = q153;
    uint64x2_t q248 = q154;
    uint64x2_t q249 = q155;
    uint64x2_t q250 = q156;
    uint64x2_t q251 = q157;
    uint64x2_t q252 = q158;
    uint64x2_t q253 = q159;
    uint64x2_t q254 = q160;
    for (size_t i = 0; i < 55; i++) {
        const uint64x2_t v255 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(113));
        const uint64x2_t t256 = XOR_128(v255, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t t257 = XOR_128(XOR_128(q228, q229), LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t t258 = STRADDLE_128(q230, q231);
        const uint64x2_t t259 = XOR_128(STRADDLE_128(q233, q234), q235);
        const uint64x2_t v260 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v261 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t t262 = XOR_128(v260, v261);
        const uint64x2_t v263 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(113));
        const uint64x2_t t264 = XOR_128(t262, v263);
        const uint64x2_t t265 = STRADDLE_128(q234, t264);
        const uint64x2_t v266 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v267 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t t268 = XOR_128(v255, XOR_128(v266, v267));
        /* On to u5. */
        const uint64x2_t t269 = XOR_128(XOR_128(t265, STRADDLE_128(q236, t268)), q237);
        const uint64x2_t t270 = XOR_128(v261, LOAD_128(rows + row + VEC(2 * i) + VEC(116)));
        const uint64x2_t t271 = XOR_128(t270, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(110)));
        const uint64x2_t t272 = XOR_128(v267, LOAD_128(rows + VEC(2 * i) + VEC(116)));
        const uint64x2_t t273 = XOR_128(t271, XOR_128(t272, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(110))));
        const uint64x2_t t274 = XOR_128(t273, q238), t275 = XOR_128(t274, STRADDLE_128(q237, t269));
        const uint64x2_t t276 = XOR_128(XOR_128(t275, STRADDLE_128(q239, q240)), q241);
        const uint64x2_t t277 = XOR_128(q235, XOR_128(t276, STRADDLE_128(q242, t276)));
        const uint64x2_t t278 = XOR_128(q235, XOR_128(t269, t277));
        const uint64x2_t t279 = STRADDLE_128(q231, t278);
        const uint64x2_t t280 = XOR_128(t259, STRADDLE_128(t258, t279));
        const uint64x2_t t281 = XOR_128(v263, XOR_128(v255, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(113))));
        const uint64x2_t t282 = XOR_128(t258, XOR_128(q228, t281));
        /* On to the results. */
        const uint64x2_t t283 = XOR_128(XOR_128(t280, t282), q243);
        const uint64x2_t t284 = XOR_128(XOR_128(XOR_128(t258, XOR_128(q235, q244)), q245), q246);
        const uint64x2_t t285 = XOR_128(t284, STRADDLE_128(q243, t283));
        const uint64x2_t t286 = XOR_128(XOR_128(t285, STRADDLE_128(q247, q248)), q249);
        const uint64x2_t t287 = XOR_128(q229, XOR_128(t286, STRADDLE_128(q250, t286)));
        const uint64x2_t t288 = XOR_128(q229, XOR_128(t283, t287));
        const uint64x2_t t289 = STRADDLE_128(q232, t288);
        const uint64x2_t t290 = XOR_128(XOR_128(t258, t289), LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t t291 = XOR_128(t282, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t292 = XOR_128(t289, LOAD_128(r + 5 * limb + VEC(2 * i)));
        const uint64x2_t t293 = XOR_128(q229, LOAD_128(r + 6 * limb + VEC(2 * i)));
        STORE_128(r + VEC(2 * i) + VEC(113), t256);
        STORE_128(r + limb + VEC(2 * i) + VEC(113), t257);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(113), t290);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(113), t291);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(113), t292);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(113), t293);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(113), v263);
        const uint64x2_t v294 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(114));
        const uint64x2_t t295 = XOR_128(v294, LOAD_128(r + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t296 = XOR_128(XOR_128(q235, t287), LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t297 = XOR_128(t265, t277);
        const uint64x2_t v298 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v299 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t t300 = XOR_128(v298, v299);
        const uint64x2_t v301 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(114));
        const uint64x2_t t302 = XOR_128(t300, v301);
        const uint64x2_t t303 = STRADDLE_128(t264, t302);
        const uint64x2_t v304 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v305 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t t306 = XOR_128(v294, XOR_128(v304, v305));
        const uint64x2_t t307 = XOR_128(t269, XOR_128(t303, STRADDLE_128(t268, t306)));
        const uint64x2_t t308 = XOR_128(v299, LOAD_128(rows + row + VEC(2 * i) + VEC(117)));
        const uint64x2_t t309 = XOR_128(t308, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(111)));
        const uint64x2_t t310 = XOR_128(v305, LOAD_128(rows + VEC(2 * i) + VEC(117)));
        const uint64x2_t t311 = XOR_128(t309, XOR_128(t310, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(111))));
        const uint64x2_t t312 = XOR_128(t311, q251), t313 = XOR_128(t312, STRADDLE_128(t269, t307));
        const uint64x2_t t314 = XOR_128(XOR_128(t313, STRADDLE_128(q240, t275)), q252);
        const uint64x2_t t315 = XOR_128(t277, XOR_128(t314, STRADDLE_128(t276, t314)));
        /* On to u7. */
        const uint64x2_t t316 = XOR_128(t277, XOR_128(t307, t315));
        const uint64x2_t t317 = XOR_128(t297, STRADDLE_128(t279, STRADDLE_128(t278, t316)));
        const uint64x2_t t318 = XOR_128(v301, XOR_128(v294, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(114))));
        const uint64x2_t t319 = XOR_128(t279, XOR_128(q235, t318)), t320 = XOR_128(t283, XOR_128(t317, t319));
        const uint64x2_t t321 = XOR_128(XOR_128(t282, XOR_128(t279, XOR_128(t271, t277))), q253);
        const uint64x2_t t322 = XOR_128(t321, STRADDLE_128(t283, t320));
        const uint64x2_t t323 = XOR_128(XOR_128(t322, STRADDLE_128(q248, t285)), q254);
        const uint64x2_t t324 = XOR_128(t287, XOR_128(t323, STRADDLE_128(t286, t323)));
        /* On to the results. */
        const uint64x2_t t325 = XOR_128(t287, XOR_128(t320, t324));
        const uint64x2_t t326 = STRADDLE_128(t288, t325);
        const uint64x2_t t327 = XOR_128(XOR_128(t279, t326), LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t328 = XOR_128(t319, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t329 = XOR_128(t326, LOAD_128(r + 5 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t330 = XOR_128(t287, LOAD_128(r + 6 * limb + VEC(2 * i) + VEC(1)));
        STORE_128(r + VEC(2 * i) + VEC(114), t295);
        STORE_128(r + limb + VEC(2 * i) + VEC(114), t296);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(114), t327);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(114), t328);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(114), t329);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(114), t330);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(114), v301);
        q228 = t277;
        q229 = t324;
        q230 = t278;
        q231 = t316;
        q232 = t325;
        q233 = t264;
        q234 = t302;
        q235 = t315;
        q236 = t306;
        q237 = t307;
        q238 = t274;
        q239 = t275;
        q240 = t313;
        q241 = q242;
        q242 = t314;
        q243 = t320;
        q244 = t309;
        q245 = t319;
        q246 = t284;
        q247 = t285;
        q248 = t322;
        q249 = q250;
        q250 = t323;
        q251 = t312;
        q252 = t276;
        q253 = t321;
        q254 = t286;
    }
    /* Vectors 223 to 225 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q331 = q228;
    uint64x2_t q332 = q229;
    uint64x2_t q333 = q230;
    uint64x2_t q334 = q231;
    uint64x2_t q335 = q232;
    uint64x2_t q336 = q233;
    uint64x2_t q337 = q234;
    uint64x2_t q338 = q235;
    uint64x2_t q339 = q236;
    uint64x2_t q340 = q237;
    uint64x2_t q341 = q238;
    uint64x2_t q342 = q239;
    uint64x2_t q343 = q240;
    uint64x2_t q344 = q241;
    uint64x2_t q345 = q242;
    uint64x2_t q346 = q243;
    uint64x2_t q347 = q244;
    uint64x2_t q348 = q245;
    uint64x2_t q349 = q246;
    uint64x2_t q350 = q247;
    uint64x2_t q351 = q248;
    uint64x2_t q352 = q249;
    uint64x2_t q353 = q250;
    uint64x2_t q354 = q251;
    uint64x2_t q355 = q252;
    uint64x2_t q356 = q253;
    uint64x2_t q357 = q254;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v358 = LOAD_128(rows + 4 * row + VEC(i) + VEC(223));
        const uint64x2_t t359 = XOR_128(v358, LOAD_128(r + limb + VEC(i) + VEC(110)));
        const uint64x2_t t360 = XOR_128(XOR_128(q331, q332), LOAD_128(r + 2 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t361 = STRADDLE_128(q333, q334);
        const uint64x2_t t362 = XOR_128(STRADDLE_128(q336, q337), q338);
        const uint64x2_t v363 = LOAD_128(rows + 3 * row + VEC(i) + VEC(226));
        const uint64x2_t v364 = LOAD_128(rows + 4 * row + VEC(i) + VEC(226));
        const uint64x2_t t365 = XOR_128(v363, v364);
        const uint64x2_t v366 = LOAD_128(rows + 6 * row + VEC(i) + VEC(223));
        const uint64x2_t t367 = XOR_128(t365, v366);
        const uint64x2_t t368 = STRADDLE_128(q337, t367);
        const uint64x2_t v369 = LOAD_128(rows + 2 * row + VEC(i) + VEC(226));
        const uint64x2_t v370 = LOAD_128(rows + 6 * row + VEC(i) + VEC(226));
        const uint64x2_t t371 = XOR_128(v358, XOR_128(v369, v370));
        /* On to u5. */
        const uint64x2_t t372 = XOR_128(XOR_128(t368, STRADDLE_128(q339, t371)), q340);
        const uint64x2_t t373 = XOR_128(v364, LOAD_128(rows + row + VEC(i) + VEC(226)));
        const uint64x2_t t374 = XOR_128(t373, LOAD_128(rows + 6 * row + VEC(i) + VEC(220)));
        const uint64x2_t t375 = XOR_128(v370, LOAD_128(rows + VEC(i) + VEC(226)));
        const uint64x2_t t376 = XOR_128(t374, XOR_128(t375, LOAD_128(rows + 4 * row + VEC(i) + VEC(220))));
        const uint64x2_t t377 = XOR_128(t376, q341), t378 = XOR_128(t377, STRADDLE_128(q340, t372));
        const uint64x2_t t379 = XOR_128(XOR_128(t378, STRADDLE_128(q342, q343)), q344);
        const uint64x2_t t380 = XOR_128(q338, XOR_128(t379, STRADDLE_128(q345, t379)));
        const uint64x2_t t381 = XOR_128(q338, XOR_128(t372, t380));
        const uint64x2_t t382 = XOR_128(t362, STRADDLE_128(t361, STRADDLE_128(q334, t381)));
        const uint64x2_t t383 = XOR_128(v366, XOR_128(v358, LOAD_128(rows + 5 * row + VEC(i) + VEC(223))));
        const uint64x2_t t384 = XOR_128(t361, XOR_128(q331, t383));
        /* On to the results. */
        const uint64x2_t t385 = XOR_128(XOR_128(t382, t384), q346);
        const uint64x2_t t386 = XOR_128(XOR_128(XOR_128(t361, XOR_128(q338, q347)), q348), q349);
        const uint64x2_t t387 = XOR_128(t386, STRADDLE_128(q346, t385));
        const uint64x2_t t388 = XOR_128(XOR_128(t387, STRADDLE_128(q350, q351)), q352);
        const uint64x2_t t389 = XOR_128(q332, XOR_128(t388, STRADDLE_128(q353, t388)));
        const uint64x2_t t390 = XOR_128(q332, XOR_128(t385, t389));
        const uint64x2_t t391 = STRADDLE_128(q335, t390);
        const uint64x2_t t392 = XOR_128(XOR_128(t361, t391), LOAD_128(r + 3 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t393 = XOR_128(t384, LOAD_128(r + 4 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t394 = XOR_128(t391, LOAD_128(r + 5 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t395 = XOR_128(q332, LOAD_128(r + 6 * limb + VEC(i) + VEC(110)));
        STORE_128(r + VEC(i) + VEC(223), t359);
        STORE_128(r + limb + VEC(i) + VEC(223), t360);
        STORE_128(r + 2 * limb + VEC(i) + VEC(223), t392);
        STORE_128(r + 3 * limb + VEC(i) + VEC(223), t393);
        STORE_128(r + 4 * limb + VEC(i) + VEC(223), t394);
        STORE_128(r + 5 * limb + VEC(i) + VEC(223), t395);
        q331 = q338;
        q332 = t389;
        q333 = q334;
        q334 = t381;
        q335 = t390;
        q336 = q337;
        q337 = t367;
        q338 = t380;
        q339 = t371;
        q340 = t372;
        q341 = q354;
        q342 = q343;
        q343 = t378;
        q344 = q355;
        q346 = t385;
        q347 = t374;
        q348 = t384;
        q349 = q356;
        q350 = q351;
        q351 = t387;
        q352 = q357;
        q354 = t377;
        q355 = q345;
        q345 = t379;
        q356 = t386;
        q357 = q353;
        q353 = t388;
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
        operand = VEC(232), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
    };
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(2624); /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_232(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(3436); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_232(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    hqc5_neon_clear_18(batches + 12 * row1 + VEC(223));
    uint64_t *const rest = scratch + VEC(1624); /* scratch for a callee */
    hqc5_neon_mul_words_223(batches + 12 * row1, a_rows1 + 6 * row1, b_rows1 + 6 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2560); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_mul_lanes_232(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_neon_from_lanes_464(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1624); /* the plain product: 1802 words */
    hqc5_neon_interpolate_t4_901(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_neon_fold(out, product);
}

/* Evaluate b, of 71 words, for lanes(K3). */
KERNEL void hqc5_neon_prepare_words_71(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(24), /* one operand of a batch of 2 rows */
        row1 = VEC(12), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_evaluate_k3_71(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_24(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
}

/* Evaluate b, of 223 words, for lanes(T3P@128 rest). */
KERNEL void hqc5_neon_prepare_words_223(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(78), /* one operand of a batch of 2 rows */
        row1 = VEC(39), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_evaluate_t3p_223_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_to_lanes_78(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(156); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(196); /* scratch for a callee */
    hqc5_neon_prepare_words_71(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_neon_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(232), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_232(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row6 = prepared + VEC(696); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(812); /* scratch for a callee */
    hqc5_neon_prepare_words_223(prepared_row6, b_rows1 + 6 * row1, rest);
}

/* r = a * the prepared operand, of 71 words, by lanes(K3). r is 142 words long. */
KERNEL void hqc5_neon_mul_prepared_words_71(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(24), /* one operand of a batch of 2 rows */
        row1 = VEC(12), /* from one row to the next */
    };
    /* Split into 6 rows of 24 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(144); /* a after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_evaluate_k3_71(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_24(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(144); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(192); /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_mul_lanes_24(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_neon_from_lanes_48(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_interpolate_k3_71(r, batches);
}

/* r = a * the prepared operand, of 223 words, by lanes(T3P@128 rest). r is 446 words long. */
KERNEL void hqc5_neon_mul_prepared_words_223(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(78), /* one operand of a batch of 2 rows */
        row1 = VEC(39), /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(608); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_evaluate_t3p_223_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_to_lanes_78(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc5_neon_clear_14(batches + 8 * row1 + VEC(71));
    const uint64_t *const prepared_row4 = prepared + VEC(156); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(392); /* scratch for a callee */
    hqc5_neon_mul_prepared_words_71(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(392); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(548); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_mul_lanes_78(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest_2);
        hqc5_neon_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_interpolate_t3p_223_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc5_neon_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(232), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
    };
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1624); /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_to_lanes_232(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    hqc5_neon_clear_18(batches + 12 * row1 + VEC(223));
    const uint64_t *const prepared_row6 = prepared + VEC(696); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(2436); /* scratch for a callee */
    hqc5_neon_mul_prepared_words_223(batches + 12 * row1, a_rows1 + 6 * row1, prepared_row6, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2560); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(1624); /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_mul_lanes_232(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest_2);
        hqc5_neon_from_lanes_464(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1624); /* the plain product: 1802 words */
    hqc5_neon_interpolate_t4_901(product, batches);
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
    uint64_t space[8496 + 7 + 32];
    hqc5_neon_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_neon_wipe_stack(void) {
    volatile uint64x2_t space[(HQC5_NEON_STACK_BOUND(74304, 345216) - 384) / sizeof(uint64x2_t)];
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
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(74304, 345216) - 384);
    hqc5_neon_mul_on_stack(out, a, b);
    hqc5_neon_wipe_stack();
}

void hqc5_neon_mul_scratch(
    uint64_t out[HQC5_NEON_OUT_WORDS], const uint64_t a[HQC5_NEON_WORDS], const uint64_t b[HQC5_NEON_WORDS], void *scratch) {
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(0, 276416));
    hqc5_neon_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_neon_prepare(void *prepared, const uint64_t b[HQC5_NEON_WORDS], void *scratch) {
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(0, 276416));
    hqc5_neon_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_neon_mul_prepared(
    uint64_t out[HQC5_NEON_OUT_WORDS], const uint64_t a[HQC5_NEON_WORDS], const void *prepared, void *scratch) {
    hqc5_neon_touch_stack(HQC5_NEON_STACK_BOUND(0, 276416));
    hqc5_neon_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_neon_scratch_bytes(void) {
    return HQC5_NEON_SCRATCH_BYTES;
}
