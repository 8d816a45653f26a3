/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa portable --lang c --prefix bike5_portable
 *   --plan 'unroll(11) > T4 > lanes(T4 K2 K2) > T4 > T3P > {68 67 65 64: T3P, 66 22 20 11 10 8 7 6
 *   5: K2, 33 24 23 21: K3, 4 3 2: S}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    C99 only.
 * Plan:     unroll(11) > T4 > lanes(T4 K2 K2) > T4 > T3P > {68 67 65 64: T3P, 66 22 20 11 10 8 7 6 5: K2, 33
 *           24 23 21: K3, 4 3 2: S}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_portable.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_PORTABLE_GF2FORGE_ID) || \
    BIKE5_PORTABLE_BITS != 40973 || \
    BIKE5_PORTABLE_WORDS != 641 || \
    BIKE5_PORTABLE_OUT_WORDS != 641 || \
    BIKE5_PORTABLE_CONSTANT_TIME != 1 || \
    BIKE5_PORTABLE_SCRATCH_BYTES != 75520 || \
    BIKE5_PORTABLE_PREPARED_BYTES != 43008 || \
    BIKE5_PORTABLE_GF2FORGE_ID != 1998220688
#error "bike5_portable.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_PORTABLE_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_PORTABLE_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
static const uint64_t bike5_portable_low_bits[6] = {
    0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
    0x0000ffff0000ffff, 0x00000000ffffffff,
};

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_portable_last_bits[1] = {
    0x0000000000001fff,
};

/* Toom-Cook 4-way: 167 words to 7 rows of 48, padded with zeros.
 * The limbs of x have 42, 42, 42, 41 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void bike5_portable_evaluate_t4_167(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 42, /* from one limb to the next: 42 words */
        row = 48, /* from one row to the next */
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
    /* Words 6 to 39 of row0, row1, row2, row3, row4, row5, row6, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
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
    /* Word 40 of row0, row1, row2, row3, row4, row5, row6. */
    const uint64_t v114 = x[3 * limb + 40], v115 = x[2 * limb + 38];
    const uint64_t t116 = v114 ^ v115, t117 = t116 ^ x[limb + 36], t118 = t117 ^ x[34];
    const uint64_t v119 = x[40], v120 = x[limb + 38];
    const uint64_t t121 = v119 ^ v120, t122 = t121 ^ x[2 * limb + 36], t123 = t122 ^ x[3 * limb + 34];
    const uint64_t t124 = v114 ^ x[2 * limb + 39], t125 = v120 ^ t124, t126 = t125 ^ x[37];
    const uint64_t t127 = v119 ^ x[limb + 39], t128 = v115 ^ t127, t129 = t128 ^ x[3 * limb + 37];
    const uint64_t t130 = v119 ^ x[limb + 40], t131 = t130 ^ x[2 * limb + 40], t132 = v114 ^ t131;
    rows[40] = t118;
    rows[row + 40] = t123;
    rows[2 * row + 40] = t126;
    rows[3 * row + 40] = t129;
    rows[4 * row + 40] = v119;
    rows[5 * row + 40] = t132;
    rows[6 * row + 40] = v114;
    /* Words 41 to 42 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v133 = x[2 * limb + 39];
    const uint64_t t134 = v133 ^ x[limb + 37], t135 = t134 ^ x[35];
    const uint64_t v136 = x[41], v137 = x[limb + 39];
    const uint64_t t138 = v136 ^ v137, t139 = t138 ^ x[2 * limb + 37], t140 = t139 ^ x[3 * limb + 35];
    const uint64_t t141 = v137 ^ x[2 * limb + 40], t142 = t141 ^ x[38];
    const uint64_t t143 = v136 ^ x[limb + 40], t144 = v133 ^ t143, t145 = t144 ^ x[3 * limb + 38];
    const uint64_t t146 = v136 ^ x[limb + 41], t147 = t146 ^ x[2 * limb + 41];
    rows[41] = t135;
    rows[row + 41] = t140;
    rows[2 * row + 41] = t142;
    rows[3 * row + 41] = t145;
    rows[4 * row + 41] = v136;
    rows[5 * row + 41] = t147;
    rows[6 * row + 41] = 0;
    const uint64_t v148 = x[2 * limb + 40];
    const uint64_t t149 = v148 ^ x[limb + 38], t150 = t149 ^ x[36];
    const uint64_t v151 = x[limb + 40];
    const uint64_t t152 = v151 ^ x[2 * limb + 38], t153 = t152 ^ x[3 * limb + 36];
    const uint64_t t154 = v151 ^ x[2 * limb + 41], t155 = t154 ^ x[39];
    const uint64_t t156 = v148 ^ x[limb + 41], t157 = t156 ^ x[3 * limb + 39];
    rows[42] = t150;
    rows[row + 42] = t153;
    rows[2 * row + 42] = t155;
    rows[3 * row + 42] = t157;
    const uint64_t t158 = 0;
    rows[4 * row + 42] = t158;
    rows[5 * row + 42] = t158;
    rows[6 * row + 42] = t158;
    /* Words 43 to 46 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v159 = x[2 * limb + 41];
    const uint64_t t160 = v159 ^ x[limb + 39], t161 = t160 ^ x[37];
    const uint64_t v162 = x[limb + 41];
    const uint64_t t163 = v162 ^ x[2 * limb + 39], t164 = t163 ^ x[3 * limb + 37];
    const uint64_t t165 = v162 ^ x[40], t166 = v159 ^ x[3 * limb + 40];
    rows[43] = t161;
    rows[row + 43] = t164;
    rows[2 * row + 43] = t165;
    rows[3 * row + 43] = t166;
    const uint64_t t167 = 0;
    rows[4 * row + 43] = t167;
    rows[5 * row + 43] = t167;
    rows[6 * row + 43] = t167;
    const uint64_t t168 = x[limb + 40] ^ x[38], t169 = x[2 * limb + 40] ^ x[3 * limb + 38];
    const uint64_t v170 = x[41];
    rows[44] = t168;
    rows[row + 44] = t169;
    rows[2 * row + 44] = v170;
    const uint64_t t171 = 0;
    rows[3 * row + 44] = t171;
    rows[4 * row + 44] = t171;
    rows[5 * row + 44] = t171;
    rows[6 * row + 44] = t171;
    const uint64_t t172 = x[limb + 41] ^ x[39], t173 = x[2 * limb + 41] ^ x[3 * limb + 39];
    rows[45] = t172;
    rows[row + 45] = t173;
    const uint64_t t174 = 0;
    rows[2 * row + 45] = t174;
    rows[3 * row + 45] = t174;
    rows[4 * row + 45] = t174;
    rows[5 * row + 45] = t174;
    rows[6 * row + 45] = t174;
    const uint64_t v175 = x[3 * limb + 40];
    rows[46] = x[40];
    rows[row + 46] = v175;
    const uint64_t t176 = 0;
    rows[2 * row + 46] = t176;
    rows[3 * row + 46] = t176;
    rows[4 * row + 46] = t176;
    rows[5 * row + 46] = t176;
    rows[6 * row + 46] = t176;
    /* Word 47 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    rows[47] = x[41];
    const uint64_t t177 = 0;
    rows[row + 47] = t177;
    rows[2 * row + 47] = t177;
    rows[3 * row + 47] = t177;
    rows[4 * row + 47] = t177;
    rows[5 * row + 47] = t177;
    rows[6 * row + 47] = t177;
}

/* Karatsuba 2-way: 48 words to 3 rows of 24, padded with zeros.
 * The limbs of x have 24, 24 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike5_portable_evaluate_k2_48(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 24, /* from one limb to the next: 24 words */
        row = 24, /* from one row to the next */
    };
    /* Words 0 to 23 of row0, row1, row2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
}

/* Karatsuba 2-way: 24 words to 3 rows of 12, padded with zeros.
 * The limbs of x have 12, 12 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike5_portable_evaluate_k2_24(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 12, /* from one limb to the next: 12 words */
        row = 12, /* from one row to the next */
    };
    /* Words 0 to 11 of row0, row1, row2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
}

/* Zero 12 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_portable_clear_12(uint64_t *rows) {
    /* Words 0 to 11 of rows. */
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
}

/* Transpose 64 words of 64 bits. */
KERNEL void bike5_portable_to_lanes_12_square(uint64_t *target, const uint64_t *source) {
    enum { row = 12 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i * row], v1 = source[(i + 8) * row];
        const uint64_t v2 = source[(i + 16) * row], v3 = source[(i + 24) * row];
        const uint64_t v4 = source[(i + 32) * row], v5 = source[(i + 40) * row];
        const uint64_t v6 = source[(i + 48) * row], v7 = source[(i + 56) * row];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = bike5_portable_low_bits[5];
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
        const uint64_t v35 = bike5_portable_low_bits[4];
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
        const uint64_t v60 = bike5_portable_low_bits[3];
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
        const uint64_t v93 = bike5_portable_low_bits[2];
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
        const uint64_t v118 = bike5_portable_low_bits[1];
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
        const uint64_t v143 = bike5_portable_low_bits[0];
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

/* Put each of 64 rows of 12 words in a lane. */
KERNEL void bike5_portable_to_lanes_12(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 12; i++) {
        bike5_portable_to_lanes_12_square(target + i * square, source + i);
    }
}

/* Zero one word. */
KERNEL void bike5_portable_clear_1(uint64_t *word) {
    word[0] = 0;
}

/* r = a * b, of 8 bits in each of 64 lanes, by K2 > S, in registers. r is 15 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_portable_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 4 words, by S. */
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
    /* Sub-product p1, of 4 words, by S. */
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
    r[11] = t66;
    const uint64_t t68 = v64 & v38, t69 = t62 ^ t68;
    const uint64_t t70 = t69 ^ t36;
    r[12] = t69;
    const uint64_t t71 = v64 & v40, t72 = t63 ^ t71;
    const uint64_t t73 = t72 ^ t47;
    r[13] = t72;
    const uint64_t t74 = v64 & v42;
    const uint64_t t75 = t74 ^ t57;
    r[14] = t74;
    /* Sub-product p01, of 4 words, by S. */
    const uint64_t t76 = v0 ^ v33, t77 = v1 ^ v34;
    const uint64_t t78 = t76 & t77;
    r[4] = t78 ^ t37;
    const uint64_t t79 = v3 ^ v38;
    const uint64_t t80 = t76 & t79;
    const uint64_t t81 = v5 ^ v40;
    const uint64_t t82 = t76 & t81;
    const uint64_t t83 = v7 ^ v42;
    const uint64_t t84 = t76 & t83;
    const uint64_t t85 = v9 ^ v44;
    const uint64_t t86 = t85 & t77, t87 = t80 ^ t86;
    r[5] = t87 ^ t48;
    const uint64_t t88 = t85 & t79, t89 = t82 ^ t88;
    const uint64_t t90 = t85 & t81, t91 = t84 ^ t90;
    const uint64_t t92 = t85 & t83;
    const uint64_t t93 = v17 ^ v54;
    const uint64_t t94 = t93 & t77, t95 = t89 ^ t94;
    r[6] = t95 ^ t58;
    const uint64_t t96 = t93 & t79, t97 = t91 ^ t96;
    const uint64_t t98 = t93 & t81, t99 = t92 ^ t98;
    const uint64_t t100 = t93 & t83;
    const uint64_t t101 = v25 ^ v64;
    const uint64_t t102 = t101 & t77, t103 = t97 ^ t102;
    r[7] = t103 ^ t67;
    const uint64_t t104 = t101 & t79, t105 = t99 ^ t104;
    r[8] = t105 ^ t70;
    const uint64_t t106 = t101 & t81, t107 = t100 ^ t106;
    r[9] = t107 ^ t73;
    const uint64_t t108 = t101 & t83;
    r[10] = t108 ^ t75;
}

/* r = a * b, of 24 bits in each of 64 lanes, by K3. r is 47 words long. */
KERNEL void bike5_portable_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 8 }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 8 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + 8; /* a0 + a2: 8 words */
    uint64_t *const a12 = r + 16; /* a1 + a2: 8 words */
    uint64_t *const b01 = r + 24; /* b0 + b1: 8 words */
    uint64_t *const b02 = r + 32; /* b0 + b2: 8 words */
    uint64_t *const b12 = scratch + 48; /* b1 + b2: 8 words */
    /* Words 0 to 7 of a01, a02, a12, b01, b02, b12, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 15 words */
    bike5_portable_mul_lanes_8(p01, a01, b01);
    uint64_t *const p02 = scratch + 16; /* a02 * b02: 15 words */
    bike5_portable_mul_lanes_8(p02, a02, b02);
    uint64_t *const p12 = scratch + 32; /* a12 * b12: 15 words */
    bike5_portable_mul_lanes_8(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 15 words */
    bike5_portable_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + 16; /* a1 * b1: 15 words */
    bike5_portable_mul_lanes_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 32; /* a2 * b2: 15 words */
    bike5_portable_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Words 0 to 5 of r1, r2, r3, r4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t t24 = p0[limb + 2 * i] ^ p1[2 * i];
        const uint64_t v25 = p0[2 * i];
        const uint64_t t26 = t24 ^ v25, t27 = t26 ^ p01[2 * i];
        const uint64_t t28 = p1[limb + 2 * i] ^ p2[2 * i], t29 = t24 ^ t28, t30 = v25 ^ t29;
        const uint64_t t31 = t30 ^ p01[limb + 2 * i], t32 = t31 ^ p02[2 * i];
        const uint64_t t33 = t28 ^ p2[limb + 2 * i], t34 = t24 ^ t33, t35 = t34 ^ p02[limb + 2 * i];
        const uint64_t t36 = t35 ^ p12[2 * i], t37 = t33 ^ p12[limb + 2 * i];
        r[limb + 2 * i] = t27;
        r[2 * limb + 2 * i] = t32;
        r[3 * limb + 2 * i] = t36;
        r[4 * limb + 2 * i] = t37;
        const uint64_t t38 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1];
        const uint64_t v39 = p0[2 * i + 1];
        const uint64_t t40 = t38 ^ v39, t41 = t40 ^ p01[2 * i + 1];
        const uint64_t t42 = p1[limb + 2 * i + 1] ^ p2[2 * i + 1], t43 = t38 ^ t42, t44 = v39 ^ t43;
        const uint64_t t45 = t44 ^ p01[limb + 2 * i + 1], t46 = t45 ^ p02[2 * i + 1];
        const uint64_t t47 = t42 ^ p2[limb + 2 * i + 1], t48 = t38 ^ t47, t49 = t48 ^ p02[limb + 2 * i + 1];
        const uint64_t t50 = t49 ^ p12[2 * i + 1], t51 = t47 ^ p12[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t41;
        r[2 * limb + 2 * i + 1] = t46;
        r[3 * limb + 2 * i + 1] = t50;
        r[4 * limb + 2 * i + 1] = t51;
    }
    /* Words 6 to 7 of r1, r2, r3, r4; zeros stand beyond the ends of p0.1, p01.1, p02.1, p1.1, p12.1,
     * p2.1. */
    const uint64_t t52 = p0[limb + 6] ^ p1[6];
    const uint64_t v53 = p0[6];
    const uint64_t t54 = t52 ^ v53, t55 = t54 ^ p01[6];
    const uint64_t t56 = p1[limb + 6] ^ p2[6], t57 = t52 ^ t56, t58 = v53 ^ t57;
    const uint64_t t59 = t58 ^ p01[limb + 6], t60 = t59 ^ p02[6];
    const uint64_t t61 = t56 ^ p2[limb + 6], t62 = t52 ^ t61, t63 = t62 ^ p02[limb + 6];
    const uint64_t t64 = t63 ^ p12[6], t65 = t61 ^ p12[limb + 6];
    r[limb + 6] = t55;
    r[2 * limb + 6] = t60;
    r[3 * limb + 6] = t64;
    r[4 * limb + 6] = t65;
    const uint64_t v66 = p1[7], v67 = p0[7];
    const uint64_t t68 = v66 ^ v67, t69 = t68 ^ p01[7];
    const uint64_t v70 = p2[7];
    const uint64_t t71 = v66 ^ v70, t72 = v67 ^ t71, t73 = t72 ^ p02[7];
    const uint64_t t74 = t71 ^ p12[7];
    r[limb + 7] = t69;
    r[2 * limb + 7] = t73;
    r[3 * limb + 7] = t74;
    r[4 * limb + 7] = v70;
}

/* r = a * b, of 7 bits in each of 64 lanes, by K2 > S, in registers. r is 13 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_portable_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 4 words, by S. */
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
    /* Sub-product p1, of 3 words, by S. */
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
    const uint64_t t54 = t19 ^ t53;
    r[10] = t32 ^ t53;
    const uint64_t t55 = v50 & v38, t56 = t49 ^ t55;
    const uint64_t t57 = t27 ^ t56;
    r[11] = t56;
    const uint64_t t58 = v50 & v40;
    const uint64_t t59 = t58 ^ t36;
    r[12] = t58;
    /* Sub-product p01, of 4 words, by S. */
    const uint64_t t60 = v0 ^ v33, t61 = v1 ^ v34;
    const uint64_t t62 = t60 & t61;
    r[4] = t62 ^ t37;
    const uint64_t t63 = v3 ^ v38;
    const uint64_t t64 = t60 & t63;
    const uint64_t t65 = v5 ^ v40;
    const uint64_t t66 = t60 & t65, t67 = t60 & v7;
    const uint64_t t68 = v9 ^ v42;
    const uint64_t t69 = t68 & t61, t70 = t64 ^ t69;
    r[5] = t70 ^ t46;
    const uint64_t t71 = t68 & t63, t72 = t66 ^ t71;
    const uint64_t t73 = t68 & t65, t74 = t67 ^ t73;
    const uint64_t t75 = t68 & v7;
    const uint64_t t76 = v17 ^ v50;
    const uint64_t t77 = t76 & t61, t78 = t72 ^ t77;
    r[6] = t78 ^ t54;
    const uint64_t t79 = t76 & t63, t80 = t74 ^ t79;
    const uint64_t t81 = t76 & t65, t82 = t75 ^ t81;
    const uint64_t t83 = t76 & v7, t84 = v25 & t61, t85 = t80 ^ t84;
    r[7] = t85 ^ t57;
    const uint64_t t86 = v25 & t63, t87 = t82 ^ t86;
    r[8] = t87 ^ t59;
    const uint64_t t88 = v25 & t65, t89 = t83 ^ t88;
    r[9] = t89 ^ t45;
}

/* r = a * b, of 23 bits in each of 64 lanes, by K3. r is 45 words long. */
KERNEL void bike5_portable_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 8 }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 7 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + 8; /* a0 + a2: 8 words */
    uint64_t *const a12 = r + 16; /* a1 + a2: 8 words */
    uint64_t *const b01 = r + 24; /* b0 + b1: 8 words */
    uint64_t *const b02 = r + 32; /* b0 + b2: 8 words */
    uint64_t *const b12 = scratch + 48; /* b1 + b2: 8 words */
    /* Words 0 to 5 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Words 6 to 7 of a01, a02, a12, b01, b02, b12; zeros stand beyond the ends of a2, b2. */
    const uint64_t v24 = a[6], v25 = a[limb + 6];
    const uint64_t t26 = v24 ^ v25;
    const uint64_t v27 = a[2 * limb + 6];
    const uint64_t t28 = v24 ^ v27, t29 = v25 ^ v27;
    const uint64_t v30 = b[6], v31 = b[limb + 6];
    const uint64_t t32 = v30 ^ v31;
    const uint64_t v33 = b[2 * limb + 6];
    const uint64_t t34 = v30 ^ v33, t35 = v31 ^ v33;
    a01[6] = t26;
    a02[6] = t28;
    a12[6] = t29;
    b01[6] = t32;
    b02[6] = t34;
    b12[6] = t35;
    const uint64_t v36 = a[7], v37 = a[limb + 7];
    const uint64_t t38 = v36 ^ v37;
    const uint64_t v39 = b[7], v40 = b[limb + 7];
    const uint64_t t41 = v39 ^ v40;
    a01[7] = t38;
    a02[7] = v36;
    a12[7] = v37;
    b01[7] = t41;
    b02[7] = v39;
    b12[7] = v40;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 15 words */
    bike5_portable_mul_lanes_8(p01, a01, b01);
    uint64_t *const p02 = scratch + 16; /* a02 * b02: 15 words */
    bike5_portable_mul_lanes_8(p02, a02, b02);
    uint64_t *const p12 = scratch + 32; /* a12 * b12: 15 words */
    bike5_portable_mul_lanes_8(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 15 words */
    bike5_portable_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + 16; /* a1 * b1: 15 words */
    bike5_portable_mul_lanes_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 32; /* a2 * b2: 13 words */
    bike5_portable_mul_lanes_7(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Words 0 to 4 of r1, r2, r3, r4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t42 = p0[limb + i] ^ p1[i];
        const uint64_t v43 = p0[i];
        const uint64_t t44 = t42 ^ v43, t45 = t44 ^ p01[i];
        const uint64_t t46 = p1[limb + i] ^ p2[i], t47 = t42 ^ t46, t48 = v43 ^ t47;
        const uint64_t t49 = t48 ^ p01[limb + i], t50 = t49 ^ p02[i];
        const uint64_t t51 = t46 ^ p2[limb + i], t52 = t42 ^ t51, t53 = t52 ^ p02[limb + i];
        const uint64_t t54 = t53 ^ p12[i], t55 = t51 ^ p12[limb + i];
        r[limb + i] = t45;
        r[2 * limb + i] = t50;
        r[3 * limb + i] = t54;
        r[4 * limb + i] = t55;
    }
    /* Words 5 to 6 of r1, r2, r3, r4; zeros stand beyond the ends of p2.1. */
    const uint64_t t56 = p0[limb + 5] ^ p1[5];
    const uint64_t v57 = p0[5];
    const uint64_t t58 = t56 ^ v57, t59 = t58 ^ p01[5];
    const uint64_t t60 = p1[limb + 5] ^ p2[5], t61 = t56 ^ t60;
    const uint64_t t62 = v57 ^ t61, t63 = t62 ^ p01[limb + 5], t64 = t63 ^ p02[5];
    const uint64_t t65 = t61 ^ p02[limb + 5], t66 = t65 ^ p12[5];
    const uint64_t t67 = t60 ^ p12[limb + 5];
    r[limb + 5] = t59;
    r[2 * limb + 5] = t64;
    r[3 * limb + 5] = t66;
    r[4 * limb + 5] = t67;
    const uint64_t t68 = p0[limb + 6] ^ p1[6];
    const uint64_t v69 = p0[6];
    const uint64_t t70 = t68 ^ v69, t71 = t70 ^ p01[6];
    const uint64_t t72 = p1[limb + 6] ^ p2[6], t73 = t68 ^ t72;
    const uint64_t t74 = v69 ^ t73, t75 = t74 ^ p01[limb + 6], t76 = t75 ^ p02[6];
    const uint64_t t77 = t73 ^ p02[limb + 6], t78 = t77 ^ p12[6];
    const uint64_t t79 = t72 ^ p12[limb + 6];
    r[limb + 6] = t71;
    r[2 * limb + 6] = t76;
    r[3 * limb + 6] = t78;
    r[4 * limb + 6] = t79;
    /* Word 7 of r1, r2, r3, r4; zeros stand beyond the ends of p0.1, p01.1, p02.1, p1.1, p12.1, p2.1. */
    const uint64_t v80 = p1[7], v81 = p0[7];
    const uint64_t t82 = v80 ^ v81, t83 = t82 ^ p01[7];
    const uint64_t v84 = p2[7];
    const uint64_t t85 = v80 ^ v84, t86 = v81 ^ t85, t87 = t86 ^ p02[7];
    const uint64_t t88 = t85 ^ p12[7];
    r[limb + 7] = t83;
    r[2 * limb + 7] = t87;
    r[3 * limb + 7] = t88;
    r[4 * limb + 7] = v84;
}

