/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa rv64-zbc --lang c --prefix hqc5_rv64_zbc
 *   --plan 'unroll(16) > lanes(T4) > T4 > {64 61 32 31 16 10 8 4 2: K2, 58: M6, 30 15: K3, 5: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(16) > lanes(T4) > T4 > {64 61 32 31 16 10 8 4 2: K2, 58: M6, 30 15: K3, 5: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_rv64_zbc.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_RV64_ZBC_GF2FORGE_ID) || \
    HQC5_RV64_ZBC_BITS != 57637 || \
    HQC5_RV64_ZBC_WORDS != 901 || \
    HQC5_RV64_ZBC_OUT_WORDS != 901 || \
    HQC5_RV64_ZBC_CONSTANT_TIME != 1 || \
    HQC5_RV64_ZBC_SCRATCH_BYTES != 40448 || \
    HQC5_RV64_ZBC_PREPARED_BYTES != 12992 || \
    HQC5_RV64_ZBC_GF2FORGE_ID != 140802304
#error "hqc5_rv64_zbc.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (unoptimised)
#endif

#if !defined(__riscv) || __riscv_xlen != 64
#error "This file needs 64-bit RISC-V, which this compiler does not build for. Generate it with --isa all."
#endif
/* Word 0 or 1 of the product of x and y: clmul or clmulh. Given by its encoding, it needs no -march flag. */
#define CLMUL_WORD(x, y, word) __extension__({ \
    uint64_t product; \
    __asm__(".insn r 0x33, %3, 5, %0, %1, %2" : "=r"(product) : "r"(x), "r"(y), "i"(1 + 2 * (word))); \
    product; })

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

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_rv64_zbc_last_bits[1] = {
    0x0000001fffffffff,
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
KERNEL void hqc5_rv64_zbc_evaluate_t4_901(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 226, /* from one limb to the next: 226 words */
        row = 232, /* from one row to the next */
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
    /* Words 6 to 221 of row0, row1, row2, row3, row4, row5, row6, in 108 turns. */
    for (size_t i = 0; i < 108; i++) {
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
    /* Word 222 of row0, row1, row2, row3, row4, row5, row6. */
    const uint64_t v114 = x[3 * limb + 222], v115 = x[2 * limb + 220];
    const uint64_t t116 = v114 ^ v115, t117 = t116 ^ x[limb + 218], t118 = t117 ^ x[216];
    const uint64_t v119 = x[222], v120 = x[limb + 220];
    const uint64_t t121 = v119 ^ v120, t122 = t121 ^ x[2 * limb + 218], t123 = t122 ^ x[3 * limb + 216];
    const uint64_t t124 = v114 ^ x[2 * limb + 221], t125 = v120 ^ t124, t126 = t125 ^ x[219];
    const uint64_t t127 = v119 ^ x[limb + 221], t128 = v115 ^ t127, t129 = t128 ^ x[3 * limb + 219];
    const uint64_t t130 = v119 ^ x[limb + 222], t131 = t130 ^ x[2 * limb + 222], t132 = v114 ^ t131;
    rows[222] = t118;
    rows[row + 222] = t123;
    rows[2 * row + 222] = t126;
    rows[3 * row + 222] = t129;
    rows[4 * row + 222] = v119;
    rows[5 * row + 222] = t132;
    rows[6 * row + 222] = v114;
    /* Words 223 to 225 of row0, row1, row2, row3, row4, row5, row6, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v133 = x[2 * limb + i + 221];
        const uint64_t t134 = v133 ^ x[limb + i + 219], t135 = t134 ^ x[i + 217];
        const uint64_t v136 = x[i + 223], v137 = x[limb + i + 221];
        const uint64_t t138 = v136 ^ v137, t139 = t138 ^ x[2 * limb + i + 219];
        const uint64_t t140 = t139 ^ x[3 * limb + i + 217], t141 = v137 ^ x[2 * limb + i + 222];
        const uint64_t t142 = t141 ^ x[i + 220], t143 = v136 ^ x[limb + i + 222], t144 = v133 ^ t143;
        const uint64_t t145 = t144 ^ x[3 * limb + i + 220], t146 = v136 ^ x[limb + i + 223];
        const uint64_t t147 = t146 ^ x[2 * limb + i + 223];
        rows[i + 223] = t135;
        rows[row + i + 223] = t140;
        rows[2 * row + i + 223] = t142;
        rows[3 * row + i + 223] = t145;
        rows[4 * row + i + 223] = v136;
        rows[5 * row + i + 223] = t147;
        rows[6 * row + i + 223] = 0;
    }
    /* Words 226 to 228 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v148 = x[2 * limb + 224];
    const uint64_t t149 = v148 ^ x[limb + 222], t150 = t149 ^ x[220];
    const uint64_t v151 = x[limb + 224];
    const uint64_t t152 = v151 ^ x[2 * limb + 222], t153 = t152 ^ x[3 * limb + 220];
    const uint64_t t154 = v151 ^ x[2 * limb + 225], t155 = t154 ^ x[223];
    const uint64_t t156 = v148 ^ x[limb + 225];
    rows[226] = t150;
    rows[row + 226] = t153;
    rows[2 * row + 226] = t155;
    rows[3 * row + 226] = t156;
    const uint64_t t157 = 0;
    rows[4 * row + 226] = t157;
    rows[5 * row + 226] = t157;
    rows[6 * row + 226] = t157;
    const uint64_t v158 = x[2 * limb + 225];
    const uint64_t t159 = v158 ^ x[limb + 223], t160 = t159 ^ x[221];
    const uint64_t v161 = x[limb + 225];
    const uint64_t t162 = v161 ^ x[2 * limb + 223], t163 = t162 ^ x[3 * limb + 221];
    const uint64_t t164 = v161 ^ x[224];
    rows[227] = t160;
    rows[row + 227] = t163;
    rows[2 * row + 227] = t164;
    rows[3 * row + 227] = v158;
    const uint64_t t165 = 0;
    rows[4 * row + 227] = t165;
    rows[5 * row + 227] = t165;
    rows[6 * row + 227] = t165;
    const uint64_t t166 = x[limb + 224] ^ x[222], t167 = x[2 * limb + 224] ^ x[3 * limb + 222];
    const uint64_t v168 = x[225];
    rows[228] = t166;
    rows[row + 228] = t167;
    rows[2 * row + 228] = v168;
    const uint64_t t169 = 0;
    rows[3 * row + 228] = t169;
    rows[4 * row + 228] = t169;
    rows[5 * row + 228] = t169;
    rows[6 * row + 228] = t169;
    /* Words 229 to 231 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t t170 = x[limb + 225] ^ x[223];
    const uint64_t v171 = x[2 * limb + 225];
    rows[229] = t170;
    rows[row + 229] = v171;
    const uint64_t t172 = 0;
    rows[2 * row + 229] = t172;
    rows[3 * row + 229] = t172;
    rows[4 * row + 229] = t172;
    rows[5 * row + 229] = t172;
    rows[6 * row + 229] = t172;
    rows[230] = x[224];
    const uint64_t t173 = 0;
    rows[row + 230] = t173;
    rows[2 * row + 230] = t173;
    rows[3 * row + 230] = t173;
    rows[4 * row + 230] = t173;
    rows[5 * row + 230] = t173;
    rows[6 * row + 230] = t173;
    rows[231] = x[225];
    const uint64_t t174 = 0;
    rows[row + 231] = t174;
    rows[2 * row + 231] = t174;
    rows[3 * row + 231] = t174;
    rows[4 * row + 231] = t174;
    rows[5 * row + 231] = t174;
    rows[6 * row + 231] = t174;
}

/* Put each of 1 rows of 232 words in a lane. */
KERNEL void hqc5_rv64_zbc_to_lanes_232(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 232; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 16 words in each of 1 lanes, by K2^4, in registers. r is 32 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_rv64_zbc_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 words, by K2. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    const uint64_t t10 = m9 ^ t7, t11 = v0 ^ v4;
    const uint64_t t12 = v1 ^ v5;
    const uint64_t m13 = CLMUL_WORD(t11, t12, 0), t14 = m13 ^ t8;
    r[1] = t14;
    const uint64_t m15 = CLMUL_WORD(t11, t12, 1), t16 = m15 ^ t10;
    /* Sub-product p0/p0/p1, of 2 words, by K2. */
    const uint64_t v17 = a[2], v18 = b[2];
    const uint64_t m19 = CLMUL_WORD(v17, v18, 0);
    const uint64_t t20 = t16 ^ m19, t21 = m2 ^ t20;
    const uint64_t m22 = CLMUL_WORD(v17, v18, 1);
    const uint64_t v23 = a[3], v24 = b[3];
    const uint64_t m25 = CLMUL_WORD(v23, v24, 0), t26 = m22 ^ m25;
    const uint64_t t27 = m19 ^ t26;
    const uint64_t m28 = CLMUL_WORD(v23, v24, 1);
    const uint64_t t29 = m28 ^ t26, t30 = v17 ^ v23;
    const uint64_t t31 = v18 ^ v24;
    const uint64_t m32 = CLMUL_WORD(t30, t31, 0), t33 = m32 ^ t27, t34 = m9 ^ t33;
    const uint64_t t35 = t14 ^ t34, t36 = m28 ^ t34;
    const uint64_t m37 = CLMUL_WORD(t30, t31, 1), t38 = m37 ^ t29;
    const uint64_t t39 = t38 ^ t20;
    /* Sub-product p0/p0/p01, of 2 words, by K2. */
    const uint64_t t40 = v0 ^ v17, t41 = v1 ^ v18;
    const uint64_t m42 = CLMUL_WORD(t40, t41, 0);
    const uint64_t t43 = m42 ^ t21;
    r[2] = t43;
    const uint64_t m44 = CLMUL_WORD(t40, t41, 1);
    const uint64_t t45 = v4 ^ v23, t46 = v5 ^ v24;
    const uint64_t m47 = CLMUL_WORD(t45, t46, 0), t48 = m44 ^ m47;
    const uint64_t t49 = m42 ^ t48;
    const uint64_t m50 = CLMUL_WORD(t45, t46, 1);
    const uint64_t t51 = m50 ^ t48, t52 = m50 ^ t36;
    const uint64_t t53 = t40 ^ t45, t54 = t41 ^ t46;
    const uint64_t m55 = CLMUL_WORD(t53, t54, 0), t56 = m55 ^ t49, t57 = t56 ^ t35;
    r[3] = t57;
    const uint64_t m58 = CLMUL_WORD(t53, t54, 1), t59 = m58 ^ t51, t60 = t59 ^ t39;
    /* Sub-product p0/p1/p0, of 2 words, by K2. */
    const uint64_t v61 = a[4], v62 = b[4];
    const uint64_t m63 = CLMUL_WORD(v61, v62, 0);
    const uint64_t t64 = t60 ^ m63, t65 = m2 ^ t64;
    const uint64_t m66 = CLMUL_WORD(v61, v62, 1);
    const uint64_t v67 = a[5], v68 = b[5];
    const uint64_t m69 = CLMUL_WORD(v67, v68, 0), t70 = m66 ^ m69;
    const uint64_t t71 = m63 ^ t70;
    const uint64_t m72 = CLMUL_WORD(v67, v68, 1);
    const uint64_t t73 = m72 ^ t70, t74 = v61 ^ v67;
    const uint64_t t75 = v62 ^ v68;
    const uint64_t m76 = CLMUL_WORD(t74, t75, 0), t77 = m76 ^ t71;
    const uint64_t t78 = t52 ^ t77, t79 = t14 ^ t78;
    const uint64_t m80 = CLMUL_WORD(t74, t75, 1), t81 = m80 ^ t73;
    /* Sub-product p0/p1/p1, of 2 words, by K2. */
    const uint64_t v82 = a[6], v83 = b[6];
    const uint64_t m84 = CLMUL_WORD(v82, v83, 0);
    const uint64_t t85 = t81 ^ m84, t86 = m63 ^ t85;
    const uint64_t m87 = CLMUL_WORD(v82, v83, 1);
    const uint64_t v88 = a[7], v89 = b[7];
    const uint64_t m90 = CLMUL_WORD(v88, v89, 0), t91 = m87 ^ m90;
    const uint64_t t92 = m84 ^ t91;
    const uint64_t m93 = CLMUL_WORD(v88, v89, 1);
    const uint64_t t94 = m93 ^ t91, t95 = v82 ^ v88;
    const uint64_t t96 = v83 ^ v89;
    const uint64_t m97 = CLMUL_WORD(t95, t96, 0), t98 = m97 ^ t92, t99 = m72 ^ t98;
    const uint64_t t100 = t77 ^ t99, t101 = m93 ^ t99;
    const uint64_t m102 = CLMUL_WORD(t95, t96, 1), t103 = m102 ^ t94;
    const uint64_t t104 = t103 ^ t85;
    /* Sub-product p0/p1/p01, of 2 words, by K2. */
    const uint64_t t105 = v61 ^ v82, t106 = v62 ^ v83;
    const uint64_t m107 = CLMUL_WORD(t105, t106, 0);
    const uint64_t t108 = m107 ^ t86, t109 = t38 ^ t108;
    const uint64_t t110 = t43 ^ t109, t111 = t103 ^ t109;
    const uint64_t m112 = CLMUL_WORD(t105, t106, 1);
    const uint64_t t113 = v67 ^ v88, t114 = v68 ^ v89;
    const uint64_t m115 = CLMUL_WORD(t113, t114, 0), t116 = m112 ^ m115;
    const uint64_t t117 = m107 ^ t116;
    const uint64_t m118 = CLMUL_WORD(t113, t114, 1);
    const uint64_t t119 = m118 ^ t116, t120 = m118 ^ t101;
    const uint64_t t121 = t120 ^ t78, t122 = t105 ^ t113;
    const uint64_t t123 = t106 ^ t114;
    const uint64_t m124 = CLMUL_WORD(t122, t123, 0), t125 = m124 ^ t117, t126 = t125 ^ t100;
    const uint64_t t127 = m28 ^ t126, t128 = t57 ^ t127;
    const uint64_t t129 = m93 ^ t127;
    const uint64_t m130 = CLMUL_WORD(t122, t123, 1), t131 = m130 ^ t119, t132 = t131 ^ t104;
    const uint64_t t133 = t132 ^ t64;
    /* Sub-product p0/p01/p0, of 2 words, by K2. */
    const uint64_t t134 = a[0] ^ v61, t135 = b[0] ^ v62;
    const uint64_t m136 = CLMUL_WORD(t134, t135, 0);
    const uint64_t t137 = m136 ^ t65;
    r[4] = t137;
    const uint64_t m138 = CLMUL_WORD(t134, t135, 1);
    const uint64_t t139 = a[1] ^ v67, t140 = b[1] ^ v68;
    const uint64_t m141 = CLMUL_WORD(t139, t140, 0), t142 = m138 ^ m141;
    const uint64_t t143 = m136 ^ t142;
    const uint64_t m144 = CLMUL_WORD(t139, t140, 1);
    const uint64_t t145 = m144 ^ t142, t146 = t134 ^ t139;
    const uint64_t t147 = t135 ^ t140;
    const uint64_t m148 = CLMUL_WORD(t146, t147, 0), t149 = m148 ^ t143;
    const uint64_t t150 = t149 ^ t79;
    r[5] = t150;
    const uint64_t m151 = CLMUL_WORD(t146, t147, 1), t152 = m151 ^ t145;
    /* Sub-product p0/p01/p1, of 2 words, by K2. */
    const uint64_t t153 = a[2] ^ v82, t154 = b[2] ^ v83;
    const uint64_t m155 = CLMUL_WORD(t153, t154, 0);
    const uint64_t t156 = t152 ^ m155, t157 = m136 ^ t156;
    const uint64_t m158 = CLMUL_WORD(t153, t154, 1);
    const uint64_t t159 = a[3] ^ v88, t160 = b[3] ^ v89;
    const uint64_t m161 = CLMUL_WORD(t159, t160, 0), t162 = m158 ^ m161;
    const uint64_t t163 = m155 ^ t162;
    const uint64_t m164 = CLMUL_WORD(t159, t160, 1);
    const uint64_t t165 = m164 ^ t162, t166 = m164 ^ t129;
    const uint64_t t167 = t153 ^ t159, t168 = t154 ^ t160;
    const uint64_t m169 = CLMUL_WORD(t167, t168, 0), t170 = m169 ^ t163, t171 = m144 ^ t170;
    const uint64_t t172 = t149 ^ t171, t173 = m164 ^ t171;
    const uint64_t m174 = CLMUL_WORD(t167, t168, 1), t175 = m174 ^ t165;
    const uint64_t t176 = t175 ^ t156, t177 = t175 ^ t111;
    /* Sub-product p0/p01/p01, of 2 words, by K2. */
    const uint64_t t178 = t134 ^ t153, t179 = t135 ^ t154;
    const uint64_t m180 = CLMUL_WORD(t178, t179, 0);
    const uint64_t t181 = m180 ^ t157, t182 = t181 ^ t110;
    r[6] = t182;
    const uint64_t m183 = CLMUL_WORD(t178, t179, 1);
    const uint64_t t184 = t139 ^ t159, t185 = t140 ^ t160;
    const uint64_t m186 = CLMUL_WORD(t184, t185, 0), t187 = m183 ^ m186;
    const uint64_t t188 = m180 ^ t187;
    const uint64_t m189 = CLMUL_WORD(t184, t185, 1);
    const uint64_t t190 = m189 ^ t187, t191 = m189 ^ t173, t192 = t191 ^ t121;
    const uint64_t t193 = t178 ^ t184, t194 = t179 ^ t185;
    const uint64_t m195 = CLMUL_WORD(t193, t194, 0), t196 = m195 ^ t188, t197 = t196 ^ t172;
    const uint64_t t198 = t197 ^ t128;
    r[7] = t198;
    const uint64_t m199 = CLMUL_WORD(t193, t194, 1), t200 = m199 ^ t190, t201 = t200 ^ t176;
    const uint64_t t202 = t201 ^ t133;
    /* Sub-product p1/p0/p0, of 2 words, by K2. */
    const uint64_t v203 = a[8], v204 = b[8];
    const uint64_t m205 = CLMUL_WORD(v203, v204, 0);
    const uint64_t t206 = t202 ^ m205, t207 = m2 ^ t206;
    const uint64_t m208 = CLMUL_WORD(v203, v204, 1);
    const uint64_t v209 = a[9], v210 = b[9];
    const uint64_t m211 = CLMUL_WORD(v209, v210, 0), t212 = m208 ^ m211;
    const uint64_t t213 = m205 ^ t212;
    const uint64_t m214 = CLMUL_WORD(v209, v210, 1);
    const uint64_t t215 = m214 ^ t212, t216 = v203 ^ v209;
    const uint64_t t217 = v204 ^ v210;
    const uint64_t m218 = CLMUL_WORD(t216, t217, 0), t219 = m218 ^ t213;
    const uint64_t t220 = t192 ^ t219, t221 = t14 ^ t220;
    const uint64_t m222 = CLMUL_WORD(t216, t217, 1), t223 = m222 ^ t215;
    /* Sub-product p1/p0/p1, of 2 words, by K2. */
    const uint64_t v224 = a[10], v225 = b[10];
    const uint64_t m226 = CLMUL_WORD(v224, v225, 0);
    const uint64_t t227 = t223 ^ m226, t228 = m205 ^ t227;
    const uint64_t m229 = CLMUL_WORD(v224, v225, 1);
    const uint64_t v230 = a[11], v231 = b[11];
    const uint64_t m232 = CLMUL_WORD(v230, v231, 0), t233 = m229 ^ m232;
    const uint64_t t234 = m226 ^ t233;
    const uint64_t m235 = CLMUL_WORD(v230, v231, 1);
    const uint64_t t236 = m235 ^ t233, t237 = v224 ^ v230;
    const uint64_t t238 = v225 ^ v231;
    const uint64_t m239 = CLMUL_WORD(t237, t238, 0), t240 = m239 ^ t234, t241 = m214 ^ t240;
    const uint64_t t242 = t219 ^ t241, t243 = m235 ^ t241;
    const uint64_t m244 = CLMUL_WORD(t237, t238, 1), t245 = m244 ^ t236;
    const uint64_t t246 = t245 ^ t227;
    /* Sub-product p1/p0/p01, of 2 words, by K2. */
    const uint64_t t247 = v203 ^ v224, t248 = v204 ^ v225;
    const uint64_t m249 = CLMUL_WORD(t247, t248, 0);
    const uint64_t t250 = m249 ^ t228, t251 = t177 ^ t250;
    const uint64_t t252 = t43 ^ t251;
    const uint64_t m253 = CLMUL_WORD(t247, t248, 1);
    const uint64_t t254 = v209 ^ v230, t255 = v210 ^ v231;
    const uint64_t m256 = CLMUL_WORD(t254, t255, 0), t257 = m253 ^ m256;
    const uint64_t t258 = m249 ^ t257;
    const uint64_t m259 = CLMUL_WORD(t254, t255, 1);
    const uint64_t t260 = m259 ^ t257, t261 = m259 ^ t243;
    const uint64_t t262 = t247 ^ t254, t263 = t248 ^ t255;
    const uint64_t m264 = CLMUL_WORD(t262, t263, 0), t265 = m264 ^ t258, t266 = t265 ^ t242;
    const uint64_t t267 = t166 ^ t266, t268 = t57 ^ t267;
    const uint64_t m269 = CLMUL_WORD(t262, t263, 1), t270 = m269 ^ t260, t271 = t270 ^ t246;
    /* Sub-product p1/p1/p0, of 2 words, by K2. */
    const uint64_t v272 = a[12], v273 = b[12];
    const uint64_t m274 = CLMUL_WORD(v272, v273, 0);
    const uint64_t t275 = t271 ^ m274, t276 = m205 ^ t275;
    const uint64_t m277 = CLMUL_WORD(v272, v273, 1);
    const uint64_t v278 = a[13], v279 = b[13];
    const uint64_t m280 = CLMUL_WORD(v278, v279, 0), t281 = m277 ^ m280;
    const uint64_t t282 = m274 ^ t281;
    const uint64_t m283 = CLMUL_WORD(v278, v279, 1);
    const uint64_t t284 = m283 ^ t281, t285 = v272 ^ v278;
    const uint64_t t286 = v273 ^ v279;
    const uint64_t m287 = CLMUL_WORD(t285, t286, 0), t288 = m287 ^ t282;
    const uint64_t t289 = t261 ^ t288, t290 = t219 ^ t289;
    const uint64_t m291 = CLMUL_WORD(t285, t286, 1), t292 = m291 ^ t284;
    /* Sub-product p1/p1/p1, of 2 words, by K2. */
    const uint64_t v293 = a[14], v294 = b[14];
    const uint64_t m295 = CLMUL_WORD(v293, v294, 0);
    const uint64_t t296 = t292 ^ m295, t297 = m274 ^ t296;
    const uint64_t m298 = CLMUL_WORD(v293, v294, 1);
    const uint64_t v299 = a[15], v300 = b[15];
    const uint64_t m301 = CLMUL_WORD(v299, v300, 0), t302 = m298 ^ m301;
    const uint64_t t303 = m295 ^ t302;
    const uint64_t m304 = CLMUL_WORD(v299, v300, 1);
    const uint64_t t305 = m304 ^ t302;
    r[31] = m304;
    const uint64_t t306 = v293 ^ v299, t307 = v294 ^ v300;
    const uint64_t m308 = CLMUL_WORD(t306, t307, 0), t309 = m308 ^ t303, t310 = m283 ^ t309;
    const uint64_t t311 = t288 ^ t310, t312 = m304 ^ t310;
    const uint64_t m313 = CLMUL_WORD(t306, t307, 1), t314 = m313 ^ t305;
    const uint64_t t315 = t314 ^ t296;
    r[30] = t314;
    /* Sub-product p1/p1/p01, of 2 words, by K2. */
    const uint64_t t316 = v272 ^ v293, t317 = v273 ^ v294;
    const uint64_t m318 = CLMUL_WORD(t316, t317, 0);
    const uint64_t t319 = m318 ^ t297, t320 = t245 ^ t319;
    const uint64_t t321 = t250 ^ t320, t322 = t314 ^ t320;
    const uint64_t m323 = CLMUL_WORD(t316, t317, 1);
    const uint64_t t324 = v278 ^ v299, t325 = v279 ^ v300;
    const uint64_t m326 = CLMUL_WORD(t324, t325, 0), t327 = m323 ^ m326;
    const uint64_t t328 = m318 ^ t327;
    const uint64_t m329 = CLMUL_WORD(t324, t325, 1);
    const uint64_t t330 = m329 ^ t327, t331 = m329 ^ t312;
    const uint64_t t332 = t331 ^ t289;
    r[29] = t331;
    const uint64_t t333 = t316 ^ t324, t334 = t317 ^ t325;
    const uint64_t m335 = CLMUL_WORD(t333, t334, 0), t336 = m335 ^ t328, t337 = t336 ^ t311;
    const uint64_t t338 = m235 ^ t337, t339 = t266 ^ t338;
    const uint64_t t340 = m304 ^ t338;
    const uint64_t m341 = CLMUL_WORD(t333, t334, 1), t342 = m341 ^ t330, t343 = t342 ^ t315;
    const uint64_t t344 = t343 ^ t275;
    r[28] = t343;
    /* Sub-product p1/p01/p0, of 2 words, by K2. */
    const uint64_t v345 = a[8];
    const uint64_t t346 = v345 ^ v272, t347 = b[8] ^ v273;
    const uint64_t m348 = CLMUL_WORD(t346, t347, 0);
    const uint64_t t349 = m348 ^ t276, t350 = t132 ^ t349;
    const uint64_t t351 = t137 ^ t350, t352 = t343 ^ t350;
    const uint64_t m353 = CLMUL_WORD(t346, t347, 1);
    const uint64_t t354 = a[9] ^ v278, t355 = b[9] ^ v279;
    const uint64_t m356 = CLMUL_WORD(t354, t355, 0), t357 = m353 ^ m356;
    const uint64_t t358 = m348 ^ t357;
    const uint64_t m359 = CLMUL_WORD(t354, t355, 1);
    const uint64_t t360 = m359 ^ t357, t361 = t346 ^ t354;
    const uint64_t t362 = t347 ^ t355;
    const uint64_t m363 = CLMUL_WORD(t361, t362, 0), t364 = m363 ^ t358;
    const uint64_t t365 = t364 ^ t290, t366 = t120 ^ t365;
    const uint64_t t367 = t150 ^ t366, t368 = t331 ^ t366;
    const uint64_t m369 = CLMUL_WORD(t361, t362, 1), t370 = m369 ^ t360;
    /* Sub-product p1/p01/p1, of 2 words, by K2. */
    const uint64_t t371 = a[10] ^ v293, t372 = b[10] ^ v294;
    const uint64_t m373 = CLMUL_WORD(t371, t372, 0);
    const uint64_t t374 = t370 ^ m373, t375 = m348 ^ t374;
    const uint64_t m376 = CLMUL_WORD(t371, t372, 1);
    const uint64_t t377 = a[11] ^ v299, t378 = b[11] ^ v300;
    const uint64_t m379 = CLMUL_WORD(t377, t378, 0), t380 = m376 ^ m379;
    const uint64_t t381 = m373 ^ t380;
    const uint64_t m382 = CLMUL_WORD(t377, t378, 1);
    const uint64_t t383 = m382 ^ t380, t384 = m382 ^ t340;
    const uint64_t t385 = t384 ^ t267;
    r[27] = t384;
    const uint64_t t386 = t371 ^ t377, t387 = t372 ^ t378;
    const uint64_t m388 = CLMUL_WORD(t386, t387, 0), t389 = m388 ^ t381, t390 = m359 ^ t389;
    const uint64_t t391 = t364 ^ t390, t392 = m382 ^ t390;
    const uint64_t m393 = CLMUL_WORD(t386, t387, 1), t394 = m393 ^ t383;
    const uint64_t t395 = t394 ^ t374, t396 = t394 ^ t322;
    const uint64_t t397 = t396 ^ t251;
    r[26] = t396;
    /* Sub-product p1/p01/p01, of 2 words, by K2. */
    const uint64_t t398 = t346 ^ t371, t399 = t347 ^ t372;
    const uint64_t m400 = CLMUL_WORD(t398, t399, 0);
    const uint64_t t401 = m400 ^ t375, t402 = t401 ^ t321, t403 = t103 ^ t402;
    const uint64_t t404 = t182 ^ t403, t405 = t314 ^ t403;
    const uint64_t m406 = CLMUL_WORD(t398, t399, 1);
    const uint64_t t407 = t354 ^ t377, t408 = t355 ^ t378;
    const uint64_t m409 = CLMUL_WORD(t407, t408, 0), t410 = m406 ^ m409;
    const uint64_t t411 = m400 ^ t410;
    const uint64_t m412 = CLMUL_WORD(t407, t408, 1);
    const uint64_t t413 = m412 ^ t410, t414 = m412 ^ t392, t415 = t414 ^ t332;
    const uint64_t t416 = t415 ^ t220;
    r[25] = t415;
    const uint64_t t417 = t398 ^ t407, t418 = t399 ^ t408;
    const uint64_t m419 = CLMUL_WORD(t417, t418, 0), t420 = m419 ^ t411, t421 = t420 ^ t391;
    const uint64_t t422 = t421 ^ t339, t423 = m93 ^ t422;
    const uint64_t t424 = t198 ^ t423, t425 = m304 ^ t423;
    const uint64_t m426 = CLMUL_WORD(t417, t418, 1), t427 = m426 ^ t413, t428 = t427 ^ t395;
    const uint64_t t429 = t428 ^ t344, t430 = t429 ^ t206;
    r[24] = t429;
    /* Sub-product p01/p0/p0, of 2 words, by K2. */
    const uint64_t t431 = a[0] ^ v345, t432 = b[0] ^ b[8];
    const uint64_t m433 = CLMUL_WORD(t431, t432, 0);
    r[8] = m433 ^ t207;
    const uint64_t m434 = CLMUL_WORD(t431, t432, 1);
    const uint64_t t435 = a[1] ^ a[9], t436 = b[1] ^ b[9];
    const uint64_t m437 = CLMUL_WORD(t435, t436, 0), t438 = m434 ^ m437;
    const uint64_t t439 = m433 ^ t438;
    const uint64_t m440 = CLMUL_WORD(t435, t436, 1);
    const uint64_t t441 = m440 ^ t438, t442 = t431 ^ t435;
    const uint64_t t443 = t432 ^ t436;
    const uint64_t m444 = CLMUL_WORD(t442, t443, 0), t445 = m444 ^ t439;
    r[9] = t445 ^ t221;
    const uint64_t m446 = CLMUL_WORD(t442, t443, 1), t447 = m446 ^ t441;
    /* Sub-product p01/p0/p1, of 2 words, by K2. */
    const uint64_t t448 = a[2] ^ a[10], t449 = b[2] ^ b[10];
    const uint64_t m450 = CLMUL_WORD(t448, t449, 0);
    const uint64_t t451 = t447 ^ m450, t452 = m433 ^ t451;
    const uint64_t m453 = CLMUL_WORD(t448, t449, 1);
    const uint64_t t454 = a[3] ^ a[11], t455 = b[3] ^ b[11];
    const uint64_t m456 = CLMUL_WORD(t454, t455, 0), t457 = m453 ^ m456;
    const uint64_t t458 = m450 ^ t457;
    const uint64_t m459 = CLMUL_WORD(t454, t455, 1);
    const uint64_t t460 = m459 ^ t457, t461 = t448 ^ t454;
    const uint64_t t462 = t449 ^ t455;
    const uint64_t m463 = CLMUL_WORD(t461, t462, 0), t464 = m463 ^ t458, t465 = m440 ^ t464;
    const uint64_t t466 = t445 ^ t465, t467 = m459 ^ t465;
    const uint64_t m468 = CLMUL_WORD(t461, t462, 1), t469 = m468 ^ t460;
    const uint64_t t470 = t469 ^ t451;
    /* Sub-product p01/p0/p01, of 2 words, by K2. */
    const uint64_t t471 = t431 ^ t448, t472 = t432 ^ t449;
    const uint64_t m473 = CLMUL_WORD(t471, t472, 0);
    const uint64_t t474 = m473 ^ t452;
    r[10] = t474 ^ t252;
    const uint64_t m475 = CLMUL_WORD(t471, t472, 1);
    const uint64_t t476 = t435 ^ t454, t477 = t436 ^ t455;
    const uint64_t m478 = CLMUL_WORD(t476, t477, 0), t479 = m475 ^ m478;
    const uint64_t t480 = m473 ^ t479;
    const uint64_t m481 = CLMUL_WORD(t476, t477, 1);
    const uint64_t t482 = m481 ^ t479, t483 = m481 ^ t467;
    const uint64_t t484 = t471 ^ t476, t485 = t472 ^ t477;
    const uint64_t m486 = CLMUL_WORD(t484, t485, 0), t487 = m486 ^ t480, t488 = t487 ^ t466;
    r[11] = t488 ^ t268;
    const uint64_t m489 = CLMUL_WORD(t484, t485, 1), t490 = m489 ^ t482, t491 = t490 ^ t470;
    /* Sub-product p01/p1/p0, of 2 words, by K2. */
    const uint64_t t492 = a[4] ^ a[12], t493 = b[4] ^ b[12];
    const uint64_t m494 = CLMUL_WORD(t492, t493, 0);
    const uint64_t t495 = t491 ^ m494, t496 = m433 ^ t495;
    const uint64_t m497 = CLMUL_WORD(t492, t493, 1);
    const uint64_t t498 = a[5] ^ a[13], t499 = b[5] ^ b[13];
    const uint64_t m500 = CLMUL_WORD(t498, t499, 0), t501 = m497 ^ m500;
    const uint64_t t502 = m494 ^ t501;
    const uint64_t m503 = CLMUL_WORD(t498, t499, 1);
    const uint64_t t504 = m503 ^ t501, t505 = t492 ^ t498;
    const uint64_t t506 = t493 ^ t499;
    const uint64_t m507 = CLMUL_WORD(t505, t506, 0), t508 = m507 ^ t502;
    const uint64_t t509 = t483 ^ t508, t510 = t445 ^ t509;
    const uint64_t m511 = CLMUL_WORD(t505, t506, 1), t512 = m511 ^ t504;
    /* Sub-product p01/p1/p1, of 2 words, by K2. */
    const uint64_t t513 = a[6] ^ a[14], t514 = b[6] ^ b[14];
    const uint64_t m515 = CLMUL_WORD(t513, t514, 0);
    const uint64_t t516 = t512 ^ m515, t517 = m494 ^ t516;
    const uint64_t m518 = CLMUL_WORD(t513, t514, 1);
    const uint64_t t519 = a[7] ^ a[15], t520 = b[7] ^ b[15];
    const uint64_t m521 = CLMUL_WORD(t519, t520, 0), t522 = m518 ^ m521;
    const uint64_t t523 = m515 ^ t522;
    const uint64_t m524 = CLMUL_WORD(t519, t520, 1);
    const uint64_t t525 = m524 ^ t522;
    r[23] = m524 ^ t425;
    const uint64_t t526 = t513 ^ t519, t527 = t514 ^ t520;
    const uint64_t m528 = CLMUL_WORD(t526, t527, 0), t529 = m528 ^ t523, t530 = m503 ^ t529;
    const uint64_t t531 = t508 ^ t530, t532 = m524 ^ t530;
    const uint64_t m533 = CLMUL_WORD(t526, t527, 1), t534 = m533 ^ t525;
    const uint64_t t535 = t534 ^ t516;
    r[22] = t534 ^ t405;
    /* Sub-product p01/p1/p01, of 2 words, by K2. */
    const uint64_t t536 = t492 ^ t513, t537 = t493 ^ t514;
    const uint64_t m538 = CLMUL_WORD(t536, t537, 0);
    const uint64_t t539 = m538 ^ t517, t540 = t469 ^ t539;
    const uint64_t t541 = t474 ^ t540, t542 = t534 ^ t540;
    const uint64_t m543 = CLMUL_WORD(t536, t537, 1);
    const uint64_t t544 = t498 ^ t519, t545 = t499 ^ t520;
    const uint64_t m546 = CLMUL_WORD(t544, t545, 0), t547 = m543 ^ m546;
    const uint64_t t548 = m538 ^ t547;
    const uint64_t m549 = CLMUL_WORD(t544, t545, 1);
    const uint64_t t550 = m549 ^ t547, t551 = m549 ^ t532;
    const uint64_t t552 = t551 ^ t509;
    r[21] = t551 ^ t368;
    const uint64_t t553 = t536 ^ t544, t554 = t537 ^ t545;
    const uint64_t m555 = CLMUL_WORD(t553, t554, 0), t556 = m555 ^ t548, t557 = t556 ^ t531;
    const uint64_t t558 = m459 ^ t557, t559 = t488 ^ t558;
    const uint64_t t560 = m524 ^ t558;
    const uint64_t m561 = CLMUL_WORD(t553, t554, 1), t562 = m561 ^ t550, t563 = t562 ^ t535;
    const uint64_t t564 = t563 ^ t495;
    r[20] = t563 ^ t352;
    /* Sub-product p01/p01/p0, of 2 words, by K2. */
    const uint64_t t565 = t431 ^ t492, t566 = t432 ^ t493;
    const uint64_t m567 = CLMUL_WORD(t565, t566, 0);
    const uint64_t t568 = m567 ^ t496;
    r[12] = t568 ^ t351;
    const uint64_t m569 = CLMUL_WORD(t565, t566, 1);
    const uint64_t t570 = t435 ^ t498, t571 = t436 ^ t499;
    const uint64_t m572 = CLMUL_WORD(t570, t571, 0), t573 = m569 ^ m572;
    const uint64_t t574 = m567 ^ t573;
    const uint64_t m575 = CLMUL_WORD(t570, t571, 1);
    const uint64_t t576 = m575 ^ t573, t577 = t565 ^ t570;
    const uint64_t t578 = t566 ^ t571;
    const uint64_t m579 = CLMUL_WORD(t577, t578, 0), t580 = m579 ^ t574;
    const uint64_t t581 = t580 ^ t510;
    r[13] = t581 ^ t367;
    const uint64_t m582 = CLMUL_WORD(t577, t578, 1), t583 = m582 ^ t576;
    /* Sub-product p01/p01/p1, of 2 words, by K2. */
    const uint64_t t584 = t448 ^ t513, t585 = t449 ^ t514;
    const uint64_t m586 = CLMUL_WORD(t584, t585, 0);
    const uint64_t t587 = t583 ^ m586, t588 = m567 ^ t587;
    const uint64_t m589 = CLMUL_WORD(t584, t585, 1);
    const uint64_t t590 = t454 ^ t519, t591 = t455 ^ t520;
    const uint64_t m592 = CLMUL_WORD(t590, t591, 0), t593 = m589 ^ m592;
    const uint64_t t594 = m586 ^ t593;
    const uint64_t m595 = CLMUL_WORD(t590, t591, 1);
    const uint64_t t596 = m595 ^ t593, t597 = m595 ^ t560;
    r[19] = t597 ^ t385;
    const uint64_t t598 = t584 ^ t590, t599 = t585 ^ t591;
    const uint64_t m600 = CLMUL_WORD(t598, t599, 0), t601 = m600 ^ t594, t602 = m575 ^ t601;
    const uint64_t t603 = t580 ^ t602, t604 = m595 ^ t602;
    const uint64_t m605 = CLMUL_WORD(t598, t599, 1), t606 = m605 ^ t596;
    const uint64_t t607 = t606 ^ t587, t608 = t606 ^ t542;
    r[18] = t608 ^ t397;
    /* Sub-product p01/p01/p01, of 2 words, by K2. */
    const uint64_t t609 = t565 ^ t584, t610 = t566 ^ t585;
    const uint64_t m611 = CLMUL_WORD(t609, t610, 0);
    const uint64_t t612 = m611 ^ t588, t613 = t612 ^ t541;
    r[14] = t613 ^ t404;
    const uint64_t m614 = CLMUL_WORD(t609, t610, 1);
    const uint64_t t615 = t570 ^ t590, t616 = t571 ^ t591;
    const uint64_t m617 = CLMUL_WORD(t615, t616, 0), t618 = m614 ^ m617;
    const uint64_t t619 = m611 ^ t618;
    const uint64_t m620 = CLMUL_WORD(t615, t616, 1);
    const uint64_t t621 = m620 ^ t618, t622 = m620 ^ t604, t623 = t622 ^ t552;
    r[17] = t623 ^ t416;
    const uint64_t t624 = t609 ^ t615, t625 = t610 ^ t616;
    const uint64_t m626 = CLMUL_WORD(t624, t625, 0), t627 = m626 ^ t619, t628 = t627 ^ t603;
    const uint64_t t629 = t628 ^ t559;
    r[15] = t629 ^ t424;
    const uint64_t m630 = CLMUL_WORD(t624, t625, 1), t631 = m630 ^ t621, t632 = t631 ^ t607;
    const uint64_t t633 = t632 ^ t564;
    r[16] = t633 ^ t430;
}

/* r = a * b, of 32 words in each of 1 lanes, by K2. r is 64 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 32 words */
    hqc5_rv64_zbc_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 words */
    hqc5_rv64_zbc_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + 32; /* a1 * b1: 32 words */
    hqc5_rv64_zbc_mul_lanes_16(p1, a + limb, b + limb);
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
}

/* r = a * b, of 64 words in each of 1 lanes, by K2. r is 128 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_64(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 32 }; /* from one limb to the next: 32 words */
    /* Evaluate. The limbs have 32, 32 words. */
    uint64_t *const a01 = r; /* a0 + a1: 32 words */
    uint64_t *const b01 = r + 32; /* b0 + b1: 32 words */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 64 words */
    uint64_t *const rest = scratch + 64; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_32(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 64 words */
    hqc5_rv64_zbc_mul_lanes_32(p0, a, b, rest);
    uint64_t *const p1 = r + 64; /* a1 * b1: 64 words */
    hqc5_rv64_zbc_mul_lanes_32(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 31 of r1, r2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
}

/* r = a * b, of 15 words in each of 1 lanes, by K3 > K5, in registers. r is 30 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc5_rv64_zbc_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 1 word, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    /* Sub-product p0/p1, of 1 word, by S. */
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    /* Sub-product p0/p2, of 1 word, by S. */
    const uint64_t v10 = a[2], v11 = b[2];
    const uint64_t m12 = CLMUL_WORD(v10, v11, 0), t13 = m9 ^ m12;
    const uint64_t t14 = t7 ^ t13, t15 = m2 ^ t14;
    const uint64_t m16 = CLMUL_WORD(v10, v11, 1);
    /* Sub-product p0/p3, of 1 word, by S. */
    const uint64_t v17 = a[3], v18 = b[3];
    const uint64_t m19 = CLMUL_WORD(v17, v18, 0), t20 = m16 ^ m19;
    const uint64_t t21 = t13 ^ t20, t22 = t8 ^ t21;
    const uint64_t m23 = CLMUL_WORD(v17, v18, 1);
    /* Sub-product p0/p4, of 1 word, by S. */
    const uint64_t v24 = a[4], v25 = b[4];
    const uint64_t m26 = CLMUL_WORD(v24, v25, 0), t27 = m23 ^ m26;
    const uint64_t t28 = t20 ^ t27, t29 = t14 ^ t28, t30 = m2 ^ t29;
    const uint64_t m31 = CLMUL_WORD(v24, v25, 1);
    const uint64_t t32 = m31 ^ t27, t33 = t21 ^ t32, t34 = t7 ^ t33;
    const uint64_t t35 = t20 ^ t32, t36 = m31 ^ t28, t37 = t13 ^ t36;
    /* Sub-product p0/p01, of 1 word, by S. */
    const uint64_t t38 = v0 ^ v4, t39 = v1 ^ v5;
    const uint64_t m40 = CLMUL_WORD(t38, t39, 0), t41 = m40 ^ t8;
    r[1] = t41;
    const uint64_t m42 = CLMUL_WORD(t38, t39, 1), t43 = m42 ^ t15;
    /* Sub-product p0/p02, of 1 word, by S. */
    const uint64_t t44 = v0 ^ v10, t45 = v1 ^ v11;
    const uint64_t m46 = CLMUL_WORD(t44, t45, 0), t47 = m46 ^ t43;
    r[2] = t47;
    const uint64_t m48 = CLMUL_WORD(t44, t45, 1), t49 = m48 ^ t22;
    /* Sub-product p0/p03, of 1 word, by S. */
    const uint64_t t50 = v0 ^ v17, t51 = v1 ^ v18;
    const uint64_t m52 = CLMUL_WORD(t50, t51, 0), t53 = m52 ^ t49;
    const uint64_t m54 = CLMUL_WORD(t50, t51, 1), t55 = m54 ^ t30;
    /* Sub-product p0/p04, of 1 word, by S. */
    const uint64_t t56 = v0 ^ v24, t57 = v1 ^ v25;
    const uint64_t m58 = CLMUL_WORD(t56, t57, 0), t59 = m58 ^ t55;
    const uint64_t m60 = CLMUL_WORD(t56, t57, 1), t61 = m60 ^ t34;
    /* Sub-product p0/p12, of 1 word, by S. */
    const uint64_t t62 = v4 ^ v10, t63 = v5 ^ v11;
    const uint64_t m64 = CLMUL_WORD(t62, t63, 0), t65 = m64 ^ t53;
    r[3] = t65;
    const uint64_t m66 = CLMUL_WORD(t62, t63, 1), t67 = m66 ^ t59;
    /* Sub-product p0/p13, of 1 word, by S. */
    const uint64_t t68 = v4 ^ v17, t69 = v5 ^ v18;
    const uint64_t m70 = CLMUL_WORD(t68, t69, 0), t71 = m70 ^ t67;
    r[4] = t71;
    const uint64_t m72 = CLMUL_WORD(t68, t69, 1), t73 = m72 ^ t61;
    /* Sub-product p0/p14, of 1 word, by S. */
    const uint64_t t74 = v4 ^ v24, t75 = v5 ^ v25;
    const uint64_t m76 = CLMUL_WORD(t74, t75, 0), t77 = m76 ^ t73;
    const uint64_t m78 = CLMUL_WORD(t74, t75, 1), t79 = m78 ^ t37;
    /* Sub-product p0/p23, of 1 word, by S. */
    const uint64_t t80 = v10 ^ v17, t81 = v11 ^ v18;
    const uint64_t m82 = CLMUL_WORD(t80, t81, 0), t83 = m82 ^ t77;
    const uint64_t m84 = CLMUL_WORD(t80, t81, 1), t85 = m84 ^ t79;
    /* Sub-product p0/p24, of 1 word, by S. */
    const uint64_t t86 = v10 ^ v24, t87 = v11 ^ v25;
    const uint64_t m88 = CLMUL_WORD(t86, t87, 0), t89 = m88 ^ t85;
    const uint64_t m90 = CLMUL_WORD(t86, t87, 1), t91 = m90 ^ t35;
    /* Sub-product p0/p34, of 1 word, by S. */
    const uint64_t t92 = v17 ^ v24, t93 = v18 ^ v25;
    const uint64_t m94 = CLMUL_WORD(t92, t93, 0), t95 = m94 ^ t91;
    const uint64_t m96 = CLMUL_WORD(t92, t93, 1), t97 = m96 ^ t32;
    /* Sub-product p1/p0, of 1 word, by S. */
    const uint64_t v98 = a[5], v99 = b[5];
    const uint64_t m100 = CLMUL_WORD(v98, v99, 0);
    const uint64_t t101 = t83 ^ m100, t102 = m2 ^ t101;
    const uint64_t m103 = CLMUL_WORD(v98, v99, 1);
    /* Sub-product p1/p1, of 1 word, by S. */
    const uint64_t v104 = a[6], v105 = b[6];
    const uint64_t m106 = CLMUL_WORD(v104, v105, 0), t107 = m103 ^ m106;
    const uint64_t t108 = m100 ^ t107;
    const uint64_t m109 = CLMUL_WORD(v104, v105, 1);
    /* Sub-product p1/p2, of 1 word, by S. */
    const uint64_t v110 = a[7], v111 = b[7];
    const uint64_t m112 = CLMUL_WORD(v110, v111, 0), t113 = m109 ^ m112;
    const uint64_t t114 = t107 ^ t113, t115 = m100 ^ t114;
    const uint64_t m116 = CLMUL_WORD(v110, v111, 1);
    /* Sub-product p1/p3, of 1 word, by S. */
    const uint64_t v117 = a[8], v118 = b[8];
    const uint64_t m119 = CLMUL_WORD(v117, v118, 0), t120 = m116 ^ m119;
    const uint64_t t121 = t113 ^ t120, t122 = t108 ^ t121;
    const uint64_t m123 = CLMUL_WORD(v117, v118, 1);
    /* Sub-product p1/p4, of 1 word, by S. */
    const uint64_t v124 = a[9], v125 = b[9];
    const uint64_t m126 = CLMUL_WORD(v124, v125, 0), t127 = m123 ^ m126;
    const uint64_t t128 = t120 ^ t127, t129 = t114 ^ t128, t130 = m100 ^ t129;
    const uint64_t m131 = CLMUL_WORD(v124, v125, 1);
    const uint64_t t132 = m131 ^ t127, t133 = t121 ^ t132, t134 = t107 ^ t133;
    const uint64_t t135 = t120 ^ t132, t136 = m131 ^ t128, t137 = t113 ^ t136;
    /* Sub-product p1/p01, of 1 word, by S. */
    const uint64_t t138 = v98 ^ v104, t139 = v99 ^ v105;
    const uint64_t m140 = CLMUL_WORD(t138, t139, 0), t141 = m140 ^ t108, t142 = t89 ^ t141;
    const uint64_t t143 = t41 ^ t142;
    const uint64_t m144 = CLMUL_WORD(t138, t139, 1), t145 = m144 ^ t115;
    /* Sub-product p1/p02, of 1 word, by S. */
    const uint64_t t146 = v98 ^ v110, t147 = v99 ^ v111;
    const uint64_t m148 = CLMUL_WORD(t146, t147, 0), t149 = m148 ^ t145, t150 = t95 ^ t149;
    const uint64_t t151 = t47 ^ t150;
    const uint64_t m152 = CLMUL_WORD(t146, t147, 1), t153 = m152 ^ t122;
    /* Sub-product p1/p03, of 1 word, by S. */
    const uint64_t t154 = v98 ^ v117;
    const uint64_t v155 = b[8];
    const uint64_t t156 = v99 ^ v155;
    const uint64_t m157 = CLMUL_WORD(t154, t156, 0), t158 = m157 ^ t153;
    const uint64_t m159 = CLMUL_WORD(t154, t156, 1), t160 = m159 ^ t130;
    /* Sub-product p1/p04, of 1 word, by S. */
    const uint64_t t161 = v98 ^ v124, t162 = v99 ^ v125;
    const uint64_t m163 = CLMUL_WORD(t161, t162, 0), t164 = m163 ^ t160;
    const uint64_t m165 = CLMUL_WORD(t161, t162, 1), t166 = m165 ^ t134;
    /* Sub-product p1/p12, of 1 word, by S. */
    const uint64_t t167 = v104 ^ v110, t168 = v105 ^ v111;
    const uint64_t m169 = CLMUL_WORD(t167, t168, 0), t170 = m169 ^ t158, t171 = t97 ^ t170;
    const uint64_t t172 = t65 ^ t171;
    const uint64_t m173 = CLMUL_WORD(t167, t168, 1), t174 = m173 ^ t164;
    /* Sub-product p1/p13, of 1 word, by S. */
    const uint64_t t175 = v104 ^ v117, t176 = v105 ^ v155;
    const uint64_t m177 = CLMUL_WORD(t175, t176, 0), t178 = m177 ^ t174, t179 = m31 ^ t178;
    const uint64_t t180 = t71 ^ t179;
    const uint64_t m181 = CLMUL_WORD(t175, t176, 1), t182 = m181 ^ t166;
    /* Sub-product p1/p14, of 1 word, by S. */
    const uint64_t t183 = v104 ^ v124, t184 = v105 ^ v125;
    const uint64_t m185 = CLMUL_WORD(t183, t184, 0), t186 = m185 ^ t182;
    const uint64_t m187 = CLMUL_WORD(t183, t184, 1), t188 = m187 ^ t137;
    /* Sub-product p1/p23, of 1 word, by S. */
    const uint64_t t189 = v110 ^ v117, t190 = v111 ^ v155;
    const uint64_t m191 = CLMUL_WORD(t189, t190, 0), t192 = m191 ^ t186;
    const uint64_t m193 = CLMUL_WORD(t189, t190, 1), t194 = m193 ^ t188;
    /* Sub-product p1/p24, of 1 word, by S. */
    const uint64_t t195 = v110 ^ v124, t196 = v111 ^ v125;
    const uint64_t m197 = CLMUL_WORD(t195, t196, 0), t198 = m197 ^ t194;
    const uint64_t m199 = CLMUL_WORD(t195, t196, 1), t200 = m199 ^ t135;
    /* Sub-product p1/p34, of 1 word, by S. */
    const uint64_t t201 = v117 ^ v124, t202 = v155 ^ v125;
    const uint64_t m203 = CLMUL_WORD(t201, t202, 0), t204 = m203 ^ t200;
    const uint64_t m205 = CLMUL_WORD(t201, t202, 1), t206 = m205 ^ t132;
    /* Sub-product p2/p0, of 1 word, by S. */
    const uint64_t v207 = a[10], v208 = b[10];
    const uint64_t m209 = CLMUL_WORD(v207, v208, 0);
    const uint64_t t210 = t192 ^ m209, t211 = t101 ^ t210, t212 = m2 ^ t211;
    const uint64_t m213 = CLMUL_WORD(v207, v208, 1);
    /* Sub-product p2/p1, of 1 word, by S. */
    const uint64_t v214 = a[11], v215 = b[11];
    const uint64_t m216 = CLMUL_WORD(v214, v215, 0), t217 = m213 ^ m216;
    const uint64_t t218 = m209 ^ t217;
    const uint64_t m219 = CLMUL_WORD(v214, v215, 1);
    /* Sub-product p2/p2, of 1 word, by S. */
    const uint64_t v220 = a[12], v221 = b[12];
    const uint64_t m222 = CLMUL_WORD(v220, v221, 0), t223 = m219 ^ m222;
    const uint64_t t224 = t217 ^ t223, t225 = m209 ^ t224;
    const uint64_t m226 = CLMUL_WORD(v220, v221, 1);
    /* Sub-product p2/p3, of 1 word, by S. */
    const uint64_t v227 = a[13], v228 = b[13];
    const uint64_t m229 = CLMUL_WORD(v227, v228, 0), t230 = m226 ^ m229;
    const uint64_t t231 = t223 ^ t230, t232 = t218 ^ t231;
    const uint64_t m233 = CLMUL_WORD(v227, v228, 1);
    /* Sub-product p2/p4, of 1 word, by S. */
    const uint64_t v234 = a[14], v235 = b[14];
    const uint64_t m236 = CLMUL_WORD(v234, v235, 0), t237 = m233 ^ m236;
    const uint64_t t238 = t230 ^ t237, t239 = t224 ^ t238, t240 = m209 ^ t239;
    const uint64_t m241 = CLMUL_WORD(v234, v235, 1);
    const uint64_t t242 = m241 ^ t237, t243 = t231 ^ t242, t244 = t217 ^ t243;
    const uint64_t t245 = t230 ^ t242, t246 = m241 ^ t238, t247 = t223 ^ t246;
    r[29] = m241;
    /* Sub-product p2/p01, of 1 word, by S. */
    const uint64_t t248 = v207 ^ v214, t249 = v208 ^ v215;
    const uint64_t m250 = CLMUL_WORD(t248, t249, 0), t251 = m250 ^ t218, t252 = t198 ^ t251;
    const uint64_t t253 = t142 ^ t252, t254 = t41 ^ t253;
    const uint64_t m255 = CLMUL_WORD(t248, t249, 1), t256 = m255 ^ t225;
    /* Sub-product p2/p02, of 1 word, by S. */
    const uint64_t t257 = v207 ^ v220, t258 = v208 ^ v221;
    const uint64_t m259 = CLMUL_WORD(t257, t258, 0), t260 = m259 ^ t256, t261 = t204 ^ t260;
    const uint64_t t262 = t150 ^ t261, t263 = t47 ^ t262;
    const uint64_t m264 = CLMUL_WORD(t257, t258, 1), t265 = m264 ^ t232;
    /* Sub-product p2/p03, of 1 word, by S. */
    const uint64_t v266 = a[13];
    const uint64_t t267 = v207 ^ v266;
    const uint64_t v268 = b[13];
    const uint64_t t269 = v208 ^ v268;
    const uint64_t m270 = CLMUL_WORD(t267, t269, 0), t271 = m270 ^ t265;
    const uint64_t m272 = CLMUL_WORD(t267, t269, 1), t273 = m272 ^ t240;
    /* Sub-product p2/p04, of 1 word, by S. */
    const uint64_t t274 = v207 ^ v234, t275 = v208 ^ v235;
    const uint64_t m276 = CLMUL_WORD(t274, t275, 0), t277 = m276 ^ t273;
    const uint64_t m278 = CLMUL_WORD(t274, t275, 1), t279 = m278 ^ t244;
    /* Sub-product p2/p12, of 1 word, by S. */
    const uint64_t t280 = v214 ^ v220, t281 = v215 ^ v221;
    const uint64_t m282 = CLMUL_WORD(t280, t281, 0), t283 = m282 ^ t271, t284 = t206 ^ t283;
    const uint64_t t285 = t171 ^ t284, t286 = t65 ^ t285;
    const uint64_t m287 = CLMUL_WORD(t280, t281, 1), t288 = m287 ^ t277;
    /* Sub-product p2/p13, of 1 word, by S. */
    const uint64_t t289 = v214 ^ v266, t290 = v215 ^ v268;
    const uint64_t m291 = CLMUL_WORD(t289, t290, 0), t292 = m291 ^ t288, t293 = m131 ^ t292;
    const uint64_t t294 = t179 ^ t293, t295 = t71 ^ t294;
    const uint64_t t296 = m241 ^ t293, t297 = t179 ^ t296;
    const uint64_t m298 = CLMUL_WORD(t289, t290, 1), t299 = m298 ^ t279;
    /* Sub-product p2/p14, of 1 word, by S. */
    const uint64_t t300 = v214 ^ v234, t301 = v215 ^ v235;
    const uint64_t m302 = CLMUL_WORD(t300, t301, 0), t303 = m302 ^ t299;
    const uint64_t m304 = CLMUL_WORD(t300, t301, 1), t305 = m304 ^ t247;
    /* Sub-product p2/p23, of 1 word, by S. */
    const uint64_t t306 = v220 ^ v266, t307 = v221 ^ v268;
    const uint64_t m308 = CLMUL_WORD(t306, t307, 0), t309 = m308 ^ t303;
    const uint64_t t310 = t309 ^ t210, t311 = t101 ^ t310;
    r[25] = t309;
    const uint64_t m312 = CLMUL_WORD(t306, t307, 1), t313 = m312 ^ t305;
    /* Sub-product p2/p24, of 1 word, by S. */
    const uint64_t t314 = v220 ^ v234, t315 = v221 ^ v235;
    const uint64_t m316 = CLMUL_WORD(t314, t315, 0), t317 = m316 ^ t313;
    const uint64_t t318 = t317 ^ t252, t319 = t142 ^ t318;
    r[26] = t317;
    const uint64_t m320 = CLMUL_WORD(t314, t315, 1), t321 = m320 ^ t245;
    /* Sub-product p2/p34, of 1 word, by S. */
    const uint64_t t322 = v266 ^ v234, t323 = v268 ^ v235;
    const uint64_t m324 = CLMUL_WORD(t322, t323, 0), t325 = m324 ^ t321;
    const uint64_t t326 = t325 ^ t261, t327 = t150 ^ t326;
    r[27] = t325;
    const uint64_t m328 = CLMUL_WORD(t322, t323, 1), t329 = m328 ^ t242;
    const uint64_t t330 = t329 ^ t284, t331 = t171 ^ t330;
    r[28] = t329;
    /* Sub-product p01/p0, of 1 word, by S. */
    const uint64_t v332 = a[0];
    const uint64_t t333 = v332 ^ a[5], t334 = b[0] ^ b[5];
    const uint64_t m335 = CLMUL_WORD(t333, t334, 0);
    r[5] = m335 ^ t102;
    const uint64_t m336 = CLMUL_WORD(t333, t334, 1);
    /* Sub-product p01/p1, of 1 word, by S. */
    const uint64_t t337 = a[1] ^ a[6], t338 = b[1] ^ b[6];
    const uint64_t m339 = CLMUL_WORD(t337, t338, 0), t340 = m336 ^ m339;
    const uint64_t t341 = m335 ^ t340;
    const uint64_t m342 = CLMUL_WORD(t337, t338, 1);
    /* Sub-product p01/p2, of 1 word, by S. */
    const uint64_t t343 = a[2] ^ a[7], t344 = b[2] ^ b[7];
    const uint64_t m345 = CLMUL_WORD(t343, t344, 0), t346 = m342 ^ m345;
    const uint64_t t347 = t340 ^ t346, t348 = m335 ^ t347;
    const uint64_t m349 = CLMUL_WORD(t343, t344, 1);
    /* Sub-product p01/p3, of 1 word, by S. */
    const uint64_t t350 = a[3] ^ a[8], t351 = b[3] ^ b[8];
    const uint64_t m352 = CLMUL_WORD(t350, t351, 0), t353 = m349 ^ m352;
    const uint64_t t354 = t346 ^ t353, t355 = t341 ^ t354;
    const uint64_t m356 = CLMUL_WORD(t350, t351, 1);
    /* Sub-product p01/p4, of 1 word, by S. */
    const uint64_t t357 = a[4] ^ a[9], t358 = b[4] ^ b[9];
    const uint64_t m359 = CLMUL_WORD(t357, t358, 0), t360 = m356 ^ m359;
    const uint64_t t361 = t353 ^ t360, t362 = t347 ^ t361, t363 = m335 ^ t362;
    const uint64_t m364 = CLMUL_WORD(t357, t358, 1);
    const uint64_t t365 = m364 ^ t360, t366 = t354 ^ t365, t367 = t340 ^ t366;
    const uint64_t t368 = t353 ^ t365, t369 = m364 ^ t361, t370 = t346 ^ t369;
    const uint64_t t371 = m364 ^ t295;
    /* Sub-product p01/p01, of 1 word, by S. */
    const uint64_t t372 = t333 ^ t337, t373 = t334 ^ t338;
    const uint64_t m374 = CLMUL_WORD(t372, t373, 0), t375 = m374 ^ t341;
    r[6] = t375 ^ t143;
    const uint64_t m376 = CLMUL_WORD(t372, t373, 1), t377 = m376 ^ t348;
    /* Sub-product p01/p02, of 1 word, by S. */
    const uint64_t t378 = t333 ^ t343, t379 = t334 ^ t344;
    const uint64_t m380 = CLMUL_WORD(t378, t379, 0), t381 = m380 ^ t377;
    r[7] = t381 ^ t151;
    const uint64_t m382 = CLMUL_WORD(t378, t379, 1), t383 = m382 ^ t355;
    /* Sub-product p01/p03, of 1 word, by S. */
    const uint64_t t384 = t333 ^ t350, t385 = t334 ^ t351;
    const uint64_t m386 = CLMUL_WORD(t384, t385, 0), t387 = m386 ^ t383;
    const uint64_t m388 = CLMUL_WORD(t384, t385, 1), t389 = m388 ^ t363;
    /* Sub-product p01/p04, of 1 word, by S. */
    const uint64_t t390 = t333 ^ t357, t391 = t334 ^ t358;
    const uint64_t m392 = CLMUL_WORD(t390, t391, 0), t393 = m392 ^ t389;
    const uint64_t m394 = CLMUL_WORD(t390, t391, 1), t395 = m394 ^ t367;
    /* Sub-product p01/p12, of 1 word, by S. */
    const uint64_t t396 = t337 ^ t343, t397 = t338 ^ t344;
    const uint64_t m398 = CLMUL_WORD(t396, t397, 0), t399 = m398 ^ t387;
    r[8] = t399 ^ t172;
    const uint64_t m400 = CLMUL_WORD(t396, t397, 1), t401 = m400 ^ t393;
    /* Sub-product p01/p13, of 1 word, by S. */
    const uint64_t t402 = t337 ^ t350, t403 = t338 ^ t351;
    const uint64_t m404 = CLMUL_WORD(t402, t403, 0), t405 = m404 ^ t401;
    r[9] = t405 ^ t180;
    const uint64_t m406 = CLMUL_WORD(t402, t403, 1), t407 = m406 ^ t395;
    /* Sub-product p01/p14, of 1 word, by S. */
    const uint64_t t408 = t337 ^ t357, t409 = t338 ^ t358;
    const uint64_t m410 = CLMUL_WORD(t408, t409, 0), t411 = m410 ^ t407;
    const uint64_t m412 = CLMUL_WORD(t408, t409, 1), t413 = m412 ^ t370;
    /* Sub-product p01/p23, of 1 word, by S. */
    const uint64_t t414 = t343 ^ t350, t415 = t344 ^ t351;
    const uint64_t m416 = CLMUL_WORD(t414, t415, 0), t417 = m416 ^ t411, t418 = t417 ^ t212;
    const uint64_t m419 = CLMUL_WORD(t414, t415, 1), t420 = m419 ^ t413;
    /* Sub-product p01/p24, of 1 word, by S. */
    const uint64_t t421 = t343 ^ t357, t422 = t344 ^ t358;
    const uint64_t m423 = CLMUL_WORD(t421, t422, 0), t424 = m423 ^ t420, t425 = t424 ^ t254;
    const uint64_t m426 = CLMUL_WORD(t421, t422, 1), t427 = m426 ^ t368;
    /* Sub-product p01/p34, of 1 word, by S. */
    const uint64_t t428 = t350 ^ t357, t429 = t351 ^ t358;
    const uint64_t m430 = CLMUL_WORD(t428, t429, 0), t431 = m430 ^ t427, t432 = t431 ^ t263;
    const uint64_t m433 = CLMUL_WORD(t428, t429, 1), t434 = m433 ^ t365, t435 = t434 ^ t286;
    /* Sub-product p02/p0, of 1 word, by S. */
    const uint64_t t436 = v332 ^ a[10], t437 = b[0] ^ b[10];
    const uint64_t m438 = CLMUL_WORD(t436, t437, 0);
    r[10] = m438 ^ t418;
    const uint64_t m439 = CLMUL_WORD(t436, t437, 1);
    /* Sub-product p02/p1, of 1 word, by S. */
    const uint64_t t440 = a[1] ^ a[11], t441 = b[1] ^ b[11];
    const uint64_t m442 = CLMUL_WORD(t440, t441, 0), t443 = m439 ^ m442;
    const uint64_t t444 = m438 ^ t443;
    const uint64_t m445 = CLMUL_WORD(t440, t441, 1);
    /* Sub-product p02/p2, of 1 word, by S. */
    const uint64_t t446 = a[2] ^ a[12], t447 = b[2] ^ b[12];
    const uint64_t m448 = CLMUL_WORD(t446, t447, 0), t449 = m445 ^ m448;
    const uint64_t t450 = t443 ^ t449, t451 = m438 ^ t450;
    const uint64_t m452 = CLMUL_WORD(t446, t447, 1);
    /* Sub-product p02/p3, of 1 word, by S. */
    const uint64_t t453 = a[3] ^ a[13], t454 = b[3] ^ b[13];
    const uint64_t m455 = CLMUL_WORD(t453, t454, 0), t456 = m452 ^ m455;
    const uint64_t t457 = t449 ^ t456, t458 = t444 ^ t457;
    const uint64_t m459 = CLMUL_WORD(t453, t454, 1);
    /* Sub-product p02/p4, of 1 word, by S. */
    const uint64_t t460 = a[4] ^ a[14], t461 = b[4] ^ b[14];
    const uint64_t m462 = CLMUL_WORD(t460, t461, 0), t463 = m459 ^ m462;
    const uint64_t t464 = t456 ^ t463, t465 = t450 ^ t464, t466 = m438 ^ t465;
    const uint64_t m467 = CLMUL_WORD(t460, t461, 1);
    const uint64_t t468 = m467 ^ t463, t469 = t457 ^ t468, t470 = t443 ^ t469;
    const uint64_t t471 = t456 ^ t468, t472 = m467 ^ t464, t473 = t449 ^ t472;
    const uint64_t t474 = m467 ^ t297;
    /* Sub-product p02/p01, of 1 word, by S. */
    const uint64_t t475 = t436 ^ t440, t476 = t437 ^ t441;
    const uint64_t m477 = CLMUL_WORD(t475, t476, 0), t478 = m477 ^ t444;
    r[11] = t478 ^ t425;
    const uint64_t m479 = CLMUL_WORD(t475, t476, 1), t480 = m479 ^ t451;
    /* Sub-product p02/p02, of 1 word, by S. */
    const uint64_t t481 = t436 ^ t446, t482 = t437 ^ t447;
    const uint64_t m483 = CLMUL_WORD(t481, t482, 0), t484 = m483 ^ t480;
    r[12] = t484 ^ t432;
    const uint64_t m485 = CLMUL_WORD(t481, t482, 1), t486 = m485 ^ t458;
    /* Sub-product p02/p03, of 1 word, by S. */
    const uint64_t t487 = t436 ^ t453, t488 = t437 ^ t454;
    const uint64_t m489 = CLMUL_WORD(t487, t488, 0), t490 = m489 ^ t486;
    const uint64_t m491 = CLMUL_WORD(t487, t488, 1), t492 = m491 ^ t466;
    /* Sub-product p02/p04, of 1 word, by S. */
    const uint64_t t493 = t436 ^ t460, t494 = t437 ^ t461;
    const uint64_t m495 = CLMUL_WORD(t493, t494, 0), t496 = m495 ^ t492;
    const uint64_t m497 = CLMUL_WORD(t493, t494, 1), t498 = m497 ^ t470;
    /* Sub-product p02/p12, of 1 word, by S. */
    const uint64_t t499 = t440 ^ t446, t500 = t441 ^ t447;
    const uint64_t m501 = CLMUL_WORD(t499, t500, 0), t502 = m501 ^ t490;
    r[13] = t502 ^ t435;
    const uint64_t m503 = CLMUL_WORD(t499, t500, 1), t504 = m503 ^ t496;
    /* Sub-product p02/p13, of 1 word, by S. */
    const uint64_t t505 = t440 ^ t453, t506 = t441 ^ t454;
    const uint64_t m507 = CLMUL_WORD(t505, t506, 0), t508 = m507 ^ t504;
    r[14] = t508 ^ t371;
    const uint64_t m509 = CLMUL_WORD(t505, t506, 1), t510 = m509 ^ t498;
    /* Sub-product p02/p14, of 1 word, by S. */
    const uint64_t t511 = t440 ^ t460, t512 = t441 ^ t461;
    const uint64_t m513 = CLMUL_WORD(t511, t512, 0), t514 = m513 ^ t510;
    const uint64_t m515 = CLMUL_WORD(t511, t512, 1), t516 = m515 ^ t473;
    /* Sub-product p02/p23, of 1 word, by S. */
    const uint64_t t517 = t446 ^ t453, t518 = t447 ^ t454;
    const uint64_t m519 = CLMUL_WORD(t517, t518, 0), t520 = m519 ^ t514, t521 = t520 ^ t311;
    const uint64_t m522 = CLMUL_WORD(t517, t518, 1), t523 = m522 ^ t516;
    /* Sub-product p02/p24, of 1 word, by S. */
    const uint64_t t524 = t446 ^ t460, t525 = t447 ^ t461;
    const uint64_t m526 = CLMUL_WORD(t524, t525, 0), t527 = m526 ^ t523, t528 = t527 ^ t319;
    const uint64_t m529 = CLMUL_WORD(t524, t525, 1), t530 = m529 ^ t471;
    /* Sub-product p02/p34, of 1 word, by S. */
    const uint64_t t531 = t453 ^ t460, t532 = t454 ^ t461;
    const uint64_t m533 = CLMUL_WORD(t531, t532, 0), t534 = m533 ^ t530, t535 = t534 ^ t327;
    const uint64_t m536 = CLMUL_WORD(t531, t532, 1), t537 = m536 ^ t468, t538 = t537 ^ t331;
    /* Sub-product p12/p0, of 1 word, by S. */
    const uint64_t t539 = a[5] ^ a[10], t540 = b[5] ^ b[10];
    const uint64_t m541 = CLMUL_WORD(t539, t540, 0);
    r[15] = m541 ^ t521;
    const uint64_t m542 = CLMUL_WORD(t539, t540, 1);
    /* Sub-product p12/p1, of 1 word, by S. */
    const uint64_t t543 = a[6] ^ a[11], t544 = b[6] ^ b[11];
    const uint64_t m545 = CLMUL_WORD(t543, t544, 0), t546 = m542 ^ m545;
    const uint64_t t547 = m541 ^ t546;
    const uint64_t m548 = CLMUL_WORD(t543, t544, 1);
    /* Sub-product p12/p2, of 1 word, by S. */
    const uint64_t t549 = a[7] ^ a[12], t550 = b[7] ^ b[12];
    const uint64_t m551 = CLMUL_WORD(t549, t550, 0), t552 = m548 ^ m551;
    const uint64_t t553 = t546 ^ t552, t554 = m541 ^ t553;
    const uint64_t m555 = CLMUL_WORD(t549, t550, 1);
    /* Sub-product p12/p3, of 1 word, by S. */
    const uint64_t t556 = a[8] ^ a[13], t557 = b[8] ^ b[13];
    const uint64_t m558 = CLMUL_WORD(t556, t557, 0), t559 = m555 ^ m558;
    const uint64_t t560 = t552 ^ t559, t561 = t547 ^ t560;
    const uint64_t m562 = CLMUL_WORD(t556, t557, 1);
    /* Sub-product p12/p4, of 1 word, by S. */
    const uint64_t t563 = a[9] ^ a[14], t564 = b[9] ^ b[14];
    const uint64_t m565 = CLMUL_WORD(t563, t564, 0), t566 = m562 ^ m565;
    const uint64_t t567 = t559 ^ t566, t568 = t553 ^ t567, t569 = m541 ^ t568;
    const uint64_t m570 = CLMUL_WORD(t563, t564, 1);
    const uint64_t t571 = m570 ^ t566, t572 = t560 ^ t571, t573 = t546 ^ t572;
    const uint64_t t574 = t559 ^ t571, t575 = m570 ^ t567, t576 = t552 ^ t575;
    r[24] = m570 ^ t296;
    /* Sub-product p12/p01, of 1 word, by S. */
    const uint64_t t577 = t539 ^ t543, t578 = t540 ^ t544;
    const uint64_t m579 = CLMUL_WORD(t577, t578, 0), t580 = m579 ^ t547;
    r[16] = t580 ^ t528;
    const uint64_t m581 = CLMUL_WORD(t577, t578, 1), t582 = m581 ^ t554;
    /* Sub-product p12/p02, of 1 word, by S. */
    const uint64_t t583 = t539 ^ t549, t584 = t540 ^ t550;
    const uint64_t m585 = CLMUL_WORD(t583, t584, 0), t586 = m585 ^ t582;
    r[17] = t586 ^ t535;
    const uint64_t m587 = CLMUL_WORD(t583, t584, 1), t588 = m587 ^ t561;
    /* Sub-product p12/p03, of 1 word, by S. */
    const uint64_t t589 = t539 ^ t556, t590 = t540 ^ t557;
    const uint64_t m591 = CLMUL_WORD(t589, t590, 0), t592 = m591 ^ t588;
    const uint64_t m593 = CLMUL_WORD(t589, t590, 1), t594 = m593 ^ t569;
    /* Sub-product p12/p04, of 1 word, by S. */
    const uint64_t t595 = t539 ^ t563, t596 = t540 ^ t564;
    const uint64_t m597 = CLMUL_WORD(t595, t596, 0), t598 = m597 ^ t594;
    const uint64_t m599 = CLMUL_WORD(t595, t596, 1), t600 = m599 ^ t573;
    /* Sub-product p12/p12, of 1 word, by S. */
    const uint64_t t601 = t543 ^ t549, t602 = t544 ^ t550;
    const uint64_t m603 = CLMUL_WORD(t601, t602, 0), t604 = m603 ^ t592;
    r[18] = t604 ^ t538;
    const uint64_t m605 = CLMUL_WORD(t601, t602, 1), t606 = m605 ^ t598;
    /* Sub-product p12/p13, of 1 word, by S. */
    const uint64_t t607 = t543 ^ t556, t608 = t544 ^ t557;
    const uint64_t m609 = CLMUL_WORD(t607, t608, 0), t610 = m609 ^ t606;
    r[19] = t610 ^ t474;
    const uint64_t m611 = CLMUL_WORD(t607, t608, 1), t612 = m611 ^ t600;
    /* Sub-product p12/p14, of 1 word, by S. */
    const uint64_t t613 = t543 ^ t563, t614 = t544 ^ t564;
    const uint64_t m615 = CLMUL_WORD(t613, t614, 0), t616 = m615 ^ t612;
    const uint64_t m617 = CLMUL_WORD(t613, t614, 1), t618 = m617 ^ t576;
    /* Sub-product p12/p23, of 1 word, by S. */
    const uint64_t t619 = t549 ^ t556, t620 = t550 ^ t557;
    const uint64_t m621 = CLMUL_WORD(t619, t620, 0), t622 = m621 ^ t616;
    r[20] = t622 ^ t310;
    const uint64_t m623 = CLMUL_WORD(t619, t620, 1), t624 = m623 ^ t618;
    /* Sub-product p12/p24, of 1 word, by S. */
    const uint64_t t625 = t549 ^ t563, t626 = t550 ^ t564;
    const uint64_t m627 = CLMUL_WORD(t625, t626, 0), t628 = m627 ^ t624;
    r[21] = t628 ^ t318;
    const uint64_t m629 = CLMUL_WORD(t625, t626, 1), t630 = m629 ^ t574;
    /* Sub-product p12/p34, of 1 word, by S. */
    const uint64_t t631 = t556 ^ t563, t632 = t557 ^ t564;
    const uint64_t m633 = CLMUL_WORD(t631, t632, 0), t634 = m633 ^ t630;
    r[22] = t634 ^ t326;
    const uint64_t m635 = CLMUL_WORD(t631, t632, 1), t636 = m635 ^ t571;
    r[23] = t636 ^ t330;
}

/* r = a * b, of 31 words in each of 1 lanes, by K2. r is 62 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_31(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 16 }; /* from one limb to the next: 16 words */
    /* Evaluate. The limbs have 16, 15 words. */
    uint64_t *const a01 = r; /* a0 + a1: 16 words */
    uint64_t *const b01 = r + 16; /* b0 + b1: 16 words */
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
    /* Words 12 to 15 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[12] ^ a[limb + 12], t9 = b[12] ^ b[limb + 12];
    a01[12] = t8;
    b01[12] = t9;
    const uint64_t t10 = a[13] ^ a[limb + 13], t11 = b[13] ^ b[limb + 13];
    a01[13] = t10;
    b01[13] = t11;
    const uint64_t t12 = a[14] ^ a[limb + 14], t13 = b[14] ^ b[limb + 14];
    a01[14] = t12;
    b01[14] = t13;
    const uint64_t v14 = b[15];
    a01[15] = a[15];
    b01[15] = v14;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 words */
    hqc5_rv64_zbc_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 words */
    hqc5_rv64_zbc_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + 32; /* a1 * b1: 30 words */
    hqc5_rv64_zbc_mul_lanes_15(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Words 12 to 15 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t35 = p0[limb + 12] ^ p1[12], t36 = t35 ^ p0[12], t37 = t36 ^ p01[12];
    const uint64_t t38 = t35 ^ p1[limb + 12], t39 = t38 ^ p01[limb + 12];
    r[limb + 12] = t37;
    r[2 * limb + 12] = t39;
    const uint64_t t40 = p0[limb + 13] ^ p1[13], t41 = t40 ^ p0[13], t42 = t41 ^ p01[13];
    const uint64_t t43 = t40 ^ p1[limb + 13], t44 = t43 ^ p01[limb + 13];
    r[limb + 13] = t42;
    r[2 * limb + 13] = t44;
    const uint64_t t45 = p0[limb + 14] ^ p1[14], t46 = t45 ^ p0[14], t47 = t46 ^ p01[14];
    const uint64_t t48 = t45 ^ p01[limb + 14];
    r[limb + 14] = t47;
    r[2 * limb + 14] = t48;
    const uint64_t t49 = p0[limb + 15] ^ p1[15], t50 = t49 ^ p0[15], t51 = t50 ^ p01[15];
    const uint64_t t52 = t49 ^ p01[limb + 15];
    r[limb + 15] = t51;
    r[2 * limb + 15] = t52;
}

/* r = a * b, of 10 words in each of 1 lanes, by K2 > K5, in registers. r is 20 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc5_rv64_zbc_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 1 word, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    /* Sub-product p0/p1, of 1 word, by S. */
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    /* Sub-product p0/p2, of 1 word, by S. */
    const uint64_t v10 = a[2], v11 = b[2];
    const uint64_t m12 = CLMUL_WORD(v10, v11, 0), t13 = m9 ^ m12;
    const uint64_t t14 = t7 ^ t13, t15 = m2 ^ t14;
    const uint64_t m16 = CLMUL_WORD(v10, v11, 1);
    /* Sub-product p0/p3, of 1 word, by S. */
    const uint64_t v17 = a[3], v18 = b[3];
    const uint64_t m19 = CLMUL_WORD(v17, v18, 0), t20 = m16 ^ m19;
    const uint64_t t21 = t13 ^ t20, t22 = t8 ^ t21;
    const uint64_t m23 = CLMUL_WORD(v17, v18, 1);
    /* Sub-product p0/p4, of 1 word, by S. */
    const uint64_t v24 = a[4], v25 = b[4];
    const uint64_t m26 = CLMUL_WORD(v24, v25, 0), t27 = m23 ^ m26;
    const uint64_t t28 = t20 ^ t27, t29 = t14 ^ t28, t30 = m2 ^ t29;
    const uint64_t m31 = CLMUL_WORD(v24, v25, 1);
    const uint64_t t32 = m31 ^ t27, t33 = t21 ^ t32, t34 = t7 ^ t33;
    const uint64_t t35 = t20 ^ t32, t36 = m31 ^ t28, t37 = t13 ^ t36;
    /* Sub-product p0/p01, of 1 word, by S. */
    const uint64_t t38 = v0 ^ v4, t39 = v1 ^ v5;
    const uint64_t m40 = CLMUL_WORD(t38, t39, 0), t41 = m40 ^ t8;
    r[1] = t41;
    const uint64_t m42 = CLMUL_WORD(t38, t39, 1), t43 = m42 ^ t15;
    /* Sub-product p0/p02, of 1 word, by S. */
    const uint64_t t44 = v0 ^ v10, t45 = v1 ^ v11;
    const uint64_t m46 = CLMUL_WORD(t44, t45, 0), t47 = m46 ^ t43;
    r[2] = t47;
    const uint64_t m48 = CLMUL_WORD(t44, t45, 1), t49 = m48 ^ t22;
    /* Sub-product p0/p03, of 1 word, by S. */
    const uint64_t t50 = v0 ^ v17, t51 = v1 ^ v18;
    const uint64_t m52 = CLMUL_WORD(t50, t51, 0), t53 = m52 ^ t49;
    const uint64_t m54 = CLMUL_WORD(t50, t51, 1), t55 = m54 ^ t30;
    /* Sub-product p0/p04, of 1 word, by S. */
    const uint64_t t56 = v0 ^ v24, t57 = v1 ^ v25;
    const uint64_t m58 = CLMUL_WORD(t56, t57, 0), t59 = m58 ^ t55;
    const uint64_t m60 = CLMUL_WORD(t56, t57, 1), t61 = m60 ^ t34;
    /* Sub-product p0/p12, of 1 word, by S. */
    const uint64_t t62 = v4 ^ v10, t63 = v5 ^ v11;
    const uint64_t m64 = CLMUL_WORD(t62, t63, 0), t65 = m64 ^ t53;
    r[3] = t65;
    const uint64_t m66 = CLMUL_WORD(t62, t63, 1), t67 = m66 ^ t59;
    /* Sub-product p0/p13, of 1 word, by S. */
    const uint64_t t68 = v4 ^ v17, t69 = v5 ^ v18;
    const uint64_t m70 = CLMUL_WORD(t68, t69, 0), t71 = m70 ^ t67;
    r[4] = t71;
    const uint64_t m72 = CLMUL_WORD(t68, t69, 1), t73 = m72 ^ t61;
    /* Sub-product p0/p14, of 1 word, by S. */
    const uint64_t t74 = v4 ^ v24, t75 = v5 ^ v25;
    const uint64_t m76 = CLMUL_WORD(t74, t75, 0), t77 = m76 ^ t73;
    const uint64_t m78 = CLMUL_WORD(t74, t75, 1), t79 = m78 ^ t37;
    /* Sub-product p0/p23, of 1 word, by S. */
    const uint64_t t80 = v10 ^ v17, t81 = v11 ^ v18;
    const uint64_t m82 = CLMUL_WORD(t80, t81, 0), t83 = m82 ^ t77;
    const uint64_t m84 = CLMUL_WORD(t80, t81, 1), t85 = m84 ^ t79;
    /* Sub-product p0/p24, of 1 word, by S. */
    const uint64_t t86 = v10 ^ v24, t87 = v11 ^ v25;
    const uint64_t m88 = CLMUL_WORD(t86, t87, 0), t89 = m88 ^ t85;
    const uint64_t m90 = CLMUL_WORD(t86, t87, 1), t91 = m90 ^ t35;
    /* Sub-product p0/p34, of 1 word, by S. */
    const uint64_t t92 = v17 ^ v24, t93 = v18 ^ v25;
    const uint64_t m94 = CLMUL_WORD(t92, t93, 0), t95 = m94 ^ t91;
    const uint64_t m96 = CLMUL_WORD(t92, t93, 1), t97 = m96 ^ t32;
    /* Sub-product p1/p0, of 1 word, by S. */
    const uint64_t v98 = a[5], v99 = b[5];
    const uint64_t m100 = CLMUL_WORD(v98, v99, 0);
    const uint64_t t101 = t83 ^ m100, t102 = m2 ^ t101;
    const uint64_t m103 = CLMUL_WORD(v98, v99, 1);
    /* Sub-product p1/p1, of 1 word, by S. */
    const uint64_t v104 = a[6], v105 = b[6];
    const uint64_t m106 = CLMUL_WORD(v104, v105, 0), t107 = m103 ^ m106;
    const uint64_t t108 = m100 ^ t107;
    const uint64_t m109 = CLMUL_WORD(v104, v105, 1);
    /* Sub-product p1/p2, of 1 word, by S. */
    const uint64_t v110 = a[7], v111 = b[7];
    const uint64_t m112 = CLMUL_WORD(v110, v111, 0), t113 = m109 ^ m112;
    const uint64_t t114 = t107 ^ t113, t115 = m100 ^ t114;
    const uint64_t m116 = CLMUL_WORD(v110, v111, 1);
    /* Sub-product p1/p3, of 1 word, by S. */
    const uint64_t v117 = a[8], v118 = b[8];
    const uint64_t m119 = CLMUL_WORD(v117, v118, 0), t120 = m116 ^ m119;
    const uint64_t t121 = t113 ^ t120, t122 = t108 ^ t121;
    const uint64_t m123 = CLMUL_WORD(v117, v118, 1);
    /* Sub-product p1/p4, of 1 word, by S. */
    const uint64_t v124 = a[9], v125 = b[9];
    const uint64_t m126 = CLMUL_WORD(v124, v125, 0), t127 = m123 ^ m126;
    const uint64_t t128 = t120 ^ t127, t129 = t114 ^ t128, t130 = m100 ^ t129;
    const uint64_t m131 = CLMUL_WORD(v124, v125, 1);
    const uint64_t t132 = m131 ^ t127, t133 = t121 ^ t132, t134 = t107 ^ t133;
    const uint64_t t135 = t120 ^ t132, t136 = m131 ^ t128, t137 = t113 ^ t136;
    r[19] = m131;
    /* Sub-product p1/p01, of 1 word, by S. */
    const uint64_t t138 = v98 ^ v104, t139 = v99 ^ v105;
    const uint64_t m140 = CLMUL_WORD(t138, t139, 0), t141 = m140 ^ t108, t142 = t89 ^ t141;
    const uint64_t t143 = t41 ^ t142;
    const uint64_t m144 = CLMUL_WORD(t138, t139, 1), t145 = m144 ^ t115;
    /* Sub-product p1/p02, of 1 word, by S. */
    const uint64_t t146 = v98 ^ v110, t147 = v99 ^ v111;
    const uint64_t m148 = CLMUL_WORD(t146, t147, 0), t149 = m148 ^ t145, t150 = t95 ^ t149;
    const uint64_t t151 = t47 ^ t150;
    const uint64_t m152 = CLMUL_WORD(t146, t147, 1), t153 = m152 ^ t122;
    /* Sub-product p1/p03, of 1 word, by S. */
    const uint64_t t154 = v98 ^ v117;
    const uint64_t v155 = b[8];
    const uint64_t t156 = v99 ^ v155;
    const uint64_t m157 = CLMUL_WORD(t154, t156, 0), t158 = m157 ^ t153;
    const uint64_t m159 = CLMUL_WORD(t154, t156, 1), t160 = m159 ^ t130;
    /* Sub-product p1/p04, of 1 word, by S. */
    const uint64_t t161 = v98 ^ v124, t162 = v99 ^ v125;
    const uint64_t m163 = CLMUL_WORD(t161, t162, 0), t164 = m163 ^ t160;
    const uint64_t m165 = CLMUL_WORD(t161, t162, 1), t166 = m165 ^ t134;
    /* Sub-product p1/p12, of 1 word, by S. */
    const uint64_t t167 = v104 ^ v110, t168 = v105 ^ v111;
    const uint64_t m169 = CLMUL_WORD(t167, t168, 0), t170 = m169 ^ t158, t171 = t97 ^ t170;
    const uint64_t t172 = t65 ^ t171;
    const uint64_t m173 = CLMUL_WORD(t167, t168, 1), t174 = m173 ^ t164;
    /* Sub-product p1/p13, of 1 word, by S. */
    const uint64_t t175 = v104 ^ v117, t176 = v105 ^ v155;
    const uint64_t m177 = CLMUL_WORD(t175, t176, 0), t178 = m177 ^ t174, t179 = m31 ^ t178;
    const uint64_t t180 = t71 ^ t179, t181 = m131 ^ t179;
    const uint64_t m182 = CLMUL_WORD(t175, t176, 1), t183 = m182 ^ t166;
    /* Sub-product p1/p14, of 1 word, by S. */
    const uint64_t t184 = v104 ^ v124, t185 = v105 ^ v125;
    const uint64_t m186 = CLMUL_WORD(t184, t185, 0), t187 = m186 ^ t183;
    const uint64_t m188 = CLMUL_WORD(t184, t185, 1), t189 = m188 ^ t137;
    /* Sub-product p1/p23, of 1 word, by S. */
    const uint64_t t190 = v110 ^ v117, t191 = v111 ^ v155;
    const uint64_t m192 = CLMUL_WORD(t190, t191, 0), t193 = m192 ^ t187;
    const uint64_t t194 = t193 ^ t101;
    r[15] = t193;
    const uint64_t m195 = CLMUL_WORD(t190, t191, 1), t196 = m195 ^ t189;
    /* Sub-product p1/p24, of 1 word, by S. */
    const uint64_t t197 = v110 ^ v124, t198 = v111 ^ v125;
    const uint64_t m199 = CLMUL_WORD(t197, t198, 0), t200 = m199 ^ t196;
    const uint64_t t201 = t200 ^ t142;
    r[16] = t200;
    const uint64_t m202 = CLMUL_WORD(t197, t198, 1), t203 = m202 ^ t135;
    /* Sub-product p1/p34, of 1 word, by S. */
    const uint64_t t204 = v117 ^ v124, t205 = v155 ^ v125;
    const uint64_t m206 = CLMUL_WORD(t204, t205, 0), t207 = m206 ^ t203;
    const uint64_t t208 = t207 ^ t150;
    r[17] = t207;
    const uint64_t m209 = CLMUL_WORD(t204, t205, 1), t210 = m209 ^ t132;
    const uint64_t t211 = t210 ^ t171;
    r[18] = t210;
    /* Sub-product p01/p0, of 1 word, by S. */
    const uint64_t t212 = a[0] ^ v98, t213 = b[0] ^ v99;
    const uint64_t m214 = CLMUL_WORD(t212, t213, 0);
    r[5] = m214 ^ t102;
    const uint64_t m215 = CLMUL_WORD(t212, t213, 1);
    /* Sub-product p01/p1, of 1 word, by S. */
    const uint64_t t216 = a[1] ^ v104, t217 = b[1] ^ v105;
    const uint64_t m218 = CLMUL_WORD(t216, t217, 0), t219 = m215 ^ m218;
    const uint64_t t220 = m214 ^ t219;
    const uint64_t m221 = CLMUL_WORD(t216, t217, 1);
    /* Sub-product p01/p2, of 1 word, by S. */
    const uint64_t t222 = a[2] ^ v110, t223 = b[2] ^ v111;
    const uint64_t m224 = CLMUL_WORD(t222, t223, 0), t225 = m221 ^ m224;
    const uint64_t t226 = t219 ^ t225, t227 = m214 ^ t226;
    const uint64_t m228 = CLMUL_WORD(t222, t223, 1);
    /* Sub-product p01/p3, of 1 word, by S. */
    const uint64_t t229 = a[3] ^ v117, t230 = b[3] ^ v155;
    const uint64_t m231 = CLMUL_WORD(t229, t230, 0), t232 = m228 ^ m231;
    const uint64_t t233 = t225 ^ t232, t234 = t220 ^ t233;
    const uint64_t m235 = CLMUL_WORD(t229, t230, 1);
    /* Sub-product p01/p4, of 1 word, by S. */
    const uint64_t t236 = a[4] ^ v124, t237 = b[4] ^ v125;
    const uint64_t m238 = CLMUL_WORD(t236, t237, 0), t239 = m235 ^ m238;
    const uint64_t t240 = t232 ^ t239, t241 = t226 ^ t240, t242 = m214 ^ t241;
    const uint64_t m243 = CLMUL_WORD(t236, t237, 1);
    const uint64_t t244 = m243 ^ t239, t245 = t233 ^ t244, t246 = t219 ^ t245;
    const uint64_t t247 = t232 ^ t244, t248 = m243 ^ t240, t249 = t225 ^ t248;
    r[14] = m243 ^ t181;
    /* Sub-product p01/p01, of 1 word, by S. */
    const uint64_t t250 = t212 ^ t216, t251 = t213 ^ t217;
    const uint64_t m252 = CLMUL_WORD(t250, t251, 0), t253 = m252 ^ t220;
    r[6] = t253 ^ t143;
    const uint64_t m254 = CLMUL_WORD(t250, t251, 1), t255 = m254 ^ t227;
    /* Sub-product p01/p02, of 1 word, by S. */
    const uint64_t t256 = t212 ^ t222, t257 = t213 ^ t223;
    const uint64_t m258 = CLMUL_WORD(t256, t257, 0), t259 = m258 ^ t255;
    r[7] = t259 ^ t151;
    const uint64_t m260 = CLMUL_WORD(t256, t257, 1), t261 = m260 ^ t234;
    /* Sub-product p01/p03, of 1 word, by S. */
    const uint64_t t262 = t212 ^ t229, t263 = t213 ^ t230;
    const uint64_t m264 = CLMUL_WORD(t262, t263, 0), t265 = m264 ^ t261;
    const uint64_t m266 = CLMUL_WORD(t262, t263, 1), t267 = m266 ^ t242;
    /* Sub-product p01/p04, of 1 word, by S. */
    const uint64_t t268 = t212 ^ t236, t269 = t213 ^ t237;
    const uint64_t m270 = CLMUL_WORD(t268, t269, 0), t271 = m270 ^ t267;
    const uint64_t m272 = CLMUL_WORD(t268, t269, 1), t273 = m272 ^ t246;
    /* Sub-product p01/p12, of 1 word, by S. */
    const uint64_t t274 = t216 ^ t222, t275 = t217 ^ t223;
    const uint64_t m276 = CLMUL_WORD(t274, t275, 0), t277 = m276 ^ t265;
    r[8] = t277 ^ t172;
    const uint64_t m278 = CLMUL_WORD(t274, t275, 1), t279 = m278 ^ t271;
    /* Sub-product p01/p13, of 1 word, by S. */
    const uint64_t t280 = t216 ^ t229, t281 = t217 ^ t230;
    const uint64_t m282 = CLMUL_WORD(t280, t281, 0), t283 = m282 ^ t279;
    r[9] = t283 ^ t180;
    const uint64_t m284 = CLMUL_WORD(t280, t281, 1), t285 = m284 ^ t273;
    /* Sub-product p01/p14, of 1 word, by S. */
    const uint64_t t286 = t216 ^ t236, t287 = t217 ^ t237;
    const uint64_t m288 = CLMUL_WORD(t286, t287, 0), t289 = m288 ^ t285;
    const uint64_t m290 = CLMUL_WORD(t286, t287, 1), t291 = m290 ^ t249;
    /* Sub-product p01/p23, of 1 word, by S. */
    const uint64_t t292 = t222 ^ t229, t293 = t223 ^ t230;
    const uint64_t m294 = CLMUL_WORD(t292, t293, 0), t295 = m294 ^ t289;
    r[10] = t295 ^ t194;
    const uint64_t m296 = CLMUL_WORD(t292, t293, 1), t297 = m296 ^ t291;
    /* Sub-product p01/p24, of 1 word, by S. */
    const uint64_t t298 = t222 ^ t236, t299 = t223 ^ t237;
    const uint64_t m300 = CLMUL_WORD(t298, t299, 0), t301 = m300 ^ t297;
    r[11] = t301 ^ t201;
    const uint64_t m302 = CLMUL_WORD(t298, t299, 1), t303 = m302 ^ t247;
    /* Sub-product p01/p34, of 1 word, by S. */
    const uint64_t t304 = t229 ^ t236, t305 = t230 ^ t237;
    const uint64_t m306 = CLMUL_WORD(t304, t305, 0), t307 = m306 ^ t303;
    r[12] = t307 ^ t208;
    const uint64_t m308 = CLMUL_WORD(t304, t305, 1), t309 = m308 ^ t244;
    r[13] = t309 ^ t211;
}

/* r = a * b, of 30 words in each of 1 lanes, by K3. r is 60 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_30(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 10 }; /* from one limb to the next: 10 words */
    /* Evaluate. The limbs have 10, 10, 10 words. */
    uint64_t *const a01 = r; /* a0 + a1: 10 words */
    uint64_t *const a02 = r + 10; /* a0 + a2: 10 words */
    uint64_t *const a12 = r + 20; /* a1 + a2: 10 words */
    uint64_t *const b01 = r + 30; /* b0 + b1: 10 words */
    uint64_t *const b02 = r + 40; /* b0 + b2: 10 words */
    uint64_t *const b12 = r + 50; /* b1 + b2: 10 words */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p01, a01, b01);
    uint64_t *const p02 = scratch + 24; /* a02 * b02: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p02, a02, b02);
    uint64_t *const p12 = scratch + 48; /* a12 * b12: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 40; /* a2 * b2: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p2, a + 2 * limb, b + 2 * limb);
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
}

/* r = a * b, of 61 words in each of 1 lanes, by K2. r is 122 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_61(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 31 }; /* from one limb to the next: 31 words */
    /* Evaluate. The limbs have 31, 30 words. */
    uint64_t *const a01 = r; /* a0 + a1: 31 words */
    uint64_t *const b01 = r + 31; /* b0 + b1: 31 words */
    /* Words 0 to 27 of a01, b01, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Words 28 to 30 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[28] ^ a[limb + 28], t9 = b[28] ^ b[limb + 28];
    a01[28] = t8;
    b01[28] = t9;
    const uint64_t t10 = a[29] ^ a[limb + 29], t11 = b[29] ^ b[limb + 29];
    a01[29] = t10;
    b01[29] = t11;
    const uint64_t v12 = b[30];
    a01[30] = a[30];
    b01[30] = v12;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 72; /* a01 * b01: 62 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_31(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 62 words */
    hqc5_rv64_zbc_mul_lanes_31(p0, a, b, rest);
    uint64_t *const p1 = r + 62; /* a1 * b1: 60 words */
    hqc5_rv64_zbc_mul_lanes_30(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 27 of r1, r2, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Words 28 to 30 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t33 = p0[limb + 28] ^ p1[28], t34 = t33 ^ p0[28], t35 = t34 ^ p01[28];
    const uint64_t t36 = t33 ^ p1[limb + 28], t37 = t36 ^ p01[limb + 28];
    r[limb + 28] = t35;
    r[2 * limb + 28] = t37;
    const uint64_t t38 = p0[limb + 29] ^ p1[29], t39 = t38 ^ p0[29], t40 = t39 ^ p01[29];
    const uint64_t t41 = t38 ^ p01[limb + 29];
    r[limb + 29] = t40;
    r[2 * limb + 29] = t41;
    const uint64_t t42 = p0[limb + 30] ^ p1[30], t43 = t42 ^ p0[30], t44 = t43 ^ p01[30];
    const uint64_t t45 = t42 ^ p01[limb + 30];
    r[limb + 30] = t44;
    r[2 * limb + 30] = t45;
}

