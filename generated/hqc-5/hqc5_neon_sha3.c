/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa neon-sha3 --lang c --prefix hqc5_neon_sha3
 *   --plan 'unroll(12) > lanes(T4 rest) > {223: lanes(T3P@128 rest), 71: lanes(K3), 232L: T4, 78L
 *   39L 24L 23L 22L 21L 20L 19L 18L 12L 11L 10L 6L: K2, 64L 61L 58L: T3P, 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(12) > lanes(T4 rest) > {223: lanes(T3P@128 rest), 71: lanes(K3), 232L: T4, 78L 39L 24L
 *           23L 22L 21L 20L 19L 18L 12L 11L 10L 6L: K2, 64L 61L 58L: T3P, 9L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_neon_sha3.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_NEON_SHA3_GF2FORGE_ID) || \
    HQC5_NEON_SHA3_BITS != 57637 || \
    HQC5_NEON_SHA3_WORDS != 901 || \
    HQC5_NEON_SHA3_OUT_WORDS != 901 || \
    HQC5_NEON_SHA3_CONSTANT_TIME != 1 || \
    HQC5_NEON_SHA3_SCRATCH_BYTES != 67968 || \
    HQC5_NEON_SHA3_PREPARED_BYTES != 14784 || \
    HQC5_NEON_SHA3_GF2FORGE_ID != 281153696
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
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void hqc5_neon_sha3_evaluate_t4_901(uint64_t *rows, const uint64_t *x) {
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
    const uint64x2_t t8 = XOR_128(v2, STRADDLE_128(t5, v7)), t9 = XOR_128(v0, XOR3_128(v2, v7, v4));
    const uint64x2_t v10 = LOAD_128(x + 2 * limb), v11 = LOAD_128(x + 2 * limb + VEC(1));
    const uint64x2_t t12 = XOR_128(v1, v10);
    const uint64x2_t v13 = LOAD_128(x + limb), v14 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t15 = XOR_128(v3, v13);
    const uint64x2_t v16 = LOAD_128(x + 2 * limb + VEC(1) + 1);
    const uint64x2_t t17 = XOR3_128(v1, LOAD_128(x + 2 * limb + 1), v13);
    const uint64x2_t v18 = LOAD_128(x);
    const uint64x2_t t19 = ZERO_128();
    const uint64x2_t t20 = XOR_128(t17, STRADDLE_128(t19, v18));
    const uint64x2_t v21 = LOAD_128(x + limb + VEC(1) + 1);
    const uint64x2_t t22 = XOR3_128(v3, LOAD_128(x + limb + 1), v10);
    const uint64x2_t t23 = XOR_128(t22, STRADDLE_128(t19, LOAD_128(x + 3 * limb)));
    const uint64x2_t t24 = XOR_128(v1, XOR3_128(v3, v14, v11));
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
    const uint64x2_t v27 = LOAD_128(x + 2 * limb), v28 = LOAD_128(x + limb);
    const uint64x2_t v29 = LOAD_128(x + limb + VEC(1));
    const uint64x2_t t30 = XOR3_128(v25, v26, v28);
    const uint64x2_t v31 = LOAD_128(x + VEC(2));
    const uint64x2_t t32 = XOR3_128(v31, v29, v27);
    const uint64x2_t t33 = XOR_128(XOR3_128(v25, v16, v29), LOAD_128(x + 1));
    const uint64x2_t t34 = XOR_128(XOR3_128(v31, v21, v26), LOAD_128(x + 3 * limb + 1));
    const uint64x2_t t35 = XOR3_128(v31, LOAD_128(x + limb + VEC(2)), LOAD_128(x + 2 * limb + VEC(2)));
    const uint64x2_t t36 = XOR_128(v25, t35);
    STORE_128(rows + VEC(2), t30);
    STORE_128(rows + row + VEC(2), t32);
    STORE_128(rows + 2 * row + VEC(2), t33);
    STORE_128(rows + 3 * row + VEC(2), t34);
    STORE_128(rows + 4 * row + VEC(2), v31);
    STORE_128(rows + 5 * row + VEC(2), t36);
    STORE_128(rows + 6 * row + VEC(2), v25);
    /* Vectors 3 to 110 of row0, row1, row2, row3, row4, row5, row6, in 54 turns. */
    for (size_t i = 0; i < 54; i++) {
        const uint64x2_t v37 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v38 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v39 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2));
        const uint64x2_t v40 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v41 = LOAD_128(x + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v42 = LOAD_128(x + limb + VEC(2 * i) + VEC(2));
        const uint64x2_t t43 = XOR3_128(v37, v39, v41);
        const uint64x2_t v44 = LOAD_128(x + VEC(2 * i) + VEC(1));
        const uint64x2_t t45 = XOR_128(t43, LOAD_128(x + VEC(2 * i)));
        const uint64x2_t v46 = LOAD_128(x + VEC(2 * i) + VEC(3)), v47 = LOAD_128(x + VEC(2 * i) + VEC(4));
        const uint64x2_t t48 = XOR3_128(v46, v42, v40);
        const uint64x2_t v49 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t50 = XOR_128(t48, LOAD_128(x + 3 * limb + VEC(2 * i)));
        const uint64x2_t v51 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t52 = XOR3_128(v37, LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(2) + 1), v42);
        const uint64x2_t v53 = LOAD_128(x + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t54 = XOR_128(t52, LOAD_128(x + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t v55 = LOAD_128(x + limb + VEC(2 * i) + VEC(3) + 1);
        const uint64x2_t t56 = XOR3_128(v46, LOAD_128(x + limb + VEC(2 * i) + VEC(2) + 1), v39);
        const uint64x2_t v57 = LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(2) + 1);
        const uint64x2_t t58 = XOR_128(t56, LOAD_128(x + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t v59 = LOAD_128(x + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v60 = LOAD_128(x + limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v61 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t v62 = LOAD_128(x + 2 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t63 = XOR_128(v37, XOR3_128(v46, v59, v61));
        const uint64x2_t t64 = XOR_128(XOR3_128(v61, v38, v42), v44);
        const uint64x2_t t65 = XOR_128(XOR3_128(v59, v47, v39), v49);
        const uint64x2_t t66 = XOR_128(XOR3_128(v38, v51, v59), v53);
        const uint64x2_t t67 = XOR_128(XOR3_128(v47, v55, v61), v57);
        const uint64x2_t t68 = XOR_128(v38, XOR3_128(v47, v60, v62));
        STORE_128(rows + VEC(2 * i) + VEC(3), t45);
        STORE_128(rows + VEC(2 * i) + VEC(4), t64);
        STORE_128(rows + row + VEC(2 * i) + VEC(3), t50);
        STORE_128(rows + row + VEC(2 * i) + VEC(4), t65);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(3), t54);
        STORE_128(rows + 2 * row + VEC(2 * i) + VEC(4), t66);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(3), t58);
        STORE_128(rows + 3 * row + VEC(2 * i) + VEC(4), t67);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(3), v46);
        STORE_128(rows + 4 * row + VEC(2 * i) + VEC(4), v47);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(3), t63);
        STORE_128(rows + 5 * row + VEC(2 * i) + VEC(4), t68);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(3), v37);
        STORE_128(rows + 6 * row + VEC(2 * i) + VEC(4), v38);
    }
    /* Vector 111 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64x2_t v69 = LOAD_MASKED_128(x + 3 * limb + VEC(111), 2);
    const uint64x2_t v70 = LOAD_128(x + 2 * limb + VEC(110)), v71 = LOAD_128(x + 2 * limb + VEC(109));
    const uint64x2_t v72 = LOAD_128(x + limb + VEC(109)), v73 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t t74 = XOR3_128(v69, v70, v72);
    const uint64x2_t v75 = LOAD_128(x + VEC(109));
    const uint64x2_t t76 = XOR_128(t74, LOAD_128(x + VEC(108)));
    const uint64x2_t v77 = LOAD_128(x + VEC(111)), v78 = LOAD_128(x + VEC(112));
    const uint64x2_t t79 = XOR3_128(v77, v73, v71);
    const uint64x2_t v80 = LOAD_128(x + 3 * limb + VEC(109));
    const uint64x2_t t81 = XOR_128(t79, LOAD_128(x + 3 * limb + VEC(108)));
    const uint64x2_t v82 = LOAD_128(x + 2 * limb + VEC(111) + 1);
    const uint64x2_t t83 = XOR3_128(v69, LOAD_128(x + 2 * limb + VEC(110) + 1), v73);
    const uint64x2_t v84 = LOAD_128(x + VEC(110) + 1);
    const uint64x2_t t85 = XOR_128(t83, LOAD_128(x + VEC(109) + 1));
    const uint64x2_t v86 = LOAD_128(x + limb + VEC(111) + 1);
    const uint64x2_t t87 = XOR3_128(v77, LOAD_128(x + limb + VEC(110) + 1), v70);
    const uint64x2_t v88 = LOAD_128(x + 3 * limb + VEC(110) + 1);
    const uint64x2_t t89 = XOR_128(t87, LOAD_128(x + 3 * limb + VEC(109) + 1));
    const uint64x2_t v90 = LOAD_128(x + limb + VEC(110));
    const uint64x2_t t91 = XOR3_128(v77, LOAD_128(x + limb + VEC(111)), LOAD_128(x + 2 * limb + VEC(111)));
    const uint64x2_t t92 = XOR_128(v69, t91);
    /* Vectors 112 to 113 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t v93 = LOAD_128(x + 2 * limb + VEC(111)), v94 = LOAD_128(x + 2 * limb + VEC(110));
    const uint64x2_t t95 = XOR3_128(v93, v90, v75);
    const uint64x2_t v96 = LOAD_128(x + limb + VEC(111)), v97 = LOAD_128(x + limb + VEC(112));
    const uint64x2_t t98 = XOR_128(XOR3_128(v78, v96, v94), v80);
    const uint64x2_t t99 = XOR3_128(v96, v82, v84);
    const uint64x2_t t100 = XOR_128(XOR3_128(v78, v86, v93), v88);
    const uint64x2_t t101 = XOR3_128(v78, v97, LOAD_128(x + 2 * limb + VEC(112)));
    STORE_128(rows + VEC(111), t76);
    STORE_128(rows + VEC(112), t95);
    STORE_128(rows + row + VEC(111), t81);
    STORE_128(rows + row + VEC(112), t98);
    STORE_128(rows + 2 * row + VEC(111), t85);
    STORE_128(rows + 2 * row + VEC(112), t99);
    STORE_128(rows + 3 * row + VEC(111), t89);
    STORE_128(rows + 3 * row + VEC(112), t100);
    STORE_128(rows + 4 * row + VEC(111), v77);
    STORE_128(rows + 4 * row + VEC(112), v78);
    STORE_128(rows + 5 * row + VEC(111), t92);
    STORE_128(rows + 5 * row + VEC(112), t101);
    const uint64x2_t t102 = ZERO_128();
    STORE_128(rows + 6 * row + VEC(111), v69);
    STORE_128(rows + 6 * row + VEC(112), t102);
    const uint64x2_t v103 = LOAD_128(x + 2 * limb + VEC(112)), v104 = LOAD_128(x + 2 * limb + VEC(111));
    const uint64x2_t v105 = LOAD_128(x + limb + VEC(111)), v106 = LOAD_128(x + limb + VEC(112));
    const uint64x2_t v107 = LOAD_128(x + VEC(111));
    const uint64x2_t t108 = XOR3_128(v103, v105, LOAD_128(x + VEC(110)));
    const uint64x2_t t109 = XOR3_128(v106, v104, LOAD_128(x + 3 * limb + VEC(110)));
    const uint64x2_t t110 = XOR3_128(v106, LOAD_MASKED_128(x + 2 * limb + VEC(112) + 1, 2), LOAD_128(x + VEC(111) + 1));
    const uint64x2_t t111 = XOR_128(v103, LOAD_MASKED_128(x + limb + VEC(112) + 1, 2));
    const uint64x2_t t112 = ZERO_128();
    /* Vectors 114 to 115 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of
     * x0, x1, x2, x3. */
    const uint64x2_t t113 = XOR_128(LOAD_128(x + limb + VEC(112)), v107);
    const uint64x2_t t114 = XOR_128(LOAD_128(x + 2 * limb + VEC(112)), LOAD_MASKED_128(x + 3 * limb + VEC(111), 2));
    const uint64x2_t v115 = LOAD_MASKED_128(x + VEC(112) + 1, 2);
    STORE_128(rows + VEC(113), t108);
    STORE_128(rows + VEC(114), t113);
    STORE_128(rows + row + VEC(113), t109);
    STORE_128(rows + row + VEC(114), t114);
    STORE_128(rows + 2 * row + VEC(113), t110);
    STORE_128(rows + 2 * row + VEC(114), v115);
    const uint64x2_t t116 = ZERO_128();
    STORE_128(rows + 3 * row + VEC(113), t111);
    STORE_128(rows + 3 * row + VEC(114), t116);
    STORE_128(rows + 4 * row + VEC(113), t112);
    STORE_128(rows + 4 * row + VEC(114), t116);
    STORE_128(rows + 5 * row + VEC(113), t112);
    STORE_128(rows + 5 * row + VEC(114), t116);
    STORE_128(rows + 6 * row + VEC(113), t112);
    STORE_128(rows + 6 * row + VEC(114), t116);
    STORE_128(rows + VEC(115), LOAD_128(x + VEC(112)));
    const uint64x2_t t117 = ZERO_128();
    STORE_128(rows + row + VEC(115), t117);
    STORE_128(rows + 2 * row + VEC(115), t117);
    STORE_128(rows + 3 * row + VEC(115), t117);
    STORE_128(rows + 4 * row + VEC(115), t117);
    STORE_128(rows + 5 * row + VEC(115), t117);
    STORE_128(rows + 6 * row + VEC(115), t117);
}

/* Put each of 2 rows of 232 words in a lane. */
KERNEL void hqc5_neon_sha3_to_lanes_232(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_clear_18(uint64_t *rows) {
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
KERNEL void hqc5_neon_sha3_evaluate_t3p_223_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(38), /* from one limb to the next: 76 words */
        row = VEC(39), /* from one row to the next */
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
    /* Vectors 2 to 33 of row0, row1, row2, row3, row4, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 34 to 37 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const uint64x2_t v37 = LOAD_128(x + VEC(34)), v38 = LOAD_128(x + VEC(35));
    const uint64x2_t v39 = LOAD_128(x + limb + VEC(33)), v40 = LOAD_128(x + limb + VEC(34));
    const uint64x2_t v41 = LOAD_128(x + 2 * limb + VEC(32)), v42 = LOAD_128(x + 2 * limb + VEC(33));
    const uint64x2_t t43 = XOR3_128(v39, v41, v37);
    const uint64x2_t v44 = LOAD_128(x + 2 * limb + VEC(34));
    const uint64x2_t t45 = XOR3_128(v37, v40, v44), t46 = XOR3_128(v39, v41, t45);
    const uint64x2_t v47 = LOAD_128(x + limb + VEC(34)), v48 = LOAD_128(x + limb + VEC(35));
    const uint64x2_t t49 = XOR3_128(v47, v42, v38);
    const uint64x2_t v50 = LOAD_MASKED_128(x + 2 * limb + VEC(35), 2);
    const uint64x2_t t51 = XOR3_128(v38, v48, v50), t52 = XOR3_128(v47, v42, t51);
    STORE_128(rows + VEC(34), t43);
    STORE_128(rows + VEC(35), t49);
    STORE_128(rows + row + VEC(34), t46);
    STORE_128(rows + row + VEC(35), t52);
    STORE_128(rows + 2 * row + VEC(34), v37);
    STORE_128(rows + 2 * row + VEC(35), v38);
    STORE_128(rows + 3 * row + VEC(34), t45);
    STORE_128(rows + 3 * row + VEC(35), t51);
    STORE_128(rows + 4 * row + VEC(34), v44);
    STORE_128(rows + 4 * row + VEC(35), v50);
    const uint64x2_t v53 = LOAD_128(x + VEC(36)), v54 = LOAD_128(x + VEC(37));
    const uint64x2_t v55 = LOAD_128(x + limb + VEC(35)), v56 = LOAD_128(x + limb + VEC(36));
    const uint64x2_t v57 = LOAD_128(x + 2 * limb + VEC(34));
    const uint64x2_t t58 = XOR3_128(v55, v57, v53);
    const uint64x2_t t59 = XOR_128(v53, v56);
    const uint64x2_t t60 = XOR3_128(v55, v57, t59);
    const uint64x2_t t61 = ZERO_128();
    const uint64x2_t v62 = LOAD_128(x + limb + VEC(36)), v63 = LOAD_128(x + limb + VEC(37));
    const uint64x2_t v64 = LOAD_MASKED_128(x + 2 * limb + VEC(35), 2);
    const uint64x2_t t65 = XOR3_128(v62, v64, v54);
    const uint64x2_t t66 = XOR_128(v54, v63);
    const uint64x2_t t67 = XOR3_128(v62, v64, t66);
    STORE_128(rows + VEC(36), t58);
    STORE_128(rows + VEC(37), t65);
    STORE_128(rows + row + VEC(36), t60);
    STORE_128(rows + row + VEC(37), t67);
    STORE_128(rows + 2 * row + VEC(36), v53);
    STORE_128(rows + 2 * row + VEC(37), v54);
    STORE_128(rows + 3 * row + VEC(36), t59);
    STORE_128(rows + 3 * row + VEC(37), t66);
    const uint64x2_t t68 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(36), t61);
    STORE_128(rows + 4 * row + VEC(37), t68);
    /* Vector 38 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v69 = LOAD_128(x + limb + VEC(37));
    STORE_128(rows + VEC(38), v69);
    STORE_128(rows + row + VEC(38), v69);
    const uint64x2_t t70 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(38), t70);
    STORE_128(rows + 3 * row + VEC(38), t70);
    STORE_128(rows + 4 * row + VEC(38), t70);
}

/* Put each of 2 rows of 78 words in a lane. */
KERNEL void hqc5_neon_sha3_to_lanes_78(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_clear_14(uint64_t *rows) {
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
KERNEL void hqc5_neon_sha3_evaluate_k3_71(uint64_t *rows, const uint64_t *x) {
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
KERNEL void hqc5_neon_sha3_to_lanes_24(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t75 = XOR_128(UNPACK_LOW_128(m73, m74), t70);
    const uint64x2_t t76 = XOR_128(UNPACK_HIGH_128(m73, m74), t58);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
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
    /* Sub-product p1/p0, of 3 vectors, by K3. */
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
    /* Sub-product p1/p1, of 3 vectors, by K3. */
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
    const uint64x2_t t178 = XOR_128(t177, t175);
    STORE_128(r + VEC(23), t177);
    const uint64x2_t t179 = XOR_128(v131, v165), t180 = XOR_128(v133, v166);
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
    STORE_128(r + VEC(21), t195);
    const uint64x2_t t196 = XOR_128(UNPACK_HIGH_128(m193, m194), t178);
    STORE_128(r + VEC(22), t196);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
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
    STORE_128(r + VEC(20), t218);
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
    STORE_128(r + VEC(18), t235);
    STORE_128(r + VEC(19), t236);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t v237 = LOAD_128(a + VEC(1));
    const uint64x2_t t238 = XOR_128(LOAD_128(a), v117), t239 = XOR_128(LOAD_128(b), v119);
    const uint64x2_t m240 = CLMUL_128(t238, t239, 0x00), m241 = CLMUL_128(t238, t239, 0x11);
    const uint64x2_t t242 = UNPACK_LOW_128(m240, m241);
    STORE_128(r + VEC(6), XOR3_128(t6, t124, t242));
    const uint64x2_t t243 = UNPACK_HIGH_128(m240, m241);
    const uint64x2_t t244 = XOR_128(v237, v118), t245 = XOR_128(LOAD_128(b + VEC(1)), v120);
    const uint64x2_t m246 = CLMUL_128(t244, t245, 0x00), m247 = CLMUL_128(t244, t245, 0x11);
    const uint64x2_t t248 = XOR_128(t243, UNPACK_LOW_128(m246, m247));
    const uint64x2_t t249 = UNPACK_HIGH_128(m246, m247);
    const uint64x2_t t250 = XOR_128(LOAD_128(a + VEC(2)), v130);
    const uint64x2_t t251 = XOR_128(LOAD_128(b + VEC(2)), v132);
    const uint64x2_t m252 = CLMUL_128(t250, t251, 0x00), m253 = CLMUL_128(t250, t251, 0x11);
    const uint64x2_t t254 = XOR_128(t249, UNPACK_LOW_128(m252, m253));
    const uint64x2_t t255 = XOR3_128(t248, t254, t242);
    const uint64x2_t t256 = UNPACK_HIGH_128(m252, m253);
    const uint64x2_t t257 = XOR_128(t256, t254), t258 = XOR_128(t238, t244);
    const uint64x2_t t259 = XOR_128(t239, t245);
    const uint64x2_t m260 = CLMUL_128(t258, t259, 0x00), m261 = CLMUL_128(t258, t259, 0x11);
    const uint64x2_t t262 = XOR3_128(t242, t248, UNPACK_LOW_128(m260, m261));
    STORE_128(r + VEC(7), XOR3_128(t26, t145, t262));
    const uint64x2_t t263 = UNPACK_HIGH_128(m260, m261);
    const uint64x2_t t264 = XOR_128(t238, t250), t265 = XOR_128(t239, t251);
    const uint64x2_t m266 = CLMUL_128(t264, t265, 0x00), m267 = CLMUL_128(t264, t265, 0x11);
    const uint64x2_t t268 = XOR3_128(t263, t255, UNPACK_LOW_128(m266, m267));
    STORE_128(r + VEC(8), XOR3_128(t32, t152, t268));
    const uint64x2_t t269 = XOR3_128(t248, t257, UNPACK_HIGH_128(m266, m267));
    const uint64x2_t t270 = XOR_128(t244, t250), t271 = XOR_128(t245, t251);
    const uint64x2_t m272 = CLMUL_128(t270, t271, 0x00), m273 = CLMUL_128(t270, t271, 0x11);
    const uint64x2_t t274 = UNPACK_LOW_128(m272, m273);
    const uint64x2_t t275 = UNPACK_HIGH_128(m272, m273);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t276 = XOR_128(LOAD_128(a + VEC(3)), v131);
    const uint64x2_t t277 = XOR_128(LOAD_128(b + VEC(3)), v133);
    const uint64x2_t m278 = CLMUL_128(t276, t277, 0x00), m279 = CLMUL_128(t276, t277, 0x11);
    const uint64x2_t t280 = UNPACK_LOW_128(m278, m279);
    const uint64x2_t t281 = XOR3_128(t274, t269, t280);
    const uint64x2_t t282 = UNPACK_HIGH_128(m278, m279);
    const uint64x2_t t283 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(10)));
    const uint64x2_t t284 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(10)));
    const uint64x2_t m285 = CLMUL_128(t283, t284, 0x00), m286 = CLMUL_128(t283, t284, 0x11);
    const uint64x2_t t287 = XOR_128(t282, UNPACK_LOW_128(m285, m286));
    const uint64x2_t t288 = UNPACK_HIGH_128(m285, m286);
    const uint64x2_t t289 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(11)));
    const uint64x2_t t290 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(11)));
    const uint64x2_t m291 = CLMUL_128(t289, t290, 0x00), m292 = CLMUL_128(t289, t290, 0x11);
    const uint64x2_t t293 = XOR_128(t288, UNPACK_LOW_128(m291, m292));
    const uint64x2_t t294 = XOR3_128(t287, t293, t280);
    const uint64x2_t t295 = UNPACK_HIGH_128(m291, m292);
    const uint64x2_t t296 = XOR_128(t295, t293);
    STORE_128(r + VEC(17), XOR3_128(t177, t229, t295));
    const uint64x2_t t297 = XOR_128(t276, t283), t298 = XOR_128(t277, t284);
    const uint64x2_t m299 = CLMUL_128(t297, t298, 0x00), m300 = CLMUL_128(t297, t298, 0x11);
    const uint64x2_t t301 = XOR3_128(t275, t257, XOR3_128(t280, t287, UNPACK_LOW_128(m299, m300)));
    const uint64x2_t t302 = UNPACK_HIGH_128(m299, m300);
    const uint64x2_t t303 = XOR_128(t276, t289), t304 = XOR_128(t277, t290);
    const uint64x2_t m305 = CLMUL_128(t303, t304, 0x00), m306 = CLMUL_128(t303, t304, 0x11);
    const uint64x2_t t307 = XOR_128(t256, XOR3_128(t302, t294, UNPACK_LOW_128(m305, m306)));
    const uint64x2_t t308 = XOR3_128(t287, t296, UNPACK_HIGH_128(m305, m306));
    const uint64x2_t t309 = XOR_128(t283, t289), t310 = XOR_128(t284, t290);
    const uint64x2_t m311 = CLMUL_128(t309, t310, 0x00), m312 = CLMUL_128(t309, t310, 0x11);
    const uint64x2_t t313 = XOR_128(UNPACK_LOW_128(m311, m312), t308);
    STORE_128(r + VEC(15), XOR3_128(t195, t202, t313));
    const uint64x2_t t314 = XOR_128(UNPACK_HIGH_128(m311, m312), t296);
    STORE_128(r + VEC(16), XOR3_128(t196, t223, t314));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t315 = XOR_128(t238, t276), t316 = XOR_128(t239, t277);
    const uint64x2_t m317 = CLMUL_128(t315, t316, 0x00), m318 = CLMUL_128(t315, t316, 0x11);
    const uint64x2_t t319 = UNPACK_LOW_128(m317, m318);
    STORE_128(r + VEC(9), XOR3_128(t82, t202, XOR3_128(t242, t281, t319)));
    const uint64x2_t t320 = UNPACK_HIGH_128(m317, m318);
    const uint64x2_t t321 = XOR_128(t244, t283), t322 = XOR_128(t245, t284);
    const uint64x2_t m323 = CLMUL_128(t321, t322, 0x00), m324 = CLMUL_128(t321, t322, 0x11);
    const uint64x2_t t325 = XOR_128(t320, UNPACK_LOW_128(m323, m324));
    const uint64x2_t t326 = UNPACK_HIGH_128(m323, m324);
    const uint64x2_t t327 = XOR_128(t250, t289), t328 = XOR_128(t251, t290);
    const uint64x2_t m329 = CLMUL_128(t327, t328, 0x00), m330 = CLMUL_128(t327, t328, 0x11);
    const uint64x2_t t331 = XOR_128(t326, UNPACK_LOW_128(m329, m330));
    const uint64x2_t t332 = XOR3_128(t325, t331, t319);
    const uint64x2_t t333 = UNPACK_HIGH_128(m329, m330);
    const uint64x2_t t334 = XOR_128(t333, t331);
    STORE_128(r + VEC(14), XOR3_128(t218, t152, XOR3_128(t295, t307, t333)));
    const uint64x2_t t335 = XOR_128(t315, t321), t336 = XOR_128(t316, t322);
    const uint64x2_t m337 = CLMUL_128(t335, t336, 0x00), m338 = CLMUL_128(t335, t336, 0x11);
    const uint64x2_t t339 = XOR3_128(t103, t223, XOR3_128(t262, t301, XOR3_128(t319, t325, UNPACK_LOW_128(m337, m338))));
    const uint64x2_t t340 = UNPACK_HIGH_128(m337, m338);
    const uint64x2_t t341 = XOR_128(t315, t327), t342 = XOR_128(t316, t328);
    const uint64x2_t m343 = CLMUL_128(t341, t342, 0x00), m344 = CLMUL_128(t341, t342, 0x11);
    const uint64x2_t t345 = XOR3_128(t109, t229, XOR3_128(t268, t307, XOR3_128(t340, t332, UNPACK_LOW_128(m343, m344))));
    STORE_128(r + VEC(10), t339);
    STORE_128(r + VEC(11), t345);
    const uint64x2_t t346 = XOR3_128(t325, t334, UNPACK_HIGH_128(m343, m344));
    const uint64x2_t t347 = XOR_128(t321, t327), t348 = XOR_128(t322, t328);
    const uint64x2_t m349 = CLMUL_128(t347, t348, 0x00), m350 = CLMUL_128(t347, t348, 0x11);
    const uint64x2_t t351 = XOR3_128(t235, t124, XOR3_128(t313, t281, XOR_128(UNPACK_LOW_128(m349, m350), t346)));
    const uint64x2_t t352 = XOR3_128(t236, t145, XOR3_128(t314, t301, XOR_128(UNPACK_HIGH_128(m349, m350), t334)));
    STORE_128(r + VEC(12), t351);
    STORE_128(r + VEC(13), t352);
}

