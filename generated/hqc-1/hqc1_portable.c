/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa portable --lang c --prefix hqc1_portable
 *   --plan 'unroll(16) > lanes(T4 K2 K2) > T4 > T3 > T3P > {37 36 35 34 33: K3, 32 16 13 12 11 8 7 6
 *   5: K2, 4 3 2: S}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    C99 only.
 * Plan:     unroll(16) > lanes(T4 K2 K2) > T4 > T3 > T3P > {37 36 35 34 33: K3, 32 16 13 12 11 8 7 6 5: K2,
 *           4 3 2: S}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_portable.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_PORTABLE_GF2FORGE_ID) || \
    HQC1_PORTABLE_BITS != 17669 || \
    HQC1_PORTABLE_WORDS != 277 || \
    HQC1_PORTABLE_OUT_WORDS != 277 || \
    HQC1_PORTABLE_CONSTANT_TIME != 1 || \
    HQC1_PORTABLE_SCRATCH_BYTES != 78016 || \
    HQC1_PORTABLE_PREPARED_BYTES != 9728 || \
    HQC1_PORTABLE_GF2FORGE_ID != 1622095650
#error "hqc1_portable.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_PORTABLE_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_PORTABLE_STACK_BOUND(optimised, unoptimised) (unoptimised)
#endif

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
#elif defined(_MSC_VER)
#define KERNEL static __declspec(noinline)
#else
#define KERNEL static
#endif

/* How to read the functions. A pointer counts 64-bit words.
 * A value's name says where it comes from: v from memory, m from a multiplier, q from an earlier turn of a
 * loop, t from any other operation. In comments, + is XOR. */

/* Entry j has the bits whose index has bit j clear. */
static const uint64_t hqc1_portable_low_bits[6] = {
    0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
    0x0000ffff0000ffff, 0x00000000ffffffff,
};

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_portable_last_bits[1] = {
    0x000000000000001f,
};

/* Toom-Cook 4-way: 277 words to 7 rows of 76, padded with zeros.
 * The limbs of x have 70, 70, 70, 67 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void hqc1_portable_evaluate_t4_277(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 70, /* from one limb to the next: 70 words */
        row = 76, /* from one row to the next */
    };
    /* Words 0 to 2 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1,
     * x2, x3. */
    const uint64_t v0 = x[3 * limb], v1 = x[0];
    const uint64_t t2 = v1 ^ x[limb], t3 = t2 ^ x[2 * limb], t4 = v0 ^ t3;
    rows[0] = v0;
    rows[row] = v1;
    rows[2 * row] = v0;
    rows[3 * row] = v1;
    rows[4 * row] = v1;
    rows[5 * row] = t4;
    rows[6 * row] = v0;
    const uint64_t v5 = x[3 * limb + 1], v6 = x[1];
    const uint64_t t7 = v5 ^ x[2 * limb], t8 = v6 ^ x[limb];
    const uint64_t t9 = v6 ^ x[limb + 1], t10 = t9 ^ x[2 * limb + 1], t11 = v5 ^ t10;
    rows[1] = v5;
    rows[row + 1] = v6;
    rows[2 * row + 1] = t7;
    rows[3 * row + 1] = t8;
    rows[4 * row + 1] = v6;
    rows[5 * row + 1] = t11;
    rows[6 * row + 1] = v5;
    const uint64_t v12 = x[3 * limb + 2], v13 = x[2 * limb];
    const uint64_t t14 = v12 ^ v13;
    const uint64_t v15 = x[2], v16 = x[limb];
    const uint64_t t17 = v15 ^ v16, t18 = v12 ^ x[2 * limb + 1], t19 = v16 ^ t18;
    const uint64_t t20 = v15 ^ x[limb + 1], t21 = v13 ^ t20;
    const uint64_t t22 = v15 ^ x[limb + 2], t23 = t22 ^ x[2 * limb + 2], t24 = v12 ^ t23;
    rows[2] = t14;
    rows[row + 2] = t17;
    rows[2 * row + 2] = t19;
    rows[3 * row + 2] = t21;
    rows[4 * row + 2] = v15;
    rows[5 * row + 2] = t24;
    rows[6 * row + 2] = v12;
    /* Words 3 to 4 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1,
     * x2, x3. */
    const uint64_t v25 = x[3 * limb + 3], v26 = x[2 * limb + 1];
    const uint64_t t27 = v25 ^ v26;
    const uint64_t v28 = x[3], v29 = x[limb + 1];
    const uint64_t t30 = v28 ^ v29, t31 = v25 ^ x[2 * limb + 2], t32 = v29 ^ t31, t33 = t32 ^ x[0];
    const uint64_t t34 = v28 ^ x[limb + 2], t35 = v26 ^ t34, t36 = t35 ^ x[3 * limb];
    const uint64_t t37 = v28 ^ x[limb + 3], t38 = t37 ^ x[2 * limb + 3], t39 = v25 ^ t38;
    rows[3] = t27;
    rows[row + 3] = t30;
    rows[2 * row + 3] = t33;
    rows[3 * row + 3] = t36;
    rows[4 * row + 3] = v28;
    rows[5 * row + 3] = t39;
    rows[6 * row + 3] = v25;
    const uint64_t v40 = x[3 * limb + 4], v41 = x[2 * limb + 2];
    const uint64_t t42 = v40 ^ v41, t43 = t42 ^ x[limb];
    const uint64_t v44 = x[4], v45 = x[limb + 2];
    const uint64_t t46 = v44 ^ v45, t47 = t46 ^ x[2 * limb];
    const uint64_t t48 = v40 ^ x[2 * limb + 3], t49 = v45 ^ t48, t50 = t49 ^ x[1];
    const uint64_t t51 = v44 ^ x[limb + 3], t52 = v41 ^ t51, t53 = t52 ^ x[3 * limb + 1];
    const uint64_t t54 = v44 ^ x[limb + 4], t55 = t54 ^ x[2 * limb + 4], t56 = v40 ^ t55;
    rows[4] = t43;
    rows[row + 4] = t47;
    rows[2 * row + 4] = t50;
    rows[3 * row + 4] = t53;
    rows[4 * row + 4] = v44;
    rows[5 * row + 4] = t56;
    rows[6 * row + 4] = v40;
    /* Word 5 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x3. */
    const uint64_t v57 = x[3 * limb + 5], v58 = x[2 * limb + 3];
    const uint64_t t59 = v57 ^ v58, t60 = t59 ^ x[limb + 1];
    const uint64_t v61 = x[5], v62 = x[limb + 3];
    const uint64_t t63 = v61 ^ v62, t64 = t63 ^ x[2 * limb + 1];
    const uint64_t t65 = v57 ^ x[2 * limb + 4], t66 = v62 ^ t65, t67 = t66 ^ x[2];
    const uint64_t t68 = v61 ^ x[limb + 4], t69 = v58 ^ t68, t70 = t69 ^ x[3 * limb + 2];
    const uint64_t t71 = v61 ^ x[limb + 5], t72 = t71 ^ x[2 * limb + 5], t73 = v57 ^ t72;
    rows[5] = t60;
    rows[row + 5] = t64;
    rows[2 * row + 5] = t67;
    rows[3 * row + 5] = t70;
    rows[4 * row + 5] = v61;
    rows[5 * row + 5] = t73;
    rows[6 * row + 5] = v57;
    /* Words 6 to 65 of row0, row1, row2, row3, row4, row5, row6, in 30 turns. */
    for (size_t i = 0; i < 30; i++) {
        const uint64_t v74 = x[3 * limb + 2 * i + 6], v75 = x[2 * limb + 2 * i + 4];
        const uint64_t t76 = v74 ^ v75, t77 = t76 ^ x[limb + 2 * i + 2], t78 = t77 ^ x[2 * i];
        const uint64_t v79 = x[2 * i + 6], v80 = x[limb + 2 * i + 4];
        const uint64_t t81 = v79 ^ v80, t82 = t81 ^ x[2 * limb + 2 * i + 2], t83 = t82 ^ x[3 * limb + 2 * i];
        const uint64_t v84 = x[2 * limb + 2 * i + 5];
        const uint64_t t85 = v74 ^ v84, t86 = v80 ^ t85, t87 = t86 ^ x[2 * i + 3];
        const uint64_t v88 = x[limb + 2 * i + 5];
        const uint64_t t89 = v79 ^ v88, t90 = v75 ^ t89, t91 = t90 ^ x[3 * limb + 2 * i + 3];
        const uint64_t v92 = x[limb + 2 * i + 6];
        const uint64_t t93 = v79 ^ v92;
        const uint64_t v94 = x[2 * limb + 2 * i + 6];
        const uint64_t t95 = t93 ^ v94, t96 = v74 ^ t95;
        rows[2 * i + 6] = t78;
        rows[row + 2 * i + 6] = t83;
        rows[2 * row + 2 * i + 6] = t87;
        rows[3 * row + 2 * i + 6] = t91;
        rows[4 * row + 2 * i + 6] = v79;
        rows[5 * row + 2 * i + 6] = t96;
        rows[6 * row + 2 * i + 6] = v74;
        const uint64_t v97 = x[3 * limb + 2 * i + 7];
        const uint64_t t98 = v84 ^ v97, t99 = t98 ^ x[limb + 2 * i + 3], t100 = t99 ^ x[2 * i + 1];
        const uint64_t v101 = x[2 * i + 7];
        const uint64_t t102 = v88 ^ v101, t103 = t102 ^ x[2 * limb + 2 * i + 3];
        const uint64_t t104 = t103 ^ x[3 * limb + 2 * i + 1], t105 = v94 ^ v97, t106 = v88 ^ t105;
        const uint64_t t107 = t106 ^ x[2 * i + 4], t108 = v92 ^ v101, t109 = v84 ^ t108;
        const uint64_t t110 = t109 ^ x[3 * limb + 2 * i + 4], t111 = v101 ^ x[limb + 2 * i + 7];
        const uint64_t t112 = t111 ^ x[2 * limb + 2 * i + 7], t113 = v97 ^ t112;
        rows[2 * i + 7] = t100;
        rows[row + 2 * i + 7] = t104;
        rows[2 * row + 2 * i + 7] = t107;
        rows[3 * row + 2 * i + 7] = t110;
        rows[4 * row + 2 * i + 7] = v101;
        rows[5 * row + 2 * i + 7] = t113;
        rows[6 * row + 2 * i + 7] = v97;
    }
    /* Word 66 of row0, row1, row2, row3, row4, row5, row6. */
    const uint64_t v114 = x[3 * limb + 66], v115 = x[2 * limb + 64];
    const uint64_t t116 = v114 ^ v115, t117 = t116 ^ x[limb + 62], t118 = t117 ^ x[60];
    const uint64_t v119 = x[66], v120 = x[limb + 64];
    const uint64_t t121 = v119 ^ v120, t122 = t121 ^ x[2 * limb + 62], t123 = t122 ^ x[3 * limb + 60];
    const uint64_t t124 = v114 ^ x[2 * limb + 65], t125 = v120 ^ t124, t126 = t125 ^ x[63];
    const uint64_t t127 = v119 ^ x[limb + 65], t128 = v115 ^ t127, t129 = t128 ^ x[3 * limb + 63];
    const uint64_t t130 = v119 ^ x[limb + 66], t131 = t130 ^ x[2 * limb + 66], t132 = v114 ^ t131;
    rows[66] = t118;
    rows[row + 66] = t123;
    rows[2 * row + 66] = t126;
    rows[3 * row + 66] = t129;
    rows[4 * row + 66] = v119;
    rows[5 * row + 66] = t132;
    rows[6 * row + 66] = v114;
    /* Words 67 to 69 of row0, row1, row2, row3, row4, row5, row6, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v133 = x[2 * limb + i + 65];
        const uint64_t t134 = v133 ^ x[limb + i + 63], t135 = t134 ^ x[i + 61];
        const uint64_t v136 = x[i + 67], v137 = x[limb + i + 65];
        const uint64_t t138 = v136 ^ v137, t139 = t138 ^ x[2 * limb + i + 63];
        const uint64_t t140 = t139 ^ x[3 * limb + i + 61], t141 = v137 ^ x[2 * limb + i + 66];
        const uint64_t t142 = t141 ^ x[i + 64], t143 = v136 ^ x[limb + i + 66], t144 = v133 ^ t143;
        const uint64_t t145 = t144 ^ x[3 * limb + i + 64], t146 = v136 ^ x[limb + i + 67];
        const uint64_t t147 = t146 ^ x[2 * limb + i + 67];
        rows[i + 67] = t135;
        rows[row + i + 67] = t140;
        rows[2 * row + i + 67] = t142;
        rows[3 * row + i + 67] = t145;
        rows[4 * row + i + 67] = v136;
        rows[5 * row + i + 67] = t147;
        rows[6 * row + i + 67] = 0;
    }
    /* Words 70 to 72 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v148 = x[2 * limb + 68];
    const uint64_t t149 = v148 ^ x[limb + 66], t150 = t149 ^ x[64];
    const uint64_t v151 = x[limb + 68];
    const uint64_t t152 = v151 ^ x[2 * limb + 66], t153 = t152 ^ x[3 * limb + 64];
    const uint64_t t154 = v151 ^ x[2 * limb + 69], t155 = t154 ^ x[67];
    const uint64_t t156 = v148 ^ x[limb + 69];
    rows[70] = t150;
    rows[row + 70] = t153;
    rows[2 * row + 70] = t155;
    rows[3 * row + 70] = t156;
    const uint64_t t157 = 0;
    rows[4 * row + 70] = t157;
    rows[5 * row + 70] = t157;
    rows[6 * row + 70] = t157;
    const uint64_t v158 = x[2 * limb + 69];
    const uint64_t t159 = v158 ^ x[limb + 67], t160 = t159 ^ x[65];
    const uint64_t v161 = x[limb + 69];
    const uint64_t t162 = v161 ^ x[2 * limb + 67], t163 = t162 ^ x[3 * limb + 65];
    const uint64_t t164 = v161 ^ x[68];
    rows[71] = t160;
    rows[row + 71] = t163;
    rows[2 * row + 71] = t164;
    rows[3 * row + 71] = v158;
    const uint64_t t165 = 0;
    rows[4 * row + 71] = t165;
    rows[5 * row + 71] = t165;
    rows[6 * row + 71] = t165;
    const uint64_t t166 = x[limb + 68] ^ x[66], t167 = x[2 * limb + 68] ^ x[3 * limb + 66];
    const uint64_t v168 = x[69];
    rows[72] = t166;
    rows[row + 72] = t167;
    rows[2 * row + 72] = v168;
    const uint64_t t169 = 0;
    rows[3 * row + 72] = t169;
    rows[4 * row + 72] = t169;
    rows[5 * row + 72] = t169;
    rows[6 * row + 72] = t169;
    /* Words 73 to 75 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t t170 = x[limb + 69] ^ x[67];
    const uint64_t v171 = x[2 * limb + 69];
    rows[73] = t170;
    rows[row + 73] = v171;
    const uint64_t t172 = 0;
    rows[2 * row + 73] = t172;
    rows[3 * row + 73] = t172;
    rows[4 * row + 73] = t172;
    rows[5 * row + 73] = t172;
    rows[6 * row + 73] = t172;
    rows[74] = x[68];
    const uint64_t t173 = 0;
    rows[row + 74] = t173;
    rows[2 * row + 74] = t173;
    rows[3 * row + 74] = t173;
    rows[4 * row + 74] = t173;
    rows[5 * row + 74] = t173;
    rows[6 * row + 74] = t173;
    rows[75] = x[69];
    const uint64_t t174 = 0;
    rows[row + 75] = t174;
    rows[2 * row + 75] = t174;
    rows[3 * row + 75] = t174;
    rows[4 * row + 75] = t174;
    rows[5 * row + 75] = t174;
    rows[6 * row + 75] = t174;
}

/* Karatsuba 2-way: 76 words to 3 rows of 38, padded with zeros.
 * The limbs of x have 38, 38 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc1_portable_evaluate_k2_76(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 38, /* from one row to the next */
    };
    /* Words 0 to 35 of row0, row1, row2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64_t v0 = x[4 * i], v1 = x[limb + 4 * i];
        const uint64_t t2 = v0 ^ v1;
        rows[4 * i] = v0;
        rows[row + 4 * i] = v1;
        rows[2 * row + 4 * i] = t2;
        const uint64_t v3 = x[4 * i + 1], v4 = x[limb + 4 * i + 1];
        const uint64_t t5 = v3 ^ v4;
        rows[4 * i + 1] = v3;
        rows[row + 4 * i + 1] = v4;
        rows[2 * row + 4 * i + 1] = t5;
        const uint64_t v6 = x[4 * i + 2], v7 = x[limb + 4 * i + 2];
        const uint64_t t8 = v6 ^ v7;
        rows[4 * i + 2] = v6;
        rows[row + 4 * i + 2] = v7;
        rows[2 * row + 4 * i + 2] = t8;
        const uint64_t v9 = x[4 * i + 3], v10 = x[limb + 4 * i + 3];
        const uint64_t t11 = v9 ^ v10;
        rows[4 * i + 3] = v9;
        rows[row + 4 * i + 3] = v10;
        rows[2 * row + 4 * i + 3] = t11;
    }
    /* Words 36 to 37 of row0, row1, row2. */
    const uint64_t v12 = x[36], v13 = x[limb + 36];
    const uint64_t t14 = v12 ^ v13;
    rows[36] = v12;
    rows[row + 36] = v13;
    rows[2 * row + 36] = t14;
    const uint64_t v15 = x[37], v16 = x[limb + 37];
    const uint64_t t17 = v15 ^ v16;
    rows[37] = v15;
    rows[row + 37] = v16;
    rows[2 * row + 37] = t17;
}

/* Karatsuba 2-way: 38 words to 3 rows of 19, padded with zeros.
 * The limbs of x have 19, 19 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc1_portable_evaluate_k2_38(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 19, /* from one limb to the next: 19 words */
        row = 19, /* from one row to the next */
    };
    /* Words 0 to 15 of row0, row1, row2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v0 = x[4 * i], v1 = x[limb + 4 * i];
        const uint64_t t2 = v0 ^ v1;
        rows[4 * i] = v0;
        rows[row + 4 * i] = v1;
        rows[2 * row + 4 * i] = t2;
        const uint64_t v3 = x[4 * i + 1], v4 = x[limb + 4 * i + 1];
        const uint64_t t5 = v3 ^ v4;
        rows[4 * i + 1] = v3;
        rows[row + 4 * i + 1] = v4;
        rows[2 * row + 4 * i + 1] = t5;
        const uint64_t v6 = x[4 * i + 2], v7 = x[limb + 4 * i + 2];
        const uint64_t t8 = v6 ^ v7;
        rows[4 * i + 2] = v6;
        rows[row + 4 * i + 2] = v7;
        rows[2 * row + 4 * i + 2] = t8;
        const uint64_t v9 = x[4 * i + 3], v10 = x[limb + 4 * i + 3];
        const uint64_t t11 = v9 ^ v10;
        rows[4 * i + 3] = v9;
        rows[row + 4 * i + 3] = v10;
        rows[2 * row + 4 * i + 3] = t11;
    }
    /* Words 16 to 18 of row0, row1, row2. */
    const uint64_t v12 = x[16], v13 = x[limb + 16];
    const uint64_t t14 = v12 ^ v13;
    rows[16] = v12;
    rows[row + 16] = v13;
    rows[2 * row + 16] = t14;
    const uint64_t v15 = x[17], v16 = x[limb + 17];
    const uint64_t t17 = v15 ^ v16;
    rows[17] = v15;
    rows[row + 17] = v16;
    rows[2 * row + 17] = t17;
    const uint64_t v18 = x[18], v19 = x[limb + 18];
    const uint64_t t20 = v18 ^ v19;
    rows[18] = v18;
    rows[row + 18] = v19;
    rows[2 * row + 18] = t20;
}

/* Zero 19 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc1_portable_clear_19(uint64_t *rows) {
    /* Words 0 to 18 of rows. */
    rows[0] = 0;
    rows[1] = 0;
    rows[2] = 0;
    rows[3] = 0;
    rows[4] = 0;
    rows[5] = 0;
    rows[6] = 0;
    rows[7] = 0;
    rows[8] = 0;
    rows[9] = 0;
    rows[10] = 0;
    rows[11] = 0;
    rows[12] = 0;
    rows[13] = 0;
    rows[14] = 0;
    rows[15] = 0;
    rows[16] = 0;
    rows[17] = 0;
    rows[18] = 0;
}

/* Transpose 64 words of 64 bits. */
KERNEL void hqc1_portable_to_lanes_19_square(uint64_t *target, const uint64_t *source) {
    enum { row = 19 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i * row], v1 = source[(i + 8) * row];
        const uint64_t v2 = source[(i + 16) * row], v3 = source[(i + 24) * row];
        const uint64_t v4 = source[(i + 32) * row], v5 = source[(i + 40) * row];
        const uint64_t v6 = source[(i + 48) * row], v7 = source[(i + 56) * row];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = hqc1_portable_low_bits[5];
        const uint64_t t11 = t9 & v10;
        const uint64_t t12 = v4 ^ t11;
        const uint64_t t13 = t11 << 32, t14 = v0 ^ t13;
        const uint64_t t15 = v1 >> 32, t16 = v5 ^ t15, t17 = t16 & v10;
        const uint64_t t18 = v5 ^ t17;
        const uint64_t t19 = t17 << 32, t20 = v1 ^ t19;
        const uint64_t t21 = v2 >> 32, t22 = v6 ^ t21, t23 = t22 & v10;
        const uint64_t t24 = v6 ^ t23;
        const uint64_t t25 = t23 << 32, t26 = v2 ^ t25;
        const uint64_t t27 = v3 >> 32, t28 = v7 ^ t27, t29 = t28 & v10;
        const uint64_t t30 = v7 ^ t29;
        const uint64_t t31 = t29 << 32, t32 = v3 ^ t31;
        /* Exchange blocks of 16 bits between rows that are 16 apart. */
        const uint64_t t33 = t14 >> 16, t34 = t26 ^ t33;
        const uint64_t v35 = hqc1_portable_low_bits[4];
        const uint64_t t36 = t34 & v35;
        const uint64_t t37 = t26 ^ t36;
        const uint64_t t38 = t36 << 16, t39 = t14 ^ t38;
        const uint64_t t40 = t20 >> 16, t41 = t32 ^ t40, t42 = t41 & v35;
        const uint64_t t43 = t32 ^ t42;
        const uint64_t t44 = t42 << 16, t45 = t20 ^ t44;
        const uint64_t t46 = t12 >> 16, t47 = t24 ^ t46, t48 = t47 & v35;
        const uint64_t t49 = t24 ^ t48;
        const uint64_t t50 = t48 << 16, t51 = t12 ^ t50;
        const uint64_t t52 = t18 >> 16, t53 = t30 ^ t52, t54 = t53 & v35;
        const uint64_t t55 = t30 ^ t54;
        const uint64_t t56 = t54 << 16, t57 = t18 ^ t56;
        /* Exchange blocks of 8 bits between rows that are 8 apart. */
        const uint64_t t58 = t39 >> 8, t59 = t45 ^ t58;
        const uint64_t v60 = hqc1_portable_low_bits[3];
        const uint64_t t61 = t59 & v60;
        const uint64_t t62 = t45 ^ t61;
        const uint64_t t63 = t61 << 8, t64 = t39 ^ t63;
        const uint64_t t65 = t37 >> 8, t66 = t43 ^ t65, t67 = t66 & v60;
        const uint64_t t68 = t43 ^ t67;
        const uint64_t t69 = t67 << 8, t70 = t37 ^ t69;
        const uint64_t t71 = t51 >> 8, t72 = t57 ^ t71, t73 = t72 & v60;
        const uint64_t t74 = t57 ^ t73;
        const uint64_t t75 = t73 << 8, t76 = t51 ^ t75;
        const uint64_t t77 = t49 >> 8, t78 = t55 ^ t77, t79 = t78 & v60;
        const uint64_t t80 = t55 ^ t79;
        const uint64_t t81 = t79 << 8, t82 = t49 ^ t81;
        target[i] = t64;
        target[i + 8] = t62;
        target[i + 16] = t70;
        target[i + 24] = t68;
        target[i + 32] = t76;
        target[i + 40] = t74;
        target[i + 48] = t82;
        target[i + 56] = t80;
    }
    /* Transpose within each block, in place. A turn takes eight rows that are neighbours. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v83 = target[8 * i], v84 = target[8 * i + 1];
        const uint64_t v85 = target[8 * i + 2], v86 = target[8 * i + 3];
        const uint64_t v87 = target[8 * i + 4], v88 = target[8 * i + 5];
        const uint64_t v89 = target[8 * i + 6], v90 = target[8 * i + 7];
        /* Exchange blocks of 4 bits between rows that are 4 apart. */
        const uint64_t t91 = v83 >> 4, t92 = v87 ^ t91;
        const uint64_t v93 = hqc1_portable_low_bits[2];
        const uint64_t t94 = t92 & v93;
        const uint64_t t95 = v87 ^ t94;
        const uint64_t t96 = t94 << 4, t97 = v83 ^ t96;
        const uint64_t t98 = v84 >> 4, t99 = v88 ^ t98, t100 = t99 & v93;
        const uint64_t t101 = v88 ^ t100;
        const uint64_t t102 = t100 << 4, t103 = v84 ^ t102;
        const uint64_t t104 = v85 >> 4, t105 = v89 ^ t104, t106 = t105 & v93;
        const uint64_t t107 = v89 ^ t106;
        const uint64_t t108 = t106 << 4, t109 = v85 ^ t108;
        const uint64_t t110 = v86 >> 4, t111 = v90 ^ t110, t112 = t111 & v93;
        const uint64_t t113 = v90 ^ t112;
        const uint64_t t114 = t112 << 4, t115 = v86 ^ t114;
        /* Exchange blocks of 2 bits between rows that are 2 apart. */
        const uint64_t t116 = t97 >> 2, t117 = t109 ^ t116;
        const uint64_t v118 = hqc1_portable_low_bits[1];
        const uint64_t t119 = t117 & v118;
        const uint64_t t120 = t109 ^ t119;
        const uint64_t t121 = t119 << 2, t122 = t97 ^ t121;
        const uint64_t t123 = t103 >> 2, t124 = t115 ^ t123, t125 = t124 & v118;
        const uint64_t t126 = t115 ^ t125;
        const uint64_t t127 = t125 << 2, t128 = t103 ^ t127;
        const uint64_t t129 = t95 >> 2, t130 = t107 ^ t129, t131 = t130 & v118;
        const uint64_t t132 = t107 ^ t131;
        const uint64_t t133 = t131 << 2, t134 = t95 ^ t133;
        const uint64_t t135 = t101 >> 2, t136 = t113 ^ t135, t137 = t136 & v118;
        const uint64_t t138 = t113 ^ t137;
        const uint64_t t139 = t137 << 2, t140 = t101 ^ t139;
        /* Exchange blocks of 1 bit between rows that are 1 apart. */
        const uint64_t t141 = t122 >> 1, t142 = t128 ^ t141;
        const uint64_t v143 = hqc1_portable_low_bits[0];
        const uint64_t t144 = t142 & v143;
        const uint64_t t145 = t128 ^ t144;
        const uint64_t t146 = t144 << 1, t147 = t122 ^ t146;
        const uint64_t t148 = t120 >> 1, t149 = t126 ^ t148, t150 = t149 & v143;
        const uint64_t t151 = t126 ^ t150;
        const uint64_t t152 = t150 << 1, t153 = t120 ^ t152;
        const uint64_t t154 = t134 >> 1, t155 = t140 ^ t154, t156 = t155 & v143;
        const uint64_t t157 = t140 ^ t156;
        const uint64_t t158 = t156 << 1, t159 = t134 ^ t158;
        const uint64_t t160 = t132 >> 1, t161 = t138 ^ t160, t162 = t161 & v143;
        const uint64_t t163 = t138 ^ t162;
        const uint64_t t164 = t162 << 1, t165 = t132 ^ t164;
        target[8 * i] = t147;
        target[8 * i + 1] = t145;
        target[8 * i + 2] = t153;
        target[8 * i + 3] = t151;
        target[8 * i + 4] = t159;
        target[8 * i + 5] = t157;
        target[8 * i + 6] = t165;
        target[8 * i + 7] = t163;
    }
}

/* Put each of 64 rows of 19 words in a lane. */
KERNEL void hqc1_portable_to_lanes_19(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 19; i++) {
        hqc1_portable_to_lanes_19_square(target + i * square, source + i);
    }
}

/* Zero one word. */
KERNEL void hqc1_portable_clear_1(uint64_t *word) {
    word[0] = 0;
}

/* r = a * b, of 13 bits in each of 64 lanes, by K2^2 > S, in registers. r is 25 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_portable_mul_lanes_13(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 4 words, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t t2 = v0 & v1;
    r[0] = t2;
    const uint64_t v3 = b[1];
    const uint64_t t4 = v0 & v3;
    const uint64_t v5 = b[2];
    const uint64_t t6 = v0 & v5;
    const uint64_t v7 = b[3];
    const uint64_t t8 = v0 & v7;
    const uint64_t v9 = a[1];
    const uint64_t t10 = v9 & v1, t11 = t4 ^ t10;
    r[1] = t11;
    const uint64_t t12 = v9 & v3, t13 = t6 ^ t12;
    const uint64_t t14 = v9 & v5, t15 = t8 ^ t14;
    const uint64_t t16 = v9 & v7;
    const uint64_t v17 = a[2];
    const uint64_t t18 = v17 & v1, t19 = t13 ^ t18;
    r[2] = t19;
    const uint64_t t20 = v17 & v3, t21 = t15 ^ t20;
    const uint64_t t22 = v17 & v5, t23 = t16 ^ t22;
    const uint64_t t24 = v17 & v7;
    const uint64_t v25 = a[3];
    const uint64_t t26 = v25 & v1, t27 = t21 ^ t26;
    r[3] = t27;
    const uint64_t t28 = v25 & v3, t29 = t23 ^ t28;
    const uint64_t t30 = v25 & v5, t31 = t24 ^ t30;
    const uint64_t t32 = v25 & v7;
    /* Sub-product p0/p1, of 3 words, by S. */
    const uint64_t v33 = a[4], v34 = b[4];
    const uint64_t t35 = v33 & v34, t36 = t29 ^ t35;
    const uint64_t t37 = t2 ^ t36;
    const uint64_t v38 = b[5];
    const uint64_t t39 = v33 & v38;
    const uint64_t v40 = b[6];
    const uint64_t t41 = v33 & v40;
    const uint64_t v42 = a[5];
    const uint64_t t43 = v42 & v34, t44 = t39 ^ t43, t45 = t31 ^ t44;
    const uint64_t t46 = t11 ^ t45;
    const uint64_t t47 = v42 & v38, t48 = t41 ^ t47;
    const uint64_t t49 = v42 & v40;
    const uint64_t v50 = a[6];
    const uint64_t t51 = v50 & v34, t52 = t48 ^ t51, t53 = t32 ^ t52;
    const uint64_t t54 = t19 ^ t53, t55 = t32 ^ t53;
    const uint64_t t56 = v50 & v38, t57 = t49 ^ t56;
    const uint64_t t58 = t27 ^ t57;
    const uint64_t t59 = v50 & v40;
    const uint64_t t60 = t59 ^ t36;
    /* Sub-product p0/p01, of 4 words, by S. */
    const uint64_t t61 = v0 ^ v33, t62 = v1 ^ v34;
    const uint64_t t63 = t61 & t62, t64 = t63 ^ t37;
    r[4] = t64;
    const uint64_t t65 = v3 ^ v38;
    const uint64_t t66 = t61 & t65;
    const uint64_t t67 = v5 ^ v40;
    const uint64_t t68 = t61 & t67, t69 = t61 & v7;
    const uint64_t t70 = v9 ^ v42;
    const uint64_t t71 = t70 & t62, t72 = t66 ^ t71, t73 = t72 ^ t46;
    r[5] = t73;
    const uint64_t t74 = t70 & t65, t75 = t68 ^ t74;
    const uint64_t t76 = t70 & t67, t77 = t69 ^ t76;
    const uint64_t t78 = t70 & v7;
    const uint64_t t79 = v17 ^ v50;
    const uint64_t t80 = t79 & t62, t81 = t75 ^ t80, t82 = t81 ^ t54;
    r[6] = t82;
    const uint64_t t83 = t79 & t65, t84 = t77 ^ t83;
    const uint64_t t85 = t79 & t67, t86 = t78 ^ t85;
    const uint64_t t87 = t79 & v7, t88 = v25 & t62, t89 = t84 ^ t88, t90 = t89 ^ t58;
    const uint64_t t91 = v25 & t65, t92 = t86 ^ t91, t93 = t92 ^ t60;
    const uint64_t t94 = v25 & t67, t95 = t87 ^ t94, t96 = t95 ^ t45;
    /* Sub-product p1/p0, of 3 words, by S. */
    const uint64_t v97 = a[7], v98 = b[7];
    const uint64_t t99 = v97 & v98;
    const uint64_t t100 = t90 ^ t99, t101 = t2 ^ t100;
    const uint64_t v102 = b[8];
    const uint64_t t103 = v97 & v102;
    const uint64_t v104 = b[9];
    const uint64_t t105 = v97 & v104;
    const uint64_t v106 = a[8];
    const uint64_t t107 = v106 & v98, t108 = t103 ^ t107;
    const uint64_t t109 = t93 ^ t108, t110 = t11 ^ t109;
    const uint64_t t111 = v106 & v102, t112 = t105 ^ t111;
    const uint64_t t113 = v106 & v104;
    const uint64_t v114 = a[9];
    const uint64_t t115 = v114 & v98, t116 = t112 ^ t115;
    const uint64_t t117 = t96 ^ t116, t118 = t19 ^ t117;
    const uint64_t t119 = v114 & v102, t120 = t113 ^ t119;
    const uint64_t t121 = v114 & v104;
    /* Sub-product p1/p1, of 3 words, by S. */
    const uint64_t v122 = a[10], v123 = b[10];
    const uint64_t t124 = v122 & v123, t125 = t120 ^ t124;
    const uint64_t t126 = t99 ^ t125;
    const uint64_t v127 = b[11];
    const uint64_t t128 = v122 & v127;
    const uint64_t v129 = b[12];
    const uint64_t t130 = v122 & v129;
    const uint64_t v131 = a[11];
    const uint64_t t132 = v131 & v123, t133 = t128 ^ t132, t134 = t121 ^ t133;
    const uint64_t t135 = t108 ^ t134;
    const uint64_t t136 = v131 & v127, t137 = t130 ^ t136;
    const uint64_t t138 = v131 & v129;
    const uint64_t v139 = a[12];
    const uint64_t t140 = v139 & v123, t141 = t137 ^ t140;
    const uint64_t t142 = t116 ^ t141, t143 = t141 ^ t109;
    r[22] = t141;
    const uint64_t t144 = v139 & v127, t145 = t138 ^ t144;
    const uint64_t t146 = t145 ^ t125, t147 = t145 ^ t117;
    r[23] = t145;
    const uint64_t t148 = v139 & v129;
    const uint64_t t149 = t148 ^ t134;
    r[24] = t148;
    /* Sub-product p1/p01, of 3 words, by S. */
    const uint64_t t150 = v97 ^ v122, t151 = v98 ^ v123;
    const uint64_t t152 = t150 & t151, t153 = t152 ^ t126, t154 = t55 ^ t153;
    const uint64_t t155 = t27 ^ t154, t156 = t148 ^ t154;
    const uint64_t t157 = v102 ^ v127;
    const uint64_t t158 = t150 & t157;
    const uint64_t t159 = v104 ^ v129;
    const uint64_t t160 = t150 & t159;
    const uint64_t t161 = v106 ^ v131;
    const uint64_t t162 = t161 & t151, t163 = t158 ^ t162, t164 = t163 ^ t135, t165 = t57 ^ t164;
    const uint64_t t166 = t64 ^ t165;
    const uint64_t t167 = t161 & t157, t168 = t160 ^ t167;
    const uint64_t t169 = t161 & t159;
    const uint64_t t170 = v114 ^ v139;
    const uint64_t t171 = t170 & t151, t172 = t168 ^ t171, t173 = t172 ^ t142, t174 = t59 ^ t173;
    const uint64_t t175 = t73 ^ t174;
    r[19] = t59 ^ t174;
    const uint64_t t176 = t170 & t157, t177 = t169 ^ t176, t178 = t177 ^ t146;
    const uint64_t t179 = t82 ^ t178;
    r[20] = t178;
    const uint64_t t180 = t170 & t159, t181 = t180 ^ t149;
    const uint64_t t182 = t181 ^ t100;
    r[21] = t181;
    /* Sub-product p01/p0, of 4 words, by S. */
    const uint64_t t183 = v0 ^ v97, t184 = v1 ^ v98;
    const uint64_t t185 = t183 & t184;
    r[7] = t185 ^ t101;
    const uint64_t t186 = v3 ^ v102;
    const uint64_t t187 = t183 & t186;
    const uint64_t t188 = v5 ^ v104;
    const uint64_t t189 = t183 & t188;
    const uint64_t t190 = v7 ^ v123;
    const uint64_t t191 = t183 & t190;
    const uint64_t t192 = v9 ^ v106;
    const uint64_t t193 = t192 & t184, t194 = t187 ^ t193;
    r[8] = t194 ^ t110;
    const uint64_t t195 = t192 & t186, t196 = t189 ^ t195;
    const uint64_t t197 = t192 & t188, t198 = t191 ^ t197;
    const uint64_t t199 = t192 & t190;
    const uint64_t t200 = v17 ^ v114;
    const uint64_t t201 = t200 & t184, t202 = t196 ^ t201;
    r[9] = t202 ^ t118;
    const uint64_t t203 = t200 & t186, t204 = t198 ^ t203;
    const uint64_t t205 = t200 & t188, t206 = t199 ^ t205;
    const uint64_t t207 = t200 & t190;
    const uint64_t t208 = v25 ^ v122;
    const uint64_t t209 = t208 & t184, t210 = t204 ^ t209;
    r[10] = t210 ^ t155;
    const uint64_t t211 = t208 & t186, t212 = t206 ^ t211;
    const uint64_t t213 = t208 & t188, t214 = t207 ^ t213;
    const uint64_t t215 = t208 & t190;
    /* Sub-product p01/p1, of 3 words, by S. */
    const uint64_t t216 = v33 ^ v131, t217 = v34 ^ v127;
    const uint64_t t218 = t216 & t217, t219 = t212 ^ t218;
    const uint64_t t220 = t185 ^ t219, t221 = t59 ^ t219;
    const uint64_t t222 = v38 ^ v129;
    const uint64_t t223 = t216 & t222, t224 = t216 & v40;
    const uint64_t t225 = v42 ^ v139;
    const uint64_t t226 = t225 & t217, t227 = t223 ^ t226, t228 = t214 ^ t227;
    const uint64_t t229 = t194 ^ t228;
    const uint64_t t230 = t225 & t222, t231 = t224 ^ t230;
    const uint64_t t232 = t225 & v40, t233 = v50 & t217, t234 = t231 ^ t233, t235 = t215 ^ t234;
    const uint64_t t236 = t202 ^ t235, t237 = t215 ^ t235;
    r[17] = t237 ^ t156;
    const uint64_t t238 = v50 & t222, t239 = t232 ^ t238;
    const uint64_t t240 = t210 ^ t239;
    r[18] = t239 ^ t165;
    /* Sub-product p01/p01, of 4 words, by S. */
    const uint64_t t241 = t183 ^ t216, t242 = t184 ^ t217;
    const uint64_t t243 = t241 & t242, t244 = t243 ^ t220;
    r[11] = t244 ^ t166;
    const uint64_t t245 = t186 ^ t222;
    const uint64_t t246 = t241 & t245;
    const uint64_t t247 = v40 ^ t188;
    const uint64_t t248 = t241 & t247, t249 = t241 & t190;
    const uint64_t t250 = t192 ^ t225;
    const uint64_t t251 = t250 & t242, t252 = t246 ^ t251, t253 = t252 ^ t229;
    r[12] = t253 ^ t175;
    const uint64_t t254 = t250 & t245, t255 = t248 ^ t254;
    const uint64_t t256 = t250 & t247, t257 = t249 ^ t256;
    const uint64_t t258 = t250 & t190;
    const uint64_t t259 = v50 ^ t200;
    const uint64_t t260 = t259 & t242, t261 = t255 ^ t260, t262 = t261 ^ t236;
    r[13] = t262 ^ t179;
    const uint64_t t263 = t259 & t245, t264 = t257 ^ t263;
    const uint64_t t265 = t259 & t247, t266 = t258 ^ t265;
    const uint64_t t267 = t259 & t190, t268 = t208 & t242, t269 = t264 ^ t268, t270 = t269 ^ t240;
    r[14] = t270 ^ t182;
    const uint64_t t271 = t208 & t245, t272 = t266 ^ t271, t273 = t272 ^ t221;
    r[15] = t273 ^ t143;
    const uint64_t t274 = t208 & t247, t275 = t267 ^ t274, t276 = t275 ^ t228;
    r[16] = t276 ^ t147;
}

/* r = a * b, of 12 bits in each of 64 lanes, by K2^2 > S, in registers. r is 23 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_portable_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 words, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t t2 = v0 & v1;
    r[0] = t2;
    const uint64_t v3 = b[1];
    const uint64_t t4 = v0 & v3;
    const uint64_t v5 = b[2];
    const uint64_t t6 = v0 & v5;
    const uint64_t v7 = a[1];
    const uint64_t t8 = v7 & v1, t9 = t4 ^ t8;
    r[1] = t9;
    const uint64_t t10 = v7 & v3, t11 = t6 ^ t10;
    const uint64_t t12 = v7 & v5;
    const uint64_t v13 = a[2];
    const uint64_t t14 = v13 & v1, t15 = t11 ^ t14;
    r[2] = t15;
    const uint64_t t16 = v13 & v3, t17 = t12 ^ t16;
    const uint64_t t18 = v13 & v5;
    /* Sub-product p0/p1, of 3 words, by S. */
    const uint64_t v19 = a[3], v20 = b[3];
    const uint64_t t21 = v19 & v20, t22 = t17 ^ t21;
    const uint64_t t23 = t2 ^ t22;
    const uint64_t v24 = b[4];
    const uint64_t t25 = v19 & v24;
    const uint64_t v26 = b[5];
    const uint64_t t27 = v19 & v26;
    const uint64_t v28 = a[4];
    const uint64_t t29 = v28 & v20, t30 = t25 ^ t29, t31 = t18 ^ t30;
    const uint64_t t32 = t9 ^ t31;
    const uint64_t t33 = v28 & v24, t34 = t27 ^ t33;
    const uint64_t t35 = v28 & v26;
    const uint64_t v36 = a[5];
    const uint64_t t37 = v36 & v20, t38 = t34 ^ t37;
    const uint64_t t39 = t15 ^ t38;
    const uint64_t t40 = v36 & v24, t41 = t35 ^ t40;
    const uint64_t t42 = t41 ^ t22;
    const uint64_t t43 = v36 & v26;
    const uint64_t t44 = t43 ^ t31;
    /* Sub-product p0/p01, of 3 words, by S. */
    const uint64_t t45 = v0 ^ v19, t46 = v1 ^ v20;
    const uint64_t t47 = t45 & t46, t48 = t47 ^ t23;
    r[3] = t48;
    const uint64_t t49 = v3 ^ v24;
    const uint64_t t50 = t45 & t49;
    const uint64_t t51 = v5 ^ v26;
    const uint64_t t52 = t45 & t51;
    const uint64_t t53 = v7 ^ v28;
    const uint64_t t54 = t53 & t46, t55 = t50 ^ t54, t56 = t55 ^ t32;
    r[4] = t56;
    const uint64_t t57 = t53 & t49, t58 = t52 ^ t57;
    const uint64_t t59 = t53 & t51;
    const uint64_t t60 = v13 ^ v36;
    const uint64_t t61 = t60 & t46, t62 = t58 ^ t61, t63 = t62 ^ t39;
    r[5] = t63;
    const uint64_t t64 = t60 & t49, t65 = t59 ^ t64, t66 = t65 ^ t42;
    const uint64_t t67 = t60 & t51, t68 = t67 ^ t44;
    /* Sub-product p1/p0, of 3 words, by S. */
    const uint64_t v69 = a[6], v70 = b[6];
    const uint64_t t71 = v69 & v70;
    const uint64_t t72 = t66 ^ t71, t73 = t2 ^ t72;
    const uint64_t v74 = b[7];
    const uint64_t t75 = v69 & v74;
    const uint64_t v76 = b[8];
    const uint64_t t77 = v69 & v76;
    const uint64_t v78 = a[7];
    const uint64_t t79 = v78 & v70, t80 = t75 ^ t79;
    const uint64_t t81 = t68 ^ t80, t82 = t9 ^ t81;
    const uint64_t t83 = v78 & v74, t84 = t77 ^ t83;
    const uint64_t t85 = v78 & v76;
    const uint64_t v86 = a[8];
    const uint64_t t87 = v86 & v70, t88 = t84 ^ t87;
    const uint64_t t89 = t38 ^ t88, t90 = t15 ^ t89;
    const uint64_t t91 = v86 & v74, t92 = t85 ^ t91;
    const uint64_t t93 = v86 & v76;
    /* Sub-product p1/p1, of 3 words, by S. */
    const uint64_t v94 = a[9], v95 = b[9];
    const uint64_t t96 = v94 & v95, t97 = t92 ^ t96;
    const uint64_t t98 = t71 ^ t97;
    const uint64_t v99 = b[10];
    const uint64_t t100 = v94 & v99;
    const uint64_t v101 = b[11];
    const uint64_t t102 = v94 & v101;
    const uint64_t v103 = a[10];
    const uint64_t t104 = v103 & v95, t105 = t100 ^ t104, t106 = t93 ^ t105;
    const uint64_t t107 = t80 ^ t106;
    const uint64_t t108 = v103 & v99, t109 = t102 ^ t108;
    const uint64_t t110 = v103 & v101;
    const uint64_t v111 = a[11];
    const uint64_t t112 = v111 & v95, t113 = t109 ^ t112;
    const uint64_t t114 = t88 ^ t113, t115 = t113 ^ t89;
    r[20] = t113;
    const uint64_t t116 = v111 & v99, t117 = t110 ^ t116;
    const uint64_t t118 = t117 ^ t97;
    r[21] = t117;
    const uint64_t t119 = v111 & v101;
    const uint64_t t120 = t119 ^ t106;
    r[22] = t119;
    /* Sub-product p1/p01, of 3 words, by S. */
    const uint64_t t121 = v69 ^ v94, t122 = v70 ^ v95;
    const uint64_t t123 = t121 & t122, t124 = t123 ^ t98, t125 = t41 ^ t124;
    const uint64_t t126 = t48 ^ t125, t127 = t117 ^ t125;
    const uint64_t t128 = v74 ^ v99;
    const uint64_t t129 = t121 & t128;
    const uint64_t t130 = v76 ^ v101;
    const uint64_t t131 = t121 & t130;
    const uint64_t t132 = v78 ^ v103;
    const uint64_t t133 = t132 & t122, t134 = t129 ^ t133, t135 = t134 ^ t107, t136 = t43 ^ t135;
    const uint64_t t137 = t56 ^ t136, t138 = t119 ^ t136;
    const uint64_t t139 = t132 & t128, t140 = t131 ^ t139;
    const uint64_t t141 = t132 & t130;
    const uint64_t t142 = v86 ^ v111;
    const uint64_t t143 = t142 & t122, t144 = t140 ^ t143, t145 = t144 ^ t114;
    const uint64_t t146 = t63 ^ t145;
    r[17] = t145;
    const uint64_t t147 = t142 & t128, t148 = t141 ^ t147, t149 = t148 ^ t118;
    const uint64_t t150 = t149 ^ t72;
    r[18] = t149;
    const uint64_t t151 = t142 & t130, t152 = t151 ^ t120;
    const uint64_t t153 = t152 ^ t81;
    r[19] = t152;
    /* Sub-product p01/p0, of 3 words, by S. */
    const uint64_t t154 = v0 ^ v69, t155 = v1 ^ v70;
    const uint64_t t156 = t154 & t155;
    r[6] = t156 ^ t73;
    const uint64_t t157 = v3 ^ v74;
    const uint64_t t158 = t154 & t157;
    const uint64_t t159 = v5 ^ v76;
    const uint64_t t160 = t154 & t159;
    const uint64_t t161 = v7 ^ v78;
    const uint64_t t162 = t161 & t155, t163 = t158 ^ t162;
    r[7] = t163 ^ t82;
    const uint64_t t164 = t161 & t157, t165 = t160 ^ t164;
    const uint64_t t166 = t161 & t159;
    const uint64_t t167 = v13 ^ v86;
    const uint64_t t168 = t167 & t155, t169 = t165 ^ t168;
    r[8] = t169 ^ t90;
    const uint64_t t170 = t167 & t157, t171 = t166 ^ t170;
    const uint64_t t172 = t167 & t159;
    /* Sub-product p01/p1, of 3 words, by S. */
    const uint64_t t173 = v19 ^ v94, t174 = v20 ^ v95;
    const uint64_t t175 = t173 & t174, t176 = t171 ^ t175;
    const uint64_t t177 = t156 ^ t176, t178 = v24 ^ v99;
    const uint64_t t179 = t173 & t178;
    const uint64_t t180 = v26 ^ v101;
    const uint64_t t181 = t173 & t180;
    const uint64_t t182 = v28 ^ v103;
    const uint64_t t183 = t182 & t174, t184 = t179 ^ t183, t185 = t172 ^ t184;
    const uint64_t t186 = t163 ^ t185;
    const uint64_t t187 = t182 & t178, t188 = t181 ^ t187;
    const uint64_t t189 = t182 & t180;
    const uint64_t t190 = v36 ^ v111;
    const uint64_t t191 = t190 & t174, t192 = t188 ^ t191;
    const uint64_t t193 = t169 ^ t192;
    r[14] = t192 ^ t115;
    const uint64_t t194 = t190 & t178, t195 = t189 ^ t194;
    const uint64_t t196 = t195 ^ t176;
    r[15] = t195 ^ t127;
    const uint64_t t197 = t190 & t180;
    const uint64_t t198 = t197 ^ t185;
    r[16] = t197 ^ t138;
    /* Sub-product p01/p01, of 3 words, by S. */
    const uint64_t t199 = t154 ^ t173, t200 = t155 ^ t174;
    const uint64_t t201 = t199 & t200, t202 = t201 ^ t177;
    r[9] = t202 ^ t126;
    const uint64_t t203 = t157 ^ t178;
    const uint64_t t204 = t199 & t203;
    const uint64_t t205 = t159 ^ t180;
    const uint64_t t206 = t199 & t205;
    const uint64_t t207 = t161 ^ t182;
    const uint64_t t208 = t207 & t200, t209 = t204 ^ t208, t210 = t209 ^ t186;
    r[10] = t210 ^ t137;
    const uint64_t t211 = t207 & t203, t212 = t206 ^ t211;
    const uint64_t t213 = t207 & t205;
    const uint64_t t214 = t167 ^ t190;
    const uint64_t t215 = t214 & t200, t216 = t212 ^ t215, t217 = t216 ^ t193;
    r[11] = t217 ^ t146;
    const uint64_t t218 = t214 & t203, t219 = t213 ^ t218, t220 = t219 ^ t196;
    r[12] = t220 ^ t150;
    const uint64_t t221 = t214 & t205, t222 = t221 ^ t198;
    r[13] = t222 ^ t153;
}

/* r = a * b, of 37 bits in each of 64 lanes, by K3. r is 73 words long. */
KERNEL void hqc1_portable_mul_lanes_37(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 12 }; /* from one limb to the next: 12 words */
    /* Evaluate. The limbs have 12, 12, 13 words. */
    uint64_t *const a01 = r; /* a0 + a1: 12 words */
    uint64_t *const a02 = r + 12; /* a0 + a2: 13 words */
    uint64_t *const a12 = r + 25; /* a1 + a2: 13 words */
    uint64_t *const b01 = r + 38; /* b0 + b1: 12 words */
    uint64_t *const b02 = r + 50; /* b0 + b2: 13 words */
    uint64_t *const b12 = scratch + 64; /* b1 + b2: 13 words */
    /* Words 0 to 11 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v0 = a[4 * i], v1 = a[limb + 4 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[2 * limb + 4 * i];
        const uint64_t t4 = v0 ^ v3, t5 = v1 ^ v3;
        const uint64_t v6 = b[4 * i], v7 = b[limb + 4 * i];
        const uint64_t t8 = v6 ^ v7;
        const uint64_t v9 = b[2 * limb + 4 * i];
        const uint64_t t10 = v6 ^ v9, t11 = v7 ^ v9;
        a01[4 * i] = t2;
        a02[4 * i] = t4;
        a12[4 * i] = t5;
        b01[4 * i] = t8;
        b02[4 * i] = t10;
        b12[4 * i] = t11;
        const uint64_t v12 = a[4 * i + 1], v13 = a[limb + 4 * i + 1];
        const uint64_t t14 = v12 ^ v13;
        const uint64_t v15 = a[2 * limb + 4 * i + 1];
        const uint64_t t16 = v12 ^ v15, t17 = v13 ^ v15;
        const uint64_t v18 = b[4 * i + 1], v19 = b[limb + 4 * i + 1];
        const uint64_t t20 = v18 ^ v19;
        const uint64_t v21 = b[2 * limb + 4 * i + 1];
        const uint64_t t22 = v18 ^ v21, t23 = v19 ^ v21;
        a01[4 * i + 1] = t14;
        a02[4 * i + 1] = t16;
        a12[4 * i + 1] = t17;
        b01[4 * i + 1] = t20;
        b02[4 * i + 1] = t22;
        b12[4 * i + 1] = t23;
        const uint64_t v24 = a[4 * i + 2], v25 = a[limb + 4 * i + 2];
        const uint64_t t26 = v24 ^ v25;
        const uint64_t v27 = a[2 * limb + 4 * i + 2];
        const uint64_t t28 = v24 ^ v27, t29 = v25 ^ v27;
        const uint64_t v30 = b[4 * i + 2], v31 = b[limb + 4 * i + 2];
        const uint64_t t32 = v30 ^ v31;
        const uint64_t v33 = b[2 * limb + 4 * i + 2];
        const uint64_t t34 = v30 ^ v33, t35 = v31 ^ v33;
        a01[4 * i + 2] = t26;
        a02[4 * i + 2] = t28;
        a12[4 * i + 2] = t29;
        b01[4 * i + 2] = t32;
        b02[4 * i + 2] = t34;
        b12[4 * i + 2] = t35;
        const uint64_t v36 = a[4 * i + 3], v37 = a[limb + 4 * i + 3];
        const uint64_t t38 = v36 ^ v37;
        const uint64_t v39 = a[2 * limb + 4 * i + 3];
        const uint64_t t40 = v36 ^ v39, t41 = v37 ^ v39;
        const uint64_t v42 = b[4 * i + 3], v43 = b[limb + 4 * i + 3];
        const uint64_t t44 = v42 ^ v43;
        const uint64_t v45 = b[2 * limb + 4 * i + 3];
        const uint64_t t46 = v42 ^ v45, t47 = v43 ^ v45;
        a01[4 * i + 3] = t38;
        a02[4 * i + 3] = t40;
        a12[4 * i + 3] = t41;
        b01[4 * i + 3] = t44;
        b02[4 * i + 3] = t46;
        b12[4 * i + 3] = t47;
    }
    /* Word 12 of a02, a12, b02, b12; zeros stand beyond the ends of a0, a1, b0, b1. */
    const uint64_t v48 = a[2 * limb + 12], v49 = b[2 * limb + 12];
    a02[12] = v48;
    a12[12] = v48;
    b02[12] = v49;
    b12[12] = v49;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p02 = scratch; /* a02 * b02: 25 words */
    hqc1_portable_mul_lanes_13(p02, a02, b02);
    uint64_t *const p12 = scratch + 32; /* a12 * b12: 25 words */
    hqc1_portable_mul_lanes_13(p12, a12, b12);
    uint64_t *const p01 = scratch + 64; /* a01 * b01: 23 words */
    hqc1_portable_mul_lanes_12(p01, a01, b01);
    uint64_t *const p2 = r + 48; /* a2 * b2: 25 words */
    hqc1_portable_mul_lanes_13(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p0 = r; /* a0 * b0: 23 words */
    hqc1_portable_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + 24; /* a1 * b1: 23 words */
    hqc1_portable_mul_lanes_12(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.2 + p2.1 + u1 + p02.2 + p12.1
     *   r5 = p2.2 + p2.1 + p12.2 */
    /* Word 0 of r1, r2, r3, r4, r5. */
    const uint64_t t50 = p0[limb] ^ p1[0];
    const uint64_t v51 = p0[0];
    const uint64_t t52 = t50 ^ v51, t53 = t52 ^ p01[0];
    const uint64_t t54 = p1[limb] ^ p2[0], t55 = t50 ^ t54, t56 = v51 ^ t55, t57 = t56 ^ p01[limb];
    const uint64_t t58 = t57 ^ p02[0];
    const uint64_t v59 = p2[limb];
    const uint64_t t60 = t54 ^ v59, t61 = t50 ^ t60, t62 = t61 ^ p02[limb], t63 = t62 ^ p12[0];
    const uint64_t t64 = v59 ^ p2[2 * limb], t65 = t54 ^ t64, t66 = t65 ^ p02[2 * limb];
    const uint64_t t67 = t66 ^ p12[limb], t68 = t64 ^ p12[2 * limb];
    r[limb] = t53;
    r[2 * limb] = t58;
    r[3 * limb] = t63;
    r[4 * limb] = t67;
    r[5 * limb] = t68;
    /* Words 1 to 10 of r1, r2, r3, r4, r5, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t69 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1];
        const uint64_t v70 = p0[2 * i + 1];
        const uint64_t t71 = t69 ^ v70, t72 = t71 ^ p01[2 * i + 1];
        const uint64_t t73 = p1[limb + 2 * i + 1] ^ p2[2 * i + 1], t74 = t69 ^ t73, t75 = v70 ^ t74;
        const uint64_t t76 = t75 ^ p01[limb + 2 * i + 1], t77 = t76 ^ p02[2 * i + 1];
        const uint64_t v78 = p2[limb + 2 * i + 1];
        const uint64_t t79 = t73 ^ v78, t80 = t69 ^ t79, t81 = t80 ^ p02[limb + 2 * i + 1];
        const uint64_t t82 = t81 ^ p12[2 * i + 1], t83 = t79 ^ p12[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t72;
        r[2 * limb + 2 * i + 1] = t77;
        r[3 * limb + 2 * i + 1] = t82;
        r[4 * limb + 2 * i + 1] = t83;
        r[5 * limb + 2 * i + 1] = v78;
        const uint64_t t84 = p0[limb + 2 * i + 2] ^ p1[2 * i + 2];
        const uint64_t v85 = p0[2 * i + 2];
        const uint64_t t86 = t84 ^ v85, t87 = t86 ^ p01[2 * i + 2];
        const uint64_t t88 = p1[limb + 2 * i + 2] ^ p2[2 * i + 2], t89 = t84 ^ t88, t90 = v85 ^ t89;
        const uint64_t t91 = t90 ^ p01[limb + 2 * i + 2], t92 = t91 ^ p02[2 * i + 2];
        const uint64_t v93 = p2[limb + 2 * i + 2];
        const uint64_t t94 = t88 ^ v93, t95 = t84 ^ t94, t96 = t95 ^ p02[limb + 2 * i + 2];
        const uint64_t t97 = t96 ^ p12[2 * i + 2], t98 = t94 ^ p12[limb + 2 * i + 2];
        r[limb + 2 * i + 2] = t87;
        r[2 * limb + 2 * i + 2] = t92;
        r[3 * limb + 2 * i + 2] = t97;
        r[4 * limb + 2 * i + 2] = t98;
        r[5 * limb + 2 * i + 2] = v93;
    }
    /* Word 11 of r1, r2, r3, r4, r5; zeros stand beyond the ends of p0.1, p01.1, p02.2, p1.1, p12.2,
     * p2.2. */
    const uint64_t v99 = p1[11], v100 = p0[11];
    const uint64_t t101 = v99 ^ v100, t102 = t101 ^ p01[11];
    const uint64_t v103 = p2[11];
    const uint64_t t104 = v99 ^ v103, t105 = v100 ^ t104, t106 = t105 ^ p02[11];
    const uint64_t v107 = p2[limb + 11];
    const uint64_t t108 = v103 ^ v107, t109 = v99 ^ t108, t110 = t109 ^ p02[limb + 11];
    const uint64_t t111 = t110 ^ p12[11], t112 = t108 ^ p12[limb + 11];
    r[limb + 11] = t102;
    r[2 * limb + 11] = t106;
    r[3 * limb + 11] = t111;
    r[4 * limb + 11] = t112;
    r[5 * limb + 11] = v107;
}

/* r = a * b, of 36 bits in each of 64 lanes, by K3. r is 71 words long. */
KERNEL void hqc1_portable_mul_lanes_36(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 12 }; /* from one limb to the next: 12 words */
    /* Evaluate. The limbs have 12, 12, 12 words. */
    uint64_t *const a01 = r; /* a0 + a1: 12 words */
    uint64_t *const a02 = r + 12; /* a0 + a2: 12 words */
    uint64_t *const a12 = r + 24; /* a1 + a2: 12 words */
    uint64_t *const b01 = r + 36; /* b0 + b1: 12 words */
    uint64_t *const b02 = r + 48; /* b0 + b2: 12 words */
    uint64_t *const b12 = scratch + 72; /* b1 + b2: 12 words */
    /* Words 0 to 11 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v0 = a[4 * i], v1 = a[limb + 4 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[2 * limb + 4 * i];
        const uint64_t t4 = v0 ^ v3, t5 = v1 ^ v3;
        const uint64_t v6 = b[4 * i], v7 = b[limb + 4 * i];
        const uint64_t t8 = v6 ^ v7;
        const uint64_t v9 = b[2 * limb + 4 * i];
        const uint64_t t10 = v6 ^ v9, t11 = v7 ^ v9;
        a01[4 * i] = t2;
        a02[4 * i] = t4;
        a12[4 * i] = t5;
        b01[4 * i] = t8;
        b02[4 * i] = t10;
        b12[4 * i] = t11;
        const uint64_t v12 = a[4 * i + 1], v13 = a[limb + 4 * i + 1];
        const uint64_t t14 = v12 ^ v13;
        const uint64_t v15 = a[2 * limb + 4 * i + 1];
        const uint64_t t16 = v12 ^ v15, t17 = v13 ^ v15;
        const uint64_t v18 = b[4 * i + 1], v19 = b[limb + 4 * i + 1];
        const uint64_t t20 = v18 ^ v19;
        const uint64_t v21 = b[2 * limb + 4 * i + 1];
        const uint64_t t22 = v18 ^ v21, t23 = v19 ^ v21;
        a01[4 * i + 1] = t14;
        a02[4 * i + 1] = t16;
        a12[4 * i + 1] = t17;
        b01[4 * i + 1] = t20;
        b02[4 * i + 1] = t22;
        b12[4 * i + 1] = t23;
        const uint64_t v24 = a[4 * i + 2], v25 = a[limb + 4 * i + 2];
        const uint64_t t26 = v24 ^ v25;
        const uint64_t v27 = a[2 * limb + 4 * i + 2];
        const uint64_t t28 = v24 ^ v27, t29 = v25 ^ v27;
        const uint64_t v30 = b[4 * i + 2], v31 = b[limb + 4 * i + 2];
        const uint64_t t32 = v30 ^ v31;
        const uint64_t v33 = b[2 * limb + 4 * i + 2];
        const uint64_t t34 = v30 ^ v33, t35 = v31 ^ v33;
        a01[4 * i + 2] = t26;
        a02[4 * i + 2] = t28;
        a12[4 * i + 2] = t29;
        b01[4 * i + 2] = t32;
        b02[4 * i + 2] = t34;
        b12[4 * i + 2] = t35;
        const uint64_t v36 = a[4 * i + 3], v37 = a[limb + 4 * i + 3];
        const uint64_t t38 = v36 ^ v37;
        const uint64_t v39 = a[2 * limb + 4 * i + 3];
        const uint64_t t40 = v36 ^ v39, t41 = v37 ^ v39;
        const uint64_t v42 = b[4 * i + 3], v43 = b[limb + 4 * i + 3];
        const uint64_t t44 = v42 ^ v43;
        const uint64_t v45 = b[2 * limb + 4 * i + 3];
        const uint64_t t46 = v42 ^ v45, t47 = v43 ^ v45;
        a01[4 * i + 3] = t38;
        a02[4 * i + 3] = t40;
        a12[4 * i + 3] = t41;
        b01[4 * i + 3] = t44;
        b02[4 * i + 3] = t46;
        b12[4 * i + 3] = t47;
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 23 words */
    hqc1_portable_mul_lanes_12(p01, a01, b01);
    uint64_t *const p02 = scratch + 24; /* a02 * b02: 23 words */
    hqc1_portable_mul_lanes_12(p02, a02, b02);
    uint64_t *const p12 = scratch + 48; /* a12 * b12: 23 words */
    hqc1_portable_mul_lanes_12(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 23 words */
    hqc1_portable_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + 24; /* a1 * b1: 23 words */
    hqc1_portable_mul_lanes_12(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 48; /* a2 * b2: 23 words */
    hqc1_portable_mul_lanes_12(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Words 0 to 9 of r1, r2, r3, r4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t48 = p0[limb + 2 * i] ^ p1[2 * i];
        const uint64_t v49 = p0[2 * i];
        const uint64_t t50 = t48 ^ v49, t51 = t50 ^ p01[2 * i];
        const uint64_t t52 = p1[limb + 2 * i] ^ p2[2 * i], t53 = t48 ^ t52, t54 = v49 ^ t53;
        const uint64_t t55 = t54 ^ p01[limb + 2 * i], t56 = t55 ^ p02[2 * i];
        const uint64_t t57 = t52 ^ p2[limb + 2 * i], t58 = t48 ^ t57, t59 = t58 ^ p02[limb + 2 * i];
        const uint64_t t60 = t59 ^ p12[2 * i], t61 = t57 ^ p12[limb + 2 * i];
        r[limb + 2 * i] = t51;
        r[2 * limb + 2 * i] = t56;
        r[3 * limb + 2 * i] = t60;
        r[4 * limb + 2 * i] = t61;
        const uint64_t t62 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1];
        const uint64_t v63 = p0[2 * i + 1];
        const uint64_t t64 = t62 ^ v63, t65 = t64 ^ p01[2 * i + 1];
        const uint64_t t66 = p1[limb + 2 * i + 1] ^ p2[2 * i + 1], t67 = t62 ^ t66, t68 = v63 ^ t67;
        const uint64_t t69 = t68 ^ p01[limb + 2 * i + 1], t70 = t69 ^ p02[2 * i + 1];
        const uint64_t t71 = t66 ^ p2[limb + 2 * i + 1], t72 = t62 ^ t71, t73 = t72 ^ p02[limb + 2 * i + 1];
        const uint64_t t74 = t73 ^ p12[2 * i + 1], t75 = t71 ^ p12[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t65;
        r[2 * limb + 2 * i + 1] = t70;
        r[3 * limb + 2 * i + 1] = t74;
        r[4 * limb + 2 * i + 1] = t75;
    }
    /* Words 10 to 11 of r1, r2, r3, r4; zeros stand beyond the ends of p0.1, p01.1, p02.1, p1.1,
     * p12.1, p2.1. */
    const uint64_t t76 = p0[limb + 10] ^ p1[10];
    const uint64_t v77 = p0[10];
    const uint64_t t78 = t76 ^ v77, t79 = t78 ^ p01[10];
    const uint64_t t80 = p1[limb + 10] ^ p2[10], t81 = t76 ^ t80, t82 = v77 ^ t81;
    const uint64_t t83 = t82 ^ p01[limb + 10], t84 = t83 ^ p02[10];
    const uint64_t t85 = t80 ^ p2[limb + 10], t86 = t76 ^ t85, t87 = t86 ^ p02[limb + 10];
    const uint64_t t88 = t87 ^ p12[10], t89 = t85 ^ p12[limb + 10];
    r[limb + 10] = t79;
    r[2 * limb + 10] = t84;
    r[3 * limb + 10] = t88;
    r[4 * limb + 10] = t89;
    const uint64_t v90 = p1[11], v91 = p0[11];
    const uint64_t t92 = v90 ^ v91, t93 = t92 ^ p01[11];
    const uint64_t v94 = p2[11];
    const uint64_t t95 = v90 ^ v94, t96 = v91 ^ t95, t97 = t96 ^ p02[11];
    const uint64_t t98 = t95 ^ p12[11];
    r[limb + 11] = t93;
    r[2 * limb + 11] = t97;
    r[3 * limb + 11] = t98;
    r[4 * limb + 11] = v94;
}

/* r = a * b, of 11 bits in each of 64 lanes, by K2^2 > S, in registers. r is 21 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_portable_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 words, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t t2 = v0 & v1;
    r[0] = t2;
    const uint64_t v3 = b[1];
    const uint64_t t4 = v0 & v3;
    const uint64_t v5 = b[2];
    const uint64_t t6 = v0 & v5;
    const uint64_t v7 = a[1];
    const uint64_t t8 = v7 & v1, t9 = t4 ^ t8;
    r[1] = t9;
    const uint64_t t10 = v7 & v3, t11 = t6 ^ t10;
    const uint64_t t12 = v7 & v5;
    const uint64_t v13 = a[2];
    const uint64_t t14 = v13 & v1, t15 = t11 ^ t14;
    r[2] = t15;
    const uint64_t t16 = v13 & v3, t17 = t12 ^ t16;
    const uint64_t t18 = v13 & v5;
    /* Sub-product p0/p1, of 3 words, by S. */
    const uint64_t v19 = a[3], v20 = b[3];
    const uint64_t t21 = v19 & v20, t22 = t17 ^ t21;
    const uint64_t t23 = t2 ^ t22;
    const uint64_t v24 = b[4];
    const uint64_t t25 = v19 & v24;
    const uint64_t v26 = b[5];
    const uint64_t t27 = v19 & v26;
    const uint64_t v28 = a[4];
    const uint64_t t29 = v28 & v20, t30 = t25 ^ t29, t31 = t18 ^ t30;
    const uint64_t t32 = t9 ^ t31;
    const uint64_t t33 = v28 & v24, t34 = t27 ^ t33;
    const uint64_t t35 = v28 & v26;
    const uint64_t v36 = a[5];
    const uint64_t t37 = v36 & v20, t38 = t34 ^ t37;
    const uint64_t t39 = t15 ^ t38;
    const uint64_t t40 = v36 & v24, t41 = t35 ^ t40;
    const uint64_t t42 = t41 ^ t22;
    const uint64_t t43 = v36 & v26;
    const uint64_t t44 = t43 ^ t31;
    /* Sub-product p0/p01, of 3 words, by S. */
    const uint64_t t45 = v0 ^ v19, t46 = v1 ^ v20;
    const uint64_t t47 = t45 & t46, t48 = t47 ^ t23;
    r[3] = t48;
    const uint64_t t49 = v3 ^ v24;
    const uint64_t t50 = t45 & t49;
    const uint64_t t51 = v5 ^ v26;
    const uint64_t t52 = t45 & t51;
    const uint64_t t53 = v7 ^ v28;
    const uint64_t t54 = t53 & t46, t55 = t50 ^ t54, t56 = t55 ^ t32;
    r[4] = t56;
    const uint64_t t57 = t53 & t49, t58 = t52 ^ t57;
    const uint64_t t59 = t53 & t51;
    const uint64_t t60 = v13 ^ v36;
    const uint64_t t61 = t60 & t46, t62 = t58 ^ t61, t63 = t62 ^ t39;
    r[5] = t63;
    const uint64_t t64 = t60 & t49, t65 = t59 ^ t64, t66 = t65 ^ t42;
    const uint64_t t67 = t60 & t51, t68 = t67 ^ t44;
    /* Sub-product p1/p0, of 3 words, by S. */
    const uint64_t v69 = a[6], v70 = b[6];
    const uint64_t t71 = v69 & v70;
    const uint64_t t72 = t66 ^ t71, t73 = t2 ^ t72;
    const uint64_t v74 = b[7];
    const uint64_t t75 = v69 & v74;
    const uint64_t v76 = b[8];
    const uint64_t t77 = v69 & v76;
    const uint64_t v78 = a[7];
    const uint64_t t79 = v78 & v70, t80 = t75 ^ t79;
    const uint64_t t81 = t68 ^ t80, t82 = t9 ^ t81;
    const uint64_t t83 = v78 & v74, t84 = t77 ^ t83;
    const uint64_t t85 = v78 & v76;
    const uint64_t v86 = a[8];
    const uint64_t t87 = v86 & v70, t88 = t84 ^ t87;
    const uint64_t t89 = t38 ^ t88, t90 = t15 ^ t89;
    const uint64_t t91 = v86 & v74, t92 = t85 ^ t91;
    const uint64_t t93 = v86 & v76;
    /* Sub-product p1/p1, of 2 words, by S. */
    const uint64_t v94 = a[9], v95 = b[9];
    const uint64_t t96 = v94 & v95, t97 = t92 ^ t96;
    const uint64_t t98 = t71 ^ t97;
    const uint64_t v99 = b[10];
    const uint64_t t100 = v94 & v99;
    const uint64_t v101 = a[10];
    const uint64_t t102 = v101 & v95, t103 = t100 ^ t102, t104 = t93 ^ t103;
    const uint64_t t105 = t80 ^ t104, t106 = t93 ^ t104;
    const uint64_t t107 = t106 ^ t81;
    r[19] = t106;
    const uint64_t t108 = v101 & v99;
    const uint64_t t109 = t88 ^ t108, t110 = t108 ^ t89;
    r[20] = t108;
    /* Sub-product p1/p01, of 3 words, by S. */
    const uint64_t t111 = v69 ^ v94, t112 = v70 ^ v95;
    const uint64_t t113 = t111 & t112, t114 = t113 ^ t98, t115 = t41 ^ t114;
    const uint64_t t116 = t48 ^ t115, t117 = v74 ^ v99;
    const uint64_t t118 = t111 & t117, t119 = t111 & v76;
    const uint64_t t120 = v78 ^ v101;
    const uint64_t t121 = t120 & t112, t122 = t118 ^ t121, t123 = t122 ^ t105, t124 = t43 ^ t123;
    const uint64_t t125 = t56 ^ t124;
    r[16] = t43 ^ t124;
    const uint64_t t126 = t120 & t117, t127 = t119 ^ t126;
    const uint64_t t128 = t120 & v76, t129 = v86 & t112, t130 = t127 ^ t129, t131 = t130 ^ t109;
    const uint64_t t132 = t63 ^ t131;
    r[17] = t131;
    const uint64_t t133 = v86 & t117, t134 = t128 ^ t133, t135 = t134 ^ t97;
    const uint64_t t136 = t135 ^ t72;
    r[18] = t135;
    /* Sub-product p01/p0, of 3 words, by S. */
    const uint64_t t137 = v0 ^ v69, t138 = v1 ^ v70;
    const uint64_t t139 = t137 & t138;
    r[6] = t139 ^ t73;
    const uint64_t t140 = v3 ^ v74;
    const uint64_t t141 = t137 & t140;
    const uint64_t t142 = v5 ^ v76;
    const uint64_t t143 = t137 & t142;
    const uint64_t t144 = v7 ^ v78;
    const uint64_t t145 = t144 & t138, t146 = t141 ^ t145;
    r[7] = t146 ^ t82;
    const uint64_t t147 = t144 & t140, t148 = t143 ^ t147;
    const uint64_t t149 = t144 & t142;
    const uint64_t t150 = v13 ^ v86;
    const uint64_t t151 = t150 & t138, t152 = t148 ^ t151;
    r[8] = t152 ^ t90;
    const uint64_t t153 = t150 & t140, t154 = t149 ^ t153;
    const uint64_t t155 = t150 & t142;
    /* Sub-product p01/p1, of 3 words, by S. */
    const uint64_t t156 = v19 ^ v94, t157 = v20 ^ v95;
    const uint64_t t158 = t156 & t157, t159 = t154 ^ t158;
    const uint64_t t160 = t139 ^ t159, t161 = v24 ^ v99;
    const uint64_t t162 = t156 & t161, t163 = t156 & v26;
    const uint64_t t164 = v28 ^ v101;
    const uint64_t t165 = t164 & t157, t166 = t162 ^ t165, t167 = t155 ^ t166;
    const uint64_t t168 = t146 ^ t167, t169 = t43 ^ t167;
    const uint64_t t170 = t164 & t161, t171 = t163 ^ t170;
    const uint64_t t172 = t164 & v26, t173 = v36 & t157, t174 = t171 ^ t173;
    const uint64_t t175 = t152 ^ t174;
    r[14] = t174 ^ t110;
    const uint64_t t176 = v36 & t161, t177 = t172 ^ t176;
    const uint64_t t178 = t177 ^ t159;
    r[15] = t177 ^ t115;
    /* Sub-product p01/p01, of 3 words, by S. */
    const uint64_t t179 = t137 ^ t156, t180 = t138 ^ t157;
    const uint64_t t181 = t179 & t180, t182 = t181 ^ t160;
    r[9] = t182 ^ t116;
    const uint64_t t183 = t140 ^ t161;
    const uint64_t t184 = t179 & t183;
    const uint64_t t185 = v26 ^ t142;
    const uint64_t t186 = t179 & t185;
    const uint64_t t187 = t144 ^ t164;
    const uint64_t t188 = t187 & t180, t189 = t184 ^ t188, t190 = t189 ^ t168;
    r[10] = t190 ^ t125;
    const uint64_t t191 = t187 & t183, t192 = t186 ^ t191;
    const uint64_t t193 = t187 & t185;
    const uint64_t t194 = v36 ^ t150;
    const uint64_t t195 = t194 & t180, t196 = t192 ^ t195, t197 = t196 ^ t175;
    r[11] = t197 ^ t132;
    const uint64_t t198 = t194 & t183, t199 = t193 ^ t198, t200 = t199 ^ t178;
    r[12] = t200 ^ t136;
    const uint64_t t201 = t194 & t185, t202 = t201 ^ t169;
    r[13] = t202 ^ t107;
}

/* r = a * b, of 34 bits in each of 64 lanes, by K3. r is 67 words long. */
KERNEL void hqc1_portable_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 11 }; /* from one limb to the next: 11 words */
    /* Evaluate. The limbs have 11, 11, 12 words. */
    uint64_t *const a01 = r; /* a0 + a1: 11 words */
    uint64_t *const a02 = r + 11; /* a0 + a2: 12 words */
    uint64_t *const a12 = r + 23; /* a1 + a2: 12 words */
    uint64_t *const b01 = r + 35; /* b0 + b1: 11 words */
    uint64_t *const b02 = r + 46; /* b0 + b2: 12 words */
    uint64_t *const b12 = scratch + 48; /* b1 + b2: 12 words */
    /* Words 0 to 9 of a01, a02, a12, b01, b02, b12, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = a[2 * i], v1 = a[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[2 * limb + 2 * i];
        const uint64_t t4 = v0 ^ v3, t5 = v1 ^ v3;
        const uint64_t v6 = b[2 * i], v7 = b[limb + 2 * i];
        const uint64_t t8 = v6 ^ v7;
        const uint64_t v9 = b[2 * limb + 2 * i];
        const uint64_t t10 = v6 ^ v9, t11 = v7 ^ v9;
        a01[2 * i] = t2;
        a02[2 * i] = t4;
        a12[2 * i] = t5;
        b01[2 * i] = t8;
        b02[2 * i] = t10;
        b12[2 * i] = t11;
        const uint64_t v12 = a[2 * i + 1], v13 = a[limb + 2 * i + 1];
        const uint64_t t14 = v12 ^ v13;
        const uint64_t v15 = a[2 * limb + 2 * i + 1];
        const uint64_t t16 = v12 ^ v15, t17 = v13 ^ v15;
        const uint64_t v18 = b[2 * i + 1], v19 = b[limb + 2 * i + 1];
        const uint64_t t20 = v18 ^ v19;
        const uint64_t v21 = b[2 * limb + 2 * i + 1];
        const uint64_t t22 = v18 ^ v21, t23 = v19 ^ v21;
        a01[2 * i + 1] = t14;
        a02[2 * i + 1] = t16;
        a12[2 * i + 1] = t17;
        b01[2 * i + 1] = t20;
        b02[2 * i + 1] = t22;
        b12[2 * i + 1] = t23;
    }
    /* Word 10 of a01, a02, a12, b01, b02, b12. */
    const uint64_t v24 = a[10], v25 = a[limb + 10];
    const uint64_t t26 = v24 ^ v25;
    const uint64_t v27 = a[2 * limb + 10];
    const uint64_t t28 = v24 ^ v27, t29 = v25 ^ v27;
    const uint64_t v30 = b[10], v31 = b[limb + 10];
    const uint64_t t32 = v30 ^ v31;
    const uint64_t v33 = b[2 * limb + 10];
    const uint64_t t34 = v30 ^ v33, t35 = v31 ^ v33;
    a01[10] = t26;
    a02[10] = t28;
    a12[10] = t29;
    b01[10] = t32;
    b02[10] = t34;
    b12[10] = t35;
    /* Word 11 of a02, a12, b02, b12; zeros stand beyond the ends of a0, a1, b0, b1. */
    const uint64_t v36 = a[2 * limb + 11], v37 = b[2 * limb + 11];
    a02[11] = v36;
    a12[11] = v36;
    b02[11] = v37;
    b12[11] = v37;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p02 = scratch; /* a02 * b02: 23 words */
    hqc1_portable_mul_lanes_12(p02, a02, b02);
    uint64_t *const p12 = scratch + 24; /* a12 * b12: 23 words */
    hqc1_portable_mul_lanes_12(p12, a12, b12);
    uint64_t *const p01 = scratch + 48; /* a01 * b01: 21 words */
    hqc1_portable_mul_lanes_11(p01, a01, b01);
    uint64_t *const p2 = r + 44; /* a2 * b2: 23 words */
    hqc1_portable_mul_lanes_12(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p0 = r; /* a0 * b0: 21 words */
    hqc1_portable_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + 22; /* a1 * b1: 21 words */
    hqc1_portable_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.2 + p2.1 + u1 + p02.2 + p12.1
     *   r5 = p2.2 + p2.1 + p12.2 */
    /* Word 0 of r1, r2, r3, r4, r5. */
    const uint64_t t38 = p0[limb] ^ p1[0];
    const uint64_t v39 = p0[0];
    const uint64_t t40 = t38 ^ v39, t41 = t40 ^ p01[0];
    const uint64_t t42 = p1[limb] ^ p2[0], t43 = t38 ^ t42, t44 = v39 ^ t43, t45 = t44 ^ p01[limb];
    const uint64_t t46 = t45 ^ p02[0];
    const uint64_t v47 = p2[limb];
    const uint64_t t48 = t42 ^ v47, t49 = t38 ^ t48, t50 = t49 ^ p02[limb], t51 = t50 ^ p12[0];
    const uint64_t t52 = v47 ^ p2[2 * limb], t53 = t42 ^ t52, t54 = t53 ^ p02[2 * limb];
    const uint64_t t55 = t54 ^ p12[limb], t56 = t52 ^ p12[2 * limb];
    r[limb] = t41;
    r[2 * limb] = t46;
    r[3 * limb] = t51;
    r[4 * limb] = t55;
    r[5 * limb] = t56;
    /* Words 1 to 8 of r1, r2, r3, r4, r5, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t t57 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1];
        const uint64_t v58 = p0[2 * i + 1];
        const uint64_t t59 = t57 ^ v58, t60 = t59 ^ p01[2 * i + 1];
        const uint64_t t61 = p1[limb + 2 * i + 1] ^ p2[2 * i + 1], t62 = t57 ^ t61, t63 = v58 ^ t62;
        const uint64_t t64 = t63 ^ p01[limb + 2 * i + 1], t65 = t64 ^ p02[2 * i + 1];
        const uint64_t v66 = p2[limb + 2 * i + 1];
        const uint64_t t67 = t61 ^ v66, t68 = t57 ^ t67, t69 = t68 ^ p02[limb + 2 * i + 1];
        const uint64_t t70 = t69 ^ p12[2 * i + 1], t71 = t67 ^ p12[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t60;
        r[2 * limb + 2 * i + 1] = t65;
        r[3 * limb + 2 * i + 1] = t70;
        r[4 * limb + 2 * i + 1] = t71;
        r[5 * limb + 2 * i + 1] = v66;
        const uint64_t t72 = p0[limb + 2 * i + 2] ^ p1[2 * i + 2];
        const uint64_t v73 = p0[2 * i + 2];
        const uint64_t t74 = t72 ^ v73, t75 = t74 ^ p01[2 * i + 2];
        const uint64_t t76 = p1[limb + 2 * i + 2] ^ p2[2 * i + 2], t77 = t72 ^ t76, t78 = v73 ^ t77;
        const uint64_t t79 = t78 ^ p01[limb + 2 * i + 2], t80 = t79 ^ p02[2 * i + 2];
        const uint64_t v81 = p2[limb + 2 * i + 2];
        const uint64_t t82 = t76 ^ v81, t83 = t72 ^ t82, t84 = t83 ^ p02[limb + 2 * i + 2];
        const uint64_t t85 = t84 ^ p12[2 * i + 2], t86 = t82 ^ p12[limb + 2 * i + 2];
        r[limb + 2 * i + 2] = t75;
        r[2 * limb + 2 * i + 2] = t80;
        r[3 * limb + 2 * i + 2] = t85;
        r[4 * limb + 2 * i + 2] = t86;
        r[5 * limb + 2 * i + 2] = v81;
    }
    /* Words 9 to 10 of r1, r2, r3, r4, r5; zeros stand beyond the ends of p0.1, p01.1, p02.2, p1.1,
     * p12.2, p2.2. */
    const uint64_t t87 = p0[limb + 9] ^ p1[9];
    const uint64_t v88 = p0[9];
    const uint64_t t89 = t87 ^ v88, t90 = t89 ^ p01[9];
    const uint64_t t91 = p1[limb + 9] ^ p2[9], t92 = t87 ^ t91, t93 = v88 ^ t92;
    const uint64_t t94 = t93 ^ p01[limb + 9], t95 = t94 ^ p02[9];
    const uint64_t v96 = p2[limb + 9];
    const uint64_t t97 = t91 ^ v96, t98 = t87 ^ t97, t99 = t98 ^ p02[limb + 9], t100 = t99 ^ p12[9];
    const uint64_t t101 = t97 ^ p12[limb + 9];
    r[limb + 9] = t90;
    r[2 * limb + 9] = t95;
    r[3 * limb + 9] = t100;
    r[4 * limb + 9] = t101;
    r[5 * limb + 9] = v96;
    const uint64_t v102 = p1[10], v103 = p0[10];
    const uint64_t t104 = v102 ^ v103, t105 = t104 ^ p01[10];
    const uint64_t v106 = p2[10];
    const uint64_t t107 = v102 ^ v106, t108 = v103 ^ t107, t109 = t108 ^ p02[10];
    const uint64_t v110 = p2[limb + 10];
    const uint64_t t111 = v106 ^ v110, t112 = v102 ^ t111, t113 = t112 ^ p02[limb + 10];
    const uint64_t t114 = t113 ^ p12[10], t115 = t111 ^ p12[limb + 10];
    r[limb + 10] = t105;
    r[2 * limb + 10] = t109;
    r[3 * limb + 10] = t114;
    r[4 * limb + 10] = t115;
    r[5 * limb + 10] = v110;
}

/* r = a * b, of 106 bits in each of 64 lanes, by T3P. r is 211 words long. */
KERNEL void hqc1_portable_mul_lanes_106(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 36 }; /* from one limb to the next: 36 words */
    /* Evaluate. The limbs have 36, 36, 34 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 36 words */
    uint64_t *const a_y1 = r + 36; /* a0 + (a1 << 1) + (a2 << 2): 37 words */
    uint64_t *const a_y2 = r + 73; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 37 words */
    uint64_t *const b012 = r + 110; /* b0 + b1 + b2: 36 words */
    uint64_t *const b_y1 = r + 146; /* b0 + (b1 << 1) + (b2 << 2): 37 words */
    uint64_t *const b_y2 = scratch + 248; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 37 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = b[0];
    const uint64_t t4 = v3 ^ b[limb], t5 = t4 ^ b[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    b012[0] = t5;
    b_y1[0] = v3;
    b_y2[0] = t5;
    const uint64_t v6 = a[1];
    const uint64_t t7 = v6 ^ a[limb + 1], t8 = t7 ^ a[2 * limb + 1];
    const uint64_t v9 = a[limb];
    const uint64_t t10 = v6 ^ v9, t11 = t8 ^ v9;
    const uint64_t v12 = b[1];
    const uint64_t t13 = v12 ^ b[limb + 1], t14 = t13 ^ b[2 * limb + 1];
    const uint64_t v15 = b[limb];
    const uint64_t t16 = v12 ^ v15, t17 = t14 ^ v15;
    a012[1] = t8;
    a_y1[1] = t10;
    a_y2[1] = t11;
    b012[1] = t14;
    b_y1[1] = t16;
    b_y2[1] = t17;
    /* Words 2 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v18 = a[2 * i + 2], v19 = a[limb + 2 * i + 2];
        const uint64_t t20 = v18 ^ v19, t21 = t20 ^ a[2 * limb + 2 * i + 2];
        const uint64_t t22 = a[limb + 2 * i + 1] ^ a[2 * limb + 2 * i], t23 = v18 ^ t22;
        const uint64_t t24 = t21 ^ t22;
        const uint64_t v25 = b[2 * i + 2], v26 = b[limb + 2 * i + 2];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t29 = b[limb + 2 * i + 1] ^ b[2 * limb + 2 * i], t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[2 * i + 2] = t21;
        a_y1[2 * i + 2] = t23;
        a_y2[2 * i + 2] = t24;
        b012[2 * i + 2] = t28;
        b_y1[2 * i + 2] = t30;
        b_y2[2 * i + 2] = t31;
        const uint64_t v32 = a[2 * i + 3];
        const uint64_t t33 = v32 ^ a[limb + 2 * i + 3], t34 = t33 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t35 = v19 ^ a[2 * limb + 2 * i + 1], t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        const uint64_t v38 = b[2 * i + 3];
        const uint64_t t39 = v38 ^ b[limb + 2 * i + 3], t40 = t39 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t41 = v26 ^ b[2 * limb + 2 * i + 1], t42 = v38 ^ t41;
        const uint64_t t43 = t40 ^ t41;
        a012[2 * i + 3] = t34;
        a_y1[2 * i + 3] = t36;
        a_y2[2 * i + 3] = t37;
        b012[2 * i + 3] = t40;
        b_y1[2 * i + 3] = t42;
        b_y2[2 * i + 3] = t43;
    }
    /* Words 34 to 35 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[34];
    const uint64_t t45 = v44 ^ a[limb + 34], t46 = a[limb + 33] ^ a[2 * limb + 32];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[34];
    const uint64_t t50 = v49 ^ b[limb + 34], t51 = b[limb + 33] ^ b[2 * limb + 32];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[34] = t45;
    a_y1[34] = t47;
    a_y2[34] = t48;
    b012[34] = t50;
    b_y1[34] = t52;
    b_y2[34] = t53;
    const uint64_t v54 = a[35];
    const uint64_t t55 = v54 ^ a[limb + 35], t56 = a[limb + 34] ^ a[2 * limb + 33];
    const uint64_t t57 = v54 ^ t56, t58 = t55 ^ t56;
    const uint64_t v59 = b[35];
    const uint64_t t60 = v59 ^ b[limb + 35], t61 = b[limb + 34] ^ b[2 * limb + 33];
    const uint64_t t62 = v59 ^ t61, t63 = t60 ^ t61;
    a012[35] = t55;
    a_y1[35] = t57;
    a_y2[35] = t58;
    b012[35] = t60;
    b_y1[35] = t62;
    b_y2[35] = t63;
    /* Word 36 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v64 = a[limb + 35], v65 = b[limb + 35];
    a_y1[36] = v64;
    a_y2[36] = v64;
    b_y1[36] = v65;
    b_y2[36] = v65;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 88; /* a_y1 * b_y1: 73 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_portable_mul_lanes_37(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 168; /* a_y2 * b_y2: 73 words */
    hqc1_portable_mul_lanes_37(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 248; /* a0 * b0: 71 words */
    hqc1_portable_mul_lanes_36(p0, a, b, rest);
    uint64_t *const p012 = scratch + 320; /* a012 * b012: 71 words */
    hqc1_portable_mul_lanes_36(p012, a012, b012, rest);
    uint64_t *const p2 = r + 144; /* a2 * b2: 67 words */
    hqc1_portable_mul_lanes_34(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 36)
     *   c1 = u0 + u2 + (low(c2) << 36)
     *   c2 = u2 + u1 + (low(c3) << 36)
     *   c3 = u1 + (low(c4) << 36)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v66 = p0[0];
    const uint64_t t67 = v66 ^ p012[0], t68 = t67 ^ p2[0];
    const uint64_t v69 = p_y1[1], v70 = p0[1];
    const uint64_t t71 = v69 ^ v70, t72 = t68 ^ t71;
    const uint64_t t73 = t68 ^ t72, t74 = v69 ^ p_y2[1], t75 = t74 ^ p012[1], t76 = v70 ^ t75;
    const uint64_t t77 = t72 ^ t76;
    r[0] = v66;
    r[limb] = t73;
    r[2 * limb] = t77;
    r[3 * limb] = t76;
    const uint64_t v78 = p0[1];
    const uint64_t t79 = v78 ^ p012[1], t80 = t79 ^ p2[1];
    const uint64_t v81 = p_y1[2], v82 = p0[2];
    const uint64_t t83 = v81 ^ v82, t84 = t80 ^ t83, t85 = t72 ^ t84;
    const uint64_t t86 = t76 ^ t85, t87 = t80 ^ t86;
    const uint64_t t88 = v81 ^ p_y2[2], t89 = t88 ^ p012[2], t90 = v82 ^ t89, t91 = t76 ^ t90;
    const uint64_t t92 = t86 ^ t91;
    r[1] = v78;
    r[limb + 1] = t87;
    r[2 * limb + 1] = t92;
    r[3 * limb + 1] = t91;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v93 = p0[2];
    const uint64_t t94 = v93 ^ p012[2], t95 = t94 ^ p2[2];
    const uint64_t v96 = p_y1[3], v97 = p0[3];
    const uint64_t t98 = v96 ^ v97, t99 = t95 ^ t98, t100 = t85 ^ t99;
    const uint64_t t101 = t91 ^ t100, t102 = t95 ^ t101;
    const uint64_t t103 = v96 ^ p_y2[3], t104 = t103 ^ p012[3], t105 = v97 ^ t104, t106 = t91 ^ t105;
    const uint64_t t107 = t101 ^ t106;
    r[2] = v93;
    r[limb + 2] = t102;
    r[2 * limb + 2] = t107;
    r[3 * limb + 2] = t106;
    /* Words 3 to 34 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    uint64_t q108 = t100;
    uint64_t q109 = t106;
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v110 = p0[2 * i + 3];
        const uint64_t t111 = v110 ^ p012[2 * i + 3], t112 = t111 ^ p2[2 * i + 3];
        const uint64_t v113 = p_y1[2 * i + 4], v114 = p0[2 * i + 4];
        const uint64_t t115 = v113 ^ v114, t116 = t115 ^ p2[2 * i], t117 = t112 ^ t116, t118 = t117 ^ q108;
        const uint64_t t119 = t118 ^ q109, t120 = t112 ^ t119;
        const uint64_t t121 = v113 ^ p_y2[2 * i + 4];
        const uint64_t v122 = p012[2 * i + 4];
        const uint64_t t123 = t121 ^ v122, t124 = v114 ^ t123, t125 = q109 ^ t124;
        const uint64_t t126 = t119 ^ t125;
        r[2 * i + 3] = v110;
        r[limb + 2 * i + 3] = t120;
        r[2 * limb + 2 * i + 3] = t126;
        r[3 * limb + 2 * i + 3] = t125;
        const uint64_t t127 = v114 ^ v122, t128 = t127 ^ p2[2 * i + 4];
        const uint64_t v129 = p_y1[2 * i + 5], v130 = p0[2 * i + 5];
        const uint64_t t131 = v129 ^ v130, t132 = t131 ^ p2[2 * i + 1], t133 = t128 ^ t132;
        const uint64_t t134 = t118 ^ t133, t135 = t125 ^ t134;
        const uint64_t t136 = t128 ^ t135, t137 = v129 ^ p_y2[2 * i + 5], t138 = t137 ^ p012[2 * i + 5];
        const uint64_t t139 = v130 ^ t138, t140 = t125 ^ t139;
        const uint64_t t141 = t135 ^ t140;
        r[2 * i + 4] = v114;
        r[limb + 2 * i + 4] = t136;
        r[2 * limb + 2 * i + 4] = t141;
        r[3 * limb + 2 * i + 4] = t140;
        q108 = t134;
        q109 = t140;
    }
    /* Word 35 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v142 = p0[35];
    const uint64_t t143 = v142 ^ p012[35], t144 = t143 ^ p2[35];
    const uint64_t v145 = p_y1[36], v146 = p0[36];
    const uint64_t t147 = v145 ^ v146, t148 = t147 ^ p2[32], t149 = t144 ^ t148, t150 = q108 ^ t149;
    const uint64_t t151 = q109 ^ t150, t152 = t144 ^ t151;
    const uint64_t t153 = v145 ^ p_y2[36], t154 = t153 ^ p012[36], t155 = v146 ^ t154, t156 = q109 ^ t155;
    const uint64_t t157 = t151 ^ t156;
    r[35] = v142;
    r[limb + 35] = t152;
    r[2 * limb + 35] = t157;
    r[3 * limb + 35] = t156;
    /* Words 36 to 65 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64_t q158 = t150;
    uint64_t q159 = t156;
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v160 = p0[2 * i + 36];
        const uint64_t t161 = v160 ^ r[limb + 2 * i], t162 = v160 ^ p012[2 * i + 36];
        const uint64_t t163 = t162 ^ p2[2 * i + 36];
        const uint64_t v164 = p_y1[2 * i + 37], v165 = p0[2 * i + 37];
        const uint64_t t166 = v164 ^ v165, t167 = t166 ^ p2[2 * i + 33], t168 = t163 ^ t167;
        const uint64_t t169 = t168 ^ q158, t170 = t169 ^ q159;
        const uint64_t t171 = t163 ^ t170, t172 = t171 ^ r[2 * limb + 2 * i];
        const uint64_t t173 = v164 ^ p_y2[2 * i + 37];
        const uint64_t v174 = p012[2 * i + 37];
        const uint64_t t175 = t173 ^ v174, t176 = v165 ^ t175, t177 = q159 ^ t176;
        const uint64_t t178 = t170 ^ t177, t179 = t178 ^ r[3 * limb + 2 * i];
        const uint64_t t180 = t177 ^ r[4 * limb + 2 * i];
        r[2 * i + 36] = t161;
        r[limb + 2 * i + 36] = t172;
        r[2 * limb + 2 * i + 36] = t179;
        r[3 * limb + 2 * i + 36] = t180;
        const uint64_t t181 = v165 ^ r[limb + 2 * i + 1], t182 = v165 ^ v174, t183 = t182 ^ p2[2 * i + 37];
        const uint64_t v184 = p_y1[2 * i + 38], v185 = p0[2 * i + 38];
        const uint64_t t186 = v184 ^ v185, t187 = t186 ^ p2[2 * i + 34], t188 = t183 ^ t187;
        const uint64_t t189 = t169 ^ t188, t190 = t177 ^ t189;
        const uint64_t t191 = t183 ^ t190, t192 = t191 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t193 = v184 ^ p_y2[2 * i + 38], t194 = t193 ^ p012[2 * i + 38], t195 = v185 ^ t194;
        const uint64_t t196 = t177 ^ t195, t197 = t190 ^ t196, t198 = t197 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t199 = t196 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 37] = t181;
        r[limb + 2 * i + 37] = t192;
        r[2 * limb + 2 * i + 37] = t198;
        r[3 * limb + 2 * i + 37] = t199;
        q158 = t189;
        q159 = t196;
    }
    /* Word 66 of c0, c1, c2, c3. */
    const uint64_t v200 = p0[66];
    const uint64_t t201 = v200 ^ r[limb + 30], t202 = v200 ^ p012[66], t203 = t202 ^ p2[66];
    const uint64_t v204 = p_y1[67], v205 = p0[67];
    const uint64_t t206 = v204 ^ v205, t207 = t206 ^ p2[63], t208 = t203 ^ t207, t209 = q158 ^ t208;
    const uint64_t t210 = q159 ^ t209, t211 = t203 ^ t210, t212 = t211 ^ r[2 * limb + 30];
    const uint64_t t213 = v204 ^ p_y2[67], t214 = t213 ^ p012[67], t215 = v205 ^ t214, t216 = q159 ^ t215;
    const uint64_t t217 = t210 ^ t216, t218 = t217 ^ r[3 * limb + 30];
    const uint64_t t219 = t216 ^ r[4 * limb + 30];
    r[66] = t201;
    r[limb + 66] = t212;
    r[2 * limb + 66] = t218;
    r[3 * limb + 66] = t219;
    /* Words 67 to 69 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q220 = t209;
    uint64_t q221 = t216;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v222 = p0[i + 67];
        const uint64_t t223 = v222 ^ r[limb + i + 31], t224 = v222 ^ p012[i + 67];
        const uint64_t v225 = p_y1[i + 68], v226 = p0[i + 68];
        const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[i + 64], t229 = t224 ^ t228, t230 = t229 ^ q220;
        const uint64_t t231 = t230 ^ q221, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + i + 31];
        const uint64_t t234 = v225 ^ p_y2[i + 68], t235 = t234 ^ p012[i + 68], t236 = v226 ^ t235;
        const uint64_t t237 = q221 ^ t236, t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + i + 31];
        const uint64_t t240 = t237 ^ r[4 * limb + i + 31];
        r[i + 67] = t223;
        r[limb + i + 67] = t233;
        r[2 * limb + i + 67] = t239;
        r[3 * limb + i + 67] = t240;
        q220 = t230;
        q221 = t237;
    }
    /* Words 70 to 71 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[70];
    const uint64_t t242 = v241 ^ r[limb + 34], t243 = v241 ^ p012[70];
    const uint64_t v244 = p_y1[71];
    const uint64_t t245 = t243 ^ v244, t246 = q220 ^ t245;
    const uint64_t t247 = q221 ^ t246, t248 = t243 ^ t247, t249 = t248 ^ r[2 * limb + 34];
    const uint64_t t250 = v244 ^ p_y2[71], t251 = q221 ^ t250;
    const uint64_t t252 = t247 ^ t251, t253 = t252 ^ r[3 * limb + 34];
    const uint64_t t254 = t251 ^ r[4 * limb + 34];
    r[70] = t242;
    r[limb + 70] = t249;
    r[2 * limb + 70] = t253;
    r[3 * limb + 70] = t254;
    const uint64_t v255 = p_y1[72];
    const uint64_t t256 = t246 ^ v255, t257 = t251 ^ t256;
    const uint64_t t258 = t257 ^ r[2 * limb + 35], t259 = v255 ^ p_y2[72], t260 = t251 ^ t259;
    const uint64_t t261 = t257 ^ t260, t262 = t261 ^ r[3 * limb + 35];
    const uint64_t t263 = t260 ^ r[4 * limb + 35];
    r[limb + 71] = t258;
    r[2 * limb + 71] = t262;
    r[3 * limb + 71] = t263;
}

/* r = a * b, of 35 bits in each of 64 lanes, by K3. r is 69 words long. */
KERNEL void hqc1_portable_mul_lanes_35(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 12 }; /* from one limb to the next: 12 words */
    /* Evaluate. The limbs have 12, 12, 11 words. */
    uint64_t *const a01 = r; /* a0 + a1: 12 words */
    uint64_t *const a02 = r + 12; /* a0 + a2: 12 words */
    uint64_t *const a12 = r + 24; /* a1 + a2: 12 words */
    uint64_t *const b01 = r + 36; /* b0 + b1: 12 words */
    uint64_t *const b02 = r + 48; /* b0 + b2: 12 words */
    uint64_t *const b12 = scratch + 72; /* b1 + b2: 12 words */
    /* Words 0 to 9 of a01, a02, a12, b01, b02, b12, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = a[2 * i], v1 = a[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[2 * limb + 2 * i];
        const uint64_t t4 = v0 ^ v3, t5 = v1 ^ v3;
        const uint64_t v6 = b[2 * i], v7 = b[limb + 2 * i];
        const uint64_t t8 = v6 ^ v7;
        const uint64_t v9 = b[2 * limb + 2 * i];
        const uint64_t t10 = v6 ^ v9, t11 = v7 ^ v9;
        a01[2 * i] = t2;
        a02[2 * i] = t4;
        a12[2 * i] = t5;
        b01[2 * i] = t8;
        b02[2 * i] = t10;
        b12[2 * i] = t11;
        const uint64_t v12 = a[2 * i + 1], v13 = a[limb + 2 * i + 1];
        const uint64_t t14 = v12 ^ v13;
        const uint64_t v15 = a[2 * limb + 2 * i + 1];
        const uint64_t t16 = v12 ^ v15, t17 = v13 ^ v15;
        const uint64_t v18 = b[2 * i + 1], v19 = b[limb + 2 * i + 1];
        const uint64_t t20 = v18 ^ v19;
        const uint64_t v21 = b[2 * limb + 2 * i + 1];
        const uint64_t t22 = v18 ^ v21, t23 = v19 ^ v21;
        a01[2 * i + 1] = t14;
        a02[2 * i + 1] = t16;
        a12[2 * i + 1] = t17;
        b01[2 * i + 1] = t20;
        b02[2 * i + 1] = t22;
        b12[2 * i + 1] = t23;
    }
    /* Words 10 to 11 of a01, a02, a12, b01, b02, b12; zeros stand beyond the ends of a2, b2. */
    const uint64_t v24 = a[10], v25 = a[limb + 10];
    const uint64_t t26 = v24 ^ v25;
    const uint64_t v27 = a[2 * limb + 10];
    const uint64_t t28 = v24 ^ v27, t29 = v25 ^ v27;
    const uint64_t v30 = b[10], v31 = b[limb + 10];
    const uint64_t t32 = v30 ^ v31;
    const uint64_t v33 = b[2 * limb + 10];
    const uint64_t t34 = v30 ^ v33, t35 = v31 ^ v33;
    a01[10] = t26;
    a02[10] = t28;
    a12[10] = t29;
    b01[10] = t32;
    b02[10] = t34;
    b12[10] = t35;
    const uint64_t v36 = a[11], v37 = a[limb + 11];
    const uint64_t t38 = v36 ^ v37;
    const uint64_t v39 = b[11], v40 = b[limb + 11];
    const uint64_t t41 = v39 ^ v40;
    a01[11] = t38;
    a02[11] = v36;
    a12[11] = v37;
    b01[11] = t41;
    b02[11] = v39;
    b12[11] = v40;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 23 words */
    hqc1_portable_mul_lanes_12(p01, a01, b01);
    uint64_t *const p02 = scratch + 24; /* a02 * b02: 23 words */
    hqc1_portable_mul_lanes_12(p02, a02, b02);
    uint64_t *const p12 = scratch + 48; /* a12 * b12: 23 words */
    hqc1_portable_mul_lanes_12(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 23 words */
    hqc1_portable_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + 24; /* a1 * b1: 23 words */
    hqc1_portable_mul_lanes_12(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 48; /* a2 * b2: 21 words */
    hqc1_portable_mul_lanes_11(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Words 0 to 7 of r1, r2, r3, r4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t t42 = p0[limb + 2 * i] ^ p1[2 * i];
        const uint64_t v43 = p0[2 * i];
        const uint64_t t44 = t42 ^ v43, t45 = t44 ^ p01[2 * i];
        const uint64_t t46 = p1[limb + 2 * i] ^ p2[2 * i], t47 = t42 ^ t46, t48 = v43 ^ t47;
        const uint64_t t49 = t48 ^ p01[limb + 2 * i], t50 = t49 ^ p02[2 * i];
        const uint64_t t51 = t46 ^ p2[limb + 2 * i], t52 = t42 ^ t51, t53 = t52 ^ p02[limb + 2 * i];
        const uint64_t t54 = t53 ^ p12[2 * i], t55 = t51 ^ p12[limb + 2 * i];
        r[limb + 2 * i] = t45;
        r[2 * limb + 2 * i] = t50;
        r[3 * limb + 2 * i] = t54;
        r[4 * limb + 2 * i] = t55;
        const uint64_t t56 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1];
        const uint64_t v57 = p0[2 * i + 1];
        const uint64_t t58 = t56 ^ v57, t59 = t58 ^ p01[2 * i + 1];
        const uint64_t t60 = p1[limb + 2 * i + 1] ^ p2[2 * i + 1], t61 = t56 ^ t60, t62 = v57 ^ t61;
        const uint64_t t63 = t62 ^ p01[limb + 2 * i + 1], t64 = t63 ^ p02[2 * i + 1];
        const uint64_t t65 = t60 ^ p2[limb + 2 * i + 1], t66 = t56 ^ t65, t67 = t66 ^ p02[limb + 2 * i + 1];
        const uint64_t t68 = t67 ^ p12[2 * i + 1], t69 = t65 ^ p12[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t59;
        r[2 * limb + 2 * i + 1] = t64;
        r[3 * limb + 2 * i + 1] = t68;
        r[4 * limb + 2 * i + 1] = t69;
    }
    /* Words 8 to 9 of r1, r2, r3, r4; zeros stand beyond the ends of p2.1. */
    const uint64_t t70 = p0[limb + 8] ^ p1[8];
    const uint64_t v71 = p0[8];
    const uint64_t t72 = t70 ^ v71, t73 = t72 ^ p01[8];
    const uint64_t t74 = p1[limb + 8] ^ p2[8], t75 = t70 ^ t74, t76 = v71 ^ t75;
    const uint64_t t77 = t76 ^ p01[limb + 8], t78 = t77 ^ p02[8];
    const uint64_t t79 = t74 ^ p2[limb + 8], t80 = t70 ^ t79, t81 = t80 ^ p02[limb + 8];
    const uint64_t t82 = t81 ^ p12[8], t83 = t79 ^ p12[limb + 8];
    r[limb + 8] = t73;
    r[2 * limb + 8] = t78;
    r[3 * limb + 8] = t82;
    r[4 * limb + 8] = t83;
    const uint64_t t84 = p0[limb + 9] ^ p1[9];
    const uint64_t v85 = p0[9];
    const uint64_t t86 = t84 ^ v85, t87 = t86 ^ p01[9];
    const uint64_t t88 = p1[limb + 9] ^ p2[9], t89 = t84 ^ t88;
    const uint64_t t90 = v85 ^ t89, t91 = t90 ^ p01[limb + 9], t92 = t91 ^ p02[9];
    const uint64_t t93 = t89 ^ p02[limb + 9], t94 = t93 ^ p12[9];
    const uint64_t t95 = t88 ^ p12[limb + 9];
    r[limb + 9] = t87;
    r[2 * limb + 9] = t92;
    r[3 * limb + 9] = t94;
    r[4 * limb + 9] = t95;
    /* Words 10 to 11 of r1, r2, r3, r4; zeros stand beyond the ends of p0.1, p01.1, p02.1, p1.1,
     * p12.1, p2.1. */
    const uint64_t t96 = p0[limb + 10] ^ p1[10];
    const uint64_t v97 = p0[10];
    const uint64_t t98 = t96 ^ v97, t99 = t98 ^ p01[10];
    const uint64_t t100 = p1[limb + 10] ^ p2[10], t101 = t96 ^ t100;
    const uint64_t t102 = v97 ^ t101, t103 = t102 ^ p01[limb + 10], t104 = t103 ^ p02[10];
    const uint64_t t105 = t101 ^ p02[limb + 10], t106 = t105 ^ p12[10];
    const uint64_t t107 = t100 ^ p12[limb + 10];
    r[limb + 10] = t99;
    r[2 * limb + 10] = t104;
    r[3 * limb + 10] = t106;
    r[4 * limb + 10] = t107;
    const uint64_t v108 = p1[11], v109 = p0[11];
    const uint64_t t110 = v108 ^ v109, t111 = t110 ^ p01[11];
    const uint64_t v112 = p2[11];
    const uint64_t t113 = v108 ^ v112, t114 = v109 ^ t113, t115 = t114 ^ p02[11];
    const uint64_t t116 = t113 ^ p12[11];
    r[limb + 11] = t111;
    r[2 * limb + 11] = t115;
    r[3 * limb + 11] = t116;
    r[4 * limb + 11] = v112;
}

/* r = a * b, of 105 bits in each of 64 lanes, by T3P. r is 209 words long. */
KERNEL void hqc1_portable_mul_lanes_105(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 35 }; /* from one limb to the next: 35 words */
    /* Evaluate. The limbs have 35, 35, 35 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 35 words */
    uint64_t *const a_y1 = r + 35; /* a0 + (a1 << 1) + (a2 << 2): 37 words */
    uint64_t *const a_y2 = r + 72; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 37 words */
    uint64_t *const b012 = r + 109; /* b0 + b1 + b2: 35 words */
    uint64_t *const b_y1 = r + 144; /* b0 + (b1 << 1) + (b2 << 2): 37 words */
    uint64_t *const b_y2 = scratch + 248; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 37 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = b[0];
    const uint64_t t4 = v3 ^ b[limb], t5 = t4 ^ b[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    b012[0] = t5;
    b_y1[0] = v3;
    b_y2[0] = t5;
    const uint64_t v6 = a[1];
    const uint64_t t7 = v6 ^ a[limb + 1], t8 = t7 ^ a[2 * limb + 1];
    const uint64_t v9 = a[limb];
    const uint64_t t10 = v6 ^ v9, t11 = t8 ^ v9;
    const uint64_t v12 = b[1];
    const uint64_t t13 = v12 ^ b[limb + 1], t14 = t13 ^ b[2 * limb + 1];
    const uint64_t v15 = b[limb];
    const uint64_t t16 = v12 ^ v15, t17 = t14 ^ v15;
    a012[1] = t8;
    a_y1[1] = t10;
    a_y2[1] = t11;
    b012[1] = t14;
    b_y1[1] = t16;
    b_y2[1] = t17;
    /* Words 2 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v18 = a[2 * i + 2], v19 = a[limb + 2 * i + 2];
        const uint64_t t20 = v18 ^ v19, t21 = t20 ^ a[2 * limb + 2 * i + 2];
        const uint64_t t22 = a[limb + 2 * i + 1] ^ a[2 * limb + 2 * i], t23 = v18 ^ t22;
        const uint64_t t24 = t21 ^ t22;
        const uint64_t v25 = b[2 * i + 2], v26 = b[limb + 2 * i + 2];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t29 = b[limb + 2 * i + 1] ^ b[2 * limb + 2 * i], t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[2 * i + 2] = t21;
        a_y1[2 * i + 2] = t23;
        a_y2[2 * i + 2] = t24;
        b012[2 * i + 2] = t28;
        b_y1[2 * i + 2] = t30;
        b_y2[2 * i + 2] = t31;
        const uint64_t v32 = a[2 * i + 3];
        const uint64_t t33 = v32 ^ a[limb + 2 * i + 3], t34 = t33 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t35 = v19 ^ a[2 * limb + 2 * i + 1], t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        const uint64_t v38 = b[2 * i + 3];
        const uint64_t t39 = v38 ^ b[limb + 2 * i + 3], t40 = t39 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t41 = v26 ^ b[2 * limb + 2 * i + 1], t42 = v38 ^ t41;
        const uint64_t t43 = t40 ^ t41;
        a012[2 * i + 3] = t34;
        a_y1[2 * i + 3] = t36;
        a_y2[2 * i + 3] = t37;
        b012[2 * i + 3] = t40;
        b_y1[2 * i + 3] = t42;
        b_y2[2 * i + 3] = t43;
    }
    /* Word 34 of a012, a_y1, a_y2, b012, b_y1, b_y2. */
    const uint64_t v44 = a[34];
    const uint64_t t45 = v44 ^ a[limb + 34], t46 = t45 ^ a[2 * limb + 34];
    const uint64_t t47 = a[limb + 33] ^ a[2 * limb + 32], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[34];
    const uint64_t t51 = v50 ^ b[limb + 34], t52 = t51 ^ b[2 * limb + 34];
    const uint64_t t53 = b[limb + 33] ^ b[2 * limb + 32], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[34] = t46;
    a_y1[34] = t48;
    a_y2[34] = t49;
    b012[34] = t52;
    b_y1[34] = t54;
    b_y2[34] = t55;
    /* Words 35 to 36 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t56 = a[limb + 34] ^ a[2 * limb + 33], t57 = b[limb + 34] ^ b[2 * limb + 33];
    a_y1[35] = t56;
    a_y2[35] = t56;
    b_y1[35] = t57;
    b_y2[35] = t57;
    const uint64_t v58 = a[2 * limb + 34], v59 = b[2 * limb + 34];
    a_y1[36] = v58;
    a_y2[36] = v58;
    b_y1[36] = v59;
    b_y2[36] = v59;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 88; /* a_y1 * b_y1: 73 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_portable_mul_lanes_37(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 168; /* a_y2 * b_y2: 73 words */
    hqc1_portable_mul_lanes_37(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 248; /* a0 * b0: 69 words */
    hqc1_portable_mul_lanes_35(p0, a, b, rest);
    uint64_t *const p012 = scratch + 320; /* a012 * b012: 69 words */
    hqc1_portable_mul_lanes_35(p012, a012, b012, rest);
    uint64_t *const p2 = r + 140; /* a2 * b2: 69 words */
    hqc1_portable_mul_lanes_35(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 35)
     *   c1 = u0 + u2 + (low(c2) << 35)
     *   c2 = u2 + u1 + (low(c3) << 35)
     *   c3 = u1 + (low(c4) << 35)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v60 = p0[0];
    const uint64_t t61 = v60 ^ p012[0], t62 = t61 ^ p2[0];
    const uint64_t v63 = p_y1[1], v64 = p0[1];
    const uint64_t t65 = v63 ^ v64, t66 = t62 ^ t65;
    const uint64_t t67 = t62 ^ t66, t68 = v63 ^ p_y2[1], t69 = t68 ^ p012[1], t70 = v64 ^ t69;
    const uint64_t t71 = t66 ^ t70;
    r[0] = v60;
    r[limb] = t67;
    r[2 * limb] = t71;
    r[3 * limb] = t70;
    const uint64_t v72 = p0[1];
    const uint64_t t73 = v72 ^ p012[1], t74 = t73 ^ p2[1];
    const uint64_t v75 = p_y1[2], v76 = p0[2];
    const uint64_t t77 = v75 ^ v76, t78 = t74 ^ t77, t79 = t66 ^ t78;
    const uint64_t t80 = t70 ^ t79, t81 = t74 ^ t80;
    const uint64_t t82 = v75 ^ p_y2[2], t83 = t82 ^ p012[2], t84 = v76 ^ t83, t85 = t70 ^ t84;
    const uint64_t t86 = t80 ^ t85;
    r[1] = v72;
    r[limb + 1] = t81;
    r[2 * limb + 1] = t86;
    r[3 * limb + 1] = t85;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v87 = p0[2];
    const uint64_t t88 = v87 ^ p012[2], t89 = t88 ^ p2[2];
    const uint64_t v90 = p_y1[3], v91 = p0[3];
    const uint64_t t92 = v90 ^ v91, t93 = t89 ^ t92, t94 = t79 ^ t93;
    const uint64_t t95 = t85 ^ t94, t96 = t89 ^ t95;
    const uint64_t t97 = v90 ^ p_y2[3], t98 = t97 ^ p012[3], t99 = v91 ^ t98, t100 = t85 ^ t99;
    const uint64_t t101 = t95 ^ t100;
    r[2] = v87;
    r[limb + 2] = t96;
    r[2 * limb + 2] = t101;
    r[3 * limb + 2] = t100;
    /* Words 3 to 34 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    uint64_t q102 = t94;
    uint64_t q103 = t100;
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v104 = p0[2 * i + 3];
        const uint64_t t105 = v104 ^ p012[2 * i + 3], t106 = t105 ^ p2[2 * i + 3];
        const uint64_t v107 = p_y1[2 * i + 4], v108 = p0[2 * i + 4];
        const uint64_t t109 = v107 ^ v108, t110 = t109 ^ p2[2 * i], t111 = t106 ^ t110, t112 = t111 ^ q102;
        const uint64_t t113 = t112 ^ q103, t114 = t106 ^ t113;
        const uint64_t t115 = v107 ^ p_y2[2 * i + 4];
        const uint64_t v116 = p012[2 * i + 4];
        const uint64_t t117 = t115 ^ v116, t118 = v108 ^ t117, t119 = q103 ^ t118;
        const uint64_t t120 = t113 ^ t119;
        r[2 * i + 3] = v104;
        r[limb + 2 * i + 3] = t114;
        r[2 * limb + 2 * i + 3] = t120;
        r[3 * limb + 2 * i + 3] = t119;
        const uint64_t t121 = v108 ^ v116, t122 = t121 ^ p2[2 * i + 4];
        const uint64_t v123 = p_y1[2 * i + 5], v124 = p0[2 * i + 5];
        const uint64_t t125 = v123 ^ v124, t126 = t125 ^ p2[2 * i + 1], t127 = t122 ^ t126;
        const uint64_t t128 = t112 ^ t127, t129 = t119 ^ t128;
        const uint64_t t130 = t122 ^ t129, t131 = v123 ^ p_y2[2 * i + 5], t132 = t131 ^ p012[2 * i + 5];
        const uint64_t t133 = v124 ^ t132, t134 = t119 ^ t133;
        const uint64_t t135 = t129 ^ t134;
        r[2 * i + 4] = v108;
        r[limb + 2 * i + 4] = t130;
        r[2 * limb + 2 * i + 4] = t135;
        r[3 * limb + 2 * i + 4] = t134;
        q102 = t128;
        q103 = t134;
    }
    /* Words 35 to 66 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    uint64_t q136 = q102;
    uint64_t q137 = q103;
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v138 = p0[2 * i + 35];
        const uint64_t t139 = v138 ^ r[limb + 2 * i], t140 = v138 ^ p012[2 * i + 35];
        const uint64_t t141 = t140 ^ p2[2 * i + 35];
        const uint64_t v142 = p_y1[2 * i + 36], v143 = p0[2 * i + 36];
        const uint64_t t144 = v142 ^ v143, t145 = t144 ^ p2[2 * i + 32], t146 = t141 ^ t145;
        const uint64_t t147 = t146 ^ q136, t148 = t147 ^ q137;
        const uint64_t t149 = t141 ^ t148, t150 = t149 ^ r[2 * limb + 2 * i];
        const uint64_t t151 = v142 ^ p_y2[2 * i + 36];
        const uint64_t v152 = p012[2 * i + 36];
        const uint64_t t153 = t151 ^ v152, t154 = v143 ^ t153, t155 = q137 ^ t154;
        const uint64_t t156 = t148 ^ t155, t157 = t156 ^ r[3 * limb + 2 * i];
        const uint64_t t158 = t155 ^ r[4 * limb + 2 * i];
        r[2 * i + 35] = t139;
        r[limb + 2 * i + 35] = t150;
        r[2 * limb + 2 * i + 35] = t157;
        r[3 * limb + 2 * i + 35] = t158;
        const uint64_t t159 = v143 ^ r[limb + 2 * i + 1], t160 = v143 ^ v152, t161 = t160 ^ p2[2 * i + 36];
        const uint64_t v162 = p_y1[2 * i + 37], v163 = p0[2 * i + 37];
        const uint64_t t164 = v162 ^ v163, t165 = t164 ^ p2[2 * i + 33], t166 = t161 ^ t165;
        const uint64_t t167 = t147 ^ t166, t168 = t155 ^ t167;
        const uint64_t t169 = t161 ^ t168, t170 = t169 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t171 = v162 ^ p_y2[2 * i + 37], t172 = t171 ^ p012[2 * i + 37], t173 = v163 ^ t172;
        const uint64_t t174 = t155 ^ t173, t175 = t168 ^ t174, t176 = t175 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t177 = t174 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 36] = t159;
        r[limb + 2 * i + 36] = t170;
        r[2 * limb + 2 * i + 36] = t176;
        r[3 * limb + 2 * i + 36] = t177;
        q136 = t167;
        q137 = t174;
    }
    /* Words 67 to 68 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64_t v178 = p0[67];
    const uint64_t t179 = v178 ^ r[limb + 32], t180 = v178 ^ p012[67], t181 = t180 ^ p2[67];
    const uint64_t v182 = p_y1[68], v183 = p0[68];
    const uint64_t t184 = v182 ^ v183, t185 = t184 ^ p2[64], t186 = t181 ^ t185, t187 = q136 ^ t186;
    const uint64_t t188 = q137 ^ t187, t189 = t181 ^ t188, t190 = t189 ^ r[2 * limb + 32];
    const uint64_t t191 = v182 ^ p_y2[68], t192 = t191 ^ p012[68], t193 = v183 ^ t192, t194 = q137 ^ t193;
    const uint64_t t195 = t188 ^ t194, t196 = t195 ^ r[3 * limb + 32];
    const uint64_t t197 = t194 ^ r[4 * limb + 32];
    r[67] = t179;
    r[limb + 67] = t190;
    r[2 * limb + 67] = t196;
    r[3 * limb + 67] = t197;
    const uint64_t v198 = p0[68];
    const uint64_t t199 = v198 ^ r[limb + 33], t200 = v198 ^ p012[68], t201 = t200 ^ p2[68];
    const uint64_t v202 = p_y1[69];
    const uint64_t t203 = v202 ^ p2[65], t204 = t201 ^ t203, t205 = t187 ^ t204;
    const uint64_t t206 = t194 ^ t205, t207 = t201 ^ t206, t208 = t207 ^ r[2 * limb + 33];
    const uint64_t t209 = v202 ^ p_y2[69], t210 = t194 ^ t209;
    const uint64_t t211 = t206 ^ t210, t212 = t211 ^ r[3 * limb + 33];
    const uint64_t t213 = t210 ^ r[4 * limb + 33];
    r[68] = t199;
    r[limb + 68] = t208;
    r[2 * limb + 68] = t212;
    r[3 * limb + 68] = t213;
    /* Word 69 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v214 = p_y1[70];
    const uint64_t t215 = v214 ^ p2[66], t216 = t205 ^ t215, t217 = t210 ^ t216;
    const uint64_t t218 = t217 ^ r[2 * limb + 34], t219 = v214 ^ p_y2[70], t220 = t210 ^ t219;
    const uint64_t t221 = t217 ^ t220, t222 = t221 ^ r[3 * limb + 34];
    const uint64_t t223 = t220 ^ r[4 * limb + 34];
    r[limb + 69] = t218;
    r[2 * limb + 69] = t222;
    r[3 * limb + 69] = t223;
}

/* r = a * b, of 104 bits in each of 64 lanes, by T3P. r is 207 words long. */
KERNEL void hqc1_portable_mul_lanes_104(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 35 }; /* from one limb to the next: 35 words */
    /* Evaluate. The limbs have 35, 35, 34 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 35 words */
    uint64_t *const a_y1 = r + 35; /* a0 + (a1 << 1) + (a2 << 2): 36 words */
    uint64_t *const a_y2 = r + 71; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 36 words */
    uint64_t *const b012 = r + 107; /* b0 + b1 + b2: 35 words */
    uint64_t *const b_y1 = r + 142; /* b0 + (b1 << 1) + (b2 << 2): 36 words */
    uint64_t *const b_y2 = scratch + 232; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 36 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = b[0];
    const uint64_t t4 = v3 ^ b[limb], t5 = t4 ^ b[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    b012[0] = t5;
    b_y1[0] = v3;
    b_y2[0] = t5;
    const uint64_t v6 = a[1];
    const uint64_t t7 = v6 ^ a[limb + 1], t8 = t7 ^ a[2 * limb + 1];
    const uint64_t v9 = a[limb];
    const uint64_t t10 = v6 ^ v9, t11 = t8 ^ v9;
    const uint64_t v12 = b[1];
    const uint64_t t13 = v12 ^ b[limb + 1], t14 = t13 ^ b[2 * limb + 1];
    const uint64_t v15 = b[limb];
    const uint64_t t16 = v12 ^ v15, t17 = t14 ^ v15;
    a012[1] = t8;
    a_y1[1] = t10;
    a_y2[1] = t11;
    b012[1] = t14;
    b_y1[1] = t16;
    b_y2[1] = t17;
    /* Words 2 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v18 = a[2 * i + 2], v19 = a[limb + 2 * i + 2];
        const uint64_t t20 = v18 ^ v19, t21 = t20 ^ a[2 * limb + 2 * i + 2];
        const uint64_t t22 = a[limb + 2 * i + 1] ^ a[2 * limb + 2 * i], t23 = v18 ^ t22;
        const uint64_t t24 = t21 ^ t22;
        const uint64_t v25 = b[2 * i + 2], v26 = b[limb + 2 * i + 2];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t29 = b[limb + 2 * i + 1] ^ b[2 * limb + 2 * i], t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[2 * i + 2] = t21;
        a_y1[2 * i + 2] = t23;
        a_y2[2 * i + 2] = t24;
        b012[2 * i + 2] = t28;
        b_y1[2 * i + 2] = t30;
        b_y2[2 * i + 2] = t31;
        const uint64_t v32 = a[2 * i + 3];
        const uint64_t t33 = v32 ^ a[limb + 2 * i + 3], t34 = t33 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t35 = v19 ^ a[2 * limb + 2 * i + 1], t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        const uint64_t v38 = b[2 * i + 3];
        const uint64_t t39 = v38 ^ b[limb + 2 * i + 3], t40 = t39 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t41 = v26 ^ b[2 * limb + 2 * i + 1], t42 = v38 ^ t41;
        const uint64_t t43 = t40 ^ t41;
        a012[2 * i + 3] = t34;
        a_y1[2 * i + 3] = t36;
        a_y2[2 * i + 3] = t37;
        b012[2 * i + 3] = t40;
        b_y1[2 * i + 3] = t42;
        b_y2[2 * i + 3] = t43;
    }
    /* Word 34 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[34];
    const uint64_t t45 = v44 ^ a[limb + 34], t46 = a[limb + 33] ^ a[2 * limb + 32];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[34];
    const uint64_t t50 = v49 ^ b[limb + 34], t51 = b[limb + 33] ^ b[2 * limb + 32];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[34] = t45;
    a_y1[34] = t47;
    a_y2[34] = t48;
    b012[34] = t50;
    b_y1[34] = t52;
    b_y2[34] = t53;
    /* Word 35 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 34] ^ a[2 * limb + 33], t55 = b[limb + 34] ^ b[2 * limb + 33];
    a_y1[35] = t54;
    a_y2[35] = t54;
    b_y1[35] = t55;
    b_y2[35] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 88; /* a_y1 * b_y1: 71 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_portable_mul_lanes_36(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 160; /* a_y2 * b_y2: 71 words */
    hqc1_portable_mul_lanes_36(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 232; /* a0 * b0: 69 words */
    hqc1_portable_mul_lanes_35(p0, a, b, rest);
    uint64_t *const p012 = scratch + 304; /* a012 * b012: 69 words */
    hqc1_portable_mul_lanes_35(p012, a012, b012, rest);
    uint64_t *const p2 = r + 140; /* a2 * b2: 67 words */
    hqc1_portable_mul_lanes_34(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 35)
     *   c1 = u0 + u2 + (low(c2) << 35)
     *   c2 = u2 + u1 + (low(c3) << 35)
     *   c3 = u1 + (low(c4) << 35)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v56 = p0[0];
    const uint64_t t57 = v56 ^ p012[0], t58 = t57 ^ p2[0];
    const uint64_t v59 = p_y1[1], v60 = p0[1];
    const uint64_t t61 = v59 ^ v60, t62 = t58 ^ t61;
    const uint64_t t63 = t58 ^ t62, t64 = v59 ^ p_y2[1], t65 = t64 ^ p012[1], t66 = v60 ^ t65;
    const uint64_t t67 = t62 ^ t66;
    r[0] = v56;
    r[limb] = t63;
    r[2 * limb] = t67;
    r[3 * limb] = t66;
    const uint64_t v68 = p0[1];
    const uint64_t t69 = v68 ^ p012[1], t70 = t69 ^ p2[1];
    const uint64_t v71 = p_y1[2], v72 = p0[2];
    const uint64_t t73 = v71 ^ v72, t74 = t70 ^ t73, t75 = t62 ^ t74;
    const uint64_t t76 = t66 ^ t75, t77 = t70 ^ t76;
    const uint64_t t78 = v71 ^ p_y2[2], t79 = t78 ^ p012[2], t80 = v72 ^ t79, t81 = t66 ^ t80;
    const uint64_t t82 = t76 ^ t81;
    r[1] = v68;
    r[limb + 1] = t77;
    r[2 * limb + 1] = t82;
    r[3 * limb + 1] = t81;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v83 = p0[2];
    const uint64_t t84 = v83 ^ p012[2], t85 = t84 ^ p2[2];
    const uint64_t v86 = p_y1[3], v87 = p0[3];
    const uint64_t t88 = v86 ^ v87, t89 = t85 ^ t88, t90 = t75 ^ t89;
    const uint64_t t91 = t81 ^ t90, t92 = t85 ^ t91;
    const uint64_t t93 = v86 ^ p_y2[3], t94 = t93 ^ p012[3], t95 = v87 ^ t94, t96 = t81 ^ t95;
    const uint64_t t97 = t91 ^ t96;
    r[2] = v83;
    r[limb + 2] = t92;
    r[2 * limb + 2] = t97;
    r[3 * limb + 2] = t96;
    /* Words 3 to 34 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v100 = p0[2 * i + 3];
        const uint64_t t101 = v100 ^ p012[2 * i + 3], t102 = t101 ^ p2[2 * i + 3];
        const uint64_t v103 = p_y1[2 * i + 4], v104 = p0[2 * i + 4];
        const uint64_t t105 = v103 ^ v104, t106 = t105 ^ p2[2 * i], t107 = t102 ^ t106, t108 = t107 ^ q98;
        const uint64_t t109 = t108 ^ q99, t110 = t102 ^ t109;
        const uint64_t t111 = v103 ^ p_y2[2 * i + 4];
        const uint64_t v112 = p012[2 * i + 4];
        const uint64_t t113 = t111 ^ v112, t114 = v104 ^ t113, t115 = q99 ^ t114;
        const uint64_t t116 = t109 ^ t115;
        r[2 * i + 3] = v100;
        r[limb + 2 * i + 3] = t110;
        r[2 * limb + 2 * i + 3] = t116;
        r[3 * limb + 2 * i + 3] = t115;
        const uint64_t t117 = v104 ^ v112, t118 = t117 ^ p2[2 * i + 4];
        const uint64_t v119 = p_y1[2 * i + 5], v120 = p0[2 * i + 5];
        const uint64_t t121 = v119 ^ v120, t122 = t121 ^ p2[2 * i + 1], t123 = t118 ^ t122;
        const uint64_t t124 = t108 ^ t123, t125 = t115 ^ t124;
        const uint64_t t126 = t118 ^ t125, t127 = v119 ^ p_y2[2 * i + 5], t128 = t127 ^ p012[2 * i + 5];
        const uint64_t t129 = v120 ^ t128, t130 = t115 ^ t129;
        const uint64_t t131 = t125 ^ t130;
        r[2 * i + 4] = v104;
        r[limb + 2 * i + 4] = t126;
        r[2 * limb + 2 * i + 4] = t131;
        r[3 * limb + 2 * i + 4] = t130;
        q98 = t124;
        q99 = t130;
    }
    /* Words 35 to 66 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v134 = p0[2 * i + 35];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 35];
        const uint64_t t137 = t136 ^ p2[2 * i + 35];
        const uint64_t v138 = p_y1[2 * i + 36], v139 = p0[2 * i + 36];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 32], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 36];
        const uint64_t v148 = p012[2 * i + 36];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 35] = t135;
        r[limb + 2 * i + 35] = t146;
        r[2 * limb + 2 * i + 35] = t153;
        r[3 * limb + 2 * i + 35] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 36];
        const uint64_t v158 = p_y1[2 * i + 37], v159 = p0[2 * i + 37];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 33], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 37], t168 = t167 ^ p012[2 * i + 37], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 36] = t155;
        r[limb + 2 * i + 36] = t166;
        r[2 * limb + 2 * i + 36] = t172;
        r[3 * limb + 2 * i + 36] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 67 to 68 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v174 = p0[67];
    const uint64_t t175 = v174 ^ r[limb + 32], t176 = v174 ^ p012[67];
    const uint64_t v177 = p_y1[68], v178 = p0[68];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[64], t181 = t176 ^ t180, t182 = q132 ^ t181;
    const uint64_t t183 = q133 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 32];
    const uint64_t t186 = v177 ^ p_y2[68], t187 = t186 ^ p012[68], t188 = v178 ^ t187, t189 = q133 ^ t188;
    const uint64_t t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 32];
    const uint64_t t192 = t189 ^ r[4 * limb + 32];
    r[67] = t175;
    r[limb + 67] = t185;
    r[2 * limb + 67] = t191;
    r[3 * limb + 67] = t192;
    const uint64_t v193 = p0[68];
    const uint64_t t194 = v193 ^ r[limb + 33], t195 = v193 ^ p012[68];
    const uint64_t v196 = p_y1[69];
    const uint64_t t197 = v196 ^ p2[65], t198 = t195 ^ t197, t199 = t182 ^ t198;
    const uint64_t t200 = t189 ^ t199, t201 = t195 ^ t200, t202 = t201 ^ r[2 * limb + 33];
    const uint64_t t203 = v196 ^ p_y2[69], t204 = t189 ^ t203;
    const uint64_t t205 = t200 ^ t204, t206 = t205 ^ r[3 * limb + 33];
    const uint64_t t207 = t204 ^ r[4 * limb + 33];
    r[68] = t194;
    r[limb + 68] = t202;
    r[2 * limb + 68] = t206;
    r[3 * limb + 68] = t207;
    /* Word 69 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v208 = p_y1[70];
    const uint64_t t209 = v208 ^ p2[66], t210 = t199 ^ t209, t211 = t204 ^ t210;
    const uint64_t t212 = t211 ^ r[2 * limb + 34], t213 = v208 ^ p_y2[70], t214 = t204 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = t215 ^ r[3 * limb + 34];
    const uint64_t t217 = t214 ^ r[4 * limb + 34];
    r[limb + 69] = t212;
    r[2 * limb + 69] = t216;
    r[3 * limb + 69] = t217;
}

/* r = a * b, of 102 bits in each of 64 lanes, by T3P. r is 203 words long. */
KERNEL void hqc1_portable_mul_lanes_102(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 34 }; /* from one limb to the next: 34 words */
    /* Evaluate. The limbs have 34, 34, 34 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 34 words */
    uint64_t *const a_y1 = r + 34; /* a0 + (a1 << 1) + (a2 << 2): 36 words */
    uint64_t *const a_y2 = r + 70; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 36 words */
    uint64_t *const b012 = r + 106; /* b0 + b1 + b2: 34 words */
    uint64_t *const b_y1 = r + 140; /* b0 + (b1 << 1) + (b2 << 2): 36 words */
    uint64_t *const b_y2 = scratch + 144; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 36 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = b[0];
    const uint64_t t4 = v3 ^ b[limb], t5 = t4 ^ b[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    b012[0] = t5;
    b_y1[0] = v3;
    b_y2[0] = t5;
    const uint64_t v6 = a[1];
    const uint64_t t7 = v6 ^ a[limb + 1], t8 = t7 ^ a[2 * limb + 1];
    const uint64_t v9 = a[limb];
    const uint64_t t10 = v6 ^ v9, t11 = t8 ^ v9;
    const uint64_t v12 = b[1];
    const uint64_t t13 = v12 ^ b[limb + 1], t14 = t13 ^ b[2 * limb + 1];
    const uint64_t v15 = b[limb];
    const uint64_t t16 = v12 ^ v15, t17 = t14 ^ v15;
    a012[1] = t8;
    a_y1[1] = t10;
    a_y2[1] = t11;
    b012[1] = t14;
    b_y1[1] = t16;
    b_y2[1] = t17;
    /* Words 2 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v18 = a[2 * i + 2], v19 = a[limb + 2 * i + 2];
        const uint64_t t20 = v18 ^ v19, t21 = t20 ^ a[2 * limb + 2 * i + 2];
        const uint64_t t22 = a[limb + 2 * i + 1] ^ a[2 * limb + 2 * i], t23 = v18 ^ t22;
        const uint64_t t24 = t21 ^ t22;
        const uint64_t v25 = b[2 * i + 2], v26 = b[limb + 2 * i + 2];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t29 = b[limb + 2 * i + 1] ^ b[2 * limb + 2 * i], t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[2 * i + 2] = t21;
        a_y1[2 * i + 2] = t23;
        a_y2[2 * i + 2] = t24;
        b012[2 * i + 2] = t28;
        b_y1[2 * i + 2] = t30;
        b_y2[2 * i + 2] = t31;
        const uint64_t v32 = a[2 * i + 3];
        const uint64_t t33 = v32 ^ a[limb + 2 * i + 3], t34 = t33 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t35 = v19 ^ a[2 * limb + 2 * i + 1], t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        const uint64_t v38 = b[2 * i + 3];
        const uint64_t t39 = v38 ^ b[limb + 2 * i + 3], t40 = t39 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t41 = v26 ^ b[2 * limb + 2 * i + 1], t42 = v38 ^ t41;
        const uint64_t t43 = t40 ^ t41;
        a012[2 * i + 3] = t34;
        a_y1[2 * i + 3] = t36;
        a_y2[2 * i + 3] = t37;
        b012[2 * i + 3] = t40;
        b_y1[2 * i + 3] = t42;
        b_y2[2 * i + 3] = t43;
    }
    /* Words 34 to 35 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t44 = a[limb + 33] ^ a[2 * limb + 32], t45 = b[limb + 33] ^ b[2 * limb + 32];
    a_y1[34] = t44;
    a_y2[34] = t44;
    b_y1[34] = t45;
    b_y2[34] = t45;
    const uint64_t v46 = a[2 * limb + 33], v47 = b[2 * limb + 33];
    a_y1[35] = v46;
    a_y2[35] = v46;
    b_y1[35] = v47;
    b_y2[35] = v47;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 72; /* a_y1 * b_y1: 71 words */
    uint64_t *const rest = scratch + 184; /* scratch for a callee */
    hqc1_portable_mul_lanes_36(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 71 words */
    hqc1_portable_mul_lanes_36(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 216; /* a0 * b0: 67 words */
    uint64_t *const rest_2 = scratch + 144; /* scratch for a callee */
    hqc1_portable_mul_lanes_34(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 144; /* a012 * b012: 67 words */
    uint64_t *const rest_3 = scratch + 288; /* scratch for a callee */
    hqc1_portable_mul_lanes_34(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 136; /* a2 * b2: 67 words */
    hqc1_portable_mul_lanes_34(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 34)
     *   c1 = u0 + u2 + (low(c2) << 34)
     *   c2 = u2 + u1 + (low(c3) << 34)
     *   c3 = u1 + (low(c4) << 34)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v48 = p0[0];
    const uint64_t t49 = v48 ^ p012[0], t50 = t49 ^ p2[0];
    const uint64_t v51 = p_y1[1], v52 = p0[1];
    const uint64_t t53 = v51 ^ v52, t54 = t50 ^ t53;
    const uint64_t t55 = t50 ^ t54, t56 = v51 ^ p_y2[1], t57 = t56 ^ p012[1], t58 = v52 ^ t57;
    const uint64_t t59 = t54 ^ t58;
    r[0] = v48;
    r[limb] = t55;
    r[2 * limb] = t59;
    r[3 * limb] = t58;
    const uint64_t v60 = p0[1];
    const uint64_t t61 = v60 ^ p012[1], t62 = t61 ^ p2[1];
    const uint64_t v63 = p_y1[2], v64 = p0[2];
    const uint64_t t65 = v63 ^ v64, t66 = t62 ^ t65, t67 = t54 ^ t66;
    const uint64_t t68 = t58 ^ t67, t69 = t62 ^ t68;
    const uint64_t t70 = v63 ^ p_y2[2], t71 = t70 ^ p012[2], t72 = v64 ^ t71, t73 = t58 ^ t72;
    const uint64_t t74 = t68 ^ t73;
    r[1] = v60;
    r[limb + 1] = t69;
    r[2 * limb + 1] = t74;
    r[3 * limb + 1] = t73;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v75 = p0[2];
    const uint64_t t76 = v75 ^ p012[2], t77 = t76 ^ p2[2];
    const uint64_t v78 = p_y1[3], v79 = p0[3];
    const uint64_t t80 = v78 ^ v79, t81 = t77 ^ t80, t82 = t67 ^ t81;
    const uint64_t t83 = t73 ^ t82, t84 = t77 ^ t83;
    const uint64_t t85 = v78 ^ p_y2[3], t86 = t85 ^ p012[3], t87 = v79 ^ t86, t88 = t73 ^ t87;
    const uint64_t t89 = t83 ^ t88;
    r[2] = v75;
    r[limb + 2] = t84;
    r[2 * limb + 2] = t89;
    r[3 * limb + 2] = t88;
    /* Words 3 to 32 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64_t q90 = t82;
    uint64_t q91 = t88;
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v92 = p0[2 * i + 3];
        const uint64_t t93 = v92 ^ p012[2 * i + 3], t94 = t93 ^ p2[2 * i + 3];
        const uint64_t v95 = p_y1[2 * i + 4], v96 = p0[2 * i + 4];
        const uint64_t t97 = v95 ^ v96, t98 = t97 ^ p2[2 * i], t99 = t94 ^ t98, t100 = t99 ^ q90;
        const uint64_t t101 = t100 ^ q91, t102 = t94 ^ t101;
        const uint64_t t103 = v95 ^ p_y2[2 * i + 4];
        const uint64_t v104 = p012[2 * i + 4];
        const uint64_t t105 = t103 ^ v104, t106 = v96 ^ t105, t107 = q91 ^ t106;
        const uint64_t t108 = t101 ^ t107;
        r[2 * i + 3] = v92;
        r[limb + 2 * i + 3] = t102;
        r[2 * limb + 2 * i + 3] = t108;
        r[3 * limb + 2 * i + 3] = t107;
        const uint64_t t109 = v96 ^ v104, t110 = t109 ^ p2[2 * i + 4];
        const uint64_t v111 = p_y1[2 * i + 5], v112 = p0[2 * i + 5];
        const uint64_t t113 = v111 ^ v112, t114 = t113 ^ p2[2 * i + 1], t115 = t110 ^ t114;
        const uint64_t t116 = t100 ^ t115, t117 = t107 ^ t116;
        const uint64_t t118 = t110 ^ t117, t119 = v111 ^ p_y2[2 * i + 5], t120 = t119 ^ p012[2 * i + 5];
        const uint64_t t121 = v112 ^ t120, t122 = t107 ^ t121;
        const uint64_t t123 = t117 ^ t122;
        r[2 * i + 4] = v96;
        r[limb + 2 * i + 4] = t118;
        r[2 * limb + 2 * i + 4] = t123;
        r[3 * limb + 2 * i + 4] = t122;
        q90 = t116;
        q91 = t122;
    }
    /* Word 33 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v124 = p0[33];
    const uint64_t t125 = v124 ^ p012[33], t126 = t125 ^ p2[33];
    const uint64_t v127 = p_y1[34], v128 = p0[34];
    const uint64_t t129 = v127 ^ v128, t130 = t129 ^ p2[30], t131 = t126 ^ t130, t132 = q90 ^ t131;
    const uint64_t t133 = q91 ^ t132, t134 = t126 ^ t133;
    const uint64_t t135 = v127 ^ p_y2[34], t136 = t135 ^ p012[34], t137 = v128 ^ t136, t138 = q91 ^ t137;
    const uint64_t t139 = t133 ^ t138;
    r[33] = v124;
    r[limb + 33] = t134;
    r[2 * limb + 33] = t139;
    r[3 * limb + 33] = t138;
    /* Words 34 to 65 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    uint64_t q140 = t132;
    uint64_t q141 = t138;
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v142 = p0[2 * i + 34];
        const uint64_t t143 = v142 ^ r[limb + 2 * i], t144 = v142 ^ p012[2 * i + 34];
        const uint64_t t145 = t144 ^ p2[2 * i + 34];
        const uint64_t v146 = p_y1[2 * i + 35], v147 = p0[2 * i + 35];
        const uint64_t t148 = v146 ^ v147, t149 = t148 ^ p2[2 * i + 31], t150 = t145 ^ t149;
        const uint64_t t151 = t150 ^ q140, t152 = t151 ^ q141;
        const uint64_t t153 = t145 ^ t152, t154 = t153 ^ r[2 * limb + 2 * i];
        const uint64_t t155 = v146 ^ p_y2[2 * i + 35];
        const uint64_t v156 = p012[2 * i + 35];
        const uint64_t t157 = t155 ^ v156, t158 = v147 ^ t157, t159 = q141 ^ t158;
        const uint64_t t160 = t152 ^ t159, t161 = t160 ^ r[3 * limb + 2 * i];
        const uint64_t t162 = t159 ^ r[4 * limb + 2 * i];
        r[2 * i + 34] = t143;
        r[limb + 2 * i + 34] = t154;
        r[2 * limb + 2 * i + 34] = t161;
        r[3 * limb + 2 * i + 34] = t162;
        const uint64_t t163 = v147 ^ r[limb + 2 * i + 1], t164 = v147 ^ v156, t165 = t164 ^ p2[2 * i + 35];
        const uint64_t v166 = p_y1[2 * i + 36], v167 = p0[2 * i + 36];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 32], t170 = t165 ^ t169;
        const uint64_t t171 = t151 ^ t170, t172 = t159 ^ t171;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 36], t176 = t175 ^ p012[2 * i + 36], t177 = v167 ^ t176;
        const uint64_t t178 = t159 ^ t177, t179 = t172 ^ t178, t180 = t179 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t181 = t178 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 35] = t163;
        r[limb + 2 * i + 35] = t174;
        r[2 * limb + 2 * i + 35] = t180;
        r[3 * limb + 2 * i + 35] = t181;
        q140 = t171;
        q141 = t178;
    }
    /* Words 66 to 67 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v182 = p0[66];
    const uint64_t t183 = v182 ^ r[limb + 32], t184 = v182 ^ p012[66], t185 = t184 ^ p2[66];
    const uint64_t v186 = p_y1[67];
    const uint64_t t187 = v186 ^ p2[63], t188 = t185 ^ t187, t189 = q140 ^ t188;
    const uint64_t t190 = q141 ^ t189, t191 = t185 ^ t190, t192 = t191 ^ r[2 * limb + 32];
    const uint64_t t193 = v186 ^ p_y2[67], t194 = q141 ^ t193;
    const uint64_t t195 = t190 ^ t194, t196 = t195 ^ r[3 * limb + 32];
    const uint64_t t197 = t194 ^ r[4 * limb + 32];
    r[66] = t183;
    r[limb + 66] = t192;
    r[2 * limb + 66] = t196;
    r[3 * limb + 66] = t197;
    const uint64_t v198 = p_y1[68];
    const uint64_t t199 = v198 ^ p2[64], t200 = t189 ^ t199, t201 = t194 ^ t200;
    const uint64_t t202 = t201 ^ r[2 * limb + 33], t203 = v198 ^ p_y2[68], t204 = t194 ^ t203;
    const uint64_t t205 = t201 ^ t204, t206 = t205 ^ r[3 * limb + 33];
    const uint64_t t207 = t204 ^ r[4 * limb + 33];
    r[limb + 67] = t202;
    r[2 * limb + 67] = t206;
    r[3 * limb + 67] = t207;
}

/* r = a * b, of 310 bits in each of 64 lanes, by T3. r is 619 words long. */
KERNEL void hqc1_portable_mul_lanes_310(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 104 }; /* from one limb to the next: 104 words */
    /* Evaluate. The limbs have 104, 104, 102 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 104 words */
    uint64_t *const a_y1 = r + 104; /* a0 + (a1 << 1) + (a2 << 2): 105 words */
    uint64_t *const a_y2 = r + 209; /* a2 + (a1 << 1) + (a0 << 2): 106 words */
    uint64_t *const b012 = r + 315; /* b0 + b1 + b2: 104 words */
    uint64_t *const b_y1 = r + 419; /* b0 + (b1 << 1) + (b2 << 2): 105 words */
    uint64_t *const b_y2 = scratch + 216; /* b2 + (b1 << 1) + (b0 << 2): 106 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2,
     * b0, b1, b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb];
    const uint64_t v2 = a[2 * limb];
    const uint64_t t3 = t1 ^ v2;
    const uint64_t v4 = b[0];
    const uint64_t t5 = v4 ^ b[limb];
    const uint64_t v6 = b[2 * limb];
    const uint64_t t7 = t5 ^ v6;
    a012[0] = t3;
    a_y1[0] = v0;
    a_y2[0] = v2;
    b012[0] = t7;
    b_y1[0] = v4;
    b_y2[0] = v6;
    const uint64_t v8 = a[1];
    const uint64_t t9 = v8 ^ a[limb + 1];
    const uint64_t v10 = a[2 * limb + 1];
    const uint64_t t11 = t9 ^ v10;
    const uint64_t v12 = a[limb];
    const uint64_t t13 = v8 ^ v12, t14 = v10 ^ v12;
    const uint64_t v15 = b[1];
    const uint64_t t16 = v15 ^ b[limb + 1];
    const uint64_t v17 = b[2 * limb + 1];
    const uint64_t t18 = t16 ^ v17;
    const uint64_t v19 = b[limb];
    const uint64_t t20 = v15 ^ v19, t21 = v17 ^ v19;
    a012[1] = t11;
    a_y1[1] = t13;
    a_y2[1] = t14;
    b012[1] = t18;
    b_y1[1] = t20;
    b_y2[1] = t21;
    /* Words 2 to 101 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 50 turns. */
    for (size_t i = 0; i < 50; i++) {
        const uint64_t v22 = a[2 * i + 2], v23 = a[limb + 2 * i + 2];
        const uint64_t t24 = v22 ^ v23;
        const uint64_t v25 = a[2 * limb + 2 * i + 2];
        const uint64_t t26 = t24 ^ v25;
        const uint64_t v27 = a[limb + 2 * i + 1];
        const uint64_t t28 = v22 ^ v27, t29 = t28 ^ a[2 * limb + 2 * i];
        const uint64_t t30 = v25 ^ v27, t31 = t30 ^ a[2 * i];
        const uint64_t v32 = b[2 * i + 2], v33 = b[limb + 2 * i + 2];
        const uint64_t t34 = v32 ^ v33;
        const uint64_t v35 = b[2 * limb + 2 * i + 2];
        const uint64_t t36 = t34 ^ v35;
        const uint64_t v37 = b[limb + 2 * i + 1];
        const uint64_t t38 = v32 ^ v37, t39 = t38 ^ b[2 * limb + 2 * i];
        const uint64_t t40 = v35 ^ v37, t41 = t40 ^ b[2 * i];
        a012[2 * i + 2] = t26;
        a_y1[2 * i + 2] = t29;
        a_y2[2 * i + 2] = t31;
        b012[2 * i + 2] = t36;
        b_y1[2 * i + 2] = t39;
        b_y2[2 * i + 2] = t41;
        const uint64_t v42 = a[2 * i + 3];
        const uint64_t t43 = v42 ^ a[limb + 2 * i + 3];
        const uint64_t v44 = a[2 * limb + 2 * i + 3];
        const uint64_t t45 = t43 ^ v44, t46 = v23 ^ v42, t47 = t46 ^ a[2 * limb + 2 * i + 1];
        const uint64_t t48 = v23 ^ v44, t49 = t48 ^ a[2 * i + 1];
        const uint64_t v50 = b[2 * i + 3];
        const uint64_t t51 = v50 ^ b[limb + 2 * i + 3];
        const uint64_t v52 = b[2 * limb + 2 * i + 3];
        const uint64_t t53 = t51 ^ v52, t54 = v33 ^ v50, t55 = t54 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t56 = v33 ^ v52, t57 = t56 ^ b[2 * i + 1];
        a012[2 * i + 3] = t45;
        a_y1[2 * i + 3] = t47;
        a_y2[2 * i + 3] = t49;
        b012[2 * i + 3] = t53;
        b_y1[2 * i + 3] = t55;
        b_y2[2 * i + 3] = t57;
    }
    /* Words 102 to 103 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v58 = a[102];
    const uint64_t t59 = v58 ^ a[limb + 102];
    const uint64_t v60 = a[limb + 101];
    const uint64_t t61 = v58 ^ v60, t62 = t61 ^ a[2 * limb + 100];
    const uint64_t t63 = v60 ^ a[100];
    const uint64_t v64 = b[102];
    const uint64_t t65 = v64 ^ b[limb + 102];
    const uint64_t v66 = b[limb + 101];
    const uint64_t t67 = v64 ^ v66, t68 = t67 ^ b[2 * limb + 100];
    const uint64_t t69 = v66 ^ b[100];
    a012[102] = t59;
    a_y1[102] = t62;
    a_y2[102] = t63;
    b012[102] = t65;
    b_y1[102] = t68;
    b_y2[102] = t69;
    const uint64_t v70 = a[103];
    const uint64_t t71 = v70 ^ a[limb + 103];
    const uint64_t v72 = a[limb + 102];
    const uint64_t t73 = v70 ^ v72, t74 = t73 ^ a[2 * limb + 101];
    const uint64_t t75 = v72 ^ a[101];
    const uint64_t v76 = b[103];
    const uint64_t t77 = v76 ^ b[limb + 103];
    const uint64_t v78 = b[limb + 102];
    const uint64_t t79 = v76 ^ v78, t80 = t79 ^ b[2 * limb + 101];
    const uint64_t t81 = v78 ^ b[101];
    a012[103] = t71;
    a_y1[103] = t74;
    a_y2[103] = t75;
    b012[103] = t77;
    b_y1[103] = t80;
    b_y2[103] = t81;
    /* Word 104 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a2, b0, b2. */
    const uint64_t v82 = a[limb + 103];
    const uint64_t t83 = v82 ^ a[102];
    const uint64_t v84 = b[limb + 103];
    const uint64_t t85 = v84 ^ b[102];
    a_y1[104] = v82;
    a_y2[104] = t83;
    b_y1[104] = v84;
    b_y2[104] = t85;
    /* Word 105 of a_y2, b_y2; zeros stand beyond the ends of a1, a2, b1, b2. */
    const uint64_t v86 = b[103];
    a_y2[105] = a[103];
    b_y2[105] = v86;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 211 words */
    uint64_t *const rest = scratch + 328; /* scratch for a callee */
    hqc1_portable_mul_lanes_106(p_y2, a_y2, b_y2, rest);
    uint64_t *const p_y1 = scratch + 424; /* a_y1 * b_y1: 209 words */
    uint64_t *const rest_2 = scratch + 640; /* scratch for a callee */
    hqc1_portable_mul_lanes_105(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p0 = scratch + 216; /* a0 * b0: 207 words */
    hqc1_portable_mul_lanes_104(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 640; /* a012 * b012: 207 words */
    uint64_t *const rest_3 = scratch + 848; /* scratch for a callee */
    hqc1_portable_mul_lanes_104(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 416; /* a2 * b2: 203 words */
    hqc1_portable_mul_lanes_102(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = ((p_y1 + p0 + (p2 << 4)) >> 1)
     *   u1 = over(u0 + ((p_y2 + p2 + (p0 << 4)) >> 1), 2)
     *   u2 = p012 + p0 + p2 + u1
     *   u3 = over(u0 + u1 + (u2 << 1), 2)
     *   c0 = p0 + (low(c1) << 104)
     *   c1 = u1 + u3 + (low(c2) << 104)
     *   c2 = u2 + (low(c3) << 104)
     *   c3 = u3 + (low(c4) << 104)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p0, p2. */
    const uint64_t v87 = p0[0];
    const uint64_t t88 = p_y1[1] ^ p0[1], t89 = p_y2[1] ^ p2[1], t90 = t88 ^ t89;
    const uint64_t t91 = t88 ^ t90, t92 = t90 ^ t91;
    const uint64_t t93 = v87 ^ p012[0], t94 = t93 ^ p2[0], t95 = t90 ^ t94;
    r[0] = v87;
    r[limb] = t92;
    r[2 * limb] = t95;
    r[3 * limb] = t91;
    const uint64_t v96 = p0[1];
    const uint64_t t97 = p_y1[2] ^ p0[2], t98 = p_y2[2] ^ p2[2], t99 = t97 ^ t98;
    const uint64_t t100 = t97 ^ t99, t101 = t95 ^ t100;
    const uint64_t t102 = t99 ^ t101, t103 = v96 ^ p012[1], t104 = t103 ^ p2[1], t105 = t99 ^ t104;
    r[1] = v96;
    r[limb + 1] = t102;
    r[2 * limb + 1] = t105;
    r[3 * limb + 1] = t101;
    const uint64_t v106 = p0[2];
    const uint64_t t107 = p_y1[3] ^ p0[3], t108 = p_y2[3] ^ p2[3], t109 = t107 ^ t108, t110 = t90 ^ t109;
    const uint64_t t111 = t107 ^ t110, t112 = t105 ^ t111, t113 = t91 ^ t112;
    const uint64_t t114 = t110 ^ t113, t115 = v106 ^ p012[2], t116 = t115 ^ p2[2], t117 = t110 ^ t116;
    r[2] = v106;
    r[limb + 2] = t114;
    r[2 * limb + 2] = t117;
    r[3 * limb + 2] = t113;
    /* Words 3 to 102 of c0, c1, c2, c3, in 50 turns. Terms that a later turn needs are carried. */
    uint64_t q118 = t99;
    uint64_t q119 = t117;
    uint64_t q120 = t101;
    uint64_t q121 = t110;
    uint64_t q122 = t113;
    for (size_t i = 0; i < 50; i++) {
        const uint64_t v123 = p0[2 * i + 3], v124 = p_y1[2 * i + 4];
        const uint64_t v125 = p0[2 * i + 4];
        const uint64_t t126 = v124 ^ v125, t127 = t126 ^ p2[2 * i];
        const uint64_t t128 = p_y2[2 * i + 4] ^ p2[2 * i + 4], t129 = t128 ^ p0[2 * i], t130 = t127 ^ t129;
        const uint64_t t131 = t130 ^ q118, t132 = t127 ^ t131, t133 = t132 ^ q119, t134 = t133 ^ q120;
        const uint64_t t135 = t131 ^ t134, t136 = v123 ^ p012[2 * i + 3], t137 = t136 ^ p2[2 * i + 3];
        const uint64_t t138 = t131 ^ t137;
        r[2 * i + 3] = v123;
        r[limb + 2 * i + 3] = t135;
        r[2 * limb + 2 * i + 3] = t138;
        r[3 * limb + 2 * i + 3] = t134;
        const uint64_t t139 = p_y1[2 * i + 5] ^ p0[2 * i + 5], t140 = t139 ^ p2[2 * i + 1];
        const uint64_t t141 = p_y2[2 * i + 5] ^ p2[2 * i + 5], t142 = t141 ^ p0[2 * i + 1];
        const uint64_t t143 = t140 ^ t142, t144 = t143 ^ q121;
        const uint64_t t145 = t140 ^ t144, t146 = t138 ^ t145, t147 = t146 ^ q122;
        const uint64_t t148 = t144 ^ t147, t149 = v125 ^ p012[2 * i + 4], t150 = t149 ^ p2[2 * i + 4];
        const uint64_t t151 = t144 ^ t150;
        r[2 * i + 4] = v125;
        r[limb + 2 * i + 4] = t148;
        r[2 * limb + 2 * i + 4] = t151;
        r[3 * limb + 2 * i + 4] = t147;
        q118 = t131;
        q119 = t151;
        q120 = t134;
        q121 = t144;
        q122 = t147;
    }
    /* Word 103 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v152 = p0[103];
    const uint64_t t153 = p_y1[104] ^ p0[104], t154 = t153 ^ p2[100];
    const uint64_t t155 = p_y2[104] ^ p2[104], t156 = t155 ^ p0[100], t157 = t154 ^ t156;
    const uint64_t t158 = q118 ^ t157, t159 = t154 ^ t158, t160 = q119 ^ t159, t161 = q120 ^ t160;
    const uint64_t t162 = t158 ^ t161, t163 = v152 ^ p012[103], t164 = t163 ^ p2[103], t165 = t158 ^ t164;
    r[103] = v152;
    r[limb + 103] = t162;
    r[2 * limb + 103] = t165;
    r[3 * limb + 103] = t161;
    /* Words 104 to 201 of c0, c1, c2, c3, in 49 turns. Terms that a later turn needs are carried. */
    uint64_t q166 = q121;
    uint64_t q167 = t165;
    uint64_t q168 = q122;
    uint64_t q169 = t158;
    uint64_t q170 = t161;
    for (size_t i = 0; i < 49; i++) {
        const uint64_t v171 = p0[2 * i + 104];
        const uint64_t t172 = v171 ^ r[limb + 2 * i];
        const uint64_t v173 = p_y1[2 * i + 105], v174 = p0[2 * i + 105];
        const uint64_t t175 = v173 ^ v174, t176 = t175 ^ p2[2 * i + 101];
        const uint64_t t177 = p_y2[2 * i + 105] ^ p2[2 * i + 105], t178 = t177 ^ p0[2 * i + 101];
        const uint64_t t179 = t176 ^ t178, t180 = t179 ^ q166;
        const uint64_t t181 = t176 ^ t180, t182 = t181 ^ q167, t183 = t182 ^ q168;
        const uint64_t t184 = t180 ^ t183, t185 = t184 ^ r[2 * limb + 2 * i];
        const uint64_t t186 = v171 ^ p012[2 * i + 104], t187 = t186 ^ p2[2 * i + 104], t188 = t180 ^ t187;
        const uint64_t t189 = t188 ^ r[3 * limb + 2 * i], t190 = t183 ^ r[4 * limb + 2 * i];
        r[2 * i + 104] = t172;
        r[limb + 2 * i + 104] = t185;
        r[2 * limb + 2 * i + 104] = t189;
        r[3 * limb + 2 * i + 104] = t190;
        const uint64_t t191 = v174 ^ r[limb + 2 * i + 1], t192 = p_y1[2 * i + 106] ^ p0[2 * i + 106];
        const uint64_t t193 = t192 ^ p2[2 * i + 102], t194 = p_y2[2 * i + 106] ^ p2[2 * i + 106];
        const uint64_t t195 = t194 ^ p0[2 * i + 102], t196 = t193 ^ t195, t197 = t196 ^ q169;
        const uint64_t t198 = t193 ^ t197, t199 = t188 ^ t198, t200 = t199 ^ q170;
        const uint64_t t201 = t197 ^ t200, t202 = t201 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t203 = v174 ^ p012[2 * i + 105], t204 = t203 ^ p2[2 * i + 105], t205 = t197 ^ t204;
        const uint64_t t206 = t205 ^ r[3 * limb + 2 * i + 1], t207 = t200 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 105] = t191;
        r[limb + 2 * i + 105] = t202;
        r[2 * limb + 2 * i + 105] = t206;
        r[3 * limb + 2 * i + 105] = t207;
        q166 = t180;
        q167 = t205;
        q168 = t183;
        q169 = t197;
        q170 = t200;
    }
    /* Word 202 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v208 = p0[202];
    const uint64_t t209 = v208 ^ r[limb + 98], t210 = p_y1[203] ^ p0[203], t211 = t210 ^ p2[199];
    const uint64_t t212 = p_y2[203] ^ p0[199], t213 = t211 ^ t212, t214 = q166 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = q167 ^ t215, t217 = q168 ^ t216;
    const uint64_t t218 = t214 ^ t217, t219 = t218 ^ r[2 * limb + 98];
    const uint64_t t220 = v208 ^ p012[202], t221 = t220 ^ p2[202], t222 = t214 ^ t221;
    const uint64_t t223 = t222 ^ r[3 * limb + 98], t224 = t217 ^ r[4 * limb + 98];
    r[202] = t209;
    r[limb + 202] = t219;
    r[2 * limb + 202] = t223;
    r[3 * limb + 202] = t224;
    /* Words 203 to 205 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q225 = q169;
    uint64_t q226 = t222;
    uint64_t q227 = q170;
    uint64_t q228 = t214;
    uint64_t q229 = t217;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v230 = p0[i + 203];
        const uint64_t t231 = v230 ^ r[limb + i + 99], t232 = p_y1[i + 204] ^ p0[i + 204];
        const uint64_t t233 = t232 ^ p2[i + 200], t234 = p_y2[i + 204] ^ p0[i + 200], t235 = t233 ^ t234;
        const uint64_t t236 = t235 ^ q225, t237 = t233 ^ t236, t238 = t237 ^ q226, t239 = t238 ^ q227;
        const uint64_t t240 = t236 ^ t239, t241 = t240 ^ r[2 * limb + i + 99];
        const uint64_t t242 = v230 ^ p012[i + 203], t243 = t236 ^ t242;
        const uint64_t t244 = t243 ^ r[3 * limb + i + 99], t245 = t239 ^ r[4 * limb + i + 99];
        r[i + 203] = t231;
        r[limb + i + 203] = t241;
        r[2 * limb + i + 203] = t244;
        r[3 * limb + i + 203] = t245;
        q225 = q228;
        q226 = t243;
        q227 = q229;
        q228 = t236;
        q229 = t239;
    }
    /* Words 206 to 207 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v246 = p0[206];
    const uint64_t t247 = v246 ^ r[limb + 102];
    const uint64_t v248 = p_y1[207];
    const uint64_t t249 = p_y2[207] ^ p0[203], t250 = v248 ^ t249, t251 = q225 ^ t250;
    const uint64_t t252 = v248 ^ t251, t253 = q226 ^ t252, t254 = q227 ^ t253;
    const uint64_t t255 = t251 ^ t254, t256 = t255 ^ r[2 * limb + 102];
    const uint64_t t257 = v246 ^ p012[206], t258 = t251 ^ t257;
    const uint64_t t259 = t258 ^ r[3 * limb + 102], t260 = t254 ^ r[4 * limb + 102];
    r[206] = t247;
    r[limb + 206] = t256;
    r[2 * limb + 206] = t259;
    r[3 * limb + 206] = t260;
    const uint64_t v261 = p_y1[208];
    const uint64_t t262 = p_y2[208] ^ p0[204], t263 = v261 ^ t262, t264 = q228 ^ t263;
    const uint64_t t265 = v261 ^ t264, t266 = t258 ^ t265, t267 = q229 ^ t266;
    const uint64_t t268 = t264 ^ t267, t269 = t268 ^ r[2 * limb + 103];
    const uint64_t t270 = t264 ^ r[3 * limb + 103], t271 = t267 ^ r[4 * limb + 103];
    r[limb + 207] = t269;
    r[2 * limb + 207] = t270;
    r[3 * limb + 207] = t271;
}

/* r = a * b, of 33 bits in each of 64 lanes, by K3. r is 65 words long. */
KERNEL void hqc1_portable_mul_lanes_33(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 11 }; /* from one limb to the next: 11 words */
    /* Evaluate. The limbs have 11, 11, 11 words. */
    uint64_t *const a01 = r; /* a0 + a1: 11 words */
    uint64_t *const a02 = r + 11; /* a0 + a2: 11 words */
    uint64_t *const a12 = r + 22; /* a1 + a2: 11 words */
    uint64_t *const b01 = r + 33; /* b0 + b1: 11 words */
    uint64_t *const b02 = r + 44; /* b0 + b2: 11 words */
    uint64_t *const b12 = scratch + 72; /* b1 + b2: 11 words */
    /* Words 0 to 9 of a01, a02, a12, b01, b02, b12, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = a[2 * i], v1 = a[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[2 * limb + 2 * i];
        const uint64_t t4 = v0 ^ v3, t5 = v1 ^ v3;
        const uint64_t v6 = b[2 * i], v7 = b[limb + 2 * i];
        const uint64_t t8 = v6 ^ v7;
        const uint64_t v9 = b[2 * limb + 2 * i];
        const uint64_t t10 = v6 ^ v9, t11 = v7 ^ v9;
        a01[2 * i] = t2;
        a02[2 * i] = t4;
        a12[2 * i] = t5;
        b01[2 * i] = t8;
        b02[2 * i] = t10;
        b12[2 * i] = t11;
        const uint64_t v12 = a[2 * i + 1], v13 = a[limb + 2 * i + 1];
        const uint64_t t14 = v12 ^ v13;
        const uint64_t v15 = a[2 * limb + 2 * i + 1];
        const uint64_t t16 = v12 ^ v15, t17 = v13 ^ v15;
        const uint64_t v18 = b[2 * i + 1], v19 = b[limb + 2 * i + 1];
        const uint64_t t20 = v18 ^ v19;
        const uint64_t v21 = b[2 * limb + 2 * i + 1];
        const uint64_t t22 = v18 ^ v21, t23 = v19 ^ v21;
        a01[2 * i + 1] = t14;
        a02[2 * i + 1] = t16;
        a12[2 * i + 1] = t17;
        b01[2 * i + 1] = t20;
        b02[2 * i + 1] = t22;
        b12[2 * i + 1] = t23;
    }
    /* Word 10 of a01, a02, a12, b01, b02, b12. */
    const uint64_t v24 = a[10], v25 = a[limb + 10];
    const uint64_t t26 = v24 ^ v25;
    const uint64_t v27 = a[2 * limb + 10];
    const uint64_t t28 = v24 ^ v27, t29 = v25 ^ v27;
    const uint64_t v30 = b[10], v31 = b[limb + 10];
    const uint64_t t32 = v30 ^ v31;
    const uint64_t v33 = b[2 * limb + 10];
    const uint64_t t34 = v30 ^ v33, t35 = v31 ^ v33;
    a01[10] = t26;
    a02[10] = t28;
    a12[10] = t29;
    b01[10] = t32;
    b02[10] = t34;
    b12[10] = t35;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 21 words */
    hqc1_portable_mul_lanes_11(p01, a01, b01);
    uint64_t *const p02 = scratch + 24; /* a02 * b02: 21 words */
    hqc1_portable_mul_lanes_11(p02, a02, b02);
    uint64_t *const p12 = scratch + 48; /* a12 * b12: 21 words */
    hqc1_portable_mul_lanes_11(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 21 words */
    hqc1_portable_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + 22; /* a1 * b1: 21 words */
    hqc1_portable_mul_lanes_11(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 44; /* a2 * b2: 21 words */
    hqc1_portable_mul_lanes_11(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Words 0 to 9 of r1, r2, r3, r4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t36 = p0[limb + 2 * i] ^ p1[2 * i];
        const uint64_t v37 = p0[2 * i];
        const uint64_t t38 = t36 ^ v37, t39 = t38 ^ p01[2 * i];
        const uint64_t t40 = p1[limb + 2 * i] ^ p2[2 * i], t41 = t36 ^ t40, t42 = v37 ^ t41;
        const uint64_t t43 = t42 ^ p01[limb + 2 * i], t44 = t43 ^ p02[2 * i];
        const uint64_t t45 = t40 ^ p2[limb + 2 * i], t46 = t36 ^ t45, t47 = t46 ^ p02[limb + 2 * i];
        const uint64_t t48 = t47 ^ p12[2 * i], t49 = t45 ^ p12[limb + 2 * i];
        r[limb + 2 * i] = t39;
        r[2 * limb + 2 * i] = t44;
        r[3 * limb + 2 * i] = t48;
        r[4 * limb + 2 * i] = t49;
        const uint64_t t50 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1];
        const uint64_t v51 = p0[2 * i + 1];
        const uint64_t t52 = t50 ^ v51, t53 = t52 ^ p01[2 * i + 1];
        const uint64_t t54 = p1[limb + 2 * i + 1] ^ p2[2 * i + 1], t55 = t50 ^ t54, t56 = v51 ^ t55;
        const uint64_t t57 = t56 ^ p01[limb + 2 * i + 1], t58 = t57 ^ p02[2 * i + 1];
        const uint64_t t59 = t54 ^ p2[limb + 2 * i + 1], t60 = t50 ^ t59, t61 = t60 ^ p02[limb + 2 * i + 1];
        const uint64_t t62 = t61 ^ p12[2 * i + 1], t63 = t59 ^ p12[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t53;
        r[2 * limb + 2 * i + 1] = t58;
        r[3 * limb + 2 * i + 1] = t62;
        r[4 * limb + 2 * i + 1] = t63;
    }
    /* Word 10 of r1, r2, r3, r4; zeros stand beyond the ends of p0.1, p01.1, p02.1, p1.1, p12.1, p2.1. */
    const uint64_t v64 = p1[10], v65 = p0[10];
    const uint64_t t66 = v64 ^ v65, t67 = t66 ^ p01[10];
    const uint64_t v68 = p2[10];
    const uint64_t t69 = v64 ^ v68, t70 = v65 ^ t69, t71 = t70 ^ p02[10];
    const uint64_t t72 = t69 ^ p12[10];
    r[limb + 10] = t67;
    r[2 * limb + 10] = t71;
    r[3 * limb + 10] = t72;
    r[4 * limb + 10] = v68;
}

/* r = a * b, of 103 bits in each of 64 lanes, by T3P. r is 205 words long. */
KERNEL void hqc1_portable_mul_lanes_103(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 35 }; /* from one limb to the next: 35 words */
    /* Evaluate. The limbs have 35, 35, 33 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 35 words */
    uint64_t *const a_y1 = r + 35; /* a0 + (a1 << 1) + (a2 << 2): 36 words */
    uint64_t *const a_y2 = r + 71; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 36 words */
    uint64_t *const b012 = r + 107; /* b0 + b1 + b2: 35 words */
    uint64_t *const b_y1 = r + 142; /* b0 + (b1 << 1) + (b2 << 2): 36 words */
    uint64_t *const b_y2 = scratch + 232; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 36 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = b[0];
    const uint64_t t4 = v3 ^ b[limb], t5 = t4 ^ b[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    b012[0] = t5;
    b_y1[0] = v3;
    b_y2[0] = t5;
    const uint64_t v6 = a[1];
    const uint64_t t7 = v6 ^ a[limb + 1], t8 = t7 ^ a[2 * limb + 1];
    const uint64_t v9 = a[limb];
    const uint64_t t10 = v6 ^ v9, t11 = t8 ^ v9;
    const uint64_t v12 = b[1];
    const uint64_t t13 = v12 ^ b[limb + 1], t14 = t13 ^ b[2 * limb + 1];
    const uint64_t v15 = b[limb];
    const uint64_t t16 = v12 ^ v15, t17 = t14 ^ v15;
    a012[1] = t8;
    a_y1[1] = t10;
    a_y2[1] = t11;
    b012[1] = t14;
    b_y1[1] = t16;
    b_y2[1] = t17;
    /* Words 2 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v18 = a[2 * i + 2], v19 = a[limb + 2 * i + 2];
        const uint64_t t20 = v18 ^ v19, t21 = t20 ^ a[2 * limb + 2 * i + 2];
        const uint64_t t22 = a[limb + 2 * i + 1] ^ a[2 * limb + 2 * i], t23 = v18 ^ t22;
        const uint64_t t24 = t21 ^ t22;
        const uint64_t v25 = b[2 * i + 2], v26 = b[limb + 2 * i + 2];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t29 = b[limb + 2 * i + 1] ^ b[2 * limb + 2 * i], t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[2 * i + 2] = t21;
        a_y1[2 * i + 2] = t23;
        a_y2[2 * i + 2] = t24;
        b012[2 * i + 2] = t28;
        b_y1[2 * i + 2] = t30;
        b_y2[2 * i + 2] = t31;
        const uint64_t v32 = a[2 * i + 3];
        const uint64_t t33 = v32 ^ a[limb + 2 * i + 3], t34 = t33 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t35 = v19 ^ a[2 * limb + 2 * i + 1], t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        const uint64_t v38 = b[2 * i + 3];
        const uint64_t t39 = v38 ^ b[limb + 2 * i + 3], t40 = t39 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t41 = v26 ^ b[2 * limb + 2 * i + 1], t42 = v38 ^ t41;
        const uint64_t t43 = t40 ^ t41;
        a012[2 * i + 3] = t34;
        a_y1[2 * i + 3] = t36;
        a_y2[2 * i + 3] = t37;
        b012[2 * i + 3] = t40;
        b_y1[2 * i + 3] = t42;
        b_y2[2 * i + 3] = t43;
    }
    /* Words 32 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[32];
    const uint64_t t45 = v44 ^ a[limb + 32], t46 = t45 ^ a[2 * limb + 32];
    const uint64_t t47 = a[limb + 31] ^ a[2 * limb + 30], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[32];
    const uint64_t t51 = v50 ^ b[limb + 32], t52 = t51 ^ b[2 * limb + 32];
    const uint64_t t53 = b[limb + 31] ^ b[2 * limb + 30], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[32] = t46;
    a_y1[32] = t48;
    a_y2[32] = t49;
    b012[32] = t52;
    b_y1[32] = t54;
    b_y2[32] = t55;
    const uint64_t v56 = a[33];
    const uint64_t t57 = v56 ^ a[limb + 33], t58 = a[limb + 32] ^ a[2 * limb + 31];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[33];
    const uint64_t t62 = v61 ^ b[limb + 33], t63 = b[limb + 32] ^ b[2 * limb + 31];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[33] = t57;
    a_y1[33] = t59;
    a_y2[33] = t60;
    b012[33] = t62;
    b_y1[33] = t64;
    b_y2[33] = t65;
    /* Word 34 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v66 = a[34];
    const uint64_t t67 = v66 ^ a[limb + 34], t68 = a[limb + 33] ^ a[2 * limb + 32];
    const uint64_t t69 = v66 ^ t68, t70 = t67 ^ t68;
    const uint64_t v71 = b[34];
    const uint64_t t72 = v71 ^ b[limb + 34], t73 = b[limb + 33] ^ b[2 * limb + 32];
    const uint64_t t74 = v71 ^ t73, t75 = t72 ^ t73;
    a012[34] = t67;
    a_y1[34] = t69;
    a_y2[34] = t70;
    b012[34] = t72;
    b_y1[34] = t74;
    b_y2[34] = t75;
    /* Word 35 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v76 = a[limb + 34], v77 = b[limb + 34];
    a_y1[35] = v76;
    a_y2[35] = v76;
    b_y1[35] = v77;
    b_y2[35] = v77;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 88; /* a_y1 * b_y1: 71 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_portable_mul_lanes_36(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 160; /* a_y2 * b_y2: 71 words */
    hqc1_portable_mul_lanes_36(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 232; /* a0 * b0: 69 words */
    hqc1_portable_mul_lanes_35(p0, a, b, rest);
    uint64_t *const p012 = scratch + 304; /* a012 * b012: 69 words */
    hqc1_portable_mul_lanes_35(p012, a012, b012, rest);
    uint64_t *const p2 = r + 140; /* a2 * b2: 65 words */
    hqc1_portable_mul_lanes_33(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 35)
     *   c1 = u0 + u2 + (low(c2) << 35)
     *   c2 = u2 + u1 + (low(c3) << 35)
     *   c3 = u1 + (low(c4) << 35)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v78 = p0[0];
    const uint64_t t79 = v78 ^ p012[0], t80 = t79 ^ p2[0];
    const uint64_t v81 = p_y1[1], v82 = p0[1];
    const uint64_t t83 = v81 ^ v82, t84 = t80 ^ t83;
    const uint64_t t85 = t80 ^ t84, t86 = v81 ^ p_y2[1], t87 = t86 ^ p012[1], t88 = v82 ^ t87;
    const uint64_t t89 = t84 ^ t88;
    r[0] = v78;
    r[limb] = t85;
    r[2 * limb] = t89;
    r[3 * limb] = t88;
    const uint64_t v90 = p0[1];
    const uint64_t t91 = v90 ^ p012[1], t92 = t91 ^ p2[1];
    const uint64_t v93 = p_y1[2], v94 = p0[2];
    const uint64_t t95 = v93 ^ v94, t96 = t92 ^ t95, t97 = t84 ^ t96;
    const uint64_t t98 = t88 ^ t97, t99 = t92 ^ t98;
    const uint64_t t100 = v93 ^ p_y2[2], t101 = t100 ^ p012[2], t102 = v94 ^ t101, t103 = t88 ^ t102;
    const uint64_t t104 = t98 ^ t103;
    r[1] = v90;
    r[limb + 1] = t99;
    r[2 * limb + 1] = t104;
    r[3 * limb + 1] = t103;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v105 = p0[2];
    const uint64_t t106 = v105 ^ p012[2], t107 = t106 ^ p2[2];
    const uint64_t v108 = p_y1[3], v109 = p0[3];
    const uint64_t t110 = v108 ^ v109, t111 = t107 ^ t110, t112 = t97 ^ t111;
    const uint64_t t113 = t103 ^ t112, t114 = t107 ^ t113;
    const uint64_t t115 = v108 ^ p_y2[3], t116 = t115 ^ p012[3], t117 = v109 ^ t116, t118 = t103 ^ t117;
    const uint64_t t119 = t113 ^ t118;
    r[2] = v105;
    r[limb + 2] = t114;
    r[2 * limb + 2] = t119;
    r[3 * limb + 2] = t118;
    /* Words 3 to 34 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    uint64_t q120 = t112;
    uint64_t q121 = t118;
    for (size_t i = 0; i < 16; i++) {
        const uint64_t v122 = p0[2 * i + 3];
        const uint64_t t123 = v122 ^ p012[2 * i + 3], t124 = t123 ^ p2[2 * i + 3];
        const uint64_t v125 = p_y1[2 * i + 4], v126 = p0[2 * i + 4];
        const uint64_t t127 = v125 ^ v126, t128 = t127 ^ p2[2 * i], t129 = t124 ^ t128, t130 = t129 ^ q120;
        const uint64_t t131 = t130 ^ q121, t132 = t124 ^ t131;
        const uint64_t t133 = v125 ^ p_y2[2 * i + 4];
        const uint64_t v134 = p012[2 * i + 4];
        const uint64_t t135 = t133 ^ v134, t136 = v126 ^ t135, t137 = q121 ^ t136;
        const uint64_t t138 = t131 ^ t137;
        r[2 * i + 3] = v122;
        r[limb + 2 * i + 3] = t132;
        r[2 * limb + 2 * i + 3] = t138;
        r[3 * limb + 2 * i + 3] = t137;
        const uint64_t t139 = v126 ^ v134, t140 = t139 ^ p2[2 * i + 4];
        const uint64_t v141 = p_y1[2 * i + 5], v142 = p0[2 * i + 5];
        const uint64_t t143 = v141 ^ v142, t144 = t143 ^ p2[2 * i + 1], t145 = t140 ^ t144;
        const uint64_t t146 = t130 ^ t145, t147 = t137 ^ t146;
        const uint64_t t148 = t140 ^ t147, t149 = v141 ^ p_y2[2 * i + 5], t150 = t149 ^ p012[2 * i + 5];
        const uint64_t t151 = v142 ^ t150, t152 = t137 ^ t151;
        const uint64_t t153 = t147 ^ t152;
        r[2 * i + 4] = v126;
        r[limb + 2 * i + 4] = t148;
        r[2 * limb + 2 * i + 4] = t153;
        r[3 * limb + 2 * i + 4] = t152;
        q120 = t146;
        q121 = t152;
    }
    /* Words 35 to 64 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64_t q154 = q120;
    uint64_t q155 = q121;
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v156 = p0[2 * i + 35];
        const uint64_t t157 = v156 ^ r[limb + 2 * i], t158 = v156 ^ p012[2 * i + 35];
        const uint64_t t159 = t158 ^ p2[2 * i + 35];
        const uint64_t v160 = p_y1[2 * i + 36], v161 = p0[2 * i + 36];
        const uint64_t t162 = v160 ^ v161, t163 = t162 ^ p2[2 * i + 32], t164 = t159 ^ t163;
        const uint64_t t165 = t164 ^ q154, t166 = t165 ^ q155;
        const uint64_t t167 = t159 ^ t166, t168 = t167 ^ r[2 * limb + 2 * i];
        const uint64_t t169 = v160 ^ p_y2[2 * i + 36];
        const uint64_t v170 = p012[2 * i + 36];
        const uint64_t t171 = t169 ^ v170, t172 = v161 ^ t171, t173 = q155 ^ t172;
        const uint64_t t174 = t166 ^ t173, t175 = t174 ^ r[3 * limb + 2 * i];
        const uint64_t t176 = t173 ^ r[4 * limb + 2 * i];
        r[2 * i + 35] = t157;
        r[limb + 2 * i + 35] = t168;
        r[2 * limb + 2 * i + 35] = t175;
        r[3 * limb + 2 * i + 35] = t176;
        const uint64_t t177 = v161 ^ r[limb + 2 * i + 1], t178 = v161 ^ v170, t179 = t178 ^ p2[2 * i + 36];
        const uint64_t v180 = p_y1[2 * i + 37], v181 = p0[2 * i + 37];
        const uint64_t t182 = v180 ^ v181, t183 = t182 ^ p2[2 * i + 33], t184 = t179 ^ t183;
        const uint64_t t185 = t165 ^ t184, t186 = t173 ^ t185;
        const uint64_t t187 = t179 ^ t186, t188 = t187 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t189 = v180 ^ p_y2[2 * i + 37], t190 = t189 ^ p012[2 * i + 37], t191 = v181 ^ t190;
        const uint64_t t192 = t173 ^ t191, t193 = t186 ^ t192, t194 = t193 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t195 = t192 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 36] = t177;
        r[limb + 2 * i + 36] = t188;
        r[2 * limb + 2 * i + 36] = t194;
        r[3 * limb + 2 * i + 36] = t195;
        q154 = t185;
        q155 = t192;
    }
    /* Words 65 to 67 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q196 = q154;
    uint64_t q197 = q155;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v198 = p0[i + 65];
        const uint64_t t199 = v198 ^ r[limb + i + 30], t200 = v198 ^ p012[i + 65];
        const uint64_t v201 = p_y1[i + 66], v202 = p0[i + 66];
        const uint64_t t203 = v201 ^ v202, t204 = t203 ^ p2[i + 62], t205 = t200 ^ t204, t206 = t205 ^ q196;
        const uint64_t t207 = t206 ^ q197, t208 = t200 ^ t207, t209 = t208 ^ r[2 * limb + i + 30];
        const uint64_t t210 = v201 ^ p_y2[i + 66], t211 = t210 ^ p012[i + 66], t212 = v202 ^ t211;
        const uint64_t t213 = q197 ^ t212, t214 = t207 ^ t213, t215 = t214 ^ r[3 * limb + i + 30];
        const uint64_t t216 = t213 ^ r[4 * limb + i + 30];
        r[i + 65] = t199;
        r[limb + i + 65] = t209;
        r[2 * limb + i + 65] = t215;
        r[3 * limb + i + 65] = t216;
        q196 = t206;
        q197 = t213;
    }
    /* Words 68 to 69 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v217 = p0[68];
    const uint64_t t218 = v217 ^ r[limb + 33], t219 = v217 ^ p012[68];
    const uint64_t v220 = p_y1[69];
    const uint64_t t221 = t219 ^ v220, t222 = q196 ^ t221;
    const uint64_t t223 = q197 ^ t222, t224 = t219 ^ t223, t225 = t224 ^ r[2 * limb + 33];
    const uint64_t t226 = v220 ^ p_y2[69], t227 = q197 ^ t226;
    const uint64_t t228 = t223 ^ t227, t229 = t228 ^ r[3 * limb + 33];
    const uint64_t t230 = t227 ^ r[4 * limb + 33];
    r[68] = t218;
    r[limb + 68] = t225;
    r[2 * limb + 68] = t229;
    r[3 * limb + 68] = t230;
    const uint64_t v231 = p_y1[70];
    const uint64_t t232 = t222 ^ v231, t233 = t227 ^ t232;
    const uint64_t t234 = t233 ^ r[2 * limb + 34], t235 = v231 ^ p_y2[70], t236 = t227 ^ t235;
    const uint64_t t237 = t233 ^ t236, t238 = t237 ^ r[3 * limb + 34];
    const uint64_t t239 = t236 ^ r[4 * limb + 34];
    r[limb + 69] = t234;
    r[2 * limb + 69] = t238;
    r[3 * limb + 69] = t239;
}

/* r = a * b, of 101 bits in each of 64 lanes, by T3P. r is 201 words long. */
KERNEL void hqc1_portable_mul_lanes_101(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 34 }; /* from one limb to the next: 34 words */
    /* Evaluate. The limbs have 34, 34, 33 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 34 words */
    uint64_t *const a_y1 = r + 34; /* a0 + (a1 << 1) + (a2 << 2): 35 words */
    uint64_t *const a_y2 = r + 69; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 35 words */
    uint64_t *const b012 = r + 104; /* b0 + b1 + b2: 34 words */
    uint64_t *const b_y1 = r + 138; /* b0 + (b1 << 1) + (b2 << 2): 35 words */
    uint64_t *const b_y2 = scratch + 232; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 35 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = b[0];
    const uint64_t t4 = v3 ^ b[limb], t5 = t4 ^ b[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    b012[0] = t5;
    b_y1[0] = v3;
    b_y2[0] = t5;
    const uint64_t v6 = a[1];
    const uint64_t t7 = v6 ^ a[limb + 1], t8 = t7 ^ a[2 * limb + 1];
    const uint64_t v9 = a[limb];
    const uint64_t t10 = v6 ^ v9, t11 = t8 ^ v9;
    const uint64_t v12 = b[1];
    const uint64_t t13 = v12 ^ b[limb + 1], t14 = t13 ^ b[2 * limb + 1];
    const uint64_t v15 = b[limb];
    const uint64_t t16 = v12 ^ v15, t17 = t14 ^ v15;
    a012[1] = t8;
    a_y1[1] = t10;
    a_y2[1] = t11;
    b012[1] = t14;
    b_y1[1] = t16;
    b_y2[1] = t17;
    /* Words 2 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v18 = a[2 * i + 2], v19 = a[limb + 2 * i + 2];
        const uint64_t t20 = v18 ^ v19, t21 = t20 ^ a[2 * limb + 2 * i + 2];
        const uint64_t t22 = a[limb + 2 * i + 1] ^ a[2 * limb + 2 * i], t23 = v18 ^ t22;
        const uint64_t t24 = t21 ^ t22;
        const uint64_t v25 = b[2 * i + 2], v26 = b[limb + 2 * i + 2];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t29 = b[limb + 2 * i + 1] ^ b[2 * limb + 2 * i], t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[2 * i + 2] = t21;
        a_y1[2 * i + 2] = t23;
        a_y2[2 * i + 2] = t24;
        b012[2 * i + 2] = t28;
        b_y1[2 * i + 2] = t30;
        b_y2[2 * i + 2] = t31;
        const uint64_t v32 = a[2 * i + 3];
        const uint64_t t33 = v32 ^ a[limb + 2 * i + 3], t34 = t33 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t35 = v19 ^ a[2 * limb + 2 * i + 1], t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        const uint64_t v38 = b[2 * i + 3];
        const uint64_t t39 = v38 ^ b[limb + 2 * i + 3], t40 = t39 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t41 = v26 ^ b[2 * limb + 2 * i + 1], t42 = v38 ^ t41;
        const uint64_t t43 = t40 ^ t41;
        a012[2 * i + 3] = t34;
        a_y1[2 * i + 3] = t36;
        a_y2[2 * i + 3] = t37;
        b012[2 * i + 3] = t40;
        b_y1[2 * i + 3] = t42;
        b_y2[2 * i + 3] = t43;
    }
    /* Words 32 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[32];
    const uint64_t t45 = v44 ^ a[limb + 32], t46 = t45 ^ a[2 * limb + 32];
    const uint64_t t47 = a[limb + 31] ^ a[2 * limb + 30], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[32];
    const uint64_t t51 = v50 ^ b[limb + 32], t52 = t51 ^ b[2 * limb + 32];
    const uint64_t t53 = b[limb + 31] ^ b[2 * limb + 30], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[32] = t46;
    a_y1[32] = t48;
    a_y2[32] = t49;
    b012[32] = t52;
    b_y1[32] = t54;
    b_y2[32] = t55;
    const uint64_t v56 = a[33];
    const uint64_t t57 = v56 ^ a[limb + 33], t58 = a[limb + 32] ^ a[2 * limb + 31];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[33];
    const uint64_t t62 = v61 ^ b[limb + 33], t63 = b[limb + 32] ^ b[2 * limb + 31];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[33] = t57;
    a_y1[33] = t59;
    a_y2[33] = t60;
    b012[33] = t62;
    b_y1[33] = t64;
    b_y2[33] = t65;
    /* Word 34 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t66 = a[limb + 33] ^ a[2 * limb + 32], t67 = b[limb + 33] ^ b[2 * limb + 32];
    a_y1[34] = t66;
    a_y2[34] = t66;
    b_y1[34] = t67;
    b_y2[34] = t67;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 88; /* a_y1 * b_y1: 69 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_portable_mul_lanes_35(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 160; /* a_y2 * b_y2: 69 words */
    hqc1_portable_mul_lanes_35(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 232; /* a0 * b0: 67 words */
    hqc1_portable_mul_lanes_34(p0, a, b, rest);
    uint64_t *const p012 = scratch + 304; /* a012 * b012: 67 words */
    hqc1_portable_mul_lanes_34(p012, a012, b012, rest);
    uint64_t *const p2 = r + 136; /* a2 * b2: 65 words */
    hqc1_portable_mul_lanes_33(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 34)
     *   c1 = u0 + u2 + (low(c2) << 34)
     *   c2 = u2 + u1 + (low(c3) << 34)
     *   c3 = u1 + (low(c4) << 34)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v68 = p0[0];
    const uint64_t t69 = v68 ^ p012[0], t70 = t69 ^ p2[0];
    const uint64_t v71 = p_y1[1], v72 = p0[1];
    const uint64_t t73 = v71 ^ v72, t74 = t70 ^ t73;
    const uint64_t t75 = t70 ^ t74, t76 = v71 ^ p_y2[1], t77 = t76 ^ p012[1], t78 = v72 ^ t77;
    const uint64_t t79 = t74 ^ t78;
    r[0] = v68;
    r[limb] = t75;
    r[2 * limb] = t79;
    r[3 * limb] = t78;
    const uint64_t v80 = p0[1];
    const uint64_t t81 = v80 ^ p012[1], t82 = t81 ^ p2[1];
    const uint64_t v83 = p_y1[2], v84 = p0[2];
    const uint64_t t85 = v83 ^ v84, t86 = t82 ^ t85, t87 = t74 ^ t86;
    const uint64_t t88 = t78 ^ t87, t89 = t82 ^ t88;
    const uint64_t t90 = v83 ^ p_y2[2], t91 = t90 ^ p012[2], t92 = v84 ^ t91, t93 = t78 ^ t92;
    const uint64_t t94 = t88 ^ t93;
    r[1] = v80;
    r[limb + 1] = t89;
    r[2 * limb + 1] = t94;
    r[3 * limb + 1] = t93;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v95 = p0[2];
    const uint64_t t96 = v95 ^ p012[2], t97 = t96 ^ p2[2];
    const uint64_t v98 = p_y1[3], v99 = p0[3];
    const uint64_t t100 = v98 ^ v99, t101 = t97 ^ t100, t102 = t87 ^ t101;
    const uint64_t t103 = t93 ^ t102, t104 = t97 ^ t103;
    const uint64_t t105 = v98 ^ p_y2[3], t106 = t105 ^ p012[3], t107 = v99 ^ t106, t108 = t93 ^ t107;
    const uint64_t t109 = t103 ^ t108;
    r[2] = v95;
    r[limb + 2] = t104;
    r[2 * limb + 2] = t109;
    r[3 * limb + 2] = t108;
    /* Words 3 to 32 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64_t q110 = t102;
    uint64_t q111 = t108;
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v112 = p0[2 * i + 3];
        const uint64_t t113 = v112 ^ p012[2 * i + 3], t114 = t113 ^ p2[2 * i + 3];
        const uint64_t v115 = p_y1[2 * i + 4], v116 = p0[2 * i + 4];
        const uint64_t t117 = v115 ^ v116, t118 = t117 ^ p2[2 * i], t119 = t114 ^ t118, t120 = t119 ^ q110;
        const uint64_t t121 = t120 ^ q111, t122 = t114 ^ t121;
        const uint64_t t123 = v115 ^ p_y2[2 * i + 4];
        const uint64_t v124 = p012[2 * i + 4];
        const uint64_t t125 = t123 ^ v124, t126 = v116 ^ t125, t127 = q111 ^ t126;
        const uint64_t t128 = t121 ^ t127;
        r[2 * i + 3] = v112;
        r[limb + 2 * i + 3] = t122;
        r[2 * limb + 2 * i + 3] = t128;
        r[3 * limb + 2 * i + 3] = t127;
        const uint64_t t129 = v116 ^ v124, t130 = t129 ^ p2[2 * i + 4];
        const uint64_t v131 = p_y1[2 * i + 5], v132 = p0[2 * i + 5];
        const uint64_t t133 = v131 ^ v132, t134 = t133 ^ p2[2 * i + 1], t135 = t130 ^ t134;
        const uint64_t t136 = t120 ^ t135, t137 = t127 ^ t136;
        const uint64_t t138 = t130 ^ t137, t139 = v131 ^ p_y2[2 * i + 5], t140 = t139 ^ p012[2 * i + 5];
        const uint64_t t141 = v132 ^ t140, t142 = t127 ^ t141;
        const uint64_t t143 = t137 ^ t142;
        r[2 * i + 4] = v116;
        r[limb + 2 * i + 4] = t138;
        r[2 * limb + 2 * i + 4] = t143;
        r[3 * limb + 2 * i + 4] = t142;
        q110 = t136;
        q111 = t142;
    }
    /* Word 33 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v144 = p0[33];
    const uint64_t t145 = v144 ^ p012[33], t146 = t145 ^ p2[33];
    const uint64_t v147 = p_y1[34], v148 = p0[34];
    const uint64_t t149 = v147 ^ v148, t150 = t149 ^ p2[30], t151 = t146 ^ t150, t152 = q110 ^ t151;
    const uint64_t t153 = q111 ^ t152, t154 = t146 ^ t153;
    const uint64_t t155 = v147 ^ p_y2[34], t156 = t155 ^ p012[34], t157 = v148 ^ t156, t158 = q111 ^ t157;
    const uint64_t t159 = t153 ^ t158;
    r[33] = v144;
    r[limb + 33] = t154;
    r[2 * limb + 33] = t159;
    r[3 * limb + 33] = t158;
    /* Words 34 to 63 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64_t q160 = t152;
    uint64_t q161 = t158;
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v162 = p0[2 * i + 34];
        const uint64_t t163 = v162 ^ r[limb + 2 * i], t164 = v162 ^ p012[2 * i + 34];
        const uint64_t t165 = t164 ^ p2[2 * i + 34];
        const uint64_t v166 = p_y1[2 * i + 35], v167 = p0[2 * i + 35];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 31], t170 = t165 ^ t169;
        const uint64_t t171 = t170 ^ q160, t172 = t171 ^ q161;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 35];
        const uint64_t v176 = p012[2 * i + 35];
        const uint64_t t177 = t175 ^ v176, t178 = v167 ^ t177, t179 = q161 ^ t178;
        const uint64_t t180 = t172 ^ t179, t181 = t180 ^ r[3 * limb + 2 * i];
        const uint64_t t182 = t179 ^ r[4 * limb + 2 * i];
        r[2 * i + 34] = t163;
        r[limb + 2 * i + 34] = t174;
        r[2 * limb + 2 * i + 34] = t181;
        r[3 * limb + 2 * i + 34] = t182;
        const uint64_t t183 = v167 ^ r[limb + 2 * i + 1], t184 = v167 ^ v176, t185 = t184 ^ p2[2 * i + 35];
        const uint64_t v186 = p_y1[2 * i + 36], v187 = p0[2 * i + 36];
        const uint64_t t188 = v186 ^ v187, t189 = t188 ^ p2[2 * i + 32], t190 = t185 ^ t189;
        const uint64_t t191 = t171 ^ t190, t192 = t179 ^ t191;
        const uint64_t t193 = t185 ^ t192, t194 = t193 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t195 = v186 ^ p_y2[2 * i + 36], t196 = t195 ^ p012[2 * i + 36], t197 = v187 ^ t196;
        const uint64_t t198 = t179 ^ t197, t199 = t192 ^ t198, t200 = t199 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t201 = t198 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 35] = t183;
        r[limb + 2 * i + 35] = t194;
        r[2 * limb + 2 * i + 35] = t200;
        r[3 * limb + 2 * i + 35] = t201;
        q160 = t191;
        q161 = t198;
    }
    /* Words 64 to 65 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v202 = p0[64];
    const uint64_t t203 = v202 ^ r[limb + 30], t204 = v202 ^ p012[64], t205 = t204 ^ p2[64];
    const uint64_t v206 = p_y1[65], v207 = p0[65];
    const uint64_t t208 = v206 ^ v207, t209 = t208 ^ p2[61], t210 = t205 ^ t209, t211 = q160 ^ t210;
    const uint64_t t212 = q161 ^ t211, t213 = t205 ^ t212, t214 = t213 ^ r[2 * limb + 30];
    const uint64_t t215 = v206 ^ p_y2[65], t216 = t215 ^ p012[65], t217 = v207 ^ t216, t218 = q161 ^ t217;
    const uint64_t t219 = t212 ^ t218, t220 = t219 ^ r[3 * limb + 30];
    const uint64_t t221 = t218 ^ r[4 * limb + 30];
    r[64] = t203;
    r[limb + 64] = t214;
    r[2 * limb + 64] = t220;
    r[3 * limb + 64] = t221;
    const uint64_t v222 = p0[65];
    const uint64_t t223 = v222 ^ r[limb + 31], t224 = v222 ^ p012[65];
    const uint64_t v225 = p_y1[66], v226 = p0[66];
    const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[62], t229 = t224 ^ t228, t230 = t211 ^ t229;
    const uint64_t t231 = t218 ^ t230, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + 31];
    const uint64_t t234 = v225 ^ p_y2[66], t235 = t234 ^ p012[66], t236 = v226 ^ t235, t237 = t218 ^ t236;
    const uint64_t t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + 31];
    const uint64_t t240 = t237 ^ r[4 * limb + 31];
    r[65] = t223;
    r[limb + 65] = t233;
    r[2 * limb + 65] = t239;
    r[3 * limb + 65] = t240;
    /* Words 66 to 67 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[66];
    const uint64_t t242 = v241 ^ r[limb + 32], t243 = v241 ^ p012[66];
    const uint64_t v244 = p_y1[67];
    const uint64_t t245 = v244 ^ p2[63], t246 = t243 ^ t245, t247 = t230 ^ t246;
    const uint64_t t248 = t237 ^ t247, t249 = t243 ^ t248, t250 = t249 ^ r[2 * limb + 32];
    const uint64_t t251 = v244 ^ p_y2[67], t252 = t237 ^ t251;
    const uint64_t t253 = t248 ^ t252, t254 = t253 ^ r[3 * limb + 32];
    const uint64_t t255 = t252 ^ r[4 * limb + 32];
    r[66] = t242;
    r[limb + 66] = t250;
    r[2 * limb + 66] = t254;
    r[3 * limb + 66] = t255;
    const uint64_t v256 = p_y1[68];
    const uint64_t t257 = v256 ^ p2[64], t258 = t247 ^ t257, t259 = t252 ^ t258;
    const uint64_t t260 = t259 ^ r[2 * limb + 33], t261 = v256 ^ p_y2[68], t262 = t252 ^ t261;
    const uint64_t t263 = t259 ^ t262, t264 = t263 ^ r[3 * limb + 33];
    const uint64_t t265 = t262 ^ r[4 * limb + 33];
    r[limb + 67] = t260;
    r[2 * limb + 67] = t264;
    r[3 * limb + 67] = t265;
}

/* r = a * b, of 307 bits in each of 64 lanes, by T3. r is 613 words long. */
KERNEL void hqc1_portable_mul_lanes_307(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 103 }; /* from one limb to the next: 103 words */
    /* Evaluate. The limbs have 103, 103, 101 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 103 words */
    uint64_t *const a_y1 = r + 103; /* a0 + (a1 << 1) + (a2 << 2): 104 words */
    uint64_t *const a_y2 = r + 207; /* a2 + (a1 << 1) + (a0 << 2): 105 words */
    uint64_t *const b012 = r + 312; /* b0 + b1 + b2: 103 words */
    uint64_t *const b_y1 = r + 415; /* b0 + (b1 << 1) + (b2 << 2): 104 words */
    uint64_t *const b_y2 = scratch + 216; /* b2 + (b1 << 1) + (b0 << 2): 105 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2,
     * b0, b1, b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb];
    const uint64_t v2 = a[2 * limb];
    const uint64_t t3 = t1 ^ v2;
    const uint64_t v4 = b[0];
    const uint64_t t5 = v4 ^ b[limb];
    const uint64_t v6 = b[2 * limb];
    const uint64_t t7 = t5 ^ v6;
    a012[0] = t3;
    a_y1[0] = v0;
    a_y2[0] = v2;
    b012[0] = t7;
    b_y1[0] = v4;
    b_y2[0] = v6;
    const uint64_t v8 = a[1];
    const uint64_t t9 = v8 ^ a[limb + 1];
    const uint64_t v10 = a[2 * limb + 1];
    const uint64_t t11 = t9 ^ v10;
    const uint64_t v12 = a[limb];
    const uint64_t t13 = v8 ^ v12, t14 = v10 ^ v12;
    const uint64_t v15 = b[1];
    const uint64_t t16 = v15 ^ b[limb + 1];
    const uint64_t v17 = b[2 * limb + 1];
    const uint64_t t18 = t16 ^ v17;
    const uint64_t v19 = b[limb];
    const uint64_t t20 = v15 ^ v19, t21 = v17 ^ v19;
    a012[1] = t11;
    a_y1[1] = t13;
    a_y2[1] = t14;
    b012[1] = t18;
    b_y1[1] = t20;
    b_y2[1] = t21;
    /* Words 2 to 99 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 49 turns. */
    for (size_t i = 0; i < 49; i++) {
        const uint64_t v22 = a[2 * i + 2], v23 = a[limb + 2 * i + 2];
        const uint64_t t24 = v22 ^ v23;
        const uint64_t v25 = a[2 * limb + 2 * i + 2];
        const uint64_t t26 = t24 ^ v25;
        const uint64_t v27 = a[limb + 2 * i + 1];
        const uint64_t t28 = v22 ^ v27, t29 = t28 ^ a[2 * limb + 2 * i];
        const uint64_t t30 = v25 ^ v27, t31 = t30 ^ a[2 * i];
        const uint64_t v32 = b[2 * i + 2], v33 = b[limb + 2 * i + 2];
        const uint64_t t34 = v32 ^ v33;
        const uint64_t v35 = b[2 * limb + 2 * i + 2];
        const uint64_t t36 = t34 ^ v35;
        const uint64_t v37 = b[limb + 2 * i + 1];
        const uint64_t t38 = v32 ^ v37, t39 = t38 ^ b[2 * limb + 2 * i];
        const uint64_t t40 = v35 ^ v37, t41 = t40 ^ b[2 * i];
        a012[2 * i + 2] = t26;
        a_y1[2 * i + 2] = t29;
        a_y2[2 * i + 2] = t31;
        b012[2 * i + 2] = t36;
        b_y1[2 * i + 2] = t39;
        b_y2[2 * i + 2] = t41;
        const uint64_t v42 = a[2 * i + 3];
        const uint64_t t43 = v42 ^ a[limb + 2 * i + 3];
        const uint64_t v44 = a[2 * limb + 2 * i + 3];
        const uint64_t t45 = t43 ^ v44, t46 = v23 ^ v42, t47 = t46 ^ a[2 * limb + 2 * i + 1];
        const uint64_t t48 = v23 ^ v44, t49 = t48 ^ a[2 * i + 1];
        const uint64_t v50 = b[2 * i + 3];
        const uint64_t t51 = v50 ^ b[limb + 2 * i + 3];
        const uint64_t v52 = b[2 * limb + 2 * i + 3];
        const uint64_t t53 = t51 ^ v52, t54 = v33 ^ v50, t55 = t54 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t56 = v33 ^ v52, t57 = t56 ^ b[2 * i + 1];
        a012[2 * i + 3] = t45;
        a_y1[2 * i + 3] = t47;
        a_y2[2 * i + 3] = t49;
        b012[2 * i + 3] = t53;
        b_y1[2 * i + 3] = t55;
        b_y2[2 * i + 3] = t57;
    }
    /* Words 100 to 101 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v58 = a[100];
    const uint64_t t59 = v58 ^ a[limb + 100];
    const uint64_t v60 = a[2 * limb + 100];
    const uint64_t t61 = t59 ^ v60;
    const uint64_t v62 = a[limb + 99];
    const uint64_t t63 = v58 ^ v62, t64 = t63 ^ a[2 * limb + 98];
    const uint64_t t65 = v60 ^ v62, t66 = t65 ^ a[98];
    const uint64_t v67 = b[100];
    const uint64_t t68 = v67 ^ b[limb + 100];
    const uint64_t v69 = b[2 * limb + 100];
    const uint64_t t70 = t68 ^ v69;
    const uint64_t v71 = b[limb + 99];
    const uint64_t t72 = v67 ^ v71, t73 = t72 ^ b[2 * limb + 98];
    const uint64_t t74 = v69 ^ v71, t75 = t74 ^ b[98];
    a012[100] = t61;
    a_y1[100] = t64;
    a_y2[100] = t66;
    b012[100] = t70;
    b_y1[100] = t73;
    b_y2[100] = t75;
    const uint64_t v76 = a[101];
    const uint64_t t77 = v76 ^ a[limb + 101];
    const uint64_t v78 = a[limb + 100];
    const uint64_t t79 = v76 ^ v78, t80 = t79 ^ a[2 * limb + 99];
    const uint64_t t81 = v78 ^ a[99];
    const uint64_t v82 = b[101];
    const uint64_t t83 = v82 ^ b[limb + 101];
    const uint64_t v84 = b[limb + 100];
    const uint64_t t85 = v82 ^ v84, t86 = t85 ^ b[2 * limb + 99];
    const uint64_t t87 = v84 ^ b[99];
    a012[101] = t77;
    a_y1[101] = t80;
    a_y2[101] = t81;
    b012[101] = t83;
    b_y1[101] = t86;
    b_y2[101] = t87;
    /* Word 102 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v88 = a[102];
    const uint64_t t89 = v88 ^ a[limb + 102];
    const uint64_t v90 = a[limb + 101];
    const uint64_t t91 = v88 ^ v90, t92 = t91 ^ a[2 * limb + 100];
    const uint64_t t93 = v90 ^ a[100];
    const uint64_t v94 = b[102];
    const uint64_t t95 = v94 ^ b[limb + 102];
    const uint64_t v96 = b[limb + 101];
    const uint64_t t97 = v94 ^ v96, t98 = t97 ^ b[2 * limb + 100];
    const uint64_t t99 = v96 ^ b[100];
    a012[102] = t89;
    a_y1[102] = t92;
    a_y2[102] = t93;
    b012[102] = t95;
    b_y1[102] = t98;
    b_y2[102] = t99;
    /* Word 103 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a2, b0, b2. */
    const uint64_t v100 = a[limb + 102];
    const uint64_t t101 = v100 ^ a[101];
    const uint64_t v102 = b[limb + 102];
    const uint64_t t103 = v102 ^ b[101];
    a_y1[103] = v100;
    a_y2[103] = t101;
    b_y1[103] = v102;
    b_y2[103] = t103;
    /* Word 104 of a_y2, b_y2; zeros stand beyond the ends of a1, a2, b1, b2. */
    const uint64_t v104 = b[102];
    a_y2[104] = a[102];
    b_y2[104] = v104;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 209 words */
    uint64_t *const rest = scratch + 328; /* scratch for a callee */
    hqc1_portable_mul_lanes_105(p_y2, a_y2, b_y2, rest);
    uint64_t *const p_y1 = scratch + 424; /* a_y1 * b_y1: 207 words */
    uint64_t *const rest_2 = scratch + 632; /* scratch for a callee */
    hqc1_portable_mul_lanes_104(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p0 = scratch + 216; /* a0 * b0: 205 words */
    hqc1_portable_mul_lanes_103(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 632; /* a012 * b012: 205 words */
    uint64_t *const rest_3 = scratch + 840; /* scratch for a callee */
    hqc1_portable_mul_lanes_103(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 412; /* a2 * b2: 201 words */
    hqc1_portable_mul_lanes_101(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = ((p_y1 + p0 + (p2 << 4)) >> 1)
     *   u1 = over(u0 + ((p_y2 + p2 + (p0 << 4)) >> 1), 2)
     *   u2 = p012 + p0 + p2 + u1
     *   u3 = over(u0 + u1 + (u2 << 1), 2)
     *   c0 = p0 + (low(c1) << 103)
     *   c1 = u1 + u3 + (low(c2) << 103)
     *   c2 = u2 + (low(c3) << 103)
     *   c3 = u3 + (low(c4) << 103)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p0, p2. */
    const uint64_t v105 = p0[0];
    const uint64_t t106 = p_y1[1] ^ p0[1], t107 = p_y2[1] ^ p2[1], t108 = t106 ^ t107;
    const uint64_t t109 = t106 ^ t108, t110 = t108 ^ t109;
    const uint64_t t111 = v105 ^ p012[0], t112 = t111 ^ p2[0], t113 = t108 ^ t112;
    r[0] = v105;
    r[limb] = t110;
    r[2 * limb] = t113;
    r[3 * limb] = t109;
    const uint64_t v114 = p0[1];
    const uint64_t t115 = p_y1[2] ^ p0[2], t116 = p_y2[2] ^ p2[2], t117 = t115 ^ t116;
    const uint64_t t118 = t115 ^ t117, t119 = t113 ^ t118;
    const uint64_t t120 = t117 ^ t119, t121 = v114 ^ p012[1], t122 = t121 ^ p2[1], t123 = t117 ^ t122;
    r[1] = v114;
    r[limb + 1] = t120;
    r[2 * limb + 1] = t123;
    r[3 * limb + 1] = t119;
    const uint64_t v124 = p0[2];
    const uint64_t t125 = p_y1[3] ^ p0[3], t126 = p_y2[3] ^ p2[3], t127 = t125 ^ t126, t128 = t108 ^ t127;
    const uint64_t t129 = t125 ^ t128, t130 = t123 ^ t129, t131 = t109 ^ t130;
    const uint64_t t132 = t128 ^ t131, t133 = v124 ^ p012[2], t134 = t133 ^ p2[2], t135 = t128 ^ t134;
    r[2] = v124;
    r[limb + 2] = t132;
    r[2 * limb + 2] = t135;
    r[3 * limb + 2] = t131;
    /* Words 3 to 102 of c0, c1, c2, c3, in 50 turns. Terms that a later turn needs are carried. */
    uint64_t q136 = t117;
    uint64_t q137 = t135;
    uint64_t q138 = t119;
    uint64_t q139 = t128;
    uint64_t q140 = t131;
    for (size_t i = 0; i < 50; i++) {
        const uint64_t v141 = p0[2 * i + 3], v142 = p_y1[2 * i + 4];
        const uint64_t v143 = p0[2 * i + 4];
        const uint64_t t144 = v142 ^ v143, t145 = t144 ^ p2[2 * i];
        const uint64_t t146 = p_y2[2 * i + 4] ^ p2[2 * i + 4], t147 = t146 ^ p0[2 * i], t148 = t145 ^ t147;
        const uint64_t t149 = t148 ^ q136, t150 = t145 ^ t149, t151 = t150 ^ q137, t152 = t151 ^ q138;
        const uint64_t t153 = t149 ^ t152, t154 = v141 ^ p012[2 * i + 3], t155 = t154 ^ p2[2 * i + 3];
        const uint64_t t156 = t149 ^ t155;
        r[2 * i + 3] = v141;
        r[limb + 2 * i + 3] = t153;
        r[2 * limb + 2 * i + 3] = t156;
        r[3 * limb + 2 * i + 3] = t152;
        const uint64_t t157 = p_y1[2 * i + 5] ^ p0[2 * i + 5], t158 = t157 ^ p2[2 * i + 1];
        const uint64_t t159 = p_y2[2 * i + 5] ^ p2[2 * i + 5], t160 = t159 ^ p0[2 * i + 1];
        const uint64_t t161 = t158 ^ t160, t162 = t161 ^ q139;
        const uint64_t t163 = t158 ^ t162, t164 = t156 ^ t163, t165 = t164 ^ q140;
        const uint64_t t166 = t162 ^ t165, t167 = v143 ^ p012[2 * i + 4], t168 = t167 ^ p2[2 * i + 4];
        const uint64_t t169 = t162 ^ t168;
        r[2 * i + 4] = v143;
        r[limb + 2 * i + 4] = t166;
        r[2 * limb + 2 * i + 4] = t169;
        r[3 * limb + 2 * i + 4] = t165;
        q136 = t149;
        q137 = t169;
        q138 = t152;
        q139 = t162;
        q140 = t165;
    }
    /* Words 103 to 198 of c0, c1, c2, c3, in 48 turns. Terms that a later turn needs are carried. */
    uint64_t q170 = q136;
    uint64_t q171 = q137;
    uint64_t q172 = q138;
    uint64_t q173 = q139;
    uint64_t q174 = q140;
    for (size_t i = 0; i < 48; i++) {
        const uint64_t v175 = p0[2 * i + 103];
        const uint64_t t176 = v175 ^ r[limb + 2 * i];
        const uint64_t v177 = p_y1[2 * i + 104], v178 = p0[2 * i + 104];
        const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[2 * i + 100];
        const uint64_t t181 = p_y2[2 * i + 104] ^ p2[2 * i + 104], t182 = t181 ^ p0[2 * i + 100];
        const uint64_t t183 = t180 ^ t182, t184 = t183 ^ q170;
        const uint64_t t185 = t180 ^ t184, t186 = t185 ^ q171, t187 = t186 ^ q172;
        const uint64_t t188 = t184 ^ t187, t189 = t188 ^ r[2 * limb + 2 * i];
        const uint64_t t190 = v175 ^ p012[2 * i + 103], t191 = t190 ^ p2[2 * i + 103], t192 = t184 ^ t191;
        const uint64_t t193 = t192 ^ r[3 * limb + 2 * i], t194 = t187 ^ r[4 * limb + 2 * i];
        r[2 * i + 103] = t176;
        r[limb + 2 * i + 103] = t189;
        r[2 * limb + 2 * i + 103] = t193;
        r[3 * limb + 2 * i + 103] = t194;
        const uint64_t t195 = v178 ^ r[limb + 2 * i + 1], t196 = p_y1[2 * i + 105] ^ p0[2 * i + 105];
        const uint64_t t197 = t196 ^ p2[2 * i + 101], t198 = p_y2[2 * i + 105] ^ p2[2 * i + 105];
        const uint64_t t199 = t198 ^ p0[2 * i + 101], t200 = t197 ^ t199, t201 = t200 ^ q173;
        const uint64_t t202 = t197 ^ t201, t203 = t192 ^ t202, t204 = t203 ^ q174;
        const uint64_t t205 = t201 ^ t204, t206 = t205 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t207 = v178 ^ p012[2 * i + 104], t208 = t207 ^ p2[2 * i + 104], t209 = t201 ^ t208;
        const uint64_t t210 = t209 ^ r[3 * limb + 2 * i + 1], t211 = t204 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 104] = t195;
        r[limb + 2 * i + 104] = t206;
        r[2 * limb + 2 * i + 104] = t210;
        r[3 * limb + 2 * i + 104] = t211;
        q170 = t184;
        q171 = t209;
        q172 = t187;
        q173 = t201;
        q174 = t204;
    }
    /* Word 199 of c0, c1, c2, c3. */
    const uint64_t v212 = p0[199];
    const uint64_t t213 = v212 ^ r[limb + 96], t214 = p_y1[200] ^ p0[200], t215 = t214 ^ p2[196];
    const uint64_t t216 = p_y2[200] ^ p2[200], t217 = t216 ^ p0[196], t218 = t215 ^ t217;
    const uint64_t t219 = q170 ^ t218, t220 = t215 ^ t219, t221 = q171 ^ t220, t222 = q172 ^ t221;
    const uint64_t t223 = t219 ^ t222, t224 = t223 ^ r[2 * limb + 96];
    const uint64_t t225 = v212 ^ p012[199], t226 = t225 ^ p2[199], t227 = t219 ^ t226;
    const uint64_t t228 = t227 ^ r[3 * limb + 96], t229 = t222 ^ r[4 * limb + 96];
    r[199] = t213;
    r[limb + 199] = t224;
    r[2 * limb + 199] = t228;
    r[3 * limb + 199] = t229;
    /* Word 200 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v230 = p0[200];
    const uint64_t t231 = v230 ^ r[limb + 97], t232 = p_y1[201] ^ p0[201], t233 = t232 ^ p2[197];
    const uint64_t t234 = p_y2[201] ^ p0[197], t235 = t233 ^ t234, t236 = q173 ^ t235;
    const uint64_t t237 = t233 ^ t236, t238 = t227 ^ t237, t239 = q174 ^ t238;
    const uint64_t t240 = t236 ^ t239, t241 = t240 ^ r[2 * limb + 97];
    const uint64_t t242 = v230 ^ p012[200], t243 = t242 ^ p2[200], t244 = t236 ^ t243;
    const uint64_t t245 = t244 ^ r[3 * limb + 97], t246 = t239 ^ r[4 * limb + 97];
    r[200] = t231;
    r[limb + 200] = t241;
    r[2 * limb + 200] = t245;
    r[3 * limb + 200] = t246;
    /* Words 201 to 203 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q247 = t219;
    uint64_t q248 = t244;
    uint64_t q249 = t222;
    uint64_t q250 = t236;
    uint64_t q251 = t239;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v252 = p0[i + 201];
        const uint64_t t253 = v252 ^ r[limb + i + 98], t254 = p_y1[i + 202] ^ p0[i + 202];
        const uint64_t t255 = t254 ^ p2[i + 198], t256 = p_y2[i + 202] ^ p0[i + 198], t257 = t255 ^ t256;
        const uint64_t t258 = t257 ^ q247, t259 = t255 ^ t258, t260 = t259 ^ q248, t261 = t260 ^ q249;
        const uint64_t t262 = t258 ^ t261, t263 = t262 ^ r[2 * limb + i + 98];
        const uint64_t t264 = v252 ^ p012[i + 201], t265 = t258 ^ t264;
        const uint64_t t266 = t265 ^ r[3 * limb + i + 98], t267 = t261 ^ r[4 * limb + i + 98];
        r[i + 201] = t253;
        r[limb + i + 201] = t263;
        r[2 * limb + i + 201] = t266;
        r[3 * limb + i + 201] = t267;
        q247 = q250;
        q248 = t265;
        q249 = q251;
        q250 = t258;
        q251 = t261;
    }
    /* Words 204 to 205 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v268 = p0[204];
    const uint64_t t269 = v268 ^ r[limb + 101];
    const uint64_t v270 = p_y1[205];
    const uint64_t t271 = p_y2[205] ^ p0[201], t272 = v270 ^ t271, t273 = q247 ^ t272;
    const uint64_t t274 = v270 ^ t273, t275 = q248 ^ t274, t276 = q249 ^ t275;
    const uint64_t t277 = t273 ^ t276, t278 = t277 ^ r[2 * limb + 101];
    const uint64_t t279 = v268 ^ p012[204], t280 = t273 ^ t279;
    const uint64_t t281 = t280 ^ r[3 * limb + 101], t282 = t276 ^ r[4 * limb + 101];
    r[204] = t269;
    r[limb + 204] = t278;
    r[2 * limb + 204] = t281;
    r[3 * limb + 204] = t282;
    const uint64_t v283 = p_y1[206];
    const uint64_t t284 = p_y2[206] ^ p0[202], t285 = v283 ^ t284, t286 = q250 ^ t285;
    const uint64_t t287 = v283 ^ t286, t288 = t280 ^ t287, t289 = q251 ^ t288;
    const uint64_t t290 = t286 ^ t289, t291 = t290 ^ r[2 * limb + 102];
    const uint64_t t292 = t286 ^ r[3 * limb + 102], t293 = t289 ^ r[4 * limb + 102];
    r[limb + 205] = t291;
    r[2 * limb + 205] = t292;
    r[3 * limb + 205] = t293;
}

/* r = a * b, of 16 bits in each of 64 lanes, by K2^2 > S, in registers. r is 31 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_portable_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 4 words, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t t2 = v0 & v1;
    r[0] = t2;
    const uint64_t v3 = b[1];
    const uint64_t t4 = v0 & v3;
    const uint64_t v5 = b[2];
    const uint64_t t6 = v0 & v5;
    const uint64_t v7 = b[3];
    const uint64_t t8 = v0 & v7;
    const uint64_t v9 = a[1];
    const uint64_t t10 = v9 & v1, t11 = t4 ^ t10;
    r[1] = t11;
    const uint64_t t12 = v9 & v3, t13 = t6 ^ t12;
    const uint64_t t14 = v9 & v5, t15 = t8 ^ t14;
    const uint64_t t16 = v9 & v7;
    const uint64_t v17 = a[2];
    const uint64_t t18 = v17 & v1, t19 = t13 ^ t18;
    r[2] = t19;
    const uint64_t t20 = v17 & v3, t21 = t15 ^ t20;
    const uint64_t t22 = v17 & v5, t23 = t16 ^ t22;
    const uint64_t t24 = v17 & v7;
    const uint64_t v25 = a[3];
    const uint64_t t26 = v25 & v1, t27 = t21 ^ t26;
    r[3] = t27;
    const uint64_t t28 = v25 & v3, t29 = t23 ^ t28;
    const uint64_t t30 = v25 & v5, t31 = t24 ^ t30;
    const uint64_t t32 = v25 & v7;
    /* Sub-product p0/p1, of 4 words, by S. */
    const uint64_t v33 = a[4], v34 = b[4];
    const uint64_t t35 = v33 & v34, t36 = t29 ^ t35;
    const uint64_t t37 = t2 ^ t36;
    const uint64_t v38 = b[5];
    const uint64_t t39 = v33 & v38;
    const uint64_t v40 = b[6];
    const uint64_t t41 = v33 & v40;
    const uint64_t v42 = b[7];
    const uint64_t t43 = v33 & v42;
    const uint64_t v44 = a[5];
    const uint64_t t45 = v44 & v34, t46 = t39 ^ t45, t47 = t31 ^ t46;
    const uint64_t t48 = t11 ^ t47;
    const uint64_t t49 = v44 & v38, t50 = t41 ^ t49;
    const uint64_t t51 = v44 & v40, t52 = t43 ^ t51;
    const uint64_t t53 = v44 & v42;
    const uint64_t v54 = a[6];
    const uint64_t t55 = v54 & v34, t56 = t50 ^ t55, t57 = t32 ^ t56;
    const uint64_t t58 = t19 ^ t57;
    const uint64_t t59 = v54 & v38, t60 = t52 ^ t59;
    const uint64_t t61 = v54 & v40, t62 = t53 ^ t61;
    const uint64_t t63 = v54 & v42;
    const uint64_t v64 = a[7];
    const uint64_t t65 = v64 & v34, t66 = t60 ^ t65;
    const uint64_t t67 = t27 ^ t66;
    const uint64_t t68 = v64 & v38, t69 = t62 ^ t68;
    const uint64_t t70 = t69 ^ t36;
    const uint64_t t71 = v64 & v40, t72 = t63 ^ t71;
    const uint64_t t73 = t72 ^ t47;
    const uint64_t t74 = v64 & v42;
    const uint64_t t75 = t74 ^ t57;
    /* Sub-product p0/p01, of 4 words, by S. */
    const uint64_t t76 = v0 ^ v33, t77 = v1 ^ v34;
    const uint64_t t78 = t76 & t77, t79 = t78 ^ t37;
    r[4] = t79;
    const uint64_t t80 = v3 ^ v38;
    const uint64_t t81 = t76 & t80;
    const uint64_t t82 = v5 ^ v40;
    const uint64_t t83 = t76 & t82;
    const uint64_t t84 = v7 ^ v42;
    const uint64_t t85 = t76 & t84;
    const uint64_t t86 = v9 ^ v44;
    const uint64_t t87 = t86 & t77, t88 = t81 ^ t87, t89 = t88 ^ t48;
    r[5] = t89;
    const uint64_t t90 = t86 & t80, t91 = t83 ^ t90;
    const uint64_t t92 = t86 & t82, t93 = t85 ^ t92;
    const uint64_t t94 = t86 & t84;
    const uint64_t t95 = v17 ^ v54;
    const uint64_t t96 = t95 & t77, t97 = t91 ^ t96, t98 = t97 ^ t58;
    r[6] = t98;
    const uint64_t t99 = t95 & t80, t100 = t93 ^ t99;
    const uint64_t t101 = t95 & t82, t102 = t94 ^ t101;
    const uint64_t t103 = t95 & t84;
    const uint64_t t104 = v25 ^ v64;
    const uint64_t t105 = t104 & t77, t106 = t100 ^ t105, t107 = t106 ^ t67;
    r[7] = t107;
    const uint64_t t108 = t104 & t80, t109 = t102 ^ t108, t110 = t109 ^ t70;
    const uint64_t t111 = t104 & t82, t112 = t103 ^ t111, t113 = t112 ^ t73;
    const uint64_t t114 = t104 & t84, t115 = t114 ^ t75;
    /* Sub-product p1/p0, of 4 words, by S. */
    const uint64_t v116 = a[8], v117 = b[8];
    const uint64_t t118 = v116 & v117;
    const uint64_t t119 = t110 ^ t118, t120 = t2 ^ t119;
    const uint64_t v121 = b[9];
    const uint64_t t122 = v116 & v121;
    const uint64_t v123 = b[10];
    const uint64_t t124 = v116 & v123;
    const uint64_t v125 = b[11];
    const uint64_t t126 = v116 & v125;
    const uint64_t v127 = a[9];
    const uint64_t t128 = v127 & v117, t129 = t122 ^ t128;
    const uint64_t t130 = t113 ^ t129, t131 = t11 ^ t130;
    const uint64_t t132 = v127 & v121, t133 = t124 ^ t132;
    const uint64_t t134 = v127 & v123, t135 = t126 ^ t134;
    const uint64_t t136 = v127 & v125;
    const uint64_t v137 = a[10];
    const uint64_t t138 = v137 & v117, t139 = t133 ^ t138;
    const uint64_t t140 = t115 ^ t139, t141 = t19 ^ t140;
    const uint64_t t142 = v137 & v121, t143 = t135 ^ t142;
    const uint64_t t144 = v137 & v123, t145 = t136 ^ t144;
    const uint64_t t146 = v137 & v125;
    const uint64_t v147 = a[11];
    const uint64_t t148 = v147 & v117, t149 = t143 ^ t148;
    const uint64_t t150 = t66 ^ t149, t151 = t27 ^ t150;
    const uint64_t t152 = v147 & v121, t153 = t145 ^ t152;
    const uint64_t t154 = v147 & v123, t155 = t146 ^ t154;
    const uint64_t t156 = v147 & v125;
    /* Sub-product p1/p1, of 4 words, by S. */
    const uint64_t v157 = a[12], v158 = b[12];
    const uint64_t t159 = v157 & v158, t160 = t153 ^ t159;
    const uint64_t t161 = t118 ^ t160;
    const uint64_t v162 = b[13];
    const uint64_t t163 = v157 & v162;
    const uint64_t v164 = b[14];
    const uint64_t t165 = v157 & v164;
    const uint64_t v166 = b[15];
    const uint64_t t167 = v157 & v166;
    const uint64_t v168 = a[13];
    const uint64_t t169 = v168 & v158, t170 = t163 ^ t169, t171 = t155 ^ t170;
    const uint64_t t172 = t129 ^ t171;
    const uint64_t t173 = v168 & v162, t174 = t165 ^ t173;
    const uint64_t t175 = v168 & v164, t176 = t167 ^ t175;
    const uint64_t t177 = v168 & v166;
    const uint64_t v178 = a[14];
    const uint64_t t179 = v178 & v158, t180 = t174 ^ t179, t181 = t156 ^ t180;
    const uint64_t t182 = t139 ^ t181;
    const uint64_t t183 = v178 & v162, t184 = t176 ^ t183;
    const uint64_t t185 = v178 & v164, t186 = t177 ^ t185;
    const uint64_t t187 = v178 & v166;
    const uint64_t v188 = a[15];
    const uint64_t t189 = v188 & v158, t190 = t184 ^ t189;
    const uint64_t t191 = t149 ^ t190, t192 = t190 ^ t150;
    r[27] = t190;
    const uint64_t t193 = v188 & v162, t194 = t186 ^ t193;
    const uint64_t t195 = t194 ^ t160;
    r[28] = t194;
    const uint64_t t196 = v188 & v164, t197 = t187 ^ t196;
    const uint64_t t198 = t197 ^ t171;
    r[29] = t197;
    const uint64_t t199 = v188 & v166;
    const uint64_t t200 = t199 ^ t181;
    r[30] = t199;
    /* Sub-product p1/p01, of 4 words, by S. */
    const uint64_t t201 = v116 ^ v157, t202 = v117 ^ v158;
    const uint64_t t203 = t201 & t202, t204 = t203 ^ t161, t205 = t69 ^ t204;
    const uint64_t t206 = t79 ^ t205, t207 = t194 ^ t205;
    const uint64_t t208 = v121 ^ v162;
    const uint64_t t209 = t201 & t208;
    const uint64_t t210 = v123 ^ v164;
    const uint64_t t211 = t201 & t210;
    const uint64_t t212 = v125 ^ v166;
    const uint64_t t213 = t201 & t212;
    const uint64_t t214 = v127 ^ v168;
    const uint64_t t215 = t214 & t202, t216 = t209 ^ t215, t217 = t216 ^ t172, t218 = t72 ^ t217;
    const uint64_t t219 = t89 ^ t218, t220 = t197 ^ t218;
    const uint64_t t221 = t214 & t208, t222 = t211 ^ t221;
    const uint64_t t223 = t214 & t210, t224 = t213 ^ t223;
    const uint64_t t225 = t214 & t212;
    const uint64_t t226 = v137 ^ v178;
    const uint64_t t227 = t226 & t202, t228 = t222 ^ t227, t229 = t228 ^ t182, t230 = t74 ^ t229;
    const uint64_t t231 = t98 ^ t230, t232 = t199 ^ t230;
    const uint64_t t233 = t226 & t208, t234 = t224 ^ t233;
    const uint64_t t235 = t226 & t210, t236 = t225 ^ t235;
    const uint64_t t237 = t226 & t212;
    const uint64_t t238 = v147 ^ v188;
    const uint64_t t239 = t238 & t202, t240 = t234 ^ t239, t241 = t240 ^ t191;
    const uint64_t t242 = t107 ^ t241;
    r[23] = t241;
    const uint64_t t243 = t238 & t208, t244 = t236 ^ t243, t245 = t244 ^ t195;
    const uint64_t t246 = t245 ^ t119;
    r[24] = t245;
    const uint64_t t247 = t238 & t210, t248 = t237 ^ t247, t249 = t248 ^ t198;
    const uint64_t t250 = t249 ^ t130;
    r[25] = t249;
    const uint64_t t251 = t238 & t212, t252 = t251 ^ t200;
    const uint64_t t253 = t252 ^ t140;
    r[26] = t252;
    /* Sub-product p01/p0, of 4 words, by S. */
    const uint64_t t254 = v0 ^ v116, t255 = v1 ^ v117;
    const uint64_t t256 = t254 & t255;
    r[8] = t256 ^ t120;
    const uint64_t t257 = v3 ^ v121;
    const uint64_t t258 = t254 & t257;
    const uint64_t t259 = v5 ^ v123;
    const uint64_t t260 = t254 & t259;
    const uint64_t t261 = v7 ^ v125;
    const uint64_t t262 = t254 & t261;
    const uint64_t t263 = v9 ^ v127;
    const uint64_t t264 = t263 & t255, t265 = t258 ^ t264;
    r[9] = t265 ^ t131;
    const uint64_t t266 = t263 & t257, t267 = t260 ^ t266;
    const uint64_t t268 = t263 & t259, t269 = t262 ^ t268;
    const uint64_t t270 = t263 & t261;
    const uint64_t t271 = v17 ^ v137;
    const uint64_t t272 = t271 & t255, t273 = t267 ^ t272;
    r[10] = t273 ^ t141;
    const uint64_t t274 = t271 & t257, t275 = t269 ^ t274;
    const uint64_t t276 = t271 & t259, t277 = t270 ^ t276;
    const uint64_t t278 = t271 & t261;
    const uint64_t t279 = v25 ^ v147;
    const uint64_t t280 = t279 & t255, t281 = t275 ^ t280;
    r[11] = t281 ^ t151;
    const uint64_t t282 = t279 & t257, t283 = t277 ^ t282;
    const uint64_t t284 = t279 & t259, t285 = t278 ^ t284;
    const uint64_t t286 = t279 & t261;
    /* Sub-product p01/p1, of 4 words, by S. */
    const uint64_t t287 = v33 ^ v157, t288 = v34 ^ v158;
    const uint64_t t289 = t287 & t288, t290 = t283 ^ t289;
    const uint64_t t291 = t256 ^ t290, t292 = v38 ^ v162;
    const uint64_t t293 = t287 & t292;
    const uint64_t t294 = v40 ^ v164;
    const uint64_t t295 = t287 & t294;
    const uint64_t t296 = v42 ^ v166;
    const uint64_t t297 = t287 & t296;
    const uint64_t t298 = v44 ^ v168;
    const uint64_t t299 = t298 & t288, t300 = t293 ^ t299, t301 = t285 ^ t300;
    const uint64_t t302 = t265 ^ t301;
    const uint64_t t303 = t298 & t292, t304 = t295 ^ t303;
    const uint64_t t305 = t298 & t294, t306 = t297 ^ t305;
    const uint64_t t307 = t298 & t296;
    const uint64_t t308 = v54 ^ v178;
    const uint64_t t309 = t308 & t288, t310 = t304 ^ t309, t311 = t286 ^ t310;
    const uint64_t t312 = t273 ^ t311;
    const uint64_t t313 = t308 & t292, t314 = t306 ^ t313;
    const uint64_t t315 = t308 & t294, t316 = t307 ^ t315;
    const uint64_t t317 = t308 & t296;
    const uint64_t t318 = v64 ^ v188;
    const uint64_t t319 = t318 & t288, t320 = t314 ^ t319;
    const uint64_t t321 = t281 ^ t320;
    r[19] = t320 ^ t192;
    const uint64_t t322 = t318 & t292, t323 = t316 ^ t322;
    const uint64_t t324 = t323 ^ t290;
    r[20] = t323 ^ t207;
    const uint64_t t325 = t318 & t294, t326 = t317 ^ t325;
    const uint64_t t327 = t326 ^ t301;
    r[21] = t326 ^ t220;
    const uint64_t t328 = t318 & t296;
    const uint64_t t329 = t328 ^ t311;
    r[22] = t328 ^ t232;
    /* Sub-product p01/p01, of 4 words, by S. */
    const uint64_t t330 = t254 ^ t287, t331 = t255 ^ t288;
    const uint64_t t332 = t330 & t331, t333 = t332 ^ t291;
    r[12] = t333 ^ t206;
    const uint64_t t334 = t257 ^ t292;
    const uint64_t t335 = t330 & t334;
    const uint64_t t336 = t259 ^ t294;
    const uint64_t t337 = t330 & t336;
    const uint64_t t338 = t261 ^ t296;
    const uint64_t t339 = t330 & t338;
    const uint64_t t340 = t263 ^ t298;
    const uint64_t t341 = t340 & t331, t342 = t335 ^ t341, t343 = t342 ^ t302;
    r[13] = t343 ^ t219;
    const uint64_t t344 = t340 & t334, t345 = t337 ^ t344;
    const uint64_t t346 = t340 & t336, t347 = t339 ^ t346;
    const uint64_t t348 = t340 & t338;
    const uint64_t t349 = t271 ^ t308;
    const uint64_t t350 = t349 & t331, t351 = t345 ^ t350, t352 = t351 ^ t312;
    r[14] = t352 ^ t231;
    const uint64_t t353 = t349 & t334, t354 = t347 ^ t353;
    const uint64_t t355 = t349 & t336, t356 = t348 ^ t355;
    const uint64_t t357 = t349 & t338;
    const uint64_t t358 = t279 ^ t318;
    const uint64_t t359 = t358 & t331, t360 = t354 ^ t359, t361 = t360 ^ t321;
    r[15] = t361 ^ t242;
    const uint64_t t362 = t358 & t334, t363 = t356 ^ t362, t364 = t363 ^ t324;
    r[16] = t364 ^ t246;
    const uint64_t t365 = t358 & t336, t366 = t357 ^ t365, t367 = t366 ^ t327;
    r[17] = t367 ^ t250;
    const uint64_t t368 = t358 & t338, t369 = t368 ^ t329;
    r[18] = t369 ^ t253;
}

/* r = a * b, of 32 bits in each of 64 lanes, by K2. r is 63 words long. */
KERNEL void hqc1_portable_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 16 }; /* from one limb to the next: 16 words */
    /* Evaluate. The limbs have 16, 16 words. */
    uint64_t *const a01 = r; /* a0 + a1: 16 words */
    uint64_t *const b01 = r + 16; /* b0 + b1: 16 words */
    /* Words 0 to 15 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t t0 = a[4 * i] ^ a[limb + 4 * i], t1 = b[4 * i] ^ b[limb + 4 * i];
        a01[4 * i] = t0;
        b01[4 * i] = t1;
        const uint64_t t2 = a[4 * i + 1] ^ a[limb + 4 * i + 1], t3 = b[4 * i + 1] ^ b[limb + 4 * i + 1];
        a01[4 * i + 1] = t2;
        b01[4 * i + 1] = t3;
        const uint64_t t4 = a[4 * i + 2] ^ a[limb + 4 * i + 2], t5 = b[4 * i + 2] ^ b[limb + 4 * i + 2];
        a01[4 * i + 2] = t4;
        b01[4 * i + 2] = t5;
        const uint64_t t6 = a[4 * i + 3] ^ a[limb + 4 * i + 3], t7 = b[4 * i + 3] ^ b[limb + 4 * i + 3];
        a01[4 * i + 3] = t6;
        b01[4 * i + 3] = t7;
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 31 words */
    hqc1_portable_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 31 words */
    hqc1_portable_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + 32; /* a1 * b1: 31 words */
    hqc1_portable_mul_lanes_16(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t t8 = p0[limb + 4 * i] ^ p1[4 * i], t9 = t8 ^ p0[4 * i], t10 = t9 ^ p01[4 * i];
        const uint64_t t11 = t8 ^ p1[limb + 4 * i], t12 = t11 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t10;
        r[2 * limb + 4 * i] = t12;
        const uint64_t t13 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t14 = t13 ^ p0[4 * i + 1];
        const uint64_t t15 = t14 ^ p01[4 * i + 1], t16 = t13 ^ p1[limb + 4 * i + 1];
        const uint64_t t17 = t16 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t15;
        r[2 * limb + 4 * i + 1] = t17;
        const uint64_t t18 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t19 = t18 ^ p0[4 * i + 2];
        const uint64_t t20 = t19 ^ p01[4 * i + 2], t21 = t18 ^ p1[limb + 4 * i + 2];
        const uint64_t t22 = t21 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t20;
        r[2 * limb + 4 * i + 2] = t22;
        const uint64_t t23 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t24 = t23 ^ p0[4 * i + 3];
        const uint64_t t25 = t24 ^ p01[4 * i + 3], t26 = t23 ^ p1[limb + 4 * i + 3];
        const uint64_t t27 = t26 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t25;
        r[2 * limb + 4 * i + 3] = t27;
    }
    /* Words 12 to 15 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t28 = p0[limb + 12] ^ p1[12], t29 = t28 ^ p0[12], t30 = t29 ^ p01[12];
    const uint64_t t31 = t28 ^ p1[limb + 12], t32 = t31 ^ p01[limb + 12];
    r[limb + 12] = t30;
    r[2 * limb + 12] = t32;
    const uint64_t t33 = p0[limb + 13] ^ p1[13], t34 = t33 ^ p0[13], t35 = t34 ^ p01[13];
    const uint64_t t36 = t33 ^ p1[limb + 13], t37 = t36 ^ p01[limb + 13];
    r[limb + 13] = t35;
    r[2 * limb + 13] = t37;
    const uint64_t t38 = p0[limb + 14] ^ p1[14], t39 = t38 ^ p0[14], t40 = t39 ^ p01[14];
    const uint64_t t41 = t38 ^ p1[limb + 14], t42 = t41 ^ p01[limb + 14];
    r[limb + 14] = t40;
    r[2 * limb + 14] = t42;
    const uint64_t v43 = p1[15];
    const uint64_t t44 = v43 ^ p0[15];
    r[limb + 15] = t44 ^ p01[15];
    r[2 * limb + 15] = v43;
}

/* r = a * b, of 100 bits in each of 64 lanes, by T3P. r is 199 words long. */
KERNEL void hqc1_portable_mul_lanes_100(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 34 }; /* from one limb to the next: 34 words */
    /* Evaluate. The limbs have 34, 34, 32 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 34 words */
    uint64_t *const a_y1 = r + 34; /* a0 + (a1 << 1) + (a2 << 2): 35 words */
    uint64_t *const a_y2 = r + 69; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 35 words */
    uint64_t *const b012 = r + 104; /* b0 + b1 + b2: 34 words */
    uint64_t *const b_y1 = r + 138; /* b0 + (b1 << 1) + (b2 << 2): 35 words */
    uint64_t *const b_y2 = scratch + 144; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 35 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = b[0];
    const uint64_t t4 = v3 ^ b[limb], t5 = t4 ^ b[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    b012[0] = t5;
    b_y1[0] = v3;
    b_y2[0] = t5;
    const uint64_t v6 = a[1];
    const uint64_t t7 = v6 ^ a[limb + 1], t8 = t7 ^ a[2 * limb + 1];
    const uint64_t v9 = a[limb];
    const uint64_t t10 = v6 ^ v9, t11 = t8 ^ v9;
    const uint64_t v12 = b[1];
    const uint64_t t13 = v12 ^ b[limb + 1], t14 = t13 ^ b[2 * limb + 1];
    const uint64_t v15 = b[limb];
    const uint64_t t16 = v12 ^ v15, t17 = t14 ^ v15;
    a012[1] = t8;
    a_y1[1] = t10;
    a_y2[1] = t11;
    b012[1] = t14;
    b_y1[1] = t16;
    b_y2[1] = t17;
    /* Words 2 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v18 = a[2 * i + 2], v19 = a[limb + 2 * i + 2];
        const uint64_t t20 = v18 ^ v19, t21 = t20 ^ a[2 * limb + 2 * i + 2];
        const uint64_t t22 = a[limb + 2 * i + 1] ^ a[2 * limb + 2 * i], t23 = v18 ^ t22;
        const uint64_t t24 = t21 ^ t22;
        const uint64_t v25 = b[2 * i + 2], v26 = b[limb + 2 * i + 2];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t29 = b[limb + 2 * i + 1] ^ b[2 * limb + 2 * i], t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[2 * i + 2] = t21;
        a_y1[2 * i + 2] = t23;
        a_y2[2 * i + 2] = t24;
        b012[2 * i + 2] = t28;
        b_y1[2 * i + 2] = t30;
        b_y2[2 * i + 2] = t31;
        const uint64_t v32 = a[2 * i + 3];
        const uint64_t t33 = v32 ^ a[limb + 2 * i + 3], t34 = t33 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t35 = v19 ^ a[2 * limb + 2 * i + 1], t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        const uint64_t v38 = b[2 * i + 3];
        const uint64_t t39 = v38 ^ b[limb + 2 * i + 3], t40 = t39 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t41 = v26 ^ b[2 * limb + 2 * i + 1], t42 = v38 ^ t41;
        const uint64_t t43 = t40 ^ t41;
        a012[2 * i + 3] = t34;
        a_y1[2 * i + 3] = t36;
        a_y2[2 * i + 3] = t37;
        b012[2 * i + 3] = t40;
        b_y1[2 * i + 3] = t42;
        b_y2[2 * i + 3] = t43;
    }
    /* Words 32 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[32];
    const uint64_t t45 = v44 ^ a[limb + 32], t46 = a[limb + 31] ^ a[2 * limb + 30];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[32];
    const uint64_t t50 = v49 ^ b[limb + 32], t51 = b[limb + 31] ^ b[2 * limb + 30];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[32] = t45;
    a_y1[32] = t47;
    a_y2[32] = t48;
    b012[32] = t50;
    b_y1[32] = t52;
    b_y2[32] = t53;
    const uint64_t v54 = a[33];
    const uint64_t t55 = v54 ^ a[limb + 33], t56 = a[limb + 32] ^ a[2 * limb + 31];
    const uint64_t t57 = v54 ^ t56, t58 = t55 ^ t56;
    const uint64_t v59 = b[33];
    const uint64_t t60 = v59 ^ b[limb + 33], t61 = b[limb + 32] ^ b[2 * limb + 31];
    const uint64_t t62 = v59 ^ t61, t63 = t60 ^ t61;
    a012[33] = t55;
    a_y1[33] = t57;
    a_y2[33] = t58;
    b012[33] = t60;
    b_y1[33] = t62;
    b_y2[33] = t63;
    /* Word 34 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v64 = a[limb + 33], v65 = b[limb + 33];
    a_y1[34] = v64;
    a_y2[34] = v64;
    b_y1[34] = v65;
    b_y2[34] = v65;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 72; /* a_y1 * b_y1: 69 words */
    uint64_t *const rest = scratch + 184; /* scratch for a callee */
    hqc1_portable_mul_lanes_35(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 69 words */
    hqc1_portable_mul_lanes_35(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 216; /* a0 * b0: 67 words */
    uint64_t *const rest_2 = scratch + 144; /* scratch for a callee */
    hqc1_portable_mul_lanes_34(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 144; /* a012 * b012: 67 words */
    uint64_t *const rest_3 = scratch + 288; /* scratch for a callee */
    hqc1_portable_mul_lanes_34(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 136; /* a2 * b2: 63 words */
    hqc1_portable_mul_lanes_32(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 34)
     *   c1 = u0 + u2 + (low(c2) << 34)
     *   c2 = u2 + u1 + (low(c3) << 34)
     *   c3 = u1 + (low(c4) << 34)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v66 = p0[0];
    const uint64_t t67 = v66 ^ p012[0], t68 = t67 ^ p2[0];
    const uint64_t v69 = p_y1[1], v70 = p0[1];
    const uint64_t t71 = v69 ^ v70, t72 = t68 ^ t71;
    const uint64_t t73 = t68 ^ t72, t74 = v69 ^ p_y2[1], t75 = t74 ^ p012[1], t76 = v70 ^ t75;
    const uint64_t t77 = t72 ^ t76;
    r[0] = v66;
    r[limb] = t73;
    r[2 * limb] = t77;
    r[3 * limb] = t76;
    const uint64_t v78 = p0[1];
    const uint64_t t79 = v78 ^ p012[1], t80 = t79 ^ p2[1];
    const uint64_t v81 = p_y1[2], v82 = p0[2];
    const uint64_t t83 = v81 ^ v82, t84 = t80 ^ t83, t85 = t72 ^ t84;
    const uint64_t t86 = t76 ^ t85, t87 = t80 ^ t86;
    const uint64_t t88 = v81 ^ p_y2[2], t89 = t88 ^ p012[2], t90 = v82 ^ t89, t91 = t76 ^ t90;
    const uint64_t t92 = t86 ^ t91;
    r[1] = v78;
    r[limb + 1] = t87;
    r[2 * limb + 1] = t92;
    r[3 * limb + 1] = t91;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v93 = p0[2];
    const uint64_t t94 = v93 ^ p012[2], t95 = t94 ^ p2[2];
    const uint64_t v96 = p_y1[3], v97 = p0[3];
    const uint64_t t98 = v96 ^ v97, t99 = t95 ^ t98, t100 = t85 ^ t99;
    const uint64_t t101 = t91 ^ t100, t102 = t95 ^ t101;
    const uint64_t t103 = v96 ^ p_y2[3], t104 = t103 ^ p012[3], t105 = v97 ^ t104, t106 = t91 ^ t105;
    const uint64_t t107 = t101 ^ t106;
    r[2] = v93;
    r[limb + 2] = t102;
    r[2 * limb + 2] = t107;
    r[3 * limb + 2] = t106;
    /* Words 3 to 32 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    uint64_t q108 = t100;
    uint64_t q109 = t106;
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v110 = p0[2 * i + 3];
        const uint64_t t111 = v110 ^ p012[2 * i + 3], t112 = t111 ^ p2[2 * i + 3];
        const uint64_t v113 = p_y1[2 * i + 4], v114 = p0[2 * i + 4];
        const uint64_t t115 = v113 ^ v114, t116 = t115 ^ p2[2 * i], t117 = t112 ^ t116, t118 = t117 ^ q108;
        const uint64_t t119 = t118 ^ q109, t120 = t112 ^ t119;
        const uint64_t t121 = v113 ^ p_y2[2 * i + 4];
        const uint64_t v122 = p012[2 * i + 4];
        const uint64_t t123 = t121 ^ v122, t124 = v114 ^ t123, t125 = q109 ^ t124;
        const uint64_t t126 = t119 ^ t125;
        r[2 * i + 3] = v110;
        r[limb + 2 * i + 3] = t120;
        r[2 * limb + 2 * i + 3] = t126;
        r[3 * limb + 2 * i + 3] = t125;
        const uint64_t t127 = v114 ^ v122, t128 = t127 ^ p2[2 * i + 4];
        const uint64_t v129 = p_y1[2 * i + 5], v130 = p0[2 * i + 5];
        const uint64_t t131 = v129 ^ v130, t132 = t131 ^ p2[2 * i + 1], t133 = t128 ^ t132;
        const uint64_t t134 = t118 ^ t133, t135 = t125 ^ t134;
        const uint64_t t136 = t128 ^ t135, t137 = v129 ^ p_y2[2 * i + 5], t138 = t137 ^ p012[2 * i + 5];
        const uint64_t t139 = v130 ^ t138, t140 = t125 ^ t139;
        const uint64_t t141 = t135 ^ t140;
        r[2 * i + 4] = v114;
        r[limb + 2 * i + 4] = t136;
        r[2 * limb + 2 * i + 4] = t141;
        r[3 * limb + 2 * i + 4] = t140;
        q108 = t134;
        q109 = t140;
    }
    /* Word 33 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v142 = p0[33];
    const uint64_t t143 = v142 ^ p012[33], t144 = t143 ^ p2[33];
    const uint64_t v145 = p_y1[34], v146 = p0[34];
    const uint64_t t147 = v145 ^ v146, t148 = t147 ^ p2[30], t149 = t144 ^ t148, t150 = q108 ^ t149;
    const uint64_t t151 = q109 ^ t150, t152 = t144 ^ t151;
    const uint64_t t153 = v145 ^ p_y2[34], t154 = t153 ^ p012[34], t155 = v146 ^ t154, t156 = q109 ^ t155;
    const uint64_t t157 = t151 ^ t156;
    r[33] = v142;
    r[limb + 33] = t152;
    r[2 * limb + 33] = t157;
    r[3 * limb + 33] = t156;
    /* Words 34 to 61 of c0, c1, c2, c3, in 14 turns. Terms that a later turn needs are carried. */
    uint64_t q158 = t150;
    uint64_t q159 = t156;
    for (size_t i = 0; i < 14; i++) {
        const uint64_t v160 = p0[2 * i + 34];
        const uint64_t t161 = v160 ^ r[limb + 2 * i], t162 = v160 ^ p012[2 * i + 34];
        const uint64_t t163 = t162 ^ p2[2 * i + 34];
        const uint64_t v164 = p_y1[2 * i + 35], v165 = p0[2 * i + 35];
        const uint64_t t166 = v164 ^ v165, t167 = t166 ^ p2[2 * i + 31], t168 = t163 ^ t167;
        const uint64_t t169 = t168 ^ q158, t170 = t169 ^ q159;
        const uint64_t t171 = t163 ^ t170, t172 = t171 ^ r[2 * limb + 2 * i];
        const uint64_t t173 = v164 ^ p_y2[2 * i + 35];
        const uint64_t v174 = p012[2 * i + 35];
        const uint64_t t175 = t173 ^ v174, t176 = v165 ^ t175, t177 = q159 ^ t176;
        const uint64_t t178 = t170 ^ t177, t179 = t178 ^ r[3 * limb + 2 * i];
        const uint64_t t180 = t177 ^ r[4 * limb + 2 * i];
        r[2 * i + 34] = t161;
        r[limb + 2 * i + 34] = t172;
        r[2 * limb + 2 * i + 34] = t179;
        r[3 * limb + 2 * i + 34] = t180;
        const uint64_t t181 = v165 ^ r[limb + 2 * i + 1], t182 = v165 ^ v174, t183 = t182 ^ p2[2 * i + 35];
        const uint64_t v184 = p_y1[2 * i + 36], v185 = p0[2 * i + 36];
        const uint64_t t186 = v184 ^ v185, t187 = t186 ^ p2[2 * i + 32], t188 = t183 ^ t187;
        const uint64_t t189 = t169 ^ t188, t190 = t177 ^ t189;
        const uint64_t t191 = t183 ^ t190, t192 = t191 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t193 = v184 ^ p_y2[2 * i + 36], t194 = t193 ^ p012[2 * i + 36], t195 = v185 ^ t194;
        const uint64_t t196 = t177 ^ t195, t197 = t190 ^ t196, t198 = t197 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t199 = t196 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 35] = t181;
        r[limb + 2 * i + 35] = t192;
        r[2 * limb + 2 * i + 35] = t198;
        r[3 * limb + 2 * i + 35] = t199;
        q158 = t189;
        q159 = t196;
    }
    /* Word 62 of c0, c1, c2, c3. */
    const uint64_t v200 = p0[62];
    const uint64_t t201 = v200 ^ r[limb + 28], t202 = v200 ^ p012[62], t203 = t202 ^ p2[62];
    const uint64_t v204 = p_y1[63], v205 = p0[63];
    const uint64_t t206 = v204 ^ v205, t207 = t206 ^ p2[59], t208 = t203 ^ t207, t209 = q158 ^ t208;
    const uint64_t t210 = q159 ^ t209, t211 = t203 ^ t210, t212 = t211 ^ r[2 * limb + 28];
    const uint64_t t213 = v204 ^ p_y2[63], t214 = t213 ^ p012[63], t215 = v205 ^ t214, t216 = q159 ^ t215;
    const uint64_t t217 = t210 ^ t216, t218 = t217 ^ r[3 * limb + 28];
    const uint64_t t219 = t216 ^ r[4 * limb + 28];
    r[62] = t201;
    r[limb + 62] = t212;
    r[2 * limb + 62] = t218;
    r[3 * limb + 62] = t219;
    /* Words 63 to 65 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q220 = t209;
    uint64_t q221 = t216;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v222 = p0[i + 63];
        const uint64_t t223 = v222 ^ r[limb + i + 29], t224 = v222 ^ p012[i + 63];
        const uint64_t v225 = p_y1[i + 64], v226 = p0[i + 64];
        const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[i + 60], t229 = t224 ^ t228, t230 = t229 ^ q220;
        const uint64_t t231 = t230 ^ q221, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + i + 29];
        const uint64_t t234 = v225 ^ p_y2[i + 64], t235 = t234 ^ p012[i + 64], t236 = v226 ^ t235;
        const uint64_t t237 = q221 ^ t236, t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + i + 29];
        const uint64_t t240 = t237 ^ r[4 * limb + i + 29];
        r[i + 63] = t223;
        r[limb + i + 63] = t233;
        r[2 * limb + i + 63] = t239;
        r[3 * limb + i + 63] = t240;
        q220 = t230;
        q221 = t237;
    }
    /* Words 66 to 67 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[66];
    const uint64_t t242 = v241 ^ r[limb + 32], t243 = v241 ^ p012[66];
    const uint64_t v244 = p_y1[67];
    const uint64_t t245 = t243 ^ v244, t246 = q220 ^ t245;
    const uint64_t t247 = q221 ^ t246, t248 = t243 ^ t247, t249 = t248 ^ r[2 * limb + 32];
    const uint64_t t250 = v244 ^ p_y2[67], t251 = q221 ^ t250;
    const uint64_t t252 = t247 ^ t251, t253 = t252 ^ r[3 * limb + 32];
    const uint64_t t254 = t251 ^ r[4 * limb + 32];
    r[66] = t242;
    r[limb + 66] = t249;
    r[2 * limb + 66] = t253;
    r[3 * limb + 66] = t254;
    const uint64_t v255 = p_y1[68];
    const uint64_t t256 = t246 ^ v255, t257 = t251 ^ t256;
    const uint64_t t258 = t257 ^ r[2 * limb + 33], t259 = v255 ^ p_y2[68], t260 = t251 ^ t259;
    const uint64_t t261 = t257 ^ t260, t262 = t261 ^ r[3 * limb + 33];
    const uint64_t t263 = t260 ^ r[4 * limb + 33];
    r[limb + 67] = t258;
    r[2 * limb + 67] = t262;
    r[3 * limb + 67] = t263;
}

/* r = a * b, of 304 bits in each of 64 lanes, by T3. r is 607 words long. */
KERNEL void hqc1_portable_mul_lanes_304(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 102 }; /* from one limb to the next: 102 words */
    /* Evaluate. The limbs have 102, 102, 100 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 102 words */
    uint64_t *const a_y1 = r + 102; /* a0 + (a1 << 1) + (a2 << 2): 103 words */
    uint64_t *const a_y2 = r + 205; /* a2 + (a1 << 1) + (a0 << 2): 104 words */
    uint64_t *const b012 = r + 309; /* b0 + b1 + b2: 102 words */
    uint64_t *const b_y1 = r + 411; /* b0 + (b1 << 1) + (b2 << 2): 103 words */
    uint64_t *const b_y2 = scratch + 208; /* b2 + (b1 << 1) + (b0 << 2): 104 words */
    /* Words 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2,
     * b0, b1, b2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb];
    const uint64_t v2 = a[2 * limb];
    const uint64_t t3 = t1 ^ v2;
    const uint64_t v4 = b[0];
    const uint64_t t5 = v4 ^ b[limb];
    const uint64_t v6 = b[2 * limb];
    const uint64_t t7 = t5 ^ v6;
    a012[0] = t3;
    a_y1[0] = v0;
    a_y2[0] = v2;
    b012[0] = t7;
    b_y1[0] = v4;
    b_y2[0] = v6;
    const uint64_t v8 = a[1];
    const uint64_t t9 = v8 ^ a[limb + 1];
    const uint64_t v10 = a[2 * limb + 1];
    const uint64_t t11 = t9 ^ v10;
    const uint64_t v12 = a[limb];
    const uint64_t t13 = v8 ^ v12, t14 = v10 ^ v12;
    const uint64_t v15 = b[1];
    const uint64_t t16 = v15 ^ b[limb + 1];
    const uint64_t v17 = b[2 * limb + 1];
    const uint64_t t18 = t16 ^ v17;
    const uint64_t v19 = b[limb];
    const uint64_t t20 = v15 ^ v19, t21 = v17 ^ v19;
    a012[1] = t11;
    a_y1[1] = t13;
    a_y2[1] = t14;
    b012[1] = t18;
    b_y1[1] = t20;
    b_y2[1] = t21;
    /* Words 2 to 99 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 49 turns. */
    for (size_t i = 0; i < 49; i++) {
        const uint64_t v22 = a[2 * i + 2], v23 = a[limb + 2 * i + 2];
        const uint64_t t24 = v22 ^ v23;
        const uint64_t v25 = a[2 * limb + 2 * i + 2];
        const uint64_t t26 = t24 ^ v25;
        const uint64_t v27 = a[limb + 2 * i + 1];
        const uint64_t t28 = v22 ^ v27, t29 = t28 ^ a[2 * limb + 2 * i];
        const uint64_t t30 = v25 ^ v27, t31 = t30 ^ a[2 * i];
        const uint64_t v32 = b[2 * i + 2], v33 = b[limb + 2 * i + 2];
        const uint64_t t34 = v32 ^ v33;
        const uint64_t v35 = b[2 * limb + 2 * i + 2];
        const uint64_t t36 = t34 ^ v35;
        const uint64_t v37 = b[limb + 2 * i + 1];
        const uint64_t t38 = v32 ^ v37, t39 = t38 ^ b[2 * limb + 2 * i];
        const uint64_t t40 = v35 ^ v37, t41 = t40 ^ b[2 * i];
        a012[2 * i + 2] = t26;
        a_y1[2 * i + 2] = t29;
        a_y2[2 * i + 2] = t31;
        b012[2 * i + 2] = t36;
        b_y1[2 * i + 2] = t39;
        b_y2[2 * i + 2] = t41;
        const uint64_t v42 = a[2 * i + 3];
        const uint64_t t43 = v42 ^ a[limb + 2 * i + 3];
        const uint64_t v44 = a[2 * limb + 2 * i + 3];
        const uint64_t t45 = t43 ^ v44, t46 = v23 ^ v42, t47 = t46 ^ a[2 * limb + 2 * i + 1];
        const uint64_t t48 = v23 ^ v44, t49 = t48 ^ a[2 * i + 1];
        const uint64_t v50 = b[2 * i + 3];
        const uint64_t t51 = v50 ^ b[limb + 2 * i + 3];
        const uint64_t v52 = b[2 * limb + 2 * i + 3];
        const uint64_t t53 = t51 ^ v52, t54 = v33 ^ v50, t55 = t54 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t56 = v33 ^ v52, t57 = t56 ^ b[2 * i + 1];
        a012[2 * i + 3] = t45;
        a_y1[2 * i + 3] = t47;
        a_y2[2 * i + 3] = t49;
        b012[2 * i + 3] = t53;
        b_y1[2 * i + 3] = t55;
        b_y2[2 * i + 3] = t57;
    }
    /* Words 100 to 101 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v58 = a[100];
    const uint64_t t59 = v58 ^ a[limb + 100];
    const uint64_t v60 = a[limb + 99];
    const uint64_t t61 = v58 ^ v60, t62 = t61 ^ a[2 * limb + 98];
    const uint64_t t63 = v60 ^ a[98];
    const uint64_t v64 = b[100];
    const uint64_t t65 = v64 ^ b[limb + 100];
    const uint64_t v66 = b[limb + 99];
    const uint64_t t67 = v64 ^ v66, t68 = t67 ^ b[2 * limb + 98];
    const uint64_t t69 = v66 ^ b[98];
    a012[100] = t59;
    a_y1[100] = t62;
    a_y2[100] = t63;
    b012[100] = t65;
    b_y1[100] = t68;
    b_y2[100] = t69;
    const uint64_t v70 = a[101];
    const uint64_t t71 = v70 ^ a[limb + 101];
    const uint64_t v72 = a[limb + 100];
    const uint64_t t73 = v70 ^ v72, t74 = t73 ^ a[2 * limb + 99];
    const uint64_t t75 = v72 ^ a[99];
    const uint64_t v76 = b[101];
    const uint64_t t77 = v76 ^ b[limb + 101];
    const uint64_t v78 = b[limb + 100];
    const uint64_t t79 = v76 ^ v78, t80 = t79 ^ b[2 * limb + 99];
    const uint64_t t81 = v78 ^ b[99];
    a012[101] = t71;
    a_y1[101] = t74;
    a_y2[101] = t75;
    b012[101] = t77;
    b_y1[101] = t80;
    b_y2[101] = t81;
    /* Word 102 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a2, b0, b2. */
    const uint64_t v82 = a[limb + 101];
    const uint64_t t83 = v82 ^ a[100];
    const uint64_t v84 = b[limb + 101];
    const uint64_t t85 = v84 ^ b[100];
    a_y1[102] = v82;
    a_y2[102] = t83;
    b_y1[102] = v84;
    b_y2[102] = t85;
    /* Word 103 of a_y2, b_y2; zeros stand beyond the ends of a1, a2, b1, b2. */
    const uint64_t v86 = b[101];
    a_y2[103] = a[101];
    b_y2[103] = v86;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 207 words */
    uint64_t *const rest = scratch + 312; /* scratch for a callee */
    hqc1_portable_mul_lanes_104(p_y2, a_y2, b_y2, rest);
    uint64_t *const p_y1 = scratch + 416; /* a_y1 * b_y1: 205 words */
    uint64_t *const rest_2 = scratch + 624; /* scratch for a callee */
    hqc1_portable_mul_lanes_103(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p0 = scratch + 208; /* a0 * b0: 203 words */
    hqc1_portable_mul_lanes_102(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 624; /* a012 * b012: 203 words */
    uint64_t *const rest_3 = scratch + 832; /* scratch for a callee */
    hqc1_portable_mul_lanes_102(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 408; /* a2 * b2: 199 words */
    hqc1_portable_mul_lanes_100(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = ((p_y1 + p0 + (p2 << 4)) >> 1)
     *   u1 = over(u0 + ((p_y2 + p2 + (p0 << 4)) >> 1), 2)
     *   u2 = p012 + p0 + p2 + u1
     *   u3 = over(u0 + u1 + (u2 << 1), 2)
     *   c0 = p0 + (low(c1) << 102)
     *   c1 = u1 + u3 + (low(c2) << 102)
     *   c2 = u2 + (low(c3) << 102)
     *   c3 = u3 + (low(c4) << 102)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p0, p2. */
    const uint64_t v87 = p0[0];
    const uint64_t t88 = p_y1[1] ^ p0[1], t89 = p_y2[1] ^ p2[1], t90 = t88 ^ t89;
    const uint64_t t91 = t88 ^ t90, t92 = t90 ^ t91;
    const uint64_t t93 = v87 ^ p012[0], t94 = t93 ^ p2[0], t95 = t90 ^ t94;
    r[0] = v87;
    r[limb] = t92;
    r[2 * limb] = t95;
    r[3 * limb] = t91;
    const uint64_t v96 = p0[1];
    const uint64_t t97 = p_y1[2] ^ p0[2], t98 = p_y2[2] ^ p2[2], t99 = t97 ^ t98;
    const uint64_t t100 = t97 ^ t99, t101 = t95 ^ t100;
    const uint64_t t102 = t99 ^ t101, t103 = v96 ^ p012[1], t104 = t103 ^ p2[1], t105 = t99 ^ t104;
    r[1] = v96;
    r[limb + 1] = t102;
    r[2 * limb + 1] = t105;
    r[3 * limb + 1] = t101;
    const uint64_t v106 = p0[2];
    const uint64_t t107 = p_y1[3] ^ p0[3], t108 = p_y2[3] ^ p2[3], t109 = t107 ^ t108, t110 = t90 ^ t109;
    const uint64_t t111 = t107 ^ t110, t112 = t105 ^ t111, t113 = t91 ^ t112;
    const uint64_t t114 = t110 ^ t113, t115 = v106 ^ p012[2], t116 = t115 ^ p2[2], t117 = t110 ^ t116;
    r[2] = v106;
    r[limb + 2] = t114;
    r[2 * limb + 2] = t117;
    r[3 * limb + 2] = t113;
    /* Words 3 to 100 of c0, c1, c2, c3, in 49 turns. Terms that a later turn needs are carried. */
    uint64_t q118 = t99;
    uint64_t q119 = t117;
    uint64_t q120 = t101;
    uint64_t q121 = t110;
    uint64_t q122 = t113;
    for (size_t i = 0; i < 49; i++) {
        const uint64_t v123 = p0[2 * i + 3], v124 = p_y1[2 * i + 4];
        const uint64_t v125 = p0[2 * i + 4];
        const uint64_t t126 = v124 ^ v125, t127 = t126 ^ p2[2 * i];
        const uint64_t t128 = p_y2[2 * i + 4] ^ p2[2 * i + 4], t129 = t128 ^ p0[2 * i], t130 = t127 ^ t129;
        const uint64_t t131 = t130 ^ q118, t132 = t127 ^ t131, t133 = t132 ^ q119, t134 = t133 ^ q120;
        const uint64_t t135 = t131 ^ t134, t136 = v123 ^ p012[2 * i + 3], t137 = t136 ^ p2[2 * i + 3];
        const uint64_t t138 = t131 ^ t137;
        r[2 * i + 3] = v123;
        r[limb + 2 * i + 3] = t135;
        r[2 * limb + 2 * i + 3] = t138;
        r[3 * limb + 2 * i + 3] = t134;
        const uint64_t t139 = p_y1[2 * i + 5] ^ p0[2 * i + 5], t140 = t139 ^ p2[2 * i + 1];
        const uint64_t t141 = p_y2[2 * i + 5] ^ p2[2 * i + 5], t142 = t141 ^ p0[2 * i + 1];
        const uint64_t t143 = t140 ^ t142, t144 = t143 ^ q121;
        const uint64_t t145 = t140 ^ t144, t146 = t138 ^ t145, t147 = t146 ^ q122;
        const uint64_t t148 = t144 ^ t147, t149 = v125 ^ p012[2 * i + 4], t150 = t149 ^ p2[2 * i + 4];
        const uint64_t t151 = t144 ^ t150;
        r[2 * i + 4] = v125;
        r[limb + 2 * i + 4] = t148;
        r[2 * limb + 2 * i + 4] = t151;
        r[3 * limb + 2 * i + 4] = t147;
        q118 = t131;
        q119 = t151;
        q120 = t134;
        q121 = t144;
        q122 = t147;
    }
    /* Word 101 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v152 = p0[101];
    const uint64_t t153 = p_y1[102] ^ p0[102], t154 = t153 ^ p2[98];
    const uint64_t t155 = p_y2[102] ^ p2[102], t156 = t155 ^ p0[98], t157 = t154 ^ t156;
    const uint64_t t158 = q118 ^ t157, t159 = t154 ^ t158, t160 = q119 ^ t159, t161 = q120 ^ t160;
    const uint64_t t162 = t158 ^ t161, t163 = v152 ^ p012[101], t164 = t163 ^ p2[101], t165 = t158 ^ t164;
    r[101] = v152;
    r[limb + 101] = t162;
    r[2 * limb + 101] = t165;
    r[3 * limb + 101] = t161;
    /* Words 102 to 197 of c0, c1, c2, c3, in 48 turns. Terms that a later turn needs are carried. */
    uint64_t q166 = q121;
    uint64_t q167 = t165;
    uint64_t q168 = q122;
    uint64_t q169 = t158;
    uint64_t q170 = t161;
    for (size_t i = 0; i < 48; i++) {
        const uint64_t v171 = p0[2 * i + 102];
        const uint64_t t172 = v171 ^ r[limb + 2 * i];
        const uint64_t v173 = p_y1[2 * i + 103], v174 = p0[2 * i + 103];
        const uint64_t t175 = v173 ^ v174, t176 = t175 ^ p2[2 * i + 99];
        const uint64_t t177 = p_y2[2 * i + 103] ^ p2[2 * i + 103], t178 = t177 ^ p0[2 * i + 99];
        const uint64_t t179 = t176 ^ t178, t180 = t179 ^ q166;
        const uint64_t t181 = t176 ^ t180, t182 = t181 ^ q167, t183 = t182 ^ q168;
        const uint64_t t184 = t180 ^ t183, t185 = t184 ^ r[2 * limb + 2 * i];
        const uint64_t t186 = v171 ^ p012[2 * i + 102], t187 = t186 ^ p2[2 * i + 102], t188 = t180 ^ t187;
        const uint64_t t189 = t188 ^ r[3 * limb + 2 * i], t190 = t183 ^ r[4 * limb + 2 * i];
        r[2 * i + 102] = t172;
        r[limb + 2 * i + 102] = t185;
        r[2 * limb + 2 * i + 102] = t189;
        r[3 * limb + 2 * i + 102] = t190;
        const uint64_t t191 = v174 ^ r[limb + 2 * i + 1], t192 = p_y1[2 * i + 104] ^ p0[2 * i + 104];
        const uint64_t t193 = t192 ^ p2[2 * i + 100], t194 = p_y2[2 * i + 104] ^ p2[2 * i + 104];
        const uint64_t t195 = t194 ^ p0[2 * i + 100], t196 = t193 ^ t195, t197 = t196 ^ q169;
        const uint64_t t198 = t193 ^ t197, t199 = t188 ^ t198, t200 = t199 ^ q170;
        const uint64_t t201 = t197 ^ t200, t202 = t201 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t203 = v174 ^ p012[2 * i + 103], t204 = t203 ^ p2[2 * i + 103], t205 = t197 ^ t204;
        const uint64_t t206 = t205 ^ r[3 * limb + 2 * i + 1], t207 = t200 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 103] = t191;
        r[limb + 2 * i + 103] = t202;
        r[2 * limb + 2 * i + 103] = t206;
        r[3 * limb + 2 * i + 103] = t207;
        q166 = t180;
        q167 = t205;
        q168 = t183;
        q169 = t197;
        q170 = t200;
    }
    /* Word 198 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v208 = p0[198];
    const uint64_t t209 = v208 ^ r[limb + 96], t210 = p_y1[199] ^ p0[199], t211 = t210 ^ p2[195];
    const uint64_t t212 = p_y2[199] ^ p0[195], t213 = t211 ^ t212, t214 = q166 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = q167 ^ t215, t217 = q168 ^ t216;
    const uint64_t t218 = t214 ^ t217, t219 = t218 ^ r[2 * limb + 96];
    const uint64_t t220 = v208 ^ p012[198], t221 = t220 ^ p2[198], t222 = t214 ^ t221;
    const uint64_t t223 = t222 ^ r[3 * limb + 96], t224 = t217 ^ r[4 * limb + 96];
    r[198] = t209;
    r[limb + 198] = t219;
    r[2 * limb + 198] = t223;
    r[3 * limb + 198] = t224;
    /* Words 199 to 201 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q225 = q169;
    uint64_t q226 = t222;
    uint64_t q227 = q170;
    uint64_t q228 = t214;
    uint64_t q229 = t217;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v230 = p0[i + 199];
        const uint64_t t231 = v230 ^ r[limb + i + 97], t232 = p_y1[i + 200] ^ p0[i + 200];
        const uint64_t t233 = t232 ^ p2[i + 196], t234 = p_y2[i + 200] ^ p0[i + 196], t235 = t233 ^ t234;
        const uint64_t t236 = t235 ^ q225, t237 = t233 ^ t236, t238 = t237 ^ q226, t239 = t238 ^ q227;
        const uint64_t t240 = t236 ^ t239, t241 = t240 ^ r[2 * limb + i + 97];
        const uint64_t t242 = v230 ^ p012[i + 199], t243 = t236 ^ t242;
        const uint64_t t244 = t243 ^ r[3 * limb + i + 97], t245 = t239 ^ r[4 * limb + i + 97];
        r[i + 199] = t231;
        r[limb + i + 199] = t241;
        r[2 * limb + i + 199] = t244;
        r[3 * limb + i + 199] = t245;
        q225 = q228;
        q226 = t243;
        q227 = q229;
        q228 = t236;
        q229 = t239;
    }
    /* Words 202 to 203 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v246 = p0[202];
    const uint64_t t247 = v246 ^ r[limb + 100];
    const uint64_t v248 = p_y1[203];
    const uint64_t t249 = p_y2[203] ^ p0[199], t250 = v248 ^ t249, t251 = q225 ^ t250;
    const uint64_t t252 = v248 ^ t251, t253 = q226 ^ t252, t254 = q227 ^ t253;
    const uint64_t t255 = t251 ^ t254, t256 = t255 ^ r[2 * limb + 100];
    const uint64_t t257 = v246 ^ p012[202], t258 = t251 ^ t257;
    const uint64_t t259 = t258 ^ r[3 * limb + 100], t260 = t254 ^ r[4 * limb + 100];
    r[202] = t247;
    r[limb + 202] = t256;
    r[2 * limb + 202] = t259;
    r[3 * limb + 202] = t260;
    const uint64_t v261 = p_y1[204];
    const uint64_t t262 = p_y2[204] ^ p0[200], t263 = v261 ^ t262, t264 = q228 ^ t263;
    const uint64_t t265 = v261 ^ t264, t266 = t258 ^ t265, t267 = q229 ^ t266;
    const uint64_t t268 = t264 ^ t267, t269 = t268 ^ r[2 * limb + 101];
    const uint64_t t270 = t264 ^ r[3 * limb + 101], t271 = t267 ^ r[4 * limb + 101];
    r[limb + 203] = t269;
    r[2 * limb + 203] = t270;
    r[3 * limb + 203] = t271;
}

/* r = a * b, of 1216 bits in each of 64 lanes, by T4. r is 2431 words long. */
KERNEL void hqc1_portable_mul_lanes_1216(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 304 }; /* from one limb to the next: 304 words */
    /* Evaluate. The limbs have 304, 304, 304, 304 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 304 words */
    uint64_t *const a_y1 = r + 304; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 307 words */
    uint64_t *const a_y2 = r + 611; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 307 words */
    uint64_t *const a_y3 = r + 918; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 310 words */
    uint64_t *const a_y4 = r + 1228; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 310 words */
    uint64_t *const b0123 = r + 1538; /* b0 + b1 + b2 + b3: 304 words */
    uint64_t *const b_y1 = r + 1842; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 307 words */
    uint64_t *const b_y2 = scratch + 1248; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 307 words */
    uint64_t *const b_y3 = scratch; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 310 words */
    uint64_t *const b_y4 = scratch + 1560; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 310 words */
    /* Words 0 to 2 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    const uint64_t v3 = a[3 * limb];
    a0123[0] = t2 ^ v3;
    a_y1[0] = v0;
    a_y2[0] = v3;
    a_y3[0] = v0;
    a_y4[0] = v3;
    const uint64_t v4 = a[1];
    const uint64_t t5 = v4 ^ a[limb + 1], t6 = t5 ^ a[2 * limb + 1];
    const uint64_t v7 = a[3 * limb + 1];
    const uint64_t t8 = t6 ^ v7, t9 = v4 ^ a[limb];
    const uint64_t t10 = v7 ^ a[2 * limb];
    a0123[1] = t8;
    a_y1[1] = t9;
    a_y2[1] = t10;
    a_y3[1] = v4;
    a_y4[1] = v7;
    const uint64_t v11 = a[2];
    const uint64_t t12 = v11 ^ a[limb + 2], t13 = t12 ^ a[2 * limb + 2];
    const uint64_t v14 = a[3 * limb + 2];
    const uint64_t t15 = t13 ^ v14, t16 = v11 ^ a[limb + 1];
    const uint64_t v17 = a[2 * limb];
    const uint64_t t18 = t16 ^ v17, t19 = v14 ^ a[2 * limb + 1];
    const uint64_t v20 = a[limb];
    const uint64_t t21 = t19 ^ v20, t22 = v11 ^ v20;
    const uint64_t t23 = v14 ^ v17;
    a0123[2] = t15;
    a_y1[2] = t18;
    a_y2[2] = t21;
    a_y3[2] = t22;
    a_y4[2] = t23;
    /* Words 3 to 4 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v24 = a[3];
    const uint64_t t25 = v24 ^ a[limb + 3], t26 = t25 ^ a[2 * limb + 3];
    const uint64_t v27 = a[3 * limb + 3];
    const uint64_t t28 = t26 ^ v27, t29 = v24 ^ a[limb + 2];
    const uint64_t v30 = a[2 * limb + 1];
    const uint64_t t31 = t29 ^ v30, t32 = t31 ^ a[3 * limb];
    const uint64_t t33 = v27 ^ a[2 * limb + 2];
    const uint64_t v34 = a[limb + 1];
    const uint64_t t35 = t33 ^ v34, t36 = t35 ^ a[0];
    const uint64_t t37 = v24 ^ v34, t38 = v27 ^ v30;
    a0123[3] = t28;
    a_y1[3] = t32;
    a_y2[3] = t36;
    a_y3[3] = t37;
    a_y4[3] = t38;
    const uint64_t v39 = a[4];
    const uint64_t t40 = v39 ^ a[limb + 4], t41 = t40 ^ a[2 * limb + 4];
    const uint64_t v42 = a[3 * limb + 4];
    const uint64_t t43 = t41 ^ v42, t44 = v39 ^ a[limb + 3];
    const uint64_t v45 = a[2 * limb + 2];
    const uint64_t t46 = t44 ^ v45, t47 = t46 ^ a[3 * limb + 1];
    const uint64_t t48 = v42 ^ a[2 * limb + 3];
    const uint64_t v49 = a[limb + 2];
    const uint64_t t50 = t48 ^ v49, t51 = t50 ^ a[1];
    const uint64_t t52 = v39 ^ v49, t53 = t52 ^ a[2 * limb];
    const uint64_t t54 = v42 ^ v45, t55 = t54 ^ a[limb];
    a0123[4] = t43;
    a_y1[4] = t47;
    a_y2[4] = t51;
    a_y3[4] = t53;
    a_y4[4] = t55;
    /* Word 5 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const uint64_t v56 = a[5];
    const uint64_t t57 = v56 ^ a[limb + 5], t58 = t57 ^ a[2 * limb + 5];
    const uint64_t v59 = a[3 * limb + 5];
    const uint64_t t60 = t58 ^ v59, t61 = v56 ^ a[limb + 4];
    const uint64_t v62 = a[2 * limb + 3];
    const uint64_t t63 = t61 ^ v62, t64 = t63 ^ a[3 * limb + 2];
    const uint64_t t65 = v59 ^ a[2 * limb + 4];
    const uint64_t v66 = a[limb + 3];
    const uint64_t t67 = t65 ^ v66, t68 = t67 ^ a[2];
    const uint64_t t69 = v56 ^ v66, t70 = t69 ^ a[2 * limb + 1];
    const uint64_t t71 = v59 ^ v62, t72 = t71 ^ a[limb + 1];
    a0123[5] = t60;
    a_y1[5] = t64;
    a_y2[5] = t68;
    a_y3[5] = t70;
    a_y4[5] = t72;
    /* Words 6 to 303 of a0123, a_y1, a_y2, a_y3, a_y4, in 149 turns. */
    for (size_t i = 0; i < 149; i++) {
        const uint64_t v73 = a[2 * i + 6], v74 = a[limb + 2 * i + 6];
        const uint64_t t75 = v73 ^ v74;
        const uint64_t v76 = a[2 * limb + 2 * i + 6];
        const uint64_t t77 = t75 ^ v76;
        const uint64_t v78 = a[3 * limb + 2 * i + 6];
        const uint64_t t79 = t77 ^ v78;
        const uint64_t v80 = a[limb + 2 * i + 5];
        const uint64_t t81 = v73 ^ v80;
        const uint64_t v82 = a[2 * limb + 2 * i + 4];
        const uint64_t t83 = t81 ^ v82, t84 = t83 ^ a[3 * limb + 2 * i + 3];
        const uint64_t v85 = a[2 * limb + 2 * i + 5];
        const uint64_t t86 = v78 ^ v85;
        const uint64_t v87 = a[limb + 2 * i + 4];
        const uint64_t t88 = t86 ^ v87, t89 = t88 ^ a[2 * i + 3];
        const uint64_t t90 = v73 ^ v87, t91 = t90 ^ a[2 * limb + 2 * i + 2], t92 = t91 ^ a[3 * limb + 2 * i];
        const uint64_t t93 = v78 ^ v82, t94 = t93 ^ a[limb + 2 * i + 2], t95 = t94 ^ a[2 * i];
        a0123[2 * i + 6] = t79;
        a_y1[2 * i + 6] = t84;
        a_y2[2 * i + 6] = t89;
        a_y3[2 * i + 6] = t92;
        a_y4[2 * i + 6] = t95;
        const uint64_t v96 = a[2 * i + 7];
        const uint64_t t97 = v96 ^ a[limb + 2 * i + 7], t98 = t97 ^ a[2 * limb + 2 * i + 7];
        const uint64_t v99 = a[3 * limb + 2 * i + 7];
        const uint64_t t100 = t98 ^ v99, t101 = v74 ^ v96, t102 = v85 ^ t101;
        const uint64_t t103 = t102 ^ a[3 * limb + 2 * i + 4], t104 = v76 ^ v99, t105 = v80 ^ t104;
        const uint64_t t106 = t105 ^ a[2 * i + 4], t107 = v80 ^ v96, t108 = t107 ^ a[2 * limb + 2 * i + 3];
        const uint64_t t109 = t108 ^ a[3 * limb + 2 * i + 1], t110 = v85 ^ v99;
        const uint64_t t111 = t110 ^ a[limb + 2 * i + 3], t112 = t111 ^ a[2 * i + 1];
        a0123[2 * i + 7] = t100;
        a_y1[2 * i + 7] = t103;
        a_y2[2 * i + 7] = t106;
        a_y3[2 * i + 7] = t109;
        a_y4[2 * i + 7] = t112;
    }
    /* Words 304 to 306 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v113 = a[limb + 303], v114 = a[2 * limb + 302];
    const uint64_t t115 = v113 ^ v114, t116 = t115 ^ a[3 * limb + 301];
    const uint64_t v117 = a[2 * limb + 303], v118 = a[limb + 302];
    const uint64_t t119 = v117 ^ v118, t120 = t119 ^ a[301];
    const uint64_t t121 = v118 ^ a[2 * limb + 300], t122 = t121 ^ a[3 * limb + 298];
    const uint64_t t123 = v114 ^ a[limb + 300], t124 = t123 ^ a[298];
    a_y1[304] = t116;
    a_y2[304] = t120;
    a_y3[304] = t122;
    a_y4[304] = t124;
    const uint64_t v125 = a[2 * limb + 303];
    const uint64_t t126 = v125 ^ a[3 * limb + 302];
    const uint64_t v127 = a[limb + 303];
    const uint64_t t128 = v127 ^ a[302], t129 = v127 ^ a[2 * limb + 301], t130 = t129 ^ a[3 * limb + 299];
    const uint64_t t131 = v125 ^ a[limb + 301], t132 = t131 ^ a[299];
    a_y1[305] = t126;
    a_y2[305] = t128;
    a_y3[305] = t130;
    a_y4[305] = t132;
    const uint64_t v133 = a[3 * limb + 303], v134 = a[303];
    const uint64_t t135 = a[2 * limb + 302] ^ a[3 * limb + 300], t136 = a[limb + 302] ^ a[300];
    a_y1[306] = v133;
    a_y2[306] = v134;
    a_y3[306] = t135;
    a_y4[306] = t136;
    /* Words 307 to 309 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t t137 = a[2 * limb + 303] ^ a[3 * limb + 301], t138 = a[limb + 303] ^ a[301];
    a_y3[307] = t137;
    a_y4[307] = t138;
    const uint64_t v139 = a[302];
    a_y3[308] = a[3 * limb + 302];
    a_y4[308] = v139;
    const uint64_t v140 = a[303];
    a_y3[309] = a[3 * limb + 303];
    a_y4[309] = v140;
    /* Words 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v141 = b[0];
    const uint64_t t142 = v141 ^ b[limb], t143 = t142 ^ b[2 * limb];
    const uint64_t v144 = b[3 * limb];
    b0123[0] = t143 ^ v144;
    b_y1[0] = v141;
    b_y2[0] = v144;
    b_y3[0] = v141;
    b_y4[0] = v144;
    const uint64_t v145 = b[1];
    const uint64_t t146 = v145 ^ b[limb + 1], t147 = t146 ^ b[2 * limb + 1];
    const uint64_t v148 = b[3 * limb + 1];
    const uint64_t t149 = t147 ^ v148, t150 = v145 ^ b[limb];
    const uint64_t t151 = v148 ^ b[2 * limb];
    b0123[1] = t149;
    b_y1[1] = t150;
    b_y2[1] = t151;
    b_y3[1] = v145;
    b_y4[1] = v148;
    const uint64_t v152 = b[2];
    const uint64_t t153 = v152 ^ b[limb + 2], t154 = t153 ^ b[2 * limb + 2];
    const uint64_t v155 = b[3 * limb + 2];
    const uint64_t t156 = t154 ^ v155, t157 = v152 ^ b[limb + 1];
    const uint64_t v158 = b[2 * limb];
    const uint64_t t159 = t157 ^ v158, t160 = v155 ^ b[2 * limb + 1];
    const uint64_t v161 = b[limb];
    const uint64_t t162 = t160 ^ v161, t163 = v152 ^ v161;
    const uint64_t t164 = v155 ^ v158;
    b0123[2] = t156;
    b_y1[2] = t159;
    b_y2[2] = t162;
    b_y3[2] = t163;
    b_y4[2] = t164;
    /* Words 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v165 = b[3];
    const uint64_t t166 = v165 ^ b[limb + 3], t167 = t166 ^ b[2 * limb + 3];
    const uint64_t v168 = b[3 * limb + 3];
    const uint64_t t169 = t167 ^ v168, t170 = v165 ^ b[limb + 2];
    const uint64_t v171 = b[2 * limb + 1];
    const uint64_t t172 = t170 ^ v171, t173 = t172 ^ b[3 * limb];
    const uint64_t t174 = v168 ^ b[2 * limb + 2];
    const uint64_t v175 = b[limb + 1];
    const uint64_t t176 = t174 ^ v175, t177 = t176 ^ b[0];
    const uint64_t t178 = v165 ^ v175, t179 = v168 ^ v171;
    b0123[3] = t169;
    b_y1[3] = t173;
    b_y2[3] = t177;
    b_y3[3] = t178;
    b_y4[3] = t179;
    const uint64_t v180 = b[4];
    const uint64_t t181 = v180 ^ b[limb + 4], t182 = t181 ^ b[2 * limb + 4];
    const uint64_t v183 = b[3 * limb + 4];
    const uint64_t t184 = t182 ^ v183, t185 = v180 ^ b[limb + 3];
    const uint64_t v186 = b[2 * limb + 2];
    const uint64_t t187 = t185 ^ v186, t188 = t187 ^ b[3 * limb + 1];
    const uint64_t t189 = v183 ^ b[2 * limb + 3];
    const uint64_t v190 = b[limb + 2];
    const uint64_t t191 = t189 ^ v190, t192 = t191 ^ b[1];
    const uint64_t t193 = v180 ^ v190, t194 = t193 ^ b[2 * limb];
    const uint64_t t195 = v183 ^ v186, t196 = t195 ^ b[limb];
    b0123[4] = t184;
    b_y1[4] = t188;
    b_y2[4] = t192;
    b_y3[4] = t194;
    b_y4[4] = t196;
    /* Word 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const uint64_t v197 = b[5];
    const uint64_t t198 = v197 ^ b[limb + 5], t199 = t198 ^ b[2 * limb + 5];
    const uint64_t v200 = b[3 * limb + 5];
    const uint64_t t201 = t199 ^ v200, t202 = v197 ^ b[limb + 4];
    const uint64_t v203 = b[2 * limb + 3];
    const uint64_t t204 = t202 ^ v203, t205 = t204 ^ b[3 * limb + 2];
    const uint64_t t206 = v200 ^ b[2 * limb + 4];
    const uint64_t v207 = b[limb + 3];
    const uint64_t t208 = t206 ^ v207, t209 = t208 ^ b[2];
    const uint64_t t210 = v197 ^ v207, t211 = t210 ^ b[2 * limb + 1];
    const uint64_t t212 = v200 ^ v203, t213 = t212 ^ b[limb + 1];
    b0123[5] = t201;
    b_y1[5] = t205;
    b_y2[5] = t209;
    b_y3[5] = t211;
    b_y4[5] = t213;
    /* Words 6 to 303 of b0123, b_y1, b_y2, b_y3, b_y4, in 149 turns. */
    for (size_t i = 0; i < 149; i++) {
        const uint64_t v214 = b[2 * i + 6], v215 = b[limb + 2 * i + 6];
        const uint64_t t216 = v214 ^ v215;
        const uint64_t v217 = b[2 * limb + 2 * i + 6];
        const uint64_t t218 = t216 ^ v217;
        const uint64_t v219 = b[3 * limb + 2 * i + 6];
        const uint64_t t220 = t218 ^ v219;
        const uint64_t v221 = b[limb + 2 * i + 5];
        const uint64_t t222 = v214 ^ v221;
        const uint64_t v223 = b[2 * limb + 2 * i + 4];
        const uint64_t t224 = t222 ^ v223, t225 = t224 ^ b[3 * limb + 2 * i + 3];
        const uint64_t v226 = b[2 * limb + 2 * i + 5];
        const uint64_t t227 = v219 ^ v226;
        const uint64_t v228 = b[limb + 2 * i + 4];
        const uint64_t t229 = t227 ^ v228, t230 = t229 ^ b[2 * i + 3];
        const uint64_t t231 = v214 ^ v228, t232 = t231 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t233 = t232 ^ b[3 * limb + 2 * i], t234 = v219 ^ v223;
        const uint64_t t235 = t234 ^ b[limb + 2 * i + 2], t236 = t235 ^ b[2 * i];
        b0123[2 * i + 6] = t220;
        b_y1[2 * i + 6] = t225;
        b_y2[2 * i + 6] = t230;
        b_y3[2 * i + 6] = t233;
        b_y4[2 * i + 6] = t236;
        const uint64_t v237 = b[2 * i + 7];
        const uint64_t t238 = v237 ^ b[limb + 2 * i + 7], t239 = t238 ^ b[2 * limb + 2 * i + 7];
        const uint64_t v240 = b[3 * limb + 2 * i + 7];
        const uint64_t t241 = t239 ^ v240, t242 = v215 ^ v237, t243 = v226 ^ t242;
        const uint64_t t244 = t243 ^ b[3 * limb + 2 * i + 4], t245 = v217 ^ v240, t246 = v221 ^ t245;
        const uint64_t t247 = t246 ^ b[2 * i + 4], t248 = v221 ^ v237, t249 = t248 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t250 = t249 ^ b[3 * limb + 2 * i + 1], t251 = v226 ^ v240;
        const uint64_t t252 = t251 ^ b[limb + 2 * i + 3], t253 = t252 ^ b[2 * i + 1];
        b0123[2 * i + 7] = t241;
        b_y1[2 * i + 7] = t244;
        b_y2[2 * i + 7] = t247;
        b_y3[2 * i + 7] = t250;
        b_y4[2 * i + 7] = t253;
    }
    /* Words 304 to 306 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v254 = b[limb + 303], v255 = b[2 * limb + 302];
    const uint64_t t256 = v254 ^ v255, t257 = t256 ^ b[3 * limb + 301];
    const uint64_t v258 = b[2 * limb + 303], v259 = b[limb + 302];
    const uint64_t t260 = v258 ^ v259, t261 = t260 ^ b[301];
    const uint64_t t262 = v259 ^ b[2 * limb + 300], t263 = t262 ^ b[3 * limb + 298];
    const uint64_t t264 = v255 ^ b[limb + 300], t265 = t264 ^ b[298];
    b_y1[304] = t257;
    b_y2[304] = t261;
    b_y3[304] = t263;
    b_y4[304] = t265;
    const uint64_t v266 = b[2 * limb + 303];
    const uint64_t t267 = v266 ^ b[3 * limb + 302];
    const uint64_t v268 = b[limb + 303];
    const uint64_t t269 = v268 ^ b[302], t270 = v268 ^ b[2 * limb + 301], t271 = t270 ^ b[3 * limb + 299];
    const uint64_t t272 = v266 ^ b[limb + 301], t273 = t272 ^ b[299];
    b_y1[305] = t267;
    b_y2[305] = t269;
    b_y3[305] = t271;
    b_y4[305] = t273;
    const uint64_t v274 = b[3 * limb + 303], v275 = b[303];
    const uint64_t t276 = b[2 * limb + 302] ^ b[3 * limb + 300], t277 = b[limb + 302] ^ b[300];
    b_y1[306] = v274;
    b_y2[306] = v275;
    b_y3[306] = t276;
    b_y4[306] = t277;
    /* Words 307 to 309 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t t278 = b[2 * limb + 303] ^ b[3 * limb + 301], t279 = b[limb + 303] ^ b[301];
    b_y3[307] = t278;
    b_y4[307] = t279;
    const uint64_t v280 = b[302];
    b_y3[308] = b[3 * limb + 302];
    b_y4[308] = v280;
    const uint64_t v281 = b[303];
    b_y3[309] = b[3 * limb + 303];
    b_y4[309] = v281;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + 624; /* a_y3 * b_y3: 619 words */
    uint64_t *const rest = scratch + 1872; /* scratch for a callee */
    hqc1_portable_mul_lanes_310(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch; /* a_y4 * b_y4: 619 words */
    hqc1_portable_mul_lanes_310(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + 2472; /* a_y1 * b_y1: 613 words */
    uint64_t *const rest_2 = scratch + 3088; /* scratch for a callee */
    hqc1_portable_mul_lanes_307(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p_y2 = scratch + 1856; /* a_y2 * b_y2: 613 words */
    hqc1_portable_mul_lanes_307(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 1248; /* a0 * b0: 607 words */
    hqc1_portable_mul_lanes_304(p0, a, b, rest_2);
    uint64_t *const p0123 = scratch + 3088; /* a0123 * b0123: 607 words */
    uint64_t *const rest_3 = scratch + 3696; /* scratch for a callee */
    hqc1_portable_mul_lanes_304(p0123, a0123, b0123, rest_3);
    uint64_t *const p3 = r + 1824; /* a3 * b3: 607 words */
    hqc1_portable_mul_lanes_304(p3, a + 3 * limb, b + 3 * limb, rest_3);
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
     *   c0 = p0 + (low(c1) << 304)
     *   c1 = u3 + u7 + (low(c2) << 304)
     *   c2 = u4 + u8 + (low(c3) << 304)
     *   c3 = u5 + (low(c4) << 304)
     *   c4 = u8 + (low(c5) << 304)
     *   c5 = u7 + (low(c6) << 304)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Word 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64_t v282 = p0[0], v283 = p_y3[2];
    const uint64_t v284 = p0[2];
    const uint64_t t285 = v283 ^ v284;
    const uint64_t v286 = p_y4[2], v287 = p3[2];
    const uint64_t t288 = v286 ^ v287, t289 = t285 ^ t288;
    const uint64_t t290 = t285 ^ t289, t291 = t289 ^ t290;
    const uint64_t t292 = v284 ^ p_y1[2], t293 = v287 ^ p_y2[2], t294 = t292 ^ t293;
    const uint64_t t295 = p_y3[3] ^ p0[3], t296 = p_y4[3] ^ p3[3], t297 = t295 ^ t296;
    const uint64_t t298 = p_y1[1] ^ p0[1], t299 = p_y2[1] ^ p3[1], t300 = t298 ^ t299;
    const uint64_t t301 = t297 ^ t300, t302 = t289 ^ t301;
    const uint64_t t303 = t294 ^ t302, t304 = t292 ^ t302, t305 = t303 ^ t304;
    const uint64_t t306 = t295 ^ t302, t307 = t289 ^ t300;
    const uint64_t t308 = t306 ^ t307, t309 = t289 ^ t298, t310 = t307 ^ t309;
    const uint64_t t311 = t308 ^ t310, t312 = t290 ^ t311;
    const uint64_t t313 = t305 ^ t312, t314 = t303 ^ t313;
    const uint64_t t315 = v282 ^ p0123[0], t316 = t315 ^ p3[0], t317 = t289 ^ t316, t318 = t303 ^ t317;
    r[0] = v282;
    r[limb] = t291;
    r[2 * limb] = t314;
    r[3 * limb] = t318;
    r[4 * limb] = t313;
    r[5 * limb] = t290;
    /* Words 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const uint64_t t319 = 0;
    uint64_t q320 = t302;
    uint64_t q321 = t312;
    uint64_t q322 = t300;
    uint64_t q323 = t319;
    uint64_t q324 = t294;
    uint64_t q325 = t319;
    uint64_t q326 = t289;
    uint64_t q327 = t318;
    uint64_t q328 = t310;
    uint64_t q329 = t303;
    uint64_t q330 = t319;
    uint64_t q331 = t319;
    uint64_t q332 = t305;
    uint64_t q333 = t319;
    uint64_t q334 = t290;
    uint64_t q335 = t319;
    uint64_t q336 = t289;
    uint64_t q337 = t319;
    uint64_t q338 = t319;
    uint64_t q339 = t290;
    uint64_t q340 = t289;
    uint64_t q341 = t301;
    uint64_t q342 = t290;
    uint64_t q343 = t311;
    uint64_t q344 = t297;
    uint64_t q345 = t308;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v346 = p0[i + 1];
        const uint64_t t347 = q320 ^ q321, t348 = p_y1[i + 3] ^ p0[i + 3];
        const uint64_t t349 = p_y2[i + 3] ^ p3[i + 3], t350 = t348 ^ t349, t351 = t350 ^ q322;
        const uint64_t t352 = p_y3[i + 4] ^ p0[i + 4], t353 = p_y4[i + 4] ^ p3[i + 4], t354 = t352 ^ t353;
        const uint64_t t355 = t354 ^ q323, t356 = t355 ^ q324, t357 = t356 ^ q325;
        const uint64_t t358 = q320 ^ t357, t359 = t351 ^ t358, t360 = t359 ^ q326;
        const uint64_t t361 = t348 ^ t358, t362 = t360 ^ t361, t363 = t362 ^ q327, t364 = t363 ^ q328;
        const uint64_t t365 = t352 ^ t358, t366 = t365 ^ q329, t367 = t366 ^ q330, t368 = t367 ^ q331;
        const uint64_t t369 = t368 ^ q332, t370 = t369 ^ q333;
        const uint64_t t371 = q321 ^ t370, t372 = t364 ^ t371, t373 = t372 ^ q334;
        const uint64_t t374 = t360 ^ t373, t375 = v346 ^ p0123[i + 1], t376 = t375 ^ p3[i + 1];
        const uint64_t t377 = q320 ^ t376, t378 = t360 ^ t377;
        r[i + 1] = v346;
        r[limb + i + 1] = t347;
        r[2 * limb + i + 1] = t374;
        r[3 * limb + i + 1] = t378;
        r[4 * limb + i + 1] = t373;
        r[5 * limb + i + 1] = q321;
        q322 = q324;
        q323 = q335;
        q324 = t351;
        q325 = q336;
        q326 = q320;
        q320 = t358;
        q328 = q332;
        q329 = t360;
        q330 = q337;
        q331 = q338;
        q332 = t364;
        q333 = q339;
        q334 = q321;
        q321 = t371;
        q335 = q340;
        q336 = q341;
        q337 = q327;
        q327 = t378;
        q338 = q342;
        q339 = q343;
        q340 = q344;
        q341 = t357;
        q342 = q345;
        q343 = t370;
        q344 = t355;
        q345 = t368;
    }
    /* Words 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    uint64_t q379 = q320;
    uint64_t q380 = q321;
    uint64_t q381 = q322;
    uint64_t q382 = q323;
    uint64_t q383 = q324;
    uint64_t q384 = q325;
    uint64_t q385 = q326;
    uint64_t q386 = q327;
    uint64_t q387 = q328;
    uint64_t q388 = q329;
    uint64_t q389 = q330;
    uint64_t q390 = q331;
    uint64_t q391 = q332;
    uint64_t q392 = q333;
    uint64_t q393 = q334;
    uint64_t q394 = q335;
    uint64_t q395 = q336;
    uint64_t q396 = q337;
    uint64_t q397 = q338;
    uint64_t q398 = q339;
    uint64_t q399 = q340;
    uint64_t q400 = q341;
    uint64_t q401 = q342;
    uint64_t q402 = q343;
    uint64_t q403 = q344;
    uint64_t q404 = q345;
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v405 = p0[i + 4];
        const uint64_t t406 = q379 ^ q380, t407 = p_y1[i + 6] ^ p0[i + 6], t408 = t407 ^ p3[i];
        const uint64_t t409 = p_y2[i + 6] ^ p3[i + 6], t410 = t409 ^ p0[i], t411 = t408 ^ t410;
        const uint64_t t412 = t411 ^ q381, t413 = p_y3[i + 7] ^ p0[i + 7];
        const uint64_t t414 = p_y4[i + 7] ^ p3[i + 7], t415 = t413 ^ t414, t416 = t415 ^ q382;
        const uint64_t t417 = t416 ^ q383, t418 = t417 ^ q384;
        const uint64_t t419 = q379 ^ t418, t420 = t412 ^ t419, t421 = t420 ^ q385;
        const uint64_t t422 = t408 ^ t419, t423 = t421 ^ t422, t424 = t423 ^ q386, t425 = t424 ^ q387;
        const uint64_t t426 = t413 ^ t419, t427 = t426 ^ q388, t428 = t427 ^ q389, t429 = t428 ^ q390;
        const uint64_t t430 = t429 ^ q391, t431 = t430 ^ q392;
        const uint64_t t432 = q380 ^ t431, t433 = t425 ^ t432, t434 = t433 ^ q393;
        const uint64_t t435 = t421 ^ t434, t436 = v405 ^ p0123[i + 4], t437 = t436 ^ p3[i + 4];
        const uint64_t t438 = q379 ^ t437, t439 = t421 ^ t438;
        r[i + 4] = v405;
        r[limb + i + 4] = t406;
        r[2 * limb + i + 4] = t435;
        r[3 * limb + i + 4] = t439;
        r[4 * limb + i + 4] = t434;
        r[5 * limb + i + 4] = q380;
        q381 = q383;
        q382 = q394;
        q383 = t412;
        q384 = q395;
        q385 = q379;
        q379 = t419;
        q387 = q391;
        q388 = t421;
        q389 = q396;
        q390 = q397;
        q391 = t425;
        q392 = q398;
        q393 = q380;
        q380 = t432;
        q394 = q399;
        q395 = q400;
        q396 = q386;
        q386 = t439;
        q397 = q401;
        q398 = q402;
        q399 = q403;
        q400 = t418;
        q401 = q404;
        q402 = t431;
        q403 = t416;
        q404 = t429;
    }
    /* Words 9 to 303 of c0, c1, c2, c3, c4, c5, in 295 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q440 = q379;
    uint64_t q441 = q380;
    uint64_t q442 = q381;
    uint64_t q443 = q382;
    uint64_t q444 = q383;
    uint64_t q445 = q384;
    uint64_t q446 = q385;
    uint64_t q447 = q386;
    uint64_t q448 = q387;
    uint64_t q449 = q388;
    uint64_t q450 = q389;
    uint64_t q451 = q390;
    uint64_t q452 = q391;
    uint64_t q453 = q392;
    uint64_t q454 = q393;
    uint64_t q455 = q394;
    uint64_t q456 = q395;
    uint64_t q457 = q396;
    uint64_t q458 = q397;
    uint64_t q459 = q398;
    uint64_t q460 = q399;
    uint64_t q461 = q400;
    uint64_t q462 = q401;
    uint64_t q463 = q402;
    uint64_t q464 = q403;
    uint64_t q465 = q404;
    for (size_t i = 0; i < 295; i++) {
        const uint64_t v466 = p0[i + 9];
        const uint64_t t467 = q440 ^ q441, t468 = p_y1[i + 11] ^ p0[i + 11], t469 = t468 ^ p3[i + 5];
        const uint64_t t470 = p_y2[i + 11] ^ p3[i + 11], t471 = t470 ^ p0[i + 5], t472 = t469 ^ t471;
        const uint64_t t473 = t472 ^ q442, t474 = p_y3[i + 12] ^ p0[i + 12], t475 = t474 ^ p3[i];
        const uint64_t t476 = p_y4[i + 12] ^ p3[i + 12], t477 = t476 ^ p0[i], t478 = t475 ^ t477;
        const uint64_t t479 = t478 ^ q443, t480 = t479 ^ q444, t481 = t480 ^ q445;
        const uint64_t t482 = q440 ^ t481, t483 = t473 ^ t482, t484 = t483 ^ q446;
        const uint64_t t485 = t469 ^ t482, t486 = t484 ^ t485, t487 = t486 ^ q447, t488 = t487 ^ q448;
        const uint64_t t489 = t475 ^ t482, t490 = t489 ^ q449, t491 = t490 ^ q450, t492 = t491 ^ q451;
        const uint64_t t493 = t492 ^ q452, t494 = t493 ^ q453;
        const uint64_t t495 = q441 ^ t494, t496 = t488 ^ t495, t497 = t496 ^ q454;
        const uint64_t t498 = t484 ^ t497, t499 = v466 ^ p0123[i + 9], t500 = t499 ^ p3[i + 9];
        const uint64_t t501 = q440 ^ t500, t502 = t484 ^ t501;
        r[i + 9] = v466;
        r[limb + i + 9] = t467;
        r[2 * limb + i + 9] = t498;
        r[3 * limb + i + 9] = t502;
        r[4 * limb + i + 9] = t497;
        r[5 * limb + i + 9] = q441;
        q442 = q444;
        q443 = q455;
        q444 = t473;
        q445 = q456;
        q446 = q440;
        q440 = t482;
        q448 = q452;
        q449 = t484;
        q450 = q457;
        q451 = q458;
        q452 = t488;
        q453 = q459;
        q454 = q441;
        q441 = t495;
        q455 = q460;
        q456 = q461;
        q457 = q447;
        q447 = t502;
        q458 = q462;
        q459 = q463;
        q460 = q464;
        q461 = t481;
        q462 = q465;
        q463 = t494;
        q464 = t479;
        q465 = t492;
    }
    /* Words 304 to 603 of c0, c1, c2, c3, c4, c5, in 300 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q503 = q440;
    uint64_t q504 = q441;
    uint64_t q505 = q442;
    uint64_t q506 = q443;
    uint64_t q507 = q444;
    uint64_t q508 = q445;
    uint64_t q509 = q446;
    uint64_t q510 = q447;
    uint64_t q511 = q448;
    uint64_t q512 = q449;
    uint64_t q513 = q450;
    uint64_t q514 = q451;
    uint64_t q515 = q452;
    uint64_t q516 = q453;
    uint64_t q517 = q454;
    uint64_t q518 = q455;
    uint64_t q519 = q456;
    uint64_t q520 = q457;
    uint64_t q521 = q458;
    uint64_t q522 = q459;
    uint64_t q523 = q460;
    uint64_t q524 = q461;
    uint64_t q525 = q462;
    uint64_t q526 = q463;
    uint64_t q527 = q464;
    uint64_t q528 = q465;
    for (size_t i = 0; i < 300; i++) {
        const uint64_t v529 = p0[i + 304];
        const uint64_t t530 = v529 ^ r[limb + i], t531 = q503 ^ q504, t532 = t531 ^ r[2 * limb + i];
        const uint64_t t533 = p_y1[i + 306] ^ p0[i + 306], t534 = t533 ^ p3[i + 300];
        const uint64_t t535 = p_y2[i + 306] ^ p3[i + 306], t536 = t535 ^ p0[i + 300], t537 = t534 ^ t536;
        const uint64_t t538 = t537 ^ q505, t539 = p_y3[i + 307] ^ p0[i + 307], t540 = t539 ^ p3[i + 295];
        const uint64_t t541 = p_y4[i + 307] ^ p3[i + 307], t542 = t541 ^ p0[i + 295], t543 = t540 ^ t542;
        const uint64_t t544 = t543 ^ q506;
        /* On to u5. */
        const uint64_t t545 = t544 ^ q507, t546 = t545 ^ q508;
        const uint64_t t547 = q503 ^ t546, t548 = t538 ^ t547, t549 = t548 ^ q509;
        const uint64_t t550 = t534 ^ t547, t551 = t549 ^ t550, t552 = t551 ^ q510, t553 = t552 ^ q511;
        const uint64_t t554 = t540 ^ t547, t555 = t554 ^ q512, t556 = t555 ^ q513, t557 = t556 ^ q514;
        const uint64_t t558 = t557 ^ q515, t559 = t558 ^ q516;
        const uint64_t t560 = q504 ^ t559, t561 = t553 ^ t560, t562 = t561 ^ q517;
        const uint64_t t563 = t549 ^ t562, t564 = t563 ^ r[3 * limb + i];
        const uint64_t t565 = v529 ^ p0123[i + 304], t566 = t565 ^ p3[i + 304], t567 = q503 ^ t566;
        const uint64_t t568 = t549 ^ t567;
        /* On to the results. */
        const uint64_t t569 = t568 ^ r[4 * limb + i], t570 = t562 ^ r[5 * limb + i];
        const uint64_t t571 = q504 ^ r[6 * limb + i];
        r[i + 304] = t530;
        r[limb + i + 304] = t532;
        r[2 * limb + i + 304] = t564;
        r[3 * limb + i + 304] = t569;
        r[4 * limb + i + 304] = t570;
        r[5 * limb + i + 304] = t571;
        q505 = q507;
        q506 = q518;
        q507 = t538;
        q508 = q519;
        q509 = q503;
        q503 = t547;
        q511 = q515;
        q512 = t549;
        q513 = q520;
        q514 = q521;
        q515 = t553;
        q516 = q522;
        q517 = q504;
        q504 = t560;
        q518 = q523;
        q519 = q524;
        q520 = q510;
        q510 = t568;
        q521 = q525;
        q522 = q526;
        q523 = q527;
        q524 = t546;
        q525 = q528;
        q526 = t559;
        q527 = t544;
        q528 = t557;
    }
    /* Word 604 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v572 = p0[604];
    const uint64_t t573 = v572 ^ r[limb + 300], t574 = q503 ^ q504, t575 = t574 ^ r[2 * limb + 300];
    const uint64_t t576 = p_y1[606] ^ p0[606], t577 = t576 ^ p3[600];
    const uint64_t t578 = p_y2[606] ^ p3[606], t579 = t578 ^ p0[600], t580 = t577 ^ t579;
    const uint64_t t581 = q505 ^ t580, t582 = p_y3[607] ^ p3[595];
    const uint64_t t583 = p_y4[607] ^ p0[595], t584 = t582 ^ t583, t585 = q506 ^ t584, t586 = q507 ^ t585;
    const uint64_t t587 = q508 ^ t586, t588 = q503 ^ t587;
    /* On to u5. */
    const uint64_t t589 = t581 ^ t588, t590 = q509 ^ t589;
    const uint64_t t591 = t577 ^ t588, t592 = t590 ^ t591, t593 = q510 ^ t592, t594 = q511 ^ t593;
    const uint64_t t595 = t582 ^ t588, t596 = q512 ^ t595, t597 = q513 ^ t596, t598 = q514 ^ t597;
    const uint64_t t599 = q515 ^ t598, t600 = q516 ^ t599;
    const uint64_t t601 = q504 ^ t600, t602 = t594 ^ t601, t603 = q517 ^ t602;
    const uint64_t t604 = t590 ^ t603, t605 = t604 ^ r[3 * limb + 300];
    const uint64_t t606 = v572 ^ p0123[604], t607 = t606 ^ p3[604], t608 = q503 ^ t607;
    const uint64_t t609 = t590 ^ t608;
    /* On to the results. */
    const uint64_t t610 = t609 ^ r[4 * limb + 300], t611 = t603 ^ r[5 * limb + 300];
    const uint64_t t612 = q504 ^ r[6 * limb + 300];
    r[604] = t573;
    r[limb + 604] = t575;
    r[2 * limb + 604] = t605;
    r[3 * limb + 604] = t610;
    r[4 * limb + 604] = t611;
    r[5 * limb + 604] = t612;
    /* Word 605 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v613 = p0[605];
    const uint64_t t614 = v613 ^ r[limb + 301], t615 = t588 ^ t601, t616 = t615 ^ r[2 * limb + 301];
    const uint64_t t617 = p_y1[607] ^ p3[601], t618 = p_y2[607] ^ p0[601], t619 = t617 ^ t618;
    const uint64_t t620 = q507 ^ t619, t621 = p_y3[608] ^ p3[596];
    const uint64_t t622 = p_y4[608] ^ p0[596], t623 = t621 ^ t622, t624 = q518 ^ t623, t625 = t581 ^ t624;
    const uint64_t t626 = q519 ^ t625, t627 = t588 ^ t626;
    const uint64_t t628 = t620 ^ t627, t629 = q503 ^ t628;
    const uint64_t t630 = t617 ^ t627, t631 = t629 ^ t630, t632 = t609 ^ t631, t633 = q515 ^ t632;
    const uint64_t t634 = t621 ^ t627, t635 = t590 ^ t634, t636 = q520 ^ t635, t637 = q521 ^ t636;
    const uint64_t t638 = t594 ^ t637, t639 = q522 ^ t638, t640 = t601 ^ t639;
    const uint64_t t641 = t633 ^ t640, t642 = q504 ^ t641;
    const uint64_t t643 = t629 ^ t642, t644 = t643 ^ r[3 * limb + 301];
    const uint64_t t645 = v613 ^ p0123[605], t646 = t645 ^ p3[605], t647 = t588 ^ t646;
    const uint64_t t648 = t629 ^ t647, t649 = t648 ^ r[4 * limb + 301];
    const uint64_t t650 = t642 ^ r[5 * limb + 301], t651 = t601 ^ r[6 * limb + 301];
    r[605] = t614;
    r[limb + 605] = t616;
    r[2 * limb + 605] = t644;
    r[3 * limb + 605] = t649;
    r[4 * limb + 605] = t650;
    r[5 * limb + 605] = t651;
    /* Word 606 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v652 = p0[606];
    const uint64_t t653 = v652 ^ r[limb + 302], t654 = t627 ^ t640, t655 = t654 ^ r[2 * limb + 302];
    const uint64_t t656 = p_y1[608] ^ p3[602], t657 = p_y2[608] ^ p0[602], t658 = t656 ^ t657;
    const uint64_t t659 = t581 ^ t658, t660 = p_y3[609] ^ p3[597];
    const uint64_t t661 = p_y4[609] ^ p0[597], t662 = t660 ^ t661, t663 = q523 ^ t662, t664 = t620 ^ t663;
    const uint64_t t665 = q524 ^ t664, t666 = t627 ^ t665;
    const uint64_t t667 = t659 ^ t666, t668 = t588 ^ t667;
    const uint64_t t669 = t656 ^ t666, t670 = t668 ^ t669, t671 = t648 ^ t670, t672 = t594 ^ t671;
    const uint64_t t673 = t660 ^ t666, t674 = t629 ^ t673, t675 = q510 ^ t674, t676 = q525 ^ t675;
    const uint64_t t677 = t633 ^ t676, t678 = q526 ^ t677, t679 = t640 ^ t678;
    const uint64_t t680 = t672 ^ t679, t681 = t601 ^ t680;
    const uint64_t t682 = t668 ^ t681, t683 = t682 ^ r[3 * limb + 302];
    const uint64_t t684 = v652 ^ p0123[606], t685 = t684 ^ p3[606], t686 = t627 ^ t685;
    const uint64_t t687 = t668 ^ t686, t688 = t687 ^ r[4 * limb + 302];
    const uint64_t t689 = t681 ^ r[5 * limb + 302], t690 = t640 ^ r[6 * limb + 302];
    r[606] = t653;
    r[limb + 606] = t655;
    r[2 * limb + 606] = t683;
    r[3 * limb + 606] = t688;
    r[4 * limb + 606] = t689;
    r[5 * limb + 606] = t690;
    /* Word 607 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p0123, p3. */
    const uint64_t t691 = t666 ^ t679, t692 = t691 ^ r[2 * limb + 303];
    const uint64_t t693 = p_y1[609] ^ p3[603], t694 = p_y2[609] ^ p0[603], t695 = t693 ^ t694;
    const uint64_t t696 = t620 ^ t695, t697 = p_y3[610] ^ p3[598];
    const uint64_t t698 = p_y4[610] ^ p0[598], t699 = t697 ^ t698, t700 = q527 ^ t699, t701 = t659 ^ t700;
    const uint64_t t702 = t587 ^ t701, t703 = t666 ^ t702;
    const uint64_t t704 = t696 ^ t703, t705 = t627 ^ t704;
    const uint64_t t706 = t693 ^ t703, t707 = t705 ^ t706, t708 = t687 ^ t707, t709 = t633 ^ t708;
    const uint64_t t710 = t697 ^ t703, t711 = t668 ^ t710, t712 = t609 ^ t711, t713 = q528 ^ t712;
    const uint64_t t714 = t672 ^ t713, t715 = t600 ^ t714, t716 = t679 ^ t715, t717 = t709 ^ t716;
    const uint64_t t718 = t640 ^ t717, t719 = t705 ^ t718, t720 = t719 ^ r[3 * limb + 303];
    const uint64_t t721 = t666 ^ t705, t722 = t721 ^ r[4 * limb + 303];
    const uint64_t t723 = t718 ^ r[5 * limb + 303], t724 = t679 ^ r[6 * limb + 303];
    r[limb + 607] = t692;
    r[2 * limb + 607] = t720;
    r[3 * limb + 607] = t722;
    r[4 * limb + 607] = t723;
    r[5 * limb + 607] = t724;
}

/* Transpose 64 words of 64 bits. */
KERNEL void hqc1_portable_from_lanes_38_square(uint64_t *target, const uint64_t *source) {
    enum { row = 38 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i], v1 = source[i + 8];
        const uint64_t v2 = source[i + 16], v3 = source[i + 24];
        const uint64_t v4 = source[i + 32], v5 = source[i + 40];
        const uint64_t v6 = source[i + 48], v7 = source[i + 56];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = hqc1_portable_low_bits[5];
        const uint64_t t11 = t9 & v10;
        const uint64_t t12 = v4 ^ t11;
        const uint64_t t13 = t11 << 32, t14 = v0 ^ t13;
        const uint64_t t15 = v1 >> 32, t16 = v5 ^ t15, t17 = t16 & v10;
        const uint64_t t18 = v5 ^ t17;
        const uint64_t t19 = t17 << 32, t20 = v1 ^ t19;
        const uint64_t t21 = v2 >> 32, t22 = v6 ^ t21, t23 = t22 & v10;
        const uint64_t t24 = v6 ^ t23;
        const uint64_t t25 = t23 << 32, t26 = v2 ^ t25;
        const uint64_t t27 = v3 >> 32, t28 = v7 ^ t27, t29 = t28 & v10;
        const uint64_t t30 = v7 ^ t29;
        const uint64_t t31 = t29 << 32, t32 = v3 ^ t31;
        /* Exchange blocks of 16 bits between rows that are 16 apart. */
        const uint64_t t33 = t14 >> 16, t34 = t26 ^ t33;
        const uint64_t v35 = hqc1_portable_low_bits[4];
        const uint64_t t36 = t34 & v35;
        const uint64_t t37 = t26 ^ t36;
        const uint64_t t38 = t36 << 16, t39 = t14 ^ t38;
        const uint64_t t40 = t20 >> 16, t41 = t32 ^ t40, t42 = t41 & v35;
        const uint64_t t43 = t32 ^ t42;
        const uint64_t t44 = t42 << 16, t45 = t20 ^ t44;
        const uint64_t t46 = t12 >> 16, t47 = t24 ^ t46, t48 = t47 & v35;
        const uint64_t t49 = t24 ^ t48;
        const uint64_t t50 = t48 << 16, t51 = t12 ^ t50;
        const uint64_t t52 = t18 >> 16, t53 = t30 ^ t52, t54 = t53 & v35;
        const uint64_t t55 = t30 ^ t54;
        const uint64_t t56 = t54 << 16, t57 = t18 ^ t56;
        /* Exchange blocks of 8 bits between rows that are 8 apart. */
        const uint64_t t58 = t39 >> 8, t59 = t45 ^ t58;
        const uint64_t v60 = hqc1_portable_low_bits[3];
        const uint64_t t61 = t59 & v60;
        const uint64_t t62 = t45 ^ t61;
        const uint64_t t63 = t61 << 8, t64 = t39 ^ t63;
        const uint64_t t65 = t37 >> 8, t66 = t43 ^ t65, t67 = t66 & v60;
        const uint64_t t68 = t43 ^ t67;
        const uint64_t t69 = t67 << 8, t70 = t37 ^ t69;
        const uint64_t t71 = t51 >> 8, t72 = t57 ^ t71, t73 = t72 & v60;
        const uint64_t t74 = t57 ^ t73;
        const uint64_t t75 = t73 << 8, t76 = t51 ^ t75;
        const uint64_t t77 = t49 >> 8, t78 = t55 ^ t77, t79 = t78 & v60;
        const uint64_t t80 = t55 ^ t79;
        const uint64_t t81 = t79 << 8, t82 = t49 ^ t81;
        target[i * row] = t64;
        target[(i + 8) * row] = t62;
        target[(i + 16) * row] = t70;
        target[(i + 24) * row] = t68;
        target[(i + 32) * row] = t76;
        target[(i + 40) * row] = t74;
        target[(i + 48) * row] = t82;
        target[(i + 56) * row] = t80;
    }
    /* Transpose within each block, in place. A turn takes eight rows that are neighbours. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v83 = target[8 * i * row], v84 = target[(8 * i + 1) * row];
        const uint64_t v85 = target[(8 * i + 2) * row], v86 = target[(8 * i + 3) * row];
        const uint64_t v87 = target[(8 * i + 4) * row], v88 = target[(8 * i + 5) * row];
        const uint64_t v89 = target[(8 * i + 6) * row], v90 = target[(8 * i + 7) * row];
        /* Exchange blocks of 4 bits between rows that are 4 apart. */
        const uint64_t t91 = v83 >> 4, t92 = v87 ^ t91;
        const uint64_t v93 = hqc1_portable_low_bits[2];
        const uint64_t t94 = t92 & v93;
        const uint64_t t95 = v87 ^ t94;
        const uint64_t t96 = t94 << 4, t97 = v83 ^ t96;
        const uint64_t t98 = v84 >> 4, t99 = v88 ^ t98, t100 = t99 & v93;
        const uint64_t t101 = v88 ^ t100;
        const uint64_t t102 = t100 << 4, t103 = v84 ^ t102;
        const uint64_t t104 = v85 >> 4, t105 = v89 ^ t104, t106 = t105 & v93;
        const uint64_t t107 = v89 ^ t106;
        const uint64_t t108 = t106 << 4, t109 = v85 ^ t108;
        const uint64_t t110 = v86 >> 4, t111 = v90 ^ t110, t112 = t111 & v93;
        const uint64_t t113 = v90 ^ t112;
        const uint64_t t114 = t112 << 4, t115 = v86 ^ t114;
        /* Exchange blocks of 2 bits between rows that are 2 apart. */
        const uint64_t t116 = t97 >> 2, t117 = t109 ^ t116;
        const uint64_t v118 = hqc1_portable_low_bits[1];
        const uint64_t t119 = t117 & v118;
        const uint64_t t120 = t109 ^ t119;
        const uint64_t t121 = t119 << 2, t122 = t97 ^ t121;
        const uint64_t t123 = t103 >> 2, t124 = t115 ^ t123, t125 = t124 & v118;
        const uint64_t t126 = t115 ^ t125;
        const uint64_t t127 = t125 << 2, t128 = t103 ^ t127;
        const uint64_t t129 = t95 >> 2, t130 = t107 ^ t129, t131 = t130 & v118;
        const uint64_t t132 = t107 ^ t131;
        const uint64_t t133 = t131 << 2, t134 = t95 ^ t133;
        const uint64_t t135 = t101 >> 2, t136 = t113 ^ t135, t137 = t136 & v118;
        const uint64_t t138 = t113 ^ t137;
        const uint64_t t139 = t137 << 2, t140 = t101 ^ t139;
        /* Exchange blocks of 1 bit between rows that are 1 apart. */
        const uint64_t t141 = t122 >> 1, t142 = t128 ^ t141;
        const uint64_t v143 = hqc1_portable_low_bits[0];
        const uint64_t t144 = t142 & v143;
        const uint64_t t145 = t128 ^ t144;
        const uint64_t t146 = t144 << 1, t147 = t122 ^ t146;
        const uint64_t t148 = t120 >> 1, t149 = t126 ^ t148, t150 = t149 & v143;
        const uint64_t t151 = t126 ^ t150;
        const uint64_t t152 = t150 << 1, t153 = t120 ^ t152;
        const uint64_t t154 = t134 >> 1, t155 = t140 ^ t154, t156 = t155 & v143;
        const uint64_t t157 = t140 ^ t156;
        const uint64_t t158 = t156 << 1, t159 = t134 ^ t158;
        const uint64_t t160 = t132 >> 1, t161 = t138 ^ t160, t162 = t161 & v143;
        const uint64_t t163 = t138 ^ t162;
        const uint64_t t164 = t162 << 1, t165 = t132 ^ t164;
        target[8 * i * row] = t147;
        target[(8 * i + 1) * row] = t145;
        target[(8 * i + 2) * row] = t153;
        target[(8 * i + 3) * row] = t151;
        target[(8 * i + 4) * row] = t159;
        target[(8 * i + 5) * row] = t157;
        target[(8 * i + 6) * row] = t165;
        target[(8 * i + 7) * row] = t163;
    }
}

/* Take 64 rows of 38 words out of their lanes. */
KERNEL void hqc1_portable_from_lanes_38(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 38; i++) {
        hqc1_portable_from_lanes_38_square(target + i, source + i * square);
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 76 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc1_portable_interpolate_k2_38(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 19, /* from one limb to the next: 19 words */
        row = 38, /* from one row to the next */
    };
    /* Words 0 to 15 of r0, r1, r2, r3, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v0 = rows[4 * i];
        const uint64_t t1 = rows[limb + 4 * i] ^ rows[row + 4 * i], t2 = v0 ^ t1;
        const uint64_t t3 = t2 ^ rows[2 * row + 4 * i];
        const uint64_t v4 = rows[row + limb + 4 * i];
        const uint64_t t5 = t1 ^ v4, t6 = t5 ^ rows[2 * row + limb + 4 * i];
        r[4 * i] = v0;
        r[limb + 4 * i] = t3;
        r[2 * limb + 4 * i] = t6;
        r[3 * limb + 4 * i] = v4;
        const uint64_t v7 = rows[4 * i + 1];
        const uint64_t t8 = rows[limb + 4 * i + 1] ^ rows[row + 4 * i + 1], t9 = v7 ^ t8;
        const uint64_t t10 = t9 ^ rows[2 * row + 4 * i + 1];
        const uint64_t v11 = rows[row + limb + 4 * i + 1];
        const uint64_t t12 = t8 ^ v11, t13 = t12 ^ rows[2 * row + limb + 4 * i + 1];
        r[4 * i + 1] = v7;
        r[limb + 4 * i + 1] = t10;
        r[2 * limb + 4 * i + 1] = t13;
        r[3 * limb + 4 * i + 1] = v11;
        const uint64_t v14 = rows[4 * i + 2];
        const uint64_t t15 = rows[limb + 4 * i + 2] ^ rows[row + 4 * i + 2], t16 = v14 ^ t15;
        const uint64_t t17 = t16 ^ rows[2 * row + 4 * i + 2];
        const uint64_t v18 = rows[row + limb + 4 * i + 2];
        const uint64_t t19 = t15 ^ v18, t20 = t19 ^ rows[2 * row + limb + 4 * i + 2];
        r[4 * i + 2] = v14;
        r[limb + 4 * i + 2] = t17;
        r[2 * limb + 4 * i + 2] = t20;
        r[3 * limb + 4 * i + 2] = v18;
        const uint64_t v21 = rows[4 * i + 3];
        const uint64_t t22 = rows[limb + 4 * i + 3] ^ rows[row + 4 * i + 3], t23 = v21 ^ t22;
        const uint64_t t24 = t23 ^ rows[2 * row + 4 * i + 3];
        const uint64_t v25 = rows[row + limb + 4 * i + 3];
        const uint64_t t26 = t22 ^ v25, t27 = t26 ^ rows[2 * row + limb + 4 * i + 3];
        r[4 * i + 3] = v21;
        r[limb + 4 * i + 3] = t24;
        r[2 * limb + 4 * i + 3] = t27;
        r[3 * limb + 4 * i + 3] = v25;
    }
    /* Words 16 to 18 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[16];
    const uint64_t t29 = rows[limb + 16] ^ rows[row + 16], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[2 * row + 16];
    const uint64_t v32 = rows[row + limb + 16];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[2 * row + limb + 16];
    r[16] = v28;
    r[limb + 16] = t31;
    r[2 * limb + 16] = t34;
    r[3 * limb + 16] = v32;
    const uint64_t v35 = rows[17];
    const uint64_t t36 = rows[limb + 17] ^ rows[row + 17], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[2 * row + 17];
    const uint64_t v39 = rows[row + limb + 17];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[2 * row + limb + 17];
    r[17] = v35;
    r[limb + 17] = t38;
    r[2 * limb + 17] = t41;
    r[3 * limb + 17] = v39;
    const uint64_t v42 = rows[18];
    const uint64_t t43 = rows[limb + 18] ^ rows[row + 18], t44 = v42 ^ t43;
    const uint64_t t45 = t44 ^ rows[2 * row + 18];
    const uint64_t v46 = rows[row + limb + 18];
    const uint64_t t47 = t43 ^ v46, t48 = t47 ^ rows[2 * row + limb + 18];
    r[18] = v42;
    r[limb + 18] = t45;
    r[2 * limb + 18] = t48;
    r[3 * limb + 18] = v46;
}

/* Karatsuba 2-way: the products of 3 rows to one of 152 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc1_portable_interpolate_k2_76(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 76, /* from one row to the next */
    };
    /* Words 0 to 35 of r0, r1, r2, r3, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64_t v0 = rows[4 * i];
        const uint64_t t1 = rows[limb + 4 * i] ^ rows[row + 4 * i], t2 = v0 ^ t1;
        const uint64_t t3 = t2 ^ rows[2 * row + 4 * i];
        const uint64_t v4 = rows[row + limb + 4 * i];
        const uint64_t t5 = t1 ^ v4, t6 = t5 ^ rows[2 * row + limb + 4 * i];
        r[4 * i] = v0;
        r[limb + 4 * i] = t3;
        r[2 * limb + 4 * i] = t6;
        r[3 * limb + 4 * i] = v4;
        const uint64_t v7 = rows[4 * i + 1];
        const uint64_t t8 = rows[limb + 4 * i + 1] ^ rows[row + 4 * i + 1], t9 = v7 ^ t8;
        const uint64_t t10 = t9 ^ rows[2 * row + 4 * i + 1];
        const uint64_t v11 = rows[row + limb + 4 * i + 1];
        const uint64_t t12 = t8 ^ v11, t13 = t12 ^ rows[2 * row + limb + 4 * i + 1];
        r[4 * i + 1] = v7;
        r[limb + 4 * i + 1] = t10;
        r[2 * limb + 4 * i + 1] = t13;
        r[3 * limb + 4 * i + 1] = v11;
        const uint64_t v14 = rows[4 * i + 2];
        const uint64_t t15 = rows[limb + 4 * i + 2] ^ rows[row + 4 * i + 2], t16 = v14 ^ t15;
        const uint64_t t17 = t16 ^ rows[2 * row + 4 * i + 2];
        const uint64_t v18 = rows[row + limb + 4 * i + 2];
        const uint64_t t19 = t15 ^ v18, t20 = t19 ^ rows[2 * row + limb + 4 * i + 2];
        r[4 * i + 2] = v14;
        r[limb + 4 * i + 2] = t17;
        r[2 * limb + 4 * i + 2] = t20;
        r[3 * limb + 4 * i + 2] = v18;
        const uint64_t v21 = rows[4 * i + 3];
        const uint64_t t22 = rows[limb + 4 * i + 3] ^ rows[row + 4 * i + 3], t23 = v21 ^ t22;
        const uint64_t t24 = t23 ^ rows[2 * row + 4 * i + 3];
        const uint64_t v25 = rows[row + limb + 4 * i + 3];
        const uint64_t t26 = t22 ^ v25, t27 = t26 ^ rows[2 * row + limb + 4 * i + 3];
        r[4 * i + 3] = v21;
        r[limb + 4 * i + 3] = t24;
        r[2 * limb + 4 * i + 3] = t27;
        r[3 * limb + 4 * i + 3] = v25;
    }
    /* Words 36 to 37 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[36];
    const uint64_t t29 = rows[limb + 36] ^ rows[row + 36], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[2 * row + 36];
    const uint64_t v32 = rows[row + limb + 36];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[2 * row + limb + 36];
    r[36] = v28;
    r[limb + 36] = t31;
    r[2 * limb + 36] = t34;
    r[3 * limb + 36] = v32;
    const uint64_t v35 = rows[37];
    const uint64_t t36 = rows[limb + 37] ^ rows[row + 37], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[2 * row + 37];
    const uint64_t v39 = rows[row + limb + 37];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[2 * row + limb + 37];
    r[37] = v35;
    r[limb + 37] = t38;
    r[2 * limb + 37] = t41;
    r[3 * limb + 37] = v39;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 554 words.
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
 *   c0 = row4 + (low(c1) << 70)
 *   c1 = u3 + u7 + (low(c2) << 70)
 *   c2 = u4 + u8 + (low(c3) << 70)
 *   c3 = u5 + (low(c4) << 70)
 *   c4 = u8 + (low(c5) << 70)
 *   c5 = u7 + (low(c6) << 70)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_portable_interpolate_t4_277(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 70, /* from one limb to the next: 70 words */
        row = 152, /* from one row to the next */
    };
    /* Word 0 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), row4, row6. */
    const uint64_t v0 = rows[4 * row], v1 = rows[row + 2];
    const uint64_t v2 = rows[4 * row + 2];
    const uint64_t t3 = v1 ^ v2;
    const uint64_t v4 = rows[2], v5 = rows[6 * row + 2];
    const uint64_t t6 = v4 ^ v5, t7 = t3 ^ t6;
    const uint64_t t8 = t3 ^ t7, t9 = t7 ^ t8;
    const uint64_t t10 = v2 ^ rows[3 * row + 2], t11 = v5 ^ rows[2 * row + 2], t12 = t10 ^ t11;
    const uint64_t t13 = rows[row + 3] ^ rows[4 * row + 3], t14 = rows[3] ^ rows[6 * row + 3];
    const uint64_t t15 = t13 ^ t14, t16 = rows[3 * row + 1] ^ rows[4 * row + 1];
    const uint64_t t17 = rows[2 * row + 1] ^ rows[6 * row + 1], t18 = t16 ^ t17;
    const uint64_t t19 = t15 ^ t18, t20 = t7 ^ t19;
    const uint64_t t21 = t12 ^ t20, t22 = t10 ^ t20, t23 = t21 ^ t22;
    const uint64_t t24 = t13 ^ t20, t25 = t7 ^ t18;
    const uint64_t t26 = t24 ^ t25, t27 = t7 ^ t16, t28 = t25 ^ t27;
    const uint64_t t29 = t26 ^ t28, t30 = t8 ^ t29;
    const uint64_t t31 = t23 ^ t30, t32 = t21 ^ t31;
    const uint64_t t33 = v0 ^ rows[5 * row];
    const uint64_t v34 = rows[6 * row];
    const uint64_t t35 = t33 ^ v34, t36 = t7 ^ t35, t37 = t21 ^ t36;
    r[0] = v0;
    r[limb] = t9;
    r[2 * limb] = t32;
    r[3 * limb] = t37;
    r[4 * limb] = t31;
    r[5 * limb] = t8;
    r[6 * limb] = v34;
    /* Words 1 to 3 of c0, c1, c2, c3, c4, c5, c6, in 3 turns. Terms that a later turn needs are
     * carried. */
    const uint64_t t38 = 0;
    uint64_t q39 = t20;
    uint64_t q40 = t30;
    uint64_t q41 = t18;
    uint64_t q42 = t38;
    uint64_t q43 = t12;
    uint64_t q44 = t38;
    uint64_t q45 = t7;
    uint64_t q46 = t37;
    uint64_t q47 = t28;
    uint64_t q48 = t21;
    uint64_t q49 = t38;
    uint64_t q50 = t38;
    uint64_t q51 = t23;
    uint64_t q52 = t38;
    uint64_t q53 = t8;
    uint64_t q54 = t38;
    uint64_t q55 = t7;
    uint64_t q56 = t38;
    uint64_t q57 = t38;
    uint64_t q58 = t8;
    uint64_t q59 = t7;
    uint64_t q60 = t19;
    uint64_t q61 = t8;
    uint64_t q62 = t29;
    uint64_t q63 = t15;
    uint64_t q64 = t26;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v65 = rows[4 * row + i + 1];
        const uint64_t t66 = q39 ^ q40, t67 = rows[3 * row + i + 3] ^ rows[4 * row + i + 3];
        const uint64_t t68 = rows[2 * row + i + 3] ^ rows[6 * row + i + 3], t69 = t67 ^ t68, t70 = t69 ^ q41;
        const uint64_t t71 = rows[row + i + 4] ^ rows[4 * row + i + 4];
        const uint64_t t72 = rows[i + 4] ^ rows[6 * row + i + 4], t73 = t71 ^ t72, t74 = t73 ^ q42;
        const uint64_t t75 = t74 ^ q43, t76 = t75 ^ q44;
        const uint64_t t77 = q39 ^ t76, t78 = t70 ^ t77, t79 = t78 ^ q45;
        const uint64_t t80 = t67 ^ t77, t81 = t79 ^ t80, t82 = t81 ^ q46, t83 = t82 ^ q47;
        const uint64_t t84 = t71 ^ t77, t85 = t84 ^ q48, t86 = t85 ^ q49, t87 = t86 ^ q50;
        const uint64_t t88 = t87 ^ q51, t89 = t88 ^ q52;
        const uint64_t t90 = q40 ^ t89, t91 = t83 ^ t90, t92 = t91 ^ q53;
        const uint64_t t93 = t79 ^ t92, t94 = v65 ^ rows[5 * row + i + 1];
        const uint64_t v95 = rows[6 * row + i + 1];
        const uint64_t t96 = t94 ^ v95, t97 = q39 ^ t96, t98 = t79 ^ t97;
        r[i + 1] = v65;
        r[limb + i + 1] = t66;
        r[2 * limb + i + 1] = t93;
        r[3 * limb + i + 1] = t98;
        r[4 * limb + i + 1] = t92;
        r[5 * limb + i + 1] = q40;
        r[6 * limb + i + 1] = v95;
        q41 = q43;
        q42 = q54;
        q43 = t70;
        q44 = q55;
        q45 = q39;
        q39 = t77;
        q47 = q51;
        q48 = t79;
        q49 = q56;
        q50 = q57;
        q51 = t83;
        q52 = q58;
        q53 = q40;
        q40 = t90;
        q54 = q59;
        q55 = q60;
        q56 = q46;
        q46 = t98;
        q57 = q61;
        q58 = q62;
        q59 = q63;
        q60 = t76;
        q61 = q64;
        q62 = t89;
        q63 = t74;
        q64 = t87;
    }
    /* Words 4 to 8 of c0, c1, c2, c3, c4, c5, c6, in 5 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q99 = q39;
    uint64_t q100 = q40;
    uint64_t q101 = q41;
    uint64_t q102 = q42;
    uint64_t q103 = q43;
    uint64_t q104 = q44;
    uint64_t q105 = q45;
    uint64_t q106 = q46;
    uint64_t q107 = q47;
    uint64_t q108 = q48;
    uint64_t q109 = q49;
    uint64_t q110 = q50;
    uint64_t q111 = q51;
    uint64_t q112 = q52;
    uint64_t q113 = q53;
    uint64_t q114 = q54;
    uint64_t q115 = q55;
    uint64_t q116 = q56;
    uint64_t q117 = q57;
    uint64_t q118 = q58;
    uint64_t q119 = q59;
    uint64_t q120 = q60;
    uint64_t q121 = q61;
    uint64_t q122 = q62;
    uint64_t q123 = q63;
    uint64_t q124 = q64;
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v125 = rows[4 * row + i + 4];
        const uint64_t t126 = q99 ^ q100, t127 = rows[3 * row + i + 6] ^ rows[4 * row + i + 6];
        const uint64_t t128 = t127 ^ rows[6 * row + i], t129 = rows[2 * row + i + 6] ^ rows[6 * row + i + 6];
        const uint64_t t130 = t129 ^ rows[4 * row + i], t131 = t128 ^ t130, t132 = t131 ^ q101;
        const uint64_t t133 = rows[row + i + 7] ^ rows[4 * row + i + 7];
        const uint64_t t134 = rows[i + 7] ^ rows[6 * row + i + 7], t135 = t133 ^ t134, t136 = t135 ^ q102;
        const uint64_t t137 = t136 ^ q103, t138 = t137 ^ q104;
        const uint64_t t139 = q99 ^ t138, t140 = t132 ^ t139, t141 = t140 ^ q105;
        const uint64_t t142 = t128 ^ t139, t143 = t141 ^ t142, t144 = t143 ^ q106, t145 = t144 ^ q107;
        const uint64_t t146 = t133 ^ t139, t147 = t146 ^ q108, t148 = t147 ^ q109, t149 = t148 ^ q110;
        const uint64_t t150 = t149 ^ q111, t151 = t150 ^ q112;
        const uint64_t t152 = q100 ^ t151, t153 = t145 ^ t152, t154 = t153 ^ q113;
        const uint64_t t155 = t141 ^ t154, t156 = v125 ^ rows[5 * row + i + 4];
        const uint64_t v157 = rows[6 * row + i + 4];
        const uint64_t t158 = t156 ^ v157, t159 = q99 ^ t158, t160 = t141 ^ t159;
        r[i + 4] = v125;
        r[limb + i + 4] = t126;
        r[2 * limb + i + 4] = t155;
        r[3 * limb + i + 4] = t160;
        r[4 * limb + i + 4] = t154;
        r[5 * limb + i + 4] = q100;
        r[6 * limb + i + 4] = v157;
        q101 = q103;
        q102 = q114;
        q103 = t132;
        q104 = q115;
        q105 = q99;
        q99 = t139;
        q107 = q111;
        q108 = t141;
        q109 = q116;
        q110 = q117;
        q111 = t145;
        q112 = q118;
        q113 = q100;
        q100 = t152;
        q114 = q119;
        q115 = q120;
        q116 = q106;
        q106 = t160;
        q117 = q121;
        q118 = q122;
        q119 = q123;
        q120 = t138;
        q121 = q124;
        q122 = t151;
        q123 = t136;
        q124 = t149;
    }
    /* Words 9 to 69 of c0, c1, c2, c3, c4, c5, c6, in 61 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q161 = q99;
    uint64_t q162 = q100;
    uint64_t q163 = q101;
    uint64_t q164 = q102;
    uint64_t q165 = q103;
    uint64_t q166 = q104;
    uint64_t q167 = q105;
    uint64_t q168 = q106;
    uint64_t q169 = q107;
    uint64_t q170 = q108;
    uint64_t q171 = q109;
    uint64_t q172 = q110;
    uint64_t q173 = q111;
    uint64_t q174 = q112;
    uint64_t q175 = q113;
    uint64_t q176 = q114;
    uint64_t q177 = q115;
    uint64_t q178 = q116;
    uint64_t q179 = q117;
    uint64_t q180 = q118;
    uint64_t q181 = q119;
    uint64_t q182 = q120;
    uint64_t q183 = q121;
    uint64_t q184 = q122;
    uint64_t q185 = q123;
    uint64_t q186 = q124;
    for (size_t i = 0; i < 61; i++) {
        const uint64_t v187 = rows[4 * row + i + 9];
        const uint64_t t188 = q161 ^ q162, t189 = rows[3 * row + i + 11] ^ rows[4 * row + i + 11];
        const uint64_t t190 = t189 ^ rows[6 * row + i + 5];
        const uint64_t t191 = rows[2 * row + i + 11] ^ rows[6 * row + i + 11];
        const uint64_t t192 = t191 ^ rows[4 * row + i + 5], t193 = t190 ^ t192, t194 = t193 ^ q163;
        const uint64_t t195 = rows[row + i + 12] ^ rows[4 * row + i + 12], t196 = t195 ^ rows[6 * row + i];
        const uint64_t t197 = rows[i + 12] ^ rows[6 * row + i + 12], t198 = t197 ^ rows[4 * row + i];
        const uint64_t t199 = t196 ^ t198, t200 = t199 ^ q164;
        const uint64_t t201 = t200 ^ q165, t202 = t201 ^ q166;
        const uint64_t t203 = q161 ^ t202, t204 = t194 ^ t203, t205 = t204 ^ q167;
        const uint64_t t206 = t190 ^ t203, t207 = t205 ^ t206, t208 = t207 ^ q168, t209 = t208 ^ q169;
        const uint64_t t210 = t196 ^ t203, t211 = t210 ^ q170, t212 = t211 ^ q171, t213 = t212 ^ q172;
        const uint64_t t214 = t213 ^ q173, t215 = t214 ^ q174;
        const uint64_t t216 = q162 ^ t215, t217 = t209 ^ t216, t218 = t217 ^ q175;
        const uint64_t t219 = t205 ^ t218, t220 = v187 ^ rows[5 * row + i + 9];
        const uint64_t v221 = rows[6 * row + i + 9];
        const uint64_t t222 = t220 ^ v221, t223 = q161 ^ t222, t224 = t205 ^ t223;
        r[i + 9] = v187;
        r[limb + i + 9] = t188;
        r[2 * limb + i + 9] = t219;
        r[3 * limb + i + 9] = t224;
        r[4 * limb + i + 9] = t218;
        r[5 * limb + i + 9] = q162;
        r[6 * limb + i + 9] = v221;
        q163 = q165;
        q164 = q176;
        q165 = t194;
        q166 = q177;
        q167 = q161;
        q161 = t203;
        q169 = q173;
        q170 = t205;
        q171 = q178;
        q172 = q179;
        q173 = t209;
        q174 = q180;
        q175 = q162;
        q162 = t216;
        q176 = q181;
        q177 = q182;
        q178 = q168;
        q168 = t224;
        q179 = q183;
        q180 = q184;
        q181 = q185;
        q182 = t202;
        q183 = q186;
        q184 = t215;
        q185 = t200;
        q186 = t213;
    }
    /* Words 70 to 133 of c0, c1, c2, c3, c4, c5, c6, in 64 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q225 = q161;
    uint64_t q226 = q162;
    uint64_t q227 = q163;
    uint64_t q228 = q164;
    uint64_t q229 = q165;
    uint64_t q230 = q166;
    uint64_t q231 = q167;
    uint64_t q232 = q168;
    uint64_t q233 = q169;
    uint64_t q234 = q170;
    uint64_t q235 = q171;
    uint64_t q236 = q172;
    uint64_t q237 = q173;
    uint64_t q238 = q174;
    uint64_t q239 = q175;
    uint64_t q240 = q176;
    uint64_t q241 = q177;
    uint64_t q242 = q178;
    uint64_t q243 = q179;
    uint64_t q244 = q180;
    uint64_t q245 = q181;
    uint64_t q246 = q182;
    uint64_t q247 = q183;
    uint64_t q248 = q184;
    uint64_t q249 = q185;
    uint64_t q250 = q186;
    for (size_t i = 0; i < 64; i++) {
        const uint64_t v251 = rows[4 * row + i + 70];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 72] ^ rows[4 * row + i + 72];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 66];
        const uint64_t t257 = rows[2 * row + i + 72] ^ rows[6 * row + i + 72];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 66], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 73] ^ rows[4 * row + i + 73];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 61], t263 = rows[i + 73] ^ rows[6 * row + i + 73];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 61], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 70];
        const uint64_t v288 = rows[6 * row + i + 70];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 70] = t252;
        r[limb + i + 70] = t254;
        r[2 * limb + i + 70] = t286;
        r[3 * limb + i + 70] = t292;
        r[4 * limb + i + 70] = t293;
        r[5 * limb + i + 70] = t294;
        r[6 * limb + i + 70] = v288;
        q227 = q229;
        q228 = q240;
        q229 = t260;
        q230 = q241;
        q231 = q225;
        q225 = t269;
        q233 = q237;
        q234 = t271;
        q235 = q242;
        q236 = q243;
        q237 = t275;
        q238 = q244;
        q239 = q226;
        q226 = t282;
        q240 = q245;
        q241 = q246;
        q242 = q232;
        q232 = t291;
        q243 = q247;
        q244 = q248;
        q245 = q249;
        q246 = t268;
        q247 = q250;
        q248 = t281;
        q249 = t266;
        q250 = t279;
    }
    /* Words 134 to 139 of c0, c1, c2, c3, c4, c5, in 6 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q295 = q225;
    uint64_t q296 = q226;
    uint64_t q297 = q227;
    uint64_t q298 = q228;
    uint64_t q299 = q229;
    uint64_t q300 = q230;
    uint64_t q301 = q231;
    uint64_t q302 = q232;
    uint64_t q303 = q233;
    uint64_t q304 = q234;
    uint64_t q305 = q235;
    uint64_t q306 = q236;
    uint64_t q307 = q237;
    uint64_t q308 = q238;
    uint64_t q309 = q239;
    uint64_t q310 = q240;
    uint64_t q311 = q241;
    uint64_t q312 = q242;
    uint64_t q313 = q243;
    uint64_t q314 = q244;
    uint64_t q315 = q245;
    uint64_t q316 = q246;
    uint64_t q317 = q247;
    uint64_t q318 = q248;
    uint64_t q319 = q249;
    uint64_t q320 = q250;
    for (size_t i = 0; i < 6; i++) {
        const uint64_t v321 = rows[4 * row + i + 134];
        const uint64_t t322 = v321 ^ r[limb + i + 64], t323 = q295 ^ q296, t324 = t323 ^ r[2 * limb + i + 64];
        const uint64_t t325 = rows[3 * row + i + 136] ^ rows[4 * row + i + 136];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 130];
        const uint64_t t327 = rows[2 * row + i + 136] ^ rows[6 * row + i + 136];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 130], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 137] ^ rows[4 * row + i + 137];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 125], t333 = rows[i + 137] ^ rows[6 * row + i + 137];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 125], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 64];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 134], t358 = t357 ^ rows[6 * row + i + 134];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 64], t362 = t354 ^ r[5 * limb + i + 64];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 64];
        r[i + 134] = t322;
        r[limb + i + 134] = t324;
        r[2 * limb + i + 134] = t356;
        r[3 * limb + i + 134] = t361;
        r[4 * limb + i + 134] = t362;
        r[5 * limb + i + 134] = t363;
        q297 = q299;
        q298 = q310;
        q299 = t330;
        q300 = q311;
        q301 = q295;
        q295 = t339;
        q303 = q307;
        q304 = t341;
        q305 = q312;
        q306 = q313;
        q307 = t345;
        q308 = q314;
        q309 = q296;
        q296 = t352;
        q310 = q315;
        q311 = q316;
        q312 = q302;
        q302 = t360;
        q313 = q317;
        q314 = q318;
        q315 = q319;
        q316 = t338;
        q317 = q320;
        q318 = t351;
        q319 = t336;
        q320 = t349;
    }
}

/* out = the low 17669 bits of p xor (p >> 17669). */
KERNEL void hqc1_portable_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + 276; /* p from word 276 on, where x^17669 is bit 5 */
    /* The first 276 words of out, two in each turn. */
    for (size_t i = 0; i < 138; i++) {
        const uint64_t v0 = p[2 * i], v1 = upper[2 * i];
        const uint64_t v2 = upper[2 * i + 1];
        const uint64_t t3 = v1 >> 5;
        const uint64_t t4 = v2 << 59;
        const uint64_t t5 = v0 ^ t3;
        out[2 * i] = t4 ^ t5;
        const uint64_t v6 = p[2 * i + 1], v7 = upper[2 * i + 2];
        const uint64_t t8 = v2 >> 5;
        const uint64_t t9 = v7 << 59;
        const uint64_t t10 = v6 ^ t8;
        out[2 * i + 1] = t9 ^ t10;
    }
    /* The last 1 word, with no bit from x^17669 on. */
    const uint64_t v11 = p[276], v12 = upper[277];
    const uint64_t t13 = upper[276] >> 5;
    const uint64_t t14 = v12 << 59;
    const uint64_t t15 = v11 ^ t13, t16 = t14 ^ t15;
    out[276] = t16 & hqc1_portable_last_bits[0];
}

/* out = a * b. */
KERNEL void hqc1_portable_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 1216, /* one operand of a batch of 64 rows */
        row1 = 76, /* from one row to the next */
        row2 = 38, /* from one row to the next */
        row3 = 19, /* from one row to the next */
    };
    /* Split into 63 rows of 19 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 76 words */
    hqc1_portable_evaluate_t4_277(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 1216; /* a after split 2, by K2: 21 rows of 38 words */
    for (size_t i = 0; i < 7; i++) {
        hqc1_portable_evaluate_k2_76(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 19 words */
    for (size_t i = 0; i < 21; i++) {
        hqc1_portable_evaluate_k2_38(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc1_portable_clear_19(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 4888; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_portable_to_lanes_19(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 76 words */
    hqc1_portable_evaluate_t4_277(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 1216; /* b after split 2, by K2: 21 rows of 38 words */
    for (size_t i = 0; i < 7; i++) {
        hqc1_portable_evaluate_k2_76(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 19 words */
    for (size_t i = 0; i < 21; i++) {
        hqc1_portable_evaluate_k2_38(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc1_portable_clear_19(b_rows3 + 63 * row3);
    hqc1_portable_to_lanes_19(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 7320; /* the product of one batch, still in lanes */
    hqc1_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_portable_mul_lanes_1216(in_lanes, batches, batches + operand, rest);
    hqc1_portable_from_lanes_38(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc1_portable_interpolate_k2_38(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1600; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc1_portable_interpolate_k2_76(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 554 words */
    hqc1_portable_interpolate_t4_277(product, products1);
    /* Reduce modulo x^17669 - 1. */
    hqc1_portable_fold(out, product);
}

/* Evaluate b once. */
KERNEL void hqc1_portable_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 76, /* from one row to the next */
        row2 = 38, /* from one row to the next */
        row3 = 19, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 76 words */
    hqc1_portable_evaluate_t4_277(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 1216; /* b after split 2, by K2: 21 rows of 38 words */
    for (size_t i = 0; i < 7; i++) {
        hqc1_portable_evaluate_k2_76(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 19 words */
    for (size_t i = 0; i < 21; i++) {
        hqc1_portable_evaluate_k2_38(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc1_portable_clear_19(b_rows3 + 63 * row3);
    hqc1_portable_to_lanes_19(prepared, b_rows3);
}

/* out = a * the prepared operand. */
KERNEL void hqc1_portable_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 1216, /* one operand of a batch of 64 rows */
        row1 = 76, /* from one row to the next */
        row2 = 38, /* from one row to the next */
        row3 = 19, /* from one row to the next */
    };
    /* Split into 63 rows of 19 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 76 words */
    hqc1_portable_evaluate_t4_277(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 1216; /* a after split 2, by K2: 21 rows of 38 words */
    for (size_t i = 0; i < 7; i++) {
        hqc1_portable_evaluate_k2_76(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 19 words */
    for (size_t i = 0; i < 21; i++) {
        hqc1_portable_evaluate_k2_38(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc1_portable_clear_19(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 4888; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc1_portable_to_lanes_19(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 7320; /* the product of one batch, still in lanes */
    hqc1_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc1_portable_mul_lanes_1216(in_lanes, batches, prepared, rest);
    hqc1_portable_from_lanes_38(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc1_portable_interpolate_k2_38(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1600; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc1_portable_interpolate_k2_76(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 554 words */
    hqc1_portable_interpolate_t4_277(product, products1);
    /* Reduce modulo x^17669 - 1. */
    hqc1_portable_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_portable_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_portable_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_portable_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_portable_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_portable_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[9752 + 7 + 32];
    hqc1_portable_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_portable_wipe_stack(void) {
    volatile uint64_t space[(HQC1_PORTABLE_STACK_BOUND(83584, 123904) - 384) / sizeof(uint64_t)];
    const uint64_t zero = 0;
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

#undef KERNEL

void hqc1_portable_mul(
    uint64_t out[HQC1_PORTABLE_OUT_WORDS], const uint64_t a[HQC1_PORTABLE_WORDS], const uint64_t b[HQC1_PORTABLE_WORDS]) {
    hqc1_portable_touch_stack(HQC1_PORTABLE_STACK_BOUND(83584, 123904) - 384);
    hqc1_portable_mul_on_stack(out, a, b);
    hqc1_portable_wipe_stack();
}

void hqc1_portable_mul_scratch(
    uint64_t out[HQC1_PORTABLE_OUT_WORDS], const uint64_t a[HQC1_PORTABLE_WORDS], const uint64_t b[HQC1_PORTABLE_WORDS], void *scratch) {
    hqc1_portable_touch_stack(HQC1_PORTABLE_STACK_BOUND(0, 45056));
    hqc1_portable_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_portable_prepare(void *prepared, const uint64_t b[HQC1_PORTABLE_WORDS], void *scratch) {
    hqc1_portable_touch_stack(HQC1_PORTABLE_STACK_BOUND(0, 45056));
    hqc1_portable_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_portable_mul_prepared(
    uint64_t out[HQC1_PORTABLE_OUT_WORDS], const uint64_t a[HQC1_PORTABLE_WORDS], const void *prepared, void *scratch) {
    hqc1_portable_touch_stack(HQC1_PORTABLE_STACK_BOUND(0, 45056));
    hqc1_portable_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_portable_scratch_bytes(void) {
    return HQC1_PORTABLE_SCRATCH_BYTES;
}
