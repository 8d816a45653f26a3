/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa rv64-zbc --lang c --prefix bike3_rv64_zbc
 *   --plan 'unroll(9) > lanes(T3P) > T3P > M5 > K2 > {5: K5, 4 2: K2, 3: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(9) > lanes(T3P) > T3P > M5 > K2 > {5: K5, 4 2: K2, 3: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike3_rv64_zbc.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE3_RV64_ZBC_GF2FORGE_ID) || \
    BIKE3_RV64_ZBC_BITS != 24659 || \
    BIKE3_RV64_ZBC_WORDS != 386 || \
    BIKE3_RV64_ZBC_OUT_WORDS != 386 || \
    BIKE3_RV64_ZBC_CONSTANT_TIME != 1 || \
    BIKE3_RV64_ZBC_SCRATCH_BYTES != 17344 || \
    BIKE3_RV64_ZBC_PREPARED_BYTES != 5248 || \
    BIKE3_RV64_ZBC_GF2FORGE_ID != 1720960090
#error "bike3_rv64_zbc.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE3_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_RV64_ZBC_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^24659. */
static const uint64_t bike3_rv64_zbc_last_bits[1] = {
    0x000000000007ffff,
};

/* Toom-Cook 3-way at the papers' points: 386 words to 5 rows of 130, padded with zeros.
 * The limbs of x have 129, 129, 128 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike3_rv64_zbc_evaluate_t3p_386(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 129, /* from one limb to the next: 129 words */
        row = 130, /* from one row to the next */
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
    /* Words 2 to 125 of row0, row1, row2, row3, row4, in 31 turns. */
    for (size_t i = 0; i < 31; i++) {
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
    /* Words 126 to 129 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64_t v42 = x[126];
    const uint64_t t43 = x[limb + 125] ^ x[2 * limb + 124], t44 = v42 ^ t43;
    const uint64_t t45 = v42 ^ x[limb + 126];
    const uint64_t v46 = x[2 * limb + 126];
    const uint64_t t47 = t45 ^ v46, t48 = t43 ^ t47;
    rows[126] = t44;
    rows[row + 126] = t48;
    rows[2 * row + 126] = v42;
    rows[3 * row + 126] = t47;
    rows[4 * row + 126] = v46;
    const uint64_t v49 = x[127];
    const uint64_t t50 = x[limb + 126] ^ x[2 * limb + 125], t51 = v49 ^ t50;
    const uint64_t t52 = v49 ^ x[limb + 127];
    const uint64_t v53 = x[2 * limb + 127];
    const uint64_t t54 = t52 ^ v53, t55 = t50 ^ t54;
    rows[127] = t51;
    rows[row + 127] = t55;
    rows[2 * row + 127] = v49;
    rows[3 * row + 127] = t54;
    rows[4 * row + 127] = v53;
    const uint64_t v56 = x[128];
    const uint64_t t57 = x[limb + 127] ^ x[2 * limb + 126], t58 = v56 ^ t57;
    const uint64_t t59 = v56 ^ x[limb + 128], t60 = t57 ^ t59;
    rows[128] = t58;
    rows[row + 128] = t60;
    rows[2 * row + 128] = v56;
    rows[3 * row + 128] = t59;
    rows[4 * row + 128] = 0;
    const uint64_t t61 = x[limb + 128] ^ x[2 * limb + 127];
    rows[129] = t61;
    rows[row + 129] = t61;
    const uint64_t t62 = 0;
    rows[2 * row + 129] = t62;
    rows[3 * row + 129] = t62;
    rows[4 * row + 129] = t62;
}

/* Put each of 1 rows of 130 words in a lane. */
KERNEL void bike3_rv64_zbc_to_lanes_130(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 130; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 9 words in each of 1 lanes, by K2 > {5: K5, 4 2: K2}, in registers. r is 18 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike3_rv64_zbc_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const uint64_t m26 = CLMUL_WORD(v24, v25, 0);
    const uint64_t t27 = m23 ^ m26, t28 = t20 ^ t27;
    const uint64_t t29 = t14 ^ t28, t30 = m2 ^ t29;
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
    /* Sub-product p1/p0, of 2 words, by K2. */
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
    /* Sub-product p1/p1, of 2 words, by K2. */
    const uint64_t v119 = a[7], v120 = b[7];
    const uint64_t m121 = CLMUL_WORD(v119, v120, 0);
    const uint64_t t122 = t118 ^ m121, t123 = m100 ^ t122;
    const uint64_t m124 = CLMUL_WORD(v119, v120, 1);
    const uint64_t v125 = a[8], v126 = b[8];
    const uint64_t m127 = CLMUL_WORD(v125, v126, 0), t128 = m124 ^ m127;
    const uint64_t t129 = m121 ^ t128;
    const uint64_t m130 = CLMUL_WORD(v125, v126, 1);
    const uint64_t t131 = m130 ^ t128;
    r[17] = m130;
    const uint64_t t132 = v119 ^ v125, t133 = v120 ^ v126;
    const uint64_t m134 = CLMUL_WORD(t132, t133, 0), t135 = m134 ^ t129, t136 = m109 ^ t135;
    const uint64_t t137 = t114 ^ t136, t138 = m130 ^ t136;
    const uint64_t m139 = CLMUL_WORD(t132, t133, 1), t140 = m139 ^ t131;
    const uint64_t t141 = t140 ^ t122, t142 = t140 ^ t115;
    r[16] = t140;
    /* Sub-product p1/p01, of 2 words, by K2. */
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
    const uint64_t t159 = t158 ^ t101;
    r[15] = t158;
    const uint64_t t160 = t143 ^ t151, t161 = t144 ^ t152;
    const uint64_t m162 = CLMUL_WORD(t160, t161, 0), t163 = m162 ^ t155, t164 = t163 ^ t137;
    const uint64_t t165 = t97 ^ t164, t166 = t65 ^ t165;
    const uint64_t m167 = CLMUL_WORD(t160, t161, 1), t168 = m167 ^ t157, t169 = t168 ^ t141;
    const uint64_t t170 = m31 ^ t169, t171 = t71 ^ t170;
    r[14] = m31 ^ t170;
    /* Sub-product p01/p0, of 1 word, by S. */
    const uint64_t t172 = a[0] ^ v98, t173 = b[0] ^ v99;
    const uint64_t m174 = CLMUL_WORD(t172, t173, 0);
    r[5] = m174 ^ t102;
    const uint64_t m175 = CLMUL_WORD(t172, t173, 1);
    /* Sub-product p01/p1, of 1 word, by S. */
    const uint64_t t176 = a[1] ^ v104, t177 = b[1] ^ v105;
    const uint64_t m178 = CLMUL_WORD(t176, t177, 0), t179 = m175 ^ m178;
    const uint64_t t180 = m174 ^ t179;
    const uint64_t m181 = CLMUL_WORD(t176, t177, 1);
    /* Sub-product p01/p2, of 1 word, by S. */
    const uint64_t t182 = a[2] ^ v119, t183 = b[2] ^ v120;
    const uint64_t m184 = CLMUL_WORD(t182, t183, 0), t185 = m181 ^ m184;
    const uint64_t t186 = t179 ^ t185, t187 = m174 ^ t186;
    const uint64_t m188 = CLMUL_WORD(t182, t183, 1);
    /* Sub-product p01/p3, of 1 word, by S. */
    const uint64_t t189 = a[3] ^ v125, t190 = b[3] ^ v126;
    const uint64_t m191 = CLMUL_WORD(t189, t190, 0), t192 = m188 ^ m191;
    const uint64_t t193 = t185 ^ t192, t194 = t180 ^ t193;
    const uint64_t m195 = CLMUL_WORD(t189, t190, 1), t196 = m26 ^ m195;
    const uint64_t t197 = t192 ^ t196, t198 = t186 ^ t197, t199 = m174 ^ t198;
    const uint64_t t200 = m31 ^ t197, t201 = t185 ^ t200;
    const uint64_t t202 = m31 ^ t196, t203 = t193 ^ t202, t204 = t179 ^ t203;
    const uint64_t t205 = t192 ^ t202;
    /* Sub-product p01/p01, of 1 word, by S. */
    const uint64_t t206 = t172 ^ t176, t207 = t173 ^ t177;
    const uint64_t m208 = CLMUL_WORD(t206, t207, 0), t209 = m208 ^ t180;
    r[6] = t209 ^ t116;
    const uint64_t m210 = CLMUL_WORD(t206, t207, 1), t211 = m210 ^ t187;
    /* Sub-product p01/p02, of 1 word, by S. */
    const uint64_t t212 = t172 ^ t182, t213 = t173 ^ t183;
    const uint64_t m214 = CLMUL_WORD(t212, t213, 0), t215 = m214 ^ t211;
    r[7] = t215 ^ t148;
    const uint64_t m216 = CLMUL_WORD(t212, t213, 1), t217 = m216 ^ t194;
    /* Sub-product p01/p03, of 1 word, by S. */
    const uint64_t t218 = t172 ^ t189, t219 = t173 ^ t190;
    const uint64_t m220 = CLMUL_WORD(t218, t219, 0), t221 = m220 ^ t217;
    const uint64_t m222 = CLMUL_WORD(t218, t219, 1), t223 = m222 ^ t199;
    /* Sub-product p01/p04, of 1 word, by S. */
    const uint64_t v224 = a[4];
    const uint64_t t225 = v224 ^ t172;
    const uint64_t v226 = b[4];
    const uint64_t t227 = v226 ^ t173;
    const uint64_t m228 = CLMUL_WORD(t225, t227, 0), t229 = m228 ^ t223;
    const uint64_t m230 = CLMUL_WORD(t225, t227, 1), t231 = m230 ^ t204;
    /* Sub-product p01/p12, of 1 word, by S. */
    const uint64_t t232 = t176 ^ t182, t233 = t177 ^ t183;
    const uint64_t m234 = CLMUL_WORD(t232, t233, 0), t235 = m234 ^ t221;
    r[8] = t235 ^ t166;
    const uint64_t m236 = CLMUL_WORD(t232, t233, 1), t237 = m236 ^ t229;
    /* Sub-product p01/p13, of 1 word, by S. */
    const uint64_t t238 = t176 ^ t189, t239 = t177 ^ t190;
    const uint64_t m240 = CLMUL_WORD(t238, t239, 0), t241 = m240 ^ t237;
    r[9] = t241 ^ t171;
    const uint64_t m242 = CLMUL_WORD(t238, t239, 1), t243 = m242 ^ t231;
    /* Sub-product p01/p14, of 1 word, by S. */
    const uint64_t t244 = v224 ^ t176, t245 = v226 ^ t177;
    const uint64_t m246 = CLMUL_WORD(t244, t245, 0), t247 = m246 ^ t243;
    const uint64_t m248 = CLMUL_WORD(t244, t245, 1), t249 = m248 ^ t201;
    /* Sub-product p01/p23, of 1 word, by S. */
    const uint64_t t250 = t182 ^ t189, t251 = t183 ^ t190;
    const uint64_t m252 = CLMUL_WORD(t250, t251, 0), t253 = m252 ^ t247;
    r[10] = t253 ^ t159;
    const uint64_t m254 = CLMUL_WORD(t250, t251, 1), t255 = m254 ^ t249;
    /* Sub-product p01/p24, of 1 word, by S. */
    const uint64_t t256 = v224 ^ t182, t257 = v226 ^ t183;
    const uint64_t m258 = CLMUL_WORD(t256, t257, 0), t259 = m258 ^ t255;
    r[11] = t259 ^ t142;
    const uint64_t m260 = CLMUL_WORD(t256, t257, 1), t261 = m260 ^ t205;
    /* Sub-product p01/p34, of 1 word, by S. */
    const uint64_t t262 = v224 ^ t189, t263 = v226 ^ t190;
    const uint64_t m264 = CLMUL_WORD(t262, t263, 0), t265 = m264 ^ t261;
    r[12] = t265 ^ t149;
    const uint64_t m266 = CLMUL_WORD(t262, t263, 1), t267 = m266 ^ t202;
    r[13] = t267 ^ t165;
}

/* r = a * b, of 45 words in each of 1 lanes, by M5. r is 90 words long. */
KERNEL void bike3_rv64_zbc_mul_lanes_45(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 9 }; /* from one limb to the next: 9 words */
    /* Evaluate. The limbs have 9, 9, 9, 9, 9 words. */
    uint64_t *const a01 = r; /* a0 + a1: 9 words */
    uint64_t *const a34 = r + 9; /* a3 + a4: 9 words */
    uint64_t *const a04 = r + 18; /* a0 + a4: 9 words */
    uint64_t *const a0124 = r + 27; /* a0 + a1 + a3 + a4 + a2 + a3: 9 words */
    uint64_t *const a124 = r + 36; /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 9 words */
    uint64_t *const a0234 = r + 45; /* a0 + a1 + a3 + a4 + a2 + a1: 9 words */
    uint64_t *const a023 = r + 54; /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 9 words */
    uint64_t *const a0134 = r + 63; /* a0 + a1 + a3 + a4: 9 words */
    uint64_t *const a01234 = r + 72; /* a0 + a1 + a3 + a4 + a2: 9 words */
    uint64_t *const b01 = r + 81; /* b0 + b1: 9 words */
    uint64_t *const b34 = scratch + 48; /* b3 + b4: 9 words */
    uint64_t *const b04 = scratch + 72; /* b0 + b4: 9 words */
    uint64_t *const b0124 = scratch + 96; /* b0 + b1 + b3 + b4 + b2 + b3: 9 words */
    uint64_t *const b124 = scratch + 120; /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 9 words */
    uint64_t *const b0234 = scratch + 144; /* b0 + b1 + b3 + b4 + b2 + b1: 9 words */
    uint64_t *const b023 = scratch + 168; /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 9 words */
    uint64_t *const b0134 = scratch + 192; /* b0 + b1 + b3 + b4: 9 words */
    uint64_t *const b01234 = scratch + 216; /* b0 + b1 + b3 + b4 + b2: 9 words */
    /* Words 0 to 7 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v0 = a[2 * i], v1 = a[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[3 * limb + 2 * i], v4 = a[4 * limb + 2 * i];
        const uint64_t t5 = v3 ^ v4, t6 = v0 ^ v4;
        const uint64_t t7 = t2 ^ t5, t8 = t7 ^ a[2 * limb + 2 * i];
        const uint64_t t9 = v3 ^ t8, t10 = v0 ^ t9;
        const uint64_t t11 = v1 ^ t8, t12 = v4 ^ t11;
        a01[2 * i] = t2;
        a34[2 * i] = t5;
        a04[2 * i] = t6;
        a0124[2 * i] = t9;
        a124[2 * i] = t10;
        a0234[2 * i] = t11;
        a023[2 * i] = t12;
        a0134[2 * i] = t7;
        a01234[2 * i] = t8;
        const uint64_t v13 = a[2 * i + 1], v14 = a[limb + 2 * i + 1];
        const uint64_t t15 = v13 ^ v14;
        const uint64_t v16 = a[3 * limb + 2 * i + 1], v17 = a[4 * limb + 2 * i + 1];
        const uint64_t t18 = v16 ^ v17, t19 = v13 ^ v17;
        const uint64_t t20 = t15 ^ t18, t21 = t20 ^ a[2 * limb + 2 * i + 1];
        const uint64_t t22 = v16 ^ t21, t23 = v13 ^ t22;
        const uint64_t t24 = v14 ^ t21, t25 = v17 ^ t24;
        a01[2 * i + 1] = t15;
        a34[2 * i + 1] = t18;
        a04[2 * i + 1] = t19;
        a0124[2 * i + 1] = t22;
        a124[2 * i + 1] = t23;
        a0234[2 * i + 1] = t24;
        a023[2 * i + 1] = t25;
        a0134[2 * i + 1] = t20;
        a01234[2 * i + 1] = t21;
    }
    /* Word 8 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234. */
    const uint64_t v26 = a[8], v27 = a[limb + 8];
    const uint64_t t28 = v26 ^ v27;
    const uint64_t v29 = a[3 * limb + 8], v30 = a[4 * limb + 8];
    const uint64_t t31 = v29 ^ v30, t32 = v26 ^ v30;
    const uint64_t t33 = t28 ^ t31, t34 = t33 ^ a[2 * limb + 8];
    const uint64_t t35 = v29 ^ t34, t36 = v26 ^ t35;
    const uint64_t t37 = v27 ^ t34, t38 = v30 ^ t37;
    a01[8] = t28;
    a34[8] = t31;
    a04[8] = t32;
    a0124[8] = t35;
    a124[8] = t36;
    a0234[8] = t37;
    a023[8] = t38;
    a0134[8] = t33;
    a01234[8] = t34;
    /* Words 0 to 7 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v39 = b[2 * i], v40 = b[limb + 2 * i];
        const uint64_t t41 = v39 ^ v40;
        const uint64_t v42 = b[3 * limb + 2 * i], v43 = b[4 * limb + 2 * i];
        const uint64_t t44 = v42 ^ v43, t45 = v39 ^ v43;
        const uint64_t t46 = t41 ^ t44, t47 = t46 ^ b[2 * limb + 2 * i];
        const uint64_t t48 = v42 ^ t47, t49 = v39 ^ t48;
        const uint64_t t50 = v40 ^ t47, t51 = v43 ^ t50;
        b01[2 * i] = t41;
        b34[2 * i] = t44;
        b04[2 * i] = t45;
        b0124[2 * i] = t48;
        b124[2 * i] = t49;
        b0234[2 * i] = t50;
        b023[2 * i] = t51;
        b0134[2 * i] = t46;
        b01234[2 * i] = t47;
        const uint64_t v52 = b[2 * i + 1], v53 = b[limb + 2 * i + 1];
        const uint64_t t54 = v52 ^ v53;
        const uint64_t v55 = b[3 * limb + 2 * i + 1], v56 = b[4 * limb + 2 * i + 1];
        const uint64_t t57 = v55 ^ v56, t58 = v52 ^ v56;
        const uint64_t t59 = t54 ^ t57, t60 = t59 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t61 = v55 ^ t60, t62 = v52 ^ t61;
        const uint64_t t63 = v53 ^ t60, t64 = v56 ^ t63;
        b01[2 * i + 1] = t54;
        b34[2 * i + 1] = t57;
        b04[2 * i + 1] = t58;
        b0124[2 * i + 1] = t61;
        b124[2 * i + 1] = t62;
        b0234[2 * i + 1] = t63;
        b023[2 * i + 1] = t64;
        b0134[2 * i + 1] = t59;
        b01234[2 * i + 1] = t60;
    }
    /* Word 8 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234. */
    const uint64_t v65 = b[8], v66 = b[limb + 8];
    const uint64_t t67 = v65 ^ v66;
    const uint64_t v68 = b[3 * limb + 8], v69 = b[4 * limb + 8];
    const uint64_t t70 = v68 ^ v69, t71 = v65 ^ v69;
    const uint64_t t72 = t67 ^ t70, t73 = t72 ^ b[2 * limb + 8];
    const uint64_t t74 = v68 ^ t73, t75 = v65 ^ t74;
    const uint64_t t76 = v66 ^ t73, t77 = v69 ^ t76;
    b01[8] = t67;
    b34[8] = t70;
    b04[8] = t71;
    b0124[8] = t74;
    b124[8] = t75;
    b0234[8] = t76;
    b023[8] = t77;
    b0134[8] = t72;
    b01234[8] = t73;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p01, a01, b01);
    uint64_t *const p34 = scratch + 24; /* a34 * b34: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p34, a34, b34);
    uint64_t *const p04 = scratch + 48; /* a04 * b04: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p04, a04, b04);
    uint64_t *const p0124 = scratch + 72; /* a0124 * b0124: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + 96; /* a124 * b124: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p124, a124, b124);
    uint64_t *const p0234 = scratch + 120; /* a0234 * b0234: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + 144; /* a023 * b023: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p023, a023, b023);
    uint64_t *const p0134 = scratch + 168; /* a0134 * b0134: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + 192; /* a01234 * b01234: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + 18; /* a1 * b1: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p1, a + limb, b + limb);
    uint64_t *const p4 = r + 72; /* a4 * b4: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p3 = r + 54; /* a3 * b3: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p3, a + 3 * limb, b + 3 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.0 + p01.0
     *   u1 = u0 + p1.0
     *   u2 = p0.1 + p01.1
     *   u3 = u2 + p1.1
     *   u4 = u0 + p04.0 + p0124.0
     *   u5 = u2 + p04.1 + p0124.1
     *   u6 = p4.0 + p34.0
     *   u7 = u6 + p04.0 + p0234.0
     *   u8 = p0134.0 + p01234.0
     *   u9 = p4.1 + p34.1
     *   u10 = u9 + p04.1 + p0234.1
     *   u11 = p0134.1 + p01234.1
     *   u12 = u6 + p3.0
     *   u13 = u9 + p3.1
     *   r1 = p0.1 + u1
     *   r2 = u3 + u4 + p4.0 + p124.0
     *   r3 = u5 + p4.1 + p124.1 + u7 + u8
     *   r4 = u10 + u11 + u1 + u12 + p124.0 + p023.0 + p01234.0
     *   r5 = u3 + u13 + p124.1 + p023.1 + p01234.1 + u4 + u8
     *   r6 = u5 + u11 + u7 + p0.0 + p023.0
     *   r7 = u10 + p0.1 + p023.1 + u12
     *   r8 = u13 + p4.0 */
    /* Words 0 to 8 of r1, r2, r3, r4, r5, r6, r7, r8, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
        const uint64_t v78 = p0[limb + i], v79 = p0[i];
        const uint64_t t80 = v79 ^ p01[i], t81 = t80 ^ p1[i];
        const uint64_t t82 = v78 ^ t81, t83 = v78 ^ p01[limb + i];
        const uint64_t t84 = t83 ^ p1[limb + i];
        const uint64_t v85 = p04[i];
        const uint64_t t86 = t80 ^ v85, t87 = t86 ^ p0124[i];
        const uint64_t v88 = p4[i];
        const uint64_t t89 = t87 ^ v88;
        const uint64_t v90 = p124[i];
        const uint64_t t91 = t89 ^ v90, t92 = t84 ^ t91;
        const uint64_t v93 = p04[limb + i];
        const uint64_t t94 = t83 ^ v93, t95 = t94 ^ p0124[limb + i];
        /* On to u11. */
        const uint64_t v96 = p4[limb + i];
        const uint64_t t97 = t95 ^ v96;
        const uint64_t v98 = p124[limb + i];
        const uint64_t t99 = t97 ^ v98, t100 = v88 ^ p34[i];
        const uint64_t t101 = v85 ^ t100, t102 = t101 ^ p0234[i];
        const uint64_t v103 = p0134[i], v104 = p01234[i];
        const uint64_t t105 = v103 ^ v104, t106 = t102 ^ t105, t107 = t99 ^ t106;
        const uint64_t t108 = v96 ^ p34[limb + i], t109 = v93 ^ t108, t110 = t109 ^ p0234[limb + i];
        const uint64_t v111 = p0134[limb + i], v112 = p01234[limb + i];
        const uint64_t t113 = v111 ^ v112;
        /* On to the results. */
        const uint64_t t114 = t110 ^ t113, t115 = t100 ^ p3[i];
        const uint64_t t116 = t81 ^ t115, t117 = v90 ^ t116;
        const uint64_t v118 = p023[i];
        const uint64_t t119 = t117 ^ v118, t120 = v104 ^ t119, t121 = t114 ^ t120;
        const uint64_t t122 = t108 ^ p3[limb + i], t123 = t84 ^ t122, t124 = v98 ^ t123;
        const uint64_t v125 = p023[limb + i];
        const uint64_t t126 = t124 ^ v125, t127 = v112 ^ t126;
        const uint64_t t128 = t87 ^ t105, t129 = t127 ^ t128;
        const uint64_t t130 = t95 ^ t113, t131 = v79 ^ t102, t132 = v118 ^ t131, t133 = t130 ^ t132;
        const uint64_t t134 = v78 ^ t110, t135 = v125 ^ t134, t136 = t115 ^ t135;
        const uint64_t t137 = v88 ^ t122;
        r[limb + i] = t82;
        r[2 * limb + i] = t92;
        r[3 * limb + i] = t107;
        r[4 * limb + i] = t121;
        r[5 * limb + i] = t129;
        r[6 * limb + i] = t133;
        r[7 * limb + i] = t136;
        r[8 * limb + i] = t137;
    }
}