/* r = a * b, of 24 words in each of 2 lanes, by K2. r is 48 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    hqc5_neon_sha3_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    hqc5_neon_sha3_mul_lanes_12(p1, a + limb, b + limb);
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

/* Take 2 rows of 48 words out of their lanes. */
KERNEL void hqc5_neon_sha3_from_lanes_48(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_interpolate_k3_71(uint64_t *r, const uint64_t *rows) {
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
        const uint64x2_t v5 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t6 = XOR3_128(v0, t4, LOAD_128(rows + 2 * row + VEC(2 * i)));
        const uint64x2_t v7 = LOAD_128(rows + row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v8 = LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t9 = XOR_128(LOAD_128(rows + row + limb + VEC(2 * i)), LOAD_128(rows + 5 * row + VEC(2 * i)));
        const uint64x2_t t10 = XOR3_128(t4, t9, v0);
        const uint64x2_t v11 = LOAD_128(rows + 2 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v12 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t13 = XOR3_128(t10, LOAD_128(rows + 2 * row + limb + VEC(2 * i)), LOAD_128(rows + 3 * row + VEC(2 * i)));
        const uint64x2_t v14 = LOAD_128(rows + 5 * row + limb + VEC(2 * i));
        const uint64x2_t v15 = LOAD_128(rows + 5 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR_128(t9, v14);
        const uint64x2_t v17 = LOAD_128(rows + 3 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR3_128(t4, t16, LOAD_128(rows + 3 * row + limb + VEC(2 * i)));
        const uint64x2_t v19 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t20 = XOR_128(t18, LOAD_128(rows + 4 * row + VEC(2 * i)));
        const uint64x2_t v21 = LOAD_128(rows + 4 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t22 = XOR_128(t16, LOAD_128(rows + 4 * row + limb + VEC(2 * i)));
        const uint64x2_t t23 = XOR_128(v2, v3);
        const uint64x2_t t24 = XOR3_128(v1, t23, v5);
        const uint64x2_t t25 = XOR_128(v7, v8);
        const uint64x2_t t26 = XOR3_128(XOR3_128(t23, t25, v1), v11, v12);
        const uint64x2_t t27 = XOR_128(t25, v15), t28 = XOR_128(XOR3_128(t23, t27, v17), v19);
        const uint64x2_t t29 = XOR_128(t27, v21);
        STORE_128(r + VEC(2 * i), v0);
        STORE_128(r + VEC(2 * i) + VEC(1), v1);
        STORE_128(r + limb + VEC(2 * i), t6);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t24);
        STORE_128(r + 2 * limb + VEC(2 * i), t13);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t26);
        STORE_128(r + 3 * limb + VEC(2 * i), t20);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t28);
        STORE_128(r + 4 * limb + VEC(2 * i), t22);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), t29);
        STORE_128(r + 5 * limb + VEC(2 * i), v14);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(1), v15);
    }
    /* Vector 10 of r0, r1, r2, r3, r4, r5. */
    const uint64x2_t v30 = LOAD_128(rows + VEC(10)), v31 = LOAD_128(rows + VEC(11));
    const uint64x2_t v32 = LOAD_128(rows + limb + VEC(11)), v33 = LOAD_128(rows + row + VEC(11));
    const uint64x2_t t34 = XOR_128(LOAD_128(rows + limb + VEC(10)), LOAD_128(rows + row + VEC(10)));
    const uint64x2_t v35 = LOAD_128(rows + 2 * row + VEC(11));
    const uint64x2_t t36 = XOR3_128(v30, t34, LOAD_128(rows + 2 * row + VEC(10)));
    const uint64x2_t v37 = LOAD_128(rows + row + limb + VEC(11));
    const uint64x2_t v38 = LOAD_128(rows + 5 * row + VEC(11));
    const uint64x2_t t39 = XOR_128(LOAD_128(rows + row + limb + VEC(10)), LOAD_128(rows + 5 * row + VEC(10)));
    const uint64x2_t t40 = XOR3_128(t34, t39, v30);
    const uint64x2_t v41 = LOAD_128(rows + 2 * row + limb + VEC(11));
    const uint64x2_t v42 = LOAD_128(rows + 3 * row + VEC(11));
    const uint64x2_t t43 = XOR3_128(t40, LOAD_128(rows + 2 * row + limb + VEC(10)), LOAD_128(rows + 3 * row + VEC(10)));
    const uint64x2_t v44 = LOAD_128(rows + 5 * row + limb + VEC(10));
    const uint64x2_t v45 = LOAD_128(rows + 5 * row + limb + VEC(11));
    const uint64x2_t t46 = XOR_128(t39, v44);
    const uint64x2_t v47 = LOAD_128(rows + 3 * row + limb + VEC(11));
    const uint64x2_t t48 = XOR3_128(t34, t46, LOAD_128(rows + 3 * row + limb + VEC(10)));
    const uint64x2_t v49 = LOAD_128(rows + 4 * row + VEC(11));
    const uint64x2_t t50 = XOR_128(t48, LOAD_128(rows + 4 * row + VEC(10)));
    const uint64x2_t v51 = LOAD_128(rows + 4 * row + limb + VEC(11));
    const uint64x2_t t52 = XOR_128(t46, LOAD_128(rows + 4 * row + limb + VEC(10)));
    STORE_128(r + 5 * limb + VEC(10), v44);
    /* Vector 11 of r0, r1, r2, r3, r4. */
    const uint64x2_t t53 = XOR_128(v32, v33);
    const uint64x2_t t54 = XOR3_128(v31, t53, v35);
    const uint64x2_t t55 = XOR_128(v37, v38);
    const uint64x2_t t56 = XOR3_128(XOR3_128(t53, t55, v31), v41, v42);
    const uint64x2_t t57 = XOR_128(t55, v45), t58 = XOR_128(XOR3_128(t53, t57, v47), v49);
    const uint64x2_t t59 = XOR_128(t57, v51);
    STORE_128(r + VEC(10), v30);
    STORE_128(r + VEC(11), v31);
    STORE_128(r + limb + VEC(10), t36);
    STORE_128(r + limb + VEC(11), t54);
    STORE_128(r + 2 * limb + VEC(10), t43);
    STORE_128(r + 2 * limb + VEC(11), t56);
    STORE_128(r + 3 * limb + VEC(10), t50);
    STORE_128(r + 3 * limb + VEC(11), t58);
    STORE_128(r + 4 * limb + VEC(10), t52);
    STORE_128(r + 4 * limb + VEC(11), t59);
}

/* r = a * b, of 71 words, by lanes(K3). r is 142 words long. */
KERNEL void hqc5_neon_sha3_mul_words_71(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(24), /* one operand of a batch of 2 rows */
        row1 = VEC(12), /* from one row to the next */
    };
    /* Split into 6 rows of 24 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(144); /* a after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_sha3_evaluate_k3_71(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_24(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(144); /* b after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_sha3_evaluate_k3_71(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_24(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(144); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(192); /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_mul_lanes_24(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_neon_sha3_from_lanes_48(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_sha3_interpolate_k3_71(r, batches);
}

/* r = a * b, of 10 words in each of 2 lanes, by K2 > K5, in registers. r is 20 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc5_neon_sha3_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    STORE_128(r + VEC(19), t133);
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
    const uint64x2_t t189 = XOR_128(UNPACK_LOW_128(m187, m188), t184);
    STORE_128(r + VEC(15), t183);
    STORE_128(r + VEC(16), t189);
    const uint64x2_t t190 = XOR3_128(t123, t134, UNPACK_HIGH_128(m187, m188));
    /* Sub-product p1/p34, of 1 vector, by S. */
    const uint64x2_t t191 = XOR_128(v119, v126), t192 = XOR_128(v120, v127);
    const uint64x2_t m193 = CLMUL_128(t191, t192, 0x00), m194 = CLMUL_128(t191, t192, 0x11);
    const uint64x2_t t195 = XOR_128(UNPACK_LOW_128(m193, m194), t190);
    const uint64x2_t t196 = XOR_128(UNPACK_HIGH_128(m193, m194), t134);
    STORE_128(r + VEC(17), t195);
    STORE_128(r + VEC(18), t196);
    /* Sub-product p01/p0, of 1 vector, by S. */
    const uint64x2_t v197 = LOAD_128(a + VEC(1));
    const uint64x2_t t198 = XOR_128(LOAD_128(a), v28);
    const uint64x2_t v199 = LOAD_128(b + VEC(1));
    const uint64x2_t t200 = XOR_128(LOAD_128(b), v30);
    const uint64x2_t m201 = CLMUL_128(t198, t200, 0x00), m202 = CLMUL_128(t198, t200, 0x11);
    const uint64x2_t t203 = UNPACK_LOW_128(m201, m202);
    STORE_128(r + VEC(5), XOR3_128(t6, t103, t203));
    const uint64x2_t t204 = UNPACK_HIGH_128(m201, m202);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const uint64x2_t t205 = XOR_128(v197, v105), t206 = XOR_128(v199, v107);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = XOR_128(t204, UNPACK_LOW_128(m207, m208)), t210 = XOR_128(t203, t209);
    const uint64x2_t t211 = UNPACK_HIGH_128(m207, m208);
    /* Sub-product p01/p2, of 1 vector, by S. */
    const uint64x2_t t212 = XOR_128(LOAD_128(a + VEC(2)), v106);
    const uint64x2_t t213 = XOR_128(LOAD_128(b + VEC(2)), v108);
    const uint64x2_t m214 = CLMUL_128(t212, t213, 0x00), m215 = CLMUL_128(t212, t213, 0x11);
    const uint64x2_t t216 = XOR_128(t211, UNPACK_LOW_128(m214, m215)), t217 = XOR_128(t209, t216);
    const uint64x2_t t218 = UNPACK_HIGH_128(m214, m215);
    /* Sub-product p01/p3, of 1 vector, by S. */
    const uint64x2_t t219 = XOR_128(LOAD_128(a + VEC(3)), v119);
    const uint64x2_t t220 = XOR_128(LOAD_128(b + VEC(3)), v120);
    const uint64x2_t m221 = CLMUL_128(t219, t220, 0x00), m222 = CLMUL_128(t219, t220, 0x11);
    const uint64x2_t t223 = XOR_128(t218, UNPACK_LOW_128(m221, m222)), t224 = XOR_128(t216, t223);
    const uint64x2_t t225 = UNPACK_HIGH_128(m221, m222);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const uint64x2_t t226 = XOR_128(LOAD_128(a + VEC(4)), v126);
    const uint64x2_t t227 = XOR_128(LOAD_128(b + VEC(4)), v127);
    const uint64x2_t m228 = CLMUL_128(t226, t227, 0x00), m229 = CLMUL_128(t226, t227, 0x11);
    const uint64x2_t t230 = UNPACK_LOW_128(m228, m229);
    const uint64x2_t t231 = XOR3_128(t225, t230, t223), t232 = XOR3_128(t217, t231, t203);
    const uint64x2_t t233 = UNPACK_HIGH_128(m228, m229);
    const uint64x2_t t234 = XOR3_128(t225, t230, t233), t235 = XOR3_128(t224, t234, t209);
    const uint64x2_t t236 = XOR3_128(t233, t231, t216);
    STORE_128(r + VEC(14), XOR3_128(t133, t171, t233));
    /* Sub-product p01/p01, of 1 vector, by S. */
    const uint64x2_t t237 = XOR_128(t198, t205), t238 = XOR_128(t200, t206);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    STORE_128(r + VEC(6), XOR3_128(t44, t141, XOR_128(UNPACK_LOW_128(m239, m240), t210)));
    const uint64x2_t t241 = XOR3_128(t203, t217, UNPACK_HIGH_128(m239, m240));
    /* Sub-product p01/p02, of 1 vector, by S. */
    const uint64x2_t t242 = XOR_128(t198, t212), t243 = XOR_128(t200, t213);
    const uint64x2_t m244 = CLMUL_128(t242, t243, 0x00), m245 = CLMUL_128(t242, t243, 0x11);
    STORE_128(r + VEC(7), XOR3_128(t50, t147, XOR_128(UNPACK_LOW_128(m244, m245), t241)));
    const uint64x2_t t246 = XOR3_128(t210, t224, UNPACK_HIGH_128(m244, m245));
    /* Sub-product p01/p03, of 1 vector, by S. */
    const uint64x2_t t247 = XOR_128(t198, t219), t248 = XOR_128(t200, t220);
    const uint64x2_t m249 = CLMUL_128(t247, t248, 0x00), m250 = CLMUL_128(t247, t248, 0x11);
    const uint64x2_t t251 = UNPACK_LOW_128(m249, m250);
    const uint64x2_t t252 = UNPACK_HIGH_128(m249, m250);
    /* Sub-product p01/p04, of 1 vector, by S. */
    const uint64x2_t t253 = XOR_128(t198, t226), t254 = XOR_128(t200, t227);
    const uint64x2_t m255 = CLMUL_128(t253, t254, 0x00), m256 = CLMUL_128(t253, t254, 0x11);
    const uint64x2_t t257 = XOR3_128(t252, t232, UNPACK_LOW_128(m255, m256));
    const uint64x2_t t258 = UNPACK_HIGH_128(m255, m256);
    /* Sub-product p01/p12, of 1 vector, by S. */
    const uint64x2_t t259 = XOR_128(t205, t212), t260 = XOR_128(t206, t213);
    const uint64x2_t m261 = CLMUL_128(t259, t260, 0x00), m262 = CLMUL_128(t259, t260, 0x11);
    const uint64x2_t t263 = XOR3_128(t68, t165, XOR3_128(t251, t246, UNPACK_LOW_128(m261, m262)));
    const uint64x2_t t264 = UNPACK_HIGH_128(m261, m262);
    /* Sub-product p01/p13, of 1 vector, by S. */
    const uint64x2_t t265 = XOR_128(t205, t219), t266 = XOR_128(t206, t220);
    const uint64x2_t m267 = CLMUL_128(t265, t266, 0x00), m268 = CLMUL_128(t265, t266, 0x11);
    const uint64x2_t t269 = XOR3_128(t74, t171, XOR3_128(t264, t257, UNPACK_LOW_128(m267, m268)));
    STORE_128(r + VEC(8), t263);
    STORE_128(r + VEC(9), t269);
    const uint64x2_t t270 = XOR3_128(t258, t235, UNPACK_HIGH_128(m267, m268));
    /* Sub-product p01/p14, of 1 vector, by S. */
    const uint64x2_t t271 = XOR_128(t205, t226), t272 = XOR_128(t206, t227);
    const uint64x2_t m273 = CLMUL_128(t271, t272, 0x00), m274 = CLMUL_128(t271, t272, 0x11);
    const uint64x2_t t275 = UNPACK_LOW_128(m273, m274);
    const uint64x2_t t276 = UNPACK_HIGH_128(m273, m274);
    /* Sub-product p01/p23, of 1 vector, by S. */
    const uint64x2_t t277 = XOR_128(t212, t219), t278 = XOR_128(t213, t220);
    const uint64x2_t m279 = CLMUL_128(t277, t278, 0x00), m280 = CLMUL_128(t277, t278, 0x11);
    const uint64x2_t t281 = XOR3_128(t183, t103, XOR3_128(t275, t270, UNPACK_LOW_128(m279, m280)));
    const uint64x2_t t282 = XOR3_128(t276, t236, UNPACK_HIGH_128(m279, m280));
    /* Sub-product p01/p24, of 1 vector, by S. */
    const uint64x2_t t283 = XOR_128(t212, t226), t284 = XOR_128(t213, t227);
    const uint64x2_t m285 = CLMUL_128(t283, t284, 0x00), m286 = CLMUL_128(t283, t284, 0x11);
    const uint64x2_t t287 = XOR3_128(t189, t141, XOR_128(UNPACK_LOW_128(m285, m286), t282));
    STORE_128(r + VEC(10), t281);
    STORE_128(r + VEC(11), t287);
    const uint64x2_t t288 = XOR3_128(t223, t234, UNPACK_HIGH_128(m285, m286));
    /* Sub-product p01/p34, of 1 vector, by S. */
    const uint64x2_t t289 = XOR_128(t219, t226), t290 = XOR_128(t220, t227);
    const uint64x2_t m291 = CLMUL_128(t289, t290, 0x00), m292 = CLMUL_128(t289, t290, 0x11);
    const uint64x2_t t293 = XOR3_128(t195, t147, XOR_128(UNPACK_LOW_128(m291, m292), t288));
    const uint64x2_t t294 = XOR3_128(t196, t165, XOR_128(UNPACK_HIGH_128(m291, m292), t234));
    STORE_128(r + VEC(12), t293);
    STORE_128(r + VEC(13), t294);
}

/* r = a * b, of 20 words in each of 2 lanes, by K2. r is 40 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    hqc5_neon_sha3_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 20 vectors */
    hqc5_neon_sha3_mul_lanes_10(p1, a + limb, b + limb);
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
        const uint64x2_t v11 = LOAD_128(p0 + VEC(2 * i) + VEC(1)), v12 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t13 = XOR3_128(t10, LOAD_128(p0 + VEC(2 * i)), LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v14 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v15 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR3_128(t10, LOAD_128(p1 + limb + VEC(2 * i)), LOAD_128(p01 + limb + VEC(2 * i)));
        const uint64x2_t t17 = XOR_128(v8, v9);
        const uint64x2_t t18 = XOR3_128(t17, v11, v12), t19 = XOR3_128(t17, v14, v15);
        STORE_128(r + limb + VEC(2 * i), t13);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t18);
        STORE_128(r + 2 * limb + VEC(2 * i), t16);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t19);
    }
}

/* r = a * b, of 9 words in each of 2 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_neon_sha3_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 3 vectors, by K3. */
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
    /* Sub-product p1, of 3 vectors, by K3. */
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
    /* Sub-product p2, of 3 vectors, by K3. */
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
    const uint64x2_t t95 = XOR_128(t90, UNPACK_LOW_128(m93, m94));
    const uint64x2_t t96 = XOR3_128(t89, t95, t83);
    const uint64x2_t t97 = UNPACK_HIGH_128(m93, m94);
    const uint64x2_t t98 = XOR_128(t97, t95);
    STORE_128(r + VEC(17), t97);
    const uint64x2_t t99 = XOR_128(v77, v78), t100 = XOR_128(v79, v80);
    const uint64x2_t m101 = CLMUL_128(t99, t100, 0x00), m102 = CLMUL_128(t99, t100, 0x11);
    const uint64x2_t t103 = XOR3_128(t76, t58, XOR3_128(t83, t89, UNPACK_LOW_128(m101, m102)));
    const uint64x2_t t104 = XOR3_128(t63, t103, t26);
    const uint64x2_t t105 = UNPACK_HIGH_128(m101, m102);
    const uint64x2_t t106 = XOR_128(v77, v91), t107 = XOR_128(v79, v92);
    const uint64x2_t m108 = CLMUL_128(t106, t107, 0x00), m109 = CLMUL_128(t106, t107, 0x11);
    const uint64x2_t t110 = XOR_128(t57, XOR3_128(t105, t96, UNPACK_LOW_128(m108, m109)));
    const uint64x2_t t111 = XOR3_128(t69, t110, t32);
    const uint64x2_t t112 = XOR_128(t97, t110);
    const uint64x2_t t113 = XOR3_128(t89, t98, UNPACK_HIGH_128(m108, m109));
    const uint64x2_t t114 = XOR_128(v78, v91), t115 = XOR_128(v80, v92);
    const uint64x2_t m116 = CLMUL_128(t114, t115, 0x00), m117 = CLMUL_128(t114, t115, 0x11);
    const uint64x2_t t118 = XOR_128(UNPACK_LOW_128(m116, m117), t113), t119 = XOR_128(t118, t84);
    const uint64x2_t t120 = XOR_128(UNPACK_HIGH_128(m116, m117), t98), t121 = XOR_128(t120, t103);
    STORE_128(r + VEC(15), t118);
    STORE_128(r + VEC(16), t120);
    /* Sub-product p01, of 3 vectors, by K3. */
    const uint64x2_t t122 = XOR_128(v0, v13), t123 = XOR_128(v2, v15);
    const uint64x2_t m124 = CLMUL_128(t122, t123, 0x00), m125 = CLMUL_128(t122, t123, 0x11);
    const uint64x2_t t126 = UNPACK_LOW_128(m124, m125);
    STORE_128(r + VEC(3), XOR3_128(t6, t43, t126));
    const uint64x2_t t127 = UNPACK_HIGH_128(m124, m125);
    const uint64x2_t t128 = XOR_128(v1, v45);
    const uint64x2_t v129 = LOAD_128(b + VEC(1));
    const uint64x2_t t130 = XOR_128(v129, LOAD_128(b + VEC(4)));
    const uint64x2_t m131 = CLMUL_128(t128, t130, 0x00), m132 = CLMUL_128(t128, t130, 0x11);
    const uint64x2_t t133 = XOR_128(t127, UNPACK_LOW_128(m131, m132));
    const uint64x2_t t134 = UNPACK_HIGH_128(m131, m132);
    const uint64x2_t v135 = LOAD_128(a + VEC(2));
    const uint64x2_t t136 = XOR_128(v135, LOAD_128(a + VEC(5)));
    const uint64x2_t v137 = LOAD_128(b + VEC(2));
    const uint64x2_t t138 = XOR_128(v137, LOAD_128(b + VEC(5)));
    const uint64x2_t m139 = CLMUL_128(t136, t138, 0x00), m140 = CLMUL_128(t136, t138, 0x11);
    const uint64x2_t t141 = XOR_128(t134, UNPACK_LOW_128(m139, m140));
    const uint64x2_t t142 = XOR3_128(t133, t141, t126);
    const uint64x2_t t143 = UNPACK_HIGH_128(m139, m140);
    const uint64x2_t t144 = XOR_128(t143, t141), t145 = XOR_128(t122, t128);
    const uint64x2_t t146 = XOR_128(t123, t130);
    const uint64x2_t m147 = CLMUL_128(t145, t146, 0x00), m148 = CLMUL_128(t145, t146, 0x11);
    STORE_128(r + VEC(4), XOR3_128(t26, t63, XOR3_128(t126, t133, UNPACK_LOW_128(m147, m148))));
    const uint64x2_t t149 = UNPACK_HIGH_128(m147, m148);
    const uint64x2_t t150 = XOR_128(t122, t136), t151 = XOR_128(t123, t138);
    const uint64x2_t m152 = CLMUL_128(t150, t151, 0x00), m153 = CLMUL_128(t150, t151, 0x11);
    STORE_128(r + VEC(5), XOR3_128(t32, t69, XOR3_128(t149, t142, UNPACK_LOW_128(m152, m153))));
    const uint64x2_t t154 = XOR3_128(t133, t144, UNPACK_HIGH_128(m152, m153));
    const uint64x2_t t155 = XOR_128(t128, t136), t156 = XOR_128(t130, t138);
    const uint64x2_t m157 = CLMUL_128(t155, t156, 0x00), m158 = CLMUL_128(t155, t156, 0x11);
    const uint64x2_t t159 = XOR3_128(UNPACK_LOW_128(m157, m158), t154, t85);
    const uint64x2_t t160 = XOR3_128(UNPACK_HIGH_128(m157, m158), t144, t104);
    /* Sub-product p02, of 3 vectors, by K3. */
    const uint64x2_t t161 = XOR_128(v0, v77), t162 = XOR_128(v2, v79);
    const uint64x2_t m163 = CLMUL_128(t161, t162, 0x00), m164 = CLMUL_128(t161, t162, 0x11);
    const uint64x2_t t165 = UNPACK_LOW_128(m163, m164);
    const uint64x2_t t166 = XOR_128(t165, t159);
    const uint64x2_t t167 = UNPACK_HIGH_128(m163, m164);
    const uint64x2_t t168 = XOR_128(v1, v78), t169 = XOR_128(v129, v80);
    const uint64x2_t m170 = CLMUL_128(t168, t169, 0x00), m171 = CLMUL_128(t168, t169, 0x11);
    const uint64x2_t t172 = XOR_128(t167, UNPACK_LOW_128(m170, m171));
    const uint64x2_t t173 = UNPACK_HIGH_128(m170, m171);
    const uint64x2_t t174 = XOR_128(v135, v91), t175 = XOR_128(v137, v92);
    const uint64x2_t m176 = CLMUL_128(t174, t175, 0x00), m177 = CLMUL_128(t174, t175, 0x11);
    const uint64x2_t t178 = XOR_128(t173, UNPACK_LOW_128(m176, m177));
    const uint64x2_t t179 = XOR3_128(t172, t178, t165);
    const uint64x2_t t180 = UNPACK_HIGH_128(m176, m177);
    const uint64x2_t t181 = XOR_128(t180, t178);
    const uint64x2_t t182 = XOR3_128(t69, t112, t180);
    const uint64x2_t t183 = XOR_128(t161, t168), t184 = XOR_128(t162, t169);
    const uint64x2_t m185 = CLMUL_128(t183, t184, 0x00), m186 = CLMUL_128(t183, t184, 0x11);
    const uint64x2_t t187 = XOR_128(XOR3_128(t165, t172, UNPACK_LOW_128(m185, m186)), t160);
    STORE_128(r + VEC(6), t166);
    STORE_128(r + VEC(7), t187);
    const uint64x2_t t188 = UNPACK_HIGH_128(m185, m186);
    const uint64x2_t t189 = XOR_128(t161, t174), t190 = XOR_128(t162, t175);
    const uint64x2_t m191 = CLMUL_128(t189, t190, 0x00), m192 = CLMUL_128(t189, t190, 0x11);
    const uint64x2_t t193 = XOR3_128(t143, t111, XOR3_128(t188, t179, UNPACK_LOW_128(m191, m192)));
    const uint64x2_t t194 = XOR3_128(t172, t181, UNPACK_HIGH_128(m191, m192));
    const uint64x2_t t195 = XOR_128(t168, t174), t196 = XOR_128(t169, t175);
    const uint64x2_t m197 = CLMUL_128(t195, t196, 0x00), m198 = CLMUL_128(t195, t196, 0x11);
    const uint64x2_t t199 = XOR3_128(t43, t119, XOR_128(UNPACK_LOW_128(m197, m198), t194));
    const uint64x2_t t200 = XOR3_128(t63, t121, XOR_128(UNPACK_HIGH_128(m197, m198), t181));
    /* Sub-product p12, of 3 vectors, by K3. */
    const uint64x2_t t201 = XOR_128(LOAD_128(a + VEC(3)), v77);
    const uint64x2_t v202 = LOAD_128(b + VEC(4));
    const uint64x2_t t203 = XOR_128(LOAD_128(b + VEC(3)), v79);
    const uint64x2_t m204 = CLMUL_128(t201, t203, 0x00), m205 = CLMUL_128(t201, t203, 0x11);
    const uint64x2_t t206 = UNPACK_LOW_128(m204, m205);
    const uint64x2_t t207 = XOR_128(t206, t199);
    STORE_128(r + VEC(8), t193);
    STORE_128(r + VEC(9), t207);
    const uint64x2_t t208 = UNPACK_HIGH_128(m204, m205);
    const uint64x2_t t209 = XOR_128(LOAD_128(a + VEC(4)), v78), t210 = XOR_128(v202, v80);
    const uint64x2_t m211 = CLMUL_128(t209, t210, 0x00), m212 = CLMUL_128(t209, t210, 0x11);
    const uint64x2_t t213 = XOR_128(t208, UNPACK_LOW_128(m211, m212));
    const uint64x2_t t214 = UNPACK_HIGH_128(m211, m212);
    const uint64x2_t t215 = XOR_128(LOAD_128(a + VEC(5)), v91), t216 = XOR_128(LOAD_128(b + VEC(5)), v92);
    const uint64x2_t m217 = CLMUL_128(t215, t216, 0x00), m218 = CLMUL_128(t215, t216, 0x11);
    const uint64x2_t t219 = XOR_128(t214, UNPACK_LOW_128(m217, m218));
    const uint64x2_t t220 = XOR3_128(t213, t219, t206);
    const uint64x2_t t221 = UNPACK_HIGH_128(m217, m218);
    const uint64x2_t t222 = XOR_128(t221, t219);
    STORE_128(r + VEC(14), XOR_128(t221, t112));
    const uint64x2_t t223 = XOR_128(t201, t209), t224 = XOR_128(t203, t210);
    const uint64x2_t m225 = CLMUL_128(t223, t224, 0x00), m226 = CLMUL_128(t223, t224, 0x11);
    const uint64x2_t t227 = XOR_128(XOR3_128(t206, t213, UNPACK_LOW_128(m225, m226)), t200);
    const uint64x2_t t228 = UNPACK_HIGH_128(m225, m226);
    const uint64x2_t t229 = XOR_128(t201, t215), t230 = XOR_128(t203, t216);
    const uint64x2_t m231 = CLMUL_128(t229, t230, 0x00), m232 = CLMUL_128(t229, t230, 0x11);
    const uint64x2_t t233 = XOR_128(XOR3_128(t228, t220, UNPACK_LOW_128(m231, m232)), t182);
    STORE_128(r + VEC(10), t227);
    STORE_128(r + VEC(11), t233);
    const uint64x2_t t234 = XOR3_128(t213, t222, UNPACK_HIGH_128(m231, m232));
    const uint64x2_t t235 = XOR_128(t209, t215), t236 = XOR_128(t210, t216);
    const uint64x2_t m237 = CLMUL_128(t235, t236, 0x00), m238 = CLMUL_128(t235, t236, 0x11);
    const uint64x2_t t239 = XOR3_128(UNPACK_LOW_128(m237, m238), t234, t119);
    const uint64x2_t t240 = XOR3_128(UNPACK_HIGH_128(m237, m238), t222, t121);
    STORE_128(r + VEC(12), t239);
    STORE_128(r + VEC(13), t240);
}