/* r = a * b, of 11 bits in each of 64 lanes, by K2^2 > S, in registers. r is 21 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_portable_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 22 bits in each of 64 lanes, by K2. r is 43 words long. */
KERNEL void bike5_portable_mul_lanes_22(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 11 }; /* from one limb to the next: 11 words */
    /* Evaluate. The limbs have 11, 11 words. */
    uint64_t *const a01 = r; /* a0 + a1: 11 words */
    uint64_t *const b01 = r + 11; /* b0 + b1: 11 words */
    /* Words 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t0 = a[2 * i] ^ a[limb + 2 * i], t1 = b[2 * i] ^ b[limb + 2 * i];
        a01[2 * i] = t0;
        b01[2 * i] = t1;
        const uint64_t t2 = a[2 * i + 1] ^ a[limb + 2 * i + 1], t3 = b[2 * i + 1] ^ b[limb + 2 * i + 1];
        a01[2 * i + 1] = t2;
        b01[2 * i + 1] = t3;
    }
    /* Word 10 of a01, b01. */
    const uint64_t t4 = a[10] ^ a[limb + 10], t5 = b[10] ^ b[limb + 10];
    a01[10] = t4;
    b01[10] = t5;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 21 words */
    bike5_portable_mul_lanes_11(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 21 words */
    bike5_portable_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + 22; /* a1 * b1: 21 words */
    bike5_portable_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t6 = p0[limb + 2 * i] ^ p1[2 * i], t7 = t6 ^ p0[2 * i], t8 = t7 ^ p01[2 * i];
        const uint64_t t9 = t6 ^ p1[limb + 2 * i], t10 = t9 ^ p01[limb + 2 * i];
        r[limb + 2 * i] = t8;
        r[2 * limb + 2 * i] = t10;
        const uint64_t t11 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1], t12 = t11 ^ p0[2 * i + 1];
        const uint64_t t13 = t12 ^ p01[2 * i + 1], t14 = t11 ^ p1[limb + 2 * i + 1];
        const uint64_t t15 = t14 ^ p01[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t13;
        r[2 * limb + 2 * i + 1] = t15;
    }
    /* Word 10 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t v16 = p1[10];
    const uint64_t t17 = v16 ^ p0[10];
    r[limb + 10] = t17 ^ p01[10];
    r[2 * limb + 10] = v16;
}

/* r = a * b, of 68 bits in each of 64 lanes, by T3P. r is 135 words long. */
KERNEL void bike5_portable_mul_lanes_68(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 23 }; /* from one limb to the next: 23 words */
    /* Evaluate. The limbs have 23, 23, 22 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 23 words */
    uint64_t *const a_y1 = r + 23; /* a0 + (a1 << 1) + (a2 << 2): 24 words */
    uint64_t *const a_y2 = r + 47; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 24 words */
    uint64_t *const b012 = r + 71; /* b0 + b1 + b2: 23 words */
    uint64_t *const b_y1 = r + 94; /* b0 + (b1 << 1) + (b2 << 2): 24 words */
    uint64_t *const b_y2 = scratch + 152; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 24 words */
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
    /* Words 2 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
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
    /* Word 22 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[22];
    const uint64_t t45 = v44 ^ a[limb + 22], t46 = a[limb + 21] ^ a[2 * limb + 20];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[22];
    const uint64_t t50 = v49 ^ b[limb + 22], t51 = b[limb + 21] ^ b[2 * limb + 20];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[22] = t45;
    a_y1[22] = t47;
    a_y2[22] = t48;
    b012[22] = t50;
    b_y1[22] = t52;
    b_y2[22] = t53;
    /* Word 23 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 22] ^ a[2 * limb + 21], t55 = b[limb + 22] ^ b[2 * limb + 21];
    a_y1[23] = t54;
    a_y2[23] = t54;
    b_y1[23] = t55;
    b_y2[23] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 56; /* a_y1 * b_y1: 47 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_24(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 104; /* a_y2 * b_y2: 47 words */
    bike5_portable_mul_lanes_24(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 152; /* a0 * b0: 45 words */
    bike5_portable_mul_lanes_23(p0, a, b, rest);
    uint64_t *const p012 = scratch + 200; /* a012 * b012: 45 words */
    bike5_portable_mul_lanes_23(p012, a012, b012, rest);
    uint64_t *const p2 = r + 92; /* a2 * b2: 43 words */
    bike5_portable_mul_lanes_22(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 23)
     *   c1 = u0 + u2 + (low(c2) << 23)
     *   c2 = u2 + u1 + (low(c3) << 23)
     *   c3 = u1 + (low(c4) << 23)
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
    /* Words 3 to 22 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 10; i++) {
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
    /* Words 23 to 42 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 10; i++) {
        const uint64_t v134 = p0[2 * i + 23];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 23];
        const uint64_t t137 = t136 ^ p2[2 * i + 23];
        const uint64_t v138 = p_y1[2 * i + 24], v139 = p0[2 * i + 24];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 20], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 24];
        const uint64_t v148 = p012[2 * i + 24];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 23] = t135;
        r[limb + 2 * i + 23] = t146;
        r[2 * limb + 2 * i + 23] = t153;
        r[3 * limb + 2 * i + 23] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 24];
        const uint64_t v158 = p_y1[2 * i + 25], v159 = p0[2 * i + 25];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 21], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 25], t168 = t167 ^ p012[2 * i + 25], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 24] = t155;
        r[limb + 2 * i + 24] = t166;
        r[2 * limb + 2 * i + 24] = t172;
        r[3 * limb + 2 * i + 24] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 43 to 44 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v174 = p0[43];
    const uint64_t t175 = v174 ^ r[limb + 20], t176 = v174 ^ p012[43];
    const uint64_t v177 = p_y1[44], v178 = p0[44];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[40], t181 = t176 ^ t180, t182 = q132 ^ t181;
    const uint64_t t183 = q133 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 20];
    const uint64_t t186 = v177 ^ p_y2[44], t187 = t186 ^ p012[44], t188 = v178 ^ t187, t189 = q133 ^ t188;
    const uint64_t t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 20];
    const uint64_t t192 = t189 ^ r[4 * limb + 20];
    r[43] = t175;
    r[limb + 43] = t185;
    r[2 * limb + 43] = t191;
    r[3 * limb + 43] = t192;
    const uint64_t v193 = p0[44];
    const uint64_t t194 = v193 ^ r[limb + 21], t195 = v193 ^ p012[44];
    const uint64_t v196 = p_y1[45];
    const uint64_t t197 = v196 ^ p2[41], t198 = t195 ^ t197, t199 = t182 ^ t198;
    const uint64_t t200 = t189 ^ t199, t201 = t195 ^ t200, t202 = t201 ^ r[2 * limb + 21];
    const uint64_t t203 = v196 ^ p_y2[45], t204 = t189 ^ t203;
    const uint64_t t205 = t200 ^ t204, t206 = t205 ^ r[3 * limb + 21];
    const uint64_t t207 = t204 ^ r[4 * limb + 21];
    r[44] = t194;
    r[limb + 44] = t202;
    r[2 * limb + 44] = t206;
    r[3 * limb + 44] = t207;
    /* Word 45 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v208 = p_y1[46];
    const uint64_t t209 = v208 ^ p2[42], t210 = t199 ^ t209, t211 = t204 ^ t210;
    const uint64_t t212 = t211 ^ r[2 * limb + 22], t213 = v208 ^ p_y2[46], t214 = t204 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = t215 ^ r[3 * limb + 22];
    const uint64_t t217 = t214 ^ r[4 * limb + 22];
    r[limb + 45] = t212;
    r[2 * limb + 45] = t216;
    r[3 * limb + 45] = t217;
}

/* r = a * b, of 33 bits in each of 64 lanes, by K3. r is 65 words long. */
KERNEL void bike5_portable_mul_lanes_33(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_portable_mul_lanes_11(p01, a01, b01);
    uint64_t *const p02 = scratch + 24; /* a02 * b02: 21 words */
    bike5_portable_mul_lanes_11(p02, a02, b02);
    uint64_t *const p12 = scratch + 48; /* a12 * b12: 21 words */
    bike5_portable_mul_lanes_11(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 21 words */
    bike5_portable_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + 22; /* a1 * b1: 21 words */
    bike5_portable_mul_lanes_11(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 44; /* a2 * b2: 21 words */
    bike5_portable_mul_lanes_11(p2, a + 2 * limb, b + 2 * limb);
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

/* r = a * b, of 66 bits in each of 64 lanes, by K2. r is 131 words long. */
KERNEL void bike5_portable_mul_lanes_66(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 33 }; /* from one limb to the next: 33 words */
    /* Evaluate. The limbs have 33, 33 words. */
    uint64_t *const a01 = r; /* a0 + a1: 33 words */
    uint64_t *const b01 = r + 33; /* b0 + b1: 33 words */
    /* Words 0 to 31 of a01, b01, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Word 32 of a01, b01. */
    const uint64_t t8 = a[32] ^ a[limb + 32], t9 = b[32] ^ b[limb + 32];
    a01[32] = t8;
    b01[32] = t9;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 88; /* a01 * b01: 65 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_33(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 65 words */
    bike5_portable_mul_lanes_33(p0, a, b, rest);
    uint64_t *const p1 = r + 66; /* a1 * b1: 65 words */
    bike5_portable_mul_lanes_33(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 31 of r1, r2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t t10 = p0[limb + 4 * i] ^ p1[4 * i], t11 = t10 ^ p0[4 * i], t12 = t11 ^ p01[4 * i];
        const uint64_t t13 = t10 ^ p1[limb + 4 * i], t14 = t13 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t12;
        r[2 * limb + 4 * i] = t14;
        const uint64_t t15 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t16 = t15 ^ p0[4 * i + 1];
        const uint64_t t17 = t16 ^ p01[4 * i + 1], t18 = t15 ^ p1[limb + 4 * i + 1];
        const uint64_t t19 = t18 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t17;
        r[2 * limb + 4 * i + 1] = t19;
        const uint64_t t20 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t21 = t20 ^ p0[4 * i + 2];
        const uint64_t t22 = t21 ^ p01[4 * i + 2], t23 = t20 ^ p1[limb + 4 * i + 2];
        const uint64_t t24 = t23 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t22;
        r[2 * limb + 4 * i + 2] = t24;
        const uint64_t t25 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t26 = t25 ^ p0[4 * i + 3];
        const uint64_t t27 = t26 ^ p01[4 * i + 3], t28 = t25 ^ p1[limb + 4 * i + 3];
        const uint64_t t29 = t28 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t27;
        r[2 * limb + 4 * i + 3] = t29;
    }
    /* Word 32 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t v30 = p1[32];
    const uint64_t t31 = v30 ^ p0[32];
    r[limb + 32] = t31 ^ p01[32];
    r[2 * limb + 32] = v30;
}

/* r = a * b, of 198 bits in each of 64 lanes, by T3P. r is 395 words long. */
KERNEL void bike5_portable_mul_lanes_198(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 66 }; /* from one limb to the next: 66 words */
    /* Evaluate. The limbs have 66, 66, 66 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 66 words */
    uint64_t *const a_y1 = r + 66; /* a0 + (a1 << 1) + (a2 << 2): 68 words */
    uint64_t *const a_y2 = r + 134; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 68 words */
    uint64_t *const b012 = r + 202; /* b0 + b1 + b2: 66 words */
    uint64_t *const b_y1 = r + 268; /* b0 + (b1 << 1) + (b2 << 2): 68 words */
    uint64_t *const b_y2 = scratch + 272; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 68 words */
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
    /* Words 2 to 65 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 32 turns. */
    for (size_t i = 0; i < 32; i++) {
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
    /* Words 66 to 67 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t44 = a[limb + 65] ^ a[2 * limb + 64], t45 = b[limb + 65] ^ b[2 * limb + 64];
    a_y1[66] = t44;
    a_y2[66] = t44;
    b_y1[66] = t45;
    b_y2[66] = t45;
    const uint64_t v46 = a[2 * limb + 65], v47 = b[2 * limb + 65];
    a_y1[67] = v46;
    a_y2[67] = v46;
    b_y1[67] = v47;
    b_y2[67] = v47;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 136; /* a_y1 * b_y1: 135 words */
    uint64_t *const rest = scratch + 344; /* scratch for a callee */
    bike5_portable_mul_lanes_68(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 135 words */
    bike5_portable_mul_lanes_68(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 408; /* a0 * b0: 131 words */
    uint64_t *const rest_2 = scratch + 544; /* scratch for a callee */
    bike5_portable_mul_lanes_66(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 272; /* a012 * b012: 131 words */
    bike5_portable_mul_lanes_66(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + 264; /* a2 * b2: 131 words */
    bike5_portable_mul_lanes_66(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 66)
     *   c1 = u0 + u2 + (low(c2) << 66)
     *   c2 = u2 + u1 + (low(c3) << 66)
     *   c3 = u1 + (low(c4) << 66)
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
    /* Words 3 to 64 of c0, c1, c2, c3, in 31 turns. Terms that a later turn needs are carried. */
    uint64_t q90 = t82;
    uint64_t q91 = t88;
    for (size_t i = 0; i < 31; i++) {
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
    /* Word 65 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v124 = p0[65];
    const uint64_t t125 = v124 ^ p012[65], t126 = t125 ^ p2[65];
    const uint64_t v127 = p_y1[66], v128 = p0[66];
    const uint64_t t129 = v127 ^ v128, t130 = t129 ^ p2[62], t131 = t126 ^ t130, t132 = q90 ^ t131;
    const uint64_t t133 = q91 ^ t132, t134 = t126 ^ t133;
    const uint64_t t135 = v127 ^ p_y2[66], t136 = t135 ^ p012[66], t137 = v128 ^ t136, t138 = q91 ^ t137;
    const uint64_t t139 = t133 ^ t138;
    r[65] = v124;
    r[limb + 65] = t134;
    r[2 * limb + 65] = t139;
    r[3 * limb + 65] = t138;
    /* Words 66 to 129 of c0, c1, c2, c3, in 32 turns. Terms that a later turn needs are carried. */
    uint64_t q140 = t132;
    uint64_t q141 = t138;
    for (size_t i = 0; i < 32; i++) {
        const uint64_t v142 = p0[2 * i + 66];
        const uint64_t t143 = v142 ^ r[limb + 2 * i], t144 = v142 ^ p012[2 * i + 66];
        const uint64_t t145 = t144 ^ p2[2 * i + 66];
        const uint64_t v146 = p_y1[2 * i + 67], v147 = p0[2 * i + 67];
        const uint64_t t148 = v146 ^ v147, t149 = t148 ^ p2[2 * i + 63], t150 = t145 ^ t149;
        const uint64_t t151 = t150 ^ q140, t152 = t151 ^ q141;
        const uint64_t t153 = t145 ^ t152, t154 = t153 ^ r[2 * limb + 2 * i];
        const uint64_t t155 = v146 ^ p_y2[2 * i + 67];
        const uint64_t v156 = p012[2 * i + 67];
        const uint64_t t157 = t155 ^ v156, t158 = v147 ^ t157, t159 = q141 ^ t158;
        const uint64_t t160 = t152 ^ t159, t161 = t160 ^ r[3 * limb + 2 * i];
        const uint64_t t162 = t159 ^ r[4 * limb + 2 * i];
        r[2 * i + 66] = t143;
        r[limb + 2 * i + 66] = t154;
        r[2 * limb + 2 * i + 66] = t161;
        r[3 * limb + 2 * i + 66] = t162;
        const uint64_t t163 = v147 ^ r[limb + 2 * i + 1], t164 = v147 ^ v156, t165 = t164 ^ p2[2 * i + 67];
        const uint64_t v166 = p_y1[2 * i + 68], v167 = p0[2 * i + 68];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 64], t170 = t165 ^ t169;
        const uint64_t t171 = t151 ^ t170, t172 = t159 ^ t171;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 68], t176 = t175 ^ p012[2 * i + 68], t177 = v167 ^ t176;
        const uint64_t t178 = t159 ^ t177, t179 = t172 ^ t178, t180 = t179 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t181 = t178 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 67] = t163;
        r[limb + 2 * i + 67] = t174;
        r[2 * limb + 2 * i + 67] = t180;
        r[3 * limb + 2 * i + 67] = t181;
        q140 = t171;
        q141 = t178;
    }
    /* Words 130 to 131 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v182 = p0[130];
    const uint64_t t183 = v182 ^ r[limb + 64], t184 = v182 ^ p012[130], t185 = t184 ^ p2[130];
    const uint64_t v186 = p_y1[131];
    const uint64_t t187 = v186 ^ p2[127], t188 = t185 ^ t187, t189 = q140 ^ t188;
    const uint64_t t190 = q141 ^ t189, t191 = t185 ^ t190, t192 = t191 ^ r[2 * limb + 64];
    const uint64_t t193 = v186 ^ p_y2[131], t194 = q141 ^ t193;
    const uint64_t t195 = t190 ^ t194, t196 = t195 ^ r[3 * limb + 64];
    const uint64_t t197 = t194 ^ r[4 * limb + 64];
    r[130] = t183;
    r[limb + 130] = t192;
    r[2 * limb + 130] = t196;
    r[3 * limb + 130] = t197;
    const uint64_t v198 = p_y1[132];
    const uint64_t t199 = v198 ^ p2[128], t200 = t189 ^ t199, t201 = t194 ^ t200;
    const uint64_t t202 = t201 ^ r[2 * limb + 65], t203 = v198 ^ p_y2[132], t204 = t194 ^ t203;
    const uint64_t t205 = t201 ^ t204, t206 = t205 ^ r[3 * limb + 65];
    const uint64_t t207 = t204 ^ r[4 * limb + 65];
    r[limb + 131] = t202;
    r[2 * limb + 131] = t206;
    r[3 * limb + 131] = t207;
}

/* r = a * b, of 21 bits in each of 64 lanes, by K3. r is 41 words long. */
KERNEL void bike5_portable_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 7 }; /* from one limb to the next: 7 words */
    /* Evaluate. The limbs have 7, 7, 7 words. */
    uint64_t *const a01 = r; /* a0 + a1: 7 words */
    uint64_t *const a02 = r + 7; /* a0 + a2: 7 words */
    uint64_t *const a12 = r + 14; /* a1 + a2: 7 words */
    uint64_t *const b01 = r + 21; /* b0 + b1: 7 words */
    uint64_t *const b02 = r + 28; /* b0 + b2: 7 words */
    uint64_t *const b12 = scratch + 48; /* b1 + b2: 7 words */
    /* Words 0 to 5 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Word 6 of a01, a02, a12, b01, b02, b12. */
    const uint64_t v24 = a[6], v25 = a[limb + 6];
    const uint64_t t26 = v24 ^ v25;
    const uint64_t v27 = a[2 * limb + 6];
    const uint64_t t28 = v24 ^ v27, t29 = v25 ^ v27;
    const uint64_t v30 = b[6], v31 = b[limb + 6];
    const uint64_t t32 = v30 ^ v31;
    const uint64_t v33 = b[2 * limb + 6];
    const uint64_t t34 = v30 ^ v33, t35 = v31 ^ v33;
    a01[6] = t26;
    a02[6] = t28;
    a12[6] = t29;
    b01[6] = t32;
    b02[6] = t34;
    b12[6] = t35;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 13 words */
    bike5_portable_mul_lanes_7(p01, a01, b01);
    uint64_t *const p02 = scratch + 16; /* a02 * b02: 13 words */
    bike5_portable_mul_lanes_7(p02, a02, b02);
    uint64_t *const p12 = scratch + 32; /* a12 * b12: 13 words */
    bike5_portable_mul_lanes_7(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 13 words */
    bike5_portable_mul_lanes_7(p0, a, b);
    uint64_t *const p1 = r + 14; /* a1 * b1: 13 words */
    bike5_portable_mul_lanes_7(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 28; /* a2 * b2: 13 words */
    bike5_portable_mul_lanes_7(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Words 0 to 5 of r1, r2, r3, r4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Word 6 of r1, r2, r3, r4; zeros stand beyond the ends of p0.1, p01.1, p02.1, p1.1, p12.1, p2.1. */
    const uint64_t v64 = p1[6], v65 = p0[6];
    const uint64_t t66 = v64 ^ v65, t67 = t66 ^ p01[6];
    const uint64_t v68 = p2[6];
    const uint64_t t69 = v64 ^ v68, t70 = v65 ^ t69, t71 = t70 ^ p02[6];
    const uint64_t t72 = t69 ^ p12[6];
    r[limb + 6] = t67;
    r[2 * limb + 6] = t71;
    r[3 * limb + 6] = t72;
    r[4 * limb + 6] = v68;
}

/* r = a * b, of 67 bits in each of 64 lanes, by T3P. r is 133 words long. */
KERNEL void bike5_portable_mul_lanes_67(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 23 }; /* from one limb to the next: 23 words */
    /* Evaluate. The limbs have 23, 23, 21 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 23 words */
    uint64_t *const a_y1 = r + 23; /* a0 + (a1 << 1) + (a2 << 2): 24 words */
    uint64_t *const a_y2 = r + 47; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 24 words */
    uint64_t *const b012 = r + 71; /* b0 + b1 + b2: 23 words */
    uint64_t *const b_y1 = r + 94; /* b0 + (b1 << 1) + (b2 << 2): 24 words */
    uint64_t *const b_y2 = scratch + 152; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 24 words */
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
    /* Words 2 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 20 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[20];
    const uint64_t t45 = v44 ^ a[limb + 20], t46 = t45 ^ a[2 * limb + 20];
    const uint64_t t47 = a[limb + 19] ^ a[2 * limb + 18], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[20];
    const uint64_t t51 = v50 ^ b[limb + 20], t52 = t51 ^ b[2 * limb + 20];
    const uint64_t t53 = b[limb + 19] ^ b[2 * limb + 18], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[20] = t46;
    a_y1[20] = t48;
    a_y2[20] = t49;
    b012[20] = t52;
    b_y1[20] = t54;
    b_y2[20] = t55;
    const uint64_t v56 = a[21];
    const uint64_t t57 = v56 ^ a[limb + 21], t58 = a[limb + 20] ^ a[2 * limb + 19];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[21];
    const uint64_t t62 = v61 ^ b[limb + 21], t63 = b[limb + 20] ^ b[2 * limb + 19];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[21] = t57;
    a_y1[21] = t59;
    a_y2[21] = t60;
    b012[21] = t62;
    b_y1[21] = t64;
    b_y2[21] = t65;
    /* Word 22 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v66 = a[22];
    const uint64_t t67 = v66 ^ a[limb + 22], t68 = a[limb + 21] ^ a[2 * limb + 20];
    const uint64_t t69 = v66 ^ t68, t70 = t67 ^ t68;
    const uint64_t v71 = b[22];
    const uint64_t t72 = v71 ^ b[limb + 22], t73 = b[limb + 21] ^ b[2 * limb + 20];
    const uint64_t t74 = v71 ^ t73, t75 = t72 ^ t73;
    a012[22] = t67;
    a_y1[22] = t69;
    a_y2[22] = t70;
    b012[22] = t72;
    b_y1[22] = t74;
    b_y2[22] = t75;
    /* Word 23 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v76 = a[limb + 22], v77 = b[limb + 22];
    a_y1[23] = v76;
    a_y2[23] = v76;
    b_y1[23] = v77;
    b_y2[23] = v77;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 56; /* a_y1 * b_y1: 47 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_24(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 104; /* a_y2 * b_y2: 47 words */
    bike5_portable_mul_lanes_24(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 152; /* a0 * b0: 45 words */
    bike5_portable_mul_lanes_23(p0, a, b, rest);
    uint64_t *const p012 = scratch + 200; /* a012 * b012: 45 words */
    bike5_portable_mul_lanes_23(p012, a012, b012, rest);
    uint64_t *const p2 = r + 92; /* a2 * b2: 41 words */
    bike5_portable_mul_lanes_21(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 23)
     *   c1 = u0 + u2 + (low(c2) << 23)
     *   c2 = u2 + u1 + (low(c3) << 23)
     *   c3 = u1 + (low(c4) << 23)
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
    /* Words 3 to 22 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    uint64_t q120 = t112;
    uint64_t q121 = t118;
    for (size_t i = 0; i < 10; i++) {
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
    /* Words 23 to 40 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64_t q154 = q120;
    uint64_t q155 = q121;
    for (size_t i = 0; i < 9; i++) {
        const uint64_t v156 = p0[2 * i + 23];
        const uint64_t t157 = v156 ^ r[limb + 2 * i], t158 = v156 ^ p012[2 * i + 23];
        const uint64_t t159 = t158 ^ p2[2 * i + 23];
        const uint64_t v160 = p_y1[2 * i + 24], v161 = p0[2 * i + 24];
        const uint64_t t162 = v160 ^ v161, t163 = t162 ^ p2[2 * i + 20], t164 = t159 ^ t163;
        const uint64_t t165 = t164 ^ q154, t166 = t165 ^ q155;
        const uint64_t t167 = t159 ^ t166, t168 = t167 ^ r[2 * limb + 2 * i];
        const uint64_t t169 = v160 ^ p_y2[2 * i + 24];
        const uint64_t v170 = p012[2 * i + 24];
        const uint64_t t171 = t169 ^ v170, t172 = v161 ^ t171, t173 = q155 ^ t172;
        const uint64_t t174 = t166 ^ t173, t175 = t174 ^ r[3 * limb + 2 * i];
        const uint64_t t176 = t173 ^ r[4 * limb + 2 * i];
        r[2 * i + 23] = t157;
        r[limb + 2 * i + 23] = t168;
        r[2 * limb + 2 * i + 23] = t175;
        r[3 * limb + 2 * i + 23] = t176;
        const uint64_t t177 = v161 ^ r[limb + 2 * i + 1], t178 = v161 ^ v170, t179 = t178 ^ p2[2 * i + 24];
        const uint64_t v180 = p_y1[2 * i + 25], v181 = p0[2 * i + 25];
        const uint64_t t182 = v180 ^ v181, t183 = t182 ^ p2[2 * i + 21], t184 = t179 ^ t183;
        const uint64_t t185 = t165 ^ t184, t186 = t173 ^ t185;
        const uint64_t t187 = t179 ^ t186, t188 = t187 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t189 = v180 ^ p_y2[2 * i + 25], t190 = t189 ^ p012[2 * i + 25], t191 = v181 ^ t190;
        const uint64_t t192 = t173 ^ t191, t193 = t186 ^ t192, t194 = t193 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t195 = t192 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 24] = t177;
        r[limb + 2 * i + 24] = t188;
        r[2 * limb + 2 * i + 24] = t194;
        r[3 * limb + 2 * i + 24] = t195;
        q154 = t185;
        q155 = t192;
    }
    /* Words 41 to 43 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q196 = q154;
    uint64_t q197 = q155;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v198 = p0[i + 41];
        const uint64_t t199 = v198 ^ r[limb + i + 18], t200 = v198 ^ p012[i + 41];
        const uint64_t v201 = p_y1[i + 42], v202 = p0[i + 42];
        const uint64_t t203 = v201 ^ v202, t204 = t203 ^ p2[i + 38], t205 = t200 ^ t204, t206 = t205 ^ q196;
        const uint64_t t207 = t206 ^ q197, t208 = t200 ^ t207, t209 = t208 ^ r[2 * limb + i + 18];
        const uint64_t t210 = v201 ^ p_y2[i + 42], t211 = t210 ^ p012[i + 42], t212 = v202 ^ t211;
        const uint64_t t213 = q197 ^ t212, t214 = t207 ^ t213, t215 = t214 ^ r[3 * limb + i + 18];
        const uint64_t t216 = t213 ^ r[4 * limb + i + 18];
        r[i + 41] = t199;
        r[limb + i + 41] = t209;
        r[2 * limb + i + 41] = t215;
        r[3 * limb + i + 41] = t216;
        q196 = t206;
        q197 = t213;
    }
    /* Words 44 to 45 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v217 = p0[44];
    const uint64_t t218 = v217 ^ r[limb + 21], t219 = v217 ^ p012[44];
    const uint64_t v220 = p_y1[45];
    const uint64_t t221 = t219 ^ v220, t222 = q196 ^ t221;
    const uint64_t t223 = q197 ^ t222, t224 = t219 ^ t223, t225 = t224 ^ r[2 * limb + 21];
    const uint64_t t226 = v220 ^ p_y2[45], t227 = q197 ^ t226;
    const uint64_t t228 = t223 ^ t227, t229 = t228 ^ r[3 * limb + 21];
    const uint64_t t230 = t227 ^ r[4 * limb + 21];
    r[44] = t218;
    r[limb + 44] = t225;
    r[2 * limb + 44] = t229;
    r[3 * limb + 44] = t230;
    const uint64_t v231 = p_y1[46];
    const uint64_t t232 = t222 ^ v231, t233 = t227 ^ t232;
    const uint64_t t234 = t233 ^ r[2 * limb + 22], t235 = v231 ^ p_y2[46], t236 = t227 ^ t235;
    const uint64_t t237 = t233 ^ t236, t238 = t237 ^ r[3 * limb + 22];
    const uint64_t t239 = t236 ^ r[4 * limb + 22];
    r[limb + 45] = t234;
    r[2 * limb + 45] = t238;
    r[3 * limb + 45] = t239;
}

/* r = a * b, of 65 bits in each of 64 lanes, by T3P. r is 129 words long. */
KERNEL void bike5_portable_mul_lanes_65(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 22 }; /* from one limb to the next: 22 words */
    /* Evaluate. The limbs have 22, 22, 21 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 22 words */
    uint64_t *const a_y1 = r + 22; /* a0 + (a1 << 1) + (a2 << 2): 23 words */
    uint64_t *const a_y2 = r + 45; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 23 words */
    uint64_t *const b012 = r + 68; /* b0 + b1 + b2: 22 words */
    uint64_t *const b_y1 = r + 90; /* b0 + (b1 << 1) + (b2 << 2): 23 words */
    uint64_t *const b_y2 = scratch + 152; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 23 words */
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
    /* Words 2 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 20 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[20];
    const uint64_t t45 = v44 ^ a[limb + 20], t46 = t45 ^ a[2 * limb + 20];
    const uint64_t t47 = a[limb + 19] ^ a[2 * limb + 18], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[20];
    const uint64_t t51 = v50 ^ b[limb + 20], t52 = t51 ^ b[2 * limb + 20];
    const uint64_t t53 = b[limb + 19] ^ b[2 * limb + 18], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[20] = t46;
    a_y1[20] = t48;
    a_y2[20] = t49;
    b012[20] = t52;
    b_y1[20] = t54;
    b_y2[20] = t55;
    const uint64_t v56 = a[21];
    const uint64_t t57 = v56 ^ a[limb + 21], t58 = a[limb + 20] ^ a[2 * limb + 19];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[21];
    const uint64_t t62 = v61 ^ b[limb + 21], t63 = b[limb + 20] ^ b[2 * limb + 19];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[21] = t57;
    a_y1[21] = t59;
    a_y2[21] = t60;
    b012[21] = t62;
    b_y1[21] = t64;
    b_y2[21] = t65;
    /* Word 22 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t66 = a[limb + 21] ^ a[2 * limb + 20], t67 = b[limb + 21] ^ b[2 * limb + 20];
    a_y1[22] = t66;
    a_y2[22] = t66;
    b_y1[22] = t67;
    b_y2[22] = t67;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 56; /* a_y1 * b_y1: 45 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_23(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 104; /* a_y2 * b_y2: 45 words */
    bike5_portable_mul_lanes_23(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 152; /* a0 * b0: 43 words */
    bike5_portable_mul_lanes_22(p0, a, b, rest);
    uint64_t *const p012 = scratch + 200; /* a012 * b012: 43 words */
    bike5_portable_mul_lanes_22(p012, a012, b012, rest);
    uint64_t *const p2 = r + 88; /* a2 * b2: 41 words */
    bike5_portable_mul_lanes_21(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 22)
     *   c1 = u0 + u2 + (low(c2) << 22)
     *   c2 = u2 + u1 + (low(c3) << 22)
     *   c3 = u1 + (low(c4) << 22)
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
    /* Words 3 to 20 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64_t q110 = t102;
    uint64_t q111 = t108;
    for (size_t i = 0; i < 9; i++) {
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
    /* Word 21 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v144 = p0[21];
    const uint64_t t145 = v144 ^ p012[21], t146 = t145 ^ p2[21];
    const uint64_t v147 = p_y1[22], v148 = p0[22];
    const uint64_t t149 = v147 ^ v148, t150 = t149 ^ p2[18], t151 = t146 ^ t150, t152 = q110 ^ t151;
    const uint64_t t153 = q111 ^ t152, t154 = t146 ^ t153;
    const uint64_t t155 = v147 ^ p_y2[22], t156 = t155 ^ p012[22], t157 = v148 ^ t156, t158 = q111 ^ t157;
    const uint64_t t159 = t153 ^ t158;
    r[21] = v144;
    r[limb + 21] = t154;
    r[2 * limb + 21] = t159;
    r[3 * limb + 21] = t158;
    /* Words 22 to 39 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64_t q160 = t152;
    uint64_t q161 = t158;
    for (size_t i = 0; i < 9; i++) {
        const uint64_t v162 = p0[2 * i + 22];
        const uint64_t t163 = v162 ^ r[limb + 2 * i], t164 = v162 ^ p012[2 * i + 22];
        const uint64_t t165 = t164 ^ p2[2 * i + 22];
        const uint64_t v166 = p_y1[2 * i + 23], v167 = p0[2 * i + 23];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 19], t170 = t165 ^ t169;
        const uint64_t t171 = t170 ^ q160, t172 = t171 ^ q161;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 23];
        const uint64_t v176 = p012[2 * i + 23];
        const uint64_t t177 = t175 ^ v176, t178 = v167 ^ t177, t179 = q161 ^ t178;
        const uint64_t t180 = t172 ^ t179, t181 = t180 ^ r[3 * limb + 2 * i];
        const uint64_t t182 = t179 ^ r[4 * limb + 2 * i];
        r[2 * i + 22] = t163;
        r[limb + 2 * i + 22] = t174;
        r[2 * limb + 2 * i + 22] = t181;
        r[3 * limb + 2 * i + 22] = t182;
        const uint64_t t183 = v167 ^ r[limb + 2 * i + 1], t184 = v167 ^ v176, t185 = t184 ^ p2[2 * i + 23];
        const uint64_t v186 = p_y1[2 * i + 24], v187 = p0[2 * i + 24];
        const uint64_t t188 = v186 ^ v187, t189 = t188 ^ p2[2 * i + 20], t190 = t185 ^ t189;
        const uint64_t t191 = t171 ^ t190, t192 = t179 ^ t191;
        const uint64_t t193 = t185 ^ t192, t194 = t193 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t195 = v186 ^ p_y2[2 * i + 24], t196 = t195 ^ p012[2 * i + 24], t197 = v187 ^ t196;
        const uint64_t t198 = t179 ^ t197, t199 = t192 ^ t198, t200 = t199 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t201 = t198 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 23] = t183;
        r[limb + 2 * i + 23] = t194;
        r[2 * limb + 2 * i + 23] = t200;
        r[3 * limb + 2 * i + 23] = t201;
        q160 = t191;
        q161 = t198;
    }
    /* Words 40 to 41 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v202 = p0[40];
    const uint64_t t203 = v202 ^ r[limb + 18], t204 = v202 ^ p012[40], t205 = t204 ^ p2[40];
    const uint64_t v206 = p_y1[41], v207 = p0[41];
    const uint64_t t208 = v206 ^ v207, t209 = t208 ^ p2[37], t210 = t205 ^ t209, t211 = q160 ^ t210;
    const uint64_t t212 = q161 ^ t211, t213 = t205 ^ t212, t214 = t213 ^ r[2 * limb + 18];
    const uint64_t t215 = v206 ^ p_y2[41], t216 = t215 ^ p012[41], t217 = v207 ^ t216, t218 = q161 ^ t217;
    const uint64_t t219 = t212 ^ t218, t220 = t219 ^ r[3 * limb + 18];
    const uint64_t t221 = t218 ^ r[4 * limb + 18];
    r[40] = t203;
    r[limb + 40] = t214;
    r[2 * limb + 40] = t220;
    r[3 * limb + 40] = t221;
    const uint64_t v222 = p0[41];
    const uint64_t t223 = v222 ^ r[limb + 19], t224 = v222 ^ p012[41];
    const uint64_t v225 = p_y1[42], v226 = p0[42];
    const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[38], t229 = t224 ^ t228, t230 = t211 ^ t229;
    const uint64_t t231 = t218 ^ t230, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + 19];
    const uint64_t t234 = v225 ^ p_y2[42], t235 = t234 ^ p012[42], t236 = v226 ^ t235, t237 = t218 ^ t236;
    const uint64_t t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + 19];
    const uint64_t t240 = t237 ^ r[4 * limb + 19];
    r[41] = t223;
    r[limb + 41] = t233;
    r[2 * limb + 41] = t239;
    r[3 * limb + 41] = t240;
    /* Words 42 to 43 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[42];
    const uint64_t t242 = v241 ^ r[limb + 20], t243 = v241 ^ p012[42];
    const uint64_t v244 = p_y1[43];
    const uint64_t t245 = v244 ^ p2[39], t246 = t243 ^ t245, t247 = t230 ^ t246;
    const uint64_t t248 = t237 ^ t247, t249 = t243 ^ t248, t250 = t249 ^ r[2 * limb + 20];
    const uint64_t t251 = v244 ^ p_y2[43], t252 = t237 ^ t251;
    const uint64_t t253 = t248 ^ t252, t254 = t253 ^ r[3 * limb + 20];
    const uint64_t t255 = t252 ^ r[4 * limb + 20];
    r[42] = t242;
    r[limb + 42] = t250;
    r[2 * limb + 42] = t254;
    r[3 * limb + 42] = t255;
    const uint64_t v256 = p_y1[44];
    const uint64_t t257 = v256 ^ p2[40], t258 = t247 ^ t257, t259 = t252 ^ t258;
    const uint64_t t260 = t259 ^ r[2 * limb + 21], t261 = v256 ^ p_y2[44], t262 = t252 ^ t261;
    const uint64_t t263 = t259 ^ t262, t264 = t263 ^ r[3 * limb + 21];
    const uint64_t t265 = t262 ^ r[4 * limb + 21];
    r[limb + 43] = t260;
    r[2 * limb + 43] = t264;
    r[3 * limb + 43] = t265;
}

/* r = a * b, of 195 bits in each of 64 lanes, by T3P. r is 389 words long. */
KERNEL void bike5_portable_mul_lanes_195(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 65 }; /* from one limb to the next: 65 words */
    /* Evaluate. The limbs have 65, 65, 65 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 65 words */
    uint64_t *const a_y1 = r + 65; /* a0 + (a1 << 1) + (a2 << 2): 67 words */
    uint64_t *const a_y2 = r + 132; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 67 words */
    uint64_t *const b012 = r + 199; /* b0 + b1 + b2: 65 words */
    uint64_t *const b_y1 = r + 264; /* b0 + (b1 << 1) + (b2 << 2): 67 words */
    uint64_t *const b_y2 = scratch + 520; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 67 words */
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
    /* Words 2 to 63 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 31 turns. */
    for (size_t i = 0; i < 31; i++) {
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
    /* Word 64 of a012, a_y1, a_y2, b012, b_y1, b_y2. */
    const uint64_t v44 = a[64];
    const uint64_t t45 = v44 ^ a[limb + 64], t46 = t45 ^ a[2 * limb + 64];
    const uint64_t t47 = a[limb + 63] ^ a[2 * limb + 62], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[64];
    const uint64_t t51 = v50 ^ b[limb + 64], t52 = t51 ^ b[2 * limb + 64];
    const uint64_t t53 = b[limb + 63] ^ b[2 * limb + 62], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[64] = t46;
    a_y1[64] = t48;
    a_y2[64] = t49;
    b012[64] = t52;
    b_y1[64] = t54;
    b_y2[64] = t55;
    /* Words 65 to 66 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t56 = a[limb + 64] ^ a[2 * limb + 63], t57 = b[limb + 64] ^ b[2 * limb + 63];
    a_y1[65] = t56;
    a_y2[65] = t56;
    b_y1[65] = t57;
    b_y2[65] = t57;
    const uint64_t v58 = a[2 * limb + 64], v59 = b[2 * limb + 64];
    a_y1[66] = v58;
    a_y2[66] = v58;
    b_y1[66] = v59;
    b_y2[66] = v59;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 248; /* a_y1 * b_y1: 133 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_67(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 384; /* a_y2 * b_y2: 133 words */
    bike5_portable_mul_lanes_67(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 520; /* a0 * b0: 129 words */
    bike5_portable_mul_lanes_65(p0, a, b, rest);
    uint64_t *const p012 = scratch + 656; /* a012 * b012: 129 words */
    bike5_portable_mul_lanes_65(p012, a012, b012, rest);
    uint64_t *const p2 = r + 260; /* a2 * b2: 129 words */
    bike5_portable_mul_lanes_65(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 65)
     *   c1 = u0 + u2 + (low(c2) << 65)
     *   c2 = u2 + u1 + (low(c3) << 65)
     *   c3 = u1 + (low(c4) << 65)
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
    /* Words 3 to 64 of c0, c1, c2, c3, in 31 turns. Terms that a later turn needs are carried. */
    uint64_t q102 = t94;
    uint64_t q103 = t100;
    for (size_t i = 0; i < 31; i++) {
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
    /* Words 65 to 126 of c0, c1, c2, c3, in 31 turns. Terms that a later turn needs are carried. */
    uint64_t q136 = q102;
    uint64_t q137 = q103;
    for (size_t i = 0; i < 31; i++) {
        const uint64_t v138 = p0[2 * i + 65];
        const uint64_t t139 = v138 ^ r[limb + 2 * i], t140 = v138 ^ p012[2 * i + 65];
        const uint64_t t141 = t140 ^ p2[2 * i + 65];
        const uint64_t v142 = p_y1[2 * i + 66], v143 = p0[2 * i + 66];
        const uint64_t t144 = v142 ^ v143, t145 = t144 ^ p2[2 * i + 62], t146 = t141 ^ t145;
        const uint64_t t147 = t146 ^ q136, t148 = t147 ^ q137;
        const uint64_t t149 = t141 ^ t148, t150 = t149 ^ r[2 * limb + 2 * i];
        const uint64_t t151 = v142 ^ p_y2[2 * i + 66];
        const uint64_t v152 = p012[2 * i + 66];
        const uint64_t t153 = t151 ^ v152, t154 = v143 ^ t153, t155 = q137 ^ t154;
        const uint64_t t156 = t148 ^ t155, t157 = t156 ^ r[3 * limb + 2 * i];
        const uint64_t t158 = t155 ^ r[4 * limb + 2 * i];
        r[2 * i + 65] = t139;
        r[limb + 2 * i + 65] = t150;
        r[2 * limb + 2 * i + 65] = t157;
        r[3 * limb + 2 * i + 65] = t158;
        const uint64_t t159 = v143 ^ r[limb + 2 * i + 1], t160 = v143 ^ v152, t161 = t160 ^ p2[2 * i + 66];
        const uint64_t v162 = p_y1[2 * i + 67], v163 = p0[2 * i + 67];
        const uint64_t t164 = v162 ^ v163, t165 = t164 ^ p2[2 * i + 63], t166 = t161 ^ t165;
        const uint64_t t167 = t147 ^ t166, t168 = t155 ^ t167;
        const uint64_t t169 = t161 ^ t168, t170 = t169 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t171 = v162 ^ p_y2[2 * i + 67], t172 = t171 ^ p012[2 * i + 67], t173 = v163 ^ t172;
        const uint64_t t174 = t155 ^ t173, t175 = t168 ^ t174, t176 = t175 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t177 = t174 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 66] = t159;
        r[limb + 2 * i + 66] = t170;
        r[2 * limb + 2 * i + 66] = t176;
        r[3 * limb + 2 * i + 66] = t177;
        q136 = t167;
        q137 = t174;
    }
    /* Words 127 to 128 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64_t v178 = p0[127];
    const uint64_t t179 = v178 ^ r[limb + 62], t180 = v178 ^ p012[127], t181 = t180 ^ p2[127];
    const uint64_t v182 = p_y1[128], v183 = p0[128];
    const uint64_t t184 = v182 ^ v183, t185 = t184 ^ p2[124], t186 = t181 ^ t185, t187 = q136 ^ t186;
    const uint64_t t188 = q137 ^ t187, t189 = t181 ^ t188, t190 = t189 ^ r[2 * limb + 62];
    const uint64_t t191 = v182 ^ p_y2[128], t192 = t191 ^ p012[128], t193 = v183 ^ t192;
    const uint64_t t194 = q137 ^ t193, t195 = t188 ^ t194, t196 = t195 ^ r[3 * limb + 62];
    const uint64_t t197 = t194 ^ r[4 * limb + 62];
    r[127] = t179;
    r[limb + 127] = t190;
    r[2 * limb + 127] = t196;
    r[3 * limb + 127] = t197;
    const uint64_t v198 = p0[128];
    const uint64_t t199 = v198 ^ r[limb + 63], t200 = v198 ^ p012[128], t201 = t200 ^ p2[128];
    const uint64_t v202 = p_y1[129];
    const uint64_t t203 = v202 ^ p2[125], t204 = t201 ^ t203, t205 = t187 ^ t204;
    const uint64_t t206 = t194 ^ t205, t207 = t201 ^ t206, t208 = t207 ^ r[2 * limb + 63];
    const uint64_t t209 = v202 ^ p_y2[129], t210 = t194 ^ t209;
    const uint64_t t211 = t206 ^ t210, t212 = t211 ^ r[3 * limb + 63];
    const uint64_t t213 = t210 ^ r[4 * limb + 63];
    r[128] = t199;
    r[limb + 128] = t208;
    r[2 * limb + 128] = t212;
    r[3 * limb + 128] = t213;
    /* Word 129 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v214 = p_y1[130];
    const uint64_t t215 = v214 ^ p2[126], t216 = t205 ^ t215, t217 = t210 ^ t216;
    const uint64_t t218 = t217 ^ r[2 * limb + 64], t219 = v214 ^ p_y2[130], t220 = t210 ^ t219;
    const uint64_t t221 = t217 ^ t220, t222 = t221 ^ r[3 * limb + 64];
    const uint64_t t223 = t220 ^ r[4 * limb + 64];
    r[limb + 129] = t218;
    r[2 * limb + 129] = t222;
    r[3 * limb + 129] = t223;
}

/* r = a * b, of 10 bits in each of 64 lanes, by K2^2 > S, in registers. r is 19 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_portable_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p0/p1, of 2 words, by S. */
    const uint64_t v19 = a[3], v20 = b[3];
    const uint64_t t21 = v19 & v20, t22 = t17 ^ t21;
    const uint64_t t23 = t2 ^ t22;
    const uint64_t v24 = b[4];
    const uint64_t t25 = v19 & v24;
    const uint64_t v26 = a[4];
    const uint64_t t27 = v26 & v20, t28 = t25 ^ t27, t29 = t18 ^ t28;
    const uint64_t t30 = t9 ^ t29, t31 = t18 ^ t29;
    const uint64_t t32 = v26 & v24;
    const uint64_t t33 = t15 ^ t32;
    /* Sub-product p0/p01, of 3 words, by S. */
    const uint64_t t34 = v0 ^ v19, t35 = v1 ^ v20;
    const uint64_t t36 = t34 & t35, t37 = t36 ^ t23;
    r[3] = t37;
    const uint64_t t38 = v3 ^ v24;
    const uint64_t t39 = t34 & t38, t40 = t34 & v5;
    const uint64_t t41 = v7 ^ v26;
    const uint64_t t42 = t41 & t35, t43 = t39 ^ t42, t44 = t43 ^ t30;
    r[4] = t44;
    const uint64_t t45 = t41 & t38, t46 = t40 ^ t45;
    const uint64_t t47 = t41 & v5, t48 = v13 & t35, t49 = t46 ^ t48, t50 = t49 ^ t33;
    const uint64_t t51 = v13 & t38, t52 = t47 ^ t51, t53 = t52 ^ t22;
    /* Sub-product p1/p0, of 3 words, by S. */
    const uint64_t v54 = a[5], v55 = b[5];
    const uint64_t t56 = v54 & v55;
    const uint64_t t57 = t50 ^ t56, t58 = t2 ^ t57;
    const uint64_t v59 = b[6];
    const uint64_t t60 = v54 & v59;
    const uint64_t v61 = b[7];
    const uint64_t t62 = v54 & v61;
    const uint64_t v63 = a[6];
    const uint64_t t64 = v63 & v55, t65 = t60 ^ t64;
    const uint64_t t66 = t53 ^ t65, t67 = t9 ^ t66;
    const uint64_t t68 = v63 & v59, t69 = t62 ^ t68;
    const uint64_t t70 = v63 & v61;
    const uint64_t v71 = a[7];
    const uint64_t t72 = v71 & v55, t73 = t69 ^ t72;
    const uint64_t t74 = t31 ^ t73, t75 = t15 ^ t74;
    const uint64_t t76 = v71 & v59, t77 = t70 ^ t76;
    const uint64_t t78 = v71 & v61;
    /* Sub-product p1/p1, of 2 words, by S. */
    const uint64_t v79 = a[8], v80 = b[8];
    const uint64_t t81 = v79 & v80, t82 = t77 ^ t81;
    const uint64_t t83 = t56 ^ t82;
    const uint64_t v84 = b[9];
    const uint64_t t85 = v79 & v84;
    const uint64_t v86 = a[9];
    const uint64_t t87 = v86 & v80, t88 = t85 ^ t87, t89 = t78 ^ t88;
    const uint64_t t90 = t65 ^ t89, t91 = t78 ^ t89;
    const uint64_t t92 = t91 ^ t74;
    r[17] = t91;
    const uint64_t t93 = v86 & v84;
    const uint64_t t94 = t73 ^ t93;
    r[18] = t93;
    /* Sub-product p1/p01, of 3 words, by S. */
    const uint64_t t95 = v54 ^ v79, t96 = v55 ^ v80;
    const uint64_t t97 = t95 & t96, t98 = t97 ^ t83, t99 = t32 ^ t98;
    const uint64_t t100 = t37 ^ t99, t101 = t93 ^ t99;
    const uint64_t t102 = v59 ^ v84;
    const uint64_t t103 = t95 & t102, t104 = t95 & v61;
    const uint64_t t105 = v63 ^ v86;
    const uint64_t t106 = t105 & t96, t107 = t103 ^ t106, t108 = t107 ^ t90;
    const uint64_t t109 = t44 ^ t108;
    r[14] = t108;
    const uint64_t t110 = t105 & t102, t111 = t104 ^ t110;
    const uint64_t t112 = t105 & v61, t113 = v71 & t96, t114 = t111 ^ t113, t115 = t114 ^ t94;
    const uint64_t t116 = t115 ^ t57;
    r[15] = t115;
    const uint64_t t117 = v71 & t102, t118 = t112 ^ t117, t119 = t118 ^ t82;
    const uint64_t t120 = t119 ^ t66;
    r[16] = t119;
    /* Sub-product p01/p0, of 3 words, by S. */
    const uint64_t t121 = v0 ^ v54, t122 = v1 ^ v55;
    const uint64_t t123 = t121 & t122;
    r[5] = t123 ^ t58;
    const uint64_t t124 = v3 ^ v59;
    const uint64_t t125 = t121 & t124;
    const uint64_t t126 = v5 ^ v61;
    const uint64_t t127 = t121 & t126;
    const uint64_t t128 = v7 ^ v63;
    const uint64_t t129 = t128 & t122, t130 = t125 ^ t129;
    r[6] = t130 ^ t67;
    const uint64_t t131 = t128 & t124, t132 = t127 ^ t131;
    const uint64_t t133 = t128 & t126;
    const uint64_t t134 = v13 ^ v71;
    const uint64_t t135 = t134 & t122, t136 = t132 ^ t135;
    r[7] = t136 ^ t75;
    const uint64_t t137 = t134 & t124, t138 = t133 ^ t137;
    const uint64_t t139 = t134 & t126;
    /* Sub-product p01/p1, of 2 words, by S. */
    const uint64_t t140 = v19 ^ v79, t141 = v20 ^ v80;
    const uint64_t t142 = t140 & t141, t143 = t138 ^ t142;
    const uint64_t t144 = t123 ^ t143, t145 = v24 ^ v84;
    const uint64_t t146 = t140 & t145;
    const uint64_t t147 = v26 ^ v86;
    const uint64_t t148 = t147 & t141, t149 = t146 ^ t148, t150 = t139 ^ t149;
    const uint64_t t151 = t130 ^ t150, t152 = t139 ^ t150;
    r[12] = t152 ^ t92;
    const uint64_t t153 = t147 & t145;
    const uint64_t t154 = t136 ^ t153;
    r[13] = t153 ^ t101;
    /* Sub-product p01/p01, of 3 words, by S. */
    const uint64_t t155 = t121 ^ t140, t156 = t122 ^ t141;
    const uint64_t t157 = t155 & t156, t158 = t157 ^ t144;
    r[8] = t158 ^ t100;
    const uint64_t t159 = t124 ^ t145;
    const uint64_t t160 = t155 & t159, t161 = t155 & t126;
    const uint64_t t162 = t128 ^ t147;
    const uint64_t t163 = t162 & t156, t164 = t160 ^ t163, t165 = t164 ^ t151;
    r[9] = t165 ^ t109;
    const uint64_t t166 = t162 & t159, t167 = t161 ^ t166;
    const uint64_t t168 = t162 & t126, t169 = t134 & t156, t170 = t167 ^ t169, t171 = t170 ^ t154;
    r[10] = t171 ^ t116;
    const uint64_t t172 = t134 & t159, t173 = t168 ^ t172, t174 = t173 ^ t143;
    r[11] = t174 ^ t120;
}

/* r = a * b, of 20 bits in each of 64 lanes, by K2. r is 39 words long. */
KERNEL void bike5_portable_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 10 }; /* from one limb to the next: 10 words */
    /* Evaluate. The limbs have 10, 10 words. */
    uint64_t *const a01 = r; /* a0 + a1: 10 words */
    uint64_t *const b01 = r + 10; /* b0 + b1: 10 words */
    /* Words 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t0 = a[2 * i] ^ a[limb + 2 * i], t1 = b[2 * i] ^ b[limb + 2 * i];
        a01[2 * i] = t0;
        b01[2 * i] = t1;
        const uint64_t t2 = a[2 * i + 1] ^ a[limb + 2 * i + 1], t3 = b[2 * i + 1] ^ b[limb + 2 * i + 1];
        a01[2 * i + 1] = t2;
        b01[2 * i + 1] = t3;
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 19 words */
    bike5_portable_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 19 words */
    bike5_portable_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 19 words */
    bike5_portable_mul_lanes_10(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t t4 = p0[limb + 2 * i] ^ p1[2 * i], t5 = t4 ^ p0[2 * i], t6 = t5 ^ p01[2 * i];
        const uint64_t t7 = t4 ^ p1[limb + 2 * i], t8 = t7 ^ p01[limb + 2 * i];
        r[limb + 2 * i] = t6;
        r[2 * limb + 2 * i] = t8;
        const uint64_t t9 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1], t10 = t9 ^ p0[2 * i + 1];
        const uint64_t t11 = t10 ^ p01[2 * i + 1], t12 = t9 ^ p1[limb + 2 * i + 1];
        const uint64_t t13 = t12 ^ p01[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t11;
        r[2 * limb + 2 * i + 1] = t13;
    }
    /* Words 8 to 9 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t14 = p0[limb + 8] ^ p1[8], t15 = t14 ^ p0[8], t16 = t15 ^ p01[8];
    const uint64_t t17 = t14 ^ p1[limb + 8], t18 = t17 ^ p01[limb + 8];
    r[limb + 8] = t16;
    r[2 * limb + 8] = t18;
    const uint64_t v19 = p1[9];
    const uint64_t t20 = v19 ^ p0[9];
    r[limb + 9] = t20 ^ p01[9];
    r[2 * limb + 9] = v19;
}

/* r = a * b, of 64 bits in each of 64 lanes, by T3P. r is 127 words long. */
KERNEL void bike5_portable_mul_lanes_64(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 22 }; /* from one limb to the next: 22 words */
    /* Evaluate. The limbs have 22, 22, 20 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 22 words */
    uint64_t *const a_y1 = r + 22; /* a0 + (a1 << 1) + (a2 << 2): 23 words */
    uint64_t *const a_y2 = r + 45; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 23 words */
    uint64_t *const b012 = r + 68; /* b0 + b1 + b2: 22 words */
    uint64_t *const b_y1 = r + 90; /* b0 + (b1 << 1) + (b2 << 2): 23 words */
    uint64_t *const b_y2 = scratch + 96; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 23 words */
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
    /* Words 2 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 20 to 21 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[20];
    const uint64_t t45 = v44 ^ a[limb + 20], t46 = a[limb + 19] ^ a[2 * limb + 18];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[20];
    const uint64_t t50 = v49 ^ b[limb + 20], t51 = b[limb + 19] ^ b[2 * limb + 18];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[20] = t45;
    a_y1[20] = t47;
    a_y2[20] = t48;
    b012[20] = t50;
    b_y1[20] = t52;
    b_y2[20] = t53;
    const uint64_t v54 = a[21];
    const uint64_t t55 = v54 ^ a[limb + 21], t56 = a[limb + 20] ^ a[2 * limb + 19];
    const uint64_t t57 = v54 ^ t56, t58 = t55 ^ t56;
    const uint64_t v59 = b[21];
    const uint64_t t60 = v59 ^ b[limb + 21], t61 = b[limb + 20] ^ b[2 * limb + 19];
    const uint64_t t62 = v59 ^ t61, t63 = t60 ^ t61;
    a012[21] = t55;
    a_y1[21] = t57;
    a_y2[21] = t58;
    b012[21] = t60;
    b_y1[21] = t62;
    b_y2[21] = t63;
    /* Word 22 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v64 = a[limb + 21], v65 = b[limb + 21];
    a_y1[22] = v64;
    a_y2[22] = v64;
    b_y1[22] = v65;
    b_y2[22] = v65;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 48; /* a_y1 * b_y1: 45 words */
    uint64_t *const rest = scratch + 120; /* scratch for a callee */
    bike5_portable_mul_lanes_23(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 45 words */
    bike5_portable_mul_lanes_23(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 144; /* a0 * b0: 43 words */
    uint64_t *const rest_2 = scratch + 96; /* scratch for a callee */
    bike5_portable_mul_lanes_22(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 96; /* a012 * b012: 43 words */
    uint64_t *const rest_3 = scratch + 192; /* scratch for a callee */
    bike5_portable_mul_lanes_22(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 88; /* a2 * b2: 39 words */
    bike5_portable_mul_lanes_20(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 22)
     *   c1 = u0 + u2 + (low(c2) << 22)
     *   c2 = u2 + u1 + (low(c3) << 22)
     *   c3 = u1 + (low(c4) << 22)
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
    /* Words 3 to 20 of c0, c1, c2, c3, in 9 turns. Terms that a later turn needs are carried. */
    uint64_t q108 = t100;
    uint64_t q109 = t106;
    for (size_t i = 0; i < 9; i++) {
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
    /* Word 21 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v142 = p0[21];
    const uint64_t t143 = v142 ^ p012[21], t144 = t143 ^ p2[21];
    const uint64_t v145 = p_y1[22], v146 = p0[22];
    const uint64_t t147 = v145 ^ v146, t148 = t147 ^ p2[18], t149 = t144 ^ t148, t150 = q108 ^ t149;
    const uint64_t t151 = q109 ^ t150, t152 = t144 ^ t151;
    const uint64_t t153 = v145 ^ p_y2[22], t154 = t153 ^ p012[22], t155 = v146 ^ t154, t156 = q109 ^ t155;
    const uint64_t t157 = t151 ^ t156;
    r[21] = v142;
    r[limb + 21] = t152;
    r[2 * limb + 21] = t157;
    r[3 * limb + 21] = t156;
    /* Words 22 to 37 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64_t q158 = t150;
    uint64_t q159 = t156;
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v160 = p0[2 * i + 22];
        const uint64_t t161 = v160 ^ r[limb + 2 * i], t162 = v160 ^ p012[2 * i + 22];
        const uint64_t t163 = t162 ^ p2[2 * i + 22];
        const uint64_t v164 = p_y1[2 * i + 23], v165 = p0[2 * i + 23];
        const uint64_t t166 = v164 ^ v165, t167 = t166 ^ p2[2 * i + 19], t168 = t163 ^ t167;
        const uint64_t t169 = t168 ^ q158, t170 = t169 ^ q159;
        const uint64_t t171 = t163 ^ t170, t172 = t171 ^ r[2 * limb + 2 * i];
        const uint64_t t173 = v164 ^ p_y2[2 * i + 23];
        const uint64_t v174 = p012[2 * i + 23];
        const uint64_t t175 = t173 ^ v174, t176 = v165 ^ t175, t177 = q159 ^ t176;
        const uint64_t t178 = t170 ^ t177, t179 = t178 ^ r[3 * limb + 2 * i];
        const uint64_t t180 = t177 ^ r[4 * limb + 2 * i];
        r[2 * i + 22] = t161;
        r[limb + 2 * i + 22] = t172;
        r[2 * limb + 2 * i + 22] = t179;
        r[3 * limb + 2 * i + 22] = t180;
        const uint64_t t181 = v165 ^ r[limb + 2 * i + 1], t182 = v165 ^ v174, t183 = t182 ^ p2[2 * i + 23];
        const uint64_t v184 = p_y1[2 * i + 24], v185 = p0[2 * i + 24];
        const uint64_t t186 = v184 ^ v185, t187 = t186 ^ p2[2 * i + 20], t188 = t183 ^ t187;
        const uint64_t t189 = t169 ^ t188, t190 = t177 ^ t189;
        const uint64_t t191 = t183 ^ t190, t192 = t191 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t193 = v184 ^ p_y2[2 * i + 24], t194 = t193 ^ p012[2 * i + 24], t195 = v185 ^ t194;
        const uint64_t t196 = t177 ^ t195, t197 = t190 ^ t196, t198 = t197 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t199 = t196 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 23] = t181;
        r[limb + 2 * i + 23] = t192;
        r[2 * limb + 2 * i + 23] = t198;
        r[3 * limb + 2 * i + 23] = t199;
        q158 = t189;
        q159 = t196;
    }
    /* Word 38 of c0, c1, c2, c3. */
    const uint64_t v200 = p0[38];
    const uint64_t t201 = v200 ^ r[limb + 16], t202 = v200 ^ p012[38], t203 = t202 ^ p2[38];
    const uint64_t v204 = p_y1[39], v205 = p0[39];
    const uint64_t t206 = v204 ^ v205, t207 = t206 ^ p2[35], t208 = t203 ^ t207, t209 = q158 ^ t208;
    const uint64_t t210 = q159 ^ t209, t211 = t203 ^ t210, t212 = t211 ^ r[2 * limb + 16];
    const uint64_t t213 = v204 ^ p_y2[39], t214 = t213 ^ p012[39], t215 = v205 ^ t214, t216 = q159 ^ t215;
    const uint64_t t217 = t210 ^ t216, t218 = t217 ^ r[3 * limb + 16];
    const uint64_t t219 = t216 ^ r[4 * limb + 16];
    r[38] = t201;
    r[limb + 38] = t212;
    r[2 * limb + 38] = t218;
    r[3 * limb + 38] = t219;
    /* Words 39 to 41 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q220 = t209;
    uint64_t q221 = t216;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v222 = p0[i + 39];
        const uint64_t t223 = v222 ^ r[limb + i + 17], t224 = v222 ^ p012[i + 39];
        const uint64_t v225 = p_y1[i + 40], v226 = p0[i + 40];
        const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[i + 36], t229 = t224 ^ t228, t230 = t229 ^ q220;
        const uint64_t t231 = t230 ^ q221, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + i + 17];
        const uint64_t t234 = v225 ^ p_y2[i + 40], t235 = t234 ^ p012[i + 40], t236 = v226 ^ t235;
        const uint64_t t237 = q221 ^ t236, t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + i + 17];
        const uint64_t t240 = t237 ^ r[4 * limb + i + 17];
        r[i + 39] = t223;
        r[limb + i + 39] = t233;
        r[2 * limb + i + 39] = t239;
        r[3 * limb + i + 39] = t240;
        q220 = t230;
        q221 = t237;
    }
    /* Words 42 to 43 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[42];
    const uint64_t t242 = v241 ^ r[limb + 20], t243 = v241 ^ p012[42];
    const uint64_t v244 = p_y1[43];
    const uint64_t t245 = t243 ^ v244, t246 = q220 ^ t245;
    const uint64_t t247 = q221 ^ t246, t248 = t243 ^ t247, t249 = t248 ^ r[2 * limb + 20];
    const uint64_t t250 = v244 ^ p_y2[43], t251 = q221 ^ t250;
    const uint64_t t252 = t247 ^ t251, t253 = t252 ^ r[3 * limb + 20];
    const uint64_t t254 = t251 ^ r[4 * limb + 20];
    r[42] = t242;
    r[limb + 42] = t249;
    r[2 * limb + 42] = t253;
    r[3 * limb + 42] = t254;
    const uint64_t v255 = p_y1[44];
    const uint64_t t256 = t246 ^ v255, t257 = t251 ^ t256;
    const uint64_t t258 = t257 ^ r[2 * limb + 21], t259 = v255 ^ p_y2[44], t260 = t251 ^ t259;
    const uint64_t t261 = t257 ^ t260, t262 = t261 ^ r[3 * limb + 21];
    const uint64_t t263 = t260 ^ r[4 * limb + 21];
    r[limb + 43] = t258;
    r[2 * limb + 43] = t262;
    r[3 * limb + 43] = t263;
}

/* r = a * b, of 192 bits in each of 64 lanes, by T3P. r is 383 words long. */
KERNEL void bike5_portable_mul_lanes_192(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 64 }; /* from one limb to the next: 64 words */
    /* Evaluate. The limbs have 64, 64, 64 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 64 words */
    uint64_t *const a_y1 = r + 64; /* a0 + (a1 << 1) + (a2 << 2): 66 words */
    uint64_t *const a_y2 = r + 130; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 66 words */
    uint64_t *const b012 = r + 196; /* b0 + b1 + b2: 64 words */
    uint64_t *const b_y1 = r + 260; /* b0 + (b1 << 1) + (b2 << 2): 66 words */
    uint64_t *const b_y2 = scratch + 488; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 66 words */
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
    /* Words 2 to 63 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 31 turns. */
    for (size_t i = 0; i < 31; i++) {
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
    /* Words 64 to 65 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t44 = a[limb + 63] ^ a[2 * limb + 62], t45 = b[limb + 63] ^ b[2 * limb + 62];
    a_y1[64] = t44;
    a_y2[64] = t44;
    b_y1[64] = t45;
    b_y2[64] = t45;
    const uint64_t v46 = a[2 * limb + 63], v47 = b[2 * limb + 63];
    a_y1[65] = v46;
    a_y2[65] = v46;
    b_y1[65] = v47;
    b_y2[65] = v47;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 216; /* a_y1 * b_y1: 131 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_66(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 352; /* a_y2 * b_y2: 131 words */
    bike5_portable_mul_lanes_66(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 488; /* a0 * b0: 127 words */
    bike5_portable_mul_lanes_64(p0, a, b, rest);
    uint64_t *const p012 = scratch + 616; /* a012 * b012: 127 words */
    bike5_portable_mul_lanes_64(p012, a012, b012, rest);
    uint64_t *const p2 = r + 256; /* a2 * b2: 127 words */
    bike5_portable_mul_lanes_64(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 64)
     *   c1 = u0 + u2 + (low(c2) << 64)
     *   c2 = u2 + u1 + (low(c3) << 64)
     *   c3 = u1 + (low(c4) << 64)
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
    /* Words 3 to 62 of c0, c1, c2, c3, in 30 turns. Terms that a later turn needs are carried. */
    uint64_t q90 = t82;
    uint64_t q91 = t88;
    for (size_t i = 0; i < 30; i++) {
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
    /* Word 63 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v124 = p0[63];
    const uint64_t t125 = v124 ^ p012[63], t126 = t125 ^ p2[63];
    const uint64_t v127 = p_y1[64], v128 = p0[64];
    const uint64_t t129 = v127 ^ v128, t130 = t129 ^ p2[60], t131 = t126 ^ t130, t132 = q90 ^ t131;
    const uint64_t t133 = q91 ^ t132, t134 = t126 ^ t133;
    const uint64_t t135 = v127 ^ p_y2[64], t136 = t135 ^ p012[64], t137 = v128 ^ t136, t138 = q91 ^ t137;
    const uint64_t t139 = t133 ^ t138;
    r[63] = v124;
    r[limb + 63] = t134;
    r[2 * limb + 63] = t139;
    r[3 * limb + 63] = t138;
    /* Words 64 to 125 of c0, c1, c2, c3, in 31 turns. Terms that a later turn needs are carried. */
    uint64_t q140 = t132;
    uint64_t q141 = t138;
    for (size_t i = 0; i < 31; i++) {
        const uint64_t v142 = p0[2 * i + 64];
        const uint64_t t143 = v142 ^ r[limb + 2 * i], t144 = v142 ^ p012[2 * i + 64];
        const uint64_t t145 = t144 ^ p2[2 * i + 64];
        const uint64_t v146 = p_y1[2 * i + 65], v147 = p0[2 * i + 65];
        const uint64_t t148 = v146 ^ v147, t149 = t148 ^ p2[2 * i + 61], t150 = t145 ^ t149;
        const uint64_t t151 = t150 ^ q140, t152 = t151 ^ q141;
        const uint64_t t153 = t145 ^ t152, t154 = t153 ^ r[2 * limb + 2 * i];
        const uint64_t t155 = v146 ^ p_y2[2 * i + 65];
        const uint64_t v156 = p012[2 * i + 65];
        const uint64_t t157 = t155 ^ v156, t158 = v147 ^ t157, t159 = q141 ^ t158;
        const uint64_t t160 = t152 ^ t159, t161 = t160 ^ r[3 * limb + 2 * i];
        const uint64_t t162 = t159 ^ r[4 * limb + 2 * i];
        r[2 * i + 64] = t143;
        r[limb + 2 * i + 64] = t154;
        r[2 * limb + 2 * i + 64] = t161;
        r[3 * limb + 2 * i + 64] = t162;
        const uint64_t t163 = v147 ^ r[limb + 2 * i + 1], t164 = v147 ^ v156, t165 = t164 ^ p2[2 * i + 65];
        const uint64_t v166 = p_y1[2 * i + 66], v167 = p0[2 * i + 66];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 62], t170 = t165 ^ t169;
        const uint64_t t171 = t151 ^ t170, t172 = t159 ^ t171;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 66], t176 = t175 ^ p012[2 * i + 66], t177 = v167 ^ t176;
        const uint64_t t178 = t159 ^ t177, t179 = t172 ^ t178, t180 = t179 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t181 = t178 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 65] = t163;
        r[limb + 2 * i + 65] = t174;
        r[2 * limb + 2 * i + 65] = t180;
        r[3 * limb + 2 * i + 65] = t181;
        q140 = t171;
        q141 = t178;
    }
    /* Words 126 to 127 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v182 = p0[126];
    const uint64_t t183 = v182 ^ r[limb + 62], t184 = v182 ^ p012[126], t185 = t184 ^ p2[126];
    const uint64_t v186 = p_y1[127];
    const uint64_t t187 = v186 ^ p2[123], t188 = t185 ^ t187, t189 = q140 ^ t188;
    const uint64_t t190 = q141 ^ t189, t191 = t185 ^ t190, t192 = t191 ^ r[2 * limb + 62];
    const uint64_t t193 = v186 ^ p_y2[127], t194 = q141 ^ t193;
    const uint64_t t195 = t190 ^ t194, t196 = t195 ^ r[3 * limb + 62];
    const uint64_t t197 = t194 ^ r[4 * limb + 62];
    r[126] = t183;
    r[limb + 126] = t192;
    r[2 * limb + 126] = t196;
    r[3 * limb + 126] = t197;
    const uint64_t v198 = p_y1[128];
    const uint64_t t199 = v198 ^ p2[124], t200 = t189 ^ t199, t201 = t194 ^ t200;
    const uint64_t t202 = t201 ^ r[2 * limb + 63], t203 = v198 ^ p_y2[128], t204 = t194 ^ t203;
    const uint64_t t205 = t201 ^ t204, t206 = t205 ^ r[3 * limb + 63];
    const uint64_t t207 = t204 ^ r[4 * limb + 63];
    r[limb + 127] = t202;
    r[2 * limb + 127] = t206;
    r[3 * limb + 127] = t207;
}

/* r = a * b, of 768 bits in each of 64 lanes, by T4. r is 1535 words long. */
KERNEL void bike5_portable_mul_lanes_768(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 192 }; /* from one limb to the next: 192 words */
    /* Evaluate. The limbs have 192, 192, 192, 192 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 192 words */
    uint64_t *const a_y1 = r + 192; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 195 words */
    uint64_t *const a_y2 = r + 387; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 195 words */
    uint64_t *const a_y3 = r + 582; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 198 words */
    uint64_t *const a_y4 = r + 780; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 198 words */
    uint64_t *const b0123 = r + 978; /* b0 + b1 + b2 + b3: 192 words */
    uint64_t *const b_y1 = r + 1170; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 195 words */
    uint64_t *const b_y2 = scratch + 800; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 195 words */
    uint64_t *const b_y3 = scratch; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 198 words */
    uint64_t *const b_y4 = scratch + 1000; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 198 words */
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
    /* Words 6 to 191 of a0123, a_y1, a_y2, a_y3, a_y4, in 93 turns. */
    for (size_t i = 0; i < 93; i++) {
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
    /* Words 192 to 194 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v113 = a[limb + 191], v114 = a[2 * limb + 190];
    const uint64_t t115 = v113 ^ v114, t116 = t115 ^ a[3 * limb + 189];
    const uint64_t v117 = a[2 * limb + 191], v118 = a[limb + 190];
    const uint64_t t119 = v117 ^ v118, t120 = t119 ^ a[189];
    const uint64_t t121 = v118 ^ a[2 * limb + 188], t122 = t121 ^ a[3 * limb + 186];
    const uint64_t t123 = v114 ^ a[limb + 188], t124 = t123 ^ a[186];
    a_y1[192] = t116;
    a_y2[192] = t120;
    a_y3[192] = t122;
    a_y4[192] = t124;
    const uint64_t v125 = a[2 * limb + 191];
    const uint64_t t126 = v125 ^ a[3 * limb + 190];
    const uint64_t v127 = a[limb + 191];
    const uint64_t t128 = v127 ^ a[190], t129 = v127 ^ a[2 * limb + 189], t130 = t129 ^ a[3 * limb + 187];
    const uint64_t t131 = v125 ^ a[limb + 189], t132 = t131 ^ a[187];
    a_y1[193] = t126;
    a_y2[193] = t128;
    a_y3[193] = t130;
    a_y4[193] = t132;
    const uint64_t v133 = a[3 * limb + 191], v134 = a[191];
    const uint64_t t135 = a[2 * limb + 190] ^ a[3 * limb + 188], t136 = a[limb + 190] ^ a[188];
    a_y1[194] = v133;
    a_y2[194] = v134;
    a_y3[194] = t135;
    a_y4[194] = t136;
    /* Words 195 to 197 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t t137 = a[2 * limb + 191] ^ a[3 * limb + 189], t138 = a[limb + 191] ^ a[189];
    a_y3[195] = t137;
    a_y4[195] = t138;
    const uint64_t v139 = a[190];
    a_y3[196] = a[3 * limb + 190];
    a_y4[196] = v139;
    const uint64_t v140 = a[191];
    a_y3[197] = a[3 * limb + 191];
    a_y4[197] = v140;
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
    /* Words 6 to 191 of b0123, b_y1, b_y2, b_y3, b_y4, in 93 turns. */
    for (size_t i = 0; i < 93; i++) {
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
    /* Words 192 to 194 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v254 = b[limb + 191], v255 = b[2 * limb + 190];
    const uint64_t t256 = v254 ^ v255, t257 = t256 ^ b[3 * limb + 189];
    const uint64_t v258 = b[2 * limb + 191], v259 = b[limb + 190];
    const uint64_t t260 = v258 ^ v259, t261 = t260 ^ b[189];
    const uint64_t t262 = v259 ^ b[2 * limb + 188], t263 = t262 ^ b[3 * limb + 186];
    const uint64_t t264 = v255 ^ b[limb + 188], t265 = t264 ^ b[186];
    b_y1[192] = t257;
    b_y2[192] = t261;
    b_y3[192] = t263;
    b_y4[192] = t265;
    const uint64_t v266 = b[2 * limb + 191];
    const uint64_t t267 = v266 ^ b[3 * limb + 190];
    const uint64_t v268 = b[limb + 191];
    const uint64_t t269 = v268 ^ b[190], t270 = v268 ^ b[2 * limb + 189], t271 = t270 ^ b[3 * limb + 187];
    const uint64_t t272 = v266 ^ b[limb + 189], t273 = t272 ^ b[187];
    b_y1[193] = t267;
    b_y2[193] = t269;
    b_y3[193] = t271;
    b_y4[193] = t273;
    const uint64_t v274 = b[3 * limb + 191], v275 = b[191];
    const uint64_t t276 = b[2 * limb + 190] ^ b[3 * limb + 188], t277 = b[limb + 190] ^ b[188];
    b_y1[194] = v274;
    b_y2[194] = v275;
    b_y3[194] = t276;
    b_y4[194] = t277;
    /* Words 195 to 197 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t t278 = b[2 * limb + 191] ^ b[3 * limb + 189], t279 = b[limb + 191] ^ b[189];
    b_y3[195] = t278;
    b_y4[195] = t279;
    const uint64_t v280 = b[190];
    b_y3[196] = b[3 * limb + 190];
    b_y4[196] = v280;
    const uint64_t v281 = b[191];
    b_y3[197] = b[3 * limb + 191];
    b_y4[197] = v281;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + 400; /* a_y3 * b_y3: 395 words */
    uint64_t *const rest = scratch + 1200; /* scratch for a callee */
    bike5_portable_mul_lanes_198(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch; /* a_y4 * b_y4: 395 words */
    bike5_portable_mul_lanes_198(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + 1576; /* a_y1 * b_y1: 389 words */
    uint64_t *const rest_2 = scratch + 1968; /* scratch for a callee */
    bike5_portable_mul_lanes_195(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p_y2 = scratch + 1184; /* a_y2 * b_y2: 389 words */
    bike5_portable_mul_lanes_195(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 800; /* a0 * b0: 383 words */
    bike5_portable_mul_lanes_192(p0, a, b, rest_2);
    uint64_t *const p0123 = scratch + 1968; /* a0123 * b0123: 383 words */
    uint64_t *const rest_3 = scratch + 2352; /* scratch for a callee */
    bike5_portable_mul_lanes_192(p0123, a0123, b0123, rest_3);
    uint64_t *const p3 = r + 1152; /* a3 * b3: 383 words */
    bike5_portable_mul_lanes_192(p3, a + 3 * limb, b + 3 * limb, rest_3);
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
     *   c0 = p0 + (low(c1) << 192)
     *   c1 = u3 + u7 + (low(c2) << 192)
     *   c2 = u4 + u8 + (low(c3) << 192)
     *   c3 = u5 + (low(c4) << 192)
     *   c4 = u8 + (low(c5) << 192)
     *   c5 = u7 + (low(c6) << 192)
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
    /* Words 9 to 191 of c0, c1, c2, c3, c4, c5, in 183 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 183; i++) {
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
    /* Words 192 to 379 of c0, c1, c2, c3, c4, c5, in 188 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 188; i++) {
        const uint64_t v529 = p0[i + 192];
        const uint64_t t530 = v529 ^ r[limb + i], t531 = q503 ^ q504, t532 = t531 ^ r[2 * limb + i];
        const uint64_t t533 = p_y1[i + 194] ^ p0[i + 194], t534 = t533 ^ p3[i + 188];
        const uint64_t t535 = p_y2[i + 194] ^ p3[i + 194], t536 = t535 ^ p0[i + 188], t537 = t534 ^ t536;
        const uint64_t t538 = t537 ^ q505, t539 = p_y3[i + 195] ^ p0[i + 195], t540 = t539 ^ p3[i + 183];
        const uint64_t t541 = p_y4[i + 195] ^ p3[i + 195], t542 = t541 ^ p0[i + 183], t543 = t540 ^ t542;
        const uint64_t t544 = t543 ^ q506;
        /* On to u5. */
        const uint64_t t545 = t544 ^ q507, t546 = t545 ^ q508;
        const uint64_t t547 = q503 ^ t546, t548 = t538 ^ t547, t549 = t548 ^ q509;
        const uint64_t t550 = t534 ^ t547, t551 = t549 ^ t550, t552 = t551 ^ q510, t553 = t552 ^ q511;
        const uint64_t t554 = t540 ^ t547, t555 = t554 ^ q512, t556 = t555 ^ q513, t557 = t556 ^ q514;
        const uint64_t t558 = t557 ^ q515, t559 = t558 ^ q516;
        const uint64_t t560 = q504 ^ t559, t561 = t553 ^ t560, t562 = t561 ^ q517;
        const uint64_t t563 = t549 ^ t562, t564 = t563 ^ r[3 * limb + i];
        const uint64_t t565 = v529 ^ p0123[i + 192], t566 = t565 ^ p3[i + 192], t567 = q503 ^ t566;
        const uint64_t t568 = t549 ^ t567;
        /* On to the results. */
        const uint64_t t569 = t568 ^ r[4 * limb + i], t570 = t562 ^ r[5 * limb + i];
        const uint64_t t571 = q504 ^ r[6 * limb + i];
        r[i + 192] = t530;
        r[limb + i + 192] = t532;
        r[2 * limb + i + 192] = t564;
        r[3 * limb + i + 192] = t569;
        r[4 * limb + i + 192] = t570;
        r[5 * limb + i + 192] = t571;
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
    /* Word 380 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v572 = p0[380];
    const uint64_t t573 = v572 ^ r[limb + 188], t574 = q503 ^ q504, t575 = t574 ^ r[2 * limb + 188];
    const uint64_t t576 = p_y1[382] ^ p0[382], t577 = t576 ^ p3[376];
    const uint64_t t578 = p_y2[382] ^ p3[382], t579 = t578 ^ p0[376], t580 = t577 ^ t579;
    const uint64_t t581 = q505 ^ t580, t582 = p_y3[383] ^ p3[371];
    const uint64_t t583 = p_y4[383] ^ p0[371], t584 = t582 ^ t583, t585 = q506 ^ t584, t586 = q507 ^ t585;
    const uint64_t t587 = q508 ^ t586, t588 = q503 ^ t587;
    /* On to u5. */
    const uint64_t t589 = t581 ^ t588, t590 = q509 ^ t589;
    const uint64_t t591 = t577 ^ t588, t592 = t590 ^ t591, t593 = q510 ^ t592, t594 = q511 ^ t593;
    const uint64_t t595 = t582 ^ t588, t596 = q512 ^ t595, t597 = q513 ^ t596, t598 = q514 ^ t597;
    const uint64_t t599 = q515 ^ t598, t600 = q516 ^ t599;
    const uint64_t t601 = q504 ^ t600, t602 = t594 ^ t601, t603 = q517 ^ t602;
    const uint64_t t604 = t590 ^ t603, t605 = t604 ^ r[3 * limb + 188];
    const uint64_t t606 = v572 ^ p0123[380], t607 = t606 ^ p3[380], t608 = q503 ^ t607;
    const uint64_t t609 = t590 ^ t608;
    /* On to the results. */
    const uint64_t t610 = t609 ^ r[4 * limb + 188], t611 = t603 ^ r[5 * limb + 188];
    const uint64_t t612 = q504 ^ r[6 * limb + 188];
    r[380] = t573;
    r[limb + 380] = t575;
    r[2 * limb + 380] = t605;
    r[3 * limb + 380] = t610;
    r[4 * limb + 380] = t611;
    r[5 * limb + 380] = t612;
    /* Word 381 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v613 = p0[381];
    const uint64_t t614 = v613 ^ r[limb + 189], t615 = t588 ^ t601, t616 = t615 ^ r[2 * limb + 189];
    const uint64_t t617 = p_y1[383] ^ p3[377], t618 = p_y2[383] ^ p0[377], t619 = t617 ^ t618;
    const uint64_t t620 = q507 ^ t619, t621 = p_y3[384] ^ p3[372];
    const uint64_t t622 = p_y4[384] ^ p0[372], t623 = t621 ^ t622, t624 = q518 ^ t623, t625 = t581 ^ t624;
    const uint64_t t626 = q519 ^ t625, t627 = t588 ^ t626;
    const uint64_t t628 = t620 ^ t627, t629 = q503 ^ t628;
    const uint64_t t630 = t617 ^ t627, t631 = t629 ^ t630, t632 = t609 ^ t631, t633 = q515 ^ t632;
    const uint64_t t634 = t621 ^ t627, t635 = t590 ^ t634, t636 = q520 ^ t635, t637 = q521 ^ t636;
    const uint64_t t638 = t594 ^ t637, t639 = q522 ^ t638, t640 = t601 ^ t639;
    const uint64_t t641 = t633 ^ t640, t642 = q504 ^ t641;
    const uint64_t t643 = t629 ^ t642, t644 = t643 ^ r[3 * limb + 189];
    const uint64_t t645 = v613 ^ p0123[381], t646 = t645 ^ p3[381], t647 = t588 ^ t646;
    const uint64_t t648 = t629 ^ t647, t649 = t648 ^ r[4 * limb + 189];
    const uint64_t t650 = t642 ^ r[5 * limb + 189], t651 = t601 ^ r[6 * limb + 189];
    r[381] = t614;
    r[limb + 381] = t616;
    r[2 * limb + 381] = t644;
    r[3 * limb + 381] = t649;
    r[4 * limb + 381] = t650;
    r[5 * limb + 381] = t651;
    /* Word 382 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v652 = p0[382];
    const uint64_t t653 = v652 ^ r[limb + 190], t654 = t627 ^ t640, t655 = t654 ^ r[2 * limb + 190];
    const uint64_t t656 = p_y1[384] ^ p3[378], t657 = p_y2[384] ^ p0[378], t658 = t656 ^ t657;
    const uint64_t t659 = t581 ^ t658, t660 = p_y3[385] ^ p3[373];
    const uint64_t t661 = p_y4[385] ^ p0[373], t662 = t660 ^ t661, t663 = q523 ^ t662, t664 = t620 ^ t663;
    const uint64_t t665 = q524 ^ t664, t666 = t627 ^ t665;
    const uint64_t t667 = t659 ^ t666, t668 = t588 ^ t667;
    const uint64_t t669 = t656 ^ t666, t670 = t668 ^ t669, t671 = t648 ^ t670, t672 = t594 ^ t671;
    const uint64_t t673 = t660 ^ t666, t674 = t629 ^ t673, t675 = q510 ^ t674, t676 = q525 ^ t675;
    const uint64_t t677 = t633 ^ t676, t678 = q526 ^ t677, t679 = t640 ^ t678;
    const uint64_t t680 = t672 ^ t679, t681 = t601 ^ t680;
    const uint64_t t682 = t668 ^ t681, t683 = t682 ^ r[3 * limb + 190];
    const uint64_t t684 = v652 ^ p0123[382], t685 = t684 ^ p3[382], t686 = t627 ^ t685;
    const uint64_t t687 = t668 ^ t686, t688 = t687 ^ r[4 * limb + 190];
    const uint64_t t689 = t681 ^ r[5 * limb + 190], t690 = t640 ^ r[6 * limb + 190];
    r[382] = t653;
    r[limb + 382] = t655;
    r[2 * limb + 382] = t683;
    r[3 * limb + 382] = t688;
    r[4 * limb + 382] = t689;
    r[5 * limb + 382] = t690;
    /* Word 383 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p0123, p3. */
    const uint64_t t691 = t666 ^ t679, t692 = t691 ^ r[2 * limb + 191];
    const uint64_t t693 = p_y1[385] ^ p3[379], t694 = p_y2[385] ^ p0[379], t695 = t693 ^ t694;
    const uint64_t t696 = t620 ^ t695, t697 = p_y3[386] ^ p3[374];
    const uint64_t t698 = p_y4[386] ^ p0[374], t699 = t697 ^ t698, t700 = q527 ^ t699, t701 = t659 ^ t700;
    const uint64_t t702 = t587 ^ t701, t703 = t666 ^ t702;
    const uint64_t t704 = t696 ^ t703, t705 = t627 ^ t704;
    const uint64_t t706 = t693 ^ t703, t707 = t705 ^ t706, t708 = t687 ^ t707, t709 = t633 ^ t708;
    const uint64_t t710 = t697 ^ t703, t711 = t668 ^ t710, t712 = t609 ^ t711, t713 = q528 ^ t712;
    const uint64_t t714 = t672 ^ t713, t715 = t600 ^ t714, t716 = t679 ^ t715, t717 = t709 ^ t716;
    const uint64_t t718 = t640 ^ t717, t719 = t705 ^ t718, t720 = t719 ^ r[3 * limb + 191];
    const uint64_t t721 = t666 ^ t705, t722 = t721 ^ r[4 * limb + 191];
    const uint64_t t723 = t718 ^ r[5 * limb + 191], t724 = t679 ^ r[6 * limb + 191];
    r[limb + 383] = t692;
    r[2 * limb + 383] = t720;
    r[3 * limb + 383] = t722;
    r[4 * limb + 383] = t723;
    r[5 * limb + 383] = t724;
}

/* Transpose 64 words of 64 bits. */
KERNEL void bike5_portable_from_lanes_24_square(uint64_t *target, const uint64_t *source) {
    enum { row = 24 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i], v1 = source[i + 8];
        const uint64_t v2 = source[i + 16], v3 = source[i + 24];
        const uint64_t v4 = source[i + 32], v5 = source[i + 40];
        const uint64_t v6 = source[i + 48], v7 = source[i + 56];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = bike5_portable_low_bits[5];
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
        const uint64_t v35 = bike5_portable_low_bits[4];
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
        const uint64_t v60 = bike5_portable_low_bits[3];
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
        const uint64_t v93 = bike5_portable_low_bits[2];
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
        const uint64_t v118 = bike5_portable_low_bits[1];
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
        const uint64_t v143 = bike5_portable_low_bits[0];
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

/* Take 64 rows of 24 words out of their lanes. */
KERNEL void bike5_portable_from_lanes_24(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 24; i++) {
        bike5_portable_from_lanes_24_square(target + i, source + i * square);
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 48 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike5_portable_interpolate_k2_24(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 12, /* from one limb to the next: 12 words */
        row = 24, /* from one row to the next */
    };
    /* Words 0 to 11 of r0, r1, r2, r3, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
}

/* Karatsuba 2-way: the products of 3 rows to one of 96 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike5_portable_interpolate_k2_48(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 24, /* from one limb to the next: 24 words */
        row = 48, /* from one row to the next */
    };
    /* Words 0 to 23 of r0, r1, r2, r3, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
}

/* Toom-Cook 4-way: the products of 7 rows to one of 334 words.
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
 *   c0 = row4 + (low(c1) << 42)
 *   c1 = u3 + u7 + (low(c2) << 42)
 *   c2 = u4 + u8 + (low(c3) << 42)
 *   c3 = u5 + (low(c4) << 42)
 *   c4 = u8 + (low(c5) << 42)
 *   c5 = u7 + (low(c6) << 42)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_portable_interpolate_t4_167(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 42, /* from one limb to the next: 42 words */
        row = 96, /* from one row to the next */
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
    /* Words 9 to 41 of c0, c1, c2, c3, c4, c5, c6, in 33 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 33; i++) {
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
    /* Words 42 to 81 of c0, c1, c2, c3, c4, c5, c6, in 40 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 40; i++) {
        const uint64_t v251 = rows[4 * row + i + 42];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 44] ^ rows[4 * row + i + 44];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 38];
        const uint64_t t257 = rows[2 * row + i + 44] ^ rows[6 * row + i + 44];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 38], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 45] ^ rows[4 * row + i + 45];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 33], t263 = rows[i + 45] ^ rows[6 * row + i + 45];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 33], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 42];
        const uint64_t v288 = rows[6 * row + i + 42];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 42] = t252;
        r[limb + i + 42] = t254;
        r[2 * limb + i + 42] = t286;
        r[3 * limb + i + 42] = t292;
        r[4 * limb + i + 42] = t293;
        r[5 * limb + i + 42] = t294;
        r[6 * limb + i + 42] = v288;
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
    /* Word 82 of c0, c1, c2, c3, c4, c5. */
    const uint64_t v295 = rows[4 * row + 82];
    const uint64_t t296 = v295 ^ r[limb + 40], t297 = q225 ^ q226, t298 = t297 ^ r[2 * limb + 40];
    const uint64_t t299 = rows[3 * row + 84] ^ rows[4 * row + 84], t300 = t299 ^ rows[6 * row + 78];
    const uint64_t t301 = rows[2 * row + 84] ^ rows[6 * row + 84], t302 = t301 ^ rows[4 * row + 78];
    const uint64_t t303 = t300 ^ t302, t304 = q227 ^ t303;
    const uint64_t t305 = rows[row + 85] ^ rows[4 * row + 85], t306 = t305 ^ rows[6 * row + 73];
    const uint64_t t307 = rows[85] ^ rows[6 * row + 85], t308 = t307 ^ rows[4 * row + 73];
    const uint64_t t309 = t306 ^ t308, t310 = q228 ^ t309, t311 = q229 ^ t310, t312 = q230 ^ t311;
    const uint64_t t313 = q225 ^ t312;
    /* On to u5. */
    const uint64_t t314 = t304 ^ t313, t315 = q231 ^ t314;
    const uint64_t t316 = t300 ^ t313, t317 = t315 ^ t316, t318 = q232 ^ t317, t319 = q233 ^ t318;
    const uint64_t t320 = t306 ^ t313, t321 = q234 ^ t320, t322 = q235 ^ t321, t323 = q236 ^ t322;
    const uint64_t t324 = q237 ^ t323, t325 = q238 ^ t324, t326 = q226 ^ t325;
    const uint64_t t327 = t319 ^ t326, t328 = q239 ^ t327;
    const uint64_t t329 = t315 ^ t328, t330 = t329 ^ r[3 * limb + 40];
    const uint64_t t331 = v295 ^ rows[5 * row + 82], t332 = t331 ^ rows[6 * row + 82], t333 = q225 ^ t332;
    const uint64_t t334 = t315 ^ t333;
    /* On to the results. */
    const uint64_t t335 = t334 ^ r[4 * limb + 40], t336 = t328 ^ r[5 * limb + 40];
    const uint64_t t337 = q226 ^ r[6 * limb + 40];
    r[82] = t296;
    r[limb + 82] = t298;
    r[2 * limb + 82] = t330;
    r[3 * limb + 82] = t335;
    r[4 * limb + 82] = t336;
    r[5 * limb + 82] = t337;
    /* Word 83 of c0, c1, c2, c3, c4, c5. */
    const uint64_t v338 = rows[4 * row + 83];
    const uint64_t t339 = v338 ^ r[limb + 41], t340 = t313 ^ t326, t341 = t340 ^ r[2 * limb + 41];
    const uint64_t t342 = rows[3 * row + 85] ^ rows[4 * row + 85], t343 = t342 ^ rows[6 * row + 79];
    const uint64_t t344 = rows[2 * row + 85] ^ rows[6 * row + 85], t345 = t344 ^ rows[4 * row + 79];
    const uint64_t t346 = t343 ^ t345, t347 = q229 ^ t346;
    const uint64_t t348 = rows[row + 86] ^ rows[4 * row + 86], t349 = t348 ^ rows[6 * row + 74];
    const uint64_t t350 = rows[86] ^ rows[6 * row + 86], t351 = t350 ^ rows[4 * row + 74];
    const uint64_t t352 = t349 ^ t351, t353 = q240 ^ t352, t354 = t304 ^ t353, t355 = q241 ^ t354;
    const uint64_t t356 = t313 ^ t355;
    /* On to u5. */
    const uint64_t t357 = t347 ^ t356, t358 = q225 ^ t357;
    const uint64_t t359 = t343 ^ t356, t360 = t358 ^ t359, t361 = t334 ^ t360, t362 = q237 ^ t361;
    const uint64_t t363 = t349 ^ t356, t364 = t315 ^ t363, t365 = q242 ^ t364, t366 = q243 ^ t365;
    const uint64_t t367 = t319 ^ t366, t368 = q244 ^ t367, t369 = t326 ^ t368, t370 = t362 ^ t369;
    const uint64_t t371 = q226 ^ t370, t372 = t358 ^ t371, t373 = t372 ^ r[3 * limb + 41];
    const uint64_t t374 = v338 ^ rows[5 * row + 83], t375 = t374 ^ rows[6 * row + 83], t376 = t313 ^ t375;
    const uint64_t t377 = t358 ^ t376;
    /* On to the results. */
    const uint64_t t378 = t377 ^ r[4 * limb + 41], t379 = t371 ^ r[5 * limb + 41];
    const uint64_t t380 = t326 ^ r[6 * limb + 41];
    r[83] = t339;
    r[limb + 83] = t341;
    r[2 * limb + 83] = t373;
    r[3 * limb + 83] = t378;
    r[4 * limb + 83] = t379;
    r[5 * limb + 83] = t380;
}

/* r = a * b, of 167 words, by lanes(T4 K2 K2). r is 334 words long. */
KERNEL void bike5_portable_mul_words_167(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 48, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_167(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_167(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, batches + operand, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_48(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_167(r, products1);
}

/* Toom-Cook 4-way: 165 words to 7 rows of 48, padded with zeros.
 * The limbs of x have 42, 42, 42, 39 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void bike5_portable_evaluate_t4_165(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 42, /* from one limb to the next: 42 words */
        row = 48, /* from one row to the next */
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
    /* Words 6 to 37 of row0, row1, row2, row3, row4, row5, row6, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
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
    /* Word 38 of row0, row1, row2, row3, row4, row5, row6. */
    const uint64_t v114 = x[3 * limb + 38], v115 = x[2 * limb + 36];
    const uint64_t t116 = v114 ^ v115, t117 = t116 ^ x[limb + 34], t118 = t117 ^ x[32];
    const uint64_t v119 = x[38], v120 = x[limb + 36];
    const uint64_t t121 = v119 ^ v120, t122 = t121 ^ x[2 * limb + 34], t123 = t122 ^ x[3 * limb + 32];
    const uint64_t t124 = v114 ^ x[2 * limb + 37], t125 = v120 ^ t124, t126 = t125 ^ x[35];
    const uint64_t t127 = v119 ^ x[limb + 37], t128 = v115 ^ t127, t129 = t128 ^ x[3 * limb + 35];
    const uint64_t t130 = v119 ^ x[limb + 38], t131 = t130 ^ x[2 * limb + 38], t132 = v114 ^ t131;
    rows[38] = t118;
    rows[row + 38] = t123;
    rows[2 * row + 38] = t126;
    rows[3 * row + 38] = t129;
    rows[4 * row + 38] = v119;
    rows[5 * row + 38] = t132;
    rows[6 * row + 38] = v114;
    /* Words 39 to 41 of row0, row1, row2, row3, row4, row5, row6, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v133 = x[2 * limb + i + 37];
        const uint64_t t134 = v133 ^ x[limb + i + 35], t135 = t134 ^ x[i + 33];
        const uint64_t v136 = x[i + 39], v137 = x[limb + i + 37];
        const uint64_t t138 = v136 ^ v137, t139 = t138 ^ x[2 * limb + i + 35];
        const uint64_t t140 = t139 ^ x[3 * limb + i + 33], t141 = v137 ^ x[2 * limb + i + 38];
        const uint64_t t142 = t141 ^ x[i + 36], t143 = v136 ^ x[limb + i + 38], t144 = v133 ^ t143;
        const uint64_t t145 = t144 ^ x[3 * limb + i + 36], t146 = v136 ^ x[limb + i + 39];
        const uint64_t t147 = t146 ^ x[2 * limb + i + 39];
        rows[i + 39] = t135;
        rows[row + i + 39] = t140;
        rows[2 * row + i + 39] = t142;
        rows[3 * row + i + 39] = t145;
        rows[4 * row + i + 39] = v136;
        rows[5 * row + i + 39] = t147;
        rows[6 * row + i + 39] = 0;
    }
    /* Words 42 to 44 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v148 = x[2 * limb + 40];
    const uint64_t t149 = v148 ^ x[limb + 38], t150 = t149 ^ x[36];
    const uint64_t v151 = x[limb + 40];
    const uint64_t t152 = v151 ^ x[2 * limb + 38], t153 = t152 ^ x[3 * limb + 36];
    const uint64_t t154 = v151 ^ x[2 * limb + 41], t155 = t154 ^ x[39];
    const uint64_t t156 = v148 ^ x[limb + 41];
    rows[42] = t150;
    rows[row + 42] = t153;
    rows[2 * row + 42] = t155;
    rows[3 * row + 42] = t156;
    const uint64_t t157 = 0;
    rows[4 * row + 42] = t157;
    rows[5 * row + 42] = t157;
    rows[6 * row + 42] = t157;
    const uint64_t v158 = x[2 * limb + 41];
    const uint64_t t159 = v158 ^ x[limb + 39], t160 = t159 ^ x[37];
    const uint64_t v161 = x[limb + 41];
    const uint64_t t162 = v161 ^ x[2 * limb + 39], t163 = t162 ^ x[3 * limb + 37];
    const uint64_t t164 = v161 ^ x[40];
    rows[43] = t160;
    rows[row + 43] = t163;
    rows[2 * row + 43] = t164;
    rows[3 * row + 43] = v158;
    const uint64_t t165 = 0;
    rows[4 * row + 43] = t165;
    rows[5 * row + 43] = t165;
    rows[6 * row + 43] = t165;
    const uint64_t t166 = x[limb + 40] ^ x[38], t167 = x[2 * limb + 40] ^ x[3 * limb + 38];
    const uint64_t v168 = x[41];
    rows[44] = t166;
    rows[row + 44] = t167;
    rows[2 * row + 44] = v168;
    const uint64_t t169 = 0;
    rows[3 * row + 44] = t169;
    rows[4 * row + 44] = t169;
    rows[5 * row + 44] = t169;
    rows[6 * row + 44] = t169;
    /* Words 45 to 47 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t t170 = x[limb + 41] ^ x[39];
    const uint64_t v171 = x[2 * limb + 41];
    rows[45] = t170;
    rows[row + 45] = v171;
    const uint64_t t172 = 0;
    rows[2 * row + 45] = t172;
    rows[3 * row + 45] = t172;
    rows[4 * row + 45] = t172;
    rows[5 * row + 45] = t172;
    rows[6 * row + 45] = t172;
    rows[46] = x[40];
    const uint64_t t173 = 0;
    rows[row + 46] = t173;
    rows[2 * row + 46] = t173;
    rows[3 * row + 46] = t173;
    rows[4 * row + 46] = t173;
    rows[5 * row + 46] = t173;
    rows[6 * row + 46] = t173;
    rows[47] = x[41];
    const uint64_t t174 = 0;
    rows[row + 47] = t174;
    rows[2 * row + 47] = t174;
    rows[3 * row + 47] = t174;
    rows[4 * row + 47] = t174;
    rows[5 * row + 47] = t174;
    rows[6 * row + 47] = t174;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 330 words.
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
 *   c0 = row4 + (low(c1) << 42)
 *   c1 = u3 + u7 + (low(c2) << 42)
 *   c2 = u4 + u8 + (low(c3) << 42)
 *   c3 = u5 + (low(c4) << 42)
 *   c4 = u8 + (low(c5) << 42)
 *   c5 = u7 + (low(c6) << 42)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_portable_interpolate_t4_165(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 42, /* from one limb to the next: 42 words */
        row = 96, /* from one row to the next */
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
    /* Words 9 to 41 of c0, c1, c2, c3, c4, c5, c6, in 33 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 33; i++) {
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
    /* Words 42 to 77 of c0, c1, c2, c3, c4, c5, c6, in 36 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 36; i++) {
        const uint64_t v251 = rows[4 * row + i + 42];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 44] ^ rows[4 * row + i + 44];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 38];
        const uint64_t t257 = rows[2 * row + i + 44] ^ rows[6 * row + i + 44];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 38], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 45] ^ rows[4 * row + i + 45];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 33], t263 = rows[i + 45] ^ rows[6 * row + i + 45];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 33], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 42];
        const uint64_t v288 = rows[6 * row + i + 42];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 42] = t252;
        r[limb + i + 42] = t254;
        r[2 * limb + i + 42] = t286;
        r[3 * limb + i + 42] = t292;
        r[4 * limb + i + 42] = t293;
        r[5 * limb + i + 42] = t294;
        r[6 * limb + i + 42] = v288;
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
    /* Words 78 to 83 of c0, c1, c2, c3, c4, c5, in 6 turns. Terms that a later turn needs are carried. */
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
        const uint64_t v321 = rows[4 * row + i + 78];
        const uint64_t t322 = v321 ^ r[limb + i + 36], t323 = q295 ^ q296, t324 = t323 ^ r[2 * limb + i + 36];
        const uint64_t t325 = rows[3 * row + i + 80] ^ rows[4 * row + i + 80];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 74];
        const uint64_t t327 = rows[2 * row + i + 80] ^ rows[6 * row + i + 80];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 74], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 81] ^ rows[4 * row + i + 81];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 69], t333 = rows[i + 81] ^ rows[6 * row + i + 81];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 69], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 36];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 78], t358 = t357 ^ rows[6 * row + i + 78];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 36], t362 = t354 ^ r[5 * limb + i + 36];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 36];
        r[i + 78] = t322;
        r[limb + i + 78] = t324;
        r[2 * limb + i + 78] = t356;
        r[3 * limb + i + 78] = t361;
        r[4 * limb + i + 78] = t362;
        r[5 * limb + i + 78] = t363;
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

/* r = a * b, of 165 words, by lanes(T4 K2 K2). r is 330 words long. */
KERNEL void bike5_portable_mul_words_165(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 48, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_165(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_165(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, batches + operand, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_48(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_165(r, products1);
}

/* Toom-Cook 4-way: 164 words to 7 rows of 47, padded with zeros.
 * The limbs of x have 41, 41, 41, 41 words.
 *   row0 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row1 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row2 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row3 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row4 = x0
 *   row5 = x3
 *   row6 = x0 + x1 + x2 + x3
 * Distances count words. */
KERNEL void bike5_portable_evaluate_t4_164(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 41, /* from one limb to the next: 41 words */
        row = 47, /* from one row to the next */
    };
    /* Words 0 to 2 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1,
     * x2, x3. */
    const uint64_t v0 = x[0], v1 = x[3 * limb];
    const uint64_t t2 = v0 ^ x[limb], t3 = t2 ^ x[2 * limb], t4 = v1 ^ t3;
    rows[0] = v0;
    rows[row] = v1;
    rows[2 * row] = v0;
    rows[3 * row] = v1;
    rows[4 * row] = v0;
    rows[5 * row] = v1;
    rows[6 * row] = t4;
    const uint64_t v5 = x[1], v6 = x[3 * limb + 1];
    const uint64_t t7 = v5 ^ x[limb], t8 = v6 ^ x[2 * limb];
    const uint64_t t9 = v5 ^ x[limb + 1], t10 = t9 ^ x[2 * limb + 1], t11 = v6 ^ t10;
    rows[1] = v5;
    rows[row + 1] = v6;
    rows[2 * row + 1] = t7;
    rows[3 * row + 1] = t8;
    rows[4 * row + 1] = v5;
    rows[5 * row + 1] = v6;
    rows[6 * row + 1] = t11;
    const uint64_t v12 = x[2], v13 = x[limb];
    const uint64_t t14 = v12 ^ v13;
    const uint64_t v15 = x[3 * limb + 2], v16 = x[2 * limb];
    const uint64_t t17 = v15 ^ v16, t18 = v12 ^ x[limb + 1], t19 = v16 ^ t18;
    const uint64_t t20 = v15 ^ x[2 * limb + 1], t21 = v13 ^ t20;
    const uint64_t t22 = v12 ^ x[limb + 2], t23 = t22 ^ x[2 * limb + 2], t24 = v15 ^ t23;
    rows[2] = t14;
    rows[row + 2] = t17;
    rows[2 * row + 2] = t19;
    rows[3 * row + 2] = t21;
    rows[4 * row + 2] = v12;
    rows[5 * row + 2] = v15;
    rows[6 * row + 2] = t24;
    /* Words 3 to 4 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1,
     * x2, x3. */
    const uint64_t v25 = x[3], v26 = x[limb + 1];
    const uint64_t t27 = v25 ^ v26;
    const uint64_t v28 = x[3 * limb + 3], v29 = x[2 * limb + 1];
    const uint64_t t30 = v28 ^ v29, t31 = v25 ^ x[limb + 2], t32 = v29 ^ t31, t33 = t32 ^ x[3 * limb];
    const uint64_t t34 = v28 ^ x[2 * limb + 2], t35 = v26 ^ t34, t36 = t35 ^ x[0];
    const uint64_t t37 = v25 ^ x[limb + 3], t38 = t37 ^ x[2 * limb + 3], t39 = v28 ^ t38;
    rows[3] = t27;
    rows[row + 3] = t30;
    rows[2 * row + 3] = t33;
    rows[3 * row + 3] = t36;
    rows[4 * row + 3] = v25;
    rows[5 * row + 3] = v28;
    rows[6 * row + 3] = t39;
    const uint64_t v40 = x[4], v41 = x[limb + 2];
    const uint64_t t42 = v40 ^ v41, t43 = t42 ^ x[2 * limb];
    const uint64_t v44 = x[3 * limb + 4], v45 = x[2 * limb + 2];
    const uint64_t t46 = v44 ^ v45, t47 = t46 ^ x[limb];
    const uint64_t t48 = v40 ^ x[limb + 3], t49 = v45 ^ t48, t50 = t49 ^ x[3 * limb + 1];
    const uint64_t t51 = v44 ^ x[2 * limb + 3], t52 = v41 ^ t51, t53 = t52 ^ x[1];
    const uint64_t t54 = v40 ^ x[limb + 4], t55 = t54 ^ x[2 * limb + 4], t56 = v44 ^ t55;
    rows[4] = t43;
    rows[row + 4] = t47;
    rows[2 * row + 4] = t50;
    rows[3 * row + 4] = t53;
    rows[4 * row + 4] = v40;
    rows[5 * row + 4] = v44;
    rows[6 * row + 4] = t56;
    /* Word 5 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x3. */
    const uint64_t v57 = x[5], v58 = x[limb + 3];
    const uint64_t t59 = v57 ^ v58, t60 = t59 ^ x[2 * limb + 1];
    const uint64_t v61 = x[3 * limb + 5], v62 = x[2 * limb + 3];
    const uint64_t t63 = v61 ^ v62, t64 = t63 ^ x[limb + 1];
    const uint64_t t65 = v57 ^ x[limb + 4], t66 = v62 ^ t65, t67 = t66 ^ x[3 * limb + 2];
    const uint64_t t68 = v61 ^ x[2 * limb + 4], t69 = v58 ^ t68, t70 = t69 ^ x[2];
    const uint64_t t71 = v57 ^ x[limb + 5], t72 = t71 ^ x[2 * limb + 5], t73 = v61 ^ t72;
    rows[5] = t60;
    rows[row + 5] = t64;
    rows[2 * row + 5] = t67;
    rows[3 * row + 5] = t70;
    rows[4 * row + 5] = v57;
    rows[5 * row + 5] = v61;
    rows[6 * row + 5] = t73;
    /* Words 6 to 39 of row0, row1, row2, row3, row4, row5, row6, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
        const uint64_t v74 = x[2 * i + 6], v75 = x[limb + 2 * i + 4];
        const uint64_t t76 = v74 ^ v75, t77 = t76 ^ x[2 * limb + 2 * i + 2], t78 = t77 ^ x[3 * limb + 2 * i];
        const uint64_t v79 = x[3 * limb + 2 * i + 6], v80 = x[2 * limb + 2 * i + 4];
        const uint64_t t81 = v79 ^ v80, t82 = t81 ^ x[limb + 2 * i + 2], t83 = t82 ^ x[2 * i];
        const uint64_t v84 = x[limb + 2 * i + 5];
        const uint64_t t85 = v74 ^ v84, t86 = v80 ^ t85, t87 = t86 ^ x[3 * limb + 2 * i + 3];
        const uint64_t v88 = x[2 * limb + 2 * i + 5];
        const uint64_t t89 = v79 ^ v88, t90 = v75 ^ t89, t91 = t90 ^ x[2 * i + 3];
        const uint64_t v92 = x[limb + 2 * i + 6];
        const uint64_t t93 = v74 ^ v92;
        const uint64_t v94 = x[2 * limb + 2 * i + 6];
        const uint64_t t95 = t93 ^ v94, t96 = v79 ^ t95;
        rows[2 * i + 6] = t78;
        rows[row + 2 * i + 6] = t83;
        rows[2 * row + 2 * i + 6] = t87;
        rows[3 * row + 2 * i + 6] = t91;
        rows[4 * row + 2 * i + 6] = v74;
        rows[5 * row + 2 * i + 6] = v79;
        rows[6 * row + 2 * i + 6] = t96;
        const uint64_t v97 = x[2 * i + 7];
        const uint64_t t98 = v84 ^ v97, t99 = t98 ^ x[2 * limb + 2 * i + 3];
        const uint64_t t100 = t99 ^ x[3 * limb + 2 * i + 1];
        const uint64_t v101 = x[3 * limb + 2 * i + 7];
        const uint64_t t102 = v88 ^ v101, t103 = t102 ^ x[limb + 2 * i + 3], t104 = t103 ^ x[2 * i + 1];
        const uint64_t t105 = v92 ^ v97, t106 = v88 ^ t105, t107 = t106 ^ x[3 * limb + 2 * i + 4];
        const uint64_t t108 = v94 ^ v101, t109 = v84 ^ t108, t110 = t109 ^ x[2 * i + 4];
        const uint64_t t111 = v97 ^ x[limb + 2 * i + 7], t112 = t111 ^ x[2 * limb + 2 * i + 7];
        const uint64_t t113 = v101 ^ t112;
        rows[2 * i + 7] = t100;
        rows[row + 2 * i + 7] = t104;
        rows[2 * row + 2 * i + 7] = t107;
        rows[3 * row + 2 * i + 7] = t110;
        rows[4 * row + 2 * i + 7] = v97;
        rows[5 * row + 2 * i + 7] = v101;
        rows[6 * row + 2 * i + 7] = t113;
    }
    /* Words 40 to 41 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v114 = x[40], v115 = x[limb + 38];
    const uint64_t t116 = v114 ^ v115, t117 = t116 ^ x[2 * limb + 36], t118 = t117 ^ x[3 * limb + 34];
    const uint64_t v119 = x[3 * limb + 40], v120 = x[2 * limb + 38];
    const uint64_t t121 = v119 ^ v120, t122 = t121 ^ x[limb + 36], t123 = t122 ^ x[34];
    const uint64_t t124 = v114 ^ x[limb + 39], t125 = v120 ^ t124, t126 = t125 ^ x[3 * limb + 37];
    const uint64_t t127 = v119 ^ x[2 * limb + 39], t128 = v115 ^ t127, t129 = t128 ^ x[37];
    const uint64_t t130 = v114 ^ x[limb + 40], t131 = t130 ^ x[2 * limb + 40], t132 = v119 ^ t131;
    rows[40] = t118;
    rows[row + 40] = t123;
    rows[2 * row + 40] = t126;
    rows[3 * row + 40] = t129;
    rows[4 * row + 40] = v114;
    rows[5 * row + 40] = v119;
    rows[6 * row + 40] = t132;
    const uint64_t v133 = x[limb + 39];
    const uint64_t t134 = v133 ^ x[2 * limb + 37], t135 = t134 ^ x[3 * limb + 35];
    const uint64_t v136 = x[2 * limb + 39];
    const uint64_t t137 = v136 ^ x[limb + 37], t138 = t137 ^ x[35];
    const uint64_t t139 = v136 ^ x[limb + 40], t140 = t139 ^ x[3 * limb + 38];
    const uint64_t t141 = v133 ^ x[2 * limb + 40], t142 = t141 ^ x[38];
    rows[41] = t135;
    rows[row + 41] = t138;
    rows[2 * row + 41] = t140;
    rows[3 * row + 41] = t142;
    const uint64_t t143 = 0;
    rows[4 * row + 41] = t143;
    rows[5 * row + 41] = t143;
    rows[6 * row + 41] = t143;
    /* Words 42 to 45 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v144 = x[limb + 40];
    const uint64_t t145 = v144 ^ x[2 * limb + 38], t146 = t145 ^ x[3 * limb + 36];
    const uint64_t v147 = x[2 * limb + 40];
    const uint64_t t148 = v147 ^ x[limb + 38], t149 = t148 ^ x[36];
    const uint64_t t150 = v147 ^ x[3 * limb + 39], t151 = v144 ^ x[39];
    rows[42] = t146;
    rows[row + 42] = t149;
    rows[2 * row + 42] = t150;
    rows[3 * row + 42] = t151;
    const uint64_t t152 = 0;
    rows[4 * row + 42] = t152;
    rows[5 * row + 42] = t152;
    rows[6 * row + 42] = t152;
    const uint64_t t153 = x[2 * limb + 39] ^ x[3 * limb + 37], t154 = x[limb + 39] ^ x[37];
    const uint64_t v155 = x[3 * limb + 40], v156 = x[40];
    rows[43] = t153;
    rows[row + 43] = t154;
    rows[2 * row + 43] = v155;
    rows[3 * row + 43] = v156;
    const uint64_t t157 = 0;
    rows[4 * row + 43] = t157;
    rows[5 * row + 43] = t157;
    rows[6 * row + 43] = t157;
    const uint64_t t158 = x[2 * limb + 40] ^ x[3 * limb + 38], t159 = x[limb + 40] ^ x[38];
    rows[44] = t158;
    rows[row + 44] = t159;
    const uint64_t t160 = 0;
    rows[2 * row + 44] = t160;
    rows[3 * row + 44] = t160;
    rows[4 * row + 44] = t160;
    rows[5 * row + 44] = t160;
    rows[6 * row + 44] = t160;
    const uint64_t v161 = x[39];
    rows[45] = x[3 * limb + 39];
    rows[row + 45] = v161;
    const uint64_t t162 = 0;
    rows[2 * row + 45] = t162;
    rows[3 * row + 45] = t162;
    rows[4 * row + 45] = t162;
    rows[5 * row + 45] = t162;
    rows[6 * row + 45] = t162;
    /* Word 46 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    const uint64_t v163 = x[40];
    rows[46] = x[3 * limb + 40];
    rows[row + 46] = v163;
    const uint64_t t164 = 0;
    rows[2 * row + 46] = t164;
    rows[3 * row + 46] = t164;
    rows[4 * row + 46] = t164;
    rows[5 * row + 46] = t164;
    rows[6 * row + 46] = t164;
}

/* Karatsuba 2-way: 47 words to 3 rows of 24, padded with zeros.
 * The limbs of x have 24, 23 words.
 *   row0 = x0
 *   row1 = x0 + x1
 *   row2 = x1 */
KERNEL void bike5_portable_evaluate_k2_47(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 24, /* from one limb to the next: 24 words */
        row = 24, /* from one row to the next */
    };
    /* Words 0 to 19 of row0, row1, row2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = x[4 * i], v1 = x[limb + 4 * i];
        const uint64_t t2 = v0 ^ v1;
        rows[4 * i] = v0;
        rows[row + 4 * i] = t2;
        rows[2 * row + 4 * i] = v1;
        const uint64_t v3 = x[4 * i + 1], v4 = x[limb + 4 * i + 1];
        const uint64_t t5 = v3 ^ v4;
        rows[4 * i + 1] = v3;
        rows[row + 4 * i + 1] = t5;
        rows[2 * row + 4 * i + 1] = v4;
        const uint64_t v6 = x[4 * i + 2], v7 = x[limb + 4 * i + 2];
        const uint64_t t8 = v6 ^ v7;
        rows[4 * i + 2] = v6;
        rows[row + 4 * i + 2] = t8;
        rows[2 * row + 4 * i + 2] = v7;
        const uint64_t v9 = x[4 * i + 3], v10 = x[limb + 4 * i + 3];
        const uint64_t t11 = v9 ^ v10;
        rows[4 * i + 3] = v9;
        rows[row + 4 * i + 3] = t11;
        rows[2 * row + 4 * i + 3] = v10;
    }
    /* Words 20 to 23 of row0, row1, row2; zeros stand beyond the ends of x1. */
    const uint64_t v12 = x[20], v13 = x[limb + 20];
    const uint64_t t14 = v12 ^ v13;
    rows[20] = v12;
    rows[row + 20] = t14;
    rows[2 * row + 20] = v13;
    const uint64_t v15 = x[21], v16 = x[limb + 21];
    const uint64_t t17 = v15 ^ v16;
    rows[21] = v15;
    rows[row + 21] = t17;
    rows[2 * row + 21] = v16;
    const uint64_t v18 = x[22], v19 = x[limb + 22];
    const uint64_t t20 = v18 ^ v19;
    rows[22] = v18;
    rows[row + 22] = t20;
    rows[2 * row + 22] = v19;
    const uint64_t v21 = x[23];
    rows[23] = v21;
    rows[row + 23] = v21;
    rows[2 * row + 23] = 0;
}

/* Karatsuba 2-way: the products of 3 rows to one of 94 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row2.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row1.0
 *   r2 = row2.1 + u0 + row1.1
 *   r3 = row2.1 */
KERNEL void bike5_portable_interpolate_k2_47(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 24, /* from one limb to the next: 24 words */
        row = 48, /* from one row to the next */
    };
    /* Words 0 to 19 of r0, r1, r2, r3, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = rows[4 * i];
        const uint64_t t1 = rows[limb + 4 * i] ^ rows[2 * row + 4 * i], t2 = v0 ^ t1;
        const uint64_t t3 = t2 ^ rows[row + 4 * i];
        const uint64_t v4 = rows[2 * row + limb + 4 * i];
        const uint64_t t5 = t1 ^ v4, t6 = t5 ^ rows[row + limb + 4 * i];
        r[4 * i] = v0;
        r[limb + 4 * i] = t3;
        r[2 * limb + 4 * i] = t6;
        r[3 * limb + 4 * i] = v4;
        const uint64_t v7 = rows[4 * i + 1];
        const uint64_t t8 = rows[limb + 4 * i + 1] ^ rows[2 * row + 4 * i + 1], t9 = v7 ^ t8;
        const uint64_t t10 = t9 ^ rows[row + 4 * i + 1];
        const uint64_t v11 = rows[2 * row + limb + 4 * i + 1];
        const uint64_t t12 = t8 ^ v11, t13 = t12 ^ rows[row + limb + 4 * i + 1];
        r[4 * i + 1] = v7;
        r[limb + 4 * i + 1] = t10;
        r[2 * limb + 4 * i + 1] = t13;
        r[3 * limb + 4 * i + 1] = v11;
        const uint64_t v14 = rows[4 * i + 2];
        const uint64_t t15 = rows[limb + 4 * i + 2] ^ rows[2 * row + 4 * i + 2], t16 = v14 ^ t15;
        const uint64_t t17 = t16 ^ rows[row + 4 * i + 2];
        const uint64_t v18 = rows[2 * row + limb + 4 * i + 2];
        const uint64_t t19 = t15 ^ v18, t20 = t19 ^ rows[row + limb + 4 * i + 2];
        r[4 * i + 2] = v14;
        r[limb + 4 * i + 2] = t17;
        r[2 * limb + 4 * i + 2] = t20;
        r[3 * limb + 4 * i + 2] = v18;
        const uint64_t v21 = rows[4 * i + 3];
        const uint64_t t22 = rows[limb + 4 * i + 3] ^ rows[2 * row + 4 * i + 3], t23 = v21 ^ t22;
        const uint64_t t24 = t23 ^ rows[row + 4 * i + 3];
        const uint64_t v25 = rows[2 * row + limb + 4 * i + 3];
        const uint64_t t26 = t22 ^ v25, t27 = t26 ^ rows[row + limb + 4 * i + 3];
        r[4 * i + 3] = v21;
        r[limb + 4 * i + 3] = t24;
        r[2 * limb + 4 * i + 3] = t27;
        r[3 * limb + 4 * i + 3] = v25;
    }
    /* Words 20 to 21 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[20];
    const uint64_t t29 = rows[limb + 20] ^ rows[2 * row + 20], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[row + 20];
    const uint64_t v32 = rows[2 * row + limb + 20];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[row + limb + 20];
    r[20] = v28;
    r[limb + 20] = t31;
    r[2 * limb + 20] = t34;
    r[3 * limb + 20] = v32;
    const uint64_t v35 = rows[21];
    const uint64_t t36 = rows[limb + 21] ^ rows[2 * row + 21], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[row + 21];
    const uint64_t v39 = rows[2 * row + limb + 21];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[row + limb + 21];
    r[21] = v35;
    r[limb + 21] = t38;
    r[2 * limb + 21] = t41;
    r[3 * limb + 21] = v39;
    /* Words 22 to 23 of r0, r1, r2. */
    const uint64_t v42 = rows[22];
    const uint64_t t43 = rows[limb + 22] ^ rows[2 * row + 22], t44 = v42 ^ t43;
    const uint64_t t45 = t44 ^ rows[row + 22], t46 = t43 ^ rows[2 * row + limb + 22];
    const uint64_t t47 = t46 ^ rows[row + limb + 22];
    r[22] = v42;
    r[limb + 22] = t45;
    r[2 * limb + 22] = t47;
    const uint64_t v48 = rows[23];
    const uint64_t t49 = rows[limb + 23] ^ rows[2 * row + 23], t50 = v48 ^ t49;
    const uint64_t t51 = t50 ^ rows[row + 23], t52 = t49 ^ rows[2 * row + limb + 23];
    const uint64_t t53 = t52 ^ rows[row + limb + 23];
    r[23] = v48;
    r[limb + 23] = t51;
    r[2 * limb + 23] = t53;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 328 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row0 + row4 + (row5 << 12)) >> 2)
 *   u1 = ((row2 + row4 + (row5 << 6)) >> 1)
 *   u2 = over(u1 + ((row3 + row5 + (row4 << 6)) >> 1), 2)
 *   u3 = over(over(over(u0 + ((row1 + row5 + (row4 << 12)) >> 2), 4) + (u2 << 1), 3), 1)
 *   u4 = ((u2 + u3 + (u3 << 2)) >> 1)
 *   u5 = row6 + row4 + row5 + u3 + u4
 *   u6 = over(u1 + u3 + (u4 << 1) + (u5 << 2), 2)
 *   u7 = over(over(over(u0 + u3 + (u4 << 2) + (u5 << 4), 4) + (u6 << 1), 3), 1)
 *   u8 = ((u6 + u7 + (u7 << 2)) >> 1)
 *   c0 = row4 + (low(c1) << 41)
 *   c1 = u3 + u7 + (low(c2) << 41)
 *   c2 = u4 + u8 + (low(c3) << 41)
 *   c3 = u5 + (low(c4) << 41)
 *   c4 = u8 + (low(c5) << 41)
 *   c5 = u7 + (low(c6) << 41)
 *   c6 = row5
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_portable_interpolate_t4_164(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 41, /* from one limb to the next: 41 words */
        row = 94, /* from one row to the next */
    };
    /* Word 0 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), row4, row5. */
    const uint64_t v0 = rows[4 * row], v1 = rows[2];
    const uint64_t v2 = rows[4 * row + 2];
    const uint64_t t3 = v1 ^ v2;
    const uint64_t v4 = rows[row + 2], v5 = rows[5 * row + 2];
    const uint64_t t6 = v4 ^ v5, t7 = t3 ^ t6;
    const uint64_t t8 = t3 ^ t7, t9 = t7 ^ t8;
    const uint64_t t10 = v2 ^ rows[2 * row + 2], t11 = v5 ^ rows[3 * row + 2], t12 = t10 ^ t11;
    const uint64_t t13 = rows[3] ^ rows[4 * row + 3], t14 = rows[row + 3] ^ rows[5 * row + 3];
    const uint64_t t15 = t13 ^ t14, t16 = rows[2 * row + 1] ^ rows[4 * row + 1];
    const uint64_t t17 = rows[3 * row + 1] ^ rows[5 * row + 1], t18 = t16 ^ t17;
    const uint64_t t19 = t15 ^ t18, t20 = t7 ^ t19;
    const uint64_t t21 = t12 ^ t20, t22 = t10 ^ t20, t23 = t21 ^ t22;
    const uint64_t t24 = t13 ^ t20, t25 = t7 ^ t18;
    const uint64_t t26 = t24 ^ t25, t27 = t7 ^ t16, t28 = t25 ^ t27;
    const uint64_t t29 = t26 ^ t28, t30 = t8 ^ t29;
    const uint64_t t31 = t23 ^ t30, t32 = t21 ^ t31;
    const uint64_t t33 = v0 ^ rows[6 * row];
    const uint64_t v34 = rows[5 * row];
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
        const uint64_t t66 = q39 ^ q40, t67 = rows[2 * row + i + 3] ^ rows[4 * row + i + 3];
        const uint64_t t68 = rows[3 * row + i + 3] ^ rows[5 * row + i + 3], t69 = t67 ^ t68, t70 = t69 ^ q41;
        const uint64_t t71 = rows[i + 4] ^ rows[4 * row + i + 4];
        const uint64_t t72 = rows[row + i + 4] ^ rows[5 * row + i + 4], t73 = t71 ^ t72, t74 = t73 ^ q42;
        const uint64_t t75 = t74 ^ q43, t76 = t75 ^ q44;
        const uint64_t t77 = q39 ^ t76, t78 = t70 ^ t77, t79 = t78 ^ q45;
        const uint64_t t80 = t67 ^ t77, t81 = t79 ^ t80, t82 = t81 ^ q46, t83 = t82 ^ q47;
        const uint64_t t84 = t71 ^ t77, t85 = t84 ^ q48, t86 = t85 ^ q49, t87 = t86 ^ q50;
        const uint64_t t88 = t87 ^ q51, t89 = t88 ^ q52;
        const uint64_t t90 = q40 ^ t89, t91 = t83 ^ t90, t92 = t91 ^ q53;
        const uint64_t t93 = t79 ^ t92, t94 = v65 ^ rows[6 * row + i + 1];
        const uint64_t v95 = rows[5 * row + i + 1];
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
        const uint64_t t126 = q99 ^ q100, t127 = rows[2 * row + i + 6] ^ rows[4 * row + i + 6];
        const uint64_t t128 = t127 ^ rows[5 * row + i], t129 = rows[3 * row + i + 6] ^ rows[5 * row + i + 6];
        const uint64_t t130 = t129 ^ rows[4 * row + i], t131 = t128 ^ t130, t132 = t131 ^ q101;
        const uint64_t t133 = rows[i + 7] ^ rows[4 * row + i + 7];
        const uint64_t t134 = rows[row + i + 7] ^ rows[5 * row + i + 7], t135 = t133 ^ t134;
        const uint64_t t136 = t135 ^ q102, t137 = t136 ^ q103, t138 = t137 ^ q104;
        const uint64_t t139 = q99 ^ t138, t140 = t132 ^ t139, t141 = t140 ^ q105;
        const uint64_t t142 = t128 ^ t139, t143 = t141 ^ t142, t144 = t143 ^ q106, t145 = t144 ^ q107;
        const uint64_t t146 = t133 ^ t139, t147 = t146 ^ q108, t148 = t147 ^ q109, t149 = t148 ^ q110;
        const uint64_t t150 = t149 ^ q111, t151 = t150 ^ q112;
        const uint64_t t152 = q100 ^ t151, t153 = t145 ^ t152, t154 = t153 ^ q113;
        const uint64_t t155 = t141 ^ t154, t156 = v125 ^ rows[6 * row + i + 4];
        const uint64_t v157 = rows[5 * row + i + 4];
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
    /* Words 9 to 40 of c0, c1, c2, c3, c4, c5, c6, in 32 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 32; i++) {
        const uint64_t v187 = rows[4 * row + i + 9];
        const uint64_t t188 = q161 ^ q162, t189 = rows[2 * row + i + 11] ^ rows[4 * row + i + 11];
        const uint64_t t190 = t189 ^ rows[5 * row + i + 5];
        const uint64_t t191 = rows[3 * row + i + 11] ^ rows[5 * row + i + 11];
        const uint64_t t192 = t191 ^ rows[4 * row + i + 5], t193 = t190 ^ t192, t194 = t193 ^ q163;
        const uint64_t t195 = rows[i + 12] ^ rows[4 * row + i + 12], t196 = t195 ^ rows[5 * row + i];
        const uint64_t t197 = rows[row + i + 12] ^ rows[5 * row + i + 12], t198 = t197 ^ rows[4 * row + i];
        const uint64_t t199 = t196 ^ t198, t200 = t199 ^ q164;
        const uint64_t t201 = t200 ^ q165, t202 = t201 ^ q166;
        const uint64_t t203 = q161 ^ t202, t204 = t194 ^ t203, t205 = t204 ^ q167;
        const uint64_t t206 = t190 ^ t203, t207 = t205 ^ t206, t208 = t207 ^ q168, t209 = t208 ^ q169;
        const uint64_t t210 = t196 ^ t203, t211 = t210 ^ q170, t212 = t211 ^ q171, t213 = t212 ^ q172;
        const uint64_t t214 = t213 ^ q173, t215 = t214 ^ q174;
        const uint64_t t216 = q162 ^ t215, t217 = t209 ^ t216, t218 = t217 ^ q175;
        const uint64_t t219 = t205 ^ t218, t220 = v187 ^ rows[6 * row + i + 9];
        const uint64_t v221 = rows[5 * row + i + 9];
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
    /* Words 41 to 81 of c0, c1, c2, c3, c4, c5, c6, in 41 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 41; i++) {
        const uint64_t v251 = rows[4 * row + i + 41];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[2 * row + i + 43] ^ rows[4 * row + i + 43];
        const uint64_t t256 = t255 ^ rows[5 * row + i + 37];
        const uint64_t t257 = rows[3 * row + i + 43] ^ rows[5 * row + i + 43];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 37], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[i + 44] ^ rows[4 * row + i + 44], t262 = t261 ^ rows[5 * row + i + 32];
        const uint64_t t263 = rows[row + i + 44] ^ rows[5 * row + i + 44];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 32], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[6 * row + i + 41];
        const uint64_t v288 = rows[5 * row + i + 41];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 41] = t252;
        r[limb + i + 41] = t254;
        r[2 * limb + i + 41] = t286;
        r[3 * limb + i + 41] = t292;
        r[4 * limb + i + 41] = t293;
        r[5 * limb + i + 41] = t294;
        r[6 * limb + i + 41] = v288;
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
}

/* r = a * b, of 164 words, by lanes(T4 K2 K2). r is 328 words long. */
KERNEL void bike5_portable_mul_words_164(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_164(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_164(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, batches + operand, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_47(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_164(r, products1);
}

/* Toom-Cook 4-way: 163 words to 7 rows of 47, padded with zeros.
 * The limbs of x have 41, 41, 41, 40 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void bike5_portable_evaluate_t4_163(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 41, /* from one limb to the next: 41 words */
        row = 47, /* from one row to the next */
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
    /* Words 6 to 39 of row0, row1, row2, row3, row4, row5, row6, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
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
    /* Words 40 to 41 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v114 = x[2 * limb + 38];
    const uint64_t t115 = v114 ^ x[limb + 36], t116 = t115 ^ x[34];
    const uint64_t v117 = x[40], v118 = x[limb + 38];
    const uint64_t t119 = v117 ^ v118, t120 = t119 ^ x[2 * limb + 36], t121 = t120 ^ x[3 * limb + 34];
    const uint64_t t122 = v118 ^ x[2 * limb + 39], t123 = t122 ^ x[37];
    const uint64_t t124 = v117 ^ x[limb + 39], t125 = v114 ^ t124, t126 = t125 ^ x[3 * limb + 37];
    const uint64_t t127 = v117 ^ x[limb + 40], t128 = t127 ^ x[2 * limb + 40];
    rows[40] = t116;
    rows[row + 40] = t121;
    rows[2 * row + 40] = t123;
    rows[3 * row + 40] = t126;
    rows[4 * row + 40] = v117;
    rows[5 * row + 40] = t128;
    rows[6 * row + 40] = 0;
    const uint64_t v129 = x[2 * limb + 39];
    const uint64_t t130 = v129 ^ x[limb + 37], t131 = t130 ^ x[35];
    const uint64_t v132 = x[limb + 39];
    const uint64_t t133 = v132 ^ x[2 * limb + 37], t134 = t133 ^ x[3 * limb + 35];
    const uint64_t t135 = v132 ^ x[2 * limb + 40], t136 = t135 ^ x[38];
    const uint64_t t137 = v129 ^ x[limb + 40], t138 = t137 ^ x[3 * limb + 38];
    rows[41] = t131;
    rows[row + 41] = t134;
    rows[2 * row + 41] = t136;
    rows[3 * row + 41] = t138;
    const uint64_t t139 = 0;
    rows[4 * row + 41] = t139;
    rows[5 * row + 41] = t139;
    rows[6 * row + 41] = t139;
    /* Words 42 to 45 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v140 = x[2 * limb + 40];
    const uint64_t t141 = v140 ^ x[limb + 38], t142 = t141 ^ x[36];
    const uint64_t v143 = x[limb + 40];
    const uint64_t t144 = v143 ^ x[2 * limb + 38], t145 = t144 ^ x[3 * limb + 36];
    const uint64_t t146 = v143 ^ x[39], t147 = v140 ^ x[3 * limb + 39];
    rows[42] = t142;
    rows[row + 42] = t145;
    rows[2 * row + 42] = t146;
    rows[3 * row + 42] = t147;
    const uint64_t t148 = 0;
    rows[4 * row + 42] = t148;
    rows[5 * row + 42] = t148;
    rows[6 * row + 42] = t148;
    const uint64_t t149 = x[limb + 39] ^ x[37], t150 = x[2 * limb + 39] ^ x[3 * limb + 37];
    const uint64_t v151 = x[40];
    rows[43] = t149;
    rows[row + 43] = t150;
    rows[2 * row + 43] = v151;
    const uint64_t t152 = 0;
    rows[3 * row + 43] = t152;
    rows[4 * row + 43] = t152;
    rows[5 * row + 43] = t152;
    rows[6 * row + 43] = t152;
    const uint64_t t153 = x[limb + 40] ^ x[38], t154 = x[2 * limb + 40] ^ x[3 * limb + 38];
    rows[44] = t153;
    rows[row + 44] = t154;
    const uint64_t t155 = 0;
    rows[2 * row + 44] = t155;
    rows[3 * row + 44] = t155;
    rows[4 * row + 44] = t155;
    rows[5 * row + 44] = t155;
    rows[6 * row + 44] = t155;
    const uint64_t v156 = x[3 * limb + 39];
    rows[45] = x[39];
    rows[row + 45] = v156;
    const uint64_t t157 = 0;
    rows[2 * row + 45] = t157;
    rows[3 * row + 45] = t157;
    rows[4 * row + 45] = t157;
    rows[5 * row + 45] = t157;
    rows[6 * row + 45] = t157;
    /* Word 46 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    rows[46] = x[40];
    const uint64_t t158 = 0;
    rows[row + 46] = t158;
    rows[2 * row + 46] = t158;
    rows[3 * row + 46] = t158;
    rows[4 * row + 46] = t158;
    rows[5 * row + 46] = t158;
    rows[6 * row + 46] = t158;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 326 words.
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
 *   c0 = row4 + (low(c1) << 41)
 *   c1 = u3 + u7 + (low(c2) << 41)
 *   c2 = u4 + u8 + (low(c3) << 41)
 *   c3 = u5 + (low(c4) << 41)
 *   c4 = u8 + (low(c5) << 41)
 *   c5 = u7 + (low(c6) << 41)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_portable_interpolate_t4_163(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 41, /* from one limb to the next: 41 words */
        row = 94, /* from one row to the next */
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
    /* Words 9 to 40 of c0, c1, c2, c3, c4, c5, c6, in 32 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 32; i++) {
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
    /* Words 41 to 79 of c0, c1, c2, c3, c4, c5, c6, in 39 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 39; i++) {
        const uint64_t v251 = rows[4 * row + i + 41];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 43] ^ rows[4 * row + i + 43];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 37];
        const uint64_t t257 = rows[2 * row + i + 43] ^ rows[6 * row + i + 43];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 37], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 44] ^ rows[4 * row + i + 44];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 32], t263 = rows[i + 44] ^ rows[6 * row + i + 44];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 32], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 41];
        const uint64_t v288 = rows[6 * row + i + 41];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 41] = t252;
        r[limb + i + 41] = t254;
        r[2 * limb + i + 41] = t286;
        r[3 * limb + i + 41] = t292;
        r[4 * limb + i + 41] = t293;
        r[5 * limb + i + 41] = t294;
        r[6 * limb + i + 41] = v288;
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
    /* Word 80 of c0, c1, c2, c3, c4, c5. */
    const uint64_t v295 = rows[4 * row + 80];
    const uint64_t t296 = v295 ^ r[limb + 39], t297 = q225 ^ q226, t298 = t297 ^ r[2 * limb + 39];
    const uint64_t t299 = rows[3 * row + 82] ^ rows[4 * row + 82], t300 = t299 ^ rows[6 * row + 76];
    const uint64_t t301 = rows[2 * row + 82] ^ rows[6 * row + 82], t302 = t301 ^ rows[4 * row + 76];
    const uint64_t t303 = t300 ^ t302, t304 = q227 ^ t303;
    const uint64_t t305 = rows[row + 83] ^ rows[4 * row + 83], t306 = t305 ^ rows[6 * row + 71];
    const uint64_t t307 = rows[83] ^ rows[6 * row + 83], t308 = t307 ^ rows[4 * row + 71];
    const uint64_t t309 = t306 ^ t308, t310 = q228 ^ t309, t311 = q229 ^ t310, t312 = q230 ^ t311;
    const uint64_t t313 = q225 ^ t312;
    /* On to u5. */
    const uint64_t t314 = t304 ^ t313, t315 = q231 ^ t314;
    const uint64_t t316 = t300 ^ t313, t317 = t315 ^ t316, t318 = q232 ^ t317, t319 = q233 ^ t318;
    const uint64_t t320 = t306 ^ t313, t321 = q234 ^ t320, t322 = q235 ^ t321, t323 = q236 ^ t322;
    const uint64_t t324 = q237 ^ t323, t325 = q238 ^ t324, t326 = q226 ^ t325;
    const uint64_t t327 = t319 ^ t326, t328 = q239 ^ t327;
    const uint64_t t329 = t315 ^ t328, t330 = t329 ^ r[3 * limb + 39];
    const uint64_t t331 = v295 ^ rows[5 * row + 80], t332 = t331 ^ rows[6 * row + 80], t333 = q225 ^ t332;
    const uint64_t t334 = t315 ^ t333;
    /* On to the results. */
    const uint64_t t335 = t334 ^ r[4 * limb + 39], t336 = t328 ^ r[5 * limb + 39];
    const uint64_t t337 = q226 ^ r[6 * limb + 39];
    r[80] = t296;
    r[limb + 80] = t298;
    r[2 * limb + 80] = t330;
    r[3 * limb + 80] = t335;
    r[4 * limb + 80] = t336;
    r[5 * limb + 80] = t337;
    /* Word 81 of c0, c1, c2, c3, c4, c5. */
    const uint64_t v338 = rows[4 * row + 81];
    const uint64_t t339 = v338 ^ r[limb + 40], t340 = t313 ^ t326, t341 = t340 ^ r[2 * limb + 40];
    const uint64_t t342 = rows[3 * row + 83] ^ rows[4 * row + 83], t343 = t342 ^ rows[6 * row + 77];
    const uint64_t t344 = rows[2 * row + 83] ^ rows[6 * row + 83], t345 = t344 ^ rows[4 * row + 77];
    const uint64_t t346 = t343 ^ t345, t347 = q229 ^ t346;
    const uint64_t t348 = rows[row + 84] ^ rows[4 * row + 84], t349 = t348 ^ rows[6 * row + 72];
    const uint64_t t350 = rows[84] ^ rows[6 * row + 84], t351 = t350 ^ rows[4 * row + 72];
    const uint64_t t352 = t349 ^ t351, t353 = q240 ^ t352, t354 = t304 ^ t353, t355 = q241 ^ t354;
    const uint64_t t356 = t313 ^ t355;
    /* On to u5. */
    const uint64_t t357 = t347 ^ t356, t358 = q225 ^ t357;
    const uint64_t t359 = t343 ^ t356, t360 = t358 ^ t359, t361 = t334 ^ t360, t362 = q237 ^ t361;
    const uint64_t t363 = t349 ^ t356, t364 = t315 ^ t363, t365 = q242 ^ t364, t366 = q243 ^ t365;
    const uint64_t t367 = t319 ^ t366, t368 = q244 ^ t367, t369 = t326 ^ t368, t370 = t362 ^ t369;
    const uint64_t t371 = q226 ^ t370, t372 = t358 ^ t371, t373 = t372 ^ r[3 * limb + 40];
    const uint64_t t374 = v338 ^ rows[5 * row + 81], t375 = t374 ^ rows[6 * row + 81], t376 = t313 ^ t375;
    const uint64_t t377 = t358 ^ t376;
    /* On to the results. */
    const uint64_t t378 = t377 ^ r[4 * limb + 40], t379 = t371 ^ r[5 * limb + 40];
    const uint64_t t380 = t326 ^ r[6 * limb + 40];
    r[81] = t339;
    r[limb + 81] = t341;
    r[2 * limb + 81] = t373;
    r[3 * limb + 81] = t378;
    r[4 * limb + 81] = t379;
    r[5 * limb + 81] = t380;
}

/* r = a * b, of 163 words, by lanes(T4 K2 K2). r is 326 words long. */
KERNEL void bike5_portable_mul_words_163(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_163(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_163(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, batches + operand, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_47(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_163(r, products1);
}

/* Toom-Cook 4-way: 161 words to 7 rows of 47, padded with zeros.
 * The limbs of x have 41, 41, 41, 38 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void bike5_portable_evaluate_t4_161(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 41, /* from one limb to the next: 41 words */
        row = 47, /* from one row to the next */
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
    /* Words 6 to 37 of row0, row1, row2, row3, row4, row5, row6, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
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
    /* Words 38 to 40 of row0, row1, row2, row3, row4, row5, row6, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v114 = x[2 * limb + i + 36];
        const uint64_t t115 = v114 ^ x[limb + i + 34], t116 = t115 ^ x[i + 32];
        const uint64_t v117 = x[i + 38], v118 = x[limb + i + 36];
        const uint64_t t119 = v117 ^ v118, t120 = t119 ^ x[2 * limb + i + 34];
        const uint64_t t121 = t120 ^ x[3 * limb + i + 32], t122 = v118 ^ x[2 * limb + i + 37];
        const uint64_t t123 = t122 ^ x[i + 35], t124 = v117 ^ x[limb + i + 37], t125 = v114 ^ t124;
        const uint64_t t126 = t125 ^ x[3 * limb + i + 35], t127 = v117 ^ x[limb + i + 38];
        const uint64_t t128 = t127 ^ x[2 * limb + i + 38];
        rows[i + 38] = t116;
        rows[row + i + 38] = t121;
        rows[2 * row + i + 38] = t123;
        rows[3 * row + i + 38] = t126;
        rows[4 * row + i + 38] = v117;
        rows[5 * row + i + 38] = t128;
        rows[6 * row + i + 38] = 0;
    }
    /* Words 41 to 43 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v129 = x[2 * limb + 39];
    const uint64_t t130 = v129 ^ x[limb + 37], t131 = t130 ^ x[35];
    const uint64_t v132 = x[limb + 39];
    const uint64_t t133 = v132 ^ x[2 * limb + 37], t134 = t133 ^ x[3 * limb + 35];
    const uint64_t t135 = v132 ^ x[2 * limb + 40], t136 = t135 ^ x[38];
    const uint64_t t137 = v129 ^ x[limb + 40];
    rows[41] = t131;
    rows[row + 41] = t134;
    rows[2 * row + 41] = t136;
    rows[3 * row + 41] = t137;
    const uint64_t t138 = 0;
    rows[4 * row + 41] = t138;
    rows[5 * row + 41] = t138;
    rows[6 * row + 41] = t138;
    const uint64_t v139 = x[2 * limb + 40];
    const uint64_t t140 = v139 ^ x[limb + 38], t141 = t140 ^ x[36];
    const uint64_t v142 = x[limb + 40];
    const uint64_t t143 = v142 ^ x[2 * limb + 38], t144 = t143 ^ x[3 * limb + 36];
    const uint64_t t145 = v142 ^ x[39];
    rows[42] = t141;
    rows[row + 42] = t144;
    rows[2 * row + 42] = t145;
    rows[3 * row + 42] = v139;
    const uint64_t t146 = 0;
    rows[4 * row + 42] = t146;
    rows[5 * row + 42] = t146;
    rows[6 * row + 42] = t146;
    const uint64_t t147 = x[limb + 39] ^ x[37], t148 = x[2 * limb + 39] ^ x[3 * limb + 37];
    const uint64_t v149 = x[40];
    rows[43] = t147;
    rows[row + 43] = t148;
    rows[2 * row + 43] = v149;
    const uint64_t t150 = 0;
    rows[3 * row + 43] = t150;
    rows[4 * row + 43] = t150;
    rows[5 * row + 43] = t150;
    rows[6 * row + 43] = t150;
    /* Words 44 to 46 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t t151 = x[limb + 40] ^ x[38];
    const uint64_t v152 = x[2 * limb + 40];
    rows[44] = t151;
    rows[row + 44] = v152;
    const uint64_t t153 = 0;
    rows[2 * row + 44] = t153;
    rows[3 * row + 44] = t153;
    rows[4 * row + 44] = t153;
    rows[5 * row + 44] = t153;
    rows[6 * row + 44] = t153;
    rows[45] = x[39];
    const uint64_t t154 = 0;
    rows[row + 45] = t154;
    rows[2 * row + 45] = t154;
    rows[3 * row + 45] = t154;
    rows[4 * row + 45] = t154;
    rows[5 * row + 45] = t154;
    rows[6 * row + 45] = t154;
    rows[46] = x[40];
    const uint64_t t155 = 0;
    rows[row + 46] = t155;
    rows[2 * row + 46] = t155;
    rows[3 * row + 46] = t155;
    rows[4 * row + 46] = t155;
    rows[5 * row + 46] = t155;
    rows[6 * row + 46] = t155;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 322 words.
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
 *   c0 = row4 + (low(c1) << 41)
 *   c1 = u3 + u7 + (low(c2) << 41)
 *   c2 = u4 + u8 + (low(c3) << 41)
 *   c3 = u5 + (low(c4) << 41)
 *   c4 = u8 + (low(c5) << 41)
 *   c5 = u7 + (low(c6) << 41)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_portable_interpolate_t4_161(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 41, /* from one limb to the next: 41 words */
        row = 94, /* from one row to the next */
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
    /* Words 9 to 40 of c0, c1, c2, c3, c4, c5, c6, in 32 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 32; i++) {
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
    /* Words 41 to 75 of c0, c1, c2, c3, c4, c5, c6, in 35 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 35; i++) {
        const uint64_t v251 = rows[4 * row + i + 41];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 43] ^ rows[4 * row + i + 43];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 37];
        const uint64_t t257 = rows[2 * row + i + 43] ^ rows[6 * row + i + 43];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 37], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 44] ^ rows[4 * row + i + 44];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 32], t263 = rows[i + 44] ^ rows[6 * row + i + 44];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 32], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 41];
        const uint64_t v288 = rows[6 * row + i + 41];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 41] = t252;
        r[limb + i + 41] = t254;
        r[2 * limb + i + 41] = t286;
        r[3 * limb + i + 41] = t292;
        r[4 * limb + i + 41] = t293;
        r[5 * limb + i + 41] = t294;
        r[6 * limb + i + 41] = v288;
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
    /* Words 76 to 81 of c0, c1, c2, c3, c4, c5, in 6 turns. Terms that a later turn needs are carried. */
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
        const uint64_t v321 = rows[4 * row + i + 76];
        const uint64_t t322 = v321 ^ r[limb + i + 35], t323 = q295 ^ q296, t324 = t323 ^ r[2 * limb + i + 35];
        const uint64_t t325 = rows[3 * row + i + 78] ^ rows[4 * row + i + 78];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 72];
        const uint64_t t327 = rows[2 * row + i + 78] ^ rows[6 * row + i + 78];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 72], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 79] ^ rows[4 * row + i + 79];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 67], t333 = rows[i + 79] ^ rows[6 * row + i + 79];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 67], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 35];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 76], t358 = t357 ^ rows[6 * row + i + 76];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 35], t362 = t354 ^ r[5 * limb + i + 35];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 35];
        r[i + 76] = t322;
        r[limb + i + 76] = t324;
        r[2 * limb + i + 76] = t356;
        r[3 * limb + i + 76] = t361;
        r[4 * limb + i + 76] = t362;
        r[5 * limb + i + 76] = t363;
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

/* r = a * b, of 161 words, by lanes(T4 K2 K2). r is 322 words long. */
KERNEL void bike5_portable_mul_words_161(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_161(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_161(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, batches + operand, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_47(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_161(r, products1);
}

/* Toom-Cook 4-way: 158 words to 7 rows of 46, padded with zeros.
 * The limbs of x have 40, 40, 40, 38 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void bike5_portable_evaluate_t4_158(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 40, /* from one limb to the next: 40 words */
        row = 46, /* from one row to the next */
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
    /* Words 6 to 37 of row0, row1, row2, row3, row4, row5, row6, in 16 turns. */
    for (size_t i = 0; i < 16; i++) {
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
    /* Word 38 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64_t v114 = x[2 * limb + 36];
    const uint64_t t115 = v114 ^ x[limb + 34], t116 = t115 ^ x[32];
    const uint64_t v117 = x[38], v118 = x[limb + 36];
    const uint64_t t119 = v117 ^ v118, t120 = t119 ^ x[2 * limb + 34], t121 = t120 ^ x[3 * limb + 32];
    const uint64_t t122 = v118 ^ x[2 * limb + 37], t123 = t122 ^ x[35];
    const uint64_t t124 = v117 ^ x[limb + 37], t125 = v114 ^ t124, t126 = t125 ^ x[3 * limb + 35];
    const uint64_t t127 = v117 ^ x[limb + 38], t128 = t127 ^ x[2 * limb + 38];
    rows[38] = t116;
    rows[row + 38] = t121;
    rows[2 * row + 38] = t123;
    rows[3 * row + 38] = t126;
    rows[4 * row + 38] = v117;
    rows[5 * row + 38] = t128;
    rows[6 * row + 38] = 0;
    /* Words 39 to 40 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v129 = x[2 * limb + 37];
    const uint64_t t130 = v129 ^ x[limb + 35], t131 = t130 ^ x[33];
    const uint64_t v132 = x[39], v133 = x[limb + 37];
    const uint64_t t134 = v132 ^ v133, t135 = t134 ^ x[2 * limb + 35], t136 = t135 ^ x[3 * limb + 33];
    const uint64_t t137 = v133 ^ x[2 * limb + 38], t138 = t137 ^ x[36];
    const uint64_t t139 = v132 ^ x[limb + 38], t140 = v129 ^ t139, t141 = t140 ^ x[3 * limb + 36];
    const uint64_t t142 = v132 ^ x[limb + 39], t143 = t142 ^ x[2 * limb + 39];
    rows[39] = t131;
    rows[row + 39] = t136;
    rows[2 * row + 39] = t138;
    rows[3 * row + 39] = t141;
    rows[4 * row + 39] = v132;
    rows[5 * row + 39] = t143;
    rows[6 * row + 39] = 0;
    const uint64_t v144 = x[2 * limb + 38];
    const uint64_t t145 = v144 ^ x[limb + 36], t146 = t145 ^ x[34];
    const uint64_t v147 = x[limb + 38];
    const uint64_t t148 = v147 ^ x[2 * limb + 36], t149 = t148 ^ x[3 * limb + 34];
    const uint64_t t150 = v147 ^ x[2 * limb + 39], t151 = t150 ^ x[37];
    const uint64_t t152 = v144 ^ x[limb + 39], t153 = t152 ^ x[3 * limb + 37];
    rows[40] = t146;
    rows[row + 40] = t149;
    rows[2 * row + 40] = t151;
    rows[3 * row + 40] = t153;
    const uint64_t t154 = 0;
    rows[4 * row + 40] = t154;
    rows[5 * row + 40] = t154;
    rows[6 * row + 40] = t154;
    /* Words 41 to 44 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v155 = x[2 * limb + 39];
    const uint64_t t156 = v155 ^ x[limb + 37], t157 = t156 ^ x[35];
    const uint64_t v158 = x[limb + 39];
    const uint64_t t159 = v158 ^ x[2 * limb + 37], t160 = t159 ^ x[3 * limb + 35];
    const uint64_t t161 = v158 ^ x[38];
    rows[41] = t157;
    rows[row + 41] = t160;
    rows[2 * row + 41] = t161;
    rows[3 * row + 41] = v155;
    const uint64_t t162 = 0;
    rows[4 * row + 41] = t162;
    rows[5 * row + 41] = t162;
    rows[6 * row + 41] = t162;
    const uint64_t t163 = x[limb + 38] ^ x[36], t164 = x[2 * limb + 38] ^ x[3 * limb + 36];
    const uint64_t v165 = x[39];
    rows[42] = t163;
    rows[row + 42] = t164;
    rows[2 * row + 42] = v165;
    const uint64_t t166 = 0;
    rows[3 * row + 42] = t166;
    rows[4 * row + 42] = t166;
    rows[5 * row + 42] = t166;
    rows[6 * row + 42] = t166;
    const uint64_t t167 = x[limb + 39] ^ x[37], t168 = x[2 * limb + 39] ^ x[3 * limb + 37];
    rows[43] = t167;
    rows[row + 43] = t168;
    const uint64_t t169 = 0;
    rows[2 * row + 43] = t169;
    rows[3 * row + 43] = t169;
    rows[4 * row + 43] = t169;
    rows[5 * row + 43] = t169;
    rows[6 * row + 43] = t169;
    rows[44] = x[38];
    const uint64_t t170 = 0;
    rows[row + 44] = t170;
    rows[2 * row + 44] = t170;
    rows[3 * row + 44] = t170;
    rows[4 * row + 44] = t170;
    rows[5 * row + 44] = t170;
    rows[6 * row + 44] = t170;
    /* Word 45 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    rows[45] = x[39];
    const uint64_t t171 = 0;
    rows[row + 45] = t171;
    rows[2 * row + 45] = t171;
    rows[3 * row + 45] = t171;
    rows[4 * row + 45] = t171;
    rows[5 * row + 45] = t171;
    rows[6 * row + 45] = t171;
}

/* Karatsuba 2-way: 46 words to 3 rows of 23, padded with zeros.
 * The limbs of x have 23, 23 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike5_portable_evaluate_k2_46(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 23, /* from one limb to the next: 23 words */
        row = 23, /* from one row to the next */
    };
    /* Words 0 to 19 of row0, row1, row2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Words 20 to 22 of row0, row1, row2. */
    const uint64_t v12 = x[20], v13 = x[limb + 20];
    const uint64_t t14 = v12 ^ v13;
    rows[20] = v12;
    rows[row + 20] = v13;
    rows[2 * row + 20] = t14;
    const uint64_t v15 = x[21], v16 = x[limb + 21];
    const uint64_t t17 = v15 ^ v16;
    rows[21] = v15;
    rows[row + 21] = v16;
    rows[2 * row + 21] = t17;
    const uint64_t v18 = x[22], v19 = x[limb + 22];
    const uint64_t t20 = v18 ^ v19;
    rows[22] = v18;
    rows[row + 22] = v19;
    rows[2 * row + 22] = t20;
}

/* Karatsuba 2-way: 23 words to 3 rows of 12, padded with zeros.
 * The limbs of x have 12, 11 words.
 *   row0 = x0
 *   row1 = x0 + x1
 *   row2 = x1 */
KERNEL void bike5_portable_evaluate_k2_23(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 12, /* from one limb to the next: 12 words */
        row = 12, /* from one row to the next */
    };
    /* Words 0 to 9 of row0, row1, row2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = x[2 * i], v1 = x[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        rows[2 * i] = v0;
        rows[row + 2 * i] = t2;
        rows[2 * row + 2 * i] = v1;
        const uint64_t v3 = x[2 * i + 1], v4 = x[limb + 2 * i + 1];
        const uint64_t t5 = v3 ^ v4;
        rows[2 * i + 1] = v3;
        rows[row + 2 * i + 1] = t5;
        rows[2 * row + 2 * i + 1] = v4;
    }
    /* Words 10 to 11 of row0, row1, row2; zeros stand beyond the ends of x1. */
    const uint64_t v6 = x[10], v7 = x[limb + 10];
    const uint64_t t8 = v6 ^ v7;
    rows[10] = v6;
    rows[row + 10] = t8;
    rows[2 * row + 10] = v7;
    const uint64_t v9 = x[11];
    rows[11] = v9;
    rows[row + 11] = v9;
    rows[2 * row + 11] = 0;
}

/* Karatsuba 2-way: the products of 3 rows to one of 46 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row2.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row1.0
 *   r2 = row2.1 + u0 + row1.1
 *   r3 = row2.1 */
KERNEL void bike5_portable_interpolate_k2_23(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 12, /* from one limb to the next: 12 words */
        row = 24, /* from one row to the next */
    };
    /* Words 0 to 9 of r0, r1, r2, r3, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = rows[2 * i];
        const uint64_t t1 = rows[limb + 2 * i] ^ rows[2 * row + 2 * i], t2 = v0 ^ t1;
        const uint64_t t3 = t2 ^ rows[row + 2 * i];
        const uint64_t v4 = rows[2 * row + limb + 2 * i];
        const uint64_t t5 = t1 ^ v4, t6 = t5 ^ rows[row + limb + 2 * i];
        r[2 * i] = v0;
        r[limb + 2 * i] = t3;
        r[2 * limb + 2 * i] = t6;
        r[3 * limb + 2 * i] = v4;
        const uint64_t v7 = rows[2 * i + 1];
        const uint64_t t8 = rows[limb + 2 * i + 1] ^ rows[2 * row + 2 * i + 1], t9 = v7 ^ t8;
        const uint64_t t10 = t9 ^ rows[row + 2 * i + 1];
        const uint64_t v11 = rows[2 * row + limb + 2 * i + 1];
        const uint64_t t12 = t8 ^ v11, t13 = t12 ^ rows[row + limb + 2 * i + 1];
        r[2 * i + 1] = v7;
        r[limb + 2 * i + 1] = t10;
        r[2 * limb + 2 * i + 1] = t13;
        r[3 * limb + 2 * i + 1] = v11;
    }
    /* Words 10 to 11 of r0, r1, r2. */
    const uint64_t v14 = rows[10];
    const uint64_t t15 = rows[limb + 10] ^ rows[2 * row + 10], t16 = v14 ^ t15;
    const uint64_t t17 = t16 ^ rows[row + 10], t18 = t15 ^ rows[2 * row + limb + 10];
    const uint64_t t19 = t18 ^ rows[row + limb + 10];
    r[10] = v14;
    r[limb + 10] = t17;
    r[2 * limb + 10] = t19;
    const uint64_t v20 = rows[11];
    const uint64_t t21 = rows[limb + 11] ^ rows[2 * row + 11], t22 = v20 ^ t21;
    const uint64_t t23 = t22 ^ rows[row + 11], t24 = t21 ^ rows[2 * row + limb + 11];
    const uint64_t t25 = t24 ^ rows[row + limb + 11];
    r[11] = v20;
    r[limb + 11] = t23;
    r[2 * limb + 11] = t25;
}

/* Karatsuba 2-way: the products of 3 rows to one of 92 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike5_portable_interpolate_k2_46(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 23, /* from one limb to the next: 23 words */
        row = 46, /* from one row to the next */
    };
    /* Words 0 to 19 of r0, r1, r2, r3, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Words 20 to 22 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[20];
    const uint64_t t29 = rows[limb + 20] ^ rows[row + 20], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[2 * row + 20];
    const uint64_t v32 = rows[row + limb + 20];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[2 * row + limb + 20];
    r[20] = v28;
    r[limb + 20] = t31;
    r[2 * limb + 20] = t34;
    r[3 * limb + 20] = v32;
    const uint64_t v35 = rows[21];
    const uint64_t t36 = rows[limb + 21] ^ rows[row + 21], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[2 * row + 21];
    const uint64_t v39 = rows[row + limb + 21];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[2 * row + limb + 21];
    r[21] = v35;
    r[limb + 21] = t38;
    r[2 * limb + 21] = t41;
    r[3 * limb + 21] = v39;
    const uint64_t v42 = rows[22];
    const uint64_t t43 = rows[limb + 22] ^ rows[row + 22], t44 = v42 ^ t43;
    const uint64_t t45 = t44 ^ rows[2 * row + 22];
    const uint64_t v46 = rows[row + limb + 22];
    const uint64_t t47 = t43 ^ v46, t48 = t47 ^ rows[2 * row + limb + 22];
    r[22] = v42;
    r[limb + 22] = t45;
    r[2 * limb + 22] = t48;
    r[3 * limb + 22] = v46;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 316 words.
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
 *   c0 = row4 + (low(c1) << 40)
 *   c1 = u3 + u7 + (low(c2) << 40)
 *   c2 = u4 + u8 + (low(c3) << 40)
 *   c3 = u5 + (low(c4) << 40)
 *   c4 = u8 + (low(c5) << 40)
 *   c5 = u7 + (low(c6) << 40)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_portable_interpolate_t4_158(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 40, /* from one limb to the next: 40 words */
        row = 92, /* from one row to the next */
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
    /* Words 9 to 39 of c0, c1, c2, c3, c4, c5, c6, in 31 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 31; i++) {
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
    /* Words 40 to 75 of c0, c1, c2, c3, c4, c5, c6, in 36 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 36; i++) {
        const uint64_t v251 = rows[4 * row + i + 40];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 42] ^ rows[4 * row + i + 42];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 36];
        const uint64_t t257 = rows[2 * row + i + 42] ^ rows[6 * row + i + 42];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 36], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 43] ^ rows[4 * row + i + 43];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 31], t263 = rows[i + 43] ^ rows[6 * row + i + 43];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 31], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 40];
        const uint64_t v288 = rows[6 * row + i + 40];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 40] = t252;
        r[limb + i + 40] = t254;
        r[2 * limb + i + 40] = t286;
        r[3 * limb + i + 40] = t292;
        r[4 * limb + i + 40] = t293;
        r[5 * limb + i + 40] = t294;
        r[6 * limb + i + 40] = v288;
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
    /* Words 76 to 79 of c0, c1, c2, c3, c4, c5, in 4 turns. Terms that a later turn needs are carried. */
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
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v321 = rows[4 * row + i + 76];
        const uint64_t t322 = v321 ^ r[limb + i + 36], t323 = q295 ^ q296, t324 = t323 ^ r[2 * limb + i + 36];
        const uint64_t t325 = rows[3 * row + i + 78] ^ rows[4 * row + i + 78];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 72];
        const uint64_t t327 = rows[2 * row + i + 78] ^ rows[6 * row + i + 78];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 72], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 79] ^ rows[4 * row + i + 79];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 67], t333 = rows[i + 79] ^ rows[6 * row + i + 79];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 67], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 36];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 76], t358 = t357 ^ rows[6 * row + i + 76];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 36], t362 = t354 ^ r[5 * limb + i + 36];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 36];
        r[i + 76] = t322;
        r[limb + i + 76] = t324;
        r[2 * limb + i + 76] = t356;
        r[3 * limb + i + 76] = t361;
        r[4 * limb + i + 76] = t362;
        r[5 * limb + i + 76] = t363;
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