/* r = a * b, of 8 words in each of 1 lanes, by K2^3, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_rv64_zbc_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 44 words in each of 1 lanes, by M5. r is 88 words long. */
KERNEL void bike3_rv64_zbc_mul_lanes_44(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 9 }; /* from one limb to the next: 9 words */
    /* Evaluate. The limbs have 9, 9, 9, 9, 8 words. */
    uint64_t *const a01 = r; /* a0 + a1: 9 words */
    uint64_t *const a34 = r + 9; /* a3 + a4: 9 words */
    uint64_t *const a04 = r + 18; /* a0 + a4: 9 words */
    uint64_t *const a0124 = r + 27; /* a0 + a1 + a3 + a4 + a2 + a3: 9 words */
    uint64_t *const a124 = r + 36; /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 9 words */
    uint64_t *const a0234 = r + 45; /* a0 + a1 + a3 + a4 + a2 + a1: 9 words */
    uint64_t *const a023 = r + 54; /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 9 words */
    uint64_t *const a0134 = r + 63; /* a0 + a1 + a3 + a4: 9 words */
    uint64_t *const a01234 = r + 72; /* a0 + a1 + a3 + a4 + a2: 9 words */
    uint64_t *const b01 = scratch + 24; /* b0 + b1: 9 words */
    uint64_t *const b34 = scratch + 48; /* b3 + b4: 9 words */
    uint64_t *const b04 = scratch + 72; /* b0 + b4: 9 words */
    uint64_t *const b0124 = scratch + 96; /* b0 + b1 + b3 + b4 + b2 + b3: 9 words */
    uint64_t *const b124 = scratch + 120; /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 9 words */
    uint64_t *const b0234 = scratch + 144; /* b0 + b1 + b3 + b4 + b2 + b1: 9 words */
    uint64_t *const b023 = scratch + 168; /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 9 words */
    uint64_t *const b0134 = scratch + 192; /* b0 + b1 + b3 + b4: 9 words */
    uint64_t *const b01234 = scratch + 216; /* b0 + b1 + b3 + b4 + b2: 9 words */
    /* Words 0 to 7 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v0 = a[2 * i], v1 = a[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[3 * limb + 2 * i], v4 = a[4 * limb + 2 * i];
        const uint64_t t5 = v3 ^ v4, t6 = v0 ^ v4;
        const uint64_t t7 = t2 ^ t5, t8 = t7 ^ a[2 * limb + 2 * i];
        const uint64_t t9 = v3 ^ t8, t10 = v0 ^ t9;
        const uint64_t t11 = v1 ^ t8, t12 = v4 ^ t11;
        a01[2 * i] = t2;
        a34[2 * i] = t5;
        a04[2 * i] = t6;
        a0124[2 * i] = t9;
        a124[2 * i] = t10;
        a0234[2 * i] = t11;
        a023[2 * i] = t12;
        a0134[2 * i] = t7;
        a01234[2 * i] = t8;
        const uint64_t v13 = a[2 * i + 1], v14 = a[limb + 2 * i + 1];
        const uint64_t t15 = v13 ^ v14;
        const uint64_t v16 = a[3 * limb + 2 * i + 1], v17 = a[4 * limb + 2 * i + 1];
        const uint64_t t18 = v16 ^ v17, t19 = v13 ^ v17;
        const uint64_t t20 = t15 ^ t18, t21 = t20 ^ a[2 * limb + 2 * i + 1];
        const uint64_t t22 = v16 ^ t21, t23 = v13 ^ t22;
        const uint64_t t24 = v14 ^ t21, t25 = v17 ^ t24;
        a01[2 * i + 1] = t15;
        a34[2 * i + 1] = t18;
        a04[2 * i + 1] = t19;
        a0124[2 * i + 1] = t22;
        a124[2 * i + 1] = t23;
        a0234[2 * i + 1] = t24;
        a023[2 * i + 1] = t25;
        a0134[2 * i + 1] = t20;
        a01234[2 * i + 1] = t21;
    }
    /* Word 8 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234; zeros stand beyond the ends of
     * a4. */
    const uint64_t v26 = a[8], v27 = a[limb + 8];
    const uint64_t t28 = v26 ^ v27;
    const uint64_t v29 = a[3 * limb + 8];
    const uint64_t t30 = t28 ^ v29, t31 = t30 ^ a[2 * limb + 8];
    const uint64_t t32 = v29 ^ t31, t33 = v26 ^ t32;
    const uint64_t t34 = v27 ^ t31;
    a01[8] = t28;
    a34[8] = v29;
    a04[8] = v26;
    a0124[8] = t32;
    a124[8] = t33;
    a0234[8] = t34;
    a023[8] = t34;
    a0134[8] = t30;
    a01234[8] = t31;
    /* Words 0 to 7 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v35 = b[2 * i], v36 = b[limb + 2 * i];
        const uint64_t t37 = v35 ^ v36;
        const uint64_t v38 = b[3 * limb + 2 * i], v39 = b[4 * limb + 2 * i];
        const uint64_t t40 = v38 ^ v39, t41 = v35 ^ v39;
        const uint64_t t42 = t37 ^ t40, t43 = t42 ^ b[2 * limb + 2 * i];
        const uint64_t t44 = v38 ^ t43, t45 = v35 ^ t44;
        const uint64_t t46 = v36 ^ t43, t47 = v39 ^ t46;
        b01[2 * i] = t37;
        b34[2 * i] = t40;
        b04[2 * i] = t41;
        b0124[2 * i] = t44;
        b124[2 * i] = t45;
        b0234[2 * i] = t46;
        b023[2 * i] = t47;
        b0134[2 * i] = t42;
        b01234[2 * i] = t43;
        const uint64_t v48 = b[2 * i + 1], v49 = b[limb + 2 * i + 1];
        const uint64_t t50 = v48 ^ v49;
        const uint64_t v51 = b[3 * limb + 2 * i + 1], v52 = b[4 * limb + 2 * i + 1];
        const uint64_t t53 = v51 ^ v52, t54 = v48 ^ v52;
        const uint64_t t55 = t50 ^ t53, t56 = t55 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t57 = v51 ^ t56, t58 = v48 ^ t57;
        const uint64_t t59 = v49 ^ t56, t60 = v52 ^ t59;
        b01[2 * i + 1] = t50;
        b34[2 * i + 1] = t53;
        b04[2 * i + 1] = t54;
        b0124[2 * i + 1] = t57;
        b124[2 * i + 1] = t58;
        b0234[2 * i + 1] = t59;
        b023[2 * i + 1] = t60;
        b0134[2 * i + 1] = t55;
        b01234[2 * i + 1] = t56;
    }
    /* Word 8 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234; zeros stand beyond the ends of
     * b4. */
    const uint64_t v61 = b[8], v62 = b[limb + 8];
    const uint64_t t63 = v61 ^ v62;
    const uint64_t v64 = b[3 * limb + 8];
    const uint64_t t65 = t63 ^ v64, t66 = t65 ^ b[2 * limb + 8];
    const uint64_t t67 = v64 ^ t66, t68 = v61 ^ t67;
    const uint64_t t69 = v62 ^ t66;
    b01[8] = t63;
    b34[8] = v64;
    b04[8] = v61;
    b0124[8] = t67;
    b124[8] = t68;
    b0234[8] = t69;
    b023[8] = t69;
    b0134[8] = t65;
    b01234[8] = t66;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p01, a01, b01);
    uint64_t *const p34 = scratch + 24; /* a34 * b34: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p34, a34, b34);
    uint64_t *const p04 = scratch + 48; /* a04 * b04: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p04, a04, b04);
    uint64_t *const p0124 = scratch + 72; /* a0124 * b0124: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + 96; /* a124 * b124: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p124, a124, b124);
    uint64_t *const p0234 = scratch + 120; /* a0234 * b0234: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + 144; /* a023 * b023: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p023, a023, b023);
    uint64_t *const p0134 = scratch + 168; /* a0134 * b0134: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + 192; /* a01234 * b01234: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + 18; /* a1 * b1: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p1, a + limb, b + limb);
    uint64_t *const p3 = r + 54; /* a3 * b3: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + 72; /* a4 * b4: 16 words */
    bike3_rv64_zbc_mul_lanes_8(p4, a + 4 * limb, b + 4 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.0 + p01.0
     *   u1 = u0 + p1.0
     *   u2 = p0.1 + p01.1
     *   u3 = u2 + p1.1
     *   u4 = u0 + p04.0 + p0124.0
     *   u5 = u2 + p04.1 + p0124.1
     *   u6 = p4.0 + p34.0
     *   u7 = u6 + p04.0 + p0234.0
     *   u8 = p0134.0 + p01234.0
     *   u9 = p4.1 + p34.1
     *   u10 = u9 + p04.1 + p0234.1
     *   u11 = p0134.1 + p01234.1
     *   u12 = u6 + p3.0
     *   u13 = u9 + p3.1
     *   r1 = p0.1 + u1
     *   r2 = u3 + u4 + p4.0 + p124.0
     *   r3 = u5 + p4.1 + p124.1 + u7 + u8
     *   r4 = u10 + u11 + u1 + u12 + p124.0 + p023.0 + p01234.0
     *   r5 = u3 + u13 + p124.1 + p023.1 + p01234.1 + u4 + u8
     *   r6 = u5 + u11 + u7 + p0.0 + p023.0
     *   r7 = u10 + p0.1 + p023.1 + u12
     *   r8 = u13 + p4.0 */
    /* Words 0 to 6 of r1, r2, r3, r4, r5, r6, r7, r8, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
        const uint64_t v70 = p0[limb + i], v71 = p0[i];
        const uint64_t t72 = v71 ^ p01[i], t73 = t72 ^ p1[i];
        const uint64_t t74 = v70 ^ t73, t75 = v70 ^ p01[limb + i];
        const uint64_t t76 = t75 ^ p1[limb + i];
        const uint64_t v77 = p04[i];
        const uint64_t t78 = t72 ^ v77, t79 = t78 ^ p0124[i];
        const uint64_t v80 = p4[i];
        const uint64_t t81 = t79 ^ v80;
        const uint64_t v82 = p124[i];
        const uint64_t t83 = t81 ^ v82, t84 = t76 ^ t83;
        const uint64_t v85 = p04[limb + i];
        const uint64_t t86 = t75 ^ v85, t87 = t86 ^ p0124[limb + i];
        /* On to u11. */
        const uint64_t v88 = p4[limb + i];
        const uint64_t t89 = t87 ^ v88;
        const uint64_t v90 = p124[limb + i];
        const uint64_t t91 = t89 ^ v90, t92 = v80 ^ p34[i];
        const uint64_t t93 = v77 ^ t92, t94 = t93 ^ p0234[i];
        const uint64_t v95 = p0134[i], v96 = p01234[i];
        const uint64_t t97 = v95 ^ v96, t98 = t94 ^ t97, t99 = t91 ^ t98;
        const uint64_t t100 = v88 ^ p34[limb + i], t101 = v85 ^ t100, t102 = t101 ^ p0234[limb + i];
        const uint64_t v103 = p0134[limb + i], v104 = p01234[limb + i];
        const uint64_t t105 = v103 ^ v104;
        /* On to the results. */
        const uint64_t t106 = t102 ^ t105, t107 = t92 ^ p3[i];
        const uint64_t t108 = t73 ^ t107, t109 = v82 ^ t108;
        const uint64_t v110 = p023[i];
        const uint64_t t111 = t109 ^ v110, t112 = v96 ^ t111, t113 = t106 ^ t112;
        const uint64_t t114 = t100 ^ p3[limb + i], t115 = t76 ^ t114, t116 = v90 ^ t115;
        const uint64_t v117 = p023[limb + i];
        const uint64_t t118 = t116 ^ v117, t119 = v104 ^ t118;
        const uint64_t t120 = t79 ^ t97, t121 = t119 ^ t120;
        const uint64_t t122 = t87 ^ t105, t123 = v71 ^ t94, t124 = v110 ^ t123, t125 = t122 ^ t124;
        const uint64_t t126 = v70 ^ t102, t127 = v117 ^ t126, t128 = t107 ^ t127;
        const uint64_t t129 = v80 ^ t114;
        r[limb + i] = t74;
        r[2 * limb + i] = t84;
        r[3 * limb + i] = t99;
        r[4 * limb + i] = t113;
        r[5 * limb + i] = t121;
        r[6 * limb + i] = t125;
        r[7 * limb + i] = t128;
        r[8 * limb + i] = t129;
    }
    /* Word 7 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const uint64_t v130 = p0[limb + 7], v131 = p0[7];
    const uint64_t t132 = v131 ^ p01[7], t133 = t132 ^ p1[7];
    const uint64_t t134 = v130 ^ t133, t135 = v130 ^ p01[limb + 7];
    const uint64_t t136 = t135 ^ p1[limb + 7];
    const uint64_t v137 = p04[7];
    const uint64_t t138 = t132 ^ v137, t139 = t138 ^ p0124[7];
    const uint64_t v140 = p4[7];
    const uint64_t t141 = t139 ^ v140;
    const uint64_t v142 = p124[7];
    const uint64_t t143 = t141 ^ v142, t144 = t136 ^ t143;
    const uint64_t v145 = p04[limb + 7];
    const uint64_t t146 = t135 ^ v145, t147 = t146 ^ p0124[limb + 7];
    /* On to u12. */
    const uint64_t v148 = p124[limb + 7];
    const uint64_t t149 = t147 ^ v148, t150 = v140 ^ p34[7];
    const uint64_t t151 = v137 ^ t150, t152 = t151 ^ p0234[7];
    const uint64_t v153 = p0134[7], v154 = p01234[7];
    const uint64_t t155 = v153 ^ v154, t156 = t152 ^ t155, t157 = t149 ^ t156;
    const uint64_t v158 = p34[limb + 7];
    const uint64_t t159 = v145 ^ v158, t160 = t159 ^ p0234[limb + 7];
    const uint64_t v161 = p0134[limb + 7], v162 = p01234[limb + 7];
    const uint64_t t163 = v161 ^ v162, t164 = t160 ^ t163;
    const uint64_t t165 = t150 ^ p3[7];
    /* On to the results. */
    const uint64_t t166 = t133 ^ t165, t167 = v142 ^ t166;
    const uint64_t v168 = p023[7];
    const uint64_t t169 = t167 ^ v168, t170 = v154 ^ t169, t171 = t164 ^ t170;
    const uint64_t t172 = v158 ^ p3[limb + 7], t173 = t136 ^ t172, t174 = v148 ^ t173;
    const uint64_t v175 = p023[limb + 7];
    const uint64_t t176 = t174 ^ v175, t177 = v162 ^ t176;
    const uint64_t t178 = t139 ^ t155, t179 = t177 ^ t178;
    const uint64_t t180 = t147 ^ t163, t181 = v131 ^ t152, t182 = v168 ^ t181, t183 = t180 ^ t182;
    const uint64_t t184 = v130 ^ t160, t185 = v175 ^ t184, t186 = t165 ^ t185;
    const uint64_t t187 = v140 ^ t172;
    r[limb + 7] = t134;
    r[2 * limb + 7] = t144;
    r[3 * limb + 7] = t157;
    r[4 * limb + 7] = t171;
    r[5 * limb + 7] = t179;
    r[6 * limb + 7] = t183;
    r[7 * limb + 7] = t186;
    r[8 * limb + 7] = t187;
    /* Word 8 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const uint64_t v188 = p0[limb + 8], v189 = p0[8];
    const uint64_t t190 = v189 ^ p01[8], t191 = t190 ^ p1[8];
    const uint64_t t192 = v188 ^ t191, t193 = v188 ^ p01[limb + 8];
    const uint64_t t194 = t193 ^ p1[limb + 8];
    const uint64_t v195 = p04[8];
    const uint64_t t196 = t190 ^ v195, t197 = t196 ^ p0124[8];
    const uint64_t v198 = p4[8];
    const uint64_t t199 = t197 ^ v198;
    const uint64_t v200 = p124[8];
    const uint64_t t201 = t199 ^ v200, t202 = t194 ^ t201;
    const uint64_t v203 = p04[limb + 8];
    const uint64_t t204 = t193 ^ v203, t205 = t204 ^ p0124[limb + 8];
    /* On to u12. */
    const uint64_t v206 = p124[limb + 8];
    const uint64_t t207 = t205 ^ v206, t208 = v198 ^ p34[8];
    const uint64_t t209 = v195 ^ t208, t210 = t209 ^ p0234[8];
    const uint64_t v211 = p0134[8], v212 = p01234[8];
    const uint64_t t213 = v211 ^ v212, t214 = t210 ^ t213, t215 = t207 ^ t214;
    const uint64_t v216 = p34[limb + 8];
    const uint64_t t217 = v203 ^ v216, t218 = t217 ^ p0234[limb + 8];
    const uint64_t v219 = p0134[limb + 8], v220 = p01234[limb + 8];
    const uint64_t t221 = v219 ^ v220, t222 = t218 ^ t221;
    const uint64_t t223 = t208 ^ p3[8];
    /* On to the results. */
    const uint64_t t224 = t191 ^ t223, t225 = v200 ^ t224;
    const uint64_t v226 = p023[8];
    const uint64_t t227 = t225 ^ v226, t228 = v212 ^ t227, t229 = t222 ^ t228;
    const uint64_t t230 = v216 ^ p3[limb + 8], t231 = t194 ^ t230, t232 = v206 ^ t231;
    const uint64_t v233 = p023[limb + 8];
    const uint64_t t234 = t232 ^ v233, t235 = v220 ^ t234;
    const uint64_t t236 = t197 ^ t213, t237 = t235 ^ t236;
    const uint64_t t238 = t205 ^ t221, t239 = v189 ^ t210, t240 = v226 ^ t239, t241 = t238 ^ t240;
    const uint64_t t242 = v188 ^ t218, t243 = v233 ^ t242, t244 = t223 ^ t243;
    const uint64_t t245 = v198 ^ t230;
    r[limb + 8] = t192;
    r[2 * limb + 8] = t202;
    r[3 * limb + 8] = t215;
    r[4 * limb + 8] = t229;
    r[5 * limb + 8] = t237;
    r[6 * limb + 8] = t241;
    r[7 * limb + 8] = t244;
    r[8 * limb + 8] = t245;
}

