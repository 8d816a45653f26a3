/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa portable --lang c --prefix bike1_portable
 *   --plan 'unroll(24) > lanes(T4 K2 K2) > T4 > T3P^2 > K2^2 > {7 3: S, 6: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    C99 only.
 * Plan:     unroll(24) > lanes(T4 K2 K2) > T4 > T3P^2 > K2^2 > {7 3: S, 6: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_portable.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_PORTABLE_GF2FORGE_ID) || \
    BIKE1_PORTABLE_BITS != 12323 || \
    BIKE1_PORTABLE_WORDS != 193 || \
    BIKE1_PORTABLE_OUT_WORDS != 193 || \
    BIKE1_PORTABLE_CONSTANT_TIME != 1 || \
    BIKE1_PORTABLE_SCRATCH_BYTES != 57472 || \
    BIKE1_PORTABLE_PREPARED_BYTES != 7168 || \
    BIKE1_PORTABLE_GF2FORGE_ID != 567317164
#error "bike1_portable.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE1_PORTABLE_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE1_PORTABLE_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
static const uint64_t bike1_portable_low_bits[6] = {
    0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
    0x0000ffff0000ffff, 0x00000000ffffffff,
};

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_portable_last_bits[1] = {
    0x00000007ffffffff,
};

/* Toom-Cook 4-way: 193 words to 7 rows of 55, padded with zeros.
 * The limbs of x have 49, 49, 49, 46 words.
 *   row0 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 *   row1 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row2 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x0
 *   row5 = x0 + x1 + x2 + x3
 *   row6 = x3
 * Distances count words. */
KERNEL void bike1_portable_evaluate_t4_193(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 49, /* from one limb to the next: 49 words */
        row = 55, /* from one row to the next */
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
    /* Words 6 to 45 of row0, row1, row2, row3, row4, row5, row6, in 20 turns. */
    for (size_t i = 0; i < 20; i++) {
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
    /* Words 46 to 48 of row0, row1, row2, row3, row4, row5, row6, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v114 = x[2 * limb + i + 44];
        const uint64_t t115 = v114 ^ x[limb + i + 42], t116 = t115 ^ x[i + 40];
        const uint64_t v117 = x[i + 46], v118 = x[limb + i + 44];
        const uint64_t t119 = v117 ^ v118, t120 = t119 ^ x[2 * limb + i + 42];
        const uint64_t t121 = t120 ^ x[3 * limb + i + 40], t122 = v118 ^ x[2 * limb + i + 45];
        const uint64_t t123 = t122 ^ x[i + 43], t124 = v117 ^ x[limb + i + 45], t125 = v114 ^ t124;
        const uint64_t t126 = t125 ^ x[3 * limb + i + 43], t127 = v117 ^ x[limb + i + 46];
        const uint64_t t128 = t127 ^ x[2 * limb + i + 46];
        rows[i + 46] = t116;
        rows[row + i + 46] = t121;
        rows[2 * row + i + 46] = t123;
        rows[3 * row + i + 46] = t126;
        rows[4 * row + i + 46] = v117;
        rows[5 * row + i + 46] = t128;
        rows[6 * row + i + 46] = 0;
    }
    /* Words 49 to 51 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v129 = x[2 * limb + 47];
    const uint64_t t130 = v129 ^ x[limb + 45], t131 = t130 ^ x[43];
    const uint64_t v132 = x[limb + 47];
    const uint64_t t133 = v132 ^ x[2 * limb + 45], t134 = t133 ^ x[3 * limb + 43];
    const uint64_t t135 = v132 ^ x[2 * limb + 48], t136 = t135 ^ x[46];
    const uint64_t t137 = v129 ^ x[limb + 48];
    rows[49] = t131;
    rows[row + 49] = t134;
    rows[2 * row + 49] = t136;
    rows[3 * row + 49] = t137;
    const uint64_t t138 = 0;
    rows[4 * row + 49] = t138;
    rows[5 * row + 49] = t138;
    rows[6 * row + 49] = t138;
    const uint64_t v139 = x[2 * limb + 48];
    const uint64_t t140 = v139 ^ x[limb + 46], t141 = t140 ^ x[44];
    const uint64_t v142 = x[limb + 48];
    const uint64_t t143 = v142 ^ x[2 * limb + 46], t144 = t143 ^ x[3 * limb + 44];
    const uint64_t t145 = v142 ^ x[47];
    rows[50] = t141;
    rows[row + 50] = t144;
    rows[2 * row + 50] = t145;
    rows[3 * row + 50] = v139;
    const uint64_t t146 = 0;
    rows[4 * row + 50] = t146;
    rows[5 * row + 50] = t146;
    rows[6 * row + 50] = t146;
    const uint64_t t147 = x[limb + 47] ^ x[45], t148 = x[2 * limb + 47] ^ x[3 * limb + 45];
    const uint64_t v149 = x[48];
    rows[51] = t147;
    rows[row + 51] = t148;
    rows[2 * row + 51] = v149;
    const uint64_t t150 = 0;
    rows[3 * row + 51] = t150;
    rows[4 * row + 51] = t150;
    rows[5 * row + 51] = t150;
    rows[6 * row + 51] = t150;
    /* Words 52 to 54 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t t151 = x[limb + 48] ^ x[46];
    const uint64_t v152 = x[2 * limb + 48];
    rows[52] = t151;
    rows[row + 52] = v152;
    const uint64_t t153 = 0;
    rows[2 * row + 52] = t153;
    rows[3 * row + 52] = t153;
    rows[4 * row + 52] = t153;
    rows[5 * row + 52] = t153;
    rows[6 * row + 52] = t153;
    rows[53] = x[47];
    const uint64_t t154 = 0;
    rows[row + 53] = t154;
    rows[2 * row + 53] = t154;
    rows[3 * row + 53] = t154;
    rows[4 * row + 53] = t154;
    rows[5 * row + 53] = t154;
    rows[6 * row + 53] = t154;
    rows[54] = x[48];
    const uint64_t t155 = 0;
    rows[row + 54] = t155;
    rows[2 * row + 54] = t155;
    rows[3 * row + 54] = t155;
    rows[4 * row + 54] = t155;
    rows[5 * row + 54] = t155;
    rows[6 * row + 54] = t155;
}

/* Karatsuba 2-way: 55 words to 3 rows of 28, padded with zeros.
 * The limbs of x have 28, 27 words.
 *   row0 = x0
 *   row1 = x0 + x1
 *   row2 = x1 */
KERNEL void bike1_portable_evaluate_k2_55(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 28, /* from one limb to the next: 28 words */
        row = 28, /* from one row to the next */
    };
    /* Words 0 to 23 of row0, row1, row2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
    /* Words 24 to 27 of row0, row1, row2; zeros stand beyond the ends of x1. */
    const uint64_t v12 = x[24], v13 = x[limb + 24];
    const uint64_t t14 = v12 ^ v13;
    rows[24] = v12;
    rows[row + 24] = t14;
    rows[2 * row + 24] = v13;
    const uint64_t v15 = x[25], v16 = x[limb + 25];
    const uint64_t t17 = v15 ^ v16;
    rows[25] = v15;
    rows[row + 25] = t17;
    rows[2 * row + 25] = v16;
    const uint64_t v18 = x[26], v19 = x[limb + 26];
    const uint64_t t20 = v18 ^ v19;
    rows[26] = v18;
    rows[row + 26] = t20;
    rows[2 * row + 26] = v19;
    const uint64_t v21 = x[27];
    rows[27] = v21;
    rows[row + 27] = v21;
    rows[2 * row + 27] = 0;
}

/* Karatsuba 2-way: 28 words to 3 rows of 14, padded with zeros.
 * The limbs of x have 14, 14 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike1_portable_evaluate_k2_28(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 14, /* from one limb to the next: 14 words */
        row = 14, /* from one row to the next */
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
    /* Words 12 to 13 of row0, row1, row2. */
    const uint64_t v12 = x[12], v13 = x[limb + 12];
    const uint64_t t14 = v12 ^ v13;
    rows[12] = v12;
    rows[row + 12] = v13;
    rows[2 * row + 12] = t14;
    const uint64_t v15 = x[13], v16 = x[limb + 13];
    const uint64_t t17 = v15 ^ v16;
    rows[13] = v15;
    rows[row + 13] = v16;
    rows[2 * row + 13] = t17;
}

/* Zero 14 words: rows, or their ends, that nothing else fills. */
KERNEL void bike1_portable_clear_14(uint64_t *rows) {
    /* Words 0 to 13 of rows. */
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
}

/* Transpose 64 words of 64 bits. */
KERNEL void bike1_portable_to_lanes_14_square(uint64_t *target, const uint64_t *source) {
    enum { row = 14 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i * row], v1 = source[(i + 8) * row];
        const uint64_t v2 = source[(i + 16) * row], v3 = source[(i + 24) * row];
        const uint64_t v4 = source[(i + 32) * row], v5 = source[(i + 40) * row];
        const uint64_t v6 = source[(i + 48) * row], v7 = source[(i + 56) * row];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = bike1_portable_low_bits[5];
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
        const uint64_t v35 = bike1_portable_low_bits[4];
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
        const uint64_t v60 = bike1_portable_low_bits[3];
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
        const uint64_t v93 = bike1_portable_low_bits[2];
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
        const uint64_t v118 = bike1_portable_low_bits[1];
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
        const uint64_t v143 = bike1_portable_low_bits[0];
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

/* Put each of 64 rows of 14 words in a lane. */
KERNEL void bike1_portable_to_lanes_14(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 14; i++) {
        bike1_portable_to_lanes_14_square(target + i * square, source + i);
    }
}

/* Zero one word. */
KERNEL void bike1_portable_clear_1(uint64_t *word) {
    word[0] = 0;
}

/* r = a * b, of 14 bits in each of 64 lanes, by K2 > S, in registers. r is 27 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_portable_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0: element 0 of its first operand times all of its second. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t t2 = v0 & v1;
    r[0] = t2;
    const uint64_t v3 = b[1];
    const uint64_t t4 = v0 & v3;
    const uint64_t v5 = b[2];
    const uint64_t t6 = v0 & v5;
    const uint64_t v7 = b[3];
    const uint64_t t8 = v0 & v7;
    const uint64_t v9 = b[4];
    const uint64_t t10 = v0 & v9;
    const uint64_t v11 = b[5];
    const uint64_t t12 = v0 & v11;
    const uint64_t v13 = b[6];
    const uint64_t t14 = v0 & v13;
    /* Sub-product p0: element 1 of its first operand times all of its second. */
    const uint64_t v15 = a[1];
    const uint64_t t16 = v15 & v1, t17 = t4 ^ t16;
    r[1] = t17;
    const uint64_t t18 = v15 & v3, t19 = t6 ^ t18;
    const uint64_t t20 = v15 & v5, t21 = t8 ^ t20;
    const uint64_t t22 = v15 & v7, t23 = t10 ^ t22;
    const uint64_t t24 = v15 & v9, t25 = t12 ^ t24;
    const uint64_t t26 = v15 & v11, t27 = t14 ^ t26;
    const uint64_t t28 = v15 & v13;
    /* Sub-product p0: element 2 of its first operand times all of its second. */
    const uint64_t v29 = a[2];
    const uint64_t t30 = v29 & v1, t31 = t19 ^ t30;
    r[2] = t31;
    const uint64_t t32 = v29 & v3, t33 = t21 ^ t32;
    const uint64_t t34 = v29 & v5, t35 = t23 ^ t34;
    const uint64_t t36 = v29 & v7, t37 = t25 ^ t36;
    const uint64_t t38 = v29 & v9, t39 = t27 ^ t38;
    const uint64_t t40 = v29 & v11, t41 = t28 ^ t40;
    const uint64_t t42 = v29 & v13;
    /* Sub-product p0: element 3 of its first operand times all of its second. */
    const uint64_t v43 = a[3];
    const uint64_t t44 = v43 & v1, t45 = t33 ^ t44;
    r[3] = t45;
    const uint64_t t46 = v43 & v3, t47 = t35 ^ t46;
    const uint64_t t48 = v43 & v5, t49 = t37 ^ t48;
    const uint64_t t50 = v43 & v7, t51 = t39 ^ t50;
    const uint64_t t52 = v43 & v9, t53 = t41 ^ t52;
    const uint64_t t54 = v43 & v11, t55 = t42 ^ t54;
    const uint64_t t56 = v43 & v13;
    /* Sub-product p0: element 4 of its first operand times all of its second. */
    const uint64_t v57 = a[4];
    const uint64_t t58 = v57 & v1, t59 = t47 ^ t58;
    r[4] = t59;
    const uint64_t t60 = v57 & v3, t61 = t49 ^ t60;
    const uint64_t t62 = v57 & v5, t63 = t51 ^ t62;
    const uint64_t t64 = v57 & v7, t65 = t53 ^ t64;
    const uint64_t t66 = v57 & v9, t67 = t55 ^ t66;
    const uint64_t t68 = v57 & v11, t69 = t56 ^ t68;
    const uint64_t t70 = v57 & v13;
    /* Sub-product p0: element 5 of its first operand times all of its second. */
    const uint64_t v71 = a[5];
    const uint64_t t72 = v71 & v1, t73 = t61 ^ t72;
    r[5] = t73;
    const uint64_t t74 = v71 & v3, t75 = t63 ^ t74;
    const uint64_t t76 = v71 & v5, t77 = t65 ^ t76;
    const uint64_t t78 = v71 & v7, t79 = t67 ^ t78;
    const uint64_t t80 = v71 & v9, t81 = t69 ^ t80;
    const uint64_t t82 = v71 & v11, t83 = t70 ^ t82;
    const uint64_t t84 = v71 & v13;
    /* Sub-product p0: element 6 of its first operand times all of its second. */
    const uint64_t v85 = a[6];
    const uint64_t t86 = v85 & v1, t87 = t75 ^ t86;
    r[6] = t87;
    const uint64_t t88 = v85 & v3, t89 = t77 ^ t88;
    const uint64_t t90 = v85 & v5, t91 = t79 ^ t90;
    const uint64_t t92 = v85 & v7, t93 = t81 ^ t92;
    const uint64_t t94 = v85 & v9, t95 = t83 ^ t94;
    const uint64_t t96 = v85 & v11, t97 = t84 ^ t96;
    const uint64_t t98 = v85 & v13;
    /* Sub-product p1: element 0 of its first operand times all of its second. */
    const uint64_t v99 = a[7], v100 = b[7];
    const uint64_t t101 = v99 & v100, t102 = t89 ^ t101;
    const uint64_t t103 = t2 ^ t102;
    const uint64_t v104 = b[8];
    const uint64_t t105 = v99 & v104;
    const uint64_t v106 = b[9];
    const uint64_t t107 = v99 & v106;
    const uint64_t v108 = b[10];
    const uint64_t t109 = v99 & v108;
    const uint64_t v110 = b[11];
    const uint64_t t111 = v99 & v110;
    const uint64_t v112 = b[12];
    const uint64_t t113 = v99 & v112;
    const uint64_t v114 = b[13];
    const uint64_t t115 = v99 & v114;
    /* Sub-product p1: element 1 of its first operand times all of its second. */
    const uint64_t v116 = a[8];
    const uint64_t t117 = v116 & v100, t118 = t105 ^ t117, t119 = t91 ^ t118;
    const uint64_t t120 = t17 ^ t119;
    const uint64_t t121 = v116 & v104, t122 = t107 ^ t121;
    const uint64_t t123 = v116 & v106, t124 = t109 ^ t123;
    const uint64_t t125 = v116 & v108, t126 = t111 ^ t125;
    const uint64_t t127 = v116 & v110, t128 = t113 ^ t127;
    const uint64_t t129 = v116 & v112, t130 = t115 ^ t129;
    const uint64_t t131 = v116 & v114;
    /* Sub-product p1: element 2 of its first operand times all of its second. */
    const uint64_t v132 = a[9];
    const uint64_t t133 = v132 & v100, t134 = t122 ^ t133, t135 = t93 ^ t134;
    const uint64_t t136 = t31 ^ t135;
    const uint64_t t137 = v132 & v104, t138 = t124 ^ t137;
    const uint64_t t139 = v132 & v106, t140 = t126 ^ t139;
    const uint64_t t141 = v132 & v108, t142 = t128 ^ t141;
    const uint64_t t143 = v132 & v110, t144 = t130 ^ t143;
    const uint64_t t145 = v132 & v112, t146 = t131 ^ t145;
    const uint64_t t147 = v132 & v114;
    /* Sub-product p1: element 3 of its first operand times all of its second. */
    const uint64_t v148 = a[10];
    const uint64_t t149 = v148 & v100, t150 = t138 ^ t149, t151 = t95 ^ t150;
    const uint64_t t152 = t45 ^ t151;
    const uint64_t t153 = v148 & v104, t154 = t140 ^ t153;
    const uint64_t t155 = v148 & v106, t156 = t142 ^ t155;
    const uint64_t t157 = v148 & v108, t158 = t144 ^ t157;
    const uint64_t t159 = v148 & v110, t160 = t146 ^ t159;
    const uint64_t t161 = v148 & v112, t162 = t147 ^ t161;
    const uint64_t t163 = v148 & v114;
    /* Sub-product p1: element 4 of its first operand times all of its second. */
    const uint64_t v164 = a[11];
    const uint64_t t165 = v164 & v100, t166 = t154 ^ t165, t167 = t97 ^ t166;
    const uint64_t t168 = t59 ^ t167;
    const uint64_t t169 = v164 & v104, t170 = t156 ^ t169;
    const uint64_t t171 = v164 & v106, t172 = t158 ^ t171;
    const uint64_t t173 = v164 & v108, t174 = t160 ^ t173;
    const uint64_t t175 = v164 & v110, t176 = t162 ^ t175;
    const uint64_t t177 = v164 & v112, t178 = t163 ^ t177;
    const uint64_t t179 = v164 & v114;
    /* Sub-product p1: element 5 of its first operand times all of its second. */
    const uint64_t v180 = a[12];
    const uint64_t t181 = v180 & v100, t182 = t170 ^ t181, t183 = t98 ^ t182;
    const uint64_t t184 = t73 ^ t183;
    const uint64_t t185 = v180 & v104, t186 = t172 ^ t185;
    const uint64_t t187 = v180 & v106, t188 = t174 ^ t187;
    const uint64_t t189 = v180 & v108, t190 = t176 ^ t189;
    const uint64_t t191 = v180 & v110, t192 = t178 ^ t191;
    const uint64_t t193 = v180 & v112, t194 = t179 ^ t193;
    const uint64_t t195 = v180 & v114;
    /* Sub-product p1: element 6 of its first operand times all of its second. */
    const uint64_t v196 = a[13];
    const uint64_t t197 = v196 & v100, t198 = t186 ^ t197;
    const uint64_t t199 = t87 ^ t198;
    r[20] = t198;
    const uint64_t t200 = v196 & v104, t201 = t188 ^ t200;
    const uint64_t t202 = t201 ^ t102;
    r[21] = t201;
    const uint64_t t203 = v196 & v106, t204 = t190 ^ t203;
    const uint64_t t205 = t204 ^ t119;
    r[22] = t204;
    const uint64_t t206 = v196 & v108, t207 = t192 ^ t206;
    const uint64_t t208 = t207 ^ t135;
    r[23] = t207;
    const uint64_t t209 = v196 & v110, t210 = t194 ^ t209;
    const uint64_t t211 = t210 ^ t151;
    r[24] = t210;
    const uint64_t t212 = v196 & v112, t213 = t195 ^ t212;
    const uint64_t t214 = t213 ^ t167;
    r[25] = t213;
    const uint64_t t215 = v196 & v114;
    const uint64_t t216 = t215 ^ t183;
    r[26] = t215;
    /* Sub-product p01: element 0 of its first operand times all of its second. */
    const uint64_t t217 = v0 ^ v99, t218 = v1 ^ v100;
    const uint64_t t219 = t217 & t218;
    r[7] = t219 ^ t103;
    const uint64_t t220 = v3 ^ v104;
    const uint64_t t221 = t217 & t220;
    const uint64_t t222 = v5 ^ v106;
    const uint64_t t223 = t217 & t222;
    const uint64_t t224 = v7 ^ v108;
    const uint64_t t225 = t217 & t224;
    const uint64_t t226 = v9 ^ v110;
    const uint64_t t227 = t217 & t226;
    const uint64_t t228 = v11 ^ v112;
    const uint64_t t229 = t217 & t228;
    const uint64_t t230 = v13 ^ v114;
    const uint64_t t231 = t217 & t230;
    /* Sub-product p01: element 1 of its first operand times all of its second. */
    const uint64_t t232 = v15 ^ v116;
    const uint64_t t233 = t232 & t218, t234 = t221 ^ t233;
    r[8] = t234 ^ t120;
    const uint64_t t235 = t232 & t220, t236 = t223 ^ t235;
    const uint64_t t237 = t232 & t222, t238 = t225 ^ t237;
    const uint64_t t239 = t232 & t224, t240 = t227 ^ t239;
    const uint64_t t241 = t232 & t226, t242 = t229 ^ t241;
    const uint64_t t243 = t232 & t228, t244 = t231 ^ t243;
    const uint64_t t245 = t232 & t230;
    /* Sub-product p01: element 2 of its first operand times all of its second. */
    const uint64_t t246 = v29 ^ v132;
    const uint64_t t247 = t246 & t218, t248 = t236 ^ t247;
    r[9] = t248 ^ t136;
    const uint64_t t249 = t246 & t220, t250 = t238 ^ t249;
    const uint64_t t251 = t246 & t222, t252 = t240 ^ t251;
    const uint64_t t253 = t246 & t224, t254 = t242 ^ t253;
    const uint64_t t255 = t246 & t226, t256 = t244 ^ t255;
    const uint64_t t257 = t246 & t228, t258 = t245 ^ t257;
    const uint64_t t259 = t246 & t230;
    /* Sub-product p01: element 3 of its first operand times all of its second. */
    const uint64_t t260 = v43 ^ v148;
    const uint64_t t261 = t260 & t218, t262 = t250 ^ t261;
    r[10] = t262 ^ t152;
    const uint64_t t263 = t260 & t220, t264 = t252 ^ t263;
    const uint64_t t265 = t260 & t222, t266 = t254 ^ t265;
    const uint64_t t267 = t260 & t224, t268 = t256 ^ t267;
    const uint64_t t269 = t260 & t226, t270 = t258 ^ t269;
    const uint64_t t271 = t260 & t228, t272 = t259 ^ t271;
    const uint64_t t273 = t260 & t230;
    /* Sub-product p01: element 4 of its first operand times all of its second. */
    const uint64_t t274 = v57 ^ v164;
    const uint64_t t275 = t274 & t218, t276 = t264 ^ t275;
    r[11] = t276 ^ t168;
    const uint64_t t277 = t274 & t220, t278 = t266 ^ t277;
    const uint64_t t279 = t274 & t222, t280 = t268 ^ t279;
    const uint64_t t281 = t274 & t224, t282 = t270 ^ t281;
    const uint64_t t283 = t274 & t226, t284 = t272 ^ t283;
    const uint64_t t285 = t274 & t228, t286 = t273 ^ t285;
    const uint64_t t287 = t274 & t230;
    /* Sub-product p01: element 5 of its first operand times all of its second. */
    const uint64_t t288 = v71 ^ v180;
    const uint64_t t289 = t288 & t218, t290 = t278 ^ t289;
    r[12] = t290 ^ t184;
    const uint64_t t291 = t288 & t220, t292 = t280 ^ t291;
    const uint64_t t293 = t288 & t222, t294 = t282 ^ t293;
    const uint64_t t295 = t288 & t224, t296 = t284 ^ t295;
    const uint64_t t297 = t288 & t226, t298 = t286 ^ t297;
    const uint64_t t299 = t288 & t228, t300 = t287 ^ t299;
    const uint64_t t301 = t288 & t230;
    /* Sub-product p01: element 6 of its first operand times all of its second. */
    const uint64_t t302 = v85 ^ v196;
    const uint64_t t303 = t302 & t218, t304 = t292 ^ t303;
    r[13] = t304 ^ t199;
    const uint64_t t305 = t302 & t220, t306 = t294 ^ t305;
    r[14] = t306 ^ t202;
    const uint64_t t307 = t302 & t222, t308 = t296 ^ t307;
    r[15] = t308 ^ t205;
    const uint64_t t309 = t302 & t224, t310 = t298 ^ t309;
    r[16] = t310 ^ t208;
    const uint64_t t311 = t302 & t226, t312 = t300 ^ t311;
    r[17] = t312 ^ t211;
    const uint64_t t313 = t302 & t228, t314 = t301 ^ t313;
    r[18] = t314 ^ t214;
    const uint64_t t315 = t302 & t230;
    r[19] = t315 ^ t216;
}