/* r = a * b, of 8 words in each of 1 lanes, by K2^3, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_rv64_zbc_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 2 words, by K2. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    const uint64_t t10 = m9 ^ t7, t11 = v0 ^ v4;
    const uint64_t t12 = v1 ^ v5;
    const uint64_t m13 = CLMUL_WORD(t11, t12, 0), t14 = m13 ^ t8;
    r[1] = t14;
    const uint64_t m15 = CLMUL_WORD(t11, t12, 1), t16 = m15 ^ t10;
    /* Sub-product p0/p1, of 2 words, by K2. */
    const uint64_t v17 = a[2], v18 = b[2];
    const uint64_t m19 = CLMUL_WORD(v17, v18, 0);
    const uint64_t t20 = t16 ^ m19, t21 = m2 ^ t20;
    const uint64_t m22 = CLMUL_WORD(v17, v18, 1);
    const uint64_t v23 = a[3], v24 = b[3];
    const uint64_t m25 = CLMUL_WORD(v23, v24, 0), t26 = m22 ^ m25;
    const uint64_t t27 = m19 ^ t26;
    const uint64_t m28 = CLMUL_WORD(v23, v24, 1);
    const uint64_t t29 = m28 ^ t26, t30 = v17 ^ v23;
    const uint64_t t31 = v18 ^ v24;
    const uint64_t m32 = CLMUL_WORD(t30, t31, 0), t33 = m32 ^ t27, t34 = m9 ^ t33;
    const uint64_t t35 = t14 ^ t34, t36 = m28 ^ t34;
    const uint64_t m37 = CLMUL_WORD(t30, t31, 1), t38 = m37 ^ t29;
    const uint64_t t39 = t38 ^ t20;
    /* Sub-product p0/p01, of 2 words, by K2. */
    const uint64_t t40 = v0 ^ v17, t41 = v1 ^ v18;
    const uint64_t m42 = CLMUL_WORD(t40, t41, 0);
    const uint64_t t43 = m42 ^ t21;
    r[2] = t43;
    const uint64_t m44 = CLMUL_WORD(t40, t41, 1);
    const uint64_t t45 = v4 ^ v23, t46 = v5 ^ v24;
    const uint64_t m47 = CLMUL_WORD(t45, t46, 0), t48 = m44 ^ m47;
    const uint64_t t49 = m42 ^ t48;
    const uint64_t m50 = CLMUL_WORD(t45, t46, 1);
    const uint64_t t51 = m50 ^ t48, t52 = m50 ^ t36;
    const uint64_t t53 = t40 ^ t45, t54 = t41 ^ t46;
    const uint64_t m55 = CLMUL_WORD(t53, t54, 0), t56 = m55 ^ t49, t57 = t56 ^ t35;
    r[3] = t57;
    const uint64_t m58 = CLMUL_WORD(t53, t54, 1), t59 = m58 ^ t51, t60 = t59 ^ t39;
    /* Sub-product p1/p0, of 2 words, by K2. */
    const uint64_t v61 = a[4], v62 = b[4];
    const uint64_t m63 = CLMUL_WORD(v61, v62, 0);
    const uint64_t t64 = t60 ^ m63, t65 = m2 ^ t64;
    const uint64_t m66 = CLMUL_WORD(v61, v62, 1);
    const uint64_t v67 = a[5], v68 = b[5];
    const uint64_t m69 = CLMUL_WORD(v67, v68, 0), t70 = m66 ^ m69;
    const uint64_t t71 = m63 ^ t70;
    const uint64_t m72 = CLMUL_WORD(v67, v68, 1);
    const uint64_t t73 = m72 ^ t70, t74 = v61 ^ v67;
    const uint64_t t75 = v62 ^ v68;
    const uint64_t m76 = CLMUL_WORD(t74, t75, 0), t77 = m76 ^ t71;
    const uint64_t t78 = t52 ^ t77, t79 = t14 ^ t78;
    const uint64_t m80 = CLMUL_WORD(t74, t75, 1), t81 = m80 ^ t73;
    /* Sub-product p1/p1, of 2 words, by K2. */
    const uint64_t v82 = a[6], v83 = b[6];
    const uint64_t m84 = CLMUL_WORD(v82, v83, 0);
    const uint64_t t85 = t81 ^ m84, t86 = m63 ^ t85;
    const uint64_t m87 = CLMUL_WORD(v82, v83, 1);
    const uint64_t v88 = a[7], v89 = b[7];
    const uint64_t m90 = CLMUL_WORD(v88, v89, 0), t91 = m87 ^ m90;
    const uint64_t t92 = m84 ^ t91;
    const uint64_t m93 = CLMUL_WORD(v88, v89, 1);
    const uint64_t t94 = m93 ^ t91;
    r[15] = m93;
    const uint64_t t95 = v82 ^ v88, t96 = v83 ^ v89;
    const uint64_t m97 = CLMUL_WORD(t95, t96, 0), t98 = m97 ^ t92, t99 = m72 ^ t98;
    const uint64_t t100 = t77 ^ t99, t101 = m93 ^ t99;
    const uint64_t m102 = CLMUL_WORD(t95, t96, 1), t103 = m102 ^ t94;
    const uint64_t t104 = t103 ^ t85;
    r[14] = t103;
    /* Sub-product p1/p01, of 2 words, by K2. */
    const uint64_t t105 = v61 ^ v82, t106 = v62 ^ v83;
    const uint64_t m107 = CLMUL_WORD(t105, t106, 0);
    const uint64_t t108 = m107 ^ t86, t109 = t38 ^ t108;
    const uint64_t t110 = t43 ^ t109, t111 = t103 ^ t109;
    const uint64_t m112 = CLMUL_WORD(t105, t106, 1);
    const uint64_t t113 = v67 ^ v88, t114 = v68 ^ v89;
    const uint64_t m115 = CLMUL_WORD(t113, t114, 0), t116 = m112 ^ m115;
    const uint64_t t117 = m107 ^ t116;
    const uint64_t m118 = CLMUL_WORD(t113, t114, 1);
    const uint64_t t119 = m118 ^ t116, t120 = m118 ^ t101;
    const uint64_t t121 = t120 ^ t78;
    r[13] = t120;
    const uint64_t t122 = t105 ^ t113, t123 = t106 ^ t114;
    const uint64_t m124 = CLMUL_WORD(t122, t123, 0), t125 = m124 ^ t117, t126 = t125 ^ t100;
    const uint64_t t127 = m28 ^ t126, t128 = t57 ^ t127;
    const uint64_t t129 = m93 ^ t127;
    const uint64_t m130 = CLMUL_WORD(t122, t123, 1), t131 = m130 ^ t119, t132 = t131 ^ t104;
    const uint64_t t133 = t132 ^ t64;
    r[12] = t132;
    /* Sub-product p01/p0, of 2 words, by K2. */
    const uint64_t t134 = a[0] ^ v61, t135 = b[0] ^ v62;
    const uint64_t m136 = CLMUL_WORD(t134, t135, 0);
    r[4] = m136 ^ t65;
    const uint64_t m137 = CLMUL_WORD(t134, t135, 1);
    const uint64_t t138 = a[1] ^ v67, t139 = b[1] ^ v68;
    const uint64_t m140 = CLMUL_WORD(t138, t139, 0), t141 = m137 ^ m140;
    const uint64_t t142 = m136 ^ t141;
    const uint64_t m143 = CLMUL_WORD(t138, t139, 1);
    const uint64_t t144 = m143 ^ t141, t145 = t134 ^ t138;
    const uint64_t t146 = t135 ^ t139;
    const uint64_t m147 = CLMUL_WORD(t145, t146, 0), t148 = m147 ^ t142;
    r[5] = t148 ^ t79;
    const uint64_t m149 = CLMUL_WORD(t145, t146, 1), t150 = m149 ^ t144;
    /* Sub-product p01/p1, of 2 words, by K2. */
    const uint64_t t151 = a[2] ^ v82, t152 = b[2] ^ v83;
    const uint64_t m153 = CLMUL_WORD(t151, t152, 0);
    const uint64_t t154 = t150 ^ m153, t155 = m136 ^ t154;
    const uint64_t m156 = CLMUL_WORD(t151, t152, 1);
    const uint64_t t157 = a[3] ^ v88, t158 = b[3] ^ v89;
    const uint64_t m159 = CLMUL_WORD(t157, t158, 0), t160 = m156 ^ m159;
    const uint64_t t161 = m153 ^ t160;
    const uint64_t m162 = CLMUL_WORD(t157, t158, 1);
    const uint64_t t163 = m162 ^ t160;
    r[11] = m162 ^ t129;
    const uint64_t t164 = t151 ^ t157, t165 = t152 ^ t158;
    const uint64_t m166 = CLMUL_WORD(t164, t165, 0), t167 = m166 ^ t161, t168 = m143 ^ t167;
    const uint64_t t169 = t148 ^ t168, t170 = m162 ^ t168;
    const uint64_t m171 = CLMUL_WORD(t164, t165, 1), t172 = m171 ^ t163;
    const uint64_t t173 = t172 ^ t154;
    r[10] = t172 ^ t111;
    /* Sub-product p01/p01, of 2 words, by K2. */
    const uint64_t t174 = t134 ^ t151, t175 = t135 ^ t152;
    const uint64_t m176 = CLMUL_WORD(t174, t175, 0);
    const uint64_t t177 = m176 ^ t155;
    r[6] = t177 ^ t110;
    const uint64_t m178 = CLMUL_WORD(t174, t175, 1);
    const uint64_t t179 = t138 ^ t157, t180 = t139 ^ t158;
    const uint64_t m181 = CLMUL_WORD(t179, t180, 0), t182 = m178 ^ m181;
    const uint64_t t183 = m176 ^ t182;
    const uint64_t m184 = CLMUL_WORD(t179, t180, 1);
    const uint64_t t185 = m184 ^ t182, t186 = m184 ^ t170;
    r[9] = t186 ^ t121;
    const uint64_t t187 = t174 ^ t179, t188 = t175 ^ t180;
    const uint64_t m189 = CLMUL_WORD(t187, t188, 0), t190 = m189 ^ t183, t191 = t190 ^ t169;
    r[7] = t191 ^ t128;
    const uint64_t m192 = CLMUL_WORD(t187, t188, 1), t193 = m192 ^ t185, t194 = t193 ^ t173;
    r[8] = t194 ^ t133;
}