/* r = a * b, of 6 words in each of 1 lanes, by K2 > K3, in registers. r is 12 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike3_rv64_zbc_mul_lanes_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 3 words, by K3. */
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
    /* Sub-product p1, of 3 words, by K3. */
    const uint64_t v37 = a[3], v38 = b[3];
    const uint64_t m39 = CLMUL_WORD(v37, v38, 0);
    const uint64_t t40 = t34 ^ m39, t41 = m2 ^ t40;
    const uint64_t m42 = CLMUL_WORD(v37, v38, 1);
    const uint64_t v43 = a[4], v44 = b[4];
    const uint64_t m45 = CLMUL_WORD(v43, v44, 0), t46 = m42 ^ m45;
    const uint64_t t47 = m39 ^ t46;
    const uint64_t m48 = CLMUL_WORD(v43, v44, 1);
    const uint64_t v49 = a[5], v50 = b[5];
    const uint64_t m51 = CLMUL_WORD(v49, v50, 0), t52 = m48 ^ m51;
    const uint64_t t53 = t46 ^ t52, t54 = m39 ^ t53;
    const uint64_t m55 = CLMUL_WORD(v49, v50, 1);
    const uint64_t t56 = m55 ^ t52, t57 = t46 ^ t56;
    r[11] = m55;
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
    r[9] = t78;
    const uint64_t m80 = CLMUL_WORD(t75, t76, 1), t81 = m80 ^ t56;
    const uint64_t t82 = t81 ^ t62;
    r[10] = t81;
    /* Sub-product p01, of 3 words, by K3. */
    const uint64_t t83 = v0 ^ v37, t84 = v1 ^ v38;
    const uint64_t m85 = CLMUL_WORD(t83, t84, 0);
    r[3] = m85 ^ t41;
    const uint64_t m86 = CLMUL_WORD(t83, t84, 1);
    const uint64_t t87 = v4 ^ v43, t88 = v5 ^ v44;
    const uint64_t m89 = CLMUL_WORD(t87, t88, 0), t90 = m86 ^ m89;
    const uint64_t t91 = m85 ^ t90;
    const uint64_t m92 = CLMUL_WORD(t87, t88, 1);
    const uint64_t t93 = a[2] ^ v49, t94 = b[2] ^ v50;
    const uint64_t m95 = CLMUL_WORD(t93, t94, 0), t96 = m92 ^ m95;
    const uint64_t t97 = t90 ^ t96, t98 = m85 ^ t97;
    const uint64_t m99 = CLMUL_WORD(t93, t94, 1);
    const uint64_t t100 = m99 ^ t96, t101 = t90 ^ t100;
    r[8] = m99 ^ t72;
    const uint64_t t102 = t83 ^ t87, t103 = t84 ^ t88;
    const uint64_t m104 = CLMUL_WORD(t102, t103, 0), t105 = m104 ^ t91;
    r[4] = t105 ^ t63;
    const uint64_t m106 = CLMUL_WORD(t102, t103, 1), t107 = m106 ^ t98;
    const uint64_t t108 = t83 ^ t93, t109 = t84 ^ t94;
    const uint64_t m110 = CLMUL_WORD(t108, t109, 0), t111 = m110 ^ t107;
    r[5] = t111 ^ t71;
    const uint64_t m112 = CLMUL_WORD(t108, t109, 1), t113 = m112 ^ t101;
    const uint64_t t114 = t87 ^ t93, t115 = t88 ^ t94;
    const uint64_t m116 = CLMUL_WORD(t114, t115, 0), t117 = m116 ^ t113;
    r[6] = t117 ^ t79;
    const uint64_t m118 = CLMUL_WORD(t114, t115, 1), t119 = m118 ^ t100;
    r[7] = t119 ^ t82;
}