/* r = a * b, of 28 bits in each of 64 lanes, by K2. r is 55 words long. */
KERNEL void bike1_portable_mul_lanes_28(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 14 }; /* from one limb to the next: 14 words */
    /* Evaluate. The limbs have 14, 14 words. */
    uint64_t *const a01 = r; /* a0 + a1: 14 words */
    uint64_t *const b01 = r + 14; /* b0 + b1: 14 words */
    /* Words 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Words 12 to 13 of a01, b01. */
    const uint64_t t8 = a[12] ^ a[limb + 12], t9 = b[12] ^ b[limb + 12];
    a01[12] = t8;
    b01[12] = t9;
    const uint64_t t10 = a[13] ^ a[limb + 13], t11 = b[13] ^ b[limb + 13];
    a01[13] = t10;
    b01[13] = t11;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 27 words */
    bike1_portable_mul_lanes_14(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 27 words */
    bike1_portable_mul_lanes_14(p0, a, b);
    uint64_t *const p1 = r + 28; /* a1 * b1: 27 words */
    bike1_portable_mul_lanes_14(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t t12 = p0[limb + 4 * i] ^ p1[4 * i], t13 = t12 ^ p0[4 * i], t14 = t13 ^ p01[4 * i];
        const uint64_t t15 = t12 ^ p1[limb + 4 * i], t16 = t15 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t14;
        r[2 * limb + 4 * i] = t16;
        const uint64_t t17 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t18 = t17 ^ p0[4 * i + 1];
        const uint64_t t19 = t18 ^ p01[4 * i + 1], t20 = t17 ^ p1[limb + 4 * i + 1];
        const uint64_t t21 = t20 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t19;
        r[2 * limb + 4 * i + 1] = t21;
        const uint64_t t22 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t23 = t22 ^ p0[4 * i + 2];
        const uint64_t t24 = t23 ^ p01[4 * i + 2], t25 = t22 ^ p1[limb + 4 * i + 2];
        const uint64_t t26 = t25 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t24;
        r[2 * limb + 4 * i + 2] = t26;
        const uint64_t t27 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t28 = t27 ^ p0[4 * i + 3];
        const uint64_t t29 = t28 ^ p01[4 * i + 3], t30 = t27 ^ p1[limb + 4 * i + 3];
        const uint64_t t31 = t30 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t29;
        r[2 * limb + 4 * i + 3] = t31;
    }
    /* Words 12 to 13 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t32 = p0[limb + 12] ^ p1[12], t33 = t32 ^ p0[12], t34 = t33 ^ p01[12];
    const uint64_t t35 = t32 ^ p1[limb + 12], t36 = t35 ^ p01[limb + 12];
    r[limb + 12] = t34;
    r[2 * limb + 12] = t36;
    const uint64_t v37 = p1[13];
    const uint64_t t38 = v37 ^ p0[13];
    r[limb + 13] = t38 ^ p01[13];
    r[2 * limb + 13] = v37;
}

/* r = a * b, of 13 bits in each of 64 lanes, by K2 > {7 3: S, 6: K2}, in registers. r is 25 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_portable_mul_lanes_13(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0: element 0 of its first operand times all of its second. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t t2 = v0 & v1;
    r[0] = t2;
    const uint64_t v3 = b[1];
    const uint64_t t4 = v0 & v3;
    const uint64_t v5 = b[2];
    const uint64_t t6 = v0 & v5;
    const uint64_t v7 = b[3];
    const uint64_t t8 = v0 & v7;
    const uint64_t v9 = b[4];
    const uint64_t t10 = v0 & v9;
    const uint64_t v11 = b[5];
    const uint64_t t12 = v0 & v11;
    const uint64_t v13 = b[6];
    const uint64_t t14 = v0 & v13;
    /* Sub-product p0: element 1 of its first operand times all of its second. */
    const uint64_t v15 = a[1];
    const uint64_t t16 = v15 & v1, t17 = t4 ^ t16;
    r[1] = t17;
    const uint64_t t18 = v15 & v3, t19 = t6 ^ t18;
    const uint64_t t20 = v15 & v5, t21 = t8 ^ t20;
    const uint64_t t22 = v15 & v7, t23 = t10 ^ t22;
    const uint64_t t24 = v15 & v9, t25 = t12 ^ t24;
    const uint64_t t26 = v15 & v11, t27 = t14 ^ t26;
    const uint64_t t28 = v15 & v13;
    /* Sub-product p0: element 2 of its first operand times all of its second. */
    const uint64_t v29 = a[2];
    const uint64_t t30 = v29 & v1, t31 = t19 ^ t30;
    r[2] = t31;
    const uint64_t t32 = v29 & v3, t33 = t21 ^ t32;
    const uint64_t t34 = v29 & v5, t35 = t23 ^ t34;
    const uint64_t t36 = v29 & v7, t37 = t25 ^ t36;
    const uint64_t t38 = v29 & v9, t39 = t27 ^ t38;
    const uint64_t t40 = v29 & v11, t41 = t28 ^ t40;
    const uint64_t t42 = v29 & v13;
    /* Sub-product p0: element 3 of its first operand times all of its second. */
    const uint64_t v43 = a[3];
    const uint64_t t44 = v43 & v1, t45 = t33 ^ t44;
    r[3] = t45;
    const uint64_t t46 = v43 & v3, t47 = t35 ^ t46;
    const uint64_t t48 = v43 & v5, t49 = t37 ^ t48;
    const uint64_t t50 = v43 & v7, t51 = t39 ^ t50;
    const uint64_t t52 = v43 & v9, t53 = t41 ^ t52;
    const uint64_t t54 = v43 & v11, t55 = t42 ^ t54;
    const uint64_t t56 = v43 & v13;
    /* Sub-product p0: element 4 of its first operand times all of its second. */
    const uint64_t v57 = a[4];
    const uint64_t t58 = v57 & v1, t59 = t47 ^ t58;
    r[4] = t59;
    const uint64_t t60 = v57 & v3, t61 = t49 ^ t60;
    const uint64_t t62 = v57 & v5, t63 = t51 ^ t62;
    const uint64_t t64 = v57 & v7, t65 = t53 ^ t64;
    const uint64_t t66 = v57 & v9, t67 = t55 ^ t66;
    const uint64_t t68 = v57 & v11, t69 = t56 ^ t68;
    const uint64_t t70 = v57 & v13;
    /* Sub-product p0: element 5 of its first operand times all of its second. */
    const uint64_t v71 = a[5];
    const uint64_t t72 = v71 & v1, t73 = t61 ^ t72;
    r[5] = t73;
    const uint64_t t74 = v71 & v3, t75 = t63 ^ t74;
    const uint64_t t76 = v71 & v5, t77 = t65 ^ t76;
    const uint64_t t78 = v71 & v7, t79 = t67 ^ t78;
    const uint64_t t80 = v71 & v9, t81 = t69 ^ t80;
    const uint64_t t82 = v71 & v11, t83 = t70 ^ t82;
    const uint64_t t84 = v71 & v13;
    /* Sub-product p0: element 6 of its first operand times all of its second. */
    const uint64_t v85 = a[6];
    const uint64_t t86 = v85 & v1, t87 = t75 ^ t86;
    r[6] = t87;
    const uint64_t t88 = v85 & v3, t89 = t77 ^ t88;
    const uint64_t t90 = v85 & v5, t91 = t79 ^ t90;
    const uint64_t t92 = v85 & v7, t93 = t81 ^ t92;
    const uint64_t t94 = v85 & v9, t95 = t83 ^ t94;
    const uint64_t t96 = v85 & v11, t97 = t84 ^ t96;
    const uint64_t t98 = v85 & v13;
    /* Sub-product p1/p0, of 3 words, by S. */
    const uint64_t v99 = a[7], v100 = b[7];
    const uint64_t t101 = v99 & v100;
    const uint64_t t102 = t89 ^ t101, t103 = t2 ^ t102;
    const uint64_t v104 = b[8];
    const uint64_t t105 = v99 & v104;
    const uint64_t v106 = b[9];
    const uint64_t t107 = v99 & v106;
    const uint64_t v108 = a[8];
    const uint64_t t109 = v108 & v100, t110 = t105 ^ t109;
    const uint64_t t111 = t91 ^ t110, t112 = t17 ^ t111;
    const uint64_t t113 = v108 & v104, t114 = t107 ^ t113;
    const uint64_t t115 = v108 & v106;
    const uint64_t v116 = a[9];
    const uint64_t t117 = v116 & v100, t118 = t114 ^ t117;
    const uint64_t t119 = t93 ^ t118, t120 = t31 ^ t119;
    const uint64_t t121 = v116 & v104, t122 = t115 ^ t121;
    const uint64_t t123 = v116 & v106;
    /* Sub-product p1/p1, of 3 words, by S. */
    const uint64_t v124 = a[10], v125 = b[10];
    const uint64_t t126 = v124 & v125, t127 = t122 ^ t126;
    const uint64_t t128 = t101 ^ t127;
    const uint64_t v129 = b[11];
    const uint64_t t130 = v124 & v129;
    const uint64_t v131 = b[12];
    const uint64_t t132 = v124 & v131;
    const uint64_t v133 = a[11];
    const uint64_t t134 = v133 & v125, t135 = t130 ^ t134, t136 = t123 ^ t135;
    const uint64_t t137 = t110 ^ t136;
    const uint64_t t138 = v133 & v129, t139 = t132 ^ t138;
    const uint64_t t140 = v133 & v131;
    const uint64_t v141 = a[12];
    const uint64_t t142 = v141 & v125, t143 = t139 ^ t142;
    const uint64_t t144 = t118 ^ t143, t145 = t143 ^ t111;
    r[22] = t143;
    const uint64_t t146 = v141 & v129, t147 = t140 ^ t146;
    const uint64_t t148 = t147 ^ t127, t149 = t147 ^ t119;
    r[23] = t147;
    const uint64_t t150 = v141 & v131;
    const uint64_t t151 = t150 ^ t136;
    r[24] = t150;
    /* Sub-product p1/p01, of 3 words, by S. */
    const uint64_t t152 = v99 ^ v124, t153 = v100 ^ v125;
    const uint64_t t154 = t152 & t153, t155 = t154 ^ t128, t156 = t95 ^ t155;
    const uint64_t t157 = t45 ^ t156, t158 = t150 ^ t156;
    const uint64_t t159 = v104 ^ v129;
    const uint64_t t160 = t152 & t159;
    const uint64_t t161 = v106 ^ v131;
    const uint64_t t162 = t152 & t161;
    const uint64_t t163 = v108 ^ v133;
    const uint64_t t164 = t163 & t153, t165 = t160 ^ t164, t166 = t165 ^ t137, t167 = t97 ^ t166;
    const uint64_t t168 = t59 ^ t167;
    const uint64_t t169 = t163 & t159, t170 = t162 ^ t169;
    const uint64_t t171 = t163 & t161;
    const uint64_t t172 = v116 ^ v141;
    const uint64_t t173 = t172 & t153, t174 = t170 ^ t173, t175 = t174 ^ t144, t176 = t98 ^ t175;
    const uint64_t t177 = t73 ^ t176;
    r[19] = t98 ^ t176;
    const uint64_t t178 = t172 & t159, t179 = t171 ^ t178, t180 = t179 ^ t148;
    const uint64_t t181 = t87 ^ t180;
    r[20] = t180;
    const uint64_t t182 = t172 & t161, t183 = t182 ^ t151;
    const uint64_t t184 = t183 ^ t102;
    r[21] = t183;
    /* Sub-product p01: element 0 of its first operand times all of its second. */
    const uint64_t t185 = v0 ^ v99, t186 = v1 ^ v100;
    const uint64_t t187 = t185 & t186;
    r[7] = t187 ^ t103;
    const uint64_t t188 = v3 ^ v104;
    const uint64_t t189 = t185 & t188;
    const uint64_t t190 = v5 ^ v106;
    const uint64_t t191 = t185 & t190;
    const uint64_t t192 = v7 ^ v125;
    const uint64_t t193 = t185 & t192;
    const uint64_t t194 = v9 ^ v129;
    const uint64_t t195 = t185 & t194;
    const uint64_t t196 = v11 ^ v131;
    const uint64_t t197 = t185 & t196, t198 = t185 & v13;
    /* Sub-product p01: element 1 of its first operand times all of its second. */
    const uint64_t t199 = v15 ^ v108;
    const uint64_t t200 = t199 & t186, t201 = t189 ^ t200;
    r[8] = t201 ^ t112;
    const uint64_t t202 = t199 & t188, t203 = t191 ^ t202;
    const uint64_t t204 = t199 & t190, t205 = t193 ^ t204;
    const uint64_t t206 = t199 & t192, t207 = t195 ^ t206;
    const uint64_t t208 = t199 & t194, t209 = t197 ^ t208;
    const uint64_t t210 = t199 & t196, t211 = t198 ^ t210;
    const uint64_t t212 = t199 & v13;
    /* Sub-product p01: element 2 of its first operand times all of its second. */
    const uint64_t t213 = v29 ^ v116;
    const uint64_t t214 = t213 & t186, t215 = t203 ^ t214;
    r[9] = t215 ^ t120;
    const uint64_t t216 = t213 & t188, t217 = t205 ^ t216;
    const uint64_t t218 = t213 & t190, t219 = t207 ^ t218;
    const uint64_t t220 = t213 & t192, t221 = t209 ^ t220;
    const uint64_t t222 = t213 & t194, t223 = t211 ^ t222;
    const uint64_t t224 = t213 & t196, t225 = t212 ^ t224;
    const uint64_t t226 = t213 & v13;
    /* Sub-product p01: element 3 of its first operand times all of its second. */
    const uint64_t t227 = v43 ^ v124;
    const uint64_t t228 = t227 & t186, t229 = t217 ^ t228;
    r[10] = t229 ^ t157;
    const uint64_t t230 = t227 & t188, t231 = t219 ^ t230;
    const uint64_t t232 = t227 & t190, t233 = t221 ^ t232;
    const uint64_t t234 = t227 & t192, t235 = t223 ^ t234;
    const uint64_t t236 = t227 & t194, t237 = t225 ^ t236;
    const uint64_t t238 = t227 & t196, t239 = t226 ^ t238;
    const uint64_t t240 = t227 & v13;
    /* Sub-product p01: element 4 of its first operand times all of its second. */
    const uint64_t t241 = v57 ^ v133;
    const uint64_t t242 = t241 & t186, t243 = t231 ^ t242;
    r[11] = t243 ^ t168;
    const uint64_t t244 = t241 & t188, t245 = t233 ^ t244;
    const uint64_t t246 = t241 & t190, t247 = t235 ^ t246;
    const uint64_t t248 = t241 & t192, t249 = t237 ^ t248;
    const uint64_t t250 = t241 & t194, t251 = t239 ^ t250;
    const uint64_t t252 = t241 & t196, t253 = t240 ^ t252;
    const uint64_t t254 = t241 & v13;
    /* Sub-product p01: element 5 of its first operand times all of its second. */
    const uint64_t t255 = v71 ^ v141;
    const uint64_t t256 = t255 & t186, t257 = t245 ^ t256;
    r[12] = t257 ^ t177;
    const uint64_t t258 = t255 & t188, t259 = t247 ^ t258;
    const uint64_t t260 = t255 & t190, t261 = t249 ^ t260;
    const uint64_t t262 = t255 & t192, t263 = t251 ^ t262;
    const uint64_t t264 = t255 & t194, t265 = t253 ^ t264;
    const uint64_t t266 = t255 & t196, t267 = t254 ^ t266;
    const uint64_t t268 = t255 & v13;
    /* Sub-product p01: element 6 of its first operand times all of its second. */
    const uint64_t t269 = v85 & t186, t270 = t259 ^ t269;
    r[13] = t270 ^ t181;
    const uint64_t t271 = v85 & t188, t272 = t261 ^ t271;
    r[14] = t272 ^ t184;
    const uint64_t t273 = v85 & t190, t274 = t263 ^ t273;
    r[15] = t274 ^ t145;
    const uint64_t t275 = v85 & t192, t276 = t265 ^ t275;
    r[16] = t276 ^ t149;
    const uint64_t t277 = v85 & t194, t278 = t267 ^ t277;
    r[17] = t278 ^ t158;
    const uint64_t t279 = v85 & t196, t280 = t268 ^ t279;
    r[18] = t280 ^ t167;
}

