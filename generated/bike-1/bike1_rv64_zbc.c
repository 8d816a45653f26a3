/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa rv64-zbc --lang c --prefix bike1_rv64_zbc
 *   --plan 'unroll(11) > lanes(T3P) > M6 > K2 > {6: K2, 5: K5, 3: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(11) > lanes(T3P) > M6 > K2 > {6: K2, 5: K5, 3: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_rv64_zbc.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_RV64_ZBC_GF2FORGE_ID) || \
    BIKE1_RV64_ZBC_BITS != 12323 || \
    BIKE1_RV64_ZBC_WORDS != 193 || \
    BIKE1_RV64_ZBC_OUT_WORDS != 193 || \
    BIKE1_RV64_ZBC_CONSTANT_TIME != 1 || \
    BIKE1_RV64_ZBC_SCRATCH_BYTES != 9152 || \
    BIKE1_RV64_ZBC_PREPARED_BYTES != 2688 || \
    BIKE1_RV64_ZBC_GF2FORGE_ID != 1170273642
#error "bike1_rv64_zbc.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE1_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE1_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^12323. */
static const uint64_t bike1_rv64_zbc_last_bits[1] = {
    0x00000007ffffffff,
};

/* Toom-Cook 3-way at the papers' points: 193 words to 5 rows of 66, padded with zeros.
 * The limbs of x have 65, 65, 63 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike1_rv64_zbc_evaluate_t3p_193(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 65, /* from one limb to the next: 65 words */
        row = 66, /* from one row to the next */
    };
    /* Words 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64_t v0 = x[0];
    const uint64_t t1 = v0 ^ x[limb];
    const uint64_t v2 = x[2 * limb];
    const uint64_t t3 = t1 ^ v2;
    rows[0] = v0;
    rows[row] = t3;
    rows[2 * row] = v0;
    rows[3 * row] = t3;
    rows[4 * row] = v2;
    const uint64_t v4 = x[1], v5 = x[limb];
    const uint64_t t6 = v4 ^ v5, t7 = v4 ^ x[limb + 1];
    const uint64_t v8 = x[2 * limb + 1];
    const uint64_t t9 = t7 ^ v8, t10 = v5 ^ t9;
    rows[1] = t6;
    rows[row + 1] = t10;
    rows[2 * row + 1] = v4;
    rows[3 * row + 1] = t9;
    rows[4 * row + 1] = v8;
    /* Words 2 to 61 of row0, row1, row2, row3, row4, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
        const uint64_t v11 = x[4 * i + 2];
        const uint64_t t12 = x[limb + 4 * i + 1] ^ x[2 * limb + 4 * i], t13 = v11 ^ t12;
        const uint64_t v14 = x[limb + 4 * i + 2];
        const uint64_t t15 = v11 ^ v14;
        const uint64_t v16 = x[2 * limb + 4 * i + 2];
        const uint64_t t17 = t15 ^ v16, t18 = t12 ^ t17;
        rows[4 * i + 2] = t13;
        rows[row + 4 * i + 2] = t18;
        rows[2 * row + 4 * i + 2] = v11;
        rows[3 * row + 4 * i + 2] = t17;
        rows[4 * row + 4 * i + 2] = v16;
        const uint64_t v19 = x[4 * i + 3];
        const uint64_t t20 = v14 ^ x[2 * limb + 4 * i + 1], t21 = v19 ^ t20;
        const uint64_t v22 = x[limb + 4 * i + 3];
        const uint64_t t23 = v19 ^ v22;
        const uint64_t v24 = x[2 * limb + 4 * i + 3];
        const uint64_t t25 = t23 ^ v24, t26 = t20 ^ t25;
        rows[4 * i + 3] = t21;
        rows[row + 4 * i + 3] = t26;
        rows[2 * row + 4 * i + 3] = v19;
        rows[3 * row + 4 * i + 3] = t25;
        rows[4 * row + 4 * i + 3] = v24;
        const uint64_t v27 = x[4 * i + 4];
        const uint64_t t28 = v16 ^ v22, t29 = v27 ^ t28;
        const uint64_t v30 = x[limb + 4 * i + 4];
        const uint64_t t31 = v27 ^ v30;
        const uint64_t v32 = x[2 * limb + 4 * i + 4];
        const uint64_t t33 = t31 ^ v32, t34 = t28 ^ t33;
        rows[4 * i + 4] = t29;
        rows[row + 4 * i + 4] = t34;
        rows[2 * row + 4 * i + 4] = v27;
        rows[3 * row + 4 * i + 4] = t33;
        rows[4 * row + 4 * i + 4] = v32;
        const uint64_t v35 = x[4 * i + 5];
        const uint64_t t36 = v24 ^ v30, t37 = v35 ^ t36;
        const uint64_t t38 = v35 ^ x[limb + 4 * i + 5];
        const uint64_t v39 = x[2 * limb + 4 * i + 5];
        const uint64_t t40 = t38 ^ v39, t41 = t36 ^ t40;
        rows[4 * i + 5] = t37;
        rows[row + 4 * i + 5] = t41;
        rows[2 * row + 4 * i + 5] = v35;
        rows[3 * row + 4 * i + 5] = t40;
        rows[4 * row + 4 * i + 5] = v39;
    }
    /* Words 62 to 65 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64_t v42 = x[62];
    const uint64_t t43 = x[limb + 61] ^ x[2 * limb + 60], t44 = v42 ^ t43;
    const uint64_t t45 = v42 ^ x[limb + 62];
    const uint64_t v46 = x[2 * limb + 62];
    const uint64_t t47 = t45 ^ v46, t48 = t43 ^ t47;
    rows[62] = t44;
    rows[row + 62] = t48;
    rows[2 * row + 62] = v42;
    rows[3 * row + 62] = t47;
    rows[4 * row + 62] = v46;
    const uint64_t v49 = x[63];
    const uint64_t t50 = x[limb + 62] ^ x[2 * limb + 61], t51 = v49 ^ t50;
    const uint64_t t52 = v49 ^ x[limb + 63], t53 = t50 ^ t52;
    rows[63] = t51;
    rows[row + 63] = t53;
    rows[2 * row + 63] = v49;
    rows[3 * row + 63] = t52;
    rows[4 * row + 63] = 0;
    const uint64_t v54 = x[64];
    const uint64_t t55 = x[limb + 63] ^ x[2 * limb + 62], t56 = v54 ^ t55;
    const uint64_t t57 = v54 ^ x[limb + 64], t58 = t55 ^ t57;
    rows[64] = t56;
    rows[row + 64] = t58;
    rows[2 * row + 64] = v54;
    rows[3 * row + 64] = t57;
    rows[4 * row + 64] = 0;
    const uint64_t v59 = x[limb + 64];
    rows[65] = v59;
    rows[row + 65] = v59;
    const uint64_t t60 = 0;
    rows[2 * row + 65] = t60;
    rows[3 * row + 65] = t60;
    rows[4 * row + 65] = t60;
}

/* Put each of 1 rows of 66 words in a lane. */
KERNEL void bike1_rv64_zbc_to_lanes_66(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 66; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 11 words in each of 1 lanes, by K2 > {6: K2, 5: K5, 3: K3}, in registers. r is 22 words
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike1_rv64_zbc_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 words, by K3. */
    const uint64_t v0 = a[0], v1 = b[0];
    const uint64_t m2 = CLMUL_WORD(v0, v1, 0);
    r[0] = m2;
    const uint64_t m3 = CLMUL_WORD(v0, v1, 1);
    const uint64_t v4 = a[1], v5 = b[1];
    const uint64_t m6 = CLMUL_WORD(v4, v5, 0), t7 = m3 ^ m6;
    const uint64_t t8 = m2 ^ t7;
    const uint64_t m9 = CLMUL_WORD(v4, v5, 1);
    const uint64_t v10 = a[2], v11 = b[2];
    const uint64_t m12 = CLMUL_WORD(v10, v11, 0), t13 = m9 ^ m12;
    const uint64_t t14 = t7 ^ t13, t15 = m2 ^ t14;
    const uint64_t m16 = CLMUL_WORD(v10, v11, 1);
    const uint64_t t17 = m16 ^ t13, t18 = t7 ^ t17;
    const uint64_t t19 = v0 ^ v4, t20 = v1 ^ v5;
    const uint64_t m21 = CLMUL_WORD(t19, t20, 0), t22 = m21 ^ t8;
    r[1] = t22;
    const uint64_t m23 = CLMUL_WORD(t19, t20, 1), t24 = m23 ^ t15;
    const uint64_t t25 = v0 ^ v10, t26 = v1 ^ v11;
    const uint64_t m27 = CLMUL_WORD(t25, t26, 0), t28 = m27 ^ t24;
    r[2] = t28;
    const uint64_t m29 = CLMUL_WORD(t25, t26, 1), t30 = m29 ^ t18;
    const uint64_t t31 = v4 ^ v10, t32 = v5 ^ v11;
    const uint64_t m33 = CLMUL_WORD(t31, t32, 0), t34 = m33 ^ t30;
    const uint64_t m35 = CLMUL_WORD(t31, t32, 1), t36 = m35 ^ t17;
    /* Sub-product p0/p1, of 3 words, by K3. */
    const uint64_t v37 = a[3], v38 = b[3];
    const uint64_t m39 = CLMUL_WORD(v37, v38, 0);
    const uint64_t t40 = t34 ^ m39, t41 = m2 ^ t40;
    const uint64_t m42 = CLMUL_WORD(v37, v38, 1);
    const uint64_t v43 = a[4], v44 = b[4];
    const uint64_t m45 = CLMUL_WORD(v43, v44, 0), t46 = m42 ^ m45;
    const uint64_t t47 = m39 ^ t46;
    const uint64_t m48 = CLMUL_WORD(v43, v44, 1);
    const uint64_t v49 = a[5], v50 = b[5];
    const uint64_t m51 = CLMUL_WORD(v49, v50, 0);
    const uint64_t t52 = m48 ^ m51, t53 = t46 ^ t52, t54 = m39 ^ t53;
    const uint64_t m55 = CLMUL_WORD(v49, v50, 1);
    const uint64_t t56 = m55 ^ t52, t57 = t46 ^ t56;
    const uint64_t t58 = v37 ^ v43, t59 = v38 ^ v44;
    const uint64_t m60 = CLMUL_WORD(t58, t59, 0), t61 = m60 ^ t47, t62 = t36 ^ t61;
    const uint64_t t63 = t22 ^ t62;
    const uint64_t m64 = CLMUL_WORD(t58, t59, 1), t65 = m64 ^ t54;
    const uint64_t t66 = v37 ^ v49, t67 = v38 ^ v50;
    const uint64_t m68 = CLMUL_WORD(t66, t67, 0), t69 = m68 ^ t65, t70 = m16 ^ t69;
    const uint64_t t71 = t28 ^ t70, t72 = m55 ^ t70;
    const uint64_t m73 = CLMUL_WORD(t66, t67, 1), t74 = m73 ^ t57;
    const uint64_t t75 = v43 ^ v49, t76 = v44 ^ v50;
    const uint64_t m77 = CLMUL_WORD(t75, t76, 0), t78 = m77 ^ t74;
    const uint64_t t79 = t78 ^ t40;
    const uint64_t m80 = CLMUL_WORD(t75, t76, 1), t81 = m80 ^ t56;
    const uint64_t t82 = t81 ^ t62;
    /* Sub-product p0/p01, of 3 words, by K3. */
    const uint64_t t83 = v0 ^ v37, t84 = v1 ^ v38;
    const uint64_t m85 = CLMUL_WORD(t83, t84, 0);
    const uint64_t t86 = m85 ^ t41;
    r[3] = t86;
    const uint64_t m87 = CLMUL_WORD(t83, t84, 1);
    const uint64_t t88 = v4 ^ v43, t89 = v5 ^ v44;
    const uint64_t m90 = CLMUL_WORD(t88, t89, 0), t91 = m87 ^ m90;
    const uint64_t t92 = m85 ^ t91;
    const uint64_t m93 = CLMUL_WORD(t88, t89, 1);
    const uint64_t t94 = a[2] ^ v49, t95 = b[2] ^ v50;
    const uint64_t m96 = CLMUL_WORD(t94, t95, 0), t97 = m93 ^ m96;
    const uint64_t t98 = t91 ^ t97, t99 = m85 ^ t98;
    const uint64_t m100 = CLMUL_WORD(t94, t95, 1);
    const uint64_t t101 = m100 ^ t97, t102 = t91 ^ t101;
    const uint64_t t103 = m100 ^ t72, t104 = t83 ^ t88;
    const uint64_t t105 = t84 ^ t89;
    const uint64_t m106 = CLMUL_WORD(t104, t105, 0), t107 = m106 ^ t92, t108 = t107 ^ t63;
    r[4] = t108;
    const uint64_t m109 = CLMUL_WORD(t104, t105, 1), t110 = m109 ^ t99;
    const uint64_t t111 = t83 ^ t94, t112 = t84 ^ t95;
    const uint64_t m113 = CLMUL_WORD(t111, t112, 0), t114 = m113 ^ t110, t115 = t114 ^ t71;
    r[5] = t115;
    const uint64_t m116 = CLMUL_WORD(t111, t112, 1), t117 = m116 ^ t102;
    const uint64_t t118 = t88 ^ t94, t119 = t89 ^ t95;
    const uint64_t m120 = CLMUL_WORD(t118, t119, 0), t121 = m120 ^ t117, t122 = t121 ^ t79;
    const uint64_t m123 = CLMUL_WORD(t118, t119, 1), t124 = m123 ^ t101, t125 = t124 ^ t82;
    /* Sub-product p1/p0, of 1 word, by S. */
    const uint64_t v126 = a[6], v127 = b[6];
    const uint64_t m128 = CLMUL_WORD(v126, v127, 0);
    const uint64_t t129 = t122 ^ m128, t130 = m2 ^ t129;
    const uint64_t m131 = CLMUL_WORD(v126, v127, 1);
    /* Sub-product p1/p1, of 1 word, by S. */
    const uint64_t v132 = a[7], v133 = b[7];
    const uint64_t m134 = CLMUL_WORD(v132, v133, 0), t135 = m131 ^ m134;
    const uint64_t t136 = m128 ^ t135;
    const uint64_t m137 = CLMUL_WORD(v132, v133, 1);
    /* Sub-product p1/p2, of 1 word, by S. */
    const uint64_t v138 = a[8], v139 = b[8];
    const uint64_t m140 = CLMUL_WORD(v138, v139, 0), t141 = m137 ^ m140;
    const uint64_t t142 = t135 ^ t141, t143 = m128 ^ t142;
    const uint64_t m144 = CLMUL_WORD(v138, v139, 1);
    /* Sub-product p1/p3, of 1 word, by S. */
    const uint64_t v145 = a[9], v146 = b[9];
    const uint64_t m147 = CLMUL_WORD(v145, v146, 0), t148 = m144 ^ m147;
    const uint64_t t149 = t141 ^ t148, t150 = t136 ^ t149;
    const uint64_t m151 = CLMUL_WORD(v145, v146, 1);
    /* Sub-product p1/p4, of 1 word, by S. */
    const uint64_t v152 = a[10], v153 = b[10];
    const uint64_t m154 = CLMUL_WORD(v152, v153, 0), t155 = m151 ^ m154;
    const uint64_t t156 = t148 ^ t155, t157 = t142 ^ t156, t158 = m128 ^ t157;
    const uint64_t m159 = CLMUL_WORD(v152, v153, 1);
    const uint64_t t160 = m159 ^ t155, t161 = t149 ^ t160, t162 = t135 ^ t161;
    const uint64_t t163 = t148 ^ t160, t164 = m159 ^ t156, t165 = t141 ^ t164;
    r[21] = m159;
    /* Sub-product p1/p01, of 1 word, by S. */
    const uint64_t t166 = v126 ^ v132, t167 = v127 ^ v133;
    const uint64_t m168 = CLMUL_WORD(t166, t167, 0), t169 = m168 ^ t136, t170 = t125 ^ t169;
    const uint64_t t171 = t22 ^ t170;
    const uint64_t m172 = CLMUL_WORD(t166, t167, 1), t173 = m172 ^ t143;
    /* Sub-product p1/p02, of 1 word, by S. */
    const uint64_t t174 = v126 ^ v138, t175 = v127 ^ v139;
    const uint64_t m176 = CLMUL_WORD(t174, t175, 0), t177 = m176 ^ t173, t178 = t103 ^ t177;
    const uint64_t t179 = t28 ^ t178;
    const uint64_t m180 = CLMUL_WORD(t174, t175, 1), t181 = m180 ^ t150;
    /* Sub-product p1/p03, of 1 word, by S. */
    const uint64_t t182 = v126 ^ v145;
    const uint64_t v183 = b[9];
    const uint64_t t184 = v127 ^ v183;
    const uint64_t m185 = CLMUL_WORD(t182, t184, 0), t186 = m185 ^ t181;
    const uint64_t m187 = CLMUL_WORD(t182, t184, 1), t188 = m187 ^ t158;
    /* Sub-product p1/p04, of 1 word, by S. */
    const uint64_t t189 = v126 ^ v152, t190 = v127 ^ v153;
    const uint64_t m191 = CLMUL_WORD(t189, t190, 0), t192 = m191 ^ t188;
    const uint64_t m193 = CLMUL_WORD(t189, t190, 1), t194 = m193 ^ t162;
    /* Sub-product p1/p12, of 1 word, by S. */
    const uint64_t t195 = v132 ^ v138, t196 = v133 ^ v139;
    const uint64_t m197 = CLMUL_WORD(t195, t196, 0), t198 = m197 ^ t186, t199 = t78 ^ t198;
    const uint64_t t200 = t86 ^ t199, t201 = m159 ^ t199;
    const uint64_t m202 = CLMUL_WORD(t195, t196, 1), t203 = m202 ^ t192;
    /* Sub-product p1/p13, of 1 word, by S. */
    const uint64_t t204 = v132 ^ v145, t205 = v133 ^ v183;
    const uint64_t m206 = CLMUL_WORD(t204, t205, 0), t207 = m206 ^ t203, t208 = t81 ^ t207;
    const uint64_t t209 = t108 ^ t208;
    const uint64_t m210 = CLMUL_WORD(t204, t205, 1), t211 = m210 ^ t194;
    /* Sub-product p1/p14, of 1 word, by S. */
    const uint64_t t212 = v132 ^ v152, t213 = v133 ^ v153;
    const uint64_t m214 = CLMUL_WORD(t212, t213, 0), t215 = m214 ^ t211;
    const uint64_t m216 = CLMUL_WORD(t212, t213, 1), t217 = m216 ^ t165;
    /* Sub-product p1/p23, of 1 word, by S. */
    const uint64_t t218 = v138 ^ v145, t219 = v139 ^ v183;
    const uint64_t m220 = CLMUL_WORD(t218, t219, 0), t221 = m220 ^ t215, t222 = m55 ^ t221;
    const uint64_t t223 = t115 ^ t222;
    r[17] = m55 ^ t222;
    const uint64_t m224 = CLMUL_WORD(t218, t219, 1), t225 = m224 ^ t217;
    /* Sub-product p1/p24, of 1 word, by S. */
    const uint64_t t226 = v138 ^ v152, t227 = v139 ^ v153;
    const uint64_t m228 = CLMUL_WORD(t226, t227, 0), t229 = m228 ^ t225;
    const uint64_t t230 = t229 ^ t129;
    r[18] = t229;
    const uint64_t m231 = CLMUL_WORD(t226, t227, 1), t232 = m231 ^ t163;
    /* Sub-product p1/p34, of 1 word, by S. */
    const uint64_t t233 = v145 ^ v152, t234 = v183 ^ v153;
    const uint64_t m235 = CLMUL_WORD(t233, t234, 0), t236 = m235 ^ t232;
    const uint64_t t237 = t236 ^ t170;
    r[19] = t236;
    const uint64_t m238 = CLMUL_WORD(t233, t234, 1), t239 = m238 ^ t160;
    const uint64_t t240 = t239 ^ t178;
    r[20] = t239;
    /* Sub-product p01/p0, of 3 words, by K3. */
    const uint64_t t241 = a[0] ^ v126, t242 = b[0] ^ v127;
    const uint64_t m243 = CLMUL_WORD(t241, t242, 0);
    r[6] = m243 ^ t130;
    const uint64_t m244 = CLMUL_WORD(t241, t242, 1);
    const uint64_t t245 = a[1] ^ v132, t246 = b[1] ^ v133;
    const uint64_t m247 = CLMUL_WORD(t245, t246, 0), t248 = m244 ^ m247;
    const uint64_t t249 = m243 ^ t248;
    const uint64_t m250 = CLMUL_WORD(t245, t246, 1);
    const uint64_t t251 = a[2] ^ v138, t252 = b[2] ^ v139;
    const uint64_t m253 = CLMUL_WORD(t251, t252, 0), t254 = m250 ^ m253;
    const uint64_t t255 = t248 ^ t254, t256 = m243 ^ t255;
    const uint64_t m257 = CLMUL_WORD(t251, t252, 1);
    const uint64_t t258 = m257 ^ t254, t259 = t248 ^ t258;
    const uint64_t t260 = t241 ^ t245, t261 = t242 ^ t246;
    const uint64_t m262 = CLMUL_WORD(t260, t261, 0), t263 = m262 ^ t249;
    r[7] = t263 ^ t171;
    const uint64_t m264 = CLMUL_WORD(t260, t261, 1), t265 = m264 ^ t256;
    const uint64_t t266 = t241 ^ t251, t267 = t242 ^ t252;
    const uint64_t m268 = CLMUL_WORD(t266, t267, 0), t269 = m268 ^ t265;
    r[8] = t269 ^ t179;
    const uint64_t m270 = CLMUL_WORD(t266, t267, 1), t271 = m270 ^ t259;
    const uint64_t t272 = t245 ^ t251, t273 = t246 ^ t252;
    const uint64_t m274 = CLMUL_WORD(t272, t273, 0), t275 = m274 ^ t271;
    const uint64_t m276 = CLMUL_WORD(t272, t273, 1), t277 = m276 ^ t258;
    /* Sub-product p01/p1, of 3 words, by K3. */
    const uint64_t t278 = a[3] ^ v145, t279 = b[3] ^ v183;
    const uint64_t m280 = CLMUL_WORD(t278, t279, 0);
    const uint64_t t281 = t275 ^ m280, t282 = m243 ^ t281;
    const uint64_t m283 = CLMUL_WORD(t278, t279, 1);
    const uint64_t t284 = a[4] ^ v152, t285 = b[4] ^ v153;
    const uint64_t m286 = CLMUL_WORD(t284, t285, 0), t287 = m283 ^ m286;
    const uint64_t t288 = m280 ^ t287;
    const uint64_t m289 = CLMUL_WORD(t284, t285, 1), t290 = m51 ^ m289;
    const uint64_t t291 = t287 ^ t290, t292 = m280 ^ t291;
    const uint64_t t293 = m55 ^ t290, t294 = t287 ^ t293;
    const uint64_t t295 = t278 ^ t284, t296 = t279 ^ t285;
    const uint64_t m297 = CLMUL_WORD(t295, t296, 0), t298 = m297 ^ t288, t299 = t277 ^ t298;
    const uint64_t t300 = t263 ^ t299;
    const uint64_t m301 = CLMUL_WORD(t295, t296, 1), t302 = m301 ^ t292;
    const uint64_t v303 = a[5];
    const uint64_t t304 = v303 ^ t278;
    const uint64_t v305 = b[5];
    const uint64_t t306 = v305 ^ t279;
    const uint64_t m307 = CLMUL_WORD(t304, t306, 0), t308 = m307 ^ t302, t309 = m257 ^ t308;
    const uint64_t t310 = t269 ^ t309, t311 = m55 ^ t309;
    const uint64_t m312 = CLMUL_WORD(t304, t306, 1), t313 = m312 ^ t294;
    const uint64_t t314 = v303 ^ t284, t315 = v305 ^ t285;
    const uint64_t m316 = CLMUL_WORD(t314, t315, 0), t317 = m316 ^ t313;
    const uint64_t t318 = t317 ^ t281;
    r[15] = t317 ^ t201;
    const uint64_t m319 = CLMUL_WORD(t314, t315, 1), t320 = m319 ^ t293;
    const uint64_t t321 = t320 ^ t299;
    r[16] = t320 ^ t208;
    /* Sub-product p01/p01, of 3 words, by K3. */
    const uint64_t t322 = t241 ^ t278, t323 = t242 ^ t279;
    const uint64_t m324 = CLMUL_WORD(t322, t323, 0);
    const uint64_t t325 = m324 ^ t282;
    r[9] = t325 ^ t200;
    const uint64_t m326 = CLMUL_WORD(t322, t323, 1);
    const uint64_t t327 = t245 ^ t284, t328 = t246 ^ t285;
    const uint64_t m329 = CLMUL_WORD(t327, t328, 0), t330 = m326 ^ m329;
    const uint64_t t331 = m324 ^ t330;
    const uint64_t m332 = CLMUL_WORD(t327, t328, 1);
    const uint64_t t333 = v303 ^ t251, t334 = v305 ^ t252;
    const uint64_t m335 = CLMUL_WORD(t333, t334, 0), t336 = m332 ^ m335;
    const uint64_t t337 = t330 ^ t336, t338 = m324 ^ t337;
    const uint64_t m339 = CLMUL_WORD(t333, t334, 1);
    const uint64_t t340 = m339 ^ t336, t341 = t330 ^ t340;
    const uint64_t t342 = m339 ^ t311;
    r[14] = t342 ^ t240;
    const uint64_t t343 = t322 ^ t327, t344 = t323 ^ t328;
    const uint64_t m345 = CLMUL_WORD(t343, t344, 0), t346 = m345 ^ t331, t347 = t346 ^ t300;
    r[10] = t347 ^ t209;
    const uint64_t m348 = CLMUL_WORD(t343, t344, 1), t349 = m348 ^ t338;
    const uint64_t t350 = t322 ^ t333, t351 = t323 ^ t334;
    const uint64_t m352 = CLMUL_WORD(t350, t351, 0), t353 = m352 ^ t349, t354 = t353 ^ t310;
    r[11] = t354 ^ t223;
    const uint64_t m355 = CLMUL_WORD(t350, t351, 1), t356 = m355 ^ t341;
    const uint64_t t357 = t327 ^ t333, t358 = t328 ^ t334;
    const uint64_t m359 = CLMUL_WORD(t357, t358, 0), t360 = m359 ^ t356, t361 = t360 ^ t318;
    r[12] = t361 ^ t230;
    const uint64_t m362 = CLMUL_WORD(t357, t358, 1), t363 = m362 ^ t340, t364 = t363 ^ t321;
    r[13] = t364 ^ t237;
}

