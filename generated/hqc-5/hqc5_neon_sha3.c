/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa neon-sha3 --lang c --prefix hqc5_neon_sha3
 *   --plan 'unroll(24) > lanes(T4 rest) > {223: lanes(T3P@128 rest), 71: lanes(K3), 232L: T4, 78L
 *   39L 24L 23L 22L 21L 20L 19L 18L 12L 11L 10L 6L: K2, 64L 61L 58L: T3P, 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(24) > lanes(T4 rest) > {223: lanes(T3P@128 rest), 71: lanes(K3), 232L: T4, 78L 39L 24L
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
    HQC5_NEON_SHA3_GF2FORGE_ID != 2042291995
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

/* r = a * b, of 24 words in each of 2 lanes, by K2^3 > K3, in registers. r is 48 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_neon_sha3_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_mul_lanes_24(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand);
        hqc5_neon_sha3_from_lanes_48(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_neon_sha3_interpolate_k3_71(r, batches);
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
KERNEL void hqc5_neon_sha3_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t197 = XOR_128(LOAD_128(a), v28), t198 = XOR_128(LOAD_128(b), v30);
    const uint64x2_t m199 = CLMUL_128(t197, t198, 0x00), m200 = CLMUL_128(t197, t198, 0x11);
    const uint64x2_t t201 = UNPACK_LOW_128(m199, m200);
    const uint64x2_t t202 = XOR3_128(t6, t103, t201);
    STORE_128(r + VEC(5), t202);
    const uint64x2_t t203 = UNPACK_HIGH_128(m199, m200);
    /* Sub-product p0/p01/p1, of 1 vector, by S. */
    const uint64x2_t t204 = XOR_128(LOAD_128(a + VEC(1)), v105);
    const uint64x2_t t205 = XOR_128(LOAD_128(b + VEC(1)), v107);
    const uint64x2_t m206 = CLMUL_128(t204, t205, 0x00), m207 = CLMUL_128(t204, t205, 0x11);
    const uint64x2_t t208 = XOR_128(t203, UNPACK_LOW_128(m206, m207)), t209 = XOR_128(t201, t208);
    const uint64x2_t t210 = UNPACK_HIGH_128(m206, m207);
    /* Sub-product p0/p01/p2, of 1 vector, by S. */
    const uint64x2_t t211 = XOR_128(LOAD_128(a + VEC(2)), v106);
    const uint64x2_t t212 = XOR_128(LOAD_128(b + VEC(2)), v108);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR_128(t210, UNPACK_LOW_128(m213, m214)), t216 = XOR_128(t208, t215);
    const uint64x2_t t217 = UNPACK_HIGH_128(m213, m214);
    /* Sub-product p0/p01/p3, of 1 vector, by S. */
    const uint64x2_t t218 = XOR_128(LOAD_128(a + VEC(3)), v119);
    const uint64x2_t t219 = XOR_128(LOAD_128(b + VEC(3)), v120);
    const uint64x2_t m220 = CLMUL_128(t218, t219, 0x00), m221 = CLMUL_128(t218, t219, 0x11);
    const uint64x2_t t222 = XOR_128(t217, UNPACK_LOW_128(m220, m221)), t223 = XOR_128(t215, t222);
    const uint64x2_t t224 = UNPACK_HIGH_128(m220, m221);
    /* Sub-product p0/p01/p4, of 1 vector, by S. */
    const uint64x2_t t225 = XOR_128(LOAD_128(a + VEC(4)), v126);
    const uint64x2_t t226 = XOR_128(LOAD_128(b + VEC(4)), v127);
    const uint64x2_t m227 = CLMUL_128(t225, t226, 0x00), m228 = CLMUL_128(t225, t226, 0x11);
    const uint64x2_t t229 = UNPACK_LOW_128(m227, m228);
    const uint64x2_t t230 = XOR3_128(t224, t229, t222), t231 = XOR3_128(t216, t230, t201);
    const uint64x2_t t232 = UNPACK_HIGH_128(m227, m228);
    const uint64x2_t t233 = XOR3_128(t224, t229, t232), t234 = XOR3_128(t223, t233, t208);
    const uint64x2_t t235 = XOR3_128(t232, t230, t215), t236 = XOR3_128(t133, t171, t232);
    /* Sub-product p0/p01/p01, of 1 vector, by S. */
    const uint64x2_t t237 = XOR_128(t197, t204), t238 = XOR_128(t198, t205);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    const uint64x2_t t241 = XOR3_128(t44, t141, XOR_128(UNPACK_LOW_128(m239, m240), t209));
    STORE_128(r + VEC(6), t241);
    const uint64x2_t t242 = XOR3_128(t201, t216, UNPACK_HIGH_128(m239, m240));
    /* Sub-product p0/p01/p02, of 1 vector, by S. */
    const uint64x2_t t243 = XOR_128(t197, t211), t244 = XOR_128(t198, t212);
    const uint64x2_t m245 = CLMUL_128(t243, t244, 0x00), m246 = CLMUL_128(t243, t244, 0x11);
    const uint64x2_t t247 = XOR3_128(t50, t147, XOR_128(UNPACK_LOW_128(m245, m246), t242));
    STORE_128(r + VEC(7), t247);
    const uint64x2_t t248 = XOR3_128(t209, t223, UNPACK_HIGH_128(m245, m246));
    /* Sub-product p0/p01/p03, of 1 vector, by S. */
    const uint64x2_t t249 = XOR_128(t197, t218), t250 = XOR_128(t198, t219);
    const uint64x2_t m251 = CLMUL_128(t249, t250, 0x00), m252 = CLMUL_128(t249, t250, 0x11);
    const uint64x2_t t253 = UNPACK_LOW_128(m251, m252);
    const uint64x2_t t254 = UNPACK_HIGH_128(m251, m252);
    /* Sub-product p0/p01/p04, of 1 vector, by S. */
    const uint64x2_t t255 = XOR_128(t197, t225), t256 = XOR_128(t198, t226);
    const uint64x2_t m257 = CLMUL_128(t255, t256, 0x00), m258 = CLMUL_128(t255, t256, 0x11);
    const uint64x2_t t259 = XOR3_128(t254, t231, UNPACK_LOW_128(m257, m258));
    const uint64x2_t t260 = UNPACK_HIGH_128(m257, m258);
    /* Sub-product p0/p01/p12, of 1 vector, by S. */
    const uint64x2_t t261 = XOR_128(t204, t211), t262 = XOR_128(t205, t212);
    const uint64x2_t m263 = CLMUL_128(t261, t262, 0x00), m264 = CLMUL_128(t261, t262, 0x11);
    const uint64x2_t t265 = XOR3_128(t68, t165, XOR3_128(t253, t248, UNPACK_LOW_128(m263, m264)));
    STORE_128(r + VEC(8), t265);
    const uint64x2_t t266 = UNPACK_HIGH_128(m263, m264);
    /* Sub-product p0/p01/p13, of 1 vector, by S. */
    const uint64x2_t t267 = XOR_128(t204, t218), t268 = XOR_128(t205, t219);
    const uint64x2_t m269 = CLMUL_128(t267, t268, 0x00), m270 = CLMUL_128(t267, t268, 0x11);
    const uint64x2_t t271 = XOR3_128(t74, t171, XOR3_128(t266, t259, UNPACK_LOW_128(m269, m270)));
    STORE_128(r + VEC(9), t271);
    const uint64x2_t t272 = XOR3_128(t260, t234, UNPACK_HIGH_128(m269, m270));
    /* Sub-product p0/p01/p14, of 1 vector, by S. */
    const uint64x2_t t273 = XOR_128(t204, t225), t274 = XOR_128(t205, t226);
    const uint64x2_t m275 = CLMUL_128(t273, t274, 0x00), m276 = CLMUL_128(t273, t274, 0x11);
    const uint64x2_t t277 = UNPACK_LOW_128(m275, m276);
    const uint64x2_t t278 = UNPACK_HIGH_128(m275, m276);
    /* Sub-product p0/p01/p23, of 1 vector, by S. */
    const uint64x2_t t279 = XOR_128(t211, t218), t280 = XOR_128(t212, t219);
    const uint64x2_t m281 = CLMUL_128(t279, t280, 0x00), m282 = CLMUL_128(t279, t280, 0x11);
    const uint64x2_t t283 = XOR3_128(t183, t103, XOR3_128(t277, t272, UNPACK_LOW_128(m281, m282)));
    const uint64x2_t t284 = XOR3_128(t278, t235, UNPACK_HIGH_128(m281, m282));
    /* Sub-product p0/p01/p24, of 1 vector, by S. */
    const uint64x2_t t285 = XOR_128(t211, t225), t286 = XOR_128(t212, t226);
    const uint64x2_t m287 = CLMUL_128(t285, t286, 0x00), m288 = CLMUL_128(t285, t286, 0x11);
    const uint64x2_t t289 = XOR3_128(t189, t141, XOR_128(UNPACK_LOW_128(m287, m288), t284));
    const uint64x2_t t290 = XOR3_128(t222, t233, UNPACK_HIGH_128(m287, m288));
    /* Sub-product p0/p01/p34, of 1 vector, by S. */
    const uint64x2_t t291 = XOR_128(t218, t225), t292 = XOR_128(t219, t226);
    const uint64x2_t m293 = CLMUL_128(t291, t292, 0x00), m294 = CLMUL_128(t291, t292, 0x11);
    const uint64x2_t t295 = XOR3_128(t195, t147, XOR_128(UNPACK_LOW_128(m293, m294), t290));
    const uint64x2_t t296 = XOR3_128(t196, t165, XOR_128(UNPACK_HIGH_128(m293, m294), t233));
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v297 = LOAD_128(a + VEC(10)), v298 = LOAD_128(a + VEC(11));
    const uint64x2_t v299 = LOAD_128(b + VEC(10)), v300 = LOAD_128(b + VEC(11));
    const uint64x2_t m301 = CLMUL_128(v297, v299, 0x00), m302 = CLMUL_128(v297, v299, 0x11);
    const uint64x2_t t303 = UNPACK_LOW_128(m301, m302);
    const uint64x2_t t304 = XOR_128(t283, t303);
    const uint64x2_t t305 = UNPACK_HIGH_128(m301, m302);
    const uint64x2_t m306 = CLMUL_128(v298, v300, 0x00), m307 = CLMUL_128(v298, v300, 0x11);
    const uint64x2_t t308 = XOR_128(t305, UNPACK_LOW_128(m306, m307));
    const uint64x2_t t309 = UNPACK_HIGH_128(m306, m307);
    const uint64x2_t v310 = LOAD_128(a + VEC(12)), v311 = LOAD_128(b + VEC(12));
    const uint64x2_t m312 = CLMUL_128(v310, v311, 0x00), m313 = CLMUL_128(v310, v311, 0x11);
    const uint64x2_t t314 = XOR_128(t309, UNPACK_LOW_128(m312, m313));
    const uint64x2_t t315 = XOR3_128(t308, t314, t303);
    const uint64x2_t t316 = UNPACK_HIGH_128(m312, m313);
    const uint64x2_t t317 = XOR_128(t316, t314), t318 = XOR_128(v297, v298);
    const uint64x2_t t319 = XOR_128(v299, v300);
    const uint64x2_t m320 = CLMUL_128(t318, t319, 0x00), m321 = CLMUL_128(t318, t319, 0x11);
    const uint64x2_t t322 = XOR3_128(t303, t308, UNPACK_LOW_128(m320, m321));
    const uint64x2_t t323 = XOR_128(t289, t322);
    const uint64x2_t t324 = UNPACK_HIGH_128(m320, m321);
    const uint64x2_t t325 = XOR_128(v297, v310), t326 = XOR_128(v299, v311);
    const uint64x2_t m327 = CLMUL_128(t325, t326, 0x00), m328 = CLMUL_128(t325, t326, 0x11);
    const uint64x2_t t329 = XOR3_128(t324, t315, UNPACK_LOW_128(m327, m328));
    const uint64x2_t t330 = XOR_128(t295, t329);
    const uint64x2_t t331 = XOR3_128(t308, t317, UNPACK_HIGH_128(m327, m328));
    const uint64x2_t t332 = XOR_128(v298, v310), t333 = XOR_128(v300, v311);
    const uint64x2_t m334 = CLMUL_128(t332, t333, 0x00), m335 = CLMUL_128(t332, t333, 0x11);
    const uint64x2_t t336 = UNPACK_LOW_128(m334, m335);
    const uint64x2_t t337 = UNPACK_HIGH_128(m334, m335);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const uint64x2_t v338 = LOAD_128(a + VEC(13)), v339 = LOAD_128(b + VEC(13));
    const uint64x2_t m340 = CLMUL_128(v338, v339, 0x00), m341 = CLMUL_128(v338, v339, 0x11);
    const uint64x2_t t342 = UNPACK_LOW_128(m340, m341);
    const uint64x2_t t343 = XOR3_128(t336, t331, t342);
    const uint64x2_t t344 = UNPACK_HIGH_128(m340, m341);
    const uint64x2_t v345 = LOAD_128(a + VEC(14)), v346 = LOAD_128(b + VEC(14));
    const uint64x2_t m347 = CLMUL_128(v345, v346, 0x00), m348 = CLMUL_128(v345, v346, 0x11);
    const uint64x2_t t349 = XOR_128(t344, UNPACK_LOW_128(m347, m348));
    const uint64x2_t t350 = UNPACK_HIGH_128(m347, m348);
    const uint64x2_t v351 = LOAD_128(a + VEC(15)), v352 = LOAD_128(b + VEC(15));
    const uint64x2_t m353 = CLMUL_128(v351, v352, 0x00), m354 = CLMUL_128(v351, v352, 0x11);
    const uint64x2_t t355 = XOR_128(t350, UNPACK_LOW_128(m353, m354));
    const uint64x2_t t356 = XOR3_128(t349, t355, t342);
    const uint64x2_t t357 = UNPACK_HIGH_128(m353, m354);
    const uint64x2_t t358 = XOR_128(t357, t355), t359 = XOR_128(v338, v345);
    const uint64x2_t t360 = XOR_128(v339, v346);
    const uint64x2_t m361 = CLMUL_128(t359, t360, 0x00), m362 = CLMUL_128(t359, t360, 0x11);
    const uint64x2_t t363 = XOR3_128(t337, t317, XOR3_128(t342, t349, UNPACK_LOW_128(m361, m362)));
    const uint64x2_t t364 = UNPACK_HIGH_128(m361, m362);
    const uint64x2_t t365 = XOR_128(v338, v351), t366 = XOR_128(v339, v352);
    const uint64x2_t m367 = CLMUL_128(t365, t366, 0x00), m368 = CLMUL_128(t365, t366, 0x11);
    const uint64x2_t t369 = XOR_128(t316, XOR3_128(t364, t356, UNPACK_LOW_128(m367, m368)));
    const uint64x2_t t370 = XOR3_128(t349, t358, UNPACK_HIGH_128(m367, m368));
    const uint64x2_t t371 = XOR_128(v345, v351), t372 = XOR_128(v346, v352);
    const uint64x2_t m373 = CLMUL_128(t371, t372, 0x00), m374 = CLMUL_128(t371, t372, 0x11);
    const uint64x2_t t375 = UNPACK_LOW_128(m373, m374);
    const uint64x2_t t376 = UNPACK_HIGH_128(m373, m374);
    /* Sub-product p1/p2, of 3 vectors, by K3. */
    const uint64x2_t v377 = LOAD_128(a + VEC(16)), v378 = LOAD_128(b + VEC(16));
    const uint64x2_t m379 = CLMUL_128(v377, v378, 0x00), m380 = CLMUL_128(v377, v378, 0x11);
    const uint64x2_t t381 = UNPACK_LOW_128(m379, m380);
    const uint64x2_t t382 = XOR3_128(t375, t370, t381), t383 = XOR3_128(t343, t382, t303);
    const uint64x2_t t384 = UNPACK_HIGH_128(m379, m380);
    const uint64x2_t v385 = LOAD_128(a + VEC(17)), v386 = LOAD_128(b + VEC(17));
    const uint64x2_t m387 = CLMUL_128(v385, v386, 0x00), m388 = CLMUL_128(v385, v386, 0x11);
    const uint64x2_t t389 = XOR_128(t384, UNPACK_LOW_128(m387, m388));
    const uint64x2_t t390 = UNPACK_HIGH_128(m387, m388);
    const uint64x2_t v391 = LOAD_128(a + VEC(18)), v392 = LOAD_128(b + VEC(18));
    const uint64x2_t m393 = CLMUL_128(v391, v392, 0x00), m394 = CLMUL_128(v391, v392, 0x11);
    const uint64x2_t t395 = XOR_128(t390, UNPACK_LOW_128(m393, m394));
    const uint64x2_t t396 = XOR3_128(t389, t395, t381);
    const uint64x2_t t397 = UNPACK_HIGH_128(m393, m394);
    const uint64x2_t t398 = XOR_128(t397, t395);
    STORE_128(r + VEC(37), t397);
    const uint64x2_t t399 = XOR_128(v377, v385), t400 = XOR_128(v378, v386);
    const uint64x2_t m401 = CLMUL_128(t399, t400, 0x00), m402 = CLMUL_128(t399, t400, 0x11);
    const uint64x2_t t403 = XOR3_128(t376, t358, XOR3_128(t381, t389, UNPACK_LOW_128(m401, m402)));
    const uint64x2_t t404 = XOR3_128(t363, t403, t322);
    const uint64x2_t t405 = UNPACK_HIGH_128(m401, m402);
    const uint64x2_t t406 = XOR_128(v377, v391), t407 = XOR_128(v378, v392);
    const uint64x2_t m408 = CLMUL_128(t406, t407, 0x00), m409 = CLMUL_128(t406, t407, 0x11);
    const uint64x2_t t410 = XOR_128(t357, XOR3_128(t405, t396, UNPACK_LOW_128(m408, m409)));
    const uint64x2_t t411 = XOR3_128(t369, t410, t329);
    const uint64x2_t t412 = XOR_128(t397, t410);
    const uint64x2_t t413 = XOR3_128(t389, t398, UNPACK_HIGH_128(m408, m409));
    const uint64x2_t t414 = XOR_128(v385, v391), t415 = XOR_128(v386, v392);
    const uint64x2_t m416 = CLMUL_128(t414, t415, 0x00), m417 = CLMUL_128(t414, t415, 0x11);
    const uint64x2_t t418 = XOR_128(UNPACK_LOW_128(m416, m417), t413), t419 = XOR_128(t418, t382);
    STORE_128(r + VEC(35), t418);
    const uint64x2_t t420 = XOR_128(UNPACK_HIGH_128(m416, m417), t398), t421 = XOR_128(t420, t403);
    STORE_128(r + VEC(36), t420);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t422 = XOR_128(v297, v338), t423 = XOR_128(v299, v339);
    const uint64x2_t m424 = CLMUL_128(t422, t423, 0x00), m425 = CLMUL_128(t422, t423, 0x11);
    const uint64x2_t t426 = UNPACK_LOW_128(m424, m425);
    const uint64x2_t t427 = XOR_128(t296, XOR3_128(t303, t343, t426));
    const uint64x2_t t428 = UNPACK_HIGH_128(m424, m425);
    const uint64x2_t v429 = LOAD_128(a + VEC(11));
    const uint64x2_t t430 = XOR_128(v429, v345);
    const uint64x2_t v431 = LOAD_128(b + VEC(11));
    const uint64x2_t t432 = XOR_128(v431, LOAD_128(b + VEC(14)));
    const uint64x2_t m433 = CLMUL_128(t430, t432, 0x00), m434 = CLMUL_128(t430, t432, 0x11);
    const uint64x2_t t435 = XOR_128(t428, UNPACK_LOW_128(m433, m434));
    const uint64x2_t t436 = UNPACK_HIGH_128(m433, m434);
    const uint64x2_t v437 = LOAD_128(a + VEC(12));
    const uint64x2_t t438 = XOR_128(v437, LOAD_128(a + VEC(15)));
    const uint64x2_t v439 = LOAD_128(b + VEC(12));
    const uint64x2_t t440 = XOR_128(v439, LOAD_128(b + VEC(15)));
    const uint64x2_t m441 = CLMUL_128(t438, t440, 0x00), m442 = CLMUL_128(t438, t440, 0x11);
    const uint64x2_t t443 = XOR_128(t436, UNPACK_LOW_128(m441, m442));
    const uint64x2_t t444 = XOR3_128(t435, t443, t426);
    const uint64x2_t t445 = UNPACK_HIGH_128(m441, m442);
    const uint64x2_t t446 = XOR_128(t445, t443), t447 = XOR_128(t422, t430);
    const uint64x2_t t448 = XOR_128(t423, t432);
    const uint64x2_t m449 = CLMUL_128(t447, t448, 0x00), m450 = CLMUL_128(t447, t448, 0x11);
    const uint64x2_t t451 = XOR_128(t236, XOR3_128(t322, t363, XOR3_128(t426, t435, UNPACK_LOW_128(m449, m450))));
    const uint64x2_t t452 = UNPACK_HIGH_128(m449, m450);
    const uint64x2_t t453 = XOR_128(t422, t438), t454 = XOR_128(t423, t440);
    const uint64x2_t m455 = CLMUL_128(t453, t454, 0x00), m456 = CLMUL_128(t453, t454, 0x11);
    const uint64x2_t t457 = XOR_128(t183, XOR3_128(t329, t369, XOR3_128(t452, t444, UNPACK_LOW_128(m455, m456))));
    const uint64x2_t t458 = XOR3_128(t435, t446, UNPACK_HIGH_128(m455, m456));
    const uint64x2_t t459 = XOR_128(t430, t438), t460 = XOR_128(t432, t440);
    const uint64x2_t m461 = CLMUL_128(t459, t460, 0x00), m462 = CLMUL_128(t459, t460, 0x11);
    const uint64x2_t t463 = XOR3_128(UNPACK_LOW_128(m461, m462), t458, t383);
    const uint64x2_t t464 = XOR3_128(UNPACK_HIGH_128(m461, m462), t446, t404);
    /* Sub-product p1/p02, of 3 vectors, by K3. */
    const uint64x2_t t465 = XOR_128(v297, v377), t466 = XOR_128(v299, v378);
    const uint64x2_t m467 = CLMUL_128(t465, t466, 0x00), m468 = CLMUL_128(t465, t466, 0x11);
    const uint64x2_t t469 = UNPACK_LOW_128(m467, m468);
    const uint64x2_t t470 = XOR3_128(t469, t463, t189);
    const uint64x2_t t471 = UNPACK_HIGH_128(m467, m468);
    const uint64x2_t t472 = XOR_128(v429, v385), t473 = XOR_128(v431, v386);
    const uint64x2_t m474 = CLMUL_128(t472, t473, 0x00), m475 = CLMUL_128(t472, t473, 0x11);
    const uint64x2_t t476 = XOR_128(t471, UNPACK_LOW_128(m474, m475));
    const uint64x2_t t477 = UNPACK_HIGH_128(m474, m475);
    const uint64x2_t t478 = XOR_128(v437, v391), t479 = XOR_128(v439, v392);
    const uint64x2_t m480 = CLMUL_128(t478, t479, 0x00), m481 = CLMUL_128(t478, t479, 0x11);
    const uint64x2_t t482 = XOR_128(t477, UNPACK_LOW_128(m480, m481));
    const uint64x2_t t483 = XOR3_128(t476, t482, t469);
    const uint64x2_t t484 = UNPACK_HIGH_128(m480, m481);
    const uint64x2_t t485 = XOR_128(t484, t482);
    const uint64x2_t t486 = XOR3_128(t369, t412, t484);
    const uint64x2_t t487 = XOR_128(t465, t472), t488 = XOR_128(t466, t473);
    const uint64x2_t m489 = CLMUL_128(t487, t488, 0x00), m490 = CLMUL_128(t487, t488, 0x11);
    const uint64x2_t t491 = XOR3_128(XOR3_128(t469, t476, UNPACK_LOW_128(m489, m490)), t464, t195);
    const uint64x2_t t492 = UNPACK_HIGH_128(m489, m490);
    const uint64x2_t t493 = XOR_128(t465, t478), t494 = XOR_128(t466, t479);
    const uint64x2_t m495 = CLMUL_128(t493, t494, 0x00), m496 = CLMUL_128(t493, t494, 0x11);
    const uint64x2_t t497 = XOR_128(t196, XOR3_128(t445, t411, XOR3_128(t492, t483, UNPACK_LOW_128(m495, m496))));
    const uint64x2_t t498 = XOR3_128(t476, t485, UNPACK_HIGH_128(m495, m496));
    const uint64x2_t t499 = XOR_128(t472, t478), t500 = XOR_128(t473, t479);
    const uint64x2_t m501 = CLMUL_128(t499, t500, 0x00), m502 = CLMUL_128(t499, t500, 0x11);
    const uint64x2_t t503 = XOR3_128(t343, t419, XOR_128(UNPACK_LOW_128(m501, m502), t498));
    const uint64x2_t t504 = XOR3_128(t363, t421, XOR_128(UNPACK_HIGH_128(m501, m502), t485));
    /* Sub-product p1/p12, of 3 vectors, by K3. */
    const uint64x2_t v505 = LOAD_128(a + VEC(13));
    const uint64x2_t t506 = XOR_128(v505, v377);
    const uint64x2_t v507 = LOAD_128(b + VEC(13));
    const uint64x2_t t508 = XOR_128(v507, v378);
    const uint64x2_t m509 = CLMUL_128(t506, t508, 0x00), m510 = CLMUL_128(t506, t508, 0x11);
    const uint64x2_t t511 = UNPACK_LOW_128(m509, m510);
    const uint64x2_t t512 = XOR3_128(t511, t503, t133);
    STORE_128(r + VEC(29), XOR_128(t133, t512));
    const uint64x2_t t513 = UNPACK_HIGH_128(m509, m510);
    const uint64x2_t v514 = LOAD_128(a + VEC(14));
    const uint64x2_t t515 = XOR_128(v514, v385);
    const uint64x2_t v516 = LOAD_128(b + VEC(14));
    const uint64x2_t t517 = XOR_128(v516, v386);
    const uint64x2_t m518 = CLMUL_128(t515, t517, 0x00), m519 = CLMUL_128(t515, t517, 0x11);
    const uint64x2_t t520 = XOR_128(t513, UNPACK_LOW_128(m518, m519));
    const uint64x2_t t521 = UNPACK_HIGH_128(m518, m519);
    const uint64x2_t v522 = LOAD_128(a + VEC(15));
    const uint64x2_t t523 = XOR_128(v522, v391);
    const uint64x2_t v524 = LOAD_128(b + VEC(15));
    const uint64x2_t t525 = XOR_128(v524, v392);
    const uint64x2_t m526 = CLMUL_128(t523, t525, 0x00), m527 = CLMUL_128(t523, t525, 0x11);
    const uint64x2_t t528 = XOR_128(t521, UNPACK_LOW_128(m526, m527));
    const uint64x2_t t529 = XOR3_128(t520, t528, t511);
    const uint64x2_t t530 = UNPACK_HIGH_128(m526, m527);
    const uint64x2_t t531 = XOR_128(t530, t528), t532 = XOR_128(t530, t412);
    STORE_128(r + VEC(34), t532);
    const uint64x2_t t533 = XOR_128(t506, t515), t534 = XOR_128(t508, t517);
    const uint64x2_t m535 = CLMUL_128(t533, t534, 0x00), m536 = CLMUL_128(t533, t534, 0x11);
    const uint64x2_t t537 = XOR_128(XOR3_128(t511, t520, UNPACK_LOW_128(m535, m536)), t504);
    STORE_128(r + VEC(30), t537);
    const uint64x2_t t538 = UNPACK_HIGH_128(m535, m536);
    const uint64x2_t t539 = XOR_128(t506, t523), t540 = XOR_128(t508, t525);
    const uint64x2_t m541 = CLMUL_128(t539, t540, 0x00), m542 = CLMUL_128(t539, t540, 0x11);
    const uint64x2_t t543 = XOR_128(XOR3_128(t538, t529, UNPACK_LOW_128(m541, m542)), t486);
    STORE_128(r + VEC(31), t543);
    const uint64x2_t t544 = XOR3_128(t520, t531, UNPACK_HIGH_128(m541, m542));
    const uint64x2_t t545 = XOR_128(t515, t523), t546 = XOR_128(t517, t525);
    const uint64x2_t m547 = CLMUL_128(t545, t546, 0x00), m548 = CLMUL_128(t545, t546, 0x11);
    const uint64x2_t t549 = XOR3_128(UNPACK_LOW_128(m547, m548), t544, t419);
    STORE_128(r + VEC(32), t549);
    const uint64x2_t t550 = XOR3_128(UNPACK_HIGH_128(m547, m548), t531, t421);
    STORE_128(r + VEC(33), t550);
    /* Sub-product p01/p0/p0, of 1 vector, by S. */
    const uint64x2_t t551 = XOR_128(LOAD_128(a), v297), t552 = XOR_128(LOAD_128(b), v299);
    const uint64x2_t m553 = CLMUL_128(t551, t552, 0x00), m554 = CLMUL_128(t551, t552, 0x11);
    const uint64x2_t t555 = UNPACK_LOW_128(m553, m554);
    STORE_128(r + VEC(10), XOR3_128(t6, t304, t555));
    const uint64x2_t t556 = UNPACK_HIGH_128(m553, m554);
    /* Sub-product p01/p0/p1, of 1 vector, by S. */
    const uint64x2_t t557 = XOR_128(LOAD_128(a + VEC(1)), v429);
    const uint64x2_t t558 = XOR_128(LOAD_128(b + VEC(1)), v431);
    const uint64x2_t m559 = CLMUL_128(t557, t558, 0x00), m560 = CLMUL_128(t557, t558, 0x11);
    const uint64x2_t t561 = XOR_128(t556, UNPACK_LOW_128(m559, m560)), t562 = XOR_128(t555, t561);
    const uint64x2_t t563 = UNPACK_HIGH_128(m559, m560);
    /* Sub-product p01/p0/p2, of 1 vector, by S. */
    const uint64x2_t t564 = XOR_128(LOAD_128(a + VEC(2)), v437);
    const uint64x2_t t565 = XOR_128(LOAD_128(b + VEC(2)), v439);
    const uint64x2_t m566 = CLMUL_128(t564, t565, 0x00), m567 = CLMUL_128(t564, t565, 0x11);
    const uint64x2_t t568 = XOR_128(t563, UNPACK_LOW_128(m566, m567)), t569 = XOR_128(t561, t568);
    const uint64x2_t t570 = UNPACK_HIGH_128(m566, m567);
    /* Sub-product p01/p0/p3, of 1 vector, by S. */
    const uint64x2_t t571 = XOR_128(LOAD_128(a + VEC(3)), v505);
    const uint64x2_t t572 = XOR_128(LOAD_128(b + VEC(3)), v507);
    const uint64x2_t m573 = CLMUL_128(t571, t572, 0x00), m574 = CLMUL_128(t571, t572, 0x11);
    const uint64x2_t t575 = XOR_128(t570, UNPACK_LOW_128(m573, m574)), t576 = XOR_128(t568, t575);
    const uint64x2_t t577 = UNPACK_HIGH_128(m573, m574);
    /* Sub-product p01/p0/p4, of 1 vector, by S. */
    const uint64x2_t t578 = XOR_128(LOAD_128(a + VEC(4)), v514);
    const uint64x2_t t579 = XOR_128(LOAD_128(b + VEC(4)), v516);
    const uint64x2_t m580 = CLMUL_128(t578, t579, 0x00), m581 = CLMUL_128(t578, t579, 0x11);
    const uint64x2_t t582 = UNPACK_LOW_128(m580, m581);
    const uint64x2_t t583 = XOR3_128(t577, t582, t575), t584 = XOR3_128(t569, t583, t555);
    const uint64x2_t t585 = UNPACK_HIGH_128(m580, m581);
    const uint64x2_t t586 = XOR3_128(t577, t582, t585), t587 = XOR3_128(t576, t586, t561);
    const uint64x2_t t588 = XOR3_128(t585, t583, t568);
    /* Sub-product p01/p0/p01, of 1 vector, by S. */
    const uint64x2_t t589 = XOR_128(t551, t557), t590 = XOR_128(t552, t558);
    const uint64x2_t m591 = CLMUL_128(t589, t590, 0x00), m592 = CLMUL_128(t589, t590, 0x11);
    const uint64x2_t t593 = XOR_128(UNPACK_LOW_128(m591, m592), t562);
    STORE_128(r + VEC(11), XOR3_128(t44, t323, t593));
    const uint64x2_t t594 = XOR3_128(t555, t569, UNPACK_HIGH_128(m591, m592));
    /* Sub-product p01/p0/p02, of 1 vector, by S. */
    const uint64x2_t t595 = XOR_128(t551, t564), t596 = XOR_128(t552, t565);
    const uint64x2_t m597 = CLMUL_128(t595, t596, 0x00), m598 = CLMUL_128(t595, t596, 0x11);
    const uint64x2_t t599 = XOR_128(UNPACK_LOW_128(m597, m598), t594);
    STORE_128(r + VEC(12), XOR3_128(t50, t330, t599));
    const uint64x2_t t600 = XOR3_128(t562, t576, UNPACK_HIGH_128(m597, m598));
    /* Sub-product p01/p0/p03, of 1 vector, by S. */
    const uint64x2_t t601 = XOR_128(t551, t571), t602 = XOR_128(t552, t572);
    const uint64x2_t m603 = CLMUL_128(t601, t602, 0x00), m604 = CLMUL_128(t601, t602, 0x11);
    const uint64x2_t t605 = UNPACK_LOW_128(m603, m604);
    const uint64x2_t t606 = UNPACK_HIGH_128(m603, m604);
    /* Sub-product p01/p0/p04, of 1 vector, by S. */
    const uint64x2_t t607 = XOR_128(t551, t578), t608 = XOR_128(t552, t579);
    const uint64x2_t m609 = CLMUL_128(t607, t608, 0x00), m610 = CLMUL_128(t607, t608, 0x11);
    const uint64x2_t t611 = XOR3_128(t606, t584, UNPACK_LOW_128(m609, m610));
    const uint64x2_t t612 = UNPACK_HIGH_128(m609, m610);
    /* Sub-product p01/p0/p12, of 1 vector, by S. */
    const uint64x2_t t613 = XOR_128(t557, t564), t614 = XOR_128(t558, t565);
    const uint64x2_t m615 = CLMUL_128(t613, t614, 0x00), m616 = CLMUL_128(t613, t614, 0x11);
    const uint64x2_t t617 = XOR3_128(t605, t600, UNPACK_LOW_128(m615, m616));
    STORE_128(r + VEC(13), XOR3_128(t68, t427, t617));
    const uint64x2_t t618 = UNPACK_HIGH_128(m615, m616);
    /* Sub-product p01/p0/p13, of 1 vector, by S. */
    const uint64x2_t t619 = XOR_128(t557, t571), t620 = XOR_128(t558, t572);
    const uint64x2_t m621 = CLMUL_128(t619, t620, 0x00), m622 = CLMUL_128(t619, t620, 0x11);
    const uint64x2_t t623 = XOR3_128(t618, t611, UNPACK_LOW_128(m621, m622));
    STORE_128(r + VEC(14), XOR3_128(t74, t451, t623));
    const uint64x2_t t624 = XOR3_128(t612, t587, UNPACK_HIGH_128(m621, m622));
    /* Sub-product p01/p0/p14, of 1 vector, by S. */
    const uint64x2_t t625 = XOR_128(t557, t578), t626 = XOR_128(t558, t579);
    const uint64x2_t m627 = CLMUL_128(t625, t626, 0x00), m628 = CLMUL_128(t625, t626, 0x11);
    const uint64x2_t t629 = UNPACK_LOW_128(m627, m628);
    const uint64x2_t t630 = UNPACK_HIGH_128(m627, m628);
    /* Sub-product p01/p0/p23, of 1 vector, by S. */
    const uint64x2_t t631 = XOR_128(t564, t571), t632 = XOR_128(t565, t572);
    const uint64x2_t m633 = CLMUL_128(t631, t632, 0x00), m634 = CLMUL_128(t631, t632, 0x11);
    const uint64x2_t t635 = XOR3_128(t629, t624, UNPACK_LOW_128(m633, m634));
    const uint64x2_t t636 = XOR3_128(t630, t588, UNPACK_HIGH_128(m633, m634));
    /* Sub-product p01/p0/p24, of 1 vector, by S. */
    const uint64x2_t t637 = XOR_128(t564, t578), t638 = XOR_128(t565, t579);
    const uint64x2_t m639 = CLMUL_128(t637, t638, 0x00), m640 = CLMUL_128(t637, t638, 0x11);
    const uint64x2_t t641 = UNPACK_LOW_128(m639, m640);
    const uint64x2_t t642 = XOR3_128(t575, t586, UNPACK_HIGH_128(m639, m640));
    /* Sub-product p01/p0/p34, of 1 vector, by S. */
    const uint64x2_t t643 = XOR_128(t571, t578), t644 = XOR_128(t572, t579);
    const uint64x2_t m645 = CLMUL_128(t643, t644, 0x00), m646 = CLMUL_128(t643, t644, 0x11);
    const uint64x2_t t647 = UNPACK_LOW_128(m645, m646);
    const uint64x2_t t648 = UNPACK_HIGH_128(m645, m646);
    /* Sub-product p01/p1/p0, of 1 vector, by S. */
    const uint64x2_t t649 = XOR_128(LOAD_128(a + VEC(5)), v522);
    const uint64x2_t t650 = XOR_128(LOAD_128(b + VEC(5)), v524);
    const uint64x2_t m651 = CLMUL_128(t649, t650, 0x00), m652 = CLMUL_128(t649, t650, 0x11);
    const uint64x2_t t653 = UNPACK_LOW_128(m651, m652);
    const uint64x2_t t654 = XOR_128(t635, t653);
    const uint64x2_t t655 = UNPACK_HIGH_128(m651, m652);
    /* Sub-product p01/p1/p1, of 1 vector, by S. */
    const uint64x2_t t656 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(16)));
    const uint64x2_t t657 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(16)));
    const uint64x2_t m658 = CLMUL_128(t656, t657, 0x00), m659 = CLMUL_128(t656, t657, 0x11);
    const uint64x2_t t660 = XOR_128(t655, UNPACK_LOW_128(m658, m659)), t661 = XOR_128(t653, t660);
    const uint64x2_t t662 = UNPACK_HIGH_128(m658, m659);
    /* Sub-product p01/p1/p2, of 1 vector, by S. */
    const uint64x2_t t663 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(17)));
    const uint64x2_t t664 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(17)));
    const uint64x2_t m665 = CLMUL_128(t663, t664, 0x00), m666 = CLMUL_128(t663, t664, 0x11);
    const uint64x2_t t667 = XOR_128(t662, UNPACK_LOW_128(m665, m666)), t668 = XOR_128(t660, t667);
    const uint64x2_t t669 = UNPACK_HIGH_128(m665, m666);
    /* Sub-product p01/p1/p3, of 1 vector, by S. */
    const uint64x2_t t670 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(18)));
    const uint64x2_t t671 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(18)));
    const uint64x2_t m672 = CLMUL_128(t670, t671, 0x00), m673 = CLMUL_128(t670, t671, 0x11);
    const uint64x2_t t674 = XOR_128(t669, UNPACK_LOW_128(m672, m673)), t675 = XOR_128(t667, t674);
    const uint64x2_t t676 = UNPACK_HIGH_128(m672, m673);
    const uint64x2_t t677 = XOR3_128(t130, t676, t674), t678 = XOR3_128(t668, t677, t653);
    const uint64x2_t t679 = XOR3_128(t133, t677, t667), t680 = XOR3_128(t130, t676, t133);
    const uint64x2_t t681 = XOR3_128(t675, t680, t660);
    /* Sub-product p01/p1/p01, of 1 vector, by S. */
    const uint64x2_t t682 = XOR_128(t649, t656), t683 = XOR_128(t650, t657);
    const uint64x2_t m684 = CLMUL_128(t682, t683, 0x00), m685 = CLMUL_128(t682, t683, 0x11);
    const uint64x2_t t686 = XOR3_128(t641, t636, XOR_128(UNPACK_LOW_128(m684, m685), t661));
    const uint64x2_t t687 = XOR3_128(t653, t668, UNPACK_HIGH_128(m684, m685));
    /* Sub-product p01/p1/p02, of 1 vector, by S. */
    const uint64x2_t t688 = XOR_128(t649, t663), t689 = XOR_128(t650, t664);
    const uint64x2_t m690 = CLMUL_128(t688, t689, 0x00), m691 = CLMUL_128(t688, t689, 0x11);
    const uint64x2_t t692 = XOR3_128(t647, t642, XOR_128(UNPACK_LOW_128(m690, m691), t687));
    const uint64x2_t t693 = XOR3_128(t661, t675, UNPACK_HIGH_128(m690, m691));
    /* Sub-product p01/p1/p03, of 1 vector, by S. */
    const uint64x2_t t694 = XOR_128(t649, t670), t695 = XOR_128(t650, t671);
    const uint64x2_t m696 = CLMUL_128(t694, t695, 0x00), m697 = CLMUL_128(t694, t695, 0x11);
    const uint64x2_t t698 = UNPACK_LOW_128(m696, m697);
    const uint64x2_t t699 = UNPACK_HIGH_128(m696, m697);
    /* Sub-product p01/p1/p04, of 1 vector, by S. */
    const uint64x2_t v700 = LOAD_128(a + VEC(9));
    const uint64x2_t t701 = XOR_128(v700, t649);
    const uint64x2_t v702 = LOAD_128(b + VEC(9));
    const uint64x2_t t703 = XOR_128(v702, t650);
    const uint64x2_t m704 = CLMUL_128(t701, t703, 0x00), m705 = CLMUL_128(t701, t703, 0x11);
    const uint64x2_t t706 = XOR3_128(t699, t678, UNPACK_LOW_128(m704, m705));
    const uint64x2_t t707 = UNPACK_HIGH_128(m704, m705);
    /* Sub-product p01/p1/p12, of 1 vector, by S. */
    const uint64x2_t t708 = XOR_128(t656, t663), t709 = XOR_128(t657, t664);
    const uint64x2_t m710 = CLMUL_128(t708, t709, 0x00), m711 = CLMUL_128(t708, t709, 0x11);
    const uint64x2_t t712 = XOR3_128(t648, t586, XOR3_128(t698, t693, UNPACK_LOW_128(m710, m711)));
    const uint64x2_t t713 = UNPACK_HIGH_128(m710, m711);
    /* Sub-product p01/p1/p13, of 1 vector, by S. */
    const uint64x2_t t714 = XOR_128(t656, t670), t715 = XOR_128(t657, t671);
    const uint64x2_t m716 = CLMUL_128(t714, t715, 0x00), m717 = CLMUL_128(t714, t715, 0x11);
    const uint64x2_t t718 = XOR_128(t585, XOR3_128(t713, t706, UNPACK_LOW_128(m716, m717)));
    const uint64x2_t t719 = XOR3_128(t707, t681, UNPACK_HIGH_128(m716, m717));
    /* Sub-product p01/p1/p14, of 1 vector, by S. */
    const uint64x2_t t720 = XOR_128(v700, t656), t721 = XOR_128(v702, t657);
    const uint64x2_t m722 = CLMUL_128(t720, t721, 0x00), m723 = CLMUL_128(t720, t721, 0x11);
    const uint64x2_t t724 = UNPACK_LOW_128(m722, m723);
    const uint64x2_t t725 = UNPACK_HIGH_128(m722, m723);
    /* Sub-product p01/p1/p23, of 1 vector, by S. */
    const uint64x2_t t726 = XOR_128(t663, t670), t727 = XOR_128(t664, t671);
    const uint64x2_t m728 = CLMUL_128(t726, t727, 0x00), m729 = CLMUL_128(t726, t727, 0x11);
    const uint64x2_t t730 = XOR3_128(t724, t719, UNPACK_LOW_128(m728, m729));
    STORE_128(r + VEC(25), XOR3_128(t418, t457, t730));
    const uint64x2_t t731 = XOR3_128(t725, t679, UNPACK_HIGH_128(m728, m729));
    /* Sub-product p01/p1/p24, of 1 vector, by S. */
    const uint64x2_t t732 = XOR_128(v700, t663), t733 = XOR_128(v702, t664);
    const uint64x2_t m734 = CLMUL_128(t732, t733, 0x00), m735 = CLMUL_128(t732, t733, 0x11);
    const uint64x2_t t736 = XOR_128(UNPACK_LOW_128(m734, m735), t731);
    STORE_128(r + VEC(26), XOR3_128(t420, t470, t736));
    const uint64x2_t t737 = XOR3_128(t674, t680, UNPACK_HIGH_128(m734, m735));
    /* Sub-product p01/p1/p34, of 1 vector, by S. */
    const uint64x2_t t738 = XOR_128(v700, t670), t739 = XOR_128(v702, t671);
    const uint64x2_t m740 = CLMUL_128(t738, t739, 0x00), m741 = CLMUL_128(t738, t739, 0x11);
    const uint64x2_t t742 = XOR_128(UNPACK_LOW_128(m740, m741), t737);
    STORE_128(r + VEC(27), XOR3_128(t397, t491, t742));
    const uint64x2_t t743 = XOR_128(UNPACK_HIGH_128(m740, m741), t680);
    STORE_128(r + VEC(28), XOR_128(t743, t497));
    /* Sub-product p01/p01/p0, of 1 vector, by S. */
    const uint64x2_t t744 = XOR_128(t551, t649), t745 = XOR_128(t552, t650);
    const uint64x2_t m746 = CLMUL_128(t744, t745, 0x00), m747 = CLMUL_128(t744, t745, 0x11);
    const uint64x2_t t748 = UNPACK_LOW_128(m746, m747);
    STORE_128(r + VEC(15), XOR3_128(t202, t457, XOR3_128(t555, t654, t748)));
    const uint64x2_t t749 = UNPACK_HIGH_128(m746, m747);
    /* Sub-product p01/p01/p1, of 1 vector, by S. */
    const uint64x2_t t750 = XOR_128(t557, t656), t751 = XOR_128(t558, t657);
    const uint64x2_t m752 = CLMUL_128(t750, t751, 0x00), m753 = CLMUL_128(t750, t751, 0x11);
    const uint64x2_t t754 = XOR_128(t749, UNPACK_LOW_128(m752, m753)), t755 = XOR_128(t748, t754);
    const uint64x2_t t756 = UNPACK_HIGH_128(m752, m753);
    /* Sub-product p01/p01/p2, of 1 vector, by S. */
    const uint64x2_t t757 = XOR_128(t564, t663), t758 = XOR_128(t565, t664);
    const uint64x2_t m759 = CLMUL_128(t757, t758, 0x00), m760 = CLMUL_128(t757, t758, 0x11);
    const uint64x2_t t761 = XOR_128(t756, UNPACK_LOW_128(m759, m760)), t762 = XOR_128(t754, t761);
    const uint64x2_t t763 = UNPACK_HIGH_128(m759, m760);
    /* Sub-product p01/p01/p3, of 1 vector, by S. */
    const uint64x2_t t764 = XOR_128(t571, t670), t765 = XOR_128(t572, t671);
    const uint64x2_t m766 = CLMUL_128(t764, t765, 0x00), m767 = CLMUL_128(t764, t765, 0x11);
    const uint64x2_t t768 = XOR_128(t763, UNPACK_LOW_128(m766, m767)), t769 = XOR_128(t761, t768);
    const uint64x2_t t770 = UNPACK_HIGH_128(m766, m767);
    /* Sub-product p01/p01/p4, of 1 vector, by S. */
    const uint64x2_t t771 = XOR_128(v700, t578), t772 = XOR_128(v702, t579);
    const uint64x2_t m773 = CLMUL_128(t771, t772, 0x00), m774 = CLMUL_128(t771, t772, 0x11);
    const uint64x2_t t775 = UNPACK_LOW_128(m773, m774);
    const uint64x2_t t776 = XOR3_128(t770, t775, t768), t777 = XOR3_128(t762, t776, t748);
    const uint64x2_t t778 = UNPACK_HIGH_128(m773, m774);
    const uint64x2_t t779 = XOR3_128(t770, t775, t778), t780 = XOR3_128(t769, t779, t754);
    const uint64x2_t t781 = XOR3_128(t778, t776, t761);
    STORE_128(r + VEC(24), XOR3_128(t532, t451, XOR3_128(t133, t718, t778)));
    /* Sub-product p01/p01/p01, of 1 vector, by S. */
    const uint64x2_t t782 = XOR_128(t744, t750), t783 = XOR_128(t745, t751);
    const uint64x2_t m784 = CLMUL_128(t782, t783, 0x00), m785 = CLMUL_128(t782, t783, 0x11);
    STORE_128(r + VEC(16), XOR3_128(t241, t470, XOR3_128(t593, t686, XOR_128(UNPACK_LOW_128(m784, m785), t755))));
    const uint64x2_t t786 = XOR3_128(t748, t762, UNPACK_HIGH_128(m784, m785));
    /* Sub-product p01/p01/p02, of 1 vector, by S. */
    const uint64x2_t t787 = XOR_128(t744, t757), t788 = XOR_128(t745, t758);
    const uint64x2_t m789 = CLMUL_128(t787, t788, 0x00), m790 = CLMUL_128(t787, t788, 0x11);
    STORE_128(r + VEC(17), XOR3_128(t247, t491, XOR3_128(t599, t692, XOR_128(UNPACK_LOW_128(m789, m790), t786))));
    const uint64x2_t t791 = XOR3_128(t755, t769, UNPACK_HIGH_128(m789, m790));
    /* Sub-product p01/p01/p03, of 1 vector, by S. */
    const uint64x2_t t792 = XOR_128(t744, t764), t793 = XOR_128(t745, t765);
    const uint64x2_t m794 = CLMUL_128(t792, t793, 0x00), m795 = CLMUL_128(t792, t793, 0x11);
    const uint64x2_t t796 = UNPACK_LOW_128(m794, m795);
    const uint64x2_t t797 = UNPACK_HIGH_128(m794, m795);
    /* Sub-product p01/p01/p04, of 1 vector, by S. */
    const uint64x2_t t798 = XOR_128(t744, t771), t799 = XOR_128(t745, t772);
    const uint64x2_t m800 = CLMUL_128(t798, t799, 0x00), m801 = CLMUL_128(t798, t799, 0x11);
    const uint64x2_t t802 = XOR3_128(t797, t777, UNPACK_LOW_128(m800, m801));
    const uint64x2_t t803 = UNPACK_HIGH_128(m800, m801);
    /* Sub-product p01/p01/p12, of 1 vector, by S. */
    const uint64x2_t t804 = XOR_128(t750, t757), t805 = XOR_128(t751, t758);
    const uint64x2_t m806 = CLMUL_128(t804, t805, 0x00), m807 = CLMUL_128(t804, t805, 0x11);
    STORE_128(r + VEC(18), XOR3_128(t265, t497, XOR3_128(t617, t712, XOR3_128(t796, t791, UNPACK_LOW_128(m806, m807)))));
    const uint64x2_t t808 = UNPACK_HIGH_128(m806, m807);
    /* Sub-product p01/p01/p13, of 1 vector, by S. */
    const uint64x2_t t809 = XOR_128(t750, t764), t810 = XOR_128(t751, t765);
    const uint64x2_t m811 = CLMUL_128(t809, t810, 0x00), m812 = CLMUL_128(t809, t810, 0x11);
    STORE_128(r + VEC(19), XOR3_128(t271, t512, XOR3_128(t623, t718, XOR3_128(t808, t802, UNPACK_LOW_128(m811, m812)))));
    const uint64x2_t t813 = XOR3_128(t803, t780, UNPACK_HIGH_128(m811, m812));
    /* Sub-product p01/p01/p14, of 1 vector, by S. */
    const uint64x2_t t814 = XOR_128(t750, t771), t815 = XOR_128(t751, t772);
    const uint64x2_t m816 = CLMUL_128(t814, t815, 0x00), m817 = CLMUL_128(t814, t815, 0x11);
    const uint64x2_t t818 = UNPACK_LOW_128(m816, m817);
    const uint64x2_t t819 = UNPACK_HIGH_128(m816, m817);
    /* Sub-product p01/p01/p23, of 1 vector, by S. */
    const uint64x2_t t820 = XOR_128(t757, t764), t821 = XOR_128(t758, t765);
    const uint64x2_t m822 = CLMUL_128(t820, t821, 0x00), m823 = CLMUL_128(t820, t821, 0x11);
    const uint64x2_t t824 = XOR3_128(t537, t304, XOR3_128(t730, t654, XOR3_128(t818, t813, UNPACK_LOW_128(m822, m823))));
    const uint64x2_t t825 = XOR3_128(t819, t781, UNPACK_HIGH_128(m822, m823));
    /* Sub-product p01/p01/p24, of 1 vector, by S. */
    const uint64x2_t t826 = XOR_128(t757, t771), t827 = XOR_128(t758, t772);
    const uint64x2_t m828 = CLMUL_128(t826, t827, 0x00), m829 = CLMUL_128(t826, t827, 0x11);
    const uint64x2_t t830 = XOR3_128(t543, t323, XOR3_128(t736, t686, XOR_128(UNPACK_LOW_128(m828, m829), t825)));
    STORE_128(r + VEC(20), t824);
    STORE_128(r + VEC(21), t830);
    const uint64x2_t t831 = XOR3_128(t768, t779, UNPACK_HIGH_128(m828, m829));
    /* Sub-product p01/p01/p34, of 1 vector, by S. */
    const uint64x2_t t832 = XOR_128(t764, t771), t833 = XOR_128(t765, t772);
    const uint64x2_t m834 = CLMUL_128(t832, t833, 0x00), m835 = CLMUL_128(t832, t833, 0x11);
    const uint64x2_t t836 = XOR3_128(t549, t330, XOR3_128(t742, t692, XOR_128(UNPACK_LOW_128(m834, m835), t831)));
    const uint64x2_t t837 = XOR3_128(t550, t427, XOR3_128(t743, t712, XOR_128(UNPACK_HIGH_128(m834, m835), t779)));
    STORE_128(r + VEC(22), t836);
    STORE_128(r + VEC(23), t837);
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
    hqc5_neon_sha3_mul_lanes_20(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p0, a, b);
    uint64_t *const p1 = r + VEC(40); /* a1 * b1: 38 vectors */
    hqc5_neon_sha3_mul_lanes_19(p1, a + limb, b + limb);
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
KERNEL void hqc5_neon_sha3_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc5_neon_sha3_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    hqc5_neon_sha3_mul_lanes_23(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(48); /* a_y2 * b_y2: 46 vectors */
    hqc5_neon_sha3_mul_lanes_23(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(96); /* a0 * b0: 44 vectors */
    hqc5_neon_sha3_mul_lanes_22(p0, a, b);
    uint64_t *const p012 = scratch + VEC(140); /* a012 * b012: 44 vectors */
    hqc5_neon_sha3_mul_lanes_22(p012, a012, b012);
    uint64_t *const p2 = r + VEC(88); /* a2 * b2: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p2, a + 2 * limb, b + 2 * limb);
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
KERNEL void hqc5_neon_sha3_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p1/p0/p0, of 1 vector, by S. */
    const uint64x2_t v334 = LOAD_128(a + VEC(11)), v335 = LOAD_128(b + VEC(11));
    const uint64x2_t m336 = CLMUL_128(v334, v335, 0x00), m337 = CLMUL_128(v334, v335, 0x11);
    const uint64x2_t t338 = UNPACK_LOW_128(m336, m337);
    const uint64x2_t t339 = XOR_128(t326, t338);
    const uint64x2_t t340 = UNPACK_HIGH_128(m336, m337);
    /* Sub-product p1/p0/p1, of 1 vector, by S. */
    const uint64x2_t v341 = LOAD_128(a + VEC(12)), v342 = LOAD_128(b + VEC(12));
    const uint64x2_t m343 = CLMUL_128(v341, v342, 0x00), m344 = CLMUL_128(v341, v342, 0x11);
    const uint64x2_t t345 = XOR_128(t340, UNPACK_LOW_128(m343, m344)), t346 = XOR_128(t338, t345);
    const uint64x2_t t347 = UNPACK_HIGH_128(m343, m344);
    /* Sub-product p1/p0/p2, of 1 vector, by S. */
    const uint64x2_t v348 = LOAD_128(a + VEC(13)), v349 = LOAD_128(b + VEC(13));
    const uint64x2_t m350 = CLMUL_128(v348, v349, 0x00), m351 = CLMUL_128(v348, v349, 0x11);
    const uint64x2_t t352 = XOR_128(t347, UNPACK_LOW_128(m350, m351)), t353 = XOR_128(t345, t352);
    const uint64x2_t t354 = UNPACK_HIGH_128(m350, m351);
    /* Sub-product p1/p0/p3, of 1 vector, by S. */
    const uint64x2_t v355 = LOAD_128(a + VEC(14)), v356 = LOAD_128(b + VEC(14));
    const uint64x2_t m357 = CLMUL_128(v355, v356, 0x00), m358 = CLMUL_128(v355, v356, 0x11);
    const uint64x2_t t359 = XOR_128(t354, UNPACK_LOW_128(m357, m358)), t360 = XOR_128(t352, t359);
    const uint64x2_t t361 = UNPACK_HIGH_128(m357, m358);
    /* Sub-product p1/p0/p4, of 1 vector, by S. */
    const uint64x2_t v362 = LOAD_128(a + VEC(15)), v363 = LOAD_128(b + VEC(15));
    const uint64x2_t m364 = CLMUL_128(v362, v363, 0x00), m365 = CLMUL_128(v362, v363, 0x11);
    const uint64x2_t t366 = UNPACK_LOW_128(m364, m365);
    const uint64x2_t t367 = XOR3_128(t361, t366, t359), t368 = XOR3_128(t353, t367, t338);
    const uint64x2_t t369 = UNPACK_HIGH_128(m364, m365);
    const uint64x2_t t370 = XOR3_128(t361, t366, t369), t371 = XOR3_128(t360, t370, t345);
    const uint64x2_t t372 = XOR3_128(t369, t367, t352);
    /* Sub-product p1/p0/p01, of 1 vector, by S. */
    const uint64x2_t t373 = XOR_128(v334, v341), t374 = XOR_128(v335, v342);
    const uint64x2_t m375 = CLMUL_128(t373, t374, 0x00), m376 = CLMUL_128(t373, t374, 0x11);
    const uint64x2_t t377 = XOR_128(UNPACK_LOW_128(m375, m376), t346), t378 = XOR_128(t332, t377);
    const uint64x2_t t379 = XOR3_128(t338, t353, UNPACK_HIGH_128(m375, m376));
    /* Sub-product p1/p0/p02, of 1 vector, by S. */
    const uint64x2_t t380 = XOR_128(v334, v348), t381 = XOR_128(v335, v349);
    const uint64x2_t m382 = CLMUL_128(t380, t381, 0x00), m383 = CLMUL_128(t380, t381, 0x11);
    const uint64x2_t t384 = XOR_128(UNPACK_LOW_128(m382, m383), t379), t385 = XOR_128(t333, t384);
    const uint64x2_t t386 = XOR3_128(t346, t360, UNPACK_HIGH_128(m382, m383));
    /* Sub-product p1/p0/p03, of 1 vector, by S. */
    const uint64x2_t t387 = XOR_128(v334, v355), t388 = XOR_128(v335, v356);
    const uint64x2_t m389 = CLMUL_128(t387, t388, 0x00), m390 = CLMUL_128(t387, t388, 0x11);
    const uint64x2_t t391 = UNPACK_LOW_128(m389, m390);
    const uint64x2_t t392 = UNPACK_HIGH_128(m389, m390);
    /* Sub-product p1/p0/p04, of 1 vector, by S. */
    const uint64x2_t t393 = XOR_128(v334, v362), t394 = XOR_128(v335, v363);
    const uint64x2_t m395 = CLMUL_128(t393, t394, 0x00), m396 = CLMUL_128(t393, t394, 0x11);
    const uint64x2_t t397 = XOR3_128(t392, t368, UNPACK_LOW_128(m395, m396));
    const uint64x2_t t398 = UNPACK_HIGH_128(m395, m396);
    /* Sub-product p1/p0/p12, of 1 vector, by S. */
    const uint64x2_t t399 = XOR_128(v341, v348), t400 = XOR_128(v342, v349);
    const uint64x2_t m401 = CLMUL_128(t399, t400, 0x00), m402 = CLMUL_128(t399, t400, 0x11);
    const uint64x2_t t403 = XOR3_128(t391, t386, UNPACK_LOW_128(m401, m402));
    const uint64x2_t t404 = XOR_128(t315, t403);
    const uint64x2_t t405 = UNPACK_HIGH_128(m401, m402);
    /* Sub-product p1/p0/p13, of 1 vector, by S. */
    const uint64x2_t t406 = XOR_128(v341, v355), t407 = XOR_128(v342, v356);
    const uint64x2_t m408 = CLMUL_128(t406, t407, 0x00), m409 = CLMUL_128(t406, t407, 0x11);
    const uint64x2_t t410 = XOR3_128(t405, t397, UNPACK_LOW_128(m408, m409));
    const uint64x2_t t411 = XOR_128(t292, t410);
    const uint64x2_t t412 = XOR3_128(t398, t371, UNPACK_HIGH_128(m408, m409));
    /* Sub-product p1/p0/p14, of 1 vector, by S. */
    const uint64x2_t t413 = XOR_128(v341, v362), t414 = XOR_128(v342, v363);
    const uint64x2_t m415 = CLMUL_128(t413, t414, 0x00), m416 = CLMUL_128(t413, t414, 0x11);
    const uint64x2_t t417 = UNPACK_LOW_128(m415, m416);
    const uint64x2_t t418 = UNPACK_HIGH_128(m415, m416);
    /* Sub-product p1/p0/p23, of 1 vector, by S. */
    const uint64x2_t t419 = XOR_128(v348, v355), t420 = XOR_128(v349, v356);
    const uint64x2_t m421 = CLMUL_128(t419, t420, 0x00), m422 = CLMUL_128(t419, t420, 0x11);
    const uint64x2_t t423 = XOR3_128(t417, t412, UNPACK_LOW_128(m421, m422));
    const uint64x2_t t424 = XOR3_128(t418, t372, UNPACK_HIGH_128(m421, m422));
    /* Sub-product p1/p0/p24, of 1 vector, by S. */
    const uint64x2_t t425 = XOR_128(v348, v362), t426 = XOR_128(v349, v363);
    const uint64x2_t m427 = CLMUL_128(t425, t426, 0x00), m428 = CLMUL_128(t425, t426, 0x11);
    const uint64x2_t t429 = UNPACK_LOW_128(m427, m428);
    const uint64x2_t t430 = XOR3_128(t359, t370, UNPACK_HIGH_128(m427, m428));
    /* Sub-product p1/p0/p34, of 1 vector, by S. */
    const uint64x2_t t431 = XOR_128(v355, v362), t432 = XOR_128(v356, v363);
    const uint64x2_t m433 = CLMUL_128(t431, t432, 0x00), m434 = CLMUL_128(t431, t432, 0x11);
    const uint64x2_t t435 = UNPACK_LOW_128(m433, m434);
    const uint64x2_t t436 = UNPACK_HIGH_128(m433, m434);
    /* Sub-product p1/p1/p0, of 1 vector, by S. */
    const uint64x2_t v437 = LOAD_128(a + VEC(16)), v438 = LOAD_128(b + VEC(16));
    const uint64x2_t m439 = CLMUL_128(v437, v438, 0x00), m440 = CLMUL_128(v437, v438, 0x11);
    const uint64x2_t t441 = UNPACK_LOW_128(m439, m440);
    const uint64x2_t t442 = XOR_128(t423, t441);
    const uint64x2_t t443 = UNPACK_HIGH_128(m439, m440);
    /* Sub-product p1/p1/p1, of 1 vector, by S. */
    const uint64x2_t v444 = LOAD_128(a + VEC(17)), v445 = LOAD_128(b + VEC(17));
    const uint64x2_t m446 = CLMUL_128(v444, v445, 0x00), m447 = CLMUL_128(v444, v445, 0x11);
    const uint64x2_t t448 = XOR_128(t443, UNPACK_LOW_128(m446, m447)), t449 = XOR_128(t441, t448);
    const uint64x2_t t450 = UNPACK_HIGH_128(m446, m447);
    /* Sub-product p1/p1/p2, of 1 vector, by S. */
    const uint64x2_t v451 = LOAD_128(a + VEC(18)), v452 = LOAD_128(b + VEC(18));
    const uint64x2_t m453 = CLMUL_128(v451, v452, 0x00), m454 = CLMUL_128(v451, v452, 0x11);
    const uint64x2_t t455 = XOR_128(t450, UNPACK_LOW_128(m453, m454)), t456 = XOR_128(t448, t455);
    const uint64x2_t t457 = UNPACK_HIGH_128(m453, m454);
    /* Sub-product p1/p1/p3, of 1 vector, by S. */
    const uint64x2_t v458 = LOAD_128(a + VEC(19)), v459 = LOAD_128(b + VEC(19));
    const uint64x2_t m460 = CLMUL_128(v458, v459, 0x00), m461 = CLMUL_128(v458, v459, 0x11);
    const uint64x2_t t462 = XOR_128(t457, UNPACK_LOW_128(m460, m461)), t463 = XOR_128(t455, t462);
    const uint64x2_t t464 = UNPACK_HIGH_128(m460, m461);
    /* Sub-product p1/p1/p4, of 1 vector, by S. */
    const uint64x2_t v465 = LOAD_128(a + VEC(20)), v466 = LOAD_128(b + VEC(20));
    const uint64x2_t m467 = CLMUL_128(v465, v466, 0x00), m468 = CLMUL_128(v465, v466, 0x11);
    const uint64x2_t t469 = UNPACK_LOW_128(m467, m468);
    const uint64x2_t t470 = XOR3_128(t464, t469, t462), t471 = XOR3_128(t456, t470, t441);
    const uint64x2_t t472 = UNPACK_HIGH_128(m467, m468);
    const uint64x2_t t473 = XOR3_128(t464, t469, t472), t474 = XOR3_128(t463, t473, t448);
    const uint64x2_t t475 = XOR3_128(t472, t470, t455);
    STORE_128(r + VEC(41), t472);
    /* Sub-product p1/p1/p01, of 1 vector, by S. */
    const uint64x2_t t476 = XOR_128(v437, v444), t477 = XOR_128(v438, v445);
    const uint64x2_t m478 = CLMUL_128(t476, t477, 0x00), m479 = CLMUL_128(t476, t477, 0x11);
    const uint64x2_t t480 = XOR3_128(t429, t424, XOR_128(UNPACK_LOW_128(m478, m479), t449));
    const uint64x2_t t481 = XOR3_128(t441, t456, UNPACK_HIGH_128(m478, m479));
    /* Sub-product p1/p1/p02, of 1 vector, by S. */
    const uint64x2_t t482 = XOR_128(v437, v451), t483 = XOR_128(v438, v452);
    const uint64x2_t m484 = CLMUL_128(t482, t483, 0x00), m485 = CLMUL_128(t482, t483, 0x11);
    const uint64x2_t t486 = XOR3_128(t435, t430, XOR_128(UNPACK_LOW_128(m484, m485), t481));
    const uint64x2_t t487 = XOR3_128(t449, t463, UNPACK_HIGH_128(m484, m485));
    /* Sub-product p1/p1/p03, of 1 vector, by S. */
    const uint64x2_t t488 = XOR_128(v437, v458), t489 = XOR_128(v438, v459);
    const uint64x2_t m490 = CLMUL_128(t488, t489, 0x00), m491 = CLMUL_128(t488, t489, 0x11);
    const uint64x2_t t492 = UNPACK_LOW_128(m490, m491);
    const uint64x2_t t493 = UNPACK_HIGH_128(m490, m491);
    /* Sub-product p1/p1/p04, of 1 vector, by S. */
    const uint64x2_t t494 = XOR_128(v437, v465), t495 = XOR_128(v438, v466);
    const uint64x2_t m496 = CLMUL_128(t494, t495, 0x00), m497 = CLMUL_128(t494, t495, 0x11);
    const uint64x2_t t498 = XOR3_128(t493, t471, UNPACK_LOW_128(m496, m497));
    const uint64x2_t t499 = UNPACK_HIGH_128(m496, m497);
    /* Sub-product p1/p1/p12, of 1 vector, by S. */
    const uint64x2_t t500 = XOR_128(v444, v451), t501 = XOR_128(v445, v452);
    const uint64x2_t m502 = CLMUL_128(t500, t501, 0x00), m503 = CLMUL_128(t500, t501, 0x11);
    const uint64x2_t t504 = XOR3_128(t436, t370, XOR3_128(t492, t487, UNPACK_LOW_128(m502, m503)));
    const uint64x2_t t505 = UNPACK_HIGH_128(m502, m503);
    /* Sub-product p1/p1/p13, of 1 vector, by S. */
    const uint64x2_t t506 = XOR_128(v444, v458), t507 = XOR_128(v445, v459);
    const uint64x2_t m508 = CLMUL_128(t506, t507, 0x00), m509 = CLMUL_128(t506, t507, 0x11);
    const uint64x2_t t510 = XOR_128(t369, XOR3_128(t505, t498, UNPACK_LOW_128(m508, m509)));
    const uint64x2_t t511 = XOR3_128(t499, t474, UNPACK_HIGH_128(m508, m509));
    /* Sub-product p1/p1/p14, of 1 vector, by S. */
    const uint64x2_t t512 = XOR_128(v444, v465), t513 = XOR_128(v445, v466);
    const uint64x2_t m514 = CLMUL_128(t512, t513, 0x00), m515 = CLMUL_128(t512, t513, 0x11);
    const uint64x2_t t516 = UNPACK_LOW_128(m514, m515);
    const uint64x2_t t517 = UNPACK_HIGH_128(m514, m515);
    /* Sub-product p1/p1/p23, of 1 vector, by S. */
    const uint64x2_t t518 = XOR_128(v451, v458), t519 = XOR_128(v452, v459);
    const uint64x2_t m520 = CLMUL_128(t518, t519, 0x00), m521 = CLMUL_128(t518, t519, 0x11);
    const uint64x2_t t522 = XOR3_128(t516, t511, UNPACK_LOW_128(m520, m521));
    STORE_128(r + VEC(37), t522);
    const uint64x2_t t523 = XOR3_128(t517, t475, UNPACK_HIGH_128(m520, m521));
    /* Sub-product p1/p1/p24, of 1 vector, by S. */
    const uint64x2_t t524 = XOR_128(v451, v465), t525 = XOR_128(v452, v466);
    const uint64x2_t m526 = CLMUL_128(t524, t525, 0x00), m527 = CLMUL_128(t524, t525, 0x11);
    const uint64x2_t t528 = XOR_128(UNPACK_LOW_128(m526, m527), t523);
    STORE_128(r + VEC(38), t528);
    const uint64x2_t t529 = XOR3_128(t462, t473, UNPACK_HIGH_128(m526, m527));
    /* Sub-product p1/p1/p34, of 1 vector, by S. */
    const uint64x2_t t530 = XOR_128(v458, v465), t531 = XOR_128(v459, v466);
    const uint64x2_t m532 = CLMUL_128(t530, t531, 0x00), m533 = CLMUL_128(t530, t531, 0x11);
    const uint64x2_t t534 = XOR_128(UNPACK_LOW_128(m532, m533), t529);
    STORE_128(r + VEC(39), t534);
    const uint64x2_t t535 = XOR_128(UNPACK_HIGH_128(m532, m533), t473);
    STORE_128(r + VEC(40), t535);
    /* Sub-product p1/p01/p0, of 1 vector, by S. */
    const uint64x2_t t536 = XOR_128(LOAD_128(a + VEC(11)), v437);
    const uint64x2_t t537 = XOR_128(LOAD_128(b + VEC(11)), v438);
    const uint64x2_t m538 = CLMUL_128(t536, t537, 0x00), m539 = CLMUL_128(t536, t537, 0x11);
    const uint64x2_t t540 = UNPACK_LOW_128(m538, m539);
    const uint64x2_t t541 = XOR3_128(t293, t191, XOR3_128(t338, t442, t540));
    const uint64x2_t t542 = UNPACK_HIGH_128(m538, m539);
    /* Sub-product p1/p01/p1, of 1 vector, by S. */
    const uint64x2_t t543 = XOR_128(LOAD_128(a + VEC(12)), v444);
    const uint64x2_t t544 = XOR_128(LOAD_128(b + VEC(12)), v445);
    const uint64x2_t m545 = CLMUL_128(t543, t544, 0x00), m546 = CLMUL_128(t543, t544, 0x11);
    const uint64x2_t t547 = XOR_128(t542, UNPACK_LOW_128(m545, m546)), t548 = XOR_128(t540, t547);
    const uint64x2_t t549 = UNPACK_HIGH_128(m545, m546);
    /* Sub-product p1/p01/p2, of 1 vector, by S. */
    const uint64x2_t t550 = XOR_128(LOAD_128(a + VEC(13)), v451);
    const uint64x2_t t551 = XOR_128(LOAD_128(b + VEC(13)), v452);
    const uint64x2_t m552 = CLMUL_128(t550, t551, 0x00), m553 = CLMUL_128(t550, t551, 0x11);
    const uint64x2_t t554 = XOR_128(t549, UNPACK_LOW_128(m552, m553)), t555 = XOR_128(t547, t554);
    const uint64x2_t t556 = UNPACK_HIGH_128(m552, m553);
    /* Sub-product p1/p01/p3, of 1 vector, by S. */
    const uint64x2_t t557 = XOR_128(LOAD_128(a + VEC(14)), v458);
    const uint64x2_t t558 = XOR_128(LOAD_128(b + VEC(14)), v459);
    const uint64x2_t m559 = CLMUL_128(t557, t558, 0x00), m560 = CLMUL_128(t557, t558, 0x11);
    const uint64x2_t t561 = XOR_128(t556, UNPACK_LOW_128(m559, m560)), t562 = XOR_128(t554, t561);
    const uint64x2_t t563 = UNPACK_HIGH_128(m559, m560);
    /* Sub-product p1/p01/p4, of 1 vector, by S. */
    const uint64x2_t t564 = XOR_128(LOAD_128(a + VEC(15)), v465);
    const uint64x2_t t565 = XOR_128(LOAD_128(b + VEC(15)), v466);
    const uint64x2_t m566 = CLMUL_128(t564, t565, 0x00), m567 = CLMUL_128(t564, t565, 0x11);
    const uint64x2_t t568 = UNPACK_LOW_128(m566, m567);
    const uint64x2_t t569 = XOR3_128(t563, t568, t561), t570 = XOR3_128(t555, t569, t540);
    const uint64x2_t t571 = UNPACK_HIGH_128(m566, m567);
    const uint64x2_t t572 = XOR3_128(t563, t568, t571), t573 = XOR3_128(t562, t572, t547);
    const uint64x2_t t574 = XOR3_128(t571, t569, t554), t575 = XOR3_128(t472, t510, t571);
    STORE_128(r + VEC(36), t575);
    /* Sub-product p1/p01/p01, of 1 vector, by S. */
    const uint64x2_t t576 = XOR_128(t536, t543), t577 = XOR_128(t537, t544);
    const uint64x2_t m578 = CLMUL_128(t576, t577, 0x00), m579 = CLMUL_128(t576, t577, 0x11);
    const uint64x2_t t580 = XOR3_128(t58, t203, XOR3_128(t377, t480, XOR_128(UNPACK_LOW_128(m578, m579), t548)));
    const uint64x2_t t581 = XOR3_128(t540, t555, UNPACK_HIGH_128(m578, m579));
    /* Sub-product p1/p01/p02, of 1 vector, by S. */
    const uint64x2_t t582 = XOR_128(t536, t550), t583 = XOR_128(t537, t551);
    const uint64x2_t m584 = CLMUL_128(t582, t583, 0x00), m585 = CLMUL_128(t582, t583, 0x11);
    const uint64x2_t t586 = XOR_128(t209, XOR3_128(t384, t486, XOR_128(UNPACK_LOW_128(m584, m585), t581)));
    const uint64x2_t t587 = XOR3_128(t548, t562, UNPACK_HIGH_128(m584, m585));
    /* Sub-product p1/p01/p03, of 1 vector, by S. */
    const uint64x2_t t588 = XOR_128(t536, t557), t589 = XOR_128(t537, t558);
    const uint64x2_t m590 = CLMUL_128(t588, t589, 0x00), m591 = CLMUL_128(t588, t589, 0x11);
    const uint64x2_t t592 = UNPACK_LOW_128(m590, m591);
    const uint64x2_t t593 = UNPACK_HIGH_128(m590, m591);
    /* Sub-product p1/p01/p04, of 1 vector, by S. */
    const uint64x2_t t594 = XOR_128(t536, t564), t595 = XOR_128(t537, t565);
    const uint64x2_t m596 = CLMUL_128(t594, t595, 0x00), m597 = CLMUL_128(t594, t595, 0x11);
    const uint64x2_t t598 = XOR3_128(t593, t570, UNPACK_LOW_128(m596, m597));
    const uint64x2_t t599 = UNPACK_HIGH_128(m596, m597);
    /* Sub-product p1/p01/p12, of 1 vector, by S. */
    const uint64x2_t t600 = XOR_128(t543, t550), t601 = XOR_128(t544, t551);
    const uint64x2_t m602 = CLMUL_128(t600, t601, 0x00), m603 = CLMUL_128(t600, t601, 0x11);
    const uint64x2_t t604 = XOR_128(t215, XOR3_128(t403, t504, XOR3_128(t592, t587, UNPACK_LOW_128(m602, m603))));
    const uint64x2_t t605 = UNPACK_HIGH_128(m602, m603);
    /* Sub-product p1/p01/p13, of 1 vector, by S. */
    const uint64x2_t t606 = XOR_128(t543, t557), t607 = XOR_128(t544, t558);
    const uint64x2_t m608 = CLMUL_128(t606, t607, 0x00), m609 = CLMUL_128(t606, t607, 0x11);
    const uint64x2_t t610 = XOR_128(t216, XOR3_128(t410, t510, XOR3_128(t605, t598, UNPACK_LOW_128(m608, m609))));
    const uint64x2_t t611 = XOR3_128(t599, t573, UNPACK_HIGH_128(m608, m609));
    /* Sub-product p1/p01/p14, of 1 vector, by S. */
    const uint64x2_t t612 = XOR_128(t543, t564), t613 = XOR_128(t544, t565);
    const uint64x2_t m614 = CLMUL_128(t612, t613, 0x00), m615 = CLMUL_128(t612, t613, 0x11);
    const uint64x2_t t616 = UNPACK_LOW_128(m614, m615);
    const uint64x2_t t617 = UNPACK_HIGH_128(m614, m615);
    /* Sub-product p1/p01/p23, of 1 vector, by S. */
    const uint64x2_t t618 = XOR_128(t550, t557), t619 = XOR_128(t551, t558);
    const uint64x2_t m620 = CLMUL_128(t618, t619, 0x00), m621 = CLMUL_128(t618, t619, 0x11);
    const uint64x2_t t622 = XOR_128(t153, XOR3_128(t522, t442, XOR3_128(t616, t611, UNPACK_LOW_128(m620, m621))));
    STORE_128(r + VEC(32), XOR_128(t153, t622));
    const uint64x2_t t623 = XOR3_128(t617, t574, UNPACK_HIGH_128(m620, m621));
    /* Sub-product p1/p01/p24, of 1 vector, by S. */
    const uint64x2_t t624 = XOR_128(t550, t564), t625 = XOR_128(t551, t565);
    const uint64x2_t m626 = CLMUL_128(t624, t625, 0x00), m627 = CLMUL_128(t624, t625, 0x11);
    const uint64x2_t t628 = XOR3_128(t528, t480, XOR_128(UNPACK_LOW_128(m626, m627), t623));
    STORE_128(r + VEC(33), t628);
    const uint64x2_t t629 = XOR3_128(t561, t572, UNPACK_HIGH_128(m626, m627));
    /* Sub-product p1/p01/p34, of 1 vector, by S. */
    const uint64x2_t t630 = XOR_128(t557, t564), t631 = XOR_128(t558, t565);
    const uint64x2_t m632 = CLMUL_128(t630, t631, 0x00), m633 = CLMUL_128(t630, t631, 0x11);
    const uint64x2_t t634 = XOR3_128(t534, t486, XOR_128(UNPACK_LOW_128(m632, m633), t629));
    STORE_128(r + VEC(34), t634);
    const uint64x2_t t635 = XOR3_128(t535, t504, XOR_128(UNPACK_HIGH_128(m632, m633), t572));
    STORE_128(r + VEC(35), t635);
    /* Sub-product p01/p0/p0, of 3 vectors, by K3. */
    const uint64x2_t t636 = XOR_128(LOAD_128(a), LOAD_128(a + VEC(11)));
    const uint64x2_t t637 = XOR_128(LOAD_128(b), LOAD_128(b + VEC(11)));
    const uint64x2_t m638 = CLMUL_128(t636, t637, 0x00), m639 = CLMUL_128(t636, t637, 0x11);
    const uint64x2_t t640 = UNPACK_LOW_128(m638, m639);
    STORE_128(r + VEC(11), XOR3_128(t6, t339, t640));
    const uint64x2_t t641 = UNPACK_HIGH_128(m638, m639);
    const uint64x2_t t642 = XOR_128(LOAD_128(a + VEC(1)), LOAD_128(a + VEC(12)));
    const uint64x2_t t643 = XOR_128(LOAD_128(b + VEC(1)), LOAD_128(b + VEC(12)));
    const uint64x2_t m644 = CLMUL_128(t642, t643, 0x00), m645 = CLMUL_128(t642, t643, 0x11);
    const uint64x2_t t646 = XOR_128(t641, UNPACK_LOW_128(m644, m645));
    const uint64x2_t t647 = UNPACK_HIGH_128(m644, m645);
    const uint64x2_t t648 = XOR_128(LOAD_128(a + VEC(2)), LOAD_128(a + VEC(13)));
    const uint64x2_t t649 = XOR_128(LOAD_128(b + VEC(2)), LOAD_128(b + VEC(13)));
    const uint64x2_t m650 = CLMUL_128(t648, t649, 0x00), m651 = CLMUL_128(t648, t649, 0x11);
    const uint64x2_t t652 = XOR_128(t647, UNPACK_LOW_128(m650, m651));
    const uint64x2_t t653 = XOR3_128(t646, t652, t640);
    const uint64x2_t t654 = UNPACK_HIGH_128(m650, m651);
    const uint64x2_t t655 = XOR_128(t654, t652), t656 = XOR_128(t636, t642);
    const uint64x2_t t657 = XOR_128(t637, t643);
    const uint64x2_t m658 = CLMUL_128(t656, t657, 0x00), m659 = CLMUL_128(t656, t657, 0x11);
    const uint64x2_t t660 = XOR3_128(t640, t646, UNPACK_LOW_128(m658, m659));
    STORE_128(r + VEC(12), XOR3_128(t26, t378, t660));
    const uint64x2_t t661 = UNPACK_HIGH_128(m658, m659);
    const uint64x2_t t662 = XOR_128(t636, t648), t663 = XOR_128(t637, t649);
    const uint64x2_t m664 = CLMUL_128(t662, t663, 0x00), m665 = CLMUL_128(t662, t663, 0x11);
    const uint64x2_t t666 = XOR3_128(t661, t653, UNPACK_LOW_128(m664, m665));
    STORE_128(r + VEC(13), XOR3_128(t32, t385, t666));
    const uint64x2_t t667 = XOR3_128(t646, t655, UNPACK_HIGH_128(m664, m665));
    const uint64x2_t t668 = XOR_128(t642, t648), t669 = XOR_128(t643, t649);
    const uint64x2_t m670 = CLMUL_128(t668, t669, 0x00), m671 = CLMUL_128(t668, t669, 0x11);
    const uint64x2_t t672 = UNPACK_LOW_128(m670, m671);
    const uint64x2_t t673 = UNPACK_HIGH_128(m670, m671);
    /* Sub-product p01/p0/p1, of 3 vectors, by K3. */
    const uint64x2_t t674 = XOR_128(LOAD_128(a + VEC(3)), LOAD_128(a + VEC(14)));
    const uint64x2_t t675 = XOR_128(LOAD_128(b + VEC(3)), LOAD_128(b + VEC(14)));
    const uint64x2_t m676 = CLMUL_128(t674, t675, 0x00), m677 = CLMUL_128(t674, t675, 0x11);
    const uint64x2_t t678 = UNPACK_LOW_128(m676, m677);
    const uint64x2_t t679 = XOR3_128(t672, t667, t678);
    const uint64x2_t t680 = UNPACK_HIGH_128(m676, m677);
    const uint64x2_t t681 = XOR_128(LOAD_128(a + VEC(4)), LOAD_128(a + VEC(15)));
    const uint64x2_t t682 = XOR_128(LOAD_128(b + VEC(4)), LOAD_128(b + VEC(15)));
    const uint64x2_t m683 = CLMUL_128(t681, t682, 0x00), m684 = CLMUL_128(t681, t682, 0x11);
    const uint64x2_t t685 = XOR_128(t680, UNPACK_LOW_128(m683, m684));
    const uint64x2_t t686 = UNPACK_HIGH_128(m683, m684);
    const uint64x2_t t687 = XOR_128(LOAD_128(a + VEC(5)), LOAD_128(a + VEC(16)));
    const uint64x2_t t688 = XOR_128(LOAD_128(b + VEC(5)), LOAD_128(b + VEC(16)));
    const uint64x2_t m689 = CLMUL_128(t687, t688, 0x00), m690 = CLMUL_128(t687, t688, 0x11);
    const uint64x2_t t691 = UNPACK_LOW_128(m689, m690);
    const uint64x2_t t692 = XOR_128(t686, t691);
    const uint64x2_t t693 = XOR3_128(t685, t692, t678);
    const uint64x2_t t694 = UNPACK_HIGH_128(m689, m690);
    const uint64x2_t t695 = XOR_128(t694, t692), t696 = XOR_128(t674, t681);
    const uint64x2_t t697 = XOR_128(t675, t682);
    const uint64x2_t m698 = CLMUL_128(t696, t697, 0x00), m699 = CLMUL_128(t696, t697, 0x11);
    const uint64x2_t t700 = XOR3_128(t673, t655, XOR3_128(t678, t685, UNPACK_LOW_128(m698, m699)));
    const uint64x2_t t701 = UNPACK_HIGH_128(m698, m699);
    const uint64x2_t t702 = XOR_128(t674, t687), t703 = XOR_128(t675, t688);
    const uint64x2_t m704 = CLMUL_128(t702, t703, 0x00), m705 = CLMUL_128(t702, t703, 0x11);
    const uint64x2_t t706 = XOR_128(t654, XOR3_128(t701, t693, UNPACK_LOW_128(m704, m705)));
    const uint64x2_t t707 = XOR3_128(t685, t695, UNPACK_HIGH_128(m704, m705));
    const uint64x2_t t708 = XOR_128(t681, t687), t709 = XOR_128(t682, t688);
    const uint64x2_t m710 = CLMUL_128(t708, t709, 0x00), m711 = CLMUL_128(t708, t709, 0x11);
    const uint64x2_t t712 = XOR_128(UNPACK_LOW_128(m710, m711), t707);
    const uint64x2_t t713 = XOR_128(UNPACK_HIGH_128(m710, m711), t695);
    /* Sub-product p01/p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t714 = XOR_128(t636, t674), t715 = XOR_128(t637, t675);
    const uint64x2_t m716 = CLMUL_128(t714, t715, 0x00), m717 = CLMUL_128(t714, t715, 0x11);
    const uint64x2_t t718 = UNPACK_LOW_128(m716, m717);
    const uint64x2_t t719 = XOR3_128(t640, t679, t718);
    STORE_128(r + VEC(14), XOR3_128(t83, t404, t719));
    const uint64x2_t t720 = UNPACK_HIGH_128(m716, m717);
    const uint64x2_t t721 = XOR_128(t642, t681), t722 = XOR_128(t643, t682);
    const uint64x2_t m723 = CLMUL_128(t721, t722, 0x00), m724 = CLMUL_128(t721, t722, 0x11);
    const uint64x2_t t725 = XOR_128(t720, UNPACK_LOW_128(m723, m724));
    const uint64x2_t t726 = UNPACK_HIGH_128(m723, m724);
    const uint64x2_t t727 = XOR_128(t648, t687), t728 = XOR_128(t649, t688);
    const uint64x2_t m729 = CLMUL_128(t727, t728, 0x00), m730 = CLMUL_128(t727, t728, 0x11);
    const uint64x2_t t731 = XOR_128(t726, UNPACK_LOW_128(m729, m730));
    const uint64x2_t t732 = XOR3_128(t725, t731, t718);
    const uint64x2_t t733 = UNPACK_HIGH_128(m729, m730);
    const uint64x2_t t734 = XOR_128(t733, t731);
    const uint64x2_t t735 = XOR3_128(t694, t706, t733);
    const uint64x2_t t736 = XOR_128(t714, t721), t737 = XOR_128(t715, t722);
    const uint64x2_t m738 = CLMUL_128(t736, t737, 0x00), m739 = CLMUL_128(t736, t737, 0x11);
    const uint64x2_t t740 = XOR3_128(t660, t700, XOR3_128(t718, t725, UNPACK_LOW_128(m738, m739)));
    STORE_128(r + VEC(15), XOR3_128(t104, t411, t740));
    const uint64x2_t t741 = UNPACK_HIGH_128(m738, m739);
    const uint64x2_t t742 = XOR_128(t714, t727), t743 = XOR_128(t715, t728);
    const uint64x2_t m744 = CLMUL_128(t742, t743, 0x00), m745 = CLMUL_128(t742, t743, 0x11);
    const uint64x2_t t746 = XOR3_128(t666, t706, XOR3_128(t741, t732, UNPACK_LOW_128(m744, m745)));
    STORE_128(r + VEC(16), XOR3_128(t110, t541, t746));
    const uint64x2_t t747 = XOR3_128(t725, t734, UNPACK_HIGH_128(m744, m745));
    const uint64x2_t t748 = XOR_128(t721, t727), t749 = XOR_128(t722, t728);
    const uint64x2_t m750 = CLMUL_128(t748, t749, 0x00), m751 = CLMUL_128(t748, t749, 0x11);
    const uint64x2_t t752 = XOR3_128(t712, t679, XOR_128(UNPACK_LOW_128(m750, m751), t747));
    const uint64x2_t t753 = XOR3_128(t713, t700, XOR_128(UNPACK_HIGH_128(m750, m751), t734));
    /* Sub-product p01/p1/p0, of 1 vector, by S. */
    const uint64x2_t t754 = XOR_128(LOAD_128(a + VEC(6)), LOAD_128(a + VEC(17)));
    const uint64x2_t t755 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(17)));
    const uint64x2_t m756 = CLMUL_128(t754, t755, 0x00), m757 = CLMUL_128(t754, t755, 0x11);
    const uint64x2_t t758 = UNPACK_LOW_128(m756, m757);
    const uint64x2_t t759 = XOR_128(t752, t758);
    const uint64x2_t t760 = UNPACK_HIGH_128(m756, m757);
    /* Sub-product p01/p1/p1, of 1 vector, by S. */
    const uint64x2_t t761 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(18)));
    const uint64x2_t t762 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(18)));
    const uint64x2_t m763 = CLMUL_128(t761, t762, 0x00), m764 = CLMUL_128(t761, t762, 0x11);
    const uint64x2_t t765 = XOR_128(t760, UNPACK_LOW_128(m763, m764)), t766 = XOR_128(t758, t765);
    const uint64x2_t t767 = UNPACK_HIGH_128(m763, m764);
    /* Sub-product p01/p1/p2, of 1 vector, by S. */
    const uint64x2_t t768 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(19)));
    const uint64x2_t t769 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(19)));
    const uint64x2_t m770 = CLMUL_128(t768, t769, 0x00), m771 = CLMUL_128(t768, t769, 0x11);
    const uint64x2_t t772 = XOR_128(t767, UNPACK_LOW_128(m770, m771)), t773 = XOR_128(t765, t772);
    const uint64x2_t t774 = UNPACK_HIGH_128(m770, m771);
    /* Sub-product p01/p1/p3, of 1 vector, by S. */
    const uint64x2_t t775 = XOR_128(LOAD_128(a + VEC(9)), LOAD_128(a + VEC(20)));
    const uint64x2_t t776 = XOR_128(LOAD_128(b + VEC(9)), LOAD_128(b + VEC(20)));
    const uint64x2_t m777 = CLMUL_128(t775, t776, 0x00), m778 = CLMUL_128(t775, t776, 0x11);
    const uint64x2_t t779 = XOR_128(t774, UNPACK_LOW_128(m777, m778)), t780 = XOR_128(t772, t779);
    const uint64x2_t t781 = UNPACK_HIGH_128(m777, m778);
    const uint64x2_t t782 = XOR3_128(t150, t781, t779), t783 = XOR3_128(t773, t782, t758);
    const uint64x2_t t784 = XOR3_128(t153, t782, t772), t785 = XOR3_128(t150, t781, t153);
    const uint64x2_t t786 = XOR3_128(t780, t785, t765);
    /* Sub-product p01/p1/p01, of 1 vector, by S. */
    const uint64x2_t t787 = XOR_128(t754, t761), t788 = XOR_128(t755, t762);
    const uint64x2_t m789 = CLMUL_128(t787, t788, 0x00), m790 = CLMUL_128(t787, t788, 0x11);
    const uint64x2_t t791 = XOR3_128(UNPACK_LOW_128(m789, m790), t766, t753);
    const uint64x2_t t792 = XOR3_128(t758, t773, UNPACK_HIGH_128(m789, m790));
    /* Sub-product p01/p1/p02, of 1 vector, by S. */
    const uint64x2_t t793 = XOR_128(t754, t768), t794 = XOR_128(t755, t769);
    const uint64x2_t m795 = CLMUL_128(t793, t794, 0x00), m796 = CLMUL_128(t793, t794, 0x11);
    const uint64x2_t t797 = XOR3_128(UNPACK_LOW_128(m795, m796), t792, t735);
    const uint64x2_t t798 = XOR3_128(t766, t780, UNPACK_HIGH_128(m795, m796));
    /* Sub-product p01/p1/p03, of 1 vector, by S. */
    const uint64x2_t t799 = XOR_128(t754, t775), t800 = XOR_128(t755, t776);
    const uint64x2_t m801 = CLMUL_128(t799, t800, 0x00), m802 = CLMUL_128(t799, t800, 0x11);
    const uint64x2_t t803 = UNPACK_LOW_128(m801, m802);
    const uint64x2_t t804 = UNPACK_HIGH_128(m801, m802);
    /* Sub-product p01/p1/p04, of 1 vector, by S. */
    const uint64x2_t v805 = LOAD_128(a + VEC(10));
    const uint64x2_t t806 = XOR_128(v805, t754);
    const uint64x2_t v807 = LOAD_128(b + VEC(10));
    const uint64x2_t t808 = XOR_128(v807, t755);
    const uint64x2_t m809 = CLMUL_128(t806, t808, 0x00), m810 = CLMUL_128(t806, t808, 0x11);
    const uint64x2_t t811 = XOR3_128(t804, t783, UNPACK_LOW_128(m809, m810));
    const uint64x2_t t812 = UNPACK_HIGH_128(m809, m810);
    /* Sub-product p01/p1/p12, of 1 vector, by S. */
    const uint64x2_t t813 = XOR_128(t761, t768), t814 = XOR_128(t762, t769);
    const uint64x2_t m815 = CLMUL_128(t813, t814, 0x00), m816 = CLMUL_128(t813, t814, 0x11);
    const uint64x2_t t817 = XOR_128(t712, XOR3_128(t803, t798, UNPACK_LOW_128(m815, m816)));
    const uint64x2_t t818 = UNPACK_HIGH_128(m815, m816);
    /* Sub-product p01/p1/p13, of 1 vector, by S. */
    const uint64x2_t t819 = XOR_128(t761, t775), t820 = XOR_128(t762, t776);
    const uint64x2_t m821 = CLMUL_128(t819, t820, 0x00), m822 = CLMUL_128(t819, t820, 0x11);
    const uint64x2_t t823 = XOR_128(t713, XOR3_128(t818, t811, UNPACK_LOW_128(m821, m822)));
    const uint64x2_t t824 = XOR3_128(t812, t786, UNPACK_HIGH_128(m821, m822));
    /* Sub-product p01/p1/p14, of 1 vector, by S. */
    const uint64x2_t t825 = XOR_128(v805, t761), t826 = XOR_128(v807, t762);
    const uint64x2_t m827 = CLMUL_128(t825, t826, 0x00), m828 = CLMUL_128(t825, t826, 0x11);
    const uint64x2_t t829 = UNPACK_LOW_128(m827, m828);
    const uint64x2_t t830 = UNPACK_HIGH_128(m827, m828);
    /* Sub-product p01/p1/p23, of 1 vector, by S. */
    const uint64x2_t t831 = XOR_128(t768, t775), t832 = XOR_128(t769, t776);
    const uint64x2_t m833 = CLMUL_128(t831, t832, 0x00), m834 = CLMUL_128(t831, t832, 0x11);
    const uint64x2_t t835 = XOR_128(t694, XOR3_128(t829, t824, UNPACK_LOW_128(m833, m834)));
    STORE_128(r + VEC(28), XOR3_128(t534, t580, XOR_128(t694, t835)));
    const uint64x2_t t836 = XOR3_128(t830, t784, UNPACK_HIGH_128(m833, m834));
    /* Sub-product p01/p1/p24, of 1 vector, by S. */
    const uint64x2_t t837 = XOR_128(v805, t768), t838 = XOR_128(v807, t769);
    const uint64x2_t m839 = CLMUL_128(t837, t838, 0x00), m840 = CLMUL_128(t837, t838, 0x11);
    const uint64x2_t t841 = XOR_128(UNPACK_LOW_128(m839, m840), t836);
    STORE_128(r + VEC(29), XOR3_128(t535, t586, t841));
    const uint64x2_t t842 = XOR3_128(t779, t785, UNPACK_HIGH_128(m839, m840));
    /* Sub-product p01/p1/p34, of 1 vector, by S. */
    const uint64x2_t t843 = XOR_128(v805, t775), t844 = XOR_128(v807, t776);
    const uint64x2_t m845 = CLMUL_128(t843, t844, 0x00), m846 = CLMUL_128(t843, t844, 0x11);
    const uint64x2_t t847 = XOR_128(UNPACK_LOW_128(m845, m846), t842);
    STORE_128(r + VEC(30), XOR3_128(t472, t604, t847));
    const uint64x2_t t848 = XOR_128(UNPACK_HIGH_128(m845, m846), t785);
    STORE_128(r + VEC(31), XOR_128(t848, t610));
    /* Sub-product p01/p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t849 = XOR_128(t636, t754), t850 = XOR_128(t637, t755);
    const uint64x2_t m851 = CLMUL_128(t849, t850, 0x00), m852 = CLMUL_128(t849, t850, 0x11);
    const uint64x2_t t853 = UNPACK_LOW_128(m851, m852);
    STORE_128(r + VEC(17), XOR3_128(t222, t580, XOR3_128(t640, t759, t853)));
    const uint64x2_t t854 = UNPACK_HIGH_128(m851, m852);
    const uint64x2_t t855 = XOR_128(t642, t761), t856 = XOR_128(t643, t762);
    const uint64x2_t m857 = CLMUL_128(t855, t856, 0x00), m858 = CLMUL_128(t855, t856, 0x11);
    const uint64x2_t t859 = XOR_128(t854, UNPACK_LOW_128(m857, m858));
    const uint64x2_t t860 = UNPACK_HIGH_128(m857, m858);
    const uint64x2_t t861 = XOR_128(t648, t768), t862 = XOR_128(t649, t769);
    const uint64x2_t m863 = CLMUL_128(t861, t862, 0x00), m864 = CLMUL_128(t861, t862, 0x11);
    const uint64x2_t t865 = XOR_128(t860, UNPACK_LOW_128(m863, m864));
    const uint64x2_t t866 = XOR3_128(t859, t865, t853);
    const uint64x2_t t867 = UNPACK_HIGH_128(m863, m864);
    const uint64x2_t t868 = XOR_128(t867, t865), t869 = XOR_128(t849, t855);
    const uint64x2_t t870 = XOR_128(t850, t856);
    const uint64x2_t m871 = CLMUL_128(t869, t870, 0x00), m872 = CLMUL_128(t869, t870, 0x11);
    const uint64x2_t t873 = XOR3_128(t853, t859, UNPACK_LOW_128(m871, m872));
    STORE_128(r + VEC(18), XOR3_128(t243, t586, XOR3_128(t660, t791, t873)));
    const uint64x2_t t874 = UNPACK_HIGH_128(m871, m872);
    const uint64x2_t t875 = XOR_128(t849, t861), t876 = XOR_128(t850, t862);
    const uint64x2_t m877 = CLMUL_128(t875, t876, 0x00), m878 = CLMUL_128(t875, t876, 0x11);
    const uint64x2_t t879 = XOR3_128(t874, t866, UNPACK_LOW_128(m877, m878));
    STORE_128(r + VEC(19), XOR3_128(t250, t604, XOR3_128(t666, t797, t879)));
    const uint64x2_t t880 = XOR3_128(t859, t868, UNPACK_HIGH_128(m877, m878));
    const uint64x2_t t881 = XOR_128(t855, t861), t882 = XOR_128(t856, t862);
    const uint64x2_t m883 = CLMUL_128(t881, t882, 0x00), m884 = CLMUL_128(t881, t882, 0x11);
    const uint64x2_t t885 = UNPACK_LOW_128(m883, m884);
    const uint64x2_t t886 = UNPACK_HIGH_128(m883, m884);
    /* Sub-product p01/p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t887 = XOR_128(t674, t775), t888 = XOR_128(t675, t776);
    const uint64x2_t m889 = CLMUL_128(t887, t888, 0x00), m890 = CLMUL_128(t887, t888, 0x11);
    const uint64x2_t t891 = UNPACK_LOW_128(m889, m890);
    const uint64x2_t t892 = XOR3_128(t885, t880, t891);
    const uint64x2_t t893 = UNPACK_HIGH_128(m889, m890);
    const uint64x2_t t894 = XOR_128(v805, t681), t895 = XOR_128(v807, t682);
    const uint64x2_t m896 = CLMUL_128(t894, t895, 0x00), m897 = CLMUL_128(t894, t895, 0x11);
    const uint64x2_t t898 = XOR_128(t893, UNPACK_LOW_128(m896, m897));
    const uint64x2_t t899 = XOR_128(t691, UNPACK_HIGH_128(m896, m897));
    const uint64x2_t t900 = XOR3_128(t898, t899, t891);
    const uint64x2_t t901 = XOR_128(t694, t899), t902 = XOR_128(t887, t894);
    const uint64x2_t t903 = XOR_128(t888, t895);
    const uint64x2_t m904 = CLMUL_128(t902, t903, 0x00), m905 = CLMUL_128(t902, t903, 0x11);
    const uint64x2_t t906 = XOR3_128(t886, t868, XOR3_128(t891, t898, UNPACK_LOW_128(m904, m905)));
    const uint64x2_t t907 = UNPACK_HIGH_128(m904, m905);
    const uint64x2_t t908 = XOR_128(t687, t887), t909 = XOR_128(t688, t888);
    const uint64x2_t m910 = CLMUL_128(t908, t909, 0x00), m911 = CLMUL_128(t908, t909, 0x11);
    const uint64x2_t t912 = XOR_128(t867, XOR3_128(t907, t900, UNPACK_LOW_128(m910, m911)));
    const uint64x2_t t913 = XOR3_128(t898, t901, UNPACK_HIGH_128(m910, m911));
    const uint64x2_t t914 = XOR_128(t687, t894), t915 = XOR_128(t688, t895);
    const uint64x2_t m916 = CLMUL_128(t914, t915, 0x00), m917 = CLMUL_128(t914, t915, 0x11);
    const uint64x2_t t918 = XOR_128(UNPACK_LOW_128(m916, m917), t913);
    STORE_128(r + VEC(26), XOR3_128(t522, t411, XOR3_128(t153, t817, t918)));
    const uint64x2_t t919 = XOR_128(UNPACK_HIGH_128(m916, m917), t901);
    STORE_128(r + VEC(27), XOR3_128(t528, t541, XOR_128(t919, t823)));
    /* Sub-product p01/p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t920 = XOR_128(t849, t887), t921 = XOR_128(t850, t888);
    const uint64x2_t m922 = CLMUL_128(t920, t921, 0x00), m923 = CLMUL_128(t920, t921, 0x11);
    const uint64x2_t t924 = UNPACK_LOW_128(m922, m923);
    STORE_128(r + VEC(20), XOR3_128(t299, t610, XOR3_128(t719, t817, XOR3_128(t853, t892, t924))));
    const uint64x2_t t925 = UNPACK_HIGH_128(m922, m923);
    const uint64x2_t t926 = XOR_128(t855, t894), t927 = XOR_128(t856, t895);
    const uint64x2_t m928 = CLMUL_128(t926, t927, 0x00), m929 = CLMUL_128(t926, t927, 0x11);
    const uint64x2_t t930 = XOR_128(t925, UNPACK_LOW_128(m928, m929));
    const uint64x2_t t931 = UNPACK_HIGH_128(m928, m929);
    const uint64x2_t t932 = XOR_128(t687, t861), t933 = XOR_128(t688, t862);
    const uint64x2_t m934 = CLMUL_128(t932, t933, 0x00), m935 = CLMUL_128(t932, t933, 0x11);
    const uint64x2_t t936 = XOR_128(t931, UNPACK_LOW_128(m934, m935));
    const uint64x2_t t937 = XOR3_128(t930, t936, t924);
    const uint64x2_t t938 = UNPACK_HIGH_128(m934, m935);
    const uint64x2_t t939 = XOR_128(t938, t936);
    STORE_128(r + VEC(25), XOR3_128(t575, t404, XOR3_128(t848, t797, XOR3_128(t694, t912, t938))));
    const uint64x2_t t940 = XOR_128(t920, t926), t941 = XOR_128(t921, t927);
    const uint64x2_t m942 = CLMUL_128(t940, t941, 0x00), m943 = CLMUL_128(t940, t941, 0x11);
    const uint64x2_t t944 = XOR3_128(t740, t823, XOR3_128(t873, t906, XOR3_128(t924, t930, UNPACK_LOW_128(m942, m943))));
    STORE_128(r + VEC(21), XOR3_128(t320, t622, t944));
    const uint64x2_t t945 = UNPACK_HIGH_128(m942, m943);
    const uint64x2_t t946 = XOR_128(t920, t932), t947 = XOR_128(t921, t933);
    const uint64x2_t m948 = CLMUL_128(t946, t947, 0x00), m949 = CLMUL_128(t946, t947, 0x11);
    const uint64x2_t t950 = XOR3_128(t746, t835, XOR3_128(t879, t912, XOR3_128(t945, t937, UNPACK_LOW_128(m948, m949))));
    const uint64x2_t t951 = XOR3_128(t628, t339, t950);
    const uint64x2_t t952 = XOR3_128(t930, t939, UNPACK_HIGH_128(m948, m949));
    const uint64x2_t t953 = XOR_128(t926, t932), t954 = XOR_128(t927, t933);
    const uint64x2_t m955 = CLMUL_128(t953, t954, 0x00), m956 = CLMUL_128(t953, t954, 0x11);
    const uint64x2_t t957 = XOR3_128(t841, t759, XOR3_128(t918, t892, XOR_128(UNPACK_LOW_128(m955, m956), t952)));
    const uint64x2_t t958 = XOR3_128(t634, t378, t957);
    STORE_128(r + VEC(22), t951);
    STORE_128(r + VEC(23), t958);
    const uint64x2_t t959 = XOR3_128(t847, t791, XOR3_128(t919, t906, XOR_128(UNPACK_HIGH_128(m955, m956), t939)));
    STORE_128(r + VEC(24), XOR3_128(t635, t385, t959));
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
    hqc5_neon_sha3_mul_lanes_22(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 44 vectors */
    hqc5_neon_sha3_mul_lanes_22(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 42 vectors */
    hqc5_neon_sha3_mul_lanes_21(p0, a, b);
    uint64_t *const p012 = scratch + VEC(132); /* a012 * b012: 42 vectors */
    hqc5_neon_sha3_mul_lanes_21(p012, a012, b012);
    uint64_t *const p2 = r + VEC(84); /* a2 * b2: 38 vectors */
    hqc5_neon_sha3_mul_lanes_19(p2, a + 2 * limb, b + 2 * limb);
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

/* r = a * b, of 18 words in each of 2 lanes, by K2 > K3^2, in registers. r is 36 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_neon_sha3_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t t95 = XOR_128(t90, UNPACK_LOW_128(m93, m94));
    const uint64x2_t t96 = XOR3_128(t89, t95, t83);
    const uint64x2_t t97 = UNPACK_HIGH_128(m93, m94);
    const uint64x2_t t98 = XOR_128(t97, t95), t99 = XOR_128(v77, v78);
    const uint64x2_t t100 = XOR_128(v79, v80);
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
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const uint64x2_t t122 = XOR_128(v0, v13), t123 = XOR_128(v2, v15);
    const uint64x2_t m124 = CLMUL_128(t122, t123, 0x00), m125 = CLMUL_128(t122, t123, 0x11);
    const uint64x2_t t126 = UNPACK_LOW_128(m124, m125);
    const uint64x2_t t127 = XOR3_128(t6, t43, t126);
    STORE_128(r + VEC(3), t127);
    const uint64x2_t t128 = UNPACK_HIGH_128(m124, m125);
    const uint64x2_t t129 = XOR_128(v1, v45);
    const uint64x2_t v130 = LOAD_128(b + VEC(1));
    const uint64x2_t t131 = XOR_128(v130, LOAD_128(b + VEC(4)));
    const uint64x2_t m132 = CLMUL_128(t129, t131, 0x00), m133 = CLMUL_128(t129, t131, 0x11);
    const uint64x2_t t134 = XOR_128(t128, UNPACK_LOW_128(m132, m133));
    const uint64x2_t t135 = UNPACK_HIGH_128(m132, m133);
    const uint64x2_t v136 = LOAD_128(a + VEC(2));
    const uint64x2_t t137 = XOR_128(v136, LOAD_128(a + VEC(5)));
    const uint64x2_t v138 = LOAD_128(b + VEC(2));
    const uint64x2_t t139 = XOR_128(v138, LOAD_128(b + VEC(5)));
    const uint64x2_t m140 = CLMUL_128(t137, t139, 0x00), m141 = CLMUL_128(t137, t139, 0x11);
    const uint64x2_t t142 = XOR_128(t135, UNPACK_LOW_128(m140, m141));
    const uint64x2_t t143 = XOR3_128(t134, t142, t126);
    const uint64x2_t t144 = UNPACK_HIGH_128(m140, m141);
    const uint64x2_t t145 = XOR_128(t144, t142), t146 = XOR_128(t122, t129);
    const uint64x2_t t147 = XOR_128(t123, t131);
    const uint64x2_t m148 = CLMUL_128(t146, t147, 0x00), m149 = CLMUL_128(t146, t147, 0x11);
    const uint64x2_t t150 = XOR3_128(t26, t63, XOR3_128(t126, t134, UNPACK_LOW_128(m148, m149)));
    STORE_128(r + VEC(4), t150);
    const uint64x2_t t151 = UNPACK_HIGH_128(m148, m149);
    const uint64x2_t t152 = XOR_128(t122, t137), t153 = XOR_128(t123, t139);
    const uint64x2_t m154 = CLMUL_128(t152, t153, 0x00), m155 = CLMUL_128(t152, t153, 0x11);
    const uint64x2_t t156 = XOR3_128(t32, t69, XOR3_128(t151, t143, UNPACK_LOW_128(m154, m155)));
    STORE_128(r + VEC(5), t156);
    const uint64x2_t t157 = XOR3_128(t134, t145, UNPACK_HIGH_128(m154, m155));
    const uint64x2_t t158 = XOR_128(t129, t137), t159 = XOR_128(t131, t139);
    const uint64x2_t m160 = CLMUL_128(t158, t159, 0x00), m161 = CLMUL_128(t158, t159, 0x11);
    const uint64x2_t t162 = XOR3_128(UNPACK_LOW_128(m160, m161), t157, t85);
    const uint64x2_t t163 = XOR3_128(UNPACK_HIGH_128(m160, m161), t145, t104);
    /* Sub-product p0/p02, of 3 vectors, by K3. */
    const uint64x2_t t164 = XOR_128(v0, v77), t165 = XOR_128(v2, v79);
    const uint64x2_t m166 = CLMUL_128(t164, t165, 0x00), m167 = CLMUL_128(t164, t165, 0x11);
    const uint64x2_t t168 = UNPACK_LOW_128(m166, m167);
    const uint64x2_t t169 = XOR_128(t168, t162);
    STORE_128(r + VEC(6), t169);
    const uint64x2_t t170 = UNPACK_HIGH_128(m166, m167);
    const uint64x2_t t171 = XOR_128(v1, v78), t172 = XOR_128(v130, v80);
    const uint64x2_t m173 = CLMUL_128(t171, t172, 0x00), m174 = CLMUL_128(t171, t172, 0x11);
    const uint64x2_t t175 = XOR_128(t170, UNPACK_LOW_128(m173, m174));
    const uint64x2_t t176 = UNPACK_HIGH_128(m173, m174);
    const uint64x2_t t177 = XOR_128(v136, v91), t178 = XOR_128(v138, v92);
    const uint64x2_t m179 = CLMUL_128(t177, t178, 0x00), m180 = CLMUL_128(t177, t178, 0x11);
    const uint64x2_t t181 = XOR_128(t176, UNPACK_LOW_128(m179, m180));
    const uint64x2_t t182 = XOR3_128(t175, t181, t168);
    const uint64x2_t t183 = UNPACK_HIGH_128(m179, m180);
    const uint64x2_t t184 = XOR_128(t183, t181);
    const uint64x2_t t185 = XOR3_128(t69, t112, t183);
    const uint64x2_t t186 = XOR_128(t164, t171), t187 = XOR_128(t165, t172);
    const uint64x2_t m188 = CLMUL_128(t186, t187, 0x00), m189 = CLMUL_128(t186, t187, 0x11);
    const uint64x2_t t190 = XOR_128(XOR3_128(t168, t175, UNPACK_LOW_128(m188, m189)), t163);
    STORE_128(r + VEC(7), t190);
    const uint64x2_t t191 = UNPACK_HIGH_128(m188, m189);
    const uint64x2_t t192 = XOR_128(t164, t177), t193 = XOR_128(t165, t178);
    const uint64x2_t m194 = CLMUL_128(t192, t193, 0x00), m195 = CLMUL_128(t192, t193, 0x11);
    const uint64x2_t t196 = XOR3_128(t144, t111, XOR3_128(t191, t182, UNPACK_LOW_128(m194, m195)));
    STORE_128(r + VEC(8), t196);
    const uint64x2_t t197 = XOR3_128(t175, t184, UNPACK_HIGH_128(m194, m195));
    const uint64x2_t t198 = XOR_128(t171, t177), t199 = XOR_128(t172, t178);
    const uint64x2_t m200 = CLMUL_128(t198, t199, 0x00), m201 = CLMUL_128(t198, t199, 0x11);
    const uint64x2_t t202 = XOR3_128(t43, t119, XOR_128(UNPACK_LOW_128(m200, m201), t197));
    const uint64x2_t t203 = XOR3_128(t63, t121, XOR_128(UNPACK_HIGH_128(m200, m201), t184));
    /* Sub-product p0/p12, of 3 vectors, by K3. */
    const uint64x2_t t204 = XOR_128(LOAD_128(a + VEC(3)), v77);
    const uint64x2_t v205 = LOAD_128(b + VEC(4));
    const uint64x2_t t206 = XOR_128(LOAD_128(b + VEC(3)), v79);
    const uint64x2_t m207 = CLMUL_128(t204, t206, 0x00), m208 = CLMUL_128(t204, t206, 0x11);
    const uint64x2_t t209 = UNPACK_LOW_128(m207, m208);
    const uint64x2_t t210 = UNPACK_HIGH_128(m207, m208);
    const uint64x2_t t211 = XOR_128(LOAD_128(a + VEC(4)), v78), t212 = XOR_128(v205, v80);
    const uint64x2_t m213 = CLMUL_128(t211, t212, 0x00), m214 = CLMUL_128(t211, t212, 0x11);
    const uint64x2_t t215 = XOR_128(t210, UNPACK_LOW_128(m213, m214));
    const uint64x2_t t216 = UNPACK_HIGH_128(m213, m214);
    const uint64x2_t t217 = XOR_128(LOAD_128(a + VEC(5)), v91), t218 = XOR_128(LOAD_128(b + VEC(5)), v92);
    const uint64x2_t m219 = CLMUL_128(t217, t218, 0x00), m220 = CLMUL_128(t217, t218, 0x11);
    const uint64x2_t t221 = XOR_128(t216, UNPACK_LOW_128(m219, m220));
    const uint64x2_t t222 = XOR3_128(t215, t221, t209);
    const uint64x2_t t223 = UNPACK_HIGH_128(m219, m220);
    const uint64x2_t t224 = XOR_128(t223, t221), t225 = XOR_128(t204, t211);
    const uint64x2_t t226 = XOR_128(t206, t212);
    const uint64x2_t m227 = CLMUL_128(t225, t226, 0x00), m228 = CLMUL_128(t225, t226, 0x11);
    const uint64x2_t t229 = XOR3_128(t209, t215, UNPACK_LOW_128(m227, m228));
    const uint64x2_t t230 = UNPACK_HIGH_128(m227, m228);
    const uint64x2_t t231 = XOR_128(t204, t217), t232 = XOR_128(t206, t218);
    const uint64x2_t m233 = CLMUL_128(t231, t232, 0x00), m234 = CLMUL_128(t231, t232, 0x11);
    const uint64x2_t t235 = XOR3_128(t230, t222, UNPACK_LOW_128(m233, m234));
    const uint64x2_t t236 = XOR3_128(t215, t224, UNPACK_HIGH_128(m233, m234));
    const uint64x2_t t237 = XOR_128(t211, t217), t238 = XOR_128(t212, t218);
    const uint64x2_t m239 = CLMUL_128(t237, t238, 0x00), m240 = CLMUL_128(t237, t238, 0x11);
    const uint64x2_t t241 = XOR3_128(UNPACK_LOW_128(m239, m240), t236, t119);
    const uint64x2_t t242 = XOR3_128(UNPACK_HIGH_128(m239, m240), t224, t121);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const uint64x2_t v243 = LOAD_128(a + VEC(9)), v244 = LOAD_128(b + VEC(9));
    const uint64x2_t m245 = CLMUL_128(v243, v244, 0x00), m246 = CLMUL_128(v243, v244, 0x11);
    const uint64x2_t t247 = UNPACK_LOW_128(m245, m246);
    const uint64x2_t t248 = XOR3_128(t209, t202, t247);
    const uint64x2_t t249 = UNPACK_HIGH_128(m245, m246);
    const uint64x2_t v250 = LOAD_128(a + VEC(10)), v251 = LOAD_128(b + VEC(10));
    const uint64x2_t m252 = CLMUL_128(v250, v251, 0x00), m253 = CLMUL_128(v250, v251, 0x11);
    const uint64x2_t t254 = XOR_128(t249, UNPACK_LOW_128(m252, m253));
    const uint64x2_t t255 = UNPACK_HIGH_128(m252, m253);
    const uint64x2_t v256 = LOAD_128(a + VEC(11)), v257 = LOAD_128(b + VEC(11));
    const uint64x2_t m258 = CLMUL_128(v256, v257, 0x00), m259 = CLMUL_128(v256, v257, 0x11);
    const uint64x2_t t260 = XOR_128(t255, UNPACK_LOW_128(m258, m259));
    const uint64x2_t t261 = XOR3_128(t254, t260, t247);
    const uint64x2_t t262 = UNPACK_HIGH_128(m258, m259);
    const uint64x2_t t263 = XOR_128(t262, t260), t264 = XOR_128(v243, v250);
    const uint64x2_t t265 = XOR_128(v244, v251);
    const uint64x2_t m266 = CLMUL_128(t264, t265, 0x00), m267 = CLMUL_128(t264, t265, 0x11);
    const uint64x2_t t268 = XOR3_128(t247, t254, UNPACK_LOW_128(m266, m267));
    const uint64x2_t t269 = XOR3_128(t229, t203, t268);
    const uint64x2_t t270 = UNPACK_HIGH_128(m266, m267);
    const uint64x2_t t271 = XOR_128(v243, v256), t272 = XOR_128(v244, v257);
    const uint64x2_t m273 = CLMUL_128(t271, t272, 0x00), m274 = CLMUL_128(t271, t272, 0x11);
    const uint64x2_t t275 = XOR3_128(t270, t261, UNPACK_LOW_128(m273, m274));
    const uint64x2_t t276 = XOR3_128(t235, t185, t275);
    const uint64x2_t t277 = XOR3_128(t254, t263, UNPACK_HIGH_128(m273, m274));
    const uint64x2_t t278 = XOR_128(v250, v256), t279 = XOR_128(v251, v257);
    const uint64x2_t m280 = CLMUL_128(t278, t279, 0x00), m281 = CLMUL_128(t278, t279, 0x11);
    const uint64x2_t t282 = UNPACK_LOW_128(m280, m281);
    const uint64x2_t t283 = UNPACK_HIGH_128(m280, m281);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const uint64x2_t v284 = LOAD_128(a + VEC(12)), v285 = LOAD_128(b + VEC(12));
    const uint64x2_t m286 = CLMUL_128(v284, v285, 0x00), m287 = CLMUL_128(v284, v285, 0x11);
    const uint64x2_t t288 = UNPACK_LOW_128(m286, m287);
    const uint64x2_t t289 = XOR3_128(t282, t277, t288);
    const uint64x2_t t290 = UNPACK_HIGH_128(m286, m287);
    const uint64x2_t v291 = LOAD_128(a + VEC(13)), v292 = LOAD_128(b + VEC(13));
    const uint64x2_t m293 = CLMUL_128(v291, v292, 0x00), m294 = CLMUL_128(v291, v292, 0x11);
    const uint64x2_t t295 = XOR_128(t290, UNPACK_LOW_128(m293, m294));
    const uint64x2_t t296 = UNPACK_HIGH_128(m293, m294);
    const uint64x2_t v297 = LOAD_128(a + VEC(14)), v298 = LOAD_128(b + VEC(14));
    const uint64x2_t m299 = CLMUL_128(v297, v298, 0x00), m300 = CLMUL_128(v297, v298, 0x11);
    const uint64x2_t t301 = XOR_128(t296, UNPACK_LOW_128(m299, m300));
    const uint64x2_t t302 = XOR3_128(t295, t301, t288);
    const uint64x2_t t303 = UNPACK_HIGH_128(m299, m300);
    const uint64x2_t t304 = XOR_128(t303, t301), t305 = XOR_128(v284, v291);
    const uint64x2_t t306 = XOR_128(v285, v292);
    const uint64x2_t m307 = CLMUL_128(t305, t306, 0x00), m308 = CLMUL_128(t305, t306, 0x11);
    const uint64x2_t t309 = XOR3_128(t283, t263, XOR3_128(t288, t295, UNPACK_LOW_128(m307, m308)));
    const uint64x2_t t310 = UNPACK_HIGH_128(m307, m308);
    const uint64x2_t t311 = XOR_128(v284, v297), t312 = XOR_128(v285, v298);
    const uint64x2_t m313 = CLMUL_128(t311, t312, 0x00), m314 = CLMUL_128(t311, t312, 0x11);
    const uint64x2_t t315 = XOR_128(t262, XOR3_128(t310, t302, UNPACK_LOW_128(m313, m314)));
    const uint64x2_t t316 = XOR3_128(t295, t304, UNPACK_HIGH_128(m313, m314));
    const uint64x2_t t317 = XOR_128(v291, v297), t318 = XOR_128(v292, v298);
    const uint64x2_t m319 = CLMUL_128(t317, t318, 0x00), m320 = CLMUL_128(t317, t318, 0x11);
    const uint64x2_t t321 = UNPACK_LOW_128(m319, m320);
    const uint64x2_t t322 = UNPACK_HIGH_128(m319, m320);
    /* Sub-product p1/p2, of 3 vectors, by K3. */
    const uint64x2_t v323 = LOAD_128(a + VEC(15)), v324 = LOAD_128(b + VEC(15));
    const uint64x2_t m325 = CLMUL_128(v323, v324, 0x00), m326 = CLMUL_128(v323, v324, 0x11);
    const uint64x2_t t327 = UNPACK_LOW_128(m325, m326);
    const uint64x2_t t328 = XOR3_128(t321, t316, t327), t329 = XOR3_128(t289, t328, t247);
    const uint64x2_t t330 = UNPACK_HIGH_128(m325, m326);
    const uint64x2_t v331 = LOAD_128(a + VEC(16)), v332 = LOAD_128(b + VEC(16));
    const uint64x2_t m333 = CLMUL_128(v331, v332, 0x00), m334 = CLMUL_128(v331, v332, 0x11);
    const uint64x2_t t335 = XOR_128(t330, UNPACK_LOW_128(m333, m334));
    const uint64x2_t t336 = UNPACK_HIGH_128(m333, m334);
    const uint64x2_t v337 = LOAD_128(a + VEC(17)), v338 = LOAD_128(b + VEC(17));
    const uint64x2_t m339 = CLMUL_128(v337, v338, 0x00), m340 = CLMUL_128(v337, v338, 0x11);
    const uint64x2_t t341 = XOR_128(t336, UNPACK_LOW_128(m339, m340));
    const uint64x2_t t342 = XOR3_128(t335, t341, t327);
    const uint64x2_t t343 = UNPACK_HIGH_128(m339, m340);
    const uint64x2_t t344 = XOR_128(t343, t341);
    STORE_128(r + VEC(35), t343);
    const uint64x2_t t345 = XOR_128(v323, v331), t346 = XOR_128(v324, v332);
    const uint64x2_t m347 = CLMUL_128(t345, t346, 0x00), m348 = CLMUL_128(t345, t346, 0x11);
    const uint64x2_t t349 = XOR3_128(t322, t304, XOR3_128(t327, t335, UNPACK_LOW_128(m347, m348)));
    const uint64x2_t t350 = XOR3_128(t309, t349, t268);
    const uint64x2_t t351 = UNPACK_HIGH_128(m347, m348);
    const uint64x2_t t352 = XOR_128(v323, v337), t353 = XOR_128(v324, v338);
    const uint64x2_t m354 = CLMUL_128(t352, t353, 0x00), m355 = CLMUL_128(t352, t353, 0x11);
    const uint64x2_t t356 = XOR_128(t303, XOR3_128(t351, t342, UNPACK_LOW_128(m354, m355)));
    const uint64x2_t t357 = XOR3_128(t315, t356, t275);
    const uint64x2_t t358 = XOR_128(t343, t356);
    const uint64x2_t t359 = XOR3_128(t335, t344, UNPACK_HIGH_128(m354, m355));
    const uint64x2_t t360 = XOR_128(v331, v337), t361 = XOR_128(v332, v338);
    const uint64x2_t m362 = CLMUL_128(t360, t361, 0x00), m363 = CLMUL_128(t360, t361, 0x11);
    const uint64x2_t t364 = XOR_128(UNPACK_LOW_128(m362, m363), t359), t365 = XOR_128(t364, t328);
    STORE_128(r + VEC(33), t364);
    const uint64x2_t t366 = XOR_128(UNPACK_HIGH_128(m362, m363), t344), t367 = XOR_128(t366, t349);
    STORE_128(r + VEC(34), t366);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const uint64x2_t t368 = XOR_128(v243, v284), t369 = XOR_128(v244, v285);
    const uint64x2_t m370 = CLMUL_128(t368, t369, 0x00), m371 = CLMUL_128(t368, t369, 0x11);
    const uint64x2_t t372 = UNPACK_LOW_128(m370, m371);
    const uint64x2_t t373 = XOR_128(t241, XOR3_128(t247, t289, t372));
    const uint64x2_t t374 = UNPACK_HIGH_128(m370, m371);
    const uint64x2_t v375 = LOAD_128(a + VEC(10));
    const uint64x2_t t376 = XOR_128(v375, v291);
    const uint64x2_t v377 = LOAD_128(b + VEC(10));
    const uint64x2_t t378 = XOR_128(v377, LOAD_128(b + VEC(13)));
    const uint64x2_t m379 = CLMUL_128(t376, t378, 0x00), m380 = CLMUL_128(t376, t378, 0x11);
    const uint64x2_t t381 = XOR_128(t374, UNPACK_LOW_128(m379, m380));
    const uint64x2_t t382 = UNPACK_HIGH_128(m379, m380);
    const uint64x2_t v383 = LOAD_128(a + VEC(11));
    const uint64x2_t t384 = XOR_128(v383, LOAD_128(a + VEC(14)));
    const uint64x2_t v385 = LOAD_128(b + VEC(11));
    const uint64x2_t t386 = XOR_128(v385, LOAD_128(b + VEC(14)));
    const uint64x2_t m387 = CLMUL_128(t384, t386, 0x00), m388 = CLMUL_128(t384, t386, 0x11);
    const uint64x2_t t389 = XOR_128(t382, UNPACK_LOW_128(m387, m388));
    const uint64x2_t t390 = XOR3_128(t381, t389, t372);
    const uint64x2_t t391 = UNPACK_HIGH_128(m387, m388);
    const uint64x2_t t392 = XOR_128(t391, t389), t393 = XOR_128(t368, t376);
    const uint64x2_t t394 = XOR_128(t369, t378);
    const uint64x2_t m395 = CLMUL_128(t393, t394, 0x00), m396 = CLMUL_128(t393, t394, 0x11);
    const uint64x2_t t397 = XOR_128(t242, XOR3_128(t268, t309, XOR3_128(t372, t381, UNPACK_LOW_128(m395, m396))));
    const uint64x2_t t398 = UNPACK_HIGH_128(m395, m396);
    const uint64x2_t t399 = XOR_128(t368, t384), t400 = XOR_128(t369, t386);
    const uint64x2_t m401 = CLMUL_128(t399, t400, 0x00), m402 = CLMUL_128(t399, t400, 0x11);
    const uint64x2_t t403 = XOR3_128(t223, t112, XOR3_128(t275, t315, XOR3_128(t398, t390, UNPACK_LOW_128(m401, m402))));
    const uint64x2_t t404 = XOR3_128(t381, t392, UNPACK_HIGH_128(m401, m402));
    const uint64x2_t t405 = XOR_128(t376, t384), t406 = XOR_128(t378, t386);
    const uint64x2_t m407 = CLMUL_128(t405, t406, 0x00), m408 = CLMUL_128(t405, t406, 0x11);
    const uint64x2_t t409 = XOR3_128(UNPACK_LOW_128(m407, m408), t404, t329);
    const uint64x2_t t410 = XOR3_128(UNPACK_HIGH_128(m407, m408), t392, t350);
    /* Sub-product p1/p02, of 3 vectors, by K3. */
    const uint64x2_t t411 = XOR_128(v243, v323), t412 = XOR_128(v244, v324);
    const uint64x2_t m413 = CLMUL_128(t411, t412, 0x00), m414 = CLMUL_128(t411, t412, 0x11);
    const uint64x2_t t415 = UNPACK_LOW_128(m413, m414);
    const uint64x2_t t416 = XOR3_128(t415, t409, t118);
    const uint64x2_t t417 = UNPACK_HIGH_128(m413, m414);
    const uint64x2_t t418 = XOR_128(v375, v331), t419 = XOR_128(v377, v332);
    const uint64x2_t m420 = CLMUL_128(t418, t419, 0x00), m421 = CLMUL_128(t418, t419, 0x11);
    const uint64x2_t t422 = XOR_128(t417, UNPACK_LOW_128(m420, m421));
    const uint64x2_t t423 = UNPACK_HIGH_128(m420, m421);
    const uint64x2_t t424 = XOR_128(v383, v337), t425 = XOR_128(v385, v338);
    const uint64x2_t m426 = CLMUL_128(t424, t425, 0x00), m427 = CLMUL_128(t424, t425, 0x11);
    const uint64x2_t t428 = XOR_128(t423, UNPACK_LOW_128(m426, m427));
    const uint64x2_t t429 = XOR3_128(t422, t428, t415);
    const uint64x2_t t430 = UNPACK_HIGH_128(m426, m427);
    const uint64x2_t t431 = XOR_128(t430, t428);
    const uint64x2_t t432 = XOR3_128(t315, t358, t430);
    const uint64x2_t t433 = XOR_128(t411, t418), t434 = XOR_128(t412, t419);
    const uint64x2_t m435 = CLMUL_128(t433, t434, 0x00), m436 = CLMUL_128(t433, t434, 0x11);
    const uint64x2_t t437 = XOR3_128(XOR3_128(t415, t422, UNPACK_LOW_128(m435, m436)), t410, t120);
    const uint64x2_t t438 = UNPACK_HIGH_128(m435, m436);
    const uint64x2_t t439 = XOR_128(t411, t424), t440 = XOR_128(t412, t425);
    const uint64x2_t m441 = CLMUL_128(t439, t440, 0x00), m442 = CLMUL_128(t439, t440, 0x11);
    const uint64x2_t t443 = XOR_128(t97, XOR3_128(t391, t357, XOR3_128(t438, t429, UNPACK_LOW_128(m441, m442))));
    const uint64x2_t t444 = XOR3_128(t422, t431, UNPACK_HIGH_128(m441, m442));
    const uint64x2_t t445 = XOR_128(t418, t424), t446 = XOR_128(t419, t425);
    const uint64x2_t m447 = CLMUL_128(t445, t446, 0x00), m448 = CLMUL_128(t445, t446, 0x11);
    const uint64x2_t t449 = XOR3_128(t289, t365, XOR_128(UNPACK_LOW_128(m447, m448), t444));
    const uint64x2_t t450 = XOR3_128(t309, t367, XOR_128(UNPACK_HIGH_128(m447, m448), t431));
    /* Sub-product p1/p12, of 3 vectors, by K3. */
    const uint64x2_t v451 = LOAD_128(a + VEC(12));
    const uint64x2_t t452 = XOR_128(v451, v323);
    const uint64x2_t v453 = LOAD_128(b + VEC(12));
    const uint64x2_t t454 = XOR_128(v453, v324);
    const uint64x2_t m455 = CLMUL_128(t452, t454, 0x00), m456 = CLMUL_128(t452, t454, 0x11);
    const uint64x2_t t457 = UNPACK_LOW_128(m455, m456);
    const uint64x2_t t458 = XOR_128(t457, t449);
    STORE_128(r + VEC(27), t458);
    const uint64x2_t t459 = UNPACK_HIGH_128(m455, m456);
    const uint64x2_t v460 = LOAD_128(a + VEC(13));
    const uint64x2_t t461 = XOR_128(v460, v331);
    const uint64x2_t v462 = LOAD_128(b + VEC(13));
    const uint64x2_t t463 = XOR_128(v462, v332);
    const uint64x2_t m464 = CLMUL_128(t461, t463, 0x00), m465 = CLMUL_128(t461, t463, 0x11);
    const uint64x2_t t466 = XOR_128(t459, UNPACK_LOW_128(m464, m465));
    const uint64x2_t t467 = UNPACK_HIGH_128(m464, m465);
    const uint64x2_t v468 = LOAD_128(a + VEC(14));
    const uint64x2_t t469 = XOR_128(v468, v337);
    const uint64x2_t v470 = LOAD_128(b + VEC(14));
    const uint64x2_t t471 = XOR_128(v470, v338);
    const uint64x2_t m472 = CLMUL_128(t469, t471, 0x00), m473 = CLMUL_128(t469, t471, 0x11);
    const uint64x2_t t474 = XOR_128(t467, UNPACK_LOW_128(m472, m473));
    const uint64x2_t t475 = XOR3_128(t466, t474, t457);
    const uint64x2_t t476 = UNPACK_HIGH_128(m472, m473);
    const uint64x2_t t477 = XOR_128(t476, t474), t478 = XOR_128(t476, t358);
    STORE_128(r + VEC(32), t478);
    const uint64x2_t t479 = XOR_128(t452, t461), t480 = XOR_128(t454, t463);
    const uint64x2_t m481 = CLMUL_128(t479, t480, 0x00), m482 = CLMUL_128(t479, t480, 0x11);
    const uint64x2_t t483 = XOR_128(XOR3_128(t457, t466, UNPACK_LOW_128(m481, m482)), t450);
    STORE_128(r + VEC(28), t483);
    const uint64x2_t t484 = UNPACK_HIGH_128(m481, m482);
    const uint64x2_t t485 = XOR_128(t452, t469), t486 = XOR_128(t454, t471);
    const uint64x2_t m487 = CLMUL_128(t485, t486, 0x00), m488 = CLMUL_128(t485, t486, 0x11);
    const uint64x2_t t489 = XOR_128(XOR3_128(t484, t475, UNPACK_LOW_128(m487, m488)), t432);
    STORE_128(r + VEC(29), t489);
    const uint64x2_t t490 = XOR3_128(t466, t477, UNPACK_HIGH_128(m487, m488));
    const uint64x2_t t491 = XOR_128(t461, t469), t492 = XOR_128(t463, t471);
    const uint64x2_t m493 = CLMUL_128(t491, t492, 0x00), m494 = CLMUL_128(t491, t492, 0x11);
    const uint64x2_t t495 = XOR3_128(UNPACK_LOW_128(m493, m494), t490, t365);
    STORE_128(r + VEC(30), t495);
    const uint64x2_t t496 = XOR3_128(UNPACK_HIGH_128(m493, m494), t477, t367);
    STORE_128(r + VEC(31), t496);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const uint64x2_t t497 = XOR_128(LOAD_128(a), v243), t498 = XOR_128(LOAD_128(b), v244);
    const uint64x2_t m499 = CLMUL_128(t497, t498, 0x00), m500 = CLMUL_128(t497, t498, 0x11);
    const uint64x2_t t501 = UNPACK_LOW_128(m499, m500);
    STORE_128(r + VEC(9), XOR3_128(t6, t248, t501));
    const uint64x2_t t502 = UNPACK_HIGH_128(m499, m500);
    const uint64x2_t t503 = XOR_128(LOAD_128(a + VEC(1)), v375);
    const uint64x2_t t504 = XOR_128(LOAD_128(b + VEC(1)), v377);
    const uint64x2_t m505 = CLMUL_128(t503, t504, 0x00), m506 = CLMUL_128(t503, t504, 0x11);
    const uint64x2_t t507 = XOR_128(t502, UNPACK_LOW_128(m505, m506));
    const uint64x2_t t508 = UNPACK_HIGH_128(m505, m506);
    const uint64x2_t t509 = XOR_128(LOAD_128(a + VEC(2)), v383);
    const uint64x2_t t510 = XOR_128(LOAD_128(b + VEC(2)), v385);
    const uint64x2_t m511 = CLMUL_128(t509, t510, 0x00), m512 = CLMUL_128(t509, t510, 0x11);
    const uint64x2_t t513 = XOR_128(t508, UNPACK_LOW_128(m511, m512));
    const uint64x2_t t514 = XOR3_128(t507, t513, t501);
    const uint64x2_t t515 = UNPACK_HIGH_128(m511, m512);
    const uint64x2_t t516 = XOR_128(t515, t513), t517 = XOR_128(t497, t503);
    const uint64x2_t t518 = XOR_128(t498, t504);
    const uint64x2_t m519 = CLMUL_128(t517, t518, 0x00), m520 = CLMUL_128(t517, t518, 0x11);
    const uint64x2_t t521 = XOR3_128(t501, t507, UNPACK_LOW_128(m519, m520));
    STORE_128(r + VEC(10), XOR3_128(t26, t269, t521));
    const uint64x2_t t522 = UNPACK_HIGH_128(m519, m520);
    const uint64x2_t t523 = XOR_128(t497, t509), t524 = XOR_128(t498, t510);
    const uint64x2_t m525 = CLMUL_128(t523, t524, 0x00), m526 = CLMUL_128(t523, t524, 0x11);
    const uint64x2_t t527 = XOR3_128(t522, t514, UNPACK_LOW_128(m525, m526));
    STORE_128(r + VEC(11), XOR3_128(t32, t276, t527));
    const uint64x2_t t528 = XOR3_128(t507, t516, UNPACK_HIGH_128(m525, m526));
    const uint64x2_t t529 = XOR_128(t503, t509), t530 = XOR_128(t504, t510);
    const uint64x2_t m531 = CLMUL_128(t529, t530, 0x00), m532 = CLMUL_128(t529, t530, 0x11);
    const uint64x2_t t533 = UNPACK_LOW_128(m531, m532);
    const uint64x2_t t534 = UNPACK_HIGH_128(m531, m532);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const uint64x2_t t535 = XOR_128(LOAD_128(a + VEC(3)), v451);
    const uint64x2_t t536 = XOR_128(LOAD_128(b + VEC(3)), v453);
    const uint64x2_t m537 = CLMUL_128(t535, t536, 0x00), m538 = CLMUL_128(t535, t536, 0x11);
    const uint64x2_t t539 = UNPACK_LOW_128(m537, m538);
    const uint64x2_t t540 = XOR3_128(t533, t528, t539);
    const uint64x2_t t541 = UNPACK_HIGH_128(m537, m538);
    const uint64x2_t t542 = XOR_128(LOAD_128(a + VEC(4)), v460);
    const uint64x2_t t543 = XOR_128(LOAD_128(b + VEC(4)), v462);
    const uint64x2_t m544 = CLMUL_128(t542, t543, 0x00), m545 = CLMUL_128(t542, t543, 0x11);
    const uint64x2_t t546 = XOR_128(t541, UNPACK_LOW_128(m544, m545));
    const uint64x2_t t547 = UNPACK_HIGH_128(m544, m545);
    const uint64x2_t t548 = XOR_128(LOAD_128(a + VEC(5)), v468);
    const uint64x2_t t549 = XOR_128(LOAD_128(b + VEC(5)), v470);
    const uint64x2_t m550 = CLMUL_128(t548, t549, 0x00), m551 = CLMUL_128(t548, t549, 0x11);
    const uint64x2_t t552 = XOR_128(t547, UNPACK_LOW_128(m550, m551));
    const uint64x2_t t553 = XOR3_128(t546, t552, t539);
    const uint64x2_t t554 = UNPACK_HIGH_128(m550, m551);
    const uint64x2_t t555 = XOR_128(t554, t552), t556 = XOR_128(t535, t542);
    const uint64x2_t t557 = XOR_128(t536, t543);
    const uint64x2_t m558 = CLMUL_128(t556, t557, 0x00), m559 = CLMUL_128(t556, t557, 0x11);
    const uint64x2_t t560 = XOR3_128(t534, t516, XOR3_128(t539, t546, UNPACK_LOW_128(m558, m559)));
    const uint64x2_t t561 = UNPACK_HIGH_128(m558, m559);
    const uint64x2_t t562 = XOR_128(t535, t548), t563 = XOR_128(t536, t549);
    const uint64x2_t m564 = CLMUL_128(t562, t563, 0x00), m565 = CLMUL_128(t562, t563, 0x11);
    const uint64x2_t t566 = XOR_128(t515, XOR3_128(t561, t553, UNPACK_LOW_128(m564, m565)));
    const uint64x2_t t567 = XOR3_128(t546, t555, UNPACK_HIGH_128(m564, m565));
    const uint64x2_t t568 = XOR_128(t542, t548), t569 = XOR_128(t543, t549);
    const uint64x2_t m570 = CLMUL_128(t568, t569, 0x00), m571 = CLMUL_128(t568, t569, 0x11);
    const uint64x2_t t572 = UNPACK_LOW_128(m570, m571);
    const uint64x2_t t573 = UNPACK_HIGH_128(m570, m571);
    /* Sub-product p01/p2, of 3 vectors, by K3. */
    const uint64x2_t t574 = XOR_128(LOAD_128(a + VEC(6)), v323);
    const uint64x2_t t575 = XOR_128(LOAD_128(b + VEC(6)), LOAD_128(b + VEC(15)));
    const uint64x2_t m576 = CLMUL_128(t574, t575, 0x00), m577 = CLMUL_128(t574, t575, 0x11);
    const uint64x2_t t578 = UNPACK_LOW_128(m576, m577);
    const uint64x2_t t579 = XOR3_128(t572, t567, t578), t580 = XOR3_128(t540, t579, t501);
    const uint64x2_t t581 = UNPACK_HIGH_128(m576, m577);
    const uint64x2_t t582 = XOR_128(LOAD_128(a + VEC(7)), LOAD_128(a + VEC(16)));
    const uint64x2_t t583 = XOR_128(LOAD_128(b + VEC(7)), LOAD_128(b + VEC(16)));
    const uint64x2_t m584 = CLMUL_128(t582, t583, 0x00), m585 = CLMUL_128(t582, t583, 0x11);
    const uint64x2_t t586 = XOR_128(t581, UNPACK_LOW_128(m584, m585));
    const uint64x2_t t587 = UNPACK_HIGH_128(m584, m585);
    const uint64x2_t t588 = XOR_128(LOAD_128(a + VEC(8)), LOAD_128(a + VEC(17)));
    const uint64x2_t t589 = XOR_128(LOAD_128(b + VEC(8)), LOAD_128(b + VEC(17)));
    const uint64x2_t m590 = CLMUL_128(t588, t589, 0x00), m591 = CLMUL_128(t588, t589, 0x11);
    const uint64x2_t t592 = XOR_128(t587, UNPACK_LOW_128(m590, m591));
    const uint64x2_t t593 = XOR3_128(t586, t592, t578);
    const uint64x2_t t594 = UNPACK_HIGH_128(m590, m591);
    const uint64x2_t t595 = XOR_128(t594, t592);
    STORE_128(r + VEC(26), XOR3_128(t343, t443, t594));
    const uint64x2_t t596 = XOR_128(t574, t582), t597 = XOR_128(t575, t583);
    const uint64x2_t m598 = CLMUL_128(t596, t597, 0x00), m599 = CLMUL_128(t596, t597, 0x11);
    const uint64x2_t t600 = XOR3_128(t573, t555, XOR3_128(t578, t586, UNPACK_LOW_128(m598, m599)));
    const uint64x2_t t601 = XOR3_128(t560, t600, t521);
    const uint64x2_t t602 = UNPACK_HIGH_128(m598, m599);
    const uint64x2_t t603 = XOR_128(t574, t588), t604 = XOR_128(t575, t589);
    const uint64x2_t m605 = CLMUL_128(t603, t604, 0x00), m606 = CLMUL_128(t603, t604, 0x11);
    const uint64x2_t t607 = XOR_128(t554, XOR3_128(t602, t593, UNPACK_LOW_128(m605, m606)));
    const uint64x2_t t608 = XOR3_128(t566, t607, t527);
    const uint64x2_t t609 = XOR_128(t594, t607);
    const uint64x2_t t610 = XOR3_128(t586, t595, UNPACK_HIGH_128(m605, m606));
    const uint64x2_t t611 = XOR_128(t582, t588), t612 = XOR_128(t583, t589);
    const uint64x2_t m613 = CLMUL_128(t611, t612, 0x00), m614 = CLMUL_128(t611, t612, 0x11);
    const uint64x2_t t615 = XOR_128(UNPACK_LOW_128(m613, m614), t610), t616 = XOR_128(t615, t579);
    STORE_128(r + VEC(24), XOR3_128(t364, t416, t615));
    const uint64x2_t t617 = XOR_128(UNPACK_HIGH_128(m613, m614), t595), t618 = XOR_128(t617, t600);
    STORE_128(r + VEC(25), XOR3_128(t366, t437, t617));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const uint64x2_t t619 = XOR_128(t497, t535), t620 = XOR_128(t498, t536);
    const uint64x2_t m621 = CLMUL_128(t619, t620, 0x00), m622 = CLMUL_128(t619, t620, 0x11);
    const uint64x2_t t623 = UNPACK_LOW_128(m621, m622);
    STORE_128(r + VEC(12), XOR3_128(t127, t373, XOR3_128(t501, t540, t623)));
    const uint64x2_t t624 = UNPACK_HIGH_128(m621, m622);
    const uint64x2_t t625 = XOR_128(t503, t542), t626 = XOR_128(t504, t543);
    const uint64x2_t m627 = CLMUL_128(t625, t626, 0x00), m628 = CLMUL_128(t625, t626, 0x11);
    const uint64x2_t t629 = XOR_128(t624, UNPACK_LOW_128(m627, m628));
    const uint64x2_t t630 = UNPACK_HIGH_128(m627, m628);
    const uint64x2_t t631 = XOR_128(t509, t548), t632 = XOR_128(t510, t549);
    const uint64x2_t m633 = CLMUL_128(t631, t632, 0x00), m634 = CLMUL_128(t631, t632, 0x11);
    const uint64x2_t t635 = XOR_128(t630, UNPACK_LOW_128(m633, m634));
    const uint64x2_t t636 = XOR3_128(t629, t635, t623);
    const uint64x2_t t637 = UNPACK_HIGH_128(m633, m634);
    const uint64x2_t t638 = XOR_128(t637, t635), t639 = XOR_128(t619, t625);
    const uint64x2_t t640 = XOR_128(t620, t626);
    const uint64x2_t m641 = CLMUL_128(t639, t640, 0x00), m642 = CLMUL_128(t639, t640, 0x11);
    STORE_128(r + VEC(13), XOR3_128(t150, t397, XOR3_128(t521, t560, XOR3_128(t623, t629, UNPACK_LOW_128(m641, m642)))));
    const uint64x2_t t643 = UNPACK_HIGH_128(m641, m642);
    const uint64x2_t t644 = XOR_128(t619, t631), t645 = XOR_128(t620, t632);
    const uint64x2_t m646 = CLMUL_128(t644, t645, 0x00), m647 = CLMUL_128(t644, t645, 0x11);
    STORE_128(r + VEC(14), XOR3_128(t156, t403, XOR3_128(t527, t566, XOR3_128(t643, t636, UNPACK_LOW_128(m646, m647)))));
    const uint64x2_t t648 = XOR3_128(t629, t638, UNPACK_HIGH_128(m646, m647));
    const uint64x2_t t649 = XOR_128(t625, t631), t650 = XOR_128(t626, t632);
    const uint64x2_t m651 = CLMUL_128(t649, t650, 0x00), m652 = CLMUL_128(t649, t650, 0x11);
    const uint64x2_t t653 = XOR3_128(UNPACK_LOW_128(m651, m652), t648, t580);
    const uint64x2_t t654 = XOR3_128(UNPACK_HIGH_128(m651, m652), t638, t601);
    /* Sub-product p01/p02, of 3 vectors, by K3. */
    const uint64x2_t t655 = XOR_128(t497, t574), t656 = XOR_128(t498, t575);
    const uint64x2_t m657 = CLMUL_128(t655, t656, 0x00), m658 = CLMUL_128(t655, t656, 0x11);
    const uint64x2_t t659 = UNPACK_LOW_128(m657, m658);
    STORE_128(r + VEC(15), XOR3_128(t169, t416, XOR_128(t659, t653)));
    const uint64x2_t t660 = UNPACK_HIGH_128(m657, m658);
    const uint64x2_t t661 = XOR_128(t503, t582), t662 = XOR_128(t504, t583);
    const uint64x2_t m663 = CLMUL_128(t661, t662, 0x00), m664 = CLMUL_128(t661, t662, 0x11);
    const uint64x2_t t665 = XOR_128(t660, UNPACK_LOW_128(m663, m664));
    const uint64x2_t t666 = UNPACK_HIGH_128(m663, m664);
    const uint64x2_t t667 = XOR_128(t509, t588), t668 = XOR_128(t510, t589);
    const uint64x2_t m669 = CLMUL_128(t667, t668, 0x00), m670 = CLMUL_128(t667, t668, 0x11);
    const uint64x2_t t671 = XOR_128(t666, UNPACK_LOW_128(m669, m670));
    const uint64x2_t t672 = XOR3_128(t665, t671, t659);
    const uint64x2_t t673 = UNPACK_HIGH_128(m669, m670);
    const uint64x2_t t674 = XOR_128(t673, t671);
    const uint64x2_t t675 = XOR3_128(t566, t609, t673);
    const uint64x2_t t676 = XOR_128(t655, t661), t677 = XOR_128(t656, t662);
    const uint64x2_t m678 = CLMUL_128(t676, t677, 0x00), m679 = CLMUL_128(t676, t677, 0x11);
    STORE_128(r + VEC(16), XOR3_128(t190, t437, XOR_128(XOR3_128(t659, t665, UNPACK_LOW_128(m678, m679)), t654)));
    const uint64x2_t t680 = UNPACK_HIGH_128(m678, m679);
    const uint64x2_t t681 = XOR_128(t655, t667), t682 = XOR_128(t656, t668);
    const uint64x2_t m683 = CLMUL_128(t681, t682, 0x00), m684 = CLMUL_128(t681, t682, 0x11);
    STORE_128(r + VEC(17), XOR3_128(t196, t443, XOR3_128(t637, t608, XOR3_128(t680, t672, UNPACK_LOW_128(m683, m684)))));
    const uint64x2_t t685 = XOR3_128(t665, t674, UNPACK_HIGH_128(m683, m684));
    const uint64x2_t t686 = XOR_128(t661, t667), t687 = XOR_128(t662, t668);
    const uint64x2_t m688 = CLMUL_128(t686, t687, 0x00), m689 = CLMUL_128(t686, t687, 0x11);
    const uint64x2_t t690 = XOR3_128(t540, t616, XOR_128(UNPACK_LOW_128(m688, m689), t685));
    const uint64x2_t t691 = XOR3_128(t560, t618, XOR_128(UNPACK_HIGH_128(m688, m689), t674));
    /* Sub-product p01/p12, of 3 vectors, by K3. */
    const uint64x2_t t692 = XOR_128(t535, t574), t693 = XOR_128(t536, t575);
    const uint64x2_t m694 = CLMUL_128(t692, t693, 0x00), m695 = CLMUL_128(t692, t693, 0x11);
    const uint64x2_t t696 = UNPACK_LOW_128(m694, m695);
    const uint64x2_t t697 = XOR3_128(t458, t248, XOR_128(t696, t690));
    const uint64x2_t t698 = UNPACK_HIGH_128(m694, m695);
    const uint64x2_t t699 = XOR_128(t542, t582), t700 = XOR_128(t543, t583);
    const uint64x2_t m701 = CLMUL_128(t699, t700, 0x00), m702 = CLMUL_128(t699, t700, 0x11);
    const uint64x2_t t703 = XOR_128(t698, UNPACK_LOW_128(m701, m702));
    const uint64x2_t t704 = UNPACK_HIGH_128(m701, m702);
    const uint64x2_t t705 = XOR_128(t548, t588), t706 = XOR_128(t549, t589);
    const uint64x2_t m707 = CLMUL_128(t705, t706, 0x00), m708 = CLMUL_128(t705, t706, 0x11);
    const uint64x2_t t709 = XOR_128(t704, UNPACK_LOW_128(m707, m708));
    const uint64x2_t t710 = XOR3_128(t703, t709, t696);
    const uint64x2_t t711 = UNPACK_HIGH_128(m707, m708);
    const uint64x2_t t712 = XOR_128(t711, t709);
    const uint64x2_t t713 = XOR3_128(t478, t403, XOR_128(t711, t609));
    const uint64x2_t t714 = XOR_128(t692, t699), t715 = XOR_128(t693, t700);
    const uint64x2_t m716 = CLMUL_128(t714, t715, 0x00), m717 = CLMUL_128(t714, t715, 0x11);
    const uint64x2_t t718 = XOR3_128(t483, t269, XOR_128(XOR3_128(t696, t703, UNPACK_LOW_128(m716, m717)), t691));
    STORE_128(r + VEC(18), t697);
    STORE_128(r + VEC(19), t718);
    const uint64x2_t t719 = UNPACK_HIGH_128(m716, m717);
    const uint64x2_t t720 = XOR_128(t692, t705), t721 = XOR_128(t693, t706);
    const uint64x2_t m722 = CLMUL_128(t720, t721, 0x00), m723 = CLMUL_128(t720, t721, 0x11);
    const uint64x2_t t724 = XOR3_128(t489, t276, XOR_128(XOR3_128(t719, t710, UNPACK_LOW_128(m722, m723)), t675));
    const uint64x2_t t725 = XOR3_128(t703, t712, UNPACK_HIGH_128(m722, m723));
    const uint64x2_t t726 = XOR_128(t699, t705), t727 = XOR_128(t700, t706);
    const uint64x2_t m728 = CLMUL_128(t726, t727, 0x00), m729 = CLMUL_128(t726, t727, 0x11);
    const uint64x2_t t730 = XOR3_128(t495, t373, XOR3_128(UNPACK_LOW_128(m728, m729), t725, t616));
    STORE_128(r + VEC(20), t724);
    STORE_128(r + VEC(21), t730);
    const uint64x2_t t731 = XOR3_128(t496, t397, XOR3_128(UNPACK_HIGH_128(m728, m729), t712, t618));
    STORE_128(r + VEC(23), t713);
    STORE_128(r + VEC(22), t731);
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
    hqc5_neon_sha3_mul_lanes_21(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 42 vectors */
    hqc5_neon_sha3_mul_lanes_21(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p0, a, b);
    uint64_t *const p012 = scratch + VEC(128); /* a012 * b012: 40 vectors */
    hqc5_neon_sha3_mul_lanes_20(p012, a012, b012);
    uint64_t *const p2 = r + VEC(80); /* a2 * b2: 36 vectors */
    hqc5_neon_sha3_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb);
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
    uint64_t *const in_lanes = scratch + VEC(2536); /* the product of one batch, still in lanes */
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
    for (size_t i = 0; i < 3; i++) {
        hqc5_neon_sha3_mul_lanes_24(in_lanes, batches + 2 * i * operand, prepared + i * operand);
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
    uint64_t *const in_lanes = scratch + VEC(2536); /* the product of one batch, still in lanes */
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
    volatile uint64x2_t space[(HQC5_NEON_SHA3_STACK_BOUND(74752, 507264) - 384) / sizeof(uint64x2_t)];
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
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(74752, 507264) - 384);
    hqc5_neon_sha3_mul_on_stack(out, a, b);
    hqc5_neon_sha3_wipe_stack();
}

void hqc5_neon_sha3_mul_scratch(
    uint64_t out[HQC5_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC5_NEON_SHA3_WORDS], const uint64_t b[HQC5_NEON_SHA3_WORDS], void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 438464));
    hqc5_neon_sha3_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_neon_sha3_prepare(void *prepared, const uint64_t b[HQC5_NEON_SHA3_WORDS], void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 438464));
    hqc5_neon_sha3_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_neon_sha3_mul_prepared(
    uint64_t out[HQC5_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC5_NEON_SHA3_WORDS], const void *prepared, void *scratch) {
    hqc5_neon_sha3_touch_stack(HQC5_NEON_SHA3_STACK_BOUND(0, 438464));
    hqc5_neon_sha3_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_neon_sha3_scratch_bytes(void) {
    return HQC5_NEON_SHA3_SCRATCH_BYTES;
}