/* r = a * b, of 26 bits in each of 64 lanes, by K2. r is 51 words long. */
KERNEL void bike1_portable_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 13 }; /* from one limb to the next: 13 words */
    /* Evaluate. The limbs have 13, 13 words. */
    uint64_t *const a01 = r; /* a0 + a1: 13 words */
    uint64_t *const b01 = r + 13; /* b0 + b1: 13 words */
    /* Words 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Word 12 of a01, b01. */
    const uint64_t t8 = a[12] ^ a[limb + 12], t9 = b[12] ^ b[limb + 12];
    a01[12] = t8;
    b01[12] = t9;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 25 words */
    bike1_portable_mul_lanes_13(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 25 words */
    bike1_portable_mul_lanes_13(p0, a, b);
    uint64_t *const p1 = r + 26; /* a1 * b1: 25 words */
    bike1_portable_mul_lanes_13(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Word 12 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t v30 = p1[12];
    const uint64_t t31 = v30 ^ p0[12];
    r[limb + 12] = t31 ^ p01[12];
    r[2 * limb + 12] = v30;
}

/* r = a * b, of 78 bits in each of 64 lanes, by T3P. r is 155 words long. */
KERNEL void bike1_portable_mul_lanes_78(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 26 }; /* from one limb to the next: 26 words */
    /* Evaluate. The limbs have 26, 26, 26 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 26 words */
    uint64_t *const a_y1 = r + 26; /* a0 + (a1 << 1) + (a2 << 2): 28 words */
    uint64_t *const a_y2 = r + 54; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 28 words */
    uint64_t *const b012 = r + 82; /* b0 + b1 + b2: 26 words */
    uint64_t *const b_y1 = r + 108; /* b0 + (b1 << 1) + (b2 << 2): 28 words */
    uint64_t *const b_y2 = scratch + 112; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 28 words */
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
    /* Words 2 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 12 turns. */
    for (size_t i = 0; i < 12; i++) {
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
    /* Words 26 to 27 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t44 = a[limb + 25] ^ a[2 * limb + 24], t45 = b[limb + 25] ^ b[2 * limb + 24];
    a_y1[26] = t44;
    a_y2[26] = t44;
    b_y1[26] = t45;
    b_y2[26] = t45;
    const uint64_t v46 = a[2 * limb + 25], v47 = b[2 * limb + 25];
    a_y1[27] = v46;
    a_y2[27] = v46;
    b_y1[27] = v47;
    b_y2[27] = v47;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 55 words */
    uint64_t *const rest = scratch + 56; /* scratch for a callee */
    bike1_portable_mul_lanes_28(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 56; /* a_y2 * b_y2: 55 words */
    uint64_t *const rest_2 = scratch + 144; /* scratch for a callee */
    bike1_portable_mul_lanes_28(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 112; /* a0 * b0: 51 words */
    uint64_t *const rest_3 = scratch + 168; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 168; /* a012 * b012: 51 words */
    uint64_t *const rest_4 = scratch + 224; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 104; /* a2 * b2: 51 words */
    bike1_portable_mul_lanes_26(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 26)
     *   c1 = u0 + u2 + (low(c2) << 26)
     *   c2 = u2 + u1 + (low(c3) << 26)
     *   c3 = u1 + (low(c4) << 26)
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
    /* Words 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q90 = t82;
    uint64_t q91 = t88;
    for (size_t i = 0; i < 11; i++) {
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
    /* Word 25 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v124 = p0[25];
    const uint64_t t125 = v124 ^ p012[25], t126 = t125 ^ p2[25];
    const uint64_t v127 = p_y1[26], v128 = p0[26];
    const uint64_t t129 = v127 ^ v128, t130 = t129 ^ p2[22], t131 = t126 ^ t130, t132 = q90 ^ t131;
    const uint64_t t133 = q91 ^ t132, t134 = t126 ^ t133;
    const uint64_t t135 = v127 ^ p_y2[26], t136 = t135 ^ p012[26], t137 = v128 ^ t136, t138 = q91 ^ t137;
    const uint64_t t139 = t133 ^ t138;
    r[25] = v124;
    r[limb + 25] = t134;
    r[2 * limb + 25] = t139;
    r[3 * limb + 25] = t138;
    /* Words 26 to 49 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    uint64_t q140 = t132;
    uint64_t q141 = t138;
    for (size_t i = 0; i < 12; i++) {
        const uint64_t v142 = p0[2 * i + 26];
        const uint64_t t143 = v142 ^ r[limb + 2 * i], t144 = v142 ^ p012[2 * i + 26];
        const uint64_t t145 = t144 ^ p2[2 * i + 26];
        const uint64_t v146 = p_y1[2 * i + 27], v147 = p0[2 * i + 27];
        const uint64_t t148 = v146 ^ v147, t149 = t148 ^ p2[2 * i + 23], t150 = t145 ^ t149;
        const uint64_t t151 = t150 ^ q140, t152 = t151 ^ q141;
        const uint64_t t153 = t145 ^ t152, t154 = t153 ^ r[2 * limb + 2 * i];
        const uint64_t t155 = v146 ^ p_y2[2 * i + 27];
        const uint64_t v156 = p012[2 * i + 27];
        const uint64_t t157 = t155 ^ v156, t158 = v147 ^ t157, t159 = q141 ^ t158;
        const uint64_t t160 = t152 ^ t159, t161 = t160 ^ r[3 * limb + 2 * i];
        const uint64_t t162 = t159 ^ r[4 * limb + 2 * i];
        r[2 * i + 26] = t143;
        r[limb + 2 * i + 26] = t154;
        r[2 * limb + 2 * i + 26] = t161;
        r[3 * limb + 2 * i + 26] = t162;
        const uint64_t t163 = v147 ^ r[limb + 2 * i + 1], t164 = v147 ^ v156, t165 = t164 ^ p2[2 * i + 27];
        const uint64_t v166 = p_y1[2 * i + 28], v167 = p0[2 * i + 28];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 24], t170 = t165 ^ t169;
        const uint64_t t171 = t151 ^ t170, t172 = t159 ^ t171;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 28], t176 = t175 ^ p012[2 * i + 28], t177 = v167 ^ t176;
        const uint64_t t178 = t159 ^ t177, t179 = t172 ^ t178, t180 = t179 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t181 = t178 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 27] = t163;
        r[limb + 2 * i + 27] = t174;
        r[2 * limb + 2 * i + 27] = t180;
        r[3 * limb + 2 * i + 27] = t181;
        q140 = t171;
        q141 = t178;
    }
    /* Words 50 to 51 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v182 = p0[50];
    const uint64_t t183 = v182 ^ r[limb + 24], t184 = v182 ^ p012[50], t185 = t184 ^ p2[50];
    const uint64_t v186 = p_y1[51];
    const uint64_t t187 = v186 ^ p2[47], t188 = t185 ^ t187, t189 = q140 ^ t188;
    const uint64_t t190 = q141 ^ t189, t191 = t185 ^ t190, t192 = t191 ^ r[2 * limb + 24];
    const uint64_t t193 = v186 ^ p_y2[51], t194 = q141 ^ t193;
    const uint64_t t195 = t190 ^ t194, t196 = t195 ^ r[3 * limb + 24];
    const uint64_t t197 = t194 ^ r[4 * limb + 24];
    r[50] = t183;
    r[limb + 50] = t192;
    r[2 * limb + 50] = t196;
    r[3 * limb + 50] = t197;
    const uint64_t v198 = p_y1[52];
    const uint64_t t199 = v198 ^ p2[48], t200 = t189 ^ t199, t201 = t194 ^ t200;
    const uint64_t t202 = t201 ^ r[2 * limb + 25], t203 = v198 ^ p_y2[52], t204 = t194 ^ t203;
    const uint64_t t205 = t201 ^ t204, t206 = t205 ^ r[3 * limb + 25];
    const uint64_t t207 = t204 ^ r[4 * limb + 25];
    r[limb + 51] = t202;
    r[2 * limb + 51] = t206;
    r[3 * limb + 51] = t207;
}

/* r = a * b, of 27 bits in each of 64 lanes, by K2. r is 53 words long. */
KERNEL void bike1_portable_mul_lanes_27(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 14 }; /* from one limb to the next: 14 words */
    /* Evaluate. The limbs have 14, 13 words. */
    uint64_t *const a01 = r; /* a0 + a1: 14 words */
    uint64_t *const b01 = r + 14; /* b0 + b1: 14 words */
    /* Words 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Words 12 to 13 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[12] ^ a[limb + 12], t9 = b[12] ^ b[limb + 12];
    a01[12] = t8;
    b01[12] = t9;
    const uint64_t v10 = b[13];
    a01[13] = a[13];
    b01[13] = v10;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 27 words */
    bike1_portable_mul_lanes_14(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 27 words */
    bike1_portable_mul_lanes_14(p0, a, b);
    uint64_t *const p1 = r + 28; /* a1 * b1: 25 words */
    bike1_portable_mul_lanes_13(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t11 = p0[limb + 2 * i] ^ p1[2 * i], t12 = t11 ^ p0[2 * i], t13 = t12 ^ p01[2 * i];
        const uint64_t t14 = t11 ^ p1[limb + 2 * i], t15 = t14 ^ p01[limb + 2 * i];
        r[limb + 2 * i] = t13;
        r[2 * limb + 2 * i] = t15;
        const uint64_t t16 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1], t17 = t16 ^ p0[2 * i + 1];
        const uint64_t t18 = t17 ^ p01[2 * i + 1], t19 = t16 ^ p1[limb + 2 * i + 1];
        const uint64_t t20 = t19 ^ p01[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t18;
        r[2 * limb + 2 * i + 1] = t20;
    }
    /* Words 10 to 13 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t21 = p0[limb + 10] ^ p1[10], t22 = t21 ^ p0[10], t23 = t22 ^ p01[10];
    const uint64_t t24 = t21 ^ p1[limb + 10], t25 = t24 ^ p01[limb + 10];
    r[limb + 10] = t23;
    r[2 * limb + 10] = t25;
    const uint64_t t26 = p0[limb + 11] ^ p1[11], t27 = t26 ^ p0[11], t28 = t27 ^ p01[11];
    const uint64_t t29 = t26 ^ p01[limb + 11];
    r[limb + 11] = t28;
    r[2 * limb + 11] = t29;
    const uint64_t t30 = p0[limb + 12] ^ p1[12], t31 = t30 ^ p0[12], t32 = t31 ^ p01[12];
    const uint64_t t33 = t30 ^ p01[limb + 12];
    r[limb + 12] = t32;
    r[2 * limb + 12] = t33;
    const uint64_t v34 = p1[13];
    const uint64_t t35 = v34 ^ p0[13];
    r[limb + 13] = t35 ^ p01[13];
    r[2 * limb + 13] = v34;
}

/* r = a * b, of 12 bits in each of 64 lanes, by K2^2 > S, in registers. r is 23 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_portable_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 25 bits in each of 64 lanes, by K2. r is 49 words long. */
KERNEL void bike1_portable_mul_lanes_25(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 13 }; /* from one limb to the next: 13 words */
    /* Evaluate. The limbs have 13, 12 words. */
    uint64_t *const a01 = r; /* a0 + a1: 13 words */
    uint64_t *const b01 = r + 13; /* b0 + b1: 13 words */
    /* Words 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Word 12 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t v8 = b[12];
    a01[12] = a[12];
    b01[12] = v8;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 25 words */
    bike1_portable_mul_lanes_13(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 25 words */
    bike1_portable_mul_lanes_13(p0, a, b);
    uint64_t *const p1 = r + 26; /* a1 * b1: 23 words */
    bike1_portable_mul_lanes_12(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t t9 = p0[limb + 2 * i] ^ p1[2 * i], t10 = t9 ^ p0[2 * i], t11 = t10 ^ p01[2 * i];
        const uint64_t t12 = t9 ^ p1[limb + 2 * i], t13 = t12 ^ p01[limb + 2 * i];
        r[limb + 2 * i] = t11;
        r[2 * limb + 2 * i] = t13;
        const uint64_t t14 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1], t15 = t14 ^ p0[2 * i + 1];
        const uint64_t t16 = t15 ^ p01[2 * i + 1], t17 = t14 ^ p1[limb + 2 * i + 1];
        const uint64_t t18 = t17 ^ p01[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t16;
        r[2 * limb + 2 * i + 1] = t18;
    }
    /* Words 10 to 12 of r1, r2; zeros stand beyond the ends of p0.1, p01.1, p1.1. */
    const uint64_t t19 = p0[limb + 10] ^ p1[10], t20 = t19 ^ p0[10], t21 = t20 ^ p01[10];
    const uint64_t t22 = t19 ^ p01[limb + 10];
    r[limb + 10] = t21;
    r[2 * limb + 10] = t22;
    const uint64_t t23 = p0[limb + 11] ^ p1[11], t24 = t23 ^ p0[11], t25 = t24 ^ p01[11];
    const uint64_t t26 = t23 ^ p01[limb + 11];
    r[limb + 11] = t25;
    r[2 * limb + 11] = t26;
    const uint64_t v27 = p1[12];
    const uint64_t t28 = v27 ^ p0[12];
    r[limb + 12] = t28 ^ p01[12];
    r[2 * limb + 12] = v27;
}

/* r = a * b, of 77 bits in each of 64 lanes, by T3P. r is 153 words long. */
KERNEL void bike1_portable_mul_lanes_77(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 26 }; /* from one limb to the next: 26 words */
    /* Evaluate. The limbs have 26, 26, 25 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 26 words */
    uint64_t *const a_y1 = r + 26; /* a0 + (a1 << 1) + (a2 << 2): 27 words */
    uint64_t *const a_y2 = r + 53; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 27 words */
    uint64_t *const b012 = r + 80; /* b0 + b1 + b2: 26 words */
    uint64_t *const b_y1 = r + 106; /* b0 + (b1 << 1) + (b2 << 2): 27 words */
    uint64_t *const b_y2 = scratch + 112; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 27 words */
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
    /* Words 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Words 24 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[24];
    const uint64_t t45 = v44 ^ a[limb + 24], t46 = t45 ^ a[2 * limb + 24];
    const uint64_t t47 = a[limb + 23] ^ a[2 * limb + 22], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[24];
    const uint64_t t51 = v50 ^ b[limb + 24], t52 = t51 ^ b[2 * limb + 24];
    const uint64_t t53 = b[limb + 23] ^ b[2 * limb + 22], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[24] = t46;
    a_y1[24] = t48;
    a_y2[24] = t49;
    b012[24] = t52;
    b_y1[24] = t54;
    b_y2[24] = t55;
    const uint64_t v56 = a[25];
    const uint64_t t57 = v56 ^ a[limb + 25], t58 = a[limb + 24] ^ a[2 * limb + 23];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[25];
    const uint64_t t62 = v61 ^ b[limb + 25], t63 = b[limb + 24] ^ b[2 * limb + 23];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[25] = t57;
    a_y1[25] = t59;
    a_y2[25] = t60;
    b012[25] = t62;
    b_y1[25] = t64;
    b_y2[25] = t65;
    /* Word 26 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t66 = a[limb + 25] ^ a[2 * limb + 24], t67 = b[limb + 25] ^ b[2 * limb + 24];
    a_y1[26] = t66;
    a_y2[26] = t66;
    b_y1[26] = t67;
    b_y2[26] = t67;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 53 words */
    uint64_t *const rest = scratch + 56; /* scratch for a callee */
    bike1_portable_mul_lanes_27(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 56; /* a_y2 * b_y2: 53 words */
    uint64_t *const rest_2 = scratch + 144; /* scratch for a callee */
    bike1_portable_mul_lanes_27(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 112; /* a0 * b0: 51 words */
    uint64_t *const rest_3 = scratch + 168; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 168; /* a012 * b012: 51 words */
    uint64_t *const rest_4 = scratch + 224; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 104; /* a2 * b2: 49 words */
    bike1_portable_mul_lanes_25(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 26)
     *   c1 = u0 + u2 + (low(c2) << 26)
     *   c2 = u2 + u1 + (low(c3) << 26)
     *   c3 = u1 + (low(c4) << 26)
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
    /* Words 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q110 = t102;
    uint64_t q111 = t108;
    for (size_t i = 0; i < 11; i++) {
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
    /* Word 25 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v144 = p0[25];
    const uint64_t t145 = v144 ^ p012[25], t146 = t145 ^ p2[25];
    const uint64_t v147 = p_y1[26], v148 = p0[26];
    const uint64_t t149 = v147 ^ v148, t150 = t149 ^ p2[22], t151 = t146 ^ t150, t152 = q110 ^ t151;
    const uint64_t t153 = q111 ^ t152, t154 = t146 ^ t153;
    const uint64_t t155 = v147 ^ p_y2[26], t156 = t155 ^ p012[26], t157 = v148 ^ t156, t158 = q111 ^ t157;
    const uint64_t t159 = t153 ^ t158;
    r[25] = v144;
    r[limb + 25] = t154;
    r[2 * limb + 25] = t159;
    r[3 * limb + 25] = t158;
    /* Words 26 to 47 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q160 = t152;
    uint64_t q161 = t158;
    for (size_t i = 0; i < 11; i++) {
        const uint64_t v162 = p0[2 * i + 26];
        const uint64_t t163 = v162 ^ r[limb + 2 * i], t164 = v162 ^ p012[2 * i + 26];
        const uint64_t t165 = t164 ^ p2[2 * i + 26];
        const uint64_t v166 = p_y1[2 * i + 27], v167 = p0[2 * i + 27];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 23], t170 = t165 ^ t169;
        const uint64_t t171 = t170 ^ q160, t172 = t171 ^ q161;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 27];
        const uint64_t v176 = p012[2 * i + 27];
        const uint64_t t177 = t175 ^ v176, t178 = v167 ^ t177, t179 = q161 ^ t178;
        const uint64_t t180 = t172 ^ t179, t181 = t180 ^ r[3 * limb + 2 * i];
        const uint64_t t182 = t179 ^ r[4 * limb + 2 * i];
        r[2 * i + 26] = t163;
        r[limb + 2 * i + 26] = t174;
        r[2 * limb + 2 * i + 26] = t181;
        r[3 * limb + 2 * i + 26] = t182;
        const uint64_t t183 = v167 ^ r[limb + 2 * i + 1], t184 = v167 ^ v176, t185 = t184 ^ p2[2 * i + 27];
        const uint64_t v186 = p_y1[2 * i + 28], v187 = p0[2 * i + 28];
        const uint64_t t188 = v186 ^ v187, t189 = t188 ^ p2[2 * i + 24], t190 = t185 ^ t189;
        const uint64_t t191 = t171 ^ t190, t192 = t179 ^ t191;
        const uint64_t t193 = t185 ^ t192, t194 = t193 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t195 = v186 ^ p_y2[2 * i + 28], t196 = t195 ^ p012[2 * i + 28], t197 = v187 ^ t196;
        const uint64_t t198 = t179 ^ t197, t199 = t192 ^ t198, t200 = t199 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t201 = t198 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 27] = t183;
        r[limb + 2 * i + 27] = t194;
        r[2 * limb + 2 * i + 27] = t200;
        r[3 * limb + 2 * i + 27] = t201;
        q160 = t191;
        q161 = t198;
    }
    /* Words 48 to 49 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v202 = p0[48];
    const uint64_t t203 = v202 ^ r[limb + 22], t204 = v202 ^ p012[48], t205 = t204 ^ p2[48];
    const uint64_t v206 = p_y1[49], v207 = p0[49];
    const uint64_t t208 = v206 ^ v207, t209 = t208 ^ p2[45], t210 = t205 ^ t209, t211 = q160 ^ t210;
    const uint64_t t212 = q161 ^ t211, t213 = t205 ^ t212, t214 = t213 ^ r[2 * limb + 22];
    const uint64_t t215 = v206 ^ p_y2[49], t216 = t215 ^ p012[49], t217 = v207 ^ t216, t218 = q161 ^ t217;
    const uint64_t t219 = t212 ^ t218, t220 = t219 ^ r[3 * limb + 22];
    const uint64_t t221 = t218 ^ r[4 * limb + 22];
    r[48] = t203;
    r[limb + 48] = t214;
    r[2 * limb + 48] = t220;
    r[3 * limb + 48] = t221;
    const uint64_t v222 = p0[49];
    const uint64_t t223 = v222 ^ r[limb + 23], t224 = v222 ^ p012[49];
    const uint64_t v225 = p_y1[50], v226 = p0[50];
    const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[46], t229 = t224 ^ t228, t230 = t211 ^ t229;
    const uint64_t t231 = t218 ^ t230, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + 23];
    const uint64_t t234 = v225 ^ p_y2[50], t235 = t234 ^ p012[50], t236 = v226 ^ t235, t237 = t218 ^ t236;
    const uint64_t t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + 23];
    const uint64_t t240 = t237 ^ r[4 * limb + 23];
    r[49] = t223;
    r[limb + 49] = t233;
    r[2 * limb + 49] = t239;
    r[3 * limb + 49] = t240;
    /* Words 50 to 51 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[50];
    const uint64_t t242 = v241 ^ r[limb + 24], t243 = v241 ^ p012[50];
    const uint64_t v244 = p_y1[51];
    const uint64_t t245 = v244 ^ p2[47], t246 = t243 ^ t245, t247 = t230 ^ t246;
    const uint64_t t248 = t237 ^ t247, t249 = t243 ^ t248, t250 = t249 ^ r[2 * limb + 24];
    const uint64_t t251 = v244 ^ p_y2[51], t252 = t237 ^ t251;
    const uint64_t t253 = t248 ^ t252, t254 = t253 ^ r[3 * limb + 24];
    const uint64_t t255 = t252 ^ r[4 * limb + 24];
    r[50] = t242;
    r[limb + 50] = t250;
    r[2 * limb + 50] = t254;
    r[3 * limb + 50] = t255;
    const uint64_t v256 = p_y1[52];
    const uint64_t t257 = v256 ^ p2[48], t258 = t247 ^ t257, t259 = t252 ^ t258;
    const uint64_t t260 = t259 ^ r[2 * limb + 25], t261 = v256 ^ p_y2[52], t262 = t252 ^ t261;
    const uint64_t t263 = t259 ^ t262, t264 = t263 ^ r[3 * limb + 25];
    const uint64_t t265 = t262 ^ r[4 * limb + 25];
    r[limb + 51] = t260;
    r[2 * limb + 51] = t264;
    r[3 * limb + 51] = t265;
}

/* r = a * b, of 24 bits in each of 64 lanes, by K2^3 > S, in registers. r is 47 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_portable_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 3 words, by S. */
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
    /* Sub-product p0/p0/p1, of 3 words, by S. */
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
    /* Sub-product p0/p0/p01, of 3 words, by S. */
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
    /* Sub-product p0/p1/p0, of 3 words, by S. */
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
    /* Sub-product p0/p1/p1, of 3 words, by S. */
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
    const uint64_t t116 = v111 & v99, t117 = t110 ^ t116;
    const uint64_t t118 = t117 ^ t97;
    const uint64_t t119 = v111 & v101;
    const uint64_t t120 = t119 ^ t106;
    /* Sub-product p0/p1/p01, of 3 words, by S. */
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
    const uint64_t t147 = t142 & t128, t148 = t141 ^ t147, t149 = t148 ^ t118;
    const uint64_t t150 = t149 ^ t72;
    const uint64_t t151 = t142 & t130, t152 = t151 ^ t120;
    const uint64_t t153 = t152 ^ t81;
    /* Sub-product p0/p01/p0, of 3 words, by S. */
    const uint64_t t154 = v0 ^ v69, t155 = v1 ^ v70;
    const uint64_t t156 = t154 & t155;
    const uint64_t t157 = t156 ^ t73;
    r[6] = t157;
    const uint64_t t158 = v3 ^ v74;
    const uint64_t t159 = t154 & t158;
    const uint64_t t160 = v5 ^ v76;
    const uint64_t t161 = t154 & t160;
    const uint64_t t162 = v7 ^ v78;
    const uint64_t t163 = t162 & t155, t164 = t159 ^ t163;
    const uint64_t t165 = t164 ^ t82;
    r[7] = t165;
    const uint64_t t166 = t162 & t158, t167 = t161 ^ t166;
    const uint64_t t168 = t162 & t160;
    const uint64_t t169 = v13 ^ v86;
    const uint64_t t170 = t169 & t155, t171 = t167 ^ t170;
    const uint64_t t172 = t171 ^ t90;
    r[8] = t172;
    const uint64_t t173 = t169 & t158, t174 = t168 ^ t173;
    const uint64_t t175 = t169 & t160;
    /* Sub-product p0/p01/p1, of 3 words, by S. */
    const uint64_t t176 = v19 ^ v94, t177 = v20 ^ v95;
    const uint64_t t178 = t176 & t177, t179 = t174 ^ t178;
    const uint64_t t180 = t156 ^ t179, t181 = v24 ^ v99;
    const uint64_t t182 = t176 & t181;
    const uint64_t t183 = v26 ^ v101;
    const uint64_t t184 = t176 & t183;
    const uint64_t t185 = v28 ^ v103;
    const uint64_t t186 = t185 & t177, t187 = t182 ^ t186, t188 = t175 ^ t187;
    const uint64_t t189 = t164 ^ t188;
    const uint64_t t190 = t185 & t181, t191 = t184 ^ t190;
    const uint64_t t192 = t185 & t183;
    const uint64_t t193 = v36 ^ v111;
    const uint64_t t194 = t193 & t177, t195 = t191 ^ t194;
    const uint64_t t196 = t171 ^ t195, t197 = t195 ^ t115;
    const uint64_t t198 = t193 & t181, t199 = t192 ^ t198;
    const uint64_t t200 = t199 ^ t179, t201 = t199 ^ t127;
    const uint64_t t202 = t193 & t183;
    const uint64_t t203 = t202 ^ t188, t204 = t202 ^ t138;
    /* Sub-product p0/p01/p01, of 3 words, by S. */
    const uint64_t t205 = t154 ^ t176, t206 = t155 ^ t177;
    const uint64_t t207 = t205 & t206, t208 = t207 ^ t180, t209 = t208 ^ t126;
    r[9] = t209;
    const uint64_t t210 = t158 ^ t181;
    const uint64_t t211 = t205 & t210;
    const uint64_t t212 = t160 ^ t183;
    const uint64_t t213 = t205 & t212;
    const uint64_t t214 = t162 ^ t185;
    const uint64_t t215 = t214 & t206, t216 = t211 ^ t215, t217 = t216 ^ t189, t218 = t217 ^ t137;
    r[10] = t218;
    const uint64_t t219 = t214 & t210, t220 = t213 ^ t219;
    const uint64_t t221 = t214 & t212;
    const uint64_t t222 = t169 ^ t193;
    const uint64_t t223 = t222 & t206, t224 = t220 ^ t223, t225 = t224 ^ t196, t226 = t225 ^ t146;
    r[11] = t226;
    const uint64_t t227 = t222 & t210, t228 = t221 ^ t227, t229 = t228 ^ t200, t230 = t229 ^ t150;
    const uint64_t t231 = t222 & t212, t232 = t231 ^ t203, t233 = t232 ^ t153;
    /* Sub-product p1/p0/p0, of 3 words, by S. */
    const uint64_t v234 = a[12], v235 = b[12];
    const uint64_t t236 = v234 & v235;
    const uint64_t t237 = t230 ^ t236, t238 = t2 ^ t237;
    const uint64_t v239 = b[13];
    const uint64_t t240 = v234 & v239;
    const uint64_t v241 = b[14];
    const uint64_t t242 = v234 & v241;
    const uint64_t v243 = a[13];
    const uint64_t t244 = v243 & v235, t245 = t240 ^ t244;
    const uint64_t t246 = t233 ^ t245, t247 = t9 ^ t246;
    const uint64_t t248 = v243 & v239, t249 = t242 ^ t248;
    const uint64_t t250 = v243 & v241;
    const uint64_t v251 = a[14];
    const uint64_t t252 = v251 & v235, t253 = t249 ^ t252;
    const uint64_t t254 = t197 ^ t253, t255 = t15 ^ t254;
    const uint64_t t256 = v251 & v239, t257 = t250 ^ t256;
    const uint64_t t258 = v251 & v241;
    /* Sub-product p1/p0/p1, of 3 words, by S. */
    const uint64_t v259 = a[15], v260 = b[15];
    const uint64_t t261 = v259 & v260, t262 = t257 ^ t261;
    const uint64_t t263 = t236 ^ t262;
    const uint64_t v264 = b[16];
    const uint64_t t265 = v259 & v264;
    const uint64_t v266 = b[17];
    const uint64_t t267 = v259 & v266;
    const uint64_t v268 = a[16];
    const uint64_t t269 = v268 & v260, t270 = t265 ^ t269, t271 = t258 ^ t270;
    const uint64_t t272 = t245 ^ t271;
    const uint64_t t273 = v268 & v264, t274 = t267 ^ t273;
    const uint64_t t275 = v268 & v266;
    const uint64_t v276 = a[17];
    const uint64_t t277 = v276 & v260, t278 = t274 ^ t277;
    const uint64_t t279 = t253 ^ t278;
    const uint64_t t280 = v276 & v264, t281 = t275 ^ t280;
    const uint64_t t282 = t281 ^ t262;
    const uint64_t t283 = v276 & v266;
    const uint64_t t284 = t283 ^ t271;
    /* Sub-product p1/p0/p01, of 3 words, by S. */
    const uint64_t t285 = v234 ^ v259, t286 = v235 ^ v260;
    const uint64_t t287 = t285 & t286, t288 = t287 ^ t263;
    const uint64_t t289 = t201 ^ t288, t290 = t48 ^ t289;
    const uint64_t t291 = v239 ^ v264;
    const uint64_t t292 = t285 & t291;
    const uint64_t t293 = v241 ^ v266;
    const uint64_t t294 = t285 & t293;
    const uint64_t t295 = v243 ^ v268;
    const uint64_t t296 = t295 & t286, t297 = t292 ^ t296, t298 = t297 ^ t272;
    const uint64_t t299 = t204 ^ t298, t300 = t56 ^ t299;
    const uint64_t t301 = t295 & t291, t302 = t294 ^ t301;
    const uint64_t t303 = t295 & t293;
    const uint64_t t304 = v251 ^ v276;
    const uint64_t t305 = t304 & t286, t306 = t302 ^ t305, t307 = t306 ^ t279;
    const uint64_t t308 = t145 ^ t307, t309 = t63 ^ t308;
    const uint64_t t310 = t304 & t291, t311 = t303 ^ t310, t312 = t311 ^ t282;
    const uint64_t t313 = t304 & t293, t314 = t313 ^ t284;
    /* Sub-product p1/p1/p0, of 3 words, by S. */
    const uint64_t v315 = a[18], v316 = b[18];
    const uint64_t t317 = v315 & v316;
    const uint64_t t318 = t312 ^ t317, t319 = t236 ^ t318;
    const uint64_t v320 = b[19];
    const uint64_t t321 = v315 & v320;
    const uint64_t v322 = b[20];
    const uint64_t t323 = v315 & v322;
    const uint64_t v324 = a[19];
    const uint64_t t325 = v324 & v316, t326 = t321 ^ t325;
    const uint64_t t327 = t314 ^ t326, t328 = t245 ^ t327;
    const uint64_t t329 = v324 & v320, t330 = t323 ^ t329;
    const uint64_t t331 = v324 & v322;
    const uint64_t v332 = a[20];
    const uint64_t t333 = v332 & v316, t334 = t330 ^ t333;
    const uint64_t t335 = t278 ^ t334, t336 = t253 ^ t335;
    const uint64_t t337 = v332 & v320, t338 = t331 ^ t337;
    const uint64_t t339 = v332 & v322;
    /* Sub-product p1/p1/p1, of 3 words, by S. */
    const uint64_t v340 = a[21], v341 = b[21];
    const uint64_t t342 = v340 & v341, t343 = t338 ^ t342;
    const uint64_t t344 = t317 ^ t343;
    const uint64_t v345 = b[22];
    const uint64_t t346 = v340 & v345;
    const uint64_t v347 = b[23];
    const uint64_t t348 = v340 & v347;
    const uint64_t v349 = a[22];
    const uint64_t t350 = v349 & v341, t351 = t346 ^ t350, t352 = t339 ^ t351;
    const uint64_t t353 = t326 ^ t352;
    const uint64_t t354 = v349 & v345, t355 = t348 ^ t354;
    const uint64_t t356 = v349 & v347;
    const uint64_t v357 = a[23];
    const uint64_t t358 = v357 & v341, t359 = t355 ^ t358;
    const uint64_t t360 = t334 ^ t359, t361 = t359 ^ t335;
    r[44] = t359;
    const uint64_t t362 = v357 & v345, t363 = t356 ^ t362;
    const uint64_t t364 = t363 ^ t343;
    r[45] = t363;
    const uint64_t t365 = v357 & v347;
    const uint64_t t366 = t365 ^ t352;
    r[46] = t365;
    /* Sub-product p1/p1/p01, of 3 words, by S. */
    const uint64_t t367 = v315 ^ v340, t368 = v316 ^ v341;
    const uint64_t t369 = t367 & t368, t370 = t369 ^ t344, t371 = t281 ^ t370;
    const uint64_t t372 = t288 ^ t371, t373 = t363 ^ t371;
    const uint64_t t374 = v320 ^ v345;
    const uint64_t t375 = t367 & t374;
    const uint64_t t376 = v322 ^ v347;
    const uint64_t t377 = t367 & t376;
    const uint64_t t378 = v324 ^ v349;
    const uint64_t t379 = t378 & t368, t380 = t375 ^ t379, t381 = t380 ^ t353, t382 = t283 ^ t381;
    const uint64_t t383 = t298 ^ t382, t384 = t365 ^ t382;
    const uint64_t t385 = t378 & t374, t386 = t377 ^ t385;
    const uint64_t t387 = t378 & t376;
    const uint64_t t388 = v332 ^ v357;
    const uint64_t t389 = t388 & t368, t390 = t386 ^ t389, t391 = t390 ^ t360;
    const uint64_t t392 = t307 ^ t391, t393 = t391 ^ t308;
    r[41] = t391;
    const uint64_t t394 = t388 & t374, t395 = t387 ^ t394, t396 = t395 ^ t364;
    const uint64_t t397 = t396 ^ t318;
    r[42] = t396;
    const uint64_t t398 = t388 & t376, t399 = t398 ^ t366;
    const uint64_t t400 = t399 ^ t327;
    r[43] = t399;
    /* Sub-product p1/p01/p0, of 3 words, by S. */
    const uint64_t t401 = v234 ^ v315, t402 = v235 ^ v316;
    const uint64_t t403 = t401 & t402;
    const uint64_t t404 = t403 ^ t319, t405 = t149 ^ t404;
    const uint64_t t406 = t157 ^ t405, t407 = t396 ^ t405;
    const uint64_t t408 = v239 ^ v320;
    const uint64_t t409 = t401 & t408;
    const uint64_t t410 = v241 ^ v322;
    const uint64_t t411 = t401 & t410;
    const uint64_t t412 = v243 ^ v324;
    const uint64_t t413 = t412 & t402, t414 = t409 ^ t413;
    const uint64_t t415 = t414 ^ t328, t416 = t152 ^ t415;
    const uint64_t t417 = t165 ^ t416, t418 = t399 ^ t416;
    const uint64_t t419 = t412 & t408, t420 = t411 ^ t419;
    const uint64_t t421 = t412 & t410;
    const uint64_t t422 = v251 ^ v332;
    const uint64_t t423 = t422 & t402, t424 = t420 ^ t423;
    const uint64_t t425 = t424 ^ t336, t426 = t113 ^ t425;
    const uint64_t t427 = t172 ^ t426, t428 = t359 ^ t426;
    const uint64_t t429 = t422 & t408, t430 = t421 ^ t429;
    const uint64_t t431 = t422 & t410;
    /* Sub-product p1/p01/p1, of 3 words, by S. */
    const uint64_t t432 = v259 ^ v340, t433 = v260 ^ v341;
    const uint64_t t434 = t432 & t433, t435 = t430 ^ t434;
    const uint64_t t436 = t403 ^ t435, t437 = v264 ^ v345;
    const uint64_t t438 = t432 & t437;
    const uint64_t t439 = v266 ^ v347;
    const uint64_t t440 = t432 & t439;
    const uint64_t t441 = v268 ^ v349;
    const uint64_t t442 = t441 & t433, t443 = t438 ^ t442, t444 = t431 ^ t443;
    const uint64_t t445 = t414 ^ t444;
    const uint64_t t446 = t441 & t437, t447 = t440 ^ t446;
    const uint64_t t448 = t441 & t439;
    const uint64_t t449 = v276 ^ v357;
    const uint64_t t450 = t449 & t433, t451 = t447 ^ t450;
    const uint64_t t452 = t424 ^ t451, t453 = t451 ^ t361;
    const uint64_t t454 = t453 ^ t254;
    r[38] = t453;
    const uint64_t t455 = t449 & t437, t456 = t448 ^ t455;
    const uint64_t t457 = t456 ^ t435, t458 = t456 ^ t373;
    const uint64_t t459 = t458 ^ t289;
    r[39] = t458;
    const uint64_t t460 = t449 & t439;
    const uint64_t t461 = t460 ^ t444, t462 = t460 ^ t384;
    const uint64_t t463 = t462 ^ t299;
    r[40] = t462;
    /* Sub-product p1/p01/p01, of 3 words, by S. */
    const uint64_t t464 = t401 ^ t432, t465 = t402 ^ t433;
    const uint64_t t466 = t464 & t465, t467 = t466 ^ t436, t468 = t467 ^ t372, t469 = t117 ^ t468;
    const uint64_t t470 = t209 ^ t469, t471 = t363 ^ t469;
    const uint64_t t472 = t408 ^ t437;
    const uint64_t t473 = t464 & t472;
    const uint64_t t474 = t410 ^ t439;
    const uint64_t t475 = t464 & t474;
    const uint64_t t476 = t412 ^ t441;
    const uint64_t t477 = t476 & t465, t478 = t473 ^ t477, t479 = t478 ^ t445, t480 = t479 ^ t383;
    const uint64_t t481 = t119 ^ t480, t482 = t218 ^ t481;
    const uint64_t t483 = t365 ^ t481;
    const uint64_t t484 = t476 & t472, t485 = t475 ^ t484;
    const uint64_t t486 = t476 & t474;
    const uint64_t t487 = t422 ^ t449;
    const uint64_t t488 = t487 & t465, t489 = t485 ^ t488, t490 = t489 ^ t452, t491 = t490 ^ t392;
    const uint64_t t492 = t226 ^ t491;
    r[35] = t491;
    const uint64_t t493 = t487 & t472, t494 = t486 ^ t493, t495 = t494 ^ t457, t496 = t495 ^ t397;
    const uint64_t t497 = t496 ^ t237;
    r[36] = t496;
    const uint64_t t498 = t487 & t474, t499 = t498 ^ t461, t500 = t499 ^ t400;
    const uint64_t t501 = t500 ^ t246;
    r[37] = t500;
    /* Sub-product p01/p0/p0, of 3 words, by S. */
    const uint64_t t502 = v0 ^ v234, t503 = v1 ^ v235;
    const uint64_t t504 = t502 & t503;
    r[12] = t504 ^ t238;
    const uint64_t t505 = v3 ^ v239;
    const uint64_t t506 = t502 & t505;
    const uint64_t t507 = v5 ^ v241;
    const uint64_t t508 = t502 & t507;
    const uint64_t t509 = v7 ^ v243;
    const uint64_t t510 = t509 & t503, t511 = t506 ^ t510;
    r[13] = t511 ^ t247;
    const uint64_t t512 = t509 & t505, t513 = t508 ^ t512;
    const uint64_t t514 = t509 & t507;
    const uint64_t t515 = v13 ^ v251;
    const uint64_t t516 = t515 & t503, t517 = t513 ^ t516;
    r[14] = t517 ^ t255;
    const uint64_t t518 = t515 & t505, t519 = t514 ^ t518;
    const uint64_t t520 = t515 & t507;
    /* Sub-product p01/p0/p1, of 3 words, by S. */
    const uint64_t t521 = v19 ^ v259, t522 = v20 ^ v260;
    const uint64_t t523 = t521 & t522, t524 = t519 ^ t523;
    const uint64_t t525 = t504 ^ t524, t526 = v24 ^ v264;
    const uint64_t t527 = t521 & t526;
    const uint64_t t528 = v26 ^ v266;
    const uint64_t t529 = t521 & t528;
    const uint64_t t530 = v28 ^ v268;
    const uint64_t t531 = t530 & t522, t532 = t527 ^ t531, t533 = t520 ^ t532;
    const uint64_t t534 = t511 ^ t533;
    const uint64_t t535 = t530 & t526, t536 = t529 ^ t535;
    const uint64_t t537 = t530 & t528;
    const uint64_t t538 = v36 ^ v276;
    const uint64_t t539 = t538 & t522, t540 = t536 ^ t539;
    const uint64_t t541 = t517 ^ t540;
    const uint64_t t542 = t538 & t526, t543 = t537 ^ t542;
    const uint64_t t544 = t543 ^ t524;
    const uint64_t t545 = t538 & t528;
    const uint64_t t546 = t545 ^ t533;
    /* Sub-product p01/p0/p01, of 3 words, by S. */
    const uint64_t t547 = t502 ^ t521, t548 = t503 ^ t522;
    const uint64_t t549 = t547 & t548, t550 = t549 ^ t525;
    r[15] = t550 ^ t290;
    const uint64_t t551 = t505 ^ t526;
    const uint64_t t552 = t547 & t551;
    const uint64_t t553 = t507 ^ t528;
    const uint64_t t554 = t547 & t553;
    const uint64_t t555 = t509 ^ t530;
    const uint64_t t556 = t555 & t548, t557 = t552 ^ t556, t558 = t557 ^ t534;
    r[16] = t558 ^ t300;
    const uint64_t t559 = t555 & t551, t560 = t554 ^ t559;
    const uint64_t t561 = t555 & t553;
    const uint64_t t562 = t515 ^ t538;
    const uint64_t t563 = t562 & t548, t564 = t560 ^ t563, t565 = t564 ^ t541;
    r[17] = t565 ^ t309;
    const uint64_t t566 = t562 & t551, t567 = t561 ^ t566, t568 = t567 ^ t544;
    const uint64_t t569 = t562 & t553, t570 = t569 ^ t546;
    /* Sub-product p01/p1/p0, of 3 words, by S. */
    const uint64_t t571 = v69 ^ v315, t572 = v70 ^ v316;
    const uint64_t t573 = t571 & t572;
    const uint64_t t574 = t568 ^ t573, t575 = t504 ^ t574;
    const uint64_t t576 = v74 ^ v320;
    const uint64_t t577 = t571 & t576;
    const uint64_t t578 = v76 ^ v322;
    const uint64_t t579 = t571 & t578;
    const uint64_t t580 = v78 ^ v324;
    const uint64_t t581 = t580 & t572, t582 = t577 ^ t581;
    const uint64_t t583 = t570 ^ t582, t584 = t511 ^ t583;
    const uint64_t t585 = t580 & t576, t586 = t579 ^ t585;
    const uint64_t t587 = t580 & t578;
    const uint64_t t588 = v86 ^ v332;
    const uint64_t t589 = t588 & t572, t590 = t586 ^ t589;
    const uint64_t t591 = t540 ^ t590, t592 = t517 ^ t591;
    const uint64_t t593 = t588 & t576, t594 = t587 ^ t593;
    const uint64_t t595 = t588 & t578;
    /* Sub-product p01/p1/p1, of 3 words, by S. */
    const uint64_t t596 = v94 ^ v340, t597 = v95 ^ v341;
    const uint64_t t598 = t596 & t597, t599 = t594 ^ t598;
    const uint64_t t600 = t573 ^ t599, t601 = v99 ^ v345;
    const uint64_t t602 = t596 & t601;
    const uint64_t t603 = v101 ^ v347;
    const uint64_t t604 = t596 & t603;
    const uint64_t t605 = v103 ^ v349;
    const uint64_t t606 = t605 & t597, t607 = t602 ^ t606, t608 = t595 ^ t607;
    const uint64_t t609 = t582 ^ t608;
    const uint64_t t610 = t605 & t601, t611 = t604 ^ t610;
    const uint64_t t612 = t605 & t603;
    const uint64_t t613 = v111 ^ v357;
    const uint64_t t614 = t613 & t597, t615 = t611 ^ t614;
    const uint64_t t616 = t590 ^ t615, t617 = t615 ^ t591;
    r[32] = t615 ^ t428;
    const uint64_t t618 = t613 & t601, t619 = t612 ^ t618;
    const uint64_t t620 = t619 ^ t599;
    r[33] = t619 ^ t471;
    const uint64_t t621 = t613 & t603;
    const uint64_t t622 = t621 ^ t608;
    r[34] = t621 ^ t483;
    /* Sub-product p01/p1/p01, of 3 words, by S. */
    const uint64_t t623 = t571 ^ t596, t624 = t572 ^ t597;
    const uint64_t t625 = t623 & t624, t626 = t625 ^ t600, t627 = t543 ^ t626;
    const uint64_t t628 = t550 ^ t627, t629 = t619 ^ t627;
    const uint64_t t630 = t576 ^ t601;
    const uint64_t t631 = t623 & t630;
    const uint64_t t632 = t578 ^ t603;
    const uint64_t t633 = t623 & t632;
    const uint64_t t634 = t580 ^ t605;
    const uint64_t t635 = t634 & t624, t636 = t631 ^ t635, t637 = t636 ^ t609, t638 = t545 ^ t637;
    const uint64_t t639 = t558 ^ t638, t640 = t621 ^ t638;
    const uint64_t t641 = t634 & t630, t642 = t633 ^ t641;
    const uint64_t t643 = t634 & t632;
    const uint64_t t644 = t588 ^ t613;
    const uint64_t t645 = t644 & t624, t646 = t642 ^ t645, t647 = t646 ^ t616;
    const uint64_t t648 = t565 ^ t647;
    r[29] = t647 ^ t393;
    const uint64_t t649 = t644 & t630, t650 = t643 ^ t649, t651 = t650 ^ t620;
    const uint64_t t652 = t651 ^ t574;
    r[30] = t651 ^ t407;
    const uint64_t t653 = t644 & t632, t654 = t653 ^ t622;
    const uint64_t t655 = t654 ^ t583;
    r[31] = t654 ^ t418;
    /* Sub-product p01/p01/p0, of 3 words, by S. */
    const uint64_t t656 = t502 ^ t571, t657 = t503 ^ t572;
    const uint64_t t658 = t656 & t657;
    const uint64_t t659 = t658 ^ t575;
    r[18] = t659 ^ t406;
    const uint64_t t660 = t505 ^ t576;
    const uint64_t t661 = t656 & t660;
    const uint64_t t662 = t507 ^ t578;
    const uint64_t t663 = t656 & t662;
    const uint64_t t664 = t509 ^ t580;
    const uint64_t t665 = t664 & t657, t666 = t661 ^ t665;
    const uint64_t t667 = t666 ^ t584;
    r[19] = t667 ^ t417;
    const uint64_t t668 = t664 & t660, t669 = t663 ^ t668;
    const uint64_t t670 = t664 & t662;
    const uint64_t t671 = t515 ^ t588;
    const uint64_t t672 = t671 & t657, t673 = t669 ^ t672;
    const uint64_t t674 = t673 ^ t592;
    r[20] = t674 ^ t427;
    const uint64_t t675 = t671 & t660, t676 = t670 ^ t675;
    const uint64_t t677 = t671 & t662;
    /* Sub-product p01/p01/p1, of 3 words, by S. */
    const uint64_t t678 = t521 ^ t596, t679 = t522 ^ t597;
    const uint64_t t680 = t678 & t679, t681 = t676 ^ t680;
    const uint64_t t682 = t658 ^ t681, t683 = t526 ^ t601;
    const uint64_t t684 = t678 & t683;
    const uint64_t t685 = t528 ^ t603;
    const uint64_t t686 = t678 & t685;
    const uint64_t t687 = t530 ^ t605;
    const uint64_t t688 = t687 & t679, t689 = t684 ^ t688, t690 = t677 ^ t689;
    const uint64_t t691 = t666 ^ t690;
    const uint64_t t692 = t687 & t683, t693 = t686 ^ t692;
    const uint64_t t694 = t687 & t685;
    const uint64_t t695 = t538 ^ t613;
    const uint64_t t696 = t695 & t679, t697 = t693 ^ t696;
    const uint64_t t698 = t673 ^ t697, t699 = t697 ^ t617;
    r[26] = t699 ^ t454;
    const uint64_t t700 = t695 & t683, t701 = t694 ^ t700;
    const uint64_t t702 = t701 ^ t681, t703 = t701 ^ t629;
    r[27] = t703 ^ t459;
    const uint64_t t704 = t695 & t685;
    const uint64_t t705 = t704 ^ t690, t706 = t704 ^ t640;
    r[28] = t706 ^ t463;
    /* Sub-product p01/p01/p01, of 3 words, by S. */
    const uint64_t t707 = t656 ^ t678, t708 = t657 ^ t679;
    const uint64_t t709 = t707 & t708, t710 = t709 ^ t682, t711 = t710 ^ t628;
    r[21] = t711 ^ t470;
    const uint64_t t712 = t660 ^ t683;
    const uint64_t t713 = t707 & t712;
    const uint64_t t714 = t662 ^ t685;
    const uint64_t t715 = t707 & t714;
    const uint64_t t716 = t664 ^ t687;
    const uint64_t t717 = t716 & t708, t718 = t713 ^ t717, t719 = t718 ^ t691, t720 = t719 ^ t639;
    r[22] = t720 ^ t482;
    const uint64_t t721 = t716 & t712, t722 = t715 ^ t721;
    const uint64_t t723 = t716 & t714;
    const uint64_t t724 = t671 ^ t695;
    const uint64_t t725 = t724 & t708, t726 = t722 ^ t725, t727 = t726 ^ t698, t728 = t727 ^ t648;
    r[23] = t728 ^ t492;
    const uint64_t t729 = t724 & t712, t730 = t723 ^ t729, t731 = t730 ^ t702, t732 = t731 ^ t652;
    r[24] = t732 ^ t497;
    const uint64_t t733 = t724 & t714, t734 = t733 ^ t705, t735 = t734 ^ t655;
    r[25] = t735 ^ t501;
}

/* r = a * b, of 76 bits in each of 64 lanes, by T3P. r is 151 words long. */
KERNEL void bike1_portable_mul_lanes_76(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 26 }; /* from one limb to the next: 26 words */
    /* Evaluate. The limbs have 26, 26, 24 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 26 words */
    uint64_t *const a_y1 = r + 26; /* a0 + (a1 << 1) + (a2 << 2): 27 words */
    uint64_t *const a_y2 = r + 53; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 27 words */
    uint64_t *const b012 = r + 80; /* b0 + b1 + b2: 26 words */
    uint64_t *const b_y1 = r + 106; /* b0 + (b1 << 1) + (b2 << 2): 27 words */
    uint64_t *const b_y2 = scratch + 112; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 27 words */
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
    /* Words 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Words 24 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[24];
    const uint64_t t45 = v44 ^ a[limb + 24], t46 = a[limb + 23] ^ a[2 * limb + 22];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[24];
    const uint64_t t50 = v49 ^ b[limb + 24], t51 = b[limb + 23] ^ b[2 * limb + 22];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[24] = t45;
    a_y1[24] = t47;
    a_y2[24] = t48;
    b012[24] = t50;
    b_y1[24] = t52;
    b_y2[24] = t53;
    const uint64_t v54 = a[25];
    const uint64_t t55 = v54 ^ a[limb + 25], t56 = a[limb + 24] ^ a[2 * limb + 23];
    const uint64_t t57 = v54 ^ t56, t58 = t55 ^ t56;
    const uint64_t v59 = b[25];
    const uint64_t t60 = v59 ^ b[limb + 25], t61 = b[limb + 24] ^ b[2 * limb + 23];
    const uint64_t t62 = v59 ^ t61, t63 = t60 ^ t61;
    a012[25] = t55;
    a_y1[25] = t57;
    a_y2[25] = t58;
    b012[25] = t60;
    b_y1[25] = t62;
    b_y2[25] = t63;
    /* Word 26 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v64 = a[limb + 25], v65 = b[limb + 25];
    a_y1[26] = v64;
    a_y2[26] = v64;
    b_y1[26] = v65;
    b_y2[26] = v65;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 53 words */
    uint64_t *const rest = scratch + 56; /* scratch for a callee */
    bike1_portable_mul_lanes_27(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 56; /* a_y2 * b_y2: 53 words */
    uint64_t *const rest_2 = scratch + 144; /* scratch for a callee */
    bike1_portable_mul_lanes_27(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 112; /* a0 * b0: 51 words */
    uint64_t *const rest_3 = scratch + 168; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 168; /* a012 * b012: 51 words */
    uint64_t *const rest_4 = scratch + 224; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 104; /* a2 * b2: 47 words */
    bike1_portable_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 26)
     *   c1 = u0 + u2 + (low(c2) << 26)
     *   c2 = u2 + u1 + (low(c3) << 26)
     *   c3 = u1 + (low(c4) << 26)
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
    /* Words 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q108 = t100;
    uint64_t q109 = t106;
    for (size_t i = 0; i < 11; i++) {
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
    /* Word 25 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v142 = p0[25];
    const uint64_t t143 = v142 ^ p012[25], t144 = t143 ^ p2[25];
    const uint64_t v145 = p_y1[26], v146 = p0[26];
    const uint64_t t147 = v145 ^ v146, t148 = t147 ^ p2[22], t149 = t144 ^ t148, t150 = q108 ^ t149;
    const uint64_t t151 = q109 ^ t150, t152 = t144 ^ t151;
    const uint64_t t153 = v145 ^ p_y2[26], t154 = t153 ^ p012[26], t155 = v146 ^ t154, t156 = q109 ^ t155;
    const uint64_t t157 = t151 ^ t156;
    r[25] = v142;
    r[limb + 25] = t152;
    r[2 * limb + 25] = t157;
    r[3 * limb + 25] = t156;
    /* Words 26 to 45 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    uint64_t q158 = t150;
    uint64_t q159 = t156;
    for (size_t i = 0; i < 10; i++) {
        const uint64_t v160 = p0[2 * i + 26];
        const uint64_t t161 = v160 ^ r[limb + 2 * i], t162 = v160 ^ p012[2 * i + 26];
        const uint64_t t163 = t162 ^ p2[2 * i + 26];
        const uint64_t v164 = p_y1[2 * i + 27], v165 = p0[2 * i + 27];
        const uint64_t t166 = v164 ^ v165, t167 = t166 ^ p2[2 * i + 23], t168 = t163 ^ t167;
        const uint64_t t169 = t168 ^ q158, t170 = t169 ^ q159;
        const uint64_t t171 = t163 ^ t170, t172 = t171 ^ r[2 * limb + 2 * i];
        const uint64_t t173 = v164 ^ p_y2[2 * i + 27];
        const uint64_t v174 = p012[2 * i + 27];
        const uint64_t t175 = t173 ^ v174, t176 = v165 ^ t175, t177 = q159 ^ t176;
        const uint64_t t178 = t170 ^ t177, t179 = t178 ^ r[3 * limb + 2 * i];
        const uint64_t t180 = t177 ^ r[4 * limb + 2 * i];
        r[2 * i + 26] = t161;
        r[limb + 2 * i + 26] = t172;
        r[2 * limb + 2 * i + 26] = t179;
        r[3 * limb + 2 * i + 26] = t180;
        const uint64_t t181 = v165 ^ r[limb + 2 * i + 1], t182 = v165 ^ v174, t183 = t182 ^ p2[2 * i + 27];
        const uint64_t v184 = p_y1[2 * i + 28], v185 = p0[2 * i + 28];
        const uint64_t t186 = v184 ^ v185, t187 = t186 ^ p2[2 * i + 24], t188 = t183 ^ t187;
        const uint64_t t189 = t169 ^ t188, t190 = t177 ^ t189;
        const uint64_t t191 = t183 ^ t190, t192 = t191 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t193 = v184 ^ p_y2[2 * i + 28], t194 = t193 ^ p012[2 * i + 28], t195 = v185 ^ t194;
        const uint64_t t196 = t177 ^ t195, t197 = t190 ^ t196, t198 = t197 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t199 = t196 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 27] = t181;
        r[limb + 2 * i + 27] = t192;
        r[2 * limb + 2 * i + 27] = t198;
        r[3 * limb + 2 * i + 27] = t199;
        q158 = t189;
        q159 = t196;
    }
    /* Word 46 of c0, c1, c2, c3. */
    const uint64_t v200 = p0[46];
    const uint64_t t201 = v200 ^ r[limb + 20], t202 = v200 ^ p012[46], t203 = t202 ^ p2[46];
    const uint64_t v204 = p_y1[47], v205 = p0[47];
    const uint64_t t206 = v204 ^ v205, t207 = t206 ^ p2[43], t208 = t203 ^ t207, t209 = q158 ^ t208;
    const uint64_t t210 = q159 ^ t209, t211 = t203 ^ t210, t212 = t211 ^ r[2 * limb + 20];
    const uint64_t t213 = v204 ^ p_y2[47], t214 = t213 ^ p012[47], t215 = v205 ^ t214, t216 = q159 ^ t215;
    const uint64_t t217 = t210 ^ t216, t218 = t217 ^ r[3 * limb + 20];
    const uint64_t t219 = t216 ^ r[4 * limb + 20];
    r[46] = t201;
    r[limb + 46] = t212;
    r[2 * limb + 46] = t218;
    r[3 * limb + 46] = t219;
    /* Words 47 to 49 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q220 = t209;
    uint64_t q221 = t216;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v222 = p0[i + 47];
        const uint64_t t223 = v222 ^ r[limb + i + 21], t224 = v222 ^ p012[i + 47];
        const uint64_t v225 = p_y1[i + 48], v226 = p0[i + 48];
        const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[i + 44], t229 = t224 ^ t228, t230 = t229 ^ q220;
        const uint64_t t231 = t230 ^ q221, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + i + 21];
        const uint64_t t234 = v225 ^ p_y2[i + 48], t235 = t234 ^ p012[i + 48], t236 = v226 ^ t235;
        const uint64_t t237 = q221 ^ t236, t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + i + 21];
        const uint64_t t240 = t237 ^ r[4 * limb + i + 21];
        r[i + 47] = t223;
        r[limb + i + 47] = t233;
        r[2 * limb + i + 47] = t239;
        r[3 * limb + i + 47] = t240;
        q220 = t230;
        q221 = t237;
    }
    /* Words 50 to 51 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[50];
    const uint64_t t242 = v241 ^ r[limb + 24], t243 = v241 ^ p012[50];
    const uint64_t v244 = p_y1[51];
    const uint64_t t245 = t243 ^ v244, t246 = q220 ^ t245;
    const uint64_t t247 = q221 ^ t246, t248 = t243 ^ t247, t249 = t248 ^ r[2 * limb + 24];
    const uint64_t t250 = v244 ^ p_y2[51], t251 = q221 ^ t250;
    const uint64_t t252 = t247 ^ t251, t253 = t252 ^ r[3 * limb + 24];
    const uint64_t t254 = t251 ^ r[4 * limb + 24];
    r[50] = t242;
    r[limb + 50] = t249;
    r[2 * limb + 50] = t253;
    r[3 * limb + 50] = t254;
    const uint64_t v255 = p_y1[52];
    const uint64_t t256 = t246 ^ v255, t257 = t251 ^ t256;
    const uint64_t t258 = t257 ^ r[2 * limb + 25], t259 = v255 ^ p_y2[52], t260 = t251 ^ t259;
    const uint64_t t261 = t257 ^ t260, t262 = t261 ^ r[3 * limb + 25];
    const uint64_t t263 = t260 ^ r[4 * limb + 25];
    r[limb + 51] = t258;
    r[2 * limb + 51] = t262;
    r[3 * limb + 51] = t263;
}

/* r = a * b, of 230 bits in each of 64 lanes, by T3P. r is 459 words long. */
KERNEL void bike1_portable_mul_lanes_230(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 77 }; /* from one limb to the next: 77 words */
    /* Evaluate. The limbs have 77, 77, 76 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 77 words */
    uint64_t *const a_y1 = r + 77; /* a0 + (a1 << 1) + (a2 << 2): 78 words */
    uint64_t *const a_y2 = r + 155; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 78 words */
    uint64_t *const b012 = r + 233; /* b0 + b1 + b2: 77 words */
    uint64_t *const b_y1 = r + 310; /* b0 + (b1 << 1) + (b2 << 2): 78 words */
    uint64_t *const b_y2 = scratch + 576; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 78 words */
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
    /* Word 76 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[76];
    const uint64_t t45 = v44 ^ a[limb + 76], t46 = a[limb + 75] ^ a[2 * limb + 74];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[76];
    const uint64_t t50 = v49 ^ b[limb + 76], t51 = b[limb + 75] ^ b[2 * limb + 74];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[76] = t45;
    a_y1[76] = t47;
    a_y2[76] = t48;
    b012[76] = t50;
    b_y1[76] = t52;
    b_y2[76] = t53;
    /* Word 77 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 76] ^ a[2 * limb + 75], t55 = b[limb + 76] ^ b[2 * limb + 75];
    a_y1[77] = t54;
    a_y2[77] = t54;
    b_y1[77] = t55;
    b_y2[77] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 256; /* a_y1 * b_y1: 155 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_portable_mul_lanes_78(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 416; /* a_y2 * b_y2: 155 words */
    bike1_portable_mul_lanes_78(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 576; /* a0 * b0: 153 words */
    bike1_portable_mul_lanes_77(p0, a, b, rest);
    uint64_t *const p012 = scratch + 736; /* a012 * b012: 153 words */
    bike1_portable_mul_lanes_77(p012, a012, b012, rest);
    uint64_t *const p2 = r + 308; /* a2 * b2: 151 words */
    bike1_portable_mul_lanes_76(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 77)
     *   c1 = u0 + u2 + (low(c2) << 77)
     *   c2 = u2 + u1 + (low(c3) << 77)
     *   c3 = u1 + (low(c4) << 77)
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
    /* Words 3 to 76 of c0, c1, c2, c3, in 37 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 37; i++) {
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
    /* Words 77 to 150 of c0, c1, c2, c3, in 37 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 37; i++) {
        const uint64_t v134 = p0[2 * i + 77];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 77];
        const uint64_t t137 = t136 ^ p2[2 * i + 77];
        const uint64_t v138 = p_y1[2 * i + 78], v139 = p0[2 * i + 78];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 74], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 78];
        const uint64_t v148 = p012[2 * i + 78];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 77] = t135;
        r[limb + 2 * i + 77] = t146;
        r[2 * limb + 2 * i + 77] = t153;
        r[3 * limb + 2 * i + 77] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 78];
        const uint64_t v158 = p_y1[2 * i + 79], v159 = p0[2 * i + 79];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 75], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 79], t168 = t167 ^ p012[2 * i + 79], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 78] = t155;
        r[limb + 2 * i + 78] = t166;
        r[2 * limb + 2 * i + 78] = t172;
        r[3 * limb + 2 * i + 78] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 151 to 152 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v174 = p0[151];
    const uint64_t t175 = v174 ^ r[limb + 74], t176 = v174 ^ p012[151];
    const uint64_t v177 = p_y1[152], v178 = p0[152];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[148], t181 = t176 ^ t180, t182 = q132 ^ t181;
    const uint64_t t183 = q133 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 74];
    const uint64_t t186 = v177 ^ p_y2[152], t187 = t186 ^ p012[152], t188 = v178 ^ t187;
    const uint64_t t189 = q133 ^ t188, t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 74];
    const uint64_t t192 = t189 ^ r[4 * limb + 74];
    r[151] = t175;
    r[limb + 151] = t185;
    r[2 * limb + 151] = t191;
    r[3 * limb + 151] = t192;
    const uint64_t v193 = p0[152];
    const uint64_t t194 = v193 ^ r[limb + 75], t195 = v193 ^ p012[152];
    const uint64_t v196 = p_y1[153];
    const uint64_t t197 = v196 ^ p2[149], t198 = t195 ^ t197, t199 = t182 ^ t198;
    const uint64_t t200 = t189 ^ t199, t201 = t195 ^ t200, t202 = t201 ^ r[2 * limb + 75];
    const uint64_t t203 = v196 ^ p_y2[153], t204 = t189 ^ t203;
    const uint64_t t205 = t200 ^ t204, t206 = t205 ^ r[3 * limb + 75];
    const uint64_t t207 = t204 ^ r[4 * limb + 75];
    r[152] = t194;
    r[limb + 152] = t202;
    r[2 * limb + 152] = t206;
    r[3 * limb + 152] = t207;
    /* Word 153 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v208 = p_y1[154];
    const uint64_t t209 = v208 ^ p2[150], t210 = t199 ^ t209, t211 = t204 ^ t210;
    const uint64_t t212 = t211 ^ r[2 * limb + 76], t213 = v208 ^ p_y2[154], t214 = t204 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = t215 ^ r[3 * limb + 76];
    const uint64_t t217 = t214 ^ r[4 * limb + 76];
    r[limb + 153] = t212;
    r[2 * limb + 153] = t216;
    r[3 * limb + 153] = t217;
}

/* r = a * b, of 75 bits in each of 64 lanes, by T3P. r is 149 words long. */
KERNEL void bike1_portable_mul_lanes_75(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 25 }; /* from one limb to the next: 25 words */
    /* Evaluate. The limbs have 25, 25, 25 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 25 words */
    uint64_t *const a_y1 = r + 25; /* a0 + (a1 << 1) + (a2 << 2): 27 words */
    uint64_t *const a_y2 = r + 52; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 27 words */
    uint64_t *const b012 = r + 79; /* b0 + b1 + b2: 25 words */
    uint64_t *const b_y1 = r + 104; /* b0 + (b1 << 1) + (b2 << 2): 27 words */
    uint64_t *const b_y2 = scratch + 112; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 27 words */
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
    /* Words 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Word 24 of a012, a_y1, a_y2, b012, b_y1, b_y2. */
    const uint64_t v44 = a[24];
    const uint64_t t45 = v44 ^ a[limb + 24], t46 = t45 ^ a[2 * limb + 24];
    const uint64_t t47 = a[limb + 23] ^ a[2 * limb + 22], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[24];
    const uint64_t t51 = v50 ^ b[limb + 24], t52 = t51 ^ b[2 * limb + 24];
    const uint64_t t53 = b[limb + 23] ^ b[2 * limb + 22], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[24] = t46;
    a_y1[24] = t48;
    a_y2[24] = t49;
    b012[24] = t52;
    b_y1[24] = t54;
    b_y2[24] = t55;
    /* Words 25 to 26 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t56 = a[limb + 24] ^ a[2 * limb + 23], t57 = b[limb + 24] ^ b[2 * limb + 23];
    a_y1[25] = t56;
    a_y2[25] = t56;
    b_y1[25] = t57;
    b_y2[25] = t57;
    const uint64_t v58 = a[2 * limb + 24], v59 = b[2 * limb + 24];
    a_y1[26] = v58;
    a_y2[26] = v58;
    b_y1[26] = v59;
    b_y2[26] = v59;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 53 words */
    uint64_t *const rest = scratch + 56; /* scratch for a callee */
    bike1_portable_mul_lanes_27(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 56; /* a_y2 * b_y2: 53 words */
    uint64_t *const rest_2 = scratch + 144; /* scratch for a callee */
    bike1_portable_mul_lanes_27(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 112; /* a0 * b0: 49 words */
    uint64_t *const rest_3 = scratch + 168; /* scratch for a callee */
    bike1_portable_mul_lanes_25(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 168; /* a012 * b012: 49 words */
    uint64_t *const rest_4 = scratch + 224; /* scratch for a callee */
    bike1_portable_mul_lanes_25(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 100; /* a2 * b2: 49 words */
    bike1_portable_mul_lanes_25(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 25)
     *   c1 = u0 + u2 + (low(c2) << 25)
     *   c2 = u2 + u1 + (low(c3) << 25)
     *   c3 = u1 + (low(c4) << 25)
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
    /* Words 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q102 = t94;
    uint64_t q103 = t100;
    for (size_t i = 0; i < 11; i++) {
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
    /* Words 25 to 46 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q136 = q102;
    uint64_t q137 = q103;
    for (size_t i = 0; i < 11; i++) {
        const uint64_t v138 = p0[2 * i + 25];
        const uint64_t t139 = v138 ^ r[limb + 2 * i], t140 = v138 ^ p012[2 * i + 25];
        const uint64_t t141 = t140 ^ p2[2 * i + 25];
        const uint64_t v142 = p_y1[2 * i + 26], v143 = p0[2 * i + 26];
        const uint64_t t144 = v142 ^ v143, t145 = t144 ^ p2[2 * i + 22], t146 = t141 ^ t145;
        const uint64_t t147 = t146 ^ q136, t148 = t147 ^ q137;
        const uint64_t t149 = t141 ^ t148, t150 = t149 ^ r[2 * limb + 2 * i];
        const uint64_t t151 = v142 ^ p_y2[2 * i + 26];
        const uint64_t v152 = p012[2 * i + 26];
        const uint64_t t153 = t151 ^ v152, t154 = v143 ^ t153, t155 = q137 ^ t154;
        const uint64_t t156 = t148 ^ t155, t157 = t156 ^ r[3 * limb + 2 * i];
        const uint64_t t158 = t155 ^ r[4 * limb + 2 * i];
        r[2 * i + 25] = t139;
        r[limb + 2 * i + 25] = t150;
        r[2 * limb + 2 * i + 25] = t157;
        r[3 * limb + 2 * i + 25] = t158;
        const uint64_t t159 = v143 ^ r[limb + 2 * i + 1], t160 = v143 ^ v152, t161 = t160 ^ p2[2 * i + 26];
        const uint64_t v162 = p_y1[2 * i + 27], v163 = p0[2 * i + 27];
        const uint64_t t164 = v162 ^ v163, t165 = t164 ^ p2[2 * i + 23], t166 = t161 ^ t165;
        const uint64_t t167 = t147 ^ t166, t168 = t155 ^ t167;
        const uint64_t t169 = t161 ^ t168, t170 = t169 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t171 = v162 ^ p_y2[2 * i + 27], t172 = t171 ^ p012[2 * i + 27], t173 = v163 ^ t172;
        const uint64_t t174 = t155 ^ t173, t175 = t168 ^ t174, t176 = t175 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t177 = t174 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 26] = t159;
        r[limb + 2 * i + 26] = t170;
        r[2 * limb + 2 * i + 26] = t176;
        r[3 * limb + 2 * i + 26] = t177;
        q136 = t167;
        q137 = t174;
    }
    /* Words 47 to 48 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64_t v178 = p0[47];
    const uint64_t t179 = v178 ^ r[limb + 22], t180 = v178 ^ p012[47], t181 = t180 ^ p2[47];
    const uint64_t v182 = p_y1[48], v183 = p0[48];
    const uint64_t t184 = v182 ^ v183, t185 = t184 ^ p2[44], t186 = t181 ^ t185, t187 = q136 ^ t186;
    const uint64_t t188 = q137 ^ t187, t189 = t181 ^ t188, t190 = t189 ^ r[2 * limb + 22];
    const uint64_t t191 = v182 ^ p_y2[48], t192 = t191 ^ p012[48], t193 = v183 ^ t192, t194 = q137 ^ t193;
    const uint64_t t195 = t188 ^ t194, t196 = t195 ^ r[3 * limb + 22];
    const uint64_t t197 = t194 ^ r[4 * limb + 22];
    r[47] = t179;
    r[limb + 47] = t190;
    r[2 * limb + 47] = t196;
    r[3 * limb + 47] = t197;
    const uint64_t v198 = p0[48];
    const uint64_t t199 = v198 ^ r[limb + 23], t200 = v198 ^ p012[48], t201 = t200 ^ p2[48];
    const uint64_t v202 = p_y1[49];
    const uint64_t t203 = v202 ^ p2[45], t204 = t201 ^ t203, t205 = t187 ^ t204;
    const uint64_t t206 = t194 ^ t205, t207 = t201 ^ t206, t208 = t207 ^ r[2 * limb + 23];
    const uint64_t t209 = v202 ^ p_y2[49], t210 = t194 ^ t209;
    const uint64_t t211 = t206 ^ t210, t212 = t211 ^ r[3 * limb + 23];
    const uint64_t t213 = t210 ^ r[4 * limb + 23];
    r[48] = t199;
    r[limb + 48] = t208;
    r[2 * limb + 48] = t212;
    r[3 * limb + 48] = t213;
    /* Word 49 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v214 = p_y1[50];
    const uint64_t t215 = v214 ^ p2[46], t216 = t205 ^ t215, t217 = t210 ^ t216;
    const uint64_t t218 = t217 ^ r[2 * limb + 24], t219 = v214 ^ p_y2[50], t220 = t210 ^ t219;
    const uint64_t t221 = t217 ^ t220, t222 = t221 ^ r[3 * limb + 24];
    const uint64_t t223 = t220 ^ r[4 * limb + 24];
    r[limb + 49] = t218;
    r[2 * limb + 49] = t222;
    r[3 * limb + 49] = t223;
}

/* r = a * b, of 227 bits in each of 64 lanes, by T3P. r is 453 words long. */
KERNEL void bike1_portable_mul_lanes_227(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 76 }; /* from one limb to the next: 76 words */
    /* Evaluate. The limbs have 76, 76, 75 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 76 words */
    uint64_t *const a_y1 = r + 76; /* a0 + (a1 << 1) + (a2 << 2): 77 words */
    uint64_t *const a_y2 = r + 153; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 77 words */
    uint64_t *const b012 = r + 230; /* b0 + b1 + b2: 76 words */
    uint64_t *const b_y1 = r + 306; /* b0 + (b1 << 1) + (b2 << 2): 77 words */
    uint64_t *const b_y2 = scratch + 576; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 77 words */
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
    /* Words 2 to 73 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 36 turns. */
    for (size_t i = 0; i < 36; i++) {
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
    /* Words 74 to 75 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[74];
    const uint64_t t45 = v44 ^ a[limb + 74], t46 = t45 ^ a[2 * limb + 74];
    const uint64_t t47 = a[limb + 73] ^ a[2 * limb + 72], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[74];
    const uint64_t t51 = v50 ^ b[limb + 74], t52 = t51 ^ b[2 * limb + 74];
    const uint64_t t53 = b[limb + 73] ^ b[2 * limb + 72], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[74] = t46;
    a_y1[74] = t48;
    a_y2[74] = t49;
    b012[74] = t52;
    b_y1[74] = t54;
    b_y2[74] = t55;
    const uint64_t v56 = a[75];
    const uint64_t t57 = v56 ^ a[limb + 75], t58 = a[limb + 74] ^ a[2 * limb + 73];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[75];
    const uint64_t t62 = v61 ^ b[limb + 75], t63 = b[limb + 74] ^ b[2 * limb + 73];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[75] = t57;
    a_y1[75] = t59;
    a_y2[75] = t60;
    b012[75] = t62;
    b_y1[75] = t64;
    b_y2[75] = t65;
    /* Word 76 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t66 = a[limb + 75] ^ a[2 * limb + 74], t67 = b[limb + 75] ^ b[2 * limb + 74];
    a_y1[76] = t66;
    a_y2[76] = t66;
    b_y1[76] = t67;
    b_y2[76] = t67;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 256; /* a_y1 * b_y1: 153 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_portable_mul_lanes_77(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 416; /* a_y2 * b_y2: 153 words */
    bike1_portable_mul_lanes_77(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 576; /* a0 * b0: 151 words */
    bike1_portable_mul_lanes_76(p0, a, b, rest);
    uint64_t *const p012 = scratch + 728; /* a012 * b012: 151 words */
    bike1_portable_mul_lanes_76(p012, a012, b012, rest);
    uint64_t *const p2 = r + 304; /* a2 * b2: 149 words */
    bike1_portable_mul_lanes_75(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 76)
     *   c1 = u0 + u2 + (low(c2) << 76)
     *   c2 = u2 + u1 + (low(c3) << 76)
     *   c3 = u1 + (low(c4) << 76)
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
    /* Words 3 to 74 of c0, c1, c2, c3, in 36 turns. Terms that a later turn needs are carried. */
    uint64_t q110 = t102;
    uint64_t q111 = t108;
    for (size_t i = 0; i < 36; i++) {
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
    /* Word 75 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v144 = p0[75];
    const uint64_t t145 = v144 ^ p012[75], t146 = t145 ^ p2[75];
    const uint64_t v147 = p_y1[76], v148 = p0[76];
    const uint64_t t149 = v147 ^ v148, t150 = t149 ^ p2[72], t151 = t146 ^ t150, t152 = q110 ^ t151;
    const uint64_t t153 = q111 ^ t152, t154 = t146 ^ t153;
    const uint64_t t155 = v147 ^ p_y2[76], t156 = t155 ^ p012[76], t157 = v148 ^ t156, t158 = q111 ^ t157;
    const uint64_t t159 = t153 ^ t158;
    r[75] = v144;
    r[limb + 75] = t154;
    r[2 * limb + 75] = t159;
    r[3 * limb + 75] = t158;
    /* Words 76 to 147 of c0, c1, c2, c3, in 36 turns. Terms that a later turn needs are carried. */
    uint64_t q160 = t152;
    uint64_t q161 = t158;
    for (size_t i = 0; i < 36; i++) {
        const uint64_t v162 = p0[2 * i + 76];
        const uint64_t t163 = v162 ^ r[limb + 2 * i], t164 = v162 ^ p012[2 * i + 76];
        const uint64_t t165 = t164 ^ p2[2 * i + 76];
        const uint64_t v166 = p_y1[2 * i + 77], v167 = p0[2 * i + 77];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 73], t170 = t165 ^ t169;
        const uint64_t t171 = t170 ^ q160, t172 = t171 ^ q161;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 77];
        const uint64_t v176 = p012[2 * i + 77];
        const uint64_t t177 = t175 ^ v176, t178 = v167 ^ t177, t179 = q161 ^ t178;
        const uint64_t t180 = t172 ^ t179, t181 = t180 ^ r[3 * limb + 2 * i];
        const uint64_t t182 = t179 ^ r[4 * limb + 2 * i];
        r[2 * i + 76] = t163;
        r[limb + 2 * i + 76] = t174;
        r[2 * limb + 2 * i + 76] = t181;
        r[3 * limb + 2 * i + 76] = t182;
        const uint64_t t183 = v167 ^ r[limb + 2 * i + 1], t184 = v167 ^ v176, t185 = t184 ^ p2[2 * i + 77];
        const uint64_t v186 = p_y1[2 * i + 78], v187 = p0[2 * i + 78];
        const uint64_t t188 = v186 ^ v187, t189 = t188 ^ p2[2 * i + 74], t190 = t185 ^ t189;
        const uint64_t t191 = t171 ^ t190, t192 = t179 ^ t191;
        const uint64_t t193 = t185 ^ t192, t194 = t193 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t195 = v186 ^ p_y2[2 * i + 78], t196 = t195 ^ p012[2 * i + 78], t197 = v187 ^ t196;
        const uint64_t t198 = t179 ^ t197, t199 = t192 ^ t198, t200 = t199 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t201 = t198 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 77] = t183;
        r[limb + 2 * i + 77] = t194;
        r[2 * limb + 2 * i + 77] = t200;
        r[3 * limb + 2 * i + 77] = t201;
        q160 = t191;
        q161 = t198;
    }
    /* Words 148 to 149 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v202 = p0[148];
    const uint64_t t203 = v202 ^ r[limb + 72], t204 = v202 ^ p012[148], t205 = t204 ^ p2[148];
    const uint64_t v206 = p_y1[149], v207 = p0[149];
    const uint64_t t208 = v206 ^ v207, t209 = t208 ^ p2[145], t210 = t205 ^ t209, t211 = q160 ^ t210;
    const uint64_t t212 = q161 ^ t211, t213 = t205 ^ t212, t214 = t213 ^ r[2 * limb + 72];
    const uint64_t t215 = v206 ^ p_y2[149], t216 = t215 ^ p012[149], t217 = v207 ^ t216;
    const uint64_t t218 = q161 ^ t217, t219 = t212 ^ t218, t220 = t219 ^ r[3 * limb + 72];
    const uint64_t t221 = t218 ^ r[4 * limb + 72];
    r[148] = t203;
    r[limb + 148] = t214;
    r[2 * limb + 148] = t220;
    r[3 * limb + 148] = t221;
    const uint64_t v222 = p0[149];
    const uint64_t t223 = v222 ^ r[limb + 73], t224 = v222 ^ p012[149];
    const uint64_t v225 = p_y1[150], v226 = p0[150];
    const uint64_t t227 = v225 ^ v226, t228 = t227 ^ p2[146], t229 = t224 ^ t228, t230 = t211 ^ t229;
    const uint64_t t231 = t218 ^ t230, t232 = t224 ^ t231, t233 = t232 ^ r[2 * limb + 73];
    const uint64_t t234 = v225 ^ p_y2[150], t235 = t234 ^ p012[150], t236 = v226 ^ t235;
    const uint64_t t237 = t218 ^ t236, t238 = t231 ^ t237, t239 = t238 ^ r[3 * limb + 73];
    const uint64_t t240 = t237 ^ r[4 * limb + 73];
    r[149] = t223;
    r[limb + 149] = t233;
    r[2 * limb + 149] = t239;
    r[3 * limb + 149] = t240;
    /* Words 150 to 151 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v241 = p0[150];
    const uint64_t t242 = v241 ^ r[limb + 74], t243 = v241 ^ p012[150];
    const uint64_t v244 = p_y1[151];
    const uint64_t t245 = v244 ^ p2[147], t246 = t243 ^ t245, t247 = t230 ^ t246;
    const uint64_t t248 = t237 ^ t247, t249 = t243 ^ t248, t250 = t249 ^ r[2 * limb + 74];
    const uint64_t t251 = v244 ^ p_y2[151], t252 = t237 ^ t251;
    const uint64_t t253 = t248 ^ t252, t254 = t253 ^ r[3 * limb + 74];
    const uint64_t t255 = t252 ^ r[4 * limb + 74];
    r[150] = t242;
    r[limb + 150] = t250;
    r[2 * limb + 150] = t254;
    r[3 * limb + 150] = t255;
    const uint64_t v256 = p_y1[152];
    const uint64_t t257 = v256 ^ p2[148], t258 = t247 ^ t257, t259 = t252 ^ t258;
    const uint64_t t260 = t259 ^ r[2 * limb + 75], t261 = v256 ^ p_y2[152], t262 = t252 ^ t261;
    const uint64_t t263 = t259 ^ t262, t264 = t263 ^ r[3 * limb + 75];
    const uint64_t t265 = t262 ^ r[4 * limb + 75];
    r[limb + 151] = t260;
    r[2 * limb + 151] = t264;
    r[3 * limb + 151] = t265;
}

/* r = a * b, of 74 bits in each of 64 lanes, by T3P. r is 147 words long. */
KERNEL void bike1_portable_mul_lanes_74(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 25 }; /* from one limb to the next: 25 words */
    /* Evaluate. The limbs have 25, 25, 24 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 25 words */
    uint64_t *const a_y1 = r + 25; /* a0 + (a1 << 1) + (a2 << 2): 26 words */
    uint64_t *const a_y2 = r + 51; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 26 words */
    uint64_t *const b012 = r + 77; /* b0 + b1 + b2: 25 words */
    uint64_t *const b_y1 = r + 102; /* b0 + (b1 << 1) + (b2 << 2): 26 words */
    uint64_t *const b_y2 = scratch + 112; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 26 words */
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
    /* Words 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Word 24 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[24];
    const uint64_t t45 = v44 ^ a[limb + 24], t46 = a[limb + 23] ^ a[2 * limb + 22];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[24];
    const uint64_t t50 = v49 ^ b[limb + 24], t51 = b[limb + 23] ^ b[2 * limb + 22];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[24] = t45;
    a_y1[24] = t47;
    a_y2[24] = t48;
    b012[24] = t50;
    b_y1[24] = t52;
    b_y2[24] = t53;
    /* Word 25 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 24] ^ a[2 * limb + 23], t55 = b[limb + 24] ^ b[2 * limb + 23];
    a_y1[25] = t54;
    a_y2[25] = t54;
    b_y1[25] = t55;
    b_y2[25] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 51 words */
    uint64_t *const rest = scratch + 56; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 56; /* a_y2 * b_y2: 51 words */
    uint64_t *const rest_2 = scratch + 144; /* scratch for a callee */
    bike1_portable_mul_lanes_26(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 112; /* a0 * b0: 49 words */
    uint64_t *const rest_3 = scratch + 168; /* scratch for a callee */
    bike1_portable_mul_lanes_25(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 168; /* a012 * b012: 49 words */
    uint64_t *const rest_4 = scratch + 224; /* scratch for a callee */
    bike1_portable_mul_lanes_25(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 100; /* a2 * b2: 47 words */
    bike1_portable_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 25)
     *   c1 = u0 + u2 + (low(c2) << 25)
     *   c2 = u2 + u1 + (low(c3) << 25)
     *   c3 = u1 + (low(c4) << 25)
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
    /* Words 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 11; i++) {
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
    /* Words 25 to 46 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 11; i++) {
        const uint64_t v134 = p0[2 * i + 25];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 25];
        const uint64_t t137 = t136 ^ p2[2 * i + 25];
        const uint64_t v138 = p_y1[2 * i + 26], v139 = p0[2 * i + 26];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 22], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 26];
        const uint64_t v148 = p012[2 * i + 26];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 25] = t135;
        r[limb + 2 * i + 25] = t146;
        r[2 * limb + 2 * i + 25] = t153;
        r[3 * limb + 2 * i + 25] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 26];
        const uint64_t v158 = p_y1[2 * i + 27], v159 = p0[2 * i + 27];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 23], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 27], t168 = t167 ^ p012[2 * i + 27], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 26] = t155;
        r[limb + 2 * i + 26] = t166;
        r[2 * limb + 2 * i + 26] = t172;
        r[3 * limb + 2 * i + 26] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 47 to 48 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v174 = p0[47];
    const uint64_t t175 = v174 ^ r[limb + 22], t176 = v174 ^ p012[47];
    const uint64_t v177 = p_y1[48], v178 = p0[48];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[44], t181 = t176 ^ t180, t182 = q132 ^ t181;
    const uint64_t t183 = q133 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 22];
    const uint64_t t186 = v177 ^ p_y2[48], t187 = t186 ^ p012[48], t188 = v178 ^ t187, t189 = q133 ^ t188;
    const uint64_t t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 22];
    const uint64_t t192 = t189 ^ r[4 * limb + 22];
    r[47] = t175;
    r[limb + 47] = t185;
    r[2 * limb + 47] = t191;
    r[3 * limb + 47] = t192;
    const uint64_t v193 = p0[48];
    const uint64_t t194 = v193 ^ r[limb + 23], t195 = v193 ^ p012[48];
    const uint64_t v196 = p_y1[49];
    const uint64_t t197 = v196 ^ p2[45], t198 = t195 ^ t197, t199 = t182 ^ t198;
    const uint64_t t200 = t189 ^ t199, t201 = t195 ^ t200, t202 = t201 ^ r[2 * limb + 23];
    const uint64_t t203 = v196 ^ p_y2[49], t204 = t189 ^ t203;
    const uint64_t t205 = t200 ^ t204, t206 = t205 ^ r[3 * limb + 23];
    const uint64_t t207 = t204 ^ r[4 * limb + 23];
    r[48] = t194;
    r[limb + 48] = t202;
    r[2 * limb + 48] = t206;
    r[3 * limb + 48] = t207;
    /* Word 49 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v208 = p_y1[50];
    const uint64_t t209 = v208 ^ p2[46], t210 = t199 ^ t209, t211 = t204 ^ t210;
    const uint64_t t212 = t211 ^ r[2 * limb + 24], t213 = v208 ^ p_y2[50], t214 = t204 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = t215 ^ r[3 * limb + 24];
    const uint64_t t217 = t214 ^ r[4 * limb + 24];
    r[limb + 49] = t212;
    r[2 * limb + 49] = t216;
    r[3 * limb + 49] = t217;
}

/* r = a * b, of 224 bits in each of 64 lanes, by T3P. r is 447 words long. */
KERNEL void bike1_portable_mul_lanes_224(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 75 }; /* from one limb to the next: 75 words */
    /* Evaluate. The limbs have 75, 75, 74 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 75 words */
    uint64_t *const a_y1 = r + 75; /* a0 + (a1 << 1) + (a2 << 2): 76 words */
    uint64_t *const a_y2 = r + 151; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 76 words */
    uint64_t *const b012 = r + 227; /* b0 + b1 + b2: 75 words */
    uint64_t *const b_y1 = r + 302; /* b0 + (b1 << 1) + (b2 << 2): 76 words */
    uint64_t *const b_y2 = scratch + 560; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 76 words */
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
    /* Words 2 to 73 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 36 turns. */
    for (size_t i = 0; i < 36; i++) {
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
    /* Word 74 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[74];
    const uint64_t t45 = v44 ^ a[limb + 74], t46 = a[limb + 73] ^ a[2 * limb + 72];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[74];
    const uint64_t t50 = v49 ^ b[limb + 74], t51 = b[limb + 73] ^ b[2 * limb + 72];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[74] = t45;
    a_y1[74] = t47;
    a_y2[74] = t48;
    b012[74] = t50;
    b_y1[74] = t52;
    b_y2[74] = t53;
    /* Word 75 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 74] ^ a[2 * limb + 73], t55 = b[limb + 74] ^ b[2 * limb + 73];
    a_y1[75] = t54;
    a_y2[75] = t54;
    b_y1[75] = t55;
    b_y2[75] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 256; /* a_y1 * b_y1: 151 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_portable_mul_lanes_76(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 408; /* a_y2 * b_y2: 151 words */
    bike1_portable_mul_lanes_76(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 560; /* a0 * b0: 149 words */
    bike1_portable_mul_lanes_75(p0, a, b, rest);
    uint64_t *const p012 = scratch + 712; /* a012 * b012: 149 words */
    bike1_portable_mul_lanes_75(p012, a012, b012, rest);
    uint64_t *const p2 = r + 300; /* a2 * b2: 147 words */
    bike1_portable_mul_lanes_74(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 75)
     *   c1 = u0 + u2 + (low(c2) << 75)
     *   c2 = u2 + u1 + (low(c3) << 75)
     *   c3 = u1 + (low(c4) << 75)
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
    /* Words 3 to 74 of c0, c1, c2, c3, in 36 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 36; i++) {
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
    /* Words 75 to 146 of c0, c1, c2, c3, in 36 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 36; i++) {
        const uint64_t v134 = p0[2 * i + 75];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 75];
        const uint64_t t137 = t136 ^ p2[2 * i + 75];
        const uint64_t v138 = p_y1[2 * i + 76], v139 = p0[2 * i + 76];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 72], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 76];
        const uint64_t v148 = p012[2 * i + 76];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 75] = t135;
        r[limb + 2 * i + 75] = t146;
        r[2 * limb + 2 * i + 75] = t153;
        r[3 * limb + 2 * i + 75] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 76];
        const uint64_t v158 = p_y1[2 * i + 77], v159 = p0[2 * i + 77];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 73], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 77], t168 = t167 ^ p012[2 * i + 77], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 76] = t155;
        r[limb + 2 * i + 76] = t166;
        r[2 * limb + 2 * i + 76] = t172;
        r[3 * limb + 2 * i + 76] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 147 to 148 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v174 = p0[147];
    const uint64_t t175 = v174 ^ r[limb + 72], t176 = v174 ^ p012[147];
    const uint64_t v177 = p_y1[148], v178 = p0[148];
    const uint64_t t179 = v177 ^ v178, t180 = t179 ^ p2[144], t181 = t176 ^ t180, t182 = q132 ^ t181;
    const uint64_t t183 = q133 ^ t182, t184 = t176 ^ t183, t185 = t184 ^ r[2 * limb + 72];
    const uint64_t t186 = v177 ^ p_y2[148], t187 = t186 ^ p012[148], t188 = v178 ^ t187;
    const uint64_t t189 = q133 ^ t188, t190 = t183 ^ t189, t191 = t190 ^ r[3 * limb + 72];
    const uint64_t t192 = t189 ^ r[4 * limb + 72];
    r[147] = t175;
    r[limb + 147] = t185;
    r[2 * limb + 147] = t191;
    r[3 * limb + 147] = t192;
    const uint64_t v193 = p0[148];
    const uint64_t t194 = v193 ^ r[limb + 73], t195 = v193 ^ p012[148];
    const uint64_t v196 = p_y1[149];
    const uint64_t t197 = v196 ^ p2[145], t198 = t195 ^ t197, t199 = t182 ^ t198;
    const uint64_t t200 = t189 ^ t199, t201 = t195 ^ t200, t202 = t201 ^ r[2 * limb + 73];
    const uint64_t t203 = v196 ^ p_y2[149], t204 = t189 ^ t203;
    const uint64_t t205 = t200 ^ t204, t206 = t205 ^ r[3 * limb + 73];
    const uint64_t t207 = t204 ^ r[4 * limb + 73];
    r[148] = t194;
    r[limb + 148] = t202;
    r[2 * limb + 148] = t206;
    r[3 * limb + 148] = t207;
    /* Word 149 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v208 = p_y1[150];
    const uint64_t t209 = v208 ^ p2[146], t210 = t199 ^ t209, t211 = t204 ^ t210;
    const uint64_t t212 = t211 ^ r[2 * limb + 74], t213 = v208 ^ p_y2[150], t214 = t204 ^ t213;
    const uint64_t t215 = t211 ^ t214, t216 = t215 ^ r[3 * limb + 74];
    const uint64_t t217 = t214 ^ r[4 * limb + 74];
    r[limb + 149] = t212;
    r[2 * limb + 149] = t216;
    r[3 * limb + 149] = t217;
}

/* r = a * b, of 896 bits in each of 64 lanes, by T4. r is 1791 words long. */
KERNEL void bike1_portable_mul_lanes_896(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 224 }; /* from one limb to the next: 224 words */
    /* Evaluate. The limbs have 224, 224, 224, 224 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 224 words */
    uint64_t *const a_y1 = r + 224; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 227 words */
    uint64_t *const a_y2 = r + 451; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 227 words */
    uint64_t *const a_y3 = r + 678; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 230 words */
    uint64_t *const a_y4 = r + 908; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 230 words */
    uint64_t *const b0123 = r + 1138; /* b0 + b1 + b2 + b3: 224 words */
    uint64_t *const b_y1 = r + 1362; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 227 words */
    uint64_t *const b_y2 = scratch + 928; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 227 words */
    uint64_t *const b_y3 = scratch; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 230 words */
    uint64_t *const b_y4 = scratch + 1160; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 230 words */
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
    /* Words 6 to 223 of a0123, a_y1, a_y2, a_y3, a_y4, in 109 turns. */
    for (size_t i = 0; i < 109; i++) {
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
    /* Words 224 to 226 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v113 = a[limb + 223], v114 = a[2 * limb + 222];
    const uint64_t t115 = v113 ^ v114, t116 = t115 ^ a[3 * limb + 221];
    const uint64_t v117 = a[2 * limb + 223], v118 = a[limb + 222];
    const uint64_t t119 = v117 ^ v118, t120 = t119 ^ a[221];
    const uint64_t t121 = v118 ^ a[2 * limb + 220], t122 = t121 ^ a[3 * limb + 218];
    const uint64_t t123 = v114 ^ a[limb + 220], t124 = t123 ^ a[218];
    a_y1[224] = t116;
    a_y2[224] = t120;
    a_y3[224] = t122;
    a_y4[224] = t124;
    const uint64_t v125 = a[2 * limb + 223];
    const uint64_t t126 = v125 ^ a[3 * limb + 222];
    const uint64_t v127 = a[limb + 223];
    const uint64_t t128 = v127 ^ a[222], t129 = v127 ^ a[2 * limb + 221], t130 = t129 ^ a[3 * limb + 219];
    const uint64_t t131 = v125 ^ a[limb + 221], t132 = t131 ^ a[219];
    a_y1[225] = t126;
    a_y2[225] = t128;
    a_y3[225] = t130;
    a_y4[225] = t132;
    const uint64_t v133 = a[3 * limb + 223], v134 = a[223];
    const uint64_t t135 = a[2 * limb + 222] ^ a[3 * limb + 220], t136 = a[limb + 222] ^ a[220];
    a_y1[226] = v133;
    a_y2[226] = v134;
    a_y3[226] = t135;
    a_y4[226] = t136;
    /* Words 227 to 229 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t t137 = a[2 * limb + 223] ^ a[3 * limb + 221], t138 = a[limb + 223] ^ a[221];
    a_y3[227] = t137;
    a_y4[227] = t138;
    const uint64_t v139 = a[222];
    a_y3[228] = a[3 * limb + 222];
    a_y4[228] = v139;
    const uint64_t v140 = a[223];
    a_y3[229] = a[3 * limb + 223];
    a_y4[229] = v140;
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
    /* Words 6 to 223 of b0123, b_y1, b_y2, b_y3, b_y4, in 109 turns. */
    for (size_t i = 0; i < 109; i++) {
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
    /* Words 224 to 226 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v254 = b[limb + 223], v255 = b[2 * limb + 222];
    const uint64_t t256 = v254 ^ v255, t257 = t256 ^ b[3 * limb + 221];
    const uint64_t v258 = b[2 * limb + 223], v259 = b[limb + 222];
    const uint64_t t260 = v258 ^ v259, t261 = t260 ^ b[221];
    const uint64_t t262 = v259 ^ b[2 * limb + 220], t263 = t262 ^ b[3 * limb + 218];
    const uint64_t t264 = v255 ^ b[limb + 220], t265 = t264 ^ b[218];
    b_y1[224] = t257;
    b_y2[224] = t261;
    b_y3[224] = t263;
    b_y4[224] = t265;
    const uint64_t v266 = b[2 * limb + 223];
    const uint64_t t267 = v266 ^ b[3 * limb + 222];
    const uint64_t v268 = b[limb + 223];
    const uint64_t t269 = v268 ^ b[222], t270 = v268 ^ b[2 * limb + 221], t271 = t270 ^ b[3 * limb + 219];
    const uint64_t t272 = v266 ^ b[limb + 221], t273 = t272 ^ b[219];
    b_y1[225] = t267;
    b_y2[225] = t269;
    b_y3[225] = t271;
    b_y4[225] = t273;
    const uint64_t v274 = b[3 * limb + 223], v275 = b[223];
    const uint64_t t276 = b[2 * limb + 222] ^ b[3 * limb + 220], t277 = b[limb + 222] ^ b[220];
    b_y1[226] = v274;
    b_y2[226] = v275;
    b_y3[226] = t276;
    b_y4[226] = t277;
    /* Words 227 to 229 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t t278 = b[2 * limb + 223] ^ b[3 * limb + 221], t279 = b[limb + 223] ^ b[221];
    b_y3[227] = t278;
    b_y4[227] = t279;
    const uint64_t v280 = b[222];
    b_y3[228] = b[3 * limb + 222];
    b_y4[228] = v280;
    const uint64_t v281 = b[223];
    b_y3[229] = b[3 * limb + 223];
    b_y4[229] = v281;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + 464; /* a_y3 * b_y3: 459 words */
    uint64_t *const rest = scratch + 1392; /* scratch for a callee */
    bike1_portable_mul_lanes_230(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch; /* a_y4 * b_y4: 459 words */
    bike1_portable_mul_lanes_230(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + 1832; /* a_y1 * b_y1: 453 words */
    uint64_t *const rest_2 = scratch + 2288; /* scratch for a callee */
    bike1_portable_mul_lanes_227(p_y1, a_y1, b_y1, rest_2);
    uint64_t *const p_y2 = scratch + 1376; /* a_y2 * b_y2: 453 words */
    bike1_portable_mul_lanes_227(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 928; /* a0 * b0: 447 words */
    bike1_portable_mul_lanes_224(p0, a, b, rest_2);
    uint64_t *const p0123 = scratch + 2288; /* a0123 * b0123: 447 words */
    uint64_t *const rest_3 = scratch + 2736; /* scratch for a callee */
    bike1_portable_mul_lanes_224(p0123, a0123, b0123, rest_3);
    uint64_t *const p3 = r + 1344; /* a3 * b3: 447 words */
    bike1_portable_mul_lanes_224(p3, a + 3 * limb, b + 3 * limb, rest_3);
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
     *   c0 = p0 + (low(c1) << 224)
     *   c1 = u3 + u7 + (low(c2) << 224)
     *   c2 = u4 + u8 + (low(c3) << 224)
     *   c3 = u5 + (low(c4) << 224)
     *   c4 = u8 + (low(c5) << 224)
     *   c5 = u7 + (low(c6) << 224)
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
    /* Words 9 to 223 of c0, c1, c2, c3, c4, c5, in 215 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 215; i++) {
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
    /* Words 224 to 443 of c0, c1, c2, c3, c4, c5, in 220 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 220; i++) {
        const uint64_t v529 = p0[i + 224];
        const uint64_t t530 = v529 ^ r[limb + i], t531 = q503 ^ q504, t532 = t531 ^ r[2 * limb + i];
        const uint64_t t533 = p_y1[i + 226] ^ p0[i + 226], t534 = t533 ^ p3[i + 220];
        const uint64_t t535 = p_y2[i + 226] ^ p3[i + 226], t536 = t535 ^ p0[i + 220], t537 = t534 ^ t536;
        const uint64_t t538 = t537 ^ q505, t539 = p_y3[i + 227] ^ p0[i + 227], t540 = t539 ^ p3[i + 215];
        const uint64_t t541 = p_y4[i + 227] ^ p3[i + 227], t542 = t541 ^ p0[i + 215], t543 = t540 ^ t542;
        const uint64_t t544 = t543 ^ q506;
        /* On to u5. */
        const uint64_t t545 = t544 ^ q507, t546 = t545 ^ q508;
        const uint64_t t547 = q503 ^ t546, t548 = t538 ^ t547, t549 = t548 ^ q509;
        const uint64_t t550 = t534 ^ t547, t551 = t549 ^ t550, t552 = t551 ^ q510, t553 = t552 ^ q511;
        const uint64_t t554 = t540 ^ t547, t555 = t554 ^ q512, t556 = t555 ^ q513, t557 = t556 ^ q514;
        const uint64_t t558 = t557 ^ q515, t559 = t558 ^ q516;
        const uint64_t t560 = q504 ^ t559, t561 = t553 ^ t560, t562 = t561 ^ q517;
        const uint64_t t563 = t549 ^ t562, t564 = t563 ^ r[3 * limb + i];
        const uint64_t t565 = v529 ^ p0123[i + 224], t566 = t565 ^ p3[i + 224], t567 = q503 ^ t566;
        const uint64_t t568 = t549 ^ t567;
        /* On to the results. */
        const uint64_t t569 = t568 ^ r[4 * limb + i], t570 = t562 ^ r[5 * limb + i];
        const uint64_t t571 = q504 ^ r[6 * limb + i];
        r[i + 224] = t530;
        r[limb + i + 224] = t532;
        r[2 * limb + i + 224] = t564;
        r[3 * limb + i + 224] = t569;
        r[4 * limb + i + 224] = t570;
        r[5 * limb + i + 224] = t571;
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
    /* Word 444 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v572 = p0[444];
    const uint64_t t573 = v572 ^ r[limb + 220], t574 = q503 ^ q504, t575 = t574 ^ r[2 * limb + 220];
    const uint64_t t576 = p_y1[446] ^ p0[446], t577 = t576 ^ p3[440];
    const uint64_t t578 = p_y2[446] ^ p3[446], t579 = t578 ^ p0[440], t580 = t577 ^ t579;
    const uint64_t t581 = q505 ^ t580, t582 = p_y3[447] ^ p3[435];
    const uint64_t t583 = p_y4[447] ^ p0[435], t584 = t582 ^ t583, t585 = q506 ^ t584, t586 = q507 ^ t585;
    const uint64_t t587 = q508 ^ t586, t588 = q503 ^ t587;
    /* On to u5. */
    const uint64_t t589 = t581 ^ t588, t590 = q509 ^ t589;
    const uint64_t t591 = t577 ^ t588, t592 = t590 ^ t591, t593 = q510 ^ t592, t594 = q511 ^ t593;
    const uint64_t t595 = t582 ^ t588, t596 = q512 ^ t595, t597 = q513 ^ t596, t598 = q514 ^ t597;
    const uint64_t t599 = q515 ^ t598, t600 = q516 ^ t599;
    const uint64_t t601 = q504 ^ t600, t602 = t594 ^ t601, t603 = q517 ^ t602;
    const uint64_t t604 = t590 ^ t603, t605 = t604 ^ r[3 * limb + 220];
    const uint64_t t606 = v572 ^ p0123[444], t607 = t606 ^ p3[444], t608 = q503 ^ t607;
    const uint64_t t609 = t590 ^ t608;
    /* On to the results. */
    const uint64_t t610 = t609 ^ r[4 * limb + 220], t611 = t603 ^ r[5 * limb + 220];
    const uint64_t t612 = q504 ^ r[6 * limb + 220];
    r[444] = t573;
    r[limb + 444] = t575;
    r[2 * limb + 444] = t605;
    r[3 * limb + 444] = t610;
    r[4 * limb + 444] = t611;
    r[5 * limb + 444] = t612;
    /* Word 445 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v613 = p0[445];
    const uint64_t t614 = v613 ^ r[limb + 221], t615 = t588 ^ t601, t616 = t615 ^ r[2 * limb + 221];
    const uint64_t t617 = p_y1[447] ^ p3[441], t618 = p_y2[447] ^ p0[441], t619 = t617 ^ t618;
    const uint64_t t620 = q507 ^ t619, t621 = p_y3[448] ^ p3[436];
    const uint64_t t622 = p_y4[448] ^ p0[436], t623 = t621 ^ t622, t624 = q518 ^ t623, t625 = t581 ^ t624;
    const uint64_t t626 = q519 ^ t625, t627 = t588 ^ t626;
    const uint64_t t628 = t620 ^ t627, t629 = q503 ^ t628;
    const uint64_t t630 = t617 ^ t627, t631 = t629 ^ t630, t632 = t609 ^ t631, t633 = q515 ^ t632;
    const uint64_t t634 = t621 ^ t627, t635 = t590 ^ t634, t636 = q520 ^ t635, t637 = q521 ^ t636;
    const uint64_t t638 = t594 ^ t637, t639 = q522 ^ t638, t640 = t601 ^ t639;
    const uint64_t t641 = t633 ^ t640, t642 = q504 ^ t641;
    const uint64_t t643 = t629 ^ t642, t644 = t643 ^ r[3 * limb + 221];
    const uint64_t t645 = v613 ^ p0123[445], t646 = t645 ^ p3[445], t647 = t588 ^ t646;
    const uint64_t t648 = t629 ^ t647, t649 = t648 ^ r[4 * limb + 221];
    const uint64_t t650 = t642 ^ r[5 * limb + 221], t651 = t601 ^ r[6 * limb + 221];
    r[445] = t614;
    r[limb + 445] = t616;
    r[2 * limb + 445] = t644;
    r[3 * limb + 445] = t649;
    r[4 * limb + 445] = t650;
    r[5 * limb + 445] = t651;
    /* Word 446 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v652 = p0[446];
    const uint64_t t653 = v652 ^ r[limb + 222], t654 = t627 ^ t640, t655 = t654 ^ r[2 * limb + 222];
    const uint64_t t656 = p_y1[448] ^ p3[442], t657 = p_y2[448] ^ p0[442], t658 = t656 ^ t657;
    const uint64_t t659 = t581 ^ t658, t660 = p_y3[449] ^ p3[437];
    const uint64_t t661 = p_y4[449] ^ p0[437], t662 = t660 ^ t661, t663 = q523 ^ t662, t664 = t620 ^ t663;
    const uint64_t t665 = q524 ^ t664, t666 = t627 ^ t665;
    const uint64_t t667 = t659 ^ t666, t668 = t588 ^ t667;
    const uint64_t t669 = t656 ^ t666, t670 = t668 ^ t669, t671 = t648 ^ t670, t672 = t594 ^ t671;
    const uint64_t t673 = t660 ^ t666, t674 = t629 ^ t673, t675 = q510 ^ t674, t676 = q525 ^ t675;
    const uint64_t t677 = t633 ^ t676, t678 = q526 ^ t677, t679 = t640 ^ t678;
    const uint64_t t680 = t672 ^ t679, t681 = t601 ^ t680;
    const uint64_t t682 = t668 ^ t681, t683 = t682 ^ r[3 * limb + 222];
    const uint64_t t684 = v652 ^ p0123[446], t685 = t684 ^ p3[446], t686 = t627 ^ t685;
    const uint64_t t687 = t668 ^ t686, t688 = t687 ^ r[4 * limb + 222];
    const uint64_t t689 = t681 ^ r[5 * limb + 222], t690 = t640 ^ r[6 * limb + 222];
    r[446] = t653;
    r[limb + 446] = t655;
    r[2 * limb + 446] = t683;
    r[3 * limb + 446] = t688;
    r[4 * limb + 446] = t689;
    r[5 * limb + 446] = t690;
    /* Word 447 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p0123, p3. */
    const uint64_t t691 = t666 ^ t679, t692 = t691 ^ r[2 * limb + 223];
    const uint64_t t693 = p_y1[449] ^ p3[443], t694 = p_y2[449] ^ p0[443], t695 = t693 ^ t694;
    const uint64_t t696 = t620 ^ t695, t697 = p_y3[450] ^ p3[438];
    const uint64_t t698 = p_y4[450] ^ p0[438], t699 = t697 ^ t698, t700 = q527 ^ t699, t701 = t659 ^ t700;
    const uint64_t t702 = t587 ^ t701, t703 = t666 ^ t702;
    const uint64_t t704 = t696 ^ t703, t705 = t627 ^ t704;
    const uint64_t t706 = t693 ^ t703, t707 = t705 ^ t706, t708 = t687 ^ t707, t709 = t633 ^ t708;
    const uint64_t t710 = t697 ^ t703, t711 = t668 ^ t710, t712 = t609 ^ t711, t713 = q528 ^ t712;
    const uint64_t t714 = t672 ^ t713, t715 = t600 ^ t714, t716 = t679 ^ t715, t717 = t709 ^ t716;
    const uint64_t t718 = t640 ^ t717, t719 = t705 ^ t718, t720 = t719 ^ r[3 * limb + 223];
    const uint64_t t721 = t666 ^ t705, t722 = t721 ^ r[4 * limb + 223];
    const uint64_t t723 = t718 ^ r[5 * limb + 223], t724 = t679 ^ r[6 * limb + 223];
    r[limb + 447] = t692;
    r[2 * limb + 447] = t720;
    r[3 * limb + 447] = t722;
    r[4 * limb + 447] = t723;
    r[5 * limb + 447] = t724;
}

/* Transpose 64 words of 64 bits. */
KERNEL void bike1_portable_from_lanes_28_square(uint64_t *target, const uint64_t *source) {
    enum { row = 28 }; /* from one row to the next */
    /* Transpose the blocks of 8 by 8 bits. A turn takes every eighth row. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v0 = source[i], v1 = source[i + 8];
        const uint64_t v2 = source[i + 16], v3 = source[i + 24];
        const uint64_t v4 = source[i + 32], v5 = source[i + 40];
        const uint64_t v6 = source[i + 48], v7 = source[i + 56];
        /* Exchange blocks of 32 bits between rows that are 32 apart. */
        const uint64_t t8 = v0 >> 32, t9 = v4 ^ t8;
        const uint64_t v10 = bike1_portable_low_bits[5];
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
        const uint64_t v35 = bike1_portable_low_bits[4];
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
        const uint64_t v60 = bike1_portable_low_bits[3];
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
        const uint64_t v93 = bike1_portable_low_bits[2];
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
        const uint64_t v118 = bike1_portable_low_bits[1];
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
        const uint64_t v143 = bike1_portable_low_bits[0];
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

/* Take 64 rows of 28 words out of their lanes. */
KERNEL void bike1_portable_from_lanes_28(uint64_t *target, const uint64_t *source) {
    enum { square = 64 }; /* one square, in lanes */
    /* Transpose squares of 64 by 64 bits. */
    for (size_t i = 0; i < 28; i++) {
        bike1_portable_from_lanes_28_square(target + i, source + i * square);
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 56 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike1_portable_interpolate_k2_28(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 14, /* from one limb to the next: 14 words */
        row = 28, /* from one row to the next */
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
    /* Words 12 to 13 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[12];
    const uint64_t t29 = rows[limb + 12] ^ rows[row + 12], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[2 * row + 12];
    const uint64_t v32 = rows[row + limb + 12];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[2 * row + limb + 12];
    r[12] = v28;
    r[limb + 12] = t31;
    r[2 * limb + 12] = t34;
    r[3 * limb + 12] = v32;
    const uint64_t v35 = rows[13];
    const uint64_t t36 = rows[limb + 13] ^ rows[row + 13], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[2 * row + 13];
    const uint64_t v39 = rows[row + limb + 13];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[2 * row + limb + 13];
    r[13] = v35;
    r[limb + 13] = t38;
    r[2 * limb + 13] = t41;
    r[3 * limb + 13] = v39;
}

/* Karatsuba 2-way: the products of 3 rows to one of 110 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row2.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row1.0
 *   r2 = row2.1 + u0 + row1.1
 *   r3 = row2.1 */
KERNEL void bike1_portable_interpolate_k2_55(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 28, /* from one limb to the next: 28 words */
        row = 56, /* from one row to the next */
    };
    /* Words 0 to 23 of r0, r1, r2, r3, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
    /* Words 24 to 25 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[24];
    const uint64_t t29 = rows[limb + 24] ^ rows[2 * row + 24], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[row + 24];
    const uint64_t v32 = rows[2 * row + limb + 24];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[row + limb + 24];
    r[24] = v28;
    r[limb + 24] = t31;
    r[2 * limb + 24] = t34;
    r[3 * limb + 24] = v32;
    const uint64_t v35 = rows[25];
    const uint64_t t36 = rows[limb + 25] ^ rows[2 * row + 25], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[row + 25];
    const uint64_t v39 = rows[2 * row + limb + 25];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[row + limb + 25];
    r[25] = v35;
    r[limb + 25] = t38;
    r[2 * limb + 25] = t41;
    r[3 * limb + 25] = v39;
    /* Words 26 to 27 of r0, r1, r2. */
    const uint64_t v42 = rows[26];
    const uint64_t t43 = rows[limb + 26] ^ rows[2 * row + 26], t44 = v42 ^ t43;
    const uint64_t t45 = t44 ^ rows[row + 26], t46 = t43 ^ rows[2 * row + limb + 26];
    const uint64_t t47 = t46 ^ rows[row + limb + 26];
    r[26] = v42;
    r[limb + 26] = t45;
    r[2 * limb + 26] = t47;
    const uint64_t v48 = rows[27];
    const uint64_t t49 = rows[limb + 27] ^ rows[2 * row + 27], t50 = v48 ^ t49;
    const uint64_t t51 = t50 ^ rows[row + 27], t52 = t49 ^ rows[2 * row + limb + 27];
    const uint64_t t53 = t52 ^ rows[row + limb + 27];
    r[27] = v48;
    r[limb + 27] = t51;
    r[2 * limb + 27] = t53;
}

/* Toom-Cook 4-way: the products of 7 rows to one of 386 words.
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
 *   c0 = row4 + (low(c1) << 49)
 *   c1 = u3 + u7 + (low(c2) << 49)
 *   c2 = u4 + u8 + (low(c3) << 49)
 *   c3 = u5 + (low(c4) << 49)
 *   c4 = u8 + (low(c5) << 49)
 *   c5 = u7 + (low(c6) << 49)
 *   c6 = row6
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike1_portable_interpolate_t4_193(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 49, /* from one limb to the next: 49 words */
        row = 110, /* from one row to the next */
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
    /* Words 9 to 48 of c0, c1, c2, c3, c4, c5, c6, in 40 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 40; i++) {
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
    /* Words 49 to 91 of c0, c1, c2, c3, c4, c5, c6, in 43 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 43; i++) {
        const uint64_t v251 = rows[4 * row + i + 49];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 51] ^ rows[4 * row + i + 51];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 45];
        const uint64_t t257 = rows[2 * row + i + 51] ^ rows[6 * row + i + 51];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 45], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 52] ^ rows[4 * row + i + 52];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 40], t263 = rows[i + 52] ^ rows[6 * row + i + 52];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 40], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 49];
        const uint64_t v288 = rows[6 * row + i + 49];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 49] = t252;
        r[limb + i + 49] = t254;
        r[2 * limb + i + 49] = t286;
        r[3 * limb + i + 49] = t292;
        r[4 * limb + i + 49] = t293;
        r[5 * limb + i + 49] = t294;
        r[6 * limb + i + 49] = v288;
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
    /* Words 92 to 97 of c0, c1, c2, c3, c4, c5, in 6 turns. Terms that a later turn needs are carried. */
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
        const uint64_t v321 = rows[4 * row + i + 92];
        const uint64_t t322 = v321 ^ r[limb + i + 43], t323 = q295 ^ q296, t324 = t323 ^ r[2 * limb + i + 43];
        const uint64_t t325 = rows[3 * row + i + 94] ^ rows[4 * row + i + 94];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 88];
        const uint64_t t327 = rows[2 * row + i + 94] ^ rows[6 * row + i + 94];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 88], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 95] ^ rows[4 * row + i + 95];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 83], t333 = rows[i + 95] ^ rows[6 * row + i + 95];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 83], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 43];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 92], t358 = t357 ^ rows[6 * row + i + 92];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 43], t362 = t354 ^ r[5 * limb + i + 43];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 43];
        r[i + 92] = t322;
        r[limb + i + 92] = t324;
        r[2 * limb + i + 92] = t356;
        r[3 * limb + i + 92] = t361;
        r[4 * limb + i + 92] = t362;
        r[5 * limb + i + 92] = t363;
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

/* out = the low 12323 bits of p xor (p >> 12323). */
KERNEL void bike1_portable_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + 192; /* p from word 192 on, where x^12323 is bit 35 */
    /* The first 192 words of out, two in each turn. */
    for (size_t i = 0; i < 96; i++) {
        const uint64_t v0 = p[2 * i], v1 = upper[2 * i];
        const uint64_t v2 = upper[2 * i + 1];
        const uint64_t t3 = v1 >> 35;
        const uint64_t t4 = v2 << 29;
        const uint64_t t5 = v0 ^ t3;
        out[2 * i] = t4 ^ t5;
        const uint64_t v6 = p[2 * i + 1], v7 = upper[2 * i + 2];
        const uint64_t t8 = v2 >> 35;
        const uint64_t t9 = v7 << 29;
        const uint64_t t10 = v6 ^ t8;
        out[2 * i + 1] = t9 ^ t10;
    }
    /* The last 1 word, with no bit from x^12323 on. */
    const uint64_t v11 = p[192], v12 = upper[193];
    const uint64_t t13 = upper[192] >> 35;
    const uint64_t t14 = v12 << 29;
    const uint64_t t15 = v11 ^ t13, t16 = t14 ^ t15;
    out[192] = t16 & bike1_portable_last_bits[0];
}

/* out = a * b. */
KERNEL void bike1_portable_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 896, /* one operand of a batch of 64 rows */
        row1 = 55, /* from one row to the next */
        row2 = 28, /* from one row to the next */
        row3 = 14, /* from one row to the next */
    };
    /* Split into 63 rows of 14 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 55 words */
    bike1_portable_evaluate_t4_193(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 896; /* a after split 2, by K2: 21 rows of 28 words */
    for (size_t i = 0; i < 7; i++) {
        bike1_portable_evaluate_k2_55(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 14 words */
    for (size_t i = 0; i < 21; i++) {
        bike1_portable_evaluate_k2_28(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike1_portable_clear_14(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3600; /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_portable_to_lanes_14(batches, a_rows3);
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 55 words */
    bike1_portable_evaluate_t4_193(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 896; /* b after split 2, by K2: 21 rows of 28 words */
    for (size_t i = 0; i < 7; i++) {
        bike1_portable_evaluate_k2_55(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 14 words */
    for (size_t i = 0; i < 21; i++) {
        bike1_portable_evaluate_k2_28(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike1_portable_clear_14(b_rows3 + 63 * row3);
    bike1_portable_to_lanes_14(batches + operand, b_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 5392; /* the product of one batch, still in lanes */
    bike1_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_portable_mul_lanes_896(in_lanes, batches, batches + operand, rest);
    bike1_portable_from_lanes_28(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike1_portable_interpolate_k2_28(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1176; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike1_portable_interpolate_k2_55(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_portable_interpolate_t4_193(product, products1);
    /* Reduce modulo x^12323 - 1. */
    bike1_portable_fold(out, product);
}

/* Evaluate b once. */
KERNEL void bike1_portable_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        row1 = 55, /* from one row to the next */
        row2 = 28, /* from one row to the next */
        row3 = 14, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 55 words */
    bike1_portable_evaluate_t4_193(b_rows1, b);
    uint64_t *const b_rows2 = scratch + 896; /* b after split 2, by K2: 21 rows of 28 words */
    for (size_t i = 0; i < 7; i++) {
        bike1_portable_evaluate_k2_55(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    uint64_t *const b_rows3 = scratch; /* b after split 3, by K2: 63 rows of 14 words */
    for (size_t i = 0; i < 21; i++) {
        bike1_portable_evaluate_k2_28(b_rows3 + 3 * i * row3, b_rows2 + i * row2);
    }
    bike1_portable_clear_14(b_rows3 + 63 * row3);
    bike1_portable_to_lanes_14(prepared, b_rows3);
}

/* out = a * the prepared operand. */
KERNEL void bike1_portable_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 896, /* one operand of a batch of 64 rows */
        row1 = 55, /* from one row to the next */
        row2 = 28, /* from one row to the next */
        row3 = 14, /* from one row to the next */
    };
    /* Split into 63 rows of 14 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 55 words */
    bike1_portable_evaluate_t4_193(a_rows1, a);
    uint64_t *const a_rows2 = scratch + 896; /* a after split 2, by K2: 21 rows of 28 words */
    for (size_t i = 0; i < 7; i++) {
        bike1_portable_evaluate_k2_55(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    uint64_t *const a_rows3 = scratch; /* a after split 3, by K2: 63 rows of 14 words */
    for (size_t i = 0; i < 21; i++) {
        bike1_portable_evaluate_k2_28(a_rows3 + 3 * i * row3, a_rows2 + i * row2);
    }
    bike1_portable_clear_14(a_rows3 + 63 * row3);
    uint64_t *const batches = scratch + 3600; /* for each batch, a and then b in lanes; later the rows of their product */
    bike1_portable_to_lanes_14(batches, a_rows3);
    /* A product of bits is one bit short of whole words. */
    uint64_t *const in_lanes = scratch + 5392; /* the product of one batch, still in lanes */
    bike1_portable_clear_1(in_lanes + 2 * operand - 1);
    /* Multiply 64 rows at a time. */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_portable_mul_lanes_896(in_lanes, batches, prepared, rest);
    bike1_portable_from_lanes_28(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products2 = scratch; /* the products of the 21 rows of split 2 */
    for (size_t i = 0; i < 21; i++) {
        bike1_portable_interpolate_k2_28(products2 + 2 * i * row2, batches + 6 * i * row3);
    }
    uint64_t *const products1 = scratch + 1176; /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        bike1_portable_interpolate_k2_55(products1 + 2 * i * row1, products2 + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 386 words */
    bike1_portable_interpolate_t4_193(product, products1);
    /* Reduce modulo x^12323 - 1. */
    bike1_portable_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike1_portable_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike1_portable_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike1_portable_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike1_portable_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike1_portable_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[7184 + 7 + 32];
    bike1_portable_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_portable_wipe_stack(void) {
    volatile uint64_t space[(BIKE1_PORTABLE_STACK_BOUND(63040, 107264) - 384) / sizeof(uint64_t)];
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

void bike1_portable_mul(
    uint64_t out[BIKE1_PORTABLE_OUT_WORDS], const uint64_t a[BIKE1_PORTABLE_WORDS], const uint64_t b[BIKE1_PORTABLE_WORDS]) {
    bike1_portable_touch_stack(BIKE1_PORTABLE_STACK_BOUND(63040, 107264) - 384);
    bike1_portable_mul_on_stack(out, a, b);
    bike1_portable_wipe_stack();
}

void bike1_portable_mul_scratch(
    uint64_t out[BIKE1_PORTABLE_OUT_WORDS], const uint64_t a[BIKE1_PORTABLE_WORDS], const uint64_t b[BIKE1_PORTABLE_WORDS], void *scratch) {
    bike1_portable_touch_stack(BIKE1_PORTABLE_STACK_BOUND(0, 48960));
    bike1_portable_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_portable_prepare(void *prepared, const uint64_t b[BIKE1_PORTABLE_WORDS], void *scratch) {
    bike1_portable_touch_stack(BIKE1_PORTABLE_STACK_BOUND(0, 48960));
    bike1_portable_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_portable_mul_prepared(
    uint64_t out[BIKE1_PORTABLE_OUT_WORDS], const uint64_t a[BIKE1_PORTABLE_WORDS], const void *prepared, void *scratch) {
    bike1_portable_touch_stack(BIKE1_PORTABLE_STACK_BOUND(0, 48960));
    bike1_portable_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_portable_scratch_bytes(void) {
    return BIKE1_PORTABLE_SCRATCH_BYTES;
}
