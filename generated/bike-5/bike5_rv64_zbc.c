/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa rv64-zbc --lang c --prefix bike5_rv64_zbc
 *   --plan 'unroll(19) > lanes(T4) > T3P > {57: K3, 56 55: T3P, 20 19 18 17 10 9 8 4 2: K2, 5: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(19) > lanes(T4) > T3P > {57: K3, 56 55: T3P, 20 19 18 17 10 9 8 4 2: K2, 5: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_rv64_zbc.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_RV64_ZBC_GF2FORGE_ID) || \
    BIKE5_RV64_ZBC_BITS != 40973 || \
    BIKE5_RV64_ZBC_WORDS != 641 || \
    BIKE5_RV64_ZBC_OUT_WORDS != 641 || \
    BIKE5_RV64_ZBC_CONSTANT_TIME != 1 || \
    BIKE5_RV64_ZBC_SCRATCH_BYTES != 29056 || \
    BIKE5_RV64_ZBC_PREPARED_BYTES != 9408 || \
    BIKE5_RV64_ZBC_GF2FORGE_ID != 2021707455
#error "bike5_rv64_zbc.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_rv64_zbc_last_bits[1] = {
    0x0000000000001fff,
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
KERNEL void bike5_rv64_zbc_evaluate_t4_641(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 161, /* from one limb to the next: 161 words */
        row = 167, /* from one row to the next */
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
    /* Words 6 to 157 of row0, row1, row2, row3, row4, row5, row6, in 76 turns. */
    for (size_t i = 0; i < 76; i++) {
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
    /* Words 158 to 160 of row0, row1, row2, row3, row4, row5, row6, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v114 = x[2 * limb + i + 156];
        const uint64_t t115 = v114 ^ x[limb + i + 154], t116 = t115 ^ x[i + 152];
        const uint64_t v117 = x[i + 158], v118 = x[limb + i + 156];
        const uint64_t t119 = v117 ^ v118, t120 = t119 ^ x[2 * limb + i + 154];
        const uint64_t t121 = t120 ^ x[3 * limb + i + 152], t122 = v118 ^ x[2 * limb + i + 157];
        const uint64_t t123 = t122 ^ x[i + 155], t124 = v117 ^ x[limb + i + 157], t125 = v114 ^ t124;
        const uint64_t t126 = t125 ^ x[3 * limb + i + 155], t127 = v117 ^ x[limb + i + 158];
        const uint64_t t128 = t127 ^ x[2 * limb + i + 158];
        rows[i + 158] = t116;
        rows[row + i + 158] = t121;
        rows[2 * row + i + 158] = t123;
        rows[3 * row + i + 158] = t126;
        rows[4 * row + i + 158] = v117;
        rows[5 * row + i + 158] = t128;
        rows[6 * row + i + 158] = 0;
    }
    /* Words 161 to 163 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t v129 = x[2 * limb + 159];
    const uint64_t t130 = v129 ^ x[limb + 157], t131 = t130 ^ x[155];
    const uint64_t v132 = x[limb + 159];
    const uint64_t t133 = v132 ^ x[2 * limb + 157], t134 = t133 ^ x[3 * limb + 155];
    const uint64_t t135 = v132 ^ x[2 * limb + 160], t136 = t135 ^ x[158];
    const uint64_t t137 = v129 ^ x[limb + 160];
    rows[161] = t131;
    rows[row + 161] = t134;
    rows[2 * row + 161] = t136;
    rows[3 * row + 161] = t137;
    const uint64_t t138 = 0;
    rows[4 * row + 161] = t138;
    rows[5 * row + 161] = t138;
    rows[6 * row + 161] = t138;
    const uint64_t v139 = x[2 * limb + 160];
    const uint64_t t140 = v139 ^ x[limb + 158], t141 = t140 ^ x[156];
    const uint64_t v142 = x[limb + 160];
    const uint64_t t143 = v142 ^ x[2 * limb + 158], t144 = t143 ^ x[3 * limb + 156];
    const uint64_t t145 = v142 ^ x[159];
    rows[162] = t141;
    rows[row + 162] = t144;
    rows[2 * row + 162] = t145;
    rows[3 * row + 162] = v139;
    const uint64_t t146 = 0;
    rows[4 * row + 162] = t146;
    rows[5 * row + 162] = t146;
    rows[6 * row + 162] = t146;
    const uint64_t t147 = x[limb + 159] ^ x[157], t148 = x[2 * limb + 159] ^ x[3 * limb + 157];
    const uint64_t v149 = x[160];
    rows[163] = t147;
    rows[row + 163] = t148;
    rows[2 * row + 163] = v149;
    const uint64_t t150 = 0;
    rows[3 * row + 163] = t150;
    rows[4 * row + 163] = t150;
    rows[5 * row + 163] = t150;
    rows[6 * row + 163] = t150;
    /* Words 164 to 166 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const uint64_t t151 = x[limb + 160] ^ x[158];
    const uint64_t v152 = x[2 * limb + 160];
    rows[164] = t151;
    rows[row + 164] = v152;
    const uint64_t t153 = 0;
    rows[2 * row + 164] = t153;
    rows[3 * row + 164] = t153;
    rows[4 * row + 164] = t153;
    rows[5 * row + 164] = t153;
    rows[6 * row + 164] = t153;
    rows[165] = x[159];
    const uint64_t t154 = 0;
    rows[row + 165] = t154;
    rows[2 * row + 165] = t154;
    rows[3 * row + 165] = t154;
    rows[4 * row + 165] = t154;
    rows[5 * row + 165] = t154;
    rows[6 * row + 165] = t154;
    rows[166] = x[160];
    const uint64_t t155 = 0;
    rows[row + 166] = t155;
    rows[2 * row + 166] = t155;
    rows[3 * row + 166] = t155;
    rows[4 * row + 166] = t155;
    rows[5 * row + 166] = t155;
    rows[6 * row + 166] = t155;
}

/* Put each of 1 rows of 167 words in a lane. */
KERNEL void bike5_rv64_zbc_to_lanes_167(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 167; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 19 words in each of 1 lanes, by K2^2 > {5: K5, 4 2: K2}, in registers. r is 38 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_rv64_zbc_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 1 word, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    /* Sub-product p0/p0/p1, of 1 word, by S. */
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    /* Sub-product p0/p0/p2, of 1 word, by S. */
    const uint64_t v10 = a[2], v11 = b[2];
    const uint64_t m12 = CLMUL_WORD(v10, v11, 0), t13 = m9 ^ m12;
    const uint64_t t14 = t7 ^ t13, t15 = m2 ^ t14;
    const uint64_t m16 = CLMUL_WORD(v10, v11, 1);
    /* Sub-product p0/p0/p3, of 1 word, by S. */
    const uint64_t v17 = a[3], v18 = b[3];
    const uint64_t m19 = CLMUL_WORD(v17, v18, 0), t20 = m16 ^ m19;
    const uint64_t t21 = t13 ^ t20, t22 = t8 ^ t21;
    const uint64_t m23 = CLMUL_WORD(v17, v18, 1);
    /* Sub-product p0/p0/p4, of 1 word, by S. */
    const uint64_t v24 = a[4], v25 = b[4];
    const uint64_t m26 = CLMUL_WORD(v24, v25, 0), t27 = m23 ^ m26;
    const uint64_t t28 = t20 ^ t27, t29 = t14 ^ t28, t30 = m2 ^ t29;
    const uint64_t m31 = CLMUL_WORD(v24, v25, 1);
    const uint64_t t32 = m31 ^ t27, t33 = t21 ^ t32, t34 = t7 ^ t33;
    const uint64_t t35 = t20 ^ t32, t36 = m31 ^ t28, t37 = t13 ^ t36;
    /* Sub-product p0/p0/p01, of 1 word, by S. */
    const uint64_t t38 = v0 ^ v4, t39 = v1 ^ v5;
    const uint64_t m40 = CLMUL_WORD(t38, t39, 0), t41 = m40 ^ t8;
    r[1] = t41;
    const uint64_t m42 = CLMUL_WORD(t38, t39, 1), t43 = m42 ^ t15;
    /* Sub-product p0/p0/p02, of 1 word, by S. */
    const uint64_t t44 = v0 ^ v10, t45 = v1 ^ v11;
    const uint64_t m46 = CLMUL_WORD(t44, t45, 0), t47 = m46 ^ t43;
    r[2] = t47;
    const uint64_t m48 = CLMUL_WORD(t44, t45, 1), t49 = m48 ^ t22;
    /* Sub-product p0/p0/p03, of 1 word, by S. */
    const uint64_t t50 = v0 ^ v17, t51 = v1 ^ v18;
    const uint64_t m52 = CLMUL_WORD(t50, t51, 0), t53 = m52 ^ t49;
    const uint64_t m54 = CLMUL_WORD(t50, t51, 1), t55 = m54 ^ t30;
    /* Sub-product p0/p0/p04, of 1 word, by S. */
    const uint64_t t56 = v0 ^ v24, t57 = v1 ^ v25;
    const uint64_t m58 = CLMUL_WORD(t56, t57, 0), t59 = m58 ^ t55;
    const uint64_t m60 = CLMUL_WORD(t56, t57, 1), t61 = m60 ^ t34;
    /* Sub-product p0/p0/p12, of 1 word, by S. */
    const uint64_t t62 = v4 ^ v10, t63 = v5 ^ v11;
    const uint64_t m64 = CLMUL_WORD(t62, t63, 0), t65 = m64 ^ t53;
    r[3] = t65;
    const uint64_t m66 = CLMUL_WORD(t62, t63, 1), t67 = m66 ^ t59;
    /* Sub-product p0/p0/p13, of 1 word, by S. */
    const uint64_t t68 = v4 ^ v17, t69 = v5 ^ v18;
    const uint64_t m70 = CLMUL_WORD(t68, t69, 0), t71 = m70 ^ t67;
    r[4] = t71;
    const uint64_t m72 = CLMUL_WORD(t68, t69, 1), t73 = m72 ^ t61;
    /* Sub-product p0/p0/p14, of 1 word, by S. */
    const uint64_t t74 = v4 ^ v24, t75 = v5 ^ v25;
    const uint64_t m76 = CLMUL_WORD(t74, t75, 0), t77 = m76 ^ t73;
    const uint64_t m78 = CLMUL_WORD(t74, t75, 1), t79 = m78 ^ t37;
    /* Sub-product p0/p0/p23, of 1 word, by S. */
    const uint64_t t80 = v10 ^ v17, t81 = v11 ^ v18;
    const uint64_t m82 = CLMUL_WORD(t80, t81, 0), t83 = m82 ^ t77;
    const uint64_t m84 = CLMUL_WORD(t80, t81, 1), t85 = m84 ^ t79;
    /* Sub-product p0/p0/p24, of 1 word, by S. */
    const uint64_t t86 = v10 ^ v24, t87 = v11 ^ v25;
    const uint64_t m88 = CLMUL_WORD(t86, t87, 0), t89 = m88 ^ t85;
    const uint64_t m90 = CLMUL_WORD(t86, t87, 1), t91 = m90 ^ t35;
    /* Sub-product p0/p0/p34, of 1 word, by S. */
    const uint64_t t92 = v17 ^ v24, t93 = v18 ^ v25;
    const uint64_t m94 = CLMUL_WORD(t92, t93, 0), t95 = m94 ^ t91;
    const uint64_t m96 = CLMUL_WORD(t92, t93, 1), t97 = m96 ^ t32;
    /* Sub-product p0/p1/p0, of 1 word, by S. */
    const uint64_t v98 = a[5], v99 = b[5];
    const uint64_t m100 = CLMUL_WORD(v98, v99, 0);
    const uint64_t t101 = t83 ^ m100, t102 = m2 ^ t101;
    const uint64_t m103 = CLMUL_WORD(v98, v99, 1);
    /* Sub-product p0/p1/p1, of 1 word, by S. */
    const uint64_t v104 = a[6], v105 = b[6];
    const uint64_t m106 = CLMUL_WORD(v104, v105, 0), t107 = m103 ^ m106;
    const uint64_t t108 = m100 ^ t107;
    const uint64_t m109 = CLMUL_WORD(v104, v105, 1);
    /* Sub-product p0/p1/p2, of 1 word, by S. */
    const uint64_t v110 = a[7], v111 = b[7];
    const uint64_t m112 = CLMUL_WORD(v110, v111, 0), t113 = m109 ^ m112;
    const uint64_t t114 = t107 ^ t113, t115 = m100 ^ t114;
    const uint64_t m116 = CLMUL_WORD(v110, v111, 1);
    /* Sub-product p0/p1/p3, of 1 word, by S. */
    const uint64_t v117 = a[8], v118 = b[8];
    const uint64_t m119 = CLMUL_WORD(v117, v118, 0), t120 = m116 ^ m119;
    const uint64_t t121 = t113 ^ t120, t122 = t108 ^ t121;
    const uint64_t m123 = CLMUL_WORD(v117, v118, 1);
    /* Sub-product p0/p1/p4, of 1 word, by S. */
    const uint64_t v124 = a[9], v125 = b[9];
    const uint64_t m126 = CLMUL_WORD(v124, v125, 0);
    const uint64_t t127 = m123 ^ m126, t128 = t120 ^ t127;
    const uint64_t t129 = t114 ^ t128, t130 = m100 ^ t129;
    const uint64_t m131 = CLMUL_WORD(v124, v125, 1);
    const uint64_t t132 = m131 ^ t127, t133 = t121 ^ t132, t134 = t107 ^ t133;
    const uint64_t t135 = t120 ^ t132, t136 = m131 ^ t128, t137 = t113 ^ t136;
    /* Sub-product p0/p1/p01, of 1 word, by S. */
    const uint64_t t138 = v98 ^ v104, t139 = v99 ^ v105;
    const uint64_t m140 = CLMUL_WORD(t138, t139, 0), t141 = m140 ^ t108, t142 = t89 ^ t141;
    const uint64_t t143 = t41 ^ t142;
    const uint64_t m144 = CLMUL_WORD(t138, t139, 1), t145 = m144 ^ t115;
    /* Sub-product p0/p1/p02, of 1 word, by S. */
    const uint64_t t146 = v98 ^ v110, t147 = v99 ^ v111;
    const uint64_t m148 = CLMUL_WORD(t146, t147, 0), t149 = m148 ^ t145, t150 = t95 ^ t149;
    const uint64_t t151 = t47 ^ t150;
    const uint64_t m152 = CLMUL_WORD(t146, t147, 1), t153 = m152 ^ t122;
    /* Sub-product p0/p1/p03, of 1 word, by S. */
    const uint64_t t154 = v98 ^ v117;
    const uint64_t v155 = b[8];
    const uint64_t t156 = v99 ^ v155;
    const uint64_t m157 = CLMUL_WORD(t154, t156, 0), t158 = m157 ^ t153;
    const uint64_t m159 = CLMUL_WORD(t154, t156, 1), t160 = m159 ^ t130;
    /* Sub-product p0/p1/p04, of 1 word, by S. */
    const uint64_t t161 = v98 ^ v124, t162 = v99 ^ v125;
    const uint64_t m163 = CLMUL_WORD(t161, t162, 0), t164 = m163 ^ t160;
    const uint64_t m165 = CLMUL_WORD(t161, t162, 1), t166 = m165 ^ t134;
    /* Sub-product p0/p1/p12, of 1 word, by S. */
    const uint64_t t167 = v104 ^ v110, t168 = v105 ^ v111;
    const uint64_t m169 = CLMUL_WORD(t167, t168, 0), t170 = m169 ^ t158, t171 = t97 ^ t170;
    const uint64_t t172 = t65 ^ t171;
    const uint64_t m173 = CLMUL_WORD(t167, t168, 1), t174 = m173 ^ t164;
    /* Sub-product p0/p1/p13, of 1 word, by S. */
    const uint64_t t175 = v104 ^ v117, t176 = v105 ^ v155;
    const uint64_t m177 = CLMUL_WORD(t175, t176, 0), t178 = m177 ^ t174, t179 = m31 ^ t178;
    const uint64_t t180 = t71 ^ t179, t181 = m131 ^ t179;
    const uint64_t m182 = CLMUL_WORD(t175, t176, 1), t183 = m182 ^ t166;
    /* Sub-product p0/p1/p14, of 1 word, by S. */
    const uint64_t t184 = v104 ^ v124, t185 = v105 ^ v125;
    const uint64_t m186 = CLMUL_WORD(t184, t185, 0), t187 = m186 ^ t183;
    const uint64_t m188 = CLMUL_WORD(t184, t185, 1), t189 = m188 ^ t137;
    /* Sub-product p0/p1/p23, of 1 word, by S. */
    const uint64_t t190 = v110 ^ v117, t191 = v111 ^ v155;
    const uint64_t m192 = CLMUL_WORD(t190, t191, 0), t193 = m192 ^ t187;
    const uint64_t t194 = t193 ^ t101;
    const uint64_t m195 = CLMUL_WORD(t190, t191, 1), t196 = m195 ^ t189;
    /* Sub-product p0/p1/p24, of 1 word, by S. */
    const uint64_t t197 = v110 ^ v124, t198 = v111 ^ v125;
    const uint64_t m199 = CLMUL_WORD(t197, t198, 0), t200 = m199 ^ t196;
    const uint64_t t201 = t200 ^ t142;
    const uint64_t m202 = CLMUL_WORD(t197, t198, 1), t203 = m202 ^ t135;
    /* Sub-product p0/p1/p34, of 1 word, by S. */
    const uint64_t t204 = v117 ^ v124, t205 = v155 ^ v125;
    const uint64_t m206 = CLMUL_WORD(t204, t205, 0), t207 = m206 ^ t203;
    const uint64_t t208 = t207 ^ t150;
    const uint64_t m209 = CLMUL_WORD(t204, t205, 1), t210 = m209 ^ t132;
    const uint64_t t211 = t210 ^ t171;
    /* Sub-product p0/p01/p0, of 1 word, by S. */
    const uint64_t t212 = a[0] ^ v98, t213 = b[0] ^ v99;
    const uint64_t m214 = CLMUL_WORD(t212, t213, 0);
    const uint64_t t215 = m214 ^ t102;
    r[5] = t215;
    const uint64_t m216 = CLMUL_WORD(t212, t213, 1);
    /* Sub-product p0/p01/p1, of 1 word, by S. */
    const uint64_t t217 = a[1] ^ v104, t218 = b[1] ^ v105;
    const uint64_t m219 = CLMUL_WORD(t217, t218, 0), t220 = m216 ^ m219;
    const uint64_t t221 = m214 ^ t220;
    const uint64_t m222 = CLMUL_WORD(t217, t218, 1);
    /* Sub-product p0/p01/p2, of 1 word, by S. */
    const uint64_t t223 = a[2] ^ v110, t224 = b[2] ^ v111;
    const uint64_t m225 = CLMUL_WORD(t223, t224, 0), t226 = m222 ^ m225;
    const uint64_t t227 = t220 ^ t226, t228 = m214 ^ t227;
    const uint64_t m229 = CLMUL_WORD(t223, t224, 1);
    /* Sub-product p0/p01/p3, of 1 word, by S. */
    const uint64_t t230 = a[3] ^ v117, t231 = b[3] ^ v155;
    const uint64_t m232 = CLMUL_WORD(t230, t231, 0), t233 = m229 ^ m232;
    const uint64_t t234 = t226 ^ t233, t235 = t221 ^ t234;
    const uint64_t m236 = CLMUL_WORD(t230, t231, 1);
    /* Sub-product p0/p01/p4, of 1 word, by S. */
    const uint64_t t237 = a[4] ^ v124, t238 = b[4] ^ v125;
    const uint64_t m239 = CLMUL_WORD(t237, t238, 0), t240 = m236 ^ m239;
    const uint64_t t241 = t233 ^ t240, t242 = t227 ^ t241, t243 = m214 ^ t242;
    const uint64_t m244 = CLMUL_WORD(t237, t238, 1);
    const uint64_t t245 = m244 ^ t240, t246 = t234 ^ t245, t247 = t220 ^ t246;
    const uint64_t t248 = t233 ^ t245, t249 = m244 ^ t241, t250 = t226 ^ t249;
    const uint64_t t251 = m244 ^ t181;
    /* Sub-product p0/p01/p01, of 1 word, by S. */
    const uint64_t t252 = t212 ^ t217, t253 = t213 ^ t218;
    const uint64_t m254 = CLMUL_WORD(t252, t253, 0), t255 = m254 ^ t221, t256 = t255 ^ t143;
    r[6] = t256;
    const uint64_t m257 = CLMUL_WORD(t252, t253, 1), t258 = m257 ^ t228;
    /* Sub-product p0/p01/p02, of 1 word, by S. */
    const uint64_t t259 = t212 ^ t223, t260 = t213 ^ t224;
    const uint64_t m261 = CLMUL_WORD(t259, t260, 0), t262 = m261 ^ t258, t263 = t262 ^ t151;
    r[7] = t263;
    const uint64_t m264 = CLMUL_WORD(t259, t260, 1), t265 = m264 ^ t235;
    /* Sub-product p0/p01/p03, of 1 word, by S. */
    const uint64_t t266 = t212 ^ t230, t267 = t213 ^ t231;
    const uint64_t m268 = CLMUL_WORD(t266, t267, 0), t269 = m268 ^ t265;
    const uint64_t m270 = CLMUL_WORD(t266, t267, 1), t271 = m270 ^ t243;
    /* Sub-product p0/p01/p04, of 1 word, by S. */
    const uint64_t t272 = t212 ^ t237, t273 = t213 ^ t238;
    const uint64_t m274 = CLMUL_WORD(t272, t273, 0), t275 = m274 ^ t271;
    const uint64_t m276 = CLMUL_WORD(t272, t273, 1), t277 = m276 ^ t247;
    /* Sub-product p0/p01/p12, of 1 word, by S. */
    const uint64_t t278 = t217 ^ t223, t279 = t218 ^ t224;
    const uint64_t m280 = CLMUL_WORD(t278, t279, 0), t281 = m280 ^ t269, t282 = t281 ^ t172;
    r[8] = t282;
    const uint64_t m283 = CLMUL_WORD(t278, t279, 1), t284 = m283 ^ t275;
    /* Sub-product p0/p01/p13, of 1 word, by S. */
    const uint64_t t285 = t217 ^ t230, t286 = t218 ^ t231;
    const uint64_t m287 = CLMUL_WORD(t285, t286, 0), t288 = m287 ^ t284, t289 = t288 ^ t180;
    r[9] = t289;
    const uint64_t m290 = CLMUL_WORD(t285, t286, 1), t291 = m290 ^ t277;
    /* Sub-product p0/p01/p14, of 1 word, by S. */
    const uint64_t t292 = t217 ^ t237, t293 = t218 ^ t238;
    const uint64_t m294 = CLMUL_WORD(t292, t293, 0), t295 = m294 ^ t291;
    const uint64_t m296 = CLMUL_WORD(t292, t293, 1), t297 = m296 ^ t250;
    /* Sub-product p0/p01/p23, of 1 word, by S. */
    const uint64_t t298 = t223 ^ t230, t299 = t224 ^ t231;
    const uint64_t m300 = CLMUL_WORD(t298, t299, 0), t301 = m300 ^ t295, t302 = t301 ^ t194;
    const uint64_t m303 = CLMUL_WORD(t298, t299, 1), t304 = m303 ^ t297;
    /* Sub-product p0/p01/p24, of 1 word, by S. */
    const uint64_t t305 = t223 ^ t237, t306 = t224 ^ t238;
    const uint64_t m307 = CLMUL_WORD(t305, t306, 0), t308 = m307 ^ t304, t309 = t308 ^ t201;
    const uint64_t m310 = CLMUL_WORD(t305, t306, 1), t311 = m310 ^ t248;
    /* Sub-product p0/p01/p34, of 1 word, by S. */
    const uint64_t t312 = t230 ^ t237, t313 = t231 ^ t238;
    const uint64_t m314 = CLMUL_WORD(t312, t313, 0), t315 = m314 ^ t311, t316 = t315 ^ t208;
    const uint64_t m317 = CLMUL_WORD(t312, t313, 1), t318 = m317 ^ t245, t319 = t318 ^ t211;
    /* Sub-product p1/p0/p0, of 1 word, by S. */
    const uint64_t v320 = a[10], v321 = b[10];
    const uint64_t m322 = CLMUL_WORD(v320, v321, 0);
    const uint64_t t323 = t302 ^ m322, t324 = m2 ^ t323;
    const uint64_t m325 = CLMUL_WORD(v320, v321, 1);
    /* Sub-product p1/p0/p1, of 1 word, by S. */
    const uint64_t v326 = a[11], v327 = b[11];
    const uint64_t m328 = CLMUL_WORD(v326, v327, 0), t329 = m325 ^ m328;
    const uint64_t t330 = m322 ^ t329;
    const uint64_t m331 = CLMUL_WORD(v326, v327, 1);
    /* Sub-product p1/p0/p2, of 1 word, by S. */
    const uint64_t v332 = a[12], v333 = b[12];
    const uint64_t m334 = CLMUL_WORD(v332, v333, 0), t335 = m331 ^ m334;
    const uint64_t t336 = t329 ^ t335, t337 = m322 ^ t336;
    const uint64_t m338 = CLMUL_WORD(v332, v333, 1);
    /* Sub-product p1/p0/p3, of 1 word, by S. */
    const uint64_t v339 = a[13], v340 = b[13];
    const uint64_t m341 = CLMUL_WORD(v339, v340, 0), t342 = m338 ^ m341;
    const uint64_t t343 = t335 ^ t342, t344 = t330 ^ t343;
    const uint64_t m345 = CLMUL_WORD(v339, v340, 1);
    /* Sub-product p1/p0/p4, of 1 word, by S. */
    const uint64_t v346 = a[14], v347 = b[14];
    const uint64_t m348 = CLMUL_WORD(v346, v347, 0);
    const uint64_t t349 = m345 ^ m348, t350 = t342 ^ t349;
    const uint64_t t351 = t336 ^ t350, t352 = m322 ^ t351;
    const uint64_t m353 = CLMUL_WORD(v346, v347, 1);
    const uint64_t t354 = m353 ^ t349, t355 = t343 ^ t354, t356 = t329 ^ t355;
    const uint64_t t357 = t342 ^ t354, t358 = m353 ^ t350, t359 = t335 ^ t358;
    /* Sub-product p1/p0/p01, of 1 word, by S. */
    const uint64_t t360 = v320 ^ v326, t361 = v321 ^ v327;
    const uint64_t m362 = CLMUL_WORD(t360, t361, 0), t363 = m362 ^ t330;
    const uint64_t t364 = t309 ^ t363, t365 = t41 ^ t364;
    const uint64_t m366 = CLMUL_WORD(t360, t361, 1), t367 = m366 ^ t337;
    /* Sub-product p1/p0/p02, of 1 word, by S. */
    const uint64_t t368 = v320 ^ v332, t369 = v321 ^ v333;
    const uint64_t m370 = CLMUL_WORD(t368, t369, 0), t371 = m370 ^ t367;
    const uint64_t t372 = t316 ^ t371, t373 = t47 ^ t372;
    const uint64_t m374 = CLMUL_WORD(t368, t369, 1), t375 = m374 ^ t344;
    /* Sub-product p1/p0/p03, of 1 word, by S. */
    const uint64_t t376 = v320 ^ v339, t377 = v321 ^ v340;
    const uint64_t m378 = CLMUL_WORD(t376, t377, 0), t379 = m378 ^ t375;
    const uint64_t m380 = CLMUL_WORD(t376, t377, 1), t381 = m380 ^ t352;
    /* Sub-product p1/p0/p04, of 1 word, by S. */
    const uint64_t t382 = v320 ^ v346, t383 = v321 ^ v347;
    const uint64_t m384 = CLMUL_WORD(t382, t383, 0), t385 = m384 ^ t381;
    const uint64_t m386 = CLMUL_WORD(t382, t383, 1), t387 = m386 ^ t356;
    /* Sub-product p1/p0/p12, of 1 word, by S. */
    const uint64_t t388 = v326 ^ v332, t389 = v327 ^ v333;
    const uint64_t m390 = CLMUL_WORD(t388, t389, 0), t391 = m390 ^ t379;
    const uint64_t t392 = t319 ^ t391, t393 = t65 ^ t392;
    const uint64_t m394 = CLMUL_WORD(t388, t389, 1), t395 = m394 ^ t385;
    /* Sub-product p1/p0/p13, of 1 word, by S. */
    const uint64_t t396 = v326 ^ v339, t397 = v327 ^ v340;
    const uint64_t m398 = CLMUL_WORD(t396, t397, 0), t399 = m398 ^ t395;
    const uint64_t t400 = t251 ^ t399, t401 = t71 ^ t400;
    const uint64_t m402 = CLMUL_WORD(t396, t397, 1), t403 = m402 ^ t387;
    /* Sub-product p1/p0/p14, of 1 word, by S. */
    const uint64_t t404 = v326 ^ v346, t405 = v327 ^ v347;
    const uint64_t m406 = CLMUL_WORD(t404, t405, 0), t407 = m406 ^ t403;
    const uint64_t m408 = CLMUL_WORD(t404, t405, 1), t409 = m408 ^ t359;
    /* Sub-product p1/p0/p23, of 1 word, by S. */
    const uint64_t t410 = v332 ^ v339, t411 = v333 ^ v340;
    const uint64_t m412 = CLMUL_WORD(t410, t411, 0), t413 = m412 ^ t407;
    const uint64_t m414 = CLMUL_WORD(t410, t411, 1), t415 = m414 ^ t409;
    /* Sub-product p1/p0/p24, of 1 word, by S. */
    const uint64_t t416 = v332 ^ v346, t417 = v333 ^ v347;
    const uint64_t m418 = CLMUL_WORD(t416, t417, 0), t419 = m418 ^ t415;
    const uint64_t m420 = CLMUL_WORD(t416, t417, 1), t421 = m420 ^ t357;
    /* Sub-product p1/p0/p34, of 1 word, by S. */
    const uint64_t t422 = v339 ^ v346, t423 = v340 ^ v347;
    const uint64_t m424 = CLMUL_WORD(t422, t423, 0), t425 = m424 ^ t421;
    const uint64_t m426 = CLMUL_WORD(t422, t423, 1), t427 = m426 ^ t354;
    /* Sub-product p1/p1/p0, of 2 words, by K2. */
    const uint64_t v428 = a[15], v429 = b[15];
    const uint64_t m430 = CLMUL_WORD(v428, v429, 0);
    const uint64_t t431 = t413 ^ m430, t432 = m322 ^ t431;
    const uint64_t m433 = CLMUL_WORD(v428, v429, 1);
    const uint64_t v434 = a[16], v435 = b[16];
    const uint64_t m436 = CLMUL_WORD(v434, v435, 0), t437 = m433 ^ m436;
    const uint64_t t438 = m430 ^ t437;
    const uint64_t m439 = CLMUL_WORD(v434, v435, 1);
    const uint64_t t440 = m439 ^ t437, t441 = v428 ^ v434;
    const uint64_t t442 = v429 ^ v435;
    const uint64_t m443 = CLMUL_WORD(t441, t442, 0), t444 = m443 ^ t438;
    const uint64_t t445 = t419 ^ t444, t446 = t363 ^ t445;
    const uint64_t m447 = CLMUL_WORD(t441, t442, 1), t448 = m447 ^ t440;
    /* Sub-product p1/p1/p1, of 2 words, by K2. */
    const uint64_t v449 = a[17], v450 = b[17];
    const uint64_t m451 = CLMUL_WORD(v449, v450, 0);
    const uint64_t t452 = t448 ^ m451, t453 = m430 ^ t452;
    const uint64_t m454 = CLMUL_WORD(v449, v450, 1);
    const uint64_t v455 = a[18], v456 = b[18];
    const uint64_t m457 = CLMUL_WORD(v455, v456, 0), t458 = m454 ^ m457;
    const uint64_t t459 = m451 ^ t458;
    const uint64_t m460 = CLMUL_WORD(v455, v456, 1);
    const uint64_t t461 = m460 ^ t458;
    r[37] = m460;
    const uint64_t t462 = v449 ^ v455, t463 = v450 ^ v456;
    const uint64_t m464 = CLMUL_WORD(t462, t463, 0), t465 = m464 ^ t459, t466 = m439 ^ t465;
    const uint64_t t467 = t444 ^ t466, t468 = m460 ^ t466;
    const uint64_t m469 = CLMUL_WORD(t462, t463, 1), t470 = m469 ^ t461;
    const uint64_t t471 = t470 ^ t452, t472 = t470 ^ t445;
    r[36] = t470;
    /* Sub-product p1/p1/p01, of 2 words, by K2. */
    const uint64_t t473 = v428 ^ v449, t474 = v429 ^ v450;
    const uint64_t m475 = CLMUL_WORD(t473, t474, 0);
    const uint64_t t476 = m475 ^ t453, t477 = t425 ^ t476;
    const uint64_t t478 = t371 ^ t477, t479 = m460 ^ t477;
    const uint64_t m480 = CLMUL_WORD(t473, t474, 1);
    const uint64_t t481 = v434 ^ v455, t482 = v435 ^ v456;
    const uint64_t m483 = CLMUL_WORD(t481, t482, 0), t484 = m480 ^ m483;
    const uint64_t t485 = m475 ^ t484;
    const uint64_t m486 = CLMUL_WORD(t481, t482, 1);
    const uint64_t t487 = m486 ^ t484, t488 = m486 ^ t468;
    const uint64_t t489 = t488 ^ t431;
    r[35] = t488;
    const uint64_t t490 = t473 ^ t481, t491 = t474 ^ t482;
    const uint64_t m492 = CLMUL_WORD(t490, t491, 0), t493 = m492 ^ t485, t494 = t493 ^ t467;
    const uint64_t t495 = t427 ^ t494, t496 = t391 ^ t495;
    const uint64_t m497 = CLMUL_WORD(t490, t491, 1), t498 = m497 ^ t487, t499 = t498 ^ t471;
    const uint64_t t500 = m353 ^ t499, t501 = t399 ^ t500;
    const uint64_t t502 = m353 ^ t500, t503 = t502 ^ t400;
    r[34] = t502;
    /* Sub-product p1/p01/p0, of 1 word, by S. */
    const uint64_t t504 = a[10] ^ v428, t505 = b[10] ^ v429;
    const uint64_t m506 = CLMUL_WORD(t504, t505, 0);
    const uint64_t t507 = m506 ^ t432, t508 = t193 ^ t507;
    const uint64_t t509 = t215 ^ t508, t510 = t488 ^ t508;
    const uint64_t m511 = CLMUL_WORD(t504, t505, 1);
    /* Sub-product p1/p01/p1, of 1 word, by S. */
    const uint64_t t512 = a[11] ^ v434, t513 = b[11] ^ v435;
    const uint64_t m514 = CLMUL_WORD(t512, t513, 0), t515 = m511 ^ m514;
    const uint64_t t516 = m506 ^ t515;
    const uint64_t m517 = CLMUL_WORD(t512, t513, 1);
    /* Sub-product p1/p01/p2, of 1 word, by S. */
    const uint64_t t518 = a[12] ^ v449, t519 = b[12] ^ v450;
    const uint64_t m520 = CLMUL_WORD(t518, t519, 0), t521 = m517 ^ m520;
    const uint64_t t522 = t515 ^ t521, t523 = m506 ^ t522;
    const uint64_t m524 = CLMUL_WORD(t518, t519, 1);
    /* Sub-product p1/p01/p3, of 1 word, by S. */
    const uint64_t t525 = a[13] ^ v455, t526 = b[13] ^ v456;
    const uint64_t m527 = CLMUL_WORD(t525, t526, 0), t528 = m524 ^ m527;
    const uint64_t t529 = t521 ^ t528, t530 = t516 ^ t529;
    const uint64_t m531 = CLMUL_WORD(t525, t526, 1), t532 = m348 ^ m531;
    const uint64_t t533 = t528 ^ t532, t534 = t522 ^ t533, t535 = m506 ^ t534;
    const uint64_t t536 = m353 ^ t533, t537 = t521 ^ t536;
    const uint64_t t538 = m353 ^ t532, t539 = t529 ^ t538, t540 = t515 ^ t539;
    const uint64_t t541 = t528 ^ t538;
    /* Sub-product p1/p01/p01, of 1 word, by S. */
    const uint64_t t542 = t504 ^ t512, t543 = t505 ^ t513;
    const uint64_t m544 = CLMUL_WORD(t542, t543, 0), t545 = m544 ^ t516, t546 = t545 ^ t446;
    const uint64_t t547 = t200 ^ t546, t548 = t256 ^ t547;
    const uint64_t t549 = t470 ^ t547;
    const uint64_t m550 = CLMUL_WORD(t542, t543, 1), t551 = m550 ^ t523;
    /* Sub-product p1/p01/p02, of 1 word, by S. */
    const uint64_t t552 = t504 ^ t518, t553 = t505 ^ t519;
    const uint64_t m554 = CLMUL_WORD(t552, t553, 0), t555 = m554 ^ t551, t556 = t555 ^ t478;
    const uint64_t t557 = t207 ^ t556, t558 = t263 ^ t557;
    const uint64_t t559 = m460 ^ t557;
    const uint64_t m560 = CLMUL_WORD(t552, t553, 1), t561 = m560 ^ t530;
    /* Sub-product p1/p01/p03, of 1 word, by S. */
    const uint64_t t562 = t504 ^ t525, t563 = t505 ^ t526;
    const uint64_t m564 = CLMUL_WORD(t562, t563, 0), t565 = m564 ^ t561;
    const uint64_t m566 = CLMUL_WORD(t562, t563, 1), t567 = m566 ^ t535;
    /* Sub-product p1/p01/p04, of 1 word, by S. */
    const uint64_t v568 = a[14];
    const uint64_t t569 = v568 ^ t504;
    const uint64_t v570 = b[14];
    const uint64_t t571 = v570 ^ t505;
    const uint64_t m572 = CLMUL_WORD(t569, t571, 0), t573 = m572 ^ t567;
    const uint64_t m574 = CLMUL_WORD(t569, t571, 1), t575 = m574 ^ t540;
    /* Sub-product p1/p01/p12, of 1 word, by S. */
    const uint64_t t576 = t512 ^ t518, t577 = t513 ^ t519;
    const uint64_t m578 = CLMUL_WORD(t576, t577, 0), t579 = m578 ^ t565, t580 = t579 ^ t496;
    const uint64_t t581 = t210 ^ t580, t582 = t282 ^ t581;
    const uint64_t m583 = CLMUL_WORD(t576, t577, 1), t584 = m583 ^ t573;
    /* Sub-product p1/p01/p13, of 1 word, by S. */
    const uint64_t t585 = t512 ^ t525, t586 = t513 ^ t526;
    const uint64_t m587 = CLMUL_WORD(t585, t586, 0), t588 = m587 ^ t584, t589 = t588 ^ t501;
    const uint64_t t590 = m131 ^ t589, t591 = t289 ^ t590;
    r[29] = m131 ^ t590;
    const uint64_t m592 = CLMUL_WORD(t585, t586, 1), t593 = m592 ^ t575;
    /* Sub-product p1/p01/p14, of 1 word, by S. */
    const uint64_t t594 = v568 ^ t512, t595 = v570 ^ t513;
    const uint64_t m596 = CLMUL_WORD(t594, t595, 0), t597 = m596 ^ t593;
    const uint64_t m598 = CLMUL_WORD(t594, t595, 1), t599 = m598 ^ t537;
    /* Sub-product p1/p01/p23, of 1 word, by S. */
    const uint64_t t600 = t518 ^ t525, t601 = t519 ^ t526;
    const uint64_t m602 = CLMUL_WORD(t600, t601, 0), t603 = m602 ^ t597, t604 = t603 ^ t489;
    const uint64_t t605 = t604 ^ t323;
    r[30] = t604;
    const uint64_t m606 = CLMUL_WORD(t600, t601, 1), t607 = m606 ^ t599;
    /* Sub-product p1/p01/p24, of 1 word, by S. */
    const uint64_t t608 = v568 ^ t518, t609 = v570 ^ t519;
    const uint64_t m610 = CLMUL_WORD(t608, t609, 0), t611 = m610 ^ t607, t612 = t611 ^ t472;
    const uint64_t t613 = t612 ^ t364;
    r[31] = t612;
    const uint64_t m614 = CLMUL_WORD(t608, t609, 1), t615 = m614 ^ t541;
    /* Sub-product p1/p01/p34, of 1 word, by S. */
    const uint64_t t616 = v568 ^ t525, t617 = v570 ^ t526;
    const uint64_t m618 = CLMUL_WORD(t616, t617, 0), t619 = m618 ^ t615, t620 = t619 ^ t479;
    const uint64_t t621 = t620 ^ t372;
    r[32] = t620;
    const uint64_t m622 = CLMUL_WORD(t616, t617, 1), t623 = m622 ^ t538, t624 = t623 ^ t495;
    const uint64_t t625 = t624 ^ t392;
    r[33] = t624;
    /* Sub-product p01/p0/p0, of 1 word, by S. */
    const uint64_t t626 = a[0] ^ a[10], t627 = b[0] ^ b[10];
    const uint64_t m628 = CLMUL_WORD(t626, t627, 0);
    r[10] = m628 ^ t324;
    const uint64_t m629 = CLMUL_WORD(t626, t627, 1);
    /* Sub-product p01/p0/p1, of 1 word, by S. */
    const uint64_t t630 = a[1] ^ a[11], t631 = b[1] ^ b[11];
    const uint64_t m632 = CLMUL_WORD(t630, t631, 0), t633 = m629 ^ m632;
    const uint64_t t634 = m628 ^ t633;
    const uint64_t m635 = CLMUL_WORD(t630, t631, 1);
    /* Sub-product p01/p0/p2, of 1 word, by S. */
    const uint64_t t636 = a[2] ^ a[12], t637 = b[2] ^ b[12];
    const uint64_t m638 = CLMUL_WORD(t636, t637, 0), t639 = m635 ^ m638;
    const uint64_t t640 = t633 ^ t639, t641 = m628 ^ t640;
    const uint64_t m642 = CLMUL_WORD(t636, t637, 1);
    /* Sub-product p01/p0/p3, of 1 word, by S. */
    const uint64_t t643 = a[3] ^ a[13], t644 = b[3] ^ b[13];
    const uint64_t m645 = CLMUL_WORD(t643, t644, 0), t646 = m642 ^ m645;
    const uint64_t t647 = t639 ^ t646, t648 = t634 ^ t647;
    const uint64_t m649 = CLMUL_WORD(t643, t644, 1);
    /* Sub-product p01/p0/p4, of 1 word, by S. */
    const uint64_t t650 = a[4] ^ v568, t651 = b[4] ^ v570;
    const uint64_t m652 = CLMUL_WORD(t650, t651, 0), t653 = m649 ^ m652;
    const uint64_t t654 = t646 ^ t653, t655 = t640 ^ t654, t656 = m628 ^ t655;
    const uint64_t m657 = CLMUL_WORD(t650, t651, 1);
    const uint64_t t658 = m657 ^ t653, t659 = t647 ^ t658, t660 = t633 ^ t659;
    const uint64_t t661 = t646 ^ t658, t662 = m657 ^ t654, t663 = t639 ^ t662;
    /* Sub-product p01/p0/p01, of 1 word, by S. */
    const uint64_t t664 = t626 ^ t630, t665 = t627 ^ t631;
    const uint64_t m666 = CLMUL_WORD(t664, t665, 0), t667 = m666 ^ t634;
    r[11] = t667 ^ t365;
    const uint64_t m668 = CLMUL_WORD(t664, t665, 1), t669 = m668 ^ t641;
    /* Sub-product p01/p0/p02, of 1 word, by S. */
    const uint64_t t670 = t626 ^ t636, t671 = t627 ^ t637;
    const uint64_t m672 = CLMUL_WORD(t670, t671, 0), t673 = m672 ^ t669;
    r[12] = t673 ^ t373;
    const uint64_t m674 = CLMUL_WORD(t670, t671, 1), t675 = m674 ^ t648;
    /* Sub-product p01/p0/p03, of 1 word, by S. */
    const uint64_t t676 = t626 ^ t643, t677 = t627 ^ t644;
    const uint64_t m678 = CLMUL_WORD(t676, t677, 0), t679 = m678 ^ t675;
    const uint64_t m680 = CLMUL_WORD(t676, t677, 1), t681 = m680 ^ t656;
    /* Sub-product p01/p0/p04, of 1 word, by S. */
    const uint64_t t682 = t626 ^ t650, t683 = t627 ^ t651;
    const uint64_t m684 = CLMUL_WORD(t682, t683, 0), t685 = m684 ^ t681;
    const uint64_t m686 = CLMUL_WORD(t682, t683, 1), t687 = m686 ^ t660;
    /* Sub-product p01/p0/p12, of 1 word, by S. */
    const uint64_t t688 = t630 ^ t636, t689 = t631 ^ t637;
    const uint64_t m690 = CLMUL_WORD(t688, t689, 0), t691 = m690 ^ t679;
    r[13] = t691 ^ t393;
    const uint64_t m692 = CLMUL_WORD(t688, t689, 1), t693 = m692 ^ t685;
    /* Sub-product p01/p0/p13, of 1 word, by S. */
    const uint64_t t694 = t630 ^ t643, t695 = t631 ^ t644;
    const uint64_t m696 = CLMUL_WORD(t694, t695, 0), t697 = m696 ^ t693;
    r[14] = t697 ^ t401;
    const uint64_t m698 = CLMUL_WORD(t694, t695, 1), t699 = m698 ^ t687;
    /* Sub-product p01/p0/p14, of 1 word, by S. */
    const uint64_t t700 = t630 ^ t650, t701 = t631 ^ t651;
    const uint64_t m702 = CLMUL_WORD(t700, t701, 0), t703 = m702 ^ t699;
    const uint64_t m704 = CLMUL_WORD(t700, t701, 1), t705 = m704 ^ t663;
    /* Sub-product p01/p0/p23, of 1 word, by S. */
    const uint64_t t706 = t636 ^ t643, t707 = t637 ^ t644;
    const uint64_t m708 = CLMUL_WORD(t706, t707, 0), t709 = m708 ^ t703;
    const uint64_t m710 = CLMUL_WORD(t706, t707, 1), t711 = m710 ^ t705;
    /* Sub-product p01/p0/p24, of 1 word, by S. */
    const uint64_t t712 = t636 ^ t650, t713 = t637 ^ t651;
    const uint64_t m714 = CLMUL_WORD(t712, t713, 0), t715 = m714 ^ t711;
    const uint64_t m716 = CLMUL_WORD(t712, t713, 1), t717 = m716 ^ t661;
    /* Sub-product p01/p0/p34, of 1 word, by S. */
    const uint64_t t718 = t643 ^ t650, t719 = t644 ^ t651;
    const uint64_t m720 = CLMUL_WORD(t718, t719, 0), t721 = m720 ^ t717;
    const uint64_t m722 = CLMUL_WORD(t718, t719, 1), t723 = m722 ^ t658;
    /* Sub-product p01/p1/p0, of 1 word, by S. */
    const uint64_t t724 = a[5] ^ a[15], t725 = b[5] ^ b[15];
    const uint64_t m726 = CLMUL_WORD(t724, t725, 0);
    const uint64_t t727 = t709 ^ m726, t728 = m628 ^ t727;
    const uint64_t m729 = CLMUL_WORD(t724, t725, 1);
    /* Sub-product p01/p1/p1, of 1 word, by S. */
    const uint64_t t730 = a[6] ^ a[16], t731 = b[6] ^ b[16];
    const uint64_t m732 = CLMUL_WORD(t730, t731, 0), t733 = m729 ^ m732;
    const uint64_t t734 = m726 ^ t733;
    const uint64_t m735 = CLMUL_WORD(t730, t731, 1);
    /* Sub-product p01/p1/p2, of 1 word, by S. */
    const uint64_t t736 = a[7] ^ a[17], t737 = b[7] ^ b[17];
    const uint64_t m738 = CLMUL_WORD(t736, t737, 0), t739 = m735 ^ m738;
    const uint64_t t740 = t733 ^ t739, t741 = m726 ^ t740;
    const uint64_t m742 = CLMUL_WORD(t736, t737, 1);
    /* Sub-product p01/p1/p3, of 1 word, by S. */
    const uint64_t t743 = a[8] ^ a[18], t744 = b[8] ^ b[18];
    const uint64_t m745 = CLMUL_WORD(t743, t744, 0), t746 = m742 ^ m745;
    const uint64_t t747 = t739 ^ t746, t748 = t734 ^ t747;
    const uint64_t m749 = CLMUL_WORD(t743, t744, 1), t750 = m126 ^ m749;
    const uint64_t t751 = t746 ^ t750, t752 = t740 ^ t751, t753 = m726 ^ t752;
    const uint64_t t754 = m131 ^ t751, t755 = t739 ^ t754;
    const uint64_t t756 = m131 ^ t750, t757 = t747 ^ t756, t758 = t733 ^ t757;
    const uint64_t t759 = t746 ^ t756;
    /* Sub-product p01/p1/p01, of 1 word, by S. */
    const uint64_t t760 = t724 ^ t730, t761 = t725 ^ t731;
    const uint64_t m762 = CLMUL_WORD(t760, t761, 0), t763 = m762 ^ t734, t764 = t715 ^ t763;
    const uint64_t t765 = t667 ^ t764;
    const uint64_t m766 = CLMUL_WORD(t760, t761, 1), t767 = m766 ^ t741;
    /* Sub-product p01/p1/p02, of 1 word, by S. */
    const uint64_t t768 = t724 ^ t736, t769 = t725 ^ t737;
    const uint64_t m770 = CLMUL_WORD(t768, t769, 0), t771 = m770 ^ t767, t772 = t721 ^ t771;
    const uint64_t t773 = t673 ^ t772;
    const uint64_t m774 = CLMUL_WORD(t768, t769, 1), t775 = m774 ^ t748;
    /* Sub-product p01/p1/p03, of 1 word, by S. */
    const uint64_t t776 = t724 ^ t743, t777 = t725 ^ t744;
    const uint64_t m778 = CLMUL_WORD(t776, t777, 0), t779 = m778 ^ t775;
    const uint64_t m780 = CLMUL_WORD(t776, t777, 1), t781 = m780 ^ t753;
    /* Sub-product p01/p1/p04, of 1 word, by S. */
    const uint64_t v782 = a[9];
    const uint64_t t783 = v782 ^ t724;
    const uint64_t v784 = b[9];
    const uint64_t t785 = v784 ^ t725;
    const uint64_t m786 = CLMUL_WORD(t783, t785, 0), t787 = m786 ^ t781;
    const uint64_t m788 = CLMUL_WORD(t783, t785, 1), t789 = m788 ^ t758;
    /* Sub-product p01/p1/p12, of 1 word, by S. */
    const uint64_t t790 = t730 ^ t736, t791 = t731 ^ t737;
    const uint64_t m792 = CLMUL_WORD(t790, t791, 0), t793 = m792 ^ t779, t794 = t723 ^ t793;
    const uint64_t t795 = t691 ^ t794;
    const uint64_t m796 = CLMUL_WORD(t790, t791, 1), t797 = m796 ^ t787;
    /* Sub-product p01/p1/p13, of 1 word, by S. */
    const uint64_t t798 = t730 ^ t743, t799 = t731 ^ t744;
    const uint64_t m800 = CLMUL_WORD(t798, t799, 0), t801 = m800 ^ t797, t802 = m657 ^ t801;
    const uint64_t t803 = t697 ^ t802, t804 = m131 ^ t802;
    const uint64_t m805 = CLMUL_WORD(t798, t799, 1), t806 = m805 ^ t789;
    /* Sub-product p01/p1/p14, of 1 word, by S. */
    const uint64_t t807 = v782 ^ t730, t808 = v784 ^ t731;
    const uint64_t m809 = CLMUL_WORD(t807, t808, 0), t810 = m809 ^ t806;
    const uint64_t m811 = CLMUL_WORD(t807, t808, 1), t812 = m811 ^ t755;
    /* Sub-product p01/p1/p23, of 1 word, by S. */
    const uint64_t t813 = t736 ^ t743, t814 = t737 ^ t744;
    const uint64_t m815 = CLMUL_WORD(t813, t814, 0), t816 = m815 ^ t810;
    const uint64_t t817 = t816 ^ t727;
    r[25] = t816 ^ t510;
    const uint64_t m818 = CLMUL_WORD(t813, t814, 1), t819 = m818 ^ t812;
    /* Sub-product p01/p1/p24, of 1 word, by S. */
    const uint64_t t820 = v782 ^ t736, t821 = v784 ^ t737;
    const uint64_t m822 = CLMUL_WORD(t820, t821, 0), t823 = m822 ^ t819;
    const uint64_t t824 = t823 ^ t764;
    r[26] = t823 ^ t549;
    const uint64_t m825 = CLMUL_WORD(t820, t821, 1), t826 = m825 ^ t759;
    /* Sub-product p01/p1/p34, of 1 word, by S. */
    const uint64_t t827 = v782 ^ t743, t828 = v784 ^ t744;
    const uint64_t m829 = CLMUL_WORD(t827, t828, 0), t830 = m829 ^ t826;
    const uint64_t t831 = t830 ^ t772;
    r[27] = t830 ^ t559;
    const uint64_t m832 = CLMUL_WORD(t827, t828, 1), t833 = m832 ^ t756;
    const uint64_t t834 = t833 ^ t794;
    r[28] = t833 ^ t581;
    /* Sub-product p01/p01/p0, of 1 word, by S. */
    const uint64_t t835 = t626 ^ t724, t836 = t627 ^ t725;
    const uint64_t m837 = CLMUL_WORD(t835, t836, 0);
    const uint64_t t838 = m837 ^ t728;
    r[15] = t838 ^ t509;
    const uint64_t m839 = CLMUL_WORD(t835, t836, 1);
    /* Sub-product p01/p01/p1, of 1 word, by S. */
    const uint64_t t840 = t630 ^ t730, t841 = t631 ^ t731;
    const uint64_t m842 = CLMUL_WORD(t840, t841, 0), t843 = m839 ^ m842;
    const uint64_t t844 = m837 ^ t843;
    const uint64_t m845 = CLMUL_WORD(t840, t841, 1);
    /* Sub-product p01/p01/p2, of 1 word, by S. */
    const uint64_t t846 = t636 ^ t736, t847 = t637 ^ t737;
    const uint64_t m848 = CLMUL_WORD(t846, t847, 0), t849 = m845 ^ m848;
    const uint64_t t850 = t843 ^ t849, t851 = m837 ^ t850;
    const uint64_t m852 = CLMUL_WORD(t846, t847, 1);
    /* Sub-product p01/p01/p3, of 1 word, by S. */
    const uint64_t t853 = t643 ^ t743, t854 = t644 ^ t744;
    const uint64_t m855 = CLMUL_WORD(t853, t854, 0), t856 = m852 ^ m855;
    const uint64_t t857 = t849 ^ t856, t858 = t844 ^ t857;
    const uint64_t m859 = CLMUL_WORD(t853, t854, 1);
    /* Sub-product p01/p01/p4, of 1 word, by S. */
    const uint64_t t860 = v782 ^ t650, t861 = v784 ^ t651;
    const uint64_t m862 = CLMUL_WORD(t860, t861, 0), t863 = m859 ^ m862;
    const uint64_t t864 = t856 ^ t863, t865 = t850 ^ t864, t866 = m837 ^ t865;
    const uint64_t m867 = CLMUL_WORD(t860, t861, 1);
    const uint64_t t868 = m867 ^ t863, t869 = t857 ^ t868, t870 = t843 ^ t869;
    const uint64_t t871 = t856 ^ t868, t872 = m867 ^ t864, t873 = t849 ^ t872;
    const uint64_t t874 = m867 ^ t804;
    r[24] = t874 ^ t503;
    /* Sub-product p01/p01/p01, of 1 word, by S. */
    const uint64_t t875 = t835 ^ t840, t876 = t836 ^ t841;
    const uint64_t m877 = CLMUL_WORD(t875, t876, 0), t878 = m877 ^ t844, t879 = t878 ^ t765;
    r[16] = t879 ^ t548;
    const uint64_t m880 = CLMUL_WORD(t875, t876, 1), t881 = m880 ^ t851;
    /* Sub-product p01/p01/p02, of 1 word, by S. */
    const uint64_t t882 = t835 ^ t846, t883 = t836 ^ t847;
    const uint64_t m884 = CLMUL_WORD(t882, t883, 0), t885 = m884 ^ t881, t886 = t885 ^ t773;
    r[17] = t886 ^ t558;
    const uint64_t m887 = CLMUL_WORD(t882, t883, 1), t888 = m887 ^ t858;
    /* Sub-product p01/p01/p03, of 1 word, by S. */
    const uint64_t t889 = t835 ^ t853, t890 = t836 ^ t854;
    const uint64_t m891 = CLMUL_WORD(t889, t890, 0), t892 = m891 ^ t888;
    const uint64_t m893 = CLMUL_WORD(t889, t890, 1), t894 = m893 ^ t866;
    /* Sub-product p01/p01/p04, of 1 word, by S. */
    const uint64_t t895 = t835 ^ t860, t896 = t836 ^ t861;
    const uint64_t m897 = CLMUL_WORD(t895, t896, 0), t898 = m897 ^ t894;
    const uint64_t m899 = CLMUL_WORD(t895, t896, 1), t900 = m899 ^ t870;
    /* Sub-product p01/p01/p12, of 1 word, by S. */
    const uint64_t t901 = t840 ^ t846, t902 = t841 ^ t847;
    const uint64_t m903 = CLMUL_WORD(t901, t902, 0), t904 = m903 ^ t892, t905 = t904 ^ t795;
    r[18] = t905 ^ t582;
    const uint64_t m906 = CLMUL_WORD(t901, t902, 1), t907 = m906 ^ t898;
    /* Sub-product p01/p01/p13, of 1 word, by S. */
    const uint64_t t908 = t840 ^ t853, t909 = t841 ^ t854;
    const uint64_t m910 = CLMUL_WORD(t908, t909, 0), t911 = m910 ^ t907, t912 = t911 ^ t803;
    r[19] = t912 ^ t591;
    const uint64_t m913 = CLMUL_WORD(t908, t909, 1), t914 = m913 ^ t900;
    /* Sub-product p01/p01/p14, of 1 word, by S. */
    const uint64_t t915 = t840 ^ t860, t916 = t841 ^ t861;
    const uint64_t m917 = CLMUL_WORD(t915, t916, 0), t918 = m917 ^ t914;
    const uint64_t m919 = CLMUL_WORD(t915, t916, 1), t920 = m919 ^ t873;
    /* Sub-product p01/p01/p23, of 1 word, by S. */
    const uint64_t t921 = t846 ^ t853, t922 = t847 ^ t854;
    const uint64_t m923 = CLMUL_WORD(t921, t922, 0), t924 = m923 ^ t918, t925 = t924 ^ t817;
    r[20] = t925 ^ t605;
    const uint64_t m926 = CLMUL_WORD(t921, t922, 1), t927 = m926 ^ t920;
    /* Sub-product p01/p01/p24, of 1 word, by S. */
    const uint64_t t928 = t846 ^ t860, t929 = t847 ^ t861;
    const uint64_t m930 = CLMUL_WORD(t928, t929, 0), t931 = m930 ^ t927, t932 = t931 ^ t824;
    r[21] = t932 ^ t613;
    const uint64_t m933 = CLMUL_WORD(t928, t929, 1), t934 = m933 ^ t871;
    /* Sub-product p01/p01/p34, of 1 word, by S. */
    const uint64_t t935 = t853 ^ t860, t936 = t854 ^ t861;
    const uint64_t m937 = CLMUL_WORD(t935, t936, 0), t938 = m937 ^ t934, t939 = t938 ^ t831;
    r[22] = t939 ^ t621;
    const uint64_t m940 = CLMUL_WORD(t935, t936, 1), t941 = m940 ^ t868, t942 = t941 ^ t834;
    r[23] = t942 ^ t625;
}

/* r = a * b, of 57 words in each of 1 lanes, by K3. r is 114 words long. */
KERNEL void bike5_rv64_zbc_mul_lanes_57(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 19 }; /* from one limb to the next: 19 words */
    /* Evaluate. The limbs have 19, 19, 19 words. */
    uint64_t *const a01 = r; /* a0 + a1: 19 words */
    uint64_t *const a02 = r + 19; /* a0 + a2: 19 words */
    uint64_t *const a12 = r + 38; /* a1 + a2: 19 words */
    uint64_t *const b01 = r + 57; /* b0 + b1: 19 words */
    uint64_t *const b02 = r + 76; /* b0 + b2: 19 words */
    uint64_t *const b12 = r + 95; /* b1 + b2: 19 words */
    /* Words 0 to 15 of a01, a02, a12, b01, b02, b12, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Words 16 to 18 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v48 = a[i + 16], v49 = a[limb + i + 16];
        const uint64_t t50 = v48 ^ v49;
        const uint64_t v51 = a[2 * limb + i + 16];
        const uint64_t t52 = v48 ^ v51, t53 = v49 ^ v51;
        const uint64_t v54 = b[i + 16], v55 = b[limb + i + 16];
        const uint64_t t56 = v54 ^ v55;
        const uint64_t v57 = b[2 * limb + i + 16];
        const uint64_t t58 = v54 ^ v57, t59 = v55 ^ v57;
        a01[i + 16] = t50;
        a02[i + 16] = t52;
        a12[i + 16] = t53;
        b01[i + 16] = t56;
        b02[i + 16] = t58;
        b12[i + 16] = t59;
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p01, a01, b01);
    uint64_t *const p02 = scratch + 40; /* a02 * b02: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p02, a02, b02);
    uint64_t *const p12 = scratch + 80; /* a12 * b12: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p0, a, b);
    uint64_t *const p1 = r + 38; /* a1 * b1: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 76; /* a2 * b2: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Words 0 to 17 of r1, r2, r3, r4, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64_t t60 = p0[limb + 2 * i] ^ p1[2 * i];
        const uint64_t v61 = p0[2 * i];
        const uint64_t t62 = t60 ^ v61, t63 = t62 ^ p01[2 * i];
        const uint64_t t64 = p1[limb + 2 * i] ^ p2[2 * i], t65 = t60 ^ t64, t66 = v61 ^ t65;
        const uint64_t t67 = t66 ^ p01[limb + 2 * i], t68 = t67 ^ p02[2 * i];
        const uint64_t t69 = t64 ^ p2[limb + 2 * i], t70 = t60 ^ t69, t71 = t70 ^ p02[limb + 2 * i];
        const uint64_t t72 = t71 ^ p12[2 * i], t73 = t69 ^ p12[limb + 2 * i];
        r[limb + 2 * i] = t63;
        r[2 * limb + 2 * i] = t68;
        r[3 * limb + 2 * i] = t72;
        r[4 * limb + 2 * i] = t73;
        const uint64_t t74 = p0[limb + 2 * i + 1] ^ p1[2 * i + 1];
        const uint64_t v75 = p0[2 * i + 1];
        const uint64_t t76 = t74 ^ v75, t77 = t76 ^ p01[2 * i + 1];
        const uint64_t t78 = p1[limb + 2 * i + 1] ^ p2[2 * i + 1], t79 = t74 ^ t78, t80 = v75 ^ t79;
        const uint64_t t81 = t80 ^ p01[limb + 2 * i + 1], t82 = t81 ^ p02[2 * i + 1];
        const uint64_t t83 = t78 ^ p2[limb + 2 * i + 1], t84 = t74 ^ t83, t85 = t84 ^ p02[limb + 2 * i + 1];
        const uint64_t t86 = t85 ^ p12[2 * i + 1], t87 = t83 ^ p12[limb + 2 * i + 1];
        r[limb + 2 * i + 1] = t77;
        r[2 * limb + 2 * i + 1] = t82;
        r[3 * limb + 2 * i + 1] = t86;
        r[4 * limb + 2 * i + 1] = t87;
    }
    /* Word 18 of r1, r2, r3, r4. */
    const uint64_t t88 = p0[limb + 18] ^ p1[18];
    const uint64_t v89 = p0[18];
    const uint64_t t90 = t88 ^ v89, t91 = t90 ^ p01[18];
    const uint64_t t92 = p1[limb + 18] ^ p2[18], t93 = t88 ^ t92, t94 = v89 ^ t93;
    const uint64_t t95 = t94 ^ p01[limb + 18], t96 = t95 ^ p02[18];
    const uint64_t t97 = t92 ^ p2[limb + 18], t98 = t88 ^ t97, t99 = t98 ^ p02[limb + 18];
    const uint64_t t100 = t99 ^ p12[18], t101 = t97 ^ p12[limb + 18];
    r[limb + 18] = t91;
    r[2 * limb + 18] = t96;
    r[3 * limb + 18] = t100;
    r[4 * limb + 18] = t101;
}

/* r = a * b, of 10 words in each of 1 lanes, by K2 > K5, in registers. r is 20 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_rv64_zbc_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 20 words in each of 1 lanes, by K2. r is 40 words long. */
KERNEL void bike5_rv64_zbc_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 20 words */
    bike5_rv64_zbc_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 20 words */
    bike5_rv64_zbc_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 20 words */
    bike5_rv64_zbc_mul_lanes_10(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
}

/* r = a * b, of 18 words in each of 1 lanes, by K2^2 > {5: K5, 4 2: K2}, in registers. r is 36 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_rv64_zbc_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 1 word, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    /* Sub-product p0/p0/p1, of 1 word, by S. */
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    /* Sub-product p0/p0/p2, of 1 word, by S. */
    const uint64_t v10 = a[2], v11 = b[2];
    const uint64_t m12 = CLMUL_WORD(v10, v11, 0), t13 = m9 ^ m12;
    const uint64_t t14 = t7 ^ t13, t15 = m2 ^ t14;
    const uint64_t m16 = CLMUL_WORD(v10, v11, 1);
    /* Sub-product p0/p0/p3, of 1 word, by S. */
    const uint64_t v17 = a[3], v18 = b[3];
    const uint64_t m19 = CLMUL_WORD(v17, v18, 0), t20 = m16 ^ m19;
    const uint64_t t21 = t13 ^ t20, t22 = t8 ^ t21;
    const uint64_t m23 = CLMUL_WORD(v17, v18, 1);
    /* Sub-product p0/p0/p4, of 1 word, by S. */
    const uint64_t v24 = a[4], v25 = b[4];
    const uint64_t m26 = CLMUL_WORD(v24, v25, 0);
    const uint64_t t27 = m23 ^ m26, t28 = t20 ^ t27;
    const uint64_t t29 = t14 ^ t28, t30 = m2 ^ t29;
    const uint64_t m31 = CLMUL_WORD(v24, v25, 1);
    const uint64_t t32 = m31 ^ t27, t33 = t21 ^ t32, t34 = t7 ^ t33;
    const uint64_t t35 = t20 ^ t32, t36 = m31 ^ t28, t37 = t13 ^ t36;
    /* Sub-product p0/p0/p01, of 1 word, by S. */
    const uint64_t t38 = v0 ^ v4, t39 = v1 ^ v5;
    const uint64_t m40 = CLMUL_WORD(t38, t39, 0), t41 = m40 ^ t8;
    r[1] = t41;
    const uint64_t m42 = CLMUL_WORD(t38, t39, 1), t43 = m42 ^ t15;
    /* Sub-product p0/p0/p02, of 1 word, by S. */
    const uint64_t t44 = v0 ^ v10, t45 = v1 ^ v11;
    const uint64_t m46 = CLMUL_WORD(t44, t45, 0), t47 = m46 ^ t43;
    r[2] = t47;
    const uint64_t m48 = CLMUL_WORD(t44, t45, 1), t49 = m48 ^ t22;
    /* Sub-product p0/p0/p03, of 1 word, by S. */
    const uint64_t t50 = v0 ^ v17, t51 = v1 ^ v18;
    const uint64_t m52 = CLMUL_WORD(t50, t51, 0), t53 = m52 ^ t49;
    const uint64_t m54 = CLMUL_WORD(t50, t51, 1), t55 = m54 ^ t30;
    /* Sub-product p0/p0/p04, of 1 word, by S. */
    const uint64_t t56 = v0 ^ v24, t57 = v1 ^ v25;
    const uint64_t m58 = CLMUL_WORD(t56, t57, 0), t59 = m58 ^ t55;
    const uint64_t m60 = CLMUL_WORD(t56, t57, 1), t61 = m60 ^ t34;
    /* Sub-product p0/p0/p12, of 1 word, by S. */
    const uint64_t t62 = v4 ^ v10, t63 = v5 ^ v11;
    const uint64_t m64 = CLMUL_WORD(t62, t63, 0), t65 = m64 ^ t53;
    r[3] = t65;
    const uint64_t m66 = CLMUL_WORD(t62, t63, 1), t67 = m66 ^ t59;
    /* Sub-product p0/p0/p13, of 1 word, by S. */
    const uint64_t t68 = v4 ^ v17, t69 = v5 ^ v18;
    const uint64_t m70 = CLMUL_WORD(t68, t69, 0), t71 = m70 ^ t67;
    r[4] = t71;
    const uint64_t m72 = CLMUL_WORD(t68, t69, 1), t73 = m72 ^ t61;
    /* Sub-product p0/p0/p14, of 1 word, by S. */
    const uint64_t t74 = v4 ^ v24, t75 = v5 ^ v25;
    const uint64_t m76 = CLMUL_WORD(t74, t75, 0), t77 = m76 ^ t73;
    const uint64_t m78 = CLMUL_WORD(t74, t75, 1), t79 = m78 ^ t37;
    /* Sub-product p0/p0/p23, of 1 word, by S. */
    const uint64_t t80 = v10 ^ v17, t81 = v11 ^ v18;
    const uint64_t m82 = CLMUL_WORD(t80, t81, 0), t83 = m82 ^ t77;
    const uint64_t m84 = CLMUL_WORD(t80, t81, 1), t85 = m84 ^ t79;
    /* Sub-product p0/p0/p24, of 1 word, by S. */
    const uint64_t t86 = v10 ^ v24, t87 = v11 ^ v25;
    const uint64_t m88 = CLMUL_WORD(t86, t87, 0), t89 = m88 ^ t85;
    const uint64_t m90 = CLMUL_WORD(t86, t87, 1), t91 = m90 ^ t35;
    /* Sub-product p0/p0/p34, of 1 word, by S. */
    const uint64_t t92 = v17 ^ v24, t93 = v18 ^ v25;
    const uint64_t m94 = CLMUL_WORD(t92, t93, 0), t95 = m94 ^ t91;
    const uint64_t m96 = CLMUL_WORD(t92, t93, 1), t97 = m96 ^ t32;
    /* Sub-product p0/p1/p0, of 2 words, by K2. */
    const uint64_t v98 = a[5], v99 = b[5];
    const uint64_t m100 = CLMUL_WORD(v98, v99, 0);
    const uint64_t t101 = t83 ^ m100, t102 = m2 ^ t101;
    const uint64_t m103 = CLMUL_WORD(v98, v99, 1);
    const uint64_t v104 = a[6], v105 = b[6];
    const uint64_t m106 = CLMUL_WORD(v104, v105, 0), t107 = m103 ^ m106;
    const uint64_t t108 = m100 ^ t107;
    const uint64_t m109 = CLMUL_WORD(v104, v105, 1);
    const uint64_t t110 = m109 ^ t107, t111 = v98 ^ v104;
    const uint64_t t112 = v99 ^ v105;
    const uint64_t m113 = CLMUL_WORD(t111, t112, 0), t114 = m113 ^ t108;
    const uint64_t t115 = t89 ^ t114, t116 = t41 ^ t115;
    const uint64_t m117 = CLMUL_WORD(t111, t112, 1), t118 = m117 ^ t110;
    /* Sub-product p0/p1/p1, of 2 words, by K2. */
    const uint64_t v119 = a[7], v120 = b[7];
    const uint64_t m121 = CLMUL_WORD(v119, v120, 0);
    const uint64_t t122 = t118 ^ m121, t123 = m100 ^ t122;
    const uint64_t m124 = CLMUL_WORD(v119, v120, 1);
    const uint64_t v125 = a[8], v126 = b[8];
    const uint64_t m127 = CLMUL_WORD(v125, v126, 0), t128 = m124 ^ m127;
    const uint64_t t129 = m121 ^ t128;
    const uint64_t m130 = CLMUL_WORD(v125, v126, 1);
    const uint64_t t131 = m130 ^ t128, t132 = v119 ^ v125;
    const uint64_t t133 = v120 ^ v126;
    const uint64_t m134 = CLMUL_WORD(t132, t133, 0), t135 = m134 ^ t129, t136 = m109 ^ t135;
    const uint64_t t137 = t114 ^ t136, t138 = m130 ^ t136;
    const uint64_t m139 = CLMUL_WORD(t132, t133, 1), t140 = m139 ^ t131;
    const uint64_t t141 = t140 ^ t122, t142 = t140 ^ t115;
    /* Sub-product p0/p1/p01, of 2 words, by K2. */
    const uint64_t t143 = v98 ^ v119, t144 = v99 ^ v120;
    const uint64_t m145 = CLMUL_WORD(t143, t144, 0);
    const uint64_t t146 = m145 ^ t123, t147 = t95 ^ t146;
    const uint64_t t148 = t47 ^ t147, t149 = m130 ^ t147;
    const uint64_t m150 = CLMUL_WORD(t143, t144, 1);
    const uint64_t t151 = v104 ^ v125, t152 = v105 ^ v126;
    const uint64_t m153 = CLMUL_WORD(t151, t152, 0), t154 = m150 ^ m153;
    const uint64_t t155 = m145 ^ t154;
    const uint64_t m156 = CLMUL_WORD(t151, t152, 1);
    const uint64_t t157 = m156 ^ t154, t158 = m156 ^ t138;
    const uint64_t t159 = t158 ^ t101, t160 = t143 ^ t151;
    const uint64_t t161 = t144 ^ t152;
    const uint64_t m162 = CLMUL_WORD(t160, t161, 0), t163 = m162 ^ t155, t164 = t163 ^ t137;
    const uint64_t t165 = t97 ^ t164, t166 = t65 ^ t165;
    const uint64_t m167 = CLMUL_WORD(t160, t161, 1), t168 = m167 ^ t157, t169 = t168 ^ t141;
    const uint64_t t170 = m31 ^ t169, t171 = t71 ^ t170;
    const uint64_t t172 = m31 ^ t170;
    /* Sub-product p0/p01/p0, of 1 word, by S. */
    const uint64_t t173 = a[0] ^ v98, t174 = b[0] ^ v99;
    const uint64_t m175 = CLMUL_WORD(t173, t174, 0);
    const uint64_t t176 = m175 ^ t102;
    r[5] = t176;
    const uint64_t m177 = CLMUL_WORD(t173, t174, 1);
    /* Sub-product p0/p01/p1, of 1 word, by S. */
    const uint64_t t178 = a[1] ^ v104, t179 = b[1] ^ v105;
    const uint64_t m180 = CLMUL_WORD(t178, t179, 0), t181 = m177 ^ m180;
    const uint64_t t182 = m175 ^ t181;
    const uint64_t m183 = CLMUL_WORD(t178, t179, 1);
    /* Sub-product p0/p01/p2, of 1 word, by S. */
    const uint64_t t184 = a[2] ^ v119, t185 = b[2] ^ v120;
    const uint64_t m186 = CLMUL_WORD(t184, t185, 0), t187 = m183 ^ m186;
    const uint64_t t188 = t181 ^ t187, t189 = m175 ^ t188;
    const uint64_t m190 = CLMUL_WORD(t184, t185, 1);
    /* Sub-product p0/p01/p3, of 1 word, by S. */
    const uint64_t t191 = a[3] ^ v125, t192 = b[3] ^ v126;
    const uint64_t m193 = CLMUL_WORD(t191, t192, 0), t194 = m190 ^ m193;
    const uint64_t t195 = t187 ^ t194, t196 = t182 ^ t195;
    const uint64_t m197 = CLMUL_WORD(t191, t192, 1), t198 = m26 ^ m197;
    const uint64_t t199 = t194 ^ t198, t200 = t188 ^ t199, t201 = m175 ^ t200;
    const uint64_t t202 = m31 ^ t199, t203 = t187 ^ t202;
    const uint64_t t204 = m31 ^ t198, t205 = t195 ^ t204, t206 = t181 ^ t205;
    const uint64_t t207 = t194 ^ t204;
    /* Sub-product p0/p01/p01, of 1 word, by S. */
    const uint64_t t208 = t173 ^ t178, t209 = t174 ^ t179;
    const uint64_t m210 = CLMUL_WORD(t208, t209, 0), t211 = m210 ^ t182, t212 = t211 ^ t116;
    r[6] = t212;
    const uint64_t m213 = CLMUL_WORD(t208, t209, 1), t214 = m213 ^ t189;
    /* Sub-product p0/p01/p02, of 1 word, by S. */
    const uint64_t t215 = t173 ^ t184, t216 = t174 ^ t185;
    const uint64_t m217 = CLMUL_WORD(t215, t216, 0), t218 = m217 ^ t214, t219 = t218 ^ t148;
    r[7] = t219;
    const uint64_t m220 = CLMUL_WORD(t215, t216, 1), t221 = m220 ^ t196;
    /* Sub-product p0/p01/p03, of 1 word, by S. */
    const uint64_t t222 = t173 ^ t191, t223 = t174 ^ t192;
    const uint64_t m224 = CLMUL_WORD(t222, t223, 0), t225 = m224 ^ t221;
    const uint64_t m226 = CLMUL_WORD(t222, t223, 1), t227 = m226 ^ t201;
    /* Sub-product p0/p01/p04, of 1 word, by S. */
    const uint64_t v228 = a[4];
    const uint64_t t229 = v228 ^ t173;
    const uint64_t v230 = b[4];
    const uint64_t t231 = v230 ^ t174;
    const uint64_t m232 = CLMUL_WORD(t229, t231, 0), t233 = m232 ^ t227;
    const uint64_t m234 = CLMUL_WORD(t229, t231, 1), t235 = m234 ^ t206;
    /* Sub-product p0/p01/p12, of 1 word, by S. */
    const uint64_t t236 = t178 ^ t184, t237 = t179 ^ t185;
    const uint64_t m238 = CLMUL_WORD(t236, t237, 0), t239 = m238 ^ t225, t240 = t239 ^ t166;
    r[8] = t240;
    const uint64_t m241 = CLMUL_WORD(t236, t237, 1), t242 = m241 ^ t233;
    /* Sub-product p0/p01/p13, of 1 word, by S. */
    const uint64_t t243 = t178 ^ t191, t244 = t179 ^ t192;
    const uint64_t m245 = CLMUL_WORD(t243, t244, 0), t246 = m245 ^ t242, t247 = t246 ^ t171;
    const uint64_t m248 = CLMUL_WORD(t243, t244, 1), t249 = m248 ^ t235;
    /* Sub-product p0/p01/p14, of 1 word, by S. */
    const uint64_t t250 = v228 ^ t178, t251 = v230 ^ t179;
    const uint64_t m252 = CLMUL_WORD(t250, t251, 0), t253 = m252 ^ t249;
    const uint64_t m254 = CLMUL_WORD(t250, t251, 1), t255 = m254 ^ t203;
    /* Sub-product p0/p01/p23, of 1 word, by S. */
    const uint64_t t256 = t184 ^ t191, t257 = t185 ^ t192;
    const uint64_t m258 = CLMUL_WORD(t256, t257, 0), t259 = m258 ^ t253, t260 = t259 ^ t159;
    const uint64_t m261 = CLMUL_WORD(t256, t257, 1), t262 = m261 ^ t255;
    /* Sub-product p0/p01/p24, of 1 word, by S. */
    const uint64_t t263 = v228 ^ t184, t264 = v230 ^ t185;
    const uint64_t m265 = CLMUL_WORD(t263, t264, 0), t266 = m265 ^ t262, t267 = t266 ^ t142;
    const uint64_t m268 = CLMUL_WORD(t263, t264, 1), t269 = m268 ^ t207;
    /* Sub-product p0/p01/p34, of 1 word, by S. */
    const uint64_t t270 = v228 ^ t191, t271 = v230 ^ t192;
    const uint64_t m272 = CLMUL_WORD(t270, t271, 0), t273 = m272 ^ t269, t274 = t273 ^ t149;
    const uint64_t m275 = CLMUL_WORD(t270, t271, 1), t276 = m275 ^ t204, t277 = t276 ^ t165;
    /* Sub-product p1/p0/p0, of 1 word, by S. */
    const uint64_t v278 = a[9], v279 = b[9];
    const uint64_t m280 = CLMUL_WORD(v278, v279, 0);
    const uint64_t t281 = t247 ^ m280, t282 = m2 ^ t281;
    const uint64_t m283 = CLMUL_WORD(v278, v279, 1);
    /* Sub-product p1/p0/p1, of 1 word, by S. */
    const uint64_t v284 = a[10], v285 = b[10];
    const uint64_t m286 = CLMUL_WORD(v284, v285, 0), t287 = m283 ^ m286;
    const uint64_t t288 = m280 ^ t287;
    const uint64_t m289 = CLMUL_WORD(v284, v285, 1);
    /* Sub-product p1/p0/p2, of 1 word, by S. */
    const uint64_t v290 = a[11], v291 = b[11];
    const uint64_t m292 = CLMUL_WORD(v290, v291, 0), t293 = m289 ^ m292;
    const uint64_t t294 = t287 ^ t293, t295 = m280 ^ t294;
    const uint64_t m296 = CLMUL_WORD(v290, v291, 1);
    /* Sub-product p1/p0/p3, of 1 word, by S. */
    const uint64_t v297 = a[12], v298 = b[12];
    const uint64_t m299 = CLMUL_WORD(v297, v298, 0), t300 = m296 ^ m299;
    const uint64_t t301 = t293 ^ t300, t302 = t288 ^ t301;
    const uint64_t m303 = CLMUL_WORD(v297, v298, 1);
    /* Sub-product p1/p0/p4, of 1 word, by S. */
    const uint64_t v304 = a[13], v305 = b[13];
    const uint64_t m306 = CLMUL_WORD(v304, v305, 0);
    const uint64_t t307 = m303 ^ m306, t308 = t300 ^ t307;
    const uint64_t t309 = t294 ^ t308, t310 = m280 ^ t309;
    const uint64_t m311 = CLMUL_WORD(v304, v305, 1);
    const uint64_t t312 = m311 ^ t307, t313 = t301 ^ t312, t314 = t287 ^ t313;
    const uint64_t t315 = t300 ^ t312, t316 = m311 ^ t308, t317 = t293 ^ t316;
    /* Sub-product p1/p0/p01, of 1 word, by S. */
    const uint64_t t318 = v278 ^ v284, t319 = v279 ^ v285;
    const uint64_t m320 = CLMUL_WORD(t318, t319, 0), t321 = m320 ^ t288;
    const uint64_t t322 = t260 ^ t321, t323 = t41 ^ t322;
    const uint64_t m324 = CLMUL_WORD(t318, t319, 1), t325 = m324 ^ t295;
    /* Sub-product p1/p0/p02, of 1 word, by S. */
    const uint64_t t326 = v278 ^ v290, t327 = v279 ^ v291;
    const uint64_t m328 = CLMUL_WORD(t326, t327, 0), t329 = m328 ^ t325;
    const uint64_t t330 = t267 ^ t329, t331 = t47 ^ t330;
    const uint64_t m332 = CLMUL_WORD(t326, t327, 1), t333 = m332 ^ t302;
    /* Sub-product p1/p0/p03, of 1 word, by S. */
    const uint64_t t334 = v278 ^ v297, t335 = v279 ^ v298;
    const uint64_t m336 = CLMUL_WORD(t334, t335, 0), t337 = m336 ^ t333;
    const uint64_t m338 = CLMUL_WORD(t334, t335, 1), t339 = m338 ^ t310;
    /* Sub-product p1/p0/p04, of 1 word, by S. */
    const uint64_t t340 = v278 ^ v304, t341 = v279 ^ v305;
    const uint64_t m342 = CLMUL_WORD(t340, t341, 0), t343 = m342 ^ t339;
    const uint64_t m344 = CLMUL_WORD(t340, t341, 1), t345 = m344 ^ t314;
    /* Sub-product p1/p0/p12, of 1 word, by S. */
    const uint64_t t346 = v284 ^ v290, t347 = v285 ^ v291;
    const uint64_t m348 = CLMUL_WORD(t346, t347, 0), t349 = m348 ^ t337;
    const uint64_t t350 = t274 ^ t349, t351 = t65 ^ t350;
    const uint64_t m352 = CLMUL_WORD(t346, t347, 1), t353 = m352 ^ t343;
    /* Sub-product p1/p0/p13, of 1 word, by S. */
    const uint64_t t354 = v284 ^ v297, t355 = v285 ^ v298;
    const uint64_t m356 = CLMUL_WORD(t354, t355, 0), t357 = m356 ^ t353;
    const uint64_t t358 = t277 ^ t357, t359 = t71 ^ t358;
    const uint64_t m360 = CLMUL_WORD(t354, t355, 1), t361 = m360 ^ t345;
    /* Sub-product p1/p0/p14, of 1 word, by S. */
    const uint64_t t362 = v284 ^ v304, t363 = v285 ^ v305;
    const uint64_t m364 = CLMUL_WORD(t362, t363, 0), t365 = m364 ^ t361;
    const uint64_t m366 = CLMUL_WORD(t362, t363, 1), t367 = m366 ^ t317;
    /* Sub-product p1/p0/p23, of 1 word, by S. */
    const uint64_t t368 = v290 ^ v297, t369 = v291 ^ v298;
    const uint64_t m370 = CLMUL_WORD(t368, t369, 0), t371 = m370 ^ t365;
    const uint64_t m372 = CLMUL_WORD(t368, t369, 1), t373 = m372 ^ t367;
    /* Sub-product p1/p0/p24, of 1 word, by S. */
    const uint64_t t374 = v290 ^ v304, t375 = v291 ^ v305;
    const uint64_t m376 = CLMUL_WORD(t374, t375, 0), t377 = m376 ^ t373;
    const uint64_t m378 = CLMUL_WORD(t374, t375, 1), t379 = m378 ^ t315;
    /* Sub-product p1/p0/p34, of 1 word, by S. */
    const uint64_t t380 = v297 ^ v304, t381 = v298 ^ v305;
    const uint64_t m382 = CLMUL_WORD(t380, t381, 0), t383 = m382 ^ t379;
    const uint64_t m384 = CLMUL_WORD(t380, t381, 1), t385 = m384 ^ t312;
    /* Sub-product p1/p1/p0, of 2 words, by K2. */
    const uint64_t v386 = a[14], v387 = b[14];
    const uint64_t m388 = CLMUL_WORD(v386, v387, 0);
    const uint64_t t389 = t371 ^ m388, t390 = m280 ^ t389;
    const uint64_t m391 = CLMUL_WORD(v386, v387, 1);
    const uint64_t v392 = a[15], v393 = b[15];
    const uint64_t m394 = CLMUL_WORD(v392, v393, 0), t395 = m391 ^ m394;
    const uint64_t t396 = m388 ^ t395;
    const uint64_t m397 = CLMUL_WORD(v392, v393, 1);
    const uint64_t t398 = m397 ^ t395, t399 = v386 ^ v392;
    const uint64_t t400 = v387 ^ v393;
    const uint64_t m401 = CLMUL_WORD(t399, t400, 0), t402 = m401 ^ t396;
    const uint64_t t403 = t377 ^ t402, t404 = t321 ^ t403;
    const uint64_t m405 = CLMUL_WORD(t399, t400, 1), t406 = m405 ^ t398;
    /* Sub-product p1/p1/p1, of 2 words, by K2. */
    const uint64_t v407 = a[16], v408 = b[16];
    const uint64_t m409 = CLMUL_WORD(v407, v408, 0);
    const uint64_t t410 = t406 ^ m409, t411 = m388 ^ t410;
    const uint64_t m412 = CLMUL_WORD(v407, v408, 1);
    const uint64_t v413 = a[17], v414 = b[17];
    const uint64_t m415 = CLMUL_WORD(v413, v414, 0), t416 = m412 ^ m415;
    const uint64_t t417 = m409 ^ t416;
    const uint64_t m418 = CLMUL_WORD(v413, v414, 1);
    const uint64_t t419 = m418 ^ t416;
    r[35] = m418;
    const uint64_t t420 = v407 ^ v413, t421 = v408 ^ v414;
    const uint64_t m422 = CLMUL_WORD(t420, t421, 0), t423 = m422 ^ t417, t424 = m397 ^ t423;
    const uint64_t t425 = t402 ^ t424, t426 = m418 ^ t424;
    const uint64_t m427 = CLMUL_WORD(t420, t421, 1), t428 = m427 ^ t419;
    const uint64_t t429 = t428 ^ t410, t430 = t428 ^ t403;
    r[34] = t428;
    /* Sub-product p1/p1/p01, of 2 words, by K2. */
    const uint64_t t431 = v386 ^ v407, t432 = v387 ^ v408;
    const uint64_t m433 = CLMUL_WORD(t431, t432, 0);
    const uint64_t t434 = m433 ^ t411, t435 = t383 ^ t434;
    const uint64_t t436 = t329 ^ t435, t437 = m418 ^ t435;
    const uint64_t m438 = CLMUL_WORD(t431, t432, 1);
    const uint64_t t439 = v392 ^ v413, t440 = v393 ^ v414;
    const uint64_t m441 = CLMUL_WORD(t439, t440, 0), t442 = m438 ^ m441;
    const uint64_t t443 = m433 ^ t442;
    const uint64_t m444 = CLMUL_WORD(t439, t440, 1);
    const uint64_t t445 = m444 ^ t442, t446 = m444 ^ t426;
    const uint64_t t447 = t446 ^ t389;
    r[33] = t446;
    const uint64_t t448 = t431 ^ t439, t449 = t432 ^ t440;
    const uint64_t m450 = CLMUL_WORD(t448, t449, 0), t451 = m450 ^ t443, t452 = t451 ^ t425;
    const uint64_t t453 = t385 ^ t452, t454 = t349 ^ t453;
    const uint64_t m455 = CLMUL_WORD(t448, t449, 1), t456 = m455 ^ t445, t457 = t456 ^ t429;
    const uint64_t t458 = m311 ^ t457, t459 = t357 ^ t458;
    const uint64_t t460 = m311 ^ t458;
    r[32] = t460;
    /* Sub-product p1/p01/p0, of 1 word, by S. */
    const uint64_t t461 = a[9] ^ v386, t462 = b[9] ^ v387;
    const uint64_t m463 = CLMUL_WORD(t461, t462, 0);
    const uint64_t t464 = m463 ^ t390, t465 = t172 ^ t464;
    const uint64_t t466 = t176 ^ t465, t467 = t460 ^ t465;
    const uint64_t m468 = CLMUL_WORD(t461, t462, 1);
    /* Sub-product p1/p01/p1, of 1 word, by S. */
    const uint64_t t469 = a[10] ^ v392, t470 = b[10] ^ v393;
    const uint64_t m471 = CLMUL_WORD(t469, t470, 0), t472 = m468 ^ m471;
    const uint64_t t473 = m463 ^ t472;
    const uint64_t m474 = CLMUL_WORD(t469, t470, 1);
    /* Sub-product p1/p01/p2, of 1 word, by S. */
    const uint64_t t475 = a[11] ^ v407, t476 = b[11] ^ v408;
    const uint64_t m477 = CLMUL_WORD(t475, t476, 0), t478 = m474 ^ m477;
    const uint64_t t479 = t472 ^ t478, t480 = m463 ^ t479;
    const uint64_t m481 = CLMUL_WORD(t475, t476, 1);
    /* Sub-product p1/p01/p3, of 1 word, by S. */
    const uint64_t t482 = a[12] ^ v413, t483 = b[12] ^ v414;
    const uint64_t m484 = CLMUL_WORD(t482, t483, 0), t485 = m481 ^ m484;
    const uint64_t t486 = t478 ^ t485, t487 = t473 ^ t486;
    const uint64_t m488 = CLMUL_WORD(t482, t483, 1), t489 = m306 ^ m488;
    const uint64_t t490 = t485 ^ t489, t491 = t479 ^ t490, t492 = m463 ^ t491;
    const uint64_t t493 = m311 ^ t490, t494 = t478 ^ t493;
    const uint64_t t495 = m311 ^ t489, t496 = t486 ^ t495, t497 = t472 ^ t496;
    const uint64_t t498 = t485 ^ t495;
    /* Sub-product p1/p01/p01, of 1 word, by S. */
    const uint64_t t499 = t461 ^ t469, t500 = t462 ^ t470;
    const uint64_t m501 = CLMUL_WORD(t499, t500, 0), t502 = m501 ^ t473, t503 = t502 ^ t404;
    const uint64_t t504 = t158 ^ t503, t505 = t212 ^ t504;
    const uint64_t t506 = t446 ^ t504;
    const uint64_t m507 = CLMUL_WORD(t499, t500, 1), t508 = m507 ^ t480;
    /* Sub-product p1/p01/p02, of 1 word, by S. */
    const uint64_t t509 = t461 ^ t475, t510 = t462 ^ t476;
    const uint64_t m511 = CLMUL_WORD(t509, t510, 0), t512 = m511 ^ t508, t513 = t512 ^ t436;
    const uint64_t t514 = t140 ^ t513, t515 = t219 ^ t514;
    const uint64_t t516 = t428 ^ t514;
    const uint64_t m517 = CLMUL_WORD(t509, t510, 1), t518 = m517 ^ t487;
    /* Sub-product p1/p01/p03, of 1 word, by S. */
    const uint64_t t519 = t461 ^ t482, t520 = t462 ^ t483;
    const uint64_t m521 = CLMUL_WORD(t519, t520, 0), t522 = m521 ^ t518;
    const uint64_t m523 = CLMUL_WORD(t519, t520, 1), t524 = m523 ^ t492;
    /* Sub-product p1/p01/p04, of 1 word, by S. */
    const uint64_t v525 = a[13];
    const uint64_t t526 = v525 ^ t461;
    const uint64_t v527 = b[13];
    const uint64_t t528 = v527 ^ t462;
    const uint64_t m529 = CLMUL_WORD(t526, t528, 0), t530 = m529 ^ t524;
    const uint64_t m531 = CLMUL_WORD(t526, t528, 1), t532 = m531 ^ t497;
    /* Sub-product p1/p01/p12, of 1 word, by S. */
    const uint64_t t533 = t469 ^ t475, t534 = t470 ^ t476;
    const uint64_t m535 = CLMUL_WORD(t533, t534, 0), t536 = m535 ^ t522, t537 = t536 ^ t454;
    const uint64_t t538 = m130 ^ t537, t539 = t240 ^ t538;
    const uint64_t t540 = m418 ^ t538;
    const uint64_t m541 = CLMUL_WORD(t533, t534, 1), t542 = m541 ^ t530;
    /* Sub-product p1/p01/p13, of 1 word, by S. */
    const uint64_t t543 = t469 ^ t482, t544 = t470 ^ t483;
    const uint64_t m545 = CLMUL_WORD(t543, t544, 0), t546 = m545 ^ t542, t547 = t546 ^ t459;
    const uint64_t t548 = t547 ^ t281;
    r[27] = t547;
    const uint64_t m549 = CLMUL_WORD(t543, t544, 1), t550 = m549 ^ t532;
    /* Sub-product p1/p01/p14, of 1 word, by S. */
    const uint64_t t551 = v525 ^ t469, t552 = v527 ^ t470;
    const uint64_t m553 = CLMUL_WORD(t551, t552, 0), t554 = m553 ^ t550;
    const uint64_t m555 = CLMUL_WORD(t551, t552, 1), t556 = m555 ^ t494;
    /* Sub-product p1/p01/p23, of 1 word, by S. */
    const uint64_t t557 = t475 ^ t482, t558 = t476 ^ t483;
    const uint64_t m559 = CLMUL_WORD(t557, t558, 0), t560 = m559 ^ t554, t561 = t560 ^ t447;
    const uint64_t t562 = t561 ^ t322;
    r[28] = t561;
    const uint64_t m563 = CLMUL_WORD(t557, t558, 1), t564 = m563 ^ t556;
    /* Sub-product p1/p01/p24, of 1 word, by S. */
    const uint64_t t565 = v525 ^ t475, t566 = v527 ^ t476;
    const uint64_t m567 = CLMUL_WORD(t565, t566, 0), t568 = m567 ^ t564, t569 = t568 ^ t430;
    const uint64_t t570 = t569 ^ t330;
    r[29] = t569;
    const uint64_t m571 = CLMUL_WORD(t565, t566, 1), t572 = m571 ^ t498;
    /* Sub-product p1/p01/p34, of 1 word, by S. */
    const uint64_t t573 = v525 ^ t482, t574 = v527 ^ t483;
    const uint64_t m575 = CLMUL_WORD(t573, t574, 0), t576 = m575 ^ t572, t577 = t576 ^ t437;
    const uint64_t t578 = t577 ^ t350;
    r[30] = t577;
    const uint64_t m579 = CLMUL_WORD(t573, t574, 1), t580 = m579 ^ t495, t581 = t580 ^ t453;
    const uint64_t t582 = t581 ^ t358;
    r[31] = t581;
    /* Sub-product p01/p0/p0, of 1 word, by S. */
    const uint64_t t583 = a[0] ^ a[9], t584 = b[0] ^ b[9];
    const uint64_t m585 = CLMUL_WORD(t583, t584, 0);
    r[9] = m585 ^ t282;
    const uint64_t m586 = CLMUL_WORD(t583, t584, 1);
    /* Sub-product p01/p0/p1, of 1 word, by S. */
    const uint64_t t587 = a[1] ^ a[10], t588 = b[1] ^ b[10];
    const uint64_t m589 = CLMUL_WORD(t587, t588, 0), t590 = m586 ^ m589;
    const uint64_t t591 = m585 ^ t590;
    const uint64_t m592 = CLMUL_WORD(t587, t588, 1);
    /* Sub-product p01/p0/p2, of 1 word, by S. */
    const uint64_t t593 = a[2] ^ a[11], t594 = b[2] ^ b[11];
    const uint64_t m595 = CLMUL_WORD(t593, t594, 0), t596 = m592 ^ m595;
    const uint64_t t597 = t590 ^ t596, t598 = m585 ^ t597;
    const uint64_t m599 = CLMUL_WORD(t593, t594, 1);
    /* Sub-product p01/p0/p3, of 1 word, by S. */
    const uint64_t t600 = a[3] ^ a[12], t601 = b[3] ^ b[12];
    const uint64_t m602 = CLMUL_WORD(t600, t601, 0), t603 = m599 ^ m602;
    const uint64_t t604 = t596 ^ t603, t605 = t591 ^ t604;
    const uint64_t m606 = CLMUL_WORD(t600, t601, 1);
    /* Sub-product p01/p0/p4, of 1 word, by S. */
    const uint64_t t607 = a[4] ^ v525, t608 = b[4] ^ v527;
    const uint64_t m609 = CLMUL_WORD(t607, t608, 0);
    const uint64_t t610 = m606 ^ m609, t611 = t603 ^ t610;
    const uint64_t t612 = t597 ^ t611, t613 = m585 ^ t612;
    const uint64_t m614 = CLMUL_WORD(t607, t608, 1);
    const uint64_t t615 = m614 ^ t610, t616 = t604 ^ t615, t617 = t590 ^ t616;
    const uint64_t t618 = t603 ^ t615, t619 = m614 ^ t611, t620 = t596 ^ t619;
    /* Sub-product p01/p0/p01, of 1 word, by S. */
    const uint64_t t621 = t583 ^ t587, t622 = t584 ^ t588;
    const uint64_t m623 = CLMUL_WORD(t621, t622, 0), t624 = m623 ^ t591;
    r[10] = t624 ^ t323;
    const uint64_t m625 = CLMUL_WORD(t621, t622, 1), t626 = m625 ^ t598;
    /* Sub-product p01/p0/p02, of 1 word, by S. */
    const uint64_t t627 = t583 ^ t593, t628 = t584 ^ t594;
    const uint64_t m629 = CLMUL_WORD(t627, t628, 0), t630 = m629 ^ t626;
    r[11] = t630 ^ t331;
    const uint64_t m631 = CLMUL_WORD(t627, t628, 1), t632 = m631 ^ t605;
    /* Sub-product p01/p0/p03, of 1 word, by S. */
    const uint64_t t633 = t583 ^ t600, t634 = t584 ^ t601;
    const uint64_t m635 = CLMUL_WORD(t633, t634, 0), t636 = m635 ^ t632;
    const uint64_t m637 = CLMUL_WORD(t633, t634, 1), t638 = m637 ^ t613;
    /* Sub-product p01/p0/p04, of 1 word, by S. */
    const uint64_t t639 = t583 ^ t607, t640 = t584 ^ t608;
    const uint64_t m641 = CLMUL_WORD(t639, t640, 0), t642 = m641 ^ t638;
    const uint64_t m643 = CLMUL_WORD(t639, t640, 1), t644 = m643 ^ t617;
    /* Sub-product p01/p0/p12, of 1 word, by S. */
    const uint64_t t645 = t587 ^ t593, t646 = t588 ^ t594;
    const uint64_t m647 = CLMUL_WORD(t645, t646, 0), t648 = m647 ^ t636;
    r[12] = t648 ^ t351;
    const uint64_t m649 = CLMUL_WORD(t645, t646, 1), t650 = m649 ^ t642;
    /* Sub-product p01/p0/p13, of 1 word, by S. */
    const uint64_t t651 = t587 ^ t600, t652 = t588 ^ t601;
    const uint64_t m653 = CLMUL_WORD(t651, t652, 0), t654 = m653 ^ t650;
    r[13] = t654 ^ t359;
    const uint64_t m655 = CLMUL_WORD(t651, t652, 1), t656 = m655 ^ t644;
    /* Sub-product p01/p0/p14, of 1 word, by S. */
    const uint64_t t657 = t587 ^ t607, t658 = t588 ^ t608;
    const uint64_t m659 = CLMUL_WORD(t657, t658, 0), t660 = m659 ^ t656;
    const uint64_t m661 = CLMUL_WORD(t657, t658, 1), t662 = m661 ^ t620;
    /* Sub-product p01/p0/p23, of 1 word, by S. */
    const uint64_t t663 = t593 ^ t600, t664 = t594 ^ t601;
    const uint64_t m665 = CLMUL_WORD(t663, t664, 0), t666 = m665 ^ t660;
    const uint64_t m667 = CLMUL_WORD(t663, t664, 1), t668 = m667 ^ t662;
    /* Sub-product p01/p0/p24, of 1 word, by S. */
    const uint64_t t669 = t593 ^ t607, t670 = t594 ^ t608;
    const uint64_t m671 = CLMUL_WORD(t669, t670, 0), t672 = m671 ^ t668;
    const uint64_t m673 = CLMUL_WORD(t669, t670, 1), t674 = m673 ^ t618;
    /* Sub-product p01/p0/p34, of 1 word, by S. */
    const uint64_t t675 = t600 ^ t607, t676 = t601 ^ t608;
    const uint64_t m677 = CLMUL_WORD(t675, t676, 0), t678 = m677 ^ t674;
    const uint64_t m679 = CLMUL_WORD(t675, t676, 1), t680 = m679 ^ t615;
    /* Sub-product p01/p1/p0, of 2 words, by K2. */
    const uint64_t t681 = a[5] ^ a[14], t682 = b[5] ^ b[14];
    const uint64_t m683 = CLMUL_WORD(t681, t682, 0);
    const uint64_t t684 = t666 ^ m683, t685 = m585 ^ t684;
    const uint64_t m686 = CLMUL_WORD(t681, t682, 1);
    const uint64_t t687 = a[6] ^ a[15], t688 = b[6] ^ b[15];
    const uint64_t m689 = CLMUL_WORD(t687, t688, 0), t690 = m686 ^ m689;
    const uint64_t t691 = m683 ^ t690;
    const uint64_t m692 = CLMUL_WORD(t687, t688, 1);
    const uint64_t t693 = m692 ^ t690, t694 = t681 ^ t687;
    const uint64_t t695 = t682 ^ t688;
    const uint64_t m696 = CLMUL_WORD(t694, t695, 0), t697 = m696 ^ t691;
    const uint64_t t698 = t672 ^ t697, t699 = t624 ^ t698;
    const uint64_t m700 = CLMUL_WORD(t694, t695, 1), t701 = m700 ^ t693;
    /* Sub-product p01/p1/p1, of 2 words, by K2. */
    const uint64_t t702 = a[7] ^ a[16], t703 = b[7] ^ b[16];
    const uint64_t m704 = CLMUL_WORD(t702, t703, 0);
    const uint64_t t705 = t701 ^ m704, t706 = m683 ^ t705;
    const uint64_t m707 = CLMUL_WORD(t702, t703, 1);
    const uint64_t t708 = a[8] ^ a[17], t709 = b[8] ^ b[17];
    const uint64_t m710 = CLMUL_WORD(t708, t709, 0), t711 = m707 ^ m710;
    const uint64_t t712 = m704 ^ t711;
    const uint64_t m713 = CLMUL_WORD(t708, t709, 1);
    const uint64_t t714 = m713 ^ t711;
    r[26] = m713 ^ t540;
    const uint64_t t715 = t702 ^ t708, t716 = t703 ^ t709;
    const uint64_t m717 = CLMUL_WORD(t715, t716, 0), t718 = m717 ^ t712, t719 = m692 ^ t718;
    const uint64_t t720 = t697 ^ t719, t721 = m713 ^ t719;
    const uint64_t m722 = CLMUL_WORD(t715, t716, 1), t723 = m722 ^ t714;
    const uint64_t t724 = t723 ^ t705, t725 = t723 ^ t698;
    r[25] = t723 ^ t516;
    /* Sub-product p01/p1/p01, of 2 words, by K2. */
    const uint64_t t726 = t681 ^ t702, t727 = t682 ^ t703;
    const uint64_t m728 = CLMUL_WORD(t726, t727, 0);
    const uint64_t t729 = m728 ^ t706, t730 = t678 ^ t729;
    const uint64_t t731 = t630 ^ t730, t732 = m713 ^ t730;
    const uint64_t m733 = CLMUL_WORD(t726, t727, 1);
    const uint64_t t734 = t687 ^ t708, t735 = t688 ^ t709;
    const uint64_t m736 = CLMUL_WORD(t734, t735, 0), t737 = m733 ^ m736;
    const uint64_t t738 = m728 ^ t737;
    const uint64_t m739 = CLMUL_WORD(t734, t735, 1);
    const uint64_t t740 = m739 ^ t737, t741 = m739 ^ t721;
    const uint64_t t742 = t741 ^ t684;
    r[24] = t741 ^ t506;
    const uint64_t t743 = t726 ^ t734, t744 = t727 ^ t735;
    const uint64_t m745 = CLMUL_WORD(t743, t744, 0), t746 = m745 ^ t738, t747 = t746 ^ t720;
    const uint64_t t748 = t680 ^ t747, t749 = t648 ^ t748;
    const uint64_t m750 = CLMUL_WORD(t743, t744, 1), t751 = m750 ^ t740, t752 = t751 ^ t724;
    const uint64_t t753 = m614 ^ t752, t754 = t654 ^ t753;
    const uint64_t t755 = m614 ^ t753;
    r[23] = t755 ^ t467;
    /* Sub-product p01/p01/p0, of 1 word, by S. */
    const uint64_t t756 = t583 ^ t681, t757 = t584 ^ t682;
    const uint64_t m758 = CLMUL_WORD(t756, t757, 0);
    const uint64_t t759 = m758 ^ t685;
    r[14] = t759 ^ t466;
    const uint64_t m760 = CLMUL_WORD(t756, t757, 1);
    /* Sub-product p01/p01/p1, of 1 word, by S. */
    const uint64_t t761 = t587 ^ t687, t762 = t588 ^ t688;
    const uint64_t m763 = CLMUL_WORD(t761, t762, 0), t764 = m760 ^ m763;
    const uint64_t t765 = m758 ^ t764;
    const uint64_t m766 = CLMUL_WORD(t761, t762, 1);
    /* Sub-product p01/p01/p2, of 1 word, by S. */
    const uint64_t t767 = t593 ^ t702, t768 = t594 ^ t703;
    const uint64_t m769 = CLMUL_WORD(t767, t768, 0), t770 = m766 ^ m769;
    const uint64_t t771 = t764 ^ t770, t772 = m758 ^ t771;
    const uint64_t m773 = CLMUL_WORD(t767, t768, 1);
    /* Sub-product p01/p01/p3, of 1 word, by S. */
    const uint64_t t774 = t600 ^ t708, t775 = t601 ^ t709;
    const uint64_t m776 = CLMUL_WORD(t774, t775, 0), t777 = m773 ^ m776;
    const uint64_t t778 = t770 ^ t777, t779 = t765 ^ t778;
    const uint64_t m780 = CLMUL_WORD(t774, t775, 1), t781 = m609 ^ m780;
    const uint64_t t782 = t777 ^ t781, t783 = t771 ^ t782, t784 = m758 ^ t783;
    const uint64_t t785 = m614 ^ t782, t786 = t770 ^ t785;
    const uint64_t t787 = m614 ^ t781, t788 = t778 ^ t787, t789 = t764 ^ t788;
    const uint64_t t790 = t777 ^ t787;
    /* Sub-product p01/p01/p01, of 1 word, by S. */
    const uint64_t t791 = t756 ^ t761, t792 = t757 ^ t762;
    const uint64_t m793 = CLMUL_WORD(t791, t792, 0), t794 = m793 ^ t765, t795 = t794 ^ t699;
    r[15] = t795 ^ t505;
    const uint64_t m796 = CLMUL_WORD(t791, t792, 1), t797 = m796 ^ t772;
    /* Sub-product p01/p01/p02, of 1 word, by S. */
    const uint64_t t798 = t756 ^ t767, t799 = t757 ^ t768;
    const uint64_t m800 = CLMUL_WORD(t798, t799, 0), t801 = m800 ^ t797, t802 = t801 ^ t731;
    r[16] = t802 ^ t515;
    const uint64_t m803 = CLMUL_WORD(t798, t799, 1), t804 = m803 ^ t779;
    /* Sub-product p01/p01/p03, of 1 word, by S. */
    const uint64_t t805 = t756 ^ t774, t806 = t757 ^ t775;
    const uint64_t m807 = CLMUL_WORD(t805, t806, 0), t808 = m807 ^ t804;
    const uint64_t m809 = CLMUL_WORD(t805, t806, 1), t810 = m809 ^ t784;
    /* Sub-product p01/p01/p04, of 1 word, by S. */
    const uint64_t t811 = t607 ^ t756, t812 = t608 ^ t757;
    const uint64_t m813 = CLMUL_WORD(t811, t812, 0), t814 = m813 ^ t810;
    const uint64_t m815 = CLMUL_WORD(t811, t812, 1), t816 = m815 ^ t789;
    /* Sub-product p01/p01/p12, of 1 word, by S. */
    const uint64_t t817 = t761 ^ t767, t818 = t762 ^ t768;
    const uint64_t m819 = CLMUL_WORD(t817, t818, 0), t820 = m819 ^ t808, t821 = t820 ^ t749;
    r[17] = t821 ^ t539;
    const uint64_t m822 = CLMUL_WORD(t817, t818, 1), t823 = m822 ^ t814;
    /* Sub-product p01/p01/p13, of 1 word, by S. */
    const uint64_t t824 = t761 ^ t774, t825 = t762 ^ t775;
    const uint64_t m826 = CLMUL_WORD(t824, t825, 0), t827 = m826 ^ t823, t828 = t827 ^ t754;
    r[18] = t828 ^ t548;
    const uint64_t m829 = CLMUL_WORD(t824, t825, 1), t830 = m829 ^ t816;
    /* Sub-product p01/p01/p14, of 1 word, by S. */
    const uint64_t t831 = t607 ^ t761, t832 = t608 ^ t762;
    const uint64_t m833 = CLMUL_WORD(t831, t832, 0), t834 = m833 ^ t830;
    const uint64_t m835 = CLMUL_WORD(t831, t832, 1), t836 = m835 ^ t786;
    /* Sub-product p01/p01/p23, of 1 word, by S. */
    const uint64_t t837 = t767 ^ t774, t838 = t768 ^ t775;
    const uint64_t m839 = CLMUL_WORD(t837, t838, 0), t840 = m839 ^ t834, t841 = t840 ^ t742;
    r[19] = t841 ^ t562;
    const uint64_t m842 = CLMUL_WORD(t837, t838, 1), t843 = m842 ^ t836;
    /* Sub-product p01/p01/p24, of 1 word, by S. */
    const uint64_t t844 = t607 ^ t767, t845 = t608 ^ t768;
    const uint64_t m846 = CLMUL_WORD(t844, t845, 0), t847 = m846 ^ t843, t848 = t847 ^ t725;
    r[20] = t848 ^ t570;
    const uint64_t m849 = CLMUL_WORD(t844, t845, 1), t850 = m849 ^ t790;
    /* Sub-product p01/p01/p34, of 1 word, by S. */
    const uint64_t t851 = t607 ^ t774, t852 = t608 ^ t775;
    const uint64_t m853 = CLMUL_WORD(t851, t852, 0), t854 = m853 ^ t850, t855 = t854 ^ t732;
    r[21] = t855 ^ t578;
    const uint64_t m856 = CLMUL_WORD(t851, t852, 1), t857 = m856 ^ t787, t858 = t857 ^ t748;
    r[22] = t858 ^ t582;
}