/* r = a * b, of 158 words, by lanes(T4 K2 K2). r is 316 words long. */
KERNEL void bike5_portable_mul_words_158(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 46, /* from one row to the next */
        row2 = 23, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 46 words */
    bike5_portable_evaluate_t4_158(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 23 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_46(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_23(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 46 words */
    bike5_portable_evaluate_t4_158(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 23 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_46(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_23(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, batches + operand, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_23(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 968; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_46(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_158(r, products1);
}

/* r = a * b, of 641 words, by T4. r is 1282 words long. */
KERNEL void bike5_portable_mul_words_641(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 161 }; /* from one limb to the next: 161 words */
    /* Evaluate. The limbs have 161, 161, 161, 158 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 161 words */
    uint64_t *const a_y1 = r + 161; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 163 words */
    uint64_t *const a_y2 = r + 324; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 164 words */
    uint64_t *const a_y3 = r + 488; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 165 words */
    uint64_t *const a_y4 = r + 653; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 167 words */
    uint64_t *const b0123 = r + 820; /* b0 + b1 + b2 + b3: 161 words */
    uint64_t *const b_y1 = r + 981; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 163 words */
    uint64_t *const b_y2 = scratch + 7168; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 164 words */
    uint64_t *const b_y3 = scratch + 6840; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 165 words */
    uint64_t *const b_y4 = scratch + 6504; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 167 words */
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
    /* Words 6 to 157 of a0123, a_y1, a_y2, a_y3, a_y4, in 76 turns. */
    for (size_t i = 0; i < 76; i++) {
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
    /* Words 158 to 160 of a0123, a_y1, a_y2, a_y3, a_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v113 = a[i + 158];
        const uint64_t t114 = v113 ^ a[limb + i + 158], t115 = t114 ^ a[2 * limb + i + 158];
        const uint64_t t116 = v113 ^ a[limb + i + 157];
        const uint64_t v117 = a[2 * limb + i + 156];
        const uint64_t t118 = t116 ^ v117, t119 = t118 ^ a[3 * limb + i + 155];
        const uint64_t v120 = a[2 * limb + i + 157], v121 = a[limb + i + 156];
        const uint64_t t122 = v120 ^ v121, t123 = t122 ^ a[i + 155];
        const uint64_t t124 = v113 ^ v121, t125 = t124 ^ a[2 * limb + i + 154];
        const uint64_t t126 = t125 ^ a[3 * limb + i + 152], t127 = v117 ^ a[limb + i + 154];
        const uint64_t t128 = t127 ^ a[i + 152];
        a0123[i + 158] = t115;
        a_y1[i + 158] = t119;
        a_y2[i + 158] = t123;
        a_y3[i + 158] = t126;
        a_y4[i + 158] = t128;
    }
    /* Words 161 to 162 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v129 = a[limb + 160], v130 = a[2 * limb + 159];
    const uint64_t t131 = v129 ^ v130;
    const uint64_t v132 = a[2 * limb + 160], v133 = a[limb + 159];
    const uint64_t t134 = v132 ^ v133, t135 = t134 ^ a[158];
    const uint64_t t136 = v133 ^ a[2 * limb + 157], t137 = t136 ^ a[3 * limb + 155];
    const uint64_t t138 = v130 ^ a[limb + 157], t139 = t138 ^ a[155];
    a_y1[161] = t131;
    a_y2[161] = t135;
    a_y3[161] = t137;
    a_y4[161] = t139;
    const uint64_t v140 = a[2 * limb + 160], v141 = a[limb + 160];
    const uint64_t t142 = v141 ^ a[159], t143 = v141 ^ a[2 * limb + 158], t144 = t143 ^ a[3 * limb + 156];
    const uint64_t t145 = v140 ^ a[limb + 158], t146 = t145 ^ a[156];
    a_y1[162] = v140;
    a_y2[162] = t142;
    a_y3[162] = t144;
    a_y4[162] = t146;
    /* Word 163 of a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v147 = a[160];
    const uint64_t t148 = a[2 * limb + 159] ^ a[3 * limb + 157], t149 = a[limb + 159] ^ a[157];
    a_y2[163] = v147;
    a_y3[163] = t148;
    a_y4[163] = t149;
    /* Word 164 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v150 = a[2 * limb + 160];
    const uint64_t t151 = a[limb + 160] ^ a[158];
    a_y3[164] = v150;
    a_y4[164] = t151;
    /* Words 165 to 166 of a_y4; zeros stand beyond the ends of a1, a2, a3. */
    a_y4[165] = a[159];
    a_y4[166] = a[160];
    /* Words 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v152 = b[0];
    const uint64_t t153 = v152 ^ b[limb], t154 = t153 ^ b[2 * limb];
    const uint64_t v155 = b[3 * limb];
    b0123[0] = t154 ^ v155;
    b_y1[0] = v152;
    b_y2[0] = v155;
    b_y3[0] = v152;
    b_y4[0] = v155;
    const uint64_t v156 = b[1];
    const uint64_t t157 = v156 ^ b[limb + 1], t158 = t157 ^ b[2 * limb + 1];
    const uint64_t v159 = b[3 * limb + 1];
    const uint64_t t160 = t158 ^ v159, t161 = v156 ^ b[limb];
    const uint64_t t162 = v159 ^ b[2 * limb];
    b0123[1] = t160;
    b_y1[1] = t161;
    b_y2[1] = t162;
    b_y3[1] = v156;
    b_y4[1] = v159;
    const uint64_t v163 = b[2];
    const uint64_t t164 = v163 ^ b[limb + 2], t165 = t164 ^ b[2 * limb + 2];
    const uint64_t v166 = b[3 * limb + 2];
    const uint64_t t167 = t165 ^ v166, t168 = v163 ^ b[limb + 1];
    const uint64_t v169 = b[2 * limb];
    const uint64_t t170 = t168 ^ v169, t171 = v166 ^ b[2 * limb + 1];
    const uint64_t v172 = b[limb];
    const uint64_t t173 = t171 ^ v172, t174 = v163 ^ v172;
    const uint64_t t175 = v166 ^ v169;
    b0123[2] = t167;
    b_y1[2] = t170;
    b_y2[2] = t173;
    b_y3[2] = t174;
    b_y4[2] = t175;
    /* Words 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v176 = b[3];
    const uint64_t t177 = v176 ^ b[limb + 3], t178 = t177 ^ b[2 * limb + 3];
    const uint64_t v179 = b[3 * limb + 3];
    const uint64_t t180 = t178 ^ v179, t181 = v176 ^ b[limb + 2];
    const uint64_t v182 = b[2 * limb + 1];
    const uint64_t t183 = t181 ^ v182, t184 = t183 ^ b[3 * limb];
    const uint64_t t185 = v179 ^ b[2 * limb + 2];
    const uint64_t v186 = b[limb + 1];
    const uint64_t t187 = t185 ^ v186, t188 = t187 ^ b[0];
    const uint64_t t189 = v176 ^ v186, t190 = v179 ^ v182;
    b0123[3] = t180;
    b_y1[3] = t184;
    b_y2[3] = t188;
    b_y3[3] = t189;
    b_y4[3] = t190;
    const uint64_t v191 = b[4];
    const uint64_t t192 = v191 ^ b[limb + 4], t193 = t192 ^ b[2 * limb + 4];
    const uint64_t v194 = b[3 * limb + 4];
    const uint64_t t195 = t193 ^ v194, t196 = v191 ^ b[limb + 3];
    const uint64_t v197 = b[2 * limb + 2];
    const uint64_t t198 = t196 ^ v197, t199 = t198 ^ b[3 * limb + 1];
    const uint64_t t200 = v194 ^ b[2 * limb + 3];
    const uint64_t v201 = b[limb + 2];
    const uint64_t t202 = t200 ^ v201, t203 = t202 ^ b[1];
    const uint64_t t204 = v191 ^ v201, t205 = t204 ^ b[2 * limb];
    const uint64_t t206 = v194 ^ v197, t207 = t206 ^ b[limb];
    b0123[4] = t195;
    b_y1[4] = t199;
    b_y2[4] = t203;
    b_y3[4] = t205;
    b_y4[4] = t207;
    /* Word 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const uint64_t v208 = b[5];
    const uint64_t t209 = v208 ^ b[limb + 5], t210 = t209 ^ b[2 * limb + 5];
    const uint64_t v211 = b[3 * limb + 5];
    const uint64_t t212 = t210 ^ v211, t213 = v208 ^ b[limb + 4];
    const uint64_t v214 = b[2 * limb + 3];
    const uint64_t t215 = t213 ^ v214, t216 = t215 ^ b[3 * limb + 2];
    const uint64_t t217 = v211 ^ b[2 * limb + 4];
    const uint64_t v218 = b[limb + 3];
    const uint64_t t219 = t217 ^ v218, t220 = t219 ^ b[2];
    const uint64_t t221 = v208 ^ v218, t222 = t221 ^ b[2 * limb + 1];
    const uint64_t t223 = v211 ^ v214, t224 = t223 ^ b[limb + 1];
    b0123[5] = t212;
    b_y1[5] = t216;
    b_y2[5] = t220;
    b_y3[5] = t222;
    b_y4[5] = t224;
    /* Words 6 to 157 of b0123, b_y1, b_y2, b_y3, b_y4, in 76 turns. */
    for (size_t i = 0; i < 76; i++) {
        const uint64_t v225 = b[2 * i + 6], v226 = b[limb + 2 * i + 6];
        const uint64_t t227 = v225 ^ v226;
        const uint64_t v228 = b[2 * limb + 2 * i + 6];
        const uint64_t t229 = t227 ^ v228;
        const uint64_t v230 = b[3 * limb + 2 * i + 6];
        const uint64_t t231 = t229 ^ v230;
        const uint64_t v232 = b[limb + 2 * i + 5];
        const uint64_t t233 = v225 ^ v232;
        const uint64_t v234 = b[2 * limb + 2 * i + 4];
        const uint64_t t235 = t233 ^ v234, t236 = t235 ^ b[3 * limb + 2 * i + 3];
        const uint64_t v237 = b[2 * limb + 2 * i + 5];
        const uint64_t t238 = v230 ^ v237;
        const uint64_t v239 = b[limb + 2 * i + 4];
        const uint64_t t240 = t238 ^ v239, t241 = t240 ^ b[2 * i + 3];
        const uint64_t t242 = v225 ^ v239, t243 = t242 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t244 = t243 ^ b[3 * limb + 2 * i], t245 = v230 ^ v234;
        const uint64_t t246 = t245 ^ b[limb + 2 * i + 2], t247 = t246 ^ b[2 * i];
        b0123[2 * i + 6] = t231;
        b_y1[2 * i + 6] = t236;
        b_y2[2 * i + 6] = t241;
        b_y3[2 * i + 6] = t244;
        b_y4[2 * i + 6] = t247;
        const uint64_t v248 = b[2 * i + 7];
        const uint64_t t249 = v248 ^ b[limb + 2 * i + 7], t250 = t249 ^ b[2 * limb + 2 * i + 7];
        const uint64_t v251 = b[3 * limb + 2 * i + 7];
        const uint64_t t252 = t250 ^ v251, t253 = v226 ^ v248, t254 = v237 ^ t253;
        const uint64_t t255 = t254 ^ b[3 * limb + 2 * i + 4], t256 = v228 ^ v251, t257 = v232 ^ t256;
        const uint64_t t258 = t257 ^ b[2 * i + 4], t259 = v232 ^ v248, t260 = t259 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t261 = t260 ^ b[3 * limb + 2 * i + 1], t262 = v237 ^ v251;
        const uint64_t t263 = t262 ^ b[limb + 2 * i + 3], t264 = t263 ^ b[2 * i + 1];
        b0123[2 * i + 7] = t252;
        b_y1[2 * i + 7] = t255;
        b_y2[2 * i + 7] = t258;
        b_y3[2 * i + 7] = t261;
        b_y4[2 * i + 7] = t264;
    }
    /* Words 158 to 160 of b0123, b_y1, b_y2, b_y3, b_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v265 = b[i + 158];
        const uint64_t t266 = v265 ^ b[limb + i + 158], t267 = t266 ^ b[2 * limb + i + 158];
        const uint64_t t268 = v265 ^ b[limb + i + 157];
        const uint64_t v269 = b[2 * limb + i + 156];
        const uint64_t t270 = t268 ^ v269, t271 = t270 ^ b[3 * limb + i + 155];
        const uint64_t v272 = b[2 * limb + i + 157], v273 = b[limb + i + 156];
        const uint64_t t274 = v272 ^ v273, t275 = t274 ^ b[i + 155];
        const uint64_t t276 = v265 ^ v273, t277 = t276 ^ b[2 * limb + i + 154];
        const uint64_t t278 = t277 ^ b[3 * limb + i + 152], t279 = v269 ^ b[limb + i + 154];
        const uint64_t t280 = t279 ^ b[i + 152];
        b0123[i + 158] = t267;
        b_y1[i + 158] = t271;
        b_y2[i + 158] = t275;
        b_y3[i + 158] = t278;
        b_y4[i + 158] = t280;
    }
    /* Words 161 to 162 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v281 = b[limb + 160], v282 = b[2 * limb + 159];
    const uint64_t t283 = v281 ^ v282;
    const uint64_t v284 = b[2 * limb + 160], v285 = b[limb + 159];
    const uint64_t t286 = v284 ^ v285, t287 = t286 ^ b[158];
    const uint64_t t288 = v285 ^ b[2 * limb + 157], t289 = t288 ^ b[3 * limb + 155];
    const uint64_t t290 = v282 ^ b[limb + 157], t291 = t290 ^ b[155];
    b_y1[161] = t283;
    b_y2[161] = t287;
    b_y3[161] = t289;
    b_y4[161] = t291;
    const uint64_t v292 = b[2 * limb + 160], v293 = b[limb + 160];
    const uint64_t t294 = v293 ^ b[159], t295 = v293 ^ b[2 * limb + 158], t296 = t295 ^ b[3 * limb + 156];
    const uint64_t t297 = v292 ^ b[limb + 158], t298 = t297 ^ b[156];
    b_y1[162] = v292;
    b_y2[162] = t294;
    b_y3[162] = t296;
    b_y4[162] = t298;
    /* Word 163 of b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v299 = b[160];
    const uint64_t t300 = b[2 * limb + 159] ^ b[3 * limb + 157], t301 = b[limb + 159] ^ b[157];
    b_y2[163] = v299;
    b_y3[163] = t300;
    b_y4[163] = t301;
    /* Word 164 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v302 = b[2 * limb + 160];
    const uint64_t t303 = b[limb + 160] ^ b[158];
    b_y3[164] = v302;
    b_y4[164] = t303;
    /* Words 165 to 166 of b_y4; zeros stand beyond the ends of b1, b2, b3. */
    b_y4[165] = b[159];
    b_y4[166] = b[160];
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch + 6168; /* a_y4 * b_y4: 334 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_words_167(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y3 = scratch + 6504; /* a_y3 * b_y3: 330 words */
    bike5_portable_mul_words_165(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y2 = scratch + 6840; /* a_y2 * b_y2: 328 words */
    bike5_portable_mul_words_164(p_y2, a_y2, b_y2, rest);
    uint64_t *const p_y1 = scratch + 7168; /* a_y1 * b_y1: 326 words */
    bike5_portable_mul_words_163(p_y1, a_y1, b_y1, rest);
    uint64_t *const p0 = scratch + 7496; /* a0 * b0: 322 words */
    bike5_portable_mul_words_161(p0, a, b, rest);
    uint64_t *const p0123 = scratch + 7824; /* a0123 * b0123: 322 words */
    bike5_portable_mul_words_161(p0123, a0123, b0123, rest);
    uint64_t *const p3 = r + 966; /* a3 * b3: 316 words */
    bike5_portable_mul_words_158(p3, a + 3 * limb, b + 3 * limb, rest);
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
     *   c0 = p0 + (low(c1) << 161)
     *   c1 = u3 + u7 + (low(c2) << 161)
     *   c2 = u4 + u8 + (low(c3) << 161)
     *   c3 = u5 + (low(c4) << 161)
     *   c4 = u8 + (low(c5) << 161)
     *   c5 = u7 + (low(c6) << 161)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Word 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64_t v304 = p0[0], v305 = p_y3[2];
    const uint64_t v306 = p0[2];
    const uint64_t t307 = v305 ^ v306;
    const uint64_t v308 = p_y4[2], v309 = p3[2];
    const uint64_t t310 = v308 ^ v309, t311 = t307 ^ t310;
    const uint64_t t312 = t307 ^ t311, t313 = t311 ^ t312;
    const uint64_t t314 = v306 ^ p_y1[2], t315 = v309 ^ p_y2[2], t316 = t314 ^ t315;
    const uint64_t t317 = p_y3[3] ^ p0[3], t318 = p_y4[3] ^ p3[3], t319 = t317 ^ t318;
    const uint64_t t320 = p_y1[1] ^ p0[1], t321 = p_y2[1] ^ p3[1], t322 = t320 ^ t321;
    const uint64_t t323 = t319 ^ t322, t324 = t311 ^ t323;
    const uint64_t t325 = t316 ^ t324, t326 = t314 ^ t324, t327 = t325 ^ t326;
    const uint64_t t328 = t317 ^ t324, t329 = t311 ^ t322;
    const uint64_t t330 = t328 ^ t329, t331 = t311 ^ t320, t332 = t329 ^ t331;
    const uint64_t t333 = t330 ^ t332, t334 = t312 ^ t333;
    const uint64_t t335 = t327 ^ t334, t336 = t325 ^ t335;
    const uint64_t t337 = v304 ^ p0123[0], t338 = t337 ^ p3[0], t339 = t311 ^ t338, t340 = t325 ^ t339;
    r[0] = v304;
    r[limb] = t313;
    r[2 * limb] = t336;
    r[3 * limb] = t340;
    r[4 * limb] = t335;
    r[5 * limb] = t312;
    /* Words 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const uint64_t t341 = 0;
    uint64_t q342 = t324;
    uint64_t q343 = t334;
    uint64_t q344 = t322;
    uint64_t q345 = t341;
    uint64_t q346 = t316;
    uint64_t q347 = t341;
    uint64_t q348 = t311;
    uint64_t q349 = t340;
    uint64_t q350 = t332;
    uint64_t q351 = t325;
    uint64_t q352 = t341;
    uint64_t q353 = t341;
    uint64_t q354 = t327;
    uint64_t q355 = t341;
    uint64_t q356 = t312;
    uint64_t q357 = t341;
    uint64_t q358 = t311;
    uint64_t q359 = t341;
    uint64_t q360 = t341;
    uint64_t q361 = t312;
    uint64_t q362 = t311;
    uint64_t q363 = t323;
    uint64_t q364 = t312;
    uint64_t q365 = t333;
    uint64_t q366 = t319;
    uint64_t q367 = t330;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v368 = p0[i + 1];
        const uint64_t t369 = q342 ^ q343, t370 = p_y1[i + 3] ^ p0[i + 3];
        const uint64_t t371 = p_y2[i + 3] ^ p3[i + 3], t372 = t370 ^ t371, t373 = t372 ^ q344;
        const uint64_t t374 = p_y3[i + 4] ^ p0[i + 4], t375 = p_y4[i + 4] ^ p3[i + 4], t376 = t374 ^ t375;
        const uint64_t t377 = t376 ^ q345, t378 = t377 ^ q346, t379 = t378 ^ q347;
        const uint64_t t380 = q342 ^ t379, t381 = t373 ^ t380, t382 = t381 ^ q348;
        const uint64_t t383 = t370 ^ t380, t384 = t382 ^ t383, t385 = t384 ^ q349, t386 = t385 ^ q350;
        const uint64_t t387 = t374 ^ t380, t388 = t387 ^ q351, t389 = t388 ^ q352, t390 = t389 ^ q353;
        const uint64_t t391 = t390 ^ q354, t392 = t391 ^ q355;
        const uint64_t t393 = q343 ^ t392, t394 = t386 ^ t393, t395 = t394 ^ q356;
        const uint64_t t396 = t382 ^ t395, t397 = v368 ^ p0123[i + 1], t398 = t397 ^ p3[i + 1];
        const uint64_t t399 = q342 ^ t398, t400 = t382 ^ t399;
        r[i + 1] = v368;
        r[limb + i + 1] = t369;
        r[2 * limb + i + 1] = t396;
        r[3 * limb + i + 1] = t400;
        r[4 * limb + i + 1] = t395;
        r[5 * limb + i + 1] = q343;
        q344 = q346;
        q345 = q357;
        q346 = t373;
        q347 = q358;
        q348 = q342;
        q342 = t380;
        q350 = q354;
        q351 = t382;
        q352 = q359;
        q353 = q360;
        q354 = t386;
        q355 = q361;
        q356 = q343;
        q343 = t393;
        q357 = q362;
        q358 = q363;
        q359 = q349;
        q349 = t400;
        q360 = q364;
        q361 = q365;
        q362 = q366;
        q363 = t379;
        q364 = q367;
        q365 = t392;
        q366 = t377;
        q367 = t390;
    }
    /* Words 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    uint64_t q401 = q342;
    uint64_t q402 = q343;
    uint64_t q403 = q344;
    uint64_t q404 = q345;
    uint64_t q405 = q346;
    uint64_t q406 = q347;
    uint64_t q407 = q348;
    uint64_t q408 = q349;
    uint64_t q409 = q350;
    uint64_t q410 = q351;
    uint64_t q411 = q352;
    uint64_t q412 = q353;
    uint64_t q413 = q354;
    uint64_t q414 = q355;
    uint64_t q415 = q356;
    uint64_t q416 = q357;
    uint64_t q417 = q358;
    uint64_t q418 = q359;
    uint64_t q419 = q360;
    uint64_t q420 = q361;
    uint64_t q421 = q362;
    uint64_t q422 = q363;
    uint64_t q423 = q364;
    uint64_t q424 = q365;
    uint64_t q425 = q366;
    uint64_t q426 = q367;
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v427 = p0[i + 4];
        const uint64_t t428 = q401 ^ q402, t429 = p_y1[i + 6] ^ p0[i + 6], t430 = t429 ^ p3[i];
        const uint64_t t431 = p_y2[i + 6] ^ p3[i + 6], t432 = t431 ^ p0[i], t433 = t430 ^ t432;
        const uint64_t t434 = t433 ^ q403, t435 = p_y3[i + 7] ^ p0[i + 7];
        const uint64_t t436 = p_y4[i + 7] ^ p3[i + 7], t437 = t435 ^ t436, t438 = t437 ^ q404;
        const uint64_t t439 = t438 ^ q405, t440 = t439 ^ q406;
        const uint64_t t441 = q401 ^ t440, t442 = t434 ^ t441, t443 = t442 ^ q407;
        const uint64_t t444 = t430 ^ t441, t445 = t443 ^ t444, t446 = t445 ^ q408, t447 = t446 ^ q409;
        const uint64_t t448 = t435 ^ t441, t449 = t448 ^ q410, t450 = t449 ^ q411, t451 = t450 ^ q412;
        const uint64_t t452 = t451 ^ q413, t453 = t452 ^ q414;
        const uint64_t t454 = q402 ^ t453, t455 = t447 ^ t454, t456 = t455 ^ q415;
        const uint64_t t457 = t443 ^ t456, t458 = v427 ^ p0123[i + 4], t459 = t458 ^ p3[i + 4];
        const uint64_t t460 = q401 ^ t459, t461 = t443 ^ t460;
        r[i + 4] = v427;
        r[limb + i + 4] = t428;
        r[2 * limb + i + 4] = t457;
        r[3 * limb + i + 4] = t461;
        r[4 * limb + i + 4] = t456;
        r[5 * limb + i + 4] = q402;
        q403 = q405;
        q404 = q416;
        q405 = t434;
        q406 = q417;
        q407 = q401;
        q401 = t441;
        q409 = q413;
        q410 = t443;
        q411 = q418;
        q412 = q419;
        q413 = t447;
        q414 = q420;
        q415 = q402;
        q402 = t454;
        q416 = q421;
        q417 = q422;
        q418 = q408;
        q408 = t461;
        q419 = q423;
        q420 = q424;
        q421 = q425;
        q422 = t440;
        q423 = q426;
        q424 = t453;
        q425 = t438;
        q426 = t451;
    }
    /* Words 9 to 160 of c0, c1, c2, c3, c4, c5, in 152 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q462 = q401;
    uint64_t q463 = q402;
    uint64_t q464 = q403;
    uint64_t q465 = q404;
    uint64_t q466 = q405;
    uint64_t q467 = q406;
    uint64_t q468 = q407;
    uint64_t q469 = q408;
    uint64_t q470 = q409;
    uint64_t q471 = q410;
    uint64_t q472 = q411;
    uint64_t q473 = q412;
    uint64_t q474 = q413;
    uint64_t q475 = q414;
    uint64_t q476 = q415;
    uint64_t q477 = q416;
    uint64_t q478 = q417;
    uint64_t q479 = q418;
    uint64_t q480 = q419;
    uint64_t q481 = q420;
    uint64_t q482 = q421;
    uint64_t q483 = q422;
    uint64_t q484 = q423;
    uint64_t q485 = q424;
    uint64_t q486 = q425;
    uint64_t q487 = q426;
    for (size_t i = 0; i < 152; i++) {
        const uint64_t v488 = p0[i + 9];
        const uint64_t t489 = q462 ^ q463, t490 = p_y1[i + 11] ^ p0[i + 11], t491 = t490 ^ p3[i + 5];
        const uint64_t t492 = p_y2[i + 11] ^ p3[i + 11], t493 = t492 ^ p0[i + 5], t494 = t491 ^ t493;
        const uint64_t t495 = t494 ^ q464, t496 = p_y3[i + 12] ^ p0[i + 12], t497 = t496 ^ p3[i];
        const uint64_t t498 = p_y4[i + 12] ^ p3[i + 12], t499 = t498 ^ p0[i], t500 = t497 ^ t499;
        const uint64_t t501 = t500 ^ q465, t502 = t501 ^ q466, t503 = t502 ^ q467;
        const uint64_t t504 = q462 ^ t503, t505 = t495 ^ t504, t506 = t505 ^ q468;
        const uint64_t t507 = t491 ^ t504, t508 = t506 ^ t507, t509 = t508 ^ q469, t510 = t509 ^ q470;
        const uint64_t t511 = t497 ^ t504, t512 = t511 ^ q471, t513 = t512 ^ q472, t514 = t513 ^ q473;
        const uint64_t t515 = t514 ^ q474, t516 = t515 ^ q475;
        const uint64_t t517 = q463 ^ t516, t518 = t510 ^ t517, t519 = t518 ^ q476;
        const uint64_t t520 = t506 ^ t519, t521 = v488 ^ p0123[i + 9], t522 = t521 ^ p3[i + 9];
        const uint64_t t523 = q462 ^ t522, t524 = t506 ^ t523;
        r[i + 9] = v488;
        r[limb + i + 9] = t489;
        r[2 * limb + i + 9] = t520;
        r[3 * limb + i + 9] = t524;
        r[4 * limb + i + 9] = t519;
        r[5 * limb + i + 9] = q463;
        q464 = q466;
        q465 = q477;
        q466 = t495;
        q467 = q478;
        q468 = q462;
        q462 = t504;
        q470 = q474;
        q471 = t506;
        q472 = q479;
        q473 = q480;
        q474 = t510;
        q475 = q481;
        q476 = q463;
        q463 = t517;
        q477 = q482;
        q478 = q483;
        q479 = q469;
        q469 = t524;
        q480 = q484;
        q481 = q485;
        q482 = q486;
        q483 = t503;
        q484 = q487;
        q485 = t516;
        q486 = t501;
        q487 = t514;
    }
    /* Words 161 to 312 of c0, c1, c2, c3, c4, c5, in 152 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q525 = q462;
    uint64_t q526 = q463;
    uint64_t q527 = q464;
    uint64_t q528 = q465;
    uint64_t q529 = q466;
    uint64_t q530 = q467;
    uint64_t q531 = q468;
    uint64_t q532 = q469;
    uint64_t q533 = q470;
    uint64_t q534 = q471;
    uint64_t q535 = q472;
    uint64_t q536 = q473;
    uint64_t q537 = q474;
    uint64_t q538 = q475;
    uint64_t q539 = q476;
    uint64_t q540 = q477;
    uint64_t q541 = q478;
    uint64_t q542 = q479;
    uint64_t q543 = q480;
    uint64_t q544 = q481;
    uint64_t q545 = q482;
    uint64_t q546 = q483;
    uint64_t q547 = q484;
    uint64_t q548 = q485;
    uint64_t q549 = q486;
    uint64_t q550 = q487;
    for (size_t i = 0; i < 152; i++) {
        const uint64_t v551 = p0[i + 161];
        const uint64_t t552 = v551 ^ r[limb + i], t553 = q525 ^ q526, t554 = t553 ^ r[2 * limb + i];
        const uint64_t t555 = p_y1[i + 163] ^ p0[i + 163], t556 = t555 ^ p3[i + 157];
        const uint64_t t557 = p_y2[i + 163] ^ p3[i + 163], t558 = t557 ^ p0[i + 157], t559 = t556 ^ t558;
        const uint64_t t560 = t559 ^ q527, t561 = p_y3[i + 164] ^ p0[i + 164], t562 = t561 ^ p3[i + 152];
        const uint64_t t563 = p_y4[i + 164] ^ p3[i + 164], t564 = t563 ^ p0[i + 152], t565 = t562 ^ t564;
        const uint64_t t566 = t565 ^ q528;
        /* On to u5. */
        const uint64_t t567 = t566 ^ q529, t568 = t567 ^ q530;
        const uint64_t t569 = q525 ^ t568, t570 = t560 ^ t569, t571 = t570 ^ q531;
        const uint64_t t572 = t556 ^ t569, t573 = t571 ^ t572, t574 = t573 ^ q532, t575 = t574 ^ q533;
        const uint64_t t576 = t562 ^ t569, t577 = t576 ^ q534, t578 = t577 ^ q535, t579 = t578 ^ q536;
        const uint64_t t580 = t579 ^ q537, t581 = t580 ^ q538;
        const uint64_t t582 = q526 ^ t581, t583 = t575 ^ t582, t584 = t583 ^ q539;
        const uint64_t t585 = t571 ^ t584, t586 = t585 ^ r[3 * limb + i];
        const uint64_t t587 = v551 ^ p0123[i + 161], t588 = t587 ^ p3[i + 161], t589 = q525 ^ t588;
        const uint64_t t590 = t571 ^ t589;
        /* On to the results. */
        const uint64_t t591 = t590 ^ r[4 * limb + i], t592 = t584 ^ r[5 * limb + i];
        const uint64_t t593 = q526 ^ r[6 * limb + i];
        r[i + 161] = t552;
        r[limb + i + 161] = t554;
        r[2 * limb + i + 161] = t586;
        r[3 * limb + i + 161] = t591;
        r[4 * limb + i + 161] = t592;
        r[5 * limb + i + 161] = t593;
        q527 = q529;
        q528 = q540;
        q529 = t560;
        q530 = q541;
        q531 = q525;
        q525 = t569;
        q533 = q537;
        q534 = t571;
        q535 = q542;
        q536 = q543;
        q537 = t575;
        q538 = q544;
        q539 = q526;
        q526 = t582;
        q540 = q545;
        q541 = q546;
        q542 = q532;
        q532 = t590;
        q543 = q547;
        q544 = q548;
        q545 = q549;
        q546 = t568;
        q547 = q550;
        q548 = t581;
        q549 = t566;
        q550 = t579;
    }
    /* Word 313 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v594 = p0[313];
    const uint64_t t595 = v594 ^ r[limb + 152], t596 = q525 ^ q526, t597 = t596 ^ r[2 * limb + 152];
    const uint64_t t598 = p_y1[315] ^ p0[315], t599 = t598 ^ p3[309];
    const uint64_t t600 = p_y2[315] ^ p3[315], t601 = t600 ^ p0[309], t602 = t599 ^ t601;
    const uint64_t t603 = q527 ^ t602, t604 = p_y3[316] ^ p0[316], t605 = t604 ^ p3[304];
    const uint64_t t606 = p_y4[316] ^ p0[304], t607 = t605 ^ t606, t608 = q528 ^ t607;
    const uint64_t t609 = q529 ^ t608, t610 = q530 ^ t609;
    const uint64_t t611 = q525 ^ t610;
    /* On to u5. */
    const uint64_t t612 = t603 ^ t611, t613 = q531 ^ t612;
    const uint64_t t614 = t599 ^ t611, t615 = t613 ^ t614, t616 = q532 ^ t615, t617 = q533 ^ t616;
    const uint64_t t618 = t605 ^ t611, t619 = q534 ^ t618, t620 = q535 ^ t619, t621 = q536 ^ t620;
    const uint64_t t622 = q537 ^ t621, t623 = q538 ^ t622;
    const uint64_t t624 = q526 ^ t623, t625 = t617 ^ t624, t626 = q539 ^ t625;
    const uint64_t t627 = t613 ^ t626, t628 = t627 ^ r[3 * limb + 152];
    const uint64_t t629 = v594 ^ p0123[313], t630 = t629 ^ p3[313], t631 = q525 ^ t630;
    const uint64_t t632 = t613 ^ t631;
    /* On to the results. */
    const uint64_t t633 = t632 ^ r[4 * limb + 152], t634 = t626 ^ r[5 * limb + 152];
    const uint64_t t635 = q526 ^ r[6 * limb + 152];
    r[313] = t595;
    r[limb + 313] = t597;
    r[2 * limb + 313] = t628;
    r[3 * limb + 313] = t633;
    r[4 * limb + 313] = t634;
    r[5 * limb + 313] = t635;
    /* Word 314 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v636 = p0[314];
    const uint64_t t637 = v636 ^ r[limb + 153], t638 = t611 ^ t624, t639 = t638 ^ r[2 * limb + 153];
    const uint64_t t640 = p_y1[316] ^ p0[316], t641 = t640 ^ p3[310];
    const uint64_t t642 = p_y2[316] ^ p0[310], t643 = t641 ^ t642, t644 = q529 ^ t643;
    const uint64_t t645 = p_y3[317] ^ p0[317], t646 = t645 ^ p3[305];
    const uint64_t t647 = p_y4[317] ^ p0[305], t648 = t646 ^ t647, t649 = q540 ^ t648;
    const uint64_t t650 = t603 ^ t649, t651 = q541 ^ t650;
    const uint64_t t652 = t611 ^ t651;
    /* On to u5. */
    const uint64_t t653 = t644 ^ t652, t654 = q525 ^ t653;
    const uint64_t t655 = t641 ^ t652, t656 = t654 ^ t655, t657 = t632 ^ t656, t658 = q537 ^ t657;
    const uint64_t t659 = t646 ^ t652, t660 = t613 ^ t659, t661 = q542 ^ t660, t662 = q543 ^ t661;
    const uint64_t t663 = t617 ^ t662, t664 = q544 ^ t663;
    const uint64_t t665 = t624 ^ t664, t666 = t658 ^ t665, t667 = q526 ^ t666;
    const uint64_t t668 = t654 ^ t667, t669 = t668 ^ r[3 * limb + 153];
    const uint64_t t670 = v636 ^ p0123[314], t671 = t670 ^ p3[314], t672 = t611 ^ t671;
    const uint64_t t673 = t654 ^ t672;
    /* On to the results. */
    const uint64_t t674 = t673 ^ r[4 * limb + 153], t675 = t667 ^ r[5 * limb + 153];
    const uint64_t t676 = t624 ^ r[6 * limb + 153];
    r[314] = t637;
    r[limb + 314] = t639;
    r[2 * limb + 314] = t669;
    r[3 * limb + 314] = t674;
    r[4 * limb + 314] = t675;
    r[5 * limb + 314] = t676;
    /* Word 315 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v677 = p0[315];
    const uint64_t t678 = v677 ^ r[limb + 154], t679 = t652 ^ t665, t680 = t679 ^ r[2 * limb + 154];
    const uint64_t t681 = p_y1[317] ^ p0[317], t682 = t681 ^ p3[311];
    const uint64_t t683 = p_y2[317] ^ p0[311], t684 = t682 ^ t683, t685 = t603 ^ t684;
    const uint64_t t686 = p_y3[318] ^ p0[318], t687 = t686 ^ p3[306];
    const uint64_t t688 = p_y4[318] ^ p0[306], t689 = t687 ^ t688, t690 = q545 ^ t689;
    const uint64_t t691 = t644 ^ t690, t692 = q546 ^ t691;
    const uint64_t t693 = t652 ^ t692;
    /* On to u5. */
    const uint64_t t694 = t685 ^ t693, t695 = t611 ^ t694;
    const uint64_t t696 = t682 ^ t693, t697 = t695 ^ t696, t698 = t673 ^ t697, t699 = t617 ^ t698;
    const uint64_t t700 = t687 ^ t693, t701 = t654 ^ t700, t702 = q532 ^ t701, t703 = q547 ^ t702;
    const uint64_t t704 = t658 ^ t703, t705 = q548 ^ t704;
    const uint64_t t706 = t665 ^ t705, t707 = t699 ^ t706, t708 = t624 ^ t707;
    const uint64_t t709 = t695 ^ t708, t710 = t709 ^ r[3 * limb + 154];
    const uint64_t t711 = v677 ^ p0123[315], t712 = t711 ^ p3[315], t713 = t652 ^ t712;
    const uint64_t t714 = t695 ^ t713;
    /* On to the results. */
    const uint64_t t715 = t714 ^ r[4 * limb + 154], t716 = t708 ^ r[5 * limb + 154];
    const uint64_t t717 = t665 ^ r[6 * limb + 154];
    r[315] = t678;
    r[limb + 315] = t680;
    r[2 * limb + 315] = t710;
    r[3 * limb + 315] = t715;
    r[4 * limb + 315] = t716;
    r[5 * limb + 315] = t717;
    /* Words 316 to 318 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q718 = t693;
    uint64_t q719 = t706;
    uint64_t q720 = t644;
    uint64_t q721 = q549;
    uint64_t q722 = t685;
    uint64_t q723 = t610;
    uint64_t q724 = t652;
    uint64_t q725 = t714;
    uint64_t q726 = t658;
    uint64_t q727 = t695;
    uint64_t q728 = t632;
    uint64_t q729 = q550;
    uint64_t q730 = t699;
    uint64_t q731 = t623;
    uint64_t q732 = t665;
    uint64_t q733 = t608;
    uint64_t q734 = t651;
    uint64_t q735 = t673;
    uint64_t q736 = t621;
    uint64_t q737 = t664;
    uint64_t q738 = t649;
    uint64_t q739 = t692;
    uint64_t q740 = t662;
    uint64_t q741 = t705;
    uint64_t q742 = t690;
    uint64_t q743 = t703;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v744 = p0[i + 316];
        const uint64_t t745 = v744 ^ r[limb + i + 155], t746 = q718 ^ q719;
        const uint64_t t747 = t746 ^ r[2 * limb + i + 155], t748 = p_y1[i + 318] ^ p0[i + 318];
        const uint64_t t749 = t748 ^ p3[i + 312], t750 = p_y2[i + 318] ^ p0[i + 312], t751 = t749 ^ t750;
        const uint64_t t752 = t751 ^ q720, t753 = p_y3[i + 319] ^ p0[i + 319], t754 = t753 ^ p3[i + 307];
        const uint64_t t755 = p_y4[i + 319] ^ p0[i + 307], t756 = t754 ^ t755, t757 = t756 ^ q721;
        const uint64_t t758 = t757 ^ q722, t759 = t758 ^ q723;
        const uint64_t t760 = q718 ^ t759, t761 = t752 ^ t760, t762 = t761 ^ q724;
        const uint64_t t763 = t749 ^ t760, t764 = t762 ^ t763, t765 = t764 ^ q725, t766 = t765 ^ q726;
        const uint64_t t767 = t754 ^ t760, t768 = t767 ^ q727, t769 = t768 ^ q728, t770 = t769 ^ q729;
        const uint64_t t771 = t770 ^ q730, t772 = t771 ^ q731;
        const uint64_t t773 = q719 ^ t772, t774 = t766 ^ t773, t775 = t774 ^ q732;
        const uint64_t t776 = t762 ^ t775, t777 = t776 ^ r[3 * limb + i + 155];
        const uint64_t t778 = v744 ^ p0123[i + 316], t779 = q718 ^ t778, t780 = t762 ^ t779;
        const uint64_t t781 = t780 ^ r[4 * limb + i + 155], t782 = t775 ^ r[5 * limb + i + 155];
        const uint64_t t783 = q719 ^ r[6 * limb + i + 155];
        r[i + 316] = t745;
        r[limb + i + 316] = t747;
        r[2 * limb + i + 316] = t777;
        r[3 * limb + i + 316] = t781;
        r[4 * limb + i + 316] = t782;
        r[5 * limb + i + 316] = t783;
        q720 = q722;
        q721 = q733;
        q722 = t752;
        q723 = q734;
        q724 = q718;
        q718 = t760;
        q726 = q730;
        q727 = t762;
        q728 = q735;
        q729 = q736;
        q730 = t766;
        q731 = q737;
        q732 = q719;
        q719 = t773;
        q733 = q738;
        q734 = q739;
        q735 = q725;
        q725 = t780;
        q736 = q740;
        q737 = q741;
        q738 = q742;
        q739 = t759;
        q740 = q743;
        q741 = t772;
        q742 = t757;
        q743 = t770;
    }
    /* Word 319 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v784 = p0[319];
    const uint64_t t785 = v784 ^ r[limb + 158], t786 = q718 ^ q719, t787 = t786 ^ r[2 * limb + 158];
    const uint64_t t788 = p_y1[321] ^ p0[321], t789 = t788 ^ p3[315];
    const uint64_t t790 = p_y2[321] ^ p0[315], t791 = t789 ^ t790, t792 = q720 ^ t791;
    const uint64_t t793 = p_y3[322] ^ p3[310], t794 = p_y4[322] ^ p0[310], t795 = t793 ^ t794;
    const uint64_t t796 = q721 ^ t795, t797 = q722 ^ t796, t798 = q723 ^ t797, t799 = q718 ^ t798;
    const uint64_t t800 = t792 ^ t799, t801 = q724 ^ t800;
    const uint64_t t802 = t789 ^ t799, t803 = t801 ^ t802, t804 = q725 ^ t803, t805 = q726 ^ t804;
    const uint64_t t806 = t793 ^ t799, t807 = q727 ^ t806, t808 = q728 ^ t807, t809 = q729 ^ t808;
    const uint64_t t810 = q730 ^ t809, t811 = q731 ^ t810, t812 = q719 ^ t811;
    const uint64_t t813 = t805 ^ t812, t814 = q732 ^ t813;
    const uint64_t t815 = t801 ^ t814, t816 = t815 ^ r[3 * limb + 158];
    const uint64_t t817 = v784 ^ p0123[319], t818 = q718 ^ t817, t819 = t801 ^ t818;
    const uint64_t t820 = t819 ^ r[4 * limb + 158], t821 = t814 ^ r[5 * limb + 158];
    const uint64_t t822 = q719 ^ r[6 * limb + 158];
    r[319] = t785;
    r[limb + 319] = t787;
    r[2 * limb + 319] = t816;
    r[3 * limb + 319] = t820;
    r[4 * limb + 319] = t821;
    r[5 * limb + 319] = t822;
    /* Word 320 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v823 = p0[320];
    const uint64_t t824 = v823 ^ r[limb + 159], t825 = t799 ^ t812, t826 = t825 ^ r[2 * limb + 159];
    const uint64_t v827 = p_y1[322];
    const uint64_t t828 = p_y2[322] ^ p0[316], t829 = v827 ^ t828, t830 = q722 ^ t829;
    const uint64_t t831 = p_y3[323] ^ p3[311], t832 = p_y4[323] ^ p0[311], t833 = t831 ^ t832;
    const uint64_t t834 = q733 ^ t833, t835 = t792 ^ t834, t836 = q734 ^ t835, t837 = t799 ^ t836;
    const uint64_t t838 = t830 ^ t837, t839 = q718 ^ t838;
    const uint64_t t840 = v827 ^ t837, t841 = t839 ^ t840, t842 = t819 ^ t841, t843 = q730 ^ t842;
    const uint64_t t844 = t831 ^ t837, t845 = t801 ^ t844, t846 = q735 ^ t845, t847 = q736 ^ t846;
    const uint64_t t848 = t805 ^ t847, t849 = q737 ^ t848, t850 = t812 ^ t849;
    const uint64_t t851 = t843 ^ t850, t852 = q719 ^ t851;
    const uint64_t t853 = t839 ^ t852, t854 = t853 ^ r[3 * limb + 159];
    const uint64_t t855 = v823 ^ p0123[320], t856 = t799 ^ t855, t857 = t839 ^ t856;
    const uint64_t t858 = t857 ^ r[4 * limb + 159], t859 = t852 ^ r[5 * limb + 159];
    const uint64_t t860 = t812 ^ r[6 * limb + 159];
    r[320] = t824;
    r[limb + 320] = t826;
    r[2 * limb + 320] = t854;
    r[3 * limb + 320] = t858;
    r[4 * limb + 320] = t859;
    r[5 * limb + 320] = t860;
    /* Word 321 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v861 = p0[321];
    const uint64_t t862 = v861 ^ r[limb + 160], t863 = t837 ^ t850, t864 = t863 ^ r[2 * limb + 160];
    const uint64_t v865 = p_y1[323];
    const uint64_t t866 = p_y2[323] ^ p0[317], t867 = v865 ^ t866, t868 = t792 ^ t867;
    const uint64_t t869 = p_y3[324] ^ p3[312], t870 = p_y4[324] ^ p0[312], t871 = t869 ^ t870;
    const uint64_t t872 = q738 ^ t871, t873 = t830 ^ t872, t874 = q739 ^ t873, t875 = t837 ^ t874;
    const uint64_t t876 = t868 ^ t875, t877 = t799 ^ t876;
    const uint64_t t878 = v865 ^ t875, t879 = t877 ^ t878, t880 = t857 ^ t879, t881 = t805 ^ t880;
    const uint64_t t882 = t869 ^ t875, t883 = t839 ^ t882, t884 = q725 ^ t883, t885 = q740 ^ t884;
    const uint64_t t886 = t843 ^ t885, t887 = q741 ^ t886, t888 = t850 ^ t887, t889 = t881 ^ t888;
    const uint64_t t890 = t812 ^ t889, t891 = t877 ^ t890, t892 = t891 ^ r[3 * limb + 160];
    const uint64_t t893 = v861 ^ p0123[321], t894 = t837 ^ t893, t895 = t877 ^ t894;
    const uint64_t t896 = t895 ^ r[4 * limb + 160], t897 = t890 ^ r[5 * limb + 160];
    const uint64_t t898 = t850 ^ r[6 * limb + 160];
    r[321] = t862;
    r[limb + 321] = t864;
    r[2 * limb + 321] = t892;
    r[3 * limb + 321] = t896;
    r[4 * limb + 321] = t897;
    r[5 * limb + 321] = t898;
}

/* out = the low 40973 bits of p xor (p >> 40973). */
KERNEL void bike5_portable_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + 640; /* p from word 640 on, where x^40973 is bit 13 */
    /* The first 640 words of out, two in each turn. */
    for (size_t i = 0; i < 320; i++) {
        const uint64_t v0 = p[2 * i], v1 = upper[2 * i];
        const uint64_t v2 = upper[2 * i + 1];
        const uint64_t t3 = v1 >> 13;
        const uint64_t t4 = v2 << 51;
        const uint64_t t5 = v0 ^ t3;
        out[2 * i] = t4 ^ t5;
        const uint64_t v6 = p[2 * i + 1], v7 = upper[2 * i + 2];
        const uint64_t t8 = v2 >> 13;
        const uint64_t t9 = v7 << 51;
        const uint64_t t10 = v6 ^ t8;
        out[2 * i + 1] = t9 ^ t10;
    }
    /* The last 1 word, with no bit from x^40973 on. */
    const uint64_t v11 = p[640], v12 = upper[641];
    const uint64_t t13 = upper[640] >> 13;
    const uint64_t t14 = v12 << 51;
    const uint64_t t15 = v11 ^ t13, t16 = t14 ^ t15;
    out[640] = t16 & bike5_portable_last_bits[0];
}

/* out = a * b. */
KERNEL void bike5_portable_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const product = scratch + 8152; /* the plain product: 1282 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_words_641(product, a, b, rest);
    /* Reduce modulo x^40973 - 1. */
    bike5_portable_fold(out, product);
}

/* Evaluate b, of 161 words, for lanes(T4 K2 K2). */
KERNEL void bike5_portable_prepare_words_161(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_161(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(prepared, b_rows3);
}

/* Evaluate b, of 158 words, for lanes(T4 K2 K2). */
KERNEL void bike5_portable_prepare_words_158(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 46, /* from one row to the next */
        row2 = 23, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 46 words */
    bike5_portable_evaluate_t4_158(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 23 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_46(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_23(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(prepared, b_rows3);
}

/* Evaluate b, of 163 words, for lanes(T4 K2 K2). */
KERNEL void bike5_portable_prepare_words_163(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_163(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(prepared, b_rows3);
}

/* Evaluate b, of 164 words, for lanes(T4 K2 K2). */
KERNEL void bike5_portable_prepare_words_164(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_164(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(prepared, b_rows3);
}

/* Evaluate b, of 165 words, for lanes(T4 K2 K2). */
KERNEL void bike5_portable_prepare_words_165(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 48, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_165(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(prepared, b_rows3);
}

/* Evaluate b, of 167 words, for lanes(T4 K2 K2). */
KERNEL void bike5_portable_prepare_words_167(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 48, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_167(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 768; /* b after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike5_portable_clear_12(b_rows3 + 63 * row3);
    bike5_portable_to_lanes_12(prepared, b_rows3);
}

/* Evaluate b, of 641 words, for T4. */
KERNEL void bike5_portable_prepare_words_641(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 161 }; /* from one limb to the next: 161 words */
    /* Evaluate. The limbs have 161, 161, 161, 158 words. */
    uint64_t *const b0123 = scratch + 1272; /* b0 + b1 + b2 + b3: 161 words */
    uint64_t *const b_y1 = scratch + 1440; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 163 words */
    uint64_t *const b_y2 = scratch + 1608; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 164 words */
    uint64_t *const b_y3 = scratch + 1776; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 165 words */
    uint64_t *const b_y4 = scratch + 1944; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 167 words */
    /* Words 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v0 = b[0];
    const uint64_t t1 = v0 ^ b[limb], t2 = t1 ^ b[2 * limb];
    const uint64_t v3 = b[3 * limb];
    b0123[0] = t2 ^ v3;
    b_y1[0] = v0;
    b_y2[0] = v3;
    b_y3[0] = v0;
    b_y4[0] = v3;
    const uint64_t v4 = b[1];
    const uint64_t t5 = v4 ^ b[limb + 1], t6 = t5 ^ b[2 * limb + 1];
    const uint64_t v7 = b[3 * limb + 1];
    const uint64_t t8 = t6 ^ v7, t9 = v4 ^ b[limb];
    const uint64_t t10 = v7 ^ b[2 * limb];
    b0123[1] = t8;
    b_y1[1] = t9;
    b_y2[1] = t10;
    b_y3[1] = v4;
    b_y4[1] = v7;
    const uint64_t v11 = b[2];
    const uint64_t t12 = v11 ^ b[limb + 2], t13 = t12 ^ b[2 * limb + 2];
    const uint64_t v14 = b[3 * limb + 2];
    const uint64_t t15 = t13 ^ v14, t16 = v11 ^ b[limb + 1];
    const uint64_t v17 = b[2 * limb];
    const uint64_t t18 = t16 ^ v17, t19 = v14 ^ b[2 * limb + 1];
    const uint64_t v20 = b[limb];
    const uint64_t t21 = t19 ^ v20, t22 = v11 ^ v20;
    const uint64_t t23 = v14 ^ v17;
    b0123[2] = t15;
    b_y1[2] = t18;
    b_y2[2] = t21;
    b_y3[2] = t22;
    b_y4[2] = t23;
    /* Words 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v24 = b[3];
    const uint64_t t25 = v24 ^ b[limb + 3], t26 = t25 ^ b[2 * limb + 3];
    const uint64_t v27 = b[3 * limb + 3];
    const uint64_t t28 = t26 ^ v27, t29 = v24 ^ b[limb + 2];
    const uint64_t v30 = b[2 * limb + 1];
    const uint64_t t31 = t29 ^ v30, t32 = t31 ^ b[3 * limb];
    const uint64_t t33 = v27 ^ b[2 * limb + 2];
    const uint64_t v34 = b[limb + 1];
    const uint64_t t35 = t33 ^ v34, t36 = t35 ^ b[0];
    const uint64_t t37 = v24 ^ v34, t38 = v27 ^ v30;
    b0123[3] = t28;
    b_y1[3] = t32;
    b_y2[3] = t36;
    b_y3[3] = t37;
    b_y4[3] = t38;
    const uint64_t v39 = b[4];
    const uint64_t t40 = v39 ^ b[limb + 4], t41 = t40 ^ b[2 * limb + 4];
    const uint64_t v42 = b[3 * limb + 4];
    const uint64_t t43 = t41 ^ v42, t44 = v39 ^ b[limb + 3];
    const uint64_t v45 = b[2 * limb + 2];
    const uint64_t t46 = t44 ^ v45, t47 = t46 ^ b[3 * limb + 1];
    const uint64_t t48 = v42 ^ b[2 * limb + 3];
    const uint64_t v49 = b[limb + 2];
    const uint64_t t50 = t48 ^ v49, t51 = t50 ^ b[1];
    const uint64_t t52 = v39 ^ v49, t53 = t52 ^ b[2 * limb];
    const uint64_t t54 = v42 ^ v45, t55 = t54 ^ b[limb];
    b0123[4] = t43;
    b_y1[4] = t47;
    b_y2[4] = t51;
    b_y3[4] = t53;
    b_y4[4] = t55;
    /* Word 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const uint64_t v56 = b[5];
    const uint64_t t57 = v56 ^ b[limb + 5], t58 = t57 ^ b[2 * limb + 5];
    const uint64_t v59 = b[3 * limb + 5];
    const uint64_t t60 = t58 ^ v59, t61 = v56 ^ b[limb + 4];
    const uint64_t v62 = b[2 * limb + 3];
    const uint64_t t63 = t61 ^ v62, t64 = t63 ^ b[3 * limb + 2];
    const uint64_t t65 = v59 ^ b[2 * limb + 4];
    const uint64_t v66 = b[limb + 3];
    const uint64_t t67 = t65 ^ v66, t68 = t67 ^ b[2];
    const uint64_t t69 = v56 ^ v66, t70 = t69 ^ b[2 * limb + 1];
    const uint64_t t71 = v59 ^ v62, t72 = t71 ^ b[limb + 1];
    b0123[5] = t60;
    b_y1[5] = t64;
    b_y2[5] = t68;
    b_y3[5] = t70;
    b_y4[5] = t72;
    /* Words 6 to 157 of b0123, b_y1, b_y2, b_y3, b_y4, in 76 turns. */
    for (size_t i = 0; i < 76; i++) {
        const uint64_t v73 = b[2 * i + 6], v74 = b[limb + 2 * i + 6];
        const uint64_t t75 = v73 ^ v74;
        const uint64_t v76 = b[2 * limb + 2 * i + 6];
        const uint64_t t77 = t75 ^ v76;
        const uint64_t v78 = b[3 * limb + 2 * i + 6];
        const uint64_t t79 = t77 ^ v78;
        const uint64_t v80 = b[limb + 2 * i + 5];
        const uint64_t t81 = v73 ^ v80;
        const uint64_t v82 = b[2 * limb + 2 * i + 4];
        const uint64_t t83 = t81 ^ v82, t84 = t83 ^ b[3 * limb + 2 * i + 3];
        const uint64_t v85 = b[2 * limb + 2 * i + 5];
        const uint64_t t86 = v78 ^ v85;
        const uint64_t v87 = b[limb + 2 * i + 4];
        const uint64_t t88 = t86 ^ v87, t89 = t88 ^ b[2 * i + 3];
        const uint64_t t90 = v73 ^ v87, t91 = t90 ^ b[2 * limb + 2 * i + 2], t92 = t91 ^ b[3 * limb + 2 * i];
        const uint64_t t93 = v78 ^ v82, t94 = t93 ^ b[limb + 2 * i + 2], t95 = t94 ^ b[2 * i];
        b0123[2 * i + 6] = t79;
        b_y1[2 * i + 6] = t84;
        b_y2[2 * i + 6] = t89;
        b_y3[2 * i + 6] = t92;
        b_y4[2 * i + 6] = t95;
        const uint64_t v96 = b[2 * i + 7];
        const uint64_t t97 = v96 ^ b[limb + 2 * i + 7], t98 = t97 ^ b[2 * limb + 2 * i + 7];
        const uint64_t v99 = b[3 * limb + 2 * i + 7];
        const uint64_t t100 = t98 ^ v99, t101 = v74 ^ v96, t102 = v85 ^ t101;
        const uint64_t t103 = t102 ^ b[3 * limb + 2 * i + 4], t104 = v76 ^ v99, t105 = v80 ^ t104;
        const uint64_t t106 = t105 ^ b[2 * i + 4], t107 = v80 ^ v96, t108 = t107 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t109 = t108 ^ b[3 * limb + 2 * i + 1], t110 = v85 ^ v99;
        const uint64_t t111 = t110 ^ b[limb + 2 * i + 3], t112 = t111 ^ b[2 * i + 1];
        b0123[2 * i + 7] = t100;
        b_y1[2 * i + 7] = t103;
        b_y2[2 * i + 7] = t106;
        b_y3[2 * i + 7] = t109;
        b_y4[2 * i + 7] = t112;
    }
    /* Words 158 to 160 of b0123, b_y1, b_y2, b_y3, b_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v113 = b[i + 158];
        const uint64_t t114 = v113 ^ b[limb + i + 158], t115 = t114 ^ b[2 * limb + i + 158];
        const uint64_t t116 = v113 ^ b[limb + i + 157];
        const uint64_t v117 = b[2 * limb + i + 156];
        const uint64_t t118 = t116 ^ v117, t119 = t118 ^ b[3 * limb + i + 155];
        const uint64_t v120 = b[2 * limb + i + 157], v121 = b[limb + i + 156];
        const uint64_t t122 = v120 ^ v121, t123 = t122 ^ b[i + 155];
        const uint64_t t124 = v113 ^ v121, t125 = t124 ^ b[2 * limb + i + 154];
        const uint64_t t126 = t125 ^ b[3 * limb + i + 152], t127 = v117 ^ b[limb + i + 154];
        const uint64_t t128 = t127 ^ b[i + 152];
        b0123[i + 158] = t115;
        b_y1[i + 158] = t119;
        b_y2[i + 158] = t123;
        b_y3[i + 158] = t126;
        b_y4[i + 158] = t128;
    }
    /* Words 161 to 162 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v129 = b[limb + 160], v130 = b[2 * limb + 159];
    const uint64_t t131 = v129 ^ v130;
    const uint64_t v132 = b[2 * limb + 160], v133 = b[limb + 159];
    const uint64_t t134 = v132 ^ v133, t135 = t134 ^ b[158];
    const uint64_t t136 = v133 ^ b[2 * limb + 157], t137 = t136 ^ b[3 * limb + 155];
    const uint64_t t138 = v130 ^ b[limb + 157], t139 = t138 ^ b[155];
    b_y1[161] = t131;
    b_y2[161] = t135;
    b_y3[161] = t137;
    b_y4[161] = t139;
    const uint64_t v140 = b[2 * limb + 160], v141 = b[limb + 160];
    const uint64_t t142 = v141 ^ b[159], t143 = v141 ^ b[2 * limb + 158], t144 = t143 ^ b[3 * limb + 156];
    const uint64_t t145 = v140 ^ b[limb + 158], t146 = t145 ^ b[156];
    b_y1[162] = v140;
    b_y2[162] = t142;
    b_y3[162] = t144;
    b_y4[162] = t146;
    /* Word 163 of b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v147 = b[160];
    const uint64_t t148 = b[2 * limb + 159] ^ b[3 * limb + 157], t149 = b[limb + 159] ^ b[157];
    b_y2[163] = v147;
    b_y3[163] = t148;
    b_y4[163] = t149;
    /* Word 164 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v150 = b[2 * limb + 160];
    const uint64_t t151 = b[limb + 160] ^ b[158];
    b_y3[164] = v150;
    b_y4[164] = t151;
    /* Words 165 to 166 of b_y4; zeros stand beyond the ends of b1, b2, b3. */
    b_y4[165] = b[159];
    b_y4[166] = b[160];
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_prepare_words_161(prepared0, b, rest);
    uint64_t *const prepared3 = prepared + 768; /* b3, prepared */
    bike5_portable_prepare_words_158(prepared3, b + 3 * limb, rest);
    uint64_t *const prepared0123 = prepared + 1536; /* b0123, prepared */
    bike5_portable_prepare_words_161(prepared0123, b0123, rest);
    uint64_t *const prepared_y1 = prepared + 2304; /* b_y1, prepared */
    bike5_portable_prepare_words_163(prepared_y1, b_y1, rest);
    uint64_t *const prepared_y2 = prepared + 3072; /* b_y2, prepared */
    bike5_portable_prepare_words_164(prepared_y2, b_y2, rest);
    uint64_t *const prepared_y3 = prepared + 3840; /* b_y3, prepared */
    bike5_portable_prepare_words_165(prepared_y3, b_y3, rest);
    uint64_t *const prepared_y4 = prepared + 4608; /* b_y4, prepared */
    bike5_portable_prepare_words_167(prepared_y4, b_y4, rest);
}

/* Evaluate b once. */
KERNEL void bike5_portable_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_prepare_words_641(prepared, b, rest);
}

/* r = a * the prepared operand, of 167 words, by lanes(T4 K2 K2). r is 334 words long. */
KERNEL void bike5_portable_mul_prepared_words_167(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 48, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_167(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, prepared, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_48(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_167(r, products1);
}

/* r = a * the prepared operand, of 165 words, by lanes(T4 K2 K2). r is 330 words long. */
KERNEL void bike5_portable_mul_prepared_words_165(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 48, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 48 words */
    bike5_portable_evaluate_t4_165(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_48(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, prepared, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_48(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_165(r, products1);
}

/* r = a * the prepared operand, of 164 words, by lanes(T4 K2 K2). r is 328 words long. */
KERNEL void bike5_portable_mul_prepared_words_164(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_164(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, prepared, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_47(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_164(r, products1);
}

/* r = a * the prepared operand, of 163 words, by lanes(T4 K2 K2). r is 326 words long. */
KERNEL void bike5_portable_mul_prepared_words_163(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_163(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, prepared, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_47(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_163(r, products1);
}

/* r = a * the prepared operand, of 161 words, by lanes(T4 K2 K2). r is 322 words long. */
KERNEL void bike5_portable_mul_prepared_words_161(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 47, /* from one row to the next */
        row2 = 24, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 47 words */
    bike5_portable_evaluate_t4_161(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 24 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_47(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_24(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, prepared, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_24(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1008; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_47(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_161(r, products1);
}

/* r = a * the prepared operand, of 158 words, by lanes(T4 K2 K2). r is 316 words long. */
KERNEL void bike5_portable_mul_prepared_words_158(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 768, /* one operand of a batch of 64 rows */
        row1 = 46, /* from one row to the next */
        row2 = 23, /* from one row to the next */
        row3 = 12, /* from one row to the next */
    };
    /* Split into 63 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 46 words */
    bike5_portable_evaluate_t4_158(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 768; /* a after split 2, by K2: 21 rows of 23 words */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_evaluate_k2_46(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 12 words */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_evaluate_k2_23(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike5_portable_clear_12(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3096; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_portable_to_lanes_12(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4632; /* the product of one batch, still in lanes */
    bike5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_lanes_768(in_lanes, batches, prepared, rest);
    bike5_portable_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike5_portable_interpolate_k2_23(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 968; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike5_portable_interpolate_k2_46(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    bike5_portable_interpolate_t4_158(r, products1);
}

/* r = a * the prepared operand, of 641 words, by T4. r is 1282 words long. */
KERNEL void bike5_portable_mul_prepared_words_641(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = 161 }; /* from one limb to the next: 161 words */
    /* Evaluate. The limbs have 161, 161, 161, 158 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 161 words */
    uint64_t *const a_y1 = r + 161; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 163 words */
    uint64_t *const a_y2 = r + 324; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 164 words */
    uint64_t *const a_y3 = r + 488; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 165 words */
    uint64_t *const a_y4 = r + 653; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 167 words */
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
    /* Words 6 to 157 of a0123, a_y1, a_y2, a_y3, a_y4, in 76 turns. */
    for (size_t i = 0; i < 76; i++) {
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
    /* Words 158 to 160 of a0123, a_y1, a_y2, a_y3, a_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v113 = a[i + 158];
        const uint64_t t114 = v113 ^ a[limb + i + 158], t115 = t114 ^ a[2 * limb + i + 158];
        const uint64_t t116 = v113 ^ a[limb + i + 157];
        const uint64_t v117 = a[2 * limb + i + 156];
        const uint64_t t118 = t116 ^ v117, t119 = t118 ^ a[3 * limb + i + 155];
        const uint64_t v120 = a[2 * limb + i + 157], v121 = a[limb + i + 156];
        const uint64_t t122 = v120 ^ v121, t123 = t122 ^ a[i + 155];
        const uint64_t t124 = v113 ^ v121, t125 = t124 ^ a[2 * limb + i + 154];
        const uint64_t t126 = t125 ^ a[3 * limb + i + 152], t127 = v117 ^ a[limb + i + 154];
        const uint64_t t128 = t127 ^ a[i + 152];
        a0123[i + 158] = t115;
        a_y1[i + 158] = t119;
        a_y2[i + 158] = t123;
        a_y3[i + 158] = t126;
        a_y4[i + 158] = t128;
    }
    /* Words 161 to 162 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v129 = a[limb + 160], v130 = a[2 * limb + 159];
    const uint64_t t131 = v129 ^ v130;
    const uint64_t v132 = a[2 * limb + 160], v133 = a[limb + 159];
    const uint64_t t134 = v132 ^ v133, t135 = t134 ^ a[158];
    const uint64_t t136 = v133 ^ a[2 * limb + 157], t137 = t136 ^ a[3 * limb + 155];
    const uint64_t t138 = v130 ^ a[limb + 157], t139 = t138 ^ a[155];
    a_y1[161] = t131;
    a_y2[161] = t135;
    a_y3[161] = t137;
    a_y4[161] = t139;
    const uint64_t v140 = a[2 * limb + 160], v141 = a[limb + 160];
    const uint64_t t142 = v141 ^ a[159], t143 = v141 ^ a[2 * limb + 158], t144 = t143 ^ a[3 * limb + 156];
    const uint64_t t145 = v140 ^ a[limb + 158], t146 = t145 ^ a[156];
    a_y1[162] = v140;
    a_y2[162] = t142;
    a_y3[162] = t144;
    a_y4[162] = t146;
    /* Word 163 of a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v147 = a[160];
    const uint64_t t148 = a[2 * limb + 159] ^ a[3 * limb + 157], t149 = a[limb + 159] ^ a[157];
    a_y2[163] = v147;
    a_y3[163] = t148;
    a_y4[163] = t149;
    /* Word 164 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v150 = a[2 * limb + 160];
    const uint64_t t151 = a[limb + 160] ^ a[158];
    a_y3[164] = v150;
    a_y4[164] = t151;
    /* Words 165 to 166 of a_y4; zeros stand beyond the ends of a1, a2, a3. */
    a_y4[165] = a[159];
    a_y4[166] = a[160];
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch + 6168; /* a_y4 * b_y4: 334 words */
    const uint64_t *const prepared_y4 = prepared + 4608; /* b_y4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_prepared_words_167(p_y4, a_y4, prepared_y4, rest);
    uint64_t *const p_y3 = scratch + 6504; /* a_y3 * b_y3: 330 words */
    const uint64_t *const prepared_y3 = prepared + 3840; /* b_y3, prepared */
    bike5_portable_mul_prepared_words_165(p_y3, a_y3, prepared_y3, rest);
    uint64_t *const p_y2 = scratch + 6840; /* a_y2 * b_y2: 328 words */
    const uint64_t *const prepared_y2 = prepared + 3072; /* b_y2, prepared */
    bike5_portable_mul_prepared_words_164(p_y2, a_y2, prepared_y2, rest);
    uint64_t *const p_y1 = scratch + 7168; /* a_y1 * b_y1: 326 words */
    const uint64_t *const prepared_y1 = prepared + 2304; /* b_y1, prepared */
    bike5_portable_mul_prepared_words_163(p_y1, a_y1, prepared_y1, rest);
    uint64_t *const p0 = scratch + 7496; /* a0 * b0: 322 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    bike5_portable_mul_prepared_words_161(p0, a, prepared0, rest);
    uint64_t *const p0123 = scratch + 7824; /* a0123 * b0123: 322 words */
    const uint64_t *const prepared0123 = prepared + 1536; /* b0123, prepared */
    bike5_portable_mul_prepared_words_161(p0123, a0123, prepared0123, rest);
    uint64_t *const p3 = r + 966; /* a3 * b3: 316 words */
    const uint64_t *const prepared3 = prepared + 768; /* b3, prepared */
    bike5_portable_mul_prepared_words_158(p3, a + 3 * limb, prepared3, rest);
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
     *   c0 = p0 + (low(c1) << 161)
     *   c1 = u3 + u7 + (low(c2) << 161)
     *   c2 = u4 + u8 + (low(c3) << 161)
     *   c3 = u5 + (low(c4) << 161)
     *   c4 = u8 + (low(c5) << 161)
     *   c5 = u7 + (low(c6) << 161)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Word 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64_t v152 = p0[0], v153 = p_y3[2];
    const uint64_t v154 = p0[2];
    const uint64_t t155 = v153 ^ v154;
    const uint64_t v156 = p_y4[2], v157 = p3[2];
    const uint64_t t158 = v156 ^ v157, t159 = t155 ^ t158;
    const uint64_t t160 = t155 ^ t159, t161 = t159 ^ t160;
    const uint64_t t162 = v154 ^ p_y1[2], t163 = v157 ^ p_y2[2], t164 = t162 ^ t163;
    const uint64_t t165 = p_y3[3] ^ p0[3], t166 = p_y4[3] ^ p3[3], t167 = t165 ^ t166;
    const uint64_t t168 = p_y1[1] ^ p0[1], t169 = p_y2[1] ^ p3[1], t170 = t168 ^ t169;
    const uint64_t t171 = t167 ^ t170, t172 = t159 ^ t171;
    const uint64_t t173 = t164 ^ t172, t174 = t162 ^ t172, t175 = t173 ^ t174;
    const uint64_t t176 = t165 ^ t172, t177 = t159 ^ t170;
    const uint64_t t178 = t176 ^ t177, t179 = t159 ^ t168, t180 = t177 ^ t179;
    const uint64_t t181 = t178 ^ t180, t182 = t160 ^ t181;
    const uint64_t t183 = t175 ^ t182, t184 = t173 ^ t183;
    const uint64_t t185 = v152 ^ p0123[0], t186 = t185 ^ p3[0], t187 = t159 ^ t186, t188 = t173 ^ t187;
    r[0] = v152;
    r[limb] = t161;
    r[2 * limb] = t184;
    r[3 * limb] = t188;
    r[4 * limb] = t183;
    r[5 * limb] = t160;
    /* Words 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const uint64_t t189 = 0;
    uint64_t q190 = t172;
    uint64_t q191 = t182;
    uint64_t q192 = t170;
    uint64_t q193 = t189;
    uint64_t q194 = t164;
    uint64_t q195 = t189;
    uint64_t q196 = t159;
    uint64_t q197 = t188;
    uint64_t q198 = t180;
    uint64_t q199 = t173;
    uint64_t q200 = t189;
    uint64_t q201 = t189;
    uint64_t q202 = t175;
    uint64_t q203 = t189;
    uint64_t q204 = t160;
    uint64_t q205 = t189;
    uint64_t q206 = t159;
    uint64_t q207 = t189;
    uint64_t q208 = t189;
    uint64_t q209 = t160;
    uint64_t q210 = t159;
    uint64_t q211 = t171;
    uint64_t q212 = t160;
    uint64_t q213 = t181;
    uint64_t q214 = t167;
    uint64_t q215 = t178;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v216 = p0[i + 1];
        const uint64_t t217 = q190 ^ q191, t218 = p_y1[i + 3] ^ p0[i + 3];
        const uint64_t t219 = p_y2[i + 3] ^ p3[i + 3], t220 = t218 ^ t219, t221 = t220 ^ q192;
        const uint64_t t222 = p_y3[i + 4] ^ p0[i + 4], t223 = p_y4[i + 4] ^ p3[i + 4], t224 = t222 ^ t223;
        const uint64_t t225 = t224 ^ q193, t226 = t225 ^ q194, t227 = t226 ^ q195;
        const uint64_t t228 = q190 ^ t227, t229 = t221 ^ t228, t230 = t229 ^ q196;
        const uint64_t t231 = t218 ^ t228, t232 = t230 ^ t231, t233 = t232 ^ q197, t234 = t233 ^ q198;
        const uint64_t t235 = t222 ^ t228, t236 = t235 ^ q199, t237 = t236 ^ q200, t238 = t237 ^ q201;
        const uint64_t t239 = t238 ^ q202, t240 = t239 ^ q203;
        const uint64_t t241 = q191 ^ t240, t242 = t234 ^ t241, t243 = t242 ^ q204;
        const uint64_t t244 = t230 ^ t243, t245 = v216 ^ p0123[i + 1], t246 = t245 ^ p3[i + 1];
        const uint64_t t247 = q190 ^ t246, t248 = t230 ^ t247;
        r[i + 1] = v216;
        r[limb + i + 1] = t217;
        r[2 * limb + i + 1] = t244;
        r[3 * limb + i + 1] = t248;
        r[4 * limb + i + 1] = t243;
        r[5 * limb + i + 1] = q191;
        q192 = q194;
        q193 = q205;
        q194 = t221;
        q195 = q206;
        q196 = q190;
        q190 = t228;
        q198 = q202;
        q199 = t230;
        q200 = q207;
        q201 = q208;
        q202 = t234;
        q203 = q209;
        q204 = q191;
        q191 = t241;
        q205 = q210;
        q206 = q211;
        q207 = q197;
        q197 = t248;
        q208 = q212;
        q209 = q213;
        q210 = q214;
        q211 = t227;
        q212 = q215;
        q213 = t240;
        q214 = t225;
        q215 = t238;
    }
    /* Words 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    uint64_t q249 = q190;
    uint64_t q250 = q191;
    uint64_t q251 = q192;
    uint64_t q252 = q193;
    uint64_t q253 = q194;
    uint64_t q254 = q195;
    uint64_t q255 = q196;
    uint64_t q256 = q197;
    uint64_t q257 = q198;
    uint64_t q258 = q199;
    uint64_t q259 = q200;
    uint64_t q260 = q201;
    uint64_t q261 = q202;
    uint64_t q262 = q203;
    uint64_t q263 = q204;
    uint64_t q264 = q205;
    uint64_t q265 = q206;
    uint64_t q266 = q207;
    uint64_t q267 = q208;
    uint64_t q268 = q209;
    uint64_t q269 = q210;
    uint64_t q270 = q211;
    uint64_t q271 = q212;
    uint64_t q272 = q213;
    uint64_t q273 = q214;
    uint64_t q274 = q215;
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v275 = p0[i + 4];
        const uint64_t t276 = q249 ^ q250, t277 = p_y1[i + 6] ^ p0[i + 6], t278 = t277 ^ p3[i];
        const uint64_t t279 = p_y2[i + 6] ^ p3[i + 6], t280 = t279 ^ p0[i], t281 = t278 ^ t280;
        const uint64_t t282 = t281 ^ q251, t283 = p_y3[i + 7] ^ p0[i + 7];
        const uint64_t t284 = p_y4[i + 7] ^ p3[i + 7], t285 = t283 ^ t284, t286 = t285 ^ q252;
        const uint64_t t287 = t286 ^ q253, t288 = t287 ^ q254;
        const uint64_t t289 = q249 ^ t288, t290 = t282 ^ t289, t291 = t290 ^ q255;
        const uint64_t t292 = t278 ^ t289, t293 = t291 ^ t292, t294 = t293 ^ q256, t295 = t294 ^ q257;
        const uint64_t t296 = t283 ^ t289, t297 = t296 ^ q258, t298 = t297 ^ q259, t299 = t298 ^ q260;
        const uint64_t t300 = t299 ^ q261, t301 = t300 ^ q262;
        const uint64_t t302 = q250 ^ t301, t303 = t295 ^ t302, t304 = t303 ^ q263;
        const uint64_t t305 = t291 ^ t304, t306 = v275 ^ p0123[i + 4], t307 = t306 ^ p3[i + 4];
        const uint64_t t308 = q249 ^ t307, t309 = t291 ^ t308;
        r[i + 4] = v275;
        r[limb + i + 4] = t276;
        r[2 * limb + i + 4] = t305;
        r[3 * limb + i + 4] = t309;
        r[4 * limb + i + 4] = t304;
        r[5 * limb + i + 4] = q250;
        q251 = q253;
        q252 = q264;
        q253 = t282;
        q254 = q265;
        q255 = q249;
        q249 = t289;
        q257 = q261;
        q258 = t291;
        q259 = q266;
        q260 = q267;
        q261 = t295;
        q262 = q268;
        q263 = q250;
        q250 = t302;
        q264 = q269;
        q265 = q270;
        q266 = q256;
        q256 = t309;
        q267 = q271;
        q268 = q272;
        q269 = q273;
        q270 = t288;
        q271 = q274;
        q272 = t301;
        q273 = t286;
        q274 = t299;
    }
    /* Words 9 to 160 of c0, c1, c2, c3, c4, c5, in 152 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q310 = q249;
    uint64_t q311 = q250;
    uint64_t q312 = q251;
    uint64_t q313 = q252;
    uint64_t q314 = q253;
    uint64_t q315 = q254;
    uint64_t q316 = q255;
    uint64_t q317 = q256;
    uint64_t q318 = q257;
    uint64_t q319 = q258;
    uint64_t q320 = q259;
    uint64_t q321 = q260;
    uint64_t q322 = q261;
    uint64_t q323 = q262;
    uint64_t q324 = q263;
    uint64_t q325 = q264;
    uint64_t q326 = q265;
    uint64_t q327 = q266;
    uint64_t q328 = q267;
    uint64_t q329 = q268;
    uint64_t q330 = q269;
    uint64_t q331 = q270;
    uint64_t q332 = q271;
    uint64_t q333 = q272;
    uint64_t q334 = q273;
    uint64_t q335 = q274;
    for (size_t i = 0; i < 152; i++) {
        const uint64_t v336 = p0[i + 9];
        const uint64_t t337 = q310 ^ q311, t338 = p_y1[i + 11] ^ p0[i + 11], t339 = t338 ^ p3[i + 5];
        const uint64_t t340 = p_y2[i + 11] ^ p3[i + 11], t341 = t340 ^ p0[i + 5], t342 = t339 ^ t341;
        const uint64_t t343 = t342 ^ q312, t344 = p_y3[i + 12] ^ p0[i + 12], t345 = t344 ^ p3[i];
        const uint64_t t346 = p_y4[i + 12] ^ p3[i + 12], t347 = t346 ^ p0[i], t348 = t345 ^ t347;
        const uint64_t t349 = t348 ^ q313, t350 = t349 ^ q314, t351 = t350 ^ q315;
        const uint64_t t352 = q310 ^ t351, t353 = t343 ^ t352, t354 = t353 ^ q316;
        const uint64_t t355 = t339 ^ t352, t356 = t354 ^ t355, t357 = t356 ^ q317, t358 = t357 ^ q318;
        const uint64_t t359 = t345 ^ t352, t360 = t359 ^ q319, t361 = t360 ^ q320, t362 = t361 ^ q321;
        const uint64_t t363 = t362 ^ q322, t364 = t363 ^ q323;
        const uint64_t t365 = q311 ^ t364, t366 = t358 ^ t365, t367 = t366 ^ q324;
        const uint64_t t368 = t354 ^ t367, t369 = v336 ^ p0123[i + 9], t370 = t369 ^ p3[i + 9];
        const uint64_t t371 = q310 ^ t370, t372 = t354 ^ t371;
        r[i + 9] = v336;
        r[limb + i + 9] = t337;
        r[2 * limb + i + 9] = t368;
        r[3 * limb + i + 9] = t372;
        r[4 * limb + i + 9] = t367;
        r[5 * limb + i + 9] = q311;
        q312 = q314;
        q313 = q325;
        q314 = t343;
        q315 = q326;
        q316 = q310;
        q310 = t352;
        q318 = q322;
        q319 = t354;
        q320 = q327;
        q321 = q328;
        q322 = t358;
        q323 = q329;
        q324 = q311;
        q311 = t365;
        q325 = q330;
        q326 = q331;
        q327 = q317;
        q317 = t372;
        q328 = q332;
        q329 = q333;
        q330 = q334;
        q331 = t351;
        q332 = q335;
        q333 = t364;
        q334 = t349;
        q335 = t362;
    }
    /* Words 161 to 312 of c0, c1, c2, c3, c4, c5, in 152 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q373 = q310;
    uint64_t q374 = q311;
    uint64_t q375 = q312;
    uint64_t q376 = q313;
    uint64_t q377 = q314;
    uint64_t q378 = q315;
    uint64_t q379 = q316;
    uint64_t q380 = q317;
    uint64_t q381 = q318;
    uint64_t q382 = q319;
    uint64_t q383 = q320;
    uint64_t q384 = q321;
    uint64_t q385 = q322;
    uint64_t q386 = q323;
    uint64_t q387 = q324;
    uint64_t q388 = q325;
    uint64_t q389 = q326;
    uint64_t q390 = q327;
    uint64_t q391 = q328;
    uint64_t q392 = q329;
    uint64_t q393 = q330;
    uint64_t q394 = q331;
    uint64_t q395 = q332;
    uint64_t q396 = q333;
    uint64_t q397 = q334;
    uint64_t q398 = q335;
    for (size_t i = 0; i < 152; i++) {
        const uint64_t v399 = p0[i + 161];
        const uint64_t t400 = v399 ^ r[limb + i], t401 = q373 ^ q374, t402 = t401 ^ r[2 * limb + i];
        const uint64_t t403 = p_y1[i + 163] ^ p0[i + 163], t404 = t403 ^ p3[i + 157];
        const uint64_t t405 = p_y2[i + 163] ^ p3[i + 163], t406 = t405 ^ p0[i + 157], t407 = t404 ^ t406;
        const uint64_t t408 = t407 ^ q375, t409 = p_y3[i + 164] ^ p0[i + 164], t410 = t409 ^ p3[i + 152];
        const uint64_t t411 = p_y4[i + 164] ^ p3[i + 164], t412 = t411 ^ p0[i + 152], t413 = t410 ^ t412;
        const uint64_t t414 = t413 ^ q376;
        /* On to u5. */
        const uint64_t t415 = t414 ^ q377, t416 = t415 ^ q378;
        const uint64_t t417 = q373 ^ t416, t418 = t408 ^ t417, t419 = t418 ^ q379;
        const uint64_t t420 = t404 ^ t417, t421 = t419 ^ t420, t422 = t421 ^ q380, t423 = t422 ^ q381;
        const uint64_t t424 = t410 ^ t417, t425 = t424 ^ q382, t426 = t425 ^ q383, t427 = t426 ^ q384;
        const uint64_t t428 = t427 ^ q385, t429 = t428 ^ q386;
        const uint64_t t430 = q374 ^ t429, t431 = t423 ^ t430, t432 = t431 ^ q387;
        const uint64_t t433 = t419 ^ t432, t434 = t433 ^ r[3 * limb + i];
        const uint64_t t435 = v399 ^ p0123[i + 161], t436 = t435 ^ p3[i + 161], t437 = q373 ^ t436;
        const uint64_t t438 = t419 ^ t437;
        /* On to the results. */
        const uint64_t t439 = t438 ^ r[4 * limb + i], t440 = t432 ^ r[5 * limb + i];
        const uint64_t t441 = q374 ^ r[6 * limb + i];
        r[i + 161] = t400;
        r[limb + i + 161] = t402;
        r[2 * limb + i + 161] = t434;
        r[3 * limb + i + 161] = t439;
        r[4 * limb + i + 161] = t440;
        r[5 * limb + i + 161] = t441;
        q375 = q377;
        q376 = q388;
        q377 = t408;
        q378 = q389;
        q379 = q373;
        q373 = t417;
        q381 = q385;
        q382 = t419;
        q383 = q390;
        q384 = q391;
        q385 = t423;
        q386 = q392;
        q387 = q374;
        q374 = t430;
        q388 = q393;
        q389 = q394;
        q390 = q380;
        q380 = t438;
        q391 = q395;
        q392 = q396;
        q393 = q397;
        q394 = t416;
        q395 = q398;
        q396 = t429;
        q397 = t414;
        q398 = t427;
    }
    /* Word 313 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v442 = p0[313];
    const uint64_t t443 = v442 ^ r[limb + 152], t444 = q373 ^ q374, t445 = t444 ^ r[2 * limb + 152];
    const uint64_t t446 = p_y1[315] ^ p0[315], t447 = t446 ^ p3[309];
    const uint64_t t448 = p_y2[315] ^ p3[315], t449 = t448 ^ p0[309], t450 = t447 ^ t449;
    const uint64_t t451 = q375 ^ t450, t452 = p_y3[316] ^ p0[316], t453 = t452 ^ p3[304];
    const uint64_t t454 = p_y4[316] ^ p0[304], t455 = t453 ^ t454, t456 = q376 ^ t455;
    const uint64_t t457 = q377 ^ t456, t458 = q378 ^ t457;
    const uint64_t t459 = q373 ^ t458;
    /* On to u5. */
    const uint64_t t460 = t451 ^ t459, t461 = q379 ^ t460;
    const uint64_t t462 = t447 ^ t459, t463 = t461 ^ t462, t464 = q380 ^ t463, t465 = q381 ^ t464;
    const uint64_t t466 = t453 ^ t459, t467 = q382 ^ t466, t468 = q383 ^ t467, t469 = q384 ^ t468;
    const uint64_t t470 = q385 ^ t469, t471 = q386 ^ t470;
    const uint64_t t472 = q374 ^ t471, t473 = t465 ^ t472, t474 = q387 ^ t473;
    const uint64_t t475 = t461 ^ t474, t476 = t475 ^ r[3 * limb + 152];
    const uint64_t t477 = v442 ^ p0123[313], t478 = t477 ^ p3[313], t479 = q373 ^ t478;
    const uint64_t t480 = t461 ^ t479;
    /* On to the results. */
    const uint64_t t481 = t480 ^ r[4 * limb + 152], t482 = t474 ^ r[5 * limb + 152];
    const uint64_t t483 = q374 ^ r[6 * limb + 152];
    r[313] = t443;
    r[limb + 313] = t445;
    r[2 * limb + 313] = t476;
    r[3 * limb + 313] = t481;
    r[4 * limb + 313] = t482;
    r[5 * limb + 313] = t483;
    /* Word 314 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v484 = p0[314];
    const uint64_t t485 = v484 ^ r[limb + 153], t486 = t459 ^ t472, t487 = t486 ^ r[2 * limb + 153];
    const uint64_t t488 = p_y1[316] ^ p0[316], t489 = t488 ^ p3[310];
    const uint64_t t490 = p_y2[316] ^ p0[310], t491 = t489 ^ t490, t492 = q377 ^ t491;
    const uint64_t t493 = p_y3[317] ^ p0[317], t494 = t493 ^ p3[305];
    const uint64_t t495 = p_y4[317] ^ p0[305], t496 = t494 ^ t495, t497 = q388 ^ t496;
    const uint64_t t498 = t451 ^ t497, t499 = q389 ^ t498;
    const uint64_t t500 = t459 ^ t499;
    /* On to u5. */
    const uint64_t t501 = t492 ^ t500, t502 = q373 ^ t501;
    const uint64_t t503 = t489 ^ t500, t504 = t502 ^ t503, t505 = t480 ^ t504, t506 = q385 ^ t505;
    const uint64_t t507 = t494 ^ t500, t508 = t461 ^ t507, t509 = q390 ^ t508, t510 = q391 ^ t509;
    const uint64_t t511 = t465 ^ t510, t512 = q392 ^ t511;
    const uint64_t t513 = t472 ^ t512, t514 = t506 ^ t513, t515 = q374 ^ t514;
    const uint64_t t516 = t502 ^ t515, t517 = t516 ^ r[3 * limb + 153];
    const uint64_t t518 = v484 ^ p0123[314], t519 = t518 ^ p3[314], t520 = t459 ^ t519;
    const uint64_t t521 = t502 ^ t520;
    /* On to the results. */
    const uint64_t t522 = t521 ^ r[4 * limb + 153], t523 = t515 ^ r[5 * limb + 153];
    const uint64_t t524 = t472 ^ r[6 * limb + 153];
    r[314] = t485;
    r[limb + 314] = t487;
    r[2 * limb + 314] = t517;
    r[3 * limb + 314] = t522;
    r[4 * limb + 314] = t523;
    r[5 * limb + 314] = t524;
    /* Word 315 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v525 = p0[315];
    const uint64_t t526 = v525 ^ r[limb + 154], t527 = t500 ^ t513, t528 = t527 ^ r[2 * limb + 154];
    const uint64_t t529 = p_y1[317] ^ p0[317], t530 = t529 ^ p3[311];
    const uint64_t t531 = p_y2[317] ^ p0[311], t532 = t530 ^ t531, t533 = t451 ^ t532;
    const uint64_t t534 = p_y3[318] ^ p0[318], t535 = t534 ^ p3[306];
    const uint64_t t536 = p_y4[318] ^ p0[306], t537 = t535 ^ t536, t538 = q393 ^ t537;
    const uint64_t t539 = t492 ^ t538, t540 = q394 ^ t539;
    const uint64_t t541 = t500 ^ t540;
    /* On to u5. */
    const uint64_t t542 = t533 ^ t541, t543 = t459 ^ t542;
    const uint64_t t544 = t530 ^ t541, t545 = t543 ^ t544, t546 = t521 ^ t545, t547 = t465 ^ t546;
    const uint64_t t548 = t535 ^ t541, t549 = t502 ^ t548, t550 = q380 ^ t549, t551 = q395 ^ t550;
    const uint64_t t552 = t506 ^ t551, t553 = q396 ^ t552;
    const uint64_t t554 = t513 ^ t553, t555 = t547 ^ t554, t556 = t472 ^ t555;
    const uint64_t t557 = t543 ^ t556, t558 = t557 ^ r[3 * limb + 154];
    const uint64_t t559 = v525 ^ p0123[315], t560 = t559 ^ p3[315], t561 = t500 ^ t560;
    const uint64_t t562 = t543 ^ t561;
    /* On to the results. */
    const uint64_t t563 = t562 ^ r[4 * limb + 154], t564 = t556 ^ r[5 * limb + 154];
    const uint64_t t565 = t513 ^ r[6 * limb + 154];
    r[315] = t526;
    r[limb + 315] = t528;
    r[2 * limb + 315] = t558;
    r[3 * limb + 315] = t563;
    r[4 * limb + 315] = t564;
    r[5 * limb + 315] = t565;
    /* Words 316 to 318 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q566 = t541;
    uint64_t q567 = t554;
    uint64_t q568 = t492;
    uint64_t q569 = q397;
    uint64_t q570 = t533;
    uint64_t q571 = t458;
    uint64_t q572 = t500;
    uint64_t q573 = t562;
    uint64_t q574 = t506;
    uint64_t q575 = t543;
    uint64_t q576 = t480;
    uint64_t q577 = q398;
    uint64_t q578 = t547;
    uint64_t q579 = t471;
    uint64_t q580 = t513;
    uint64_t q581 = t456;
    uint64_t q582 = t499;
    uint64_t q583 = t521;
    uint64_t q584 = t469;
    uint64_t q585 = t512;
    uint64_t q586 = t497;
    uint64_t q587 = t540;
    uint64_t q588 = t510;
    uint64_t q589 = t553;
    uint64_t q590 = t538;
    uint64_t q591 = t551;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v592 = p0[i + 316];
        const uint64_t t593 = v592 ^ r[limb + i + 155], t594 = q566 ^ q567;
        const uint64_t t595 = t594 ^ r[2 * limb + i + 155], t596 = p_y1[i + 318] ^ p0[i + 318];
        const uint64_t t597 = t596 ^ p3[i + 312], t598 = p_y2[i + 318] ^ p0[i + 312], t599 = t597 ^ t598;
        const uint64_t t600 = t599 ^ q568, t601 = p_y3[i + 319] ^ p0[i + 319], t602 = t601 ^ p3[i + 307];
        const uint64_t t603 = p_y4[i + 319] ^ p0[i + 307], t604 = t602 ^ t603, t605 = t604 ^ q569;
        const uint64_t t606 = t605 ^ q570, t607 = t606 ^ q571;
        const uint64_t t608 = q566 ^ t607, t609 = t600 ^ t608, t610 = t609 ^ q572;
        const uint64_t t611 = t597 ^ t608, t612 = t610 ^ t611, t613 = t612 ^ q573, t614 = t613 ^ q574;
        const uint64_t t615 = t602 ^ t608, t616 = t615 ^ q575, t617 = t616 ^ q576, t618 = t617 ^ q577;
        const uint64_t t619 = t618 ^ q578, t620 = t619 ^ q579;
        const uint64_t t621 = q567 ^ t620, t622 = t614 ^ t621, t623 = t622 ^ q580;
        const uint64_t t624 = t610 ^ t623, t625 = t624 ^ r[3 * limb + i + 155];
        const uint64_t t626 = v592 ^ p0123[i + 316], t627 = q566 ^ t626, t628 = t610 ^ t627;
        const uint64_t t629 = t628 ^ r[4 * limb + i + 155], t630 = t623 ^ r[5 * limb + i + 155];
        const uint64_t t631 = q567 ^ r[6 * limb + i + 155];
        r[i + 316] = t593;
        r[limb + i + 316] = t595;
        r[2 * limb + i + 316] = t625;
        r[3 * limb + i + 316] = t629;
        r[4 * limb + i + 316] = t630;
        r[5 * limb + i + 316] = t631;
        q568 = q570;
        q569 = q581;
        q570 = t600;
        q571 = q582;
        q572 = q566;
        q566 = t608;
        q574 = q578;
        q575 = t610;
        q576 = q583;
        q577 = q584;
        q578 = t614;
        q579 = q585;
        q580 = q567;
        q567 = t621;
        q581 = q586;
        q582 = q587;
        q583 = q573;
        q573 = t628;
        q584 = q588;
        q585 = q589;
        q586 = q590;
        q587 = t607;
        q588 = q591;
        q589 = t620;
        q590 = t605;
        q591 = t618;
    }
    /* Word 319 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v632 = p0[319];
    const uint64_t t633 = v632 ^ r[limb + 158], t634 = q566 ^ q567, t635 = t634 ^ r[2 * limb + 158];
    const uint64_t t636 = p_y1[321] ^ p0[321], t637 = t636 ^ p3[315];
    const uint64_t t638 = p_y2[321] ^ p0[315], t639 = t637 ^ t638, t640 = q568 ^ t639;
    const uint64_t t641 = p_y3[322] ^ p3[310], t642 = p_y4[322] ^ p0[310], t643 = t641 ^ t642;
    const uint64_t t644 = q569 ^ t643, t645 = q570 ^ t644, t646 = q571 ^ t645, t647 = q566 ^ t646;
    const uint64_t t648 = t640 ^ t647, t649 = q572 ^ t648;
    const uint64_t t650 = t637 ^ t647, t651 = t649 ^ t650, t652 = q573 ^ t651, t653 = q574 ^ t652;
    const uint64_t t654 = t641 ^ t647, t655 = q575 ^ t654, t656 = q576 ^ t655, t657 = q577 ^ t656;
    const uint64_t t658 = q578 ^ t657, t659 = q579 ^ t658, t660 = q567 ^ t659;
    const uint64_t t661 = t653 ^ t660, t662 = q580 ^ t661;
    const uint64_t t663 = t649 ^ t662, t664 = t663 ^ r[3 * limb + 158];
    const uint64_t t665 = v632 ^ p0123[319], t666 = q566 ^ t665, t667 = t649 ^ t666;
    const uint64_t t668 = t667 ^ r[4 * limb + 158], t669 = t662 ^ r[5 * limb + 158];
    const uint64_t t670 = q567 ^ r[6 * limb + 158];
    r[319] = t633;
    r[limb + 319] = t635;
    r[2 * limb + 319] = t664;
    r[3 * limb + 319] = t668;
    r[4 * limb + 319] = t669;
    r[5 * limb + 319] = t670;
    /* Word 320 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v671 = p0[320];
    const uint64_t t672 = v671 ^ r[limb + 159], t673 = t647 ^ t660, t674 = t673 ^ r[2 * limb + 159];
    const uint64_t v675 = p_y1[322];
    const uint64_t t676 = p_y2[322] ^ p0[316], t677 = v675 ^ t676, t678 = q570 ^ t677;
    const uint64_t t679 = p_y3[323] ^ p3[311], t680 = p_y4[323] ^ p0[311], t681 = t679 ^ t680;
    const uint64_t t682 = q581 ^ t681, t683 = t640 ^ t682, t684 = q582 ^ t683, t685 = t647 ^ t684;
    const uint64_t t686 = t678 ^ t685, t687 = q566 ^ t686;
    const uint64_t t688 = v675 ^ t685, t689 = t687 ^ t688, t690 = t667 ^ t689, t691 = q578 ^ t690;
    const uint64_t t692 = t679 ^ t685, t693 = t649 ^ t692, t694 = q583 ^ t693, t695 = q584 ^ t694;
    const uint64_t t696 = t653 ^ t695, t697 = q585 ^ t696, t698 = t660 ^ t697;
    const uint64_t t699 = t691 ^ t698, t700 = q567 ^ t699;
    const uint64_t t701 = t687 ^ t700, t702 = t701 ^ r[3 * limb + 159];
    const uint64_t t703 = v671 ^ p0123[320], t704 = t647 ^ t703, t705 = t687 ^ t704;
    const uint64_t t706 = t705 ^ r[4 * limb + 159], t707 = t700 ^ r[5 * limb + 159];
    const uint64_t t708 = t660 ^ r[6 * limb + 159];
    r[320] = t672;
    r[limb + 320] = t674;
    r[2 * limb + 320] = t702;
    r[3 * limb + 320] = t706;
    r[4 * limb + 320] = t707;
    r[5 * limb + 320] = t708;
    /* Word 321 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v709 = p0[321];
    const uint64_t t710 = v709 ^ r[limb + 160], t711 = t685 ^ t698, t712 = t711 ^ r[2 * limb + 160];
    const uint64_t v713 = p_y1[323];
    const uint64_t t714 = p_y2[323] ^ p0[317], t715 = v713 ^ t714, t716 = t640 ^ t715;
    const uint64_t t717 = p_y3[324] ^ p3[312], t718 = p_y4[324] ^ p0[312], t719 = t717 ^ t718;
    const uint64_t t720 = q586 ^ t719, t721 = t678 ^ t720, t722 = q587 ^ t721, t723 = t685 ^ t722;
    const uint64_t t724 = t716 ^ t723, t725 = t647 ^ t724;
    const uint64_t t726 = v713 ^ t723, t727 = t725 ^ t726, t728 = t705 ^ t727, t729 = t653 ^ t728;
    const uint64_t t730 = t717 ^ t723, t731 = t687 ^ t730, t732 = q573 ^ t731, t733 = q588 ^ t732;
    const uint64_t t734 = t691 ^ t733, t735 = q589 ^ t734, t736 = t698 ^ t735, t737 = t729 ^ t736;
    const uint64_t t738 = t660 ^ t737, t739 = t725 ^ t738, t740 = t739 ^ r[3 * limb + 160];
    const uint64_t t741 = v709 ^ p0123[321], t742 = t685 ^ t741, t743 = t725 ^ t742;
    const uint64_t t744 = t743 ^ r[4 * limb + 160], t745 = t738 ^ r[5 * limb + 160];
    const uint64_t t746 = t698 ^ r[6 * limb + 160];
    r[321] = t710;
    r[limb + 321] = t712;
    r[2 * limb + 321] = t740;
    r[3 * limb + 321] = t744;
    r[4 * limb + 321] = t745;
    r[5 * limb + 321] = t746;
}

/* out = a * the prepared operand. */
KERNEL void bike5_portable_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    uint64_t *const product = scratch + 8152; /* the plain product: 1282 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_portable_mul_prepared_words_641(product, a, prepared, rest);
    /* Reduce modulo x^40973 - 1. */
    bike5_portable_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_portable_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_portable_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_portable_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_portable_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_portable_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[9440 + 7 + 32];
    bike5_portable_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_portable_wipe_stack(void) {
    volatile uint64_t space[(BIKE5_PORTABLE_STACK_BOUND(82496, 138304) - 384) / sizeof(uint64_t)];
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

void bike5_portable_mul(
    uint64_t out[BIKE5_PORTABLE_OUT_WORDS], const uint64_t a[BIKE5_PORTABLE_WORDS], const uint64_t b[BIKE5_PORTABLE_WORDS]) {
    bike5_portable_touch_stack(BIKE5_PORTABLE_STACK_BOUND(82496, 138304) - 384);
    bike5_portable_mul_on_stack(out, a, b);
    bike5_portable_wipe_stack();
}

void bike5_portable_mul_scratch(
    uint64_t out[BIKE5_PORTABLE_OUT_WORDS], const uint64_t a[BIKE5_PORTABLE_WORDS], const uint64_t b[BIKE5_PORTABLE_WORDS], void *scratch) {
    bike5_portable_touch_stack(BIKE5_PORTABLE_STACK_BOUND(0, 61952));
    bike5_portable_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_portable_prepare(void *prepared, const uint64_t b[BIKE5_PORTABLE_WORDS], void *scratch) {
    bike5_portable_touch_stack(BIKE5_PORTABLE_STACK_BOUND(0, 61952));
    bike5_portable_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_portable_mul_prepared(
    uint64_t out[BIKE5_PORTABLE_OUT_WORDS], const uint64_t a[BIKE5_PORTABLE_WORDS], const void *prepared, void *scratch) {
    bike5_portable_touch_stack(BIKE5_PORTABLE_STACK_BOUND(0, 61952));
    bike5_portable_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_portable_scratch_bytes(void) {
    return BIKE5_PORTABLE_SCRATCH_BYTES;
}