/* r = a * b, of 66 words in each of 1 lanes, by M6. r is 132 words long. */
KERNEL void bike1_rv64_zbc_mul_lanes_66(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 11 }; /* from one limb to the next: 11 words */
    /* Evaluate. The limbs have 11, 11, 11, 11, 11, 11 words. */
    uint64_t *const a01 = r; /* a0 + a1: 11 words */
    uint64_t *const a12 = r + 11; /* a1 + a2: 11 words */
    uint64_t *const a012 = r + 22; /* a0 + a1 + a2: 11 words */
    uint64_t *const a45 = r + 33; /* a4 + a5: 11 words */
    uint64_t *const a34 = r + 44; /* a3 + a4: 11 words */
    uint64_t *const a345 = r + 55; /* a3 + a4 + a5: 11 words */
    uint64_t *const a14 = r + 66; /* a1 + a4: 11 words */
    uint64_t *const a23 = r + 77; /* a2 + a3: 11 words */
    uint64_t *const a025 = r + 88; /* a0 + a1 + a3 + a4 + a1 + a2 + a4 + a5 + a3: 11 words */
    uint64_t *const a0235 = r + 99; /* a0 + a1 + a3 + a4 + a1 + a2 + a4 + a5: 11 words */
    uint64_t *const a0134 = r + 110; /* a0 + a1 + a3 + a4: 11 words */
    uint64_t *const a1245 = r + 121; /* a1 + a2 + a4 + a5: 11 words */
    uint64_t *const a012345 = scratch + 312; /* a0 + a1 + a2 + a3 + a4 + a5: 11 words */
    uint64_t *const b01 = scratch + 24; /* b0 + b1: 11 words */
    uint64_t *const b12 = scratch + 48; /* b1 + b2: 11 words */
    uint64_t *const b012 = scratch + 72; /* b0 + b1 + b2: 11 words */
    uint64_t *const b45 = scratch + 96; /* b4 + b5: 11 words */
    uint64_t *const b34 = scratch + 120; /* b3 + b4: 11 words */
    uint64_t *const b345 = scratch + 144; /* b3 + b4 + b5: 11 words */
    uint64_t *const b14 = scratch + 168; /* b1 + b4: 11 words */
    uint64_t *const b23 = scratch + 192; /* b2 + b3: 11 words */
    uint64_t *const b025 = scratch + 216; /* b0 + b1 + b3 + b4 + b1 + b2 + b4 + b5 + b3: 11 words */
    uint64_t *const b0235 = scratch + 240; /* b0 + b1 + b3 + b4 + b1 + b2 + b4 + b5: 11 words */
    uint64_t *const b0134 = scratch + 264; /* b0 + b1 + b3 + b4: 11 words */
    uint64_t *const b1245 = scratch + 288; /* b1 + b2 + b4 + b5: 11 words */
    uint64_t *const b012345 = scratch + 328; /* b0 + b1 + b2 + b3 + b4 + b5: 11 words */
    /* Words 0 to 9 of a01, a12, a012, a45, a34, a345, a14, a23, a025, a0235, a0134, a1245, a012345, in
     * 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Word 10 of a01, a12, a012, a45, a34, a345, a14, a23, a025, a0235, a0134, a1245, a012345. */
    const uint64_t v36 = a[10], v37 = a[limb + 10];
    const uint64_t t38 = v36 ^ v37;
    const uint64_t v39 = a[2 * limb + 10];
    const uint64_t t40 = v37 ^ v39, t41 = t38 ^ v39;
    const uint64_t v42 = a[4 * limb + 10];
    const uint64_t t43 = v42 ^ a[5 * limb + 10];
    const uint64_t v44 = a[3 * limb + 10];
    const uint64_t t45 = v42 ^ v44, t46 = t43 ^ v44;
    const uint64_t t47 = v37 ^ v42, t48 = v39 ^ v44;
    const uint64_t t49 = t38 ^ t45, t50 = t40 ^ t43;
    const uint64_t t51 = t49 ^ t50, t52 = v44 ^ t51;
    const uint64_t t53 = t41 ^ t46;
    a01[10] = t38;
    a12[10] = t40;
    a012[10] = t41;
    a45[10] = t43;
    a34[10] = t45;
    a345[10] = t46;
    a14[10] = t47;
    a23[10] = t48;
    a025[10] = t52;
    a0235[10] = t51;
    a0134[10] = t49;
    a1245[10] = t50;
    a012345[10] = t53;
    /* Words 0 to 9 of b01, b12, b012, b45, b34, b345, b14, b23, b025, b0235, b0134, b1245, b012345, in
     * 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v54 = b[2 * i], v55 = b[limb + 2 * i];
        const uint64_t t56 = v54 ^ v55;
        const uint64_t v57 = b[2 * limb + 2 * i];
        const uint64_t t58 = v55 ^ v57, t59 = t56 ^ v57;
        const uint64_t v60 = b[4 * limb + 2 * i];
        const uint64_t t61 = v60 ^ b[5 * limb + 2 * i];
        const uint64_t v62 = b[3 * limb + 2 * i];
        const uint64_t t63 = v60 ^ v62, t64 = t61 ^ v62;
        const uint64_t t65 = v55 ^ v60, t66 = v57 ^ v62;
        const uint64_t t67 = t56 ^ t63, t68 = t58 ^ t61;
        const uint64_t t69 = t67 ^ t68, t70 = v62 ^ t69;
        const uint64_t t71 = t59 ^ t64;
        b01[2 * i] = t56;
        b12[2 * i] = t58;
        b012[2 * i] = t59;
        b45[2 * i] = t61;
        b34[2 * i] = t63;
        b345[2 * i] = t64;
        b14[2 * i] = t65;
        b23[2 * i] = t66;
        b025[2 * i] = t70;
        b0235[2 * i] = t69;
        b0134[2 * i] = t67;
        b1245[2 * i] = t68;
        b012345[2 * i] = t71;
        const uint64_t v72 = b[2 * i + 1], v73 = b[limb + 2 * i + 1];
        const uint64_t t74 = v72 ^ v73;
        const uint64_t v75 = b[2 * limb + 2 * i + 1];
        const uint64_t t76 = v73 ^ v75, t77 = t74 ^ v75;
        const uint64_t v78 = b[4 * limb + 2 * i + 1];
        const uint64_t t79 = v78 ^ b[5 * limb + 2 * i + 1];
        const uint64_t v80 = b[3 * limb + 2 * i + 1];
        const uint64_t t81 = v78 ^ v80, t82 = t79 ^ v80;
        const uint64_t t83 = v73 ^ v78, t84 = v75 ^ v80;
        const uint64_t t85 = t74 ^ t81, t86 = t76 ^ t79;
        const uint64_t t87 = t85 ^ t86, t88 = v80 ^ t87;
        const uint64_t t89 = t77 ^ t82;
        b01[2 * i + 1] = t74;
        b12[2 * i + 1] = t76;
        b012[2 * i + 1] = t77;
        b45[2 * i + 1] = t79;
        b34[2 * i + 1] = t81;
        b345[2 * i + 1] = t82;
        b14[2 * i + 1] = t83;
        b23[2 * i + 1] = t84;
        b025[2 * i + 1] = t88;
        b0235[2 * i + 1] = t87;
        b0134[2 * i + 1] = t85;
        b1245[2 * i + 1] = t86;
        b012345[2 * i + 1] = t89;
    }
    /* Word 10 of b01, b12, b012, b45, b34, b345, b14, b23, b025, b0235, b0134, b1245, b012345. */
    const uint64_t v90 = b[10], v91 = b[limb + 10];
    const uint64_t t92 = v90 ^ v91;
    const uint64_t v93 = b[2 * limb + 10];
    const uint64_t t94 = v91 ^ v93, t95 = t92 ^ v93;
    const uint64_t v96 = b[4 * limb + 10];
    const uint64_t t97 = v96 ^ b[5 * limb + 10];
    const uint64_t v98 = b[3 * limb + 10];
    const uint64_t t99 = v96 ^ v98, t100 = t97 ^ v98;
    const uint64_t t101 = v91 ^ v96, t102 = v93 ^ v98;
    const uint64_t t103 = t92 ^ t99, t104 = t94 ^ t97;
    const uint64_t t105 = t103 ^ t104, t106 = v98 ^ t105;
    const uint64_t t107 = t95 ^ t100;
    b01[10] = t92;
    b12[10] = t94;
    b012[10] = t95;
    b45[10] = t97;
    b34[10] = t99;
    b345[10] = t100;
    b14[10] = t101;
    b23[10] = t102;
    b025[10] = t106;
    b0235[10] = t105;
    b0134[10] = t103;
    b1245[10] = t104;
    b012345[10] = t107;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p01, a01, b01);
    uint64_t *const p12 = scratch + 24; /* a12 * b12: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p12, a12, b12);
    uint64_t *const p012 = scratch + 48; /* a012 * b012: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p012, a012, b012);
    uint64_t *const p45 = scratch + 72; /* a45 * b45: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p45, a45, b45);
    uint64_t *const p34 = scratch + 96; /* a34 * b34: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p34, a34, b34);
    uint64_t *const p345 = scratch + 120; /* a345 * b345: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p345, a345, b345);
    uint64_t *const p14 = scratch + 144; /* a14 * b14: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p14, a14, b14);
    uint64_t *const p23 = scratch + 168; /* a23 * b23: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p23, a23, b23);
    uint64_t *const p025 = scratch + 192; /* a025 * b025: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p025, a025, b025);
    uint64_t *const p0235 = scratch + 216; /* a0235 * b0235: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p0235, a0235, b0235);
    uint64_t *const p0134 = scratch + 240; /* a0134 * b0134: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p0134, a0134, b0134);
    uint64_t *const p1245 = scratch + 264; /* a1245 * b1245: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p1245, a1245, b1245);
    uint64_t *const p012345 = scratch + 288; /* a012345 * b012345: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p012345, a012345, b012345);
    uint64_t *const p0 = r; /* a0 * b0: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p0, a, b);
    uint64_t *const p1 = r + 22; /* a1 * b1: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p1, a + limb, b + limb);
    uint64_t *const p5 = r + 110; /* a5 * b5: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p5, a + 5 * limb, b + 5 * limb);
    uint64_t *const p4 = r + 88; /* a4 * b4: 22 words */
    bike1_rv64_zbc_mul_lanes_11(p4, a + 4 * limb, b + 4 * limb);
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
    /* Words 0 to 10 of r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
        const uint64_t v108 = p0[limb + i], v109 = p0[i];
        const uint64_t v110 = p01[i];
        const uint64_t t111 = v109 ^ v110;
        const uint64_t v112 = p1[i];
        const uint64_t t113 = t111 ^ v112, t114 = v108 ^ t113;
        const uint64_t v115 = p01[limb + i];
        const uint64_t t116 = v108 ^ v115;
        const uint64_t v117 = p1[limb + i];
        const uint64_t t118 = t116 ^ v117;
        const uint64_t v119 = p12[i];
        const uint64_t t120 = v110 ^ p012[i], t121 = v119 ^ t120, t122 = t118 ^ t121;
        const uint64_t v123 = p12[limb + i];
        const uint64_t t124 = v115 ^ p012[limb + i], t125 = v123 ^ t124;
        const uint64_t t126 = p23[i] ^ p025[i];
        /* On to u10. */
        const uint64_t t127 = v112 ^ t126;
        const uint64_t v128 = p34[i], v129 = p45[i];
        const uint64_t t130 = v129 ^ p345[i], t131 = v128 ^ t130;
        const uint64_t t132 = v119 ^ t131, t133 = t127 ^ t132;
        const uint64_t v134 = p4[i];
        const uint64_t t135 = t133 ^ v134;
        const uint64_t v136 = p0235[i];
        const uint64_t t137 = t135 ^ v136, t138 = t125 ^ t137;
        const uint64_t t139 = p23[limb + i] ^ p025[limb + i], t140 = v117 ^ t139;
        const uint64_t v141 = p34[limb + i], v142 = p45[limb + i];
        const uint64_t t143 = v142 ^ p345[limb + i];
        /* On to u16. */
        const uint64_t t144 = v141 ^ t143, t145 = v123 ^ t144;
        const uint64_t t146 = t140 ^ t145;
        const uint64_t v147 = p4[limb + i];
        const uint64_t t148 = t146 ^ v147;
        const uint64_t v149 = p0235[limb + i];
        const uint64_t t150 = t148 ^ v149, t151 = t130 ^ p14[i];
        const uint64_t t152 = t127 ^ t151, t153 = v110 ^ t152;
        const uint64_t v154 = p0134[i];
        const uint64_t t155 = t153 ^ v154, t156 = v136 ^ t155, t157 = t150 ^ t156;
        const uint64_t t158 = t143 ^ p14[limb + i], t159 = t140 ^ t158, t160 = v115 ^ t159;
        const uint64_t v161 = p0134[limb + i];
        const uint64_t t162 = t160 ^ v161, t163 = v149 ^ t162;
        const uint64_t t164 = t120 ^ t132, t165 = v154 ^ p012345[i];
        /* On to the results. */
        const uint64_t t166 = t164 ^ t165;
        const uint64_t v167 = p1245[i];
        const uint64_t t168 = t166 ^ v167, t169 = t163 ^ t168;
        const uint64_t t170 = t124 ^ t145, t171 = v161 ^ p012345[limb + i];
        const uint64_t t172 = t170 ^ t171;
        const uint64_t v173 = p1245[limb + i];
        const uint64_t t174 = t172 ^ v173, t175 = v129 ^ t133;
        const uint64_t v176 = p5[i];
        const uint64_t t177 = v109 ^ v176, t178 = t165 ^ t177;
        const uint64_t t179 = t175 ^ t178, t180 = t174 ^ t179;
        const uint64_t t181 = v142 ^ t146;
        const uint64_t v182 = p5[limb + i];
        const uint64_t t183 = v108 ^ v182, t184 = t171 ^ t183;
        const uint64_t t185 = t181 ^ t184, t186 = t126 ^ t151, t187 = t178 ^ t186, t188 = v167 ^ t187;
        const uint64_t t189 = t185 ^ t188, t190 = t139 ^ t158, t191 = t184 ^ t190, t192 = v173 ^ t191;
        const uint64_t t193 = t131 ^ t192, t194 = v129 ^ v176, t195 = v134 ^ t194, t196 = t144 ^ t195;
        const uint64_t t197 = v142 ^ v182, t198 = v147 ^ t197, t199 = v176 ^ t198;
        r[limb + i] = t114;
        r[2 * limb + i] = t122;
        r[3 * limb + i] = t138;
        r[4 * limb + i] = t157;
        r[5 * limb + i] = t169;
        r[6 * limb + i] = t180;
        r[7 * limb + i] = t189;
        r[8 * limb + i] = t193;
        r[9 * limb + i] = t196;
        r[10 * limb + i] = t199;
    }
}