/* r = a * b, of 58 words in each of 1 lanes, by M6. r is 116 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_58(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 10 }; /* from one limb to the next: 10 words */
    /* Evaluate. The limbs have 10, 10, 10, 10, 10, 8 words. */
    uint64_t *const a01 = r; /* a0 + a1: 10 words */
    uint64_t *const a12 = r + 10; /* a1 + a2: 10 words */
    uint64_t *const a012 = r + 20; /* a0 + a1 + a2: 10 words */
    uint64_t *const a45 = r + 30; /* a4 + a5: 10 words */
    uint64_t *const a34 = r + 40; /* a3 + a4: 10 words */
    uint64_t *const a345 = r + 50; /* a3 + a4 + a5: 10 words */
    uint64_t *const a14 = r + 60; /* a1 + a4: 10 words */
    uint64_t *const a23 = r + 70; /* a2 + a3: 10 words */
    uint64_t *const a025 = r + 80; /* a0 + a1 + a3 + a4 + a1 + a2 + a4 + a5 + a3: 10 words */
    uint64_t *const a0235 = r + 90; /* a0 + a1 + a3 + a4 + a1 + a2 + a4 + a5: 10 words */
    uint64_t *const a0134 = r + 100; /* a0 + a1 + a3 + a4: 10 words */
    uint64_t *const a1245 = scratch + 288; /* a1 + a2 + a4 + a5: 10 words */
    uint64_t *const a012345 = scratch + 312; /* a0 + a1 + a2 + a3 + a4 + a5: 10 words */
    uint64_t *const b01 = scratch + 24; /* b0 + b1: 10 words */
    uint64_t *const b12 = scratch + 48; /* b1 + b2: 10 words */
    uint64_t *const b012 = scratch + 72; /* b0 + b1 + b2: 10 words */
    uint64_t *const b45 = scratch + 96; /* b4 + b5: 10 words */
    uint64_t *const b34 = scratch + 120; /* b3 + b4: 10 words */
    uint64_t *const b345 = scratch + 144; /* b3 + b4 + b5: 10 words */
    uint64_t *const b14 = scratch + 168; /* b1 + b4: 10 words */
    uint64_t *const b23 = scratch + 192; /* b2 + b3: 10 words */
    uint64_t *const b025 = scratch + 216; /* b0 + b1 + b3 + b4 + b1 + b2 + b4 + b5 + b3: 10 words */
    uint64_t *const b0235 = scratch + 240; /* b0 + b1 + b3 + b4 + b1 + b2 + b4 + b5: 10 words */
    uint64_t *const b0134 = scratch + 264; /* b0 + b1 + b3 + b4: 10 words */
    uint64_t *const b1245 = scratch + 328; /* b1 + b2 + b4 + b5: 10 words */
    uint64_t *const b012345 = scratch + 344; /* b0 + b1 + b2 + b3 + b4 + b5: 10 words */
    /* Words 0 to 7 of a01, a12, a012, a45, a34, a345, a14, a23, a025, a0235, a0134, a1245, a012345, in
     * 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v0 = a[2 * i], v1 = a[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[2 * limb + 2 * i];
        const uint64_t t4 = v1 ^ v3, t5 = t2 ^ v3;
        const uint64_t v6 = a[4 * limb + 2 * i];
        const uint64_t t7 = v6 ^ a[5 * limb + 2 * i];
        const uint64_t v8 = a[3 * limb + 2 * i];
        const uint64_t t9 = v6 ^ v8, t10 = t7 ^ v8;
        const uint64_t t11 = v1 ^ v6, t12 = v3 ^ v8;
        const uint64_t t13 = t2 ^ t9, t14 = t4 ^ t7;
        const uint64_t t15 = t13 ^ t14, t16 = v8 ^ t15;
        const uint64_t t17 = t5 ^ t10;
        a01[2 * i] = t2;
        a12[2 * i] = t4;
        a012[2 * i] = t5;
        a45[2 * i] = t7;
        a34[2 * i] = t9;
        a345[2 * i] = t10;
        a14[2 * i] = t11;
        a23[2 * i] = t12;
        a025[2 * i] = t16;
        a0235[2 * i] = t15;
        a0134[2 * i] = t13;
        a1245[2 * i] = t14;
        a012345[2 * i] = t17;
        const uint64_t v18 = a[2 * i + 1], v19 = a[limb + 2 * i + 1];
        const uint64_t t20 = v18 ^ v19;
        const uint64_t v21 = a[2 * limb + 2 * i + 1];
        const uint64_t t22 = v19 ^ v21, t23 = t20 ^ v21;
        const uint64_t v24 = a[4 * limb + 2 * i + 1];
        const uint64_t t25 = v24 ^ a[5 * limb + 2 * i + 1];
        const uint64_t v26 = a[3 * limb + 2 * i + 1];
        const uint64_t t27 = v24 ^ v26, t28 = t25 ^ v26;
        const uint64_t t29 = v19 ^ v24, t30 = v21 ^ v26;
        const uint64_t t31 = t20 ^ t27, t32 = t22 ^ t25;
        const uint64_t t33 = t31 ^ t32, t34 = v26 ^ t33;
        const uint64_t t35 = t23 ^ t28;
        a01[2 * i + 1] = t20;
        a12[2 * i + 1] = t22;
        a012[2 * i + 1] = t23;
        a45[2 * i + 1] = t25;
        a34[2 * i + 1] = t27;
        a345[2 * i + 1] = t28;
        a14[2 * i + 1] = t29;
        a23[2 * i + 1] = t30;
        a025[2 * i + 1] = t34;
        a0235[2 * i + 1] = t33;
        a0134[2 * i + 1] = t31;
        a1245[2 * i + 1] = t32;
        a012345[2 * i + 1] = t35;
    }
    /* Words 8 to 9 of a01, a12, a012, a45, a34, a345, a14, a23, a025, a0235, a0134, a1245, a012345;
     * zeros stand beyond the ends of a5. */
    const uint64_t v36 = a[8], v37 = a[limb + 8];
    const uint64_t t38 = v36 ^ v37;
    const uint64_t v39 = a[2 * limb + 8];
    const uint64_t t40 = v37 ^ v39, t41 = t38 ^ v39;
    const uint64_t v42 = a[4 * limb + 8], v43 = a[3 * limb + 8];
    const uint64_t t44 = v42 ^ v43, t45 = v37 ^ v42;
    const uint64_t t46 = v39 ^ v43, t47 = t38 ^ t44;
    const uint64_t t48 = t40 ^ v42, t49 = t47 ^ t48;
    const uint64_t t50 = v43 ^ t49, t51 = t41 ^ t44;
    a01[8] = t38;
    a12[8] = t40;
    a012[8] = t41;
    a45[8] = v42;
    a34[8] = t44;
    a345[8] = t44;
    a14[8] = t45;
    a23[8] = t46;
    a025[8] = t50;
    a0235[8] = t49;
    a0134[8] = t47;
    a1245[8] = t48;
    a012345[8] = t51;
    const uint64_t v52 = a[9], v53 = a[limb + 9];
    const uint64_t t54 = v52 ^ v53;
    const uint64_t v55 = a[2 * limb + 9];
    const uint64_t t56 = v53 ^ v55, t57 = t54 ^ v55;
    const uint64_t v58 = a[4 * limb + 9], v59 = a[3 * limb + 9];
    const uint64_t t60 = v58 ^ v59, t61 = v53 ^ v58;
    const uint64_t t62 = v55 ^ v59, t63 = t54 ^ t60;
    const uint64_t t64 = t56 ^ v58, t65 = t63 ^ t64;
    const uint64_t t66 = v59 ^ t65, t67 = t57 ^ t60;
    a01[9] = t54;
    a12[9] = t56;
    a012[9] = t57;
    a45[9] = v58;
    a34[9] = t60;
    a345[9] = t60;
    a14[9] = t61;
    a23[9] = t62;
    a025[9] = t66;
    a0235[9] = t65;
    a0134[9] = t63;
    a1245[9] = t64;
    a012345[9] = t67;
    /* Words 0 to 7 of b01, b12, b012, b45, b34, b345, b14, b23, b025, b0235, b0134, b1245, b012345, in
     * 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v68 = b[2 * i], v69 = b[limb + 2 * i];
        const uint64_t t70 = v68 ^ v69;
        const uint64_t v71 = b[2 * limb + 2 * i];
        const uint64_t t72 = v69 ^ v71, t73 = t70 ^ v71;
        const uint64_t v74 = b[4 * limb + 2 * i];
        const uint64_t t75 = v74 ^ b[5 * limb + 2 * i];
        const uint64_t v76 = b[3 * limb + 2 * i];
        const uint64_t t77 = v74 ^ v76, t78 = t75 ^ v76;
        const uint64_t t79 = v69 ^ v74, t80 = v71 ^ v76;
        const uint64_t t81 = t70 ^ t77, t82 = t72 ^ t75;
        const uint64_t t83 = t81 ^ t82, t84 = v76 ^ t83;
        const uint64_t t85 = t73 ^ t78;
        b01[2 * i] = t70;
        b12[2 * i] = t72;
        b012[2 * i] = t73;
        b45[2 * i] = t75;
        b34[2 * i] = t77;
        b345[2 * i] = t78;
        b14[2 * i] = t79;
        b23[2 * i] = t80;
        b025[2 * i] = t84;
        b0235[2 * i] = t83;
        b0134[2 * i] = t81;
        b1245[2 * i] = t82;
        b012345[2 * i] = t85;
        const uint64_t v86 = b[2 * i + 1], v87 = b[limb + 2 * i + 1];
        const uint64_t t88 = v86 ^ v87;
        const uint64_t v89 = b[2 * limb + 2 * i + 1];
        const uint64_t t90 = v87 ^ v89, t91 = t88 ^ v89;
        const uint64_t v92 = b[4 * limb + 2 * i + 1];
        const uint64_t t93 = v92 ^ b[5 * limb + 2 * i + 1];
        const uint64_t v94 = b[3 * limb + 2 * i + 1];
        const uint64_t t95 = v92 ^ v94, t96 = t93 ^ v94;
        const uint64_t t97 = v87 ^ v92, t98 = v89 ^ v94;
        const uint64_t t99 = t88 ^ t95, t100 = t90 ^ t93;
        const uint64_t t101 = t99 ^ t100, t102 = v94 ^ t101;
        const uint64_t t103 = t91 ^ t96;
        b01[2 * i + 1] = t88;
        b12[2 * i + 1] = t90;
        b012[2 * i + 1] = t91;
        b45[2 * i + 1] = t93;
        b34[2 * i + 1] = t95;
        b345[2 * i + 1] = t96;
        b14[2 * i + 1] = t97;
        b23[2 * i + 1] = t98;
        b025[2 * i + 1] = t102;
        b0235[2 * i + 1] = t101;
        b0134[2 * i + 1] = t99;
        b1245[2 * i + 1] = t100;
        b012345[2 * i + 1] = t103;
    }
    /* Words 8 to 9 of b01, b12, b012, b45, b34, b345, b14, b23, b025, b0235, b0134, b1245, b012345;
     * zeros stand beyond the ends of b5. */
    const uint64_t v104 = b[8], v105 = b[limb + 8];
    const uint64_t t106 = v104 ^ v105;
    const uint64_t v107 = b[2 * limb + 8];
    const uint64_t t108 = v105 ^ v107, t109 = t106 ^ v107;
    const uint64_t v110 = b[4 * limb + 8], v111 = b[3 * limb + 8];
    const uint64_t t112 = v110 ^ v111, t113 = v105 ^ v110;
    const uint64_t t114 = v107 ^ v111, t115 = t106 ^ t112;
    const uint64_t t116 = t108 ^ v110, t117 = t115 ^ t116;
    const uint64_t t118 = v111 ^ t117, t119 = t109 ^ t112;
    b01[8] = t106;
    b12[8] = t108;
    b012[8] = t109;
    b45[8] = v110;
    b34[8] = t112;
    b345[8] = t112;
    b14[8] = t113;
    b23[8] = t114;
    b025[8] = t118;
    b0235[8] = t117;
    b0134[8] = t115;
    b1245[8] = t116;
    b012345[8] = t119;
    const uint64_t v120 = b[9], v121 = b[limb + 9];
    const uint64_t t122 = v120 ^ v121;
    const uint64_t v123 = b[2 * limb + 9];
    const uint64_t t124 = v121 ^ v123, t125 = t122 ^ v123;
    const uint64_t v126 = b[4 * limb + 9], v127 = b[3 * limb + 9];
    const uint64_t t128 = v126 ^ v127, t129 = v121 ^ v126;
    const uint64_t t130 = v123 ^ v127, t131 = t122 ^ t128;
    const uint64_t t132 = t124 ^ v126, t133 = t131 ^ t132;
    const uint64_t t134 = v127 ^ t133, t135 = t125 ^ t128;
    b01[9] = t122;
    b12[9] = t124;
    b012[9] = t125;
    b45[9] = v126;
    b34[9] = t128;
    b345[9] = t128;
    b14[9] = t129;
    b23[9] = t130;
    b025[9] = t134;
    b0235[9] = t133;
    b0134[9] = t131;
    b1245[9] = t132;
    b012345[9] = t135;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p01, a01, b01);
    uint64_t *const p12 = scratch + 24; /* a12 * b12: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p12, a12, b12);
    uint64_t *const p012 = scratch + 48; /* a012 * b012: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p012, a012, b012);
    uint64_t *const p45 = scratch + 72; /* a45 * b45: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p45, a45, b45);
    uint64_t *const p34 = scratch + 96; /* a34 * b34: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p34, a34, b34);
    uint64_t *const p345 = scratch + 120; /* a345 * b345: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p345, a345, b345);
    uint64_t *const p14 = scratch + 144; /* a14 * b14: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p14, a14, b14);
    uint64_t *const p23 = scratch + 168; /* a23 * b23: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p23, a23, b23);
    uint64_t *const p025 = scratch + 192; /* a025 * b025: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p025, a025, b025);
    uint64_t *const p0235 = scratch + 216; /* a0235 * b0235: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p0235, a0235, b0235);
    uint64_t *const p0134 = scratch + 240; /* a0134 * b0134: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p0134, a0134, b0134);
    uint64_t *const p1245 = scratch + 264; /* a1245 * b1245: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p1245, a1245, b1245);
    uint64_t *const p012345 = scratch + 288; /* a012345 * b012345: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p012345, a012345, b012345);
    uint64_t *const p0 = r; /* a0 * b0: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p1, a + limb, b + limb);
    uint64_t *const p4 = r + 80; /* a4 * b4: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p5 = r + 100; /* a5 * b5: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p5, a + 5 * limb, b + 5 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p01.0 + p012.0
     *   u1 = p01.1 + p012.1
     *   u2 = p23.0 + p025.0
     *   u3 = p1.0 + u2
     *   u4 = p45.0 + p345.0
     *   u5 = p34.0 + u4
     *   u6 = p12.0 + u5
     *   u7 = u3 + u6
     *   u8 = p23.1 + p025.1
     *   u9 = p1.1 + u8
     *   u10 = p45.1 + p345.1
     *   u11 = p34.1 + u10
     *   u12 = p12.1 + u11
     *   u13 = u9 + u12
     *   u14 = p14.0 + u4
     *   u15 = p14.1 + u10
     *   u16 = p0134.0 + p012345.0
     *   u17 = p0134.1 + p012345.1
     *   u18 = p0.0 + p5.0 + u16
     *   u19 = p0.1 + p5.1 + u17
     *   r1 = p0.1 + p0.0 + p01.0 + p1.0
     *   r2 = p0.1 + p01.1 + p1.1 + p12.0 + u0
     *   r3 = p12.1 + u1 + u7 + p4.0 + p0235.0
     *   r4 = u13 + p4.1 + p0235.1 + u3 + u14 + p01.0 + p0134.0 + p0235.0
     *   r5 = u9 + u15 + p01.1 + p0134.1 + p0235.1 + u6 + u0 + u16 + p1245.0
     *   r6 = u12 + u1 + u17 + p1245.1 + u7 + p45.0 + u18
     *   r7 = u13 + p45.1 + u19 + u14 + u2 + u18 + p1245.0
     *   r8 = u15 + u8 + u19 + p1245.1 + u5
     *   r9 = u11 + p5.0 + p45.0 + p4.0
     *   r10 = p5.1 + p45.1 + p4.1 + p5.0 */
    /* Words 0 to 5 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const uint64_t v136 = p0[limb + i], v137 = p0[i];
        const uint64_t v138 = p01[i];
        const uint64_t t139 = v137 ^ v138;
        const uint64_t v140 = p1[i];
        const uint64_t t141 = t139 ^ v140, t142 = v136 ^ t141;
        const uint64_t v143 = p01[limb + i];
        const uint64_t t144 = v136 ^ v143;
        const uint64_t v145 = p1[limb + i];
        const uint64_t t146 = t144 ^ v145;
        const uint64_t v147 = p12[i];
        const uint64_t t148 = v138 ^ p012[i], t149 = v147 ^ t148, t150 = t146 ^ t149;
        const uint64_t v151 = p12[limb + i];
        const uint64_t t152 = v143 ^ p012[limb + i], t153 = v151 ^ t152;
        const uint64_t t154 = p23[i] ^ p025[i];
        /* On to u10. */
        const uint64_t t155 = v140 ^ t154;
        const uint64_t v156 = p34[i], v157 = p45[i];
        const uint64_t t158 = v157 ^ p345[i], t159 = v156 ^ t158;
        const uint64_t t160 = v147 ^ t159, t161 = t155 ^ t160;
        const uint64_t v162 = p4[i];
        const uint64_t t163 = t161 ^ v162;
        const uint64_t v164 = p0235[i];
        const uint64_t t165 = t163 ^ v164, t166 = t153 ^ t165;
        const uint64_t t167 = p23[limb + i] ^ p025[limb + i], t168 = v145 ^ t167;
        const uint64_t v169 = p34[limb + i], v170 = p45[limb + i];
        const uint64_t t171 = v170 ^ p345[limb + i];
        /* On to u16. */
        const uint64_t t172 = v169 ^ t171, t173 = v151 ^ t172;
        const uint64_t t174 = t168 ^ t173;
        const uint64_t v175 = p4[limb + i];
        const uint64_t t176 = t174 ^ v175;
        const uint64_t v177 = p0235[limb + i];
        const uint64_t t178 = t176 ^ v177, t179 = t158 ^ p14[i];
        const uint64_t t180 = t155 ^ t179, t181 = v138 ^ t180;
        const uint64_t v182 = p0134[i];
        const uint64_t t183 = t181 ^ v182, t184 = v164 ^ t183, t185 = t178 ^ t184;
        const uint64_t t186 = t171 ^ p14[limb + i], t187 = t168 ^ t186, t188 = v143 ^ t187;
        const uint64_t v189 = p0134[limb + i];
        const uint64_t t190 = t188 ^ v189, t191 = v177 ^ t190;
        const uint64_t t192 = t148 ^ t160, t193 = v182 ^ p012345[i];
        /* On to the results. */
        const uint64_t t194 = t192 ^ t193;
        const uint64_t v195 = p1245[i];
        const uint64_t t196 = t194 ^ v195, t197 = t191 ^ t196;
        const uint64_t t198 = t152 ^ t173, t199 = v189 ^ p012345[limb + i];
        const uint64_t t200 = t198 ^ t199;
        const uint64_t v201 = p1245[limb + i];
        const uint64_t t202 = t200 ^ v201, t203 = v157 ^ t161;
        const uint64_t v204 = p5[i];
        const uint64_t t205 = v137 ^ v204, t206 = t193 ^ t205;
        const uint64_t t207 = t203 ^ t206, t208 = t202 ^ t207;
        const uint64_t t209 = v170 ^ t174;
        const uint64_t v210 = p5[limb + i];
        const uint64_t t211 = v136 ^ v210, t212 = t199 ^ t211;
        const uint64_t t213 = t209 ^ t212, t214 = t154 ^ t179, t215 = t206 ^ t214, t216 = v195 ^ t215;
        const uint64_t t217 = t213 ^ t216, t218 = t167 ^ t186, t219 = t212 ^ t218, t220 = v201 ^ t219;
        const uint64_t t221 = t159 ^ t220, t222 = v157 ^ v204, t223 = v162 ^ t222, t224 = t172 ^ t223;
        const uint64_t t225 = v170 ^ v210, t226 = v175 ^ t225, t227 = v204 ^ t226;
        r[limb + i] = t142;
        r[2 * limb + i] = t150;
        r[3 * limb + i] = t166;
        r[4 * limb + i] = t185;
        r[5 * limb + i] = t197;
        r[6 * limb + i] = t208;
        r[7 * limb + i] = t217;
        r[8 * limb + i] = t221;
        r[9 * limb + i] = t224;
        r[10 * limb + i] = t227;
    }
    /* Words 6 to 9 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v228 = p0[limb + i + 6], v229 = p0[i + 6];
        const uint64_t v230 = p01[i + 6];
        const uint64_t t231 = v229 ^ v230;
        const uint64_t v232 = p1[i + 6];
        const uint64_t t233 = t231 ^ v232, t234 = v228 ^ t233;
        const uint64_t v235 = p01[limb + i + 6];
        const uint64_t t236 = v228 ^ v235;
        const uint64_t v237 = p1[limb + i + 6];
        const uint64_t t238 = t236 ^ v237;
        const uint64_t v239 = p12[i + 6];
        const uint64_t t240 = v230 ^ p012[i + 6], t241 = v239 ^ t240, t242 = t238 ^ t241;
        const uint64_t v243 = p12[limb + i + 6];
        const uint64_t t244 = v235 ^ p012[limb + i + 6], t245 = v243 ^ t244;
        const uint64_t t246 = p23[i + 6] ^ p025[i + 6];
        /* On to u10. */
        const uint64_t t247 = v232 ^ t246;
        const uint64_t v248 = p34[i + 6], v249 = p45[i + 6];
        const uint64_t t250 = v249 ^ p345[i + 6], t251 = v248 ^ t250;
        const uint64_t t252 = v239 ^ t251, t253 = t247 ^ t252;
        const uint64_t v254 = p4[i + 6];
        const uint64_t t255 = t253 ^ v254;
        const uint64_t v256 = p0235[i + 6];
        const uint64_t t257 = t255 ^ v256, t258 = t245 ^ t257;
        const uint64_t t259 = p23[limb + i + 6] ^ p025[limb + i + 6], t260 = v237 ^ t259;
        const uint64_t v261 = p34[limb + i + 6], v262 = p45[limb + i + 6];
        const uint64_t t263 = v262 ^ p345[limb + i + 6];
        /* On to u16. */
        const uint64_t t264 = v261 ^ t263, t265 = v243 ^ t264;
        const uint64_t t266 = t260 ^ t265;
        const uint64_t v267 = p4[limb + i + 6];
        const uint64_t t268 = t266 ^ v267;
        const uint64_t v269 = p0235[limb + i + 6];
        const uint64_t t270 = t268 ^ v269, t271 = t250 ^ p14[i + 6];
        const uint64_t t272 = t247 ^ t271, t273 = v230 ^ t272;
        const uint64_t v274 = p0134[i + 6];
        const uint64_t t275 = t273 ^ v274, t276 = v256 ^ t275, t277 = t270 ^ t276;
        const uint64_t t278 = t263 ^ p14[limb + i + 6], t279 = t260 ^ t278, t280 = v235 ^ t279;
        const uint64_t v281 = p0134[limb + i + 6];
        const uint64_t t282 = t280 ^ v281, t283 = v269 ^ t282;
        const uint64_t t284 = t240 ^ t252, t285 = v274 ^ p012345[i + 6];
        /* On to the results. */
        const uint64_t t286 = t284 ^ t285;
        const uint64_t v287 = p1245[i + 6];
        const uint64_t t288 = t286 ^ v287, t289 = t283 ^ t288;
        const uint64_t t290 = t244 ^ t265, t291 = v281 ^ p012345[limb + i + 6];
        const uint64_t t292 = t290 ^ t291;
        const uint64_t v293 = p1245[limb + i + 6];
        const uint64_t t294 = t292 ^ v293, t295 = v249 ^ t253;
        const uint64_t v296 = p5[i + 6];
        const uint64_t t297 = v229 ^ v296, t298 = t285 ^ t297;
        const uint64_t t299 = t295 ^ t298, t300 = t294 ^ t299;
        const uint64_t t301 = v262 ^ t266, t302 = v228 ^ t291;
        const uint64_t t303 = t301 ^ t302, t304 = t246 ^ t271, t305 = t298 ^ t304, t306 = v287 ^ t305;
        const uint64_t t307 = t303 ^ t306, t308 = t259 ^ t278, t309 = t302 ^ t308, t310 = v293 ^ t309;
        const uint64_t t311 = t251 ^ t310, t312 = v249 ^ v296, t313 = v254 ^ t312, t314 = t264 ^ t313;
        const uint64_t t315 = v262 ^ v267, t316 = v296 ^ t315;
        r[limb + i + 6] = t234;
        r[2 * limb + i + 6] = t242;
        r[3 * limb + i + 6] = t258;
        r[4 * limb + i + 6] = t277;
        r[5 * limb + i + 6] = t289;
        r[6 * limb + i + 6] = t300;
        r[7 * limb + i + 6] = t307;
        r[8 * limb + i + 6] = t311;
        r[9 * limb + i + 6] = t314;
        r[10 * limb + i + 6] = t316;
    }
}