/* r = a * b, of 56 words in each of 1 lanes, by T3P. r is 112 words long. */
KERNEL void bike5_rv64_zbc_mul_lanes_56(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 19 }; /* from one limb to the next: 19 words */
    /* Evaluate. The limbs have 19, 19, 18 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 19 words */
    uint64_t *const a_y1 = r + 19; /* a0 + (a1 << 1) + (a2 << 2): 20 words */
    uint64_t *const a_y2 = r + 39; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 20 words */
    uint64_t *const b012 = r + 59; /* b0 + b1 + b2: 19 words */
    uint64_t *const b_y1 = r + 78; /* b0 + (b1 << 1) + (b2 << 2): 20 words */
    uint64_t *const b_y2 = scratch + 80; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 20 words */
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
    /* Words 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Word 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[18];
    const uint64_t t45 = v44 ^ a[limb + 18], t46 = a[limb + 17] ^ a[2 * limb + 16];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[18];
    const uint64_t t50 = v49 ^ b[limb + 18], t51 = b[limb + 17] ^ b[2 * limb + 16];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[18] = t45;
    a_y1[18] = t47;
    a_y2[18] = t48;
    b012[18] = t50;
    b_y1[18] = t52;
    b_y2[18] = t53;
    /* Word 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 18] ^ a[2 * limb + 17], t55 = b[limb + 18] ^ b[2 * limb + 17];
    a_y1[19] = t54;
    a_y2[19] = t54;
    b_y1[19] = t55;
    b_y2[19] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 words */
    uint64_t *const rest = scratch + 40; /* scratch for a callee */
    bike5_rv64_zbc_mul_lanes_20(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 40; /* a_y2 * b_y2: 40 words */
    uint64_t *const rest_2 = scratch + 104; /* scratch for a callee */
    bike5_rv64_zbc_mul_lanes_20(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 80; /* a0 * b0: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + 120; /* a012 * b012: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + 76; /* a2 * b2: 36 words */
    bike5_rv64_zbc_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 19)
     *   c1 = u0 + u2 + (low(c2) << 19)
     *   c2 = u2 + u1 + (low(c3) << 19)
     *   c3 = u1 + (low(c4) << 19)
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
    /* Words 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 8; i++) {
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
    /* Words 19 to 34 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v134 = p0[2 * i + 19];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 19];
        const uint64_t t137 = t136 ^ p2[2 * i + 19];
        const uint64_t v138 = p_y1[2 * i + 20], v139 = p0[2 * i + 20];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 16], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 20];
        const uint64_t v148 = p012[2 * i + 20];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 19] = t135;
        r[limb + 2 * i + 19] = t146;
        r[2 * limb + 2 * i + 19] = t153;
        r[3 * limb + 2 * i + 19] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 20];
        const uint64_t v158 = p_y1[2 * i + 21], v159 = p0[2 * i + 21];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 17], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 21], t168 = t167 ^ p012[2 * i + 21], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 20] = t155;
        r[limb + 2 * i + 20] = t166;
        r[2 * limb + 2 * i + 20] = t172;
        r[3 * limb + 2 * i + 20] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 35 to 36 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v174 = p0[35];
    const uint64_t t175 = v174 ^ r[limb + 16], t176 = v174 ^ p012[35], t177 = t176 ^ p2[35];
    const uint64_t v178 = p_y1[36], v179 = p0[36];
    const uint64_t t180 = v178 ^ v179, t181 = t180 ^ p2[32], t182 = t177 ^ t181, t183 = q132 ^ t182;
    const uint64_t t184 = q133 ^ t183, t185 = t177 ^ t184, t186 = t185 ^ r[2 * limb + 16];
    const uint64_t t187 = v178 ^ p_y2[36], t188 = t187 ^ p012[36], t189 = v179 ^ t188, t190 = q133 ^ t189;
    const uint64_t t191 = t184 ^ t190, t192 = t191 ^ r[3 * limb + 16];
    const uint64_t t193 = t190 ^ r[4 * limb + 16];
    r[35] = t175;
    r[limb + 35] = t186;
    r[2 * limb + 35] = t192;
    r[3 * limb + 35] = t193;
    const uint64_t v194 = p0[36];
    const uint64_t t195 = v194 ^ r[limb + 17], t196 = v194 ^ p012[36];
    const uint64_t v197 = p_y1[37], v198 = p0[37];
    const uint64_t t199 = v197 ^ v198, t200 = t199 ^ p2[33], t201 = t196 ^ t200, t202 = t183 ^ t201;
    const uint64_t t203 = t190 ^ t202, t204 = t196 ^ t203, t205 = t204 ^ r[2 * limb + 17];
    const uint64_t t206 = v197 ^ p_y2[37], t207 = t206 ^ p012[37], t208 = v198 ^ t207, t209 = t190 ^ t208;
    const uint64_t t210 = t203 ^ t209, t211 = t210 ^ r[3 * limb + 17];
    const uint64_t t212 = t209 ^ r[4 * limb + 17];
    r[36] = t195;
    r[limb + 36] = t205;
    r[2 * limb + 36] = t211;
    r[3 * limb + 36] = t212;
    /* Word 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v213 = p0[37];
    const uint64_t t214 = v213 ^ r[limb + 18], t215 = v213 ^ p012[37];
    const uint64_t v216 = p_y1[38];
    const uint64_t t217 = v216 ^ p2[34], t218 = t215 ^ t217, t219 = t202 ^ t218, t220 = t209 ^ t219;
    const uint64_t t221 = t215 ^ t220, t222 = t221 ^ r[2 * limb + 18];
    const uint64_t t223 = v216 ^ p_y2[38], t224 = t209 ^ t223;
    const uint64_t t225 = t220 ^ t224, t226 = t225 ^ r[3 * limb + 18];
    const uint64_t t227 = t224 ^ r[4 * limb + 18];
    r[37] = t214;
    r[limb + 37] = t222;
    r[2 * limb + 37] = t226;
    r[3 * limb + 37] = t227;
}

/* r = a * b, of 17 words in each of 1 lanes, by K2^2 > {5: K5, 4 2: K2}, in registers. r is 34 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_rv64_zbc_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 1 word, by S. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    /* Sub-product p0/p0/p1, of 1 word, by S. */
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    /* Sub-product p0/p0/p2, of 1 word, by S. */
    const uint64_t v10 = a[2], v11 = b[2];
    const uint64_t m12 = CLMUL_WORD(v10, v11, 0), t13 = m9 ^ m12;
    const uint64_t t14 = t7 ^ t13, t15 = m2 ^ t14;
    const uint64_t m16 = CLMUL_WORD(v10, v11, 1);
    /* Sub-product p0/p0/p3, of 1 word, by S. */
    const uint64_t v17 = a[3], v18 = b[3];
    const uint64_t m19 = CLMUL_WORD(v17, v18, 0), t20 = m16 ^ m19;
    const uint64_t t21 = t13 ^ t20, t22 = t8 ^ t21;
    const uint64_t m23 = CLMUL_WORD(v17, v18, 1);
    /* Sub-product p0/p0/p4, of 1 word, by S. */
    const uint64_t v24 = a[4], v25 = b[4];
    const uint64_t m26 = CLMUL_WORD(v24, v25, 0);
    const uint64_t t27 = m23 ^ m26, t28 = t20 ^ t27;
    const uint64_t t29 = t14 ^ t28, t30 = m2 ^ t29;
    const uint64_t m31 = CLMUL_WORD(v24, v25, 1);
    const uint64_t t32 = m31 ^ t27, t33 = t21 ^ t32, t34 = t7 ^ t33;
    const uint64_t t35 = t20 ^ t32, t36 = m31 ^ t28, t37 = t13 ^ t36;
    /* Sub-product p0/p0/p01, of 1 word, by S. */
    const uint64_t t38 = v0 ^ v4, t39 = v1 ^ v5;
    const uint64_t m40 = CLMUL_WORD(t38, t39, 0), t41 = m40 ^ t8;
    r[1] = t41;
    const uint64_t m42 = CLMUL_WORD(t38, t39, 1), t43 = m42 ^ t15;
    /* Sub-product p0/p0/p02, of 1 word, by S. */
    const uint64_t t44 = v0 ^ v10, t45 = v1 ^ v11;
    const uint64_t m46 = CLMUL_WORD(t44, t45, 0), t47 = m46 ^ t43;
    r[2] = t47;
    const uint64_t m48 = CLMUL_WORD(t44, t45, 1), t49 = m48 ^ t22;
    /* Sub-product p0/p0/p03, of 1 word, by S. */
    const uint64_t t50 = v0 ^ v17, t51 = v1 ^ v18;
    const uint64_t m52 = CLMUL_WORD(t50, t51, 0), t53 = m52 ^ t49;
    const uint64_t m54 = CLMUL_WORD(t50, t51, 1), t55 = m54 ^ t30;
    /* Sub-product p0/p0/p04, of 1 word, by S. */
    const uint64_t t56 = v0 ^ v24, t57 = v1 ^ v25;
    const uint64_t m58 = CLMUL_WORD(t56, t57, 0), t59 = m58 ^ t55;
    const uint64_t m60 = CLMUL_WORD(t56, t57, 1), t61 = m60 ^ t34;
    /* Sub-product p0/p0/p12, of 1 word, by S. */
    const uint64_t t62 = v4 ^ v10, t63 = v5 ^ v11;
    const uint64_t m64 = CLMUL_WORD(t62, t63, 0), t65 = m64 ^ t53;
    r[3] = t65;
    const uint64_t m66 = CLMUL_WORD(t62, t63, 1), t67 = m66 ^ t59;
    /* Sub-product p0/p0/p13, of 1 word, by S. */
    const uint64_t t68 = v4 ^ v17, t69 = v5 ^ v18;
    const uint64_t m70 = CLMUL_WORD(t68, t69, 0), t71 = m70 ^ t67;
    r[4] = t71;
    const uint64_t m72 = CLMUL_WORD(t68, t69, 1), t73 = m72 ^ t61;
    /* Sub-product p0/p0/p14, of 1 word, by S. */
    const uint64_t t74 = v4 ^ v24, t75 = v5 ^ v25;
    const uint64_t m76 = CLMUL_WORD(t74, t75, 0), t77 = m76 ^ t73;
    const uint64_t m78 = CLMUL_WORD(t74, t75, 1), t79 = m78 ^ t37;
    /* Sub-product p0/p0/p23, of 1 word, by S. */
    const uint64_t t80 = v10 ^ v17, t81 = v11 ^ v18;
    const uint64_t m82 = CLMUL_WORD(t80, t81, 0), t83 = m82 ^ t77;
    const uint64_t m84 = CLMUL_WORD(t80, t81, 1), t85 = m84 ^ t79;
    /* Sub-product p0/p0/p24, of 1 word, by S. */
    const uint64_t t86 = v10 ^ v24, t87 = v11 ^ v25;
    const uint64_t m88 = CLMUL_WORD(t86, t87, 0), t89 = m88 ^ t85;
    const uint64_t m90 = CLMUL_WORD(t86, t87, 1), t91 = m90 ^ t35;
    /* Sub-product p0/p0/p34, of 1 word, by S. */
    const uint64_t t92 = v17 ^ v24, t93 = v18 ^ v25;
    const uint64_t m94 = CLMUL_WORD(t92, t93, 0), t95 = m94 ^ t91;
    const uint64_t m96 = CLMUL_WORD(t92, t93, 1), t97 = m96 ^ t32;
    /* Sub-product p0/p1/p0, of 2 words, by K2. */
    const uint64_t v98 = a[5], v99 = b[5];
    const uint64_t m100 = CLMUL_WORD(v98, v99, 0);
    const uint64_t t101 = t83 ^ m100, t102 = m2 ^ t101;
    const uint64_t m103 = CLMUL_WORD(v98, v99, 1);
    const uint64_t v104 = a[6], v105 = b[6];
    const uint64_t m106 = CLMUL_WORD(v104, v105, 0), t107 = m103 ^ m106;
    const uint64_t t108 = m100 ^ t107;
    const uint64_t m109 = CLMUL_WORD(v104, v105, 1);
    const uint64_t t110 = m109 ^ t107, t111 = v98 ^ v104;
    const uint64_t t112 = v99 ^ v105;
    const uint64_t m113 = CLMUL_WORD(t111, t112, 0), t114 = m113 ^ t108;
    const uint64_t t115 = t89 ^ t114, t116 = t41 ^ t115;
    const uint64_t m117 = CLMUL_WORD(t111, t112, 1), t118 = m117 ^ t110;
    /* Sub-product p0/p1/p1, of 2 words, by K2. */
    const uint64_t v119 = a[7], v120 = b[7];
    const uint64_t m121 = CLMUL_WORD(v119, v120, 0);
    const uint64_t t122 = t118 ^ m121, t123 = m100 ^ t122;
    const uint64_t m124 = CLMUL_WORD(v119, v120, 1);
    const uint64_t v125 = a[8], v126 = b[8];
    const uint64_t m127 = CLMUL_WORD(v125, v126, 0);
    const uint64_t t128 = m124 ^ m127, t129 = m121 ^ t128;
    const uint64_t m130 = CLMUL_WORD(v125, v126, 1);
    const uint64_t t131 = m130 ^ t128, t132 = v119 ^ v125;
    const uint64_t t133 = v120 ^ v126;
    const uint64_t m134 = CLMUL_WORD(t132, t133, 0), t135 = m134 ^ t129, t136 = m109 ^ t135;
    const uint64_t t137 = t114 ^ t136, t138 = m130 ^ t136;
    const uint64_t m139 = CLMUL_WORD(t132, t133, 1), t140 = m139 ^ t131;
    const uint64_t t141 = t140 ^ t122, t142 = t140 ^ t115;
    /* Sub-product p0/p1/p01, of 2 words, by K2. */
    const uint64_t t143 = v98 ^ v119, t144 = v99 ^ v120;
    const uint64_t m145 = CLMUL_WORD(t143, t144, 0);
    const uint64_t t146 = m145 ^ t123, t147 = t95 ^ t146;
    const uint64_t t148 = t47 ^ t147, t149 = m130 ^ t147;
    const uint64_t m150 = CLMUL_WORD(t143, t144, 1);
    const uint64_t t151 = v104 ^ v125, t152 = v105 ^ v126;
    const uint64_t m153 = CLMUL_WORD(t151, t152, 0), t154 = m150 ^ m153;
    const uint64_t t155 = m145 ^ t154;
    const uint64_t m156 = CLMUL_WORD(t151, t152, 1);
    const uint64_t t157 = m156 ^ t154, t158 = m156 ^ t138;
    const uint64_t t159 = t158 ^ t101, t160 = t143 ^ t151;
    const uint64_t t161 = t144 ^ t152;
    const uint64_t m162 = CLMUL_WORD(t160, t161, 0), t163 = m162 ^ t155, t164 = t163 ^ t137;
    const uint64_t t165 = t97 ^ t164, t166 = t65 ^ t165;
    const uint64_t m167 = CLMUL_WORD(t160, t161, 1), t168 = m167 ^ t157, t169 = t168 ^ t141;
    const uint64_t t170 = m31 ^ t169, t171 = t71 ^ t170;
    const uint64_t t172 = m31 ^ t170;
    /* Sub-product p0/p01/p0, of 1 word, by S. */
    const uint64_t t173 = a[0] ^ v98, t174 = b[0] ^ v99;
    const uint64_t m175 = CLMUL_WORD(t173, t174, 0);
    const uint64_t t176 = m175 ^ t102;
    r[5] = t176;
    const uint64_t m177 = CLMUL_WORD(t173, t174, 1);
    /* Sub-product p0/p01/p1, of 1 word, by S. */
    const uint64_t t178 = a[1] ^ v104, t179 = b[1] ^ v105;
    const uint64_t m180 = CLMUL_WORD(t178, t179, 0), t181 = m177 ^ m180;
    const uint64_t t182 = m175 ^ t181;
    const uint64_t m183 = CLMUL_WORD(t178, t179, 1);
    /* Sub-product p0/p01/p2, of 1 word, by S. */
    const uint64_t t184 = a[2] ^ v119, t185 = b[2] ^ v120;
    const uint64_t m186 = CLMUL_WORD(t184, t185, 0), t187 = m183 ^ m186;
    const uint64_t t188 = t181 ^ t187, t189 = m175 ^ t188;
    const uint64_t m190 = CLMUL_WORD(t184, t185, 1);
    /* Sub-product p0/p01/p3, of 1 word, by S. */
    const uint64_t t191 = a[3] ^ v125, t192 = b[3] ^ v126;
    const uint64_t m193 = CLMUL_WORD(t191, t192, 0), t194 = m190 ^ m193;
    const uint64_t t195 = t187 ^ t194, t196 = t182 ^ t195;
    const uint64_t m197 = CLMUL_WORD(t191, t192, 1), t198 = m26 ^ m197;
    const uint64_t t199 = t194 ^ t198, t200 = t188 ^ t199, t201 = m175 ^ t200;
    const uint64_t t202 = m31 ^ t199, t203 = t187 ^ t202;
    const uint64_t t204 = m31 ^ t198, t205 = t195 ^ t204, t206 = t181 ^ t205;
    const uint64_t t207 = t194 ^ t204;
    /* Sub-product p0/p01/p01, of 1 word, by S. */
    const uint64_t t208 = t173 ^ t178, t209 = t174 ^ t179;
    const uint64_t m210 = CLMUL_WORD(t208, t209, 0), t211 = m210 ^ t182, t212 = t211 ^ t116;
    r[6] = t212;
    const uint64_t m213 = CLMUL_WORD(t208, t209, 1), t214 = m213 ^ t189;
    /* Sub-product p0/p01/p02, of 1 word, by S. */
    const uint64_t t215 = t173 ^ t184, t216 = t174 ^ t185;
    const uint64_t m217 = CLMUL_WORD(t215, t216, 0), t218 = m217 ^ t214, t219 = t218 ^ t148;
    r[7] = t219;
    const uint64_t m220 = CLMUL_WORD(t215, t216, 1), t221 = m220 ^ t196;
    /* Sub-product p0/p01/p03, of 1 word, by S. */
    const uint64_t t222 = t173 ^ t191, t223 = t174 ^ t192;
    const uint64_t m224 = CLMUL_WORD(t222, t223, 0), t225 = m224 ^ t221;
    const uint64_t m226 = CLMUL_WORD(t222, t223, 1), t227 = m226 ^ t201;
    /* Sub-product p0/p01/p04, of 1 word, by S. */
    const uint64_t v228 = a[4];
    const uint64_t t229 = v228 ^ t173;
    const uint64_t v230 = b[4];
    const uint64_t t231 = v230 ^ t174;
    const uint64_t m232 = CLMUL_WORD(t229, t231, 0), t233 = m232 ^ t227;
    const uint64_t m234 = CLMUL_WORD(t229, t231, 1), t235 = m234 ^ t206;
    /* Sub-product p0/p01/p12, of 1 word, by S. */
    const uint64_t t236 = t178 ^ t184, t237 = t179 ^ t185;
    const uint64_t m238 = CLMUL_WORD(t236, t237, 0), t239 = m238 ^ t225, t240 = t239 ^ t166;
    r[8] = t240;
    const uint64_t m241 = CLMUL_WORD(t236, t237, 1), t242 = m241 ^ t233;
    /* Sub-product p0/p01/p13, of 1 word, by S. */
    const uint64_t t243 = t178 ^ t191, t244 = t179 ^ t192;
    const uint64_t m245 = CLMUL_WORD(t243, t244, 0), t246 = m245 ^ t242, t247 = t246 ^ t171;
    const uint64_t m248 = CLMUL_WORD(t243, t244, 1), t249 = m248 ^ t235;
    /* Sub-product p0/p01/p14, of 1 word, by S. */
    const uint64_t t250 = v228 ^ t178, t251 = v230 ^ t179;
    const uint64_t m252 = CLMUL_WORD(t250, t251, 0), t253 = m252 ^ t249;
    const uint64_t m254 = CLMUL_WORD(t250, t251, 1), t255 = m254 ^ t203;
    /* Sub-product p0/p01/p23, of 1 word, by S. */
    const uint64_t t256 = t184 ^ t191, t257 = t185 ^ t192;
    const uint64_t m258 = CLMUL_WORD(t256, t257, 0), t259 = m258 ^ t253, t260 = t259 ^ t159;
    const uint64_t m261 = CLMUL_WORD(t256, t257, 1), t262 = m261 ^ t255;
    /* Sub-product p0/p01/p24, of 1 word, by S. */
    const uint64_t t263 = v228 ^ t184, t264 = v230 ^ t185;
    const uint64_t m265 = CLMUL_WORD(t263, t264, 0), t266 = m265 ^ t262, t267 = t266 ^ t142;
    const uint64_t m268 = CLMUL_WORD(t263, t264, 1), t269 = m268 ^ t207;
    /* Sub-product p0/p01/p34, of 1 word, by S. */
    const uint64_t t270 = v228 ^ t191, t271 = v230 ^ t192;
    const uint64_t m272 = CLMUL_WORD(t270, t271, 0), t273 = m272 ^ t269, t274 = t273 ^ t149;
    const uint64_t m275 = CLMUL_WORD(t270, t271, 1), t276 = m275 ^ t204, t277 = t276 ^ t165;
    /* Sub-product p1/p0/p0, of 2 words, by K2. */
    const uint64_t v278 = a[9], v279 = b[9];
    const uint64_t m280 = CLMUL_WORD(v278, v279, 0);
    const uint64_t t281 = t247 ^ m280, t282 = m2 ^ t281;
    const uint64_t m283 = CLMUL_WORD(v278, v279, 1);
    const uint64_t v284 = a[10], v285 = b[10];
    const uint64_t m286 = CLMUL_WORD(v284, v285, 0), t287 = m283 ^ m286;
    const uint64_t t288 = m280 ^ t287;
    const uint64_t m289 = CLMUL_WORD(v284, v285, 1);
    const uint64_t t290 = m289 ^ t287, t291 = v278 ^ v284;
    const uint64_t t292 = v279 ^ v285;
    const uint64_t m293 = CLMUL_WORD(t291, t292, 0), t294 = m293 ^ t288;
    const uint64_t t295 = t260 ^ t294, t296 = t41 ^ t295;
    const uint64_t m297 = CLMUL_WORD(t291, t292, 1), t298 = m297 ^ t290;
    /* Sub-product p1/p0/p1, of 2 words, by K2. */
    const uint64_t v299 = a[11], v300 = b[11];
    const uint64_t m301 = CLMUL_WORD(v299, v300, 0);
    const uint64_t t302 = t298 ^ m301, t303 = m280 ^ t302;
    const uint64_t m304 = CLMUL_WORD(v299, v300, 1);
    const uint64_t v305 = a[12], v306 = b[12];
    const uint64_t m307 = CLMUL_WORD(v305, v306, 0), t308 = m304 ^ m307;
    const uint64_t t309 = m301 ^ t308;
    const uint64_t m310 = CLMUL_WORD(v305, v306, 1);
    const uint64_t t311 = m310 ^ t308, t312 = v299 ^ v305;
    const uint64_t t313 = v300 ^ v306;
    const uint64_t m314 = CLMUL_WORD(t312, t313, 0), t315 = m314 ^ t309, t316 = m289 ^ t315;
    const uint64_t t317 = t294 ^ t316, t318 = m310 ^ t316;
    const uint64_t m319 = CLMUL_WORD(t312, t313, 1), t320 = m319 ^ t311;
    const uint64_t t321 = t320 ^ t302;
    /* Sub-product p1/p0/p01, of 2 words, by K2. */
    const uint64_t t322 = v278 ^ v299, t323 = v279 ^ v300;
    const uint64_t m324 = CLMUL_WORD(t322, t323, 0);
    const uint64_t t325 = m324 ^ t303, t326 = t267 ^ t325;
    const uint64_t t327 = t47 ^ t326;
    const uint64_t m328 = CLMUL_WORD(t322, t323, 1);
    const uint64_t t329 = v284 ^ v305, t330 = v285 ^ v306;
    const uint64_t m331 = CLMUL_WORD(t329, t330, 0), t332 = m328 ^ m331;
    const uint64_t t333 = m324 ^ t332;
    const uint64_t m334 = CLMUL_WORD(t329, t330, 1);
    const uint64_t t335 = m334 ^ t332, t336 = m334 ^ t318;
    const uint64_t t337 = t322 ^ t329, t338 = t323 ^ t330;
    const uint64_t m339 = CLMUL_WORD(t337, t338, 0), t340 = m339 ^ t333, t341 = t340 ^ t317;
    const uint64_t t342 = t274 ^ t341, t343 = t65 ^ t342;
    const uint64_t m344 = CLMUL_WORD(t337, t338, 1), t345 = m344 ^ t335, t346 = t345 ^ t321;
    /* Sub-product p1/p1/p0, of 2 words, by K2. */
    const uint64_t v347 = a[13], v348 = b[13];
    const uint64_t m349 = CLMUL_WORD(v347, v348, 0);
    const uint64_t t350 = t346 ^ m349, t351 = m280 ^ t350;
    const uint64_t m352 = CLMUL_WORD(v347, v348, 1);
    const uint64_t v353 = a[14], v354 = b[14];
    const uint64_t m355 = CLMUL_WORD(v353, v354, 0), t356 = m352 ^ m355;
    const uint64_t t357 = m349 ^ t356;
    const uint64_t m358 = CLMUL_WORD(v353, v354, 1);
    const uint64_t t359 = m358 ^ t356, t360 = v347 ^ v353;
    const uint64_t t361 = v348 ^ v354;
    const uint64_t m362 = CLMUL_WORD(t360, t361, 0), t363 = m362 ^ t357;
    const uint64_t t364 = t336 ^ t363, t365 = t294 ^ t364;
    const uint64_t m366 = CLMUL_WORD(t360, t361, 1), t367 = m366 ^ t359;
    /* Sub-product p1/p1/p1, of 2 words, by K2. */
    const uint64_t v368 = a[15], v369 = b[15];
    const uint64_t m370 = CLMUL_WORD(v368, v369, 0);
    const uint64_t t371 = t367 ^ m370, t372 = m349 ^ t371;
    const uint64_t m373 = CLMUL_WORD(v368, v369, 1);
    const uint64_t v374 = a[16], v375 = b[16];
    const uint64_t m376 = CLMUL_WORD(v374, v375, 0), t377 = m373 ^ m376;
    const uint64_t t378 = m370 ^ t377;
    const uint64_t m379 = CLMUL_WORD(v374, v375, 1);
    const uint64_t t380 = m379 ^ t377;
    r[33] = m379;
    const uint64_t t381 = v368 ^ v374, t382 = v369 ^ v375;
    const uint64_t m383 = CLMUL_WORD(t381, t382, 0), t384 = m383 ^ t378, t385 = m358 ^ t384;
    const uint64_t t386 = t363 ^ t385, t387 = m379 ^ t385;
    const uint64_t m388 = CLMUL_WORD(t381, t382, 1), t389 = m388 ^ t380;
    const uint64_t t390 = t389 ^ t371;
    r[32] = t389;
    /* Sub-product p1/p1/p01, of 2 words, by K2. */
    const uint64_t t391 = v347 ^ v368, t392 = v348 ^ v369;
    const uint64_t m393 = CLMUL_WORD(t391, t392, 0);
    const uint64_t t394 = m393 ^ t372, t395 = t320 ^ t394;
    const uint64_t t396 = t325 ^ t395, t397 = t389 ^ t395;
    const uint64_t m398 = CLMUL_WORD(t391, t392, 1);
    const uint64_t t399 = v353 ^ v374, t400 = v354 ^ v375;
    const uint64_t m401 = CLMUL_WORD(t399, t400, 0), t402 = m398 ^ m401;
    const uint64_t t403 = m393 ^ t402;
    const uint64_t m404 = CLMUL_WORD(t399, t400, 1);
    const uint64_t t405 = m404 ^ t402, t406 = m404 ^ t387;
    const uint64_t t407 = t406 ^ t364;
    r[31] = t406;
    const uint64_t t408 = t391 ^ t399, t409 = t392 ^ t400;
    const uint64_t m410 = CLMUL_WORD(t408, t409, 0), t411 = m410 ^ t403, t412 = t411 ^ t386;
    const uint64_t t413 = m310 ^ t412, t414 = t341 ^ t413;
    const uint64_t t415 = m379 ^ t413;
    const uint64_t m416 = CLMUL_WORD(t408, t409, 1), t417 = m416 ^ t405, t418 = t417 ^ t390;
    const uint64_t t419 = t418 ^ t350, t420 = t418 ^ t342;
    r[30] = t418;
    /* Sub-product p1/p01/p0, of 2 words, by K2. */
    const uint64_t v421 = a[9];
    const uint64_t t422 = v421 ^ v347;
    const uint64_t v423 = b[9];
    const uint64_t t424 = v423 ^ v348;
    const uint64_t m425 = CLMUL_WORD(t422, t424, 0);
    const uint64_t t426 = m425 ^ t351, t427 = t277 ^ t426;
    const uint64_t t428 = t71 ^ t427, t429 = t406 ^ t427;
    const uint64_t m430 = CLMUL_WORD(t422, t424, 1);
    const uint64_t t431 = a[10] ^ v353, t432 = b[10] ^ v354;
    const uint64_t m433 = CLMUL_WORD(t431, t432, 0), t434 = m430 ^ m433;
    const uint64_t t435 = m425 ^ t434;
    const uint64_t m436 = CLMUL_WORD(t431, t432, 1);
    const uint64_t t437 = m436 ^ t434, t438 = t422 ^ t431;
    const uint64_t t439 = t424 ^ t432;
    const uint64_t m440 = CLMUL_WORD(t438, t439, 0), t441 = m440 ^ t435;
    const uint64_t t442 = t441 ^ t365, t443 = t172 ^ t442;
    const uint64_t t444 = t176 ^ t443, t445 = t389 ^ t443;
    const uint64_t m446 = CLMUL_WORD(t438, t439, 1), t447 = m446 ^ t437;
    /* Sub-product p1/p01/p1, of 2 words, by K2. */
    const uint64_t t448 = a[11] ^ v368, t449 = b[11] ^ v369;
    const uint64_t m450 = CLMUL_WORD(t448, t449, 0);
    const uint64_t t451 = t447 ^ m450, t452 = m425 ^ t451;
    const uint64_t m453 = CLMUL_WORD(t448, t449, 1);
    const uint64_t t454 = a[12] ^ v374, t455 = b[12] ^ v375;
    const uint64_t m456 = CLMUL_WORD(t454, t455, 0), t457 = m453 ^ m456;
    const uint64_t t458 = m450 ^ t457;
    const uint64_t m459 = CLMUL_WORD(t454, t455, 1);
    const uint64_t t460 = m459 ^ t457, t461 = m459 ^ t415;
    const uint64_t t462 = t461 ^ t326;
    r[29] = t461;
    const uint64_t t463 = t448 ^ t454, t464 = t449 ^ t455;
    const uint64_t m465 = CLMUL_WORD(t463, t464, 0), t466 = m465 ^ t458, t467 = m436 ^ t466;
    const uint64_t t468 = t441 ^ t467, t469 = m459 ^ t467;
    const uint64_t m470 = CLMUL_WORD(t463, t464, 1), t471 = m470 ^ t460;
    const uint64_t t472 = t471 ^ t451, t473 = t471 ^ t397;
    const uint64_t t474 = t473 ^ t295;
    r[28] = t473;
    /* Sub-product p1/p01/p01, of 2 words, by K2. */
    const uint64_t t475 = t422 ^ t448, t476 = t424 ^ t449;
    const uint64_t m477 = CLMUL_WORD(t475, t476, 0);
    const uint64_t t478 = m477 ^ t452, t479 = t478 ^ t396, t480 = t158 ^ t479;
    const uint64_t t481 = t212 ^ t480, t482 = m379 ^ t480;
    const uint64_t m483 = CLMUL_WORD(t475, t476, 1);
    const uint64_t t484 = t431 ^ t454, t485 = t432 ^ t455;
    const uint64_t m486 = CLMUL_WORD(t484, t485, 0), t487 = m483 ^ m486;
    const uint64_t t488 = m477 ^ t487;
    const uint64_t m489 = CLMUL_WORD(t484, t485, 1);
    const uint64_t t490 = m489 ^ t487, t491 = m489 ^ t469, t492 = t491 ^ t407;
    const uint64_t t493 = t492 ^ t281;
    r[27] = t492;
    const uint64_t t494 = t475 ^ t484, t495 = t476 ^ t485;
    const uint64_t m496 = CLMUL_WORD(t494, t495, 0), t497 = m496 ^ t488, t498 = t497 ^ t468;
    const uint64_t t499 = t498 ^ t414, t500 = t140 ^ t499;
    const uint64_t t501 = t219 ^ t500;
    const uint64_t m502 = CLMUL_WORD(t494, t495, 1), t503 = m502 ^ t490, t504 = t503 ^ t472;
    const uint64_t t505 = t504 ^ t419, t506 = m130 ^ t505;
    const uint64_t t507 = t240 ^ t506;
    r[26] = m130 ^ t506;
    /* Sub-product p01/p0/p0, of 1 word, by S. */
    const uint64_t t508 = a[0] ^ v421, t509 = b[0] ^ v423;
    const uint64_t m510 = CLMUL_WORD(t508, t509, 0);
    r[9] = m510 ^ t282;
    const uint64_t m511 = CLMUL_WORD(t508, t509, 1);
    /* Sub-product p01/p0/p1, of 1 word, by S. */
    const uint64_t t512 = a[1] ^ a[10], t513 = b[1] ^ b[10];
    const uint64_t m514 = CLMUL_WORD(t512, t513, 0), t515 = m511 ^ m514;
    const uint64_t t516 = m510 ^ t515;
    const uint64_t m517 = CLMUL_WORD(t512, t513, 1);
    /* Sub-product p01/p0/p2, of 1 word, by S. */
    const uint64_t t518 = a[2] ^ a[11], t519 = b[2] ^ b[11];
    const uint64_t m520 = CLMUL_WORD(t518, t519, 0), t521 = m517 ^ m520;
    const uint64_t t522 = t515 ^ t521, t523 = m510 ^ t522;
    const uint64_t m524 = CLMUL_WORD(t518, t519, 1);
    /* Sub-product p01/p0/p3, of 1 word, by S. */
    const uint64_t t525 = a[3] ^ a[12], t526 = b[3] ^ b[12];
    const uint64_t m527 = CLMUL_WORD(t525, t526, 0), t528 = m524 ^ m527;
    const uint64_t t529 = t521 ^ t528, t530 = t516 ^ t529;
    const uint64_t m531 = CLMUL_WORD(t525, t526, 1);
    /* Sub-product p01/p0/p4, of 1 word, by S. */
    const uint64_t t532 = a[4] ^ a[13], t533 = b[4] ^ b[13];
    const uint64_t m534 = CLMUL_WORD(t532, t533, 0);
    const uint64_t t535 = m531 ^ m534, t536 = t528 ^ t535;
    const uint64_t t537 = t522 ^ t536, t538 = m510 ^ t537;
    const uint64_t m539 = CLMUL_WORD(t532, t533, 1);
    const uint64_t t540 = m539 ^ t535, t541 = t529 ^ t540, t542 = t515 ^ t541;
    const uint64_t t543 = t528 ^ t540, t544 = m539 ^ t536, t545 = t521 ^ t544;
    /* Sub-product p01/p0/p01, of 1 word, by S. */
    const uint64_t t546 = t508 ^ t512, t547 = t509 ^ t513;
    const uint64_t m548 = CLMUL_WORD(t546, t547, 0), t549 = m548 ^ t516;
    r[10] = t549 ^ t296;
    const uint64_t m550 = CLMUL_WORD(t546, t547, 1), t551 = m550 ^ t523;
    /* Sub-product p01/p0/p02, of 1 word, by S. */
    const uint64_t t552 = t508 ^ t518, t553 = t509 ^ t519;
    const uint64_t m554 = CLMUL_WORD(t552, t553, 0), t555 = m554 ^ t551;
    r[11] = t555 ^ t327;
    const uint64_t m556 = CLMUL_WORD(t552, t553, 1), t557 = m556 ^ t530;
    /* Sub-product p01/p0/p03, of 1 word, by S. */
    const uint64_t t558 = t508 ^ t525, t559 = t509 ^ t526;
    const uint64_t m560 = CLMUL_WORD(t558, t559, 0), t561 = m560 ^ t557;
    const uint64_t m562 = CLMUL_WORD(t558, t559, 1), t563 = m562 ^ t538;
    /* Sub-product p01/p0/p04, of 1 word, by S. */
    const uint64_t t564 = t508 ^ t532, t565 = t509 ^ t533;
    const uint64_t m566 = CLMUL_WORD(t564, t565, 0), t567 = m566 ^ t563;
    const uint64_t m568 = CLMUL_WORD(t564, t565, 1), t569 = m568 ^ t542;
    /* Sub-product p01/p0/p12, of 1 word, by S. */
    const uint64_t t570 = t512 ^ t518, t571 = t513 ^ t519;
    const uint64_t m572 = CLMUL_WORD(t570, t571, 0), t573 = m572 ^ t561;
    r[12] = t573 ^ t343;
    const uint64_t m574 = CLMUL_WORD(t570, t571, 1), t575 = m574 ^ t567;
    /* Sub-product p01/p0/p13, of 1 word, by S. */
    const uint64_t t576 = t512 ^ t525, t577 = t513 ^ t526;
    const uint64_t m578 = CLMUL_WORD(t576, t577, 0), t579 = m578 ^ t575;
    r[13] = t579 ^ t428;
    const uint64_t m580 = CLMUL_WORD(t576, t577, 1), t581 = m580 ^ t569;
    /* Sub-product p01/p0/p14, of 1 word, by S. */
    const uint64_t t582 = t512 ^ t532, t583 = t513 ^ t533;
    const uint64_t m584 = CLMUL_WORD(t582, t583, 0), t585 = m584 ^ t581;
    const uint64_t m586 = CLMUL_WORD(t582, t583, 1), t587 = m586 ^ t545;
    /* Sub-product p01/p0/p23, of 1 word, by S. */
    const uint64_t t588 = t518 ^ t525, t589 = t519 ^ t526;
    const uint64_t m590 = CLMUL_WORD(t588, t589, 0), t591 = m590 ^ t585;
    const uint64_t m592 = CLMUL_WORD(t588, t589, 1), t593 = m592 ^ t587;
    /* Sub-product p01/p0/p24, of 1 word, by S. */
    const uint64_t t594 = t518 ^ t532, t595 = t519 ^ t533;
    const uint64_t m596 = CLMUL_WORD(t594, t595, 0), t597 = m596 ^ t593;
    const uint64_t m598 = CLMUL_WORD(t594, t595, 1), t599 = m598 ^ t543;
    /* Sub-product p01/p0/p34, of 1 word, by S. */
    const uint64_t t600 = t525 ^ t532, t601 = t526 ^ t533;
    const uint64_t m602 = CLMUL_WORD(t600, t601, 0), t603 = m602 ^ t599;
    const uint64_t m604 = CLMUL_WORD(t600, t601, 1), t605 = m604 ^ t540;
    /* Sub-product p01/p1/p0, of 2 words, by K2. */
    const uint64_t t606 = a[5] ^ a[14], t607 = b[5] ^ b[14];
    const uint64_t m608 = CLMUL_WORD(t606, t607, 0);
    const uint64_t t609 = t591 ^ m608, t610 = m510 ^ t609;
    const uint64_t m611 = CLMUL_WORD(t606, t607, 1);
    const uint64_t t612 = a[6] ^ a[15], t613 = b[6] ^ b[15];
    const uint64_t m614 = CLMUL_WORD(t612, t613, 0), t615 = m611 ^ m614;
    const uint64_t t616 = m608 ^ t615;
    const uint64_t m617 = CLMUL_WORD(t612, t613, 1);
    const uint64_t t618 = m617 ^ t615, t619 = t606 ^ t612;
    const uint64_t t620 = t607 ^ t613;
    const uint64_t m621 = CLMUL_WORD(t619, t620, 0), t622 = m621 ^ t616;
    const uint64_t t623 = t597 ^ t622, t624 = t549 ^ t623;
    const uint64_t m625 = CLMUL_WORD(t619, t620, 1), t626 = m625 ^ t618;
    /* Sub-product p01/p1/p1, of 2 words, by K2. */
    const uint64_t t627 = a[7] ^ a[16], t628 = b[7] ^ b[16];
    const uint64_t m629 = CLMUL_WORD(t627, t628, 0);
    const uint64_t t630 = t626 ^ m629, t631 = m608 ^ t630;
    const uint64_t m632 = CLMUL_WORD(t627, t628, 1), t633 = m127 ^ m632;
    const uint64_t t634 = m629 ^ t633, t635 = m130 ^ t633;
    const uint64_t v636 = a[8];
    const uint64_t t637 = v636 ^ t627;
    const uint64_t v638 = b[8];
    const uint64_t t639 = v638 ^ t628;
    const uint64_t m640 = CLMUL_WORD(t637, t639, 0), t641 = m640 ^ t634, t642 = m617 ^ t641;
    const uint64_t t643 = t622 ^ t642, t644 = m130 ^ t642;
    const uint64_t m645 = CLMUL_WORD(t637, t639, 1), t646 = m645 ^ t635;
    const uint64_t t647 = t646 ^ t630, t648 = t646 ^ t623;
    r[25] = t646 ^ t500;
    /* Sub-product p01/p1/p01, of 2 words, by K2. */
    const uint64_t t649 = t606 ^ t627, t650 = t607 ^ t628;
    const uint64_t m651 = CLMUL_WORD(t649, t650, 0);
    const uint64_t t652 = m651 ^ t631, t653 = t603 ^ t652;
    const uint64_t t654 = t555 ^ t653, t655 = m130 ^ t653;
    const uint64_t m656 = CLMUL_WORD(t649, t650, 1);
    const uint64_t t657 = v636 ^ t612, t658 = v638 ^ t613;
    const uint64_t m659 = CLMUL_WORD(t657, t658, 0), t660 = m656 ^ m659;
    const uint64_t t661 = m651 ^ t660;
    const uint64_t m662 = CLMUL_WORD(t657, t658, 1);
    const uint64_t t663 = m662 ^ t660, t664 = m662 ^ t644;
    const uint64_t t665 = t664 ^ t609;
    r[24] = t664 ^ t482;
    const uint64_t t666 = t649 ^ t657, t667 = t650 ^ t658;
    const uint64_t m668 = CLMUL_WORD(t666, t667, 0), t669 = m668 ^ t661, t670 = t669 ^ t643;
    const uint64_t t671 = t605 ^ t670, t672 = t573 ^ t671;
    const uint64_t m673 = CLMUL_WORD(t666, t667, 1), t674 = m673 ^ t663, t675 = t674 ^ t647;
    const uint64_t t676 = m539 ^ t675, t677 = t579 ^ t676;
    const uint64_t t678 = m539 ^ t676;
    r[23] = t678 ^ t445;
    /* Sub-product p01/p01/p0, of 1 word, by S. */
    const uint64_t t679 = t508 ^ t606, t680 = t509 ^ t607;
    const uint64_t m681 = CLMUL_WORD(t679, t680, 0);
    const uint64_t t682 = m681 ^ t610;
    r[14] = t682 ^ t444;
    const uint64_t m683 = CLMUL_WORD(t679, t680, 1);
    /* Sub-product p01/p01/p1, of 1 word, by S. */
    const uint64_t t684 = t512 ^ t612, t685 = t513 ^ t613;
    const uint64_t m686 = CLMUL_WORD(t684, t685, 0), t687 = m683 ^ m686;
    const uint64_t t688 = m681 ^ t687;
    const uint64_t m689 = CLMUL_WORD(t684, t685, 1);
    /* Sub-product p01/p01/p2, of 1 word, by S. */
    const uint64_t t690 = t518 ^ t627, t691 = t519 ^ t628;
    const uint64_t m692 = CLMUL_WORD(t690, t691, 0), t693 = m689 ^ m692;
    const uint64_t t694 = t687 ^ t693, t695 = m681 ^ t694;
    const uint64_t m696 = CLMUL_WORD(t690, t691, 1);
    /* Sub-product p01/p01/p3, of 1 word, by S. */
    const uint64_t t697 = v636 ^ t525, t698 = v638 ^ t526;
    const uint64_t m699 = CLMUL_WORD(t697, t698, 0), t700 = m696 ^ m699;
    const uint64_t t701 = t693 ^ t700, t702 = t688 ^ t701;
    const uint64_t m703 = CLMUL_WORD(t697, t698, 1), t704 = m534 ^ m703;
    const uint64_t t705 = t700 ^ t704, t706 = t694 ^ t705, t707 = m681 ^ t706;
    const uint64_t t708 = m539 ^ t705, t709 = t693 ^ t708;
    const uint64_t t710 = m539 ^ t704, t711 = t701 ^ t710, t712 = t687 ^ t711;
    const uint64_t t713 = t700 ^ t710;
    /* Sub-product p01/p01/p01, of 1 word, by S. */
    const uint64_t t714 = t679 ^ t684, t715 = t680 ^ t685;
    const uint64_t m716 = CLMUL_WORD(t714, t715, 0), t717 = m716 ^ t688, t718 = t717 ^ t624;
    r[15] = t718 ^ t481;
    const uint64_t m719 = CLMUL_WORD(t714, t715, 1), t720 = m719 ^ t695;
    /* Sub-product p01/p01/p02, of 1 word, by S. */
    const uint64_t t721 = t679 ^ t690, t722 = t680 ^ t691;
    const uint64_t m723 = CLMUL_WORD(t721, t722, 0), t724 = m723 ^ t720, t725 = t724 ^ t654;
    r[16] = t725 ^ t501;
    const uint64_t m726 = CLMUL_WORD(t721, t722, 1), t727 = m726 ^ t702;
    /* Sub-product p01/p01/p03, of 1 word, by S. */
    const uint64_t t728 = t679 ^ t697, t729 = t680 ^ t698;
    const uint64_t m730 = CLMUL_WORD(t728, t729, 0), t731 = m730 ^ t727;
    const uint64_t m732 = CLMUL_WORD(t728, t729, 1), t733 = m732 ^ t707;
    /* Sub-product p01/p01/p04, of 1 word, by S. */
    const uint64_t t734 = t532 ^ t679, t735 = t533 ^ t680;
    const uint64_t m736 = CLMUL_WORD(t734, t735, 0), t737 = m736 ^ t733;
    const uint64_t m738 = CLMUL_WORD(t734, t735, 1), t739 = m738 ^ t712;
    /* Sub-product p01/p01/p12, of 1 word, by S. */
    const uint64_t t740 = t684 ^ t690, t741 = t685 ^ t691;
    const uint64_t m742 = CLMUL_WORD(t740, t741, 0), t743 = m742 ^ t731, t744 = t743 ^ t672;
    r[17] = t744 ^ t507;
    const uint64_t m745 = CLMUL_WORD(t740, t741, 1), t746 = m745 ^ t737;
    /* Sub-product p01/p01/p13, of 1 word, by S. */
    const uint64_t t747 = t684 ^ t697, t748 = t685 ^ t698;
    const uint64_t m749 = CLMUL_WORD(t747, t748, 0), t750 = m749 ^ t746, t751 = t750 ^ t677;
    r[18] = t751 ^ t493;
    const uint64_t m752 = CLMUL_WORD(t747, t748, 1), t753 = m752 ^ t739;
    /* Sub-product p01/p01/p14, of 1 word, by S. */
    const uint64_t t754 = t532 ^ t684, t755 = t533 ^ t685;
    const uint64_t m756 = CLMUL_WORD(t754, t755, 0), t757 = m756 ^ t753;
    const uint64_t m758 = CLMUL_WORD(t754, t755, 1), t759 = m758 ^ t709;
    /* Sub-product p01/p01/p23, of 1 word, by S. */
    const uint64_t t760 = t690 ^ t697, t761 = t691 ^ t698;
    const uint64_t m762 = CLMUL_WORD(t760, t761, 0), t763 = m762 ^ t757, t764 = t763 ^ t665;
    r[19] = t764 ^ t474;
    const uint64_t m765 = CLMUL_WORD(t760, t761, 1), t766 = m765 ^ t759;
    /* Sub-product p01/p01/p24, of 1 word, by S. */
    const uint64_t t767 = t532 ^ t690, t768 = t533 ^ t691;
    const uint64_t m769 = CLMUL_WORD(t767, t768, 0), t770 = m769 ^ t766, t771 = t770 ^ t648;
    r[20] = t771 ^ t462;
    const uint64_t m772 = CLMUL_WORD(t767, t768, 1), t773 = m772 ^ t713;
    /* Sub-product p01/p01/p34, of 1 word, by S. */
    const uint64_t t774 = t532 ^ t697, t775 = t533 ^ t698;
    const uint64_t m776 = CLMUL_WORD(t774, t775, 0), t777 = m776 ^ t773, t778 = t777 ^ t655;
    r[21] = t778 ^ t420;
    const uint64_t m779 = CLMUL_WORD(t774, t775, 1), t780 = m779 ^ t710, t781 = t780 ^ t671;
    r[22] = t781 ^ t429;
}

