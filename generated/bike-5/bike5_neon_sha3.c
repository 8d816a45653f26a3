/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa neon-sha3 --lang c --prefix bike5_neon_sha3
 *   --plan 'unroll(21) > lanes(T4 rest) > {158: lanes(T3P@128 rest), 50: lanes(M5 rest), 10: S, 167L
 *   57L 56L 55L: T3P, 21L 20L 19L 18L 17L 11L 10L 8L 6L 4L 2L: K2, 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(21) > lanes(T4 rest) > {158: lanes(T3P@128 rest), 50: lanes(M5 rest), 10: S, 167L 57L 56L
 *           55L: T3P, 21L 20L 19L 18L 17L 11L 10L 8L 6L 4L 2L: K2, 9L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_neon_sha3.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_NEON_SHA3_GF2FORGE_ID) || \
    BIKE5_NEON_SHA3_BITS != 40973 || \
    BIKE5_NEON_SHA3_WORDS != 641 || \
    BIKE5_NEON_SHA3_OUT_WORDS != 641 || \
    BIKE5_NEON_SHA3_CONSTANT_TIME != 1 || \
    BIKE5_NEON_SHA3_SCRATCH_BYTES != 50880 || \
    BIKE5_NEON_SHA3_PREPARED_BYTES != 10944 || \
    BIKE5_NEON_SHA3_GF2FORGE_ID != 1371579498
