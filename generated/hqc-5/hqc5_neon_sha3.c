/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa neon-sha3 --lang c --prefix hqc5_neon_sha3
 *   --plan 'unroll(20) > lanes(T4 T3P@128) > K2^4 > K5'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(20) > lanes(T4 T3P@128) > K2^4 > K5
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_neon_sha3.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_NEON_SHA3_GF2FORGE_ID) || \
    HQC5_NEON_SHA3_BITS != 57637 || \
    HQC5_NEON_SHA3_WORDS != 901 || \
    HQC5_NEON_SHA3_OUT_WORDS != 901 || \
    HQC5_NEON_SHA3_CONSTANT_TIME != 1 || \
    HQC5_NEON_SHA3_SCRATCH_BYTES != 82112 || \
    HQC5_NEON_SHA3_PREPARED_BYTES != 23040 || \
    HQC5_NEON_SHA3_GF2FORGE_ID != 1862484823
#error "hqc5_neon_sha3.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_neon_sha3_last_bits[2] = {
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
KERNEL void hqc5_neon_sha3_evaluate_t4_901(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(113), /* from one limb to the next: 226 words */
        row = VEC(116), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + VEC(1));
    const uint64x2_t v2 = LOAD_128(x + 3 * limb), v3 = LOAD_128(x + 3 * limb + VEC(1));
    const uint64x2_t v4 = LOAD_128(x + limb), v5 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t v6 = LOAD_128(x + 2 * limb), v7 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t8 = XOR_128(v2, XOR3_128(v0, v4, v6));
    const uint64x2_t t9 = ZERO_128();
    const uint64x2_t t10 = XOR_128(v0, STRADDLE_128(t9, v4)), t11 = XOR_128(v2, STRADDLE_128(t9, v6));
    const uint64x2_t t12 = XOR_128(v3, XOR3_128(v1, v5, v7));
    const uint64x2_t v13 = LOAD_128(x + limb + 1), v14 = LOAD_128(x + limb + VEC(1) + 1);
    const uint64x2_t v15 = LOAD_128(x + 2 * limb), v16 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t17 = XOR3_128(v1, v13, v15);
    const uint64x2_t v18 = LOAD_128(x + 3 * limb);
    const uint64x2_t t19 = ZERO_128();
    const uint64x2_t t20 = XOR_128(t17, STRADDLE_128(t19, v18));
    const uint64x2_t v21 = LOAD_128(x + 2 * limb + 1), v22 = LOAD_128(x + 2 * limb + VEC(1) + 1);
    const uint64x2_t v23 = LOAD_128(x + limb), v24 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t25 = XOR3_128(v3, v21, v23), t26 = XOR_128(t25, STRADDLE_128(t19, LOAD_128(x)));
    const uint64x2_t t27 = XOR_128(v1, v23), t28 = XOR_128(v3, v15);
    STORE_128(rows, v0);
    STORE_128(rows + VEC(1), v1);
    STORE_128(rows + row, v2);
    STORE_128(rows + row + VEC(1), v3);
    STORE_128(rows + 2 * row, t8);
    STORE_128(rows + 2 * row + VEC(1), t12);
    STORE_128(rows + 3 * row, t10);
    STORE_128(rows + 3 * row + VEC(1), t20);
    STORE_128(rows + 4 * row, t11);
    STORE_128(rows + 4 * row + VEC(1), t26);
    STORE_128(rows + 5 * row, v0);
    STORE_128(rows + 5 * row + VEC(1), t27);
    STORE_128(rows + 6 * row, v2);
    STORE_128(rows + 6 * row + VEC(1), t28);
    /* Vector 2 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x3. */
    const uint64x2_t v29 = LOAD_128(x + VEC(2)), v30 = LOAD_128(x + 3 * limb + VEC(2));
    const uint64x2_t t31 = XOR3_128(v29, LOAD_128(x + limb + VEC(2)), LOAD_128(x + 2 * limb + VEC(2)));
    const uint64x2_t t32 = XOR_128(v30, t31);
    const uint64x2_t t33 = XOR_128(XOR3_128(v29, v14, v16), LOAD_128(x + 3 * limb + 1));
    const uint64x2_t t34 = XOR_128(XOR3_128(v30, v22, v24), LOAD_128(x + 1));
    const uint64x2_t t35 = XOR3_128(v29, v24, LOAD_128(x + 2 * limb));
    const uint64x2_t t36 = XOR3_128(v30, v16, LOAD_128(x + limb));
    STORE_128(rows + VEC(2), v29);
    STORE_128(rows + row + VEC(2), v30);
    STORE_128(rows + 2 * row + VEC(2), t32);
    STORE_128(rows + 3 * row + VEC(2), t33);
    STORE_128(rows + 4 * row + VEC(2), t34);
    STORE_128(rows + 5 * row + VEC(2), t35);
    STORE_128(rows + 6 * row + VEC(2), t36);
    /* Vectors 3 to 110 of row0, row1, row2, row3, row4, row5, row6, in 54 turns. */
    for (size_t i = 0; i < 54; i++) {
        const uint64x2_t v37 = LOAD_128(x + VEC(2 * i) + VEC(3)), v38 = LOAD_128(x + VEC(2 * i) + VEC(4));
        const uint64x2_t v39 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v40 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v41 = LOAD_128(x + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v42 = LOAD_128(x + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v43 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v44 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2));
        const uint64x2_t t45 = XOR_128(v39, XOR3_128(v37, v41, v43));
        const uint64x2_t v46 = LOAD_128(x + limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t47 = XOR3_128(v37, LOAD_128(x + limb + VEC(2 * i) + VEC(2) + 1), v44);
        const uint64x2_t v48 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t49 = XOR_128(t47, LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t v50 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t51 = XOR3_128(v39, LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2) + 1), v42);
        const uint64x2_t v52 = LOAD_128(x + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t53 = XOR_128(t51, LOAD_128(x + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t54 = XOR3_128(v37, v42, LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v55 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t56 = XOR_128(t54, LOAD_128(x + 3 * limb + VEC(2 * i)));
        const uint64x2_t t57 = XOR3_128(v39, v44, LOAD_128(x + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v58 = LOAD_128(x + VEC(2 * i) + VEC(1));
        const uint64x2_t t59 = XOR_128(t57, LOAD_128(x + VEC(2 * i)));
        const uint64x2_t t60 = XOR3_128(v38, LOAD_128(x + limb + VEC(2 * i) + VEC(4)), LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(4)));
        const uint64x2_t t61 = XOR_128(v40, t60), t62 = XOR_128(XOR3_128(v38, v46, v43), v48);
        const uint64x2_t t63 = XOR_128(XOR3_128(v40, v50, v41), v52);
        const uint64x2_t t64 = XOR_128(XOR3_128(v41, v38, v44), v55);
        const uint64x2_t t65 = XOR_128(XOR3_128(v43, v40, v42), v58);
        STORE_128(rows + VEC(2 * i) + VEC(3), v37);
        STORE_128(rows + VEC(2 * i) + VEC(4), v38);
        STORE_128(rows + row + VEC(2 * i) + VEC(3), v39);
        STORE_128(rows + row + VEC(2 * i) + VEC(4), v40);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(3), t45);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(4), t61);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(3), t49);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(4), t62);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(3), t53);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(4), t63);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(3), t56);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(4), t64);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(3), t59);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(4), t65);
    }
    /* Vector 111 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64x2_t v66 = LOAD_128(x + VEC(111)), v67 = LOAD_128(x + VEC(112));
    const uint64x2_t v68 = LOAD_MASKED_128(x + 3 * limb + VEC(111), 2);
    const uint64x2_t v69 = LOAD_128(x + limb + VEC(111)), v70 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t v71 = LOAD_128(x + 2 * limb + VEC(111)), v72 = LOAD_128(x + 2 * limb + VEC(110));
    const uint64x2_t t73 = XOR_128(v68, XOR3_128(v66, v69, v71));
    const uint64x2_t v74 = LOAD_128(x + limb + VEC(111) + 1);
    const uint64x2_t t75 = XOR3_128(v66, LOAD_128(x + limb + VEC(110) + 1), v72);
    const uint64x2_t v76 = LOAD_128(x + 3 * limb + VEC(110) + 1);
    const uint64x2_t t77 = XOR_128(t75, LOAD_128(x + 3 * limb + VEC(109) + 1));
    const uint64x2_t v78 = LOAD_128(x + 2 * limb + VEC(111) + 1);
    const uint64x2_t t79 = XOR3_128(v68, LOAD_128(x + 2 * limb + VEC(110) + 1), v70);
    const uint64x2_t v80 = LOAD_128(x + VEC(110) + 1);
    const uint64x2_t t81 = XOR_128(t79, LOAD_128(x + VEC(109) + 1));
    const uint64x2_t v82 = LOAD_128(x + 2 * limb + VEC(110));
    const uint64x2_t t83 = XOR3_128(v66, v70, LOAD_128(x + 2 * limb + VEC(109)));
    const uint64x2_t v84 = LOAD_128(x + 3 * limb + VEC(109));
    const uint64x2_t t85 = XOR_128(t83, LOAD_128(x + 3 * limb + VEC(108)));
    const uint64x2_t v86 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t t87 = XOR3_128(v68, v72, LOAD_128(x + limb + VEC(109)));
    const uint64x2_t v88 = LOAD_128(x + VEC(109));
    const uint64x2_t t89 = XOR_128(t87, LOAD_128(x + VEC(108)));
    /* Vectors 112 to 113 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t v90 = LOAD_128(x + limb + VEC(112)), v91 = LOAD_128(x + limb + VEC(111));
    const uint64x2_t v92 = LOAD_128(x + 2 * limb + VEC(112)), v93 = LOAD_128(x + 2 * limb + VEC(111));
    const uint64x2_t t94 = XOR3_128(v67, v90, v92);
    const uint64x2_t t95 = XOR_128(XOR3_128(v67, v74, v93), v76);
    const uint64x2_t t96 = XOR3_128(v78, v91, v80);
    const uint64x2_t t97 = XOR_128(XOR3_128(v67, v91, v82), v84);
    const uint64x2_t t98 = XOR3_128(v93, v86, v88);
    STORE_128(rows + VEC(111), v66);
    STORE_128(rows + VEC(112), v67);
    const uint64x2_t t99 = ZERO_128();
    STORE_128(rows + row + VEC(111), v68);
    STORE_128(rows + row + VEC(112), t99);
    STORE_128(rows + 2 * row + VEC(111), t73);
    STORE_128(rows + 2 * row + VEC(112), t94);
    STORE_128(rows + 3 * row + VEC(111), t77);
    STORE_128(rows + 3 * row + VEC(112), t95);
    STORE_128(rows + 4 * row + VEC(111), t81);
    STORE_128(rows + 4 * row + VEC(112), t96);
    STORE_128(rows + 5 * row + VEC(111), t85);
    STORE_128(rows + 5 * row + VEC(112), t97);
    STORE_128(rows + 6 * row + VEC(111), t89);
    STORE_128(rows + 6 * row + VEC(112), t98);
    const uint64x2_t v100 = LOAD_MASKED_128(x + limb + VEC(112) + 1, 2);
    const uint64x2_t v101 = LOAD_128(x + 2 * limb + VEC(112)), v102 = LOAD_128(x + 2 * limb + VEC(111));
    const uint64x2_t t103 = XOR_128(v100, v101);
    const uint64x2_t v104 = LOAD_MASKED_128(x + 2 * limb + VEC(112) + 1, 2);
    const uint64x2_t v105 = LOAD_128(x + limb + VEC(112)), v106 = LOAD_128(x + limb + VEC(111));
    const uint64x2_t t107 = XOR3_128(v104, v105, LOAD_128(x + VEC(111) + 1));
    const uint64x2_t t108 = XOR3_128(v105, v102, LOAD_128(x + 3 * limb + VEC(110)));
    const uint64x2_t v109 = LOAD_128(x + VEC(111));
    const uint64x2_t t110 = XOR3_128(v101, v106, LOAD_128(x + VEC(110)));
    const uint64x2_t t111 = ZERO_128();
    /* Vectors 114 to 115 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t v112 = LOAD_MASKED_128(x + VEC(112) + 1, 2);
    const uint64x2_t t113 = XOR_128(LOAD_128(x + 2 * limb + VEC(112)), LOAD_MASKED_128(x + 3 * limb + VEC(111), 2));
    const uint64x2_t t114 = XOR_128(LOAD_128(x + limb + VEC(112)), v109);
    const uint64x2_t t115 = ZERO_128();
    STORE_128(rows + VEC(113), t111);
    STORE_128(rows + VEC(114), t115);
    STORE_128(rows + row + VEC(113), t111);
    STORE_128(rows + row + VEC(114), t115);
    STORE_128(rows + 2 * row + VEC(113), t111);
    STORE_128(rows + 2 * row + VEC(114), t115);
    STORE_128(rows + 3 * row + VEC(113), t103);
    STORE_128(rows + 3 * row + VEC(114), t115);
    STORE_128(rows + 4 * row + VEC(113), t107);
    STORE_128(rows + 4 * row + VEC(114), v112);
    STORE_128(rows + 5 * row + VEC(113), t108);
    STORE_128(rows + 5 * row + VEC(114), t113);
    STORE_128(rows + 6 * row + VEC(113), t110);
    STORE_128(rows + 6 * row + VEC(114), t114);
    const uint64x2_t v116 = LOAD_128(x + VEC(112));
    const uint64x2_t t117 = ZERO_128();
    STORE_128(rows + VEC(115), t117);
    STORE_128(rows + row + VEC(115), t117);
    STORE_128(rows + 2 * row + VEC(115), t117);
    STORE_128(rows + 3 * row + VEC(115), t117);
    STORE_128(rows + 4 * row + VEC(115), t117);
    STORE_128(rows + 5 * row + VEC(115), t117);
    STORE_128(rows + 6 * row + VEC(115), v116);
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
KERNEL void hqc5_neon_sha3_evaluate_t3p_232_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(39), /* from one limb to the next: 78 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vectors 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64x2_t v0 = LOAD_128(x), v1 = LOAD_128(x + VEC(1));
    const uint64x2_t v2 = LOAD_128(x + 2 * limb), v3 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t v4 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t5 = XOR3_128(v0, LOAD_128(x + limb), v2), t6 = XOR3_128(v1, v4, v3);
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
        const uint64x2_t t16 = XOR3_128(v10, v14, v12);
        const uint64x2_t v17 = LOAD_128(x + 2 * limb + VEC(4 * i));
        const uint64x2_t v18 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(1));
        const uint64x2_t t19 = XOR3_128(v15, v17, v10), t20 = XOR3_128(v15, v17, t16);
        const uint64x2_t v21 = LOAD_128(x + limb + VEC(4 * i) + VEC(3));
        const uint64x2_t v22 = LOAD_128(x + limb + VEC(4 * i) + VEC(4));
        const uint64x2_t t23 = XOR3_128(v11, v21, v13), t24 = XOR3_128(v14, v18, v11);
        const uint64x2_t t25 = XOR3_128(v14, v18, t23);
        STORE_128(rows + VEC(4 * i) + VEC(2), v10);
        STORE_128(rows + VEC(4 * i) + VEC(3), v11);
        STORE_128(rows + row + VEC(4 * i) + VEC(2), v12);
        STORE_128(rows + row + VEC(4 * i) + VEC(3), v13);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(2), t16);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(3), t23);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(2), t19);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(3), t24);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(2), t20);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(3), t25);
        const uint64x2_t v26 = LOAD_128(x + VEC(4 * i) + VEC(4)), v27 = LOAD_128(x + VEC(4 * i) + VEC(5));
        const uint64x2_t v28 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(4));
        const uint64x2_t v29 = LOAD_128(x + 2 * limb + VEC(4 * i) + VEC(5));
        const uint64x2_t t30 = XOR3_128(v26, v22, v28), t31 = XOR3_128(v12, v21, v26);
        const uint64x2_t t32 = XOR3_128(v12, v21, t30);
        const uint64x2_t t33 = XOR3_128(v27, LOAD_128(x + limb + VEC(4 * i) + VEC(5)), v29);
        const uint64x2_t t34 = XOR3_128(v13, v22, v27), t35 = XOR3_128(v13, v22, t33);
        STORE_128(rows + VEC(4 * i) + VEC(4), v26);
        STORE_128(rows + VEC(4 * i) + VEC(5), v27);
        STORE_128(rows + row + VEC(4 * i) + VEC(4), v28);
        STORE_128(rows + row + VEC(4 * i) + VEC(5), v29);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(4), t30);
        STORE_128(rows + 2 * row + VEC(4 * i) + VEC(5), t33);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(4), t31);
        STORE_128(rows + 3 * row + VEC(4 * i) + VEC(5), t34);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(4), t32);
        STORE_128(rows + 4 * row + VEC(4 * i) + VEC(5), t35);
    }
    /* Vectors 38 to 39 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v36 = LOAD_128(x + VEC(38)), v37 = LOAD_128(x + limb + VEC(38));
    const uint64x2_t v38 = LOAD_128(x + limb + VEC(37));
    const uint64x2_t t39 = XOR_128(v36, v37);
    const uint64x2_t v40 = LOAD_128(x + 2 * limb + VEC(36)), v41 = LOAD_128(x + 2 * limb + VEC(37));
    const uint64x2_t t42 = XOR3_128(v38, v40, v36), t43 = XOR3_128(v38, v40, t39);
    const uint64x2_t t44 = ZERO_128();
    const uint64x2_t t45 = XOR_128(LOAD_128(x + limb + VEC(38)), v41);
    const uint64x2_t t46 = ZERO_128();
    STORE_128(rows + VEC(38), v36);
    STORE_128(rows + VEC(39), t46);
    STORE_128(rows + row + VEC(38), t44);
    STORE_128(rows + row + VEC(39), t46);
    STORE_128(rows + 2 * row + VEC(38), t39);
    STORE_128(rows + 2 * row + VEC(39), t46);
    STORE_128(rows + 3 * row + VEC(38), t42);
    STORE_128(rows + 3 * row + VEC(39), t45);
    STORE_128(rows + 4 * row + VEC(38), t43);
    STORE_128(rows + 4 * row + VEC(39), t45);
}

/* Zero 80 words: the rows of the idle lanes. */
KERNEL void hqc5_neon_sha3_clear_80(uint64_t *rows) {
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
KERNEL void hqc5_neon_sha3_to_lanes_80(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t21 = UNPACK_HIGH_128(m17, m18);
    /* Sub-product p0/p0/p3, of 1 vector, by S. */
    const uint64x2_t m22 = CLMUL_128(v14, v16, 0x00), m23 = CLMUL_128(v14, v16, 0x11);
    const uint64x2_t t24 = XOR_128(t21, UNPACK_LOW_128(m22, m23)), t25 = XOR_128(t19, t24);
    const uint64x2_t t26 = UNPACK_HIGH_128(m22, m23);
    /* Sub-product p0/p0/p4, of 1 vector, by S. */
    const uint64x2_t v27 = LOAD_128(a + VEC(4)), v28 = LOAD_128(a + VEC(5));
    const uint64x2_t v29 = LOAD_128(b + VEC(4)), v30 = LOAD_128(b + VEC(5));
    const uint64x2_t m31 = CLMUL_128(v27, v29, 0x00), m32 = CLMUL_128(v27, v29, 0x11);
    const uint64x2_t t33 = UNPACK_LOW_128(m31, m32);
    const uint64x2_t t34 = XOR3_128(t26, t33, t24), t35 = XOR3_128(t20, t34, t6);
    const uint64x2_t t36 = UNPACK_HIGH_128(m31, m32);
    const uint64x2_t t37 = XOR3_128(t26, t33, t36), t38 = XOR3_128(t25, t37, t10);
    const uint64x2_t t39 = XOR3_128(t36, t34, t19);
    /* Sub-product p0/p0/p01, of 1 vector, by S. */
    const uint64x2_t t40 = XOR_128(v0, v1), t41 = XOR_128(v2, v3);
    const uint64x2_t m42 = CLMUL_128(t40, t41, 0x00), m43 = CLMUL_128(t40, t41, 0x11);
    const uint64x2_t t44 = XOR_128(UNPACK_LOW_128(m42, m43), t11);
    STORE_128(r, t6);
    STORE_128(r + VEC(1), t44);
    const uint64x2_t t45 = XOR3_128(t6, t20, UNPACK_HIGH_128(m42, m43));
    /* Sub-product p0/p0/p02, of 1 vector, by S. */
    const uint64x2_t t46 = XOR_128(v0, v13), t47 = XOR_128(v2, v15);
    const uint64x2_t m48 = CLMUL_128(t46, t47, 0x00), m49 = CLMUL_128(t46, t47, 0x11);
    const uint64x2_t t50 = XOR_128(UNPACK_LOW_128(m48, m49), t45);
    const uint64x2_t t51 = XOR3_128(t11, t25, UNPACK_HIGH_128(m48, m49));
    /* Sub-product p0/p0/p03, of 1 vector, by S. */
    const uint64x2_t t52 = XOR_128(v0, v14), t53 = XOR_128(v2, v16);
    const uint64x2_t m54 = CLMUL_128(t52, t53, 0x00), m55 = CLMUL_128(t52, t53, 0x11);
    const uint64x2_t t56 = UNPACK_LOW_128(m54, m55);
    const uint64x2_t t57 = UNPACK_HIGH_128(m54, m55);
    /* Sub-product p0/p0/p04, of 1 vector, by S. */
    const uint64x2_t t58 = XOR_128(v0, v27), t59 = XOR_128(v2, v29);
    const uint64x2_t m60 = CLMUL_128(t58, t59, 0x00), m61 = CLMUL_128(t58, t59, 0x11);
    const uint64x2_t t62 = XOR3_128(t57, t35, UNPACK_LOW_128(m60, m61));
    const uint64x2_t t63 = UNPACK_HIGH_128(m60, m61);
    /* Sub-product p0/p0/p12, of 1 vector, by S. */
    const uint64x2_t t64 = XOR_128(v1, v13), t65 = XOR_128(v3, v15);
    const uint64x2_t m66 = CLMUL_128(t64, t65, 0x00), m67 = CLMUL_128(t64, t65, 0x11);
    const uint64x2_t t68 = XOR3_128(t56, t51, UNPACK_LOW_128(m66, m67));
    STORE_128(r + VEC(2), t50);
    STORE_128(r + VEC(3), t68);
    const uint64x2_t t69 = UNPACK_HIGH_128(m66, m67);
    /* Sub-product p0/p0/p13, of 1 vector, by S. */
    const uint64x2_t t70 = XOR_128(v1, v14), t71 = XOR_128(v3, v16);
    const uint64x2_t m72 = CLMUL_128(t70, t71, 0x00), m73 = CLMUL_128(t70, t71, 0x11);
    const uint64x2_t t74 = XOR3_128(t69, t62, UNPACK_LOW_128(m72, m73));
    STORE_128(r + VEC(4), t74);
    const uint64x2_t t75 = XOR3_128(t63, t38, UNPACK_HIGH_128(m72, m73));
    /* Sub-product p0/p0/p14, of 1 vector, by S. */
    const uint64x2_t t76 = XOR_128(v1, v27), t77 = XOR_128(v3, v29);
    const uint64x2_t m78 = CLMUL_128(t76, t77, 0x00), m79 = CLMUL_128(t76, t77, 0x11);
    const uint64x2_t t80 = UNPACK_LOW_128(m78, m79);
    const uint64x2_t t81 = UNPACK_HIGH_128(m78, m79);
    /* Sub-product p0/p0/p23, of 1 vector, by S. */
    const uint64x2_t t82 = XOR_128(v13, v14), t83 = XOR_128(v15, v16);
    const uint64x2_t m84 = CLMUL_128(t82, t83, 0x00), m85 = CLMUL_128(t82, t83, 0x11);
    const uint64x2_t t86 = XOR3_128(t80, t75, UNPACK_LOW_128(m84, m85));
    const uint64x2_t t87 = XOR3_128(t81, t39, UNPACK_HIGH_128(m84, m85));
    /* Sub-product p0/p0/p24, of 1 vector, by S. */
    const uint64x2_t t88 = XOR_128(v13, v27), t89 = XOR_128(v15, v29);
    const uint64x2_t m90 = CLMUL_128(t88, t89, 0x00), m91 = CLMUL_128(t88, t89, 0x11);
    const uint64x2_t t92 = UNPACK_LOW_128(m90, m91);
    const uint64x2_t t93 = XOR3_128(t24, t37, UNPACK_HIGH_128(m90, m91));
    /* Sub-product p0/p0/p34, of 1 vector, by S. */
    const uint64x2_t t94 = XOR_128(v14, v27), t95 = XOR_128(v16, v29);
    const uint64x2_t m96 = CLMUL_128(t94, t95, 0x00), m97 = CLMUL_128(t94, t95, 0x11);
    const uint64x2_t t98 = UNPACK_LOW_128(m96, m97);
    const uint64x2_t t99 = UNPACK_HIGH_128(m96, m97);
    /* Sub-product p0/p1/p0, of 1 vector, by S. */
    const uint64x2_t m100 = CLMUL_128(v28, v30, 0x00), m101 = CLMUL_128(v28, v30, 0x11);
    const uint64x2_t t102 = UNPACK_LOW_128(m100, m101);
    const uint64x2_t t103 = XOR_128(t86, t102);
    const uint64x2_t t104 = UNPACK_HIGH_128(m100, m101);
    /* Sub-product p0/p1/p1, of 1 vector, by S. */
    const uint64x2_t v105 = LOAD_128(a + VEC(6)), v106 = LOAD_128(a + VEC(7));
    const uint64x2_t v107 = LOAD_128(b + VEC(6)), v108 = LOAD_128(b + VEC(7));
    const uint64x2_t m109 = CLMUL_128(v105, v107, 0x00), m110 = CLMUL_128(v105, v107, 0x11);
    const uint64x2_t t111 = XOR_128(t104, UNPACK_LOW_128(m109, m110)), t112 = XOR_128(t102, t111);
    const uint64x2_t t113 = UNPACK_HIGH_128(m109, m110);
    /* Sub-product p0/p1/p2, of 1 vector, by S. */
    const uint64x2_t m114 = CLMUL_128(v106, v108, 0x00), m115 = CLMUL_128(v106, v108, 0x11);
    const uint64x2_t t116 = XOR_128(t113, UNPACK_LOW_128(m114, m115)), t117 = XOR_128(t111, t116);
    const uint64x2_t t118 = UNPACK_HIGH_128(m114, m115);
    /* Sub-product p0/p1/p3, of 1 vector, by S. */
    const uint64x2_t v119 = LOAD_128(a + VEC(8)), v120 = LOAD_128(b + VEC(8));
    const uint64x2_t m121 = CLMUL_128(v119, v120, 0x00), m122 = CLMUL_128(v119, v120, 0x11);
    const uint64x2_t t123 = XOR_128(t118, UNPACK_LOW_128(m121, m122)), t124 = XOR_128(t116, t123);
    const uint64x2_t t125 = UNPACK_HIGH_128(m121, m122);
    /* Sub-product p0/p1/p4, of 1 vector, by S. */
    const uint64x2_t v126 = LOAD_128(a + VEC(9)), v127 = LOAD_128(b + VEC(9));
    const uint64x2_t m128 = CLMUL_128(v126, v127, 0x00), m129 = CLMUL_128(v126, v127, 0x11);
    const uint64x2_t t130 = UNPACK_LOW_128(m128, m129);
    const uint64x2_t t131 = XOR3_128(t125, t130, t123), t132 = XOR3_128(t117, t131, t102);
    const uint64x2_t t133 = UNPACK_HIGH_128(m128, m129);
    const uint64x2_t t134 = XOR3_128(t125, t130, t133), t135 = XOR3_128(t124, t134, t111);
    const uint64x2_t t136 = XOR3_128(t133, t131, t116);
    /* Sub-product p0/p1/p01, of 1 vector, by S. */
    const uint64x2_t t137 = XOR_128(v28, v105), t138 = XOR_128(v30, v107);
    const uint64x2_t m139 = CLMUL_128(t137, t138, 0x00), m140 = CLMUL_128(t137, t138, 0x11);
    const uint64x2_t t141 = XOR3_128(t92, t87, XOR_128(UNPACK_LOW_128(m139, m140), t112));
    const uint64x2_t t142 = XOR3_128(t102, t117, UNPACK_HIGH_128(m139, m140));
    /* Sub-product p0/p1/p02, of 1 vector, by S. */
    const uint64x2_t t143 = XOR_128(v28, v106), t144 = XOR_128(v30, v108);
    const uint64x2_t m145 = CLMUL_128(t143, t144, 0x00), m146 = CLMUL_128(t143, t144, 0x11);
    const uint64x2_t t147 = XOR3_128(t98, t93, XOR_128(UNPACK_LOW_128(m145, m146), t142));
    const uint64x2_t t148 = XOR3_128(t112, t124, UNPACK_HIGH_128(m145, m146));
    /* Sub-product p0/p1/p03, of 1 vector, by S. */
    const uint64x2_t t149 = XOR_128(v28, v119), t150 = XOR_128(v30, v120);
    const uint64x2_t m151 = CLMUL_128(t149, t150, 0x00), m152 = CLMUL_128(t149, t150, 0x11);
    const uint64x2_t t153 = UNPACK_LOW_128(m151, m152);
    const uint64x2_t t154 = UNPACK_HIGH_128(m151, m152);
    /* Sub-product p0/p1/p04, of 1 vector, by S. */
    const uint64x2_t t155 = XOR_128(v28, v126), t156 = XOR_128(v30, v127);
    const uint64x2_t m157 = CLMUL_128(t155, t156, 0x00), m158 = CLMUL_128(t155, t156, 0x11);
    const uint64x2_t t159 = XOR3_128(t154, t132, UNPACK_LOW_128(m157, m158));
    const uint64x2_t t160 = UNPACK_HIGH_128(m157, m158);
    /* Sub-product p0/p1/p12, of 1 vector, by S. */
    const uint64x2_t t161 = XOR_128(v105, v106), t162 = XOR_128(v107, v108);
    const uint64x2_t m163 = CLMUL_128(t161, t162, 0x00), m164 = CLMUL_128(t161, t162, 0x11);
    const uint64x2_t t165 = XOR3_128(t99, t37, XOR3_128(t153, t148, UNPACK_LOW_128(m163, m164)));
    const uint64x2_t t166 = UNPACK_HIGH_128(m163, m164);
    /* Sub-product p0/p1/p13, of 1 vector, by S. */
    const uint64x2_t t167 = XOR_128(v105, v119), t168 = XOR_128(v107, v120);
    const uint64x2_t m169 = CLMUL_128(t167, t168, 0x00), m170 = CLMUL_128(t167, t168, 0x11);
    const uint64x2_t t171 = XOR_128(t36, XOR3_128(t166, t159, UNPACK_LOW_128(m169, m170)));
    const uint64x2_t t172 = XOR3_128(t160, t135, UNPACK_HIGH_128(m169, m170));
    /* Sub-product p0/p1/p14, of 1 vector, by S. */
    const uint64x2_t t173 = XOR_128(v105, v126), t174 = XOR_128(v107, v127);
    const uint64x2_t m175 = CLMUL_128(t173, t174, 0x00), m176 = CLMUL_128(t173, t174, 0x11);
    const uint64x2_t t177 = UNPACK_LOW_128(m175, m176);
    const uint64x2_t t178 = UNPACK_HIGH_128(m175, m176);
    /* Sub-product p0/p1/p23, of 1 vector, by S. */
    const uint64x2_t t179 = XOR_128(v106, v119), t180 = XOR_128(v108, v120);
    const uint64x2_t m181 = CLMUL_128(t179, t180, 0x00), m182 = CLMUL_128(t179, t180, 0x11);
    const uint64x2_t t183 = XOR3_128(t177, t172, UNPACK_LOW_128(m181, m182));
    const uint64x2_t t184 = XOR3_128(t178, t136, UNPACK_HIGH_128(m181, m182));
    /* Sub-product p0/p1/p24, of 1 vector, by S. */
    const uint64x2_t t185 = XOR_128(v106, v126), t186 = XOR_128(v108, v127);
    const uint64x2_t m187 = CLMUL_128(t185, t186, 0x00), m188 = CLMUL_128(t185, t186, 0x11);
    const uint64x2_t t189 = XOR_128(UNPACK_LOW_128(m187, m188), t184);
    const uint64x2_t t190 = XOR3_128(t123, t134, UNPACK_HIGH_128(m187, m188));
    /* Sub-product p0/p1/p34, of 1 vector, by S. */
    const uint64x2_t t191 = XOR_128(v119, v126), t192 = XOR_128(v120, v127);
    const uint64x2_t m193 = CLMUL_128(t191, t192, 0x00), m194 = CLMUL_128(t191, t192, 0x11);
    const uint64x2_t t195 = XOR_128(UNPACK_LOW_128(m193, m194), t190);
    const uint64x2_t t196 = XOR_128(UNPACK_HIGH_128(m193, m194), t134);
    /* Sub-product p0/p01/p0, of 1 vector, by S. */
    const uint64x2_t v197 = LOAD_128(a + VEC(1));
    const uint64x2_t t198 = XOR_128(LOAD_128(a), v28), t199 = XOR_128(LOAD_128(b), v30);
    const uint64x2_t m200 = CLMUL_128(t198, t199, 0x00), m201 = CLMUL_128(t198, t199, 0x11);
    const uint64x2_t t202 = UNPACK_LOW_128(m200, m201);
    const uint64x2_t t203 = XOR3_128(t6, t103, t202);
    STORE_128(r + VEC(5), t203);
    const uint64x2_t t204 = UNPACK_HIGH_128(m200, m201);
    /* Sub-product p0/p01/p1, of 1 vector, by S. */
    const uint64x2_t t205 = XOR_128(v197, v105), t206 = XOR_128(LOAD_128(b + VEC(1)), v107);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = XOR_128(t204, UNPACK_LOW_128(m207, m208)), t210 = XOR_128(t202, t209);
    const uint64x2_t t211 = UNPACK_HIGH_128(m207, m208);
    /* Sub-product p0/p01/p2, of 1 vector, by S. */
    const uint64x2_t t212 = XOR_128(LOAD_128(a + VEC(2)), v106);
    const uint64x2_t t213 = XOR_128(LOAD_128(b + VEC(2)), v108);
    const uint64x2_t m214 = CLMUL_128(t212, t213, 0x00), m215 = CLMUL_128(t212, t213, 0x11);
    const uint64x2_t t216 = XOR_128(t211, UNPACK_LOW_128(m214, m215)), t217 = XOR_128(t209, t216);
    const uint64x2_t t218 = UNPACK_HIGH_128(m214, m215);
    /* Sub-product p0/p01/p3, of 1 vector, by S. */
    const uint64x2_t t219 = XOR_128(LOAD_128(a + VEC(3)), v119);
    const uint64x2_t t220 = XOR_128(LOAD_128(b + VEC(3)), v120);
    const uint64x2_t m221 = CLMUL_128(t219, t220, 0x00), m222 = CLMUL_128(t219, t220, 0x11);
    const uint64x2_t t223 = XOR_128(t218, UNPACK_LOW_128(m221, m222)), t224 = XOR_128(t216, t223);
    const uint64x2_t t225 = UNPACK_HIGH_128(m221, m222);
    /* Sub-product p0/p01/p4, of 1 vector, by S. */
    const uint64x2_t t226 = XOR_128(LOAD_128(a + VEC(4)), v126);
    const uint64x2_t t227 = XOR_128(LOAD_128(b + VEC(4)), v127);
    const uint64x2_t m228 = CLMUL_128(t226, t227, 0x00), m229 = CLMUL_128(t226, t227, 0x11);
    const uint64x2_t t230 = UNPACK_LOW_128(m228, m229);
    const uint64x2_t t231 = XOR3_128(t225, t230, t223), t232 = XOR3_128(t217, t231, t202);
    const uint64x2_t t233 = UNPACK_HIGH_128(m228, m229);
    const uint64x2_t t234 = XOR3_128(t225, t230, t233), t235 = XOR3_128(t224, t234, t209);
    const uint64x2_t t236 = XOR3_128(t233, t231, t216), t237 = XOR3_128(t133, t171, t233);
    /* Sub-product p0/p01/p01, of 1 vector, by S. */
    const uint64x2_t t238 = XOR_128(t198, t205), t239 = XOR_128(t199, t206);
    const uint64x2_t m240 = CLMUL_128(t238, t239, 0x00), m241 = CLMUL_128(t238, t239, 0x11);
    const uint64x2_t t242 = XOR3_128(t44, t141, XOR_128(UNPACK_LOW_128(m240, m241), t210));
    STORE_128(r + VEC(6), t242);
    const uint64x2_t t243 = XOR3_128(t202, t217, UNPACK_HIGH_128(m240, m241));
    /* Sub-product p0/p01/p02, of 1 vector, by S. */
    const uint64x2_t t244 = XOR_128(t198, t212), t245 = XOR_128(t199, t213);
    const uint64x2_t m246 = CLMUL_128(t244, t245, 0x00), m247 = CLMUL_128(t244, t245, 0x11);
    const uint64x2_t t248 = XOR3_128(t50, t147, XOR_128(UNPACK_LOW_128(m246, m247), t243));
    STORE_128(r + VEC(7), t248);
    const uint64x2_t t249 = XOR3_128(t210, t224, UNPACK_HIGH_128(m246, m247));
    /* Sub-product p0/p01/p03, of 1 vector, by S. */
    const uint64x2_t t250 = XOR_128(t198, t219), t251 = XOR_128(t199, t220);
    const uint64x2_t m252 = CLMUL_128(t250, t251, 0x00), m253 = CLMUL_128(t250, t251, 0x11);
    const uint64x2_t t254 = UNPACK_LOW_128(m252, m253);
    const uint64x2_t t255 = UNPACK_HIGH_128(m252, m253);
    /* Sub-product p0/p01/p04, of 1 vector, by S. */
    const uint64x2_t t256 = XOR_128(t198, t226), t257 = XOR_128(t199, t227);
    const uint64x2_t m258 = CLMUL_128(t256, t257, 0x00), m259 = CLMUL_128(t256, t257, 0x11);
    const uint64x2_t t260 = XOR3_128(t255, t232, UNPACK_LOW_128(m258, m259));
    const uint64x2_t t261 = UNPACK_HIGH_128(m258, m259);
    /* Sub-product p0/p01/p12, of 1 vector, by S. */
    const uint64x2_t t262 = XOR_128(t205, t212), t263 = XOR_128(t206, t213);
    const uint64x2_t m264 = CLMUL_128(t262, t263, 0x00), m265 = CLMUL_128(t262, t263, 0x11);
    const uint64x2_t t266 = XOR3_128(t68, t165, XOR3_128(t254, t249, UNPACK_LOW_128(m264, m265)));
    STORE_128(r + VEC(8), t266);
    const uint64x2_t t267 = UNPACK_HIGH_128(m264, m265);
    /* Sub-product p0/p01/p13, of 1 vector, by S. */
    const uint64x2_t t268 = XOR_128(t205, t219), t269 = XOR_128(t206, t220);
    const uint64x2_t m270 = CLMUL_128(t268, t269, 0x00), m271 = CLMUL_128(t268, t269, 0x11);
    const uint64x2_t t272 = XOR3_128(t74, t171, XOR3_128(t267, t260, UNPACK_LOW_128(m270, m271)));
    STORE_128(r + VEC(9), t272);
    const uint64x2_t t273 = XOR3_128(t261, t235, UNPACK_HIGH_128(m270, m271));
    /* Sub-product p0/p01/p14, of 1 vector, by S. */
    const uint64x2_t t274 = XOR_128(t205, t226), t275 = XOR_128(t206, t227);
    const uint64x2_t m276 = CLMUL_128(t274, t275, 0x00), m277 = CLMUL_128(t274, t275, 0x11);
    const uint64x2_t t278 = UNPACK_LOW_128(m276, m277);
    const uint64x2_t t279 = UNPACK_HIGH_128(m276, m277);
    /* Sub-product p0/p01/p23, of 1 vector, by S. */
    const uint64x2_t t280 = XOR_128(t212, t219), t281 = XOR_128(t213, t220);
    const uint64x2_t m282 = CLMUL_128(t280, t281, 0x00), m283 = CLMUL_128(t280, t281, 0x11);
    const uint64x2_t t284 = XOR3_128(t183, t103, XOR3_128(t278, t273, UNPACK_LOW_128(m282, m283)));
    const uint64x2_t t285 = XOR3_128(t279, t236, UNPACK_HIGH_128(m282, m283));
    /* Sub-product p0/p01/p24, of 1 vector, by S. */
    const uint64x2_t t286 = XOR_128(t212, t226), t287 = XOR_128(t213, t227);
    const uint64x2_t m288 = CLMUL_128(t286, t287, 0x00), m289 = CLMUL_128(t286, t287, 0x11);
    const uint64x2_t t290 = XOR3_128(t189, t141, XOR_128(UNPACK_LOW_128(m288, m289), t285));
    const uint64x2_t t291 = XOR3_128(t223, t234, UNPACK_HIGH_128(m288, m289));
    /* Sub-product p0/p01/p34, of 1 vector, by S. */
    const uint64x2_t t292 = XOR_128(t219, t226), t293 = XOR_128(t220, t227);
    const uint64x2_t m294 = CLMUL_128(t292, t293, 0x00), m295 = CLMUL_128(t292, t293, 0x11);
    const uint64x2_t t296 = XOR3_128(t195, t147, XOR_128(UNPACK_LOW_128(m294, m295), t291));
    const uint64x2_t t297 = XOR3_128(t196, t165, XOR_128(UNPACK_HIGH_128(m294, m295), t234));
    /* Sub-product p1/p0/p0, of 1 vector, by S. */
    const uint64x2_t v298 = LOAD_128(a + VEC(10)), v299 = LOAD_128(a + VEC(11));
    const uint64x2_t v300 = LOAD_128(b + VEC(10)), v301 = LOAD_128(b + VEC(11));
    const uint64x2_t m302 = CLMUL_128(v298, v300, 0x00), m303 = CLMUL_128(v298, v300, 0x11);
    const uint64x2_t t304 = UNPACK_LOW_128(m302, m303);
    const uint64x2_t t305 = XOR_128(t284, t304);
    const uint64x2_t t306 = UNPACK_HIGH_128(m302, m303);
    /* Sub-product p1/p0/p1, of 1 vector, by S. */
    const uint64x2_t m307 = CLMUL_128(v299, v301, 0x00), m308 = CLMUL_128(v299, v301, 0x11);
    const uint64x2_t t309 = XOR_128(t306, UNPACK_LOW_128(m307, m308)), t310 = XOR_128(t304, t309);
    const uint64x2_t t311 = UNPACK_HIGH_128(m307, m308);
    /* Sub-product p1/p0/p2, of 1 vector, by S. */
    const uint64x2_t v312 = LOAD_128(a + VEC(12)), v313 = LOAD_128(b + VEC(12));
    const uint64x2_t m314 = CLMUL_128(v312, v313, 0x00), m315 = CLMUL_128(v312, v313, 0x11);
    const uint64x2_t t316 = XOR_128(t311, UNPACK_LOW_128(m314, m315)), t317 = XOR_128(t309, t316);
    const uint64x2_t t318 = UNPACK_HIGH_128(m314, m315);
    /* Sub-product p1/p0/p3, of 1 vector, by S. */
    const uint64x2_t v319 = LOAD_128(a + VEC(13)), v320 = LOAD_128(b + VEC(13));
    const uint64x2_t m321 = CLMUL_128(v319, v320, 0x00), m322 = CLMUL_128(v319, v320, 0x11);
    const uint64x2_t t323 = XOR_128(t318, UNPACK_LOW_128(m321, m322)), t324 = XOR_128(t316, t323);
    const uint64x2_t t325 = UNPACK_HIGH_128(m321, m322);
    /* Sub-product p1/p0/p4, of 1 vector, by S. */
    const uint64x2_t v326 = LOAD_128(a + VEC(14)), v327 = LOAD_128(b + VEC(14));
    const uint64x2_t m328 = CLMUL_128(v326, v327, 0x00), m329 = CLMUL_128(v326, v327, 0x11);
    const uint64x2_t t330 = UNPACK_LOW_128(m328, m329);
    const uint64x2_t t331 = XOR3_128(t325, t330, t323), t332 = XOR3_128(t317, t331, t304);
    const uint64x2_t t333 = UNPACK_HIGH_128(m328, m329);
    const uint64x2_t t334 = XOR3_128(t325, t330, t333), t335 = XOR3_128(t324, t334, t309);
    const uint64x2_t t336 = XOR3_128(t333, t331, t316);
    /* Sub-product p1/p0/p01, of 1 vector, by S. */
    const uint64x2_t t337 = XOR_128(v298, v299), t338 = XOR_128(v300, v301);
    const uint64x2_t m339 = CLMUL_128(t337, t338, 0x00), m340 = CLMUL_128(t337, t338, 0x11);
    const uint64x2_t t341 = XOR_128(UNPACK_LOW_128(m339, m340), t310), t342 = XOR_128(t290, t341);
    const uint64x2_t t343 = XOR3_128(t304, t317, UNPACK_HIGH_128(m339, m340));
    /* Sub-product p1/p0/p02, of 1 vector, by S. */
    const uint64x2_t t344 = XOR_128(v298, v312), t345 = XOR_128(v300, v313);
    const uint64x2_t m346 = CLMUL_128(t344, t345, 0x00), m347 = CLMUL_128(t344, t345, 0x11);
    const uint64x2_t t348 = XOR_128(UNPACK_LOW_128(m346, m347), t343), t349 = XOR_128(t296, t348);
    const uint64x2_t t350 = XOR3_128(t310, t324, UNPACK_HIGH_128(m346, m347));
    /* Sub-product p1/p0/p03, of 1 vector, by S. */
    const uint64x2_t t351 = XOR_128(v298, v319), t352 = XOR_128(v300, v320);
    const uint64x2_t m353 = CLMUL_128(t351, t352, 0x00), m354 = CLMUL_128(t351, t352, 0x11);
    const uint64x2_t t355 = UNPACK_LOW_128(m353, m354);
    const uint64x2_t t356 = UNPACK_HIGH_128(m353, m354);
    /* Sub-product p1/p0/p04, of 1 vector, by S. */
    const uint64x2_t t357 = XOR_128(v298, v326), t358 = XOR_128(v300, v327);
    const uint64x2_t m359 = CLMUL_128(t357, t358, 0x00), m360 = CLMUL_128(t357, t358, 0x11);
    const uint64x2_t t361 = XOR3_128(t356, t332, UNPACK_LOW_128(m359, m360));
    const uint64x2_t t362 = UNPACK_HIGH_128(m359, m360);
    /* Sub-product p1/p0/p12, of 1 vector, by S. */
    const uint64x2_t t363 = XOR_128(v299, v312), t364 = XOR_128(v301, v313);
    const uint64x2_t m365 = CLMUL_128(t363, t364, 0x00), m366 = CLMUL_128(t363, t364, 0x11);
    const uint64x2_t t367 = XOR3_128(t355, t350, UNPACK_LOW_128(m365, m366));
    const uint64x2_t t368 = XOR_128(t297, t367);
    const uint64x2_t t369 = UNPACK_HIGH_128(m365, m366);
    /* Sub-product p1/p0/p13, of 1 vector, by S. */
    const uint64x2_t t370 = XOR_128(v299, v319), t371 = XOR_128(v301, v320);
    const uint64x2_t m372 = CLMUL_128(t370, t371, 0x00), m373 = CLMUL_128(t370, t371, 0x11);
    const uint64x2_t t374 = XOR3_128(t369, t361, UNPACK_LOW_128(m372, m373));
    const uint64x2_t t375 = XOR_128(t237, t374);
    const uint64x2_t t376 = XOR3_128(t362, t335, UNPACK_HIGH_128(m372, m373));
    /* Sub-product p1/p0/p14, of 1 vector, by S. */
    const uint64x2_t t377 = XOR_128(v299, v326), t378 = XOR_128(v301, v327);
    const uint64x2_t m379 = CLMUL_128(t377, t378, 0x00), m380 = CLMUL_128(t377, t378, 0x11);
    const uint64x2_t t381 = UNPACK_LOW_128(m379, m380);
    const uint64x2_t t382 = UNPACK_HIGH_128(m379, m380);
    /* Sub-product p1/p0/p23, of 1 vector, by S. */
    const uint64x2_t t383 = XOR_128(v312, v319), t384 = XOR_128(v313, v320);
    const uint64x2_t m385 = CLMUL_128(t383, t384, 0x00), m386 = CLMUL_128(t383, t384, 0x11);
    const uint64x2_t t387 = XOR3_128(t381, t376, UNPACK_LOW_128(m385, m386));
    const uint64x2_t t388 = XOR3_128(t382, t336, UNPACK_HIGH_128(m385, m386));
    /* Sub-product p1/p0/p24, of 1 vector, by S. */
    const uint64x2_t t389 = XOR_128(v312, v326), t390 = XOR_128(v313, v327);
    const uint64x2_t m391 = CLMUL_128(t389, t390, 0x00), m392 = CLMUL_128(t389, t390, 0x11);
    const uint64x2_t t393 = UNPACK_LOW_128(m391, m392);
    const uint64x2_t t394 = XOR3_128(t323, t334, UNPACK_HIGH_128(m391, m392));
    /* Sub-product p1/p0/p34, of 1 vector, by S. */
    const uint64x2_t t395 = XOR_128(v319, v326), t396 = XOR_128(v320, v327);
    const uint64x2_t m397 = CLMUL_128(t395, t396, 0x00), m398 = CLMUL_128(t395, t396, 0x11);
    const uint64x2_t t399 = UNPACK_LOW_128(m397, m398);
    const uint64x2_t t400 = UNPACK_HIGH_128(m397, m398);
    /* Sub-product p1/p1/p0, of 1 vector, by S. */
    const uint64x2_t v401 = LOAD_128(a + VEC(15)), v402 = LOAD_128(b + VEC(15));
    const uint64x2_t m403 = CLMUL_128(v401, v402, 0x00), m404 = CLMUL_128(v401, v402, 0x11);
    const uint64x2_t t405 = UNPACK_LOW_128(m403, m404);
    const uint64x2_t t406 = XOR_128(t387, t405);
    const uint64x2_t t407 = UNPACK_HIGH_128(m403, m404);
    /* Sub-product p1/p1/p1, of 1 vector, by S. */
    const uint64x2_t v408 = LOAD_128(a + VEC(16)), v409 = LOAD_128(b + VEC(16));
    const uint64x2_t m410 = CLMUL_128(v408, v409, 0x00), m411 = CLMUL_128(v408, v409, 0x11);
    const uint64x2_t t412 = XOR_128(t407, UNPACK_LOW_128(m410, m411)), t413 = XOR_128(t405, t412);
    const uint64x2_t t414 = UNPACK_HIGH_128(m410, m411);
    /* Sub-product p1/p1/p2, of 1 vector, by S. */
    const uint64x2_t v415 = LOAD_128(a + VEC(17)), v416 = LOAD_128(b + VEC(17));
    const uint64x2_t m417 = CLMUL_128(v415, v416, 0x00), m418 = CLMUL_128(v415, v416, 0x11);
    const uint64x2_t t419 = XOR_128(t414, UNPACK_LOW_128(m417, m418)), t420 = XOR_128(t412, t419);
    const uint64x2_t t421 = UNPACK_HIGH_128(m417, m418);
    /* Sub-product p1/p1/p3, of 1 vector, by S. */
    const uint64x2_t v422 = LOAD_128(a + VEC(18)), v423 = LOAD_128(b + VEC(18));
    const uint64x2_t m424 = CLMUL_128(v422, v423, 0x00), m425 = CLMUL_128(v422, v423, 0x11);
    const uint64x2_t t426 = XOR_128(t421, UNPACK_LOW_128(m424, m425)), t427 = XOR_128(t419, t426);
    const uint64x2_t t428 = UNPACK_HIGH_128(m424, m425);
    /* Sub-product p1/p1/p4, of 1 vector, by S. */
    const uint64x2_t v429 = LOAD_128(a + VEC(19)), v430 = LOAD_128(b + VEC(19));
    const uint64x2_t m431 = CLMUL_128(v429, v430, 0x00), m432 = CLMUL_128(v429, v430, 0x11);
    const uint64x2_t t433 = UNPACK_LOW_128(m431, m432);
    const uint64x2_t t434 = XOR3_128(t428, t433, t426), t435 = XOR3_128(t420, t434, t405);
    const uint64x2_t t436 = UNPACK_HIGH_128(m431, m432);
    const uint64x2_t t437 = XOR3_128(t428, t433, t436), t438 = XOR3_128(t427, t437, t412);
    const uint64x2_t t439 = XOR3_128(t436, t434, t419);
    STORE_128(r + VEC(39), t436);
    /* Sub-product p1/p1/p01, of 1 vector, by S. */
    const uint64x2_t t440 = XOR_128(v401, v408), t441 = XOR_128(v402, v409);
    const uint64x2_t m442 = CLMUL_128(t440, t441, 0x00), m443 = CLMUL_128(t440, t441, 0x11);
    const uint64x2_t t444 = XOR3_128(t393, t388, XOR_128(UNPACK_LOW_128(m442, m443), t413));
    const uint64x2_t t445 = XOR3_128(t405, t420, UNPACK_HIGH_128(m442, m443));
    /* Sub-product p1/p1/p02, of 1 vector, by S. */
    const uint64x2_t t446 = XOR_128(v401, v415), t447 = XOR_128(v402, v416);
    const uint64x2_t m448 = CLMUL_128(t446, t447, 0x00), m449 = CLMUL_128(t446, t447, 0x11);
    const uint64x2_t t450 = XOR3_128(t399, t394, XOR_128(UNPACK_LOW_128(m448, m449), t445));
    const uint64x2_t t451 = XOR3_128(t413, t427, UNPACK_HIGH_128(m448, m449));
    /* Sub-product p1/p1/p03, of 1 vector, by S. */
    const uint64x2_t t452 = XOR_128(v401, v422), t453 = XOR_128(v402, v423);
    const uint64x2_t m454 = CLMUL_128(t452, t453, 0x00), m455 = CLMUL_128(t452, t453, 0x11);
    const uint64x2_t t456 = UNPACK_LOW_128(m454, m455);
    const uint64x2_t t457 = UNPACK_HIGH_128(m454, m455);
    /* Sub-product p1/p1/p04, of 1 vector, by S. */
    const uint64x2_t t458 = XOR_128(v401, v429), t459 = XOR_128(v402, v430);
    const uint64x2_t m460 = CLMUL_128(t458, t459, 0x00), m461 = CLMUL_128(t458, t459, 0x11);
    const uint64x2_t t462 = XOR3_128(t457, t435, UNPACK_LOW_128(m460, m461));
    const uint64x2_t t463 = UNPACK_HIGH_128(m460, m461);
    /* Sub-product p1/p1/p12, of 1 vector, by S. */
    const uint64x2_t t464 = XOR_128(v408, v415), t465 = XOR_128(v409, v416);
    const uint64x2_t m466 = CLMUL_128(t464, t465, 0x00), m467 = CLMUL_128(t464, t465, 0x11);
    const uint64x2_t t468 = XOR3_128(t400, t334, XOR3_128(t456, t451, UNPACK_LOW_128(m466, m467)));
    const uint64x2_t t469 = UNPACK_HIGH_128(m466, m467);
    /* Sub-product p1/p1/p13, of 1 vector, by S. */
    const uint64x2_t t470 = XOR_128(v408, v422), t471 = XOR_128(v409, v423);
    const uint64x2_t m472 = CLMUL_128(t470, t471, 0x00), m473 = CLMUL_128(t470, t471, 0x11);
    const uint64x2_t t474 = XOR_128(t333, XOR3_128(t469, t462, UNPACK_LOW_128(m472, m473)));
    const uint64x2_t t475 = XOR3_128(t463, t438, UNPACK_HIGH_128(m472, m473));
    /* Sub-product p1/p1/p14, of 1 vector, by S. */
    const uint64x2_t t476 = XOR_128(v408, v429), t477 = XOR_128(v409, v430);
    const uint64x2_t m478 = CLMUL_128(t476, t477, 0x00), m479 = CLMUL_128(t476, t477, 0x11);
    const uint64x2_t t480 = UNPACK_LOW_128(m478, m479);
    const uint64x2_t t481 = UNPACK_HIGH_128(m478, m479);
    /* Sub-product p1/p1/p23, of 1 vector, by S. */
    const uint64x2_t t482 = XOR_128(v415, v422), t483 = XOR_128(v416, v423);
    const uint64x2_t m484 = CLMUL_128(t482, t483, 0x00), m485 = CLMUL_128(t482, t483, 0x11);
    const uint64x2_t t486 = XOR3_128(t480, t475, UNPACK_LOW_128(m484, m485));
    STORE_128(r + VEC(35), t486);
    const uint64x2_t t487 = XOR3_128(t481, t439, UNPACK_HIGH_128(m484, m485));
    /* Sub-product p1/p1/p24, of 1 vector, by S. */
    const uint64x2_t t488 = XOR_128(v415, v429), t489 = XOR_128(v416, v430);
    const uint64x2_t m490 = CLMUL_128(t488, t489, 0x00), m491 = CLMUL_128(t488, t489, 0x11);
    const uint64x2_t t492 = XOR_128(UNPACK_LOW_128(m490, m491), t487);
    STORE_128(r + VEC(36), t492);
    const uint64x2_t t493 = XOR3_128(t426, t437, UNPACK_HIGH_128(m490, m491));
    /* Sub-product p1/p1/p34, of 1 vector, by S. */
    const uint64x2_t t494 = XOR_128(v422, v429), t495 = XOR_128(v423, v430);
    const uint64x2_t m496 = CLMUL_128(t494, t495, 0x00), m497 = CLMUL_128(t494, t495, 0x11);
    const uint64x2_t t498 = XOR_128(UNPACK_LOW_128(m496, m497), t493);
    STORE_128(r + VEC(37), t498);
    const uint64x2_t t499 = XOR_128(UNPACK_HIGH_128(m496, m497), t437);
    STORE_128(r + VEC(38), t499);
    /* Sub-product p1/p01/p0, of 1 vector, by S. */
    const uint64x2_t t500 = XOR_128(LOAD_128(a + VEC(10)), v401);
    const uint64x2_t t501 = XOR_128(LOAD_128(b + VEC(10)), v402);
    const uint64x2_t m502 = CLMUL_128(t500, t501, 0x00), m503 = CLMUL_128(t500, t501, 0x11);
    const uint64x2_t t504 = UNPACK_LOW_128(m502, m503);
    const uint64x2_t t505 = XOR_128(t183, XOR3_128(t304, t406, t504));
    const uint64x2_t t506 = UNPACK_HIGH_128(m502, m503);
    /* Sub-product p1/p01/p1, of 1 vector, by S. */
    const uint64x2_t t507 = XOR_128(LOAD_128(a + VEC(11)), v408);
    const uint64x2_t t508 = XOR_128(LOAD_128(b + VEC(11)), v409);
    const uint64x2_t m509 = CLMUL_128(t507, t508, 0x00), m510 = CLMUL_128(t507, t508, 0x11);
    const uint64x2_t t511 = XOR_128(t506, UNPACK_LOW_128(m509, m510)), t512 = XOR_128(t504, t511);
    const uint64x2_t t513 = UNPACK_HIGH_128(m509, m510);
    /* Sub-product p1/p01/p2, of 1 vector, by S. */
    const uint64x2_t t514 = XOR_128(LOAD_128(a + VEC(12)), v415);
    const uint64x2_t t515 = XOR_128(LOAD_128(b + VEC(12)), v416);
    const uint64x2_t m516 = CLMUL_128(t514, t515, 0x00), m517 = CLMUL_128(t514, t515, 0x11);
    const uint64x2_t t518 = XOR_128(t513, UNPACK_LOW_128(m516, m517)), t519 = XOR_128(t511, t518);
    const uint64x2_t t520 = UNPACK_HIGH_128(m516, m517);
    /* Sub-product p1/p01/p3, of 1 vector, by S. */
    const uint64x2_t t521 = XOR_128(LOAD_128(a + VEC(13)), v422);
    const uint64x2_t t522 = XOR_128(LOAD_128(b + VEC(13)), v423);
    const uint64x2_t m523 = CLMUL_128(t521, t522, 0x00), m524 = CLMUL_128(t521, t522, 0x11);
    const uint64x2_t t525 = XOR_128(t520, UNPACK_LOW_128(m523, m524)), t526 = XOR_128(t518, t525);
    const uint64x2_t t527 = UNPACK_HIGH_128(m523, m524);
    /* Sub-product p1/p01/p4, of 1 vector, by S. */
    const uint64x2_t t528 = XOR_128(LOAD_128(a + VEC(14)), v429);
    const uint64x2_t t529 = XOR_128(LOAD_128(b + VEC(14)), v430);
    const uint64x2_t m530 = CLMUL_128(t528, t529, 0x00), m531 = CLMUL_128(t528, t529, 0x11);
    const uint64x2_t t532 = UNPACK_LOW_128(m530, m531);
    const uint64x2_t t533 = XOR3_128(t527, t532, t525), t534 = XOR3_128(t519, t533, t504);
    const uint64x2_t t535 = UNPACK_HIGH_128(m530, m531);
    const uint64x2_t t536 = XOR3_128(t527, t532, t535), t537 = XOR3_128(t526, t536, t511);
    const uint64x2_t t538 = XOR3_128(t535, t533, t518), t539 = XOR3_128(t436, t474, t535);
    STORE_128(r + VEC(34), t539);
    /* Sub-product p1/p01/p01, of 1 vector, by S. */
    const uint64x2_t t540 = XOR_128(t500, t507), t541 = XOR_128(t501, t508);
    const uint64x2_t m542 = CLMUL_128(t540, t541, 0x00), m543 = CLMUL_128(t540, t541, 0x11);
    const uint64x2_t t544 = XOR_128(t189, XOR3_128(t341, t444, XOR_128(UNPACK_LOW_128(m542, m543), t512)));
    const uint64x2_t t545 = XOR3_128(t504, t519, UNPACK_HIGH_128(m542, m543));
    /* Sub-product p1/p01/p02, of 1 vector, by S. */
    const uint64x2_t t546 = XOR_128(t500, t514), t547 = XOR_128(t501, t515);
    const uint64x2_t m548 = CLMUL_128(t546, t547, 0x00), m549 = CLMUL_128(t546, t547, 0x11);
    const uint64x2_t t550 = XOR_128(t195, XOR3_128(t348, t450, XOR_128(UNPACK_LOW_128(m548, m549), t545)));
    const uint64x2_t t551 = XOR3_128(t512, t526, UNPACK_HIGH_128(m548, m549));
    /* Sub-product p1/p01/p03, of 1 vector, by S. */
    const uint64x2_t t552 = XOR_128(t500, t521), t553 = XOR_128(t501, t522);
    const uint64x2_t m554 = CLMUL_128(t552, t553, 0x00), m555 = CLMUL_128(t552, t553, 0x11);
    const uint64x2_t t556 = UNPACK_LOW_128(m554, m555);
    const uint64x2_t t557 = UNPACK_HIGH_128(m554, m555);
    /* Sub-product p1/p01/p04, of 1 vector, by S. */
    const uint64x2_t t558 = XOR_128(t500, t528), t559 = XOR_128(t501, t529);
    const uint64x2_t m560 = CLMUL_128(t558, t559, 0x00), m561 = CLMUL_128(t558, t559, 0x11);
    const uint64x2_t t562 = XOR3_128(t557, t534, UNPACK_LOW_128(m560, m561));
    const uint64x2_t t563 = UNPACK_HIGH_128(m560, m561);
    /* Sub-product p1/p01/p12, of 1 vector, by S. */
    const uint64x2_t t564 = XOR_128(t507, t514), t565 = XOR_128(t508, t515);
    const uint64x2_t m566 = CLMUL_128(t564, t565, 0x00), m567 = CLMUL_128(t564, t565, 0x11);
    const uint64x2_t t568 = XOR_128(t196, XOR3_128(t367, t468, XOR3_128(t556, t551, UNPACK_LOW_128(m566, m567))));
    const uint64x2_t t569 = UNPACK_HIGH_128(m566, m567);
    /* Sub-product p1/p01/p13, of 1 vector, by S. */
    const uint64x2_t t570 = XOR_128(t507, t521), t571 = XOR_128(t508, t522);
    const uint64x2_t m572 = CLMUL_128(t570, t571, 0x00), m573 = CLMUL_128(t570, t571, 0x11);
    const uint64x2_t t574 = XOR_128(t133, XOR3_128(t374, t474, XOR3_128(t569, t562, UNPACK_LOW_128(m572, m573))));
    const uint64x2_t t575 = XOR3_128(t563, t537, UNPACK_HIGH_128(m572, m573));
    /* Sub-product p1/p01/p14, of 1 vector, by S. */
    const uint64x2_t t576 = XOR_128(t507, t528), t577 = XOR_128(t508, t529);
    const uint64x2_t m578 = CLMUL_128(t576, t577, 0x00), m579 = CLMUL_128(t576, t577, 0x11);
    const uint64x2_t t580 = UNPACK_LOW_128(m578, m579);
    const uint64x2_t t581 = UNPACK_HIGH_128(m578, m579);
    /* Sub-product p1/p01/p23, of 1 vector, by S. */
    const uint64x2_t t582 = XOR_128(t514, t521), t583 = XOR_128(t515, t522);
    const uint64x2_t m584 = CLMUL_128(t582, t583, 0x00), m585 = CLMUL_128(t582, t583, 0x11);
    const uint64x2_t t586 = XOR3_128(t486, t406, XOR3_128(t580, t575, UNPACK_LOW_128(m584, m585)));
    STORE_128(r + VEC(30), t586);
    const uint64x2_t t587 = XOR3_128(t581, t538, UNPACK_HIGH_128(m584, m585));
    /* Sub-product p1/p01/p24, of 1 vector, by S. */
    const uint64x2_t t588 = XOR_128(t514, t528), t589 = XOR_128(t515, t529);
    const uint64x2_t m590 = CLMUL_128(t588, t589, 0x00), m591 = CLMUL_128(t588, t589, 0x11);
    const uint64x2_t t592 = XOR3_128(t492, t444, XOR_128(UNPACK_LOW_128(m590, m591), t587));
    STORE_128(r + VEC(31), t592);
    const uint64x2_t t593 = XOR3_128(t525, t536, UNPACK_HIGH_128(m590, m591));
    /* Sub-product p1/p01/p34, of 1 vector, by S. */
    const uint64x2_t t594 = XOR_128(t521, t528), t595 = XOR_128(t522, t529);
    const uint64x2_t m596 = CLMUL_128(t594, t595, 0x00), m597 = CLMUL_128(t594, t595, 0x11);
    const uint64x2_t t598 = XOR3_128(t498, t450, XOR_128(UNPACK_LOW_128(m596, m597), t593));
    STORE_128(r + VEC(32), t598);
    const uint64x2_t t599 = XOR3_128(t499, t468, XOR_128(UNPACK_HIGH_128(m596, m597), t536));
    STORE_128(r + VEC(33), t599);
    /* Sub-product p01/p0/p0, of 1 vector, by S. */
    const uint64x2_t t600 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(10)));
    const uint64x2_t t601 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(10)));
    const uint64x2_t m602 = CLMUL_128(t600, t601, 0x00), m603 = CLMUL_128(t600, t601, 0x11);
    const uint64x2_t t604 = UNPACK_LOW_128(m602, m603);
    STORE_128(r + VEC(10), XOR3_128(t6, t305, t604));
    const uint64x2_t t605 = UNPACK_HIGH_128(m602, m603);
    /* Sub-product p01/p0/p1, of 1 vector, by S. */
    const uint64x2_t t606 = XOR_128(LOAD_128(a + VEC(1)), LOAD_128(a + VEC(11)));
    const uint64x2_t t607 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(11)));
    const uint64x2_t m608 = CLMUL_128(t606, t607, 0x00), m609 = CLMUL_128(t606, t607, 0x11);
    const uint64x2_t t610 = XOR_128(t605, UNPACK_LOW_128(m608, m609)), t611 = XOR_128(t604, t610);
    const uint64x2_t t612 = UNPACK_HIGH_128(m608, m609);
    /* Sub-product p01/p0/p2, of 1 vector, by S. */
    const uint64x2_t t613 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(12)));
    const uint64x2_t t614 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(12)));
    const uint64x2_t m615 = CLMUL_128(t613, t614, 0x00), m616 = CLMUL_128(t613, t614, 0x11);
    const uint64x2_t t617 = XOR_128(t612, UNPACK_LOW_128(m615, m616)), t618 = XOR_128(t610, t617);
    const uint64x2_t t619 = UNPACK_HIGH_128(m615, m616);
    /* Sub-product p01/p0/p3, of 1 vector, by S. */
    const uint64x2_t t620 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(13)));
    const uint64x2_t t621 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(13)));
    const uint64x2_t m622 = CLMUL_128(t620, t621, 0x00), m623 = CLMUL_128(t620, t621, 0x11);
    const uint64x2_t t624 = XOR_128(t619, UNPACK_LOW_128(m622, m623)), t625 = XOR_128(t617, t624);
    const uint64x2_t t626 = UNPACK_HIGH_128(m622, m623);
    /* Sub-product p01/p0/p4, of 1 vector, by S. */
    const uint64x2_t t627 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(14)));
    const uint64x2_t t628 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(14)));
    const uint64x2_t m629 = CLMUL_128(t627, t628, 0x00), m630 = CLMUL_128(t627, t628, 0x11);
    const uint64x2_t t631 = UNPACK_LOW_128(m629, m630);
    const uint64x2_t t632 = XOR3_128(t626, t631, t624), t633 = XOR3_128(t618, t632, t604);
    const uint64x2_t t634 = UNPACK_HIGH_128(m629, m630);
    const uint64x2_t t635 = XOR3_128(t626, t631, t634), t636 = XOR3_128(t625, t635, t610);
    const uint64x2_t t637 = XOR3_128(t634, t632, t617);
    /* Sub-product p01/p0/p01, of 1 vector, by S. */
    const uint64x2_t t638 = XOR_128(t600, t606), t639 = XOR_128(t601, t607);
    const uint64x2_t m640 = CLMUL_128(t638, t639, 0x00), m641 = CLMUL_128(t638, t639, 0x11);
    const uint64x2_t t642 = XOR_128(UNPACK_LOW_128(m640, m641), t611);
    STORE_128(r + VEC(11), XOR3_128(t44, t342, t642));
    const uint64x2_t t643 = XOR3_128(t604, t618, UNPACK_HIGH_128(m640, m641));
    /* Sub-product p01/p0/p02, of 1 vector, by S. */
    const uint64x2_t t644 = XOR_128(t600, t613), t645 = XOR_128(t601, t614);
    const uint64x2_t m646 = CLMUL_128(t644, t645, 0x00), m647 = CLMUL_128(t644, t645, 0x11);
    const uint64x2_t t648 = XOR_128(UNPACK_LOW_128(m646, m647), t643);
    STORE_128(r + VEC(12), XOR3_128(t50, t349, t648));
    const uint64x2_t t649 = XOR3_128(t611, t625, UNPACK_HIGH_128(m646, m647));
    /* Sub-product p01/p0/p03, of 1 vector, by S. */
    const uint64x2_t t650 = XOR_128(t600, t620), t651 = XOR_128(t601, t621);
    const uint64x2_t m652 = CLMUL_128(t650, t651, 0x00), m653 = CLMUL_128(t650, t651, 0x11);
    const uint64x2_t t654 = UNPACK_LOW_128(m652, m653);
    const uint64x2_t t655 = UNPACK_HIGH_128(m652, m653);
    /* Sub-product p01/p0/p04, of 1 vector, by S. */
    const uint64x2_t t656 = XOR_128(t600, t627), t657 = XOR_128(t601, t628);
    const uint64x2_t m658 = CLMUL_128(t656, t657, 0x00), m659 = CLMUL_128(t656, t657, 0x11);
    const uint64x2_t t660 = XOR3_128(t655, t633, UNPACK_LOW_128(m658, m659));
    const uint64x2_t t661 = UNPACK_HIGH_128(m658, m659);
    /* Sub-product p01/p0/p12, of 1 vector, by S. */
    const uint64x2_t t662 = XOR_128(t606, t613), t663 = XOR_128(t607, t614);
    const uint64x2_t m664 = CLMUL_128(t662, t663, 0x00), m665 = CLMUL_128(t662, t663, 0x11);
    const uint64x2_t t666 = XOR3_128(t654, t649, UNPACK_LOW_128(m664, m665));
    STORE_128(r + VEC(13), XOR3_128(t68, t368, t666));
    const uint64x2_t t667 = UNPACK_HIGH_128(m664, m665);
    /* Sub-product p01/p0/p13, of 1 vector, by S. */
    const uint64x2_t t668 = XOR_128(t606, t620), t669 = XOR_128(t607, t621);
    const uint64x2_t m670 = CLMUL_128(t668, t669, 0x00), m671 = CLMUL_128(t668, t669, 0x11);
    const uint64x2_t t672 = XOR3_128(t667, t660, UNPACK_LOW_128(m670, m671));
    STORE_128(r + VEC(14), XOR3_128(t74, t375, t672));
    const uint64x2_t t673 = XOR3_128(t661, t636, UNPACK_HIGH_128(m670, m671));
    /* Sub-product p01/p0/p14, of 1 vector, by S. */
    const uint64x2_t t674 = XOR_128(t606, t627), t675 = XOR_128(t607, t628);
    const uint64x2_t m676 = CLMUL_128(t674, t675, 0x00), m677 = CLMUL_128(t674, t675, 0x11);
    const uint64x2_t t678 = UNPACK_LOW_128(m676, m677);
    const uint64x2_t t679 = UNPACK_HIGH_128(m676, m677);
    /* Sub-product p01/p0/p23, of 1 vector, by S. */
    const uint64x2_t t680 = XOR_128(t613, t620), t681 = XOR_128(t614, t621);
    const uint64x2_t m682 = CLMUL_128(t680, t681, 0x00), m683 = CLMUL_128(t680, t681, 0x11);
    const uint64x2_t t684 = XOR3_128(t678, t673, UNPACK_LOW_128(m682, m683));
    const uint64x2_t t685 = XOR3_128(t679, t637, UNPACK_HIGH_128(m682, m683));
    /* Sub-product p01/p0/p24, of 1 vector, by S. */
    const uint64x2_t t686 = XOR_128(t613, t627), t687 = XOR_128(t614, t628);
    const uint64x2_t m688 = CLMUL_128(t686, t687, 0x00), m689 = CLMUL_128(t686, t687, 0x11);
    const uint64x2_t t690 = UNPACK_LOW_128(m688, m689);
    const uint64x2_t t691 = XOR3_128(t624, t635, UNPACK_HIGH_128(m688, m689));
    /* Sub-product p01/p0/p34, of 1 vector, by S. */
    const uint64x2_t t692 = XOR_128(t620, t627), t693 = XOR_128(t621, t628);
    const uint64x2_t m694 = CLMUL_128(t692, t693, 0x00), m695 = CLMUL_128(t692, t693, 0x11);
    const uint64x2_t t696 = UNPACK_LOW_128(m694, m695);
    const uint64x2_t t697 = UNPACK_HIGH_128(m694, m695);
    /* Sub-product p01/p1/p0, of 1 vector, by S. */
    const uint64x2_t t698 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(15)));
    const uint64x2_t t699 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(15)));
    const uint64x2_t m700 = CLMUL_128(t698, t699, 0x00), m701 = CLMUL_128(t698, t699, 0x11);
    const uint64x2_t t702 = UNPACK_LOW_128(m700, m701);
    const uint64x2_t t703 = XOR_128(t684, t702);
    const uint64x2_t t704 = UNPACK_HIGH_128(m700, m701);
    /* Sub-product p01/p1/p1, of 1 vector, by S. */
    const uint64x2_t t705 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(16)));
    const uint64x2_t t706 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(16)));
    const uint64x2_t m707 = CLMUL_128(t705, t706, 0x00), m708 = CLMUL_128(t705, t706, 0x11);
    const uint64x2_t t709 = XOR_128(t704, UNPACK_LOW_128(m707, m708)), t710 = XOR_128(t702, t709);
    const uint64x2_t t711 = UNPACK_HIGH_128(m707, m708);
    /* Sub-product p01/p1/p2, of 1 vector, by S. */
    const uint64x2_t t712 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(17)));
    const uint64x2_t t713 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(17)));
    const uint64x2_t m714 = CLMUL_128(t712, t713, 0x00), m715 = CLMUL_128(t712, t713, 0x11);
    const uint64x2_t t716 = XOR_128(t711, UNPACK_LOW_128(m714, m715)), t717 = XOR_128(t709, t716);
    const uint64x2_t t718 = UNPACK_HIGH_128(m714, m715);
    /* Sub-product p01/p1/p3, of 1 vector, by S. */
    const uint64x2_t t719 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(18)));
    const uint64x2_t t720 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(18)));
    const uint64x2_t m721 = CLMUL_128(t719, t720, 0x00), m722 = CLMUL_128(t719, t720, 0x11);
    const uint64x2_t t723 = XOR_128(t718, UNPACK_LOW_128(m721, m722)), t724 = XOR_128(t716, t723);
    const uint64x2_t t725 = UNPACK_HIGH_128(m721, m722);
    /* Sub-product p01/p1/p4, of 1 vector, by S. */
    const uint64x2_t t726 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(19)));
    const uint64x2_t t727 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(19)));
    const uint64x2_t m728 = CLMUL_128(t726, t727, 0x00), m729 = CLMUL_128(t726, t727, 0x11);
    const uint64x2_t t730 = UNPACK_LOW_128(m728, m729);
    const uint64x2_t t731 = XOR3_128(t725, t730, t723), t732 = XOR3_128(t717, t731, t702);
    const uint64x2_t t733 = UNPACK_HIGH_128(m728, m729);
    const uint64x2_t t734 = XOR3_128(t725, t730, t733), t735 = XOR3_128(t724, t734, t709);
    const uint64x2_t t736 = XOR3_128(t733, t731, t716);
    STORE_128(r + VEC(29), XOR3_128(t436, t574, t733));
    /* Sub-product p01/p1/p01, of 1 vector, by S. */
    const uint64x2_t t737 = XOR_128(t698, t705), t738 = XOR_128(t699, t706);
    const uint64x2_t m739 = CLMUL_128(t737, t738, 0x00), m740 = CLMUL_128(t737, t738, 0x11);
    const uint64x2_t t741 = XOR3_128(t690, t685, XOR_128(UNPACK_LOW_128(m739, m740), t710));
    const uint64x2_t t742 = XOR3_128(t702, t717, UNPACK_HIGH_128(m739, m740));
    /* Sub-product p01/p1/p02, of 1 vector, by S. */
    const uint64x2_t t743 = XOR_128(t698, t712), t744 = XOR_128(t699, t713);
    const uint64x2_t m745 = CLMUL_128(t743, t744, 0x00), m746 = CLMUL_128(t743, t744, 0x11);
    const uint64x2_t t747 = XOR3_128(t696, t691, XOR_128(UNPACK_LOW_128(m745, m746), t742));
    const uint64x2_t t748 = XOR3_128(t710, t724, UNPACK_HIGH_128(m745, m746));
    /* Sub-product p01/p1/p03, of 1 vector, by S. */
    const uint64x2_t t749 = XOR_128(t698, t719), t750 = XOR_128(t699, t720);
    const uint64x2_t m751 = CLMUL_128(t749, t750, 0x00), m752 = CLMUL_128(t749, t750, 0x11);
    const uint64x2_t t753 = UNPACK_LOW_128(m751, m752);
    const uint64x2_t t754 = UNPACK_HIGH_128(m751, m752);
    /* Sub-product p01/p1/p04, of 1 vector, by S. */
    const uint64x2_t t755 = XOR_128(t698, t726), t756 = XOR_128(t699, t727);
    const uint64x2_t m757 = CLMUL_128(t755, t756, 0x00), m758 = CLMUL_128(t755, t756, 0x11);
    const uint64x2_t t759 = XOR3_128(t754, t732, UNPACK_LOW_128(m757, m758));
    const uint64x2_t t760 = UNPACK_HIGH_128(m757, m758);
    /* Sub-product p01/p1/p12, of 1 vector, by S. */
    const uint64x2_t t761 = XOR_128(t705, t712), t762 = XOR_128(t706, t713);
    const uint64x2_t m763 = CLMUL_128(t761, t762, 0x00), m764 = CLMUL_128(t761, t762, 0x11);
    const uint64x2_t t765 = XOR3_128(t697, t635, XOR3_128(t753, t748, UNPACK_LOW_128(m763, m764)));
    const uint64x2_t t766 = UNPACK_HIGH_128(m763, m764);
    /* Sub-product p01/p1/p13, of 1 vector, by S. */
    const uint64x2_t t767 = XOR_128(t705, t719), t768 = XOR_128(t706, t720);
    const uint64x2_t m769 = CLMUL_128(t767, t768, 0x00), m770 = CLMUL_128(t767, t768, 0x11);
    const uint64x2_t t771 = XOR_128(t634, XOR3_128(t766, t759, UNPACK_LOW_128(m769, m770)));
    const uint64x2_t t772 = XOR3_128(t760, t735, UNPACK_HIGH_128(m769, m770));
    /* Sub-product p01/p1/p14, of 1 vector, by S. */
    const uint64x2_t t773 = XOR_128(t705, t726), t774 = XOR_128(t706, t727);
    const uint64x2_t m775 = CLMUL_128(t773, t774, 0x00), m776 = CLMUL_128(t773, t774, 0x11);
    const uint64x2_t t777 = UNPACK_LOW_128(m775, m776);
    const uint64x2_t t778 = UNPACK_HIGH_128(m775, m776);
    /* Sub-product p01/p1/p23, of 1 vector, by S. */
    const uint64x2_t t779 = XOR_128(t712, t719), t780 = XOR_128(t713, t720);
    const uint64x2_t m781 = CLMUL_128(t779, t780, 0x00), m782 = CLMUL_128(t779, t780, 0x11);
    const uint64x2_t t783 = XOR3_128(t777, t772, UNPACK_LOW_128(m781, m782));
    STORE_128(r + VEC(25), XOR3_128(t486, t505, t783));
    const uint64x2_t t784 = XOR3_128(t778, t736, UNPACK_HIGH_128(m781, m782));
    /* Sub-product p01/p1/p24, of 1 vector, by S. */
    const uint64x2_t t785 = XOR_128(t712, t726), t786 = XOR_128(t713, t727);
    const uint64x2_t m787 = CLMUL_128(t785, t786, 0x00), m788 = CLMUL_128(t785, t786, 0x11);
    const uint64x2_t t789 = XOR_128(UNPACK_LOW_128(m787, m788), t784);
    STORE_128(r + VEC(26), XOR3_128(t492, t544, t789));
    const uint64x2_t t790 = XOR3_128(t723, t734, UNPACK_HIGH_128(m787, m788));
    /* Sub-product p01/p1/p34, of 1 vector, by S. */
    const uint64x2_t t791 = XOR_128(t719, t726), t792 = XOR_128(t720, t727);
    const uint64x2_t m793 = CLMUL_128(t791, t792, 0x00), m794 = CLMUL_128(t791, t792, 0x11);
    const uint64x2_t t795 = XOR_128(UNPACK_LOW_128(m793, m794), t790);
    STORE_128(r + VEC(27), XOR3_128(t498, t550, t795));
    const uint64x2_t t796 = XOR_128(UNPACK_HIGH_128(m793, m794), t734);
    STORE_128(r + VEC(28), XOR3_128(t499, t568, t796));
    /* Sub-product p01/p01/p0, of 1 vector, by S. */
    const uint64x2_t t797 = XOR_128(t600, t698), t798 = XOR_128(t601, t699);
    const uint64x2_t m799 = CLMUL_128(t797, t798, 0x00), m800 = CLMUL_128(t797, t798, 0x11);
    const uint64x2_t t801 = UNPACK_LOW_128(m799, m800);
    STORE_128(r + VEC(15), XOR3_128(t203, t505, XOR3_128(t604, t703, t801)));
    const uint64x2_t t802 = UNPACK_HIGH_128(m799, m800);
    /* Sub-product p01/p01/p1, of 1 vector, by S. */
    const uint64x2_t t803 = XOR_128(t606, t705), t804 = XOR_128(t607, t706);
    const uint64x2_t m805 = CLMUL_128(t803, t804, 0x00), m806 = CLMUL_128(t803, t804, 0x11);
    const uint64x2_t t807 = XOR_128(t802, UNPACK_LOW_128(m805, m806)), t808 = XOR_128(t801, t807);
    const uint64x2_t t809 = UNPACK_HIGH_128(m805, m806);
    /* Sub-product p01/p01/p2, of 1 vector, by S. */
    const uint64x2_t t810 = XOR_128(t613, t712), t811 = XOR_128(t614, t713);
    const uint64x2_t m812 = CLMUL_128(t810, t811, 0x00), m813 = CLMUL_128(t810, t811, 0x11);
    const uint64x2_t t814 = XOR_128(t809, UNPACK_LOW_128(m812, m813)), t815 = XOR_128(t807, t814);
    const uint64x2_t t816 = UNPACK_HIGH_128(m812, m813);
    /* Sub-product p01/p01/p3, of 1 vector, by S. */
    const uint64x2_t t817 = XOR_128(t620, t719), t818 = XOR_128(t621, t720);
    const uint64x2_t m819 = CLMUL_128(t817, t818, 0x00), m820 = CLMUL_128(t817, t818, 0x11);
    const uint64x2_t t821 = XOR_128(t816, UNPACK_LOW_128(m819, m820)), t822 = XOR_128(t814, t821);
    const uint64x2_t t823 = UNPACK_HIGH_128(m819, m820);
    /* Sub-product p01/p01/p4, of 1 vector, by S. */
    const uint64x2_t t824 = XOR_128(t627, t726), t825 = XOR_128(t628, t727);
    const uint64x2_t m826 = CLMUL_128(t824, t825, 0x00), m827 = CLMUL_128(t824, t825, 0x11);
    const uint64x2_t t828 = UNPACK_LOW_128(m826, m827);
    const uint64x2_t t829 = XOR3_128(t823, t828, t821), t830 = XOR3_128(t815, t829, t801);
    const uint64x2_t t831 = UNPACK_HIGH_128(m826, m827);
    const uint64x2_t t832 = XOR3_128(t823, t828, t831), t833 = XOR3_128(t822, t832, t807);
    const uint64x2_t t834 = XOR3_128(t831, t829, t814);
    STORE_128(r + VEC(24), XOR3_128(t539, t375, XOR3_128(t733, t771, t831)));
    /* Sub-product p01/p01/p01, of 1 vector, by S. */
    const uint64x2_t t835 = XOR_128(t797, t803), t836 = XOR_128(t798, t804);
    const uint64x2_t m837 = CLMUL_128(t835, t836, 0x00), m838 = CLMUL_128(t835, t836, 0x11);
    STORE_128(r + VEC(16), XOR3_128(t242, t544, XOR3_128(t642, t741, XOR_128(UNPACK_LOW_128(m837, m838), t808))));
    const uint64x2_t t839 = XOR3_128(t801, t815, UNPACK_HIGH_128(m837, m838));
    /* Sub-product p01/p01/p02, of 1 vector, by S. */
    const uint64x2_t t840 = XOR_128(t797, t810), t841 = XOR_128(t798, t811);
    const uint64x2_t m842 = CLMUL_128(t840, t841, 0x00), m843 = CLMUL_128(t840, t841, 0x11);
    STORE_128(r + VEC(17), XOR3_128(t248, t550, XOR3_128(t648, t747, XOR_128(UNPACK_LOW_128(m842, m843), t839))));
    const uint64x2_t t844 = XOR3_128(t808, t822, UNPACK_HIGH_128(m842, m843));
    /* Sub-product p01/p01/p03, of 1 vector, by S. */
    const uint64x2_t t845 = XOR_128(t797, t817), t846 = XOR_128(t798, t818);
    const uint64x2_t m847 = CLMUL_128(t845, t846, 0x00), m848 = CLMUL_128(t845, t846, 0x11);
    const uint64x2_t t849 = UNPACK_LOW_128(m847, m848);
    const uint64x2_t t850 = UNPACK_HIGH_128(m847, m848);
    /* Sub-product p01/p01/p04, of 1 vector, by S. */
    const uint64x2_t t851 = XOR_128(t797, t824), t852 = XOR_128(t798, t825);
    const uint64x2_t m853 = CLMUL_128(t851, t852, 0x00), m854 = CLMUL_128(t851, t852, 0x11);
    const uint64x2_t t855 = XOR3_128(t850, t830, UNPACK_LOW_128(m853, m854));
    const uint64x2_t t856 = UNPACK_HIGH_128(m853, m854);
    /* Sub-product p01/p01/p12, of 1 vector, by S. */
    const uint64x2_t t857 = XOR_128(t803, t810), t858 = XOR_128(t804, t811);
    const uint64x2_t m859 = CLMUL_128(t857, t858, 0x00), m860 = CLMUL_128(t857, t858, 0x11);
    STORE_128(r + VEC(18), XOR3_128(t266, t568, XOR3_128(t666, t765, XOR3_128(t849, t844, UNPACK_LOW_128(m859, m860)))));
    const uint64x2_t t861 = UNPACK_HIGH_128(m859, m860);
    /* Sub-product p01/p01/p13, of 1 vector, by S. */
    const uint64x2_t t862 = XOR_128(t803, t817), t863 = XOR_128(t804, t818);
    const uint64x2_t m864 = CLMUL_128(t862, t863, 0x00), m865 = CLMUL_128(t862, t863, 0x11);
    STORE_128(r + VEC(19), XOR3_128(t272, t574, XOR3_128(t672, t771, XOR3_128(t861, t855, UNPACK_LOW_128(m864, m865)))));
    const uint64x2_t t866 = XOR3_128(t856, t833, UNPACK_HIGH_128(m864, m865));
    /* Sub-product p01/p01/p14, of 1 vector, by S. */
    const uint64x2_t t867 = XOR_128(t803, t824), t868 = XOR_128(t804, t825);
    const uint64x2_t m869 = CLMUL_128(t867, t868, 0x00), m870 = CLMUL_128(t867, t868, 0x11);
    const uint64x2_t t871 = UNPACK_LOW_128(m869, m870);
    const uint64x2_t t872 = UNPACK_HIGH_128(m869, m870);
    /* Sub-product p01/p01/p23, of 1 vector, by S. */
    const uint64x2_t t873 = XOR_128(t810, t817), t874 = XOR_128(t811, t818);
    const uint64x2_t m875 = CLMUL_128(t873, t874, 0x00), m876 = CLMUL_128(t873, t874, 0x11);
    const uint64x2_t t877 = XOR3_128(t586, t305, XOR3_128(t783, t703, XOR3_128(t871, t866, UNPACK_LOW_128(m875, m876))));
    const uint64x2_t t878 = XOR3_128(t872, t834, UNPACK_HIGH_128(m875, m876));
    /* Sub-product p01/p01/p24, of 1 vector, by S. */
    const uint64x2_t t879 = XOR_128(t810, t824), t880 = XOR_128(t811, t825);
    const uint64x2_t m881 = CLMUL_128(t879, t880, 0x00), m882 = CLMUL_128(t879, t880, 0x11);
    const uint64x2_t t883 = XOR3_128(t592, t342, XOR3_128(t789, t741, XOR_128(UNPACK_LOW_128(m881, m882), t878)));
    STORE_128(r + VEC(20), t877);
    STORE_128(r + VEC(21), t883);
    const uint64x2_t t884 = XOR3_128(t821, t832, UNPACK_HIGH_128(m881, m882));
    /* Sub-product p01/p01/p34, of 1 vector, by S. */
    const uint64x2_t t885 = XOR_128(t817, t824), t886 = XOR_128(t818, t825);
    const uint64x2_t m887 = CLMUL_128(t885, t886, 0x00), m888 = CLMUL_128(t885, t886, 0x11);
    const uint64x2_t t889 = XOR3_128(t598, t349, XOR3_128(t795, t747, XOR_128(UNPACK_LOW_128(m887, m888), t884)));
    const uint64x2_t t890 = XOR3_128(t599, t368, XOR3_128(t796, t765, XOR_128(UNPACK_HIGH_128(m887, m888), t832)));
    STORE_128(r + VEC(22), t889);
    STORE_128(r + VEC(23), t890);
}