/* r = a * b, of 19 words in each of 2 lanes, by K2. r is 38 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    hqc5_neon_sha3_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 18 vectors */
    hqc5_neon_sha3_mul_lanes_9(p1, a + limb, b + limb);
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
        const uint64x2_t v15 = LOAD_128(p0 + VEC(2 * i) + VEC(1)), v16 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t17 = XOR3_128(t14, LOAD_128(p0 + VEC(2 * i)), LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v18 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v19 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t20 = XOR3_128(t14, LOAD_128(p1 + limb + VEC(2 * i)), LOAD_128(p01 + limb + VEC(2 * i)));
        const uint64x2_t t21 = XOR_128(v12, v13);
        const uint64x2_t t22 = XOR3_128(t21, v15, v16), t23 = XOR3_128(t21, v18, v19);
        STORE_128(r + limb + VEC(2 * i), t17);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t22);
        STORE_128(r + 2 * limb + VEC(2 * i), t20);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t23);
    }
    /* Vectors 8 to 9 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v24 = LOAD_128(p0 + limb + VEC(9)), v25 = LOAD_128(p1 + VEC(9));
    const uint64x2_t t26 = XOR_128(LOAD_128(p0 + limb + VEC(8)), LOAD_128(p1 + VEC(8)));
    const uint64x2_t v27 = LOAD_128(p0 + VEC(9)), v28 = LOAD_128(p01 + VEC(9));
    const uint64x2_t t29 = XOR3_128(t26, LOAD_128(p0 + VEC(8)), LOAD_128(p01 + VEC(8)));
    const uint64x2_t v30 = LOAD_128(p01 + limb + VEC(9));
    const uint64x2_t t31 = XOR_128(t26, LOAD_128(p01 + limb + VEC(8))), t32 = XOR_128(v24, v25);
    const uint64x2_t t33 = XOR3_128(t32, v27, v28);
    const uint64x2_t t34 = XOR_128(t32, v30);
    STORE_128(r + limb + VEC(8), t29);
    STORE_128(r + limb + VEC(9), t33);
    STORE_128(r + 2 * limb + VEC(8), t31);
    STORE_128(r + 2 * limb + VEC(9), t34);
}

/* r = a * b, of 39 words in each of 2 lanes, by K2. r is 78 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_39(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_20(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(40); /* a1 * b1: 38 vectors */
    hqc5_neon_sha3_mul_lanes_19(p1, a + limb, b + limb, rest);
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
    /* Vectors 16 to 19 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v52 = LOAD_128(p0 + limb + VEC(17)), v53 = LOAD_128(p1 + VEC(17));
    const uint64x2_t t54 = XOR_128(LOAD_128(p0 + limb + VEC(16)), LOAD_128(p1 + VEC(16)));
    const uint64x2_t v55 = LOAD_128(p0 + VEC(17)), v56 = LOAD_128(p01 + VEC(17));
    const uint64x2_t t57 = XOR3_128(t54, LOAD_128(p0 + VEC(16)), LOAD_128(p01 + VEC(16)));
    const uint64x2_t v58 = LOAD_128(p1 + limb + VEC(17)), v59 = LOAD_128(p01 + limb + VEC(17));
    const uint64x2_t t60 = XOR3_128(t54, LOAD_128(p1 + limb + VEC(16)), LOAD_128(p01 + limb + VEC(16)));
    const uint64x2_t t61 = XOR_128(v52, v53);
    const uint64x2_t t62 = XOR3_128(t61, v55, v56), t63 = XOR3_128(t61, v58, v59);
    STORE_128(r + limb + VEC(16), t57);
    STORE_128(r + limb + VEC(17), t62);
    STORE_128(r + 2 * limb + VEC(16), t60);
    STORE_128(r + 2 * limb + VEC(17), t63);
    const uint64x2_t v64 = LOAD_128(p0 + limb + VEC(19)), v65 = LOAD_128(p1 + VEC(19));
    const uint64x2_t t66 = XOR_128(LOAD_128(p0 + limb + VEC(18)), LOAD_128(p1 + VEC(18)));
    const uint64x2_t v67 = LOAD_128(p0 + VEC(19)), v68 = LOAD_128(p01 + VEC(19));
    const uint64x2_t t69 = XOR3_128(t66, LOAD_128(p0 + VEC(18)), LOAD_128(p01 + VEC(18)));
    const uint64x2_t v70 = LOAD_128(p01 + limb + VEC(19));
    const uint64x2_t t71 = XOR_128(t66, LOAD_128(p01 + limb + VEC(18))), t72 = XOR_128(v64, v65);
    const uint64x2_t t73 = XOR3_128(t72, v67, v68);
    const uint64x2_t t74 = XOR_128(t72, v70);
    STORE_128(r + limb + VEC(18), t69);
    STORE_128(r + limb + VEC(19), t73);
    STORE_128(r + 2 * limb + VEC(18), t71);
    STORE_128(r + 2 * limb + VEC(19), t74);
}

/* r = a * b, of 78 words in each of 2 lanes, by K2. r is 156 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_78(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_39(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 78 vectors */
    hqc5_neon_sha3_mul_lanes_39(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(78); /* a1 * b1: 78 vectors */
    hqc5_neon_sha3_mul_lanes_39(p1, a + limb, b + limb, rest);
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
    /* Vectors 36 to 38 of r1, r2. */
    const uint64x2_t v50 = LOAD_128(p0 + limb + VEC(37)), v51 = LOAD_128(p1 + VEC(37));
    const uint64x2_t t52 = XOR_128(LOAD_128(p0 + limb + VEC(36)), LOAD_128(p1 + VEC(36)));
    const uint64x2_t v53 = LOAD_128(p0 + VEC(37)), v54 = LOAD_128(p01 + VEC(37));
    const uint64x2_t t55 = XOR3_128(t52, LOAD_128(p0 + VEC(36)), LOAD_128(p01 + VEC(36)));
    const uint64x2_t v56 = LOAD_128(p1 + limb + VEC(37)), v57 = LOAD_128(p01 + limb + VEC(37));
    const uint64x2_t t58 = XOR3_128(t52, LOAD_128(p1 + limb + VEC(36)), LOAD_128(p01 + limb + VEC(36)));
    const uint64x2_t t59 = XOR_128(v50, v51);
    const uint64x2_t t60 = XOR3_128(t59, v53, v54), t61 = XOR3_128(t59, v56, v57);
    STORE_128(r + limb + VEC(36), t55);
    STORE_128(r + limb + VEC(37), t60);
    STORE_128(r + 2 * limb + VEC(36), t58);
    STORE_128(r + 2 * limb + VEC(37), t61);
    const uint64x2_t t62 = XOR_128(LOAD_128(p0 + limb + VEC(38)), LOAD_128(p1 + VEC(38)));
    const uint64x2_t t63 = XOR3_128(t62, LOAD_128(p0 + VEC(38)), LOAD_128(p01 + VEC(38)));
    const uint64x2_t t64 = XOR3_128(t62, LOAD_128(p1 + limb + VEC(38)), LOAD_128(p01 + limb + VEC(38)));
    STORE_128(r + limb + VEC(38), t63);
    STORE_128(r + 2 * limb + VEC(38), t64);
}

/* Take 2 rows of 156 words out of their lanes. */
KERNEL void hqc5_neon_sha3_from_lanes_156(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_interpolate_t3p_223_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(38), /* from one limb to the next: 76 words */
        row = VEC(78), /* from one row to the next */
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
    /* Vectors 3 to 36 of c0, c1, c2, c3, c4, in 17 turns. Terms that a later turn needs are carried. */
    uint64x2_t q34 = t30;
    uint64x2_t q35 = t32;
    for (size_t i = 0; i < 17; i++) {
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
    /* Vector 37 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const uint64x2_t v57 = LOAD_128(rows + 2 * row + VEC(37)), v58 = LOAD_128(rows + 2 * row + VEC(38));
    const uint64x2_t v59 = LOAD_128(rows + 3 * row + VEC(37)), v60 = LOAD_128(rows + 3 * row + VEC(38));
    const uint64x2_t v61 = LOAD_128(rows + 4 * row + VEC(37));
    const uint64x2_t t62 = XOR3_128(v57, v59, v61);
    const uint64x2_t v63 = LOAD_128(rows + VEC(38));
    const uint64x2_t t64 = XOR3_128(t62, XOR3_128(v63, v58, LOAD_128(rows + 4 * row + VEC(34))), q34);
    const uint64x2_t t65 = XOR3_128(q35, t64, t62);
    const uint64x2_t t66 = XOR3_128(v58, XOR3_128(v63, LOAD_128(rows + row + VEC(38)), v60), q35);
    const uint64x2_t t67 = XOR3_128(q35, t64, t66);
    STORE_128(r + VEC(37), v57);
    STORE_128(r + limb + VEC(37), t65);
    STORE_128(r + 2 * limb + VEC(37), t67);
    STORE_128(r + 3 * limb + VEC(37), t66);
    STORE_128(r + 4 * limb + VEC(37), v61);
    /* Vectors 38 to 69 of c0, c1, c2, c3, c4, in 16 turns. Terms that a later turn needs are carried. */
    uint64x2_t q68 = t64;
    uint64x2_t q69 = t66;
    for (size_t i = 0; i < 16; i++) {
        const uint64x2_t v70 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(38));
        const uint64x2_t v71 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t v72 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t73 = XOR_128(v70, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v74 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(38));
        const uint64x2_t v75 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t v76 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(38));
        const uint64x2_t v77 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(39));
        const uint64x2_t t78 = XOR3_128(v70, v74, v76);
        const uint64x2_t v79 = LOAD_128(rows + VEC(2 * i) + VEC(39));
        const uint64x2_t v80 = LOAD_128(rows + VEC(2 * i) + VEC(40));
        const uint64x2_t v81 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(36));
        const uint64x2_t t82 = XOR3_128(t78, XOR3_128(v79, v71, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(35))), q68);
        const uint64x2_t t83 = XOR_128(t82, q69);
        const uint64x2_t v84 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t85 = XOR3_128(t78, t83, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v86 = LOAD_128(rows + row + VEC(2 * i) + VEC(40));
        const uint64x2_t t87 = XOR3_128(v71, XOR3_128(v79, LOAD_128(rows + row + VEC(2 * i) + VEC(39)), v75), q69);
        const uint64x2_t v88 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t89 = XOR3_128(t83, t87, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v90 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t91 = XOR_128(t87, LOAD_128(r + 4 * limb + VEC(2 * i))), t92 = XOR_128(v71, v72);
        const uint64x2_t t93 = XOR3_128(v71, v75, v77);
        const uint64x2_t v94 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(40));
        const uint64x2_t t95 = XOR3_128(t93, XOR3_128(v80, v94, v81), t82);
        const uint64x2_t t96 = XOR_128(t87, t95);
        const uint64x2_t t97 = XOR3_128(t93, t96, v84);
        const uint64x2_t t98 = XOR3_128(v94, XOR3_128(v80, v86, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(40))), t87);
        const uint64x2_t t99 = XOR3_128(t96, t98, v88);
        const uint64x2_t t100 = XOR_128(t98, v90);
        STORE_128(r + VEC(2 * i) + VEC(38), t73);
        STORE_128(r + VEC(2 * i) + VEC(39), t92);
        STORE_128(r + limb + VEC(2 * i) + VEC(38), t85);
        STORE_128(r + limb + VEC(2 * i) + VEC(39), t97);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(38), t89);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(39), t99);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(38), t91);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(39), t100);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(38), v76);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(39), v77);
        q68 = t95;
        q69 = t98;
    }
    /* Vector 70 of c0, c1, c2, c3, c4. */
    const uint64x2_t v101 = LOAD_128(rows + 2 * row + VEC(70)), v102 = LOAD_128(rows + 2 * row + VEC(71));
    const uint64x2_t t103 = XOR_128(v101, LOAD_128(r + limb + VEC(32)));
    const uint64x2_t v104 = LOAD_128(rows + 3 * row + VEC(70)), v105 = LOAD_128(rows + 3 * row + VEC(71));
    const uint64x2_t v106 = LOAD_128(rows + 4 * row + VEC(70));
    const uint64x2_t t107 = XOR3_128(v101, v104, v106);
    const uint64x2_t v108 = LOAD_128(rows + VEC(71));
    const uint64x2_t t109 = XOR3_128(t107, XOR3_128(v108, v102, LOAD_128(rows + 4 * row + VEC(67))), q68);
    const uint64x2_t t110 = XOR_128(q69, t109);
    const uint64x2_t t111 = XOR3_128(t107, t110, LOAD_128(r + 2 * limb + VEC(32)));
    const uint64x2_t t112 = XOR3_128(v102, XOR3_128(v108, LOAD_128(rows + row + VEC(71)), v105), q69);
    const uint64x2_t t113 = XOR3_128(t110, t112, LOAD_128(r + 3 * limb + VEC(32)));
    const uint64x2_t t114 = XOR_128(t112, LOAD_128(r + 4 * limb + VEC(32)));
    STORE_128(r + VEC(70), t103);
    STORE_128(r + limb + VEC(70), t111);
    STORE_128(r + 2 * limb + VEC(70), t113);
    STORE_128(r + 3 * limb + VEC(70), t114);
    STORE_128(r + 4 * limb + VEC(70), v106);
    /* Vectors 71 to 74 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q115 = t109;
    uint64x2_t q116 = t112;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v117 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(71));
        const uint64x2_t v118 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(72));
        const uint64x2_t v119 = LOAD_128(r + limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t120 = XOR_128(v117, LOAD_128(r + limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t v121 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(71));
        const uint64x2_t v122 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(72));
        const uint64x2_t v123 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(72));
        const uint64x2_t t124 = XOR3_128(v117, v121, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(71)));
        const uint64x2_t v125 = LOAD_128(rows + VEC(2 * i) + VEC(72));
        const uint64x2_t v126 = LOAD_128(rows + VEC(2 * i) + VEC(73));
        const uint64x2_t v127 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(69));
        const uint64x2_t t128 = XOR3_128(t124, XOR3_128(v125, v118, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(68))), q115);
        const uint64x2_t t129 = XOR_128(t128, q116);
        const uint64x2_t v130 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t131 = XOR3_128(t124, t129, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t v132 = LOAD_128(rows + row + VEC(2 * i) + VEC(73));
        const uint64x2_t t133 = XOR3_128(v118, XOR3_128(v125, LOAD_128(rows + row + VEC(2 * i) + VEC(72)), v122), q116);
        const uint64x2_t v134 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t135 = XOR3_128(t129, t133, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t v136 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(34));
        const uint64x2_t t137 = XOR_128(t133, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(33)));
        const uint64x2_t t138 = XOR_128(v118, v119);
        const uint64x2_t t139 = XOR3_128(v118, v122, v123);
        const uint64x2_t v140 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(73));
        const uint64x2_t t141 = XOR3_128(t139, XOR3_128(v126, v140, v127), t128);
        const uint64x2_t t142 = XOR_128(t133, t141);
        const uint64x2_t t143 = XOR3_128(t139, t142, v130);
        const uint64x2_t t144 = XOR3_128(v140, XOR3_128(v126, v132, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(73))), t133);
        const uint64x2_t t145 = XOR3_128(t142, t144, v134);
        const uint64x2_t t146 = XOR_128(t144, v136);
        STORE_128(r + VEC(2 * i) + VEC(71), t120);
        STORE_128(r + VEC(2 * i) + VEC(72), t138);
        STORE_128(r + limb + VEC(2 * i) + VEC(71), t131);
        STORE_128(r + limb + VEC(2 * i) + VEC(72), t143);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(71), t135);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(72), t145);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(71), t137);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(72), t146);
        q115 = t141;
        q116 = t144;
    }
    /* Vector 75 of c0, c1, c2, c3. */
    const uint64x2_t v147 = LOAD_128(rows + 2 * row + VEC(75)), v148 = LOAD_128(rows + 2 * row + VEC(76));
    const uint64x2_t t149 = XOR_128(v147, LOAD_128(r + limb + VEC(37)));
    const uint64x2_t v150 = LOAD_128(rows + 3 * row + VEC(76));
    const uint64x2_t t151 = XOR3_128(v147, LOAD_128(rows + 3 * row + VEC(75)), LOAD_128(rows + 4 * row + VEC(75)));
    const uint64x2_t v152 = LOAD_128(rows + VEC(76));
    const uint64x2_t t153 = XOR3_128(t151, XOR3_128(v152, v148, LOAD_128(rows + 4 * row + VEC(72))), q115);
    const uint64x2_t t154 = XOR_128(q116, t153);
    const uint64x2_t t155 = XOR3_128(t151, t154, LOAD_128(r + 2 * limb + VEC(37)));
    const uint64x2_t t156 = XOR3_128(v148, XOR3_128(v152, LOAD_128(rows + row + VEC(76)), v150), q116);
    const uint64x2_t t157 = XOR3_128(t154, t156, LOAD_128(r + 3 * limb + VEC(37)));
    const uint64x2_t t158 = XOR_128(t156, LOAD_128(r + 4 * limb + VEC(37)));
    STORE_128(r + VEC(75), t149);
    STORE_128(r + limb + VEC(75), t155);
    STORE_128(r + 2 * limb + VEC(75), t157);
    STORE_128(r + 3 * limb + VEC(75), t158);
}

/* r = a * b, of 223 words, by lanes(T3P@128 rest). r is 446 words long. */
KERNEL void hqc5_neon_sha3_mul_words_223(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(78), /* one operand of a batch of 2 rows */
        row1 = VEC(39), /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(608); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_sha3_evaluate_t3p_223_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_sha3_to_lanes_78(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(804); /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_sha3_evaluate_t3p_223_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_sha3_to_lanes_78(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc5_neon_sha3_clear_14(batches + 8 * row1 + VEC(71));
    uint64_t *const rest = scratch + VEC(392); /* scratch for a callee */
    hqc5_neon_sha3_mul_words_71(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(392); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(548); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_sha3_mul_lanes_78(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest_2);
        hqc5_neon_sha3_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_sha3_interpolate_t3p_223_by2(r, batches);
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
KERNEL void hqc5_neon_sha3_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p0/p01, of 3 vectors, by K3. */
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
    /* Sub-product p1/p0, of 1 vector, by S. */
    const uint64x2_t v118 = LOAD_128(a + VEC(6)), v119 = LOAD_128(a + VEC(7));
    const uint64x2_t v120 = LOAD_128(b + VEC(6)), v121 = LOAD_128(b + VEC(7));
    const uint64x2_t m122 = CLMUL_128(v118, v120, 0x00), m123 = CLMUL_128(v118, v120, 0x11);
    const uint64x2_t t124 = UNPACK_LOW_128(m122, m123);
    const uint64x2_t t125 = XOR_128(t116, t124);
    const uint64x2_t t126 = UNPACK_HIGH_128(m122, m123);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const uint64x2_t m127 = CLMUL_128(v119, v121, 0x00), m128 = CLMUL_128(v119, v121, 0x11);
    const uint64x2_t t129 = XOR_128(t126, UNPACK_LOW_128(m127, m128)), t130 = XOR_128(t124, t129);
    const uint64x2_t t131 = UNPACK_HIGH_128(m127, m128);
    /* Sub-product p1/p2, of 1 vector, by S. */
    const uint64x2_t v132 = LOAD_128(a + VEC(8)), v133 = LOAD_128(a + VEC(9));
    const uint64x2_t v134 = LOAD_128(b + VEC(8)), v135 = LOAD_128(b + VEC(9));
    const uint64x2_t m136 = CLMUL_128(v132, v134, 0x00), m137 = CLMUL_128(v132, v134, 0x11);
    const uint64x2_t t138 = XOR_128(t131, UNPACK_LOW_128(m136, m137)), t139 = XOR_128(t129, t138);
    const uint64x2_t t140 = UNPACK_HIGH_128(m136, m137);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const uint64x2_t m141 = CLMUL_128(v133, v135, 0x00), m142 = CLMUL_128(v133, v135, 0x11);
    const uint64x2_t t143 = XOR_128(t140, UNPACK_LOW_128(m141, m142)), t144 = XOR_128(t138, t143);
    const uint64x2_t t145 = UNPACK_HIGH_128(m141, m142);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const uint64x2_t v146 = LOAD_128(a + VEC(10)), v147 = LOAD_128(b + VEC(10));
    const uint64x2_t m148 = CLMUL_128(v146, v147, 0x00), m149 = CLMUL_128(v146, v147, 0x11);
    const uint64x2_t t150 = UNPACK_LOW_128(m148, m149);
    const uint64x2_t t151 = XOR3_128(t145, t150, t143), t152 = XOR3_128(t139, t151, t124);
    const uint64x2_t t153 = UNPACK_HIGH_128(m148, m149);
    const uint64x2_t t154 = XOR3_128(t145, t150, t153), t155 = XOR3_128(t144, t154, t129);
    const uint64x2_t t156 = XOR3_128(t153, t151, t138);
    STORE_128(r + VEC(21), t153);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const uint64x2_t t157 = XOR_128(v118, v119), t158 = XOR_128(v120, v121);
    const uint64x2_t m159 = CLMUL_128(t157, t158, 0x00), m160 = CLMUL_128(t157, t158, 0x11);
    const uint64x2_t t161 = XOR3_128(UNPACK_LOW_128(m159, m160), t130, t117);
    const uint64x2_t t162 = XOR3_128(t124, t139, UNPACK_HIGH_128(m159, m160));
    /* Sub-product p1/p02, of 1 vector, by S. */
    const uint64x2_t t163 = XOR_128(v118, v132), t164 = XOR_128(v120, v134);
    const uint64x2_t m165 = CLMUL_128(t163, t164, 0x00), m166 = CLMUL_128(t163, t164, 0x11);
    const uint64x2_t t167 = XOR3_128(UNPACK_LOW_128(m165, m166), t162, t99);
    const uint64x2_t t168 = XOR3_128(t130, t144, UNPACK_HIGH_128(m165, m166));
    /* Sub-product p1/p03, of 1 vector, by S. */
    const uint64x2_t t169 = XOR_128(v118, v133), t170 = XOR_128(v120, v135);
    const uint64x2_t m171 = CLMUL_128(t169, t170, 0x00), m172 = CLMUL_128(t169, t170, 0x11);
    const uint64x2_t t173 = UNPACK_LOW_128(m171, m172);
    const uint64x2_t t174 = UNPACK_HIGH_128(m171, m172);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const uint64x2_t t175 = XOR_128(v118, v146), t176 = XOR_128(v120, v147);
    const uint64x2_t m177 = CLMUL_128(t175, t176, 0x00), m178 = CLMUL_128(t175, t176, 0x11);
    const uint64x2_t t179 = XOR3_128(t174, t152, UNPACK_LOW_128(m177, m178));
    const uint64x2_t t180 = UNPACK_HIGH_128(m177, m178);
    /* Sub-product p1/p12, of 1 vector, by S. */
    const uint64x2_t t181 = XOR_128(v119, v132), t182 = XOR_128(v121, v134);
    const uint64x2_t m183 = CLMUL_128(t181, t182, 0x00), m184 = CLMUL_128(t181, t182, 0x11);
    const uint64x2_t t185 = XOR_128(t76, XOR3_128(t173, t168, UNPACK_LOW_128(m183, m184)));
    const uint64x2_t t186 = UNPACK_HIGH_128(m183, m184);
    /* Sub-product p1/p13, of 1 vector, by S. */
    const uint64x2_t t187 = XOR_128(v119, v133), t188 = XOR_128(v121, v135);
    const uint64x2_t m189 = CLMUL_128(t187, t188, 0x00), m190 = CLMUL_128(t187, t188, 0x11);
    const uint64x2_t t191 = XOR_128(t77, XOR3_128(t186, t179, UNPACK_LOW_128(m189, m190)));
    const uint64x2_t t192 = XOR3_128(t180, t155, UNPACK_HIGH_128(m189, m190));
    /* Sub-product p1/p14, of 1 vector, by S. */
    const uint64x2_t t193 = XOR_128(v119, v146), t194 = XOR_128(v121, v147);
    const uint64x2_t m195 = CLMUL_128(t193, t194, 0x00), m196 = CLMUL_128(t193, t194, 0x11);
    const uint64x2_t t197 = UNPACK_LOW_128(m195, m196);
    const uint64x2_t t198 = UNPACK_HIGH_128(m195, m196);
    /* Sub-product p1/p23, of 1 vector, by S. */
    const uint64x2_t t199 = XOR_128(v132, v133), t200 = XOR_128(v134, v135);
    const uint64x2_t m201 = CLMUL_128(t199, t200, 0x00), m202 = CLMUL_128(t199, t200, 0x11);
    const uint64x2_t t203 = XOR_128(t58, XOR3_128(t197, t192, UNPACK_LOW_128(m201, m202)));
    STORE_128(r + VEC(17), XOR_128(t58, t203));
    const uint64x2_t t204 = XOR3_128(t198, t156, UNPACK_HIGH_128(m201, m202));
    /* Sub-product p1/p24, of 1 vector, by S. */
    const uint64x2_t t205 = XOR_128(v132, v146), t206 = XOR_128(v134, v147);
    const uint64x2_t m207 = CLMUL_128(t205, t206, 0x00), m208 = CLMUL_128(t205, t206, 0x11);
    const uint64x2_t t209 = XOR_128(UNPACK_LOW_128(m207, m208), t204);
    STORE_128(r + VEC(18), t209);
    const uint64x2_t t210 = XOR3_128(t143, t154, UNPACK_HIGH_128(m207, m208));
    /* Sub-product p1/p34, of 1 vector, by S. */
    const uint64x2_t t211 = XOR_128(v133, v146), t212 = XOR_128(v135, v147);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR_128(UNPACK_LOW_128(m213, m214), t210);
    STORE_128(r + VEC(19), t215);
    const uint64x2_t t216 = XOR_128(UNPACK_HIGH_128(m213, m214), t154);
    STORE_128(r + VEC(20), t216);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t217 = XOR_128(v0, v118), t218 = XOR_128(v2, v120);
    const uint64x2_t m219 = CLMUL_128(t217, t218, 0x00), m220 = CLMUL_128(t217, t218, 0x11);
    const uint64x2_t t221 = UNPACK_LOW_128(m219, m220);
    STORE_128(r + VEC(6), XOR3_128(t6, t125, t221));
    const uint64x2_t t222 = UNPACK_HIGH_128(m219, m220);
    const uint64x2_t t223 = XOR_128(LOAD_128(a + VEC(1)), v119);
    const uint64x2_t t224 = XOR_128(LOAD_128(b + VEC(1)), v121);
    const uint64x2_t m225 = CLMUL_128(t223, t224, 0x00), m226 = CLMUL_128(t223, t224, 0x11);
    const uint64x2_t t227 = XOR_128(t222, UNPACK_LOW_128(m225, m226));
    const uint64x2_t t228 = UNPACK_HIGH_128(m225, m226);
    const uint64x2_t t229 = XOR_128(LOAD_128(a + VEC(2)), v132);
    const uint64x2_t t230 = XOR_128(LOAD_128(b + VEC(2)), v134);
    const uint64x2_t m231 = CLMUL_128(t229, t230, 0x00), m232 = CLMUL_128(t229, t230, 0x11);
    const uint64x2_t t233 = XOR_128(t228, UNPACK_LOW_128(m231, m232));
    const uint64x2_t t234 = XOR3_128(t227, t233, t221);
    const uint64x2_t t235 = UNPACK_HIGH_128(m231, m232);
    const uint64x2_t t236 = XOR_128(t235, t233), t237 = XOR_128(t217, t223);
    const uint64x2_t t238 = XOR_128(t218, t224);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    const uint64x2_t t241 = XOR3_128(t221, t227, UNPACK_LOW_128(m239, m240));
    STORE_128(r + VEC(7), XOR3_128(t26, t161, t241));
    const uint64x2_t t242 = UNPACK_HIGH_128(m239, m240);
    const uint64x2_t t243 = XOR_128(t217, t229), t244 = XOR_128(t218, t230);
    const uint64x2_t m245 = CLMUL_128(t243, t244, 0x00), m246 = CLMUL_128(t243, t244, 0x11);
    const uint64x2_t t247 = XOR3_128(t242, t234, UNPACK_LOW_128(m245, m246));
    STORE_128(r + VEC(8), XOR3_128(t32, t167, t247));
    const uint64x2_t t248 = XOR3_128(t227, t236, UNPACK_HIGH_128(m245, m246));
    const uint64x2_t t249 = XOR_128(t223, t229), t250 = XOR_128(t224, t230);
    const uint64x2_t m251 = CLMUL_128(t249, t250, 0x00), m252 = CLMUL_128(t249, t250, 0x11);
    const uint64x2_t t253 = UNPACK_LOW_128(m251, m252);
    const uint64x2_t t254 = UNPACK_HIGH_128(m251, m252);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t255 = XOR_128(LOAD_128(a + VEC(3)), v133);
    const uint64x2_t t256 = XOR_128(LOAD_128(b + VEC(3)), v135);
    const uint64x2_t m257 = CLMUL_128(t255, t256, 0x00), m258 = CLMUL_128(t255, t256, 0x11);
    const uint64x2_t t259 = UNPACK_LOW_128(m257, m258);
    const uint64x2_t t260 = XOR3_128(t253, t248, t259);
    const uint64x2_t t261 = UNPACK_HIGH_128(m257, m258);
    const uint64x2_t t262 = XOR_128(LOAD_128(a + VEC(4)), v146);
    const uint64x2_t t263 = XOR_128(LOAD_128(b + VEC(4)), v147);
    const uint64x2_t m264 = CLMUL_128(t262, t263, 0x00), m265 = CLMUL_128(t262, t263, 0x11);
    const uint64x2_t t266 = XOR_128(t261, UNPACK_LOW_128(m264, m265));
    const uint64x2_t t267 = XOR_128(t55, UNPACK_HIGH_128(m264, m265));
    const uint64x2_t t268 = XOR3_128(t266, t267, t259);
    const uint64x2_t t269 = XOR_128(t58, t267), t270 = XOR_128(t255, t262);
    const uint64x2_t t271 = XOR_128(t256, t263);
    const uint64x2_t m272 = CLMUL_128(t270, t271, 0x00), m273 = CLMUL_128(t270, t271, 0x11);
    const uint64x2_t t274 = XOR3_128(t254, t236, XOR3_128(t259, t266, UNPACK_LOW_128(m272, m273)));
    const uint64x2_t t275 = UNPACK_HIGH_128(m272, m273);
    const uint64x2_t v276 = LOAD_128(a + VEC(5));
    const uint64x2_t t277 = XOR_128(v276, t255);
    const uint64x2_t v278 = LOAD_128(b + VEC(5));
    const uint64x2_t t279 = XOR_128(v278, t256);
    const uint64x2_t m280 = CLMUL_128(t277, t279, 0x00), m281 = CLMUL_128(t277, t279, 0x11);
    const uint64x2_t t282 = XOR_128(t235, XOR3_128(t275, t268, UNPACK_LOW_128(m280, m281)));
    const uint64x2_t t283 = XOR3_128(t266, t269, UNPACK_HIGH_128(m280, m281));
    const uint64x2_t t284 = XOR_128(v276, t262), t285 = XOR_128(v278, t263);
    const uint64x2_t m286 = CLMUL_128(t284, t285, 0x00), m287 = CLMUL_128(t284, t285, 0x11);
    const uint64x2_t t288 = XOR_128(UNPACK_LOW_128(m286, m287), t283);
    STORE_128(r + VEC(15), XOR3_128(t153, t185, t288));
    const uint64x2_t t289 = XOR_128(UNPACK_HIGH_128(m286, m287), t269);
    STORE_128(r + VEC(16), XOR_128(t289, t191));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t290 = XOR_128(t217, t255), t291 = XOR_128(t218, t256);
    const uint64x2_t m292 = CLMUL_128(t290, t291, 0x00), m293 = CLMUL_128(t290, t291, 0x11);
    const uint64x2_t t294 = UNPACK_LOW_128(m292, m293);
    STORE_128(r + VEC(9), XOR3_128(t83, t185, XOR3_128(t221, t260, t294)));
    const uint64x2_t t295 = UNPACK_HIGH_128(m292, m293);
    const uint64x2_t t296 = XOR_128(t223, t262), t297 = XOR_128(t224, t263);
    const uint64x2_t m298 = CLMUL_128(t296, t297, 0x00), m299 = CLMUL_128(t296, t297, 0x11);
    const uint64x2_t t300 = XOR_128(t295, UNPACK_LOW_128(m298, m299));
    const uint64x2_t t301 = UNPACK_HIGH_128(m298, m299);
    const uint64x2_t t302 = XOR_128(v276, t229), t303 = XOR_128(v278, t230);
    const uint64x2_t m304 = CLMUL_128(t302, t303, 0x00), m305 = CLMUL_128(t302, t303, 0x11);
    const uint64x2_t t306 = XOR_128(t301, UNPACK_LOW_128(m304, m305));
    const uint64x2_t t307 = XOR3_128(t300, t306, t294);
    const uint64x2_t t308 = UNPACK_HIGH_128(m304, m305);
    const uint64x2_t t309 = XOR_128(t308, t306);
    STORE_128(r + VEC(14), XOR3_128(t216, t167, XOR3_128(t58, t282, t308)));
    const uint64x2_t t310 = XOR_128(t290, t296), t311 = XOR_128(t291, t297);
    const uint64x2_t m312 = CLMUL_128(t310, t311, 0x00), m313 = CLMUL_128(t310, t311, 0x11);
    const uint64x2_t t314 = XOR3_128(t104, t191, XOR3_128(t241, t274, XOR3_128(t294, t300, UNPACK_LOW_128(m312, m313))));
    const uint64x2_t t315 = UNPACK_HIGH_128(m312, m313);
    const uint64x2_t t316 = XOR_128(t290, t302), t317 = XOR_128(t291, t303);
    const uint64x2_t m318 = CLMUL_128(t316, t317, 0x00), m319 = CLMUL_128(t316, t317, 0x11);
    const uint64x2_t t320 = XOR3_128(t110, t203, XOR3_128(t247, t282, XOR3_128(t315, t307, UNPACK_LOW_128(m318, m319))));
    STORE_128(r + VEC(10), t314);
    STORE_128(r + VEC(11), t320);
    const uint64x2_t t321 = XOR3_128(t300, t309, UNPACK_HIGH_128(m318, m319));
    const uint64x2_t t322 = XOR_128(t296, t302), t323 = XOR_128(t297, t303);
    const uint64x2_t m324 = CLMUL_128(t322, t323, 0x00), m325 = CLMUL_128(t322, t323, 0x11);
    const uint64x2_t t326 = XOR3_128(t209, t125, XOR3_128(t288, t260, XOR_128(UNPACK_LOW_128(m324, m325), t321)));
    const uint64x2_t t327 = XOR3_128(t215, t161, XOR3_128(t289, t274, XOR_128(UNPACK_HIGH_128(m324, m325), t309)));
    STORE_128(r + VEC(12), t326);
    STORE_128(r + VEC(13), t327);
}

/* r = a * b, of 23 words in each of 2 lanes, by K2. r is 46 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    hqc5_neon_sha3_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 22 vectors */
    hqc5_neon_sha3_mul_lanes_11(p1, a + limb, b + limb);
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
        const uint64x2_t v15 = LOAD_128(p0 + VEC(2 * i) + VEC(1)), v16 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t17 = XOR3_128(t14, LOAD_128(p0 + VEC(2 * i)), LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v18 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v19 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t20 = XOR3_128(t14, LOAD_128(p1 + limb + VEC(2 * i)), LOAD_128(p01 + limb + VEC(2 * i)));
        const uint64x2_t t21 = XOR_128(v12, v13);
        const uint64x2_t t22 = XOR3_128(t21, v15, v16), t23 = XOR3_128(t21, v18, v19);
        STORE_128(r + limb + VEC(2 * i), t17);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t22);
        STORE_128(r + 2 * limb + VEC(2 * i), t20);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t23);
    }
    /* Vectors 10 to 11 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v24 = LOAD_128(p0 + limb + VEC(11)), v25 = LOAD_128(p1 + VEC(11));
    const uint64x2_t t26 = XOR_128(LOAD_128(p0 + limb + VEC(10)), LOAD_128(p1 + VEC(10)));
    const uint64x2_t v27 = LOAD_128(p0 + VEC(11)), v28 = LOAD_128(p01 + VEC(11));
    const uint64x2_t t29 = XOR3_128(t26, LOAD_128(p0 + VEC(10)), LOAD_128(p01 + VEC(10)));
    const uint64x2_t v30 = LOAD_128(p01 + limb + VEC(11));
    const uint64x2_t t31 = XOR_128(t26, LOAD_128(p01 + limb + VEC(10))), t32 = XOR_128(v24, v25);
    const uint64x2_t t33 = XOR3_128(t32, v27, v28);
    const uint64x2_t t34 = XOR_128(t32, v30);
    STORE_128(r + limb + VEC(10), t29);
    STORE_128(r + limb + VEC(11), t33);
    STORE_128(r + 2 * limb + VEC(10), t31);
    STORE_128(r + 2 * limb + VEC(11), t34);
}

/* r = a * b, of 22 words in each of 2 lanes, by K2. r is 44 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_11(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    hqc5_neon_sha3_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 22 vectors */
    hqc5_neon_sha3_mul_lanes_11(p1, a + limb, b + limb);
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
        const uint64x2_t v13 = LOAD_128(p0 + VEC(2 * i) + VEC(1)), v14 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t15 = XOR3_128(t12, LOAD_128(p0 + VEC(2 * i)), LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v16 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v17 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR3_128(t12, LOAD_128(p1 + limb + VEC(2 * i)), LOAD_128(p01 + limb + VEC(2 * i)));
        const uint64x2_t t19 = XOR_128(v10, v11);
        const uint64x2_t t20 = XOR3_128(t19, v13, v14), t21 = XOR3_128(t19, v16, v17);
        STORE_128(r + limb + VEC(2 * i), t15);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t20);
        STORE_128(r + 2 * limb + VEC(2 * i), t18);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t21);
    }
    /* Vector 10 of r1, r2. */
    const uint64x2_t t22 = XOR_128(LOAD_128(p0 + limb + VEC(10)), LOAD_128(p1 + VEC(10)));
    const uint64x2_t t23 = XOR3_128(t22, LOAD_128(p0 + VEC(10)), LOAD_128(p01 + VEC(10)));
    const uint64x2_t t24 = XOR3_128(t22, LOAD_128(p1 + limb + VEC(10)), LOAD_128(p01 + limb + VEC(10)));
    STORE_128(r + limb + VEC(10), t23);
    STORE_128(r + 2 * limb + VEC(10), t24);
}