/* Take 1 rows of 132 words out of their lanes. */
KERNEL void bike1_rv64_zbc_from_lanes_132(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 132; i++) {
        target[i] = source[i * square];
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 386 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 65)
 *   c1 = u0 + u2 + (low(c2) << 65)
 *   c2 = u2 + u1 + (low(c3) << 65)
 *   c3 = u1 + (low(c4) << 65)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike1_rv64_zbc_interpolate_t3p_193(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 65, /* from one limb to the next: 65 words */
        row = 132, /* from one row to the next */
    };
    /* Words 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const uint64_t v0 = rows[2 * row];
    const uint64_t t1 = v0 ^ rows[3 * row];
    const uint64_t v2 = rows[4 * row];
    const uint64_t t3 = t1 ^ v2;
    const uint64_t v4 = rows[1], v5 = rows[2 * row + 1];
    const uint64_t t6 = v4 ^ v5, t7 = t3 ^ t6;
    const uint64_t t8 = t3 ^ t7, t9 = v4 ^ rows[row + 1], t10 = t9 ^ rows[3 * row + 1], t11 = v5 ^ t10;
    const uint64_t t12 = t7 ^ t11;
    r[0] = v0;
    r[limb] = t8;
    r[2 * limb] = t12;
    r[3 * limb] = t11;
    r[4 * limb] = v2;
    const uint64_t v13 = rows[2 * row + 1];
    const uint64_t t14 = v13 ^ rows[3 * row + 1];
    const uint64_t v15 = rows[4 * row + 1];
    const uint64_t t16 = t14 ^ v15;
    const uint64_t v17 = rows[2], v18 = rows[2 * row + 2];
    const uint64_t t19 = v17 ^ v18, t20 = t16 ^ t19, t21 = t7 ^ t20;
    const uint64_t t22 = t11 ^ t21, t23 = t16 ^ t22;
    const uint64_t t24 = v17 ^ rows[row + 2], t25 = t24 ^ rows[3 * row + 2], t26 = v18 ^ t25;
    const uint64_t t27 = t11 ^ t26, t28 = t22 ^ t27;
    r[1] = v13;
    r[limb + 1] = t23;
    r[2 * limb + 1] = t28;
    r[3 * limb + 1] = t27;
    r[4 * limb + 1] = v15;
    /* Word 2 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * row4. */
    const uint64_t v29 = rows[2 * row + 2];
    const uint64_t t30 = v29 ^ rows[3 * row + 2];
    const uint64_t v31 = rows[4 * row + 2];
    const uint64_t t32 = t30 ^ v31;
    const uint64_t v33 = rows[3], v34 = rows[2 * row + 3];
    const uint64_t t35 = v33 ^ v34, t36 = t32 ^ t35, t37 = t21 ^ t36;
    const uint64_t t38 = t27 ^ t37, t39 = t32 ^ t38;
    const uint64_t t40 = v33 ^ rows[row + 3], t41 = t40 ^ rows[3 * row + 3], t42 = v34 ^ t41;
    const uint64_t t43 = t27 ^ t42, t44 = t38 ^ t43;
    r[2] = v29;
    r[limb + 2] = t39;
    r[2 * limb + 2] = t44;
    r[3 * limb + 2] = t43;
    r[4 * limb + 2] = v31;
    /* Words 3 to 64 of c0, c1, c2, c3, c4, in 31 turns. Terms that a later turn needs are carried. */
    uint64_t q45 = t37;
    uint64_t q46 = t43;
    for (size_t i = 0; i < 31; i++) {
        const uint64_t v47 = rows[2 * row + 2 * i + 3];
        const uint64_t t48 = v47 ^ rows[3 * row + 2 * i + 3];
        const uint64_t v49 = rows[4 * row + 2 * i + 3];
        const uint64_t t50 = t48 ^ v49;
        const uint64_t v51 = rows[2 * i + 4], v52 = rows[2 * row + 2 * i + 4];
        const uint64_t t53 = v51 ^ v52, t54 = t53 ^ rows[4 * row + 2 * i], t55 = t50 ^ t54, t56 = t55 ^ q45;
        const uint64_t t57 = t56 ^ q46, t58 = t50 ^ t57;
        const uint64_t t59 = v51 ^ rows[row + 2 * i + 4];
        const uint64_t v60 = rows[3 * row + 2 * i + 4];
        const uint64_t t61 = t59 ^ v60, t62 = v52 ^ t61, t63 = q46 ^ t62;
        const uint64_t t64 = t57 ^ t63;
        r[2 * i + 3] = v47;
        r[limb + 2 * i + 3] = t58;
        r[2 * limb + 2 * i + 3] = t64;
        r[3 * limb + 2 * i + 3] = t63;
        r[4 * limb + 2 * i + 3] = v49;
        const uint64_t t65 = v52 ^ v60;
        const uint64_t v66 = rows[4 * row + 2 * i + 4];
        const uint64_t t67 = t65 ^ v66;
        const uint64_t v68 = rows[2 * i + 5], v69 = rows[2 * row + 2 * i + 5];
        const uint64_t t70 = v68 ^ v69, t71 = t70 ^ rows[4 * row + 2 * i + 1], t72 = t67 ^ t71;
        const uint64_t t73 = t56 ^ t72, t74 = t63 ^ t73;
        const uint64_t t75 = t67 ^ t74, t76 = v68 ^ rows[row + 2 * i + 5];
        const uint64_t t77 = t76 ^ rows[3 * row + 2 * i + 5], t78 = v69 ^ t77, t79 = t63 ^ t78;
        const uint64_t t80 = t74 ^ t79;
        r[2 * i + 4] = v52;
        r[limb + 2 * i + 4] = t75;
        r[2 * limb + 2 * i + 4] = t80;
        r[3 * limb + 2 * i + 4] = t79;
        r[4 * limb + 2 * i + 4] = v66;
        q45 = t73;
        q46 = t79;
    }
    /* Words 65 to 124 of c0, c1, c2, c3, c4, in 30 turns. Terms that a later turn needs are carried. */
    uint64_t q81 = q45;
    uint64_t q82 = q46;
    for (size_t i = 0; i < 30; i++) {
        const uint64_t v83 = rows[2 * row + 2 * i + 65];
        const uint64_t t84 = v83 ^ r[limb + 2 * i], t85 = v83 ^ rows[3 * row + 2 * i + 65];
        const uint64_t v86 = rows[4 * row + 2 * i + 65];
        const uint64_t t87 = t85 ^ v86;
        const uint64_t v88 = rows[2 * i + 66], v89 = rows[2 * row + 2 * i + 66];
        const uint64_t t90 = v88 ^ v89, t91 = t90 ^ rows[4 * row + 2 * i + 62], t92 = t87 ^ t91;
        const uint64_t t93 = t92 ^ q81, t94 = t93 ^ q82;
        const uint64_t t95 = t87 ^ t94, t96 = t95 ^ r[2 * limb + 2 * i];
        const uint64_t t97 = v88 ^ rows[row + 2 * i + 66];
        const uint64_t v98 = rows[3 * row + 2 * i + 66];
        const uint64_t t99 = t97 ^ v98, t100 = v89 ^ t99, t101 = q82 ^ t100;
        const uint64_t t102 = t94 ^ t101, t103 = t102 ^ r[3 * limb + 2 * i];
        const uint64_t t104 = t101 ^ r[4 * limb + 2 * i];
        r[2 * i + 65] = t84;
        r[limb + 2 * i + 65] = t96;
        r[2 * limb + 2 * i + 65] = t103;
        r[3 * limb + 2 * i + 65] = t104;
        r[4 * limb + 2 * i + 65] = v86;
        const uint64_t t105 = v89 ^ r[limb + 2 * i + 1], t106 = v89 ^ v98;
        const uint64_t v107 = rows[4 * row + 2 * i + 66];
        const uint64_t t108 = t106 ^ v107;
        const uint64_t v109 = rows[2 * i + 67], v110 = rows[2 * row + 2 * i + 67];
        const uint64_t t111 = v109 ^ v110, t112 = t111 ^ rows[4 * row + 2 * i + 63], t113 = t108 ^ t112;
        const uint64_t t114 = t93 ^ t113, t115 = t101 ^ t114;
        const uint64_t t116 = t108 ^ t115, t117 = t116 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t118 = v109 ^ rows[row + 2 * i + 67], t119 = t118 ^ rows[3 * row + 2 * i + 67];
        const uint64_t t120 = v110 ^ t119, t121 = t101 ^ t120;
        const uint64_t t122 = t115 ^ t121, t123 = t122 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t124 = t121 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 66] = t105;
        r[limb + 2 * i + 66] = t117;
        r[2 * limb + 2 * i + 66] = t123;
        r[3 * limb + 2 * i + 66] = t124;
        r[4 * limb + 2 * i + 66] = v107;
        q81 = t114;
        q82 = t121;
    }
    /* Word 125 of c0, c1, c2, c3, c4. */
    const uint64_t v125 = rows[2 * row + 125];
    const uint64_t t126 = v125 ^ r[limb + 60], t127 = v125 ^ rows[3 * row + 125];
    const uint64_t v128 = rows[4 * row + 125];
    const uint64_t t129 = t127 ^ v128;
    const uint64_t v130 = rows[126], v131 = rows[2 * row + 126];
    const uint64_t t132 = v130 ^ v131, t133 = t132 ^ rows[4 * row + 122], t134 = t129 ^ t133;
    const uint64_t t135 = q81 ^ t134, t136 = q82 ^ t135;
    const uint64_t t137 = t129 ^ t136, t138 = t137 ^ r[2 * limb + 60];
    const uint64_t t139 = v130 ^ rows[row + 126], t140 = t139 ^ rows[3 * row + 126], t141 = v131 ^ t140;
    const uint64_t t142 = q82 ^ t141, t143 = t136 ^ t142, t144 = t143 ^ r[3 * limb + 60];
    const uint64_t t145 = t142 ^ r[4 * limb + 60];
    r[125] = t126;
    r[limb + 125] = t138;
    r[2 * limb + 125] = t144;
    r[3 * limb + 125] = t145;
    r[4 * limb + 125] = v128;
    /* Words 126 to 129 of c0, c1, c2, c3, in 4 turns. Terms that a later turn needs are carried. */
    uint64_t q146 = t135;
    uint64_t q147 = t142;
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v148 = rows[2 * row + i + 126];
        const uint64_t t149 = v148 ^ r[limb + i + 61], t150 = v148 ^ rows[3 * row + i + 126];
        const uint64_t t151 = t150 ^ rows[4 * row + i + 126];
        const uint64_t v152 = rows[i + 127], v153 = rows[2 * row + i + 127];
        const uint64_t t154 = v152 ^ v153, t155 = t154 ^ rows[4 * row + i + 123], t156 = t151 ^ t155;
        const uint64_t t157 = t156 ^ q146, t158 = t157 ^ q147;
        const uint64_t t159 = t151 ^ t158, t160 = t159 ^ r[2 * limb + i + 61];
        const uint64_t t161 = v152 ^ rows[row + i + 127], t162 = t161 ^ rows[3 * row + i + 127];
        const uint64_t t163 = v153 ^ t162, t164 = q147 ^ t163;
        const uint64_t t165 = t158 ^ t164, t166 = t165 ^ r[3 * limb + i + 61];
        const uint64_t t167 = t164 ^ r[4 * limb + i + 61];
        r[i + 126] = t149;
        r[limb + i + 126] = t160;
        r[2 * limb + i + 126] = t166;
        r[3 * limb + i + 126] = t167;
        q146 = t157;
        q147 = t164;
    }
}