/* r = a * b, of 40 words in each of 2 lanes, by K2. r is 80 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_40(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_20(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p0, a, b);
    uint64_t *const p1 = r + VEC(40); /* a1 * b1: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p1, a + limb, b + limb);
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

/* r = a * b, of 80 words in each of 2 lanes, by K2. r is 160 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_80(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_40(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 80 vectors */
    hqc5_neon_sha3_mul_lanes_40(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(80); /* a1 * b1: 80 vectors */
    hqc5_neon_sha3_mul_lanes_40(p1, a + limb, b + limb, rest);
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

/* Take 2 rows of 160 words out of their lanes. */
KERNEL void hqc5_neon_sha3_from_lanes_160(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_interpolate_t3p_232_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(39), /* from one limb to the next: 78 words */
        row = VEC(80), /* from one row to the next */
    };
    /* Vectors 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row1. */
    const uint64x2_t v0 = LOAD_128(rows), v1 = LOAD_128(rows + VEC(1));
    const uint64x2_t v2 = LOAD_128(rows + 2 * row), v3 = LOAD_128(rows + 2 * row + VEC(1));
    const uint64x2_t v4 = LOAD_128(rows + row), v5 = LOAD_128(rows + row + VEC(1));
    const uint64x2_t t6 = XOR3_128(v0, v2, v4);
    const uint64x2_t v7 = LOAD_128(rows + 3 * row + VEC(1)), v8 = LOAD_128(rows + 3 * row + VEC(2));
    const uint64x2_t t9 = XOR3_128(v7, v1, t6);
    const uint64x2_t t10 = XOR_128(t6, t9);
    const uint64x2_t v11 = LOAD_128(rows + 4 * row + VEC(2));
    const uint64x2_t t12 = XOR_128(v1, XOR3_128(v7, LOAD_128(rows + 4 * row + VEC(1)), v3));
    const uint64x2_t t13 = XOR_128(t9, t12);
    const uint64x2_t v14 = LOAD_128(rows + VEC(1)), v15 = LOAD_128(rows + VEC(2));
    const uint64x2_t v16 = LOAD_128(rows + 2 * row + VEC(2));
    const uint64x2_t t17 = XOR3_128(v14, LOAD_128(rows + 2 * row + VEC(1)), v5);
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
     * low(c4), row1. */
    const uint64x2_t v23 = LOAD_128(rows + VEC(2)), v24 = LOAD_128(rows + VEC(3));
    const uint64x2_t v25 = LOAD_128(rows + 2 * row + VEC(2)), v26 = LOAD_128(rows + 2 * row + VEC(3));
    const uint64x2_t v27 = LOAD_128(rows + row + VEC(2));
    const uint64x2_t t28 = XOR3_128(v23, v25, v27);
    const uint64x2_t v29 = LOAD_128(rows + 3 * row + VEC(3));
    const uint64x2_t t30 = XOR3_128(t9, t18, XOR3_128(v29, v24, t28)), t31 = XOR3_128(t21, t30, t28);
    const uint64x2_t t32 = XOR3_128(v24, XOR3_128(v29, LOAD_128(rows + 4 * row + VEC(3)), v26), t21);
    const uint64x2_t t33 = XOR3_128(t21, t30, t32);
    STORE_128(r + VEC(2), v23);
    STORE_128(r + limb + VEC(2), t31);
    STORE_128(r + 2 * limb + VEC(2), t33);
    STORE_128(r + 3 * limb + VEC(2), t32);
    STORE_128(r + 4 * limb + VEC(2), v27);
    /* Vectors 3 to 38 of c0, c1, c2, c3, c4, in 18 turns. Terms that a later turn needs are carried. */
    uint64x2_t q34 = t30;
    uint64x2_t q35 = t32;
    for (size_t i = 0; i < 18; i++) {
        const uint64x2_t v36 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t v37 = LOAD_128(rows + VEC(2 * i) + VEC(4));
        const uint64x2_t v38 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t v39 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t v40 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t v41 = LOAD_128(rows + row + VEC(2 * i) + VEC(4));
        const uint64x2_t t42 = XOR3_128(v36, v38, v40);
        const uint64x2_t v43 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t v44 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(5));
        const uint64x2_t v45 = LOAD_128(rows + row + VEC(2 * i) + VEC(1));
        const uint64x2_t t46 = XOR3_128(t42, XOR3_128(v43, v37, LOAD_128(rows + row + VEC(2 * i))), q34);
        const uint64x2_t t47 = XOR3_128(t46, q35, t42);
        const uint64x2_t v48 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(5));
        const uint64x2_t t49 = XOR3_128(v37, XOR3_128(v43, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(4)), v39), q35);
        const uint64x2_t t50 = XOR3_128(t46, q35, t49), t51 = XOR3_128(v37, v39, v41);
        const uint64x2_t v52 = LOAD_128(rows + VEC(2 * i) + VEC(5));
        const uint64x2_t t53 = XOR3_128(t51, XOR3_128(v44, v52, v45), t46), t54 = XOR3_128(t49, t53, t51);
        const uint64x2_t t55 = XOR3_128(v52, XOR3_128(v44, v48, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(5))), t49);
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
    /* Vectors 39 to 74 of c0, c1, c2, c3, c4, in 18 turns. Terms that a later turn needs are carried. */
    uint64x2_t q57 = q34;
    uint64x2_t q58 = q35;
    for (size_t i = 0; i < 18; i++) {
        const uint64x2_t v59 = LOAD_128(rows + VEC(2 * i) + VEC(39));
        const uint64x2_t v60 = LOAD_128(rows + VEC(2 * i) + VEC(40));
        const uint64x2_t v61 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t62 = XOR_128(v59, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v63 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t v64 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(40));
        const uint64x2_t v65 = LOAD_128(rows + row + VEC(2 * i) + VEC(39));
        const uint64x2_t v66 = LOAD_128(rows + row + VEC(2 * i) + VEC(40));
        const uint64x2_t t67 = XOR3_128(v59, v63, v65);
        const uint64x2_t v68 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(40));
        const uint64x2_t v69 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(41));
        const uint64x2_t v70 = LOAD_128(rows + row + VEC(2 * i) + VEC(37));
        const uint64x2_t t71 = XOR3_128(t67, XOR3_128(v68, v60, LOAD_128(rows + row + VEC(2 * i) + VEC(36))), q57);
        const uint64x2_t t72 = XOR_128(t71, q58);
        const uint64x2_t v73 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t74 = XOR3_128(t67, t72, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v75 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(41));
        const uint64x2_t t76 = XOR3_128(v60, XOR3_128(v68, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(40)), v64), q58);
        const uint64x2_t v77 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t78 = XOR3_128(t72, t76, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v79 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t80 = XOR_128(t76, LOAD_128(r + 4 * limb + VEC(2 * i))), t81 = XOR_128(v60, v61);
        const uint64x2_t t82 = XOR3_128(v60, v64, v66);
        const uint64x2_t v83 = LOAD_128(rows + VEC(2 * i) + VEC(41));
        const uint64x2_t t84 = XOR3_128(t82, XOR3_128(v69, v83, v70), t71);
        const uint64x2_t t85 = XOR_128(t76, t84);
        const uint64x2_t t86 = XOR3_128(t82, t85, v73);
        const uint64x2_t t87 = XOR3_128(v83, XOR3_128(v69, v75, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(41))), t76);
        const uint64x2_t t88 = XOR3_128(t85, t87, v77);
        const uint64x2_t t89 = XOR_128(t87, v79);
        STORE_128(r + VEC(2 * i) + VEC(39), t62);
        STORE_128(r + VEC(2 * i) + VEC(40), t81);
        STORE_128(r + limb + VEC(2 * i) + VEC(39), t74);
        STORE_128(r + limb + VEC(2 * i) + VEC(40), t86);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(39), t78);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(40), t88);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(39), t80);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(40), t89);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(39), v65);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(40), v66);
        q57 = t84;
        q58 = t87;
    }
    /* Vector 75 of c0, c1, c2, c3, c4. */
    const uint64x2_t v90 = LOAD_128(rows + VEC(75)), v91 = LOAD_128(rows + VEC(76));
    const uint64x2_t v92 = LOAD_128(r + limb + VEC(37));
    const uint64x2_t t93 = XOR_128(v90, LOAD_128(r + limb + VEC(36)));
    const uint64x2_t v94 = LOAD_128(rows + 2 * row + VEC(75)), v95 = LOAD_128(rows + 2 * row + VEC(76));
    const uint64x2_t v96 = LOAD_128(rows + row + VEC(75)), v97 = LOAD_128(rows + row + VEC(76));
    const uint64x2_t t98 = XOR3_128(v90, v94, v96);
    const uint64x2_t v99 = LOAD_128(rows + 3 * row + VEC(76)), v100 = LOAD_128(rows + 3 * row + VEC(77));
    const uint64x2_t v101 = LOAD_128(rows + row + VEC(73));
    const uint64x2_t t102 = XOR3_128(t98, XOR3_128(v99, v91, LOAD_128(rows + row + VEC(72))), q57);
    const uint64x2_t t103 = XOR_128(q58, t102);
    const uint64x2_t v104 = LOAD_128(r + 2 * limb + VEC(37));
    const uint64x2_t t105 = XOR3_128(t98, t103, LOAD_128(r + 2 * limb + VEC(36)));
    const uint64x2_t v106 = LOAD_128(rows + 4 * row + VEC(77));
    const uint64x2_t t107 = XOR3_128(v91, XOR3_128(v99, LOAD_128(rows + 4 * row + VEC(76)), v95), q58);
    const uint64x2_t v108 = LOAD_128(r + 3 * limb + VEC(37));
    const uint64x2_t t109 = XOR3_128(t103, t107, LOAD_128(r + 3 * limb + VEC(36)));
    const uint64x2_t v110 = LOAD_128(r + 4 * limb + VEC(37));
    const uint64x2_t t111 = XOR_128(t107, LOAD_128(r + 4 * limb + VEC(36)));
    STORE_128(r + 4 * limb + VEC(75), v96);
    /* Vector 76 of c0, c1, c2, c3. */
    const uint64x2_t v112 = LOAD_128(rows + VEC(76)), v113 = LOAD_128(rows + VEC(77));
    const uint64x2_t t114 = XOR_128(v112, v92);
    const uint64x2_t v115 = LOAD_128(rows + 2 * row + VEC(77));
    const uint64x2_t t116 = XOR3_128(v112, LOAD_128(rows + 2 * row + VEC(76)), v97);
    const uint64x2_t t117 = XOR3_128(t116, XOR3_128(v100, v113, v101), t102);
    const uint64x2_t t118 = XOR_128(t107, t117);
    const uint64x2_t t119 = XOR3_128(t116, t118, v104);
    const uint64x2_t t120 = XOR3_128(v113, XOR3_128(v100, v106, v115), t107);
    const uint64x2_t t121 = XOR3_128(t118, t120, v108);
    const uint64x2_t t122 = XOR_128(t120, v110);
    STORE_128(r + VEC(75), t93);
    STORE_128(r + VEC(76), t114);
    STORE_128(r + limb + VEC(75), t105);
    STORE_128(r + limb + VEC(76), t119);
    STORE_128(r + 2 * limb + VEC(75), t109);
    STORE_128(r + 2 * limb + VEC(76), t121);
    STORE_128(r + 3 * limb + VEC(75), t111);
    STORE_128(r + 3 * limb + VEC(76), t122);
    /* Vector 77 of c0, c1, c2, c3. */
    const uint64x2_t v123 = LOAD_128(rows + VEC(77)), v124 = LOAD_128(rows + VEC(78));
    const uint64x2_t t125 = XOR_128(v123, LOAD_128(r + limb + VEC(38)));
    const uint64x2_t v126 = LOAD_128(rows + 2 * row + VEC(78));
    const uint64x2_t t127 = XOR3_128(v123, LOAD_128(rows + 2 * row + VEC(77)), LOAD_128(rows + row + VEC(77)));
    const uint64x2_t v128 = LOAD_128(rows + 3 * row + VEC(78));
    const uint64x2_t t129 = XOR3_128(t127, XOR3_128(v128, v124, LOAD_128(rows + row + VEC(74))), t117);
    const uint64x2_t t130 = XOR_128(t120, t129);
    const uint64x2_t t131 = XOR3_128(t127, t130, LOAD_128(r + 2 * limb + VEC(38)));
    const uint64x2_t t132 = XOR3_128(v124, XOR3_128(v128, LOAD_128(rows + 4 * row + VEC(78)), v126), t120);
    const uint64x2_t t133 = XOR3_128(t130, t132, LOAD_128(r + 3 * limb + VEC(38)));
    const uint64x2_t t134 = XOR_128(t132, LOAD_128(r + 4 * limb + VEC(38)));
    STORE_128(r + VEC(77), t125);
    STORE_128(r + limb + VEC(77), t131);
    STORE_128(r + 2 * limb + VEC(77), t133);
    STORE_128(r + 3 * limb + VEC(77), t134);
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
KERNEL void hqc5_neon_sha3_interpolate_t4_901(uint64_t *r, const uint64_t *rows) {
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
    const uint64x2_t t8 = XOR3_128(v4, v6, t3);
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
    const uint64x2_t t21 = XOR_128(t16, t20);
    const uint64x2_t t22 = STRADDLE_128(t17, t21);
    const uint64x2_t t23 = XOR3_128(t3, t20, t22);
    const uint64x2_t v24 = LOAD_128(rows + 3 * row + VEC(2)), v25 = LOAD_128(rows + 3 * row + VEC(3));
    const uint64x2_t v26 = LOAD_128(rows + VEC(2)), v27 = LOAD_128(rows + VEC(3));
    const uint64x2_t t28 = XOR_128(v24, v26);
    const uint64x2_t t29 = STRADDLE_128(t11, t28);
    const uint64x2_t v30 = LOAD_128(rows + 4 * row + VEC(2)), v31 = LOAD_128(rows + 4 * row + VEC(3));
    const uint64x2_t v32 = LOAD_128(rows + row + VEC(2)), v33 = LOAD_128(rows + row + VEC(3));
    const uint64x2_t t34 = XOR_128(v30, v32);
    const uint64x2_t t35 = XOR3_128(t29, STRADDLE_128(t15, t34), t16);
    const uint64x2_t t36 = XOR_128(v26, v2);
    const uint64x2_t t37 = XOR3_128(v32, v5, t36);
    const uint64x2_t t38 = XOR_128(t37, STRADDLE_128(t16, t35)), t39 = XOR_128(t19, t38);
    const uint64x2_t t40 = XOR3_128(t39, STRADDLE_128(t18, t39), t20);
    /* On to u2. */
    const uint64x2_t t41 = XOR3_128(t35, t40, t20);
    const uint64x2_t t42 = STRADDLE_128(t21, t41);
    const uint64x2_t t43 = XOR3_128(t12, t20, STRADDLE_128(t22, t42));
    const uint64x2_t t44 = XOR_128(t23, STRADDLE_128(t17, t43));
    const uint64x2_t t45 = STRADDLE_128(t17, t44);
    const uint64x2_t t46 = XOR_128(t44, t45), t47 = XOR_128(t20, t46);
    const uint64x2_t t48 = XOR_128(t43, t46);
    const uint64x2_t t49 = XOR3_128(v25, v27, v7);
    const uint64x2_t t50 = STRADDLE_128(t28, t49);
    const uint64x2_t t51 = XOR3_128(v31, v33, v0), t52 = XOR3_128(t50, STRADDLE_128(t34, t51), t35);
    /* On to u5. */
    const uint64x2_t t53 = XOR_128(v27, LOAD_128(rows + 5 * row + VEC(3)));
    const uint64x2_t t54 = XOR3_128(v33, LOAD_128(rows + 6 * row + VEC(3)), t53);
    const uint64x2_t t55 = XOR3_128(t8, t54, STRADDLE_128(t35, t52));
    const uint64x2_t t56 = XOR_128(t55, STRADDLE_128(t18, t38));
    const uint64x2_t t57 = XOR3_128(t56, STRADDLE_128(t39, t56), t40), t58 = XOR3_128(t52, t57, t40);
    const uint64x2_t t59 = XOR3_128(t29, t40, STRADDLE_128(t42, STRADDLE_128(t41, t58)));
    const uint64x2_t t60 = XOR3_128(t20, XOR3_128(v0, LOAD_128(rows + 2 * row), v7), t42);
    /* On to the results. */
    const uint64x2_t t61 = XOR3_128(t59, t60, t43), t62 = XOR3_128(t36, t40, t42);
    const uint64x2_t t63 = XOR_128(t62, STRADDLE_128(t43, t61)), t64 = XOR_128(t45, t63);
    const uint64x2_t t65 = XOR3_128(t64, STRADDLE_128(t44, t64), t46), t66 = XOR3_128(t61, t65, t46);
    const uint64x2_t t67 = STRADDLE_128(t48, t66);
    const uint64x2_t t68 = XOR_128(t42, t67);
    STORE_128(r, v0);
    STORE_128(r + limb, t47);
    STORE_128(r + 2 * limb, t68);
    STORE_128(r + 3 * limb, t60);
    STORE_128(r + 4 * limb, t67);
    STORE_128(r + 5 * limb, t46);
    STORE_128(r + 6 * limb, v7);
    /* Vector 1 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row0, row1. */
    const uint64x2_t v69 = LOAD_128(rows + VEC(1));
    const uint64x2_t t70 = XOR_128(t40, t65);
    const uint64x2_t t71 = STRADDLE_128(t41, t58), t72 = STRADDLE_128(t28, t49);
    const uint64x2_t v73 = LOAD_128(rows + 3 * row + VEC(4)), v74 = LOAD_128(rows + VEC(4));
    const uint64x2_t v75 = LOAD_128(rows + row + VEC(1));
    const uint64x2_t t76 = XOR3_128(v73, v74, v75);
    const uint64x2_t t77 = STRADDLE_128(t49, t76);
    const uint64x2_t v78 = LOAD_128(rows + 4 * row + VEC(4)), v79 = LOAD_128(rows + row + VEC(4));
    const uint64x2_t t80 = XOR3_128(v78, v79, v69), t81 = XOR3_128(t77, STRADDLE_128(t51, t80), t52);
    const uint64x2_t t82 = XOR_128(v74, LOAD_128(rows + 5 * row + VEC(4)));
    const uint64x2_t t83 = XOR_128(t37, XOR3_128(v79, LOAD_128(rows + 6 * row + VEC(4)), t82));
    const uint64x2_t t84 = XOR_128(t83, STRADDLE_128(t52, t81));
    const uint64x2_t t85 = XOR3_128(t84, STRADDLE_128(t38, t55), t18);
    const uint64x2_t t86 = XOR3_128(t85, STRADDLE_128(t56, t85), t57);
    /* On to u7. */
    const uint64x2_t t87 = XOR3_128(t81, t86, t57);
    const uint64x2_t t88 = XOR3_128(t57, t72, STRADDLE_128(t71, STRADDLE_128(t58, t87)));
    const uint64x2_t t89 = XOR3_128(t40, XOR3_128(v69, LOAD_128(rows + 2 * row + VEC(1)), v75), t71);
    const uint64x2_t t90 = XOR3_128(t88, t89, t61), t91 = XOR3_128(t60, XOR3_128(t53, t57, t71), t23);
    const uint64x2_t t92 = XOR_128(t91, STRADDLE_128(t61, t90));
    const uint64x2_t t93 = XOR_128(t92, STRADDLE_128(t44, t63));
    const uint64x2_t t94 = XOR3_128(t93, STRADDLE_128(t64, t93), t65);
    /* On to the results. */
    const uint64x2_t t95 = XOR3_128(t90, t94, t65);
    const uint64x2_t t96 = STRADDLE_128(t66, t95);
    const uint64x2_t t97 = XOR_128(t71, t96);
    STORE_128(r + VEC(1), v69);
    STORE_128(r + limb + VEC(1), t70);
    STORE_128(r + 2 * limb + VEC(1), t97);
    STORE_128(r + 3 * limb + VEC(1), t89);
    STORE_128(r + 4 * limb + VEC(1), t96);
    STORE_128(r + 5 * limb + VEC(1), t65);
    STORE_128(r + 6 * limb + VEC(1), v75);
    /* Vector 2 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row0, row1. */
    const uint64x2_t v98 = LOAD_128(rows + VEC(2));
    const uint64x2_t t99 = XOR_128(t57, t94);
    const uint64x2_t t100 = STRADDLE_128(t58, t87), t101 = STRADDLE_128(t49, t76);
    const uint64x2_t v102 = LOAD_128(rows + 3 * row + VEC(5)), v103 = LOAD_128(rows + VEC(5));
    const uint64x2_t v104 = LOAD_128(rows + row + VEC(2));
    const uint64x2_t t105 = XOR3_128(v102, v103, v104);
    const uint64x2_t t106 = STRADDLE_128(t76, t105);
    const uint64x2_t v107 = LOAD_128(rows + 4 * row + VEC(5)), v108 = LOAD_128(rows + row + VEC(5));
    const uint64x2_t t109 = XOR3_128(v107, v108, v98);
    const uint64x2_t t110 = XOR3_128(t106, STRADDLE_128(t80, t109), t81);
    const uint64x2_t t111 = XOR_128(v103, LOAD_128(rows + 5 * row + VEC(5)));
    const uint64x2_t t112 = XOR3_128(t8, t54, XOR3_128(v108, LOAD_128(rows + 6 * row + VEC(5)), t111));
    const uint64x2_t t113 = XOR_128(t112, STRADDLE_128(t81, t110));
    const uint64x2_t t114 = XOR3_128(t113, STRADDLE_128(t55, t84), t39);
    const uint64x2_t t115 = XOR3_128(t114, STRADDLE_128(t85, t114), t86);
    /* On to u7. */
    const uint64x2_t t116 = XOR3_128(t110, t115, t86);
    const uint64x2_t t117 = XOR3_128(t86, t101, STRADDLE_128(t100, STRADDLE_128(t87, t116)));
    const uint64x2_t t118 = XOR3_128(t57, XOR3_128(v98, LOAD_128(rows + 2 * row + VEC(2)), v104), t100);
    const uint64x2_t t119 = XOR3_128(t117, t118, t90);
    const uint64x2_t t120 = XOR3_128(t89, XOR3_128(t82, t86, t100), t62);
    const uint64x2_t t121 = XOR_128(t120, STRADDLE_128(t90, t119));
    const uint64x2_t t122 = XOR3_128(t121, STRADDLE_128(t63, t92), t44);
    const uint64x2_t t123 = XOR3_128(t122, STRADDLE_128(t93, t122), t94);
    /* On to the results. */
    const uint64x2_t t124 = XOR3_128(t119, t123, t94);
    const uint64x2_t t125 = STRADDLE_128(t95, t124);
    const uint64x2_t t126 = XOR_128(t100, t125);
    STORE_128(r + VEC(2), v98);
    STORE_128(r + limb + VEC(2), t99);
    STORE_128(r + 2 * limb + VEC(2), t126);
    STORE_128(r + 3 * limb + VEC(2), t118);
    STORE_128(r + 4 * limb + VEC(2), t125);
    STORE_128(r + 5 * limb + VEC(2), t94);
    STORE_128(r + 6 * limb + VEC(2), v104);
    /* Vectors 3 to 112 of c0, c1, c2, c3, c4, c5, c6, in 55 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q127 = t86;
    uint64x2_t q128 = t123;
    uint64x2_t q129 = t87;
    uint64x2_t q130 = t116;
    uint64x2_t q131 = t124;
    uint64x2_t q132 = t76;
    uint64x2_t q133 = t105;
    uint64x2_t q134 = t115;
    uint64x2_t q135 = t109;
    uint64x2_t q136 = t110;
    uint64x2_t q137 = t83;
    uint64x2_t q138 = t84;
    uint64x2_t q139 = t113;
    uint64x2_t q140 = t56;
    uint64x2_t q141 = t114;
    uint64x2_t q142 = t119;
    uint64x2_t q143 = t111;
    uint64x2_t q144 = t118;
    uint64x2_t q145 = t91;
    uint64x2_t q146 = t92;
    uint64x2_t q147 = t121;
    uint64x2_t q148 = t64;
    uint64x2_t q149 = t122;
    uint64x2_t q150 = t112;
    uint64x2_t q151 = t85;
    uint64x2_t q152 = t120;
    uint64x2_t q153 = t93;
    for (size_t i = 0; i < 55; i++) {
        const uint64x2_t v154 = LOAD_128(rows + VEC(2 * i) + VEC(3));
        const uint64x2_t t155 = XOR_128(q127, q128);
        const uint64x2_t t156 = STRADDLE_128(q129, q130), t157 = STRADDLE_128(q132, q133);
        const uint64x2_t v158 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v159 = LOAD_128(rows + VEC(2 * i) + VEC(6));
        const uint64x2_t v160 = LOAD_128(rows + row + VEC(2 * i) + VEC(3));
        const uint64x2_t t161 = XOR3_128(v158, v159, v160);
        const uint64x2_t t162 = STRADDLE_128(q133, t161);
        const uint64x2_t v163 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v164 = LOAD_128(rows + row + VEC(2 * i) + VEC(6));
        const uint64x2_t t165 = XOR3_128(v163, v164, v154);
        const uint64x2_t t166 = XOR3_128(t162, STRADDLE_128(q135, t165), q136);
        const uint64x2_t t167 = XOR3_128(v159, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(6)), LOAD_128(rows + row + VEC(2 * i)));
        const uint64x2_t t168 = XOR3_128(v164, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(6)), LOAD_128(rows + VEC(2 * i)));
        const uint64x2_t t169 = XOR3_128(t167, t168, q137);
        const uint64x2_t t170 = XOR_128(t169, STRADDLE_128(q136, t166));
        const uint64x2_t t171 = XOR3_128(t170, STRADDLE_128(q138, q139), q140);
        const uint64x2_t t172 = XOR3_128(t171, STRADDLE_128(q141, t171), q134);
        /* On to u7. */
        const uint64x2_t t173 = XOR3_128(t166, t172, q134);
        const uint64x2_t t174 = STRADDLE_128(q130, t173);
        const uint64x2_t t175 = XOR3_128(t157, q134, STRADDLE_128(t156, t174));
        const uint64x2_t t176 = XOR3_128(q127, XOR3_128(v154, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(3)), v160), t156);
        const uint64x2_t t177 = XOR3_128(t175, t176, q142);
        const uint64x2_t t178 = XOR3_128(XOR3_128(q134, q143, t156), q144, q145);
        const uint64x2_t t179 = XOR_128(t178, STRADDLE_128(q142, t177));
        const uint64x2_t t180 = XOR3_128(t179, STRADDLE_128(q146, q147), q148);
        const uint64x2_t t181 = XOR3_128(t180, STRADDLE_128(q149, t180), q128);
        /* On to the results. */
        const uint64x2_t t182 = XOR3_128(t177, t181, q128);
        const uint64x2_t t183 = STRADDLE_128(q131, t182);
        const uint64x2_t t184 = XOR_128(t156, t183);
        STORE_128(r + VEC(2 * i) + VEC(3), v154);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t155);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t184);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t176);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(3), t183);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(3), q128);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(3), v160);
        const uint64x2_t v185 = LOAD_128(rows + VEC(2 * i) + VEC(4));
        const uint64x2_t t186 = XOR_128(q134, t181);
        const uint64x2_t v187 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v188 = LOAD_128(rows + VEC(2 * i) + VEC(7));
        const uint64x2_t v189 = LOAD_128(rows + row + VEC(2 * i) + VEC(4));
        const uint64x2_t t190 = XOR3_128(v187, v188, v189);
        const uint64x2_t t191 = STRADDLE_128(t161, t190);
        const uint64x2_t v192 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v193 = LOAD_128(rows + row + VEC(2 * i) + VEC(7));
        const uint64x2_t t194 = XOR3_128(v192, v193, v185);
        const uint64x2_t t195 = XOR3_128(t191, STRADDLE_128(t165, t194), t166);
        const uint64x2_t t196 = XOR3_128(v188, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(7)), LOAD_128(rows + row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t197 = XOR3_128(v193, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(7)), LOAD_128(rows + VEC(2 * i) + VEC(1)));
        const uint64x2_t t198 = XOR3_128(t196, t197, q150);
        const uint64x2_t t199 = XOR_128(t198, STRADDLE_128(t166, t195));
        const uint64x2_t t200 = XOR3_128(t199, STRADDLE_128(q139, t170), q151);
        const uint64x2_t t201 = XOR3_128(t200, STRADDLE_128(t171, t200), t172);
        /* On to u7. */
        const uint64x2_t t202 = XOR3_128(t195, t201, t172);
        const uint64x2_t t203 = XOR3_128(t162, t172, STRADDLE_128(t174, STRADDLE_128(t173, t202)));
        const uint64x2_t t204 = XOR3_128(q134, XOR3_128(v185, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(4)), v189), t174);
        const uint64x2_t t205 = XOR3_128(t203, t204, t177);
        const uint64x2_t t206 = XOR3_128(t176, XOR3_128(t167, t172, t174), q152);
        const uint64x2_t t207 = XOR_128(t206, STRADDLE_128(t177, t205));
        const uint64x2_t t208 = XOR3_128(t207, STRADDLE_128(q147, t179), q153);
        const uint64x2_t t209 = XOR3_128(t208, STRADDLE_128(t180, t208), t181);
        /* On to the results. */
        const uint64x2_t t210 = XOR3_128(t205, t209, t181);
        const uint64x2_t t211 = STRADDLE_128(t182, t210);
        const uint64x2_t t212 = XOR_128(t174, t211);
        STORE_128(r + VEC(2 * i) + VEC(4), v185);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t186);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t212);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t204);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), t211);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(4), t181);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(4), v189);
        q127 = t172;
        q128 = t209;
        q129 = t173;
        q130 = t202;
        q131 = t210;
        q132 = t161;
        q133 = t190;
        q134 = t201;
        q135 = t194;
        q136 = t195;
        q137 = t169;
        q138 = t170;
        q139 = t199;
        q140 = q141;
        q141 = t200;
        q142 = t205;
        q143 = t196;
        q144 = t204;
        q145 = t178;
        q146 = t179;
        q147 = t207;
        q148 = q149;
        q149 = t208;
        q150 = t198;
        q151 = t171;
        q152 = t206;
        q153 = t180;
    }
    /* Vectors 113 to 222 of c0, c1, c2, c3, c4, c5, c6, in 55 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q213 = q127;
    uint64x2_t q214 = q128;
    uint64x2_t q215 = q129;
    uint64x2_t q216 = q130;
    uint64x2_t q217 = q131;
    uint64x2_t q218 = q132;
    uint64x2_t q219 = q133;
    uint64x2_t q220 = q134;
    uint64x2_t q221 = q135;
    uint64x2_t q222 = q136;
    uint64x2_t q223 = q137;
    uint64x2_t q224 = q138;
    uint64x2_t q225 = q139;
    uint64x2_t q226 = q140;
    uint64x2_t q227 = q141;
    uint64x2_t q228 = q142;
    uint64x2_t q229 = q143;
    uint64x2_t q230 = q144;
    uint64x2_t q231 = q145;
    uint64x2_t q232 = q146;
    uint64x2_t q233 = q147;
    uint64x2_t q234 = q148;
    uint64x2_t q235 = q149;
    uint64x2_t q236 = q150;
    uint64x2_t q237 = q151;
    uint64x2_t q238 = q152;
    uint64x2_t q239 = q153;
    for (size_t i = 0; i < 55; i++) {
        const uint64x2_t v240 = LOAD_128(rows + VEC(2 * i) + VEC(113));
        const uint64x2_t t241 = XOR_128(v240, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t t242 = XOR3_128(q213, q214, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t t243 = STRADDLE_128(q215, q216), t244 = STRADDLE_128(q218, q219);
        const uint64x2_t v245 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v246 = LOAD_128(rows + VEC(2 * i) + VEC(116));
        const uint64x2_t v247 = LOAD_128(rows + row + VEC(2 * i) + VEC(113));
        const uint64x2_t t248 = XOR3_128(v245, v246, v247);
        const uint64x2_t t249 = STRADDLE_128(q219, t248);
        const uint64x2_t v250 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v251 = LOAD_128(rows + row + VEC(2 * i) + VEC(116));
        const uint64x2_t t252 = XOR3_128(v250, v251, v240);
        /* On to u5. */
        const uint64x2_t t253 = XOR3_128(t249, STRADDLE_128(q221, t252), q222);
        const uint64x2_t t254 = XOR3_128(v246, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(116)), LOAD_128(rows + row + VEC(2 * i) + VEC(110)));
        const uint64x2_t t255 = XOR3_128(v251, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(116)), LOAD_128(rows + VEC(2 * i) + VEC(110)));
        const uint64x2_t t256 = XOR3_128(t254, t255, q223);
        const uint64x2_t t257 = XOR_128(t256, STRADDLE_128(q222, t253));
        const uint64x2_t t258 = XOR3_128(t257, STRADDLE_128(q224, q225), q226);
        const uint64x2_t t259 = XOR3_128(t258, STRADDLE_128(q227, t258), q220);
        const uint64x2_t t260 = XOR3_128(t253, t259, q220);
        const uint64x2_t t261 = STRADDLE_128(q216, t260);
        const uint64x2_t t262 = XOR3_128(t244, q220, STRADDLE_128(t243, t261));
        const uint64x2_t t263 = XOR3_128(q213, XOR3_128(v240, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(113)), v247), t243);
        /* On to the results. */
        const uint64x2_t t264 = XOR3_128(t262, t263, q228);
        const uint64x2_t t265 = XOR3_128(XOR3_128(q220, q229, t243), q230, q231);
        const uint64x2_t t266 = XOR_128(t265, STRADDLE_128(q228, t264));
        const uint64x2_t t267 = XOR3_128(t266, STRADDLE_128(q232, q233), q234);
        const uint64x2_t t268 = XOR3_128(t267, STRADDLE_128(q235, t267), q214);
        const uint64x2_t t269 = XOR3_128(t264, t268, q214);
        const uint64x2_t t270 = STRADDLE_128(q217, t269);
        const uint64x2_t t271 = XOR3_128(t243, t270, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t t272 = XOR_128(t263, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t273 = XOR_128(t270, LOAD_128(r + 5 * limb + VEC(2 * i)));
        const uint64x2_t t274 = XOR_128(q214, LOAD_128(r + 6 * limb + VEC(2 * i)));
        STORE_128(r + VEC(2 * i) + VEC(113), t241);
        STORE_128(r + limb + VEC(2 * i) + VEC(113), t242);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(113), t271);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(113), t272);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(113), t273);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(113), t274);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(113), v247);
        const uint64x2_t v275 = LOAD_128(rows + VEC(2 * i) + VEC(114));
        const uint64x2_t t276 = XOR_128(v275, LOAD_128(r + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t277 = XOR3_128(q220, t268, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v278 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v279 = LOAD_128(rows + VEC(2 * i) + VEC(117));
        const uint64x2_t v280 = LOAD_128(rows + row + VEC(2 * i) + VEC(114));
        const uint64x2_t t281 = XOR3_128(v278, v279, v280);
        const uint64x2_t t282 = STRADDLE_128(t248, t281);
        const uint64x2_t v283 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v284 = LOAD_128(rows + row + VEC(2 * i) + VEC(117));
        const uint64x2_t t285 = XOR3_128(v283, v284, v275);
        const uint64x2_t t286 = XOR3_128(t282, STRADDLE_128(t252, t285), t253);
        const uint64x2_t t287 = XOR3_128(v279, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(117)), LOAD_128(rows + row + VEC(2 * i) + VEC(111)));
        const uint64x2_t t288 = XOR3_128(v284, LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(117)), LOAD_128(rows + VEC(2 * i) + VEC(111)));
        const uint64x2_t t289 = XOR3_128(t287, t288, q236);
        const uint64x2_t t290 = XOR_128(t289, STRADDLE_128(t253, t286));
        const uint64x2_t t291 = XOR3_128(t290, STRADDLE_128(q225, t257), q237);
        const uint64x2_t t292 = XOR3_128(t291, STRADDLE_128(t258, t291), t259);
        /* On to u7. */
        const uint64x2_t t293 = XOR3_128(t286, t292, t259);
        const uint64x2_t t294 = XOR3_128(t249, t259, STRADDLE_128(t261, STRADDLE_128(t260, t293)));
        const uint64x2_t t295 = XOR3_128(q220, XOR3_128(v275, LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(114)), v280), t261);
        const uint64x2_t t296 = XOR3_128(t294, t295, t264);
        const uint64x2_t t297 = XOR3_128(t263, XOR3_128(t254, t259, t261), q238);
        const uint64x2_t t298 = XOR_128(t297, STRADDLE_128(t264, t296));
        const uint64x2_t t299 = XOR3_128(t298, STRADDLE_128(q233, t266), q239);
        const uint64x2_t t300 = XOR3_128(t299, STRADDLE_128(t267, t299), t268);
        /* On to the results. */
        const uint64x2_t t301 = XOR3_128(t296, t300, t268);
        const uint64x2_t t302 = STRADDLE_128(t269, t301);
        const uint64x2_t t303 = XOR3_128(t261, t302, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t304 = XOR_128(t295, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t305 = XOR_128(t302, LOAD_128(r + 5 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t306 = XOR_128(t268, LOAD_128(r + 6 * limb + VEC(2 * i) + VEC(1)));
        STORE_128(r + VEC(2 * i) + VEC(114), t276);
        STORE_128(r + limb + VEC(2 * i) + VEC(114), t277);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(114), t303);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(114), t304);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(114), t305);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(114), t306);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(114), v280);
        q213 = t259;
        q214 = t300;
        q215 = t260;
        q216 = t293;
        q217 = t301;
        q218 = t248;
        q219 = t281;
        q220 = t292;
        q221 = t285;
        q222 = t286;
        q223 = t256;
        q224 = t257;
        q225 = t290;
        q226 = q227;
        q227 = t291;
        q228 = t296;
        q229 = t287;
        q230 = t295;
        q231 = t265;
        q232 = t266;
        q233 = t298;
        q234 = q235;
        q235 = t299;
        q236 = t289;
        q237 = t258;
        q238 = t297;
        q239 = t267;
    }
    /* Vectors 223 to 225 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q307 = q213;
    uint64x2_t q308 = q214;
    uint64x2_t q309 = q215;
    uint64x2_t q310 = q216;
    uint64x2_t q311 = q217;
    uint64x2_t q312 = q218;
    uint64x2_t q313 = q219;
    uint64x2_t q314 = q220;
    uint64x2_t q315 = q221;
    uint64x2_t q316 = q222;
    uint64x2_t q317 = q223;
    uint64x2_t q318 = q224;
    uint64x2_t q319 = q225;
    uint64x2_t q320 = q226;
    uint64x2_t q321 = q227;
    uint64x2_t q322 = q228;
    uint64x2_t q323 = q229;
    uint64x2_t q324 = q230;
    uint64x2_t q325 = q231;
    uint64x2_t q326 = q232;
    uint64x2_t q327 = q233;
    uint64x2_t q328 = q234;
    uint64x2_t q329 = q235;
    uint64x2_t q330 = q236;
    uint64x2_t q331 = q237;
    uint64x2_t q332 = q238;
    uint64x2_t q333 = q239;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v334 = LOAD_128(rows + VEC(i) + VEC(223));
        const uint64x2_t t335 = XOR_128(v334, LOAD_128(r + limb + VEC(i) + VEC(110)));
        const uint64x2_t t336 = XOR3_128(q307, q308, LOAD_128(r + 2 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t337 = STRADDLE_128(q309, q310), t338 = STRADDLE_128(q312, q313);
        const uint64x2_t v339 = LOAD_128(rows + 3 * row + VEC(i) + VEC(226));
        const uint64x2_t v340 = LOAD_128(rows + VEC(i) + VEC(226));
        const uint64x2_t v341 = LOAD_128(rows + row + VEC(i) + VEC(223));
        const uint64x2_t t342 = XOR3_128(v339, v340, v341);
        const uint64x2_t t343 = STRADDLE_128(q313, t342);
        const uint64x2_t v344 = LOAD_128(rows + 4 * row + VEC(i) + VEC(226));
        const uint64x2_t v345 = LOAD_128(rows + row + VEC(i) + VEC(226));
        const uint64x2_t t346 = XOR3_128(v344, v345, v334);
        /* On to u5. */
        const uint64x2_t t347 = XOR3_128(t343, STRADDLE_128(q315, t346), q316);
        const uint64x2_t t348 = XOR3_128(v340, LOAD_128(rows + 5 * row + VEC(i) + VEC(226)), LOAD_128(rows + row + VEC(i) + VEC(220)));
        const uint64x2_t t349 = XOR3_128(v345, LOAD_128(rows + 6 * row + VEC(i) + VEC(226)), LOAD_128(rows + VEC(i) + VEC(220)));
        const uint64x2_t t350 = XOR3_128(t348, t349, q317);
        const uint64x2_t t351 = XOR_128(t350, STRADDLE_128(q316, t347));
        const uint64x2_t t352 = XOR3_128(t351, STRADDLE_128(q318, q319), q320);
        const uint64x2_t t353 = XOR3_128(t352, STRADDLE_128(q321, t352), q314);
        const uint64x2_t t354 = XOR3_128(t347, t353, q314);
        const uint64x2_t t355 = XOR3_128(t338, q314, STRADDLE_128(t337, STRADDLE_128(q310, t354)));
        const uint64x2_t t356 = XOR3_128(q307, XOR3_128(v334, LOAD_128(rows + 2 * row + VEC(i) + VEC(223)), v341), t337);
        /* On to the results. */
        const uint64x2_t t357 = XOR3_128(t355, t356, q322);
        const uint64x2_t t358 = XOR3_128(XOR3_128(q314, q323, t337), q324, q325);
        const uint64x2_t t359 = XOR_128(t358, STRADDLE_128(q322, t357));
        const uint64x2_t t360 = XOR3_128(t359, STRADDLE_128(q326, q327), q328);
        const uint64x2_t t361 = XOR3_128(t360, STRADDLE_128(q329, t360), q308);
        const uint64x2_t t362 = XOR3_128(t357, t361, q308);
        const uint64x2_t t363 = STRADDLE_128(q311, t362);
        const uint64x2_t t364 = XOR3_128(t337, t363, LOAD_128(r + 3 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t365 = XOR_128(t356, LOAD_128(r + 4 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t366 = XOR_128(t363, LOAD_128(r + 5 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t367 = XOR_128(q308, LOAD_128(r + 6 * limb + VEC(i) + VEC(110)));
        STORE_128(r + VEC(i) + VEC(223), t335);
        STORE_128(r + limb + VEC(i) + VEC(223), t336);
        STORE_128(r + 2 * limb + VEC(i) + VEC(223), t364);
        STORE_128(r + 3 * limb + VEC(i) + VEC(223), t365);
        STORE_128(r + 4 * limb + VEC(i) + VEC(223), t366);
        STORE_128(r + 5 * limb + VEC(i) + VEC(223), t367);
        q307 = q314;
        q308 = t361;
        q309 = q310;
        q310 = t354;
        q311 = t362;
        q312 = q313;
        q313 = t342;
        q314 = t353;
        q315 = t346;
        q316 = t347;
        q317 = q330;
        q318 = q319;
        q319 = t351;
        q320 = q331;
        q322 = t357;
        q323 = t348;
        q324 = t356;
        q325 = q332;
        q326 = q327;
        q327 = t359;
        q328 = q333;
        q330 = t350;
        q331 = q321;
        q321 = t352;
        q332 = t358;
        q333 = q329;
        q329 = t360;
    }
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_neon_sha3_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(450); /* p from word 900 on, where x^57637 is bit 37 */
    /* The first 450 vectors of out, two in each turn. */
    for (size_t i = 0; i < 225; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 37);
        const uint64x2_t t6 = XOR3_128(v0, t5, SHIFT_LEFT_128(v3, 27));
        const uint64x2_t t7 = SHIFT_RIGHT_128(v2, 37), t8 = XOR3_128(v1, t7, SHIFT_LEFT_128(v4, 27));
        STORE_128(out + VEC(2 * i), t6);
        STORE_128(out + VEC(2 * i) + VEC(1), t8);
    }
    /* The last 1 word, with no bit from x^57637 on. */
    const uint64x2_t v9 = LOAD_MASKED_128(p + VEC(450), 2);
    const uint64x2_t v10 = LOAD_MASKED_128(upper + VEC(450) + 1, 2);
    const uint64x2_t t11 = SHIFT_RIGHT_128(LOAD_MASKED_128(upper + VEC(450), 2), 37);
    const uint64x2_t t12 = XOR3_128(v9, t11, SHIFT_LEFT_128(v10, 27));
    STORE_MASKED_128(out + VEC(450), AND_128(t12, LOAD_128(hqc5_neon_sha3_last_bits)), 2);
}

/* out = a * b. */
KERNEL void hqc5_neon_sha3_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
        row2 = VEC(40), /* from one row to the next */
    };
    /* Split into 35 rows of 80 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(2880); /* a after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_sha3_evaluate_t3p_232_by2(a_rows2 + 5 * i * row2, a_rows1 + i * row1);
    }
    hqc5_neon_sha3_clear_80(a_rows2 + 35 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_sha3_to_lanes_80(batches + 2 * i * operand, a_rows2 + 2 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(4320); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(2880); /* b after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_sha3_evaluate_t3p_232_by2(b_rows2 + 5 * i * row2, b_rows1 + i * row1);
    }
    hqc5_neon_sha3_clear_80(b_rows2 + 35 * row2);
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_sha3_to_lanes_80(batches + (2 * i + 1) * operand, b_rows2 + 2 * i * row2);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2880); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(3040); /* scratch for a callee */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_sha3_mul_lanes_80(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_neon_sha3_from_lanes_160(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(2880); /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_sha3_interpolate_t3p_232_by2(products1 + 2 * i * row1, batches + 10 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_neon_sha3_interpolate_t4_901(product, products1);
    /* Reduce modulo x^57637 - 1. */
    hqc5_neon_sha3_fold(out, product);
}

/* Evaluate b once. */
KERNEL void hqc5_neon_sha3_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
        row2 = VEC(40), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(1440); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_sha3_evaluate_t3p_232_by2(b_rows2 + 5 * i * row2, b_rows1 + i * row1);
    }
    hqc5_neon_sha3_clear_80(b_rows2 + 35 * row2);
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_sha3_to_lanes_80(prepared + i * operand, b_rows2 + 2 * i * row2);
    }
}

/* out = a * the prepared operand. */
KERNEL void hqc5_neon_sha3_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
        row2 = VEC(40), /* from one row to the next */
    };
    /* Split into 35 rows of 80 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(2880); /* a after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_sha3_evaluate_t3p_232_by2(a_rows2 + 5 * i * row2, a_rows1 + i * row1);
    }
    hqc5_neon_sha3_clear_80(a_rows2 + 35 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_sha3_to_lanes_80(batches + 2 * i * operand, a_rows2 + 2 * i * row2);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2880); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(3040); /* scratch for a callee */
    for (size_t i = 0; i < 18; i++) {
        hqc5_neon_sha3_mul_lanes_80(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_neon_sha3_from_lanes_160(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(2880); /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_neon_sha3_interpolate_t3p_232_by2(products1 + 2 * i * row1, batches + 10 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_neon_sha3_interpolate_t4_901(product, products1);
    /* Reduce modulo x^57637 - 1. */
    hqc5_neon_sha3_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_neon_sha3_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_neon_sha3_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_neon_sha3_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_neon_sha3_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_neon_sha3_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[10264 + 7 + 32];
    hqc5_neon_sha3_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_neon_sha3_wipe_stack(void) {
    volatile uint64x2_t space[(HQC5_NEON_SHA3_STACK_BOUND(86720, 333120) - 384) / sizeof(uint64x2_t)];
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

void hqc5_neon_sha3_mul(
    uint64_t out[HQC5_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC5_NEON_SHA3_WORDS], const uint64_t b[HQC5_NEON_SHA3_WORDS]) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(86720, 333120) - 384);
    hqc5_neon_sha3_mul_on_stack(out, a, b);
    hqc5_neon_sha3_wipe_stack();
}

void hqc5_neon_sha3_mul_scratch(
    uint64_t out[HQC5_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC5_NEON_SHA3_WORDS], const uint64_t b[HQC5_NEON_SHA3_WORDS], void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 250176));
    hqc5_neon_sha3_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_neon_sha3_prepare(void *prepared, const uint64_t b[HQC5_NEON_SHA3_WORDS], void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 250176));
    hqc5_neon_sha3_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_neon_sha3_mul_prepared(
    uint64_t out[HQC5_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC5_NEON_SHA3_WORDS], const void *prepared, void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 250176));
    hqc5_neon_sha3_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_neon_sha3_scratch_bytes(void) {
    return HQC5_NEON_SHA3_SCRATCH_BYTES;
}
