/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa portable --lang c --prefix hqc5_portable
 *   --plan 'unroll(10) > T3P > K2 > lanes(T4 K2 K2) > T3P^2 > K2^4 > {5: K2, 4 3 2: S}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    C99 only.
 * Plan:     unroll(10) > T3P > K2 > lanes(T4 K2 K2) > T3P^2 > K2^4 > {5: K2, 4 3 2: S}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_portable.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_PORTABLE_GF2FORGE_ID) || \
    HQC5_PORTABLE_BITS != 57637 || \
    HQC5_PORTABLE_WORDS != 901 || \
    HQC5_PORTABLE_OUT_WORDS != 901 || \
    HQC5_PORTABLE_CONSTANT_TIME != 1 || \
    HQC5_PORTABLE_SCRATCH_BYTES != 80256 || \
    HQC5_PORTABLE_PREPARED_BYTES != 84480 || \
    HQC5_PORTABLE_GF2FORGE_ID != 1689806331
#error "hqc5_portable.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_PORTABLE_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_PORTABLE_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
static const uint64_t hqc5_portable_low_bits[6] = {
    0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
    0x0000ffff0000ffff, 0x00000000ffffffff,
};

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_portable_last_bits[1] = {
    0x0000001fffffffff,
};

/* Toom-Cook 4-way: 151 words to 7 rows of 44, padded with zeros.
 * The limbs of x have 38, 38, 38, 37 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void hqc5_portable_evaluate_t4_151(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 44, /* from one row to the next */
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
    /* Words 6 to 35 of row0, row1, row2, row3, row4, row5, row6, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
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
    /* Word 36 of row0, row1, row2, row3, row4, row5, row6. */
    const uint64_t v114 = x[3 * limb + 36], v115 = x[2 * limb + 34];
    const uint64_t t116 = v114 ^ v115, t117 = t116 ^ x[limb + 32], t118 = t117 ^ x[30];
    const uint64_t v119 = x[36], v120 = x[limb + 34];
    const uint64_t t121 = v119 ^ v120, t122 = t121 ^ x[2 * limb + 32], t123 = t122 ^ x[3 * limb + 30];
    const uint64_t t124 = v114 ^ x[2 * limb + 35], t125 = v120 ^ t124, t126 = t125 ^ x[33];
    const uint64_t t127 = v119 ^ x[limb + 35], t128 = v115 ^ t127, t129 = t128 ^ x[3 * limb + 33];
    const uint64_t t130 = v119 ^ x[limb + 36], t131 = t130 ^ x[2 * limb + 36], t132 = v114 ^ t131;
    rows[36] = t118;
    rows[row + 36] = t123;
    rows[2 * row + 36] = t126;
    rows[3 * row + 36] = t129;
    rows[4 * row + 36] = v119;
    rows[5 * row + 36] = t132;
    rows[6 * row + 36] = v114;
    /* Words 37 to 38 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v133 = x[2 * limb + 35];
    const uint64_t t134 = v133 ^ x[limb + 33], t135 = t134 ^ x[31];
    const uint64_t v136 = x[37], v137 = x[limb + 35];
    const uint64_t t138 = v136 ^ v137, t139 = t138 ^ x[2 * limb + 33], t140 = t139 ^ x[3 * limb + 31];
    const uint64_t t141 = v137 ^ x[2 * limb + 36], t142 = t141 ^ x[34];
    const uint64_t t143 = v136 ^ x[limb + 36], t144 = v133 ^ t143, t145 = t144 ^ x[3 * limb + 34];
    const uint64_t t146 = v136 ^ x[limb + 37], t147 = t146 ^ x[2 * limb + 37];
    rows[37] = t135;
    rows[row + 37] = t140;
    rows[2 * row + 37] = t142;
    rows[3 * row + 37] = t145;
    rows[4 * row + 37] = v136;
    rows[5 * row + 37] = t147;
    rows[6 * row + 37] = 0;
    const uint64_t v148 = x[2 * limb + 36];
    const uint64_t t149 = v148 ^ x[limb + 34], t150 = t149 ^ x[32];
    const uint64_t v151 = x[limb + 36];
    const uint64_t t152 = v151 ^ x[2 * limb + 34], t153 = t152 ^ x[3 * limb + 32];
    const uint64_t t154 = v151 ^ x[2 * limb + 37], t155 = t154 ^ x[35];
    const uint64_t t156 = v148 ^ x[limb + 37], t157 = t156 ^ x[3 * limb + 35];
    rows[38] = t150;
    rows[row + 38] = t153;
    rows[2 * row + 38] = t155;
    rows[3 * row + 38] = t157;
    const uint64_t t158 = 0;
    rows[4 * row + 38] = t158;
    rows[5 * row + 38] = t158;
    rows[6 * row + 38] = t158;
    /* Words 39 to 42 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v159 = x[2 * limb + 37];
    const uint64_t t160 = v159 ^ x[limb + 35], t161 = t160 ^ x[33];
    const uint64_t v162 = x[limb + 37];
    const uint64_t t163 = v162 ^ x[2 * limb + 35], t164 = t163 ^ x[3 * limb + 33];
    const uint64_t t165 = v162 ^ x[36], t166 = v159 ^ x[3 * limb + 36];
    rows[39] = t161;
    rows[row + 39] = t164;
    rows[2 * row + 39] = t165;
    rows[3 * row + 39] = t166;
    const uint64_t t167 = 0;
    rows[4 * row + 39] = t167;
    rows[5 * row + 39] = t167;
    rows[6 * row + 39] = t167;
    const uint64_t t168 = x[limb + 36] ^ x[34], t169 = x[2 * limb + 36] ^ x[3 * limb + 34];
    const uint64_t v170 = x[37];
    rows[40] = t168;
    rows[row + 40] = t169;
    rows[2 * row + 40] = v170;
    const uint64_t t171 = 0;
    rows[3 * row + 40] = t171;
    rows[4 * row + 40] = t171;
    rows[5 * row + 40] = t171;
    rows[6 * row + 40] = t171;
    const uint64_t t172 = x[limb + 37] ^ x[35], t173 = x[2 * limb + 37] ^ x[3 * limb + 35];
    rows[41] = t172;
    rows[row + 41] = t173;
    const uint64_t t174 = 0;
    rows[2 * row + 41] = t174;
    rows[3 * row + 41] = t174;
    rows[4 * row + 41] = t174;
    rows[5 * row + 41] = t174;
    rows[6 * row + 41] = t174;
    const uint64_t v175 = x[3 * limb + 36];
    rows[42] = x[36];
    rows[row + 42] = v175;
    const uint64_t t176 = 0;
    rows[2 * row + 42] = t176;
    rows[3 * row + 42] = t176;
    rows[4 * row + 42] = t176;
    rows[5 * row + 42] = t176;
    rows[6 * row + 42] = t176;
    /* Word 43 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    rows[43] = x[37];
    const uint64_t t177 = 0;
    rows[row + 43] = t177;
    rows[2 * row + 43] = t177;
    rows[3 * row + 43] = t177;
    rows[4 * row + 43] = t177;
    rows[5 * row + 43] = t177;
    rows[6 * row + 43] = t177;
}

/* Karatsuba 2-way: 44 words to 3 rows of 22, padded with zeros.
 * The limbs of x have 22, 22 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc5_portable_evaluate_k2_44(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 22, /* from one limb to the next: 22 words */
        row = 22, /* from one row to the next */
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
    /* Words 20 to 21 of row0, row1, row2. */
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
}

/* Karatsuba 2-way: 22 words to 3 rows of 11, padded with zeros.
 * The limbs of x have 11, 11 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc5_portable_evaluate_k2_22(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 11, /* from one limb to the next: 11 words */
        row = 11, /* from one row to the next */
    };
    /* Words 0 to 9 of row0, row1, row2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = x[2 * i], v1 = x[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        rows[2 * i] = v0;
        rows[row + 2 * i] = v1;
        rows[2 * row + 2 * i] = t2;
        const uint64_t v3 = x[2 * i + 1], v4 = x[limb + 2 * i + 1];
        const uint64_t t5 = v3 ^ v4;
        rows[2 * i + 1] = v3;
        rows[row + 2 * i + 1] = v4;
        rows[2 * row + 2 * i + 1] = t5;
    }
    /* Word 10 of row0, row1, row2. */
    const uint64_t v6 = x[10], v7 = x[limb + 10];
    const uint64_t t8 = v6 ^ v7;
    rows[10] = v6;
    rows[row + 10] = v7;
    rows[2 * row + 10] = t8;
}

/* Zero 11 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_portable_clear_11(uint64_t *rows) {
    /* Words 0 to 10 of rows. */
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
}

/* Transpose 64 words of 64 bits. */
KERNEL void hqc5_portable_to_lanes_11_square(uint64_t *target, const uint64_t *source) {
    enum { row = 11 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i * row], v1 = source[(i + 8) * row];
        const uint64_t v2 = source[(i + 16) * row], v3 = source[(i + 24) * row];
        const uint64_t v4 = source[(i + 32) * row], v5 = source[(i + 40) * row];
        const uint64_t v6 = source[(i + 48) * row], v7 = source[(i + 56) * row];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = hqc5_portable_low_bits[5];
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
        const uint64_t v35 = hqc5_portable_low_bits[4];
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
        const uint64_t v60 = hqc5_portable_low_bits[3];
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
        const uint64_t v93 = hqc5_portable_low_bits[2];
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
        const uint64_t v118 = hqc5_portable_low_bits[1];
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
        const uint64_t v143 = hqc5_portable_low_bits[0];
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

/* Put each of 64 rows of 11 words in a lane. */
KERNEL void hqc5_portable_to_lanes_11(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 11; i++) {
        hqc5_portable_to_lanes_11_square(target + i * square, source + i);
    }
}

/* Zero one word. */
KERNEL void hqc5_portable_clear_1(uint64_t *word) {
    word[0] = 0;
}

/* r = a * b, of 10 bits in each of 64 lanes, by K2^2 > S, in registers. r is 19 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_portable_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc5_portable_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_portable_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 19 words */
    hqc5_portable_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 19 words */
    hqc5_portable_mul_lanes_10(p1, a + limb, b + limb);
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