/* r = a * b, of 42 words in each of 1 lanes, by M5. r is 84 words long. */
KERNEL void bike3_rv64_zbc_mul_lanes_42(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 9 }; /* from one limb to the next: 9 words */
    /* Evaluate. The limbs have 9, 9, 9, 9, 6 words. */
    uint64_t *const a01 = r; /* a0 + a1: 9 words */
    uint64_t *const a34 = r + 9; /* a3 + a4: 9 words */
    uint64_t *const a04 = r + 18; /* a0 + a4: 9 words */
    uint64_t *const a0124 = r + 27; /* a0 + a1 + a3 + a4 + a2 + a3: 9 words */
    uint64_t *const a124 = r + 36; /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 9 words */
    uint64_t *const a0234 = r + 45; /* a0 + a1 + a3 + a4 + a2 + a1: 9 words */
    uint64_t *const a023 = r + 54; /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 9 words */
    uint64_t *const a0134 = r + 63; /* a0 + a1 + a3 + a4: 9 words */
    uint64_t *const a01234 = r + 72; /* a0 + a1 + a3 + a4 + a2: 9 words */
    uint64_t *const b01 = scratch + 24; /* b0 + b1: 9 words */
    uint64_t *const b34 = scratch + 48; /* b3 + b4: 9 words */
    uint64_t *const b04 = scratch + 72; /* b0 + b4: 9 words */
    uint64_t *const b0124 = scratch + 96; /* b0 + b1 + b3 + b4 + b2 + b3: 9 words */
    uint64_t *const b124 = scratch + 120; /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 9 words */
    uint64_t *const b0234 = scratch + 144; /* b0 + b1 + b3 + b4 + b2 + b1: 9 words */
    uint64_t *const b023 = scratch + 168; /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 9 words */
    uint64_t *const b0134 = scratch + 192; /* b0 + b1 + b3 + b4: 9 words */
    uint64_t *const b01234 = scratch + 216; /* b0 + b1 + b3 + b4 + b2: 9 words */
    /* Words 0 to 5 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v0 = a[2 * i], v1 = a[limb + 2 * i];
        const uint64_t t2 = v0 ^ v1;
        const uint64_t v3 = a[3 * limb + 2 * i], v4 = a[4 * limb + 2 * i];
        const uint64_t t5 = v3 ^ v4, t6 = v0 ^ v4;
        const uint64_t t7 = t2 ^ t5, t8 = t7 ^ a[2 * limb + 2 * i];
        const uint64_t t9 = v3 ^ t8, t10 = v0 ^ t9;
        const uint64_t t11 = v1 ^ t8, t12 = v4 ^ t11;
        a01[2 * i] = t2;
        a34[2 * i] = t5;
        a04[2 * i] = t6;
        a0124[2 * i] = t9;
        a124[2 * i] = t10;
        a0234[2 * i] = t11;
        a023[2 * i] = t12;
        a0134[2 * i] = t7;
        a01234[2 * i] = t8;
        const uint64_t v13 = a[2 * i + 1], v14 = a[limb + 2 * i + 1];
        const uint64_t t15 = v13 ^ v14;
        const uint64_t v16 = a[3 * limb + 2 * i + 1], v17 = a[4 * limb + 2 * i + 1];
        const uint64_t t18 = v16 ^ v17, t19 = v13 ^ v17;
        const uint64_t t20 = t15 ^ t18, t21 = t20 ^ a[2 * limb + 2 * i + 1];
        const uint64_t t22 = v16 ^ t21, t23 = v13 ^ t22;
        const uint64_t t24 = v14 ^ t21, t25 = v17 ^ t24;
        a01[2 * i + 1] = t15;
        a34[2 * i + 1] = t18;
        a04[2 * i + 1] = t19;
        a0124[2 * i + 1] = t22;
        a124[2 * i + 1] = t23;
        a0234[2 * i + 1] = t24;
        a023[2 * i + 1] = t25;
        a0134[2 * i + 1] = t20;
        a01234[2 * i + 1] = t21;
    }
    /* Words 6 to 8 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v26 = a[i + 6], v27 = a[limb + i + 6];
        const uint64_t t28 = v26 ^ v27;
        const uint64_t v29 = a[3 * limb + i + 6];
        const uint64_t t30 = t28 ^ v29, t31 = t30 ^ a[2 * limb + i + 6];
        const uint64_t t32 = v29 ^ t31, t33 = v26 ^ t32;
        const uint64_t t34 = v27 ^ t31;
        a01[i + 6] = t28;
        a34[i + 6] = v29;
        a04[i + 6] = v26;
        a0124[i + 6] = t32;
        a124[i + 6] = t33;
        a0234[i + 6] = t34;
        a023[i + 6] = t34;
        a0134[i + 6] = t30;
        a01234[i + 6] = t31;
    }
    /* Words 0 to 5 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v35 = b[2 * i], v36 = b[limb + 2 * i];
        const uint64_t t37 = v35 ^ v36;
        const uint64_t v38 = b[3 * limb + 2 * i], v39 = b[4 * limb + 2 * i];
        const uint64_t t40 = v38 ^ v39, t41 = v35 ^ v39;
        const uint64_t t42 = t37 ^ t40, t43 = t42 ^ b[2 * limb + 2 * i];
        const uint64_t t44 = v38 ^ t43, t45 = v35 ^ t44;
        const uint64_t t46 = v36 ^ t43, t47 = v39 ^ t46;
        b01[2 * i] = t37;
        b34[2 * i] = t40;
        b04[2 * i] = t41;
        b0124[2 * i] = t44;
        b124[2 * i] = t45;
        b0234[2 * i] = t46;
        b023[2 * i] = t47;
        b0134[2 * i] = t42;
        b01234[2 * i] = t43;
        const uint64_t v48 = b[2 * i + 1], v49 = b[limb + 2 * i + 1];
        const uint64_t t50 = v48 ^ v49;
        const uint64_t v51 = b[3 * limb + 2 * i + 1], v52 = b[4 * limb + 2 * i + 1];
        const uint64_t t53 = v51 ^ v52, t54 = v48 ^ v52;
        const uint64_t t55 = t50 ^ t53, t56 = t55 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t57 = v51 ^ t56, t58 = v48 ^ t57;
        const uint64_t t59 = v49 ^ t56, t60 = v52 ^ t59;
        b01[2 * i + 1] = t50;
        b34[2 * i + 1] = t53;
        b04[2 * i + 1] = t54;
        b0124[2 * i + 1] = t57;
        b124[2 * i + 1] = t58;
        b0234[2 * i + 1] = t59;
        b023[2 * i + 1] = t60;
        b0134[2 * i + 1] = t55;
        b01234[2 * i + 1] = t56;
    }
    /* Words 6 to 8 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v61 = b[i + 6], v62 = b[limb + i + 6];
        const uint64_t t63 = v61 ^ v62;
        const uint64_t v64 = b[3 * limb + i + 6];
        const uint64_t t65 = t63 ^ v64, t66 = t65 ^ b[2 * limb + i + 6];
        const uint64_t t67 = v64 ^ t66, t68 = v61 ^ t67;
        const uint64_t t69 = v62 ^ t66;
        b01[i + 6] = t63;
        b34[i + 6] = v64;
        b04[i + 6] = v61;
        b0124[i + 6] = t67;
        b124[i + 6] = t68;
        b0234[i + 6] = t69;
        b023[i + 6] = t69;
        b0134[i + 6] = t65;
        b01234[i + 6] = t66;
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p01, a01, b01);
    uint64_t *const p34 = scratch + 24; /* a34 * b34: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p34, a34, b34);
    uint64_t *const p04 = scratch + 48; /* a04 * b04: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p04, a04, b04);
    uint64_t *const p0124 = scratch + 72; /* a0124 * b0124: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + 96; /* a124 * b124: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p124, a124, b124);
    uint64_t *const p0234 = scratch + 120; /* a0234 * b0234: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + 144; /* a023 * b023: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p023, a023, b023);
    uint64_t *const p0134 = scratch + 168; /* a0134 * b0134: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + 192; /* a01234 * b01234: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + 18; /* a1 * b1: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p1, a + limb, b + limb);
    uint64_t *const p3 = r + 54; /* a3 * b3: 18 words */
    bike3_rv64_zbc_mul_lanes_9(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + 72; /* a4 * b4: 12 words */
    bike3_rv64_zbc_mul_lanes_6(p4, a + 4 * limb, b + 4 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.0 + p01.0
     *   u1 = u0 + p1.0
     *   u2 = p0.1 + p01.1
     *   u3 = u2 + p1.1
     *   u4 = u0 + p04.0 + p0124.0
     *   u5 = u2 + p04.1 + p0124.1
     *   u6 = p4.0 + p34.0
     *   u7 = u6 + p04.0 + p0234.0
     *   u8 = p0134.0 + p01234.0
     *   u9 = p4.1 + p34.1
     *   u10 = u9 + p04.1 + p0234.1
     *   u11 = p0134.1 + p01234.1
     *   u12 = u6 + p3.0
     *   u13 = u9 + p3.1
     *   r1 = p0.1 + u1
     *   r2 = u3 + u4 + p4.0 + p124.0
     *   r3 = u5 + p4.1 + p124.1 + u7 + u8
     *   r4 = u10 + u11 + u1 + u12 + p124.0 + p023.0 + p01234.0
     *   r5 = u3 + u13 + p124.1 + p023.1 + p01234.1 + u4 + u8
     *   r6 = u5 + u11 + u7 + p0.0 + p023.0
     *   r7 = u10 + p0.1 + p023.1 + u12
     *   r8 = u13 + p4.0 */
    /* Words 0 to 2 of r1, r2, r3, r4, r5, r6, r7, r8, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v70 = p0[limb + i], v71 = p0[i];
        const uint64_t t72 = v71 ^ p01[i], t73 = t72 ^ p1[i];
        const uint64_t t74 = v70 ^ t73, t75 = v70 ^ p01[limb + i];
        const uint64_t t76 = t75 ^ p1[limb + i];
        const uint64_t v77 = p04[i];
        const uint64_t t78 = t72 ^ v77, t79 = t78 ^ p0124[i];
        const uint64_t v80 = p4[i];
        const uint64_t t81 = t79 ^ v80;
        const uint64_t v82 = p124[i];
        const uint64_t t83 = t81 ^ v82, t84 = t76 ^ t83;
        const uint64_t v85 = p04[limb + i];
        const uint64_t t86 = t75 ^ v85, t87 = t86 ^ p0124[limb + i];
        /* On to u11. */
        const uint64_t v88 = p4[limb + i];
        const uint64_t t89 = t87 ^ v88;
        const uint64_t v90 = p124[limb + i];
        const uint64_t t91 = t89 ^ v90, t92 = v80 ^ p34[i];
        const uint64_t t93 = v77 ^ t92, t94 = t93 ^ p0234[i];
        const uint64_t v95 = p0134[i], v96 = p01234[i];
        const uint64_t t97 = v95 ^ v96, t98 = t94 ^ t97, t99 = t91 ^ t98;
        const uint64_t t100 = v88 ^ p34[limb + i], t101 = v85 ^ t100, t102 = t101 ^ p0234[limb + i];
        const uint64_t v103 = p0134[limb + i], v104 = p01234[limb + i];
        const uint64_t t105 = v103 ^ v104;
        /* On to the results. */
        const uint64_t t106 = t102 ^ t105, t107 = t92 ^ p3[i];
        const uint64_t t108 = t73 ^ t107, t109 = v82 ^ t108;
        const uint64_t v110 = p023[i];
        const uint64_t t111 = t109 ^ v110, t112 = v96 ^ t111, t113 = t106 ^ t112;
        const uint64_t t114 = t100 ^ p3[limb + i], t115 = t76 ^ t114, t116 = v90 ^ t115;
        const uint64_t v117 = p023[limb + i];
        const uint64_t t118 = t116 ^ v117, t119 = v104 ^ t118;
        const uint64_t t120 = t79 ^ t97, t121 = t119 ^ t120;
        const uint64_t t122 = t87 ^ t105, t123 = v71 ^ t94, t124 = v110 ^ t123, t125 = t122 ^ t124;
        const uint64_t t126 = v70 ^ t102, t127 = v117 ^ t126, t128 = t107 ^ t127;
        const uint64_t t129 = v80 ^ t114;
        r[limb + i] = t74;
        r[2 * limb + i] = t84;
        r[3 * limb + i] = t99;
        r[4 * limb + i] = t113;
        r[5 * limb + i] = t121;
        r[6 * limb + i] = t125;
        r[7 * limb + i] = t128;
        r[8 * limb + i] = t129;
    }
    /* Words 3 to 8 of r1, r2, r3, r4, r5, r6, r7, r8, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const uint64_t v130 = p0[limb + i + 3], v131 = p0[i + 3];
        const uint64_t t132 = v131 ^ p01[i + 3], t133 = t132 ^ p1[i + 3];
        const uint64_t t134 = v130 ^ t133, t135 = v130 ^ p01[limb + i + 3];
        const uint64_t t136 = t135 ^ p1[limb + i + 3];
        const uint64_t v137 = p04[i + 3];
        const uint64_t t138 = t132 ^ v137, t139 = t138 ^ p0124[i + 3];
        const uint64_t v140 = p4[i + 3];
        const uint64_t t141 = t139 ^ v140;
        const uint64_t v142 = p124[i + 3];
        const uint64_t t143 = t141 ^ v142, t144 = t136 ^ t143;
        const uint64_t v145 = p04[limb + i + 3];
        const uint64_t t146 = t135 ^ v145, t147 = t146 ^ p0124[limb + i + 3];
        /* On to u12. */
        const uint64_t v148 = p124[limb + i + 3];
        const uint64_t t149 = t147 ^ v148, t150 = v140 ^ p34[i + 3];
        const uint64_t t151 = v137 ^ t150, t152 = t151 ^ p0234[i + 3];
        const uint64_t v153 = p0134[i + 3], v154 = p01234[i + 3];
        const uint64_t t155 = v153 ^ v154, t156 = t152 ^ t155, t157 = t149 ^ t156;
        const uint64_t v158 = p34[limb + i + 3];
        const uint64_t t159 = v145 ^ v158, t160 = t159 ^ p0234[limb + i + 3];
        const uint64_t v161 = p0134[limb + i + 3], v162 = p01234[limb + i + 3];
        const uint64_t t163 = v161 ^ v162, t164 = t160 ^ t163;
        const uint64_t t165 = t150 ^ p3[i + 3];
        /* On to the results. */
        const uint64_t t166 = t133 ^ t165, t167 = v142 ^ t166;
        const uint64_t v168 = p023[i + 3];
        const uint64_t t169 = t167 ^ v168, t170 = v154 ^ t169, t171 = t164 ^ t170;
        const uint64_t t172 = v158 ^ p3[limb + i + 3], t173 = t136 ^ t172, t174 = v148 ^ t173;
        const uint64_t v175 = p023[limb + i + 3];
        const uint64_t t176 = t174 ^ v175, t177 = v162 ^ t176;
        const uint64_t t178 = t139 ^ t155, t179 = t177 ^ t178;
        const uint64_t t180 = t147 ^ t163, t181 = v131 ^ t152, t182 = v168 ^ t181, t183 = t180 ^ t182;
        const uint64_t t184 = v130 ^ t160, t185 = v175 ^ t184, t186 = t165 ^ t185;
        const uint64_t t187 = v140 ^ t172;
        r[limb + i + 3] = t134;
        r[2 * limb + i + 3] = t144;
        r[3 * limb + i + 3] = t157;
        r[4 * limb + i + 3] = t171;
        r[5 * limb + i + 3] = t179;
        r[6 * limb + i + 3] = t183;
        r[7 * limb + i + 3] = t186;
        r[8 * limb + i + 3] = t187;
    }
}