/* r = a * b, of 55 words in each of 1 lanes, by T3P. r is 110 words long. */
KERNEL void bike5_rv64_zbc_mul_lanes_55(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 19 }; /* from one limb to the next: 19 words */
    /* Evaluate. The limbs have 19, 19, 17 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 19 words */
    uint64_t *const a_y1 = r + 19; /* a0 + (a1 << 1) + (a2 << 2): 20 words */
    uint64_t *const a_y2 = r + 39; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 20 words */
    uint64_t *const b012 = r + 59; /* b0 + b1 + b2: 19 words */
    uint64_t *const b_y1 = r + 78; /* b0 + (b1 << 1) + (b2 << 2): 20 words */
    uint64_t *const b_y2 = scratch + 80; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 20 words */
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
    /* Words 2 to 15 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Words 16 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[16];
    const uint64_t t45 = v44 ^ a[limb + 16], t46 = t45 ^ a[2 * limb + 16];
    const uint64_t t47 = a[limb + 15] ^ a[2 * limb + 14], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[16];
    const uint64_t t51 = v50 ^ b[limb + 16], t52 = t51 ^ b[2 * limb + 16];
    const uint64_t t53 = b[limb + 15] ^ b[2 * limb + 14], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[16] = t46;
    a_y1[16] = t48;
    a_y2[16] = t49;
    b012[16] = t52;
    b_y1[16] = t54;
    b_y2[16] = t55;
    const uint64_t v56 = a[17];
    const uint64_t t57 = v56 ^ a[limb + 17], t58 = a[limb + 16] ^ a[2 * limb + 15];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[17];
    const uint64_t t62 = v61 ^ b[limb + 17], t63 = b[limb + 16] ^ b[2 * limb + 15];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[17] = t57;
    a_y1[17] = t59;
    a_y2[17] = t60;
    b012[17] = t62;
    b_y1[17] = t64;
    b_y2[17] = t65;
    /* Word 18 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v66 = a[18];
    const uint64_t t67 = v66 ^ a[limb + 18], t68 = a[limb + 17] ^ a[2 * limb + 16];
    const uint64_t t69 = v66 ^ t68, t70 = t67 ^ t68;
    const uint64_t v71 = b[18];
    const uint64_t t72 = v71 ^ b[limb + 18], t73 = b[limb + 17] ^ b[2 * limb + 16];
    const uint64_t t74 = v71 ^ t73, t75 = t72 ^ t73;
    a012[18] = t67;
    a_y1[18] = t69;
    a_y2[18] = t70;
    b012[18] = t72;
    b_y1[18] = t74;
    b_y2[18] = t75;
    /* Word 19 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v76 = a[limb + 18], v77 = b[limb + 18];
    a_y1[19] = v76;
    a_y2[19] = v76;
    b_y1[19] = v77;
    b_y2[19] = v77;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 40 words */
    uint64_t *const rest = scratch + 40; /* scratch for a callee */
    bike5_rv64_zbc_mul_lanes_20(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 40; /* a_y2 * b_y2: 40 words */
    uint64_t *const rest_2 = scratch + 104; /* scratch for a callee */
    bike5_rv64_zbc_mul_lanes_20(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 80; /* a0 * b0: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p0, a, b);
    uint64_t *const p012 = scratch + 120; /* a012 * b012: 38 words */
    bike5_rv64_zbc_mul_lanes_19(p012, a012, b012);
    uint64_t *const p2 = r + 76; /* a2 * b2: 34 words */
    bike5_rv64_zbc_mul_lanes_17(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 19)
     *   c1 = u0 + u2 + (low(c2) << 19)
     *   c2 = u2 + u1 + (low(c3) << 19)
     *   c3 = u1 + (low(c4) << 19)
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
    /* Words 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    uint64_t q120 = t112;
    uint64_t q121 = t118;
    for (size_t i = 0; i < 8; i++) {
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
    /* Words 19 to 32 of c0, c1, c2, c3, in 7 turns. Terms that a later turn needs are carried. */
    uint64_t q154 = q120;
    uint64_t q155 = q121;
    for (size_t i = 0; i < 7; i++) {
        const uint64_t v156 = p0[2 * i + 19];
        const uint64_t t157 = v156 ^ r[limb + 2 * i], t158 = v156 ^ p012[2 * i + 19];
        const uint64_t t159 = t158 ^ p2[2 * i + 19];
        const uint64_t v160 = p_y1[2 * i + 20], v161 = p0[2 * i + 20];
        const uint64_t t162 = v160 ^ v161, t163 = t162 ^ p2[2 * i + 16], t164 = t159 ^ t163;
        const uint64_t t165 = t164 ^ q154, t166 = t165 ^ q155;
        const uint64_t t167 = t159 ^ t166, t168 = t167 ^ r[2 * limb + 2 * i];
        const uint64_t t169 = v160 ^ p_y2[2 * i + 20];
        const uint64_t v170 = p012[2 * i + 20];
        const uint64_t t171 = t169 ^ v170, t172 = v161 ^ t171, t173 = q155 ^ t172;
        const uint64_t t174 = t166 ^ t173, t175 = t174 ^ r[3 * limb + 2 * i];
        const uint64_t t176 = t173 ^ r[4 * limb + 2 * i];
        r[2 * i + 19] = t157;
        r[limb + 2 * i + 19] = t168;
        r[2 * limb + 2 * i + 19] = t175;
        r[3 * limb + 2 * i + 19] = t176;
        const uint64_t t177 = v161 ^ r[limb + 2 * i + 1], t178 = v161 ^ v170, t179 = t178 ^ p2[2 * i + 20];
        const uint64_t v180 = p_y1[2 * i + 21], v181 = p0[2 * i + 21];
        const uint64_t t182 = v180 ^ v181, t183 = t182 ^ p2[2 * i + 17], t184 = t179 ^ t183;
        const uint64_t t185 = t165 ^ t184, t186 = t173 ^ t185;
        const uint64_t t187 = t179 ^ t186, t188 = t187 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t189 = v180 ^ p_y2[2 * i + 21], t190 = t189 ^ p012[2 * i + 21], t191 = v181 ^ t190;
        const uint64_t t192 = t173 ^ t191, t193 = t186 ^ t192, t194 = t193 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t195 = t192 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 20] = t177;
        r[limb + 2 * i + 20] = t188;
        r[2 * limb + 2 * i + 20] = t194;
        r[3 * limb + 2 * i + 20] = t195;
        q154 = t185;
        q155 = t192;
    }
    /* Word 33 of c0, c1, c2, c3. */
    const uint64_t v196 = p0[33];
    const uint64_t t197 = v196 ^ r[limb + 14], t198 = v196 ^ p012[33], t199 = t198 ^ p2[33];
    const uint64_t v200 = p_y1[34], v201 = p0[34];
    const uint64_t t202 = v200 ^ v201, t203 = t202 ^ p2[30], t204 = t199 ^ t203, t205 = q154 ^ t204;
    const uint64_t t206 = q155 ^ t205, t207 = t199 ^ t206, t208 = t207 ^ r[2 * limb + 14];
    const uint64_t t209 = v200 ^ p_y2[34], t210 = t209 ^ p012[34], t211 = v201 ^ t210, t212 = q155 ^ t211;
    const uint64_t t213 = t206 ^ t212, t214 = t213 ^ r[3 * limb + 14];
    const uint64_t t215 = t212 ^ r[4 * limb + 14];
    r[33] = t197;
    r[limb + 33] = t208;
    r[2 * limb + 33] = t214;
    r[3 * limb + 33] = t215;
    /* Words 34 to 36 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q216 = t205;
    uint64_t q217 = t212;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v218 = p0[i + 34];
        const uint64_t t219 = v218 ^ r[limb + i + 15], t220 = v218 ^ p012[i + 34];
        const uint64_t v221 = p_y1[i + 35], v222 = p0[i + 35];
        const uint64_t t223 = v221 ^ v222, t224 = t223 ^ p2[i + 31], t225 = t220 ^ t224, t226 = t225 ^ q216;
        const uint64_t t227 = t226 ^ q217, t228 = t220 ^ t227, t229 = t228 ^ r[2 * limb + i + 15];
        const uint64_t t230 = v221 ^ p_y2[i + 35], t231 = t230 ^ p012[i + 35], t232 = v222 ^ t231;
        const uint64_t t233 = q217 ^ t232, t234 = t227 ^ t233, t235 = t234 ^ r[3 * limb + i + 15];
        const uint64_t t236 = t233 ^ r[4 * limb + i + 15];
        r[i + 34] = t219;
        r[limb + i + 34] = t229;
        r[2 * limb + i + 34] = t235;
        r[3 * limb + i + 34] = t236;
        q216 = t226;
        q217 = t233;
    }
    /* Word 37 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v237 = p0[37];
    const uint64_t t238 = v237 ^ r[limb + 18], t239 = v237 ^ p012[37];
    const uint64_t v240 = p_y1[38];
    const uint64_t t241 = t239 ^ v240, t242 = q216 ^ t241, t243 = q217 ^ t242;
    const uint64_t t244 = t239 ^ t243, t245 = t244 ^ r[2 * limb + 18];
    const uint64_t t246 = v240 ^ p_y2[38], t247 = q217 ^ t246;
    const uint64_t t248 = t243 ^ t247, t249 = t248 ^ r[3 * limb + 18];
    const uint64_t t250 = t247 ^ r[4 * limb + 18];
    r[37] = t238;
    r[limb + 37] = t245;
    r[2 * limb + 37] = t249;
    r[3 * limb + 37] = t250;
}

/* r = a * b, of 167 words in each of 1 lanes, by T3P. r is 334 words long. */
KERNEL void bike5_rv64_zbc_mul_lanes_167(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 56 }; /* from one limb to the next: 56 words */
    /* Evaluate. The limbs have 56, 56, 55 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 56 words */
    uint64_t *const a_y1 = r + 56; /* a0 + (a1 << 1) + (a2 << 2): 57 words */
    uint64_t *const a_y2 = r + 113; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 57 words */
    uint64_t *const b012 = r + 170; /* b0 + b1 + b2: 56 words */
    uint64_t *const b_y1 = r + 226; /* b0 + (b1 << 1) + (b2 << 2): 57 words */
    uint64_t *const b_y2 = scratch + 400; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 57 words */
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
    /* Words 2 to 53 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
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
    /* Words 54 to 55 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[54];
    const uint64_t t45 = v44 ^ a[limb + 54], t46 = t45 ^ a[2 * limb + 54];
    const uint64_t t47 = a[limb + 53] ^ a[2 * limb + 52], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[54];
    const uint64_t t51 = v50 ^ b[limb + 54], t52 = t51 ^ b[2 * limb + 54];
    const uint64_t t53 = b[limb + 53] ^ b[2 * limb + 52], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[54] = t46;
    a_y1[54] = t48;
    a_y2[54] = t49;
    b012[54] = t52;
    b_y1[54] = t54;
    b_y2[54] = t55;
    const uint64_t v56 = a[55];
    const uint64_t t57 = v56 ^ a[limb + 55], t58 = a[limb + 54] ^ a[2 * limb + 53];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[55];
    const uint64_t t62 = v61 ^ b[limb + 55], t63 = b[limb + 54] ^ b[2 * limb + 53];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[55] = t57;
    a_y1[55] = t59;
    a_y2[55] = t60;
    b012[55] = t62;
    b_y1[55] = t64;
    b_y2[55] = t65;
    /* Word 56 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t66 = a[limb + 55] ^ a[2 * limb + 54], t67 = b[limb + 55] ^ b[2 * limb + 54];
    a_y1[56] = t66;
    a_y2[56] = t66;
    b_y1[56] = t67;
    b_y2[56] = t67;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 160; /* a_y1 * b_y1: 114 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_rv64_zbc_mul_lanes_57(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 280; /* a_y2 * b_y2: 114 words */
    bike5_rv64_zbc_mul_lanes_57(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 400; /* a0 * b0: 112 words */
    bike5_rv64_zbc_mul_lanes_56(p0, a, b, rest);
    uint64_t *const p012 = scratch + 512; /* a012 * b012: 112 words */
    bike5_rv64_zbc_mul_lanes_56(p012, a012, b012, rest);
    uint64_t *const p2 = r + 224; /* a2 * b2: 110 words */
    bike5_rv64_zbc_mul_lanes_55(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 56)
     *   c1 = u0 + u2 + (low(c2) << 56)
     *   c2 = u2 + u1 + (low(c3) << 56)
     *   c3 = u1 + (low(c4) << 56)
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
    /* Words 3 to 54 of c0, c1, c2, c3, in 26 turns. Terms that a later turn needs are carried. */
    uint64_t q110 = t102;
    uint64_t q111 = t108;
    for (size_t i = 0; i < 26; i++) {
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
    /* Word 55 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v144 = p0[55];
    const uint64_t t145 = v144 ^ p012[55], t146 = t145 ^ p2[55];
    const uint64_t v147 = p_y1[56], v148 = p0[56];
    const uint64_t t149 = v147 ^ v148, t150 = t149 ^ p2[52], t151 = t146 ^ t150, t152 = q110 ^ t151;
    const uint64_t t153 = q111 ^ t152, t154 = t146 ^ t153;
    const uint64_t t155 = v147 ^ p_y2[56], t156 = t155 ^ p012[56], t157 = v148 ^ t156, t158 = q111 ^ t157;
    const uint64_t t159 = t153 ^ t158;
    r[55] = v144;
    r[limb + 55] = t154;
    r[2 * limb + 55] = t159;
    r[3 * limb + 55] = t158;
    /* Words 56 to 109 of c0, c1, c2, c3, in 27 turns. Terms that a later turn needs are carried. */
    uint64_t q160 = t152;
    uint64_t q161 = t158;
    for (size_t i = 0; i < 27; i++) {
        const uint64_t v162 = p0[2 * i + 56];
        const uint64_t t163 = v162 ^ r[limb + 2 * i], t164 = v162 ^ p012[2 * i + 56];
        const uint64_t t165 = t164 ^ p2[2 * i + 56];
        const uint64_t v166 = p_y1[2 * i + 57], v167 = p0[2 * i + 57];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 53], t170 = t165 ^ t169;
        const uint64_t t171 = t170 ^ q160, t172 = t171 ^ q161;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 57];
        const uint64_t v176 = p012[2 * i + 57];
        const uint64_t t177 = t175 ^ v176, t178 = v167 ^ t177, t179 = q161 ^ t178;
        const uint64_t t180 = t172 ^ t179, t181 = t180 ^ r[3 * limb + 2 * i];
        const uint64_t t182 = t179 ^ r[4 * limb + 2 * i];
        r[2 * i + 56] = t163;
        r[limb + 2 * i + 56] = t174;
        r[2 * limb + 2 * i + 56] = t181;
        r[3 * limb + 2 * i + 56] = t182;
        const uint64_t t183 = v167 ^ r[limb + 2 * i + 1], t184 = v167 ^ v176, t185 = t184 ^ p2[2 * i + 57];
        const uint64_t v186 = p_y1[2 * i + 58], v187 = p0[2 * i + 58];
        const uint64_t t188 = v186 ^ v187, t189 = t188 ^ p2[2 * i + 54], t190 = t185 ^ t189;
        const uint64_t t191 = t171 ^ t190, t192 = t179 ^ t191;
        const uint64_t t193 = t185 ^ t192, t194 = t193 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t195 = v186 ^ p_y2[2 * i + 58], t196 = t195 ^ p012[2 * i + 58], t197 = v187 ^ t196;
        const uint64_t t198 = t179 ^ t197, t199 = t192 ^ t198, t200 = t199 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t201 = t198 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 57] = t183;
        r[limb + 2 * i + 57] = t194;
        r[2 * limb + 2 * i + 57] = t200;
        r[3 * limb + 2 * i + 57] = t201;
        q160 = t191;
        q161 = t198;
    }
    /* Words 110 to 111 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v202 = p0[110];
    const uint64_t t203 = v202 ^ r[limb + 54], t204 = v202 ^ p012[110];
    const uint64_t v205 = p_y1[111], v206 = p0[111];
    const uint64_t t207 = v205 ^ v206, t208 = t207 ^ p2[107], t209 = t204 ^ t208, t210 = q160 ^ t209;
    const uint64_t t211 = q161 ^ t210, t212 = t204 ^ t211, t213 = t212 ^ r[2 * limb + 54];
    const uint64_t t214 = v205 ^ p_y2[111], t215 = t214 ^ p012[111], t216 = v206 ^ t215;
    const uint64_t t217 = q161 ^ t216, t218 = t211 ^ t217, t219 = t218 ^ r[3 * limb + 54];
    const uint64_t t220 = t217 ^ r[4 * limb + 54];
    r[110] = t203;
    r[limb + 110] = t213;
    r[2 * limb + 110] = t219;
    r[3 * limb + 110] = t220;
    const uint64_t v221 = p0[111];
    const uint64_t t222 = v221 ^ r[limb + 55], t223 = v221 ^ p012[111];
    const uint64_t v224 = p_y1[112];
    const uint64_t t225 = v224 ^ p2[108], t226 = t223 ^ t225, t227 = t210 ^ t226, t228 = t217 ^ t227;
    const uint64_t t229 = t223 ^ t228, t230 = t229 ^ r[2 * limb + 55];
    const uint64_t t231 = v224 ^ p_y2[112], t232 = t217 ^ t231;
    const uint64_t t233 = t228 ^ t232, t234 = t233 ^ r[3 * limb + 55];
    const uint64_t t235 = t232 ^ r[4 * limb + 55];
    r[111] = t222;
    r[limb + 111] = t230;
    r[2 * limb + 111] = t234;
    r[3 * limb + 111] = t235;
}

/* Take 1 rows of 334 words out of their lanes. */
KERNEL void bike5_rv64_zbc_from_lanes_334(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 334; i++) {
        target[i] = source[i * square];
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
KERNEL void bike5_rv64_zbc_interpolate_t4_641(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 161, /* from one limb to the next: 161 words */
        row = 334, /* from one row to the next */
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
    /* Words 9 to 160 of c0, c1, c2, c3, c4, c5, c6, in 152 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 152; i++) {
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
    /* Words 161 to 315 of c0, c1, c2, c3, c4, c5, c6, in 155 turns. Terms that a later turn needs are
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
    for (size_t i = 0; i < 155; i++) {
        const uint64_t v251 = rows[4 * row + i + 161];
        const uint64_t t252 = v251 ^ r[limb + i], t253 = q225 ^ q226, t254 = t253 ^ r[2 * limb + i];
        const uint64_t t255 = rows[3 * row + i + 163] ^ rows[4 * row + i + 163];
        const uint64_t t256 = t255 ^ rows[6 * row + i + 157];
        const uint64_t t257 = rows[2 * row + i + 163] ^ rows[6 * row + i + 163];
        const uint64_t t258 = t257 ^ rows[4 * row + i + 157], t259 = t256 ^ t258, t260 = t259 ^ q227;
        const uint64_t t261 = rows[row + i + 164] ^ rows[4 * row + i + 164];
        const uint64_t t262 = t261 ^ rows[6 * row + i + 152], t263 = rows[i + 164] ^ rows[6 * row + i + 164];
        const uint64_t t264 = t263 ^ rows[4 * row + i + 152], t265 = t262 ^ t264, t266 = t265 ^ q228;
        /* On to u5. */
        const uint64_t t267 = t266 ^ q229, t268 = t267 ^ q230;
        const uint64_t t269 = q225 ^ t268, t270 = t260 ^ t269, t271 = t270 ^ q231;
        const uint64_t t272 = t256 ^ t269, t273 = t271 ^ t272, t274 = t273 ^ q232, t275 = t274 ^ q233;
        const uint64_t t276 = t262 ^ t269, t277 = t276 ^ q234, t278 = t277 ^ q235, t279 = t278 ^ q236;
        const uint64_t t280 = t279 ^ q237, t281 = t280 ^ q238;
        const uint64_t t282 = q226 ^ t281, t283 = t275 ^ t282, t284 = t283 ^ q239;
        const uint64_t t285 = t271 ^ t284, t286 = t285 ^ r[3 * limb + i];
        const uint64_t t287 = v251 ^ rows[5 * row + i + 161];
        const uint64_t v288 = rows[6 * row + i + 161];
        const uint64_t t289 = t287 ^ v288, t290 = q225 ^ t289, t291 = t271 ^ t290;
        /* On to the results. */
        const uint64_t t292 = t291 ^ r[4 * limb + i], t293 = t284 ^ r[5 * limb + i];
        const uint64_t t294 = q226 ^ r[6 * limb + i];
        r[i + 161] = t252;
        r[limb + i + 161] = t254;
        r[2 * limb + i + 161] = t286;
        r[3 * limb + i + 161] = t292;
        r[4 * limb + i + 161] = t293;
        r[5 * limb + i + 161] = t294;
        r[6 * limb + i + 161] = v288;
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
    /* Words 316 to 321 of c0, c1, c2, c3, c4, c5, in 6 turns. Terms that a later turn needs are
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
        const uint64_t v321 = rows[4 * row + i + 316];
        const uint64_t t322 = v321 ^ r[limb + i + 155], t323 = q295 ^ q296;
        const uint64_t t324 = t323 ^ r[2 * limb + i + 155];
        const uint64_t t325 = rows[3 * row + i + 318] ^ rows[4 * row + i + 318];
        const uint64_t t326 = t325 ^ rows[6 * row + i + 312];
        const uint64_t t327 = rows[2 * row + i + 318] ^ rows[6 * row + i + 318];
        const uint64_t t328 = t327 ^ rows[4 * row + i + 312], t329 = t326 ^ t328, t330 = t329 ^ q297;
        const uint64_t t331 = rows[row + i + 319] ^ rows[4 * row + i + 319];
        const uint64_t t332 = t331 ^ rows[6 * row + i + 307], t333 = rows[i + 319] ^ rows[6 * row + i + 319];
        const uint64_t t334 = t333 ^ rows[4 * row + i + 307], t335 = t332 ^ t334, t336 = t335 ^ q298;
        /* On to u5. */
        const uint64_t t337 = t336 ^ q299, t338 = t337 ^ q300;
        const uint64_t t339 = q295 ^ t338, t340 = t330 ^ t339, t341 = t340 ^ q301;
        const uint64_t t342 = t326 ^ t339, t343 = t341 ^ t342, t344 = t343 ^ q302, t345 = t344 ^ q303;
        const uint64_t t346 = t332 ^ t339, t347 = t346 ^ q304, t348 = t347 ^ q305, t349 = t348 ^ q306;
        const uint64_t t350 = t349 ^ q307, t351 = t350 ^ q308;
        const uint64_t t352 = q296 ^ t351, t353 = t345 ^ t352, t354 = t353 ^ q309;
        const uint64_t t355 = t341 ^ t354, t356 = t355 ^ r[3 * limb + i + 155];
        const uint64_t t357 = v321 ^ rows[5 * row + i + 316], t358 = t357 ^ rows[6 * row + i + 316];
        const uint64_t t359 = q295 ^ t358, t360 = t341 ^ t359;
        /* On to the results. */
        const uint64_t t361 = t360 ^ r[4 * limb + i + 155], t362 = t354 ^ r[5 * limb + i + 155];
        const uint64_t t363 = q296 ^ r[6 * limb + i + 155];
        r[i + 316] = t322;
        r[limb + i + 316] = t324;
        r[2 * limb + i + 316] = t356;
        r[3 * limb + i + 316] = t361;
        r[4 * limb + i + 316] = t362;
        r[5 * limb + i + 316] = t363;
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

/* out = the low 40973 bits of p xor (p >> 40973). */
KERNEL void bike5_rv64_zbc_fold(uint64_t *out, const uint64_t *p) {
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
    out[640] = t16 & bike5_rv64_zbc_last_bits[0];
}

/* out = a * b. */
KERNEL void bike5_rv64_zbc_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 167, /* one operand of a batch of 1 rows */
        row1 = 167, /* from one row to the next */
    };
    /* Split into 7 rows of 167 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 2344; /* a after split 1, by T4: 7 rows of 167 words */
    bike5_rv64_zbc_evaluate_t4_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 7; i++) {
        bike5_rv64_zbc_to_lanes_167(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 2344; /* b after split 1, by T4: 7 rows of 167 words */
    bike5_rv64_zbc_evaluate_t4_641(b_rows1, b);
    for (size_t i = 0; i < 7; i++) {
        bike5_rv64_zbc_to_lanes_167(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 2968; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 2344; /* scratch for a callee */
    for (size_t i = 0; i < 7; i++) {
        bike5_rv64_zbc_mul_lanes_167(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike5_rv64_zbc_from_lanes_334(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 2344; /* the plain product: 1282 words */
    bike5_rv64_zbc_interpolate_t4_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_rv64_zbc_fold(out, product);
}

/* Evaluate b once. */
KERNEL void bike5_rv64_zbc_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 167, /* one operand of a batch of 1 rows */
        row1 = 167, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 167 words */
    bike5_rv64_zbc_evaluate_t4_641(b_rows1, b);
    for (size_t i = 0; i < 7; i++) {
        bike5_rv64_zbc_to_lanes_167(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* out = a * the prepared operand. */
KERNEL void bike5_rv64_zbc_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 167, /* one operand of a batch of 1 rows */
        row1 = 167, /* from one row to the next */
    };
    /* Split into 7 rows of 167 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 2344; /* a after split 1, by T4: 7 rows of 167 words */
    bike5_rv64_zbc_evaluate_t4_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 7; i++) {
        bike5_rv64_zbc_to_lanes_167(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 2968; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 2344; /* scratch for a callee */
    for (size_t i = 0; i < 7; i++) {
        bike5_rv64_zbc_mul_lanes_167(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike5_rv64_zbc_from_lanes_334(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 2344; /* the plain product: 1282 words */
    bike5_rv64_zbc_interpolate_t4_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_rv64_zbc_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_rv64_zbc_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_rv64_zbc_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_rv64_zbc_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_rv64_zbc_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_rv64_zbc_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[3632 + 7 + 32];
    bike5_rv64_zbc_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_rv64_zbc_wipe_stack(void) {
    volatile uint64_t space[(BIKE5_RV64_ZBC_STACK_BOUND(32448, 70720) - 384) / sizeof(uint64_t)];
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

void bike5_rv64_zbc_mul(
    uint64_t out[BIKE5_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE5_RV64_ZBC_WORDS], const uint64_t b[BIKE5_RV64_ZBC_WORDS]) {
    bike5_rv64_zbc_touch_stack(BIKE5_RV64_ZBC_STACK_BOUND(32448, 70720) - 384);
    bike5_rv64_zbc_mul_on_stack(out, a, b);
    bike5_rv64_zbc_wipe_stack();
}

void bike5_rv64_zbc_mul_scratch(
    uint64_t out[BIKE5_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE5_RV64_ZBC_WORDS], const uint64_t b[BIKE5_RV64_ZBC_WORDS], void *scratch) {
    bike5_rv64_zbc_touch_stack(BIKE5_RV64_ZBC_STACK_BOUND(0, 40832));
    bike5_rv64_zbc_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_rv64_zbc_prepare(void *prepared, const uint64_t b[BIKE5_RV64_ZBC_WORDS], void *scratch) {
    bike5_rv64_zbc_touch_stack(BIKE5_RV64_ZBC_STACK_BOUND(0, 40832));
    bike5_rv64_zbc_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_rv64_zbc_mul_prepared(
    uint64_t out[BIKE5_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE5_RV64_ZBC_WORDS], const void *prepared, void *scratch) {
    bike5_rv64_zbc_touch_stack(BIKE5_RV64_ZBC_STACK_BOUND(0, 40832));
    bike5_rv64_zbc_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_rv64_zbc_scratch_bytes(void) {
    return BIKE5_RV64_ZBC_SCRATCH_BYTES;
}