/* r = a * b, of 232 words in each of 1 lanes, by T4. r is 464 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_232(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 58 }; /* from one limb to the next: 58 words */
    /* Evaluate. The limbs have 58, 58, 58, 58 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 58 words */
    uint64_t *const a_y1 = r + 58; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 61 words */
    uint64_t *const a_y2 = r + 119; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 61 words */
    uint64_t *const a_y3 = r + 180; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 64 words */
    uint64_t *const a_y4 = r + 244; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 64 words */
    uint64_t *const b0123 = r + 308; /* b0 + b1 + b2 + b3: 58 words */
    uint64_t *const b_y1 = r + 366; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 61 words */
    uint64_t *const b_y2 = scratch + 136; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 61 words */
    uint64_t *const b_y3 = scratch + 200; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 64 words */
    uint64_t *const b_y4 = scratch + 264; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 64 words */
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
    /* Words 6 to 57 of a0123, a_y1, a_y2, a_y3, a_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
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
    /* Words 58 to 60 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v113 = a[limb + 57], v114 = a[2 * limb + 56];
    const uint64_t t115 = v113 ^ v114, t116 = t115 ^ a[3 * limb + 55];
    const uint64_t v117 = a[2 * limb + 57], v118 = a[limb + 56];
    const uint64_t t119 = v117 ^ v118, t120 = t119 ^ a[55];
    const uint64_t t121 = v118 ^ a[2 * limb + 54], t122 = t121 ^ a[3 * limb + 52];
    const uint64_t t123 = v114 ^ a[limb + 54], t124 = t123 ^ a[52];
    a_y1[58] = t116;
    a_y2[58] = t120;
    a_y3[58] = t122;
    a_y4[58] = t124;
    const uint64_t v125 = a[2 * limb + 57];
    const uint64_t t126 = v125 ^ a[3 * limb + 56];
    const uint64_t v127 = a[limb + 57];
    const uint64_t t128 = v127 ^ a[56], t129 = v127 ^ a[2 * limb + 55], t130 = t129 ^ a[3 * limb + 53];
    const uint64_t t131 = v125 ^ a[limb + 55], t132 = t131 ^ a[53];
    a_y1[59] = t126;
    a_y2[59] = t128;
    a_y3[59] = t130;
    a_y4[59] = t132;
    const uint64_t v133 = a[3 * limb + 57], v134 = a[57];
    const uint64_t t135 = a[2 * limb + 56] ^ a[3 * limb + 54], t136 = a[limb + 56] ^ a[54];
    a_y1[60] = v133;
    a_y2[60] = v134;
    a_y3[60] = t135;
    a_y4[60] = t136;
    /* Words 61 to 63 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t t137 = a[2 * limb + 57] ^ a[3 * limb + 55], t138 = a[limb + 57] ^ a[55];
    a_y3[61] = t137;
    a_y4[61] = t138;
    const uint64_t v139 = a[56];
    a_y3[62] = a[3 * limb + 56];
    a_y4[62] = v139;
    const uint64_t v140 = a[57];
    a_y3[63] = a[3 * limb + 57];
    a_y4[63] = v140;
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
    /* Words 6 to 57 of b0123, b_y1, b_y2, b_y3, b_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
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
    /* Words 58 to 60 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v254 = b[limb + 57], v255 = b[2 * limb + 56];
    const uint64_t t256 = v254 ^ v255, t257 = t256 ^ b[3 * limb + 55];
    const uint64_t v258 = b[2 * limb + 57], v259 = b[limb + 56];
    const uint64_t t260 = v258 ^ v259, t261 = t260 ^ b[55];
    const uint64_t t262 = v259 ^ b[2 * limb + 54], t263 = t262 ^ b[3 * limb + 52];
    const uint64_t t264 = v255 ^ b[limb + 54], t265 = t264 ^ b[52];
    b_y1[58] = t257;
    b_y2[58] = t261;
    b_y3[58] = t263;
    b_y4[58] = t265;
    const uint64_t v266 = b[2 * limb + 57];
    const uint64_t t267 = v266 ^ b[3 * limb + 56];
    const uint64_t v268 = b[limb + 57];
    const uint64_t t269 = v268 ^ b[56], t270 = v268 ^ b[2 * limb + 55], t271 = t270 ^ b[3 * limb + 53];
    const uint64_t t272 = v266 ^ b[limb + 55], t273 = t272 ^ b[53];
    b_y1[59] = t267;
    b_y2[59] = t269;
    b_y3[59] = t271;
    b_y4[59] = t273;
    const uint64_t v274 = b[3 * limb + 57], v275 = b[57];
    const uint64_t t276 = b[2 * limb + 56] ^ b[3 * limb + 54], t277 = b[limb + 56] ^ b[54];
    b_y1[60] = v274;
    b_y2[60] = v275;
    b_y3[60] = t276;
    b_y4[60] = t277;
    /* Words 61 to 63 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t t278 = b[2 * limb + 57] ^ b[3 * limb + 55], t279 = b[limb + 57] ^ b[55];
    b_y3[61] = t278;
    b_y4[61] = t279;
    const uint64_t v280 = b[56];
    b_y3[62] = b[3 * limb + 56];
    b_y4[62] = v280;
    const uint64_t v281 = b[57];
    b_y3[63] = b[3 * limb + 57];
    b_y4[63] = v281;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + 360; /* a_y3 * b_y3: 128 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_64(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch + 488; /* a_y4 * b_y4: 128 words */
    hqc5_rv64_zbc_mul_lanes_64(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + 616; /* a_y1 * b_y1: 122 words */
    hqc5_rv64_zbc_mul_lanes_61(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 744; /* a_y2 * b_y2: 122 words */
    hqc5_rv64_zbc_mul_lanes_61(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 872; /* a0 * b0: 116 words */
    hqc5_rv64_zbc_mul_lanes_58(p0, a, b, rest);
    uint64_t *const p0123 = scratch + 992; /* a0123 * b0123: 116 words */
    hqc5_rv64_zbc_mul_lanes_58(p0123, a0123, b0123, rest);
    uint64_t *const p3 = r + 348; /* a3 * b3: 116 words */
    hqc5_rv64_zbc_mul_lanes_58(p3, a + 3 * limb, b + 3 * limb, rest);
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
    /* Words 9 to 57 of c0, c1, c2, c3, c4, c5, in 49 turns. Terms that a later turn needs are carried. */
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
    for (size_t i = 0; i < 49; i++) {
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
    /* Words 58 to 112 of c0, c1, c2, c3, c4, c5, in 55 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 55; i++) {
        const uint64_t v529 = p0[i + 58];
        const uint64_t t530 = v529 ^ r[limb + i], t531 = q503 ^ q504, t532 = t531 ^ r[2 * limb + i];
        const uint64_t t533 = p_y1[i + 60] ^ p0[i + 60], t534 = t533 ^ p3[i + 54];
        const uint64_t t535 = p_y2[i + 60] ^ p3[i + 60], t536 = t535 ^ p0[i + 54], t537 = t534 ^ t536;
        const uint64_t t538 = t537 ^ q505, t539 = p_y3[i + 61] ^ p0[i + 61], t540 = t539 ^ p3[i + 49];
        const uint64_t t541 = p_y4[i + 61] ^ p3[i + 61], t542 = t541 ^ p0[i + 49], t543 = t540 ^ t542;
        const uint64_t t544 = t543 ^ q506;
        /* On to u5. */
        const uint64_t t545 = t544 ^ q507, t546 = t545 ^ q508;
        const uint64_t t547 = q503 ^ t546, t548 = t538 ^ t547, t549 = t548 ^ q509;
        const uint64_t t550 = t534 ^ t547, t551 = t549 ^ t550, t552 = t551 ^ q510, t553 = t552 ^ q511;
        const uint64_t t554 = t540 ^ t547, t555 = t554 ^ q512, t556 = t555 ^ q513, t557 = t556 ^ q514;
        const uint64_t t558 = t557 ^ q515, t559 = t558 ^ q516;
        const uint64_t t560 = q504 ^ t559, t561 = t553 ^ t560, t562 = t561 ^ q517;
        const uint64_t t563 = t549 ^ t562, t564 = t563 ^ r[3 * limb + i];
        const uint64_t t565 = v529 ^ p0123[i + 58], t566 = t565 ^ p3[i + 58], t567 = q503 ^ t566;
        const uint64_t t568 = t549 ^ t567;
        /* On to the results. */
        const uint64_t t569 = t568 ^ r[4 * limb + i], t570 = t562 ^ r[5 * limb + i];
        const uint64_t t571 = q504 ^ r[6 * limb + i];
        r[i + 58] = t530;
        r[limb + i + 58] = t532;
        r[2 * limb + i + 58] = t564;
        r[3 * limb + i + 58] = t569;
        r[4 * limb + i + 58] = t570;
        r[5 * limb + i + 58] = t571;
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
    /* Word 113 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v572 = p0[113];
    const uint64_t t573 = v572 ^ r[limb + 55], t574 = q503 ^ q504, t575 = t574 ^ r[2 * limb + 55];
    const uint64_t t576 = p_y1[115] ^ p0[115], t577 = t576 ^ p3[109];
    const uint64_t t578 = p_y2[115] ^ p3[115], t579 = t578 ^ p0[109], t580 = t577 ^ t579;
    const uint64_t t581 = q505 ^ t580, t582 = p_y3[116] ^ p3[104];
    const uint64_t t583 = p_y4[116] ^ p0[104], t584 = t582 ^ t583, t585 = q506 ^ t584, t586 = q507 ^ t585;
    const uint64_t t587 = q508 ^ t586, t588 = q503 ^ t587;
    /* On to u5. */
    const uint64_t t589 = t581 ^ t588, t590 = q509 ^ t589;
    const uint64_t t591 = t577 ^ t588, t592 = t590 ^ t591, t593 = q510 ^ t592, t594 = q511 ^ t593;
    const uint64_t t595 = t582 ^ t588, t596 = q512 ^ t595, t597 = q513 ^ t596, t598 = q514 ^ t597;
    const uint64_t t599 = q515 ^ t598, t600 = q516 ^ t599, t601 = q504 ^ t600;
    const uint64_t t602 = t594 ^ t601, t603 = q517 ^ t602;
    const uint64_t t604 = t590 ^ t603, t605 = t604 ^ r[3 * limb + 55];
    const uint64_t t606 = v572 ^ p0123[113], t607 = t606 ^ p3[113], t608 = q503 ^ t607;
    const uint64_t t609 = t590 ^ t608;
    /* On to the results. */
    const uint64_t t610 = t609 ^ r[4 * limb + 55], t611 = t603 ^ r[5 * limb + 55];
    const uint64_t t612 = q504 ^ r[6 * limb + 55];
    r[113] = t573;
    r[limb + 113] = t575;
    r[2 * limb + 113] = t605;
    r[3 * limb + 113] = t610;
    r[4 * limb + 113] = t611;
    r[5 * limb + 113] = t612;
    /* Word 114 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v613 = p0[114];
    const uint64_t t614 = v613 ^ r[limb + 56], t615 = t588 ^ t601, t616 = t615 ^ r[2 * limb + 56];
    const uint64_t t617 = p_y1[116] ^ p3[110], t618 = p_y2[116] ^ p0[110], t619 = t617 ^ t618;
    const uint64_t t620 = q507 ^ t619, t621 = p_y3[117] ^ p3[105];
    const uint64_t t622 = p_y4[117] ^ p0[105], t623 = t621 ^ t622, t624 = q518 ^ t623, t625 = t581 ^ t624;
    const uint64_t t626 = q519 ^ t625, t627 = t588 ^ t626;
    const uint64_t t628 = t620 ^ t627, t629 = q503 ^ t628;
    const uint64_t t630 = t617 ^ t627, t631 = t629 ^ t630, t632 = t609 ^ t631, t633 = q515 ^ t632;
    const uint64_t t634 = t621 ^ t627, t635 = t590 ^ t634, t636 = q520 ^ t635, t637 = q521 ^ t636;
    const uint64_t t638 = t594 ^ t637, t639 = q522 ^ t638, t640 = t601 ^ t639;
    const uint64_t t641 = t633 ^ t640, t642 = q504 ^ t641;
    const uint64_t t643 = t629 ^ t642, t644 = t643 ^ r[3 * limb + 56];
    const uint64_t t645 = v613 ^ p0123[114], t646 = t645 ^ p3[114], t647 = t588 ^ t646;
    const uint64_t t648 = t629 ^ t647, t649 = t648 ^ r[4 * limb + 56];
    const uint64_t t650 = t642 ^ r[5 * limb + 56], t651 = t601 ^ r[6 * limb + 56];
    r[114] = t614;
    r[limb + 114] = t616;
    r[2 * limb + 114] = t644;
    r[3 * limb + 114] = t649;
    r[4 * limb + 114] = t650;
    r[5 * limb + 114] = t651;
    /* Word 115 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v652 = p0[115];
    const uint64_t t653 = v652 ^ r[limb + 57], t654 = t627 ^ t640, t655 = t654 ^ r[2 * limb + 57];
    const uint64_t t656 = p_y1[117] ^ p3[111], t657 = p_y2[117] ^ p0[111], t658 = t656 ^ t657;
    const uint64_t t659 = t581 ^ t658, t660 = p_y3[118] ^ p3[106];
    const uint64_t t661 = p_y4[118] ^ p0[106], t662 = t660 ^ t661, t663 = q523 ^ t662, t664 = t620 ^ t663;
    const uint64_t t665 = q524 ^ t664, t666 = t627 ^ t665;
    const uint64_t t667 = t659 ^ t666, t668 = t588 ^ t667;
    const uint64_t t669 = t656 ^ t666, t670 = t668 ^ t669, t671 = t648 ^ t670, t672 = t594 ^ t671;
    const uint64_t t673 = t660 ^ t666, t674 = t629 ^ t673, t675 = q510 ^ t674, t676 = q525 ^ t675;
    const uint64_t t677 = t633 ^ t676, t678 = q526 ^ t677, t679 = t640 ^ t678, t680 = t672 ^ t679;
    const uint64_t t681 = t601 ^ t680, t682 = t668 ^ t681, t683 = t682 ^ r[3 * limb + 57];
    const uint64_t t684 = v652 ^ p0123[115], t685 = t684 ^ p3[115], t686 = t627 ^ t685;
    const uint64_t t687 = t668 ^ t686, t688 = t687 ^ r[4 * limb + 57];
    const uint64_t t689 = t681 ^ r[5 * limb + 57], t690 = t640 ^ r[6 * limb + 57];
    r[115] = t653;
    r[limb + 115] = t655;
    r[2 * limb + 115] = t683;
    r[3 * limb + 115] = t688;
    r[4 * limb + 115] = t689;
    r[5 * limb + 115] = t690;
}

/* Take 1 rows of 464 words out of their lanes. */
KERNEL void hqc5_rv64_zbc_from_lanes_464(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 464; i++) {
        target[i] = source[i * square];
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
KERNEL void hqc5_rv64_zbc_interpolate_t4_901(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 226, /* from one limb to the next: 226 words */
        row = 464, /* from one row to the next */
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
    /* Words 9 to 225 of c0, c1, c2, c3, c4, c5, c6, in 217 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 217; i++) {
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
    /* Words 226 to 445 of c0, c1, c2, c3, c4, c5, c6, in 220 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 220; i++) {
        const uint64_t v251 = rows[4 * row + i + 226];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 228] ^ rows[4 * row + i + 228];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 222];
        const uint64_t t257 = rows[2 * row + i + 228] ^ rows[6 * row + i + 228];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 222], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 229] ^ rows[4 * row + i + 229];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 217], t263 = rows[i + 229] ^ rows[6 * row + i + 229];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 217], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 226];
        const uint64_t v288 = rows[6 * row + i + 226];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 226] = t252;
        r[limb + i + 226] = t254;
        r[2 * limb + i + 226] = t286;
        r[3 * limb + i + 226] = t292;
        r[4 * limb + i + 226] = t293;
        r[5 * limb + i + 226] = t294;
        r[6 * limb + i + 226] = v288;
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
    /* Words 446 to 451 of c0, c1, c2, c3, c4, c5, in 6 turns. Terms that a later turn needs are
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
        const uint64_t v321 = rows[4 * row + i + 446];
        const uint64_t t322 = v321 ^ r[limb + i + 220], t323 = q295 ^ q296;
        const uint64_t t324 = t323 ^ r[2 * limb + i + 220];
        const uint64_t t325 = rows[3 * row + i + 448] ^ rows[4 * row + i + 448];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 442];
        const uint64_t t327 = rows[2 * row + i + 448] ^ rows[6 * row + i + 448];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 442], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 449] ^ rows[4 * row + i + 449];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 437], t333 = rows[i + 449] ^ rows[6 * row + i + 449];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 437], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 220];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 446], t358 = t357 ^ rows[6 * row + i + 446];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 220], t362 = t354 ^ r[5 * limb + i + 220];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 220];
        r[i + 446] = t322;
        r[limb + i + 446] = t324;
        r[2 * limb + i + 446] = t356;
        r[3 * limb + i + 446] = t361;
        r[4 * limb + i + 446] = t362;
        r[5 * limb + i + 446] = t363;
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

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_rv64_zbc_fold(uint64_t *out, const uint64_t *p) {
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
    out[900] = t16 & hqc5_rv64_zbc_last_bits[0];
}

/* out = a * b. */
KERNEL void hqc5_rv64_zbc_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 232, /* one operand of a batch of 1 rows */
        row1 = 232, /* from one row to the next */
    };
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 3248; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_rv64_zbc_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 7; i++) {
        hqc5_rv64_zbc_to_lanes_232(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 3248; /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_rv64_zbc_evaluate_t4_901(b_rows1, b);
    for (size_t i = 0; i < 7; i++) {
        hqc5_rv64_zbc_to_lanes_232(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 4360; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 3248; /* scratch for a callee */
    for (size_t i = 0; i < 7; i++) {
        hqc5_rv64_zbc_mul_lanes_232(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_rv64_zbc_from_lanes_464(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 3248; /* the plain product: 1802 words */
    hqc5_rv64_zbc_interpolate_t4_901(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_rv64_zbc_fold(out, product);
}

/* Evaluate b once. */
KERNEL void hqc5_rv64_zbc_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 232, /* one operand of a batch of 1 rows */
        row1 = 232, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_rv64_zbc_evaluate_t4_901(b_rows1, b);
    for (size_t i = 0; i < 7; i++) {
        hqc5_rv64_zbc_to_lanes_232(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* out = a * the prepared operand. */
KERNEL void hqc5_rv64_zbc_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 232, /* one operand of a batch of 1 rows */
        row1 = 232, /* from one row to the next */
    };
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 3248; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_rv64_zbc_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 7; i++) {
        hqc5_rv64_zbc_to_lanes_232(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 4360; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 3248; /* scratch for a callee */
    for (size_t i = 0; i < 7; i++) {
        hqc5_rv64_zbc_mul_lanes_232(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_rv64_zbc_from_lanes_464(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 3248; /* the plain product: 1802 words */
    hqc5_rv64_zbc_interpolate_t4_901(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_rv64_zbc_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_rv64_zbc_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_rv64_zbc_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_rv64_zbc_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_rv64_zbc_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_rv64_zbc_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[5056 + 7 + 32];
    hqc5_rv64_zbc_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_rv64_zbc_wipe_stack(void) {
    volatile uint64_t space[(HQC5_RV64_ZBC_STACK_BOUND(44928, 83328) - 384) / sizeof(uint64_t)];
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

#undef CLMUL_WORD
#undef KERNEL
#undef CLMUL_WORD

void hqc5_rv64_zbc_mul(
    uint64_t out[HQC5_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC5_RV64_ZBC_WORDS], const uint64_t b[HQC5_RV64_ZBC_WORDS]) {
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(44928, 83328) - 384);
    hqc5_rv64_zbc_mul_on_stack(out, a, b);
    hqc5_rv64_zbc_wipe_stack();
}

void hqc5_rv64_zbc_mul_scratch(
    uint64_t out[HQC5_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC5_RV64_ZBC_WORDS], const uint64_t b[HQC5_RV64_ZBC_WORDS], void *scratch) {
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(0, 42048));
    hqc5_rv64_zbc_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_rv64_zbc_prepare(void *prepared, const uint64_t b[HQC5_RV64_ZBC_WORDS], void *scratch) {
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(0, 42048));
    hqc5_rv64_zbc_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_rv64_zbc_mul_prepared(
    uint64_t out[HQC5_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC5_RV64_ZBC_WORDS], const void *prepared, void *scratch) {
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(0, 42048));
    hqc5_rv64_zbc_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_rv64_zbc_scratch_bytes(void) {
    return HQC5_RV64_ZBC_SCRATCH_BYTES;
}