/* r = a * b, of 40 bits in each of 64 lanes, by K2. r is 79 words long. */
KERNEL void hqc5_portable_mul_lanes_40(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 20 }; /* from one limb to the next: 20 words */
    /* Evaluate. The limbs have 20, 20 words. */
    uint64_t *const a01 = r; /* a0 + a1: 20 words */
    uint64_t *const b01 = r + 20; /* b0 + b1: 20 words */
    /* Words 0 to 19 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 39 words */
    uint64_t *const rest = scratch + 40; /* scratch for a callee */
    hqc5_portable_mul_lanes_20(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 39 words */
    hqc5_portable_mul_lanes_20(p0, a, b, rest);
    uint64_t *const p1 = r + 40; /* a1 * b1: 39 words */
    hqc5_portable_mul_lanes_20(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Words 16 to 19 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t28 = p0[limb + 16] ^ p1[16], t29 = t28 ^ p0[16], t30 = t29 ^ p01[16];
    const uint64_t t31 = t28 ^ p1[limb + 16], t32 = t31 ^ p01[limb + 16];
    r[limb + 16] = t30;
    r[2 * limb + 16] = t32;
    const uint64_t t33 = p0[limb + 17] ^ p1[17], t34 = t33 ^ p0[17], t35 = t34 ^ p01[17];
    const uint64_t t36 = t33 ^ p1[limb + 17], t37 = t36 ^ p01[limb + 17];
    r[limb + 17] = t35;
    r[2 * limb + 17] = t37;
    const uint64_t t38 = p0[limb + 18] ^ p1[18], t39 = t38 ^ p0[18], t40 = t39 ^ p01[18];
    const uint64_t t41 = t38 ^ p1[limb + 18], t42 = t41 ^ p01[limb + 18];
    r[limb + 18] = t40;
    r[2 * limb + 18] = t42;
    const uint64_t v43 = p1[19];
    const uint64_t t44 = v43 ^ p0[19];
    r[limb + 19] = t44 ^ p01[19];
    r[2 * limb + 19] = v43;
}

/* r = a * b, of 80 bits in each of 64 lanes, by K2. r is 159 words long. */
KERNEL void hqc5_portable_mul_lanes_80(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 40 }; /* from one limb to the next: 40 words */
    /* Evaluate. The limbs have 40, 40 words. */
    uint64_t *const a01 = r; /* a0 + a1: 40 words */
    uint64_t *const b01 = r + 40; /* b0 + b1: 40 words */
    /* Words 0 to 39 of a01, b01, in 10 turns. */
    for (size_t i = 0; i < 10; i++) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 79 words */
    uint64_t *const rest = scratch + 80; /* scratch for a callee */
    hqc5_portable_mul_lanes_40(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 79 words */
    hqc5_portable_mul_lanes_40(p0, a, b, rest);
    uint64_t *const p1 = r + 80; /* a1 * b1: 79 words */
    hqc5_portable_mul_lanes_40(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 35 of r1, r2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 36 to 39 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t28 = p0[limb + 36] ^ p1[36], t29 = t28 ^ p0[36], t30 = t29 ^ p01[36];
    const uint64_t t31 = t28 ^ p1[limb + 36], t32 = t31 ^ p01[limb + 36];
    r[limb + 36] = t30;
    r[2 * limb + 36] = t32;
    const uint64_t t33 = p0[limb + 37] ^ p1[37], t34 = t33 ^ p0[37], t35 = t34 ^ p01[37];
    const uint64_t t36 = t33 ^ p1[limb + 37], t37 = t36 ^ p01[limb + 37];
    r[limb + 37] = t35;
    r[2 * limb + 37] = t37;
    const uint64_t t38 = p0[limb + 38] ^ p1[38], t39 = t38 ^ p0[38], t40 = t39 ^ p01[38];
    const uint64_t t41 = t38 ^ p1[limb + 38], t42 = t41 ^ p01[limb + 38];
    r[limb + 38] = t40;
    r[2 * limb + 38] = t42;
    const uint64_t v43 = p1[39];
    const uint64_t t44 = v43 ^ p0[39];
    r[limb + 39] = t44 ^ p01[39];
    r[2 * limb + 39] = v43;
}

/* r = a * b, of 9 bits in each of 64 lanes, by K2 > {5: K2, 4 3 2: S}, in registers. r is 17 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_portable_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    /* Sub-product p1, of 4 words, by S. */
    const uint64_t v54 = a[5], v55 = b[5];
    const uint64_t t56 = v54 & v55, t57 = t50 ^ t56;
    const uint64_t t58 = t2 ^ t57;
    const uint64_t v59 = b[6];
    const uint64_t t60 = v54 & v59;
    const uint64_t v61 = b[7];
    const uint64_t t62 = v54 & v61;
    const uint64_t v63 = b[8];
    const uint64_t t64 = v54 & v63;
    const uint64_t v65 = a[6];
    const uint64_t t66 = v65 & v55, t67 = t60 ^ t66, t68 = t53 ^ t67;
    const uint64_t t69 = t9 ^ t68;
    const uint64_t t70 = v65 & v59, t71 = t62 ^ t70;
    const uint64_t t72 = v65 & v61, t73 = t64 ^ t72;
    const uint64_t t74 = v65 & v63;
    const uint64_t v75 = a[7];
    const uint64_t t76 = v75 & v55, t77 = t71 ^ t76, t78 = t31 ^ t77;
    const uint64_t t79 = t15 ^ t78;
    const uint64_t t80 = v75 & v59, t81 = t73 ^ t80;
    const uint64_t t82 = v75 & v61, t83 = t74 ^ t82;
    const uint64_t t84 = v75 & v63;
    const uint64_t v85 = a[8];
    const uint64_t t86 = v85 & v55, t87 = t81 ^ t86, t88 = t32 ^ t87;
    const uint64_t t89 = t37 ^ t88;
    r[13] = t32 ^ t88;
    const uint64_t t90 = v85 & v59, t91 = t83 ^ t90;
    const uint64_t t92 = t44 ^ t91;
    r[14] = t91;
    const uint64_t t93 = v85 & v61, t94 = t84 ^ t93;
    const uint64_t t95 = t94 ^ t57;
    r[15] = t94;
    const uint64_t t96 = v85 & v63;
    const uint64_t t97 = t96 ^ t68;
    r[16] = t96;
    /* Sub-product p01/p0, of 3 words, by S. */
    const uint64_t t98 = v0 ^ v54, t99 = v1 ^ v55;
    const uint64_t t100 = t98 & t99;
    r[5] = t100 ^ t58;
    const uint64_t t101 = v3 ^ v59;
    const uint64_t t102 = t98 & t101;
    const uint64_t t103 = v5 ^ v61;
    const uint64_t t104 = t98 & t103;
    const uint64_t t105 = v7 ^ v65;
    const uint64_t t106 = t105 & t99, t107 = t102 ^ t106;
    r[6] = t107 ^ t69;
    const uint64_t t108 = t105 & t101, t109 = t104 ^ t108;
    const uint64_t t110 = t105 & t103;
    const uint64_t t111 = v13 ^ v75;
    const uint64_t t112 = t111 & t99, t113 = t109 ^ t112;
    const uint64_t t114 = t32 ^ t113;
    r[7] = t113 ^ t79;
    const uint64_t t115 = t111 & t101, t116 = t110 ^ t115;
    const uint64_t t117 = t111 & t103;
    /* Sub-product p01/p1, of 2 words, by S. */
    const uint64_t t118 = v19 ^ v85, t119 = v20 ^ v63;
    const uint64_t t120 = t118 & t119, t121 = t116 ^ t120;
    const uint64_t t122 = t100 ^ t121;
    const uint64_t t123 = t118 & v24, t124 = v26 & t119, t125 = t123 ^ t124, t126 = t117 ^ t125;
    const uint64_t t127 = t107 ^ t126, t128 = t117 ^ t126;
    r[12] = t128 ^ t78;
    /* Sub-product p01/p01, of 3 words, by S. */
    const uint64_t t129 = t98 ^ t118, t130 = t99 ^ t119;
    const uint64_t t131 = t129 & t130, t132 = t131 ^ t122;
    r[8] = t132 ^ t89;
    const uint64_t t133 = v24 ^ t101;
    const uint64_t t134 = t129 & t133, t135 = t129 & t103;
    const uint64_t t136 = v26 ^ t105;
    const uint64_t t137 = t136 & t130, t138 = t134 ^ t137, t139 = t138 ^ t127;
    r[9] = t139 ^ t92;
    const uint64_t t140 = t136 & t133, t141 = t135 ^ t140;
    const uint64_t t142 = t136 & t103, t143 = t111 & t130, t144 = t141 ^ t143, t145 = t144 ^ t114;
    r[10] = t145 ^ t95;
    const uint64_t t146 = t111 & t133, t147 = t142 ^ t146, t148 = t147 ^ t121;
    r[11] = t148 ^ t97;
}

/* r = a * b, of 19 bits in each of 64 lanes, by K2. r is 37 words long. */
KERNEL void hqc5_portable_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 10 }; /* from one limb to the next: 10 words */
    /* Evaluate. The limbs have 10, 9 words. */
    uint64_t *const a01 = r; /* a0 + a1: 10 words */
    uint64_t *const b01 = r + 10; /* b0 + b1: 10 words */
    /* Words 0 to 7 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t t0 = a[2 * i] ^ a[limb + 2 * i], t1 = b[2 * i] ^ b[limb + 2 * i];
        a01[2 * i] = t0;
        b01[2 * i] = t1;
        const uint64_t t2 = a[2 * i + 1] ^ a[limb + 2 * i + 1], t3 = b[2 * i + 1] ^ b[limb + 2 * i + 1];
        a01[2 * i + 1] = t2;
        b01[2 * i + 1] = t3;
    }
    /* Words 8 to 9 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t4 = a[8] ^ a[limb + 8], t5 = b[8] ^ b[limb + 8];
    a01[8] = t4;
    b01[8] = t5;
    const uint64_t v6 = b[9];
    a01[9] = a[9];
    b01[9] = v6;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 19 words */
    hqc5_portable_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 19 words */
    hqc5_portable_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 17 words */
    hqc5_portable_mul_lanes_9(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 5 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t t7 = p0[limb + 2 * i] ^ p1[2 * i], t8 = t7 ^ p0[2 * i], t9 = t8 ^ p01[2 * i];
        const uint64_t t10 = t7 ^ p1[limb + 2 * i], t11 = t10 ^ p01[limb + 2 * i];
        r[limb + 2 * i] = t9;
        r[2 * limb + 2 * i] = t11;
        const uint64_t t12 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1], t13 = t12 ^ p0[2 * i + 1];
        const uint64_t t14 = t13 ^ p01[2 * i + 1], t15 = t12 ^ p1[limb + 2 * i + 1];
        const uint64_t t16 = t15 ^ p01[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t14;
        r[2 * limb + 2 * i + 1] = t16;
    }
    /* Words 6 to 9 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t17 = p0[limb + 6] ^ p1[6], t18 = t17 ^ p0[6], t19 = t18 ^ p01[6];
    const uint64_t t20 = t17 ^ p1[limb + 6], t21 = t20 ^ p01[limb + 6];
    r[limb + 6] = t19;
    r[2 * limb + 6] = t21;
    const uint64_t t22 = p0[limb + 7] ^ p1[7], t23 = t22 ^ p0[7], t24 = t23 ^ p01[7];
    const uint64_t t25 = t22 ^ p01[limb + 7];
    r[limb + 7] = t24;
    r[2 * limb + 7] = t25;
    const uint64_t t26 = p0[limb + 8] ^ p1[8], t27 = t26 ^ p0[8], t28 = t27 ^ p01[8];
    const uint64_t t29 = t26 ^ p01[limb + 8];
    r[limb + 8] = t28;
    r[2 * limb + 8] = t29;
    const uint64_t v30 = p1[9];
    const uint64_t t31 = v30 ^ p0[9];
    r[limb + 9] = t31 ^ p01[9];
    r[2 * limb + 9] = v30;
}

/* r = a * b, of 39 bits in each of 64 lanes, by K2. r is 77 words long. */
KERNEL void hqc5_portable_mul_lanes_39(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 20 }; /* from one limb to the next: 20 words */
    /* Evaluate. The limbs have 20, 19 words. */
    uint64_t *const a01 = r; /* a0 + a1: 20 words */
    uint64_t *const b01 = r + 20; /* b0 + b1: 20 words */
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
    /* Words 16 to 19 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[16] ^ a[limb + 16], t9 = b[16] ^ b[limb + 16];
    a01[16] = t8;
    b01[16] = t9;
    const uint64_t t10 = a[17] ^ a[limb + 17], t11 = b[17] ^ b[limb + 17];
    a01[17] = t10;
    b01[17] = t11;
    const uint64_t t12 = a[18] ^ a[limb + 18], t13 = b[18] ^ b[limb + 18];
    a01[18] = t12;
    b01[18] = t13;
    const uint64_t v14 = b[19];
    a01[19] = a[19];
    b01[19] = v14;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 39 words */
    uint64_t *const rest = scratch + 40; /* scratch for a callee */
    hqc5_portable_mul_lanes_20(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 39 words */
    hqc5_portable_mul_lanes_20(p0, a, b, rest);
    uint64_t *const p1 = r + 40; /* a1 * b1: 37 words */
    hqc5_portable_mul_lanes_19(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t t15 = p0[limb + 4 * i] ^ p1[4 * i], t16 = t15 ^ p0[4 * i], t17 = t16 ^ p01[4 * i];
        const uint64_t t18 = t15 ^ p1[limb + 4 * i], t19 = t18 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t17;
        r[2 * limb + 4 * i] = t19;
        const uint64_t t20 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t21 = t20 ^ p0[4 * i + 1];
        const uint64_t t22 = t21 ^ p01[4 * i + 1], t23 = t20 ^ p1[limb + 4 * i + 1];
        const uint64_t t24 = t23 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t22;
        r[2 * limb + 4 * i + 1] = t24;
        const uint64_t t25 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t26 = t25 ^ p0[4 * i + 2];
        const uint64_t t27 = t26 ^ p01[4 * i + 2], t28 = t25 ^ p1[limb + 4 * i + 2];
        const uint64_t t29 = t28 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t27;
        r[2 * limb + 4 * i + 2] = t29;
        const uint64_t t30 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t31 = t30 ^ p0[4 * i + 3];
        const uint64_t t32 = t31 ^ p01[4 * i + 3], t33 = t30 ^ p1[limb + 4 * i + 3];
        const uint64_t t34 = t33 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t32;
        r[2 * limb + 4 * i + 3] = t34;
    }
    /* Words 16 to 19 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t35 = p0[limb + 16] ^ p1[16], t36 = t35 ^ p0[16], t37 = t36 ^ p01[16];
    const uint64_t t38 = t35 ^ p1[limb + 16], t39 = t38 ^ p01[limb + 16];
    r[limb + 16] = t37;
    r[2 * limb + 16] = t39;
    const uint64_t t40 = p0[limb + 17] ^ p1[17], t41 = t40 ^ p0[17], t42 = t41 ^ p01[17];
    const uint64_t t43 = t40 ^ p01[limb + 17];
    r[limb + 17] = t42;
    r[2 * limb + 17] = t43;
    const uint64_t t44 = p0[limb + 18] ^ p1[18], t45 = t44 ^ p0[18], t46 = t45 ^ p01[18];
    const uint64_t t47 = t44 ^ p01[limb + 18];
    r[limb + 18] = t46;
    r[2 * limb + 18] = t47;
    const uint64_t v48 = p1[19];
    const uint64_t t49 = v48 ^ p0[19];
    r[limb + 19] = t49 ^ p01[19];
    r[2 * limb + 19] = v48;
}

/* r = a * b, of 79 bits in each of 64 lanes, by K2. r is 157 words long. */
KERNEL void hqc5_portable_mul_lanes_79(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 40 }; /* from one limb to the next: 40 words */
    /* Evaluate. The limbs have 40, 39 words. */
    uint64_t *const a01 = r; /* a0 + a1: 40 words */
    uint64_t *const b01 = r + 40; /* b0 + b1: 40 words */
    /* Words 0 to 35 of a01, b01, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 36 to 39 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[36] ^ a[limb + 36], t9 = b[36] ^ b[limb + 36];
    a01[36] = t8;
    b01[36] = t9;
    const uint64_t t10 = a[37] ^ a[limb + 37], t11 = b[37] ^ b[limb + 37];
    a01[37] = t10;
    b01[37] = t11;
    const uint64_t t12 = a[38] ^ a[limb + 38], t13 = b[38] ^ b[limb + 38];
    a01[38] = t12;
    b01[38] = t13;
    const uint64_t v14 = b[39];
    a01[39] = a[39];
    b01[39] = v14;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 79 words */
    uint64_t *const rest = scratch + 80; /* scratch for a callee */
    hqc5_portable_mul_lanes_40(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 79 words */
    hqc5_portable_mul_lanes_40(p0, a, b, rest);
    uint64_t *const p1 = r + 80; /* a1 * b1: 77 words */
    hqc5_portable_mul_lanes_39(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 35 of r1, r2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64_t t15 = p0[limb + 4 * i] ^ p1[4 * i], t16 = t15 ^ p0[4 * i], t17 = t16 ^ p01[4 * i];
        const uint64_t t18 = t15 ^ p1[limb + 4 * i], t19 = t18 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t17;
        r[2 * limb + 4 * i] = t19;
        const uint64_t t20 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t21 = t20 ^ p0[4 * i + 1];
        const uint64_t t22 = t21 ^ p01[4 * i + 1], t23 = t20 ^ p1[limb + 4 * i + 1];
        const uint64_t t24 = t23 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t22;
        r[2 * limb + 4 * i + 1] = t24;
        const uint64_t t25 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t26 = t25 ^ p0[4 * i + 2];
        const uint64_t t27 = t26 ^ p01[4 * i + 2], t28 = t25 ^ p1[limb + 4 * i + 2];
        const uint64_t t29 = t28 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t27;
        r[2 * limb + 4 * i + 2] = t29;
        const uint64_t t30 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t31 = t30 ^ p0[4 * i + 3];
        const uint64_t t32 = t31 ^ p01[4 * i + 3], t33 = t30 ^ p1[limb + 4 * i + 3];
        const uint64_t t34 = t33 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t32;
        r[2 * limb + 4 * i + 3] = t34;
    }
    /* Words 36 to 39 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t35 = p0[limb + 36] ^ p1[36], t36 = t35 ^ p0[36], t37 = t36 ^ p01[36];
    const uint64_t t38 = t35 ^ p1[limb + 36], t39 = t38 ^ p01[limb + 36];
    r[limb + 36] = t37;
    r[2 * limb + 36] = t39;
    const uint64_t t40 = p0[limb + 37] ^ p1[37], t41 = t40 ^ p0[37], t42 = t41 ^ p01[37];
    const uint64_t t43 = t40 ^ p01[limb + 37];
    r[limb + 37] = t42;
    r[2 * limb + 37] = t43;
    const uint64_t t44 = p0[limb + 38] ^ p1[38], t45 = t44 ^ p0[38], t46 = t45 ^ p01[38];
    const uint64_t t47 = t44 ^ p01[limb + 38];
    r[limb + 38] = t46;
    r[2 * limb + 38] = t47;
    const uint64_t v48 = p1[39];
    const uint64_t t49 = v48 ^ p0[39];
    r[limb + 39] = t49 ^ p01[39];
    r[2 * limb + 39] = v48;
}

/* r = a * b, of 78 bits in each of 64 lanes, by K2. r is 155 words long. */
KERNEL void hqc5_portable_mul_lanes_78(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 39 }; /* from one limb to the next: 39 words */
    /* Evaluate. The limbs have 39, 39 words. */
    uint64_t *const a01 = r; /* a0 + a1: 39 words */
    uint64_t *const b01 = r + 39; /* b0 + b1: 39 words */
    /* Words 0 to 35 of a01, b01, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 36 to 38 of a01, b01. */
    const uint64_t t8 = a[36] ^ a[limb + 36], t9 = b[36] ^ b[limb + 36];
    a01[36] = t8;
    b01[36] = t9;
    const uint64_t t10 = a[37] ^ a[limb + 37], t11 = b[37] ^ b[limb + 37];
    a01[37] = t10;
    b01[37] = t11;
    const uint64_t t12 = a[38] ^ a[limb + 38], t13 = b[38] ^ b[limb + 38];
    a01[38] = t12;
    b01[38] = t13;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 77 words */
    uint64_t *const rest = scratch + 80; /* scratch for a callee */
    hqc5_portable_mul_lanes_39(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 77 words */
    hqc5_portable_mul_lanes_39(p0, a, b, rest);
    uint64_t *const p1 = r + 78; /* a1 * b1: 77 words */
    hqc5_portable_mul_lanes_39(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 35 of r1, r2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64_t t14 = p0[limb + 4 * i] ^ p1[4 * i], t15 = t14 ^ p0[4 * i], t16 = t15 ^ p01[4 * i];
        const uint64_t t17 = t14 ^ p1[limb + 4 * i], t18 = t17 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t16;
        r[2 * limb + 4 * i] = t18;
        const uint64_t t19 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t20 = t19 ^ p0[4 * i + 1];
        const uint64_t t21 = t20 ^ p01[4 * i + 1], t22 = t19 ^ p1[limb + 4 * i + 1];
        const uint64_t t23 = t22 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t21;
        r[2 * limb + 4 * i + 1] = t23;
        const uint64_t t24 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t25 = t24 ^ p0[4 * i + 2];
        const uint64_t t26 = t25 ^ p01[4 * i + 2], t27 = t24 ^ p1[limb + 4 * i + 2];
        const uint64_t t28 = t27 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t26;
        r[2 * limb + 4 * i + 2] = t28;
        const uint64_t t29 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t30 = t29 ^ p0[4 * i + 3];
        const uint64_t t31 = t30 ^ p01[4 * i + 3], t32 = t29 ^ p1[limb + 4 * i + 3];
        const uint64_t t33 = t32 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t31;
        r[2 * limb + 4 * i + 3] = t33;
    }
    /* Words 36 to 38 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t34 = p0[limb + 36] ^ p1[36], t35 = t34 ^ p0[36], t36 = t35 ^ p01[36];
    const uint64_t t37 = t34 ^ p1[limb + 36], t38 = t37 ^ p01[limb + 36];
    r[limb + 36] = t36;
    r[2 * limb + 36] = t38;
    const uint64_t t39 = p0[limb + 37] ^ p1[37], t40 = t39 ^ p0[37], t41 = t40 ^ p01[37];
    const uint64_t t42 = t39 ^ p1[limb + 37], t43 = t42 ^ p01[limb + 37];
    r[limb + 37] = t41;
    r[2 * limb + 37] = t43;
    const uint64_t v44 = p1[38];
    const uint64_t t45 = v44 ^ p0[38];
    r[limb + 38] = t45 ^ p01[38];
    r[2 * limb + 38] = v44;
}

/* r = a * b, of 236 bits in each of 64 lanes, by T3P. r is 471 words long. */
KERNEL void hqc5_portable_mul_lanes_236(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 79 }; /* from one limb to the next: 79 words */
    /* Evaluate. The limbs have 79, 79, 78 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 79 words */
    uint64_t *const a_y1 = r + 79; /* a0 + (a1 << 1) + (a2 << 2): 80 words */
    uint64_t *const a_y2 = r + 159; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 80 words */
    uint64_t *const b012 = r + 239; /* b0 + b1 + b2: 79 words */
    uint64_t *const b_y1 = r + 318; /* b0 + (b1 << 1) + (b2 << 2): 80 words */
    uint64_t *const b_y2 = scratch + 464; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 80 words */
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
    /* Words 2 to 77 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 38 turns. */
    for (size_t i = 0; i < 38; i++) {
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
    /* Word 78 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[78];
    const uint64_t t45 = v44 ^ a[limb + 78], t46 = a[limb + 77] ^ a[2 * limb + 76];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[78];
    const uint64_t t50 = v49 ^ b[limb + 78], t51 = b[limb + 77] ^ b[2 * limb + 76];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[78] = t45;
    a_y1[78] = t47;
    a_y2[78] = t48;
    b012[78] = t50;
    b_y1[78] = t52;
    b_y2[78] = t53;
    /* Word 79 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 78] ^ a[2 * limb + 77], t55 = b[limb + 78] ^ b[2 * limb + 77];
    a_y1[79] = t54;
    a_y2[79] = t54;
    b_y1[79] = t55;
    b_y2[79] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 159 words */
    uint64_t *const rest = scratch + 160; /* scratch for a callee */
    hqc5_portable_mul_lanes_80(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 160; /* a_y2 * b_y2: 159 words */
    uint64_t *const rest_2 = scratch + 320; /* scratch for a callee */
    hqc5_portable_mul_lanes_80(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 320; /* a0 * b0: 157 words */
    uint64_t *const rest_3 = scratch + 480; /* scratch for a callee */
    hqc5_portable_mul_lanes_79(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 480; /* a012 * b012: 157 words */
    uint64_t *const rest_4 = scratch + 640; /* scratch for a callee */
    hqc5_portable_mul_lanes_79(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 316; /* a2 * b2: 155 words */
    hqc5_portable_mul_lanes_78(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 79)
     *   c1 = u0 + u2 + (low(c2) << 79)
     *   c2 = u2 + u1 + (low(c3) << 79)
     *   c3 = u1 + (low(c4) << 79)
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
    /* Words 3 to 78 of c0, c1, c2, c3, in 38 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 38; i++) {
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
    /* Words 79 to 154 of c0, c1, c2, c3, in 38 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 38; i++) {
        const uint64_t v134 = p0[2 * i + 79];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 79];
        const uint64_t t137 = t136 ^ p2[2 * i + 79];
        const uint64_t v138 = p_y1[2 * i + 80], v139 = p0[2 * i + 80];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 76], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 80];
        const uint64_t v148 = p012[2 * i + 80];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 79] = t135;
        r[limb + 2 * i + 79] = t146;
        r[2 * limb + 2 * i + 79] = t153;
        r[3 * limb + 2 * i + 79] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 80];
        const uint64_t v158 = p_y1[2 * i + 81], v159 = p0[2 * i + 81];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 77], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 81], t168 = t167 ^ p012[2 * i + 81], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 80] = t155;
        r[limb + 2 * i + 80] = t166;
        r[2 * limb + 2 * i + 80] = t172;
        r[3 * limb + 2 * i + 80] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 155 to 156 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v174 = p0[155];
    const uint64_t t175 = v174 ^ r[limb + 76], t176 = v174 ^ p012[155];
    const uint64_t v177 = p_y1[156], v178 = p0[156];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[152], t181 = t176 ^ t180, t182 = q132 ^ t181;
    const uint64_t t183 = q133 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 76];
    const uint64_t t186 = v177 ^ p_y2[156], t187 = t186 ^ p012[156], t188 = v178 ^ t187;
    const uint64_t t189 = q133 ^ t188, t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 76];
    const uint64_t t192 = t189 ^ r[4 * limb + 76];
    r[155] = t175;
    r[limb + 155] = t185;
    r[2 * limb + 155] = t191;
    r[3 * limb + 155] = t192;
    const uint64_t v193 = p0[156];
    const uint64_t t194 = v193 ^ r[limb + 77], t195 = v193 ^ p012[156];
    const uint64_t v196 = p_y1[157];
    const uint64_t t197 = v196 ^ p2[153], t198 = t195 ^ t197, t199 = t182 ^ t198;
    const uint64_t t200 = t189 ^ t199, t201 = t195 ^ t200, t202 = t201 ^ r[2 * limb + 77];
    const uint64_t t203 = v196 ^ p_y2[157], t204 = t189 ^ t203;
    const uint64_t t205 = t200 ^ t204, t206 = t205 ^ r[3 * limb + 77];
    const uint64_t t207 = t204 ^ r[4 * limb + 77];
    r[156] = t194;
    r[limb + 156] = t202;
    r[2 * limb + 156] = t206;
    r[3 * limb + 156] = t207;
    /* Word 157 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v208 = p_y1[158];
    const uint64_t t209 = v208 ^ p2[154], t210 = t199 ^ t209, t211 = t204 ^ t210;
    const uint64_t t212 = t211 ^ r[2 * limb + 78], t213 = v208 ^ p_y2[158], t214 = t204 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = t215 ^ r[3 * limb + 78];
    const uint64_t t217 = t214 ^ r[4 * limb + 78];
    r[limb + 157] = t212;
    r[2 * limb + 157] = t216;
    r[3 * limb + 157] = t217;
}

/* r = a * b, of 38 bits in each of 64 lanes, by K2. r is 75 words long. */
KERNEL void hqc5_portable_mul_lanes_38(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 19 }; /* from one limb to the next: 19 words */
    /* Evaluate. The limbs have 19, 19 words. */
    uint64_t *const a01 = r; /* a0 + a1: 19 words */
    uint64_t *const b01 = r + 19; /* b0 + b1: 19 words */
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
    /* Words 16 to 18 of a01, b01. */
    const uint64_t t8 = a[16] ^ a[limb + 16], t9 = b[16] ^ b[limb + 16];
    a01[16] = t8;
    b01[16] = t9;
    const uint64_t t10 = a[17] ^ a[limb + 17], t11 = b[17] ^ b[limb + 17];
    a01[17] = t10;
    b01[17] = t11;
    const uint64_t t12 = a[18] ^ a[limb + 18], t13 = b[18] ^ b[limb + 18];
    a01[18] = t12;
    b01[18] = t13;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 37 words */
    uint64_t *const rest = scratch + 40; /* scratch for a callee */
    hqc5_portable_mul_lanes_19(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 37 words */
    hqc5_portable_mul_lanes_19(p0, a, b, rest);
    uint64_t *const p1 = r + 38; /* a1 * b1: 37 words */
    hqc5_portable_mul_lanes_19(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t t14 = p0[limb + 4 * i] ^ p1[4 * i], t15 = t14 ^ p0[4 * i], t16 = t15 ^ p01[4 * i];
        const uint64_t t17 = t14 ^ p1[limb + 4 * i], t18 = t17 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t16;
        r[2 * limb + 4 * i] = t18;
        const uint64_t t19 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t20 = t19 ^ p0[4 * i + 1];
        const uint64_t t21 = t20 ^ p01[4 * i + 1], t22 = t19 ^ p1[limb + 4 * i + 1];
        const uint64_t t23 = t22 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t21;
        r[2 * limb + 4 * i + 1] = t23;
        const uint64_t t24 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t25 = t24 ^ p0[4 * i + 2];
        const uint64_t t26 = t25 ^ p01[4 * i + 2], t27 = t24 ^ p1[limb + 4 * i + 2];
        const uint64_t t28 = t27 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t26;
        r[2 * limb + 4 * i + 2] = t28;
        const uint64_t t29 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t30 = t29 ^ p0[4 * i + 3];
        const uint64_t t31 = t30 ^ p01[4 * i + 3], t32 = t29 ^ p1[limb + 4 * i + 3];
        const uint64_t t33 = t32 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t31;
        r[2 * limb + 4 * i + 3] = t33;
    }
    /* Words 16 to 18 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t34 = p0[limb + 16] ^ p1[16], t35 = t34 ^ p0[16], t36 = t35 ^ p01[16];
    const uint64_t t37 = t34 ^ p1[limb + 16], t38 = t37 ^ p01[limb + 16];
    r[limb + 16] = t36;
    r[2 * limb + 16] = t38;
    const uint64_t t39 = p0[limb + 17] ^ p1[17], t40 = t39 ^ p0[17], t41 = t40 ^ p01[17];
    const uint64_t t42 = t39 ^ p1[limb + 17], t43 = t42 ^ p01[limb + 17];
    r[limb + 17] = t41;
    r[2 * limb + 17] = t43;
    const uint64_t v44 = p1[18];
    const uint64_t t45 = v44 ^ p0[18];
    r[limb + 18] = t45 ^ p01[18];
    r[2 * limb + 18] = v44;
}

/* r = a * b, of 77 bits in each of 64 lanes, by K2. r is 153 words long. */
KERNEL void hqc5_portable_mul_lanes_77(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 39 }; /* from one limb to the next: 39 words */
    /* Evaluate. The limbs have 39, 38 words. */
    uint64_t *const a01 = r; /* a0 + a1: 39 words */
    uint64_t *const b01 = r + 39; /* b0 + b1: 39 words */
    /* Words 0 to 35 of a01, b01, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 36 to 38 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[36] ^ a[limb + 36], t9 = b[36] ^ b[limb + 36];
    a01[36] = t8;
    b01[36] = t9;
    const uint64_t t10 = a[37] ^ a[limb + 37], t11 = b[37] ^ b[limb + 37];
    a01[37] = t10;
    b01[37] = t11;
    const uint64_t v12 = b[38];
    a01[38] = a[38];
    b01[38] = v12;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 77 words */
    uint64_t *const rest = scratch + 80; /* scratch for a callee */
    hqc5_portable_mul_lanes_39(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 77 words */
    hqc5_portable_mul_lanes_39(p0, a, b, rest);
    uint64_t *const p1 = r + 78; /* a1 * b1: 75 words */
    hqc5_portable_mul_lanes_38(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 35 of r1, r2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64_t t13 = p0[limb + 4 * i] ^ p1[4 * i], t14 = t13 ^ p0[4 * i], t15 = t14 ^ p01[4 * i];
        const uint64_t t16 = t13 ^ p1[limb + 4 * i], t17 = t16 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t15;
        r[2 * limb + 4 * i] = t17;
        const uint64_t t18 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t19 = t18 ^ p0[4 * i + 1];
        const uint64_t t20 = t19 ^ p01[4 * i + 1], t21 = t18 ^ p1[limb + 4 * i + 1];
        const uint64_t t22 = t21 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t20;
        r[2 * limb + 4 * i + 1] = t22;
        const uint64_t t23 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t24 = t23 ^ p0[4 * i + 2];
        const uint64_t t25 = t24 ^ p01[4 * i + 2], t26 = t23 ^ p1[limb + 4 * i + 2];
        const uint64_t t27 = t26 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t25;
        r[2 * limb + 4 * i + 2] = t27;
        const uint64_t t28 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t29 = t28 ^ p0[4 * i + 3];
        const uint64_t t30 = t29 ^ p01[4 * i + 3], t31 = t28 ^ p1[limb + 4 * i + 3];
        const uint64_t t32 = t31 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t30;
        r[2 * limb + 4 * i + 3] = t32;
    }
    /* Words 36 to 38 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t33 = p0[limb + 36] ^ p1[36], t34 = t33 ^ p0[36], t35 = t34 ^ p01[36];
    const uint64_t t36 = t33 ^ p01[limb + 36];
    r[limb + 36] = t35;
    r[2 * limb + 36] = t36;
    const uint64_t t37 = p0[limb + 37] ^ p1[37], t38 = t37 ^ p0[37], t39 = t38 ^ p01[37];
    const uint64_t t40 = t37 ^ p01[limb + 37];
    r[limb + 37] = t39;
    r[2 * limb + 37] = t40;
    const uint64_t v41 = p1[38];
    const uint64_t t42 = v41 ^ p0[38];
    r[limb + 38] = t42 ^ p01[38];
    r[2 * limb + 38] = v41;
}

/* r = a * b, of 235 bits in each of 64 lanes, by T3P. r is 469 words long. */
KERNEL void hqc5_portable_mul_lanes_235(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 79 }; /* from one limb to the next: 79 words */
    /* Evaluate. The limbs have 79, 79, 77 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 79 words */
    uint64_t *const a_y1 = r + 79; /* a0 + (a1 << 1) + (a2 << 2): 80 words */
    uint64_t *const a_y2 = r + 159; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 80 words */
    uint64_t *const b012 = r + 239; /* b0 + b1 + b2: 79 words */
    uint64_t *const b_y1 = r + 318; /* b0 + (b1 << 1) + (b2 << 2): 80 words */
    uint64_t *const b_y2 = scratch + 464; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 80 words */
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
    /* Words 2 to 75 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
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
    /* Words 76 to 77 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[76];
    const uint64_t t45 = v44 ^ a[limb + 76], t46 = t45 ^ a[2 * limb + 76];
    const uint64_t t47 = a[limb + 75] ^ a[2 * limb + 74], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[76];
    const uint64_t t51 = v50 ^ b[limb + 76], t52 = t51 ^ b[2 * limb + 76];
    const uint64_t t53 = b[limb + 75] ^ b[2 * limb + 74], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[76] = t46;
    a_y1[76] = t48;
    a_y2[76] = t49;
    b012[76] = t52;
    b_y1[76] = t54;
    b_y2[76] = t55;
    const uint64_t v56 = a[77];
    const uint64_t t57 = v56 ^ a[limb + 77], t58 = a[limb + 76] ^ a[2 * limb + 75];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[77];
    const uint64_t t62 = v61 ^ b[limb + 77], t63 = b[limb + 76] ^ b[2 * limb + 75];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[77] = t57;
    a_y1[77] = t59;
    a_y2[77] = t60;
    b012[77] = t62;
    b_y1[77] = t64;
    b_y2[77] = t65;
    /* Word 78 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v66 = a[78];
    const uint64_t t67 = v66 ^ a[limb + 78], t68 = a[limb + 77] ^ a[2 * limb + 76];
    const uint64_t t69 = v66 ^ t68, t70 = t67 ^ t68;
    const uint64_t v71 = b[78];
    const uint64_t t72 = v71 ^ b[limb + 78], t73 = b[limb + 77] ^ b[2 * limb + 76];
    const uint64_t t74 = v71 ^ t73, t75 = t72 ^ t73;
    a012[78] = t67;
    a_y1[78] = t69;
    a_y2[78] = t70;
    b012[78] = t72;
    b_y1[78] = t74;
    b_y2[78] = t75;
    /* Word 79 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v76 = a[limb + 78], v77 = b[limb + 78];
    a_y1[79] = v76;
    a_y2[79] = v76;
    b_y1[79] = v77;
    b_y2[79] = v77;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 159 words */
    uint64_t *const rest = scratch + 160; /* scratch for a callee */
    hqc5_portable_mul_lanes_80(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 160; /* a_y2 * b_y2: 159 words */
    uint64_t *const rest_2 = scratch + 320; /* scratch for a callee */
    hqc5_portable_mul_lanes_80(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 320; /* a0 * b0: 157 words */
    uint64_t *const rest_3 = scratch + 480; /* scratch for a callee */
    hqc5_portable_mul_lanes_79(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 480; /* a012 * b012: 157 words */
    uint64_t *const rest_4 = scratch + 640; /* scratch for a callee */
    hqc5_portable_mul_lanes_79(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 316; /* a2 * b2: 153 words */
    hqc5_portable_mul_lanes_77(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 79)
     *   c1 = u0 + u2 + (low(c2) << 79)
     *   c2 = u2 + u1 + (low(c3) << 79)
     *   c3 = u1 + (low(c4) << 79)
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
    /* Words 3 to 78 of c0, c1, c2, c3, in 38 turns. Terms that a later turn needs are carried. */
    uint64_t q120 = t112;
    uint64_t q121 = t118;
    for (size_t i = 0; i < 38; i++) {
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
    /* Words 79 to 152 of c0, c1, c2, c3, in 37 turns. Terms that a later turn needs are carried. */
    uint64_t q154 = q120;
    uint64_t q155 = q121;
    for (size_t i = 0; i < 37; i++) {
        const uint64_t v156 = p0[2 * i + 79];
        const uint64_t t157 = v156 ^ r[limb + 2 * i], t158 = v156 ^ p012[2 * i + 79];
        const uint64_t t159 = t158 ^ p2[2 * i + 79];
        const uint64_t v160 = p_y1[2 * i + 80], v161 = p0[2 * i + 80];
        const uint64_t t162 = v160 ^ v161, t163 = t162 ^ p2[2 * i + 76], t164 = t159 ^ t163;
        const uint64_t t165 = t164 ^ q154, t166 = t165 ^ q155;
        const uint64_t t167 = t159 ^ t166, t168 = t167 ^ r[2 * limb + 2 * i];
        const uint64_t t169 = v160 ^ p_y2[2 * i + 80];
        const uint64_t v170 = p012[2 * i + 80];
        const uint64_t t171 = t169 ^ v170, t172 = v161 ^ t171, t173 = q155 ^ t172;
        const uint64_t t174 = t166 ^ t173, t175 = t174 ^ r[3 * limb + 2 * i];
        const uint64_t t176 = t173 ^ r[4 * limb + 2 * i];
        r[2 * i + 79] = t157;
        r[limb + 2 * i + 79] = t168;
        r[2 * limb + 2 * i + 79] = t175;
        r[3 * limb + 2 * i + 79] = t176;
        const uint64_t t177 = v161 ^ r[limb + 2 * i + 1], t178 = v161 ^ v170, t179 = t178 ^ p2[2 * i + 80];
        const uint64_t v180 = p_y1[2 * i + 81], v181 = p0[2 * i + 81];
        const uint64_t t182 = v180 ^ v181, t183 = t182 ^ p2[2 * i + 77], t184 = t179 ^ t183;
        const uint64_t t185 = t165 ^ t184, t186 = t173 ^ t185;
        const uint64_t t187 = t179 ^ t186, t188 = t187 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t189 = v180 ^ p_y2[2 * i + 81], t190 = t189 ^ p012[2 * i + 81], t191 = v181 ^ t190;
        const uint64_t t192 = t173 ^ t191, t193 = t186 ^ t192, t194 = t193 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t195 = t192 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 80] = t177;
        r[limb + 2 * i + 80] = t188;
        r[2 * limb + 2 * i + 80] = t194;
        r[3 * limb + 2 * i + 80] = t195;
        q154 = t185;
        q155 = t192;
    }
    /* Words 153 to 155 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q196 = q154;
    uint64_t q197 = q155;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v198 = p0[i + 153];
        const uint64_t t199 = v198 ^ r[limb + i + 74], t200 = v198 ^ p012[i + 153];
        const uint64_t v201 = p_y1[i + 154], v202 = p0[i + 154];
        const uint64_t t203 = v201 ^ v202, t204 = t203 ^ p2[i + 150], t205 = t200 ^ t204, t206 = t205 ^ q196;
        const uint64_t t207 = t206 ^ q197, t208 = t200 ^ t207, t209 = t208 ^ r[2 * limb + i + 74];
        const uint64_t t210 = v201 ^ p_y2[i + 154], t211 = t210 ^ p012[i + 154], t212 = v202 ^ t211;
        const uint64_t t213 = q197 ^ t212, t214 = t207 ^ t213, t215 = t214 ^ r[3 * limb + i + 74];
        const uint64_t t216 = t213 ^ r[4 * limb + i + 74];
        r[i + 153] = t199;
        r[limb + i + 153] = t209;
        r[2 * limb + i + 153] = t215;
        r[3 * limb + i + 153] = t216;
        q196 = t206;
        q197 = t213;
    }
    /* Words 156 to 157 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v217 = p0[156];
    const uint64_t t218 = v217 ^ r[limb + 77], t219 = v217 ^ p012[156];
    const uint64_t v220 = p_y1[157];
    const uint64_t t221 = t219 ^ v220, t222 = q196 ^ t221;
    const uint64_t t223 = q197 ^ t222, t224 = t219 ^ t223, t225 = t224 ^ r[2 * limb + 77];
    const uint64_t t226 = v220 ^ p_y2[157], t227 = q197 ^ t226;
    const uint64_t t228 = t223 ^ t227, t229 = t228 ^ r[3 * limb + 77];
    const uint64_t t230 = t227 ^ r[4 * limb + 77];
    r[156] = t218;
    r[limb + 156] = t225;
    r[2 * limb + 156] = t229;
    r[3 * limb + 156] = t230;
    const uint64_t v231 = p_y1[158];
    const uint64_t t232 = t222 ^ v231, t233 = t227 ^ t232;
    const uint64_t t234 = t233 ^ r[2 * limb + 78], t235 = v231 ^ p_y2[158], t236 = t227 ^ t235;
    const uint64_t t237 = t233 ^ t236, t238 = t237 ^ r[3 * limb + 78];
    const uint64_t t239 = t236 ^ r[4 * limb + 78];
    r[limb + 157] = t234;
    r[2 * limb + 157] = t238;
    r[3 * limb + 157] = t239;
}

/* r = a * b, of 234 bits in each of 64 lanes, by T3P. r is 467 words long. */
KERNEL void hqc5_portable_mul_lanes_234(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 78 }; /* from one limb to the next: 78 words */
    /* Evaluate. The limbs have 78, 78, 78 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 78 words */
    uint64_t *const a_y1 = r + 78; /* a0 + (a1 << 1) + (a2 << 2): 80 words */
    uint64_t *const a_y2 = r + 158; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 80 words */
    uint64_t *const b012 = r + 238; /* b0 + b1 + b2: 78 words */
    uint64_t *const b_y1 = r + 316; /* b0 + (b1 << 1) + (b2 << 2): 80 words */
    uint64_t *const b_y2 = scratch + 464; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 80 words */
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
    /* Words 2 to 77 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 38 turns. */
    for (size_t i = 0; i < 38; i++) {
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
    /* Words 78 to 79 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t44 = a[limb + 77] ^ a[2 * limb + 76], t45 = b[limb + 77] ^ b[2 * limb + 76];
    a_y1[78] = t44;
    a_y2[78] = t44;
    b_y1[78] = t45;
    b_y2[78] = t45;
    const uint64_t v46 = a[2 * limb + 77], v47 = b[2 * limb + 77];
    a_y1[79] = v46;
    a_y2[79] = v46;
    b_y1[79] = v47;
    b_y2[79] = v47;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 159 words */
    uint64_t *const rest = scratch + 160; /* scratch for a callee */
    hqc5_portable_mul_lanes_80(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 160; /* a_y2 * b_y2: 159 words */
    uint64_t *const rest_2 = scratch + 320; /* scratch for a callee */
    hqc5_portable_mul_lanes_80(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 320; /* a0 * b0: 155 words */
    uint64_t *const rest_3 = scratch + 480; /* scratch for a callee */
    hqc5_portable_mul_lanes_78(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 480; /* a012 * b012: 155 words */
    uint64_t *const rest_4 = scratch + 640; /* scratch for a callee */
    hqc5_portable_mul_lanes_78(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 312; /* a2 * b2: 155 words */
    hqc5_portable_mul_lanes_78(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 78)
     *   c1 = u0 + u2 + (low(c2) << 78)
     *   c2 = u2 + u1 + (low(c3) << 78)
     *   c3 = u1 + (low(c4) << 78)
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
    /* Words 3 to 76 of c0, c1, c2, c3, in 37 turns. Terms that a later turn needs are carried. */
    uint64_t q90 = t82;
    uint64_t q91 = t88;
    for (size_t i = 0; i < 37; i++) {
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
    /* Word 77 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v124 = p0[77];
    const uint64_t t125 = v124 ^ p012[77], t126 = t125 ^ p2[77];
    const uint64_t v127 = p_y1[78], v128 = p0[78];
    const uint64_t t129 = v127 ^ v128, t130 = t129 ^ p2[74], t131 = t126 ^ t130, t132 = q90 ^ t131;
    const uint64_t t133 = q91 ^ t132, t134 = t126 ^ t133;
    const uint64_t t135 = v127 ^ p_y2[78], t136 = t135 ^ p012[78], t137 = v128 ^ t136, t138 = q91 ^ t137;
    const uint64_t t139 = t133 ^ t138;
    r[77] = v124;
    r[limb + 77] = t134;
    r[2 * limb + 77] = t139;
    r[3 * limb + 77] = t138;
    /* Words 78 to 153 of c0, c1, c2, c3, in 38 turns. Terms that a later turn needs are carried. */
    uint64_t q140 = t132;
    uint64_t q141 = t138;
    for (size_t i = 0; i < 38; i++) {
        const uint64_t v142 = p0[2 * i + 78];
        const uint64_t t143 = v142 ^ r[limb + 2 * i], t144 = v142 ^ p012[2 * i + 78];
        const uint64_t t145 = t144 ^ p2[2 * i + 78];
        const uint64_t v146 = p_y1[2 * i + 79], v147 = p0[2 * i + 79];
        const uint64_t t148 = v146 ^ v147, t149 = t148 ^ p2[2 * i + 75], t150 = t145 ^ t149;
        const uint64_t t151 = t150 ^ q140, t152 = t151 ^ q141;
        const uint64_t t153 = t145 ^ t152, t154 = t153 ^ r[2 * limb + 2 * i];
        const uint64_t t155 = v146 ^ p_y2[2 * i + 79];
        const uint64_t v156 = p012[2 * i + 79];
        const uint64_t t157 = t155 ^ v156, t158 = v147 ^ t157, t159 = q141 ^ t158;
        const uint64_t t160 = t152 ^ t159, t161 = t160 ^ r[3 * limb + 2 * i];
        const uint64_t t162 = t159 ^ r[4 * limb + 2 * i];
        r[2 * i + 78] = t143;
        r[limb + 2 * i + 78] = t154;
        r[2 * limb + 2 * i + 78] = t161;
        r[3 * limb + 2 * i + 78] = t162;
        const uint64_t t163 = v147 ^ r[limb + 2 * i + 1], t164 = v147 ^ v156, t165 = t164 ^ p2[2 * i + 79];
        const uint64_t v166 = p_y1[2 * i + 80], v167 = p0[2 * i + 80];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 76], t170 = t165 ^ t169;
        const uint64_t t171 = t151 ^ t170, t172 = t159 ^ t171;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 80], t176 = t175 ^ p012[2 * i + 80], t177 = v167 ^ t176;
        const uint64_t t178 = t159 ^ t177, t179 = t172 ^ t178, t180 = t179 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t181 = t178 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 79] = t163;
        r[limb + 2 * i + 79] = t174;
        r[2 * limb + 2 * i + 79] = t180;
        r[3 * limb + 2 * i + 79] = t181;
        q140 = t171;
        q141 = t178;
    }
    /* Words 154 to 155 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v182 = p0[154];
    const uint64_t t183 = v182 ^ r[limb + 76], t184 = v182 ^ p012[154], t185 = t184 ^ p2[154];
    const uint64_t v186 = p_y1[155];
    const uint64_t t187 = v186 ^ p2[151], t188 = t185 ^ t187, t189 = q140 ^ t188;
    const uint64_t t190 = q141 ^ t189, t191 = t185 ^ t190, t192 = t191 ^ r[2 * limb + 76];
    const uint64_t t193 = v186 ^ p_y2[155], t194 = q141 ^ t193;
    const uint64_t t195 = t190 ^ t194, t196 = t195 ^ r[3 * limb + 76];
    const uint64_t t197 = t194 ^ r[4 * limb + 76];
    r[154] = t183;
    r[limb + 154] = t192;
    r[2 * limb + 154] = t196;
    r[3 * limb + 154] = t197;
    const uint64_t v198 = p_y1[156];
    const uint64_t t199 = v198 ^ p2[152], t200 = t189 ^ t199, t201 = t194 ^ t200;
    const uint64_t t202 = t201 ^ r[2 * limb + 77], t203 = v198 ^ p_y2[156], t204 = t194 ^ t203;
    const uint64_t t205 = t201 ^ t204, t206 = t205 ^ r[3 * limb + 77];
    const uint64_t t207 = t204 ^ r[4 * limb + 77];
    r[limb + 155] = t202;
    r[2 * limb + 155] = t206;
    r[3 * limb + 155] = t207;
}

/* r = a * b, of 704 bits in each of 64 lanes, by T3P. r is 1407 words long. */
KERNEL void hqc5_portable_mul_lanes_704(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 235 }; /* from one limb to the next: 235 words */
    /* Evaluate. The limbs have 235, 235, 234 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 235 words */
    uint64_t *const a_y1 = r + 235; /* a0 + (a1 << 1) + (a2 << 2): 236 words */
    uint64_t *const a_y2 = r + 471; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 236 words */
    uint64_t *const b012 = r + 707; /* b0 + b1 + b2: 235 words */
    uint64_t *const b_y1 = r + 942; /* b0 + (b1 << 1) + (b2 << 2): 236 words */
    uint64_t *const b_y2 = scratch + 1728; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 236 words */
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
    /* Words 2 to 233 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 116 turns. */
    for (size_t i = 0; i < 116; i++) {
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
    /* Word 234 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[234];
    const uint64_t t45 = v44 ^ a[limb + 234], t46 = a[limb + 233] ^ a[2 * limb + 232];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[234];
    const uint64_t t50 = v49 ^ b[limb + 234], t51 = b[limb + 233] ^ b[2 * limb + 232];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[234] = t45;
    a_y1[234] = t47;
    a_y2[234] = t48;
    b012[234] = t50;
    b_y1[234] = t52;
    b_y2[234] = t53;
    /* Word 235 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 234] ^ a[2 * limb + 233], t55 = b[limb + 234] ^ b[2 * limb + 233];
    a_y1[235] = t54;
    a_y2[235] = t54;
    b_y1[235] = t55;
    b_y2[235] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 784; /* a_y1 * b_y1: 471 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_lanes_236(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 1256; /* a_y2 * b_y2: 471 words */
    hqc5_portable_mul_lanes_236(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 1728; /* a0 * b0: 469 words */
    hqc5_portable_mul_lanes_235(p0, a, b, rest);
    uint64_t *const p012 = scratch + 2200; /* a012 * b012: 469 words */
    hqc5_portable_mul_lanes_235(p012, a012, b012, rest);
    uint64_t *const p2 = r + 940; /* a2 * b2: 467 words */
    hqc5_portable_mul_lanes_234(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 235)
     *   c1 = u0 + u2 + (low(c2) << 235)
     *   c2 = u2 + u1 + (low(c3) << 235)
     *   c3 = u1 + (low(c4) << 235)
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
    /* Words 3 to 234 of c0, c1, c2, c3, in 116 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 116; i++) {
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
    /* Words 235 to 466 of c0, c1, c2, c3, in 116 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 116; i++) {
        const uint64_t v134 = p0[2 * i + 235];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 235];
        const uint64_t t137 = t136 ^ p2[2 * i + 235];
        const uint64_t v138 = p_y1[2 * i + 236], v139 = p0[2 * i + 236];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 232], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 236];
        const uint64_t v148 = p012[2 * i + 236];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 235] = t135;
        r[limb + 2 * i + 235] = t146;
        r[2 * limb + 2 * i + 235] = t153;
        r[3 * limb + 2 * i + 235] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 236];
        const uint64_t v158 = p_y1[2 * i + 237], v159 = p0[2 * i + 237];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 233], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 237], t168 = t167 ^ p012[2 * i + 237], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 236] = t155;
        r[limb + 2 * i + 236] = t166;
        r[2 * limb + 2 * i + 236] = t172;
        r[3 * limb + 2 * i + 236] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 467 to 468 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v174 = p0[467];
    const uint64_t t175 = v174 ^ r[limb + 232], t176 = v174 ^ p012[467];
    const uint64_t v177 = p_y1[468], v178 = p0[468];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[464], t181 = t176 ^ t180, t182 = q132 ^ t181;
    const uint64_t t183 = q133 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 232];
    const uint64_t t186 = v177 ^ p_y2[468], t187 = t186 ^ p012[468], t188 = v178 ^ t187;
    const uint64_t t189 = q133 ^ t188, t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 232];
    const uint64_t t192 = t189 ^ r[4 * limb + 232];
    r[467] = t175;
    r[limb + 467] = t185;
    r[2 * limb + 467] = t191;
    r[3 * limb + 467] = t192;
    const uint64_t v193 = p0[468];
    const uint64_t t194 = v193 ^ r[limb + 233], t195 = v193 ^ p012[468];
    const uint64_t v196 = p_y1[469];
    const uint64_t t197 = v196 ^ p2[465], t198 = t195 ^ t197, t199 = t182 ^ t198;
    const uint64_t t200 = t189 ^ t199, t201 = t195 ^ t200, t202 = t201 ^ r[2 * limb + 233];
    const uint64_t t203 = v196 ^ p_y2[469], t204 = t189 ^ t203;
    const uint64_t t205 = t200 ^ t204, t206 = t205 ^ r[3 * limb + 233];
    const uint64_t t207 = t204 ^ r[4 * limb + 233];
    r[468] = t194;
    r[limb + 468] = t202;
    r[2 * limb + 468] = t206;
    r[3 * limb + 468] = t207;
    /* Word 469 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v208 = p_y1[470];
    const uint64_t t209 = v208 ^ p2[466], t210 = t199 ^ t209, t211 = t204 ^ t210;
    const uint64_t t212 = t211 ^ r[2 * limb + 234], t213 = v208 ^ p_y2[470], t214 = t204 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = t215 ^ r[3 * limb + 234];
    const uint64_t t217 = t214 ^ r[4 * limb + 234];
    r[limb + 469] = t212;
    r[2 * limb + 469] = t216;
    r[3 * limb + 469] = t217;
}

/* Transpose 64 words of 64 bits. */
KERNEL void hqc5_portable_from_lanes_22_square(uint64_t *target, const uint64_t *source) {
    enum { row = 22 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i], v1 = source[i + 8];
        const uint64_t v2 = source[i + 16], v3 = source[i + 24];
        const uint64_t v4 = source[i + 32], v5 = source[i + 40];
        const uint64_t v6 = source[i + 48], v7 = source[i + 56];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = hqc5_portable_low_bits[5];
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
        const uint64_t v35 = hqc5_portable_low_bits[4];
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
        const uint64_t v60 = hqc5_portable_low_bits[3];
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
        const uint64_t v93 = hqc5_portable_low_bits[2];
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
        const uint64_t v118 = hqc5_portable_low_bits[1];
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
        const uint64_t v143 = hqc5_portable_low_bits[0];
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

/* Take 64 rows of 22 words out of their lanes. */
KERNEL void hqc5_portable_from_lanes_22(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 22; i++) {
        hqc5_portable_from_lanes_22_square(target + i, source + i * square);
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 44 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc5_portable_interpolate_k2_22(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 11, /* from one limb to the next: 11 words */
        row = 22, /* from one row to the next */
    };
    /* Words 0 to 9 of r0, r1, r2, r3, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v0 = rows[2 * i];
        const uint64_t t1 = rows[limb + 2 * i] ^ rows[row + 2 * i], t2 = v0 ^ t1;
        const uint64_t t3 = t2 ^ rows[2 * row + 2 * i];
        const uint64_t v4 = rows[row + limb + 2 * i];
        const uint64_t t5 = t1 ^ v4, t6 = t5 ^ rows[2 * row + limb + 2 * i];
        r[2 * i] = v0;
        r[limb + 2 * i] = t3;
        r[2 * limb + 2 * i] = t6;
        r[3 * limb + 2 * i] = v4;
        const uint64_t v7 = rows[2 * i + 1];
        const uint64_t t8 = rows[limb + 2 * i + 1] ^ rows[row + 2 * i + 1], t9 = v7 ^ t8;
        const uint64_t t10 = t9 ^ rows[2 * row + 2 * i + 1];
        const uint64_t v11 = rows[row + limb + 2 * i + 1];
        const uint64_t t12 = t8 ^ v11, t13 = t12 ^ rows[2 * row + limb + 2 * i + 1];
        r[2 * i + 1] = v7;
        r[limb + 2 * i + 1] = t10;
        r[2 * limb + 2 * i + 1] = t13;
        r[3 * limb + 2 * i + 1] = v11;
    }
    /* Word 10 of r0, r1, r2, r3. */
    const uint64_t v14 = rows[10];
    const uint64_t t15 = rows[limb + 10] ^ rows[row + 10], t16 = v14 ^ t15;
    const uint64_t t17 = t16 ^ rows[2 * row + 10];
    const uint64_t v18 = rows[row + limb + 10];
    const uint64_t t19 = t15 ^ v18, t20 = t19 ^ rows[2 * row + limb + 10];
    r[10] = v14;
    r[limb + 10] = t17;
    r[2 * limb + 10] = t20;
    r[3 * limb + 10] = v18;
}

/* Karatsuba 2-way: the products of 3 rows to one of 88 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc5_portable_interpolate_k2_44(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 22, /* from one limb to the next: 22 words */
        row = 44, /* from one row to the next */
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
    /* Words 20 to 21 of r0, r1, r2, r3. */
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
}

/* Toom-Cook 4-way: the products of 7 rows to one of 302 words.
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
 *   c0 = row4 + (low(c1) << 38)
 *   c1 = u3 + u7 + (low(c2) << 38)
 *   c2 = u4 + u8 + (low(c3) << 38)
 *   c3 = u5 + (low(c4) << 38)
 *   c4 = u8 + (low(c5) << 38)
 *   c5 = u7 + (low(c6) << 38)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_portable_interpolate_t4_151(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 88, /* from one row to the next */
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
    /* Words 9 to 37 of c0, c1, c2, c3, c4, c5, c6, in 29 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 29; i++) {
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
    /* Words 38 to 73 of c0, c1, c2, c3, c4, c5, c6, in 36 turns. Terms that a later turn needs are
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
        const uint64_t v251 = rows[4 * row + i + 38];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 40] ^ rows[4 * row + i + 40];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 34];
        const uint64_t t257 = rows[2 * row + i + 40] ^ rows[6 * row + i + 40];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 34], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 41] ^ rows[4 * row + i + 41];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 29], t263 = rows[i + 41] ^ rows[6 * row + i + 41];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 29], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 38];
        const uint64_t v288 = rows[6 * row + i + 38];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 38] = t252;
        r[limb + i + 38] = t254;
        r[2 * limb + i + 38] = t286;
        r[3 * limb + i + 38] = t292;
        r[4 * limb + i + 38] = t293;
        r[5 * limb + i + 38] = t294;
        r[6 * limb + i + 38] = v288;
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
    /* Word 74 of c0, c1, c2, c3, c4, c5. */
    const uint64_t v295 = rows[4 * row + 74];
    const uint64_t t296 = v295 ^ r[limb + 36], t297 = q225 ^ q226, t298 = t297 ^ r[2 * limb + 36];
    const uint64_t t299 = rows[3 * row + 76] ^ rows[4 * row + 76], t300 = t299 ^ rows[6 * row + 70];
    const uint64_t t301 = rows[2 * row + 76] ^ rows[6 * row + 76], t302 = t301 ^ rows[4 * row + 70];
    const uint64_t t303 = t300 ^ t302, t304 = q227 ^ t303;
    const uint64_t t305 = rows[row + 77] ^ rows[4 * row + 77], t306 = t305 ^ rows[6 * row + 65];
    const uint64_t t307 = rows[77] ^ rows[6 * row + 77], t308 = t307 ^ rows[4 * row + 65];
    const uint64_t t309 = t306 ^ t308, t310 = q228 ^ t309, t311 = q229 ^ t310, t312 = q230 ^ t311;
    const uint64_t t313 = q225 ^ t312;
    /* On to u5. */
    const uint64_t t314 = t304 ^ t313, t315 = q231 ^ t314;
    const uint64_t t316 = t300 ^ t313, t317 = t315 ^ t316, t318 = q232 ^ t317, t319 = q233 ^ t318;
    const uint64_t t320 = t306 ^ t313, t321 = q234 ^ t320, t322 = q235 ^ t321, t323 = q236 ^ t322;
    const uint64_t t324 = q237 ^ t323, t325 = q238 ^ t324, t326 = q226 ^ t325;
    const uint64_t t327 = t319 ^ t326, t328 = q239 ^ t327;
    const uint64_t t329 = t315 ^ t328, t330 = t329 ^ r[3 * limb + 36];
    const uint64_t t331 = v295 ^ rows[5 * row + 74], t332 = t331 ^ rows[6 * row + 74], t333 = q225 ^ t332;
    const uint64_t t334 = t315 ^ t333;
    /* On to the results. */
    const uint64_t t335 = t334 ^ r[4 * limb + 36], t336 = t328 ^ r[5 * limb + 36];
    const uint64_t t337 = q226 ^ r[6 * limb + 36];
    r[74] = t296;
    r[limb + 74] = t298;
    r[2 * limb + 74] = t330;
    r[3 * limb + 74] = t335;
    r[4 * limb + 74] = t336;
    r[5 * limb + 74] = t337;
    /* Word 75 of c0, c1, c2, c3, c4, c5. */
    const uint64_t v338 = rows[4 * row + 75];
    const uint64_t t339 = v338 ^ r[limb + 37], t340 = t313 ^ t326, t341 = t340 ^ r[2 * limb + 37];
    const uint64_t t342 = rows[3 * row + 77] ^ rows[4 * row + 77], t343 = t342 ^ rows[6 * row + 71];
    const uint64_t t344 = rows[2 * row + 77] ^ rows[6 * row + 77], t345 = t344 ^ rows[4 * row + 71];
    const uint64_t t346 = t343 ^ t345, t347 = q229 ^ t346;
    const uint64_t t348 = rows[row + 78] ^ rows[4 * row + 78], t349 = t348 ^ rows[6 * row + 66];
    const uint64_t t350 = rows[78] ^ rows[6 * row + 78], t351 = t350 ^ rows[4 * row + 66];
    const uint64_t t352 = t349 ^ t351, t353 = q240 ^ t352, t354 = t304 ^ t353, t355 = q241 ^ t354;
    const uint64_t t356 = t313 ^ t355;
    /* On to u5. */
    const uint64_t t357 = t347 ^ t356, t358 = q225 ^ t357;
    const uint64_t t359 = t343 ^ t356, t360 = t358 ^ t359, t361 = t334 ^ t360, t362 = q237 ^ t361;
    const uint64_t t363 = t349 ^ t356, t364 = t315 ^ t363, t365 = q242 ^ t364, t366 = q243 ^ t365;
    const uint64_t t367 = t319 ^ t366, t368 = q244 ^ t367, t369 = t326 ^ t368, t370 = t362 ^ t369;
    const uint64_t t371 = q226 ^ t370, t372 = t358 ^ t371, t373 = t372 ^ r[3 * limb + 37];
    const uint64_t t374 = v338 ^ rows[5 * row + 75], t375 = t374 ^ rows[6 * row + 75], t376 = t313 ^ t375;
    const uint64_t t377 = t358 ^ t376;
    /* On to the results. */
    const uint64_t t378 = t377 ^ r[4 * limb + 37], t379 = t371 ^ r[5 * limb + 37];
    const uint64_t t380 = t326 ^ r[6 * limb + 37];
    r[75] = t339;
    r[limb + 75] = t341;
    r[2 * limb + 75] = t373;
    r[3 * limb + 75] = t378;
    r[4 * limb + 75] = t379;
    r[5 * limb + 75] = t380;
}

/* r = a * b, of 151 words, by lanes(T4 K2 K2). r is 302 words long. */
KERNEL void hqc5_portable_mul_words_151(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 704, /* one operand of a batch of 64 rows */
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    /* Split into 63 rows of 11 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_151(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 704; /* a after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc5_portable_clear_11(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 2672; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_portable_to_lanes_11(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_151(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 704; /* b after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc5_portable_clear_11(b_rows3 + 63 * row3);
    hqc5_portable_to_lanes_11(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4080; /* the product of one batch, still in lanes */
    hqc5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_lanes_704(in_lanes, batches, batches + operand, rest);
    hqc5_portable_from_lanes_22(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_interpolate_k2_22(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 928; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_interpolate_k2_44(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    hqc5_portable_interpolate_t4_151(r, products1);
}

/* r = a * b, of 302 words, by K2. r is 604 words long. */
KERNEL void hqc5_portable_mul_words_302(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 151 }; /* from one limb to the next: 151 words */
    /* Evaluate. The limbs have 151, 151 words. */
    uint64_t *const a01 = r; /* a0 + a1: 151 words */
    uint64_t *const b01 = r + 151; /* b0 + b1: 151 words */
    /* Words 0 to 147 of a01, b01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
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
    /* Words 148 to 150 of a01, b01. */
    const uint64_t t8 = a[148] ^ a[limb + 148], t9 = b[148] ^ b[limb + 148];
    a01[148] = t8;
    b01[148] = t9;
    const uint64_t t10 = a[149] ^ a[limb + 149], t11 = b[149] ^ b[limb + 149];
    a01[149] = t10;
    b01[149] = t11;
    const uint64_t t12 = a[150] ^ a[limb + 150], t13 = b[150] ^ b[limb + 150];
    a01[150] = t12;
    b01[150] = t13;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 5488; /* a01 * b01: 302 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_words_151(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 302 words */
    hqc5_portable_mul_words_151(p0, a, b, rest);
    uint64_t *const p1 = r + 302; /* a1 * b1: 302 words */
    hqc5_portable_mul_words_151(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 147 of r1, r2, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        const uint64_t t14 = p0[limb + 4 * i] ^ p1[4 * i], t15 = t14 ^ p0[4 * i], t16 = t15 ^ p01[4 * i];
        const uint64_t t17 = t14 ^ p1[limb + 4 * i], t18 = t17 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t16;
        r[2 * limb + 4 * i] = t18;
        const uint64_t t19 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t20 = t19 ^ p0[4 * i + 1];
        const uint64_t t21 = t20 ^ p01[4 * i + 1], t22 = t19 ^ p1[limb + 4 * i + 1];
        const uint64_t t23 = t22 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t21;
        r[2 * limb + 4 * i + 1] = t23;
        const uint64_t t24 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t25 = t24 ^ p0[4 * i + 2];
        const uint64_t t26 = t25 ^ p01[4 * i + 2], t27 = t24 ^ p1[limb + 4 * i + 2];
        const uint64_t t28 = t27 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t26;
        r[2 * limb + 4 * i + 2] = t28;
        const uint64_t t29 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t30 = t29 ^ p0[4 * i + 3];
        const uint64_t t31 = t30 ^ p01[4 * i + 3], t32 = t29 ^ p1[limb + 4 * i + 3];
        const uint64_t t33 = t32 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t31;
        r[2 * limb + 4 * i + 3] = t33;
    }
    /* Words 148 to 150 of r1, r2. */
    const uint64_t t34 = p0[limb + 148] ^ p1[148], t35 = t34 ^ p0[148], t36 = t35 ^ p01[148];
    const uint64_t t37 = t34 ^ p1[limb + 148], t38 = t37 ^ p01[limb + 148];
    r[limb + 148] = t36;
    r[2 * limb + 148] = t38;
    const uint64_t t39 = p0[limb + 149] ^ p1[149], t40 = t39 ^ p0[149], t41 = t40 ^ p01[149];
    const uint64_t t42 = t39 ^ p1[limb + 149], t43 = t42 ^ p01[limb + 149];
    r[limb + 149] = t41;
    r[2 * limb + 149] = t43;
    const uint64_t t44 = p0[limb + 150] ^ p1[150], t45 = t44 ^ p0[150], t46 = t45 ^ p01[150];
    const uint64_t t47 = t44 ^ p1[limb + 150], t48 = t47 ^ p01[limb + 150];
    r[limb + 150] = t46;
    r[2 * limb + 150] = t48;
}

/* Toom-Cook 4-way: 150 words to 7 rows of 44, padded with zeros.
 * The limbs of x have 38, 38, 38, 36 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void hqc5_portable_evaluate_t4_150(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 44, /* from one row to the next */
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
    /* Words 6 to 35 of row0, row1, row2, row3, row4, row5, row6, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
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
    /* Word 36 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const uint64_t v114 = x[2 * limb + 34];
    const uint64_t t115 = v114 ^ x[limb + 32], t116 = t115 ^ x[30];
    const uint64_t v117 = x[36], v118 = x[limb + 34];
    const uint64_t t119 = v117 ^ v118, t120 = t119 ^ x[2 * limb + 32], t121 = t120 ^ x[3 * limb + 30];
    const uint64_t t122 = v118 ^ x[2 * limb + 35], t123 = t122 ^ x[33];
    const uint64_t t124 = v117 ^ x[limb + 35], t125 = v114 ^ t124, t126 = t125 ^ x[3 * limb + 33];
    const uint64_t t127 = v117 ^ x[limb + 36], t128 = t127 ^ x[2 * limb + 36];
    rows[36] = t116;
    rows[row + 36] = t121;
    rows[2 * row + 36] = t123;
    rows[3 * row + 36] = t126;
    rows[4 * row + 36] = v117;
    rows[5 * row + 36] = t128;
    rows[6 * row + 36] = 0;
    /* Words 37 to 38 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v129 = x[2 * limb + 35];
    const uint64_t t130 = v129 ^ x[limb + 33], t131 = t130 ^ x[31];
    const uint64_t v132 = x[37], v133 = x[limb + 35];
    const uint64_t t134 = v132 ^ v133, t135 = t134 ^ x[2 * limb + 33], t136 = t135 ^ x[3 * limb + 31];
    const uint64_t t137 = v133 ^ x[2 * limb + 36], t138 = t137 ^ x[34];
    const uint64_t t139 = v132 ^ x[limb + 36], t140 = v129 ^ t139, t141 = t140 ^ x[3 * limb + 34];
    const uint64_t t142 = v132 ^ x[limb + 37], t143 = t142 ^ x[2 * limb + 37];
    rows[37] = t131;
    rows[row + 37] = t136;
    rows[2 * row + 37] = t138;
    rows[3 * row + 37] = t141;
    rows[4 * row + 37] = v132;
    rows[5 * row + 37] = t143;
    rows[6 * row + 37] = 0;
    const uint64_t v144 = x[2 * limb + 36];
    const uint64_t t145 = v144 ^ x[limb + 34], t146 = t145 ^ x[32];
    const uint64_t v147 = x[limb + 36];
    const uint64_t t148 = v147 ^ x[2 * limb + 34], t149 = t148 ^ x[3 * limb + 32];
    const uint64_t t150 = v147 ^ x[2 * limb + 37], t151 = t150 ^ x[35];
    const uint64_t t152 = v144 ^ x[limb + 37], t153 = t152 ^ x[3 * limb + 35];
    rows[38] = t146;
    rows[row + 38] = t149;
    rows[2 * row + 38] = t151;
    rows[3 * row + 38] = t153;
    const uint64_t t154 = 0;
    rows[4 * row + 38] = t154;
    rows[5 * row + 38] = t154;
    rows[6 * row + 38] = t154;
    /* Words 39 to 42 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v155 = x[2 * limb + 37];
    const uint64_t t156 = v155 ^ x[limb + 35], t157 = t156 ^ x[33];
    const uint64_t v158 = x[limb + 37];
    const uint64_t t159 = v158 ^ x[2 * limb + 35], t160 = t159 ^ x[3 * limb + 33];
    const uint64_t t161 = v158 ^ x[36];
    rows[39] = t157;
    rows[row + 39] = t160;
    rows[2 * row + 39] = t161;
    rows[3 * row + 39] = v155;
    const uint64_t t162 = 0;
    rows[4 * row + 39] = t162;
    rows[5 * row + 39] = t162;
    rows[6 * row + 39] = t162;
    const uint64_t t163 = x[limb + 36] ^ x[34], t164 = x[2 * limb + 36] ^ x[3 * limb + 34];
    const uint64_t v165 = x[37];
    rows[40] = t163;
    rows[row + 40] = t164;
    rows[2 * row + 40] = v165;
    const uint64_t t166 = 0;
    rows[3 * row + 40] = t166;
    rows[4 * row + 40] = t166;
    rows[5 * row + 40] = t166;
    rows[6 * row + 40] = t166;
    const uint64_t t167 = x[limb + 37] ^ x[35], t168 = x[2 * limb + 37] ^ x[3 * limb + 35];
    rows[41] = t167;
    rows[row + 41] = t168;
    const uint64_t t169 = 0;
    rows[2 * row + 41] = t169;
    rows[3 * row + 41] = t169;
    rows[4 * row + 41] = t169;
    rows[5 * row + 41] = t169;
    rows[6 * row + 41] = t169;
    rows[42] = x[36];
    const uint64_t t170 = 0;
    rows[row + 42] = t170;
    rows[2 * row + 42] = t170;
    rows[3 * row + 42] = t170;
    rows[4 * row + 42] = t170;
    rows[5 * row + 42] = t170;
    rows[6 * row + 42] = t170;
    /* Word 43 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    rows[43] = x[37];
    const uint64_t t171 = 0;
    rows[row + 43] = t171;
    rows[2 * row + 43] = t171;
    rows[3 * row + 43] = t171;
    rows[4 * row + 43] = t171;
    rows[5 * row + 43] = t171;
    rows[6 * row + 43] = t171;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 300 words.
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
 *   c0 = row4 + (low(c1) << 38)
 *   c1 = u3 + u7 + (low(c2) << 38)
 *   c2 = u4 + u8 + (low(c3) << 38)
 *   c3 = u5 + (low(c4) << 38)
 *   c4 = u8 + (low(c5) << 38)
 *   c5 = u7 + (low(c6) << 38)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_portable_interpolate_t4_150(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 88, /* from one row to the next */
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
    /* Words 9 to 37 of c0, c1, c2, c3, c4, c5, c6, in 29 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 29; i++) {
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
    /* Words 38 to 71 of c0, c1, c2, c3, c4, c5, c6, in 34 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 34; i++) {
        const uint64_t v251 = rows[4 * row + i + 38];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 40] ^ rows[4 * row + i + 40];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 34];
        const uint64_t t257 = rows[2 * row + i + 40] ^ rows[6 * row + i + 40];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 34], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 41] ^ rows[4 * row + i + 41];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 29], t263 = rows[i + 41] ^ rows[6 * row + i + 41];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 29], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 38];
        const uint64_t v288 = rows[6 * row + i + 38];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 38] = t252;
        r[limb + i + 38] = t254;
        r[2 * limb + i + 38] = t286;
        r[3 * limb + i + 38] = t292;
        r[4 * limb + i + 38] = t293;
        r[5 * limb + i + 38] = t294;
        r[6 * limb + i + 38] = v288;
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
    /* Words 72 to 75 of c0, c1, c2, c3, c4, c5, in 4 turns. Terms that a later turn needs are carried. */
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
        const uint64_t v321 = rows[4 * row + i + 72];
        const uint64_t t322 = v321 ^ r[limb + i + 34], t323 = q295 ^ q296, t324 = t323 ^ r[2 * limb + i + 34];
        const uint64_t t325 = rows[3 * row + i + 74] ^ rows[4 * row + i + 74];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 68];
        const uint64_t t327 = rows[2 * row + i + 74] ^ rows[6 * row + i + 74];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 68], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 75] ^ rows[4 * row + i + 75];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 63], t333 = rows[i + 75] ^ rows[6 * row + i + 75];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 63], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 34];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 72], t358 = t357 ^ rows[6 * row + i + 72];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 34], t362 = t354 ^ r[5 * limb + i + 34];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 34];
        r[i + 72] = t322;
        r[limb + i + 72] = t324;
        r[2 * limb + i + 72] = t356;
        r[3 * limb + i + 72] = t361;
        r[4 * limb + i + 72] = t362;
        r[5 * limb + i + 72] = t363;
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

/* r = a * b, of 150 words, by lanes(T4 K2 K2). r is 300 words long. */
KERNEL void hqc5_portable_mul_words_150(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 704, /* one operand of a batch of 64 rows */
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    /* Split into 63 rows of 11 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_150(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 704; /* a after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc5_portable_clear_11(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 2672; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_portable_to_lanes_11(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_150(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 704; /* b after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc5_portable_clear_11(b_rows3 + 63 * row3);
    hqc5_portable_to_lanes_11(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4080; /* the product of one batch, still in lanes */
    hqc5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_lanes_704(in_lanes, batches, batches + operand, rest);
    hqc5_portable_from_lanes_22(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_interpolate_k2_22(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 928; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_interpolate_k2_44(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    hqc5_portable_interpolate_t4_150(r, products1);
}

/* r = a * b, of 301 words, by K2. r is 602 words long. */
KERNEL void hqc5_portable_mul_words_301(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 151 }; /* from one limb to the next: 151 words */
    /* Evaluate. The limbs have 151, 150 words. */
    uint64_t *const a01 = r; /* a0 + a1: 151 words */
    uint64_t *const b01 = r + 151; /* b0 + b1: 151 words */
    /* Words 0 to 147 of a01, b01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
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
    /* Words 148 to 150 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[148] ^ a[limb + 148], t9 = b[148] ^ b[limb + 148];
    a01[148] = t8;
    b01[148] = t9;
    const uint64_t t10 = a[149] ^ a[limb + 149], t11 = b[149] ^ b[limb + 149];
    a01[149] = t10;
    b01[149] = t11;
    const uint64_t v12 = b[150];
    a01[150] = a[150];
    b01[150] = v12;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 5488; /* a01 * b01: 302 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_words_151(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 302 words */
    hqc5_portable_mul_words_151(p0, a, b, rest);
    uint64_t *const p1 = r + 302; /* a1 * b1: 300 words */
    hqc5_portable_mul_words_150(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 147 of r1, r2, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        const uint64_t t13 = p0[limb + 4 * i] ^ p1[4 * i], t14 = t13 ^ p0[4 * i], t15 = t14 ^ p01[4 * i];
        const uint64_t t16 = t13 ^ p1[limb + 4 * i], t17 = t16 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t15;
        r[2 * limb + 4 * i] = t17;
        const uint64_t t18 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t19 = t18 ^ p0[4 * i + 1];
        const uint64_t t20 = t19 ^ p01[4 * i + 1], t21 = t18 ^ p1[limb + 4 * i + 1];
        const uint64_t t22 = t21 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t20;
        r[2 * limb + 4 * i + 1] = t22;
        const uint64_t t23 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t24 = t23 ^ p0[4 * i + 2];
        const uint64_t t25 = t24 ^ p01[4 * i + 2], t26 = t23 ^ p1[limb + 4 * i + 2];
        const uint64_t t27 = t26 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t25;
        r[2 * limb + 4 * i + 2] = t27;
        const uint64_t t28 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t29 = t28 ^ p0[4 * i + 3];
        const uint64_t t30 = t29 ^ p01[4 * i + 3], t31 = t28 ^ p1[limb + 4 * i + 3];
        const uint64_t t32 = t31 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t30;
        r[2 * limb + 4 * i + 3] = t32;
    }
    /* Words 148 to 150 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t33 = p0[limb + 148] ^ p1[148], t34 = t33 ^ p0[148], t35 = t34 ^ p01[148];
    const uint64_t t36 = t33 ^ p1[limb + 148], t37 = t36 ^ p01[limb + 148];
    r[limb + 148] = t35;
    r[2 * limb + 148] = t37;
    const uint64_t t38 = p0[limb + 149] ^ p1[149], t39 = t38 ^ p0[149], t40 = t39 ^ p01[149];
    const uint64_t t41 = t38 ^ p01[limb + 149];
    r[limb + 149] = t40;
    r[2 * limb + 149] = t41;
    const uint64_t t42 = p0[limb + 150] ^ p1[150], t43 = t42 ^ p0[150], t44 = t43 ^ p01[150];
    const uint64_t t45 = t42 ^ p01[limb + 150];
    r[limb + 150] = t44;
    r[2 * limb + 150] = t45;
}

/* Toom-Cook 4-way: 149 words to 7 rows of 44, padded with zeros.
 * The limbs of x have 38, 38, 38, 35 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void hqc5_portable_evaluate_t4_149(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 44, /* from one row to the next */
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
    /* Words 6 to 33 of row0, row1, row2, row3, row4, row5, row6, in 14 turns. */
    for (size_t i = 0; i < 14; i++) {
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
    /* Word 34 of row0, row1, row2, row3, row4, row5, row6. */
    const uint64_t v114 = x[3 * limb + 34], v115 = x[2 * limb + 32];
    const uint64_t t116 = v114 ^ v115, t117 = t116 ^ x[limb + 30], t118 = t117 ^ x[28];
    const uint64_t v119 = x[34], v120 = x[limb + 32];
    const uint64_t t121 = v119 ^ v120, t122 = t121 ^ x[2 * limb + 30], t123 = t122 ^ x[3 * limb + 28];
    const uint64_t t124 = v114 ^ x[2 * limb + 33], t125 = v120 ^ t124, t126 = t125 ^ x[31];
    const uint64_t t127 = v119 ^ x[limb + 33], t128 = v115 ^ t127, t129 = t128 ^ x[3 * limb + 31];
    const uint64_t t130 = v119 ^ x[limb + 34], t131 = t130 ^ x[2 * limb + 34], t132 = v114 ^ t131;
    rows[34] = t118;
    rows[row + 34] = t123;
    rows[2 * row + 34] = t126;
    rows[3 * row + 34] = t129;
    rows[4 * row + 34] = v119;
    rows[5 * row + 34] = t132;
    rows[6 * row + 34] = v114;
    /* Words 35 to 37 of row0, row1, row2, row3, row4, row5, row6, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v133 = x[2 * limb + i + 33];
        const uint64_t t134 = v133 ^ x[limb + i + 31], t135 = t134 ^ x[i + 29];
        const uint64_t v136 = x[i + 35], v137 = x[limb + i + 33];
        const uint64_t t138 = v136 ^ v137, t139 = t138 ^ x[2 * limb + i + 31];
        const uint64_t t140 = t139 ^ x[3 * limb + i + 29], t141 = v137 ^ x[2 * limb + i + 34];
        const uint64_t t142 = t141 ^ x[i + 32], t143 = v136 ^ x[limb + i + 34], t144 = v133 ^ t143;
        const uint64_t t145 = t144 ^ x[3 * limb + i + 32], t146 = v136 ^ x[limb + i + 35];
        const uint64_t t147 = t146 ^ x[2 * limb + i + 35];
        rows[i + 35] = t135;
        rows[row + i + 35] = t140;
        rows[2 * row + i + 35] = t142;
        rows[3 * row + i + 35] = t145;
        rows[4 * row + i + 35] = v136;
        rows[5 * row + i + 35] = t147;
        rows[6 * row + i + 35] = 0;
    }
    /* Words 38 to 40 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v148 = x[2 * limb + 36];
    const uint64_t t149 = v148 ^ x[limb + 34], t150 = t149 ^ x[32];
    const uint64_t v151 = x[limb + 36];
    const uint64_t t152 = v151 ^ x[2 * limb + 34], t153 = t152 ^ x[3 * limb + 32];
    const uint64_t t154 = v151 ^ x[2 * limb + 37], t155 = t154 ^ x[35];
    const uint64_t t156 = v148 ^ x[limb + 37];
    rows[38] = t150;
    rows[row + 38] = t153;
    rows[2 * row + 38] = t155;
    rows[3 * row + 38] = t156;
    const uint64_t t157 = 0;
    rows[4 * row + 38] = t157;
    rows[5 * row + 38] = t157;
    rows[6 * row + 38] = t157;
    const uint64_t v158 = x[2 * limb + 37];
    const uint64_t t159 = v158 ^ x[limb + 35], t160 = t159 ^ x[33];
    const uint64_t v161 = x[limb + 37];
    const uint64_t t162 = v161 ^ x[2 * limb + 35], t163 = t162 ^ x[3 * limb + 33];
    const uint64_t t164 = v161 ^ x[36];
    rows[39] = t160;
    rows[row + 39] = t163;
    rows[2 * row + 39] = t164;
    rows[3 * row + 39] = v158;
    const uint64_t t165 = 0;
    rows[4 * row + 39] = t165;
    rows[5 * row + 39] = t165;
    rows[6 * row + 39] = t165;
    const uint64_t t166 = x[limb + 36] ^ x[34], t167 = x[2 * limb + 36] ^ x[3 * limb + 34];
    const uint64_t v168 = x[37];
    rows[40] = t166;
    rows[row + 40] = t167;
    rows[2 * row + 40] = v168;
    const uint64_t t169 = 0;
    rows[3 * row + 40] = t169;
    rows[4 * row + 40] = t169;
    rows[5 * row + 40] = t169;
    rows[6 * row + 40] = t169;
    /* Words 41 to 43 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t t170 = x[limb + 37] ^ x[35];
    const uint64_t v171 = x[2 * limb + 37];
    rows[41] = t170;
    rows[row + 41] = v171;
    const uint64_t t172 = 0;
    rows[2 * row + 41] = t172;
    rows[3 * row + 41] = t172;
    rows[4 * row + 41] = t172;
    rows[5 * row + 41] = t172;
    rows[6 * row + 41] = t172;
    rows[42] = x[36];
    const uint64_t t173 = 0;
    rows[row + 42] = t173;
    rows[2 * row + 42] = t173;
    rows[3 * row + 42] = t173;
    rows[4 * row + 42] = t173;
    rows[5 * row + 42] = t173;
    rows[6 * row + 42] = t173;
    rows[43] = x[37];
    const uint64_t t174 = 0;
    rows[row + 43] = t174;
    rows[2 * row + 43] = t174;
    rows[3 * row + 43] = t174;
    rows[4 * row + 43] = t174;
    rows[5 * row + 43] = t174;
    rows[6 * row + 43] = t174;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 298 words.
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
 *   c0 = row4 + (low(c1) << 38)
 *   c1 = u3 + u7 + (low(c2) << 38)
 *   c2 = u4 + u8 + (low(c3) << 38)
 *   c3 = u5 + (low(c4) << 38)
 *   c4 = u8 + (low(c5) << 38)
 *   c5 = u7 + (low(c6) << 38)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_portable_interpolate_t4_149(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 38, /* from one limb to the next: 38 words */
        row = 88, /* from one row to the next */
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
    /* Words 9 to 37 of c0, c1, c2, c3, c4, c5, c6, in 29 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 29; i++) {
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
    /* Words 38 to 69 of c0, c1, c2, c3, c4, c5, c6, in 32 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 32; i++) {
        const uint64_t v251 = rows[4 * row + i + 38];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 40] ^ rows[4 * row + i + 40];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 34];
        const uint64_t t257 = rows[2 * row + i + 40] ^ rows[6 * row + i + 40];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 34], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 41] ^ rows[4 * row + i + 41];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 29], t263 = rows[i + 41] ^ rows[6 * row + i + 41];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 29], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 38];
        const uint64_t v288 = rows[6 * row + i + 38];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 38] = t252;
        r[limb + i + 38] = t254;
        r[2 * limb + i + 38] = t286;
        r[3 * limb + i + 38] = t292;
        r[4 * limb + i + 38] = t293;
        r[5 * limb + i + 38] = t294;
        r[6 * limb + i + 38] = v288;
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
    /* Words 70 to 75 of c0, c1, c2, c3, c4, c5, in 6 turns. Terms that a later turn needs are carried. */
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
        const uint64_t v321 = rows[4 * row + i + 70];
        const uint64_t t322 = v321 ^ r[limb + i + 32], t323 = q295 ^ q296, t324 = t323 ^ r[2 * limb + i + 32];
        const uint64_t t325 = rows[3 * row + i + 72] ^ rows[4 * row + i + 72];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 66];
        const uint64_t t327 = rows[2 * row + i + 72] ^ rows[6 * row + i + 72];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 66], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 73] ^ rows[4 * row + i + 73];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 61], t333 = rows[i + 73] ^ rows[6 * row + i + 73];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 61], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 32];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 70], t358 = t357 ^ rows[6 * row + i + 70];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 32], t362 = t354 ^ r[5 * limb + i + 32];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 32];
        r[i + 70] = t322;
        r[limb + i + 70] = t324;
        r[2 * limb + i + 70] = t356;
        r[3 * limb + i + 70] = t361;
        r[4 * limb + i + 70] = t362;
        r[5 * limb + i + 70] = t363;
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

/* r = a * b, of 149 words, by lanes(T4 K2 K2). r is 298 words long. */
KERNEL void hqc5_portable_mul_words_149(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 704, /* one operand of a batch of 64 rows */
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    /* Split into 63 rows of 11 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_149(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 704; /* a after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc5_portable_clear_11(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 2672; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_portable_to_lanes_11(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_149(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 704; /* b after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc5_portable_clear_11(b_rows3 + 63 * row3);
    hqc5_portable_to_lanes_11(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4080; /* the product of one batch, still in lanes */
    hqc5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_lanes_704(in_lanes, batches, batches + operand, rest);
    hqc5_portable_from_lanes_22(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_interpolate_k2_22(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 928; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_interpolate_k2_44(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    hqc5_portable_interpolate_t4_149(r, products1);
}

/* r = a * b, of 299 words, by K2. r is 598 words long. */
KERNEL void hqc5_portable_mul_words_299(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 150 }; /* from one limb to the next: 150 words */
    /* Evaluate. The limbs have 150, 149 words. */
    uint64_t *const a01 = r; /* a0 + a1: 150 words */
    uint64_t *const b01 = r + 150; /* b0 + b1: 150 words */
    /* Words 0 to 147 of a01, b01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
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
    /* Words 148 to 149 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[148] ^ a[limb + 148], t9 = b[148] ^ b[limb + 148];
    a01[148] = t8;
    b01[148] = t9;
    const uint64_t v10 = b[149];
    a01[149] = a[149];
    b01[149] = v10;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 5488; /* a01 * b01: 300 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_words_150(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 300 words */
    hqc5_portable_mul_words_150(p0, a, b, rest);
    uint64_t *const p1 = r + 300; /* a1 * b1: 298 words */
    hqc5_portable_mul_words_149(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 147 of r1, r2, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        const uint64_t t11 = p0[limb + 4 * i] ^ p1[4 * i], t12 = t11 ^ p0[4 * i], t13 = t12 ^ p01[4 * i];
        const uint64_t t14 = t11 ^ p1[limb + 4 * i], t15 = t14 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t13;
        r[2 * limb + 4 * i] = t15;
        const uint64_t t16 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t17 = t16 ^ p0[4 * i + 1];
        const uint64_t t18 = t17 ^ p01[4 * i + 1], t19 = t16 ^ p1[limb + 4 * i + 1];
        const uint64_t t20 = t19 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t18;
        r[2 * limb + 4 * i + 1] = t20;
        const uint64_t t21 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t22 = t21 ^ p0[4 * i + 2];
        const uint64_t t23 = t22 ^ p01[4 * i + 2], t24 = t21 ^ p1[limb + 4 * i + 2];
        const uint64_t t25 = t24 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t23;
        r[2 * limb + 4 * i + 2] = t25;
        const uint64_t t26 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t27 = t26 ^ p0[4 * i + 3];
        const uint64_t t28 = t27 ^ p01[4 * i + 3], t29 = t26 ^ p1[limb + 4 * i + 3];
        const uint64_t t30 = t29 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t28;
        r[2 * limb + 4 * i + 3] = t30;
    }
    /* Words 148 to 149 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t31 = p0[limb + 148] ^ p1[148], t32 = t31 ^ p0[148], t33 = t32 ^ p01[148];
    const uint64_t t34 = t31 ^ p01[limb + 148];
    r[limb + 148] = t33;
    r[2 * limb + 148] = t34;
    const uint64_t t35 = p0[limb + 149] ^ p1[149], t36 = t35 ^ p0[149], t37 = t36 ^ p01[149];
    const uint64_t t38 = t35 ^ p01[limb + 149];
    r[limb + 149] = t37;
    r[2 * limb + 149] = t38;
}

/* r = a * b, of 901 words, by T3P. r is 1802 words long. */
KERNEL void hqc5_portable_mul_words_901(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 301 }; /* from one limb to the next: 301 words */
    /* Evaluate. The limbs have 301, 301, 299 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 301 words */
    uint64_t *const a_y1 = r + 301; /* a0 + (a1 << 1) + (a2 << 2): 302 words */
    uint64_t *const a_y2 = r + 603; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 302 words */
    uint64_t *const b012 = r + 905; /* b0 + b1 + b2: 301 words */
    uint64_t *const b_y1 = r + 1206; /* b0 + (b1 << 1) + (b2 << 2): 302 words */
    uint64_t *const b_y2 = scratch + 7008; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 302 words */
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
    /* Words 2 to 297 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 148 turns. */
    for (size_t i = 0; i < 148; i++) {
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
    /* Words 298 to 299 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[298];
    const uint64_t t45 = v44 ^ a[limb + 298], t46 = t45 ^ a[2 * limb + 298];
    const uint64_t t47 = a[limb + 297] ^ a[2 * limb + 296], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[298];
    const uint64_t t51 = v50 ^ b[limb + 298], t52 = t51 ^ b[2 * limb + 298];
    const uint64_t t53 = b[limb + 297] ^ b[2 * limb + 296], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[298] = t46;
    a_y1[298] = t48;
    a_y2[298] = t49;
    b012[298] = t52;
    b_y1[298] = t54;
    b_y2[298] = t55;
    const uint64_t v56 = a[299];
    const uint64_t t57 = v56 ^ a[limb + 299], t58 = a[limb + 298] ^ a[2 * limb + 297];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[299];
    const uint64_t t62 = v61 ^ b[limb + 299], t63 = b[limb + 298] ^ b[2 * limb + 297];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[299] = t57;
    a_y1[299] = t59;
    a_y2[299] = t60;
    b012[299] = t62;
    b_y1[299] = t64;
    b_y2[299] = t65;
    /* Word 300 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v66 = a[300];
    const uint64_t t67 = v66 ^ a[limb + 300], t68 = a[limb + 299] ^ a[2 * limb + 298];
    const uint64_t t69 = v66 ^ t68, t70 = t67 ^ t68;
    const uint64_t v71 = b[300];
    const uint64_t t72 = v71 ^ b[limb + 300], t73 = b[limb + 299] ^ b[2 * limb + 298];
    const uint64_t t74 = v71 ^ t73, t75 = t72 ^ t73;
    a012[300] = t67;
    a_y1[300] = t69;
    a_y2[300] = t70;
    b012[300] = t72;
    b_y1[300] = t74;
    b_y2[300] = t75;
    /* Word 301 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v76 = a[limb + 300], v77 = b[limb + 300];
    a_y1[301] = v76;
    a_y2[301] = v76;
    b_y1[301] = v77;
    b_y2[301] = v77;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 5792; /* a_y1 * b_y1: 604 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_words_302(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 6400; /* a_y2 * b_y2: 604 words */
    hqc5_portable_mul_words_302(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 7008; /* a0 * b0: 602 words */
    hqc5_portable_mul_words_301(p0, a, b, rest);
    uint64_t *const p012 = scratch + 7616; /* a012 * b012: 602 words */
    hqc5_portable_mul_words_301(p012, a012, b012, rest);
    uint64_t *const p2 = r + 1204; /* a2 * b2: 598 words */
    hqc5_portable_mul_words_299(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 301)
     *   c1 = u0 + u2 + (low(c2) << 301)
     *   c2 = u2 + u1 + (low(c3) << 301)
     *   c3 = u1 + (low(c4) << 301)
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
    /* Words 3 to 300 of c0, c1, c2, c3, in 149 turns. Terms that a later turn needs are carried. */
    uint64_t q120 = t112;
    uint64_t q121 = t118;
    for (size_t i = 0; i < 149; i++) {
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
    /* Words 301 to 596 of c0, c1, c2, c3, in 148 turns. Terms that a later turn needs are carried. */
    uint64_t q154 = q120;
    uint64_t q155 = q121;
    for (size_t i = 0; i < 148; i++) {
        const uint64_t v156 = p0[2 * i + 301];
        const uint64_t t157 = v156 ^ r[limb + 2 * i], t158 = v156 ^ p012[2 * i + 301];
        const uint64_t t159 = t158 ^ p2[2 * i + 301];
        const uint64_t v160 = p_y1[2 * i + 302], v161 = p0[2 * i + 302];
        const uint64_t t162 = v160 ^ v161, t163 = t162 ^ p2[2 * i + 298], t164 = t159 ^ t163;
        const uint64_t t165 = t164 ^ q154, t166 = t165 ^ q155;
        const uint64_t t167 = t159 ^ t166, t168 = t167 ^ r[2 * limb + 2 * i];
        const uint64_t t169 = v160 ^ p_y2[2 * i + 302];
        const uint64_t v170 = p012[2 * i + 302];
        const uint64_t t171 = t169 ^ v170, t172 = v161 ^ t171, t173 = q155 ^ t172;
        const uint64_t t174 = t166 ^ t173, t175 = t174 ^ r[3 * limb + 2 * i];
        const uint64_t t176 = t173 ^ r[4 * limb + 2 * i];
        r[2 * i + 301] = t157;
        r[limb + 2 * i + 301] = t168;
        r[2 * limb + 2 * i + 301] = t175;
        r[3 * limb + 2 * i + 301] = t176;
        const uint64_t t177 = v161 ^ r[limb + 2 * i + 1], t178 = v161 ^ v170, t179 = t178 ^ p2[2 * i + 302];
        const uint64_t v180 = p_y1[2 * i + 303], v181 = p0[2 * i + 303];
        const uint64_t t182 = v180 ^ v181, t183 = t182 ^ p2[2 * i + 299], t184 = t179 ^ t183;
        const uint64_t t185 = t165 ^ t184, t186 = t173 ^ t185;
        const uint64_t t187 = t179 ^ t186, t188 = t187 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t189 = v180 ^ p_y2[2 * i + 303], t190 = t189 ^ p012[2 * i + 303], t191 = v181 ^ t190;
        const uint64_t t192 = t173 ^ t191, t193 = t186 ^ t192, t194 = t193 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t195 = t192 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 302] = t177;
        r[limb + 2 * i + 302] = t188;
        r[2 * limb + 2 * i + 302] = t194;
        r[3 * limb + 2 * i + 302] = t195;
        q154 = t185;
        q155 = t192;
    }
    /* Word 597 of c0, c1, c2, c3. */
    const uint64_t v196 = p0[597];
    const uint64_t t197 = v196 ^ r[limb + 296], t198 = v196 ^ p012[597], t199 = t198 ^ p2[597];
    const uint64_t v200 = p_y1[598], v201 = p0[598];
    const uint64_t t202 = v200 ^ v201, t203 = t202 ^ p2[594], t204 = t199 ^ t203, t205 = q154 ^ t204;
    const uint64_t t206 = q155 ^ t205, t207 = t199 ^ t206, t208 = t207 ^ r[2 * limb + 296];
    const uint64_t t209 = v200 ^ p_y2[598], t210 = t209 ^ p012[598], t211 = v201 ^ t210;
    const uint64_t t212 = q155 ^ t211, t213 = t206 ^ t212, t214 = t213 ^ r[3 * limb + 296];
    const uint64_t t215 = t212 ^ r[4 * limb + 296];
    r[597] = t197;
    r[limb + 597] = t208;
    r[2 * limb + 597] = t214;
    r[3 * limb + 597] = t215;
    /* Words 598 to 600 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q216 = t205;
    uint64_t q217 = t212;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v218 = p0[i + 598];
        const uint64_t t219 = v218 ^ r[limb + i + 297], t220 = v218 ^ p012[i + 598];
        const uint64_t v221 = p_y1[i + 599], v222 = p0[i + 599];
        const uint64_t t223 = v221 ^ v222, t224 = t223 ^ p2[i + 595], t225 = t220 ^ t224, t226 = t225 ^ q216;
        const uint64_t t227 = t226 ^ q217, t228 = t220 ^ t227, t229 = t228 ^ r[2 * limb + i + 297];
        const uint64_t t230 = v221 ^ p_y2[i + 599], t231 = t230 ^ p012[i + 599], t232 = v222 ^ t231;
        const uint64_t t233 = q217 ^ t232, t234 = t227 ^ t233, t235 = t234 ^ r[3 * limb + i + 297];
        const uint64_t t236 = t233 ^ r[4 * limb + i + 297];
        r[i + 598] = t219;
        r[limb + i + 598] = t229;
        r[2 * limb + i + 598] = t235;
        r[3 * limb + i + 598] = t236;
        q216 = t226;
        q217 = t233;
    }
    /* Word 601 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v237 = p0[601];
    const uint64_t t238 = v237 ^ r[limb + 300], t239 = v237 ^ p012[601];
    const uint64_t v240 = p_y1[602];
    const uint64_t t241 = t239 ^ v240, t242 = q216 ^ t241, t243 = q217 ^ t242;
    const uint64_t t244 = t239 ^ t243, t245 = t244 ^ r[2 * limb + 300];
    const uint64_t t246 = v240 ^ p_y2[602], t247 = q217 ^ t246;
    const uint64_t t248 = t243 ^ t247, t249 = t248 ^ r[3 * limb + 300];
    const uint64_t t250 = t247 ^ r[4 * limb + 300];
    r[601] = t238;
    r[limb + 601] = t245;
    r[2 * limb + 601] = t249;
    r[3 * limb + 601] = t250;
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_portable_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + 900; /* p from word 900 on, where x^57637 is bit 37 */
    /* The first 900 words of out, two in each turn. */
    for (size_t i = 0; i < 450; i++) {
        const uint64_t v0 = p[2 * i], v1 = upper[2 * i];
        const uint64_t v2 = upper[2 * i + 1];
        const uint64_t t3 = v1 >> 37;
        const uint64_t t4 = v2 << 27;
        const uint64_t t5 = v0 ^ t3;
        out[2 * i] = t4 ^ t5;
        const uint64_t v6 = p[2 * i + 1], v7 = upper[2 * i + 2];
        const uint64_t t8 = v2 >> 37;
        const uint64_t t9 = v7 << 27;
        const uint64_t t10 = v6 ^ t8;
        out[2 * i + 1] = t9 ^ t10;
    }
    /* The last 1 word, with no bit from x^57637 on. */
    const uint64_t v11 = p[900], v12 = upper[901];
    const uint64_t t13 = upper[900] >> 37;
    const uint64_t t14 = v12 << 27;
    const uint64_t t15 = v11 ^ t13, t16 = t14 ^ t15;
    out[900] = t16 & hqc5_portable_last_bits[0];
}

/* out = a * b. */
KERNEL void hqc5_portable_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const product = scratch + 8224; /* the plain product: 1802 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_words_901(product, a, b, rest);
    /* Reduce modulo x^57637 - 1. */
    hqc5_portable_fold(out, product);
}

/* Evaluate b, of 151 words, for lanes(T4 K2 K2). */
KERNEL void hqc5_portable_prepare_words_151(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_151(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 704; /* b after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc5_portable_clear_11(b_rows3 + 63 * row3);
    hqc5_portable_to_lanes_11(prepared, b_rows3);
}

/* Evaluate b, of 150 words, for lanes(T4 K2 K2). */
KERNEL void hqc5_portable_prepare_words_150(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_150(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 704; /* b after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc5_portable_clear_11(b_rows3 + 63 * row3);
    hqc5_portable_to_lanes_11(prepared, b_rows3);
}

/* Evaluate b, of 301 words, for K2. */
KERNEL void hqc5_portable_prepare_words_301(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 151 }; /* from one limb to the next: 151 words */
    /* Evaluate. The limbs have 151, 150 words. */
    uint64_t *const b01 = scratch + 1168; /* b0 + b1: 151 words */
    /* Words 0 to 147 of b01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        b01[4 * i] = b[4 * i] ^ b[limb + 4 * i];
        b01[4 * i + 1] = b[4 * i + 1] ^ b[limb + 4 * i + 1];
        b01[4 * i + 2] = b[4 * i + 2] ^ b[limb + 4 * i + 2];
        b01[4 * i + 3] = b[4 * i + 3] ^ b[limb + 4 * i + 3];
    }
    /* Words 148 to 150 of b01; zeros stand beyond the ends of b1. */
    b01[148] = b[148] ^ b[limb + 148];
    b01[149] = b[149] ^ b[limb + 149];
    b01[150] = b[150];
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_prepare_words_151(prepared0, b, rest);
    uint64_t *const prepared1 = prepared + 704; /* b1, prepared */
    hqc5_portable_prepare_words_150(prepared1, b + limb, rest);
    uint64_t *const prepared01 = prepared + 1408; /* b01, prepared */
    hqc5_portable_prepare_words_151(prepared01, b01, rest);
}

/* Evaluate b, of 149 words, for lanes(T4 K2 K2). */
KERNEL void hqc5_portable_prepare_words_149(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_149(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 704; /* b after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    hqc5_portable_clear_11(b_rows3 + 63 * row3);
    hqc5_portable_to_lanes_11(prepared, b_rows3);
}

/* Evaluate b, of 299 words, for K2. */
KERNEL void hqc5_portable_prepare_words_299(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 150 }; /* from one limb to the next: 150 words */
    /* Evaluate. The limbs have 150, 149 words. */
    uint64_t *const b01 = scratch + 1168; /* b0 + b1: 150 words */
    /* Words 0 to 147 of b01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        b01[4 * i] = b[4 * i] ^ b[limb + 4 * i];
        b01[4 * i + 1] = b[4 * i + 1] ^ b[limb + 4 * i + 1];
        b01[4 * i + 2] = b[4 * i + 2] ^ b[limb + 4 * i + 2];
        b01[4 * i + 3] = b[4 * i + 3] ^ b[limb + 4 * i + 3];
    }
    /* Words 148 to 149 of b01; zeros stand beyond the ends of b1. */
    b01[148] = b[148] ^ b[limb + 148];
    b01[149] = b[149];
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_prepare_words_150(prepared0, b, rest);
    uint64_t *const prepared1 = prepared + 704; /* b1, prepared */
    hqc5_portable_prepare_words_149(prepared1, b + limb, rest);
    uint64_t *const prepared01 = prepared + 1408; /* b01, prepared */
    hqc5_portable_prepare_words_150(prepared01, b01, rest);
}

/* Evaluate b, of 302 words, for K2. */
KERNEL void hqc5_portable_prepare_words_302(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 151 }; /* from one limb to the next: 151 words */
    /* Evaluate. The limbs have 151, 151 words. */
    uint64_t *const b01 = scratch + 1168; /* b0 + b1: 151 words */
    /* Words 0 to 147 of b01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        b01[4 * i] = b[4 * i] ^ b[limb + 4 * i];
        b01[4 * i + 1] = b[4 * i + 1] ^ b[limb + 4 * i + 1];
        b01[4 * i + 2] = b[4 * i + 2] ^ b[limb + 4 * i + 2];
        b01[4 * i + 3] = b[4 * i + 3] ^ b[limb + 4 * i + 3];
    }
    /* Words 148 to 150 of b01. */
    b01[148] = b[148] ^ b[limb + 148];
    b01[149] = b[149] ^ b[limb + 149];
    b01[150] = b[150] ^ b[limb + 150];
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_prepare_words_151(prepared0, b, rest);
    uint64_t *const prepared1 = prepared + 704; /* b1, prepared */
    hqc5_portable_prepare_words_151(prepared1, b + limb, rest);
    uint64_t *const prepared01 = prepared + 1408; /* b01, prepared */
    hqc5_portable_prepare_words_151(prepared01, b01, rest);
}

/* Evaluate b, of 901 words, for T3P. */
KERNEL void hqc5_portable_prepare_words_901(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 301 }; /* from one limb to the next: 301 words */
    /* Evaluate. The limbs have 301, 301, 299 words. */
    uint64_t *const b012 = scratch + 1320; /* b0 + b1 + b2: 301 words */
    uint64_t *const b_y1 = scratch + 1624; /* b0 + (b1 << 1) + (b2 << 2): 302 words */
    uint64_t *const b_y2 = scratch + 1928; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 302 words */
    /* Words 0 to 1 of b012, b_y1, b_y2; zeros stand beyond the ends of b1, b2. */
    const uint64_t v0 = b[0];
    const uint64_t t1 = v0 ^ b[limb], t2 = t1 ^ b[2 * limb];
    b012[0] = t2;
    b_y1[0] = v0;
    b_y2[0] = t2;
    const uint64_t v3 = b[1];
    const uint64_t t4 = v3 ^ b[limb + 1], t5 = t4 ^ b[2 * limb + 1];
    const uint64_t v6 = b[limb];
    const uint64_t t7 = v3 ^ v6, t8 = t5 ^ v6;
    b012[1] = t5;
    b_y1[1] = t7;
    b_y2[1] = t8;
    /* Words 2 to 297 of b012, b_y1, b_y2, in 74 turns. */
    for (size_t i = 0; i < 74; i++) {
        const uint64_t v9 = b[4 * i + 2], v10 = b[limb + 4 * i + 2];
        const uint64_t t11 = v9 ^ v10;
        const uint64_t v12 = b[2 * limb + 4 * i + 2];
        const uint64_t t13 = t11 ^ v12, t14 = b[limb + 4 * i + 1] ^ b[2 * limb + 4 * i];
        const uint64_t t15 = v9 ^ t14, t16 = t13 ^ t14;
        b012[4 * i + 2] = t13;
        b_y1[4 * i + 2] = t15;
        b_y2[4 * i + 2] = t16;
        const uint64_t v17 = b[4 * i + 3], v18 = b[limb + 4 * i + 3];
        const uint64_t t19 = v17 ^ v18;
        const uint64_t v20 = b[2 * limb + 4 * i + 3];
        const uint64_t t21 = t19 ^ v20, t22 = v10 ^ b[2 * limb + 4 * i + 1];
        const uint64_t t23 = v17 ^ t22, t24 = t21 ^ t22;
        b012[4 * i + 3] = t21;
        b_y1[4 * i + 3] = t23;
        b_y2[4 * i + 3] = t24;
        const uint64_t v25 = b[4 * i + 4], v26 = b[limb + 4 * i + 4];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ b[2 * limb + 4 * i + 4];
        const uint64_t t29 = v12 ^ v18, t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        b012[4 * i + 4] = t28;
        b_y1[4 * i + 4] = t30;
        b_y2[4 * i + 4] = t31;
        const uint64_t v32 = b[4 * i + 5];
        const uint64_t t33 = v32 ^ b[limb + 4 * i + 5], t34 = t33 ^ b[2 * limb + 4 * i + 5];
        const uint64_t t35 = v20 ^ v26, t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        b012[4 * i + 5] = t34;
        b_y1[4 * i + 5] = t36;
        b_y2[4 * i + 5] = t37;
    }
    /* Words 298 to 300 of b012, b_y1, b_y2; zeros stand beyond the ends of b2. */
    const uint64_t v38 = b[298];
    const uint64_t t39 = v38 ^ b[limb + 298], t40 = t39 ^ b[2 * limb + 298];
    const uint64_t t41 = b[limb + 297] ^ b[2 * limb + 296], t42 = v38 ^ t41;
    const uint64_t t43 = t40 ^ t41;
    b012[298] = t40;
    b_y1[298] = t42;
    b_y2[298] = t43;
    const uint64_t v44 = b[299];
    const uint64_t t45 = v44 ^ b[limb + 299], t46 = b[limb + 298] ^ b[2 * limb + 297];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    b012[299] = t45;
    b_y1[299] = t47;
    b_y2[299] = t48;
    const uint64_t v49 = b[300];
    const uint64_t t50 = v49 ^ b[limb + 300], t51 = b[limb + 299] ^ b[2 * limb + 298];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    b012[300] = t50;
    b_y1[300] = t52;
    b_y2[300] = t53;
    /* Word 301 of b_y1, b_y2; zeros stand beyond the ends of b0, b1, b2. */
    const uint64_t v54 = b[limb + 300];
    b_y1[301] = v54;
    b_y2[301] = v54;
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_prepare_words_301(prepared0, b, rest);
    uint64_t *const prepared2 = prepared + 2112; /* b2, prepared */
    hqc5_portable_prepare_words_299(prepared2, b + 2 * limb, rest);
    uint64_t *const prepared012 = prepared + 4224; /* b012, prepared */
    hqc5_portable_prepare_words_301(prepared012, b012, rest);
    uint64_t *const prepared_y1 = prepared + 6336; /* b_y1, prepared */
    hqc5_portable_prepare_words_302(prepared_y1, b_y1, rest);
    uint64_t *const prepared_y2 = prepared + 8448; /* b_y2, prepared */
    hqc5_portable_prepare_words_302(prepared_y2, b_y2, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_portable_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_prepare_words_901(prepared, b, rest);
}

/* r = a * the prepared operand, of 151 words, by lanes(T4 K2 K2). r is 302 words long. */
KERNEL void hqc5_portable_mul_prepared_words_151(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 704, /* one operand of a batch of 64 rows */
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    /* Split into 63 rows of 11 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_151(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 704; /* a after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc5_portable_clear_11(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 2672; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_portable_to_lanes_11(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4080; /* the product of one batch, still in lanes */
    hqc5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_lanes_704(in_lanes, batches, prepared, rest);
    hqc5_portable_from_lanes_22(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_interpolate_k2_22(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 928; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_interpolate_k2_44(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    hqc5_portable_interpolate_t4_151(r, products1);
}

/* r = a * the prepared operand, of 302 words, by K2. r is 604 words long. */
KERNEL void hqc5_portable_mul_prepared_words_302(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = 151 }; /* from one limb to the next: 151 words */
    /* Evaluate. The limbs have 151, 151 words. */
    uint64_t *const a01 = r; /* a0 + a1: 151 words */
    /* Words 0 to 147 of a01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        a01[4 * i] = a[4 * i] ^ a[limb + 4 * i];
        a01[4 * i + 1] = a[4 * i + 1] ^ a[limb + 4 * i + 1];
        a01[4 * i + 2] = a[4 * i + 2] ^ a[limb + 4 * i + 2];
        a01[4 * i + 3] = a[4 * i + 3] ^ a[limb + 4 * i + 3];
    }
    /* Words 148 to 150 of a01. */
    a01[148] = a[148] ^ a[limb + 148];
    a01[149] = a[149] ^ a[limb + 149];
    a01[150] = a[150] ^ a[limb + 150];
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 5488; /* a01 * b01: 302 words */
    const uint64_t *const prepared01 = prepared + 1408; /* b01, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_prepared_words_151(p01, a01, prepared01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 302 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc5_portable_mul_prepared_words_151(p0, a, prepared0, rest);
    uint64_t *const p1 = r + 302; /* a1 * b1: 302 words */
    const uint64_t *const prepared1 = prepared + 704; /* b1, prepared */
    hqc5_portable_mul_prepared_words_151(p1, a + limb, prepared1, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 147 of r1, r2, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        const uint64_t t0 = p0[limb + 4 * i] ^ p1[4 * i], t1 = t0 ^ p0[4 * i], t2 = t1 ^ p01[4 * i];
        const uint64_t t3 = t0 ^ p1[limb + 4 * i], t4 = t3 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t2;
        r[2 * limb + 4 * i] = t4;
        const uint64_t t5 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t6 = t5 ^ p0[4 * i + 1];
        const uint64_t t7 = t6 ^ p01[4 * i + 1], t8 = t5 ^ p1[limb + 4 * i + 1];
        const uint64_t t9 = t8 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t7;
        r[2 * limb + 4 * i + 1] = t9;
        const uint64_t t10 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t11 = t10 ^ p0[4 * i + 2];
        const uint64_t t12 = t11 ^ p01[4 * i + 2], t13 = t10 ^ p1[limb + 4 * i + 2];
        const uint64_t t14 = t13 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t12;
        r[2 * limb + 4 * i + 2] = t14;
        const uint64_t t15 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t16 = t15 ^ p0[4 * i + 3];
        const uint64_t t17 = t16 ^ p01[4 * i + 3], t18 = t15 ^ p1[limb + 4 * i + 3];
        const uint64_t t19 = t18 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t17;
        r[2 * limb + 4 * i + 3] = t19;
    }
    /* Words 148 to 150 of r1, r2. */
    const uint64_t t20 = p0[limb + 148] ^ p1[148], t21 = t20 ^ p0[148], t22 = t21 ^ p01[148];
    const uint64_t t23 = t20 ^ p1[limb + 148], t24 = t23 ^ p01[limb + 148];
    r[limb + 148] = t22;
    r[2 * limb + 148] = t24;
    const uint64_t t25 = p0[limb + 149] ^ p1[149], t26 = t25 ^ p0[149], t27 = t26 ^ p01[149];
    const uint64_t t28 = t25 ^ p1[limb + 149], t29 = t28 ^ p01[limb + 149];
    r[limb + 149] = t27;
    r[2 * limb + 149] = t29;
    const uint64_t t30 = p0[limb + 150] ^ p1[150], t31 = t30 ^ p0[150], t32 = t31 ^ p01[150];
    const uint64_t t33 = t30 ^ p1[limb + 150], t34 = t33 ^ p01[limb + 150];
    r[limb + 150] = t32;
    r[2 * limb + 150] = t34;
}

/* r = a * the prepared operand, of 150 words, by lanes(T4 K2 K2). r is 300 words long. */
KERNEL void hqc5_portable_mul_prepared_words_150(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 704, /* one operand of a batch of 64 rows */
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    /* Split into 63 rows of 11 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_150(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 704; /* a after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc5_portable_clear_11(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 2672; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_portable_to_lanes_11(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4080; /* the product of one batch, still in lanes */
    hqc5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_lanes_704(in_lanes, batches, prepared, rest);
    hqc5_portable_from_lanes_22(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_interpolate_k2_22(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 928; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_interpolate_k2_44(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    hqc5_portable_interpolate_t4_150(r, products1);
}

/* r = a * the prepared operand, of 301 words, by K2. r is 602 words long. */
KERNEL void hqc5_portable_mul_prepared_words_301(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = 151 }; /* from one limb to the next: 151 words */
    /* Evaluate. The limbs have 151, 150 words. */
    uint64_t *const a01 = r; /* a0 + a1: 151 words */
    /* Words 0 to 147 of a01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        a01[4 * i] = a[4 * i] ^ a[limb + 4 * i];
        a01[4 * i + 1] = a[4 * i + 1] ^ a[limb + 4 * i + 1];
        a01[4 * i + 2] = a[4 * i + 2] ^ a[limb + 4 * i + 2];
        a01[4 * i + 3] = a[4 * i + 3] ^ a[limb + 4 * i + 3];
    }
    /* Words 148 to 150 of a01; zeros stand beyond the ends of a1. */
    a01[148] = a[148] ^ a[limb + 148];
    a01[149] = a[149] ^ a[limb + 149];
    a01[150] = a[150];
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 5488; /* a01 * b01: 302 words */
    const uint64_t *const prepared01 = prepared + 1408; /* b01, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_prepared_words_151(p01, a01, prepared01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 302 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc5_portable_mul_prepared_words_151(p0, a, prepared0, rest);
    uint64_t *const p1 = r + 302; /* a1 * b1: 300 words */
    const uint64_t *const prepared1 = prepared + 704; /* b1, prepared */
    hqc5_portable_mul_prepared_words_150(p1, a + limb, prepared1, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 147 of r1, r2, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        const uint64_t t0 = p0[limb + 4 * i] ^ p1[4 * i], t1 = t0 ^ p0[4 * i], t2 = t1 ^ p01[4 * i];
        const uint64_t t3 = t0 ^ p1[limb + 4 * i], t4 = t3 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t2;
        r[2 * limb + 4 * i] = t4;
        const uint64_t t5 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t6 = t5 ^ p0[4 * i + 1];
        const uint64_t t7 = t6 ^ p01[4 * i + 1], t8 = t5 ^ p1[limb + 4 * i + 1];
        const uint64_t t9 = t8 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t7;
        r[2 * limb + 4 * i + 1] = t9;
        const uint64_t t10 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t11 = t10 ^ p0[4 * i + 2];
        const uint64_t t12 = t11 ^ p01[4 * i + 2], t13 = t10 ^ p1[limb + 4 * i + 2];
        const uint64_t t14 = t13 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t12;
        r[2 * limb + 4 * i + 2] = t14;
        const uint64_t t15 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t16 = t15 ^ p0[4 * i + 3];
        const uint64_t t17 = t16 ^ p01[4 * i + 3], t18 = t15 ^ p1[limb + 4 * i + 3];
        const uint64_t t19 = t18 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t17;
        r[2 * limb + 4 * i + 3] = t19;
    }
    /* Words 148 to 150 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t20 = p0[limb + 148] ^ p1[148], t21 = t20 ^ p0[148], t22 = t21 ^ p01[148];
    const uint64_t t23 = t20 ^ p1[limb + 148], t24 = t23 ^ p01[limb + 148];
    r[limb + 148] = t22;
    r[2 * limb + 148] = t24;
    const uint64_t t25 = p0[limb + 149] ^ p1[149], t26 = t25 ^ p0[149], t27 = t26 ^ p01[149];
    const uint64_t t28 = t25 ^ p01[limb + 149];
    r[limb + 149] = t27;
    r[2 * limb + 149] = t28;
    const uint64_t t29 = p0[limb + 150] ^ p1[150], t30 = t29 ^ p0[150], t31 = t30 ^ p01[150];
    const uint64_t t32 = t29 ^ p01[limb + 150];
    r[limb + 150] = t31;
    r[2 * limb + 150] = t32;
}

/* r = a * the prepared operand, of 149 words, by lanes(T4 K2 K2). r is 298 words long. */
KERNEL void hqc5_portable_mul_prepared_words_149(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 704, /* one operand of a batch of 64 rows */
        row1 = 44, /* from one row to the next */
        row2 = 22, /* from one row to the next */
        row3 = 11, /* from one row to the next */
    };
    /* Split into 63 rows of 11 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 44 words */
    hqc5_portable_evaluate_t4_149(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 704; /* a after split 2, by K2: 21 rows of 22 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_evaluate_k2_44(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 11 words */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_evaluate_k2_22(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    hqc5_portable_clear_11(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 2672; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_portable_to_lanes_11(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 4080; /* the product of one batch, still in lanes */
    hqc5_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_lanes_704(in_lanes, batches, prepared, rest);
    hqc5_portable_from_lanes_22(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        hqc5_portable_interpolate_k2_22(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 928; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_portable_interpolate_k2_44(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    hqc5_portable_interpolate_t4_149(r, products1);
}

/* r = a * the prepared operand, of 299 words, by K2. r is 598 words long. */
KERNEL void hqc5_portable_mul_prepared_words_299(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = 150 }; /* from one limb to the next: 150 words */
    /* Evaluate. The limbs have 150, 149 words. */
    uint64_t *const a01 = r; /* a0 + a1: 150 words */
    /* Words 0 to 147 of a01, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        a01[4 * i] = a[4 * i] ^ a[limb + 4 * i];
        a01[4 * i + 1] = a[4 * i + 1] ^ a[limb + 4 * i + 1];
        a01[4 * i + 2] = a[4 * i + 2] ^ a[limb + 4 * i + 2];
        a01[4 * i + 3] = a[4 * i + 3] ^ a[limb + 4 * i + 3];
    }
    /* Words 148 to 149 of a01; zeros stand beyond the ends of a1. */
    a01[148] = a[148] ^ a[limb + 148];
    a01[149] = a[149];
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 5488; /* a01 * b01: 300 words */
    const uint64_t *const prepared01 = prepared + 1408; /* b01, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_prepared_words_150(p01, a01, prepared01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 300 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc5_portable_mul_prepared_words_150(p0, a, prepared0, rest);
    uint64_t *const p1 = r + 300; /* a1 * b1: 298 words */
    const uint64_t *const prepared1 = prepared + 704; /* b1, prepared */
    hqc5_portable_mul_prepared_words_149(p1, a + limb, prepared1, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 147 of r1, r2, in 37 turns. */
    for (size_t i = 0; i < 37; i++) {
        const uint64_t t0 = p0[limb + 4 * i] ^ p1[4 * i], t1 = t0 ^ p0[4 * i], t2 = t1 ^ p01[4 * i];
        const uint64_t t3 = t0 ^ p1[limb + 4 * i], t4 = t3 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t2;
        r[2 * limb + 4 * i] = t4;
        const uint64_t t5 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t6 = t5 ^ p0[4 * i + 1];
        const uint64_t t7 = t6 ^ p01[4 * i + 1], t8 = t5 ^ p1[limb + 4 * i + 1];
        const uint64_t t9 = t8 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t7;
        r[2 * limb + 4 * i + 1] = t9;
        const uint64_t t10 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t11 = t10 ^ p0[4 * i + 2];
        const uint64_t t12 = t11 ^ p01[4 * i + 2], t13 = t10 ^ p1[limb + 4 * i + 2];
        const uint64_t t14 = t13 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t12;
        r[2 * limb + 4 * i + 2] = t14;
        const uint64_t t15 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t16 = t15 ^ p0[4 * i + 3];
        const uint64_t t17 = t16 ^ p01[4 * i + 3], t18 = t15 ^ p1[limb + 4 * i + 3];
        const uint64_t t19 = t18 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t17;
        r[2 * limb + 4 * i + 3] = t19;
    }
    /* Words 148 to 149 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t20 = p0[limb + 148] ^ p1[148], t21 = t20 ^ p0[148], t22 = t21 ^ p01[148];
    const uint64_t t23 = t20 ^ p01[limb + 148];
    r[limb + 148] = t22;
    r[2 * limb + 148] = t23;
    const uint64_t t24 = p0[limb + 149] ^ p1[149], t25 = t24 ^ p0[149], t26 = t25 ^ p01[149];
    const uint64_t t27 = t24 ^ p01[limb + 149];
    r[limb + 149] = t26;
    r[2 * limb + 149] = t27;
}

/* r = a * the prepared operand, of 901 words, by T3P. r is 1802 words long. */
KERNEL void hqc5_portable_mul_prepared_words_901(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = 301 }; /* from one limb to the next: 301 words */
    /* Evaluate. The limbs have 301, 301, 299 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 301 words */
    uint64_t *const a_y1 = r + 301; /* a0 + (a1 << 1) + (a2 << 2): 302 words */
    uint64_t *const a_y2 = r + 603; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 302 words */
    /* Words 0 to 1 of a012, a_y1, a_y2; zeros stand beyond the ends of a1, a2. */
    const uint64_t v0 = a[0];
    const uint64_t t1 = v0 ^ a[limb], t2 = t1 ^ a[2 * limb];
    a012[0] = t2;
    a_y1[0] = v0;
    a_y2[0] = t2;
    const uint64_t v3 = a[1];
    const uint64_t t4 = v3 ^ a[limb + 1], t5 = t4 ^ a[2 * limb + 1];
    const uint64_t v6 = a[limb];
    const uint64_t t7 = v3 ^ v6, t8 = t5 ^ v6;
    a012[1] = t5;
    a_y1[1] = t7;
    a_y2[1] = t8;
    /* Words 2 to 297 of a012, a_y1, a_y2, in 74 turns. */
    for (size_t i = 0; i < 74; i++) {
        const uint64_t v9 = a[4 * i + 2], v10 = a[limb + 4 * i + 2];
        const uint64_t t11 = v9 ^ v10;
        const uint64_t v12 = a[2 * limb + 4 * i + 2];
        const uint64_t t13 = t11 ^ v12, t14 = a[limb + 4 * i + 1] ^ a[2 * limb + 4 * i];
        const uint64_t t15 = v9 ^ t14, t16 = t13 ^ t14;
        a012[4 * i + 2] = t13;
        a_y1[4 * i + 2] = t15;
        a_y2[4 * i + 2] = t16;
        const uint64_t v17 = a[4 * i + 3], v18 = a[limb + 4 * i + 3];
        const uint64_t t19 = v17 ^ v18;
        const uint64_t v20 = a[2 * limb + 4 * i + 3];
        const uint64_t t21 = t19 ^ v20, t22 = v10 ^ a[2 * limb + 4 * i + 1];
        const uint64_t t23 = v17 ^ t22, t24 = t21 ^ t22;
        a012[4 * i + 3] = t21;
        a_y1[4 * i + 3] = t23;
        a_y2[4 * i + 3] = t24;
        const uint64_t v25 = a[4 * i + 4], v26 = a[limb + 4 * i + 4];
        const uint64_t t27 = v25 ^ v26, t28 = t27 ^ a[2 * limb + 4 * i + 4];
        const uint64_t t29 = v12 ^ v18, t30 = v25 ^ t29;
        const uint64_t t31 = t28 ^ t29;
        a012[4 * i + 4] = t28;
        a_y1[4 * i + 4] = t30;
        a_y2[4 * i + 4] = t31;
        const uint64_t v32 = a[4 * i + 5];
        const uint64_t t33 = v32 ^ a[limb + 4 * i + 5], t34 = t33 ^ a[2 * limb + 4 * i + 5];
        const uint64_t t35 = v20 ^ v26, t36 = v32 ^ t35;
        const uint64_t t37 = t34 ^ t35;
        a012[4 * i + 5] = t34;
        a_y1[4 * i + 5] = t36;
        a_y2[4 * i + 5] = t37;
    }
    /* Words 298 to 300 of a012, a_y1, a_y2; zeros stand beyond the ends of a2. */
    const uint64_t v38 = a[298];
    const uint64_t t39 = v38 ^ a[limb + 298], t40 = t39 ^ a[2 * limb + 298];
    const uint64_t t41 = a[limb + 297] ^ a[2 * limb + 296], t42 = v38 ^ t41;
    const uint64_t t43 = t40 ^ t41;
    a012[298] = t40;
    a_y1[298] = t42;
    a_y2[298] = t43;
    const uint64_t v44 = a[299];
    const uint64_t t45 = v44 ^ a[limb + 299], t46 = a[limb + 298] ^ a[2 * limb + 297];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    a012[299] = t45;
    a_y1[299] = t47;
    a_y2[299] = t48;
    const uint64_t v49 = a[300];
    const uint64_t t50 = v49 ^ a[limb + 300], t51 = a[limb + 299] ^ a[2 * limb + 298];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[300] = t50;
    a_y1[300] = t52;
    a_y2[300] = t53;
    /* Word 301 of a_y1, a_y2; zeros stand beyond the ends of a0, a1, a2. */
    const uint64_t v54 = a[limb + 300];
    a_y1[301] = v54;
    a_y2[301] = v54;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 5792; /* a_y1 * b_y1: 604 words */
    const uint64_t *const prepared_y1 = prepared + 6336; /* b_y1, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_prepared_words_302(p_y1, a_y1, prepared_y1, rest);
    uint64_t *const p_y2 = scratch + 6400; /* a_y2 * b_y2: 604 words */
    const uint64_t *const prepared_y2 = prepared + 8448; /* b_y2, prepared */
    hqc5_portable_mul_prepared_words_302(p_y2, a_y2, prepared_y2, rest);
    uint64_t *const p0 = scratch + 7008; /* a0 * b0: 602 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc5_portable_mul_prepared_words_301(p0, a, prepared0, rest);
    uint64_t *const p012 = scratch + 7616; /* a012 * b012: 602 words */
    const uint64_t *const prepared012 = prepared + 4224; /* b012, prepared */
    hqc5_portable_mul_prepared_words_301(p012, a012, prepared012, rest);
    uint64_t *const p2 = r + 1204; /* a2 * b2: 598 words */
    const uint64_t *const prepared2 = prepared + 2112; /* b2, prepared */
    hqc5_portable_mul_prepared_words_299(p2, a + 2 * limb, prepared2, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 301)
     *   c1 = u0 + u2 + (low(c2) << 301)
     *   c2 = u2 + u1 + (low(c3) << 301)
     *   c3 = u1 + (low(c4) << 301)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Words 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const uint64_t v55 = p0[0];
    const uint64_t t56 = v55 ^ p012[0], t57 = t56 ^ p2[0];
    const uint64_t v58 = p_y1[1], v59 = p0[1];
    const uint64_t t60 = v58 ^ v59, t61 = t57 ^ t60;
    const uint64_t t62 = t57 ^ t61, t63 = v58 ^ p_y2[1], t64 = t63 ^ p012[1], t65 = v59 ^ t64;
    const uint64_t t66 = t61 ^ t65;
    r[0] = v55;
    r[limb] = t62;
    r[2 * limb] = t66;
    r[3 * limb] = t65;
    const uint64_t v67 = p0[1];
    const uint64_t t68 = v67 ^ p012[1], t69 = t68 ^ p2[1];
    const uint64_t v70 = p_y1[2], v71 = p0[2];
    const uint64_t t72 = v70 ^ v71, t73 = t69 ^ t72, t74 = t61 ^ t73;
    const uint64_t t75 = t65 ^ t74, t76 = t69 ^ t75;
    const uint64_t t77 = v70 ^ p_y2[2], t78 = t77 ^ p012[2], t79 = v71 ^ t78, t80 = t65 ^ t79;
    const uint64_t t81 = t75 ^ t80;
    r[1] = v67;
    r[limb + 1] = t76;
    r[2 * limb + 1] = t81;
    r[3 * limb + 1] = t80;
    /* Word 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4), p2. */
    const uint64_t v82 = p0[2];
    const uint64_t t83 = v82 ^ p012[2], t84 = t83 ^ p2[2];
    const uint64_t v85 = p_y1[3], v86 = p0[3];
    const uint64_t t87 = v85 ^ v86, t88 = t84 ^ t87, t89 = t74 ^ t88;
    const uint64_t t90 = t80 ^ t89, t91 = t84 ^ t90;
    const uint64_t t92 = v85 ^ p_y2[3], t93 = t92 ^ p012[3], t94 = v86 ^ t93, t95 = t80 ^ t94;
    const uint64_t t96 = t90 ^ t95;
    r[2] = v82;
    r[limb + 2] = t91;
    r[2 * limb + 2] = t96;
    r[3 * limb + 2] = t95;
    /* Words 3 to 300 of c0, c1, c2, c3, in 149 turns. Terms that a later turn needs are carried. */
    uint64_t q97 = t89;
    uint64_t q98 = t95;
    for (size_t i = 0; i < 149; i++) {
        const uint64_t v99 = p0[2 * i + 3];
        const uint64_t t100 = v99 ^ p012[2 * i + 3], t101 = t100 ^ p2[2 * i + 3];
        const uint64_t v102 = p_y1[2 * i + 4], v103 = p0[2 * i + 4];
        const uint64_t t104 = v102 ^ v103, t105 = t104 ^ p2[2 * i], t106 = t101 ^ t105, t107 = t106 ^ q97;
        const uint64_t t108 = t107 ^ q98, t109 = t101 ^ t108;
        const uint64_t t110 = v102 ^ p_y2[2 * i + 4];
        const uint64_t v111 = p012[2 * i + 4];
        const uint64_t t112 = t110 ^ v111, t113 = v103 ^ t112, t114 = q98 ^ t113;
        const uint64_t t115 = t108 ^ t114;
        r[2 * i + 3] = v99;
        r[limb + 2 * i + 3] = t109;
        r[2 * limb + 2 * i + 3] = t115;
        r[3 * limb + 2 * i + 3] = t114;
        const uint64_t t116 = v103 ^ v111, t117 = t116 ^ p2[2 * i + 4];
        const uint64_t v118 = p_y1[2 * i + 5], v119 = p0[2 * i + 5];
        const uint64_t t120 = v118 ^ v119, t121 = t120 ^ p2[2 * i + 1], t122 = t117 ^ t121;
        const uint64_t t123 = t107 ^ t122, t124 = t114 ^ t123;
        const uint64_t t125 = t117 ^ t124, t126 = v118 ^ p_y2[2 * i + 5], t127 = t126 ^ p012[2 * i + 5];
        const uint64_t t128 = v119 ^ t127, t129 = t114 ^ t128;
        const uint64_t t130 = t124 ^ t129;
        r[2 * i + 4] = v103;
        r[limb + 2 * i + 4] = t125;
        r[2 * limb + 2 * i + 4] = t130;
        r[3 * limb + 2 * i + 4] = t129;
        q97 = t123;
        q98 = t129;
    }
    /* Words 301 to 596 of c0, c1, c2, c3, in 148 turns. Terms that a later turn needs are carried. */
    uint64_t q131 = q97;
    uint64_t q132 = q98;
    for (size_t i = 0; i < 148; i++) {
        const uint64_t v133 = p0[2 * i + 301];
        const uint64_t t134 = v133 ^ r[limb + 2 * i], t135 = v133 ^ p012[2 * i + 301];
        const uint64_t t136 = t135 ^ p2[2 * i + 301];
        const uint64_t v137 = p_y1[2 * i + 302], v138 = p0[2 * i + 302];
        const uint64_t t139 = v137 ^ v138, t140 = t139 ^ p2[2 * i + 298], t141 = t136 ^ t140;
        const uint64_t t142 = t141 ^ q131, t143 = t142 ^ q132;
        const uint64_t t144 = t136 ^ t143, t145 = t144 ^ r[2 * limb + 2 * i];
        const uint64_t t146 = v137 ^ p_y2[2 * i + 302];
        const uint64_t v147 = p012[2 * i + 302];
        const uint64_t t148 = t146 ^ v147, t149 = v138 ^ t148, t150 = q132 ^ t149;
        const uint64_t t151 = t143 ^ t150, t152 = t151 ^ r[3 * limb + 2 * i];
        const uint64_t t153 = t150 ^ r[4 * limb + 2 * i];
        r[2 * i + 301] = t134;
        r[limb + 2 * i + 301] = t145;
        r[2 * limb + 2 * i + 301] = t152;
        r[3 * limb + 2 * i + 301] = t153;
        const uint64_t t154 = v138 ^ r[limb + 2 * i + 1], t155 = v138 ^ v147, t156 = t155 ^ p2[2 * i + 302];
        const uint64_t v157 = p_y1[2 * i + 303], v158 = p0[2 * i + 303];
        const uint64_t t159 = v157 ^ v158, t160 = t159 ^ p2[2 * i + 299], t161 = t156 ^ t160;
        const uint64_t t162 = t142 ^ t161, t163 = t150 ^ t162;
        const uint64_t t164 = t156 ^ t163, t165 = t164 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t166 = v157 ^ p_y2[2 * i + 303], t167 = t166 ^ p012[2 * i + 303], t168 = v158 ^ t167;
        const uint64_t t169 = t150 ^ t168, t170 = t163 ^ t169, t171 = t170 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t172 = t169 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 302] = t154;
        r[limb + 2 * i + 302] = t165;
        r[2 * limb + 2 * i + 302] = t171;
        r[3 * limb + 2 * i + 302] = t172;
        q131 = t162;
        q132 = t169;
    }
    /* Word 597 of c0, c1, c2, c3. */
    const uint64_t v173 = p0[597];
    const uint64_t t174 = v173 ^ r[limb + 296], t175 = v173 ^ p012[597], t176 = t175 ^ p2[597];
    const uint64_t v177 = p_y1[598], v178 = p0[598];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[594], t181 = t176 ^ t180, t182 = q131 ^ t181;
    const uint64_t t183 = q132 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 296];
    const uint64_t t186 = v177 ^ p_y2[598], t187 = t186 ^ p012[598], t188 = v178 ^ t187;
    const uint64_t t189 = q132 ^ t188, t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 296];
    const uint64_t t192 = t189 ^ r[4 * limb + 296];
    r[597] = t174;
    r[limb + 597] = t185;
    r[2 * limb + 597] = t191;
    r[3 * limb + 597] = t192;
    /* Words 598 to 600 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q193 = t182;
    uint64_t q194 = t189;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v195 = p0[i + 598];
        const uint64_t t196 = v195 ^ r[limb + i + 297], t197 = v195 ^ p012[i + 598];
        const uint64_t v198 = p_y1[i + 599], v199 = p0[i + 599];
        const uint64_t t200 = v198 ^ v199, t201 = t200 ^ p2[i + 595], t202 = t197 ^ t201, t203 = t202 ^ q193;
        const uint64_t t204 = t203 ^ q194, t205 = t197 ^ t204, t206 = t205 ^ r[2 * limb + i + 297];
        const uint64_t t207 = v198 ^ p_y2[i + 599], t208 = t207 ^ p012[i + 599], t209 = v199 ^ t208;
        const uint64_t t210 = q194 ^ t209, t211 = t204 ^ t210, t212 = t211 ^ r[3 * limb + i + 297];
        const uint64_t t213 = t210 ^ r[4 * limb + i + 297];
        r[i + 598] = t196;
        r[limb + i + 598] = t206;
        r[2 * limb + i + 598] = t212;
        r[3 * limb + i + 598] = t213;
        q193 = t203;
        q194 = t210;
    }
    /* Word 601 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v214 = p0[601];
    const uint64_t t215 = v214 ^ r[limb + 300], t216 = v214 ^ p012[601];
    const uint64_t v217 = p_y1[602];
    const uint64_t t218 = t216 ^ v217, t219 = q193 ^ t218, t220 = q194 ^ t219;
    const uint64_t t221 = t216 ^ t220, t222 = t221 ^ r[2 * limb + 300];
    const uint64_t t223 = v217 ^ p_y2[602], t224 = q194 ^ t223;
    const uint64_t t225 = t220 ^ t224, t226 = t225 ^ r[3 * limb + 300];
    const uint64_t t227 = t224 ^ r[4 * limb + 300];
    r[601] = t215;
    r[limb + 601] = t222;
    r[2 * limb + 601] = t226;
    r[3 * limb + 601] = t227;
}

/* out = a * the prepared operand. */
KERNEL void hqc5_portable_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    uint64_t *const product = scratch + 8224; /* the plain product: 1802 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_portable_mul_prepared_words_901(product, a, prepared, rest);
    /* Reduce modulo x^57637 - 1. */
    hqc5_portable_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_portable_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_portable_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_portable_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_portable_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_portable_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[10032 + 7 + 32];
    hqc5_portable_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_portable_wipe_stack(void) {
    volatile uint64_t space[(HQC5_PORTABLE_STACK_BOUND(85888, 117376) - 384) / sizeof(uint64_t)];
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

void hqc5_portable_mul(
    uint64_t out[HQC5_PORTABLE_OUT_WORDS], const uint64_t a[HQC5_PORTABLE_WORDS], const uint64_t b[HQC5_PORTABLE_WORDS]) {
    hqc5_portable_touch_stack(HQC5_PORTABLE_STACK_BOUND(85888, 117376) - 384);
    hqc5_portable_mul_on_stack(out, a, b);
    hqc5_portable_wipe_stack();
}

void hqc5_portable_mul_scratch(
    uint64_t out[HQC5_PORTABLE_OUT_WORDS], const uint64_t a[HQC5_PORTABLE_WORDS], const uint64_t b[HQC5_PORTABLE_WORDS], void *scratch) {
    hqc5_portable_touch_stack(HQC5_PORTABLE_STACK_BOUND(0, 36288));
    hqc5_portable_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_portable_prepare(void *prepared, const uint64_t b[HQC5_PORTABLE_WORDS], void *scratch) {
    hqc5_portable_touch_stack(HQC5_PORTABLE_STACK_BOUND(0, 36288));
    hqc5_portable_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_portable_mul_prepared(
    uint64_t out[HQC5_PORTABLE_OUT_WORDS], const uint64_t a[HQC5_PORTABLE_WORDS], const void *prepared, void *scratch) {
    hqc5_portable_touch_stack(HQC5_PORTABLE_STACK_BOUND(0, 36288));
    hqc5_portable_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_portable_scratch_bytes(void) {
    return HQC5_PORTABLE_SCRATCH_BYTES;
}
