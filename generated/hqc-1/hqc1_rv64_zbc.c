/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa rv64-zbc --lang c --prefix hqc1_rv64_zbc
 *   --plan 'unroll(17) > lanes(T3P) > T3P > {33 32 17 16 10 9 8 4 2: K2, 30: K3, 5: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(17) > lanes(T3P) > T3P > {33 32 17 16 10 9 8 4 2: K2, 30: K3, 5: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_rv64_zbc.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_RV64_ZBC_GF2FORGE_ID) || \
    HQC1_RV64_ZBC_BITS != 17669 || \
    HQC1_RV64_ZBC_WORDS != 277 || \
    HQC1_RV64_ZBC_OUT_WORDS != 277 || \
    HQC1_RV64_ZBC_CONSTANT_TIME != 1 || \
    HQC1_RV64_ZBC_SCRATCH_BYTES != 12032 || \
    HQC1_RV64_ZBC_PREPARED_BYTES != 3776 || \
    HQC1_RV64_ZBC_GF2FORGE_ID != 631113281
#error "hqc1_rv64_zbc.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_rv64_zbc_last_bits[1] = {
    0x000000000000001f,
};

/* Toom-Cook 3-way at the papers' points: 277 words to 5 rows of 94, padded with zeros.
 * The limbs of x have 93, 93, 91 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc1_rv64_zbc_evaluate_t3p_277(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 93, /* from one limb to the next: 93 words */
        row = 94, /* from one row to the next */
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
    /* Words 2 to 89 of row0, row1, row2, row3, row4, in 22 turns. */
    for (size_t i = 0; i < 22; i++) {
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
    /* Words 90 to 93 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64_t v42 = x[90];
    const uint64_t t43 = x[limb + 89] ^ x[2 * limb + 88], t44 = v42 ^ t43;
    const uint64_t t45 = v42 ^ x[limb + 90];
    const uint64_t v46 = x[2 * limb + 90];
    const uint64_t t47 = t45 ^ v46, t48 = t43 ^ t47;
    rows[90] = t44;
    rows[row + 90] = t48;
    rows[2 * row + 90] = v42;
    rows[3 * row + 90] = t47;
    rows[4 * row + 90] = v46;
    const uint64_t v49 = x[91];
    const uint64_t t50 = x[limb + 90] ^ x[2 * limb + 89], t51 = v49 ^ t50;
    const uint64_t t52 = v49 ^ x[limb + 91], t53 = t50 ^ t52;
    rows[91] = t51;
    rows[row + 91] = t53;
    rows[2 * row + 91] = v49;
    rows[3 * row + 91] = t52;
    rows[4 * row + 91] = 0;
    const uint64_t v54 = x[92];
    const uint64_t t55 = x[limb + 91] ^ x[2 * limb + 90], t56 = v54 ^ t55;
    const uint64_t t57 = v54 ^ x[limb + 92], t58 = t55 ^ t57;
    rows[92] = t56;
    rows[row + 92] = t58;
    rows[2 * row + 92] = v54;
    rows[3 * row + 92] = t57;
    rows[4 * row + 92] = 0;
    const uint64_t v59 = x[limb + 92];
    rows[93] = v59;
    rows[row + 93] = v59;
    const uint64_t t60 = 0;
    rows[2 * row + 93] = t60;
    rows[3 * row + 93] = t60;
    rows[4 * row + 93] = t60;
}

/* Put each of 1 rows of 94 words in a lane. */
KERNEL void hqc1_rv64_zbc_to_lanes_94(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 94; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 17 words in each of 1 lanes, by K2^2 > {5: K5, 4 2: K2}, in registers. r is 34 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc1_rv64_zbc_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 16 words in each of 1 lanes, by K2^4, in registers. r is 32 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc1_rv64_zbc_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 33 words in each of 1 lanes, by K2. r is 66 words long. */
KERNEL void hqc1_rv64_zbc_mul_lanes_33(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 17 }; /* from one limb to the next: 17 words */
    /* Evaluate. The limbs have 17, 16 words. */
    uint64_t *const a01 = r; /* a0 + a1: 17 words */
    uint64_t *const b01 = r + 17; /* b0 + b1: 17 words */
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
    /* Word 16 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t v8 = b[16];
    a01[16] = a[16];
    b01[16] = v8;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 34 words */
    hqc1_rv64_zbc_mul_lanes_17(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 34 words */
    hqc1_rv64_zbc_mul_lanes_17(p0, a, b);
    uint64_t *const p1 = r + 34; /* a1 * b1: 32 words */
    hqc1_rv64_zbc_mul_lanes_16(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t t9 = p0[limb + 4 * i] ^ p1[4 * i], t10 = t9 ^ p0[4 * i], t11 = t10 ^ p01[4 * i];
        const uint64_t t12 = t9 ^ p1[limb + 4 * i], t13 = t12 ^ p01[limb + 4 * i];
        r[limb + 4 * i] = t11;
        r[2 * limb + 4 * i] = t13;
        const uint64_t t14 = p0[limb + 4 * i + 1] ^ p1[4 * i + 1], t15 = t14 ^ p0[4 * i + 1];
        const uint64_t t16 = t15 ^ p01[4 * i + 1], t17 = t14 ^ p1[limb + 4 * i + 1];
        const uint64_t t18 = t17 ^ p01[limb + 4 * i + 1];
        r[limb + 4 * i + 1] = t16;
        r[2 * limb + 4 * i + 1] = t18;
        const uint64_t t19 = p0[limb + 4 * i + 2] ^ p1[4 * i + 2], t20 = t19 ^ p0[4 * i + 2];
        const uint64_t t21 = t20 ^ p01[4 * i + 2], t22 = t19 ^ p1[limb + 4 * i + 2];
        const uint64_t t23 = t22 ^ p01[limb + 4 * i + 2];
        r[limb + 4 * i + 2] = t21;
        r[2 * limb + 4 * i + 2] = t23;
        const uint64_t t24 = p0[limb + 4 * i + 3] ^ p1[4 * i + 3], t25 = t24 ^ p0[4 * i + 3];
        const uint64_t t26 = t25 ^ p01[4 * i + 3], t27 = t24 ^ p1[limb + 4 * i + 3];
        const uint64_t t28 = t27 ^ p01[limb + 4 * i + 3];
        r[limb + 4 * i + 3] = t26;
        r[2 * limb + 4 * i + 3] = t28;
    }
    /* Words 12 to 16 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t29 = p0[limb + 12] ^ p1[12], t30 = t29 ^ p0[12], t31 = t30 ^ p01[12];
    const uint64_t t32 = t29 ^ p1[limb + 12], t33 = t32 ^ p01[limb + 12];
    r[limb + 12] = t31;
    r[2 * limb + 12] = t33;
    const uint64_t t34 = p0[limb + 13] ^ p1[13], t35 = t34 ^ p0[13], t36 = t35 ^ p01[13];
    const uint64_t t37 = t34 ^ p1[limb + 13], t38 = t37 ^ p01[limb + 13];
    r[limb + 13] = t36;
    r[2 * limb + 13] = t38;
    const uint64_t t39 = p0[limb + 14] ^ p1[14], t40 = t39 ^ p0[14], t41 = t40 ^ p01[14];
    const uint64_t t42 = t39 ^ p1[limb + 14], t43 = t42 ^ p01[limb + 14];
    r[limb + 14] = t41;
    r[2 * limb + 14] = t43;
    const uint64_t t44 = p0[limb + 15] ^ p1[15], t45 = t44 ^ p0[15], t46 = t45 ^ p01[15];
    const uint64_t t47 = t44 ^ p01[limb + 15];
    r[limb + 15] = t46;
    r[2 * limb + 15] = t47;
    const uint64_t t48 = p0[limb + 16] ^ p1[16], t49 = t48 ^ p0[16], t50 = t49 ^ p01[16];
    const uint64_t t51 = t48 ^ p01[limb + 16];
    r[limb + 16] = t50;
    r[2 * limb + 16] = t51;
}

/* r = a * b, of 32 words in each of 1 lanes, by K2. r is 64 words long. */
KERNEL void hqc1_rv64_zbc_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_rv64_zbc_mul_lanes_16(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 32 words */
    hqc1_rv64_zbc_mul_lanes_16(p0, a, b);
    uint64_t *const p1 = r + 32; /* a1 * b1: 32 words */
    hqc1_rv64_zbc_mul_lanes_16(p1, a + limb, b + limb);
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

/* r = a * b, of 10 words in each of 1 lanes, by K2 > K5, in registers. r is 20 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc1_rv64_zbc_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void hqc1_rv64_zbc_mul_lanes_30(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_rv64_zbc_mul_lanes_10(p01, a01, b01);
    uint64_t *const p02 = scratch + 24; /* a02 * b02: 20 words */
    hqc1_rv64_zbc_mul_lanes_10(p02, a02, b02);
    uint64_t *const p12 = scratch + 48; /* a12 * b12: 20 words */
    hqc1_rv64_zbc_mul_lanes_10(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 20 words */
    hqc1_rv64_zbc_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 20 words */
    hqc1_rv64_zbc_mul_lanes_10(p1, a + limb, b + limb);
    uint64_t *const p2 = r + 40; /* a2 * b2: 20 words */
    hqc1_rv64_zbc_mul_lanes_10(p2, a + 2 * limb, b + 2 * limb);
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

/* r = a * b, of 94 words in each of 1 lanes, by T3P. r is 188 words long. */
KERNEL void hqc1_rv64_zbc_mul_lanes_94(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 32 }; /* from one limb to the next: 32 words */
    /* Evaluate. The limbs have 32, 32, 30 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 32 words */
    uint64_t *const a_y1 = r + 32; /* a0 + (a1 << 1) + (a2 << 2): 33 words */
    uint64_t *const a_y2 = r + 65; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 33 words */
    uint64_t *const b012 = r + 98; /* b0 + b1 + b2: 32 words */
    uint64_t *const b_y1 = r + 130; /* b0 + (b1 << 1) + (b2 << 2): 33 words */
    uint64_t *const b_y2 = scratch + 144; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 33 words */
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
    /* Words 2 to 29 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 14 turns. */
    for (size_t i = 0; i < 14; i++) {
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
    /* Words 30 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[30];
    const uint64_t t45 = v44 ^ a[limb + 30], t46 = a[limb + 29] ^ a[2 * limb + 28];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[30];
    const uint64_t t50 = v49 ^ b[limb + 30], t51 = b[limb + 29] ^ b[2 * limb + 28];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[30] = t45;
    a_y1[30] = t47;
    a_y2[30] = t48;
    b012[30] = t50;
    b_y1[30] = t52;
    b_y2[30] = t53;
    const uint64_t v54 = a[31];
    const uint64_t t55 = v54 ^ a[limb + 31], t56 = a[limb + 30] ^ a[2 * limb + 29];
    const uint64_t t57 = v54 ^ t56, t58 = t55 ^ t56;
    const uint64_t v59 = b[31];
    const uint64_t t60 = v59 ^ b[limb + 31], t61 = b[limb + 30] ^ b[2 * limb + 29];
    const uint64_t t62 = v59 ^ t61, t63 = t60 ^ t61;
    a012[31] = t55;
    a_y1[31] = t57;
    a_y2[31] = t58;
    b012[31] = t60;
    b_y1[31] = t62;
    b_y2[31] = t63;
    /* Word 32 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v64 = a[limb + 31], v65 = b[limb + 31];
    a_y1[32] = v64;
    a_y2[32] = v64;
    b_y1[32] = v65;
    b_y2[32] = v65;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 66 words */
    uint64_t *const rest = scratch + 72; /* scratch for a callee */
    hqc1_rv64_zbc_mul_lanes_33(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 72; /* a_y2 * b_y2: 66 words */
    uint64_t *const rest_2 = scratch + 184; /* scratch for a callee */
    hqc1_rv64_zbc_mul_lanes_33(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 216; /* a0 * b0: 64 words */
    uint64_t *const rest_3 = scratch + 144; /* scratch for a callee */
    hqc1_rv64_zbc_mul_lanes_32(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 280; /* a012 * b012: 64 words */
    hqc1_rv64_zbc_mul_lanes_32(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 128; /* a2 * b2: 60 words */
    hqc1_rv64_zbc_mul_lanes_30(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 32)
     *   c1 = u0 + u2 + (low(c2) << 32)
     *   c2 = u2 + u1 + (low(c3) << 32)
     *   c3 = u1 + (low(c4) << 32)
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
    /* Words 3 to 30 of c0, c1, c2, c3, in 14 turns. Terms that a later turn needs are carried. */
    uint64_t q108 = t100;
    uint64_t q109 = t106;
    for (size_t i = 0; i < 14; i++) {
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
    /* Word 31 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v142 = p0[31];
    const uint64_t t143 = v142 ^ p012[31], t144 = t143 ^ p2[31];
    const uint64_t v145 = p_y1[32], v146 = p0[32];
    const uint64_t t147 = v145 ^ v146, t148 = t147 ^ p2[28], t149 = t144 ^ t148, t150 = q108 ^ t149;
    const uint64_t t151 = q109 ^ t150, t152 = t144 ^ t151;
    const uint64_t t153 = v145 ^ p_y2[32], t154 = t153 ^ p012[32], t155 = v146 ^ t154, t156 = q109 ^ t155;
    const uint64_t t157 = t151 ^ t156;
    r[31] = v142;
    r[limb + 31] = t152;
    r[2 * limb + 31] = t157;
    r[3 * limb + 31] = t156;
    /* Words 32 to 59 of c0, c1, c2, c3, in 14 turns. Terms that a later turn needs are carried. */
    uint64_t q158 = t150;
    uint64_t q159 = t156;
    for (size_t i = 0; i < 14; i++) {
        const uint64_t v160 = p0[2 * i + 32];
        const uint64_t t161 = v160 ^ r[limb + 2 * i], t162 = v160 ^ p012[2 * i + 32];
        const uint64_t t163 = t162 ^ p2[2 * i + 32];
        const uint64_t v164 = p_y1[2 * i + 33], v165 = p0[2 * i + 33];
        const uint64_t t166 = v164 ^ v165, t167 = t166 ^ p2[2 * i + 29], t168 = t163 ^ t167;
        const uint64_t t169 = t168 ^ q158, t170 = t169 ^ q159;
        const uint64_t t171 = t163 ^ t170, t172 = t171 ^ r[2 * limb + 2 * i];
        const uint64_t t173 = v164 ^ p_y2[2 * i + 33];
        const uint64_t v174 = p012[2 * i + 33];
        const uint64_t t175 = t173 ^ v174, t176 = v165 ^ t175, t177 = q159 ^ t176;
        const uint64_t t178 = t170 ^ t177, t179 = t178 ^ r[3 * limb + 2 * i];
        const uint64_t t180 = t177 ^ r[4 * limb + 2 * i];
        r[2 * i + 32] = t161;
        r[limb + 2 * i + 32] = t172;
        r[2 * limb + 2 * i + 32] = t179;
        r[3 * limb + 2 * i + 32] = t180;
        const uint64_t t181 = v165 ^ r[limb + 2 * i + 1], t182 = v165 ^ v174, t183 = t182 ^ p2[2 * i + 33];
        const uint64_t v184 = p_y1[2 * i + 34], v185 = p0[2 * i + 34];
        const uint64_t t186 = v184 ^ v185, t187 = t186 ^ p2[2 * i + 30], t188 = t183 ^ t187;
        const uint64_t t189 = t169 ^ t188, t190 = t177 ^ t189;
        const uint64_t t191 = t183 ^ t190, t192 = t191 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t193 = v184 ^ p_y2[2 * i + 34], t194 = t193 ^ p012[2 * i + 34], t195 = v185 ^ t194;
        const uint64_t t196 = t177 ^ t195, t197 = t190 ^ t196, t198 = t197 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t199 = t196 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 33] = t181;
        r[limb + 2 * i + 33] = t192;
        r[2 * limb + 2 * i + 33] = t198;
        r[3 * limb + 2 * i + 33] = t199;
        q158 = t189;
        q159 = t196;
    }
    /* Words 60 to 62 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q200 = q158;
    uint64_t q201 = q159;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v202 = p0[i + 60];
        const uint64_t t203 = v202 ^ r[limb + i + 28], t204 = v202 ^ p012[i + 60];
        const uint64_t v205 = p_y1[i + 61], v206 = p0[i + 61];
        const uint64_t t207 = v205 ^ v206, t208 = t207 ^ p2[i + 57], t209 = t204 ^ t208, t210 = t209 ^ q200;
        const uint64_t t211 = t210 ^ q201, t212 = t204 ^ t211, t213 = t212 ^ r[2 * limb + i + 28];
        const uint64_t t214 = v205 ^ p_y2[i + 61], t215 = t214 ^ p012[i + 61], t216 = v206 ^ t215;
        const uint64_t t217 = q201 ^ t216, t218 = t211 ^ t217, t219 = t218 ^ r[3 * limb + i + 28];
        const uint64_t t220 = t217 ^ r[4 * limb + i + 28];
        r[i + 60] = t203;
        r[limb + i + 60] = t213;
        r[2 * limb + i + 60] = t219;
        r[3 * limb + i + 60] = t220;
        q200 = t210;
        q201 = t217;
    }
    /* Word 63 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v221 = p0[63];
    const uint64_t t222 = v221 ^ r[limb + 31], t223 = v221 ^ p012[63];
    const uint64_t v224 = p_y1[64];
    const uint64_t t225 = t223 ^ v224, t226 = q200 ^ t225, t227 = q201 ^ t226;
    const uint64_t t228 = t223 ^ t227, t229 = t228 ^ r[2 * limb + 31];
    const uint64_t t230 = v224 ^ p_y2[64], t231 = q201 ^ t230;
    const uint64_t t232 = t227 ^ t231, t233 = t232 ^ r[3 * limb + 31];
    const uint64_t t234 = t231 ^ r[4 * limb + 31];
    r[63] = t222;
    r[limb + 63] = t229;
    r[2 * limb + 63] = t233;
    r[3 * limb + 63] = t234;
}

/* Take 1 rows of 188 words out of their lanes. */
KERNEL void hqc1_rv64_zbc_from_lanes_188(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 188; i++) {
        target[i] = source[i * square];
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 554 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 93)
 *   c1 = u0 + u2 + (low(c2) << 93)
 *   c2 = u2 + u1 + (low(c3) << 93)
 *   c3 = u1 + (low(c4) << 93)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_rv64_zbc_interpolate_t3p_277(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 93, /* from one limb to the next: 93 words */
        row = 188, /* from one row to the next */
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
    /* Words 3 to 92 of c0, c1, c2, c3, c4, in 45 turns. Terms that a later turn needs are carried. */
    uint64_t q45 = t37;
    uint64_t q46 = t43;
    for (size_t i = 0; i < 45; i++) {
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
    /* Words 93 to 180 of c0, c1, c2, c3, c4, in 44 turns. Terms that a later turn needs are carried. */
    uint64_t q81 = q45;
    uint64_t q82 = q46;
    for (size_t i = 0; i < 44; i++) {
        const uint64_t v83 = rows[2 * row + 2 * i + 93];
        const uint64_t t84 = v83 ^ r[limb + 2 * i], t85 = v83 ^ rows[3 * row + 2 * i + 93];
        const uint64_t v86 = rows[4 * row + 2 * i + 93];
        const uint64_t t87 = t85 ^ v86;
        const uint64_t v88 = rows[2 * i + 94], v89 = rows[2 * row + 2 * i + 94];
        const uint64_t t90 = v88 ^ v89, t91 = t90 ^ rows[4 * row + 2 * i + 90], t92 = t87 ^ t91;
        const uint64_t t93 = t92 ^ q81, t94 = t93 ^ q82;
        const uint64_t t95 = t87 ^ t94, t96 = t95 ^ r[2 * limb + 2 * i];
        const uint64_t t97 = v88 ^ rows[row + 2 * i + 94];
        const uint64_t v98 = rows[3 * row + 2 * i + 94];
        const uint64_t t99 = t97 ^ v98, t100 = v89 ^ t99, t101 = q82 ^ t100;
        const uint64_t t102 = t94 ^ t101, t103 = t102 ^ r[3 * limb + 2 * i];
        const uint64_t t104 = t101 ^ r[4 * limb + 2 * i];
        r[2 * i + 93] = t84;
        r[limb + 2 * i + 93] = t96;
        r[2 * limb + 2 * i + 93] = t103;
        r[3 * limb + 2 * i + 93] = t104;
        r[4 * limb + 2 * i + 93] = v86;
        const uint64_t t105 = v89 ^ r[limb + 2 * i + 1], t106 = v89 ^ v98;
        const uint64_t v107 = rows[4 * row + 2 * i + 94];
        const uint64_t t108 = t106 ^ v107;
        const uint64_t v109 = rows[2 * i + 95], v110 = rows[2 * row + 2 * i + 95];
        const uint64_t t111 = v109 ^ v110, t112 = t111 ^ rows[4 * row + 2 * i + 91], t113 = t108 ^ t112;
        const uint64_t t114 = t93 ^ t113, t115 = t101 ^ t114;
        const uint64_t t116 = t108 ^ t115, t117 = t116 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t118 = v109 ^ rows[row + 2 * i + 95], t119 = t118 ^ rows[3 * row + 2 * i + 95];
        const uint64_t t120 = v110 ^ t119, t121 = t101 ^ t120;
        const uint64_t t122 = t115 ^ t121, t123 = t122 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t124 = t121 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 94] = t105;
        r[limb + 2 * i + 94] = t117;
        r[2 * limb + 2 * i + 94] = t123;
        r[3 * limb + 2 * i + 94] = t124;
        r[4 * limb + 2 * i + 94] = v107;
        q81 = t114;
        q82 = t121;
    }
    /* Word 181 of c0, c1, c2, c3, c4. */
    const uint64_t v125 = rows[2 * row + 181];
    const uint64_t t126 = v125 ^ r[limb + 88], t127 = v125 ^ rows[3 * row + 181];
    const uint64_t v128 = rows[4 * row + 181];
    const uint64_t t129 = t127 ^ v128;
    const uint64_t v130 = rows[182], v131 = rows[2 * row + 182];
    const uint64_t t132 = v130 ^ v131, t133 = t132 ^ rows[4 * row + 178], t134 = t129 ^ t133;
    const uint64_t t135 = q81 ^ t134, t136 = q82 ^ t135;
    const uint64_t t137 = t129 ^ t136, t138 = t137 ^ r[2 * limb + 88];
    const uint64_t t139 = v130 ^ rows[row + 182], t140 = t139 ^ rows[3 * row + 182], t141 = v131 ^ t140;
    const uint64_t t142 = q82 ^ t141, t143 = t136 ^ t142, t144 = t143 ^ r[3 * limb + 88];
    const uint64_t t145 = t142 ^ r[4 * limb + 88];
    r[181] = t126;
    r[limb + 181] = t138;
    r[2 * limb + 181] = t144;
    r[3 * limb + 181] = t145;
    r[4 * limb + 181] = v128;
    /* Words 182 to 185 of c0, c1, c2, c3, in 4 turns. Terms that a later turn needs are carried. */
    uint64_t q146 = t135;
    uint64_t q147 = t142;
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v148 = rows[2 * row + i + 182];
        const uint64_t t149 = v148 ^ r[limb + i + 89], t150 = v148 ^ rows[3 * row + i + 182];
        const uint64_t t151 = t150 ^ rows[4 * row + i + 182];
        const uint64_t v152 = rows[i + 183], v153 = rows[2 * row + i + 183];
        const uint64_t t154 = v152 ^ v153, t155 = t154 ^ rows[4 * row + i + 179], t156 = t151 ^ t155;
        const uint64_t t157 = t156 ^ q146, t158 = t157 ^ q147;
        const uint64_t t159 = t151 ^ t158, t160 = t159 ^ r[2 * limb + i + 89];
        const uint64_t t161 = v152 ^ rows[row + i + 183], t162 = t161 ^ rows[3 * row + i + 183];
        const uint64_t t163 = v153 ^ t162, t164 = q147 ^ t163;
        const uint64_t t165 = t158 ^ t164, t166 = t165 ^ r[3 * limb + i + 89];
        const uint64_t t167 = t164 ^ r[4 * limb + i + 89];
        r[i + 182] = t149;
        r[limb + i + 182] = t160;
        r[2 * limb + i + 182] = t166;
        r[3 * limb + i + 182] = t167;
        q146 = t157;
        q147 = t164;
    }
}

/* out = the low 17669 bits of p xor (p >> 17669). */
KERNEL void hqc1_rv64_zbc_fold(uint64_t *out, const uint64_t *p) {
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
    out[276] = t16 & hqc1_rv64_zbc_last_bits[0];
}

/* out = a * b. */
KERNEL void hqc1_rv64_zbc_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 94, /* one operand of a batch of 1 rows */
        row1 = 94, /* from one row to the next */
    };
    /* Split into 5 rows of 94 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 944; /* a after split 1, by T3P: 5 rows of 94 words */
    hqc1_rv64_zbc_evaluate_t3p_277(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc1_rv64_zbc_to_lanes_94(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 944; /* b after split 1, by T3P: 5 rows of 94 words */
    hqc1_rv64_zbc_evaluate_t3p_277(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc1_rv64_zbc_to_lanes_94(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1288; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 944; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc1_rv64_zbc_mul_lanes_94(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc1_rv64_zbc_from_lanes_188(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 944; /* the plain product: 554 words */
    hqc1_rv64_zbc_interpolate_t3p_277(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_rv64_zbc_fold(out, product);
}

/* Evaluate b once. */
KERNEL void hqc1_rv64_zbc_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 94, /* one operand of a batch of 1 rows */
        row1 = 94, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 94 words */
    hqc1_rv64_zbc_evaluate_t3p_277(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc1_rv64_zbc_to_lanes_94(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* out = a * the prepared operand. */
KERNEL void hqc1_rv64_zbc_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 94, /* one operand of a batch of 1 rows */
        row1 = 94, /* from one row to the next */
    };
    /* Split into 5 rows of 94 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 944; /* a after split 1, by T3P: 5 rows of 94 words */
    hqc1_rv64_zbc_evaluate_t3p_277(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc1_rv64_zbc_to_lanes_94(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1288; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 944; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc1_rv64_zbc_mul_lanes_94(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc1_rv64_zbc_from_lanes_188(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 944; /* the plain product: 554 words */
    hqc1_rv64_zbc_interpolate_t3p_277(product, batches);
    /* Reduce modulo x^17669 - 1. */
    hqc1_rv64_zbc_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_rv64_zbc_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_rv64_zbc_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_rv64_zbc_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_rv64_zbc_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_rv64_zbc_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[1504 + 7 + 32];
    hqc1_rv64_zbc_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_rv64_zbc_wipe_stack(void) {
    volatile uint64_t space[(HQC1_RV64_ZBC_STACK_BOUND(15104, 44416) - 384) / sizeof(uint64_t)];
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

void hqc1_rv64_zbc_mul(
    uint64_t out[HQC1_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC1_RV64_ZBC_WORDS], const uint64_t b[HQC1_RV64_ZBC_WORDS]) {
    hqc1_rv64_zbc_touch_stack(HQC1_RV64_ZBC_STACK_BOUND(15104, 44416) - 384);
    hqc1_rv64_zbc_mul_on_stack(out, a, b);
    hqc1_rv64_zbc_wipe_stack();
}

void hqc1_rv64_zbc_mul_scratch(
    uint64_t out[HQC1_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC1_RV64_ZBC_WORDS], const uint64_t b[HQC1_RV64_ZBC_WORDS], void *scratch) {
    hqc1_rv64_zbc_touch_stack(HQC1_RV64_ZBC_STACK_BOUND(0, 31552));
    hqc1_rv64_zbc_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_rv64_zbc_prepare(void *prepared, const uint64_t b[HQC1_RV64_ZBC_WORDS], void *scratch) {
    hqc1_rv64_zbc_touch_stack(HQC1_RV64_ZBC_STACK_BOUND(0, 31552));
    hqc1_rv64_zbc_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_rv64_zbc_mul_prepared(
    uint64_t out[HQC1_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC1_RV64_ZBC_WORDS], const void *prepared, void *scratch) {
    hqc1_rv64_zbc_touch_stack(HQC1_RV64_ZBC_STACK_BOUND(0, 31552));
    hqc1_rv64_zbc_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_rv64_zbc_scratch_bytes(void) {
    return HQC1_RV64_ZBC_SCRATCH_BYTES;
}