/* r = a * b, of 130 words in each of 1 lanes, by T3P. r is 260 words long. */
KERNEL void bike3_rv64_zbc_mul_lanes_130(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 44 }; /* from one limb to the next: 44 words */
    /* Evaluate. The limbs have 44, 44, 42 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 44 words */
    uint64_t *const a_y1 = r + 44; /* a0 + (a1 << 1) + (a2 << 2): 45 words */
    uint64_t *const a_y2 = r + 89; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 45 words */
    uint64_t *const b012 = r + 134; /* b0 + b1 + b2: 44 words */
    uint64_t *const b_y1 = r + 178; /* b0 + (b1 << 1) + (b2 << 2): 45 words */
    uint64_t *const b_y2 = scratch + 424; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 45 words */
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
    /* Words 2 to 41 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 20 turns. */
    for (size_t i = 0; i < 20; i++) {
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
    /* Words 42 to 43 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[42];
    const uint64_t t45 = v44 ^ a[limb + 42], t46 = a[limb + 41] ^ a[2 * limb + 40];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[42];
    const uint64_t t50 = v49 ^ b[limb + 42], t51 = b[limb + 41] ^ b[2 * limb + 40];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[42] = t45;
    a_y1[42] = t47;
    a_y2[42] = t48;
    b012[42] = t50;
    b_y1[42] = t52;
    b_y2[42] = t53;
    const uint64_t v54 = a[43];
    const uint64_t t55 = v54 ^ a[limb + 43], t56 = a[limb + 42] ^ a[2 * limb + 41];
    const uint64_t t57 = v54 ^ t56, t58 = t55 ^ t56;
    const uint64_t v59 = b[43];
    const uint64_t t60 = v59 ^ b[limb + 43], t61 = b[limb + 42] ^ b[2 * limb + 41];
    const uint64_t t62 = v59 ^ t61, t63 = t60 ^ t61;
    a012[43] = t55;
    a_y1[43] = t57;
    a_y2[43] = t58;
    b012[43] = t60;
    b_y1[43] = t62;
    b_y2[43] = t63;
    /* Word 44 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t v64 = a[limb + 43], v65 = b[limb + 43];
    a_y1[44] = v64;
    a_y2[44] = v64;
    b_y1[44] = v65;
    b_y2[44] = v65;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 232; /* a_y1 * b_y1: 90 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike3_rv64_zbc_mul_lanes_45(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 328; /* a_y2 * b_y2: 90 words */
    bike3_rv64_zbc_mul_lanes_45(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 424; /* a0 * b0: 88 words */
    bike3_rv64_zbc_mul_lanes_44(p0, a, b, rest);
    uint64_t *const p012 = scratch + 512; /* a012 * b012: 88 words */
    bike3_rv64_zbc_mul_lanes_44(p012, a012, b012, rest);
    uint64_t *const p2 = r + 176; /* a2 * b2: 84 words */
    bike3_rv64_zbc_mul_lanes_42(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 44)
     *   c1 = u0 + u2 + (low(c2) << 44)
     *   c2 = u2 + u1 + (low(c3) << 44)
     *   c3 = u1 + (low(c4) << 44)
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
    /* Words 3 to 42 of c0, c1, c2, c3, in 20 turns. Terms that a later turn needs are carried. */
    uint64_t q108 = t100;
    uint64_t q109 = t106;
    for (size_t i = 0; i < 20; i++) {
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
    /* Word 43 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v142 = p0[43];
    const uint64_t t143 = v142 ^ p012[43], t144 = t143 ^ p2[43];
    const uint64_t v145 = p_y1[44], v146 = p0[44];
    const uint64_t t147 = v145 ^ v146, t148 = t147 ^ p2[40], t149 = t144 ^ t148, t150 = q108 ^ t149;
    const uint64_t t151 = q109 ^ t150, t152 = t144 ^ t151;
    const uint64_t t153 = v145 ^ p_y2[44], t154 = t153 ^ p012[44], t155 = v146 ^ t154, t156 = q109 ^ t155;
    const uint64_t t157 = t151 ^ t156;
    r[43] = v142;
    r[limb + 43] = t152;
    r[2 * limb + 43] = t157;
    r[3 * limb + 43] = t156;
    /* Words 44 to 83 of c0, c1, c2, c3, in 20 turns. Terms that a later turn needs are carried. */
    uint64_t q158 = t150;
    uint64_t q159 = t156;
    for (size_t i = 0; i < 20; i++) {
        const uint64_t v160 = p0[2 * i + 44];
        const uint64_t t161 = v160 ^ r[limb + 2 * i], t162 = v160 ^ p012[2 * i + 44];
        const uint64_t t163 = t162 ^ p2[2 * i + 44];
        const uint64_t v164 = p_y1[2 * i + 45], v165 = p0[2 * i + 45];
        const uint64_t t166 = v164 ^ v165, t167 = t166 ^ p2[2 * i + 41], t168 = t163 ^ t167;
        const uint64_t t169 = t168 ^ q158, t170 = t169 ^ q159;
        const uint64_t t171 = t163 ^ t170, t172 = t171 ^ r[2 * limb + 2 * i];
        const uint64_t t173 = v164 ^ p_y2[2 * i + 45];
        const uint64_t v174 = p012[2 * i + 45];
        const uint64_t t175 = t173 ^ v174, t176 = v165 ^ t175, t177 = q159 ^ t176;
        const uint64_t t178 = t170 ^ t177, t179 = t178 ^ r[3 * limb + 2 * i];
        const uint64_t t180 = t177 ^ r[4 * limb + 2 * i];
        r[2 * i + 44] = t161;
        r[limb + 2 * i + 44] = t172;
        r[2 * limb + 2 * i + 44] = t179;
        r[3 * limb + 2 * i + 44] = t180;
        const uint64_t t181 = v165 ^ r[limb + 2 * i + 1], t182 = v165 ^ v174, t183 = t182 ^ p2[2 * i + 45];
        const uint64_t v184 = p_y1[2 * i + 46], v185 = p0[2 * i + 46];
        const uint64_t t186 = v184 ^ v185, t187 = t186 ^ p2[2 * i + 42], t188 = t183 ^ t187;
        const uint64_t t189 = t169 ^ t188, t190 = t177 ^ t189;
        const uint64_t t191 = t183 ^ t190, t192 = t191 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t193 = v184 ^ p_y2[2 * i + 46], t194 = t193 ^ p012[2 * i + 46], t195 = v185 ^ t194;
        const uint64_t t196 = t177 ^ t195, t197 = t190 ^ t196, t198 = t197 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t199 = t196 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 45] = t181;
        r[limb + 2 * i + 45] = t192;
        r[2 * limb + 2 * i + 45] = t198;
        r[3 * limb + 2 * i + 45] = t199;
        q158 = t189;
        q159 = t196;
    }
    /* Words 84 to 86 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    uint64_t q200 = q158;
    uint64_t q201 = q159;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v202 = p0[i + 84];
        const uint64_t t203 = v202 ^ r[limb + i + 40], t204 = v202 ^ p012[i + 84];
        const uint64_t v205 = p_y1[i + 85], v206 = p0[i + 85];
        const uint64_t t207 = v205 ^ v206, t208 = t207 ^ p2[i + 81], t209 = t204 ^ t208, t210 = t209 ^ q200;
        const uint64_t t211 = t210 ^ q201, t212 = t204 ^ t211, t213 = t212 ^ r[2 * limb + i + 40];
        const uint64_t t214 = v205 ^ p_y2[i + 85], t215 = t214 ^ p012[i + 85], t216 = v206 ^ t215;
        const uint64_t t217 = q201 ^ t216, t218 = t211 ^ t217, t219 = t218 ^ r[3 * limb + i + 40];
        const uint64_t t220 = t217 ^ r[4 * limb + i + 40];
        r[i + 84] = t203;
        r[limb + i + 84] = t213;
        r[2 * limb + i + 84] = t219;
        r[3 * limb + i + 84] = t220;
        q200 = t210;
        q201 = t217;
    }
    /* Word 87 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v221 = p0[87];
    const uint64_t t222 = v221 ^ r[limb + 43], t223 = v221 ^ p012[87];
    const uint64_t v224 = p_y1[88];
    const uint64_t t225 = t223 ^ v224, t226 = q200 ^ t225, t227 = q201 ^ t226;
    const uint64_t t228 = t223 ^ t227, t229 = t228 ^ r[2 * limb + 43];
    const uint64_t t230 = v224 ^ p_y2[88], t231 = q201 ^ t230;
    const uint64_t t232 = t227 ^ t231, t233 = t232 ^ r[3 * limb + 43];
    const uint64_t t234 = t231 ^ r[4 * limb + 43];
    r[87] = t222;
    r[limb + 87] = t229;
    r[2 * limb + 87] = t233;
    r[3 * limb + 87] = t234;
}

/* Take 1 rows of 260 words out of their lanes. */
KERNEL void bike3_rv64_zbc_from_lanes_260(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 260; i++) {
        target[i] = source[i * square];
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 772 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 129)
 *   c1 = u0 + u2 + (low(c2) << 129)
 *   c2 = u2 + u1 + (low(c3) << 129)
 *   c3 = u1 + (low(c4) << 129)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike3_rv64_zbc_interpolate_t3p_386(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 129, /* from one limb to the next: 129 words */
        row = 260, /* from one row to the next */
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
    /* Words 3 to 128 of c0, c1, c2, c3, c4, in 63 turns. Terms that a later turn needs are carried. */
    uint64_t q45 = t37;
    uint64_t q46 = t43;
    for (size_t i = 0; i < 63; i++) {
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
    /* Words 129 to 254 of c0, c1, c2, c3, c4, in 63 turns. Terms that a later turn needs are carried. */
    uint64_t q81 = q45;
    uint64_t q82 = q46;
    for (size_t i = 0; i < 63; i++) {
        const uint64_t v83 = rows[2 * row + 2 * i + 129];
        const uint64_t t84 = v83 ^ r[limb + 2 * i], t85 = v83 ^ rows[3 * row + 2 * i + 129];
        const uint64_t v86 = rows[4 * row + 2 * i + 129];
        const uint64_t t87 = t85 ^ v86;
        const uint64_t v88 = rows[2 * i + 130], v89 = rows[2 * row + 2 * i + 130];
        const uint64_t t90 = v88 ^ v89, t91 = t90 ^ rows[4 * row + 2 * i + 126], t92 = t87 ^ t91;
        const uint64_t t93 = t92 ^ q81, t94 = t93 ^ q82;
        const uint64_t t95 = t87 ^ t94, t96 = t95 ^ r[2 * limb + 2 * i];
        const uint64_t t97 = v88 ^ rows[row + 2 * i + 130];
        const uint64_t v98 = rows[3 * row + 2 * i + 130];
        const uint64_t t99 = t97 ^ v98, t100 = v89 ^ t99, t101 = q82 ^ t100;
        const uint64_t t102 = t94 ^ t101, t103 = t102 ^ r[3 * limb + 2 * i];
        const uint64_t t104 = t101 ^ r[4 * limb + 2 * i];
        r[2 * i + 129] = t84;
        r[limb + 2 * i + 129] = t96;
        r[2 * limb + 2 * i + 129] = t103;
        r[3 * limb + 2 * i + 129] = t104;
        r[4 * limb + 2 * i + 129] = v86;
        const uint64_t t105 = v89 ^ r[limb + 2 * i + 1], t106 = v89 ^ v98;
        const uint64_t v107 = rows[4 * row + 2 * i + 130];
        const uint64_t t108 = t106 ^ v107;
        const uint64_t v109 = rows[2 * i + 131], v110 = rows[2 * row + 2 * i + 131];
        const uint64_t t111 = v109 ^ v110, t112 = t111 ^ rows[4 * row + 2 * i + 127], t113 = t108 ^ t112;
        const uint64_t t114 = t93 ^ t113, t115 = t101 ^ t114;
        const uint64_t t116 = t108 ^ t115, t117 = t116 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t118 = v109 ^ rows[row + 2 * i + 131], t119 = t118 ^ rows[3 * row + 2 * i + 131];
        const uint64_t t120 = v110 ^ t119, t121 = t101 ^ t120;
        const uint64_t t122 = t115 ^ t121, t123 = t122 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t124 = t121 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 130] = t105;
        r[limb + 2 * i + 130] = t117;
        r[2 * limb + 2 * i + 130] = t123;
        r[3 * limb + 2 * i + 130] = t124;
        r[4 * limb + 2 * i + 130] = v107;
        q81 = t114;
        q82 = t121;
    }
    /* Word 255 of c0, c1, c2, c3, c4. */
    const uint64_t v125 = rows[2 * row + 255];
    const uint64_t t126 = v125 ^ r[limb + 126], t127 = v125 ^ rows[3 * row + 255];
    const uint64_t v128 = rows[4 * row + 255];
    const uint64_t t129 = t127 ^ v128;
    const uint64_t v130 = rows[256], v131 = rows[2 * row + 256];
    const uint64_t t132 = v130 ^ v131, t133 = t132 ^ rows[4 * row + 252], t134 = t129 ^ t133;
    const uint64_t t135 = q81 ^ t134, t136 = q82 ^ t135;
    const uint64_t t137 = t129 ^ t136, t138 = t137 ^ r[2 * limb + 126];
    const uint64_t t139 = v130 ^ rows[row + 256], t140 = t139 ^ rows[3 * row + 256], t141 = v131 ^ t140;
    const uint64_t t142 = q82 ^ t141, t143 = t136 ^ t142, t144 = t143 ^ r[3 * limb + 126];
    const uint64_t t145 = t142 ^ r[4 * limb + 126];
    r[255] = t126;
    r[limb + 255] = t138;
    r[2 * limb + 255] = t144;
    r[3 * limb + 255] = t145;
    r[4 * limb + 255] = v128;
    /* Word 256 of c0, c1, c2, c3. */
    const uint64_t v146 = rows[2 * row + 256];
    const uint64_t t147 = v146 ^ r[limb + 127], t148 = v146 ^ rows[3 * row + 256];
    const uint64_t t149 = t148 ^ rows[4 * row + 256];
    const uint64_t v150 = rows[257], v151 = rows[2 * row + 257];
    const uint64_t t152 = v150 ^ v151, t153 = t152 ^ rows[4 * row + 253], t154 = t149 ^ t153;
    const uint64_t t155 = t135 ^ t154, t156 = t142 ^ t155;
    const uint64_t t157 = t149 ^ t156, t158 = t157 ^ r[2 * limb + 127];
    const uint64_t t159 = v150 ^ rows[row + 257], t160 = t159 ^ rows[3 * row + 257], t161 = v151 ^ t160;
    const uint64_t t162 = t142 ^ t161, t163 = t156 ^ t162, t164 = t163 ^ r[3 * limb + 127];
    const uint64_t t165 = t162 ^ r[4 * limb + 127];
    r[256] = t147;
    r[limb + 256] = t158;
    r[2 * limb + 256] = t164;
    r[3 * limb + 256] = t165;
    /* Word 257 of c0, c1, c2, c3. */
    const uint64_t v166 = rows[2 * row + 257];
    const uint64_t t167 = v166 ^ r[limb + 128], t168 = v166 ^ rows[3 * row + 257];
    const uint64_t t169 = t168 ^ rows[4 * row + 257];
    const uint64_t v170 = rows[258], v171 = rows[2 * row + 258];
    const uint64_t t172 = v170 ^ v171, t173 = t172 ^ rows[4 * row + 254], t174 = t169 ^ t173;
    const uint64_t t175 = t155 ^ t174, t176 = t162 ^ t175;
    const uint64_t t177 = t169 ^ t176, t178 = t177 ^ r[2 * limb + 128];
    const uint64_t t179 = v170 ^ rows[row + 258], t180 = t179 ^ rows[3 * row + 258], t181 = v171 ^ t180;
    const uint64_t t182 = t162 ^ t181, t183 = t176 ^ t182, t184 = t183 ^ r[3 * limb + 128];
    const uint64_t t185 = t182 ^ r[4 * limb + 128];
    r[257] = t167;
    r[limb + 257] = t178;
    r[2 * limb + 257] = t184;
    r[3 * limb + 257] = t185;
}

/* out = the low 24659 bits of p xor (p >> 24659). */
KERNEL void bike3_rv64_zbc_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + 385; /* p from word 385 on, where x^24659 is bit 19 */
    /* The first 384 words of out, two in each turn. */
    for (size_t i = 0; i < 192; i++) {
        const uint64_t v0 = p[2 * i], v1 = upper[2 * i];
        const uint64_t v2 = upper[2 * i + 1];
        const uint64_t t3 = v1 >> 19;
        const uint64_t t4 = v2 << 45;
        const uint64_t t5 = v0 ^ t3;
        out[2 * i] = t4 ^ t5;
        const uint64_t v6 = p[2 * i + 1], v7 = upper[2 * i + 2];
        const uint64_t t8 = v2 >> 19;
        const uint64_t t9 = v7 << 45;
        const uint64_t t10 = v6 ^ t8;
        out[2 * i + 1] = t9 ^ t10;
    }
    /* The last word but one. */
    const uint64_t v11 = p[384], v12 = upper[384];
    const uint64_t v13 = upper[385];
    const uint64_t t14 = v12 >> 19;
    const uint64_t t15 = v13 << 45;
    const uint64_t t16 = v11 ^ t14;
    out[384] = t15 ^ t16;
    /* The last 1 word, with no bit from x^24659 on. */
    const uint64_t v17 = p[385], v18 = upper[386];
    const uint64_t t19 = v13 >> 19;
    const uint64_t t20 = v18 << 45;
    const uint64_t t21 = v17 ^ t19, t22 = t20 ^ t21;
    out[385] = t22 & bike3_rv64_zbc_last_bits[0];
}

/* out = a * b. */
KERNEL void bike3_rv64_zbc_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 130, /* one operand of a batch of 1 rows */
        row1 = 130, /* from one row to the next */
    };
    /* Split into 5 rows of 130 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 1304; /* a after split 1, by T3P: 5 rows of 130 words */
    bike3_rv64_zbc_evaluate_t3p_386(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        bike3_rv64_zbc_to_lanes_130(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 1304; /* b after split 1, by T3P: 5 rows of 130 words */
    bike3_rv64_zbc_evaluate_t3p_386(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        bike3_rv64_zbc_to_lanes_130(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1904; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 1304; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        bike3_rv64_zbc_mul_lanes_130(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike3_rv64_zbc_from_lanes_260(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 1304; /* the plain product: 772 words */
    bike3_rv64_zbc_interpolate_t3p_386(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_rv64_zbc_fold(out, product);
}

/* Evaluate b once. */
KERNEL void bike3_rv64_zbc_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 130, /* one operand of a batch of 1 rows */
        row1 = 130, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 130 words */
    bike3_rv64_zbc_evaluate_t3p_386(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        bike3_rv64_zbc_to_lanes_130(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* out = a * the prepared operand. */
KERNEL void bike3_rv64_zbc_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 130, /* one operand of a batch of 1 rows */
        row1 = 130, /* from one row to the next */
    };
    /* Split into 5 rows of 130 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 1304; /* a after split 1, by T3P: 5 rows of 130 words */
    bike3_rv64_zbc_evaluate_t3p_386(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        bike3_rv64_zbc_to_lanes_130(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1904; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 1304; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        bike3_rv64_zbc_mul_lanes_130(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike3_rv64_zbc_from_lanes_260(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 1304; /* the plain product: 772 words */
    bike3_rv64_zbc_interpolate_t3p_386(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_rv64_zbc_fold(out, product);
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike3_rv64_zbc_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike3_rv64_zbc_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike3_rv64_zbc_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike3_rv64_zbc_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike3_rv64_zbc_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2168 + 7 + 32];
    bike3_rv64_zbc_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike3_rv64_zbc_wipe_stack(void) {
    volatile uint64_t space[(BIKE3_RV64_ZBC_STACK_BOUND(20672, 40128) - 384) / sizeof(uint64_t)];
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

void bike3_rv64_zbc_mul(
    uint64_t out[BIKE3_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE3_RV64_ZBC_WORDS], const uint64_t b[BIKE3_RV64_ZBC_WORDS]) {
    bike3_rv64_zbc_touch_stack(BIKE3_RV64_ZBC_STACK_BOUND(20672, 40128) - 384);
    bike3_rv64_zbc_mul_on_stack(out, a, b);
    bike3_rv64_zbc_wipe_stack();
}

void bike3_rv64_zbc_mul_scratch(
    uint64_t out[BIKE3_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE3_RV64_ZBC_WORDS], const uint64_t b[BIKE3_RV64_ZBC_WORDS], void *scratch) {
    bike3_rv64_zbc_touch_stack(BIKE3_RV64_ZBC_STACK_BOUND(0, 21952));
    bike3_rv64_zbc_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike3_rv64_zbc_prepare(void *prepared, const uint64_t b[BIKE3_RV64_ZBC_WORDS], void *scratch) {
    bike3_rv64_zbc_touch_stack(BIKE3_RV64_ZBC_STACK_BOUND(0, 21952));
    bike3_rv64_zbc_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike3_rv64_zbc_mul_prepared(
    uint64_t out[BIKE3_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE3_RV64_ZBC_WORDS], const void *prepared, void *scratch) {
    bike3_rv64_zbc_touch_stack(BIKE3_RV64_ZBC_STACK_BOUND(0, 21952));
    bike3_rv64_zbc_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike3_rv64_zbc_scratch_bytes(void) {
    return BIKE3_RV64_ZBC_SCRATCH_BYTES;
}