#error "bike5_neon_sha3.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_NEON_SHA3_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_neon_sha3_last_bits[2] = {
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
KERNEL void bike5_neon_sha3_evaluate_t4_641(uint64_t *rows, const uint64_t *x) {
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
    /* Vectors 3 to 78 of row0, row1, row2, row3, row4, row5, row6, in 38 turns. */
    for (size_t i = 0; i < 38; i++) {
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
    /* Vector 79 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64x2_t v69 = LOAD_128(x + 2 * limb + VEC(78)), v70 = LOAD_128(x + 2 * limb + VEC(77));
    const uint64x2_t v71 = LOAD_128(x + limb + VEC(77)), v72 = LOAD_128(x + limb + VEC(78));
    const uint64x2_t v73 = LOAD_128(x + VEC(77));
    const uint64x2_t t74 = XOR3_128(v69, v71, LOAD_128(x + VEC(76)));
    const uint64x2_t v75 = LOAD_128(x + VEC(79)), v76 = LOAD_128(x + VEC(78));
    const uint64x2_t t77 = XOR3_128(v75, v72, v70);
    const uint64x2_t v78 = LOAD_128(x + 3 * limb + VEC(77));
    const uint64x2_t t79 = XOR_128(t77, LOAD_128(x + 3 * limb + VEC(76)));
    const uint64x2_t v80 = LOAD_128(x + 2 * limb + VEC(79) + 1), v81 = LOAD_128(x + VEC(78) + 1);
    const uint64x2_t t82 = XOR3_128(v72, LOAD_128(x + 2 * limb + VEC(78) + 1), LOAD_128(x + VEC(77) + 1));
    const uint64x2_t v83 = LOAD_128(x + limb + VEC(79) + 1);
    const uint64x2_t t84 = XOR3_128(v75, LOAD_128(x + limb + VEC(78) + 1), v69);
    const uint64x2_t t85 = XOR_128(t84, LOAD_128(x + 3 * limb + VEC(77) + 1));
    const uint64x2_t v86 = LOAD_128(x + limb + VEC(78));
    const uint64x2_t t87 = XOR3_128(v75, LOAD_128(x + limb + VEC(79)), LOAD_128(x + 2 * limb + VEC(79)));
    const uint64x2_t t88 = ZERO_128();
    /* Vectors 80 to 81 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64x2_t v89 = LOAD_128(x + 2 * limb + VEC(79)), v90 = LOAD_128(x + 2 * limb + VEC(78));
    const uint64x2_t t91 = XOR3_128(v89, v86, v73);
    const uint64x2_t v92 = LOAD_MASKED_128(x + VEC(80), 2);
    const uint64x2_t v93 = LOAD_128(x + limb + VEC(79));
    const uint64x2_t t94 = XOR_128(XOR3_128(v92, v93, v90), v78);
    const uint64x2_t t95 = XOR3_128(v93, v80, v81);
    const uint64x2_t t96 = XOR_128(XOR3_128(v92, v83, v89), LOAD_MASKED_128(x + 3 * limb + VEC(78) + 1, 2));
    const uint64x2_t t97 = XOR3_128(v92, LOAD_MASKED_128(x + limb + VEC(80), 2), LOAD_MASKED_128(x + 2 * limb + VEC(80), 2));
    STORE_128(rows + VEC(79), t74);
    STORE_128(rows + VEC(80), t91);
    STORE_128(rows + row + VEC(79), t79);
    STORE_128(rows + row + VEC(80), t94);
    STORE_128(rows + 2 * row + VEC(79), t82);
    STORE_128(rows + 2 * row + VEC(80), t95);
    STORE_128(rows + 3 * row + VEC(79), t85);
    STORE_128(rows + 3 * row + VEC(80), t96);
    STORE_128(rows + 4 * row + VEC(79), v75);
    STORE_128(rows + 4 * row + VEC(80), v92);
    STORE_128(rows + 5 * row + VEC(79), t87);
    STORE_128(rows + 5 * row + VEC(80), t97);
    const uint64x2_t t98 = ZERO_128();
    STORE_128(rows + 6 * row + VEC(79), t88);
    STORE_128(rows + 6 * row + VEC(80), t98);
    const uint64x2_t v99 = LOAD_MASKED_128(x + 2 * limb + VEC(80), 2);
    const uint64x2_t t100 = XOR3_128(v99, LOAD_128(x + limb + VEC(79)), v76);
    const uint64x2_t v101 = LOAD_MASKED_128(x + limb + VEC(80), 2);
    const uint64x2_t t102 = XOR3_128(v101, LOAD_128(x + 2 * limb + VEC(79)), LOAD_128(x + 3 * limb + VEC(78)));
    const uint64x2_t t103 = XOR_128(v101, LOAD_128(x + VEC(79) + 1));
    const uint64x2_t t104 = ZERO_128();
    /* Vectors 82 to 83 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64x2_t t105 = XOR_128(LOAD_MASKED_128(x + limb + VEC(80), 2), LOAD_128(x + VEC(79)));
    const uint64x2_t v106 = LOAD_MASKED_128(x + 2 * limb + VEC(80), 2);
    STORE_128(rows + VEC(81), t100);
    STORE_128(rows + VEC(82), t105);
    STORE_128(rows + row + VEC(81), t102);
    STORE_128(rows + row + VEC(82), v106);
    const uint64x2_t t107 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(81), t103);
    STORE_128(rows + 2 * row + VEC(82), t107);
    STORE_128(rows + 3 * row + VEC(81), v99);
    STORE_128(rows + 3 * row + VEC(82), t107);
    STORE_128(rows + 4 * row + VEC(81), t104);
    STORE_128(rows + 4 * row + VEC(82), t107);
    STORE_128(rows + 5 * row + VEC(81), t104);
    STORE_128(rows + 5 * row + VEC(82), t107);
    STORE_128(rows + 6 * row + VEC(81), t104);
    STORE_128(rows + 6 * row + VEC(82), t107);
    STORE_128(rows + VEC(83), LOAD_MASKED_128(x + VEC(80), 2));
    const uint64x2_t t108 = ZERO_128();
    STORE_128(rows + row + VEC(83), t108);
    STORE_128(rows + 2 * row + VEC(83), t108);
    STORE_128(rows + 3 * row + VEC(83), t108);
    STORE_128(rows + 4 * row + VEC(83), t108);
    STORE_128(rows + 5 * row + VEC(83), t108);
    STORE_128(rows + 6 * row + VEC(83), t108);
}

/* Put each of 2 rows of 167 words in a lane. */
KERNEL void bike5_neon_sha3_to_lanes_167(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike5_neon_sha3_clear_18(uint64_t *rows) {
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
KERNEL void bike5_neon_sha3_evaluate_t3p_158_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(27), /* from one limb to the next: 54 words */
        row = VEC(28), /* from one row to the next */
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
    /* Vectors 2 to 21 of row0, row1, row2, row3, row4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 22 to 25 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const uint64x2_t v37 = LOAD_128(x + VEC(22)), v38 = LOAD_128(x + VEC(23));
    const uint64x2_t v39 = LOAD_128(x + limb + VEC(21)), v40 = LOAD_128(x + limb + VEC(22));
    const uint64x2_t v41 = LOAD_128(x + 2 * limb + VEC(20)), v42 = LOAD_128(x + 2 * limb + VEC(21));
    const uint64x2_t t43 = XOR3_128(v39, v41, v37);
    const uint64x2_t v44 = LOAD_128(x + 2 * limb + VEC(22)), v45 = LOAD_128(x + 2 * limb + VEC(23));
    const uint64x2_t t46 = XOR3_128(v37, v40, v44), t47 = XOR3_128(v39, v41, t46);
    const uint64x2_t v48 = LOAD_128(x + limb + VEC(22)), v49 = LOAD_128(x + limb + VEC(23));
    const uint64x2_t t50 = XOR3_128(v48, v42, v38), t51 = XOR3_128(v38, v49, v45);
    const uint64x2_t t52 = XOR3_128(v48, v42, t51);
    STORE_128(rows + VEC(22), t43);
    STORE_128(rows + VEC(23), t50);
    STORE_128(rows + row + VEC(22), t47);
    STORE_128(rows + row + VEC(23), t52);
    STORE_128(rows + 2 * row + VEC(22), v37);
    STORE_128(rows + 2 * row + VEC(23), v38);
    STORE_128(rows + 3 * row + VEC(22), t46);
    STORE_128(rows + 3 * row + VEC(23), t51);
    STORE_128(rows + 4 * row + VEC(22), v44);
    STORE_128(rows + 4 * row + VEC(23), v45);
    const uint64x2_t v53 = LOAD_128(x + VEC(24)), v54 = LOAD_128(x + VEC(25));
    const uint64x2_t v55 = LOAD_128(x + limb + VEC(23)), v56 = LOAD_128(x + limb + VEC(24));
    const uint64x2_t v57 = LOAD_128(x + 2 * limb + VEC(22)), v58 = LOAD_128(x + 2 * limb + VEC(23));
    const uint64x2_t t59 = XOR3_128(v55, v57, v53);
    const uint64x2_t v60 = LOAD_128(x + 2 * limb + VEC(24));
    const uint64x2_t t61 = XOR3_128(v53, v56, v60), t62 = XOR3_128(v55, v57, t61);
    const uint64x2_t v63 = LOAD_128(x + limb + VEC(24)), v64 = LOAD_128(x + limb + VEC(25));
    const uint64x2_t t65 = XOR3_128(v63, v58, v54);
    const uint64x2_t t66 = XOR_128(v54, v64);
    const uint64x2_t t67 = XOR3_128(v63, v58, t66);
    STORE_128(rows + VEC(24), t59);
    STORE_128(rows + VEC(25), t65);
    STORE_128(rows + row + VEC(24), t62);
    STORE_128(rows + row + VEC(25), t67);
    STORE_128(rows + 2 * row + VEC(24), v53);
    STORE_128(rows + 2 * row + VEC(25), v54);
    STORE_128(rows + 3 * row + VEC(24), t61);
    STORE_128(rows + 3 * row + VEC(25), t66);
    const uint64x2_t t68 = ZERO_128();
    STORE_128(rows + 4 * row + VEC(24), v60);
    STORE_128(rows + 4 * row + VEC(25), t68);
    /* Vectors 26 to 27 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64x2_t v69 = LOAD_128(x + VEC(26)), v70 = LOAD_128(x + limb + VEC(25));
    const uint64x2_t v71 = LOAD_128(x + limb + VEC(26)), v72 = LOAD_128(x + 2 * limb + VEC(24));
    const uint64x2_t t73 = XOR3_128(v70, v72, v69);
    const uint64x2_t t74 = XOR_128(v69, v71);
    const uint64x2_t t75 = XOR3_128(v70, v72, t74);
    const uint64x2_t t76 = ZERO_128();
    const uint64x2_t v77 = LOAD_128(x + limb + VEC(26));
    STORE_128(rows + VEC(26), t73);
    STORE_128(rows + VEC(27), v77);
    STORE_128(rows + row + VEC(26), t75);
    STORE_128(rows + row + VEC(27), v77);
    const uint64x2_t t78 = ZERO_128();
    STORE_128(rows + 2 * row + VEC(26), v69);
    STORE_128(rows + 2 * row + VEC(27), t78);
    STORE_128(rows + 3 * row + VEC(26), t74);
    STORE_128(rows + 3 * row + VEC(27), t78);
    STORE_128(rows + 4 * row + VEC(26), t76);
    STORE_128(rows + 4 * row + VEC(27), t78);
}

/* Put each of 2 rows of 56 words in a lane. */
KERNEL void bike5_neon_sha3_to_lanes_56(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike5_neon_sha3_clear_12(uint64_t *rows) {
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
KERNEL void bike5_neon_sha3_evaluate_m5_50(uint64_t *rows, const uint64_t *x) {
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
KERNEL void bike5_neon_sha3_to_lanes_10(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike5_neon_sha3_mul_words_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64x2_t m20 = CLMUL_128(v0, v2, 0x11), m21 = CLMUL_128(v1, v2, 0x10);
    const uint64x2_t m22 = CLMUL_128(v1, v2, 0x11), m23 = CLMUL_128(v8, v2, 0x10);
    const uint64x2_t m24 = CLMUL_128(v8, v2, 0x11), m25 = CLMUL_128(v9, v2, 0x10);
    const uint64x2_t m26 = CLMUL_128(v9, v2, 0x11), m27 = CLMUL_128(v14, v2, 0x10);
    const uint64x2_t m28 = CLMUL_128(v14, v2, 0x11);
    /* The product: all of its first operand times word 2 of its second. */
    const uint64x2_t t29 = XOR3_128(m6, m20, CLMUL_128(v0, v3, 0x00));
    const uint64x2_t t30 = XOR3_128(m7, m21, CLMUL_128(v0, v3, 0x01));
    const uint64x2_t t31 = XOR3_128(m10, m22, CLMUL_128(v1, v3, 0x00));
    const uint64x2_t t32 = XOR3_128(m11, m23, CLMUL_128(v1, v3, 0x01));
    const uint64x2_t t33 = XOR3_128(m12, m24, CLMUL_128(v8, v3, 0x00));
    const uint64x2_t t34 = XOR3_128(m13, m25, CLMUL_128(v8, v3, 0x01));
    const uint64x2_t t35 = XOR3_128(m15, m26, CLMUL_128(v9, v3, 0x00));
    const uint64x2_t t36 = XOR3_128(m16, m27, CLMUL_128(v9, v3, 0x01));
    const uint64x2_t m37 = CLMUL_128(v14, v3, 0x00), m38 = CLMUL_128(v14, v3, 0x01);
    /* The product: all of its first operand times word 3 of its second. */
    const uint64x2_t t39 = XOR_128(t30, CLMUL_128(v0, v3, 0x10));
    const uint64x2_t t40 = XOR_128(t29, STRADDLE_128(t17, t39));
    STORE_128(r, t19);
    STORE_128(r + VEC(1), t40);
    const uint64x2_t m41 = CLMUL_128(v0, v3, 0x11), m42 = CLMUL_128(v1, v3, 0x10);
    const uint64x2_t m43 = CLMUL_128(v1, v3, 0x11), m44 = CLMUL_128(v8, v3, 0x10);
    const uint64x2_t m45 = CLMUL_128(v8, v3, 0x11), m46 = CLMUL_128(v9, v3, 0x10);
    const uint64x2_t t47 = XOR3_128(m28, m37, CLMUL_128(v9, v3, 0x11));
    const uint64x2_t m48 = CLMUL_128(v14, v3, 0x10), m49 = CLMUL_128(v14, v3, 0x11);
    /* The product: all of its first operand times word 4 of its second. */
    const uint64x2_t v50 = LOAD_128(b + VEC(2)), v51 = LOAD_128(b + VEC(3));
    const uint64x2_t t52 = XOR3_128(t31, m41, CLMUL_128(v0, v50, 0x00));
    const uint64x2_t t53 = XOR3_128(t32, m42, CLMUL_128(v0, v50, 0x01));
    const uint64x2_t t54 = XOR3_128(t33, m43, CLMUL_128(v1, v50, 0x00));
    const uint64x2_t t55 = XOR3_128(t34, m44, CLMUL_128(v1, v50, 0x01));
    const uint64x2_t t56 = XOR3_128(t35, m45, CLMUL_128(v8, v50, 0x00));
    const uint64x2_t t57 = XOR3_128(t36, m46, CLMUL_128(v8, v50, 0x01));
    const uint64x2_t m58 = CLMUL_128(v9, v50, 0x00);
    const uint64x2_t t59 = XOR3_128(m38, m48, CLMUL_128(v9, v50, 0x01));
    const uint64x2_t m60 = CLMUL_128(v14, v50, 0x00), m61 = CLMUL_128(v14, v50, 0x01);
    /* The product: all of its first operand times word 5 of its second. */
    const uint64x2_t t62 = XOR_128(t53, CLMUL_128(v0, v50, 0x10));
    const uint64x2_t t63 = XOR_128(t52, STRADDLE_128(t39, t62));
    const uint64x2_t m64 = CLMUL_128(v0, v50, 0x11), m65 = CLMUL_128(v1, v50, 0x10);
    const uint64x2_t m66 = CLMUL_128(v1, v50, 0x11), m67 = CLMUL_128(v8, v50, 0x10);
    const uint64x2_t t68 = XOR3_128(t47, m58, CLMUL_128(v8, v50, 0x11));
    const uint64x2_t m69 = CLMUL_128(v9, v50, 0x10);
    const uint64x2_t t70 = XOR3_128(m49, m60, CLMUL_128(v9, v50, 0x11));
    const uint64x2_t m71 = CLMUL_128(v14, v50, 0x10), m72 = CLMUL_128(v14, v50, 0x11);
    /* The product: all of its first operand times word 6 of its second. */
    const uint64x2_t t73 = XOR3_128(t54, m64, CLMUL_128(v0, v51, 0x00));
    const uint64x2_t t74 = XOR3_128(t55, m65, CLMUL_128(v0, v51, 0x01));
    const uint64x2_t t75 = XOR3_128(t56, m66, CLMUL_128(v1, v51, 0x00));
    const uint64x2_t t76 = XOR3_128(t57, m67, CLMUL_128(v1, v51, 0x01));
    const uint64x2_t m77 = CLMUL_128(v8, v51, 0x00);
    const uint64x2_t t78 = XOR3_128(t59, m69, CLMUL_128(v8, v51, 0x01));
    const uint64x2_t m79 = CLMUL_128(v9, v51, 0x00);
    const uint64x2_t t80 = XOR3_128(m61, m71, CLMUL_128(v9, v51, 0x01));
    const uint64x2_t m81 = CLMUL_128(v14, v51, 0x00), m82 = CLMUL_128(v14, v51, 0x01);
    /* The product: all of its first operand times word 7 of its second. */
    const uint64x2_t t83 = XOR_128(t74, CLMUL_128(v0, v51, 0x10));
    const uint64x2_t t84 = XOR_128(t73, STRADDLE_128(t62, t83));
    STORE_128(r + VEC(2), t63);
    STORE_128(r + VEC(3), t84);
    const uint64x2_t m85 = CLMUL_128(v0, v51, 0x11), m86 = CLMUL_128(v1, v51, 0x10);
    const uint64x2_t t87 = XOR3_128(t68, m77, CLMUL_128(v1, v51, 0x11));
    const uint64x2_t m88 = CLMUL_128(v8, v51, 0x10);
    const uint64x2_t t89 = XOR3_128(t70, m79, CLMUL_128(v8, v51, 0x11));
    const uint64x2_t m90 = CLMUL_128(v9, v51, 0x10);
    const uint64x2_t t91 = XOR3_128(m72, m81, CLMUL_128(v9, v51, 0x11));
    const uint64x2_t m92 = CLMUL_128(v14, v51, 0x10), m93 = CLMUL_128(v14, v51, 0x11);
    /* The product: all of its first operand times word 8 of its second. */
    const uint64x2_t v94 = LOAD_128(b + VEC(4));
    const uint64x2_t t95 = XOR3_128(t75, m85, CLMUL_128(v0, v94, 0x00));
    const uint64x2_t t96 = XOR3_128(t76, m86, CLMUL_128(v0, v94, 0x01));
    const uint64x2_t m97 = CLMUL_128(v1, v94, 0x00);
    const uint64x2_t t98 = XOR3_128(t78, m88, CLMUL_128(v1, v94, 0x01));
    const uint64x2_t m99 = CLMUL_128(v8, v94, 0x00);
    const uint64x2_t t100 = XOR3_128(t80, m90, CLMUL_128(v8, v94, 0x01));
    const uint64x2_t m101 = CLMUL_128(v9, v94, 0x00);
    const uint64x2_t t102 = XOR3_128(m82, m92, CLMUL_128(v9, v94, 0x01));
    const uint64x2_t m103 = CLMUL_128(v14, v94, 0x00), m104 = CLMUL_128(v14, v94, 0x01);
    /* The product: all of its first operand times word 9 of its second. */
    const uint64x2_t t105 = XOR_128(t96, CLMUL_128(v0, v94, 0x10));
    const uint64x2_t t106 = XOR_128(t95, STRADDLE_128(t83, t105));
    const uint64x2_t t107 = XOR3_128(t87, m97, CLMUL_128(v0, v94, 0x11));
    const uint64x2_t t108 = XOR_128(t98, CLMUL_128(v1, v94, 0x10));
    const uint64x2_t t109 = XOR_128(t107, STRADDLE_128(t105, t108));
    STORE_128(r + VEC(4), t106);
    STORE_128(r + VEC(5), t109);
    const uint64x2_t t110 = XOR3_128(t89, m99, CLMUL_128(v1, v94, 0x11));
    const uint64x2_t t111 = XOR_128(t100, CLMUL_128(v8, v94, 0x10));
    const uint64x2_t t112 = XOR_128(t110, STRADDLE_128(t108, t111));
    const uint64x2_t t113 = XOR3_128(t91, m101, CLMUL_128(v8, v94, 0x11));
    const uint64x2_t t114 = XOR_128(t102, CLMUL_128(v9, v94, 0x10));
    const uint64x2_t t115 = XOR_128(t113, STRADDLE_128(t111, t114));
    STORE_128(r + VEC(6), t112);
    STORE_128(r + VEC(7), t115);
    const uint64x2_t t116 = XOR3_128(m93, m103, CLMUL_128(v9, v94, 0x11));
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
KERNEL void bike5_neon_sha3_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* Take 2 rows of 20 words out of their lanes. */
KERNEL void bike5_neon_sha3_from_lanes_20(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike5_neon_sha3_interpolate_m5_50(uint64_t *r, const uint64_t *rows) {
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
        const uint64x2_t v15 = LOAD_128(rows + 7 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t16 = XOR3_128(t5, v13, LOAD_128(rows + 7 * row + VEC(2 * i)));
        const uint64x2_t v17 = LOAD_128(rows + 3 * row + VEC(2 * i));
        const uint64x2_t v18 = LOAD_128(rows + 8 * row + VEC(2 * i));
        const uint64x2_t t19 = XOR_128(t12, XOR3_128(t16, v17, v18));
        const uint64x2_t v20 = LOAD_128(rows + 6 * row + limb + VEC(2 * i));
        const uint64x2_t t21 = XOR3_128(t10, v20, LOAD_128(rows + 7 * row + limb + VEC(2 * i)));
        /* On to u11. */
        const uint64x2_t v22 = LOAD_128(rows + 3 * row + limb + VEC(2 * i));
        const uint64x2_t v23 = LOAD_128(rows + 8 * row + limb + VEC(2 * i));
        const uint64x2_t t24 = XOR3_128(t21, v22, v23);
        const uint64x2_t t25 = XOR_128(v17, LOAD_128(rows + 5 * row + VEC(2 * i)));
        const uint64x2_t t26 = XOR3_128(v13, t25, LOAD_128(rows + 9 * row + VEC(2 * i)));
        const uint64x2_t v27 = LOAD_128(rows + 11 * row + VEC(2 * i));
        const uint64x2_t v28 = LOAD_128(rows + 12 * row + VEC(2 * i));
        const uint64x2_t t29 = XOR_128(v27, v28);
        const uint64x2_t t30 = XOR3_128(t26, t29, t24);
        const uint64x2_t t31 = XOR_128(v22, LOAD_128(rows + 5 * row + limb + VEC(2 * i)));
        const uint64x2_t t32 = XOR3_128(v20, t31, LOAD_128(rows + 9 * row + limb + VEC(2 * i)));
        const uint64x2_t v33 = LOAD_128(rows + 11 * row + limb + VEC(2 * i));
        const uint64x2_t v34 = LOAD_128(rows + 12 * row + limb + VEC(2 * i));
        const uint64x2_t t35 = XOR_128(v33, v34);
        /* On to the results. */
        const uint64x2_t t36 = XOR_128(t25, LOAD_128(rows + 4 * row + VEC(2 * i)));
        const uint64x2_t t37 = XOR3_128(t7, t36, v18);
        const uint64x2_t v38 = LOAD_128(rows + 10 * row + VEC(2 * i));
        const uint64x2_t v39 = LOAD_128(rows + 10 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t40 = XOR3_128(t32, t35, XOR3_128(t37, v38, v28));
        const uint64x2_t t41 = XOR_128(t31, LOAD_128(rows + 4 * row + limb + VEC(2 * i)));
        const uint64x2_t t42 = XOR3_128(t12, t41, v23);
        const uint64x2_t v43 = LOAD_128(rows + 10 * row + limb + VEC(2 * i));
        const uint64x2_t v44 = LOAD_128(rows + 10 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t45 = XOR3_128(t16, t29, XOR3_128(t42, v43, v34));
        const uint64x2_t t46 = XOR3_128(t21, t35, XOR3_128(v0, t26, v38));
        const uint64x2_t t47 = XOR_128(t36, XOR3_128(v2, t32, v43)), t48 = XOR_128(v17, t41);
        STORE_128(r + 6 * limb + VEC(2 * i), t46);
        STORE_128(r + 7 * limb + VEC(2 * i), t47);
        STORE_128(r + 8 * limb + VEC(2 * i), t48);
        STORE_128(r + 9 * limb + VEC(2 * i), v22);
        const uint64x2_t t49 = XOR_128(v1, v4), t50 = XOR_128(t49, v6);
        const uint64x2_t t51 = XOR_128(v3, t50), t52 = XOR_128(v3, v9);
        const uint64x2_t t53 = XOR_128(t52, v11);
        const uint64x2_t t54 = XOR3_128(t49, v14, v15);
        const uint64x2_t v55 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v56 = LOAD_128(rows + 8 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t57 = XOR_128(t53, XOR3_128(t54, v55, v56));
        const uint64x2_t v58 = LOAD_128(rows + 6 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t59 = XOR3_128(t52, v58, LOAD_128(rows + 7 * row + limb + VEC(2 * i) + VEC(1)));
        /* On to u11. */
        const uint64x2_t v60 = LOAD_128(rows + 3 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v61 = LOAD_128(rows + 8 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t62 = XOR3_128(t59, v60, v61);
        const uint64x2_t t63 = XOR_128(v55, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t64 = XOR3_128(v14, t63, LOAD_128(rows + 9 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t v65 = LOAD_128(rows + 11 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t v66 = LOAD_128(rows + 12 * row + VEC(2 * i) + VEC(1));
        const uint64x2_t t67 = XOR_128(v65, v66);
        const uint64x2_t t68 = XOR3_128(t64, t67, t62);
        const uint64x2_t t69 = XOR_128(v60, LOAD_128(rows + 5 * row + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t70 = XOR3_128(v58, t69, LOAD_128(rows + 9 * row + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t v71 = LOAD_128(rows + 11 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t v72 = LOAD_128(rows + 12 * row + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t73 = XOR_128(v71, v72);
        /* On to the results. */
        const uint64x2_t t74 = XOR_128(t63, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(1)));
        const uint64x2_t t75 = XOR3_128(t70, t73, XOR3_128(XOR3_128(t50, t74, v56), v39, v66));
        const uint64x2_t t76 = XOR_128(t69, LOAD_128(rows + 4 * row + limb + VEC(2 * i) + VEC(1)));
        const uint64x2_t t77 = XOR3_128(t54, t67, XOR3_128(XOR3_128(t53, t76, v61), v44, v72));
        const uint64x2_t t78 = XOR3_128(t59, t73, XOR3_128(v1, t64, v39));
        const uint64x2_t t79 = XOR_128(t74, XOR3_128(v3, t70, v44)), t80 = XOR_128(v55, t76);
        STORE_128(r + VEC(2 * i), v0);
        STORE_128(r + VEC(2 * i) + VEC(1), v1);
        STORE_128(r + limb + VEC(2 * i), t8);
        STORE_128(r + limb + VEC(2 * i) + VEC(1), t51);
        STORE_128(r + 2 * limb + VEC(2 * i), t19);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(1), t57);
        STORE_128(r + 3 * limb + VEC(2 * i), t30);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(1), t68);
        STORE_128(r + 4 * limb + VEC(2 * i), t40);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(1), t75);
        STORE_128(r + 5 * limb + VEC(2 * i), t45);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(1), t77);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(1), t78);
        STORE_128(r + 7 * limb + VEC(2 * i) + VEC(1), t79);
        STORE_128(r + 8 * limb + VEC(2 * i) + VEC(1), t80);
        STORE_128(r + 9 * limb + VEC(2 * i) + VEC(1), v60);
    }
    /* Vector 4 of r0, r1, r2, r3, r4, r5, r6, r7, r8, r9. */
    const uint64x2_t v81 = LOAD_128(rows + VEC(4)), v82 = LOAD_128(rows + limb + VEC(4));
    const uint64x2_t t83 = XOR_128(v81, LOAD_128(rows + 2 * row + VEC(4)));
    const uint64x2_t t84 = XOR_128(t83, LOAD_128(rows + row + VEC(4))), t85 = XOR_128(v82, t84);
    const uint64x2_t t86 = XOR_128(v82, LOAD_128(rows + 2 * row + limb + VEC(4)));
    const uint64x2_t t87 = XOR_128(t86, LOAD_128(rows + row + limb + VEC(4)));
    const uint64x2_t v88 = LOAD_128(rows + 6 * row + VEC(4));
    const uint64x2_t t89 = XOR3_128(t83, v88, LOAD_128(rows + 7 * row + VEC(4)));
    const uint64x2_t v90 = LOAD_128(rows + 3 * row + VEC(4)), v91 = LOAD_128(rows + 8 * row + VEC(4));
    const uint64x2_t t92 = XOR_128(t87, XOR3_128(t89, v90, v91));
    const uint64x2_t v93 = LOAD_128(rows + 6 * row + limb + VEC(4));
    const uint64x2_t t94 = XOR3_128(t86, v93, LOAD_128(rows + 7 * row + limb + VEC(4)));
    /* On to u11. */
    const uint64x2_t v95 = LOAD_128(rows + 3 * row + limb + VEC(4));
    const uint64x2_t v96 = LOAD_128(rows + 8 * row + limb + VEC(4));
    const uint64x2_t t97 = XOR3_128(t94, v95, v96);
    const uint64x2_t t98 = XOR_128(v90, LOAD_128(rows + 5 * row + VEC(4)));
    const uint64x2_t t99 = XOR3_128(v88, t98, LOAD_128(rows + 9 * row + VEC(4)));
    const uint64x2_t v100 = LOAD_128(rows + 11 * row + VEC(4)), v101 = LOAD_128(rows + 12 * row + VEC(4));
    const uint64x2_t t102 = XOR_128(v100, v101);
    const uint64x2_t t103 = XOR3_128(t99, t102, t97);
    const uint64x2_t t104 = XOR_128(v95, LOAD_128(rows + 5 * row + limb + VEC(4)));
    const uint64x2_t t105 = XOR3_128(v93, t104, LOAD_128(rows + 9 * row + limb + VEC(4)));
    const uint64x2_t v106 = LOAD_128(rows + 11 * row + limb + VEC(4));
    const uint64x2_t v107 = LOAD_128(rows + 12 * row + limb + VEC(4));
    const uint64x2_t t108 = XOR_128(v106, v107);
    /* On to the results. */
    const uint64x2_t t109 = XOR_128(t98, LOAD_128(rows + 4 * row + VEC(4)));
    const uint64x2_t t110 = XOR3_128(t84, t109, v91);
    const uint64x2_t v111 = LOAD_128(rows + 10 * row + VEC(4));
    const uint64x2_t t112 = XOR3_128(t105, t108, XOR3_128(t110, v111, v101));
    const uint64x2_t t113 = XOR_128(t104, LOAD_128(rows + 4 * row + limb + VEC(4)));
    const uint64x2_t t114 = XOR3_128(t87, t113, v96);
    const uint64x2_t v115 = LOAD_128(rows + 10 * row + limb + VEC(4));
    const uint64x2_t t116 = XOR3_128(t89, t102, XOR3_128(t114, v115, v107));
    const uint64x2_t t117 = XOR3_128(t94, t108, XOR3_128(v81, t99, v111));
    const uint64x2_t t118 = XOR_128(t109, XOR3_128(v82, t105, v115)), t119 = XOR_128(v90, t113);
    STORE_128(r + VEC(4), v81);
    STORE_128(r + limb + VEC(4), t85);
    STORE_128(r + 2 * limb + VEC(4), t92);
    STORE_128(r + 3 * limb + VEC(4), t103);
    STORE_128(r + 4 * limb + VEC(4), t112);
    STORE_128(r + 5 * limb + VEC(4), t116);
    STORE_128(r + 6 * limb + VEC(4), t117);
    STORE_128(r + 7 * limb + VEC(4), t118);
    STORE_128(r + 8 * limb + VEC(4), t119);
    STORE_128(r + 9 * limb + VEC(4), v95);
}

/* r = a * b, of 50 words, by lanes(M5 rest). r is 100 words long. */
KERNEL void bike5_neon_sha3_mul_words_50(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(10), /* one operand of a batch of 2 rows */
        row1 = VEC(5), /* from one row to the next */
    };
    /* Split into 13 rows of 10 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(132); /* a after split 1, by M5: 13 rows of 10 words */
    bike5_neon_sha3_evaluate_m5_50(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_sha3_to_lanes_10(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(200); /* b after split 1, by M5: 13 rows of 10 words */
    bike5_neon_sha3_evaluate_m5_50(b_rows1, b);
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_sha3_to_lanes_10(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 12 is left over, and is a product of its own. */
    bike5_neon_sha3_mul_words_10(batches + 24 * row1, a_rows1 + 12 * row1, b_rows1 + 12 * row1);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(132); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_sha3_mul_lanes_10(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand);
        bike5_neon_sha3_from_lanes_20(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_sha3_interpolate_m5_50(r, batches);
}

/* r = a * b, of 20 words in each of 2 lanes, by K2^2 > K5, in registers. r is 40 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_neon_sha3_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void bike5_neon_sha3_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 18 words in each of 2 lanes, by K2 > K3^2, in registers. r is 36 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_neon_sha3_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 56 words in each of 2 lanes, by T3P. r is 112 vectors long. */
KERNEL void bike5_neon_sha3_mul_lanes_56(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(18)), v45 = LOAD_128(a + limb + VEC(18));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t47 = XOR_128(v44, v45);
    const uint64x2_t v48 = LOAD_128(a + 2 * limb + VEC(16)), v49 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t50 = XOR3_128(v46, v48, v44), t51 = XOR3_128(v46, v48, t47);
    const uint64x2_t v52 = LOAD_128(b + VEC(18)), v53 = LOAD_128(b + limb + VEC(18));
    const uint64x2_t v54 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t55 = XOR_128(v52, v53);
    const uint64x2_t v56 = LOAD_128(b + 2 * limb + VEC(16)), v57 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t58 = XOR3_128(v54, v56, v52), t59 = XOR3_128(v54, v56, t55);
    STORE_128(a012 + VEC(18), t47);
    STORE_128(b012 + VEC(18), t55);
    /* Vector 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t t60 = XOR_128(LOAD_128(a + limb + VEC(18)), v49);
    const uint64x2_t t61 = XOR_128(LOAD_128(b + limb + VEC(18)), v57);
    STORE_128(a_y1 + VEC(18), t50);
    STORE_128(a_y1 + VEC(19), t60);
    STORE_128(a_y2 + VEC(18), t51);
    STORE_128(a_y2 + VEC(19), t60);
    STORE_128(b_y1 + VEC(18), t58);
    STORE_128(b_y1 + VEC(19), t61);
    STORE_128(b_y2 + VEC(18), t59);
    STORE_128(b_y2 + VEC(19), t61);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 vectors */
    bike5_neon_sha3_mul_lanes_20(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(40); /* a_y2 * b_y2: 40 vectors */
    bike5_neon_sha3_mul_lanes_20(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(80); /* a0 * b0: 38 vectors */
    bike5_neon_sha3_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + VEC(120); /* a012 * b012: 38 vectors */
    bike5_neon_sha3_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 36 vectors */
    bike5_neon_sha3_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb);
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
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q92 = t88;
    uint64x2_t q93 = t90;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 19 to 34 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q114 = q92;
    uint64x2_t q115 = q93;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v116 = LOAD_128(p0 + VEC(2 * i) + VEC(19));
        const uint64x2_t v117 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v118 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t119 = XOR_128(v116, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v120 = LOAD_128(p012 + VEC(2 * i) + VEC(19));
        const uint64x2_t v121 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t v122 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t123 = XOR3_128(v116, v120, LOAD_128(p2 + VEC(2 * i) + VEC(19)));
        const uint64x2_t v124 = LOAD_128(p_y1 + VEC(2 * i) + VEC(20));
        const uint64x2_t v125 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t v126 = LOAD_128(p2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t127 = XOR3_128(t123, XOR3_128(v124, v117, LOAD_128(p2 + VEC(2 * i) + VEC(16))), q114);
        const uint64x2_t t128 = XOR_128(t127, q115);
        const uint64x2_t v129 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t130 = XOR3_128(t123, t128, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v131 = LOAD_128(p_y2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t132 = XOR3_128(v117, XOR3_128(v124, LOAD_128(p_y2 + VEC(2 * i) + VEC(20)), v121), q115);
        const uint64x2_t v133 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t134 = XOR3_128(t128, t132, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v135 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t136 = XOR_128(t132, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t137 = XOR_128(v117, v118);
        const uint64x2_t t138 = XOR3_128(v117, v121, v122);
        const uint64x2_t v139 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t t140 = XOR3_128(t138, XOR3_128(v125, v139, v126), t127);
        const uint64x2_t t141 = XOR_128(t132, t140);
        const uint64x2_t t142 = XOR3_128(t138, t141, v129);
        const uint64x2_t t143 = XOR3_128(v139, XOR3_128(v125, v131, LOAD_128(p012 + VEC(2 * i) + VEC(21))), t132);
        const uint64x2_t t144 = XOR3_128(t141, t143, v133);
        const uint64x2_t t145 = XOR_128(t143, v135);
        STORE_128(r + VEC(2 * i) + VEC(19), t119);
        STORE_128(r + VEC(2 * i) + VEC(20), t137);
        STORE_128(r + limb + VEC(2 * i) + VEC(19), t130);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t142);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(19), t134);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t144);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(19), t136);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t145);
        q114 = t140;
        q115 = t143;
    }
    /* Vectors 35 to 36 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64x2_t v146 = LOAD_128(p0 + VEC(35)), v147 = LOAD_128(p0 + VEC(36));
    const uint64x2_t v148 = LOAD_128(r + limb + VEC(17));
    const uint64x2_t t149 = XOR_128(v146, LOAD_128(r + limb + VEC(16)));
    const uint64x2_t v150 = LOAD_128(p012 + VEC(36)), v151 = LOAD_128(p2 + VEC(34));
    const uint64x2_t t152 = XOR3_128(v146, LOAD_128(p012 + VEC(35)), LOAD_128(p2 + VEC(35)));
    const uint64x2_t v153 = LOAD_128(p_y1 + VEC(36)), v154 = LOAD_128(p_y1 + VEC(37));
    const uint64x2_t v155 = LOAD_128(p2 + VEC(33));
    const uint64x2_t t156 = XOR3_128(t152, XOR3_128(v153, v147, LOAD_128(p2 + VEC(32))), q114);
    const uint64x2_t t157 = XOR_128(q115, t156);
    const uint64x2_t v158 = LOAD_128(r + 2 * limb + VEC(17));
    const uint64x2_t t159 = XOR3_128(t152, t157, LOAD_128(r + 2 * limb + VEC(16)));
    const uint64x2_t v160 = LOAD_128(p_y2 + VEC(37));
    const uint64x2_t t161 = XOR3_128(v147, XOR3_128(v153, LOAD_128(p_y2 + VEC(36)), v150), q115);
    const uint64x2_t v162 = LOAD_128(r + 3 * limb + VEC(17));
    const uint64x2_t t163 = XOR3_128(t157, t161, LOAD_128(r + 3 * limb + VEC(16)));
    const uint64x2_t v164 = LOAD_128(r + 4 * limb + VEC(17));
    const uint64x2_t t165 = XOR_128(t161, LOAD_128(r + 4 * limb + VEC(16)));
    const uint64x2_t v166 = LOAD_128(p0 + VEC(36)), v167 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t168 = XOR_128(v166, v148);
    const uint64x2_t v169 = LOAD_128(p012 + VEC(37));
    const uint64x2_t t170 = XOR_128(v166, LOAD_128(p012 + VEC(36)));
    const uint64x2_t t171 = XOR3_128(t170, XOR3_128(v154, v167, v155), t156);
    const uint64x2_t t172 = XOR_128(t161, t171);
    const uint64x2_t t173 = XOR3_128(t170, t172, v158);
    const uint64x2_t t174 = XOR3_128(v167, XOR3_128(v154, v160, v169), t161);
    const uint64x2_t t175 = XOR3_128(t172, t174, v162);
    const uint64x2_t t176 = XOR_128(t174, v164);
    STORE_128(r + VEC(35), t149);
    STORE_128(r + VEC(36), t168);
    STORE_128(r + limb + VEC(35), t159);
    STORE_128(r + limb + VEC(36), t173);
    STORE_128(r + 2 * limb + VEC(35), t163);
    STORE_128(r + 2 * limb + VEC(36), t175);
    STORE_128(r + 3 * limb + VEC(35), t165);
    STORE_128(r + 3 * limb + VEC(36), t176);
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v177 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t178 = XOR_128(v177, LOAD_128(r + limb + VEC(18)));
    const uint64x2_t t179 = XOR_128(v177, LOAD_128(p012 + VEC(37)));
    const uint64x2_t v180 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t181 = XOR3_128(t171, XOR3_128(v180, v151, t179), t174);
    const uint64x2_t t182 = XOR3_128(t179, t181, LOAD_128(r + 2 * limb + VEC(18)));
    const uint64x2_t t183 = XOR3_128(v180, LOAD_128(p_y2 + VEC(38)), t174);
    const uint64x2_t t184 = XOR3_128(t181, t183, LOAD_128(r + 3 * limb + VEC(18)));
    const uint64x2_t t185 = XOR_128(t183, LOAD_128(r + 4 * limb + VEC(18)));
    STORE_128(r + VEC(37), t178);
    STORE_128(r + limb + VEC(37), t182);
    STORE_128(r + 2 * limb + VEC(37), t184);
    STORE_128(r + 3 * limb + VEC(37), t185);
}

/* Take 2 rows of 112 words out of their lanes. */
KERNEL void bike5_neon_sha3_from_lanes_112(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike5_neon_sha3_interpolate_t3p_158_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(27), /* from one limb to the next: 54 words */
        row = VEC(56), /* from one row to the next */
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
    /* Vectors 3 to 26 of c0, c1, c2, c3, c4, in 12 turns. Terms that a later turn needs are carried. */
    uint64x2_t q34 = t30;
    uint64x2_t q35 = t32;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vectors 27 to 48 of c0, c1, c2, c3, c4, in 11 turns. Terms that a later turn needs are carried. */
    uint64x2_t q57 = q34;
    uint64x2_t q58 = q35;
    for (size_t i = 0; i < 11; i++) {
        const uint64x2_t v59 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(27));
        const uint64x2_t v60 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(28));
        const uint64x2_t v61 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t62 = XOR_128(v59, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v63 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(27));
        const uint64x2_t v64 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(28));
        const uint64x2_t v65 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(27));
        const uint64x2_t v66 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(28));
        const uint64x2_t t67 = XOR3_128(v59, v63, v65);
        const uint64x2_t v68 = LOAD_128(rows + VEC(2 * i) + VEC(28));
        const uint64x2_t v69 = LOAD_128(rows + VEC(2 * i) + VEC(29));
        const uint64x2_t v70 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(25));
        const uint64x2_t t71 = XOR3_128(t67, XOR3_128(v68, v60, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(24))), q57);
        const uint64x2_t t72 = XOR_128(t71, q58);
        const uint64x2_t v73 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t74 = XOR3_128(t67, t72, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v75 = LOAD_128(rows + row + VEC(2 * i) + VEC(29));
        const uint64x2_t t76 = XOR3_128(v60, XOR3_128(v68, LOAD_128(rows + row + VEC(2 * i) + VEC(28)), v64), q58);
        const uint64x2_t v77 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t78 = XOR3_128(t72, t76, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v79 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t80 = XOR_128(t76, LOAD_128(r + 4 * limb + VEC(2 * i))), t81 = XOR_128(v60, v61);
        const uint64x2_t t82 = XOR3_128(v60, v64, v66);
        const uint64x2_t v83 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(29));
        const uint64x2_t t84 = XOR3_128(t82, XOR3_128(v69, v83, v70), t71);
        const uint64x2_t t85 = XOR_128(t76, t84);
        const uint64x2_t t86 = XOR3_128(t82, t85, v73);
        const uint64x2_t t87 = XOR3_128(v83, XOR3_128(v69, v75, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(29))), t76);
        const uint64x2_t t88 = XOR3_128(t85, t87, v77);
        const uint64x2_t t89 = XOR_128(t87, v79);
        STORE_128(r + VEC(2 * i) + VEC(27), t62);
        STORE_128(r + VEC(2 * i) + VEC(28), t81);
        STORE_128(r + limb + VEC(2 * i) + VEC(27), t74);
        STORE_128(r + limb + VEC(2 * i) + VEC(28), t86);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(27), t78);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(28), t88);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(27), t80);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(28), t89);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(27), v65);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(28), v66);
        q57 = t84;
        q58 = t87;
    }
    /* Vector 49 of c0, c1, c2, c3, c4. */
    const uint64x2_t v90 = LOAD_128(rows + 2 * row + VEC(49)), v91 = LOAD_128(rows + 2 * row + VEC(50));
    const uint64x2_t t92 = XOR_128(v90, LOAD_128(r + limb + VEC(22)));
    const uint64x2_t v93 = LOAD_128(rows + 3 * row + VEC(49)), v94 = LOAD_128(rows + 3 * row + VEC(50));
    const uint64x2_t v95 = LOAD_128(rows + 4 * row + VEC(49));
    const uint64x2_t t96 = XOR3_128(v90, v93, v95);
    const uint64x2_t v97 = LOAD_128(rows + VEC(50));
    const uint64x2_t t98 = XOR3_128(t96, XOR3_128(v97, v91, LOAD_128(rows + 4 * row + VEC(46))), q57);
    const uint64x2_t t99 = XOR_128(q58, t98);
    const uint64x2_t t100 = XOR3_128(t96, t99, LOAD_128(r + 2 * limb + VEC(22)));
    const uint64x2_t t101 = XOR3_128(v91, XOR3_128(v97, LOAD_128(rows + row + VEC(50)), v94), q58);
    const uint64x2_t t102 = XOR3_128(t99, t101, LOAD_128(r + 3 * limb + VEC(22)));
    const uint64x2_t t103 = XOR_128(t101, LOAD_128(r + 4 * limb + VEC(22)));
    STORE_128(r + VEC(49), t92);
    STORE_128(r + limb + VEC(49), t100);
    STORE_128(r + 2 * limb + VEC(49), t102);
    STORE_128(r + 3 * limb + VEC(49), t103);
    STORE_128(r + 4 * limb + VEC(49), v95);
    /* Vectors 50 to 53 of c0, c1, c2, c3, in 2 turns. Terms that a later turn needs are carried. */
    uint64x2_t q104 = t98;
    uint64x2_t q105 = t101;
    for (size_t i = 0; i < 2; i++) {
        const uint64x2_t v106 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(50));
        const uint64x2_t v107 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(51));
        const uint64x2_t v108 = LOAD_128(r + limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t109 = XOR_128(v106, LOAD_128(r + limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t v110 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(50));
        const uint64x2_t v111 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(51));
        const uint64x2_t v112 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(51));
        const uint64x2_t t113 = XOR3_128(v106, v110, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(50)));
        const uint64x2_t v114 = LOAD_128(rows + VEC(2 * i) + VEC(51));
        const uint64x2_t v115 = LOAD_128(rows + VEC(2 * i) + VEC(52));
        const uint64x2_t v116 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(48));
        const uint64x2_t t117 = XOR3_128(t113, XOR3_128(v114, v107, LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(47))), q104);
        const uint64x2_t t118 = XOR_128(t117, q105);
        const uint64x2_t v119 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t120 = XOR3_128(t113, t118, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t v121 = LOAD_128(rows + row + VEC(2 * i) + VEC(52));
        const uint64x2_t t122 = XOR3_128(v107, XOR3_128(v114, LOAD_128(rows + row + VEC(2 * i) + VEC(51)), v111), q105);
        const uint64x2_t v123 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t124 = XOR3_128(t118, t122, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t v125 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(24));
        const uint64x2_t t126 = XOR_128(t122, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(23)));
        const uint64x2_t t127 = XOR_128(v107, v108);
        const uint64x2_t t128 = XOR3_128(v107, v111, v112);
        const uint64x2_t v129 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(52));
        const uint64x2_t t130 = XOR3_128(t128, XOR3_128(v115, v129, v116), t117);
        const uint64x2_t t131 = XOR_128(t122, t130);
        const uint64x2_t t132 = XOR3_128(t128, t131, v119);
        const uint64x2_t t133 = XOR3_128(v129, XOR3_128(v115, v121, LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(52))), t122);
        const uint64x2_t t134 = XOR3_128(t131, t133, v123);
        const uint64x2_t t135 = XOR_128(t133, v125);
        STORE_128(r + VEC(2 * i) + VEC(50), t109);
        STORE_128(r + VEC(2 * i) + VEC(51), t127);
        STORE_128(r + limb + VEC(2 * i) + VEC(50), t120);
        STORE_128(r + limb + VEC(2 * i) + VEC(51), t132);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(50), t124);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(51), t134);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(50), t126);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(51), t135);
        q104 = t130;
        q105 = t133;
    }
}