/* r = a * b, of 64 words in each of 2 lanes, by T3P. r is 128 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_64(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Vectors 20 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(20)), v45 = LOAD_128(a + VEC(21));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(20)), v47 = LOAD_128(a + limb + VEC(19));
    const uint64x2_t t48 = XOR_128(v44, v46);
    const uint64x2_t v49 = LOAD_128(a + 2 * limb + VEC(18)), v50 = LOAD_128(a + 2 * limb + VEC(19));
    const uint64x2_t t51 = XOR3_128(v47, v49, v44), t52 = XOR3_128(v47, v49, t48);
    const uint64x2_t v53 = LOAD_128(b + VEC(20)), v54 = LOAD_128(b + VEC(21));
    const uint64x2_t v55 = LOAD_128(b + limb + VEC(20)), v56 = LOAD_128(b + limb + VEC(19));
    const uint64x2_t t57 = XOR_128(v53, v55);
    const uint64x2_t v58 = LOAD_128(b + 2 * limb + VEC(18)), v59 = LOAD_128(b + 2 * limb + VEC(19));
    const uint64x2_t t60 = XOR3_128(v56, v58, v53), t61 = XOR3_128(v56, v58, t57);
    const uint64x2_t v62 = LOAD_128(a + limb + VEC(21)), v63 = LOAD_128(a + limb + VEC(20));
    const uint64x2_t t64 = XOR_128(v45, v62);
    const uint64x2_t t65 = XOR3_128(v63, v50, v45), t66 = XOR3_128(v63, v50, t64);
    const uint64x2_t v67 = LOAD_128(b + limb + VEC(21)), v68 = LOAD_128(b + limb + VEC(20));
    const uint64x2_t t69 = XOR_128(v54, v67);
    const uint64x2_t t70 = XOR3_128(v68, v59, v54), t71 = XOR3_128(v68, v59, t69);
    STORE_128(a012 + VEC(20), t48);
    STORE_128(a012 + VEC(21), t64);
    STORE_128(a_y1 + VEC(20), t51);
    STORE_128(a_y1 + VEC(21), t65);
    STORE_128(a_y2 + VEC(20), t52);
    STORE_128(a_y2 + VEC(21), t66);
    STORE_128(b012 + VEC(20), t57);
    STORE_128(b012 + VEC(21), t69);
    STORE_128(b_y1 + VEC(20), t60);
    STORE_128(b_y1 + VEC(21), t70);
    STORE_128(b_y2 + VEC(20), t61);
    STORE_128(b_y2 + VEC(21), t71);
    /* Vector 22 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v72 = LOAD_128(a + limb + VEC(21)), v73 = LOAD_128(b + limb + VEC(21));
    STORE_128(a_y1 + VEC(22), v72);
    STORE_128(a_y2 + VEC(22), v72);
    STORE_128(b_y1 + VEC(22), v73);
    STORE_128(b_y2 + VEC(22), v73);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 46 vectors */
    uint64_t *const rest = scratch + VEC(48); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_23(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(48); /* a_y2 * b_y2: 46 vectors */
    uint64_t *const rest_2 = scratch + VEC(120); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_23(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(96); /* a0 * b0: 44 vectors */
    uint64_t *const rest_3 = scratch + VEC(140); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_22(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(140); /* a012 * b012: 44 vectors */
    uint64_t *const rest_4 = scratch + VEC(184); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_22(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(88); /* a2 * b2: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    const uint64x2_t v74 = LOAD_128(p0), v75 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v76 = LOAD_128(p012 + VEC(1)), v77 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t78 = XOR3_128(v74, LOAD_128(p012), LOAD_128(p2));
    const uint64x2_t v79 = LOAD_128(p_y1 + VEC(1)), v80 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t81 = XOR3_128(v79, v75, t78);
    const uint64x2_t t82 = XOR_128(t78, t81);
    const uint64x2_t v83 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t84 = XOR_128(v75, XOR3_128(v79, LOAD_128(p_y2 + VEC(1)), v76));
    const uint64x2_t t85 = XOR_128(t81, t84);
    const uint64x2_t v86 = LOAD_128(p0 + VEC(1)), v87 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v88 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t89 = XOR3_128(v86, LOAD_128(p012 + VEC(1)), v77), t90 = XOR3_128(v80, v87, t89);
    const uint64x2_t t91 = XOR3_128(t81, t90, t84);
    const uint64x2_t t92 = XOR_128(t89, t91);
    const uint64x2_t t93 = XOR3_128(v87, XOR3_128(v80, v83, v88), t84);
    const uint64x2_t t94 = XOR_128(t91, t93);
    STORE_128(r, v74);
    STORE_128(r + VEC(1), v86);
    STORE_128(r + limb, t82);
    STORE_128(r + limb + VEC(1), t92);
    STORE_128(r + 2 * limb, t85);
    STORE_128(r + 2 * limb + VEC(1), t94);
    STORE_128(r + 3 * limb, t84);
    STORE_128(r + 3 * limb + VEC(1), t93);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v95 = LOAD_128(p0 + VEC(2)), v96 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v97 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t98 = XOR3_128(v95, LOAD_128(p012 + VEC(2)), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v99 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t100 = XOR3_128(t81, t90, XOR3_128(v99, v96, t98)), t101 = XOR3_128(t93, t100, t98);
    const uint64x2_t t102 = XOR3_128(v96, XOR3_128(v99, LOAD_128(p_y2 + VEC(3)), v97), t93);
    const uint64x2_t t103 = XOR3_128(t93, t100, t102);
    STORE_128(r + VEC(2), v95);
    STORE_128(r + limb + VEC(2), t101);
    STORE_128(r + 2 * limb + VEC(2), t103);
    STORE_128(r + 3 * limb + VEC(2), t102);
    /* Vectors 3 to 20 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q104 = t100;
    uint64x2_t q105 = t102;
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v106 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v107 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v108 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v109 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t v110 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t111 = XOR3_128(v106, v108, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v112 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v113 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t v114 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t115 = XOR3_128(t111, XOR3_128(v112, v107, LOAD_128(p2 + VEC(2 * i))), q104);
        const uint64x2_t t116 = XOR3_128(t115, q105, t111);
        const uint64x2_t v117 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t118 = XOR3_128(v107, XOR3_128(v112, LOAD_128(p_y2 + VEC(2 * i) + VEC(4)), v109), q105);
        const uint64x2_t t119 = XOR3_128(t115, q105, t118), t120 = XOR3_128(v107, v109, v110);
        const uint64x2_t v121 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t122 = XOR3_128(t120, XOR3_128(v113, v121, v114), t115);
        const uint64x2_t t123 = XOR3_128(t118, t122, t120);
        const uint64x2_t t124 = XOR3_128(v121, XOR3_128(v113, v117, LOAD_128(p012 + VEC(2 * i) + VEC(5))), t118);
        const uint64x2_t t125 = XOR3_128(t118, t122, t124);
        STORE_128(r + VEC(2 * i) + VEC(3), v106);
        STORE_128(r + VEC(2 * i) + VEC(4), v107);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t116);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t123);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t119);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t125);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t118);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t124);
        q104 = t122;
        q105 = t124;
    }
    /* Vector 21 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v126 = LOAD_128(p0 + VEC(21)), v127 = LOAD_128(p0 + VEC(22));
    const uint64x2_t v128 = LOAD_128(p012 + VEC(22));
    const uint64x2_t t129 = XOR3_128(v126, LOAD_128(p012 + VEC(21)), LOAD_128(p2 + VEC(21)));
    const uint64x2_t v130 = LOAD_128(p_y1 + VEC(22));
    const uint64x2_t t131 = XOR3_128(t129, XOR3_128(v130, v127, LOAD_128(p2 + VEC(18))), q104);
    const uint64x2_t t132 = XOR3_128(q105, t131, t129);
    const uint64x2_t t133 = XOR3_128(v127, XOR3_128(v130, LOAD_128(p_y2 + VEC(22)), v128), q105);
    const uint64x2_t t134 = XOR3_128(q105, t131, t133);
    STORE_128(r + VEC(21), v126);
    STORE_128(r + limb + VEC(21), t132);
    STORE_128(r + 2 * limb + VEC(21), t134);
    STORE_128(r + 3 * limb + VEC(21), t133);
    /* Vectors 22 to 39 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q135 = t131;
    uint64x2_t q136 = t133;
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v137 = LOAD_128(p0 + VEC(2 * i) + VEC(22));
        const uint64x2_t v138 = LOAD_128(p0 + VEC(2 * i) + VEC(23));
        const uint64x2_t v139 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t140 = XOR_128(v137, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v141 = LOAD_128(p012 + VEC(2 * i) + VEC(22));
        const uint64x2_t v142 = LOAD_128(p012 + VEC(2 * i) + VEC(23));
        const uint64x2_t v143 = LOAD_128(p2 + VEC(2 * i) + VEC(23));
        const uint64x2_t t144 = XOR3_128(v137, v141, LOAD_128(p2 + VEC(2 * i) + VEC(22)));
        const uint64x2_t v145 = LOAD_128(p_y1 + VEC(2 * i) + VEC(23));
        const uint64x2_t v146 = LOAD_128(p_y1 + VEC(2 * i) + VEC(24));
        const uint64x2_t v147 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t148 = XOR3_128(t144, XOR3_128(v145, v138, LOAD_128(p2 + VEC(2 * i) + VEC(19))), q135);
        const uint64x2_t t149 = XOR_128(t148, q136);
        const uint64x2_t v150 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t151 = XOR3_128(t144, t149, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v152 = LOAD_128(p_y2 + VEC(2 * i) + VEC(24));
        const uint64x2_t t153 = XOR3_128(v138, XOR3_128(v145, LOAD_128(p_y2 + VEC(2 * i) + VEC(23)), v142), q136);
        const uint64x2_t v154 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t155 = XOR3_128(t149, t153, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v156 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t157 = XOR_128(t153, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t158 = XOR_128(v138, v139);
        const uint64x2_t t159 = XOR3_128(v138, v142, v143);
        const uint64x2_t v160 = LOAD_128(p0 + VEC(2 * i) + VEC(24));
        const uint64x2_t t161 = XOR3_128(t159, XOR3_128(v146, v160, v147), t148);
        const uint64x2_t t162 = XOR_128(t153, t161);
        const uint64x2_t t163 = XOR3_128(t159, t162, v150);
        const uint64x2_t t164 = XOR3_128(v160, XOR3_128(v146, v152, LOAD_128(p012 + VEC(2 * i) + VEC(24))), t153);
        const uint64x2_t t165 = XOR3_128(t162, t164, v154);
        const uint64x2_t t166 = XOR_128(t164, v156);
        STORE_128(r + VEC(2 * i) + VEC(22), t140);
        STORE_128(r + VEC(2 * i) + VEC(23), t158);
        STORE_128(r + limb + VEC(2 * i) + VEC(22), t151);
        STORE_128(r + limb + VEC(2 * i) + VEC(23), t163);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(22), t155);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(23), t165);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(22), t157);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(23), t166);
        q135 = t161;
        q136 = t164;
    }
    /* Vectors 40 to 42 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q167 = q135;
    uint64x2_t q168 = q136;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v169 = LOAD_128(p0 + VEC(i) + VEC(40)), v170 = LOAD_128(p0 + VEC(i) + VEC(41));
        const uint64x2_t t171 = XOR_128(v169, LOAD_128(r + limb + VEC(i) + VEC(18)));
        const uint64x2_t v172 = LOAD_128(p012 + VEC(i) + VEC(41));
        const uint64x2_t t173 = XOR_128(v169, LOAD_128(p012 + VEC(i) + VEC(40)));
        const uint64x2_t v174 = LOAD_128(p_y1 + VEC(i) + VEC(41));
        const uint64x2_t t175 = XOR3_128(t173, XOR3_128(v174, v170, LOAD_128(p2 + VEC(i) + VEC(37))), q167);
        const uint64x2_t t176 = XOR_128(t175, q168);
        const uint64x2_t t177 = XOR3_128(t173, t176, LOAD_128(r + 2 * limb + VEC(i) + VEC(18)));
        const uint64x2_t t178 = XOR3_128(v170, XOR3_128(v174, LOAD_128(p_y2 + VEC(i) + VEC(41)), v172), q168);
        const uint64x2_t t179 = XOR3_128(t176, t178, LOAD_128(r + 3 * limb + VEC(i) + VEC(18)));
        const uint64x2_t t180 = XOR_128(t178, LOAD_128(r + 4 * limb + VEC(i) + VEC(18)));
        STORE_128(r + VEC(i) + VEC(40), t171);
        STORE_128(r + limb + VEC(i) + VEC(40), t177);
        STORE_128(r + 2 * limb + VEC(i) + VEC(40), t179);
        STORE_128(r + 3 * limb + VEC(i) + VEC(40), t180);
        q167 = t175;
        q168 = t178;
    }
    /* Vector 43 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v181 = LOAD_128(p0 + VEC(43));
    const uint64x2_t t182 = XOR_128(v181, LOAD_128(r + limb + VEC(21)));
    const uint64x2_t t183 = XOR_128(v181, LOAD_128(p012 + VEC(43)));
    const uint64x2_t v184 = LOAD_128(p_y1 + VEC(44));
    const uint64x2_t t185 = XOR_128(q168, XOR3_128(t183, v184, q167));
    const uint64x2_t t186 = XOR3_128(t183, t185, LOAD_128(r + 2 * limb + VEC(21)));
    const uint64x2_t t187 = XOR3_128(v184, LOAD_128(p_y2 + VEC(44)), q168);
    const uint64x2_t t188 = XOR3_128(t185, t187, LOAD_128(r + 3 * limb + VEC(21)));
    const uint64x2_t t189 = XOR_128(t187, LOAD_128(r + 4 * limb + VEC(21)));
    STORE_128(r + VEC(43), t182);
    STORE_128(r + limb + VEC(43), t186);
    STORE_128(r + 2 * limb + VEC(43), t188);
    STORE_128(r + 3 * limb + VEC(43), t189);
}

/* r = a * b, of 21 words in each of 2 lanes, by K2. r is 42 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_11(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    hqc5_neon_sha3_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 20 vectors */
    hqc5_neon_sha3_mul_lanes_10(p1, a + limb, b + limb);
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
        const uint64x2_t v12 = LOAD_128(p0 + VEC(2 * i) + VEC(1)), v13 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t14 = XOR3_128(t11, LOAD_128(p0 + VEC(2 * i)), LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v15 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v16 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t17 = XOR3_128(t11, LOAD_128(p1 + limb + VEC(2 * i)), LOAD_128(p01 + limb + VEC(2 * i)));
        const uint64x2_t t18 = XOR_128(v9, v10);
        const uint64x2_t t19 = XOR3_128(t18, v12, v13), t20 = XOR3_128(t18, v15, v16);
        STORE_128(r + limb + VEC(2 * i), t14);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t19);
        STORE_128(r + 2 * limb + VEC(2 * i), t17);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t20);
    }
    /* Vectors 8 to 10 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64x2_t v21 = LOAD_128(p0 + limb + VEC(9)), v22 = LOAD_128(p1 + VEC(9));
    const uint64x2_t t23 = XOR_128(LOAD_128(p0 + limb + VEC(8)), LOAD_128(p1 + VEC(8)));
    const uint64x2_t v24 = LOAD_128(p0 + VEC(9)), v25 = LOAD_128(p01 + VEC(9));
    const uint64x2_t t26 = XOR3_128(t23, LOAD_128(p0 + VEC(8)), LOAD_128(p01 + VEC(8)));
    const uint64x2_t v27 = LOAD_128(p01 + limb + VEC(9));
    const uint64x2_t t28 = XOR3_128(t23, LOAD_128(p1 + limb + VEC(8)), LOAD_128(p01 + limb + VEC(8)));
    const uint64x2_t t29 = XOR_128(v21, v22);
    const uint64x2_t t30 = XOR3_128(t29, v24, v25);
    const uint64x2_t t31 = XOR_128(t29, v27);
    STORE_128(r + limb + VEC(8), t26);
    STORE_128(r + limb + VEC(9), t30);
    STORE_128(r + 2 * limb + VEC(8), t28);
    STORE_128(r + 2 * limb + VEC(9), t31);
    const uint64x2_t t32 = XOR_128(LOAD_128(p0 + limb + VEC(10)), LOAD_128(p1 + VEC(10)));
    const uint64x2_t t33 = XOR3_128(t32, LOAD_128(p0 + VEC(10)), LOAD_128(p01 + VEC(10)));
    const uint64x2_t t34 = XOR_128(t32, LOAD_128(p01 + limb + VEC(10)));
    STORE_128(r + limb + VEC(10), t33);
    STORE_128(r + 2 * limb + VEC(10), t34);
}

/* r = a * b, of 61 words in each of 2 lanes, by T3P. r is 122 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_61(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 18 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(18)), v45 = LOAD_128(a + VEC(19));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(18)), v47 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t48 = XOR3_128(v44, v46, LOAD_128(a + 2 * limb + VEC(18)));
    const uint64x2_t v49 = LOAD_128(a + 2 * limb + VEC(16)), v50 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t51 = XOR3_128(v47, v49, v44), t52 = XOR3_128(v47, v49, t48);
    const uint64x2_t v53 = LOAD_128(b + VEC(18)), v54 = LOAD_128(b + VEC(19));
    const uint64x2_t v55 = LOAD_128(b + limb + VEC(18)), v56 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t57 = XOR3_128(v53, v55, LOAD_128(b + 2 * limb + VEC(18)));
    const uint64x2_t v58 = LOAD_128(b + 2 * limb + VEC(16)), v59 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t60 = XOR3_128(v56, v58, v53), t61 = XOR3_128(v56, v58, t57);
    const uint64x2_t v62 = LOAD_128(a + limb + VEC(19)), v63 = LOAD_128(a + limb + VEC(18));
    const uint64x2_t t64 = XOR_128(v45, v62);
    const uint64x2_t t65 = XOR3_128(v63, v50, v45), t66 = XOR3_128(v63, v50, t64);
    const uint64x2_t v67 = LOAD_128(b + limb + VEC(19)), v68 = LOAD_128(b + limb + VEC(18));
    const uint64x2_t t69 = XOR_128(v54, v67);
    const uint64x2_t t70 = XOR3_128(v68, v59, v54), t71 = XOR3_128(v68, v59, t69);
    STORE_128(a012 + VEC(18), t48);
    STORE_128(a012 + VEC(19), t64);
    STORE_128(a_y1 + VEC(18), t51);
    STORE_128(a_y1 + VEC(19), t65);
    STORE_128(a_y2 + VEC(18), t52);
    STORE_128(a_y2 + VEC(19), t66);
    STORE_128(b012 + VEC(18), t57);
    STORE_128(b012 + VEC(19), t69);
    STORE_128(b_y1 + VEC(18), t60);
    STORE_128(b_y1 + VEC(19), t70);
    STORE_128(b_y2 + VEC(18), t61);
    STORE_128(b_y2 + VEC(19), t71);
    /* Vector 20 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v72 = LOAD_128(a + VEC(20)), v73 = LOAD_128(a + limb + VEC(20));
    const uint64x2_t v74 = LOAD_128(a + limb + VEC(19));
    const uint64x2_t t75 = XOR_128(v72, v73);
    const uint64x2_t v76 = LOAD_128(a + 2 * limb + VEC(18));
    const uint64x2_t t77 = XOR3_128(v74, v76, v72), t78 = XOR3_128(v74, v76, t75);
    const uint64x2_t v79 = LOAD_128(b + VEC(20)), v80 = LOAD_128(b + limb + VEC(20));
    const uint64x2_t v81 = LOAD_128(b + limb + VEC(19));
    const uint64x2_t t82 = XOR_128(v79, v80);
    const uint64x2_t v83 = LOAD_128(b + 2 * limb + VEC(18));
    const uint64x2_t t84 = XOR3_128(v81, v83, v79), t85 = XOR3_128(v81, v83, t82);
    STORE_128(a012 + VEC(20), t75);
    STORE_128(b012 + VEC(20), t82);
    /* Vector 21 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v86 = LOAD_128(a + limb + VEC(20)), v87 = LOAD_128(b + limb + VEC(20));
    STORE_128(a_y1 + VEC(20), t77);
    STORE_128(a_y1 + VEC(21), v86);
    STORE_128(a_y2 + VEC(20), t78);
    STORE_128(a_y2 + VEC(21), v86);
    STORE_128(b_y1 + VEC(20), t84);
    STORE_128(b_y1 + VEC(21), v87);
    STORE_128(b_y2 + VEC(20), t85);
    STORE_128(b_y2 + VEC(21), v87);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 44 vectors */
    uint64_t *const rest = scratch + VEC(44); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_22(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 44 vectors */
    uint64_t *const rest_2 = scratch + VEC(112); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_22(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 42 vectors */
    uint64_t *const rest_3 = scratch + VEC(132); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_21(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(132); /* a012 * b012: 42 vectors */
    uint64_t *const rest_4 = scratch + VEC(176); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_21(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(84); /* a2 * b2: 38 vectors */
    hqc5_neon_sha3_mul_lanes_19(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    const uint64x2_t v88 = LOAD_128(p0), v89 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v90 = LOAD_128(p012 + VEC(1)), v91 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t92 = XOR3_128(v88, LOAD_128(p012), LOAD_128(p2));
    const uint64x2_t v93 = LOAD_128(p_y1 + VEC(1)), v94 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t95 = XOR3_128(v93, v89, t92);
    const uint64x2_t t96 = XOR_128(t92, t95);
    const uint64x2_t v97 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t98 = XOR_128(v89, XOR3_128(v93, LOAD_128(p_y2 + VEC(1)), v90));
    const uint64x2_t t99 = XOR_128(t95, t98);
    const uint64x2_t v100 = LOAD_128(p0 + VEC(1)), v101 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v102 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t103 = XOR3_128(v100, LOAD_128(p012 + VEC(1)), v91);
    const uint64x2_t t104 = XOR3_128(v94, v101, t103), t105 = XOR3_128(t95, t104, t98);
    const uint64x2_t t106 = XOR_128(t103, t105);
    const uint64x2_t t107 = XOR3_128(v101, XOR3_128(v94, v97, v102), t98);
    const uint64x2_t t108 = XOR_128(t105, t107);
    STORE_128(r, v88);
    STORE_128(r + VEC(1), v100);
    STORE_128(r + limb, t96);
    STORE_128(r + limb + VEC(1), t106);
    STORE_128(r + 2 * limb, t99);
    STORE_128(r + 2 * limb + VEC(1), t108);
    STORE_128(r + 3 * limb, t98);
    STORE_128(r + 3 * limb + VEC(1), t107);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v109 = LOAD_128(p0 + VEC(2)), v110 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v111 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t112 = XOR3_128(v109, LOAD_128(p012 + VEC(2)), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v113 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t114 = XOR3_128(t95, t104, XOR3_128(v113, v110, t112));
    const uint64x2_t t115 = XOR3_128(t107, t114, t112);
    const uint64x2_t t116 = XOR3_128(v110, XOR3_128(v113, LOAD_128(p_y2 + VEC(3)), v111), t107);
    const uint64x2_t t117 = XOR3_128(t107, t114, t116);
    STORE_128(r + VEC(2), v109);
    STORE_128(r + limb + VEC(2), t115);
    STORE_128(r + 2 * limb + VEC(2), t117);
    STORE_128(r + 3 * limb + VEC(2), t116);
    /* Vectors 3 to 20 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q118 = t114;
    uint64x2_t q119 = t116;
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v120 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v121 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v122 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v123 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t v124 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t125 = XOR3_128(v120, v122, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v126 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v127 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t v128 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t129 = XOR3_128(t125, XOR3_128(v126, v121, LOAD_128(p2 + VEC(2 * i))), q118);
        const uint64x2_t t130 = XOR3_128(t129, q119, t125);
        const uint64x2_t v131 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t132 = XOR3_128(v121, XOR3_128(v126, LOAD_128(p_y2 + VEC(2 * i) + VEC(4)), v123), q119);
        const uint64x2_t t133 = XOR3_128(t129, q119, t132), t134 = XOR3_128(v121, v123, v124);
        const uint64x2_t v135 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t136 = XOR3_128(t134, XOR3_128(v127, v135, v128), t129);
        const uint64x2_t t137 = XOR3_128(t132, t136, t134);
        const uint64x2_t t138 = XOR3_128(v135, XOR3_128(v127, v131, LOAD_128(p012 + VEC(2 * i) + VEC(5))), t132);
        const uint64x2_t t139 = XOR3_128(t132, t136, t138);
        STORE_128(r + VEC(2 * i) + VEC(3), v120);
        STORE_128(r + VEC(2 * i) + VEC(4), v121);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t130);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t137);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t133);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t139);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t132);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t138);
        q118 = t136;
        q119 = t138;
    }
    /* Vectors 21 to 36 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q140 = q118;
    uint64x2_t q141 = q119;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v142 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t v143 = LOAD_128(p0 + VEC(2 * i) + VEC(22));
        const uint64x2_t v144 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t145 = XOR_128(v142, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v146 = LOAD_128(p012 + VEC(2 * i) + VEC(21));
        const uint64x2_t v147 = LOAD_128(p012 + VEC(2 * i) + VEC(22));
        const uint64x2_t v148 = LOAD_128(p2 + VEC(2 * i) + VEC(22));
        const uint64x2_t t149 = XOR3_128(v142, v146, LOAD_128(p2 + VEC(2 * i) + VEC(21)));
        const uint64x2_t v150 = LOAD_128(p_y1 + VEC(2 * i) + VEC(22));
        const uint64x2_t v151 = LOAD_128(p_y1 + VEC(2 * i) + VEC(23));
        const uint64x2_t v152 = LOAD_128(p2 + VEC(2 * i) + VEC(19));
        const uint64x2_t t153 = XOR3_128(t149, XOR3_128(v150, v143, LOAD_128(p2 + VEC(2 * i) + VEC(18))), q140);
        const uint64x2_t t154 = XOR_128(t153, q141);
        const uint64x2_t v155 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t156 = XOR3_128(t149, t154, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v157 = LOAD_128(p_y2 + VEC(2 * i) + VEC(23));
        const uint64x2_t t158 = XOR3_128(v143, XOR3_128(v150, LOAD_128(p_y2 + VEC(2 * i) + VEC(22)), v147), q141);
        const uint64x2_t v159 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t160 = XOR3_128(t154, t158, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v161 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t162 = XOR_128(t158, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t163 = XOR_128(v143, v144);
        const uint64x2_t t164 = XOR3_128(v143, v147, v148);
        const uint64x2_t v165 = LOAD_128(p0 + VEC(2 * i) + VEC(23));
        const uint64x2_t t166 = XOR3_128(t164, XOR3_128(v151, v165, v152), t153);
        const uint64x2_t t167 = XOR_128(t158, t166);
        const uint64x2_t t168 = XOR3_128(t164, t167, v155);
        const uint64x2_t t169 = XOR3_128(v165, XOR3_128(v151, v157, LOAD_128(p012 + VEC(2 * i) + VEC(23))), t158);
        const uint64x2_t t170 = XOR3_128(t167, t169, v159);
        const uint64x2_t t171 = XOR_128(t169, v161);
        STORE_128(r + VEC(2 * i) + VEC(21), t145);
        STORE_128(r + VEC(2 * i) + VEC(22), t163);
        STORE_128(r + limb + VEC(2 * i) + VEC(21), t156);
        STORE_128(r + limb + VEC(2 * i) + VEC(22), t168);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(21), t160);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(22), t170);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(21), t162);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(22), t171);
        q140 = t166;
        q141 = t169;
    }
    /* Vector 37 of c0, c1, c2, c3. */
    const uint64x2_t v172 = LOAD_128(p0 + VEC(37)), v173 = LOAD_128(p0 + VEC(38));
    const uint64x2_t t174 = XOR_128(v172, LOAD_128(r + limb + VEC(16)));
    const uint64x2_t v175 = LOAD_128(p012 + VEC(38));
    const uint64x2_t t176 = XOR3_128(v172, LOAD_128(p012 + VEC(37)), LOAD_128(p2 + VEC(37)));
    const uint64x2_t v177 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t178 = XOR3_128(t176, XOR3_128(v177, v173, LOAD_128(p2 + VEC(34))), q140);
    const uint64x2_t t179 = XOR_128(q141, t178);
    const uint64x2_t t180 = XOR3_128(t176, t179, LOAD_128(r + 2 * limb + VEC(16)));
    const uint64x2_t t181 = XOR3_128(v173, XOR3_128(v177, LOAD_128(p_y2 + VEC(38)), v175), q141);
    const uint64x2_t t182 = XOR3_128(t179, t181, LOAD_128(r + 3 * limb + VEC(16)));
    const uint64x2_t t183 = XOR_128(t181, LOAD_128(r + 4 * limb + VEC(16)));
    STORE_128(r + VEC(37), t174);
    STORE_128(r + limb + VEC(37), t180);
    STORE_128(r + 2 * limb + VEC(37), t182);
    STORE_128(r + 3 * limb + VEC(37), t183);
    /* Vectors 38 to 40 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q184 = t178;
    uint64x2_t q185 = t181;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v186 = LOAD_128(p0 + VEC(i) + VEC(38)), v187 = LOAD_128(p0 + VEC(i) + VEC(39));
        const uint64x2_t t188 = XOR_128(v186, LOAD_128(r + limb + VEC(i) + VEC(17)));
        const uint64x2_t v189 = LOAD_128(p012 + VEC(i) + VEC(39));
        const uint64x2_t t190 = XOR_128(v186, LOAD_128(p012 + VEC(i) + VEC(38)));
        const uint64x2_t v191 = LOAD_128(p_y1 + VEC(i) + VEC(39));
        const uint64x2_t t192 = XOR3_128(t190, XOR3_128(v191, v187, LOAD_128(p2 + VEC(i) + VEC(35))), q184);
        const uint64x2_t t193 = XOR_128(t192, q185);
        const uint64x2_t t194 = XOR3_128(t190, t193, LOAD_128(r + 2 * limb + VEC(i) + VEC(17)));
        const uint64x2_t t195 = XOR3_128(v187, XOR3_128(v191, LOAD_128(p_y2 + VEC(i) + VEC(39)), v189), q185);
        const uint64x2_t t196 = XOR3_128(t193, t195, LOAD_128(r + 3 * limb + VEC(i) + VEC(17)));
        const uint64x2_t t197 = XOR_128(t195, LOAD_128(r + 4 * limb + VEC(i) + VEC(17)));
        STORE_128(r + VEC(i) + VEC(38), t188);
        STORE_128(r + limb + VEC(i) + VEC(38), t194);
        STORE_128(r + 2 * limb + VEC(i) + VEC(38), t196);
        STORE_128(r + 3 * limb + VEC(i) + VEC(38), t197);
        q184 = t192;
        q185 = t195;
    }
    /* Vector 41 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v198 = LOAD_128(p0 + VEC(41));
    const uint64x2_t t199 = XOR_128(v198, LOAD_128(r + limb + VEC(20)));
    const uint64x2_t t200 = XOR_128(v198, LOAD_128(p012 + VEC(41)));
    const uint64x2_t v201 = LOAD_128(p_y1 + VEC(42));
    const uint64x2_t t202 = XOR_128(q185, XOR3_128(t200, v201, q184));
    const uint64x2_t t203 = XOR3_128(t200, t202, LOAD_128(r + 2 * limb + VEC(20)));
    const uint64x2_t t204 = XOR3_128(v201, LOAD_128(p_y2 + VEC(42)), q185);
    const uint64x2_t t205 = XOR3_128(t202, t204, LOAD_128(r + 3 * limb + VEC(20)));
    const uint64x2_t t206 = XOR_128(t204, LOAD_128(r + 4 * limb + VEC(20)));
    STORE_128(r + VEC(41), t199);
    STORE_128(r + limb + VEC(41), t203);
    STORE_128(r + 2 * limb + VEC(41), t205);
    STORE_128(r + 3 * limb + VEC(41), t206);
}

/* r = a * b, of 18 words in each of 2 lanes, by K2. r is 36 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_neon_sha3_mul_lanes_9(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_neon_sha3_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    hqc5_neon_sha3_mul_lanes_9(p1, a + limb, b + limb);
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
        const uint64x2_t v13 = LOAD_128(p0 + VEC(2 * i) + VEC(1)), v14 = LOAD_128(p01 + VEC(2 * i) + VEC(1));
        const uint64x2_t t15 = XOR3_128(t12, LOAD_128(p0 + VEC(2 * i)), LOAD_128(p01 + VEC(2 * i)));
        const uint64x2_t v16 = LOAD_128(p1 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v17 = LOAD_128(p01 + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t18 = XOR3_128(t12, LOAD_128(p1 + limb + VEC(2 * i)), LOAD_128(p01 + limb + VEC(2 * i)));
        const uint64x2_t t19 = XOR_128(v10, v11);
        const uint64x2_t t20 = XOR3_128(t19, v13, v14), t21 = XOR3_128(t19, v16, v17);
        STORE_128(r + limb + VEC(2 * i), t15);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t20);
        STORE_128(r + 2 * limb + VEC(2 * i), t18);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t21);
    }
    /* Vector 8 of r1, r2. */
    const uint64x2_t t22 = XOR_128(LOAD_128(p0 + limb + VEC(8)), LOAD_128(p1 + VEC(8)));
    const uint64x2_t t23 = XOR3_128(t22, LOAD_128(p0 + VEC(8)), LOAD_128(p01 + VEC(8)));
    const uint64x2_t t24 = XOR3_128(t22, LOAD_128(p1 + limb + VEC(8)), LOAD_128(p01 + limb + VEC(8)));
    STORE_128(r + limb + VEC(8), t23);
    STORE_128(r + 2 * limb + VEC(8), t24);
}

/* r = a * b, of 58 words in each of 2 lanes, by T3P. r is 116 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_58(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 18 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(18)), v45 = LOAD_128(a + VEC(19));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(18)), v47 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t48 = XOR_128(v44, v46);
    const uint64x2_t v49 = LOAD_128(a + 2 * limb + VEC(16)), v50 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t51 = XOR3_128(v47, v49, v44), t52 = XOR3_128(v47, v49, t48);
    const uint64x2_t v53 = LOAD_128(b + VEC(18)), v54 = LOAD_128(b + VEC(19));
    const uint64x2_t v55 = LOAD_128(b + limb + VEC(18)), v56 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t57 = XOR_128(v53, v55);
    const uint64x2_t v58 = LOAD_128(b + 2 * limb + VEC(16)), v59 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t60 = XOR3_128(v56, v58, v53), t61 = XOR3_128(v56, v58, t57);
    const uint64x2_t v62 = LOAD_128(a + limb + VEC(19)), v63 = LOAD_128(a + limb + VEC(18));
    const uint64x2_t t64 = XOR_128(v45, v62);
    const uint64x2_t t65 = XOR3_128(v63, v50, v45), t66 = XOR3_128(v63, v50, t64);
    const uint64x2_t v67 = LOAD_128(b + limb + VEC(19)), v68 = LOAD_128(b + limb + VEC(18));
    const uint64x2_t t69 = XOR_128(v54, v67);
    const uint64x2_t t70 = XOR3_128(v68, v59, v54), t71 = XOR3_128(v68, v59, t69);
    STORE_128(a012 + VEC(18), t48);
    STORE_128(a012 + VEC(19), t64);
    STORE_128(a_y1 + VEC(18), t51);
    STORE_128(a_y1 + VEC(19), t65);
    STORE_128(a_y2 + VEC(18), t52);
    STORE_128(a_y2 + VEC(19), t66);
    STORE_128(b012 + VEC(18), t57);
    STORE_128(b012 + VEC(19), t69);
    STORE_128(b_y1 + VEC(18), t60);
    STORE_128(b_y1 + VEC(19), t70);
    STORE_128(b_y2 + VEC(18), t61);
    STORE_128(b_y2 + VEC(19), t71);
    /* Vector 20 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v72 = LOAD_128(a + limb + VEC(19)), v73 = LOAD_128(b + limb + VEC(19));
    STORE_128(a_y1 + VEC(20), v72);
    STORE_128(a_y2 + VEC(20), v72);
    STORE_128(b_y1 + VEC(20), v73);
    STORE_128(b_y2 + VEC(20), v73);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 42 vectors */
    uint64_t *const rest = scratch + VEC(44); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_21(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 42 vectors */
    uint64_t *const rest_2 = scratch + VEC(112); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_21(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 40 vectors */
    uint64_t *const rest_3 = scratch + VEC(128); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_20(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(128); /* a012 * b012: 40 vectors */
    uint64_t *const rest_4 = scratch + VEC(168); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_20(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(80); /* a2 * b2: 36 vectors */
    hqc5_neon_sha3_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    const uint64x2_t v74 = LOAD_128(p0), v75 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v76 = LOAD_128(p012 + VEC(1)), v77 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t78 = XOR3_128(v74, LOAD_128(p012), LOAD_128(p2));
    const uint64x2_t v79 = LOAD_128(p_y1 + VEC(1)), v80 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t81 = XOR3_128(v79, v75, t78);
    const uint64x2_t t82 = XOR_128(t78, t81);
    const uint64x2_t v83 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t84 = XOR_128(v75, XOR3_128(v79, LOAD_128(p_y2 + VEC(1)), v76));
    const uint64x2_t t85 = XOR_128(t81, t84);
    const uint64x2_t v86 = LOAD_128(p0 + VEC(1)), v87 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v88 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t89 = XOR3_128(v86, LOAD_128(p012 + VEC(1)), v77), t90 = XOR3_128(v80, v87, t89);
    const uint64x2_t t91 = XOR3_128(t81, t90, t84);
    const uint64x2_t t92 = XOR_128(t89, t91);
    const uint64x2_t t93 = XOR3_128(v87, XOR3_128(v80, v83, v88), t84);
    const uint64x2_t t94 = XOR_128(t91, t93);
    STORE_128(r, v74);
    STORE_128(r + VEC(1), v86);
    STORE_128(r + limb, t82);
    STORE_128(r + limb + VEC(1), t92);
    STORE_128(r + 2 * limb, t85);
    STORE_128(r + 2 * limb + VEC(1), t94);
    STORE_128(r + 3 * limb, t84);
    STORE_128(r + 3 * limb + VEC(1), t93);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v95 = LOAD_128(p0 + VEC(2)), v96 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v97 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t98 = XOR3_128(v95, LOAD_128(p012 + VEC(2)), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v99 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t100 = XOR3_128(t81, t90, XOR3_128(v99, v96, t98)), t101 = XOR3_128(t93, t100, t98);
    const uint64x2_t t102 = XOR3_128(v96, XOR3_128(v99, LOAD_128(p_y2 + VEC(3)), v97), t93);
    const uint64x2_t t103 = XOR3_128(t93, t100, t102);
    STORE_128(r + VEC(2), v95);
    STORE_128(r + limb + VEC(2), t101);
    STORE_128(r + 2 * limb + VEC(2), t103);
    STORE_128(r + 3 * limb + VEC(2), t102);
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q104 = t100;
    uint64x2_t q105 = t102;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v106 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v107 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v108 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v109 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t v110 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t111 = XOR3_128(v106, v108, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v112 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v113 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t v114 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t115 = XOR3_128(t111, XOR3_128(v112, v107, LOAD_128(p2 + VEC(2 * i))), q104);
        const uint64x2_t t116 = XOR3_128(t115, q105, t111);
        const uint64x2_t v117 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t118 = XOR3_128(v107, XOR3_128(v112, LOAD_128(p_y2 + VEC(2 * i) + VEC(4)), v109), q105);
        const uint64x2_t t119 = XOR3_128(t115, q105, t118), t120 = XOR3_128(v107, v109, v110);
        const uint64x2_t v121 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t122 = XOR3_128(t120, XOR3_128(v113, v121, v114), t115);
        const uint64x2_t t123 = XOR3_128(t118, t122, t120);
        const uint64x2_t t124 = XOR3_128(v121, XOR3_128(v113, v117, LOAD_128(p012 + VEC(2 * i) + VEC(5))), t118);
        const uint64x2_t t125 = XOR3_128(t118, t122, t124);
        STORE_128(r + VEC(2 * i) + VEC(3), v106);
        STORE_128(r + VEC(2 * i) + VEC(4), v107);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t116);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t123);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t119);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t125);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t118);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t124);
        q104 = t122;
        q105 = t124;
    }
    /* Vector 19 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v126 = LOAD_128(p0 + VEC(19)), v127 = LOAD_128(p0 + VEC(20));
    const uint64x2_t v128 = LOAD_128(p012 + VEC(20));
    const uint64x2_t t129 = XOR3_128(v126, LOAD_128(p012 + VEC(19)), LOAD_128(p2 + VEC(19)));
    const uint64x2_t v130 = LOAD_128(p_y1 + VEC(20));
    const uint64x2_t t131 = XOR3_128(t129, XOR3_128(v130, v127, LOAD_128(p2 + VEC(16))), q104);
    const uint64x2_t t132 = XOR3_128(q105, t131, t129);
    const uint64x2_t t133 = XOR3_128(v127, XOR3_128(v130, LOAD_128(p_y2 + VEC(20)), v128), q105);
    const uint64x2_t t134 = XOR3_128(q105, t131, t133);
    STORE_128(r + VEC(19), v126);
    STORE_128(r + limb + VEC(19), t132);
    STORE_128(r + 2 * limb + VEC(19), t134);
    STORE_128(r + 3 * limb + VEC(19), t133);
    /* Vectors 20 to 35 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q135 = t131;
    uint64x2_t q136 = t133;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v137 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v138 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t v139 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t140 = XOR_128(v137, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v141 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t v142 = LOAD_128(p012 + VEC(2 * i) + VEC(21));
        const uint64x2_t v143 = LOAD_128(p2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t144 = XOR3_128(v137, v141, LOAD_128(p2 + VEC(2 * i) + VEC(20)));
        const uint64x2_t v145 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t v146 = LOAD_128(p_y1 + VEC(2 * i) + VEC(22));
        const uint64x2_t v147 = LOAD_128(p2 + VEC(2 * i) + VEC(18));
        const uint64x2_t t148 = XOR3_128(t144, XOR3_128(v145, v138, LOAD_128(p2 + VEC(2 * i) + VEC(17))), q135);
        const uint64x2_t t149 = XOR_128(t148, q136);
        const uint64x2_t v150 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t151 = XOR3_128(t144, t149, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v152 = LOAD_128(p_y2 + VEC(2 * i) + VEC(22));
        const uint64x2_t t153 = XOR3_128(v138, XOR3_128(v145, LOAD_128(p_y2 + VEC(2 * i) + VEC(21)), v142), q136);
        const uint64x2_t v154 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t155 = XOR3_128(t149, t153, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v156 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t157 = XOR_128(t153, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t158 = XOR_128(v138, v139);
        const uint64x2_t t159 = XOR3_128(v138, v142, v143);
        const uint64x2_t v160 = LOAD_128(p0 + VEC(2 * i) + VEC(22));
        const uint64x2_t t161 = XOR3_128(t159, XOR3_128(v146, v160, v147), t148);
        const uint64x2_t t162 = XOR_128(t153, t161);
        const uint64x2_t t163 = XOR3_128(t159, t162, v150);
        const uint64x2_t t164 = XOR3_128(v160, XOR3_128(v146, v152, LOAD_128(p012 + VEC(2 * i) + VEC(22))), t153);
        const uint64x2_t t165 = XOR3_128(t162, t164, v154);
        const uint64x2_t t166 = XOR_128(t164, v156);
        STORE_128(r + VEC(2 * i) + VEC(20), t140);
        STORE_128(r + VEC(2 * i) + VEC(21), t158);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t151);
        STORE_128(r + limb + VEC(2 * i) + VEC(21), t163);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t155);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(21), t165);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t157);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(21), t166);
        q135 = t161;
        q136 = t164;
    }
    /* Vectors 36 to 38 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q167 = q135;
    uint64x2_t q168 = q136;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v169 = LOAD_128(p0 + VEC(i) + VEC(36)), v170 = LOAD_128(p0 + VEC(i) + VEC(37));
        const uint64x2_t t171 = XOR_128(v169, LOAD_128(r + limb + VEC(i) + VEC(16)));
        const uint64x2_t v172 = LOAD_128(p012 + VEC(i) + VEC(37));
        const uint64x2_t t173 = XOR_128(v169, LOAD_128(p012 + VEC(i) + VEC(36)));
        const uint64x2_t v174 = LOAD_128(p_y1 + VEC(i) + VEC(37));
        const uint64x2_t t175 = XOR3_128(t173, XOR3_128(v174, v170, LOAD_128(p2 + VEC(i) + VEC(33))), q167);
        const uint64x2_t t176 = XOR_128(t175, q168);
        const uint64x2_t t177 = XOR3_128(t173, t176, LOAD_128(r + 2 * limb + VEC(i) + VEC(16)));
        const uint64x2_t t178 = XOR3_128(v170, XOR3_128(v174, LOAD_128(p_y2 + VEC(i) + VEC(37)), v172), q168);
        const uint64x2_t t179 = XOR3_128(t176, t178, LOAD_128(r + 3 * limb + VEC(i) + VEC(16)));
        const uint64x2_t t180 = XOR_128(t178, LOAD_128(r + 4 * limb + VEC(i) + VEC(16)));
        STORE_128(r + VEC(i) + VEC(36), t171);
        STORE_128(r + limb + VEC(i) + VEC(36), t177);
        STORE_128(r + 2 * limb + VEC(i) + VEC(36), t179);
        STORE_128(r + 3 * limb + VEC(i) + VEC(36), t180);
        q167 = t175;
        q168 = t178;
    }
    /* Vector 39 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v181 = LOAD_128(p0 + VEC(39));
    const uint64x2_t t182 = XOR_128(v181, LOAD_128(r + limb + VEC(19)));
    const uint64x2_t t183 = XOR_128(v181, LOAD_128(p012 + VEC(39)));
    const uint64x2_t v184 = LOAD_128(p_y1 + VEC(40));
    const uint64x2_t t185 = XOR_128(q168, XOR3_128(t183, v184, q167));
    const uint64x2_t t186 = XOR3_128(t183, t185, LOAD_128(r + 2 * limb + VEC(19)));
    const uint64x2_t t187 = XOR3_128(v184, LOAD_128(p_y2 + VEC(40)), q168);
    const uint64x2_t t188 = XOR3_128(t185, t187, LOAD_128(r + 3 * limb + VEC(19)));
    const uint64x2_t t189 = XOR_128(t187, LOAD_128(r + 4 * limb + VEC(19)));
    STORE_128(r + VEC(39), t182);
    STORE_128(r + limb + VEC(39), t186);
    STORE_128(r + 2 * limb + VEC(39), t188);
    STORE_128(r + 3 * limb + VEC(39), t189);
}

/* r = a * b, of 232 words in each of 2 lanes, by T4. r is 464 vectors long. */
KERNEL void hqc5_neon_sha3_mul_lanes_232(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    const uint64x2_t v2 = LOAD_128(a + limb + VEC(1)), v3 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t4 = XOR3_128(v0, LOAD_128(a + limb), LOAD_128(a + 2 * limb));
    const uint64x2_t v5 = LOAD_128(a + 3 * limb), v6 = LOAD_128(a + 3 * limb + VEC(1));
    const uint64x2_t t7 = XOR_128(t4, v5), t8 = XOR_128(XOR3_128(v1, v2, v3), v6);
    const uint64x2_t v9 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t10 = XOR_128(v1, LOAD_128(a + limb)), t11 = XOR_128(v6, LOAD_128(a + 2 * limb));
    STORE_128(a0123, t7);
    STORE_128(a0123 + VEC(1), t8);
    STORE_128(a_y1, v0);
    STORE_128(a_y1 + VEC(1), t10);
    STORE_128(a_y2, v5);
    STORE_128(a_y2 + VEC(1), t11);
    STORE_128(a_y3, v0);
    STORE_128(a_y3 + VEC(1), v1);
    STORE_128(a_y4, v5);
    STORE_128(a_y4 + VEC(1), v6);
    const uint64x2_t v12 = LOAD_128(a + VEC(2)), v13 = LOAD_128(a + VEC(3));
    const uint64x2_t v14 = LOAD_128(a + limb + VEC(3)), v15 = LOAD_128(a + 2 * limb + VEC(3));
    const uint64x2_t t16 = XOR3_128(v12, LOAD_128(a + limb + VEC(2)), LOAD_128(a + 2 * limb + VEC(2)));
    const uint64x2_t v17 = LOAD_128(a + 3 * limb + VEC(2)), v18 = LOAD_128(a + 3 * limb + VEC(3));
    const uint64x2_t t19 = XOR_128(t16, v17);
    const uint64x2_t v20 = LOAD_128(a + 2 * limb), v21 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t22 = XOR3_128(v12, v9, v20);
    const uint64x2_t v23 = LOAD_128(a + limb), v24 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t25 = XOR3_128(v17, v21, v23);
    const uint64x2_t t26 = XOR_128(v12, v23), t27 = XOR_128(v17, v20);
    /* Vectors 3 to 4 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64x2_t t28 = XOR_128(XOR3_128(v13, v14, v15), v18);
    const uint64x2_t v29 = LOAD_128(a + limb + VEC(2)), v30 = LOAD_128(a + limb + VEC(3));
    const uint64x2_t v31 = LOAD_128(a + 2 * limb + VEC(1)), v32 = LOAD_128(a + 2 * limb + VEC(2));
    const uint64x2_t t33 = XOR3_128(v13, v29, v31);
    const uint64x2_t v34 = LOAD_128(a + 3 * limb + VEC(1));
    const uint64x2_t t35 = XOR_128(t33, LOAD_128(a + 3 * limb));
    const uint64x2_t t36 = XOR3_128(v18, v32, v24);
    const uint64x2_t v37 = LOAD_128(a + VEC(1));
    const uint64x2_t t38 = XOR_128(t36, LOAD_128(a)), t39 = XOR_128(v13, v24);
    const uint64x2_t t40 = XOR_128(v18, v31);
    STORE_128(a0123 + VEC(2), t19);
    STORE_128(a0123 + VEC(3), t28);
    STORE_128(a_y1 + VEC(2), t22);
    STORE_128(a_y1 + VEC(3), t35);
    STORE_128(a_y2 + VEC(2), t25);
    STORE_128(a_y2 + VEC(3), t38);
    STORE_128(a_y3 + VEC(2), t26);
    STORE_128(a_y3 + VEC(3), t39);
    STORE_128(a_y4 + VEC(2), t27);
    STORE_128(a_y4 + VEC(3), t40);
    const uint64x2_t v41 = LOAD_128(a + VEC(4)), v42 = LOAD_128(a + VEC(5));
    const uint64x2_t v43 = LOAD_128(a + limb + VEC(5)), v44 = LOAD_128(a + 2 * limb + VEC(5));
    const uint64x2_t t45 = XOR3_128(v41, LOAD_128(a + limb + VEC(4)), LOAD_128(a + 2 * limb + VEC(4)));
    const uint64x2_t v46 = LOAD_128(a + 3 * limb + VEC(4)), v47 = LOAD_128(a + 3 * limb + VEC(5));
    const uint64x2_t t48 = XOR_128(t45, v46);
    const uint64x2_t v49 = LOAD_128(a + 2 * limb + VEC(2)), v50 = LOAD_128(a + 2 * limb + VEC(3));
    const uint64x2_t t51 = XOR_128(XOR3_128(v41, v30, v49), v34);
    const uint64x2_t v52 = LOAD_128(a + limb + VEC(2)), v53 = LOAD_128(a + limb + VEC(3));
    const uint64x2_t t54 = XOR_128(XOR3_128(v46, v50, v52), v37);
    const uint64x2_t v55 = LOAD_128(a + 2 * limb + VEC(1));
    const uint64x2_t t56 = XOR3_128(v41, v52, LOAD_128(a + 2 * limb));
    const uint64x2_t v57 = LOAD_128(a + limb + VEC(1));
    const uint64x2_t t58 = XOR3_128(v46, v49, LOAD_128(a + limb));
    /* Vector 5 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const uint64x2_t t59 = XOR_128(XOR3_128(v42, v43, v44), v47);
    const uint64x2_t v60 = LOAD_128(a + limb + VEC(4)), v61 = LOAD_128(a + 2 * limb + VEC(3));
    const uint64x2_t v62 = LOAD_128(a + 2 * limb + VEC(4));
    const uint64x2_t t63 = XOR_128(XOR3_128(v42, v60, v61), LOAD_128(a + 3 * limb + VEC(2)));
    const uint64x2_t t64 = XOR_128(XOR3_128(v47, v62, v53), LOAD_128(a + VEC(2)));
    const uint64x2_t t65 = XOR3_128(v42, v53, v55), t66 = XOR3_128(v47, v61, v57);
    STORE_128(a0123 + VEC(4), t48);
    STORE_128(a0123 + VEC(5), t59);
    STORE_128(a_y1 + VEC(4), t51);
    STORE_128(a_y1 + VEC(5), t63);
    STORE_128(a_y2 + VEC(4), t54);
    STORE_128(a_y2 + VEC(5), t64);
    STORE_128(a_y3 + VEC(4), t56);
    STORE_128(a_y3 + VEC(5), t65);
    STORE_128(a_y4 + VEC(4), t58);
    STORE_128(a_y4 + VEC(5), t66);
    /* Vectors 6 to 57 of a0123, a_y1, a_y2, a_y3, a_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const uint64x2_t v67 = LOAD_128(a + VEC(2 * i) + VEC(6)), v68 = LOAD_128(a + VEC(2 * i) + VEC(7));
        const uint64x2_t v69 = LOAD_128(a + limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v70 = LOAD_128(a + limb + VEC(2 * i) + VEC(5));
        const uint64x2_t v71 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v72 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t73 = XOR3_128(v67, v69, v71);
        const uint64x2_t v74 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v75 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t76 = XOR_128(t73, v74);
        const uint64x2_t v77 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v78 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(5));
        const uint64x2_t t79 = XOR3_128(v67, v70, v77);
        const uint64x2_t v80 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t81 = XOR_128(t79, LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(3)));
        const uint64x2_t v82 = LOAD_128(a + limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t83 = XOR3_128(v74, v78, v82);
        const uint64x2_t v84 = LOAD_128(a + VEC(2 * i) + VEC(4));
        const uint64x2_t t85 = XOR_128(t83, LOAD_128(a + VEC(2 * i) + VEC(3)));
        const uint64x2_t v86 = LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t87 = XOR3_128(v67, v82, LOAD_128(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v88 = LOAD_128(a + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t89 = XOR_128(t87, LOAD_128(a + 3 * limb + VEC(2 * i)));
        const uint64x2_t v90 = LOAD_128(a + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t91 = XOR3_128(v74, v77, LOAD_128(a + limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v92 = LOAD_128(a + VEC(2 * i) + VEC(1));
        const uint64x2_t t93 = XOR_128(t91, LOAD_128(a + VEC(2 * i)));
        const uint64x2_t t94 = XOR_128(XOR3_128(v68, LOAD_128(a + limb + VEC(2 * i) + VEC(7)), v72), v75);
        const uint64x2_t t95 = XOR_128(XOR3_128(v69, v68, v78), v80);
        const uint64x2_t t96 = XOR_128(XOR3_128(v71, v75, v70), v84);
        const uint64x2_t t97 = XOR_128(XOR3_128(v70, v68, v86), v88);
        const uint64x2_t t98 = XOR_128(XOR3_128(v78, v75, v90), v92);
        STORE_128(a0123 + VEC(2 * i) + VEC(6), t76);
        STORE_128(a0123 + VEC(2 * i) + VEC(7), t94);
        STORE_128(a_y1 + VEC(2 * i) + VEC(6), t81);
        STORE_128(a_y1 + VEC(2 * i) + VEC(7), t95);
        STORE_128(a_y2 + VEC(2 * i) + VEC(6), t85);
        STORE_128(a_y2 + VEC(2 * i) + VEC(7), t96);
        STORE_128(a_y3 + VEC(2 * i) + VEC(6), t89);
        STORE_128(a_y3 + VEC(2 * i) + VEC(7), t97);
        STORE_128(a_y4 + VEC(2 * i) + VEC(6), t93);
        STORE_128(a_y4 + VEC(2 * i) + VEC(7), t98);
    }
    /* Vectors 58 to 60 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64x2_t v99 = LOAD_128(a + limb + VEC(57)), v100 = LOAD_128(a + limb + VEC(56));
    const uint64x2_t v101 = LOAD_128(a + 2 * limb + VEC(56)), v102 = LOAD_128(a + 2 * limb + VEC(57));
    const uint64x2_t v103 = LOAD_128(a + 3 * limb + VEC(56));
    const uint64x2_t t104 = XOR3_128(v99, v101, LOAD_128(a + 3 * limb + VEC(55)));
    const uint64x2_t v105 = LOAD_128(a + VEC(56));
    const uint64x2_t t106 = XOR3_128(v102, v100, LOAD_128(a + VEC(55)));
    const uint64x2_t v107 = LOAD_128(a + 2 * limb + VEC(55)), v108 = LOAD_128(a + 3 * limb + VEC(53));
    const uint64x2_t t109 = XOR3_128(v100, LOAD_128(a + 2 * limb + VEC(54)), LOAD_128(a + 3 * limb + VEC(52)));
    const uint64x2_t v110 = LOAD_128(a + limb + VEC(55)), v111 = LOAD_128(a + VEC(53));
    const uint64x2_t t112 = XOR3_128(v101, LOAD_128(a + limb + VEC(54)), LOAD_128(a + VEC(52)));
    const uint64x2_t v113 = LOAD_128(a + 2 * limb + VEC(57)), v114 = LOAD_128(a + 2 * limb + VEC(56));
    const uint64x2_t t115 = XOR_128(v113, v103);
    const uint64x2_t v116 = LOAD_128(a + limb + VEC(57)), v117 = LOAD_128(a + limb + VEC(56));
    const uint64x2_t t118 = XOR_128(v116, v105);
    const uint64x2_t t119 = XOR3_128(v116, v107, v108), t120 = XOR3_128(v113, v110, v111);
    STORE_128(a_y1 + VEC(58), t104);
    STORE_128(a_y1 + VEC(59), t115);
    STORE_128(a_y2 + VEC(58), t106);
    STORE_128(a_y2 + VEC(59), t118);
    STORE_128(a_y3 + VEC(58), t109);
    STORE_128(a_y3 + VEC(59), t119);
    STORE_128(a_y4 + VEC(58), t112);
    STORE_128(a_y4 + VEC(59), t120);
    const uint64x2_t v121 = LOAD_128(a + 3 * limb + VEC(57)), v122 = LOAD_128(a + 3 * limb + VEC(56));
    const uint64x2_t v123 = LOAD_128(a + VEC(57)), v124 = LOAD_128(a + VEC(56));
    const uint64x2_t v125 = LOAD_128(a + 3 * limb + VEC(55));
    const uint64x2_t t126 = XOR_128(v114, LOAD_128(a + 3 * limb + VEC(54)));
    const uint64x2_t v127 = LOAD_128(a + VEC(55));
    const uint64x2_t t128 = XOR_128(v117, LOAD_128(a + VEC(54)));
    STORE_128(a_y1 + VEC(60), v121);
    STORE_128(a_y2 + VEC(60), v123);
    /* Vectors 61 to 63 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64x2_t t129 = XOR_128(LOAD_128(a + 2 * limb + VEC(57)), v125);
    const uint64x2_t t130 = XOR_128(LOAD_128(a + limb + VEC(57)), v127);
    STORE_128(a_y3 + VEC(60), t126);
    STORE_128(a_y3 + VEC(61), t129);
    STORE_128(a_y4 + VEC(60), t128);
    STORE_128(a_y4 + VEC(61), t130);
    const uint64x2_t v131 = LOAD_128(a + 3 * limb + VEC(57)), v132 = LOAD_128(a + VEC(57));
    STORE_128(a_y3 + VEC(62), v122);
    STORE_128(a_y3 + VEC(63), v131);
    STORE_128(a_y4 + VEC(62), v124);
    STORE_128(a_y4 + VEC(63), v132);
    /* Vectors 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t v133 = LOAD_128(b), v134 = LOAD_128(b + VEC(1));
    const uint64x2_t v135 = LOAD_128(b + limb + VEC(1)), v136 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t137 = XOR3_128(v133, LOAD_128(b + limb), LOAD_128(b + 2 * limb));
    const uint64x2_t v138 = LOAD_128(b + 3 * limb), v139 = LOAD_128(b + 3 * limb + VEC(1));
    const uint64x2_t t140 = XOR_128(t137, v138), t141 = XOR_128(XOR3_128(v134, v135, v136), v139);
    const uint64x2_t v142 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t143 = XOR_128(v134, LOAD_128(b + limb));
    const uint64x2_t t144 = XOR_128(v139, LOAD_128(b + 2 * limb));
    STORE_128(b0123, t140);
    STORE_128(b0123 + VEC(1), t141);
    STORE_128(b_y1, v133);
    STORE_128(b_y1 + VEC(1), t143);
    STORE_128(b_y2, v138);
    STORE_128(b_y2 + VEC(1), t144);
    STORE_128(b_y3, v133);
    STORE_128(b_y3 + VEC(1), v134);
    STORE_128(b_y4, v138);
    STORE_128(b_y4 + VEC(1), v139);
    const uint64x2_t v145 = LOAD_128(b + VEC(2)), v146 = LOAD_128(b + VEC(3));
    const uint64x2_t v147 = LOAD_128(b + limb + VEC(3)), v148 = LOAD_128(b + 2 * limb + VEC(3));
    const uint64x2_t t149 = XOR3_128(v145, LOAD_128(b + limb + VEC(2)), LOAD_128(b + 2 * limb + VEC(2)));
    const uint64x2_t v150 = LOAD_128(b + 3 * limb + VEC(2)), v151 = LOAD_128(b + 3 * limb + VEC(3));
    const uint64x2_t t152 = XOR_128(t149, v150);
    const uint64x2_t v153 = LOAD_128(b + 2 * limb), v154 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t155 = XOR3_128(v145, v142, v153);
    const uint64x2_t v156 = LOAD_128(b + limb), v157 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t158 = XOR3_128(v150, v154, v156);
    const uint64x2_t t159 = XOR_128(v145, v156), t160 = XOR_128(v150, v153);
    /* Vectors 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t t161 = XOR_128(XOR3_128(v146, v147, v148), v151);
    const uint64x2_t v162 = LOAD_128(b + limb + VEC(2)), v163 = LOAD_128(b + limb + VEC(3));
    const uint64x2_t v164 = LOAD_128(b + 2 * limb + VEC(1)), v165 = LOAD_128(b + 2 * limb + VEC(2));
    const uint64x2_t t166 = XOR3_128(v146, v162, v164);
    const uint64x2_t v167 = LOAD_128(b + 3 * limb + VEC(1));
    const uint64x2_t t168 = XOR_128(t166, LOAD_128(b + 3 * limb));
    const uint64x2_t t169 = XOR3_128(v151, v165, v157);
    const uint64x2_t v170 = LOAD_128(b + VEC(1));
    const uint64x2_t t171 = XOR_128(t169, LOAD_128(b)), t172 = XOR_128(v146, v157);
    const uint64x2_t t173 = XOR_128(v151, v164);
    STORE_128(b0123 + VEC(2), t152);
    STORE_128(b0123 + VEC(3), t161);
    STORE_128(b_y1 + VEC(2), t155);
    STORE_128(b_y1 + VEC(3), t168);
    STORE_128(b_y2 + VEC(2), t158);
    STORE_128(b_y2 + VEC(3), t171);
    STORE_128(b_y3 + VEC(2), t159);
    STORE_128(b_y3 + VEC(3), t172);
    STORE_128(b_y4 + VEC(2), t160);
    STORE_128(b_y4 + VEC(3), t173);
    const uint64x2_t v174 = LOAD_128(b + VEC(4)), v175 = LOAD_128(b + VEC(5));
    const uint64x2_t v176 = LOAD_128(b + limb + VEC(5)), v177 = LOAD_128(b + 2 * limb + VEC(5));
    const uint64x2_t t178 = XOR3_128(v174, LOAD_128(b + limb + VEC(4)), LOAD_128(b + 2 * limb + VEC(4)));
    const uint64x2_t v179 = LOAD_128(b + 3 * limb + VEC(4)), v180 = LOAD_128(b + 3 * limb + VEC(5));
    const uint64x2_t t181 = XOR_128(t178, v179);
    const uint64x2_t v182 = LOAD_128(b + 2 * limb + VEC(2)), v183 = LOAD_128(b + 2 * limb + VEC(3));
    const uint64x2_t t184 = XOR_128(XOR3_128(v174, v163, v182), v167);
    const uint64x2_t v185 = LOAD_128(b + limb + VEC(2)), v186 = LOAD_128(b + limb + VEC(3));
    const uint64x2_t t187 = XOR_128(XOR3_128(v179, v183, v185), v170);
    const uint64x2_t v188 = LOAD_128(b + 2 * limb + VEC(1));
    const uint64x2_t t189 = XOR3_128(v174, v185, LOAD_128(b + 2 * limb));
    const uint64x2_t v190 = LOAD_128(b + limb + VEC(1));
    const uint64x2_t t191 = XOR3_128(v179, v182, LOAD_128(b + limb));
    /* Vector 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const uint64x2_t t192 = XOR_128(XOR3_128(v175, v176, v177), v180);
    const uint64x2_t v193 = LOAD_128(b + limb + VEC(4)), v194 = LOAD_128(b + 2 * limb + VEC(3));
    const uint64x2_t v195 = LOAD_128(b + 2 * limb + VEC(4));
    const uint64x2_t t196 = XOR_128(XOR3_128(v175, v193, v194), LOAD_128(b + 3 * limb + VEC(2)));
    const uint64x2_t t197 = XOR_128(XOR3_128(v180, v195, v186), LOAD_128(b + VEC(2)));
    const uint64x2_t t198 = XOR3_128(v175, v186, v188), t199 = XOR3_128(v180, v194, v190);
    STORE_128(b0123 + VEC(4), t181);
    STORE_128(b0123 + VEC(5), t192);
    STORE_128(b_y1 + VEC(4), t184);
    STORE_128(b_y1 + VEC(5), t196);
    STORE_128(b_y2 + VEC(4), t187);
    STORE_128(b_y2 + VEC(5), t197);
    STORE_128(b_y3 + VEC(4), t189);
    STORE_128(b_y3 + VEC(5), t198);
    STORE_128(b_y4 + VEC(4), t191);
    STORE_128(b_y4 + VEC(5), t199);
    /* Vectors 6 to 57 of b0123, b_y1, b_y2, b_y3, b_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const uint64x2_t v200 = LOAD_128(b + VEC(2 * i) + VEC(6)), v201 = LOAD_128(b + VEC(2 * i) + VEC(7));
        const uint64x2_t v202 = LOAD_128(b + limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v203 = LOAD_128(b + limb + VEC(2 * i) + VEC(5));
        const uint64x2_t v204 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v205 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t206 = XOR3_128(v200, v202, v204);
        const uint64x2_t v207 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(6));
        const uint64x2_t v208 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(7));
        const uint64x2_t t209 = XOR_128(t206, v207);
        const uint64x2_t v210 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t v211 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(5));
        const uint64x2_t t212 = XOR3_128(v200, v203, v210);
        const uint64x2_t v213 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t214 = XOR_128(t212, LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(3)));
        const uint64x2_t v215 = LOAD_128(b + limb + VEC(2 * i) + VEC(4));
        const uint64x2_t t216 = XOR3_128(v207, v211, v215);
        const uint64x2_t v217 = LOAD_128(b + VEC(2 * i) + VEC(4));
        const uint64x2_t t218 = XOR_128(t216, LOAD_128(b + VEC(2 * i) + VEC(3)));
        const uint64x2_t v219 = LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t220 = XOR3_128(v200, v215, LOAD_128(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v221 = LOAD_128(b + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t222 = XOR_128(t220, LOAD_128(b + 3 * limb + VEC(2 * i)));
        const uint64x2_t v223 = LOAD_128(b + limb + VEC(2 * i) + VEC(3));
        const uint64x2_t t224 = XOR3_128(v207, v210, LOAD_128(b + limb + VEC(2 * i) + VEC(2)));
        const uint64x2_t v225 = LOAD_128(b + VEC(2 * i) + VEC(1));
        const uint64x2_t t226 = XOR_128(t224, LOAD_128(b + VEC(2 * i)));
        const uint64x2_t t227 = XOR_128(XOR3_128(v201, LOAD_128(b + limb + VEC(2 * i) + VEC(7)), v205), v208);
        const uint64x2_t t228 = XOR_128(XOR3_128(v202, v201, v211), v213);
        const uint64x2_t t229 = XOR_128(XOR3_128(v204, v208, v203), v217);
        const uint64x2_t t230 = XOR_128(XOR3_128(v203, v201, v219), v221);
        const uint64x2_t t231 = XOR_128(XOR3_128(v211, v208, v223), v225);
        STORE_128(b0123 + VEC(2 * i) + VEC(6), t209);
        STORE_128(b0123 + VEC(2 * i) + VEC(7), t227);
        STORE_128(b_y1 + VEC(2 * i) + VEC(6), t214);
        STORE_128(b_y1 + VEC(2 * i) + VEC(7), t228);
        STORE_128(b_y2 + VEC(2 * i) + VEC(6), t218);
        STORE_128(b_y2 + VEC(2 * i) + VEC(7), t229);
        STORE_128(b_y3 + VEC(2 * i) + VEC(6), t222);
        STORE_128(b_y3 + VEC(2 * i) + VEC(7), t230);
        STORE_128(b_y4 + VEC(2 * i) + VEC(6), t226);
        STORE_128(b_y4 + VEC(2 * i) + VEC(7), t231);
    }
    /* Vectors 58 to 60 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t v232 = LOAD_128(b + limb + VEC(57)), v233 = LOAD_128(b + limb + VEC(56));
    const uint64x2_t v234 = LOAD_128(b + 2 * limb + VEC(56)), v235 = LOAD_128(b + 2 * limb + VEC(57));
    const uint64x2_t v236 = LOAD_128(b + 3 * limb + VEC(56));
    const uint64x2_t t237 = XOR3_128(v232, v234, LOAD_128(b + 3 * limb + VEC(55)));
    const uint64x2_t v238 = LOAD_128(b + VEC(56));
    const uint64x2_t t239 = XOR3_128(v235, v233, LOAD_128(b + VEC(55)));
    const uint64x2_t v240 = LOAD_128(b + 2 * limb + VEC(55)), v241 = LOAD_128(b + 3 * limb + VEC(53));
    const uint64x2_t t242 = XOR3_128(v233, LOAD_128(b + 2 * limb + VEC(54)), LOAD_128(b + 3 * limb + VEC(52)));
    const uint64x2_t v243 = LOAD_128(b + limb + VEC(55)), v244 = LOAD_128(b + VEC(53));
    const uint64x2_t t245 = XOR3_128(v234, LOAD_128(b + limb + VEC(54)), LOAD_128(b + VEC(52)));
    const uint64x2_t v246 = LOAD_128(b + 2 * limb + VEC(57)), v247 = LOAD_128(b + 2 * limb + VEC(56));
    const uint64x2_t t248 = XOR_128(v246, v236);
    const uint64x2_t v249 = LOAD_128(b + limb + VEC(57)), v250 = LOAD_128(b + limb + VEC(56));
    const uint64x2_t t251 = XOR_128(v249, v238);
    const uint64x2_t t252 = XOR3_128(v249, v240, v241), t253 = XOR3_128(v246, v243, v244);
    STORE_128(b_y1 + VEC(58), t237);
    STORE_128(b_y1 + VEC(59), t248);
    STORE_128(b_y2 + VEC(58), t239);
    STORE_128(b_y2 + VEC(59), t251);
    STORE_128(b_y3 + VEC(58), t242);
    STORE_128(b_y3 + VEC(59), t252);
    STORE_128(b_y4 + VEC(58), t245);
    STORE_128(b_y4 + VEC(59), t253);
    const uint64x2_t v254 = LOAD_128(b + 3 * limb + VEC(57)), v255 = LOAD_128(b + 3 * limb + VEC(56));
    const uint64x2_t v256 = LOAD_128(b + VEC(57)), v257 = LOAD_128(b + VEC(56));
    const uint64x2_t v258 = LOAD_128(b + 3 * limb + VEC(55));
    const uint64x2_t t259 = XOR_128(v247, LOAD_128(b + 3 * limb + VEC(54)));
    const uint64x2_t v260 = LOAD_128(b + VEC(55));
    const uint64x2_t t261 = XOR_128(v250, LOAD_128(b + VEC(54)));
    STORE_128(b_y1 + VEC(60), v254);
    STORE_128(b_y2 + VEC(60), v256);
    /* Vectors 61 to 63 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64x2_t t262 = XOR_128(LOAD_128(b + 2 * limb + VEC(57)), v258);
    const uint64x2_t t263 = XOR_128(LOAD_128(b + limb + VEC(57)), v260);
    STORE_128(b_y3 + VEC(60), t259);
    STORE_128(b_y3 + VEC(61), t262);
    STORE_128(b_y4 + VEC(60), t261);
    STORE_128(b_y4 + VEC(61), t263);
    const uint64x2_t v264 = LOAD_128(b + 3 * limb + VEC(57)), v265 = LOAD_128(b + VEC(57));
    STORE_128(b_y3 + VEC(62), v255);
    STORE_128(b_y3 + VEC(63), v264);
    STORE_128(b_y4 + VEC(62), v257);
    STORE_128(b_y4 + VEC(63), v265);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + VEC(244); /* a_y3 * b_y3: 128 vectors */
    uint64_t *const rest = scratch + VEC(436); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_64(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch + VEC(116); /* a_y4 * b_y4: 128 vectors */
    hqc5_neon_sha3_mul_lanes_64(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + VEC(612); /* a_y1 * b_y1: 122 vectors */
    uint64_t *const rest_2 = scratch + VEC(372); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_61(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p_y2 = scratch + VEC(488); /* a_y2 * b_y2: 122 vectors */
    uint64_t *const rest_3 = scratch + VEC(736); /* scratch for a callee */
    hqc5_neon_sha3_mul_lanes_61(p_y2, a_y2, b_y2, rest_3);
    uint64_t *const p0 = scratch + VEC(372); /* a0 * b0: 116 vectors */
    hqc5_neon_sha3_mul_lanes_58(p0, a, b, rest_3);
    uint64_t *const p0123 = scratch; /* a0123 * b0123: 116 vectors */
    hqc5_neon_sha3_mul_lanes_58(p0123, a0123, b0123, rest_3);
    uint64_t *const p3 = r + VEC(348); /* a3 * b3: 116 vectors */
    hqc5_neon_sha3_mul_lanes_58(p3, a + 3 * limb, b + 3 * limb, rest_3);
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
    const uint64x2_t v266 = LOAD_128(p0), v267 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v268 = LOAD_128(p_y3 + VEC(2)), v269 = LOAD_128(p_y3 + VEC(3));
    const uint64x2_t v270 = LOAD_128(p0 + VEC(2)), v271 = LOAD_128(p0 + VEC(3));
    const uint64x2_t t272 = XOR_128(v268, v270);
    const uint64x2_t v273 = LOAD_128(p_y4 + VEC(2)), v274 = LOAD_128(p_y4 + VEC(3));
    const uint64x2_t v275 = LOAD_128(p3 + VEC(2)), v276 = LOAD_128(p3 + VEC(3));
    const uint64x2_t t277 = XOR3_128(v273, v275, t272);
    const uint64x2_t t278 = XOR_128(t272, t277), t279 = XOR_128(t277, t278);
    const uint64x2_t v280 = LOAD_128(p_y1 + VEC(1));
    const uint64x2_t t281 = XOR_128(v270, LOAD_128(p_y1 + VEC(2)));
    const uint64x2_t v282 = LOAD_128(p_y2 + VEC(1));
    const uint64x2_t t283 = XOR3_128(v275, LOAD_128(p_y2 + VEC(2)), t281);
    const uint64x2_t t284 = XOR_128(v269, v271);
    const uint64x2_t t285 = XOR3_128(v274, v276, t284);
    const uint64x2_t t286 = XOR_128(v280, v267);
    const uint64x2_t v287 = LOAD_128(p3);
    const uint64x2_t t288 = XOR3_128(v282, LOAD_128(p3 + VEC(1)), t286);
    const uint64x2_t t289 = XOR_128(t285, t288), t290 = XOR_128(t277, t289);
    const uint64x2_t t291 = XOR_128(t283, t290);
    const uint64x2_t t292 = XOR3_128(t281, t290, t291);
    const uint64x2_t t293 = XOR_128(t277, t288);
    const uint64x2_t t294 = XOR3_128(t284, t290, t293), t295 = XOR3_128(t277, t286, t293);
    const uint64x2_t t296 = XOR_128(t294, t295), t297 = XOR_128(t278, t296);
    const uint64x2_t t298 = XOR_128(t292, t297), t299 = XOR_128(t291, t298);
    const uint64x2_t t300 = XOR3_128(t277, XOR3_128(v266, LOAD_128(p0123), v287), t291);
    STORE_128(r, v266);
    STORE_128(r + limb, t279);
    STORE_128(r + 2 * limb, t299);
    STORE_128(r + 3 * limb, t300);
    STORE_128(r + 4 * limb, t298);
    STORE_128(r + 5 * limb, t278);
    /* Vectors 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const uint64x2_t t301 = ZERO_128();
    uint64x2_t q302 = t290;
    uint64x2_t q303 = t297;
    uint64x2_t q304 = t288;
    uint64x2_t q305 = t301;
    uint64x2_t q306 = t283;
    uint64x2_t q307 = t301;
    uint64x2_t q308 = t277;
    uint64x2_t q309 = t300;
    uint64x2_t q310 = t295;
    uint64x2_t q311 = t291;
    uint64x2_t q312 = t301;
    uint64x2_t q313 = t301;
    uint64x2_t q314 = t292;
    uint64x2_t q315 = t301;
    uint64x2_t q316 = t278;
    uint64x2_t q317 = t301;
    uint64x2_t q318 = t277;
    uint64x2_t q319 = t301;
    uint64x2_t q320 = t301;
    uint64x2_t q321 = t278;
    uint64x2_t q322 = t277;
    uint64x2_t q323 = t289;
    uint64x2_t q324 = t278;
    uint64x2_t q325 = t296;
    uint64x2_t q326 = t285;
    uint64x2_t q327 = t294;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v328 = LOAD_128(p0 + VEC(i) + VEC(1));
        const uint64x2_t t329 = XOR_128(q302, q303);
        const uint64x2_t t330 = XOR_128(LOAD_128(p_y1 + VEC(i) + VEC(3)), LOAD_128(p0 + VEC(i) + VEC(3)));
        const uint64x2_t t331 = XOR3_128(LOAD_128(p_y2 + VEC(i) + VEC(3)), LOAD_128(p3 + VEC(i) + VEC(3)), t330);
        const uint64x2_t t332 = XOR_128(t331, q304);
        const uint64x2_t t333 = XOR_128(LOAD_128(p_y3 + VEC(i) + VEC(4)), LOAD_128(p0 + VEC(i) + VEC(4)));
        const uint64x2_t t334 = XOR3_128(LOAD_128(p_y4 + VEC(i) + VEC(4)), LOAD_128(p3 + VEC(i) + VEC(4)), t333);
        const uint64x2_t t335 = XOR_128(t334, q305);
        const uint64x2_t t336 = XOR3_128(t335, q306, q307);
        const uint64x2_t t337 = XOR_128(q302, t336);
        const uint64x2_t t338 = XOR3_128(t332, t337, q308);
        const uint64x2_t t339 = XOR3_128(XOR3_128(t330, t337, t338), q309, q310);
        const uint64x2_t t340 = XOR3_128(XOR3_128(t333, t337, q311), q312, q313);
        const uint64x2_t t341 = XOR3_128(t340, q314, q315);
        const uint64x2_t t342 = XOR_128(q303, t341);
        const uint64x2_t t343 = XOR3_128(t339, t342, q316);
        const uint64x2_t t344 = XOR_128(t338, t343);
        const uint64x2_t t345 = XOR3_128(v328, LOAD_128(p0123 + VEC(i) + VEC(1)), LOAD_128(p3 + VEC(i) + VEC(1)));
        const uint64x2_t t346 = XOR3_128(q302, t345, t338);
        STORE_128(r + VEC(i) + VEC(1), v328);
        STORE_128(r + limb + VEC(i) + VEC(1), t329);
        STORE_128(r + 2 * limb + VEC(i) + VEC(1), t344);
        STORE_128(r + 3 * limb + VEC(i) + VEC(1), t346);
        STORE_128(r + 4 * limb + VEC(i) + VEC(1), t343);
        STORE_128(r + 5 * limb + VEC(i) + VEC(1), q303);
        q304 = q306;
        q305 = q317;
        q306 = t332;
        q307 = q318;
        q308 = q302;
        q302 = t337;
        q310 = q314;
        q311 = t338;
        q312 = q319;
        q313 = q320;
        q314 = t339;
        q315 = q321;
        q316 = q303;
        q303 = t342;
        q317 = q322;
        q318 = q323;
        q319 = q309;
        q309 = t346;
        q320 = q324;
        q321 = q325;
        q322 = q326;
        q323 = t336;
        q324 = q327;
        q325 = t341;
        q326 = t335;
        q327 = t340;
    }
    /* Vectors 4 to 7 of c0, c1, c2, c3, c4, c5, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q347 = q302;
    uint64x2_t q348 = q303;
    uint64x2_t q349 = q304;
    uint64x2_t q350 = q305;
    uint64x2_t q351 = q306;
    uint64x2_t q352 = q307;
    uint64x2_t q353 = q308;
    uint64x2_t q354 = q309;
    uint64x2_t q355 = q310;
    uint64x2_t q356 = q311;
    uint64x2_t q357 = q312;
    uint64x2_t q358 = q313;
    uint64x2_t q359 = q314;
    uint64x2_t q360 = q315;
    uint64x2_t q361 = q316;
    uint64x2_t q362 = q317;
    uint64x2_t q363 = q318;
    uint64x2_t q364 = q319;
    uint64x2_t q365 = q320;
    uint64x2_t q366 = q321;
    uint64x2_t q367 = q322;
    uint64x2_t q368 = q323;
    uint64x2_t q369 = q324;
    uint64x2_t q370 = q325;
    uint64x2_t q371 = q326;
    uint64x2_t q372 = q327;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v373 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t t374 = XOR_128(q347, q348);
        const uint64x2_t t375 = XOR3_128(LOAD_128(p_y1 + VEC(2 * i) + VEC(6)), LOAD_128(p0 + VEC(2 * i) + VEC(6)), LOAD_128(p3 + VEC(2 * i)));
        const uint64x2_t t376 = XOR3_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(6)), LOAD_128(p3 + VEC(2 * i) + VEC(6)), LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t t377 = XOR3_128(t375, t376, q349);
        const uint64x2_t v378 = LOAD_128(p_y3 + VEC(2 * i) + VEC(7));
        const uint64x2_t v379 = LOAD_128(p0 + VEC(2 * i) + VEC(7));
        const uint64x2_t t380 = XOR_128(v378, v379);
        const uint64x2_t t381 = XOR3_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(7)), LOAD_128(p3 + VEC(2 * i) + VEC(7)), t380);
        const uint64x2_t t382 = XOR_128(t381, q350);
        const uint64x2_t t383 = XOR3_128(t382, q351, q352);
        const uint64x2_t t384 = XOR_128(q347, t383);
        const uint64x2_t t385 = XOR3_128(t377, t384, q353);
        const uint64x2_t t386 = XOR3_128(XOR3_128(t375, t384, t385), q354, q355);
        const uint64x2_t t387 = XOR3_128(XOR3_128(t380, t384, q356), q357, q358);
        const uint64x2_t t388 = XOR3_128(t387, q359, q360);
        const uint64x2_t t389 = XOR_128(q348, t388);
        const uint64x2_t t390 = XOR3_128(t386, t389, q361);
        const uint64x2_t t391 = XOR_128(t385, t390);
        const uint64x2_t t392 = XOR3_128(v373, LOAD_128(p0123 + VEC(2 * i) + VEC(4)), LOAD_128(p3 + VEC(2 * i) + VEC(4)));
        const uint64x2_t t393 = XOR3_128(q347, t392, t385);
        STORE_128(r + VEC(2 * i) + VEC(4), v373);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t374);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t391);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t393);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(4), t390);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(4), q348);
        const uint64x2_t v394 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t395 = XOR_128(t384, t389);
        const uint64x2_t t396 = XOR3_128(v379, LOAD_128(p_y1 + VEC(2 * i) + VEC(7)), LOAD_128(p3 + VEC(2 * i) + VEC(1)));
        const uint64x2_t t397 = XOR3_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(7)), LOAD_128(p3 + VEC(2 * i) + VEC(7)), LOAD_128(p0 + VEC(2 * i) + VEC(1)));
        const uint64x2_t t398 = XOR3_128(t396, t397, q351);
        const uint64x2_t t399 = XOR_128(LOAD_128(p_y3 + VEC(2 * i) + VEC(8)), LOAD_128(p0 + VEC(2 * i) + VEC(8)));
        const uint64x2_t t400 = XOR3_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(8)), LOAD_128(p3 + VEC(2 * i) + VEC(8)), t399);
        const uint64x2_t t401 = XOR_128(t400, q362);
        const uint64x2_t t402 = XOR3_128(t377, t401, q363);
        const uint64x2_t t403 = XOR_128(t384, t402);
        const uint64x2_t t404 = XOR3_128(t398, t403, q347);
        const uint64x2_t t405 = XOR3_128(t393, XOR3_128(t396, t403, t404), q359);
        const uint64x2_t t406 = XOR3_128(XOR3_128(t399, t403, t385), q364, q365);
        const uint64x2_t t407 = XOR3_128(t386, t406, q366);
        const uint64x2_t t408 = XOR_128(t389, t407);
        const uint64x2_t t409 = XOR3_128(t405, t408, q348);
        const uint64x2_t t410 = XOR_128(t404, t409);
        const uint64x2_t t411 = XOR3_128(v394, LOAD_128(p0123 + VEC(2 * i) + VEC(5)), LOAD_128(p3 + VEC(2 * i) + VEC(5)));
        const uint64x2_t t412 = XOR3_128(t384, t411, t404);
        STORE_128(r + VEC(2 * i) + VEC(5), v394);
        STORE_128(r + limb + VEC(2 * i) + VEC(5), t395);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(5), t410);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(5), t412);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(5), t409);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(5), t389);
        q347 = t403;
        q348 = t408;
        q349 = t377;
        q350 = q367;
        q351 = t398;
        q352 = q368;
        q353 = t384;
        q355 = t386;
        q356 = t404;
        q357 = q354;
        q354 = t412;
        q358 = q369;
        q359 = t405;
        q360 = q370;
        q361 = t389;
        q362 = q371;
        q363 = t383;
        q364 = t393;
        q365 = q372;
        q366 = t388;
        q367 = t382;
        q368 = t402;
        q369 = t387;
        q370 = t407;
        q371 = t401;
        q372 = t406;
    }
    /* Vector 8 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64x2_t v413 = LOAD_128(p0 + VEC(8));
    const uint64x2_t t414 = XOR_128(q347, q348);
    const uint64x2_t t415 = XOR3_128(LOAD_128(p_y1 + VEC(10)), LOAD_128(p0 + VEC(10)), LOAD_128(p3 + VEC(4)));
    const uint64x2_t t416 = XOR3_128(LOAD_128(p_y2 + VEC(10)), LOAD_128(p3 + VEC(10)), LOAD_128(p0 + VEC(4)));
    const uint64x2_t t417 = XOR3_128(t415, t416, q349);
    const uint64x2_t t418 = XOR_128(LOAD_128(p_y3 + VEC(11)), LOAD_128(p0 + VEC(11)));
    const uint64x2_t t419 = XOR_128(q350, XOR3_128(LOAD_128(p_y4 + VEC(11)), LOAD_128(p3 + VEC(11)), t418));
    const uint64x2_t t420 = XOR3_128(q351, t419, q352);
    const uint64x2_t t421 = XOR_128(q347, t420);
    const uint64x2_t t422 = XOR3_128(t417, t421, q353);
    const uint64x2_t t423 = XOR3_128(q354, XOR3_128(t415, t421, t422), q355);
    const uint64x2_t t424 = XOR3_128(q357, XOR3_128(t418, t421, q356), q358);
    const uint64x2_t t425 = XOR3_128(q359, t424, q360);
    const uint64x2_t t426 = XOR_128(q348, t425);
    const uint64x2_t t427 = XOR3_128(t423, t426, q361);
    const uint64x2_t t428 = XOR_128(t422, t427);
    const uint64x2_t t429 = XOR3_128(q347, XOR3_128(v413, LOAD_128(p0123 + VEC(8)), LOAD_128(p3 + VEC(8))), t422);
    STORE_128(r + VEC(8), v413);
    STORE_128(r + limb + VEC(8), t414);
    STORE_128(r + 2 * limb + VEC(8), t428);
    STORE_128(r + 3 * limb + VEC(8), t429);
    STORE_128(r + 4 * limb + VEC(8), t427);
    STORE_128(r + 5 * limb + VEC(8), q348);
    /* Vectors 9 to 56 of c0, c1, c2, c3, c4, c5, in 24 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q430 = t421;
    uint64x2_t q431 = t426;
    uint64x2_t q432 = q351;
    uint64x2_t q433 = q362;
    uint64x2_t q434 = t417;
    uint64x2_t q435 = q363;
    uint64x2_t q436 = q347;
    uint64x2_t q437 = t429;
    uint64x2_t q438 = q359;
    uint64x2_t q439 = t422;
    uint64x2_t q440 = q364;
    uint64x2_t q441 = q365;
    uint64x2_t q442 = t423;
    uint64x2_t q443 = q366;
    uint64x2_t q444 = q348;
    uint64x2_t q445 = q367;
    uint64x2_t q446 = q368;
    uint64x2_t q447 = q354;
    uint64x2_t q448 = q369;
    uint64x2_t q449 = q370;
    uint64x2_t q450 = q371;
    uint64x2_t q451 = t420;
    uint64x2_t q452 = q372;
    uint64x2_t q453 = t425;
    uint64x2_t q454 = t419;
    uint64x2_t q455 = t424;
    for (size_t i = 0; i < 24; i++) {
        const uint64x2_t v456 = LOAD_128(p0 + VEC(2 * i) + VEC(9));
        const uint64x2_t t457 = XOR_128(q430, q431);
        const uint64x2_t t458 = XOR3_128(LOAD_128(p_y1 + VEC(2 * i) + VEC(11)), LOAD_128(p0 + VEC(2 * i) + VEC(11)), LOAD_128(p3 + VEC(2 * i) + VEC(5)));
        const uint64x2_t t459 = XOR3_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(11)), LOAD_128(p3 + VEC(2 * i) + VEC(11)), LOAD_128(p0 + VEC(2 * i) + VEC(5)));
        const uint64x2_t t460 = XOR3_128(t458, t459, q432);
        const uint64x2_t v461 = LOAD_128(p_y3 + VEC(2 * i) + VEC(12));
        const uint64x2_t v462 = LOAD_128(p0 + VEC(2 * i) + VEC(12));
        const uint64x2_t t463 = XOR3_128(v461, v462, LOAD_128(p3 + VEC(2 * i)));
        const uint64x2_t t464 = XOR3_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(12)), LOAD_128(p3 + VEC(2 * i) + VEC(12)), LOAD_128(p0 + VEC(2 * i)));
        const uint64x2_t t465 = XOR3_128(t463, t464, q433), t466 = XOR3_128(t465, q434, q435);
        const uint64x2_t t467 = XOR_128(q430, t466);
        const uint64x2_t t468 = XOR3_128(t460, t467, q436);
        const uint64x2_t t469 = XOR3_128(XOR3_128(t458, t467, t468), q437, q438);
        const uint64x2_t t470 = XOR3_128(XOR3_128(t463, t467, q439), q440, q441);
        const uint64x2_t t471 = XOR3_128(t470, q442, q443);
        const uint64x2_t t472 = XOR_128(q431, t471);
        const uint64x2_t t473 = XOR3_128(t469, t472, q444);
        const uint64x2_t t474 = XOR_128(t468, t473);
        const uint64x2_t t475 = XOR3_128(v456, LOAD_128(p0123 + VEC(2 * i) + VEC(9)), LOAD_128(p3 + VEC(2 * i) + VEC(9)));
        const uint64x2_t t476 = XOR3_128(q430, t475, t468);
        STORE_128(r + VEC(2 * i) + VEC(9), v456);
        STORE_128(r + limb + VEC(2 * i) + VEC(9), t457);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(9), t474);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(9), t476);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(9), t473);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(9), q431);
        const uint64x2_t v477 = LOAD_128(p0 + VEC(2 * i) + VEC(10));
        const uint64x2_t t478 = XOR_128(t467, t472);
        const uint64x2_t t479 = XOR3_128(v462, LOAD_128(p_y1 + VEC(2 * i) + VEC(12)), LOAD_128(p3 + VEC(2 * i) + VEC(6)));
        const uint64x2_t t480 = XOR3_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(12)), LOAD_128(p3 + VEC(2 * i) + VEC(12)), LOAD_128(p0 + VEC(2 * i) + VEC(6)));
        const uint64x2_t t481 = XOR3_128(t479, t480, q434);
        const uint64x2_t t482 = XOR3_128(LOAD_128(p_y3 + VEC(2 * i) + VEC(13)), LOAD_128(p0 + VEC(2 * i) + VEC(13)), LOAD_128(p3 + VEC(2 * i) + VEC(1)));
        const uint64x2_t t483 = XOR3_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(13)), LOAD_128(p3 + VEC(2 * i) + VEC(13)), LOAD_128(p0 + VEC(2 * i) + VEC(1)));
        const uint64x2_t t484 = XOR3_128(t482, t483, q445), t485 = XOR3_128(t460, t484, q446);
        const uint64x2_t t486 = XOR_128(t467, t485);
        const uint64x2_t t487 = XOR3_128(t481, t486, q430);
        const uint64x2_t t488 = XOR3_128(t476, XOR3_128(t479, t486, t487), q442);
        const uint64x2_t t489 = XOR3_128(XOR3_128(t482, t486, t468), q447, q448);
        const uint64x2_t t490 = XOR3_128(t469, t489, q449);
        const uint64x2_t t491 = XOR_128(t472, t490);
        const uint64x2_t t492 = XOR3_128(t488, t491, q431);
        const uint64x2_t t493 = XOR_128(t487, t492);
        const uint64x2_t t494 = XOR3_128(v477, LOAD_128(p0123 + VEC(2 * i) + VEC(10)), LOAD_128(p3 + VEC(2 * i) + VEC(10)));
        const uint64x2_t t495 = XOR3_128(t467, t494, t487);
        STORE_128(r + VEC(2 * i) + VEC(10), v477);
        STORE_128(r + limb + VEC(2 * i) + VEC(10), t478);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(10), t493);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(10), t495);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(10), t492);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(10), t472);
        q430 = t486;
        q431 = t491;
        q432 = t460;
        q433 = q450;
        q434 = t481;
        q435 = q451;
        q436 = t467;
        q438 = t469;
        q439 = t487;
        q440 = q437;
        q437 = t495;
        q441 = q452;
        q442 = t488;
        q443 = q453;
        q444 = t472;
        q445 = q454;
        q446 = t466;
        q447 = t476;
        q448 = q455;
        q449 = t471;
        q450 = t465;
        q451 = t485;
        q452 = t470;
        q453 = t490;
        q454 = t484;
        q455 = t489;
    }
    /* Vector 57 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6). */
    const uint64x2_t v496 = LOAD_128(p0 + VEC(57));
    const uint64x2_t t497 = XOR_128(q430, q431);
    const uint64x2_t t498 = XOR3_128(LOAD_128(p_y1 + VEC(59)), LOAD_128(p0 + VEC(59)), LOAD_128(p3 + VEC(53)));
    const uint64x2_t t499 = XOR3_128(LOAD_128(p_y2 + VEC(59)), LOAD_128(p3 + VEC(59)), LOAD_128(p0 + VEC(53)));
    const uint64x2_t t500 = XOR3_128(t498, t499, q432);
    const uint64x2_t t501 = XOR3_128(LOAD_128(p_y3 + VEC(60)), LOAD_128(p0 + VEC(60)), LOAD_128(p3 + VEC(48)));
    const uint64x2_t t502 = XOR3_128(LOAD_128(p_y4 + VEC(60)), LOAD_128(p3 + VEC(60)), LOAD_128(p0 + VEC(48)));
    const uint64x2_t t503 = XOR3_128(t501, t502, q433), t504 = XOR3_128(q434, t503, q435);
    const uint64x2_t t505 = XOR_128(q430, t504);
    const uint64x2_t t506 = XOR3_128(t500, t505, q436);
    const uint64x2_t t507 = XOR3_128(q437, XOR3_128(t498, t505, t506), q438);
    const uint64x2_t t508 = XOR3_128(q440, XOR3_128(t501, t505, q439), q441);
    const uint64x2_t t509 = XOR3_128(q442, t508, q443);
    const uint64x2_t t510 = XOR_128(q431, t509);
    const uint64x2_t t511 = XOR3_128(t507, t510, q444);
    const uint64x2_t t512 = XOR_128(t506, t511);
    const uint64x2_t t513 = XOR3_128(q430, XOR3_128(v496, LOAD_128(p0123 + VEC(57)), LOAD_128(p3 + VEC(57))), t506);
    STORE_128(r + VEC(57), v496);
    STORE_128(r + limb + VEC(57), t497);
    STORE_128(r + 2 * limb + VEC(57), t512);
    STORE_128(r + 3 * limb + VEC(57), t513);
    STORE_128(r + 4 * limb + VEC(57), t511);
    STORE_128(r + 5 * limb + VEC(57), q431);
    /* Vectors 58 to 111 of c0, c1, c2, c3, c4, c5, in 27 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q514 = t505;
    uint64x2_t q515 = t510;
    uint64x2_t q516 = q434;
    uint64x2_t q517 = q445;
    uint64x2_t q518 = t500;
    uint64x2_t q519 = q446;
    uint64x2_t q520 = q430;
    uint64x2_t q521 = t513;
    uint64x2_t q522 = q442;
    uint64x2_t q523 = t506;
    uint64x2_t q524 = q447;
    uint64x2_t q525 = q448;
    uint64x2_t q526 = t507;
    uint64x2_t q527 = q449;
    uint64x2_t q528 = q431;
    uint64x2_t q529 = q450;
    uint64x2_t q530 = q451;
    uint64x2_t q531 = q437;
    uint64x2_t q532 = q452;
    uint64x2_t q533 = q453;
    uint64x2_t q534 = q454;
    uint64x2_t q535 = t504;
    uint64x2_t q536 = q455;
    uint64x2_t q537 = t509;
    uint64x2_t q538 = t503;
    uint64x2_t q539 = t508;
    for (size_t i = 0; i < 27; i++) {
        const uint64x2_t v540 = LOAD_128(p0 + VEC(2 * i) + VEC(58));
        const uint64x2_t t541 = XOR_128(v540, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t t542 = XOR3_128(q514, q515, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t t543 = XOR3_128(LOAD_128(p_y1 + VEC(2 * i) + VEC(60)), LOAD_128(p0 + VEC(2 * i) + VEC(60)), LOAD_128(p3 + VEC(2 * i) + VEC(54)));
        const uint64x2_t t544 = XOR3_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(60)), LOAD_128(p3 + VEC(2 * i) + VEC(60)), LOAD_128(p0 + VEC(2 * i) + VEC(54)));
        const uint64x2_t t545 = XOR3_128(t543, t544, q516);
        const uint64x2_t v546 = LOAD_128(p_y3 + VEC(2 * i) + VEC(61));
        const uint64x2_t v547 = LOAD_128(p0 + VEC(2 * i) + VEC(61));
        const uint64x2_t t548 = XOR3_128(v546, v547, LOAD_128(p3 + VEC(2 * i) + VEC(49)));
        const uint64x2_t t549 = XOR3_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(61)), LOAD_128(p3 + VEC(2 * i) + VEC(61)), LOAD_128(p0 + VEC(2 * i) + VEC(49)));
        const uint64x2_t t550 = XOR3_128(t548, t549, q517);
        /* On to u5. */
        const uint64x2_t t551 = XOR3_128(t550, q518, q519);
        const uint64x2_t t552 = XOR_128(q514, t551);
        const uint64x2_t t553 = XOR3_128(t545, t552, q520);
        const uint64x2_t t554 = XOR3_128(XOR3_128(t543, t552, t553), q521, q522);
        const uint64x2_t t555 = XOR3_128(XOR3_128(t548, t552, q523), q524, q525);
        const uint64x2_t t556 = XOR3_128(t555, q526, q527);
        const uint64x2_t t557 = XOR_128(q515, t556);
        const uint64x2_t t558 = XOR3_128(t554, t557, q528);
        const uint64x2_t t559 = XOR3_128(t553, t558, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t t560 = XOR3_128(v540, LOAD_128(p0123 + VEC(2 * i) + VEC(58)), LOAD_128(p3 + VEC(2 * i) + VEC(58)));
        const uint64x2_t t561 = XOR3_128(q514, t560, t553);
        /* On to the results. */
        const uint64x2_t t562 = XOR_128(t561, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t563 = XOR_128(t558, LOAD_128(r + 5 * limb + VEC(2 * i)));
        const uint64x2_t t564 = XOR_128(q515, LOAD_128(r + 6 * limb + VEC(2 * i)));
        STORE_128(r + VEC(2 * i) + VEC(58), t541);
        STORE_128(r + limb + VEC(2 * i) + VEC(58), t542);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(58), t559);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(58), t562);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(58), t563);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(58), t564);
        const uint64x2_t v565 = LOAD_128(p0 + VEC(2 * i) + VEC(59));
        const uint64x2_t t566 = XOR_128(v565, LOAD_128(r + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t567 = XOR3_128(t552, t557, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t568 = XOR3_128(v547, LOAD_128(p_y1 + VEC(2 * i) + VEC(61)), LOAD_128(p3 + VEC(2 * i) + VEC(55)));
        const uint64x2_t t569 = XOR3_128(LOAD_128(p_y2 + VEC(2 * i) + VEC(61)), LOAD_128(p3 + VEC(2 * i) + VEC(61)), LOAD_128(p0 + VEC(2 * i) + VEC(55)));
        const uint64x2_t t570 = XOR3_128(t568, t569, q518);
        const uint64x2_t t571 = XOR3_128(LOAD_128(p_y3 + VEC(2 * i) + VEC(62)), LOAD_128(p0 + VEC(2 * i) + VEC(62)), LOAD_128(p3 + VEC(2 * i) + VEC(50)));
        const uint64x2_t t572 = XOR3_128(LOAD_128(p_y4 + VEC(2 * i) + VEC(62)), LOAD_128(p3 + VEC(2 * i) + VEC(62)), LOAD_128(p0 + VEC(2 * i) + VEC(50)));
        const uint64x2_t t573 = XOR3_128(t571, t572, q529), t574 = XOR3_128(t545, t573, q530);
        const uint64x2_t t575 = XOR_128(t552, t574);
        /* On to u5. */
        const uint64x2_t t576 = XOR3_128(t570, t575, q514);
        const uint64x2_t t577 = XOR3_128(t561, XOR3_128(t568, t575, t576), q526);
        const uint64x2_t t578 = XOR3_128(XOR3_128(t571, t575, t553), q531, q532);
        const uint64x2_t t579 = XOR3_128(t554, t578, q533);
        const uint64x2_t t580 = XOR_128(t557, t579);
        const uint64x2_t t581 = XOR3_128(t577, t580, q515);
        const uint64x2_t t582 = XOR3_128(t576, t581, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t583 = XOR3_128(v565, LOAD_128(p0123 + VEC(2 * i) + VEC(59)), LOAD_128(p3 + VEC(2 * i) + VEC(59)));
        const uint64x2_t t584 = XOR3_128(t552, t583, t576);
        /* On to the results. */
        const uint64x2_t t585 = XOR_128(t584, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t586 = XOR_128(t581, LOAD_128(r + 5 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t587 = XOR_128(t557, LOAD_128(r + 6 * limb + VEC(2 * i) + VEC(1)));
        STORE_128(r + VEC(2 * i) + VEC(59), t566);
        STORE_128(r + limb + VEC(2 * i) + VEC(59), t567);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(59), t582);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(59), t585);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(59), t586);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(59), t587);
        q514 = t575;
        q515 = t580;
        q516 = t545;
        q517 = q534;
        q518 = t570;
        q519 = q535;
        q520 = t552;
        q522 = t554;
        q523 = t576;
        q524 = q521;
        q521 = t584;
        q525 = q536;
        q526 = t577;
        q527 = q537;
        q528 = t557;
        q529 = q538;
        q530 = t551;
        q531 = t561;
        q532 = q539;
        q533 = t556;
        q534 = t550;
        q535 = t574;
        q536 = t555;
        q537 = t579;
        q538 = t573;
        q539 = t578;
    }
    /* Vector 112 of c0, c1, c2, c3, c4, c5. */
    const uint64x2_t v588 = LOAD_128(p0 + VEC(112));
    const uint64x2_t t589 = XOR_128(v588, LOAD_128(r + limb + VEC(54)));
    const uint64x2_t t590 = XOR3_128(q514, q515, LOAD_128(r + 2 * limb + VEC(54)));
    const uint64x2_t t591 = XOR3_128(LOAD_128(p_y1 + VEC(114)), LOAD_128(p0 + VEC(114)), LOAD_128(p3 + VEC(108)));
    const uint64x2_t t592 = XOR3_128(LOAD_128(p_y2 + VEC(114)), LOAD_128(p3 + VEC(114)), LOAD_128(p0 + VEC(108)));
    const uint64x2_t t593 = XOR3_128(t591, t592, q516);
    const uint64x2_t t594 = XOR3_128(LOAD_128(p_y3 + VEC(115)), LOAD_128(p0 + VEC(115)), LOAD_128(p3 + VEC(103)));
    const uint64x2_t t595 = XOR3_128(LOAD_128(p_y4 + VEC(115)), LOAD_128(p3 + VEC(115)), LOAD_128(p0 + VEC(103)));
    const uint64x2_t t596 = XOR3_128(q518, XOR3_128(t594, t595, q517), q519);
    const uint64x2_t t597 = XOR_128(q514, t596);
    /* On to u5. */
    const uint64x2_t t598 = XOR3_128(t593, t597, q520);
    const uint64x2_t t599 = XOR3_128(q521, XOR3_128(t591, t597, t598), q522);
    const uint64x2_t t600 = XOR3_128(q526, XOR3_128(q524, XOR3_128(t594, t597, q523), q525), q527);
    const uint64x2_t t601 = XOR_128(q515, t600);
    const uint64x2_t t602 = XOR3_128(t599, t601, q528);
    const uint64x2_t t603 = XOR3_128(t598, t602, LOAD_128(r + 3 * limb + VEC(54)));
    const uint64x2_t t604 = XOR3_128(q514, XOR3_128(v588, LOAD_128(p0123 + VEC(112)), LOAD_128(p3 + VEC(112))), t598);
    /* On to the results. */
    const uint64x2_t t605 = XOR_128(t604, LOAD_128(r + 4 * limb + VEC(54)));
    const uint64x2_t t606 = XOR_128(t602, LOAD_128(r + 5 * limb + VEC(54)));
    const uint64x2_t t607 = XOR_128(q515, LOAD_128(r + 6 * limb + VEC(54)));
    STORE_128(r + VEC(112), t589);
    STORE_128(r + limb + VEC(112), t590);
    STORE_128(r + 2 * limb + VEC(112), t603);
    STORE_128(r + 3 * limb + VEC(112), t605);
    STORE_128(r + 4 * limb + VEC(112), t606);
    STORE_128(r + 5 * limb + VEC(112), t607);
    /* Vector 113 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64x2_t v608 = LOAD_128(p0 + VEC(113));
    const uint64x2_t t609 = XOR_128(v608, LOAD_128(r + limb + VEC(55)));
    const uint64x2_t t610 = XOR3_128(t597, t601, LOAD_128(r + 2 * limb + VEC(55)));
    const uint64x2_t t611 = XOR3_128(LOAD_128(p_y1 + VEC(115)), LOAD_128(p0 + VEC(115)), LOAD_128(p3 + VEC(109)));
    const uint64x2_t t612 = XOR3_128(LOAD_128(p_y2 + VEC(115)), LOAD_128(p3 + VEC(115)), LOAD_128(p0 + VEC(109)));
    const uint64x2_t t613 = XOR3_128(t611, t612, q518);
    const uint64x2_t t614 = XOR_128(LOAD_128(p_y3 + VEC(116)), LOAD_128(p3 + VEC(104)));
    const uint64x2_t t615 = XOR3_128(q529, XOR3_128(LOAD_128(p_y4 + VEC(116)), LOAD_128(p0 + VEC(104)), t614), t593);
    const uint64x2_t t616 = XOR3_128(q530, t615, t597);
    /* On to u5. */
    const uint64x2_t t617 = XOR3_128(t613, t616, q514);
    const uint64x2_t t618 = XOR3_128(t604, XOR3_128(t611, t616, t617), q526);
    const uint64x2_t t619 = XOR_128(t601, XOR3_128(t599, XOR3_128(q531, XOR3_128(t614, t616, t598), q532), q533));
    const uint64x2_t t620 = XOR3_128(t618, t619, q515);
    const uint64x2_t t621 = XOR3_128(t617, t620, LOAD_128(r + 3 * limb + VEC(55)));
    const uint64x2_t t622 = XOR3_128(t597, XOR3_128(v608, LOAD_128(p0123 + VEC(113)), LOAD_128(p3 + VEC(113))), t617);
    /* On to the results. */
    const uint64x2_t t623 = XOR_128(t622, LOAD_128(r + 4 * limb + VEC(55)));
    const uint64x2_t t624 = XOR_128(t620, LOAD_128(r + 5 * limb + VEC(55)));
    const uint64x2_t t625 = XOR_128(t601, LOAD_128(r + 6 * limb + VEC(55)));
    STORE_128(r + VEC(113), t609);
    STORE_128(r + limb + VEC(113), t610);
    STORE_128(r + 2 * limb + VEC(113), t621);
    STORE_128(r + 3 * limb + VEC(113), t623);
    STORE_128(r + 4 * limb + VEC(113), t624);
    STORE_128(r + 5 * limb + VEC(113), t625);
    /* Vector 114 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64x2_t v626 = LOAD_128(p0 + VEC(114));
    const uint64x2_t t627 = XOR_128(v626, LOAD_128(r + limb + VEC(56)));
    const uint64x2_t t628 = XOR3_128(t616, t619, LOAD_128(r + 2 * limb + VEC(56)));
    const uint64x2_t t629 = XOR_128(LOAD_128(p_y1 + VEC(116)), LOAD_128(p3 + VEC(110)));
    const uint64x2_t t630 = XOR_128(t593, XOR3_128(LOAD_128(p_y2 + VEC(116)), LOAD_128(p0 + VEC(110)), t629));
    const uint64x2_t v631 = LOAD_128(p_y3 + VEC(118)), v632 = LOAD_128(p3 + VEC(106));
    const uint64x2_t t633 = XOR_128(LOAD_128(p_y3 + VEC(117)), LOAD_128(p3 + VEC(105)));
    const uint64x2_t v634 = LOAD_128(p_y4 + VEC(118));
    const uint64x2_t t635 = XOR3_128(q534, XOR3_128(LOAD_128(p_y4 + VEC(117)), LOAD_128(p0 + VEC(105)), t633), t613);
    const uint64x2_t t636 = XOR3_128(q535, t635, t616), t637 = XOR3_128(t630, t636, t597);
    const uint64x2_t t638 = XOR3_128(t622, XOR3_128(t629, t636, t637), t599);
    const uint64x2_t t639 = XOR_128(t619, XOR3_128(t618, XOR3_128(q521, XOR3_128(t633, t636, t617), q536), q537));
    const uint64x2_t t640 = XOR3_128(t638, t639, t601);
    const uint64x2_t v641 = LOAD_128(r + 3 * limb + VEC(57));
    const uint64x2_t t642 = XOR3_128(t637, t640, LOAD_128(r + 3 * limb + VEC(56)));
    const uint64x2_t v643 = LOAD_128(p0123 + VEC(115));
    const uint64x2_t t644 = XOR3_128(t616, XOR3_128(v626, LOAD_128(p0123 + VEC(114)), LOAD_128(p3 + VEC(114))), t637);
    const uint64x2_t v645 = LOAD_128(r + 4 * limb + VEC(57));
    const uint64x2_t t646 = XOR_128(t644, LOAD_128(r + 4 * limb + VEC(56)));
    const uint64x2_t v647 = LOAD_128(r + 5 * limb + VEC(57));
    const uint64x2_t t648 = XOR_128(t640, LOAD_128(r + 5 * limb + VEC(56)));
    const uint64x2_t v649 = LOAD_128(r + 6 * limb + VEC(57));
    const uint64x2_t t650 = XOR_128(t619, LOAD_128(r + 6 * limb + VEC(56)));
    STORE_128(r + limb + VEC(114), t628);
    STORE_128(r + 2 * limb + VEC(114), t642);
    STORE_128(r + 3 * limb + VEC(114), t646);
    STORE_128(r + 4 * limb + VEC(114), t648);
    STORE_128(r + 5 * limb + VEC(114), t650);
    /* Vector 115 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64x2_t v651 = LOAD_128(p0 + VEC(115));
    const uint64x2_t t652 = XOR_128(v651, LOAD_128(r + limb + VEC(57)));
    const uint64x2_t t653 = XOR3_128(t636, t639, LOAD_128(r + 2 * limb + VEC(57)));
    const uint64x2_t t654 = XOR_128(LOAD_128(p_y1 + VEC(117)), LOAD_128(p3 + VEC(111)));
    const uint64x2_t t655 = XOR3_128(LOAD_128(p_y2 + VEC(117)), LOAD_128(p0 + VEC(111)), t654);
    const uint64x2_t t656 = XOR_128(v631, v632);
    const uint64x2_t t657 = XOR3_128(t596, XOR3_128(q538, XOR3_128(v634, LOAD_128(p0 + VEC(106)), t656), t630), t636);
    const uint64x2_t t658 = XOR_128(t616, XOR3_128(t613, t655, t657));
    const uint64x2_t t659 = XOR3_128(t644, XOR3_128(t654, t657, t658), t618);
    const uint64x2_t t660 = XOR3_128(t639, XOR3_128(t638, XOR3_128(t604, XOR3_128(t656, t657, t637), q539), t600), t659);
    const uint64x2_t t661 = XOR_128(t619, t660);
    const uint64x2_t t662 = XOR3_128(t658, t661, v641);
    const uint64x2_t t663 = XOR_128(XOR3_128(t636, XOR3_128(v651, v643, LOAD_128(p3 + VEC(115))), t658), v645);
    const uint64x2_t t664 = XOR_128(t661, v647), t665 = XOR_128(t639, v649);
    STORE_128(r + VEC(114), t627);
    STORE_128(r + VEC(115), t652);
    STORE_128(r + limb + VEC(115), t653);
    STORE_128(r + 2 * limb + VEC(115), t662);
    STORE_128(r + 3 * limb + VEC(115), t663);
    STORE_128(r + 4 * limb + VEC(115), t664);
    STORE_128(r + 5 * limb + VEC(115), t665);
}

/* Take 2 rows of 464 words out of their lanes. */
KERNEL void hqc5_neon_sha3_from_lanes_464(uint64_t *target, const uint64_t *source) {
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
KERNEL void hqc5_neon_sha3_interpolate_t4_901(uint64_t *r, const uint64_t *rows) {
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
    const uint64x2_t t8 = XOR3_128(v4, v6, t3);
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
    const uint64x2_t t21 = XOR_128(t16, t20);
    const uint64x2_t t22 = STRADDLE_128(t17, t21);
    const uint64x2_t t23 = XOR3_128(t3, t20, t22);
    const uint64x2_t v24 = LOAD_128(rows + 3 * row + VEC(2)), v25 = LOAD_128(rows + 3 * row + VEC(3));
    const uint64x2_t v26 = LOAD_128(rows + 4 * row + VEC(2)), v27 = LOAD_128(rows + 4 * row + VEC(3));
    const uint64x2_t t28 = XOR_128(v24, v26);
    const uint64x2_t t29 = STRADDLE_128(t11, t28);
    const uint64x2_t v30 = LOAD_128(rows + 2 * row + VEC(2)), v31 = LOAD_128(rows + 2 * row + VEC(3));
    const uint64x2_t v32 = LOAD_128(rows + 6 * row + VEC(2)), v33 = LOAD_128(rows + 6 * row + VEC(3));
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
    const uint64x2_t t53 = XOR_128(v27, LOAD_128(rows + row + VEC(3)));
    const uint64x2_t t54 = XOR3_128(v33, LOAD_128(rows + VEC(3)), t53);
    const uint64x2_t t55 = XOR3_128(t8, t54, STRADDLE_128(t35, t52));
    const uint64x2_t t56 = XOR_128(t55, STRADDLE_128(t18, t38));
    const uint64x2_t t57 = XOR3_128(t56, STRADDLE_128(t39, t56), t40), t58 = XOR3_128(t52, t57, t40);
    const uint64x2_t t59 = XOR3_128(t29, t40, STRADDLE_128(t42, STRADDLE_128(t41, t58)));
    const uint64x2_t t60 = XOR3_128(t20, XOR3_128(v0, LOAD_128(rows + 5 * row), v7), t42);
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
     * low(c3), low(c4), low(c5), low(c6), row4, row6. */
    const uint64x2_t v69 = LOAD_128(rows + 4 * row + VEC(1));
    const uint64x2_t t70 = XOR_128(t40, t65);
    const uint64x2_t t71 = STRADDLE_128(t41, t58), t72 = STRADDLE_128(t28, t49);
    const uint64x2_t v73 = LOAD_128(rows + 3 * row + VEC(4)), v74 = LOAD_128(rows + 4 * row + VEC(4));
    const uint64x2_t v75 = LOAD_128(rows + 6 * row + VEC(1));
    const uint64x2_t t76 = XOR3_128(v73, v74, v75);
    const uint64x2_t t77 = STRADDLE_128(t49, t76);
    const uint64x2_t v78 = LOAD_128(rows + 2 * row + VEC(4)), v79 = LOAD_128(rows + 6 * row + VEC(4));
    const uint64x2_t t80 = XOR3_128(v78, v79, v69), t81 = XOR3_128(t77, STRADDLE_128(t51, t80), t52);
    const uint64x2_t t82 = XOR_128(v74, LOAD_128(rows + row + VEC(4)));
    const uint64x2_t t83 = XOR_128(t37, XOR3_128(v79, LOAD_128(rows + VEC(4)), t82));
    const uint64x2_t t84 = XOR_128(t83, STRADDLE_128(t52, t81));
    const uint64x2_t t85 = XOR3_128(t84, STRADDLE_128(t38, t55), t18);
    const uint64x2_t t86 = XOR3_128(t85, STRADDLE_128(t56, t85), t57);
    /* On to u7. */
    const uint64x2_t t87 = XOR3_128(t81, t86, t57);
    const uint64x2_t t88 = XOR3_128(t57, t72, STRADDLE_128(t71, STRADDLE_128(t58, t87)));
    const uint64x2_t t89 = XOR3_128(t40, XOR3_128(v69, LOAD_128(rows + 5 * row + VEC(1)), v75), t71);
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
     * low(c3), low(c4), low(c5), low(c6), row4, row6. */
    const uint64x2_t v98 = LOAD_128(rows + 4 * row + VEC(2));
    const uint64x2_t t99 = XOR_128(t57, t94);
    const uint64x2_t t100 = STRADDLE_128(t58, t87), t101 = STRADDLE_128(t49, t76);
    const uint64x2_t v102 = LOAD_128(rows + 3 * row + VEC(5)), v103 = LOAD_128(rows + 4 * row + VEC(5));
    const uint64x2_t v104 = LOAD_128(rows + 6 * row + VEC(2));
    const uint64x2_t t105 = XOR3_128(v102, v103, v104);
    const uint64x2_t t106 = STRADDLE_128(t76, t105);
    const uint64x2_t v107 = LOAD_128(rows + 2 * row + VEC(5)), v108 = LOAD_128(rows + 6 * row + VEC(5));
    const uint64x2_t t109 = XOR3_128(v107, v108, v98);
    const uint64x2_t t110 = XOR3_128(t106, STRADDLE_128(t80, t109), t81);
    const uint64x2_t t111 = XOR_128(v103, LOAD_128(rows + row + VEC(5)));
    const uint64x2_t t112 = XOR3_128(t8, t54, XOR3_128(v108, LOAD_128(rows + VEC(5)), t111));
    const uint64x2_t t113 = XOR_128(t112, STRADDLE_128(t81, t110));
    const uint64x2_t t114 = XOR3_128(t113, STRADDLE_128(t55, t84), t39);
    const uint64x2_t t115 = XOR3_128(t114, STRADDLE_128(t85, t114), t86);
    /* On to u7. */
    const uint64x2_t t116 = XOR3_128(t110, t115, t86);
    const uint64x2_t t117 = XOR3_128(t86, t101, STRADDLE_128(t100, STRADDLE_128(t87, t116)));
    const uint64x2_t t118 = XOR3_128(t57, XOR3_128(v98, LOAD_128(rows + 5 * row + VEC(2)), v104), t100);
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
        const uint64x2_t v154 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t155 = XOR_128(q127, q128);
        const uint64x2_t t156 = STRADDLE_128(q129, q130), t157 = STRADDLE_128(q132, q133);
        const uint64x2_t v158 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v159 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v160 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(3));
        const uint64x2_t t161 = XOR3_128(v158, v159, v160);
        const uint64x2_t t162 = STRADDLE_128(q133, t161);
        const uint64x2_t v163 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t v164 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(6));
        const uint64x2_t t165 = XOR3_128(v163, v164, v154);
        const uint64x2_t t166 = XOR3_128(t162, STRADDLE_128(q135, t165), q136);
        const uint64x2_t t167 = XOR3_128(v159, LOAD_128(rows + row + VEC(2 * i) + VEC(6)), LOAD_128(rows + 6 * row + VEC(2 * i)));
        const uint64x2_t t168 = XOR3_128(v164, LOAD_128(rows + VEC(2 * i) + VEC(6)), LOAD_128(rows + 4 * row + VEC(2 * i)));
        const uint64x2_t t169 = XOR3_128(t167, t168, q137);
        const uint64x2_t t170 = XOR_128(t169, STRADDLE_128(q136, t166));
        const uint64x2_t t171 = XOR3_128(t170, STRADDLE_128(q138, q139), q140);
        const uint64x2_t t172 = XOR3_128(t171, STRADDLE_128(q141, t171), q134);
        /* On to u7. */
        const uint64x2_t t173 = XOR3_128(t166, t172, q134);
        const uint64x2_t t174 = STRADDLE_128(q130, t173);
        const uint64x2_t t175 = XOR3_128(t157, q134, STRADDLE_128(t156, t174));
        const uint64x2_t t176 = XOR3_128(q127, XOR3_128(v154, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(3)), v160), t156);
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
        const uint64x2_t v185 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t186 = XOR_128(q134, t181);
        const uint64x2_t v187 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v188 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v189 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(4));
        const uint64x2_t t190 = XOR3_128(v187, v188, v189);
        const uint64x2_t t191 = STRADDLE_128(t161, t190);
        const uint64x2_t v192 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t v193 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(7));
        const uint64x2_t t194 = XOR3_128(v192, v193, v185);
        const uint64x2_t t195 = XOR3_128(t191, STRADDLE_128(t165, t194), t166);
        const uint64x2_t t196 = XOR3_128(v188, LOAD_128(rows + row + VEC(2 * i) + VEC(7)), LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t197 = XOR3_128(v193, LOAD_128(rows + VEC(2 * i) + VEC(7)), LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t198 = XOR3_128(t196, t197, q150);
        const uint64x2_t t199 = XOR_128(t198, STRADDLE_128(t166, t195));
        const uint64x2_t t200 = XOR3_128(t199, STRADDLE_128(q139, t170), q151);
        const uint64x2_t t201 = XOR3_128(t200, STRADDLE_128(t171, t200), t172);
        /* On to u7. */
        const uint64x2_t t202 = XOR3_128(t195, t201, t172);
        const uint64x2_t t203 = XOR3_128(t162, t172, STRADDLE_128(t174, STRADDLE_128(t173, t202)));
        const uint64x2_t t204 = XOR3_128(q134, XOR3_128(v185, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(4)), v189), t174);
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
        const uint64x2_t v240 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(113));
        const uint64x2_t t241 = XOR_128(v240, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t t242 = XOR3_128(q213, q214, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t t243 = STRADDLE_128(q215, q216), t244 = STRADDLE_128(q218, q219);
        const uint64x2_t v245 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v246 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v247 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(113));
        const uint64x2_t t248 = XOR3_128(v245, v246, v247);
        const uint64x2_t t249 = STRADDLE_128(q219, t248);
        const uint64x2_t v250 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t v251 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(116));
        const uint64x2_t t252 = XOR3_128(v250, v251, v240);
        /* On to u5. */
        const uint64x2_t t253 = XOR3_128(t249, STRADDLE_128(q221, t252), q222);
        const uint64x2_t t254 = XOR3_128(v246, LOAD_128(rows + row + VEC(2 * i) + VEC(116)), LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(110)));
        const uint64x2_t t255 = XOR3_128(v251, LOAD_128(rows + VEC(2 * i) + VEC(116)), LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(110)));
        const uint64x2_t t256 = XOR3_128(t254, t255, q223);
        const uint64x2_t t257 = XOR_128(t256, STRADDLE_128(q222, t253));
        const uint64x2_t t258 = XOR3_128(t257, STRADDLE_128(q224, q225), q226);
        const uint64x2_t t259 = XOR3_128(t258, STRADDLE_128(q227, t258), q220);
        const uint64x2_t t260 = XOR3_128(t253, t259, q220);
        const uint64x2_t t261 = STRADDLE_128(q216, t260);
        const uint64x2_t t262 = XOR3_128(t244, q220, STRADDLE_128(t243, t261));
        const uint64x2_t t263 = XOR3_128(q213, XOR3_128(v240, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(113)), v247), t243);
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
        const uint64x2_t v275 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(114));
        const uint64x2_t t276 = XOR_128(v275, LOAD_128(r + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t277 = XOR3_128(q220, t268, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v278 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v279 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v280 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(114));
        const uint64x2_t t281 = XOR3_128(v278, v279, v280);
        const uint64x2_t t282 = STRADDLE_128(t248, t281);
        const uint64x2_t v283 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t v284 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(117));
        const uint64x2_t t285 = XOR3_128(v283, v284, v275);
        const uint64x2_t t286 = XOR3_128(t282, STRADDLE_128(t252, t285), t253);
        const uint64x2_t t287 = XOR3_128(v279, LOAD_128(rows + row + VEC(2 * i) + VEC(117)), LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(111)));
        const uint64x2_t t288 = XOR3_128(v284, LOAD_128(rows + VEC(2 * i) + VEC(117)), LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(111)));
        const uint64x2_t t289 = XOR3_128(t287, t288, q236);
        const uint64x2_t t290 = XOR_128(t289, STRADDLE_128(t253, t286));
        const uint64x2_t t291 = XOR3_128(t290, STRADDLE_128(q225, t257), q237);
        const uint64x2_t t292 = XOR3_128(t291, STRADDLE_128(t258, t291), t259);
        /* On to u7. */
        const uint64x2_t t293 = XOR3_128(t286, t292, t259);
        const uint64x2_t t294 = XOR3_128(t249, t259, STRADDLE_128(t261, STRADDLE_128(t260, t293)));
        const uint64x2_t t295 = XOR3_128(q220, XOR3_128(v275, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(114)), v280), t261);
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
        const uint64x2_t v334 = LOAD_128(rows + 4 * row + VEC(i) + VEC(223));
        const uint64x2_t t335 = XOR_128(v334, LOAD_128(r + limb + VEC(i) + VEC(110)));
        const uint64x2_t t336 = XOR3_128(q307, q308, LOAD_128(r + 2 * limb + VEC(i) + VEC(110)));
        const uint64x2_t t337 = STRADDLE_128(q309, q310), t338 = STRADDLE_128(q312, q313);
        const uint64x2_t v339 = LOAD_128(rows + 3 * row + VEC(i) + VEC(226));
        const uint64x2_t v340 = LOAD_128(rows + 4 * row + VEC(i) + VEC(226));
        const uint64x2_t v341 = LOAD_128(rows + 6 * row + VEC(i) + VEC(223));
        const uint64x2_t t342 = XOR3_128(v339, v340, v341);
        const uint64x2_t t343 = STRADDLE_128(q313, t342);
        const uint64x2_t v344 = LOAD_128(rows + 2 * row + VEC(i) + VEC(226));
        const uint64x2_t v345 = LOAD_128(rows + 6 * row + VEC(i) + VEC(226));
        const uint64x2_t t346 = XOR3_128(v344, v345, v334);
        /* On to u5. */
        const uint64x2_t t347 = XOR3_128(t343, STRADDLE_128(q315, t346), q316);
        const uint64x2_t t348 = XOR3_128(v340, LOAD_128(rows + row + VEC(i) + VEC(226)), LOAD_128(rows + 6 * row + VEC(i) + VEC(220)));
        const uint64x2_t t349 = XOR3_128(v345, LOAD_128(rows + VEC(i) + VEC(226)), LOAD_128(rows + 4 * row + VEC(i) + VEC(220)));
        const uint64x2_t t350 = XOR3_128(t348, t349, q317);
        const uint64x2_t t351 = XOR_128(t350, STRADDLE_128(q316, t347));
        const uint64x2_t t352 = XOR3_128(t351, STRADDLE_128(q318, q319), q320);
        const uint64x2_t t353 = XOR3_128(t352, STRADDLE_128(q321, t352), q314);
        const uint64x2_t t354 = XOR3_128(t347, t353, q314);
        const uint64x2_t t355 = XOR3_128(t338, q314, STRADDLE_128(t337, STRADDLE_128(q310, t354)));
        const uint64x2_t t356 = XOR3_128(q307, XOR3_128(v334, LOAD_128(rows + 5 * row + VEC(i) + VEC(223)), v341), t337);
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
        operand = VEC(232), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
    };
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(2624); /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_232(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(3436); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_232(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    hqc5_neon_sha3_clear_18(batches + 12 * row1 + VEC(223));
    uint64_t *const rest = scratch + VEC(1624); /* scratch for a callee */
    hqc5_neon_sha3_mul_words_223(batches + 12 * row1, a_rows1 + 6 * row1, b_rows1 + 6 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2560); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_mul_lanes_232(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_neon_sha3_from_lanes_464(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1624); /* the plain product: 1802 words */
    hqc5_neon_sha3_interpolate_t4_901(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_neon_sha3_fold(out, product);
}

/* Evaluate b, of 71 words, for lanes(K3). */
KERNEL void hqc5_neon_sha3_prepare_words_71(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(24), /* one operand of a batch of 2 rows */
        row1 = VEC(12), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_sha3_evaluate_k3_71(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_24(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
}

/* Evaluate b, of 223 words, for lanes(T3P@128 rest). */
KERNEL void hqc5_neon_sha3_prepare_words_223(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(78), /* one operand of a batch of 2 rows */
        row1 = VEC(39), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_sha3_evaluate_t3p_223_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_sha3_to_lanes_78(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(156); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(196); /* scratch for a callee */
    hqc5_neon_sha3_prepare_words_71(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_neon_sha3_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(232), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_232(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row6 = prepared + VEC(696); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(812); /* scratch for a callee */
    hqc5_neon_sha3_prepare_words_223(prepared_row6, b_rows1 + 6 * row1, rest);
}

/* r = a * the prepared operand, of 71 words, by lanes(K3). r is 142 words long. */
KERNEL void hqc5_neon_sha3_mul_prepared_words_71(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(24), /* one operand of a batch of 2 rows */
        row1 = VEC(12), /* from one row to the next */
    };
    /* Split into 6 rows of 24 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(144); /* a after split 1, by K3: 6 rows of 24 words */
    hqc5_neon_sha3_evaluate_k3_71(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_24(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(144); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(192); /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_mul_lanes_24(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_neon_sha3_from_lanes_48(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_sha3_interpolate_k3_71(r, batches);
}

/* r = a * the prepared operand, of 223 words, by lanes(T3P@128 rest). r is 446 words long. */
KERNEL void hqc5_neon_sha3_mul_prepared_words_223(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(78), /* one operand of a batch of 2 rows */
        row1 = VEC(39), /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(608); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_neon_sha3_evaluate_t3p_223_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_sha3_to_lanes_78(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    hqc5_neon_sha3_clear_14(batches + 8 * row1 + VEC(71));
    const uint64_t *const prepared_row4 = prepared + VEC(156); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(392); /* scratch for a callee */
    hqc5_neon_sha3_mul_prepared_words_71(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(392); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(548); /* scratch for a callee */
    for (size_t i = 0; i < 2; i++) {
        hqc5_neon_sha3_mul_lanes_78(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest_2);
        hqc5_neon_sha3_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_sha3_interpolate_t3p_223_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc5_neon_sha3_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(232), /* one operand of a batch of 2 rows */
        row1 = VEC(116), /* from one row to the next */
    };
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1624); /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_neon_sha3_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_to_lanes_232(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    hqc5_neon_sha3_clear_18(batches + 12 * row1 + VEC(223));
    const uint64_t *const prepared_row6 = prepared + VEC(696); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(2436); /* scratch for a callee */
    hqc5_neon_sha3_mul_prepared_words_223(batches + 12 * row1, a_rows1 + 6 * row1, prepared_row6, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(2560); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(1624); /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_mul_lanes_232(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest_2);
        hqc5_neon_sha3_from_lanes_464(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1624); /* the plain product: 1802 words */
    hqc5_neon_sha3_interpolate_t4_901(product, batches);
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
    uint64_t space[8496 + 7 + 32];
    hqc5_neon_sha3_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_neon_sha3_wipe_stack(void) {
    volatile uint64x2_t space[(HQC5_NEON_SHA3_STACK_BOUND(74368, 332416) - 384) / sizeof(uint64x2_t)];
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
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(74368, 332416) - 384);
    hqc5_neon_sha3_mul_on_stack(out, a, b);
    hqc5_neon_sha3_wipe_stack();
}

void hqc5_neon_sha3_mul_scratch(
    uint64_t out[HQC5_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC5_NEON_SHA3_WORDS], const uint64_t b[HQC5_NEON_SHA3_WORDS], void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 263616));
    hqc5_neon_sha3_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_neon_sha3_prepare(void *prepared, const uint64_t b[HQC5_NEON_SHA3_WORDS], void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 263616));
    hqc5_neon_sha3_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_neon_sha3_mul_prepared(
    uint64_t out[HQC5_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC5_NEON_SHA3_WORDS], const void *prepared, void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 263616));
    hqc5_neon_sha3_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_neon_sha3_scratch_bytes(void) {
    return HQC5_NEON_SHA3_SCRATCH_BYTES;
}