/* out = the low 12323 bits of p xor (p >> 12323). */
KERNEL void bike1_rv64_zbc_fold(uint64_t *out, const uint64_t *p) {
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
    out[192] = t16 & bike1_rv64_zbc_last_bits[0];
}

/* out = a * b. */
KERNEL void bike1_rv64_zbc_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 66, /* one operand of a batch of 1 rows */
        row1 = 66, /* from one row to the next */
    };
    /* Split into 5 rows of 66 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 664; /* a after split 1, by T3P: 5 rows of 66 words */
    bike1_rv64_zbc_evaluate_t3p_193(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        bike1_rv64_zbc_to_lanes_66(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 664; /* b after split 1, by T3P: 5 rows of 66 words */
    bike1_rv64_zbc_evaluate_t3p_193(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        bike1_rv64_zbc_to_lanes_66(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1008; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 664; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        bike1_rv64_zbc_mul_lanes_66(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike1_rv64_zbc_from_lanes_132(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 664; /* the plain product: 386 words */
    bike1_rv64_zbc_interpolate_t3p_193(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_rv64_zbc_fold(out, product);
}

/* Evaluate b once. */
KERNEL void bike1_rv64_zbc_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 66, /* one operand of a batch of 1 rows */
        row1 = 66, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 66 words */
    bike1_rv64_zbc_evaluate_t3p_193(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        bike1_rv64_zbc_to_lanes_66(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* out = a * the prepared operand. */
KERNEL void bike1_rv64_zbc_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 66, /* one operand of a batch of 1 rows */
        row1 = 66, /* from one row to the next */
    };
    /* Split into 5 rows of 66 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 664; /* a after split 1, by T3P: 5 rows of 66 words */
    bike1_rv64_zbc_evaluate_t3p_193(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        bike1_rv64_zbc_to_lanes_66(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1008; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 664; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        bike1_rv64_zbc_mul_lanes_66(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike1_rv64_zbc_from_lanes_132(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 664; /* the plain product: 386 words */
    bike1_rv64_zbc_interpolate_t3p_193(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_rv64_zbc_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike1_rv64_zbc_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike1_rv64_zbc_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike1_rv64_zbc_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike1_rv64_zbc_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike1_rv64_zbc_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[1144 + 7 + 32];
    bike1_rv64_zbc_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_rv64_zbc_wipe_stack(void) {
    volatile uint64_t space[(BIKE1_RV64_ZBC_STACK_BOUND(12160, 26816) - 384) / sizeof(uint64_t)];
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

void bike1_rv64_zbc_mul(
    uint64_t out[BIKE1_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE1_RV64_ZBC_WORDS], const uint64_t b[BIKE1_RV64_ZBC_WORDS]) {
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(12160, 26816) - 384);
    bike1_rv64_zbc_mul_on_stack(out, a, b);
    bike1_rv64_zbc_wipe_stack();
}

void bike1_rv64_zbc_mul_scratch(
    uint64_t out[BIKE1_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE1_RV64_ZBC_WORDS], const uint64_t b[BIKE1_RV64_ZBC_WORDS], void *scratch) {
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(0, 16832));
    bike1_rv64_zbc_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_rv64_zbc_prepare(void *prepared, const uint64_t b[BIKE1_RV64_ZBC_WORDS], void *scratch) {
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(0, 16832));
    bike1_rv64_zbc_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_rv64_zbc_mul_prepared(
    uint64_t out[BIKE1_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE1_RV64_ZBC_WORDS], const void *prepared, void *scratch) {
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(0, 16832));
    bike1_rv64_zbc_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_rv64_zbc_scratch_bytes(void) {
    return BIKE1_RV64_ZBC_SCRATCH_BYTES;
}