/* r = a * b, of 158 words, by lanes(T3P@128 rest). r is 316 words long. */
KERNEL void bike5_neon_sha3_mul_words_158(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 2 rows */
        row1 = VEC(28), /* from one row to the next */
    };
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(548); /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_sha3_evaluate_t3p_158_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_sha3_to_lanes_56(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(688); /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_sha3_evaluate_t3p_158_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_sha3_to_lanes_56(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike5_neon_sha3_clear_12(batches + 8 * row1 + VEC(50));
    uint64_t *const rest = scratch + VEC(280); /* scratch for a callee */
    bike5_neon_sha3_mul_words_50(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(440); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_sha3_mul_lanes_56(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike5_neon_sha3_from_lanes_112(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_sha3_interpolate_t3p_158_by2(r, batches);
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
KERNEL void bike5_neon_sha3_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 57 words in each of 2 lanes, by T3P. r is 114 vectors long. */
KERNEL void bike5_neon_sha3_mul_lanes_57(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(18)), v45 = LOAD_128(a + limb + VEC(18));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t47 = XOR3_128(v44, v45, LOAD_128(a + 2 * limb + VEC(18)));
    const uint64x2_t v48 = LOAD_128(a + 2 * limb + VEC(16)), v49 = LOAD_128(a + 2 * limb + VEC(17));
    const uint64x2_t t50 = XOR3_128(v46, v48, v44), t51 = XOR3_128(v46, v48, t47);
    const uint64x2_t v52 = LOAD_128(b + VEC(18)), v53 = LOAD_128(b + limb + VEC(18));
    const uint64x2_t v54 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t55 = XOR3_128(v52, v53, LOAD_128(b + 2 * limb + VEC(18)));
    const uint64x2_t v56 = LOAD_128(b + 2 * limb + VEC(16)), v57 = LOAD_128(b + 2 * limb + VEC(17));
    const uint64x2_t t58 = XOR3_128(v54, v56, v52), t59 = XOR3_128(v54, v56, t55);
    STORE_128(a012 + VEC(18), t47);
    STORE_128(b012 + VEC(18), t55);
    /* Vectors 19 to 20 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const uint64x2_t t60 = XOR_128(LOAD_128(a + limb + VEC(18)), v49);
    const uint64x2_t t61 = XOR_128(LOAD_128(b + limb + VEC(18)), v57);
    STORE_128(a_y1 + VEC(18), t50);
    STORE_128(a_y1 + VEC(19), t60);
    STORE_128(a_y2 + VEC(18), t51);
    STORE_128(a_y2 + VEC(19), t60);
    STORE_128(b_y1 + VEC(18), t58);
    STORE_128(b_y1 + VEC(19), t61);
    STORE_128(b_y2 + VEC(18), t59);
    STORE_128(b_y2 + VEC(19), t61);
    const uint64x2_t v62 = LOAD_128(a + 2 * limb + VEC(18)), v63 = LOAD_128(b + 2 * limb + VEC(18));
    STORE_128(a_y1 + VEC(20), v62);
    STORE_128(a_y2 + VEC(20), v62);
    STORE_128(b_y1 + VEC(20), v63);
    STORE_128(b_y2 + VEC(20), v63);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 42 vectors */
    bike5_neon_sha3_mul_lanes_21(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(44); /* a_y2 * b_y2: 42 vectors */
    bike5_neon_sha3_mul_lanes_21(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(88); /* a0 * b0: 38 vectors */
    bike5_neon_sha3_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + VEC(128); /* a012 * b012: 38 vectors */
    bike5_neon_sha3_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 38 vectors */
    bike5_neon_sha3_mul_lanes_19(p2, a + 2 * limb, b + 2 * limb);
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
    const uint64x2_t v64 = LOAD_128(p0), v65 = LOAD_128(p0 + VEC(1));
    const uint64x2_t v66 = LOAD_128(p012 + VEC(1)), v67 = LOAD_128(p2 + VEC(1));
    const uint64x2_t t68 = XOR3_128(v64, LOAD_128(p012), LOAD_128(p2));
    const uint64x2_t v69 = LOAD_128(p_y1 + VEC(1)), v70 = LOAD_128(p_y1 + VEC(2));
    const uint64x2_t t71 = XOR3_128(v69, v65, t68);
    const uint64x2_t t72 = XOR_128(t68, t71);
    const uint64x2_t v73 = LOAD_128(p_y2 + VEC(2));
    const uint64x2_t t74 = XOR_128(v65, XOR3_128(v69, LOAD_128(p_y2 + VEC(1)), v66));
    const uint64x2_t t75 = XOR_128(t71, t74);
    const uint64x2_t v76 = LOAD_128(p0 + VEC(1)), v77 = LOAD_128(p0 + VEC(2));
    const uint64x2_t v78 = LOAD_128(p012 + VEC(2));
    const uint64x2_t t79 = XOR3_128(v76, LOAD_128(p012 + VEC(1)), v67), t80 = XOR3_128(v70, v77, t79);
    const uint64x2_t t81 = XOR3_128(t71, t80, t74);
    const uint64x2_t t82 = XOR_128(t79, t81);
    const uint64x2_t t83 = XOR3_128(v77, XOR3_128(v70, v73, v78), t74);
    const uint64x2_t t84 = XOR_128(t81, t83);
    STORE_128(r, v64);
    STORE_128(r + VEC(1), v76);
    STORE_128(r + limb, t72);
    STORE_128(r + limb + VEC(1), t82);
    STORE_128(r + 2 * limb, t75);
    STORE_128(r + 2 * limb + VEC(1), t84);
    STORE_128(r + 3 * limb, t74);
    STORE_128(r + 3 * limb + VEC(1), t83);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const uint64x2_t v85 = LOAD_128(p0 + VEC(2)), v86 = LOAD_128(p0 + VEC(3));
    const uint64x2_t v87 = LOAD_128(p012 + VEC(3));
    const uint64x2_t t88 = XOR3_128(v85, LOAD_128(p012 + VEC(2)), LOAD_128(p2 + VEC(2)));
    const uint64x2_t v89 = LOAD_128(p_y1 + VEC(3));
    const uint64x2_t t90 = XOR3_128(t71, t80, XOR3_128(v89, v86, t88)), t91 = XOR3_128(t83, t90, t88);
    const uint64x2_t t92 = XOR3_128(v86, XOR3_128(v89, LOAD_128(p_y2 + VEC(3)), v87), t83);
    const uint64x2_t t93 = XOR3_128(t83, t90, t92);
    STORE_128(r + VEC(2), v85);
    STORE_128(r + limb + VEC(2), t91);
    STORE_128(r + 2 * limb + VEC(2), t93);
    STORE_128(r + 3 * limb + VEC(2), t92);
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q94 = t90;
    uint64x2_t q95 = t92;
    for (size_t i = 0; i < 8; i++) {
        const uint64x2_t v96 = LOAD_128(p0 + VEC(2 * i) + VEC(3)), v97 = LOAD_128(p0 + VEC(2 * i) + VEC(4));
        const uint64x2_t v98 = LOAD_128(p012 + VEC(2 * i) + VEC(3));
        const uint64x2_t v99 = LOAD_128(p012 + VEC(2 * i) + VEC(4));
        const uint64x2_t v100 = LOAD_128(p2 + VEC(2 * i) + VEC(4));
        const uint64x2_t t101 = XOR3_128(v96, v98, LOAD_128(p2 + VEC(2 * i) + VEC(3)));
        const uint64x2_t v102 = LOAD_128(p_y1 + VEC(2 * i) + VEC(4));
        const uint64x2_t v103 = LOAD_128(p_y1 + VEC(2 * i) + VEC(5));
        const uint64x2_t v104 = LOAD_128(p2 + VEC(2 * i) + VEC(1));
        const uint64x2_t t105 = XOR3_128(t101, XOR3_128(v102, v97, LOAD_128(p2 + VEC(2 * i))), q94);
        const uint64x2_t t106 = XOR3_128(t105, q95, t101);
        const uint64x2_t v107 = LOAD_128(p_y2 + VEC(2 * i) + VEC(5));
        const uint64x2_t t108 = XOR3_128(v97, XOR3_128(v102, LOAD_128(p_y2 + VEC(2 * i) + VEC(4)), v99), q95);
        const uint64x2_t t109 = XOR3_128(t105, q95, t108), t110 = XOR3_128(v97, v99, v100);
        const uint64x2_t v111 = LOAD_128(p0 + VEC(2 * i) + VEC(5));
        const uint64x2_t t112 = XOR3_128(t110, XOR3_128(v103, v111, v104), t105);
        const uint64x2_t t113 = XOR3_128(t108, t112, t110);
        const uint64x2_t t114 = XOR3_128(v111, XOR3_128(v103, v107, LOAD_128(p012 + VEC(2 * i) + VEC(5))), t108);
        const uint64x2_t t115 = XOR3_128(t108, t112, t114);
        STORE_128(r + VEC(2 * i) + VEC(3), v96);
        STORE_128(r + VEC(2 * i) + VEC(4), v97);
        STORE_128(r + limb + VEC(2 * i) + VEC(3), t106);
        STORE_128(r + limb + VEC(2 * i) + VEC(4), t113);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(3), t109);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(4), t115);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(3), t108);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(4), t114);
        q94 = t112;
        q95 = t114;
    }
    /* Vectors 19 to 36 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64x2_t q116 = q94;
    uint64x2_t q117 = q95;
    for (size_t i = 0; i < 9; i++) {
        const uint64x2_t v118 = LOAD_128(p0 + VEC(2 * i) + VEC(19));
        const uint64x2_t v119 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v120 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t121 = XOR_128(v118, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v122 = LOAD_128(p012 + VEC(2 * i) + VEC(19));
        const uint64x2_t v123 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t v124 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t125 = XOR3_128(v118, v122, LOAD_128(p2 + VEC(2 * i) + VEC(19)));
        const uint64x2_t v126 = LOAD_128(p_y1 + VEC(2 * i) + VEC(20));
        const uint64x2_t v127 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t v128 = LOAD_128(p2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t129 = XOR3_128(t125, XOR3_128(v126, v119, LOAD_128(p2 + VEC(2 * i) + VEC(16))), q116);
        const uint64x2_t t130 = XOR_128(t129, q117);
        const uint64x2_t v131 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t132 = XOR3_128(t125, t130, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v133 = LOAD_128(p_y2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t134 = XOR3_128(v119, XOR3_128(v126, LOAD_128(p_y2 + VEC(2 * i) + VEC(20)), v123), q117);
        const uint64x2_t v135 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t136 = XOR3_128(t130, t134, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v137 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t138 = XOR_128(t134, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t139 = XOR_128(v119, v120);
        const uint64x2_t t140 = XOR3_128(v119, v123, v124);
        const uint64x2_t v141 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t t142 = XOR3_128(t140, XOR3_128(v127, v141, v128), t129);
        const uint64x2_t t143 = XOR_128(t134, t142);
        const uint64x2_t t144 = XOR3_128(t140, t143, v131);
        const uint64x2_t t145 = XOR3_128(v141, XOR3_128(v127, v133, LOAD_128(p012 + VEC(2 * i) + VEC(21))), t134);
        const uint64x2_t t146 = XOR3_128(t143, t145, v135);
        const uint64x2_t t147 = XOR_128(t145, v137);
        STORE_128(r + VEC(2 * i) + VEC(19), t121);
        STORE_128(r + VEC(2 * i) + VEC(20), t139);
        STORE_128(r + limb + VEC(2 * i) + VEC(19), t132);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t144);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(19), t136);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t146);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(19), t138);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t147);
        q116 = t142;
        q117 = t145;
    }
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64x2_t v148 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t149 = XOR_128(v148, LOAD_128(r + limb + VEC(18)));
    const uint64x2_t t150 = XOR3_128(v148, LOAD_128(p012 + VEC(37)), LOAD_128(p2 + VEC(37)));
    const uint64x2_t v151 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t152 = XOR3_128(q116, XOR3_128(v151, LOAD_128(p2 + VEC(34)), t150), q117);
    const uint64x2_t t153 = XOR3_128(t150, t152, LOAD_128(r + 2 * limb + VEC(18)));
    const uint64x2_t t154 = XOR3_128(v151, LOAD_128(p_y2 + VEC(38)), q117);
    const uint64x2_t t155 = XOR3_128(t152, t154, LOAD_128(r + 3 * limb + VEC(18)));
    const uint64x2_t t156 = XOR_128(t154, LOAD_128(r + 4 * limb + VEC(18)));
    STORE_128(r + VEC(37), t149);
    STORE_128(r + limb + VEC(37), t153);
    STORE_128(r + 2 * limb + VEC(37), t155);
    STORE_128(r + 3 * limb + VEC(37), t156);
}

/* r = a * b, of 17 words in each of 2 lanes, by K2 > {9 3: K3, 8 4 2: K2}, in registers. r is 34 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_neon_sha3_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 55 words in each of 2 lanes, by T3P. r is 110 vectors long. */
KERNEL void bike5_neon_sha3_mul_lanes_55(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 15 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Vectors 16 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(16)), v45 = LOAD_128(a + VEC(17));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(16)), v47 = LOAD_128(a + limb + VEC(15));
    const uint64x2_t t48 = XOR3_128(v44, v46, LOAD_128(a + 2 * limb + VEC(16)));
    const uint64x2_t v49 = LOAD_128(a + 2 * limb + VEC(14)), v50 = LOAD_128(a + 2 * limb + VEC(15));
    const uint64x2_t t51 = XOR3_128(v47, v49, v44), t52 = XOR3_128(v47, v49, t48);
    const uint64x2_t v53 = LOAD_128(b + VEC(16)), v54 = LOAD_128(b + VEC(17));
    const uint64x2_t v55 = LOAD_128(b + limb + VEC(16)), v56 = LOAD_128(b + limb + VEC(15));
    const uint64x2_t t57 = XOR3_128(v53, v55, LOAD_128(b + 2 * limb + VEC(16)));
    const uint64x2_t v58 = LOAD_128(b + 2 * limb + VEC(14)), v59 = LOAD_128(b + 2 * limb + VEC(15));
    const uint64x2_t t60 = XOR3_128(v56, v58, v53), t61 = XOR3_128(v56, v58, t57);
    const uint64x2_t v62 = LOAD_128(a + limb + VEC(17)), v63 = LOAD_128(a + limb + VEC(16));
    const uint64x2_t t64 = XOR_128(v45, v62);
    const uint64x2_t t65 = XOR3_128(v63, v50, v45), t66 = XOR3_128(v63, v50, t64);
    const uint64x2_t v67 = LOAD_128(b + limb + VEC(17)), v68 = LOAD_128(b + limb + VEC(16));
    const uint64x2_t t69 = XOR_128(v54, v67);
    const uint64x2_t t70 = XOR3_128(v68, v59, v54), t71 = XOR3_128(v68, v59, t69);
    STORE_128(a012 + VEC(16), t48);
    STORE_128(a012 + VEC(17), t64);
    STORE_128(a_y1 + VEC(16), t51);
    STORE_128(a_y1 + VEC(17), t65);
    STORE_128(a_y2 + VEC(16), t52);
    STORE_128(a_y2 + VEC(17), t66);
    STORE_128(b012 + VEC(16), t57);
    STORE_128(b012 + VEC(17), t69);
    STORE_128(b_y1 + VEC(16), t60);
    STORE_128(b_y1 + VEC(17), t70);
    STORE_128(b_y2 + VEC(16), t61);
    STORE_128(b_y2 + VEC(17), t71);
    /* Vector 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v72 = LOAD_128(a + VEC(18)), v73 = LOAD_128(a + limb + VEC(18));
    const uint64x2_t v74 = LOAD_128(a + limb + VEC(17));
    const uint64x2_t t75 = XOR_128(v72, v73);
    const uint64x2_t v76 = LOAD_128(a + 2 * limb + VEC(16));
    const uint64x2_t t77 = XOR3_128(v74, v76, v72), t78 = XOR3_128(v74, v76, t75);
    const uint64x2_t v79 = LOAD_128(b + VEC(18)), v80 = LOAD_128(b + limb + VEC(18));
    const uint64x2_t v81 = LOAD_128(b + limb + VEC(17));
    const uint64x2_t t82 = XOR_128(v79, v80);
    const uint64x2_t v83 = LOAD_128(b + 2 * limb + VEC(16));
    const uint64x2_t t84 = XOR3_128(v81, v83, v79), t85 = XOR3_128(v81, v83, t82);
    STORE_128(a012 + VEC(18), t75);
    STORE_128(b012 + VEC(18), t82);
    /* Vector 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t v86 = LOAD_128(a + limb + VEC(18)), v87 = LOAD_128(b + limb + VEC(18));
    STORE_128(a_y1 + VEC(18), t77);
    STORE_128(a_y1 + VEC(19), v86);
    STORE_128(a_y2 + VEC(18), t78);
    STORE_128(a_y2 + VEC(19), v86);
    STORE_128(b_y1 + VEC(18), t84);
    STORE_128(b_y1 + VEC(19), v87);
    STORE_128(b_y2 + VEC(18), t85);
    STORE_128(b_y2 + VEC(19), v87);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 vectors */
    bike5_neon_sha3_mul_lanes_20(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(40); /* a_y2 * b_y2: 40 vectors */
    bike5_neon_sha3_mul_lanes_20(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(80); /* a0 * b0: 38 vectors */
    bike5_neon_sha3_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + VEC(120); /* a012 * b012: 38 vectors */
    bike5_neon_sha3_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + VEC(76); /* a2 * b2: 34 vectors */
    bike5_neon_sha3_mul_lanes_17(p2, a + 2 * limb, b + 2 * limb);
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
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64x2_t q118 = t114;
    uint64x2_t q119 = t116;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 19 to 32 of c0, c1, c2, c3, in 7 turns. Terms that a later turn needs are carried. */
    uint64x2_t q140 = q118;
    uint64x2_t q141 = q119;
    for (size_t i = 0; i < 7; i++) {
        const uint64x2_t v142 = LOAD_128(p0 + VEC(2 * i) + VEC(19));
        const uint64x2_t v143 = LOAD_128(p0 + VEC(2 * i) + VEC(20));
        const uint64x2_t v144 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t145 = XOR_128(v142, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v146 = LOAD_128(p012 + VEC(2 * i) + VEC(19));
        const uint64x2_t v147 = LOAD_128(p012 + VEC(2 * i) + VEC(20));
        const uint64x2_t v148 = LOAD_128(p2 + VEC(2 * i) + VEC(20));
        const uint64x2_t t149 = XOR3_128(v142, v146, LOAD_128(p2 + VEC(2 * i) + VEC(19)));
        const uint64x2_t v150 = LOAD_128(p_y1 + VEC(2 * i) + VEC(20));
        const uint64x2_t v151 = LOAD_128(p_y1 + VEC(2 * i) + VEC(21));
        const uint64x2_t v152 = LOAD_128(p2 + VEC(2 * i) + VEC(17));
        const uint64x2_t t153 = XOR3_128(t149, XOR3_128(v150, v143, LOAD_128(p2 + VEC(2 * i) + VEC(16))), q140);
        const uint64x2_t t154 = XOR_128(t153, q141);
        const uint64x2_t v155 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t156 = XOR3_128(t149, t154, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v157 = LOAD_128(p_y2 + VEC(2 * i) + VEC(21));
        const uint64x2_t t158 = XOR3_128(v143, XOR3_128(v150, LOAD_128(p_y2 + VEC(2 * i) + VEC(20)), v147), q141);
        const uint64x2_t v159 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t160 = XOR3_128(t154, t158, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v161 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t162 = XOR_128(t158, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t163 = XOR_128(v143, v144);
        const uint64x2_t t164 = XOR3_128(v143, v147, v148);
        const uint64x2_t v165 = LOAD_128(p0 + VEC(2 * i) + VEC(21));
        const uint64x2_t t166 = XOR3_128(t164, XOR3_128(v151, v165, v152), t153);
        const uint64x2_t t167 = XOR_128(t158, t166);
        const uint64x2_t t168 = XOR3_128(t164, t167, v155);
        const uint64x2_t t169 = XOR3_128(v165, XOR3_128(v151, v157, LOAD_128(p012 + VEC(2 * i) + VEC(21))), t158);
        const uint64x2_t t170 = XOR3_128(t167, t169, v159);
        const uint64x2_t t171 = XOR_128(t169, v161);
        STORE_128(r + VEC(2 * i) + VEC(19), t145);
        STORE_128(r + VEC(2 * i) + VEC(20), t163);
        STORE_128(r + limb + VEC(2 * i) + VEC(19), t156);
        STORE_128(r + limb + VEC(2 * i) + VEC(20), t168);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(19), t160);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(20), t170);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(19), t162);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(20), t171);
        q140 = t166;
        q141 = t169;
    }
    /* Vector 33 of c0, c1, c2, c3. */
    const uint64x2_t v172 = LOAD_128(p0 + VEC(33)), v173 = LOAD_128(p0 + VEC(34));
    const uint64x2_t t174 = XOR_128(v172, LOAD_128(r + limb + VEC(14)));
    const uint64x2_t v175 = LOAD_128(p012 + VEC(34));
    const uint64x2_t t176 = XOR3_128(v172, LOAD_128(p012 + VEC(33)), LOAD_128(p2 + VEC(33)));
    const uint64x2_t v177 = LOAD_128(p_y1 + VEC(34));
    const uint64x2_t t178 = XOR3_128(t176, XOR3_128(v177, v173, LOAD_128(p2 + VEC(30))), q140);
    const uint64x2_t t179 = XOR_128(q141, t178);
    const uint64x2_t t180 = XOR3_128(t176, t179, LOAD_128(r + 2 * limb + VEC(14)));
    const uint64x2_t t181 = XOR3_128(v173, XOR3_128(v177, LOAD_128(p_y2 + VEC(34)), v175), q141);
    const uint64x2_t t182 = XOR3_128(t179, t181, LOAD_128(r + 3 * limb + VEC(14)));
    const uint64x2_t t183 = XOR_128(t181, LOAD_128(r + 4 * limb + VEC(14)));
    STORE_128(r + VEC(33), t174);
    STORE_128(r + limb + VEC(33), t180);
    STORE_128(r + 2 * limb + VEC(33), t182);
    STORE_128(r + 3 * limb + VEC(33), t183);
    /* Vectors 34 to 36 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64x2_t q184 = t178;
    uint64x2_t q185 = t181;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v186 = LOAD_128(p0 + VEC(i) + VEC(34)), v187 = LOAD_128(p0 + VEC(i) + VEC(35));
        const uint64x2_t t188 = XOR_128(v186, LOAD_128(r + limb + VEC(i) + VEC(15)));
        const uint64x2_t v189 = LOAD_128(p012 + VEC(i) + VEC(35));
        const uint64x2_t t190 = XOR_128(v186, LOAD_128(p012 + VEC(i) + VEC(34)));
        const uint64x2_t v191 = LOAD_128(p_y1 + VEC(i) + VEC(35));
        const uint64x2_t t192 = XOR3_128(t190, XOR3_128(v191, v187, LOAD_128(p2 + VEC(i) + VEC(31))), q184);
        const uint64x2_t t193 = XOR_128(t192, q185);
        const uint64x2_t t194 = XOR3_128(t190, t193, LOAD_128(r + 2 * limb + VEC(i) + VEC(15)));
        const uint64x2_t t195 = XOR3_128(v187, XOR3_128(v191, LOAD_128(p_y2 + VEC(i) + VEC(35)), v189), q185);
        const uint64x2_t t196 = XOR3_128(t193, t195, LOAD_128(r + 3 * limb + VEC(i) + VEC(15)));
        const uint64x2_t t197 = XOR_128(t195, LOAD_128(r + 4 * limb + VEC(i) + VEC(15)));
        STORE_128(r + VEC(i) + VEC(34), t188);
        STORE_128(r + limb + VEC(i) + VEC(34), t194);
        STORE_128(r + 2 * limb + VEC(i) + VEC(34), t196);
        STORE_128(r + 3 * limb + VEC(i) + VEC(34), t197);
        q184 = t192;
        q185 = t195;
    }
    /* Vector 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v198 = LOAD_128(p0 + VEC(37));
    const uint64x2_t t199 = XOR_128(v198, LOAD_128(r + limb + VEC(18)));
    const uint64x2_t t200 = XOR_128(v198, LOAD_128(p012 + VEC(37)));
    const uint64x2_t v201 = LOAD_128(p_y1 + VEC(38));
    const uint64x2_t t202 = XOR_128(q185, XOR3_128(t200, v201, q184));
    const uint64x2_t t203 = XOR3_128(t200, t202, LOAD_128(r + 2 * limb + VEC(18)));
    const uint64x2_t t204 = XOR3_128(v201, LOAD_128(p_y2 + VEC(38)), q185);
    const uint64x2_t t205 = XOR3_128(t202, t204, LOAD_128(r + 3 * limb + VEC(18)));
    const uint64x2_t t206 = XOR_128(t204, LOAD_128(r + 4 * limb + VEC(18)));
    STORE_128(r + VEC(37), t199);
    STORE_128(r + limb + VEC(37), t203);
    STORE_128(r + 2 * limb + VEC(37), t205);
    STORE_128(r + 3 * limb + VEC(37), t206);
}

/* r = a * b, of 167 words in each of 2 lanes, by T3P. r is 334 vectors long. */
KERNEL void bike5_neon_sha3_mul_lanes_167(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    /* Vectors 2 to 53 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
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
    /* Vectors 54 to 55 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64x2_t v44 = LOAD_128(a + VEC(54)), v45 = LOAD_128(a + VEC(55));
    const uint64x2_t v46 = LOAD_128(a + limb + VEC(54)), v47 = LOAD_128(a + limb + VEC(53));
    const uint64x2_t t48 = XOR3_128(v44, v46, LOAD_128(a + 2 * limb + VEC(54)));
    const uint64x2_t v49 = LOAD_128(a + 2 * limb + VEC(52)), v50 = LOAD_128(a + 2 * limb + VEC(53));
    const uint64x2_t t51 = XOR3_128(v47, v49, v44), t52 = XOR3_128(v47, v49, t48);
    const uint64x2_t v53 = LOAD_128(b + VEC(54)), v54 = LOAD_128(b + VEC(55));
    const uint64x2_t v55 = LOAD_128(b + limb + VEC(54)), v56 = LOAD_128(b + limb + VEC(53));
    const uint64x2_t t57 = XOR3_128(v53, v55, LOAD_128(b + 2 * limb + VEC(54)));
    const uint64x2_t v58 = LOAD_128(b + 2 * limb + VEC(52)), v59 = LOAD_128(b + 2 * limb + VEC(53));
    const uint64x2_t t60 = XOR3_128(v56, v58, v53), t61 = XOR3_128(v56, v58, t57);
    const uint64x2_t v62 = LOAD_128(a + limb + VEC(55)), v63 = LOAD_128(a + limb + VEC(54));
    const uint64x2_t t64 = XOR_128(v45, v62);
    const uint64x2_t t65 = XOR3_128(v63, v50, v45), t66 = XOR3_128(v63, v50, t64);
    const uint64x2_t v67 = LOAD_128(b + limb + VEC(55)), v68 = LOAD_128(b + limb + VEC(54));
    const uint64x2_t t69 = XOR_128(v54, v67);
    const uint64x2_t t70 = XOR3_128(v68, v59, v54), t71 = XOR3_128(v68, v59, t69);
    STORE_128(a012 + VEC(54), t48);
    STORE_128(a012 + VEC(55), t64);
    STORE_128(a_y1 + VEC(54), t51);
    STORE_128(a_y1 + VEC(55), t65);
    STORE_128(a_y2 + VEC(54), t52);
    STORE_128(a_y2 + VEC(55), t66);
    STORE_128(b012 + VEC(54), t57);
    STORE_128(b012 + VEC(55), t69);
    STORE_128(b_y1 + VEC(54), t60);
    STORE_128(b_y1 + VEC(55), t70);
    STORE_128(b_y2 + VEC(54), t61);
    STORE_128(b_y2 + VEC(55), t71);
    /* Vector 56 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64x2_t t72 = XOR_128(LOAD_128(a + limb + VEC(55)), LOAD_128(a + 2 * limb + VEC(54)));
    const uint64x2_t t73 = XOR_128(LOAD_128(b + limb + VEC(55)), LOAD_128(b + 2 * limb + VEC(54)));
    STORE_128(a_y1 + VEC(56), t72);
    STORE_128(a_y2 + VEC(56), t72);
    STORE_128(b_y1 + VEC(56), t73);
    STORE_128(b_y2 + VEC(56), t73);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(116); /* a_y1 * b_y1: 114 vectors */
    uint64_t *const rest = scratch + VEC(292); /* scratch for a callee */
    bike5_neon_sha3_mul_lanes_57(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 114 vectors */
    bike5_neon_sha3_mul_lanes_57(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(344); /* a0 * b0: 112 vectors */
    uint64_t *const rest_2 = scratch + VEC(456); /* scratch for a callee */
    bike5_neon_sha3_mul_lanes_56(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(232); /* a012 * b012: 112 vectors */
    bike5_neon_sha3_mul_lanes_56(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(224); /* a2 * b2: 110 vectors */
    bike5_neon_sha3_mul_lanes_55(p2, a + 2 * limb, b + 2 * limb, rest_2);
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
    /* Vectors 3 to 54 of c0, c1, c2, c3, in 26 turns. Terms that a later turn needs are carried. */
    uint64x2_t q104 = t100;
    uint64x2_t q105 = t102;
    for (size_t i = 0; i < 26; i++) {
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
    /* Vector 55 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64x2_t v126 = LOAD_128(p0 + VEC(55)), v127 = LOAD_128(p0 + VEC(56));
    const uint64x2_t v128 = LOAD_128(p012 + VEC(56));
    const uint64x2_t t129 = XOR3_128(v126, LOAD_128(p012 + VEC(55)), LOAD_128(p2 + VEC(55)));
    const uint64x2_t v130 = LOAD_128(p_y1 + VEC(56));
    const uint64x2_t t131 = XOR3_128(t129, XOR3_128(v130, v127, LOAD_128(p2 + VEC(52))), q104);
    const uint64x2_t t132 = XOR3_128(q105, t131, t129);
    const uint64x2_t t133 = XOR3_128(v127, XOR3_128(v130, LOAD_128(p_y2 + VEC(56)), v128), q105);
    const uint64x2_t t134 = XOR3_128(q105, t131, t133);
    STORE_128(r + VEC(55), v126);
    STORE_128(r + limb + VEC(55), t132);
    STORE_128(r + 2 * limb + VEC(55), t134);
    STORE_128(r + 3 * limb + VEC(55), t133);
    /* Vectors 56 to 109 of c0, c1, c2, c3, in 27 turns. Terms that a later turn needs are carried. */
    uint64x2_t q135 = t131;
    uint64x2_t q136 = t133;
    for (size_t i = 0; i < 27; i++) {
        const uint64x2_t v137 = LOAD_128(p0 + VEC(2 * i) + VEC(56));
        const uint64x2_t v138 = LOAD_128(p0 + VEC(2 * i) + VEC(57));
        const uint64x2_t v139 = LOAD_128(r + limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t140 = XOR_128(v137, LOAD_128(r + limb + VEC(2 * i)));
        const uint64x2_t v141 = LOAD_128(p012 + VEC(2 * i) + VEC(56));
        const uint64x2_t v142 = LOAD_128(p012 + VEC(2 * i) + VEC(57));
        const uint64x2_t v143 = LOAD_128(p2 + VEC(2 * i) + VEC(57));
        const uint64x2_t t144 = XOR3_128(v137, v141, LOAD_128(p2 + VEC(2 * i) + VEC(56)));
        const uint64x2_t v145 = LOAD_128(p_y1 + VEC(2 * i) + VEC(57));
        const uint64x2_t v146 = LOAD_128(p_y1 + VEC(2 * i) + VEC(58));
        const uint64x2_t v147 = LOAD_128(p2 + VEC(2 * i) + VEC(54));
        const uint64x2_t t148 = XOR3_128(t144, XOR3_128(v145, v138, LOAD_128(p2 + VEC(2 * i) + VEC(53))), q135);
        const uint64x2_t t149 = XOR_128(t148, q136);
        const uint64x2_t v150 = LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t151 = XOR3_128(t144, t149, LOAD_128(r + 2 * limb + VEC(2 * i)));
        const uint64x2_t v152 = LOAD_128(p_y2 + VEC(2 * i) + VEC(58));
        const uint64x2_t t153 = XOR3_128(v138, XOR3_128(v145, LOAD_128(p_y2 + VEC(2 * i) + VEC(57)), v142), q136);
        const uint64x2_t v154 = LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t155 = XOR3_128(t149, t153, LOAD_128(r + 3 * limb + VEC(2 * i)));
        const uint64x2_t v156 = LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1));
        const uint64x2_t t157 = XOR_128(t153, LOAD_128(r + 4 * limb + VEC(2 * i)));
        const uint64x2_t t158 = XOR_128(v138, v139);
        const uint64x2_t t159 = XOR3_128(v138, v142, v143);
        const uint64x2_t v160 = LOAD_128(p0 + VEC(2 * i) + VEC(58));
        const uint64x2_t t161 = XOR3_128(t159, XOR3_128(v146, v160, v147), t148);
        const uint64x2_t t162 = XOR_128(t153, t161);
        const uint64x2_t t163 = XOR3_128(t159, t162, v150);
        const uint64x2_t t164 = XOR3_128(v160, XOR3_128(v146, v152, LOAD_128(p012 + VEC(2 * i) + VEC(58))), t153);
        const uint64x2_t t165 = XOR3_128(t162, t164, v154);
        const uint64x2_t t166 = XOR_128(t164, v156);
        STORE_128(r + VEC(2 * i) + VEC(56), t140);
        STORE_128(r + VEC(2 * i) + VEC(57), t158);
        STORE_128(r + limb + VEC(2 * i) + VEC(56), t151);
        STORE_128(r + limb + VEC(2 * i) + VEC(57), t163);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(56), t155);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(57), t165);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(56), t157);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(57), t166);
        q135 = t161;
        q136 = t164;
    }
    /* Vectors 110 to 111 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64x2_t v167 = LOAD_128(p0 + VEC(110)), v168 = LOAD_128(p0 + VEC(111));
    const uint64x2_t v169 = LOAD_128(r + limb + VEC(55));
    const uint64x2_t t170 = XOR_128(v167, LOAD_128(r + limb + VEC(54)));
    const uint64x2_t v171 = LOAD_128(p012 + VEC(111));
    const uint64x2_t t172 = XOR_128(v167, LOAD_128(p012 + VEC(110)));
    const uint64x2_t v173 = LOAD_128(p_y1 + VEC(111)), v174 = LOAD_128(p_y1 + VEC(112));
    const uint64x2_t v175 = LOAD_128(p2 + VEC(108));
    const uint64x2_t t176 = XOR3_128(t172, XOR3_128(v173, v168, LOAD_128(p2 + VEC(107))), q135);
    const uint64x2_t t177 = XOR_128(q136, t176);
    const uint64x2_t v178 = LOAD_128(r + 2 * limb + VEC(55));
    const uint64x2_t t179 = XOR3_128(t172, t177, LOAD_128(r + 2 * limb + VEC(54)));
    const uint64x2_t v180 = LOAD_128(p_y2 + VEC(112));
    const uint64x2_t t181 = XOR3_128(v168, XOR3_128(v173, LOAD_128(p_y2 + VEC(111)), v171), q136);
    const uint64x2_t v182 = LOAD_128(r + 3 * limb + VEC(55));
    const uint64x2_t t183 = XOR3_128(t177, t181, LOAD_128(r + 3 * limb + VEC(54)));
    const uint64x2_t v184 = LOAD_128(r + 4 * limb + VEC(55));
    const uint64x2_t t185 = XOR_128(t181, LOAD_128(r + 4 * limb + VEC(54)));
    const uint64x2_t v186 = LOAD_128(p0 + VEC(111));
    const uint64x2_t t187 = XOR_128(v186, v169), t188 = XOR_128(v186, LOAD_128(p012 + VEC(111)));
    const uint64x2_t t189 = XOR3_128(t176, XOR3_128(v174, v175, t188), t181);
    const uint64x2_t t190 = XOR3_128(t188, t189, v178), t191 = XOR3_128(v174, v180, t181);
    const uint64x2_t t192 = XOR3_128(t189, t191, v182);
    const uint64x2_t t193 = XOR_128(t191, v184);
    STORE_128(r + VEC(110), t170);
    STORE_128(r + VEC(111), t187);
    STORE_128(r + limb + VEC(110), t179);
    STORE_128(r + limb + VEC(111), t190);
    STORE_128(r + 2 * limb + VEC(110), t183);
    STORE_128(r + 2 * limb + VEC(111), t192);
    STORE_128(r + 3 * limb + VEC(110), t185);
    STORE_128(r + 3 * limb + VEC(111), t193);
}

/* Take 2 rows of 334 words out of their lanes. */
KERNEL void bike5_neon_sha3_from_lanes_334(uint64_t *target, const uint64_t *source) {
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
KERNEL void bike5_neon_sha3_interpolate_t4_641(uint64_t *r, const uint64_t *rows) {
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
    /* Vectors 3 to 78 of c0, c1, c2, c3, c4, c5, c6, in 38 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 38; i++) {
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
    /* Vector 79 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6). */
    const uint64x2_t v213 = LOAD_128(rows + 4 * row + VEC(79));
    const uint64x2_t t214 = XOR_128(q127, q128);
    const uint64x2_t t215 = STRADDLE_128(q129, q130), t216 = STRADDLE_128(q132, q133);
    const uint64x2_t v217 = LOAD_128(rows + 3 * row + VEC(82)), v218 = LOAD_128(rows + 4 * row + VEC(82));
    const uint64x2_t v219 = LOAD_128(rows + 6 * row + VEC(79));
    const uint64x2_t t220 = XOR3_128(v217, v218, v219);
    const uint64x2_t t221 = STRADDLE_128(q133, t220);
    const uint64x2_t v222 = LOAD_128(rows + 2 * row + VEC(82)), v223 = LOAD_128(rows + 6 * row + VEC(82));
    const uint64x2_t t224 = XOR3_128(v222, v223, v213);
    const uint64x2_t t225 = XOR3_128(t221, STRADDLE_128(q135, t224), q136);
    const uint64x2_t t226 = XOR3_128(v218, LOAD_128(rows + row + VEC(82)), LOAD_128(rows + 6 * row + VEC(76)));
    const uint64x2_t t227 = XOR3_128(v223, LOAD_128(rows + VEC(82)), LOAD_128(rows + 4 * row + VEC(76)));
    const uint64x2_t t228 = XOR3_128(t226, t227, q137);
    const uint64x2_t t229 = XOR_128(t228, STRADDLE_128(q136, t225));
    const uint64x2_t t230 = XOR3_128(t229, STRADDLE_128(q138, q139), q140);
    const uint64x2_t t231 = XOR3_128(t230, STRADDLE_128(q141, t230), q134);
    /* On to u7. */
    const uint64x2_t t232 = XOR3_128(t225, t231, q134);
    const uint64x2_t t233 = XOR3_128(q134, t216, STRADDLE_128(t215, STRADDLE_128(q130, t232)));
    const uint64x2_t t234 = XOR3_128(q127, XOR3_128(v213, LOAD_128(rows + 5 * row + VEC(79)), v219), t215);
    const uint64x2_t t235 = XOR3_128(t233, t234, q142);
    const uint64x2_t t236 = XOR3_128(q144, XOR3_128(q134, q143, t215), q145);
    const uint64x2_t t237 = XOR_128(t236, STRADDLE_128(q142, t235));
    const uint64x2_t t238 = XOR3_128(t237, STRADDLE_128(q146, q147), q148);
    const uint64x2_t t239 = XOR3_128(t238, STRADDLE_128(q149, t238), q128);
    /* On to the results. */
    const uint64x2_t t240 = XOR3_128(t235, t239, q128);
    const uint64x2_t t241 = STRADDLE_128(q131, t240);
    const uint64x2_t t242 = XOR_128(t215, t241);
    STORE_128(r + VEC(79), v213);
    STORE_128(r + limb + VEC(79), t214);
    STORE_128(r + 2 * limb + VEC(79), t242);
    STORE_128(r + 3 * limb + VEC(79), t234);
    STORE_128(r + 4 * limb + VEC(79), t241);
    STORE_128(r + 5 * limb + VEC(79), q128);
    STORE_128(r + 6 * limb + VEC(79), v219);
    /* Vector 80 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6). */
    const uint64x2_t v243 = LOAD_128(rows + 4 * row + VEC(80)), v244 = LOAD_128(r + limb);
    const uint64x2_t t245 = ZERO_128();
    const uint64x2_t t246 = XOR_128(v243, STRADDLE_128(t245, v244));
    const uint64x2_t t247 = XOR3_128(q134, t239, STRADDLE_128(t245, LOAD_128(r + 2 * limb)));
    const uint64x2_t t248 = STRADDLE_128(q130, t232), t249 = STRADDLE_128(q133, t220);
    const uint64x2_t v250 = LOAD_128(rows + 3 * row + VEC(83)), v251 = LOAD_128(rows + 4 * row + VEC(83));
    const uint64x2_t v252 = LOAD_128(rows + 6 * row + VEC(80));
    const uint64x2_t t253 = XOR3_128(v250, v251, v252);
    const uint64x2_t t254 = STRADDLE_128(t220, t253);
    const uint64x2_t v255 = LOAD_128(rows + 2 * row + VEC(83)), v256 = LOAD_128(rows + 6 * row + VEC(83));
    const uint64x2_t t257 = XOR3_128(v255, v256, v243);
    const uint64x2_t t258 = XOR3_128(t254, STRADDLE_128(t224, t257), t225);
    /* On to u5. */
    const uint64x2_t t259 = XOR3_128(v251, LOAD_128(rows + row + VEC(83)), LOAD_128(rows + 6 * row + VEC(77)));
    const uint64x2_t t260 = XOR3_128(v256, LOAD_128(rows + VEC(83)), LOAD_128(rows + 4 * row + VEC(77)));
    const uint64x2_t t261 = XOR3_128(t259, t260, q150);
    const uint64x2_t t262 = XOR_128(t261, STRADDLE_128(t225, t258));
    const uint64x2_t t263 = XOR3_128(t262, STRADDLE_128(q139, t229), q151);
    const uint64x2_t t264 = XOR3_128(t263, STRADDLE_128(t230, t263), t231);
    const uint64x2_t t265 = XOR3_128(t258, t264, t231);
    const uint64x2_t t266 = XOR3_128(t231, t249, STRADDLE_128(t248, STRADDLE_128(t232, t265)));
    const uint64x2_t t267 = XOR3_128(q134, XOR3_128(v243, LOAD_128(rows + 5 * row + VEC(80)), v252), t248);
    /* On to the results. */
    const uint64x2_t t268 = XOR3_128(t266, t267, t235);
    const uint64x2_t t269 = XOR3_128(t234, XOR3_128(t226, t231, t248), q152);
    const uint64x2_t t270 = XOR_128(t269, STRADDLE_128(t235, t268));
    const uint64x2_t t271 = XOR3_128(t270, STRADDLE_128(q147, t237), q153);
    const uint64x2_t t272 = XOR3_128(t271, STRADDLE_128(t238, t271), t239);
    const uint64x2_t t273 = XOR3_128(t268, t272, t239);
    const uint64x2_t t274 = STRADDLE_128(t240, t273);
    const uint64x2_t t275 = XOR3_128(t248, t274, STRADDLE_128(t245, LOAD_128(r + 3 * limb)));
    const uint64x2_t t276 = XOR_128(t267, STRADDLE_128(t245, LOAD_128(r + 4 * limb)));
    const uint64x2_t t277 = XOR_128(t274, STRADDLE_128(t245, LOAD_128(r + 5 * limb)));
    const uint64x2_t t278 = XOR_128(t239, STRADDLE_128(t245, LOAD_128(r + 6 * limb)));
    STORE_128(r + VEC(80), t246);
    STORE_128(r + limb + VEC(80), t247);
    STORE_128(r + 2 * limb + VEC(80), t275);
    STORE_128(r + 3 * limb + VEC(80), t276);
    STORE_128(r + 4 * limb + VEC(80), t277);
    STORE_128(r + 5 * limb + VEC(80), t278);
    STORE_128(r + 6 * limb + VEC(80), v252);
    /* Vectors 81 to 156 of c0, c1, c2, c3, c4, c5, c6, in 38 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q279 = t231;
    uint64x2_t q280 = t272;
    uint64x2_t q281 = t232;
    uint64x2_t q282 = t265;
    uint64x2_t q283 = t273;
    uint64x2_t q284 = t220;
    uint64x2_t q285 = t253;
    uint64x2_t q286 = t264;
    uint64x2_t q287 = t257;
    uint64x2_t q288 = t258;
    uint64x2_t q289 = t228;
    uint64x2_t q290 = t229;
    uint64x2_t q291 = t262;
    uint64x2_t q292 = q141;
    uint64x2_t q293 = t263;
    uint64x2_t q294 = t268;
    uint64x2_t q295 = t259;
    uint64x2_t q296 = t267;
    uint64x2_t q297 = t236;
    uint64x2_t q298 = t237;
    uint64x2_t q299 = t270;
    uint64x2_t q300 = q149;
    uint64x2_t q301 = t271;
    uint64x2_t q302 = t261;
    uint64x2_t q303 = t230;
    uint64x2_t q304 = t269;
    uint64x2_t q305 = t238;
    for (size_t i = 0; i < 38; i++) {
        const uint64x2_t v306 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(81));
        const uint64x2_t t307 = XOR_128(v306, LOAD_128(r + limb + VEC(2 * i) + 1));
        const uint64x2_t t308 = XOR3_128(q279, q280, LOAD_128(r + 2 * limb + VEC(2 * i) + 1));
        const uint64x2_t t309 = STRADDLE_128(q281, q282), t310 = STRADDLE_128(q284, q285);
        const uint64x2_t v311 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t v312 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t v313 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(81));
        const uint64x2_t t314 = XOR3_128(v311, v312, v313);
        const uint64x2_t t315 = STRADDLE_128(q285, t314);
        const uint64x2_t v316 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t v317 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(84));
        const uint64x2_t t318 = XOR3_128(v316, v317, v306);
        /* On to u5. */
        const uint64x2_t t319 = XOR3_128(t315, STRADDLE_128(q287, t318), q288);
        const uint64x2_t t320 = XOR3_128(v312, LOAD_128(rows + row + VEC(2 * i) + VEC(84)), LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(78)));
        const uint64x2_t t321 = XOR3_128(v317, LOAD_128(rows + VEC(2 * i) + VEC(84)), LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(78)));
        const uint64x2_t t322 = XOR3_128(t320, t321, q289);
        const uint64x2_t t323 = XOR_128(t322, STRADDLE_128(q288, t319));
        const uint64x2_t t324 = XOR3_128(t323, STRADDLE_128(q290, q291), q292);
        const uint64x2_t t325 = XOR3_128(t324, STRADDLE_128(q293, t324), q286);
        const uint64x2_t t326 = XOR3_128(t319, t325, q286);
        const uint64x2_t t327 = STRADDLE_128(q282, t326);
        const uint64x2_t t328 = XOR3_128(t310, q286, STRADDLE_128(t309, t327));
        const uint64x2_t t329 = XOR3_128(q279, XOR3_128(v306, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(81)), v313), t309);
        /* On to the results. */
        const uint64x2_t t330 = XOR3_128(t328, t329, q294);
        const uint64x2_t t331 = XOR3_128(XOR3_128(q286, q295, t309), q296, q297);
        const uint64x2_t t332 = XOR_128(t331, STRADDLE_128(q294, t330));
        const uint64x2_t t333 = XOR3_128(t332, STRADDLE_128(q298, q299), q300);
        const uint64x2_t t334 = XOR3_128(t333, STRADDLE_128(q301, t333), q280);
        const uint64x2_t t335 = XOR3_128(t330, t334, q280);
        const uint64x2_t t336 = STRADDLE_128(q283, t335);
        const uint64x2_t t337 = XOR3_128(t309, t336, LOAD_128(r + 3 * limb + VEC(2 * i) + 1));
        const uint64x2_t t338 = XOR_128(t329, LOAD_128(r + 4 * limb + VEC(2 * i) + 1));
        const uint64x2_t t339 = XOR_128(t336, LOAD_128(r + 5 * limb + VEC(2 * i) + 1));
        const uint64x2_t t340 = XOR_128(q280, LOAD_128(r + 6 * limb + VEC(2 * i) + 1));
        STORE_128(r + VEC(2 * i) + VEC(81), t307);
        STORE_128(r + limb + VEC(2 * i) + VEC(81), t308);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(81), t337);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(81), t338);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(81), t339);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(81), t340);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(81), v313);
        const uint64x2_t v341 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(82));
        const uint64x2_t t342 = XOR_128(v341, LOAD_128(r + limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t343 = XOR3_128(q286, t334, LOAD_128(r + 2 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t v344 = LOAD_128(rows + 3 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t v345 = LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t v346 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(82));
        const uint64x2_t t347 = XOR3_128(v344, v345, v346);
        const uint64x2_t t348 = STRADDLE_128(t314, t347);
        const uint64x2_t v349 = LOAD_128(rows + 2 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t v350 = LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(85));
        const uint64x2_t t351 = XOR3_128(v349, v350, v341);
        const uint64x2_t t352 = XOR3_128(t348, STRADDLE_128(t318, t351), t319);
        const uint64x2_t t353 = XOR3_128(v345, LOAD_128(rows + row + VEC(2 * i) + VEC(85)), LOAD_128(rows + 6 * row + VEC(2 * i) + VEC(79)));
        const uint64x2_t t354 = XOR3_128(v350, LOAD_128(rows + VEC(2 * i) + VEC(85)), LOAD_128(rows + 4 * row + VEC(2 * i) + VEC(79)));
        const uint64x2_t t355 = XOR3_128(t353, t354, q302);
        const uint64x2_t t356 = XOR_128(t355, STRADDLE_128(t319, t352));
        const uint64x2_t t357 = XOR3_128(t356, STRADDLE_128(q291, t323), q303);
        const uint64x2_t t358 = XOR3_128(t357, STRADDLE_128(t324, t357), t325);
        /* On to u7. */
        const uint64x2_t t359 = XOR3_128(t352, t358, t325);
        const uint64x2_t t360 = XOR3_128(t315, t325, STRADDLE_128(t327, STRADDLE_128(t326, t359)));
        const uint64x2_t t361 = XOR3_128(q286, XOR3_128(v341, LOAD_128(rows + 5 * row + VEC(2 * i) + VEC(82)), v346), t327);
        const uint64x2_t t362 = XOR3_128(t360, t361, t330);
        const uint64x2_t t363 = XOR3_128(t329, XOR3_128(t320, t325, t327), q304);
        const uint64x2_t t364 = XOR_128(t363, STRADDLE_128(t330, t362));
        const uint64x2_t t365 = XOR3_128(t364, STRADDLE_128(q299, t332), q305);
        const uint64x2_t t366 = XOR3_128(t365, STRADDLE_128(t333, t365), t334);
        /* On to the results. */
        const uint64x2_t t367 = XOR3_128(t362, t366, t334);
        const uint64x2_t t368 = STRADDLE_128(t335, t367);
        const uint64x2_t t369 = XOR3_128(t327, t368, LOAD_128(r + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t370 = XOR_128(t361, LOAD_128(r + 4 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t371 = XOR_128(t368, LOAD_128(r + 5 * limb + VEC(2 * i) + VEC(1) + 1));
        const uint64x2_t t372 = XOR_128(t334, LOAD_128(r + 6 * limb + VEC(2 * i) + VEC(1) + 1));
        STORE_128(r + VEC(2 * i) + VEC(82), t342);
        STORE_128(r + limb + VEC(2 * i) + VEC(82), t343);
        STORE_128(r + 2 * limb + VEC(2 * i) + VEC(82), t369);
        STORE_128(r + 3 * limb + VEC(2 * i) + VEC(82), t370);
        STORE_128(r + 4 * limb + VEC(2 * i) + VEC(82), t371);
        STORE_128(r + 5 * limb + VEC(2 * i) + VEC(82), t372);
        STORE_128(r + 6 * limb + VEC(2 * i) + VEC(82), v346);
        q279 = t325;
        q280 = t366;
        q281 = t326;
        q282 = t359;
        q283 = t367;
        q284 = t314;
        q285 = t347;
        q286 = t358;
        q287 = t351;
        q288 = t352;
        q289 = t322;
        q290 = t323;
        q291 = t356;
        q292 = q293;
        q293 = t357;
        q294 = t362;
        q295 = t353;
        q296 = t361;
        q297 = t331;
        q298 = t332;
        q299 = t364;
        q300 = q301;
        q301 = t365;
        q302 = t355;
        q303 = t324;
        q304 = t363;
        q305 = t333;
    }
    /* Vector 157 of c0, c1, c2, c3, c4, c5, c6. */
    const uint64x2_t v373 = LOAD_128(rows + 4 * row + VEC(157));
    const uint64x2_t t374 = XOR_128(v373, LOAD_128(r + limb + VEC(76) + 1));
    const uint64x2_t t375 = XOR3_128(q279, q280, LOAD_128(r + 2 * limb + VEC(76) + 1));
    const uint64x2_t t376 = STRADDLE_128(q281, q282), t377 = STRADDLE_128(q284, q285);
    const uint64x2_t v378 = LOAD_128(rows + 3 * row + VEC(160));
    const uint64x2_t v379 = LOAD_128(rows + 4 * row + VEC(160));
    const uint64x2_t v380 = LOAD_128(rows + 6 * row + VEC(157));
    const uint64x2_t t381 = XOR3_128(v378, v379, v380);
    const uint64x2_t t382 = STRADDLE_128(q285, t381);
    const uint64x2_t v383 = LOAD_128(rows + 2 * row + VEC(160));
    const uint64x2_t v384 = LOAD_128(rows + 6 * row + VEC(160));
    const uint64x2_t t385 = XOR3_128(v383, v384, v373);
    const uint64x2_t t386 = XOR3_128(t382, STRADDLE_128(q287, t385), q288);
    /* On to u5. */
    const uint64x2_t t387 = XOR3_128(v379, LOAD_128(rows + row + VEC(160)), LOAD_128(rows + 6 * row + VEC(154)));
    const uint64x2_t t388 = XOR3_128(v384, LOAD_128(rows + VEC(160)), LOAD_128(rows + 4 * row + VEC(154)));
    const uint64x2_t t389 = XOR3_128(t387, t388, q289);
    const uint64x2_t t390 = XOR_128(t389, STRADDLE_128(q288, t386));
    const uint64x2_t t391 = XOR3_128(t390, STRADDLE_128(q290, q291), q292);
    const uint64x2_t t392 = XOR3_128(t391, STRADDLE_128(q293, t391), q286);
    const uint64x2_t t393 = XOR3_128(t386, t392, q286);
    const uint64x2_t t394 = XOR3_128(q286, t377, STRADDLE_128(t376, STRADDLE_128(q282, t393)));
    const uint64x2_t t395 = XOR3_128(q279, XOR3_128(v373, LOAD_128(rows + 5 * row + VEC(157)), v380), t376);
    /* On to the results. */
    const uint64x2_t t396 = XOR3_128(t394, t395, q294);
    const uint64x2_t t397 = XOR3_128(q296, XOR3_128(q286, q295, t376), q297);
    const uint64x2_t t398 = XOR_128(t397, STRADDLE_128(q294, t396));
    const uint64x2_t t399 = XOR3_128(t398, STRADDLE_128(q298, q299), q300);
    const uint64x2_t t400 = XOR3_128(t399, STRADDLE_128(q301, t399), q280);
    const uint64x2_t t401 = XOR3_128(t396, t400, q280);
    const uint64x2_t t402 = STRADDLE_128(q283, t401);
    const uint64x2_t t403 = XOR3_128(t376, t402, LOAD_128(r + 3 * limb + VEC(76) + 1));
    const uint64x2_t t404 = XOR_128(t395, LOAD_128(r + 4 * limb + VEC(76) + 1));
    const uint64x2_t t405 = XOR_128(t402, LOAD_128(r + 5 * limb + VEC(76) + 1));
    const uint64x2_t t406 = XOR_128(q280, LOAD_128(r + 6 * limb + VEC(76) + 1));
    STORE_128(r + VEC(157), t374);
    STORE_128(r + limb + VEC(157), t375);
    STORE_128(r + 2 * limb + VEC(157), t403);
    STORE_128(r + 3 * limb + VEC(157), t404);
    STORE_128(r + 4 * limb + VEC(157), t405);
    STORE_128(r + 5 * limb + VEC(157), t406);
    STORE_128(r + 6 * limb + VEC(157), v380);
    /* Vectors 158 to 160 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64x2_t q407 = q286;
    uint64x2_t q408 = t400;
    uint64x2_t q409 = q282;
    uint64x2_t q410 = t393;
    uint64x2_t q411 = t401;
    uint64x2_t q412 = q285;
    uint64x2_t q413 = t381;
    uint64x2_t q414 = t392;
    uint64x2_t q415 = t385;
    uint64x2_t q416 = t386;
    uint64x2_t q417 = q302;
    uint64x2_t q418 = q291;
    uint64x2_t q419 = t390;
    uint64x2_t q420 = q303;
    uint64x2_t q421 = t391;
    uint64x2_t q422 = t396;
    uint64x2_t q423 = t387;
    uint64x2_t q424 = t395;
    uint64x2_t q425 = q304;
    uint64x2_t q426 = q299;
    uint64x2_t q427 = t398;
    uint64x2_t q428 = q305;
    uint64x2_t q429 = t399;
    uint64x2_t q430 = t389;
    uint64x2_t q431 = q293;
    uint64x2_t q432 = t397;
    uint64x2_t q433 = q301;
    for (size_t i = 0; i < 3; i++) {
        const uint64x2_t v434 = LOAD_128(rows + 4 * row + VEC(i) + VEC(158));
        const uint64x2_t t435 = XOR_128(v434, LOAD_128(r + limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t436 = XOR3_128(q407, q408, LOAD_128(r + 2 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t437 = STRADDLE_128(q409, q410), t438 = STRADDLE_128(q412, q413);
        const uint64x2_t v439 = LOAD_128(rows + 3 * row + VEC(i) + VEC(161));
        const uint64x2_t v440 = LOAD_128(rows + 4 * row + VEC(i) + VEC(161));
        const uint64x2_t v441 = LOAD_128(rows + 6 * row + VEC(i) + VEC(158));
        const uint64x2_t t442 = XOR3_128(v439, v440, v441);
        const uint64x2_t t443 = STRADDLE_128(q413, t442);
        const uint64x2_t v444 = LOAD_128(rows + 2 * row + VEC(i) + VEC(161));
        const uint64x2_t v445 = LOAD_128(rows + 6 * row + VEC(i) + VEC(161));
        const uint64x2_t t446 = XOR3_128(v444, v445, v434);
        /* On to u5. */
        const uint64x2_t t447 = XOR3_128(t443, STRADDLE_128(q415, t446), q416);
        const uint64x2_t t448 = XOR3_128(v440, LOAD_128(rows + row + VEC(i) + VEC(161)), LOAD_128(rows + 6 * row + VEC(i) + VEC(155)));
        const uint64x2_t t449 = XOR3_128(v445, LOAD_128(rows + VEC(i) + VEC(161)), LOAD_128(rows + 4 * row + VEC(i) + VEC(155)));
        const uint64x2_t t450 = XOR3_128(t448, t449, q417);
        const uint64x2_t t451 = XOR_128(t450, STRADDLE_128(q416, t447));
        const uint64x2_t t452 = XOR3_128(t451, STRADDLE_128(q418, q419), q420);
        const uint64x2_t t453 = XOR3_128(t452, STRADDLE_128(q421, t452), q414);
        const uint64x2_t t454 = XOR3_128(t447, t453, q414);
        const uint64x2_t t455 = XOR3_128(t438, q414, STRADDLE_128(t437, STRADDLE_128(q410, t454)));
        const uint64x2_t t456 = XOR3_128(q407, XOR3_128(v434, LOAD_128(rows + 5 * row + VEC(i) + VEC(158)), v441), t437);
        /* On to the results. */
        const uint64x2_t t457 = XOR3_128(t455, t456, q422);
        const uint64x2_t t458 = XOR3_128(XOR3_128(q414, q423, t437), q424, q425);
        const uint64x2_t t459 = XOR_128(t458, STRADDLE_128(q422, t457));
        const uint64x2_t t460 = XOR3_128(t459, STRADDLE_128(q426, q427), q428);
        const uint64x2_t t461 = XOR3_128(t460, STRADDLE_128(q429, t460), q408);
        const uint64x2_t t462 = XOR3_128(t457, t461, q408);
        const uint64x2_t t463 = STRADDLE_128(q411, t462);
        const uint64x2_t t464 = XOR3_128(t437, t463, LOAD_128(r + 3 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t465 = XOR_128(t456, LOAD_128(r + 4 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t466 = XOR_128(t463, LOAD_128(r + 5 * limb + VEC(i) + VEC(77) + 1));
        const uint64x2_t t467 = XOR_128(q408, LOAD_128(r + 6 * limb + VEC(i) + VEC(77) + 1));
        STORE_128(r + VEC(i) + VEC(158), t435);
        STORE_128(r + limb + VEC(i) + VEC(158), t436);
        STORE_128(r + 2 * limb + VEC(i) + VEC(158), t464);
        STORE_128(r + 3 * limb + VEC(i) + VEC(158), t465);
        STORE_128(r + 4 * limb + VEC(i) + VEC(158), t466);
        STORE_128(r + 5 * limb + VEC(i) + VEC(158), t467);
        q407 = q414;
        q408 = t461;
        q409 = q410;
        q410 = t454;
        q411 = t462;
        q412 = q413;
        q413 = t442;
        q414 = t453;
        q415 = t446;
        q416 = t447;
        q417 = q430;
        q418 = q419;
        q419 = t451;
        q420 = q431;
        q422 = t457;
        q423 = t448;
        q424 = t456;
        q425 = q432;
        q426 = q427;
        q427 = t459;
        q428 = q433;
        q430 = t450;
        q431 = q421;
        q421 = t452;
        q432 = t458;
        q433 = q429;
        q429 = t460;
    }
}

/* out = the low 40973 bits of p xor (p >> 40973). */
KERNEL void bike5_neon_sha3_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(320); /* p from word 640 on, where x^40973 is bit 13 */
    /* The first 320 vectors of out, two in each turn. */
    for (size_t i = 0; i < 160; i++) {
        const uint64x2_t v0 = LOAD_128(p + VEC(2 * i)), v1 = LOAD_128(p + VEC(2 * i) + VEC(1));
        const uint64x2_t v2 = LOAD_128(upper + VEC(2 * i) + VEC(1)), v3 = LOAD_128(upper + VEC(2 * i) + 1);
        const uint64x2_t v4 = LOAD_128(upper + VEC(2 * i) + VEC(1) + 1);
        const uint64x2_t t5 = SHIFT_RIGHT_128(LOAD_128(upper + VEC(2 * i)), 13);
        const uint64x2_t t6 = XOR3_128(v0, t5, SHIFT_LEFT_128(v3, 51));
        const uint64x2_t t7 = SHIFT_RIGHT_128(v2, 13), t8 = XOR3_128(v1, t7, SHIFT_LEFT_128(v4, 51));
        STORE_128(out + VEC(2 * i), t6);
        STORE_128(out + VEC(2 * i) + VEC(1), t8);
    }
    /* The last 1 word, with no bit from x^40973 on. */
    const uint64x2_t v9 = LOAD_MASKED_128(p + VEC(320), 2);
    const uint64x2_t v10 = LOAD_MASKED_128(upper + VEC(320) + 1, 2);
    const uint64x2_t t11 = SHIFT_RIGHT_128(LOAD_MASKED_128(upper + VEC(320), 2), 13);
    const uint64x2_t t12 = XOR3_128(v9, t11, SHIFT_LEFT_128(v10, 51));
    STORE_MASKED_128(out + VEC(320), AND_128(t12, LOAD_128(bike5_neon_sha3_last_bits)), 2);
}

/* out = a * b. */
KERNEL void bike5_neon_sha3_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(168), /* one operand of a batch of 2 rows */
        row1 = VEC(84), /* from one row to the next */
    };
    /* Split into 7 rows of 167 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(2004); /* a after split 1, by T4: 7 rows of 167 words */
    bike5_neon_sha3_evaluate_t4_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_sha3_to_lanes_167(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(2592); /* b after split 1, by T4: 7 rows of 167 words */
    bike5_neon_sha3_evaluate_t4_641(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_sha3_to_lanes_167(batches + (2 * i + 1) * operand, b_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    bike5_neon_sha3_clear_18(batches + 12 * row1 + VEC(158));
    uint64_t *const rest = scratch + VEC(1176); /* scratch for a callee */
    bike5_neon_sha3_mul_words_158(batches + 12 * row1, a_rows1 + 6 * row1, b_rows1 + 6 * row1, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1792); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_sha3_mul_lanes_167(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike5_neon_sha3_from_lanes_334(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1176); /* the plain product: 1282 words */
    bike5_neon_sha3_interpolate_t4_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_neon_sha3_fold(out, product);
}

/* Copy 10 words. */
KERNEL void bike5_neon_sha3_copy_10(uint64_t *to, const uint64_t *x) {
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
KERNEL void bike5_neon_sha3_prepare_words_50(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(10), /* one operand of a batch of 2 rows */
        row1 = VEC(5), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by M5: 13 rows of 10 words */
    bike5_neon_sha3_evaluate_m5_50(b_rows1, b);
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_sha3_to_lanes_10(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row12 = prepared + VEC(60); /* row 12, prepared */
    bike5_neon_sha3_copy_10(prepared_row12, b_rows1 + 12 * row1);
}

/* Evaluate b, of 158 words, for lanes(T3P@128 rest). */
KERNEL void bike5_neon_sha3_prepare_words_158(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 2 rows */
        row1 = VEC(28), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_sha3_evaluate_t3p_158_by2(b_rows1, b);
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_sha3_to_lanes_56(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row4 = prepared + VEC(112); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(140); /* scratch for a callee */
    bike5_neon_sha3_prepare_words_50(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void bike5_neon_sha3_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(168), /* one operand of a batch of 2 rows */
        row1 = VEC(84), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 167 words */
    bike5_neon_sha3_evaluate_t4_641(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_sha3_to_lanes_167(prepared + i * operand, b_rows1 + 2 * i * row1);
    }
    uint64_t *const prepared_row6 = prepared + VEC(504); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(588); /* scratch for a callee */
    bike5_neon_sha3_prepare_words_158(prepared_row6, b_rows1 + 6 * row1, rest);
}

/* r = a * the prepared operand, of 50 words, by lanes(M5 rest). r is 100 words long. */
KERNEL void bike5_neon_sha3_mul_prepared_words_50(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(10), /* one operand of a batch of 2 rows */
        row1 = VEC(5), /* from one row to the next */
    };
    /* Split into 13 rows of 10 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(132); /* a after split 1, by M5: 13 rows of 10 words */
    bike5_neon_sha3_evaluate_m5_50(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_sha3_to_lanes_10(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 12 is left over, and is a product of its own. */
    const uint64_t *const prepared_row12 = prepared + VEC(60); /* row 12, prepared */
    bike5_neon_sha3_mul_words_10(batches + 24 * row1, a_rows1 + 12 * row1, prepared_row12);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(132); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 6; i++) {
        bike5_neon_sha3_mul_lanes_10(in_lanes, batches + 2 * i * operand, prepared + i * operand);
        bike5_neon_sha3_from_lanes_20(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_sha3_interpolate_m5_50(r, batches);
}

/* r = a * the prepared operand, of 158 words, by lanes(T3P@128 rest). r is 316 words long. */
KERNEL void bike5_neon_sha3_mul_prepared_words_158(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(56), /* one operand of a batch of 2 rows */
        row1 = VEC(28), /* from one row to the next */
    };
    /* Split into 5 rows of 56 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(480); /* a after split 1, by T3P: 5 rows of 56 words */
    bike5_neon_sha3_evaluate_t3p_158_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_sha3_to_lanes_56(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 4 is left over, and is a product of its own. */
    bike5_neon_sha3_clear_12(batches + 8 * row1 + VEC(50));
    const uint64_t *const prepared_row4 = prepared + VEC(112); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(280); /* scratch for a callee */
    bike5_neon_sha3_mul_prepared_words_50(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(440); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 2; i++) {
        bike5_neon_sha3_mul_lanes_56(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike5_neon_sha3_from_lanes_112(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_neon_sha3_interpolate_t3p_158_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike5_neon_sha3_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(168), /* one operand of a batch of 2 rows */
        row1 = VEC(84), /* from one row to the next */
    };
    /* Split into 7 rows of 167 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1796); /* a after split 1, by T4: 7 rows of 167 words */
    bike5_neon_sha3_evaluate_t4_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_sha3_to_lanes_167(batches + 2 * i * operand, a_rows1 + 2 * i * row1);
    }
    /* Row 6 is left over, and is a product of its own. */
    bike5_neon_sha3_clear_18(batches + 12 * row1 + VEC(158));
    const uint64_t *const prepared_row6 = prepared + VEC(504); /* row 6, prepared */
    uint64_t *const rest = scratch + VEC(1176); /* scratch for a callee */
    bike5_neon_sha3_mul_prepared_words_158(batches + 12 * row1, a_rows1 + 6 * row1, prepared_row6, rest);
    /* Multiply 2 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1792); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 3; i++) {
        bike5_neon_sha3_mul_lanes_167(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike5_neon_sha3_from_lanes_334(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(1176); /* the plain product: 1282 words */
    bike5_neon_sha3_interpolate_t4_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_neon_sha3_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_neon_sha3_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_neon_sha3_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_neon_sha3_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_neon_sha3_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_neon_sha3_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[6360 + 7 + 32];
    bike5_neon_sha3_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_neon_sha3_wipe_stack(void) {
    volatile uint64x2_t space[(BIKE5_NEON_SHA3_STACK_BOUND(56000, 373568) - 384) / sizeof(uint64x2_t)];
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

void bike5_neon_sha3_mul(
    uint64_t out[BIKE5_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE5_NEON_SHA3_WORDS], const uint64_t b[BIKE5_NEON_SHA3_WORDS]) {
    bike5_neon_sha3_touch_stack(BIKE5_NEON_SHA3_STACK_BOUND(56000, 373568) - 384);
    bike5_neon_sha3_mul_on_stack(out, a, b);
    bike5_neon_sha3_wipe_stack();
}

void bike5_neon_sha3_mul_scratch(
    uint64_t out[BIKE5_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE5_NEON_SHA3_WORDS], const uint64_t b[BIKE5_NEON_SHA3_WORDS], void *scratch) {
    bike5_neon_sha3_touch_stack(BIKE5_NEON_SHA3_STACK_BOUND(0, 321856));
    bike5_neon_sha3_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_neon_sha3_prepare(void *prepared, const uint64_t b[BIKE5_NEON_SHA3_WORDS], void *scratch) {
    bike5_neon_sha3_touch_stack(BIKE5_NEON_SHA3_STACK_BOUND(0, 321856));
    bike5_neon_sha3_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_neon_sha3_mul_prepared(
    uint64_t out[BIKE5_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE5_NEON_SHA3_WORDS], const void *prepared, void *scratch) {
    bike5_neon_sha3_touch_stack(BIKE5_NEON_SHA3_STACK_BOUND(0, 321856));
    bike5_neon_sha3_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_neon_sha3_scratch_bytes(void) {
    return BIKE5_NEON_SHA3_SCRATCH_BYTES;
}
